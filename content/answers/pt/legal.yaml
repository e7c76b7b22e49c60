e-signature:
  questions:
    - Assinaturas eletrônicas têm validade jurídica?
    - DocuSign tem valor legal
    - Podemos assinar contratos online em vez de imprimir, e quando não podemos?
  answer: As assinaturas eletrônicas são válidas para a maioria dos contratos empresariais na UE, no Reino Unido, nos EUA e em muitos outros lugares. Alguns documentos, como testamentos, transferências de imóveis e certos documentos trabalhistas, exigem assinatura qualificada, testemunha ou papel, conforme a lei nacional.
  steps:
    - Guarde o certificado de assinatura junto com o contrato.
review-checklist:
  questions:
    - O que devemos conferir antes de assinar um contrato?
    - checklist de revisão de contrato sinais de alerta
    - Um cliente mandou quarenta páginas de termos. Quais partes importam mais?
  answer: Antes de assinar, confira as partes, as entregas, o preço, o prazo, a renovação e a saída; depois, o limite de responsabilidade, as obrigações de indenizar, a propriedade intelectual, os deveres de dados e segurança, a exclusividade e a lei aplicável. Leia todo documento que o contrato incorpora por link.
  steps:
    - Peça a quem terá de entregar que confirme cada promessa.
msa-sow:
  questions:
    - Qual é a diferença entre um MSA e uma declaração de trabalho?
    - MSA x SOW x ordem de serviço
    - O cliente quer um contrato guarda-chuva e depois um documento para cada projeto. Como eles se encaixam?
  answer: O contrato-quadro de serviços (MSA) define os termos jurídicos de toda a relação; a declaração de trabalho ou o pedido define as entregas, as datas e o preço de uma compra. Uma cláusula de precedência diz qual prevalece em caso de conflito.
  steps:
    - Verifique se nenhum pedido afasta sem querer seu limite de responsabilidade.
nda-what:
  questions:
    - O que é um NDA?
    - acordo de confidencialidade significado quando é necessário
    - Querem que assinemos um papel de sigilo antes de conversar. O que ele faz?
  answer: O acordo de não divulgação (NDA) é um contrato para manter certas informações confidenciais e usá-las só para uma finalidade declarada. Normalmente é assinado antes de compartilhar planos de negócio, código-fonte, relatórios de auditoria ou outro material não público.
  steps:
    - Assine-o antes de compartilhar e, mesmo assim, compartilhe só o necessário.
nda-contents:
  questions:
    - O que um NDA deve conter?
    - NDA checklist de cláusulas principais
    - Estou revisando um acordo de confidencialidade. O que deve constar nele?
  answer: O NDA deve definir as informações confidenciais, a finalidade permitida, quem pode vê-las, as exclusões, quanto dura o dever, a devolução ou destruição e a lei aplicável. Fique atento a extras como cláusulas de não concorrência, obrigações de indenizar ou cessões de propriedade intelectual.
  steps:
    - Verifique se ele cobre informações verbais e o que já foi compartilhado.
nda-duration:
  questions:
    - Quanto tempo um NDA deve durar?
    - prazo do NDA anos
    - Por quantos anos a outra parte deve ter que guardar nossos segredos?
  answer: De dois a cinco anos é o usual para o dever de confidencialidade em um NDA comercial. Os segredos de negócio devem ficar protegidos enquanto continuarem secretos, porque uma data final fixa pode enfraquecer essa proteção.
  steps:
    - Distinga o período de compartilhamento do período de confidencialidade.
nda-vs-dpa:
  questions:
    - Um NDA pode substituir um acordo de tratamento de dados segundo o GDPR?
    - NDA basta no lugar do DPA?
    - O fornecedor que cuida da nossa lista de clientes europeus assinou um acordo de sigilo. É toda a papelada de que precisamos?
  answer: O NDA cobre apenas a confidencialidade. O GDPR exige que o contrato do operador trate também de instruções, segurança, suboperadores, assistência, exclusão ou devolução e auditorias.
  steps:
    - Assine um acordo de tratamento de dados antes de compartilhar dados pessoais.
liability-cap:
  questions:
    - Qual é a limitação de responsabilidade típica em um contrato empresarial?
    - teto de responsabilidade 12 meses de pagamentos
    - Como limitamos o que um cliente pode cobrar de nós, e qual valor é normal?
  answer: A cláusula de limitação de responsabilidade põe um teto no que uma parte pode cobrar da outra; em contratos de software e serviços, o teto mais comum é o valor de doze meses de remuneração. Sua exigibilidade depende da lei aplicável e de como a cláusula foi acordada.
  steps:
    - Leia as exceções ao teto com o mesmo cuidado que o valor.
indemnity:
  questions:
    - O que é uma cláusula de indenização?
    - indenizar e manter indene significado
    - O contrato diz que temos que "indenizar" o cliente. O que estamos prometendo?
  answer: A cláusula de indenização é a promessa de cobrir determinadas perdas da outra parte, tipicamente reclamações de terceiros, como por violação de propriedade intelectual. Ela pode ir além das perdas e danos comuns e muitas vezes fica fora do teto de responsabilidade.
  steps:
    - Limite-a ao que você controla e verifique se o teto se aplica.
director-liability:
  questions:
    - Os diretores podem ser responsabilizados pessoalmente por falhas de compliance?
    - responsabilidade pessoal de administradores é possível?
    - Se a empresa descumprir as regras, eu, como diretor, posso ser acionado pessoalmente?
  answer: Os diretores podem ser responsabilizados pessoalmente pelos próprios atos ilícitos, por negligenciar o dever de supervisão e por leis específicas sobre assuntos como segurança, suborno e tributos. A NIS2 também prevê a responsabilidade da direção. Os critérios e as penalidades dependem da lei nacional.
  steps:
    - Registre sua supervisão em ata e confira seu seguro de responsabilidade de administradores (D&O).
retention-how-long:
  questions:
    - Por quanto tempo devemos guardar os registros da empresa?
    - prazos de guarda de documentos
    - Nosso arquivo está transbordando. Como sei o que temos que guardar, e por quanto tempo?
  answer: Os prazos de retenção dependem do registro e do país. Guarde cada tipo pelo prazo mais longo que a lei tributária, societária, trabalhista ou setorial exigir, ou enquanto uma ação for realisticamente possível, e depois exclua-o, sobretudo se contiver dados pessoais.
  steps:
    - Elabore uma tabela de retenção para cada país.
retention-schedule:
  questions:
    - Como criamos uma tabela de retenção?
    - tabela de temporalidade conteúdo da política de retenção de dados
    - O auditor quer uma tabela de quando apagamos as coisas. Como faço uma?
  answer: A tabela de retenção lista cada tipo de registro com responsável, local, prazo de retenção, o evento que inicia o prazo, o motivo e a forma de descarte. Também deve dizer que uma ordem de preservação legal suspende a exclusão.
  steps:
    - Comece por dados financeiros, de RH e de clientes e automatize a exclusão onde puder.
tax-records:
  questions:
    - Por quanto tempo os registros contábeis e fiscais devem ser guardados?
    - guarda de notas fiscais anos
    - Quando podemos triturar notas e recibos antigos?
  answer: Os registros contábeis e fiscais devem ser guardados por cinco a dez anos na maioria dos países. As empresas do Reino Unido em geral os guardam por seis anos, e os prazos do IRS dos EUA vão, na maioria, de três a sete; verifique localmente quando o prazo começa.
  steps:
    - Confirme o prazo com seu contador em cada país.
hold-what:
  questions:
    - O que é uma ordem de preservação legal?
    - legal hold litigation hold significado
    - Nosso advogado mandou parar de apagar qualquer coisa sobre certo cliente. Que instrução é essa?
  answer: A ordem de preservação legal (legal hold) é uma instrução para preservar todos os documentos e dados que possam ser relevantes para uma disputa ou investigação. Ela prevalece sobre a tabela de retenção e a exclusão automática até ser formalmente levantada.
  steps:
    - Suspenda a exclusão automática para as pessoas e os sistemas envolvidos.
hold-when:
  questions:
    - Quando devemos emitir uma ordem de preservação legal?
    - legal hold gatilho do dever de preservar
    - Um cliente ameaça processar, mas ainda não entrou com nada. Quando temos que começar a guardar tudo?
  answer: Nos EUA, na Inglaterra e em sistemas semelhantes, o dever de preservar provas começa quando um litígio ou uma investigação é razoavelmente esperado, o que pode ser bem antes do ajuizamento. Os países de tradição civilista têm deveres mais restritos, mas destruir provas ainda pode pesar contra você.
  steps:
    - Consulte um advogado assim que chegar uma ameaça crível e registre a data.
regulator-letter:
  questions:
    - Como devemos responder a uma carta de um regulador?
    - resposta a ofício pedido de informações de regulador
    - Uma autoridade escreveu fazendo perguntas sobre nós. O que fazemos?
  answer: Verifique se a carta do regulador é autêntica, anote o prazo e se a resposta é obrigatória, preserve os registros e busque orientação jurídica. Responda com exatidão por meio de um único contato e peça cedo se precisar de mais tempo.
  steps:
    - Guarde cópia de tudo o que enviar e verifique se sua seguradora deve ser avisada.
whistleblowing-channel:
  questions:
    - Nossa empresa precisa de um canal de denúncias?
    - canal de denúncias obrigatório 50 funcionários
    - A partir de que tamanho temos que dar aos funcionários um meio confidencial de relatar irregularidades?
  answer: Na UE, os empregadores privados com 50 trabalhadores ou mais precisam de um canal interno de denúncias, assim como muitas empresas financeiras de qualquer porte. As empresas listadas nos EUA precisam de um procedimento de reclamações para assuntos contábeis; nos demais lugares, depende da lei nacional e setorial.
  steps:
    - Consulte as regras de cada país, inclusive sobre denúncias anônimas.
bribe-what:
  questions:
    - O que conta como suborno?
    - suborno propina definição
    - Onde fica a linha entre tratar bem um cliente e corrupção?
  answer: Suborno é qualquer coisa de valor oferecida, dada, pedida ou aceita para levar alguém a agir indevidamente em sua função. Pode ser dinheiro, presente, viagem, emprego para um parente ou doação, e a oferta basta, mesmo se recusada.
  steps:
    - Pergunte-se se ficaria tranquilo caso o empregador de quem recebe soubesse.
fcpa-vs-ukba:
  questions:
    - Qual é a diferença entre a FCPA e o UK Bribery Act?
    - FCPA x UKBA
    - Atuamos nos Estados Unidos e na Grã-Bretanha. Em que as leis anticorrupção deles diferem?
  answer: A FCPA dos EUA proíbe subornar agentes públicos estrangeiros e exige que as empresas listadas nos EUA mantenham contabilidade exata. O UK Bribery Act também abrange o suborno no setor privado e o recebimento de suborno, não admite pagamentos de facilitação e responsabiliza as empresas por não prevenir o suborno, salvo se tinham procedimentos adequados.
  steps:
    - Escreva uma só política, pelo padrão mais rígido.
gifts:
  questions:
    - Que presentes e hospitalidades são aceitáveis nos negócios?
    - limite de valor de brindes hospitalidade corporativa
    - Um fornecedor me ofereceu ingressos para um jogo. Como sei se posso aceitar?
  answer: Presentes e hospitalidades nos negócios em geral são aceitáveis se forem modestos, ocasionais, transparentes e sem intenção de influenciar uma decisão. As principais leis antissuborno não fixam valor seguro; são comuns limites internos de cerca de 50 a 150 dólares, euros ou libras. Recuse dinheiro, e qualquer coisa durante uma licitação.
  steps:
    - Consulte as políticas das duas organizações e registre a oferta.
erasure-vs-retention:
  questions:
    - O que acontece quando um pedido de exclusão conflita com o dever de guardar registros?
  answer: Pelo GDPR, você pode manter os dados pessoais que o direito da UE ou nacional o obriga a guardar ou de que precisa para demandas jurídicas. Elimine o restante, use o que ficar só para essa finalidade e explique o motivo à pessoa.
  steps:
    - Registre o que manteve e quando será excluído.
force-majeure:
  questions:
    - O que é força maior?
  answer: A força maior exime a parte impedida de cumprir por eventos fora do seu controle razoável. Nos países de common law, depende da redação da cláusula, enquanto muitos códigos civis a preveem por lei. Aumento de custos ou um ataque cibernético evitável muitas vezes não se enquadram.
  steps:
    - Verifique os eventos listados e a exigência de notificação.
mou:
  questions:
    - Um memorando de entendimento é juridicamente vinculante?
  answer: O caráter vinculante de um memorando de entendimento ou carta de intenções depende da redação e da conduta das partes, não do título. As cláusulas de confidencialidade e exclusividade muitas vezes se destinam a vincular, e muitos países de civil law impõem o dever de negociar de boa-fé.
  steps:
    - Indique expressamente quais cláusulas são vinculantes.
vendor-breach-liability:
  questions:
    - Quem responde quando nosso fornecedor causa uma violação de dados?
  answer: Pelo GDPR, as pessoas podem acionar você, como controlador, a menos que prove não ter nenhuma responsabilidade, e o operador que descumpriu seus próprios deveres. O que você pode reaver do fornecedor depende em grande parte do contrato e do seu limite de responsabilidade.
  steps:
    - Cumpra seus próprios deveres de notificação e ressalve seus direitos por escrito.
applicant-records:
  questions:
    - Por quanto tempo devemos guardar candidaturas não selecionadas?
  answer: "O prazo de guarda de candidaturas não selecionadas depende do país: o usual é cerca de seis meses no Reino Unido e na Alemanha e quatro semanas nos Países Baixos, enquanto as regras federais dos EUA em geral exigem pelo menos um ano. Na Europa, guardá-las por mais tempo para vagas futuras exige aviso e, muitas vezes, consentimento."
  steps:
    - Configure a exclusão automática no seu sistema de recrutamento.
cannot-exclude:
  questions:
    - Que responsabilidades não podem ser excluídas por contrato?
  answer: A responsabilidade por fraude não pode ser excluída na maioria dos ordenamentos jurídicos, e muitos dizem o mesmo de dano intencional, culpa grave e morte ou lesão corporal. Os direitos do consumidor também são protegidos, e uma cláusula ampla demais pode ser totalmente invalidada.
  steps:
    - Mande revisar a cláusula à luz da lei aplicável ao contrato.
customer-data-exit:
  questions:
    - O que devemos fazer com os dados do cliente quando o contrato termina?
  answer: Siga o contrato, que costuma dar cerca de 30 dias para exportação e depois exige a exclusão, com os backups expirando mais tarde. Pelo GDPR, o operador deve excluir ou devolver os dados pessoais, à escolha do controlador, salvo se a lei exigir sua guarda.
  steps:
    - Confirme a exclusão por escrito, inclusive nos seus subcontratados.
indemnity-vs-cap:
  questions:
    - Qual é a diferença entre cláusula de indenização e limitação de responsabilidade em um contrato?
  answer: A cláusula de indenização é a promessa de cobrir perdas especificadas, muitas vezes decorrentes de reclamações de terceiros. A limitação de responsabilidade impõe um teto ao que uma parte deve pagar ou o exclui. Se o teto também limita a indenização depende da redação e da lei aplicável.
  steps:
    - Indique expressamente se cada indenização está sujeita ao teto.
keep-forever:
  questions:
    - Podemos guardar dados pessoais indefinidamente, por precaução, segundo o GDPR?
  answer: O GDPR só permite guardar dados pessoais em forma identificável pelo tempo que sua finalidade exigir. Dados em excesso também encarecem violações, pedidos de acesso e processos judiciais.
  steps:
    - Defina um prazo para cada finalidade e depois exclua ou anonimize.
liquidated:
  questions:
    - O que são perdas e danos prefixados (liquidated damages)?
  answer: Perdas e danos prefixados são um valor acordado previamente para determinado descumprimento, como atraso. Os tribunais de common law se recusam a executar valores que configurem penalidade, enquanto os sistemas de civil law em geral admitem cláusulas penais, mas podem reduzir as excessivas.
  steps:
    - Limite o total e diga se essa é a única reparação.
police-request:
  questions:
    - O que devemos fazer quando a polícia pede dados de clientes?
  answer: Confirme o pedido policial por canais oficiais e verifique se ele obriga você legalmente. Divulgue só o que uma ordem válida abrange ou a lei de privacidade permite, registre o fato e avise o cliente se o contrato o exigir e a lei permitir.
  steps:
    - Encaminhe todos esses pedidos a uma única pessoa treinada e busque orientação sobre ordens estrangeiras.
termination:
  questions:
    - Qual é a diferença entre rescisão por justa causa e rescisão imotivada?
  answer: A rescisão por justa causa encerra o contrato por descumprimento grave, geralmente após um prazo para saná-lo; a imotivada exige só aviso, mas, em contrato por prazo determinado, em geral precisa estar prevista. Rescindir sem direito válido pode ser, em si, um descumprimento.
  steps:
    - Siga à risca a cláusula de notificação e verifique se há multas de saída.
verbal:
  questions:
    - Um e-mail ou acordo verbal pode ser um contrato vinculante?
  answer: Na maioria dos países, contratos comerciais comuns podem ser celebrados por e-mail, verbalmente ou pela conduta. Alguns tipos, como venda de imóveis e fianças, muitas vezes exigem forma escrita, e termos não escritos são difíceis de provar.
  steps:
    - Indique que as negociações não vinculam até a assinatura e confirme as ligações por escrito.
hr-records:
  questions:
    - Por quanto tempo devemos guardar os registros de ex-funcionários?
  answer: Guarde a pasta principal do ex-funcionário pelo prazo local para ações judiciais, muitas vezes de três a seis anos, e os registros de folha conforme exigir a lei tributária. Registros de previdência e de exposição a agentes perigosos podem exigir décadas, enquanto itens como contatos de emergência devem ser eliminados logo.
  steps:
    - Divida a pasta por tipo de registro e verifique a lei trabalhista nacional.
