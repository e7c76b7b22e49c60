what-is-it:
  questions:
    - O que é a SOX?
    - lei sarbanes-oxley explicada
    - Meu novo empregador é listado em Nova York e todos falam em conformidade de controles financeiros. Que lei é essa?
  answer: A Lei Sarbanes-Oxley, de 2002, é a lei dos EUA que faz as empresas que reportam à SEC responderem por seus relatórios financeiros e pelos controles por trás deles. O CEO e o CFO certificam cada relatório anual e trimestral, e a administração avalia todo ano os controles internos sobre relatórios financeiros.
  steps:
    - Descubra a categoria de registrante da sua empresa e por quais controles você responde.
who-covered:
  questions:
    - Quem deve cumprir a SOX?
    - sox aplicabilidade
    - Como sei se a lei americana de controles financeiros vale para nossa empresa?
  answer: A SOX se aplica às empresas que apresentam relatórios periódicos à SEC, inclusive as estrangeiras listadas nos Estados Unidos e as que têm dívida registrada, e aos seus auditores. Sua proibição de destruir registros para obstruir um assunto federal vale para qualquer pessoa.
  steps:
    - Verifique se você ou sua controladora reporta à SEC.
private:
  questions:
    - Como a SOX se aplica a empresas de capital fechado e entidades sem fins lucrativos?
    - sox requisitos para empresa de capital fechado
    - Não estamos em nenhuma bolsa. Que partes da Sarbanes-Oxley ainda nos atingem?
  answer: As certificações e os relatórios de controles internos da SOX não se aplicam a empresas de capital fechado nem a entidades sem fins lucrativos que não reportam à SEC. Seus crimes de destruir registros para obstruir um assunto federal e de retaliar informantes federais se aplicam, e suas regras sobre denunciantes alcançam os contratados de companhias abertas.
  steps:
    - Adote um processo de preservação legal de documentos e uma política de não retaliação.
vs-soc:
  questions:
    - Qual é a diferença entre SOX e SOC?
    - sox x soc 1 x soc 2
    - Vivem aparecendo duas auditorias com nomes quase iguais, uma para empresas listadas e outra para fornecedores. Qual é qual?
  answer: A SOX é uma lei dos EUA sobre os relatórios financeiros de companhias abertas; os relatórios SOC são relatórios voluntários de auditores sobre os controles de um prestador de serviços. O SOC 1 cobre controles relevantes para os relatórios financeiros dos clientes e apoia o trabalho de SOX deles, enquanto o SOC 2 cobre segurança e critérios afins.
  steps:
    - Pergunte se o pedido diz respeito a relatórios financeiros ou a segurança.
ipo:
  questions:
    - Quando uma empresa que acabou de abrir o capital deve cumprir a SOX?
    - sox cronograma após IPO
    - Vamos entrar na bolsa no ano que vem. Quando as regras de controles financeiros começam a pesar?
  answer: As certificações dos executivos da SOX começam no primeiro relatório periódico após a listagem. Pelas regras da SEC, o primeiro relatório de controles internos da administração é devido no segundo relatório anual, assim como a atestação do auditor, salvo se a empresa for isenta.
  steps:
    - Comece a se preparar de 18 a 24 meses antes da primeira avaliação.
attestation-threshold:
  questions:
    - Quais empresas precisam da atestação do auditor da SOX 404(b)?
    - "404(b) limite de public float"
    - Somos uma pequena empresa listada. A partir de que porte nosso auditor tem que opinar sobre nossos controles?
  answer: A SOX exige a atestação do auditor para os registrantes acelerados e os grandes registrantes acelerados, exceto as empresas emergentes em crescimento. Pelas regras da SEC, essa condição em geral começa em US$ 75 milhões de ações em circulação (public float), ficando de fora as empresas reportantes menores com receita abaixo de US$ 100 milhões; esses limites podem ter mudado.
  steps:
    - Confirme com o jurídico os limites atuais da SEC e sua condição.
how-to-start:
  questions:
    - Como montamos um programa de conformidade com a SOX?
    - sox etapas de preparação checklist
    - Mandaram que eu preparasse nossos controles financeiros para a vida de empresa listada. Por onde começo?
  answer: Um programa de SOX começa pela definição do escopo de contas, processos e sistemas relevantes, seguida da documentação dos riscos e dos controles-chave. Você faz o walkthrough e testa esses controles, corrige as deficiências e conclui sobre a eficácia no fim do exercício.
  steps:
    - Combine cedo o escopo com seu auditor.
section-302:
  questions:
    - O que a Seção 302 da SOX exige?
    - conteúdo da certificação 302
    - O que nosso presidente e nosso diretor financeiro garantem quando assinam a cada trimestre?
  answer: A Seção 302 da SOX exige que o CEO e o CFO certifiquem cada relatório anual e trimestral. Eles confirmam que o revisaram, que, até onde sabem, ele não é enganoso em nada relevante e apresenta adequadamente as finanças, e que são responsáveis pelos controles e os avaliaram.
  steps:
    - Colha confirmações dos donos de processos antes de cada assinatura.
section-404:
  questions:
    - O que a Seção 404 da SOX exige?
    - sox 404 explicada
    - O que temos que dizer sobre nossos controles financeiros no relatório anual?
  answer: A Seção 404 da SOX exige que cada relatório anual inclua o reconhecimento, pela administração, da responsabilidade pelos controles internos sobre relatórios financeiros e sua avaliação da eficácia no fim do exercício. O auditor externo deve atestá-la, salvo se a empresa for isenta.
  steps:
    - Termine os testes a tempo de corrigir as falhas antes do fim do exercício.
"302-vs-404":
  questions:
    - Qual é a diferença entre as Seções 302 e 404 da SOX?
    - "302 x 404"
    - Assinamos algo sobre controles todo trimestre e fazemos uma grande avaliação todo ano. Qual é a diferença?
  answer: A Seção 302 da SOX é a certificação pessoal, pelo CEO e pelo CFO, de cada relatório anual e trimestral e dos controles de divulgação por trás dele. A Seção 404 é a avaliação anual dos controles internos sobre relatórios financeiros, com atestação do auditor nas empresas maiores.
  steps:
    - Coloque os dois ciclos em um só calendário.
"404a-vs-404b":
  questions:
    - Qual é a diferença entre a SOX 404(a) e a 404(b)?
    - "404a x 404b"
    - O que muda quando os auditores passam a opinar sobre nossos controles, além de nós?
  answer: A SOX 404(a) é a avaliação anual, pela própria administração, dos controles internos sobre relatórios financeiros. A Seção 404(b) é a atestação do auditor externo sobre ela, da qual são isentas as empresas emergentes em crescimento e os registrantes não acelerados.
  steps:
    - Faça um ensaio no ano anterior à aplicação da 404(b).
penalties:
  questions:
    - Quais são as penalidades por uma certificação falsa da SOX?
    - sox multas prisão CEO CFO
    - O que pode acontecer com nosso diretor financeiro por assinar contas que sabe estarem erradas?
  answer: Pela Seção 906 da SOX, o executivo que certifica um relatório sabendo que ele não está conforme fica sujeito a multa de até US$ 1 milhão, até 10 anos de prisão, ou ambas. Fazê-lo de forma deliberada eleva isso a US$ 5 milhões e 20 anos.
  steps:
    - Leve qualquer dúvida ao jurídico antes de assinar.
material-weakness:
  questions:
    - O que é fraqueza material na SOX?
    - fraqueza material material weakness definição
    - Os auditores dizem que uma falha de controle pode ser do tipo mais grave. O que isso quer dizer?
  answer: Pelas regras da SEC que implementam a SOX, fraqueza material é uma deficiência, ou combinação de deficiências, que deixa uma possibilidade razoável de uma distorção relevante não ser prevenida nem detectada a tempo. Ela pode existir mesmo que nenhuma distorção tenha ocorrido.
  steps:
    - Avalie o tamanho do erro que poderia ter passado e qual era a probabilidade.
deficiency-levels:
  questions:
    - Qual é a diferença entre deficiência, deficiência significativa e fraqueza material na SOX?
    - deficiência significativa x fraqueza material
    - Nossas falhas de controle são classificadas em três níveis. Quais são e quem fica sabendo de cada um?
  answer: Na SOX, deficiência é uma falha no desenho ou na operação de um controle; deficiência significativa é a que é grave o bastante para merecer a atenção do comitê de auditoria. A fraqueza material deixa uma possibilidade razoável de distorção relevante e é o único nível que deve ser divulgado publicamente.
  steps:
    - Avalie as deficiências isoladamente e em conjunto.
fail:
  questions:
    - O que acontece se formos reprovados em uma auditoria de SOX?
    - consequências de fraqueza material
    - Parece que nossos controles financeiros não vão passar este ano. O que vem depois?
  answer: Com uma fraqueza material da SOX no fim do exercício, a administração deve divulgá-la e informar que os controles internos não são eficazes, e eventual atestação do auditor é adversa. Não há multa automática, mas espere honorários de auditoria maiores, preocupação dos investidores e atenção da SEC se ela persistir.
  steps:
    - Informe o comitê de auditoria e prepare um plano de remediação.
coso-what:
  questions:
    - O que é a estrutura COSO usada na SOX?
    - COSO cinco componentes 17 princípios
    - Os auditores vivem mapeando nossos controles financeiros para um modelo de cinco partes. O que é?
  answer: "A estrutura COSO de 2013 é o modelo que a maioria das empresas usa para avaliar os controles da SOX. Seus 17 princípios se distribuem em cinco componentes: ambiente de controle, avaliação de riscos, atividades de controle, informação e comunicação, e monitoramento; todos devem estar presentes, funcionando e operando em conjunto."
  steps:
    - Mapeie seus controles para os 17 princípios.
control-list:
  questions:
    - Quais controles a SOX exige, e quantos?
    - lista de controles sox
    - Onde está o checklist oficial dos controles financeiros que temos que ter?
  answer: A SOX não lista controles nem fixa quantidade; você escolhe os que tratam seus riscos de distorção relevante. São típicos aprovações, conciliações, revisões gerenciais, segregação de funções e controles gerais de TI.
  steps:
    - Parta dos seus riscos, e não de uma lista genérica.
samples:
  questions:
    - Que tamanhos de amostra os testes de SOX exigem?
    - sox tamanho de amostra diário mensal trimestral
    - Quantos exemplos de cada controle financeiro o testador vai puxar?
  answer: A SOX não fixa tamanhos de amostra; eles dependem da frequência e do risco do controle. A prática comum é um para controles anuais, dois para trimestrais, de dois a cinco para mensais, de cinco a 15 para semanais e de 20 a 60 para diários ou mais frequentes.
  steps:
    - Combine os tamanhos de amostra com seu auditor.
evidence:
  questions:
    - Que evidências os auditores de SOX esperam de um controle?
    - evidência de controle sox assinatura e-mail print
    - Reviso um relatório todo mês. O que devo guardar para provar isso aos auditores?
  answer: "Os auditores de SOX esperam evidência datada de quem executou o controle, o que examinou e como as exceções foram resolvidas. E-mails e logs de sistema podem servir, mas, em uma revisão, uma simples assinatura raramente basta: mostre os limites usados e os questionamentos apurados."
  steps:
    - Salve a evidência no momento em que executar o controle.
sod:
  questions:
    - O que é segregação de funções na SOX?
    - SoD exemplos de conflitos
    - Por que a mesma pessoa não pode cadastrar um fornecedor e pagá-lo?
  answer: Segregação de funções significa que ninguém pode, sozinho, cometer e ocultar um erro ou uma fraude. Para a SOX, separe autorizar, registrar, custodiar ativos e conciliar, como cadastrar fornecedores e pagá-los, e faça os perfis de sistema imporem isso.
  steps:
    - Liste as funções conflitantes e verifique quem acumula as duas.
itgc:
  questions:
    - O que são controles gerais de TI na SOX?
    - ITGC significado domínios
    - Trabalho em TI. O que os auditores financeiros querem da minha equipe?
  answer: "Os controles gerais de TI da SOX protegem os sistemas por trás dos relatórios financeiros, em geral em quatro áreas: acesso a programas e dados, mudanças em programas, desenvolvimento de programas e operações de computador. Os controles automatizados e os relatórios de sistema dependem deles."
  steps:
    - Liste os sistemas financeiros e designe um responsável para cada área.
access-review:
  questions:
    - Com que frequência a SOX exige revisões de acesso de usuários?
    - sox revisão de acessos UAR frequência trimestral
    - De quanto em quanto tempo temos que conferir quem pode entrar nos sistemas financeiros?
  answer: A SOX não fixa intervalo para revisões de acesso; você é testado pelo seu próprio, e o trimestral é comum. Os auditores esperam que os responsáveis revisem todos os acessos e que os direitos desnecessários sejam removidos.
  steps:
    - Guarde a lista completa de usuários, as decisões e a prova das remoções.
change:
  questions:
    - O que a SOX exige para a gestão de mudanças de TI?
    - sox evidência de controle de mudanças
    - O que temos que mostrar aos auditores a cada atualização do nosso sistema de faturamento?
  answer: Os auditores de SOX esperam que as mudanças em aplicações financeiras, na configuração e nos dados delas sejam solicitadas, testadas e aprovadas antes da liberação. As mudanças emergenciais devem ser revisadas logo depois.
  steps:
    - Garanta que consegue extrair do sistema uma lista completa das mudanças.
providers:
  questions:
    - Como lidamos com provedores de nuvem e terceirizados na SOX?
    - revisão de relatório SOC 1 para sox
    - Outra empresa processa nossa folha. O que os auditores financeiros precisam de nós sobre isso?
  answer: Terceirizar não transfere a responsabilidade da SOX. Os auditores esperam que você revise um relatório de asseguração, em geral SOC 1 Tipo 2, de cada provedor que afete os relatórios financeiros e opere os controles complementares que ele pressupõe dos clientes.
  steps:
    - Confira o período, a opinião e as exceções de cada relatório.
retention:
  questions:
    - Por quanto tempo os registros devem ser guardados segundo a SOX?
    - sox retenção de sete anos e-mails
    - Ouvi dizer que empresas listadas têm que guardar todo e-mail por sete anos. Qual é a regra de verdade?
  answer: A SOX obriga os auditores a guardar os papéis de trabalho de auditoria e revisão por cinco anos, que uma regra da SEC estende para sete. Esse prazo obriga o auditor; a Seção 802 não obriga a empresa a guardar todo e-mail por sete anos.
  steps:
    - Defina sua própria tabela de retenção e suspenda a exclusão quando uma investigação for previsível.
whistleblower:
  questions:
    - Como a SOX protege os denunciantes?
    - seção 806 retaliação
    - Disse ao meu gestor, em uma empresa listada, que nossa receita parece forjada. O que me protege de ser demitido?
  answer: A Seção 806 da SOX proíbe as companhias abertas e seus contratados de punir um funcionário por relatar o que ele razoavelmente acredita ser fraude postal, eletrônica, bancária, com valores mobiliários ou contra acionistas, ou infração às regras da SEC. São protegidos os relatos a um supervisor, a uma agência federal ou ao Congresso.
  steps:
    - Mantenha um registro datado do que relatou e busque orientação jurídica.
subsidiary:
  questions:
    - Como a SOX afeta a subsidiária de uma empresa listada nos EUA?
  answer: A avaliação SOX de uma controladora listada abrange seus relatórios financeiros consolidados, de modo que subsidiárias em qualquer lugar podem estar no escopo. A extensão dos testes depende do porte e do risco de distorção relevante de cada uma.
  steps:
    - Pergunte à área financeira do grupo quais dos seus processos e sistemas estão no escopo.
bridge-letter:
  questions:
    - O que é uma carta-ponte (bridge letter) na SOX?
  answer: A carta-ponte é a declaração do próprio prestador sobre se seus controles mudaram desde o fim do período do seu relatório SOC. Não é auditada, e os auditores de SOX em geral só a aceitam para um intervalo de cerca de três meses.
  steps:
    - Solicite-a logo após o fim do seu exercício.
admin:
  questions:
    - O que a SOX espera quanto ao acesso de administrador?
  answer: Os auditores de SOX esperam que os direitos de administrador em aplicações, bancos de dados e servidores financeiros sejam limitados a poucas pessoas autorizadas e monitorados. Direitos de administrador nas mãos de quem também processa ou aprova transações são um conflito de funções.
  steps:
    - Retire os direitos de administrador da área financeira ou submeta seu uso a revisão independente.
test-timing:
  questions:
    - Com que frequência os controles SOX devem ser testados?
  answer: A SOX exige uma avaliação todo ano, na data de encerramento do exercício; por isso, os controles-chave precisam de evidência a cada ano. As empresas costumam fazer os walkthroughs cedo, testar em data intermediária e estender os resultados até o fim do exercício.
  steps:
    - Reserve tempo após os testes intermediários para corrigir falhas.
