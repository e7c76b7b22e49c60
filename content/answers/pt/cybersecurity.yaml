basics-first:
  questions:
    - Quais são as medidas de cibersegurança mais importantes para uma pequena empresa?
    - checklist básico de higiene cibernética
    - Não temos ninguém de segurança e o dinheiro é pouco. O que fazer primeiro para não sermos hackeados?
  answer: Comece com autenticação multifator, gerenciador de senhas, atualizações automáticas, backups testados que os atacantes não consigam alcançar e dispositivos criptografados com proteção contra malware. Depois limite os direitos de administrador, remova logo os desligados e ensine os funcionários a relatar golpes.
  steps:
    - Ative hoje a autenticação multifator no e-mail e nas contas de administrador.
mfa-what:
  questions:
    - O que é autenticação multifator?
    - MFA x 2FA significado
    - Vivem dizendo para pormos uma segunda etapa nos nossos logins. O que isso quer dizer?
  answer: "A autenticação multifator (MFA) exige no login pelo menos dois tipos diferentes de prova: algo que você sabe, algo que você tem ou algo que você é. A autenticação de dois fatores é a MFA com exatamente dois; assim, só uma senha roubada não deixa o atacante entrar."
  steps:
    - Imponha-a no seu provedor de identidade em vez de deixá-la opcional.
mfa-required:
  questions:
    - Quais frameworks de compliance exigem MFA?
    - MFA é obrigatório
    - Quais regras realmente nos forçam a usar uma segunda etapa de login?
  answer: O PCI DSS exige MFA para o acesso ao ambiente de dados de cartão e para o acesso remoto, e a NIS2 a exige, ou a autenticação contínua, quando adequado. A ISO 27001 não a cita como obrigatória, mas auditores e seguradoras a esperam para acesso remoto, de nuvem e de administrador.
  steps:
    - Liste as contas sem MFA e feche as lacunas por ordem de risco.
mfa-where:
  questions:
    - Quais contas devem ter MFA?
    - prioridade de implantação de MFA
    - Não dá para ativar o login em duas etapas em tudo de uma vez. Por onde começamos?
  answer: Ponha MFA primeiro no e-mail, no provedor de identidade, nas contas de administrador e no acesso remoto; depois, nos consoles de nuvem, repositórios de código, bancos, backups e no registrador de domínios. A meta é toda conta que possa ser acessada pela internet.
  steps:
    - Desative os protocolos antigos de login que contornam a MFA.
mfa-sms:
  questions:
    - O SMS é bom o bastante como segundo fator?
    - "2FA por SMS é seguro?"
    - Nossos códigos de login chegam por mensagem de texto. Quão seguro é isso?
  answer: Os códigos por SMS são muito melhores que só a senha e em geral são aceitos como MFA, mas podem ser obtidos por phishing ou roubados por troca de chip (SIM swap). Os apps autenticadores são mais fortes, e as chaves de acesso (passkeys) ou chaves de segurança são a opção comum mais forte.
  steps:
    - Tire do SMS primeiro os administradores e o pessoal do financeiro.
password-length:
  questions:
    - Que tamanho as senhas devem ter?
    - tamanho mínimo de senha boas práticas
    - Estou definindo as regras de login. Quantos caracteres devemos exigir?
  answer: A orientação do NIST é de pelo menos 15 caracteres quando a senha é o único fator, e pelo menos 8 com MFA. O PCI DSS exige 12, com letras e números; a ISO 27001 deixa o tamanho a seu critério.
  steps:
    - Adote o mínimo mais rígido que se aplica a você e permita frases-senha longas.
password-expiry:
  questions:
    - As senhas têm que ser trocadas a cada 90 dias?
    - troca periódica de senha ainda é exigida?
    - Os funcionários odeiam escolher senha nova a cada três meses. Podemos parar de obrigá-los?
  answer: A orientação atual do NIST e do NCSC do Reino Unido é trocar as senhas só quando possam ter sido comprometidas, e a ISO 27001 não fixa expiração. O PCI DSS exige a troca a cada 90 dias quando a senha é o único fator, salvo se a segurança da conta for analisada dinamicamente.
  steps:
    - Imponha a MFA, verifique seus contratos e depois atualize a política.
password-manager:
  questions:
    - Uma empresa deve usar um gerenciador de senhas?
    - gerenciador de senhas é recomendado para empresas?
    - É boa ideia guardar todos os nossos logins em algo como 1Password ou Bitwarden?
  answer: As agências nacionais de cibersegurança recomendam um gerenciador de senhas de boa reputação, porque ele torna práticas as senhas longas e únicas. A versão empresarial acrescenta compartilhamento controlado e remoção de desligados; proteja-o com MFA e uma frase-senha mestra forte.
  steps:
    - Tire as senhas de planilhas e chats e troque as que ficaram expostas ali.
least-privilege:
  questions:
    - O que é o princípio do menor privilégio?
    - menor privilégio necessidade de conhecer significado
    - A auditora diz que as pessoas têm mais acesso do que precisam. Que ideia ela está aplicando?
  answer: Menor privilégio significa dar a cada pessoa ou sistema só o acesso necessário à sua tarefa, e só pelo tempo necessário. Isso limita o dano de erros e de contas roubadas e costuma ser aplicado concedendo permissões a funções.
  steps:
    - Comece reduzindo o número de administradores.
access-reviews:
  questions:
    - Com que frequência os acessos de usuários devem ser revisados?
    - frequência da revisão de acessos
    - De quanto em quanto tempo precisamos conferir quem pode entrar em quê?
  answer: A prática comum é trimestral para acessos privilegiados e uma ou duas vezes por ano para os demais. O PCI DSS exige a revisão das contas de usuário pelo menos a cada seis meses, enquanto a ISO 27001 não fixa frequência.
  steps:
    - Guarde a lista de usuários, as decisões do revisor e a prova das remoções.
leavers:
  questions:
    - Em quanto tempo o acesso de um desligado deve ser removido?
    - prazo de remoção de acesso no desligamento
    - O último dia de uma pessoa é sexta-feira. Quando os logins dela têm que parar de funcionar?
  answer: Remova o acesso de quem sai até o fim do último dia, ou no momento da demissão pela empresa; muitas políticas dizem em até 24 horas. O PCI DSS exige revogação imediata, enquanto a ISO 27001 não fixa prazo.
  steps:
    - Inclua os apps fora do login único, os tokens e as senhas compartilhadas.
rest-transit:
  questions:
    - Qual é a diferença entre criptografia em repouso e em trânsito?
    - em repouso x em trânsito
    - Um formulário pergunta se os dados são cifrados quando armazenados e quando enviados. O que significam as duas coisas?
  answer: A criptografia em repouso protege os dados armazenados em discos, bancos de dados e backups, comumente com AES-256. A criptografia em trânsito protege os dados que atravessam uma rede, em geral com TLS. Dados sensíveis normalmente precisam das duas.
  steps:
    - Liste seus repositórios de dados e conexões e confirme a configuração de cada um.
encryption-required:
  questions:
    - A criptografia é exigida por lei?
    - criptografia obrigatória quais regulamentos
    - Quais regras dizem que temos que cifrar os dados que guardamos?
  answer: O GDPR cita a criptografia como medida a usar quando o risco a torna adequada. O PCI DSS exige que os números de cartão armazenados fiquem ilegíveis. Na prática, os reguladores esperam criptografia em notebooks e para dados sensíveis enviados pela internet.
  steps:
    - Criptografe por padrão e registre o motivo de qualquer exceção.
laptop-encryption:
  questions:
    - Os notebooks da empresa devem ter criptografia de disco inteiro?
    - precisa de BitLocker FileVault em notebook de trabalho?
    - Nossos notebooks já pedem senha. Precisamos criptografar os discos também?
  answer: Sem criptografia de disco inteiro, um ladrão consegue ler o disco do notebook independentemente da senha de login. Ferramentas nativas como BitLocker, FileVault e LUKS são suficientes, e os auditores costumam pedir prova de que estão ativas.
  steps:
    - Guarde as chaves de recuperação de forma centralizada e mantenha um relatório da situação de cada dispositivo.
patch-deadline:
  questions:
    - Em quanto tempo os patches de segurança devem ser aplicados?
    - SLA de patches crítico alto médio
    - Saiu uma correção séria de software. Quanto tempo temos para instalar?
  answer: As metas comuns são de 7 a 14 dias para patches críticos, 30 para altos e 90 para médios, e um ou dois dias para falhas expostas sob ataque ativo. O PCI DSS dá um mês para patches críticos; a ISO 27001 manda você definir seus próprios prazos.
  steps:
    - Escreva prazos que consiga cumprir e acompanhe os itens atrasados.
scan-frequency:
  questions:
    - Com que frequência devemos fazer varreduras de vulnerabilidades?
    - frequência de scan de vulnerabilidades
    - De quanto em quanto tempo a verificação automática de brechas de segurança deve rodar?
  answer: Varreduras mensais de vulnerabilidades são prática comum, com varreduras semanais ou contínuas para sistemas expostos à internet. O PCI DSS exige varreduras internas e externas pelo menos a cada três meses e após mudanças significativas, sendo as externas trimestrais feitas por um Fornecedor de Varredura Aprovado.
  steps:
    - Agende as varreduras e guarde os relatórios com a prova das correções.
pentest-what:
  questions:
    - O que é um teste de invasão?
    - pentest VAPT significado
    - Um cliente quer que contratemos alguém para tentar nos hackear. O que isso envolve?
  answer: O teste de invasão é uma tentativa autorizada e com prazo limitado, feita por profissionais qualificados, de encontrar e explorar fraquezas em sistemas combinados. Termina em um relatório que classifica cada achado e explica como corrigi-lo.
  steps:
    - Combine antes, por escrito, o escopo, as datas e as regras.
pentest-vs-scan:
  questions:
    - Uma varredura de vulnerabilidades é o mesmo que um teste de invasão?
    - scan automatizado conta como pentest?
    - Um cliente quer prova de que alguém tentou nos hackear. O relatório da nossa ferramenta de varredura serve?
  answer: A varredura de vulnerabilidades é uma busca automatizada por fraquezas conhecidas; no teste de invasão, uma pessoa explora e combina fraquezas, inclusive falhas de lógica que os scanners não veem. O PCI DSS exige os dois, separadamente.
  steps:
    - Pergunte a qualquer fornecedor quantos dias de teste manual o preço inclui.
pentest-frequency:
  questions:
    - Com que frequência devemos fazer um teste de invasão?
    - frequência de pentest
    - Tivemos hackers éticos aqui há dezoito meses. Quando eles devem voltar?
  answer: Uma vez por ano e após mudanças significativas é a frequência usual dos testes de invasão, e o que a maioria dos clientes espera. O PCI DSS faz disso uma exigência, tanto para testes internos quanto externos.
  steps:
    - Agende o teste a tempo de corrigir os achados antes da auditoria.
pentest-required:
  questions:
    - Quais frameworks exigem teste de invasão?
    - pentest é obrigatório para compliance
    - Quais regras realmente nos obrigam a pagar alguém para atacar nossos sistemas?
  answer: O PCI DSS exige testes de invasão anuais, e o DORA exige de entidades financeiras selecionadas testes orientados por ameaças pelo menos a cada três anos. A ISO 27001 não exige um expressamente, nem o SOC 2, mas auditores e clientes comumente o esperam.
  steps:
    - Verifique se há um compromisso nos contratos com clientes e na sua própria política.
pentest-cost:
  questions:
    - Quanto custa um teste de invasão?
    - pentest preço e duração
    - Quanto devo orçar para profissionais atacarem nossa aplicação web?
  answer: O teste de invasão de uma aplicação ou rede pequena custa tipicamente cerca de US$ 5.000 a US$ 20.000 e leva de uma a duas semanas. O preço segue o número de dias de trabalho dos testadores; por isso, varia muito com o escopo e o país.
  steps:
    - Peça três orçamentos para o mesmo escopo, incluindo um reteste.
ransomware-first:
  questions:
    - O que devemos fazer primeiro em um ataque de ransomware?
    - ransomware passos de resposta imediata
    - Nossos arquivos estão bloqueados e há um bilhete exigindo dinheiro. O que fazemos agora?
  answer: Desconecte da rede os sistemas afetados sem apagá-los, proteja seus backups e passe a usar comunicações que o atacante não consiga ler. Chame sua equipe de resposta a incidentes, a seguradora e o advogado, comunique à polícia e verifique os prazos de notificação, que podem ir de poucas horas a três dias.
  steps:
    - Inicie um registro com horários e guarde o bilhete de resgate.
    - Só restaure depois que a porta de entrada tiver sido fechada.
ransom-pay:
  questions:
    - Devemos pagar o resgate de um ransomware?
    - pagar resgate é legal ou não
    - Os hackers querem dinheiro para devolver nossos dados. O que devemos pesar antes de decidir?
  answer: "A polícia e as agências de cibersegurança desaconselham pagar resgate: isso não garante a recuperação nem a exclusão dos dados roubados e não afasta nenhum dever de notificação. Pagar a um grupo sob sanções pode ser ilegal, e alguns países restringem os pagamentos ou exigem que sejam comunicados."
  steps:
    - Busque orientação jurídica e fale com sua seguradora antes de contatar o atacante.
ransomware-prevent:
  questions:
    - Como nos protegemos de ransomware?
    - controles de prevenção de ransomware
    - Um concorrente foi paralisado por criminosos que bloqueiam arquivos. Como evitamos o mesmo?
  answer: As principais defesas contra ransomware são MFA em todo acesso remoto, correção rápida dos sistemas expostos à internet, detecção monitorada em endpoints, direitos de administrador limitados e segmentação de rede. Backups offline ou imutáveis, com restaurações testadas, permitem a recuperação se elas falharem.
  steps:
    - Feche qualquer serviço de área de trabalho remota aberto para a internet.
ir-plan:
  questions:
    - O que um plano de resposta a incidentes deve conter?
    - conteúdo do plano de incidentes cibernéticos
    - Precisamos de um plano escrito para o dia em que formos hackeados. O que entra nele?
  answer: O plano de resposta a incidentes deve indicar papéis, suplentes e contatos, definir níveis de gravidade e descrever os passos para detectar, conter, erradicar e recuperar. Também deve tratar de evidências, de quem deve ser notificado e até quando, e de uma revisão posterior.
  steps:
    - Guarde uma cópia offline e ensaie-o todo ano.
clicked-link:
  questions:
    - O que fazer depois de clicar em um link de phishing?
    - digitei a senha em site de phishing próximos passos
    - Acho que acabei de digitar minha senha do trabalho em uma página falsa. E agora?
  answer: Avise a TI imediatamente sobre o clique no phishing. Se uma senha foi digitada, troque-a em um dispositivo limpo e peça que todas as sessões sejam encerradas; se um arquivo foi executado, desconecte o dispositivo. A TI deve verificar os logins, os dispositivos de MFA e as regras de encaminhamento da caixa de e-mail.
  steps:
    - Guarde a mensagem para que se possa localizar quem mais a recebeu.
backup-321:
  questions:
    - O que é a regra de backup 3-2-1?
    - backup 3-2-1 explicado
    - Quantas cópias dos nossos dados devemos guardar, e onde?
  answer: A regra 3-2-1 é manter três cópias dos seus dados, em dois tipos de armazenamento, com uma fora do local. É boa prática, não exigência da ISO 27001; contra ransomware, uma cópia também deve ser offline ou imutável.
  steps:
    - Verifique se nenhuma conta, sozinha, consegue excluir todas as cópias.
backup-frequency:
  questions:
    - Com que frequência devemos fazer backup dos dados?
    - frequência de backup
    - Copiamos nossos arquivos uma vez por semana. Como sei se isso basta?
  answer: Faça backup com a frequência necessária para que qualquer perda fique dentro do que o negócio suporta. O diário é o mínimo usual para dados de trabalho, com backup de hora em hora ou contínuo para bancos de dados movimentados; a ISO 27001 não fixa frequência.
  steps:
    - Pergunte ao dono de cada sistema quantas horas de trabalho ele poderia perder.
restore-tests:
  questions:
    - Com que frequência devemos testar a restauração dos backups?
    - teste de restauração de backup frequência evidência
    - A rotina de backup diz "sucesso" toda noite. De quanto em quanto tempo devemos tentar recuperar os dados de verdade?
  answer: Teste as restaurações pelo menos uma vez por ano, e trimestralmente nos sistemas críticos, porque uma rotina de backup bem-sucedida não prova que os dados podem ser recuperados. Registre o que foi restaurado, quanto tempo levou e se estava completo.
  steps:
    - Restaure um sistema inteiro em um ambiente separado e cronometre.
rto-rpo:
  questions:
    - Qual é a diferença entre RTO e RPO?
    - RTO x RPO
    - Um cliente pede nosso tempo de recuperação e nosso ponto de recuperação. O que são?
  answer: O objetivo de tempo de recuperação (RTO) é em quanto tempo um serviço deve voltar a funcionar após uma falha. O objetivo de ponto de recuperação (RPO) é quantos dados você pode se permitir perder, medidos em tempo, e por isso define a frequência do backup.
  steps:
    - Prometa apenas números que você já atingiu em um teste.
what-to-log:
  questions:
    - O que devemos registrar em log para segurança?
    - eventos a capturar no log de auditoria
    - Dizem para guardarmos registro do que acontece nos nossos sistemas. De quais coisas?
  answer: Registre logins e falhas de login, ações de administradores, mudanças de permissões e configurações, acessos a dados sensíveis e alertas de segurança. Cada entrada deve mostrar quem fez o quê, quando, de onde e se teve êxito.
  steps:
    - Comece pelo provedor de identidade, pelo e-mail e pelo console da nuvem.
log-retention:
  questions:
    - Por quanto tempo os logs de segurança devem ser guardados?
    - prazo de retenção de logs
    - Armazenar os registros dos sistemas está ficando caro. De quantos meses precisamos?
  answer: Doze meses é a escolha comum para logs de segurança. O PCI DSS exige pelo menos 12 meses, com os três mais recentes imediatamente disponíveis, enquanto a ISO 27001 não fixa prazo; leis nacionais e contratos podem fixar os seus.
  steps:
    - Verifique a retenção padrão dos seus serviços em nuvem, que muitas vezes é bem menor.
shared-responsibility:
  questions:
    - O que é o modelo de responsabilidade compartilhada na segurança em nuvem?
    - responsabilidade compartilhada na nuvem explicada
    - Rodamos tudo nos servidores da Amazon. Que partes da segurança são deles e quais são nossas?
  answer: O provedor de nuvem protege os data centers e a plataforma subjacente; você continua responsável pelos seus dados, contas, permissões e configurações. Com servidores virtuais, você também corrige o sistema operacional e as aplicações, enquanto no SaaS quem faz isso é o provedor.
  steps:
    - Anote a divisão para cada serviço importante.
cloud-inherit:
  questions:
    - Hospedar em um provedor de nuvem certificado nos deixa em conformidade?
    - AWS é certificada ISO 27001 então nós também somos?
    - Nossa hospedagem tem todos os selos de segurança. Podemos dizer aos clientes que também temos?
  answer: O certificado de um provedor de nuvem cobre os serviços dele e não se estende às suas configurações, contas, dados ou funcionários. Você pode se apoiar nele em assuntos como a segurança do data center, mas precisa de auditoria própria para se declarar certificado.
  steps:
    - Descreva os certificados do provedor como sendo do provedor.
ai-tools:
  questions:
    - Como os funcionários podem usar com segurança ferramentas de IA como o ChatGPT?
    - controles de vazamento de dados em IA generativa
    - O pessoal está colando documentos de trabalho em chatbots. Como tornamos isso seguro?
  answer: Forneça contas empresariais aprovadas de IA, cujos termos vedem o treinamento com seus dados, e diga quais informações podem ser inseridas. Mantenha segredos e dados de clientes fora de contas pessoais, limite o que os assistentes conectados podem acessar e peça que as pessoas confiram os resultados.
  steps:
    - Inclua as ferramentas de IA na política de uso aceitável e nas revisões de fornecedores.
edr:
  questions:
    - Qual é a diferença entre antivírus e EDR?
    - EDR x antivírus x XDR
    - Nossa seguradora quer mais que a proteção comum contra vírus nos computadores. O que ela quer dizer?
  answer: O antivírus bloqueia arquivos maliciosos. A detecção e resposta em endpoints (EDR) também registra o comportamento no dispositivo, identifica ataques em andamento e permite isolar a máquina; o XDR estende isso a e-mail, identidade e nuvem.
  steps:
    - Decida quem vai agir sobre os alertas antes de comprar.
byod:
  questions:
    - Como os funcionários podem usar dispositivos pessoais no trabalho com segurança?
    - regras de BYOD
    - O pessoal lê o e-mail do trabalho no próprio celular. O que devemos exigir?
  answer: "Só permita dispositivos pessoais com regras escritas: sistema com suporte e atualizado, bloqueio de tela, criptografia e dados de trabalho mantidos em um perfil ou app separado que você possa apagar. A ISO 27001 os permite nessas condições."
  steps:
    - Diga aos funcionários exatamente o que você pode ver e apagar.
disposal:
  questions:
    - Como descartamos computadores e discos antigos com segurança?
  answer: Antes do descarte, apague os discos por sobrescrita verificada ou apagamento criptográfico, ou mande destruí-los; excluir arquivos ou fazer uma formatação rápida não basta. Mantenha um registro por número de série e lembre-se dos celulares e das impressoras.
  steps:
    - Obtenha um certificado de destruição de toda empresa de descarte.
dmarc:
  questions:
    - O que são SPF, DKIM e DMARC?
  answer: O SPF lista os servidores autorizados a enviar seus e-mails, o DKIM assina cada mensagem e o DMARC diz aos destinatários o que fazer com as mensagens que não passam em nenhum dos dois para o seu domínio. Uma política DMARC de rejeição (reject) coíbe a falsificação do seu domínio exato, mas não os domínios parecidos.
  steps:
    - Inicie o DMARC em modo de monitoramento, ajuste seus remetentes legítimos e depois passe a impô-lo.
dr-vs-bcp:
  questions:
    - Qual é a diferença entre recuperação de desastres e continuidade de negócios?
  answer: A continuidade de negócios mantém as atividades essenciais da organização durante uma interrupção, abrangendo pessoas, instalações e fornecedores. A recuperação de desastres é a parte que restaura os sistemas de TI e os dados. Uma empresa pequena pode tratar das duas em um só documento.
  steps:
    - Identifique primeiro suas atividades críticas e depois os sistemas que as sustentam.
event-incident-breach:
  questions:
    - Qual é a diferença entre evento de segurança, incidente e violação?
  answer: Um evento de segurança é um sinal de que algo pode estar errado, e um incidente consiste em um ou mais eventos capazes de prejudicar ativos ou operações. Uma violação de dados é um incidente em que dados protegidos são expostos, perdidos ou alterados, conforme a definição da lei aplicável.
  steps:
    - Documente seus critérios e quem decide.
hashing-vs-encryption:
  questions:
    - Qual é a diferença entre criptografia, hash e tokenização?
  answer: A criptografia pode ser revertida com uma chave. O hash gera uma impressão digital unidirecional, embora entradas previsíveis possam ser adivinhadas. A tokenização troca o valor por um substituto e guarda o original em um cofre separado. A codificação, como Base64, não oferece proteção.
  steps:
    - Aplique hash às senhas e criptografe ou tokenize os dados que precisará ler novamente.
local-admin:
  questions:
    - Os funcionários devem ter direitos de administrador em seus notebooks?
  answer: A maioria dos funcionários deve trabalhar sem direitos de administrador local, pois o malware os herda. A ISO 27001 não os proíbe, mas você precisa demonstrar como a instalação de software é controlada; a elevação temporária é um meio-termo comum para desenvolvedores.
  steps:
    - Registre quem tem esses direitos e por quê.
sync-not-backup:
  questions:
    - Sincronização ou replicação de arquivos é backup?
  answer: A sincronização e a replicação copiam exclusões, corrupção de dados e danos de ransomware junto com todo o resto; portanto, sozinhas, não são backup. São necessárias cópias separadas de momentos específicos, a partir das quais se possa restaurar um estado anterior.
  steps:
    - Verifique até onde vai o histórico de versões e quem pode apagá-lo.
admin-accounts:
  questions:
    - Como as contas de administrador devem ser protegidas?
  answer: Conceda direitos de administrador a poucas pessoas identificadas, em contas separadas das usadas para e-mail e navegação no dia a dia, com MFA forte e registro em log. Conceda-os por tempo limitado sempre que possível; a ISO 27001 não exige uma ferramenta dedicada de acesso privilegiado.
  steps:
    - Liste todos os administradores e confirme se cada um ainda é necessário.
asset-inventory:
  questions:
    - O que um inventário de ativos de TI deve incluir?
  answer: O inventário de ativos deve listar seus dados, hardware, software e serviços em nuvem, cada um com um proprietário. Uma planilha é aceitável para a ISO 27001; são colunas adicionais úteis a localização, a sensibilidade e a data de fim do suporte.
  steps:
    - Concilie-o com os registros de gestão de dispositivos e de cobrança.
backup-types:
  questions:
    - Qual é a diferença entre backup completo, incremental e diferencial?
  answer: O backup incremental copia as alterações desde o último backup de qualquer tipo; por isso é pequeno, mas a restauração precisa de toda a cadeia. O diferencial copia todas as alterações desde o último backup completo; por isso cresce, mas a restauração usa apenas dois conjuntos.
  steps:
    - Escolha conforme seu tempo de recuperação e depois teste uma restauração.
bec:
  questions:
    - O que devemos fazer depois de pagar uma fatura fraudulenta?
  answer: Ligue imediatamente para o banco e peça o estorno do pagamento, porque a chance de recuperação cai a cada hora. Depois comunique à polícia e à sua seguradora, telefone ao fornecedor verdadeiro e verifique se a caixa de e-mail de alguma das partes foi invadida.
  steps:
    - Confirme toda futura alteração de dados bancários ligando para um número conhecido.
classification:
  questions:
    - Como devemos classificar nossos dados?
  answer: O usual são três ou quatro níveis de classificação de dados, como público, interno, confidencial e restrito, cada um com regras simples de armazenamento e compartilhamento. A ISO 27001 não prescreve quantidade nem nomes.
  steps:
    - Dê exemplos de cada nível e defina um padrão para dados sem marcação.
password-by-email:
  questions:
    - É seguro enviar uma senha por e-mail?
  answer: O e-mail comum é um meio ruim de enviar senhas, porque fica em caixas postais e backups e é facilmente encaminhado. Use o recurso de compartilhamento de um gerenciador de senhas ou um link temporário que permita à pessoa definir a própria senha.
  steps:
    - Troque toda senha permanente que tenha sido enviada por e-mail.
phishing-resistant:
  questions:
    - O que é MFA resistente a phishing?
  answer: A MFA resistente a phishing vincula criptograficamente o login ao serviço verdadeiro, de modo que um site falso não obtém nada que possa reutilizar. Chaves de segurança FIDO2, passkeys e cartões inteligentes se enquadram; códigos por SMS, códigos de aplicativo e aprovações por push, não.
  steps:
    - Dê duas chaves de segurança a cada administrador e remova as alternativas mais fracas.
phishing-what:
  questions:
    - O que são phishing e engenharia social?
  answer: Engenharia social é manipular pessoas para que entreguem acesso, informações ou dinheiro, e o phishing faz isso com mensagens enganosas. O spear phishing mira uma pessoa específica, o smishing usa mensagens de texto e o vishing usa ligações telefônicas.
  steps:
    - Oriente os funcionários a confirmar pedidos incomuns por um segundo canal.
pwned-not-hacked:
  questions:
    - Aparecer no Have I Been Pwned significa que nossa empresa foi invadida?
  answer: Um endereço corporativo em uma base de vazamentos geralmente significa que outro serviço que o detinha vazou dados, e não que seus sistemas foram invadidos. O perigo é uma senha reutilizada ou, se a fonte for um log de malware de roubo de dados (stealer), um dispositivo infectado.
  steps:
    - Verifique a fonte, troque as senhas reutilizadas e revise os logins.
segmentation:
  questions:
    - O que é segmentação de rede?
  answer: A segmentação divide a rede em zonas e controla o tráfego entre elas, para que um dispositivo comprometido não alcance tudo. A separação pode ser física ou lógica, e o Wi-Fi de visitantes deve ficar isolado dos sistemas internos.
  steps:
    - Separe visitantes, dispositivos do escritório, produção e backups e depois teste as regras.
shadow-it:
  questions:
    - O que é shadow IT?
  answer: Shadow IT é o uso no trabalho, sem aprovação, de software, serviços em nuvem ou dispositivos, o que põe os dados fora dos seus controles. Identifique-a pelos registros de despesas e logs de login e reduza-a com um processo rápido de aprovação e boas ferramentas aprovadas.
  steps:
    - Peça às equipes que listem suas ferramentas, sem culpar ninguém.
symmetric-vs-asymmetric:
  questions:
    - Qual é a diferença entre criptografia simétrica e assimétrica?
  answer: A criptografia simétrica, como o AES, usa uma única chave secreta compartilhada e é rápida o bastante para grandes volumes de dados. A assimétrica, como o RSA, usa uma chave pública e uma privada, principalmente para troca de chaves e assinaturas. O TLS combina as duas.
  steps:
    - Registre quais chaves você detém e como cada uma é protegida.
vpn:
  questions:
    - Quem trabalha remotamente precisa de VPN?
  answer: Quem trabalha remotamente precisa de VPN ou gateway semelhante para acessar sistemas internos privados. Para serviços em nuvem via HTTPS, a MFA e um dispositivo seguro importam mais, e a ISO 27001 não cita a VPN como requisito.
  steps:
    - Se você opera uma VPN, aplique as correções prontamente e proteja-a com MFA.
authn-authz:
  questions:
    - Qual é a diferença entre autenticação e autorização?
  answer: A autenticação prova quem você é, por exemplo com uma senha ou passkey. A autorização define o que você pode ver ou fazer em seguida, geralmente por papéis e permissões.
  steps:
    - Teste as duas sempre que revisar uma aplicação.
bastion-host:
  questions:
    - Para que serve um bastion host?
  answer: O bastion host, ou jump server, é um gateway reforçado pelo qual os administradores acessam os sistemas internos. Ele oferece um ponto único para impor MFA, limitar quem acessa o quê e gravar sessões, de modo que os servidores não precisem ficar expostos diretamente.
  steps:
    - Bloqueie o acesso administrativo direto que o contorne.
executive-mfa-exception:
  questions:
    - Qual é o risco de dispensar um executivo da MFA?
  answer: Dispensar um executivo da MFA é de alto risco, porque suas contas são alvos preferenciais de fraude em pagamentos e roubo de dados. Também pode violar condições do seguro e gerar constatações de auditoria.
  steps:
    - Ofereça, em vez disso, uma passkey ou chave de segurança.
hardening:
  questions:
    - O que é hardening de sistemas?
  answer: O hardening reduz a exposição de um sistema com a troca de senhas padrão, a remoção de serviços desnecessários e a aplicação de configurações seguras. As configurações escolhidas formam uma linha de base, muitas vezes tirada dos CIS Benchmarks ou de guias de fabricantes, cujos desvios você verifica.
  steps:
    - Incorpore a linha de base às suas imagens ou ao código de implantação.
pentest-boxes:
  questions:
    - O que são testes de caixa-preta, caixa-cinza e caixa-branca?
  answer: No teste de caixa-preta, os testadores não recebem informações internas; no de caixa-cinza, recebem contas e alguma documentação; no de caixa-branca, também veem o código e o projeto. Os de caixa-cinza ou caixa-branca costumam encontrar mais pelo mesmo custo.
  steps:
    - Forneça contas de teste para cada perfil de usuário.
scan-permission:
  questions:
    - Podemos fazer varreduras de vulnerabilidades em um fornecedor sem a permissão dele?
  answer: Varrer ou testar sistemas alheios em busca de vulnerabilidades exige autorização do titular; ser cliente não a confere. Sem ela, você pode violar o contrato e a lei de crimes informáticos, que varia por país.
  steps:
    - Obtenha permissão por escrito, com escopo, ou peça o relatório de testes dele.
sim-swap:
  questions:
    - O que é SIM swap?
  answer: No SIM swap, um criminoso consegue que a operadora transfira seu número para um chip que ele controla. Ele passa a receber suas ligações e códigos por SMS e pode usá-los para tomar contas.
  steps:
    - Defina um PIN na conta da operadora e troque os códigos por SMS por passkeys ou um aplicativo autenticador.
supply-chain-attack:
  questions:
    - O que é um ataque à cadeia de suprimentos?
  answer: Um ataque à cadeia de suprimentos chega a você por algo em que confia, como uma atualização de software, um pacote de código aberto ou o acesso de um prestador de TI. Reduza o risco avaliando os fornecedores, limitando o acesso deles e rastreando e fixando as versões das suas dependências de software.
  steps:
    - Liste os fornecedores que têm acesso de administrador aos seus sistemas.
test-data:
  questions:
    - Podemos usar dados de produção em ambientes de teste?
  answer: Use dados sintéticos ou mascarados nos testes sempre que possível. A ISO 27001 só permite dados reais se forem protegidos como os originais, e o PCI DSS proíbe números de cartão reais, a menos que o ambiente de teste seja totalmente protegido como parte do ambiente de dados de cartão.
  steps:
    - Aprove, registre e exclua cada cópia e verifique a lei de privacidade e os contratos.
threat-vuln-risk:
  questions:
    - Qual é a diferença entre ameaça, vulnerabilidade e risco?
  answer: Ameaça é algo que pode causar dano, como uma quadrilha de ransomware; vulnerabilidade é uma fraqueza que ela pode explorar, como um servidor sem correções. O risco combina a probabilidade disso com a gravidade do resultado.
  steps:
    - Indique os três ao descrever um risco de segurança.
unknown-usb-plugged:
  questions:
    - O que devemos fazer depois que alguém conecta um pendrive desconhecido?
  answer: Desconecte o computador da rede, mas deixe-o ligado, e entregue-o, com o pendrive, a quem cuida da segurança. Essa pessoa deve verificar os logs do endpoint, redefinir as credenciais do usuário em um dispositivo limpo e reinstalar a máquina se o comprometimento não puder ser descartado.
  steps:
    - Registre o incidente e não teste o pendrive em outro computador.
