screening-what:
  questions:
    - Que verificações de antecedentes a ISO 27001 espera?
    - verificações pré-contratação background check
    - Estamos contratando e o auditor quer que os novos sejam verificados. O que devemos checar?
  answer: A ISO 27001 espera uma verificação lícita e proporcional à função e às informações envolvidas. Identidade, referências e qualificações são a base usual, com mais para funções sensíveis onde a lei nacional permitir.
  steps:
    - Defina as verificações para cada tipo de função.
criminal-everyone:
  questions:
    - A ISO 27001 exige consulta de antecedentes criminais de todo funcionário?
    - antecedentes criminais obrigatório para todos na ISO?
    - Temos que puxar a ficha policial da equipe inteira para tirar o certificado de segurança?
  answer: A ISO 27001 não exige consulta de antecedentes criminais de todos. A verificação deve ser adequada ao risco da função e ficar dentro da lei, e muitos países restringem essas consultas.
  steps:
    - Registre quais funções precisam dela e por quê.
cv-retention:
  questions:
    - Por quanto tempo podemos guardar currículos de candidatos não selecionados segundo o GDPR?
    - retenção de dados de candidatos reprovados
    - Preenchemos a vaga e ainda temos 80 candidaturas. Quando elas têm que ser descartadas?
  answer: O GDPR permite guardar as candidaturas só pelo tempo necessário e não fixa um número. Cerca de seis meses, para cobrir ações por discriminação, é comum, embora as orientações nacionais variem; um banco de talentos costuma exigir a concordância do candidato.
  steps:
    - Informe o prazo no aviso de privacidade para candidatos.
jml:
  questions:
    - O que é um processo de admissões, movimentações e desligamentos?
    - processo JML joiners movers leavers significado
    - O auditor perguntou como lidamos com quem chega, muda de função e sai. O que ele espera?
  answer: O processo de admissões, movimentações e desligamentos liga cada evento de RH à concessão, alteração ou remoção de acessos e equipamentos. O RH o dispara, um gestor aprova, a TI executa e um registro datado mostra cada etapa.
  steps:
    - Use um checklist ou chamado por pessoa, incluindo os terceirizados.
onboarding:
  questions:
    - O que um checklist de compliance na admissão deve incluir?
    - checklist de segurança onboarding novo funcionário
    - Uma pessoa começa na semana que vem. O que tem que ser feito para deixar o auditor satisfeito?
  answer: O checklist de admissão deve abranger a verificação de antecedentes concluída, contrato assinado com cláusulas de confidencialidade, ciência das políticas, o aviso de privacidade, treinamento inicial, acessos aprovados conforme a função e um registro dos equipamentos entregues.
  steps:
    - Date cada etapa e guarde o checklist concluído.
training-frequency:
  questions:
    - Com que frequência os funcionários devem ter treinamento de conscientização em segurança?
    - frequência de treinamento de compliance funcionários
    - Todos fizeram o curso de segurança quando entraram. Quando precisam fazer de novo?
  answer: Treinar em segurança na admissão e uma vez por ano é a prática usual, e o PCI DSS exige isso. A ISO 27001 pede atualizações regulares sem fixar intervalo.
  steps:
    - Defina o intervalo na sua política e acompanhe a conclusão.
offboarding:
  questions:
    - O que um checklist de desligamento de funcionário deve incluir?
    - checklist de desligamento offboarding
    - O último dia de uma pessoa é sexta-feira. O que precisamos fazer?
  answer: Para quem sai, desative contas e sessões, troque os segredos compartilhados, recolha dispositivos, chaves e crachás, transfira arquivos e responsabilidades e lembre os deveres de confidencialidade que continuam. Registre quando cada etapa foi feita.
  steps:
    - Verifique os apps que ficam fora do login único.
leaver-deadline:
  questions:
    - Em quanto tempo o acesso de um desligado deve ser removido?
    - revogar acesso de funcionário demitido 24 horas
    - Ele saiu ontem e o login ainda funciona. Quanto tempo temos?
  answer: Remova o acesso de quem sai até o fim do último dia; as políticas comumente permitem no máximo 24 horas. O PCI DSS exige revogação imediata, enquanto a ISO 27001 não fixa prazo e os auditores avaliam você pelo seu próprio.
  steps:
    - Guarde como evidência a data e a hora do sistema.
leaver-mailbox:
  questions:
    - O que fazer com a caixa de e-mail de um ex-funcionário?
    - e-mail de desligado encaminhamento retenção
    - Ela saiu no mês passado e os clientes ainda escrevem para ela. Como devemos tratar a caixa de entrada?
  answer: Bloqueie o login na caixa de quem saiu, configure uma resposta automática indicando um novo contato, mova os registros de negócio necessários e encerre-a após um período curto, comumente de um a três meses. Vários reguladores europeus se opõem ao encaminhamento automático, e alguns esperam um encerramento mais rápido.
  steps:
    - Deixe a pessoa remover as mensagens particulares antes de sair.
hr-audit-evidence:
  questions:
    - O que o auditor vai pedir ao RH?
    - evidências de RH auditoria ISO 27001 SOC 2
    - Cuido do departamento pessoal e estou na agenda da auditoria. O que devo levar?
  answer: Os auditores costumam pedir ao RH listas de funcionários atuais, admitidos e desligados e depois examinam amostras de verificações de antecedentes, contratos, ciência das políticas, treinamentos e checklists de saída. Também pedem o organograma, as descrições de cargo e o procedimento disciplinar.
  steps:
    - Concilie antes as datas de saída com os registros da TI.
disciplinary-steps:
  questions:
    - Quais são as etapas de um processo disciplinar justo?
    - etapas do procedimento disciplinar
    - Um funcionário descumpriu nossas regras. Como lidamos com isso do jeito certo?
  answer: Um processo disciplinar justo investiga primeiro, põe a acusação por escrito, ouve o funcionário, decide de forma proporcional e admite recurso. A lei nacional acrescenta prazos e direitos de ser acompanhado ou de envolver um conselho de trabalhadores.
  steps:
    - Consulte as regras locais antes de começar e faça anotações.
monitoring-lawful:
  questions:
    - Quando o empregador pode monitorar os funcionários segundo o GDPR?
    - monitoramento de funcionários é legal
    - O chefe quer ficar de olho no que as pessoas fazem nos computadores de trabalho. Quais são as regras?
  answer: Segundo o GDPR, o monitoramento de funcionários exige finalidade específica e base legal, não pode ir além do necessário e deve ser explicado a eles. A legislação trabalhista nacional muitas vezes acrescenta condições, como a concordância do conselho de trabalhadores.
  steps:
    - Considere opções menos invasivas e avalie antes o impacto.
monitoring-notice:
  questions:
    - Devemos avisar os funcionários sobre o monitoramento de rotina segundo o GDPR?
    - é obrigatório avisar funcionários da UE sobre monitoramento?
    - Registramos o que nossos funcionários europeus fazem nos nossos sistemas. Eles têm que ser avisados?
  answer: O GDPR exige que você diga antes aos funcionários quais dados de monitoramento coleta, por quê, com que base, quem os recebe e por quanto tempo são guardados.
  steps:
    - Descreva isso no aviso de privacidade dos funcionários e na política de uso aceitável.
employee-consent:
  questions:
    - Podemos nos basear no consentimento dos funcionários segundo o GDPR?
    - consentimento de funcionário base legal válida RH
    - Nossos contratos dizem que os funcionários concordam com qualquer uso dos seus dados. Até onde isso nos leva?
  answer: O consentimento do GDPR deve ser livre, e os reguladores consideram que os funcionários raramente podem recusar livremente. Apoie-se no contrato, em obrigações legais ou no legítimo interesse para a maioria dos dados de RH e reserve o consentimento para coisas realmente opcionais.
  steps:
    - Troque as cláusulas genéricas de consentimento por um aviso de privacidade.
read-email:
  questions:
    - Quando o empregador pode ler o e-mail de trabalho de um funcionário?
    - acessar caixa de e-mail de funcionário é legal
    - Um colega está afastado por doença e precisamos de algo da caixa de entrada dele. Como fazer isso do jeito certo?
  answer: Só abra a caixa de um funcionário por motivo específico e necessário, conforme uma política que ele conheça, fazendo uma busca restrita e sem ler mensagens particulares. As leis nacionais variam, e alguns países europeus são bem mais rígidos.
  steps:
    - Obtenha aprovação por escrito, registre o acesso e avise o funcionário.
whistle-what:
  questions:
    - O que é denúncia de irregularidades, e em que ela difere de uma queixa trabalhista?
    - whistleblowing denúncia x queixa
    - Alguém reclamou e não sei qual procedimento usar. O que faz disso um caso de denúncia?
  answer: Denunciar (whistleblowing) é relatar uma irregularidade conhecida pelo trabalho que afeta outras pessoas ou o público, como fraude ou risco à segurança. A queixa diz respeito ao tratamento dado à própria pessoa; uma mesma reclamação pode ser as duas coisas, e a lei nacional define o que é protegido.
  steps:
    - Na dúvida, dê à pessoa a confidencialidade de denunciante.
whistle-threshold:
  questions:
    - Quem deve ter um canal de denúncias pela Diretiva de Proteção de Denunciantes da UE?
    - canal de denúncias obrigatório 50 funcionários
    - Chegamos a 60 pessoas na Europa. A partir de que tamanho precisamos de um meio de relatar irregularidades?
  answer: A Diretiva de Proteção de Denunciantes da UE exige um canal interno de denúncias nas organizações privadas com 50 trabalhadores ou mais e na maioria dos órgãos públicos. A maioria das empresas de serviços financeiros e as sujeitas a regras de combate à lavagem de dinheiro precisam de um, seja qual for o porte; as leis nacionais acrescentam detalhes.
  steps:
    - Conte os trabalhadores de cada pessoa jurídica e consulte a lei do país dela.
whistle-deadlines:
  questions:
    - Quais são os prazos de resposta da Diretiva de Proteção de Denunciantes da UE?
    - denúncia confirmar recebimento 7 dias retorno 3 meses
    - Chegou hoje uma denúncia de irregularidade no nosso escritório da UE. Em quanto tempo temos que responder?
  answer: Pela Diretiva de Proteção de Denunciantes da UE, você deve confirmar o recebimento da denúncia em até sete dias e dar retorno em até três meses dessa confirmação. O retorno trata das providências tomadas ou planejadas; a investigação não precisa estar concluída.
  steps:
    - Registre as duas datas no recebimento e consulte a lei nacional.
whistle-retaliation:
  questions:
    - Podemos punir um funcionário por uma denúncia protegida?
    - pode demitir alguém por ter denunciado?
    - Ela denunciou de boa-fé uma fraude ao regulador e o chefe está furioso. Podemos rebaixá-la por isso?
  answer: Demitir, rebaixar ou punir de outra forma alguém por uma denúncia protegida é ilícito pelas leis de denunciantes da UE e do Reino Unido e, nas empresas listadas nos EUA, pela Sarbanes-Oxley. Na UE, o empregador deve provar que qualquer prejuízo não teve relação com a denúncia.
  steps:
    - Peça a uma pessoa independente que revise qualquer decisão que afete o denunciante.
whistle-policy:
  questions:
    - O que uma política de denúncias deve incluir?
    - conteúdo da política do canal de denúncias
    - Preciso pôr no papel como as pessoas podem relatar irregularidades aqui. O que entra?
  answer: A política de denúncias deve dizer quem pode relatar o quê, por quais canais, quem trata do caso e com que rapidez. Deve prometer confidencialidade e não retaliação e explicar como recorrer às autoridades.
  steps:
    - Publique-a onde terceirizados e ex-funcionários também possam encontrá-la.
file-retention:
  questions:
    - Por quanto tempo os registros de pessoal devem ser guardados após a saída do funcionário?
    - prazo de guarda de documentos de ex-funcionário
    - Temos pastas de gente que saiu há dez anos. Quando podem ser destruídas?
  answer: As leis nacionais tributárias, previdenciárias e trabalhistas e os prazos para ações definem por quanto tempo os registros de pessoal são guardados; seis anos após a saída é comum no Reino Unido. Defina um prazo para cada tipo de registro e exclua bem antes itens como contatos de emergência.
  steps:
    - Escreva uma tabela de retenção para cada país.
employee-access:
  questions:
    - Os funcionários podem pedir cópia dos seus dados de RH segundo o GDPR?
    - funcionário tem direito de ver a pasta funcional na UE?
    - Um ex-trabalhador na Irlanda quer as informações que temos sobre ele. Ele tem direito de pedir?
  answer: Funcionários atuais e antigos têm, pelo GDPR, direito a uma cópia dos seus dados pessoais, normalmente gratuita e em até um mês. Solicitações complexas podem levar mais dois meses, e os direitos de outras pessoas podem justificar tarjas.
  steps:
    - Registre a data e faça a busca para além do sistema de RH.
staff-notice:
  questions:
    - Precisamos de um aviso de privacidade para funcionários segundo o GDPR?
    - aviso de privacidade para colaboradores é obrigatório na UE?
    - O aviso do nosso site só cobre clientes. Temos que dizer também aos funcionários europeus como usamos os dados deles?
  answer: O GDPR exige que você diga a funcionários e candidatos para que usa os dados deles, com que base, quem os recebe, por quanto tempo os guarda e quais são seus direitos. Entregue o aviso quando coletar os dados.
  steps:
    - Coloque o link nos anúncios de vagas e no kit de admissão.
biometric-clock:
  questions:
    - Podemos usar impressão digital ou leitura facial no controle de ponto segundo o GDPR?
  answer: Dados biométricos usados para identificar funcionários são de categoria especial segundo o GDPR e precisam de uma condição do artigo 9. Os reguladores costumam considerá-los desnecessários para o controle de ponto e, quando aceitam o consentimento, só o fazem se houver alternativa real.
  steps:
    - Use cartão ou PIN, a menos que a lei nacional permita claramente a biometria.
call-recording:
  questions:
    - Quais são as regras para gravar chamadas e reuniões de funcionários?
  answer: Avise os funcionários e os demais participantes antes de gravar, informe a finalidade, não grave mais que o necessário e exclua da gravação as chamadas particulares. Alguns países e estados dos EUA exigem o consentimento de todos.
  steps:
    - Defina um prazo curto de retenção e restrinja a reprodução.
covert:
  questions:
    - Quando é permitido o monitoramento oculto de um funcionário?
  answer: "Na Europa, o monitoramento oculto só é permitido excepcionalmente: diante de suspeita razoável de crime ou falta grave, quando nenhum meio mais brando funcionaria e com limites estritos de tempo e lugar. Alguns países o proíbem."
  steps:
    - Obtenha antes orientação jurídica e aprovação por escrito da alta administração.
emotion-ai:
  questions:
    - Podemos usar IA para ler emoções no rosto ou na voz de funcionários a fim de avaliar o desempenho segundo a Lei de IA da UE?
  answer: A Lei de IA da UE proíbe, desde 2 de fevereiro de 2025, a IA que infere emoções de pessoas no local de trabalho, salvo por razões médicas ou de segurança. As diretrizes da Comissão aplicam isso à inferência a partir de dados biométricos, como rostos e vozes; o consentimento dos funcionários não afasta a proibição.
  steps:
    - Desative esses recursos nas ferramentas de chamadas e reuniões.
gps:
  questions:
    - Quando podemos rastrear a localização ou os veículos dos funcionários?
  answer: Na Europa, o rastreamento de localização exige uma finalidade declarada, como despacho de equipes ou segurança, e aviso prévio aos funcionários. Ele deve cessar fora do horário de trabalho, com um meio de desativá-lo durante o uso particular permitido; as regras nacionais variam.
  steps:
    - Avalie o impacto e guarde os dados por pouco tempo.
keyloggers:
  questions:
    - Keyloggers e ferramentas de captura de tela são lícitos para monitorar funcionários?
  answer: O monitoramento contínuo de digitação, tela ou webcam raramente é proporcional na UE e no Reino Unido, e reguladores já multaram empregadores por isso. A lei dos EUA é em geral mais permissiva, embora alguns estados exijam aviso.
  steps:
    - Em vez disso, meça resultados e busque orientação local antes de qualquer teste.
payslip-wrong:
  questions:
    - Enviar um contracheque à pessoa errada é uma violação de dados pessoais segundo o GDPR?
  answer: Um contracheque divulgado à pessoa errada é uma violação de dados pessoais segundo o GDPR, mesmo dentro da empresa. Registre-a e notifique a autoridade sem demora injustificada, se possível em até 72 horas, salvo se for improvável um risco para o funcionário.
  steps:
    - Peça ao destinatário que o exclua e confirme.
staff-photos:
  questions:
    - Quando podemos usar fotos de funcionários segundo o GDPR?
  answer: Fotos de funcionários precisam de uma base legal do GDPR. O legítimo interesse costuma amparar crachás de segurança, enquanto sites e marketing normalmente se baseiam em consentimento que a pessoa pode recusar ou revogar sem penalidade.
  steps:
    - Remova as fotos publicadas quando as pessoas saírem ou revogarem o consentimento.
tell-colleagues:
  questions:
    - O que podemos dizer aos colegas sobre a ausência ou demissão de um funcionário?
  answer: Diga aos colegas apenas que a pessoa está ausente ou saiu e quem a substitui. Detalhes de saúde e motivos disciplinares devem permanecer confidenciais, a menos que a pessoa concorde ou alguém realmente precise saber.
  steps:
    - Combine o texto com a pessoa sempre que possível.
work-phone-search:
  questions:
    - O empregador pode vasculhar um celular corporativo e seus aplicativos de mensagens?
  answer: Ser dono do celular não dá ao empregador o direito de ler tudo o que há nele. Pelo GDPR e por leis semelhantes, a busca exige um motivo específico, aviso prévio em uma política e o menor alcance possível; conversas particulares normalmente não podem ser acessadas, e lê-las pode ser crime.
  steps:
    - Busque orientação local e limite a busca às contas de trabalho.
absent-colleague-mailbox:
  questions:
    - Podemos abrir a caixa de e-mail de um funcionário ausente segundo o GDPR?
  answer: O GDPR só permite acessar a caixa de e-mail de um funcionário ausente por necessidade real do negócio que uma resposta automática não atenda, limitando-se às mensagens de trabalho e informando o funcionário. Onde o uso particular é permitido, a lei nacional pode ser muito mais rígida; por isso, busque antes a concordância dele ou orientação local.
  steps:
    - Faça com que o acesso seja aprovado, testemunhado e registrado e não abra mensagens particulares.
criminal-lawful:
  questions:
    - Quando o empregador pode verificar antecedentes criminais segundo o GDPR?
  answer: Pelo GDPR, o empregador só pode tratar dados de antecedentes criminais quando o direito da UE ou nacional o autoriza, e também precisa de uma base legal. A exigência de um cliente ou o consentimento do candidato não basta por si só.
  steps:
    - Verifique a regra para o país e o cargo antes de pedir.
file-access:
  questions:
    - Quem deve ter acesso às pastas funcionais?
  answer: Restrinja as pastas funcionais ao pessoal de RH que precisa delas, dando aos gestores diretos só as partes pertinentes da própria equipe e à folha de pagamento só os dados de remuneração. Restrinja e registre também o acesso dos administradores de TI.
  steps:
    - Revise as permissões no sistema de RH e nas pastas compartilhadas.
pay-history:
  questions:
    - O que as regras de transparência salarial da UE dizem sobre histórico salarial e sigilo de remuneração?
  answer: A Diretiva de Transparência Salarial da UE, com prazo de transposição até 7 de junho de 2026, proíbe perguntar aos candidatos sobre a remuneração atual ou anterior e impedir os trabalhadores de revelar sua remuneração para fazer valer a igualdade salarial. A implementação varia por país, e muitos lugares fora da UE têm regras semelhantes.
  steps:
    - Verifique a lei local e pergunte, em vez disso, a pretensão salarial.
separate-nda:
  questions:
    - A ISO 27001 exige que os funcionários assinem um NDA separado?
  answer: Uma cláusula de confidencialidade no contrato de trabalho atende à ISO 27001 se suprir suas necessidades e for revisada regularmente. Um acordo separado é útil para quem não tem essa cláusula, como estagiários.
  steps:
    - Verifique se a cláusula continua valendo após o fim do vínculo.
cctv:
  questions:
    - Quais são as regras para CFTV no local de trabalho?
  answer: Na Europa, o CFTV no local de trabalho exige uma finalidade real, como segurança, sinalização clara, acesso restrito e retenção curta. Não ponha câmeras em banheiros, vestiários e áreas de descanso, evite filmar as mesas constantemente e verifique as regras nacionais.
  steps:
    - Registre por que cada câmera é necessária e desligue o áudio.
credit-checks:
  questions:
    - Quando se justifica uma consulta de crédito de um candidato?
  answer: A consulta de crédito de um candidato em geral só se justifica para cargos com real autoridade financeira ou quando as normas do setor a esperam. As leis nacionais variam, e alguns países e estados dos EUA a restringem ou proíbem.
  steps:
    - Verifique a lei local e avise antes o candidato.
health-questions:
  questions:
    - Quando podemos perguntar aos candidatos sobre sua saúde?
  answer: Pergunte aos candidatos sobre saúde apenas quando o cargo realmente o exigir ou para providenciar adaptações. As leis nacionais variam; a Grã-Bretanha e os EUA proíbem a maioria das perguntas de saúde antes da oferta de emprego.
  steps:
    - Retire as perguntas gerais de saúde dos formulários de candidatura.
interview-notes:
  questions:
    - As anotações de entrevista estão abrangidas pelo direito de acesso do candidato no GDPR?
  answer: As anotações e notas de entrevista mantidas eletronicamente ou em arquivo estruturado são dados pessoais do candidato segundo o GDPR e estão abrangidas por um pedido de acesso. As informações sobre outros candidatos devem ser retiradas.
  steps:
    - Treine os entrevistadores para fazer anotações factuais e relacionadas ao cargo.
screening-existing:
  questions:
    - O que devemos fazer com os funcionários atuais que nunca passaram por verificação de antecedentes?
  answer: Os auditores costumam testar a verificação nas pessoas contratadas desde o início da sua política. Para os funcionários anteriores, registre uma decisão baseada em risco e verifique os que ocupam cargos sensíveis, com aviso e dentro da lei nacional.
  steps:
    - Indique a data de início na sua política de verificação.
whistle-records:
  questions:
    - Por quanto tempo os registros de denúncias devem ser guardados?
  answer: A Diretiva de Proteção a Denunciantes da UE exige o registro de cada denúncia, guardado por não mais que o necessário e proporcional. As leis nacionais fixam prazos diferentes, como três anos após o encerramento na Alemanha.
  steps:
    - Guarde os autos dos casos separados das pastas funcionais.
