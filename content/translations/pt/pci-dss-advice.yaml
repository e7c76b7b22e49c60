"1.1":
  elements:
    - ["Responsável pelas tarefas de segurança de rede", "[Função] responde pela gestão dos firewalls e mantém atualizados os procedimentos de segurança de rede."]
  fix: "Designe quem mantém os firewalls e roteadores e date os respectivos procedimentos."
  evidence: ["Procedimentos de firewall com data de revisão", "Matriz de responsabilidades das tarefas de rede"]
"1.2":
  elements:
    - ["Revisão semestral das regras", "Os conjuntos de regras de firewalls e roteadores são revisados pelo menos a cada seis meses."]
    - ["Portas e alterações aprovadas", "Cada alteração de firewall e cada porta, protocolo e serviço permitidos são aprovados com uma justificação de negócio."]
    - ["Diagramas atualizados", "Mantemos atualizados um diagrama de rede e um diagrama dos fluxos de dados de titulares de cartões."]
  fix: "Agende uma revisão das regras a cada seis meses e registre um motivo para cada porta aberta."
  evidence: ["As duas últimas revisões de regras", "Diagramas datados", "Tickets de alteração de firewall"]
"1.3":
  elements:
    - ["Negação por padrão nos dois sentidos", "O tráfego de entrada e de saída do ambiente de dados de cartões limita-se ao necessário; todo o restante é negado."]
    - ["Redes sem fio isoladas", "Um firewall separa todas as redes sem fio do ambiente de dados de cartões."]
  fix: "Substitua as regras any-to-any por fluxos identificados e termine cada conjunto de regras com uma negação."
  evidence: ["Conjuntos de regras terminados por uma regra de negação", "Diagrama que mostre a separação das redes sem fio"]
"1.4":
  elements:
    - ["Controle do perímetro", "Os firewalls de cada conexão à internet limitam o tráfego de entrada aos serviços públicos autorizados na DMZ."]
    - ["Dados de cartões não expostos", "Os sistemas que armazenam dados de titulares de cartões ficam numa zona interna, sem acesso direto a partir da internet."]
  fix: "Mova os repositórios de dados de cartões para uma zona interna, atrás do perímetro."
  evidence: ["Configuração do perímetro", "Diagrama que localize as bases de dados de cartões"]
"1.5":
  elements:
    - ["Proteção do dispositivo sempre ativa", "Os computadores portáteis que se conectam tanto à internet como ao ambiente de dados de cartões executam um firewall pessoal que os usuários não podem desativar."]
  fix: "Imponha um firewall local não alterável em todos os computadores portáteis que alcancem sistemas de cartões."
  evidence: ["Configurações da gestão de dispositivos", "Exceções temporárias aprovadas"]
"2.1":
  elements:
    - ["Responsável pelas tarefas de hardening", "[Função] responde pelo hardening dos sistemas e mantém atualizados os procedimentos de configuração."]
  fix: "Atribua um responsável ao procedimento de instalação de cada plataforma."
  evidence: ["Procedimentos de instalação", "Matriz de responsabilidades do hardening"]
"2.2":
  elements:
    - ["Normas de hardening", "Os sistemas são montados segundo normas de hardening documentadas, com os serviços desnecessários desativados."]
    - ["Predefinições alteradas", "As senhas predefinidas do fabricante são alteradas e as contas predefinidas sem uso são removidas antes de um sistema entrar em produção."]
    - ["Administração criptografada", "Todo o acesso administrativo fora do console é criptografado."]
  fix: "Adote uma referência de hardening para cada plataforma e verifique-a antes da entrada em produção."
  evidence: ["Normas de cada plataforma", "Resultados das varreduras de configuração"]
"2.3":
  elements:
    - ["Predefinições e chaves das redes sem fio alteradas", "As chaves e senhas predefinidas das redes sem fio são alteradas na instalação, e as chaves são trocadas quando sai alguém que as conhece."]
  fix: "Acrescente a troca da chave do Wi-Fi à lista de verificação de saída."
  evidence: ["Configurações dos pontos de acesso", "Registros de troca de chaves"]
  onlyIf: "uma rede sem fio se conecta ao ambiente de dados de cartões ou transmite dados de conta"
"3.1":
  elements:
    - ["Responsável pelos dados de cartões armazenados", "[Função] responde pela proteção dos dados de titulares de cartões armazenados e mantém estes procedimentos atualizados."]
  fix: "Designe um responsável para cada local onde há dados de cartões guardados."
  evidence: ["Procedimentos de manuseio de dados de cartões", "Matriz de responsabilidades das tarefas de armazenamento"]
"3.2":
  elements:
    - ["Prazo de conservação justificado", "Os dados de titulares de cartões são guardados no máximo durante [período], por [motivo legal ou de negócio]."]
    - ["Verificação trimestral do apagamento", "A cada três meses, verificamos que os dados de titulares de cartões com o prazo de conservação vencido foram apagados de forma segura."]
  fix: "Fixe um prazo de conservação para cada repositório de dados de cartões e verifique o apagamento trimestralmente."
  evidence: ["Tabela de conservação", "Registros trimestrais de apagamento"]
"3.3":
  elements:
    - ["Nenhum armazenamento após a autorização", "Nunca armazenamos códigos de verificação do cartão, dados completos de trilha nem PINs após a autorização, nem mesmo criptografados."]
  fix: "Procure códigos de segurança em logs, bases de dados e gravações, apague-os e cesse a sua captura."
  evidence: ["Varreduras de descoberta de dados", "Amostras de logs e gravações"]
"3.4":
  elements:
    - ["Exibição mascarada", "O PAN é mascarado quando exibido, mostrando no máximo o BIN e os quatro últimos dígitos."]
    - ["Sem cópia por acesso remoto", "Copiar ou mover números de cartão durante o acesso remoto é bloqueado, salvo autorização expressa."]
  fix: "Mascare os números por padrão e desative a área de transferência e o mapeamento de unidades nas sessões remotas."
  evidence: ["Capturas de tela e recibos", "Lista das funções que veem os números completos"]
"3.5":
  elements:
    - ["PAN ilegível em repouso", "Os PANs armazenados são tornados ilegíveis por [criptografia, tokenização, truncamento ou hash com chave]."]
  fix: "Tokenize ou criptografe os números de cartão no nível do campo em todos os repositórios."
  evidence: ["Amostras de bases de dados e de backups", "Descrição do método"]
"3.6":
  elements:
    - ["Chaves guardadas com segurança", "As chaves criptográficas são guardadas num HSM ou protegidas por uma chave separada de criptografia de chaves, com acesso limitado ao menor número possível de custodiantes."]
  fix: "Mova as chaves para um HSM ou um serviço de chaves e reduza a lista de custodiantes."
  evidence: ["Lista de custodiantes", "Configuração do repositório de chaves"]
"3.7":
  elements:
    - ["Geração, rotação e retirada", "As chaves são geradas e distribuídas de forma segura, renovadas a cada [criptoperíodo] e substituídas em caso de suspeita de comprometimento."]
    - ["Controles dos custodiantes", "As operações manuais com chaves usam conhecimento dividido e duplo controle, e os custodiantes assumem por assinatura os seus deveres."]
  fix: "Defina um criptoperíodo para cada chave e registre cada rotação."
  evidence: ["Registros de rotação", "Termos assinados pelos custodiantes"]
"4.1":
  elements:
    - ["Responsável pela segurança da transmissão", "[Função] responde pela criptografia em trânsito e mantém atualizados os procedimentos de certificados."]
  fix: "Designe quem mantém as configurações de TLS e os certificados."
  evidence: ["Procedimentos de transmissão", "Responsáveis designados pelos certificados"]
"4.2":
  elements:
    - ["Criptografia forte em redes públicas", "Os dados de titulares de cartões enviados por redes públicas são criptografados com TLS 1.2 ou posterior e certificados válidos."]
    - ["Sem números de cartão em claro nas mensagens", "Nunca são enviados números de cartão não criptografados por e-mail, SMS ou chat."]
  fix: "Desative as versões antigas dos protocolos e proíba números de cartão em e-mail e chat."
  evidence: ["Resultados de varreduras de TLS", "Inventário de certificados"]
"5.1":
  elements:
    - ["Responsável pelo antimalware", "[Função] responde pela operação do antimalware e mantém atualizados os respectivos procedimentos."]
  fix: "Designe quem opera o console do antimalware e quem atua sobre os seus alertas."
  evidence: ["Procedimento de antimalware", "Administradores designados do console"]
"5.2":
  elements:
    - ["Antimalware em todos os sistemas em risco", "Todos os servidores e estações de trabalho têm instalado software antimalware que detecta e bloqueia malware."]
  fix: "Compare a cobertura do antimalware com o inventário e justifique cada isenção."
  evidence: ["Relatório de cobertura", "Avaliação dos sistemas isentos"]
"5.3":
  elements:
    - ["Atualizações e varreduras", "O antimalware é atualizado automaticamente e faz varreduras em tempo real e agendadas."]
    - ["Não pode ser desligado", "Os usuários não podem desativar nem alterar o antimalware."]
  fix: "Ative as atualizações automáticas, a varredura de suportes removíveis e a proteção contra adulteração."
  evidence: ["Configurações de atualização e de varredura", "Logs do antimalware"]
"5.4":
  elements:
    - ["Defesas automáticas contra phishing", "O e-mail recebido é filtrado automaticamente contra phishing, remetentes falsificados e links maliciosos."]
  fix: "Ative a filtragem de links e anexos e a autenticação de remetentes."
  evidence: ["Configurações do filtro de e-mail", "Relatórios de mensagens bloqueadas"]
"6.1":
  elements:
    - ["Responsável pelo desenvolvimento seguro", "[Função] responde pelo desenvolvimento seguro e mantém atualizados os respectivos procedimentos."]
  fix: "Atribua responsáveis pela segurança do código, pela aplicação de correções e pela aprovação de mudanças."
  evidence: ["Procedimentos de desenvolvimento", "Matriz de responsabilidades do desenvolvimento e das correções"]
"6.2":
  elements:
    - ["Programação segura", "O software é desenvolvido segundo normas de programação segura que previnem ataques comuns, como os de injeção."]
    - ["Revisão antes do lançamento", "Antes do lançamento, o código é revisado em busca de vulnerabilidades por alguém que não o seu autor ou por ferramentas."]
    - ["Formação anual dos desenvolvedores", "Os desenvolvedores concluem formação em programação segura pelo menos a cada 12 meses."]
  fix: "Exija revisão independente antes da integração do código e forme os desenvolvedores anualmente."
  evidence: ["Registros de revisão", "Registros de formação dos desenvolvedores"]
  onlyIf: "é desenvolvido software pela organização ou para ela"
"6.3":
  elements:
    - ["Correções críticas no prazo de um mês", "As correções de segurança críticas são instaladas no prazo de um mês após o seu lançamento."]
    - ["Acompanhamento e classificação", "Acompanhamos fontes do setor em busca de novas vulnerabilidades e atribuímos a cada uma um nível de risco."]
  fix: "Fixe o limite de um mês para as correções críticas e relate as que estão em atraso."
  evidence: ["Relatórios de correções com datas", "Inventário de componentes"]
"6.4":
  elements:
    - ["Proteção web automática", "Um firewall de aplicações web protege todas as aplicações web públicas."]
    - ["Controle de scripts", "Os scripts das páginas de pagamento são inventariados, justificados, autorizados e verificados quanto à integridade."]
  fix: "Coloque um WAF em modo de bloqueio e liste cada script do checkout com o seu motivo."
  evidence: ["Configurações e logs do WAF", "Inventário de scripts"]
  onlyIf: "a organização opera aplicações web públicas ou páginas de pagamento"
"6.5":
  elements:
    - ["Mudanças controladas", "As mudanças em produção são documentadas, avaliadas quanto ao impacto na segurança, testadas e aprovadas, com um plano de reversão."]
    - ["Ambiente de teste separado", "Os ambientes de teste são separados da produção e não contêm números de cartão reais."]
  fix: "Acrescente campos de impacto, aprovação, teste e reversão a todos os tickets de mudança."
  evidence: ["Tickets de mudança", "Amostras de dados de teste"]
"7.1":
  elements:
    - ["Responsável pelas decisões de acesso", "[Função] responde pela concessão de acessos e mantém atualizados os procedimentos de controle de acesso."]
  fix: "Designe quem aprova e quem concede o acesso a cada sistema de cartões."
  evidence: ["Política de controle de acesso", "Lista de aprovadores"]
"7.2":
  elements:
    - ["Privilégio mínimo, com aprovação", "O acesso é aprovado por [função] e limitado ao privilégio mínimo de que cada cargo precisa."]
    - ["Revisão semestral", "As contas e os privilégios dos usuários são revisados pelo menos a cada seis meses."]
  fix: "Faça uma revisão de acessos a cada seis meses e peça à gestão que a aprove."
  evidence: ["Matriz de funções", "As duas últimas revisões de acesso"]
"7.3":
  elements:
    - ["Negação por padrão", "Um sistema de controle de acesso impõe as permissões em todos os sistemas e nega o acesso que não tenha sido expressamente concedido."]
  fix: "Remova as permissões abertas predefinidas, para que as novas contas comecem sem nenhuma."
  evidence: ["Configurações do diretório e das permissões", "Teste dos direitos de uma conta nova"]
"8.1":
  elements:
    - ["Responsável pela administração de contas", "[Função] responde pela administração das contas e mantém atualizados os procedimentos de autenticação."]
  fix: "Designe quem cria contas e quem redefine credenciais."
  evidence: ["Procedimentos de autenticação", "Administradores de contas designados"]
"8.2":
  elements:
    - ["IDs únicos", "Cada usuário tem um ID único, e as contas compartilhadas são proibidas, salvo exceção aprovada."]
    - ["Saídas e contas inativas", "O acesso é revogado imediatamente no fim do vínculo, e as contas inativas há 90 dias são desativadas."]
    - ["Tempo-limite de inatividade", "As sessões inativas por mais de 15 minutos exigem nova autenticação."]
  fix: "Automatize a desativação das contas de quem sai e das contas inativas e configure o bloqueio aos 15 minutos."
  evidence: ["Tickets de saída", "Relatório de último login", "Configurações de tempo-limite"]
"8.3":
  elements:
    - ["Comprimento e complexidade", "As senhas têm pelo menos 12 caracteres e contêm letras e números."]
    - ["Bloqueio", "As contas são bloqueadas por pelo menos 30 minutos após, no máximo, 10 tentativas sem êxito."]
    - ["Histórico e alteração", "As quatro últimas senhas não podem ser reutilizadas, e uma senha usada como único fator é alterada a cada 90 dias."]
    - ["Fatores mantidos ilegíveis", "As senhas só são armazenadas sob a forma de hashes fortes e são criptografadas sempre que transmitidas."]
  fix: "Imponha 12 caracteres, um histórico de quatro senhas e o bloqueio até a décima falha."
  evidence: ["Configurações de senha e de bloqueio", "Procedimento de redefinição"]
"8.4":
  elements:
    - ["MFA para sistemas de cartões e acesso remoto", "A autenticação multifator é obrigatória em todo o acesso fora do console ao ambiente de dados de cartões e em todo o acesso remoto."]
  fix: "Imponha a MFA na VPN e em todas as vias de entrada nos sistemas de cartões."
  evidence: ["Configurações da MFA", "Logins observados"]
"8.5":
  elements:
    - ["A MFA não pode ser contornada", "A MFA usa dois tipos diferentes de fator, resiste a ataques de repetição e não pode ser contornada sem uma exceção aprovada e limitada no tempo."]
  fix: "Remova as isenções permanentes de MFA e garanta que os códigos temporários só valem uma vez."
  evidence: ["Configuração da MFA", "Registros de exceções"]
"8.6":
  elements:
    - ["Contas de serviço controladas", "As contas de serviço não podem fazer login interativo, e as suas senhas são renovadas e nunca embutidas no código."]
  fix: "Mova as credenciais de serviço para um cofre e bloqueie o login interativo."
  evidence: ["Lista de contas de serviço", "Resultados da varredura de segredos"]
"9.1":
  elements:
    - ["Responsável pela segurança das instalações", "[Função] responde pela segurança física e mantém atualizados os respectivos procedimentos."]
  fix: "Designe quem cuida da segurança física em cada local."
  evidence: ["Procedimentos de segurança das instalações", "Responsável designado de cada local"]
"9.2":
  elements:
    - ["Controles de entrada", "Leitores de crachá ou fechaduras restringem a entrada nas áreas com sistemas de cartões."]
    - ["Áreas sensíveis vigiadas", "A entrada nas áreas sensíveis é registrada por câmeras ou logs de acesso, e os registros são guardados por pelo menos três meses."]
  fix: "Vigie todas as portas das salas de servidores e guarde os registros por três meses."
  evidence: ["Logs das portas", "Três meses de gravações"]
"9.3":
  elements:
    - ["Visitantes controlados", "Os visitantes são autorizados, identificados com crachá, acompanhados e inscritos num registro guardado por pelo menos três meses."]
    - ["Acesso do pessoal autorizado", "O acesso físico é concedido conforme a necessidade do cargo, e os crachás e as chaves são recuperados no fim do vínculo."]
  fix: "Registre e acompanhe todos os visitantes e recolha os crachás de quem sai."
  evidence: ["Registro de visitantes", "Lista de portadores de crachá"]
"9.4":
  elements:
    - ["Suportes protegidos e rastreados", "Os suportes com dados de titulares de cartões são guardados à chave, inventariados anualmente e enviados apenas por transportadora com rastreio, mediante aprovação."]
    - ["Destruição", "Quando deixam de ser necessários, os papéis são triturados em corte cruzado e os suportes eletrônicos são apagados ou destruídos."]
  fix: "Guarde à chave os suportes com dados de cartões, conte-os anualmente e registre a sua destruição."
  evidence: ["Inventário de suportes", "Certificados de destruição"]
"9.5":
  elements:
    - ["Terminais listados e inspecionados", "Mantemos uma lista dos terminais de pagamento e os inspecionamos a cada [intervalo] para detectar adulteração ou substituição."]
  fix: "Liste os terminais por número de série e registre cada inspeção."
  evidence: ["Lista de dispositivos", "Registros de inspeção"]
  onlyIf: "são aceitos cartões presencialmente em terminais de pagamento"
"10.1":
  elements:
    - ["Responsável pelos logs", "[Função] responde pelos logs e pela monitorização e mantém atualizados os respectivos procedimentos."]
  fix: "Designe quem configura os logs e quem acompanha os alertas."
  evidence: ["Procedimentos de logs", "Escala de monitorização"]
"10.2":
  elements:
    - ["Eventos registrados", "Registramos todos os acessos a dados de titulares de cartões, as ações de administradores, as falhas de login e as alterações de contas."]
    - ["Detalhes de cada entrada", "Cada entrada de log contém o usuário, o tipo de evento, a hora, o resultado, a origem e o recurso afetado."]
  fix: "Ative cada tipo de evento exigido em todos os sistemas do âmbito."
  evidence: ["Configurações de auditoria", "Amostra de entradas"]
"10.3":
  elements:
    - ["Logs protegidos contra alteração", "Os logs são enviados para um servidor central, protegidos contra alteração e legíveis apenas por pessoal autorizado."]
  fix: "Encaminhe os logs para um repositório que os administradores de sistemas não possam editar."
  evidence: ["Permissões do repositório de logs", "Alertas de integridade"]
"10.4":
  elements:
    - ["Revisão diária automatizada", "Os logs de segurança são revisados diariamente com ferramentas automatizadas, e as anomalias são investigadas."]
  fix: "Ligue os logs do âmbito a alertas automáticos e registre o seguimento de cada dia."
  evidence: ["Registros de revisão diária", "Tickets de alertas"]
"10.5":
  elements:
    - ["Doze meses de logs", "Os logs de auditoria são conservados por pelo menos 12 meses, com os três meses mais recentes disponíveis de imediato."]
  fix: "Fixe a conservação dos logs em 12 meses, com três meses pesquisáveis."
  evidence: ["Configurações de conservação", "Um log de há um ano restaurado"]
"10.6":
  elements:
    - ["Fonte de hora comum", "Os relógios de todos os sistemas são sincronizados com servidores NTP designados."]
  fix: "Aponte todos os sistemas para os servidores de hora designados."
  evidence: ["Configurações de NTP", "Logs das alterações de hora"]
"10.7":
  elements:
    - ["Falhas alertadas e corrigidas", "A falha de um controle de segurança crítico gera um alerta, e nós restabelecemos o controle e registramos a duração e a causa da falha."]
  fix: "Gere um alerta quando uma ferramenta de segurança deixar de comunicar."
  evidence: ["Alertas de funcionamento", "Registros de falhas"]
"11.1":
  elements:
    - ["Responsável pelos testes", "[Função] responde pelo agendamento dos testes de segurança e mantém atualizados os respectivos procedimentos."]
  fix: "Dê a cada varredura e a cada teste um responsável e uma data."
  evidence: ["Procedimentos de teste", "Calendário de testes com responsáveis"]
"11.2":
  elements:
    - ["Verificação trimestral das redes sem fio", "Procuramos pontos de acesso sem fio não autorizados pelo menos a cada três meses."]
  fix: "Verifique trimestralmente se há pontos de acesso desconhecidos em cada local."
  evidence: ["Resultados trimestrais", "Inventário de pontos de acesso"]
"11.3":
  elements:
    - ["Varreduras internas trimestrais", "São feitas varreduras internas autenticadas de vulnerabilidades a cada três meses e após mudanças significativas, repetidas até que os riscos críticos e altos estejam corrigidos."]
    - ["Varreduras por ASV", "Um fornecedor de varredura aprovado (ASV) faz a varredura dos nossos sistemas externos a cada três meses."]
  fix: "Agende varreduras trimestrais por ASV e internas autenticadas, deixando tempo para repeti-las."
  evidence: ["Relatórios de varredura de quatro trimestres", "Atestados de aprovação do ASV"]
"11.4":
  elements:
    - ["Testes anuais", "Um profissional independente realiza testes de penetração internos e externos a cada 12 meses e após mudanças significativas."]
    - ["Falhas testadas de novo", "As falhas exploráveis são corrigidas e testadas de novo."]
  fix: "Encomende um teste anual que inclua a segmentação e um novo teste após as correções."
  evidence: ["Relatórios do teste e da sua repetição", "Resultados dos testes de segmentação"]
"11.5":
  elements:
    - ["Detecção de intrusões", "Um sistema de detecção ou prevenção de intrusões monitoriza o tráfego no perímetro e alerta o pessoal."]
    - ["Monitorização da integridade de arquivos", "A monitorização da integridade de arquivos compara os arquivos críticos pelo menos semanalmente e alerta para as alterações."]
  fix: "Implante a detecção de intrusões e a comparação semanal de arquivos, com alertas."
  evidence: ["Configurações dos sensores", "Relatórios de comparação de arquivos"]
"11.6":
  elements:
    - ["Monitorização das páginas de pagamento", "Os scripts e os cabeçalhos HTTP das páginas de pagamento são verificados pelo menos semanalmente para detectar alterações não autorizadas."]
  fix: "Monitorize o checkout tal como um navegador o vê e encaminhe os alertas a quem responde a incidentes."
  evidence: ["Configurações da monitorização", "Alertas e o seu seguimento"]
  onlyIf: "são recebidos pagamentos por páginas web"
"12.1":
  elements:
    - ["Publicada e revisada anualmente", "Esta política é distribuída a todo o pessoal e aos fornecedores pertinentes e revisada pelo menos a cada 12 meses."]
    - ["Responsabilidades atribuídas", "O [CISO] responde pela segurança da informação, e todo o pessoal confirma conhecer as suas responsabilidades."]
  fix: "Designe o dirigente responsável e revise a política anualmente."
  evidence: ["Política aprovada com histórico de revisões", "Confirmações de leitura"]
"12.2":
  elements:
    - ["Usos e produtos aprovados", "O pessoal só pode usar hardware e software aprovados, para as finalidades aqui listadas e com autorização de [função]."]
  fix: "Publique os usos permitidos com uma lista de produtos aprovados."
  evidence: ["Política de uso aceitável", "Lista de produtos aprovados"]
"12.3":
  elements:
    - ["Análises de risco revisadas anualmente", "Uma análise de risco direcionada e documentada justifica cada frequência flexível e é revisada a cada 12 meses."]
    - ["Revisões de tecnologia", "Os conjuntos de cifras e a tecnologia em fim de vida são revisados a cada 12 meses."]
  fix: "Redija uma breve análise para cada frequência que fixar por conta própria."
  evidence: ["Análises datadas", "Plano de fim de vida"]
"12.4":
  elements:
    - ["Estatuto e verificações trimestrais", "[Dirigente] responde pela conformidade com o PCI DSS nos termos de um estatuto do programa, e as tarefas de segurança são revisadas de forma independente a cada três meses."]
  fix: "Aprove um estatuto do programa e agende verificações trimestrais das tarefas de rotina."
  evidence: ["Estatuto do programa", "Revisões trimestrais assinadas"]
  onlyIf: "a organização é um prestador de serviços"
"12.5":
  elements:
    - ["Âmbito confirmado", "Documentamos e confirmamos o âmbito do ambiente de dados de cartões a cada 12 meses e após mudanças significativas."]
    - ["Inventário de componentes", "Mantemos um inventário dos componentes de sistema do âmbito e das suas funções."]
  fix: "Rastreie anualmente cada canal de pagamento e atualize o inventário."
  evidence: ["Confirmação datada do âmbito", "Inventário de componentes"]
"12.6":
  elements:
    - ["Formação na admissão e anual", "Todo o pessoal conclui a formação de sensibilização para a segurança, incluindo phishing, na admissão e a cada 12 meses."]
    - ["Confirmação anual", "O pessoal confirma a cada 12 meses que leu e compreendeu a política de segurança."]
  fix: "Dê formação na integração e anualmente e recolha uma confirmação de cada vez."
  evidence: ["Registros de conclusão", "Confirmações de leitura"]
"12.7":
  elements:
    - ["Verificações antes da contratação", "Os candidatos que terão acesso ao ambiente de dados de cartões passam por verificação de antecedentes antes da contratação."]
  fix: "Faça da verificação uma condição de contratação nas funções com acesso a sistemas de cartões."
  evidence: ["Registros de verificação", "Lista das funções sujeitas a verificação"]
"12.8":
  elements:
    - ["Lista e diligência devida", "Mantemos uma lista dos prestadores de serviços e realizamos a diligência devida antes de contratá-los."]
    - ["Contratos escritos", "Cada prestador reconhece por escrito a sua responsabilidade pela segurança dos dados de titulares de cartões."]
    - ["Verificação anual da situação", "Verificamos a conformidade de cada prestador com o PCI DSS a cada 12 meses."]
  fix: "Recolha anualmente o atestado e a matriz de responsabilidades de cada prestador."
  evidence: ["Lista de prestadores", "Atestados em vigor"]
"12.9":
  elements:
    - ["Apoio aos clientes", "Reconhecemos por escrito a nossa responsabilidade pelos dados de conta dos clientes e fornecemos, a pedido, o nosso atestado e a nossa matriz de responsabilidades."]
  fix: "Inclua o reconhecimento nos termos com os clientes e tenha um atestado pronto para compartilhar."
  evidence: ["Modelo de contrato com clientes", "Matriz de responsabilidades"]
  onlyIf: "a organização é um prestador de serviços"
"12.10":
  elements:
    - ["Plano com notificação das marcas de cartões", "O nosso plano de resposta a incidentes define as funções, os passos de contenção e recuperação e a notificação do adquirente e das marcas de cartões."]
    - ["Teste anual", "O plano é revisado e testado a cada 12 meses."]
    - ["Cobertura permanente", "Há pessoas designadas para a resposta disponíveis 24/7."]
  fix: "Acrescente ao plano os contatos do adquirente e das marcas e ensaie-o anualmente."
  evidence: ["Plano com contatos", "Relatório do teste mais recente"]
