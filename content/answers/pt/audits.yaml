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
group-coverage:
  questions:
    - O certificado ISO da controladora abrange automaticamente suas subsidiárias?
  answer: Um certificado ISO abrange apenas as organizações, os locais e as atividades do seu escopo declarado. Outras empresas do grupo devem ser incluídas e auditadas, ou certificadas separadamente.
  steps:
    - Leia a declaração de escopo e a relação de locais.
internal-finding-disputed:
  questions:
    - O que o auditor interno deve fazer quando um gestor contesta uma constatação?
  answer: Uma constatação de auditoria interna só deve mudar por nova evidência ou erro de fato, nunca sob pressão, e as normas ISO não exigem a assinatura do auditado. Se a divergência persistir, mantenha a constatação, registre as duas posições e informe a direção.
  steps:
    - Repassem juntos o requisito e a evidência e depois leve o caso à instância superior.
missed-internal:
  questions:
    - O que acontece se deixarmos de realizar uma auditoria interna programada?
  answer: Uma única auditoria interna adiada, com o motivo e a nova data registrados, raramente é grave. Não ter realizado nenhuma no período costuma ser classificado como não conformidade maior, porque uma parte exigida do sistema não está funcionando.
  steps:
    - Registre o fato como não conformidade e faça a auditoria agora, com a data verdadeira.
refuse-customer-audit:
  questions:
    - Quando podemos recusar a auditoria de um cliente ou cobrar por ela?
  answer: É o contrato que define se você pode recusar a auditoria de um cliente ou cobrar por ela; ser certificado não anula um direito de auditoria. Pelo GDPR, o operador deve permitir auditorias, e os valores cobrados não devem ser altos a ponto de desestimulá-las.
  steps:
    - Ofereça primeiro os relatórios existentes e acorde eventuais custos por escrito.
understate-headcount:
  questions:
    - Quais são os riscos de atalhos como declarar menos funcionários ou comprar um certificado ISO garantido?
  answer: Um certificado ISO obtido com número falso de funcionários ou sem auditoria real pode ser suspenso ou cancelado, e usá-lo com clientes ou em licitações pode configurar declaração falsa. O tempo de auditoria depende do número real de funcionários, e organismos acreditados não podem garantir a aprovação.
  steps:
    - Declare números verdadeiros e verifique você mesmo a acreditação do organismo.
write-finding:
  questions:
    - Como o auditor deve redigir uma declaração de não conformidade?
  answer: "Uma declaração de não conformidade tem três partes: o requisito, a evidência observada e uma descrição clara da diferença entre os dois. Identifique os registros, evite culpar pessoas e deixe a solução para o responsável pelo processo."
  steps:
    - Confirme os fatos com o responsável antes de relatar.
internal-duration:
  questions:
    - Quanto tempo leva uma auditoria interna ISO?
  answer: Uma auditoria interna completa de uma organização pequena em uma norma ISO costuma levar de dois a cinco dias, incluindo preparação e relatório. Mais locais e processos aumentam o tempo, e o trabalho pode ser dividido em sessões curtas.
  steps:
    - Agende os entrevistados com antecedência e reserve um dia para o relatório.
mock-not-internal:
  questions:
    - Uma auditoria simulada substitui a auditoria interna ISO?
  answer: "A auditoria simulada é um ensaio opcional para a certificação e, por si só, não substitui a auditoria interna ISO. Só vale se for conduzida como tal: dentro do seu programa de auditoria, com imparcialidade, escopo e critérios definidos e resultados relatados. A pré-auditoria do seu organismo de certificação nunca vale."
  steps:
    - Confronte o exercício com seu programa de auditoria interna.
no-written-procedure:
  questions:
    - Um processo sem procedimento escrito pode ser auditado?
  answer: Um processo sem procedimento escrito pode ser auditado por entrevistas, observação e registros, em relação à norma e aos resultados pretendidos. A falta do documento só é não conformidade se ele for exigido ou se sua ausência deixar o processo sem controle.
  steps:
    - Pergunte a várias pessoas como o trabalho é feito e compare as respostas com os registros.
opening-closing:
  questions:
    - O que acontece nas reuniões de abertura e de encerramento de uma auditoria?
  answer: A reunião de abertura confirma o escopo, o cronograma, os métodos e a confidencialidade. A de encerramento apresenta as constatações, a conclusão ou recomendação, os prazos de resposta e como recorrer.
  steps:
    - Convide a alta direção e os responsáveis pelos processos para as duas.
root-cause:
  questions:
    - Como encontramos a causa raiz de uma não conformidade?
  answer: Encontre a causa raiz de uma não conformidade perguntando por que o processo a permitiu até chegar a algo que você possa mudar, como a falta de um gatilho, de um responsável ou de uma verificação. Os cinco porquês ou um diagrama de espinha de peixe bastam; os auditores costumam rejeitar “erro humano” isoladamente.
  steps:
    - Faça a análise com as pessoas que executam a tarefa.
surveillance-vs-recertification:
  questions:
    - Qual é a diferença entre a auditoria de manutenção ISO e a de recertificação?
  answer: A auditoria de manutenção ISO é uma verificação anual mais curta de parte do sistema, que mantém o certificado válido. A de recertificação, antes de vencer o certificado de três anos, analisa todo o sistema e seu desempenho ao longo do ciclo e leva a um novo certificado.
  steps:
    - Agende a recertificação cerca de três meses antes do vencimento.
system-process-product:
  questions:
    - Qual é a diferença entre auditorias de sistema, de processo e de produto?
  answer: A auditoria de sistema verifica todo o sistema de gestão em relação a uma norma. A de processo verifica se um processo funciona como planejado e é eficaz, e a de produto verifica itens acabados em relação à sua especificação.
  steps:
    - Indique o tipo em cada plano de auditoria.
tool-replaces-auditor:
  questions:
    - Uma plataforma de conformidade como Vanta ou Drata substitui o auditor?
  answer: O software de conformidade coleta evidências e acompanha tarefas, mas só um organismo de certificação pode emitir um certificado ISO, e só uma firma de CPA, um relatório SOC 2. Os auditores continuam entrevistando pessoas e escolhendo suas próprias amostras.
  steps:
    - Verifique se seu auditor aceita as exportações da ferramenta.
who-closes-finding:
  questions:
    - Quem encerra uma não conformidade de auditoria?
  answer: A área auditada corrige a não conformidade e elimina sua causa; o auditor, ou outra pessoa indicada no seu procedimento, normalmente verifica o resultado e a encerra. As constatações de um organismo de certificação só podem ser encerradas por ele.
  steps:
    - Indique o verificador no seu procedimento de ação corretiva.
auditor-photos:
  questions:
    - O auditor pode tirar fotos nas nossas instalações?
  answer: As diretrizes de auditoria esperam que o auditor peça permissão antes de fotografar e respeite sua segurança, a confidencialidade e a privacidade das pessoas. Salvo disposição diversa de contrato, regra do esquema ou poder legal, você pode restringir as fotos, mas deve deixar o auditor ver as evidências.
  steps:
    - Combine as regras sobre fotos na reunião de abertura.
design-vs-operating:
  questions:
    - Qual é a diferença entre eficácia do desenho e eficácia operacional?
  answer: A eficácia do desenho avalia se um controle atingiria seu objetivo caso fosse executado como descrito. A eficácia operacional avalia se ele foi de fato executado, de forma consistente e pelas pessoas certas, durante todo o período.
  steps:
    - Redesenhe no primeiro tipo de falha; corrija a execução no segundo.
every-clause-yearly:
  questions:
    - A auditoria interna ISO deve cobrir todas as cláusulas e controles a cada ano?
  answer: Um programa de auditoria interna ISO pode distribuir a cobertura ao longo do tempo, visitando com mais frequência as áreas importantes ou problemáticas; é comum cobrir tudo dentro do ciclo de três anos. Os organismos de certificação costumam esperar uma rodada completa antes da primeira certificação.
  steps:
    - Associe cada cláusula, controle e local a uma data de auditoria.
expired-certificate:
  questions:
    - O que acontece se nosso certificado ISO vencer antes da recertificação?
  answer: Vencido o certificado ISO, você não está certificado. O organismo de certificação pode restabelecê-lo em até seis meses se as atividades pendentes de recertificação forem concluídas; depois disso, é necessária pelo menos uma auditoria de fase 2.
  steps:
    - Ligue para o organismo de certificação e suspenda suas alegações de certificação.
finding-vs-conclusion:
  questions:
    - Qual é a diferença entre constatações e conclusões de auditoria na ISO 19011?
  answer: A constatação de auditoria é o resultado da comparação de determinada evidência com os critérios de auditoria e indica conformidade ou não conformidade. A conclusão de auditoria é o resultado geral, obtido ao ponderar todas as constatações em relação aos objetivos da auditoria.
  steps:
    - Verifique se cada conclusão se apoia em constatações registradas.
first-second-third-party:
  questions:
    - O que são auditorias de primeira, segunda e terceira parte?
  answer: A auditoria de primeira parte é sua própria auditoria interna. A de segunda parte é feita por quem tem interesse na sua organização, geralmente um cliente, e a de terceira parte, por uma entidade independente, como um organismo de certificação.
  steps:
    - Verifique que tipo seu contrato exige.
observation-vs-nonconformity:
  questions:
    - Qual é a diferença entre uma observação de auditoria e uma não conformidade?
  answer: A não conformidade é o não atendimento evidenciado de um requisito e exige correção e análise da causa. A observação aponta uma fragilidade ou possível melhoria sem que se demonstre descumprimento de requisito, de modo que agir é opcional; a terminologia dos organismos de certificação varia.
  steps:
    - Registre uma decisão sobre cada observação antes da próxima auditoria.
ofi-meaning:
  questions:
    - O que é uma oportunidade de melhoria em uma auditoria ISO?
  answer: "Em uma auditoria ISO, OFI é a sigla em inglês de oportunidade de melhoria: a nota do auditor de que algo atende ao requisito, mas poderia funcionar melhor. Não é uma não conformidade e não exige ação corretiva."
  steps:
    - Registre se vai agir em cada uma e por quê.
opinions:
  questions:
    - O que significam opinião de auditoria com ressalva e sem ressalva?
  answer: A opinião sem ressalva é limpa. A com ressalva é limpa, exceto por um assunto relevante indicado; a adversa significa que os problemas são relevantes e generalizados; e a abstenção de opinião significa que faltaram ao auditor evidências para concluir.
  steps:
    - Leia o parágrafo que traz a base para a opinião.
programme-vs-plan:
  questions:
    - Qual é a diferença entre programa de auditoria e plano de auditoria?
  answer: "O programa de auditoria abrange todas as auditorias de um período: quais áreas, com que frequência, por qual método e por quem. O plano de auditoria abrange uma auditoria: seus objetivos, escopo, critérios, cronograma e entrevistados."
  steps:
    - Mantenha um programa e um plano curto para cada auditoria.
stage-gap:
  questions:
    - Qual é o intervalo entre a fase 1 e a fase 2?
  answer: A fase 2 costuma ocorrer de duas a oito semanas após a fase 1, conforme o que precisa ser corrigido. Muitos organismos de certificação repetem a fase 1 se passarem mais de cerca de seis meses.
  steps:
    - Confirme o limite do seu organismo de certificação antes de agendar.
stage-one-documents:
  questions:
    - Que documentos são necessários para uma auditoria de fase 1?
  answer: Para a fase 1, tenha prontos o escopo, a política, os objetivos, a avaliação de riscos, os principais procedimentos, os requisitos legais e os registros de auditoria interna e de análise crítica pela direção. A ISO 27001 acrescenta a Declaração de Aplicabilidade e o plano de tratamento de riscos.
  steps:
    - Peça ao organismo de certificação a lista de documentos dele.
unaccredited:
  questions:
    - Qual é o risco de um certificado ISO não acreditado?
  answer: Um certificado ISO não acreditado não tem respaldo de supervisão independente, e muitos clientes e licitações o rejeitam. Em geral é lícito, mas migrar para um organismo acreditado exige uma auditoria inicial completa.
  steps:
    - Pergunte aos clientes o que eles aceitam antes de contratar.
build-programme:
  questions:
    - O que um programa de auditoria interna ISO deve conter?
  answer: Um programa de auditoria interna ISO define a frequência, os métodos, as responsabilidades, o planejamento e o relato das auditorias. Deve refletir a importância de cada processo e o que as auditorias anteriores constataram, e cada auditoria precisa de escopo e critérios.
  steps:
    - Liste os processos, priorize-os e dê a cada um uma data e um auditor.
effectiveness-check:
  questions:
    - Como verificamos se uma ação corretiva foi eficaz?
  answer: Verifique a ação corretiva deixando o processo alterado funcionar e depois amostrando novos casos para ver se o problema voltou. Concluir a ação não prova que ela funcionou.
  steps:
    - Defina o teste e sua data ao acordar a ação.
how-many-minors:
  questions:
    - Quantas não conformidades menores são permitidas em uma auditoria ISO?
  answer: A certificação ISO não tem nota de aprovação nem limite fixo de não conformidades menores. Várias no mesmo requisito podem indicar uma falha sistêmica e ser registradas como uma maior.
  steps:
    - Procure uma causa comum entre suas constatações.
integrated-audit:
  questions:
    - Várias normas ISO podem ser cobertas em uma só auditoria?
  answer: Um organismo de certificação acreditado para cada norma pode auditar várias em uma auditoria combinada ou integrada. Os processos comuns, como auditoria interna e análise crítica pela direção, são examinados uma só vez, o que pode reduzir os dias.
  steps:
    - Peça um orçamento integrado e datas de vencimento alinhadas.
interview-conduct:
  questions:
    - Como devo responder às perguntas de um auditor?
  answer: Responda ao auditor com a verdade, atenha-se à pergunta e mostre um exemplo real. Se não souber, diga isso e indique o documento ou a pessoa que sabe; nunca chute nem esconda um problema.
  steps:
    - Anote todo retorno que prometer e envie-o prontamente.
logo-use:
  questions:
    - Como podemos usar a marca de certificação?
  answer: Você pode usar a marca do seu organismo de certificação em sites e papelaria conforme as regras dele, e só para o escopo certificado. A marca de sistema de gestão não pode constar de produtos nem de suas embalagens, e o logotipo da própria ISO não pode ser usado.
  steps:
    - Obtenha a arte e as regras com seu organismo de certificação.
missing-evidence:
  questions:
    - O que devemos fazer se não encontrarmos evidência de um controle?
  answer: Se faltar evidência, avise o auditor e procure outros rastros da época, como e-mails, entradas de agenda, chamados ou logs de sistema. Sem nenhum, o controle costuma ser considerado não executado.
  steps:
    - Altere a tarefa para que ela deixe um registro.
own-policy-finding:
  questions:
    - O auditor pode registrar uma constatação com base na nossa própria política?
  answer: As auditorias ISO verificam a conformidade com os requisitos do seu próprio sistema de gestão, além dos da norma. Uma regra mais rígida que você estabelece e não segue é uma não conformidade.
  steps:
    - Siga a regra ou altere-a formalmente para uma realista.
recertification:
  questions:
    - O que acontece em uma auditoria de recertificação?
  answer: A auditoria de recertificação analisa todo o sistema de gestão e seu desempenho ao longo do ciclo, geralmente em cerca de dois terços do tempo da auditoria inicial. A auditoria e a correção de qualquer não conformidade maior devem terminar antes do vencimento do certificado, para evitar interrupção.
  steps:
    - Agende-a cerca de três meses antes do vencimento.
sample-fails:
  questions:
    - O que acontece se uma amostra da auditoria falhar?
  answer: Quando uma amostra falha, o auditor pergunta o motivo, pode testar outras e avalia se o lapso é isolado ou sistêmico. Um lapso isolado costuma resultar em constatação menor ou exceção relatada, e não em reprovação na auditoria.
  steps:
    - Verifique você mesmo os outros casos e explique a causa.
