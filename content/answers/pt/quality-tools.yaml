root-cause-analysis:
  questions:
    - Como fazemos uma análise de causa raiz?
    - etapas da análise de causa raiz
    - O mesmo defeito vive voltando. Como chegamos ao fundo disso?
  answer: Para uma análise de causa raiz, defina o problema com fatos, vá ver onde ele acontece, liste as causas possíveis e teste-as com evidências. Continue até chegar a uma causa de processo cuja eliminação impediria a recorrência do problema.
  steps:
    - Envolva quem faz o trabalho.
    - Guarde também as evidências das causas que você descartou.
five-whys:
  questions:
    - Como funciona o método dos 5 Porquês?
    - "5 porquês explicado com exemplo"
    - Meu chefe manda ir perguntando por quê até achar o motivo de uma falha. Como se faz isso direito?
  answer: "Nos 5 Porquês, você pergunta por que o problema aconteceu, depois por que aquilo aconteceu, conferindo cada resposta com evidências até chegar a uma causa de processo. Por exemplo: peça errada enviada, porque a caixa estava com etiqueta errada, porque ninguém confere as etiquetas após movimentar o estoque."
  steps:
    - Leia a cadeia de trás para frente com "portanto" para testar a lógica.
fishbone:
  questions:
    - O que é um diagrama de espinha de peixe?
    - diagrama de Ishikawa categorias 6M
    - Como uma equipe pode dispor em uma página todos os motivos possíveis de um defeito?
  answer: O diagrama de espinha de peixe, ou de Ishikawa, põe o problema na cabeça e distribui as causas possíveis em ramos, muitas vezes mão de obra, máquina, método, material, medição e meio ambiente. Ele gera suspeitas, que depois devem ser testadas com dados.
  steps:
    - Escolha as causas mais prováveis e atribua um teste a cada uma.
human-error:
  questions:
    - Erro humano é uma causa raiz aceitável?
    - causa raiz falha do operador rejeitada pelo auditor
    - Escrevemos que o trabalhador foi descuidado e o cliente devolveu nosso relatório. O que ele quer no lugar?
  answer: O erro humano raramente é aceito como causa raiz, porque não explica por que o processo permitiu o engano ou não o detectou. Examine instruções, layout, ferramentas, carga de trabalho, treinamento e verificações.
  steps:
    - Pergunte-se se outra pessoa competente poderia cometer o mesmo erro.
pareto:
  questions:
    - Para que serve um gráfico de Pareto?
    - análise de Pareto 80/20 defeitos
    - Temos dezenas de tipos de defeito. Como mostramos quais atacar primeiro?
  answer: O gráfico de Pareto ordena as categorias de problema por frequência ou custo, com uma linha acumulada, para mostrar as poucas que respondem pela maior parte da perda. A divisão 80/20 é uma regra prática, e um defeito raro mas perigoso ainda precisa de prioridade.
  steps:
    - Ordene por custo, além de por quantidade.
seven-tools:
  questions:
    - Quais são as sete ferramentas básicas da qualidade?
    - lista das 7 ferramentas da qualidade
    - Sou novo na qualidade. Que gráficos e técnicas simples devo aprender primeiro?
  answer: As sete ferramentas básicas da qualidade são o diagrama de causa e efeito, a folha de verificação, a carta de controle, o histograma, o gráfico de Pareto, o diagrama de dispersão e a estratificação. Algumas listas trocam a estratificação pelo fluxograma ou pelo gráfico sequencial.
  steps:
    - Comece com uma folha de verificação e um gráfico de Pareto dos defeitos de um mês.
capa:
  questions:
    - O que é CAPA?
    - CAPA significado e processo
    - Um cliente pergunta sobre nosso sistema para corrigir problemas e impedir que voltem. Como é um sistema desses?
  answer: "CAPA é a sigla em inglês de ação corretiva e preventiva: um processo para eliminar as causas de problemas reais e potenciais. Você registra a ocorrência, avalia seu risco, faz a contenção, encontra a causa, age e depois verifica se a ação funcionou."
  steps:
    - Mantenha um único registro com responsáveis, prazos e verificações de eficácia.
corrective-vs-preventive:
  questions:
    - Qual é a diferença entre ação corretiva e preventiva?
    - ação corretiva x preventiva exemplos
    - Nosso formulário tem um campo para evitar a repetição e outro para prevenção. Não é a mesma coisa?
  answer: A ação corretiva elimina a causa de um problema que aconteceu, para que ele não se repita. A ação preventiva elimina a causa de um que ainda não aconteceu, por exemplo após uma tendência preocupante ou uma análise de riscos.
  steps:
    - Não invente uma ação preventiva só para preencher o campo.
when-capa:
  questions:
    - Quando devemos abrir uma CAPA?
    - critérios para abertura de CAPA
    - Registramos muitos pequenos deslizes. Quais merecem uma investigação completa?
  answer: Abra uma CAPA quando o problema for grave, recorrente ou sistêmico, como uma questão de segurança ou regulatória, uma reclamação importante, uma não conformidade de auditoria ou uma tendência adversa. Ocorrências isoladas de baixo risco em geral podem ser corrigidas, registradas e acompanhadas em tendência.
  steps:
    - Escreva seus critérios e registre o motivo quando decidir não abrir.
effectiveness-check:
  questions:
    - Como escrevemos a verificação de eficácia de uma CAPA?
    - critérios de eficácia de CAPA exemplos
    - Fizemos a correção. Como mostramos que ela realmente funcionou?
  answer: A verificação de eficácia de uma CAPA define de antemão o que será medido, o nível de aprovação e o período, como nenhuma caixa com etiqueta errada nos próximos 20 lotes. Escolha um período em que o problema, de outro modo, teria se repetido; concluir a ação não é prova.
  steps:
    - Peça que alguém que não seja o responsável pela ação analise os dados.
eight-d:
  questions:
    - Quais são as etapas do 8D?
    - relatório 8D oito disciplinas
    - Um cliente pediu um relatório de problema em oito etapas sobre um defeito. O que entra nele?
  answer: "As etapas do 8D são: D1 formar a equipe, D2 descrever o problema, D3 contê-lo, D4 encontrar as causas raiz, D5 escolher e verificar as ações corretivas, D6 implementá-las e validá-las, D7 prevenir a recorrência e D8 reconhecer a equipe. Muitos acrescentam a D0, para preparação e resposta emergencial."
  steps:
    - Pergunte se o cliente tem modelo e prazos próprios.
fmea:
  questions:
    - O que é FMEA?
    - análise de modos de falha e efeitos explicada
    - Como podemos descobrir de antemão o que pode dar errado em um produto ou processo?
  answer: A análise de modos de falha e seus efeitos (FMEA) é um método em equipe para listar como um produto ou processo pode falhar, com os efeitos, as causas e os controles de cada falha. Pontuar severidade, ocorrência e detecção mostra onde agir primeiro.
  steps:
    - Parta de um fluxo de processo ou de uma lista de funções, com os defeitos passados à mão.
dfmea-pfmea:
  questions:
    - Qual é a diferença entre DFMEA e PFMEA?
    - FMEA de projeto x FMEA de processo
    - O cliente quer duas análises de falhas, uma para o desenho e outra para a fábrica. Qual é a diferença?
  answer: A FMEA de projeto examina como o produto pode falhar por causa do seu projeto e cabe a quem é responsável por ele. A FMEA de processo examina como a fabricação ou a montagem pode dar errado e alimenta o plano de controle.
  steps:
    - Leve as severidades e as características especiais da FMEA de projeto para a de processo.
rpn:
  questions:
    - Como se calcula o número de prioridade de risco em uma FMEA?
    - fórmula do NPR RPN
    - Nossa planilha de falhas tem três notas em cada linha. Como elas se combinam em uma só?
  answer: O número de prioridade de risco (NPR ou RPN) é a severidade multiplicada pela ocorrência e pela detecção. Cada uma normalmente recebe nota de 1 a 10, o que dá de 1 a 1.000; uma nota alta de detecção significa que a falha dificilmente será detectada.
  steps:
    - Combine as tabelas de pontuação antes de dar as notas.
control-plan:
  questions:
    - O que é um plano de controle?
    - plano de controle conteúdo e ligação com PFMEA
    - O cliente quer uma tabela de tudo o que verificamos durante a produção. O que ela deve mostrar?
  answer: O plano de controle lista, para cada etapa do processo, as características a controlar, a especificação, o método de medição, o tamanho e a frequência da amostra, o método de controle e o plano de reação. Ele põe em prática os controles escolhidos na FMEA de processo.
  steps:
    - Verifique se o fluxo de processo, a FMEA e o plano de controle batem etapa por etapa.
ppap:
  questions:
    - O que é PPAP?
    - processo de aprovação de peças de produção explicado
    - Um cliente não aceita peças de produção enquanto não mandarmos um pacote de aprovação. O que é isso?
  answer: O processo de aprovação de peças de produção (PPAP) mostra ao cliente que seu processo real de produção consegue fabricar peças conformes de modo consistente. Tem até 18 elementos, incluindo FMEAs, plano de controle, estudos de medição e de capabilidade, resultados dimensionais e um certificado de submissão de peça.
  steps:
    - Pergunte ao cliente qual nível de submissão ele quer.
spc:
  questions:
    - O que é controle estatístico de processo?
    - CEP e cartas de controle explicados
    - Como saber, pelas medições, que um processo está se desviando antes de gerar refugo?
  answer: O controle estatístico de processo (CEP) plota as medições do processo em ordem cronológica, comparando-as com limites calculados a partir da variação do próprio processo. Um ponto além dos limites, ou um padrão não aleatório, sinaliza uma mudança a investigar, muitas vezes antes de surgirem defeitos.
  steps:
    - Comece com uma característica importante e um instrumento em que você confia.
control-vs-spec:
  questions:
    - Limites de controle são o mesmo que limites de especificação?
    - usar limites de especificação como limites de controle?
    - Podemos simplesmente traçar as tolerâncias do desenho no gráfico do processo como linhas de controle?
  answer: Os limites de controle são calculados a partir dos dados do processo, em geral três desvios-padrão de cada lado da linha central, e mostram se o processo é estável. Os limites de especificação vêm do cliente ou do projeto e mostram o que é aceitável; um processo estável ainda pode produzir peças ruins.
  steps:
    - Calcule os limites com seus dados e depois avalie a capabilidade à parte.
cp-cpk:
  questions:
    - Qual é a diferença entre Cp e Cpk?
    - fórmula Cp Cpk
    - Nosso relatório mostra dois números de capabilidade do processo e um é bem menor. O que cada um nos diz?
  answer: O Cp é a amplitude da tolerância dividida por seis desvios-padrão e ignora a centralização. O Cpk é a distância da média ao limite de especificação mais próximo dividida por três desvios-padrão; assim, um Cpk bem abaixo do Cp significa que o processo está descentralizado.
  steps:
    - Confirme que o processo é estável antes de confiar em qualquer dos números.
good-cpk:
  questions:
    - Qual é um bom valor de Cpk?
    - Cpk mínimo 1,33 x 1,67
    - Que índice de capabilidade os clientes vão esperar do nosso processo?
  answer: Um Cpk de pelo menos 1,33 é o mínimo usual, e 1,67 muitas vezes é pedido para características críticas ou estudos iniciais automotivos. Abaixo de 1,0, a dispersão do processo ultrapassa um limite de especificação; quem decide é o requisito do cliente.
  steps:
    - Se estiver baixo demais, centralize primeiro o processo e depois reduza a variação.
aql:
  questions:
    - O que significa NQA (AQL) na inspeção por amostragem?
    - NQA AQL 2,5 significado
    - A fábrica diz que inspeciona a 2,5. O que esse número nos diz?
  answer: O limite de qualidade aceitável (NQA ou AQL) é o pior nível médio de defeitos tolerável em uma série contínua de lotes. Com NQA 2,5, lotes com 2,5% de itens defeituosos passam na maioria das vezes; isso não garante que um lote aceito seja tão bom assim.
  steps:
    - Combine limites separados para defeitos críticos, maiores e menores.
calibration-vs-verification:
  questions:
    - Qual é a diferença entre calibração, verificação e ajuste?
    - calibração x verificação
    - Nossa balança voltou com uma folha de leituras, mas ninguém mexeu nela. O que exatamente foi feito?
  answer: A calibração compara um instrumento com um padrão de referência e registra seu erro e a incerteza. A verificação confirma que ele atende a um requisito declarado, como uma tolerância, e o ajuste o altera para reduzir o erro; a calibração, sozinha, não muda nada.
  steps:
    - Diga ao laboratório qual dos três você quer.
calibration-intervals:
  questions:
    - Como definimos os intervalos de calibração?
    - justificativa para ampliar intervalo de calibração
    - Nossos instrumentos passam todo ano. Como decidimos se podemos verificá-los com menos frequência?
  answer: Defina o intervalo inicial de calibração pela recomendação do fabricante, pela intensidade de uso do instrumento e pelo custo de uma leitura errada; doze meses é uma primeira escolha comum. Amplie-o após vários resultados dentro da tolerância e com pouca deriva, e encurte-o após uma reprovação.
  steps:
    - Registre o histórico que sustenta cada mudança.
gauge-rr:
  questions:
    - O que é um estudo de R&R?
    - R&R repetitividade reprodutibilidade como fazer
    - Dois inspetores obtêm leituras diferentes na mesma peça. Como descobrimos quanto disso vem da medição?
  answer: O estudo de R&R mede a repetitividade, a variação quando uma pessoa mede de novo a mesma peça, e a reprodutibilidade, a variação entre pessoas. Tipicamente, três operadores medem dez peças duas ou três vezes cada, em ordem aleatória.
  steps:
    - Escolha peças que cubram a faixa normal do processo.
write-sop:
  questions:
    - Como escrevemos um bom procedimento operacional padrão?
    - POP formato e conteúdo
    - Preciso escrever como uma tarefa é feita para que todos façam igual. O que o documento deve incluir?
  answer: O procedimento operacional padrão (POP) traz seu propósito, escopo e responsabilidades e, depois, passos numerados em comandos simples, com critérios de aceitação e os registros a manter. Acrescente título, versão e aprovação e escreva-o com quem faz a tarefa.
  steps:
    - Peça a um novato que siga a minuta antes de aprová-la.
quality-kpis:
  questions:
    - Quais KPIs de qualidade devemos acompanhar?
    - exemplos de indicadores da qualidade
    - O chefe quer uma página mensal de números sobre a qualidade do nosso trabalho. O que deve constar?
  answer: Os KPIs comuns de qualidade são aprovação de primeira, custo de refugo e retrabalho, reclamações ou devoluções de clientes, entregas no prazo, defeitos de fornecedores e ações corretivas atrasadas. Escolha alguns poucos ligados às necessidades dos clientes, cada um com definição, responsável e meta.
  steps:
    - Mostre tendências ao longo do tempo, e não um único mês.
cost-of-quality:
  questions:
    - O que é o custo da qualidade?
    - custo da não qualidade COPQ categorias
    - Como mostro à direção, em dinheiro, quanto nossos erros e verificações estão custando?
  answer: "O custo da qualidade tem quatro partes: prevenção, avaliação, falhas internas, como refugo e retrabalho, e falhas externas, como devoluções e garantia. As duas categorias de falha, juntas, são o custo da não qualidade."
  steps:
    - Comece com refugo, retrabalho e notas de crédito como percentual das vendas.
complaint-process:
  questions:
    - Como devemos tratar a reclamação de um cliente?
    - etapas do processo de tratamento de reclamações
    - Um cliente irritado diz que nosso produto tem defeito. O que deve acontecer a partir daqui?
  answer: Registre a reclamação e confirme o recebimento, avalie sua gravidade, inclusive eventual dever de segurança ou de notificação, e resolva a situação do cliente. Depois investigue na proporção do risco, explique o resultado, elimine a causa quando necessário e analise as tendências.
  steps:
    - Dê ao cliente um contato nominal e uma data para a próxima atualização.
dmaic:
  questions:
    - O que é DMAIC?
    - seis sigma fases do DMAIC
    - Temos um problema antigo de rendimento e mandaram fazer um projeto de melhoria baseado em dados. Quais são as etapas?
  answer: "O DMAIC é o método de projetos do Seis Sigma: definir o problema, medir o desempenho atual, analisar as causas, melhorar o processo e controlá-lo para manter o ganho. Serve para problemas crônicos de causa desconhecida."
  steps:
    - Escreva um termo de abertura de uma página com uma meta mensurável.
first-article:
  questions:
    - O que é uma inspeção de primeiro artigo?
  answer: A inspeção de primeiro artigo verifica todos os requisitos do desenho em uma peça do primeiro lote de produção, para demonstrar que o processo consegue fabricá-la corretamente. É repetida, total ou parcialmente, após mudanças ou longa interrupção da produção; o setor aeroespacial usa o formato AS9102.
  steps:
    - Numere cada característica no desenho e registre seu resultado.
five-w-two-h:
  questions:
    - O que é 5W2H e quando é usado?
  answer: O 5W2H pergunta o quê, por quê, quem, onde, quando, como e quanto; o QQOQCP francês é a mesma ideia. Use-o para descrever um problema antes de buscar as causas ou para tornar específica cada ação de um plano.
  steps:
    - Coloque as perguntas como colunas do seu plano.
kaizen:
  questions:
    - O que é kaizen?
  answer: Kaizen, chamado de KVP ou processo de melhoria contínua nos países de língua alemã, é melhorar o trabalho por meio de pequenas mudanças frequentes feitas por quem o executa. Um evento kaizen concentra isso em um processo durante alguns dias.
  steps:
    - Teste uma pequena mudança e meça o resultado.
poka-yoke:
  questions:
    - O que é poka-yoke?
  answer: O poka-yoke, ou método à prova de erros, projeta uma tarefa de modo que o erro não possa ocorrer ou seja percebido de imediato. São exemplos um gabarito que só aceita a peça em uma posição, um sensor que para a linha e um formulário que rejeita entradas inválidas.
  steps:
    - Teste cada dispositivo regularmente com uma peça sabidamente defeituosa.
containment:
  questions:
    - O que é uma ação de contenção?
  answer: "Contenção é a ação temporária que protege o cliente enquanto se busca a causa: suspender a expedição, reter e triar o estoque ou acrescentar inspeção. Abranja o material em processo, o almoxarifado, as mercadorias em trânsito e o estoque do cliente, e mantenha-a até que a solução definitiva esteja comprovada."
  steps:
    - Registre as quantidades verificadas e rejeitadas e identifique a primeira remessa sem defeitos.
containment-vs-corrective:
  questions:
    - Qual é a diferença entre contenção e ação corretiva no 8D?
  answer: No 8D, a contenção (D3) protege o cliente temporariamente, por exemplo com triagem ou quarentena do estoque. A ação corretiva (D5 e D6) elimina a causa raiz para que o problema não volte.
  steps:
    - Mantenha a contenção até ficar demonstrado que a solução funciona.
core-tools:
  questions:
    - Quais são as cinco core tools automotivas?
  answer: As cinco core tools automotivas são o planejamento avançado da qualidade do produto (APQP), o processo de aprovação de peça de produção (PPAP), a análise de modos de falha e seus efeitos (FMEA), a análise de sistemas de medição (MSA) e o controle estatístico de processo (CEP). O plano de controle agora também tem manual próprio.
  steps:
    - Verifique quais manuais e edições seu cliente exige.
eight-d-timing:
  questions:
    - Qual é o prazo de um relatório 8D?
  answer: É o cliente que fixa os prazos do 8D. O típico é contenção em 24 a 48 horas, causa raiz e plano de ação em cerca de duas semanas e encerramento em 30 a 60 dias.
  steps:
    - Consulte o manual de fornecedores do cliente e envie atualizações parciais.
five-s:
  questions:
    - O que é 5S?
  answer: "O 5S organiza o local de trabalho em cinco etapas: utilização, ordenação, limpeza, padronização e disciplina. O objetivo é que tudo o que estiver faltando, fora do lugar ou anormal seja evidente à primeira vista."
  steps:
    - Faça um piloto em uma área com as pessoas que trabalham nela.
rpn-threshold:
  questions:
    - Existe um limiar padrão de NPR para agir em uma FMEA?
  answer: Não existe limiar padrão de NPR, e cortes fixos como 100 são desaconselhados, porque uma falha severa pode ter um total baixo. Olhe primeiro a severidade, depois a ocorrência e a detecção, e siga eventual regra do cliente.
  steps:
    - Analise toda severidade 9 ou 10, qualquer que seja o NPR.
five-s-required:
  questions:
    - A ISO 9001 exige o 5S?
  answer: A ISO 9001 não exige o 5S, o método de utilização, ordenação, limpeza, padronização e disciplina no local de trabalho. Ela exige um ambiente de trabalho adequado, que o 5S pode ajudar a proporcionar.
  steps:
    - Adote-o só onde ajudar.
histogram:
  questions:
    - Para que serve um histograma na qualidade?
  answer: O histograma mostra com que frequência as medições caem em cada faixa, revelando o centro, a dispersão e a forma de um processo em relação à especificação. Ele não mostra a variação ao longo do tempo.
  steps:
    - Represente pelo menos 50 leituras, com os limites marcados.
limits-data:
  questions:
    - De quantos dados precisamos para definir limites de controle?
  answer: A referência usual para definir limites de controle é de 20 a 25 subgrupos, ou cerca de 100 leituras, coletados em ordem cronológica em condições normais. Limites obtidos com menos dados podem ser usados como provisórios.
  steps:
    - Investigue quaisquer sinais nos dados de base antes de fixar os limites.
verbal-complaints:
  questions:
    - As reclamações verbais devem ser registradas?
  answer: A boa prática é registrar toda manifestação de insatisfação que espere resposta, seja por telefone, pessoalmente ou on-line. Deixar de fora as resolvidas na hora esconde problemas recorrentes.
  steps:
    - Dê ao pessoal de atendimento um meio rápido de registrá-las.
