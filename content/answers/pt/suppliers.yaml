what-is-tprm:
  questions:
    - O que é gestão de riscos de terceiros?
    - TPRM significado
    - Um cliente perguntou como gerenciamos os riscos das firmas de quem compramos. Aonde ele quer chegar?
  answer: Gestão de riscos de terceiros significa saber de quais fornecedores você depende, avaliá-los antes de comprar, definir requisitos por contrato, monitorá-los e encerrar a relação com segurança. O esforço deve corresponder ao dano que cada um pode causar.
  steps:
    - Liste seus fornecedores e destaque os críticos.
due-diligence-how:
  questions:
    - Como fazemos a due diligence de fornecedores?
    - etapas da avaliação de risco de fornecedores
    - Estamos para assinar com um novo prestador. O que devo verificar antes?
  answer: Na due diligence de fornecedores, apure quais dados, acessos e dependência estão envolvidos e depois verifique, de forma proporcional, identidade, finanças, segurança, privacidade, continuidade e ética. Obtenha evidências das afirmações importantes e registre os riscos e a decisão antes de assinar.
  steps:
    - Pergunte ao solicitante o que o fornecedor vai guardar ou acessar.
    - Peça primeiro os certificados e relatórios existentes.
assess-all:
  questions:
    - Todo fornecedor tem que passar pela mesma avaliação completa?
    - due diligence completa é obrigatória para todos os fornecedores?
    - Tenho mesmo que mandar o formulário longo de segurança para quem entrega nosso material de escritório?
  answer: As verificações de fornecedores devem ser proporcionais ao risco. Um que não tenha acesso aos seus dados, sistemas ou instalações e tenha pouco efeito no seu serviço precisa apenas de uma classificação baixa registrada e de verificações comerciais básicas.
  steps:
    - Use algumas perguntas de triagem para decidir a profundidade.
tiering:
  questions:
    - Como devemos classificar os fornecedores por risco?
    - critérios de classificação de fornecedores por criticidade
    - Compramos de 200 firmas. Como separo as que precisam de mais atenção?
  answer: Classifique os fornecedores pela sensibilidade dos dados que guardam, pelo acesso aos seus sistemas, pelo efeito de uma falha deles e pela dificuldade de substituí-los. Três níveis costumam bastar, cada um com suas verificações e seu intervalo de revisão; o gasto, sozinho, é um mau guia.
  steps:
    - Escreva os critérios e registre o nível de cada fornecedor.
register:
  questions:
    - O que um cadastro de fornecedores deve conter?
    - campos do inventário de fornecedores
    - Estou fazendo uma planilha de todos de quem compramos. De quais colunas preciso?
  answer: O cadastro de fornecedores deve mostrar, para cada um, razão social, serviço, responsável interno, dados e acessos, locais, nível de risco, contrato e data de renovação, garantias obtidas e a última e a próxima revisão.
  steps:
    - Monte-o a partir dos registros de pagamento e concilie-o todo ano.
must-be-certified:
  questions:
    - A ISO 27001 ou a ISO 9001 exige que nossos fornecedores sejam certificados?
    - fornecedores também precisam ter certificado ISO?
    - Vamos buscar a ISO. A norma nos obriga a dispensar os prestadores que não a têm?
  answer: Nem a ISO 27001 nem a ISO 9001 exigem que seus fornecedores sejam certificados. Você deve avaliá-los e controlá-los conforme o risco, e o certificado é só um tipo de evidência.
  steps:
    - Verifique se um contrato de cliente ou um programa setorial é mais rígido.
big-providers:
  questions:
    - Como avaliamos grandes provedores como AWS, Microsoft ou Google?
    - due diligence de hyperscaler que não responde questionário
    - Nosso gigante da nuvem nunca vai responder ao meu formulário. O que faço no lugar?
  answer: "Avalie um grande provedor pelo que ele publica: certificados, relatórios de auditoria, termos de tratamento de dados e seu modelo de responsabilidade compartilhada. Confirme que cobrem os serviços e as regiões que você usa e registre sua conclusão; os auditores não esperam um questionário sob medida."
  steps:
    - Baixe todo ano os relatórios no portal de confiança dele.
questionnaire-content:
  questions:
    - O que um questionário de segurança para fornecedores deve perguntar?
    - perguntas de segurança para fornecedores
    - Preciso mandar a um novo prestador algumas perguntas sobre a proteção dos nossos dados. Quais importam?
  answer: O questionário de segurança para fornecedores deve perguntar sobre locais dos dados, controle de acesso e autenticação multifator, criptografia, patches, testes, backups, histórico e aviso de incidentes, verificação de funcionários, subcontratados, exclusão e auditorias independentes.
  steps:
    - Corte as perguntas que não mudariam sua decisão.
    - Peça evidências das respostas mais importantes.
answer-questionnaires:
  questions:
    - Como devemos responder aos questionários de segurança dos clientes?
    - responder avaliação de fornecedor mais rápido
    - Um cliente em potencial mandou 300 perguntas e não podemos dizer sim a todas. Como lidamos com isso?
  answer: Responda aos questionários dos clientes com a verdade, a partir de um conjunto revisado de respostas padrão, anexando certificados e relatórios. Quando faltar um controle, diga isso e indique a alternativa ou uma data realista, pois as respostas podem virar promessas contratuais.
  steps:
    - Mantenha as respostas aprovadas em um só lugar, com um responsável.
ai-vendor:
  questions:
    - O que devemos verificar antes de usar um fornecedor de IA?
    - perguntas de due diligence para fornecedor de IA
    - A equipe quer pôr dados da empresa em uma ferramenta de IA. O que pergunto ao fabricante?
  answer: Pergunte ao fornecedor de IA se suas entradas treinam os modelos dele, por quanto tempo e onde são guardadas, quem pode lê-las e quais provedores de modelos estão por trás. Verifique também a titularidade dos resultados, os testes de exatidão, o aviso de mudanças de modelo e as garantias de segurança.
  steps:
    - Faça as respostas constarem do contrato do plano que você está comprando.
outsource-responsibility:
  questions:
    - Terceirizar transfere nossa responsabilidade de compliance ao fornecedor?
    - dá para terceirizar a responsabilidade ao fornecedor?
    - Uma firma de fora cuida de tudo isso para nós. Ficamos livres se der errado?
  answer: "A terceirização transfere o trabalho, não a responsabilidade: a ISO 9001, a ISO 27001 e o DORA, entre outros, exigem que você mantenha o controle do que os fornecedores fazem para você. Um contrato só pode dividir o custo da falha."
  steps:
    - Escreva quem faz o quê e verifique regularmente.
read-soc-report:
  questions:
    - Como analisamos o relatório SOC 2 de um fornecedor?
    - o que olhar no SOC 2 do fornecedor
    - Um prestador mandou um relatório de auditoria de 90 páginas. Que partes eu leio?
  answer: No relatório SOC 2 de um fornecedor, confira a opinião, o tipo e o período, se o seu serviço está no escopo, as exceções, as organizações subcontratadas excluídas do escopo e os controles que os próprios clientes devem operar.
  steps:
    - Escreva uma nota curta e datada com suas conclusões.
auditor-wants:
  questions:
    - Que evidências de gestão de fornecedores os auditores pedem?
    - evidências de auditoria de gestão de fornecedores
    - O auditor vai olhar como lidamos com nossos prestadores. O que devo deixar pronto?
  answer: Os auditores costumam pedir sua política de fornecedores e o cadastro com as classificações de risco e depois examinam, em uma amostra de fornecedores, a avaliação inicial, os termos assinados, a última revisão e o acompanhamento dos problemas. Também podem verificar um que já saiu.
  steps:
    - Verifique se os dossiês dos seus fornecedores críticos estão completos.
security-clauses:
  questions:
    - Quais cláusulas de segurança um contrato com fornecedor deve incluir?
    - cláusulas de segurança em contrato de fornecedor
    - Estamos redigindo um contrato com uma firma que vai lidar com nossos dados. Que proteções entram?
  answer: O contrato com fornecedor deve tratar de confidencialidade, controles de segurança exigidos, notificação de incidentes, subcontratação, direitos de auditoria ou de asseguração e devolução ou exclusão dos dados. Dimensione as cláusulas pelo que o fornecedor pode acessar ou interromper.
  steps:
    - Mantenha um anexo de segurança padrão para os fornecedores de maior risco.
dpa-which:
  questions:
    - Quais fornecedores precisam de um acordo de tratamento de dados segundo o GDPR?
    - DPA com todo fornecedor ou só alguns
    - Das firmas que usamos, quais têm que assinar algo sobre dados pessoais?
  answer: O GDPR exige um contrato de tratamento com cada fornecedor que lida com dados pessoais em seu nome, como um serviço de hospedagem, de folha de pagamento ou de envio de e-mails. Os fornecedores que não lidam com nenhum, ou que atuam como controladores independentes, como os bancos costumam fazer, não precisam dele.
  steps:
    - Marque cada fornecedor como operador, controlador ou nenhum dos dois.
audit-right-always:
  questions:
    - Precisamos de cláusula de direito de auditoria em todo contrato com fornecedor?
    - cláusula de direito de auditoria obrigatória
    - Quais dos nossos prestadores têm que concordar em nos deixar inspecioná-los?
  answer: A ISO 27001 não exige direito de auditoria em todo contrato com fornecedor. O GDPR o exige com operadores, e o DORA, com prestadores de TIC que sustentam funções críticas ou importantes; nos demais casos, depende do risco.
  steps:
    - Busque direitos de auditoria com os fornecedores críticos e relatórios dos demais.
breach-notice-time:
  questions:
    - Em quanto tempo um fornecedor deve ter que nos avisar de uma violação?
    - cláusula de notificação de vazamento do fornecedor horas
    - Que prazo ponho no contrato para um prestador nos avisar que foi hackeado?
  answer: Pelo GDPR, o operador deve avisar você de uma violação de dados pessoais sem demora indevida; não há horas fixadas. Os contratos comumente acrescentam um limite máximo de 24 a 72 horas a partir do conhecimento, escolhido para caber nos seus próprios deveres de notificação.
  steps:
    - Indique no contrato um endereço de contato monitorado.
review-frequency:
  questions:
    - Com que frequência os fornecedores devem ser reavaliados?
    - frequência de reavaliação de fornecedores
    - Verificamos nossos prestadores na contratação. Quando temos que olhar de novo?
  answer: Os fornecedores críticos comumente são reavaliados todo ano, e os demais, a cada dois ou três anos ou na renovação. A ISO 27001 não fixa intervalo, enquanto o PCI DSS exige verificar a situação de conformidade dos prestadores pelo menos a cada 12 meses.
  steps:
    - Defina um intervalo para cada nível e cumpra-o.
supplier-breached:
  questions:
    - O que devemos fazer quando um fornecedor sofre uma violação de dados?
    - resposta a vazamento no fornecedor
    - Um prestador acabou de avisar por e-mail que foi hackeado. O que fazemos agora?
  answer: Quando um fornecedor sofre uma violação, abra seu próprio incidente, descubra quais dos seus dados e sistemas foram afetados e troque as credenciais compartilhadas ou corte as conexões. Verifique imediatamente se você deve notificar reguladores, clientes ou sua seguradora.
  steps:
    - Registre quando você foi avisado.
    - Peça atualizações por escrito e a causa raiz.
code-of-conduct:
  questions:
    - O que um código de conduta de fornecedores deve abordar?
    - conteúdo do código de conduta de fornecedores
    - Queremos definir como as firmas de quem compramos devem se comportar. O que entra?
  answer: O código de conduta de fornecedores deve abordar trabalho forçado e infantil, remuneração e jornada, segurança, discriminação, liberdade de associação, meio ambiente, suborno, proteção de dados e um meio de relatar preocupações. Diga como você o verifica e o que acontece em caso de descumprimento.
  steps:
    - Baseie-o nas normas fundamentais da OIT e cite-o nos contratos.
slavery-statement-who:
  questions:
    - Quem deve publicar uma declaração pelo Modern Slavery Act do Reino Unido?
    - declaração de escravidão moderna limite de faturamento
    - Um cliente britânico pediu nossa declaração sobre escravidão. Que tamanho uma empresa precisa ter para precisar de uma?
  answer: O Modern Slavery Act 2015 do Reino Unido exige uma declaração anual das organizações comerciais que fornecem bens ou serviços, fazem negócios no Reino Unido e têm faturamento de £36 milhões ou mais, incluindo as subsidiárias. As menores podem publicar voluntariamente.
  steps:
    - Verifique o faturamento do seu grupo e as orientações atuais do Home Office.
bank-change:
  questions:
    - Como devemos verificar uma mudança nos dados bancários de um fornecedor?
    - golpe da fatura falsa conferir nova conta bancária
    - Recebi um e-mail de um prestador pedindo para pagarmos em outra conta. O que eu faço?
  answer: Verifique os novos dados bancários do fornecedor ligando para um contato conhecido em um número que já consta dos seus registros, nunca um que veio no pedido. Peça a uma segunda pessoa que aprove a mudança antes de qualquer pagamento.
  steps:
    - Se o dinheiro já saiu, ligue imediatamente para seu banco.
refuses:
  questions:
    - O que devemos fazer se um fornecedor se recusar a responder à nossa avaliação?
  answer: Se um fornecedor não quiser responder a uma avaliação, peça relatórios existentes ou uma conversa e escale o caso pelo responsável pelo contrato. Se ainda faltarem garantias, reduza o que ele pode acessar, aceite formalmente o risco ou substitua-o.
  steps:
    - Mantenha registro dos seus pedidos e da decisão.
reversibility:
  questions:
    - O que é uma cláusula de reversibilidade ou de assistência na saída, e o que a saída deve assegurar?
  answer: A cláusula de reversibilidade obriga o fornecedor a devolver seus dados em formato utilizável e a ajudar a migrar o serviço, em prazo e a custo acordados. Em qualquer saída, assegure primeiro uma exportação completa e testada, depois migre e, então, obtenha a confirmação da exclusão.
  steps:
    - Faça uma exportação agora e verifique se ela pode ser restaurada em outro lugar.
subprocessor-approval:
  questions:
    - O fornecedor precisa da nossa autorização para usar um suboperador segundo o GDPR?
  answer: Pelo GDPR, o operador precisa da sua autorização prévia por escrito, específica ou geral, para usar um suboperador. Com a geral, ele deve comunicar inclusões e substituições para que você possa se opor.
  steps:
    - Inscreva-se para receber os avisos de mudança de cada operador.
cleaners:
  questions:
    - Que controles se aplicam ao pessoal de limpeza e a outros fornecedores que atuam no local?
  answer: Para o pessoal de limpeza e outros fornecedores no local, preveja em contrato a confidencialidade e a verificação do pessoal, entregue chaves ou crachás rastreáveis e mantenha-os fora de salas sensíveis, salvo se acompanhados. Mesas limpas e armários trancados fazem o resto.
  steps:
    - Mantenha uma lista atualizada de quem tem chaves.
code-ownership:
  questions:
    - De quem é o software que um fornecedor desenvolve para nós?
  answer: Em muitos países, o fornecedor mantém os direitos autorais do software que escreve, a menos que um contrato escrito os transfira; pagar não basta. As leis nacionais variam; por isso, o contrato deve ceder ou licenciar o código expressamente.
  steps:
    - Abranja também subcontratados e componentes preexistentes.
    - Mantenha o código no seu próprio repositório.
cuecs:
  questions:
    - O que devemos fazer com os controles complementares da entidade usuária no relatório de um fornecedor?
  answer: Os controles complementares da entidade usuária são os que o relatório SOC do fornecedor pressupõe que você opere, como a gestão dos seus próprios usuários. Associe cada controle pertinente a um controle seu e preencha as lacunas; do contrário, a asseguração do relatório não vale para você.
  steps:
    - Guarde o mapeamento junto com sua análise do relatório.
nis2-supply:
  questions:
    - O que a NIS2 exige quanto à segurança dos fornecedores?
  answer: A NIS2 exige que as entidades essenciais e importantes gerenciem a segurança das relações com os fornecedores diretos, ponderando as vulnerabilidades, a qualidade dos produtos, as práticas de segurança e o desenvolvimento seguro de cada um. Os fornecedores fora do seu escopo costumam ser afetados apenas por cláusulas contratuais.
  steps:
    - Verifique se sua lei nacional traz mais detalhes.
overseas-supplier:
  questions:
    - O que o GDPR exige quando um fornecedor está fora do EEE?
  answer: Entregar dados pessoais a um fornecedor fora do EEE normalmente exige uma decisão de adequação ou uma salvaguarda, como cláusulas contratuais padrão, além de eventual contrato de tratamento. Os reguladores tratam o acesso remoto como transferência e esperam uma avaliação de impacto da transferência quando você se baseia nas cláusulas.
  steps:
    - Pergunte onde os dados são armazenados e de onde são acessados.
certificate-lapsed:
  questions:
    - O que devemos fazer se o certificado de um fornecedor vencer ou for cancelado?
  answer: Se o certificado de um fornecedor caducar, pergunte por quê e quando será restabelecido, verifique se o contrato o exige e reavalie o risco. Enquanto isso, obtenha outras evidências.
  steps:
    - Acompanhe as datas de vencimento no cadastro de fornecedores.
