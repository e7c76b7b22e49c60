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
