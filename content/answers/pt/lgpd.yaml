what-is:
  questions:
    - O que é a LGPD?
    - LGPD explicada
    - Um cliente de São Paulo pergunta se seguimos a lei brasileira de privacidade. O que é essa lei?
  answer: A LGPD, Lei 13.709/2018, é a lei geral de proteção de dados do Brasil. Ela exige base legal para o tratamento de dados pessoais, dá às pessoas direitos sobre seus dados e impõe deveres de segurança e de comunicação de incidentes, fiscalizados pela ANPD.
  steps:
    - Mapeie os dados pessoais que você coleta ou trata no Brasil.
foreign:
  questions:
    - A LGPD se aplica a empresas estrangeiras que atendem pessoas no Brasil?
    - LGPD é extraterritorial?
    - Não temos escritório no Brasil, mas vendemos assinaturas a pessoas no país. A lei brasileira de privacidade nos atinge?
  answer: A LGPD se aplica, onde quer que a empresa esteja sediada, se ela trata dados no Brasil, usa dados coletados no país ou oferece bens ou serviços a pessoas no país. O que conta é onde a pessoa está, não sua nacionalidade.
  steps:
    - Identifique quais dos seus usuários estão no Brasil.
small-business:
  questions:
    - Pequenas empresas são isentas da LGPD?
    - LGPD tem isenção por porte?
    - Temos uma loja de cinco pessoas no Recife. Somos pequenos demais para a lei de dados?
  answer: A LGPD não tem limite de porte nem de faturamento. As regras da ANPD dão às pequenas empresas e startups elegíveis registros mais simples, prazos maiores e dispensa de indicar encarregado, salvo se o tratamento for de alto risco.
  steps:
    - Confira sua elegibilidade na Resolução 2/2022 da ANPD.
versus-gdpr:
  questions:
    - Em que a LGPD difere do GDPR?
    - LGPD x GDPR
    - Conhecemos as regras europeias de privacidade. O que é diferente no Brasil?
  answer: A LGPD tem dez bases legais, contra seis do GDPR, dá 15 dias para pedidos de acesso em vez de um mês e espera que os controladores em geral indiquem um encarregado. Suas multas param em 2% do faturamento no Brasil e R$ 50 milhões por infração.
  steps:
    - Compare seus prazos, seu encarregado e suas cláusulas de transferência com os do Brasil.
where-to-start:
  questions:
    - Como nos adequamos à LGPD?
    - checklist de adequação à LGPD
    - Vamos lançar no Brasil no próximo trimestre. Que trabalho de privacidade devemos fazer primeiro?
  answer: Comece o trabalho da LGPD mapeando seus dados e dando a cada finalidade uma base legal. Depois indique um encarregado, publique um aviso em português, abra um canal de direitos, atualize os contratos de fornecedores e de transferência e prepare controles de segurança e um plano de incidentes.
  steps:
    - Monte primeiro o registro das operações de tratamento, pois o resto depende dele.
bases:
  questions:
    - Quais são as bases legais da LGPD?
    - LGPD dez bases legais
    - Com que fundamentos podemos usar os dados das pessoas no Brasil?
  answer: "A LGPD tem dez bases legais: consentimento, obrigação legal ou regulatória, políticas públicas, estudos por órgão de pesquisa, contrato, exercício de direitos em processos, proteção da vida, tutela da saúde, legítimo interesse e proteção do crédito."
  steps:
    - Registre uma base para cada finalidade.
always-consent:
  questions:
    - A LGPD sempre exige consentimento?
    - todo tratamento precisa de consentimento no Brasil?
    - Os clientes brasileiros têm que marcar uma caixa antes de usarmos o endereço deles para entregar um pedido?
  answer: O consentimento é apenas uma das dez bases legais da LGPD e não está acima das outras. Executar um contrato, cumprir uma obrigação legal ou atender a um legítimo interesse não exige consentimento.
  steps:
    - Reserve o consentimento para usos que as pessoas possam realmente recusar.
rights:
  questions:
    - Quais direitos os titulares têm pela LGPD?
    - LGPD lista de direitos do titular
    - O que as pessoas no Brasil podem exigir que façamos com os dados delas?
  answer: A LGPD dá direitos de confirmação, acesso, correção, portabilidade, eliminação dos dados baseados em consentimento, remoção ou bloqueio de dados excessivos ou ilícitos, informação sobre o compartilhamento e sobre a recusa do consentimento, e revogação do consentimento. As pessoas também podem se opor a tratamento ilícito e pedir a revisão de decisões automatizadas.
  steps:
    - Abra um canal de solicitações e defina quem cuida dele.
access-deadline:
  questions:
    - Quanto tempo temos para responder a um pedido de acesso pela LGPD?
    - LGPD prazo de resposta ao titular DSAR
    - Alguém no Brasil pediu tudo o que temos a seu respeito. Para quando é nossa resposta?
  answer: A LGPD dá 15 dias, a partir do pedido, para uma declaração completa sobre a origem dos dados, os critérios usados e a finalidade. A resposta simplificada de confirmação ou acesso é devida imediatamente. As regras da ANPD dão mais prazo às pequenas empresas elegíveis.
  steps:
    - Registre a data do pedido e programe um alerta de 15 dias.
notice:
  questions:
    - O que um aviso de privacidade deve conter pela LGPD?
    - LGPD requisitos da política de privacidade
    - O que precisamos dizer aos usuários brasileiros sobre como usamos os dados deles?
  answer: O aviso da LGPD deve informar com clareza as finalidades, a forma e a duração do tratamento, a identidade e os contatos do controlador, eventual compartilhamento e seu motivo, as responsabilidades de cada agente e os direitos do artigo 18. O nome e o contato do encarregado também devem ser públicos.
  steps:
    - Confira seu aviso com essa lista e ofereça-o em português.
dpo-required:
  questions:
    - Quem deve indicar um encarregado (DPO) pela LGPD?
    - encarregado é obrigatório?
    - Temos que nomear alguém responsável por privacidade no nosso negócio brasileiro?
  answer: A LGPD exige que os controladores indiquem um encarregado de proteção de dados. As regras da ANPD dispensam as pequenas empresas elegíveis sem tratamento de alto risco, que ainda devem oferecer um canal de contato, e tornam a indicação facultativa para os operadores.
  steps:
    - Indique um por escrito ou registre por que você está dispensado.
transfers:
  questions:
    - Como os dados pessoais podem ser transferidos para fora do Brasil pela LGPD?
    - LGPD mecanismos de transferência internacional
    - Queremos mandar cadastros de clientes brasileiros para nossa matriz nos EUA. Do que precisamos?
  answer: A LGPD permite transferências para países adequados, ou com as cláusulas-padrão da ANPD, cláusulas específicas aprovadas ou normas corporativas globais. Outras hipóteses incluem o consentimento específico e em destaque e a necessidade para um contrato, uma obrigação legal ou um processo.
  steps:
    - Liste suas transferências e registre um mecanismo para cada uma.
breach-deadline:
  questions:
    - Em quanto tempo um incidente de segurança deve ser comunicado pela LGPD?
    - prazo para comunicar vazamento à ANPD
    - Os dados dos nossos clientes brasileiros vazaram. Quanto tempo temos para avisar o regulador?
  answer: A Resolução 15/2024 da ANPD dá três dias úteis a partir do conhecimento de que dados pessoais foram afetados, prazo em dobro para as pequenas empresas elegíveis. A LGPD exige que o controlador avise tanto a ANPD quanto as pessoas afetadas quando puder haver risco ou dano relevante.
  steps:
    - Registre quando tomou conhecimento e comunique no prazo o que já sabe.
fines:
  questions:
    - Quais são as multas da LGPD?
    - LGPD multa máxima
    - Quanto pode nos custar descumprir a lei brasileira de privacidade?
  answer: As multas da LGPD chegam a 2% do faturamento da empresa ou do grupo no Brasil no último exercício, descontados os tributos, com teto de R$ 50 milhões por infração. Cabem multas diárias, sujeitas ao mesmo teto.
  steps:
    - Guarde evidências de governança e de correção rápida, que reduzem as sanções.
