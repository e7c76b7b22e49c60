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
france-hds:
  questions:
    - Quando a certificação HDS é exigida na França?
  answer: O Código de Saúde Pública da França exige certificação HDS de quem hospeda, por conta de terceiros, dados pessoais de saúde coletados em atividades de prevenção, diagnóstico, cuidado ou acompanhamento médico-social. O esquema se baseia na ISO 27001 e se aplica além do GDPR.
  steps:
    - Verifique que atividades de hospedagem o certificado do seu provedor abrange e quais você mesmo realiza.
spain-dpo:
  questions:
    - Que organizações devem nomear um DPO na Espanha?
  answer: Além dos casos do GDPR, a LOPDGDD espanhola exige DPO em setores listados, incluindo escolas e universidades, bancos, seguradoras, fornecedores de energia, centros de saúde, empresas de segurança privada e operadores de jogos de azar on-line. As nomeações devem ser comunicadas à AEPD em até dez dias.
  steps:
    - Confira sua atividade na lista completa do artigo 34.
austria-age:
  questions:
    - Qual é a idade de consentimento digital na Áustria?
  answer: A Lei de Proteção de Dados da Áustria fixa a idade de consentimento digital em 14 anos. Abaixo disso, um dos pais ou o responsável legal deve dar ou autorizar o consentimento para um serviço on-line oferecido diretamente à criança.
  steps:
    - Configure a verificação de idade para a Áustria em 14 anos.
france-age:
  questions:
    - Qual é a idade de consentimento digital na França?
  answer: A idade de consentimento digital na França é 15 anos. Abaixo disso, a lei francesa exige que o consentimento para o tratamento de dados de um serviço on-line seja dado em conjunto pela criança e por um titular da autoridade parental.
  steps:
    - Configure a verificação de idade para a França em 15 anos e veja se há regras mais recentes sobre redes sociais.
france-monitoring:
  questions:
    - O que um empregador na França deve fazer antes de monitorar funcionários?
  answer: Na França, o Código do Trabalho exige que o monitoramento seja justificado e proporcional e que os funcionários sejam avisados antes. Empresas com 50 ou mais funcionários também devem informar e consultar o comitê social e econômico (CSE) antes de decidir adotá-lo.
  steps:
    - Consulte o comitê e verifique se é necessária uma DPIA.
germany-double-opt-in:
  questions:
    - O double opt-in é obrigatório para e-mail marketing na Alemanha?
  answer: O double opt-in não é prescrito pela lei alemã, mas é a forma aceita de provar o consentimento prévio e expresso que a Lei contra a Concorrência Desleal exige para e-mails de marketing. Essa regra de consentimento também abrange destinatários empresariais, com uma exceção restrita para clientes existentes.
  steps:
    - Registre a inscrição, a confirmação e o texto exibido.
portugal-age:
  questions:
    - Qual é a idade de consentimento digital em Portugal?
  answer: A Lei 58/2019 de Portugal fixou a idade de consentimento digital em 13 anos, a mais baixa que o GDPR permite; abaixo disso, os representantes legais da criança devem consentir. Houve propostas de elevar a idade para redes sociais; por isso, confirme a regra vigente para esses serviços.
  steps:
    - Consulte as orientações atuais da CNPD antes de configurar sua verificação de idade.
spain-age:
  questions:
    - Qual é a idade de consentimento digital na Espanha?
  answer: A LOPDGDD espanhola de 2018 fixou em 14 anos a idade a partir da qual o menor pode consentir com o tratamento de dados; abaixo disso, um dos pais ou o responsável legal deve consentir. Um projeto de lei para elevá-la a 16 foi apresentado em 2025; por isso, confirme a idade vigente.
  steps:
    - Consulte as orientações atuais da AEPD antes de configurar sua verificação de idade.
france-registration:
  questions:
    - Ainda temos de apresentar declarações de rotina à CNIL na França?
  answer: A França aboliu as declarações de rotina à CNIL quando o GDPR passou a valer, em maio de 2018; em vez delas, você mantém seu próprio registro de tratamento. Restam formalidades para alguns tratamentos, sobretudo pesquisas em saúde.
  steps:
    - Retire dos seus avisos os antigos números de declaração à CNIL.
germany-dpo-dismissal:
  questions:
    - Um DPO interno obrigatório tem proteção especial contra demissão na Alemanha?
  answer: Na Alemanha, o empregado que é encarregado de proteção de dados obrigatório só pode ser demitido por motivo grave que justifique a rescisão sem aviso prévio. A BDSG mantém essa proteção por um ano após o fim da função.
  steps:
    - Busque orientação trabalhista alemã antes de encerrar a função ou o emprego.
spain-blocking:
  questions:
    - O que é o dever de bloqueio de dados na Espanha?
  answer: "A LOPDGDD espanhola exige que os dados retificados ou eliminados sejam antes bloqueados: separados, inutilizáveis e disponíveis apenas a tribunais, Ministério Público e autoridades competentes enquanto forem possíveis ações de responsabilidade. Devem ser destruídos ao fim desses prazos de prescrição."
  steps:
    - Acrescente um estado de bloqueio ao seu processo de exclusão para a Espanha.
germany-employee-consent:
  questions:
    - Quando o consentimento do empregado é válido na Alemanha?
  answer: Na Alemanha, a BDSG avalia se o consentimento do empregado é voluntário à luz da sua dependência; ele pode sê-lo quando o trabalhador obtém um benefício ou ambas as partes têm interesse comum. Normalmente deve ser escrito ou eletrônico, com a finalidade e o direito de revogação explicados em forma de texto.
  steps:
    - Garanta que a recusa não traga nenhuma desvantagem.
italy-monitoring:
  questions:
    - O que um empregador na Itália deve fazer antes de instalar câmeras ou ferramentas de monitoramento?
  answer: Na Itália, o artigo 4 do Estatuto dos Trabalhadores exige acordo sindical ou autorização da Inspeção do Trabalho antes de instalar equipamentos capazes de monitorar trabalhadores a distância; o consentimento dos empregados não os substitui. As ferramentas necessárias ao trabalho e os registradores de ponto são isentos, mas os funcionários ainda devem ser informados.
  steps:
    - Obtenha o acordo ou a autorização antes da instalação.
