what-is-it:
  questions:
    - O que é a ISO 22301?
    - "22301 SGCN significado"
    - Um cliente pergunta se temos um sistema certificado de continuidade de negócios. O que é isso?
  answer: A ISO 22301:2019 é a norma internacional para um sistema de gestão de continuidade de negócios, que mantém produtos e serviços fluindo em nível aceitável durante uma interrupção. Você analisa o impacto nos negócios, avalia riscos, escolhe estratégias, escreve planos e os exercita.
  steps:
    - Liste os produtos e serviços que você menos pode se dar ao luxo de parar.
mandatory:
  questions:
    - A ISO 22301 é exigência legal para as empresas em geral?
    - "22301 é obrigatória por lei?"
    - Toda empresa tem que tirar o certificado de continuidade de negócios?
  answer: A ISO 22301 é voluntária. Os clientes podem exigi-la por contrato, e setores regulados, como finanças e infraestrutura crítica, muitas vezes têm deveres próprios de continuidade, que ela ajuda a organizar.
  steps:
    - Verifique seus contratos e as regras do setor.
how-to-certify:
  questions:
    - Como obtemos a certificação ISO 22301?
    - etapas de implementação da 22301
    - Pediram que eu conseguisse o certificado de continuidade. Em que ordem faço as coisas?
  answer: Para a ISO 22301, defina o escopo e a política, faça a análise de impacto nos negócios e a avaliação de riscos, escolha estratégias, escreva planos e exercite-os. Após uma auditoria interna e uma análise crítica pela direção, um organismo de certificação acreditado faz uma auditoria em duas fases.
  steps:
    - Combine primeiro o escopo com a alta direção.
bc-vs-dr:
  questions:
    - Qual é a diferença entre continuidade de negócios na ISO 22301 e recuperação de desastres?
    - PCN x PRD
    - Um cliente pede nosso plano para continuar operando e nosso plano para restaurar a TI. Qual é a diferença entre os dois?
  answer: A continuidade de negócios mantém em funcionamento os produtos e serviços prioritários e abrange pessoas, instalações e fornecedores, além da tecnologia. A recuperação de desastres restaura sistemas de TI e dados; é uma parte da continuidade e, sozinha, não atende à ISO 22301.
  steps:
    - Defina as metas de recuperação de TI a partir das necessidades do negócio.
vs-27001:
  questions:
    - Em que a ISO 22301 difere da ISO 27001?
    - "22301 x 27001"
    - Já temos o certificado de segurança da informação. O que o de continuidade acrescenta?
  answer: A ISO 27001 protege a informação, e seus controles de continuidade cobrem a segurança durante interrupções e a prontidão de TIC. A ISO 22301 cobre a continuidade de produtos e serviços inteiros, com análise de impacto completa, estratégias, planos e exercícios; nenhum dos certificados exige nem substitui o outro.
  steps:
    - Compartilhe auditorias, análises críticas e controle de documentos entre as duas.
auditor-wants:
  questions:
    - O que o auditor da ISO 22301 procura?
    - checklist de auditoria 22301
    - O auditor de continuidade está vindo. O que devo ter à mão?
  answer: Os auditores da ISO 22301 costumam seguir o fio da análise de impacto e da avaliação de riscos até as estratégias, os planos e os relatórios de exercícios, verificando se os tempos de recuperação batem em todos. Também entrevistam membros das equipes de resposta e examinam auditorias internas e análises críticas pela direção.
  steps:
    - Acompanhe uma atividade prioritária por todos esses documentos.
documents:
  questions:
    - Quais documentos a ISO 22301 exige?
    - "22301 lista de documentos obrigatórios"
    - De que papelada precisamos para o certificado de continuidade?
  answer: Os documentos centrais da ISO 22301 são o escopo, os requisitos legais, a política, os objetivos e os planos e procedimentos de continuidade; não se exige manual. Mantenha registros de competência, exercícios, monitoramento, auditorias, análises críticas e ações corretivas; os auditores também esperam a análise de impacto e a avaliação de riscos por escrito.
  steps:
    - Confira seus arquivos com esta lista.
bia-what:
  questions:
    - O que é a análise de impacto nos negócios na ISO 22301?
    - BIA significado
    - Mandaram levantar o que mais nos prejudicaria perder. Que exercício é esse?
  answer: A análise de impacto nos negócios da ISO 22301 avalia como o dano da interrupção de cada atividade cresce com o tempo. Ela identifica suas atividades priorizadas, com que rapidez e capacidade devem ser retomadas e os recursos e dependências de que precisam.
  steps:
    - Faça-a antes de escolher as soluções de recuperação.
bia-how:
  questions:
    - Como fazemos uma análise de impacto nos negócios para a ISO 22301?
    - BIA etapas e perguntas
    - Tenho que entrevistar os chefes de departamento sobre paradas. O que preciso obter deles?
  answer: Para uma análise de impacto da ISO 22301, defina tipos e critérios de impacto, liste as atividades por trás dos seus produtos e serviços e classifique o impacto de perder cada uma ao longo do tempo. Descubra quando ele se torna inaceitável, defina uma meta de recuperação anterior a isso e registre recursos e dependências.
  steps:
    - Use as mesmas faixas de tempo para todos os departamentos.
    - Peça à alta direção que confirme as prioridades.
bia-vs-risk:
  questions:
    - Qual é a diferença entre BIA e avaliação de riscos na ISO 22301?
    - BIA x avaliação de riscos
    - Já listamos o que pode dar errado. Por que também precisamos estudar o efeito das paradas?
  answer: Na ISO 22301, a análise de impacto nos negócios pergunta quanto uma parada prejudica ao longo do tempo, seja qual for a causa, e define as prioridades de recuperação. A avaliação de riscos pergunta o que pode interromper essas atividades prioritárias e quais riscos precisam de tratamento; as duas são exigidas.
  steps:
    - Ligue cada risco às atividades que ele ameaça.
rto-rpo:
  questions:
    - Qual é a diferença entre RTO e RPO na ISO 22301?
    - RTO x RPO
    - O formulário de um cliente pergunta em quanto tempo nos recuperamos e quantos dados poderíamos perder. Que dois números são esses?
  answer: O objetivo de tempo de recuperação (RTO) é o prazo-alvo para retomar uma atividade após a interrupção; o objetivo de ponto de recuperação (RPO) é quantos dados, medidos em tempo, você pode se permitir perder. O RTO orienta os meios de recuperação, e o RPO, a frequência de backup.
  steps:
    - Defina os dois para cada serviço prioritário e teste-os.
mtpd:
  questions:
    - O que é o MTPD na ISO 22301, e qual é a relação dele com o RTO?
    - MTPD MAO x RTO
    - Como se chama o tempo máximo que aguentaríamos uma parada, e como ele se encaixa na nossa meta de recuperação?
  answer: Na ISO 22301, o período máximo tolerável de interrupção (MTPD) é o tempo após o qual o impacto de não retomar uma atividade se torna inaceitável. O objetivo de tempo de recuperação deve ficar dentro dele.
  steps:
    - Deixe uma margem entre os dois para atrasos.
required-rto:
  questions:
    - Que tempo de recuperação a ISO 22301 exige?
    - RTO padrão 4 horas ou 24 horas 22301
    - Em quanto tempo a norma de continuidade manda voltarmos a operar?
  answer: A ISO 22301 não fixa tempos de recuperação. Você deriva cada um da sua análise de impacto nos negócios, antes do ponto em que o dano se torna inaceitável, considerando contratos e regulação.
  steps:
    - Confira suas metas com o que prometeu aos clientes.
plan-content:
  questions:
    - O que um plano de continuidade de negócios deve conter na ISO 22301?
    - PCN conteúdo modelo
    - Tenho que escrever o que faríamos se acontecesse um desastre. De quais seções preciso?
  answer: Cada plano da ISO 22301 indica seu propósito, escopo, objetivos, papéis, ações, critérios de ativação, dependências, recursos, reporte e forma de desmobilização. Em conjunto, os planos também devem tratar do bem-estar das pessoas, da prevenção de novas perdas e dos efeitos no meio ambiente.
  steps:
    - Coloque as primeiras ações e os contatos na primeira página.
exercise-frequency:
  questions:
    - Com que frequência a ISO 22301 exige exercícios?
    - frequência de teste do PCN
    - De quanto em quanto tempo temos que ensaiar nosso plano de desastre?
  answer: A ISO 22301 exige exercícios em intervalos planejados e após mudanças significativas, mas não fixa frequência. Pelo menos uma vez por ano é o que auditores e clientes costumam esperar.
  steps:
    - Monte um programa que cubra todos os planos ao longo do tempo.
tabletop:
  questions:
    - Uma simulação de mesa conta como exercício na ISO 22301?
    - teste de mesa é aceito como teste do PCN
    - Podemos ensaiar um desastre conversando sobre ele em uma sala de reunião?
  answer: Uma simulação de mesa com cenário planejado, objetivos e relatório é um exercício válido da ISO 22301. Com o tempo, seu programa deve validar todas as estratégias e soluções, o que a discussão, sozinha, raramente faz para a recuperação técnica.
  steps:
    - Combine as simulações de mesa com testes práticos de restauração.
crisis-vs-continuity:
  questions:
    - Qual é a diferença entre gestão de crises, resposta a incidentes e continuidade de negócios na prática da ISO 22301?
  answer: A resposta a incidentes contém o evento imediato, a continuidade de negócios mantém as atividades prioritárias em funcionamento, e a gestão de crises é a condução, pela liderança, das decisões estratégicas e da reputação. A ISO 22301 permite cobri-las com uma equipe ou várias.
  steps:
    - Defina quando cada equipe assume o comando.
