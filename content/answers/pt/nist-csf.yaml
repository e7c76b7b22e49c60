what-is-nist:
  questions:
    - O que é o NIST?
    - NIST significado da sigla
    - Os clientes americanos vivem falando em NIST. Quem ou o que é isso?
  answer: O NIST é o National Institute of Standards and Technology (Instituto Nacional de Padrões e Tecnologia), uma agência não reguladora do Departamento de Comércio dos EUA. Em segurança, as pessoas costumam se referir às suas publicações, principalmente o Cybersecurity Framework, a SP 800-53 e a SP 800-171.
  steps:
    - Pergunte de qual publicação e versão do NIST se trata.
what-is-csf:
  questions:
    - O que é o NIST Cybersecurity Framework?
    - NIST CSF 2.0 explicado
    - Nosso conselho quer que sigamos o framework americano de cibersegurança. O que é?
  answer: O NIST Cybersecurity Framework é uma orientação gratuita e voluntária para gerenciar o risco cibernético. A versão 2.0, de fevereiro de 2024, descreve resultados em seis funções e deixa cada organização escolher como alcançá-los.
  steps:
    - Compare o que você faz hoje com os resultados dele.
nist-compliant:
  questions:
    - O que significa estar em conformidade com o NIST?
    - conformidade NIST qual framework
    - O formulário de um cliente pergunta se seguimos o NIST. Como devemos responder?
  answer: "Conformidade com o NIST não tem um significado único: pode se referir ao Cybersecurity Framework, que é voluntário, à SP 800-171, para informações governamentais controladas, ou à SP 800-53, para sistemas federais. Indique a publicação, a versão e o escopo e diga quem avaliou você."
  steps:
    - Pergunte de qual o cliente precisa antes de afirmar qualquer coisa.
mandatory:
  questions:
    - O NIST CSF é obrigatório?
    - NIST cybersecurity framework exigido por lei
    - Quem realmente tem que seguir o framework americano de cibersegurança?
  answer: O NIST CSF é voluntário para organizações privadas e não prevê multas próprias, embora um contrato ou regulador possa exigi-lo. As agências federais dos EUA têm determinação de usá-lo desde 2017.
  steps:
    - Verifique seus contratos e as regras do setor.
certification:
  questions:
    - Existe certificação oficial do NIST CSF?
    - o NIST emite certificados do CSF?
    - Um cliente quer nosso certificado do framework do NIST. O NIST dá algum?
  answer: O NIST não oferece certificação no Cybersecurity Framework e não acredita auditores do CSF. Você pode se autoavaliar ou encomendar uma avaliação independente.
  steps:
    - Ofereça um resumo da avaliação, ou a ISO 27001 se for preciso um certificado.
functions:
  questions:
    - Quais são as seis funções do NIST CSF?
    - NIST CSF funções principais cinco ou seis
    - Quais são as partes principais da roda do framework americano de cibersegurança?
  answer: "O NIST CSF 2.0 tem seis funções: Governar, Identificar, Proteger, Detectar, Responder e Recuperar. Governar foi acrescentada às cinco originais, e todas operam ao mesmo tempo, não em sequência."
  steps:
    - Dê um responsável a cada função.
changes:
  questions:
    - O que mudou no NIST CSF 2.0?
    - CSF 1.1 x 2.0
    - Usávamos o framework de cibersegurança antigo do NIST. O que há de novo no mais recente?
  answer: O NIST CSF 2.0 substituiu a versão 1.1 em fevereiro de 2024. Acrescentou a função Governar, reforçou a gestão de riscos da cadeia de suprimentos, ampliou o público para todas as organizações e incluiu exemplos de implementação e guias de início rápido.
  steps:
    - Remapeie seu perfil com a tabela de correspondência do NIST, começando por Governar.
govern:
  questions:
    - O que é a função Governar do NIST CSF?
    - CSF 2.0 categorias de Governar Govern
    - O framework de cibersegurança do NIST tem uma parte nova sobre liderança. O que ela abrange?
  answer: Governar, no NIST CSF 2.0, define e monitora a estratégia, as expectativas e a política de risco cibernético. Suas seis categorias são contexto organizacional, estratégia de gestão de riscos, papéis e responsabilidades, política, supervisão e gestão de riscos da cadeia de suprimentos.
  steps:
    - Combine quem responde pelo risco cibernético e quanto é aceitável.
tiers:
  questions:
    - O que são os Níveis (Tiers) do NIST CSF?
    - CSF tiers de implementação 1 a 4
    - Perguntaram em qual dos quatro níveis do NIST estamos. Quais são eles?
  answer: Os quatro Níveis do NIST CSF são Parcial, Informado pelo Risco, Repetível e Adaptativo. Eles descrevem o rigor da sua governança e gestão do risco cibernético, do improvisado à melhoria contínua.
  steps:
    - Escolha um Nível atual e um Nível-alvo, com os motivos.
profiles:
  questions:
    - O que são os Perfis do NIST CSF?
    - perfil atual x perfil-alvo
    - Como o framework do NIST nos faz descrever onde estamos e aonde queremos chegar?
  answer: O Perfil Atual do NIST CSF registra os resultados que você alcança hoje, e o Perfil-Alvo, os que pretende alcançar; a lacuna vira seu plano de ação. Um Perfil de Comunidade é uma base comum para um setor ou caso de uso.
  steps:
    - Parta do modelo gratuito de perfil do NIST.
start:
  questions:
    - Como implementamos o NIST CSF?
    - NIST CSF etapas da análise de lacunas
    - Pediram que eu nos alinhasse ao framework de cibersegurança do NIST. Por onde começo?
  answer: Para implementar o NIST CSF, defina o escopo, reúna informações sobre seus riscos e requisitos e escreva os Perfis Atual e Alvo. Depois analise as lacunas, execute um plano de ação priorizado e atualize o perfil.
  steps:
    - Registre evidências e um responsável para cada resultado.
versus-iso:
  questions:
    - Qual é a diferença entre o NIST CSF e a ISO 27001?
    - NIST CSF x ISO 27001
    - Devemos seguir o framework americano de cibersegurança ou buscar o certificado ISO de segurança?
  answer: O NIST CSF é uma orientação gratuita sobre resultados, sem certificação, enquanto a ISO 27001 define requisitos auditáveis de sistema de gestão e leva a um certificado. Eles se sobrepõem bastante; escolha a ISO 27001 quando os clientes quiserem prova certificada.
  steps:
    - Mapeie um só conjunto de controles para os dois.
password-length:
  questions:
    - Quais são as diretrizes do NIST para senhas?
    - NIST 800-63B tamanho e complexidade de senha
    - Que tamanho e complexidade o NIST diz que nossas senhas devem ter?
  answer: A NIST SP 800-63B-4 exige pelo menos 15 caracteres para uma senha usada sozinha, ou oito dentro da autenticação multifator. Ela descarta misturas obrigatórias de caracteres e pede a checagem contra senhas comuns ou vazadas; o próprio CSF não fixa tamanho.
  steps:
    - Permita frases-senha longas e gerenciadores de senhas.
password-expiry:
  questions:
    - O NIST recomenda trocar as senhas a cada 90 dias?
    - NIST exige expiração periódica de senha?
    - O NIST quer que obriguemos todo mundo a escolher uma senha nova a cada poucos meses?
  answer: A NIST SP 800-63B diz para não forçar trocas periódicas de senha e para exigir a troca quando houver evidência de comprometimento.
  steps:
    - Verifique contratos e outras normas antes de remover a expiração.
sp-800-53:
  questions:
    - O que é a NIST SP 800-53?
    - "800-53 Rev 5 explicada"
    - Um cliente do governo nos mandou um catálogo enorme de controles do NIST. O que é?
  answer: A NIST SP 800-53 é o catálogo de controles de segurança e privacidade do governo dos EUA. A Revisão 5 tem mais de 1.000 controles e aprimoramentos em 20 famílias, entre os quais cada sistema escolhe conforme seu nível de impacto.
  steps:
    - Pergunte qual linha de base se aplica.
csf-vs-800-53:
  questions:
    - Qual é a diferença entre o NIST CSF e a SP 800-53?
    - CSF x 800-53
    - O NIST tem um framework curto e uma lista de controles muito longa. Qual usamos?
  answer: O NIST CSF descreve 106 resultados de alto nível para qualquer organização, enquanto a SP 800-53 é um catálogo detalhado de controles, obrigatório para os sistemas federais dos EUA. Use o CSF para definir prioridades e a SP 800-53 para as formas de alcançá-las.
  steps:
    - Comece pelo CSF, a menos que um contrato cite a SP 800-53.
sp-800-171:
  questions:
    - O que é a NIST SP 800-171?
    - "800-171 explicada"
    - Um cliente da área de defesa diz que precisamos atender à NIST 171. O que é isso?
  answer: A NIST SP 800-171 define requisitos de segurança para proteger a confidencialidade das informações não classificadas controladas (CUI) dos EUA em sistemas não federais. A Revisão 2 tem 110 requisitos em 14 famílias, e a Revisão 3, 97 em 17.
  steps:
    - Verifique qual revisão seu contrato cita.
who-800-171:
  questions:
    - Quem deve cumprir a NIST SP 800-171?
    - "800-171 obrigatória subcontratados DFARS 7012"
    - Somos uma pequena oficina que faz peças para uma contratada de defesa dos EUA. Quando as regras do NIST nos obrigam?
  answer: A NIST SP 800-171 obriga as organizações cujo contrato a exige por lidarem com informações não classificadas controladas, em especial pela DFARS 252.204-7012. O dever é repassado aos subcontratados que lidam com essas informações, qualquer que seja o porte ou o país.
  steps:
    - Leia as cláusulas do seu contrato e pergunte quais CUI você vai receber.
cmmc:
  questions:
    - Qual é a relação entre o CMMC e a NIST SP 800-171?
    - CMMC x 800-171
    - Os clientes de defesa citam tanto o CMMC quanto o NIST. Como eles se encaixam?
  answer: A NIST SP 800-171 define os requisitos, e o CMMC é o programa de defesa dos EUA para verificá-los. O Nível 2 do CMMC foi construído sobre os 110 requisitos da Revisão 2, verificados por autoavaliação ou por um terceiro autorizado, conforme o contrato especificar.
  steps:
    - Verifique o nível e o tipo de avaliação no edital atual.
outside-us:
  questions:
    - O NIST CSF pode ser usado fora dos Estados Unidos?
  answer: O NIST CSF não está vinculado à lei de nenhum país e é usado e traduzido no mundo todo. Segui-lo não atende, por si só, a leis locais como a NIS2.
  steps:
    - Acrescente seus deveres legais ao Perfil-Alvo.
small-business:
  questions:
    - O NIST CSF é adequado para pequenas empresas?
  answer: O NIST CSF 2.0 foi concebido para organizações de qualquer porte ou setor, e o NIST publica um Guia de Início Rápido para Pequenas Empresas gratuito.
  steps:
    - Comece com uma lista de ativos, autenticação multifator, atualizações e backups.
appetite:
  questions:
    - O que são apetite a risco e tolerância a risco no NIST CSF?
  answer: No NIST CSF, apetite a risco é quanto risco cibernético você está disposto a assumir, e tolerância são os limites mensuráveis que decorrem dele. Documente ambos, divulgue-os e mantenha-os atualizados.
  steps:
    - Defina limites como a indisponibilidade máxima dos principais serviços.
core:
  questions:
    - O que é o Núcleo (Core) do NIST CSF?
  answer: O Núcleo do NIST CSF é seu conjunto de resultados de cibersegurança, em três níveis. Seis Funções se dividem em 22 Categorias, que agrupam resultados relacionados, e estas em 106 Subcategorias, cada uma um resultado específico que você pode avaliar.
  steps:
    - Comece sua avaliação no nível das Categorias.
cost-time:
  questions:
    - Quanto custa adotar o NIST CSF e quanto tempo leva?
  answer: O NIST CSF é gratuito para baixar e usar. Uma primeira avaliação costuma levar algumas semanas, enquanto fechar as lacunas pode levar meses ou anos e concentra a maior parte do custo.
  steps:
    - Avalie primeiro e depois faça o orçamento por prioridade.
counts:
  questions:
    - Quantas categorias e subcategorias tem o NIST CSF 2.0?
  answer: O NIST CSF 2.0 tem 106 subcategorias em 22 categorias, sob seis funções. Elas descrevem resultados, e não controles prescritos.
  steps:
    - Baixe do NIST o Núcleo em formato de planilha.
respond-recover:
  questions:
    - Qual é a diferença entre Responder e Recuperar no NIST CSF?
  answer: No NIST CSF, Responder abrange gerir, analisar, notificar, conter e erradicar um incidente. Recuperar abrange restaurar e verificar os sistemas e comunicar o andamento, e começa quando os critérios que você definiu são atendidos.
  steps:
    - Inclua os critérios de transição no seu plano de incidentes.
scoring:
  questions:
    - Como a maturidade no NIST CSF é pontuada?
  answer: O NIST CSF não tem método oficial de pontuação nem nota de aprovação. Os avaliadores costumam classificar cada resultado em sua própria escala de maturidade; por isso, as notas de empresas diferentes não são comparáveis nem equivalem aos Níveis (Tiers) do NIST.
  steps:
    - Defina a escala e mantenha-a igual todos os anos.
mappings:
  questions:
    - O que são as referências informativas e os exemplos de implementação do NIST CSF?
  answer: As referências informativas do NIST CSF relacionam cada resultado a outras fontes, como a SP 800-53, e os exemplos de implementação sugerem ações concretas. Ambos são gratuitos on-line e opcionais.
  steps:
    - Exporte-os da CSF 2.0 Reference Tool do NIST.
versus-cis:
  questions:
    - Qual é a diferença entre o NIST CSF e os CIS Controls?
  answer: O NIST CSF diz quais resultados alcançar, enquanto os 18 CIS Controls trazem salvaguardas específicas e priorizadas. Muitas organizações usam o CIS para decidir o que fazer e o CSF para governar e reportar.
  steps:
    - Se os recursos forem escassos, comece pelo Grupo de Implementação 1 do CIS.
