what-is-it:
  questions:
    - O que é a CCPA?
    - lei de privacidade do consumidor da califórnia explicada
    - Um cliente vive citando a lei de privacidade da Califórnia. Do que se trata, em palavras simples?
  answer: A Lei de Privacidade do Consumidor da Califórnia (CCPA) dá aos residentes da Califórnia os direitos de conhecer, excluir e corrigir suas informações pessoais e de recusar sua venda ou compartilhamento. Ela obriga empresas com fins lucrativos que operam na Califórnia e ultrapassam um limite de receita, de volume de dados ou de renda com a venda de dados.
  steps:
    - Verifique se você atinge um dos três limites.
thresholds:
  questions:
    - A quais empresas a CCPA se aplica?
    - limites de aplicação da CCPA
    - Temos alguns clientes na Califórnia. Que tamanho precisamos ter para a lei de privacidade de lá nos atingir?
  answer: "A CCPA abrange empresas com fins lucrativos que operam na Califórnia e atendem a qualquer um destes critérios: receita bruta anual acima de US$ 25 milhões (corrigida pela inflação para US$ 26.625.000 em 2025); comprar, vender ou compartilhar dados de 100.000 ou mais consumidores ou domicílios por ano; ou obter pelo menos metade da receita com a venda ou o compartilhamento desses dados."
  steps:
    - Registre todo mês de janeiro sua situação em cada critério.
    - "Consulte o valor atual de receita: a próxima correção pela inflação está prevista para janeiro de 2027."
every-business:
  questions:
    - A CCPA se aplica a toda empresa com clientes na Califórnia?
    - CCPA é obrigatória para todas as pequenas empresas?
    - Somos uma loja de cinco pessoas com algumas centenas de compradores californianos. Só isso nos sujeita à lei de privacidade do estado?
  answer: Uma pequena empresa em geral fica fora da CCPA, a menos que ultrapasse o limite de receita, compre, venda ou compartilhe dados de 100.000 ou mais consumidores ou domicílios por ano, ou obtenha metade da receita com a venda ou o compartilhamento de dados. Afiliadas e prestadores de serviços de empresas abrangidas ainda podem ter deveres.
  steps:
    - Verifique os três limites e seus contratos com clientes.
outside-california:
  questions:
    - A CCPA pode se aplicar a uma empresa sediada fora da Califórnia?
    - CCPA pode abranger empresas de fora dos EUA
    - Estamos em Londres e vendemos online para pessoas de Los Angeles. A lei de privacidade da Califórnia pode nos atingir?
  answer: A CCPA se aplica à empresa com fins lucrativos que faz negócios na Califórnia e atinge um limite, onde quer que esteja sediada. Não é preciso ter escritório nem funcionários no estado.
  steps:
    - Verifique suas vendas na Califórnia e sua situação quanto aos limites.
employees:
  questions:
    - A CCPA abrange dados de funcionários?
    - CCPA vale para dados de RH e de candidatos?
    - Estamos sujeitos à lei de privacidade da Califórnia. Nossos próprios funcionários em Sacramento também têm direitos por ela?
  answer: A isenção da CCPA para dados da força de trabalho terminou em 1º de janeiro de 2023. Funcionários, candidatos e prestadores que moram na Califórnia têm perante uma empresa abrangida os mesmos direitos que os clientes dela, inclusive o aviso na coleta.
  steps:
    - Emita um aviso para funcionários e candidatos da Califórnia.
    - Inclua os sistemas de RH no seu processo de solicitações.
b2b:
  questions:
    - A CCPA abrange dados de contatos comerciais entre empresas?
    - CCPA vale para contatos B2B?
    - Só vendemos para empresas. Os e-mails de trabalho dos nossos compradores californianos contam na lei de privacidade do estado?
  answer: A isenção da CCPA para negócios entre empresas terminou em 1º de janeiro de 2023. Nomes, e-mails de trabalho e outros dados de contatos comerciais que moram na Califórnia são informações pessoais nas mãos de uma empresa abrangida.
  steps:
    - Inclua os contatos do CRM e de fornecedores no mapeamento de dados.
vs-cpra:
  questions:
    - Qual é a diferença entre a CCPA e a CPRA?
    - CCPA x CPRA
    - Vivo vendo duas siglas para a lei de privacidade da Califórnia. Qual seguimos?
  answer: A California Privacy Rights Act (CPRA) alterou a CCPA a partir de 1º de janeiro de 2023; por isso, há uma só lei a seguir. Ela acrescentou os direitos de corrigir dados e de limitar o uso de informações sensíveis, a recusa do compartilhamento para publicidade, limites de retenção e um regulador próprio.
  steps:
    - Atualize os avisos e contratos escritos antes de 2023.
vs-gdpr:
  questions:
    - Em que a CCPA difere do GDPR?
    - CCPA x GDPR
    - Conhecemos as regras europeias de privacidade. O que é diferente na Califórnia?
  answer: O GDPR se aplica a organizações de qualquer porte e exige base legal para todo uso de dados pessoais. A CCPA abrange apenas empresas com fins lucrativos acima de certos limites e se apoia principalmente em aviso e na recusa da venda ou do compartilhamento; suas multas são por infração, e não ligadas ao faturamento.
  steps:
    - Reaproveite seu mapeamento de dados e acrescente os avisos, as opções de recusa e as cláusulas contratuais da Califórnia.
gdpr-enough:
  questions:
    - Cumprir o GDPR nos deixa automaticamente em conformidade com a CCPA?
    - conformidade com GDPR basta para a CCPA?
    - Já fizemos todo o trabalho europeu de privacidade. Podemos presumir que a Califórnia está coberta?
  answer: "O trabalho do GDPR ajuda, mas a CCPA tem exigências próprias: a recusa da venda ou do compartilhamento, um limite ao uso de informações sensíveis, conteúdo prescrito para a política de privacidade, canais definidos de solicitação e cláusulas específicas nos contratos com fornecedores."
  steps:
    - Faça uma análise de lacunas do site, da política de privacidade e dos contratos com fornecedores.
getting-started:
  questions:
    - Como nos adequamos à CCPA?
    - checklist de conformidade CCPA
    - Acabamos de crescer o bastante para a lei de privacidade da Califórnia. Por onde começamos?
  answer: Para a CCPA, mapeie seus dados, publique uma política de privacidade e avisos na coleta, crie canais de solicitação e ofereça opções de recusa se você vende ou compartilha dados. Depois ajuste os contratos com fornecedores, defina prazos de retenção, treine os funcionários e mantenha uma segurança razoável.
  steps:
    - Comece com uma varredura das tags de publicidade do seu site.
    - Verifique se você precisa de avaliações de riscos ou de uma auditoria de cibersegurança.
personal-information:
  questions:
    - O que são informações pessoais na CCPA?
    - CCPA definição de informação pessoal
    - Dos dados que guardamos sobre californianos, com quais a lei de privacidade deles se importa?
  answer: Na CCPA, informação pessoal é tudo o que pode razoavelmente ser ligado a um consumidor ou domicílio da Califórnia, incluindo contatos, identificadores online, compras, histórico de navegação, localização e inferências. Ficam excluídas as informações publicamente disponíveis, desidentificadas e agregadas.
  steps:
    - Inclua identificadores de dispositivo e perfis no mapeamento de dados.
sensitive:
  questions:
    - O que são informações pessoais sensíveis na CCPA?
    - CCPA categorias de dados sensíveis
    - Que tipos de dados de clientes têm proteção extra na Califórnia?
  answer: As informações pessoais sensíveis, na CCPA, incluem números de documentos oficiais, credenciais de conta, localização precisa, raça, situação migratória, religião, filiação sindical e conteúdo de mensagens, além de dados genéticos, neurais, biométricos, de saúde e de vida sexual.
  steps:
    - Sinalize essas categorias no mapeamento de dados e nos avisos.
    - Trate também como sensíveis os dados de quem você sabe ter menos de 16 anos; os regulamentos de 2026 os incluem.
sale-meaning:
  questions:
    - O que conta como venda de informações pessoais na CCPA?
    - CCPA definição de venda
    - Trocamos listas de clientes com um parceiro na Califórnia, sem dinheiro envolvido. Por que isso poderia ser chamado de venda?
  answer: Na CCPA, vender significa divulgar informações pessoais a um terceiro por dinheiro ou qualquer outra coisa de valor; por isso, trocas de dados e serviços gratuitos pagos com dados podem contar. A divulgação a um prestador de serviços sob contrato conforme não é venda.
  steps:
    - Analise o que você recebe em troca de cada divulgação.
sharing-meaning:
  questions:
    - O que significa compartilhamento na CCPA?
    - CCPA diferença entre vender e compartilhar
    - O link de recusa da Califórnia fala em vender ou compartilhar. O que a parte de compartilhar acrescenta?
  answer: Na CCPA, compartilhar significa divulgar informações pessoais a um terceiro para publicidade comportamental entre contextos, haja ou não pagamento. É a publicidade direcionada com base na atividade da pessoa em sites e serviços de outras empresas; já a venda exige algo de valor em troca.
  steps:
    - Liste as tags de retargeting e os uploads de público que você usa.
service-provider:
  questions:
    - Qual é a diferença entre prestador de serviços e terceiro na CCPA?
    - CCPA prestador de serviços x terceiro
    - Como saber quais fornecedores só trabalham para nós e quais a Califórnia trata como destinatários externos?
  answer: O prestador de serviços da CCPA lida com informações pessoais em seu nome sob um contrato escrito que proíbe vendê-las, compartilhá-las ou usá-las para outros fins. Um destinatário sem esses limites em geral é terceiro, e a divulgação a ele pode ser venda ou compartilhamento.
  steps:
    - Classifique cada fornecedor pelo contrato e pelo uso real que faz dos dados.
rights:
  questions:
    - Que direitos os consumidores têm pela CCPA?
    - CCPA lista de direitos do consumidor
    - O que as pessoas da Califórnia podem nos pedir para fazer com os dados delas?
  answer: A CCPA permite que os residentes da Califórnia saibam o que é coletado e divulgado, obtenham a exclusão ou a correção, recusem a venda ou o compartilhamento e limitem o uso de informações sensíveis. A empresa não pode retaliá-los por exercerem esses direitos.
  steps:
    - Descreva cada direito na política de privacidade e dê a ele um fluxo de trabalho.
response-deadline:
  questions:
    - Quanto tempo temos para responder a uma solicitação da CCPA?
    - CCPA prazo de pedido de acesso exclusão
    - Uma californiana pediu cópia dos dados dela. Quantos dias temos?
  answer: A empresa tem 45 dias corridos a partir do recebimento para responder a uma solicitação da CCPA para conhecer, excluir ou corrigir. Pode prorrogar uma vez por 45 dias quando razoavelmente necessário, se avisar o consumidor dentro do primeiro prazo.
  steps:
    - Registre a data de recebimento e crie um lembrete bem antes do 45º dia.
verify-identity:
  questions:
    - Como verificamos a identidade em uma solicitação da CCPA?
    - CCPA solicitação verificável do consumidor
    - Alguém da Califórnia quer seus registros. Como conferimos que é mesmo essa pessoa?
  answer: Os regulamentos da CCPA pedem verificação proporcional ao risco, usando o login de uma conta existente ou dados que você já tem. Sem conta, conferir dois dados pode bastar para categorias, e três mais uma declaração assinada, para informações específicas.
  steps:
    - Documente seu método de verificação e evite coletar novos documentos, salvo se necessário.
right-to-know:
  questions:
    - O que devemos fornecer em resposta a uma solicitação de conhecimento da CCPA?
    - CCPA conteúdo da resposta de acesso
    - Uma californiana pergunta o que temos sobre ela. O que entra na resposta?
  answer: Diante de uma solicitação verificada da CCPA, informe as categorias e as informações pessoais específicas coletadas, os tipos de fonte, as finalidades e as categorias de destinatários, inclusive o que foi vendido ou compartilhado. Forneça as informações específicas em formato compreensível e, quando viável, legível por máquina.
  steps:
    - Use um modelo de resposta e envie-a com segurança.
right-to-delete:
  questions:
    - O que devemos fazer ao receber uma solicitação de exclusão da CCPA?
    - CCPA direito de exclusão etapas
    - Uma cliente da Califórnia mandou apagarmos os dados dela. O que isso envolve?
  answer: Diante de uma solicitação verificada da CCPA, exclua em até 45 dias as informações pessoais que você coletou do consumidor, salvo se houver exceção aplicável. Mande seus prestadores de serviços e contratados excluí-las e notifique os terceiros a quem as vendeu ou com quem as compartilhou, salvo se isso for impossível ou desproporcional.
  steps:
    - Diga ao consumidor o que você excluiu e o que manteve.
delete-exceptions:
  questions:
    - Quando podemos recusar uma solicitação de exclusão da CCPA?
    - CCPA exceções ao direito de exclusão
    - Um californiano quer tudo apagado, mas precisamos das faturas dele para o fisco. O que podemos manter?
  answer: A CCPA permite manter os dados razoavelmente necessários para uma transação ou garantia, segurança, depuração, liberdade de expressão, pesquisa consentida, usos internos esperados ou uma obrigação legal, como registros fiscais. O restante ainda deve ser excluído.
  steps:
    - Diga ao consumidor qual exceção se aplica e use os dados mantidos só para isso.
do-not-sell-link:
  questions:
    - Quando a CCPA exige o link Não Venda nem Compartilhe?
    - exigência do link do not sell my personal information
    - Outros sites têm no rodapé um link sobre não vender dados. Como saber se precisamos de um para a Califórnia?
  answer: A empresa abrangida pela CCPA que vende ou compartilha informações pessoais, inclusive por rastreadores de publicidade, precisa do link "Do Not Sell or Share My Personal Information" (Não venda nem compartilhe minhas informações pessoais) na página inicial, salvo se respeitar os sinais de recusa da forma sem atrito prescrita. A que não vende nem compartilha não precisa do link, mas deve dizer isso na política de privacidade.
  steps:
    - Verifique suas tags de publicidade antes de concluir que não vende nem compartilha.
gpc:
  questions:
    - A empresa que vende ou compartilha dados deve respeitar o Global Privacy Control segundo a CCPA?
    - sinal GPC é obrigatório para empresas da CCPA que vendem ou compartilham dados?
    - Estamos sujeitos à lei de privacidade da Califórnia e usamos rastreadores de anúncios. Temos que obedecer à recusa automática configurada no navegador?
  answer: Os regulamentos da CCPA exigem que a empresa que vende ou compartilha informações pessoais trate um sinal como o Global Privacy Control como recusa válida. Ele vale para aquele navegador ou dispositivo e, se você souber quem é o consumidor, para ele também.
  steps:
    - Teste, com o sinal ativado, se as tags de publicidade param.
opt-out-deadline:
  questions:
    - Em quanto tempo devemos atender a uma recusa (opt-out) da CCPA?
    - prazo do pedido de não vender
    - Um californiano clicou no nosso link de não vender. Em quanto tempo temos que parar?
  answer: Os regulamentos da CCPA exigem que você pare de vender ou compartilhar assim que viável, e no máximo em 15 dias úteis. O prazo de 45 dias das outras solicitações não vale para as recusas.
  steps:
    - Faça as recusas no site valerem imediatamente.
cookie-banner:
  questions:
    - A CCPA exige banner de consentimento de cookies?
    - banner de cookies é obrigatório na CCPA?
    - A lei de privacidade da Califórnia nos obriga a mostrar um pop-up de aceitar cookies no estilo europeu?
  answer: A CCPA exige aviso na coleta e a opção de recusar a venda ou o compartilhamento, não um banner de consentimento, e um banner sozinho não é método válido de recusa. Alguns sites ainda pedem consentimento para reduzir o risco de ações pela lei de interceptação de comunicações da Califórnia.
  steps:
    - Ofereça o link de recusa e respeite o Global Privacy Control.
ad-pixels:
  questions:
    - Pixels de publicidade podem contar como venda ou compartilhamento na CCPA?
    - retargeting com Pixel da Meta pode ser venda ou compartilhamento na CCPA
    - Usamos tags do Facebook e do TikTok para mostrar anúncios a antigos visitantes. A Califórnia pode tratar isso como entrega dos dados deles?
  answer: Pixels, cookies e uploads de público que passam identificadores a outra empresa para publicidade comportamental entre contextos são compartilhamento na CCPA, e também podem ser venda, mesmo sem pagamento em dinheiro. Os consumidores devem poder recusar.
  steps:
    - Conecte todas as tags de publicidade à sua opção de recusa.
children:
  questions:
    - Quais são as regras da CCPA sobre dados de crianças?
    - CCPA menores de 16 idade de opt-in
    - Adolescentes da Califórnia usam nosso app. Da permissão de quem precisamos antes de passar os dados deles a anunciantes?
  answer: "Pela CCPA, os dados de um consumidor que se sabe ter menos de 16 anos só podem ser vendidos ou compartilhados com consentimento ativo: o do próprio menor, dos 13 aos 15 anos, e o de um dos pais ou do responsável, abaixo dos 13. Ignorar deliberadamente a idade equivale a conhecê-la."
  steps:
    - Desative por padrão a venda e o compartilhamento para quem você sabe ser menor.
privacy-policy:
  questions:
    - O que uma política de privacidade da CCPA deve conter?
    - CCPA requisitos da política de privacidade
    - O que temos que acrescentar à página de privacidade do nosso site para a Califórnia?
  answer: A política de privacidade da CCPA descreve os direitos dos consumidores e como exercê-los e lista as categorias de informações pessoais coletadas, vendidas, compartilhadas e divulgadas nos últimos 12 meses, com fontes, finalidades e categorias de destinatários. Se você não vende nem compartilha nenhuma, ela deve dizer isso.
  steps:
    - Confira a política com seu mapeamento de dados e coloque a data.
policy-update:
  questions:
    - Com que frequência a política de privacidade da CCPA deve ser atualizada?
    - CCPA frequência de revisão da política de privacidade
    - Nossa página de privacidade da Califórnia tem dois anos. De quanto em quanto tempo devemos renová-la?
  answer: A CCPA exige que a política de privacidade seja atualizada pelo menos uma vez a cada 12 meses. Coletar novas categorias de informação, ou usá-las para finalidades incompatíveis, exige antes um novo aviso.
  steps:
    - Agende uma revisão anual e mostre a data da última atualização.
notice-at-collection:
  questions:
    - O que é o aviso na coleta da CCPA?
    - CCPA conteúdo do aviso na coleta
    - O que temos que dizer aos californianos no momento em que preenchem nosso formulário?
  answer: O aviso na coleta da CCPA diz aos consumidores, no momento da coleta ou antes, quais categorias de informações pessoais e sensíveis você coleta, por quê, se as vende ou compartilha e por quanto tempo guarda cada uma.
  steps:
    - Coloque o aviso, ou um link direto para ele, em cada ponto de coleta.
vendor-contract:
  questions:
    - O que o contrato com prestador de serviços da CCPA deve conter?
    - CCPA aditivo de tratamento de dados cláusulas obrigatórias
    - Um fornecedor vai lidar com os dados dos nossos clientes californianos. O que tem que constar no contrato?
  answer: O contrato com prestador de serviços da CCPA deve especificar finalidades limitadas, proibir a venda, o compartilhamento e outros usos e exigir o mesmo nível de proteção da CCPA. Também deve obrigar o fornecedor a avisar se não puder cumprir e permitir que você fiscalize o uso e interrompa o uso indevido.
  steps:
    - Acrescente essas cláusulas a qualquer contrato escrito só para o GDPR.
changes-2026:
  questions:
    - O que mudou nos regulamentos da CCPA em 2026?
    - novas regras da CCPA 2026
    - Ouvi dizer que a Califórnia criou mais deveres de privacidade este ano. Quais são os principais?
  answer: Os regulamentos da CCPA em vigor desde 1º de janeiro de 2026 acrescentaram avaliações de riscos para tratamentos de alto risco, auditorias anuais de cibersegurança para empresas maiores ou com muitos dados e direitos sobre decisões automatizadas. Os deveres de decisões automatizadas começam em 1º de janeiro de 2027, e as primeiras certificações de auditoria vencem entre abril de 2028 e abril de 2030.
  steps:
    - Verifique quais dos três conjuntos de deveres se aplicam a você.
fines:
  questions:
    - Quais são as multas da CCPA?
    - CCPA multa por infração
    - Quanto a Califórnia pode nos fazer pagar por descumprir a lei de privacidade dela?
  answer: As multas da CCPA chegam a US$ 2.500 por infração, ou US$ 7.500 se ela for intencional ou envolver um consumidor que se sabe ter menos de 16 anos. A correção pela inflação elevou esses valores a US$ 2.663 e US$ 7.988 em janeiro de 2025 e se repete a cada dois anos.
  steps:
    - Corrija primeiro as falhas que afetam muitos consumidores, pois as infrações se somam.
    - "Consulte os valores atuais: a próxima correção pela inflação está prevista para janeiro de 2027."
enforcer:
  questions:
    - Quem fiscaliza a CCPA?
    - CCPA regulador CPPA procurador-geral
    - Quais autoridades viriam atrás de nós por causa da privacidade dos californianos?
  answer: A Agência de Proteção da Privacidade da Califórnia faz cumprir a CCPA com multas administrativas, e o Procurador-Geral do estado, com ordens judiciais e penalidades civis. Ninguém paga multa e penalidade civil pela mesma infração.
  steps:
    - Encaminhe imediatamente ao jurídico qualquer carta de um desses órgãos.
private-action:
  questions:
    - Quando os consumidores podem processar com base na CCPA?
    - CCPA direito de ação individual
    - Um californiano ameaça nos levar à Justiça pela lei de privacidade do estado. Por quais motivos ele pode realmente processar?
  answer: Os consumidores só podem processar com base na CCPA quando certas informações pessoais não criptografadas e não tarjadas, ou o login de uma conta, são expostos por falta de segurança razoável. As outras infrações, como uma solicitação não atendida, cabem aos reguladores.
  steps:
    - Encaminhe qualquer ameaça de ação ao jurídico e à sua seguradora.
breach-notification:
  questions:
    - Qual é o prazo de notificação de violações na Califórnia?
    - CCPA prazo de notificação de vazamento de dados
    - Dados de contas de californianos vazaram do nosso sistema. Em quanto tempo temos que avisá-los?
  answer: A lei de violações da Califórnia, Civil Code 1798.82, que é separada da CCPA, exige desde janeiro de 2026 aviso aos residentes em até 30 dias corridos da descoberta, com hipóteses limitadas de adiamento. Se mais de 500 forem notificados, um exemplar vai ao Procurador-Geral em até 15 dias desse aviso.
  steps:
    - Verifique se os tipos de dados expostos geram o dever de aviso e consulte também as leis de outros estados.
hipaa-exemption:
  questions:
    - As organizações sujeitas à HIPAA estão isentas da CCPA?
  answer: A CCPA isenta as informações de saúde protegidas regidas pela HIPAA. Outros dados mantidos por uma empresa de saúde com fins lucrativos, como registros de funcionários e dados de marketing ou do site fora da HIPAA, ainda podem estar abrangidos.
  steps:
    - Separe os dados da HIPAA dos demais no seu mapeamento de dados.
sell-at-all:
  questions:
    - A CCPA proíbe a venda de informações pessoais?
  answer: A CCPA permite a venda de informações pessoais se você der aviso, oferecer e respeitar a opção de recusa e tiver o contrato exigido com o comprador. Os dados de consumidores sabidamente menores de 16 anos precisam de consentimento prévio (opt-in).
  steps:
    - Retire todos os que recusaram antes de cada venda.
counting-100000:
  questions:
    - Como se conta o limiar de 100.000 consumidores da CCPA?
  answer: A CCPA conta os consumidores ou domicílios da Califórnia cujas informações pessoais você compra, vende ou compartilha em um ano; a mera coleta não conta. Os visitantes do site podem contar quando cookies ou pixels de publicidade compartilham seus identificadores.
  steps:
    - Estime os visitantes anuais da Califórnia nas páginas com tags de publicidade.
limit-sensitive:
  questions:
    - O que é o direito da CCPA de limitar o uso de informações pessoais sensíveis?
  answer: A CCPA permite que os consumidores restrinjam o uso de suas informações sensíveis aos bens ou serviços que esperam e a algumas finalidades permitidas, como segurança. Você só precisa de um link para isso se for além dessas finalidades; os dados tratados sem o objetivo de inferir características não são abrangidos.
  steps:
    - Compare cada uso de dados sensíveis com as finalidades permitidas.
loyalty:
  questions:
    - A CCPA permite programas de fidelidade e descontos em troca de dados?
  answer: A CCPA permite programas de fidelidade e outros incentivos financeiros se você informar os termos e obtiver consentimento prévio (opt-in) revogável. Qualquer diferença de preço deve ter relação razoável com o valor dos dados do consumidor.
  steps:
    - Exiba um aviso de incentivo financeiro antes da adesão.
