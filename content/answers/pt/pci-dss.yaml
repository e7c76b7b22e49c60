what-is:
  questions:
    - O que é o PCI DSS?
    - pci compliance significado
    - Nosso banco diz que temos que ser "PCI compliant" para aceitar cartões. O que é isso?
  answer: O PCI DSS, Padrão de Segurança de Dados da Indústria de Cartões de Pagamento, é o conjunto de requisitos de segurança do setor de cartões para todos que armazenam, processam ou transmitem dados de cartões de pagamento, ou podem afetar sua segurança. Obriga por meio de contratos e normalmente é validado todo ano.
  steps:
    - Pergunte à sua adquirente ou ao provedor de pagamentos como quer que você faça a validação.
who-must-comply:
  questions:
    - Quem deve cumprir o PCI DSS?
    - pci se aplica a quem
    - Como sei se as regras de segurança de cartões valem para o meu negócio?
  answer: O PCI DSS se aplica no mundo todo aos comerciantes que aceitam cartões de pagamento das principais bandeiras e aos prestadores de serviços que armazenam, processam ou transmitem dados de cartão ou podem afetar sua segurança. Estão incluídos as instituições de caridade e os órgãos públicos que aceitam cartões.
  steps:
    - Liste todas as formas como você recebe ou tem contato com pagamentos com cartão.
is-it-law:
  questions:
    - O PCI DSS é uma lei?
    - pci dss é regulação do governo?
    - Foi um governo que escreveu as regras de segurança de cartões?
  answer: O PCI DSS é um padrão do setor que obriga por meio dos seus contratos com adquirentes e bandeiras; por isso, é compulsório se você aceita cartões. Algumas poucas leis, como a de Nevada, fazem referência a ele, e a lei de proteção de dados se aplica à parte.
  steps:
    - Leia a cláusula de segurança do seu contrato de credenciamento.
small-business:
  questions:
    - O PCI DSS se aplica a pequenas empresas que aceitam cartões?
    - pci é exigido com pouquíssimas transações de cartão?
    - Minha loja recebe só uns poucos pagamentos com cartão por mês. As regras de segurança de cartões ainda valem para mim?
  answer: O PCI DSS não tem porte nem número de transações mínimo. O volume afeta apenas a forma de validação, e os pequenos comerciantes costumam preencher uma autoavaliação curta se a adquirente pedir.
  steps:
    - Pergunte ao seu provedor de pagamentos qual questionário se aplica.
stripe:
  questions:
    - O PCI DSS ainda se aplica se usamos Stripe, PayPal, Square ou Shopify?
    - pagamento terceirizado ainda precisa de pci?
    - Nossa empresa de pagamentos cuida de todos os dados de cartão. Ainda temos algum dever de segurança de cartões?
  answer: Terceirizar os pagamentos reduz muito o escopo do PCI DSS, mas usar um provedor em conformidade não deixa você, por si só, em conformidade. Você ainda deve gerenciar o provedor e proteger seu próprio site ou seus terminais; alguns provedores cuidam da papelada de validação dos pequenos comerciantes.
  steps:
    - Veja no painel ou nos termos do seu provedor o que você deve enviar.
no-storage:
  questions:
    - O PCI DSS se aplica se aceitamos cartões, mas não armazenamos dados de cartão?
    - precisa de pci sem armazenar cartões?
    - Os números de cartão passam pelo nosso sistema, mas nunca os salvamos. As regras ainda valem para nós?
  answer: O PCI DSS abrange o processamento e a transmissão de dados de cartão, além do armazenamento. Não armazenar nada afasta muitos requisitos, mas não o padrão em si.
  steps:
    - Rastreie por onde os dados de cartão passam, mesmo que brevemente.
twelve-requirements:
  questions:
    - Quais são os 12 requisitos do PCI DSS?
    - lista de requisitos pci
    - Em linhas gerais, o que as regras de segurança de cartões nos obrigam a fazer?
  answer: Os 12 requisitos do PCI DSS abrangem controles de segurança de rede, configuração segura, dados de conta armazenados, criptografia em trânsito, malware, sistemas e software seguros, acesso por necessidade de conhecer, autenticação, acesso físico, logs, testes de segurança, e políticas e programas.
  steps:
    - Descubra seu tipo de SAQ para ver quais se aplicam.
current-version:
  questions:
    - Qual é a versão atual do PCI DSS?
    - versão mais recente do pci 4.0.1
    - Nossa papelada cita a 3.2.1. Em qual edição das regras de cartões deveríamos estar?
  answer: O PCI DSS atual é a versão 4.0.1, publicada em junho de 2024. A versão 3.2.1 foi descontinuada em 31 de março de 2024, e a 4.0, em 31 de dezembro de 2024.
  steps:
    - Baixe os formulários atuais no PCI Security Standards Council.
v4-changes:
  questions:
    - O que mudou na versão 4 do PCI DSS?
    - pci 4.0 x 3.2.1
    - Faz anos que olhamos as regras de cartões. Quais são as grandes novidades?
  answer: A versão 4 do PCI DSS trouxe senhas de 12 caracteres, autenticação multifator para o acesso ao ambiente de cartões em geral e controles sobre scripts de páginas de pagamento. Também acrescentou varreduras internas autenticadas, revisão automatizada de logs, análises de risco direcionadas e a abordagem personalizada.
  steps:
    - Faça uma análise de lacunas em relação à versão 4.0.1.
merchant-levels:
  questions:
    - Quais são os níveis de comerciante do PCI DSS?
    - pci nível 1 2 3 4 limites
    - Como o número de pagamentos com cartão que recebemos define nossa faixa?
  answer: Cada bandeira define seus próprios níveis do PCI DSS por transações anuais. Tipicamente, o Nível 1 é acima de 6 milhões, o Nível 2, de 1 a 6 milhões, e os Níveis 3 e 4 são menores, tradicionalmente divididos em 20.000 transações de e-commerce; as bandeiras divergem nos níveis mais baixos.
  steps:
    - Peça à sua adquirente que confirme seu nível por escrito.
get-started:
  questions:
    - Como nos adequamos ao PCI DSS?
    - etapas de conformidade pci
    - Mandaram que eu resolvesse nossa segurança de cartões. Por onde começo?
  answer: Para o PCI DSS, mapeie por onde passam os dados de cartão, reduza esse escopo e confirme seu nível e seu formulário com a adquirente. Depois corrija as lacunas, faça as varreduras e os testes exigidos, preencha o SAQ ou o Relatório de Conformidade e envie o atestado.
  steps:
    - Comece listando todos os canais de pagamento.
certificate:
  questions:
    - Existe certificado oficial do PCI DSS?
    - certificado pci é prova válida?
    - Um fornecedor nos mandou um certificado bonito de segurança de cartões. Essa é a evidência reconhecida?
  answer: "O PCI Security Standards Council só reconhece seus próprios formulários como evidência de validação do PCI DSS: o Atestado de Conformidade, o Questionário de Autoavaliação, o Relatório de Conformidade e o atestado de varredura. Certificados emitidos por fornecedores ou avaliadores não têm valor oficial."
  steps:
    - Peça o Atestado de Conformidade vigente.
saq-what:
  questions:
    - O que é o Questionário de Autoavaliação do PCI DSS?
    - SAQ significado
    - Nossa processadora de cartões quer que preenchamos um formulário anual de segurança. O que é?
  answer: O Questionário de Autoavaliação (SAQ) é o formulário em que comerciantes e prestadores de serviços elegíveis avaliam a própria conformidade com o PCI DSS. Há vários tipos, cada um listando os requisitos de uma forma de receber pagamentos.
  steps:
    - Confira os critérios de elegibilidade no início do formulário.
which-saq:
  questions:
    - De qual SAQ do PCI DSS precisamos?
    - tipos de saq explicados
    - Há umas dez versões do formulário de segurança de cartões. Como escolhemos?
  answer: "Seu SAQ do PCI DSS depende de como você aceita cartões: A para pagamentos remotos totalmente terceirizados, A-EP quando seu site controla o formulário de pagamento, B ou B-IP para terminais autônomos, C-VT para terminais virtuais, C para sistemas de pagamento conectados, P2PE ou SPoC para soluções listadas, e D nos demais casos."
  steps:
    - Confirme a escolha com sua adquirente.
saq-a:
  questions:
    - Quem é elegível ao SAQ A do PCI DSS?
    - saq a elegibilidade iframe redirecionamento
    - Os compradores digitam o cartão na página ou na caixa embutida da nossa empresa de pagamentos. O que é preciso para usar o formulário mais curto?
  answer: O SAQ A do PCI DSS é para comerciantes de cartão não presente que terceirizam todo o manuseio de cartões a provedores em conformidade e não têm dados de cartão nos próprios sistemas. Online, todo o formulário de pagamento deve vir do provedor, por redirecionamento ou iframe; com iframe, você também deve confirmar que seu site resiste a ataques de script.
  steps:
    - Confira cada critério de elegibilidade no início do formulário atual.
aoc:
  questions:
    - O que é o Atestado de Conformidade do PCI DSS?
    - AOC significado pci
    - Um cliente quer prova de que seguimos as regras de segurança de cartões. Qual documento mandamos?
  answer: O Atestado de Conformidade (AOC) é o formulário oficial que resume o escopo e o resultado de uma autoavaliação ou de um Relatório de Conformidade do PCI DSS. Um executivo o assina, junto com o avaliador, se houve um, e é o documento normalmente compartilhado.
  steps:
    - Verifique se ele cita os serviços que seu cliente usa.
qsa-needed:
  questions:
    - Precisamos de um QSA para o PCI DSS?
    - avaliador de segurança qualificado quando é exigido
    - Quando temos que trazer um auditor externo de segurança de cartões em vez de nos autoavaliar?
  answer: Um Avaliador de Segurança Qualificado (QSA), aprovado pelo PCI Council, normalmente é necessário nas avaliações de Nível 1 do PCI DSS, embora algumas bandeiras aceitem um avaliador interno treinado no caso de comerciantes. A maioria dos comerciantes menores se autoavalia; a Mastercard exige avaliador para alguns questionários de Nível 2.
  steps:
    - Confirme com sua adquirente e escolha na lista de QSAs do Council.
how-often:
  questions:
    - Com que frequência a conformidade com o PCI DSS deve ser validada?
    - atestado pci vale por quanto tempo
    - Enviamos nosso formulário de segurança de cartões na primavera passada. Quando vence de novo?
  answer: A conformidade com o PCI DSS normalmente é validada a cada doze meses, com varreduras externas a cada três meses quando aplicáveis. Os requisitos em si devem ser cumpridos o ano todo.
  steps:
    - Coloque na agenda as datas de renovação e de varredura.
cost:
  questions:
    - Quanto custa a conformidade com o PCI DSS?
    - preço da auditoria pci
    - Quanto devemos orçar para as regras de segurança de cartões?
  answer: Um pequeno comerciante que se autoavalia no PCI DSS muitas vezes paga de nada a algumas centenas de dólares americanos por ano. O Relatório de Conformidade de um QSA comumente custa dezenas de milhares e pode passar de US$ 100.000, sem contar testes e correções; o escopo determina o preço.
  steps:
    - Reduza seu escopo antes de pedir orçamentos.
fines:
  questions:
    - Quais são as penalidades por descumprir o PCI DSS?
    - multas pci por mês
    - O que acontece se simplesmente ignorarmos as regras de segurança de cartões?
  answer: As bandeiras multam a adquirente pelo descumprimento do PCI DSS, e ela repassa o custo conforme seu contrato; também pode aumentar as taxas ou suspender sua aceitação de cartões. Os muito citados US$ 5.000 a US$ 100.000 por mês não são uma tabela oficial, e os pequenos comerciantes costumam ver uma taxa mensal modesta.
  steps:
    - Leia as cláusulas de penalidade e indenização do seu contrato de credenciamento.
cardholder-data:
  questions:
    - O que são dados do titular do cartão no PCI DSS?
    - dados do portador do cartão x dados de autenticação confidenciais
    - Quais informações de um cartão as regras protegem?
  answer: No PCI DSS, os dados do titular do cartão são o número do cartão (PAN), mais o nome, a data de validade e o código de serviço quando mantidos com ele. Os dados de autenticação confidenciais são os dados completos da trilha, os códigos de verificação do cartão e os PINs; juntos, são chamados dados da conta.
  steps:
    - Liste quais deles você recebe e para onde vão.
cde:
  questions:
    - O que é o ambiente de dados do titular do cartão no PCI DSS?
    - CDE significado
    - O avaliador vive falando do nosso "CDE". O que é isso?
  answer: O ambiente de dados do titular do cartão (CDE) do PCI DSS são os sistemas, as pessoas e os processos que armazenam, processam ou transmitem dados de cartão, mais quaisquer sistemas com conectividade irrestrita a eles.
  steps:
    - Trace a fronteira dele no seu diagrama de rede.
in-scope:
  questions:
    - Quais sistemas estão no escopo do PCI DSS?
    - escopo pci sistemas conectados
    - Nosso servidor de login nunca vê um número de cartão. Como saber se ele faz parte da avaliação?
  answer: O escopo do PCI DSS é o ambiente de dados do titular do cartão mais tudo o que se conecta a ele ou pode afetar sua segurança, como sistemas de diretório, logs, implantação e administração. Um sistema só fica fora se estiver isolado e não puder afetar os dados de cartão.
  steps:
    - Rastreie tanto os fluxos de dados quanto os caminhos de acesso administrativo.
reduce-scope:
  questions:
    - Como podemos reduzir nosso escopo do PCI DSS?
    - opções de redução de escopo pci
    - As regras de cartões parecem demais para nós. Como fazemos uma parte menor do negócio ficar sujeita a elas?
  answer: "Reduza o escopo do PCI DSS mantendo os dados de cartão longe dos seus sistemas: use página de pagamento hospedada, tokens do provedor e terminais listados de criptografia ponto a ponto. Exclua os dados de cartão armazenados e segmente o que sobrar do resto da rede."
  steps:
    - Comece pelo canal que traz mais sistemas para o escopo.
segmentation:
  questions:
    - O PCI DSS exige segmentação de rede?
    - segmentação é obrigatória no pci?
    - As regras de cartões nos forçam a pôr os sistemas de pagamento em uma rede separada dos outros sistemas cabeados?
  answer: O PCI DSS não torna a segmentação obrigatória, mas, sem ela, toda a rede fica no escopo. Alguns questionários mais curtos só estão abertos a comerciantes cujos sistemas de pagamento são isolados.
  steps:
    - Compare o custo de segmentar com o de proteger tudo.
tokenisation:
  questions:
    - Como a tokenização afeta o escopo do PCI DSS?
    - tokens entram no escopo pci
    - Guardamos só uma referência da nossa empresa de pagamentos em vez do número do cartão. Como isso ajuda?
  answer: Os sistemas que contêm apenas tokens, não conseguem convertê-los de volta em números de cartão e estão separados do ambiente de cartões podem ficar fora do escopo do PCI DSS. O ponto em que o cartão é capturado pela primeira vez e qualquer cofre de tokens que você opere continuam no escopo.
  steps:
    - Deixe o provedor capturar o cartão diretamente.
cloud:
  questions:
    - Hospedar na AWS ou no Azure nos deixa em conformidade com o PCI DSS?
    - herdar conformidade pci da nuvem?
    - Nosso provedor de nuvem passou na auditoria de segurança de cartões. Isso cobre nosso app também?
  answer: Usar um provedor de nuvem em conformidade não deixa você, por si só, em conformidade com o PCI DSS. Você pode se apoiar nele para os requisitos que ele gerencia, como a segurança física, mas sua configuração, seu software e seus acessos continuam com você.
  steps:
    - Obtenha o atestado e a matriz de responsabilidades do provedor.
store-pan:
  questions:
    - O PCI DSS permite armazenar números de cartão?
    - pode armazenar pan se protegido?
    - Precisamos dos números de cartão dos clientes para cobrança recorrente. Podemos guardá-los se os protegermos direito?
  answer: O PCI DSS permite armazenar números de cartão enquanto uma necessidade legal ou de negócio justificar, desde que sejam tornados ilegíveis onde quer que fiquem. Armazená-los você mesmo amplia muito sua avaliação.
  steps:
    - Se puder, use os tokens do seu provedor em vez disso.
store-cvv:
  questions:
    - Um comerciante pode armazenar o CVV após a autorização segundo o PCI DSS?
    - pode guardar cvv criptografado após o pagamento?
    - O cliente diz que podemos salvar os três dígitos do verso para a próxima vez. Podemos?
  answer: O PCI DSS proíbe guardar o código de verificação do cartão após a autorização, mesmo criptografado ou com permissão do cliente. O mesmo vale para os dados completos da trilha e os PINs; só os emissores e quem apoia a emissão têm exceção.
  steps:
    - Procure códigos armazenados em bancos de dados, logs, formulários e gravações.
last-four:
  questions:
    - Podemos armazenar só os quatro últimos dígitos de um cartão segundo o PCI DSS?
    - pode guardar os 4 últimos dígitos e a validade?
    - Queremos mostrar "cartão final 1234" nas contas e não guardar mais nada do número. É permitido?
  answer: Guardar só os quatro últimos dígitos é truncamento, que o PCI DSS aceita como forma de tornar ilegível o número do cartão. O nome e a data de validade mantidos sem o número completo não precisam de criptografia pelo padrão, embora a lei de privacidade continue valendo.
  steps:
    - Verifique se o número completo não fica guardado em nenhum outro lugar.
masking:
  questions:
    - Quantos dígitos do cartão podem ser exibidos segundo o PCI DSS?
    - mascaramento de pan seis primeiros quatro últimos
    - Quanto do número de um cartão os funcionários podem ver na tela?
  answer: O PCI DSS permite exibir no máximo o BIN, que são os seis ou oito primeiros dígitos, e os quatro últimos, exceto a pessoas com necessidade legítima de negócio de ver mais. As leis e as regras das bandeiras para comprovantes podem ser mais rígidas.
  steps:
    - Liste as funções que precisam do número completo e por quê.
stored-protection:
  questions:
    - Como os números de cartão armazenados devem ser protegidos segundo o PCI DSS?
    - pci criptografia em repouso
    - Temos que guardar números de cartão no nosso banco de dados. O que temos que fazer com eles?
  answer: O PCI DSS exige que os números de cartão armazenados fiquem ilegíveis, por criptografia forte, truncamento, tokens de índice ou um hash com chave do número inteiro. Isso vale em todo lugar onde fiquem, inclusive backups e logs.
  steps:
    - Localize todos os pontos de armazenamento antes de escolher um método.
tls:
  questions:
    - Qual versão do TLS o PCI DSS exige?
    - pci tls 1.2 mínimo
    - Como os números de cartão têm que ser protegidos quando trafegam pela internet?
  answer: O PCI DSS exige criptografia forte e certificados válidos para números de cartão enviados por redes públicas abertas. O SSL e as primeiras versões do TLS não servem; por isso, na prática, use TLS 1.2 ou posterior.
  steps:
    - Desative protocolos antigos e conjuntos de cifras fracos.
email:
  questions:
    - Números de cartão podem ser enviados por e-mail ou chat sem criptografia segundo o PCI DSS?
    - pode mandar dados de cartão por e-mail comum sms slack?
    - Podemos pedir aos clientes que nos mandem o número do cartão em um e-mail comum?
  answer: O PCI DSS exige que os números de cartão enviados por e-mail, SMS ou chat tenham criptografia forte. Usar esses canais para dados de cartão também os traz para o escopo.
  steps:
    - Em vez disso, envie aos clientes um link de pagamento.
phone:
  questions:
    - O PCI DSS permite receber pagamentos com cartão por telefone?
    - pci permite pagamento por telefone moto?
    - Os clientes ligam e ditam o cartão. Podemos aceitar se tratarmos direito?
  answer: O PCI DSS permite pagamentos por telefone, mas os funcionários, os computadores e qualquer sistema de telefonia pela internet por onde passem os dados do cartão entram no escopo. Serviços de digitação pelo teclado e links de pagamento podem manter a maioria deles de fora.
  steps:
    - Digite o cartão diretamente e nunca anote o código de segurança.
password-length:
  questions:
    - Que tamanho de senha o PCI DSS exige?
    - requisitos de senha pci
    - Que tamanho e complexidade as senhas dos funcionários têm que ter nos nossos sistemas de pagamento?
  answer: O PCI DSS exige senhas de pelo menos 12 caracteres, com letras e números, ou de oito se o sistema não suportar 12. Caracteres especiais não são exigidos.
  steps:
    - Verifique a configuração em todos os sistemas do escopo.
password-expiry:
  questions:
    - Com que frequência as senhas devem ser trocadas segundo o PCI DSS?
    - pci troca de senha 90 dias com mfa
    - Os funcionários odeiam escolher senha nova todo trimestre. Quando as regras de cartões fazem questão disso?
  answer: O PCI DSS só exige a troca pelo menos a cada 90 dias quando a senha é o único fator e a postura de segurança da conta não é analisada dinamicamente. As contas de usuário protegidas por autenticação multifator não precisam de troca rotineira.
  steps:
    - Liste os sistemas que ainda usam só senha.
mfa-where:
  questions:
    - Onde o PCI DSS exige autenticação multifator?
    - pci requisitos de mfa 8.4
    - Quem precisa de uma segunda etapa de login nos nossos sistemas de pagamento?
  answer: O PCI DSS exige autenticação multifator para todo acesso fora do console ao ambiente de dados do titular do cartão e para todo acesso remoto externo que possa alcançá-lo ou afetá-lo. Apenas no acesso interno e não administrativo, ficam excetuadas as contas automatizadas de sistema, as contas de caixa que veem um cartão por vez e as contas que usam só autenticação resistente a phishing.
  steps:
    - Liste todos os caminhos de entrada no ambiente e teste cada um.
access-reviews:
  questions:
    - Com que frequência o PCI DSS exige revisões de acesso de usuários?
    - pci frequência da revisão de acessos
    - De quanto em quanto tempo temos que conferir quem pode entrar nos nossos sistemas de pagamento?
  answer: O PCI DSS exige que todas as contas de usuário e seus privilégios, inclusive de terceiros, sejam revisados pelo menos a cada seis meses. As contas de aplicação e de sistema são revisadas na frequência que uma análise de risco direcionada definir.
  steps:
    - Guarde a lista revisada, a aprovação e as remoções.
scan-frequency:
  questions:
    - Com que frequência o PCI DSS exige varreduras de vulnerabilidades?
    - pci scans trimestrais
    - De quanto em quanto tempo nossos sistemas de pagamento têm que ser verificados em busca de fraquezas conhecidas?
  answer: O PCI DSS exige varreduras internas e externas de vulnerabilidades pelo menos a cada três meses e após qualquer mudança significativa. A varredura externa trimestral deve ser feita por um Fornecedor de Varredura Aprovado e ter resultado aprovado.
  steps:
    - Faça varreduras mensais, para dar tempo de corrigir e repetir.
asv:
  questions:
    - O que é uma varredura ASV no PCI DSS?
    - approved scanning vendor significado
    - Nossa processadora diz que uma empresa aprovada tem que escanear nosso site. Do que se trata?
  answer: A varredura ASV é a varredura externa de vulnerabilidades que o PCI DSS exige pelo menos a cada três meses, feita por um Fornecedor de Varredura Aprovado. Ela cobre seus sistemas do escopo expostos à internet, e uma varredura com suas próprias ferramentas não a substitui.
  steps:
    - Escolha um fornecedor da lista do PCI Council.
pen-test-frequency:
  questions:
    - Com que frequência o PCI DSS exige testes de invasão?
    - pci frequência de pentest
    - De quanto em quanto tempo alguém tem que tentar invadir nossos sistemas de pagamento a nosso pedido?
  answer: O PCI DSS exige testes de invasão internos e externos pelo menos a cada 12 meses e após qualquer mudança significativa de infraestrutura ou de aplicação. As falhas exploráveis devem ser corrigidas conforme o risco e testadas de novo.
  steps:
    - Verifique se seu SAQ inclui esse requisito.
patching:
  questions:
    - Em quanto tempo os patches devem ser instalados segundo o PCI DSS?
    - pci prazo de patch 30 dias
    - Saiu uma atualização de segurança séria para nosso servidor de pagamentos. Quanto tempo temos?
  answer: O PCI DSS exige que os patches de vulnerabilidades críticas sejam instalados em até um mês do lançamento. Os demais são devidos no prazo que você definir conforme o risco.
  steps:
    - Anote seu prazo para cada classificação de risco.
waf:
  questions:
    - O PCI DSS exige um firewall de aplicações web?
    - waf obrigatório 6.4.2
    - O que temos que pôr na frente do nosso site público de pagamentos para barrar ataques?
  answer: O PCI DSS exige que as aplicações web públicas do escopo tenham uma solução automatizada, como um firewall de aplicações web, que detecte e previna ataques continuamente. A revisão anual da aplicação deixou de ser alternativa após 31 de março de 2025.
  steps:
    - Configure-o para bloquear ou investigue seus alertas imediatamente.
payment-scripts:
  questions:
    - O que o PCI DSS exige para os scripts da página de pagamento?
    - requisito 6.4.3 explicado
    - Nosso checkout carrega widgets de analytics e de chat. O que temos que fazer com eles?
  answer: O PCI DSS exige que todo script de uma página de pagamento, inclusive de terceiros, seja autorizado, tenha a integridade verificada e conste de uma lista com justificativa escrita. A política de segurança de conteúdo e a integridade de sub-recursos são ferramentas comuns para isso.
  steps:
    - Remova todo script de que a página não precisa.
firewall:
  questions:
    - Que controles de firewall o PCI DSS exige?
    - pci controles de segurança de rede requisito 1
    - Quanto o tráfego de entrada e saída dos nossos sistemas de pagamento tem que ser restringido?
  answer: O PCI DSS exige controles de segurança de rede que permitam só o tráfego necessário de entrada e saída do ambiente de dados do titular do cartão e neguem o resto. Cada serviço, protocolo e porta permitidos precisa de aprovação e de um motivo de negócio; os grupos de segurança da nuvem podem servir como esses controles.
  steps:
    - Verifique as regras de saída, além das de entrada.
antivirus:
  questions:
    - O PCI DSS exige antivírus em todos os sistemas?
    - pci antimalware linux contêineres
    - Quais das nossas máquinas de pagamento precisam de proteção contra vírus?
  answer: O PCI DSS exige antimalware em todo componente do escopo, exceto naqueles que uma avaliação periódica mostre não estarem em risco. Nenhum sistema operacional é automaticamente isento, e os componentes isentos devem ser listados e reavaliados.
  steps:
    - Documente o raciocínio de cada isenção.
log-retention:
  questions:
    - Por quanto tempo os logs devem ser guardados segundo o PCI DSS?
    - pci retenção de logs
    - Quando podemos apagar os registros de atividade dos nossos sistemas de pagamento?
  answer: O PCI DSS exige que os logs de auditoria sejam guardados por pelo menos 12 meses, com pelo menos os três meses mais recentes imediatamente disponíveis para análise.
  steps:
    - Verifique a configuração de retenção em cada fonte de logs.
log-review:
  questions:
    - Com que frequência os logs devem ser revisados segundo o PCI DSS?
    - pci revisão diária de logs
    - De quanto em quanto tempo alguém precisa olhar os registros de atividade dos nossos sistemas de pagamento?
  answer: O PCI DSS exige que os eventos de segurança e os logs dos sistemas de dados de cartão, críticos e de segurança sejam revisados pelo menos diariamente, com mecanismos automatizados. Os demais logs seguem uma análise de risco direcionada, e as anomalias devem ser investigadas.
  steps:
    - Guarde evidências dos alertas tratados, inclusive nos fins de semana.
terminal-inspection:
  questions:
    - Com que frequência os terminais de cartão devem ser inspecionados segundo o PCI DSS?
    - frequência de inspeção de pos chupa-cabra adulteração
    - De quanto em quanto tempo o pessoal da loja deve examinar as maquininhas?
  answer: O PCI DSS exige que os terminais de cartão sejam inspecionados periodicamente quanto a adulteração ou substituição, sem intervalo fixo. Uma análise de risco direcionada define a frequência e a forma.
  steps:
    - Confira números de série, lacres e acessórios e registre cada inspeção.
policies:
  questions:
    - Quais políticas o PCI DSS exige?
    - pci lista de políticas e frequência de revisão
    - O que precisamos ter por escrito para a avaliação de segurança de cartões?
  answer: O PCI DSS exige uma política geral de segurança da informação, revisada pelo menos a cada 12 meses, e procedimentos escritos com papéis atribuídos para cada área de requisitos. Também exige políticas de uso aceitável e um plano de resposta a incidentes.
  steps:
    - Cubra os requisitos do seu SAQ e registre cada revisão.
training:
  questions:
    - Com que frequência o PCI DSS exige treinamento de conscientização em segurança?
    - pci frequência e conteúdo do treinamento
    - Quando os funcionários que lidam com cartões precisam do curso de segurança, e o que entra nele?
  answer: O PCI DSS exige treinamento de conscientização em segurança na contratação e pelo menos a cada 12 meses, abordando phishing, engenharia social e uso aceitável. O pessoal também deve dar ciência da política de segurança pelo menos a cada 12 meses.
  steps:
    - Guarde os registros de conclusão e de ciência.
breach-steps:
  questions:
    - O que devemos fazer após uma violação de dados de cartão segundo o PCI DSS?
    - vazamento de cartões quem notificar prazo
    - Achamos que roubaram do nosso site números de cartão de clientes. E agora?
  answer: "Após uma suspeita de violação de cartões, siga seu plano de incidentes do PCI DSS: contenha-a e notifique sua adquirente e as bandeiras, cujas regras definem os prazos. Eles são muito curtos; por isso, ligue imediatamente e preserve as evidências; as leis de notificação de violações se aplicam à parte."
  steps:
    - Isole os sistemas afetados sem apagá-los nem reconstruí-los.
    - Ligue hoje para sua adquirente.
asv-fail:
  questions:
    - O que acontece se formos reprovados em uma varredura ASV do PCI?
  answer: Após a reprovação em uma varredura externa do PCI DSS, você deve corrigir os problemas e repetir a varredura até ser aprovado. No programa ASV, uma pontuação CVSS de 4,0 ou mais em geral reprova, e você pode contestar falsos positivos com evidências.
  steps:
    - Guarde tanto os relatórios de reprovação quanto os de aprovação.
dtmf-pause:
  questions:
    - Como o mascaramento DTMF e a pausa e retomada da gravação afetam o escopo do PCI DSS em um call center?
  answer: A pausa mantém os dados de cartão fora apenas das gravações; assim, atendentes, computadores e telefonia continuam no escopo do PCI DSS. O mascaramento DTMF, em que o cliente digita números que o atendente nunca ouve nem vê, pode retirá-los também, se os tons nunca chegarem aos seus sistemas; você continua supervisionando o prestador.
  steps:
    - Rastreie o caminho da chamada e confirme o escopo com seu adquirente.
encrypted-in-scope:
  questions:
    - Dados de cartão criptografados continuam no escopo do PCI DSS se tivermos as chaves?
  answer: Dados de cartão criptografados continuam no escopo do PCI DSS para quem detém ou pode acessar as chaves, assim como os sistemas que criptografam, descriptografam ou gerenciam chaves. A criptografia atende a um requisito, mas não elimina os demais.
  steps:
    - Considere, em vez disso, deixar um prestador armazenar os cartões.
merchant-vs-provider:
  questions:
    - Qual é a diferença entre comerciante e prestador de serviços no PCI DSS?
  answer: No PCI DSS, o comerciante aceita cartões por seus próprios bens ou serviços. O prestador de serviços lida com dados de cartão para terceiros ou pode afetar a segurança deles, como gateways, provedores de hospedagem e empresas de TI gerenciada; uma mesma empresa pode ser as duas coisas.
  steps:
    - Valide cada papel separadamente.
paper:
  questions:
    - Podemos anotar números de cartão em papel segundo o PCI DSS?
  answer: O PCI DSS permite números de cartão em papel se este for protegido fisicamente, guardado só pelo tempo necessário e depois destruído de forma irrecuperável. O código de verificação não pode ser guardado após a autorização, nem em papel nem de outra forma.
  steps:
    - Guarde os formulários trancados e retire o campo do código de segurança.
provider-levels:
  questions:
    - Quais são os níveis de prestador de serviços do PCI DSS?
  answer: Para Visa e Mastercard, um prestador de serviços com mais de 300.000 transações por ano é Nível 1 e precisa de um Relatório de Conformidade PCI DSS anual, feito por um QSA. Os menores geralmente podem usar o SAQ D, mas alguns tipos de prestador são Nível 1 com qualquer volume.
  steps:
    - Verifique as regras de cada bandeira e os contratos dos seus clientes.
recurring:
  questions:
    - Como recebemos pagamentos recorrentes sem armazenar o CVV?
  answer: O PCI DSS proíbe guardar o código de verificação para pagamentos recorrentes, e as cobranças posteriores não precisam dele. O usual é seu prestador armazenar o cartão e cobrar pelo token como pagamento recorrente, com o consentimento do cliente.
  steps:
    - Ative o recurso de cartão armazenado do seu prestador.
saq-submit:
  questions:
    - Quem solicita e recebe o SAQ do PCI DSS?
  answer: O comerciante envia seu Questionário de Autoavaliação do PCI DSS e o atestado ao adquirente ou provedor de pagamentos, e não ao PCI Council. O adquirente pode exigi-lo mesmo com os pagamentos totalmente terceirizados, geralmente o SAQ A, que é curto.
  steps:
    - Pergunte ao seu adquirente qual formulário ele quer e até quando.
unexpected-pan:
  questions:
    - O que o PCI DSS exige quando números de cartão aparecem onde não deveriam estar?
  answer: Quando números de cartão aparecem no lugar errado, o PCI DSS exige que você os exclua ou realoque com segurança, procure códigos de segurança armazenados com eles, rastreie a origem e estanque o vazamento.
  steps:
    - Remova o número de respostas, arquivos e backups onde for possível.
    - Ofereça ao remetente uma forma segura de pagar.
who-enforces:
  questions:
    - Quem faz cumprir o PCI DSS?
  answer: O PCI Security Standards Council redige o PCI DSS e qualifica os avaliadores, mas não impõe seu cumprimento. As bandeiras definem as regras de validação e as penalidades, e seu adquirente, o banco ou a empresa que processa seus recebimentos por cartão, as aplica a você.
  steps:
    - Dirija as dúvidas sobre validação ao seu adquirente.
debit-cards:
  questions:
    - O PCI DSS se aplica a cartões de débito e pré-pagos das principais bandeiras?
  answer: O PCI DSS abrange cartões de crédito, de débito e pré-pagos de uma bandeira participante, como Visa ou Mastercard. Os cartões-presente próprios de uma loja, sem bandeira, ficam de fora.
  steps:
    - Proteja da mesma forma todos os números de cartões com bandeira.
never-asked:
  questions:
    - Qual é a nossa situação no PCI DSS se ninguém nos pede um SAQ?
  answer: O PCI DSS se aplica por força do seu contrato de credenciamento, peça alguém comprovação ou não. Seu adquirente ou provedor de pagamentos decide se você deve enviar um questionário, e alguns provedores o dispensam para pequenos vendedores que usam apenas as maquininhas deles.
  steps:
    - Obtenha por escrito a exigência de validação do seu provedor.
p2pe:
  questions:
    - O que é P2PE e como ajuda no PCI DSS?
  answer: Uma solução de criptografia ponto a ponto (P2PE) listada pelo PCI criptografa os dados do cartão dentro do terminal, de modo que você nunca possa descriptografá-los, o que elimina a maioria dos requisitos do PCI DSS para esse canal. Produtos “de ponta a ponta” não listados só reduzem o escopo se seu adquirente concordar.
  steps:
    - Localize a solução na lista do Council e siga seu manual de instruções.
test-data:
  questions:
    - Podemos usar números de cartão reais em um ambiente de teste comum segundo o PCI DSS?
  answer: O PCI DSS proíbe números de cartão reais em teste e desenvolvimento, a menos que esse ambiente faça parte do ambiente de dados do titular do cartão e esteja totalmente protegido.
  steps:
    - Use os números de cartão de teste do seu provedor.
3ds:
  questions:
    - O 3-D Secure isenta o comerciante do PCI DSS?
  answer: O 3-D Secure autentica o titular do cartão, mas não protege os dados de cartão nos seus sistemas; por isso, o PCI DSS continua se aplicando. Seu escopo depende de como os dados do cartão são capturados.
  steps:
    - Use uma página de pagamento hospedada para reduzir o escopo.
asv-saq-a:
  questions:
    - Os comerciantes de e-commerce do SAQ A precisam de varreduras ASV?
  answer: Desde a versão 4 do PCI DSS, o SAQ A inclui varreduras externas por um Fornecedor de Varredura Aprovado (ASV) pelo menos a cada três meses. Elas se aplicam ao servidor web do comerciante que redireciona para o formulário de pagamento do provedor ou o incorpora.
  steps:
    - Se seu site é hospedado por terceiros, pergunte se as varreduras da hospedagem o abrangem.
chip-wallets:
  questions:
    - Cartões com chip ou Apple Pay isentam o comerciante do PCI DSS?
  answer: O PCI DSS continua se aplicando aos comerciantes que aceitam pagamentos por chip, aproximação ou carteira digital, pois os terminais ainda leem os números reais dos cartões. Algumas bandeiras dispensam da validação anual os comerciantes com chip elegíveis, mas não da conformidade.
  steps:
    - Pergunte ao seu adquirente sobre programas de dispensa de validação.
customised-approach:
  questions:
    - O que é a abordagem personalizada no PCI DSS?
  answer: A abordagem personalizada do PCI DSS permite atender ao objetivo declarado de um requisito com um controle concebido por você, respaldado por uma análise de riscos aprovada pela alta administração e repetida anualmente. Exige um Relatório de Conformidade e não está disponível em um SAQ.
  steps:
    - Pergunte ao seu avaliador sobre a documentação e os testes adicionais.
isa:
  questions:
    - O que é um Avaliador Interno de Segurança do PCI?
  answer: O Avaliador Interno de Segurança (ISA) é um funcionário treinado e qualificado pelo PCI Council para avaliar o próprio empregador em relação ao PCI DSS. O QSA trabalha para uma empresa externa aprovada; as bandeiras e o adquirente decidem quando um ISA basta.
  steps:
    - Pergunte ao seu adquirente se ele aceita a avaliação de um ISA.
saq-a-vs-aep:
  questions:
    - Qual é a diferença entre o SAQ A e o SAQ A-EP?
  answer: O SAQ A do PCI DSS se aplica quando o provedor fornece todo o formulário de pagamento, por redirecionamento ou iframe. O SAQ A-EP, bem mais longo, se aplica quando seu site cria o formulário ou controla como os dados são enviados, sem ele próprio receber dados de cartão.
  steps:
    - Considere migrar para uma página hospedada ou campos hospedados.
saq-d:
  questions:
    - Quem deve usar o SAQ D do PCI DSS?
  answer: O SAQ D do PCI DSS é para comerciantes em autoavaliação que não se enquadram em nenhum outro SAQ, incluindo os que armazenam dados de cartão eletronicamente ou os recebem em seus próprios servidores web. Sua versão para prestadores de serviços é o único SAQ que estes podem usar.
  steps:
    - Veja se tokens ou um formulário hospedado permitiriam usar um SAQ mais curto.
