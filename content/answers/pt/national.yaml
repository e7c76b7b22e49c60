germany-bdsg:
  questions:
    - O que a BDSG da Alemanha acrescenta ao GDPR?
    - BDSG x GDPR Alemanha
    - Seguimos as regras de privacidade da UE e vamos abrir na Alemanha. Que regras nacionais extras existem?
  answer: A Lei Federal de Proteção de Dados da Alemanha (BDSG) complementa o GDPR com regras sobre encarregados de proteção de dados, dados de funcionários, alguns limites aos direitos individuais e crimes. Cada estado alemão também tem lei própria para seus órgãos públicos.
  steps:
    - Consulte primeiro as regras alemãs sobre DPOs e conselhos de trabalhadores.
germany-dpo-threshold:
  questions:
    - Quando uma empresa na Alemanha deve nomear um encarregado de proteção de dados?
    - Alemanha limite para DPO 20 funcionários
    - Nosso escritório na Alemanha está crescendo. Com quantas pessoas precisamos de um responsável por privacidade?
  answer: Na Alemanha, a seção 38 da BDSG fixa, desde 2019, o limite em 20 ou mais pessoas constantemente envolvidas no tratamento automatizado de dados pessoais. O DPO também é necessário, em qualquer porte, para tratamento que exija DPIA ou para tratamento comercial com fins de transferência ou pesquisa de mercado.
  steps:
    - Conte todos que trabalham rotineiramente com dados pessoais, inclusive em meio período.
    - Consulte o texto atual da seção 38, pois sua revogação foi proposta.
germany-works-council:
  questions:
    - Um conselho de trabalhadores existente na Alemanha tem direitos de codeterminação sobre software capaz de monitorar funcionários?
    - Alemanha codeterminação do conselho de trabalhadores vale para implantação do Microsoft 365?
    - Vamos adotar na Alemanha uma ferramenta que registra a atividade dos funcionários. Nosso conselho de trabalhadores tem voz nisso?
  answer: Na Alemanha, a seção 87 da Lei de Organização das Empresas (Betriebsverfassungsgesetz) dá ao conselho de trabalhadores codeterminação sobre sistemas técnicos capazes de monitorar comportamento ou desempenho, mesmo que você não pretenda monitorar. Isso alcança a maioria dos softwares empresariais, e uma comissão de conciliação decide se não houver acordo.
  steps:
    - Negocie um acordo de empresa antes da implantação.
germany-regulator:
  questions:
    - Qual autoridade de proteção de dados supervisiona uma empresa na Alemanha?
    - Alemanha regulador de proteção de dados BfDI ou estadual
    - Nossa empresa fica na Alemanha. A qual órgão de privacidade nos reportamos?
  answer: Na Alemanha, as empresas privadas em geral são supervisionadas pela autoridade de proteção de dados do estado onde estão estabelecidas, como a BayLDA na Baviera. O comissário federal, o BfDI, supervisiona os órgãos federais e os prestadores de telecomunicações e de serviços postais.
  steps:
    - Salve no plano de incidentes a página de notificação de violações da sua autoridade estadual.
france-regulator:
  questions:
    - Quem fiscaliza o GDPR na França, e com base em qual lei nacional?
    - França autoridade de proteção de dados CNIL
    - Com qual órgão de privacidade lidaríamos na França?
  answer: A autoridade de proteção de dados da França é a CNIL, Commission nationale de l'informatique et des libertés. Ela faz cumprir o GDPR, a lei nacional Loi Informatique et Libertés, de 1978, com suas alterações, e as regras francesas de cookies.
  steps:
    - Use os serviços online da CNIL para comunicar um DPO ou uma violação.
france-cookies:
  questions:
    - O que a CNIL exige dos banners de cookies na França?
    - França banner de cookies regras do botão rejeitar
    - Nosso site tem visitantes na França. Como o pop-up de rastreamento tem que funcionar lá?
  answer: Na França, a CNIL exige consentimento prévio para cookies não essenciais, sendo tão fácil recusar quanto aceitar; continuar navegando não é consentimento. Ela sugere lembrar a escolha por cerca de seis meses e só isenta a medição de audiência estritamente limitada e os cookies estritamente necessários.
  steps:
    - Coloque um botão de rejeitar na primeira camada do banner.
spain-regulator:
  questions:
    - Quem fiscaliza o GDPR na Espanha, e com base em qual lei nacional?
    - Espanha autoridade de proteção de dados AEPD LOPDGDD
    - Qual órgão de privacidade e qual lei local valem para nossa empresa na Espanha?
  answer: A autoridade de proteção de dados da Espanha é a AEPD, Agencia Española de Protección de Datos, e sua lei nacional é a Lei Orgânica 3/2018, a LOPDGDD. A Catalunha, o País Basco e a Andaluzia têm autoridades regionais, sobretudo para seus setores públicos.
  steps:
    - Consulte as regras da LOPDGDD sobre DPOs, bloqueio de dados e direitos digitais dos trabalhadores.
ireland-regulator:
  questions:
    - Quem fiscaliza o GDPR na Irlanda, e com base em qual lei nacional?
    - Irlanda autoridade de proteção de dados DPC
    - Nossa sede europeia fica na Irlanda. A qual órgão de privacidade respondemos?
  answer: A autoridade de proteção de dados da Irlanda é a Data Protection Commission (DPC), e o Data Protection Act 2018 complementa o GDPR no país. A DPC é a autoridade líder para o tratamento transfronteiriço das organizações cujo estabelecimento principal na UE fica na Irlanda.
  steps:
    - Registre onde suas decisões sobre o tratamento são realmente tomadas.
