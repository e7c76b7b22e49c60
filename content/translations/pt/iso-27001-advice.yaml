"4.1":
  elements:
    - ["Questões internas e externas identificadas", "Identificamos as questões internas e externas que afetam o nosso SGSI e revisamos essas questões [frequência]."]
    - ["Mudanças climáticas consideradas", "Analisamos se as mudanças climáticas são relevantes para o SGSI e concluímos que [conclusão]."]
  fix: "Liste as questões internas e externas que afetam a sua segurança, acrescente uma conclusão sobre as mudanças climáticas e leve cada questão à avaliação de riscos."
  evidence: ["Análise do contexto com data de revisão", "Atas de revisão pela gestão que abordem as questões alteradas"]
"4.2":
  elements:
    - ["Partes interessadas identificadas", "As partes interessadas do SGSI são [clientes, trabalhadores, reguladores, fornecedores e proprietários]."]
    - ["Requisitos dessas partes determinados", "Registramos as necessidades e expectativas de cada parte interessada e a quais delas o SGSI responde."]
  fix: "Monte uma tabela com as partes interessadas, o que cada uma exige da sua segurança e se o SGSI responde a isso."
  evidence: ["Registro das partes interessadas e dos seus requisitos", "Contratos de clientes associados a esse registro"]
"4.3":
  elements:
    - ["Limites indicados", "O SGSI aplica-se a [unidades de negócio, locais, serviços, sistemas e pessoas]."]
    - ["Interfaces e dependências consideradas", "O âmbito leva em conta as interfaces e as dependências em relação a [terceiros e serviços subcontratados]."]
  fix: "Redija uma declaração de âmbito com os serviços, locais, equipas e sistemas abrangidos, o que fica de fora e os fornecedores de que depende."
  evidence: ["Declaração de âmbito aprovada", "Diagrama dos limites e das dependências externas"]
"4.4":
  elements:
    - ["SGSI estabelecido e mantido", "Operamos e mantemos um sistema de gestão da segurança da informação, com processos definidos, de acordo com a ISO 27001."]
  fix: "Desenhe um mapa de uma página que ligue avaliação de riscos, tratamento, monitorização, auditoria e revisão, com um responsável por processo."
  evidence: ["Mapa de processos do SGSI", "Calendário das atividades recorrentes do SGSI com registros de conclusão"]
"5.1":
  elements:
    - ["Compromisso da alta direção", "A alta direção está comprometida com a segurança da informação e alinha o SGSI com a nossa estratégia de negócio."]
    - ["Apoio ativo", "A alta direção fornece recursos ao SGSI e promove a sua importância em toda a empresa."]
  fix: "Inclua a segurança na agenda da direção, registre em ata as decisões sobre objetivos e orçamento e peça ao diretor executivo que as comunique."
  evidence: ["Atas de reuniões da direção com decisões de segurança", "Orçamento de segurança aprovado", "Mensagens dos dirigentes ao pessoal"]
"5.2":
  elements:
    - ["Finalidade e objetivos", "Esta política fixa os nossos objetivos de proteção da confidencialidade, integridade e disponibilidade da informação."]
    - ["Compromisso com os requisitos", "Assumimos o compromisso de cumprir os requisitos legais, regulamentares e contratuais aplicáveis à segurança da informação."]
    - ["Compromisso com a melhoria", "Assumimos o compromisso de melhorar continuamente o SGSI."]
    - ["Comunicada e disponível", "Esta política é comunicada a todo o pessoal e está disponível às partes interessadas mediante pedido."]
  fix: "Emita uma política curta da alta direção, com os objetivos e os dois compromissos, e envie-a a todo o pessoal."
  evidence: ["Política aprovada pela alta direção", "Prova de que o pessoal a recebeu"]
"5.3":
  elements:
    - ["Responsabilidade pelo SGSI atribuída", "[Função] responde pelo SGSI e tem autoridade para mantê-lo conforme com a ISO 27001."]
    - ["Relato à alta direção", "[Função] relata o desempenho do SGSI à alta direção [frequência]."]
  fix: "Designe quem responde pelo SGSI e quem presta contas dele à alta direção e anuncie as duas designações."
  evidence: ["Carta de nomeação ou descrição de funções", "Relatórios do SGSI enviados à alta direção"]
"6.1.1":
  elements:
    - ["Riscos e oportunidades tratados", "Identificamos riscos e oportunidades para o SGSI, planejamos ações para eles e avaliamos se as ações funcionaram."]
  fix: "Acrescente ao registro de riscos os riscos e as oportunidades do sistema de gestão, cada um com uma ação e um critério de sucesso."
  evidence: ["Lista de riscos e oportunidades do SGSI com ações", "Avaliação das ações concluídas"]
"6.1.2":
  elements:
    - ["Critérios de risco definidos", "A nossa metodologia de risco define escalas de pontuação e critérios de aceitação: os riscos acima de [limiar] devem ser tratados."]
    - ["Riscos identificados", "Identificamos ameaças, vulnerabilidades e riscos para a confidencialidade, a integridade e a disponibilidade da informação."]
    - ["Riscos analisados e ordenados", "Cada risco é pontuado quanto à probabilidade e ao impacto e priorizado segundo o seu nível."]
    - ["Responsáveis pelos riscos designados", "Cada risco é atribuído a um responsável identificado pelo nome."]
  fix: "Redija um método com escalas de probabilidade e impacto e um limiar de aceitação; depois pontue cada risco e designe o seu responsável."
  evidence: ["Metodologia de risco com escalas e critérios de aceitação", "Registro de riscos com responsáveis e pontuações"]
"6.1.3":
  elements:
    - ["Opções de tratamento e controles escolhidos", "Para cada risco, decidimos mitigá-lo, evitá-lo, transferi-lo ou aceitá-lo e selecionamos os controles necessários."]
    - ["Declaração de Aplicabilidade", "A nossa Declaração de Aplicabilidade lista cada controle do Anexo A, o seu estado e a justificação para incluí-lo ou excluí-lo."]
    - ["Plano de tratamento", "Um plano de tratamento de riscos registra as ações, os responsáveis e os prazos."]
    - ["Risco residual aceito", "Os responsáveis pelos riscos aprovam o plano de tratamento e aceitam formalmente os riscos residuais."]
  fix: "Percorra os 93 controles registrando aplicabilidade, motivo e estado e peça aos responsáveis pelos riscos que assinem o plano de tratamento."
  evidence: ["Declaração de Aplicabilidade em vigor", "Plano de tratamento com a aceitação do risco residual assinada pelos responsáveis pelos riscos"]
"6.2":
  elements:
    - ["Objetivos mensuráveis fixados", "Fixamos objetivos mensuráveis de segurança da informação, como [objetivo e meta], e acompanhamos o progresso."]
    - ["Planos para alcançá-los", "Cada objetivo tem responsável, ações, recursos, prazo e uma forma de avaliar o resultado."]
  fix: "Fixe alguns objetivos ligados aos seus principais riscos, cada um com um valor, um responsável e uma data."
  evidence: ["Objetivos com metas, responsáveis e datas", "Relatórios de progresso"]
"6.3":
  elements:
    - ["Mudanças do SGSI planejadas", "As mudanças no SGSI são planejadas, com finalidade, consequências, recursos e responsabilidades acordados de antemão."]
  fix: "Registre o motivo, o impacto, o responsável e o calendário de cada mudança no SGSI antes de realizá-la."
  evidence: ["Plano ou ata de uma mudança recente no SGSI", "Registro de mudanças do SGSI"]
"7.1":
  elements:
    - ["Recursos fornecidos", "A gestão fornece o orçamento, as pessoas e as ferramentas necessários para operar e melhorar o SGSI."]
  fix: "Estime o tempo de pessoal e a despesa de que o SGSI precisa no ano e obtenha a aprovação."
  evidence: ["Orçamento de segurança", "Decisões sobre recursos nas atas de revisão pela gestão"]
"7.2":
  elements:
    - ["Requisitos de competência definidos", "Definimos as competências, as qualificações e a experiência exigidas para cada função que afeta a segurança."]
    - ["Lacunas supridas e registradas", "As lacunas de competência são supridas com formação, cuja eficácia é avaliada, e são mantidos registros de competência."]
  fix: "Monte uma matriz de competências para as funções de segurança, arquive os comprovantes de cada pessoa e planeje formação para as lacunas."
  evidence: ["Matriz de competências", "Currículos, certificados e registros de formação"]
"7.3":
  elements:
    - ["O pessoal conhece a política e o seu papel", "Todos os trabalhadores e prestadores de serviços são informados da política de segurança e do papel que lhes cabe nela."]
    - ["Consequências conhecidas", "O pessoal é informado das consequências de não cumprir os requisitos de segurança."]
  fix: "Aborde na integração e em lembretes a política, a contribuição de cada pessoa e as consequências de ignorá-la."
  evidence: ["Material de integração", "Confirmações de leitura da política e resultados de questionários"]
"7.4":
  elements:
    - ["Comunicações determinadas", "O nosso plano de comunicação indica o que comunicamos sobre segurança, quando, a quem e por que canal."]
  fix: "Faça uma tabela das mensagens de segurança com público, momento, canal e remetente."
  evidence: ["Matriz de comunicação", "Amostras de mensagens enviadas"]
"7.5.1":
  elements:
    - ["Documentação do SGSI definida", "A documentação do SGSI é composta pelas políticas, procedimentos e registros listados em [lista de documentos]."]
  fix: "Liste cada documento e registro exigido, com responsável e localização, e redija os que faltam."
  evidence: ["Lista de documentos associada às cláusulas", "Os próprios documentos obrigatórios"]
"7.5.2":
  elements:
    - ["Documentos identificados", "Cada documento indica o título, o responsável, a data e a versão ou o número de referência."]
    - ["Revisados e aprovados", "Os documentos são revisados e aprovados por [função] antes da emissão."]
  fix: "Dê a cada documento um cabeçalho com título, responsável, versão, data e aprovador."
  evidence: ["Documentos com responsável, data e aprovador", "Histórico de aprovações"]
"7.5.3":
  elements:
    - ["Disponíveis e protegidos", "Os documentos em vigor são guardados em [repositório], disponíveis a quem deles precisa e protegidos contra alterações não autorizadas."]
    - ["Versões controladas", "As alterações estão sujeitas a controle de versões e os documentos obsoletos são retirados."]
    - ["Conservação e eliminação", "Os registros do SGSI são conservados durante [período] e depois eliminados de forma segura."]
  fix: "Mantenha um único repositório controlado, com histórico de versões, edição restrita e prazos de conservação."
  evidence: ["Histórico de versões e permissões do repositório", "Regras de conservação dos registros do SGSI"]
"8.1":
  elements:
    - ["Processos executados segundo critérios", "Os processos de segurança são planejados e executados segundo critérios definidos, e os registros mostram que decorreram como previsto."]
    - ["Mudanças e fornecedores externos controlados", "Controlamos as mudanças planejadas, analisamos as não intencionais e supervisionamos os processos fornecidos externamente."]
  fix: "Dê a cada processo recorrente de segurança uma frequência, um critério de aprovação e um local para guardar o registro."
  evidence: ["Calendário de controles recorrentes com tickets concluídos", "Lista dos processos subcontratados e da sua supervisão"]
"8.2":
  elements:
    - ["Repetida em intervalos planejados", "As avaliações de riscos são realizadas pelo menos [frequência] e os resultados são lançados no registro de riscos."]
    - ["Repetida em caso de mudança significativa", "Os riscos são reavaliados quando é proposta ou ocorre uma mudança significativa."]
  fix: "Fixe um intervalo de reavaliação, liste as mudanças que desencadeiam uma reavaliação adicional e guarde cada resultado datado."
  evidence: ["Relatórios datados de avaliação de riscos", "Avaliação feita para uma mudança importante recente"]
"8.3":
  elements:
    - ["Tratamento executado e acompanhado", "As ações de tratamento de riscos são executadas e acompanhadas até a conclusão, e os seus resultados são registrados."]
  fix: "Revise regularmente as ações de tratamento em aberto, anexe provas no encerramento e pontue de novo o risco."
  evidence: ["Plano de tratamento com o estado atual", "Provas das ações concluídas e riscos com nova pontuação"]
"9.1":
  elements:
    - ["Indicadores definidos", "Medimos o desempenho da segurança por meio de [métricas], cada uma com método, frequência e responsável."]
    - ["Resultados avaliados", "Os resultados são registrados e analisados para avaliar a eficácia do SGSI e dos seus controles."]
  fix: "Escolha alguns indicadores, como o tempo de aplicação de correções e a conclusão da formação, e registre a meta, a fonte, o responsável e a análise de cada um."
  evidence: ["Definições das métricas", "Painéis com comentários sobre as tendências"]
"9.2.1":
  elements:
    - ["Auditorias em intervalos planejados", "As auditorias internas do SGSI são realizadas pelo menos [frequência]."]
    - ["Conformidade e eficácia verificadas", "As auditorias verificam se o SGSI está conforme com a ISO 27001 e com as nossas políticas e se está implementado com eficácia."]
  fix: "Conclua uma auditoria interna das cláusulas 4 a 10 e dos controles aplicáveis e marque a data da próxima."
  evidence: ["Relatórios de auditoria interna", "Papéis de trabalho com as amostras testadas"]
"9.2.2":
  elements:
    - ["Programa planejado", "Um programa de auditoria fixa o calendário, o âmbito, os critérios e os métodos, com base no risco e nos resultados anteriores."]
    - ["Auditores imparciais", "Os auditores são objetivos e independentes e não auditam o próprio trabalho."]
    - ["Resultados relatados e conservados", "As constatações de auditoria são relatadas à gestão e os registros de auditoria são conservados."]
  fix: "Publique um calendário de auditorias baseado no risco e atribua a cada área um auditor que não a dirija."
  evidence: ["Calendário e planos de auditoria", "Relatórios enviados à gestão", "Prova da independência dos auditores"]
"9.3.1":
  elements:
    - ["Revisão periódica pela alta direção", "A alta direção revisa o SGSI pelo menos [frequência] quanto à sua pertinência, adequação e eficácia."]
  fix: "Agende uma revisão recorrente do SGSI com a alta direção e registre as presenças."
  evidence: ["Calendário de revisões", "Atas que mostrem a presença da alta direção"]
"9.3.2":
  elements:
    - ["Ações anteriores e mudanças", "A revisão abrange as ações de revisões anteriores e as mudanças nas questões internas e externas e nas necessidades das partes interessadas."]
    - ["Desempenho", "A revisão considera resultados de auditorias, métricas, não conformidades, objetivos e feedback."]
    - ["Riscos e melhorias", "A revisão considera os resultados da avaliação de riscos, o estado do plano de tratamento e as oportunidades de melhoria."]
  fix: "Use uma agenda fixa, com um ponto para cada entrada exigida."
  evidence: ["Agenda que cubra todas as entradas", "Documentação de apoio à revisão"]
"9.3.3":
  elements:
    - ["Decisões registradas", "As decisões sobre melhorias e mudanças no SGSI são registradas em ata, com responsáveis e prazos."]
  fix: "Registre em ata cada decisão, com responsável e data, e comece por elas a revisão seguinte."
  evidence: ["Atas com decisões", "Registro de ações"]
"10.1":
  elements:
    - ["SGSI melhorado continuamente", "Melhoramos continuamente o SGSI com base em resultados de auditorias, métricas, incidentes e sugestões."]
  fix: "Mantenha um registro de ideias de melhoria com a origem, a decisão e o resultado."
  evidence: ["Registro de melhorias", "Exemplos de melhorias concluídas"]
"10.2":
  elements:
    - ["Não conformidades registradas e corrigidas", "As não conformidades são registradas, contidas e corrigidas com prontidão."]
    - ["Causa eliminada", "Analisamos a causa raiz e tomamos ações corretivas para evitar a repetição."]
    - ["Eficácia verificada", "A eficácia de cada ação corretiva é verificada e registrada antes do encerramento."]
  fix: "Registre cada não conformidade com a correção, a causa raiz, a ação, o responsável e uma verificação posterior de que funcionou."
  evidence: ["Registro de ações corretivas", "Análises de causa raiz e verificações de eficácia"]
"A.5.1":
  elements:
    - ["Aprovadas pela gestão", "Esta política e as políticas temáticas que a apoiam são aprovadas por [função da alta direção]."]
    - ["Comunicadas e com leitura confirmada", "As políticas de segurança são divulgadas a todo o pessoal, que confirma tê-las lido."]
    - ["Revisadas periodicamente", "As políticas são revisadas pelo menos [frequência] e após mudanças significativas."]
  fix: "Dê a cada política um aprovador e uma data de revisão e recolha as confirmações de leitura dos destinatários."
  evidence: ["Políticas com datas de aprovação e de revisão", "Registros de confirmação de leitura do pessoal"]
"A.5.2":
  elements:
    - ["Funções definidas e atribuídas", "As responsabilidades de segurança são definidas e atribuídas a [responsável pela segurança, responsáveis pelos sistemas, gestores e todo o pessoal]."]
  fix: "Redija uma matriz de responsabilidades que associe uma função concreta a cada processo de segurança."
  evidence: ["Matriz de responsabilidades", "Descrições de funções com deveres de segurança"]
"A.5.3":
  elements:
    - ["Funções conflitantes separadas", "As funções conflitantes são segregadas para que ninguém possa, sozinho, pedir, aprovar e executar a mesma ação sensível."]
  fix: "Liste as funções que não podem ser acumuladas, verifique quem as exerce e acrescente uma revisão independente onde não for possível separá-las."
  evidence: ["Matriz de funções conflitantes", "Aprovações com solicitante e aprovador diferentes"]
"A.5.4":
  elements:
    - ["Os gestores fazem cumprir a segurança", "Os gestores asseguram que o seu pessoal e os seus prestadores de serviços compreendem e seguem as políticas e os procedimentos de segurança."]
  fix: "Inclua nos deveres de cada gestor fazer cumprir as regras de segurança e envie-lhe os números de conformidade da sua equipa."
  evidence: ["Sessões informativas para gestores", "Acompanhamento da formação em atraso por equipa"]
"A.5.5":
  elements:
    - ["Contatos das autoridades mantidos", "Mantemos os contatos dos reguladores e das autoridades policiais, e [função] comunica-se com eles quando necessário."]
  fix: "Acrescente ao plano de incidentes uma lista das autoridades, indicando quando cada uma deve ser contatada e por quem."
  evidence: ["Lista atual de autoridades e contatos", "Registros das comunicações feitas"]
"A.5.6":
  elements:
    - ["Grupos acompanhados", "A equipa de segurança participa em [fóruns de segurança e associações profissionais] para manter os conhecimentos atualizados."]
  fix: "Registre os grupos que acompanha, quem acompanha cada um e como as novidades são transmitidas."
  evidence: ["Lista de filiações e assinaturas", "Um exemplo de recomendação posta em prática"]
"A.5.7":
  elements:
    - ["Informação sobre ameaças recolhida", "Recolhemos inteligência de ameaças de [alertas governamentais, fornecedores e feeds]."]
    - ["Analisada e usada", "A informação sobre ameaças é analisada quanto à relevância e usada para atualizar a nossa avaliação de riscos e os nossos controles."]
  fix: "Escolha algumas fontes relevantes, consulte-as com periodicidade fixa e registre o que mudou em resultado disso."
  evidence: ["Lista de fontes", "Resumos de ameaças e as ações a que deram origem"]
"A.5.8":
  elements:
    - ["Segurança integrada nos projetos", "Todos os projetos avaliam os riscos e os requisitos de segurança no início e voltam a analisá-los antes da entrada em produção."]
  fix: "Acrescente uma avaliação de segurança ao início dos projetos e uma aprovação de segurança ao encerramento."
  evidence: ["Modelo de projeto com pontos de verificação de segurança", "Avaliação de riscos de um projeto recente"]
"A.5.9":
  elements:
    - ["Inventário mantido", "Mantemos um inventário atualizado dos ativos de informação, de hardware, de software e em nuvem."]
    - ["Responsáveis atribuídos", "Cada ativo tem um responsável designado, que responde pela sua proteção."]
  fix: "Liste dados, dispositivos, software e serviços, cada um com um responsável, e concilie a lista com periodicidade fixa."
  evidence: ["Registro de ativos com responsáveis", "Última conciliação com os dispositivos e serviços reais"]
"A.5.10":
  elements:
    - ["Uso permitido e proibido", "Os sistemas da empresa destinam-se ao uso profissional autorizado, e os usuários não podem usá-los para [atividades proibidas]."]
    - ["Regras de manuseio", "Os usuários manuseiam, armazenam e compartilham a informação de acordo com a sua classificação."]
  fix: "Publique regras sobre e-mail, internet, dispositivos, ferramentas de IA e manuseio de dados e peça a cada usuário que as aceite."
  evidence: ["Política de uso aceitável", "Declarações de aceitação dos usuários"]
"A.5.11":
  elements:
    - ["Ativos devolvidos", "No fim do vínculo, o pessoal devolve todos os equipamentos, cartões de acesso e informação da empresa até [prazo]."]
  fix: "Ligue a lista de verificação de saída ao registro de ativos e anote cada item à medida que é devolvido."
  evidence: ["Listas de verificação de saída", "Entradas do registro de ativos que mostrem as devoluções"]
"A.5.12":
  elements:
    - ["Esquema definido", "A informação é classificada como [Pública, Interna, Confidencial ou Restrita] segundo a sua sensibilidade."]
    - ["Os responsáveis classificam e revisam", "Os responsáveis pela informação atribuem a classificação e revisam-na quando o valor ou a sensibilidade mudam."]
  fix: "Defina três ou quatro níveis com exemplos e peça aos responsáveis que classifiquem a sua informação."
  evidence: ["Esquema de classificação com exemplos", "Inventário com a classe de cada ativo de informação"]
"A.5.13":
  elements:
    - ["Procedimento de rotulagem", "Documentos, e-mails e suportes são rotulados com a sua classificação em [cabeçalho, rodapé ou metadados]."]
  fix: "Inclua rótulos de classificação nos modelos e nas ferramentas de e-mail e indique a classe padrão dos itens sem marcação."
  evidence: ["Procedimento de rotulagem", "Amostras de documentos e e-mails marcados"]
"A.5.14":
  elements:
    - ["Regras de transferência segura", "A informação confidencial só é enviada por canais aprovados e criptografados, como [métodos]."]
    - ["Acordos com os destinatários", "A informação só é compartilhada com partes externas mediante autorização e nos termos de um acordo."]
  fix: "Indique o canal aprovado para cada classe de informação e exija um acordo para as trocas regulares com o exterior."
  evidence: ["Regras de transferência por classificação", "Acordos de compartilhamento de dados"]
"A.5.15":
  elements:
    - ["Regras baseadas na necessidade do negócio", "O acesso a sistemas e informação é concedido por função, segundo os requisitos do negócio e de segurança."]
    - ["Privilégio mínimo", "Os usuários recebem o acesso mínimo necessário ao seu trabalho, segundo a necessidade de conhecer."]
  fix: "Adote numa política a negação por padrão e o privilégio mínimo e defina o acesso que cabe a cada função."
  evidence: ["Política de controle de acesso", "Matriz de funções e permissões"]
"A.5.16":
  elements:
    - ["Identidades únicas", "Cada usuário tem um ID único, e as contas compartilhadas são proibidas, salvo aprovação de [função]."]
    - ["Ciclo de vida gerido", "As contas são criadas por um processo de registro e desativadas quando deixam de ser necessárias."]
  fix: "Vincule a criação e a remoção de contas aos registros de RH e atribua um responsável a cada conta compartilhada ou de serviço."
  evidence: ["Exportação do diretório confrontada com a lista de pessoal", "Registro de contas compartilhadas e de serviço"]
"A.5.17":
  elements:
    - ["Regras de qualidade das senhas", "As senhas devem ter pelo menos [número] caracteres e não podem ser fáceis de adivinhar nem reutilizadas."]
    - ["Segredos mantidos em sigilo", "Os usuários não podem compartilhar nem anotar senhas, que só são guardadas sob a forma de hash ou num gestor de senhas aprovado."]
    - ["Emissão e redefinição controladas", "As senhas predefinidas e temporárias são alteradas no primeiro uso, e a identidade é verificada antes de uma redefinição."]
  fix: "Defina regras de senhas, imponha-as no seu provedor de identidade, forneça um gestor de senhas e verifique a identidade antes das redefinições."
  evidence: ["Configurações de senha dos principais sistemas", "Procedimento de redefinição e amostra de tickets"]
"A.5.18":
  elements:
    - ["Aprovação antes da concessão", "O acesso só é concedido após a aprovação de um pedido documentado por [gestor ou responsável pelo sistema]."]
    - ["Revisão regular", "Os responsáveis pelos sistemas revisam os direitos de acesso dos usuários pelo menos [frequência]."]
    - ["Remoção ou alteração rápida", "O acesso é revogado no prazo de [tempo] após o fim do vínculo e ajustado quando a pessoa muda de função."]
  fix: "Exija aprovação para cada concessão, fixe um prazo para remover quem sai e agende revisões de acesso com registro."
  evidence: ["Pedidos de acesso aprovados", "Revisões de acesso concluídas", "Datas de saída comparadas com as datas de encerramento das contas"]
"A.5.19":
  elements:
    - ["Fornecedores avaliados antes do uso", "Os fornecedores passam por uma avaliação de riscos de segurança antes de serem contratados ou de terem acesso à nossa informação."]
    - ["Fornecedores listados e classificados", "Mantemos um registro de fornecedores, ordenados pela criticidade e pelos dados que tratam."]
  fix: "Liste os fornecedores, classifique-os por acesso a dados e criticidade e avalie os dos níveis mais altos antes de assinar."
  evidence: ["Registro de fornecedores com níveis de risco", "Diligência devida concluída"]
"A.5.20":
  elements:
    - ["Cláusulas de segurança nos contratos", "Os contratos com fornecedores incluem requisitos de segurança e confidencialidade adequados ao serviço."]
    - ["Cláusulas de incidentes, auditoria e saída", "Os contratos obrigam os fornecedores a comunicar incidentes, permitir auditorias e devolver ou apagar os nossos dados no final."]
  fix: "Crie um anexo de segurança padrão e confronte com ele os contratos dos fornecedores críticos."
  evidence: ["Contratos assinados com cláusulas de segurança", "Anexo de segurança padrão"]
"A.5.21":
  elements:
    - ["Requisitos estendidos à cadeia", "Os fornecedores de TIC devem revelar os seus subcontratados e vinculá-los aos nossos requisitos de segurança."]
    - ["Componentes verificados", "Verificamos a origem e a integridade dos componentes críticos de hardware e software."]
  fix: "Pergunte aos fornecedores críticos de tecnologia quais são os seus subcontratados e componentes e inclua nos contratos uma cláusula que estenda os requisitos à cadeia."
  evidence: ["Listas de subcontratados dos principais fornecedores", "Listas de componentes ou verificações de integridade"]
"A.5.22":
  elements:
    - ["Fornecedores revisados", "A segurança e o desempenho dos fornecedores são revisados pelo menos [frequência], com base em relatórios de auditoria e níveis de serviço."]
    - ["Mudanças dos fornecedores geridas", "As mudanças nos serviços, na titularidade ou nos subcontratados de um fornecedor são avaliadas quanto ao risco."]
  fix: "Agende revisões por nível de fornecedor e registre o que concluiu de cada relatório ou aviso de mudança."
  evidence: ["Registros de revisão de fornecedores", "Relatórios de garantia atuais com notas sobre as exceções"]
"A.5.23":
  elements:
    - ["Serviços em nuvem aprovados", "Os serviços em nuvem são avaliados segundo os nossos requisitos de segurança e aprovados antes do uso."]
    - ["Responsabilidades repartidas", "Para cada serviço em nuvem, documentamos que responsabilidades de segurança são nossas e quais são do fornecedor."]
    - ["Saída planejada", "Cada serviço crítico em nuvem tem um plano de saída que abrange a recuperação e o apagamento dos nossos dados."]
  fix: "Liste os seus serviços em nuvem e registre, para cada um, a aprovação, a repartição de responsabilidades e a via de saída."
  evidence: ["Registro de serviços em nuvem", "Matriz de responsabilidades e planos de saída"]
  onlyIf: "a organização usa serviços em nuvem"
"A.5.24":
  elements:
    - ["Processo definido", "Mantemos um plano de resposta a incidentes que abrange detecção, triagem, contenção, recuperação e comunicação."]
    - ["Funções atribuídas", "A equipa de resposta a incidentes é liderada por [função], e as responsabilidades e os contatos dos seus membros constam de uma lista."]
    - ["Equipa preparada", "Quem responde a incidentes recebe formação, e o plano é exercitado pelo menos [frequência]."]
  fix: "Redija um plano de incidentes com funções designadas e vias de escalonamento e ensaie-o."
  evidence: ["Plano de resposta a incidentes com lista de contatos", "Relatório de exercício"]
"A.5.25":
  elements:
    - ["Triagem dos eventos", "[Função] avalia cada evento comunicado e decide se é um incidente de segurança."]
    - ["Escala de gravidade", "Os incidentes são classificados por gravidade como [níveis], segundo o seu impacto."]
  fix: "Defina o que conta como incidente, com níveis de gravidade, e registre a decisão sobre cada evento."
  evidence: ["Matriz de gravidade", "Registro de eventos com as decisões de triagem"]
"A.5.26":
  elements:
    - ["Conter, erradicar, recuperar", "A equipa de resposta contém o incidente, erradica a causa e restaura os sistemas afetados."]
    - ["Escalonar e notificar", "Os incidentes são escalonados para [função], e as partes afetadas são notificadas conforme exigido."]
    - ["Ações registradas", "Todas as ações de resposta são anotadas no registro de incidentes até o encerramento formal."]
  fix: "Redija os passos de resposta para os incidentes mais prováveis e mantenha uma cronologia de cada incidente real."
  evidence: ["Tickets de incidentes com cronologia", "Notificações enviadas"]
"A.5.27":
  elements:
    - ["Lições extraídas e aplicadas", "Após cada incidente significativo, analisamos a causa raiz e as lições aprendidas e melhoramos os nossos controles."]
  fix: "Faça uma análise após cada incidente significativo e acompanhe as ações até a conclusão."
  evidence: ["Análises pós-incidente", "Alterações de controles associadas a incidentes"]
"A.5.28":
  elements:
    - ["Provas preservadas", "Logs, imagens de disco e outras provas são recolhidos e preservados com uma cadeia de custódia documentada."]
  fix: "Acrescente ao plano de incidentes os passos relativos às provas: o que capturar antes de reconstruir, onde guardar e quem assina por elas."
  evidence: ["Procedimento de manuseio de provas", "Formulários de cadeia de custódia"]
"A.5.29":
  elements:
    - ["Segurança mantida durante interrupções", "Os controles de segurança continuam em vigor durante uma interrupção, ou aplicam-se controles compensatórios aprovados até serem restabelecidos."]
  fix: "Indique no plano de continuidade como o controle de acesso, os logs e a segurança física se mantêm em cada cenário."
  evidence: ["Seção de segurança do plano de continuidade", "Resultados de exercícios que abranjam os controles de segurança"]
"A.5.30":
  elements:
    - ["Objetivos de recuperação fixados", "Uma análise de impacto no negócio fixa os objetivos de tempo e de ponto de recuperação dos sistemas críticos."]
    - ["Planos de recuperação existentes", "Os planos de recuperação de desastres descrevem como e por quem cada sistema crítico é restaurado."]
    - ["Planos testados", "Os planos de recuperação são testados pelo menos [frequência] e atualizados com os resultados."]
  fix: "Acorde um RTO e um RPO para cada sistema crítico, redija os passos de recuperação e teste-os em relação a esses objetivos."
  evidence: ["Análise de impacto no negócio", "Relatório de teste de recuperação comparado com os objetivos"]
"A.5.31":
  elements:
    - ["Requisitos identificados", "Mantemos um registro dos requisitos de segurança legais, regulamentares e contratuais que nos são aplicáveis e de como os cumprimos."]
    - ["Mantidos atualizados", "[Função] revisa estes requisitos pelo menos [frequência] e quando as leis ou os contratos mudam."]
  fix: "Crie um registro de leis e cláusulas contratuais, cada uma com um responsável e o controle que a cumpre."
  evidence: ["Registro de requisitos legais com responsáveis e data de revisão", "Cláusulas de segurança extraídas dos contratos com clientes"]
"A.5.32":
  elements:
    - ["Licenças e direitos de autor respeitados", "Só podem ser usados software e conteúdos devidamente licenciados, e os direitos de autor não podem ser violados."]
  fix: "Guarde os comprovantes das licenças, compare-os com o uso real e proíba cópias sem licença."
  evidence: ["Registro de licenças comparado com as instalações", "Varredura de licenças de código aberto"]
"A.5.33":
  elements:
    - ["Conservação definida", "Os registros são conservados pelos prazos da nossa tabela de conservação."]
    - ["Registros protegidos", "Os registros são guardados com segurança e protegidos contra perda, alteração e acesso não autorizado."]
  fix: "Liste os tipos de registro com prazo de conservação, localização e proteção."
  evidence: ["Tabela de conservação", "Permissões e configurações de integridade dos arquivos"]
"A.5.34":
  elements:
    - ["Requisitos de privacidade cumpridos", "Os dados pessoais são tratados e protegidos de acordo com [leis de privacidade aplicáveis], sob a supervisão de [função]."]
  fix: "Mapeie os dados pessoais que detém, identifique as leis aplicáveis e designe alguém para supervisioná-los."
  evidence: ["Política de privacidade e registro de tratamento", "Lista das leis de privacidade aplicáveis"]
"A.5.35":
  elements:
    - ["Revisão independente realizada", "A nossa abordagem à segurança é revisada por uma parte independente pelo menos [frequência] e após mudanças significativas."]
  fix: "Encomende uma revisão a alguém que não dirija a segurança e relate os resultados à gestão."
  evidence: ["Relatório de revisão independente", "Ações tomadas com base nele"]
"A.5.36":
  elements:
    - ["Conformidade verificada", "O cumprimento das políticas de segurança é verificado regularmente por meio de [revisões, verificações pontuais e relatórios de ferramentas]."]
    - ["Desvios tratados", "Os descumprimentos são corrigidos, e as exceções exigem a aprovação documentada de [função]."]
  fix: "Peça ao responsável por cada política uma verificação periódica com registro e anote as exceções com data de validade."
  evidence: ["Resultados das verificações de conformidade", "Registro de exceções"]
"A.5.37":
  elements:
    - ["Procedimentos escritos e disponíveis", "Os procedimentos operacionais de [backup, reinício, manutenção e outras tarefas] estão documentados e disponíveis aos operadores."]
  fix: "Redija guias operacionais para as tarefas críticas e para as pouco frequentes e guarde-os onde o pessoal de plantão os encontre."
  evidence: ["Guias operacionais com responsáveis e datas de revisão", "Prova de que os operadores têm acesso a eles"]
"A.6.1":
  elements:
    - ["Verificações antes da admissão", "As verificações de identidade, referências e qualificações são concluídas antes de os trabalhadores e prestadores de serviços iniciarem funções."]
    - ["Proporcionais e repetidas", "A profundidade das verificações depende do risco da função e da lei local, e elas são repetidas nas funções sensíveis."]
  fix: "Defina as verificações para cada tipo de função e faça da sua conclusão uma condição de acesso."
  evidence: ["Critérios de verificação por função", "Verificações concluídas de contratações recentes"]
"A.6.2":
  elements:
    - ["Deveres de segurança nos contratos", "Os contratos de trabalho indicam as responsabilidades de segurança de cada pessoa e são assinados antes da concessão de acesso."]
  fix: "Acrescente a todos os modelos de contrato uma cláusula sobre deveres de segurança, cumprimento das políticas e consequências."
  evidence: ["Modelo de contrato com cláusulas de segurança", "Contratos assinados de uma amostra do pessoal"]
"A.6.3":
  elements:
    - ["Todos recebem formação", "Todos os trabalhadores e prestadores de serviços concluem a formação de conscientização em segurança na admissão."]
    - ["Reciclagem regular", "A formação é renovada pelo menos [frequência] e quando as políticas ou as ameaças mudam."]
    - ["Adequada à função", "As pessoas em funções especializadas recebem formação específica para o seu trabalho, e a conclusão é registrada."]
  fix: "Forme todos na integração, agende reciclagens, acrescente módulos para as funções de alto risco e insista com quem não concluiu."
  evidence: ["Registros de conclusão", "Conteúdo do curso e resultados de testes ou de simulações de phishing"]
"A.6.4":
  elements:
    - ["As infrações levam a medidas formais", "As infrações à política de segurança são investigadas e podem levar a medidas disciplinares, incluindo a cessação do vínculo."]
  fix: "Mencione as infrações de segurança no procedimento disciplinar, com respostas graduadas, e informe o pessoal."
  evidence: ["Procedimento disciplinar que mencione a segurança", "Registros anonimizados de casos"]
"A.6.5":
  elements:
    - ["Deveres que subsistem comunicados", "Quem sai é lembrado por escrito de que a confidencialidade e outras obrigações de segurança subsistem após o fim do vínculo."]
  fix: "Inclua no processo de saída um lembrete escrito dos deveres que subsistem e a passagem das funções de segurança."
  evidence: ["Cartas ou listas de verificação de saída", "Cláusulas contratuais que subsistem após a cessação"]
"A.6.6":
  elements:
    - ["Acordos assinados", "Trabalhadores, prestadores de serviços e terceiros assinam um acordo de confidencialidade antes de terem acesso a informação confidencial."]
    - ["Termos revisados", "Os acordos de confidencialidade são revisados pelo menos [frequência] para verificar se ainda respondem às nossas necessidades."]
  fix: "Faça do acordo de confidencialidade assinado uma condição de acesso e submeta o modelo a um ciclo de revisão."
  evidence: ["Acordos assinados", "Registro de revisão do modelo"]
"A.6.7":
  elements:
    - ["Conexão remota segura", "Os trabalhadores remotos conectam-se por [VPN ou outro método aprovado] e evitam redes Wi-Fi públicas desprotegidas."]
    - ["Local de trabalho seguro", "No trabalho remoto, o pessoal mantém dispositivos e papéis em segurança e fora da vista de familiares e do público."]
  fix: "Publique regras para casa e viagens que abranjam redes, dispositivos, privacidade e papéis."
  evidence: ["Política de trabalho remoto", "Configuração do acesso remoto"]
"A.6.8":
  elements:
    - ["Dever de comunicar com prontidão", "Todo o pessoal deve comunicar de imediato suspeitas de incidentes e de fragilidades de segurança."]
    - ["Canal de comunicação", "As comunicações são dirigidas a [caixa de e-mail de segurança, service desk ou linha direta]."]
  fix: "Crie um único canal de comunicação, divulgue-o e confirme o recebimento de cada comunicação."
  evidence: ["Instruções de comunicação publicadas", "Amostra de comunicações do pessoal"]
"A.7.1":
  elements:
    - ["Perímetros definidos e protegidos", "As áreas com informação sensível são delimitadas por perímetros definidos, com paredes sólidas e portas trancadas."]
  fix: "Assinale numa planta as zonas públicas, de escritório e restritas e corrija os pontos fracos de cada limite."
  evidence: ["Planta com as zonas", "Registro de inspeção do local"]
"A.7.2":
  elements:
    - ["Entrada restrita", "A entrada em escritórios e áreas seguras é limitada a pessoas autorizadas por meio de [crachá, chave ou código] e fica registrada."]
    - ["Visitantes controlados", "Os visitantes registram a entrada, usam um crachá e são sempre acompanhados."]
  fix: "Emita crachás individuais, revise quem os detém e registre e acompanhe os visitantes."
  evidence: ["Lista de portadores de crachá e a sua revisão", "Registro de visitantes"]
"A.7.3":
  elements:
    - ["Salas protegidas", "Os escritórios e as salas de servidores ficam trancados quando vazios e são dispostos de modo que o trabalho sensível não possa ser visto nem ouvido."]
  fix: "Percorra cada local, tranque as salas sensíveis e elimine a sinalização e os ângulos de visão que as exponham."
  evidence: ["Relatório de vistoria", "Lista das salas sensíveis e da sua proteção"]
"A.7.4":
  elements:
    - ["Instalações vigiadas", "As instalações são vigiadas permanentemente por [videovigilância, alarmes de intrusão ou vigilantes], e os alertas têm seguimento."]
  fix: "Cubra as entradas e as salas críticas com alarmes ou câmeras e designe quem responde fora do horário de trabalho."
  evidence: ["Plano de cobertura de câmeras e alarmes", "Registros de testes de alarme e de resposta"]
"A.7.5":
  elements:
    - ["Proteção contra perigos", "As instalações são protegidas contra incêndio, inundação e outros perigos por [medidas de detecção e extinção]."]
  fix: "Avalie os perigos de cada local e depois instale e teste meios de detecção e extinção onde há equipamentos."
  evidence: ["Avaliação dos perigos do local", "Registros de testes de detecção de incêndios e de vazamentos"]
"A.7.6":
  elements:
    - ["Regras para áreas seguras", "O trabalho em áreas seguras é supervisionado, e é proibido fotografar e gravar sem autorização."]
  fix: "Redija e afixe regras de conduta para cada área segura e explique-as a todos os que podem entrar."
  evidence: ["Regras afixadas das áreas seguras", "Registros de supervisão de técnicos externos"]
  onlyIf: "a organização tem áreas designadas como seguras"
"A.7.7":
  elements:
    - ["Mesa limpa", "Os papéis e suportes sensíveis são guardados à chave quando a mesa fica sem ninguém e retirados logo das impressoras."]
    - ["Tela limpa", "As telas são bloqueadas na ausência do usuário e bloqueiam automaticamente após [número] minutos."]
  fix: "Imponha o bloqueio automático de tela, forneça armários com fechadura e faça verificações ocasionais das mesas."
  evidence: ["Configuração imposta de bloqueio de tela", "Resultados das verificações das mesas"]
"A.7.8":
  elements:
    - ["Equipamentos em local seguro", "Os equipamentos ficam em racks trancados ou em posições protegidas, com temperatura e umidade controladas."]
  fix: "Coloque os servidores e os equipamentos de rede em racks trancados e ventilados e afaste as telas sensíveis da vista do público."
  evidence: ["Inspeção dos locais dos equipamentos", "Leituras de temperatura e umidade"]
"A.7.9":
  elements:
    - ["Ativos protegidos fora das instalações", "Os equipamentos levados para fora das instalações não podem ficar sem vigilância em locais públicos ou veículos e são mantidos em segurança nas viagens."]
  fix: "Publique regras para o transporte de equipamentos e ative a localização e o apagamento remoto nos dispositivos portáteis."
  evidence: ["Regras de viagem", "Registros dos equipamentos entregues para uso externo"]
"A.7.10":
  elements:
    - ["Uso e transporte controlados", "Os suportes removíveis só podem ser usados com aprovação e devem ser criptografados, guardados e transportados com segurança."]
    - ["Suportes eliminados com segurança", "Os suportes que deixam de ser necessários são triturados ou apagados de forma segura, e a eliminação é registrada."]
  fix: "Bloqueie os suportes removíveis por padrão, criptografe as unidades aprovadas e registre a sua movimentação e eliminação."
  evidence: ["Configurações de controle de USB", "Registros de transporte e eliminação de suportes"]
"A.7.11":
  elements:
    - ["Falhas dos serviços de apoio previstas", "Os equipamentos críticos são protegidos contra falhas de energia e de refrigeração por [UPS e gerador], com testes [frequência]."]
  fix: "Ligue os equipamentos críticos a energia de reserva, instale alarmes na refrigeração e teste ambas sob carga."
  evidence: ["Registros de testes de UPS e gerador", "Relatórios de manutenção da refrigeração"]
"A.7.12":
  elements:
    - ["Cabos protegidos", "Os cabos de energia e de rede passam por condutos protegidos, e os painéis de conexão são trancados e etiquetados."]
  fix: "Tranque os armários de conexão, cubra os trechos expostos e etiquete as duas pontas de cada cabo."
  evidence: ["Diagrama dos cabos", "Inspeção das prumadas e dos armários de conexão"]
"A.7.13":
  elements:
    - ["Manutenção dos equipamentos", "A manutenção dos equipamentos é feita por pessoal autorizado, segundo o calendário do fabricante, e fica registrada."]
  fix: "Mantenha um calendário de manutenção e uma regra para proteger os dados durante os reparos."
  evidence: ["Calendário e registros de manutenção", "Registros de reparo que mostrem como os dados foram protegidos"]
"A.7.14":
  elements:
    - ["Dados removidos primeiro", "As unidades de armazenamento dos equipamentos são apagadas de forma segura ou destruídas fisicamente antes da eliminação ou da reutilização."]
    - ["Remoção verificada", "Cada eliminação é verificada e registrada, com certificado de destruição de qualquer prestador envolvido."]
  fix: "Exija apagamento ou destruição verificados, registrados por número de série, antes de qualquer dispositivo sair ou ser reatribuído."
  evidence: ["Certificados de destruição confrontados com os números de série", "Logs de apagamento"]
"A.8.1":
  elements:
    - ["Dispositivos configurados com segurança", "Os computadores portáteis e os dispositivos móveis são geridos centralmente, criptografados, mantidos atualizados e bloqueados com código de acesso."]
    - ["Dispositivos perdidos tratados", "Os dispositivos perdidos ou roubados são comunicados de imediato e bloqueados ou apagados remotamente."]
    - ["Dispositivos pessoais regulados", "Os dispositivos pessoais só podem ter acesso a dados da empresa se forem aprovados e cumprirem os nossos requisitos de segurança."]
  fix: "Inscreva na gestão central todos os dispositivos com acesso a dados da empresa, imponha criptografia e atualizações e defina regras para os dispositivos pessoais."
  evidence: ["Relatório de conformidade dos dispositivos", "Termos de BYOD assinados"]
"A.8.2":
  elements:
    - ["Privilégios restritos e aprovados", "O acesso privilegiado é limitado a quem dele precisa e aprovado por [função]."]
    - ["Contas de administração separadas", "Os administradores usam contas nominais separadas para as tarefas privilegiadas e nunca as usam no trabalho do dia a dia."]
    - ["Uso registrado e revisado", "A atividade privilegiada é registrada e as contas privilegiadas são revisadas pelo menos [frequência]."]
  fix: "Liste todas as contas de administração, remova as desnecessárias, separe as restantes das contas de uso diário e revise-as regularmente."
  evidence: ["Lista de contas privilegiadas com aprovações", "Revisão dos acessos privilegiados"]
"A.8.3":
  elements:
    - ["Restrições impostas nos sistemas", "Os sistemas restringem o acesso a dados e funções por meio de permissões, para que só usuários autorizados possam consultá-los ou alterá-los."]
  fix: "Revise as permissões de unidades compartilhadas, bases de dados e armazenamento e remova o acesso aberto ou anônimo."
  evidence: ["Configurações de permissões dos principais sistemas", "Relatório de links públicos e armazenamento aberto"]
"A.8.4":
  elements:
    - ["Acesso aos repositórios controlado", "O acesso de leitura e escrita aos repositórios de código-fonte é limitado a desenvolvedores autorizados, e os ramos principais são protegidos."]
  fix: "Restrinja por equipa as permissões de repositórios e pipelines e proteja os ramos de lançamento."
  evidence: ["Listas de membros dos repositórios", "Configurações de proteção de ramos"]
"A.8.5":
  elements:
    - ["Autenticação forte", "A autenticação multifator é obrigatória para o acesso [remoto, privilegiado e à nuvem]."]
    - ["Login protegido", "As contas são bloqueadas após [número] tentativas sem êxito e as sessões inativas terminam após [tempo]."]
  fix: "Imponha a MFA no e-mail, no acesso remoto e nas contas de administração e defina limites de bloqueio e de sessão."
  evidence: ["Relatório de cobertura da MFA", "Configurações de bloqueio e de sessão"]
"A.8.6":
  elements:
    - ["Capacidade monitorizada e planejada", "Monitorizamos o uso de CPU, armazenamento e rede em relação a limiares e prevemos as necessidades futuras de capacidade."]
  fix: "Configure alertas de uso nos sistemas críticos e revise periodicamente as previsões de crescimento."
  evidence: ["Painéis e alertas de uso", "Previsão de capacidade"]
"A.8.7":
  elements:
    - ["Antimalware instalado", "O software antimalware é executado em todos os dispositivos terminais e servidores e não pode ser desativado pelos usuários."]
    - ["Atualizado e com varreduras", "As definições de malware são atualizadas automaticamente, e os arquivos, e-mails e downloads são analisados."]
    - ["Usuários conscientizados", "Os usuários são instruídos a não abrir anexos nem links suspeitos."]
  fix: "Instale antimalware de gestão central com proteção contra adulteração e investigue os dispositivos que deixam de comunicar."
  evidence: ["Relatório de cobertura e atualização", "Registros das detecções tratadas"]
"A.8.8":
  elements:
    - ["Vulnerabilidades identificadas", "Identificamos vulnerabilidades por meio de varreduras a cada [frequência], alertas de fornecedores e testes de penetração."]
    - ["Exposição avaliada", "Cada vulnerabilidade é classificada pela gravidade e pela nossa exposição a ela."]
    - ["Corrigidas em prazos fixados", "As vulnerabilidades críticas são corrigidas no prazo de [dias], e qualquer exceção é aprovada e mitigada."]
  fix: "Faça varreduras periódicas de todos os sistemas, fixe prazos de correção por gravidade e acompanhe os itens em atraso."
  evidence: ["Relatórios de varreduras e de testes de penetração", "Tempos de correção comparados com os seus prazos", "Exceções aprovadas"]
"A.8.9":
  elements:
    - ["Configurações de referência definidas e aplicadas", "Os sistemas são montados segundo configurações de referência de hardening documentadas, com as contas predefinidas e os serviços desnecessários desativados."]
    - ["Desvios monitorizados", "As configurações são comparadas com a referência [frequência] e os desvios são corrigidos."]
  fix: "Adote uma configuração de referência de hardening para cada plataforma, aplique-a automaticamente e gere alertas de desvio."
  evidence: ["Documentos ou código das configurações de referência", "Relatórios de desvios"]
"A.8.10":
  elements:
    - ["Apagada quando deixa de ser necessária", "A informação é apagada quando termina o seu prazo de conservação ou quando deixa de ser necessária."]
    - ["Apagamento seguro e registrado", "O apagamento usa métodos seguros, estende-se aos backups e aos fornecedores e fica registrado."]
  fix: "Converta os prazos de conservação em tarefas agendadas de apagamento e guarde provas da sua execução."
  evidence: ["Configurações de apagamento automático", "Logs de apagamento e confirmações dos fornecedores"]
"A.8.11":
  elements:
    - ["Dados sensíveis mascarados", "Os dados sensíveis são mascarados, pseudonimizados ou anonimizados sempre que os valores completos não são necessários."]
  fix: "Identifique onde os campos sensíveis são exibidos ou exportados e mascare-os para as funções que não precisam deles."
  evidence: ["Regras de mascaramento por campo de dados", "Telas ou extratos com valores mascarados"]
"A.8.12":
  elements:
    - ["Vazamentos detectados e bloqueados", "Monitorizamos o e-mail, os uploads e os dispositivos e bloqueamos as transferências não autorizadas de dados sensíveis."]
  fix: "Identifique as vias pelas quais dados sensíveis podem sair e coloque um bloqueio ou alerta em cada uma."
  evidence: ["Regras de DLP ou de compartilhamento", "Alertas e o seu seguimento"]
"A.8.13":
  elements:
    - ["Backups agendados", "É feito backup de [dados e sistemas] [frequência] e as cópias são conservadas durante [período]."]
    - ["Cópias protegidas", "Os backups são criptografados e guardados à parte da produção, fora das instalações ou em outra região."]
    - ["Restaurações testadas", "A restauração a partir de backup é testada pelo menos [frequência] e o resultado é registrado."]
  fix: "Defina a frequência e a conservação para cada sistema, mantenha uma cópia separada e protegida e faça um teste de restauração com registro."
  evidence: ["Relatórios das tarefas de backup", "Registros dos testes de restauração"]
"A.8.14":
  elements:
    - ["Redundância implementada", "Os sistemas críticos funcionam em componentes redundantes distribuídos por [zonas ou locais], com failover testado."]
  fix: "Encontre os pontos únicos de falha dos serviços críticos e depois duplique-os ou aceite o risco."
  evidence: ["Diagrama de arquitetura", "Resultados dos testes de failover"]
"A.8.15":
  elements:
    - ["Eventos registrados", "Os sistemas registram logins, ações de administradores, alterações e erros, com o usuário, a hora e a origem."]
    - ["Logs protegidos e conservados", "Os logs são armazenados centralmente, protegidos contra alteração e conservados durante [período]."]
    - ["Logs analisados", "Os logs são revisados [frequência] em busca de sinais de uso indevido ou de falha."]
  fix: "Defina os eventos a registrar, envie-os para um repositório central protegido, com prazo de conservação fixado, e revise-os."
  evidence: ["Configurações de logs e de conservação", "Registros da revisão de logs"]
"A.8.16":
  elements:
    - ["Anomalias detectadas", "Redes, sistemas e aplicações são monitorizados com [ferramentas] para detectar comportamentos anômalos."]
    - ["Alertas com seguimento", "Os alertas são investigados por [função] no prazo de [tempo] e escalonados se indicarem um incidente."]
  fix: "Defina alertas para os ataques mais prováveis, encaminhe-os a uma pessoa designada e registre cada desfecho."
  evidence: ["Regras de detecção", "Tickets de alertas com desfechos"]
"A.8.17":
  elements:
    - ["Relógios sincronizados", "Todos os sistemas sincronizam os seus relógios com [fonte de hora aprovada]."]
  fix: "Designe uma fonte de hora aprovada e aponte para ela todos os sistemas, incluindo câmeras e controladores de portas."
  evidence: ["Configurações do serviço de hora", "Verificação do desvio dos relógios"]
"A.8.18":
  elements:
    - ["Utilitários restritos", "Os programas utilitários capazes de se sobrepor aos controles são limitados a administradores autorizados e o seu uso é registrado."]
  fix: "Liste as ferramentas que podem contornar controles, remova-as onde forem desnecessárias e registre o seu uso nos demais casos."
  evidence: ["Lista de utilitários e usuários permitidos", "Logs de uso"]
"A.8.19":
  elements:
    - ["Instalação controlada", "Só pode ser instalado software aprovado, e apenas por pessoal autorizado."]
  fix: "Publique uma lista de software aprovado, com uma via para pedidos, e retire os direitos de instalação desnecessários."
  evidence: ["Lista de software aprovado", "Relatório do software instalado"]
"A.8.20":
  elements:
    - ["Tráfego controlado", "Os firewalls negam o tráfego por padrão e só permitem conexões aprovadas, com regras revisadas [frequência]."]
    - ["Dispositivos e conexões geridos", "Roteadores, switches e redes sem fio são configurados com segurança, documentados e geridos por pessoal autorizado."]
  fix: "Documente a rede, configure os firewalls para negar por padrão e revise as regras periodicamente."
  evidence: ["Diagrama de rede", "Regras de firewall e a sua última revisão"]
"A.8.21":
  elements:
    - ["Requisitos dos serviços definidos e monitorizados", "As funcionalidades de segurança e os níveis de serviço dos serviços de rede são acordados com cada fornecedor e monitorizados."]
  fix: "Liste os seus serviços de rede e registre as funcionalidades de segurança e os níveis de serviço acordados para cada um."
  evidence: ["Contratos de serviços de rede", "Relatórios de desempenho dos fornecedores"]
"A.8.22":
  elements:
    - ["Rede segmentada", "A rede é segmentada em zonas, como produção, escritório e visitantes, e o tráfego entre elas é filtrado."]
  fix: "Separe as redes de visitantes, de escritório, de gestão e de produção e permita apenas os fluxos necessários."
  evidence: ["Diagrama das zonas", "Regras entre zonas e um teste dessas regras"]
"A.8.23":
  elements:
    - ["Sites nocivos bloqueados", "O acesso a sites maliciosos e proibidos é bloqueado por [filtro web ou de DNS]."]
  fix: "Ative a filtragem de sites maliciosos em todos os dispositivos, dentro e fora da rede do escritório."
  evidence: ["Categorias e configurações do filtro", "Exceções aprovadas"]
"A.8.24":
  elements:
    - ["Quando criptografar", "Os dados confidenciais são criptografados em repouso e em trânsito."]
    - ["Algoritmos aprovados", "Só são usados algoritmos e protocolos aprovados, como [algoritmos e tamanhos mínimos de chave]."]
    - ["Chaves geridas", "As chaves são geradas, armazenadas, renovadas, revogadas e destruídas de forma segura, com acesso limitado a [função]."]
  fix: "Indique o que deve ser criptografado e com que algoritmos e defina o ciclo de vida das chaves."
  evidence: ["Política de criptografia", "Configurações de criptografia", "Inventário de chaves e certificados"]
"A.8.25":
  elements:
    - ["Segurança em cada fase", "O software é desenvolvido num ciclo de vida seguro, com atividades de segurança na concepção, na construção, nos testes e no lançamento."]
  fix: "Documente o passo de segurança exigido em cada etapa do desenvolvimento e imponha-o no pipeline."
  evidence: ["Política de desenvolvimento seguro", "Um lançamento recente rastreado ao longo dos seus passos de segurança"]
"A.8.26":
  elements:
    - ["Requisitos especificados e aprovados", "Os requisitos de segurança são documentados e aprovados antes do desenvolvimento ou da aquisição de uma aplicação."]
  fix: "Mantenha uma lista de base de requisitos de segurança e adapte-a e aprove-a para cada nova aplicação."
  evidence: ["Requisitos aprovados de uma aplicação recente", "Critérios de segurança usados numa compra"]
"A.8.27":
  elements:
    - ["Princípios documentados e aplicados", "Os sistemas são concebidos segundo princípios documentados, como a defesa em profundidade e as predefinições seguras, verificados em revisões de projeto."]
  fix: "Publique uma página de princípios de concepção e confronte com ela cada projeto significativo."
  evidence: ["Princípios de engenharia", "Revisões de projeto ou modelos de ameaças"]
"A.8.28":
  elements:
    - ["Normas de programação seguidas", "Os desenvolvedores seguem normas de programação segura, como as da OWASP, incluindo a validação de entradas e a ausência de segredos embutidos no código."]
    - ["Código e componentes verificados", "O código é revisado por pares e submetido a varredura, com as suas dependências, antes de ser integrado."]
  fix: "Adote uma norma de programação para cada linguagem e exija revisão e verificação de dependências antes da integração."
  evidence: ["Norma de programação", "Pull requests revisados e resultados das varreduras"]
"A.8.29":
  elements:
    - ["Testes de segurança realizados", "As aplicações passam por testes de segurança, como testes estáticos, dinâmicos e de penetração, antes do lançamento."]
    - ["Critérios de aceitação", "Uma versão só é aceita quando cumpre os critérios de segurança e as falhas graves estão corrigidas."]
  fix: "Acrescente testes de segurança ao pipeline e defina que constatações bloqueiam um lançamento."
  evidence: ["Resultados de testes de versões recentes", "Aprovações de aceitação"]
"A.8.30":
  elements:
    - ["Desenvolvedores externos supervisionados", "Os desenvolvedores externos ficam vinculados por contrato às nossas regras de desenvolvimento seguro, e o seu trabalho é revisado antes da aceitação."]
  fix: "Inclua nos contratos de desenvolvimento cláusulas de programação segura, testes e titularidade do código e revise cada entrega."
  evidence: ["Contrato de desenvolvimento", "Registros de revisão e aceitação das entregas"]
  onlyIf: "parte do desenvolvimento é subcontratada"
"A.8.31":
  elements:
    - ["Ambientes separados", "Os ambientes de desenvolvimento, teste e produção são separados, com direitos de acesso e credenciais próprios."]
  fix: "Coloque a produção numa conta ou rede própria, com credenciais separadas e uma via controlada de implantação."
  evidence: ["Diagrama dos ambientes", "Listas de acesso à produção"]
"A.8.32":
  elements:
    - ["Avaliadas e aprovadas", "Cada mudança é registrada, avaliada quanto ao risco e ao impacto e aprovada por [função] antes da implementação."]
    - ["Testadas e reversíveis", "As mudanças são testadas antes da implantação e têm um plano de reversão."]
    - ["Mudanças de emergência", "As mudanças de emergência seguem uma aprovação acelerada e são revisadas posteriormente."]
  fix: "Exija o registro da aprovação, do resultado dos testes e do plano de reversão de cada mudança em produção."
  evidence: ["Amostra de registros de mudança com aprovação e resultados de testes", "Revisões de mudanças de emergência"]
"A.8.33":
  elements:
    - ["Dados de teste controlados", "Os dados de produção não são usados em testes, salvo se forem aprovados, mascarados e depois apagados."]
  fix: "Use dados sintéticos por padrão e exija aprovação e mascaramento para qualquer cópia da produção."
  evidence: ["Regras sobre dados de teste", "Aprovações e registros de mascaramento das cópias de dados reais"]
"A.8.34":
  elements:
    - ["Testes acordados de antemão", "O âmbito, o momento e os acessos das auditorias e dos testes em sistemas de produção são acordados previamente com a gestão."]
  fix: "Acorde por escrito o âmbito, o momento e os acessos antes de qualquer auditoria ou teste de penetração em produção."
  evidence: ["Regras de execução assinadas", "Registros das contas temporárias de quem fez os testes"]
