what-is-it:
  questions:
    - O que é a ISO 9001?
    - iso 9001 significado
    - Um cliente vive perguntando se temos a 9001 e não faço ideia do que seja. Pode explicar?
  answer: "A ISO 9001 é a norma internacional para um sistema de gestão da qualidade: uma forma de conduzir seus processos para que produtos e serviços atendam de modo confiável aos requisitos dos clientes e aos legais. Serve a qualquer porte ou setor, e organismos independentes certificam as organizações nela."
  steps:
    - Compre a norma e compare as cláusulas 4 a 10 com sua forma de trabalhar.
what-is-qms:
  questions:
    - O que é um sistema de gestão da qualidade na ISO 9001?
    - SGQ definição
    - Meu chefe mandou montar um sistema da qualidade. Em que ele consiste, afinal?
  answer: Um sistema de gestão da qualidade, na ISO 9001, é o conjunto de processos interligados com que você atende aos requisitos dos clientes e melhora. Cada processo tem entradas, saídas, critérios, recursos e um dono definidos, com documentos e registros suficientes para funcionar de modo confiável.
  steps:
    - Liste seus principais processos, da consulta do cliente à entrega, e indique seus donos.
mandatory:
  questions:
    - A ISO 9001 é exigência legal para as empresas em geral?
    - iso 9001 é obrigatória por lei para todos?
    - Estamos abrindo uma oficina. Todo negócio tem que tirar o certificado de qualidade antes de funcionar?
  answer: A ISO 9001 é voluntária. Ela só vira condição quando um contrato de cliente, uma licitação ou uma regra setorial a exige.
  steps:
    - Procure exigências de certificação nos seus contratos e nas licitações que você visa.
benefits:
  questions:
    - Quais são os benefícios da certificação ISO 9001?
    - por que tirar a iso 9001
    - O dono acha que o certificado de qualidade é só papelada. O que ganharíamos com ele?
  answer: A certificação ISO 9001 abre licitações e cadastros de fornecedores que a exigem, e um sistema bem conduzido reduz retrabalho, reclamações e dependência de indivíduos. O ganho depende de usar o sistema para tocar o negócio, e não só para passar em auditorias.
  steps:
    - Conte as concorrências que a pediram e estime seu custo anual com erros.
main-requirements:
  questions:
    - Quais são os principais requisitos da ISO 9001?
    - iso 9001 visão geral das cláusulas
    - Nunca li a norma de qualidade. Em linhas gerais, o que ela nos obriga a fazer?
  answer: "A ISO 9001:2015 traz requisitos em sete das suas dez cláusulas: contexto (4), liderança (5), planejamento (6), apoio (7), operação (8), avaliação de desempenho (9) e melhoria (10). As cláusulas 1 a 3 trazem escopo, referências e termos."
  steps:
    - Faça uma análise de lacunas das cláusulas 4 a 10.
small-business:
  questions:
    - Uma empresa muito pequena pode ser certificada na ISO 9001?
    - iso 9001 é possível para empresário individual
    - Somos só três. Ainda assim podemos tirar o certificado de qualidade?
  answer: A ISO 9001 não tem porte mínimo, e até um negócio de uma só pessoa pode ser certificado. O sistema pode ser bem leve, embora você talvez precise de alguém de fora para auditorias internas imparciais.
  steps:
    - Descreva o que você já faz antes de escrever algo novo.
current-edition:
  questions:
    - Qual é a versão mais recente da ISO 9001?
    - revisão 2026 da iso 9001 foi publicada?
    - Ouvi dizer que a norma de qualidade foi reescrita. Qual é a edição mais nova?
  answer: Segundo se noticia, uma nova edição da ISO 9001 foi publicada em 16 de setembro de 2026, sucedendo a ISO 9001:2015. O Clauseway não conferiu essa notícia em um texto oficial, e suas respostas descrevem a edição de 2015.
  steps:
    - Confirme a edição com a ISO ou com seu organismo nacional de normalização.
transition:
  questions:
    - Quanto tempo temos para migrar para a ISO 9001:2026?
    - iso 9001 prazo de transição
    - Nosso certificado de qualidade diz 2015. Até quando temos que passar para a nova edição?
  answer: Segundo se noticia, a transição da ISO 9001:2015 dura cerca de três anos a partir da publicação da nova edição, em setembro de 2026, ou seja, até cerca de 2029. O Clauseway não confirmou isso oficialmente; os certificados de 2015 normalmente continuam válidos durante uma transição.
  steps:
    - Pergunte ao seu organismo de certificação o prazo dele e as datas da auditoria de transição.
how-to-certify:
  questions:
    - Como obtemos a certificação ISO 9001?
    - etapas da certificação iso 9001
    - Mandaram que eu conseguisse o certificado de qualidade. Por onde começo?
  answer: Para a certificação ISO 9001, defina o escopo, feche as lacunas em relação à norma, opere o sistema por tempo suficiente para gerar registros e conclua uma auditoria interna e uma análise crítica pela direção. Em seguida, um organismo de certificação acreditado faz as auditorias de fase 1 e fase 2.
  steps:
    - Comece com uma análise de lacunas.
    - Agende cedo um organismo de certificação.
cost:
  questions:
    - Quanto custa a certificação ISO 9001?
    - preço da iso 9001 pequena empresa
    - Temos 20 funcionários em um só local. Quanto devo orçar para o certificado de qualidade?
  answer: Uma pequena empresa com um só local paga tipicamente alguns milhares de libras, euros ou dólares pela auditoria inicial da ISO 9001, e menos por cada manutenção anual. Os honorários seguem os dias de auditoria e variam por país; a consultoria e o tempo da equipe muitas vezes custam mais que a auditoria.
  steps:
    - Peça três orçamentos de organismos acreditados para todo o ciclo de três anos.
time:
  questions:
    - Quanto tempo leva para obter a certificação ISO 9001?
    - cronograma de implantação da iso 9001
    - Uma licitação exige o certificado de qualidade e estamos começando do zero. Em quanto tempo poderíamos tê-lo?
  answer: A certificação ISO 9001 leva tipicamente de três a seis meses para uma organização pequena e de seis a doze ou mais para uma maior. O ritmo depende dos processos existentes, do tempo da equipe e da disponibilidade do organismo de certificação.
  steps:
    - Planeje de trás para frente a partir da data em que precisa do certificado.
validity:
  questions:
    - Qual é a validade de um certificado ISO 9001?
    - iso 9001 prazo de renovação
    - Passamos na auditoria de qualidade na primavera passada. Quando o certificado vence?
  answer: Um certificado ISO 9001 dura três anos, desde que você passe nas auditorias de manutenção dos dois anos intermediários. Uma auditoria de recertificação deve ser concluída antes do vencimento para não haver interrupção.
  steps:
    - Agende a recertificação cerca de três meses antes do vencimento.
who-certifies:
  questions:
    - Quem emite os certificados ISO 9001?
    - a própria ISO certifica a 9001 ou quem
    - Quem procuramos para vir nos avaliar para o certificado de qualidade?
  answer: Organismos de certificação independentes emitem os certificados ISO 9001; a ISO escreve a norma, mas não certifica ninguém. Escolha um organismo acreditado para a ISO 9001 no seu setor por um organismo de acreditação reconhecido, como UKAS, ANAB ou DAkkS.
  steps:
    - Pesquise no diretório do seu organismo nacional de acreditação.
stages:
  questions:
    - O que acontece nas auditorias de fase 1 e fase 2 da ISO 9001?
    - "9001 fase 1 x fase 2"
    - A certificadora quer nos visitar duas vezes antes de dar o certificado de qualidade. Para que serve cada visita?
  answer: A fase 1 da certificação ISO 9001 verifica seus documentos, o escopo e a prontidão. A fase 2 testa se o sistema funciona na prática, por meio de entrevistas, observação e amostras de registros.
  steps:
    - Resolva os pontos de preocupação da fase 1 antes da fase 2.
surveillance:
  questions:
    - O que é uma auditoria de manutenção da ISO 9001?
    - auditoria de manutenção 9001 frequência e conteúdo
    - Já somos certificados em qualidade, então por que o auditor volta este ano?
  answer: A auditoria de manutenção da ISO 9001 é uma verificação anual mais curta, feita pelo organismo de certificação entre as auditorias completas. Cobre auditorias internas, análise crítica pela direção, reclamações, constatações anteriores, mudanças e uma amostra de processos; a primeira ocorre em até 12 meses da decisão de certificação.
  steps:
    - Tenha prontas as evidências de que as constatações do ano passado foram fechadas.
major-minor:
  questions:
    - Qual é a diferença entre não conformidade maior e menor na ISO 9001?
    - NC maior x menor auditoria da qualidade
    - O auditor da qualidade nos deu um apontamento grande e dois pequenos. O que significam essas classificações?
  answer: Na certificação ISO 9001, uma não conformidade maior compromete a capacidade do sistema de atingir seus resultados, como não ter auditorias internas; uma menor é uma falha que não compromete. As maiores devem ser corrigidas e verificadas antes da certificação, enquanto as menores costumam exigir um plano de ação aceito.
  steps:
    - Envie a correção, a causa e o plano de ação no prazo do organismo de certificação.
fail-audit:
  questions:
    - O que acontece se formos reprovados em uma auditoria da ISO 9001?
    - reprovação na auditoria 9001 consequências
    - Tenho medo de o auditor da qualidade achar algo grave. O que acontece nesse caso?
  answer: Uma constatação maior em uma auditoria da ISO 9001 adia a certificação até você corrigi-la e o organismo de certificação verificar a correção, comumente em cerca de 90 dias. Um certificado existente pode ser suspenso e depois cancelado se você não o fizer; o organismo de certificação não aplica multa.
  steps:
    - Confirme o prazo e se é preciso uma visita de acompanhamento.
auditor-wants:
  questions:
    - O que o auditor da ISO 9001 quer ver?
    - checklist de preparação para auditoria iso 9001
    - O auditor externo da qualidade vem na semana que vem. O que devo deixar pronto?
  answer: O auditor da ISO 9001 costuma querer o escopo, a política, os objetivos e resultados, as auditorias internas, a análise crítica pela direção, as ações corretivas e os registros de competência, fornecedores e calibração. Espere que pedidos reais sejam rastreados da consulta à entrega, com entrevistas de funcionários no caminho.
  steps:
    - Rastreie você mesmo dois trabalhos recentes e verifique se os registros existem.
context:
  questions:
    - O que significa contexto da organização na ISO 9001?
    - "9001 questões internas e externas exemplos"
    - A auditora da qualidade vai perguntar o que afeta nosso negócio por dentro e por fora. O que ela quer saber?
  answer: Contexto, na ISO 9001, são as questões internas e externas que influem no seu propósito, na sua estratégia e na sua capacidade de entregar qualidade, como mercados, concorrentes, legislação, tecnologia, cultura e competências. Você deve identificá-las e mantê-las sob análise.
  steps:
    - Liste as principais questões e retome-as na análise crítica pela direção.
interested-parties:
  questions:
    - Quem são as partes interessadas na ISO 9001?
    - "9001 stakeholders exemplos"
    - Além dos clientes, nas necessidades de quem nosso sistema da qualidade tem que pensar?
  answer: "As partes interessadas, na ISO 9001, são as que importam para seu sistema da qualidade: em geral clientes, usuários finais, reguladores, fornecedores, funcionários e proprietários. Você decide quais partes e requisitos são pertinentes e os mantém sob análise; nenhum cadastro é obrigatório."
  steps:
    - Anote cada parte pertinente e o que ela precisa de você.
scope-statement:
  questions:
    - Como escrevemos o escopo da ISO 9001?
    - conteúdo da declaração de escopo do SGQ
    - O que deve entrar na frase que descreve o que nosso certificado de qualidade cobre?
  answer: O escopo da ISO 9001 declara por escrito os limites do sistema e os tipos de produto e serviço cobertos, e justifica qualquer requisito tratado como não aplicável. Baseie-o no seu contexto, nas partes interessadas e no que você fornece.
  steps:
    - Redija uma frase que cite atividades, produtos e locais.
process-approach:
  questions:
    - O que é a abordagem de processo na ISO 9001?
    - abordagem por processos explicada
    - Dizem para gerirmos a qualidade por fluxos de trabalho, e não por departamentos. O que isso envolve?
  answer: A abordagem de processo da ISO 9001 significa gerenciar o trabalho como processos interligados que transformam entradas em saídas. Para cada um, você define sequência e interações, critérios, indicadores, recursos, dono e riscos, e depois o avalia e melhora.
  steps:
    - Esboce como o trabalho passa das vendas à entrega.
top-management-duties:
  questions:
    - O que a alta direção deve fazer na ISO 9001?
    - "9001 requisitos de liderança"
    - Nosso diretor-geral pergunta o que ele, pessoalmente, tem que fazer pelo sistema da qualidade. O que digo a ele?
  answer: Na ISO 9001:2015, a alta direção responde pela eficácia do sistema da qualidade. Ela deve definir política e objetivos alinhados à estratégia, integrar o sistema ao negócio, fornecer recursos, manter o foco no cliente e analisar o desempenho; pode delegar tarefas, mas não a responsabilidade.
  steps:
    - Coloque os resultados da qualidade na pauta da liderança.
quality-manager:
  questions:
    - A ISO 9001 exige um gerente da qualidade ou representante da direção?
    - representante da direção RD ainda é obrigatório 9001
    - Temos que empregar alguém só para cuidar da qualidade?
  answer: A ISO 9001:2015 não exige gerente da qualidade nem representante da direção. A alta direção deve atribuir e comunicar a responsabilidade pela conformidade, pelos resultados dos processos, pelo relato do desempenho e pelo foco no cliente, e as atribuições podem ser divididas.
  steps:
    - Indique quem fica com cada atribuição.
policy-content:
  questions:
    - O que a política da qualidade da ISO 9001 deve conter?
    - como escrever política da qualidade
    - Tenho que redigir a declaração da empresa sobre qualidade. O que precisa constar?
  answer: A política da qualidade da ISO 9001 deve ser adequada ao seu propósito, contexto e estratégia, servir de base aos objetivos da qualidade e assumir o compromisso de atender aos requisitos aplicáveis e de melhorar continuamente o sistema. A alta direção a define, e ela deve ser escrita.
  steps:
    - Redija-a em palavras simples e específicas do seu negócio.
risk-thinking:
  questions:
    - O que é mentalidade de risco na ISO 9001?
    - "9001 riscos e oportunidades como abordar"
    - Como mostramos ao auditor da qualidade que pensamos de antemão no que pode dar errado?
  answer: Mentalidade de risco, na ISO 9001:2015, significa identificar os riscos e oportunidades que podem afetar os resultados da qualidade, incorporar aos processos ações sobre eles e verificar se funcionaram. O esforço deve ser proporcional ao possível efeito sobre produtos e serviços.
  steps:
    - Pergunte a cada dono de processo quais são seus principais riscos e as ações atuais.
risk-register:
  questions:
    - A ISO 9001 exige um registro de riscos?
    - FMEA ou ISO 31000 obrigatório para 9001
    - Precisamos de uma planilha com notas para tudo o que pode dar errado para tirar o certificado de qualidade?
  answer: A ISO 9001 não exige registro de riscos, FMEA nem método formal de risco. Você deve conseguir mostrar que identificou riscos e oportunidades, agiu sobre eles e avaliou o resultado.
  steps:
    - Mantenha uma lista curta se isso facilitar mostrar a evidência.
objectives:
  questions:
    - O que a ISO 9001 exige dos objetivos da qualidade?
    - como definir objetivos da qualidade exemplos
    - Preciso bolar metas para nosso sistema da qualidade. Como elas devem ser?
  answer: Os objetivos da qualidade da ISO 9001 devem ser escritos, mensuráveis, coerentes com a política e ligados à conformidade e à satisfação do cliente, como 95% de entregas no prazo. Cada um precisa de um plano com ações, recursos, responsável, data e a forma de avaliar o resultado.
  steps:
    - Baseie os objetivos naquilo de que os clientes mais reclamam ou que mais valorizam.
mandatory-documents:
  questions:
    - Quais documentos são obrigatórios na ISO 9001?
    - iso 9001 lista de documentos obrigatórios
    - Qual é o mínimo que temos que pôr no papel para tirar o certificado de qualidade?
  answer: A ISO 9001:2015 exige que você mantenha o escopo, a política da qualidade, os objetivos da qualidade e os documentos de que seus processos precisem para funcionar. Também exige registros específicos, como os de competência, auditorias internas, análises críticas pela direção e ações corretivas.
  steps:
    - Mapeie o que você já tem antes de escrever mais.
mandatory-records:
  questions:
    - Quais registros a ISO 9001 exige?
    - "9001 lista de registros obrigatórios"
    - Que provas precisamos arquivar no dia a dia para o auditor da qualidade?
  answer: A ISO 9001:2015 exige registros de competência, adequação dos equipamentos de medição, análises críticas de pedidos, projeto, avaliação de fornecedores, mudanças na produção, liberação, saídas não conformes, resultados de monitoramento, auditorias internas, análises críticas pela direção e ações corretivas. A rastreabilidade e a propriedade do cliente danificada exigem registros quando ocorrem.
  steps:
    - Liste cada registro com seu local e responsável.
manual:
  questions:
    - A ISO 9001 exige um manual da qualidade?
    - manual da qualidade ainda é obrigatório
    - Temos que escrever um livrão descrevendo nosso sistema da qualidade?
  answer: A ISO 9001:2015 não exige manual da qualidade. Você pode manter um se ele ajudar os funcionários ou se um cliente pedir.
  steps:
    - Garanta que o escopo, a política e os objetivos estejam documentados em algum lugar.
document-control:
  questions:
    - O que a ISO 9001 exige para o controle de documentos?
    - "9001 requisitos de controle de versão"
    - O pessoal vive usando cópias antigas dos nossos formulários. O que a norma de qualidade espera que façamos?
  answer: A ISO 9001 exige que os documentos sejam identificados, analisados e aprovados, disponíveis onde necessário e protegidos. Você deve controlar sua distribuição, acesso, armazenamento, versões, retenção e descarte, para que as pessoas usem a edição certa.
  steps:
    - Mantenha um único local oficial e recolha as cópias obsoletas.
retention:
  questions:
    - Por quanto tempo os registros devem ser guardados na ISO 9001?
    - prazo de retenção de registros da qualidade
    - Temos caixas de fichas de inspeção antigas. Quando podemos jogá-las fora?
  answer: A ISO 9001 não fixa prazo de retenção. Você escolhe um para cada tipo de registro, à luz da lei, dos contratos com clientes e da vida útil do produto, e depois o cumpre.
  steps:
    - Escreva uma tabela de retenção e verifique se os contratos têm prazos maiores.
competence:
  questions:
    - Como demonstramos competência na ISO 9001?
    - "9001 requisitos de registros de treinamento"
    - De que prova o auditor da qualidade precisa de que nosso pessoal sabe fazer o trabalho?
  answer: A ISO 9001 exige que você defina a competência necessária a cada função que afeta a qualidade, garanta que as pessoas a tenham por formação, treinamento ou experiência e guarde evidências. Qualificações, histórico profissional e observações assinadas podem servir.
  steps:
    - Compare cada pessoa com as necessidades da função e feche as lacunas.
staff-awareness:
  questions:
    - O que os funcionários devem saber para uma auditoria da ISO 9001?
    - perguntas do auditor da qualidade aos funcionários
    - Minha equipe está nervosa com as perguntas do auditor da qualidade. O que eles devem saber dizer?
  answer: Na ISO 9001:2015, os funcionários devem conhecer a política da qualidade, os objetivos pertinentes a eles, como seu trabalho contribui e o que acontece se as regras não forem cumpridas. Os auditores também costumam perguntar como sabem o que fazer e como lidam com um erro.
  steps:
    - Oriente as equipes a responder com honestidade e mostrar o trabalho real.
calibration-which:
  questions:
    - Quais equipamentos devem ser calibrados na ISO 9001?
    - calibrar toda trena e medidor 9001
    - Temos dezenas de réguas, balanças e paquímetros. Quais precisam ser verificados para a auditoria da qualidade?
  answer: A ISO 9001 exige calibração ou verificação quando a rastreabilidade de medição é exigida ou essencial para confiar no resultado. Tudo o que é usado para verificar a conformidade deve ser adequado e mantido apto ao uso, mas nem todo instrumento precisa de calibração.
  steps:
    - Liste os instrumentos usados para aprovar ou rejeitar o trabalho.
calibration-interval:
  questions:
    - Com que frequência a ISO 9001 exige calibração?
    - intervalo de calibração anual?
    - O laboratório manda devolver nossos medidores todo ano. Com que frequência realmente precisamos?
  answer: A ISO 9001 não fixa intervalo de calibração; você calibra ou verifica nos intervalos que especificar, ou antes do uso. Os intervalos costumam se basear na recomendação do fabricante, no uso, no risco e no desvio histórico, e o anual é só um costume.
  steps:
    - Defina e justifique um intervalo para cada instrumento.
design-exclusion:
  questions:
    - Quando projeto e desenvolvimento pode ser excluído da ISO 9001?
    - cláusula 8.3 não aplicável
    - Só fabricamos peças conforme os desenhos dos clientes. Como a seção de projeto nos afeta?
  answer: A cláusula de projeto da ISO 9001 só pode ser declarada não aplicável se você realmente não projeta nada, por exemplo quando trabalha apenas com projetos dos clientes. Terceirizar o projeto não a afasta, e desenvolver seus próprios serviços ou software conta como projeto.
  steps:
    - Justifique a decisão no seu escopo escrito.
supplier-evaluation:
  questions:
    - Como avaliamos fornecedores na ISO 9001?
    - critérios de avaliação de fornecedores 9001
    - O que precisamos mostrar ao auditor da qualidade sobre como escolhemos as firmas de quem compramos?
  answer: A ISO 9001 exige que você defina e aplique critérios para avaliar, selecionar, monitorar e reavaliar fornecedores, e que registre resultados e ações. Critérios típicos são índices de defeitos, pontualidade de entrega, pedidos de teste e certificações.
  steps:
    - Comece pelos fornecedores que mais afetam seus clientes.
supplier-certified:
  questions:
    - A ISO 9001 exige que nossos fornecedores sejam certificados?
    - fornecedores precisam ter iso 9001?
    - Nosso melhor subcontratado não tem certificado de qualidade. A norma nos obriga a dispensá-lo?
  answer: A ISO 9001 não exige que os fornecedores sejam certificados. Você define seus próprios critérios e monitora o desempenho por eles, embora um contrato de cliente possa exigir fontes certificadas.
  steps:
    - Registre em que base você aprovou o fornecedor.
nonconforming-output:
  questions:
    - Como o produto não conforme deve ser tratado na ISO 9001?
    - saídas não conformes 8.7
    - Achamos um lote de peças ruins, e algumas já foram despachadas. O que fazemos com elas?
  answer: "A ISO 9001 exige que a saída não conforme seja identificada e controlada, mesmo após a entrega: corrija-a, contenha-a ou recolha-a, avise o cliente ou obtenha uma concessão. Verifique-a de novo após a correção e registre a falha, a ação, eventual concessão e quem decidiu."
  steps:
    - Identifique e retenha os itens afetados.
    - Decida se a causa exige ação corretiva.
surveys:
  questions:
    - A ISO 9001 exige pesquisas de satisfação do cliente?
    - pesquisa de satisfação obrigatória 9001
    - Ninguém responde aos nossos formulários de opinião. Temos que continuar mandando por causa da auditoria da qualidade?
  answer: A ISO 9001 exige que você monitore a percepção dos clientes, mas deixa o método e a frequência a seu critério. Reuniões, avaliações, elogios, pedidos de garantia e participação de mercado podem servir; a falta de reclamações, sozinha, é evidência fraca.
  steps:
    - Escolha duas fontes de feedback e analise-as regularmente.
complaints:
  questions:
    - Como as reclamações de clientes devem ser tratadas na ISO 9001?
    - "9001 procedimento de reclamações e prazo de resposta"
    - Um cliente irritado escreveu sobre nosso trabalho. O que o sistema da qualidade exige que façamos, e com que rapidez?
  answer: A ISO 9001 exige um meio de receber reclamações e, quando uma delas revela não conformidade, que você a corrija, decida se a causa deve ser eliminada e mantenha um registro. A norma não fixa prazo de resposta.
  steps:
    - Registre a reclamação, dê-lhe um responsável e defina seu próprio prazo de resposta.
internal-audit-how:
  questions:
    - Como fazemos uma auditoria interna da ISO 9001?
    - etapas da auditoria interna 9001
    - Pediram que eu verificasse nosso próprio sistema da qualidade pela primeira vez. Como faço?
  answer: Para uma auditoria interna da ISO 9001, defina o escopo e os critérios e peça a um auditor imparcial que teste se o processo atende à norma e às suas próprias regras e funciona na prática. Relate à direção, corrija as constatações sem demora indevida e guarde o programa e os resultados.
  steps:
    - Acompanhe alguns trabalhos reais pelo processo, conversando com quem os fez.
internal-audit-frequency:
  questions:
    - Com que frequência a ISO 9001 exige auditorias internas?
    - frequência da auditoria interna da qualidade
    - De quanto em quanto tempo devemos verificar nosso próprio sistema da qualidade?
  answer: A ISO 9001 exige auditorias internas em intervalos planejados, definidos pela importância dos processos, pelas mudanças e pelos resultados anteriores, e não indica frequência. A maioria das organizações audita algo todo ano, e os organismos de certificação esperam uma rodada completa antes da primeira certificação.
  steps:
    - Escreva um programa que visite com mais frequência os processos fracos ou críticos.
auditor-certificate:
  questions:
    - Os auditores internos da ISO 9001 precisam ter certificado?
    - curso de auditor líder é obrigatório para auditoria interna da qualidade
    - Tenho que passar em um curso oficial antes de poder verificar nosso próprio sistema da qualidade?
  answer: A ISO 9001 exige que os auditores internos sejam competentes e imparciais, mas não exige certificado nem curso de auditor líder. Guarde evidências da competência deles, como treinamento, estudo ou auditorias supervisionadas.
  steps:
    - Defina seus critérios de auditor e registre como cada pessoa os atende.
review-what:
  questions:
    - O que a análise crítica pela direção da ISO 9001 deve abordar?
    - "9001 análise crítica pela direção pauta entradas"
    - Estou organizando a reunião dos diretores sobre nosso sistema da qualidade. O que entra na pauta?
  answer: A análise crítica pela direção da ISO 9001:2015 deve considerar ações anteriores, questões que mudaram, recursos, a eficácia das ações sobre riscos e oportunidades de melhoria. Também deve abordar tendências no retorno de clientes e partes interessadas, objetivos, conformidade de processos e produtos, ações corretivas, medições, auditorias e desempenho de fornecedores.
  steps:
    - Use essas entradas como pauta fixa.
review-frequency:
  questions:
    - Com que frequência a ISO 9001 exige a análise crítica pela direção?
    - frequência da análise crítica da qualidade
    - De quanto em quanto tempo os chefes têm que se sentar para olhar o sistema da qualidade?
  answer: A ISO 9001 exige a análise crítica pela direção em intervalos planejados e não fixa frequência. Uma vez por ano é prática comum, e muitas organizações a fazem com mais frequência.
  steps:
    - Defina um intervalo e cumpra-o.
corrective-steps:
  questions:
    - Quais são as etapas da ação corretiva na ISO 9001?
    - processo de ação corretiva CAPA 9001
    - O auditor da qualidade abriu um apontamento. Como o encerramos direito?
  answer: "A ação corretiva da ISO 9001 segue assim: contenha e corrija o problema, encontre a causa, procure casos semelhantes, elimine a causa e verifique se funcionou. Atualize os riscos e o sistema conforme necessário e registre o problema, as ações e o resultado."
  steps:
    - Defina um responsável e uma data para a verificação da eficácia.
correction-vs-corrective:
  questions:
    - Qual é a diferença entre correção e ação corretiva na ISO 9001?
    - correção x ação corretiva
    - Trocamos o item com defeito, mas o auditor diz que não tratamos o problema. O que está faltando?
  answer: Na ISO 9001, a correção resolve a ocorrência, como trocar uma peça defeituosa. A ação corretiva elimina a causa para que ela não se repita, como alterar o dispositivo de fixação que gerou o defeito.
  steps:
    - Registre as duas separadamente.
calibration-in-house:
  questions:
    - A ISO 9001 permite calibração interna?
  answer: A ISO 9001 permite calibração ou verificação interna e não exige um laboratório ISO 17025. Use pessoas competentes e referências rastreáveis a padrões nacionais ou internacionais e mantenha registros; os clientes podem impor regras mais rígidas.
  steps:
    - Guarde os certificados dos seus padrões de referência.
concession-approval:
  questions:
    - Quem aprova uma concessão segundo a ISO 9001 e o que é registrado?
  answer: Pela ISO 9001, uma concessão precisa de aprovação da autoridade que você designou e, quando aplicável, do cliente, normalmente sempre que a especificação dele não for atendida. Registre a não conformidade, a ação tomada, a concessão e quem decidiu.
  steps:
    - Obtenha a aceitação do cliente por escrito antes da expedição.
integrated:
  questions:
    - A ISO 9001, a ISO 14001 e a ISO 45001 podem funcionar como um único sistema integrado?
  answer: A ISO 9001, a ISO 14001 e a ISO 45001 têm uma estrutura comum, de modo que política, controle de documentos, auditoria interna e análise crítica pela direção podem ser combinados. Os organismos de certificação podem auditá-las em conjunto, mas os requisitos próprios de cada norma ainda devem ser atendidos.
  steps:
    - Peça um orçamento de auditoria integrada.
knowledge:
  questions:
    - O que é conhecimento organizacional na ISO 9001?
  answer: Conhecimento organizacional, na ISO 9001, é o know-how de que seus processos dependem; você deve identificá-lo, mantê-lo e disponibilizá-lo. Mentoria, lições aprendidas e guias escritos servem, e nenhum software especial é exigido.
  steps:
    - Identifique as tarefas que só uma pessoa sabe fazer e ensine-as a outras.
outsourcing:
  questions:
    - Continuamos responsáveis pelos processos terceirizados segundo a ISO 9001?
  answer: Pela ISO 9001, um processo terceirizado permanece sob o controle do seu sistema da qualidade, e você continua responsável pelo resultado. Defina os controles tanto sobre o provedor quanto sobre o que ele entrega.
  steps:
    - Acorde especificações e verificações com o provedor.
pdca:
  questions:
    - O que é o ciclo PDCA na ISO 9001?
  answer: "Planejar-Fazer-Checar-Agir é o ciclo que fundamenta a ISO 9001: definir objetivos e processos, executá-los, medir os resultados e agir para melhorar. Corresponde aproximadamente às cláusulas 6 (planejar), 7 e 8 (fazer), 9 (checar) e 10 (agir)."
  steps:
    - Aplique as quatro etapas a um processo problemático.
sector-standards:
  questions:
    - Qual é a relação da IATF 16949 e da AS9100 com a ISO 9001?
  answer: A IATF 16949 (automotiva) e a AS9100 (aviação, espaço e defesa) se baseiam na ISO 9001 e acrescentam requisitos setoriais, como segurança do produto e controle mais rígido de fornecedores. Cada uma tem seu próprio esquema de certificação, ao qual um certificado ISO 9001 não atende.
  steps:
    - Pergunte ao cliente de qual certificado ele precisa no seu nível da cadeia de fornecimento.
services:
  questions:
    - A ISO 9001 serve para empresas de serviços e de software?
  answer: A ISO 9001 abrange igualmente produtos e serviços, de modo que consultorias, empresas de software, escolas, entidades beneficentes e órgãos públicos podem usá-la. Requisitos que realmente não podem ser aplicados, como a calibração de instrumentos, podem ser justificados como não aplicáveis.
  steps:
    - Defina seu serviço e o que significa prestá-lo corretamente.
six-procedures:
  questions:
    - A ISO 9001:2015 exige os seis procedimentos documentados?
  answer: A ISO 9001:2015 não indica nenhum procedimento obrigatório; os seis pertenciam à edição de 2008. Você decide o que documentar conforme seu porte, sua complexidade e a competência das pessoas.
  steps:
    - Redija procedimentos onde a falta de uniformidade prejudicaria os clientes.
sole-supplier:
  questions:
    - A ISO 9001 nos obriga a substituir um fornecedor único ou a ter um segundo?
  answer: A ISO 9001 não exige uma segunda fonte nem a dispensa de um fornecedor mal avaliado. Você deve aplicar seus próprios critérios e controlar o risco, por exemplo com um plano de melhoria, inspeção adicional ou estoque de segurança.
  steps:
    - Registre a decisão e os controles acrescentados.
documented-information:
  questions:
    - O que significa informação documentada na ISO 9001?
  answer: Informação documentada é o termo da ISO 9001:2015 tanto para documentos quanto para registros, em qualquer meio. Mantê-la significa conservar um documento atualizado, como uma política; retê-la significa guardar um registro do que aconteceu, como o resultado de uma inspeção.
  steps:
    - Revise os documentos, mas proteja os registros contra alterações.
every-nc:
  questions:
    - Toda não conformidade exige ação corretiva segundo a ISO 9001?
  answer: A ISO 9001 exige que você corrija cada não conformidade e avalie se sua causa precisa ser eliminada. A ação corretiva deve ser proporcional aos efeitos, de modo que um caso isolado e trivial pode exigir apenas correção e registro.
  steps:
    - Defina gatilhos como recorrência, custo ou impacto no cliente.
indicator-every-process:
  questions:
    - Todo processo precisa de um KPI segundo a ISO 9001?
  answer: A ISO 9001 exige os critérios e métodos, incluindo monitoramento, medição e indicadores de desempenho relacionados, necessários para manter cada processo eficaz. Ela não fixa quantidade, e um indicador pode servir a vários processos, mas os auditores esperam que você mostre como sabe que cada um funciona.
  steps:
    - Anote ao lado de cada processo como seu desempenho é avaliado.
nonconforming-output-meaning:
  questions:
    - O que é uma saída não conforme segundo a ISO 9001?
  answer: Saída não conforme é um produto, serviço ou resultado intermediário que não atende a um requisito, como uma peça fora de tolerância ou um relatório incorreto. A ISO 9001 exige que ela seja identificada e controlada para evitar seu uso ou entrega não pretendidos.
  steps:
    - Liste exemplos típicos de cada processo e quem decide sobre eles.
objective-missed:
  questions:
    - Não atingir um objetivo da qualidade é automaticamente uma não conformidade na ISO 9001?
  answer: Não atingir um objetivo da qualidade não é, em si, uma não conformidade na ISO 9001. Deixar de monitorá-lo ou de reagir ao resultado insuficiente pode ser.
  steps:
    - Registre por que não o atingiu e o que vai mudar.
objectives-number:
  questions:
    - Quantos objetivos da qualidade a ISO 9001 exige?
  answer: A ISO 9001 não fixa um número de objetivos da qualidade; eles devem abranger as funções, os níveis e os processos pertinentes. Organizações pequenas costumam trabalhar com três a seis.
  steps:
    - Mantenha só os objetivos que vai acompanhar e sobre os quais vai agir.
process-maps:
  questions:
    - A ISO 9001 exige mapas de processo ou diagramas de tartaruga?
  answer: A ISO 9001 exige que você determine seus processos e como eles interagem, mas não prescreve formato. Mapas de processo, fluxogramas e diagramas de tartaruga são opções comuns.
  steps:
    - Use o formato mais simples que os funcionários reconheçam.
product-not-certified:
  questions:
    - Podemos colocar a marca de certificação ISO 9001 nos nossos produtos?
  answer: A certificação ISO 9001 abrange o sistema de gestão, não o produto; por isso, a marca de certificação não pode aparecer nos produtos nem nas suas embalagens de venda. Você pode usá-la em sites e papelaria conforme as regras do seu organismo de certificação, mas nunca o logotipo da própria ISO.
  steps:
    - Leia as regras do seu organismo de certificação sobre marcas.
qa-vs-qc:
  questions:
    - Qual é a diferença entre garantia da qualidade e controle da qualidade nos termos da ISO 9001?
  answer: O controle da qualidade é o trabalho de atender aos requisitos da qualidade, em geral por inspeção e ensaios; a garantia da qualidade dá confiança de que eles serão atendidos, por meio de processos planejados e auditorias. Um sistema ISO 9001 inclui ambos.
  steps:
    - Atribua a responsabilidade por cada um.
special-process:
  questions:
    - O que é um processo especial na ISO 9001?
  answer: Um processo cujo resultado não pode ser verificado depois, como soldagem ou esterilização, costuma ser chamado de processo especial. A ISO 9001 exige que ele seja validado e revalidado periodicamente para demonstrar que alcança o resultado planejado.
  steps:
    - Qualifique o método, os equipamentos e os operadores e registre os parâmetros.
swot:
  questions:
    - A ISO 9001 exige uma análise SWOT?
  answer: A ISO 9001 exige que você identifique e analise criticamente suas questões internas e externas, mas não prescreve SWOT, PESTLE nem documento de contexto. Um registro curto é apenas a prova mais fácil.
  steps:
    - Use seu plano de negócios ou as atas da liderança como evidência.
vs-17025:
  questions:
    - Um laboratório precisa da ISO 9001 ou da ISO/IEC 17025?
  answer: A ISO 9001 certifica um sistema de gestão da qualidade, enquanto a acreditação ISO/IEC 17025 atesta a competência técnica de um laboratório para ensaios ou calibrações específicos. Quando clientes ou reguladores exigem resultados acreditados, a ISO 9001 não basta.
  steps:
    - Pergunte aos clientes e ao regulador se os resultados precisam ser acreditados.
concession-by-email:
  questions:
    - O e-mail de um cliente pode servir como concessão segundo a ISO 9001?
  answer: A ISO 9001 não prescreve forma para a concessão; assim, um e-mail pode servir se vier de alguém com autoridade e identificar o desvio e o lote ou a quantidade. Guarde-o com o registro da não conformidade; o contrato do cliente pode exigir formulário próprio.
  steps:
    - Confirme a autoridade do remetente antes da expedição.
customer-nominated-supplier:
  questions:
    - A ISO 9001 exige controle e avaliação de fornecedores indicados pelo cliente?
  answer: A ISO 9001 não prevê isenção para fornecedores escolhidos pelo cliente. A indicação pode ser seu motivo para selecioná-los, mas você ainda deve monitorar o desempenho e verificar o que eles entregam.
  steps:
    - Arquive a indicação e relate os problemas ao cliente.
effectiveness-vs-efficiency:
  questions:
    - Qual é a diferença entre eficácia e eficiência na ISO 9001?
  answer: Eficácia é a medida em que as atividades planejadas são realizadas e os resultados planejados, alcançados; eficiência é o resultado em relação aos recursos usados. A ISO 9001 exige que você avalie a eficácia e não estabelece requisito de eficiência.
  steps:
    - Verifique se cada indicador de processo mostra se o resultado pretendido é alcançado.
handwritten-changes:
  questions:
    - A ISO 9001 permite alterações manuscritas em desenhos ou instruções?
  answer: A ISO 9001 não proíbe alterações manuscritas, mas as mudanças em documentos e na produção devem ser analisadas criticamente, autorizadas e controladas. As anotações são aceitáveis se suas regras as permitirem e se forem datadas, aprovadas e incorporadas ao original; as não aprovadas são uma não conformidade.
  steps:
    - Defina quem pode anotar um desenho e em quanto tempo ele é reemitido.
preventive-action:
  questions:
    - A ISO 9001:2015 ainda exige um procedimento de ação preventiva?
  answer: A ISO 9001:2015 não tem cláusula nem procedimento separado de ação preventiva. A prevenção é tratada pelas ações para abordar riscos e oportunidades.
  steps:
    - Transfira as ações preventivas em aberto para seu planejamento de riscos.
process-vs-procedure:
  questions:
    - Qual é a diferença entre processo, procedimento e instrução de trabalho na ISO 9001?
  answer: No vocabulário da ISO 9001, processo é um conjunto de atividades que transforma entradas em um resultado, e procedimento é a forma especificada de executá-lo. A instrução de trabalho traz os passos detalhados de uma tarefa.
  steps:
    - Detalhe apenas onde a falta de detalhe causaria erros.
quarantine:
  questions:
    - A ISO 9001 exige uma área de quarentena trancada?
  answer: A ISO 9001 exige que os itens não conformes sejam identificados e protegidos de uso ou entrega não pretendidos, mas não prescreve área trancada. Etiquetas, recipientes sinalizados ou um bloqueio no sistema podem resolver.
  steps:
    - Verifique se um recém-chegado não confundiria os rejeitados com o estoque bom.
seven-principles:
  questions:
    - Quais são os sete princípios de gestão da qualidade que fundamentam a ISO 9001?
  answer: Os sete princípios que fundamentam a ISO 9001 são foco no cliente, liderança, engajamento das pessoas, abordagem de processo, melhoria, tomada de decisão baseada em evidência e gestão de relacionamento. A ISO 9000 os explica; você é auditado pelas cláusulas, e não pelos princípios.
  steps:
    - Use os princípios nos treinamentos de conscientização.
traders:
  questions:
    - Uma empresa comercial sem fábrica pode ser certificada na ISO 9001?
  answer: Uma empresa comercial ou distribuidora pode ser certificada na ISO 9001 pelo que realmente faz, como compras, vendas e entrega. O controle de fornecedores passa a ser central, e os requisitos que não podem ser aplicados, muitas vezes o de projeto, podem ser justificados como não aplicáveis.
  steps:
    - Redija o escopo como comercialização ou distribuição, e não fabricação.
turtle-diagram:
  questions:
    - O que é um diagrama de tartaruga?
  answer: "O diagrama de tartaruga descreve um processo em uma página: suas entradas e saídas e quatro patas que mostram com o quê, com quem, como e com quais indicadores ele funciona. É um modo prático de definir processos para a ISO 9001, mas não é exigido."
  steps:
    - Desenhe um com o responsável pelo processo e acrescente os principais riscos.
customer-property:
  questions:
    - O que a ISO 9001 exige quanto à propriedade do cliente?
  answer: A ISO 9001 exige que você identifique, verifique e proteja a propriedade de clientes e fornecedores, incluindo materiais, ferramentas, instalações, propriedade intelectual e dados pessoais. Se ela for perdida, danificada ou inadequada, avise o proprietário e registre o ocorrido.
  steps:
    - Liste o que você detém que pertence a terceiros.
maintenance:
  questions:
    - O que a ISO 9001 exige para a manutenção de equipamentos?
  answer: A ISO 9001 exige que você forneça e mantenha os edifícios, equipamentos, softwares e transportes necessários a um trabalho conforme, mas não prescreve método. Um cronograma de manutenção preventiva é a prova usual.
  steps:
    - Programe a manutenção dos equipamentos cuja falha afetaria a qualidade.
out-of-calibration:
  questions:
    - O que a ISO 9001 exige quando um equipamento é encontrado descalibrado?
  answer: Quando um equipamento de medição se mostra inadequado, a ISO 9001 exige que você determine se resultados anteriores foram afetados e aja de acordo. Isso pode significar reinspecionar o estoque, avisar clientes ou recolher produtos.
  steps:
    - Retire o instrumento de uso e revise o que ele mediu desde a última verificação satisfatória.
policy-memorise:
  questions:
    - Os funcionários devem decorar a política da qualidade para a ISO 9001?
  answer: A ISO 9001 exige que as pessoas conheçam e apliquem a política da qualidade, e não que a recitem. Elas devem saber dizer o que ela significa para o próprio trabalho.
  steps:
    - Discuta a política em reuniões de equipe, com exemplos de cada função.
release:
  questions:
    - O que a ISO 9001 exige antes da liberação de um produto?
  answer: A ISO 9001 exige que as verificações planejadas estejam concluídas satisfatoriamente antes da liberação, com evidência de que os critérios de aceitação foram atendidos e de quem a autorizou. A liberação antecipada precisa da aprovação de uma autoridade pertinente e, quando aplicável, do cliente.
  steps:
    - Registre o resultado e o nome de quem liberou cada serviço ou lote.
review-attendees:
  questions:
    - Quem deve participar da análise crítica pela direção da ISO 9001?
  answer: "A análise crítica da ISO 9001 deve ser feita pela alta direção: quem dirige e controla, no nível mais alto, a organização ou a parte dela no escopo. A norma não lista outros participantes, e o relatório do gerente da qualidade, sozinho, não é uma análise crítica."
  steps:
    - Convide os responsáveis pelos processos e registre quem participou.
traceability:
  questions:
    - Quando a ISO 9001 exige rastreabilidade?
  answer: A ISO 9001 só exige rastreabilidade quando um cliente, a lei ou você mesmo a requer; cada item ou lote precisa então de identificação única e de registros. Você deve sempre identificar as saídas quando a conformidade depender disso e indicar sua situação de inspeção.
  steps:
    - Verifique se os contratos e a legislação do produto preveem rastreabilidade.
verification-validation:
  questions:
    - Qual é a diferença entre verificação e validação de projeto na ISO 9001?
  answer: Na ISO 9001, a verificação confere se as saídas do projeto atendem às entradas, enquanto a validação confere se o resultado funciona para o uso pretendido. Ambas precisam de registros e podem ser feitas em conjunto.
  steps:
    - Planeje uma conferência da especificação e um ensaio em condições reais.
vs-9000:
  questions:
    - Qual é a diferença entre ISO 9000, ISO 9001 e ISO 9004?
  answer: A ISO 9001 contém os requisitos e é aquela em que você pode se certificar. A ISO 9000 explica conceitos e vocabulário, e a ISO 9004 orienta sobre o sucesso sustentado; um pedido de certificação ISO 9000 quase sempre significa ISO 9001.
  steps:
    - Peça ao comprador que confirme que se refere à ISO 9001.
