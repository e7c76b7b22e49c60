what-is-awareness-training:
  questions:
    - O que é treinamento de conscientização em segurança?
    - treinamento de conscientização em segurança significado
    - Um cliente pergunta se nossos funcionários recebem "treinamento de conscientização". O que ele quer dizer com isso?
  answer: O treinamento de conscientização em segurança ensina todos na organização a reconhecer ameaças do dia a dia, como phishing e fraudes de pagamento, a seguir as regras de segurança e a relatar problemas. Costuma ser um curso curto na admissão, seguido de reciclagens e lembretes.
  steps:
    - Liste todos que têm acesso aos seus sistemas e dê a eles uma primeira sessão curta.
is-it-mandatory:
  questions:
    - O treinamento de conscientização em segurança é exigência legal?
    - treinamento de cibersegurança é obrigatório por lei?
    - Alguma lei nos força a ensinar segurança online no trabalho aos funcionários?
  answer: O treinamento em segurança é dever legal para as organizações abrangidas pela HIPAA, pela NIS2 ou pelo DORA, entre outras leis setoriais. Nos demais casos, costuma vir de contratos e normas, ou de um dever geral de manter os dados pessoais seguros.
  steps:
    - Liste as leis e os contratos que obrigam você e anote o que cada um diz sobre treinamento.
how-often:
  questions:
    - Com que frequência os funcionários devem fazer treinamento de conscientização em segurança?
    - frequência do treinamento de segurança
    - Todos fizeram o curso de segurança online na primavera passada. Quando devem fazer de novo?
  answer: Treinamento de conscientização em segurança na admissão e, depois, uma vez por ano é a base usual. O PCI DSS o exige na contratação e pelo menos a cada 12 meses, enquanto a ISO 27001 pede atualizações regulares e não fixa intervalo.
  steps:
    - Escreva o intervalo na sua política e configure lembretes automáticos.
topics:
  questions:
    - Que temas o treinamento de conscientização em segurança deve abordar?
    - lista de conteúdo do treinamento de conscientização
    - Tenho que montar uma palestra para os funcionários sobre segurança online. O que entra?
  answer: O treinamento de conscientização em segurança deve abordar phishing e outros golpes, senhas e autenticação multifator, manuseio de dados sensíveis, dispositivos e trabalho remoto, uso aceitável, inclusive de ferramentas de IA, segurança física e como relatar um incidente.
  steps:
    - Use exemplos das suas próprias ferramentas e incidentes.
    - Termine com um único meio claro de relatar uma preocupação.
who-needs:
  questions:
    - Quem precisa fazer o treinamento de conscientização em segurança?
    - treinamento de segurança quais funcionários
    - O curso de segurança é só para a equipe de TI, ou quem mais deve estar na lista?
  answer: Todos que conseguem acessar suas informações ou seus sistemas precisam de treinamento de conscientização em segurança, inclusive executivos, funcionários de meio período e os terceirizados pertinentes. Quem tem funções especializadas, como o pessoal do financeiro e da segurança, precisa ainda de treinamento adicional.
  steps:
    - Compare a lista de treinamento com o quadro do RH e o diretório de usuários.
contractors:
  questions:
    - Terceirizados com acesso aos nossos sistemas precisam de treinamento de conscientização em segurança?
    - freelancers com acesso a sistemas precisam de treinamento de segurança?
    - Dois desenvolvedores de fora entram nas nossas ferramentas todo dia. Eles também devem aprender nossas regras de segurança?
  answer: Pela ISO 27001, todos que trabalham sob seu controle devem conhecer a política de segurança, e as pessoas externas pertinentes precisam de treinamento adequado à sua função. Os auditores costumam aceitar treinamento equivalente do empregador do terceirizado se você tiver a prova e orientá-lo sobre suas próprias regras.
  steps:
    - Inclua o treinamento e o aceite das políticas na integração de terceirizados.
new-hire-deadline:
  questions:
    - Em quanto tempo os novos funcionários devem concluir o treinamento de segurança?
    - prazo do treinamento de segurança para novos contratados
    - Uma pessoa começa na segunda-feira. Quanto tempo ela tem para terminar o curso de segurança?
  answer: Em até 30 dias do início é a regra interna mais comum para o treinamento de segurança, de preferência antes do acesso a dados sensíveis. O PCI DSS diz na contratação, e a Regra de Privacidade da HIPAA, em prazo razoável após a admissão; nenhum dos dois fixa número de dias.
  steps:
    - Defina um prazo que você sempre consiga cumprir e coloque-o no checklist de admissão.
in-house:
  questions:
    - Podemos nós mesmos criar e ministrar o treinamento de conscientização em segurança?
    - treinamento de segurança interno é aceito em auditoria?
    - Posso simplesmente fazer uns slides sobre segurança e eu mesmo apresentar à equipe?
  answer: O treinamento interno de conscientização em segurança é aceitável para a ISO 27001, o SOC 2, a HIPAA e o PCI DSS, e nenhum deles exige provedor acreditado. Ele deve cobrir os temas pertinentes, e você precisa de prova de quem o fez e quando.
  steps:
    - Guarde os slides datados, a lista de presença e os resultados do teste.
start-programme:
  questions:
    - Como montamos um programa de conscientização em segurança?
    - criar programa de conscientização do zero
    - Nunca treinamos ninguém em segurança e agora a tarefa é minha. Por onde começo?
  answer: Comece um programa de conscientização em segurança designando um responsável e escolhendo os poucos comportamentos que mais importam. Dê a todos um curso básico, inclua-o na integração, agende lembretes e sessões por função, registre a conclusão e revise os resultados todo ano.
  steps:
    - Esboce um plano de uma página para os próximos doze meses.
refuses:
  questions:
    - O que fazer quando um funcionário não conclui um treinamento obrigatório?
    - escalonamento de treinamento atrasado
    - Um colega ignorou cinco lembretes para fazer o curso. E agora?
  answer: "Escalone em etapas o treinamento obrigatório atrasado: um lembrete, depois o gestor direto, depois a restrição de acesso ou o processo disciplinar. Verifique antes se há afastamento ou problemas de carga de trabalho ou de acessibilidade, e siga a lei trabalhista local."
  steps:
    - Fixe por escrito uma data final e guarde o histórico de lembretes.
privacy-content:
  questions:
    - O que o treinamento de proteção de dados para funcionários deve abordar?
    - temas de treinamento de privacidade para funcionários
    - Nossa equipe lida com dados de clientes o dia todo. O que ela precisa aprender sobre privacidade?
  answer: O treinamento de proteção de dados deve ensinar aos funcionários o que são dados pessoais, a usar só o que o trabalho exige, a compartilhá-los e excluí-los com segurança, a reconhecer a solicitação de um titular e a relatar imediatamente uma possível violação.
  steps:
    - Acrescente sessões mais aprofundadas para RH, marketing e atendimento ao cliente.
ai-literacy:
  questions:
    - Que treinamento em IA a Lei de IA da UE exige para os funcionários?
    - letramento em IA dever de treinamento
    - Nosso pessoal na Europa usa ChatGPT e Copilot no trabalho. Que treinamento devemos a eles?
  answer: A Lei de IA da UE exige que fornecedores e implantadores tomem medidas que ajudem os funcionários a desenvolver um letramento em IA adequado aos seus conhecimentos e ao contexto. Desde a alteração de 2026, você não precisa garantir o nível de nenhum indivíduo, e nenhum certificado é prescrito.
  steps:
    - Oriente os usuários sobre ferramentas aprovadas, dados confidenciais e conferência dos resultados, e registre isso.
which-mandatory:
  questions:
    - Quais treinamentos de compliance são obrigatórios para os funcionários?
    - lista de treinamentos obrigatórios para funcionários
    - Estou montando a integração. Quais cursos toda empresa tem que dar?
  answer: Os treinamentos obrigatórios dependem do país, do setor e da função. O de segurança do trabalho é exigido em quase todo lugar; os de segurança da informação e proteção de dados são amplamente esperados; os de prevenção ao assédio, combate à lavagem de dinheiro e antissuborno dependem da lei local e do negócio.
  steps:
    - Monte uma tabela de cursos por país e função, com a fonte de cada dever.
what-is-phishing-test:
  questions:
    - O que é uma simulação de phishing?
    - teste de phishing simulado significado
    - A TI quer mandar de propósito e-mails falsos de golpe aos funcionários. Do que se trata?
  answer: A simulação de phishing é uma imitação inofensiva de mensagem de golpe, enviada com a aprovação da organização aos seus próprios funcionários. Ela dá prática em identificar e relatar golpes e mede quem relata, clica ou tenta fazer login.
  steps:
    - Crie um meio fácil de relatar mensagens antes do primeiro teste.
phishing-required:
  questions:
    - A ISO 27001 ou o SOC 2 exige simulações de phishing?
    - testes de phishing são obrigatórios para a ISO 27001?
    - Temos que mandar e-mails falsos de golpe aos funcionários para tirar o certificado ISO de segurança?
  answer: Nem a ISO 27001 nem o SOC 2 prescrevem simulações de phishing. Elas são uma forma comum de testar a conscientização, e os auditores vão esperá-las se a sua própria política ou um contrato de cliente as prometer.
  steps:
    - Verifique o que dizem suas políticas, seus contratos e sua proposta de seguro.
phishing-frequency:
  questions:
    - Com que frequência devemos fazer simulações de phishing?
    - frequência de teste de phishing
    - Quantos e-mails falsos de golpe cada pessoa deve receber por ano?
  answer: A maioria das organizações faz simulações de phishing mensais ou trimestrais. Varie o momento e a mensagem; um teste por ano diz pouco, e testes muito frequentes geram cansaço.
  steps:
    - Comece com testes trimestrais e ajuste pelos resultados.
click-rate:
  questions:
    - Qual é uma boa taxa de cliques em uma simulação de phishing?
    - taxa de cliques em phishing referência
    - Doze por cento do nosso pessoal caiu no e-mail falso. Quão ruim é isso?
  answer: Muitos programas maduros buscam uma taxa de cliques em phishing abaixo de cerca de 5%, e nos primeiros testes ela muitas vezes é várias vezes maior. Nenhuma norma fixa nota de corte, e a taxa depende muito da dificuldade de identificar a mensagem.
  steps:
    - Compare testes de dificuldade semelhante e acompanhe também os relatos.
failed-phish:
  questions:
    - O que deve acontecer quando um funcionário falha em um teste de phishing?
    - clicou em phishing simulado o que fazer depois
    - Um colega caiu pela primeira vez no nosso e-mail falso de golpe. Como devemos reagir?
  answer: Dê a quem falha em um teste de phishing um retorno rápido e reservado sobre os sinais que não percebeu, com uma breve reciclagem se for útil. Evite punições, que ensinam as pessoas a esconder erros reais.
  steps:
    - Registre o acompanhamento e agradeça a quem relatou depois de clicar.
spot-phishing:
  questions:
    - Como os funcionários podem reconhecer um e-mail de phishing?
    - sinais de phishing
    - Em que devo dizer à minha equipe para ficar de olho em uma mensagem suspeita?
  answer: Os principais sinais de phishing são um pedido inesperado, pressão ou sigilo, a exigência de login, código ou pagamento, e um remetente ou link que não bate. Boa ortografia não prova nada; por isso, confira por um canal em que você já confia.
  steps:
    - Diga aos funcionários que relatem tudo o que for duvidoso, sem responder nem clicar.
evidence:
  questions:
    - Que evidências de treinamento os auditores pedem?
    - comprovação de treinamento para auditoria
    - A auditoria é na semana que vem. Como mostro que nosso pessoal fez os cursos?
  answer: Os auditores costumam pedir o material do treinamento, uma lista completa dos funcionários com as datas de admissão e registros datados de conclusão, e depois examinam amostras de recém-admitidos e de funcionários antigos. Também procuram resultados de testes e a cobrança de quem está atrasado.
  steps:
    - Concilie o relatório de conclusão com a lista do RH antes de enviá-lo.
record-retention:
  questions:
    - Por quanto tempo os registros de treinamento devem ser guardados?
    - prazo de retenção de registros de treinamento
    - Nossas listas de presença de cursos têm anos. Quando podemos jogá-las fora?
  answer: Os registros de treinamento comumente são guardados pela duração do vínculo de emprego mais o prazo local para ações judiciais. A ISO 27001 não fixa prazo, a HIPAA exige seis anos para a documentação do treinamento de privacidade, e algumas leis de segurança do trabalho fixam os seus.
  steps:
    - Ponha o prazo e seu motivo na tabela de retenção.
completion-rate:
  questions:
    - Que taxa de conclusão de treinamento os auditores esperam?
    - precisa de 100% de conclusão do treinamento
    - Estamos em 94 por cento no curso dos funcionários. A que número temos que chegar?
  answer: Os auditores avaliam pela sua política, o que costuma significar que todos no escopo sejam treinados no prazo; não há tolerância oficial, como 95%. Umas poucas lacunas são mais fáceis de defender quando são explicadas, cobradas e fechadas.
  steps:
    - Liste todos os pendentes, com o motivo e uma nova data.
missed-before-audit:
  questions:
    - O que acontece na auditoria se alguns funcionários não fizeram o treinamento?
    - treinamento atrasado achado de auditoria
    - Acabei de ver que dois recém-admitidos fizeram o curso com meses de atraso. Como o auditor vai tratar isso?
  answer: Um caso isolado de treinamento não feito ou atrasado costuma ser uma não conformidade menor em auditoria ISO ou uma exceção em relatório SOC 2, e raramente muda o resultado geral. Lacunas generalizadas ou repetidas podem ser tratadas como falha do controle.
  steps:
    - Treine as pessoas agora, registre a data verdadeira e corrija a causa.
competence-vs-awareness:
  questions:
    - Qual é a diferença entre competência, treinamento e conscientização?
    - competência x conscientização 7.2 7.3
    - A norma fala em pessoas "competentes" e também "conscientes". Qual é a diferença?
  answer: Competência é a capacidade de fazer bem um trabalho específico; conscientização é conhecer a política, seu papel nela e as consequências de ignorá-la. O treinamento é uma forma de desenvolver qualquer das duas. As normas ISO de gestão exigem evidência de competência.
  steps:
    - Defina a competência por função e promova a conscientização para todos.
prove-competence:
  questions:
    - Como demonstramos competência a um auditor ISO?
    - exemplos de evidência de competência
    - Como provo que nosso pessoal realmente sabe fazer o trabalho?
  answer: Defina o que cada função exige e guarde evidências de que o ocupante tem isso por formação, treinamento ou experiência. As evidências usuais são currículo, qualificações, trabalho observado, resultados de testes ou o aval de um supervisor, com ações para qualquer lacuna.
  steps:
    - Compare os requisitos de cada função-chave com a pasta do seu ocupante.
matrix-what:
  questions:
    - O que é uma matriz de competências?
    - matriz de habilidades matriz de treinamento como fazer
    - Sugeriram um quadro de quem sabe fazer o quê. Como isso funciona?
  answer: A matriz de competências ou de habilidades cruza as pessoas com as habilidades que suas funções exigem, mostrando os níveis exigido e real, como em aprendizado, supervisionado, independente e apto a ensinar. Ela revela lacunas, qualificações a vencer e tarefas que só uma pessoa sabe fazer.
  steps:
    - Comece pelas tarefas em que um erro pesa mais.
effectiveness:
  questions:
    - Como medimos se o treinamento é eficaz?
    - métodos de avaliação da eficácia do treinamento
    - As pessoas terminam o curso, mas como sei se fez alguma diferença?
  answer: "Meça o treinamento pelo que as pessoas conseguem fazer depois: um teste ao final, observação ou entrevistas algumas semanas mais tarde e tendências de erros, incidentes e relatos. Defina antes a mudança esperada e compare-a com uma linha de base."
  steps:
    - Escolha um comportamento por curso e verifique-o depois de um a três meses.
online-ok:
  questions:
    - O e-learning é aceitável para o treinamento de conscientização em segurança e privacidade?
  answer: Os auditores aceitam igualmente e-learning, vídeo ao vivo e aulas presenciais para a conscientização em segurança e privacidade. O que conta é conteúdo pertinente, registro de conclusão e alguma verificação do entendimento.
  steps:
    - Exporte os registros de conclusão e indique aos funcionários um contato para dúvidas.
dpo-qualification:
  questions:
    - Que qualificações o encarregado de proteção de dados precisa ter segundo o GDPR?
  answer: O GDPR exige que o encarregado de proteção de dados tenha conhecimento especializado do direito e das práticas de proteção de dados, mas não prescreve certificado. A organização deve fornecer os recursos para manter esse conhecimento atualizado.
  steps:
    - Registre a experiência da pessoa e reserve orçamento para formação continuada.
executives:
  questions:
    - Os altos executivos podem ser dispensados do treinamento de conscientização em segurança?
  answer: Os executivos precisam de treinamento de segurança como todos os demais e são alvos preferenciais de falsificação de identidade e fraude. A HIPAA e o DORA incluem expressamente a direção, e os auditores muitas vezes conferem os registros dos líderes.
  steps:
    - Ofereça uma breve sessão ao vivo e registre-a como qualquer outra conclusão.
on-leave:
  questions:
    - Como tratamos o treinamento de funcionários em afastamento prolongado?
  answer: Registre o afastamento prolongado como exceção aprovada e faça a pessoa concluir o treinamento logo após o retorno, geralmente em até 30 dias. Os auditores costumam aceitar isso quando as datas da ausência estão documentadas; eles não precisam do motivo médico.
  steps:
    - Suspenda a atribuição e defina um novo prazo para o retorno.
online-attendance-evidence:
  questions:
    - O relatório de presença de uma reunião on-line pode servir como evidência de treinamento?
  answer: O relatório de presença de uma videoconferência normalmente é aceito como evidência de que as pessoas participaram do treinamento; a ISO 27001 não exige assinaturas. Ele não demonstra entendimento; por isso, guarde junto a data, o material e eventuais resultados de testes.
  steps:
    - Exporte o relatório agora e contate os ausentes.
temps-interns:
  questions:
    - Temporários e estagiários precisam de treinamento de conformidade?
  answer: Temporários, estagiários e voluntários precisam de treinamento compatível com seu trabalho e seu acesso, por mais curta que seja a permanência. Uma orientação resumida no primeiro dia costuma bastar para funções de baixo risco.
  steps:
    - Prepare uma integração curta e registre cada conclusão.
annual-plan:
  questions:
    - O que consta de um plano anual de treinamento?
  answer: O plano anual de treinamento lista cada curso com público, motivo, formato, responsável, data e orçamento, e como seu efeito será verificado. Monte-o a partir de deveres legais, lacunas de competência, incidentes e mudanças planejadas.
  steps:
    - Submeta o plano à aprovação da direção e revise o andamento trimestralmente.
finance-staff:
  questions:
    - De que treinamento de conscientização sobre fraudes a equipe financeira precisa?
  answer: "Treine o pessoal financeiro sobre faturas falsas, alteração de dados bancários e pedidos urgentes que imitam executivos, inclusive com voz e vídeo clonados. Exercite dois hábitos: retornar a ligação para um número já cadastrado e obter um segundo aprovador."
  steps:
    - Simule um pedido falso de alteração de dados bancários.
vishing-deepfake:
  questions:
    - Como treinamos os funcionários contra golpes por telefone e deepfakes?
  answer: "Ensine os funcionários a verificar o pedido em vez de julgar a voz ou o rosto: desligar, retornar para um número conhecido e nunca informar códigos. Os líderes devem dizer abertamente que ninguém será culpado por conferir."
  steps:
    - Simule um retorno de ligação com o pessoal financeiro e do help desk.
