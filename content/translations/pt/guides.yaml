certification-audit:
  title: Preparar uma auditoria de certificação
  lead: Seja capaz de mostrar, com registros, que o sistema de gestão funciona como o descreve e que a própria organização o auditou e reviu.
  steps:
    - Verifique se o âmbito, a política e os objetivos estão atualizados.
    - Para a ISO 27001, confirme que a avaliação de riscos, o plano de tratamento e a Declaração de Aplicabilidade são coerentes.
    - Reúna os registros de cada requisito e retire os documentos obsoletos.
    - Conclua uma auditoria interna imparcial.
    - Realize uma revisão pela gestão e documente as suas decisões.
    - Corrija as não conformidades e guarde evidências das ações tomadas.
    - Garanta que o pessoal conhece a política e o seu papel nela.
  practice:
    - Ensaie escolhendo ao acaso uma saída, uma mudança e um incidente e seguindo os registros de cada um.
    - Nunca ponha data retroativa numa evidência; uma lacuna conhecida, com um plano, prejudica muito menos.
  questions:
    - Como nos preparar para uma auditoria de certificação?
    - O que deve constar de uma lista de verificação de preparação para a auditoria?
    - O que vai pedir o auditor externo?
    - Como ficar prontos para uma auditoria ISO?
iso-certification-process:
  title: Como decorre a certificação ISO
  lead: A organização cria e opera um sistema de gestão conforme com a norma e verifica-o por si própria; ele tem de continuar a funcionar e a melhorar depois de emitido o certificado.
  steps:
    - Defina o âmbito que quer certificar.
    - Redija os documentos que a norma e as suas operações exigem.
    - Opere os processos e guarde registros dos resultados.
    - Conclua uma auditoria interna e uma revisão pela gestão.
    - Responda a cada não conformidade com uma correção e uma ação sobre a sua causa.
  practice:
    - 'Um organismo de certificação acreditado, e não a própria ISO, audita em duas fases: a fase 1 verifica a preparação e a fase 2 testa o sistema em operação.'
    - Um certificado vale normalmente três anos, com auditorias anuais de acompanhamento e depois a recertificação.
  questions:
    - Como funciona a certificação ISO?
    - O que são as auditorias de fase 1 e de fase 2?
    - O que é uma auditoria de acompanhamento?
    - Quem emite os certificados ISO?
internal-audit-programme:
  title: Elaborar um programa de auditoria interna
  lead: Programe as auditorias de modo a dar mais atenção aos processos importantes e aos pontos fracos do passado, e use auditores objetivos e imparciais.
  steps:
    - Defina a frequência, os métodos, as responsabilidades e os relatórios do programa.
    - Pondere-o pela importância de cada processo, pelas mudanças recentes e pelos resultados anteriores.
    - Defina os critérios e o âmbito de cada auditoria.
    - Escolha auditores competentes e imparciais em relação à área.
    - Teste tanto a conformidade como o funcionamento do sistema na prática.
    - Relate aos gestores pertinentes, guarde os registros e acompanhe as ações corretivas.
  practice:
    - Cubra todo o sistema antes da primeira certificação e de novo em cada ciclo de certificação.
    - Uma pequena empresa pode trocar auditores entre áreas ou contratar um.
  questions:
    - Como elaborar um programa de auditoria interna?
    - Como realizar uma auditoria interna?
    - Como criar um calendário de auditorias baseado no risco?
    - O que deve incluir um plano anual de auditoria?
audit-finding:
  title: Responder a uma constatação de auditoria
  lead: Corrija o caso, encontre e elimine a sua causa e mostre com evidências que a correção funcionou.
  steps:
    - Contenha e corrija a não conformidade e lide com as suas consequências.
    - Determine por que ocorreu.
    - Verifique se a mesma falha existe ou pode surgir noutro lugar.
    - Tome ações corretivas proporcionais aos efeitos, alterando o sistema quando necessário.
    - Analise a eficácia da ação e guarde o registro.
    - Apresente o estado das ações corretivas na revisão pela gestão.
  practice:
    - Confirme o requisito, a evidência e o prazo de resposta antes do fim da reunião de encerramento.
    - Uma não conformidade maior normalmente impede o certificado até a correção ser verificada, enquanto uma menor exige um plano aceito.
  questions:
    - Como responder a uma constatação de auditoria?
    - Como encerrar uma não conformidade levantada por um auditor?
    - Como redigir um plano de ação corretiva após uma auditoria?
    - Qual é a diferença entre não conformidade maior e menor?
soc-2-preparation:
  title: Preparar uma auditoria SOC 2
  lead: Defina o que promete aos clientes, conceba controles para os riscos a essas promessas e guarde evidências de que os controles funcionam.
  steps:
    - Descreva os seus compromissos de serviço e os limites do sistema.
    - Avalie os riscos, incluindo fraude e mudanças significativas.
    - Adote políticas, com responsáveis por cada controle.
    - Guarde evidências de como os acessos são concedidos, revistos e removidos.
    - Guarde evidências das aprovações de mudanças, do monitoramento e da resposta a incidentes.
    - Avalie e acompanhe os seus fornecedores.
    - Teste internamente os controles e corrija primeiro as deficiências.
  practice:
    - Comece pela categoria Segurança e só acrescente outras se os clientes precisarem.
    - Combine o âmbito e o período com uma firma CPA licenciada, que tira amostras de listas completas de admissões, saídas e mudanças.
  questions:
    - Como nos preparar para uma auditoria SOC 2?
    - Como obter um relatório SOC 2?
    - O que deve constar de uma lista de verificação de preparação para o SOC 2?
    - Como ficar em conformidade com o SOC 2?
soc-2-report-types:
  title: SOC 2 Tipo 1 e Tipo 2
  lead: 'Os dois relatórios usam os mesmos critérios: o Tipo 1 examina a concepção dos controles numa data, e o Tipo 2 testa também se funcionaram durante um período.'
  steps:
    - Para qualquer dos relatórios, conceba controles que tratem os riscos avaliados.
    - Ponha-os em prática por meio de políticas e procedimentos.
    - Para o Tipo 2, guarde os logs e os registros de acessos e mudanças de todo o período.
    - Verifique continuamente se os controles existem e funcionam.
    - Comunique e corrija prontamente as deficiências.
  practice:
    - Os tipos de relatório vêm das regras de atestação do AICPA e não dos critérios; o período de um Tipo 2 costuma durar de três a doze meses.
    - A maioria dos grandes compradores quer o Tipo 2, por isso só opte pelo Tipo 1 se um negócio não puder esperar.
  questions:
    - Qual é a diferença entre SOC 2 Tipo 1 e Tipo 2?
    - Precisamos de um relatório SOC 2 Tipo I ou Tipo II?
    - Quanto dura o período de observação do SOC 2?
    - Podemos ir diretamente para um relatório Tipo 2?
iso-27001-and-soc-2:
  title: ISO 27001 e SOC 2 comparados
  lead: A ISO 27001 fixa requisitos para um sistema de gestão da segurança, enquanto o SOC 2 examina os controles que sustentam os seus compromissos com os clientes; um só conjunto de controles pode servir aos dois.
  steps:
    - Faça uma única avaliação de riscos para ambos.
    - Use os mesmos controles e revisões de acesso.
    - Use os mesmos processos de mudanças e de incidentes.
    - Mantenha um único programa de fornecedores.
    - Para a ISO 27001, acrescente a Declaração de Aplicabilidade, a auditoria interna e a revisão pela gestão.
    - Para o SOC 2, acrescente a supervisão do conselho de administração e uma avaliação do risco de fraude.
  practice:
    - A ISO 27001 termina num certificado de um organismo de certificação; o SOC 2, num relatório detalhado de atestação de uma firma CPA.
    - 'Deixe os clientes decidirem a ordem: o SOC 2 é mais comum na América do Norte, e a ISO 27001 no resto do mundo.'
  questions:
    - Qual é a diferença entre a ISO 27001 e o SOC 2?
    - Devemos obter a ISO 27001 ou o SOC 2?
    - Podemos reaproveitar o trabalho da ISO 27001 para o SOC 2?
    - Como gerir o SOC 2 e a ISO 27001 em conjunto?
sox-compliance:
  title: Implementar a conformidade com a SOX
  lead: A administração deve avaliar todos os anos o controle interno sobre o relato financeiro, e o diretor executivo e o diretor financeiro devem certificar cada relatório periódico.
  steps:
    - Identifique os riscos de distorção relevante, incluindo fraude.
    - Escolha controles para esses riscos e documente quem os executa e como.
    - Controle os acessos e as mudanças nos sistemas financeiros.
    - Obtenha garantias sobre os prestadores de serviços de que depende.
    - Teste os controles, avalie as deficiências e comunique-as a quem deve agir.
    - Publique a avaliação da administração, com a atestação do auditor quando exigida.
  practice:
    - Teste até meados do ano, para que um controle corrigido tenha tempo de operar antes do fim do exercício.
  questions:
    - Como ficar em conformidade com a SOX?
    - Como nos preparar para uma auditoria SOX?
    - Como criar um programa SOX antes de um IPO?
    - Quais são as etapas dos testes SOX?
iso-certification-time:
  title: Quanto tempo leva a certificação ISO
  lead: As normas não fixam nenhum prazo; a organização está pronta quando o sistema de gestão já funcionou o bastante para deixar registros e foram concluídas uma auditoria interna e uma revisão pela gestão.
  steps:
    - Defina o âmbito, pois o seu tamanho determina a maior parte do esforço.
    - Avalie os riscos e programe o seu tratamento com responsáveis e datas.
    - Reserve tempo para operar os processos e reunir os seus resultados.
    - Reserve tempo para corrigir o que a auditoria interna encontrar.
  practice:
    - Muitas organizações contam com seis a doze meses para o primeiro certificado; agende cedo com o organismo de certificação.
  questions:
    - Quanto tempo leva a certificação ISO 27001?
    - Quanto tempo demora para obter a certificação?
    - Quantos meses são necessários para implementar a ISO 27001?
    - Qual é um prazo realista para a certificação ISO?
iso-certificate-validity:
  title: Manter um certificado ISO
  lead: As normas exigem que o sistema de gestão seja mantido sem interrupção; não fixam a validade do certificado, que na prática é normalmente de três anos, com auditorias anuais de acompanhamento.
  steps:
    - Cumpra o programa de auditoria interna entre as auditorias externas.
    - Realize as revisões pela gestão nos intervalos previstos.
    - Encerre cada não conformidade e guarde evidências de que a ação funcionou.
  practice:
    - Agende a auditoria de recertificação para alguns meses antes do fim da validade, para poder encerrar as constatações a tempo.
  questions:
    - Qual é a validade de um certificado ISO?
    - Quando expira o nosso certificado ISO 27001?
    - De quanto em quanto tempo é preciso fazer a recertificação?
    - Com que frequência são feitas as auditorias de acompanhamento?
iso-27001-compliance:
  title: Alcançar a conformidade com a ISO 27001
  lead: Crie um sistema de gestão da segurança da informação (SGSI) em que a avaliação de riscos determina os controles; depois opere-o e audite-o até os registros mostrarem que funciona.
  steps:
    - 'Defina o âmbito: unidades, locais e sistemas cobertos, e as suas interfaces com o exterior.'
    - Peça à alta direção que fixe a política de segurança, atribua responsabilidades e forneça os recursos.
    - Avalie os riscos de segurança da informação segundo critérios escritos e dê um responsável a cada um.
    - Escolha os controles, compare-os com o Anexo A numa Declaração de Aplicabilidade e obtenha dos responsáveis pelos riscos a aprovação do plano de tratamento.
    - Ponha os controles em prática, forme quem os opera e guarde os registros.
    - Conclua uma auditoria interna e uma revisão pela gestão, e corrija o que encontrarem.
  practice:
    - Reúna cerca de três meses de registros de operação antes da auditoria de certificação.
    - Contrate apenas um organismo de certificação acreditado e agende cedo.
  questions:
    - Como alcançar a conformidade com a ISO 27001?
    - Como obter a certificação ISO 27001?
gdpr-main-requirements:
  title: Os principais requisitos do GDPR
  lead: Use dados pessoais apenas com fundamento jurídico, para finalidades declaradas e na medida do necessário; mantenha-os seguros e seja capaz de provar tudo isso.
  steps:
    - Mantenha um registro das atividades de tratamento e defina o fundamento de cada finalidade.
    - Diga às pessoas quem é, por que usa os seus dados, por quanto tempo os conserva e que direitos têm.
    - Responda em um mês a pedidos como os de acesso e apagamento, salvo prorrogação justificada.
    - Integre a proteção de dados desde o início, proteja-os conforme o risco e faça uma avaliação de impacto antes de um tratamento de risco elevado.
    - Vincule os subcontratantes por contrato e só envie dados para fora do EEE com decisão de adequação ou outro fundamento válido.
    - Notifique uma violação à autoridade em 72 horas desde que soube dela, salvo se o risco for improvável, e avise os afetados se o risco for elevado.
    - Designe um encarregado da proteção de dados se for um organismo público ou se a atividade principal envolver, em grande escala, acompanhamento sistemático ou dados sensíveis.
  practice:
    - Comece pelo mapa de dados, pois dele decorrem avisos, prazos de conservação e contratos.
  questions:
    - Quais são os principais requisitos do GDPR?
    - Como cumprir o RGPD?
zero-trust:
  title: Implementar o Zero Trust
  lead: 'Deixe de confiar na rede interna: autentique cada pessoa, serviço e dispositivo, conceda o acesso mínimo necessário e vigie o seu uso.'
  steps:
    - Inventarie dispositivos, aplicações e fluxos de dados, para saber o que proteger primeiro.
    - Dê a cada pessoa e serviço uma identidade gerida e exija autenticação multifator.
    - Conceda o privilégio mínimo, reveja os direitos regularmente e restrinja sobretudo o acesso de administrador.
    - Mantenha computadores portáteis e telefones numa configuração segura e vigiada.
    - Segmente a rede, para que um sistema comprometido não alcance os demais.
    - Cifre os dados em trânsito e em repouso.
    - Mantenha logs de acesso e correlacione eventos de várias fontes para identificar abusos.
  practice:
    - Comece pela identidade e por uma aplicação crítica, e teste as novas regras de acesso em modo de relatório antes de impô-las.
    - Zero Trust é uma arquitetura, descrita no NIST SP 800-207; nenhum produto a entrega sozinho.
  questions:
    - Como implementar uma arquitetura Zero Trust?
    - O que é Zero Trust?
hipaa-compliance:
  title: Ficar em conformidade com a HIPAA
  lead: Analise os riscos para as informações eletrônicas de saúde que detém, adote salvaguardas contra eles e só use ou divulgue informações de saúde protegidas como a Regra de Privacidade permite.
  steps:
    - Confirme se é uma entidade abrangida ou um parceiro de negócio.
    - Designe um responsável pela segurança e, numa entidade abrangida, um responsável pela privacidade.
    - Faça uma análise de riscos aprofundada e reduza-os a um nível razoável e adequado.
    - Controle e registre o acesso aos sistemas e forme todo o pessoal.
    - Assine um contrato de parceiro de negócio antes de um fornecedor tratar informações de saúde protegidas por sua conta.
    - Como entidade abrangida, publique um aviso de privacidade, dê aos pacientes acesso aos seus registros e notifique-os das violações de informações sem proteção técnica.
    - Guarde as políticas e os registros exigidos por seis anos desde a criação ou a última vigência, o que for posterior.
  practice:
    - Não existe certificado HIPAA reconhecido pelo governo, por isso a prova são os seus próprios registros.
  questions:
    - Como ficar em conformidade com a HIPAA?
    - O que deve constar de uma lista de verificação da HIPAA?
    - Quais são os principais requisitos da HIPAA?
    - Por onde deve uma empresa de tecnologia de saúde começar com a HIPAA?
pci-dss-scoping:
  title: Delimitar e validar o PCI DSS
  lead: Encontre todos os locais onde dados de cartão são armazenados, processados ou transmitidos, bem como os sistemas que se ligam a eles ou afetam a sua segurança; esse é o seu âmbito, e quanto menos dados guardar, menor ele é.
  steps:
    - Mapeie os fluxos de dados de conta, inventarie os sistemas abrangidos e confirme o âmbito todos os anos.
    - Apague os dados de conta de que não precisa e não guarde códigos de segurança após a autorização.
    - Restrinja o tráfego de entrada e saída do ambiente de cartões e comprove qualquer segmentação com testes de intrusão.
    - Torne ilegíveis os números de cartão armazenados e exija autenticação multifator para o acesso ao ambiente de cartões.
    - Faça varreduras internas e externas de vulnerabilidades a cada três meses.
    - Registre que requisitos cada prestador cumpre por si e verifique a conformidade dele todos os anos.
  practice:
    - Pergunte ao seu adquirente se a validação é por questionário de autoavaliação (SAQ) ou por Relatório de Conformidade.
    - Uma página de pagamento hospedada por terceiros reduz muito o âmbito, mas não o elimina.
  questions:
    - Como ficar em conformidade com o PCI DSS?
    - Como reduzir o nosso escopo PCI DSS?
    - Como é validada a conformidade com o PCI DSS?
    - Precisamos de um SAQ ou de um Relatório de Conformidade?
iso-42001-adoption:
  title: Adotar a ISO 42001
  lead: Crie um sistema de gestão de IA que avalie tanto os riscos de IA como o impacto dos seus sistemas de IA nas pessoas e na sociedade, e depois escolha controles adequados.
  steps:
    - Determine o seu papel em cada sistema de IA, como fornecedor ou usuário, e defina o âmbito.
    - Adote uma política de IA e atribua a responsabilidade pela IA.
    - Faça a avaliação de riscos de IA e a avaliação de impacto do sistema de IA.
    - Selecione os controles e justifique inclusões e exclusões numa Declaração de Aplicabilidade.
    - Controle a qualidade dos dados, valide os sistemas antes do lançamento e acompanhe-os em uso.
    - Audite o sistema, reveja-o com a alta direção e corrija as não conformidades.
  practice:
    - Reaproveite os processos de auditoria, revisão e documentação de um sistema ISO 27001 existente.
    - Um certificado não demonstra, por si só, a conformidade com o Regulamento da IA da UE.
  questions:
    - Como implementar a ISO 42001?
    - Como obter a certificação ISO 42001?
    - Como estabelecer a governança de IA?
    - Como criar um sistema de gestão de IA?
writing-a-policy:
  title: Redigir uma política
  lead: Uma boa política diz o que a direção espera, é aprovada e dada a conhecer a quem obriga, e é revista quando as circunstâncias mudam.
  steps:
    - Parta dos riscos e dos deveres legais e contratuais que a política deve tratar.
    - Diga quem é responsável por cada regra.
    - Deixe o passo a passo para os procedimentos operacionais.
    - Identifique claramente o documento, obtenha a sua aprovação e controle as versões.
    - Publique-o e peça aos abrangidos que confirmem ter tomado conhecimento.
    - Verifique se é cumprido e reveja-o em intervalos definidos e após mudanças significativas.
  practice:
    - Escreva apenas o que realmente faz, porque os auditores o avaliam pelas suas próprias palavras.
    - 'Use sempre a mesma estrutura: finalidade, âmbito, regras, papéis, exceções e data de revisão.'
  questions:
    - Como redigir uma boa política?
    - Como deve ser estruturado um documento de política?
    - Qual é a diferença entre uma política e um procedimento?
    - Como redigir e implantar uma nova política?
pci-dss-4-changes:
  title: O que mudou no PCI DSS 4
  lead: A versão 4 amplia a autenticação multifator, exige senhas mais longas e acrescenta controles sobre os scripts das páginas de pagamento.
  steps:
    - Exija autenticação multifator em todo acesso não console ao ambiente de dados de cartões.
    - Aumente o comprimento mínimo das senhas de sete para 12 caracteres.
    - Autorize e inventarie os scripts das páginas de pagamento, e detecte a adulteração dessas páginas.
    - Faça as varreduras internas de vulnerabilidades com autenticação.
    - Proteja o pessoal contra phishing com mecanismos automatizados.
    - Faça uma análise de risco direcionada quando um requisito a exigir e confirme o âmbito pelo menos a cada 12 meses.
  practice:
    - Estas são as mudanças que costumam dar mais trabalho, mas não são todas; o PCI SSC publica um resumo completo.
  questions:
    - O que mudou no PCI DSS 4.0?
    - Como migrar do PCI DSS 3.2.1 para a versão 4?
    - Que requisitos do PCI DSS com data futura já são obrigatórios?
    - Quais são as novidades da última versão do PCI DSS?
incident-response-plan:
  title: Criar um plano de resposta a incidentes
  lead: Decida de antemão quem lidera, como os incidentes são classificados e contidos e quem deve ser avisado, e depois ensaie.
  steps:
    - Atribua os papéis de resposta e dê ao pessoal uma via única e rápida para comunicar eventos.
    - Defina critérios para declarar, priorizar e escalar um incidente.
    - Redija procedimentos para conter e erradicar a ameaça, preservando as evidências.
    - Liste os seus prazos de notificação, como 72 horas para uma violação notificável segundo o GDPR e 24 horas para um alerta rápido da NIS2.
    - Verifique os sistemas restaurados antes de voltar à operação normal.
    - Exercite o plano e melhore-o após cada exercício e incidente.
  practice:
    - Mantenha o plano, a lista de contatos e um canal de mensagens disponíveis fora dos seus próprios sistemas.
  questions:
    - Como criar um plano de resposta a incidentes?
    - Quais são as fases da resposta a incidentes?
    - O que deve conter um manual de resposta a incidentes?
    - Como nos preparar para um ciberataque?
ransomware:
  title: Preparar-se para ransomware
  lead: Dificulte a entrada e a propagação, e mantenha backups protegidos cuja restauração já tenha comprovado.
  steps:
    - Mantenha os backups fora do alcance de um atacante e teste a sua restauração.
    - Exija autenticação multifator e restrinja os direitos de administrador.
    - Corrija prontamente os sistemas expostos e use proteção contra malware.
    - Segmente a rede e vigie comportamentos incomuns.
    - Ensaie a contenção e verifique a integridade dos backups antes de os restaurar.
    - Preveja a notificação, pois perder o acesso a dados pessoais pode ser, por si só, uma violação notificável.
  practice:
    - Cronometre uma restauração completa que inclua o sistema de identidades.
    - Combine de antemão com os advogados e a seguradora a sua posição sobre resgates, pois as leis de sanções podem proibir o pagamento.
  questions:
    - Como nos preparar para ransomware?
    - Como proteger a empresa contra ransomware?
    - O que deve conter um manual de resposta a ransomware?
    - Como limitar os danos de um ataque de ransomware?
vulnerability-management:
  title: Implementar a gestão de vulnerabilidades
  lead: Saiba o que tem em operação, procure continuamente as suas fraquezas e corrija-as por ordem de risco dentro dos prazos que fixou.
  steps:
    - Mantenha um inventário de hardware e software.
    - Faça varreduras de vulnerabilidades, acompanhe a inteligência de ameaças e aceite relatos externos.
    - Classifique cada achado pela probabilidade de exploração e pelo impacto.
    - Aplique as correções pelo controle de mudanças e substitua o software sem suporte.
    - Registre e acompanhe cada exceção com o respectivo risco.
    - Repita a varredura para confirmar as correções; o PCI DSS, quando se aplica, exige varreduras a cada três meses.
  practice:
    - Corrija primeiro as falhas ativamente exploradas em sistemas expostos à internet, seja qual for a pontuação de gravidade.
  questions:
    - Como implementar a gestão de vulnerabilidades?
    - Como criar um processo de gestão de patches?
    - Como priorizar vulnerabilidades?
    - O que inclui um programa de gestão de vulnerabilidades?
iso-27001-2022-changes:
  title: O que mudou na edição de 2022 da ISO 27001
  lead: A edição de 2022 reorganizou o Anexo A, que passou de 114 controles em 14 seções para 93 em quatro temas, 11 deles novos, e acrescentou uma cláusula sobre o planejamento de mudanças.
  steps:
    - Reescreva a Declaração de Aplicabilidade com a nova numeração dos controles.
    - Considere os novos controles organizacionais sobre inteligência de ameaças, serviços em nuvem e prontidão das TIC para a continuidade do negócio.
    - Considere os novos controles sobre vigilância da segurança física, gestão de configurações e atividades de monitorização.
    - Considere os novos controles sobre eliminação de informação, mascaramento de dados e prevenção de fuga (vazamento) de dados.
    - Considere os novos controles sobre filtragem da web e programação segura.
    - Siga um plano ao fazer mudanças no sistema de gestão.
  practice:
    - Pergunte aqui por um controle antigo pelo seu número, como A.12.4.1, para saber onde o assunto é agora tratado.
  questions:
    - O que mudou na ISO 27001:2022?
    - Quais são os 11 novos controles do Anexo A?
    - Como fazer a transição da versão 2013 para a 2022?
    - Que controles foram adicionados em 2022?
iso-27001-and-27002:
  title: ISO 27001 e ISO 27002
  lead: A ISO 27001 fixa os requisitos segundo os quais a organização é certificada e lista os controles no Anexo A; a ISO 27002 orienta a implementação desses mesmos controles e não tem certificado próprio.
  steps:
    - Decida, a partir da avaliação de riscos, de que controles precisa.
    - Compare-os com o Anexo A e justifique cada inclusão e exclusão na Declaração de Aplicabilidade.
    - Execute o plano de tratamento e guarde os resultados.
  practice:
    - O controle 5.15 da ISO 27002 é o A.5.15 da ISO 27001, e assim por diante. Não temos um catálogo das orientações próprias da ISO 27002.
  questions:
    - Qual é a diferença entre a ISO 27001 e a ISO 27002?
    - ISO 27001 vs ISO 27002
    - O que é a ISO 27002?
    - É possível obter certificação na ISO 27002?
nist-csf-2-changes:
  title: O que mudou no NIST CSF 2.0
  lead: A versão 2.0 acrescenta uma sexta função, Governar, que reúne a estratégia, os papéis, a política, a supervisão e o risco da cadeia de fornecimento.
  steps:
    - Defina de comum acordo os objetivos em matéria de risco e declare o seu apetite e a sua tolerância ao risco.
    - Faça os dirigentes responderem pelo risco cibernético e analise os resultados da estratégia.
    - Mantenha um programa de riscos da cadeia de fornecimento e ordene os fornecedores por criticidade.
    - Tire lições das avaliações e dos testes, ao abrigo da nova categoria Melhoria.
  practice:
    - Pergunte aqui por uma subcategoria da versão 1.1 pelo seu identificador, para saber onde o assunto é agora tratado.
  questions:
    - O que mudou no NIST CSF 2.0?
    - Como migrar do CSF 1.1 para o 2.0?
    - Qual é a diferença entre o NIST CSF 1.1 e o 2.0?
    - Por que foi criada a função Governar?
csrd-scope:
  title: Quem relata segundo a CSRD
  lead: Desde a alteração de 2026, a CSRD abrange empresas e grupos que tenham, ao mesmo tempo, mais de 1000 trabalhadores em média e volume de negócios líquido superior a 450 milhões de euros.
  steps:
    - Verifique os dois limiares, para a empresa e para o seu grupo; as PME cotadas já não têm de relatar.
    - Verifique se o relatório consolidado de uma empresa-mãe a dispensa enquanto filial.
    - Num grupo de fora da UE, verifique se há volume de negócios líquido na UE superior a 450 milhões de euros em cada um dos dois últimos exercícios e uma filial ou sucursal na UE com volume superior a 200 milhões de euros.
    - Se for uma empresa da UE recém-abrangida, relate os exercícios iniciados a partir de 1 de janeiro de 2027.
    - Se já relata mas fica abaixo dos novos limiares, veja se o seu Estado-Membro a dispensa em 2025 e 2026.
    - Com 1000 trabalhadores ou menos, pode recusar os pedidos de dados CSRD de um cliente que excedam a norma voluntária.
  practice:
    - Confirme a conclusão à luz da sua lei nacional e documente-a.
  questions:
    - Que empresas devem relatar segundo a CSRD?
    - A CSRD aplica-se a nós?
    - Como saber se estamos abrangidos pela CSRD?
    - Quem ainda tem de relatar depois do Omnibus?
double-materiality:
  title: Fazer uma avaliação de dupla materialidade
  lead: 'Avalie cada questão de sustentabilidade de dois ângulos: o seu impacto nas pessoas e no ambiente, e o efeito financeiro dela na empresa. Uma questão material por qualquer dos ângulos deve ser relatada.'
  steps:
    - Descreva o seu modelo de negócio e a cadeia de valor a montante e a jusante.
    - Recolha as opiniões das partes interessadas e liste os impactos, riscos e oportunidades.
    - Classifique os impactos negativos pela gravidade e, se forem apenas potenciais, pela probabilidade.
    - Classifique os riscos e as oportunidades pela probabilidade e pela dimensão do efeito financeiro.
    - Aplique os seus limiares, documente o método e informe o conselho de administração dos resultados.
    - Divulgue as questões materiais e liste as divulgações que delas decorrem.
  practice:
    - Mostre o método ao seu verificador antes de pontuar e guarde as razões de cada tema excluído.
  questions:
    - Como fazer uma avaliação de dupla materialidade?
    - Quais são as etapas de uma avaliação de materialidade?
    - Como decidir que temas ESG relatar?
    - Como construir uma matriz de materialidade?
carbon-footprint:
  title: Medir a pegada de carbono
  lead: Contabilize as emissões de gases com efeito de estufa em toneladas de CO2 equivalente no âmbito 1 (diretas), no âmbito 2 (energia adquirida) e no âmbito 3 (cadeia de valor).
  steps:
    - 'Fixe os limites: que entidades entram e que parte da cadeia de valor.'
    - Recolha o consumo de combustíveis e de energia por fonte.
    - Calcule o âmbito 1, e o âmbito 2 tanto pelo método baseado na localização como pelo baseado no mercado.
    - Estime cada categoria significativa do âmbito 3 e diga onde recorreu a estimativas.
    - Relate as remoções e os créditos de carbono separadamente das emissões brutas.
    - Escolha um ano-base e fixe metas de redução em relação a ele.
  practice:
    - Comece o âmbito 3 com estimativas baseadas na despesa e depois peça dados aos fornecedores para as maiores categorias.
    - Registre a fonte e o ano de cada fator de emissão.
  questions:
    - Como começar a medir a nossa pegada de carbono?
    - Como elaborar um inventário de gases de efeito estufa?
    - Como calcular as emissões da nossa empresa?
    - Por onde começar a contabilidade de carbono?
environmental-management-system:
  title: Implementar um sistema de gestão ambiental
  lead: Segundo a ISO 14001, a organização identifica os seus aspectos ambientais significativos e as obrigações de conformidade, e depois controla-os e melhora o seu desempenho.
  steps:
    - Defina o âmbito e peça à alta direção que adote uma política ambiental.
    - Liste os seus aspectos ambientais numa perspectiva de ciclo de vida e decida quais são significativos.
    - Identifique as leis, licenças e outros compromissos que o vinculam.
    - Fixe objetivos ambientais, com ações, responsáveis e datas.
    - Adote controles operacionais e teste a resposta a emergências.
    - Avalie a conformidade, audite o sistema e realize uma revisão pela gestão.
  practice:
    - Percorra as instalações antes de redigir o registro de aspectos, observando drenos, armazéns e áreas de resíduos.
  questions:
    - Como implementar um sistema de gestão ambiental?
    - Como obter a certificação ISO 14001?
    - Quais são as etapas para implementar a ISO 14001?
    - Por onde começar um SGA?
csrd-report:
  title: Preparar um relatório CSRD
  lead: Relate as divulgações gerais e os seus temas materiais segundo as ESRS, numa seção do relatório de gestão sujeita a garantia limitada de fiabilidade.
  steps:
    - Confirme que está abrangido e qual é o primeiro ano de relato.
    - Atribua as funções de supervisão do conselho e da direção.
    - Faça a avaliação de dupla materialidade e liste as divulgações que ela desencadeia.
    - Adote controles internos sobre os dados que vai relatar.
    - Limite à norma voluntária os pedidos aos parceiros menores da cadeia de valor.
    - Redija a declaração, explique as suas estimativas e obtenha o parecer de garantia.
  practice:
    - Faça um ensaio um ano antes, com um responsável e uma trilha de auditoria para cada número.
  questions:
    - Como preparar um relatório CSRD?
    - Como redigir o nosso primeiro relatório de sustentabilidade?
    - Como nos preparar para o relato segundo as ESRS?
    - Por onde começar o relato ESG?
digital-transformation:
  title: Criar uma estratégia de transformação digital
  lead: Parta dos resultados de negócio desejados, converta-os em objetivos mensuráveis e realize-os como mudanças programadas, com segurança e privacidade integradas.
  steps:
    - Apure o que muda no seu mercado e o que esperam clientes e reguladores.
    - Faça o mapa dos processos, sistemas e dados atuais como ponto de partida.
    - Fixe objetivos mensuráveis, cada um com responsável, recursos e data.
    - Acorde quanto risco aceita e pondere também as oportunidades.
    - Fixe requisitos de segurança e privacidade antes de escolher serviços em nuvem ou projetar sistemas.
    - Prepare cada mudança junto com as competências de que as pessoas precisarão.
    - Reveja os resultados com a alta direção e redirecione os recursos de acordo com eles.
  practice:
    - Ordene as iniciativas por valor e esforço, teste algumas e só financie a etapa seguinte com resultados medidos.
    - Simplifique um processo antes de automatizá-lo.
  questions:
    - Como criar uma estratégia de transformação digital?
    - Por onde começar a transformação digital?
board-oversight:
  title: O papel do conselho na conformidade e no risco cibernético
  lead: 'O conselho responde pelo risco cibernético: fixa o apetite, financia a resposta e verifica os resultados. Segundo a NIS2, os órgãos de direção devem aprovar e supervisionar as medidas e podem ser responsabilizados.'
  steps:
    - Conheça os deveres legais, regulatórios e contratuais que vinculam a empresa.
    - Fixe o apetite ao risco e trate o risco cibernético como parte do risco empresarial.
    - Atribua responsabilidades claras, com recursos à altura.
    - Faça também formação, que a NIS2 e o DORA exigem dos órgãos de direção que abrangem.
    - Analise regularmente o desempenho e ajuste a estratégia.
    - Obtenha garantia independente e acompanhe as deficiências até serem corrigidas.
  practice:
    - 'Peça uma página por trimestre: principais riscos, incidentes, ações em atraso e decisões necessárias.'
    - Registre em ata as perguntas dos conselheiros, pois são a evidência da supervisão.
  questions:
    - O que deve fazer o conselho de administração quanto à conformidade e ao risco cibernético?
    - O que devemos relatar ao conselho sobre segurança?
    - Como devem os administradores supervisionar a conformidade?
    - Como é uma boa governança de cibersegurança?
first-certification:
  title: Escolher a primeira certificação
  lead: 'Escolha a que os seus clientes e reguladores pedem: a ISO 27001, se a preocupação for a segurança da informação, ou a ISO 9001, se for a qualidade constante.'
  steps:
    - Liste o que clientes, contratos e leis lhe exigem.
    - Se os clientes lhe confiam os seus dados, comece por um sistema de gestão da segurança da informação segundo a ISO 27001.
    - Se querem evidências dos controles dos fornecedores, considere um relatório SOC 2.
    - Se o avaliam por produtos e serviços que cumpram os seus requisitos, comece pela ISO 9001.
    - Se a sua principal exposição for o impacto ambiental, a segurança dos trabalhadores ou a IA, veja respectivamente a ISO 14001, a ISO 45001 ou a ISO 42001.
    - Trace o primeiro âmbito em torno dos serviços que esses clientes compram.
  practice:
    - Os compradores de software norte-americanos tendem a pedir o SOC 2, e os demais a ISO 27001.
    - Os deveres legais, como o GDPR, vêm primeiro, e nenhum certificado os substitui.
  questions:
    - Que certificação devemos obter primeiro?
    - Que referencial de conformidade é o certo para nós?
    - Por que norma deve uma startup começar?
    - Como escolher entre as normas ISO?
risk-assessment:
  title: Fazer uma avaliação de riscos
  lead: Combine primeiro os critérios, depois identifique o que pode dar errado, classifique a probabilidade e as consequências e peça a um responsável que decida o que fazer com cada risco.
  steps:
    - Ponha por escrito os critérios de classificação e o nível de risco que aceita.
    - Liste os ativos abrangidos, com as suas ameaças e vulnerabilidades.
    - Dê a cada risco um responsável, estime a probabilidade e as consequências e ordene-o segundo os critérios.
    - Escolha um tratamento para cada risco e os controles necessários.
    - Obtenha dos responsáveis a aprovação do plano de tratamento e a aceitação do risco residual.
    - Repita a avaliação em intervalos definidos e perante mudanças significativas, e guarde os resultados.
  practice:
    - Escreva cada risco como causa, evento e consequência, e classifique-o com quem faz o trabalho.
  questions:
    - Como fazer uma avaliação de riscos?
    - Como criar um registro de riscos?
    - Quais são as etapas da gestão de riscos?
    - Como pontuar e priorizar riscos?
business-impact-analysis:
  title: Fazer uma análise de impacto no negócio
  lead: Determine como o dano de parar cada atividade cresce com o tempo e use isso para decidir o que deve ser retomado primeiro, em que prazo e com que recursos.
  steps:
    - Defina os tipos de impacto e os critérios para os classificar.
    - Liste as atividades que sustentam os seus produtos e serviços e avalie o impacto da sua interrupção ao longo do tempo.
    - Determine quando o impacto se torna inaceitável e fixe um objetivo de tempo de recuperação dentro desse limite.
    - Identifique os recursos, fornecedores e outras dependências de cada atividade prioritária.
    - Avalie os riscos de interrupção e escolha estratégias que cumpram os tempos de recuperação.
    - Reveja a análise em intervalos definidos e após mudanças significativas.
  practice:
    - Peça à liderança que ordene os resultados em conjunto, porque todo departamento se considera crítico.
  questions:
    - Como fazer uma análise de impacto no negócio?
    - Como começar o planejamento da continuidade de negócios?
    - Como decidir que atividades recuperar primeiro?
    - Quais são as etapas de uma BIA?
nis2-readiness:
  title: Preparar-se para a NIS2
  lead: Se a NIS2 o abrange, a direção deve aprovar e supervisionar um conjunto de medidas de cibersegurança, e os incidentes significativos devem ser notificados em prazos curtos.
  steps:
    - Verifique o seu setor e a sua dimensão, e se é uma entidade essencial ou importante.
    - Determine o Estado-Membro competente e dê à sua autoridade os dados de registro.
    - Peça ao órgão de direção que aprove as medidas e faça formação.
    - Feche as lacunas nas medidas mínimas, incluindo tratamento de incidentes, continuidade e autenticação multifator.
    - Avalie a segurança dos seus fornecedores diretos.
    - Esteja pronto para enviar um alerta rápido em 24 horas, uma notificação em 72 horas e um relatório final até um mês após essa notificação.
  practice:
    - Trabalhe com a sua lei nacional, porque o registro e os canais de notificação variam conforme o país.
  questions:
    - Como nos preparar para a NIS2?
    - Como ficar em conformidade com a NIS2?
    - O que deve constar de uma lista de verificação de preparação para a NIS2?
    - Por onde começar com a NIS2?
onboarding-offboarding:
  title: Admissão e saída de pessoal
  lead: Verifique, contrate e forme quem entra, e dê-lhe apenas o acesso que a função exige; na saída, remova o acesso e recupere os ativos.
  steps:
    - Antes da data de início, faça verificações de antecedentes lícitas e proporcionais à função.
    - Peça a quem entra que assine termos com os deveres de segurança e de confidencialidade.
    - Crie uma conta pessoal e conceda apenas os acessos aprovados.
    - Dê formação em segurança, as regras de uso aceitável e o aviso de privacidade dos trabalhadores.
    - Numa mudança de função, remova os direitos que deixaram de ser necessários.
    - Na saída, revogue os acessos, recolha o equipamento e recorde os deveres que se mantêm.
  practice:
    - Mantenha um registro datado por pessoa, incluindo prestadores, porque os auditores comparam as datas de saída com o encerramento das contas.
  questions:
    - O que deve constar de uma lista de verificação de admissão e saída?
    - Como criar um processo de admissão, mudança de função e saída?
    - Como integrar um novo trabalhador com segurança?
    - Quais são as etapas do desligamento de um trabalhador?
employee-data:
  title: Tratar os dados pessoais dos trabalhadores
  lead: Recolha apenas o que a relação de trabalho exige, com fundamento jurídico, e verifique as regras laborais nacionais, que podem complementar o GDPR.
  steps:
    - Registre cada finalidade de RH e o seu fundamento, em geral o contrato, uma obrigação jurídica ou interesses legítimos.
    - Só se baseie no consentimento quando o trabalhador for realmente livre de recusar.
    - Dê um aviso de privacidade aos trabalhadores e candidatos.
    - Só use dados de saúde, biométricos ou sindicais ao abrigo de uma condição para categorias especiais, e restrinja o acesso a eles.
    - Faça uma avaliação de impacto antes de uma vigilância suscetível de implicar risco elevado.
    - Vincule os fornecedores de folha de pagamento e de software de RH por contratos de subcontratação.
    - Apague os registros que deixarem de ser necessários e atenda aos pedidos de acesso.
  practice:
    - Verifique se uma comissão de trabalhadores deve ser consultada antes de introduzir vigilância.
  questions:
    - Como tratar os dados pessoais dos trabalhadores?
    - Como se aplica o RGPD aos recursos humanos?
    - Como proteger os registros do pessoal?
    - Que regras de privacidade se aplicam aos processos individuais dos funcionários?
ai-in-recruitment:
  title: Usar IA no recrutamento
  lead: A IA que filtra candidaturas ou avalia candidatos é, em geral, de risco elevado segundo o Regulamento da IA da UE, e o GDPR restringe as decisões de contratação exclusivamente automatizadas.
  steps:
    - Não use reconhecimento de emoções no trabalho, proibido salvo por razões médicas ou de segurança.
    - Verifique quando se aplicam os deveres de risco elevado e se pôr a sua marca na ferramenta ou modificá-la o torna o seu prestador.
    - Siga as instruções do prestador, atribua a supervisão humana a pessoas competentes e guarde os logs.
    - Conclua uma avaliação de impacto sobre a proteção de dados antes do uso.
    - Informe os candidatos de que o sistema é usado e esteja pronto a explicar o papel dele numa decisão.
    - Quando for permitida uma decisão exclusivamente automatizada, deixe o candidato obter intervenção humana e contestá-la.
  practice:
    - Peça ao fornecedor os resultados dos testes de viés e verifique as suas próprias taxas de seleção, porque a lei antidiscriminação também se aplica.
  questions:
    - Que regras se aplicam ao uso de IA no recrutamento?
    - Podemos usar IA para triar currículos?
    - Como usar ferramentas de contratação com IA de forma lícita?
    - O que devem os RH verificar antes de comprar uma ferramenta de IA?
health-and-safety-programme:
  title: Criar um programa de saúde e segurança
  lead: Identifique os perigos com os seus trabalhadores, elimine-os quando puder e controle o risco que restar.
  steps:
    - Peça à alta direção que assuma a responsabilidade e emita uma política de saúde e segurança.
    - Consulte os trabalhadores e remova os obstáculos à sua participação.
    - Identifique os perigos, avalie os riscos e determine os seus deveres legais.
    - 'Aplique a hierarquia de controles: eliminar, substituir, controles de engenharia, controles administrativos e, por último, equipamento de proteção.'
    - Forme as pessoas, coordene-se com os contratados e faça simulações de emergência.
    - Investigue os incidentes, meça o desempenho e reveja-o com a alta direção.
  practice:
    - Acompanhe os quase acidentes e as ações concluídas, além das lesões, e nunca premie um número baixo de relatos.
  questions:
    - Como criar um programa de saúde e segurança?
    - Como obter a certificação ISO 45001?
    - Quais são as etapas para implementar a ISO 45001?
    - Como gerir a segurança no trabalho?
service-level-agreement:
  title: Redigir um acordo de nível de serviço
  lead: Combine com o cliente o serviço abrangido, as suas metas mensuráveis, os limites de carga e as exceções, e depois preste contas em relação a eles.
  steps:
    - Descreva o serviço e os resultados pretendidos, como no seu catálogo de serviços.
    - Combine metas de disponibilidade e de resolução de incidentes e pedidos.
    - Indique os limites de carga e as exceções.
    - Verifique se os compromissos dos seus fornecedores sustentam as metas.
    - Relate o desempenho e a carga reais em intervalos definidos.
    - Analise os resultados com o cliente e procure melhorias quando uma meta falhar.
  practice:
    - Para cada meta, defina a fórmula, a fonte dos dados, o horário de serviço e quando a contagem é suspensa.
    - Prometa apenas o que as suas medições já mostram que alcança.
  questions:
    - Como redigir um acordo de nível de serviço?
    - Como é um bom SLA?
    - Como definir metas de nível de serviço?
    - Como negociar um SLA com um cliente?
it-change-management:
  title: Implementar a gestão de mudanças de TI
  lead: Registre cada mudança, avalie-a e aprove-a conforme o risco, teste-a e tenha um caminho de volta se falhar.
  steps:
    - Redija uma política que diga o que está sob controle de mudanças e defina as categorias, incluindo as de emergência.
    - Registre cada pedido e pondere o risco, o benefício e o efeito noutros serviços antes da aprovação.
    - Teste fora da produção e separe as funções em conflito, como fazer e aprovar uma mudança.
    - Agende a implantação e preveja como a reverter ou remediar.
    - Atualize os registros de configuração após a implantação.
    - Reveja os resultados e analise as tendências nos registros de mudanças.
  practice:
    - Aprove previamente as mudanças rotineiras de baixo risco; um pull request revisto, com o log do pipeline, pode servir de registro.
  questions:
    - Como implementar a gestão de mudanças de TI?
    - Quais são as etapas de um processo de controle de mudanças?
    - Precisamos de um comitê consultivo de mudanças?
    - Como controlar as mudanças sem atrasar as entregas?
incident-and-problem:
  title: Gestão de incidentes e gestão de problemas comparadas
  lead: A gestão de incidentes restabelece o serviço; a gestão de problemas encontra e elimina a causa, para que os incidentes não se repitam.
  steps:
    - Registre cada incidente, priorize-o por impacto e urgência e resolva-o ou escale-o.
    - Trate os incidentes graves com um procedimento próprio e reveja-os depois.
    - Analise os dados e as tendências dos incidentes para identificar problemas.
    - Encontre a causa raiz e registre um erro conhecido enquanto não houver correção definitiva.
    - Faça a correção definitiva pela gestão de mudanças e verifique se funcionou.
  practice:
    - Reiniciar um servidor que caiu encerra o incidente; corrigir o vazamento de memória que o causou encerra o problema.
  questions:
    - Qual é a diferença entre gestão de incidentes e gestão de problemas?
    - Quando é que um incidente se torna um problema?
    - Como se relacionam incidentes, problemas e erros conhecidos?
    - Como evitar que a mesma indisponibilidade se repita?
disaster-recovery-plan:
  title: Redigir um plano de recuperação de desastres
  lead: Estabeleça quem restaura que sistemas, em que ordem e como, para cumprir as metas de recuperação da análise de impacto no negócio, e comprove-o com testes.
  steps:
    - Combine em quanto tempo cada serviço deve voltar e quantos dados pode perder.
    - Escolha backups e redundância capazes de cumprir essas metas.
    - Indique quando o plano é acionado, quem lidera e como as pessoas são informadas.
    - Redija os procedimentos de recuperação, com os recursos e as dependências de cada um.
    - Verifique os sistemas restaurados e descreva o retorno à operação normal.
    - Teste em intervalos definidos e após grandes mudanças, e corrija o que falhar.
  practice:
    - Guarde o plano e as credenciais de emergência fora dos sistemas que servem para recuperar.
    - Confie o teste a alguém que não seja o autor.
  questions:
    - Como redigir um plano de recuperação de desastres?
    - O que deve conter um plano de DR?
    - Como nos preparar para uma grande falha de TI?
    - Como implementar e testar a recuperação de desastres?
applicable-privacy-laws:
  title: Determinar as leis de privacidade aplicáveis
  lead: Depende de onde está estabelecido, de quem são os dados que trata e do seu setor; várias leis alcançam empresas no estrangeiro, por isso pode aplicar-se mais de uma.
  steps:
    - O GDPR aplica-se se estiver estabelecido na UE, oferecer bens ou serviços a pessoas que lá se encontrem ou controlar o seu comportamento.
    - A CCPA aplica-se a empresas com fins lucrativos que atuem na Califórnia e atinjam um limiar de receita, de volume de dados ou de rendimento com a sua venda ou compartilhamento.
    - A HIPAA aplica-se a planos de saúde dos EUA, câmaras de compensação, prestadores que façam transações eletrônicas padronizadas e aos seus parceiros de negócio.
    - A PIPL aplica-se ao tratamento na China e ao tratamento no estrangeiro que sirva ou analise pessoas na China.
    - A PDPL dos Emirados abrange as empresas do país e as estrangeiras que tratem dados de pessoas que lá estejam, salvo exclusões como as zonas francas com lei própria.
    - Registre as leis que se lhe aplicam e mantenha a lista atualizada.
  practice:
    - 'Esta lista não é completa: verifique o Reino Unido, outros estados dos EUA e todos os outros lugares onde tenha clientes ou pessoal.'
  questions:
    - Que leis de privacidade se aplicam à nossa empresa?
    - Que leis de proteção de dados deve cumprir uma empresa global?
    - Como saber que regulamentos de privacidade nos abrangem?
    - As leis de privacidade estrangeiras aplicam-se a nós?
international-transfers:
  title: Transferir dados pessoais para o estrangeiro
  lead: Segundo o GDPR, cada transferência para fora do EEE exige uma decisão de adequação, uma garantia adequada como as cláusulas contratuais-tipo ou, excepcionalmente, uma derrogação.
  steps:
    - Liste os destinatários e os países envolvidos, incluindo as transferências ulteriores.
    - Verifique primeiro se uma decisão de adequação abrange o destinatário.
    - Se não houver, use cláusulas contratuais-tipo ou, dentro de um grupo, regras vinculativas aplicáveis às empresas já aprovadas.
    - Verifique, numa avaliação de impacto da transferência, se a garantia funciona no país de destino.
    - Reserve as derrogações, como o consentimento explícito, para casos excepcionais.
    - Informe as pessoas da transferência e da sua garantia no aviso de privacidade.
    - Para dados que saiam da China ou dos Emirados, cumpra as condições de exportação desses países.
  practice:
    - Trate como transferência o acesso remoto pelo suporte de um fornecedor no estrangeiro.
  questions:
    - Como transferir dados pessoais para o estrangeiro de forma lícita?
    - Como gerir as transferências internacionais de dados?
    - Que mecanismo de transferência devemos usar?
    - De que precisamos antes de usar um provedor de nuvem no exterior?
data-subject-request:
  title: Tratar um pedido de um titular de dados
  lead: Aja sem demora injustificada e no máximo em um mês, em regra gratuitamente; se recusar, diga por quê e como a pessoa pode reclamar.
  steps:
    - Anote a data de recebimento e só peça prova de identidade se tiver dúvidas razoáveis.
    - Determine que direito está em causa, como acesso, apagamento ou oposição.
    - Localize os dados, com a ajuda dos seus subcontratantes.
    - Se a complexidade ou o número de pedidos o exigir, prorrogue por até mais dois meses e avise no primeiro mês.
    - Aplique as eventuais exceções e proteja os direitos de terceiros na cópia que fornecer.
    - Responda em linguagem clara e comunique as retificações e os apagamentos a quem recebeu os dados.
  practice:
    - Ensine o pessoal de atendimento a reconhecer um pedido e registre cada um com as buscas e decisões.
  questions:
    - Como tratar um pedido de um titular de dados do início ao fim?
    - Como criar um processo para pedidos de acesso dos titulares?
    - Quais são as etapas para responder a um pedido de privacidade?
    - O que deve conter um procedimento de direitos dos titulares?
ai-act-readiness:
  title: Preparar-se para o Regulamento da IA da UE
  lead: Liste os seus sistemas de IA e determine, para cada um, o seu papel e a classe de risco, porque são essas duas coisas que decidem os seus deveres.
  steps:
    - Cesse qualquer prática proibida, como a classificação social ou o reconhecimento de emoções no trabalho.
    - Confronte cada sistema com as regras de risco elevado e anote quando começam os respectivos deveres.
    - Como prestador de um sistema de risco elevado, estabeleça a gestão de riscos, a documentação técnica e a avaliação da conformidade.
    - Como responsável pela implantação, siga as instruções, atribua a supervisão humana e verifique se deve fazer uma avaliação de impacto sobre os direitos fundamentais.
    - Cumpra os deveres de transparência para chatbots, conteúdos sintéticos e falsificações profundas.
    - Se fornece um modelo de finalidade geral, prepare a documentação, a política de direitos de autor e o resumo dos conteúdos de treino.
    - Tome medidas para apoiar a literacia em IA do pessoal que trabalha com IA.
  practice:
    - Inclua as funções de IA do software que já compra, muitas vezes esquecidas nos inventários.
  questions:
    - Como nos preparar para o EU AI Act?
    - Como cumprir o Regulamento da IA?
    - O que deve constar de uma lista de verificação do AI Act?
    - Por onde começar com a regulação da IA na Europa?
ai-act-risk-levels:
  title: Os níveis de risco do Regulamento da IA da UE
  lead: O Regulamento proíbe algumas práticas, impõe deveres exigentes aos sistemas de risco elevado, exige transparência de alguns outros e deixa o resto, em grande parte, a códigos voluntários.
  steps:
    - Verifique primeiro se o uso não está entre as práticas proibidas.
    - Verifique se o sistema é de risco elevado, por fazer parte de um produto regulamentado ou por ter um dos usos listados.
    - Verifique se ele conversa com pessoas ou gera conteúdos, o que traz deveres de transparência.
    - Qualquer que seja o nível, apoie a literacia em IA do seu pessoal; se o sistema não for de risco elevado, considere um código de conduta voluntário.
    - Trate à parte os modelos de finalidade geral, pois têm regras próprias.
  practice:
    - Os quatro níveis costumam ser chamados de risco inaceitável, elevado, limitado e mínimo.
  questions:
    - Quais são as categorias de risco do Regulamento da IA da UE?
    - Quais são os quatro níveis de risco do AI Act?
    - Que classes de risco existem no EU AI Act?
    - O que significam risco limitado e risco mínimo?
data-subject-rights:
  title: Os direitos das pessoas segundo o RGPD
  lead: As pessoas têm os direitos de informação, acesso, retificação, apagamento, limitação do tratamento, portabilidade e oposição, e o de não ficarem sujeitas a certas decisões automatizadas.
  steps:
    - Explique às pessoas como os seus dados são usados e entregue-lhes uma cópia quando a pedirem.
    - Retifique os dados inexatos, e apague os dados ou limite o seu tratamento quando se aplicar um dos motivos previstos.
    - Entregue, num formato de leitura automática, os dados que a pessoa forneceu e que a organização trata de forma automatizada com base no consentimento ou num contrato.
    - Analise cada oposição e, se ela visar o marketing direto, cesse-o sempre.
    - Não tome decisões exclusivamente automatizadas com efeitos jurídicos ou de importância semelhante, salvo se houver uma exceção aplicável.
    - Responda aos pedidos sem demora injustificada e, em regra, no prazo de um mês.
  questions:
    - Quais são os direitos dos titulares dos dados?
    - Quais são os oito direitos do RGPD?
    - Que direitos as pessoas têm no GDPR?
    - Liste os direitos dos titulares de dados
project-governance:
  title: Estabelecer a governança de projetos
  lead: Deixe claro quem decide, o que o projeto deve alcançar e em que pontos é revisto antes de prosseguir.
  steps:
    - Atribua a responsabilidade e a autoridade pelo projeto e dê-as a conhecer.
    - Fixe objetivos mensuráveis, com recursos e datas.
    - Divida o trabalho em etapas, cada uma com uma revisão.
    - Avalie os riscos, incluindo os de segurança, no início e ao longo do projeto.
    - Analise e autorize as mudanças e documente as decisões.
    - Valide o resultado em relação ao uso pretendido e guarde as lições aprendidas.
  practice:
    - Tenha um único patrocinador responsável e um pequeno comitê diretor que possa parar o projeto.
    - Combine as tolerâncias de custo, prazo e âmbito além das quais o gestor do projeto deve escalar.
  questions:
    - Como estabelecer a governança de projetos?
    - O que deve fazer um comitê diretor?
    - Como criar pontos de decisão entre fases?
    - O que deve conter um modelo de governança de projetos?
iso-implementation-project:
  title: Organizar um projeto de implementação ISO
  lead: 'Organize o trabalho pela ordem das suas dependências: âmbito e liderança, depois riscos, depois controles e, por fim, um período de operação com auditoria e revisão.'
  steps:
    - Garanta o compromisso da alta direção, os recursos e responsáveis designados.
    - Fixe o âmbito e os requisitos das partes interessadas.
    - Avalie os riscos e converta o tratamento num plano com objetivos, responsáveis e datas.
    - Redija os documentos necessários e forme quem os vai usar.
    - Opere os processos e meça os resultados.
    - Reserve tempo para a auditoria interna, a revisão pela gestão e as ações corretivas.
  practice:
    - Faça uma análise de lacunas antes de prometer uma data; seis a doze meses é comum numa pequena ou média empresa.
    - Inclua no orçamento o tempo do pessoal, as correções e os honorários do organismo de certificação.
  questions:
    - Como organizar um projeto de implementação ISO?
    - Quanto tempo leva implementar uma norma ISO?
    - Quais são os marcos de um projeto de certificação?
    - De que recursos precisa um projeto ISO?
security-and-privacy-by-design:
  title: Integrar segurança e privacidade num projeto
  lead: Trate a segurança e a privacidade como requisitos desde o início e verifique-as em cada etapa até o lançamento.
  steps:
    - Logo no início, classifique a informação envolvida e avalie os riscos.
    - Se o tratamento for suscetível de implicar risco elevado, conclua uma avaliação de impacto sobre a proteção de dados antes de o iniciar.
    - Especifique e aprove os requisitos de segurança antes de desenvolver ou comprar.
    - Conceba para o mínimo de dados pessoais, com configurações protetoras por padrão.
    - Siga regras de concepção e programação seguras e proteja os dados de teste.
    - Firme os termos com fornecedores e subcontratantes antes de lhes entregar dados.
    - Passe nos testes de segurança antes da aceitação.
  practice:
    - Acrescente algumas perguntas de triagem ao formulário de abertura do projeto, para que só os projetos de risco exijam análise completa.
  questions:
    - Como integrar segurança e privacidade num projeto?
    - Como aplicar na prática a proteção de dados desde a concepção?
    - Que verificações de segurança exige um novo produto antes do lançamento?
    - Quando deve um projeto envolver as áreas de segurança e privacidade?
gap-analysis:
  title: Fazer uma análise de lacunas
  lead: Compare cada requisito com evidências do que realmente faz e transforme as lacunas num plano ordenado por risco.
  steps:
    - Fixe o âmbito e liste os requisitos aplicáveis.
    - Reúna as políticas, os procedimentos e os registros existentes.
    - Verifique, para cada requisito, se está previsto e se é cumprido na prática.
    - Para a ISO 27001, compare os seus controles com o Anexo A, para que nada de necessário fique de fora.
    - Ordene as lacunas por risco e programe cada ação com responsável, recursos e data.
    - Verifique se cada correção funcionou.
  practice:
    - Classifique cada requisito como cumprido, parcialmente cumprido ou não cumprido, e só o dê por cumprido depois de ver a evidência.
    - Uma análise de lacunas não substitui a avaliação de riscos nem a auditoria interna.
  questions:
    - Como fazer uma análise de lacunas?
    - Estamos em conformidade?
    - Como saber a que distância estamos da conformidade?
    - O que deve conter um relatório de análise de lacunas?
    - Como priorizar as lacunas de conformidade?
iso-9001-certification:
  title: Obter a certificação ISO 9001
  lead: Conduza o trabalho como processos definidos e medidos que cumpram os requisitos dos clientes, e mostre por auditoria e revisão que os melhora.
  steps:
    - Determine o seu contexto, as partes interessadas e o âmbito.
    - Peça à alta direção que fixe a política da qualidade e objetivos mensuráveis.
    - Defina os seus processos e os respectivos responsáveis, e trate os seus riscos.
    - Controle os pedidos, os fornecedores e a entrega.
    - Mantenha as pessoas competentes e os documentos sob controle.
    - Acompanhe a satisfação dos clientes e corrija as não conformidades.
    - Conclua uma auditoria interna e uma revisão pela gestão.
  practice:
    - Agende a auditoria em duas fases com um organismo de certificação acreditado quando tiver alguns meses de registros.
  questions:
    - Como obter a certificação ISO 9001?
    - Como implementar um sistema de gestão da qualidade?
    - Quais são as etapas para implementar a ISO 9001?
    - Por onde começar com a ISO 9001?
root-cause-analysis:
  title: Fazer uma análise de causa raiz
  lead: Recue das evidências até a causa que, uma vez eliminada, impede o problema de se repetir, e depois confirme que ele cessou.
  steps:
    - Contenha o problema e registre o que falhou.
    - Analise os dados em busca de padrões.
    - Determine as causas e procure a mesma fraqueza noutros lugares.
    - Tome ações adequadas à gravidade dos efeitos.
    - Verifique se a ação funcionou e atualize os seus riscos e processos.
    - Mantenha o que aprendeu disponível para os outros.
  practice:
    - Use os cinco porquês numa falha simples e um diagrama de Ishikawa quando as causas se combinam, perguntando por que aconteceu e por que não foi detectado.
    - Não pare no erro humano; pergunte o que no processo o permitiu.
  questions:
    - Como fazer uma análise de causa raiz?
    - Como usar os cinco porquês?
    - Que método de causa raiz devemos usar?
    - Como impedir que um defeito volte?
process-mapping:
  title: Mapear os processos
  lead: Para cada processo, anote as entradas, as saídas, o responsável e os indicadores, e mostre como se liga aos outros.
  steps:
    - Liste os processos necessários e ponha-os em sequência.
    - Defina as entradas e as saídas esperadas de cada um, partindo dos requisitos dos clientes.
    - Atribua a responsabilidade e a autoridade por cada processo.
    - Assinale os riscos, os controles e as etapas terceirizadas.
    - Escolha indicadores que mostrem se o processo funciona.
    - Documente apenas o que o processo exige e mantenha-o atualizado.
  practice:
    - Siga um pedido real do início ao fim com quem o trata, olhando sobretudo para as passagens entre áreas.
    - Use uma página para a visão geral e um SIPOC ou um diagrama de raias para cada processo.
  questions:
    - Como mapear os nossos processos?
    - Como desenhar um mapa de processos?
    - Como documentar os nossos processos de negócio?
    - Para que serve um SIPOC ou um diagrama de tartaruga?
customer-complaints:
  title: Tratar as reclamações de clientes
  lead: Facilite a reclamação, resolva a situação do cliente e elimine a causa quando puder repetir-se.
  steps:
    - Dê aos clientes um canal claro para comentários e reclamações.
    - Registre cada reclamação, acompanhe-a até o encerramento e ofereça uma via de recurso.
    - Contenha qualquer produto ou serviço não conforme e corrija-o.
    - Decida se a causa exige ação corretiva e verifique se a ação funciona.
    - Acompanhe a satisfação dos clientes e analise as tendências.
    - Leve os resultados à revisão pela gestão.
  practice:
    - Confirme o recebimento em um dia útil, indique um único contato e diga quando o cliente terá notícias.
  questions:
    - Como tratar as reclamações de clientes?
    - O que deve conter um procedimento de reclamações?
    - Como lidar com um cliente insatisfeito?
    - Como aprender com as reclamações?
integrated-management-system:
  title: Criar um sistema de gestão integrado
  lead: As normas ISO de sistemas de gestão têm a mesma estrutura, por isso execute os processos comuns uma só vez e separe apenas o trabalho especializado.
  steps:
    - Analise o seu contexto uma só vez e indique o âmbito de cada norma.
    - Redija uma única política com os compromissos que cada norma exige.
    - Mantenha métodos distintos para riscos de segurança da informação, aspectos ambientais e perigos no trabalho.
    - Use os mesmos processos de competência e de controle de documentos.
    - Mantenha um único programa de auditoria e um único processo de ação corretiva.
    - Realize uma única revisão pela gestão que cubra as entradas de todas as normas.
  practice:
    - Mantenha uma tabela que ligue cada cláusula ao processo que a cumpre e peça uma auditoria combinada ao organismo de certificação.
  questions:
    - Como criar um sistema de gestão integrado?
    - Podemos combinar a ISO 9001, a ISO 14001 e a ISO 45001?
    - Como gerir várias normas ISO ao mesmo tempo?
    - O que é a estrutura harmonizada das normas ISO?
quality-principles:
  title: Os princípios de gestão da qualidade
  lead: 'A introdução da ISO 9001 nomeia sete princípios: foco no cliente, liderança, envolvimento das pessoas, abordagem por processos, melhoria, tomada de decisão baseada em evidências e gestão das relações; as suas cláusulas transformam-nos em requisitos.'
  steps:
    - Peça à alta direção que lidere o sistema e mantenha a atenção nas necessidades dos clientes.
    - Assegure que as pessoas sejam competentes e conscientes da sua própria contribuição.
    - Conduza o trabalho como processos interligados e continue a melhorá-los.
    - Decida com base em dados analisados.
    - Compreenda as partes interessadas e controle o que os fornecedores externos entregam.
  questions:
    - Quais são os sete princípios de gestão da qualidade?
    - Quais são os 7 princípios da ISO 9001?
    - Em que princípios se baseia a ISO 9001?
    - Quais são os princípios da qualidade?
plan-do-check-act:
  title: O ciclo PDCA (Planejar-Fazer-Verificar-Agir)
  lead: 'Planejar-Fazer-Verificar-Agir (PDCA) é o ciclo em que a ISO 9001 se baseia: a organização planeja o trabalho, executa-o, avalia os resultados e melhora.'
  steps:
    - Planeje tratando os riscos e as oportunidades e fixando objetivos.
    - Faça o trabalho em condições planejadas e controladas.
    - Verifique por meio de medições, auditorias e revisões.
    - Aja eliminando as causas das não conformidades e melhorando o sistema.
  questions:
    - O que é PDCA?
    - O que é o ciclo Plan-Do-Check-Act?
    - Como as cláusulas se encaixam no ciclo PDCA?
    - O que é o ciclo de Deming?
supplier-due-diligence:
  title: Diligência devida de fornecedores
  lead: Verifique cada fornecedor na proporção do dano que pode causar, antes de assinar e enquanto depender dele.
  steps:
    - Liste os seus fornecedores e ordene-os por criticidade.
    - Defina critérios de seleção e registre como cada candidato os cumpre.
    - Examine a segurança do fornecedor, e a da cadeia de fornecimento dele, antes de se comprometer.
    - Se ele for tratar dados pessoais por sua conta, obtenha garantias suficientes e um contrato escrito.
    - Tenha em conta critérios sociais e ambientais.
    - Inclua os seus requisitos no contrato e reavalie o fornecedor regularmente e quando o serviço mudar.
  practice:
    - Três níveis de risco bastam para a maioria das empresas.
    - Leia o âmbito, as datas e as exceções de um certificado ou relatório SOC 2, e verifique também finanças, propriedade e sanções.
  questions:
    - Como fazer a diligência devida de fornecedores?
    - Como avaliar um novo fornecedor?
    - Como implementar a gestão de riscos de terceiros?
    - O que deve abranger uma avaliação de risco de fornecedores?
supplier-contract:
  title: Cláusulas de segurança num contrato com fornecedores
  lead: Inclua no contrato todos os deveres de segurança de que depende, na medida do acesso e da criticidade do fornecedor.
  steps:
    - Indique a que informação o fornecedor pode ter acesso, os controles que deve aplicar e o seu dever de confidencialidade.
    - Exija que comunique os incidentes e o ajude a tratá-los.
    - Obrigue-o a repassar os seus requisitos aos subcontratados.
    - Reserve o direito de auditar e de receber evidências de conformidade.
    - Preveja a devolução ou o apagamento dos dados no fim do contrato.
    - Acrescente os termos de subcontratação do GDPR para dados pessoais, e os do DORA se for uma entidade financeira que compra serviços de TIC.
  practice:
    - Fixe em horas o prazo de aviso de incidentes, curto o bastante para cumprir os seus próprios prazos.
    - Verifique se o limite de responsabilidade não esvazia estas promessas.
  questions:
    - Que cláusulas de segurança deve ter um contrato com fornecedores?
    - O que deve conter um anexo de segurança para fornecedores?
    - Que termos devemos negociar com um fornecedor de TI?
    - Como rever a segurança de um contrato de terceirização?
supplier-monitoring:
  title: Acompanhar o desempenho dos fornecedores
  lead: Meça cada fornecedor pelo que o contrato promete, reveja regularmente os resultados e aja quando ficar aquém.
  steps:
    - Decida, pela criticidade, com que intensidade acompanha cada fornecedor.
    - Combine metas no contrato e designe quem conduz a relação.
    - Verifique se as entregas cumprem os seus requisitos e analise os resultados.
    - Reveja os relatórios de serviço, os resultados de auditorias, os incidentes e as mudanças no serviço.
    - Exija a correção das causas das falhas e verifique se funcionou.
    - Reavalie os fornecedores e leve os resultados à revisão pela gestão.
  practice:
    - Basta um quadro breve de qualidade, entrega, incidentes e capacidade de resposta; reveja os fornecedores críticos a cada trimestre.
  questions:
    - Como acompanhar o desempenho dos fornecedores?
    - Como criar um quadro de avaliação de fornecedores?
    - Que indicadores devemos acompanhar nos fornecedores?
    - O que fazer com um fornecedor de baixo desempenho?
supplier-exit:
  title: Preparar a saída de um fornecedor crítico
  lead: Prepare a saída enquanto a relação é boa, para poder transferir o serviço e os seus dados sem perturbações. O DORA exige-o às entidades financeiras para os serviços de TIC que apoiam funções críticas ou importantes.
  steps:
    - Determine que atividades dependem do fornecedor e quanto tempo podem parar.
    - Avalie a dificuldade de o substituir.
    - Garanta no contrato direitos de rescisão, um período de transição e a devolução dos seus dados.
    - Identifique um prestador alternativo ou uma opção interna e redija o plano de transição.
    - Teste o plano e reveja-o periodicamente.
    - Na saída, remova os acessos do fornecedor e exija a devolução ou o apagamento dos dados pessoais.
  practice:
    - Cubra tanto uma saída ordenada como uma falha súbita, e experimente uma exportação real de dados.
  questions:
    - Como preparar a saída de um fornecedor crítico?
    - O que deve constar de um plano de saída de fornecedor?
    - Como evitar a dependência de um fornecedor?
    - E se um fornecedor essencial falhar?
dora-readiness:
  title: Preparar-se para o DORA
  lead: Uma entidade financeira precisa de um quadro de gestão do risco associado às TIC pelo qual responde o seu órgão de administração, apoiado na comunicação de incidentes, em testes de resiliência e no controle dos prestadores de TIC.
  steps:
    - Confirme que está abrangida e se o quadro simplificado se aplica.
    - Peça ao órgão de administração que aprove e supervisione o quadro de gestão do risco associado às TIC.
    - Relacione as suas funções de negócio com os ativos e os prestadores de TIC que as apoiam.
    - Mantenha e teste os mecanismos de continuidade, backup e recuperação.
    - Classifique os incidentes de TIC e comunique os de caráter severo à sua autoridade.
    - Mantenha um programa de testes, com testes de penetração baseados em ameaças se a sua autoridade a designar.
    - Mantenha o registro dos contratos de TIC e acrescente a cada um as cláusulas obrigatórias.
  practice:
    - Comece pelos contratos, porque renegociá-los é o que mais demora.
  questions:
    - Como nos preparar para o DORA?
    - Como ficar em conformidade com o DORA?
    - O que deve constar de uma lista de verificação de preparação para o DORA?
    - Quais são os principais requisitos do DORA?
annual-training-plan:
  title: Criar um plano anual de formação
  lead: Determine o que cada função deve saber, forme para fechar as lacunas e guarde evidências de que resultou.
  steps:
    - Liste os deveres legais e contratuais que exigem formação.
    - Defina a competência que cada função exige e compare-a com a que as pessoas têm.
    - Dê a todos formação de sensibilização na admissão, com atualizações regulares.
    - Acrescente formação aprofundada para as funções especializadas.
    - Inclua o órgão de direção, cuja formação é obrigatória quando a NIS2 ou o DORA se aplicam.
    - Avalie os resultados e guarde os registros.
  practice:
    - Mantenha o plano numa só tabela com público, tema, formato, data, responsável e indicador.
    - Distribua sessões curtas pelo ano e escolha os temas a partir dos incidentes e constatações do ano anterior.
  questions:
    - Como criar um plano anual de formação em conformidade?
    - Como fazer um levantamento de necessidades de treinamento?
    - De que formação em conformidade precisam os nossos trabalhadores?
    - Como criar uma matriz de treinamento?
security-awareness:
  title: O que abrange a sensibilização para a segurança
  lead: Ensine a todos a política de segurança, as ameaças que vão encontrar no próprio trabalho e como comunicar depressa um problema.
  steps:
    - Mostre como reconhecer phishing e engenharia social.
    - Explique como proteger senhas e outras credenciais.
    - Aborde como classificar, manusear e compartilhar informação.
    - Aborde os dispositivos, o trabalho remoto e a mesa e a tela limpas.
    - Garanta que todos sabem o que comunicar e onde.
    - Explique as consequências de violar as regras.
  practice:
    - Use exemplos do seu negócio, como um pedido de alteração dos dados bancários de um fornecedor ou dados colados numa ferramenta de IA.
    - Agradeça a quem comunica os próprios erros.
  questions:
    - O que deve abranger a formação de sensibilização para a segurança?
    - Como criar um programa de conscientização em segurança?
    - Que temas de cibersegurança deve todo o pessoal aprender?
    - Como criar uma cultura de segurança?
training-effectiveness:
  title: Medir a eficácia da formação
  lead: Verifique se as pessoas passaram a saber fazer o que a função exige; a presença, por si só, não mostra que a formação foi eficaz.
  steps:
    - Defina a competência que a formação deve produzir.
    - Decida de antemão o que vai medir, como e quando.
    - Avalie depois a competência de cada pessoa e guarde a evidência.
    - Verifique se as regras são seguidas no trabalho diário.
    - Use as lições dos incidentes para melhorar a formação.
    - Leve as tendências à revisão pela gestão.
  practice:
    - Faça uma medição inicial e depois meça o conhecimento logo a seguir e o comportamento alguns meses mais tarde.
    - Nas simulações de phishing, quantas pessoas comunicam e com que rapidez diz mais do que a taxa de cliques.
  questions:
    - Como medir a eficácia da formação?
    - Que indicadores mostram a eficácia do treinamento?
    - Como provar a um auditor que a formação foi eficaz?
    - Como avaliar um programa de conscientização?
ai-literacy:
  title: Organizar a formação de literacia em IA
  lead: Ajuste a formação ao que as pessoas já sabem, aos sistemas de IA que usam e a quem é afetado; o Regulamento da IA da UE espera que prestadores e responsáveis pela implantação tomem medidas de literacia em IA.
  steps:
    - Identifique o pessoal e as outras pessoas que operam ou usam IA em seu nome.
    - Defina a competência que cada função exige.
    - Ensine a todos a política de IA e a finalidade prevista de cada sistema.
    - Explique as práticas proibidas e como comunicar uma preocupação.
    - Forme quem supervisiona sistemas de risco elevado para conhecer os seus limites, evitar a confiança excessiva e intervir.
    - Avalie a formação e guarde evidências da competência.
  practice:
    - 'Pratique com tarefas reais: detectar fatos inventados, verificar vieses e manter dados confidenciais fora dos prompts.'
  questions:
    - Como organizar a formação de literacia em IA?
    - O que deve abranger o treinamento de IA para funcionários?
    - Como ensinar o pessoal a usar a IA com responsabilidade?
    - Como criar um programa de letramento em IA?
