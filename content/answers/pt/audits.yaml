what-is-internal-audit:
  questions:
    - O que é uma auditoria interna em uma norma ISO?
    - auditoria interna significado
    - Disseram que temos que auditar a nós mesmos. O que isso envolve?
  answer: A auditoria interna é a verificação imparcial, pela própria organização, de que seu sistema de gestão atende à norma e às suas próprias regras e funciona na prática. O auditor entrevista pessoas, examina amostras de registros e relata as constatações à direção.
  steps:
    - Escolha um auditor imparcial e combine o escopo.
internal-vs-external:
  questions:
    - Qual é a diferença entre auditoria interna e externa?
    - auditoria interna x externa
    - Nós nos verificamos e depois uma firma de fora também nos verifica. Qual é a diferença entre as duas?
  answer: A auditoria interna é feita por você ou em seu nome e se reporta à sua direção. A externa é feita por um organismo de certificação, firma de auditoria, cliente ou regulador para dar garantia a quem está de fora, e pode levar a um certificado ou uma opinião.
  steps:
    - Agende a auditoria interna bem antes da externa.
internal-mandatory:
  questions:
    - A auditoria interna é obrigatória para a certificação ISO?
    - auditoria interna é exigida antes da certificação?
    - Somos só seis e a certificadora vai verificar tudo de qualquer jeito. Ainda temos que nos auditar?
  answer: As normas ISO de sistemas de gestão, como a ISO 27001 e a ISO 9001, exigem auditorias internas seja qual for o seu porte, e a auditoria do organismo de certificação não conta como uma. Os organismos de certificação esperam uma auditoria interna concluída antes de certificar.
  steps:
    - Conclua a auditoria interna e uma análise crítica pela direção antes da fase 2.
internal-frequency:
  questions:
    - Com que frequência as auditorias internas ISO devem ser feitas?
    - frequência da auditoria interna
    - Nossa última autoverificação foi há dez meses. Quando deve ser a próxima rodada?
  answer: As normas ISO de sistemas de gestão exigem auditorias internas em intervalos planejados, que você escolhe com base na importância de cada processo e nos resultados anteriores. A maioria das organizações audita pelo menos uma vez por ano, e os organismos de certificação costumam esperar isso.
  steps:
    - Ponha os intervalos no programa de auditoria e cumpra-os.
who-can-audit:
  questions:
    - Quem pode fazer uma auditoria interna ISO?
    - quem pode ser auditor interno
    - O chefe pediu que eu escolhesse alguém para verificar nossos processos. Quem deve ser?
  answer: "Qualquer pessoa competente e imparcial pode fazer uma auditoria interna ISO: um colega de outra área, alguém de uma empresa irmã ou um consultor. Ela deve conhecer a norma e os métodos de auditoria e não ser responsável pelo trabalho examinado."
  steps:
    - Registre por que o auditor é competente e imparcial.
own-work:
  questions:
    - O auditor interno ISO deve auditar o próprio trabalho?
    - pode auditar o próprio trabalho?
    - Escrevi todas as nossas políticas e toco o sistema. Tudo bem eu mesmo verificá-lo?
  answer: As auditorias internas ISO devem ser objetivas e imparciais; por isso, ninguém deve auditar o trabalho que concebeu ou conduz. Organizações pequenas costumam trocar as áreas entre colegas ou trazer alguém de fora.
  steps:
    - Passe suas próprias áreas a outro auditor.
auditor-certificate:
  questions:
    - Os auditores internos ISO precisam de certificado de auditor líder?
    - qualificação de auditor interno é obrigatória?
    - Minha colega nunca fez prova de auditoria. Ela tem que passar em uma antes de verificar nossos processos?
  answer: Os auditores internos ISO precisam de competência, não de certificado. O conhecimento da norma e dos métodos de auditoria pode vir de um curso, da experiência ou de auditorias supervisionadas.
  steps:
    - Mantenha um registro do treinamento e da experiência de cada auditor.
outsource-internal:
  questions:
    - Podemos terceirizar nossa auditoria interna ISO?
    - consultor externo pode ser auditor interno?
    - Ninguém aqui está distante o bastante do trabalho para verificá-lo. Podemos pagar um freelancer para fazer nossa auditoria por nós?
  answer: A auditoria interna ISO pode ser feita em seu nome por alguém de fora, competente e imparcial. O programa de auditoria continua sendo seu, e você deve agir sobre as constatações.
  steps:
    - Escolha alguém que não tenha construído o sistema.
    - Combine por escrito o escopo e o formato do relatório.
how-to-audit:
  questions:
    - Como conduzo uma auditoria interna?
    - etapas da auditoria interna
    - Vou verificar outro departamento pela primeira vez na semana que vem. Como faço?
  answer: Para conduzir uma auditoria interna, combine o escopo e os critérios, leia os procedimentos e as constatações anteriores e depois entreviste as pessoas, observe o trabalho e examine amostras de registros. Compare as evidências com os requisitos, relate as constatações e acompanhe as ações.
  steps:
    - Envie um plano curto com antecedência.
    - Anote exatamente quais registros você examina.
report-contents:
  questions:
    - O que um relatório de auditoria interna deve conter?
    - conteúdo do relatório de auditoria
    - Terminei de verificar a equipe e tenho páginas de anotações. O que entra no relatório?
  answer: O relatório de auditoria interna deve trazer os objetivos, o escopo, os critérios, as datas, o auditor e os participantes, as evidências amostradas, cada constatação com seu requisito e uma conclusão geral. Anote o que estava planejado e não foi coberto.
  steps:
    - Envie o relatório aos gestores responsáveis e registre cada constatação.
stage-one-vs-two:
  questions:
    - Qual é a diferença entre a auditoria de fase 1 e a de fase 2?
    - fase 1 x fase 2
    - A certificadora cotou duas visitas separadas. O que acontece em cada uma?
  answer: A fase 1 analisa seu escopo, seus documentos e sua prontidão e planeja a auditoria principal. A fase 2 testa, por entrevistas, observação e registros, se o sistema de gestão está implementado e é eficaz, e leva à decisão de certificação.
  steps:
    - Resolva os pontos de preocupação da fase 1 antes da fase 2.
audit-cost:
  questions:
    - Quanto custa uma auditoria de certificação ISO?
    - preço da auditoria de certificação
    - Preciso de um valor para a conta da certificadora em uma firma pequena. O que devo esperar?
  answer: Uma auditoria de certificação ISO custa os dias de auditoria vezes uma diária, mais taxas e viagens. Uma organização pequena paga tipicamente, no início, de alguns milhares a cerca de quinze mil libras, euros ou dólares, sendo a ISO 27001 mais cara que a ISO 9001; o país e o escopo influem.
  steps:
    - Peça três orçamentos que cubram todo o ciclo de três anos.
surveillance-what:
  questions:
    - O que é uma auditoria de manutenção?
    - auditoria de manutenção supervisão significado
    - Passamos no ano passado e a certificadora vai voltar para uma visita mais curta. O que vai olhar?
  answer: A auditoria de manutenção é a verificação do organismo de certificação entre as certificações, em geral com cerca de um terço da duração da auditoria inicial. Cobre auditorias internas, análise crítica pela direção, constatações anteriores, reclamações, mudanças e uso da marca, e faz amostragem do restante.
  steps:
    - Tenha prontas as evidências de que as constatações do ano passado foram fechadas.
surveillance-when:
  questions:
    - Com que frequência ocorrem as auditorias de manutenção?
    - prazo da primeira auditoria de manutenção
    - Acabamos de receber o certificado. Quando o auditor volta?
  answer: As auditorias de manutenção ocorrem pelo menos uma vez por ano civil, exceto nos anos de recertificação. A primeira deve ser feita em até 12 meses da decisão inicial de certificação.
  steps:
    - Reserve a data com vários meses de antecedência.
choose-body:
  questions:
    - Como escolhemos um organismo de certificação?
    - escolher certificadora ISO
    - Três firmas se ofereceram para nos certificar por preços bem diferentes. Como decido?
  answer: Escolha um organismo de certificação acreditado para a sua norma por um organismo de acreditação reconhecido internacionalmente. Depois compare a experiência no setor, as datas disponíveis, a aceitação pelos seus clientes e o preço total dos três anos.
  steps:
    - Confira cada um no diretório do respectivo organismo de acreditação.
prepare-for-audit:
  questions:
    - Como devemos nos preparar para uma auditoria externa?
    - checklist de preparação para auditoria
    - O auditor chega em três semanas e estou em pânico. O que faço primeiro?
  answer: Para se preparar para uma auditoria externa, obtenha o plano e a lista de solicitações, feche as constatações anteriores e verifique se as tarefas recorrentes têm registros. Confirme que os documentos correspondem à prática, reserve a agenda dos donos de processos e oriente os funcionários.
  steps:
    - Tire você mesmo algumas amostras para achar lacunas.
    - Registre cada lacuna com um plano de correção.
major-vs-minor:
  questions:
    - Qual é a diferença entre não conformidade maior e menor?
    - NC maior x menor
    - O auditor chamou um problema de maior e dois de menores. Como ele decide?
  answer: Uma não conformidade maior afeta a capacidade do sistema de gestão de atingir os resultados pretendidos, como um processo exigido que não existe ou deixou de funcionar. Uma menor é uma falha que não a afeta, embora várias no mesmo ponto possam equivaler a uma maior.
  steps:
    - Peça o requisito e a evidência por trás de cada classificação.
what-is-nonconformity:
  questions:
    - O que é uma não conformidade em uma auditoria?
    - RNC significado
    - O relatório diz que temos uma não conformidade. O que isso quer dizer?
  answer: Uma não conformidade é o não atendimento de um requisito, venha ele da norma, da lei, de um contrato ou dos seus próprios procedimentos. O auditor deve sustentá-la com evidências e indicar o requisito.
  steps:
    - Registre-a, corrija-a e procure a causa.
certified-with-minors:
  questions:
    - Podemos ser certificados com não conformidades menores?
    - passa na auditoria ISO com NCs menores?
    - O auditor achou três problemas pequenos e aceitou nosso plano para eles. Ainda podemos receber o certificado?
  answer: As não conformidades menores não impedem a certificação depois que o organismo de certificação aceita seu plano de correção e ação corretiva. Ele costuma verificar o resultado na auditoria seguinte.
  steps:
    - Envie o plano até a data indicada no relatório.
major-consequence:
  questions:
    - O que acontece se recebermos uma não conformidade maior?
    - reprovado na auditoria de certificação e agora
    - A auditoria foi mal e ainda não vão nos recomendar. O que acontece agora?
  answer: Uma não conformidade maior bloqueia um certificado novo ou renovado até o organismo de certificação verificar sua correção e sua ação corretiva, às vezes com uma visita de acompanhamento. Um certificado existente pode ser suspenso se você perder o prazo; raramente é preciso recomeçar.
  steps:
    - Confirme o prazo e as evidências esperadas.
    - Comece imediatamente a análise de causa raiz.
closing-deadline:
  questions:
    - Quanto tempo temos para fechar uma não conformidade?
    - prazo da ação corretiva após auditoria
    - Levamos um apontamento ontem. Quanto tempo há para corrigir?
  answer: "O organismo de certificação define o prazo de uma não conformidade: comumente cerca de 30 dias para um plano, até 90 dias para fechar uma maior e a próxima auditoria para uma menor. As próprias normas ISO não fixam número de dias."
  steps:
    - Siga as datas do seu relatório de auditoria.
correction-vs-action:
  questions:
    - Qual é a diferença entre correção e ação corretiva?
    - correção x ação corretiva
    - Consertamos o registro que o auditor apontou, mas ele diz que isso é só metade. Qual é a outra metade?
  answer: A correção resolve a ocorrência encontrada, como encerrar a conta de um desligado. A ação corretiva elimina a causa para que ela não se repita, como fazer o aviso de desligamento do RH disparar o encerramento.
  steps:
    - Registre as duas separadamente.
respond-to-finding:
  questions:
    - Como escrevemos um plano de ação corretiva para uma constatação de auditoria?
    - responder a não conformidade de auditoria
    - O auditor quer nossa resposta por escrito ao que encontrou. O que ela deve dizer?
  answer: A resposta a uma constatação de auditoria deve indicar a correção imediata, a causa raiz, se há casos semelhantes, a ação para evitar a recorrência e como você verificará se funcionou. Os auditores também esperam um responsável e uma data para cada ação.
  steps:
    - Use o formulário do auditor e anexe evidências.
what-is-evidence:
  questions:
    - O que conta como evidência de auditoria?
    - exemplos de evidência objetiva
    - O auditor vive dizendo "me mostre". Que tipo de prova ele quer?
  answer: "Evidência de auditoria é informação verificável de que um requisito foi atendido: registros, logs, chamados, configurações, atas, trabalho observado e entrevistas. Uma boa evidência mostra o que foi feito, por quem e quando, e foi produzida na época."
  steps:
    - Indique o registro que comprova cada controle.
policy-not-enough:
  questions:
    - Uma política escrita é evidência suficiente de que um controle opera?
    - só com políticas passa na auditoria?
    - Temos todos os documentos escritos, mas nenhum registro de ter feito nada daquilo. Isso nos certifica?
  answer: Uma política mostra apenas o que você pretende. Os auditores que testam a operação querem registros de que ela foi seguida, como aprovações, revisões concluídas e logs.
  steps:
    - Reúna um exemplo recente para cada promessa das suas políticas.
screenshots:
  questions:
    - O que torna uma captura de tela aceitável como evidência de auditoria?
    - requisitos de print para auditoria data e hora
    - O auditor rejeitou meus prints. O que eles devem mostrar?
  answer: Uma captura de tela para auditoria deve mostrar o sistema, a conta ou o ambiente, a configuração ou consulta inteira e a data e a hora. Ela prova só aquele momento; por isso, a operação ao longo de um período também exige logs ou registros.
  steps:
    - Capture a janela inteira com o relógio visível.
backdating:
  questions:
    - Podemos pôr data retroativa em registros para uma auditoria?
    - pode retrodatar evidência?
    - Esquecemos a revisão de março. Posso registrá-la agora e pôr a data de março?
  answer: Pôr data retroativa ou inventar evidência de auditoria é falsificação, que pode custar o certificado ou o relatório e pode configurar fraude. Uma tarefa perdida e registrada com honestidade costuma ser uma constatação muito menor.
  steps:
    - Faça a tarefa agora, com a data de hoje.
    - Registre a falha e sua causa.
sample-size:
  questions:
    - Quantas amostras o auditor vai tirar?
    - tamanho da amostra de auditoria
    - Fizemos centenas de mudanças este ano. Quantas eles vão querer ver?
  answer: O tamanho da amostra é julgamento do auditor. Quem testa SOC e SOX comumente tira uma para um controle anual, duas para trimestral, de duas a cinco para mensal, de cinco a quinze para semanal e de 25 a 60 para diários ou mais frequentes; os auditores ISO muitas vezes tiram algumas poucas.
  steps:
    - Guarde evidência de todas as ocorrências, pois qualquer uma pode ser escolhida.
records-how-far-back:
  questions:
    - Quantos meses de registros são necessários antes de uma auditoria de certificação?
    - quanto histórico de evidências para a fase 2
    - Só começamos a trabalhar assim em outubro. Por quanto tempo isso tem que rodar antes de o auditor vir?
  answer: As normas ISO de sistemas de gestão não fixam histórico mínimo, mas os organismos de certificação costumam procurar cerca de três meses de registros, incluindo uma auditoria interna e uma análise crítica pela direção. As auditorias seguintes retrocedem até a visita anterior.
  steps:
    - Pergunte ao seu organismo de certificação o que ele espera.
certificate-validity:
  questions:
    - Qual é a validade de um certificado ISO?
    - prazo de validade do certificado ISO
    - Acabamos de passar. Quanto tempo ele dura?
  answer: Um certificado ISO de sistema de gestão normalmente vale por três anos, desde que você passe nas auditorias anuais de manutenção. Uma auditoria de recertificação inicia o ciclo seguinte.
  steps:
    - Coloque na agenda as datas de manutenção e de vencimento.
accreditation-vs-certification:
  questions:
    - Qual é a diferença entre acreditação e certificação?
    - acreditado x certificado
    - Nosso site deve dizer que somos acreditados ou certificados na ISO, e por quê?
  answer: Certificação é a confirmação, por um organismo de certificação, de que seu sistema de gestão atende a uma norma. Acreditação é a confirmação, por um organismo como UKAS ou ANAB, de que a certificadora é competente e imparcial; assim, sua empresa é certificada e sua certificadora, acreditada.
  steps:
    - Use "certificada" no seu marketing.
verify-certificate:
  questions:
    - Como verificamos se um certificado ISO é autêntico?
    - consultar validade de certificado ISO online
    - Alguém me mandou um PDF do certificado. Como sei se é verdadeiro?
  answer: Verifique um certificado ISO no cadastro do organismo emissor ou no IAF CertSearch, ou perguntando ao emissor, e confirme que o emissor é acreditado para aquela norma. Confira a razão social, o escopo, os locais, a edição e a data de validade.
  steps:
    - Salve uma cópia datada do resultado.
