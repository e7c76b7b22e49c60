what-is:
  questions:
    - O que é a Diretiva ePrivacy?
    - lei de cookies da ue explicada
    - Qual lei europeia está por trás de todos aqueles pop-ups nos sites, e o que ela abrange?
  answer: A Diretiva ePrivacy (2002/58/CE) é a lei da UE sobre cookies, marketing eletrônico e privacidade das comunicações. Aplica-se por meio da lei de cada Estado-Membro, ao lado do GDPR.
  steps:
    - Comece pelos rastreadores do seu site e pelas suas listas de marketing.
versus-gdpr:
  questions:
    - Qual é a relação entre a Diretiva ePrivacy e o GDPR?
    - eprivacy x gdpr
    - Já fizemos nosso trabalho de proteção de dados. Por que existe outra lei para cookies e envios de marketing?
  answer: A Diretiva ePrivacy decide quando cookies e marketing eletrônico precisam de consentimento, e suas regras específicas têm prioridade. O GDPR define o consentimento válido e rege os dados pessoais que você usa em seguida; por isso, em geral os dois se aplicam.
  steps:
    - Verifique primeiro a regra da ePrivacy e depois sua base legal do GDPR.
pecr:
  questions:
    - O que é o PECR?
    - pecr significado reino unido
    - Quais regras britânicas tratam de cookies, e-mails de marketing e ligações de vendas?
  answer: O PECR, Privacy and Electronic Communications Regulations 2003, é a lei do Reino Unido sobre cookies e marketing por e-mail, SMS e telefone. Nasceu como a versão britânica da Diretiva ePrivacy, sobreviveu ao Brexit e é fiscalizado pelo ICO junto com o UK GDPR.
  steps:
    - Confira as campanhas e os cookies do Reino Unido com as orientações do ICO sobre o PECR.
banner-always:
  questions:
    - Todo site precisa de banner de cookies segundo a Diretiva ePrivacy?
    - precisa de banner de cookies só com cookies essenciais?
    - Nosso site só usa um cookie de login e não rastreia ninguém. Temos que mostrar um pop-up?
  answer: A Diretiva ePrivacy não exige consentimento para cookies estritamente necessários a um serviço que o usuário pediu; por isso, um site que só tem esses não precisa de banner. Os reguladores ainda recomendam descrevê-los.
  steps:
    - Faça uma varredura no site para confirmar que os plug-ins não gravam mais nada.
cookie-rule:
  questions:
    - Quais cookies precisam de consentimento segundo a Diretiva ePrivacy?
    - quando o consentimento de cookies é obrigatório
    - Como sei quais coisas do nosso site precisam da permissão do visitante?
  answer: Pela Diretiva ePrivacy, todo cookie ou tecnologia semelhante precisa de consentimento prévio, salvo se servir apenas para transmitir uma comunicação ou for estritamente necessário a um serviço que o usuário pediu expressamente.
  steps:
    - Liste cada cookie com sua finalidade e depois aplique esse teste.
strictly-necessary:
  questions:
    - O que conta como cookie estritamente necessário na Diretiva ePrivacy?
    - exemplos de cookies essenciais
    - O marketing diz que todos os nossos cookies são essenciais para o negócio. Quais realmente são?
  answer: Um cookie é estritamente necessário quando o serviço que o usuário pediu não funciona sem ele; ser útil ao seu negócio não basta. Os reguladores aceitam cookies de login, carrinho de compras, segurança, balanceamento de carga e escolha de consentimento.
  steps:
    - Anote o que deixaria de funcionar sem cada cookie isento.
before-consent:
  questions:
    - Cookies de publicidade podem carregar antes do consentimento segundo a Diretiva ePrivacy?
    - disparar tags de anúncio antes do clique no banner?
    - Nossos rastreadores começam assim que a página abre, com o pop-up ainda na tela. Pode?
  answer: A Diretiva ePrivacy exige consentimento antes de qualquer cookie não isento ser gravado ou lido. O visitante que ignora ou fecha o banner não consentiu.
  steps:
    - Abra o site em um navegador limpo e veja o que carrega antes do clique.
reject-button:
  questions:
    - O banner de cookies precisa de botão de rejeitar pelas regras da ePrivacy?
    - rejeitar todos na primeira camada
    - Nosso pop-up só mostra Aceitar e Configurações. Como os reguladores vão ver isso?
  answer: A maioria dos reguladores da UE, e o ICO do Reino Unido, espera que recusar cookies seja tão fácil quanto aceitá-los, com a opção de rejeitar na mesma camada do botão de aceitar. A própria Diretiva ePrivacy não prescreve layout.
  steps:
    - Coloque Rejeitar todos ao lado de Aceitar todos na primeira tela.
pre-ticked:
  questions:
    - Caixas de cookies pré-marcadas são válidas segundo a Diretiva ePrivacy?
    - pode deixar cookies ativados por padrão?
    - A chave de publicidade do nosso pop-up pode já vir ligada?
  answer: O consentimento para cookies, na Diretiva ePrivacy, exige um ato positivo. O Tribunal de Justiça decidiu no caso Planet49 (2019) que uma caixa pré-marcada não é consentimento.
  steps:
    - Deixe todas as categorias opcionais desligadas.
implied-consent:
  questions:
    - Continuar navegando conta como consentimento para cookies segundo a Diretiva ePrivacy?
    - rolar a página é consentimento de cookies?
    - Nosso aviso diz que, ao usar o site, você aceita os cookies. Isso basta?
  answer: O consentimento para cookies deve atender ao padrão do GDPR de um ato afirmativo claro. Os reguladores não aceitam rolagem, navegação continuada nem banner apenas informativo.
  steps:
    - Troque o aviso por opções de aceitar e rejeitar.
legitimate-interest:
  questions:
    - O legítimo interesse pode substituir o consentimento para cookies segundo a Diretiva ePrivacy?
    - legítimo interesse para cookies de rastreamento?
    - Podemos gravar cookies de anúncios sem pedir porque temos um bom motivo comercial?
  answer: A Diretiva ePrivacy só oferece o consentimento ou suas duas isenções restritas para armazenar ou ler informações em um dispositivo. A base do legítimo interesse do GDPR não é uma alternativa.
  steps:
    - Remova as chaves de legítimo interesse que gravam cookies.
withdraw:
  questions:
    - Os usuários devem poder revogar o consentimento para cookies segundo a Diretiva ePrivacy?
    - revogação do consentimento de cookies é obrigatória?
    - Depois que a pessoa aceita, nosso pop-up some de vez. Precisamos de um jeito de ela mudar de ideia?
  answer: Os usuários devem poder revogar o consentimento para cookies a qualquer momento, com a mesma facilidade com que o deram. Um link ou ícone permanente de configurações de cookies é a forma usual.
  steps:
    - Coloque um link de configurações em todas as páginas e teste se as tags param.
cookie-notice:
  questions:
    - O que um aviso de cookies deve dizer segundo a Diretiva ePrivacy?
    - conteúdo da política de cookies
    - Estou escrevendo a página que explica nossos cookies. O que entra nela?
  answer: A Diretiva ePrivacy exige informações claras e completas antes do consentimento para cookies, inclusive as finalidades. Tribunais e reguladores também esperam que se informe quem grava os cookies, quanto duram, o acesso de terceiros e como revogar.
  steps:
    - Publique uma tabela de cookies e coloque o link dela no banner.
google-analytics:
  questions:
    - O Google Analytics padrão precisa de consentimento segundo a Diretiva ePrivacy?
    - cookies do GA4 precisam de consentimento na ue?
    - Usamos as estatísticas de visitantes comuns do Google no nosso site europeu. Temos que pedir antes?
  answer: O Google Analytics grava e lê cookies que não são estritamente necessários; por isso, na configuração padrão, precisa de consentimento prévio segundo a Diretiva ePrivacy. Mascarar endereços IP não muda isso.
  steps:
    - Carregue a tag só depois que o visitante aceitar os cookies analíticos.
analytics-exemption:
  questions:
    - Quando os cookies analíticos são isentos do consentimento da ePrivacy?
    - isenção de medição de audiência cnil
    - Como podemos contar os visitantes europeus sem pedir a cada um?
  answer: A Diretiva ePrivacy não tem isenção para analytics, mas alguns países, entre eles França, Espanha e Países Baixos, permitem medição de audiência limitada sem consentimento. Tipicamente, ela deve gerar estatísticas só para o site, sem rastreamento entre sites nem reutilização pelo fornecedor.
  steps:
    - Verifique as condições de cada país e registre sua configuração.
uk-analytics:
  questions:
    - Quando os cookies analíticos são isentos de consentimento pelo PECR?
    - reino unido isenção cookies analíticos DUAA
    - Nosso site é só britânico. O que temos que fazer para contar visitantes sem pedir aceite?
  answer: Desde 5 de fevereiro de 2026, o PECR do Reino Unido isenta os cookies usados exclusivamente para estatísticas destinadas a melhorar seu serviço, se você os explicar com clareza e oferecer um meio simples e gratuito de oposição. Os dados só podem ser compartilhados para ajudar nessas melhorias; a publicidade continua exigindo consentimento.
  steps:
    - Verifique se seu fornecedor não usa os dados para fins próprios.
cookieless:
  questions:
    - Ferramentas de analytics sem cookies precisam de consentimento segundo a Diretiva ePrivacy?
    - plausible fathom precisa de consentimento
    - Nossa ferramenta de estatísticas diz que não usa cookies. Podemos tirar o pop-up?
  answer: Ferramentas sem cookies, como Plausible ou Fathom, trazem menos risco, mas não ficam automaticamente fora da Diretiva ePrivacy. As orientações do Comitê Europeu para a Proteção de Dados tratam como acesso os scripts que fazem um dispositivo enviar informações; por isso, a resposta depende da configuração e das isenções nacionais.
  steps:
    - Registre o que o script lê e verifique a posição do seu regulador.
ad-pixels:
  questions:
    - O Pixel da Meta precisa de consentimento segundo a Diretiva ePrivacy?
    - pixel do linkedin tiktok google ads exige consentimento?
    - Queremos mostrar anúncios a europeus que visitaram nossa loja. Temos que pedir antes de marcá-los?
  answer: Os pixels de publicidade, retargeting e conversão armazenam ou leem informações no dispositivo e não são estritamente necessários; por isso, a Diretiva ePrivacy exige consentimento prévio.
  steps:
    - Bloqueie-os até o visitante aceitar a publicidade.
email-consent:
  questions:
    - Quando os e-mails de marketing precisam de consentimento segundo a Diretiva ePrivacy?
    - regras de consentimento para e-mail marketing na ue
    - Queremos lançar uma newsletter na Europa. Para quem podemos mandar?
  answer: Os e-mails de marketing para pessoas físicas precisam de consentimento prévio segundo a Diretiva ePrivacy. A exceção é o soft opt-in, para seus próprios produtos semelhantes, enviados a clientes a quem se ofereceu a opção de recusa.
  steps:
    - Divida sua lista em assinantes, clientes e todos os demais.
email-legitimate-interest:
  questions:
    - O legítimo interesse pode substituir o consentimento em e-mails de marketing a consumidores segundo a Diretiva ePrivacy?
    - legítimo interesse basta para cold e-mail a consumidores?
    - Podemos mandar ofertas por e-mail a pessoas que nunca trataram conosco, já que marketing é um objetivo comercial justo?
  answer: Quando a Diretiva ePrivacy exige consentimento para e-mails de marketing, a base do legítimo interesse do GDPR não pode substituí-lo. Só o soft opt-in para clientes existentes dispensa o consentimento.
  steps:
    - Colete os aceites antes de enviar.
double-opt-in:
  questions:
    - A Diretiva ePrivacy exige double opt-in?
    - double opt-in é obrigatório pela lei da ue?
    - A própria regra da UE diz que os assinantes têm que clicar em um link de confirmação?
  answer: A Diretiva ePrivacy exige um consentimento que você possa provar, mas não prescreve e-mail de confirmação. O double opt-in é a prova usual, e os tribunais alemães, na prática, o esperam.
  steps:
    - Use double opt-in para a Alemanha, sem publicidade na confirmação.
bought-lists:
  questions:
    - Podemos mandar e-mails para uma lista comprada segundo a Diretiva ePrivacy?
    - lista de e-mails comprada é legal
    - Um intermediário oferece 50.000 endereços de consumidores com opt-in. O que os tornaria utilizáveis?
  answer: Uma lista comprada de pessoas físicas só pode receber e-mails se cada uma consentiu validamente com o seu marketing, o que, para os reguladores, significa que você foi citado pelo nome. O soft opt-in nunca cobre listas compradas.
  steps:
    - Peça para ver o texto e os registros do consentimento antes de comprar.
unsubscribe:
  questions:
    - Todo e-mail de marketing deve oferecer um meio de cancelamento segundo a Diretiva ePrivacy?
    - opção de descadastro é obrigatória?
    - Todos se inscreveram por vontade própria. Ainda precisamos de um jeito de sair em cada newsletter?
  answer: A Diretiva ePrivacy exige que todo e-mail de marketing traga um endereço válido para interromper novas mensagens e proíbe ocultar em nome de quem ele é enviado.
  steps:
    - Inclua um link de descadastro que funcione sem login.
service-messages:
  questions:
    - E-mails puramente transacionais precisam de consentimento de marketing segundo a Diretiva ePrivacy?
    - confirmação de pedido precisa de opt-in?
    - Precisamos de permissão para mandar uma redefinição de senha ou uma atualização de entrega?
  answer: A regra de consentimento da Diretiva ePrivacy abrange o marketing direto, não mensagens puramente administrativas, como recibos ou alertas de segurança. Os reguladores tratam uma mensagem de serviço como marketing quando ela traz promoção.
  steps:
    - Deixe as ofertas fora dos modelos de mensagens de serviço.
soft-opt-in:
  questions:
    - O que é o soft opt-in na Diretiva ePrivacy?
    - condições do soft opt-in
    - Quando podemos mandar ofertas por e-mail a antigos compradores que nunca marcaram caixa nenhuma?
  answer: O soft opt-in permite enviar e-mail ou SMS a clientes sem consentimento se você obteve os dados deles em uma venda, promove apenas seus próprios produtos semelhantes e ofereceu uma opção de recusa gratuita e fácil na coleta e em cada mensagem.
  steps:
    - Inclua a opção de recusa no checkout e registre quem a viu.
b2b-eu:
  questions:
    - O cold e-mail B2B é permitido pela Diretiva ePrivacy?
    - cold e-mail b2b é legal na europa
    - Nosso time de vendas quer escrever para gestores de empresas europeias que nunca ouviram falar de nós. Pode?
  answer: A Diretiva ePrivacy deixa o marketing para empresas a cargo de cada Estado-Membro. Alguns, como Alemanha, Áustria e Espanha, exigem consentimento; outros, como França e Irlanda, permitem e-mails comerciais pertinentes com opção de recusa.
  steps:
    - Separe os prospects por país e verifique cada regra.
b2b-uk:
  questions:
    - O PECR exige consentimento para e-mails de marketing a sociedades limitadas?
    - precisa de consentimento para mandar e-mail a empresas ltd do reino unido?
    - Precisamos de permissão antes de mandar uma proposta ao e-mail de trabalho de alguém em uma plc britânica?
  answer: A regra de consentimento do PECR para e-mail não abrange assinantes corporativos, como sociedades e LLPs. Você ainda deve se identificar e informar um endereço para recusa, e o UK GDPR se aplica aos contatos nominais.
  steps:
    - Registre uma avaliação de legítimo interesse e respeite todas as recusas.
sms:
  questions:
    - As regras de e-mail marketing da ePrivacy também valem para mensagens de texto?
    - sms marketing tem as mesmas regras do e-mail?
    - Gostaríamos de mandar ofertas por SMS em vez de e-mail. Valem as mesmas regras de permissão?
  answer: A Diretiva ePrivacy considera o SMS correio eletrônico; por isso, ele precisa de consentimento ou do soft opt-in, com um meio de interromper os envios. Os reguladores entendem o mesmo quanto ao WhatsApp e a mensagens diretas semelhantes.
  steps:
    - Cite cada canal ao pedir o consentimento.
fines:
  questions:
    - Quais são as multas da Diretiva ePrivacy?
    - multa por infração de cookies ue
    - Quanto um pop-up de cookies ruim ou um envio indesejado pode nos custar na Europa?
  answer: A Diretiva ePrivacy deixa as penalidades a cargo de cada Estado-Membro; por isso, o máximo varia. A França multou o Google em 150 milhões de euros por causa da recusa de cookies, e as multas do GDPR podem incidir sobre o tratamento de dados pessoais subsequente.
  steps:
    - Verifique a penalidade em cada país a que você se dirige.
pecr-fines:
  questions:
    - Qual é a multa máxima do PECR?
    - multa do pecr ainda é £500.000
    - Em quanto o regulador britânico pode nos multar por spam ou cookies?
  answer: A multa máxima por descumprir as regras de cookies e marketing do PECR é de £17,5 milhões ou 4% do faturamento mundial, o que for maior, para condutas a partir de 5 de fevereiro de 2026. Antes era de £500.000.
  steps:
    - Atualize seu registro de riscos e reconfira seus consentimentos de marketing.
abandoned-cart:
  questions:
    - E-mails de carrinho abandonado são permitidos pelas regras de ePrivacy?
  answer: E-mails de carrinho abandonado são marketing e, por isso, precisam de consentimento ou do soft opt-in. O soft opt-in do Reino Unido pode abranger uma compra não concluída se a opção de recusa foi oferecida; nos países da UE que exigem uma venda concluída, como a Alemanha, é preciso o consentimento de novos compradores.
  steps:
    - Mostre a escolha sobre marketing ao lado do campo de e-mail.
appointment-reminders:
  questions:
    - Quando um lembrete de agendamento é marketing segundo as regras de ePrivacy?
  answer: Um lembrete neutro de um horário já agendado é mensagem de serviço e não precisa de consentimento de marketing pelas regras de ePrivacy, apenas de base legal e aviso conforme o GDPR. Um convite para agendar um novo serviço, ou um lembrete com ofertas, é marketing e precisa de consentimento ou do soft opt-in.
  steps:
    - Mantenha os lembretes sem promoções nem detalhes sensíveis.
b2b-germany:
  questions:
    - E-mail de prospecção a frio B2B precisa de consentimento na Alemanha?
  answer: O § 7 da Lei contra a Concorrência Desleal da Alemanha (UWG) exige consentimento prévio e expresso para e-mails de marketing tanto a empresas quanto a consumidores, salvo uma exceção restrita para clientes existentes. Um único e-mail pode motivar uma notificação extrajudicial para cessar a prática.
  steps:
    - Use correio, eventos ou cadastros espontâneos para potenciais clientes alemães.
call-recording:
  questions:
    - Quando uma empresa pode gravar chamadas segundo a Diretiva ePrivacy?
  answer: A Diretiva ePrivacy permite a gravação com o consentimento dos usuários ou quando a lei nacional a autoriza como prova de comunicações comerciais. As regras nacionais variam, e o GDPR também exige uma base legal e que os interlocutores sejam informados.
  steps:
    - Anuncie a gravação e sua finalidade e verifique se a lei local exige consentimento.
consent-duration:
  questions:
    - Quanto tempo dura o consentimento para cookies segundo as regras de ePrivacy?
  answer: A Diretiva ePrivacy não fixa prazo para o consentimento de cookies. As orientações francesas e irlandesas indicam cerca de seis meses, e as espanholas, no máximo 24 meses; peça novamente sempre que as finalidades ou os parceiros mudarem.
  steps:
    - Guarde as recusas pelo mesmo tempo que as aceitações.
consent-or-pay:
  questions:
    - O modelo “consentir ou pagar” é lícito segundo as regras de ePrivacy?
  answer: "O modelo “consentir ou pagar” é avaliado caso a caso: vários reguladores o aceitam com preço justo e serviço equivalente. O Comitê Europeu para a Proteção de Dados afirmou em 2024 que grandes plataformas que ofereçam apenas essas duas opções geralmente não obterão consentimento válido."
  steps:
    - Consulte as orientações locais e registre por que a escolha é livre.
cookie-wall:
  questions:
    - Cookie walls são permitidos pelas regras de ePrivacy?
  answer: O Comitê Europeu para a Proteção de Dados afirma que o consentimento não é livre quando o acesso depende da aceitação de cookies. Alguns reguladores nacionais, como o da França, avaliam os cookie walls caso a caso quando existe uma alternativa justa.
  steps:
    - Ofereça uma forma de acesso sem rastreamento.
email-pixels:
  questions:
    - Pixels de rastreamento em e-mails precisam de consentimento segundo a Diretiva ePrivacy?
  answer: Os reguladores tratam os pixels de rastreamento em e-mails como acesso ao dispositivo segundo a Diretiva ePrivacy; por isso, rastrear as aberturas de cada pessoa para marketing em geral exige consentimento. A permissão para enviar o e-mail não abrange, por si só, o rastreamento.
  steps:
    - Pergunte sobre o rastreamento no cadastro ou desative-o.
embeds:
  questions:
    - Como incorporamos vídeos do YouTube ou mapas conforme as regras de ePrivacy?
  answer: Vídeos e mapas incorporados muitas vezes armazenam identificadores quando a página carrega, o que exige consentimento pelas regras de ePrivacy. Use um espaço reservado que explique isso e só carregue o conteúdo após um clique; o modo de privacidade aprimorada do YouTube ainda pode gravar dados no dispositivo.
  steps:
    - Teste o que cada conteúdo incorporado armazena antes e depois do clique.
review-requests:
  questions:
    - Pedidos de avaliação contam como marketing segundo as regras de ePrivacy?
  answer: Trate um pedido de avaliação por e-mail ou SMS como marketing, que precisa de consentimento ou do soft opt-in para clientes existentes. Os tribunais alemães consideram publicidade até as pesquisas de satisfação; alguns reguladores aceitam pesquisas neutras, mas acrescentar um cupom ou promoção as torna marketing.
  steps:
    - Ofereça a opção de recusa na finalização da compra e em cada pedido de avaliação.
tag-manager:
  questions:
    - O Google Tag Manager precisa de consentimento segundo as regras de ePrivacy?
  answer: Todas as tags não essenciais que o Google Tag Manager dispara precisam de consentimento pelas regras de ePrivacy. É controverso se o próprio contêiner pode carregar antes, pois ele se comunica com o Google; carregá-lo após o consentimento é o caminho prudente, sobretudo na Alemanha.
  steps:
    - Vincule cada tag a uma categoria de consentimento e teste uma recusa.
unsubscribe-speed:
  questions:
    - Com que rapidez um descadastro deve ser atendido segundo as regras de ePrivacy?
  answer: A Diretiva ePrivacy não concede prazo de tolerância, e o GDPR põe fim ao marketing assim que a pessoa se opõe; portanto, pare o quanto antes. Os dez dias úteis frequentemente citados vêm da lei dos EUA.
  steps:
    - Sincronize automaticamente os descadastros em todas as ferramentas de envio.
email-consent-expiry:
  questions:
    - Quanto tempo dura o consentimento para e-mail marketing segundo a Diretiva ePrivacy?
  answer: A Diretiva ePrivacy não fixa validade para o consentimento de marketing, mas os reguladores dizem que ele se enfraquece com o tempo e o silêncio. O regulador francês sugere manter os potenciais clientes por três anos a contar do último contato deles.
  steps:
    - Defina um período de inatividade e remova os contatos que o ultrapassarem.
matomo:
  questions:
    - O Matomo pode funcionar sem consentimento segundo as regras de ePrivacy?
  answer: O Matomo só pode funcionar sem consentimento onde as regras nacionais isentam a medição de audiência, como na França, e se estiver configurado para atender às condições delas. A hospedagem própria, por si só, não gera isenção da Diretiva ePrivacy.
  steps:
    - Aplique as configurações de isenção do fornecedor e verifique cada país que você atende.
post:
  questions:
    - A Diretiva ePrivacy abrange o marketing por correio?
  answer: A Diretiva ePrivacy, como o PECR do Reino Unido, abrange o marketing eletrônico, mas não o postal. A correspondência a pessoas identificadas fica sujeita ao GDPR, que exige base legal e dá um direito absoluto de oposição.
  steps:
    - Confronte as malas diretas com suas recusas e com eventual lista nacional de preferências.
repermission:
  questions:
    - Podemos enviar e-mail a quem se descadastrou para pedir consentimento de marketing segundo as regras de ePrivacy?
  answer: Os reguladores tratam como marketing o próprio e-mail que pede consentimento de marketing; por isso, ele não pode ser enviado a quem se descadastrou. O ICO, do Reino Unido, multou a Flybe e a Honda em 2017 por campanhas assim.
  steps:
    - Convide à inscrição no seu site ou na conta do cliente.
agency:
  questions:
    - Somos responsáveis, pelas regras de ePrivacy, pelo marketing que uma agência envia para nós?
  answer: Os reguladores responsabilizam a empresa que encomenda o marketing eletrônico, além de quem o envia. O PECR do Reino Unido abrange expressamente quem instiga uma mensagem.
  steps:
    - Verifique os registros de consentimento da agência antes da campanha.
b2b-france:
  questions:
    - Quais são as regras para e-mail marketing B2B na França?
  answer: O regulador francês permite e-mails de marketing a profissionais sem consentimento se a mensagem tiver relação com o trabalho deles, se foram informados desse uso do endereço e se puderem se opor facilmente.
  steps:
    - Segmente por função e inclua a opção de recusa em toda mensagem.
button-colours:
  questions:
    - O que os reguladores de ePrivacy consideram padrão enganoso (dark pattern) em um banner de cookies?
  answer: Os reguladores entendem que links de rejeição ocultos ou quase ilegíveis, textos enganosos e cliques extras para recusar comprometem o consentimento de cookies. Nenhuma cor é prescrita, mas as duas opções devem ser igualmente fáceis de ver e de usar.
  steps:
    - Dê o mesmo tamanho e destaque a aceitar e rejeitar.
continue-without-accepting:
  questions:
    - "“Continuar sem aceitar” pode servir como opção de recusa em um banner de cookies?"
  answer: A opção “continuar sem aceitar” pode ser uma recusa válida de cookies, e a CNIL, da França, a aceita, se estiver na primeira tela, bem visível e for tão fácil quanto aceitar. Um link apagado ou oculto não basta.
  steps:
    - Teste se ela bloqueia todos os cookies não essenciais.
free-account:
  questions:
    - Uma conta gratuita pode contar como venda para o soft opt-in de ePrivacy?
  answer: O Tribunal de Justiça decidiu no caso Inteligo Media (2025) que uma conta gratuita oferecida para promover uma assinatura paga pode contar como venda para o soft opt-in. As demais condições continuam valendo, e nem todo cadastro gratuito se enquadra.
  steps:
    - Ofereça a opção de recusa no cadastro e verifique a lei nacional.
preference-cookies:
  questions:
    - Cookies de preferência de idioma precisam de consentimento segundo a Diretiva ePrivacy?
  answer: Os reguladores em geral consideram isento do consentimento de ePrivacy o cookie que apenas lembra uma configuração escolhida pelo usuário, como o idioma. Ele não deve durar mais do que o usuário esperaria nem servir a outra finalidade.
  steps:
    - Grave-o apenas quando o usuário fizer a escolha.
refer-a-friend:
  questions:
    - Como as regras de ePrivacy tratam os e-mails de “indique um amigo”?
  answer: Um e-mail de indicação que você envia ou instiga é marketing seu, e o cliente não pode dar o consentimento de ePrivacy por um amigo. Um código ou link que os clientes compartilham como quiserem é menos arriscado.
  steps:
    - Não colete os endereços dos amigos.
soft-group:
  questions:
    - Uma empresa do mesmo grupo pode se valer do nosso soft opt-in segundo a Diretiva ePrivacy?
  answer: O soft opt-in pertence apenas à pessoa jurídica que coletou os dados, e só para seus próprios produtos. Empresas do grupo e parceiros precisam de consentimento.
  steps:
    - Mantenha separada a lista de clientes de cada empresa.
apps:
  questions:
    - A regra de cookies de ePrivacy se aplica a aplicativos móveis?
  answer: A Diretiva ePrivacy abrange qualquer dispositivo do usuário; por isso, os SDKs de aplicativos que armazenam ou leem identificadores precisam de consentimento, salvo se estritamente necessários. Os reguladores não consideram suficiente, por si só, o pedido de permissão do sistema operacional.
  steps:
    - Inicie os SDKs não essenciais só após o consentimento.
charity:
  questions:
    - Quando as entidades beneficentes podem usar o soft opt-in segundo o PECR?
  answer: Desde 5 de fevereiro de 2026, o PECR do Reino Unido permite que uma entidade beneficente envie mensagens, exclusivamente para promover seus fins beneficentes, a quem forneceu seus dados ao apoiá-la ou demonstrar interesse. Ela deve oferecer a opção de recusa na coleta e em toda mensagem.
  steps:
    - Atualize seus formulários e aplique-o só aos dados coletados com essa opção de recusa desde essa data.
consent-mode:
  questions:
    - O Google Consent Mode substitui o banner de cookies segundo as regras de ePrivacy?
  answer: O Google Consent Mode apenas repassa a escolha do visitante às tags do Google; ele não coleta consentimento. Seu modo avançado envia pings sem cookies mesmo após a recusa, o que pode, por si só, cair na regra de ePrivacy sobre acesso ao dispositivo.
  steps:
    - Use o modo básico se quiser que nada seja enviado antes do consentimento.
consent-per-channel:
  questions:
    - O consentimento para e-mail marketing também abrange SMS segundo as regras de ePrivacy?
  answer: O consentimento de marketing deve ser específico; por isso, concordar com e-mails não se estende a SMS ou ligações. Os SMS precisam de consentimento próprio ou do soft opt-in para clientes existentes, com a opção de recusa oferecida na coleta do número.
  steps:
    - Registre as preferências por canal.
cookie-lifetime:
  questions:
    - Existe uma duração máxima de cookies segundo as regras de ePrivacy?
  answer: A Diretiva ePrivacy não fixa duração máxima para cookies; ela deve ser proporcional à finalidade e informada. Os 13 meses frequentemente citados são a orientação da CNIL francesa para cookies de medição de audiência isentos de consentimento.
  steps:
    - Encurte toda validade que você não consiga justificar.
lead-magnet:
  questions:
    - Baixar um white paper conta como consentimento de marketing segundo a Diretiva ePrivacy?
  answer: Informar um endereço para receber um download não é, por si só, consentimento para marketing segundo a Diretiva ePrivacy. O consentimento deve ser uma escolha específica, informada e ativa.
  steps:
    - Inclua no formulário uma caixa separada e desmarcada.
live-calls:
  questions:
    - Ligações de prospecção a frio são permitidas pela Diretiva ePrivacy?
  answer: A Diretiva ePrivacy deixa cada Estado-Membro escolher entre opt-in e opt-out para ligações de marketing feitas por atendente. A Alemanha, por exemplo, exige o consentimento prévio dos consumidores, enquanto alguns outros países usam cadastros de bloqueio de ligações.
  steps:
    - Verifique a regra e o cadastro vigentes em cada país antes de ligar.
newsletter-no-checkbox:
  questions:
    - Um formulário só de newsletter precisa de caixa de consentimento segundo o GDPR?
  answer: Quando a única finalidade do formulário, claramente informada, é a inscrição, digitar o endereço e apertar o botão é um ato positivo inequívoco segundo o GDPR, e a caixa não é necessária. É preciso uma escolha separada quando o formulário também serve a outra finalidade.
  steps:
    - Diga o que vai enviar, inclua o link do aviso de privacidade e registre a inscrição.
other-technologies:
  questions:
    - A regra de cookies de ePrivacy abrange armazenamento local e fingerprinting?
  answer: A Diretiva ePrivacy abrange qualquer armazenamento ou leitura de informações em um dispositivo, seja qual for a tecnologia. Os reguladores a aplicam a armazenamento local, fingerprinting, pixels e links de rastreamento.
  steps:
    - Inclua-os no seu inventário de rastreadores e no banner.
push-marketing:
  questions:
    - Devemos obter consentimento para notificações push de marketing segundo as regras de ePrivacy?
  answer: As notificações push promocionais em geral são tratadas como marketing eletrônico ou uso do dispositivo pelas regras de ePrivacy; por isso, obtenha consentimento prévio. A permissão geral de notificações do celular pode não ser específica o bastante, a menos que você tenha explicado que inclui ofertas.
  steps:
    - Ofereça um controle separado para notificações de marketing.
separate-cookie-policy:
  questions:
    - As regras de ePrivacy exigem uma política de cookies separada?
  answer: As regras de ePrivacy exigem informações claras e completas sobre cookies antes do consentimento, mas não um documento separado. Uma seção própria do aviso de privacidade serve, se o banner levar diretamente a ela.
  steps:
    - Vincule o banner diretamente às informações sobre cookies.
server-side:
  questions:
    - O rastreamento no lado do servidor dispensa o consentimento de ePrivacy?
  answer: As tags no lado do servidor ainda precisam de consentimento de ePrivacy quando dependem de identificadores armazenados no dispositivo ou lidos dele para publicidade. O repasse dos dados também exige uma base legal do GDPR.
  steps:
    - Faça o servidor respeitar a escolha do visitante.
soft-no-optout:
  questions:
    - Podemos usar o soft opt-in de ePrivacy se não oferecemos a opção de recusa na coleta?
  answer: O soft opt-in exige uma oportunidade clara de recusar na coleta dos dados, além de em toda mensagem. Acrescentar depois um link de descadastro não sana a omissão.
  steps:
    - Corrija a finalização da compra e use a exceção só para os compradores que viram a opção.
soft-prospects:
  questions:
    - O soft opt-in de ePrivacy abrange quem apenas pediu um orçamento?
  answer: O PECR do Reino Unido estende o soft opt-in às negociações de uma venda, como um pedido de orçamento. A Diretiva ePrivacy fala em clientes e em venda, e muitos países da UE exigem que ela esteja concluída.
  steps:
    - Peça consentimento no formulário aos interessados da UE.
sole-traders:
  questions:
    - O PECR trata empresários individuais como pessoas físicas no e-mail marketing?
  answer: O PECR do Reino Unido trata empresários individuais e algumas sociedades de pessoas como assinantes individuais; por isso, os e-mails de marketing a eles precisam de consentimento ou do soft opt-in.
  steps:
    - Verifique a forma jurídica e trate os casos desconhecidos como pessoas físicas.
suppression:
  questions:
    - Podemos manter uma lista de supressão segundo as regras de ePrivacy?
  answer: Os reguladores aceitam, e em geral esperam, uma lista de supressão com o mínimo necessário para respeitar as recusas de marketing. Ela não pode ser usada para mais nada.
  steps:
    - Confronte com ela toda campanha e toda importação.
tps:
  questions:
    - O que o PECR exige para ligações de marketing feitas por atendente no Reino Unido?
  answer: O PECR do Reino Unido proíbe ligações de marketing por atendente a quem se opôs ou consta do Telephone Preference Service ou de sua versão corporativa, salvo se concordou com as suas ligações. Identifique-se e exiba seu número; ligações sobre previdência e gestão de pedidos de indenização têm regras mais rígidas.
  steps:
    - Confronte os números com o TPS, o CTPS e sua própria lista de bloqueio.
unsubscribe-login:
  questions:
    - Podemos exigir login para o descadastro de e-mails de marketing na Europa?
  answer: Recusar o marketing deve ser fácil e gratuito pelas regras de ePrivacy, e o GDPR exige que revogar o consentimento seja tão fácil quanto dá-lo. Os reguladores consideram o login obrigatório um obstáculo.
  steps:
    - Use um link que descadastre sem senha.
