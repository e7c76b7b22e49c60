what-is-esg:
  questions:
    - O que é relatório ESG?
    - ESG significado
    - Os investidores vivem pedindo nossas informações de sustentabilidade. De que tipo de relatório estão falando?
  answer: O relato ESG conta aos leitores como uma empresa afeta questões ambientais, sociais e de governança, e é afetada por elas, como emissões, condições de trabalho e corrupção. A CSRD da UE o exige das maiores empresas; as outras usam normas voluntárias, como a GRI ou a VSME.
  steps:
    - Descubra quem quer as informações e em qual formato.
what-is-csrd:
  questions:
    - O que é a CSRD?
    - diretiva de relatórios de sustentabilidade corporativa explicada
    - Ouvi dizer que a UE obriga grandes empresas a publicar informações de sustentabilidade. Que lei é essa?
  answer: A Diretiva de Relato de Sustentabilidade Corporativa é a lei da UE que exige das maiores empresas a publicação de uma declaração de sustentabilidade no relatório da administração. A declaração segue as ESRS, baseia-se em uma avaliação de dupla materialidade e precisa de asseguração limitada.
  steps:
    - Compare seu número de funcionários e seu faturamento com os limites.
who-reports:
  questions:
    - Quem deve reportar segundo a CSRD?
    - CSRD limites de funcionários e faturamento
    - Que tamanho uma empresa precisa ter para o relato de sustentabilidade da UE ser obrigatório?
  answer: A partir do exercício de 2027, a CSRD abrange empresas e grupos que tenham, ao mesmo tempo, mais de 1.000 funcionários em média e faturamento líquido acima de 450 milhões de euros. Até lá, abrange as grandes entidades de interesse público com mais de 500 funcionários, salvo se a lei nacional isentar as que ficam abaixo dos novos limites; os grupos de fora da UE têm um critério próprio.
  steps:
    - Faça o teste tanto para a empresa quanto para o grupo consolidado.
sme:
  questions:
    - Pequenas e médias empresas têm que reportar segundo a CSRD?
    - CSRD é obrigatória para PMEs?
    - Somos uma firma independente com 80 funcionários. A lei da UE nos obriga a publicar uma declaração de sustentabilidade?
  answer: As pequenas e médias empresas estão fora da CSRD, que exige mais de 1.000 funcionários e mais de 450 milhões de euros de faturamento. Clientes e bancos ainda podem pedir dados, que a norma voluntária baseada na VSME foi concebida para fornecer.
  steps:
    - Considere um relatório voluntário curto se receber pedidos frequentes.
omnibus:
  questions:
    - O que o Omnibus mudou na CSRD?
    - diretiva omnibus 2026/470 resumo
    - Ouvi dizer que a UE reduziu o relato de sustentabilidade. O que está diferente agora?
  answer: A Diretiva 2026/470, o Omnibus, limitou a CSRD a empresas com mais de 1.000 funcionários e mais de 450 milhões de euros de faturamento, retirando as PMEs listadas em bolsa. Também abandonou a passagem para a asseguração razoável e limitou o que quem reporta pode exigir de parceiros menores da cadeia de valor.
  steps:
    - Refaça qualquer análise de enquadramento feita antes de 2026.
when:
  questions:
    - Quando começa o relato da CSRD?
    - CSRD cronograma ano do primeiro relatório
    - Somos uma grande empresa da UE que ainda não teve que publicar informações de sustentabilidade. Para quando é nosso primeiro relatório?
  answer: As empresas acima de 1.000 funcionários e 450 milhões de euros de faturamento reportam segundo a CSRD nos exercícios iniciados em ou após 1º de janeiro de 2027, com os primeiros relatórios em 2028. As grandes entidades de interesse público com mais de 500 funcionários reportam desde o exercício de 2024.
  steps:
    - Tenha a coleta de dados funcionando desde o primeiro dia do exercício de 2027.
non-eu:
  questions:
    - Quando a CSRD se aplica a uma empresa de fora da UE?
    - CSRD controladora EUA Reino Unido limite país terceiro
    - Somos um grupo americano com vendas e escritórios na Europa. O que nos colocaria no relato de sustentabilidade da UE?
  answer: A CSRD abrange um grupo de fora da UE com faturamento líquido na UE acima de 450 milhões de euros em cada um dos dois últimos exercícios e uma subsidiária ou filial na UE com faturamento acima de 200 milhões de euros. As subsidiárias na UE e os emissores em mercados regulamentados da UE acima dos limites comuns são abrangidos por si mesmos.
  steps:
    - Calcule o faturamento na UE do grupo e de cada entidade da UE.
penalties:
  questions:
    - Quais são as penalidades por descumprir a CSRD?
    - multas da CSRD
    - O que acontece se não publicarmos o relatório de sustentabilidade que devemos à UE?
  answer: A CSRD não fixa multa para toda a UE; cada Estado-Membro define suas penalidades, em geral junto com as dos relatórios financeiros. Elas podem incluir multas e responsabilização dos administradores.
  steps:
    - Consulte a lei do país em que a empresa que reporta está registrada.
how-to-start:
  questions:
    - Como nos preparamos para a CSRD?
    - etapas de implementação da CSRD
    - Fiquei encarregado do nosso primeiro relatório de sustentabilidade da UE. Por onde começo?
  answer: Para se preparar para a CSRD, confirme seu enquadramento e o primeiro ano, faça a avaliação de dupla materialidade e compare as divulgações resultantes com os dados que você tem. Depois designe responsáveis pelos dados, crie controles e faça um ensaio com seu prestador de asseguração.
  steps:
    - Comece pela avaliação de materialidade.
what-is-esrs:
  questions:
    - O que são as ESRS, e qual é a relação delas com a CSRD?
    - CSRD x ESRS
    - Falam de uma diretiva da UE e de um conjunto de normas de sustentabilidade como se fossem uma coisa só. Como se encaixam?
  answer: A CSRD é a lei que diz quem deve reportar e quando; as Normas Europeias de Relato de Sustentabilidade dizem o que divulgar. As ESRS são elaboradas pelo EFRAG e adotadas pela Comissão Europeia como regulamento delegado.
  steps:
    - Leia primeiro a ESRS 1 e a ESRS 2.
esrs-list:
  questions:
    - Quais temas as ESRS abrangem?
    - lista das 12 normas ESRS
    - De que assuntos um relatório de sustentabilidade da UE pode ter que tratar?
  answer: As ESRS têm duas normas gerais e dez temáticas. Estas abrangem clima (E1), poluição (E2), água (E3), biodiversidade (E4), economia circular (E5), força de trabalho própria (S1), trabalhadores da cadeia de valor (S2), comunidades (S3), consumidores (S4) e conduta empresarial (G1).
  steps:
    - Use os dez temas como lista inicial para a materialidade.
esrs-revised:
  questions:
    - Quando as ESRS simplificadas passam a valer?
    - ESRS revisadas 2026 ato delegado
    - Ouvi dizer que as normas de sustentabilidade da UE foram enxugadas. Qual versão usamos?
  answer: Segundo se noticia, o Regulamento Delegado 2026/1563 revisa as ESRS para os exercícios a partir de 2027. O Clauseway não confirmou isso em um texto oficial, e seus números e detalhes de divulgações são os das ESRS de 2023.
  steps:
    - Consulte o texto revisado antes de planejar a coleta de dados de 2027.
always-mandatory:
  questions:
    - Quais divulgações das ESRS são obrigatórias para todos que reportam?
    - ESRS 2 sempre obrigatória
    - Que partes das normas de sustentabilidade da UE não podem ficar de fora, seja qual for o nosso negócio?
  answer: As divulgações gerais da ESRS 2 sempre se aplicam e abrangem a base de elaboração, a governança, a estratégia e o processo de materialidade. Nas ESRS de 2023, o mesmo vale para os requisitos temáticos sobre a descrição desse processo (IRO-1); as demais divulgações temáticas só se aplicam quando o tema é material.
  steps:
    - Comece a redigir a ESRS 2 enquanto avalia os temas.
double-materiality:
  questions:
    - O que é dupla materialidade na CSRD?
    - dupla materialidade significado
    - Dizem para olharmos a sustentabilidade de dentro para fora e de fora para dentro. O que isso quer dizer?
  answer: "Dupla materialidade, na CSRD, significa relatar uma questão de sustentabilidade se ela for material sob qualquer um de dois ângulos: o impacto da empresa sobre as pessoas e o meio ambiente, ou o efeito financeiro da questão sobre a empresa."
  steps:
    - Avalie cada tema pelos dois ângulos.
dma-how:
  questions:
    - Como fazemos uma avaliação de dupla materialidade?
    - etapas da análise de dupla materialidade DMA ESRS
    - Como descobrimos quais temas de sustentabilidade devem entrar no nosso relatório da UE?
  answer: Para uma avaliação de dupla materialidade das ESRS, mapeie seu negócio, a cadeia de valor e as partes interessadas, liste os impactos, riscos e oportunidades e avalie-os pelos limiares que você definir. Você deve divulgar o processo, inclusive seus métodos, dados e consultas.
  steps:
    - Registre os motivos de cada decisão.
    - Discuta cedo o método com seu prestador de asseguração.
assurance:
  questions:
    - Um relatório da CSRD precisa de asseguração externa?
    - CSRD exige auditoria?
    - Alguém independente tem que verificar nossa declaração de sustentabilidade obrigatória da UE?
  answer: A declaração de sustentabilidade da CSRD precisa de um parecer de asseguração limitada. Ele abrange a conformidade com as ESRS, o processo de escolha do que relatar e as divulgações da Taxonomia da UE.
  steps:
    - Contrate o prestador antes do fim do ano de referência.
where-published:
  questions:
    - Onde a declaração de sustentabilidade da CSRD deve ser publicada?
    - CSRD relatório separado ou relatório da administração
    - Costumamos lançar um folheto caprichado de sustentabilidade. Onde a UE quer as informações, em vez disso?
  answer: "A declaração de sustentabilidade da CSRD deve ser uma seção específica do relatório anual da administração; por isso, um relatório avulso não basta. Ela tem quatro partes: informações gerais, ambientais, sociais e de governança."
  steps:
    - Alinhe o cronograma dela com o do relatório anual.
cap:
  questions:
    - O que é o limite da cadeia de valor na CSRD?
    - value chain cap significado
    - Quantos dados de sustentabilidade um grande cliente pode exigir de um fornecedor menor para o relatório dele?
  answer: Pelo limite da cadeia de valor da CSRD, quem reporta não pode exigir que parceiros com 1.000 funcionários ou menos forneçam, para seu relatório de sustentabilidade, mais do que a norma voluntária abrange. Essa norma se baseia na VSME, e o limite produz efeitos por meio da lei nacional, devida até 19 de março de 2027.
  steps:
    - Compare cada pedido com a norma voluntária.
refuse:
  questions:
    - Um fornecedor com até 1.000 funcionários pode recusar pedidos de dados da CSRD que vão além da norma voluntária?
    - direito do pequeno fornecedor de recusar perguntas excessivas da CSRD
    - Temos 60 funcionários e um cliente quer muito mais que a norma da UE para pequenas empresas para o relatório de sustentabilidade dele. Podemos negar os extras?
  answer: Pela CSRD alterada, os parceiros da cadeia de valor com 1.000 funcionários ou menos podem se recusar a fornecer, para o relatório de sustentabilidade de um cliente, mais do que a norma voluntária abrange. A proteção produz efeitos por meio da lei nacional, devida até 19 de março de 2027.
  steps:
    - Peça ao cliente que marque os itens que vão além da norma.
questionnaire:
  questions:
    - Como um pequeno fornecedor deve responder aos questionários ESG dos clientes?
    - questionário ESG de cliente o que fazer
    - Três grandes clientes mandaram formulários de sustentabilidade diferentes e não temos nada preparado. E agora?
  answer: "Prepare um único conjunto reutilizável de dados ESG, de preferência seguindo a VSME: energia, emissões, resíduos, força de trabalho, segurança e principais políticas. Responda a partir dele com honestidade, indicando lacunas e estimativas, e peça aos clientes que o aceitem no lugar dos próprios formulários."
  steps:
    - Comece pelas contas de consumo e pelos dados da folha de pagamento.
vsme-what:
  questions:
    - O que é a VSME?
    - norma voluntária de sustentabilidade para PMEs explicada
    - Qual é o formato simples da UE para o relatório de sustentabilidade de uma pequena empresa?
  answer: A VSME é a norma voluntária de relato de sustentabilidade do EFRAG para pequenas e médias empresas, recomendada pela Comissão Europeia em julho de 2025. Ela oferece um formato único e simples para responder a bancos e clientes e é a base da norma voluntária da CSRD.
  steps:
    - Baixe gratuitamente a versão atual no EFRAG.
vsme-mandatory:
  questions:
    - A VSME é obrigatória?
    - VSME é exigida por lei?
    - A UE força as pequenas empresas a usar o relatório de sustentabilidade simplificado dela?
  answer: A VSME é voluntária, e a CSRD não impõe dever de relato a pequenos fornecedores. Um cliente ou banco ainda pode pedir as informações como condição para fazer negócio.
  steps:
    - Pergunte aos seus principais clientes e ao banco se eles a aceitam.
vsme-modules:
  questions:
    - Qual é a diferença entre os módulos Básico e Abrangente da VSME?
    - VSME básico x abrangente
    - A norma de sustentabilidade para pequenas empresas tem dois níveis. Qual devemos escolher?
  answer: Na VSME tal como recomendada em 2025, o Módulo Básico tem 11 divulgações e é o ponto de partida para todos. O Módulo Abrangente acrescenta nove que bancos, investidores e grandes clientes muitas vezes querem, como estratégia, metas e riscos climáticos e direitos humanos.
  steps:
    - Preencha primeiro o Módulo Básico.
gri-what:
  questions:
    - O que é a GRI?
    - normas da global reporting initiative explicadas
    - Muitos relatórios de sustentabilidade citam a mesma norma global de três letras que começa com G. O que é?
  answer: A Global Reporting Initiative publica normas voluntárias amplamente usadas para relatar os impactos de uma organização na economia, no meio ambiente e nas pessoas. O download é gratuito, e elas servem a qualquer porte, setor ou país.
  steps:
    - Leia primeiro a GRI 1.
gri-vs-esrs:
  questions:
    - Qual é a diferença entre a GRI e as ESRS?
    - GRI x CSRD
    - Como a norma global voluntária de sustentabilidade se compara com a da UE?
  answer: A GRI é voluntária e global e olha apenas para os impactos da empresa. As ESRS são obrigatórias pela CSRD, acrescentam a materialidade financeira e precisam de asseguração; muitas divulgações são bem próximas, mas não idênticas.
  steps:
    - Use o índice de interoperabilidade entre GRI e ESRS para reaproveitar dados.
gri-accordance:
  questions:
    - Qual é a diferença entre relatar em conformidade com a GRI e com base na GRI?
    - GRI em conformidade x com base
    - Só cobrimos alguns dos itens da Global Reporting Initiative. O que podemos afirmar?
  answer: Relatar em conformidade com a GRI significa cumprir todos os nove requisitos da GRI 1, inclusive os conteúdos gerais e todos os temas materiais. Relatar com base na GRI permite conteúdos selecionados e exige apenas um sumário de conteúdo, uma declaração de uso e a comunicação à GRI.
  steps:
    - Use a declaração de uso exata que consta da GRI 1.
transition-plan:
  questions:
    - As ESRS exigem que adotemos um plano de transição climática?
    - plano de transição é obrigatório na CSRD?
    - Não temos roteiro para cortar carbono. O relato de sustentabilidade da UE nos força a criar um?
  answer: As ESRS de 2023 exigem a divulgação de um plano de transição climática se você tiver um, não a sua adoção. Quando o clima é material, a empresa sem plano deve dizer se e quando vai adotá-lo.
  steps:
    - Peça ao conselho que defina sua posição antes do relato.
emissions:
  questions:
    - Quais emissões devem ser relatadas segundo a CSRD?
    - ESRS E1-6 exigência escopo 1 2 3
    - Que números de carbono entram em uma declaração de sustentabilidade da UE?
  answer: Quando o clima é material, as ESRS de 2023 exigem as emissões brutas de Escopo 1, Escopo 2, Escopo 3 e totais, e as emissões por unidade de receita líquida. O Escopo 2 é informado tanto com base na localização quanto com base no mercado, e o Escopo 3, para cada categoria significativa.
  steps:
    - Avalie a significância das 15 categorias do Escopo 3.
workforce:
  questions:
    - Que dados da força de trabalho a ESRS S1 exige?
    - CSRD lista de indicadores de RH
    - Trabalho no RH. Do que a equipe de sustentabilidade vai precisar de mim para o relatório da UE?
  answer: Quando material, a ESRS S1 de 2023 abrange número de funcionários por gênero, país e tipo de contrato, rotatividade, negociação coletiva, diversidade, salários adequados, proteção social, deficiência, treinamento, segurança, licenças familiares, diferenças salariais e incidentes de discriminação. Também pergunta sobre políticas, engajamento, canais de reclamação, ações e metas.
  steps:
    - Combine definições comuns entre seus sistemas de RH.
which-framework:
  questions:
    - Qual framework de relato ESG devemos usar?
    - GRI x VSME x ISSB qual escolher
    - São tantas normas de sustentabilidade. Como escolhemos uma?
  answer: "Use as ESRS se a CSRD abranger você, e qualquer norma que seu próprio país exija. Fora isso, escolha pelo público: a VSME para clientes e bancos da UE, a GRI para o público amplo e as normas do ISSB para investidores."
  steps:
    - Pergunte aos seus três leitores mais importantes do que eles precisam.
esg-certificate:
  questions:
    - Existe um certificado oficial de ESG ou CSRD?
  answer: Não existe certificado oficial e geral de ESG ou CSRD. As empresas recorrem a relatórios assegurados, a programas privados como EcoVadis ou B Corp e a certificados de sistemas de gestão como a ISO 14001.
  steps:
    - Pergunte ao cliente que evidências ele aceita.
assurer:
  questions:
    - Quem pode prestar a asseguração da CSRD?
  answer: A asseguração da CSRD é prestada por um auditor legal ou firma de auditoria ou, quando a lei nacional permite, por um prestador independente de asseguração. A firma que audita suas demonstrações financeiras pode fazê-la se estiver aprovada para asseguração de sustentabilidade.
  steps:
    - Verifique quais prestadores seu país admite.
gri-vs-issb:
  questions:
    - Qual é a diferença entre as normas da GRI e do ISSB?
  answer: As normas GRI relatam os impactos de uma organização na economia, no meio ambiente e nas pessoas, para todas as partes interessadas. As IFRS S1 e S2 do ISSB relatam riscos e oportunidades de sustentabilidade que afetam as perspectivas financeiras da empresa, para investidores e credores. Podem ser usadas em conjunto.
  steps:
    - Verifique quais delas seu regulador e seus leitores esperam.
stakeholder-survey:
  questions:
    - As ESRS exigem uma pesquisa com as partes interessadas?
  answer: As ESRS não prescrevem pesquisa nem outro método de engajamento. Você deve divulgar quem são suas principais partes interessadas, como as engaja e como a consulta subsidiou a avaliação de materialidade.
  steps:
    - Use canais existentes, como conselhos de trabalhadores e opiniões de clientes.
bank:
  questions:
    - Por que nosso banco pede dados ESG se a CSRD não nos abrange?
  answer: Os bancos da UE devem gerir os riscos de sustentabilidade no crédito, e muitos divulgam informações sobre suas carteiras; por isso, pedem dados aos tomadores. Isso não sujeita você à CSRD, e um relatório VSME costuma responder a boa parte do pedido.
  steps:
    - Pergunte se o banco aceita um relatório VSME.
both-thresholds:
  questions:
    - Pela CSRD alterada, ultrapassar apenas um limiar basta para estar no escopo?
  answer: A CSRD alterada exige tanto mais de 1.000 funcionários quanto faturamento líquido acima de EUR 450 milhões. O teste anterior, de dois entre três critérios de porte, deixa de definir quem reporta a partir do exercício de 2027.
  steps:
    - Verifique novamente a cada ano, no nível do grupo.
ratings:
  questions:
    - Em que EcoVadis e CDP diferem do relato da CSRD?
  answer: EcoVadis e CDP são programas privados e voluntários que pontuam empresas com base em questionários, geralmente a pedido de um cliente ou investidor. A CSRD é um dever legal de publicar uma declaração assegurada; os dados podem ser reaproveitados, mas uma pontuação não a substitui.
  steps:
    - Mantenha uma única biblioteca de evidências para todos.
vs-csr:
  questions:
    - Qual é a diferença entre ESG, RSC e sustentabilidade?
  answer: Sustentabilidade é o objetivo amplo, e responsabilidade social corporativa costuma designar as iniciativas voluntárias de uma empresa nessa direção. ESG se refere às questões ambientais, sociais e de governança que são medidas e relatadas para que investidores, clientes e reguladores possam comparar empresas.
  steps:
    - Acrescente dados mensuráveis às suas iniciativas atuais.
vs-nfrd:
  questions:
    - Qual é a diferença entre a CSRD e a NFRD?
  answer: A CSRD substituiu as regras da Diretiva de Relato Não Financeiro. Ela acrescenta normas obrigatórias (as ESRS), asseguração limitada e um lugar fixo no relatório de gestão, ao passo que a lei anterior deixava as empresas escolherem seu referencial.
  steps:
    - Compare sua declaração antiga com as divulgações das ESRS.
