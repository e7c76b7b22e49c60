"4.1":
  elements:
    - ["Questões internas e externas identificadas e revisadas", "Identificamos as questões internas e externas que afetam a nossa estratégia e o nosso sistema de gestão da qualidade e revisamos essas questões [frequência]."]
    - ["Mudanças climáticas consideradas", "Analisamos se as mudanças climáticas são relevantes para o SGQ e concluímos que [conclusão]."]
  fix: "Liste os fatores de mercado, legais e internos que afetam a qualidade, acrescente uma conclusão sobre as mudanças climáticas e fixe uma data de revisão."
  evidence: ["Plano de negócios ou análise do contexto", "Atas de revisão sobre as questões alteradas"]
"4.2":
  elements:
    - ["Partes interessadas identificadas", "As partes interessadas do nosso SGQ são [clientes, reguladores, fornecedores, trabalhadores e proprietários]."]
    - ["Requisitos dessas partes determinados e revisados", "Registramos as necessidades e expectativas de cada parte interessada e fazemos a sua revisão [frequência]."]
  fix: "Ponha numa tabela quem pode afetar a qualidade dos seus produtos ou serviços, o que cada um exige e como faz o acompanhamento."
  evidence: ["Tabela de partes e requisitos", "Evidência da sua última revisão"]
"4.3":
  elements:
    - ["Âmbito indicado, com produtos e serviços", "O nosso sistema de gestão da qualidade abrange [produtos e serviços] em [locais]."]
    - ["Aplicabilidade dos requisitos justificada", "Aplicam-se todos os requisitos da norma, exceto [cláusula], que não é aplicável porque [motivo]."]
  fix: "Indique os locais, produtos e serviços abrangidos, com um motivo para cada cláusula que não se aplica."
  evidence: ["Declaração de âmbito aprovada", "Justificação de cada requisito não aplicável"]
"4.4":
  elements:
    - ["Processos e a sua interação definidos", "Definimos os nossos processos, com entradas, saídas, sequência e interação, em [mapa de processos]."]
    - ["Responsáveis e indicadores dos processos", "Cada processo tem um responsável e indicadores de desempenho que mostram se é eficaz."]
  fix: "Desenhe o fluxo de trabalho, da consulta à entrega, e atribua a cada processo um responsável e um indicador."
  evidence: ["Mapa de processos", "Indicadores de cada processo"]
"5.1.1":
  elements:
    - ["A alta direção presta contas", "A alta direção responde pela eficácia do SGQ e integra-o nos nossos processos de negócio."]
    - ["Recursos e apoio fornecidos", "A gestão fornece os recursos de que o SGQ precisa e incentiva o pessoal a contribuir para ele."]
  fix: "Peça ao diretor executivo que presida às revisões, aprove os objetivos da qualidade e registre as decisões sobre recursos."
  evidence: ["Atas de reuniões da direção sobre qualidade", "Orçamento da qualidade aprovado"]
"5.1.2":
  elements:
    - ["Requisitos e satisfação do cliente em primeiro lugar", "A gestão assegura que os requisitos dos clientes, legais e regulamentares são compreendidos e cumpridos, com o objetivo de aumentar a satisfação do cliente."]
  fix: "Inclua na agenda da direção o desempenho das entregas, as reclamações e os riscos ligados aos clientes."
  evidence: ["Indicadores de clientes analisados pela direção", "Decisões tomadas sobre questões de clientes"]
"5.2.1":
  elements:
    - ["Compromisso de cumprir os requisitos", "A nossa política da qualidade compromete-nos a satisfazer os requisitos dos clientes, os legais e os demais aplicáveis."]
    - ["Compromisso com a melhoria contínua", "Assumimos o compromisso de melhorar continuamente o nosso sistema de gestão da qualidade."]
    - ["Referência para os objetivos", "Esta política serve de referência para fixar e revisar os nossos objetivos da qualidade."]
  fix: "Redija uma política de uma página ligada à sua estratégia, com os dois compromissos e uma ligação aos objetivos."
  evidence: ["Política da qualidade aprovada", "Objetivos associados a ela"]
"5.2.2":
  elements:
    - ["Política comunicada internamente", "A política da qualidade é comunicada a todos os trabalhadores, que a compreendem e aplicam."]
    - ["Política disponível externamente", "A política está disponível às partes interessadas [no nosso site ou mediante pedido]."]
  fix: "Explique a política na integração e diga como quem é de fora pode obter uma cópia."
  evidence: ["Material de integração", "Cópia publicada da política"]
"5.3":
  elements:
    - ["Responsabilidades e autoridades atribuídas", "As responsabilidades e autoridades da qualidade são atribuídas e comunicadas por meio de [descrições de funções e organograma]."]
    - ["Relato sobre o SGQ atribuído", "[Função] assegura que o SGQ está conforme com a norma e relata o seu desempenho à alta direção."]
  fix: "Designe um responsável para cada um dos cinco deveres do SGQ e informe o pessoal de quem são."
  evidence: ["Matriz de responsabilidades", "Descrições de funções"]
"6.1":
  elements:
    - ["Riscos e oportunidades identificados", "Identificamos os riscos e as oportunidades que afetam a conformidade dos produtos e a satisfação do cliente."]
    - ["Ações planejadas e avaliadas", "Cada risco significativo tem uma ação proporcional e um responsável, e avaliamos se a ação foi eficaz."]
  fix: "Liste os principais riscos e oportunidades de cada processo, com uma ação, um responsável e uma verificação posterior."
  evidence: ["Riscos e oportunidades por processo", "Análise de se as ações funcionaram"]
"6.2":
  elements:
    - ["Objetivos mensuráveis fixados", "Fixamos objetivos da qualidade mensuráveis, como [meta de entregas no prazo], e fazemos o seu acompanhamento [frequência]."]
    - ["Planos com responsáveis e datas", "Cada objetivo tem um plano de ação com recursos, responsável, prazo e método de avaliação."]
  fix: "Dê a cada objetivo um valor, uma data, um responsável e as ações que permitirão alcançá-lo."
  evidence: ["Objetivos com metas e responsáveis", "Relatórios de progresso"]
"6.3":
  elements:
    - ["Mudanças do sistema planejadas", "As mudanças no SGQ são planejadas tendo em conta a sua finalidade, as consequências, os recursos e as responsabilidades."]
  fix: "Use um plano de mudança curto para reorganizações, mudanças de instalações e novos sistemas de negócio."
  evidence: ["Plano de uma reorganização ou migração de sistema recente", "Aprovação desse plano"]
"7.1.1":
  elements:
    - ["Recursos determinados e fornecidos", "Determinamos e fornecemos os recursos de que o SGQ precisa, considerando a capacidade interna e o que obtemos externamente."]
  fix: "Revise as necessidades de recursos ao preparar o orçamento e registre o que será adquirido fora."
  evidence: ["Orçamento", "Decisões sobre capacidade ou sobre produzir ou comprar"]
"7.1.2":
  elements:
    - ["Pessoal suficiente", "Determinamos e disponibilizamos o pessoal necessário para operar e controlar os nossos processos."]
  fix: "Compare o efetivo com a carga de trabalho de cada processo e preveja substitutos para os postos-chave."
  evidence: ["Plano de pessoal", "Cobertura de turnos e férias"]
"7.1.3":
  elements:
    - ["Infraestrutura fornecida e mantida", "Fornecemos e mantemos os edifícios, os equipamentos e a TI de que os nossos processos precisam, segundo [plano de manutenção]."]
  fix: "Liste os equipamentos e sistemas que afetam a qualidade e programe a sua manutenção."
  evidence: ["Lista de equipamentos", "Registros de manutenção e de avarias"]
"7.1.4":
  elements:
    - ["Condições de trabalho adequadas", "Mantemos um ambiente de trabalho adequado, controlando [temperatura, limpeza e iluminação] onde afetam a qualidade."]
  fix: "Fixe limites para as condições que afetam o que produz e verifique-os."
  evidence: ["Registros de temperatura ou de limpeza", "Inspeções do local de trabalho"]
"7.1.5":
  elements:
    - ["Equipamentos calibrados ou verificados", "Os equipamentos de medição são calibrados ou verificados a cada [intervalo] com padrões nacionais ou internacionais rastreáveis."]
    - ["Estado indicado e registros conservados", "Cada instrumento tem uma etiqueta com o estado de calibração, e os registros de calibração são conservados."]
    - ["Resultados anteriores reavaliados", "Se um equipamento estiver fora da tolerância, avaliamos a validade dos resultados anteriores e atuamos sobre o produto afetado."]
  fix: "Registre cada instrumento usado na aceitação, com o seu intervalo e estado, e defina o que acontece quando um deles é reprovado."
  evidence: ["Registro e certificados de calibração", "Avaliações de casos fora da tolerância"]
  onlyIf: "a organização usa recursos de monitorização ou medição para verificar produtos ou serviços"
"7.1.6":
  elements:
    - ["Conhecimento registrado e compartilhado", "Registramos o conhecimento organizacional de que os nossos processos precisam, incluindo as lições aprendidas, e o disponibilizamos por [método]."]
  fix: "Identifique o saber que só uma pessoa detém e preserve-o em instruções ou por mentoria."
  evidence: ["Registro de lições aprendidas", "Planos de passagem de funções ou de sucessão"]
"7.2":
  elements:
    - ["Competência definida", "Definimos a escolaridade, a formação e a experiência necessárias a cada função que afeta a qualidade."]
    - ["Lacunas supridas e eficácia verificada", "Damos formação para suprir as lacunas e avaliamos a sua eficácia."]
    - ["Registros conservados", "São conservados registros de formação e de competência de cada pessoa."]
  fix: "Defina as competências de cada função, avalie as pessoas em relação a elas e registre o resultado de cada formação."
  evidence: ["Matriz de competências", "Registros de formação com verificações de eficácia"]
"7.3":
  elements:
    - ["Pessoal conscientizado", "Todo o pessoal é informado da política da qualidade, dos objetivos pertinentes, da sua contribuição e das consequências de não cumprir os requisitos."]
  fix: "Explique a cada equipa os seus objetivos e quanto os seus erros custam aos clientes."
  evidence: ["Conteúdo da integração", "Notas das reuniões informativas de equipa"]
"7.4":
  elements:
    - ["Comunicação organizada", "Definimos que informação sobre a qualidade é comunicada interna e externamente, quando, a quem, como e por quem."]
  fix: "Ponha numa tabela as suas mensagens regulares sobre qualidade, com público, momento, canal e remetente."
  evidence: ["Matriz de comunicação", "Notas de reuniões ou boletins"]
"7.5.1":
  elements:
    - ["Documentação definida", "A documentação do nosso SGQ é composta por [política, procedimentos, instruções de trabalho e registros] exigidos pela norma ou por nós."]
  fix: "Liste os documentos e registros obrigatórios e acrescente apenas aqueles de que os seus processos precisam."
  evidence: ["Lista mestra de documentos", "Lista dos registros exigidos"]
"7.5.2":
  elements:
    - ["Documentos identificados", "Cada documento tem título, número de referência, data e revisão."]
    - ["Revisados e aprovados", "Os documentos são revisados e aprovados por [função] antes da emissão."]
  fix: "Use um único modelo e designe quem aprova cada tipo de documento."
  evidence: ["Histórico de aprovação de uma amostra de procedimentos", "Modelo de documento"]
"7.5.3":
  elements:
    - ["Versões e acesso controlados", "Só as versões em vigor estão disponíveis no ponto de uso, e os documentos obsoletos são retirados."]
    - ["Registros guardados e conservados", "Os registros são guardados com segurança, mantidos legíveis durante [período] e depois eliminados."]
    - ["Documentos externos controlados", "Os documentos de origem externa, como normas e desenhos de clientes, são identificados e controlados."]
  fix: "Mantenha um único original de cada documento, retire as versões antigas e fixe um prazo de conservação para cada registro."
  evidence: ["Histórico de revisões", "Tabela de conservação"]
"8.1":
  elements:
    - ["Operações planejadas segundo critérios", "Planejamos cada produto ou serviço, com os seus requisitos, critérios de aceitação, recursos e registros, em [plano da qualidade]."]
  fix: "Defina os passos, as verificações, os critérios de aceitação e os registros de cada família de produtos ou serviços."
  evidence: ["Planos da qualidade ou de controle", "Documentação das ordens de trabalho"]
"8.2.1":
  elements:
    - ["Consultas e pedidos tratados", "Damos aos clientes informação sobre os produtos e tratamos consultas, pedidos e alterações por [canais]."]
    - ["Feedback e reclamações recebidos", "O feedback e as reclamações dos clientes são registrados e respondidos por [função]."]
  fix: "Designe o canal e o responsável por consultas, alterações de pedidos e reclamações."
  evidence: ["Correspondência sobre consultas e pedidos", "Registro de reclamações"]
"8.2.2":
  elements:
    - ["Requisitos definidos, incluindo os legais", "Definimos os requisitos de cada produto e serviço, incluindo os legais e regulamentares, e confirmamos que conseguimos cumprir o que anunciamos."]
  fix: "Redija uma especificação para cada oferta, com os seus requisitos legais, e confronte com ela as alegações de marketing."
  evidence: ["Especificações de produtos ou serviços", "Lista da regulamentação aplicável aos produtos"]
"8.2.3":
  elements:
    - ["Pedidos revisados antes da aceitação", "Antes de aceitar um pedido, revisamos os seus requisitos, resolvemos as divergências e confirmamos que conseguimos cumpri-los."]
    - ["Revisão registrada", "O resultado da revisão é registrado em [confirmação do pedido]."]
  fix: "Acrescente uma verificação registrada da especificação, da capacidade e do prazo antes de aceitar cada pedido."
  evidence: ["Propostas e pedidos revisados", "Confirmações de pedidos verbais"]
"8.2.4":
  elements:
    - ["Requisitos alterados transmitidos", "Quando um pedido muda, alteramos os documentos pertinentes e informamos o pessoal envolvido."]
  fix: "Faça passar todas as alterações de pedidos por uma única pessoa, que atualiza a documentação do trabalho e avisa a equipa."
  evidence: ["Pedidos alterados", "Avisos às equipas de produção ou de entrega"]
"8.3.1":
  elements:
    - ["Processo de projeto estabelecido", "Seguimos um processo definido de projeto e desenvolvimento para produtos e serviços novos e modificados."]
  fix: "Descreva como uma ideia se transforma numa especificação pronta para execução."
  evidence: ["Procedimento de projeto", "A documentação de um projeto concluído"]
  onlyIf: "a organização projeta ou desenvolve produtos ou serviços"
"8.3.2":
  elements:
    - ["Etapas e responsabilidades planejadas", "Cada projeto tem um plano com as suas etapas, revisões, responsabilidades e recursos."]
  fix: "Comece cada projeto com um plano de etapas, verificações e responsáveis."
  evidence: ["Planos de projeto", "Funções atribuídas no projeto"]
  onlyIf: "a organização projeta ou desenvolve produtos ou serviços"
"8.3.3":
  elements:
    - ["Entradas registradas", "As entradas do projeto, incluindo os requisitos funcionais, de desempenho e legais, são registradas e verificadas quanto a lacunas e conflitos."]
  fix: "Antes de iniciar o projeto, acorde um caderno de requisitos escrito que abranja desempenho, legislação, normas e consequências de falhas."
  evidence: ["Caderno de requisitos do projeto", "Registro dos conflitos resolvidos"]
  onlyIf: "a organização projeta ou desenvolve produtos ou serviços"
"8.3.4":
  elements:
    - ["Projeto revisado", "As revisões de projeto ocorrem em etapas planejadas, e as ações resultantes são registradas."]
    - ["Projeto verificado e validado", "Verificamos se as saídas satisfazem as entradas e validamos que o produto serve ao uso previsto."]
  fix: "Registre uma revisão, uma verificação em relação às entradas e um ensaio em uso real antes de liberar cada projeto."
  evidence: ["Atas de revisão de projeto", "Relatórios de testes e ensaios"]
  onlyIf: "a organização projeta ou desenvolve produtos ou serviços"
"8.3.5":
  elements:
    - ["Saídas documentadas", "As saídas do projeto, como desenhos e especificações, satisfazem as entradas e indicam os critérios de aceitação e as características essenciais."]
  fix: "Defina o pacote que o projeto entrega à produção, incluindo tolerâncias e características de segurança."
  evidence: ["Desenhos ou especificações de serviço liberados", "Critérios de aceitação"]
  onlyIf: "a organização projeta ou desenvolve produtos ou serviços"
"8.3.6":
  elements:
    - ["Alterações de projeto revisadas e autorizadas", "As alterações de projeto são registradas, analisadas quanto ao impacto e autorizadas antes da liberação."]
  fix: "Exija uma nota de alteração assinada, com verificação de impacto, para cada revisão de um projeto já liberado."
  evidence: ["Notas de alteração de engenharia", "Análises de impacto"]
  onlyIf: "a organização projeta ou desenvolve produtos ou serviços"
"8.4.1":
  elements:
    - ["Fornecedores selecionados segundo critérios", "Os fornecedores são avaliados e selecionados segundo [critérios] antes de serem usados, e o resultado é registrado."]
    - ["Desempenho acompanhado", "Acompanhamos o desempenho dos fornecedores e fazemos a sua reavaliação [frequência]."]
  fix: "Fixe critérios de aprovação conforme a importância do fornecedor e revise o desempenho periodicamente."
  evidence: ["Avaliações de fornecedores", "Números de entregas e defeitos por fornecedor"]
"8.4.2":
  elements:
    - ["Fornecimentos verificados conforme o risco", "Verificamos os produtos comprados e o trabalho subcontratado por meio de [inspeção de recebimento, certificados ou auditorias], conforme o seu impacto."]
  fix: "Defina a verificação de cada classe de compra conforme o que um defeito custaria."
  evidence: ["Registros de recebimento de mercadorias", "Controles acordados para os processos subcontratados"]
"8.4.3":
  elements:
    - ["Requisitos comunicados aos fornecedores", "As ordens de compra indicam a especificação e os requisitos de aprovação e de competência e são verificadas antes da emissão."]
  fix: "Inclua em cada ordem de compra a especificação, a revisão e as condições de aceitação e verifique-a antes do envio."
  evidence: ["Amostra de ordens de compra", "Acordos de qualidade com fornecedores"]
"8.5.1":
  elements:
    - ["Trabalho feito em condições controladas", "A produção e a prestação de serviços seguem [instruções de trabalho] que definem as atividades e os resultados a alcançar."]
    - ["Verificações em processo e validação", "Verificamos o trabalho em etapas definidas e validamos os processos cuja saída não pode ser verificada depois."]
  fix: "Dê a cada trabalho a sua especificação e os seus pontos de verificação e valide qualquer processo que não possa inspecionar depois."
  evidence: ["Fichas de trabalho com verificações em processo", "Registros de validação de processos especiais"]
"8.5.2":
  elements:
    - ["Saídas e estado identificados", "Os materiais e produtos são identificados, com o seu estado de inspeção, por [etiquetas ou números de lote] que permitem rastreá-los quando exigido."]
  fix: "Etiquete o trabalho com a identificação e o estado e teste um rastreio da expedição até os materiais."
  evidence: ["Trabalho em curso etiquetado", "Um rastreio da entrega até os materiais"]
"8.5.3":
  elements:
    - ["Propriedade protegida e perdas comunicadas", "Identificamos e protegemos a propriedade de clientes e fornecedores e comunicamos e registramos qualquer perda ou dano."]
  fix: "Registre e marque o que pertence a terceiros e designe quem comunica os danos."
  evidence: ["Registro da propriedade de terceiros", "Comunicações de danos enviadas aos proprietários"]
  onlyIf: "a organização detém ou usa propriedade de clientes ou fornecedores"
"8.5.4":
  elements:
    - ["Saídas preservadas", "Os produtos são manuseados, embalados, armazenados e transportados de modo a evitar danos e deterioração."]
  fix: "Fixe regras de armazenamento, validade e embalagem para os itens que podem estragar-se ou sofrer danos."
  evidence: ["Verificações do armazém", "Instruções de embalagem"]
"8.5.5":
  elements:
    - ["Obrigações pós-venda cumpridas", "Prestamos apoio pós-entrega, incluindo [garantia e assistência técnica], conforme exigido pela lei e pelos contratos."]
  fix: "Liste o que deve aos clientes após a entrega e quem o presta."
  evidence: ["Condições e acionamentos de garantia", "Relatórios de assistência"]
"8.5.6":
  elements:
    - ["Alterações de processo revisadas e autorizadas", "As alterações na produção ou na prestação de serviços são revisadas, autorizadas por [função] e registradas."]
  fix: "Exija aprovação registrada antes de mudar uma máquina, um material ou um método."
  evidence: ["Pedidos de alteração de processo", "Verificações da primeira peça após uma alteração"]
"8.6":
  elements:
    - ["Verificações concluídas antes da liberação", "Os produtos e serviços são verificados segundo os critérios de aceitação antes de serem liberados para o cliente."]
    - ["Liberação autorizada e registrada", "Os registros de liberação mostram os resultados e a pessoa que a autorizou."]
  fix: "Condicione a expedição a uma verificação final registrada e assinada por uma pessoa designada."
  evidence: ["Registros de inspeção final", "Aprovações de liberação antecipada"]
"8.7":
  elements:
    - ["Saídas defeituosas identificadas e contidas", "Os produtos não conformes são identificados e segregados para evitar o uso ou a entrega não intencionais."]
    - ["Destino decidido e registrado", "[Função] decide entre retrabalho, descarte ou concessão, os itens retrabalhados são inspecionados de novo e a decisão é registrada."]
  fix: "Etiquete e separe o trabalho defeituoso e registre quem decidiu o seu destino."
  evidence: ["Relatórios de não conformidade", "Concessões e registros de reinspeção"]
"9.1.1":
  elements:
    - ["Indicadores definidos e registrados", "Acompanhamos [indicadores da qualidade] por métodos definidos, [frequência], e conservamos os resultados."]
  fix: "Escolha alguns indicadores, como defeitos e entregas atrasadas, e fixe como e quando cada um é medido."
  evidence: ["Lista de indicadores com método e frequência", "Resultados recentes"]
"9.1.2":
  elements:
    - ["Percepção do cliente acompanhada", "Acompanhamos a satisfação do cliente por meio de [questionários, feedback ou reuniões] e analisamos os resultados [frequência]."]
  fix: "Escolha duas fontes de opinião dos clientes e analise regularmente a sua tendência."
  evidence: ["Resultados e tendências do feedback", "Ações tomadas com base neles"]
"9.1.3":
  elements:
    - ["Dados analisados", "Analisamos dados sobre conformidade, clientes, processos e fornecedores para identificar tendências e melhorias necessárias."]
  fix: "Converta os números recolhidos em tendências, com uma conclusão escrita para cada uma."
  evidence: ["Gráficos de tendências", "Conclusões levadas à revisão pela gestão"]
"9.2":
  elements:
    - ["Programa de auditoria", "As auditorias internas ocorrem em intervalos planejados, segundo um programa que fixa a sua frequência, o âmbito e os critérios."]
    - ["Auditores imparciais", "Os auditores são objetivos e imparciais e não auditam o próprio trabalho."]
    - ["Resultados relatados e tratados", "Os resultados das auditorias são registrados e relatados à gestão, e as constatações são corrigidas sem demora injustificada."]
  fix: "Programe auditorias a todos os processos conforme a importância, designe auditores independentes e acompanhe as constatações até o encerramento."
  evidence: ["Calendário e relatórios de auditoria", "Constatações encerradas"]
"9.3.1":
  elements:
    - ["Revisão em intervalos planejados", "A alta direção revisa o SGQ [frequência] quanto à sua pertinência, adequação e eficácia."]
  fix: "Marque as datas de revisão no calendário da direção."
  evidence: ["Calendário de revisões", "Presença da alta direção"]
"9.3.2":
  elements:
    - ["Entradas de desempenho abrangidas", "A revisão considera o feedback dos clientes, os objetivos, o desempenho dos processos, as não conformidades, os resultados de auditorias e o desempenho dos fornecedores."]
    - ["Ações, mudanças, recursos e riscos abrangidos", "A revisão considera as ações anteriores, as mudanças nas questões, a suficiência dos recursos e as ações sobre os riscos."]
  fix: "Use uma agenda fixa que liste todas as entradas exigidas."
  evidence: ["Agenda", "Dados de apoio à revisão"]
"9.3.3":
  elements:
    - ["Decisões registradas", "As atas de revisão registram as decisões e ações sobre melhoria, mudanças no SGQ e recursos."]
  fix: "Registre em ata cada decisão, com responsável e data."
  evidence: ["Atas", "Registro de ações"]
"10.1":
  elements:
    - ["Melhorias selecionadas e realizadas", "Selecionamos e concretizamos oportunidades de melhorar os nossos produtos, os nossos serviços e a satisfação do cliente."]
  fix: "Reúna as ideias de melhoria numa única lista e registre quais adota."
  evidence: ["Registro de melhorias", "Resultados de antes e depois"]
"10.2":
  elements:
    - ["Não conformidades corrigidas e registradas", "As não conformidades e as reclamações são registradas, contidas e corrigidas."]
    - ["Causa raiz eliminada", "Determinamos a causa raiz e agimos para evitar a repetição."]
    - ["Eficácia analisada", "Verificamos se cada ação corretiva foi eficaz antes de encerrá-la."]
  fix: "Use um único formulário que registre a contenção, a causa, a ação e uma verificação posterior da eficácia."
  evidence: ["Registro de ações corretivas", "Análises de causa raiz com verificações de eficácia"]
"10.3":
  elements:
    - ["SGQ melhorado continuamente", "Melhoramos continuamente o SGQ com base nos resultados da análise e da revisão pela gestão."]
  fix: "Escolha pelo menos uma melhoria do sistema em cada revisão pela gestão e acompanhe o seu resultado."
  evidence: ["Melhorias associadas às revisões", "Tendências ao longo de vários anos"]
