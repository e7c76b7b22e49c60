what-is-it:
  questions:
    - O que é a Lei de IA da UE?
    - AI Act explicado
    - Vivo ouvindo que a Europa tem uma lei sobre inteligência artificial. O que ela faz?
  answer: A Lei de IA da UE (AI Act), Regulamento (UE) 2024/1689, regula a IA pelo risco. Proíbe algumas práticas, impõe deveres rígidos a sistemas de alto risco, exige transparência sobre chatbots e conteúdo gerado e tem regras próprias para modelos de propósito geral.
  steps:
    - Liste a IA que você cria ou usa, com o seu papel e o nível de risco dela.
who-is-covered:
  questions:
    - A quem se aplica a Lei de IA da UE?
    - escopo do AI Act
    - Como sei se a lei europeia de IA vale para o nosso negócio?
  answer: A Lei de IA da UE se aplica aos fornecedores que levam sistemas de IA ou modelos de propósito geral ao mercado da UE, aos implantadores que usam IA profissionalmente na UE e a importadores e distribuidores. Também alcança fornecedores e implantadores no exterior cujo sistema tenha os resultados usados na UE.
  steps:
    - Registre seu papel em cada sistema de IA.
timeline:
  questions:
    - Quando a Lei de IA da UE se aplica?
    - AI Act cronograma datas principais
    - Que partes da lei europeia de IA já estão valendo, e quais ainda vêm?
  answer: As primeiras proibições e o dever de letramento em IA da Lei de IA da UE se aplicam desde 2 de fevereiro de 2025, as regras de modelos de propósito geral desde 2 de agosto de 2025 e a maioria das outras desde 2 de agosto de 2026. Os deveres de alto risco começam em 2 de dezembro de 2027 para os usos do Anexo III e em 2 de agosto de 2028 para os produtos do Anexo I.
  steps:
    - Anote a data pertinente ao lado de cada sistema do seu inventário.
high-risk-date:
  questions:
    - Quando começam as regras de alto risco da Lei de IA da UE?
    - prazo de IA de alto risco adiado
    - Eu achava que nossa ferramenta de contratação tinha que cumprir a lei de IA até agosto de 2026. Qual é a data agora?
  answer: As regras de alto risco da Lei de IA da UE se aplicam a partir de 2 de dezembro de 2027 aos sistemas do Anexo III e de 2 de agosto de 2028 aos produtos do Anexo I. O Regulamento 2026/1744 as adiou de 2 de agosto de 2026 e 2 de agosto de 2027.
  steps:
    - Planeje o trabalho de conformidade de trás para frente a partir da sua data.
omnibus:
  questions:
    - O que o Omnibus Digital mudou na Lei de IA da UE?
    - AI Act alteração de 2026 Regulamento 2026/1744
    - Ouvi dizer que a Europa reescreveu partes da lei de IA em 2026. O que mudou?
  answer: O Regulamento 2026/1744, o Omnibus Digital sobre IA, adiou as regras de alto risco para dezembro de 2027 e agosto de 2028, suavizou o dever de letramento em IA e acrescentou proibições de imagens íntimas não consentidas e de material de abuso sexual infantil. Também estendeu alguns alívios das PMEs às pequenas empresas de média capitalização.
  steps:
    - Atualize os planos escritos antes de julho de 2026.
risk-levels:
  questions:
    - Quais são as categorias de risco da Lei de IA da UE?
    - AI Act quatro níveis de risco pirâmide
    - Como a Europa classifica as ferramentas de IA, das inofensivas às proibidas?
  answer: "A Lei de IA da UE costuma ser descrita em quatro níveis: práticas proibidas, sistemas de alto risco com deveres rígidos, sistemas de risco limitado com deveres de transparência e sistemas de risco mínimo. Um mesmo sistema pode ter deveres de alto risco e de transparência, e os modelos de propósito geral têm regras próprias."
  steps:
    - Confira cada uso com as proibições, depois com as listas de alto risco e depois com o artigo 50.
where-to-start:
  questions:
    - Como começamos a adequação à Lei de IA da UE?
    - AI Act checklist primeiros passos
    - Mandaram que eu nos preparasse para a lei europeia de IA. O que faço primeiro?
  answer: Comece o trabalho da Lei de IA da UE com um inventário da IA que você cria ou usa, anotando seu papel e o nível de risco de cada sistema. Interrompa qualquer uso proibido, oriente os funcionários, inclua os avisos exigidos e depois planeje os eventuais deveres de alto risco.
  steps:
    - Pergunte a cada equipe e aos principais fornecedores quais recursos de IA estão em uso.
ai-definition:
  questions:
    - O que conta como sistema de IA na Lei de IA da UE?
    - definição de sistema de IA
    - Como saber se nosso software é IA aos olhos da lei europeia?
  answer: Na Lei de IA da UE, um sistema de IA é um sistema baseado em máquina que funciona com alguma autonomia, pode se adaptar depois de implantado e infere, a partir das entradas, como produzir previsões, conteúdo, recomendações ou decisões. A capacidade de inferir é o critério principal.
  steps:
    - Compare as ferramentas duvidosas com as diretrizes da Comissão sobre a definição.
non-eu:
  questions:
    - A Lei de IA da UE pode se aplicar a empresas de fora da UE?
    - AI Act é extraterritorial para empresas dos EUA e do Reino Unido?
    - Estamos na Califórnia e vendemos nosso produto de IA a clientes europeus. A lei de IA deles nos atinge?
  answer: A Lei de IA da UE se aplica a fornecedores de qualquer lugar que levem sistemas de IA ou modelos de propósito geral ao mercado da UE. Também abrange fornecedores e implantadores no exterior quando os resultados do sistema são usados na UE.
  steps:
    - Identifique os clientes da UE e onde os resultados são usados.
small-business:
  questions:
    - Pequenas empresas são isentas da Lei de IA da UE?
    - AI Act tem isenção para startups?
    - Somos só cinco. Isso nos tira da lei europeia de IA?
  answer: A Lei de IA da UE não tem isenção por porte; os deveres seguem seu papel e o risco do sistema. PMEs e startups têm tetos de multa menores, documentação simplificada e apoio.
  steps:
    - Classifique seus sistemas, pois a maioria tem poucos deveres.
provider-vs-deployer:
  questions:
    - Qual é a diferença entre fornecedor e implantador na Lei de IA da UE?
    - fornecedor x implantador provider deployer
    - Como saber se a lei de IA nos trata como fabricantes de uma ferramenta ou só como usuários?
  answer: Na Lei de IA da UE, o fornecedor desenvolve um sistema de IA, ou manda desenvolvê-lo, e o lança em nome próprio. O implantador (responsável pela implantação) usa um sistema de IA sob sua própria autoridade para fins profissionais. Os fornecedores têm a maioria dos deveres, e você pode ser os dois.
  steps:
    - Defina o papel sistema por sistema.
api-wrapper:
  questions:
    - Somos fornecedores pela Lei de IA da UE se vendemos um produto próprio feito sobre o modelo de outra empresa?
    - app de marca própria na API da OpenAI nos torna fornecedor de sistema de IA?
    - Pomos nosso nome em um assistente que roda no Claude e o vendemos na Europa. Contamos como fabricantes dele?
  answer: Integrar um modelo de terceiros a um sistema de IA que você lança em nome próprio faz de você o fornecedor desse sistema pela Lei de IA da UE. O desenvolvedor do modelo continua com os deveres de modelo de propósito geral.
  steps:
    - Classifique seu sistema pela finalidade e verifique os deveres de transparência.
versus-gdpr:
  questions:
    - Qual é a relação entre a Lei de IA da UE e o GDPR?
    - AI Act x GDPR
    - Já seguimos a lei europeia de privacidade. Como a lei de IA se encaixa nela?
  answer: A Lei de IA da UE se aplica junto com o GDPR e não o substitui. A Lei regula os sistemas de IA pelo risco, usem ou não dados pessoais, enquanto o GDPR rege quaisquer dados pessoais usados para treiná-los ou executá-los.
  steps:
    - Faça a classificação da IA e a avaliação de privacidade juntas.
certification:
  questions:
    - Existe um certificado geral da Lei de IA da UE que as empresas devam obter?
    - certificação do AI Act é exigida para toda IA?
    - Um cliente quer prova de que nossa empresa é certificada no AI Act. Todo negócio de IA precisa disso?
  answer: A Lei de IA da UE não tem certificado geral para empresas. Só os sistemas de alto risco precisam de avaliação da conformidade, e os próprios fornecedores fazem a maioria das avaliações do Anexo III.
  steps:
    - Informe aos clientes seu papel, a classificação de risco e os deveres que você cumpre.
literacy:
  questions:
    - O que é a exigência de letramento em IA da Lei de IA da UE?
    - artigo 4 letramento em IA dever de treinamento
    - Nossos funcionários usam IA no trabalho. O que a lei europeia diz sobre ensiná-los?
  answer: Os fornecedores e implantadores de qualquer sistema de IA devem tomar medidas para ajudar seus funcionários, e outros que operem IA para eles, a desenvolver um letramento em IA adequado aos seus conhecimentos e ao contexto. Esse dever da Lei de IA da UE se aplica desde 2 de fevereiro de 2025.
  steps:
    - Dê orientação ou treinamento por função e mantenha um registro.
chatgpt-at-work:
  questions:
    - O que a Lei de IA da UE exige se os funcionários usam ChatGPT ou Copilot?
    - usar ChatGPT no trabalho obrigações do AI Act
    - Nossa equipe redige e-mails e resumos com um chatbot. O que a lei europeia de IA pede de nós?
  answer: Usar ferramentas como o ChatGPT no trabalho faz de você um implantador pela Lei de IA da UE. Nas tarefas cotidianas, você deve apoiar o letramento em IA, evitar usos proibidos e sinalizar deepfakes e certos textos publicados; usos como ranquear candidatos a emprego podem ser de alto risco.
  steps:
    - Publique regras sobre ferramentas e usos aprovados.
prohibited:
  questions:
    - Quais práticas de IA a Lei de IA da UE proíbe?
    - lista de IA proibida risco inaceitável
    - O que simplesmente não podemos fazer com IA na Europa?
  answer: "A Lei de IA da UE proíbe dez práticas: manipulação prejudicial, exploração de pessoas vulneráveis, imagens íntimas não consentidas, material de abuso sexual infantil, pontuação social, previsão de crimes apenas por criação de perfis, raspagem não direcionada de rostos, reconhecimento de emoções no trabalho ou na educação, classificação biométrica por características sensíveis e a maior parte da identificação biométrica policial em tempo real em locais públicos."
  steps:
    - Confira cada uso de IA com o artigo 5 e interrompa os que se enquadrarem.
emotion-at-work:
  questions:
    - A Lei de IA da UE permite o reconhecimento de emoções para avaliar funcionários ou alunos?
    - monitorar humor de funcionários por webcam com IA é legal na UE?
    - Podemos usar IA na voz dos atendentes do nosso call center na UE para pontuar o quanto estão alegres?
  answer: A Lei de IA da UE proíbe usar IA para inferir emoções de pessoas a partir de dados biométricos em locais de trabalho e instituições de ensino, salvo por motivos médicos ou de segurança. A proibição se aplica desde 2 de fevereiro de 2025.
  steps:
    - Desative esses recursos, inclusive nas ferramentas de entrevista.
facial-recognition:
  questions:
    - A Lei de IA da UE proíbe o reconhecimento facial?
    - reconhecimento facial é legal no AI Act da UE
    - Queremos câmeras que reconheçam o rosto das pessoas. O que diz a lei europeia de IA?
  answer: A Lei de IA da UE proíbe a raspagem não direcionada para criar bases de rostos e a maior parte da identificação policial em tempo real em locais públicos, mas não todo reconhecimento facial. As outras formas de identificação remota são de alto risco, a mera verificação de uma identidade declarada não é, e o GDPR restringe ambas.
  steps:
    - Determine se você identifica ou apenas verifica e encontre uma base do GDPR.
what-is-high-risk:
  questions:
    - O que torna um sistema de IA de alto risco na Lei de IA da UE?
    - teste de classificação de IA de alto risco
    - Como descobrimos se nossa ferramenta de IA cai no grupo de regulação rígida?
  answer: Um sistema de IA é de alto risco pela Lei de IA da UE se seu uso consta do Anexo III, ou se ele é um produto ou componente de segurança que precisa de avaliação por terceiros segundo uma lei de produtos do Anexo I. Há exceções restritas para os sistemas do Anexo III.
  steps:
    - Escreva a finalidade prevista e compare-a com os dois anexos.
annex-iii:
  questions:
    - Quais usos constam do Anexo III da Lei de IA da UE?
    - IA de alto risco exemplos áreas
    - Em que campos a Europa considera a IA especialmente arriscada?
  answer: "O Anexo III da Lei de IA da UE lista usos específicos de alto risco em oito áreas: biometria, infraestrutura crítica, educação, emprego, serviços essenciais como crédito e benefícios, aplicação da lei, migração e fronteiras, e justiça e processos democráticos."
  steps:
    - Leia os usos listados, pois nem toda IA nessas áreas é de alto risco.
recruitment:
  questions:
    - A IA que filtra ou ranqueia candidatos a emprego é de alto risco pela Lei de IA da UE?
    - IA de ranking de currículos é alto risco?
    - Nosso software pontua os candidatos para sabermos quem entrevistar. Isso fica no grupo de regulação rígida?
  answer: A IA para triar candidaturas, avaliar candidatos ou direcionar anúncios de vagas é de alto risco pelo Anexo III da Lei de IA da UE. Os deveres de alto risco se aplicam a partir de 2 de dezembro de 2027, tanto ao fornecedor quanto ao empregador; os sistemas lançados antes em geral só são abrangidos após uma mudança significativa de projeto.
  steps:
    - Peça ao fornecedor o plano de conformidade dele e prepare a supervisão humana.
chatbot-high-risk:
  questions:
    - Um chatbot comum de atendimento ao cliente é de alto risco pela Lei de IA da UE?
    - chatbot de FAQ é alto risco?
    - O robô do nosso site responde a perguntas sobre entregas. Ele fica no grupo de regulação rígida?
  answer: Um chatbot comum de suporte não é de alto risco pela Lei de IA da UE, embora as pessoas devam ser informadas de que é IA, salvo se isso for óbvio. Ele passa a ser de alto risco se for destinado a um uso listado, como avaliar candidatos a emprego ou a capacidade de crédito.
  steps:
    - Inclua o aviso e limite o robô à sua finalidade.
provider-duties:
  questions:
    - O que o fornecedor de um sistema de alto risco deve fazer pela Lei de IA da UE?
    - obrigações do fornecedor de IA de alto risco
    - Fazemos um produto de IA que conta como de alto risco. Qual é nossa lista de tarefas?
  answer: A Lei de IA da UE exige que os fornecedores de alto risco cuidem de gestão de riscos, governança de dados, documentação, logs, instruções, supervisão humana, exatidão e segurança. Eles devem operar um sistema de gestão da qualidade, passar pela avaliação da conformidade, declarar a conformidade, apor a marcação CE, fazer o registro e corrigir falhas.
  steps:
    - Avalie as lacunas em relação aos artigos 9 a 17.
deployer-duties:
  questions:
    - O que o implantador de um sistema de alto risco deve fazer pela Lei de IA da UE?
    - obrigações do implantador deployer de IA de alto risco
    - Compramos de outra empresa uma ferramenta de contratação com IA. O que teremos que fazer como usuários dela?
  answer: A Lei de IA da UE exige que os implantadores de alto risco sigam as instruções, designem supervisão humana competente, verifiquem os dados de entrada que controlam, monitorem o sistema, guardem os logs por pelo menos seis meses e informem os trabalhadores e as pessoas afetadas. Para o Anexo III, isso começa em 2 de dezembro de 2027, em geral para sistemas novos ou significativamente reprojetados.
  steps:
    - Obtenha as instruções e designe os supervisores.
technical-documentation:
  questions:
    - Que documentação técnica a Lei de IA da UE exige?
    - Anexo IV conteúdo do dossiê técnico
    - O que temos que documentar sobre nossa IA de alto risco antes de vendê-la?
  answer: O dossiê técnico de alto risco da Lei de IA da UE abrange uma descrição geral; projeto, dados e testes; capacidades e limites; métricas; gestão de riscos; alterações; normas aplicadas; a declaração de conformidade; e o plano de monitoramento. Deve existir antes do lançamento e manter-se atualizado.
  steps:
    - Use o Anexo IV como sumário.
human-oversight:
  questions:
    - Que supervisão humana a Lei de IA da UE exige?
    - artigo 14 human in the loop
    - Quanto controle uma pessoa tem que ter sobre nossa IA de alto risco?
  answer: A Lei de IA da UE exige que os sistemas de alto risco sejam supervisionados por pessoas competentes, capazes de entender seus limites, interpretar e anular os resultados e pará-los com segurança. A supervisão deve ser adequada ao risco; não há dever geral de aprovar cada resultado.
  steps:
    - Dê aos supervisores treinamento, tempo e autoridade.
conformity-assessment:
  questions:
    - O que é avaliação da conformidade na Lei de IA da UE?
    - procedimento de avaliação da conformidade de IA
    - Por qual verificação nossa IA de alto risco tem que passar antes do lançamento?
  answer: A avaliação da conformidade é a verificação, antes do lançamento, de que um sistema de alto risco atende à Lei de IA da UE. Ela examina o sistema de gestão da qualidade e a documentação técnica e é feita pelo próprio fornecedor ou, em alguns casos, por um organismo notificado.
  steps:
    - Identifique cedo qual é a sua via.
fria-who:
  questions:
    - Quem deve fazer uma avaliação de impacto sobre os direitos fundamentais pela Lei de IA da UE?
    - FRIA obrigatória para quem
    - Somos uma empresa privada que usa IA de alto risco. Quando teríamos que avaliar o efeito dela sobre os direitos das pessoas?
  answer: A Lei de IA da UE exige uma avaliação de impacto sobre os direitos fundamentais de órgãos públicos e prestadores privados de serviços públicos que implantem sistemas do Anexo III, e de implantadores de pontuação de crédito ou de precificação de seguros de vida e de saúde. Ela vem antes do primeiro uso; os sistemas de infraestrutura crítica ficam excetuados.
  steps:
    - Verifique antes de dezembro de 2027 se você está em um desses grupos.
transparency-overview:
  questions:
    - Quais são as obrigações de transparência da Lei de IA da UE?
    - artigo 50 deveres de IA de risco limitado
    - Quando a lei europeia nos obriga a dizer às pessoas que há IA envolvida?
  answer: Pela Lei de IA da UE, os fornecedores devem revelar a interação com IA e marcar o conteúdo gerado em formato legível por máquina. Os implantadores devem revelar deepfakes, reconhecimento de emoções, categorização biométrica e textos de IA não revisados sobre assuntos de interesse público. Esses deveres se aplicam desde 2 de agosto de 2026.
  steps:
    - Confira com o artigo 50 cada recurso de IA voltado ao cliente.
chatbot-disclosure:
  questions:
    - A Lei de IA da UE exige que o chatbot deixe claro que é IA?
    - avisar que o chatbot é IA é obrigatório na UE?
    - Nosso robô de suporte parece uma pessoa. Os clientes europeus têm que ser avisados de que é uma máquina?
  answer: A Lei de IA da UE exige que os fornecedores garantam que as pessoas sejam informadas quando lidam diretamente com um sistema de IA, inclusive por voz, salvo se isso for óbvio. O dever se aplica desde 2 de agosto de 2026.
  steps:
    - Mostre ou fale um aviso no início da conversa.
label-everything:
  questions:
    - A Lei de IA da UE exige rótulo visível em todo conteúdo gerado por IA?
    - tem que rotular tudo o que é feito com IA?
    - Temos que pôr um aviso em todo e-mail e descrição de produto que um chatbot ajudou a escrever?
  answer: A Lei de IA da UE obriga os implantadores a revelar apenas deepfakes e textos de IA não revisados publicados para informar o público sobre assuntos de interesse público. A marcação legível por máquina dos demais conteúdos gerados é dever do fornecedor da ferramenta.
  steps:
    - Diga às equipes de conteúdo quais são os dois casos que precisam de rótulo.
deepfake-label:
  questions:
    - Deepfakes têm que ser sinalizados pela Lei de IA da UE?
    - rotular deepfake é obrigatório na UE?
    - Nosso anúncio europeu usa um vídeo realista de uma pessoa real feito por IA. Temos que dizer que é artificial?
  answer: A Lei de IA da UE exige que os implantadores sinalizem imagens, áudios ou vídeos de IA que se pareçam com pessoas, coisas, lugares ou eventos reais e que passariam falsamente por autênticos. Em obras claramente artísticas, satíricas ou de ficção, o aviso não precisa prejudicar a obra.
  steps:
    - Inclua um rótulo claro e obtenha à parte as autorizações pessoais necessárias.
gpai-definition:
  questions:
    - O que é um modelo de IA de propósito geral na Lei de IA da UE?
    - GPAI modelo fundacional definição
    - Como a lei europeia chama os grandes modelos como o GPT, e quais contam?
  answer: Um modelo de IA de propósito geral, na Lei de IA da UE, é aquele genérico o bastante para executar com competência muitas tarefas diferentes e ser integrado a muitos sistemas derivados, como um grande modelo de linguagem. Ficam excluídos os modelos de pesquisa e os protótipos anteriores ao lançamento.
  steps:
    - Determine se você fornece o modelo ou apenas um sistema construído sobre ele.
gpai-duties:
  questions:
    - O que os fornecedores de modelos de propósito geral devem fazer pela Lei de IA da UE?
    - obrigações de GPAI artigo 53
    - Treinamos e lançamos nosso próprio grande modelo de linguagem. O que a Europa exige?
  answer: A Lei de IA da UE exige que os fornecedores de modelos de propósito geral mantenham documentação técnica, informem os fornecedores que integram o modelo, tenham uma política de cumprimento do direito autoral da UE e publiquem um resumo do conteúdo de treinamento. Os modelos com risco sistêmico têm deveres adicionais.
  steps:
    - Use os Anexos XI e XII e o modelo de resumo do Serviço para a IA.
fines:
  questions:
    - Quais são as multas da Lei de IA da UE?
    - AI Act penalidade máxima
    - Quanto pode nos custar descumprir a lei europeia de IA?
  answer: As multas da Lei de IA da UE chegam a 35 milhões de euros ou 7% do faturamento anual mundial por práticas proibidas, 15 milhões de euros ou 3% por descumprir deveres de alto risco ou de transparência, e 7,5 milhões de euros ou 1% por induzir as autoridades a erro. O teto é o valor mais alto, exceto para empresas menores.
  steps:
    - Descarte primeiro as práticas proibidas.
who-enforces:
  questions:
    - Quem fiscaliza a Lei de IA da UE?
    - AI Act regulador autoridade competente
    - Qual órgão viria atrás de nós por causa da nossa IA na Europa?
  answer: As autoridades nacionais de fiscalização do mercado aplicam a maior parte da Lei de IA da UE, e os supervisores financeiros cobrem as instituições financeiras. O Serviço para a IA da Comissão supervisiona os modelos de propósito geral e certos sistemas, inclusive muitos construídos sobre o modelo do próprio fornecedor.
  steps:
    - Localize o ponto único de contato em cada país que você atende.
become-provider:
  questions:
    - Quando um implantador se torna fornecedor segundo a Lei de IA da UE?
  answer: Pela Lei de IA da UE, você se torna fornecedor de um sistema de alto risco se colocar nele o seu nome, se o modificar substancialmente ou se mudar a finalidade de qualquer sistema de IA de modo que ele passe a ser de alto risco. Apenas no caso da troca de marca, um contrato pode distribuir os deveres de outra forma.
  steps:
    - Analise trocas de marca e novos usos antes do lançamento.
ce-marking:
  questions:
    - Que IA precisa de marcação CE segundo a Lei de IA da UE?
  answer: Pela Lei de IA da UE, só os sistemas de alto risco levam a marcação CE, após a avaliação da conformidade. Os sistemas fornecidos digitalmente usam uma marcação digital de fácil acesso pela interface ou por um código legível por máquina.
  steps:
    - Assine a declaração de conformidade antes de apor a marcação.
credit:
  questions:
    - A pontuação de crédito de pessoas físicas por IA é de alto risco segundo a Lei de IA da UE?
  answer: A IA que avalia a capacidade de crédito de pessoas físicas ou define sua pontuação de crédito é de alto risco segundo a Lei de IA da UE. Seus implantadores também precisam de uma avaliação de impacto sobre os direitos fundamentais quando as regras de alto risco passarem a valer, em 2 de dezembro de 2027; sistemas lançados antes em geral só são alcançados após uma alteração significativa de projeto.
  steps:
    - Relacione os requisitos aos seus controles de risco de modelo.
education:
  questions:
    - Que IA na educação é de alto risco segundo a Lei de IA da UE?
  answer: A Lei de IA da UE considera de alto risco a IA usada para admissões, avaliação de resultados de aprendizagem (inclusive para orientar a aprendizagem), definição do nível do aluno e detecção de fraude em provas. Ferramentas de apoio ao estudo que não fazem nada disso não constam da lista.
  steps:
    - Classifique cada funcionalidade e verifique se nenhuma infere emoções.
fine-tuning:
  questions:
    - O ajuste fino nos torna fornecedores de modelo segundo a Lei de IA da UE?
  answer: Um ajuste fino leve normalmente não torna você fornecedor de modelo de propósito geral segundo a Lei de IA da UE. As diretrizes da Comissão usam um limiar indicativo de mais de um terço da computação do treinamento original; ainda assim, você pode ser o fornecedor do sistema de IA resultante.
  steps:
    - Registre a computação usada e classifique o sistema que você criar.
log-retention:
  questions:
    - Por quanto tempo os logs devem ser guardados segundo a Lei de IA da UE?
  answer: Pela Lei de IA da UE, fornecedores e implantadores devem guardar os logs de sistemas de alto risco sob seu controle por pelo menos seis meses, ou mais se a finalidade o exigir, salvo disposição diversa de outra lei, como a de proteção de dados.
  steps:
    - Acorde com a outra parte quem guarda quais logs.
open-source:
  questions:
    - A IA de código aberto está isenta da Lei de IA da UE?
  answer: Sistemas de IA sob licenças livres e de código aberto ficam fora da Lei de IA da UE, a menos que sejam de alto risco, proibidos ou sujeitos aos deveres de transparência do artigo 50. Os modelos abertos de propósito geral têm uma isenção separada e parcial.
  steps:
    - Verifique a finalidade do sistema antes de se apoiar na licença.
registration:
  questions:
    - Que sistemas de IA devem ser registrados segundo a Lei de IA da UE?
  answer: A Lei de IA da UE exige que os fornecedores registrem na base de dados da UE, antes do lançamento, os sistemas de alto risco do Anexo III e os que invocam a exceção do artigo 6(3); os sistemas de infraestrutura crítica são registrados em nível nacional. Entre os implantadores, só se registram as autoridades públicas e quem atua em nome delas.
  steps:
    - Prepare as informações do Anexo VIII se você estiver abrangido.
representative:
  questions:
    - Quem precisa de um representante autorizado segundo a Lei de IA da UE?
  answer: A Lei de IA da UE exige que fornecedores de fora da UE de sistemas de alto risco ou de modelos de propósito geral nomeiem por escrito um representante autorizado na UE antes de fornecê-los. Os modelos de código aberto sem risco sistêmico estão isentos, e os demais sistemas de IA não precisam de representante.
  steps:
    - Assine o mandato antes do lançamento na UE.
research:
  questions:
    - A Lei de IA da UE se aplica a pesquisa e desenvolvimento?
  answer: A Lei de IA da UE exclui a IA criada e usada exclusivamente para pesquisa científica, bem como a pesquisa, os testes e o desenvolvimento anteriores ao lançamento. Os testes em condições reais não estão excluídos.
  steps:
    - Reavalie a situação antes de qualquer piloto com usuários reais.
sme-fines:
  questions:
    - Qual é o teto das multas da Lei de IA da UE para PMEs?
  answer: Para PMEs e startups, cada multa da Lei de IA da UE tem como teto o menor entre o valor fixo e o percentual do faturamento, ou seja, no máximo 7% do faturamento por uma prática proibida. As pequenas empresas de média capitalização têm o teto menor, exceto nas práticas proibidas.
  steps:
    - Confirme seu porte, contando as empresas vinculadas.
systemic-threshold:
  questions:
    - Quando um modelo tem risco sistêmico segundo a Lei de IA da UE?
  answer: A Lei de IA da UE presume risco sistêmico quando o treinamento de um modelo de propósito geral usou mais de 10^25 operações de ponto flutuante, e a Comissão pode designar outros. O fornecedor deve notificar a Comissão em até duas semanas após atingir o limiar ou saber que o atingirá.
  steps:
    - Estime a computação total antes de iniciar o treinamento.
tell-workers:
  questions:
    - A Lei de IA da UE exige que os empregadores informem os trabalhadores antes de usar IA de alto risco?
  answer: A Lei de IA da UE exige que os empregadores informem os trabalhadores afetados e seus representantes antes de usar um sistema de alto risco no trabalho. Para o Anexo III, isso começa em 2 de dezembro de 2027, em geral para sistemas novos ou com projeto significativamente alterado; a lei nacional pode já exigir consulta.
  steps:
    - Inclua o aviso no seu plano de implantação.
watermarking:
  questions:
    - Quem deve aplicar marca d'água aos resultados de IA segundo a Lei de IA da UE?
  answer: Pela Lei de IA da UE, os fornecedores de sistemas que geram áudio, imagens, vídeo ou texto devem marcar os resultados em formato legível por máquina, de modo que sejam detectáveis como artificiais. Nenhuma técnica específica é prescrita.
  steps:
    - Verifique se a eventual marcação do fornecedor do modelo se mantém no seu produto.
worker-management:
  questions:
    - A IA que avalia o desempenho de funcionários é de alto risco segundo a Lei de IA da UE?
  answer: A Lei de IA da UE lista como de alto risco a IA usada para promoção, demissão ou condições de trabalho, para distribuir tarefas com base em comportamento ou características pessoais e para monitorar ou avaliar o desempenho e a conduta dos trabalhadores.
  steps:
    - Verifique as regras nacionais sobre consulta aos trabalhadores antes da implantação.
fraud:
  questions:
    - A IA de um banco para detectar fraudes financeiras é de alto risco segundo a Lei de IA da UE?
  answer: A Lei de IA da UE exclui expressamente a IA usada para detectar fraudes financeiras da sua categoria de alto risco de pontuação de crédito. Usar o mesmo sistema para avaliar a capacidade de crédito de pessoas físicas seria de alto risco.
  steps:
    - Documente a finalidade e mantenha-a separada das decisões de crédito.
minimal-risk:
  questions:
    - O que a Lei de IA da UE exige para a IA de risco mínimo?
  answer: Para a IA que não é proibida, de alto risco nem sujeita a deveres de transparência, a Lei de IA da UE exige apenas medidas de apoio ao letramento em IA. Os códigos de conduta para esses sistemas são voluntários.
  steps:
    - Registre a classificação e reveja-a se o uso mudar.
open-models:
  questions:
    - Que deveres da Lei de IA da UE se aplicam aos modelos de propósito geral de código aberto?
  answer: Pela Lei de IA da UE, os modelos de código aberto com pesos, arquitetura e informações de uso públicos ficam dispensados dos dois deveres de documentação, mas ainda precisam de uma política de direitos autorais e de um resumo do treinamento. Os modelos com risco sistêmico não têm isenção.
  steps:
    - Verifique se sua licença é realmente livre e de código aberto.
gpai-system:
  questions:
    - O que é um sistema de IA de propósito geral segundo a Lei de IA da UE?
  answer: Pela Lei de IA da UE, sistema de IA de propósito geral é o que se baseia em um modelo de IA de propósito geral e pode servir a muitas finalidades, diretamente ou dentro de outros sistemas. O modelo é o componente subjacente; o sistema é o produto utilizável, como um assistente de chat.
  steps:
    - Registre se você fornece o modelo, o sistema ou nenhum dos dois.
published-text:
  questions:
    - Quando artigos escritos por IA devem ser rotulados segundo a Lei de IA da UE?
  answer: A Lei de IA da UE exige identificar o texto de IA publicado para informar o público sobre assuntos de interesse público, a menos que tenha passado por revisão humana ou controle editorial e alguém detenha a responsabilidade editorial.
  steps:
    - Registre quem revisa cada artigo e responde por ele.
ai-officer:
  questions:
    - A Lei de IA da UE exige um encarregado de IA?
  answer: A Lei de IA da UE não exige encarregado de IA nem comitê de ética. Os fornecedores de sistemas de alto risco devem atribuir responsabilidades no seu sistema da qualidade, e os implantadores desses sistemas devem designar pessoas competentes para a supervisão.
  steps:
    - Designe mesmo assim um responsável pela conformidade de IA.
code-of-practice:
  questions:
    - O Código de Práticas para IA de Propósito Geral é obrigatório segundo a Lei de IA da UE?
  answer: O código de práticas é um meio voluntário de demonstrar o cumprimento dos deveres da Lei de IA da UE para modelos de propósito geral. Os fornecedores que não o seguem devem demonstrar outros meios adequados.
  steps:
    - Decida se vai aderir ou documente sua alternativa.
copyright:
  questions:
    - O que a Lei de IA da UE diz sobre direitos autorais?
  answer: A Lei de IA da UE exige que os fornecedores de modelos de propósito geral tenham uma política de cumprimento do direito autoral da UE, incluindo detectar e respeitar as reservas de direitos contra a mineração de textos e dados. Ela não concede licença para treinar nem define a quem pertencem os resultados da IA.
  steps:
    - Faça os rastreadores respeitarem as reservas de direitos e registre suas fontes.
data-governance:
  questions:
    - O que a Lei de IA da UE exige dos dados de treinamento?
  answer: Pela Lei de IA da UE, os dados de treinamento, validação e teste de sistemas de alto risco devem ser pertinentes, suficientemente representativos e, tanto quanto possível, completos e livres de erros. Os fornecedores devem governar sua origem e preparação e examinar e mitigar vieses.
  steps:
    - Mantenha um registro da fonte, das verificações e das lacunas de cada conjunto de dados.
emotion-customers:
  questions:
    - Como a Lei de IA da UE trata o reconhecimento de emoções de clientes?
  answer: O reconhecimento de emoções de clientes não é, em si, proibido pela Lei de IA da UE, mas é de alto risco pelo Anexo III, e as pessoas expostas devem ser informadas. Ele não pode inferir também as emoções dos seus funcionários.
  steps:
    - Dê o aviso já, verifique o GDPR e prepare-se para os deveres de alto risco.
exception:
  questions:
    - Quando um sistema do Anexo III não é de alto risco segundo a Lei de IA da UE?
  answer: Um sistema do Anexo III escapa da classe de alto risco da Lei de IA da UE se não apresentar risco significativo por apenas executar uma tarefa procedimental restrita, aprimorar trabalho humano concluído, detectar padrões de decisão sem substituir a revisão humana ou fazer trabalho preparatório. Um sistema que define perfis de pessoas nunca se enquadra.
  steps:
    - Documente a avaliação antes do lançamento e registre o sistema.
existing-systems:
  questions:
    - A Lei de IA da UE se aplica a sistemas de alto risco que já estão no mercado?
  answer: Os sistemas de alto risco lançados antes da aplicação das regras de alto risco da Lei de IA da UE só são alcançados se seu projeto mudar significativamente depois. Os destinados a autoridades públicas devem, em qualquer caso, estar conformes até 2 de agosto de 2030, e as proibições valem para todos os sistemas.
  steps:
    - Registre a data de lançamento e avalie cada alteração posterior de projeto.
incident-deadline:
  questions:
    - Com que rapidez os incidentes graves devem ser notificados segundo a Lei de IA da UE?
  answer: A Lei de IA da UE exige que os fornecedores de sistemas de alto risco notifiquem um incidente grave assim que um nexo for razoavelmente provável e em até 15 dias da ciência. O limite é de 10 dias em caso de morte e de dois em infrações generalizadas ou perturbação grave e irreversível de infraestrutura crítica.
  steps:
    - Notifique a autoridade de fiscalização do mercado do local do incidente, ou o Serviço de IA, se for ele que supervisiona seu sistema; admite-se uma primeira notificação incompleta.
internal-tool:
  questions:
    - A Lei de IA da UE se aplica à IA que criamos só para uso interno?
  answer: Colocar um sistema de IA em serviço para uso próprio na UE torna você seu fornecedor segundo a Lei de IA da UE e, normalmente, também seu implantador. Os deveres dependem do nível de risco dele.
  steps:
    - Classifique as ferramentas internas como faria com produtos.
medical:
  questions:
    - Quando a IA médica é de alto risco segundo a Lei de IA da UE?
  answer: A IA médica é de alto risco segundo a Lei de IA da UE se for um dispositivo, ou componente de segurança de um dispositivo, que exige avaliação por organismo notificado. Esses deveres se aplicam a partir de 2 de agosto de 2028, dentro do procedimento existente para dispositivos; a triagem de emergência consta à parte do Anexo III.
  steps:
    - Confirme a classe do dispositivo e fale com seu organismo notificado.
qms:
  questions:
    - Que sistema de gestão da qualidade a Lei de IA da UE exige?
  answer: A Lei de IA da UE exige que os fornecedores de sistemas de alto risco mantenham um sistema de gestão da qualidade escrito, proporcional ao seu porte. Ele abrange estratégia de conformidade, projeto, desenvolvimento, testes, normas, dados, riscos, monitoramento pós-comercialização, incidentes, comunicação, registros, recursos e responsabilização.
  steps:
    - Amplie eventual sistema da qualidade existente para cobrir essas partes.
right-to-explanation:
  questions:
    - O que é o direito à explicação na Lei de IA da UE?
  answer: Pela Lei de IA da UE, a pessoa prejudicada por uma decisão com efeitos jurídicos ou similarmente significativos, baseada em sistema de alto risco do Anexo III, pode exigir do implantador uma explicação clara. Ela abrange o papel da IA e os principais elementos da decisão; excetuam-se os sistemas de infraestrutura crítica.
  steps:
    - Verifique a data de início das regras de alto risco e os direitos do GDPR que já se aplicam.
risk-management:
  questions:
    - Que gestão de riscos a Lei de IA da UE exige?
  answer: A Lei de IA da UE exige que os fornecedores de sistemas de alto risco mantenham um processo documentado e contínuo durante toda a vida do sistema. Ele deve identificar os riscos à saúde, à segurança e aos direitos fundamentais, incluindo o uso indevido previsível, e reduzi-los por meio de projeto, controles e informação até que o restante seja aceitável.
  steps:
    - Defina métricas e limiares antes de testar.
sandbox:
  questions:
    - O que é um sandbox regulatório na Lei de IA da UE?
  answer: O sandbox da Lei de IA da UE permite aos fornecedores desenvolver e testar IA sob a supervisão de uma autoridade por tempo limitado. Cada Estado-Membro deve ter um até 2 de agosto de 2027, e o acesso é gratuito para PMEs e startups, salvo custos excepcionais.
  steps:
    - Pergunte à sua autoridade nacional se as inscrições estão abertas.
social-scoring:
  questions:
    - O que é pontuação social segundo a Lei de IA da UE?
  answer: A pontuação social proibida pela Lei de IA da UE é classificar pessoas ao longo do tempo por comportamento ou características pessoais quando a pontuação leva a tratamento pior em contexto não relacionado ou a tratamento injustificado ou desproporcional. Abrange tanto entidades privadas quanto públicas.
  steps:
    - Verifique se cada dado de entrada é pertinente e cada consequência, proporcional.
vendor-covers-us:
  questions:
    - A conformidade do nosso fornecedor com a Lei de IA da UE cobre nossos próprios deveres?
  answer: A Lei de IA da UE atribui deveres próprios aos implantadores, independentemente do que o fornecedor tenha feito. Eles incluem letramento em IA, certos avisos e, nos sistemas de alto risco, uso adequado, supervisão, monitoramento e logs.
  steps:
    - Liste seus deveres de implantador para cada sistema adquirido.
