what-is-dora:
  questions:
    - O que é o DORA?
    - Digital Operational Resilience Act significado
    - Um banco com que trabalhamos vive falando do DORA. Do que se trata?
  answer: O DORA, Regulamento de Resiliência Operacional Digital, é o Regulamento (UE) 2022/2554, sobre como o setor financeiro resiste a falhas de tecnologia e ataques cibernéticos. Aplica-se desde 17 de janeiro de 2025 e abrange risco de TIC, notificação de incidentes, testes e fornecedores de TIC.
  steps:
    - Determine se você é uma entidade financeira ou fornecedor de uma.
who-is-covered:
  questions:
    - A quem se aplica o DORA?
    - escopo do DORA lista de entidades financeiras
    - Que tipos de empresa financeira têm que seguir a lei de resiliência de TI da UE?
  answer: O DORA se aplica a 20 tipos de entidade financeira da UE, incluindo bancos, instituições de pagamento e de moeda eletrônica, empresas de investimento, gestoras de fundos, seguradoras, fundos de pensão profissionais, plataformas de negociação e prestadores de serviços de criptoativos. Os prestadores de TIC designados como críticos são supervisionados diretamente.
  steps:
    - Confira cada licença que você tem com o artigo 2.
start-date:
  questions:
    - Quando o DORA começou a ser aplicado?
    - DORA prazo de adequação período de carência
    - Até que data as empresas financeiras tinham que estar prontas para as regras de resiliência de TI da UE?
  answer: O DORA se aplica desde 17 de janeiro de 2025, dois anos após entrar em vigor, em 16 de janeiro de 2023. Ele não dá outro período de transição, nem mesmo para contratos existentes.
  steps:
    - Coloque as lacunas restantes em um plano com datas aprovado pelo conselho.
mandatory:
  questions:
    - O DORA é obrigatório para as entidades financeiras no escopo?
    - DORA obriga diretamente sem lei nacional?
    - Somos uma empresa de pagamentos licenciada na UE. Temos que seguir o DORA?
  answer: O DORA é um regulamento da UE; por isso, obriga diretamente as entidades financeiras no escopo em todos os Estados-Membros, sem necessidade de transposição nacional.
  steps:
    - Consulte as instruções do seu supervisor para os reportes do DORA.
five-pillars:
  questions:
    - Quais são os cinco pilares do DORA?
    - resumo dos principais requisitos do DORA
    - Em resumo, o que a lei de resiliência de TI da UE obriga uma empresa financeira a fazer?
  answer: Os cinco pilares do DORA são gestão do risco de TIC, gestão e notificação de incidentes, testes de resiliência, gestão do risco de terceiros de TIC e compartilhamento de informações. O último é voluntário.
  steps:
    - Dê um responsável a cada pilar e avalie as lacunas.
versus-nis2:
  questions:
    - Qual é a diferença entre o DORA e a NIS2?
    - DORA x NIS2
    - Parece haver duas leis cibernéticas da UE, uma delas para finanças. Como elas se comparam?
  answer: O DORA é um regulamento diretamente aplicável ao setor financeiro, enquanto a NIS2 é uma diretiva para 18 setores que opera por meio da lei nacional. O DORA é mais detalhado e prevalece para as entidades financeiras nos assuntos que cobre.
  steps:
    - Defina qual lei abrange cada empresa do grupo.
iso-enough:
  questions:
    - A ISO 27001 basta para o DORA?
    - ISO 27001 ou SOC 2 equivale a conformidade com o DORA?
    - Nossa empresa de pagamentos já tem um certificado de segurança. Isso resolve o DORA?
  answer: A ISO 27001 ou o SOC 2 apoia o trabalho do DORA, mas não prova conformidade. O DORA acrescenta deveres específicos do conselho, classificação de incidentes e prazos de notificação, um registro de informações, cláusulas contratuais obrigatórias e testes de resiliência.
  steps:
    - Mapeie os controles existentes para o DORA e suas normas técnicas.
certification:
  questions:
    - Existe certificação oficial do DORA?
    - precisa de certificado DORA?
    - Um banco pergunta se somos certificados no DORA. Existe um selo oficial para tirar?
  answer: O DORA não tem certificação oficial para entidades financeiras nem para seus fornecedores. Os supervisores avaliam as entidades financeiras diretamente, e certificados privados de DORA não têm valor legal.
  steps:
    - Ofereça aos clientes, em vez disso, relatórios de auditoria, resumos de testes e as cláusulas contratuais do DORA.
small-firms:
  questions:
    - O DORA pode se aplicar a pequenas empresas financeiras?
    - DORA pode abranger fintech pequena licenciada?
    - Somos uma instituição de pagamento licenciada na UE com oito funcionários. A lei de resiliência de TI vale mesmo assim?
  answer: O DORA não tem limite geral de porte; por isso, as pequenas empresas estão abrangidas, salvo se couber uma isenção específica. As regras se aplicam na proporção do porte e do risco, e as microempresas são dispensadas de vários deveres.
  steps:
    - Verifique as isenções, a definição de microempresa e a estrutura simplificada.
non-eu:
  questions:
    - O DORA se aplica a empresas do Reino Unido ou dos EUA?
    - DORA fora da UE país terceiro
    - Ficamos em Londres e temos clientes financeiros europeus. Como a lei de resiliência de TI da UE nos atinge?
  answer: O DORA alcança grupos do Reino Unido, dos EUA e de outros países fora da UE por meio das suas entidades financeiras autorizadas na UE. Os fornecedores de tecnologia de fora da UE são alcançados pelos contratos com clientes financeiros da UE, ou por supervisão direta se designados como críticos.
  steps:
    - Liste suas licenças na UE e seus clientes financeiros da UE.
fines:
  questions:
    - Quais são as multas do DORA?
    - DORA multa máxima 2% do faturamento
    - Quanto nossa empresa financeira pode ter que pagar por descumprir as regras de resiliência de TI?
  answer: "O DORA não fixa multa máxima em toda a UE para entidades financeiras: cada Estado-Membro define suas penalidades, e os muito citados 2% do faturamento não estão no Regulamento. Os supervisores também podem mandar cessar a conduta e divulgar publicamente o nome do infrator."
  steps:
    - Consulte as penalidades na lei do seu país de origem.
critical-function:
  questions:
    - O que é função crítica ou importante no DORA?
    - CIF função crítica ou importante definição DORA
    - Como decidimos quais partes do nosso negócio financeiro importam o bastante para as regras de TI mais rígidas?
  answer: Uma função é crítica ou importante no DORA se sua interrupção prejudicaria de forma relevante o desempenho financeiro da entidade, a solidez ou a continuidade dos seus serviços, ou o cumprimento da sua licença e da legislação financeira. Quem faz essa avaliação é a entidade financeira.
  steps:
    - Avalie todas as funções de negócio e registre os motivos.
ict-service:
  questions:
    - O que conta como serviço de TIC no DORA?
    - DORA definição de serviços de TIC
    - Das coisas que nosso banco compra, como ferramentas em nuvem ou feeds de dados, quais contam como serviços de tecnologia?
  answer: Os serviços de TIC, no DORA, são serviços digitais e de dados prestados de forma contínua por meio de sistemas de TIC, incluindo hardware como serviço, mas não a telefonia analógica. Nuvem, SaaS, feeds de dados e suporte de TI tipicamente se enquadram, sejam ou não terceirização.
  steps:
    - Confira toda a sua lista de fornecedores com a definição.
board-duties:
  questions:
    - O que o conselho deve fazer segundo o DORA?
    - DORA responsabilidades do órgão de administração
    - Quem, no topo da nossa empresa financeira, responde pelo risco de TI, e o que tem que aprovar?
  answer: No DORA, o órgão de administração tem a responsabilidade final pelo risco de TIC. Ele define papéis, tolerância ao risco e orçamento, e aprova e supervisiona a estratégia de resiliência, os planos de continuidade e recuperação, os planos de auditoria de TIC e a política sobre prestadores de TIC.
  steps:
    - Coloque cada aprovação na agenda do conselho e registre-a em ata.
risk-framework:
  questions:
    - O que a estrutura de gestão do risco de TIC do DORA deve conter?
    - requisitos da estrutura de gestão de risco de TIC
    - Que conjunto de documentos de risco de TI a UE espera que uma empresa financeira mantenha?
  answer: A estrutura de gestão do risco de TIC do DORA é o conjunto documentado de estratégias, políticas, procedimentos e ferramentas que protege seus ativos de informação e de TIC. Inclui uma estratégia de resiliência e abrange identificação, proteção, detecção, resposta, recuperação, aprendizado e comunicação.
  steps:
    - Mapeie seus documentos para os artigos 5 a 14 e o Regulamento 2024/1774.
reporting-deadlines:
  questions:
    - Quais são os prazos de notificação de incidentes do DORA?
    - DORA 4 horas 24 horas 72 horas
    - Nosso banco teve uma falha grave de TI. Em quanto tempo temos que avisar o regulador?
  answer: Pelas normas técnicas do DORA, notifique um incidente grave em até 4 horas após classificá-lo e no máximo 24 horas após tomar conhecimento. O relatório intermediário vem em até 72 horas dessa notificação, e o relatório final, em até um mês do último relatório intermediário.
  steps:
    - Registre os horários do conhecimento e da classificação e envie a notificação inicial.
major-incident:
  questions:
    - O que é um incidente grave de TIC no DORA?
    - DORA definição de incidente grave
    - Como saber se um problema de TI na nossa empresa financeira é grande o bastante para notificar?
  answer: Um incidente grave, no DORA, tem alto impacto adverso nos sistemas que sustentam funções críticas ou importantes. Pela norma técnica, ele deve afetar serviços críticos e, além disso, envolver acesso malicioso bem-sucedido que possa causar perda de dados ou atingir pelo menos dois outros limiares.
  steps:
    - Incorpore o teste do Regulamento 2024/1772 à triagem de incidentes.
annual-testing:
  questions:
    - Com que frequência os sistemas devem ser testados segundo o DORA?
    - DORA frequência dos testes de resiliência
    - De quanto em quanto tempo nossa empresa financeira tem que verificar se os sistemas essenciais aguentam problemas?
  answer: O DORA exige testes adequados pelo menos uma vez por ano em todos os sistemas e aplicações de TIC que sustentam funções críticas ou importantes, dentro de um programa de testes baseado em risco. Já as microempresas planejam os testes ponderando risco e recursos.
  steps:
    - Mantenha um calendário de testes que cubra todos os sistemas críticos.
tlpt:
  questions:
    - O que é teste de invasão orientado por ameaças no DORA?
    - TLPT significado x pentest comum
    - O regulador falou de um ataque simulado realista ao nosso banco. O que é isso?
  answer: O teste de invasão orientado por ameaças do DORA é um exercício controlado de red team que imita atacantes reais, guiado por inteligência de ameaças. Ao contrário de um teste de invasão comum, ele mira os sistemas em produção que sustentam funções críticas ou importantes, com o escopo validado pela autoridade.
  steps:
    - Pergunte à sua autoridade se você foi identificado para fazê-lo.
tlpt-everyone:
  questions:
    - Toda entidade financeira tem que passar por TLPT segundo o DORA?
    - TLPT é obrigatório para todas as empresas?
    - Toda pequena empresa financeira tem que pagar por um ataque simulado completo?
  answer: O DORA só exige o teste de invasão orientado por ameaças das entidades que a autoridade identifica, por impacto, preocupações com a estabilidade financeira e risco de TIC. As microempresas e as entidades sob a estrutura simplificada são isentas.
  steps:
    - Mantenha os testes comuns de resiliência, seja você escolhido ou não.
vendors:
  questions:
    - O DORA se aplica a fornecedores de SaaS e outros de TIC?
    - obrigações do DORA para fornecedores de software
    - Vendemos software a bancos europeus. O que a lei de resiliência de TI deles significa para nós?
  answer: O DORA alcança a maioria dos fornecedores de TIC apenas pelas cláusulas contratuais e verificações que seus clientes financeiros devem impor. Só os prestadores designados como críticos pelas Autoridades Europeias de Supervisão são supervisionados diretamente.
  steps:
    - Pergunte a cada cliente se você sustenta uma função crítica ou importante.
register:
  questions:
    - O que é o registro de informações do DORA?
    - RoI DORA significado
    - O regulador quer uma lista dos contratos de tecnologia do nosso banco. Que lista é essa?
  answer: O registro de informações do DORA reúne todos os contratos de serviços de TIC de uma entidade financeira, indicando os que sustentam funções críticas ou importantes. Segue modelos padronizados da UE e deve estar disponível ao supervisor.
  steps:
    - Reúna nos modelos oficiais os contratos, os identificadores dos prestadores e as funções sustentadas.
contract-terms:
  questions:
    - Quais cláusulas contratuais o DORA exige para serviços de TIC?
    - DORA artigo 30 cláusulas obrigatórias
    - O que tem que estar escrito em todo contrato de tecnologia que nosso banco assina?
  answer: Todo contrato de TIC, no DORA, deve ser escrito e tratar de serviços, locais, proteção de dados, devolução dos dados, níveis de serviço, assistência em incidentes, cooperação com as autoridades, rescisão e participação em treinamentos. Funções críticas ou importantes exigem cláusulas adicionais.
  steps:
    - Confira cada contrato com o artigo 30(2).
critical-contract-terms:
  questions:
    - Quais cláusulas adicionais o DORA exige para funções críticas ou importantes?
    - DORA artigo 30(3) cláusulas reforçadas
    - Este fornecedor opera nosso core bancário. O que o contrato dele tem que dizer a mais que os outros?
  answer: Os contratos do DORA para funções críticas ou importantes acrescentam metas de serviço mensuráveis, deveres de aviso e de reporte, planos de contingência testados, medidas de segurança, participação em TLPT, direitos irrestritos de auditoria e um período de transição na saída.
  steps:
    - Faça primeiro os aditivos desses contratos.
exit-plan:
  questions:
    - Que estratégia de saída o DORA exige?
    - DORA requisitos do plano de saída
    - Como nosso banco deve se preparar para deixar um fornecedor essencial de tecnologia?
  answer: O DORA exige estratégias de saída para os serviços de TIC que sustentam funções críticas ou importantes. Os planos devem ser documentados, suficientemente testados e revistos periodicamente, e identificar alternativas e a forma de migrar serviços e dados sem interromper o negócio.
  steps:
    - Escreva um plano para cada serviço desses, prevendo também uma falha repentina.
ctpp:
  questions:
    - O que é um prestador terceiro crítico de TIC no DORA?
    - CTPP critérios de designação
    - Quais empresas de tecnologia são vigiadas diretamente pelos reguladores financeiros da UE, e quem as escolhe?
  answer: Um prestador terceiro crítico de TIC é aquele que as Autoridades Europeias de Supervisão designam, nos termos do DORA, pelo seu impacto sistêmico, pela importância e dependência dos seus clientes e pela dificuldade de substituí-lo. Cada um recebe um Supervisor Principal.
  steps:
    - Confira seus prestadores com a lista publicada pelas autoridades.
incident-thresholds:
  questions:
    - Quais são os critérios e limiares de classificação de incidentes do DORA?
  answer: O DORA classifica os incidentes por clientes e transações afetados, duração, abrangência geográfica, perdas de dados, criticidade e custo. Os limiares da sua norma técnica incluem mais de 10% dos clientes de um serviço ou de 100.000 clientes, 24 horas de duração, duas horas de indisponibilidade crítica, impacto em dois Estados-Membros e EUR 100.000.
  steps:
    - Consulte a lista completa no Regulamento 2024/1772.
microenterprise:
  questions:
    - O que é uma microempresa segundo o DORA?
  answer: Para o DORA, uma microempresa tem menos de 10 funcionários e faturamento ou balanço de no máximo EUR 2 milhões; certas infraestruturas de mercado nunca se enquadram. Ela fica dispensada de deveres como uma função independente de controle de TIC, auditorias internas regulares de TIC e testes baseados em ameaças.
  steps:
    - Registre seus números e confira-os anualmente.
register-deadline:
  questions:
    - Quando o registro de informações do DORA deve ser enviado?
  answer: O DORA exige o reporte dos contratos de TIC pelo menos uma vez por ano e o registro completo mediante solicitação. Os supervisores coletam o registro todos os anos, geralmente no primeiro trimestre, em datas que cada um define.
  steps:
    - Confirme a data e o formato de arquivo do seu supervisor e valide o arquivo com antecedência.
board-training:
  questions:
    - O DORA exige treinamento em TIC para os membros do conselho?
  answer: O DORA exige que os membros do órgão de administração mantenham conhecimentos e competências atualizados e suficientes para compreender o risco de TIC, inclusive por meio de treinamento regular e específico.
  steps:
    - Programe o treinamento do conselho e registre a presença.
data-location:
  questions:
    - O DORA exige que os dados sejam armazenados na UE?
  answer: O DORA não tem regra de localização de dados. Os contratos devem indicar onde os serviços são prestados e os dados são tratados, com aviso prévio de mudanças, e, nas funções críticas, você deve considerar a proteção de dados e a exequibilidade fora da UE.
  steps:
    - Registre os locais e verifique as regras de transferência do GDPR.
exemptions:
  questions:
    - Quem está isento do DORA?
  answer: O DORA isenta intermediários de seguros de micro, pequeno ou médio porte, gestores de fundos alternativos abaixo dos limiares, seguradoras pequenas demais para a Solvência II, pessoas isentas da MiFID II, fundos de pensão ocupacionais com 15 participantes ou menos e instituições de cheques postais.
  steps:
    - Registre a isenção e verifique se há regras nacionais que estendem o DORA.
framework-review:
  questions:
    - Com que frequência a estrutura de risco de TIC deve ser revisada segundo o DORA?
  answer: O DORA exige que a estrutura de gestão de risco de TIC seja revisada pelo menos uma vez por ano, após incidentes graves e em seguida a constatações de supervisão, testes ou auditoria. Microempresas e entidades sob a estrutura simplificada podem revisá-la periodicamente, em vez de anualmente.
  steps:
    - Mantenha um relatório de revisão pronto para o seu supervisor.
intra-group:
  questions:
    - O DORA abrange serviços de TIC do nosso próprio grupo?
  answer: O DORA trata a empresa do grupo que fornece serviços de TIC como terceiro prestador de serviços de TIC, de modo que se aplicam as regras de contrato, registro e risco. Os prestadores intragrupo, porém, não podem ser designados para supervisão direta da UE.
  steps:
    - Formalize o acordo por escrito e inclua-o no registro.
multi-cloud:
  questions:
    - O DORA exige uma estratégia multinuvem?
  answer: O DORA não obriga a ter vários fornecedores nem limita a dependência de um só. Nas funções críticas ou importantes, você deve avaliar o risco de concentração, ponderar alternativas e ter um plano de saída viável.
  steps:
    - Registre por que a concentração é aceitável.
report-to-whom:
  questions:
    - Quem recebe as notificações de incidentes graves segundo o DORA?
  answer: Os incidentes graves do DORA são notificados à autoridade competente da entidade financeira, que os repassa a outros órgãos. Os bancos significativos notificam por meio do supervisor nacional, e um Estado-Membro também pode exigir uma cópia para sua CSIRT.
  steps:
    - Providencie com antecedência o acesso ao portal do seu supervisor.
stay-responsible:
  questions:
    - A terceirização transfere ao prestador a responsabilidade pelo DORA?
  answer: Pelo DORA, a entidade financeira continua plenamente responsável pelos serviços de TIC que contrata, mesmo de um prestador sob supervisão direta da UE.
  steps:
    - Documente quais controles são seus e monitore os do prestador.
subcontracting:
  questions:
    - O que o DORA exige quanto à subcontratação?
  answer: Os contratos do DORA devem dizer se os serviços que sustentam funções críticas ou importantes podem ser subcontratados e em que condições, e você deve avaliar os riscos da cadeia. A norma técnica acrescenta o aviso prévio de mudanças relevantes, com possibilidade de oposição.
  steps:
    - Obtenha a lista dos subcontratados que sustentam cada serviço crítico.
tell-clients:
  questions:
    - Quando os clientes devem ser informados de um incidente segundo o DORA?
  answer: O DORA exige que você informe os clientes sem demora injustificada quando um incidente grave de TIC afetar seus interesses financeiros e explique o que fez para limitar os efeitos.
  steps:
    - Envie o aviso por um canal que ainda funcione.
versus-outsourcing:
  questions:
    - Qual é a diferença entre o DORA e as diretrizes da EBA sobre terceirização?
  answer: O DORA é lei vinculante que abrange todos os serviços de TIC, configurem ou não terceirização, enquanto as diretrizes de 2019 da EBA tratavam da terceirização de qualquer tipo. O DORA acrescenta um registro padronizado e cláusulas como assistência em incidentes, treinamento e participação em TLPT.
  steps:
    - Reavalie os contratos que você antes classificou como não sendo terceirização.
encryption:
  questions:
    - O que o DORA exige quanto à criptografia?
  answer: O DORA exige que os dados sejam protegidos em repouso, em uso e em trânsito e que as chaves criptográficas sejam resguardadas. Sua norma técnica pede uma política de criptografia baseada na classificação dos dados e no risco, sem indicar algoritmos.
  steps:
    - Documente as regras de criptografia e o ciclo de vida das chaves.
outsource-reporting:
  questions:
    - A notificação de incidentes pode ser terceirizada segundo o DORA?
  answer: O DORA permite que a entidade financeira terceirize a notificação de incidentes a um prestador de serviços, mas ela continua plenamente responsável pelas notificações e pelos prazos.
  steps:
    - Informe antes o seu supervisor sobre o acordo.
proportionality:
  questions:
    - Como funciona a proporcionalidade no DORA?
  answer: As regras de risco de TIC do DORA se aplicam na proporção do seu porte, do seu perfil de risco e da natureza, escala e complexidade do seu negócio. As regras de incidentes, testes e fornecedores só se ajustam conforme previsto nos respectivos capítulos.
  steps:
    - Documente os motivos sempre que reduzir um controle.
record-all:
  questions:
    - Todo incidente de TIC deve ser notificado ao supervisor segundo o DORA?
  answer: O DORA só exige a notificação dos incidentes graves, mas todo incidente de TIC e toda ameaça cibernética significativa devem ser registrados, e as causas raiz, tratadas. Pela norma técnica, incidentes recorrentes com a mesma causa podem, juntos, contar como graves.
  steps:
    - Registre o incidente com sua classificação e causa.
