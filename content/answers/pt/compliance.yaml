which-framework:
  questions:
    - De qual framework de compliance nossa empresa precisa?
    - qual norma de compliance escolher
    - Há dezenas de normas e leis. Como sei quais são para nós?
  answer: Comece pelas leis que decorrem dos seus locais, do seu setor e dos seus dados e depois acrescente o que seus contratos exigem. Só então escolha um framework voluntário, como a ISO 27001 ou o SOC 2, pelo que seus clientes pedem.
  steps:
    - Liste seus países, os tipos de dados e os dez últimos pedidos de clientes.
saas-startup:
  questions:
    - De que compliance uma startup de SaaS B2B precisa?
    - roteiro de compliance para startup
    - Vendemos software a outras empresas e temos doze funcionários. O que precisamos ter?
  answer: Uma startup de software para empresas precisa, desde o primeiro cliente, de conformidade com a lei de privacidade, termos de tratamento de dados de clientes e segurança básica. O SOC 2 ou a ISO 27001 costuma vir quando compradores maiores pedem; dados de saúde, de cartão ou financeiros trazem outras regras.
  steps:
    - Pergunte aos seus melhores clientes em potencial do que precisam antes de assinar.
law-vs-standard:
  questions:
    - Qual é a diferença entre regulamento, norma e framework?
    - lei x norma x framework
    - Dessas coisas de compliance, quais são obrigatórias e quais são escolha?
  answer: Uma lei ou um regulamento, como o GDPR, obriga todos no seu escopo. Uma norma, como a ISO 27001, define requisitos auditáveis, e um framework, como o NIST CSF, oferece orientação; ambos são voluntários, salvo se uma lei ou um contrato os exigir.
  steps:
    - Marque cada obrigação como legal, contratual ou voluntária.
soc2-vs-iso:
  questions:
    - Qual é a diferença entre o SOC 2 e a ISO 27001?
    - SOC 2 x ISO 27001
    - Um cliente quer o relatório americano de segurança e outro, o certificado internacional. Qual é a diferença?
  answer: A ISO 27001 certifica um sistema de gestão de segurança, com um certificado que dura três anos, sujeito a auditorias anuais. O SOC 2 é um relatório detalhado de uma firma de contabilidade sobre seus controles, em geral renovado todo ano. Os controles por trás de ambos se sobrepõem bastante.
  steps:
    - Monte um só conjunto de controles que sirva aos dois.
soc2-or-iso-first:
  questions:
    - Devemos tirar primeiro o SOC 2 ou a ISO 27001?
    - SOC 2 ou ISO qual primeiro
    - Só temos dinheiro para uma auditoria de segurança este ano. Como escolhemos?
  answer: Escolha primeiro o SOC 2 se a maioria dos seus compradores está na América do Norte, e primeiro a ISO 27001 se estão na Europa, no Oriente Médio ou na Ásia. Um pedido firme de um cliente importante pesa mais que essa regra prática.
  steps:
    - Pergunte aos seus cinco clientes em potencial mais valiosos qual deles aceitam.
iso-vs-nist:
  questions:
    - Qual é a diferença entre a ISO 27001 e o NIST CSF?
    - NIST CSF x ISO 27001
    - Devemos seguir o framework americano gratuito de cibersegurança ou a norma internacional, e qual é a diferença?
  answer: A ISO 27001 define requisitos para um sistema de gestão e é certificável. O NIST CSF é uma orientação gratuita que lista resultados em seis funções e não tem certificação. Use o NIST CSF para planejar e explicar a segurança, e a ISO 27001 quando os clientes quiserem prova independente.
  steps:
    - Decida se você precisa de um certificado antes de escolher.
cert-not-gdpr:
  questions:
    - A ISO 27001 ou o SOC 2 nos deixa em conformidade com o GDPR?
    - certificação de segurança cobre o GDPR?
    - Passamos na auditoria de segurança. Isso resolve também a lei europeia de privacidade?
  answer: A ISO 27001 apoia os deveres de segurança do GDPR, mas não cobre base legal, avisos de privacidade nem direitos das pessoas. Um relatório SOC 2 tampouco é prova de conformidade com o GDPR.
  steps:
    - Faça uma análise de lacunas do GDPR à parte.
gdpr-vs-ccpa:
  questions:
    - Qual é a diferença entre o GDPR e a CCPA?
    - GDPR x CCPA
    - Seguimos as regras europeias de privacidade. Em que a lei da Califórnia é diferente?
  answer: O GDPR abrange organizações de qualquer porte e exige uma base legal antes do uso de dados pessoais. A CCPA abrange apenas empresas com fins lucrativos acima de certos limites e se apoia principalmente em aviso e no direito de recusar a venda ou o compartilhamento.
  steps:
    - Verifique à parte os avisos, os links de recusa e as cláusulas contratuais da Califórnia.
nis2-vs-iso:
  questions:
    - A certificação ISO 27001 atende automaticamente à NIS2?
    - ISO 27001 equivale a conformidade com a NIS2?
    - Temos o certificado ISO de segurança. Isso é tudo o que a diretiva de cibersegurança da UE pede?
  answer: A ISO 27001 cobre boa parte das medidas de segurança da NIS2, mas a NIS2 acrescenta deveres da direção e notificações de incidentes que começam em até 24 horas, além do registro junto às autoridades. Alguns países aceitam um certificado de escopo adequado como evidência das medidas.
  steps:
    - Compare o escopo e os controles do seu certificado com a lei nacional.
compliant-vs-certified:
  questions:
    - Estar em conformidade com uma norma é o mesmo que ser certificado?
    - alinhado à ISO significa certificado?
    - Seguimos a norma, mas ninguém nos auditou. Podemos dizer que somos certificados?
  answer: Estar em conformidade ou alinhado é uma afirmação sua; certificado significa que um organismo independente auditou você e emitiu um certificado. Alegar um certificado que você não tem é declaração falsa.
  steps:
    - Diga exatamente o que foi avaliado e por quem.
multi-framework:
  questions:
    - Como gerenciamos vários frameworks de compliance ao mesmo tempo?
    - mapeamento de controles framework comum de controles
    - Estamos fazendo o mesmo trabalho três vezes para três auditorias. Como paramos com isso?
  answer: Mantenha um só conjunto de controles e mapeie cada um para os requisitos de todos os frameworks, para que a evidência seja coletada uma vez e reutilizada. Quando os requisitos diferirem, atenda ao mais rígido e acompanhe à parte o que for exclusivo de um framework.
  steps:
    - Parta de um mapeamento publicado e confira-o com seus próprios controles.
grc:
  questions:
    - O que é GRC?
    - governança risco e compliance significado
    - Um anúncio de vaga fala em "GRC". O que esse trabalho envolve?
  answer: "GRC significa governança, risco e conformidade: como uma organização define rumo e responsabilidades, gerencia o que pode dar errado e cumpre seus deveres legais e contratuais. Tratá-los juntos permite que um só conjunto de controles e relatórios sirva aos três."
  steps:
    - Comece com uma lista de obrigações, um registro de riscos e responsáveis designados.
programme-elements:
  questions:
    - Quais são os elementos de um programa de compliance eficaz?
    - montar programa de compliance do zero
    - Não temos nada formal para nos manter dentro das regras. De que peças precisamos?
  answer: Um programa de compliance eficaz tem supervisão da liderança, avaliação de riscos, políticas escritas, treinamento, um meio seguro de relatar preocupações, verificação de terceiros, monitoramento e auditoria, e investigação e correção consistentes. Dimensione cada um ao seu porte e aos seus riscos.
  steps:
    - Designe um responsável e comece pelos seus três maiores riscos.
control-what:
  questions:
    - O que é um controle em compliance?
    - controle interno significado exemplo
    - O auditor vive perguntando dos nossos "controles". O que são?
  answer: Um controle é uma medida que reduz um risco ou atende a um requisito, como aprovar pagamentos ou revisar acessos. Um controle bem escrito diz quem faz o quê, com que frequência e que evidência deixa.
  steps:
    - Dê a cada controle um único responsável designado.
gap-analysis:
  questions:
    - O que é uma análise de lacunas de compliance?
    - gap analysis x avaliação de riscos
    - Um consultor propõe verificar o quanto estamos longe da norma. O que isso envolve?
  answer: A análise de lacunas compara o que você faz hoje com cada requisito de uma lei ou norma e lista o que falta, com responsáveis e datas. Difere da avaliação de riscos, que pergunta o que pode dar errado e com que gravidade.
  steps:
    - Fixe primeiro o escopo e peça evidência de cada controle alegado.
tool-needed:
  questions:
    - Precisamos de uma ferramenta de GRC como Vanta ou Drata para passar em uma auditoria?
    - plataforma de automação de compliance é obrigatória?
    - Temos que comprar um software especial para passar na auditoria de segurança?
  answer: Planilhas, chamados e pastas compartilhadas bastam para a ISO 27001 ou o SOC 2. Uma plataforma de compliance poupa tempo na coleta de evidências e no acompanhamento de vários frameworks, mas não opera seus controles nem substitui o auditor independente.
  steps:
    - Compare a assinatura com as horas que ela realmente pouparia.
policy-vs-procedure:
  questions:
    - Qual é a diferença entre política, norma e procedimento?
    - política x procedimento x diretriz
    - Nossos documentos têm todo tipo de nome. Qual tipo diz o quê?
  answer: A política diz o que deve acontecer e por quê, a norma define as regras ou configurações específicas, e o procedimento traz os passos e quem os executa. A diretriz é uma recomendação da qual as pessoas podem se afastar.
  steps:
    - Deixe fora da política os detalhes que mudam com frequência.
which-policies:
  questions:
    - De quais políticas de compliance uma pequena empresa precisa?
    - lista de políticas essenciais da empresa
    - Não temos nenhuma regra escrita. Quais documentos devemos criar primeiro?
  answer: A maioria das pequenas empresas precisa de um código de conduta e de políticas de segurança da informação, uso aceitável, acesso, proteção e retenção de dados, incidentes, continuidade e fornecedores. Acrescente políticas de saúde e segurança, antissuborno, denúncias e trabalhistas conforme a lei local e seus riscos exigirem.
  steps:
    - Escreva primeiro as que uma lei ou um cliente exige.
write-policy:
  questions:
    - Como escrevemos uma boa política de compliance?
    - estrutura de política seções tamanho
    - Tenho uma página em branco e preciso de uma política da empresa até sexta. Como ela deve ser organizada?
  answer: Uma boa política declara seu propósito, quem abrange, as regras, quem é responsável, como funcionam as exceções e o que acontece em caso de descumprimento, com responsável, versão e data de aprovação. Limite-a a poucas páginas e prometa só o que você faz.
  steps:
    - Peça a alguém que terá de segui-la que leia a minuta.
templates:
  questions:
    - Podemos usar modelos ou IA para redigir nossas políticas?
    - auditores aceitam modelos de política?
    - Tudo bem partir de políticas baixadas ou escritas pelo ChatGPT e adaptá-las?
  answer: Modelos e minutas de IA são pontos de partida aceitáveis para políticas se você os adaptar, conferir e aprovar. Os auditores avaliam você pelo que a política diz; por isso, toda promessa emprestada que você não cumpre pode virar constatação.
  steps:
    - Apague qualquer papel, ferramenta ou frequência que não seja verdade no seu caso.
policy-review:
  questions:
    - Com que frequência as políticas devem ser revisadas?
    - frequência de revisão de políticas
    - Ninguém mexe nas regras da empresa há três anos. De quanto em quanto tempo devemos revê-las?
  answer: Revise as políticas uma vez por ano e após mudanças significativas; essa é a prática usual. O PCI DSS exige que a política de segurança seja revisada pelo menos a cada 12 meses, enquanto a ISO 27001 deixa você escolher o intervalo.
  steps:
    - Registre cada revisão mesmo quando nada mudar.
risk-register:
  questions:
    - O que um registro de riscos deve conter?
    - registro de riscos colunas modelo
    - Pediram uma lista do que pode dar errado para nós. O que cada linha deve mostrar?
  answer: O registro de riscos traz, para cada risco, a descrição, o responsável, a probabilidade, o impacto e os controles existentes, a classificação remanescente, o tratamento escolhido com ações e datas e quando foi revisto pela última vez. Uma planilha basta.
  steps:
    - Comece pelos dez riscos que mais preocupam a direção.
risk-assessment-how:
  questions:
    - Como fazemos uma avaliação de riscos?
    - etapas da avaliação de riscos
    - Nunca avaliei riscos. Como faço?
  answer: Defina o escopo e os critérios de pontuação e depois identifique os riscos com quem faz o trabalho. Dê um responsável a cada um, classifique sua probabilidade e seu impacto, compare-o com o que você está disposto a aceitar e decida o tratamento.
  steps:
    - Faça um workshop de duas horas usando incidentes passados como ponto de partida.
risk-scoring:
  questions:
    - Como pontuamos os riscos?
    - matriz de risco 5x5 probabilidade impacto
    - Como decido se um risco é vermelho, amarelo ou verde?
  answer: O método usual dá notas de 1 a 5 à probabilidade e ao impacto e as multiplica, com faixas definidas para baixo, médio e alto. Defina cada nível em termos concretos, como dinheiro perdido ou vezes por ano, para que pessoas diferentes pontuem do mesmo jeito.
  steps:
    - Analise à parte os riscos muito graves mas improváveis, pois a multiplicação os esconde.
inherent-residual:
  questions:
    - Qual é a diferença entre risco inerente e residual?
    - risco inerente x residual
    - Por que o modelo tem uma nota de antes e uma de depois?
  answer: Risco inerente é o nível antes de considerar os controles; risco residual é o que resta com eles funcionando. O risco residual é o número que você compara com seu apetite e pede ao responsável que aceite.
  steps:
    - Considere só os controles que realmente operam.
appetite:
  questions:
    - Qual é a diferença entre apetite a risco e tolerância a risco?
    - declaração de apetite a risco significado
    - Perguntaram ao conselho com quanto risco ele aceita conviver. Como isso se expressa?
  answer: Apetite a risco é quanto risco, e de que tipos, uma organização está disposta a correr para atingir seus objetivos. A tolerância a risco transforma isso em limites mensuráveis, como nenhuma parada de mais de quatro horas.
  steps:
    - Peça ao conselho que aprove uma declaração curta para cada tipo principal de risco.
treatment:
  questions:
    - Quais são as opções para tratar um risco?
    - mitigar aceitar transferir evitar
    - Listamos nossos riscos. O que podemos fazer, na prática, com cada um?
  answer: "Há quatro formas usuais de tratar um risco: reduzi-lo com controles, evitá-lo encerrando a atividade, compartilhá-lo por seguro ou contrato, ou aceitá-lo de forma consciente. Compartilhar transfere parte do custo, mas não a sua responsabilidade."
  steps:
    - Registre a opção, o responsável e o prazo de cada risco acima do seu apetite.
board-report:
  questions:
    - O que um relatório de compliance ao conselho deve conter?
    - material do conselho conteúdo de riscos e compliance
    - Tenho dez minutos com os conselheiros. O que devo dizer a eles?
  answer: O relatório de compliance ao conselho deve abrir com as decisões necessárias e depois trazer os principais riscos em relação ao apetite, os incidentes significativos, as constatações de auditoria e ações atrasadas e as mudanças legais a caminho. Limite-o a poucas páginas, com tendências e em linguagem de negócio.
  steps:
    - Use sempre o mesmo formato e inclua as más notícias.
questionnaire-what:
  questions:
    - Como devemos responder ao questionário de segurança de um cliente?
    - dicas para questionário de segurança de fornecedor
    - Um cliente em potencial mandou trezentas perguntas sobre nossa segurança. Como encaro isso?
  answer: Confirme a qual serviço e a quais dados o questionário de segurança se refere e ofereça primeiro os relatórios que você já tem. Responda de forma breve e verdadeira, com base na prática atual, explique o que não se aplica e peça aos responsáveis pelos controles que confiram, pois as respostas podem virar cláusulas contratuais.
  steps:
    - Guarde as respostas aprovadas para a próxima vez.
questionnaire-no:
  questions:
    - O que devemos dizer em um questionário quando não temos um controle?
    - responder não em questionário de segurança
    - Perguntam se fazemos uma coisa e não fazemos. Como respondo sem perder o negócio?
  answer: Quando faltar um controle, diga isso, descreva o que reduz o risco no lugar dele e só dê uma data se o trabalho estiver realmente planejado. Os compradores costumam aceitar lacunas explicadas, enquanto uma resposta inverídica pode configurar declaração falsa.
  steps:
    - Pergunte quais lacunas impediriam a compra.
no-cert-yet:
  questions:
    - O que podemos oferecer a um cliente se ainda não temos certificação?
    - sem SOC 2 ainda fechar o negócio
    - Um grande cliente em potencial quer um relatório de auditoria e não temos. O que podemos fazer?
  answer: Sem certificado, ofereça um questionário preenchido, as principais políticas, o resumo de um teste de invasão recente e uma conversa com seu líder de segurança. Uma carta de contratação do auditor e uma data realista no contrato muitas vezes suprem a falta.
  steps:
    - Comprometa-se apenas com uma data que seu auditor tenha confirmado.
tprm:
  questions:
    - Como avaliamos o risco dos nossos fornecedores?
    - processo de gestão de riscos de terceiros
    - Usamos oitenta fornecedores. Como verificá-los sem nos afogar?
  answer: Liste seus fornecedores e ordene-os pelos dados que conseguem acessar e pelo quanto você depende deles. Verifique os críticos antes de assinar e, em geral, todo ano, por relatórios de auditoria ou questionários, e ponha os requisitos no contrato; os de baixo risco exigem pouco.
  steps:
    - Comece pelos dez que mais poderiam prejudicar você.
acceptance:
  questions:
    - Como aceitamos formalmente um risco?
  answer: Para aceitar um risco, registre seu nível, o motivo, as opções consideradas e uma data de revisão, e obtenha a aprovação de um responsável com autoridade suficiente. Quanto maior o risco, mais alto deve ser o cargo de quem aprova.
  steps:
    - Defina quem pode aceitar cada nível de risco.
ai-frameworks:
  questions:
    - Qual é a diferença entre a ISO 42001, o NIST AI RMF e a Lei de IA da UE?
  answer: A Lei de IA da UE é lei vinculante, a ISO 42001 é uma norma voluntária e certificável de sistema de gestão, e o NIST AI RMF é uma orientação voluntária sem certificado. Os dois últimos ajudam a organizar o trabalho, mas não provam o cumprimento da Lei.
  steps:
    - Determine primeiro seus deveres legais e depois escolha um framework.
cert-vs-attestation:
  questions:
    - Qual é a diferença entre certificação, atestação e acreditação?
  answer: Certificação é a confirmação, por um organismo independente, de que você atende a uma norma, como na ISO 27001. Atestação é a opinião de um auditor em um relatório, como no SOC 2. Acreditação é a aprovação do próprio organismo de certificação.
  steps:
    - Use o termo correto no seu site e nos contratos.
nis2-vs-dora:
  questions:
    - Qual é a diferença entre a NIS2 e o DORA?
  answer: A NIS2 é uma diretiva de cibersegurança para muitos setores críticos, aplicada por meio da lei nacional; o DORA é um regulamento diretamente aplicável ao setor financeiro. Para as entidades financeiras, o DORA prevalece nas matérias que abrange.
  steps:
    - Se você fornece TI a bancos, verifique tanto a NIS2 quanto suas cláusulas contratuais do DORA.
risk-owner:
  questions:
    - Quem deve ser o proprietário de um risco?
  answer: O proprietário do risco deve ser o gestor que responde pela atividade afetada e tem autoridade para custear o tratamento ou aceitar o risco. O proprietário do controle opera uma salvaguarda específica, e o responsável pela conformidade apenas coordena.
  steps:
    - Designe uma pessoa por risco e obtenha sua concordância.
risk-review:
  questions:
    - Com que frequência o registro de riscos deve ser revisado?
  answer: Revise os principais riscos trimestralmente e todo o registro pelo menos uma vez por ano, além de após uma mudança ou um incidente importante; essa é a prática comum. A ISO 27001 exige reavaliação a intervalos planejados e em mudanças significativas, mas não fixa frequência.
  steps:
    - Registre a data e o que mudou em cada revisão.
sox-vs-soc:
  questions:
    - Qual é a diferença entre SOX e SOC?
  answer: "A SOX é a lei dos EUA que obriga as empresas que reportam à SEC a avaliar seus controles sobre relatórios financeiros. Os relatórios SOC são auditorias voluntárias de prestadores de serviços: o SOC 1 abrange controles relevantes para os relatórios financeiros dos clientes, e o SOC 2, a segurança."
  steps:
    - Se quem pede é o auditor financeiro de um cliente, ele provavelmente quer o SOC 1.
sod:
  questions:
    - O que é segregação de funções?
  answer: A segregação de funções divide tarefas conflitantes, como solicitar e aprovar, para que ninguém possa sozinho cometer e ocultar uma fraude ou um erro. Quando a equipe é pequena demais, aceitam-se em seu lugar logs de atividade e revisão independente.
  steps:
    - Liste os conflitos em pagamentos, acessos e liberações de software.
version-control:
  questions:
    - Como devemos armazenar e versionar nossas políticas?
  answer: Mantenha uma única cópia vigente e aprovada de cada política onde os funcionários possam encontrá-la, com edição restrita e histórico de versões. Uma wiki ou unidade compartilhada serve, se as aprovações forem registradas e as versões antigas, arquivadas.
  steps:
    - Envie o link da cópia oficial em vez de anexos.
