where-to-start:
  questions:
    - Como começamos um projeto de compliance?
    - projeto de compliance primeiros passos
    - Mandaram que eu nos pusesse em conformidade e não faço ideia de por onde começar. O que vem primeiro?
  answer: Comece um projeto de compliance definindo qual requisito se aplica, quem o pede e até quando. Depois consiga um patrocinador, defina o escopo, faça uma análise de lacunas e transforme as lacunas em um plano com responsáveis e orçamento.
  steps:
    - Obtenha por escrito a exigência do cliente ou do regulador.
phases:
  questions:
    - Quais são as fases de um projeto de certificação?
    - roteiro de implementação ISO
    - Em que ordem fazemos as coisas de agora até receber o certificado?
  answer: Um projeto de certificação passa por definição do escopo, análise de lacunas, avaliação de riscos, criação de controles e documentos, treinamento, um período de operação, auditoria interna, análise crítica pela direção e a auditoria externa.
  steps:
    - Planeje de trás para frente a partir da data em que precisa do certificado.
duration:
  questions:
    - Quanto tempo leva um projeto de certificação de compliance?
    - cronograma de implementação ISO pequena empresa
    - O chefe quer saber quando poderíamos ter o certificado. O que é realista?
  answer: Um primeiro projeto de certificação leva tipicamente de três a seis meses em uma organização pequena e bem gerida e de seis a dezoito em uma maior ou menos preparada. O escopo, o tempo da equipe e a disponibilidade de auditores determinam isso.
  steps:
    - Só se comprometa com uma data depois da análise de lacunas.
gap-analysis:
  questions:
    - Como fazemos uma análise de lacunas?
    - etapas do gap analysis de compliance
    - Como descubro o quanto nos falta para atender às regras?
  answer: Para uma análise de lacunas, liste cada requisito, peça ao responsável que mostre o que acontece hoje e marque-o como atendido, parcialmente atendido ou ausente. Dê a cada lacuna uma ação, um responsável e uma estimativa de esforço.
  steps:
    - Só marque um requisito como atendido depois de ver a evidência.
which-framework:
  questions:
    - Qual framework de compliance devemos encarar primeiro?
    - qual certificação primeiro
    - Os clientes citam várias normas diferentes e só temos dinheiro para uma. Como escolhemos?
  answer: Cumpra primeiro as leis que obrigam você e depois escolha o framework que seus clientes mais valiosos exigem. Em segurança, os compradores dos EUA tendem a pedir SOC 2, e os de outros lugares, ISO 27001.
  steps:
    - Conte os negócios que dependem de cada um.
who-leads:
  questions:
    - Quem deve liderar um projeto de compliance?
    - responsável pelo projeto de compliance
    - Não temos ninguém de compliance. Quem deve tocar isso?
  answer: Um projeto de compliance precisa de uma pessoa organizada, de dentro, que conheça o negócio, tenha tempo reservado e acesso à alta direção. Ela não precisa ser advogada nem engenheira, mas deve ter um patrocinador sênior.
  steps:
    - Nomeie o líder por escrito e tire dele outras tarefas.
consultant-required:
  questions:
    - Precisamos de um consultor para nos certificar?
    - consultor é obrigatório para ISO?
    - O dinheiro está curto. Somos obrigados a contratar um especialista de fora para isso?
  answer: O consultor é opcional tanto na certificação ISO quanto no SOC 2. Ele pode poupar tempo onde falta experiência, e alguns dias de orientação ou uma auditoria interna terceirizada são um meio-termo mais barato.
  steps:
    - Faça uma primeira análise de lacunas antes de decidir.
buy-in:
  questions:
    - Como conseguimos o apoio da direção para um projeto de compliance?
    - convencer a liderança a investir em compliance
    - Os diretores veem isso como burocracia. Como os convenço?
  answer: "Conquiste a direção com as preocupações dela: a receita que depende da conformidade, a exposição jurídica e o custo de um incidente. Apresente opções com custos e peça uma decisão específica sobre dinheiro, pessoas e data."
  steps:
    - Leve exemplos de negócios atrasados ou perdidos.
customer-deadline:
  questions:
    - O que podemos fazer se um cliente quer a certificação antes do que conseguimos obtê-la?
    - negócio travado ainda sem certificado
    - Um grande cliente em potencial precisa do certificado no mês que vem e nem começamos. O que podemos oferecer?
  answer: Ofereça ao cliente um plano com datas, a confirmação do auditor assim que você agendar e as evidências existentes, como políticas e resultados de testes. Muitos aceitam um compromisso contratual de certificação até uma data realista; nunca alegue um certificado que você não tem.
  steps:
    - Deixe folga em qualquer data que assumir.
after-certification:
  questions:
    - Como mantemos a conformidade depois que o projeto termina?
    - rotina de compliance após a certificação
    - Passamos e todo mundo voltou às suas tarefas de sempre. Como evitamos que a coisa degringole?
  answer: Dê a cada controle um responsável permanente e coloque em um calendário as tarefas recorrentes, como revisões, treinamentos, testes e auditorias internas. Mantenha um orçamento anual e uma reunião curta e regular para cobrar o que está atrasado.
  steps:
    - Faça a passagem formal antes de encerrar o projeto.
charter:
  questions:
    - O que um termo de abertura de projeto deve conter?
    - conteúdo do TAP termo de abertura do projeto
    - Preciso de um documento curto para iniciar oficialmente o projeto. O que entra nele?
  answer: O termo de abertura do projeto indica o propósito, objetivos mensuráveis, o que está dentro e fora do escopo, o patrocinador e o gerente, os marcos, o orçamento, os principais riscos e quem pode decidir o quê. Uma ou duas páginas servem para um projeto pequeno.
  steps:
    - Obtenha a aprovação do patrocinador antes de o trabalho começar.
plan-contents:
  questions:
    - O que um plano de projeto deve incluir?
    - conteúdo do plano de projeto
    - Nunca planejei um projeto. O que preciso pôr no papel?
  answer: O plano de projeto lista entregas, tarefas, responsáveis, datas, dependências, marcos e orçamento e diz como são tratados os riscos, as mudanças e os relatórios. Planeje em detalhe as próximas semanas e, em linhas gerais, o trabalho posterior.
  steps:
    - Monte-o com as pessoas que farão o trabalho.
scope-creep:
  questions:
    - Como controlamos o aumento descontrolado do escopo?
    - controle de mudanças do projeto scope creep
    - O pessoal vive acrescentando coisinhas ao projeto. Como evito que ele inche?
  answer: Controle o aumento do escopo combinando por escrito o que está dentro e fora e registrando cada novo pedido com seu efeito em prazo, custo e risco. O patrocinador o aceita, troca por outra coisa ou adia.
  steps:
    - Mantenha uma lista visível para uma fase posterior.
risk-register:
  questions:
    - O que o registro de riscos de um projeto deve conter?
    - campos do registro de riscos do projeto
    - Preciso listar o que pode dar errado no projeto. Quais colunas uso?
  answer: O registro de riscos de um projeto deve trazer a causa, o evento e o efeito de cada risco, sua probabilidade e seu impacto, um responsável, a resposta, as ações com datas e a situação atual.
  steps:
    - Revise os principais riscos em toda reunião de acompanhamento.
risk-vs-issue:
  questions:
    - Qual é a diferença entre um risco e um problema?
    - risco x problema issue
    - Nosso fornecedor pode atrasar, ou talvez já esteja atrasado. Em qual lista isso entra?
  answer: Um risco é algo incerto que pode afetar o projeto; um problema já aconteceu ou é certo. Os riscos recebem respostas antecipadas, enquanto os problemas exigem ação ou decisão agora.
  steps:
    - Passe o risco para o registro de problemas quando ele ocorrer.
budget-items:
  questions:
    - O que o orçamento de um projeto de compliance deve incluir?
    - itens do orçamento de compliance custos ocultos
    - Tenho que dar um valor para a certificação. Que custos as pessoas esquecem?
  answer: O orçamento de compliance deve cobrir tempo da equipe, consultoria, ferramentas, correção de lacunas, treinamento, testes, revisão jurídica, honorários de auditoria e contingência. O tempo da equipe e a remediação, incluindo upgrades de licenças de software, são os mais subestimados.
  steps:
    - Mostre separadamente os custos únicos e os anuais ao longo de três anos.
security-in-projects:
  questions:
    - O que a ISO 27001 exige para a segurança no gerenciamento de projetos?
    - controle de segurança da informação no gerenciamento de projetos
    - O auditor perguntou como a segurança entra nos nossos projetos. O que deveríamos estar fazendo?
  answer: "A ISO 27001 espera que a segurança faça parte da condução dos projetos: avalie os riscos e defina os requisitos de segurança no início e verifique-os até a entrega."
  steps:
    - Inclua perguntas de segurança no modelo de projeto e na revisão de encerramento.
when-involve:
  questions:
    - Quando as equipes de segurança e privacidade devem ser envolvidas em um projeto?
    - envolver o DPO cedo no projeto
    - Lançamos na semana que vem e só agora avisamos o responsável por privacidade. Quando isso deveria ter acontecido?
  answer: Envolva os especialistas em segurança e privacidade na fase da ideia, antes de escolher o desenho ou o fornecedor. O GDPR exige que o encarregado de proteção de dados, quando você tem um, seja envolvido em tempo hábil.
  steps:
    - Faça da triagem deles uma condição para liberar a verba.
privacy-by-design:
  questions:
    - Como aplicamos privacy by design em um projeto segundo o GDPR?
    - privacy by design na prática
    - Estamos criando algo que usa dados de clientes. Como embutimos a privacidade?
  answer: O GDPR exige que a proteção de dados seja incorporada desde a concepção, com apenas os dados necessários tratados por padrão. Na prática, justifique cada campo, restrinja o acesso, pseudonimize quando possível e construa a exclusão e o atendimento a direitos antes do lançamento.
  steps:
    - Transforme cada um desses pontos em um requisito testável.
dpia-every:
  questions:
    - Todo projeto precisa de uma DPIA segundo o GDPR?
    - DPIA é obrigatória para todos os projetos?
    - Temos que fazer uma avaliação completa de privacidade para cada coisinha que lançamos?
  answer: O GDPR só exige uma DPIA para o tratamento que provavelmente exponha pessoas a alto risco, como o uso de dados sensíveis em larga escala ou a criação de perfis que embasa decisões significativas. Faça a triagem de cada projeto e registre por que ela é ou não necessária.
  steps:
    - Consulte a lista de casos da sua autoridade supervisora.
test-data:
  questions:
    - Podemos usar dados de produção para testes em um projeto?
    - dados reais em ambiente de teste
    - Os desenvolvedores querem uma cópia da base real de clientes para fazer experiências. Quais são as regras?
  answer: Prefira dados de teste sintéticos ou mascarados. A ISO 27001 não proíbe dados reais, mas as orientações esperam que cada cópia seja autorizada, protegida como o original e excluída depois; os dados pessoais também precisam de justificativa pela lei de privacidade.
  steps:
    - Registre por que dados inventados não serviriam.
go-live:
  questions:
    - O que um checklist de go-live deve incluir?
    - critérios de go no-go
    - Vamos ligar o sistema novo na semana que vem. O que tem que estar garantido antes?
  answer: Antes da entrada em produção, confirme que os testes de aceitação e de segurança passaram, as ações de privacidade foram concluídas, os dados estão conciliados, os backups e o monitoramento funcionam, os usuários e o suporte estão prontos e a reversão é possível. Um responsável designado registra então a decisão.
  steps:
    - Combine os critérios bem antes do dia.
lessons:
  questions:
    - Como conduzimos uma revisão de lições aprendidas?
  answer: Faça uma revisão de lições logo após cada etapa importante, perguntando o que se esperava, o que aconteceu e por quê, sem buscar culpados. Transforme as poucas lições mais úteis em mudanças de modelos ou processos, cada uma com um responsável.
  steps:
    - Leia as lições anteriores na próxima reunião de abertura.
raci:
  questions:
    - O que é uma matriz RACI?
  answer: A matriz RACI mostra, para cada tarefa, quem a executa, quem responde pelo resultado, quem é consultado antes e quem é informado. Cada tarefa deve ter exatamente uma pessoa que responda pelo resultado.
  steps:
    - Confirme-a com as pessoas indicadas.
critical-path:
  questions:
    - O que é o caminho crítico de um projeto?
  answer: O caminho crítico é a cadeia mais longa de tarefas dependentes, de modo que qualquer atraso nele atrasa a conclusão. Em projetos de conformidade, ele muitas vezes passa pelo período de coleta de evidências e pela disponibilidade do auditor.
  steps:
    - Verifique essas tarefas toda semana.
running-late:
  questions:
    - O que devemos fazer quando um projeto atrasa?
  answer: "Quando um projeto atrasa, descubra a causa e apresente logo opções ao patrocinador: reduzir o escopo, reordenar o trabalho, reforçar a equipe ou mudar a data. Mais gente raramente ajuda na última hora, e cortar testes apenas desloca o risco."
  steps:
    - Obtenha a aprovação do plano revisado.
steering:
  questions:
    - O que faz o comitê diretivo de um projeto?
  answer: O comitê diretivo, presidido pelo patrocinador e com representantes seniores dos usuários e da execução, aprova planos, mudanças importantes e decisões de etapa e resolve as questões escaladas. Costuma se reunir mensalmente; um projeto pequeno pode precisar só do patrocinador.
  steps:
    - Leve as decisões ao comitê e registre-as em ata.
