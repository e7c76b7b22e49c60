summary: "A ISO 42001 é a norma internacional para um sistema de gestão de IA (SGIA), para qualquer organização que desenvolva, forneça ou use IA. As cláusulas 4 a 10 são obrigatórias para quem declara conformidade e exigem tanto uma avaliação de riscos de IA como uma avaliação dos impactos nas pessoas e na sociedade. O Anexo A enumera 38 controles em nove grupos (A.2 a A.10), cada um aplicado ou excluído com motivo na Declaração de Aplicabilidade. A norma é voluntária; o certificado cobre o sistema de gestão, não um modelo, e por si só não demonstra conformidade com o EU AI Act."
themes:
  context: "Contexto e âmbito"
  leadership: "Liderança"
  planning: "Planejamento e risco"
  support: "Apoio"
  operation: "Operação"
  evaluation: "Avaliação do desempenho"
  improvement: "Melhoria"
  policies: "Controles da política de IA"
  organisation: "Controles de organização interna"
  resources: "Controles de recursos"
  impacts: "Controles de avaliação de impacto"
  life-cycle: "Controles do ciclo de vida"
  data: "Controles de dados"
  information: "Controles de transparência"
  use: "Controles de uso responsável"
  third-parties: "Controles de fornecedores e clientes"
clauses:
  "4.1": ["Contexto e papéis da organização na IA", "Apure as questões internas e externas que influem no sistema de gestão de IA, considere a finalidade dos seus sistemas de IA e determine o seu papel em cada um. Os papéis incluem fornecedor, produtor, cliente e parceiro de IA."]
  "4.2": ["Necessidades e expectativas das partes interessadas", "Identifique quem tem interesse na sua IA, o que exige e quais desses requisitos o SGIA atenderá. Pense em clientes, usuários, reguladores, pessoal e pessoas afetadas por decisões de IA."]
  "4.3": ["Definição do âmbito (escopo) do SGIA", "Fixe por escrito os limites do sistema de gestão de IA, com base no contexto e nos requisitos das partes interessadas."]
  "4.4": ["O sistema de gestão de IA", "Crie, opere, mantenha, documente e melhore sempre um sistema de gestão de IA, incluindo os processos e as suas interações."]
  "5.1": ["Liderança e compromisso", "A alta direção deve liderar o SGIA: alinhar a política e os objetivos de IA com a estratégia, integrar o sistema nos processos de negócio, fornecer recursos, explicar a sua importância e assegurar que dá resultados e melhora."]
  "5.2": ["Política de IA", "A alta direção deve fixar uma política de IA escrita, ajustada ao propósito da organização, que enquadre os objetivos de IA e assuma o cumprimento dos requisitos aplicáveis e a melhoria contínua. Comunique-a internamente e faculte-a às partes interessadas conforme adequado."]
  "5.3": ["Funções, responsabilidades e autoridades", "A alta direção deve atribuir e comunicar as funções pertinentes, incluindo quem assegura a conformidade do SGIA com a norma e quem relata o seu desempenho."]
  "6.1": ["Ações para tratar riscos e oportunidades", "Fixe critérios de risco de IA (6.1.1) e defina processos para avaliar os riscos de IA (6.1.2), tratá-los (6.1.3) e avaliar os impactos nas pessoas e na sociedade (6.1.4)."]
  "6.1.1": ["Critérios de risco de IA, riscos e oportunidades", "Fixe e mantenha critérios de risco de IA que separem o risco aceitável do inaceitável e apoiem a avaliação e o tratamento de riscos e a avaliação de impactos. Identifique riscos e oportunidades à luz do domínio e do uso previsto de cada sistema, preveja ações e documente-as."]
  "6.1.2": ["Processo de avaliação de riscos de IA", "Defina um processo repetível, alinhado com a política e os objetivos de IA, para identificar, analisar e avaliar os riscos de IA. Estime as consequências para a organização, as pessoas e a sociedade, com a probabilidade quando aplicável, compare cada nível de risco com os critérios e fixe prioridades."]
  "6.1.3": ["Tratamento de riscos de IA e Declaração de Aplicabilidade", "Escolha como tratar cada risco de IA, determine os controles necessários e compare-os com o Anexo A para não esquecer nenhum. Elabore uma Declaração de Aplicabilidade que justifique inclusões e exclusões, e um plano de tratamento; a gestão designada deve aprovar o plano e aceitar os riscos residuais."]
  "6.1.4": ["Avaliação de impacto do sistema de IA", "Defina um processo para avaliar o que desenvolver, fornecer ou usar um sistema de IA pode causar a pessoas, grupos e sociedade. Abranja a implantação, o uso previsto e o uso indevido previsível no contexto técnico, social e jurídico do sistema, documente o resultado e leve-o à avaliação de riscos."]
  "6.2": ["Objetivos de IA e planos para alcançá-los", "Fixe objetivos de IA escritos para as funções e níveis pertinentes, coerentes com a política de IA e mensuráveis quando viável; acompanhe-os, comunique-os e atualize-os. Preveja para cada um ações, recursos, responsável, data e avaliação."]
  "6.3": ["Planejamento de mudanças", "Quando o sistema de gestão de IA tiver de mudar, faça a mudança segundo um plano."]
  "7.1": ["Recursos", "Determine e forneça os recursos para criar, operar e melhorar o sistema de gestão de IA."]
  "7.2": ["Competência", "Defina a competência necessária a quem faz trabalho que afeta o desempenho da IA, assegure-a por educação, formação ou experiência, verifique se as lacunas foram sanadas e guarde evidências."]
  "7.3": ["Conscientização", "Quem trabalha sob o seu controle deve conhecer a política de IA, a sua contribuição para o SGIA e as consequências de não o cumprir."]
  "7.4": ["Comunicação", "Decida o que comunicar sobre o sistema de gestão de IA dentro e fora da organização, quando, com quem e como."]
  "7.5": ["Informação documentada", "Mantenha os documentos e registros de que o SGIA precisa (7.5.1), aprove-os devidamente (7.5.2) e controle-os (7.5.3)."]
  "7.5.1": ["Documentação necessária ao SGIA", "O SGIA deve conter os documentos e registros que a norma pede e os que julgar necessários."]
  "7.5.2": ["Criação e atualização de documentos", "Dê a cada documento novo ou revisto do SGIA identificação clara e formato adequado, e submeta-o a revisão e aprovação."]
  "7.5.3": ["Controle de documentos e registros", "Mantenha os documentos e registros do SGIA disponíveis a quem precisa e protegidos de divulgação, uso indevido e alteração. Controle acesso, armazenamento, versões, conservação e eliminação, incluindo documentos externos, como os do fornecedor de um modelo."]
  "8.1": ["Planejamento e controle operacional", "Execute os processos e controles escolhidos segundo critérios definidos e acompanhe a eficácia dos controles. Controle as mudanças previstas, trate as imprevistas, controle o fornecimento externo pertinente e guarde registros suficientes para demonstrar tudo isso."]
  "8.2": ["Realização das avaliações de riscos de IA", "Avalie os riscos de IA a intervalos programados e sempre que uma mudança significativa for proposta ou ocorrer, e guarde os resultados de cada avaliação."]
  "8.3": ["Execução do tratamento de riscos de IA", "Execute o plano de tratamento de riscos de IA, verifique se funciona e guarde os resultados. Trate os novos riscos, reveja os tratamentos ineficazes e atualize o plano."]
  "8.4": ["Realização das avaliações de impacto", "Faça avaliações de impacto dos sistemas de IA a intervalos programados e quando for proposta uma mudança significativa, e guarde os resultados de cada uma."]
  "9.1": ["Monitorização, medição, análise e avaliação", "Decida o que acompanhar e medir, por que métodos válidos e quando medir e analisar. Avalie o desempenho do SGIA e guarde os resultados."]
  "9.2": ["Auditoria interna", "Audite o SGIA a intervalos programados (9.2.1), segundo um programa com auditores imparciais (9.2.2)."]
  "9.2.1": ["Finalidade das auditorias internas", "Audite o SGIA a intervalos programados para saber se cumpre a norma e as suas regras e é operado com eficácia."]
  "9.2.2": ["Programa de auditoria interna", "Mantenha um programa de auditoria com frequência, métodos, responsabilidades e relato, moldado pela importância dos processos e por resultados anteriores. Fixe objetivos, critérios e âmbito de cada auditoria, escolha auditores imparciais, informe os gestores e guarde evidências."]
  "9.3": ["Revisão pela gestão (análise crítica)", "A alta direção deve rever o SGIA a intervalos programados (9.3.1), considerar entradas definidas (9.3.2) e documentar as decisões (9.3.3)."]
  "9.3.1": ["Realização das revisões pela gestão", "A alta direção deve rever o SGIA a intervalos programados para confirmar que continua apropriado, suficiente e eficaz."]
  "9.3.2": ["Entradas da revisão pela gestão", "A revisão deve abranger ações anteriores, mudanças no contexto e nas necessidades das partes interessadas, desempenho do SGIA e oportunidades de melhoria. O desempenho inclui tendências em não conformidades, ações corretivas, medições e resultados de auditoria."]
  "9.3.3": ["Resultados da revisão pela gestão", "A revisão deve produzir decisões sobre melhorias e sobre as mudanças de que o SGIA precise, e é obrigatório guardar evidências delas."]
  "10.1": ["Melhoria contínua", "Torne o sistema de gestão de IA cada vez mais apropriado, suficiente e eficaz."]
  "10.2": ["Não conformidade e ação corretiva", "Quando um requisito não for cumprido, corrija a falha e trate as consequências; depois encontre a causa, procure casos semelhantes e aja para que não se repita. Verifique a eficácia e documente o problema, as ações e os resultados."]
  "A.2.2": ["Política de desenvolvimento e uso de IA", "Documente uma política sobre como a organização desenvolve ou usa sistemas de IA."]
  "A.2.3": ["Alinhamento com outras políticas", "Apure quais das outras políticas são afetadas pelos seus objetivos de IA ou se aplicam a eles."]
  "A.2.4": ["Revisão da política de IA", "Reveja a política de IA a intervalos programados, e sempre que necessário, para mantê-la apropriada, suficiente e eficaz."]
  "A.3.2": ["Funções e responsabilidades de IA", "Defina e distribua as responsabilidades pela IA conforme as necessidades da organização."]
  "A.3.3": ["Comunicação de preocupações", "Crie um meio para as pessoas manifestarem preocupações sobre o papel da organização num sistema de IA, em qualquer fase da sua vida."]
  "A.4.2": ["Documentação dos recursos", "Identifique e documente os recursos de que dependem cada fase da vida de um sistema de IA e as demais atividades de IA."]
  "A.4.3": ["Recursos de dados", "Documente os dados que cada sistema de IA usa."]
  "A.4.4": ["Ferramentas", "Documente as ferramentas que cada sistema de IA usa, como algoritmos, modelos e ferramentas de preparação de dados, otimização, avaliação e implantação."]
  "A.4.5": ["Recursos de sistema e de computação", "Documente os sistemas e a computação que cada sistema de IA usa."]
  "A.4.6": ["Recursos humanos", "Documente as pessoas e competências usadas ao longo da vida de um sistema de IA, do desenvolvimento e integração à operação, alteração, manutenção e desativação."]
  "A.5.2": ["Processo de avaliação de impacto", "Crie um processo para avaliar as possíveis consequências de um sistema de IA para pessoas, grupos e sociedade ao longo da sua vida."]
  "A.5.3": ["Documentação das avaliações de impacto", "Documente os resultados das avaliações de impacto dos sistemas de IA e conserve-os pelo prazo que definir."]
  "A.5.4": ["Impacto em pessoas e grupos", "Avalie e documente como cada sistema de IA pode afetar pessoas ou grupos ao longo da sua vida."]
  "A.5.5": ["Impactos na sociedade", "Avalie e documente como os seus sistemas de IA podem afetar a sociedade ao longo da sua vida."]
  "A.6.1.2": ["Objetivos do desenvolvimento responsável", "Documente os objetivos que orientam o desenvolvimento responsável de IA e integre no ciclo de desenvolvimento medidas para alcançá-los."]
  "A.6.1.3": ["Processos de projeto e desenvolvimento responsáveis", "Defina e documente os processos para projetar e desenvolver sistemas de IA com responsabilidade."]
  "A.6.2.2": ["Requisitos e especificação do sistema de IA", "Especifique e documente os requisitos de cada novo sistema de IA e de cada melhoria substancial."]
  "A.6.2.3": ["Documentação do projeto e desenvolvimento", "Documente como cada sistema de IA foi projetado e desenvolvido, de acordo com os objetivos, os requisitos e a especificação."]
  "A.6.2.4": ["Verificação e validação", "Defina e documente como cada sistema de IA é verificado e validado, e os critérios de aplicação dessas medidas."]
  "A.6.2.5": ["Implantação do sistema de IA", "Redija um plano de implantação e confirme o cumprimento dos requisitos pertinentes antes de um sistema de IA entrar em produção."]
  "A.6.2.6": ["Operação e monitorização do sistema de IA", "Defina e documente o que cada sistema de IA exige em operação. Abranja, no mínimo, a monitorização do sistema e do desempenho, reparações, atualizações e suporte."]
  "A.6.2.7": ["Documentação técnica do sistema de IA", "Decida de que documentação técnica precisa cada grupo de partes interessadas, como usuários, parceiros e autoridades, e entregue-a em forma adequada."]
  "A.6.2.8": ["Registro de eventos (logs)", "Decida em que fases do ciclo de vida um sistema de IA mantém logs de eventos; no mínimo, devem estar ativos durante o uso."]
  "A.7.2": ["Dados para desenvolver e melhorar a IA", "Defina, documente e siga processos de gestão dos dados usados para desenvolver sistemas de IA."]
  "A.7.3": ["Aquisição de dados", "Determine e documente como são obtidos e selecionados os dados dos seus sistemas de IA."]
  "A.7.4": ["Qualidade dos dados", "Defina e documente requisitos de qualidade dos dados e assegure que os dados usados para desenvolver e operar sistemas de IA os cumprem."]
  "A.7.5": ["Proveniência dos dados", "Defina e documente um processo para anotar de onde vieram os dados de IA e o que lhes aconteceu, ao longo da vida dos dados e do sistema."]
  "A.7.6": ["Preparação dos dados", "Defina e documente os métodos de preparação dos dados e os critérios para escolhê-los."]
  "A.8.2": ["Documentação do sistema e informação aos usuários", "Decida o que os usuários precisam de saber sobre um sistema de IA e informe-os."]
  "A.8.3": ["Comunicação externa de impactos adversos", "Dê às partes interessadas um meio de comunicar danos causados por um sistema de IA."]
  "A.8.4": ["Comunicação de incidentes", "Defina e documente um plano para informar sobre incidentes quem usa um sistema de IA."]
  "A.8.5": ["Informação às partes interessadas", "Determine e documente as suas obrigações de prestar informação sobre sistemas de IA às partes interessadas, como reguladores e clientes."]
  "A.9.2": ["Processos de uso responsável", "Defina e documente os processos para usar sistemas de IA com responsabilidade."]
  "A.9.3": ["Objetivos do uso responsável e supervisão humana", "Identifique e documente os objetivos que orientam o uso responsável da IA, como equidade, responsabilização, transparência, confiabilidade, segurança e privacidade."]
  "A.9.4": ["Uso previsto do sistema de IA", "Assegure que cada sistema de IA é usado apenas como previsto e como a sua documentação descreve."]
  "A.10.2": ["Atribuição de responsabilidades", "Reparta as responsabilidades ao longo da vida de um sistema de IA entre a organização, parceiros, fornecedores, clientes e outros terceiros."]
  "A.10.3": ["Fornecedores", "Crie um processo que assegure que os serviços, produtos e materiais dos fornecedores se ajustam à sua abordagem de IA responsável."]
  "A.10.4": ["Clientes", "Assegure que a sua abordagem de IA responsável considera as expectativas e necessidades dos clientes."]
