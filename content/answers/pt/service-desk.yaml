what-is-itil:
  questions:
    - O que é ITIL?
    - ITIL significado
    - Os anúncios de vagas de suporte de TI vivem citando ITIL. O que é?
  answer: A ITIL é um corpo de orientações amplamente usado sobre a gestão de serviços de TI, que abrange práticas como a gestão de incidentes, problemas, mudanças e níveis de serviço. É voluntária e feita para ser adaptada.
  steps:
    - Comece por incidentes, requisições e mudanças.
itil-vs-20000:
  questions:
    - Qual é a diferença entre a ITIL e a ISO 20000?
    - ITIL x ISO 20000
    - Uma licitação pede prova de que gerimos bem os serviços de TI. Qual dos dois frameworks nos dá isso?
  answer: A ITIL é orientação, mais conhecida pelas qualificações de pessoas. A ISO 20000-1 define requisitos auditáveis pelos quais o sistema de gestão de serviços de uma organização pode ser certificado.
  steps:
    - Verifique se o cliente quer pessoal qualificado ou um certificado da empresa.
audit-evidence:
  questions:
    - O que o auditor vai verificar no service desk?
    - help desk evidências de auditoria chamados
    - Cuido do suporte de TI e o auditor quer uma hora comigo. O que ele vai olhar?
  answer: Os auditores costumam examinar amostras de chamados de incidentes, acessos e mudanças quanto a prioridade correta, aprovação antes da ação, registros de data e hora e encerramento adequado. Também perguntam sobre verificação de identidade, escalonamento de segurança, revisões de incidentes graves e relatórios de nível de serviço.
  steps:
    - Examine antes você mesmo dez dos seus chamados.
what-is-incident:
  questions:
    - O que é um incidente na ITIL?
    - incidente de TI definição
    - O sistema está lento, mas não caiu. O que conta como incidente?
  answer: Na ITIL, incidente é uma interrupção não planejada de um serviço ou uma redução da sua qualidade; por isso, a lentidão conta. A gestão de incidentes busca restaurar rapidamente o serviço normal, mesmo com uma solução de contorno.
  steps:
    - Registre-o e defina a prioridade pelo impacto e pela urgência.
incident-vs-request:
  questions:
    - Qual é a diferença entre incidente e requisição de serviço?
    - incidente x requisição
    - O notebook de uma pessoa quebrou e outra quer um novo. Como registro cada caso?
  answer: Incidente é algo quebrado ou degradado. A requisição de serviço pede algo normal e previamente acordado, como equipamento, acesso ou informação; mantê-los separados preserva o sentido das metas e dos números de falhas.
  steps:
    - Dê a cada um seu próprio tipo de chamado.
incident-steps:
  questions:
    - Quais são as etapas da gestão de incidentes na ISO 20000?
    - fluxo do processo de gestão de incidentes
    - Um usuário relata uma falha. O que deve acontecer daí até terminar?
  answer: A ISO 20000-1 exige que cada incidente seja registrado, classificado, priorizado por impacto e urgência, escalonado se necessário, resolvido e encerrado.
  steps:
    - Espelhe essas etapas nos status dos seus chamados.
priority:
  questions:
    - Como os incidentes devem ser priorizados?
    - matriz de prioridade impacto urgência
    - Todo mundo diz que o seu problema é urgente. Como decidimos o que vem primeiro?
  answer: Priorize os incidentes pelo impacto, ou seja, quanto do negócio é afetado, e pela urgência, ou seja, com que rapidez o dano cresce. Uma matriz simples permite que o atendimento defina a prioridade de modo consistente, seja quem for que peça.
  steps:
    - Combine a matriz com o negócio e acrescente exemplos.
p1-p4:
  questions:
    - O que significam P1, P2, P3 e P4?
    - definição dos níveis de prioridade de chamados
    - O suporte marcou meu problema como P3. O que esses níveis querem dizer?
  answer: Tipicamente, P1 é um serviço crítico fora do ar, P2 é degradação grave ou muitos usuários afetados, P3 é impacto limitado com solução de contorno, e P4 é algo menor. Nenhuma norma fixa os níveis; por isso, valem as definições do seu acordo.
  steps:
    - Escreva as definições no SLA.
major-incident:
  questions:
    - Como um incidente grave deve ser gerenciado?
    - processo de incidente grave major incident
    - Nosso sistema principal caiu para todo mundo. Como devemos nos organizar?
  answer: A ISO 20000-1 exige que os incidentes graves sejam definidos de antemão e tratados por um procedimento documentado, com um gestor designado, a alta direção mantida informada e uma revisão posterior. Na prática, abra uma única chamada, separe quem corrige de quem comunica e mantenha uma linha do tempo.
  steps:
    - Decida agora quem pode declarar um.
security-ticket:
  questions:
    - O que o service desk deve fazer diante de uma suspeita de incidente de segurança?
    - help desk escalonamento de incidente de segurança
    - Uma usuária liga dizendo que os arquivos dela ficaram embaralhados de repente. O que o atendente deve fazer?
  answer: O service desk deve registrar a hora e os fatos de uma suspeita de incidente de segurança, escalonar imediatamente ao contato de segurança e tomar apenas medidas de contenção previamente combinadas, como desconectar o dispositivo. Não deve apagar nem reinstalar nada, pois isso destrói evidências.
  steps:
    - Restrinja o chamado e telefone em vez de esperar na fila.
incident-vs-problem:
  questions:
    - Qual é a diferença entre incidente e problema na ITIL?
    - incidente x problema
    - Reiniciamos o servidor toda semana e ele volta a funcionar. Qual parte é o incidente e qual é o problema?
  answer: O incidente é a interrupção e termina quando o serviço é restaurado. O problema é a causa, ou causa potencial, de um ou mais incidentes e ganha registro próprio para poder ser eliminado.
  steps:
    - Vincule os incidentes recorrentes a um único registro de problema.
change-types:
  questions:
    - O que são mudanças padrão, normais e emergenciais na ITIL?
    - tipos de mudança
    - O formulário pergunta de qual dos três tipos é a minha mudança. Como sei?
  answer: A mudança padrão é de baixo risco, repetível e previamente autorizada. A mudança normal é avaliada e autorizada individualmente, e a emergencial segue um caminho mais rápido porque esperar causaria dano grave.
  steps:
    - Defina as três, com exemplos, na sua política de mudanças.
change-steps:
  questions:
    - Quais são as etapas da gestão de mudanças de TI?
    - fluxo do processo de gestão de mudanças GMUD
    - Alteramos os sistemas em produção quando bem entendemos. Como seria um processo de verdade?
  answer: Registre cada mudança de TI, avalie seu risco, teste-a, planeje como revertê-la, obtenha aprovação e agende-a. Depois, verifique o resultado e atualize os registros.
  steps:
    - Dimensione as etapas conforme o risco.
cab-required:
  questions:
    - A ISO 20000 ou a ISO 27001 exige um comitê consultivo de mudanças?
    - CAB é obrigatório?
    - Somos dez engenheiros. Precisamos de um comitê semanal para aprovar nossas mudanças por causa da auditoria?
  answer: Nem a ISO 20000-1 nem a ISO 27001 exigem um comitê consultivo de mudanças. As mudanças devem ser avaliadas e autorizadas, o que um colega ou o dono do serviço pode fazer.
  steps:
    - Defina quem pode aprovar cada tipo de mudança.
emergency-change:
  questions:
    - Como uma mudança emergencial deve ser tratada?
    - mudança emergencial aprovação posterior
    - São 2 da manhã, a produção caiu e a correção não pode esperar aprovação. Qual é o jeito certo?
  answer: Em uma mudança emergencial, obtenha a aprovação rápida de uma pessoa designada, teste o que puder e faça a correção. Depois registre-a e submeta-a a revisão, comumente em um ou dois dias úteis.
  steps:
    - Designe de antemão os aprovadores fora do expediente.
    - Não use essa via para compensar planejamento tardio.
pull-request:
  questions:
    - Um pull request pode servir como aprovação de mudança?
    - PR do GitHub conta como registro de mudança?
    - Toda mudança de código é revisada por um colega e testada automaticamente antes do merge. Isso pode ser nossa trilha de aprovação?
  answer: Um pull request revisado e com testes automatizados pode ser tanto a aprovação quanto o registro de uma mudança na ISO 27001. Os auditores costumam verificar se a revisão é imposta e se as implantações podem ser rastreadas até ela.
  steps:
    - Ative a proteção de branches e descreva o fluxo na sua política.
self-approval:
  questions:
    - Quem faz uma mudança deve também aprová-la?
    - pode aprovar a própria mudança?
    - Temos oito engenheiros e cada um aprova o próprio trabalho para liberação. Isso basta?
  answer: Fazer e aprovar uma mudança são funções conflitantes; por isso, outra pessoa deve aprová-la. Só quando a equipe é pequena demais os auditores aceitam substitutos, como logs com revisão independente posterior.
  steps:
    - Bloqueie a autoaprovação nas suas ferramentas.
what-is-sla:
  questions:
    - O que é um acordo de nível de serviço, e o que ele deve conter?
    - conteúdo do SLA
    - Um cliente quer nossas promessas de suporte por escrito. O que o documento deve dizer?
  answer: O acordo de nível de serviço registra um serviço e seu desempenho acordado; a ISO 20000-1 exige metas, limites de carga de trabalho e exceções. A maioria também traz horários de suporte, prioridades, como os resultados são medidos, escalonamento e eventuais compensações.
  steps:
    - Meça o desempenho atual antes de prometer um número.
response-vs-resolution:
  questions:
    - Qual é a diferença entre tempo de resposta e tempo de resolução?
    - SLA de resposta x resolução
    - Prometeram uma hora, mas levaram dois dias para consertar. O que significava aquela hora?
  answer: O tempo de resposta corre até alguém assumir o chamado e começar a trabalhar; o de resolução, até o serviço ser restaurado. Muitos SLAs garantem só o primeiro, e as respostas automáticas normalmente não devem contar.
  steps:
    - Defina quando cada relógio começa e para.
typical-targets:
  questions:
    - Quais são as metas típicas de SLA para cada prioridade?
    - P1 tempo de resposta e resolução referência
    - Estamos definindo nossos primeiros prazos de suporte. Que números os outros usam?
  answer: As metas comuns são resposta em 15 a 30 minutos e resolução em quatro horas para P1, uma hora e um dia útil para P2, e vários dias úteis para resolver as prioridades mais baixas. São costume, não regra.
  steps:
    - Escolha números que sua equipe e seus fornecedores consigam cumprir.
nines:
  questions:
    - Quanto tempo fora do ar 99,9% de disponibilidade permite?
    - três noves indisponibilidade por mês
    - O contrato promete 99,9% de disponibilidade. Quanto tempo podemos ficar fora do ar?
  answer: Medida 24 horas por dia, a disponibilidade de 99,9% permite cerca de 43 minutos fora do ar em um mês de 30 dias, ou 8,8 horas por ano. Para 99,5%, são 3,6 horas por mês, e para 99,99%, pouco mais de quatro minutos.
  steps:
    - Confira o período de medição e as exclusões.
sla-breach:
  questions:
    - O que devemos fazer quando um SLA é descumprido?
    - SLA estourado o que acontece
    - Não cumprimos o prazo de correção que prometemos. E agora?
  answer: Quando uma meta de SLA não é cumprida, avise o cliente, relate o fato com exatidão, aplique eventual compensação contratual e procure a causa. A ISO 20000-1 espera que você busque melhorias após uma falha, não que nunca falhe.
  steps:
    - Configure alertas para antes de os chamados atingirem o prazo.
kpis:
  questions:
    - Quais KPIs um service desk deve acompanhar?
    - indicadores de help desk
    - O chefe quer um painel mensal do suporte de TI. O que deve constar?
  answer: O service desk deve acompanhar volume, resposta e resolução em relação à meta, resolução no primeiro contato, idade do backlog, chamados reabertos e satisfação dos usuários. Leia-os em conjunto, pois qualquer um, isolado, pode ser manipulado.
  steps:
    - Mostre as tendências e as ações tomadas a respeito.
verify-caller:
  questions:
    - Como o service desk deve verificar a identidade antes de redefinir uma senha?
    - help desk verificação de identidade de quem liga
    - Alguém liga dizendo que está bloqueado. Como sei que é mesmo essa pessoa?
  answer: "Antes de uma redefinição, verifique quem liga por algo já cadastrado: o autenticador da pessoa, uma ligação de volta para o número registrado, ou uma conferência presencial ou por vídeo ao vivo com uma foto do cadastro. Use verificações mais fortes para contas privilegiadas."
  steps:
    - Registre o método no chamado.
    - Notifique o dono da conta a cada redefinição.
mfa-reset:
  questions:
    - Como o service desk deve tratar uma redefinição de MFA?
    - celular perdido procedimento para redefinir autenticador
    - Uma usuária trocou de celular e não recebe os códigos de login. Como ajudo com segurança?
  answer: "Trate a redefinição de MFA como de alto risco: verifique a pessoa presencialmente ou por vídeo ao vivo, com uma segunda confirmação independente, remova o fator antigo e emita um código de cadastro de curta duração. Escalone qualquer caso em que peçam a redefinição de senha e de MFA juntas."
  steps:
    - Alerte o usuário pelos canais existentes.
    - Peça aos usuários que cadastrem um fator reserva.
ask-password:
  questions:
    - O pessoal de suporte deve, em algum caso, pedir a senha de um usuário?
    - help desk pode pedir senha?
    - Seria mais rápido configurar o notebook dela se ela me passasse a senha. Posso pedir?
  answer: O pessoal de suporte nunca deve pedir a senha nem os códigos do autenticador de um usuário, pois isso destrói a responsabilização e ensina as pessoas a cair em golpes. Peça que o usuário a digite ou use sua própria conta de administrador.
  steps:
    - Redefina qualquer senha que tenha sido compartilhada.
access-request:
  questions:
    - Quem deve aprovar uma solicitação de acesso no service desk?
    - fluxo de aprovação de solicitação de acesso
    - Uma usuária pede que eu a inclua na pasta do financeiro. Do aval de quem preciso?
  answer: O acesso deve ser aprovado antes de concedido, em geral pelo gestor direto e, em sistemas sensíveis, pelo dono do sistema ou dos dados. Nem o solicitante nem o atendente que o concede devem ser o aprovador.
  steps:
    - Guarde a aprovação no chamado.
log-everything:
  questions:
    - Correções rápidas e pedidos presenciais devem ser registrados como chamados?
  answer: Incidentes e requisições de serviço devem ser registrados, seja qual for a forma de chegada, e a ISO 20000-1 exige isso. O trabalho não registrado esconde falhas recorrentes e não deixa evidência de quem pediu o quê.
  steps:
    - Ofereça um meio de registrar correções rápidas com um clique.
desk-vs-helpdesk:
  questions:
    - Qual é a diferença entre service desk e help desk?
  answer: O help desk basicamente corrige falhas. O service desk é o ponto único de contato dos usuários e cuida de requisições e comunicação, além de incidentes; muitas organizações usam os nomes indistintamente.
  steps:
    - Divulgue uma única forma clara de contatar o suporte.
phishing-report:
  questions:
    - O que o service desk deve fazer quando um usuário digitou a senha em um site de phishing?
  answer: Após a captura de uma senha por phishing, redefina-a, encerre todas as sessões e verifique se há novos métodos de autenticação, regras de caixa de e-mail e permissões concedidas a aplicativos. Escale para a equipe de segurança, para que revise os logins e encontre outros destinatários.
  steps:
    - Agradeça ao usuário e guarde a mensagem original.
support-tiers:
  questions:
    - O que são suporte de primeiro, segundo e terceiro nível?
  answer: O suporte de primeiro nível registra os contatos e resolve problemas comuns, o de segundo traz mais conhecimento técnico e acesso, e o de terceiro são os engenheiros, desenvolvedores ou fornecedores que podem alterar o produto.
  steps:
    - Defina o que cada nível atende e quando repassa o caso.
catalogue:
  questions:
    - O que é um catálogo de serviços?
  answer: O catálogo de serviços descreve seus serviços, os resultados pretendidos e as dependências entre eles; a ISO 20000-1 exige um, com as partes pertinentes acessíveis aos usuários. A maioria também indica o responsável, o horário de suporte e como solicitar.
  steps:
    - Escreva-o na linguagem dos usuários.
clock-pause:
  questions:
    - Quando a contagem do SLA pode ser pausada?
  answer: Pause a contagem do SLA apenas pelos motivos que o acordo permite, em geral a espera pelo cliente ou o tempo fora do horário de serviço. A espera pelas suas próprias equipes ou fornecedores normalmente continua contando.
  steps:
    - Exija um motivo para cada pausa e verifique-as por amostragem.
escalation:
  questions:
    - Qual é a diferença entre escalonamento funcional e hierárquico?
  answer: O escalonamento funcional passa o chamado a pessoas com mais conhecimento ou acesso. O hierárquico alerta os gestores quando é preciso uma decisão ou recursos ou quando uma meta está em risco; um mesmo chamado pode precisar dos dois.
  steps:
    - Defina gatilhos de tempo para cada prioridade.
knowledge-base:
  questions:
    - Como mantemos útil a base de conhecimento do service desk?
  answer: Escreva os artigos a partir de chamados reais, dê a cada um responsável e data de revisão e faça os atendentes corrigi-los à medida que os usam. Retire os não utilizados e não inclua senhas nem dados pessoais.
  steps:
    - Comece pelos seus vinte problemas mais comuns.
outage-reportable:
  questions:
    - Quando uma indisponibilidade de TI precisa ser notificada a um regulador?
  answer: "Uma indisponibilidade pode ser notificável mesmo sem ataque: se a NIS2 abrange você e ela é significativa, se o DORA abrange você e ela é grave, ou se a perda de dados pessoais ou do acesso a eles põe pessoas em risco segundo o GDPR. As primeiras notificações podem vencer em horas."
  steps:
    - Inclua uma verificação de notificação no procedimento de incidentes graves.
privacy-request:
  questions:
    - O que o service desk deve fazer com um pedido para ver ou excluir dados pessoais?
  answer: Encaminhe no mesmo dia ao seu contato de privacidade o pedido sobre dados pessoais, anotando quando chegou. Pelo GDPR, ele não precisa de forma especial, e o prazo de um mês corre a partir do recebimento, mesmo no service desk.
  steps:
    - Forneça aos atendentes uma tag e uma confirmação de recebimento padrão.
sla-ola:
  questions:
    - Qual é a diferença entre SLA, OLA e contrato de apoio?
  answer: O SLA é firmado com o cliente, o acordo de nível operacional (OLA), entre equipes internas, e o contrato de apoio, com um fornecedor externo. Os dois últimos devem ser rigorosos o bastante para que o SLA seja cumprido.
  steps:
    - Compare os horários e as metas dos fornecedores com os seus.
no-reply:
  questions:
    - Como devemos tratar os chamados em que o usuário não responde?
  answer: Uma regra comum é fazer três tentativas de contato em dias diferentes, por mais de um canal, e depois encerrar com uma nota sobre como reabrir. Não encerre uma suspeita de incidente de segurança por falta de resposta.
  steps:
    - Registre cada tentativa no chamado.
service-credits:
  questions:
    - O que são créditos de serviço?
  answer: Créditos de serviço são abatimentos devidos quando as metas do SLA não são cumpridas, geralmente um percentual limitado da mensalidade. Muitas vezes precisam ser solicitados dentro de um prazo e podem ser a única reparação do contrato.
  steps:
    - Verifique o prazo de solicitação e mantenha seus próprios registros de indisponibilidade.
