what-is-gdpr:
  questions:
    - O que é o GDPR?
    - GDPR explicado de forma simples
    - Todo mundo fala dessa lei europeia de privacidade; do que se trata?
  answer: O GDPR, ou Regulamento Geral sobre a Proteção de Dados (RGPD), é a lei da União Europeia sobre dados pessoais. Ele define regras sobre como as organizações coletam, usam, compartilham e protegem informações sobre pessoas e dá a essas pessoas direitos sobre elas.
  steps:
    - Verifique se ele se aplica a você e depois liste os dados pessoais que mantém.
stands-for:
  questions:
    - O que significa a sigla GDPR?
    - GDPR nome completo e número do regulamento
    - Preciso citar a lei europeia de privacidade em um contrato; qual é o nome oficial dela?
  answer: GDPR significa General Data Protection Regulation (Regulamento Geral sobre a Proteção de Dados), formalmente Regulamento (UE) 2016/679. Chama-se DSGVO em alemão, RGPD em francês e espanhol e AVG em neerlandês.
  steps:
    - Cite-o como Regulamento (UE) 2016/679.
who-it-applies-to:
  questions:
    - A quem se aplica o GDPR?
    - quem deve cumprir o GDPR
    - Como sei se as regras europeias de privacidade valem para a minha empresa?
  answer: O GDPR se aplica a organizações que tratam dados pessoais em conexão com um estabelecimento na UE e às de outros lugares que oferecem bens ou serviços a pessoas na UE ou monitoram seu comportamento lá. Porte e setor não fazem diferença.
  steps:
    - Liste onde você tem escritórios, funcionários, clientes e usuários rastreados.
main-requirements:
  questions:
    - Quais são os principais requisitos do GDPR?
    - resumo das principais obrigações do GDPR
    - Acabamos de descobrir que a lei europeia de privacidade vale para nós; o que ela nos obriga a fazer?
  answer: O GDPR exige uma base legal para cada uso de dados pessoais, informação clara às pessoas envolvidas, respeito aos seus direitos, segurança adequada, contratos com operadores, notificação de violações que tragam risco e salvaguardas para transferências ao exterior. Você também deve ser capaz de provar que cumpre as regras.
  steps:
    - Mapeie seus dados pessoais e confira cada uso com esses deveres.
start-date:
  questions:
    - Quando o GDPR começou a valer?
    - GDPR data de vigência
    - Desde quando as empresas têm que seguir as regras europeias de privacidade?
  answer: O GDPR se aplica desde 25 de maio de 2018. Entrou em vigor em 24 de maio de 2016, o que deu às organizações dois anos para se preparar.
  steps:
    - Trate qualquer lacuna como dever atual, pois a transição terminou.
mandatory:
  questions:
    - O GDPR é obrigatório para as organizações dentro do seu escopo?
    - GDPR tem força de lei?
    - Temos uma loja na Espanha e guardamos dados de clientes; precisamos mesmo seguir as regras de privacidade da UE?
  answer: O GDPR é lei vinculante, diretamente aplicável em todos os Estados-Membros da UE. Uma organização dentro do seu escopo não pode optar por ficar de fora, e os reguladores podem impô-lo com ordens e multas.
  steps:
    - Designe um responsável pela conformidade e comece por um mapeamento de dados.
small-business:
  questions:
    - O GDPR se aplica a pequenas empresas?
    - GDPR vale também para pequenas empresas e startups?
    - Somos só quatro na nossa firma em Dublin; as regras de privacidade valem mesmo assim para a nossa lista de clientes?
  answer: O GDPR não tem isenção geral para pequenas empresas nem limite mínimo de funcionários ou de faturamento. As medidas esperadas acompanham o risco, então uma empresa pequena com dados comuns precisa de muito menos documentação que uma grande.
  steps:
    - Comece com um inventário de dados curto, um aviso de privacidade e segurança básica.
sole-trader:
  questions:
    - O GDPR se aplica a empresários individuais e freelancers?
    - autônomo está sujeito ao GDPR?
    - Trabalho sozinho como fotógrafo na Itália e guardo dados de clientes no notebook; as regras de privacidade valem para mim?
  answer: O GDPR abrange empresários individuais e freelancers que lidam com dados pessoais no trabalho. Só a atividade puramente pessoal ou doméstica é isenta, e a atividade profissional não é nenhuma das duas.
  steps:
    - Escreva um aviso de privacidade curto e proteja os dispositivos em que trabalha.
charities:
  questions:
    - O GDPR se aplica a instituições de caridade e clubes?
    - ONGs e entidades sem fins lucrativos estão sujeitas ao GDPR?
    - Sou voluntário em um clube esportivo na Bélgica que tem uma lista de sócios; as regras de privacidade valem para nós?
  answer: O GDPR se aplica a instituições de caridade, clubes e associações da mesma forma que a empresas. Os registros de sócios, doadores, voluntários e beneficiários são todos dados pessoais, haja ou não remuneração ou lucro.
  steps:
    - Liste os registros que mantém e limite quais voluntários podem vê-los.
us-company:
  questions:
    - O GDPR se aplica a empresas dos EUA?
    - aplicação do GDPR a empresas fora da UE
    - Ficamos no Texas e não temos escritório na Europa; a lei de privacidade deles pode nos atingir?
  answer: O GDPR se aplica a uma empresa dos EUA ou de outro país fora da UE se ela oferecer bens ou serviços a pessoas na UE, monitorar seu comportamento lá ou tratar dados em conexão com um estabelecimento na UE. Sem nenhum desses vínculos, ele não se aplica diretamente.
  steps:
    - Verifique se suas vendas, seu marketing e seu rastreamento têm público na UE.
    - Se ele se aplicar, verifique se você precisa de um representante na UE.
website-accessible:
  questions:
    - O GDPR se aplica só porque nosso site pode ser acessado da Europa?
    - ter visitantes da UE basta para o GDPR valer?
    - O site da nossa padaria em Ohio não rastreia ninguém, mas alguém na França pode abri-lo; isso nos sujeita à lei deles?
  answer: Um site de fora da UE não fica sujeito ao GDPR apenas por ser acessível na UE. É preciso que ofereça bens ou serviços a pessoas de lá ou monitore seu comportamento, por exemplo com rastreamento e criação de perfis.
  steps:
    - Verifique se o site é direcionado à UE e se tem ferramentas de rastreamento.
targeting-signs:
  questions:
    - O que conta como oferecer bens ou serviços a pessoas na UE segundo o GDPR?
    - GDPR fatores do critério de direcionamento
    - Como um regulador concluiria que nossa loja virtual canadense é voltada a europeus?
  answer: Oferecer bens ou serviços, segundo o GDPR, significa mostrar intenção de atender pessoas na UE. As orientações dos reguladores consideram sinais como preços em euros, idiomas da UE, entrega em países da UE, publicidade dirigida para lá, nomes de domínio da UE e menções a clientes da UE.
  steps:
    - Procure esses sinais no seu site e nas campanhas e registre sua conclusão.
citizens-abroad:
  questions:
    - O GDPR acompanha os cidadãos da UE onde quer que morem?
    - GDPR depende de cidadania europeia?
    - Uma alemã que mora em Chicago frequenta nossa academia, que só existe nos EUA; o passaporte dela nos sujeita à lei europeia de privacidade?
  answer: O GDPR não depende da cidadania. Para uma organização sem estabelecimento na UE, o critério é se ela visa ou monitora pessoas que estão na UE; por isso, atender um cidadão da UE que mora em outro lugar não o torna aplicável.
  steps:
    - Avalie o escopo por onde você opera e por onde as pessoas estão.
eu-company-foreign-customers:
  questions:
    - O GDPR se aplica aos dados que uma empresa da UE tem sobre pessoas fora da UE?
    - empresa da UE só com clientes de fora da UE está sujeita ao GDPR?
    - Nossa sede é na Estônia, mas todos os usuários estão no Brasil; temos que seguir as regras europeias mesmo assim?
  answer: O GDPR abrange todo tratamento no contexto das atividades de um estabelecimento na UE, onde quer que morem as pessoas envolvidas. Portanto, os clientes de uma empresa da UE no exterior também têm os direitos do GDPR.
  steps:
    - Aplique seus controles do GDPR a todos os clientes e verifique também a lei local deles.
countries:
  questions:
    - Em quais países o GDPR se aplica?
    - lista de países do GDPR
    - Que partes da Europa usam essa lei de privacidade, e a Noruega e a Islândia estão entre elas?
  answer: O GDPR se aplica em todos os 27 Estados-Membros da UE e, por meio do Acordo do EEE, na Islândia, em Liechtenstein e na Noruega. A Suíça e o Reino Unido têm leis próprias.
  steps:
    - Compare essa lista com seus escritórios e mercados.
b2b:
  questions:
    - O GDPR se aplica a empresas B2B?
    - dados de contato comercial entram no GDPR?
    - Nossa firma holandesa só vende para outras empresas; as regras de privacidade valem para os contatos que guardamos?
  answer: O GDPR não tem isenção para negócios entre empresas. Os nomes, e-mails de trabalho e telefones diretos de pessoas dos seus clientes e fornecedores são dados pessoais, assim como os registros dos seus próprios funcionários.
  steps:
    - Inclua os contatos comerciais no aviso de privacidade e no registro das atividades de tratamento.
paper:
  questions:
    - O GDPR se aplica a registros organizados em papel?
    - arquivos em papel entram no GDPR?
    - Guardamos fichas de clientes em ordem alfabética num armário; as regras de privacidade valem para elas?
  answer: O GDPR abrange registros em papel que fazem parte de um sistema de arquivo, ou se destinam a isso, ou seja, que podem ser consultados por critérios definidos, como nome ou data. Pastas de funcionários e fichas de clientes são exemplos típicos.
  steps:
    - Inclua os arquivos em papel no inventário e guarde-os trancados.
household:
  questions:
    - O GDPR se aplica ao uso puramente pessoal ou doméstico?
    - agenda de contatos particular entra no GDPR?
    - Guardo números de amigos e fotos de família no celular; tenho que seguir as regras de proteção de dados?
  answer: "O GDPR não se aplica à atividade puramente pessoal ou doméstica de um indivíduo, como uma agenda particular ou um álbum de família. A jurisprudência interpreta a isenção de forma restrita: o uso comercial e a publicação para o público em geral ficam fora dela."
  steps:
    - Mantenha separados os contatos particulares e os profissionais.
few-eu-customers:
  questions:
    - Existe um número mínimo de clientes na UE para o GDPR se aplicar?
    - GDPR tem limite mínimo de receita ou de usuários?
    - Anunciamos na Europa, mas só temos dez compradores lá; é pouco o bastante para sermos dispensados?
  answer: O GDPR não tem limite mínimo de clientes, registros ou receita. Se você oferece bens ou serviços a pessoas na UE, ele se aplica aos dados delas desde o primeiro cliente.
  steps:
    - Decida se vai atender o mercado da UE e, se for, cumpra as regras.
non-eu-processor:
  questions:
    - Como o GDPR afeta um fornecedor de fora da UE que trata dados para clientes da UE?
    - deveres de prestador de serviços offshore no GDPR
    - Somos uma empresa indiana de terceirização e cuidamos dos cadastros de consumidores de um cliente alemão; com o que temos que nos comprometer?
  answer: Um fornecedor de fora da UE que lida com dados pessoais para um cliente da UE deve aceitar por contrato os termos de operador do GDPR, além de uma salvaguarda de transferência, salvo se estiver coberto por uma decisão de adequação. Ele também fica diretamente obrigado quando seu tratamento se relaciona à oferta de bens ou serviços a pessoas na UE ou ao monitoramento delas.
  steps:
    - Prepare um acordo de tratamento de dados, as cláusulas contratuais padrão e um resumo de segurança.
national-differences:
  questions:
    - As regras de proteção de dados são idênticas em todos os países da UE com o GDPR?
    - GDPR é exatamente igual em todos os Estados-Membros?
    - Estamos em conformidade na Irlanda; podemos presumir que nada muda ao abrir na Alemanha?
  answer: O GDPR se aplica diretamente em toda a UE, mas deixa alguns assuntos para a lei nacional. Os países diferem quanto a dados de funcionários, idade de consentimento de crianças, dados de saúde e criminais e casos em que se exige um encarregado de proteção de dados.
  steps:
    - Consulte a lei nacional de proteção de dados de cada país onde você opera.
vs-ccpa:
  questions:
    - Qual é a diferença entre o GDPR e a CCPA?
    - GDPR x CCPA
    - Já seguimos a lei de privacidade da Califórnia; em que a europeia é diferente?
  answer: O GDPR abrange organizações de qualquer porte e exige uma base legal antes do uso de dados pessoais. A CCPA da Califórnia abrange empresas com fins lucrativos acima de certos limites e funciona principalmente por meio de aviso e do direito de recusar a venda e o compartilhamento.
  steps:
    - Use um só mapeamento de dados para ambos e avalie separadamente os deveres de cada lei.
vs-hipaa:
  questions:
    - Qual é a diferença entre o GDPR e a HIPAA?
    - GDPR x HIPAA
    - Nosso app de saúde atende às regras de privacidade médica dos EUA; em que as da Europa diferem?
  answer: O GDPR abrange todos os dados pessoais em todos os setores, enquanto a HIPAA abrange informações de saúde mantidas por entidades cobertas dos EUA e seus parceiros de negócios. O GDPR acrescenta bases legais, direitos de eliminação, regras de transferência e notificação de violações em 72 horas; por isso, cumprir a HIPAA não basta para atendê-lo.
  steps:
    - Faça uma análise de lacunas do GDPR antes de atender pacientes na UE.
vs-ai-act:
  questions:
    - A Lei de IA da UE substitui o GDPR para sistemas de IA?
    - AI Act prevalece sobre o GDPR?
    - Se nosso modelo cumpre as regras europeias de IA, podemos pular as de privacidade?
  answer: A Lei de IA da UE (AI Act) se aplica junto com o GDPR e não o afasta. Sempre que um sistema de IA é treinado ou executado com dados pessoais, continuam valendo as regras do GDPR sobre base legal, transparência, direitos e avaliações de impacto.
  steps:
    - Avalie cada sistema de IA segundo as duas leis.
personal-data:
  questions:
    - O que são dados pessoais segundo o GDPR?
    - dados pessoais definição e exemplos
    - Quais informações sobre nossos clientes são cobertas pelas regras europeias de privacidade?
  answer: Dado pessoal, segundo o GDPR, é qualquer informação sobre uma pessoa viva que esteja ou possa ser identificada, direta ou indiretamente. Inclui nomes, dados de contato, números de identificação, dados de localização, identificadores online, fotos e opiniões sobre alguém.
  steps:
    - Liste todos os sistemas com informações que você consegue ligar a uma pessoa.
pii-vs-personal-data:
  questions:
    - Qual é a diferença entre dados pessoais no GDPR e PII?
    - PII x dados pessoais
    - Nossos engenheiros americanos dizem que não guardamos nada que identifique alguém porque não há nomes; como a Europa vê isso?
  answer: Dados pessoais, segundo o GDPR, abrangem qualquer informação relativa a uma pessoa identificável, inclusive identificadores de dispositivo e registros pseudonimizados. PII é um termo sobretudo dos EUA, muitas vezes usado em sentido mais restrito; assim, um sistema sem PII ainda pode conter dados pessoais.
  steps:
    - Reavalie pela definição do GDPR os sistemas rotulados como livres de PII.
ip-address:
  questions:
    - Endereço IP é dado pessoal segundo o GDPR?
    - endereço IP dado pessoal
    - Os logs do nosso servidor registram os endereços de rede dos visitantes; as regras de privacidade valem para eles?
  answer: Um endereço IP é dado pessoal segundo o GDPR sempre que puder ser ligado a uma pessoa, o que costuma ser o caso. A decisão Breyer do Tribunal de Justiça inclui endereços dinâmicos quando quem opera o site tem meios lícitos de identificar o usuário por meio de terceiros.
  steps:
    - Trate os endereços IP registrados como dados pessoais e defina um prazo de retenção.
work-email:
  questions:
    - E-mail de trabalho com o nome da pessoa é dado pessoal segundo o GDPR?
    - e-mail corporativo nome.sobrenome é dado pessoal?
    - Só guardamos nomes e e-mails do escritório das pessoas; isso conta como informação pessoal?
  answer: Um e-mail de trabalho que identifica alguém, como o que contém seu nome, é dado pessoal segundo o GDPR. Um endereço genérico como info@ normalmente não é, a menos que possa ser associado a uma única pessoa.
  steps:
    - Inclua os dados de contato profissionais no inventário de dados.
public-data:
  questions:
    - O GDPR se aplica a dados pessoais disponíveis publicamente?
    - dados de perfil público continuam sob o GDPR?
    - Copiamos nomes e cargos de sites abertos; as regras de privacidade ainda valem para eles?
  answer: Os dados pessoais continuam sujeitos ao GDPR mesmo quando são públicos. Coletá-los exige uma base legal, e normalmente você deve informar as pessoas envolvidas em até um mês, inclusive sobre a origem dos dados.
  steps:
    - Registre sua base legal e planeje como informar as pessoas.
anonymous:
  questions:
    - O GDPR se aplica a dados realmente anônimos?
    - dados totalmente anonimizados entram no GDPR?
    - Só guardamos totais que ninguém conseguiria ligar a uma pessoa; as regras de privacidade valem para eles?
  answer: "Informações realmente anônimas ficam fora do GDPR. O critério é rigoroso: ninguém pode ser identificável por qualquer meio cujo uso seja razoavelmente provável, inclusive a combinação com outros dados."
  steps:
    - Teste e registre o risco de reidentificação antes de chamar os dados de anônimos.
pseudonymised:
  questions:
    - Dados pseudonimizados continuam sendo dados pessoais no GDPR para a organização que tem a chave?
    - dado codificado ainda é pessoal se guardamos a tabela de correspondência?
    - Trocamos nomes por números e guardamos a lista que liga uns aos outros; as regras de privacidade ainda valem?
  answer: Dados pseudonimizados continuam sendo dados pessoais segundo o GDPR para quem tem, ou pode razoavelmente obter, as informações necessárias para reidentificar as pessoas. A pseudonimização reduz o risco, mas mantém os deveres.
  steps:
    - Guarde a chave separada dos dados e restrinja o acesso a ela.
anon-vs-pseudo:
  questions:
    - Qual é a diferença entre anonimização e pseudonimização no GDPR?
    - anonimizado x pseudonimizado
    - Qual é a diferença entre esconder nomes atrás de códigos e tornar os dados impossíveis de rastrear?
  answer: Segundo o GDPR, dados pseudonimizados só podem ser ligados a uma pessoa com informações adicionais mantidas à parte e em segurança, e continuam sendo dados pessoais para quem possa razoavelmente obter essas informações. A anonimização elimina qualquer meio razoável de identificar as pessoas, o que tira os dados do alcance da lei.
  steps:
    - Rotule cada conjunto de dados corretamente e registre a técnica usada.
device-ids:
  questions:
    - IDs de usuário, IDs de dispositivo e dados de localização são dados pessoais segundo o GDPR?
    - identificadores online dados pessoais
    - Nosso app registra um número aleatório para cada celular e por onde ele anda, mas nenhum nome; isso entra na lei?
  answer: IDs de usuário, identificadores de dispositivo e dados de localização são dados pessoais segundo o GDPR sempre que puderem ser ligados a uma pessoa ou usados para individualizá-la. Não é necessário saber o nome dela.
  steps:
    - Inclua os dados de telemetria e analytics no mapeamento de dados.
photos-personal:
  questions:
    - Fotos e vídeos de pessoas reconhecíveis são dados pessoais segundo o GDPR?
    - foto identificável é dado pessoal?
    - Temos imagens em que dá para saber quem são nossos clientes; as regras de privacidade valem para elas?
  answer: Uma foto ou um vídeo em que alguém pode ser identificado é dado pessoal segundo o GDPR. A organização precisa de uma base legal para captar, guardar ou publicar a imagem e deve informar às pessoas como ela será usada.
  steps:
    - Defina sua base legal antes de as imagens serem feitas.
processing:
  questions:
    - O que significa tratamento no GDPR?
    - tratamento de dados definição
    - Só armazenamos os registros e nunca olhamos para eles; o que conta como usar dados nas regras de privacidade?
  answer: Tratamento, segundo o GDPR, é tudo o que se faz com dados pessoais, à mão ou por máquina. Inclui coletar, armazenar, visualizar, alterar, compartilhar e excluir, de modo que o simples fato de guardar dados já conta.
  steps:
    - Inclua arquivos e backups ao listar seus tratamentos.
special-categories:
  questions:
    - Quais são as categorias especiais de dados pessoais no GDPR?
    - lista de dados pessoais sensíveis
    - Que tipos de informação sobre pessoas têm proteção extra na Europa?
  answer: As categorias especiais do GDPR são origem racial ou étnica, opiniões políticas, crenças religiosas ou filosóficas, filiação sindical, dados genéticos, dados biométricos usados para identificar alguém, dados de saúde e dados sobre vida sexual ou orientação sexual.
  steps:
    - Sinalize essas categorias no inventário de dados.
special-conditions:
  questions:
    - Quando podemos tratar dados de categorias especiais segundo o GDPR?
    - condições do artigo 9
    - Precisamos guardar algumas informações de saúde e religião das pessoas; o que torna isso permitido?
  answer: "Dados de categorias especiais exigem tanto uma base legal do GDPR quanto uma de dez exceções: consentimento explícito, legislação trabalhista ou previdenciária, interesses vitais, filiação a entidade sem fins lucrativos, dados que a pessoa claramente tornou públicos, ações judiciais, interesse público relevante, assistência à saúde ou social, saúde pública, ou arquivo, pesquisa e estatística."
  steps:
    - Registre a base e a exceção e verifique as condições nacionais.
financial-data:
  questions:
    - Dados financeiros são categoria especial no GDPR?
    - dados bancários ou salário são categoria especial?
    - Guardamos números de cartão e valores de salário; eles estão na lista europeia de informações com proteção especial?
  answer: Dados bancários, números de cartão e salários não são dados de categoria especial segundo o GDPR. Seu uso indevido ainda pode causar danos graves; por isso precisam de segurança forte, e um vazamento muitas vezes terá de ser notificado.
  steps:
    - Restrinja e criptografe os dados financeiros conforme o risco.
health-data:
  questions:
    - O que conta como dado de saúde no GDPR?
    - dados relativos à saúde definição
    - Anotamos as alergias dos clientes e as faltas dos funcionários por doença; o que entra como informação médica?
  answer: Dado de saúde, segundo o GDPR, é qualquer dado pessoal que revele algo sobre a saúde física ou mental, inclusive os cuidados recebidos. Diagnósticos, atestados, alergias, deficiências e gravidez contam, assim como medições de atividade física quando revelam um estado de saúde.
  steps:
    - Identifique uma exceção do artigo 9 para cada uso de dados de saúde.
criminal-data:
  questions:
    - Quando podemos tratar dados de condenações criminais segundo o GDPR?
    - consulta de antecedentes criminais GDPR artigo 10
    - Gostaríamos de pedir aos candidatos uma certidão de antecedentes; quando isso é permitido?
  answer: Dados de condenações criminais e infrações só podem ser tratados, segundo o GDPR, sob controle de autoridade oficial ou quando uma lei da UE ou nacional com salvaguardas permitir. Também é preciso uma base legal, e o consentimento da pessoa, sozinho, não basta.
  steps:
    - Localize a lei nacional que permite a consulta para o cargo em questão.
seven-principles:
  questions:
    - Quais são os sete princípios do GDPR?
    - princípios de proteção de dados artigo 5
    - Quais são as regras básicas para lidar com informações de pessoas na Europa?
  answer: Os sete princípios do GDPR são licitude, lealdade e transparência; limitação da finalidade; minimização de dados; exatidão; limitação do armazenamento; integridade e confidencialidade; e responsabilização.
  steps:
    - Teste cada uma das suas atividades de tratamento com todos os sete.
minimisation:
  questions:
    - O que é minimização de dados no GDPR?
    - minimização de dados significado
    - Quanta informação podemos pedir às pessoas nos nossos formulários?
  answer: Minimização de dados, segundo o GDPR, significa manter apenas dados pessoais adequados, relevantes e limitados ao que a finalidade exige. Se você consegue atingir a finalidade sem um dado, não deve coletá-lo.
  steps:
    - Anote por que cada campo do formulário é necessário e remova os demais.
just-in-case:
  questions:
    - Podemos coletar dados pessoais para o caso de serem úteis depois, segundo o GDPR?
    - pode coletar dados sem finalidade definida?
    - Nosso time de produto quer registrar tudo sobre os usuários agora e achar um uso depois; pode?
  answer: O GDPR exige uma finalidade determinada, explícita e legítima no momento da coleta dos dados pessoais e limita a coleta ao que essa finalidade exige. Uma possível utilidade futura não é finalidade.
  steps:
    - Defina primeiro a finalidade e depois escolha os dados.
new-purpose:
  questions:
    - Podemos reutilizar dados pessoais para uma nova finalidade segundo o GDPR?
    - tratamento posterior teste de compatibilidade
    - Coletamos dados para entregar pedidos e agora queremos usá-los para outra coisa; podemos?
  answer: Reutilizar dados pessoais, segundo o GDPR, exige consentimento, uma lei que o permita ou uma nova finalidade compatível com a original. A compatibilidade depende da ligação entre as finalidades, do contexto, do tipo de dado, das consequências e das salvaguardas, e as pessoas devem ser informadas antes.
  steps:
    - Registre o teste de compatibilidade e atualize seu aviso antes de começar.
accountability:
  questions:
    - O que é o princípio da responsabilização no GDPR?
    - princípio da responsabilização accountability significado
    - Achamos que cuidamos bem dos dados; por que também temos que provar?
  answer: Responsabilização, segundo o GDPR, significa que o controlador responde pelo cumprimento dos princípios e deve ser capaz de demonstrar que os cumpre. Isso exige evidências, como registros, políticas, avaliações e contratos, na proporção do risco.
  steps:
    - Guarde em um só lugar evidências datadas das suas decisões.
profiling:
  questions:
    - O que é criação de perfis no GDPR?
    - perfilamento profiling definição
    - Nosso software pontua os clientes pelo comportamento provável deles; como a lei de privacidade chama isso?
  answer: Criação de perfis, segundo o GDPR, é o uso automatizado de dados pessoais para avaliar ou prever aspectos de uma pessoa, como desempenho no trabalho, finanças, saúde, interesses, comportamento ou deslocamentos. Exige uma base legal e deve ser explicada às pessoas envolvidas.
  steps:
    - Liste onde você pontua ou segmenta pessoas e o que decorre disso.
six-bases:
  questions:
    - Quais são as seis bases legais do GDPR?
    - lista de bases legais para tratamento
    - Que motivos a lei europeia aceita para usar os dados de alguém?
  answer: As seis bases legais do GDPR são consentimento, contrato com o indivíduo, obrigação legal, interesses vitais, função de interesse público e legítimo interesse. Todo uso de dados pessoais precisa de pelo menos uma.
  steps:
    - Atribua uma base a cada finalidade no registro das atividades de tratamento.
consent-always:
  questions:
    - O GDPR sempre exige consentimento para tratar dados pessoais?
    - todo tratamento precisa de consentimento?
    - Temos que pedir permissão às pessoas toda vez que usamos os dados delas?
  answer: O consentimento é apenas uma das seis bases legais do GDPR. Boa parte do tratamento cotidiano se apoia em contrato, obrigação legal ou legítimo interesse e não precisa de consentimento.
  steps:
    - Use o consentimento só quando as pessoas tiverem escolha real.
choose-basis:
  questions:
    - Como escolhemos uma base legal no GDPR?
    - qual base legal usar
    - Como descubro qual justificativa serve para cada coisa que fazemos com os dados das pessoas?
  answer: "Escolha uma base legal do GDPR para cada finalidade antes de começar: contrato para o que o acordo com a pessoa requer, obrigação legal para o que a lei exige, legítimo interesse para usos proporcionais que ela esperaria e consentimento para extras opcionais. Nenhuma está acima das outras."
  steps:
    - Registre a escolha e informe-a no aviso de privacidade.
legitimate-interests:
  questions:
    - O que é legítimo interesse no GDPR?
    - legítimo interesse significado e exemplos
    - Quando podemos usar os dados das pessoas por um motivo comercial razoável sem pedir a elas?
  answer: Legítimo interesse é a base do GDPR para o tratamento necessário a um interesse real seu ou de terceiro, salvo se os interesses ou direitos da pessoa prevalecerem. Prevenção a fraudes, segurança de rede e gestão de contatos comerciais são exemplos comuns.
  steps:
    - Registre um teste de balanceamento e indique o interesse no aviso de privacidade.
lia-how:
  questions:
    - Como fazemos uma avaliação de legítimo interesse segundo o GDPR?
    - LIA teste de três etapas
    - Como mostramos que nosso motivo comercial pesa mais que a privacidade das pessoas?
  answer: "Uma avaliação de legítimo interesse do GDPR faz três perguntas: existe um interesse lícito e real; o tratamento é necessário para ele; e os interesses ou direitos da pessoa prevalecem sobre ele? Pondere as expectativas razoáveis dela, o impacto sobre ela e as suas salvaguardas."
  steps:
    - Anote as respostas, coloque a data e revise-as quando o uso mudar.
consent-vs-li:
  questions:
    - Qual é a diferença entre consentimento e legítimo interesse no GDPR?
    - consentimento x legítimo interesse
    - Devemos pedir às pessoas antes ou nos apoiar em um bom motivo comercial?
  answer: Com o consentimento do GDPR, a pessoa aceita de antemão e pode interromper o tratamento a qualquer momento ao revogá-lo. Com o legítimo interesse, você não precisa de aceite, mas deve passar em um teste de balanceamento e, se alguém se opuser, parar, a menos que tenha motivos imperiosos.
  steps:
    - Prefira o consentimento para usos invasivos ou inesperados.
contract-basis:
  questions:
    - Quando podemos usar o contrato como base legal no GDPR?
    - necessidade contratual artigo 6(1)(b)
    - Que usos dos dados de um cliente estão cobertos só porque ele nos contratou?
  answer: A base contratual do GDPR cobre o tratamento necessário para executar um contrato com o indivíduo ou para tomar providências que ele peça antes, como um orçamento. As orientações dos reguladores interpretam a necessidade de forma estrita; assim, incluir publicidade ou analytics nos seus termos não os torna necessários.
  steps:
    - Encontre outra base para tudo aquilo sem o qual o serviço poderia funcionar.
order-consent:
  questions:
    - Precisamos de consentimento no GDPR para usar o endereço do cliente e atender o pedido dele?
    - caixa de consentimento é obrigatória para processar pedido?
    - Os compradores têm que marcar uma caixa de permissão antes de podermos cobrar e enviar a encomenda?
  answer: Receber o pagamento e entregar um pedido se apoiam na base contratual do GDPR; por isso, não é preciso consentimento, nem mesmo para passar o endereço a uma transportadora. O cliente ainda deve receber suas informações de privacidade.
  steps:
    - Troque a caixa de consentimento do checkout por um link para o aviso de privacidade.
valid-consent:
  questions:
    - O que torna o consentimento válido no GDPR?
    - requisitos do consentimento GDPR
    - O que é preciso para a permissão de alguém valer de verdade?
  answer: O consentimento válido no GDPR é livre, específico, informado e inequívoco, demonstrado por uma declaração ou um ato positivo claro. O pedido deve estar em linguagem simples e separado de outros termos, e você deve poder provar o consentimento e permitir que seja revogado com facilidade.
  steps:
    - Confira cada formulário de consentimento com essas condições.
pre-ticked:
  questions:
    - Caixas pré-marcadas são consentimento válido no GDPR?
    - checkbox já marcado vale como consentimento?
    - Nosso formulário já vem com a caixa de permissão marcada e a pessoa pode desmarcar; isso basta?
  answer: Uma caixa pré-marcada não é consentimento segundo o GDPR. A pessoa deve praticar um ato positivo claro, como marcar uma caixa vazia ou ativar uma configuração.
  steps:
    - Deixe as caixas de consentimento vazias e não se apoie em consentimentos obtidos do jeito antigo.
implied-consent:
  questions:
    - O silêncio ou a falta de recusa conta como consentimento no GDPR?
    - consentimento por opt-out é válido?
    - Avisamos que vamos presumir que as pessoas concordam se não responderem; isso conta como permissão?
  answer: Silêncio e inatividade não são consentimento segundo o GDPR. Dizer às pessoas que você presumirá a concordância se elas não se opuserem não gera consentimento, porque ele exige uma declaração ou uma ação afirmativa clara.
  steps:
    - Peça um aceite ativo ou verifique se outra base serve.
consent-in-terms:
  questions:
    - Podemos obter o consentimento do GDPR pelo aceite dos nossos termos e condições?
    - consentimento embutido nos termos de uso é válido?
    - Nossas letras miúdas dizem que, ao se cadastrar, a pessoa concorda com todos os usos que fazemos dos dados; isso funciona?
  answer: O consentimento não pode ficar escondido em termos gerais segundo o GDPR. O pedido deve ser claramente distinguível de outros assuntos e estar em linguagem simples; por isso, aceitar termos e condições não é consentir com o tratamento.
  steps:
    - Passe cada consentimento para uma caixa própria, desmarcada.
conditional-consent:
  questions:
    - Podemos exigir consentimento como condição para usar nosso serviço segundo o GDPR?
    - consentimento forçado vinculado ao serviço
    - Podemos recusar quem não concordar com usos extras dos seus dados?
  answer: O consentimento do GDPR dificilmente será válido se um serviço depender da concordância com um tratamento de que o serviço não precisa, porque não é dado livremente. O tratamento de que o serviço realmente precisa deve se apoiar na base contratual.
  steps:
    - Permita que as pessoas recusem usos opcionais e ainda recebam o serviço.
granular:
  questions:
    - Uma única caixa de consentimento do GDPR pode cobrir várias finalidades sem relação entre si?
    - consentimento único e genérico para tudo é válido?
    - Podemos ter uma só marcação para pesquisa, compartilhamento com parceiros e publicação de fotos, tudo junto?
  answer: O consentimento do GDPR deve ser específico e livre; por isso, uma única caixa de tudo ou nada para finalidades sem relação entre si não é válida. As orientações dos reguladores esperam uma escolha separada para cada finalidade.
  steps:
    - Divida o formulário em uma escolha para cada finalidade.
withdraw:
  questions:
    - As pessoas podem revogar o consentimento a qualquer momento segundo o GDPR?
    - consentimento pode ser revogado a qualquer hora?
    - Uma cliente nos deu permissão no ano passado e mudou de ideia; ela pode?
  answer: As pessoas podem revogar o consentimento do GDPR a qualquer momento e devem ser avisadas disso antes de dá-lo. Você deve então parar o tratamento que se apoiava nele e eliminar os dados, a menos que outra base legal justifique mantê-los.
  steps:
    - Registre a revogação e aplique-a em todos os sistemas.
consent-proof:
  questions:
    - Como provamos o consentimento segundo o GDPR?
    - registros de consentimento o que guardar
    - Um auditor perguntou como sabemos que as pessoas concordaram; o que devemos conseguir mostrar?
  answer: O GDPR exige que você consiga demonstrar o consentimento, mas não prescreve formato. Os reguladores costumam esperar um registro de quem concordou, quando, como, com quais finalidades e diante de qual texto, além de eventual revogação.
  steps:
    - Registre cada consentimento com data, hora e a versão do formulário.
consent-expiry:
  questions:
    - Quanto tempo dura o consentimento no GDPR?
    - validade do consentimento e prazo de renovação
    - As pessoas nos deram permissão há três anos; quando temos que pedir de novo?
  answer: O GDPR não fixa prazo de validade para o consentimento. As orientações dos reguladores dizem que a duração depende do contexto e das expectativas das pessoas, recomendam renová-lo em intervalos adequados e exigem novo consentimento quando o tratamento muda consideravelmente.
  steps:
    - Defina e registre um prazo de renovação adequado à relação.
verbal-consent:
  questions:
    - O consentimento do GDPR tem que ser por escrito?
    - consentimento exige assinatura?
    - Um cliente concordou por telefone; precisamos ter isso no papel também?
  answer: O consentimento do GDPR não precisa ser escrito nem assinado; uma declaração verbal ou outro ato positivo claro é válido. Você ainda deve ser capaz de provar que ele foi dado.
  steps:
    - Anote a data, as palavras usadas e quem colheu o consentimento.
explicit-consent:
  questions:
    - O que é consentimento explícito no GDPR?
    - consentimento explícito x consentimento comum
    - Disseram que precisamos de um tipo mais forte de permissão para dados médicos; como é isso?
  answer: O consentimento explícito é uma das vias do GDPR para dados de categorias especiais, decisões automatizadas significativas e transferências excepcionais ao exterior. As orientações dos reguladores dizem que ele exige uma manifestação expressa, como uma assinatura ou uma declaração marcada que indique os dados e a finalidade, e não uma concordância deduzida da conduta.
  steps:
    - Use uma declaração separada que indique os dados e a finalidade.
employee-consent:
  questions:
    - O empregador pode se basear no consentimento do funcionário segundo o GDPR?
    - consentimento de funcionário é válido no trabalho
    - Podemos simplesmente pedir que todos da folha assinem um termo concordando com o uso dos seus dados?
  answer: O consentimento de funcionários raramente é válido segundo o GDPR, porque o desequilíbrio de poder faz com que poucas vezes seja livre. Ele só funciona para coisas realmente opcionais, que o funcionário possa recusar sem prejuízo; nos demais casos, use contrato, obrigação legal ou legítimo interesse.
  steps:
    - Troque as cláusulas de consentimento dos contratos de trabalho por um aviso de privacidade para funcionários.
child-age:
  questions:
    - Qual é a idade de consentimento para crianças no GDPR?
    - GDPR idade de consentimento digital
    - Que idade um adolescente precisa ter para autorizar nosso app a usar os dados dele sem os pais?
  answer: A idade do GDPR para consentir com um serviço online é 16 anos, e os Estados-Membros podem reduzi-la até o mínimo de 13. Abaixo da idade nacional, um dos pais ou o responsável deve dar ou autorizar o consentimento.
  steps:
    - Verifique a idade fixada em cada país que você atende.
parental-verify:
  questions:
    - Como verificamos o consentimento dos pais segundo o GDPR?
    - métodos de verificação do consentimento parental
    - Como saber se foi mesmo o pai ou a mãe que autorizou pela criança?
  answer: "O GDPR exige esforços razoáveis, considerando a tecnologia disponível, para verificar que o consentimento vem de quem tem a responsabilidade parental. As orientações dos reguladores graduam isso pelo risco: uma confirmação por e-mail pode bastar para usos de baixo risco, enquanto os mais arriscados exigem prova mais forte."
  steps:
    - Registre por que seu método é adequado ao risco e guarde poucos dados de verificação.
children-protection:
  questions:
    - Que proteção extra o GDPR dá às crianças?
    - dados de crianças requisitos do GDPR
    - Estamos criando um app infantil; o que temos que fazer de diferente com as informações das crianças?
  answer: O GDPR exige informações que as crianças consigam entender, dá peso extra aos interesses delas diante do legítimo interesse e requer autorização dos pais para o consentimento das mais novas em serviços online. Os dados coletados com o consentimento de uma criança em um serviço desses podem ser eliminados a pedido.
  steps:
    - Escreva um aviso adequado a crianças, adote configurações privadas por padrão e verifique se cabe uma DPIA.
notice-required:
  questions:
    - O GDPR exige que o controlador tenha um aviso de privacidade?
    - política de privacidade é obrigatória no GDPR?
    - Nosso pequeno site austríaco coleta nomes e e-mails; temos que explicar o que fazemos com eles?
  answer: O GDPR exige que todo controlador que coleta dados pessoais diga às pessoas quem é, o que faz com os dados e quais direitos elas têm. O aviso de privacidade é a forma normal de fazer isso, qualquer que seja o seu porte.
  steps:
    - Publique um aviso e coloque um link para ele onde quer que colete dados.
notice-contents:
  questions:
    - O que um aviso de privacidade do GDPR deve conter?
    - política de privacidade checklist do conteúdo obrigatório
    - Estou escrevendo a página que explica como usamos os dados das pessoas; o que tem que constar?
  answer: Um aviso de privacidade do GDPR informa sua identidade e seus contatos, o contato do encarregado de proteção de dados, se houver, as finalidades, as bases legais, os legítimos interesses, os destinatários, as transferências ao exterior e os prazos de retenção. Também aborda os direitos das pessoas, a revogação do consentimento, a reclamação a um regulador, se os dados são obrigatórios e as decisões automatizadas significativas.
  steps:
    - Confira seu aviso item por item com o artigo 13.
notice-when:
  questions:
    - Quando devemos dar o aviso de privacidade segundo o GDPR se coletamos os dados diretamente das pessoas?
    - momento do aviso de privacidade na coleta
    - Em que ponto do cadastro temos que explicar como os dados serão usados?
  answer: Quando você coleta dados pessoais da própria pessoa, o GDPR exige as informações de privacidade no momento da coleta. Enviá-las depois é tarde demais.
  steps:
    - Coloque uma explicação curta e um link ao lado de cada formulário.
notice-indirect:
  questions:
    - Quando devemos informar as pessoas cujos dados obtivemos de outra fonte segundo o GDPR?
    - prazo do aviso do artigo 14
    - Recebemos os dados das pessoas de um parceiro, não delas; em quanto tempo temos que avisá-las?
  answer: O GDPR dá um prazo razoável, de no máximo um mês, para informar as pessoas cujos dados vieram de outra fonte. Se você as contatar ou divulgar os dados antes, a informação é devida até esse primeiro contato ou divulgação.
  steps:
    - Inclua as informações de privacidade na sua primeira mensagem.
notice-accept:
  questions:
    - Os usuários têm que aceitar nosso aviso de privacidade segundo o GDPR?
    - caixa li e concordo com a política de privacidade é obrigatória?
    - As pessoas precisam marcar uma caixa dizendo que concordam com nossa página de privacidade?
  answer: Um aviso de privacidade do GDPR é uma informação que você fornece, não algo que as pessoas devam aceitar ou assinar. Marcar uma caixa para concordar com ele não cria consentimento válido para o tratamento que ele descreve.
  steps:
    - Coloque um link para o aviso e peça separadamente qualquer consentimento necessário.
notice-template:
  questions:
    - Podemos usar um modelo ou gerador para nosso aviso de privacidade do GDPR?
    - copiar política de privacidade de outra empresa
    - Posso pegar a página de privacidade de um negócio parecido e trocar o nome?
  answer: Um modelo é um ponto de partida aceitável, mas o aviso de privacidade do GDPR deve descrever suas próprias finalidades, bases legais, destinatários, transferências e prazos de retenção. Um aviso copiado que não corresponde ao que você faz descumpre o dever de transparência.
  steps:
    - Mapeie seus dados primeiro e depois preencha o modelo a partir do mapeamento.
notice-language:
  questions:
    - Em quais idiomas deve estar um aviso de privacidade do GDPR?
    - traduzir política de privacidade para países da UE
    - Vendemos em francês e alemão, mas nossa página de privacidade está só em inglês; o que se espera?
  answer: O GDPR não indica idioma, mas exige que as informações de privacidade sejam compreensíveis para quem as lê. As orientações dos reguladores esperam uma tradução para cada idioma em que você se dirige às pessoas.
  steps:
    - Ofereça o aviso em todos os idiomas em que oferece o serviço.
notice-where:
  questions:
    - Onde devemos exibir nosso aviso de privacidade do GDPR?
    - onde colocar link da política de privacidade no site e no app
    - Em que lugar do site e do app precisamos pôr a página sobre os dados das pessoas?
  answer: O GDPR exige que as informações de privacidade sejam de fácil acesso no momento da coleta. As orientações dos reguladores esperam um link claro em todas as páginas do site e ao lado de cada formulário e, no caso de apps, na página da loja e dentro do próprio app.
  steps:
    - Verifique se há um link funcionando em cada ponto de coleta.
notice-changes:
  questions:
    - Devemos avisar as pessoas quando nosso aviso de privacidade do GDPR muda?
    - notificar usuários sobre atualização da política de privacidade
    - Estamos reescrevendo nossa página de privacidade; podemos só trocar sem avisar?
  answer: O GDPR exige que você avise as pessoas antes de usar os dados delas para uma nova finalidade. As orientações dos reguladores também esperam aviso direto de outras mudanças substanciais, como um novo controlador, mas não de pequenos ajustes; dizer às pessoas que voltem para conferir não basta.
  steps:
    - Anuncie as mudanças relevantes com antecedência e guarde as versões anteriores.
notice-retention:
  questions:
    - Basta o aviso de privacidade do GDPR dizer que os dados são mantidos pelo tempo necessário?
    - texto vago sobre retenção na política de privacidade é aceitável?
    - Nossa página de privacidade pode dizer só que guardamos os dados enquanto precisarmos?
  answer: Um aviso de privacidade do GDPR deve informar por quanto tempo os dados são mantidos ou, se isso não for possível, os critérios para decidir. As orientações dos reguladores dizem que a mera afirmação de que os dados são mantidos pelo tempo necessário não basta.
  steps:
    - Informe um prazo ou um evento concreto para cada tipo de dado.
notice-employees:
  questions:
    - Precisamos de um aviso de privacidade do GDPR para funcionários?
    - aviso de privacidade para colaboradores é obrigatório?
    - Explicamos aos clientes como usamos os dados; temos que fazer o mesmo com nossos próprios trabalhadores?
  answer: Funcionários e candidatos têm direito às informações de privacidade do GDPR como qualquer pessoa. Elas devem cobrir suas finalidades de RH, bases legais, destinatários, retenção e qualquer monitoramento, o que um aviso para clientes raramente faz.
  steps:
    - Entregue um aviso aos candidatos na candidatura e outro aos funcionários na admissão.
notice-only:
  questions:
    - Ter uma política de privacidade basta para cumprir o GDPR?
    - só a política de privacidade garante conformidade?
    - Colocamos uma página de privacidade no site; está resolvido?
  answer: Um aviso de privacidade atende apenas ao dever de informar do GDPR. Você também precisa de bases legais, segurança, limites de retenção, contratos com operadores, registros e procedimentos que funcionem para solicitações e violações.
  steps:
    - Faça uma análise de lacunas em relação aos demais deveres.
contact-form:
  questions:
    - O que o GDPR exige de um formulário de contato no site?
    - formulário de contato precisa de caixa de consentimento
    - Temos um fale conosco no site; o que precisa acompanhá-lo?
  answer: Um formulário de contato, segundo o GDPR, precisa de informações de privacidade no ponto de coleta, apenas dos campos necessários e de transmissão segura. A resposta normalmente pode se apoiar em providências pré-contratuais ou no legítimo interesse; por isso, uma caixa de consentimento costuma ser desnecessária.
  steps:
    - Coloque o link do aviso ao lado do formulário e defina um prazo de exclusão para as mensagens.
retention-how-long:
  questions:
    - Por quanto tempo podemos guardar dados pessoais segundo o GDPR?
    - GDPR prazo de retenção de dados
    - Quando temos que nos desfazer dos dados que guardamos sobre as pessoas?
  answer: "O GDPR não fixa prazo de retenção: os dados pessoais só podem ser mantidos de forma identificável enquanto a finalidade exigir. Você mesmo define e justifica os prazos, levando em conta as leis que obrigam a guardar certos registros."
  steps:
    - Defina um prazo para cada tipo de registro e exclua conforme o cronograma.
retention-forever:
  questions:
    - Podemos guardar dados de clientes indefinidamente para uso comercial segundo o GDPR?
    - guardar dados pessoais para sempre por precaução?
    - Armazenamento é barato, então podemos simplesmente nunca apagar os dados de clientes antigos?
  answer: O princípio da limitação do armazenamento do GDPR exige que os dados pessoais sejam excluídos ou anonimizados quando a finalidade termina. Um armazenamento mais longo só é permitido para arquivo de interesse público, pesquisa ou estatística, com salvaguardas.
  steps:
    - Localize seus registros mais antigos e decida o que ainda tem finalidade.
retention-schedule:
  questions:
    - Como montamos uma tabela de retenção para o GDPR?
    - conteúdo da política de retenção de dados
    - Preciso pôr no papel por quanto tempo guardamos cada tipo de registro; como faço?
  answer: Uma tabela de retenção do GDPR costuma listar cada tipo de registro com finalidade, prazo, evento inicial, justificativa, responsável e forma de descarte. Parta dos mínimos legais e dos prazos de prescrição e acrescente só o que uma necessidade real do negócio sustentar.
  steps:
    - Comece pelos registros de RH, de clientes e financeiros.
    - Automatize a exclusão onde puder.
retention-policy-required:
  questions:
    - Uma política de retenção de dados é obrigatória no GDPR?
    - política de retenção obrigatória
    - Precisamos ter um documento escrito sobre quando apagamos as coisas?
  answer: O GDPR não menciona uma política de retenção, mas exige que você limite o armazenamento, informe às pessoas os prazos ou critérios e registre os prazos de eliminação quando possível. Uma tabela escrita é a forma usual de provar que faz isso.
  steps:
    - Escreva uma tabela curta e guarde evidências das exclusões.
retention-cv:
  questions:
    - Por quanto tempo podemos guardar currículos de candidatos não selecionados segundo o GDPR?
    - prazo de retenção de dados de candidatos
    - Não a contratamos; quando temos que descartar a candidatura dela?
  answer: O GDPR permite guardar dados de candidatos rejeitados apenas pelo tempo necessário, em geral até passar o prazo para contestar a decisão. A prática nacional varia de cerca de quatro semanas a vários meses, e guardar um currículo para vagas futuras costuma se apoiar no consentimento.
  steps:
    - Consulte as orientações do seu regulador e configure a exclusão automática.
retention-employees:
  questions:
    - Por quanto tempo podemos guardar registros de ex-funcionários segundo o GDPR?
    - retenção de pasta de RH após desligamento
    - Uma pessoa saiu há dois anos; por quanto tempo ficamos com a pasta funcional dela?
  answer: O GDPR não fixa prazo para registros de ex-funcionários; quem decide são as leis nacionais tributárias, previdenciárias, trabalhistas e de prescrição, que variam conforme o registro. Guarde o que essas leis ou possíveis ações exigirem e exclua o resto, como contatos de emergência, logo após a saída.
  steps:
    - Divida a pasta funcional por tipo de registro e defina um prazo para cada um.
retention-invoices:
  questions:
    - Por quanto tempo devemos guardar faturas com dados pessoais segundo o GDPR?
    - guarda de notas fiscais lei tributária x GDPR
    - O contador manda guardar as notas e a pessoa da privacidade manda apagar; por quanto tempo elas ficam?
  answer: Guarde as faturas pelo tempo que a legislação tributária e contábil nacional exigir, comumente de cinco a dez anos; o GDPR permite isso como obrigação legal. Isso cobre apenas os registros contábeis, não o perfil inteiro do cliente.
  steps:
    - Confirme o prazo nacional e arquive as faturas com acesso restrito.
retention-inactive:
  questions:
    - Por quanto tempo podemos manter contas de clientes inativas segundo o GDPR?
    - prazo para excluir conta inativa
    - Milhares de usuários nossos não entram há anos; quando devemos removê-los?
  answer: O GDPR não fixa prazo para contas inativas; por isso, você deve escolher e justificar um. Muitas organizações adotam de dois a três anos sem atividade, avisam o usuário e depois excluem ou anonimizam tudo o que nenhuma lei as obriga a guardar.
  steps:
    - Defina o que é inatividade e automatize o aviso e a exclusão.
retention-email:
  questions:
    - Por quanto tempo podemos guardar e-mails segundo o GDPR?
    - prazo de retenção de e-mails
    - Nossas caixas de entrada têm quinze anos de histórico; quando as mensagens antigas devem sair?
  answer: O GDPR não tem prazo definido para e-mails; cada um pode ser mantido enquanto o conteúdo for necessário ou uma lei exigir. As organizações costumam arquivar as mensagens importantes com o registro correspondente e excluir o resto automaticamente após um tempo fixo.
  steps:
    - Verifique as regras nacionais sobre correspondência comercial e depois defina um limite para as caixas de e-mail.
disposal:
  questions:
    - Como devemos destruir dados pessoais segundo o GDPR?
    - descarte seguro fragmentação e apagamento
    - Estamos nos desfazendo de pastas e notebooks velhos; como descartar com segurança?
  answer: O GDPR não prescreve método de descarte, mas exige que os dados pessoais fiquem seguros até serem destruídos. A prática usual é a fragmentação em corte cruzado para papel e o apagamento seguro ou a destruição física para discos, com um contrato de tratamento para qualquer empresa de descarte.
  steps:
    - Mantenha um registro de descartes e os certificados do prestador.
eight-rights:
  questions:
    - Quais direitos as pessoas têm segundo o GDPR?
    - lista dos oito direitos dos titulares
    - O que as pessoas podem nos pedir para fazer com as informações que temos sobre elas?
  answer: O GDPR dá às pessoas direitos de informação, acesso, retificação, eliminação, limitação, portabilidade e oposição, além de direitos sobre decisões exclusivamente automatizadas. Elas também podem revogar o consentimento e reclamar a uma autoridade supervisora.
  steps:
    - Escreva um procedimento único que cubra todos os tipos de solicitação.
dsar-what:
  questions:
    - O que é uma solicitação de acesso do titular no GDPR?
    - DSAR significado
    - Uma cliente escreveu pedindo tudo o que temos sobre ela; que tipo de pedido é esse?
  answer: Uma solicitação de acesso do titular, ou DSAR, é o exercício, por uma pessoa, do direito previsto no GDPR de saber se você trata os dados pessoais dela, obter uma cópia e ser informada de como são usados.
  steps:
    - Registre a data de recebimento, porque o prazo de um mês está correndo.
dsar-deadline:
  questions:
    - Quanto tempo temos para responder a uma solicitação de acesso do titular segundo o GDPR?
    - prazo DSAR
    - Alguém pediu hoje uma cópia das suas informações; até quando temos que enviar?
  answer: Você deve responder a uma solicitação de acesso do GDPR sem demora indevida e em até um mês do recebimento. Pode usar mais dois meses para solicitações complexas ou numerosas se explicar o motivo à pessoa dentro do primeiro mês.
  steps:
    - Anote o prazo na agenda e comece a busca agora.
month-count:
  questions:
    - Como se conta o prazo de um mês para solicitações do GDPR?
    - DSAR 30 dias ou mês de calendário
    - Um pedido chegou em 5 de março; qual é nosso último dia, e se cair num domingo?
  answer: O prazo do GDPR é de um mês de calendário a partir do recebimento, não de 30 dias. Pelas orientações dos reguladores, uma solicitação recebida em 5 de março vence em 5 de abril; em um mês sem essa data, o prazo termina no último dia, e um fim de semana ou feriado o leva para o dia útil seguinte.
  steps:
    - Defina uma meta interna de 28 dias ou menos.
extension:
  questions:
    - Quando podemos prorrogar o prazo de uma solicitação do GDPR?
    - DSAR condições para prorrogação de dois meses
    - Não vamos conseguir juntar tudo para essa pessoa dentro do mês; como ganhamos mais tempo?
  answer: Você pode prorrogar o mês do GDPR por até mais dois meses quando a complexidade ou o número de solicitações tornar isso necessário. Avise a pessoa, com os motivos, dentro do primeiro mês; as orientações dos reguladores tratam a prorrogação como exceção, não como remédio para falta de pessoal.
  steps:
    - Envie agora o aviso de prorrogação e forneça o que já estiver disponível.
dsar-fee:
  questions:
    - Podemos cobrar por uma solicitação de acesso comum segundo o GDPR?
    - pode cobrar taxa padrão por DSAR?
    - Um cliente pediu as informações dele pela primeira vez; podemos cobrar pelas nossas horas?
  answer: Uma solicitação de acesso comum do GDPR deve ser atendida gratuitamente, incluindo a primeira cópia. Uma taxa razoável só é permitida para cópias adicionais ou para uma solicitação que você consiga demonstrar ser manifestamente infundada ou excessiva.
  steps:
    - Retire qualquer taxa padrão dos seus formulários e do aviso.
dsar-contents:
  questions:
    - O que deve constar na resposta a uma solicitação de acesso do GDPR?
    - conteúdo da resposta a DSAR
    - Além dos próprios registros, o que temos que dizer a quem pergunta o que guardamos?
  answer: A resposta de acesso do GDPR traz uma cópia dos dados pessoais, mais as finalidades, as categorias de dados, os destinatários, o prazo de retenção, a origem e os direitos da pessoa, inclusive o de reclamação. Também explica eventuais decisões automatizadas significativas e as salvaguardas das transferências ao exterior.
  steps:
    - Use uma carta de encaminhamento com um título para cada item.
dsar-steps:
  questions:
    - Como atendemos uma solicitação de acesso do titular segundo o GDPR?
    - processo de DSAR passo a passo
    - Acabamos de receber o primeiro pedido de alguém que quer seus registros; o que fazemos agora?
  answer: Para atender uma solicitação de acesso do GDPR, registre a data, confirme a identidade em caso de dúvida, faça a busca nos seus sistemas e operadores e oculte o que prejudicaria direitos de outras pessoas. Depois envie a cópia e as explicações exigidas com segurança em até um mês.
  steps:
    - Designe um responsável e suspenda a exclusão dos dados da pessoa.
dsar-refuse:
  questions:
    - Quando podemos recusar uma solicitação de acesso do titular segundo o GDPR?
    - motivos para negar DSAR
    - Por quais motivos podemos dizer não a alguém que quer seus registros?
  answer: Você só pode recusar uma solicitação de acesso do GDPR se provar que é manifestamente infundada ou excessiva, se não conseguir identificar a pessoa ou se houver uma isenção aplicável na lei da UE ou nacional. O prejuízo a direitos de outras pessoas justifica reter partes, não recusar tudo.
  steps:
    - Registre o motivo e envie uma resposta fundamentada em até um mês.
dsar-form:
  questions:
    - Podemos exigir que as pessoas usem nosso formulário para solicitações do GDPR?
    - DSAR só vale pelo portal oficial?
    - Ela mandou e-mail para o suporte em vez de preencher nossa página; podemos ignorar até ela preencher?
  answer: O GDPR não prescreve forma para a solicitação e exige que você facilite o exercício dos direitos. Você pode oferecer um formulário ou portal, mas, pelas orientações dos reguladores, uma solicitação enviada por seus outros canais normais de contato também vale.
  steps:
    - Treine a equipe de atendimento para reconhecer as solicitações e encaminhá-las.
dsar-verbal:
  questions:
    - Uma solicitação do GDPR pode ser feita verbalmente?
    - DSAR verbal é válida?
    - Uma cliente pediu por telefone uma cópia dos dados dela, sem citar lei nenhuma; isso vale?
  answer: O GDPR não prescreve forma nem redação para a solicitação. Os reguladores em geral aceitam um pedido verbal que não cite lei alguma, desde que a pessoa esteja claramente perguntando sobre os próprios dados pessoais.
  steps:
    - Anote a solicitação e a data e confirme com a pessoa.
dsar-identity:
  questions:
    - Como verificamos a identidade em uma solicitação do GDPR?
    - DSAR verificação de identidade
    - Como ter certeza de que quem pede esses registros é quem diz ser?
  answer: O GDPR permite pedir informações adicionais para confirmar a identidade quando você tiver dúvidas razoáveis. As orientações dos reguladores preferem a verificação menos invasiva adequada ao risco, como entrar na conta ou responder pelo e-mail cadastrado.
  steps:
    - Peça logo e use dados que você já tem.
dsar-passport:
  questions:
    - Podemos exigir cópia do passaporte em toda solicitação do GDPR?
    - pode pedir documento com foto em todas as DSARs?
    - Podemos obrigar todo mundo, até usuários logados, a mandar a identidade antes de respondermos?
  answer: O GDPR só permite verificações adicionais de identidade quando há dúvida razoável, e apenas na medida necessária. Exigir documentos de identidade de todos dificulta os direitos das pessoas e viola a minimização de dados.
  steps:
    - Reserve a conferência de documentos para dúvidas reais e exclua a cópia depois.
dsar-reason:
  questions:
    - A pessoa tem que dar um motivo para uma solicitação de acesso do GDPR?
    - DSAR precisa de justificativa?
    - Podemos obrigá-la a explicar por que quer os registros antes de entregá-los?
  answer: A pessoa não precisa dar motivo algum para uma solicitação de acesso do GDPR, e você não pode condicionar a resposta a isso.
  steps:
    - Retire do formulário qualquer campo obrigatório de motivo.
dsar-third-parties:
  questions:
    - Como lidamos com dados de outras pessoas em uma solicitação de acesso do GDPR?
    - DSAR tarjar informações de terceiros
    - Os registros que ela quer também citam colegas; o que fazemos com os dados deles?
  answer: A cópia entregue em uma solicitação de acesso do GDPR não pode prejudicar os direitos e liberdades de outras pessoas. Pondere os interesses caso a caso, oculte trechos ou faça extratos quando necessário e forneça o restante.
  steps:
    - Use tarjas que não possam ser revertidas e registre seus motivos.
dsar-emails:
  questions:
    - E-mails internos e mensagens de chat sobre uma pessoa entram em uma solicitação de acesso do GDPR?
    - mensagens do Slack e do Teams entram na DSAR?
    - Os gerentes falaram dela em mensagens privadas de trabalho; o pedido de informações dela pode alcançá-las?
  answer: Os dados pessoais em e-mails e mensagens de chat de trabalho estão abrangidos pelo direito de acesso do GDPR, ressalvados os direitos de outras pessoas e as isenções legais. A pessoa tem direito às informações sobre ela, não automaticamente a cada mensagem inteira.
  steps:
    - Pesquise as caixas de e-mail e os canais prováveis e registre os termos usados.
dsar-documents:
  questions:
    - Devemos fornecer documentos inteiros em resposta a uma solicitação de acesso do GDPR?
    - DSAR cópia dos documentos ou só dos dados
    - Ele quer todos os arquivos em que aparece o nome dele; entregamos os próprios arquivos?
  answer: O GDPR dá direito a uma cópia dos dados pessoais, não aos documentos em si. O Tribunal de Justiça exige uma reprodução fiel e inteligível, o que significa extratos ou documentos inteiros quando forem essenciais para a pessoa entender os dados e exercer seus direitos.
  steps:
    - Entregue o documento quando um extrato perderia o sentido.
dsar-narrow:
  questions:
    - Podemos pedir que alguém restrinja sua solicitação de acesso do GDPR?
    - DSAR esclarecer escopo
    - Ela quer tudo de dez anos conosco; podemos perguntar o que ela realmente procura?
  answer: As orientações dos reguladores permitem pedir que a pessoa especifique uma solicitação de acesso do GDPR quando você tem um grande volume de dados sobre ela. Ela não é obrigada a restringi-la e, se confirmar que quer tudo, você deve fornecer.
  steps:
    - Pergunte cedo, explique o que você tem e continue a busca enquanto isso.
dsar-search:
  questions:
    - Até onde devemos ir na busca para uma solicitação de acesso do GDPR?
    - DSAR escopo da busca sistemas
    - Onde temos que procurar quando alguém quer todas as suas informações?
  answer: Uma solicitação de acesso do GDPR abrange todos os dados da pessoa que você controla, inclusive os mantidos por operadores e em arquivos estruturados em papel. As orientações dos reguladores esperam buscas em todos os sistemas relevantes, com os identificadores sob os quais os dados estão armazenados; o esforço, por si só, não é desculpa.
  steps:
    - Parta do seu mapeamento de dados e registre cada sistema pesquisado.
dsar-format:
  questions:
    - Em que formato devemos responder a uma solicitação de acesso do GDPR?
    - formato da resposta a DSAR PDF ou papel
    - Ele pediu por e-mail; como devemos entregar os registros?
  answer: Uma solicitação de acesso do GDPR feita por meio eletrônico deve ser respondida em formato eletrônico de uso comum, salvo se a pessoa pedir outra coisa. A resposta deve ser compreensível e enviada com segurança, por exemplo por download protegido.
  steps:
    - Explique os códigos usados e confira bem o endereço do destinatário.
dsar-employee:
  questions:
    - Funcionários podem fazer uma solicitação de acesso do titular segundo o GDPR?
    - funcionários e ex-funcionários têm direito a DSAR?
    - Uma pessoa que trabalhou aqui quer ver a pasta funcional dela; ela tem direito de pedir?
  answer: Funcionários atuais e antigos têm o mesmo direito de acesso do GDPR que os clientes. Ele abrange seus dados pessoais em pastas funcionais, avaliações, registros de pagamento e mensagens, ressalvados os direitos de outras pessoas e as isenções nacionais.
  steps:
    - Peça que alguém alheio a qualquer disputa coordene a busca.
dsar-no-data:
  questions:
    - Devemos responder a uma solicitação de acesso do GDPR se não temos dados da pessoa?
    - resposta negativa a DSAR é obrigatória?
    - Procuramos e não achamos nada sobre ela; ainda temos que responder?
  answer: O GDPR dá à pessoa o direito à confirmação de que você trata ou não os dados dela; por isso, você deve responder em até um mês mesmo que não tenha nenhum.
  steps:
    - Diga quais dados usou na busca e registre a resposta.
dsar-missed:
  questions:
    - O que acontece se perdermos o prazo de uma solicitação do GDPR?
    - consequências de responder DSAR com atraso
    - Achamos um pedido de registros que uma cliente fez há três meses, sem resposta; e agora?
  answer: Perder o prazo infringe o GDPR, e o dever de responder continua. A pessoa pode reclamar ou processar, e o regulador pode ordenar o cumprimento, emitir uma repreensão ou aplicar uma multa da faixa mais alta.
  steps:
    - Responda imediatamente com um pedido de desculpas e depois corrija a causa.
dsar-processor:
  questions:
    - O que um operador deve fazer com uma solicitação do GDPR vinda do usuário final do seu cliente?
    - DSAR recebida pelo operador
    - Uma pessoa nos pediu os dados dela, mas só os hospedamos para um cliente; o que fazemos?
  answer: Segundo o GDPR, o controlador responde às solicitações das pessoas e o operador deve auxiliá-lo. O operador deve encaminhar a solicitação prontamente e não divulgar nem excluir nada sem instrução do controlador.
  steps:
    - Encaminhe a solicitação e confira o prazo no seu contrato.
request-log:
  questions:
    - Que registros devemos manter das solicitações de direitos do GDPR?
    - campos do registro de DSAR evidência de auditoria
    - O auditor quer prova de que respondemos no prazo aos pedidos de privacidade das pessoas; o que mostramos?
  answer: Os auditores costumam esperar um registro de solicitações do GDPR com data de recebimento, tipo, verificação de identidade, prazo, eventual prorrogação, resultado e data da resposta, com os motivos das recusas. Se você não recebeu solicitações, mostre o procedimento e uma simulação.
  steps:
    - Mantenha o registro em um só lugar e revise os itens atrasados toda semana.
erasure-what:
  questions:
    - O que é o direito ao esquecimento no GDPR?
    - hipóteses do direito à eliminação
    - Quando alguém pode nos obrigar a apagar os seus dados?
  answer: O direito à eliminação do GDPR exige que você exclua os dados de uma pessoa quando não forem mais necessários, o consentimento for revogado sem outra base, a oposição dela for acolhida, o tratamento tiver sido ilícito, uma lei exigir ou eles vierem do consentimento de uma criança em um serviço online.
  steps:
    - Verifique qual hipótese se aplica e se alguma exceção cobre parte dos dados.
erasure-absolute:
  questions:
    - O direito à eliminação do GDPR é absoluto?
    - sempre tem que apagar tudo quando pedem?
    - Um cliente diz que temos que apagar todo vestígio dele em qualquer circunstância; ele tem razão?
  answer: O direito à eliminação do GDPR não é absoluto. Você pode manter dados na medida necessária para obrigação legal ou função de interesse público, ações judiciais, liberdade de expressão, saúde pública, ou arquivo, pesquisa ou estatística que a eliminação prejudicaria gravemente.
  steps:
    - Exclua o que nenhuma exceção cobre e explique o que manteve e por quê.
erasure-deadline:
  questions:
    - Quanto tempo temos para responder a uma solicitação de eliminação segundo o GDPR?
    - prazo para pedido de exclusão de dados
    - Uma usuária mandou excluir a conta dela hoje; em quanto tempo isso tem que ser feito?
  answer: O GDPR exige a eliminação sem demora indevida, e você deve dizer à pessoa o que fez em até um mês da solicitação. São permitidos mais dois meses para solicitações complexas ou numerosas se você explicar o motivo dentro do primeiro mês.
  steps:
    - Registre a data e instrua seus operadores imediatamente.
erasure-steps:
  questions:
    - Como atendemos uma solicitação de exclusão segundo o GDPR?
    - etapas do processo de pedido de eliminação
    - Alguém mandou um e-mail dizendo apaguem todos os meus dados; o que fazemos?
  answer: Diante de uma solicitação de eliminação do GDPR, confirme quem está pedindo, localize os dados e decida se há hipótese de eliminação e alguma exceção aplicável. Exclua o que deve sair, avise os operadores e outros destinatários e confirme o resultado em até um mês.
  steps:
    - Use um checklist de todos os sistemas que contêm dados pessoais.
erasure-invoices:
  questions:
    - Devemos eliminar faturas que a lei tributária manda guardar quando alguém pede exclusão pelo GDPR?
    - direito ao esquecimento prevalece sobre guarda fiscal?
    - Um comprador quer tudo apagado, mas a lei diz que temos que guardar as notas dele; apagamos?
  answer: O direito à eliminação do GDPR não alcança registros que a lei da UE ou nacional obriga você a guardar, como faturas dentro do prazo de guarda fiscal. Use-os só para essa finalidade e elimine os outros dados da pessoa quando houver hipótese aplicável.
  steps:
    - Diga à pessoa o que você manteve, com base em qual lei e até quando.
erasure-backups:
  questions:
    - Temos que excluir dados pessoais dos backups segundo o GDPR?
    - direito à eliminação backups
    - Nós a removemos do sistema em produção, mas ela continua nas cópias noturnas; e agora?
  answer: O direito à eliminação do GDPR não tem exceção para backups. Quando a exclusão seletiva é inviável, os reguladores costumam aceitar que o backup fique fora de uso até expirar em um ciclo curto e fixo e que a eliminação seja reaplicada após qualquer restauração, embora as expectativas nacionais variem.
  steps:
    - Diga à pessoa quando os backups expiram.
    - Mantenha uma lista de eliminações a refazer após uma restauração.
erasure-anonymise:
  questions:
    - Podemos anonimizar os dados em vez de excluí-los segundo o GDPR?
    - anonimização como eliminação
    - Podemos tirar quem era a cliente e manter os valores dos pedidos quando ela pede para ser esquecida?
  answer: A anonimização irreversível é geralmente aceita como atendimento a uma solicitação de eliminação do GDPR, porque o resultado deixa de ser dado pessoal. Trocar o nome por um identificador não basta se o registro restante ainda puder ser ligado à pessoa.
  steps:
    - Verifique textos livres, endereços e identificadores vinculados antes de confiar nela.
erasure-recipients:
  questions:
    - Devemos avisar terceiros sobre uma eliminação ou correção segundo o GDPR?
    - artigo 19 notificar destinatários
    - Apagamos os dados dele, mas já os tínhamos passado a parceiros; precisamos contatá-los?
  answer: O GDPR exige que você comunique toda eliminação, correção ou limitação a cada destinatário dos dados, salvo se isso for impossível ou exigir esforço desproporcional. Você deve dizer à pessoa quem são os destinatários se ela perguntar.
  steps:
    - Notifique cada destinatário e guarde as confirmações.
suppression-list:
  questions:
    - Podemos manter alguém em uma lista de supressão depois que se opõe, segundo o GDPR?
    - lista de não contatar é lícita?
    - Ele pediu para nunca mais ser contatado; podemos guardar o endereço dele só para garantir que isso não aconteça?
  answer: Os reguladores em geral aceitam a guarda dos dados mínimos necessários para respeitar uma oposição do GDPR, para que a pessoa não seja incluída de novo. A lista de supressão não pode ser usada para mais nada.
  steps:
    - Guarde só o identificador e a data e explique o motivo à pessoa.
erasure-employee:
  questions:
    - Um ex-funcionário pode ter sua pasta de RH eliminada segundo o GDPR?
    - ex-funcionário direito ao esquecimento
    - Uma pessoa que saiu no mês passado quer que apaguemos tudo sobre ela; somos obrigados?
  answer: Um ex-funcionário pode ter dados eliminados segundo o GDPR quando não forem mais necessários, como um perfil no site ou contatos de emergência. Você pode manter o que as leis de folha de pagamento, tributárias e trabalhistas exigem e o que for necessário para ações judiciais.
  steps:
    - Revise a pasta por tipo de registro e explique o que fica.
erasure-technical:
  questions:
    - Podemos recusar a eliminação do GDPR porque nosso sistema não consegue excluir registros?
    - dificuldade técnica é exceção válida à eliminação?
    - Nosso software antigo não tem função de excluir; isso é motivo suficiente para negar?
  answer: A dificuldade técnica não está entre as exceções do GDPR à eliminação. Os controladores devem escolher e projetar sistemas de modo que os dados pessoais possam ser excluídos ou anonimizados de forma irreversível.
  steps:
    - Sobrescreva manualmente os campos identificadores e planeje uma solução definitiva.
restriction:
  questions:
    - O que é o direito à limitação do tratamento no GDPR?
    - limitação do tratamento artigo 18 hipóteses
    - Uma cliente quer que congelemos os dados dela sem apagá-los; quando ela pode exigir isso?
  answer: "O GDPR permite que as pessoas tenham seus dados congelados em quatro casos: enquanto a exatidão é verificada, enquanto uma oposição é avaliada, quando o tratamento é ilícito mas elas não querem a eliminação e quando precisam, para ações judiciais, de dados de que você não precisa mais."
  steps:
    - Confirme a limitação em até um mês.
portability:
  questions:
    - O que é o direito à portabilidade de dados no GDPR?
    - portabilidade de dados significado e quando se aplica
    - Uma usuária quer levar as informações dela para outro serviço; a que ela tem direito?
  answer: O direito à portabilidade do GDPR permite que as pessoas recebam os dados que forneceram em formato estruturado, de uso comum e legível por máquina e os levem para outro lugar. Ele só se aplica ao tratamento automatizado baseado em consentimento ou contrato.
  steps:
    - Identifique quais dados se enquadram e forneça-os em até um mês.
portability-format:
  questions:
    - Qual formato de arquivo a portabilidade de dados do GDPR exige?
    - portabilidade CSV JSON ou PDF
    - Que tipo de arquivo nossa exportação deve gerar para as pessoas levarem os dados para outro lugar?
  answer: O GDPR exige para a portabilidade um formato estruturado, de uso comum e legível por máquina, mas não indica nenhum. As orientações dos reguladores sugerem formatos abertos como CSV, JSON ou XML; uma digitalização ou um PDF dificilmente servirá.
  steps:
    - Exporte em formato aberto, com nomes de campo claros.
object:
  questions:
    - O que é o direito de oposição no GDPR?
    - oposição a tratamento por legítimo interesse
    - Uma pessoa mandou pararmos de usar os dados dela para nossos próprios fins comerciais; somos obrigados?
  answer: O GDPR permite que as pessoas se oponham, por motivos ligados à sua situação, ao tratamento baseado em legítimo interesse ou função de interesse público. Você deve então parar, a menos que demonstre motivos imperiosos que prevaleçam sobre os interesses delas ou precise dos dados para ações judiciais.
  steps:
    - Pondere os motivos da pessoa e responda em até um mês.
object-marketing:
  questions:
    - Podemos passar por cima de uma oposição ao marketing direto no GDPR?
    - legítimo interesse vence oposição a marketing?
    - Ela mandou pararmos de usar os dados dela em promoções; podemos continuar se tivermos uma forte razão comercial?
  answer: O direito do GDPR de se opor ao marketing direto não tem exceção e dispensa motivo. Você deve parar de usar os dados da pessoa para marketing, inclusive qualquer criação de perfis ligada a ele.
  steps:
    - Aplique a oposição em todos os canais e listas.
automated-decisions:
  questions:
    - Quando o GDPR permite decisões automatizadas?
    - artigo 22 regras de decisões automatizadas
    - Nosso software aprova ou rejeita propostas sem nenhuma pessoa envolvida; quando isso é permitido?
  answer: O GDPR só permite uma decisão exclusivamente automatizada com efeitos jurídicos ou igualmente significativos se ela for necessária para um contrato, autorizada por lei ou explicitamente consentida; dados de categorias especiais têm limites mais rígidos. Com contrato ou consentimento, as pessoas devem poder obter intervenção humana, dar seu ponto de vista e contestá-la.
  steps:
    - Registre qual exceção se aplica, faça uma DPIA e crie um canal de recurso.
human-in-loop:
  questions:
    - Uma aprovação humana pró-forma tira a decisão das regras do GDPR sobre decisões automatizadas?
    - revisão humana simbólica evita o artigo 22?
    - Um atendente clica em aprovar em tudo o que o software diz; isso torna a decisão humana?
  answer: As orientações dos reguladores tratam uma decisão como exclusivamente automatizada segundo o GDPR, a menos que a participação humana seja significativa. O revisor deve considerar as informações relevantes e ter autoridade e competência para mudar o resultado.
  steps:
    - Treine os revisores e acompanhe com que frequência divergem do sistema.
explanation:
  questions:
    - O que devemos explicar sobre uma decisão automatizada segundo o GDPR?
    - direito à explicação lógica do algoritmo
    - Nosso sistema a recusou e ela quer saber por quê; quanto temos que revelar?
  answer: O GDPR dá às pessoas direito a informações úteis sobre a lógica, a importância e as consequências previstas de uma decisão automatizada significativa. O Tribunal de Justiça exige uma explicação compreensível do procedimento e dos princípios efetivamente aplicados aos dados delas; entregar uma fórmula não é exigido nem suficiente.
  steps:
    - Prepare explicações simples dos principais fatores por trás de cada resultado.
controller-vs-processor:
  questions:
    - Qual é a diferença entre controlador e operador no GDPR?
    - controlador x operador
    - Como saber se mandamos nos dados ou só cuidamos deles para outra pessoa?
  answer: Segundo o GDPR, o controlador decide por que e como os dados pessoais são tratados, e o operador os trata em nome do controlador e conforme suas instruções. O papel é definido em cada atividade por quem realmente toma essas decisões.
  steps:
    - Registre seu papel em cada atividade de tratamento.
controller-what:
  questions:
    - O que é controlador de dados no GDPR?
    - controlador de dados definição
    - Um formulário pergunta quem é nosso controlador; é a empresa ou um dos nossos gerentes?
  answer: O controlador, no GDPR, é a pessoa ou organização que decide, sozinha ou com outras, por que e como os dados pessoais são tratados. Em uma empresa, normalmente é a própria pessoa jurídica, não um funcionário ou diretor.
  steps:
    - Indique a pessoa jurídica correta nos seus avisos e contratos.
processor-what:
  questions:
    - O que é operador de dados no GDPR?
    - operador de dados definição e exemplos
    - Como a lei de privacidade chama o fornecedor que cuida dos dados dos nossos clientes para nós?
  answer: O operador, no GDPR, é uma pessoa ou organização distinta que trata dados pessoais em nome de um controlador. Empresas de hospedagem, escritórios de folha de pagamento, plataformas de e-mail e call centers terceirizados são exemplos típicos.
  steps:
    - Liste seus operadores e verifique se cada um tem contrato.
saas-role:
  questions:
    - Uma empresa de SaaS é controladora ou operadora no GDPR?
    - papel do provedor SaaS no GDPR ambos
    - Empresas colocam os dados dos clientes delas no nosso software; qual é o nosso papel?
  answer: "Um provedor de SaaS para empresas costuma ser as duas coisas no GDPR: operador dos dados que os clientes colocam no serviço e controlador dos seus próprios dados de cobrança, marketing, gestão de contas e funcionários."
  steps:
    - Ofereça um acordo de tratamento para o primeiro caso e um aviso de privacidade para o segundo.
processor-duties:
  questions:
    - Quais são as obrigações do operador no GDPR?
    - deveres diretos do operador
    - Só cuidamos de dados para nossos clientes; o que a própria lei exige de nós?
  answer: O operador, no GDPR, deve seguir as instruções do controlador sob contrato escrito, proteger os dados, obter autorização para suboperadores, manter registros e comunicar violações ao controlador sem demora indevida. Também deve respeitar as regras de transferência e nomear um DPO ou representante quando exigido.
  steps:
    - Confira cada dever com seus contratos e procedimentos.
dpa-what:
  questions:
    - O que é um acordo de tratamento de dados no GDPR?
    - contrato DPA significado
    - Um cliente mandou um aditivo de privacidade para assinarmos antes de mexer nos dados dele; para que serve?
  answer: O acordo de tratamento de dados, ou DPA, é o contrato escrito que o GDPR exige entre controlador e operador. Ele descreve o tratamento e obriga o operador a seguir instruções, proteger os dados e ajudar o controlador a cumprir a lei.
  steps:
    - Confira-o com o artigo 28(3) antes de assinar.
dpa-required:
  questions:
    - O GDPR exige contrato com todo operador?
    - DPA é obrigatório com todos os operadores?
    - Um pequeno escritório externo faz nossa folha; precisamos mesmo de cláusulas de proteção de dados por escrito com ele?
  answer: O GDPR exige um contrato escrito ou outro ato jurídico com todo operador, por menor que seja o fornecedor ou o volume de dados. Tanto o controlador quanto o operador podem ser multados por trabalhar sem ele.
  steps:
    - Firme o acordo antes de compartilhar qualquer dado.
dpa-contents:
  questions:
    - O que um acordo de tratamento de dados do GDPR deve conter?
    - artigo 28 cláusulas obrigatórias
    - Estou conferindo o contrato de privacidade de um fornecedor; quais cláusulas têm que estar lá?
  answer: "O acordo de tratamento do GDPR indica o objeto, a duração, a natureza, a finalidade, os tipos de dados, as categorias de pessoas e os direitos e deveres do controlador. Ele impõe oito deveres: instruções documentadas, confidencialidade, segurança, condições para suboperadores, ajuda com direitos, ajuda com segurança, violações e DPIAs, exclusão ou devolução, e auditorias."
  steps:
    - Confira os oito deveres e preencha o anexo descritivo.
dpa-every-vendor:
  questions:
    - Precisamos de um acordo de tratamento do GDPR com todo fornecedor?
    - precisa de DPA com fornecedor que não trata dados pessoais para nós?
    - A empresa que entrega nossos móveis de escritório também tem que assinar um contrato de privacidade?
  answer: O acordo de tratamento do GDPR só é necessário com fornecedores que tratam dados pessoais em seu nome. Fornecedores que apenas têm seus dados de contato, ou que atuam como controladores por conta própria, não precisam dele.
  steps:
    - Classifique seus fornecedores em operadores, controladores e nenhum dos dois.
dpa-signature:
  questions:
    - Um acordo de tratamento do GDPR precisa de assinatura de próprio punho?
    - DPA exige assinatura física?
    - Os termos de privacidade do nosso provedor são aceitos online com o contrato principal; temos que assinar no papel também?
  answer: O acordo de tratamento do GDPR deve ser escrito e vinculante, e a forma eletrônica vale. Ele pode fazer parte de termos online ou ser um anexo do contrato principal.
  steps:
    - Salve a versão que você aceitou, com a data.
nda-not-dpa:
  questions:
    - Um NDA basta no lugar de um acordo de tratamento do GDPR?
    - acordo de confidencialidade substitui DPA?
    - O fornecedor que cuida dos nossos cadastros de clientes prometeu sigilo por escrito; isso nos cobre?
  answer: Um acordo de não divulgação cobre apenas a confidencialidade. O GDPR também exige que o contrato do operador trate de instruções, segurança, suboperadores, assistência, exclusão e auditorias.
  steps:
    - Acrescente um acordo de tratamento ao lado do NDA.
dpa-refused:
  questions:
    - O que fazer se um fornecedor se recusar a assinar um acordo de tratamento do GDPR?
    - operador não quer assinar DPA
    - Uma ferramenta de que gostamos não aceita nenhuma cláusula de privacidade; quais são nossas opções?
  answer: Se um operador não aceitar os termos vinculantes do artigo 28, o GDPR não permite que você lhe entregue dados pessoais. Verifique primeiro se os termos padrão dele já os contêm ou se ele é, na verdade, um controlador; caso contrário, troque de fornecedor.
  steps:
    - Não envie dados pessoais até os termos estarem acertados.
subprocessor-what:
  questions:
    - O que é suboperador no GDPR?
    - suboperador subprocessador significado e exemplos
    - Um cliente quer saber quais dos nossos fornecedores contam como tendo contato com os dados dele; quais são?
  answer: O suboperador, no GDPR, é um fornecedor que o operador contrata para tratar os dados pessoais do controlador, como sua plataforma de hospedagem ou de suporte. Fornecedores usados só para os dados do próprio operador, como sua folha de pagamento, não são suboperadores.
  steps:
    - Rastreie para onde vão os dados dos clientes e liste cada fornecedor que lida com eles.
subprocessor-approval:
  questions:
    - O operador precisa de autorização do controlador para usar um suboperador segundo o GDPR?
    - precisa de permissão do cliente para suboperadores?
    - Queremos colocar os dados do nosso cliente em outro fornecedor; precisamos do aval dele, ao menos no contrato?
  answer: O GDPR exige autorização prévia e por escrito do controlador para suboperadores, específica ou geral. Com uma autorização geral, o operador deve anunciar com antecedência cada inclusão ou substituição para que o controlador possa se opor.
  steps:
    - Verifique que tipo de autorização cada contrato de cliente concede.
subprocessor-notice:
  questions:
    - Com que antecedência o GDPR exige avisar sobre um novo suboperador?
    - prazo de aviso para troca de suboperador
    - Vamos trocar de empresa de hospedagem; com quanto tempo temos que avisar os clientes?
  answer: O GDPR não fixa prazo de aviso para um novo suboperador; o controlador deve ser informado antes e ter uma chance real de se opor. O contrato define o prazo, e de 14 a 30 dias é comum.
  steps:
    - Siga o prazo mais longo dos seus contratos com clientes.
subprocessor-liability:
  questions:
    - O operador responde pelos seus suboperadores segundo o GDPR?
    - operador responde ao controlador por falha do suboperador?
    - Nosso fornecedor de hospedagem cuidou mal dos dados do nosso cliente; temos que responder ao cliente por isso?
  answer: Segundo o GDPR, o operador continua plenamente responsável perante o controlador pelas falhas dos seus suboperadores. Ele também deve vincular cada um deles, por contrato, aos mesmos deveres de proteção de dados que aceitou.
  steps:
    - Verifique se seus contratos com fornecedores correspondem ao que você promete aos clientes.
outsource-liability:
  questions:
    - Terceirizar para um operador transfere a ele nossa responsabilidade no GDPR?
    - usar fornecedor em conformidade tira a responsabilidade do controlador?
    - Nosso fornecedor de software diz que segue todas as regras de privacidade; isso quer dizer que estamos livres?
  answer: O controlador continua responsável, segundo o GDPR, pelo tratamento feito em seu nome. Você deve escolher um operador confiável, contratar corretamente e ainda cuidar por conta própria de base legal, avisos, retenção e direitos.
  steps:
    - Revise suas próprias configurações e seu uso do serviço, além do fornecedor.
vendor-diligence:
  questions:
    - Como avaliamos um operador segundo o GDPR?
    - due diligence de fornecedor garantias suficientes
    - O que devemos checar antes de confiar os dados dos nossos clientes a um novo fornecedor?
  answer: O GDPR só admite operadores que ofereçam garantias suficientes de conformidade. As verificações usuais, proporcionais ao risco, abrangem medidas de segurança, relatórios de auditoria independente, suboperadores, locais dos dados, histórico de violações e o acordo de tratamento.
  steps:
    - Registre a avaliação e repita-a periodicamente para fornecedores de risco.
audit-right:
  questions:
    - Que direitos de auditoria o operador deve conceder segundo o GDPR?
    - cláusula de auditoria do DPA relatório SOC 2 no lugar
    - Um cliente quer nos inspecionar; podemos só mandar nosso relatório de segurança?
  answer: O operador, no GDPR, deve fornecer provas de conformidade e permitir auditorias e inspeções pelo controlador ou seu auditor. Os contratos muitas vezes começam por um relatório independente e definem aviso prévio, frequência e custo, mas não podem eliminar o direito de auditar.
  steps:
    - Ofereça primeiro seus relatórios e combine as condições de qualquer visita.
end-of-contract:
  questions:
    - O que o operador deve fazer com os dados pessoais no fim do contrato segundo o GDPR?
    - devolver ou excluir dados na rescisão prazo
    - Um cliente está nos deixando; o que acontece com os registros que guardamos para ele, e até quando?
  answer: Quando o serviço termina, o operador, no GDPR, deve excluir ou devolver os dados, à escolha do controlador, e excluir suas cópias, salvo se a lei da UE ou nacional exigir o armazenamento. O GDPR não fixa número de dias; quem fixa é o contrato.
  steps:
    - Obtenha a escolha do controlador por escrito e confirme a exclusão.
processor-own-use:
  questions:
    - O operador pode usar dados de clientes para fins próprios sem a concordância do controlador segundo o GDPR?
    - operador é livre para reutilizar dados do cliente no desenvolvimento de produtos?
    - Podemos treinar nossos próprios modelos com o que os clientes enviam sem pedir a eles?
  answer: O operador, no GDPR, só pode usar os dados conforme as instruções do controlador. Se os usar para fins próprios, como treinar seus modelos, descumpre esse dever e é tratado como controlador, com todos os deveres e a responsabilidade de um controlador.
  steps:
    - Combine por escrito qualquer reutilização e identifique sua própria base legal para ela.
joint-controllers:
  questions:
    - O que são controladores conjuntos no GDPR?
    - controladoria conjunta significado
    - Tocamos um projeto com um parceiro e decidimos juntos como os cadastros são usados; o que isso faz de nós?
  answer: Controladores conjuntos, no GDPR, são organizações que decidem juntas por que e como os dados pessoais são tratados. A jurisprudência acrescenta que seus papéis não precisam ser iguais e que uma delas pode nunca ver os dados.
  steps:
    - Identifique quais etapas do tratamento vocês decidem juntos.
joint-arrangement:
  questions:
    - O que um acordo entre controladores conjuntos deve cobrir segundo o GDPR?
    - conteúdo do acordo do artigo 26
    - Dividimos com um parceiro a responsabilidade por um banco de dados; o que precisamos combinar?
  answer: Os controladores conjuntos, no GDPR, devem combinar quem cumpre cada dever, especialmente o atendimento a direitos e a prestação de informações de privacidade, e disponibilizar o essencial às pessoas. Elas ainda podem exercer seus direitos perante qualquer um deles.
  steps:
    - Ponha o acordo por escrito e resuma-o nos dois avisos de privacidade.
controller-sharing:
  questions:
    - O que o GDPR exige quando compartilhamos dados com outro controlador independente?
    - acordo de compartilhamento de dados entre controladores
    - Queremos passar dados de clientes a um parceiro que vai usá-los para fins próprios; do que precisamos?
  answer: O compartilhamento com um controlador independente exige uma base legal do GDPR, uma finalidade compatível ou consentimento, e aviso às pessoas envolvidas. Nenhum contrato é prescrito, mas um acordo de compartilhamento de dados é a evidência usual de responsabilização.
  steps:
    - Registre a base e combine por escrito as finalidades, a segurança e o compartilhamento posterior.
group-sharing:
  questions:
    - Empresas do mesmo grupo podem compartilhar dados pessoais livremente segundo o GDPR?
    - existe isenção intragrupo?
    - Podemos passar registros de funcionários e clientes à nossa empresa irmã sem formalidades porque o dono é o mesmo?
  answer: O GDPR trata cada empresa do grupo como uma organização separada. O compartilhamento exige uma base legal, muitas vezes o legítimo interesse para administração interna, ou um acordo de tratamento, além de um mecanismo de transferência para empresas fora do EEE.
  steps:
    - Firme um acordo de dados intragrupo.
professionals-role:
  questions:
    - Contadores e advogados são controladores ou operadores no GDPR?
    - DPA com auditor ou escritório de advocacia
    - Precisamos de um contrato de privacidade de fornecedor com as firmas que fazem nossa auditoria e nosso jurídico?
  answer: As orientações dos reguladores costumam tratar advogados e auditores legais como controladores independentes no GDPR, porque agem segundo seu próprio julgamento e seus deveres profissionais. Um contador que só faz a folha ou a escrituração conforme suas instruções costuma ser operador.
  steps:
    - Defina o papel em cada serviço e registre-o na carta de contratação.
host-no-access:
  questions:
    - Um provedor de nuvem é operador no GDPR mesmo que nunca olhe nossos dados?
    - provedor só de armazenamento conta como operador?
    - A empresa que nos aluga espaço em servidor diz que só armazena nossos arquivos de clientes; ainda precisamos de cláusulas de privacidade com ela?
  answer: Armazenamento é tratamento segundo o GDPR; por isso, um provedor que hospeda dados pessoais para você é operador, leia ou não os dados. É exigido um acordo de tratamento.
  steps:
    - Localize e aceite os termos de tratamento do provedor.
security-required:
  questions:
    - Que medidas de segurança o GDPR exige?
    - requisitos de segurança do artigo 32
    - Quanto temos que proteger os dados de clientes que guardamos, pela lei europeia?
  answer: O GDPR exige segurança compatível com o risco, sem checklist fixo. Conforme o caso, cita criptografia e pseudonimização; confidencialidade, integridade, disponibilidade e resiliência permanentes; recuperação em tempo hábil após incidentes; e testes regulares.
  steps:
    - Avalie os riscos para as pessoas e registre as medidas que escolheu.
toms:
  questions:
    - O que são medidas técnicas e organizacionais no GDPR?
    - TOMs exemplos anexo
    - Um cliente quer um documento descrevendo como protegemos os dados dele; o que entra?
  answer: As medidas técnicas e organizacionais, ou TOMs, são os controles com que você cumpre o GDPR e protege os dados. Um anexo de TOMs costuma descrever controle de acesso, criptografia, logs, backups, aplicação de patches, segurança física, treinamento, gestão de fornecedores e resposta a incidentes.
  steps:
    - Descreva de forma específica o que você faz hoje, não o que planeja.
encryption:
  questions:
    - O GDPR exige criptografia em todos os casos?
    - criptografia é sempre obrigatória no GDPR?
    - A lei europeia de privacidade diz que todo registro que guardamos tem que ser cifrado, seja qual for o risco?
  answer: O GDPR cita a criptografia como medida a usar quando o risco a torna adequada, não como regra universal. Os reguladores costumam esperá-la em notebooks, mídias portáteis, dados enviados pela internet e dados sensíveis; por isso, dispensá-la exige um bom motivo.
  steps:
    - Criptografe por padrão e registre qualquer exceção.
mfa:
  questions:
    - O GDPR exige autenticação multifator?
    - MFA 2FA exigência do GDPR
    - Nosso pessoal precisa de uma segunda etapa no login para atender à lei europeia de privacidade?
  answer: O GDPR não menciona a autenticação multifator, mas exige segurança adequada ao risco e ao estado da técnica. Os reguladores comumente a esperam para acesso remoto, administradores e dados sensíveis, e apontam sua ausência após violações.
  steps:
    - Ative-a primeiro para e-mail, acesso remoto e contas de administrador.
pentest:
  questions:
    - O GDPR exige teste de invasão?
    - GDPR frequência de testes de segurança
    - Temos que contratar alguém para tentar invadir nossos sistemas, e com que frequência?
  answer: O GDPR pede testes e avaliações regulares das medidas de segurança, conforme o risco, mas não fixa método nem frequência. Um teste de invasão anual com varreduras rotineiras de vulnerabilidades é comum para sistemas expostos à internet.
  steps:
    - Defina um cronograma de testes baseado em risco e guarde evidências das correções.
access-control:
  questions:
    - Quem na nossa empresa pode acessar dados pessoais segundo o GDPR?
    - GDPR controle de acesso por necessidade e logs
    - Todo mundo no escritório consegue abrir a base de clientes; como isso deve ser limitado?
  answer: Segundo o GDPR, os funcionários devem acessar só os dados pessoais de que seu trabalho precisa e usá-los apenas conforme instruídos. Os auditores costumam procurar contas individuais, permissões por função, revisões periódicas, remoção rápida de quem sai e logs de acesso a registros sensíveis.
  steps:
    - Revise quem tem acesso e remova o que não for necessário.
email-personal-data:
  questions:
    - Podemos enviar dados pessoais por e-mail segundo o GDPR?
    - enviar dados pessoais por e-mail precisa de criptografia
    - Tem problema anexar holerites ou listas de clientes a mensagens comuns?
  answer: O GDPR não proíbe enviar dados pessoais por e-mail, mas a proteção deve ser compatível com o risco. A criptografia em trânsito costuma bastar para dados rotineiros, enquanto dados sensíveis ou em massa pedem um anexo criptografado ou um link seguro.
  steps:
    - Use links com validade para arquivos sensíveis e confira os destinatários antes de enviar.
breach-what:
  questions:
    - O que é uma violação de dados pessoais no GDPR?
    - violação de dados definição e exemplos
    - Ninguém nos hackeou, mas algo deu errado com os cadastros de clientes; o que conta como violação?
  answer: Uma violação de dados pessoais, no GDPR, é uma falha de segurança pela qual dados pessoais são destruídos, perdidos, alterados, divulgados ou acessados de forma acidental ou ilícita. Inclui e-mails enviados à pessoa errada, dispositivos perdidos e exclusão acidental, além de ataques.
  steps:
    - Dê aos funcionários um canal único e simples para relatar qualquer suspeita.
breach-deadline:
  questions:
    - Quanto tempo temos para notificar uma violação de dados segundo o GDPR?
    - GDPR prazo para notificar vazamento de dados
    - Vazaram dados de clientes; em quanto tempo temos que avisar o regulador europeu?
  answer: O controlador deve notificar a violação à sua autoridade supervisora sem demora indevida e, quando viável, em até 72 horas após tomar conhecimento dela. O GDPR só dispensa a notificação se for improvável que a violação ponha pessoas em risco.
  steps:
    - Anote quando tomou conhecimento e comece agora a avaliação de risco.
breach-clock:
  questions:
    - Quando começam as 72 horas do GDPR?
    - ciência da violação significado início do prazo
    - A invasão foi no mês passado, mas só descobrimos hoje; quando nosso prazo começa?
  answer: As 72 horas do GDPR correm a partir de quando o controlador toma conhecimento da violação, não de quando ela ocorreu. As orientações dos reguladores situam esse conhecimento em um grau razoável de certeza de que dados pessoais foram comprometidos, admitindo apenas uma investigação inicial curta e imediata.
  steps:
    - Registre os horários do primeiro alerta e da confirmação.
breach-weekend:
  questions:
    - As 72 horas do GDPR incluem fins de semana e feriados?
    - prazo de violação corre no fim de semana?
    - Descobrimos um vazamento na sexta à noite; sábado e domingo contam no nosso prazo?
  answer: As 72 horas do GDPR não descontam fins de semana nem feriados. Se você tomar conhecimento na sexta-feira à noite, notifique até segunda-feira à noite.
  steps:
    - Organize um plantão fora do expediente para decisões sobre violações.
breach-all:
  questions:
    - Toda violação de dados deve ser notificada ao regulador segundo o GDPR?
    - toda violação é notificável mesmo sem dano?
    - Temos que contar ao órgão fiscalizador cada pequeno deslize com os dados de alguém?
  answer: O GDPR não exige notificação à autoridade quando é improvável que a violação ponha em risco os direitos e liberdades das pessoas. Todas as outras devem ser notificadas, e você deve conseguir justificar a decisão de não notificar.
  steps:
    - Anote a violação e seus motivos no registro de violações.
breach-first-steps:
  questions:
    - O que devemos fazer após uma violação de dados segundo o GDPR?
    - passos de resposta a vazamento de dados
    - Acabamos de descobrir que informações de clientes vazaram; o que fazemos primeiro?
  answer: Contenha a violação, apure quais dados e pessoas foram afetados e avalie o risco. O GDPR exige então notificação à autoridade em até 72 horas, salvo se o risco for improvável, aviso rápido às pessoas se o risco for alto e um registro interno em todos os casos.
  steps:
    - Inicie uma linha do tempo e preserve as evidências.
    - Se você for operador, avise o controlador imediatamente.
breach-risk:
  questions:
    - Como avaliamos o risco de uma violação de dados segundo o GDPR?
    - avaliação da gravidade da violação risco ou alto risco
    - Como decidimos se esse vazamento é grave o bastante para avisar alguém?
  answer: As orientações dos reguladores julgam uma violação no GDPR pela probabilidade e pela gravidade do dano às pessoas. Pondere a sensibilidade e o volume dos dados, a facilidade de identificar as pessoas, quem está com os dados agora, a vulnerabilidade delas e consequências como fraude ou discriminação.
  steps:
    - Ponha a avaliação por escrito e, na dúvida, notifique.
breach-individuals:
  questions:
    - Quando devemos avisar as pessoas sobre uma violação de dados segundo o GDPR?
    - avisar clientes afetados critério e prazo
    - Nossos clientes precisam saber desse vazamento, e com que rapidez?
  answer: O GDPR exige que você avise as pessoas sem demora indevida quando for provável que a violação as exponha a alto risco. O limite de 72 horas vale para a notificação à autoridade, não para essa mensagem.
  steps:
    - Alerte as pessoas assim que elas puderem agir para se proteger.
breach-letter:
  questions:
    - O que deve dizer a comunicação de violação às pessoas no GDPR?
    - conteúdo da carta de vazamento aos clientes
    - Estou redigindo o e-mail que conta às pessoas que os dados delas vazaram; o que entra nele?
  answer: A comunicação de violação às pessoas, no GDPR, deve descrever a violação em linguagem simples e informar um ponto de contato, as consequências prováveis e as medidas tomadas ou planejadas. As orientações dos reguladores esperam uma mensagem exclusiva, com conselhos práticos sobre como se proteger.
  steps:
    - Envie-a diretamente e separada de newsletters ou promoções.
breach-report-contents:
  questions:
    - O que deve conter a notificação de violação à autoridade no GDPR?
    - conteúdo da notificação do artigo 33
    - O que o regulador vai querer saber quando comunicarmos nosso vazamento?
  answer: A notificação de violação do GDPR descreve a violação, com as categorias e os números aproximados de pessoas e registros, quando possível. Também informa um ponto de contato, as consequências prováveis e as medidas tomadas ou planejadas.
  steps:
    - Use o formulário online da sua autoridade e guarde uma cópia.
breach-phased:
  questions:
    - Podemos notificar uma violação do GDPR antes de saber todos os fatos?
    - pode notificar violação em fases ou de forma preliminar?
    - Nossa investigação vai levar semanas; podemos contar ao regulador o que sabemos agora e complementar depois?
  answer: O GDPR permite fornecer as informações da violação em fases, sem nova demora indevida. Uma investigação inacabada não é motivo para perder as 72 horas.
  steps:
    - Envie uma notificação inicial e diga quando vai atualizá-la.
breach-which-authority:
  questions:
    - A qual autoridade notificamos uma violação do GDPR?
    - onde notificar violação transfronteiriça
    - Nosso vazamento afeta pessoas em vários países europeus; quem avisamos?
  answer: Notifique a violação do GDPR à sua autoridade supervisora nacional ou, em tratamento transfronteiriço, à autoridade líder do seu estabelecimento principal na UE. As orientações dos reguladores exigem que uma organização sem estabelecimento na UE notifique a autoridade de cada país onde morem pessoas afetadas.
  steps:
    - Coloque no plano de incidentes o link de notificação da autoridade certa.
breach-processor:
  questions:
    - Com que rapidez o operador deve comunicar uma violação segundo o GDPR?
    - aviso de violação do operador ao controlador 24 ou 72 horas
    - Guardamos dados para clientes e fomos hackeados; quem avisamos, e em quanto tempo?
  answer: O operador, no GDPR, deve comunicar ao controlador qualquer violação de dados pessoais sem demora indevida, seja qual for o risco; o controlador então decide sobre a notificação à autoridade. A lei não fixa número de horas para operadores, mas os contratos muitas vezes dizem 24 ou 48.
  steps:
    - Confira o prazo em cada contrato de cliente.
breach-vendor:
  questions:
    - O que devemos fazer segundo o GDPR quando nosso operador sofre uma violação?
    - vazamento no fornecedor quem notifica o regulador
    - Nosso fornecedor de software diz que roubaram dele os dados dos nossos clientes; comunicar é tarefa dele ou nossa?
  answer: Como controlador, você continua responsável, segundo o GDPR, por avaliar a violação do operador e notificar a autoridade e as pessoas. As orientações dos reguladores iniciam suas 72 horas quando o operador avisa você.
  steps:
    - Pergunte ao fornecedor exatamente quais dos seus dados foram afetados.
breach-log:
  questions:
    - Devemos registrar as violações que não notificamos segundo o GDPR?
    - registro interno de violações é obrigatório para incidentes menores?
    - Concluímos que um deslize com os dados de alguém foi inofensivo; ainda temos que anotar?
  answer: O GDPR exige que o controlador documente toda violação de dados pessoais, notificada ou não, com os fatos, os efeitos e a correção aplicada. A autoridade pode pedir para ver esse registro.
  steps:
    - Mantenha um registro de violações que inclua seus motivos para não notificar.
wrong-recipient:
  questions:
    - Enviar dados pessoais à pessoa errada é violação segundo o GDPR?
    - e-mail com dados pessoais para destinatário errado é violação?
    - Mandei sem querer os dados de um cliente para outro por e-mail; isso conta como violação de dados?
  answer: Enviar dados pessoais à pessoa errada é uma violação no GDPR, mesmo por acidente. Ela deve ser registrada, e notificada salvo se o risco for improvável, o que depende dos dados e de quem os recebeu.
  steps:
    - Peça ao destinatário que exclua a mensagem e confirme por escrito.
    - Avalie o risco em até 72 horas.
cc-not-bcc:
  questions:
    - Devemos notificar o uso de Cc em vez de Cco segundo o GDPR?
    - Cc em vez de Cco violação de dados
    - Mandei um e-mail em grupo com o endereço de todos à mostra; qual é a gravidade?
  answer: Expor endereços a destinatários que não deveriam vê-los é uma violação no GDPR e deve ser registrado. É preciso notificar, salvo se o risco for improvável; uma lista grande, ou que revele algo sensível, como ser paciente, aponta para a notificação.
  steps:
    - Peça aos destinatários que excluam a mensagem e passe a usar uma ferramenta de envio.
lost-laptop:
  questions:
    - Devemos notificar a perda ou o roubo de um notebook segundo o GDPR?
    - dispositivo criptografado perdido notificação de violação
    - Um funcionário esqueceu o computador de trabalho no trem; temos que avisar o regulador?
  answer: A perda de um dispositivo com dados pessoais deve ser notificada segundo o GDPR, salvo se o risco for improvável. As orientações dos reguladores aceitam não notificar quando ele tinha criptografia forte, a chave está segura e há backup dos dados; um dispositivo sem criptografia costuma exigir notificação.
  steps:
    - Confirme o estado da criptografia, apague o dispositivo remotamente e registre o incidente.
phishing-mailbox:
  questions:
    - Um ataque de phishing é violação notificável segundo o GDPR?
    - caixa de e-mail comprometida notificação de violação
    - Uma colega digitou a senha em um site falso e alguém entrou no e-mail dela; temos que notificar?
  answer: Uma tentativa frustrada de phishing não é violação no GDPR, mas o acesso de um invasor a uma caixa de e-mail com dados pessoais é. Isso deve ser notificado, salvo se o risco for improvável, o que é difícil de demonstrar sem logs do que foi aberto.
  steps:
    - Redefina a conta, remova as regras de encaminhamento e revise o que havia na caixa.
snooping:
  questions:
    - Um funcionário consultar registros sem autorização é violação segundo o GDPR?
    - funcionário bisbilhotando é violação de dados pessoais?
    - Uma recepcionista olhou a ficha da vizinha por curiosidade; isso conta como violação de dados?
  answer: Os funcionários só podem usar dados pessoais conforme instruídos; por isso, consultar ou levar registros por motivos particulares é acesso não autorizado e uma violação no GDPR. Avalie e registre como qualquer outra, e notifique salvo se o risco for improvável.
  steps:
    - Preserve os logs de acesso e suspenda o acesso enquanto investiga.
breach-threshold:
  questions:
    - Existe um número mínimo de pessoas para uma violação do GDPR ter que ser notificada?
    - notificação de violação no GDPR tem mínimo de registros?
    - Só o prontuário de uma pessoa se extraviou; isso é automaticamente pouco demais para notificar?
  answer: O GDPR não tem número mínimo de pessoas ou registros para a notificação de violações. O critério é o risco; por isso, uma violação que afete uma só pessoa deve ser notificada, salvo se for improvável que a ponha em risco.
  steps:
    - Avalie o dano a cada pessoa afetada, não só a quantidade.
breach-auto-fine:
  questions:
    - Uma violação de dados significa automaticamente multa do GDPR?
    - notificar violação sempre gera multa?
    - Se admitirmos que fomos hackeados, seremos punidos com certeza?
  answer: Uma violação de dados não prova, por si só, uma infração ao GDPR, porque a lei exige segurança adequada, não perfeita. Os reguladores examinam as medidas que você tinha e como reagiu, e a maioria das violações notificadas não gera multa.
  steps:
    - Reúna evidências das suas salvaguardas e da sua resposta.
dpo-for-everyone:
  questions:
    - Toda empresa precisa de um encarregado de proteção de dados segundo o GDPR?
    - DPO é obrigatório para todos?
    - Somos um estúdio de design de 12 pessoas e um cliente diz que todo negócio tem que nomear um responsável por privacidade; é verdade?
  answer: O GDPR só exige encarregado de proteção de dados das autoridades públicas e das organizações cujas atividades principais sejam o monitoramento regular em larga escala ou o tratamento em larga escala de dados de categorias especiais ou criminais. A lei nacional pode acrescentar casos.
  steps:
    - Registre por que você precisa ou não de um.
    - Verifique se há regra mais rígida em cada país onde você está estabelecido.
dpo-when:
  questions:
    - Quando devemos nomear um encarregado de proteção de dados segundo o GDPR?
    - critérios para nomear DPO
    - Como descobrimos se nossa empresa tem que ter um responsável oficial por privacidade?
  answer: "O encarregado de proteção de dados do GDPR é obrigatório em três casos: você é um órgão público, suas atividades principais exigem monitoramento regular e sistemático de pessoas em larga escala, ou elas consistem no tratamento em larga escala de dados de categorias especiais ou criminais. A lei nacional pode acrescentar outros."
  steps:
    - Confira suas atividades principais com os três casos e guarde o resultado.
dpo-tasks:
  questions:
    - O que faz o encarregado de proteção de dados segundo o GDPR?
    - DPO papel e responsabilidades
    - Acabei de ser nomeado responsável por privacidade; qual é o trabalho?
  answer: O encarregado de proteção de dados do GDPR orienta a organização e seus funcionários, monitora a conformidade, aconselha sobre avaliações de impacto, coopera com a autoridade supervisora e atua como ponto de contato dela. As pessoas também podem procurar o encarregado a respeito dos seus dados.
  steps:
    - Inclua as tarefas em uma descrição de função e em um plano anual.
dpo-headcount:
  questions:
    - O GDPR fixa um número de funcionários a partir do qual se deve nomear um DPO?
    - GDPR exige DPO com 250 funcionários?
    - Vamos passar de 250 funcionários; a lei que vale em toda a UE faz disso o gatilho para ter um responsável por privacidade?
  answer: O GDPR não tem limite de funcionários ou de faturamento para exigir encarregado de proteção de dados; o critério é o que você faz com os dados. O número de 250 funcionários pertence à regra sobre registros de tratamento, embora a lei nacional possa fixar um limite próprio para o DPO.
  steps:
    - Avalie suas atividades principais e consulte a lei nacional.
large-scale:
  questions:
    - O que significa larga escala no GDPR?
    - limite para tratamento em larga escala
    - Precisamos ter registros de quantas pessoas para contar como grande volume?
  answer: "O GDPR não dá um número para larga escala. As orientações dos reguladores ponderam o número de pessoas, o volume e a variedade dos dados, a duração e o alcance geográfico: um hospital, um banco ou uma seguradora se enquadra, mas um médico ou advogado individual não."
  steps:
    - Registre seus números e seu raciocínio para esses quatro fatores.
dpo-external:
  questions:
    - Podemos terceirizar a função de encarregado de proteção de dados segundo o GDPR?
    - pode ter DPO externo?
    - Ninguém aqui entende de lei de privacidade; podemos contratar uma firma de fora como nosso responsável oficial por privacidade?
  answer: O GDPR permite que o encarregado de proteção de dados seja um funcionário ou um prestador externo com contrato de serviços. Valem as mesmas regras de conhecimento especializado, independência e acesso, e a responsabilidade pela conformidade continua com você.
  steps:
    - Indique um contato principal e combine a disponibilidade no contrato.
dpo-ceo:
  questions:
    - O CEO pode ser nosso encarregado de proteção de dados segundo o GDPR?
    - fundador ou diretor-geral pode ser DPO?
    - Eu dirijo a empresa; posso simplesmente me nomear responsável oficial por privacidade?
  answer: O GDPR impede o encarregado de proteção de dados de ter outras atribuições que gerem conflito de interesses. As orientações dos reguladores excluem o principal executivo, que decide por que e como os dados são usados e estaria fiscalizando as próprias decisões.
  steps:
    - Escolha alguém sem esse poder ou um DPO externo.
dpo-conflict:
  questions:
    - O chefe de TI, de segurança ou de RH pode ser o DPO segundo o GDPR?
    - CISO ou CTO como DPO conflito de interesses
    - Qual dos nossos gestores poderia acumular a função de responsável por privacidade?
  answer: O encarregado de proteção de dados do GDPR só pode ter outra função se ela não gerar conflito de interesses. As orientações dos reguladores excluem quem decide as finalidades ou os meios do tratamento, tipicamente os chefes de TI, RH, marketing, finanças ou operações; os chefes de segurança e de compliance exigem análise caso a caso.
  steps:
    - Registre uma avaliação de conflito antes da nomeação.
dpo-qualifications:
  questions:
    - O encarregado de proteção de dados precisa de certificado ou diploma de Direito segundo o GDPR?
    - CIPP/E ou outra certificação é obrigatória para DPO?
    - Nosso responsável por privacidade tem que passar em uma prova oficial ou ser advogado?
  answer: O GDPR não prescreve certificado nem diploma para o encarregado de proteção de dados. Exige conhecimento especializado da legislação e da prática de proteção de dados e capacidade de cumprir as tarefas, em nível adequado ao seu tratamento.
  steps:
    - Guarde evidências da experiência e da formação continuada do encarregado.
dpo-liable:
  questions:
    - O GDPR responsabiliza pessoalmente o DPO pelo descumprimento da empresa?
    - DPO é multado pessoalmente por infrações do empregador ao GDPR?
    - Sou o responsável por privacidade; a lei europeia joga a penalidade em mim se meu empregador descumprir as regras?
  answer: O GDPR atribui a responsabilidade e as multas ao controlador ou operador, não ao seu encarregado de proteção de dados, que orienta e monitora. O encarregado ainda pode responder pela própria má conduta segundo o direito trabalhista ou contratual nacional.
  steps:
    - Ponha suas orientações por escrito e registre as decisões da direção.
dpo-reporting:
  questions:
    - A quem o DPO deve se reportar segundo o GDPR?
    - DPO linha de reporte e independência
    - Onde fica a responsável por privacidade no nosso organograma, e quem pode dar ordens a ela?
  answer: O encarregado de proteção de dados do GDPR deve se reportar diretamente ao nível mais alto da direção e não receber instruções sobre como executar suas tarefas.
  steps:
    - Agende relatórios regulares ao conselho e registre-os em ata.
dpo-voluntary:
  questions:
    - Podemos nomear um DPO voluntariamente segundo o GDPR?
    - pode nomear DPO de forma opcional?
    - Não somos obrigados a ter um responsável oficial por privacidade, mas podemos nomear um para tranquilizar os clientes?
  answer: O GDPR permite que qualquer organização nomeie voluntariamente um encarregado de proteção de dados. As orientações dos reguladores aplicam então todas as regras de independência, tarefas e notificação; por isso, use outro título, como líder de privacidade, se não as quiser.
  steps:
    - Escolha o título de forma consciente e use-o de modo uniforme.
representative-needed:
  questions:
    - Quando precisamos de um representante na UE segundo o GDPR?
    - exigência de representante do artigo 27
    - Vendemos para europeus a partir do exterior e não temos escritório lá; quando precisamos ter um contato local?
  answer: O controlador ou operador sem estabelecimento na UE deve nomear por escrito um representante do GDPR se oferecer bens ou serviços a pessoas na UE ou as monitorar lá. Só ficam isentos os órgãos públicos e o tratamento ocasional, de baixo risco e sem dados de categorias especiais ou criminais em larga escala.
  steps:
    - Nomeie um representante e indique-o no aviso de privacidade.
representative-role:
  questions:
    - O que faz o representante na UE segundo o GDPR?
    - representante na UE x DPO
    - Qual é a diferença entre o contato local europeu e o responsável por privacidade?
  answer: O representante do GDPR é o contato local de uma organização de fora da UE para reguladores e indivíduos, age sob mandato dela e mantém seu registro de tratamento. Já o encarregado de proteção de dados orienta e monitora a conformidade de forma independente.
  steps:
    - Avalie separadamente a necessidade de cada função.
ropa-what:
  questions:
    - O que é o registro das atividades de tratamento no GDPR?
    - ROPA significado
    - Um cliente pediu nosso cadastro do que fazemos com informações pessoais; o que é isso?
  answer: O registro das atividades de tratamento, ou ROPA, é o inventário escrito de como você usa dados pessoais, exigido pelo artigo 30 do GDPR. Controladores e operadores mantêm cada um o seu e o apresentam à autoridade supervisora quando solicitado.
  steps:
    - Comece com uma linha para cada finalidade, como folha de pagamento ou atendimento ao cliente.
ropa-contents:
  questions:
    - O que o registro de tratamento do controlador deve conter segundo o GDPR?
    - artigo 30 campos obrigatórios do ROPA
    - Estou montando a planilha dos nossos usos de dados; de quais colunas preciso?
  answer: O registro do controlador no GDPR traz seus contatos e os de eventual controlador conjunto, representante e DPO, as finalidades, as categorias de pessoas, dados e destinatários e as transferências ao exterior. Quando possível, acrescenta os prazos de eliminação e uma descrição geral das medidas de segurança.
  steps:
    - Inclua colunas para base legal e responsável, que são úteis embora não exigidas.
ropa-small:
  questions:
    - Empresas com menos de 250 funcionários precisam de um registro do GDPR para seu tratamento rotineiro?
    - ROPA é obrigatório para pequena empresa com tratamento regular?
    - Temos 15 funcionários, folha de pagamento e uma lista de clientes; precisamos de um registro dos nossos usos de dados?
  answer: O GDPR isenta as organizações com menos de 250 funcionários apenas quanto ao tratamento ocasional, com pouca probabilidade de gerar risco e sem dados de categorias especiais nem criminais. O trabalho rotineiro, como folha de pagamento ou gestão de clientes, deve ser registrado.
  steps:
    - Mantenha um registro curto das suas atividades regulares.
    - Verifique se a isenção mais ampla proposta pela Comissão em 2025 virou lei.
ropa-format:
  questions:
    - Podemos manter o registro de tratamento do GDPR em uma planilha?
    - ROPA em Excel é aceito?
    - Uma tabela simples basta para o registro dos nossos usos de dados?
  answer: O GDPR exige que o registro de tratamento seja escrito, o que inclui a forma eletrônica, e não prescreve modelo nem ferramenta. Uma planilha com os campos exigidos basta.
  steps:
    - Parta do modelo gratuito do seu regulador.
ropa-file:
  questions:
    - Devemos publicar ou entregar rotineiramente nosso registro de tratamento do GDPR?
    - enviar ROPA ao regulador todo ano?
    - Temos que mandar o registro dos nossos usos de dados ao órgão fiscalizador sem que ele peça?
  answer: O registro de tratamento do GDPR não precisa ser entregue nem publicado. Você deve apresentá-lo quando a autoridade supervisora pedir.
  steps:
    - Mantenha-o pronto para exportar em pouco tempo.
ropa-update:
  questions:
    - Com que frequência o registro de tratamento do GDPR deve ser atualizado?
    - frequência de revisão do ROPA
    - Fizemos o registro dos nossos usos de dados há três anos; quando ele deve ser renovado?
  answer: O GDPR não fixa intervalo de revisão, mas o registro de tratamento deve refletir o que você faz hoje. A maioria das organizações o atualiza sempre que muda uma finalidade, um sistema ou um fornecedor e o revisa por inteiro uma vez por ano.
  steps:
    - Dê a cada item um responsável e uma data da última revisão.
data-mapping:
  questions:
    - Como fazemos o mapeamento de dados para o GDPR?
    - como fazer inventário de dados pessoais
    - Não sabemos direito que informações temos nem para onde elas vão; como descobrimos?
  answer: Para um mapeamento de dados do GDPR, pergunte a cada equipe quais dados pessoais coleta, por quê, onde ficam armazenados, quem os recebe e quando são excluídos. Cruze as respostas com suas listas de softwares e fornecedores e use o resultado no registro de tratamento.
  steps:
    - Comece por RH, vendas, suporte e seu produto.
registration:
  questions:
    - O GDPR exige que as empresas se registrem em uma autoridade de proteção de dados?
    - GDPR exige cadastro ou taxa anual?
    - Estamos abrindo um negócio na UE; a lei europeia de privacidade nos obriga a nos cadastrar antes em um regulador?
  answer: O GDPR não prevê cadastro geral nem taxa anual; em vez disso, você mantém seu próprio registro de tratamento. Você deve informar à autoridade os contatos do DPO, se houver, e a lei nacional pode exigir autorização para certos tratamentos.
  steps:
    - Confirme diretamente com seu regulador qualquer cobrança de taxa de cadastro.
dpia-what:
  questions:
    - O que é uma DPIA no GDPR?
    - avaliação de impacto à proteção de dados RIPD significado
    - Mandaram que eu fizesse uma análise de riscos de privacidade antes do lançamento; o que é isso?
  answer: A avaliação de impacto sobre a proteção de dados, ou DPIA, é a análise escrita, prevista no GDPR, de como um tratamento planejado pode prejudicar pessoas e de como você reduzirá esse risco. É obrigatória antes de um tratamento que provavelmente seja de alto risco.
  steps:
    - Faça a triagem de cada novo projeto para ver se ele precisa de uma.
dpia-when:
  questions:
    - Quando uma DPIA é exigida pelo GDPR?
    - gatilhos da DPIA
    - Quais projetos precisam de uma análise formal de riscos de privacidade?
  answer: O GDPR exige uma DPIA para o tratamento que provavelmente exponha pessoas a alto risco. Isso sempre inclui a avaliação automatizada sistemática e extensa que embasa decisões significativas, dados de categorias especiais ou criminais em larga escala e o monitoramento sistemático de áreas públicas em larga escala, além de tudo o que constar da lista do seu regulador.
  steps:
    - Consulte a lista de DPIA publicada pela sua autoridade nacional.
dpia-every:
  questions:
    - Todo projeto que usa dados pessoais precisa de uma DPIA segundo o GDPR?
    - DPIA é obrigatória para todo tratamento?
    - Temos que fazer uma análise completa de riscos de privacidade para cada ferramenta nova, até um app simples de reserva de salas?
  answer: O GDPR só exige uma DPIA quando o tratamento provavelmente expõe pessoas a alto risco. Nos outros projetos, é usual uma breve nota de triagem mostrando por que ela não foi necessária.
  steps:
    - Inclua algumas perguntas de triagem na aprovação de projetos.
dpia-contents:
  questions:
    - O que uma DPIA deve conter segundo o GDPR?
    - como fazer DPIA etapas e modelo
    - Tenho que documentar os riscos de privacidade do nosso projeto; de quais seções preciso?
  answer: "Uma DPIA do GDPR tem pelo menos quatro partes: uma descrição do tratamento e de suas finalidades, um teste de necessidade e proporcionalidade, uma avaliação dos riscos para as pessoas e as medidas contra esses riscos. O Regulamento não prescreve modelo."
  steps:
    - Use o modelo do seu regulador e registre o risco remanescente.
dpia-timing:
  questions:
    - Uma DPIA exigida pelo GDPR pode ficar para depois do lançamento?
    - pode fazer DPIA obrigatória depois do go-live?
    - Nosso projeto é de alto risco, mas estamos com pressa; podemos colocá-lo no ar e fazer a análise de privacidade depois?
  answer: O GDPR exige a DPIA antes do início do tratamento de alto risco, inclusive de qualquer piloto com dados reais. Deixar de fazê-la é infração mesmo que ninguém seja prejudicado.
  steps:
    - Comece-a na fase de concepção; se já estiver no ar, faça-a agora.
dpia-who:
  questions:
    - Quem é responsável por fazer a DPIA segundo o GDPR?
    - quem elabora e aprova a DPIA
    - A análise de riscos de privacidade é tarefa do líder do projeto, do responsável por privacidade ou do fornecedor?
  answer: O controlador é o responsável pela DPIA do GDPR; ele deve pedir o parecer do seu encarregado de proteção de dados, se tiver um, e os operadores devem auxiliar. Na prática, o dono do projeto a redige e um gestor sênior a aprova.
  steps:
    - Registre na DPIA o parecer do encarregado e a decisão final.
prior-consultation:
  questions:
    - O que devemos fazer segundo o GDPR se a DPIA mostrar um alto risco que não conseguimos reduzir?
    - consulta prévia artigo 36 prazos
    - Nossa análise de privacidade ainda mostra perigo sério para as pessoas depois de todos os ajustes; e agora?
  answer: O GDPR exige que você consulte a autoridade supervisora antes do tratamento se a DPIA mostrar um alto risco que você não mitigou. A autoridade tem oito semanas, prorrogáveis por seis, para dar orientação por escrito, e pode proibir o tratamento.
  steps:
    - Suspenda o lançamento e envie a DPIA à autoridade.
by-design:
  questions:
    - O que é privacy by design no GDPR?
    - proteção de dados desde a concepção artigo 25
    - O que nossos desenvolvedores devem fazer para embutir a privacidade desde o início?
  answer: Proteção de dados desde a concepção é o dever do GDPR de incorporar os princípios ao tratamento desde o momento em que você escolhe como ele funcionará, e de mantê-los ali. São exemplos coletar menos campos, pseudonimizar dados e automatizar a exclusão.
  steps:
    - Inclua uma verificação de privacidade nas revisões de projeto e guarde as decisões.
where-to-start:
  questions:
    - Como nos adequamos ao GDPR?
    - checklist de adequação ao GDPR primeiros passos
    - Ainda não fizemos nada quanto às regras europeias de privacidade; por onde começamos?
  answer: Comece o trabalho do GDPR designando um responsável e mapeando seus dados pessoais. Depois atribua bases legais e prazos de retenção, publique avisos, assine contratos com operadores, verifique transferências e segurança, crie procedimentos para solicitações e violações e treine os funcionários.
  steps:
    - Liste seus sistemas e fornecedores esta semana e cuide primeiro dos dados de maior risco.
documents:
  questions:
    - Quais documentos o GDPR exige?
    - lista de documentação obrigatória do GDPR
    - Que papelada precisamos ter arquivada para a lei europeia de privacidade?
  answer: Os documentos centrais do GDPR são os avisos de privacidade, o registro de tratamento, os contratos com operadores e o registro de violações. Conforme o seu tratamento, acrescente registros de consentimento, DPIAs, avaliações de legítimo interesse, salvaguardas de transferência e políticas proporcionais, inclusive uma de retenção.
  steps:
    - Verifique quais você tem e dê um responsável a cada um.
policy-required:
  questions:
    - O GDPR exige uma política interna de proteção de dados?
    - política de proteção de dados obrigatória
    - Precisamos de um manual escrito dizendo aos funcionários como lidar com os dados das pessoas?
  answer: O GDPR exige políticas de proteção de dados sempre que forem proporcionais ao seu tratamento. Para a maioria dos empregadores, isso significa ao menos uma política curta sobre responsabilidades, regras de manuseio, solicitações e violações.
  steps:
    - Obtenha a aprovação da direção e a ciência dos funcionários.
who-responsible:
  questions:
    - Quem na empresa é responsável pela conformidade com o GDPR?
    - responsável pelo GDPR quando não há DPO
    - Privacidade é tarefa da TI, do jurídico ou do chefe?
  answer: O GDPR responsabiliza a própria organização, o que na prática significa a alta direção. O trabalho do dia a dia costuma ficar com um líder de privacidade designado, e cada departamento responde pelos próprios dados.
  steps:
    - Registre quem lidera a privacidade e a quem se reporta.
training:
  questions:
    - O treinamento de funcionários é obrigatório no GDPR?
    - exigência de treinamento do GDPR
    - Temos que ensinar nossos funcionários a lidar com os dados das pessoas?
  answer: O GDPR não prescreve curso, mas exige medidas para garantir que os funcionários lidem com dados só conforme instruídos e lista o treinamento entre o que o DPO monitora. Os reguladores tratam o treinamento como medida esperada para todos que lidam com dados pessoais.
  steps:
    - Treine os funcionários para suas funções e guarde os registros de presença.
training-frequency:
  questions:
    - Com que frequência o treinamento de GDPR deve ser repetido?
    - reciclagem de treinamento GDPR anual
    - Nosso pessoal fez um curso de privacidade há três anos; quando deve ser o próximo?
  answer: O GDPR não fixa intervalo de treinamento. A prática usual é treinar na admissão e fazer uma reciclagem todo ano, com sessões extras após um incidente ou uma mudança de função.
  steps:
    - Defina um intervalo na sua política e cobre quem estiver atrasado.
certification-mandatory:
  questions:
    - A certificação GDPR é obrigatória?
    - precisa de certificado GDPR?
    - Um cliente diz que a lei nos obriga a ter um certificado oficial europeu de privacidade; obriga mesmo?
  answer: A certificação do GDPR é voluntária, e a maioria das organizações não tem nenhuma. Você deve cumprir a lei e ser capaz de provar isso, mas não é preciso certificado nem licença.
  steps:
    - Ofereça ao cliente, em vez disso, seu acordo de tratamento e evidências de segurança.
certification-how:
  questions:
    - Como obtemos a certificação GDPR?
    - esquemas oficiais de certificação GDPR Europrivacy
    - Quem pode nos dar um selo europeu de privacidade reconhecido?
  answer: A certificação oficial do GDPR é emitida por um organismo acreditado ou uma autoridade supervisora, com base em critérios aprovados por uma autoridade ou pelo Comitê Europeu para a Proteção de Dados. O Europrivacy é um dos esquemas aprovados; ele certifica operações de tratamento específicas, não a empresa inteira.
  steps:
    - Confira o esquema no registro do Comitê antes de pagar por qualquer selo.
iso27001-enough:
  questions:
    - A certificação ISO 27001 nos deixa em conformidade com o GDPR?
    - ISO 27001 basta para o GDPR?
    - Passamos na certificação de segurança da informação; isso resolve a lei europeia de privacidade?
  answer: A ISO 27001 é uma evidência útil para o dever de segurança do GDPR, mas não é uma certificação do GDPR. Ela não estabelece suas bases legais, seus avisos, o atendimento aos direitos das pessoas nem as salvaguardas de transferência.
  steps:
    - Reaproveite suas evidências de segurança e avalie à parte os deveres de privacidade.
soc2-enough:
  questions:
    - Um relatório SOC 2 prova conformidade com o GDPR?
    - SOC 2 basta para o GDPR?
    - Temos o relatório americano de auditoria dos nossos controles; isso resolve também a lei europeia de privacidade?
  answer: Um relatório SOC 2 dá asseguração sobre controles segundo os critérios de serviços de confiança dos EUA, não sobre a conformidade com o GDPR. Mesmo com a categoria de privacidade, ele não resolve bases legais, contratos com operadores nem transferências internacionais.
  steps:
    - Use o relatório como evidência de segurança e faça uma análise de lacunas do GDPR.
prove-to-customers:
  questions:
    - Como provamos aos clientes a conformidade com o GDPR?
    - pacote de evidências do GDPR para questionário de fornecedor
    - Um cliente grande quer prova de que seguimos as regras europeias de privacidade antes de assinar; o que mandamos?
  answer: "Os clientes costumam aceitar um pacote de evidências do GDPR: seu acordo de tratamento, a lista de suboperadores, as medidas de segurança, os locais dos dados e as salvaguardas de transferência, o aviso de privacidade e o contato de privacidade. Acrescente qualquer relatório de auditoria independente e um resumo dos seus procedimentos de violação e exclusão."
  steps:
    - Monte o pacote uma vez e mantenha-o atualizado.
audit-required:
  questions:
    - O GDPR exige auditoria externa anual?
    - auditoria anual de GDPR é obrigatória?
    - A lei de privacidade nos obriga a trazer um avaliador de fora todo ano?
  answer: O GDPR não exige auditoria anual nem externa. Você deve revisar e atualizar suas medidas quando necessário e avaliar a segurança regularmente, e os reguladores ou seus controladores podem auditar você.
  steps:
    - Faça uma revisão interna todo ano e registre as ações.
auditor-wants:
  questions:
    - O que o auditor procura em uma auditoria de GDPR?
    - checklist de evidências para auditoria de GDPR
    - Vem alguém verificar como lidamos com informações pessoais; o que devo deixar pronto?
  answer: O auditor de GDPR costuma começar pelo registro de tratamento e depois examina amostras de avisos, bases legais, consentimentos, contratos com operadores, transferências, DPIAs, registros de solicitações e violações, treinamentos e evidências de exclusão. O principal teste é se a prática corresponde aos documentos.
  steps:
    - Como ensaio, acompanhe uma atividade da coleta até a exclusão.
common-gaps:
  questions:
    - Quais são os erros mais comuns de conformidade com o GDPR?
    - achados típicos de auditoria de GDPR
    - Onde empresas como a nossa costumam escorregar com as informações das pessoas?
  answer: As falhas comuns no GDPR são dados que nunca são excluídos, falta de contratos com operadores, avisos que não correspondem à realidade, consentimento usado onde não cabe, respostas atrasadas a solicitações, permissões de acesso excessivas e violações não registradas.
  steps:
    - Examine um item de cada área e corrija primeiro o pior.
cost:
  questions:
    - Quanto custa a adequação ao GDPR?
    - orçamento GDPR pequena empresa
    - Quanto devemos esperar gastar para atender às regras europeias de privacidade?
  answer: O GDPR não tem taxa definida, e o custo depende dos seus dados e sistemas. Uma empresa pequena e de baixo risco pode precisar sobretudo de tempo da equipe e de alguns milhares de euros em consultoria, enquanto um tratamento complexo ou sensível pode chegar a dezenas de milhares ou muito mais.
  steps:
    - Mapeie seus dados primeiro e depois peça orçamentos fechados para as lacunas.
how-long:
  questions:
    - Quanto tempo leva a adequação ao GDPR?
    - cronograma de implementação do GDPR
    - Um cliente quer que atendamos logo às regras europeias de privacidade; quantos meses devo prever?
  answer: Uma organização pequena com tratamento simples costuma implantar o básico do GDPR em um a três meses; as maiores ou com muitos dados muitas vezes levam de seis a doze ou mais. Os deveres valem desde o início e exigem manutenção contínua.
  steps:
    - Cuide primeiro dos avisos, dos contratos com operadores e da gestão de violações.
data-residency:
  questions:
    - O GDPR exige que os dados pessoais sejam armazenados na UE?
    - residência de dados é obrigatória no GDPR?
    - Um cliente diz que a lei proíbe guardar dados de europeus em servidores fora da Europa; é verdade?
  answer: O GDPR não exige que os dados fiquem na UE. Ele permite transferências para fora do EEE com uma decisão de adequação, salvaguardas adequadas ou uma derrogação específica, embora contratos e regras setoriais possam ser mais rígidos.
  steps:
    - Registre o mecanismo de transferência de cada local fora do EEE.
transfer-how:
  questions:
    - Como podemos transferir dados pessoais para fora da UE segundo o GDPR?
    - mecanismos de transferência internacional
    - Precisamos mandar dados de clientes a uma empresa de outro continente; quais são as opções?
  answer: "O GDPR oferece três vias para transferências para fora do EEE: uma decisão de adequação para o destino; salvaguardas adequadas, como cláusulas contratuais padrão ou normas corporativas vinculantes; ou, excepcionalmente, uma derrogação, como o consentimento explícito."
  steps:
    - Verifique primeiro se há decisão de adequação e depois use as cláusulas padrão.
transfer-what:
  questions:
    - O que conta como transferência internacional no GDPR?
    - transferência restrita definição
    - Quando exatamente se considera que estamos mandando dados para o exterior?
  answer: As orientações dos reguladores identificam uma transferência no GDPR quando um controlador ou operador sujeito ao GDPR envia ou disponibiliza dados pessoais a outro controlador ou operador em um país fora do EEE ou a uma organização internacional.
  steps:
    - Liste cada fornecedor e empresa do grupo fora do EEE que consegue acessar seus dados.
transfer-within-eu:
  questions:
    - Precisamos de um mecanismo de transferência do GDPR para enviar dados a outro país da UE?
    - precisa de SCCs dentro da UE?
    - Estamos na França e nosso fornecedor na Polônia; as regras de envio de dados ao exterior se aplicam?
  answer: As regras de transferência do GDPR só se aplicam a destinos fora da UE e do EEE. O compartilhamento dentro dessa área ainda exige uma base legal e, com um operador, um acordo de tratamento.
  steps:
    - Verifique se o fornecedor usa suboperadores fora do EEE.
remote-access:
  questions:
    - O acesso remoto por uma empresa fora do EEE é transferência segundo o GDPR?
    - fornecedor offshore ver dados hospedados na UE é transferência?
    - Nossos dados ficam em Frankfurt, mas uma firma de suporte na Índia entra no sistema para vê-los; estamos mandando dados ao exterior?
  answer: As orientações dos reguladores tratam o acesso remoto por uma organização distinta fora do EEE como transferência no GDPR, mesmo que os dados fiquem em servidores da UE e só sejam vistos na tela. Empresas do grupo no exterior contam como organizações distintas.
  steps:
    - Cubra os acessos de suporte e de administrador com um mecanismo de transferência.
adequacy-what:
  questions:
    - O que é uma decisão de adequação no GDPR?
    - decisão de adequação significado
    - O que significa Bruxelas ter aprovado um país para receber informações pessoais?
  answer: A decisão de adequação do GDPR é a conclusão da Comissão Europeia de que um país, território, setor ou organização internacional protege adequadamente os dados pessoais. As transferências que ela cobre não precisam de outra salvaguarda nem de autorização, e ela é revista pelo menos a cada quatro anos.
  steps:
    - Verifique se a decisão cobre seu destinatário e seu tipo de dado.
adequacy-list:
  questions:
    - Quais países têm decisão de adequação do GDPR?
    - lista de países adequados
    - Para quais lugares fora da Europa podemos mandar dados pessoais sem contratos extras?
  answer: A Comissão Europeia publica a lista atual de adequação do GDPR. Ela tem incluído Andorra, Argentina, Brasil, Canadá (organizações comerciais), Ilhas Faroé, Guernsey, Ilha de Man, Israel, Japão, Jersey, Nova Zelândia, Coreia do Sul, Suíça, Reino Unido, Uruguai e empresas certificadas dos EUA.
  steps:
    - Consulte o site da Comissão, porque há novas decisões e elas podem ser revogadas.
us-transfer:
  questions:
    - Podemos transferir dados pessoais para os Estados Unidos segundo o GDPR?
    - regras de transferência de dados da UE para os EUA
    - A maioria dos nossos fornecedores de software é americana; como usá-los dentro da lei?
  answer: Uma transferência do GDPR para os Estados Unidos exige ou um destinatário certificado no Data Privacy Framework UE-EUA, enquanto essa decisão de adequação vigorar, ou salvaguardas como cláusulas contratuais padrão com uma avaliação da transferência.
  steps:
    - Confirme a situação atual do Framework e se o destinatário consta da lista.
dpf-what:
  questions:
    - O que é o Data Privacy Framework UE-EUA no GDPR?
    - DPF significado
    - Nosso fornecedor americano diz que aderiu a um programa transatlântico de privacidade; o que é isso?
  answer: O Data Privacy Framework UE-EUA é um programa que a Comissão considerou adequado segundo o GDPR em julho de 2023. Ele cobre apenas organizações dos EUA que se autocertificam perante o Departamento de Comércio, e foi contestado nos tribunais da UE.
  steps:
    - Confirme que a decisão continua em vigor e mantenha as cláusulas padrão como alternativa.
schrems:
  questions:
    - O que a decisão Schrems II significou para o GDPR?
    - Schrems II resumo
    - Qual foi o grande caso judicial de 2020 sobre o envio de dados aos Estados Unidos?
  answer: No caso Schrems II, em julho de 2020, o Tribunal de Justiça invalidou o Privacy Shield por causa da legislação de vigilância dos EUA. Ele manteve as cláusulas contratuais padrão, mas os exportadores sujeitos ao GDPR devem verificar se elas funcionam no país de destino e, se não funcionarem, acrescentar medidas ou parar.
  steps:
    - Mantenha uma avaliação de impacto da transferência para as que se apoiam em cláusulas padrão.
scc-what:
  questions:
    - O que são cláusulas contratuais padrão no GDPR?
    - SCCs significado
    - Um cliente europeu quer que assinemos o contrato-modelo da UE para mandar dados ao exterior; o que é isso?
  answer: As cláusulas contratuais padrão, ou SCCs, são termos-modelo adotados pela Comissão Europeia que servem de salvaguarda do GDPR para transferências a países sem decisão de adequação. O conjunto adotado em junho de 2021 está na Decisão (UE) 2021/914.
  steps:
    - Escolha o módulo certo e preencha os anexos.
scc-modules:
  questions:
    - De qual módulo das SCCs precisamos para uma transferência do GDPR?
    - SCC módulos 1 2 3 4
    - O contrato-modelo de transferência da UE tem quatro versões; como escolhemos a nossa?
  answer: "As cláusulas contratuais padrão de 2021 para transferências do GDPR têm quatro módulos: o um, de controlador para controlador; o dois, de controlador para operador; o três, de operador para suboperador; e o quatro, de operador para controlador. Escolha conforme os papéis do exportador e do importador."
  steps:
    - Defina primeiro o papel de cada parte; um contrato pode usar vários módulos.
scc-change:
  questions:
    - Podemos reescrever as cláusulas contratuais padrão do GDPR e ainda usá-las como pré-aprovadas?
    - pode alterar o texto das SCCs sem autorização?
    - Nosso fornecedor quer suavizar alguns dos termos-modelo de transferência da UE; podemos simplesmente aceitar?
  answer: Cláusulas padrão alteradas viram cláusulas personalizadas, que precisam de autorização de uma autoridade supervisora segundo o GDPR. Você pode escolher módulos e opções, preencher os anexos e acrescentar termos comerciais que não contradigam as cláusulas.
  steps:
    - Ponha os pontos comerciais no contrato principal e faça as cláusulas prevalecerem.
scc-vs-dpa:
  questions:
    - Qual é a diferença entre DPA e SCCs no GDPR?
    - DPA x SCC precisa dos dois
    - Nosso fornecedor do exterior mandou um contrato de privacidade e os termos-modelo de transferência da UE; por que dois?
  answer: O acordo de tratamento do GDPR rege qualquer operador, enquanto as SCCs de transferência protegem os dados enviados para fora do EEE. Os módulos dois e três das SCCs de 2021 também contêm os termos do artigo 28, e os fornecedores muitas vezes os anexam ao seu acordo de tratamento.
  steps:
    - Verifique se tanto o tratamento quanto a transferência estão cobertos.
tia-what:
  questions:
    - O que é uma avaliação de impacto da transferência no GDPR?
    - TIA significado e etapas
    - Assinamos o contrato-modelo com um fornecedor do exterior e agora soubemos que temos que avaliar o país dele; o que isso envolve?
  answer: A avaliação de impacto da transferência verifica se as leis e práticas do destino comprometeriam salvaguardas do GDPR, como as cláusulas contratuais padrão. Exigida pela decisão Schrems II, ela descreve a transferência, avalia o acesso governamental e os meios de recurso e registra eventuais medidas extras e sua conclusão.
  steps:
    - Peça ao importador informações sobre a lei local e os pedidos de acesso.
bcr:
  questions:
    - O que são normas corporativas vinculantes no GDPR?
    - BCRs x SCCs
    - Nossa multinacional movimenta dados de funcionários entre suas empresas no mundo todo; qual é a opção para o grupo inteiro?
  answer: As normas corporativas vinculantes são regras de proteção de dados do próprio grupo, juridicamente obrigatórias e aprovadas por uma autoridade supervisora, que permitem transferências do GDPR entre seus membros. A aprovação muitas vezes leva anos; por isso, a maioria dos grupos usa cláusulas contratuais padrão.
  steps:
    - Comece com um acordo intragrupo que contenha as cláusulas padrão.
transfer-consent:
  questions:
    - Podemos nos basear no consentimento para transferências internacionais segundo o GDPR?
    - consentimento no lugar das SCCs
    - Podemos só pedir que os usuários concordem que seus dados vão para o exterior?
  answer: Uma transferência do GDPR só pode se apoiar no consentimento se ele for explícito e dado após um alerta sobre os riscos de não haver decisão de adequação nem salvaguardas. Ele pode ser revogado a qualquer momento; por isso, é uma base fraca para hospedagem ou terceirização de rotina.
  steps:
    - Use a adequação ou as cláusulas padrão para transferências regulares.
eu-region:
  questions:
    - Escolher uma região da UE em um provedor de nuvem dos EUA evita transferências no GDPR?
    - CLOUD Act e data center na UE
    - Nosso fornecedor americano guarda nossos dados na Irlanda; sobra alguma preocupação?
  answer: Uma região da UE só evita transferências no GDPR se nenhum dado for enviado para fora do EEE nem acessado de fora dele, inclusive para suporte e telemetria. As orientações dos reguladores não tratam o controle societário americano, por si só, como transferência, mas esperam que você avalie o risco de exigências estrangeiras de acesso.
  steps:
    - Procure exceções nos termos de residência de dados do provedor.
aws:
  questions:
    - Podemos usar AWS, Azure ou Google Cloud segundo o GDPR?
    - AWS está em conformidade com o GDPR
    - Queremos colocar nossa base de clientes em um dos grandes provedores de nuvem; o que precisamos fazer?
  answer: "O GDPR permite provedores de nuvem como AWS, Azure e Google Cloud se você tiver um acordo de tratamento e um mecanismo válido para qualquer transferência. Nenhum provedor deixa você em conformidade: configuração, acesso, retenção e base legal continuam sendo tarefa sua."
  steps:
    - Salve os termos de tratamento do provedor e escolha suas regiões de forma consciente.
google-analytics:
  questions:
    - Podemos usar o Google Analytics segundo o GDPR?
    - Google Analytics está em conformidade com o GDPR
    - Medimos os visitantes do nosso site com a ferramenta gratuita do Google; isso é permitido na Europa?
  answer: O Google Analytics trata dados pessoais; por isso, o GDPR exige base legal, termos de operador, aviso e um mecanismo válido de transferência para os EUA. As decisões de 2022 dos reguladores contra ele diziam respeito a transferências anteriores ao Data Privacy Framework; regras separadas sobre cookies em geral exigem consentimento.
  steps:
    - Aceite os termos de tratamento, encurte a retenção e confirme o mecanismo de transferência atual.
crm-tools:
  questions:
    - Podemos usar HubSpot, Salesforce ou Mailchimp segundo o GDPR?
    - CRM americano conformidade com GDPR
    - Gostaríamos de subir nossos contatos em uma ferramenta de vendas americana; o que temos que verificar?
  answer: Uma base de clientes ou ferramenta de envio de e-mails normalmente atua como seu operador no GDPR; por isso, você precisa do acordo de tratamento dela e de um mecanismo de transferência válido. Você continua responsável pela base legal, pelo aviso e pela retenção de cada contato que carregar.
  steps:
    - Verifique se recursos de enriquecimento ou de IA permitem ao fornecedor reutilizar seus contatos.
whatsapp:
  questions:
    - Podemos usar o WhatsApp no trabalho segundo o GDPR?
    - WhatsApp conversas de trabalho GDPR
    - Nossos funcionários falam com clientes por um app de mensagens no celular pessoal; qual é o problema de privacidade?
  answer: O GDPR não proíbe o WhatsApp, mas as conversas de trabalho são responsabilidade sua e devem ser protegidas, pesquisáveis para atender solicitações e excluídas no prazo. Os reguladores criticaram apps de mensagens de uso pessoal por enviarem agendas de contatos e deixarem dados em celulares particulares.
  steps:
    - Use um serviço empresarial gerenciado, com termos de operador, e ofereça outro canal.
max-fine:
  questions:
    - Qual é a multa máxima do GDPR?
    - valor das multas do GDPR
    - Qual é o máximo que podem nos fazer pagar por descumprir as regras europeias de privacidade?
  answer: A multa máxima do GDPR é de 20 milhões de euros ou 4% do faturamento anual mundial total no exercício anterior, o que for maior. Uma faixa mais baixa, de 10 milhões de euros ou 2%, aplica-se à maioria dos deveres organizacionais.
  steps:
    - Dê prioridade à base legal, aos direitos das pessoas e às transferências.
higher-tier:
  questions:
    - Quais infrações ficam na faixa mais alta de multas do GDPR?
    - lista de infrações da faixa de 4%
    - Quais falhas de privacidade geram as punições mais pesadas?
  answer: A faixa mais alta do GDPR, de até 20 milhões de euros ou 4% do faturamento mundial, o que for maior, abrange os princípios, a base legal, o consentimento, as categorias especiais, os direitos das pessoas, as transferências internacionais e o descumprimento de ordem de um regulador.
  steps:
    - Audite essas áreas primeiro.
fine-calculation:
  questions:
    - Como são calculadas as multas do GDPR?
    - fatores na dosimetria da multa do GDPR
    - O que decide se uma empresa leva uma punição de privacidade pequena ou enorme?
  answer: A multa do GDPR depende da gravidade e da duração da infração, das pessoas afetadas e de seus danos, do dolo ou da negligência, do tipo de dado, das salvaguardas, da mitigação, de infrações anteriores, da cooperação e da comunicação espontânea. As orientações dos reguladores também ajustam o valor pelo faturamento.
  steps:
    - Guarde evidências das suas precauções e da rapidez com que agiu.
turnover-not-profit:
  questions:
    - Os 4% do GDPR incidem sobre o faturamento ou sobre o lucro?
    - "4% receita global ou receita na UE ou lucro"
    - Temos prejuízo e faturamos pouco na Europa; sobre qual número seria calculada uma punição de privacidade?
  answer: O teto de 4% do GDPR se baseia no faturamento anual mundial total do exercício anterior, não no lucro nem na receita na UE. Ele só define o máximo quando supera 20 milhões de euros, ou seja, com faturamento acima de 500 milhões de euros.
  steps:
    - Use o faturamento mundial do ano passado ao estimar o teto.
minimum-fine:
  questions:
    - Existe multa mínima no GDPR?
    - multas do GDPR começam em um valor fixo?
    - É verdade que qualquer deslize de privacidade custa pelo menos dez milhões de euros?
  answer: O GDPR fixa tetos, mas nenhuma multa mínima. Cada multa deve ser efetiva, proporcional e dissuasiva, e o regulador pode, em vez dela, emitir uma repreensão ou uma ordem.
  steps:
    - Use as decisões publicadas do seu regulador para estimar valores realistas.
small-fined:
  questions:
    - Pequenas empresas podem ser multadas pelo GDPR?
    - pequena empresa leva multa do GDPR?
    - Somos uma lojinha; um regulador de privacidade poderia mesmo nos punir?
  answer: As multas do GDPR podem ser aplicadas a organizações de qualquer porte. Pequenas empresas têm sido multadas tipicamente em centenas ou milhares de euros, muitas vezes após reclamação sobre câmeras, solicitações ignoradas ou segurança fraca.
  steps:
    - Responda no prazo a toda solicitação e a toda carta de um regulador.
largest-fines:
  questions:
    - Quais são algumas das maiores multas do GDPR?
    - maiores multas do GDPR exemplos
    - Quais empresas foram mais castigadas pela lei europeia de privacidade?
  answer: Entre as maiores multas do GDPR anunciadas estão as da Irlanda, de 1,2 bilhão de euros contra a Meta em 2023 e de 530 milhões de euros contra o TikTok em 2025, e a holandesa de 290 milhões de euros contra a Uber em 2024. As três envolveram transferências internacionais e foram contestadas.
  steps:
    - Verifique o resultado de eventual recurso antes de citar um valor.
non-compliance:
  questions:
    - O que acontece se não cumprirmos o GDPR?
    - consequências do descumprimento do GDPR
    - O que arriscamos de verdade ao ignorar as regras europeias de privacidade?
  answer: Descumprir o GDPR pode gerar repreensões, ordens para alterar ou interromper o tratamento e multas de até 20 milhões de euros ou 4% do faturamento mundial, o que for maior. As pessoas também podem pedir indenização, e clientes corporativos podem encerrar seus contratos.
  steps:
    - Liste suas lacunas e corrija primeiro as mais propensas a prejudicar pessoas.
fine-without-breach:
  questions:
    - Podemos ser multados pelo GDPR sem ter sofrido uma violação de dados?
    - multa do GDPR é possível sem vazamento nem dano?
    - Nada vazou e ninguém foi prejudicado; ainda podemos ser punidos pelo modo como usamos dados?
  answer: A multa do GDPR exige uma infração, não um vazamento ou dano comprovado. Não ter base legal, dar informações de privacidade deficientes, guardar dados por tempo demais ou ignorar solicitações podem, cada um, gerar multa.
  steps:
    - Revise a licitude e a transparência, além da segurança.
processor-fined:
  questions:
    - O operador pode ser multado diretamente pelo GDPR?
    - operadores estão sujeitos a penalidades do GDPR?
    - Só lidamos com dados por ordem dos clientes; o regulador pode vir atrás de nós?
  answer: Os reguladores podem multar diretamente o operador por descumprir seus próprios deveres no GDPR, como segurança, regras de suboperadores, registros, transferências e comunicação de violações ao controlador.
  steps:
    - Guarde suas próprias evidências de cumprimento dos deveres de operador.
individual-fined:
  questions:
    - Um funcionário ou diretor pode ser multado pessoalmente pelo GDPR?
    - responsabilidade pessoal de funcionários e diretores GDPR
    - Se minha empresa cuidar mal dos dados, a punição pode sobrar para mim?
  answer: As multas do GDPR recaem sobre o controlador ou operador, normalmente a organização. Um indivíduo pode ser multado quando age como controlador, por exemplo ao usar dados do trabalho para fins particulares, e a lei nacional pode acrescentar responsabilidade pessoal dos diretores.
  steps:
    - Use os dados do trabalho só conforme instruído e manifeste suas preocupações por escrito.
enforce-abroad:
  questions:
    - Os reguladores da UE podem multar uma empresa de fora da UE pelo GDPR?
    - multa do GDPR contra empresa de fora da UE é possível?
    - Miramos o público europeu a partir dos Estados Unidos, sem escritório lá; os reguladores deles podem nos punir?
  answer: Os reguladores podem multar e emitir ordens contra qualquer organização no escopo do GDPR, onde quer que esteja sediada. Cobrar uma multa no exterior pode ser difícil, mas ativos, clientes e planos de expansão na UE continuam expostos.
  steps:
    - Nomeie um representante e responda às cartas dos reguladores.
who-enforces:
  questions:
    - Quem fiscaliza o GDPR?
    - autoridade supervisora do GDPR significado
    - Qual órgão vigia o cumprimento das regras europeias de privacidade?
  answer: Autoridades supervisoras nacionais independentes fiscalizam o GDPR, com pelo menos uma em cada Estado-Membro. São exemplos a CNIL na França, a Data Protection Commission na Irlanda e a AEPD na Espanha; a Alemanha tem autoridades federal e estaduais.
  steps:
    - Encontre a sua na lista de membros do Comitê Europeu para a Proteção de Dados.
edpb:
  questions:
    - Qual é o papel do Comitê Europeu para a Proteção de Dados no GDPR?
    - EDPB significado
    - O que faz o comitê de reguladores de privacidade no nível da UE?
  answer: O Comitê Europeu para a Proteção de Dados, ou EDPB, reúne as autoridades nacionais e a Autoridade Europeia para a Proteção de Dados para manter a coerência do GDPR. Ele emite diretrizes e pareceres e resolve disputas entre autoridades, mas não multa organizações.
  steps:
    - Leia as diretrizes dele sobre os temas que afetam você.
one-stop-shop:
  questions:
    - O que é o balcão único do GDPR?
    - autoridade supervisora líder como identificar
    - Temos escritórios em vários países da UE; qual regulador de privacidade é o nosso?
  answer: Pelo balcão único do GDPR, a autoridade do seu estabelecimento principal na UE lidera no tratamento transfronteiriço. Esse estabelecimento é a sua administração central na UE, salvo se outro estabelecimento na UE tomar e puder fazer cumprir as decisões sobre o tratamento.
  steps:
    - Documente onde suas decisões de tratamento são realmente tomadas.
regulator-powers:
  questions:
    - Quais poderes os reguladores têm segundo o GDPR?
    - poderes da autoridade supervisora além de multas
    - Fora as multas, o que o órgão de privacidade pode fazer conosco?
  answer: As autoridades supervisoras do GDPR podem exigir informações, auditar e acessar dados e instalações. Podem advertir, repreender, ordenar o cumprimento ou a eliminação, suspender transferências e limitar ou proibir o tratamento de forma temporária ou definitiva, além de multar.
  steps:
    - Considere o que a proibição do seu principal tratamento faria com o negócio.
regulator-letter:
  questions:
    - Como devemos responder a uma carta de uma autoridade supervisora do GDPR?
    - resposta a ofício da autoridade de proteção de dados
    - O órgão de privacidade escreveu fazendo perguntas sobre uma reclamação; o que fazemos?
  answer: O GDPR obriga você a cooperar com a autoridade supervisora, e deixar de fazê-lo pode, por si só, gerar multa. Responda com exatidão dentro do prazo, preserve os registros pertinentes e explique o que já corrigiu.
  steps:
    - Envolva seu líder de privacidade ou advogado e peça cedo se precisar de mais tempo.
complain-how:
  questions:
    - Como alguém faz uma reclamação do GDPR?
    - denunciar infração ao GDPR à autoridade
    - Uma empresa está usando meus dados indevidamente; onde posso denunciar?
  answer: Quem acredita que o tratamento dos seus dados descumpre o GDPR pode reclamar gratuitamente a uma autoridade supervisora, em especial onde mora, onde trabalha ou onde ocorreu a infração. A maioria das autoridades tem formulário online.
  steps:
    - Anexe sua correspondência com a organização e as datas relevantes.
sue:
  questions:
    - As pessoas podem nos processar com base no GDPR?
    - GDPR dá direito de ação individual?
    - Uma cliente pode, ela mesma, nos levar à Justiça pelo modo como usamos os dados dela?
  answer: O GDPR permite que as pessoas processem um controlador ou operador, tenham ou não reclamado também a um regulador. Elas podem pedir indenização por danos e, em geral, podem processar onde moram ou onde a organização está estabelecida.
  steps:
    - Encaminhe logo qualquer ação ao seu advogado e à seguradora.
compensation-amount:
  questions:
    - Quanto alguém pode receber de indenização pelo GDPR?
    - GDPR valor da indenização por pessoa
    - Os dados dos nossos clientes vazaram; quanto cada um pode ganhar na Justiça?
  answer: O GDPR não fixa valor nem teto; a indenização deve cobrir o dano material ou moral efetivamente sofrido. Os tribunais nacionais decidem, e as condenações por danos leves têm ficado muitas vezes em centenas de euros, o que se acumula com muitos reclamantes.
  steps:
    - Estime sua exposição pelo número de pessoas e pela sensibilidade dos dados.
compensation-automatic:
  questions:
    - Toda infração ao GDPR dá direito a indenização?
    - indenização é automática sem dano?
    - Descumprimos uma regra de privacidade, mas ele não sofreu absolutamente nada; devemos dinheiro a ele automaticamente?
  answer: A indenização do GDPR exige uma infração, um dano e um nexo causal entre eles. O Tribunal de Justiça decidiu que a infração sozinha não basta, embora o dano não precise atingir nenhum patamar de gravidade.
  steps:
    - Peça ao reclamante que descreva o dano e busque orientação antes de pagar.
hr-basis:
  questions:
    - Qual base legal do GDPR se aplica a dados de funcionários?
    - base legal dados de RH folha de pagamento
    - O que justifica guardar os registros de salário, endereço e desempenho dos nossos trabalhadores?
  answer: No GDPR, salário e benefícios costumam se apoiar no contrato de trabalho, as declarações fiscais e previdenciárias na obrigação legal, e a gestão e a segurança de TI no legítimo interesse. A lei nacional e os acordos coletivos podem acrescentar regras mais específicas.
  steps:
    - Indique cada finalidade de RH e sua base no aviso de privacidade dos funcionários.
monitoring-staff:
  questions:
    - Podemos monitorar funcionários segundo o GDPR?
    - regras de monitoramento no trabalho
    - Gostaríamos de acompanhar o que o pessoal faz nos computadores de trabalho; até onde podemos ir?
  answer: O monitoramento de funcionários, segundo o GDPR, deve ser necessário e proporcional a uma finalidade específica, e eles devem ser avisados antes. O monitoramento sistemático costuma exigir uma DPIA, e a lei nacional pode exigir a concordância do conselho de trabalhadores ou proibi-lo.
  steps:
    - Tente primeiro opções menos invasivas e consulte a lei trabalhista local.
leaver-mailbox:
  questions:
    - O que fazer com a caixa de e-mail de um ex-funcionário segundo o GDPR?
    - e-mail de funcionário desligado encaminhamento e exclusão
    - Uma pessoa saiu no ano passado e o e-mail dela ainda é encaminhado ao gestor; tudo bem?
  answer: Os reguladores esperam que a caixa nominal de quem sai seja encerrada prontamente segundo o GDPR, com resposta automática por um período curto, comumente de um a três meses. Vários já multaram empregadores por manter essas contas ativas ou encaminhá-las indefinidamente.
  steps:
    - Mova os registros do negócio para um armazenamento compartilhado antes de a pessoa sair.
fingerprint:
  questions:
    - Podemos usar digitais ou reconhecimento facial no controle de ponto segundo o GDPR?
    - ponto biométrico GDPR
    - Queremos que os trabalhadores batam o ponto com a digital; é permitido?
  answer: A identificação biométrica é tratamento de categoria especial no GDPR; por isso, exige consentimento explícito ou autorização legal específica. Os reguladores costumam rejeitá-la para controle de ponto, porque o consentimento do funcionário raramente é livre e um crachá resolveria.
  steps:
    - Use cartões ou códigos, ou busque orientação local e faça antes uma DPIA.
sick-notes:
  questions:
    - Podemos guardar registros de doença dos funcionários segundo o GDPR?
    - dados de licença médica empregador diagnóstico
    - O que podemos registrar quando alguém falta por doença?
  answer: O GDPR permite ao empregador tratar os dados de saúde necessários para deveres da legislação trabalhista ou previdenciária, como o pagamento durante a doença. A lei nacional decide quanto, e muitos países permitem o fato e a duração da ausência, mas não o diagnóstico.
  steps:
    - Guarde os documentos médicos separados da pasta funcional, com acesso restrito.
home-working:
  questions:
    - O que o GDPR exige para home office e dispositivos pessoais?
    - BYOD trabalho remoto GDPR
    - Nosso pessoal abre arquivos de clientes em casa, no próprio notebook; o que temos que fazer?
  answer: O GDPR permite o trabalho em casa e dispositivos pessoais, mas você continua responsável por proteger os dados. As medidas usuais são criptografia, login multifator, atualizações, separação entre dados de trabalho e particulares, um meio de apagar os dados de trabalho e regras para papel.
  steps:
    - Mantenha os dados em sistemas gerenciados e defina as regras em uma política curta.
cctv:
  questions:
    - Podemos usar câmeras de vigilância segundo o GDPR?
    - regras de CFTV para empresas
    - Queremos câmeras de segurança na loja; o que temos que fazer?
  answer: O CFTV, no GDPR, costuma se apoiar no legítimo interesse e exige uma finalidade real de segurança, cobertura limitada a essa finalidade, placas claras, acesso restrito e retenção curta. O monitoramento de áreas públicas em larga escala exige uma DPIA, e a lei nacional pode acrescentar regras.
  steps:
    - Registre por que cada câmera é necessária e o que ela capta.
cctv-retention:
  questions:
    - Por quanto tempo podemos guardar imagens de CFTV segundo o GDPR?
    - prazo de retenção de CFTV dias
    - Quando nossas câmeras de segurança devem sobrescrever as gravações?
  answer: O GDPR não fixa prazo para imagens de CFTV. As orientações dos reguladores europeus esperam a exclusão após poucos dias na maioria dos casos, com mais justificativa acima de 72 horas; alguns países permitem até um mês, e trechos de um incidente podem ser guardados por mais tempo.
  steps:
    - Verifique o limite nacional e configure a sobrescrita automática.
cctv-signs:
  questions:
    - O que deve dizer a placa de CFTV segundo o GDPR?
    - requisitos de sinalização de videomonitoramento
    - Basta o desenho de uma câmera na porta, ou o que mais tem que constar?
  answer: As orientações dos reguladores sobre o GDPR esperam uma placa de CFTV, visível antes de as pessoas entrarem na área, com a identidade e os contatos do controlador, as finalidades, os direitos das pessoas e qualquer ponto inesperado, como retenção longa. Ela deve dizer onde encontrar o aviso completo.
  steps:
    - Coloque uma placa em cada entrada e deixe o aviso completo na recepção.
call-recording:
  questions:
    - Podemos gravar ligações segundo o GDPR?
    - gravação de chamadas consentimento ou aviso
    - Gostaríamos de gravar as ligações de clientes para treinamento; o que precisamos fazer?
  answer: Gravar ligações, segundo o GDPR, exige finalidade específica, base legal, aviso no início e prazo de retenção limitado. Alguns países exigem o consentimento de todos por leis separadas, e um simples anúncio não é consentimento.
  steps:
    - Verifique a regra nacional e ofereça uma opção sem gravação quando puder.
event-photos:
  questions:
    - Podemos tirar e publicar fotos em eventos segundo o GDPR?
    - fotografia de evento consentimento
    - Queremos postar fotos dos convidados da nossa conferência; todo mundo tem que assinar algo?
  answer: Fotos gerais de eventos muitas vezes podem se apoiar no legítimo interesse segundo o GDPR, com aviso prévio e um meio fácil de oposição. Costuma-se esperar consentimento para retratos, publicidade e crianças, e os direitos de imagem nacionais também se aplicam.
  steps:
    - Mencione a fotografia no convite e em placas na entrada.
business-cards:
  questions:
    - Podemos guardar os dados de um cartão de visita que nos entregaram segundo o GDPR?
    - pode salvar contato de cartão de visita sem termo de consentimento?
    - Uma pessoa me deu o cartão dela em uma feira; posso salvar os dados para dar sequência à conversa?
  answer: Guardar os dados de um contato comercial para o retorno que ele esperaria pode se apoiar no legítimo interesse segundo o GDPR. Forneça a ele suas informações de privacidade; um cartão não é consentimento para uma lista de e-mails.
  steps:
    - Anote onde vocês se conheceram e coloque o link do aviso na assinatura de e-mail.
scraping:
  questions:
    - A raspagem de dados pessoais na web é permitida pelo GDPR?
    - scraping de perfis do LinkedIn GDPR
    - Queremos um robô que colete perfis de pessoas em sites públicos; podemos?
  answer: A raspagem de dados pessoais exige uma base legal do GDPR, em geral um legítimo interesse que prevaleça sobre os direitos das pessoas, e elas normalmente devem ser informadas em até um mês. Os reguladores já multaram a raspagem indiscriminada e a coleta de contatos que as pessoas haviam restringido.
  steps:
    - Restrinja a coleta, exclua dados sensíveis e faça uma DPIA.
sell-data:
  questions:
    - Podemos vender dados pessoais segundo o GDPR?
    - vender lista de clientes é legal
    - Outra firma ofereceu dinheiro pelos dados dos nossos clientes; podemos aceitar?
  answer: Vender dados pessoais exige uma base legal do GDPR e aviso prévio às pessoas envolvidas. Os clientes raramente esperam que seus dados sejam vendidos; por isso, na prática costuma ser preciso um consentimento específico que identifique o comprador.
  steps:
    - Verifique o que foi dito às pessoas na coleta antes de aceitar qualquer coisa.
police-request:
  questions:
    - Podemos entregar dados pessoais à polícia segundo o GDPR?
    - pedido policial de dados de cliente ou imagens de CFTV
    - Um policial pediu os registros de um cliente; devemos entregar?
  answer: O GDPR permite a divulgação à polícia quando a lei da UE ou nacional obriga você ou quando se aplica outra base, como o legítimo interesse em denunciar um crime. Divulgue apenas o necessário para o caso específico.
  steps:
    - Confirme a identidade do policial, obtenha por escrito o pedido e seu fundamento legal e registre-o.
id-copies:
  questions:
    - Podemos guardar cópias de passaportes ou carteiras de identidade segundo o GDPR?
    - xerox de documento do cliente GDPR
    - Nossa recepção digitaliza o documento de identidade de todo hóspede; é permitido?
  answer: O GDPR só permite a cópia de um documento de identidade quando uma lei a exige ou ela é realmente necessária. Ver o documento e anotar a conferência muitas vezes basta, e vários países restringem a cópia.
  steps:
    - Identifique a lei que exige a cópia ou pare de fazê-la.
chatgpt:
  questions:
    - Podemos colocar dados pessoais no ChatGPT ou em ferramentas de IA parecidas segundo o GDPR?
    - ChatGPT Copilot conformidade com GDPR
    - Nossos funcionários colam e-mails de clientes em um assistente de IA; é permitido?
  answer: Colocar dados pessoais em uma ferramenta de IA exige base legal do GDPR, acordo de tratamento, transferências cobertas e aviso às pessoas envolvidas. Contas de uso pessoal costumam não ter termos de operador e podem usar as entradas para treinamento; por isso, são inadequadas.
  steps:
    - Aprove um plano empresarial com o treinamento desativado e diga aos funcionários o que podem inserir.
ai-training:
  questions:
    - Podemos treinar um modelo de IA com dados pessoais segundo o GDPR?
    - treinamento de IA base legal legítimo interesse
    - Gostaríamos de usar os registros dos nossos próprios usuários para ensinar um modelo; o que a lei de privacidade exige?
  answer: Treinar IA com dados pessoais exige base legal do GDPR, finalidade compatível ou consentimento, e aviso prévio. O Parecer 28/2024 do Comitê Europeu para a Proteção de Dados aceita que o legítimo interesse pode se aplicar, sujeito à necessidade e a um teste de balanceamento.
  steps:
    - Verifique se cabe uma DPIA, minimize os dados e ofereça a opção de recusa.
acquisition:
  questions:
    - Como o GDPR se aplica na venda de uma empresa?
  answer: A divulgação de dados na venda de uma empresa precisa de uma base legal do GDPR, geralmente o legítimo interesse, e deve usar dados agregados ou tarjados até que a operação exija mais. Se o controlador mudar, as pessoas devem ser informadas, e o comprador fica vinculado às finalidades originais.
  steps:
    - Use um data room restrito e consulte as orientações nacionais sobre venda de ativos.
age-gender:
  questions:
    - Data de nascimento, gênero e endereço residencial são dados de categoria especial segundo o GDPR?
  answer: Data de nascimento, gênero e endereço são dados pessoais comuns segundo o GDPR, e não categorias especiais. Precisam de base legal, só podem ser coletados quando necessários e se tornam sensíveis se revelarem algo como saúde ou orientação sexual.
  steps:
    - Retire dos formulários os campos que não têm utilidade para você.
biometric-customer-entry:
  questions:
    - Podemos usar impressão digital ou reconhecimento facial na entrada de clientes segundo o GDPR?
  answer: A entrada de clientes por biometria normalmente exige consentimento explícito segundo o GDPR, que só é livre se for oferecida, sem custo adicional, uma alternativa igualmente fácil, como um cartão. Também deve ser proporcional e em geral exige uma DPIA; alguns reguladores a rejeitam mesmo com consentimento.
  steps:
    - Use cartões ou códigos, a menos que uma DPIA respalde a biometria.
breach-exposed-no-access:
  questions:
    - Há violação de dados segundo o GDPR se os dados ficaram expostos, mas ninguém parece tê-los visto?
  answer: Uma violação de dados segundo o GDPR pressupõe perda, alteração, destruição, divulgação ou acesso efetivos; uma vulnerabilidade que comprovadamente ninguém explorou é, em vez disso, uma falha de segurança. Se não puder descartar o acesso, trate o caso como violação, registre-o e notifique a autoridade, salvo se o risco for improvável.
  steps:
    - Corrija a brecha e registre as evidências de quem podia ver os dados e de quem os viu.
breach-late:
  questions:
    - O que acontece se perdermos o prazo de 72 horas do GDPR para notificar uma violação?
  answer: "Notifique imediatamente: o GDPR exige que a notificação feita após 72 horas indique os motivos do atraso. O atraso injustificado ou a falta de notificação é uma infração à parte, com multas de até EUR 10 milhões ou 2% do faturamento mundial, o que for maior."
  steps:
    - Envie a notificação hoje, com uma cronologia fiel.
breach-pasted-into-ai:
  questions:
    - Colar dados de clientes em uma ferramenta de IA não aprovada é uma violação de dados segundo o GDPR?
  answer: Inserir dados pessoais em uma ferramenta de IA não aprovada é um incidente de segurança e normalmente uma violação de dados segundo o GDPR, pois os dados chegam a um fornecedor externo sem autorização. Registre o caso e notifique a autoridade, salvo se o risco for improvável, considerando os dados e se o fornecedor os guarda ou usa em treinamento.
  steps:
    - Apure o que foi inserido e em qual conta e depois peça a exclusão.
breach-personal-account:
  questions:
    - Como o GDPR trata a guarda de arquivos de clientes por funcionários em contas pessoais de nuvem ou e-mail?
  answer: "Arquivos de clientes na conta pessoal de nuvem ou e-mail de um funcionário ficam fora dos seus controles e contratos com operadores, o que normalmente não atende ao dever de segurança do GDPR, mesmo que nada vaze. Trate o caso como possível violação: avalie-o, registre-o e notifique a autoridade, salvo se o risco for improvável."
  steps:
    - Recupere os arquivos, obtenha a confirmação da exclusão e forneça uma ferramenta aprovada.
breach-sensitive-high-risk:
  questions:
    - Devemos informar as pessoas quando uma violação segundo o GDPR envolve dados de saúde ou outros dados sensíveis?
  answer: Pelo GDPR, perder ou expor dados de saúde legíveis, ou dados que revelem dificuldades ou vulnerabilidade, costuma ser de alto risco, mesmo para poucas pessoas. Alto risco implica informar os afetados sem demora injustificada, além de notificar a autoridade, se possível em até 72 horas.
  steps:
    - Registre sua avaliação de risco e prepare hoje as duas comunicações.
call-recording-retention:
  questions:
    - Por quanto tempo as gravações de chamadas podem ser guardadas segundo o GDPR?
  answer: "O GDPR não fixa prazo para gravações de chamadas: guarde-as apenas pelo tempo que a finalidade exigir. As gravações para treinamento e qualidade costumam ser guardadas por semanas ou poucos meses, enquanto as que comprovam um contrato ou são exigidas por normas financeiras podem ficar por mais tempo."
  steps:
    - Defina um prazo para cada finalidade e automatize a exclusão.
cctv-audio:
  questions:
    - O CFTV pode gravar som segundo o GDPR?
  answer: Gravar som no CFTV raramente é lícito segundo o GDPR, porque os reguladores consideram a captação de conversas desproporcional às necessidades comuns de segurança, e uma placa não resolve isso. É preciso uma justificativa excepcional e documentada, e a lei nacional pode proibir a prática ou tipificá-la como crime.
  steps:
    - Desligue os microfones, a menos que um parecer local respalde uma necessidade específica.
cctv-discipline:
  questions:
    - Imagens de CFTV podem ser usadas para aplicar medida disciplinar a um funcionário segundo o GDPR?
  answer: Pelo GDPR, imagens de segurança só podem ser usadas para finalidades compatíveis com as informadas aos funcionários. Investigar furto costuma se enquadrar, ao contrário de conferir horários ou desempenho; a lei trabalhista nacional define se as imagens, sobretudo de câmeras não anunciadas, podem fundamentar uma demissão.
  steps:
    - Preserve o trecho e busque orientação local antes de se basear nele.
cctv-staff:
  questions:
    - Podemos apontar câmeras para os funcionários segundo o GDPR?
  answer: Os reguladores em geral consideram desproporcional, segundo o GDPR, a filmagem constante de postos de trabalho ou áreas de descanso, e inaceitáveis as câmeras em banheiros ou vestiários. Câmeras em entradas, caixas ou estoques podem ser justificadas, observada a lei trabalhista nacional.
  steps:
    - Aponte as câmeras para o bem protegido e consulte os representantes dos funcionários.
cctv-street:
  questions:
    - O CFTV de uma empresa pode cobrir a rua ou um imóvel vizinho segundo o GDPR?
  answer: Segundo as orientações dos reguladores sobre o GDPR, as câmeras de uma empresa devem, em geral, parar nos limites do imóvel, captando apenas o mínimo de espaço público necessário para proteger as instalações. Mascare ou evite portas e janelas de vizinhos; as regras nacionais sobre filmar a rua podem ser mais rígidas.
  steps:
    - Reposicione a câmera ou configure máscaras de privacidade e guarde uma captura de tela.
child-photos-publish:
  questions:
    - De quem é preciso obter permissão para compartilhar fotos de crianças segundo o GDPR?
  answer: Compartilhar ou publicar fotos de crianças normalmente se baseia no consentimento do GDPR, dado por um dos pais ou pelo responsável legal quando a criança é nova demais segundo a lei nacional. Ele deve indicar cada canal, ser opcional e ser comprovável; por isso, obtenha-o por escrito.
  steps:
    - Use um formulário com uma escolha separada para cada uso.
consent-records-retention:
  questions:
    - Por quanto tempo a prova do consentimento deve ser guardada segundo o GDPR?
  answer: O GDPR exige que você consiga provar o consentimento, inclusive para cookies e newsletters, mas não fixa prazo. Guarde a prova enquanto se basear nele e, depois, apenas pelo tempo que deveres legais ou demandas jurídicas exigirem, geralmente com referência aos prazos de prescrição nacionais.
  steps:
    - Inclua um prazo justificado na sua tabela de retenção.
courier-bank-role:
  questions:
    - Transportadoras e bancos são controladores ou operadores segundo o GDPR?
  answer: Correios, transportadoras e bancos costumam ser controladores independentes, segundo o GDPR, dos dados de que precisam para fazer entregas ou pagamentos; logo, para isso não é necessário contrato de tratamento. Serviços adicionais executados sob suas instruções, como armazenagem e expedição de pedidos ou folha de pagamento, podem torná-los operadores.
  steps:
    - Liste-os como destinatários no seu aviso de privacidade e verifique eventuais serviços adicionais.
customer-health-forms:
  questions:
    - O que o GDPR exige quando uma academia ou um salão pergunta aos clientes sobre sua saúde?
  answer: Lesões, medicamentos, gravidez e atestados médicos de clientes são dados de saúde segundo o GDPR; por isso, uma empresa que não seja prestadora de serviços de saúde normalmente precisa de consentimento explícito. Pergunte só o que a segurança exige e não guarde além do necessário; o uso para marketing requer consentimento explícito separado.
  steps:
    - Inclua no formulário uma declaração específica de consentimento e uma data de exclusão.
deceased:
  questions:
    - O GDPR se aplica a dados de pessoas falecidas?
  answer: O GDPR não abrange dados de pessoas falecidas, embora a lei nacional possa abrangê-los. O arquivo de uma pessoa falecida ainda pode conter dados pessoais de parentes vivos.
  steps:
    - Verifique a lei nacional e os deveres de sigilo antes de liberar os registros.
disclose-to-relative:
  questions:
    - Podemos fornecer informações de um adulto a seus pais ou ao seu parceiro segundo o GDPR?
  answer: Ser parente ou pagar a conta não dá, pelo GDPR, direito aos dados de outro adulto. A divulgação precisa de uma base legal, na prática geralmente a permissão da pessoa, poderes legais para representá-la ou uma emergência real.
  steps:
    - Pergunte à pessoa envolvida antes de confirmar qualquer coisa.
distress:
  questions:
    - As pessoas podem pedir indenização pelo GDPR por abalo emocional sem prejuízo financeiro?
  answer: O GDPR prevê indenização por danos imateriais, além dos materiais. O Tribunal de Justiça admite que o receio fundado de uso indevido ou a perda de controle sobre os dados podem se enquadrar, se a pessoa demonstrar que os sofreu.
  steps:
    - Dê apoio desde cedo às pessoas afetadas para limitar o dano.
dpia-marketing-profiles:
  questions:
    - A definição de perfis de clientes para marketing exige uma DPIA segundo o GDPR?
  answer: A definição de perfis para marketing exige uma DPIA pelo GDPR quando for provável um alto risco. As orientações dos reguladores incluem entre os sinais de alerta a pontuação, a combinação de bases de dados, o rastreamento sistemático e a larga escala, e a presença de dois costuma exigi-la; por isso, perfis unificados de clientes comumente a exigem.
  steps:
    - Confronte o projeto com os critérios e com a lista do seu regulador.
dpo-medical-practice:
  questions:
    - Quando um consultório médico ou odontológico precisa de DPO segundo o GDPR?
  answer: Um consultório particular precisa de encarregado de proteção de dados pelo GDPR se tratar dados de saúde em larga escala. Isso não ocorre com um profissional individual, mas ocorre com um hospital; pequenas clínicas com vários profissionais costumam ficar abaixo desse patamar, mas a lei nacional e os limiares dos reguladores variam.
  steps:
    - Compare as orientações nacionais com seu número de pacientes e registre a decisão.
dsar-call-recording:
  questions:
    - O cliente pode obter uma cópia da gravação da sua chamada segundo o GDPR?
  answer: A gravação de uma chamada é dado pessoal de quem ligou; por isso, o GDPR lhe dá direito a uma cópia enquanto você a mantiver, normalmente em até um mês. A transcrição omite a voz, de modo que fornecer o áudio é o caminho mais seguro; a voz do seu atendente raramente justifica a recusa.
  steps:
    - Evite que a gravação seja excluída e verifique a identidade de quem ligou.
dsar-dispute:
  questions:
    - Podemos recusar um pedido de acesso do GDPR só porque a pessoa está em litígio conosco?
  answer: "Um litígio, por si só, não torna infundado ou excessivo um pedido de acesso do GDPR: o Tribunal de Justiça admite pedidos feitos com outras finalidades, como preparar uma ação. Você ainda pode recusar um pedido que consiga provar ser abusivo, e exceções nacionais, incluindo o sigilo profissional do advogado, podem proteger determinados documentos."
  steps:
    - Atenda o pedido no prazo e peça ao seu advogado que revise o que for retido.
dsar-on-behalf:
  questions:
    - Uma pessoa autorizada pode fazer um pedido do GDPR em nome de outra?
  answer: As orientações dos reguladores admitem pedidos do GDPR feitos por meio de advogado, parente ou serviço que a pessoa tenha autorizado. Verifique a autorização e a identidade da pessoa antes de divulgar qualquer coisa; a lei nacional rege a forma da autorização.
  steps:
    - Peça prova da autorização ou envie a resposta diretamente à pessoa.
dsar-parent:
  questions:
    - O pai ou a mãe pode fazer um pedido de acesso do GDPR pelo filho?
  answer: O direito de acesso do GDPR pertence à criança. Segundo as orientações dos reguladores, o pai ou a mãe pode exercê-lo em nome dela quando isso atender ao seu melhor interesse, considerando a maturidade da criança e a lei nacional.
  steps:
    - Confirme a responsabilidade parental e, se a criança for mais velha, ouça a opinião dela.
gps:
  questions:
    - Podemos rastrear os veículos da empresa segundo o GDPR?
  answer: O rastreamento de veículos precisa de uma base legal do GDPR, geralmente o legítimo interesse, como despacho de veículos ou prevenção de furtos, e os motoristas devem ser informados. As orientações dos reguladores esperam que ele se limite ao horário de trabalho, com um meio de desativá-lo durante o uso particular.
  steps:
    - Faça uma DPIA e verifique as regras trabalhistas nacionais.
joint-liability:
  questions:
    - Quem paga a indenização do GDPR quando tanto o controlador quanto o operador têm culpa?
  answer: Quando várias partes são responsáveis pelo mesmo dano, o GDPR faz cada uma responder pela totalidade, e quem paga pode cobrar das outras as respectivas parcelas. O operador só responde se tiver descumprido deveres de operador ou instruções lícitas.
  steps:
    - Defina no contrato como os pedidos de indenização serão tratados e repartidos.
li-special:
  questions:
    - O legítimo interesse basta, por si só, para dados de categoria especial segundo o GDPR?
  answer: O legítimo interesse não está entre as exceções do GDPR para dados de categoria especial. Ele pode servir de base legal, mas você também precisa de uma exceção do artigo 9, como consentimento explícito ou demandas jurídicas.
  steps:
    - Identifique a exceção antes de coletar os dados.
marketing-objection-beats-contract:
  questions:
    - "O que prevalece segundo o GDPR: a recusa de marketing ou uma concordância anterior?"
  answer: Pelo GDPR, a oposição ao marketing direto prevalece sobre qualquer consentimento ou cláusula contratual anterior. Siga a última escolha clara da pessoa e, se seus registros divergirem e você não puder provar uma adesão posterior, considere que ela recusou.
  steps:
    - Mantenha um único registro datado de preferências que alimente todos os sistemas.
meeting-recording:
  questions:
    - Podemos gravar reuniões ou usar um assistente de anotações com IA segundo o GDPR?
  answer: Gravar ou transcrever uma reunião exige uma base legal do GDPR, aviso prévio aos participantes, um limite de retenção e um contrato de tratamento com o fornecedor da ferramenta. A lei nacional também pode exigir o consentimento de todos para gravar a fala.
  steps:
    - Avise no convite, permita que as pessoas recusem e desative o uso para treinamento pelo fornecedor.
newsletter-in-exchange:
  questions:
    - Pode-se exigir a inscrição na newsletter para um sorteio, download ou desconto segundo o GDPR?
  answer: Os reguladores divergem sobre a troca de um benefício pelo consentimento de marketing segundo o GDPR. Um desconto modesto ou uma troca claramente informada costuma ser aceito se a recusa não tiver outro custo e a revogação for fácil, mas vincular o consentimento a um concurso ou download traz o risco de ele não ser livre.
  steps:
    - Prefira uma caixa de seleção separada e opcional e consulte as orientações nacionais.
notice-vs-policy:
  questions:
    - Qual é a diferença entre aviso de privacidade e política de proteção de dados segundo o GDPR?
  answer: O aviso de privacidade, muitas vezes chamado de política de privacidade nos sites, informa às pessoas como seus dados são usados, como exige o GDPR. A política de proteção de dados é um documento interno que diz aos funcionários como lidar com dados pessoais.
  steps:
    - Mantenha os dois como documentos separados e coerentes entre si.
overseas-processor-paperwork:
  questions:
    - Que contratos o GDPR exige para um operador em país sem decisão de adequação?
  answer: Um fornecedor ou freelancer independente que trate seus dados em país fora do EEE sem decisão de adequação precisa tanto das cláusulas de operador do GDPR quanto de uma salvaguarda de transferência, mesmo para acesso remoto. O caminho usual são as cláusulas contratuais padrão de controlador para operador, que cobrem as duas coisas, mais uma avaliação de impacto da transferência.
  steps:
    - Assine as cláusulas antes de conceder acesso.
photos-biometric:
  questions:
    - Uma fotografia comum é dado biométrico segundo o GDPR?
  answer: Uma fotografia só se torna dado biométrico segundo o GDPR por meio de um tratamento técnico específico que permita identificar uma pessoa de forma inequívoca, como a criação de um modelo de reconhecimento facial. Uma foto comum é dado pessoal comum.
  steps:
    - Verifique se alguma das suas ferramentas faz comparação facial nas imagens armazenadas.
prospect-retention:
  questions:
    - Por quanto tempo leads e ex-clientes podem ser mantidos para marketing segundo o GDPR?
  answer: O GDPR não fixa prazo para leads ou ex-clientes; mantenha-os para marketing apenas enquanto um novo interesse for realista e eles não tiverem se oposto. A CNIL, da França, sugere três anos a contar do último contato do potencial cliente ou do fim da relação, referência que não vincula outros países.
  steps:
    - Defina um limite de inatividade, informe-o no seu aviso e automatize a exclusão.
publish-grades:
  questions:
    - Uma escola pode publicar as notas dos alunos com seus nomes segundo o GDPR?
  answer: Publicar notas com nomes em um site aberto normalmente é excessivo segundo o GDPR, sobretudo com números de identidade. Informe os resultados individualmente ou por um portal restrito; quando as regras nacionais exigirem a afixação de uma lista, mostre o mínimo, a um público limitado e por pouco tempo.
  steps:
    - Coloque os resultados em uma área com login.
read-email:
  questions:
    - O empregador pode ler os e-mails de um funcionário segundo o GDPR?
  answer: Pelo GDPR, o empregador só pode abrir uma caixa de e-mail de trabalho por uma necessidade específica e legítima, de forma proporcional e segundo regras informadas aos funcionários. Mensagens particulares não devem ser lidas, e a lei nacional é mais rígida em vários países.
  steps:
    - Obtenha aprovação, limite a busca e registre o acesso.
rectification:
  questions:
    - O que é o direito de retificação no GDPR?
  answer: O direito de retificação do GDPR permite às pessoas obter, sem demora injustificada, a correção de dados inexatos e a complementação de dados incompletos. Você deve informá-las do que fez em até um mês, prorrogável por mais dois para pedidos complexos ou numerosos.
  steps:
    - Corrija os dados em todos os sistemas e avise os destinatários.
required-form-fields:
  questions:
    - Que campos de formulário podem ser obrigatórios segundo o GDPR?
  answer: O GDPR só permite exigir, ou coletar por padrão, os dados necessários à finalidade. Extras, como a forma de tratamento para saudações ou o aniversário para ofertas, devem ser opcionais e explicados, e dados sem finalidade, como o estado civil de um candidato, devem ser retirados.
  steps:
    - Documente por que cada campo obrigatório é necessário.
retention-logs:
  questions:
    - Por quanto tempo podemos guardar logs de servidor e de segurança segundo o GDPR?
  answer: O GDPR não fixa prazo para logs; guarde-os apenas pelo tempo que a segurança ou a solução de problemas exigir. De seis a doze meses é comum para logs de segurança, e muito menos para logs de depuração, a menos que outra norma exija mais tempo.
  steps:
    - Defina um prazo para cada tipo de log e deixe de fora dados pessoais desnecessários.
staff-contact-details-public:
  questions:
    - Podemos publicar nomes e contatos profissionais de funcionários segundo o GDPR?
  answer: Pelo GDPR, o legítimo interesse pode amparar nomes e contatos profissionais em um diretório interno e, publicamente, nas funções que lidam com o público externo. Informe antes os funcionários e pondere qualquer oposição; para divulgação opcional, como prêmios ou fotos, peça a concordância deles.
  steps:
    - Publique só o que cada função exige e ofereça um meio de oposição.
staff-photos:
  questions:
    - Podemos colocar fotos de funcionários no nosso site segundo o GDPR?
  answer: A publicação de fotos de funcionários costuma se basear no consentimento do GDPR, que só é válido se as pessoas puderem recusar sem nenhum prejuízo. Retire a foto quando o consentimento for revogado ou a pessoa sair da empresa.
  steps:
    - Peça separadamente para o site, as redes sociais e os impressos.
test-data:
  questions:
    - Podemos usar dados pessoais reais em testes de software segundo o GDPR?
  answer: Pelo GDPR, dados reais só podem ser usados em testes quando isso for necessário, compatível com a finalidade original e devidamente protegido. Use dados sintéticos ou anonimizados sempre que bastarem e exclua qualquer cópia real ao fim do teste.
  steps:
    - Mascare os dados antes que saiam da produção e registre qualquer exceção.
transfer-no-adequacy:
  questions:
    - Como podemos enviar dados pessoais à China, ao México ou a outro país sem decisão de adequação do GDPR?
  answer: O GDPR não proíbe de forma absoluta nenhum destino, mas países sem decisão de adequação, como China e México, exigem uma salvaguarda, geralmente cláusulas contratuais padrão com uma avaliação de impacto da transferência. Se o acesso do Estado local as comprometer e medidas adicionais não resolverem, a transferência não pode prosseguir.
  steps:
    - Avalie a legislação do destino antes de assinar as cláusulas.
transfer-same-entity:
  questions:
    - Mover dados para o exterior dentro da mesma pessoa jurídica é uma transferência segundo o GDPR?
  answer: As orientações dos reguladores só reconhecem uma transferência segundo o GDPR quando um controlador ou operador distinto, fora do EEE, recebe os dados; assim, seu próprio funcionário ou servidor no exterior não a configura, com ou sem VPN. Uma subsidiária, um prestador ou um provedor de hospedagem estrangeiro é parte distinta; você ainda deve tratar os riscos daquele país.
  steps:
    - Verifique que pessoas jurídicas podem acessar os dados, incluindo a empresa de hospedagem.
unsubscribe-vs-erase:
  questions:
    - Qual é a diferença entre descadastro e eliminação segundo o GDPR?
  answer: Pelo GDPR, o descadastro interrompe o uso dos dados da pessoa para marketing; os dados necessários para sua conta, seus pedidos ou deveres legais permanecem, com um registro da recusa. O pedido de eliminação é mais amplo e abrange todos os dados que você não tem mais fundamento para manter.
  steps:
    - Inclua o endereço na lista de supressão e exclua os dados mantidos só para marketing.
whatsapp-groups:
  questions:
    - Podemos adicionar clientes ou funcionários a um grupo de WhatsApp segundo o GDPR?
  answer: Adicionar alguém a um grupo de conversa pode mostrar seu número e perfil a todos os membros, o que exige uma base legal do GDPR. Para clientes, isso normalmente significa consentimento prévio; para números particulares de funcionários, torne a entrada voluntária e ofereça outro canal.
  steps:
    - Envie um link de convite em vez de adicionar as pessoas.
withdraw-easy:
  questions:
    - Podemos tornar a revogação do consentimento mais difícil que sua concessão segundo o GDPR?
  answer: O GDPR exige que revogar o consentimento seja tão fácil quanto dá-lo. Se as pessoas concordaram com um clique on-line, devem poder revogar de forma igualmente simples.
  steps:
    - Inclua uma opção de revogação onde quer que o consentimento seja coletado.
access-vs-portability:
  questions:
    - Qual é a diferença entre acesso e portabilidade no GDPR?
  answer: O acesso do GDPR abrange todos os dados da pessoa, sob qualquer base legal, com uma explicação do seu uso. A portabilidade abrange só os dados fornecidos por ela e tratados de forma automatizada com base em consentimento ou contrato, e eles devem ser entregues em formato legível por máquina.
  steps:
    - Pergunte o que a pessoa quer se o pedido não estiver claro.
agency-role:
  questions:
    - Uma agência de marketing é controladora ou operadora segundo o GDPR?
  answer: Uma agência de marketing é operadora segundo o GDPR quando executa campanhas com seus dados e sob suas instruções. É controladora quanto às próprias listas ou finalidades, e controladora conjunta quando vocês decidem juntos as finalidades e os meios essenciais.
  steps:
    - Defina o papel em cada atividade e contrate de acordo.
applicant-basis:
  questions:
    - Qual é a base legal do GDPR para os dados de candidatos a emprego?
  answer: Pelo GDPR, o tratamento de uma candidatura costuma se basear em diligências pré-contratuais a pedido do candidato ou no legítimo interesse, e as verificações exigidas por lei, em obrigação legal. O consentimento é usado principalmente para guardar o currículo para vagas futuras.
  steps:
    - Indique as bases em um aviso de privacidade para candidatos.
attendee-list:
  questions:
    - Podemos compartilhar a lista de participantes com patrocinadores segundo o GDPR?
  answer: Repassar dados de participantes a patrocinadores é uma finalidade distinta segundo o GDPR, que precisa de base legal própria e aviso prévio. Quando os patrocinadores forem usá-los para marketing, o caminho usual é um consentimento opcional que identifique cada patrocinador.
  steps:
    - Inclua uma caixa desmarcada na inscrição e compartilhe só os dados de quem a marcar.
birthdays:
  questions:
    - Podemos divulgar os aniversários dos funcionários segundo o GDPR?
  answer: Uma lista de aniversários de funcionários contém dados pessoais usados para uma finalidade que o trabalho não exige; por isso, pelo GDPR, o melhor é que seja de adesão voluntária. Omita o ano e não copie datas dos registros de RH sem perguntar.
  steps:
    - Deixe que cada pessoa inclua e retire a própria data.
by-default:
  questions:
    - O que é privacidade por padrão no GDPR?
  answer: A proteção de dados por padrão no GDPR significa que, salvo escolha diferente da pessoa, você trata só o que cada finalidade exige. Ela limita a quantidade de dados, seu uso, o tempo de armazenamento e quem pode vê-los; por isso, os perfis devem começar privados.
  steps:
    - Verifique o que uma conta recém-criada coleta e expõe.
debt-collection:
  questions:
    - Precisamos de consentimento pelo GDPR para repassar uma dívida não paga a uma empresa de cobrança?
  answer: A cobrança de uma dívida real pode se basear no legítimo interesse ou no contrato segundo o GDPR, de modo que o consentimento não é necessário. Compartilhe só o que a cobrança exige, certifique-se de que está correto e avise os clientes de que isso pode ocorrer.
  steps:
    - Defina se a empresa de cobrança é sua operadora ou uma controladora distinta.
dpa-vs-sharing-agreement:
  questions:
    - Qual é a diferença entre um acordo de compartilhamento de dados e um contrato de tratamento do GDPR?
  answer: "O contrato de tratamento é obrigatório pelo GDPR quando um fornecedor trata dados sob suas instruções. O acordo de compartilhamento é entre controladores: boa prática, mas não prescrito, para os independentes, enquanto os controladores conjuntos devem ter um acordo. Transferências ao exterior podem exigir outras salvaguardas."
  steps:
    - Defina o papel de cada parte antes de escolher o contrato.
dpia-cctv:
  questions:
    - Quando as câmeras exigem uma DPIA segundo o GDPR?
  answer: O GDPR exige uma DPIA antes do monitoramento sistemático em larga escala de área acessível ao público e para outros usos de câmeras com provável alto risco. O reconhecimento de placas e as câmeras corporais muitas vezes se enquadram, ao passo que algumas poucas câmeras comuns de loja muitas vezes não; as listas dos reguladores nacionais trazem mais detalhes.
  steps:
    - Consulte as listas de DPIA do seu regulador antes de instalar qualquer coisa.
dpia-publish:
  questions:
    - Toda DPIA deve ser publicada ou enviada ao regulador segundo o GDPR?
  answer: O GDPR não exige que a DPIA seja publicada nem enviada rotineiramente. Você a entrega à autoridade de controle quando solicitado ou quando um alto risco não mitigado exige consulta prévia.
  steps:
    - Arquive-a com seus registros de conformidade.
dpia-send-regulator:
  questions:
    - Toda DPIA deve ser enviada à autoridade de controle segundo o GDPR?
  answer: O GDPR não exige o envio rotineiro de DPIAs. Você a apresenta quando um alto risco permanece sem mitigação e é preciso consultar a autoridade, quando a lei nacional exige consulta ou quando a autoridade a solicita.
  steps:
    - Registre o risco remanescente e mantenha a DPIA pronta para apresentação.
dpo-no-appointment-record:
  questions:
    - Devemos documentar por que não temos DPO segundo o GDPR?
  answer: O GDPR não exige expressamente justificativa escrita para a ausência de encarregado de proteção de dados, mas você deve ser capaz de demonstrar a conformidade. As orientações dos reguladores recomendam registrar a análise, a menos que seja óbvio que ele não é necessário.
  steps:
    - Redija uma nota datada analisando os três casos obrigatórios e a lei nacional.
dpo-register:
  questions:
    - Devemos informar ao regulador quem contatar como nosso DPO segundo o GDPR?
  answer: O GDPR exige que você comunique à autoridade de controle os dados de contato do seu encarregado de proteção de dados e os publique.
  steps:
    - Use o formulário on-line da autoridade e atualize-o quando o encarregado mudar.
dpo-vs-privacy-manager:
  questions:
    - Qual é a diferença entre o encarregado de proteção de dados do GDPR e um gerente de privacidade?
  answer: O encarregado de proteção de dados do GDPR exerce uma função legal e independente, de aconselhar e monitorar; o gerente de privacidade conduz o trabalho sob instruções da direção. O DPO pode assumir tarefas como coordenar pedidos se não houver conflito de interesses; por isso, decisões como recusas devem caber à empresa.
  steps:
    - Documente quem decide, quem executa e quem monitora.
dsar-cctv:
  questions:
    - O direito de acesso do GDPR abrange imagens de CFTV?
  answer: As imagens em que uma pessoa pode ser identificada são dados pessoais dela, e o GDPR lhe dá direito a uma cópia se você ainda as mantiver. Proteja as outras pessoas na imagem, geralmente desfocando-as.
  steps:
    - Peça a data e o horário e salve o trecho antes que seja sobrescrito.
dsar-recipients:
  questions:
    - Devemos identificar os destinatários concretos ao responder a um pedido de acesso do GDPR?
  answer: O direito de acesso do GDPR abrange os destinatários dos dados da pessoa. O Tribunal de Justiça exige que você os identifique mediante pedido, salvo se isso for impossível ou se o pedido for manifestamente infundado ou excessivo.
  steps:
    - Mantenha um registro de quem recebe quais dados.
erasure-debt:
  questions:
    - Devemos eliminar os dados necessários para cobrar uma dívida quando o devedor faz um pedido pelo GDPR?
  answer: O GDPR permite manter os dados ainda necessários para executar um contrato ou para estabelecer, exercer ou defender um direito em juízo, incluindo uma dívida não paga. Os dados desnecessários para a dívida ainda podem ter de ser eliminados.
  steps:
    - Explique a recusa em até um mês e reveja-a quando a dívida for quitada.
erasure-medical-records:
  questions:
    - Uma clínica deve eliminar prontuários a pedido segundo o GDPR?
  answer: O direito de eliminação do GDPR não se aplica aos registros que a lei nacional obriga a clínica a guardar nem aos necessários para demandas jurídicas. Guarde-os pelo prazo exigido, elimine o restante, como dados de marketing, e explique sua decisão em até um mês.
  steps:
    - Verifique o prazo nacional de retenção e informe-o na resposta.
fraud-blocklist:
  questions:
    - O GDPR pode permitir uma lista interna de bloqueio de clientes fraudadores?
  answer: Uma lista interna de bloqueio pode se basear no legítimo interesse do GDPR, e a prevenção de fraude ou abuso comprovados pode prevalecer sobre um pedido de eliminação. Guarde só os identificadores necessários, por prazo definido, informe as pessoas e permita que contestem a inclusão; dados sobre infrações penais precisam de autorização legal.
  steps:
    - Registre o teste de balanceamento, os critérios de inclusão e a data de revisão.
free-online-tools:
  questions:
    - Os funcionários podem inserir dados de clientes em ferramentas on-line gratuitas sem contrato conforme o GDPR?
  answer: O GDPR exige um contrato de tratamento antes que uma ferramenta on-line trate dados pessoais para você. Tradutores e conversores gratuitos geralmente não o oferecem e podem reutilizar o que é enviado; por isso, não insira dados pessoais neles.
  steps:
    - Forneça uma versão empresarial com contrato e avalie os envios anteriores como possíveis violações.
freely-given:
  questions:
    - O que torna livre o consentimento segundo o GDPR, e quando ele é uma base frágil?
  answer: O consentimento do GDPR só é livre se as pessoas puderem recusá-lo ou revogá-lo sem prejuízo; um desequilíbrio de poder ou sua vinculação a um serviço que não precisa dele costuma invalidá-lo. Você também deve prová-lo e parar quando for revogado; por isso, é uma base ruim para tratamentos essenciais.
  steps:
    - Use o consentimento só quando puder aceitar uma recusa.
healthcare-no-consent:
  questions:
    - Um consultório médico precisa de consentimento pelo GDPR para manter prontuários?
  answer: O GDPR permite que profissionais sujeitos a sigilo tratem, sem consentimento, os dados de saúde necessários ao atendimento. Usos além do atendimento precisam de base própria, e as regras nacionais de sigilo médico podem exigir consentimento para divulgações, como a uma empresa externa de faturamento.
  steps:
    - Entregue aos pacientes um aviso de privacidade e verifique as regras nacionais antes de compartilhar.
india-transfer:
  questions:
    - Como enviamos dados a um país sem decisão de adequação do GDPR, como a Índia?
  answer: Para um país sem decisão de adequação, o GDPR exige salvaguardas adequadas, geralmente cláusulas contratuais padrão, e a jurisprudência exige uma avaliação de impacto da transferência. Você também precisa de cláusulas de operador e deve informar a transferência no seu aviso de privacidade.
  steps:
    - Assine as cláusulas e limite o acesso da equipe antes do início do trabalho.
inferred-sensitive:
  questions:
    - Dados que revelam indiretamente uma característica sensível podem ser de categoria especial segundo o GDPR?
  answer: O Tribunal de Justiça decidiu que os dados que revelam indiretamente uma categoria especial, como saúde ou orientação sexual, ficam sujeitos às regras mais rígidas do GDPR. Inferências e segmentos de público sobre essas características precisam, portanto, de uma exceção do artigo 9.
  steps:
    - Revise seus segmentos e modelos em busca de inferências sensíveis.
it-support-processor:
  questions:
    - Um prestador de manutenção de TI com acesso rotineiro a dados pessoais é operador segundo o GDPR?
  answer: Um prestador de suporte ou manutenção de TI cujo trabalho envolve acesso sistemático a dados pessoais é operador segundo o GDPR, conforme as orientações dos reguladores europeus, e precisa de um contrato de tratamento. Um reparo pontual com acesso puramente incidental pode não o tornar operador.
  steps:
    - Assine um contrato de tratamento e limite e registre o acesso dele.
notice-update-not-basis:
  questions:
    - Atualizar o aviso de privacidade basta para reutilizar dados em publicidade segundo o GDPR?
  answer: Pelo GDPR, atualizar o aviso de privacidade não torna lícito, por si só, um novo uso. O uso deve ser compatível com a finalidade original ou se basear em consentimento ou em lei, e o marketing eletrônico também deve atender às regras de ePrivacy.
  steps:
    - Avalie a compatibilidade, ou peça consentimento, antes da campanha.
opinions-notes:
  questions:
    - Opiniões e anotações internas sobre uma pessoa são dados pessoais segundo o GDPR?
  answer: Dado pessoal, no GDPR, é qualquer informação relativa a uma pessoa identificável, incluindo opiniões, avaliações e comentários internos sobre ela. A pessoa pode pedir para ver essas anotações por meio de um pedido de acesso.
  steps:
    - Treine os funcionários para escrever anotações que aceitariam mostrar à pessoa.
social-screening:
  questions:
    - Podemos consultar as redes sociais de candidatos a emprego segundo o GDPR?
  answer: Pesquisar candidatos on-line exige uma base legal do GDPR, mesmo que os perfis sejam públicos. As orientações dos reguladores só o permitem na medida em que seja necessário e pertinente ao cargo e os candidatos sejam avisados antes, o que favorece perfis profissionais em vez de particulares.
  steps:
    - Informe no aviso aos candidatos quais verificações você faz.
accidental-deletion:
  questions:
    - Destruir dados pessoais por acidente é uma violação segundo o GDPR?
  answer: A destruição ou perda acidental de dados pessoais é uma violação segundo o GDPR, mesmo que ninguém mais os tenha visto. Deve ser registrada e, salvo se for improvável que a perda ponha as pessoas em risco, notificada.
  steps:
    - Avalie o que a perda significa para as pessoas envolvidas.
ai-recruitment:
  questions:
    - Podemos usar IA na triagem de candidatos a emprego segundo o GDPR?
  answer: Rejeitar candidatos por meios exclusivamente automatizados normalmente é uma decisão significativa segundo o GDPR, só permitida quando necessária para um contrato, autorizada por lei ou objeto de consentimento explícito. Os candidatos devem ser informados e poder obter revisão humana, e normalmente se exige uma DPIA.
  steps:
    - Faça uma pessoa revisar efetivamente as rejeições e verifique também a Lei de IA.
archive-not-delete:
  questions:
    - Arquivar dados ou fazer exclusão lógica conta como eliminação segundo o GDPR?
  answer: Dados arquivados, ocultos ou marcados como excluídos continuam armazenados, e o armazenamento é tratamento segundo o GDPR. Eliminação significa que os dados são destruídos ou anonimizados de forma irreversível.
  steps:
    - Após cada exclusão lógica, programe um expurgo definitivo.
audit-frequency:
  questions:
    - Com que frequência devemos auditar nossos operadores segundo o GDPR?
  answer: O GDPR não fixa frequência para auditar operadores nem exige visitas presenciais. A maioria das organizações revisa anualmente os operadores de alto risco, em geral por relatórios ou questionários, e os demais com menos frequência ou após um incidente.
  steps:
    - Classifique seus operadores por risco e defina um ciclo de revisão para cada nível.
breach-police:
  questions:
    - Comunicar um ataque cibernético à polícia cumpre o dever de notificação de violações do GDPR?
  answer: O GDPR exige que a violação notificável seja comunicada à autoridade de controle de proteção de dados. Avisar a polícia, uma seguradora ou uma agência de cibersegurança não substitui essa notificação.
  steps:
    - Liste todos os órgãos que você deve notificar, com os respectivos prazos.
cannot-contract-out:
  questions:
    - Um contrato pode afastar o GDPR?
  answer: "A aplicação do GDPR depende de fatos: um estabelecimento na UE, ou a oferta de bens ou serviços a pessoas na UE ou seu monitoramento lá. Uma cláusula contratual ou a escolha de lei estrangeira não pode mudar isso."
  steps:
    - Confronte suas atividades com o artigo 3 e retire a exclusão.
cannot-identify:
  questions:
    - Devemos coletar dados adicionais só para identificar pessoas em pedidos do GDPR?
  answer: O GDPR não obriga você a manter ou obter dados de identificação apenas para cumpri-lo. Se puder demonstrar que não consegue identificar alguém, informe a pessoa; os direitos do acesso à portabilidade só se aplicam então se ela fornecer dados que a identifiquem.
  steps:
    - Diga aos solicitantes qual identificador permitiria localizar seus dados.
cctv-damage-request:
  questions:
    - Podemos entregar a um cliente imagens de CFTV de outra pessoa segundo o GDPR?
  answer: O direito de acesso do GDPR abrange as imagens da própria pessoa, não as de terceiros. Imagens de outra pessoa podem ser divulgadas com base no legítimo interesse quando necessárias para uma demanda jurídica, limitadas ao incidente; entregá-las à polícia, à seguradora ou ao tribunal costuma ser mais seguro.
  steps:
    - Salve o trecho antes que seja sobrescrito e peça uma solicitação por escrito.
cctv-publish-suspect:
  questions:
    - Podemos publicar na internet imagens de CFTV de um suspeito de furto segundo o GDPR?
  answer: "É muito improvável que seja lícito, segundo o GDPR, uma empresa publicar imagens de CFTV de um suspeito: isso exige base legal própria, e os dados sobre supostas infrações penais são fortemente restritos. Há também o risco de ações por difamação e direito de imagem."
  steps:
    - Entregue as imagens à polícia e deixe com ela qualquer apelo ao público.
dashcams:
  questions:
    - Os veículos da empresa podem usar câmeras veiculares segundo o GDPR?
  answer: Câmeras veiculares empresariais precisam de uma base legal do GDPR e de aviso aos motoristas e aos filmados. As orientações dos reguladores rejeitam a gravação constante do trânsito, embora ciclos curtos, salvos apenas quando há um incidente, sejam mais fáceis de justificar; alguns países as restringem ainda mais.
  steps:
    - Verifique as regras nacionais, defina um ciclo curto de sobrescrita e desligue o som.
dpf-no-sccs:
  questions:
    - O GDPR exige cláusulas contratuais padrão com um fornecedor certificado no Data Privacy Framework?
  answer: Enquanto a decisão de adequação vigorar, o GDPR não exige cláusulas contratuais padrão para um destinatário nos EUA cuja certificação ativa no Data Privacy Framework abranja os dados. O operador ainda precisa de um contrato de tratamento, e muitos contratos incluem as cláusulas como alternativa de reserva.
  steps:
    - Verifique a entidade, a situação e os tipos de dados na listagem.
dpia-review:
  questions:
    - Com que frequência uma DPIA deve ser revisada segundo o GDPR?
  answer: O GDPR não fixa intervalo para revisar uma DPIA. Você deve revisá-la quando necessário e pelo menos quando o risco mudar, como no caso de novos dados, finalidades ou tecnologias.
  steps:
    - Defina uma data de revisão e vincule a DPIA à gestão de mudanças.
dpia-whistleblowing:
  questions:
    - Um canal de denúncias precisa de DPIA segundo o GDPR?
  answer: Um canal de denúncias costuma precisar de uma DPIA pelo GDPR, porque lida com acusações graves contra funcionários. Alguns reguladores, incluindo a CNIL, da França, o listam como tratamento que sempre a exige.
  steps:
    - Conclua a DPIA antes de abrir o canal.
dpo-advice:
  questions:
    - O parecer do DPO é vinculante segundo o GDPR?
  answer: O encarregado de proteção de dados do GDPR aconselha e monitora, mas não tem poder de veto; a direção decide e assume a responsabilidade. As orientações dos reguladores recomendam registrar os motivos sempre que o parecer não for seguido.
  steps:
    - Registre o parecer, a decisão e quem a tomou.
dpo-location:
  questions:
    - O GDPR exige que o DPO esteja na UE?
  answer: O GDPR não fixa local para o encarregado de proteção de dados. As orientações dos reguladores recomendam a UE, para que ele seja acessível, mas admitem que um encarregado em outro lugar pode funcionar melhor para uma organização sem estabelecimento na UE.
  steps:
    - Verifique se as pessoas e os reguladores conseguem contatar o encarregado no horário europeu.
dpo-name:
  questions:
    - Devemos publicar o nome do nosso DPO segundo o GDPR?
  answer: O GDPR exige a publicação dos dados de contato do encarregado de proteção de dados, não do seu nome. Basta um e-mail ou endereço postal dedicado que chegue diretamente a ele.
  steps:
    - Crie uma caixa de e-mail que só a equipe do encarregado leia.
dsar-delete-first:
  questions:
    - Podemos excluir dados para não ter de fornecê-los em um pedido de acesso do GDPR?
  answer: Excluir ou alterar dados para evitar seu fornecimento viola o direito de acesso do GDPR. As orientações dos reguladores dizem que a resposta deve refletir os dados mantidos quando o pedido chegou, mesmo que inexatos ou mantidos ilicitamente.
  steps:
    - Oriente os funcionários envolvidos a preservar os registros.
dsar-interview:
  questions:
    - Um candidato a emprego pode obter as anotações da sua entrevista segundo o GDPR?
  answer: As anotações e notas de entrevista mantidas eletronicamente ou em arquivo estruturado são dados pessoais do candidato e estão abrangidas pelo direito de acesso do GDPR. As informações sobre outros candidatos devem ser retiradas.
  steps:
    - Peça aos entrevistadores anotações factuais e relacionadas ao cargo.
google-fonts:
  questions:
    - O Google Fonts e outros conteúdos incorporados são um problema segundo o GDPR?
  answer: Carregar fontes ou outro conteúdo de terceiros revela os endereços IP dos visitantes, o que exige uma base legal do GDPR. Um tribunal de Munique concedeu indenização em 2022 pelo carregamento remoto do Google Fonts; hospedar você mesmo os arquivos evita o problema.
  steps:
    - Hospede as fontes você mesmo e carregue outros conteúdos incorporados só quando o visitante pedir.
group-turnover:
  questions:
    - O faturamento do grupo controlador pode contar para a multa do GDPR de uma subsidiária?
  answer: Os tetos por faturamento do GDPR se aplicam à empresa, que o Tribunal de Justiça entende como toda a unidade econômica, como no direito da concorrência. A multa máxima de uma subsidiária pode, portanto, basear-se no faturamento mundial do grupo.
  steps:
    - Inclua as pequenas subsidiárias no programa de privacidade do grupo.
legal-obligation:
  questions:
    - O que é a base de obrigação legal no GDPR?
  answer: A base de obrigação legal do GDPR abrange o tratamento de que você precisa para cumprir o direito da UE ou de um Estado-Membro, como normas tributárias, de folha de pagamento ou de prevenção à lavagem de dinheiro. Uma promessa contratual ou uma lei de fora da UE não conta.
  steps:
    - Anote a lei específica ao lado de cada finalidade que se baseia nela.
national-id:
  questions:
    - Como o GDPR trata os números de identificação nacional?
  answer: Os números de identificação nacional são dados pessoais, mas não categoria especial segundo o GDPR. Cada Estado-Membro pode fixar suas próprias condições de uso, e alguns só o permitem quando uma lei o prevê.
  steps:
    - Verifique a regra nacional e use um identificador próprio sempre que puder.
notice-vs-dpa:
  questions:
    - Qual é a diferença entre política de privacidade e contrato de tratamento de dados no GDPR?
  answer: No GDPR, o aviso de privacidade informa às pessoas como o controlador usa seus dados. O contrato de tratamento de dados é um contrato vinculante que rege como o operador trata dados para o controlador. Um não substitui o outro.
  steps:
    - Publique o aviso e assine um contrato com cada operador.
old-consent:
  questions:
    - O consentimento coletado antes do GDPR ainda é válido?
  answer: O consentimento coletado antes de maio de 2018 só continua válido se já atendia às condições do GDPR e você puder prová-lo. O obtido por caixas pré-marcadas, silêncio ou termos agrupados não se mantém.
  steps:
    - Verifique os textos e registros antigos e deixe de se basear nos insuficientes.
old-data:
  questions:
    - O GDPR se aplica a dados coletados antes de maio de 2018?
  answer: O GDPR se aplica a todos os dados pessoais ainda mantidos ou usados, qualquer que seja a data da coleta, porque armazenar é tratar. Os registros antigos precisam de base legal e de prazo de retenção justificado, como quaisquer outros.
  steps:
    - Revise seus arquivos e exclua o que não for mais necessário.
payment-provider:
  questions:
    - Qual é o papel de um provedor de pagamentos segundo o GDPR?
  answer: Os provedores de pagamentos muitas vezes são controladores independentes, segundo o GDPR, nas verificações de fraude e na regulação financeira, e podem ser operadores em outras partes do serviço. Os termos deles indicam a divisão, e você ainda deve informar aos clientes que os dados vão para eles.
  steps:
    - Leia os termos de dados do provedor e atualize seu aviso de privacidade.
references:
  questions:
    - Podemos dar referências profissionais segundo o GDPR?
  answer: Dar uma referência divulga dados pessoais; por isso, o GDPR exige base legal e conteúdo exato e pertinente. A prática usual é confirmar que a pessoa quer que ela seja dada e omitir detalhes de saúde; a lei trabalhista nacional pode acrescentar regras.
  steps:
    - Encaminhe os pedidos de referência ao RH e responda por escrito.
retention-compliance-records:
  questions:
    - Por quanto tempo devemos guardar registros de conformidade com o GDPR, como os de pedidos e de violações?
  answer: O GDPR não fixa prazo para registros de pedidos, registros de violações ou provas de consentimento. As organizações costumam guardá-los enquanto o tratamento continua e, depois, pelo prazo nacional de prescrição de ações ou multas, com o mínimo possível de dados pessoais.
  steps:
    - Inclua os registros de conformidade na sua tabela de retenção.
social-page:
  questions:
    - Somos responsáveis, segundo o GDPR, pela página da nossa empresa no Facebook?
  answer: O Tribunal de Justiça decidiu que o administrador de uma página do Facebook é controlador conjunto com a plataforma quanto às estatísticas de visitantes. Pelo GDPR, você precisa, portanto, de um acordo de controladoria conjunta, de uma base legal e de informações de privacidade para os visitantes.
  steps:
    - Revise os termos de controladoria conjunta da plataforma e inclua na página um link para seu aviso.
subprocessor-chain:
  questions:
    - Até que ponto o controlador deve verificar os suboperadores e seus contratos segundo o GDPR?
  answer: Segundo o Parecer 22/2024 do EDPB, o controlador do GDPR deve conhecer todos os suboperadores e verificar suas garantias com profundidade proporcional ao risco. Não precisa reunir todos os contratos, mas o operador deve fornecer uma cópia mediante pedido; as cláusulas padrão da UE permitem tarjar segredos comerciais.
  steps:
    - Mantenha uma lista atualizada e cópias compartilháveis das cláusulas de proteção de dados.
account-takeover-breach:
  questions:
    - Um ataque bem-sucedido de credential stuffing é violação de dados pessoais segundo o GDPR?
  answer: O acesso não autorizado a dados pessoais nas contas dos seus clientes é uma violação sua segundo o GDPR, mesmo que as senhas tenham vazado em outro lugar. Registre-a, notifique-a em até 72 horas, salvo se o risco for improvável, e informe os afetados se o risco for alto.
  steps:
    - Redefina as contas e apure o que foi visto ou alterado.
age-verification:
  questions:
    - Como podemos verificar a idade respeitando a minimização de dados do GDPR?
  answer: Pelo GDPR, use a verificação de idade menos intrusiva compatível com o risco. A autodeclaração pode bastar para risco baixo; para risco maior, prefira um serviço confiável que informe apenas se a pessoa está acima ou abaixo da idade e guarde esse resultado em vez do documento.
  steps:
    - Registre por que o método é adequado ao risco.
aggregate-statistics:
  questions:
    - Podemos transformar dados de clientes em estatísticas agregadas segundo o GDPR?
  answer: O GDPR considera o uso posterior para estatísticas compatível com a finalidade original se houver salvaguardas, como a minimização, e os resultados não forem usados em decisões sobre indivíduos. Produzi-las ainda é tratamento, e seu aviso de privacidade deve mencioná-lo; resultados que não identificam ninguém não são dados pessoais.
  steps:
    - Inclua a finalidade no seu aviso e suprima grupos muito pequenos.
bought-data:
  questions:
    - O que o GDPR exige quando compramos dados de contato de um corretor de dados?
  answer: Comprar dados de contato torna você controlador deles segundo o GDPR, seja o que for que o vendedor prometa. Você precisa de base legal própria e deve informar cada pessoa, inclusive sobre a fonte, em até um mês ou no primeiro contato, se ocorrer antes.
  steps:
    - Peça provas de como os dados foram coletados e verifique à parte as regras de marketing eletrônico.
breach-order:
  questions:
    - "Quem é avisado primeiro de uma violação segundo o GDPR: o regulador ou as pessoas?"
  answer: O GDPR não fixa ordem, de modo que você pode notificar a autoridade e as pessoas ao mesmo tempo. A autoridade deve ser avisada em até 72 horas, salvo se o risco for improvável; as pessoas sob alto risco, sem demora injustificada, o que pode significar primeiro.
  steps:
    - Prepare as duas comunicações em paralelo.
breach-paper:
  questions:
    - As regras do GDPR sobre violações se aplicam a registros em papel?
  answer: As regras do GDPR sobre violações abrangem os registros em papel que integram, ou se destinam a integrar, um arquivo estruturado. Notifique sua perda em até 72 horas da ciência, salvo se o risco for improvável, e informe os afetados se o risco for alto.
  steps:
    - Liste de quem eram os dados nos papéis e avalie o risco.
breach-passwords-reset:
  questions:
    - Redefinir as senhas afasta o dever do GDPR de informar os usuários sobre uma violação?
  answer: O GDPR só dispensa informar as pessoas se suas medidas posteriores fizerem com que o alto risco deixe de ser provável. A redefinição de senhas muitas vezes não basta, porque as pessoas as reutilizam em outros lugares e outros dados podem ter sido levados; a notificação à autoridade segue um critério à parte.
  steps:
    - Oriente os usuários a trocar a mesma senha em outros serviços.
breach-plan-required:
  questions:
    - O GDPR exige um plano escrito de resposta a violações?
  answer: O GDPR não cita o plano de resposta a violações como documento obrigatório, mas exige medidas organizacionais adequadas, notificação tempestiva e o registro de toda violação. Por isso, os reguladores esperam um procedimento para detectar, avaliar e notificar violações.
  steps:
    - Redija um procedimento curto indicando quem decide e quem notifica.
breach-restored-backup:
  questions:
    - A exclusão de dados ainda é violação segundo o GDPR se os restaurarmos do backup?
  answer: As orientações dos reguladores tratam até a perda acidental temporária de dados pessoais como violação a registrar segundo o GDPR. Se o backup restaurar tudo prontamente, ninguém mais tiver visto os dados e o intervalo não tiver prejudicado ninguém, o risco costuma ser improvável e não é preciso notificar.
  steps:
    - Registre por quanto tempo os dados ficaram indisponíveis e por que você notificou ou não.
breach-trusted-recipient:
  questions:
    - Uma violação segundo o GDPR deve ser notificada se um destinatário confiável confirmar a exclusão?
  answer: As orientações dos reguladores admitem que a exclusão confirmada por um destinatário confiável pode tornar o risco improvável, dispensando a notificação do GDPR. Continua sendo uma violação que você deve registrar, e dados sensíveis ou dúvidas sobre o destinatário ainda podem torná-la notificável.
  steps:
    - Obtenha por escrito a confirmação da exclusão e arquive-a com sua avaliação.
breach-unreported-fine:
  questions:
    - Qual é a multa do GDPR por não notificar uma violação?
  answer: Deixar de comunicar uma violação notificável pode gerar multa do GDPR de até EUR 10 milhões ou 2% do faturamento anual mundial, o que for maior. Qualquer falha de segurança por trás da violação também pode ser punida.
  steps:
    - Notifique agora e indique os motivos de eventual atraso.
breach-update:
  questions:
    - Como corrigimos uma notificação de violação do GDPR quando surgem fatos novos?
  answer: Fatos novos sobre a mesma violação vão em um complemento à notificação original do GDPR, sem mais demora injustificada. Cite a referência do caso, corrija os números e reavalie se as pessoas devem ser informadas.
  steps:
    - Use o formulário de complementação da autoridade e atualize seu registro de violações.
company-data:
  questions:
    - O GDPR protege informações sobre as próprias empresas?
  answer: O GDPR protege apenas pessoas naturais; por isso, informações exclusivamente sobre uma empresa não são dados pessoais. Os dados de seus diretores, funcionários ou sócios são, assim como as informações sobre um empresário individual.
  steps:
    - Separe os campos da empresa dos que identificam pessoas.
consent-not-excess:
  questions:
    - O consentimento nos permite coletar dados desnecessários segundo o GDPR?
  answer: O consentimento dá uma base legal do GDPR, mas não afasta o princípio da minimização de dados. Você só pode coletar o necessário para uma finalidade específica e declarada, seja o que for que a pessoa tenha aceitado.
  steps:
    - Retire cada campo ou permissão que não tenha finalidade.
custom-audiences:
  questions:
    - Podemos enviar listas de clientes a uma plataforma de publicidade segundo o GDPR?
  answer: Enviar uma lista de clientes para segmentação de anúncios exige uma base legal do GDPR, mesmo com hash. Alguns reguladores, sobretudo na Alemanha, exigem consentimento; as orientações europeias só admitem o legítimo interesse se os clientes foram avisados antes e puderam se opor.
  steps:
    - Envie só quem concordou e retire quem se opuser.
data-subject:
  questions:
    - O que é um titular de dados segundo o GDPR?
  answer: Titular de dados, no GDPR, é a pessoa viva, identificada ou identificável, a quem os dados pessoais se referem. Clientes, funcionários, candidatos, visitantes do site e contatos comerciais podem ser titulares.
  steps:
    - Liste os grupos de pessoas cujos dados você mantém.
deletion-proof-vendor:
  questions:
    - Podemos exigir que um operador comprove a exclusão segundo o GDPR?
  answer: O GDPR exige que o operador exclua ou devolva os dados pessoais ao fim do serviço, salvo se a lei exigir sua guarda, e lhe forneça informações que demonstrem a conformidade. Não fixa número de dias; por isso, acorde no contrato um prazo e a confirmação por escrito.
  steps:
    - Peça confirmação datada que abranja backups e suboperadores.
dpa-free-tools:
  questions:
    - O GDPR exige contrato de tratamento para ferramentas de software gratuitas que tratam dados pessoais para nós?
  answer: O GDPR exige contrato de tratamento com todo provedor que trate dados pessoais em seu nome, quer você pague, quer não. Ele muitas vezes integra os termos on-line, mas alguns provedores só o oferecem nos planos empresariais.
  steps:
    - Verifique se o contrato de cada provedor abrange seu plano e guarde uma cópia.
dpa-precedence:
  questions:
    - O que prevalece se o contrato de tratamento do GDPR conflitar com o contrato principal?
  answer: Quem decide é a cláusula de ordem de prevalência do contrato, que costuma pôr o contrato de tratamento acima do principal em matéria de proteção de dados. As cláusulas contratuais padrão da UE, quando usadas, prevalecem sobre ambos, e nenhuma cláusula pode se sobrepor ao GDPR.
  steps:
    - Verifique a cláusula de prevalência, sobretudo como trata o limite de responsabilidade.
dpa-who-drafts:
  questions:
    - Quem deve fornecer o contrato de tratamento de dados segundo o GDPR?
  answer: O GDPR permite que qualquer das partes redija o contrato de tratamento, e ambas são responsáveis por tê-lo. Na prática, provedores com muitos clientes usam seus próprios termos padrão, e o controlador ainda deve verificar se são suficientes.
  steps:
    - Compare os termos oferecidos com o artigo 28(3).
dpf-invalidated:
  questions:
    - O que acontece, segundo o GDPR, se o Data Privacy Framework UE-EUA for anulado?
  answer: Se o Data Privacy Framework fosse anulado, as transferências nele baseadas precisariam de outra via do GDPR, geralmente cláusulas contratuais padrão com avaliação de impacto da transferência, ou teriam de parar. Não houve prazo de tolerância quando o Privacy Shield caiu, em 2020.
  steps:
    - Inclua cláusulas de reserva nos contratos com fornecedores dos EUA.
dpf-lapsed:
  questions:
    - O que acontece, segundo o GDPR, se a certificação de um fornecedor no Data Privacy Framework caducar?
  answer: Caducada a certificação do fornecedor no Data Privacy Framework, novas transferências sujeitas ao GDPR precisam de outra salvaguarda, como cláusulas contratuais padrão com avaliação da transferência, ou devem parar. A certificação é renovada anualmente, de modo que uma verificação anual é sensata, embora o GDPR não fixe intervalo.
  steps:
    - Anote na agenda a data de renovação e inclua cláusulas de reserva no contrato.
dpia-criteria:
  questions:
    - Quais são os nove critérios de tratamento de alto risco segundo o GDPR?
  answer: As orientações dos reguladores sobre o GDPR listam pontuação, decisões automatizadas significativas, monitoramento sistemático, dados sensíveis ou altamente pessoais, larga escala, combinação de bases de dados, pessoas vulneráveis, tecnologia inovadora e impedimento de acesso a um direito ou serviço. A presença de dois costuma exigir uma DPIA, e às vezes basta um.
  steps:
    - Avalie o projeto pelos nove critérios e guarde o resultado.
dpia-vendor-done:
  questions:
    - A DPIA de um fornecedor afasta nosso dever de fazer uma segundo o GDPR?
  answer: O GDPR atribui o dever de DPIA ao controlador sempre que seu tratamento tiver provável alto risco. A avaliação do fornecedor é um subsídio útil, mas não cobre suas finalidades, as pessoas envolvidas nem sua configuração.
  steps:
    - Use o documento do fornecedor como anexo do seu.
dpia-vs-lia:
  questions:
    - Qual é a diferença entre a avaliação de legítimo interesse e a DPIA no GDPR?
  answer: A avaliação de legítimo interesse testa se essa base legal do GDPR está disponível, ponderando finalidade, necessidade e interesses das pessoas. A DPIA é uma avaliação mais completa de riscos e salvaguardas, obrigatória antes de tratamento com provável alto risco, qualquer que seja a base. Um projeto pode precisar das duas.
  steps:
    - Verifique a necessidade de DPIA sempre que o teste de balanceamento indicar risco significativo.
dpo-vacancy:
  questions:
    - Por quanto tempo o cargo obrigatório de DPO pode ficar vago segundo o GDPR?
  answer: O GDPR não concede prazo de tolerância para a vacância quando o encarregado de proteção de dados é obrigatório. Designe imediatamente um encarregado interino ou externo qualificado, publique os dados de contato e comunique-os à autoridade de controle.
  steps:
    - Nomeie um interino e redirecione a caixa de e-mail do DPO.
dsar-deleted-data:
  questions:
    - Um pedido de acesso do GDPR abrange e-mails excluídos?
  answer: Um pedido de acesso do GDPR abrange os dados que você ainda mantém quando ele chega, o que inclui pastas de itens excluídos e arquivos e pode incluir backups. Os dados apagados definitivamente antes não precisam ser recriados, mas não exclua nada para evitar fornecê-lo.
  steps:
    - Suspenda a exclusão automática e registre onde pesquisou.
dsar-extra-copies:
  questions:
    - Podemos cobrar por cópias adicionais dos mesmos dados segundo o GDPR?
  answer: O GDPR permite uma taxa razoável, baseada nos custos administrativos, por cópias adicionais dos mesmos dados. As orientações dos reguladores consideram novo, e portanto gratuito, o pedido feito após intervalo razoável ou após mudança nos dados.
  steps:
    - Informe a taxa à pessoa antes de fazer o trabalho.
erasure-all-tools:
  questions:
    - A eliminação do GDPR se estende a ferramentas de analytics e outras de terceiros?
  answer: Um pedido válido de eliminação do GDPR abrange os dados da pessoa em todos os seus sistemas, incluindo analytics e outras ferramentas mantidas pelos seus operadores. Os eventos ligados a um identificador de usuário ou dispositivo contam; totais realmente anônimos podem ficar.
  steps:
    - Liste no seu procedimento cada ferramenta e seu método de exclusão.
erasure-proof:
  questions:
    - Podemos guardar o registro de um pedido de eliminação do GDPR depois de excluir os dados?
  answer: Você pode guardar um registro mínimo do pedido de eliminação, porque o GDPR exige que consiga demonstrar a conformidade. Limite-o a um identificador, às datas e à ação tomada, sem cópia dos dados eliminados.
  steps:
    - Restrinja o acesso ao registro e defina seu prazo de retenção.
excessive:
  questions:
    - O que torna um pedido manifestamente infundado ou excessivo segundo o GDPR?
  answer: "Um pedido do GDPR pode ser excessivo se for repetitivo ou abusivo, e cabe a você o ônus de prová-lo antes de cobrar ou recusar. As orientações dos reguladores interpretam isso restritivamente: muito trabalho ou um tom grosseiro não basta."
  steps:
    - Registre o histórico de pedidos e se os dados mudaram entre eles.
exposed-no-logs:
  questions:
    - Dados expostos devem ser notificados segundo o GDPR se não conseguimos saber se alguém os acessou?
  answer: "O GDPR só dispensa a notificação quando o risco para as pessoas é improvável, e a falta de logs não pode demonstrar isso. Trate os dados expostos publicamente como possivelmente acessados: notifique em até 72 horas, salvo se forem inofensivos, e informe as pessoas se o risco for alto, como no caso de documentos de identidade."
  steps:
    - Elimine a exposição e registre sua avaliação.
freelancer-role:
  questions:
    - Um freelancer ou prestador contratado é operador segundo o GDPR?
  answer: O freelancer que trata dados pessoais para você como negócio independente costuma ser operador segundo o GDPR e precisa de contrato de tratamento. O que trabalha como funcionário, sob sua autoridade direta, pode ser considerado parte da sua organização.
  steps:
    - Registre qual é o caso e assine termos de confidencialidade em qualquer deles.
keylogging:
  questions:
    - Keyloggers e ferramentas de captura de tela são permitidos pelo GDPR?
  answer: As orientações dos reguladores consideram muito improvável que o monitoramento contínuo de funcionários por registro de digitação, capturas de tela ou webcam seja proporcional segundo o GDPR. O consentimento dos funcionários não resolve isso, porque raramente é livre.
  steps:
    - Em vez disso, meça resultados e faça uma DPIA antes de qualquer ferramenta desse tipo.
li-tell-people:
  questions:
    - Devemos informar às pessoas que nos baseamos no legítimo interesse segundo o GDPR?
  answer: O GDPR exige que seu aviso de privacidade indique o legítimo interesse como base e diga quais são esses interesses. Você também deve destacar o direito de oposição, de forma clara e separada.
  steps:
    - Indique o interesse específico ao lado de cada finalidade.
marketing-consent-condition:
  questions:
    - Podemos condicionar uma venda ao consentimento de marketing segundo o GDPR?
  answer: O marketing não é necessário para fornecer um produto ou serviço comum; por isso, presume-se que não é livre o consentimento do GDPR exigido como condição do fornecimento. As pessoas também podem se opor ao marketing a qualquer momento.
  steps:
    - Torne a escolha de marketing separada e opcional.
multiple-bases:
  questions:
    - Os mesmos dados pessoais podem ter bases legais do GDPR diferentes para finalidades diferentes?
  answer: A base legal do GDPR se vincula a uma finalidade, e não a um dado. O mesmo endereço pode se basear no contrato para a entrega e em obrigação legal para a contabilidade, e seu aviso deve indicar a base de cada finalidade.
  steps:
    - Organize seu registro de tratamento por finalidade.
notice-name-vendors:
  questions:
    - O aviso de privacidade do GDPR deve identificar todos os fornecedores?
  answer: O aviso de privacidade do GDPR deve indicar os destinatários ou as categorias de destinatários, incluindo operadores. As orientações dos reguladores preferem nomes e esperam que eventuais categorias sejam o mais específicas possível quanto à atividade, ao setor e à localização dos destinatários.
  steps:
    - Use categorias precisas e mantenha pronta uma lista nominal.
number-plate:
  questions:
    - A placa de um veículo pode ser dado pessoal segundo o GDPR?
  answer: A placa é dado pessoal segundo o GDPR sempre que puder ser razoavelmente associada a um proprietário ou motorista, o que costuma ocorrer. Isso inclui carros da empresa atribuídos a pessoas determinadas.
  steps:
    - Defina uma base legal, um aviso e um prazo curto de retenção.
object-vs-withdraw:
  questions:
    - Qual é a diferença entre opor-se e revogar o consentimento no GDPR?
  answer: No GDPR, a revogação se aplica ao tratamento baseado em consentimento e sempre o encerra para o futuro. A oposição se aplica ao legítimo interesse ou a funções de interesse público e pode ser superada por razões imperiosas ou demandas jurídicas, exceto a oposição ao marketing direto, que sempre prevalece.
  steps:
    - Verifique a base legal antes de responder.
office-suite:
  questions:
    - Podemos usar o Microsoft 365 ou o Google Workspace segundo o GDPR?
  answer: Usar o Microsoft 365 ou o Google Workspace segundo o GDPR requer um plano empresarial com cláusulas de operador, transferências amparadas e boas configurações de compartilhamento e retenção. Alguns reguladores criticaram implantações específicas, principalmente em escolas e órgãos públicos, pelo uso que o próprio provedor faz dos dados.
  steps:
    - Revise as configurações de dados de diagnóstico e as orientações setoriais do seu regulador.
passwords:
  questions:
    - Quais são os requisitos de senha do GDPR?
  answer: O GDPR não fixa tamanho de senha nem intervalo de troca, apenas segurança adequada ao risco. Os reguladores costumam esperar senhas fortes e únicas, limites de tentativas malsucedidas e armazenamento com hash lento e salt; já multaram o armazenamento em texto simples.
  steps:
    - Baseie suas regras de senha nas orientações nacionais vigentes.
prison:
  questions:
    - É possível ser preso por descumprir o GDPR?
  answer: O próprio GDPR não cria penas de prisão. Os Estados-Membros fixam outras sanções, e alguns tipificam o uso indevido grave e intencional de dados pessoais como crime passível de prisão.
  steps:
    - Busque orientação jurídica local se houver suspeita de uso indevido intencional.
privacy-shield:
  questions:
    - Ainda podemos nos basear no Privacy Shield para transferências sujeitas ao GDPR?
  answer: O Tribunal de Justiça invalidou o Privacy Shield UE-EUA em 16 de julho de 2020 e seu antecessor, o Safe Harbor, em 2015. Nenhum dos dois ampara uma transferência sujeita ao GDPR.
  steps:
    - Substitua a referência por um mecanismo vigente nos contratos e avisos.
processor-consent:
  questions:
    - Precisamos do consentimento das pessoas para usar um operador segundo o GDPR?
  answer: Usar um operador não exige consentimento separado pelo GDPR, porque ele atua sob a sua própria base legal. Você precisa de um contrato de tratamento e deve mencionar o destinatário ou sua categoria no aviso de privacidade.
  steps:
    - Atualize a seção de destinatários do seu aviso.
processor-dpia-help:
  questions:
    - Que ajuda o operador deve prestar na DPIA de um cliente segundo o GDPR?
  answer: O contrato de tratamento do GDPR deve obrigar o operador a auxiliar nas DPIAs, considerando o tratamento e as informações de que dispõe. O GDPR nada diz sobre custos, de modo que eventual cobrança depende do contrato; a DPIA continua sendo dever do controlador.
  steps:
    - Prepare um pacote padrão de informações e verifique sua cláusula de cobrança.
purpose-limitation:
  questions:
    - O que é limitação da finalidade no GDPR?
  answer: Limitação da finalidade, no GDPR, significa coletar dados pessoais para finalidades determinadas, explícitas e legítimas e não usá-los depois de forma incompatível com elas.
  steps:
    - Indique cada finalidade no seu registro de tratamento e no aviso de privacidade.
received-by-mistake:
  questions:
    - O que o GDPR exige quando recebemos dados pessoais por engano?
  answer: Normalmente você não terá base legal do GDPR para manter ou usar dados pessoais enviados por engano. Não continue a leitura nem os repasse; avise o remetente e depois devolva-os ou exclua-os com segurança.
  steps:
    - Confirme a exclusão ao remetente e guarde uma breve anotação.
retention-seven-years:
  questions:
    - O GDPR exige que os registros sejam guardados por sete anos?
  answer: O GDPR não fixa prazo mínimo de retenção, nem de sete anos nem outro. Esses números vêm de leis nacionais tributárias, contábeis ou de prescrição e só valem para os registros que elas abrangem.
  steps:
    - Anote a fonte de cada prazo na sua tabela de retenção.
retention-start:
  questions:
    - Quando começa um prazo de retenção segundo o GDPR?
  answer: O GDPR não fixa marco inicial para a retenção. Quando outra lei define o prazo, também define o início, muitas vezes o fim do exercício financeiro; caso contrário, escolha um evento ligado à finalidade, como o fim do contrato, a última atividade ou a data de desligamento.
  steps:
    - Acrescente um evento de início a cada linha da sua tabela de retenção.
ropa-processor:
  questions:
    - O que o registro de tratamento de um operador deve conter segundo o GDPR?
  answer: O registro do operador no GDPR identifica o próprio operador, cada controlador que atende e eventuais representante e DPO. Lista as categorias de tratamento de cada controlador, as transferências ao exterior e, quando possível, uma descrição geral das medidas de segurança.
  steps:
    - Vincule o registro à sua lista de clientes e mantenha um registro de controlador para seus próprios dados.
scc-by-reference:
  questions:
    - As cláusulas contratuais padrão do GDPR devem ser assinadas separadamente?
  answer: As cláusulas contratuais padrão do GDPR devem vincular ambas as partes, e o direito contratual nacional define como isso é formalizado. Incorporá-las por referência a um contrato acordado é prática comum, desde que os módulos e as opções sejam especificados e os anexos, preenchidos.
  steps:
    - Verifique se o contrato indica o módulo e preenche todos os anexos.
source-of-data:
  questions:
    - Devemos informar às pessoas onde obtivemos seus dados segundo o GDPR?
  answer: Quando os dados pessoais não vieram da pessoa, o GDPR exige que você lhe informe a fonte, normalmente em até um mês ou no primeiro contato, se ocorrer antes. Mediante pedido, você deve fornecer toda informação disponível sobre a fonte.
  steps:
    - Registre a fonte de cada contato que incluir.
subprocessor-list:
  questions:
    - Devemos publicar uma lista de suboperadores segundo o GDPR?
  answer: O GDPR não exige lista pública de suboperadores, apenas que os controladores os autorizem e sejam informados das mudanças. As orientações dos reguladores esperam notificação ativa; por isso, atualizar uma página sem avisar não basta.
  steps:
    - Mantenha uma lista com a função e a localização de cada fornecedor e envie as mudanças aos clientes por e-mail.
testimonials:
  questions:
    - Podemos publicar depoimentos de clientes segundo o GDPR?
  answer: Publicar um depoimento identificado usa dados pessoais para uma nova finalidade; por isso, pelo GDPR, normalmente se baseia no consentimento da pessoa. Retire-o se ela o revogar.
  steps:
    - Acorde por escrito o texto, o nome e a foto.
third-party-consent:
  questions:
    - Podemos nos basear em consentimento do GDPR coletado por outra empresa?
  answer: Você só pode se basear em consentimento do GDPR obtido por terceiro se ele abranger validamente sua finalidade e você puder prová-lo. As orientações dos reguladores esperam que sua organização tenha sido identificada; uma menção a parceiros não especificados não basta.
  steps:
    - Obtenha o texto e os registros de consentimento antes de usar os dados.
transfer-encryption-alone:
  questions:
    - A criptografia, sozinha, basta para uma transferência sujeita ao GDPR a país sem decisão de adequação?
  answer: A criptografia não é um mecanismo de transferência do GDPR. A transferência de dados pessoais a país sem adequação ainda precisa de uma salvaguarda, como cláusulas contratuais padrão, ou de uma derrogação; a criptografia forte, com chaves fora do alcance do destinatário, é uma medida suplementar.
  steps:
    - Implemente a salvaguarda e descreva a criptografia na sua avaliação da transferência.
two-tiers:
  questions:
    - Qual é a diferença entre as duas faixas de multas do GDPR?
  answer: A faixa inferior do GDPR, de até EUR 10 milhões ou 2% do faturamento anual mundial, abrange deveres como segurança, registros e notificação de violações. A superior, de até EUR 20 milhões ou 4%, abrange princípios, base legal, direitos, transferências e descumprimento de ordens; em cada uma, o teto é o valor mais alto.
  steps:
    - Identifique o artigo em questão para saber a faixa.
undue-delay:
  questions:
    - O que significa “sem demora injustificada” no GDPR?
  answer: No GDPR, “sem demora injustificada” significa assim que razoavelmente possível, sem nenhum atraso que você não consiga justificar. Quando também há um prazo, como 72 horas para notificar violações ou um mês para pedidos, ele é o limite máximo.
  steps:
    - Registre quando soube do assunto e o motivo de eventual atraso.
voice-recording:
  questions:
    - Quando uma gravação de voz é dado pessoal ou biométrico segundo o GDPR?
  answer: Uma gravação de voz é dado pessoal segundo o GDPR se quem fala puder ser identificado. Só se torna dado biométrico de categoria especial quando tratada tecnicamente para identificar alguém de forma inequívoca, como em uma impressão vocal, embora o que é dito possa ser sensível por si.
  steps:
    - Verifique se alguma ferramenta faz reconhecimento de locutor.
vs-nis2:
  questions:
    - Qual é a diferença entre o GDPR e a NIS2?
  answer: O GDPR protege dados pessoais em qualquer organização, enquanto a NIS2 exige cibersegurança de entidades essenciais e importantes dos setores listados, haja ou não dados pessoais. Ambos podem se aplicar, e um mesmo incidente pode exigir uma notificação por cada um.
  steps:
    - Inclua as duas vias de notificação no seu plano de incidentes.
warning-first:
  questions:
    - O regulador deve nos advertir antes de aplicar uma multa do GDPR?
  answer: O GDPR não dá direito a advertência nem a prazo para regularização antes da multa. Os reguladores muitas vezes usam repreensões ou ordens em primeiras falhas leves, mas a escolha é deles.
  steps:
    - Corrija agora as lacunas conhecidas e registre o trabalho.
