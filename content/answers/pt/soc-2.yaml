what-is:
  questions:
    - O que é SOC 2?
    - soc 2 significado
    - Um cliente vive pedindo nosso SOC 2 e nunca ouvi falar disso. O que ele quer?
  answer: O SOC 2 é um relatório voluntário de atestação em que uma firma de CPA licenciada dá sua opinião sobre os controles de uma organização prestadora de serviços segundo os Critérios de Serviços de Confiança do AICPA. Abrange segurança e, por opção, disponibilidade, confidencialidade, integridade de processamento e privacidade.
  steps:
    - Pergunte ao cliente de qual tipo de relatório e de quais categorias ele precisa.
mandatory:
  questions:
    - O SOC 2 é exigido por lei?
    - soc 2 é legalmente obrigatório?
    - Vendemos software a empresas americanas. Estamos descumprindo a lei por não ter SOC 2?
  answer: O SOC 2 é voluntário, e a pressão para tê-lo vem dos clientes. Ele se torna obrigatório quando você o promete em contrato.
  steps:
    - Procure uma cláusula de SOC 2 nos seus contratos e negócios em andamento.
certification:
  questions:
    - O SOC 2 é uma certificação?
    - soc 2 emite certificado?
    - O auditor vai nos entregar um certificado dizendo que somos certificados em SOC 2?
  answer: "O SOC 2 é uma atestação: você recebe um relatório com a opinião de uma firma de CPA, e não há certificado oficial. O correto é dizer que você concluiu um exame SOC 2 ou tem um relatório SOC 2."
  steps:
    - Substitua "certificado em SOC 2" no seu material de vendas.
who-needs:
  questions:
    - Quem precisa de um relatório SOC 2?
    - soc 2 se aplica a quais empresas
    - Hospedamos dados de outras empresas no nosso app. Como sei se o SOC 2 é para nós?
  answer: O SOC 2 serve a organizações que guardam dados ou operam sistemas para clientes corporativos, como empresas de SaaS, hospedagem, TI gerenciada e processamento de dados. Você precisa dele quando os clientes pedem, quase sempre os maiores da América do Norte.
  steps:
    - Conte os negócios e as renovações que dependem dele.
type-1-vs-type-2:
  questions:
    - Qual é a diferença entre SOC 2 Tipo 1 e Tipo 2?
    - relatório tipo I x tipo II
    - O auditor cotou dois tipos de relatório SOC 2. Qual é a diferença?
  answer: O relatório SOC 2 Tipo 1 cobre o desenho dos controles em uma data. O Tipo 2 também testa se eles operaram com eficácia ao longo de um período, comumente de três a doze meses.
  steps:
    - Pergunte aos seus clientes qual tipo aceitam.
skip-type-1:
  questions:
    - Podemos ir direto para o SOC 2 Tipo 2 sem o Tipo 1?
    - pode pular o tipo 1?
    - Só queremos pagar uma auditoria. Podemos começar pela que cobre vários meses?
  answer: O relatório SOC 2 Tipo 1 não é pré-requisito para o Tipo 2. Ir direto economiza os honorários de uma auditoria, mas você não tem nada para mostrar até o período terminar e o relatório ser emitido.
  steps:
    - Verifique se seus controles funcionam antes de o período começar.
which-type-first:
  questions:
    - Devemos começar pelo SOC 2 Tipo 1 ou Tipo 2?
    - qual tipo de soc 2 primeiro para startup
    - Um negócio está esperando nosso primeiro relatório de auditoria. Qual tipo devemos buscar?
  answer: Comece pelo SOC 2 Tipo 1 se um negócio precisa de um relatório logo e o cliente o aceita. Caso contrário, busque o Tipo 2 com um primeiro período curto, pois a maioria dos grandes clientes acaba querendo o Tipo 2.
  steps:
    - Obtenha a exigência do cliente por escrito.
vs-soc-1:
  questions:
    - Qual é a diferença entre SOC 1 e SOC 2?
    - soc 1 x soc 2
    - O financeiro de um cliente quer SOC 1 e a TI dele quer SOC 2. Qual é a diferença?
  answer: O SOC 1 cobre os controles que afetam os relatórios financeiros dos seus clientes, como em folha de pagamento ou administração de fundos, e é escrito para eles e seus auditores financeiros. O SOC 2 cobre controles de segurança e afins segundo os Critérios de Serviços de Confiança; cada um existe em Tipo 1 e Tipo 2.
  steps:
    - Pergunte se seu serviço alimenta a contabilidade do cliente.
vs-soc-3:
  questions:
    - Qual é a diferença entre SOC 2 e SOC 3?
    - o que é relatório soc 3
    - Queremos uma versão do relatório de auditoria que qualquer um possa baixar. Como ela se chama e em que difere?
  answer: O SOC 3 é um relatório curto, de uso geral, baseado nos mesmos critérios do SOC 2, sem a descrição detalhada, os testes e os resultados; por isso, você pode publicá-lo. Costuma ser emitido junto com um SOC 2 Tipo 2.
  steps:
    - Peça ao auditor um orçamento para incluir o SOC 3.
vs-iso-27001:
  questions:
    - Qual é a diferença entre o SOC 2 e a ISO 27001?
    - soc 2 x iso 27001
    - Alguns clientes pedem o certificado ISO de segurança e outros, o SOC 2. Qual é a diferença entre os dois?
  answer: O SOC 2 gera um relatório detalhado e confidencial com a opinião de uma firma de CPA sobre seus controles, em geral renovado todo ano. A ISO 27001 gera um certificado do seu sistema de gestão da segurança da informação, válido por três anos, com auditorias anuais de manutenção.
  steps:
    - Mapeie um só conjunto de controles para os dois.
soc-2-or-iso-first:
  questions:
    - Devemos tirar primeiro o SOC 2 ou a ISO 27001?
    - soc 2 ou iso qual escolher
    - Só temos dinheiro para uma auditoria de segurança este ano. Como escolhemos?
  answer: "Escolha por onde estão seus clientes: os compradores da América do Norte costumam pedir SOC 2, enquanto os da Europa e de boa parte da Ásia costumam pedir ISO 27001. A maior parte do trabalho de controles é aproveitada no outro."
  steps:
    - Pergunte aos seus cinco maiores clientes em potencial qual deles exigem.
covers-gdpr:
  questions:
    - O SOC 2 nos deixa em conformidade com o GDPR?
    - soc 2 cobre o gdpr?
    - Temos nosso relatório SOC 2. Isso resolve também a lei europeia de privacidade?
  answer: Um relatório SOC 2 é uma evidência útil de segurança, mas não estabelece conformidade com o GDPR, mesmo com a categoria de privacidade. Bases legais, contratos com operadores, transferências internacionais e direitos das pessoas exigem trabalho próprio.
  steps:
    - Faça uma análise de lacunas do GDPR à parte.
covers-hipaa:
  questions:
    - O SOC 2 nos deixa em conformidade com a HIPAA?
    - soc 2 atende à hipaa?
    - Um hospital quer usar nosso app. O relatório SOC 2 é tudo de que precisamos para a lei americana de privacidade em saúde?
  answer: Os controles do SOC 2 se sobrepõem à Regra de Segurança da HIPAA, mas um relatório não estabelece conformidade com a HIPAA. Você ainda precisa de acordos de parceiro de negócios, de uma análise de riscos que cubra as informações eletrônicas de saúde e de procedimentos de notificação de violações.
  steps:
    - Mapeie seus controles para a HIPAA e feche as lacunas.
trust-services-criteria:
  questions:
    - Quais são os cinco Critérios de Serviços de Confiança do SOC 2?
    - lista dos cinco trust services criteria
    - O auditor perguntou quais das cinco áreas queremos cobrir. Quais são elas?
  answer: As cinco categorias do SOC 2 são segurança, disponibilidade, confidencialidade, integridade de processamento e privacidade. A segurança é a base de todo relatório, e as outras quatro são acrescentadas por opção.
  steps:
    - Compare as categorias com o que seus contratos prometem.
control-list:
  questions:
    - Existe uma lista oficial de controles exigidos no SOC 2?
    - existe checklist oficial de controles soc 2?
    - Alguém publica as medidas exatas que toda empresa tem que ter para essa auditoria?
  answer: O SOC 2 não prescreve lista de controles. Os critérios descrevem resultados, você escolhe controles que levem seus riscos a um nível aceitável, e o auditor testa esses controles.
  steps:
    - Anote o que você já faz e mapeie para os critérios.
small-company:
  questions:
    - Uma startup muito pequena pode obter um relatório SOC 2?
    - soc 2 é possível com menos de 5 funcionários?
    - Somos só três. Ainda assim podemos passar por essa auditoria?
  answer: O SOC 2 não tem mínimo de funcionários nem de receita, e os controles se ajustam ao seu porte. O difícil para uma equipe minúscula é segregar funções e demonstrar supervisão independente.
  steps:
    - Combine com o auditor como as revisões funcionarão em uma equipe pequena.
audit-cost:
  questions:
    - Quanto custa uma auditoria SOC 2?
    - soc 2 preço
    - Preciso de um número para o orçamento. Quanto os auditores cobram pelo SOC 2?
  answer: Para uma empresa pequena ou média, os honorários de auditoria SOC 2 costumam ficar em cerca de US$ 5.000 a US$ 25.000 no Tipo 1 e de US$ 10.000 a US$ 50.000 no Tipo 2. Firmas grandes e escopos amplos custam muito mais, e os orçamentos variam bastante.
  steps:
    - Peça três orçamentos para o mesmo escopo.
how-long:
  questions:
    - Quanto tempo leva para obter o SOC 2?
    - soc 2 cronograma do zero
    - Estamos começando do zero. Quando poderíamos ter um relatório nas mãos de um cliente?
  answer: Partindo do zero, um SOC 2 Tipo 1 costuma levar de dois a seis meses, e um primeiro Tipo 2, de seis a quinze. O tempo vai para a preparação, o período de observação no Tipo 2 e os testes e o relatório do auditor.
  steps:
    - Planeje de trás para frente a partir da data de que o cliente precisa.
steps:
  questions:
    - Quais são as etapas para obter um relatório SOC 2?
    - processo soc 2 como começar
    - Acabaram de me passar o projeto do SOC 2. Por onde começo?
  answer: Para o SOC 2, defina o escopo e o tipo de relatório, avalie riscos e lacunas, implante políticas e controles e contrate uma firma de CPA. Depois opere os controles guardando evidências, escreva a descrição do sistema e passe pela auditoria.
  steps:
    - Designe um único responsável pelo projeto.
    - Comece com uma análise de lacunas.
observation-period:
  questions:
    - Quanto dura o período de observação do SOC 2 Tipo 2?
    - janela mínima de auditoria tipo 2
    - Por quantos meses temos que rodar tudo antes de o auditor poder emitir o relatório?
  answer: O período de um SOC 2 Tipo 2 é comumente de três a doze meses. O AICPA não fixa mínimo, mas poucos auditores aceitam menos de três; os primeiros relatórios muitas vezes cobrem três ou seis meses, e os seguintes, doze.
  steps:
    - Pergunte se seus clientes aceitam um período de três meses.
validity:
  questions:
    - Qual é a validade de um relatório SOC 2?
    - soc 2 vencimento
    - Nosso relatório é da primavera passada. Quando os clientes vão parar de aceitá-lo?
  answer: O relatório SOC 2 não tem vencimento formal, mas os clientes em geral o consideram atual por cerca de doze meses após o fim do período que ele cobre.
  steps:
    - Agende a próxima auditoria de modo que os períodos se emendem.
how-often:
  questions:
    - Com que frequência precisamos de uma auditoria SOC 2?
    - soc 2 frequência de renovação
    - Acabamos de terminar a primeira auditoria. Quando temos que passar por ela de novo?
  answer: A maioria das organizações faz uma auditoria SOC 2 todo ano, porque os clientes esperam isso, embora nenhuma regra fixe o intervalo. Cada uma é um exame completo de um novo período, sem versão mais leve de manutenção.
  steps:
    - Mantenha os controles rodando desde o dia em que o último período terminou.
who-audits:
  questions:
    - Quem pode fazer uma auditoria SOC 2?
    - auditor soc 2 tem que ser cpa
    - Que tipo de firma temos que contratar para assinar nosso SOC 2?
  answer: O relatório SOC 2 deve vir de uma firma de CPA independente e licenciada ou, fora dos Estados Unidos, de uma equivalente devidamente licenciada. Consultores e fornecedores de software podem ajudar na preparação, mas não podem emitir a opinião.
  steps:
    - Verifique a licença da firma e sua revisão por pares.
self-certify:
  questions:
    - Podemos nos autocertificar no SOC 2?
    - autoavaliação soc 2 vale como relatório?
    - Nós mesmos verificamos tudo. Podemos emitir nosso próprio SOC 2?
  answer: "O SOC 2 não tem via de autocertificação: o relatório é a opinião de uma firma de CPA independente. Uma autoavaliação é uma preparação útil, mas não é um relatório SOC 2."
  steps:
    - Use sua autoavaliação como lista de lacunas para uma auditoria.
choose-auditor:
  questions:
    - Como escolhemos um auditor para o SOC 2?
    - escolher firma de auditoria soc 2
    - Temos três orçamentos bem diferentes. O que devemos comparar além do preço?
  answer: Escolha o auditor do SOC 2 pela licença de CPA, pelo resultado da revisão por pares, pela experiência com empresas como a sua, pela reputação junto aos seus clientes e pelas datas de entrega. Desconfie de opinião limpa garantida ou de preço baixo demais para pagar testes de verdade.
  steps:
    - Peça referências e o relatório mais recente da revisão por pares.
readiness-what:
  questions:
    - O que é uma avaliação de prontidão do SOC 2?
    - soc 2 gap analysis significado
    - A firma de auditoria está oferecendo um ensaio antes. O que isso envolve?
  answer: A avaliação de prontidão do SOC 2 é uma revisão opcional que compara seus controles com os critérios e lista as lacunas antes da auditoria real. Ela não emite opinião, e pode ser feita por você, por um consultor ou por uma firma de CPA.
  steps:
    - Deixe tempo para corrigir as lacunas antes de o período começar.
platform-required:
  questions:
    - Precisamos do Vanta, do Drata ou de ferramenta parecida para o SOC 2?
    - software de automação de compliance é obrigatório no soc 2?
    - Temos que comprar uma dessas plataformas de compliance para passar pela auditoria?
  answer: O SOC 2 não exige plataforma de compliance; documentos, chamados e planilhas podem bastar. Ferramentas como Vanta, Drata ou Secureframe poupam tempo ao coletar evidências e sinalizar falhas.
  steps:
    - Compare a assinatura com o tempo de equipe que ela pouparia.
scope:
  questions:
    - Como definimos o escopo do nosso SOC 2?
    - soc 2 fronteira do sistema
    - Temos muitas ferramentas e equipes. Como decidimos o que a auditoria cobre?
  answer: O escopo do SOC 2 é o serviço sobre o qual os clientes querem asseguração, com a infraestrutura, o software, as pessoas, os procedimentos e os dados que o entregam. Inclua as ferramentas de apoio que podem afetá-lo, como os sistemas de identidade, controle de versão e implantação.
  steps:
    - Rastreie para onde vão os dados dos clientes e combine a fronteira com o auditor.
all-five:
  questions:
    - Precisamos de todos os cinco Critérios de Serviços de Confiança no SOC 2?
    - todas as 5 categorias são obrigatórias?
    - Nossa primeira auditoria tem que cobrir privacidade, disponibilidade e o resto, além de segurança?
  answer: Um relatório SOC 2 pode cobrir só a segurança, por meio dos 33 critérios comuns. Disponibilidade, confidencialidade, integridade de processamento e privacidade são acréscimos opcionais.
  steps:
    - Comece pela segurança, a menos que um cliente peça mais.
which-categories:
  questions:
    - Quais categorias do SOC 2 devemos incluir?
    - escolher trust services criteria saas
    - Como decidimos quais das áreas opcionais acrescentar à nossa auditoria?
  answer: "Acrescente as categorias do SOC 2 que correspondem às suas promessas: disponibilidade para compromissos de tempo no ar, confidencialidade para dados de negócio restritos, integridade de processamento para transações ou cálculos e privacidade para compromissos sobre informações pessoais. As empresas de SaaS costumam escolher segurança, disponibilidade e confidencialidade."
  steps:
    - Leia seus contratos e níveis de serviço antes de escolher.
no-report-yet:
  questions:
    - O que podemos dar a um cliente enquanto nosso SOC 2 está em andamento?
    - cliente quer soc 2 e não temos
    - Um grande cliente em potencial quer nosso relatório de auditoria e só o teremos daqui a meses. Como salvamos o negócio?
  answer: Até seu relatório SOC 2 ficar pronto, ofereça uma carta do auditor confirmando a contratação, um plano com datas, um questionário de segurança preenchido e o resumo de um teste de invasão. Muitos clientes aceitam um compromisso contratual de entrega até uma data definida.
  steps:
    - Prometa apenas uma data que o auditor tenha confirmado.
report-sections:
  questions:
    - O que há em um relatório SOC 2?
    - seções do relatório soc 2
    - Recebi um relatório de auditoria de 80 páginas. Quais são as partes principais?
  answer: Um relatório SOC 2 contém a opinião do auditor, a afirmação da administração e a descrição do sistema e, no Tipo 2, os testes do auditor e seus resultados. Uma última seção opcional traz informações não auditadas da administração.
  steps:
    - Leia primeiro a opinião e depois os resultados dos testes.
fail:
  questions:
    - É possível ser reprovado em uma auditoria SOC 2?
    - soc 2 aprovado ou reprovado
    - O que acontece se os auditores não gostarem do que encontrarem?
  answer: "O SOC 2 não tem nota de aprovação: o auditor dá uma opinião sem ressalvas (limpa), com ressalvas ou adversa, ou se abstém de opinar por falta de evidências. Você ainda recebe um relatório, mas os clientes podem tratar como reprovação tudo o que não seja uma opinião limpa."
  steps:
    - Peça ao auditor que aponte os problemas assim que os encontrar.
qualified:
  questions:
    - O que é uma opinião com ressalvas no SOC 2?
    - opinião com ressalva qualified significado soc
    - A carta do auditor diz que estava tudo certo "exceto por" um assunto. O que isso quer dizer?
  answer: Uma opinião com ressalvas no SOC 2 significa que o auditor encontrou um problema relevante restrito a certas áreas, tipicamente controles que não atenderam a um ou mais critérios. O restante da opinião se mantém.
  steps:
    - Corrija a causa e prepare uma explicação para os clientes.
exception-what:
  questions:
    - O que é uma exceção em um relatório SOC 2?
    - soc 2 exceção ou desvio significado
    - O auditor escreveu "exceção identificada" ao lado de uma das nossas verificações. O que é isso?
  answer: Uma exceção, ou desvio, no SOC 2 é um caso em que um controle testado não funcionou como descrito, como um desligado removido com atraso. O relatório Tipo 2 a lista nos resultados dos testes.
  steps:
    - Confirme os fatos, corrija a causa e escreva uma resposta.
exception-qualifies:
  questions:
    - Uma exceção significa automaticamente opinião com ressalvas no SOC 2?
    - uma única exceção reprova no soc 2?
    - O auditor achou uma pessoa que não fez o treinamento. Nosso relatório está fadado a ser arruinado?
  answer: Uma exceção, por si só, não gera ressalva na opinião do SOC 2. O que importa é se o critério continua atendido, considerando seus outros controles.
  steps:
    - Mostre ao auditor qualquer outro controle que tenha coberto o risco.
bridge-letter:
  questions:
    - O que é uma bridge letter do SOC 2?
    - carta-ponte gap letter soc 2
    - Nosso relatório terminou em setembro e um cliente quer algo que cubra os meses desde então. O que mandamos?
  answer: A bridge letter (carta-ponte) do SOC 2 é a declaração da administração sobre se os controles mudaram de forma relevante desde o fim do período do último relatório. Não é auditada, e os clientes costumam aceitá-la por até cerca de três meses.
  steps:
    - Informe as datas cobertas, eventuais mudanças e para quando é o próximo relatório.
publish-report:
  questions:
    - Devemos publicar nosso relatório SOC 2 abertamente no site?
    - relatório soc 2 é documento público?
    - Tudo bem postar o relatório de auditoria inteiro onde qualquer um possa baixar?
  answer: O relatório SOC 2 é um documento de uso restrito a clientes, clientes em potencial, seus auditores, reguladores e outros que entendam o sistema. Para publicação aberta, obtenha um SOC 3.
  steps:
    - Deixe o relatório atrás de um formulário de solicitação ou portal de confiança.
share-nda:
  questions:
    - Como devemos compartilhar nosso relatório SOC 2 com clientes em potencial?
    - nda para relatório soc 2
    - Alguém que ainda não é cliente pediu nosso relatório de auditoria. Como entregamos com segurança?
  answer: Compartilhe o relatório SOC 2 com clientes em potencial genuínos sob acordo de não divulgação ou cláusulas de confidencialidade já existentes. O NDA é costume, não regra do AICPA, e muitas empresas também põem marca d'água e registram cada cópia.
  steps:
    - Crie um NDA padrão e um registro de destinatários.
cuec:
  questions:
    - O que são controles complementares da entidade usuária no SOC 2?
    - CUEC significado
    - O relatório do nosso fornecedor lista coisas que nós, como cliente, temos que fazer. O que são?
  answer: Os controles complementares da entidade usuária (CUECs) são controles que os clientes devem operar para que os compromissos do serviço se sustentem, como remover as contas dos seus próprios desligados. Eles são listados no relatório SOC 2.
  steps:
    - Associe cada CUEC do relatório de um fornecedor a um controle seu.
inherit-from-cloud:
  questions:
    - O relatório SOC 2 da AWS nos deixa em conformidade com o SOC 2?
    - herdar soc 2 do provedor de nuvem?
    - Rodamos no Azure, que já tem o relatório. Ele vale como nosso?
  answer: O relatório SOC 2 de um provedor de nuvem cobre apenas os controles dele. Sua aplicação, suas configurações, seus acessos, suas pessoas e seus processos precisam de exame próprio.
  steps:
    - Consulte o modelo de responsabilidade compartilhada do provedor.
review-vendor-report:
  questions:
    - Como analisamos o relatório SOC 2 de um fornecedor?
    - o que olhar no soc 2 do fornecedor
    - Um fornecedor mandou o relatório de auditoria dele e tenho que aprovar. O que devo conferir?
  answer: No relatório SOC 2 de um fornecedor, confira se ele cobre o serviço que você compra, o tipo e o período, a firma de auditoria, a opinião e eventuais exceções. Depois observe os provedores excluídos do escopo e os controles que se espera que você opere.
  steps:
    - Registre sua conclusão com nome e data.
vendors-need-soc-2:
  questions:
    - Todos os nossos fornecedores precisam ter SOC 2 para nós obtermos o nosso?
    - todo fornecedor tem que ter soc 2?
    - Um fornecedor pequeno não tem relatório de auditoria. Isso inviabiliza o nosso?
  answer: O SOC 2 exige que você avalie e gerencie o risco de fornecedores, não que use só fornecedores com relatório. Os auditores costumam aceitar outras evidências proporcionais ao risco, como um certificado ISO 27001 ou um questionário.
  steps:
    - Registre como avaliou o fornecedor e quem aceitou o risco.
vendor-management:
  questions:
    - O que o SOC 2 exige para a gestão de fornecedores?
    - risco de terceiros CC9.2
    - O que temos que mostrar sobre as empresas de fora de que dependemos?
  answer: O SOC 2 exige que você avalie e gerencie o risco de fornecedores, das cláusulas contratuais, passando pela revisão periódica, até o encerramento. Os auditores costumam pedir uma lista de fornecedores classificados por risco, os contratos e evidências das revisões.
  steps:
    - Liste seus fornecedores e os dados que cada um consegue acessar.
evidence:
  questions:
    - Que evidências os auditores do SOC 2 pedem?
    - soc 2 lista de evidências solicitadas
    - Os auditores começam no mês que vem. O que devo ter pronto para mostrar?
  answer: Os auditores do SOC 2 costumam pedir políticas aprovadas, a avaliação de riscos, listas de funcionários e fornecedores, registros de admissões e desligamentos, revisões de acesso, aprovações de mudanças, configurações de sistemas, resultados de varreduras, registros de treinamento e chamados de incidentes. No Tipo 2, eles devem abranger todo o período.
  steps:
    - Peça a lista de solicitações antes de o período começar.
pen-test:
  questions:
    - O SOC 2 exige estritamente um teste de invasão?
    - pentest é obrigatório no soc 2?
    - As regras do SOC 2 nos forçam a pagar alguém para tentar nos hackear?
  answer: Nenhum critério do SOC 2 torna obrigatório o teste de invasão. Ele é um exemplo citado de avaliação de controles, e a maioria dos auditores e clientes espera um.
  steps:
    - Consulte seu auditor e os principais clientes antes de decidir dispensá-lo.
vuln-scans:
  questions:
    - Com que frequência o SOC 2 exige varreduras de vulnerabilidades?
    - soc 2 frequência de scan
    - De quanto em quanto tempo precisamos verificar se nossos servidores têm fraquezas conhecidas?
  answer: O SOC 2 exige que você detecte novas vulnerabilidades, mas não fixa intervalo de varredura. Varreduras trimestrais, mensais ou contínuas são compromissos comuns, e o auditor testa o que você assumiu.
  steps:
    - Guarde os resultados das varreduras e os registros de correção de todo o período.
mfa:
  questions:
    - O SOC 2 exige autenticação multifator?
    - soc 2 exigência de mfa
    - Onde o auditor vai esperar uma segunda etapa de login?
  answer: O SOC 2 espera autenticação multifator onde o risco a pede, e não como regra geral. Na prática, os auditores a procuram nos acessos de produção, de administrador e remotos, e no e-mail e no controle de versão.
  steps:
    - Imponha-a no seu provedor de identidade e liste as lacunas.
password-rules:
  questions:
    - Quais são os requisitos de senha do SOC 2?
    - soc 2 tamanho mínimo de senha
    - Que tamanho e complexidade as senhas dos funcionários precisam ter para a auditoria?
  answer: O SOC 2 não fixa tamanho nem complexidade de senha. Você define regras adequadas ao risco, e os auditores verificam se as configurações de cada sistema correspondem à sua política.
  steps:
    - Compare sua política com as configurações reais.
access-review-frequency:
  questions:
    - Com que frequência o SOC 2 exige revisões de acesso?
    - frequência da revisão de acessos de usuários
    - De quanto em quanto tempo precisamos repassar quem pode entrar em quê?
  answer: O SOC 2 espera revisões periódicas de acesso, mas não prescreve intervalo. A trimestral é um compromisso comum, e o auditor testa o que você escolheu.
  steps:
    - Coloque as revisões no calendário com um responsável designado.
offboarding:
  questions:
    - Em quanto tempo devemos remover o acesso de um desligado para o SOC 2?
    - prazo de offboarding 24 horas soc 2
    - Uma pessoa saiu na sexta-feira. Até quando as contas dela precisam ser fechadas?
  answer: O SOC 2 exige que as credenciais sejam removidas quando o acesso deixa de ser autorizado, mas não fixa prazo; o auditor testa o da sua política. É comum ser em até 24 horas ou um dia útil.
  steps:
    - Guarde data e hora de quando cada conta foi desativada.
encryption-at-rest:
  questions:
    - O SOC 2 exige criptografia em repouso?
    - soc 2 criptografia de banco de dados
    - O que o auditor vai esperar quanto a cifrar os dados de clientes que armazenamos?
  answer: O SOC 2 espera que os dados armazenados sejam criptografados onde o risco o pede, e não cita algoritmo. Na prática, os auditores procuram isso em bancos de dados, armazenamento e backups com dados de clientes, e costumam aceitar a criptografia nativa do provedor de nuvem.
  steps:
    - Verifique a configuração em todos os repositórios de dados.
logging:
  questions:
    - Que logs e monitoramento o SOC 2 exige?
    - soc 2 monitoramento alertas CC7.2
    - Em que precisamos ficar de olho nos nossos sistemas para a auditoria?
  answer: O SOC 2 exige que os componentes do sistema sejam monitorados em busca de anomalias e que elas sejam analisadas para ver se são eventos de segurança. Os auditores costumam querer ver os logs ativados, as regras de alerta e exemplos de alertas investigados.
  steps:
    - Registre o que foi feito com cada alerta significativo.
log-retention:
  questions:
    - Por quanto tempo os logs devem ser guardados para o SOC 2?
    - soc 2 prazo de retenção de logs
    - Nossa ferramenta apaga os registros de atividade após 30 dias. Por quanto tempo devemos guardá-los para a auditoria?
  answer: O SOC 2 não prescreve prazo de retenção de logs, mas uma auditoria Tipo 2 precisa de evidências de todo o período. É comum guardar os logs de segurança por pelo menos doze meses.
  steps:
    - Verifique agora a retenção padrão de cada ferramenta.
change-management:
  questions:
    - O que o SOC 2 exige para a gestão de mudanças?
    - CC8.1 controle de mudanças
    - Do ponto de vista do auditor, o que tem que acontecer antes de pormos código novo no ar?
  answer: O SOC 2 exige que as mudanças em infraestrutura, dados, software e procedimentos sejam autorizadas, projetadas, documentadas, testadas e aprovadas antes de implementadas. Os auditores também esperam um fluxo definido para emergências.
  steps:
    - Vincule cada implantação à sua revisão e ao resultado do teste.
policies-needed:
  questions:
    - De quais políticas precisamos para o SOC 2?
    - soc 2 lista de políticas
    - Não temos nada escrito. Que documentos o auditor vai esperar?
  answer: O SOC 2 exige políticas e procedimentos por trás dos seus controles, mas não dá lista. Os auditores costumam esperar os de segurança da informação, acesso, mudanças, riscos, incidentes, fornecedores, continuidade, manuseio de dados, uso aceitável e conduta.
  steps:
    - Escreva políticas curtas que descrevam o que você realmente faz.
risk-assessment-required:
  questions:
    - O SOC 2 exige uma avaliação de riscos?
    - avaliação de riscos é obrigatória no soc 2?
    - Temos que sentar e levantar o que pode dar errado antes da auditoria?
  answer: O SOC 2 exige que você identifique os riscos aos seus objetivos, analise-os e decida como cada um é gerenciado, incluindo fraude e mudanças significativas. O método é escolha sua.
  steps:
    - Mantenha um registro de riscos com classificações, responsáveis e tratamentos.
background-checks:
  questions:
    - O SOC 2 exige verificação de antecedentes?
    - background check de funcionários soc 2
    - Que triagem de novos contratados o auditor vai esperar?
  answer: O SOC 2 exige pessoas competentes e costuma envolver a verificação de antecedentes e habilidades antes da contratação, mas não prescreve nenhuma verificação específica. Onde a lei local limita a consulta criminal, os auditores costumam aceitar referências e verificações de identidade ou de qualificação.
  steps:
    - Defina as verificações para cada função e país.
training:
  questions:
    - Que treinamento de segurança o SOC 2 exige?
    - frequência do treinamento de conscientização soc 2
    - Que curso os funcionários precisam fazer para a auditoria, e com que frequência?
  answer: O SOC 2 exige que os funcionários conheçam suas responsabilidades de controle, em geral por treinamento de conscientização em segurança, e não cita curso nem intervalo. Treinar na contratação e todo ano, com registros de conclusão, é o compromisso usual.
  steps:
    - Verifique se todos no escopo têm uma data de conclusão.
incident-plan:
  questions:
    - O SOC 2 exige um plano de resposta a incidentes?
    - precisa de programa de resposta a incidentes no soc 2?
    - Precisamos de um procedimento definido para quando formos hackeados?
  answer: O SOC 2 exige um programa definido de resposta a incidentes que atribua papéis e abranja entender, conter, remediar e comunicar os incidentes, seguido da recuperação.
  steps:
    - Escreva um plano curto e mantenha um registro de incidentes.
continuity-plan:
  questions:
    - O SOC 2 exige plano de continuidade de negócios ou de recuperação de desastres?
    - pcn dr soc 2
    - Só vamos cobrir segurança. O que precisamos mostrar sobre como enfrentar uma grande pane?
  answer: Todo relatório SOC 2 exige que você se planeje para interrupções do negócio e consiga se recuperar de incidentes; por isso, os auditores costumam esperar um plano escrito. A categoria de disponibilidade acrescenta critérios específicos sobre backups e infraestrutura de recuperação.
  steps:
    - Escreva como você restauraria o serviço e quem faria isso.
breach-during-period:
  questions:
    - Um incidente de segurança implica automaticamente uma opinião com ressalva no SOC 2?
  answer: Um incidente não gera automaticamente ressalva na opinião do SOC 2; o auditor pergunta se os controles falharam e como você reagiu. A descrição do sistema deve divulgar os incidentes significativos, como os causados por controles ineficazes ou os que violaram gravemente seus compromissos de serviço.
  steps:
    - Avise o auditor cedo e guarde o registro da investigação.
cloud-not-audited:
  questions:
    - Nosso auditor de SOC 2 deve auditar também nosso provedor de nuvem?
  answer: O provedor de nuvem normalmente é excluído do seu SOC 2 (carve-out), de modo que seu auditor não o testa. O auditor testa a sua própria configuração e como você monitora o provedor, geralmente pela análise do relatório dele.
  steps:
    - Registre uma análise anual do relatório do provedor.
iso-replaces:
  questions:
    - A certificação ISO 27001 nos dá automaticamente o SOC 2?
  answer: Um relatório SOC 2 exige exame próprio por uma firma de CPA, qualquer que seja o seu certificado ISO 27001. Boa parte das evidências pode ser reaproveitada, e alguns clientes aceitam qualquer um dos dois.
  steps:
    - Pergunte se o cliente aceitaria seu certificado ISO.
one-product:
  questions:
    - Um relatório SOC 2 pode abranger um só produto?
  answer: Um relatório SOC 2 abrange um sistema definido, que pode ser um único produto ou serviço. As funções compartilhadas que o apoiam, como RH e TI, ainda são testadas, e você não pode dar a entender que outros produtos estão abrangidos.
  steps:
    - Identifique claramente o produto na descrição do sistema.
outside-us:
  questions:
    - Uma empresa fora dos Estados Unidos pode obter um relatório SOC 2?
  answer: Uma organização de qualquer país pode obter um relatório SOC 2. Ela não precisa de entidade nem de hospedagem nos Estados Unidos, e boa parte da auditoria normalmente é feita a distância.
  steps:
    - Escolha uma firma de auditoria que possa trabalhar no seu fuso horário.
period-start:
  questions:
    - Quando devemos iniciar nosso período do SOC 2 Tipo 2?
  answer: Inicie o período do SOC 2 Tipo 2 quando todos os controles estiverem implementados e gerando evidências. Tudo o que faltar após o primeiro dia pode aparecer como exceção; as datas não precisam coincidir com seu exercício financeiro.
  steps:
    - Faça antes um ensaio da coleta de evidências.
subservice:
  questions:
    - O que é uma organização subprestadora de serviços no SOC 2?
  answer: No SOC 2, a organização subprestadora de serviços é um fornecedor de cujos controles você precisa para cumprir seus compromissos, em geral seu provedor de hospedagem. Os demais fornecedores são tratados pela gestão comum de riscos de fornecedores.
  steps:
    - Marque os fornecedores de cujos controles você depende.
isae:
  questions:
    - Qual é a relação do SOC 2 com a ISAE 3000 e a ISAE 3402?
  answer: A ISAE 3000 é a norma internacional de asseguração sob a qual se emitem relatórios no estilo do SOC 2 fora dos Estados Unidos. A ISAE 3402 é a equivalente do SOC 1, sobre controles relevantes para relatórios financeiros.
  steps:
    - Pergunte ao seu auditor se ele pode emitir o relatório tanto pelas normas do AICPA quanto pelas internacionais.
siem:
  questions:
    - O SOC 2 exige um SIEM ou uma equipe de segurança 24/7?
  answer: O SOC 2 exige que você detecte e analise anomalias, mas não exige SIEM nem centro de operações com equipe. Empresas pequenas muitas vezes usam os alertas do provedor de nuvem, enviados a alguém de sobreaviso.
  steps:
    - Garanta que cada alerta chegue a uma pessoa designada.
type-1-enough:
  questions:
    - Os clientes aceitarão um relatório SOC 2 Tipo 1?
  answer: Muitos clientes aceitam um SOC 2 Tipo 1 como primeiro passo se você se comprometer com uma data para o Tipo 2. Compradores grandes e regulados muitas vezes exigem o Tipo 2, porque o Tipo 1 não mostra que os controles operaram ao longo do tempo.
  steps:
    - Apresente o Tipo 1 junto com as datas do Tipo 2.
claim-before-report:
  questions:
    - Devemos dizer que estamos em conformidade com o SOC 2 antes da emissão do relatório?
  answer: Os compradores entendem “em conformidade com o SOC 2” como a existência de um relatório emitido por auditor; por isso, dizê-lo antes traz risco de declaração falsa. Diga que o exame está em andamento, se estiver, e informe a data prevista.
  steps:
    - Forneça um texto aprovado à equipe de vendas.
common-criteria:
  questions:
    - Quais são os critérios comuns do SOC 2?
  answer: "Os 33 critérios comuns do SOC 2 formam nove grupos: ambiente de controle (CC1), comunicação e informação (CC2), avaliação de riscos (CC3), monitoramento (CC4), atividades de controle (CC5), acesso lógico e físico (CC6), operações do sistema (CC7), gestão de mudanças (CC8) e mitigação de riscos (CC9)."
  steps:
    - Associe pelo menos um controle a cada critério.
data-classification:
  questions:
    - Que classificação de dados o SOC 2 espera?
  answer: O SOC 2 não prescreve níveis de classificação, mas sua categoria de confidencialidade exige que as informações confidenciais sejam identificadas ao serem recebidas ou criadas. O usual são três ou quatro níveis com regras de manuseio.
  steps:
    - Indique em que nível ficam os dados de clientes.
emergency-changes:
  questions:
    - Como as mudanças emergenciais devem ser tratadas para o SOC 2?
  answer: O SOC 2 espera um caminho definido para mudanças emergenciais. Os auditores costumam aceitar uma correção implantada primeiro se o motivo for registrado e outra pessoa a revisar logo depois, conforme sua política.
  steps:
    - Registre a mudança e providencie sua revisão agora.
exceptions-how-many:
  questions:
    - Quantas exceções são permitidas em um relatório SOC 2?
  answer: O SOC 2 não fixa um número permitido de exceções. O auditor pondera causa, frequência e efeito, de modo que várias exceções menores podem manter a opinião limpa, enquanto uma única falha grave gera ressalva.
  steps:
    - Pergunte se algum critério está em risco.
least-privilege:
  questions:
    - O que significa privilégio mínimo para o SOC 2?
  answer: O SOC 2 exige que o acesso acompanhe papéis e responsabilidades, dando a cada pessoa só o que o trabalho requer. Os auditores costumam pedir a lista de administradores e um motivo de negócio para cada um.
  steps:
    - Remova os direitos de administrador que ninguém consiga justificar.
missed-control:
  questions:
    - O que devemos fazer se deixamos de executar um controle durante o período do SOC 2?
  answer: O SOC 2 espera que o controle não executado seja avaliado, comunicado aos responsáveis e acompanhado até a correção. Execute-o agora, com a data verdadeira, e avise o auditor; retroagir a data transforma uma pequena exceção em questão de honestidade.
  steps:
    - Registre a causa e verifique se houve algum dano.
policy-acknowledgement:
  questions:
    - Os funcionários precisam assinar as políticas para o SOC 2?
  answer: O SOC 2 exige que os funcionários sejam informados de suas responsabilidades de controle, sem prescrever assinatura. Os auditores costumam amostrar termos de ciência datados, colhidos na admissão e muitas vezes anualmente; o aceite eletrônico serve.
  steps:
    - Inclua o aceite das políticas na integração.
privacy-needed:
  questions:
    - Devemos incluir a categoria de privacidade do SOC 2 se mantemos dados pessoais?
  answer: A categoria de privacidade do SOC 2 é opcional, mesmo que você mantenha dados pessoais. Ela convém a empresas que lidam diretamente com pessoas físicas; as que só tratam dados para clientes empresariais muitas vezes escolhem a de confidencialidade.
  steps:
    - Pergunte se algum cliente realmente a exige.
public-register:
  questions:
    - Existe um registro público oficial de empresas com SOC 2?
  answer: O SOC 2 não tem registro oficial de relatórios. Para verificar uma alegação, obtenha o relatório com a empresa e confira a licença da firma signatária no respectivo conselho estadual de contabilidade.
  steps:
    - Solicite o relatório completo, e não um selo ou resumo.
pull-requests:
  questions:
    - As revisões de pull request podem valer como aprovação de mudanças no SOC 2?
  answer: O SOC 2 exige que as mudanças sejam testadas e aprovadas, mas não prescreve comitê nem formulário. Os auditores costumam aceitar um pull request aprovado por alguém que não o autor, com testes aprovados e proteção de branch imposta.
  steps:
    - Verifique quem pode contornar a proteção de branch.
system-description:
  questions:
    - O que é a descrição do sistema no SOC 2?
  answer: A descrição do sistema do SOC 2 é o relato da administração sobre serviços, compromissos, componentes do sistema, controles, organizações subprestadoras de serviços e responsabilidades dos clientes, com os incidentes e as mudanças significativos. Você é responsável por ela, que deve seguir os critérios de descrição do AICPA.
  steps:
    - Redija-a cedo e deixe de fora alegações de marketing.
tabletop:
  questions:
    - Com que frequência devemos testar a resposta a incidentes para o SOC 2?
  answer: O SOC 2 espera que o plano de recuperação de incidentes seja testado periodicamente e não fixa intervalo. O que os auditores costumam ver é um exercício de mesa anual, com cenário, participantes e lições registrados.
  steps:
    - Realize o exercício dentro do período do relatório.
vs-sox:
  questions:
    - Qual é a diferença entre SOC 2 e SOX?
  answer: A SOX é uma lei dos Estados Unidos sobre relatórios financeiros de companhias abertas, enquanto o SOC 2 é um relatório voluntário sobre os controles de segurança de um prestador de serviços. O cliente que pede para fins de SOX geralmente precisa de um SOC 1 Tipo 2.
  steps:
    - Pergunte para que os auditores do cliente usarão o relatório.
add-category-later:
  questions:
    - Podemos acrescentar categorias do SOC 2 em um ano posterior?
  answer: O escopo do SOC 2 é definido de novo a cada exame, de modo que você pode acrescentar categorias ou produtos depois. No Tipo 2, os controles adicionais devem estar operando desde o início do novo período.
  steps:
    - Avise o auditor antes do início do próximo período.
exception-removed:
  questions:
    - Corrigir uma exceção do SOC 2 a retira do relatório Tipo 2?
  answer: O relatório SOC 2 Tipo 2 registra o que aconteceu no período; por isso, uma exceção confirmada permanece mesmo depois de corrigida. Você pode descrever a correção em uma resposta da administração.
  steps:
    - Guarde evidência datada da correção.
soc-2-plus:
  questions:
    - O que é um relatório SOC 2+?
  answer: O SOC 2+ é um exame SOC 2 em que o auditor também emite opinião sobre critérios adicionais, como a Regra de Segurança da HIPAA. Uma simples tabela de correspondência no fim do relatório não traz essa opinião.
  steps:
    - Pergunte se os clientes precisam de uma opinião ou só de um mapeamento.
ssae-18:
  questions:
    - Qual é a relação da SSAE 18 com o SOC 2?
  answer: A SSAE 18, com suas alterações posteriores, é a norma de atestação do AICPA que os auditores seguem no SOC 1 e no SOC 2; não é um relatório à parte. Pedidos de SAS 70 ou SSAE 16 usam os nomes antigos do que hoje é o SOC 1.
  steps:
    - Pergunte se querem um SOC 1 ou um SOC 2.
