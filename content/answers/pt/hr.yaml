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
