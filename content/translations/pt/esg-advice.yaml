"CSRD-4":
  elements:
    - ["Garantia independente", "[Firma] emitiu um parecer de garantia limitada sobre esta declaração."]
  fix: "Nomeie um prestador de serviços de garantia antes do fim do exercício e publique o seu parecer."
  evidence: ["Relatório de garantia", "Carta de contratação"]
"BP-1":
  elements:
    - ["Perímetro de relato", "Esta declaração é consolidada na mesma base das nossas demonstrações financeiras e abrange [etapas da cadeia de valor]."]
  fix: "Comece o relatório pelo seu perímetro e concilie-o com as contas."
  evidence: ["Lista das entidades consolidadas", "Nota sobre o perímetro"]
"BP-2":
  elements:
    - ["Estimativas e reexpressões", "Identificamos os valores estimados e explicamos as mudanças de método e os dados do ano anterior reexpressos."]
  fix: "Acrescente uma nota sobre estimativas, mudanças de método e reexpressões."
  evidence: ["Notas sobre as estimativas", "Registro de reexpressões"]
"GOV-1":
  elements:
    - ["Composição do conselho", "O nosso conselho tem [número] membros, dos quais [percentagem] são mulheres e [percentagem] são independentes."]
    - ["Supervisão e conhecimentos", "[Comitê] supervisiona a sustentabilidade e tem conhecimentos especializados em [temas]."]
  fix: "Publique a composição do conselho e indique quem supervisiona a sustentabilidade."
  evidence: ["Regimento do comitê", "Matriz de competências do conselho"]
"GOV-2":
  elements:
    - ["Informação ao conselho", "[Função] informa o conselho a cada [período]; este ano, o conselho tratou de [assuntos]."]
  fix: "Liste os assuntos de sustentabilidade que o conselho debateu e quando."
  evidence: ["Agendas do conselho", "Documentos informativos"]
"GOV-3":
  elements:
    - ["Ligação à remuneração", "[Percentagem] da remuneração variável dos dirigentes depende de [metas de sustentabilidade]."]
  fix: "Indique a parcela da remuneração variável ligada à sustentabilidade, ou que não há nenhuma."
  evidence: ["Política de remuneração", "Quadros de avaliação para bônus"]
"GOV-4":
  elements:
    - ["Mapa da diligência devida", "Esta tabela mostra onde é descrito cada passo da nossa diligência devida."]
  fix: "Acrescente uma tabela que ligue cada passo da diligência devida à respectiva seção."
  evidence: ["Tabela de correspondência da diligência devida"]
"GOV-5":
  elements:
    - ["Controles do relato", "Os dados de sustentabilidade passam por [controles], e as constatações são levadas ao comitê de auditoria."]
  fix: "Atribua um responsável e um revisor a cada métrica e descreva os controles."
  evidence: ["Matriz de controles dos dados relatados", "Aprovações das revisões"]
"SBM-1":
  elements:
    - ["Negócio e cadeia de valor", "Fornecemos [produtos] a [mercados], e a nossa cadeia de valor vai de [fornecedores] a [clientes]."]
  fix: "Descreva o modelo de negócio e desenhe a cadeia de valor."
  evidence: ["Mapa da cadeia de valor", "Documento de estratégia"]
"SBM-2":
  elements:
    - ["Diálogo com as partes interessadas", "Dialogamos com [grupos de partes interessadas] por [canais] e damos seguimento às suas opiniões por [meios]."]
  fix: "Ponha numa tabela as partes interessadas, os canais, as preocupações e a sua resposta."
  evidence: ["Mapa das partes interessadas", "Registros do diálogo"]
"SBM-3":
  elements:
    - ["Temas materiais", "Os nossos impactos, riscos e oportunidades materiais são [lista] e afetam a nossa estratégia por meio de [efeitos]."]
  fix: "Liste cada questão material com a sua localização, o horizonte temporal e o efeito estratégico."
  evidence: ["Registro de impactos, riscos e oportunidades"]
"IRO-1":
  elements:
    - ["Método de avaliação", "Realizamos uma avaliação de dupla materialidade, pontuando a gravidade, a probabilidade e o efeito financeiro em relação a [limiares]."]
  fix: "Documente os passos, as pontuações e os limiares da avaliação."
  evidence: ["Planilha de pontuação", "Registros de consulta"]
"IRO-2":
  elements:
    - ["Índice de conteúdo", "O índice lista cada divulgação incluída e a respectiva página."]
  fix: "Acrescente um índice das divulgações e justifique a eventual omissão do clima."
  evidence: ["Índice de conteúdo"]
"E1-1":
  elements:
    - ["Plano de transição", "O nosso plano de transição, aprovado pelo conselho, alinha-se com 1,5 °C por meio de [alavancas] e [investimento]."]
  fix: "Publique o plano, com alavancas e financiamento, ou diga quando terá um."
  evidence: ["Plano de transição aprovado", "Plano de despesas de capital"]
"E1-2":
  elements:
    - ["Política climática", "A nossa política climática abrange mitigação, adaptação, eficiência energética e energias renováveis."]
  fix: "Resuma a política climática, o seu âmbito e o seu responsável."
  evidence: ["Política climática aprovada"]
"E1-3":
  elements:
    - ["Ações climáticas", "Investimos [montante] em [ações], reduzindo as emissões em [toneladas]."]
  fix: "Indique a redução obtida e o custo de cada ação climática."
  evidence: ["Lista de projetos com reduções e despesas"]
"E1-4":
  elements:
    - ["Metas de redução", "Reduziremos as emissões de âmbito [1, 2, 3] em [percentagem] até 2030, em relação a [ano-base]."]
  fix: "Apresente uma meta bruta para 2030, com o ano-base e os âmbitos."
  evidence: ["Cálculo da meta", "Inventário do ano-base"]
"E1-5":
  elements:
    - ["Números de energia", "Consumimos [número] MWh de energia, dos quais [percentagem] de fontes renováveis."]
  fix: "Relate a energia em MWh, por fonte."
  evidence: ["Faturas de energia", "Registro de consumos de energia"]
"E1-6":
  elements:
    - ["Âmbitos 1 e 2", "As nossas emissões de âmbito 1 foram de [número] tCO2e, e as de âmbito 2 foram de [número] com base na localização e de [número] com base no mercado."]
    - ["Âmbito 3", "As emissões de âmbito 3 foram de [número] tCO2e em [categorias]."]
    - ["Intensidade", "As emissões foram de [número] tCO2e por milhão de receita líquida."]
  fix: "Elabore um inventário dos três âmbitos, com os dois métodos do âmbito 2."
  evidence: ["Inventário de gases de efeito estufa", "Fatores de emissão usados"]
"E1-7":
  elements:
    - ["Créditos e remoções", "Cancelamos [número] toneladas de créditos certificados segundo [norma]."]
  fix: "Apresente os créditos e as remoções à parte das emissões brutas."
  evidence: ["Certificados de cancelamento de créditos"]
  onlyIf: "a empresa tem projetos de remoção, compra créditos de carbono ou faz alegações de emissões líquidas zero ou de neutralidade"
"E1-8":
  elements:
    - ["Preço do carbono", "Aplicamos um preço interno de [montante] por tonelada a [decisões]."]
  fix: "Indique o preço, a sua base e onde é usado."
  evidence: ["Método de fixação do preço"]
  onlyIf: "a empresa usa um preço interno do carbono"
"E1-9":
  elements:
    - ["Exposição ao risco climático", "Ativos no valor de [montante] e [percentagem] da receita estão expostos a risco físico ou de transição."]
  fix: "Estime os ativos e a receita expostos em cada cenário."
  evidence: ["Modelo de risco climático", "Conciliação com as contas"]
"E2-1":
  elements:
    - ["Política sobre poluição", "A nossa política é prevenir a poluição do ar, da água e do solo e eliminar gradualmente as substâncias nocivas."]
  fix: "Indique os poluentes e as substâncias que a política abrange."
  evidence: ["Política sobre poluição"]
  onlyIf: "a poluição é um tema material"
"E2-2":
  elements:
    - ["Ações contra a poluição", "Gastamos [montante] em [medidas] para reduzir a poluição."]
  fix: "Liste as medidas contra a poluição com o seu custo."
  evidence: ["Registros dos projetos de redução da poluição"]
  onlyIf: "a poluição é um tema material"
"E2-3":
  elements:
    - ["Metas de poluição", "Reduziremos [poluente] em [percentagem] até [ano]."]
  fix: "Dê a cada meta de poluição um valor de referência e uma data."
  evidence: ["Quadro de acompanhamento das metas"]
  onlyIf: "a poluição é um tema material"
"E2-4":
  elements:
    - ["Quantidades de poluentes", "Emitimos [toneladas] de [poluente] para o ar, a água e o solo."]
  fix: "Ponha numa tabela as emissões por poluente e por meio."
  evidence: ["Resultados da monitorização", "Declarações ao registro de poluentes"]
  onlyIf: "a poluição é um tema material"
"E2-5":
  elements:
    - ["Quantidades de substâncias", "Usamos [toneladas] de substâncias preocupantes, incluindo [toneladas] de substâncias de elevada preocupação."]
  fix: "Some os seus produtos químicos por classe de perigo e assinale as SVHC."
  evidence: ["Inventário de produtos químicos"]
  onlyIf: "a poluição é um tema material"
"E2-6":
  elements:
    - ["Custos da poluição", "Temos provisões de [montante] para remediação e gastamos [montante] com incidentes."]
  fix: "Quantifique as provisões para remediação e os custos dos incidentes."
  evidence: ["Cálculos das provisões"]
  onlyIf: "a poluição é um tema material"
"E3-1":
  elements:
    - ["Política sobre água", "A nossa política sobre água abrange a captação, o tratamento e o uso em áreas sob estresse hídrico."]
  fix: "Estenda a política a todos os locais sob estresse hídrico."
  evidence: ["Política sobre água"]
  onlyIf: "a água ou os recursos marinhos são um tema material"
"E3-2":
  elements:
    - ["Ações sobre água", "Investimos [montante] na economia e na reutilização de água em [locais]."]
  fix: "Liste os projetos de água por local e nível de risco."
  evidence: ["Registros dos projetos de água"]
  onlyIf: "a água ou os recursos marinhos são um tema material"
"E3-3":
  elements:
    - ["Metas de água", "Reduziremos o consumo de água em [percentagem] até [ano]."]
  fix: "Fixe uma meta de água com data para os locais de alto risco."
  evidence: ["Quadro de acompanhamento das metas de água"]
  onlyIf: "a água ou os recursos marinhos são um tema material"
"E3-4":
  elements:
    - ["Números de água", "Consumimos [número] m3 de água, dos quais [número] em áreas sob estresse hídrico, e reutilizamos [número]."]
  fix: "Relate a água em volume e assinale os locais sob estresse hídrico."
  evidence: ["Leituras dos medidores", "Triagem de estresse hídrico"]
  onlyIf: "a água ou os recursos marinhos são um tema material"
"E3-5":
  elements:
    - ["Exposição hídrica", "A escassez de água pode custar-nos [montante] até [ano]."]
  fix: "Estime quanto a falta de água pode custar."
  evidence: ["Valoração do risco hídrico"]
  onlyIf: "a água ou os recursos marinhos são um tema material"
"E4-1":
  elements:
    - ["Resiliência aos riscos da natureza", "Avaliamos a resiliência do nosso modelo de negócio à perda de biodiversidade ao longo de [horizonte]."]
  fix: "Avalie como o negócio depende da natureza e publique o resultado."
  evidence: ["Análise de resiliência aos riscos da natureza"]
  onlyIf: "a biodiversidade é um tema material"
"E4-2":
  elements:
    - ["Política de biodiversidade", "A nossa política de biodiversidade abrange os locais sensíveis, o abastecimento e o desmatamento."]
  fix: "Inclua na política os locais sensíveis e o abastecimento."
  evidence: ["Política de biodiversidade"]
  onlyIf: "a biodiversidade é um tema material"
"E4-3":
  elements:
    - ["Ações de biodiversidade", "Restauramos [área] de habitat, a um custo de [montante]."]
  fix: "Liste os projetos ligados à natureza e assinale as eventuais compensações."
  evidence: ["Registros dos projetos de restauração"]
  onlyIf: "a biodiversidade é um tema material"
"E4-4":
  elements:
    - ["Metas de biodiversidade", "Pretendemos alcançar [resultado para a natureza] em [locais] até [ano]."]
  fix: "Dê a cada meta ligada à natureza um local, um valor de referência e uma data."
  evidence: ["Quadro de acompanhamento das metas de biodiversidade"]
  onlyIf: "a biodiversidade é um tema material"
"E4-5":
  elements:
    - ["Locais e uso do solo", "[Número] locais, com uma área de [hectares], ficam dentro ou perto de áreas protegidas."]
  fix: "Confronte todos os locais com os mapas de áreas protegidas."
  evidence: ["Triagem dos locais em relação às áreas protegidas"]
  onlyIf: "a biodiversidade é um tema material"
"E4-6":
  elements:
    - ["Exposição aos riscos da natureza", "A perda de [serviço ecossistêmico] pode custar-nos [montante]."]
  fix: "Estime o custo da perda dos principais serviços ecossistêmicos."
  evidence: ["Valoração dos riscos da natureza"]
  onlyIf: "a biodiversidade é um tema material"
"E5-1":
  elements:
    - ["Política de recursos", "A nossa política privilegia materiais reciclados e renováveis e previne a geração de resíduos."]
  fix: "Indique como reduzirá o uso de materiais virgens."
  evidence: ["Política de uso de recursos"]
  onlyIf: "o uso de recursos ou a economia circular são um tema material"
"E5-2":
  elements:
    - ["Ações de circularidade", "Mantemos [programas] para reutilizar produtos e prevenir a geração de resíduos."]
  fix: "Liste as iniciativas de circularidade com resultados e custo."
  evidence: ["Registros dos projetos de circularidade"]
  onlyIf: "o uso de recursos ou a economia circular são um tema material"
"E5-3":
  elements:
    - ["Metas de recursos", "Reciclaremos [percentagem] dos resíduos até [ano]."]
  fix: "Fixe metas com data para materiais e resíduos."
  evidence: ["Quadro de acompanhamento das metas de resíduos"]
  onlyIf: "o uso de recursos ou a economia circular são um tema material"
"E5-4":
  elements:
    - ["Materiais usados", "Usamos [toneladas] de materiais, dos quais [percentagem] reciclados."]
  fix: "Converta as compras de materiais em toneladas e mostre a parcela reciclada."
  evidence: ["Dados de compras por peso"]
  onlyIf: "o uso de recursos ou a economia circular são um tema material"
"E5-5":
  elements:
    - ["Números de resíduos", "Geramos [toneladas] de resíduos, dos quais [toneladas] perigosos, [percentagem] reciclados e [percentagem] depositados em aterro."]
  fix: "Ponha numa tabela os resíduos por perigosidade e via de tratamento."
  evidence: ["Guias de transporte de resíduos", "Dados de reciclabilidade dos produtos"]
  onlyIf: "o uso de recursos ou a economia circular são um tema material"
"E5-6":
  elements:
    - ["Exposição aos riscos de recursos", "A escassez de [material] pode custar-nos [montante]."]
  fix: "Estime o custo da falta de materiais e das regras sobre resíduos."
  evidence: ["Valoração dos riscos de recursos"]
  onlyIf: "o uso de recursos ou a economia circular são um tema material"
"S1-1":
  elements:
    - ["Políticas para a mão de obra", "As nossas políticas protegem os direitos humanos e a segurança dos empregados e proíbem a discriminação, o trabalho forçado e o trabalho infantil."]
  fix: "Resuma as políticas e as normas internacionais que elas seguem."
  evidence: ["Políticas de direitos humanos e de igualdade"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-2":
  elements:
    - ["Diálogo com os trabalhadores", "Consultamos os empregados por meio de [questionários e comissões] a cada [período]."]
  fix: "Descreva cada canal de consulta e o que ele fez mudar."
  evidence: ["Resultados dos questionários", "Atas da comissão de trabalhadores"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-3":
  elements:
    - ["Canal de queixas", "Os empregados podem expor preocupações por [canal], sem retaliação, e acompanhamos cada uma até a reparação."]
  fix: "Descreva o canal e como sabe que o pessoal confia nele."
  evidence: ["Procedimento de queixas", "Registro de casos"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-4":
  elements:
    - ["Ações para a mão de obra", "Mantemos [programas] para melhorar as condições de trabalho e medimos o seu efeito."]
  fix: "Ligue cada ação para a mão de obra a um impacto e a um resultado."
  evidence: ["Plano de ação para a mão de obra"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-5":
  elements:
    - ["Metas para a mão de obra", "Pretendemos alcançar [resultado para a mão de obra] até [ano]."]
  fix: "Dê a cada meta para a mão de obra um valor de referência e uma data."
  evidence: ["Quadro de acompanhamento das metas de pessoal"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-6":
  elements:
    - ["Efetivo", "Empregamos [número] pessoas, com dados desagregados por gênero, país e tipo de contrato."]
    - ["Rotatividade", "Saíram [número] empregados, o que corresponde a uma taxa de rotatividade de [percentagem]."]
  fix: "Publique tabelas do efetivo e a taxa de rotatividade."
  evidence: ["Extrato do sistema de RH"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-7":
  elements:
    - ["Trabalhadores não assalariados", "A nossa mão de obra inclui [número] trabalhadores cedidos por agências e por conta própria."]
  fix: "Conte o pessoal cedido por agências e os trabalhadores independentes."
  evidence: ["Registros de prestadores de serviços"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-8":
  elements:
    - ["Cobertura da negociação coletiva", "[Percentagem] dos empregados são abrangidos por convenções coletivas."]
  fix: "Calcule a cobertura em cada país significativo."
  evidence: ["Cobertura por país"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-9":
  elements:
    - ["Gênero e idade", "As mulheres ocupam [percentagem] dos cargos de alta direção, e o nosso perfil etário é [distribuição]."]
  fix: "Defina alta direção e publique a distribuição por gênero e por idade."
  evidence: ["Dados de diversidade"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-10":
  elements:
    - ["Adequação dos salários", "Todos os empregados ganham pelo menos o valor de referência de salário adequado do seu país."]
  fix: "Compare o salário mais baixo de cada país com o respectivo valor de referência."
  evidence: ["Comparação com os salários de referência"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-11":
  elements:
    - ["Proteção dos rendimentos", "Todos os empregados têm cobertura pública ou da empresa para doença, desemprego, acidente, licença parental e aposentadoria."]
  fix: "Verifique os cinco eventos da vida em cada país."
  evidence: ["Benefícios por país"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-12":
  elements:
    - ["Percentagem de pessoas com deficiência", "[Percentagem] dos nossos empregados são pessoas com deficiência."]
  fix: "Recolha o dado onde a lei o permitir."
  evidence: ["Dados de autodeclaração"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-13":
  elements:
    - ["Formação e avaliações", "Os empregados tiveram em média [número] horas de formação, e [percentagem] passaram por avaliação de desempenho."]
  fix: "Relate as horas e as avaliações por gênero."
  evidence: ["Registros de formação", "Dados das avaliações de desempenho"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-14":
  elements:
    - ["Números de acidentes", "Tivemos [número] mortes e [número] acidentes sujeitos a registro, uma taxa de [taxa] por milhão de horas."]
  fix: "Publique as mortes, os acidentes, as taxas e os dias perdidos."
  evidence: ["Registro de acidentes", "Horas trabalhadas"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-15":
  elements:
    - ["Licença familiar", "[Percentagem] dos empregados têm direito a licença por motivos familiares, e [percentagem] fizeram uso dela."]
  fix: "Relate o direito à licença e o seu uso por gênero."
  evidence: ["Registros de licenças"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-16":
  elements:
    - ["Disparidade salarial entre gêneros", "A nossa disparidade salarial entre gêneros é de [percentagem]."]
    - ["Proporção salarial", "A pessoa mais bem paga ganha [número] vezes a mediana."]
  fix: "Calcule os dois valores a partir dos dados completos da folha de pagamento."
  evidence: ["Análise da folha de pagamento"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S1-17":
  elements:
    - ["Número de incidentes", "Registramos [número] casos de discriminação e [número] incidentes graves de direitos humanos, com multas de [montante]."]
  fix: "Publique o número de casos e as multas, mesmo que sejam zero."
  evidence: ["Registro de casos"]
  onlyIf: "a mão de obra própria da empresa é um tema material"
"S2-1":
  elements:
    - ["Normas de trabalho dos fornecedores", "O nosso código para fornecedores proíbe o trabalho forçado, o trabalho infantil e o tráfico de pessoas."]
  fix: "Inclua os direitos dos trabalhadores no código para fornecedores e descreva-o."
  evidence: ["Código de conduta para fornecedores"]
  onlyIf: "os trabalhadores da cadeia de valor são um tema material"
"S2-2":
  elements:
    - ["Diálogo com os trabalhadores dos fornecedores", "Ouvimos os trabalhadores dos fornecedores por meio de [entrevistas ou sindicatos]."]
  fix: "Descreva como os trabalhadores dos fornecedores são ouvidos, ou diga que não o são."
  evidence: ["Registros de entrevistas"]
  onlyIf: "os trabalhadores da cadeia de valor são um tema material"
"S2-3":
  elements:
    - ["Canal de queixas da cadeia de fornecimento", "Os trabalhadores dos fornecedores podem comunicar preocupações por [canal] e obter reparação."]
  fix: "Abra um canal aos trabalhadores dos fornecedores e divulgue-o."
  evidence: ["Registro de queixas da cadeia de fornecimento"]
  onlyIf: "os trabalhadores da cadeia de valor são um tema material"
"S2-4":
  elements:
    - ["Ação na cadeia de fornecimento", "Auditamos [número] fornecedores quanto às condições de trabalho e acordamos ações corretivas."]
  fix: "Relate as auditorias, as constatações e as correções."
  evidence: ["Relatórios de auditoria de fornecedores"]
  onlyIf: "os trabalhadores da cadeia de valor são um tema material"
"S2-5":
  elements:
    - ["Metas para a cadeia de fornecimento", "Até [ano], [percentagem] dos fornecedores cumprirão [norma de trabalho]."]
  fix: "Fixe um resultado com data para os trabalhadores dos fornecedores."
  evidence: ["Quadro de acompanhamento das metas de fornecedores"]
  onlyIf: "os trabalhadores da cadeia de valor são um tema material"
"S3-1":
  elements:
    - ["Política para comunidades", "A nossa política respeita os direitos das comunidades locais e dos povos indígenas."]
  fix: "Acrescente à sua política os direitos das comunidades e dos povos indígenas."
  evidence: ["Política para comunidades"]
  onlyIf: "as comunidades afetadas são um tema material"
"S3-2":
  elements:
    - ["Consulta às comunidades", "Consultamos as comunidades próximas de [locais] antes dos projetos e no seu decurso."]
  fix: "Descreva quando e como a vizinhança é consultada."
  evidence: ["Registros de consulta"]
  onlyIf: "as comunidades afetadas são um tema material"
"S3-3":
  elements:
    - ["Canal para as comunidades", "Os moradores podem reclamar por [canal], e acompanhamos cada caso até a reparação."]
  fix: "Dê a cada local um canal público de reclamações."
  evidence: ["Registro de reclamações das comunidades"]
  onlyIf: "as comunidades afetadas são um tema material"
"S3-4":
  elements:
    - ["Ações para as comunidades", "Tratamos [impactos] nas comunidades por meio de [programas] e medimos os resultados."]
  fix: "Ligue cada programa a um impacto e a um resultado."
  evidence: ["Resultados dos programas comunitários"]
  onlyIf: "as comunidades afetadas são um tema material"
"S3-5":
  elements:
    - ["Metas para comunidades", "Pretendemos alcançar [resultado para a comunidade] até [ano]."]
  fix: "Acorde com as comunidades envolvidas um resultado com data."
  evidence: ["Quadro de acompanhamento das metas para comunidades"]
  onlyIf: "as comunidades afetadas são um tema material"
"S4-1":
  elements:
    - ["Políticas para consumidores", "As nossas políticas abrangem a segurança dos produtos, a privacidade dos clientes e o marketing responsável."]
  fix: "Resuma as políticas e quem elas protegem."
  evidence: ["Políticas para consumidores"]
  onlyIf: "os consumidores e usuários finais são um tema material"
"S4-2":
  elements:
    - ["Diálogo com consumidores", "Recolhemos as opiniões dos consumidores por meio de [questionários e painéis]."]
  fix: "Descreva como as opiniões dos consumidores influem nas decisões."
  evidence: ["Estudos com consumidores"]
  onlyIf: "os consumidores e usuários finais são um tema material"
"S4-3":
  elements:
    - ["Canal para consumidores", "Os clientes podem reclamar por [canal], e acompanhamos cada caso até a resolução."]
  fix: "Descreva os canais de reclamação e os desfechos."
  evidence: ["Estatísticas de reclamações"]
  onlyIf: "os consumidores e usuários finais são um tema material"
"S4-4":
  elements:
    - ["Ações para consumidores", "Protegemos os clientes por meio de [testes, rotulagem e recolhas de produtos] e acompanhamos os resultados."]
  fix: "Relate as ações e os resultados para cada impacto nos consumidores."
  evidence: ["Registros de recolhas de produtos e de testes"]
  onlyIf: "os consumidores e usuários finais são um tema material"
"S4-5":
  elements:
    - ["Metas para consumidores", "Pretendemos alcançar [resultado para os consumidores] até [ano]."]
  fix: "Fixe um resultado com data para cada impacto nos consumidores."
  evidence: ["Quadro de acompanhamento das metas para consumidores"]
  onlyIf: "os consumidores e usuários finais são um tema material"
"G1-1":
  elements:
    - ["Código e cultura", "O nosso código de conduta fixa os nossos padrões éticos, e todo o pessoal recebe formação sobre ele."]
    - ["Proteção de denunciantes", "As preocupações podem ser comunicadas por [canal], sem retaliação, e são investigadas de forma independente."]
  fix: "Descreva o código, o canal de denúncias e a proteção concedida."
  evidence: ["Código de conduta", "Procedimento de denúncias"]
  onlyIf: "a conduta empresarial é um tema material"
"G1-2":
  elements:
    - ["Gestão de fornecedores", "Selecionamos os fornecedores com critérios sociais e ambientais e damos a eles um tratamento justo."]
  fix: "Indique os critérios de sustentabilidade usados na escolha de fornecedores."
  evidence: ["Política de compras", "Registros de triagem"]
  onlyIf: "a conduta empresarial é um tema material"
"G1-3":
  elements:
    - ["Sistema anticorrupção", "Prevenimos o suborno, investigamos os casos de forma independente e demos formação a [percentagem] do pessoal exposto ao risco."]
  fix: "Descreva os controles e indique a cobertura da formação nas funções expostas ao risco."
  evidence: ["Procedimento antissuborno", "Cobertura da formação"]
  onlyIf: "a conduta empresarial é um tema material"
"G1-4":
  elements:
    - ["Condenações e multas", "Tivemos [número] condenações e pagamos [montante] em multas por corrupção ou suborno."]
  fix: "Indique as condenações e as multas, mesmo que sejam zero."
  evidence: ["Registro de processos judiciais"]
  onlyIf: "a conduta empresarial é um tema material"
"G1-5":
  elements:
    - ["Contribuições e lobbying", "Demos [montante] em contribuições políticas e fizemos lobbying sobre [temas]."]
  fix: "Publique as contribuições e as posições defendidas no lobbying."
  evidence: ["Registro de doações", "Inscrição no registro de transparência"]
  onlyIf: "a conduta empresarial é um tema material"
"G1-6":
  elements:
    - ["Prazos de pagamento", "Pagamos as faturas em [número] dias, em média, e [percentagem] dentro dos nossos prazos."]
  fix: "Calcule o prazo médio de pagamento em dias e a percentagem paga no prazo."
  evidence: ["Análise de contas a pagar"]
  onlyIf: "a conduta empresarial é um tema material"
