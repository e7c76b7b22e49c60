what-is-it:
  questions:
    - O que é a PDPL dos Emirados Árabes Unidos?
    - lei federal de proteção de dados dos EAU explicada
    - Estamos nos instalando nos Emirados. Qual é a lei nacional de privacidade de lá?
  answer: A PDPL dos EAU, Decreto-Lei Federal nº 45 de 2021, é a lei federal dos Emirados sobre dados pessoais, em vigor desde 2 de janeiro de 2022. Ela faz do consentimento a base padrão, dá às pessoas direitos sobre seus dados e impõe deveres de segurança, violações e transferências ao exterior.
  steps:
    - Verifique se você é regido pela lei federal ou pela lei de uma zona franca.
who-is-covered:
  questions:
    - A quem se aplica a PDPL dos Emirados Árabes Unidos?
    - lei de proteção de dados dos EAU escopo e exclusões
    - Como saber se a lei federal de privacidade dos Emirados vale para nossa empresa?
  answer: A PDPL dos EAU abrange controladores e operadores nos EAU e os do exterior que tratam dados de pessoas de lá. Ela exclui dados e órgãos governamentais, o uso pessoal, dados de saúde, bancários e de crédito com legislação própria e empresas de zonas francas com lei própria de proteção de dados.
  steps:
    - Verifique o local de licença de cada entidade e os tipos de dados que ela mantém.
foreign-companies:
  questions:
    - A PDPL dos Emirados Árabes Unidos pode se aplicar a empresas de fora do país?
    - PDPL dos EAU é extraterritorial?
    - Estamos na Índia e temos usuários do app em Dubai. A lei de privacidade dos Emirados pode nos atingir?
  answer: A PDPL dos EAU se aplica a controladores e operadores no exterior que tratam dados pessoais de pessoas nos EAU, mesmo sem escritório lá.
  steps:
    - Identifique os dados que você mantém sobre pessoas nos EAU.
difc-adgm:
  questions:
    - A PDPL dos Emirados Árabes Unidos se aplica a empresas do DIFC ou do ADGM?
    - PDPL federal rege empresas do DIFC?
    - Nossa única empresa fica no centro financeiro de Dubai. É a lei federal de privacidade que seguimos?
  answer: A PDPL dos EAU exclui as empresas de zonas francas com lei própria de proteção de dados. O DIFC tem sua Lei de Proteção de Dados de 2020, e o ADGM, seu Regulamento de Proteção de Dados de 2021, cada um com regulador próprio; uma afiliada fora das zonas francas (mainland) continua sob a lei federal.
  steps:
    - Liste qual regime rege cada empresa do grupo.
deadline:
  questions:
    - Qual é o prazo para se adequar à PDPL dos Emirados Árabes Unidos?
    - PDPL dos EAU data de vigência período de carência
    - Até quando nossa empresa de Dubai tem que estar pronta para a lei federal de privacidade?
  answer: A PDPL dos EAU entrou em vigor em 2 de janeiro de 2022 e dá às organizações seis meses, a partir da edição do seu Regulamento Executivo, para se adequarem. O Conselho de Ministros pode prorrogar esse prazo por mais seis meses.
  steps:
    - Procure no portal oficial de legislação o Regulamento Executivo e sua data.
executive-regulations:
  questions:
    - O que é o Regulamento Executivo da PDPL dos Emirados Árabes Unidos?
    - PDPL dos EAU situação da regulamentação
    - Dizem que os detalhes da lei de privacidade dos Emirados vêm em regras separadas. O que elas definem?
  answer: A PDPL dos EAU deixa muitos detalhes, como os prazos de notificação de violações, para o Regulamento Executivo, cuja edição inicia um período de seis meses para adequação. Ele estava previsto para março de 2022, mas atrasou; por isso, confirme sua situação atual em fonte oficial.
  steps:
    - Consulte o portal oficial de legislação dos EAU antes de confiar em qualquer prazo citado.
vs-gdpr:
  questions:
    - Em que a PDPL dos Emirados Árabes Unidos difere do GDPR?
    - PDPL dos EAU x GDPR
    - Já seguimos as regras de privacidade da Europa. O que é diferente nos Emirados?
  answer: Ao contrário do GDPR, a PDPL dos EAU faz do consentimento o padrão e não tem base geral de legítimo interesse. Ela exclui órgãos governamentais e alguns setores e zonas francas e deixa os prazos de violação e os valores das multas para regras posteriores do Conselho de Ministros; seus princípios e direitos são, em linhas gerais, semelhantes.
  steps:
    - Revise tudo aquilo em que você se apoia no legítimo interesse.
getting-started:
  questions:
    - Como nos adequamos à PDPL dos Emirados Árabes Unidos?
    - checklist de conformidade PDPL dos EAU
    - Assumi a privacidade da nossa empresa em Dubai, fora das zonas francas. Por onde começo?
  answer: Para a PDPL dos EAU, monte um registro de tratamento, encontre o consentimento ou uma exceção para cada finalidade e dê aviso às pessoas. Depois proteja os dados, assine contratos com operadores, verifique as transferências ao exterior, prepare-se para solicitações e violações e decida se precisa de DPO ou de avaliações de impacto.
  steps:
    - Comece pelo registro de tratamento.
consent-always:
  questions:
    - O consentimento é sempre exigido pela PDPL dos Emirados Árabes Unidos?
    - PDPL dos EAU consentimento é a única base legal?
    - Precisamos da permissão de uma cliente nos Emirados para absolutamente tudo, até para entregar o pedido dela?
  answer: O consentimento é o padrão da PDPL dos EAU, mas ela lista exceções, incluindo contrato, obrigação legal, legislação trabalhista, ações judiciais, interesse público, proteção dos interesses da pessoa e dados que ela tornou públicos.
  steps:
    - Registre o consentimento ou uma exceção específica para cada finalidade.
legitimate-interests:
  questions:
    - Podemos nos basear no legítimo interesse pela PDPL dos Emirados Árabes Unidos?
    - existe base de legítimo interesse na lei federal de dados dos EAU?
    - A lei federal de privacidade dos Emirados nos deixa usar dados só por termos um bom motivo comercial, como a da Europa pode deixar?
  answer: A PDPL dos EAU não tem base geral de legítimo interesse. Você precisa de consentimento ou de uma das exceções listadas, como contrato ou obrigação legal; o Regulamento Executivo pode acrescentar outras exceções.
  steps:
    - Encontre outra base para cada finalidade herdada de um programa de GDPR.
dpo:
  questions:
    - Quando a PDPL dos Emirados Árabes Unidos exige um encarregado de proteção de dados?
    - EAU DPO obrigatório quando
    - Como saber se nossa empresa em Dubai, fora das zonas francas, tem que nomear um responsável por privacidade?
  answer: A PDPL dos EAU exige que controladores e operadores nomeiem um encarregado de proteção de dados se uma nova tecnologia ou o volume de dados criar alto risco, se avaliarem dados sensíveis de forma sistemática e abrangente, inclusive por criação de perfis, ou se tratarem grandes quantidades de dados sensíveis.
  steps:
    - Registre sua decisão e informe os contatos do encarregado, se houver, ao Escritório de Dados dos EAU.
rights:
  questions:
    - Que direitos as pessoas têm pela PDPL dos Emirados Árabes Unidos?
    - EAU lista de direitos dos titulares
    - O que as pessoas nos Emirados podem nos pedir para fazer com os dados delas?
  answer: A PDPL dos EAU dá às pessoas direitos de informação sobre seus dados, portabilidade, correção e eliminação. Elas também podem limitar o tratamento, interrompê-lo para marketing direto e opor-se a decisões automatizadas.
  steps:
    - Publique um ponto de contato claro para solicitações.
transfers:
  questions:
    - Como podemos transferir dados pessoais para o exterior pela PDPL dos Emirados Árabes Unidos?
    - EAU regras de transferência internacional de dados
    - Nosso escritório de Dubai quer mandar cadastros de clientes à matriz no exterior. Quais são as vias legais?
  answer: A PDPL dos EAU permite transferências a países que o Escritório de Dados dos EAU aprove como adequados. Para os demais, você precisa de um contrato que vincule o destinatário aos padrões da lei, do consentimento expresso da pessoa, ou de necessidade para um contrato, ações judiciais, cooperação judicial ou o interesse público.
  steps:
    - Registre a via de cada destino.
localisation:
  questions:
    - A PDPL dos Emirados Árabes Unidos exige que todos os dados pessoais sejam armazenados no país?
    - PDPL dos EAU tem exigência geral de residência de dados?
    - A lei federal de privacidade dos Emirados proíbe terminantemente hospedar os dados de clientes da nossa loja em uma nuvem europeia?
  answer: A PDPL dos EAU não tem regra geral de localização; os dados podem ser hospedados no exterior se suas condições de transferência forem cumpridas. Regras separadas para dados de saúde, bancários, de pagamento e governamentais podem exigir armazenamento nos EAU.
  steps:
    - Verifique as regras setoriais e os contratos com clientes antes de escolher uma região.
breach:
  questions:
    - Em quanto tempo uma violação deve ser notificada pela PDPL dos Emirados Árabes Unidos?
    - EAU notificação de vazamento de dados 72 horas?
    - Vazaram dados de clientes da nossa empresa em Dubai, fora das zonas francas. Quem avisamos, e quando?
  answer: Ao saber de uma violação que prejudicaria a privacidade, a confidencialidade ou a segurança de dados pessoais, o controlador deve notificá-la ao Escritório de Dados dos EAU e avisar as pessoas afetadas. A própria PDPL dos EAU não fixa limite de 72 horas e deixa o prazo para seu Regulamento Executivo.
  steps:
    - Notifique prontamente, informando a natureza, as causas, a dimensão, os efeitos prováveis e as medidas corretivas.
fines:
  questions:
    - Quais são as multas da PDPL dos Emirados Árabes Unidos?
    - lei de proteção de dados dos EAU valores das multas
    - Quanto podemos ter que pagar por descumprir a lei federal de privacidade dos Emirados?
  answer: "A PDPL dos EAU não indica valores de multa: deixa as infrações e as penalidades administrativas para uma decisão do Conselho de Ministros. O uso indevido ou a divulgação de dados pessoais também pode ser crime pelas leis separadas de crimes cibernéticos e penal dos EAU."
  steps:
    - Confira qualquer valor citado com uma decisão oficial do Conselho de Ministros.
sensitive-definition:
  questions:
    - O que são dados pessoais sensíveis segundo a PDPL dos Emirados Árabes Unidos?
  answer: Pela PDPL dos Emirados Árabes Unidos, dados sensíveis são os que revelam família, origem étnica, opiniões políticas ou filosóficas, crenças religiosas, antecedentes criminais, biometria ou saúde de uma pessoa, incluindo informações genéticas e sexuais. O número de identidade é dado pessoal, mas não consta dessa lista.
  steps:
    - Marque essas categorias no seu registro de tratamento.
dpo-abroad:
  questions:
    - O DPO pode estar fora do país segundo a PDPL dos Emirados Árabes Unidos?
  answer: Pela PDPL dos Emirados Árabes Unidos, o encarregado de proteção de dados pode ser funcionário ou externo, dentro ou fora do país. Seus dados de contato devem ser comunicados ao Escritório de Dados dos Emirados.
  steps:
    - Nomeie o encarregado por escrito.
notice:
  questions:
    - O que devemos informar às pessoas antes do tratamento segundo a PDPL dos Emirados Árabes Unidos?
  answer: Antes do início do tratamento, a PDPL dos Emirados Árabes Unidos exige que você informe as finalidades, os destinatários dentro e fora do país e as salvaguardas para transferências ao exterior. Você também deve oferecer meios claros de contato e de exercício dos direitos que ela confere.
  steps:
    - Exiba o aviso onde quer que colete dados.
small-business:
  questions:
    - As pequenas empresas estão automaticamente isentas da PDPL dos Emirados Árabes Unidos?
  answer: A PDPL dos Emirados Árabes Unidos não tem limite mínimo de porte ou receita. O Escritório de Dados dos Emirados pode isentar empresas que tratam poucos dados pessoais, mas isso não é automático.
  steps:
    - Presuma que a lei se aplica, a menos que você tenha uma isenção.
eu-adequacy:
  questions:
    - Os Emirados Árabes Unidos têm decisão de adequação da UE?
  answer: A Comissão Europeia não reconheceu os Emirados Árabes Unidos como adequados, e a PDPL do país não muda isso. As transferências a partir da UE normalmente exigem cláusulas contratuais padrão e uma avaliação da transferência.
  steps:
    - Assine as cláusulas da UE com o destinatário nos Emirados.
erasure:
  questions:
    - Quando as pessoas podem ter seus dados eliminados segundo a PDPL dos Emirados Árabes Unidos?
  answer: A PDPL dos Emirados Árabes Unidos permite a eliminação quando os dados não são mais necessários, o consentimento é revogado, a pessoa se opõe ou o tratamento é ilícito. Ela não cabe para dados de saúde pública mantidos por estabelecimentos privados, nem quando afetaria investigações ou demandas jurídicas ou conflitaria com outra lei.
  steps:
    - Verifique os deveres legais de retenção antes de excluir.
health-banking:
  questions:
    - Como a PDPL dos Emirados Árabes Unidos trata os dados de saúde e bancários?
  answer: A PDPL dos Emirados Árabes Unidos exclui os dados de saúde, bancários e de crédito que têm legislação própria, de modo que são regidos por normas setoriais. A exclusão é dos dados; assim, outros registros de uma clínica privada ou de um banco, como pastas de funcionários, ainda podem ficar sujeitos à PDPL.
  steps:
    - Verifique as regras do seu regulador setorial, sobretudo quanto ao armazenamento de dados nos Emirados.
records:
  questions:
    - A PDPL dos Emirados Árabes Unidos exige um registro de tratamento?
  answer: A PDPL dos Emirados Árabes Unidos exige que controladores e operadores mantenham um registro de tratamento, a ser apresentado ao Escritório de Dados dos Emirados mediante pedido. Ele abrange o controlador e seu encarregado, as categorias de dados, quem tem acesso, prazos, métodos de eliminação, finalidades, transferências internacionais e medidas de segurança.
  steps:
    - Acrescente os direitos de acesso e os métodos de eliminação a qualquer registro no modelo do GDPR.
