what-is-it:
  questions:
    - O que é o NIST AI RMF?
    - NIST AI Risk Management Framework explicado
    - Um cliente dos EUA pergunta sobre o framework americano de risco de IA. O que é?
  answer: O NIST AI Risk Management Framework é uma orientação gratuita e voluntária dos EUA para identificar e gerenciar os riscos da IA para pessoas, organizações e a sociedade. A versão 1.0 foi publicada em janeiro de 2023.
  steps:
    - Liste seus sistemas de IA e experimente o framework em um deles.
mandatory:
  questions:
    - O NIST AI RMF é obrigatório?
    - NIST AI RMF é exigência legal com multas?
    - O framework de IA do NIST é uma lei que nossa empresa tem que obedecer?
  answer: O NIST AI RMF é voluntário e não prevê multas. Um contrato pode exigi-lo, e algumas leis estaduais dos EUA o citam como framework reconhecido.
  steps:
    - Verifique seus contratos e a lei atual dos estados onde você opera.
certification:
  questions:
    - Existe certificação oficial do NIST AI RMF?
    - o NIST certifica conformidade com o AI RMF?
    - Nossa empresa pode receber um certificado do NIST por seguir o framework de IA dele?
  answer: O NIST não oferece certificação no AI RMF. Você pode se autoavaliar ou encomendar uma revisão independente, e a ISO 42001 é o caminho usual para um certificado.
  steps:
    - Só se declare alinhado a ele onde tiver evidências.
functions:
  questions:
    - Quais são as quatro funções do NIST AI RMF?
    - governar mapear medir gerenciar govern map measure manage
    - Quais são as partes principais do framework do NIST para IA?
  answer: As quatro funções do NIST AI RMF são GOVERN (governar), que define política e cultura; MAP (mapear), que estabelece o contexto e os riscos; MEASURE (medir), que os testa e acompanha; e MANAGE (gerenciar), que age sobre eles. Elas contêm 19 categorias e 72 subcategorias.
  steps:
    - Estabeleça a GOVERN uma vez e repita as outras três para cada sistema.
trustworthy:
  questions:
    - Quais são as características da IA confiável no NIST AI RMF?
    - sete características da IA confiável
    - Que qualidades o NIST diz que um bom sistema de IA deve ter?
  answer: "O NIST AI RMF cita sete características: válida e confiável; segura; protegida e resiliente; responsável e transparente; explicável e interpretável; com privacidade reforçada; e justa, com os vieses prejudiciais gerenciados. Elas podem entrar em conflito e devem ser equilibradas conforme o contexto."
  steps:
    - Registre as concessões feitas em cada sistema.
start:
  questions:
    - Como implementamos o NIST AI RMF?
    - AI RMF primeiros passos
    - Tenho que nos alinhar ao framework de IA do NIST. Por onde começo?
  answer: Para implementar o NIST AI RMF, designe um executivo responsável, adote uma política e liste seus sistemas de IA. Depois passe o sistema de maior risco por MAP, MEASURE e MANAGE antes de estender o processo aos demais.
  steps:
    - Escolha ações adequadas no Playbook do NIST.
versus-iso:
  questions:
    - Qual é a diferença entre o NIST AI RMF e a ISO 42001?
    - NIST AI RMF x ISO 42001
    - Devemos seguir o framework americano de IA ou tirar o certificado ISO de IA?
  answer: O NIST AI RMF é uma orientação gratuita e flexível, sem certificação, enquanto a ISO 42001 define requisitos auditáveis de sistema de gestão e leva a um certificado. Eles funcionam bem juntos; escolha a ISO 42001 quando os clientes quiserem prova independente.
  steps:
    - Mapeie um só conjunto de controles de IA para os dois.
versus-ai-act:
  questions:
    - Seguir o NIST AI RMF nos deixa em conformidade com a Lei de IA da UE?
    - NIST AI RMF basta para o AI Act?
    - Usamos o framework americano de IA. Isso resolve a lei europeia de IA?
  answer: O NIST AI RMF é uma orientação voluntária e não dá presunção de conformidade com a Lei de IA da UE. Seu trabalho de riscos é reaproveitável, mas a Lei acrescenta proibições, classificações, avisos e avaliação da conformidade obrigatórios.
  steps:
    - Classifique à parte cada sistema segundo a Lei.
genai-profile:
  questions:
    - O que é o Perfil de IA Generativa do NIST?
    - NIST AI 600-1 riscos de LLM
    - O que o NIST oferece para chatbots e outras IAs que criam conteúdo?
  answer: O NIST AI 600-1, de julho de 2024, aplica o AI RMF à IA generativa. Descreve 12 riscos, entre eles confabulação, privacidade de dados, segurança da informação e propriedade intelectual, e sugere ações voluntárias para eles.
  steps:
    - Confira cada uso generativo com esses riscos.
playbook:
  questions:
    - O que é o Playbook do NIST AI RMF?
  answer: O Playbook do NIST AI RMF é um guia complementar on-line e gratuito que sugere ações, perguntas de documentação e referências para cada subcategoria. É voluntário e não é um checklist.
  steps:
    - Selecione as ações adequadas aos seus sistemas.
