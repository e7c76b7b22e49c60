footprint-what:
  questions:
    - O que é a pegada de carbono de uma empresa?
    - contabilidade de carbono inventário de GEE significado
    - Um cliente quer saber nossa "pegada". O que exatamente ele está pedindo?
  answer: A pegada de carbono de uma empresa, ou inventário de gases de efeito estufa, é o total das emissões causadas por suas operações e sua cadeia de valor em um ano. É expressa em toneladas de CO2 equivalente e dividida nos Escopos 1, 2 e 3.
  steps:
    - Pergunte de qual ano e de quais escopos o leitor precisa.
ghg-protocol:
  questions:
    - O que é o GHG Protocol?
    - Protocolo GHG gases de efeito estufa explicado
    - Todo mundo diz para contar nossas emissões "pelo Protocolo". O que é isso?
  answer: O GHG Protocol é o conjunto de normas mais usado para medir emissões de gases de efeito estufa, criado pelo World Resources Institute e pelo World Business Council for Sustainable Development. É gratuito e voluntário, mas muitas leis de relato e programas de metas se baseiam nele.
  steps:
    - Comece pela Norma Corporativa e verifique se há revisões, pois as normas dele estão sendo atualizadas.
three-scopes:
  questions:
    - O que são emissões de Escopo 1, 2 e 3?
    - escopo 1 x 2 x 3
    - O formulário divide nossas emissões em três grupos numerados. Qual é a diferença?
  answer: O Escopo 1 são as emissões diretas de fontes que você possui ou controla, o Escopo 2 vem da energia que você compra, e o Escopo 3 cobre o resto da sua cadeia de valor, dos fornecedores ao uso dos seus produtos.
  steps:
    - Liste suas fontes de emissão e atribua cada uma a um escopo.
scope-1:
  questions:
    - O que conta como Escopo 1 no GHG Protocol?
    - exemplos de escopo 1
    - O que entra nas nossas emissões "diretas"?
  answer: "O Escopo 1 cobre quatro tipos de emissão direta de fontes que você possui ou controla: combustível queimado no local, combustível queimado nos seus veículos, processos industriais e vazamentos de gases, como os refrigerantes."
  steps:
    - Reúna contas de gás, dados de cartões de combustível e registros de manutenção de refrigeração.
scope-2:
  questions:
    - O que conta como Escopo 2 no GHG Protocol?
    - exemplos de escopo 2
    - Onde entram as emissões por trás das nossas contas de luz e de aquecimento urbano?
  answer: O Escopo 2 cobre as emissões da geração da eletricidade, do vapor, do calor e do resfriamento que você compra e usa. O combustível que você mesmo queima, como o gás da sua caldeira, é Escopo 1.
  steps:
    - Levante o consumo anual de cada unidade em kWh.
scope-3:
  questions:
    - Quais são as 15 categorias do Escopo 3 do GHG Protocol?
    - lista de categorias do escopo 3 upstream downstream
    - Que tipo de coisa entra nas emissões da nossa cadeia de fornecedores e nas outras indiretas?
  answer: "O Escopo 3 tem oito categorias a montante (upstream): compras, bens de capital, atividades de combustível e energia, transporte, resíduos, viagens a negócios, deslocamento casa-trabalho e bens arrendados. As sete a jusante (downstream) são transporte, processamento, uso e fim de vida dos produtos vendidos, bens arrendados, franquias e investimentos."
  steps:
    - Faça uma estimativa grosseira das 15 para achar as maiores.
how-calculate:
  questions:
    - Como calculamos nossa pegada de carbono?
    - etapas para calcular emissões da empresa
    - Mandaram que eu calculasse nossas emissões e nunca fiz isso. Por onde começo?
  answer: Escolha um ano e um limite, liste suas fontes de emissão e colete dados de atividade, como kWh, litros, quilômetros e gastos. Multiplique cada um pelo fator de emissão correspondente, some os resultados por escopo e registre suas premissas.
  steps:
    - Comece por contas de energia, combustível, viagens e o razão de compras.
co2e:
  questions:
    - O que significa CO2e?
    - tCO2e x CO2
    - Por que há um "e" pequeno depois dos números de carbono?
  answer: O CO2e, ou dióxido de carbono equivalente, põe todos os gases de efeito estufa em uma só unidade, multiplicando cada um pelo seu potencial de aquecimento global, normalmente em 100 anos. Uma tCO2e é uma tonelada métrica, ou 1.000 kg; um número só de CO2 omite os outros gases.
  steps:
    - Verifique se cada fator está em quilogramas ou toneladas, e em CO2 ou CO2e.
mandatory:
  questions:
    - O relato de carbono é obrigatório para nossa empresa?
    - quem deve relatar emissões por lei
    - A lei obriga um negócio como o nosso a publicar suas emissões?
  answer: Os deveres de relato de carbono dependem do país, do porte, da listagem em bolsa e do setor. A partir do exercício de 2027, a CSRD da UE abrange empresas com mais de 1.000 funcionários e mais de 450 milhões de euros de faturamento; Reino Unido, Califórnia, Austrália e outros têm regras próprias. As pequenas empresas relatam sobretudo porque os clientes pedem.
  steps:
    - Verifique os limites em cada país onde você opera.
customer-request:
  questions:
    - Como um pequeno fornecedor deve responder ao pedido de dados de emissões de um cliente?
    - cliente pedindo nossos dados de carbono
    - Nosso maior cliente quer nossos números de carbono e não temos nenhum. O que mandamos?
  answer: Envie ao cliente seus totais de Escopo 1 e 2 do último ano, eventual estimativa de Escopo 3 e uma nota sobre o método e as lacunas. Se ele quiser a parcela dele, aloque-a por unidades fornecidas ou por receita e diga qual critério usou.
  steps:
    - Pergunte do que ele precisa e até quando e depois parta das suas contas de energia.
scope-3-required:
  questions:
    - Temos que relatar as emissões de Escopo 3?
    - escopo 3 obrigatório ou opcional
    - Podemos ficar só no nosso combustível e na nossa luz, ou temos que contar os fornecedores também?
  answer: A exigência do Escopo 3 depende do regime. As ESRS exigem cada categoria significativa quando o clima é material, e a IFRS S2 e as metas baseadas na ciência para empresas maiores também o pedem; alguns programas nacionais param em pouco mais que os Escopos 1 e 2.
  steps:
    - Verifique a regra ou o pedido a que está respondendo e declare o que deixou de fora.
location-market:
  questions:
    - Qual é a diferença entre o Escopo 2 baseado na localização e o baseado no mercado?
    - abordagem de localização x mercado escolha de compra
    - Por que nos pedem dois números diferentes para a mesma eletricidade?
  answer: O Escopo 2 baseado na localização usa as emissões médias da rede onde você consome energia; o baseado no mercado reflete seus contratos e certificados de energia. As ESRS exigem os dois números, assim como a orientação de 2015 do GHG Protocol onde quer que esses contratos estejam disponíveis.
  steps:
    - Calcule os dois e diga qual deles sua meta usa.
green-tariff:
  questions:
    - Uma tarifa de eletricidade renovável zera nosso Escopo 2?
    - tarifa verde emissão zero
    - Pagamos por energia 100% verde. O que lançamos para eletricidade?
  answer: Uma tarifa renovável pode zerar o Escopo 2 baseado no mercado se for lastreada em certificados cancelados em seu nome no mesmo mercado e período. Seu número baseado na localização continua igual, e as emissões de energia a montante permanecem no Escopo 3.
  steps:
    - Obtenha do fornecedor a comprovação escrita dos certificados.
flights:
  questions:
    - Como calculamos as emissões de voos a negócios?
    - emissões de viagens aéreas a negócios escopo
    - A equipe voa muito a trabalho. Como isso entra na nossa pegada?
  answer: "Os voos a negócios são Escopo 3, categoria 6: multiplique os passageiros-quilômetro por um fator para a distância do voo e a classe da cabine. Informe se você inclui o aquecimento adicional dos efeitos da aviação além do CO2, conhecido como forçamento radiativo."
  steps:
    - Peça à sua agência de viagens as rotas e as classes voadas.
factor-what:
  questions:
    - O que é um fator de emissão?
    - fator de conversão de carbono significado
    - Como quilowatts-hora e litros viram toneladas de carbono?
  answer: O fator de emissão é a quantidade de gás de efeito estufa liberada por unidade de atividade, como kg CO2e por kWh. Por exemplo, 10.000 kWh com um fator de 0,2 dão 2.000 kg, ou 2 toneladas de CO2e.
  steps:
    - Faça a unidade, o país e o ano de cada fator corresponderem aos seus dados.
factor-sources:
  questions:
    - Onde encontramos fatores de emissão confiáveis?
    - base de fatores de emissão DEFRA EPA IEA
    - Tenho nossos números de consumo. Onde consigo os valores para multiplicá-los?
  answer: Os fatores de emissão gratuitos vêm de governos, incluindo os fatores de conversão do Reino Unido (muitas vezes chamados fatores DEFRA), a EPA dos EUA e a ADEME da França. A IEA licencia fatores de eletricidade por país, e a ecoinvent licencia fatores de materiais.
  steps:
    - Prefira o conjunto oficial do seu país e registre a fonte e o ano.
spend-vs-activity:
  questions:
    - Qual é a diferença entre a contabilidade de carbono baseada em gastos e a baseada em atividade?
    - método por gastos x por atividade
    - Uma ferramenta usa nossas notas fiscais e outra quer quilos e quilômetros. Qual é melhor?
  answer: A contabilidade baseada em gastos multiplica o dinheiro gasto por uma média setorial; a baseada em atividade usa quantidades físicas, como kWh ou toneladas. Os gastos são um jeito rápido de achar os pontos críticos, mas variam com os preços e não mostram o benefício de escolher um fornecedor mais limpo.
  steps:
    - Faça a triagem por gastos e depois passe as maiores fontes para dados de atividade.
org-boundary:
  questions:
    - Como definimos o limite organizacional de um inventário de GEE?
    - controle operacional x controle financeiro x participação societária
    - Somos um grupo de várias empresas e unidades. Quais entram na nossa pegada?
  answer: "A Norma Corporativa de 2004 do GHG Protocol oferece três limites: o controle operacional conta tudo o que você opera; o controle financeiro, tudo o que controla financeiramente; e a participação societária, seu percentual de cada operação. O controle operacional é o mais comum, mas uma lei de relato pode ditar a escolha."
  steps:
    - Liste todas as entidades e unidades e aplique uma só abordagem a todas.
net-zero:
  questions:
    - O que significa net zero para uma empresa?
    - net zero corporativo definição
    - O chefe quer anunciar que vamos ser net zero. Com o que isso nos comprometeria?
  answer: Net zero corporativo significa cortar as emissões de toda a cadeia de valor em cerca de 90% ou mais e depois neutralizar o restante com remoções permanentes de carbono. As ESRS exigem que a empresa com essa meta explique como vai neutralizar essas emissões residuais.
  steps:
    - Meça os três escopos e defina uma meta intermediária antes de anunciar qualquer coisa.
neutral-vs-net-zero:
  questions:
    - Qual é a diferença entre carbono neutro e net zero?
    - carbono neutro x net zero
    - Algumas empresas dizem que são neutras e outras, net zero. Qual é a diferença?
  answer: Carbono neutro costuma significar que as emissões de um ano foram compensadas com créditos de carbono, por menos que tenham sido cortadas. Net zero significa cortar primeiro cerca de 90% das emissões da cadeia de valor e usar remoções só para o que resta.
  steps:
    - Diga exatamente o que você cortou e o que financiou.
sbti:
  questions:
    - O que é uma meta baseada na ciência?
    - SBTi explicada
    - Um cliente quer que tenhamos metas climáticas "aprovadas pela ciência". O que ele quer dizer?
  answer: Uma meta baseada na ciência corta as emissões de uma empresa em ritmo compatível com limitar o aquecimento a 1,5 °C. A iniciativa Science Based Targets (SBTi) publica critérios e valida metas mediante taxa; a participação é voluntária.
  steps:
    - Conclua seu inventário e depois leia os critérios da SBTi em vigor.
how-much-cut:
  questions:
    - Quão ambiciosa deve ser nossa meta de redução de emissões?
    - taxa anual de redução alinhada a 1,5 grau
    - Precisamos escolher um número para nossa meta de carbono. O que seria crível?
  answer: Uma referência muito usada para 1,5 °C é cortar as emissões de Escopo 1 e 2 em pelo menos 4,2% do ano-base a cada ano, ou 42% em dez anos, e as de todos os escopos em cerca de 90% até 2050. Os programas de validação aplicam suas próprias trajetórias atuais.
  steps:
    - Calcule o custo das medidas que entregariam o corte antes de se comprometer.
reduce:
  questions:
    - Como uma empresa pode reduzir suas emissões de carbono?
    - melhores formas de reduzir a pegada da empresa
    - Já temos nosso número. O que devemos fazer, na prática, para baixá-lo?
  answer: Comece pelas maiores fontes da sua pegada. As medidas usuais são usar menos energia, eletrificar o aquecimento e os veículos, comprar energia renovável, voar menos e mudar materiais, projeto de produtos e fornecedores.
  steps:
    - Ordene as opções por toneladas evitadas e custo por tonelada.
credit-what:
  questions:
    - O que é um crédito de carbono ou compensação?
    - compensação de carbono explicada
    - Um site diz que podemos pagar para anular nossas emissões. O que estaríamos comprando?
  answer: O crédito de carbono é uma unidade negociável que representa uma tonelada de CO2e que um projeto afirma ter reduzido ou removido. Compensar significa aposentar créditos para contrabalançar suas próprias emissões, que continuam as mesmas.
  steps:
    - Corte primeiro suas próprias emissões e verifique a qualidade de qualquer crédito.
offsets-subtract:
  questions:
    - Os créditos de carbono podem ser subtraídos das emissões de Escopo 1, 2 ou 3 que relatamos?
    - abater compensações da pegada?
    - Emitimos 500 toneladas e compramos 500 toneladas de compensações. Podemos relatar zero?
  answer: As emissões são relatadas em valores brutos, com os créditos de carbono apresentados à parte. Tanto o GHG Protocol quanto as ESRS mantêm os créditos fora dos totais dos Escopos 1, 2 e 3.
  steps:
    - Acrescente uma tabela separada de créditos aposentados.
credit-quality:
  questions:
    - Como avaliamos a qualidade de um crédito de carbono?
    - critérios de créditos de carbono de alta qualidade
    - Vivo lendo que as compensações são lixo. Como achamos as que não são?
  answer: Um bom crédito de carbono é adicional, medido de forma conservadora, duradouro, verificado de forma independente e contado uma só vez, e não desloca emissões para outro lugar nem prejudica comunidades. O selo Core Carbon Principles do ICVCM e as classificações independentes de projetos ajudam na triagem.
  steps:
    - Leia os documentos dos projetos e distribua as compras entre vários.
eu-neutral-product:
  questions:
    - Podemos anunciar um produto a consumidores da UE como neutro em carbono com base em compensações?
    - selo de neutralidade climática por compensação é permitido na UE?
    - Compramos compensações para o nosso café. As embalagens nas lojas europeias podem dizer "neutro para o clima"?
  answer: Desde 27 de setembro de 2026, a Diretiva (UE) 2024/825 proíbe dizer aos consumidores que um produto ou serviço tem impacto climático neutro, reduzido ou positivo com base em compensação. Ela é aplicada por meio do direito do consumidor nacional.
  steps:
    - Retire essas alegações de embalagens, sites e anúncios.
company-neutral-claim:
  questions:
    - Do que precisamos antes de dizer que nossa empresa é neutra em carbono?
    - requisitos para alegar empresa carbono neutro
    - O marketing quer "somos carbono neutro" no site. O que tem que estar por trás disso?
  answer: A alegação de empresa neutra em carbono exige uma pegada completa, reduções reais, bons créditos aposentados para o restante e uma explicação em destaque do escopo e da compensação. Ela continua juridicamente arriscada, e as alegações de neutralidade de produtos baseadas em compensação são proibidas no marketing ao consumidor da UE.
  steps:
    - Prefira uma declaração específica dos cortes medidos e obtenha revisão jurídica local.
greenwashing:
  questions:
    - O que é greenwashing?
    - greenwashing significado exemplos
    - Acusaram nosso anúncio de nos fazer parecer mais verdes do que somos. O que conta como isso?
  answer: Greenwashing é passar uma impressão falsa ou sem respaldo de benefício ambiental. As formas típicas são palavras vagas, destacar um pequeno ganho escondendo um grande dano, selos inventados e apresentar compensações como reduções.
  steps:
    - Liste suas alegações verdes públicas e associe cada uma a evidências.
verification-required:
  questions:
    - Nossa pegada de carbono tem que passar por verificação independente?
    - asseguração de emissões obrigatória ou não
    - Alguém de fora tem que conferir nossos números de carbono antes de os divulgarmos?
  answer: Uma pegada de carbono voluntária não precisa de verificação externa, a menos que um cliente ou programa a peça. Os relatórios da CSRD precisam de asseguração limitada, e o Sistema de Comércio de Emissões da UE exige verificação acreditada.
  steps:
    - Diga claramente se seus números foram verificados.
base-year:
  questions:
    - Como escolhemos um ano-base para as emissões?
  answer: Escolha como ano-base um ano recente e típico, para o qual tenha dados de emissões completos e verificáveis. Evite anos distorcidos por paralisações ou picos pontuais e registre o motivo da escolha.
  steps:
    - Verifique se o seu programa de metas impõe algum limite ao ano-base.
cbam:
  questions:
    - O que é o Mecanismo de Ajuste de Carbono na Fronteira da UE?
  answer: O CBAM aplica um preço de carbono às importações, pela UE, de ferro e aço, alumínio, cimento, fertilizantes, hidrogênio e eletricidade, com a fase definitiva a partir de 1º de janeiro de 2026. A obrigação cabe ao importador, que usa valores padrão oficiais ou emissões calculadas pelo método do CBAM, e não uma pegada corporativa.
  steps:
    - Verifique seus códigos aduaneiros e a isenção vigente para pequenos importadores.
commuting:
  questions:
    - Como calculamos as emissões do deslocamento casa-trabalho dos funcionários?
  answer: O deslocamento casa-trabalho é Escopo 3, categoria 7. Pesquise com os funcionários a distância, o meio de transporte e os dias presenciais, multiplique por um fator para cada meio de transporte e extrapole para todo o quadro de pessoal.
  steps:
    - Faça uma breve pesquisa anual e anote a taxa de resposta.
product-footprint:
  questions:
    - Qual é a diferença entre a pegada de carbono de produto e a corporativa?
  answer: A pegada de carbono de produto soma as emissões de um produto, até o portão da fábrica ou ao longo de toda a sua vida, geralmente conforme a ISO 14067. A pegada corporativa abrange uma organização durante um ano, enquanto uma avaliação completa do ciclo de vida acrescenta outros impactos ambientais.
  steps:
    - Acorde com o comprador a unidade e as etapas do ciclo de vida.
biogenic:
  questions:
    - Como são relatadas as emissões de biomassa e biocombustíveis?
  answer: O CO2 da queima de biomassa ou biocombustível é relatado separadamente dos três escopos. O metano e o óxido nitroso da queima entram no Escopo 1, e as emissões da produção do combustível, no Escopo 3.
  steps:
    - Apresente o CO2 biogênico em uma linha própria.
estimates:
  questions:
    - Podemos usar estimativas quando faltam dados de emissões?
  answer: Estimativas são normais na contabilidade de carbono e melhores do que omitir uma fonte. Use um método fundamentado, como meses adjacentes, o valor do ano anterior ou a área construída, e divulgue-o.
  steps:
    - Sinalize os valores estimados e substitua os maiores por dados reais no próximo ano.
recs:
  questions:
    - Qual é a diferença entre certificados de energia renovável e compensações de carbono?
  answer: Um certificado de energia renovável ou garantia de origem representa um MWh de eletricidade renovável e só afeta os números de eletricidade baseados no mercado. Um crédito de carbono representa uma tonelada de CO2e reduzida ou removida em outro lugar e é relatado à parte do seu inventário.
  steps:
    - Controle certificados e créditos em registros separados.
refrigerants:
  questions:
    - Como contabilizamos vazamentos de fluidos refrigerantes?
  answer: O fluido refrigerante perdido por equipamentos que você possui ou controla é Escopo 1. Considere como vazados os quilogramas repostos durante o ano e multiplique pelo potencial de aquecimento global desse gás.
  steps:
    - Obtenha o tipo de gás e as quantidades nos registros de manutenção.
waste-water:
  questions:
    - Como resíduos e água entram na pegada de carbono?
  answer: Resíduos e efluentes tratados por terceiros são Escopo 3, categoria 5, calculados pela quantidade, pelo tipo e pelo método de tratamento. O abastecimento de água é uma compra, na categoria 1. As reduções decorrentes da reciclagem não são deduzidas do inventário.
  steps:
    - Peça à sua empresa de coleta de resíduos os pesos por destinação.
certificates-not-scope-1:
  questions:
    - Certificados de eletricidade renovável podem reduzir as emissões do Escopo 1?
  answer: Pelo GHG Protocol, os certificados de eletricidade renovável se aplicam ao consumo de eletricidade no valor do Escopo 2 baseado no mercado. Não podem ser abatidos do combustível que você queima, que permanece no Escopo 1.
  steps:
    - Associe os certificados apenas à eletricidade consumida.
data-needed:
  questions:
    - Que dados precisamos coletar para uma pegada de carbono?
  answer: Para a pegada de carbono, colete um ano de consumo de eletricidade, calor e combustível, reposições de fluido refrigerante, viagens, fretes, resíduos e compras, além do número de funcionários e dos padrões de deslocamento. Fabricantes também precisam do peso dos materiais e das unidades vendidas.
  steps:
    - Defina um responsável e um prazo para cada conjunto de dados.
electric-cars:
  questions:
    - Em que escopo entra a recarga de carros elétricos da empresa?
  answer: A eletricidade dos veículos elétricos que você possui ou opera é Escopo 2, e eles não têm emissões de escapamento no Escopo 1. Some as recargas residenciais e públicas, mas não conte de novo o que os medidores das suas instalações já incluem.
  steps:
    - Colete os kWh dos cartões de recarga e dos pedidos de reembolso.
iso-14064-vs-14067:
  questions:
    - Qual é a diferença entre a ISO 14067 e a ISO 14064?
  answer: A ISO 14064 trata de inventários de gases de efeito estufa de organizações (parte 1), projetos de redução (parte 2) e verificação (parte 3). A ISO 14067 trata da pegada de carbono de um único produto ao longo do seu ciclo de vida.
  steps:
    - Pergunte se o solicitante quer um valor da empresa ou do produto.
purchases:
  questions:
    - Como calculamos as emissões de bens e serviços comprados?
  answer: Agrupe as compras do ano por tipo e multiplique o gasto por fatores médios do setor; depois substitua os maiores itens por pesos ou por dados dos próprios fornecedores. Retire folha de pagamento, tributos e tudo o que é contado em outro lugar, como energia e viagens.
  steps:
    - Exporte o razão de compras e comece pelos maiores fornecedores.
relevant-categories:
  questions:
    - Como decidimos quais categorias do Escopo 3 incluir?
  answer: Estime de forma aproximada as 15 categorias do Escopo 3 e depois avalie-as por tamanho, sua influência, risco e interesse das partes interessadas. Divulgue e justifique cada exclusão; a dificuldade de medir é um motivo fraco para omitir uma categoria grande.
  steps:
    - Mantenha uma tabela das categorias com a estimativa e a decisão de cada uma.
solar:
  questions:
    - Como contabilizamos nossos próprios painéis solares?
  answer: A energia solar que você mesmo gera e consome não tem emissões de Escopo 1 nem 2 e reduz a eletricidade comprada, a menos que você venda os certificados dela. A energia exportada não pode ser subtraída das suas emissões.
  steps:
    - Meça separadamente a geração, a importação e a exportação.
supplier-data:
  questions:
    - Como obtemos dados de emissões dos fornecedores?
  answer: Peça apenas aos fornecedores responsáveis pela maior parte das suas emissões estimadas, com uma solicitação padrão e curta de pegadas de produto ou totais da empresa e do método usado. Use médias do setor para os demais e inclua deveres de fornecer dados na renovação dos contratos.
  steps:
    - Consulte os relatórios publicados pelos fornecedores antes de enviar um questionário.
trees:
  questions:
    - Pagar pelo plantio de árvores, por si só, torna uma empresa neutra em carbono?
  answer: Árvores recém-plantadas levam décadas para absorver carbono e podem morrer ou queimar; por isso, plantá-las não anula as emissões de hoje. Descreva a ação como contribuição à natureza, sem alegar neutralidade.
  steps:
    - Informe quantas árvores foram plantadas, onde e por quem.
value-chain-cap:
  questions:
    - Quantos dados de carbono uma empresa sujeita à CSRD pode exigir de um pequeno fornecedor?
  answer: Para seu relatório da CSRD, a empresa não pode exigir de parceiros com 1.000 funcionários ou menos mais do que a norma voluntária da UE abrange. Ela deve sinalizar quaisquer itens adicionais, e o parceiro pode recusá-los.
  steps:
    - Pergunte ao cliente quais perguntas vão além da norma voluntária.
    - "Verifique a lei nacional: os Estados-Membros têm até 19 de março de 2027 para introduzir esse limite."
