what-is-it:
  questions:
    - O que é a ISO 45001?
    - "45001 SSO SST significado"
    - Um cliente pergunta se temos um sistema certificado de saúde e segurança. O que é isso?
  answer: A ISO 45001:2018 é a norma internacional para um sistema de gestão de saúde e segurança ocupacional, voltado a prevenir lesões e problemas de saúde ligados ao trabalho. Ela leva você a identificar perigos, reduzir riscos, envolver os trabalhadores, cumprir os deveres legais e aprender com os incidentes.
  steps:
    - Compare suas medidas de segurança com as cláusulas 4 a 10.
mandatory:
  questions:
    - A ISO 45001 é exigência legal para os empregadores em geral?
    - "45001 é obrigatória por lei?"
    - Todo empregador tem que tirar o certificado internacional de segurança do trabalho?
  answer: A ISO 45001 é voluntária, embora clientes e licitações muitas vezes a exijam na construção, na energia e na indústria. A legislação de segurança do trabalho se aplica, seja você certificado ou não.
  steps:
    - Verifique o que pedem os programas de pré-qualificação dos seus clientes.
vs-law:
  questions:
    - A certificação ISO 45001 substitui o cumprimento da OSHA ou de outra lei de segurança do trabalho?
    - "45001 equivale a conformidade legal?"
    - Se tirarmos o certificado de segurança do trabalho, ficamos protegidos de fiscais e processos?
  answer: A ISO 45001 não substitui a legislação de segurança nem dá imunidade contra fiscalização ou processo. Ela exige que você identifique seus deveres legais e verifique se os cumpre.
  steps:
    - Avalie seu atendimento a cada dever legal.
how-to-certify:
  questions:
    - Como obtemos a certificação ISO 45001?
    - etapas de implantação da 45001
    - Pediram que eu conseguisse o certificado de saúde e segurança. Por onde começo?
  answer: Para a ISO 45001, envolva os trabalhadores na identificação de perigos e deveres legais, implante controles e objetivos e ponha-os em prática. Após uma avaliação do atendimento aos requisitos, uma auditoria interna e uma análise crítica pela direção, um organismo de certificação acreditado faz uma auditoria em duas fases.
  steps:
    - Comece com uma análise de lacunas e suas avaliações de riscos atuais.
cost:
  questions:
    - Quanto custa a certificação ISO 45001?
    - preço da 45001
    - Quanto uma pequena empreiteira deve orçar para o certificado de segurança do trabalho?
  answer: Uma organização pequena paga tipicamente vários milhares de libras, euros ou dólares pela auditoria inicial da ISO 45001, mais a manutenção anual. Os honorários sobem com o número de funcionários, de locais e o nível de perigo; consultoria, treinamento e melhorias físicas são à parte.
  steps:
    - Peça três orçamentos de organismos acreditados para o ciclo de três anos.
time:
  questions:
    - Quanto tempo leva para obter a ISO 45001?
    - cronograma da certificação 45001
    - Uma licitação pede o certificado de segurança do trabalho. Em quanto tempo poderíamos tê-lo?
  answer: A ISO 45001 leva tipicamente de quatro a doze meses, conforme o porte, os perigos e o quanto você já cumpre a legislação de segurança. Você precisa de registros de operação, uma auditoria interna e uma análise crítica pela direção antes da auditoria final.
  steps:
    - Agende o organismo de certificação quando a análise de lacunas estiver pronta.
auditor-wants:
  questions:
    - O que o auditor da ISO 45001 procura?
    - checklist de auditoria 45001
    - O auditor da certificação de segurança do trabalho vem em breve. O que devemos deixar pronto?
  answer: Os auditores da ISO 45001 costumam examinar avaliações de riscos, conformidade legal, consulta aos trabalhadores, treinamento, controle de contratados, simulados, investigações de incidentes, auditorias internas e a análise crítica pela direção. Eles observam o trabalho real e entrevistam a alta direção, os trabalhadores e seus representantes de segurança.
  steps:
    - Verifique se o trabalho no chão de fábrica corresponde às suas avaliações de riscos.
leadership:
  questions:
    - O que a alta direção deve fazer na ISO 45001?
    - "45001 responsabilidades da liderança"
    - Nossos diretores acham que segurança é tarefa do técnico de segurança. O que a norma atribui a eles?
  answer: A ISO 45001 atribui à alta direção a responsabilidade geral por prevenir lesões e problemas de saúde ligados ao trabalho. Ela deve fornecer recursos, liderar uma cultura de segurança, apoiar a participação dos trabalhadores e proteger de represálias quem relata perigos ou incidentes.
  steps:
    - Guarde evidências das visitas dos líderes aos locais e das suas decisões de segurança.
policy:
  questions:
    - O que a política da ISO 45001 deve conter?
    - compromissos da política de SSO
    - Estou redigindo nossa declaração de saúde e segurança para a certificação. O que tem que constar?
  answer: A política da ISO 45001 deve assumir o compromisso com condições seguras e saudáveis, o atendimento aos requisitos legais e outros, a eliminação de perigos e a redução de riscos, a melhoria contínua e a consulta e participação dos trabalhadores. Deve ser escrita, servir de base aos seus objetivos e ser comunicada.
  steps:
    - Consulte os trabalhadores sobre a minuta.
consultation-vs-participation:
  questions:
    - Qual é a diferença entre consulta e participação na ISO 45001?
    - "45001 cláusula 5.4 consulta x participação"
    - Quando só pedimos a opinião dos funcionários sobre segurança, e quando eles têm que ajudar a decidir?
  answer: Na ISO 45001, consulta significa ouvir opiniões antes de decidir, e participação, envolvimento na decisão. Os trabalhadores sem cargo de gestão são consultados sobre assuntos como política, objetivos e auditorias, e participam da identificação de perigos, da escolha de controles e da investigação de incidentes.
  steps:
    - Decida como os trabalhadores serão envolvidos em cada tema.
hazard-vs-risk:
  questions:
    - Qual é a diferença entre perigo e risco na ISO 45001?
    - perigo x risco
    - No nosso formulário de segurança, o que eu pontuo é o piso molhado ou a chance de cair, e como se chama cada um?
  answer: Na ISO 45001, perigo é uma fonte com potencial de causar lesão ou problema de saúde, como um piso molhado. O risco combina a probabilidade do evento ou da exposição prejudicial com a gravidade que o dano pode ter.
  steps:
    - Liste primeiro os perigos e depois avalie o risco de cada um.
hazard-identification:
  questions:
    - Como identificamos os perigos na ISO 45001?
    - levantamento de perigos e riscos requisitos HIRA
    - Como garanto que vimos tudo o que pode machucar alguém no trabalho?
  answer: A ISO 45001 exige uma identificação de perigos contínua e proativa que abranja a organização do trabalho, fatores sociais, tarefas rotineiras e não rotineiras, fatores humanos, incidentes passados, emergências e mudanças. Considere todos os afetados, inclusive contratados, visitantes e vizinhos, e envolva os trabalhadores.
  steps:
    - Observe o trabalho, inclusive limpeza e manutenção, junto com quem o executa.
psychosocial:
  questions:
    - A ISO 45001 abrange saúde mental e estresse?
    - riscos psicossociais incluídos na 45001
    - Sobrecarga e assédio moral entram nas nossas avaliações de riscos de segurança?
  answer: A ISO 45001 exige que a identificação de perigos abranja fatores psicossociais, incluindo carga de trabalho, jornada, bullying e assédio. A ISO 45003 dá orientações opcionais sobre como gerenciá-los.
  steps:
    - Pergunte aos trabalhadores sobre as fontes de estresse e avalie-as.
hierarchy:
  questions:
    - O que é a hierarquia de controles na ISO 45001?
    - ordem da hierarquia de controles
    - Achamos um perigo no trabalho. Em que ordem devemos considerar as formas de lidar com ele?
  answer: "A hierarquia de controles da ISO 45001 é: eliminar o perigo, substituir por algo menos perigoso, usar controles de engenharia e reorganizar o trabalho, usar controles administrativos, inclusive treinamento, e, por último, usar equipamento de proteção individual."
  steps:
    - Registre por que as opções superiores não eram viáveis.
contractors:
  questions:
    - O que a ISO 45001 exige em relação a contratados?
    - gestão de segurança de terceiros 45001
    - Uma firma de fora vem consertar nosso telhado. O que precisamos fazer quanto à segurança?
  answer: A ISO 45001 exige que você selecione os contratados por critérios de segurança, trabalhe com eles para identificar e controlar os riscos que cada lado traz ao outro e a terceiros e garanta que eles atendam aos requisitos do seu sistema.
  steps:
    - Analise o método deles, faça a integração e verifique o trabalho.
near-miss:
  questions:
    - A ISO 45001 exige que os quase acidentes sejam relatados e investigados?
    - relato de quase acidente é obrigatório 45001
    - Uma empilhadeira quase atingiu alguém, mas ninguém se feriu. Temos que apurar?
  answer: A ISO 45001 trata os quase acidentes como incidentes; por isso, seu processo deve abranger o relato, a investigação e a ação sobre eles. A profundidade deve corresponder ao dano que poderia ter ocorrido.
  steps:
    - Torne o relato rápido e conte às pessoas o que mudou.
investigation:
  questions:
    - Como os incidentes devem ser investigados na ISO 45001?
    - etapas da investigação de acidentes 45001
    - Um dos nossos se feriu hoje. O que nosso sistema de segurança exige que façamos agora?
  answer: A ISO 45001 exige que você controle prontamente a situação, investigue com a participação dos trabalhadores e elimine as causas raiz usando a hierarquia de controles. Revise as avaliações de riscos, verifique se as ações funcionaram e registre e compartilhe os resultados com os trabalhadores.
  steps:
    - Cuide da pessoa, preserve as evidências e verifique os prazos legais de comunicação.
documents:
  questions:
    - Quais documentos a ISO 45001 exige?
    - "45001 documentos e registros obrigatórios"
    - De que papelada precisamos para o certificado de segurança do trabalho?
  answer: A ISO 45001 exige que sejam documentados o escopo, a política, os papéis, os riscos e métodos de avaliação, os requisitos legais, os objetivos e os planos de emergência, mas não exige manual. Os registros devem abranger competência, comunicações, monitoramento, avaliação do atendimento aos requisitos, auditorias, análises críticas pela direção, incidentes e melhoria.
  steps:
    - Compare seus arquivos de segurança atuais com esta lista.
legal-assessment-enough:
  questions:
    - A avaliação de riscos ocupacionais exigida por lei basta, por si só, para a ISO 45001?
  answer: A avaliação de riscos exigida por lei é uma boa base para a ISO 45001, mas raramente basta sozinha. A norma também abrange riscos e oportunidades para o sistema de gestão, fatores sociais, contratados, mudanças e participação dos trabalhadores, além de objetivos, auditoria interna e análise crítica pela direção.
  steps:
    - Compare sua avaliação com a cláusula 6.1.2 e preencha as lacunas.
committee:
  questions:
    - A própria ISO 45001 exige um comitê de segurança?
  answer: A ISO 45001 exige consulta e participação eficazes e o apoio da alta direção aos comitês de segurança, mas uma organização pequena pode envolver os trabalhadores diretamente. A lei nacional muitas vezes exige um comitê acima de certo número de funcionários.
  steps:
    - Verifique o limiar no seu país.
home-working:
  questions:
    - A ISO 45001 abrange quem trabalha remotamente ou em casa?
  answer: A ISO 45001 exige que a identificação de perigos inclua trabalhadores em locais fora do seu controle direto, como residências, veículos e instalações de clientes. As autoavaliações são um método comum e proporcional para o trabalho em casa.
  steps:
    - Considere postos de trabalho, isolamento, jornada e direção de veículos.
worker-definition:
  questions:
    - Quem é considerado trabalhador na ISO 45001?
  answer: Trabalhador, na ISO 45001, é qualquer pessoa que realize trabalho sob seu controle, remunerado ou não. Isso inclui empregados, gestores, alta direção, temporários de agência, contratados e voluntários.
  steps:
    - Inclua todos eles na integração e na consulta.
agency-worker-accident:
  questions:
    - Quem investiga o acidente de um trabalhador temporário de agência segundo a ISO 45001?
  answer: Pela ISO 45001, os temporários de agência que trabalham sob seu controle são seus trabalhadores; por isso, você investiga o incidente e age sobre as causas, de preferência com a agência. A lei nacional define quem o comunica às autoridades ou à seguradora.
  steps:
    - Avise a agência imediatamente e investiguem juntos.
