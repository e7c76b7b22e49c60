what-is-nis2:
  questions:
    - O que é a NIS2?
    - diretiva NIS 2 explicada
    - Meu chefe vive falando de uma lei cibernética europeia chamada NIS2. Do que se trata?
  answer: A NIS2, Diretiva (UE) 2022/2555, é a lei de cibersegurança da UE para organizações sobretudo médias e grandes de 18 setores críticos. Ela exige medidas de segurança supervisionadas pela direção e a notificação rápida de incidentes significativos.
  steps:
    - Confira seu setor e seu porte com a lei nacional da NIS2.
who-is-covered:
  questions:
    - A quem se aplica a NIS2?
    - NIS2 escopo aplicabilidade
    - Como descubro se nossa empresa cai na diretiva de cibersegurança da UE?
  answer: A NIS2 se aplica a entidades públicas e privadas de um tipo listado no Anexo I ou II que operem na UE e sejam ao menos de médio porte. Algumas, como prestadores de telecomunicações, de DNS e de serviços de confiança, são abrangidas em qualquer porte.
  steps:
    - Compare as atividades de cada pessoa jurídica com os anexos.
    - Registre sua conclusão e os números de porte que a sustentam.
mandatory:
  questions:
    - A NIS2 é obrigatória para as organizações no escopo?
    - NIS2 é compulsória para entidades abrangidas?
    - Nós nos encaixamos nas regras de setor e porte e nosso país já tem a lei da NIS2 em vigor. Temos que segui-la?
  answer: A NIS2 obriga as organizações no escopo por meio da lei nacional de cada Estado-Membro e é respaldada por inspeções, ordens e multas.
  steps:
    - Localize a lei e a autoridade nacionais que se aplicam a você.
start-date:
  questions:
    - Quando a NIS2 começou a ser aplicada?
    - NIS2 prazo de adequação
    - Até que data deveríamos estar prontos para a diretiva de cibersegurança da UE?
  answer: Os Estados-Membros tinham que aplicar a NIS2 a partir de 18 de outubro de 2024, após sua entrada em vigor em 16 de janeiro de 2023. Vários aprovaram suas leis com atraso; por isso, a sua data de início depende do país.
  steps:
    - Verifique a data de início da sua lei nacional e eventuais períodos de transição.
main-requirements:
  questions:
    - Quais são os principais requisitos da NIS2?
    - resumo das obrigações da NIS2
    - Acabamos de descobrir que a NIS2 vale para nós. O que ela nos obriga a fazer, em resumo?
  answer: A NIS2 exige que as entidades abrangidas adotem dez tipos de medida de segurança, que a direção as aprove e supervisione e faça treinamento, e que os incidentes significativos sejam notificados, começando em até 24 horas. Elas também devem se registrar na autoridade nacional.
  steps:
    - Compare a prática atual com cada dever e dê um responsável a cada lacuna.
where-to-start:
  questions:
    - Como começamos a adequação à NIS2?
    - NIS2 roteiro de implementação primeiros passos
    - Me passaram a NIS2 e não faço ideia de por onde começar. O que vem primeiro?
  answer: Comece o trabalho da NIS2 confirmando seu enquadramento, sua categoria e seu país; depois registre-se e informe o conselho. Em seguida, organize a notificação de incidentes em 24 horas, avalie seus riscos e feche as lacunas em relação às dez medidas exigidas, começando pelo maior risco.
  steps:
    - Escreva uma decisão de enquadramento de uma página e agende uma apresentação ao conselho.
certificate-required:
  questions:
    - A própria Diretiva NIS2 exige certificação?
    - existe certificado oficial NIS2 da UE?
    - Um cliente quer nosso certificado NIS2. Existe um oficial da UE que tenhamos que tirar?
  answer: A Diretiva NIS2 não exige certificado e não cria uma certificação geral da NIS2. Os Estados-Membros ou a Comissão podem exigir certificação europeia de cibersegurança em casos específicos, e algumas leis nacionais exigem auditorias.
  steps:
    - Verifique se sua lei nacional prevê dever de auditoria ou de certificação.
    - Ofereça aos clientes um resumo das suas medidas e eventuais relatórios independentes.
iso-27001-enough:
  questions:
    - A certificação ISO 27001 nos deixa automaticamente em conformidade com a NIS2?
    - só a ISO 27001 basta para a NIS2?
    - Já passamos na auditoria ISO de segurança. Podemos dar a NIS2 por cumprida sem mais trabalho?
  answer: A Diretiva NIS2 não dá presunção de conformidade a nenhuma norma. A ISO 27001 cobre boa parte do trabalho de segurança e alguns países a aceitam como evidência, mas o registro, os prazos de notificação e os deveres da direção permanecem, e o escopo do seu certificado pode ser restrito demais.
  steps:
    - Mapeie seus controles para o artigo 21 e acrescente os deveres legais.
versus-iso-27001:
  questions:
    - Qual é a diferença entre a NIS2 e a ISO 27001?
    - NIS2 x ISO 27001
    - Costumam citar juntos a NIS2 e o certificado ISO de segurança. Como eles se comparam?
  answer: A NIS2 é lei da UE, com reguladores, prazos de notificação e multas, enquanto a ISO 27001 é uma norma voluntária e certificável, cujo escopo você escolhe. Suas medidas de segurança se sobrepõem bastante; por isso, muitas organizações usam a ISO 27001 para organizar o trabalho da NIS2.
  steps:
    - Mantenha um só conjunto de controles mapeado para as duas.
versus-gdpr:
  questions:
    - Qual é a diferença entre a NIS2 e o GDPR?
    - NIS2 x GDPR
    - Já fizemos todo o trabalho de privacidade da UE. O que a diretiva de cibersegurança cobre que ele não cobre?
  answer: O GDPR protege dados pessoais em quase toda organização, enquanto a NIS2 protege os sistemas e serviços dos setores listados, haja ou não dados pessoais envolvidos. Os dois podem se aplicar ao mesmo tempo, com reguladores e prazos de notificação diferentes.
  steps:
    - Reúna os dois critérios de notificação em um só procedimento de incidentes.
sectors:
  questions:
    - Quais setores a NIS2 abrange?
    - NIS2 lista dos 18 setores
    - Que ramos de negócio são atingidos pela diretiva de cibersegurança da UE?
  answer: O Anexo I da NIS2 abrange energia, transportes, bancos, infraestruturas do mercado financeiro, saúde, água potável, águas residuais, infraestrutura digital, gestão de serviços de TIC, administração pública e espaço. O Anexo II acrescenta serviços postais e de entrega, gestão de resíduos, produtos químicos, alimentos, certas indústrias de transformação, provedores digitais e pesquisa.
  steps:
    - Leia os tipos de entidade do seu setor, pois nem todo negócio dele está listado.
size-threshold:
  questions:
    - Qual é o limite de porte da NIS2?
    - NIS2 50 funcionários 10 milhões de faturamento
    - Quantas pessoas ou quanta receita podemos ter antes de a diretiva cibernética da UE nos atingir?
  answer: A NIS2 em geral se aplica a partir de 50 funcionários, ou quando o faturamento anual e o balanço total superam, ambos, 10 milhões de euros, desde que a entidade esteja em um setor listado. As empresas parceiras e coligadas entram na conta.
  steps:
    - Calcule funcionários, faturamento e balanço incluindo os números do grupo.
small-business:
  questions:
    - A NIS2 se aplica a pequenas empresas?
    - NIS2 isenção para pequena empresa
    - Somos uma startup de 20 pessoas. A diretiva de cibersegurança da UE ainda pode nos atingir?
  answer: As pequenas e microempresas em geral ficam fora da NIS2. As exceções incluem prestadores de telecomunicações públicas, serviços de confiança, DNS e domínios, entidades críticas, prestadores únicos de um serviço essencial e outros cuja interrupção teria grande importância; pertencer a um grupo também pode levar você acima do limite de porte.
  steps:
    - Verifique as exceções e o porte do seu grupo e registre o resultado.
essential-vs-important:
  questions:
    - Qual é a diferença entre entidades essenciais e importantes na NIS2?
    - entidade essencial x importante
    - O formulário da autoridade de cibersegurança oferece duas categorias, essencial e importante. O que muda entre elas?
  answer: As entidades essenciais e as importantes têm os mesmos deveres de segurança e notificação na NIS2. As essenciais, sobretudo as grandes dos setores do Anexo I, podem ser inspecionadas a qualquer momento e estão sujeitas a multas maiores; as importantes só são supervisionadas após indícios de descumprimento.
  steps:
    - Registre a categoria de cada pessoa jurídica e o motivo.
who-is-essential:
  questions:
    - Quem conta como entidade essencial na NIS2?
    - entidade essencial definição limite
    - Somos uma empresa de energia com 300 funcionários. Como saber se estamos na categoria mais alta da NIS2?
  answer: As entidades essenciais da NIS2 são sobretudo as do Anexo I com 250 funcionários ou mais, ou com faturamento acima de 50 milhões de euros e balanço acima de 43 milhões de euros. O governo central, as entidades críticas, os prestadores de DNS, os registros de domínios de topo e os prestadores qualificados de serviços de confiança se enquadram em qualquer porte, e as telecomunicações públicas, a partir do médio porte.
  steps:
    - Verifique se seu Estado-Membro designou outras entidades essenciais.
non-eu:
  questions:
    - A NIS2 se aplica a empresas de fora da UE?
    - NIS2 empresa dos EUA extraterritorial
    - Ficamos nos Estados Unidos e temos clientes europeus. A diretiva cibernética da UE nos atinge?
  answer: A NIS2 alcança prestadores de fora da UE de nuvem, data center, distribuição de conteúdo, serviços gerenciados e plataformas que atendam a UE e sejam ao menos de médio porte, e prestadores de DNS, domínios e telecomunicações que atuem lá, em qualquer porte. As demais empresas de fora da UE em geral só são abrangidas por meio de um estabelecimento na UE em setor listado.
  steps:
    - Liste seus serviços e estabelecimentos na UE e depois aplique o teste de porte.
uk:
  questions:
    - A NIS2 faz parte da legislação do Reino Unido?
    - NIS2 foi adotada no Reino Unido?
    - Só atuamos na Grã-Bretanha. A NIS2 da UE nos obriga?
  answer: A NIS2 não é lei do Reino Unido; o país tem regime próprio, baseado no NIS Regulations 2018. Uma empresa britânica ainda pode ser atingida por meio de estabelecimentos na UE ou de serviços digitais listados oferecidos na UE, ou pelos contratos dos clientes.
  steps:
    - Verifique separadamente as regras britânicas atuais e eventuais operações na UE.
saas:
  questions:
    - A NIS2 se aplica a empresas de SaaS?
    - SaaS provedor de nuvem escopo da NIS2
    - Vendemos software por assinatura que os clientes usam no navegador. Estamos sujeitos à diretiva cibernética da UE?
  answer: "Uma empresa de SaaS é abrangida pela NIS2 se for ao menos de médio porte e seu serviço for computação em nuvem: acesso remoto sob demanda a um conjunto escalável e elástico de recursos compartilhados. Os considerandos da Diretiva citam o software como serviço como um modelo de nuvem."
  steps:
    - Confira seu serviço com a definição e com as orientações da sua autoridade.
msp:
  questions:
    - A NIS2 se aplica a provedores de serviços gerenciados?
    - MSP MSSP escopo da NIS2
    - Cuidamos dos computadores e das redes de outras empresas. A diretiva cibernética da UE vale para nós?
  answer: Os provedores de serviços gerenciados e de serviços gerenciados de segurança constam do Anexo I da NIS2; por isso, são abrangidos a partir do médio porte. A definição inclui instalar, gerenciar, operar ou manter a TIC dos clientes, no local ou remotamente.
  steps:
    - Verifique seu porte e depois leia o Regulamento de Execução 2024/2690.
supplier-automatically:
  questions:
    - Fornecer a uma entidade da NIS2 nos sujeita automaticamente à NIS2?
    - fornecedores entram automaticamente no escopo da NIS2?
    - Uma empresa de energia compra de nós e diz que só isso já faz a diretiva cibernética valer para nós. Está certo?
  answer: Um fornecedor só fica sujeito à NIS2 se ele próprio atender às regras de escopo. Os clientes abrangidos, porém, devem gerenciar a segurança da cadeia de suprimentos; por isso, comumente repassam requisitos por contrato.
  steps:
    - Verifique seu próprio enquadramento e negocie cláusulas adequadas ao serviço.
board-duties:
  questions:
    - O que o conselho deve fazer segundo a NIS2?
    - NIS2 responsabilidades do órgão de direção
    - Nossos diretores acham que cibersegurança é tarefa da TI. O que a diretiva da UE espera deles?
  answer: Pela NIS2, o órgão de direção deve aprovar as medidas de gestão de riscos de cibersegurança, supervisionar sua implementação e fazer treinamento. Ele pode ser responsabilizado se a entidade descumprir seus deveres de segurança.
  steps:
    - Registre a aprovação em ata e inclua a cibersegurança na pauta regular do conselho.
personal-liability:
  questions:
    - Os diretores podem ser responsabilizados pessoalmente pela NIS2?
    - NIS2 tem responsabilidade pessoal dos administradores?
    - Sou o diretor-geral. Posso responder pessoalmente se ignorarmos a diretiva cibernética?
  answer: A NIS2 exige que os órgãos de direção, e quem representa ou controla uma entidade essencial ou importante, possam ser responsabilizados por não garantir a conformidade. A lei nacional define a forma e a extensão dessa responsabilidade.
  steps:
    - Busque orientação sobre a regra nacional e guarde registros da supervisão do conselho.
board-training:
  questions:
    - A NIS2 exige que a direção faça treinamento de cibersegurança?
    - NIS2 treinamento do conselho é obrigatório?
    - Nossos diretores dizem que estão ocupados demais para um curso de segurança. A diretiva da UE os obriga a fazer?
  answer: A NIS2 exige que os membros do órgão de direção façam treinamento, para poderem identificar riscos e avaliar práticas de cibersegurança. A Diretiva não fixa carga horária, intervalo nem certificado, embora a lei nacional possa fazê-lo.
  steps:
    - Agende uma sessão e guarde o conteúdo e a lista de presença.
ten-measures:
  questions:
    - Quais são as dez medidas de segurança do artigo 21 da NIS2?
    - NIS2 checklist de medidas mínimas
    - Que proteções a diretiva cibernética da UE espera que tenhamos?
  answer: A NIS2 exige políticas de risco e de segurança; tratamento de incidentes; continuidade e backups; segurança da cadeia de suprimentos; aquisição, desenvolvimento e tratamento de vulnerabilidades seguros; verificações de eficácia; higiene cibernética e treinamento; criptografia; controles de pessoal, acesso e ativos; e, quando adequado, autenticação multifator e comunicações seguras.
  steps:
    - Registre um responsável e evidências para cada uma das dez.
documents:
  questions:
    - De quais políticas e documentos precisamos para a NIS2?
    - NIS2 lista de documentação exigida
    - Que papelada devemos escrever para a diretiva cibernética da UE?
  answer: A NIS2 pede expressamente políticas de análise de riscos, segurança dos sistemas de informação, avaliação da eficácia, criptografia e controle de acesso. Os supervisores também costumam esperar registro de riscos, inventário de ativos, planos de incidentes e de continuidade, avaliações de fornecedores, registros de treinamento e aprovação do conselho.
  steps:
    - Indexe os documentos existentes pelas dez medidas antes de escrever mais.
mfa:
  questions:
    - A NIS2 exige autenticação multifator?
    - NIS2 exigência de MFA 2FA
    - Pela diretiva cibernética da UE, onde nosso pessoal precisa de uma segunda etapa no login?
  answer: A NIS2 exige autenticação multifator ou contínua quando adequado, o que se julga pelo risco. Os supervisores costumam esperá-la ao menos para acesso remoto, contas de administrador e sistemas críticos.
  steps:
    - Ative-a nessas contas e justifique qualquer exceção.
supply-chain:
  questions:
    - O que a NIS2 exige para a segurança da cadeia de suprimentos?
    - NIS2 avaliação de risco de fornecedores
    - Que verificações temos que fazer nas firmas de quem compramos TI, pela diretiva cibernética?
  answer: A NIS2 exige que você gerencie a segurança das relações com fornecedores e prestadores de serviços diretos. Pondere as vulnerabilidades, a qualidade dos produtos, as práticas de segurança e o desenvolvimento seguro de cada um, e qualquer avaliação de risco da cadeia de suprimentos no nível da UE.
  steps:
    - Classifique os fornecedores por acesso e impacto e avalie primeiro os do topo.
reporting-deadlines:
  questions:
    - Quais são os prazos de notificação de incidentes da NIS2?
    - NIS2 24 horas 72 horas um mês
    - Fomos hackeados e estamos sujeitos à diretiva cibernética da UE. Quanto tempo temos para avisar as autoridades?
  answer: A NIS2 exige um alerta inicial em até 24 horas após tomar conhecimento de um incidente significativo, uma notificação em até 72 horas e um relatório final em até um mês dessa notificação. Os dois primeiros são devidos antes, quando possível.
  steps:
    - Anote quando tomou conhecimento e envie o alerta inicial ao seu CSIRT ou à autoridade.
significant-incident:
  questions:
    - O que é um incidente significativo na NIS2?
    - NIS2 limite para incidente notificável
    - Quão grave um problema de TI tem que ser para a diretiva cibernética nos obrigar a notificar?
  answer: Um incidente é significativo na NIS2 se causou ou pode causar interrupção grave dos seus serviços ou perda financeira para você, ou danos materiais ou imateriais consideráveis a outros.
  steps:
    - Inclua no seu procedimento de incidentes os limiares nacionais ou setoriais.
report-to-whom:
  questions:
    - A quem notificamos um incidente da NIS2?
    - NIS2 destinatário da notificação de incidente
    - Nossos sistemas caíram após um ataque. Qual órgão recebe a notificação pela diretiva cibernética?
  answer: Notifique um incidente significativo da NIS2 ao CSIRT nacional ou à autoridade competente, conforme determina a lei do seu país, e não à ENISA ou à Comissão.
  steps:
    - Localize o portal nacional de notificação e providencie o acesso com antecedência.
register:
  questions:
    - As entidades abrangidas pela NIS2 têm que se registrar?
    - cadastro na NIS2 é obrigatório?
    - Estamos sujeitos à diretiva cibernética da UE. Temos que dar nossos dados a uma autoridade?
  answer: As entidades da NIS2 devem informar à autoridade nacional seu nome, endereço, contatos, faixas de IP, setor e os países que atendem. Cada país define seu próprio procedimento.
  steps:
    - Registre-se pelo portal nacional e guarde a confirmação.
fines:
  questions:
    - Quais são as multas da NIS2?
    - NIS2 penalidade máxima
    - Quanto pode nos custar ignorar a diretiva de cibersegurança da UE?
  answer: As multas máximas da NIS2 são de pelo menos 10 milhões de euros ou 2% do faturamento anual mundial para entidades essenciais, e de 7 milhões de euros ou 1,4% para entidades importantes, o que for maior. A lei nacional pode fixar tetos mais altos.
  steps:
    - Confirme sua categoria e o teto nacional.
audit-frequency:
  questions:
    - Com que frequência as auditorias da NIS2 são exigidas?
    - NIS2 frequência de auditoria
    - Alguém vem nos fiscalizar todo ano pela diretiva cibernética da UE?
  answer: A Diretiva NIS2 não fixa intervalo de auditoria. As entidades essenciais podem ser auditadas regularmente ou a qualquer momento, e as importantes, só após indícios de descumprimento; algumas leis nacionais acrescentam um ciclo fixo de auditoria.
  steps:
    - Verifique se sua lei nacional tem prazo para a primeira auditoria.
backups:
  questions:
    - A NIS2 exige medidas de continuidade de negócios e backup?
  answer: A NIS2 exige medidas de continuidade de negócios, como gestão de backups e recuperação de desastres, e gestão de crises. A Diretiva não fixa tempos de recuperação nem frequência de backup.
  steps:
    - Defina metas de recuperação para cada serviço e teste uma restauração.
ciso:
  questions:
    - A Diretiva NIS2 exige um CISO?
  answer: A Diretiva NIS2 não prescreve um CISO e atribui a responsabilidade ao órgão de direção. Algumas leis nacionais exigem um responsável pela segurança designado, e os prestadores digitais sujeitos ao Regulamento 2024/2690 precisam de alguém que se reporte diretamente à direção sobre segurança.
  steps:
    - Designe um responsável pela segurança e verifique sua regra nacional.
food:
  questions:
    - Que empresas do setor de alimentos a NIS2 abrange?
  answer: A NIS2 abrange médias e grandes empresas de alimentos dedicadas à distribuição no atacado ou à produção e ao processamento industriais. Restaurantes e lojas exclusivamente varejistas não constam da lista.
  steps:
    - Verifique se há alguma atividade atacadista ou industrial além do varejo.
manufacturing:
  questions:
    - Que fabricantes a NIS2 abrange?
  answer: A NIS2 abrange fabricantes de médio e grande porte de dispositivos médicos, computadores, produtos eletrônicos e ópticos, equipamentos elétricos, máquinas, veículos automotores e outros equipamentos de transporte, normalmente como entidades importantes. Produtos químicos, alimentos e medicamentos são listados à parte.
  steps:
    - Compare suas atividades reais com as divisões da NACE no Anexo II.
public-bodies:
  questions:
    - A NIS2 se aplica a autoridades públicas e municípios?
  answer: A NIS2 abrange o governo central e os órgãos regionais cuja interrupção seria significativa, e cada Estado-Membro decide quanto à administração local. Ficam excluídos os órgãos públicos que atuam em segurança nacional, segurança pública, defesa ou repressão criminal.
  steps:
    - Verifique a lei nacional e avalie as empresas municipais de serviços públicos em seus próprios setores.
several-countries:
  questions:
    - A lei NIS2 de qual país se aplica se atuamos em vários?
  answer: Pela NIS2, você em geral responde a cada Estado-Membro em que está estabelecido. As operadoras de telecomunicações respondem onde quer que prestem serviços, enquanto os prestadores de nuvem, de serviços gerenciados e de serviços digitais semelhantes respondem apenas ao país do seu estabelecimento principal na UE.
  steps:
    - Liste a lei, a autoridade e o portal de notificação de cada país.
small-supplier-asks:
  questions:
    - O que a NIS2 significa para um pequeno fornecedor de um cliente regulado?
  answer: A NIS2 obriga os clientes abrangidos a ponderar a segurança dos fornecedores diretos de qualquer porte, na proporção do risco. Um fornecedor fora do seu escopo só deve o que aceitar por contrato, geralmente questionários, controles básicos, aviso de incidentes e direitos de auditoria, embora recusar possa lhe custar o negócio.
  steps:
    - Negocie medidas específicas em vez de uma promessa genérica de cumprir a NIS2.
staff-training:
  questions:
    - A NIS2 exige treinamento em cibersegurança para os funcionários?
  answer: O treinamento em cibersegurança e a higiene cibernética básica estão entre as medidas mínimas da NIS2. A Diretiva não fixa frequência; o usual é treinar na admissão e, depois, anualmente.
  steps:
    - Treine por função e guarde os registros de conclusão.
tell-customers:
  questions:
    - Quando devemos informar os clientes sobre um incidente segundo a NIS2?
  answer: A NIS2 exige que, quando apropriado, você informe sem demora injustificada os destinatários dos serviços sobre incidentes significativos que provavelmente afetem o serviço deles. Os expostos a uma ameaça cibernética significativa devem ser informados do que podem fazer a respeito.
  steps:
    - Prepare avisos aos clientes e verifique os prazos contratuais.
wait-for-letter:
  questions:
    - Podemos presumir que a NIS2 não se aplica até que uma autoridade nos contate?
  answer: O escopo da NIS2 decorre do setor e do porte, e as entidades devem fornecer seus dados à autoridade. A maioria dos países espera que as organizações se identifiquem por conta própria, embora alguns enviem notificações de designação.
  steps:
    - Use a ferramenta de autoavaliação da sua autoridade, se houver.
audit-every-supplier:
  questions:
    - A NIS2 exige que auditemos todos os fornecedores?
  answer: A NIS2 exige uma gestão proporcional dos riscos de segurança dos fornecedores diretos, e não uma auditoria de cada um. A profundidade acompanha o risco que representam para seus sistemas e serviços, qualquer que seja o porte deles.
  steps:
    - Classifique os fornecedores por acesso e criticidade.
banks:
  questions:
    - Os bancos seguem a NIS2 ou o DORA?
  answer: Os bancos e outras entidades financeiras abrangidas pelo DORA seguem esse regulamento em vez das regras da NIS2 sobre medidas de segurança, notificação de incidentes e a respectiva supervisão. O registro nacional da NIS2 ainda pode ser exigido.
  steps:
    - Tome o DORA como base e verifique se há dever nacional de registro.
blocked-phishing:
  questions:
    - Um e-mail de phishing com o qual ninguém interagiu deve ser notificado segundo a NIS2?
  answer: A NIS2 só exige a notificação de incidentes significativos, e um e-mail de phishing comum que nada comprometeu não é um deles. Quase incidentes e ameaças podem ser notificados voluntariamente; verifique se a lei nacional exige mais.
  steps:
    - Confirme que ninguém interagiu com ele e depois registre-o e bloqueie-o.
every-incident:
  questions:
    - Todo incidente deve ser notificado segundo a Diretiva NIS2?
  answer: A Diretiva NIS2 só torna obrigatória a notificação de incidentes significativos. Incidentes menores, ameaças e quase incidentes podem ser notificados voluntariamente, sem obrigações adicionais, embora a lei nacional possa exigir mais.
  steps:
    - Registre o evento e por que não foi significativo.
final-report:
  questions:
    - O que consta do relatório final da NIS2?
  answer: O relatório final da NIS2 descreve o incidente, sua gravidade e seu impacto, a provável ameaça ou causa raiz, a mitigação e eventual efeito transfronteiriço. O prazo é de um mês após a notificação do incidente.
  steps:
    - Faça a análise de causa raiz bem antes do prazo.
headcount:
  questions:
    - Como os funcionários são contados para o limiar de porte da NIS2?
  answer: "A NIS2 usa a definição de PME da UE, que conta unidades de trabalho-ano: trabalhadores em tempo parcial e sazonais contam como frações. Aprendizes e estudantes com contrato de formação profissional ficam de fora, assim como o tempo de licença-maternidade ou parental."
  steps:
    - Calcule as unidades do ano passado, incluindo empresas parceiras e vinculadas.
missed-registration:
  questions:
    - O que devemos fazer se perdemos o prazo de registro da NIS2?
  answer: Registre-se imediatamente pelo procedimento da autoridade nacional, pois o dever da NIS2 continua após o prazo e a lei nacional pode punir o atraso. Seus deveres de segurança e de notificação de incidentes não esperam pelo registro.
  steps:
    - Registre-se agora e documente quando e por que concluiu que estava no escopo.
outsource-responsibility:
  questions:
    - Podemos transferir nossa responsabilidade pela NIS2 a um prestador de TI?
  answer: Uma entidade sujeita à NIS2 pode terceirizar o trabalho de segurança, mas mantém seus deveres legais. Sua direção ainda deve aprovar e supervisionar as medidas, e o prestador passa a ser um risco da cadeia de suprimentos a gerir.
  steps:
    - Defina no contrato as tarefas, as evidências e os prazos de aviso de incidentes.
ransomware:
  questions:
    - Um ransomware deve ser notificado segundo a NIS2?
  answer: O ransomware deve ser notificado segundo a NIS2 se causou ou pode causar interrupção grave, perda financeira ou danos consideráveis a terceiros, como geralmente pode. O alerta precoce deve ser enviado em até 24 horas da ciência, quer você pague, quer não.
  steps:
    - Contenha o ataque, preserve as evidências e alerte sua CSIRT.
    - Verifique se houve violação de dados pessoais.
registration-deadline:
  questions:
    - Qual é o prazo de registro da NIS2?
  answer: Os prazos de registro da NIS2 são fixados em nível nacional, e muitos já passaram. A Diretiva exigiu que prestadores de nuvem, de serviços gerenciados e de serviços digitais semelhantes enviassem seus dados até 17 de janeiro de 2025 e que os Estados-Membros listassem as entidades até 17 de abril de 2025.
  steps:
    - Verifique sua data nacional e registre-se imediatamente se estiver atrasado.
versus-nis1:
  questions:
    - Qual é a diferença entre a NIS2 e a primeira Diretiva NIS?
  answer: A NIS2 substituiu a Diretiva NIS de 2016 em 18 de outubro de 2024. Ela abrange mais setores, inclui as entidades pelo porte, e não por designação individual, e acrescenta responsabilização da direção, deveres de cadeia de suprimentos, prazos fixos de notificação e multas mais altas.
  steps:
    - Reavalie o escopo de todo o grupo, incluindo entidades nunca antes designadas.
which-systems:
  questions:
    - Quais dos nossos sistemas a NIS2 abrange?
  answer: Os deveres de segurança da NIS2 abrangem as redes e os sistemas de informação que a entidade usa em suas operações ou para prestar seus serviços. Isso inclui a TI de escritório e os sistemas de controle industrial, com proteção proporcional ao risco de cada um.
  steps:
    - Inventarie em conjunto a TI, a tecnologia operacional e os serviços em nuvem.
who-is-important:
  questions:
    - Quem é considerado entidade importante segundo a NIS2?
  answer: "Entidade importante, na NIS2, é a que está no escopo e não é essencial: normalmente uma entidade de médio porte de um setor do Anexo I, ou de médio ou grande porte de um setor do Anexo II, como alimentos ou manufatura."
  steps:
    - Confirme a categoria segundo sua lei nacional.
any-size-digital:
  questions:
    - A NIS2 abrange pequenos prestadores de telecomunicações, de DNS e de serviços de confiança?
  answer: A NIS2 abrange, independentemente do porte, prestadores de telecomunicações públicas, prestadores de serviços de confiança, provedores de DNS, registros de domínios de topo e serviços de registro de domínios.
  steps:
    - Confirme sua categoria e registre-se na autoridade.
data-location:
  questions:
    - A Diretiva NIS2 exige que os dados permaneçam na UE?
  answer: A Diretiva NIS2 não tem regra de localização de dados nem proíbe qualquer provedor. Você deve avaliar os provedores de nuvem como fornecedores, e as regras de segurança nacional ou as de transferência do GDPR podem restringir sua escolha.
  steps:
    - Registre a avaliação do fornecedor e a localização dos dados.
group-size:
  questions:
    - As empresas vinculadas do grupo normalmente contam para o porte na NIS2?
  answer: A NIS2 mede o porte pela Recomendação 2003/361, que soma integralmente as empresas vinculadas e proporcionalmente as parceiras. Algumas leis nacionais abrem exceção para a subsidiária cujos sistemas e serviços são independentes do grupo.
  steps:
    - Desenhe o organograma societário e verifique a regra nacional sobre independência.
healthcare:
  questions:
    - A NIS2 se aplica a hospitais e prestadores de serviços de saúde?
  answer: Os prestadores de serviços de saúde são abrangidos pela NIS2 a partir do porte médio, e os grandes são entidades essenciais. O setor de saúde também inclui laboratórios de referência da UE, pesquisa e fabricação de medicamentos e fabricantes de dispositivos críticos em uma emergência de saúde pública.
  steps:
    - Confirme seu porte e inclua os equipamentos médicos em rede na avaliação de riscos.
transition-period:
  questions:
    - A Diretiva NIS2 concede período de transição para suas medidas de segurança?
  answer: A Diretiva NIS2 não concede período de transição às entidades. Seus deveres de segurança se aplicam quando a lei nacional entra em vigor, a menos que essa lei os introduza gradualmente, como fazem as de alguns países.
  steps:
    - Verifique as datas na sua lei nacional.
transport:
  questions:
    - Que empresas de transporte e logística a NIS2 abrange?
  answer: A NIS2 lista os transportes aéreo, ferroviário e aquaviário, as autoridades rodoviárias, os sistemas de transporte inteligentes e os serviços postais e de entrega expressa. A Diretiva não lista o transporte rodoviário de cargas comum, embora a entrega expressa, ou a gestão de resíduos como atividade principal, possa incluir uma transportadora.
  steps:
    - Confronte cada serviço que você oferece com a lei nacional.
waste:
  questions:
    - Que empresas de resíduos a NIS2 abrange?
  answer: A NIS2 abrange médias e grandes empresas cuja atividade econômica principal é a gestão de resíduos, normalmente como entidades importantes. Isso em geral significa 50 ou mais funcionários, ou faturamento e balanço ambos acima de EUR 10 milhões, contando empresas parceiras e vinculadas.
  steps:
    - Verifique sua lei nacional e o dever de registro que ela prevê.
clock-start:
  questions:
    - Quando começa a contar o prazo de 24 horas da NIS2?
  answer: O prazo da NIS2 começa quando você toma ciência de um incidente significativo, e não quando ele teve início. As orientações oficiais consideram que há ciência quando uma primeira avaliação, feita prontamente, dá certeza razoável de que ele ocorreu.
  steps:
    - Registre os horários do alerta, da avaliação e da decisão.
crossing-threshold:
  questions:
    - Quando a NIS2 passa a se aplicar depois que ultrapassamos o limiar de porte?
  answer: A NIS2 segue a definição de PME da UE, pela qual o porte normalmente só muda depois que um limiar é ultrapassado em dois exercícios consecutivos. A aquisição por um grupo maior pode mudá-lo de imediato, e você também precisa estar em um setor listado.
  steps:
    - Verifique como sua lei nacional aplica essa regra.
csirt:
  questions:
    - O que é uma CSIRT segundo a NIS2?
  answer: CSIRT é uma equipe de resposta a incidentes de segurança informática, que todo Estado-Membro deve ter segundo a NIS2. Ela monitora ameaças, emite alertas e ajuda as organizações em incidentes, e deve estar acessível a qualquer momento.
  steps:
    - Guarde off-line os contatos da sua CSIRT e assine os alertas dela.
encryption:
  questions:
    - A NIS2 exige criptografia?
  answer: A NIS2 exige políticas e procedimentos sobre criptografia, e a cifragem quando adequada ao risco. A Diretiva não indica algoritmo nem exige que tudo seja criptografado.
  steps:
    - Defina regras para dados em trânsito, dados em repouso e gestão de chaves.
gdpr-report-too:
  questions:
    - A notificação de incidente da NIS2 substitui a notificação de violação do GDPR?
  answer: As notificações da NIS2 e do GDPR são deveres distintos, com critérios diferentes. Um incidente com dados pessoais pode exigir um alerta precoce da NIS2 em até 24 horas e uma notificação à autoridade de proteção de dados em até 72 horas.
  steps:
    - Faça as duas avaliações assim que souber do incidente.
implementing-regulation:
  questions:
    - O que é o Regulamento de Execução 2024/2690 da NIS2?
  answer: O Regulamento de Execução 2024/2690 fixa requisitos de segurança detalhados e limiares de incidentes da NIS2 para prestadores de nuvem, data center, DNS, serviços gerenciados, plataformas on-line, serviços de confiança e serviços digitais semelhantes.
  steps:
    - Se você é um desses prestadores, use o anexo dele como sua lista de controles.
late-transposition:
  questions:
    - O que acontece se nosso país não transpôs a NIS2?
  answer: Até que uma lei nacional da NIS2 entre em vigor, a própria Diretiva não pode ser imposta a uma empresa privada, e as regras nacionais anteriores continuam. Estabelecimentos em outros países e contratos com clientes podem já obrigar você, e leis tardias podem dar pouco tempo.
  steps:
    - Verifique a situação atual com a autoridade nacional de cibersegurança.
    - Enquanto isso, prepare-se com base nos artigos 21 e 23.
management-ban:
  questions:
    - Quando um CEO pode ser afastado segundo a NIS2?
  answer: Pela NIS2, o diretor-executivo ou representante legal de uma entidade essencial pode ser temporariamente proibido de exercer a gestão se as medidas coercitivas anteriores falharam e um prazo de regularização foi descumprido. A Diretiva não prevê isso para entidades importantes nem para a administração pública.
  steps:
    - Leve toda ordem da autoridade diretamente ao conselho.
other-sanctions:
  questions:
    - O que as autoridades podem fazer segundo a NIS2, além de multar?
  answer: As autoridades da NIS2 podem emitir advertências e ordens vinculantes, exigir a implementação de recomendações de auditoria e obrigar você a tornar pública uma infração. As entidades essenciais também podem receber um responsável pelo acompanhamento e, em último caso, ter uma autorização suspensa.
  steps:
    - Responda a qualquer ordem no prazo e guarde a prova da correção.
pen-test:
  questions:
    - A NIS2 exige testes de intrusão?
  answer: A Diretiva NIS2 exige procedimentos para avaliar se suas medidas funcionam, mas não prescreve testes de intrusão nem intervalo. Testes anuais dos sistemas expostos e críticos são evidência comum, e regras nacionais ou setoriais podem exigir mais.
  steps:
    - Defina um plano de testes baseado em risco e acompanhe as correções.
risk-assessment:
  questions:
    - A NIS2 exige uma avaliação de riscos?
  answer: A NIS2 exige políticas de análise de riscos e medidas compatíveis com os riscos encontrados. A Diretiva não prescreve método; o usual é uma revisão a cada ano e após mudanças importantes.
  steps:
    - Mantenha um registro de riscos com proprietários e decisões de tratamento.
soc-siem:
  questions:
    - A Diretiva NIS2 exige um SOC ou SIEM?
  answer: A Diretiva NIS2 não cita ferramentas nem prescreve um centro de operações de segurança. Você precisa de meios proporcionais para detectar e tratar incidentes, e as regras nacionais podem ser mais específicas.
  steps:
    - Decida quem recebe e trata os alertas fora do expediente.
stricter-national-rules:
  questions:
    - Um Estado-Membro pode ir além da NIS2?
  answer: A NIS2 fixa um mínimo, e os Estados-Membros podem adotar ou manter regras de cibersegurança mais rígidas. As leis nacionais diferem quanto a setores, registro, auditorias e sanções.
  steps:
    - Mantenha uma tabela das diferenças de cada país em que você está abrangido.
