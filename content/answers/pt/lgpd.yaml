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
dpo-outsourced:
  questions:
    - O DPO pode ser terceirizado segundo a LGPD?
  answer: Pelas regras da ANPD para a LGPD, o encarregado pode ser um funcionário, uma pessoa natural externa ou uma pessoa jurídica. Ele precisa de indicação por escrito, ausência de conflito de interesses e capacidade de se comunicar em português, mas não de certificação.
  steps:
    - Confira a indicação à luz da Resolução ANPD 18/2024.
every-breach:
  questions:
    - Todo incidente de segurança deve ser comunicado segundo a LGPD?
  answer: A LGPD só exige comunicação quando o incidente puder acarretar risco ou dano relevante aos titulares. As regras da ANPD requerem efeito significativo sobre direitos, somado a dados sensíveis, financeiros, de autenticação, protegidos por sigilo legal ou em larga escala, ou a dados de crianças, adolescentes ou idosos.
  steps:
    - Registre o incidente e seus motivos para não comunicá-lo.
marketing:
  questions:
    - A LGPD exige consentimento para e-mails de marketing?
  answer: Pela LGPD, o marketing pode se basear no consentimento ou no legítimo interesse, que inclui a promoção das suas atividades dentro das expectativas dos titulares. Na prática, isso serve para clientes existentes com descadastro fácil e raramente para listas compradas.
  steps:
    - Registre a base legal de cada lista e inclua um link de descadastro em toda mensagem.
processor-contract:
  questions:
    - O que a LGPD exige em um contrato com operador?
  answer: A LGPD não lista cláusulas contratuais obrigatórias, mas o operador deve seguir as instruções do controlador, e este deve verificar se isso ocorre. Os contratos costumam tratar de instruções, segurança, incidentes, suboperadores, auditorias e eliminação.
  steps:
    - Formalize por escrito as instruções e um prazo curto para incidentes.
ripd:
  questions:
    - Quando a LGPD exige uma avaliação de impacto?
  answer: A LGPD exige o relatório de impacto (RIPD) quando a ANPD o solicita, inclusive no caso de dados sensíveis ou de legítimo interesse. As orientações da ANPD recomendam elaborá-lo antes de qualquer tratamento de alto risco.
  steps:
    - Descreva os dados, a coleta, a segurança e a mitigação de riscos antes do lançamento.
roles:
  questions:
    - Qual é a diferença entre controlador e operador na LGPD?
  answer: Na LGPD, o controlador toma as decisões sobre o tratamento, e o operador trata os dados em nome dele e deve seguir suas instruções. Ambos devem manter registros e proteger os dados.
  steps:
    - Registre seu papel em cada atividade.
sensitive-bases:
  questions:
    - Quando dados sensíveis podem ser tratados segundo a LGPD?
  answer: A LGPD permite tratar dados sensíveis com consentimento específico e destacado ou quando indispensável para obrigação legal, políticas públicas, estudo por órgão de pesquisa, exercício regular de direitos, proteção da vida, tutela da saúde ou prevenção à fraude na identificação eletrônica. Legítimo interesse e proteção do crédito não se enquadram.
  steps:
    - Registre uma hipótese do artigo 11 para cada uso.
anpd:
  questions:
    - Quem fiscaliza a LGPD?
  answer: A ANPD, a agência nacional de proteção de dados do Brasil, fiscaliza a LGPD, edita normas com base nela e é a única a aplicar suas sanções administrativas. Os titulares também podem recorrer aos órgãos de defesa do consumidor e à Justiça.
  steps:
    - Garanta que as comunicações da ANPD cheguem ao seu encarregado.
automated:
  questions:
    - A LGPD exige que um ser humano revise as decisões automatizadas?
  answer: A LGPD dá direito à revisão de decisões unicamente automatizadas, mas o trecho que exigia revisor humano foi retirado por alteração legislativa. Mediante solicitação, você ainda deve explicar os critérios e procedimentos, observados os segredos comercial e industrial.
  steps:
    - Ofereça um canal de revisão que possa realmente mudar o resultado.
bought-lists:
  questions:
    - Quando uma lista de contatos comprada pode ser usada segundo a LGPD?
  answer: Pela LGPD, você precisa de base legal própria para usar uma lista comprada, e a garantia do vendedor não é uma. O consentimento deve abranger especificamente o compartilhamento com você, e o legítimo interesse é difícil de justificar para pessoas que não esperariam seu contato.
  steps:
    - Obtenha prova da origem e do consentimento ou não use a lista.
children:
  questions:
    - O que a LGPD exige para dados de crianças?
  answer: A LGPD exige que os dados de crianças e adolescentes sejam tratados em seu melhor interesse, e o consentimento relativo a uma criança deve vir de um dos pais ou do responsável legal. A lei brasileira considera criança quem tem menos de 12 anos, e as orientações da ANPD admitem outras bases legais quando prevalece o melhor interesse do menor.
  steps:
    - Verifique o consentimento dos pais e colete só o que a atividade exige.
    - Consulte a Lei 15.211/2025 (ECA Digital) se menores usarem seu serviço on-line.
deletion:
  questions:
    - Devemos sempre eliminar os dados a pedido segundo a LGPD?
  answer: O direito de eliminação da LGPD abrange os dados tratados com consentimento e os desnecessários, excessivos ou tratados ilicitamente. Você pode manter o que uma obrigação legal ou regulatória exigir e deve informar o motivo ao titular.
  steps:
    - Elimine o que puder e explique o que permanece.
employees:
  questions:
    - A LGPD abrange dados de funcionários?
  answer: A LGPD abrange qualquer pessoa natural identificável, incluindo funcionários, candidatos e contatos comerciais. Os empregadores costumam se basear no contrato, em obrigações legais ou no legítimo interesse, e não no consentimento.
  steps:
    - Inclua os tratamentos de RH no seu registro e entregue um aviso aos funcionários.
eu-sccs:
  questions:
    - As cláusulas contratuais padrão da UE podem simplesmente substituir as brasileiras segundo a LGPD?
  answer: As cláusulas-padrão da LGPD são as definidas pela ANPD. As regras dela exigem que sejam adotadas sem alteração, e cláusulas estrangeiras só valem se a ANPD as reconhecer como equivalentes.
  steps:
    - Inclua no contrato as cláusulas da Resolução ANPD 19/2024.
foreign-cloud:
  questions:
    - Hospedar dados pessoais em um provedor de nuvem no exterior é transferência internacional segundo a LGPD?
  answer: Armazenar dados pessoais em um provedor fora do Brasil é transferência internacional segundo a LGPD. É preciso um mecanismo de transferência, geralmente as cláusulas-padrão contratuais da ANPD, a menos que o destino tenha sido reconhecido como adequado.
  steps:
    - Verifique se os termos do provedor incluem as cláusulas brasileiras.
lawsuits:
  questions:
    - Os titulares podem ajuizar ações com base na LGPD?
  answer: A LGPD permite pedir reparação, individual ou coletivamente, por dano patrimonial ou moral causado por tratamento ilícito, e o juiz pode inverter o ônus da prova. O operador responde solidariamente se descumpriu a lei ou instruções lícitas.
  steps:
    - Guarde evidências das suas salvaguardas e acorde a responsabilidade com os fornecedores.
legitimate-interest:
  questions:
    - Quando podemos nos basear no legítimo interesse segundo a LGPD?
  answer: A LGPD admite o legítimo interesse para finalidade concreta e legítima, com os dados estritamente necessários, de forma transparente e respeitando as expectativas e os direitos do titular; nunca para dados sensíveis. As orientações da ANPD recomendam um teste de balanceamento documentado.
  steps:
    - Redija o teste de balanceamento antes de começar.
records:
  questions:
    - A LGPD exige um registro das operações de tratamento?
  answer: A LGPD exige que tanto controladores quanto operadores registrem suas operações de tratamento, especialmente as baseadas no legítimo interesse, sem limite mínimo de funcionários. As regras da ANPD permitem um registro simplificado aos agentes de pequeno porte elegíveis.
  steps:
    - Liste cada atividade com finalidade, base legal, dados, destinatários e retenção.
gdpr-enough:
  questions:
    - A conformidade com o GDPR atende automaticamente à LGPD?
  answer: Um programa de GDPR cobre boa parte da LGPD, mas não tudo. O Brasil exige encarregado identificado publicamente, respostas a pedidos de acesso em até 15 dias, comunicação de incidentes à ANPD e mecanismos próprios de transferência.
  steps:
    - Inclua uma seção sobre o Brasil no seu aviso, no procedimento de direitos e no plano de incidentes.
incident-records:
  questions:
    - Por quanto tempo os registros de incidentes devem ser guardados segundo a LGPD?
  answer: A Resolução ANPD 15/2024, editada com base na LGPD, exige que os controladores mantenham o registro de cada incidente de segurança com dados pessoais por pelo menos cinco anos, tenha ou não sido comunicado.
  steps:
    - Fixe cinco anos como mínimo para seu registro de incidentes.
not-enough-for-gdpr:
  questions:
    - A conformidade com a LGPD basta para o GDPR?
  answer: A conformidade com a LGPD, por si só, não atende ao GDPR. O GDPR tem bases legais e prazos diferentes, prescreve as cláusulas dos contratos com operadores e pode exigir um representante na UE.
  steps:
    - Faça uma análise de lacunas, começando pelos contratos de tratamento.
public-data:
  questions:
    - A LGPD protege dados pessoais de acesso público?
  answer: Os dados pessoais de acesso público continuam sujeitos à LGPD, e seu uso deve respeitar a finalidade que justificou sua disponibilização. Os dados tornados manifestamente públicos pelo titular dispensam consentimento, mas os princípios e os direitos dele continuam valendo.
  steps:
    - Registre a fonte, a finalidade e a base legal antes de coletar.
recruitment-data:
  questions:
    - O que podemos perguntar a candidatos a emprego segundo a LGPD?
  answer: A LGPD limita os dados de recrutamento ao que o cargo exige, como contato, experiência e qualificações, e proíbe o uso discriminatório. Dados sensíveis, como saúde, religião, opinião política ou filiação sindical, precisam de uma das bases especiais, mais restritas.
  steps:
    - Retire toda pergunta que você não consiga relacionar ao cargo.
sole-trader-data:
  questions:
    - Quando a LGPD abrange dados de um MEI ou empresário individual?
  answer: A LGPD protege pessoas naturais, e não pessoas jurídicas, mas os dados de um MEI ou outro empresário individual geralmente identificam a pessoa por trás do negócio. Trate nome, CPF, endereço e contatos como dados pessoais.
  steps:
    - Inclua os empresários individuais no seu inventário de dados.
staff-health-display:
  questions:
    - A LGPD permite contar aos colegas qual é a doença de um funcionário?
  answer: A doença de um funcionário é dado sensível segundo a LGPD, e expô-la aos colegas fere o princípio da necessidade. O legítimo interesse não se aplica a dados sensíveis; por isso, restrinja a informação a quem precisa dela para uma finalidade lícita.
  steps:
    - Diga à equipe apenas que a pessoa está ausente.
cookies:
  questions:
    - O que a LGPD exige para cookies?
  answer: A LGPD não tem regra própria sobre cookies, mas os que coletam dados pessoais precisam de base legal e de informação clara. As orientações da ANPD favorecem o consentimento para cookies de publicidade, com os não essenciais desativados por padrão e um meio fácil de rejeitá-los.
  steps:
    - Ofereça aceitar e rejeitar com o mesmo destaque, em português.
localisation:
  questions:
    - A LGPD exige que os dados sejam armazenados no Brasil?
  answer: A LGPD não tem regra de localização de dados. Os dados pessoais podem ser hospedados no exterior se a transferência se basear em um mecanismo do artigo 33, como a adequação ou as cláusulas-padrão da ANPD.
  steps:
    - Verifique se seu contrato de nuvem traz as cláusulas e se há regras setoriais.
personal-data:
  questions:
    - O que é dado pessoal segundo a LGPD?
  answer: Dado pessoal, na LGPD, é qualquer informação relacionada a pessoa natural identificada ou identificável, como nome, CPF ou e-mail. Os dados de empresas não são abrangidos, nem os anonimizados sem possibilidade razoável de reversão.
  steps:
    - Inclua os identificadores indiretos no seu mapeamento de dados.
retention:
  questions:
    - Por quanto tempo os dados podem ser guardados segundo a LGPD?
  answer: "A LGPD não fixa prazos: os dados devem ser eliminados quando terminar sua finalidade ou o período definido. O artigo 16 permite conservá-los depois disso para obrigação legal, estudo por órgão de pesquisa, transferência lícita a terceiro ou uso próprio, desde que anonimizados."
  steps:
    - Elabore uma tabela de retenção que reflita as normas tributárias e trabalhistas brasileiras.
sensitive-definition:
  questions:
    - O que é dado sensível segundo a LGPD?
  answer: Dado sensível, na LGPD, é o relativo a origem racial ou étnica, convicção religiosa, opinião política, filiação a sindicato ou a organização religiosa, filosófica ou política, saúde, vida sexual, genética ou biometria. CPF e dados financeiros são dados pessoais, mas não constam dessa lista.
  steps:
    - Sinalize essas categorias no seu registro de tratamento.
valid-consent:
  questions:
    - O que torna o consentimento válido segundo a LGPD?
  answer: O consentimento da LGPD deve ser livre, informado e inequívoco, dado para finalidades determinadas, comprovável pelo controlador e revogável de forma fácil e gratuita. Em contrato escrito, precisa de cláusula destacada, e as autorizações genéricas são nulas.
  steps:
    - Peça separadamente para cada finalidade e registre a resposta.
