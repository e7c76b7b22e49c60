what-is-it:
  questions:
    - O que é a PIPL da China?
    - lei de proteção de informações pessoais da China explicada
    - Estamos começando a vender na China e disseram que lá há uma lei própria de privacidade. Do que se trata?
  answer: A Lei de Proteção de Informações Pessoais (PIPL) é a lei geral de privacidade da China, em vigor desde 1º de novembro de 2021. Ela se apoia muito no consentimento, exige consentimento separado para dados sensíveis, compartilhamento e exportação e restringe as transferências para fora da China.
  steps:
    - Mapeie o que você coleta na China e para onde vai.
foreign-companies:
  questions:
    - A PIPL pode se aplicar a empresas fora da China?
    - PIPL é extraterritorial?
    - Não temos escritório na China, mas vendemos online a pessoas de lá. A lei de privacidade deles pode nos atingir?
  answer: A PIPL se aplica ao tratamento no exterior que serve para oferecer produtos ou serviços a pessoas na China, ou para analisar seu comportamento, além de todo tratamento dentro da China. O que importa é onde as pessoas estão, não sua nacionalidade.
  steps:
    - Verifique se você visa ou rastreia pessoas na China continental.
vs-gdpr:
  questions:
    - Em que a PIPL difere do GDPR?
    - PIPL x GDPR
    - Já seguimos as regras de privacidade da Europa. O que a China pede a mais?
  answer: Ao contrário do GDPR, a PIPL não tem a base do legítimo interesse e exige consentimento separado para dados sensíveis, compartilhamento e exportação. Tem mecanismos próprios de exportação, obriga alguns controladores a armazenar os dados na China, exige aviso imediato de violações e pode multar gestores pessoalmente.
  steps:
    - Revise suas bases legais, telas de consentimento e transferências para a China.
getting-started:
  questions:
    - Como nos adequamos à PIPL?
    - checklist de conformidade PIPL
    - Vamos abrir em Xangai. Por onde começamos em privacidade?
  answer: Para a PIPL, mapeie seus dados, escolha uma base legal, dê aviso e colha consentimento separado quando necessário. Depois faça avaliações de impacto, defina a via de qualquer exportação, assine contratos com fornecedores e organize a segurança, o atendimento a direitos, a resposta a incidentes e auditorias regulares.
  steps:
    - Comece pelos dados sensíveis e por tudo o que sai da China.
legal-bases:
  questions:
    - Quais são as bases legais da PIPL?
    - PIPL exceções ao consentimento
    - Quando podemos usar os dados de alguém na China sem pedir permissão?
  answer: "A PIPL tem sete bases: consentimento; necessidade para um contrato ou para a gestão de RH conforme regras trabalhistas lícitas; dever legal; emergência de saúde pública ou outra; reportagem de interesse público; uso razoável de informações licitamente públicas; e outras hipóteses previstas em lei. O consentimento não é necessário quando uma das outras seis se aplica."
  steps:
    - Registre uma base para cada finalidade.
legitimate-interests:
  questions:
    - Podemos nos basear no legítimo interesse pela PIPL?
    - existe base de legítimo interesse na China?
    - Na Europa, justificamos analytics pelas nossas necessidades de negócio, sem pedir. Essa justificativa existe na China?
  answer: A PIPL não tem a base do legítimo interesse. As atividades que se apoiam nele na Europa, como marketing e analytics, costumam exigir consentimento na China, salvo se couber outra base listada.
  steps:
    - Reatribua a base de toda finalidade que se apoia no legítimo interesse.
separate-consent:
  questions:
    - Quando a PIPL exige consentimento separado?
    - PIPL consentimento separado significado
    - Nosso app chinês tem uma única caixa para toda a política de privacidade. Que coisas precisam de caixa própria?
  answer: Quando a base é o consentimento, a PIPL exige consentimento separado para compartilhar com outro controlador, publicar, tratar informações sensíveis, exportar e usar imagens de câmeras públicas para fins que não sejam de segurança. Na prática, isso significa um aceite distinto para aquela atividade, não embutido na aceitação geral de uma política de privacidade.
  steps:
    - Inclua um pedido separado para cada uma dessas atividades.
employee-data:
  questions:
    - Precisamos do consentimento dos funcionários pela PIPL?
    - PIPL base de gestão de RH
    - O que nos permite guardar registros de folha e de ponto dos nossos funcionários na China?
  answer: A PIPL permite o tratamento sem consentimento quando necessário para o contrato de trabalho, ou para a gestão de RH conforme regras trabalhistas licitamente adotadas ou um contrato coletivo. Os funcionários ainda devem receber aviso, e os usos além dessa necessidade exigem consentimento ou outra base.
  steps:
    - Descreva os usos dos dados de RH em um manual do funcionário devidamente adotado.
sensitive:
  questions:
    - O que são informações pessoais sensíveis na PIPL?
    - China categorias e regras de dados sensíveis
    - Que tipos de dados pessoais exigem cuidado extra na China?
  answer: As informações sensíveis, na PIPL, incluem biometria, religião, identidade específica, saúde, contas financeiras, paradeiro e qualquer informação sobre menores de 14 anos. Tratá-las exige finalidade específica, necessidade real, salvaguardas rígidas, avaliação de impacto prévia e, quando a base é o consentimento, consentimento separado.
  steps:
    - Sinalize essas categorias e diga às pessoas por que precisa delas.
export-routes:
  questions:
    - Como podemos transferir informações pessoais para fora da China pela PIPL?
    - China mecanismos de transferência internacional de dados
    - Nosso escritório de Xangai quer mandar cadastros de clientes à matriz na Europa. Quais são as vias legais?
  answer: "Salvo se houver isenção, a PIPL exige uma de três vias para a exportação: uma avaliação de segurança pela Administração do Ciberespaço da China, o contrato padrão dela ou uma certificação. Você também precisa de avaliação de impacto, aviso e, quando a base é o consentimento, consentimento separado."
  steps:
    - Para escolher a via, conte as pessoas cujos dados você exportou desde 1º de janeiro.
localisation:
  questions:
    - A PIPL exige que toda empresa armazene informações pessoais na China?
    - localização de dados na China é obrigatória para todos?
    - Ter qualquer cliente chinês significa que precisamos ter servidores lá?
  answer: A PIPL exige armazenamento na China dos operadores de infraestrutura crítica de informação e dos controladores acima do volume fixado pela Administração do Ciberespaço da China. Os demais podem exportar se cumprirem as condições de transferência, embora alguns setores tenham regras próprias de localização.
  steps:
    - Verifique seus volumes e as regras do seu setor.
security-assessment:
  questions:
    - Quando a avaliação de segurança da CAC é exigida para exportar dados?
    - China limites da avaliação de segurança
    - A partir de que volume o governo chinês tem que aprovar nosso envio de dados ao exterior?
  answer: Pelas disposições chinesas de 2024, a avaliação de segurança da CAC é necessária para exportar informações pessoais de 1 milhão de pessoas ou mais, ou informações sensíveis de 10.000 ou mais, contadas a partir de 1º de janeiro de cada ano. Os operadores de infraestrutura crítica e os exportadores de dados importantes também precisam dela, salvo se houver isenção.
  steps:
    - Acompanhe as exportações acumuladas e faça o pedido bem antes de atingir um limite.
export-exemptions:
  questions:
    - Quais transferências são isentas dos mecanismos de exportação de dados da China?
    - PIPL isenções de transferência internacional 100.000
    - Mandamos ao exterior só nomes e e-mails de alguns milhares de clientes chineses por ano. Que alívio existe para volumes pequenos?
  answer: As disposições chinesas de 2024 dispensam a avaliação de segurança, o contrato padrão e a certificação nas transferências necessárias por contrato, RH e emergência, e nas de dados não sensíveis de menos de 100.000 pessoas por ano, salvo se você opera infraestrutura crítica. Os deveres de aviso, consentimento e avaliação de impacto da PIPL continuam valendo.
  steps:
    - Registre em qual isenção você se apoia e sua contagem anual.
    - Verifique se nada disso é classificado como dado importante, que essas isenções não cobrem.
officer:
  questions:
    - Quando a PIPL exige um encarregado de proteção de informações pessoais?
    - China limite para DPO
    - Quantos usuários chineses podemos ter antes de precisar nomear alguém responsável por privacidade?
  answer: A PIPL exige um encarregado de proteção de informações pessoais acima de um volume que as medidas chinesas de auditoria de 2025 fixam em informações de 1 milhão de pessoas. Os contatos do encarregado devem ser publicados, e seu nome e seus dados, informados às autoridades.
  steps:
    - Conte as pessoas na China cujas informações você mantém.
impact-assessment:
  questions:
    - Quando a PIPL exige uma avaliação de impacto?
    - China gatilhos da PIPIA
    - Que usos de dados pessoais na China precisam antes de uma análise de riscos por escrito?
  answer: A PIPL exige uma avaliação de impacto antes de tratar informações sensíveis, tomar decisões automatizadas, confiar a terceiros, compartilhar, publicar ou exportar informações, ou de qualquer outro tratamento com grande efeito sobre as pessoas.
  steps:
    - Incorpore a avaliação à aprovação de projetos e de fornecedores.
breach:
  questions:
    - Em quanto tempo uma violação de dados deve ser notificada pela PIPL?
    - China prazo de notificação de vazamento
    - Os dados dos nossos clientes chineses vazaram. Quem temos que avisar, e quando?
  answer: A PIPL exige medidas corretivas e aviso imediatos às autoridades e às pessoas afetadas quando informações foram ou podem ter sido vazadas, alteradas ou perdidas; ela não fixa prazo de 72 horas. As regras chinesas separadas de notificação de incidentes fixam prazos de poucas horas para os incidentes mais graves.
  steps:
    - Procure imediatamente um advogado chinês e prepare o aviso.
fines:
  questions:
    - Quais são as multas da PIPL?
    - lei de privacidade da China penalidade máxima
    - Quanto pode custar à empresa cuidar mal de dados pessoais na China?
  answer: As infrações graves à PIPL geram multas de até RMB 50 milhões ou 5% do faturamento do ano anterior, e possível suspensão das atividades ou perda de licenças. As infrações comuns geram ordem de correção, advertência e confisco dos ganhos, com até RMB 1 milhão pela recusa em corrigir.
  steps:
    - Cumpra imediatamente qualquer ordem de correção.
audits:
  questions:
    - Com que frequência a PIPL exige uma auditoria de conformidade?
  answer: A PIPL exige que todo controlador audite regularmente sua conformidade. As medidas de auditoria chinesas de 2025 fixam pelo menos uma a cada dois anos para controladores com informações de mais de 10 milhões de pessoas, e as autoridades podem determinar uma auditoria externa após um incidente ou ao constatar alto risco.
  steps:
    - Defina um intervalo de auditoria e guarde os relatórios.
automated-decisions:
  questions:
    - O que a PIPL exige para decisões automatizadas e personalização?
  answer: Pela PIPL, as decisões automatizadas devem ser transparentes e justas, sem diferenças de preço desarrazoadas, e o marketing personalizado deve oferecer uma opção não personalizada ou recusa fácil. Nas decisões de grande efeito, as pessoas podem exigir uma explicação e recusar uma decisão puramente automatizada.
  steps:
    - Inclua uma opção para ativar ou desativar a personalização e conclua uma avaliação de impacto.
deletion:
  questions:
    - Quando as informações pessoais devem ser excluídas segundo a PIPL?
  answer: A PIPL só permite a retenção pelo menor tempo que a finalidade exigir. Exclua por iniciativa própria quando a finalidade, o serviço ou o prazo de retenção terminar, o consentimento for revogado ou o tratamento tiver sido ilícito; se a lei exigir a retenção ou a exclusão for tecnicamente difícil, não faça nada além de armazená-las e protegê-las.
  steps:
    - Defina um prazo de retenção para cada finalidade.
hr-export:
  questions:
    - Podemos enviar dados de funcionários da China à matriz no exterior segundo a PIPL?
  answer: As disposições chinesas de 2024 isentam os dados de funcionários dos três mecanismos de exportação quando a transferência é realmente necessária à gestão transfronteiriça de RH, conforme regulamentos de trabalho e contratos coletivos lícitos. A PIPL continua exigindo aviso aos funcionários e uma avaliação de impacto.
  steps:
    - Justifique cada campo enviado e preveja a transferência no seu regulamento de trabalho.
anonymised-vs-deidentified:
  questions:
    - Qual é a diferença entre anonimização e desidentificação na PIPL da China?
  answer: Pelos artigos 4 e 73 da PIPL, a informação desidentificada não permite identificar alguém sem informações adicionais e continua sendo informação pessoal. A anonimizada não permite identificar ninguém nem pode ser restaurada; por isso, fica fora da lei.
  steps:
    - Trate dados mascarados ou tokenizados como ainda abrangidos.
children:
  questions:
    - Qual é a idade de consentimento para dados de crianças segundo a PIPL?
  answer: Pela PIPL, tratar informações de menor de 14 anos exige o consentimento de um dos pais ou do responsável legal e regras de tratamento específicas. Todas essas informações são consideradas sensíveis.
  steps:
    - Inclua uma verificação de idade e uma política de privacidade para crianças.
contract-filing:
  questions:
    - Quando o contrato padrão da China deve ser protocolado?
  answer: O contrato padrão da China deve ser protocolado no escritório provincial da Administração do Ciberespaço da China em até 10 dias úteis da entrada em vigor, junto com o relatório de avaliação de impacto.
  steps:
    - Conclua a avaliação de impacto antes de assinar.
face-only-option:
  questions:
    - O reconhecimento facial pode ser a única forma de verificar a identidade na China quando outro método funcionaria?
  answer: As medidas chinesas de 2025 sobre reconhecimento facial proíbem torná-lo o único meio de verificação quando outro funcionaria. Os dados faciais são sensíveis segundo a PIPL e normalmente devem ficar no dispositivo, salvo disposição legal em contrário ou consentimento separado da pessoa.
  steps:
    - Ofereça crachá ou código e faça uma avaliação de impacto.
assessment-in-house:
  questions:
    - Quem pode realizar uma avaliação de impacto da PIPL?
  answer: A PIPL atribui a avaliação de impacto ao controlador e não exige um terceiro, de modo que você mesmo pode fazê-la. Guarde o relatório e os registros do tratamento por pelo menos três anos.
  steps:
    - Designe para ela pessoal jurídico, de segurança e de negócios.
cameras:
  questions:
    - O que a PIPL diz sobre CFTV e reconhecimento facial em locais públicos?
  answer: Pela PIPL, câmeras e dispositivos de identificação em locais públicos devem ser necessários à segurança pública e claramente sinalizados. Usar as imagens ou identidades para qualquer outro fim, como marketing, exige consentimento separado, e os dados faciais são informações sensíveis.
  steps:
    - Consulte as medidas chinesas de 2025 sobre reconhecimento facial antes de instalar qualquer coisa.
entrusted-consent:
  questions:
    - A PIPL exige consentimento separado para usar um operador contratado na China?
  answer: A PIPL não exige consentimento separado para confiar o tratamento a um fornecedor, desde que o próprio tratamento tenha base legal. Você precisa de contrato, supervisão e avaliação de impacto prévia; o compartilhamento com um controlador independente ou a exportação têm regras adicionais.
  steps:
    - Confirme que o fornecedor não tem finalidades próprias.
group-sharing:
  questions:
    - A PIPL considera controladora distinta uma afiliada que usa nossos dados?
  answer: "A PIPL não tem isenção para grupos: entregar informações pessoais a uma afiliada para as finalidades dela é fornecimento a outro controlador, que exige aviso, avaliação de impacto e, normalmente, consentimento separado. A afiliada que age apenas sob suas instruções é parte contratada para o tratamento e precisa de contrato."
  steps:
    - Defina o papel de cada empresa do grupo antes de compartilhar.
refuse-service:
  questions:
    - Podemos negar o serviço a quem recusa um uso não essencial de dados segundo a PIPL?
  answer: A PIPL proíbe negar um produto ou serviço porque alguém recusa ou revoga o consentimento, salvo se a informação for necessária para fornecê-lo. A coleta também deve ser a mínima necessária à finalidade.
  steps:
    - Faça o serviço principal funcionar sem as permissões opcionais.
hong-kong:
  questions:
    - A PIPL é a lei de proteção de dados de Hong Kong?
  answer: Hong Kong e Macau têm leis de privacidade próprias; a de Hong Kong é a Personal Data (Privacy) Ordinance. A PIPL ainda alcança as empresas de lá que atendem pessoas na China continental, e enviar dados do continente a qualquer dos dois conta como exportação.
  steps:
    - Trate separadamente os dados da China continental no seu mapeamento de dados.
personal-liability:
  questions:
    - Os gestores podem ser multados pessoalmente segundo a PIPL?
  answer: As pessoas diretamente responsáveis estão sujeitas a multas da PIPL de RMB 10.000 a 100.000 quando uma infração comum não é corrigida conforme ordenado. Em casos graves, o valor sobe para entre RMB 100.000 e 1 milhão, com possível proibição temporária de ocupar cargos de direção.
  steps:
    - Registre os riscos que você aponta e as decisões tomadas.
representative:
  questions:
    - Uma empresa estrangeira sujeita à PIPL deve ter representante na China?
  answer: O controlador estrangeiro alcançado pela PIPL deve criar um escritório dedicado ou nomear um representante na China para assuntos de informações pessoais e informar às autoridades seu nome e seus dados de contato.
  steps:
    - Nomeie o representante por escrito e protocole os dados.
request-deadline:
  questions:
    - Quanto tempo temos para responder a um pedido de acesso segundo a PIPL?
  answer: A PIPL exige que os pedidos de acesso sejam atendidos prontamente e não fixa número de dias. As empresas costumam trabalhar com 15 dias úteis, o prazo usado nas regras chinesas para aplicativos.
  steps:
    - Defina um prazo interno e informe-o na sua política de privacidade.
rights:
  questions:
    - Que direitos as pessoas têm segundo a PIPL?
  answer: A PIPL permite às pessoas consultar, copiar, corrigir e excluir suas informações, restringir ou recusar o tratamento, obter explicação das regras de tratamento e, atendidas as condições oficiais, tê-las enviadas a outro controlador. As recusas devem ser motivadas e podem ser contestadas em juízo.
  steps:
    - Ofereça um canal de pedidos prático, em chinês.
sharing:
  questions:
    - O que a PIPL exige antes de compartilhar dados com outra empresa?
  answer: Antes de fornecer informações pessoais a outro controlador, a PIPL exige avaliação de impacto e aviso do nome, do contato, das finalidades e dos métodos do destinatário e dos tipos de informação. Também é preciso consentimento separado, salvo se houver base legal diferente do consentimento.
  steps:
    - Mantenha uma lista de destinatários que os usuários possam ver.
valid-consent:
  questions:
    - O que torna o consentimento válido segundo a PIPL?
  answer: O consentimento da PIPL deve ser plenamente informado, voluntário e explícito, e deve ser obtido de novo se a finalidade, o método ou os tipos de informação mudarem. As pessoas devem ter um meio fácil de revogá-lo, embora o tratamento anterior continue válido.
  steps:
    - Use caixas desmarcadas e registre cada consentimento.
