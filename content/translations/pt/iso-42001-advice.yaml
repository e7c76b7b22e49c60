"4.1":
  elements:
    - ["Questões identificadas", "Identificamos as questões internas e externas que afetam o nosso uso de IA, incluindo a regulação, a ética e as mudanças climáticas."]
    - ["Papéis na IA determinados", "Para cada sistema de IA, registramos a finalidade prevista e se atuamos como [fornecedor, produtor ou cliente]."]
  fix: "Liste os seus sistemas de IA com a finalidade e o seu papel e anote as questões jurídicas, éticas e de mercado que os rodeiam."
  evidence: ["Análise do contexto", "Papel registrado para cada sistema de IA"]
"4.2":
  elements:
    - ["Partes e requisitos identificados", "Registramos as partes interessadas dos nossos sistemas de IA, os seus requisitos e a quais deles o SGIA responde."]
  fix: "Ponha numa tabela quem compra, usa ou regula a sua IA ou é afetado por ela e o que cada um exige."
  evidence: ["Tabela de partes interessadas", "Lista de leis e cláusulas contratuais sobre IA"]
"4.3":
  elements:
    - ["Âmbito documentado", "O nosso sistema de gestão de IA abrange [sistemas de IA, atividades, equipas e locais]."]
  fix: "Indique os sistemas de IA, as atividades, os papéis e os locais abrangidos e explique o que fica de fora."
  evidence: ["Declaração de âmbito aprovada", "Lista dos sistemas de IA dentro e fora do âmbito"]
"4.4":
  elements:
    - ["SGIA estabelecido", "Operamos, documentamos e melhoramos continuamente um sistema de gestão de IA composto por [processos]."]
  fix: "Descreva como os processos de risco, impacto, ciclo de vida e revisão da IA se articulam entre si e com os sistemas existentes."
  evidence: ["Visão geral dos processos do SGIA", "Registros que mostrem que são executados"]
"5.1":
  elements:
    - ["A alta direção lidera", "A alta direção patrocina o SGIA, alinha-o com a estratégia e fornece os seus recursos."]
  fix: "Dê à governança de IA um patrocinador executivo e um lugar fixo na agenda da direção."
  evidence: ["Atas da direção sobre IA", "Orçamento aprovado de governança de IA"]
"5.2":
  elements:
    - ["Política que enquadra os objetivos", "Esta política de IA, aprovada pela alta direção, serve de referência para os nossos objetivos de IA."]
    - ["Compromissos assumidos", "Assumimos o compromisso de cumprir os requisitos de IA aplicáveis e de melhorar continuamente o SGIA."]
    - ["Política comunicada", "A política é comunicada a todo o pessoal e está disponível às partes interessadas."]
  fix: "Peça à alta direção que aprove uma política de IA com os dois compromissos e envie-a a todo o pessoal."
  evidence: ["Política de IA aprovada", "Prova de que o pessoal a recebeu"]
"5.3":
  elements:
    - ["Autoridade sobre o SGIA atribuída", "[Função] assegura que o SGIA está conforme com a norma e relata o seu desempenho à alta direção."]
  fix: "Nomeie um responsável pelo SGIA, com autoridade e linha de reporte à alta direção."
  evidence: ["Nomeação do responsável pelo SGIA", "Relatórios à alta direção"]
"6.1.1":
  elements:
    - ["Critérios de risco de IA fixados", "Os nossos critérios de risco de IA definem que níveis de risco são aceitáveis."]
    - ["Riscos e oportunidades tratados", "Identificamos os riscos e as oportunidades de IA de cada uso previsto e planejamos ações para tratá-los."]
  fix: "Acorde que danos e probabilidades são inaceitáveis antes de avaliar qualquer sistema."
  evidence: ["Critérios de risco aprovados", "Lista de riscos e oportunidades com ações"]
"6.1.2":
  elements:
    - ["Riscos identificados por um método definido", "Identificamos riscos de IA, como viés, erro e uso indevido, por um método documentado que dá resultados comparáveis."]
    - ["Riscos analisados e priorizados", "Cada risco é classificado quanto à probabilidade e às consequências para nós, para as pessoas e para a sociedade, e priorizado segundo os nossos critérios."]
  fix: "Redija um método com escalas de dano ao negócio, às pessoas e à sociedade e experimente-o num sistema."
  evidence: ["Método de avaliação de riscos", "Uma avaliação concluída"]
"6.1.3":
  elements:
    - ["Plano de tratamento com controles", "Para cada risco de IA inaceitável, selecionamos opções de tratamento e controles num plano de tratamento de riscos."]
    - ["Declaração de Aplicabilidade", "A nossa Declaração de Aplicabilidade lista os controles necessários e justifica cada inclusão e exclusão."]
    - ["Risco residual aprovado", "[Função] aprova o plano de tratamento e aceita os riscos residuais de IA."]
  fix: "Associe cada risco a controles, confronte-os com os 38 do Anexo A e obtenha a aprovação da gestão."
  evidence: ["Declaração de Aplicabilidade", "Plano de tratamento e aceitações de risco assinados"]
"6.1.4":
  elements:
    - ["Impactos avaliados", "Avaliamos as possíveis consequências de cada sistema de IA para pessoas, grupos e sociedade, incluindo o uso indevido previsível."]
    - ["Os resultados alimentam a avaliação de riscos", "Os resultados da avaliação de impacto são documentados e usados na avaliação de riscos de IA."]
  fix: "Adote um modelo que abranja as pessoas afetadas, o uso indevido e as jurisdições e ligue as conclusões ao registro de riscos."
  evidence: ["Método de avaliação de impacto", "Riscos registrados associados aos impactos"]
"6.2":
  elements:
    - ["Objetivos fixados", "Fixamos objetivos de IA mensuráveis, como [meta], coerentes com a política de IA."]
    - ["Planos elaborados", "Cada objetivo tem ações, recursos, um responsável e um prazo."]
  fix: "Converta cada princípio da política numa meta com responsável e data."
  evidence: ["Objetivos com metas", "Relatórios de progresso"]
"6.3":
  elements:
    - ["Mudanças do SGIA planejadas", "As mudanças no SGIA são planejadas e aprovadas antes de serem realizadas."]
  fix: "Registre o motivo, os efeitos e o responsável antes de mudar o âmbito, as funções ou os processos do SGIA."
  evidence: ["Plano de uma mudança recente no SGIA", "A sua aprovação"]
"7.1":
  elements:
    - ["Recursos fornecidos", "Fornecemos o orçamento, o pessoal e as ferramentas de que o SGIA precisa."]
  fix: "Reserve tempo e dinheiro para avaliações, monitorização e auditorias."
  evidence: ["Orçamento de governança de IA", "Tempo alocado às funções do SGIA"]
"7.2":
  elements:
    - ["Competência definida e lacunas supridas", "Definimos a competência necessária a cada função de IA e damos formação para suprir as lacunas."]
    - ["Evidências conservadas", "Mantemos registros de formação e avaliamos se ela foi eficaz."]
  fix: "Defina as competências de quem desenvolve, revisa e aprova IA e registre como cada pessoa as satisfaz."
  evidence: ["Matriz de competências das funções de IA", "Registros de formação"]
"7.3":
  elements:
    - ["Pessoal conscientizado", "Todo o pessoal é informado da política de IA, do papel que lhe cabe nela e das consequências de violá-la."]
  fix: "Apresente a política de IA a todo o pessoal, com exemplos das ferramentas que usa."
  evidence: ["Material de conscientização", "Confirmações de leitura da política"]
"7.4":
  elements:
    - ["Comunicação organizada", "Definimos o que comunicamos sobre a governança de IA, quando, a quem e como."]
  fix: "Liste as suas mensagens sobre governança de IA, com público, momento e canal."
  evidence: ["Matriz de comunicação", "Exemplos de comunicados"]
"7.5.1":
  elements:
    - ["Documentação definida", "A documentação do nosso SGIA é composta por [políticas, procedimentos e registros] listados em [lista de documentos]."]
  fix: "Liste cada documento e registro exigido, com responsável e localização."
  evidence: ["Lista de documentos", "Amostra dos registros exigidos"]
"7.5.2":
  elements:
    - ["Documentos identificados e aprovados", "Os documentos do SGIA têm título, data e versão e são revisados e aprovados por [função]."]
  fix: "Acrescente responsável, versão e um passo de aprovação às políticas de IA e aos modelos de avaliação."
  evidence: ["Histórico de aprovações", "Modelo de documento"]
"7.5.3":
  elements:
    - ["Documentos controlados", "Os documentos do SGIA têm controle de versões e acesso restrito e são conservados durante [período]."]
  fix: "Guarde os registros do SGIA num único local de acesso controlado, com versões e prazos de conservação."
  evidence: ["Histórico de versões", "Tabela de conservação"]
"8.1":
  elements:
    - ["Controles operados segundo critérios", "Operamos os nossos controles do ciclo de vida da IA segundo critérios definidos e monitorizamos a sua eficácia."]
    - ["Mudanças controladas", "As mudanças nos sistemas de IA são revisadas e aprovadas, e as mudanças não intencionais são avaliadas."]
  fix: "Integre os controles escolhidos nos fluxos de desenvolvimento e de compras, de modo que cada um deixe um registro."
  evidence: ["Registros de controle de uma amostra de sistemas", "Aprovações de mudanças"]
"8.2":
  elements:
    - ["Avaliações repetidas", "As avaliações de riscos de IA são repetidas [frequência] e em caso de mudança significativa, e os resultados são conservados."]
  fix: "Fixe um intervalo de reavaliação e liste as mudanças que a antecipam."
  evidence: ["Avaliações datadas", "Reavaliação após uma mudança"]
"8.3":
  elements:
    - ["Tratamento executado e verificado", "Executamos o plano de tratamento de riscos de IA, verificamos a sua eficácia e registramos os resultados."]
  fix: "Acompanhe cada mitigação até a conclusão e teste se ela reduz o risco."
  evidence: ["Quadro de acompanhamento do tratamento", "Testes que mostrem que as mitigações funcionam"]
"8.4":
  elements:
    - ["Avaliações de impacto repetidas", "As avaliações de impacto são repetidas [frequência] e antes de mudanças significativas, e os resultados são conservados."]
  fix: "Marque a data da próxima revisão de cada avaliação de impacto e inclua a sua atualização nas grandes mudanças."
  evidence: ["Avaliações de impacto datadas de cada sistema", "Atualização feita antes de uma grande mudança"]
"9.1":
  elements:
    - ["Desempenho do SGIA medido", "Medimos [indicadores] [frequência] para avaliar o SGIA e conservamos os resultados."]
  fix: "Acompanhe alguns indicadores, como sistemas avaliados, incidentes e tratamentos em atraso."
  evidence: ["Definições dos indicadores", "Resultados recentes e a sua análise"]
"9.2.1":
  elements:
    - ["Auditorias internas realizadas", "Auditamos o SGIA [frequência] quanto à conformidade com a norma e com os nossos próprios requisitos."]
  fix: "Audite todo o SGIA antes da certificação e, depois, em intervalos planejados."
  evidence: ["Relatórios de auditoria interna", "Cobertura das cláusulas e dos controles"]
"9.2.2":
  elements:
    - ["Programa definido", "O nosso programa de auditoria fixa a frequência, os métodos, o âmbito e os critérios das auditorias do SGIA."]
    - ["Auditores imparciais relatam os resultados", "Os auditores são independentes do trabalho auditado e relatam os resultados à gestão."]
  fix: "Programe primeiro os sistemas de IA de maior risco e designe auditores que não os tenham construído."
  evidence: ["Calendário de auditorias", "Designações dos auditores e relatórios"]
"9.3.1":
  elements:
    - ["Revisão realizada", "A alta direção revisa o SGIA [frequência] quanto à sua pertinência, adequação e eficácia."]
  fix: "Marque uma revisão do SGIA no calendário da direção."
  evidence: ["Calendário de revisões", "Presença da alta direção"]
"9.3.2":
  elements:
    - ["Entradas exigidas abrangidas", "A revisão considera as ações anteriores, as mudanças no contexto, as não conformidades, os resultados da monitorização e das auditorias e as melhorias."]
  fix: "Use uma agenda fixa com todas as entradas exigidas, incluindo novas leis sobre IA."
  evidence: ["Agenda", "Dados de apoio à revisão"]
"9.3.3":
  elements:
    - ["Decisões registradas", "As atas de revisão registram as decisões sobre melhorias e mudanças no SGIA."]
  fix: "Registre em ata cada decisão, com responsável e data."
  evidence: ["Atas", "Registro de ações"]
"10.1":
  elements:
    - ["SGIA melhorado continuamente", "Melhoramos continuamente o SGIA com base em auditorias, incidentes e revisões."]
  fix: "Registre as melhorias decorrentes de incidentes, auditorias e novas práticas de IA e acompanhe-as."
  evidence: ["Registro de melhorias", "Melhorias concluídas"]
"10.2":
  elements:
    - ["Não conformidades corrigidas", "As não conformidades do SGIA são registradas e corrigidas, e as suas consequências são tratadas."]
    - ["Causa eliminada e verificada", "Apuramos a causa raiz, agimos para evitar a repetição e analisamos a eficácia."]
  fix: "Registre cada falha com a correção, a causa, a ação e uma verificação de eficácia."
  evidence: ["Registro de ações corretivas", "Análises de causa raiz"]
"A.2.2":
  elements:
    - ["Princípios para a IA documentados", "O nosso desenvolvimento e uso de IA seguem estes princípios: [equidade, transparência, responsabilização, segurança e privacidade]."]
  fix: "Enuncie os princípios que regem a sua IA e quem pode aprovar uma exceção."
  evidence: ["Política com os princípios", "Registro das exceções aprovadas"]
"A.2.3":
  elements:
    - ["Políticas relacionadas identificadas", "Esta política está alinhada com as nossas políticas de [segurança, privacidade, qualidade e compras]."]
  fix: "Procure lacunas e conflitos relativos à IA nas políticas existentes e faça remissão para elas."
  evidence: ["Mapa das políticas afetadas", "Atualizações resultantes"]
"A.2.4":
  elements:
    - ["Política revisada", "[Função] revisa esta política [frequência] e após mudanças legais ou técnicas significativas."]
  fix: "Dê à política um responsável, uma data de revisão e critérios para revisão antecipada."
  evidence: ["Histórico de revisões", "Registro da última revisão"]
"A.3.2":
  elements:
    - ["Responsabilidades de IA atribuídas", "Cada sistema de IA tem um responsável designado, e as responsabilidades por risco, dados, desenvolvimento e supervisão estão atribuídas."]
  fix: "Designe um responsável para cada sistema de IA e para cada dever do ciclo de vida."
  evidence: ["Matriz de responsabilidades", "Responsável designado de cada sistema"]
"A.3.3":
  elements:
    - ["Canal para preocupações", "Trabalhadores e prestadores de serviços podem comunicar confidencialmente preocupações sobre IA por [canal], sem receio de retaliação."]
  fix: "Estenda o seu canal de denúncias à IA e designe quem investiga."
  evidence: ["Canal divulgado", "Registro de preocupações e respostas"]
"A.4.2":
  elements:
    - ["Sistemas de IA e recursos registrados", "Mantemos um inventário dos sistemas de IA com os componentes, dados, ferramentas, recursos de computação e pessoas de que cada um depende."]
  fix: "Mantenha uma entrada de inventário por sistema de IA, listando aquilo de que ele depende."
  evidence: ["Inventário de IA", "Diagramas de arquitetura ou de fluxo de dados"]
"A.4.3":
  elements:
    - ["Conjuntos de dados documentados", "Para cada conjunto de dados, registramos a fonte, a categoria, o uso previsto, a conservação e os vieses conhecidos."]
  fix: "Redija uma ficha técnica para cada conjunto de dados de treino, de teste e de produção."
  evidence: ["Fichas técnicas", "Registro de conjuntos de dados"]
"A.4.4":
  elements:
    - ["Ferramentas documentadas", "Registramos os modelos, frameworks e bibliotecas usados por cada sistema de IA, com as suas versões."]
  fix: "Liste os modelos, as bibliotecas e as ferramentas de avaliação por trás de cada sistema."
  evidence: ["Lista de ferramentas com versões", "Arquivos de dependências"]
"A.4.5":
  elements:
    - ["Computação documentada", "Registramos onde cada sistema de IA é executado e o processamento, o armazenamento e a rede de que precisa."]
  fix: "Registre a hospedagem, o hardware e a capacidade para treino e inferência."
  evidence: ["Diagrama de infraestrutura", "Estimativas de capacidade"]
"A.4.6":
  elements:
    - ["Pessoas e competências documentadas", "Registramos as pessoas e os conhecimentos necessários para desenvolver, operar e supervisionar cada sistema de IA."]
  fix: "Liste quem constrói, opera e supervisiona cada sistema e que conhecimentos traz."
  evidence: ["Lista da equipa por sistema", "Competências registradas para cada função"]
"A.5.2":
  elements:
    - ["Processo de avaliação definido", "[Função] realiza uma avaliação de impacto antes da implantação de um sistema de IA e quando ocorrem [fatores desencadeadores]."]
  fix: "Defina perguntas de triagem, passos e um aprovador para as avaliações de impacto."
  evidence: ["Procedimento com os fatores desencadeadores", "Decisões de triagem"]
"A.5.3":
  elements:
    - ["Resultados registrados e conservados", "Os resultados das avaliações de impacto são documentados e conservados durante [período]."]
  fix: "Use um único modelo de relatório e fixe por quanto tempo os relatórios são guardados."
  evidence: ["Relatórios de avaliação concluídos", "Prazo de conservação indicado"]
"A.5.4":
  elements:
    - ["Efeitos nas pessoas avaliados", "Avaliamos os efeitos de cada sistema de IA em pessoas e grupos, incluindo equidade, privacidade, segurança e direitos humanos."]
  fix: "Liste quem pode ser afetado, como, e o que o protege."
  evidence: ["Análise dos grupos afetados", "Resultados de equidade"]
"A.5.5":
  elements:
    - ["Efeitos na sociedade avaliados", "Avaliamos os efeitos sociais de cada sistema de IA, incluindo no ambiente, no emprego e na desinformação."]
  fix: "Acrescente ao modelo de avaliação o ambiente, o emprego, o debate público e a cultura."
  evidence: ["Seção da avaliação sobre a sociedade", "Estimativas de energia"]
"A.6.1.2":
  elements:
    - ["Objetivos de desenvolvimento integrados", "Os nossos objetivos de desenvolvimento responsável, [equidade, segurança e transparência], são integrados em cada etapa do desenvolvimento."]
  fix: "Associe a cada objetivo de IA responsável uma verificação em cada etapa do desenvolvimento."
  evidence: ["Objetivos de desenvolvimento", "Requisitos e testes associados a eles"]
  onlyIf: "a organização desenvolve sistemas de IA"
"A.6.1.3":
  elements:
    - ["Processo de desenvolvimento documentado", "Os sistemas de IA são desenvolvidos em etapas definidas, com testes, supervisão e aprovação em cada ponto de controle."]
  fix: "Acrescente ao seu processo de desenvolvimento pontos de controle de dados, impacto, testes e aprovação."
  evidence: ["Procedimento de desenvolvimento de IA", "Aprovações nos pontos de controle"]
  onlyIf: "a organização desenvolve sistemas de IA"
"A.6.2.2":
  elements:
    - ["Requisitos especificados", "Antes do desenvolvimento, documentamos a finalidade do sistema de IA e os seus requisitos funcionais, de dados e de desempenho."]
  fix: "Documente a finalidade, as necessidades de dados e as metas de desempenho antes de construir."
  evidence: ["Documento de requisitos", "Justificação de negócio"]
  onlyIf: "a organização desenvolve ou encomenda sistemas de IA"
"A.6.2.3":
  elements:
    - ["Projeto documentado", "Documentamos a arquitetura, a escolha do modelo, a abordagem de treino e as decisões de projeto de cada sistema de IA."]
  fix: "Mantenha um registro de projeto com a arquitetura final e os motivos das principais escolhas."
  evidence: ["Documento de arquitetura", "Registros de decisões e de experimentos"]
  onlyIf: "a organização desenvolve sistemas de IA"
"A.6.2.4":
  elements:
    - ["Testes definidos", "Antes do lançamento, os sistemas de IA são testados quanto à exatidão, à robustez e ao viés com dados representativos."]
    - ["Critérios de aprovação fixados", "Os resultados devem atingir [limiares de aceitação] e são registrados."]
  fix: "Fixe valores de aprovação para exatidão, robustez e equidade e registre os resultados de cada versão."
  evidence: ["Plano de avaliação", "Relatórios de teste em relação aos limiares"]
  onlyIf: "a organização desenvolve ou encomenda sistemas de IA"
"A.6.2.5":
  elements:
    - ["Implantação planejada e aprovada", "Um sistema de IA só é implantado, segundo um plano documentado, depois de [função] confirmar que os critérios de lançamento estão cumpridos."]
  fix: "Exija uma lista de verificação de lançamento preenchida e uma aprovação antes da produção."
  evidence: ["Plano de implantação", "Lista de verificação de entrada em produção assinada"]
"A.6.2.6":
  elements:
    - ["Desempenho monitorizado", "Monitorizamos os sistemas de IA em produção quanto a erros, deriva e desempenho em relação a [limiares]."]
    - ["Reparos, atualizações e suporte definidos", "[Função] repara, volta a treinar e atualiza os sistemas de IA e dá suporte aos seus usuários."]
  fix: "Defina para cada sistema métricas de produção, limiares de alerta e a resposta a cada um."
  evidence: ["Painéis de monitorização e alertas", "Registros de novos treinos e de suporte"]
"A.6.2.7":
  elements:
    - ["Documentação técnica fornecida", "Mantemos documentação técnica sobre a finalidade, os pressupostos e as limitações de cada sistema de IA para [usuários, parceiros e autoridades]."]
  fix: "Produza uma descrição técnica de cada sistema e decida que público recebe que partes."
  evidence: ["Fichas de modelo ou de sistema", "Lista de quem recebe o quê"]
"A.6.2.8":
  elements:
    - ["Eventos registrados", "Os sistemas de IA registram o seu uso, as entradas e as saídas durante a operação, e os logs são conservados durante [período]."]
  fix: "Ative os logs de cada sistema em produção e defina o que é capturado e por quanto tempo."
  evidence: ["Amostra de logs", "Configurações de logs e de conservação"]
"A.7.2":
  elements:
    - ["Gestão de dados definida", "Os dados usados para desenvolver IA são geridos segundo um processo documentado que abrange privacidade, segurança e representatividade."]
  fix: "Redija regras para aprovar, proteger e retirar de uso os dados de treino."
  evidence: ["Procedimento de gestão de dados de IA", "Aprovações do uso de dados"]
  onlyIf: "a organização desenvolve, treina ou faz o ajuste fino de sistemas de IA"
"A.7.3":
  elements:
    - ["Fontes e direitos documentados", "Documentamos a fonte de cada conjunto de dados, o motivo da sua seleção e o nosso direito de usá-lo."]
  fix: "Verifique e registre a fonte, a licença e os motivos de seleção antes de usar qualquer conjunto de dados."
  evidence: ["Registros de aquisição", "Licenças e consentimentos"]
"A.7.4":
  elements:
    - ["Requisitos de qualidade fixados e verificados", "Os dados são verificados segundo critérios definidos de exatidão, completude, representatividade e viés."]
  fix: "Fixe critérios de qualidade mensuráveis para cada conjunto de dados e teste-os antes do treino e em produção."
  evidence: ["Critérios de qualidade dos dados", "Resultados das verificações"]
"A.7.5":
  elements:
    - ["Proveniência registrada", "Registramos a origem e todas as transformações dos dados usados em sistemas de IA."]
  fix: "Controle as versões dos conjuntos de dados e ligue cada modelo aos dados com que foi construído."
  evidence: ["Registros de linhagem", "Versão do conjunto de dados ligada a cada modelo"]
"A.7.6":
  elements:
    - ["Métodos de preparação documentados", "Documentamos como os dados são limpos, rotulados e transformados e por que esses métodos foram escolhidos."]
  fix: "Registre cada passo de limpeza e de rotulagem com o respectivo motivo."
  evidence: ["Passos de preparação com os motivos", "Diretrizes de rotulagem"]
  onlyIf: "a organização prepara dados para sistemas de IA"
"A.8.2":
  elements:
    - ["Usuários informados", "Informamos os usuários de que estão interagindo com IA, para que ela serve, quais são as suas limitações e como obter ajuda humana."]
  fix: "Dê aos usuários um aviso simples sobre a finalidade, os limites e como falar com uma pessoa."
  evidence: ["Avisos e guias para usuários", "Capturas de tela das informações exibidas"]
"A.8.3":
  elements:
    - ["Canal externo de comunicação", "Os usuários e as pessoas afetadas podem comunicar impactos adversos da nossa IA por [canal]."]
  fix: "Publique um contato para danos causados pela IA e encaminhe as comunicações ao responsável pelo sistema."
  evidence: ["Canal público de comunicação", "Comunicações e respostas"]
"A.8.4":
  elements:
    - ["Comunicação de incidentes planejada", "Notificamos os incidentes de IA aos usuários afetados no prazo de [tempo], por [canal]."]
  fix: "Inclua as falhas de IA no plano de incidentes, indicando quem avisa os usuários e em que prazo."
  evidence: ["Plano de comunicação de incidentes", "Avisos enviados"]
"A.8.5":
  elements:
    - ["Obrigações de informação documentadas", "Registramos que informação sobre os nossos sistemas de IA temos de prestar a reguladores e clientes."]
  fix: "Liste a quem é devida que informação sobre IA, quando e por força de que lei ou contrato."
  evidence: ["Lista dos deveres de informação por jurisdição", "Informações apresentadas"]
"A.9.2":
  elements:
    - ["Uso aprovado e regulado", "As ferramentas de IA só podem ser usadas após aprovação de [função] e de acordo com as nossas regras de uso aceitável."]
  fix: "Crie uma via de pedido e aprovação de ferramentas de IA e publique o que é permitido."
  evidence: ["Lista de ferramentas aprovadas", "Aprovações de casos de uso"]
"A.9.3":
  elements:
    - ["Objetivos de uso documentados", "O nosso uso de IA é orientado por objetivos de [equidade, transparência, confiabilidade e supervisão humana]."]
  fix: "Indique o que o uso responsável deve alcançar e onde uma pessoa tem de verificar ou sobrepor-se ao sistema."
  evidence: ["Objetivos de uso declarados", "Mecanismos de supervisão por sistema"]
"A.9.4":
  elements:
    - ["Uso limitado à finalidade prevista", "Os sistemas de IA só são usados para a finalidade prevista e documentada, e novos usos exigem aprovação."]
  fix: "Registre os usos permitidos de cada sistema e confronte com eles o uso real."
  evidence: ["Declarações de uso previsto", "Revisões do uso"]
"A.10.2":
  elements:
    - ["Responsabilidades repartidas", "Os contratos definem que responsabilidades de IA cabem a nós e aos nossos fornecedores, parceiros e clientes."]
  fix: "Registre, para cada sistema, quem fornece os dados, os modelos, a monitorização e a informação aos usuários."
  evidence: ["Matriz de responsabilidade compartilhada", "Cláusulas contratuais"]
"A.10.3":
  elements:
    - ["Fornecedores de IA avaliados e acompanhados", "Os fornecedores de IA são avaliados segundo os nossos requisitos de IA responsável antes do uso e acompanhados depois."]
  fix: "Acrescente às verificações de fornecedores perguntas sobre dados de treino, testes e aviso de mudanças."
  evidence: ["Avaliações de fornecedores de IA", "Cláusulas contratuais e revisões"]
"A.10.4":
  elements:
    - ["Necessidades dos clientes consideradas", "Identificamos as expectativas dos clientes quanto à nossa IA e explicamos a eles os limites dela e as responsabilidades que lhes cabem."]
  fix: "Levante os requisitos de IA dos clientes e indique os deveres deles nos seus termos."
  evidence: ["Requisitos dos clientes", "Termos e orientações de uso"]
  onlyIf: "a organização fornece produtos ou serviços de IA a clientes"
