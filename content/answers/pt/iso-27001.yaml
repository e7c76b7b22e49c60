what-is-it:
  questions:
    - O que é a ISO 27001?
    - iso 27001 significado
    - Um cliente vive falando em 27001 e não faço ideia do que seja. Pode explicar de forma simples?
  answer: "A ISO 27001 é a norma internacional para um sistema de gestão da segurança da informação: uma forma de encontrar os riscos às suas informações, tratá-los e verificar se o tratamento funciona. Organizações de qualquer porte podem ser certificadas nela por um organismo de certificação independente."
  steps:
    - Pergunte quem a exige de você, para qual serviço e até quando.
what-is-isms:
  questions:
    - O que é um SGSI na ISO 27001?
    - SGSI significado
    - Dizem que precisamos de um sistema de gestão de segurança. Isso é um software, uma pasta ou outra coisa?
  answer: Um sistema de gestão da segurança da informação (SGSI) é o conjunto de políticas, papéis, processos e registros com que uma organização gerencia o risco de segurança. A ISO 27001 exige que você crie um, o opere e o melhore sempre; é uma forma de trabalhar, não um produto.
  steps:
    - Liste as rotinas de segurança que você já executa e quem responde por cada uma.
mandatory:
  questions:
    - A ISO 27001 é uma exigência legal geral?
    - iso 27001 é obrigatória para todas as empresas?
    - Todo negócio que guarda dados de clientes é obrigado por lei a tirar esse certificado de segurança?
  answer: A ISO 27001 é uma norma voluntária. Ela só obriga você quando um contrato, uma licitação ou uma regra nacional ou setorial específica a exige.
  steps:
    - Procure uma cláusula de certificação nos contratos com clientes e nas regras do seu setor.
who-needs-it:
  questions:
    - Quem precisa da ISO 27001?
    - quais empresas precisam da 27001
    - Vendemos software para outras empresas. Como sei se precisamos desse certificado de segurança?
  answer: "A ISO 27001 é mais necessária para organizações a quem os clientes confiam dados ou sistemas: provedores de software e nuvem, serviços de TI, empresas de terceirização e fornecedores de finanças, saúde ou governo. O gatilho usual é um cliente ou uma licitação pedir o certificado."
  steps:
    - Conte os negócios do último ano em que os compradores a pediram.
small-company:
  questions:
    - Uma pequena empresa pode ser certificada na ISO 27001?
    - "27001 é possível para startup pequena?"
    - Somos só seis. Ainda assim podemos tirar o certificado de segurança?
  answer: A ISO 27001 não fixa mínimo de funcionários, faturamento ou idade da empresa. Uma pequena empresa deve atender às mesmas cláusulas que uma grande, mas seus documentos e controles podem ser muito mais simples.
  steps:
    - Designe um único responsável e mantenha os documentos curtos.
benefits:
  questions:
    - Quais são os benefícios da ISO 27001?
    - por que se certificar na 27001
    - Meu chefe pergunta o que ganharíamos de fato com esse certificado de segurança. O que eu digo?
  answer: A certificação ISO 27001 dá aos clientes evidência independente de que você gerencia a segurança, o que abre licitações e encurta avaliações de segurança. Internamente, traz responsabilidades claras, gastos baseados em risco e melhor preparo para incidentes.
  steps:
    - Monte a justificativa com os negócios atrasados e as horas gastas em questionários.
worth-it-startup:
  questions:
    - A ISO 27001 vale a pena para uma startup em estágio inicial?
    - quando uma startup deve tirar a 27001
    - Acabamos de lançar e o dinheiro está curto. Buscamos o certificado agora ou esperamos?
  answer: A ISO 27001 compensa para uma startup quando os negócios que dependem dela superam o custo e vários meses de trabalho em tempo parcial. Antes disso, implante controles básicos e mantenha registros, para que a certificação seja mais rápida quando os compradores pedirem.
  steps:
    - Pergunte aos seus principais clientes em potencial se precisam do certificado para assinar.
requirements:
  questions:
    - Quais são os principais requisitos da ISO 27001?
    - resumo dos requisitos da 27001
    - Em poucas palavras, o que uma empresa tem que fazer para atender a essa norma de segurança?
  answer: A ISO 27001 exige escopo definido, liderança e uma política, avaliação e tratamento de riscos, objetivos, pessoas competentes, documentos controlados, medição, auditoria interna, análise crítica pela direção e ação corretiva. Você também aplica os controles que seus riscos pedem e justifica qualquer exclusão do Anexo A.
  steps:
    - Faça primeiro uma análise de lacunas das cláusulas 4 a 10.
clause-structure:
  questions:
    - Quais são as cláusulas da ISO 27001?
    - "27001 lista das cláusulas 4-10"
    - Abri a norma e me perdi. Como as seções numeradas estão organizadas?
  answer: "A ISO 27001 tem sete cláusulas de requisitos: 4 contexto, 5 liderança, 6 planejamento, 7 apoio, 8 operação, 9 avaliação de desempenho e 10 melhoria. As cláusulas 0 a 3 são introdutórias, e o Anexo A lista os controles de referência."
  steps:
    - Atribua um responsável a cada uma das cláusulas 4 a 10.
annex-a:
  questions:
    - O que é o Anexo A da ISO 27001?
    - anexo a explicado
    - Todo mundo fala da lista no final da norma. Para que ela serve?
  answer: O Anexo A da ISO 27001 é uma lista de referência de controles de segurança da informação. Você compara com ela os controles escolhidos no tratamento de riscos para verificar se não falta nada necessário e registra o resultado na Declaração de Aplicabilidade.
  steps:
    - Avalie primeiro seus riscos e depois percorra a lista.
control-count:
  questions:
    - Quantos controles tem a ISO 27001?
    - anexo a número de controles 93 ou 114
    - Um site fala em 114 medidas de segurança e outro em 93. Qual está certo hoje?
  answer: A ISO 27001:2022 tem 93 controles no Anexo A. O número 114 pertence à edição de 2013, já substituída.
  steps:
    - Verifique se seus modelos usam a lista de 2022.
four-themes:
  questions:
    - Quais são os quatro temas de controles da ISO 27001?
    - categorias do anexo a
    - Como as medidas de segurança da norma são agrupadas, e quantas há em cada grupo?
  answer: "A ISO 27001:2022 agrupa o Anexo A em quatro temas: organizacionais (A.5, 37 controles), de pessoas (A.6, 8), físicos (A.7, 14) e tecnológicos (A.8, 34)."
  steps:
    - Distribua os temas entre direção, RH, administração predial e TI.
clauses-vs-controls:
  questions:
    - Qual é a diferença entre cláusulas e controles na ISO 27001?
    - cláusulas x anexo a
    - Por que há duas numerações na norma, uma com A na frente e outra sem?
  answer: As cláusulas 4 a 10 da ISO 27001 descrevem o sistema de gestão e são todas obrigatórias. Os controles do Anexo A, numerados com um A, são salvaguardas individuais que você aplica ou exclui conforme seus riscos e obrigações.
  steps:
    - Acompanhe cláusulas e controles em listas separadas.
current-version:
  questions:
    - Qual é a versão atual da ISO 27001?
    - edição mais recente da 27001
    - Vou comprar a norma de segurança. A edição de qual ano devo pegar?
  answer: A edição atual é a ISO/IEC 27001:2022, publicada em outubro de 2022, junto com a Emenda 1:2024 sobre mudanças climáticas. Ela substituiu a edição de 2013.
  steps:
    - Obtenha o texto de 2022 e sua emenda.
changes-2022:
  questions:
    - O que mudou entre a ISO 27001:2013 e a ISO 27001:2022?
    - "27001 2013 x 2022"
    - Trabalhei com essa norma pela última vez há anos. O que está diferente agora?
  answer: A ISO 27001:2022 reagrupou o Anexo A de 114 controles em 14 domínios para 93 em quatro temas, 11 deles novos. As cláusulas mudaram pouco, com o acréscimo de mudanças planejadas no SGSI (6.3), critérios de processo e uma decisão sobre quais requisitos das partes interessadas o SGSI aborda.
  steps:
    - Procure a numeração de controles de 2013 nos documentos mais antigos.
eleven-new:
  questions:
    - Quais são os 11 novos controles da ISO 27001:2022?
    - lista dos novos controles do anexo a 2022
    - Que medidas de segurança foram acrescentadas na última reescrita da norma?
  answer: Os 11 controles novos da ISO 27001:2022 são inteligência de ameaças, segurança de serviços em nuvem, prontidão de TIC para continuidade de negócios, monitoramento de segurança física, gestão de configuração, exclusão de informações, mascaramento de dados, prevenção de vazamento de dados, atividades de monitoramento, filtragem da web e codificação segura.
  steps:
    - Confirme que cada um aparece na sua Declaração de Aplicabilidade.
transition-deadline:
  questions:
    - Qual era o prazo para migrar para a ISO 27001:2022?
    - prazo de transição da 27001
    - Até que data as empresas deviam deixar a edição antiga?
  answer: A transição para a ISO 27001:2022 terminou em 31 de outubro de 2025, três anos após a publicação da edição.
  steps:
    - Verifique qual edição consta do seu certificado.
old-certificate-valid:
  questions:
    - Um certificado ISO 27001:2013 ainda é válido?
    - certificado 27001:2013 ainda é aceito como vigente?
    - Um fornecedor mandou um certificado da edição de 2013 com uma data em 2026. Ainda vale?
  answer: Os certificados acreditados ISO 27001:2013 expiraram ou foram cancelados quando a transição terminou, em 31 de outubro de 2025, qualquer que seja a data impressa neles. Só os certificados da edição de 2022 estão vigentes.
  steps:
    - Peça um certificado que mencione a ISO/IEC 27001:2022.
missed-transition:
  questions:
    - O que acontece se perdemos a transição para a ISO 27001:2022?
    - perdi a transição da 27001 e agora
    - Nunca migramos da edição antiga. Como recuperamos nosso certificado?
  answer: A organização que perdeu a transição para a ISO 27001:2022 não está mais certificada e normalmente precisa de uma nova auditoria inicial, com as fases 1 e 2. A maior parte do SGSI existente pode ser reaproveitada depois de atualizada.
  steps:
    - Pare de se declarar certificado.
    - Atualize o tratamento de riscos e a Declaração de Aplicabilidade e depois agende a auditoria.
climate-amendment:
  questions:
    - O que exige a emenda da ISO 27001 sobre mudanças climáticas?
    - "27001 emenda 1 2024"
    - O auditor perguntou sobre mudanças climáticas em uma auditoria de segurança. O que deveríamos ter feito?
  answer: A Emenda 1:2024 da ISO 27001 exige que você decida se as mudanças climáticas são uma questão relevante para o SGSI e observa que as partes interessadas podem ter requisitos a respeito. Uma conclusão fundamentada de que não são relevantes é aceitável.
  steps:
    - Registre sua decisão, considerando enchentes, calor e quedas de energia.
get-a-copy:
  questions:
    - Onde consigo uma cópia da ISO 27001?
    - "27001 pdf download grátis"
    - Gostaria de ler o texto da norma em si. Onde encontro, e tenho que pagar?
  answer: A ISO 27001 é um documento protegido por direitos autorais, vendido pela ISO e por organismos nacionais de normalização como BSI, DIN e ANSI. Só uma prévia é gratuita no site da ISO, e as cópias completas publicadas em outros lugares costumam não ter licença.
  steps:
    - Compre uma cópia licenciada e verifique quantas pessoas podem usá-la.
compliant-vs-certified:
  questions:
    - Qual é a diferença entre estar em conformidade com a ISO 27001 e ser certificado na ISO 27001?
    - "27001 alinhado x certificado"
    - Um fornecedor diz que segue a norma, mas não fala em certificado. Qual é a diferença?
  answer: Estar 'em conformidade' ou 'alinhada' com a ISO 27001 é uma afirmação da própria organização. 'Certificada' significa que um organismo de certificação independente auditou o SGSI e emitiu um certificado com escopo e data de validade declarados.
  steps:
    - Peça o certificado sempre que a afirmação for importante.
fines:
  questions:
    - A ISO 27001 impõe multas por descumprimento?
    - "27001 tem multas próprias?"
    - O auditor pode nos multar se descumprirmos as regras da norma?
  answer: A ISO 27001 não prevê multas, e nem a ISO nem um organismo de certificação podem aplicá-las. A falta de conformidade pode custar o certificado e violar contratos que o exigem, enquanto leis como o GDPR têm penalidades próprias.
  steps:
    - Verifique o que seus contratos dizem sobre a perda da certificação.
guarantee-security:
  questions:
    - A certificação ISO 27001 garante que uma empresa é segura?
    - "27001 significa zero vazamentos?"
    - Se tirarmos o certificado, quer dizer que não podemos ser hackeados?
  answer: Um certificado ISO 27001 mostra que uma auditoria por amostragem encontrou um sistema em funcionamento para gerenciar o risco de segurança dentro de um escopo declarado. Ele não garante ausência de vulnerabilidades ou violações.
  steps:
    - Continue testando suas defesas entre as auditorias.
only-it:
  questions:
    - A ISO 27001 trata só de TI?
    - "27001 é só um projeto de TI?"
    - Podemos passar tudo para o time de tecnologia e deixar os outros de fora?
  answer: A ISO 27001 abrange pessoas, instalações, fornecedores e gestão, além da tecnologia; apenas 34 dos seus 93 controles estão no tema tecnológico. A alta direção deve liderá-la.
  steps:
    - Traga RH, jurídico, administração predial e compras para o projeto.
individual-certified:
  questions:
    - Uma pessoa pode ser certificada na ISO 27001?
    - certificação 27001 pessoal x da empresa
    - Um funcionário nosso passou em uma prova da 27001. O que isso significa para a situação da empresa?
  answer: A certificação ISO 27001 se aplica ao sistema de gestão de uma organização. As pessoas obtêm qualificações de treinamento, como Implementador Líder ou Auditor Líder, que mostram conhecimento pessoal e não certificam o empregador.
  steps:
    - Descreva as qualificações dos funcionários separadamente da certificação da empresa.
implementer-vs-auditor:
  questions:
    - Qual é a diferença entre Implementador Líder e Auditor Líder da ISO 27001?
    - curso de lead auditor ou lead implementer
    - Fiquei encarregado de conseguir nossa certificação. Qual dos dois cursos serve para mim?
  answer: O curso de Implementador Líder da ISO 27001 ensina a construir e operar um SGSI, enquanto o de Auditor Líder ensina a auditá-lo. Cada um costuma durar cerca de cinco dias, com prova, e a norma não exige nenhum dos dois.
  steps:
    - Escolha o curso de implementador se você vai conduzir o projeto.
recognised-worldwide:
  questions:
    - A ISO 27001 é reconhecida internacionalmente?
    - certificado 27001 é reconhecido no exterior?
    - Fomos certificados na Grã-Bretanha por uma firma acreditada. Isso é reconhecido também nos Estados Unidos e na Ásia?
  answer: Os certificados ISO 27001 acreditados são reconhecidos no mundo todo pelo reconhecimento mútuo entre organismos nacionais de acreditação. Um comprador específico ainda pode pedir algo mais, como o SOC 2 nos Estados Unidos.
  steps:
    - Pergunte aos compradores de cada novo mercado que garantia esperam.
total-cost:
  questions:
    - Quanto custa a certificação ISO 27001?
    - "27001 custo total pequena empresa"
    - Somos umas 25 pessoas. Quanto devo orçar, com tudo incluído, para tirar o certificado de segurança?
  answer: Uma organização pequena costuma gastar cerca de £10.000 a £40.000 no primeiro ano de ISO 27001 com auditoria, ajuda externa e ferramentas, além do tempo da equipe. Os preços variam muito com o número de funcionários, o escopo, o país e quanto você faz por conta própria.
  steps:
    - Peça três orçamentos de certificação e cote a ajuda externa à parte.
audit-fee:
  questions:
    - Quanto custa a auditoria de certificação ISO 27001 em si?
    - "27001 honorários do auditor fases 1 e 2"
    - Deixando a preparação de lado, quanto a firma que emite o certificado vai nos cobrar?
  answer: Os honorários de auditoria da ISO 27001 são os dias de auditoria multiplicados por uma diária, mais administração e viagens. Para uma organização pequena, as fases 1 e 2 juntas costumam custar cerca de £5.000 a £15.000, variando conforme o país e o organismo de certificação.
  steps:
    - Peça um orçamento que cubra os três anos.
ongoing-cost:
  questions:
    - Quanto custa manter a ISO 27001 por ano?
    - "27001 custo da auditoria de manutenção"
    - Depois de ter o certificado, o que vamos continuar pagando?
  answer: Cada auditoria de manutenção da ISO 27001 costuma custar cerca de um terço da auditoria inicial, e a recertificação, cerca de dois terços. Some auditoria interna, treinamento, eventuais testes e ferramentas e o tempo de quem opera o SGSI.
  steps:
    - Faça o orçamento para todo o ciclo de três anos.
reduce-cost:
  questions:
    - Como podemos reduzir o custo da ISO 27001?
    - jeito mais barato de tirar a 27001
    - Quase não temos orçamento. Onde dá para economizar sem acabar com um certificado que não vale nada?
  answer: As melhores economias na ISO 27001 vêm de um escopo focado, de usar ferramentas que você já tem, de escrever você mesmo documentos curtos e de comparar organismos de certificação acreditados. Um certificado sem acreditação é uma falsa economia se os clientes o rejeitarem.
  steps:
    - Contrate ajuda externa só para as lacunas, como a auditoria interna.
how-long:
  questions:
    - Quanto tempo leva para obter a certificação ISO 27001?
    - cronograma de implementação da 27001
    - Estamos começando do zero. Quando, sendo realista, poderíamos ter o certificado na mão?
  answer: A certificação ISO 27001 leva tipicamente de três a seis meses para uma empresa pequena e bem organizada e de seis a doze meses ou mais para uma maior. Os controles existentes, o tempo da equipe e a disponibilidade de auditores determinam o ritmo.
  steps:
    - Faça uma análise de lacunas e reserve cedo as datas de auditoria.
steps:
  questions:
    - Quais são as etapas para a certificação ISO 27001?
    - "27001 roteiro checklist"
    - Me explique o caminho do zero até ter o certificado.
  answer: Para chegar à certificação ISO 27001, defina o escopo, avalie os riscos, escolha os controles e escreva a Declaração de Aplicabilidade; depois opere os controles e mantenha registros. Faça uma auditoria interna e uma análise crítica pela direção e passe nas auditorias de fase 1 e fase 2.
  steps:
    - Transforme essas etapas em um plano com responsáveis e datas.
where-to-start:
  questions:
    - Por onde devemos começar na ISO 27001?
    - "27001 primeiro passo"
    - Isso caiu na minha mesa hoje e nunca fiz. O que faço na primeira semana?
  answer: Comece a ISO 27001 descobrindo o que os clientes precisam que o certificado cubra, garantindo um patrocinador executivo e esboçando o escopo. Depois leia a norma e compare-a com o que você já faz, antes de comprar ferramentas ou escrever políticas.
  steps:
    - Reserve uma hora com o patrocinador para combinar escopo, orçamento e data.
gap-analysis:
  questions:
    - O que é uma análise de lacunas da ISO 27001?
    - "27001 gap analysis significado"
    - Um consultor quer começar vendo o quanto nos falta. O que isso envolve?
  answer: Uma análise de lacunas da ISO 27001 compara o que você faz hoje com as cláusulas 4 a 10 e o Anexo A e lista o que falta. É opcional e não substitui nem a avaliação de riscos nem a auditoria interna.
  steps:
    - Dê a cada lacuna um responsável e uma data.
consultant-needed:
  questions:
    - Precisamos de um consultor para a ISO 27001?
    - "27001 exige consultor?"
    - Temos que pagar um especialista de fora para nos preparar para o certificado?
  answer: A ISO 27001 não exige consultor, e muitas organizações a implementam sozinhas. A ajuda externa é mais útil quando ninguém tem tempo ou experiência, ou para uma auditoria interna imparcial.
  steps:
    - Verifique se alguém da casa pode dedicar tempo a isso toda semana.
platform-needed:
  questions:
    - Precisamos de uma plataforma de compliance como Vanta ou Drata para a ISO 27001?
    - ferramenta de GRC é obrigatória para a 27001?
    - Temos que comprar um software especial para tocar nosso programa de segurança e passar?
  answer: A ISO 27001 não exige ferramenta de software. As plataformas podem poupar tempo na coleta de evidências, mas documentos, planilhas e um sistema de chamados bastam para muitas organizações pequenas.
  steps:
    - Compare a assinatura com as horas que ela pouparia.
platform-green:
  questions:
    - Uma nota de 100% no Vanta, Drata ou Secureframe nos torna certificados na ISO 27001?
    - painel de compliance todo verde é igual a certificado?
    - Nossa ferramenta diz que todas as verificações passaram. Já podemos dizer aos clientes que temos o certificado?
  answer: Só a auditoria e a decisão de um organismo de certificação tornam você certificado na ISO 27001. A nota de uma plataforma acompanha as verificações dela própria e não consegue mostrar que a liderança, as decisões de risco e a auditoria interna funcionam de verdade.
  steps:
    - Conclua a auditoria interna e a análise crítica pela direção e depois agende a fase 1.
templates:
  questions:
    - Podemos usar modelos para os documentos da ISO 27001?
    - pode usar kit de políticas da 27001?
    - Achei um pacote de políticas de segurança prontas. Podemos usá-las como ponto de partida?
  answer: Modelos são um ponto de partida aceitável para os documentos da ISO 27001. Os auditores avaliam você pelo que seus documentos dizem; por isso, cada regra deve ser editada para corresponder ao que você realmente faz.
  steps:
    - Antes de aprovar um modelo, apague toda promessa que não consiga evidenciar.
ai-written-policies:
  questions:
    - Podemos usar IA para redigir políticas da ISO 27001?
    - pode ter documentos do SGSI escritos pelo chatgpt?
    - Tudo bem pedir a um chatbot que escreva a primeira versão das nossas regras de segurança?
  answer: A ISO 27001 não restringe quem ou o que redige um documento, mas ele deve ser analisado e aprovado como adequado. Os auditores costumam perceber textos genéricos que descrevem papéis e ferramentas que você não tem.
  steps:
    - Peça ao dono do processo que confira cada afirmação com a realidade.
operating-period:
  questions:
    - Por quanto tempo o SGSI deve funcionar antes da auditoria da ISO 27001?
    - meses de evidência necessários antes da fase 2
    - Acabamos de pôr os novos processos para rodar. Quanto histórico o auditor vai querer?
  answer: A ISO 27001 não fixa período mínimo de operação. Os organismos de certificação costumam procurar cerca de três meses de registros, além de uma auditoria interna e uma análise crítica pela direção concluídas.
  steps:
    - Pergunte ao seu organismo de certificação o que ele espera antes de fixar datas.
ready-for-audit:
  questions:
    - Como sabemos que estamos prontos para a auditoria da ISO 27001?
    - "27001 checklist de prontidão"
    - O que deve estar pronto antes de eu chamar o auditor externo?
  answer: Você está pronto para a certificação ISO 27001 quando o escopo, a política, os objetivos, a avaliação de riscos, o plano de tratamento e a Declaração de Aplicabilidade estão aprovados e os controles estão gerando registros. Uma auditoria interna e uma análise crítica pela direção devem estar concluídas, com as constatações em tratamento.
  steps:
    - Sorteie dez controles e tente encontrar as evidências deles.
how-hard:
  questions:
    - Qual é a dificuldade de obter a ISO 27001?
    - "27001 é difícil"
    - Somos razoavelmente cuidadosos com segurança, mas nada formais. Quanto vamos penar?
  answer: A ISO 27001 é mais um teste de organização do que de habilidade técnica. Equipes com boa segurança básica têm dificuldade sobretudo com a avaliação de riscos, a manutenção de registros e a execução pontual de tarefas recorrentes.
  steps:
    - Comece a registrar as verificações que você já faz.
project-mistakes:
  questions:
    - Quais são os erros mais comuns ao implementar a ISO 27001?
    - armadilhas do projeto 27001
    - Do que costuma se arrepender quem faz isso pela primeira vez?
  answer: Os erros comuns na ISO 27001 são escrever políticas que ninguém segue, escolher controles antes de avaliar o risco, definir um escopo que deixa de fora o que os clientes compram, deixar tudo com uma só pessoa e agendar a auditoria interna tarde demais.
  steps:
    - Confira seu plano com cada um deles.
outsource-isms:
  questions:
    - Podemos terceirizar a função de gestor de segurança da ISO 27001?
    - pode ter vCISO na 27001?
    - Um especialista externo em tempo parcial pode tocar nosso programa de segurança?
  answer: A ISO 27001 permite que um especialista externo, como um CISO virtual, assuma as tarefas de operar o SGSI e relatar sobre ele. A própria alta direção ainda deve liderar o sistema e analisá-lo criticamente.
  steps:
    - Ponha as tarefas e a autoridade no contrato.
customer-deadline:
  questions:
    - O que podemos fazer se um cliente quer a ISO 27001 antes de a termos?
    - cliente exige 27001 ainda sem certificado
    - Um grande negócio depende de um certificado de segurança que só sai daqui a meses. O que podemos oferecer enquanto isso?
  answer: Os clientes que pedem a ISO 27001 muitas vezes aceitam um plano com datas, uma carta confirmando as auditorias agendadas, um questionário preenchido e o resumo de um teste de invasão recente. Muitos assinam mediante um compromisso contratual de certificação até uma data combinada.
  steps:
    - Pergunte que evidência provisória permitiria a assinatura.
    - Deixe folga em qualquer data que prometer.
evidence-types:
  questions:
    - Que evidências os auditores da ISO 27001 querem ver?
    - exemplos de evidências de auditoria 27001
    - Que tipo de prova devo juntar para mostrar que realmente fazemos essas coisas?
  answer: "Os auditores da ISO 27001 querem registros datados mostrando que os processos rodaram como descrito: revisões de risco, atas, chamados, aprovações, registros de treinamento, revisões de acesso, testes de restauração e verificações de fornecedores. Eles os confirmam com entrevistas e vendo seus sistemas ao vivo."
  steps:
    - Mantenha um índice de onde fica a evidência de cada controle.
backdating:
  questions:
    - Podemos pôr data retroativa em registros para uma auditoria da ISO 27001?
    - pode retrodatar evidência de revisão não feita?
    - Pulamos uma verificação em março. Posso registrá-la agora com a data de março?
  answer: Pôr data retroativa é falsificar evidência e pode custar a certificação ISO 27001. Uma tarefa perdida que você registra, conclui com atraso e corrige costuma ser, no pior caso, uma constatação menor.
  steps:
    - Faça a tarefa agora, com a data de hoje, e registre uma não conformidade.
pass-mark:
  questions:
    - Qual é a nota mínima para passar na ISO 27001?
    - "27001 percentual necessário para passar"
    - Que pontuação temos que atingir para o auditor nos aprovar?
  answer: A auditoria da ISO 27001 não tem nota nem percentual. A certificação é concedida quando não resta nenhuma não conformidade maior em aberto e o organismo de certificação aceitou seus planos para as menores.
  steps:
    - Procure primeiro os requisitos totalmente ausentes.
who-certifies:
  questions:
    - Quem emite os certificados ISO 27001?
    - quem pode certificar 27001
    - Pedimos o certificado à ISO ou a outra entidade?
  answer: Os certificados ISO 27001 são emitidos por organismos de certificação independentes, de preferência acreditados por um organismo de acreditação reconhecido, como UKAS, ANAB ou DAkkS. A ISO publica a norma, mas não certifica ninguém.
  steps:
    - Pré-selecione organismos no diretório de um organismo de acreditação.
choose-cb:
  questions:
    - Como escolhemos um organismo de certificação para a ISO 27001?
    - melhor certificadora 27001 como escolher
    - Há muitas firmas de auditoria oferecendo o certificado. O que devo observar?
  answer: Escolha um organismo de certificação cuja acreditação cubra especificamente a ISO 27001. Depois compare a experiência no seu setor, o reconhecimento entre seus clientes, as datas disponíveis e o preço ao longo de três anos.
  steps:
    - Confirme a acreditação no diretório do próprio organismo de acreditação.
accreditation-vs-certification:
  questions:
    - Qual é a diferença entre acreditação e certificação na ISO 27001?
    - "27001 acreditado x certificado"
    - Nosso site deve dizer que somos acreditados ou que somos certificados?
  answer: As organizações são certificadas na ISO 27001; os organismos de certificação que as auditam são acreditados. A acreditação é uma verificação da competência e da imparcialidade do auditor por um organismo como UKAS ou ANAB.
  steps:
    - Descreva sua organização como certificada.
unaccredited:
  questions:
    - Vale a pena ter um certificado ISO 27001 sem acreditação?
    - certificado 27001 sem UKAS
    - Uma firma oferece um certificado bem mais barato, mas ninguém oficial a supervisiona. Qual é a pegadinha?
  answer: Um certificado ISO 27001 sem acreditação não conta com nenhuma verificação reconhecida da competência ou da imparcialidade do emissor. Muitos grandes clientes e licitações públicas o rejeitam; por isso, você pode acabar pagando duas vezes pela certificação.
  steps:
    - Pergunte aos seus principais clientes se exigem certificação acreditada.
self-certify:
  questions:
    - Podemos emitir nossa própria certificação ISO 27001?
    - autocertificação 27001 conta como certificado?
    - Se nós mesmos nos avaliarmos pela norma, podemos dizer que somos certificados?
  answer: A certificação ISO 27001 só vem de um organismo de certificação independente. Você pode declarar a própria conformidade, mas ela deve ser apresentada como autoavaliação.
  steps:
    - Redija qualquer autodeclaração de modo que ninguém a confunda com um certificado.
stage-one:
  questions:
    - O que acontece na auditoria de fase 1 da ISO 27001?
    - auditoria fase 1 o que esperar
    - A primeira visita do auditor é no mês que vem. O que ele vai olhar?
  answer: A auditoria de fase 1 da ISO 27001 verifica a concepção do seu SGSI e sua prontidão para a fase 2. O auditor lê o escopo, a política, a avaliação de riscos, a Declaração de Aplicabilidade e outros documentos centrais e lista pontos de preocupação a corrigir.
  steps:
    - Deixe os documentos centrais aprovados e em um só lugar.
stage-two:
  questions:
    - O que acontece na auditoria de fase 2 da ISO 27001?
    - auditoria fase 2 o que esperar
    - Passamos pela análise dos documentos. O que a auditoria principal envolve?
  answer: A auditoria de fase 2 da ISO 27001 testa se o SGSI funciona na prática, por meio de entrevistas, observação e amostras de registros. Termina com uma reunião de encerramento que apresenta as constatações e a recomendação do auditor sobre a certificação.
  steps:
    - Associe uma pessoa e evidências a cada horário do plano de auditoria.
stage-difference:
  questions:
    - Qual é a diferença entre a fase 1 e a fase 2 na ISO 27001?
    - fase 1 x fase 2
    - Por que o auditor precisa vir duas vezes antes de recebermos o certificado?
  answer: Na certificação ISO 27001, a fase 1 pergunta se o SGSI está bem concebido e pronto, e a fase 2, se está implementado e é eficaz. Ambas são necessárias para o primeiro certificado; a fase 1 sozinha não confere status algum.
  steps:
    - Deixe tempo entre elas para corrigir os pontos de preocupação.
stage-gap:
  questions:
    - Qual é o intervalo entre a fase 1 e a fase 2 da ISO 27001?
    - tempo entre fase 1 e 2
    - Quanto tempo depois da primeira visita deve ser a auditoria principal?
  answer: O intervalo entre as fases 1 e 2 da ISO 27001 costuma ser de duas a oito semanas, conforme o que precisa ser corrigido. Os organismos de certificação comumente repetem a fase 1 se passarem mais de cerca de seis meses.
  steps:
    - Confirme o intervalo máximo do seu organismo de certificação.
audit-days:
  questions:
    - Quantos dias dura uma auditoria de certificação ISO 27001?
    - "27001 duração da auditoria por número de funcionários"
    - Quanto tempo devo reservar na agenda para os auditores externos?
  answer: Uma auditoria inicial da ISO 27001 parte de cerca de cinco dias de auditor para até dez pessoas e de cerca de dez dias para umas cinquenta, somando as duas fases. O organismo de certificação ajusta isso pela complexidade e pelos locais, segundo a ISO/IEC 27006-1.
  steps:
    - Peça o cálculo do tempo de auditoria junto com o orçamento.
remote-audit:
  questions:
    - A auditoria da ISO 27001 pode ser feita remotamente?
    - auditoria 27001 virtual é possível?
    - Não temos escritório. O auditor pode fazer por videochamada?
  answer: As auditorias da ISO 27001 podem ser remotas quando o organismo de certificação julga isso eficaz, o que é comum em organizações sem instalações. Escritórios ou data centers relevantes para o escopo ainda podem exigir visita.
  steps:
    - Combine o método ao pedir o orçamento.
major-vs-minor:
  questions:
    - Qual é a diferença entre não conformidade maior e menor na ISO 27001?
    - NC maior x menor
    - O auditor classificou alguns problemas como grandes e outros como pequenos. O que define isso?
  answer: Uma não conformidade maior compromete a capacidade do SGSI de atingir seus resultados, como não ter auditoria interna alguma. Uma menor é uma falha isolada em um processo que funciona. A classificação vem das regras de certificação, e não da ISO 27001.
  steps:
    - Pergunte em qual requisito e evidência se baseia cada constatação.
pass-with-minors:
  questions:
    - Podemos ser certificados na ISO 27001 com não conformidades menores?
    - passa na 27001 com achados menores?
    - O auditor achou três problemas pequenos. Ainda podemos receber o certificado?
  answer: As não conformidades menores não impedem a certificação ISO 27001 depois que o organismo de certificação aceita seu plano de correção e ação corretiva. Ele normalmente verifica o resultado na auditoria seguinte.
  steps:
    - Envie o plano, com causas e datas, dentro do prazo.
fail-audit:
  questions:
    - O que acontece se formos reprovados na auditoria de certificação ISO 27001?
    - não conformidade maior na fase 2 e agora
    - Se o auditor achar algo grave na primeira vez, temos que começar tudo de novo?
  answer: Uma não conformidade maior na fase 2 da ISO 27001 retém o certificado até você corrigi-la e o organismo de certificação verificar a correção. Se isso não puder ser feito em até seis meses do último dia da auditoria, a fase 2 deve ser repetida.
  steps:
    - Combine as evidências necessárias e uma data de acompanhamento.
nc-deadline:
  questions:
    - Quanto tempo temos para corrigir uma não conformidade da ISO 27001?
    - prazo para fechar achados de auditoria
    - O auditor nos deu apontamentos na semana passada. Até quando tudo tem que estar resolvido?
  answer: A ISO 27001 não fixa prazo para fechar não conformidades; quem fixa é o organismo de certificação. Em geral, ele quer um plano em cerca de 30 dias, as maiores corrigidas em cerca de 90 dias e as menores até a próxima auditoria.
  steps:
    - Tire as datas exatas do seu relatório de auditoria.
ofi:
  questions:
    - Somos obrigados a agir sobre uma oportunidade de melhoria de uma auditoria da ISO 27001?
    - oportunidade de melhoria é obrigatório corrigir?
    - O auditor fez algumas sugestões que não eram falhas. Somos obrigados a executá-las?
  answer: Uma oportunidade de melhoria é uma sugestão, não um descumprimento da ISO 27001; por isso, agir sobre ela é opcional. Os auditores costumam perguntar na vez seguinte se você a considerou.
  steps:
    - Registre uma decisão sobre cada uma.
common-findings:
  questions:
    - Quais são as não conformidades mais comuns da ISO 27001?
    - principais achados de auditoria 27001
    - Em que o auditor costuma pegar as empresas?
  answer: As constatações frequentes na ISO 27001 são auditorias internas incompletas, análises críticas pela direção sem as entradas exigidas, avaliações de riscos desatualizadas, Declaração de Aplicabilidade que não corresponde à realidade, objetivos não medidos, desligados com contas ativas e fornecedores não revisados.
  steps:
    - Verifique cada um desses pontos um mês antes da auditoria.
who-interviewed:
  questions:
    - Quem é entrevistado em uma auditoria da ISO 27001?
    - quem precisa participar da auditoria 27001
    - De quem preciso bloquear a agenda para a visita do auditor?
  answer: Os auditores da ISO 27001 costumam entrevistar a alta direção, o líder do SGSI e quem cuida de TI, desenvolvimento, RH, instalações e fornecedores. Também podem escolher funcionários comuns para testar a conscientização.
  steps:
    - Obtenha cedo o plano de auditoria e indique um suplente para cada sessão.
staff-questions:
  questions:
    - Que perguntas os auditores da ISO 27001 fazem aos funcionários?
    - "27001 perguntas de entrevista com funcionários"
    - Não sou de TI e posso ser escolhido para falar com o auditor. O que vão me perguntar?
  answer: Os auditores da ISO 27001 costumam perguntar aos funcionários onde encontrar a política de segurança, o que ela significa para o trabalho deles, como lidam com informações sensíveis e como relatariam um incidente. Ninguém precisa recitar a política.
  steps:
    - Responda com base no que você realmente faz e, se não souber, diga.
sampling:
  questions:
    - Como os auditores da ISO 27001 fazem a amostragem de evidências?
    - tamanho da amostra auditoria 27001
    - O auditor vai olhar cada novo contratado e cada mudança, ou só alguns?
  answer: Os auditores da ISO 27001 escolhem uma amostra, muitas vezes alguns poucos admitidos, desligados, mudanças ou fornecedores de uma lista completa, e a ampliam se encontram problemas. A norma não fixa tamanho de amostra.
  steps:
    - Prepare listas completas para o auditor escolher.
certificate-arrival:
  questions:
    - Quanto tempo depois da fase 2 o certificado ISO 27001 é emitido?
    - espera pelo certificado após a auditoria
    - A auditoria foi bem. Quando recebemos o papel de fato?
  answer: O certificado ISO 27001 costuma chegar de duas a oito semanas após a fase 2. Antes, o organismo de certificação deve aceitar sua resposta a eventuais constatações e submeter a decisão a alguém de fora da equipe de auditoria.
  steps:
    - Devolva logo os planos de ação corretiva.
audit-before-cert:
  questions:
    - Precisamos de auditoria interna e análise crítica pela direção antes da certificação ISO 27001?
    - auditoria interna é obrigatória antes da fase 2?
    - Temos mesmo que nos autoavaliar e fazer uma revisão com a liderança antes da auditoria externa principal?
  answer: Os organismos de certificação esperam uma auditoria interna e uma análise crítica pela direção concluídas antes de conceder a certificação ISO 27001. A falta de qualquer uma normalmente é não conformidade maior, e muitos organismos querem as duas feitas até a fase 1.
  steps:
    - Audite primeiro, para que a análise crítica possa considerar os resultados.
audit-day-tips:
  questions:
    - Como devemos nos comportar durante uma auditoria da ISO 27001?
    - dicas para o dia da auditoria 27001
    - Amanhã é minha primeira auditoria e estou nervoso. Algum conselho para o dia?
  answer: Em uma auditoria da ISO 27001, responda ao que foi perguntado, diga a verdade e mostre o registro. Se não souber, diga isso e chame quem sabe, e mantenha uma lista dos pedidos e das constatações que forem surgindo.
  steps:
    - Teste antes seus logins e o compartilhamento de tela.
audit-types:
  questions:
    - Qual é a diferença entre auditoria interna e externa da ISO 27001?
    - auditoria de primeira segunda terceira parte
    - Por que temos que nos auditar se também pagamos uma firma de fora para isso?
  answer: A auditoria interna da ISO 27001 é sua própria verificação, feita por funcionários ou por um auditor contratado, e a norma a exige. A auditoria externa é feita por um organismo de certificação ou um cliente e não substitui a interna.
  steps:
    - Agende a auditoria interna bem antes da externa.
own-policy-finding:
  questions:
    - O auditor da ISO 27001 pode abrir uma não conformidade com base na nossa própria política?
    - leva achado por descumprir regra própria mais rígida que a norma?
    - Escrevemos que verificaríamos todo mês, mas fizemos por trimestre. Podemos levar apontamento mesmo que a norma não dê um número?
  answer: A auditoria da ISO 27001 avalia você tanto pela norma quanto pelas regras do seu próprio SGSI. Descumprir uma frequência ou etapa que você mesmo definiu é não conformidade, mesmo quando a norma pede menos.
  steps:
    - Revise formalmente qualquer regra que não consiga cumprir.
validity:
  questions:
    - Qual é a validade de um certificado ISO 27001?
    - prazo de validade do certificado 27001
    - Depois que passarmos, quantos anos ele dura?
  answer: Um certificado ISO 27001 vale por três anos, desde que você passe nas auditorias de manutenção dos anos intermediários. Uma auditoria de recertificação antes do vencimento inicia o ciclo seguinte.
  steps:
    - Coloque na agenda as datas de vencimento e de manutenção.
surveillance:
  questions:
    - O que é uma auditoria de manutenção da ISO 27001?
    - auditoria de manutenção supervisão o que é verificado
    - Passamos no ano passado e o auditor vai voltar. O que essa visita vai cobrir?
  answer: A auditoria de manutenção da ISO 27001 é uma verificação mais curta de que o SGSI continua funcionando. Cobre auditoria interna, análise crítica pela direção, constatações anteriores, mudanças, progresso nos objetivos e uso da marca de certificação, além de uma amostra de controles.
  steps:
    - Comece pelas evidências de que as constatações do ano passado foram fechadas.
audit-frequency:
  questions:
    - Com que frequência ocorrem as auditorias externas da ISO 27001?
    - "27001 frequência da auditoria de manutenção"
    - Depois de certificados, de quanto em quanto tempo o auditor externo volta?
  answer: "As auditorias externas da ISO 27001 ocorrem pelo menos uma vez por ano civil: manutenção nos dois anos após a certificação e recertificação no terceiro. A primeira auditoria de manutenção deve ocorrer em até 12 meses da decisão de certificação."
  steps:
    - Agende a próxima auditoria ao final de cada uma.
recertification:
  questions:
    - Como funciona a recertificação da ISO 27001?
    - renovar certificado 27001
    - Nossos três anos estão quase no fim. O que temos que fazer para renovar?
  answer: A recertificação da ISO 27001 é uma auditoria de todo o SGSI e do seu desempenho ao longo do ciclo, geralmente sem nova fase 1. A auditoria e o fechamento de qualquer não conformidade maior devem estar concluídos antes de o certificado vencer.
  steps:
    - Agende-a cerca de três meses antes do vencimento.
expired:
  questions:
    - O que acontece se nosso certificado ISO 27001 vencer?
    - certificado 27001 vencido restabelecer
    - Perdemos a data de renovação. Dá para salvar, e como?
  answer: Quando o certificado ISO 27001 vence, você deixa de ser certificado. O organismo de certificação pode restabelecê-lo em até seis meses se o trabalho pendente de recertificação for concluído; depois disso, é preciso ao menos uma auditoria de fase 2.
  steps:
    - Ligue para o organismo de certificação e suspenda toda menção à certificação.
lose-certificate:
  questions:
    - Podemos perder nossa certificação ISO 27001?
    - certificado 27001 pode ser cassado?
    - Depois que temos o certificado, ele pode ser retirado antes de vencer?
  answer: O organismo de certificação pode suspender ou cancelar um certificado ISO 27001 por não conformidades maiores não resolvidas, auditorias de manutenção não realizadas, uso indevido da marca ou taxas não pagas. Normalmente a suspensão vem primeiro, com prazo para corrigir a situação.
  steps:
    - Leia as condições de suspensão no seu contrato de certificação.
major-at-surveillance:
  questions:
    - O que acontece após uma não conformidade maior em uma auditoria de manutenção da ISO 27001?
    - NC maior na auditoria de manutenção
    - Já somos certificados e a verificação deste ano achou algo grave. E agora?
  answer: Após uma não conformidade maior na manutenção, o certificado ISO 27001 normalmente continua válido enquanto você corrige o problema no prazo do organismo de certificação. Uma verificação de acompanhamento confirma a correção, e perder o prazo leva à suspensão.
  steps:
    - Leve o caso à alta direção e apresente um plano.
breach-loses-cert:
  questions:
    - Uma violação de dados cancela automaticamente a certificação ISO 27001?
    - ser hackeado faz perder o certificado 27001?
    - Acabamos de sofrer um ataque de ransomware. Isso, por si só, quer dizer que perdemos o certificado?
  answer: Um incidente de segurança não é, em si, uma não conformidade da ISO 27001; deixar de seguir seus procedimentos é. Os organismos de certificação examinam como você reagiu e aprendeu, e podem fazer uma auditoria especial após uma violação grave.
  steps:
    - Mantenha um registro completo da resposta e das lições.
transfer:
  questions:
    - Podemos trocar de organismo de certificação da ISO 27001 no meio do ciclo?
    - transferir certificado 27001 para outra certificadora?
    - Estamos insatisfeitos com nossa firma de auditoria. É possível mudar sem começar do zero?
  answer: Um certificado ISO 27001 acreditado e válido pode ser transferido para outro organismo acreditado depois que este analisar seus relatórios de auditoria e as constatações em aberto. O ciclo existente normalmente continua, mas um certificado suspenso não pode ser transferido.
  steps:
    - Mantenha o contrato antigo até o novo certificado ser emitido.
parent-covers:
  questions:
    - O certificado ISO 27001 da controladora cobre automaticamente as subsidiárias?
    - certificado do grupo cobre todas as empresas por padrão?
    - Nossa matriz é certificada. Isso, por si só, quer dizer que nossa empresa irmã também é?
  answer: Um certificado ISO 27001 cobre apenas as entidades, os locais e as atividades do escopo declarado. Uma subsidiária só está coberta se fizer parte desse SGSI e estiver incluída na certificação.
  steps:
    - Leia o certificado e sua relação de locais.
verify-certificate:
  questions:
    - Como verifico se um certificado ISO 27001 é autêntico?
    - consultar se empresa é certificada 27001
    - Um fornecedor nos mandou por e-mail um PDF do certificado. Como sei que é verdadeiro?
  answer: Verifique um certificado ISO 27001 no cadastro do organismo emissor ou em uma base como o IAF CertSearch, ou perguntando ao emissor. Depois confirme com o organismo de acreditação que o emissor é acreditado para a ISO 27001. A ISO não mantém cadastro.
  steps:
    - Salve uma cópia datada do resultado.
read-certificate:
  questions:
    - O que devo conferir no certificado ISO 27001 de um fornecedor?
    - o que consta no certificado 27001
    - O certificado do fornecedor é verdadeiro, mas como sei se cobre o que estamos comprando?
  answer: Em um certificado ISO 27001, confira a pessoa jurídica, o texto do escopo, os locais, a edição, a data de validade, a marca de acreditação e a versão da Declaração de Aplicabilidade. O escopo deve incluir o serviço que você compra.
  steps:
    - Peça a Declaração de Aplicabilidade para ver as exclusões.
advertise:
  questions:
    - Como podemos divulgar nossa certificação ISO 27001?
    - regras de uso do selo 27001
    - O marketing quer alardear o certificado. O que pode dizer e onde?
  answer: Você pode exibir a marca do seu organismo de certificação em sites e materiais de vendas e dizer 'certificada na ISO/IEC 27001:2022'. Não dê a entender que a ISO certificou você, que um produto é certificado ou que atividades fora do escopo estão cobertas.
  steps:
    - Dê ao marketing uma frase aprovada que inclua o escopo.
share-report:
  questions:
    - A ISO 27001 exige que compartilhemos o relatório de auditoria com os clientes?
    - relatório de auditoria 27001 tem que ser público?
    - Um cliente quer o relatório completo do auditor. A norma nos obriga a entregar?
  answer: A ISO 27001 não exige que você compartilhe relatórios de auditoria; o certificado é a evidência pública. Um contrato pode exigir mais, e algumas organizações oferecem um resumo sob acordo de confidencialidade.
  steps:
    - Confira o contrato e os termos do organismo de certificação antes de compartilhar.
questionnaires:
  questions:
    - A certificação ISO 27001 vai acabar com todos os questionários de segurança?
    - "27001 substitui todo questionário de fornecedor?"
    - Depois de certificados, podemos contar com nunca mais preencher aqueles formulários enormes dos clientes?
  answer: A certificação ISO 27001 costuma encurtar as avaliações de segurança dos clientes, mas não as elimina. Compradores grandes e regulados ainda perguntam sobre os próprios dados e sobre seus controles específicos.
  steps:
    - Mantenha um pacote padrão com o certificado e respostas prontas.
maintain:
  questions:
    - O que devemos fazer todo ano para manter a ISO 27001?
    - "27001 calendário de atividades anuais"
    - Conseguimos o certificado. O que o mantém vivo daqui em diante?
  answer: Um ano típico de ISO 27001 inclui revisão de riscos, auditoria interna, análise crítica pela direção, revisão de políticas, treinamento de funcionários, revisões de acessos e de fornecedores, testes de recuperação e a auditoria externa. A norma deixa a maioria dos intervalos a seu critério, e os auditores esperam registros de todo o período.
  steps:
    - Distribua as tarefas em um calendário com responsáveis.
scope-statement:
  questions:
    - Como deve ser redigida a declaração de escopo de um certificado ISO 27001?
    - exemplo de declaração de escopo 27001
    - Precisamos de uma frase para o certificado dizendo o que ele cobre. Como ela deve ser?
  answer: A declaração de escopo da ISO 27001 deve citar as atividades e os serviços cobertos em palavras simples e sem tom promocional. Um exemplo é 'desenvolvimento, operação e suporte do serviço de folha de pagamento da Acme, conforme a Declaração de Aplicabilidade versão 2'.
  steps:
    - Verifique se um cliente reconheceria o serviço que compra.
soc2-to-iso:
  questions:
    - Que trabalho extra a ISO 27001 exige se já temos SOC 2?
    - lacunas do soc 2 para a 27001
    - Já recebemos um relatório SOC todo ano. Quanto falta fazer para o certificado ISO?
  answer: "A maioria dos controles do SOC 2 é aproveitada na ISO 27001. Os acréscimos usuais são o sistema de gestão: contexto e escopo, um método de risco definido, a Declaração de Aplicabilidade, objetivos, auditoria interna, análise crítica pela direção e ação corretiva."
  steps:
    - Mapeie seus controles para o Anexo A e depois percorra as cláusulas 4 a 10.
vs-27002:
  questions:
    - Qual é a diferença entre a ISO 27001 e a ISO 27002?
    - "27001 x 27002"
    - Há duas normas com números quase iguais. Em qual delas somos auditados?
  answer: A ISO 27001 contém os requisitos e é a norma em que você é certificado. A ISO 27002 dá orientações para implementar os mesmos controles do Anexo A e não é certificável.
  steps:
    - Use a 27001 como a prova e a 27002 como o manual.
gdpr-compliant:
  questions:
    - A ISO 27001 nos deixa em conformidade com o GDPR?
    - "27001 cobre todo o gdpr?"
    - Se temos o certificado de segurança, a lei europeia de privacidade está resolvida?
  answer: A ISO 27001 apoia os deveres de segurança do GDPR, mas não cobre base legal, avisos de privacidade nem direitos das pessoas. A certificação não é prova de conformidade com o GDPR.
  steps:
    - Faça uma análise de lacunas de privacidade à parte.
nis2-compliant:
  questions:
    - A ISO 27001 basta, sozinha, para a NIS2?
    - "27001 atende automaticamente toda a nis2?"
    - Somos certificados. Podemos presumir que a diretiva de cibersegurança da UE não exige mais nada de nós?
  answer: A NIS2 acrescenta deveres que a ISO 27001 não tem, inclusive um alerta inicial de incidentes significativos em 24 horas e a notificação em 72. A norma cobre boa parte da gestão de riscos exigida, mas a lei nacional decide o peso que um certificado tem.
  steps:
    - Compare seu escopo e seus controles com a lei nacional da NIS2.
nis2-requires:
  questions:
    - A própria Diretiva NIS2 exige certificação ISO 27001?
    - certificado 27001 é obrigatório na diretiva nis2?
    - O texto da diretiva de cibersegurança da UE diz que temos que ter o certificado ISO?
  answer: A Diretiva NIS2 exige medidas de gestão de riscos, mas não exige certificação ISO 27001. As leis nacionais podem ir além ou reconhecer a certificação como forma de demonstrar conformidade.
  steps:
    - Verifique as regras de cada país que supervisiona você.
dora:
  questions:
    - A ISO 27001 nos deixa em conformidade com o DORA?
    - "27001 basta para o dora?"
    - Somos uma empresa de pagamentos certificada. Isso resolve as regras de resiliência financeira da UE?
  answer: A ISO 27001 é uma base útil para o DORA, mas não o satisfaz. O DORA acrescenta classificação e notificação de incidentes de forma prescrita, testes de resiliência, um registro de contratos de TIC, cláusulas contratuais obrigatórias e deveres específicos do órgão de administração.
  steps:
    - Compare seu SGSI com o DORA e suas normas técnicas.
pci:
  questions:
    - A ISO 27001 substitui o PCI DSS?
    - "27001 no lugar do pci?"
    - Aceitamos pagamentos com cartão. Nosso certificado ISO pode substituir as verificações do setor de cartões?
  answer: O PCI DSS define controles específicos para dados de cartões de pagamento e tem validação própria, que um certificado ISO 27001 não substitui. Muitas políticas e registros podem servir aos dois.
  steps:
    - Pergunte à sua adquirente qual validação do PCI DSS ela exige.
vs-nist-csf:
  questions:
    - Qual é a diferença entre a ISO 27001 e o NIST Cybersecurity Framework?
    - "27001 x nist csf"
    - Nosso conselho está dividido entre a norma ISO e o framework americano gratuito. Como eles se comparam?
  answer: A ISO 27001 define requisitos auditáveis e leva a um certificado. O NIST Cybersecurity Framework é um conjunto gratuito de resultados para avaliar e descrever sua segurança, sem certificação oficial; muitas organizações usam os dois.
  steps:
    - Escolha a ISO 27001 se os clientes quiserem prova independente.
vs-cyber-essentials:
  questions:
    - Qual é a diferença entre a ISO 27001 e o Cyber Essentials?
    - "27001 x cyber essentials plus"
    - Somos uma firma britânica escolhendo entre o selo básico de segurança do governo e o da ISO. Como eles se comparam?
  answer: O Cyber Essentials é um programa do Reino Unido que verifica cinco controles técnicos fixos e é renovado anualmente. A ISO 27001 é uma norma internacional baseada em risco que também cobre gestão, pessoas, instalações e fornecedores. Ter um não dá direito ao outro.
  steps:
    - Verifique qual deles seus contratos citam; alguns exigem os dois.
vs-9001:
  questions:
    - Qual é a diferença entre a ISO 27001 e a ISO 9001?
    - "27001 x 9001"
    - Já temos o certificado de qualidade. Em que o de segurança é diferente?
  answer: A ISO 9001 gerencia a qualidade de produtos e serviços, enquanto a ISO 27001 gerencia a segurança da informação. Elas têm a mesma estrutura de cláusulas, mas a ISO 27001 acrescenta a avaliação e o tratamento de riscos de segurança, o Anexo A e a Declaração de Aplicabilidade.
  steps:
    - Reaproveite seus processos de auditoria, análise crítica e documentos.
vs-27701:
  questions:
    - Qual é a diferença entre a ISO 27001 e a ISO 27701?
    - "27001 x 27701"
    - Um cliente citou uma versão de privacidade da norma de segurança. Qual é a relação dela com a nossa?
  answer: A ISO 27001 gerencia a segurança da informação, enquanto a ISO 27701 gerencia a privacidade para controladores e operadores de dados pessoais. A edição de 2019 da ISO 27701 era uma extensão da ISO 27001; a de 2025 pode ser usada sozinha.
  steps:
    - Pergunte se os clientes também querem certificação de privacidade.
vs-27017-27018:
  questions:
    - Qual é a relação da ISO 27017 e da ISO 27018 com a ISO 27001?
    - "27017 27018 x 27001"
    - As grandes empresas de nuvem listam dois números a mais ao lado do certificado principal. O que são?
  answer: A ISO 27017 acrescenta orientações sobre segurança em nuvem, e a ISO 27018, sobre a proteção de dados pessoais como operador de nuvem pública. Ambas são opcionais e costumam ser avaliadas como complementos de uma auditoria da ISO 27001.
  steps:
    - Acrescente-as só se você presta serviços em nuvem e os compradores pedirem.
vs-42001:
  questions:
    - Qual é a diferença entre a ISO 27001 e a ISO 42001?
    - "27001 x 42001"
    - Criamos produtos de IA e temos o certificado de segurança. O que o de IA acrescentaria?
  answer: A ISO 27001 gerencia a segurança da informação, inclusive a dos sistemas de IA no escopo. A ISO 42001 gerencia a IA de forma mais ampla, incluindo impactos sobre pessoas e sociedade, transparência e qualidade dos dados. Elas têm a mesma estrutura, mas são certificadas separadamente.
  steps:
    - Estenda seus processos atuais de risco e auditoria se acrescentar a ISO 42001.
define-scope:
  questions:
    - Como definimos o escopo da ISO 27001?
    - determinar escopo do SGSI
    - Como decido quais partes do negócio isso deve cobrir?
  answer: Baseie o escopo da ISO 27001 no seu contexto, nos requisitos das partes interessadas e nas suas interfaces com outras organizações, e ponha-o por escrito. Na prática, parta dos serviços que importam aos clientes e inclua as pessoas, os sistemas e os locais por trás deles.
  steps:
    - Desenhe a fronteira e marque o que a atravessa.
partial-scope:
  questions:
    - A ISO 27001 pode cobrir só parte de uma empresa?
    - escopo 27001 pode ser só um produto ou departamento?
    - Poderíamos certificar só nosso serviço em nuvem e deixar o resto do negócio de fora?
  answer: O escopo da ISO 27001 pode ser um produto, um local ou um departamento, mas o certificado cobre então apenas essa parte. Você ainda deve considerar as dependências dela em relação ao resto do negócio.
  steps:
    - Verifique se o escopo mais restrito vai satisfazer seus clientes.
exclude-clauses:
  questions:
    - Podemos excluir alguma das cláusulas 4 a 10 da ISO 27001?
    - pular cláusula principal como não aplicável?
    - Somos minúsculos. Podemos dispensar as partes sobre autoauditorias e revisões da liderança?
  answer: A cláusula 1 da ISO 27001 proíbe quem declara conformidade de excluir qualquer uma das cláusulas 4 a 10, seja qual for o porte. Só os controles do Anexo A podem ser excluídos, com justificativa.
  steps:
    - Atenda a cada cláusula do jeito mais simples que funcione.
cloud-in-scope:
  questions:
    - Como a hospedagem em nuvem entra no escopo da ISO 27001?
    - AWS entra no escopo do SGSI
    - Tudo o que rodamos fica em servidores de terceiros. Onde termina nossa responsabilidade?
  answer: Suas contas, configurações e dados na nuvem pertencem ao seu escopo da ISO 27001. As instalações do próprio provedor ficam fora dele, como uma dependência que você gerencia por meio dos controles de fornecedores e de nuvem.
  steps:
    - Mostre o provedor e a divisão de responsabilidades no documento de escopo.
context:
  questions:
    - O que significa 'contexto da organização' na ISO 27001?
    - cláusula 4.1 questões internas e externas exemplos
    - Mandaram que eu listasse as coisas de dentro e de fora da empresa que afetam a segurança. O que entra nessa lista?
  answer: Contexto, na ISO 27001, são as questões internas e externas que afetam o que seu SGSI pode alcançar. São típicas a regulação, as ameaças, os mercados dos clientes, a tecnologia, a cultura e o quadro de pessoal.
  steps:
    - Liste as principais questões e ligue-as aos seus riscos.
interested-parties:
  questions:
    - Quem são as partes interessadas na ISO 27001?
    - cláusula 4.2 partes interessadas exemplos
    - Preciso listar quem se importa com a nossa segurança e o que quer. Quem entra?
  answer: As partes interessadas, na ISO 27001, são quem tem interesse na sua segurança da informação, em geral clientes, reguladores, funcionários, proprietários e fornecedores. Você deve identificá-las, assim como seus requisitos relevantes e quais deles o SGSI vai abordar.
  steps:
    - Monte uma tabela com cada parte, seus requisitos e como você os atende.
top-management-duties:
  questions:
    - O que a ISO 27001 exige da alta direção?
    - cláusula 5.1 requisitos de liderança
    - Sou o presidente da empresa. O que eu, pessoalmente, tenho que fazer nisso?
  answer: A ISO 27001 exige que a alta direção defina a política e os objetivos, forneça recursos, atribua responsabilidades, integre a segurança aos processos de negócio e analise criticamente o SGSI. Ela pode delegar tarefas, mas deve demonstrar ela mesma o comprometimento.
  steps:
    - Coloque a análise crítica pela direção na agenda da liderança.
ciso-required:
  questions:
    - A ISO 27001 exige um CISO?
    - responsável dedicado por segurança é obrigatório na 27001?
    - Temos que contratar um chefe de segurança em tempo integral para nos certificar?
  answer: A ISO 27001 não exige CISO nem cargo em tempo integral. A alta direção deve designar alguém para manter o SGSI em conformidade e relatar seu desempenho, e um funcionário atual pode fazer as duas coisas.
  steps:
    - Registre quem tem as duas atribuições.
roles:
  questions:
    - Quais papéis e responsabilidades a ISO 27001 exige?
    - lista de papéis do SGSI
    - Para quais funções de segurança precisamos indicar nomes?
  answer: A ISO 27001 precisa de alta direção, alguém responsável pela conformidade e pelos relatos do SGSI, proprietários de riscos e auditores internos imparciais, além de responsáveis por ativos e tarefas de segurança. Uma pessoa pode ter vários papéis quando não há conflito entre eles.
  steps:
    - Publique uma tabela curta de papéis e nomes.
policy-content:
  questions:
    - O que a política de segurança da informação da ISO 27001 deve conter?
    - cláusula 5.2 conteúdo da política
    - Estou escrevendo nossa principal declaração de segurança. O que tem que constar?
  answer: A política de segurança da informação da ISO 27001 deve ser adequada à sua organização, declarar os objetivos de segurança ou como são definidos e assumir o compromisso de atender aos requisitos aplicáveis e de melhorar continuamente. Deve ser escrita e comunicada, e não tem tamanho definido.
  steps:
    - Redija uma ou duas páginas para a alta direção aprovar.
objectives:
  questions:
    - O que a ISO 27001 exige para os objetivos de segurança da informação?
    - requisitos da cláusula 6.2
    - Mandaram que definíssemos metas de segurança. Que regras elas têm que seguir?
  answer: Os objetivos da ISO 27001 devem ser escritos, coerentes com a política, baseados nas suas obrigações e riscos, mensuráveis quando viável, monitorados, comunicados e atualizados. Cada um precisa de um plano com as ações, os recursos, o responsável, o prazo e a forma de avaliar o resultado.
  steps:
    - Reúna os objetivos e seus planos em uma tabela.
objective-examples:
  questions:
    - Quais são bons exemplos de objetivos de segurança da ISO 27001?
    - exemplos de objetivos do SGSI
    - Não consigo pensar quais devem ser nossas metas de segurança do ano. Alguma ideia?
  answer: Objetivos típicos da ISO 27001 são 99,9% de disponibilidade do serviço, corrigir vulnerabilidades críticas em 14 dias, remover o acesso de desligados em um dia útil e treinar todo admitido no primeiro mês. Escolha os que tratam dos seus principais riscos.
  steps:
    - Escolha metas para as quais você já tem dados.
planning-changes:
  questions:
    - O que a cláusula 6.3 da ISO 27001 exige?
    - planejamento de mudanças SGSI
    - Estamos mudando quem cuida da segurança e ampliando o que é coberto. Como isso deve ser conduzido?
  answer: A cláusula 6.3 da ISO 27001 exige que as mudanças no próprio SGSI, como um escopo mais amplo, um novo método de risco ou papéis redistribuídos, sejam feitas de forma planejada. Ela não exige nenhum documento específico.
  steps:
    - Anote o propósito, os efeitos, o responsável e a data de cada mudança.
competence-evidence:
  questions:
    - Como demonstramos competência para a ISO 27001?
    - cláusula 7.2 evidência matriz de competências
    - O auditor quer prova de que nosso pessoal sabe fazer suas tarefas de segurança. O que eu entrego?
  answer: A ISO 27001 exige que você defina a competência necessária aos papéis relevantes para a segurança e guarde provas de formação, treinamento ou experiência. Uma tabela de competências apoiada em currículos e registros de treinamento, com ações para as lacunas, é a evidência usual.
  steps:
    - Comece pelo líder do SGSI, pelos administradores e pelo auditor interno.
communication-plan:
  questions:
    - A ISO 27001 exige um plano de comunicação escrito?
    - cláusula 7.4 documento é obrigatório?
    - Precisamos ter um documento formal sobre quem diz o quê a quem em segurança?
  answer: A ISO 27001 exige que você decida o que comunicar sobre o SGSI, quando, a quem e como. Um plano escrito não é obrigatório, embora uma tabela simples seja a prova usual.
  steps:
    - Liste suas mensagens regulares de segurança, internas e externas.
segregation:
  questions:
    - O que significa segregação de funções na ISO 27001?
    - A.5.3 funções conflitantes exemplos
    - Quais tarefas não devem ser feitas pela mesma pessoa?
  answer: Segregação de funções, na ISO 27001, significa separar tarefas conflitantes para que ninguém possa, sozinho, cometer e ocultar uma fraude ou um erro. Conflitos típicos são solicitar e aprovar um acesso, ou desenvolver e liberar uma mudança.
  steps:
    - Liste seus pares conflitantes e quem fica com cada lado.
risk-how:
  questions:
    - Como fazemos uma avaliação de riscos da ISO 27001?
    - etapas da avaliação de riscos 27001
    - Tenho que levantar o que pode dar errado com nossas informações. Como faço?
  answer: Para uma avaliação de riscos da ISO 27001, defina seus critérios, identifique os riscos à confidencialidade, à integridade e à disponibilidade e dê um proprietário a cada um. Classifique as consequências e a probabilidade e compare o resultado com seus critérios para priorizar os riscos a tratar.
  steps:
    - Escreva o método e depois faça um workshop com os líderes de equipe.
risk-required:
  questions:
    - A avaliação de riscos é obrigatória na ISO 27001?
    - avaliação de riscos é exigida mesmo aplicando todos os controles?
    - Pretendemos adotar todas as medidas da lista. Ainda temos que analisar nossos riscos?
  answer: A ISO 27001 sempre exige uma avaliação de riscos com resultados registrados. Os controles são determinados a partir do tratamento de riscos; por isso, adotar todo o Anexo A não a substitui.
  steps:
    - Ligue cada controle escolhido a um risco ou a uma obrigação.
risk-method:
  questions:
    - A ISO 27001 prescreve um método de avaliação de riscos?
    - metodologia de risco específica é obrigatória?
    - Existe um jeito oficial único de pontuar nossos riscos que temos que seguir?
  answer: A ISO 27001 aceita qualquer método de risco documentado que dê resultados consistentes e comparáveis, seja qualitativo ou quantitativo. A matriz 5 por 5 é opcional.
  steps:
    - Escolha o método mais simples que os gestores entendam.
asset-based:
  questions:
    - A avaliação de riscos da ISO 27001 tem que ser baseada em ativos?
    - abordagem ativo ameaça vulnerabilidade é obrigatória?
    - Temos que listar as ameaças a cada notebook e servidor, um por um?
  answer: A ISO 27001 não exige que os riscos sejam identificados ativo por ativo. A avaliação por cenários, como considerar um ransomware ou a indisponibilidade de um fornecedor, é igualmente conforme.
  steps:
    - Use o inventário de ativos para verificar se os cenários não deixam nada de fora.
risk-frequency:
  questions:
    - Com que frequência a ISO 27001 exige uma avaliação de riscos?
    - frequência de revisão da avaliação de riscos
    - Fizemos nossa lista de riscos na primavera passada. Quando temos que refazê-la?
  answer: A ISO 27001 exige avaliações de riscos nos intervalos que você planejar e sempre que uma mudança significativa for proposta ou ocorrer. Uma vez por ano é prática comum, não regra, e você é cobrado pelo intervalo que definir.
  steps:
    - Declare o intervalo e os gatilhos no seu método.
risk-register:
  questions:
    - O que um registro de riscos da ISO 27001 deve conter?
    - colunas do registro de riscos
    - Estou montando uma planilha de riscos de segurança. De quais cabeçalhos preciso?
  answer: A ISO 27001 exige um registro de cada risco, com proprietário, consequências, probabilidade, nível e prioridade. Os registros costumam acrescentar os controles existentes, o tratamento escolhido, o risco residual e a aceitação do proprietário; uma planilha serve.
  steps:
    - Guarde uma cópia datada de cada avaliação.
risk-examples:
  questions:
    - Quais são os riscos típicos de segurança da informação para a ISO 27001?
    - exemplos de riscos do SGSI
    - Estou olhando para uma planilha de riscos vazia. O que as outras empresas põem nas delas?
  answer: Os riscos típicos da ISO 27001 incluem phishing e sequestro de contas, ransomware, configuração incorreta da nuvem, software sem correções, dispositivos perdidos, dados enviados à pessoa errada, uso indevido por pessoas de dentro, falha de fornecedor, backups que falham e dependência de uma pessoa-chave.
  steps:
    - Reescreva cada um em termos dos seus próprios sistemas e dados.
risk-scoring:
  questions:
    - Como pontuamos os riscos para a ISO 27001?
    - matriz probabilidade x impacto
    - Como transformo uma preocupação em um número que eu possa comparar com os outros?
  answer: A ISO 27001 exige que o nível de cada risco seja determinado a partir das consequências e da probabilidade realista. A maioria das organizações dá nota de 1 a 5 a ambas e as multiplica, com um significado escrito para cada nota.
  steps:
    - Defina as escalas em dinheiro, tempo de parada e frequência.
risk-owner:
  questions:
    - Quem deve ser proprietário de risco na ISO 27001?
    - dono do risco significado
    - Todo risco precisa de um nome ao lado. De quem deve ser?
  answer: O proprietário de risco, na ISO 27001, é alguém com a responsabilidade e a autoridade para gerenciar o risco, em geral o gestor da atividade afetada. Os proprietários de riscos aprovam o plano de tratamento e aceitam o risco residual.
  steps:
    - Evite indicar o líder de segurança para tudo.
acceptance-criteria:
  questions:
    - O que são critérios de aceitação de risco na ISO 27001?
    - limite de apetite a risco SGSI
    - Como decidimos quais riscos são pequenos o bastante para conviver com eles?
  answer: Os critérios de aceitação de risco são suas próprias regras sobre quais riscos podem ser tolerados; a ISO 27001 os exige, mas não fixa limite. Um formato comum aceita rotineiramente as notas baixas e encaminha as mais altas para tratamento ou aprovação superior.
  steps:
    - Combine o limite com a alta direção antes de pontuar.
treatment-options:
  questions:
    - Quais são as opções de tratamento de risco na ISO 27001?
    - quatro formas de tratar o risco
    - Encontramos nossos riscos. Que escolhas temos para cada um?
  answer: As opções usuais de tratamento na ISO 27001 são reduzir o risco com controles, evitá-lo encerrando a atividade, compartilhá-lo por seguro ou contrato, ou aceitá-lo de forma consciente.
  steps:
    - Registre a opção e o motivo de cada risco.
treatment-plan:
  questions:
    - O que é o plano de tratamento de riscos da ISO 27001?
    - conteúdo do PTR plano de tratamento de riscos
    - O auditor quer nosso plano para lidar com os riscos. Como ele deve ser?
  answer: O plano de tratamento de riscos da ISO 27001 define como os tratamentos escolhidos serão implantados, e os proprietários dos riscos devem aprová-lo. Costuma listar cada ação com seu risco, responsável, prazo e situação.
  steps:
    - Obtenha a aprovação dos proprietários por escrito.
accept-risk:
  questions:
    - Podemos aceitar um risco em vez de corrigi-lo na ISO 27001?
    - pode aceitar o risco?
    - Uma correção custaria mais que o dano que evita. Decidir conviver com isso é uma opção?
  answer: A ISO 27001 permite aceitar um risco se a decisão seguir seus critérios de aceitação e for tomada pelo proprietário do risco. A aceitação não libera você de deveres legais ou contratuais.
  steps:
    - Registre quem o aceitou, por quê e quando será revisto.
residual:
  questions:
    - O que é risco residual na ISO 27001?
    - risco residual significado e aprovação
    - Mesmo depois das correções sobra algum perigo. O que fazemos com essa parte?
  answer: Risco residual é o que resta após o tratamento. A ISO 27001 exige que o proprietário do risco o aceite.
  steps:
    - Pontue de novo cada risco tratado e registre a aceitação do proprietário.
soa:
  questions:
    - O que é a Declaração de Aplicabilidade na ISO 27001?
    - SoA significado e conteúdo
    - Vivo ouvindo falar de um documento que lista quais medidas de segurança valem para nós. O que entra nele?
  answer: A Declaração de Aplicabilidade da ISO 27001 lista seus controles necessários, por que cada um foi incluído e se está implementado. Também dá o motivo de cada controle do Anexo A que você exclui.
  steps:
    - Monte uma tabela com uma linha para cada controle do Anexo A e para cada controle próprio.
soa-mandatory:
  questions:
    - A Declaração de Aplicabilidade é obrigatória na ISO 27001?
    - SoA é obrigatória?
    - Precisamos mesmo da tabela de quais medidas usamos e quais não?
  answer: Toda organização que declara conformidade com a ISO 27001 deve produzir uma Declaração de Aplicabilidade. Os organismos de certificação a leem na fase 1 e citam sua versão no certificado.
  steps:
    - Dê a ela número de versão, data e aprovador.
all-controls:
  questions:
    - Todos os 93 controles do Anexo A são obrigatórios na ISO 27001?
    - tem que implementar todos os controles do anexo a?
    - Temos que adotar cada medida da lista, até as que não servem para nós?
  answer: A ISO 27001 exige que você considere todos os 93 controles do Anexo A, mas que implemente apenas os que seus riscos e obrigações pedem. Cada exclusão deve ser justificada na Declaração de Aplicabilidade.
  steps:
    - Escreva um motivo específico para cada exclusão.
justify-exclusion:
  questions:
    - Como justificamos a exclusão de um controle da ISO 27001?
    - exemplos de justificativa de exclusão na SoA
    - O que devo escrever ao lado de uma medida que achamos que não se aplica a nós?
  answer: Justifique uma exclusão da ISO 27001 mostrando que nenhum risco, lei ou contrato pede o controle, como em 'todo o desenvolvimento é interno' para o desenvolvimento terceirizado. Os auditores costumam rejeitar um simples 'não aplicável' ou 'somos pequenos demais'.
  steps:
    - Confira cada motivo com seu registro de riscos e seus contratos.
unfinished-controls:
  questions:
    - Todo tratamento de risco tem que estar concluído antes da certificação ISO 27001?
    - todas as ações de tratamento concluídas antes da fase 2?
    - Algumas melhorias planejadas não ficarão prontas até o dia da auditoria. Todas têm que ficar?
  answer: Nem todo tratamento de risco da ISO 27001 precisa estar concluído antes da certificação. Os auditores esperam que o progresso corresponda ao plano e que os atrasos sejam aceitos pelo proprietário do risco, e costumam exigir que a maioria dos controles esteja em operação.
  steps:
    - Mostre a situação real na Declaração de Aplicabilidade.
outsourced-control:
  questions:
    - Como mostramos controles terceirizados na Declaração de Aplicabilidade da ISO 27001?
    - SoA controle executado por fornecedor aplicável ou não
    - Nossa empresa de hospedagem cuida de algumas das medidas. Como eu as marco?
  answer: Um controle que seus riscos pedem continua necessário na ISO 27001 mesmo quando um fornecedor o opera. Os auditores costumam esperar que ele apareça como aplicável e operado pelo fornecedor, ou claramente coberto pelos seus controles de fornecedores.
  steps:
    - Guarde o relatório de asseguração do fornecedor como evidência.
gap-vs-risk:
  questions:
    - Qual é a diferença entre análise de lacunas e avaliação de riscos na ISO 27001?
    - gap analysis x avaliação de riscos
    - Já marcamos o que nos falta da norma. Em que avaliar riscos é diferente?
  answer: A avaliação de riscos da ISO 27001 pergunta o que pode prejudicar suas informações e com que gravidade, e é obrigatória. A análise de lacunas pergunta quais requisitos você ainda não atende, e é opcional.
  steps:
    - Deixe os riscos decidirem quais lacunas de controle importam.
mandatory-documents:
  questions:
    - Quais documentos são obrigatórios na ISO 27001?
    - lista de documentos obrigatórios 27001
    - Qual é o mínimo que temos que pôr no papel?
  answer: A ISO 27001 exige que sejam documentados o escopo, a política de segurança, os processos de avaliação e tratamento de riscos, a Declaração de Aplicabilidade, o plano de tratamento de riscos e os objetivos. Também exige certos registros, e os controles aplicáveis do Anexo A acrescentam itens como inventário de ativos e procedimentos de incidentes.
  steps:
    - Escreva esses antes de qualquer documento opcional.
mandatory-records:
  questions:
    - Quais registros são obrigatórios na ISO 27001?
    - lista de registros obrigatórios 27001
    - Além das políticas, que provas de atividade somos obrigados a guardar?
  answer: A ISO 27001 exige registros de competência, operação dos processos, resultados da avaliação e do tratamento de riscos, monitoramento, auditorias internas, análises críticas pela direção e não conformidades com suas ações corretivas. Os controles aplicáveis acrescentam outros, como logs.
  steps:
    - Dê a cada tipo de registro um lugar e um responsável.
policy-per-control:
  questions:
    - A ISO 27001 exige uma política para cada controle?
    - "93 controles 93 documentos?"
    - Tenho que escrever um documento separado para cada medida de segurança?
  answer: A ISO 27001 não exige uma política separada para cada controle do Anexo A. Um documento pode cobrir vários, e o quanto você escreve pode refletir seu porte e sua complexidade.
  steps:
    - Agrupe as regras por quem precisa lê-las.
document-control:
  questions:
    - O que a ISO 27001 exige para o controle de documentos?
    - cláusula 7.5 controle de versão
    - Como temos que gerenciar a papelada de segurança para que as pessoas usem a versão certa?
  answer: A ISO 27001 exige que os documentos sejam claramente identificados, analisados e aprovados, disponíveis onde necessário e protegidos. Você deve controlar sua distribuição, acesso, armazenamento, versões, retenção e descarte; nenhum esquema de numeração é exigido.
  steps:
    - Mantenha um único local oficial e arquive as versões antigas.
record-retention:
  questions:
    - Por quanto tempo os registros da ISO 27001 devem ser guardados?
    - prazo de retenção de registros do SGSI
    - Quando podemos jogar fora relatórios de auditoria e atas de revisão antigos?
  answer: A ISO 27001 não fixa prazo de retenção para os registros do SGSI; você o define a partir das necessidades legais, contratuais e do negócio. É comum guardá-los ao menos pelo ciclo de certificação de três anos.
  steps:
    - Inclua os registros do SGSI na sua tabela de retenção.
kpi-examples:
  questions:
    - Quais são bons KPIs para a ISO 27001?
    - exemplos de indicadores do SGSI
    - Que números de segurança devo apresentar à direção a cada trimestre?
  answer: Métricas úteis para a ISO 27001 incluem patches aplicados no prazo, desligados removidos no prazo, conclusão de treinamentos, cobertura da autenticação multifator, testes de restauração bem-sucedidos, tempo para resolver incidentes e ações corretivas atrasadas. A norma não prescreve nenhuma.
  steps:
    - Comece com algumas poucas que mudariam uma decisão.
internal-audit:
  questions:
    - O que é a auditoria interna da ISO 27001?
    - cláusula 9.2 objetivo da auditoria interna
    - Disseram que temos que auditar a nós mesmos. O que isso quer dizer?
  answer: A auditoria interna da ISO 27001 é sua própria verificação imparcial de que o SGSI atende à norma e às suas regras e está realmente implementado e mantido. É obrigatória, com os resultados registrados e relatados à direção.
  steps:
    - Escolha um auditor imparcial e marque uma data.
internal-audit-frequency:
  questions:
    - Com que frequência a ISO 27001 exige auditorias internas?
    - frequência da auditoria interna anual?
    - De quanto em quanto tempo temos que verificar nosso próprio sistema de segurança?
  answer: A ISO 27001 exige auditorias internas em intervalos planejados, que você escolhe. A maioria das organizações audita pelo menos uma vez por ano, e os organismos de certificação costumam esperar ver atividade de auditoria entre suas visitas.
  steps:
    - Defina o intervalo no programa de auditoria e cumpra-o.
internal-auditor-who:
  questions:
    - Quem pode fazer a auditoria interna da ISO 27001?
    - requisitos do auditor interno
    - Somos uma equipe pequena, sem departamento de auditoria. Quem pode fazer nossa autoverificação?
  answer: Qualquer pessoa competente, objetiva e imparcial pode fazer a auditoria interna da ISO 27001, seja funcionário ou consultor. Ela não deve auditar o próprio trabalho.
  steps:
    - Treine um colega de outra equipe ou contrate um auditor de fora.
audit-own-work:
  questions:
    - Quem opera o SGSI deve ser o único auditor interno da ISO 27001?
    - gestor do SGSI pode auditar o próprio trabalho?
    - Escrevi todas as políticas e toco tudo. Posso fazer também a autoauditoria inteira?
  answer: A ISO 27001 exige que as auditorias internas sejam objetivas e imparciais; por isso, ninguém deve auditar o próprio trabalho. O gestor do SGSI pode auditar áreas conduzidas por outros, mas outra pessoa deve cobrir o que ele construiu e opera.
  steps:
    - Divida a auditoria entre duas pessoas.
outsource-internal-audit:
  questions:
    - A auditoria interna da ISO 27001 pode ser terceirizada?
    - consultor externo pode fazer a auditoria interna?
    - Podemos pagar alguém de fora para fazer nossa autoverificação?
  answer: Um auditor de fora pode fazer sua auditoria interna da ISO 27001 se for competente e imparcial. Um consultor não deve auditar o que ele mesmo construiu, e o programa e o acompanhamento continuam sendo responsabilidade sua.
  steps:
    - Guarde o currículo do auditor junto com o relatório.
auditor-certificate:
  questions:
    - O auditor interno da ISO 27001 precisa de certificado de Auditor Líder?
    - qualificação de auditor interno é obrigatória?
    - Meu colega tem que passar em um curso oficial antes de verificar nosso sistema de segurança?
  answer: Os auditores internos da ISO 27001 não precisam de certificado. Devem ser competentes, por treinamento ou experiência, e você deve guardar evidência disso.
  steps:
    - Registre o conhecimento deles sobre a norma e sobre auditoria.
audit-all-yearly:
  questions:
    - A auditoria interna da ISO 27001 tem que cobrir todos os controles todo ano?
    - auditar todos os 93 controles anualmente?
    - Temos que percorrer a lista inteira na autoverificação de cada ano?
  answer: A ISO 27001 não exige que todo controle seja auditado anualmente; os programas comumente cobrem tudo ao longo do ciclo de três anos, com pesos por importância e constatações anteriores. Os organismos de certificação costumam esperar ampla cobertura antes do primeiro certificado.
  steps:
    - Mantenha uma tabela mostrando quando cada cláusula e controle é auditado.
management-review:
  questions:
    - O que é a análise crítica pela direção na ISO 27001?
    - cláusula 9.3 significado
    - Disseram que os diretores têm que fazer uma revisão de segurança. Para que serve?
  answer: A análise crítica pela direção da ISO 27001 é a verificação planejada, pela alta direção, de que o SGSI continua adequado à organização, é suficiente e funciona. Ela considera uma lista definida de entradas e termina em decisões registradas sobre melhorias e mudanças.
  steps:
    - Agende-a logo após a auditoria interna.
review-frequency:
  questions:
    - Com que frequência a ISO 27001 exige a análise crítica pela direção?
    - frequência da análise crítica pela direção
    - Quantas vezes por ano a liderança tem que se reunir para repassar a segurança?
  answer: A ISO 27001 exige análises críticas pela direção em intervalos planejados e não fixa frequência. Uma vez por ano é o mínimo habitual.
  steps:
    - Escolha um intervalo que os líderes vão cumprir.
review-agenda:
  questions:
    - O que a análise crítica pela direção da ISO 27001 deve abordar?
    - pauta e entradas da análise crítica pela direção
    - Estou preparando a reunião anual de segurança dos diretores. O que tem que estar na pauta?
  answer: "A análise crítica pela direção da ISO 27001 deve abordar ações anteriores, mudanças no contexto e nas necessidades das partes interessadas, o retorno das partes interessadas, resultados de riscos e situação do tratamento, e oportunidades de melhoria. Também deve abordar o desempenho: tendências em não conformidades e ações corretivas, medições, resultados de auditorias e objetivos."
  steps:
    - Use esses itens como títulos da pauta e da ata.
review-attendees:
  questions:
    - Quem deve participar da análise crítica pela direção da ISO 27001?
    - participantes da análise crítica CEO
    - Os diretores estão ocupados e sugerem que a equipe de segurança se reúna sem eles. Quem realmente tem que estar lá?
  answer: A alta direção do escopo do SGSI deve realizar a análise crítica da ISO 27001; uma feita só pela equipe de segurança não atende à cláusula. O líder do SGSI e os principais proprietários de riscos costumam participar.
  steps:
    - Liste na ata os participantes e suas funções.
review-minutes:
  questions:
    - Que registros a análise crítica pela direção da ISO 27001 exige?
    - análise crítica ata ou slides
    - Mostramos uma apresentação aos diretores. O que mais temos que guardar dessa reunião?
  answer: A ISO 27001 exige um registro dos resultados da análise crítica pela direção, ou seja, das suas decisões sobre melhorias e mudanças no SGSI. Os slides, sozinhos, mostram apenas o que foi apresentado.
  steps:
    - Registre em ata cada decisão, com responsável e data.
nonconformity:
  questions:
    - O que é uma não conformidade na ISO 27001?
    - não conformidade significado exemplos
    - O relatório diz que temos uma 'NC'. O que isso quer dizer?
  answer: Uma não conformidade, na ISO 27001, é o não atendimento de um requisito, seja da norma ou do seu próprio SGSI, como uma revisão de acessos não realizada. Você deve corrigi-la, analisar sua causa e manter um registro.
  steps:
    - Registre as que você mesmo encontra, além das constatações de auditoria.
continual-improvement:
  questions:
    - Como demonstramos melhoria contínua para a ISO 27001?
    - cláusula 10.1 evidências
    - O auditor quer ver que melhoramos a cada ano. O que eu mostro?
  answer: A ISO 27001 exige que o SGSI melhore sempre, mas não fixa método nem cota. Um registro das melhorias decorrentes de auditorias, incidentes, métricas e revisões, com seus resultados, é a evidência usual.
  steps:
    - Registre as melhorias que você já faz.
policies-needed:
  questions:
    - De quais políticas precisamos para a ISO 27001?
    - "27001 lista de políticas quantas"
    - Que conjunto de regras de segurança uma empresa como a nossa deve ter por escrito?
  answer: A ISO 27001 exige uma política geral de segurança mais políticas por tema adequadas aos seus riscos, sem número fixo. Temas comuns são controle de acesso, uso aceitável, classificação, backup, criptografia, fornecedores e incidentes.
  steps:
    - Derive a lista da sua Declaração de Aplicabilidade.
policy-review:
  questions:
    - Com que frequência as políticas devem ser revisadas na ISO 27001?
    - frequência de revisão de políticas anual?
    - Nossas regras de segurança foram escritas há dezoito meses. Quando devem ser revistas?
  answer: A ISO 27001 exige que as políticas sejam revisadas em intervalos planejados e após mudanças significativas. A revisão anual é usual, mas não prescrita, e você deve cumprir o intervalo que escolher.
  steps:
    - Registre cada revisão mesmo quando nada mudar.
policy-acknowledge:
  questions:
    - A ISO 27001 espera que os funcionários deem ciência das políticas de segurança?
    - precisa de termo de ciência da política?
    - Precisamos que as pessoas confirmem que leram as regras de segurança que as afetam?
  answer: O controle A.5.1 da ISO 27001 espera que as políticas sejam comunicadas aos funcionários e às partes externas a que dizem respeito, e que eles deem ciência. Os auditores costumam aceitar uma confirmação eletrônica.
  steps:
    - Colha a ciência na admissão e após grandes mudanças.
inventory:
  questions:
    - O que o inventário de ativos da ISO 27001 deve incluir?
    - conteúdo do inventário de ativos A.5.9
    - Tenho uma lista dos nossos notebooks. O que mais entra na lista do que precisamos proteger?
  answer: "O inventário de ativos da ISO 27001 abrange suas informações e o que lhes dá suporte: dados, hardware, software, serviços em nuvem e recursos virtuais. Cada item precisa de um proprietário, e o inventário deve ser exato e atual."
  steps:
    - Comece pelos principais conjuntos de dados e pelos sistemas que os contêm.
asset-owner:
  questions:
    - Quem é o proprietário do ativo na ISO 27001?
    - responsabilidades do proprietário do ativo
    - O nome de quem vai ao lado de cada sistema ou conjunto de dados, e o que essa pessoa assume?
  answer: O proprietário do ativo, na ISO 27001, é quem responde pela classificação, pelo acesso e pela proteção de um ativo durante toda a sua vida. O proprietário não precisa ser seu usuário.
  steps:
    - Indique o gestor que decide quem pode usá-lo.
acceptable-use:
  questions:
    - O que a política de uso aceitável da ISO 27001 deve abordar?
    - conteúdo da política de uso aceitável A.5.10
    - Preciso escrever o que os funcionários podem e não podem fazer com o equipamento da empresa. O que entra?
  answer: A política de uso aceitável da ISO 27001 diz o que as pessoas podem e não podem fazer com as informações e os equipamentos da empresa, e o que é monitorado. Costuma abordar e-mail, uso da internet, software, dispositivos pessoais, armazenamento em nuvem e ferramentas de IA.
  steps:
    - Mantenha-a curta o bastante para todo admitido ler.
ai-tools:
  questions:
    - A ISO 27001 proíbe o ChatGPT e outras ferramentas de IA?
    - IA generativa é proibida na 27001?
    - Temos que impedir os funcionários de usar chatbots para manter o certificado?
  answer: A ISO 27001 não proíbe ferramentas de IA. Defina regras sobre quais ferramentas e dados são permitidos e avalie cada provedor como faria com qualquer fornecedor de nuvem.
  steps:
    - Aprove ferramentas específicas e confira os termos de retenção e treinamento delas.
classification-levels:
  questions:
    - Quais níveis de classificação a ISO 27001 exige?
    - níveis do esquema de classificação da informação
    - Em quantas categorias de sensibilidade devemos dividir nossas informações, e como elas se chamam?
  answer: A ISO 27001 não prescreve número de níveis de classificação nem nomes. Pública, interna, confidencial e restrita é um esquema comum; o que importa é que a proteção corresponda a cada classe.
  steps:
    - Defina três ou quatro níveis com exemplos e regras de manuseio.
email-sensitive:
  questions:
    - A ISO 27001 proíbe enviar dados confidenciais por e-mail?
    - é proibido mandar arquivos sensíveis por e-mail?
    - A norma nos impede de mandar por e-mail, em qualquer caso, documentos privados de um cliente?
  answer: A ISO 27001 não proíbe o e-mail para dados sensíveis. Suas regras de transferência devem dar proteção compatível com a classificação, por exemplo criptografia ou um link com controle de acesso.
  steps:
    - Liste os canais aprovados para cada classe.
access-policy:
  questions:
    - O que a ISO 27001 exige para o controle de acesso?
    - política de controle de acesso A.5.15
    - De que regras precisamos sobre quem pode entrar em quais sistemas?
  answer: A ISO 27001 espera regras sobre quem pode acessar as informações, física e logicamente, com base nas necessidades de negócio e de segurança. Os direitos devem ser aprovados, revisados e removidos conforme essas regras, em geral pela necessidade de conhecer e pelo menor privilégio.
  steps:
    - Anote quem aprova o acesso a cada sistema principal.
access-review-frequency:
  questions:
    - Com que frequência a ISO 27001 exige revisões de acesso?
    - frequência da revisão de acessos trimestral?
    - De quanto em quanto tempo temos que conferir quem ainda tem login em quê?
  answer: A ISO 27001 não fixa frequência para revisões de acesso. A prática comum é trimestral para acessos privilegiados e uma ou duas vezes por ano para os demais.
  steps:
    - Ponha os intervalos na sua política e no calendário.
access-review-evidence:
  questions:
    - Que evidências de revisão de acessos os auditores da ISO 27001 querem?
    - como documentar revisão de acessos de usuários
    - Olhamos as listas de usuários e pareciam certas. O que devemos guardar para provar?
  answer: Os auditores da ISO 27001 costumam querer a lista de usuários datada que foi revisada, o nome do revisor, a decisão sobre cada conta e a prova de que as remoções foram feitas. O revisor deve saber quem precisa do acesso.
  steps:
    - Salve a exportação e as decisões em um único chamado.
leaver-deadline:
  questions:
    - Em quanto tempo o acesso de um desligado deve ser removido na ISO 27001?
    - prazo de offboarding 24 horas?
    - Uma pessoa saiu na sexta-feira. Até quando as contas dela devem ser fechadas?
  answer: A ISO 27001 não fixa prazo para remover o acesso de um desligado; os auditores avaliam você pela sua própria política. É comum ser no último dia de trabalho ou em até 24 horas, e imediatamente em caso de demissão pela empresa.
  steps:
    - Guarde prova, com data e hora, de cada remoção.
shared-accounts:
  questions:
    - Contas compartilhadas são permitidas na ISO 27001?
    - login genérico compartilhado 27001
    - Quatro de nós usamos o mesmo login em uma ferramenta. Como o auditor vai ver isso?
  answer: A ISO 27001 não proíbe totalmente contas compartilhadas, mas as orientações só as admitem por motivo de negócio, com aprovação e registro. Uma identidade normalmente deve pertencer a uma só pessoa, para que as ações possam ser rastreadas.
  steps:
    - Guarde em um cofre as senhas compartilhadas inevitáveis e troque-as quando alguém sair.
password-length:
  questions:
    - Quais são os requisitos de senha da ISO 27001?
    - "27001 tamanho mínimo e complexidade de senha"
    - Que tamanho e complexidade nossas senhas precisam ter para passarmos?
  answer: A ISO 27001 não fixa tamanho mínimo de senha nem regra de complexidade; você os define a partir dos seus riscos. Uma escolha comum é de pelo menos 12 a 15 caracteres, com bloqueio de senhas sabidamente vazadas e autenticação multifator.
  steps:
    - Verifique se as configurações dos sistemas correspondem à sua política.
password-expiry:
  questions:
    - A ISO 27001 exige troca de senha a cada 90 dias?
    - troca periódica de senha é obrigatória?
    - Temos que obrigar todo mundo a escolher uma senha nova a cada poucos meses?
  answer: A ISO 27001 não fixa prazo de expiração de senha. As orientações pedem a troca quando uma senha pode ter sido comprometida.
  steps:
    - Atualize sua política antes de desativar a expiração.
mfa:
  questions:
    - A ISO 27001 exige autenticação multifator?
    - MFA 2FA obrigatório 27001
    - Onde precisamos de uma segunda etapa no login para satisfazer o auditor?
  answer: A ISO 27001 não cita a autenticação multifator como obrigatória, mas a robustez do login deve corresponder à sensibilidade do que ele protege. Os auditores a esperam para acesso remoto, de nuvem e de administrador.
  steps:
    - Ative-a primeiro para e-mail, consoles de nuvem e administradores.
privileged-access:
  questions:
    - O que a ISO 27001 exige para o acesso privilegiado?
    - contas de administrador A.8.2
    - Vários de nós temos logins que podem tudo. Como eles devem ser tratados?
  answer: A ISO 27001 espera que o acesso de administrador seja restrito e gerenciado. Conceda-o individualmente, por necessidade e de preferência por tempo limitado, e mantenha-o separado das contas do dia a dia; não há limite de quantidade.
  steps:
    - Liste todos os administradores e remova os que não têm necessidade atual.
supplier-requirements:
  questions:
    - O que a ISO 27001 exige para a gestão de fornecedores?
    - risco de terceiros fornecedores 27001
    - Dependemos de muitas empresas de fora. O que devemos fazer quanto à segurança delas?
  answer: A ISO 27001 espera que você conheça seus fornecedores, classifique-os pelo que podem acessar ou interromper e avalie-os antes de depender deles. Depois você combina cláusulas de segurança e segue verificando se eles as cumprem.
  steps:
    - Monte uma lista de fornecedores com responsável e nível de risco para cada um.
suppliers-certified:
  questions:
    - Nossos fornecedores têm que ser certificados na ISO 27001?
    - fornecedores também precisam da 27001?
    - Um dos nossos prestadores não tem certificado de segurança. A norma nos obriga a dispensá-lo?
  answer: A ISO 27001 não exige que os fornecedores sejam certificados. O certificado é uma forma de garantia, ao lado de questionários e relatórios de auditoria, e a profundidade da verificação deve corresponder ao risco.
  steps:
    - Registre como avaliou cada fornecedor relevante não certificado.
supplier-review:
  questions:
    - Com que frequência os fornecedores devem ser revisados na ISO 27001?
    - frequência de reavaliação de fornecedores
    - Verificamos nossos prestadores na contratação. Quando precisamos olhar de novo?
  answer: A ISO 27001 não fixa intervalo de revisão de fornecedores. É comum revisar os críticos anualmente e os demais com menos frequência, com uma verificação extra quando o serviço muda.
  steps:
    - Faça as revisões coincidirem com as renovações de contrato.
supplier-contract:
  questions:
    - Quais cláusulas de segurança a ISO 27001 espera nos contratos com fornecedores?
    - cláusulas de segurança em contrato de fornecedor A.5.20
    - Vamos assinar com uma firma que vai guardar nossos dados. O que o contrato deve dizer sobre segurança?
  answer: A ISO 27001 espera cláusulas de segurança proporcionais a cada relação com fornecedor. As cláusulas usuais tratam de confidencialidade, controles, notificação de incidentes, subcontratação, direitos de auditoria e devolução ou exclusão de dados.
  steps:
    - Mantenha um anexo de segurança padrão para novos contratos.
provider-certificate:
  questions:
    - Somos certificados na ISO 27001 porque a AWS ou o Azure é?
    - herdar certificado 27001 do provedor de nuvem?
    - Nossa empresa de hospedagem tem o certificado. Podemos dizer aos clientes que também temos?
  answer: O certificado ISO 27001 de um provedor de nuvem não torna você certificado nem cobre suas configurações, contas e dados. Ele é evidência apenas dos controles que o provedor opera.
  steps:
    - Diga que você hospeda em um provedor certificado, e nada mais.
cloud-control:
  questions:
    - O que a ISO 27001 exige para serviços em nuvem?
    - A.5.23 segurança em nuvem
    - Quase tudo o que usamos é serviço online. O que precisamos ter para isso?
  answer: A ISO 27001 espera que você defina como os serviços em nuvem são escolhidos, usados, gerenciados e encerrados. Deve estar claro quais controles cada provedor opera e quais continuam com você.
  steps:
    - Liste seus serviços em nuvem com responsável, dados e divisão de responsabilidades.
msp:
  questions:
    - Podemos obter a ISO 27001 se nossa TI é terceirizada?
    - "27001 com provedor de serviços gerenciados"
    - Uma firma de fora cuida de todos os nossos computadores. Como funciona a certificação no nosso caso?
  answer: Uma organização com TI terceirizada pode ser certificada na ISO 27001, mas continua responsável por controlar o provedor. Você precisa de cláusulas de segurança acordadas, revisões regulares e evidências dos controles que ele opera para você.
  steps:
    - Peça ao provedor relatórios regulares de patches, backups e acessos.
incident-plan:
  questions:
    - O que a ISO 27001 exige para a gestão de incidentes?
    - conteúdo do plano de resposta a incidentes
    - O que precisamos ter pronto para o caso de sermos hackeados?
  answer: A ISO 27001 espera um processo documentado de incidentes, com papéis definidos, que vá do relato e da triagem, passando pelo escalonamento e pela comunicação, até a recuperação. Você também deve preservar evidências e aprender com o ocorrido.
  steps:
    - Escreva um plano curto e guarde uma cópia fora dos seus sistemas principais.
incident-72-hours:
  questions:
    - A própria ISO 27001 exige notificar violações em 72 horas?
    - regra das 72 horas vem da 27001?
    - É a norma de segurança que nos dá três dias para avisar as autoridades sobre um vazamento?
  answer: A ISO 27001 não fixa prazo para notificar incidentes. Prazos como o de 72 horas vêm de leis como o GDPR e a NIS2 e de contratos, que seu SGSI deve identificar.
  steps:
    - Liste no plano de incidentes os prazos que obrigam você.
event-vs-incident:
  questions:
    - Qual é a diferença entre evento e incidente de segurança na ISO 27001?
    - evento x incidente
    - Recebemos alertas estranhos e e-mails suspeitos todo dia. Quando um deles conta para valer?
  answer: Na ISO 27001, um evento é um sinal de que a segurança pode ter sido violada ou de que um controle falhou. Um incidente é um ou mais eventos que podem prejudicar ativos ou operações, julgados pelos critérios que você acordou.
  steps:
    - Escreva critérios com exemplos e registre cada decisão.
no-incidents:
  questions:
    - O que mostramos ao auditor da ISO 27001 se não tivemos incidentes?
    - registro de incidentes vazio auditoria
    - Ainda não nos aconteceu nada de ruim. Como provamos que nosso processo de resposta funciona?
  answer: Sem incidentes para mostrar, apresente ao auditor da ISO 27001 seu procedimento, os registros de eventos menores avaliados e os resultados de um exercício. Um registro totalmente vazio muitas vezes sugere que os funcionários não estão relatando.
  steps:
    - Faça um exercício de mesa e registre os quase incidentes.
incident-exercise:
  questions:
    - Com que frequência o plano de resposta a incidentes deve ser testado para a ISO 27001?
    - frequência de exercício de mesa tabletop
    - De quanto em quanto tempo devemos ensaiar o que faríamos em um ataque cibernético?
  answer: A ISO 27001 não prescreve frequência para exercícios de incidentes. Um exercício de mesa anual é a prova usual de que a equipe está preparada.
  steps:
    - Registre o cenário, os participantes e as ações de acompanhamento.
lost-laptop:
  questions:
    - O que a ISO 27001 espera quando um notebook é perdido ou roubado?
    - notebook perdido passos do incidente
    - Uma colega esqueceu o computador de trabalho no trem. O que devemos fazer?
  answer: Na ISO 27001, a perda de um notebook deve ser relatada prontamente, avaliada e tratada conforme seu procedimento de incidentes. Os passos usuais são revogar as sessões, bloqueá-lo ou apagá-lo, confirmar que estava criptografado e verificar se há deveres legais de notificação.
  steps:
    - Salve a prova da criptografia com o registro do incidente.
threat-intel:
  questions:
    - Como atendemos ao controle de inteligência de ameaças da ISO 27001?
    - A.5.7 evidência pequena empresa
    - Somos pequenos e não podemos pagar feeds sofisticados. Como mostramos que acompanhamos o que os atacantes fazem?
  answer: Para a inteligência de ameaças da ISO 27001, reúna informações sobre ameaças que possam afetar você, analise-as e leve o resultado aos riscos e às defesas. Fontes gratuitas servem, mas assinar sem analisar não basta.
  steps:
    - Mantenha uma nota mensal dos alertas relevantes e do que você fez.
continuity:
  questions:
    - A ISO 27001 exige um plano de continuidade de negócios?
    - PCN recuperação de desastres requisitos 27001
    - O que precisamos ter planejado para uma grande pane?
  answer: A ISO 27001 espera planos para manter a segurança durante uma interrupção e planos testados para recuperar a TI conforme seus objetivos de continuidade. Ela não exige um sistema completo de gestão de continuidade de negócios nem a certificação ISO 22301.
  steps:
    - Escreva primeiro um plano de recuperação para seus serviços mais críticos.
dr-test:
  questions:
    - Com que frequência a recuperação de desastres deve ser testada para a ISO 27001?
    - frequência do teste de DR
    - De quanto em quanto tempo temos que provar que conseguimos recuperar os sistemas após um desastre?
  answer: A ISO 27001 espera que a recuperação de TI seja testada, mas não fixa frequência. A prática comum é pelo menos uma vez por ano e após grandes mudanças.
  steps:
    - Registre o tempo gasto em comparação com suas metas de recuperação.
rto-rpo:
  questions:
    - Quais RTO e RPO a ISO 27001 exige?
    - RTO x RPO
    - Em quanto tempo temos que voltar ao ar após uma pane, e quantos dados podemos perder?
  answer: A ISO 27001 não fixa RTO nem RPO; você os deriva da necessidade do negócio. O objetivo de tempo de recuperação é em quanto tempo um serviço deve voltar, e o objetivo de ponto de recuperação é quantos dados você pode se permitir perder.
  steps:
    - Confira suas metas com os contratos de clientes.
legal-register:
  questions:
    - O que é o registro de requisitos legais na ISO 27001?
    - A.5.31 lista de requisitos legais e contratuais
    - O auditor quer uma lista das leis e dos compromissos que afetam nossa segurança. O que entra nela?
  answer: A ISO 27001 espera um registro atualizado das leis, dos regulamentos e das cláusulas contratuais que afetam sua segurança da informação e de como você os cumpre. Ele deve cobrir todos os países em que você opera, inclusive as regras sobre criptografia.
  steps:
    - Comece pela lei de privacidade, pelas regras setoriais e pelos seus maiores contratos.
pii-control:
  questions:
    - O que a ISO 27001 exige para dados pessoais?
    - A.5.34 privacidade e dados pessoais
    - Guardamos dados de clientes e funcionários. O que o auditor de segurança vai perguntar sobre isso?
  answer: A ISO 27001 espera que você identifique as leis de privacidade e as cláusulas contratuais aplicáveis aos dados pessoais que mantém e que as cumpra. Os auditores costumam pedir uma política de privacidade, um registro de tratamento e um responsável designado.
  steps:
    - Inclua as leis de privacidade no seu registro de requisitos legais.
screening:
  questions:
    - Quais verificações de antecedentes a ISO 27001 exige?
    - seleção de funcionários background check A.6.1
    - O que temos que verificar sobre as pessoas antes de contratá-las?
  answer: A ISO 27001 espera verificações de antecedentes antes da admissão, dentro da lei e na proporção da função e do risco. Identidade, referências e qualificações são a base usual, com mais para funções sensíveis.
  steps:
    - Defina as verificações por função e confirme o que a lei local permite.
criminal-checks:
  questions:
    - A ISO 27001 exige consulta de antecedentes criminais de todos os funcionários?
    - antecedentes criminais ou consulta de crédito é obrigatório para todos?
    - Temos que puxar a ficha policial de cada contratado?
  answer: A ISO 27001 não exige consulta de antecedentes criminais ou de crédito para todos. Reserve-as para funções sensíveis, e só onde a lei nacional permitir.
  steps:
    - Verifique se algum contrato de cliente exige mais.
contractor-screening:
  questions:
    - A verificação de antecedentes da ISO 27001 se aplica a terceirizados?
    - verificação de antecedentes inclui freelancers e temporários?
    - Trazemos gente de agência que vê nossos sistemas. Eles também devem ser verificados?
  answer: A verificação de antecedentes da ISO 27001 abrange terceirizados, além de funcionários, na proporção do risco. Para o pessoal de agências ou fornecedores, costuma ser prevista em uma cláusula do contrato com o fornecedor.
  steps:
    - Obtenha confirmação por escrito de que as verificações foram feitas.
nda:
  questions:
    - A ISO 27001 exige um NDA separado para cada funcionário?
    - NDA à parte é obrigatório?
    - Nossos contratos de trabalho já mandam guardar sigilo. As pessoas têm que assinar mais um termo?
  answer: A ISO 27001 espera termos de confidencialidade assinados, e uma cláusula no contrato de trabalho pode servir. Ela não exige NDA separado nem fixa duração.
  steps:
    - Verifique se os terceirizados têm termos equivalentes.
training-frequency:
  questions:
    - Com que frequência a ISO 27001 exige treinamento de conscientização em segurança?
    - treinamento de segurança é exigência anual?
    - De quanto em quanto tempo os funcionários têm que assistir ao curso de segurança?
  answer: A ISO 27001 espera treinamento regular em segurança, mas não prescreve frequência. A prática comum é treinar na integração, com reciclagem anual.
  steps:
    - Defina o intervalo na sua política e acompanhe a conclusão.
training-content:
  questions:
    - O que o treinamento de conscientização da ISO 27001 deve abordar?
    - temas de conscientização em segurança
    - Estou montando uma palestra de segurança para todos os funcionários. O que deve entrar?
  answer: A conscientização da ISO 27001 deve abordar sua política de segurança, o papel de cada pessoa no SGSI e as consequências da não conformidade. Os temas usuais são phishing, senhas, manuseio de dados, trabalho remoto e relato de incidentes.
  steps:
    - Acrescente suas próprias regras a qualquer curso pronto.
training-evidence:
  questions:
    - Que evidências de treinamento os auditores da ISO 27001 querem?
    - registros de treinamento auditoria quiz
    - Falamos de segurança em uma reunião de equipe. Como provamos que aconteceu e que foi assimilado?
  answer: Os auditores da ISO 27001 costumam querer o conteúdo do treinamento, registros datados de conclusão e prova de que os ausentes foram cobrados. As orientações também esperam que a compreensão seja avaliada, por exemplo com um teste curto.
  steps:
    - Guarde a lista de presença e os resultados.
phishing-tests:
  questions:
    - A ISO 27001 exige simulações de phishing?
    - teste de phishing é obrigatório?
    - Temos que mandar e-mails falsos de golpe para nossos próprios funcionários?
  answer: A ISO 27001 não prescreve simulações de phishing. Elas são uma forma opcional de criar e medir a conscientização.
  steps:
    - Se as fizer, acompanhe quantas pessoas relatam, além de quantas clicam.
onboarding:
  questions:
    - O que um checklist de admissão da ISO 27001 deve incluir?
    - checklist de segurança onboarding novo funcionário
    - Uma pessoa começa na semana que vem. Quais etapas de segurança devem ser cumpridas?
  answer: Um checklist de admissão da ISO 27001 costuma abranger verificação de antecedentes, contrato assinado com cláusulas de confidencialidade, ciência das políticas, treinamento de segurança, acessos aprovados e um dispositivo registrado e protegido. Os auditores muitas vezes comparam as datas com a data de início.
  steps:
    - Use um chamado datado para cada admitido.
offboarding:
  questions:
    - O que um checklist de desligamento da ISO 27001 deve incluir?
    - checklist de segurança offboarding
    - Um funcionário pediu demissão. Por quais etapas de segurança precisamos passar?
  answer: O desligamento, na ISO 27001, deve remover acessos, recolher equipamentos e crachás, transferir eventuais papéis de segurança e lembrar a quem sai os deveres que continuam. Os segredos compartilhados que a pessoa conhecia também costumam ser trocados.
  steps:
    - Guarde o checklist preenchido, com datas.
remote-working:
  questions:
    - O que a ISO 27001 exige para o trabalho remoto?
    - política de home office A.6.7
    - Metade da equipe trabalha de casa. O que precisamos ter?
  answer: A ISO 27001 espera que as informações sejam protegidas quando as pessoas trabalham fora das suas instalações, abrangendo o local de trabalho, a conexão e o dispositivo. As medidas usuais são dispositivos criptografados, autenticação forte e regras sobre privacidade e papel.
  steps:
    - Escreva uma regra de trabalho remoto de uma página.
vpn:
  questions:
    - A ISO 27001 exige VPN?
    - VPN é obrigatória para funcionários remotos?
    - Quem está em casa tem que se conectar por um túnel da empresa para usar nossas ferramentas online?
  answer: A ISO 27001 não cita a VPN como requisito. Serve qualquer método de acesso seguro adequado ao risco, como conexões criptografadas com autenticação forte.
  steps:
    - Descreva o método escolhido na política de trabalho remoto.
no-office:
  questions:
    - Uma empresa totalmente remota pode obter a ISO 27001?
    - "27001 sem escritório é possível?"
    - Não temos nenhuma instalação física. Ainda podemos ser certificados?
  answer: Uma empresa sem instalações pode ser certificada na ISO 27001 e pode justificar a exclusão de alguns controles físicos. Ela ainda deve tratar dos equipamentos fora das instalações e considerar os locais dos seus provedores de hospedagem como assunto de fornecedores.
  steps:
    - Percorra os 14 controles físicos um a um.
coworking:
  questions:
    - Como funciona a ISO 27001 em um coworking ou escritório mobiliado com serviços?
    - WeWork escritório compartilhado segurança física
    - Alugamos mesas em um prédio compartilhado e não controlamos as portas. Como lidamos com isso?
  answer: Em um escritório compartilhado, defina seu próprio perímetro para a ISO 27001 e trate a administradora como fornecedora de segurança predial. Com mesas em área aberta, a maioria das organizações trata o espaço como público e aplica as regras de trabalho remoto.
  steps:
    - Obtenha por escrito as medidas de segurança da administradora.
physical-overview:
  questions:
    - Que segurança física a ISO 27001 exige em um escritório?
    - requisitos de segurança física do escritório
    - O que o auditor vai procurar ao circular pelo nosso prédio?
  answer: A ISO 27001 espera um perímetro definido, entrada controlada e monitoramento contra intrusos, na proporção do que o escritório abriga. Na visita, os auditores costumam verificar o tratamento de visitantes, salas de equipamentos trancadas, mesas, telas e lixo confidencial.
  steps:
    - Percorra você mesmo o escritório antes da auditoria.
cctv:
  questions:
    - A ISO 27001 exige CFTV?
    - câmeras são obrigatórias A.7.4?
    - Temos que instalar câmeras de segurança no escritório?
  answer: A ISO 27001 espera que as instalações sejam monitoradas contra entrada não autorizada, mas o CFTV não é obrigatório. Alarmes de intrusão ou vigilantes podem atender ao controle.
  steps:
    - Registre como as instalações são vigiadas fora do expediente.
visitors:
  questions:
    - O que a ISO 27001 exige em relação a visitantes?
    - requisitos do registro de visitantes
    - Vem gente ao nosso escritório para reuniões. Como devemos proceder?
  answer: A ISO 27001 espera que a entrada em áreas seguras seja controlada, inclusive para visitantes e entregas. Registrar os visitantes e acompanhá-los é a prática usual, e não há prazo de retenção definido para o registro.
  steps:
    - Registre a entrada do auditor como a de qualquer visitante.
clear-desk:
  questions:
    - O que é a regra de mesa limpa e tela limpa da ISO 27001?
    - política de mesa limpa A.7.7
    - Até que ponto nossas mesas precisam estar arrumadas para o auditor?
  answer: A ISO 27001 espera regras para guardar papéis sensíveis e mídias removíveis e para bloquear as telas quando as pessoas se afastam. Elas devem abranger impressoras, quadros brancos e escritórios em casa; as mesas não precisam estar vazias.
  steps:
    - Faça uma inspeção surpresa de vez em quando e anote o resultado.
screen-lock:
  questions:
    - Que tempo de bloqueio de tela a ISO 27001 exige?
    - bloqueio automático minutos
    - Depois de quanto tempo um computador parado deve se bloquear?
  answer: A ISO 27001 não fixa tempo para o bloqueio de tela. Entre 5 e 15 minutos é uma escolha comum.
  steps:
    - Imponha o valor da sua política pelas configurações dos dispositivos.
disposal:
  questions:
    - Como os equipamentos antigos devem ser descartados na ISO 27001?
    - descarte seguro padrão de apagamento
    - Temos uma pilha de notebooks velhos para vender ou sucatear. O que temos que fazer com eles antes?
  answer: A ISO 27001 espera que você verifique que dados sensíveis e software licenciado foram removidos antes de o equipamento ser descartado, vendido ou reutilizado. Usam-se sobrescrita, apagamento criptográfico e destruição; a exclusão comum ou uma formatação rápida não basta.
  steps:
    - Registre o número de série, o método e a data, com eventual certificado de destruição.
pentest:
  questions:
    - A ISO 27001 exige explicitamente um teste de invasão?
    - pentest é obrigatório para a 27001?
    - A norma diz que temos que contratar hackers éticos antes de podermos ser certificados?
  answer: O teste de invasão não é explicitamente obrigatório na ISO 27001, mas é uma forma comum de atender aos controles de vulnerabilidades e de testes de segurança. Auditores e clientes muitas vezes esperam um se você opera software exposto à internet.
  steps:
    - Decida com base nos seus riscos e contratos e registre o motivo.
pentest-frequency:
  questions:
    - Com que frequência devemos fazer testes de invasão para a ISO 27001?
    - frequência de pentest anual
    - Tivemos hackers éticos aqui no ano passado. Quando eles devem voltar?
  answer: A ISO 27001 não fixa frequência para testes de invasão. Uma vez por ano e após grandes mudanças é a escolha comum, e os contratos com clientes muitas vezes exigem isso.
  steps:
    - Declare seu intervalo na política e cumpra-o.
vulnerability-management:
  questions:
    - O que a ISO 27001 exige para a gestão de vulnerabilidades?
    - A.8.8 requisitos evidências
    - Como devemos manter sob controle as brechas de segurança dos nossos sistemas?
  answer: A ISO 27001 espera que você se informe sobre as fraquezas técnicas dos seus sistemas, avalie sua exposição e aja a tempo, com patches ou outra mitigação. Resultados de varreduras e chamados que mostram as correções são a evidência usual.
  steps:
    - Verifique se todos os sistemas do inventário estão cobertos.
scan-frequency:
  questions:
    - Com que frequência a ISO 27001 exige varreduras de vulnerabilidades?
    - frequência de scan de vulnerabilidades
    - De quanto em quanto tempo devemos rodar a ferramenta que procura brechas de segurança?
  answer: A ISO 27001 não fixa frequência de varredura. É comum a varredura mensal ou contínua em sistemas expostos à internet, e pelo menos trimestral nos demais.
  steps:
    - Escolha uma frequência em que você consiga agir sobre os resultados.
patch-deadline:
  questions:
    - Em quanto tempo devemos aplicar patches na ISO 27001?
    - SLA de patches vulnerabilidades críticas
    - Saiu uma atualização de segurança urgente. Quantos dias temos para instalar?
  answer: A ISO 27001 não fixa prazo para patches; você define prazos por gravidade e é auditado por eles. Escolhas comuns são de 7 a 14 dias para falhas críticas e 30 para altas, com ação mais rápida nas que estão sendo exploradas.
  steps:
    - Defina prazos que consiga cumprir e registre as exceções.
endpoints:
  questions:
    - O que a ISO 27001 exige para notebooks e celulares?
    - segurança de endpoints A.8.1
    - Como precisamos configurar os computadores que entregamos aos funcionários?
  answer: A ISO 27001 espera que as informações guardadas em dispositivos de usuários, ou acessíveis por eles, sejam protegidas. As medidas usuais são cadastro, criptografia de disco, atualizações, bloqueio de tela e apagamento remoto.
  steps:
    - Mantenha um relatório com a situação de cada dispositivo.
byod:
  questions:
    - A ISO 27001 permite BYOD?
    - pode usar dispositivo pessoal no trabalho?
    - A norma deixa os funcionários usarem o próprio celular e notebook para trabalhar?
  answer: A ISO 27001 permite dispositivos pessoais se você definir regras para eles, como separar os dados de trabalho e poder apagá-los.
  steps:
    - Peça que os usuários aceitem configurações mínimas antes de se conectarem.
mdm:
  questions:
    - A ISO 27001 exige MDM?
    - Intune ou Jamf é obrigatório?
    - Temos que instalar software de gerenciamento remoto nos dispositivos de todo mundo?
  answer: O software de gerenciamento de dispositivos não é obrigatório na ISO 27001. Sem ele, você precisa de outra forma de mostrar que os dispositivos estão seguros, como verificações periódicas registradas.
  steps:
    - Considere-o quando as verificações manuais deixarem de ser confiáveis.
disk-encryption:
  questions:
    - A ISO 27001 exige que os notebooks sejam criptografados?
    - BitLocker FileVault criptografia de disco inteiro
    - Alguns dos nossos notebooks não têm o disco cifrado. Como o auditor vai ver isso?
  answer: A ISO 27001 não cita a criptografia de disco como obrigatória, mas ela é uma medida usual de proteção de dispositivos. Os auditores a esperam em dispositivos portáteis com dados sensíveis, e sua ausência é difícil de justificar.
  steps:
    - Ative a criptografia nativa e guarde as chaves de recuperação de forma centralizada.
antivirus:
  questions:
    - Que antivírus a ISO 27001 exige?
    - exigência de antivírus ou EDR
    - De que tipo de proteção contra vírus precisamos para passar, e a que já vem no sistema serve?
  answer: A ISO 27001 exige proteção contra malware, apoiada pela conscientização dos usuários, mas não prescreve produto nem EDR. A proteção nativa pode bastar se for adequada aos seus riscos e você conseguir mostrar que está ativa e atualizada.
  steps:
    - Guarde evidências da cobertura em todos os dispositivos.
mac-linux:
  questions:
    - Macs e Linux são isentos da proteção contra malware da ISO 27001?
    - mac linux isentos do A.8.7?
    - Só usamos computadores Apple. Podemos ignorar a parte sobre vírus?
  answer: A ISO 27001 não isenta nenhum sistema operacional da proteção contra malware. Onde não for possível instalar antimalware, justifique isso e use outros controles, como limites ao que pode ser executado.
  steps:
    - Anote as proteções usadas em cada plataforma.
backup-frequency:
  questions:
    - Com que frequência a ISO 27001 exige backups?
    - frequência e retenção de backup
    - De quanto em quanto tempo precisamos copiar nossos dados, e por quanto tempo guardamos as cópias?
  answer: A ISO 27001 não fixa frequência nem prazo de retenção de backups; quem os define é sua política de backup. Baseie a frequência em quantos dados você pode se permitir perder, o que, para a maioria dos dados de negócio, significa pelo menos diariamente.
  steps:
    - Verifique se as configurações reais de backup correspondem à política.
restore-test:
  questions:
    - Com que frequência os backups devem ser testados para a ISO 27001?
    - teste de restauração frequência evidência
    - Nossos backups indicam sucesso toda noite. De quanto em quanto tempo devemos tentar recuperar os dados de verdade?
  answer: A ISO 27001 espera testes regulares de que os backups podem ser restaurados, mas não fixa intervalo. É comum testar trimestralmente os sistemas críticos e pelo menos anualmente os demais; uma rotina de backup bem-sucedida não é um teste de restauração.
  steps:
    - Registre o que foi restaurado, quanto tempo levou e o resultado.
saas-backup:
  questions:
    - Os dados do Microsoft 365 ou do Google Workspace precisam de backup para a ISO 27001?
    - exigência de backup de SaaS
    - Nossos e-mails e arquivos ficam online. O que precisamos fazer quanto ao backup deles?
  answer: Os dados em serviços SaaS entram no controle de backup da ISO 27001. Compare os recursos de recuperação e os prazos do provedor com suas necessidades e depois acrescente um backup separado ou peça ao proprietário do risco que aceite a lacuna.
  steps:
    - Tente recuperar uma caixa de e-mail ou pasta excluída.
log-retention:
  questions:
    - Por quanto tempo os logs devem ser guardados para a ISO 27001?
    - prazo de retenção de logs
    - Quantos meses de histórico de atividade dos sistemas precisamos armazenar?
  answer: A ISO 27001 não fixa prazo de retenção de logs. Doze meses é uma escolha comum, e leis ou contratos podem fixar um prazo.
  steps:
    - Verifique se a retenção padrão de cada serviço corresponde à sua política.
what-to-log:
  questions:
    - O que deve ser registrado em log para a ISO 27001?
    - requisitos de logs A.8.15
    - De quais tipos de atividade nossos sistemas devem guardar rastro?
  answer: A ISO 27001 espera que logs de atividades, exceções, falhas e outros eventos relevantes sejam gerados, protegidos e analisados. Os itens usuais são logins e falhas de login, ações de administradores, mudanças de permissão e de configuração e acessos a dados sensíveis.
  steps:
    - Comece pelo provedor de identidade e pelos sistemas de produção.
siem:
  questions:
    - A ISO 27001 exige um SIEM?
    - SIEM é obrigatório?
    - Temos que comprar uma ferramenta central que colete e analise todos os nossos alertas de segurança?
  answer: A ISO 27001 não exige SIEM. Você precisa observar os sistemas em busca de comportamento anormal e investigá-lo, o que os alertas nativos da nuvem e dos endpoints podem conseguir se forem compatíveis com seu risco.
  steps:
    - Guarde exemplos de alertas que você investigou.
encrypt-everything:
  questions:
    - A ISO 27001 exige que todos os dados sejam criptografados?
    - criptografar tudo é obrigatório?
    - A norma diz que todo arquivo e banco de dados tem que ser cifrado?
  answer: A ISO 27001 espera regras sobre quando e como a criptografia é usada, mas não exige que tudo seja criptografado. Os auditores costumam esperar que os dados sensíveis sejam criptografados em trânsito e em repouso.
  steps:
    - Vincule suas regras de criptografia aos níveis de classificação.
algorithms:
  questions:
    - Quais algoritmos de criptografia a ISO 27001 exige?
    - AES-256 versão do TLS exigência FIPS
    - Quão forte nossa criptografia tem que ser para passarmos?
  answer: A ISO 27001 não cita algoritmo nem tamanho de chave e não exige validação FIPS. AES-256 e TLS 1.2 ou posterior são escolhas comuns.
  steps:
    - Liste os algoritmos aprovados e desative os protocolos obsoletos.
key-management:
  questions:
    - O que a ISO 27001 exige para a gestão de chaves?
    - período de rotação de chaves criptográficas
    - Como devemos cuidar das nossas chaves de criptografia, e com que frequência elas têm que mudar?
  answer: A ISO 27001 espera regras para gerenciar as chaves da criação à destruição, mas não fixa período de rotação. Elas costumam abranger armazenamento, acesso, rotação, backup e o que fazer após um comprometimento.
  steps:
    - Liste suas chaves e certificados com responsáveis e datas de validade.
dlp:
  questions:
    - A ISO 27001 exige uma ferramenta de DLP?
    - software de prevenção de vazamento de dados é obrigatório?
    - Temos que comprar um produto que impeça os arquivos de sair da empresa?
  answer: A ISO 27001 não exige um produto dedicado de DLP. Limites de compartilhamento, portas bloqueadas e alertas de exportação podem atender ao controle de prevenção de vazamento de dados se forem compatíveis com o risco.
  steps:
    - Identifique seus dados sensíveis e por onde eles poderiam sair.
deletion:
  questions:
    - O que exige o controle de exclusão de informações da ISO 27001?
    - A.8.10 evidência de exclusão
    - Nunca apagamos nada, nem de ex-clientes. O que precisa mudar?
  answer: A ISO 27001 espera que as informações sejam excluídas quando não forem mais necessárias, por um método adequado à sua sensibilidade. Suas regras de retenção definem o momento e devem alcançar backups, cópias e provedores de nuvem.
  steps:
    - Automatize a exclusão onde puder e mantenha registro dela.
web-filtering:
  questions:
    - Como atendemos ao controle de filtragem da web da ISO 27001?
    - A.8.23 filtragem web funcionários remotos
    - Quais sites temos que bloquear, e como, quando as pessoas trabalham de casa?
  answer: A ISO 27001 espera que você reduza a exposição a sites maliciosos, como os de phishing e malware. A filtragem por DNS, navegador ou endpoint pode atender ao controle e cobre os funcionários remotos; não é preciso bloquear redes sociais.
  steps:
    - Imponha o bloqueio de sites maliciosos em todos os dispositivos de trabalho.
sdlc:
  questions:
    - O que a ISO 27001 exige para o desenvolvimento seguro de software?
    - SDLC seguro A.8.25
    - Desenvolvemos nosso próprio app. O que o auditor vai esperar dos nossos engenheiros?
  answer: A ISO 27001 espera regras que incorporem a segurança a todas as etapas do desenvolvimento, dos requisitos e do projeto, passando pela codificação e pelos testes, até a liberação. Os auditores costumam rastrear algumas mudanças recentes por essas etapas.
  steps:
    - Documente seu fluxo de trabalho atual e as verificações de segurança dele.
agile:
  questions:
    - A ISO 27001 é compatível com métodos ágeis e implantação contínua?
    - pode ter CI/CD devops na 27001?
    - Fazemos dez deploys por dia. Podemos continuar assim depois de certificados?
  answer: A ISO 27001 não prescreve método de desenvolvimento; por isso, métodos ágeis e DevOps são conformes. As mudanças ainda precisam ser autorizadas, testadas e registradas, o que um pipeline pode fazer.
  steps:
    - Torne revisões e testes etapas obrigatórias do pipeline.
secure-coding:
  questions:
    - O que exige o controle de codificação segura da ISO 27001?
    - A.8.28 evidências
    - Como mostramos que nossos programadores escrevem código seguro?
  answer: A ISO 27001 espera que princípios de codificação segura sejam aplicados, inclusive à revisão de código e a componentes de terceiros. Diretrizes curtas de codificação, pull requests revisados, resultados de varreduras e treinamento de desenvolvedores são a evidência usual.
  steps:
    - Coloque as diretrizes onde os desenvolvedores já trabalham.
code-review:
  questions:
    - A ISO 27001 exige revisão por pares de toda mudança de código?
    - quatro olhos aprovação de pull request
    - Quanto do nosso código precisa ser visto por uma segunda pessoa antes de ir ao ar?
  answer: A ISO 27001 não diz que toda mudança precisa de um segundo revisor, mas espera que as mudanças sejam autorizadas e as funções conflitantes, separadas. A revisão por pares antes do merge é a forma usual, com eventuais dispensas de baixo risco definidas de antemão.
  steps:
    - Imponha a regra com proteção de branches.
open-source:
  questions:
    - Podemos usar software de código aberto na ISO 27001?
    - pode usar bibliotecas open source?
    - Nosso produto é feito sobre código gratuito da comunidade. A norma permite isso?
  answer: A ISO 27001 permite componentes de código aberto. Você deve saber quais usa, acompanhar suas vulnerabilidades e cumprir suas licenças.
  steps:
    - Ative a varredura de dependências.
source-access:
  questions:
    - O que a ISO 27001 exige para o acesso ao código-fonte?
    - A.8.4 permissões de repositório
    - Todos os nossos engenheiros veem todos os projetos de código. Quanto isso precisa ser restrito?
  answer: A ISO 27001 espera que você gerencie quem pode ler e alterar o código-fonte, as ferramentas de desenvolvimento e as bibliotecas. Um acesso amplo de leitura, ou até o código aberto, pode ser conforme desde que o acesso de escrita seja controlado.
  steps:
    - Proteja os branches principais e revise os membros dos repositórios.
dev-prod-access:
  questions:
    - A ISO 27001 proíbe desenvolvedores de acessar a produção?
    - acesso de desenvolvedor à produção é proibido?
    - A norma nos obriga a barrar totalmente os programadores do sistema que está no ar?
  answer: A ISO 27001 não proíbe totalmente o acesso de desenvolvedores à produção. Ele deve ser limitado, aprovado e registrado em log.
  steps:
    - Conceda-o por tempo limitado quando puder.
prod-data-test:
  questions:
    - Dados de produção podem ser usados em testes na ISO 27001?
    - dados reais em ambiente de teste
    - Copiamos a base real de clientes para experimentar novas funcionalidades. Quais são as regras?
  answer: A ISO 27001 não proíbe dados de produção em testes, mas dados sintéticos ou mascarados são preferíveis. As orientações esperam que cada cópia de dados reais seja autorizada, registrada, protegida como o original e excluída depois.
  steps:
    - Verifique se a lei de privacidade e os contratos com clientes permitem o uso.
change-management:
  questions:
    - O que a ISO 27001 exige para a gestão de mudanças?
    - A.8.32 controle de mudanças GMUD
    - De que processo precisamos antes de alterar nossos sistemas em produção?
  answer: "A ISO 27001 espera que as mudanças em sistemas sigam um procedimento: avaliar o impacto, autorizar, testar, planejar a reversão e manter um registro. Isso abrange infraestrutura e configuração, além do código."
  steps:
    - Defina mudanças de rotina, normais e emergenciais.
outsourced-dev:
  questions:
    - O que a ISO 27001 exige para o desenvolvimento terceirizado?
    - A.8.30 agência offshore freelancers
    - Uma agência de fora escreve nosso software. O que temos que fazer a respeito?
  answer: A ISO 27001 espera que você dirija, monitore e revise o desenvolvimento feito para você, inclusive por agências e freelancers. Combine no contrato os requisitos de desenvolvimento seguro, a propriedade do código e os testes de aceitação.
  steps:
    - Mantenha o código no seu próprio repositório e registre suas revisões.
network-security:
  questions:
    - O que a ISO 27001 exige para a segurança de redes?
    - A.8.20 requisitos de firewall
    - De que proteção nossa rede precisa para a auditoria?
  answer: A ISO 27001 espera que as redes e seus dispositivos sejam protegidos e gerenciados, inclusive as redes virtuais na nuvem. Medidas típicas são firewalls, dispositivos com hardening, conexões autenticadas e diagramas atualizados.
  steps:
    - Atualize o diagrama de rede e feche as portas desnecessárias.
aws-evidence:
  questions:
    - O que os auditores da ISO 27001 verificam na AWS, no Azure ou no Google Cloud?
    - evidências de auditoria no console da nuvem
    - O auditor quer olhar nossa conta de hospedagem. O que ele vai querer ver?
  answer: Em uma conta de nuvem, os auditores da ISO 27001 costumam olhar listas de administradores, autenticação multifator, logs de auditoria, regras de rede, armazenamento público, criptografia, backups e separação de ambientes. Eles comparam as configurações com suas próprias políticas.
  steps:
    - Resolva ou explique antes os alertas de segurança de alta gravidade do provedor.
backup-same-place:
  questions:
    - Backups na mesma sala ou conta de nuvem são aceitáveis segundo a ISO 27001?
  answer: A ISO 27001 não prescreve local para os backups, mas suas orientações esperam que as cópias sobrevivam a um desastre no local principal. Backups mantidos apenas na mesma sala ou conta de nuvem podem ser perdidos no mesmo incêndio ou ataque; por isso, os auditores costumam registrar uma constatação.
  steps:
    - Acrescente uma cópia em outro local ou em uma conta separada e de acesso bem restrito.
committee:
  questions:
    - A ISO 27001 exige um comitê diretivo de segurança?
  answer: A ISO 27001 exige responsabilidades atribuídas e análise crítica pela alta direção, mas nenhum comitê. Uma reunião de liderança já existente pode cumprir esse papel.
  steps:
    - Inclua a segurança como item fixo da pauta.
configuration:
  questions:
    - O que a ISO 27001 exige para a gestão de configuração?
  answer: A ISO 27001 espera que as configurações seguras de hardware, software, serviços e redes sejam documentadas, aplicadas, monitoradas e analisadas criticamente, para que os desvios sejam detectados. Perfis de dispositivos e código de infraestrutura são evidências comuns.
  steps:
    - Redija uma linha de base para cada tipo principal de sistema.
consultant-certifies:
  questions:
    - O consultor que implantou nosso SGSI também pode nos conceder a certificação ISO 27001 acreditada?
  answer: As regras de acreditação impedem um organismo de certificação de certificar um sistema de gestão ISO 27001 para o qual prestou consultoria. O apoio à implementação e a auditoria de certificação devem vir de partes independentes.
  steps:
    - Contrate o organismo de certificação diretamente.
cto-as-isms-lead:
  questions:
    - O CTO ou o gerente de TI também pode ser o responsável pela segurança na ISO 27001?
  answer: A ISO 27001 permite que o CTO ou o gerente de TI lidere o SGSI. Funções conflitantes precisam de segregação ou de uma verificação compensatória, e outra pessoa deve auditar o trabalho desse responsável.
  steps:
    - Faça outro diretor aprovar os acessos e as exceções dessa pessoa.
extend-scope:
  questions:
    - Como ampliamos o escopo do nosso certificado ISO 27001?
  answer: Para ampliar um certificado ISO 27001, atualize o escopo, a avaliação de riscos e a Declaração de Aplicabilidade, opere os controles na nova área e faça a solicitação ao organismo de certificação. Ele audita a ampliação, muitas vezes junto com uma auditoria de manutenção.
  steps:
    - Inclua antes a nova área em uma auditoria interna.
national-schemes:
  questions:
    - Um esquema nacional de segurança como o ENS, o MLPS ou o ECC saudita vale como ISO 27001?
  answer: O ENS da Espanha, o MLPS da China e os Controles Essenciais de Cibersegurança da Arábia Saudita são regras nacionais que prescrevem medidas para quem está no seu escopo. A ISO 27001 é uma norma de gestão voluntária, internacional e baseada em riscos, com auditoria de certificação própria; nenhum dos dois confere automaticamente o outro, embora muitas evidências possam ser reaproveitadas.
  steps:
    - Mapeie seus controles atuais e verifique qual deles cada cliente ou lei exige.
no-development:
  questions:
    - Podemos excluir os controles de desenvolvimento seguro da ISO 27001 se não desenvolvemos nada?
  answer: Uma organização que não desenvolve nem encomenda software pode justificar a exclusão dos controles de desenvolvimento da ISO 27001. Os requisitos de segurança para as aplicações que você compra continuam valendo.
  steps:
    - Verifique antes se há scripts, aplicativos low-code e trabalhos no site.
no-provisional-certificate:
  questions:
    - Que comprovação podemos apresentar antes de concluir a certificação ISO 27001?
  answer: Não existe certificado ISO 27001 provisório. Até a decisão de certificação, você pode apresentar a carta do organismo de certificação confirmando as auditorias agendadas, o resultado da fase 1 e seu plano com datas; o comprador decide se isso basta.
  steps:
    - Pergunte por escrito ao comprador o que ele aceitará.
policy-approver:
  questions:
    - Quem deve aprovar as políticas segundo a ISO 27001?
  answer: Pela ISO 27001, a alta direção emite a política geral de segurança da informação. As políticas específicas por tema precisam de aprovação da direção, que pode ser do gestor responsável pelo assunto.
  steps:
    - Registre o aprovador e a data em cada política.
segregation-small:
  questions:
    - Como uma equipe pequena pode atender à segregação de funções da ISO 27001?
  answer: A ISO 27001 espera que funções conflitantes sejam segregadas. Quando a equipe é pequena demais para isso, os auditores costumam aceitar medidas compensatórias, como logs de atividade e revisão independente.
  steps:
    - Registre o conflito como risco e faça uma segunda pessoa revisar os logs.
share-soa:
  questions:
    - Devemos compartilhar nossa Declaração de Aplicabilidade da ISO 27001 com clientes?
  answer: A ISO 27001 não exige que você publique a Declaração de Aplicabilidade, mas é razoável que os clientes a peçam, porque o certificado faz referência a ela. A maioria das organizações a compartilha, ou uma versão sem detalhes sensíveis, sob acordo de confidencialidade.
  steps:
    - Prepare uma cópia para clientes com o mesmo número de versão.
shared-secrets-leavers:
  questions:
    - Senhas compartilhadas e códigos de porta devem ser trocados quando alguém sai, segundo a ISO 27001?
  answer: "A ISO 27001 espera que o acesso de quem sai seja removido, o que implica trocar as senhas compartilhadas e os códigos de porta que a pessoa conhecia; os auditores costumam apontar os que não foram trocados. Comece pelo que é acessível pela internet ou altamente privilegiado: contas de identidade, e-mail, nuvem, acesso remoto, domínio e backup."
  steps:
    - Troque-os agora, revise os logs e inclua isso no seu checklist de desligamento.
soa-vs-rtp:
  questions:
    - Qual é a diferença entre a Declaração de Aplicabilidade e o plano de tratamento de riscos na ISO 27001?
  answer: Na ISO 27001, a Declaração de Aplicabilidade diz de quais controles você precisa, por quê e se estão implementados. O plano de tratamento de riscos diz como os tratamentos escolhidos serão executados. Ambos são obrigatórios.
  steps:
    - Verifique se cada controle não implementado consta do plano.
tell-cb-changes:
  questions:
    - Que mudanças devemos comunicar ao nosso organismo de certificação ISO 27001?
  answer: Comunique prontamente ao seu organismo de certificação ISO 27001 mudanças de situação jurídica, propriedade, principais gestores, endereços e locais, escopo ou processos importantes, incluindo grandes variações no número de funcionários. Ele decide se é necessária uma auditoria extra ou a reemissão do certificado.
  steps:
    - Escreva ao organismo antes que a mudança entre em vigor.
vs-grundschutz:
  questions:
    - Qual é a diferença entre a ISO 27001 e o IT-Grundschutz do BSI?
  answer: O IT-Grundschutz é o método, mais prescritivo, do órgão federal alemão de cibersegurança para construir um SGSI. Ele tem certificado próprio, ISO 27001 com base no IT-Grundschutz, que a certificação ISO 27001 comum não confere.
  steps:
    - Pergunte a qual dos dois certificados o comprador se refere.
auditor-advice:
  questions:
    - O auditor de certificação ISO 27001 pode elaborar as correções para nós?
  answer: O auditor de certificação ISO 27001 pode explicar uma constatação e apontar oportunidades de melhoria, mas não pode fornecer soluções específicas. Isso seria consultoria e comprometeria a imparcialidade.
  steps:
    - Peça ao auditor que esclareça o requisito e depois escolha sua própria correção.
crypto-policy:
  questions:
    - O que uma política de criptografia da ISO 27001 deve conter?
  answer: Quando seu controle de criptografia se aplica, a ISO 27001 exige regras definidas e implementadas, incluindo a gestão de chaves. A política costuma indicar o que deve ser criptografado, os algoritmos e protocolos aprovados, quem é responsável e como chaves e certificados são criados, armazenados, rotacionados, recuperados e destruídos.
  steps:
    - Liste onde você usa criptografia e quem detém as chaves.
event-vs-asset-approach:
  questions:
    - Qual é a diferença entre a identificação de riscos baseada em eventos e a baseada em ativos na ISO 27001?
  answer: A identificação baseada em eventos parte de fontes de risco, cenários e suas consequências para o negócio. A baseada em ativos examina ameaças e vulnerabilidades dos ativos primários, isto é, informações e processos, e dos ativos de suporte de que dependem, como sistemas, pessoas e locais; a ISO 27005 descreve as duas, e a ISO 27001 aceita qualquer uma.
  steps:
    - Comece pelos cenários e acrescente o detalhe dos ativos nos sistemas críticos.
headcount-contractors:
  questions:
    - Os terceirizados contam no número de pessoas para uma auditoria ISO 27001?
  answer: O tempo de auditoria da ISO 27001 se baseia em todos os que trabalham sob seu controle dentro do escopo, incluindo terceirizados. Os organismos de certificação podem ajustar o número em razão de trabalho em tempo parcial e de muitas pessoas na mesma tarefa simples.
  steps:
    - Informe ao organismo de certificação os números por função e carga horária.
label-everything:
  questions:
    - A ISO 27001 exige que todo documento seja rotulado?
  answer: A ISO 27001 espera um procedimento de rotulagem, mas não um rótulo em cada item. Seu procedimento pode dispensar as informações públicas ou atribuir uma classe padrão a tudo o que não estiver marcado.
  steps:
    - Defina um padrão e rotule só o que for mais sensível.
language:
  questions:
    - Os documentos da ISO 27001 devem estar em inglês?
  answer: A ISO 27001 não prescreve idioma, apenas um formato adequado. Use um que seus funcionários entendam e combine o idioma da auditoria com o organismo de certificação.
  steps:
    - Indique a versão que prevalece se mantiver traduções.
licences:
  questions:
    - O que a ISO 27001 exige quanto a licenças de software e propriedade intelectual?
  answer: A ISO 27001 espera procedimentos que protejam a propriedade intelectual e mantenham você dentro das licenças do software e do conteúdo que usa. Os termos de licenças de código aberto contam tanto quanto os comerciais.
  steps:
    - Compare as instalações com as licenças e verifique os termos das suas dependências.
multi-site-sampling:
  questions:
    - O auditor da ISO 27001 visitará todos os locais?
  answer: Os organismos de certificação ISO 27001 podem auditar por amostragem locais semelhantes que operam sob um único SGSI gerido centralmente, auditando regularmente a função central. Locais com atividades distintas ou riscos altos provavelmente serão auditados individualmente.
  steps:
    - Liste para o organismo de certificação as atividades e o número de pessoas de cada local.
pentest-in-house:
  questions:
    - Um teste de intrusão para a ISO 27001 pode ser feito internamente?
  answer: A ISO 27001 não exige teste de intrusão nem testador externo. Um teste interno pode servir de evidência se o testador for competente, autorizado e, de preferência, independente de quem construiu o sistema; os contratos de clientes muitas vezes exigem um terceiro.
  steps:
    - Registre o escopo, o método, a competência do testador e as correções.
product-certified:
  questions:
    - Um produto de software pode, ele próprio, ser certificado na ISO 27001?
  answer: A ISO 27001 certifica o sistema de gestão de uma organização, nunca um produto. Você pode dizer que o produto é desenvolvido e operado sob um SGSI certificado se o escopo do certificado abranger esse trabalho.
  steps:
    - Confronte os textos de marketing com as regras do seu organismo de certificação.
security-vs-privacy:
  questions:
    - Qual é a diferença entre proteção de dados e segurança da informação?
  answer: A segurança da informação protege a confidencialidade, a integridade e a disponibilidade de todas as informações, pessoais ou não. A proteção de dados protege pessoas, regulando se e como seus dados pessoais podem ser usados; a segurança é um dos seus requisitos, ao lado da licitude, da transparência e dos direitos individuais.
  steps:
    - Designe um responsável para cada uma e use um só inventário para ambas.
several-roles:
  questions:
    - Uma pessoa pode acumular vários papéis da ISO 27001?
  answer: A ISO 27001 permite que uma pessoa acumule vários papéis, como alta direção, gestor do SGSI e proprietário de risco, se tiver autoridade para isso. Funções conflitantes devem ser segregadas ou, se isso for impraticável, verificadas de forma independente, e a auditoria interna precisa continuar imparcial.
  steps:
    - Registre os papéis acumulados e quem verifica o trabalho dessa pessoa.
vs-tisax:
  questions:
    - Qual é a diferença entre a ISO 27001 e o TISAX?
  answer: O TISAX é o esquema de avaliação da indústria automotiva, que se apoia na ISO 27001, mas pontua a maturidade e pode acrescentar requisitos de proteção de protótipos e de dados. Ele gera selos compartilhados pelo portal ENX, e um certificado ISO 27001 não o substitui.
  steps:
    - Pergunte ao cliente quais selos TISAX ele exige.
badges:
  questions:
    - A ISO 27001 exige cartões de acesso, biometria ou vigilantes?
  answer: A ISO 27001 espera que só pessoas autorizadas entrem, mas não prescreve tecnologia, biometria nem vigilantes. Chaves podem bastar em um escritório de baixo risco, se você controlar quem as tem.
  steps:
    - Mantenha uma lista de quem tem chaves.
group-certificate:
  questions:
    - Várias pessoas jurídicas podem compartilhar um certificado ISO 27001?
  answer: Pessoas jurídicas relacionadas podem compartilhar um certificado ISO 27001 se operarem um único SGSI sob controle central. Os documentos de certificação identificam o que está abrangido, e uma falha maior em um local pode afetar todas.
  steps:
    - Envie ao organismo de certificação a estrutura do seu grupo.
inherent:
  questions:
    - A ISO 27001 exige pontuações de risco inerente?
  answer: A ISO 27001 não pede o risco inerente, isto é, o nível sem controles. Você pode pontuar os riscos como estão hoje, desde que o método seja consistente e o risco residual seja aceito.
  steps:
    - Indique no seu método qual base utiliza.
inventory-detail:
  questions:
    - Qual deve ser o nível de detalhe do inventário de ativos da ISO 27001?
  answer: A ISO 27001 não fixa nível de detalhe para o inventário de ativos. As organizações costumam listar individualmente os dispositivos que contêm dados, agrupar por serviço os recursos de nuvem efêmeros e omitir os acessórios que não trazem risco à informação.
  steps:
    - Documente sua regra sobre o que é listado.
inventory-still-needed:
  questions:
    - Precisamos de inventário de ativos para a ISO 27001 se nossa avaliação de riscos não é baseada em ativos?
  answer: O inventário do controle A.5.9 da ISO 27001 é independente do seu método de riscos. Avaliar riscos por processo ou cenário não o dispensa, e é muito difícil justificar sua exclusão, porque acesso, correções e classificação dependem de conhecer seus ativos.
  steps:
    - Mantenha um inventário agrupado, com proprietários.
justify-inclusion:
  questions:
    - Como justificamos a inclusão de um controle na Declaração de Aplicabilidade da ISO 27001?
  answer: A ISO 27001 exige um motivo para incluir cada controle necessário. Os motivos usuais são um risco identificado que ele trata, uma lei, uma cláusula contratual ou um requisito de negócio.
  steps:
    - Cite os números dos riscos ou os itens do registro de requisitos legais.
local-admin:
  questions:
    - Os funcionários podem ter direitos de administrador local segundo a ISO 27001?
  answer: A ISO 27001 não proíbe expressamente os direitos de administrador local, mas você deve demonstrar como a instalação de software é mantida sob controle. O usual é limitá-los a funções aprovadas e monitorar o que é instalado.
  steps:
    - Registre quem os tem e por quê.
messaging-apps:
  questions:
    - A ISO 27001 proíbe o WhatsApp ou o Slack no trabalho?
  answer: A ISO 27001 não proíbe nenhum aplicativo de mensagens. Suas regras de uso aceitável e de transferência devem dizer quais são aprovados e que informações podem ser enviadas por eles.
  steps:
    - Considere como você recuperaria ou removeria as mensagens quando alguém sair.
named-method:
  questions:
    - A ISO 27001 exige um método de riscos específico, como EBIOS ou MAGERIT?
  answer: A ISO 27001 não prescreve método de riscos. Qualquer processo documentado serve, se definir critérios, identificar os riscos e seus proprietários, analisá-los e avaliá-los e produzir resultados consistentes, válidos e comparáveis.
  steps:
    - Verifique se algum cliente ou regulador exige um método específico.
personal-use:
  questions:
    - A ISO 27001 proíbe o uso pessoal dos notebooks de trabalho?
  answer: A ISO 27001 não proíbe o uso pessoal de equipamentos da empresa. Você define os limites e os divulga nas suas regras de uso aceitável.
  steps:
    - Diga o que é permitido e o que é monitorado.
remote-physical:
  questions:
    - Que controles físicos da ISO 27001 se aplicam se não temos escritório?
  answer: Sem escritório, normalmente ainda se aplicam os controles da ISO 27001 sobre ativos fora das instalações, mesa e tela limpas, mídias de armazenamento, manutenção de equipamentos e descarte seguro. Os controles de perímetro, entrada, utilidades e cabeamento muitas vezes são excluídos ou atribuídos aos provedores de hospedagem.
  steps:
    - Dê um motivo específico para cada exclusão.
server-room:
  questions:
    - O que a ISO 27001 exige para uma sala de servidores?
  answer: A ISO 27001 espera que as salas críticas fiquem fora do acesso do público e que os equipamentos sejam instalados a salvo de danos e interferências. Se você designar a sala como área segura, defina regras para trabalhar nela e tranque-a quando vazia.
  steps:
    - Limite quem tem as chaves e retire tudo o que for inflamável.
share-risk-assessment:
  questions:
    - Devemos entregar aos clientes nossa avaliação de riscos da ISO 27001?
  answer: A ISO 27001 não exige que você entregue aos clientes sua avaliação de riscos; só um contrato ou uma lei poderia exigir. Como ela lista suas fragilidades, o usual é oferecer o certificado, um resumo ou uma consulta supervisionada sob acordo de confidencialidade.
  steps:
    - Verifique a cláusula de auditoria do contrato antes de responder.
support-functions:
  questions:
    - O RH e a TI devem estar no escopo da ISO 27001?
  answer: As funções de apoio podem ficar fora do escopo da ISO 27001, mas sua dependência delas deve ser considerada. Os auditores costumam esperar que sejam incluídas ou geridas como fornecedores, com evidências dos controles que operam.
  steps:
    - Liste os controles que cada equipe de apoio executa.
tell-cb-breach:
  questions:
    - Devemos comunicar uma violação ao nosso organismo de certificação ISO 27001?
  answer: É seu contrato de certificação que define se um incidente deve ser comunicado ao organismo de certificação; a própria ISO 27001 nada diz. Muitos contratos exigem aviso rápido de incidentes graves ou dos notificados a um regulador.
  steps:
    - Verifique o contrato e inclua eventual dever no seu plano de incidentes.
two-weeks:
  questions:
    - É realista obter do zero a certificação ISO 27001 acreditada em duas semanas?
  answer: A certificação ISO 27001 acreditada exige um SGSI realmente em operação, uma auditoria interna, uma análise crítica pela direção, duas fases de auditoria e uma decisão independente. Ofertas de duas semanas costumam significar minutas de documentos ou um certificado não acreditado.
  steps:
    - Pergunte ao vendedor qual organismo acreditado emitiria o certificado.
usb:
  questions:
    - A ISO 27001 proíbe pendrives?
  answer: A ISO 27001 não proíbe pendrives. A orientação é habilitá-los só quando houver motivo de negócio e criptografar o conteúdo sensível.
  steps:
    - Decida quem precisa deles e documente a regra.
vs-22301:
  questions:
    - Qual é a diferença entre a ISO 27001 e a ISO 22301?
  answer: A ISO 27001 trata de manter a segurança durante interrupções e de recuperar a TI, e não exige a certificação ISO 22301. A ISO 22301 é um sistema de gestão completo para manter em funcionamento todas as atividades prioritárias de uma organização.
  steps:
    - Considere a ISO 22301 se os clientes dependem de mais do que a sua TI.
who-classifies:
  questions:
    - Quem classifica as informações segundo a ISO 27001?
  answer: Pela ISO 27001, o proprietário do ativo responde por sua classificação. A decisão se baseia no grau de confidencialidade, integridade e disponibilidade de que a informação precisa e no que as partes interessadas exigem.
  steps:
    - Registre a classe no inventário de ativos.
wiki:
  questions:
    - Os documentos da ISO 27001 podem ser mantidos no Confluence, no Notion ou no SharePoint?
  answer: A ISO 27001 aceita qualquer meio, inclusive uma wiki, se os documentos forem identificados, aprovados, tiverem controle de versão, estiverem disponíveis a quem precisa deles e protegidos contra alterações não autorizadas.
  steps:
    - Restrinja a edição e registre as aprovações em cada página.
accept-high:
  questions:
    - Podemos ser aprovados na ISO 27001 com riscos altos ainda em aberto?
  answer: Riscos altos não violam a ISO 27001 se estiverem avaliados, tiverem proprietário e estiverem em tratamento planejado ou aceitos conforme seus critérios. Os auditores costumam questionar os riscos altos sobre os quais ninguém decidiu.
  steps:
    - Dê a cada um uma ação com data ou uma aceitação da alta gestão.
access-policy-content:
  questions:
    - O que consta de uma política de controle de acesso da ISO 27001?
  answer: A política de controle de acesso costuma abranger privilégio mínimo e necessidade de conhecer, quem aprova os acessos, admissões, movimentações e desligamentos, autenticação, acesso privilegiado e de terceiros, acesso físico e revisões regulares. A ISO 27001 exige regras baseadas nas necessidades de negócio e de segurança, mas não prescreve tópicos.
  steps:
    - Escreva em cada tópico o que você realmente faz.
access-review-scope:
  questions:
    - As revisões de acesso da ISO 27001 devem cobrir igualmente todas as aplicações?
  answer: A ISO 27001 permite definir a profundidade e a frequência das revisões de acesso conforme o risco. Revise com mais frequência sistemas críticos, dados sensíveis e contas privilegiadas, e de forma mais leve as ferramentas de baixo risco.
  steps:
    - Classifique suas aplicações em níveis e registre a regra.
any-industry:
  questions:
    - A ISO 27001 é só para empresas de tecnologia?
  answer: A ISO 27001 foi escrita para organizações de qualquer tipo, porte ou setor, incluindo indústrias, escritórios de advocacia, hospitais e órgãos públicos. Você define o escopo e escolhe os controles adequados às informações que mantém.
  steps:
    - Liste as informações que seus clientes confiam a você para proteger.
audit-report:
  questions:
    - O que um relatório de auditoria interna da ISO 27001 deve conter?
  answer: A ISO 27001 exige que os resultados da auditoria sejam registrados e relatados, mas não fixa formato. Um bom relatório traz o escopo, os critérios, as datas, o auditor, as evidências amostradas, as constatações com o respectivo requisito e uma conclusão.
  steps:
    - Registre evidências tanto do que estava conforme quanto do que não estava.
backup-policy-content:
  questions:
    - O que uma política de backup da ISO 27001 deve conter?
  answer: A ISO 27001 espera que os backups sejam mantidos e testados conforme uma política acordada, mas não fixa seu conteúdo. Ela costuma indicar o que é copiado, com que frequência, onde, por quanto tempo, como as cópias são protegidas, quem trata as falhas e como as restaurações são testadas em relação às metas de recuperação.
  steps:
    - Defina a frequência e a retenção de cada sistema a partir das suas metas de recuperação.
break-glass:
  questions:
    - Como as contas root e de emergência (break-glass) devem ser tratadas na ISO 27001?
  answer: Contas root e de emergência são acesso privilegiado, que a ISO 27001 espera que você restrinja. O usual é guardar as credenciais em local seguro, protegê-las com autenticação forte, gerar alerta a cada uso e revisá-lo depois.
  steps:
    - Teste o acesso de emergência e registre quem pode usá-lo.
customer-requirements:
  questions:
    - Os requisitos de segurança dos clientes devem entrar no SGSI da ISO 27001?
  answer: A ISO 27001 manda determinar os requisitos pertinentes das partes interessadas e decidir quais o SGSI abordará. As cláusulas de segurança que você aceitou em contrato devem ser identificadas, documentadas e cumpridas; uma lista que você não aceitou só precisa ser considerada.
  steps:
    - Inclua as cláusulas acordadas no seu registro de obrigações e associe-as aos controles.
environments:
  questions:
    - Como desenvolvimento, teste e produção devem ser separados segundo a ISO 27001?
  answer: A ISO 27001 espera que desenvolvimento, teste e produção fiquem separados e que cada um seja protegido, para que o desenvolvimento não prejudique sistemas ou dados em produção. A separação lógica, como contas de nuvem diferentes, é suficiente.
  steps:
    - Use credenciais diferentes em cada ambiente.
every-control-a-risk:
  questions:
    - Todo controle do Anexo A deve estar vinculado a um risco segundo a ISO 27001?
  answer: A ISO 27001 exige justificativa para cada controle incluído e cada exclusão do Anexo A, e não um risco para cada controle. A maioria decorre do tratamento de riscos, mas os auditores também aceitam como motivo requisitos legais, contratuais ou de negócio.
  steps:
    - Indique o motivo verdadeiro de cada controle na Declaração de Aplicabilidade.
everyone-every-policy:
  questions:
    - A ISO 27001 exige que todo funcionário leia todas as políticas?
  answer: A ISO 27001 exige que todos estejam cientes da política de segurança da informação, da própria contribuição e das consequências de não cumpri-la. As políticas específicas por tema só precisam chegar às pessoas a quem são pertinentes e ter a ciência delas.
  steps:
    - Associe cada política às funções que precisam dela.
group-assets:
  questions:
    - Os ativos podem ser agrupados em uma avaliação de riscos da ISO 27001?
  answer: A ISO 27001 não exige que os riscos sejam avaliados ativo por ativo. Você pode agrupar ativos com ameaças e controles semelhantes, como todos os notebooks, ou avaliar cenários, desde que os resultados sejam consistentes e cada risco tenha proprietário.
  steps:
    - Una os duplicados e atualize seu método escrito.
incident-log:
  questions:
    - O que um registro de incidentes da ISO 27001 deve conter?
  answer: A ISO 27001 espera que a avaliação dos eventos e a resposta aos incidentes sejam registradas. O registro costuma mostrar datas, o que aconteceu, o que foi afetado, gravidade, ações, quem foi avisado, a causa e as lições.
  steps:
    - Use um tipo de chamado restrito com esses campos.
integrated-system:
  questions:
    - A ISO 27001 pode compartilhar um sistema de gestão com outras normas ISO?
  answer: A ISO 27001 usa a mesma estrutura harmonizada, muitas vezes chamada de Anexo SL, da ISO 9001 e da ISO 14001. Controle de documentos, auditoria interna, análise crítica pela direção e ação corretiva podem ser compartilhados, se os requisitos específicos de cada norma forem cobertos.
  steps:
    - Inclua as entradas de segurança na pauta da sua análise crítica atual.
internal-findings-bad:
  questions:
    - As constatações de auditoria interna que estamos corrigindo pesam contra nós na certificação ISO 27001?
  answer: Constatações internas que estão sendo devidamente corrigidas mostram ao auditor da ISO 27001 que o SGSI funciona. Preocupam mais as constatações não tratadas ou um relatório limpo que deixou passar lacunas óbvias.
  steps:
    - Atribua a cada constatação responsável, causa e data.
log-review:
  questions:
    - Com que frequência os logs devem ser revisados para a ISO 27001?
  answer: A ISO 27001 espera que os logs sejam analisados, mas não fixa frequência. Alertas automáticos com acompanhamento registrado, mais uma verificação periódica da atividade dos administradores, costumam satisfazer os auditores; coletar logs que ninguém examina, não.
  steps:
    - Defina alguns alertas e quem responde a eles.
logging-vs-monitoring:
  questions:
    - Qual é a diferença entre os controles A.8.15 e A.8.16 da ISO 27001?
  answer: O controle A.8.15 da ISO 27001 trata de produzir, armazenar, proteger e analisar logs de eventos. O A.8.16 trata de monitorar redes, sistemas e aplicações em busca de comportamento anômalo e de agir para avaliar possíveis incidentes; os logs são uma das suas entradas.
  steps:
    - Mostre as configurações de log para o primeiro e os alertas tratados para o segundo.
manual:
  questions:
    - A ISO 27001 exige um manual do SGSI?
  answer: A ISO 27001 não exige manual do SGSI. Uma breve visão geral com links para seus documentos reais pode ajudar funcionários e auditores, mas é opcional.
  steps:
    - Mantenha um índice de uma página dos documentos do SGSI.
masking:
  questions:
    - O que o controle de mascaramento de dados da ISO 27001 exige?
  answer: A ISO 27001 espera que os dados sensíveis sejam mascarados, pseudonimizados ou anonimizados para quem não precisa dos valores reais, conforme exijam sua política de acesso, as necessidades do negócio e a lei. Mostrar só os últimos dígitos de um número de conta é um exemplo.
  steps:
    - Verifique primeiro as telas de suporte, os logs e o analytics.
measurement:
  questions:
    - O que a ISO 27001 exige que monitoremos e meçamos?
  answer: A ISO 27001 deixa você escolher o que medir, mas é preciso definir o método, o momento e os responsáveis, guardar os resultados e usá-los para avaliar o SGSI. Nem todo controle precisa ser medido.
  steps:
    - Monte uma tabela com indicador, fonte, frequência, meta e responsável.
prefilled-risks:
  questions:
    - Como os auditores tratam um registro de riscos pré-preenchido na ISO 27001?
  answer: Um modelo de registro de riscos sem alterações provavelmente gerará uma constatação, porque a ISO 27001 exige que você identifique e analise seus próprios riscos e lhes atribua proprietários. Uma biblioteca é aceitável como ponto de partida.
  steps:
    - Peça aos proprietários que removam, acrescentem e repontuem os riscos.
risk-vs-asset-owner:
  questions:
    - Qual é a diferença entre proprietário do risco e proprietário do ativo na ISO 27001?
  answer: Na ISO 27001, o proprietário do ativo cuida de um ativo específico, incluindo sua classificação e seu acesso. O proprietário do risco tem autoridade para gerir um risco, aprova seu tratamento e aceita o que resta. Uma pessoa pode ser as duas coisas.
  steps:
    - Indique cada um no inventário de ativos e no registro de riscos.
risk-wording:
  questions:
    - Qual é a diferença entre ameaça, vulnerabilidade e risco na ISO 27001?
  answer: "Ameaça é uma possível causa de dano, vulnerabilidade é uma fraqueza que ela pode explorar, e o risco combina a probabilidade e a consequência. Um risco da ISO 27001 poderia ser redigido assim: criminosos exploram um servidor sem correções e roubam dados de clientes."
  steps:
    - Redija cada risco como causa, evento e consequência.
risks-not-all-green:
  questions:
    - Todos os riscos devem estar baixos antes de uma auditoria ISO 27001?
  answer: A ISO 27001 não exige que todo risco seja baixo. Exige avaliação consistente e válida, um plano de tratamento e a aceitação do risco residual pelos proprietários dos riscos; baixar pontuações sem evidência atrai uma constatação.
  steps:
    - Dê a cada risco alto um proprietário e um plano com data ou uma aceitação registrada.
topic-specific-policy:
  questions:
    - O que significa política específica por tema na ISO 27001?
  answer: Na ISO 27001, a política específica por tema fixa as regras da direção para um assunto, como controle de acesso, backup ou criptografia, abaixo da política geral de segurança da informação. Deve ser aprovada, comunicada, ter a ciência dos envolvidos e ser analisada criticamente.
  steps:
    - Escolha os temas a partir dos seus riscos e dos controles aplicáveis.
