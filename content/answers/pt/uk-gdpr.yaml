what-is:
  questions:
    - O que é o UK GDPR?
    - gdpr do reino unido explicado
    - Acabei de assumir a privacidade em uma empresa britânica. Do que trata a lei principal?
  answer: O UK GDPR é a principal lei do Reino Unido sobre dados pessoais, herdada do GDPR da UE em 1º de janeiro de 2021. As organizações precisam de base legal para usar dados pessoais e devem informar as pessoas, respeitar seus direitos, manter os dados seguros e notificar ao ICO as violações que tragam risco.
  steps:
    - Liste os dados pessoais que você mantém e por quê.
after-brexit:
  questions:
    - O GDPR ainda se aplica no Reino Unido depois do Brexit?
    - gdpr ainda é lei no reino unido?
    - Só atuamos na Inglaterra. Ainda temos que seguir as regras de dados agora que a Grã-Bretanha saiu da UE?
  answer: O Reino Unido manteve o GDPR em sua própria legislação como UK GDPR, que obriga todo controlador e operador estabelecido no país.
  steps:
    - Atualize políticas e contratos para citar o UK GDPR e o ICO.
versus-eu:
  questions:
    - Em que o UK GDPR difere do GDPR da UE?
    - uk gdpr x gdpr da ue
    - Já seguimos as regras europeias de privacidade. O que é diferente na Grã-Bretanha?
  answer: O UK GDPR mantém os deveres centrais da UE, mas acrescenta os legítimos interesses reconhecidos, permite suspender o prazo das solicitações de acesso e admite mais decisões automatizadas. Também tem regras próprias de transferência, idade de consentimento online de 13 anos e um único regulador, o ICO.
  steps:
    - Se os dois se aplicarem, monte um só programa e anote onde eles diferem.
versus-dpa-2018:
  questions:
    - Como o UK GDPR e o Data Protection Act 2018 se encaixam?
    - dpa 2018 x uk gdpr
    - Nosso contrato cita duas leis britânicas de dados, uma de 2018. Qual seguimos?
  answer: O UK GDPR e o Data Protection Act 2018 se aplicam em conjunto. O UK GDPR define os princípios, direitos e deveres; o Act acrescenta isenções, condições para dados sensíveis, os poderes de fiscalização do ICO, crimes e regimes separados para a persecução penal e os serviços de inteligência.
  steps:
    - Cite os dois nas suas políticas e nos contratos.
duaa-changes:
  questions:
    - O que o Data (Use and Access) Act 2025 mudou no UK GDPR?
    - DUAA principais mudanças
    - Ouvi dizer que a Grã-Bretanha reformou sua lei de dados. O que há de novo para nós?
  answer: O Data (Use and Access) Act 2025 acrescentou os legítimos interesses reconhecidos, limitou ao razoável as buscas em pedidos de acesso e flexibilizou as regras de decisões automatizadas, pesquisa e transferências. Fora do UK GDPR, criou o dever de tratar reclamações e aumentou as multas de cookies e marketing.
  steps:
    - Revise seu procedimento de solicitações, o processo de reclamações e o aviso de privacidade.
foreign-company:
  questions:
    - O UK GDPR se aplica a uma empresa estrangeira que mira clientes do Reino Unido?
    - uk gdpr vale para empresa dos EUA que vende ao Reino Unido?
    - Estamos no Texas e anunciamos e enviamos para compradores britânicos. As regras de privacidade deles valem para nós?
  answer: O UK GDPR se aplica a organizações no exterior que oferecem bens ou serviços, pagos ou gratuitos, a pessoas no Reino Unido, ou monitoram seu comportamento lá.
  steps:
    - Verifique se você precisa de um representante no Reino Unido.
both-regimes:
  questions:
    - Uma empresa do Reino Unido deve seguir o GDPR da UE além do UK GDPR?
    - empresa britânica com clientes na ue qual gdpr
    - Estamos em Leeds e temos alguns compradores na França. Valem as regras de privacidade de quem?
  answer: Uma empresa do Reino Unido segue o UK GDPR, e também o GDPR da UE no tratamento ligado a um estabelecimento na UE, à oferta de bens ou serviços a pessoas na UE ou ao monitoramento delas lá.
  steps:
    - Marque quais atividades visam pessoas na UE.
small-business:
  questions:
    - O UK GDPR se aplica a empresários individuais e pequenas empresas?
    - uk gdpr vale para pequena instituição de caridade?
    - Sou encanador autônomo em Kent e tenho dados de clientes no celular. As regras de dados valem para mim?
  answer: "O UK GDPR não tem limite de porte: empresários individuais, clubes e instituições de caridade que lidam com dados pessoais estão abrangidos. O uso puramente pessoal ou doméstico é isento."
  steps:
    - Comece com um aviso de privacidade curto, uma lista dos seus dados e segurança básica.
principles:
  questions:
    - Quais são os sete princípios do UK GDPR?
    - lista de princípios de proteção de dados do reino unido
    - Que regras básicas uma firma britânica tem que seguir ao lidar com os dados das pessoas?
  answer: Os sete princípios do UK GDPR são licitude, lealdade e transparência; limitação da finalidade; minimização de dados; exatidão; limitação do armazenamento; integridade e confidencialidade; e responsabilização.
  steps:
    - Confira cada uso principal de dados pessoais com todos os sete.
fee-who:
  questions:
    - Temos que nos registrar no ICO e pagar a taxa de proteção de dados?
    - registro no ico é obrigatório?
    - Acabamos de abrir uma sociedade limitada no Reino Unido. Temos que nos cadastrar no regulador de privacidade?
  answer: Os controladores do Reino Unido devem pagar ao ICO uma taxa anual de proteção de dados, salvo se todo o seu tratamento for isento. O dever vem do Data Protection (Charges and Information) Regulations 2018, não do UK GDPR.
  steps:
    - Faça a autoavaliação online do ICO sobre a taxa.
fee-amount:
  questions:
    - Qual é o valor da taxa de proteção de dados do ICO?
    - faixas da taxa do ico
    - Quanto vai nos custar por ano o cadastro no regulador britânico de privacidade?
  answer: A taxa anual do ICO, tal como fixada em fevereiro de 2025, é de £52 para até 10 funcionários ou £632.000 de faturamento, £78 para até 250 funcionários ou £36 milhões, e £3.763 acima disso. As instituições de caridade pagam a faixa mais baixa, e o débito automático dá £5 de desconto.
  steps:
    - Confirme sua faixa e o valor atual no site do ICO.
uk-representative:
  questions:
    - Quando precisamos de um representante no Reino Unido segundo o UK GDPR?
    - representante no reino unido artigo 27
    - Vendemos para a Grã-Bretanha a partir do exterior e não temos escritório lá. Temos que indicar um contato local de privacidade?
  answer: O UK GDPR exige um representante no Reino Unido se você visa ou monitora pessoas no país sem estar estabelecido lá. Os órgãos públicos são isentos, assim como o tratamento ocasional, de baixo risco e sem dados de categorias especiais ou criminais em larga escala.
  steps:
    - Nomeie o representante por escrito e indique-o no aviso de privacidade.
dpo-everyone:
  questions:
    - Toda organização precisa de um encarregado de proteção de dados segundo o UK GDPR?
    - dpo é obrigatório para todas as empresas do reino unido?
    - Somos um estúdio de design de dez pessoas em Glasgow. Temos que nomear um responsável oficial por privacidade?
  answer: O UK GDPR só exige encarregado de proteção de dados das autoridades públicas e quando as atividades principais envolvem monitoramento regular e sistemático em larga escala ou dados de categorias especiais ou criminais em larga escala.
  steps:
    - Registre por que você precisa ou não de um.
lawful-bases:
  questions:
    - Quais são as bases legais do UK GDPR?
    - quantas bases legais reino unido
    - Que motivos legais uma empresa britânica pode dar para usar os dados de alguém?
  answer: "O UK GDPR tem sete bases legais: consentimento, contrato, obrigação legal, interesses vitais, função de interesse público, legítimos interesses reconhecidos e legítimo interesse comum. Cada finalidade precisa de pelo menos uma."
  steps:
    - Registre uma base para cada finalidade e informe-a no seu aviso.
recognised-interests:
  questions:
    - O que é um legítimo interesse reconhecido no UK GDPR?
    - lista de legítimos interesses reconhecidos
    - Quando a lei britânica nos deixa usar dados sem pesar nossas necessidades contra as da pessoa?
  answer: "O legítimo interesse reconhecido é uma base legal do UK GDPR que exige necessidade, mas não teste de balanceamento. O Anexo 1 lista os casos: divulgações solicitadas para uma função pública, segurança nacional e pública e defesa, emergências, crimes e proteção de pessoas vulneráveis."
  steps:
    - Leia a condição do Anexo 1 e registre por que o uso é necessário.
    - Se você for autoridade pública, use outra base para suas próprias funções.
child-age:
  questions:
    - Com que idade uma criança pode consentir segundo o UK GDPR?
    - idade de consentimento digital reino unido
    - Que idade as crianças britânicas precisam ter para autorizar nosso app a usar os dados delas sem os pais?
  answer: Pelo UK GDPR, a criança pode consentir com o uso dos seus dados por um serviço online a partir dos 13 anos. Abaixo disso, um dos pais deve consentir e você deve fazer esforços razoáveis para verificar.
  steps:
    - Inclua uma verificação de idade e uma etapa de aprovação dos pais.
retention:
  questions:
    - Por quanto tempo podemos guardar dados pessoais segundo o UK GDPR?
    - uk gdpr prazo de retenção
    - Quando uma empresa britânica tem que jogar fora os arquivos antigos de clientes?
  answer: "O UK GDPR não fixa prazo: mantenha dados identificáveis só enquanto a finalidade exigir. Muitas empresas guardam registros contratuais e contábeis por cerca de seis anos por causa das regras tributárias e dos prazos de prescrição."
  steps:
    - Escreva uma tabela de retenção com um motivo para cada prazo.
notice:
  questions:
    - O que um aviso de privacidade deve conter segundo o UK GDPR?
    - conteúdo da política de privacidade reino unido
    - Estou escrevendo a página de privacidade do nosso site britânico. O que entra nela?
  answer: Um aviso de privacidade do UK GDPR informa sua identidade e seus contatos, as finalidades, as bases legais, os destinatários, as transferências ao exterior, os prazos de retenção e os direitos das pessoas, inclusive como reclamar. Quando pertinente, acrescente o DPO, os legítimos interesses, a revogação do consentimento, se os dados são obrigatórios e as decisões automatizadas.
  steps:
    - Coloque o link do aviso onde quer que colete dados.
sar-deadline:
  questions:
    - Quanto tempo temos para responder a uma solicitação de acesso do titular segundo o UK GDPR?
    - prazo SAR reino unido
    - Uma cliente em Londres pediu tudo o que temos sobre ela. Para quando é?
  answer: O UK GDPR exige resposta sem demora indevida e em até um mês, contado do que ocorrer por último entre o recebimento da solicitação, da prova de identidade que você tenha pedido e de eventual taxa permitida. Solicitações complexas ou numerosas admitem mais dois meses se você explicar o motivo dentro do primeiro.
  steps:
    - Registre hoje a data de início e a de vencimento.
stop-clock:
  questions:
    - Quando podemos suspender o prazo de uma solicitação de acesso do titular segundo o UK GDPR?
    - SAR suspensão do prazo esclarecimento
    - O pedido de um ex-funcionário britânico é muito vago. O que acontece com o prazo enquanto perguntamos o que ele quer dizer?
  answer: O UK GDPR suspende o prazo de uma solicitação de acesso do dia em que você pede esclarecimento até o dia em que ele chega, se você razoavelmente precisar dele para identificar as informações. Ter um grande volume de dados sobre a pessoa é um desses casos.
  steps:
    - Pergunte logo e registre as duas datas.
sar-search:
  questions:
    - O UK GDPR exige uma busca exaustiva em uma solicitação de acesso do titular?
    - SAR reino unido tem que procurar em tudo?
    - Uma cliente britânica quer todos os dados dela. Temos que vasculhar todos os sistemas, dê o trabalho que der?
  answer: O UK GDPR só dá à pessoa direito ao que uma busca razoável e proporcional encontrar.
  steps:
    - Registre os sistemas e termos pesquisados e por que deixou algum de fora.
erasure:
  questions:
    - O direito à eliminação é absoluto no UK GDPR?
    - pedido de exclusão reino unido tem que apagar tudo?
    - Um cliente britânico quer ser esquecido. Temos que apagar até as faturas que o HMRC manda guardar?
  answer: O direito à eliminação do UK GDPR só se aplica em hipóteses definidas, e não a dados necessários para dever legal, ações judiciais, função de interesse público, liberdade de expressão, saúde pública ou pesquisa com salvaguardas.
  steps:
    - Exclua o restante e diga à pessoa o que manteve e por quê.
automated-decisions:
  questions:
    - Quando o UK GDPR permite decisões exclusivamente automatizadas?
    - reino unido artigo 22 substituído 22A-22D
    - Queremos que um software recuse proponentes britânicos sem nenhum humano envolvido. Quais são as condições?
  answer: O UK GDPR permite decisões automatizadas significativas com qualquer base legal, exceto um legítimo interesse reconhecido, se as pessoas forem informadas e puderem se manifestar, obter intervenção humana e contestar o resultado. Há limites mais rígidos quando se usam dados de categorias especiais.
  steps:
    - Crie o caminho para a revisão humana antes do lançamento.
breach-deadline:
  questions:
    - Em quanto tempo uma violação deve ser notificada ao ICO segundo o UK GDPR?
    - prazo para notificar violação ao ico
    - Nossa base de clientes do Reino Unido foi hackeada ontem à noite. Quanto tempo temos para avisar o regulador?
  answer: Notifique a violação de dados pessoais ao ICO sem demora indevida e, quando viável, em até 72 horas após tomar conhecimento dela, salvo se o risco às pessoas for improvável. Os detalhes podem vir em etapas.
  steps:
    - Anote quando tomou conhecimento e notifique pelo site do ICO.
breach-every:
  questions:
    - Toda violação deve ser notificada ao ICO segundo o UK GDPR?
    - notificar todas as violações ao ico?
    - O regulador britânico precisa saber de todo e-mail enviado errado, por mais inofensivo que seja?
  answer: O UK GDPR não exige notificação quando é improvável que a violação ponha em risco os direitos e liberdades das pessoas. Toda violação ainda deve ser registrada, com os fatos, os efeitos e a correção.
  steps:
    - Registre por que decidiu não notificar.
dpia:
  questions:
    - Quando uma DPIA é exigida pelo UK GDPR?
    - ico gatilhos de dpia
    - Vamos lançar na Grã-Bretanha algo que rastreia pessoas. Como saber se precisa de uma avaliação formal de privacidade?
  answer: O UK GDPR exige uma DPIA antes de um tratamento que provavelmente traga alto risco. Isso sempre inclui a criação de perfis sistemática e extensa por trás de decisões significativas, dados de categorias especiais ou criminais em larga escala e o monitoramento sistemático de locais públicos em larga escala; a lista do ICO acrescenta outros casos, alguns só quando combinados com outro fator de risco.
  steps:
    - Confira o projeto com a lista do ICO.
transfer-routes:
  questions:
    - Como podemos transferir dados pessoais para o exterior segundo o UK GDPR?
    - reino unido opções de transferência restrita
    - Somos uma firma britânica contratando uma equipe de suporte na Índia. Como passamos a ela os dados de clientes dentro da lei?
  answer: "O UK GDPR tem três vias para transferências: regulamentos que aprovam o destino, salvaguardas adequadas, como as cláusulas padrão do ICO com uma avaliação, ou uma exceção para uma situação específica."
  steps:
    - Consulte primeiro a lista de aprovados e depois implante uma salvaguarda.
eu-to-uk:
  questions:
    - O Reino Unido ainda tem decisão de adequação da UE?
    - adequação ue reino unido foi renovada?
    - Nosso cliente alemão pode nos mandar dados pessoais na Inglaterra sem cláusulas especiais de transferência?
  answer: A Comissão Europeia renovou a decisão de adequação do Reino Unido em dezembro de 2025, com vigência até 27 de dezembro de 2031. Os dados pessoais podem fluir do EEE para o Reino Unido sem cláusulas contratuais padrão.
  steps:
    - Registre a decisão como via de transferência e acompanhe suas revisões.
idta-or-addendum:
  questions:
    - Qual é a diferença entre o IDTA e o UK Addendum?
    - idta x addendum
    - Parece haver dois formulários britânicos para mandar dados ao exterior. Qual devemos assinar?
  answer: O IDTA é o contrato autônomo de transferência do ICO; o UK Addendum adapta as cláusulas contratuais padrão da UE ao UK GDPR. Qualquer um é válido, e o Addendum costuma ser mais simples se você também exporta dados da UE.
  steps:
    - Use a versão atual do site do ICO.
data-bridge:
  questions:
    - Como funciona a ponte de dados Reino Unido-EUA?
    - uk extension data privacy framework data bridge
    - Somos britânicos e queremos usar um fornecedor americano de software. Quando podemos dispensar o contrato de transferência?
  answer: A ponte de dados Reino Unido-EUA permite transferências sem outras salvaguardas a organizações dos EUA certificadas no Data Privacy Framework e na sua Extensão do Reino Unido. Os demais destinatários dos EUA precisam de uma salvaguarda, como o IDTA ou o UK Addendum.
  steps:
    - Verifique se o cadastro do fornecedor mostra a Extensão do Reino Unido e cobre dados de RH, se você enviar algum.
complaints-process:
  questions:
    - Os controladores do Reino Unido devem ter um meio de tratar reclamações de proteção de dados?
    - DUAA procedimento de reclamações é obrigatório?
    - Somos uma pequena loja britânica. Temos que dar às pessoas um meio de reclamar conosco sobre os dados delas?
  answer: Desde 19 de junho de 2026, o Data Protection Act 2018 exige que os controladores facilitem a reclamação, apurem cada reclamação de proteção de dados e informem o resultado à pessoa.
  steps:
    - Ofereça um formulário ou endereço para reclamações e mencione-o no aviso de privacidade.
max-fine:
  questions:
    - Qual é a multa máxima do UK GDPR?
    - multa máxima do ico
    - Quanto o regulador britânico pode nos fazer pagar por cuidar mal dos dados?
  answer: As multas do UK GDPR chegam a £17,5 milhões ou 4% do faturamento anual mundial, o que for maior. Um teto menor, de £8,7 milhões ou 2%, cobre deveres como manutenção de registros, contratos com operadores e notificação de violações.
  steps:
    - Corrija primeiro as lacunas que mais podem prejudicar as pessoas.
sar-exemptions:
  questions:
    - O que podemos reter na resposta a um pedido de acesso no Reino Unido?
  answer: O UK GDPR permite reter o que prejudicaria os direitos de outras pessoas. O Data Protection Act 2018 acrescenta exceções, incluindo sigilo profissional do advogado, referências confidenciais e previsões gerenciais ou negociações que a divulgação prejudicaria.
  steps:
    - Aplique as exceções item por item e registre cada motivo.
sar-fee:
  questions:
    - Podemos cobrar uma taxa padrão por pedidos de acesso segundo o UK GDPR?
  answer: O acesso do titular é gratuito segundo o UK GDPR. Uma taxa administrativa razoável só é permitida por cópias adicionais ou por pedido manifestamente infundado ou excessivo.
  steps:
    - Retire qualquer taxa padrão dos seus formulários.
sar-tribunal:
  questions:
    - Podemos recusar um pedido de acesso no Reino Unido só por causa de uma ação no tribunal trabalhista?
  answer: Uma queixa interna ou ação trabalhista não afasta, por si só, o direito de acesso do UK GDPR. As orientações do ICO esperam uma resposta, embora o material protegido por sigilo profissional do advogado possa ser retido.
  steps:
    - Conduza o pedido separadamente da exibição de documentos na ação.
