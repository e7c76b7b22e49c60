"164.306":
  elements:
    - ["Compromisso de proteger as ePHI", "Protegemos a confidencialidade, a integridade e a disponibilidade de todas as ePHI que criamos, recebemos, mantemos ou transmitimos."]
  fix: "Registre, para cada especificação endereçável, se a implementa e, caso contrário, por que não e o que faz em alternativa."
  evidence: ["Lista das especificações endereçáveis com a decisão sobre cada uma", "Justificação de cada medida alternativa"]
"164.308(a)(1)":
  elements:
    - ["Um programa contra infrações de segurança", "Mantemos um programa de segurança com políticas e procedimentos para prevenir, detectar, conter e corrigir infrações de segurança."]
  fix: "Redija um único documento de programa que ligue a análise de riscos, o tratamento de riscos, as sanções e a revisão de logs, com um responsável por cada parte."
  evidence: ["Descrição aprovada do programa de segurança", "Análise de riscos e plano de gestão de riscos mais recentes"]
"164.308(a)(1)(ii)(A)":
  elements:
    - ["Avaliação dos riscos para as ePHI", "Realizamos e documentamos uma avaliação aprofundada dos riscos para a confidencialidade, a integridade e a disponibilidade das ePHI a cada [intervalo] e após grandes mudanças."]
    - ["Ameaças e vulnerabilidades identificadas e classificadas", "A avaliação identifica as ameaças e vulnerabilidades de cada sistema com ePHI e classifica a sua probabilidade e o seu impacto."]
  fix: "Liste todos os locais onde as ePHI são guardadas ou circulam e depois classifique, num relatório datado, a probabilidade e o impacto de cada ameaça."
  evidence: ["Relatório datado de análise de riscos", "Inventário dos sistemas e fluxos de dados com ePHI"]
"164.308(a)(1)(ii)(B)":
  elements:
    - ["Medidas que reduzem os riscos identificados", "Selecionamos e implementamos medidas de segurança que reduzem cada risco ou vulnerabilidade identificados a um nível razoável e adequado."]
    - ["Tratamento acompanhado até a conclusão", "Cada tratamento tem um responsável e um prazo, e [função] acompanha-o e aprova o eventual risco remanescente."]
  fix: "Dê a cada constatação de nível alto da análise de riscos uma medida, um responsável e uma data e acompanhe-a até o encerramento."
  evidence: ["Plano de tratamento com responsáveis e datas", "Tickets que mostrem as correções concluídas"]
"164.308(a)(1)(ii)(C)":
  elements:
    - ["Disciplina para infrações de segurança", "Os membros do pessoal que violem as políticas de segurança ficam sujeitos a medidas disciplinares proporcionais à infração, incluindo a cessação do vínculo."]
  fix: "Defina níveis de infração com uma sanção para cada um, peça ao pessoal que confirme conhecê-los e registre todos os casos."
  evidence: ["Escala de sanções", "Registros das sanções aplicadas"]
"164.308(a)(1)(ii)(D)":
  elements:
    - ["Revisão regular dos registros de atividade", "[Função] revisa os logs de auditoria, os relatórios de acesso e os relatórios de acompanhamento de incidentes a cada [intervalo] e dá seguimento às anomalias."]
  fix: "Designe quem revisa que logs e com que frequência e guarde uma nota datada de cada revisão."
  evidence: ["Revisões de logs assinadas", "Tickets abertos a partir de anomalias"]
"164.308(a)(2)":
  elements:
    - ["Um responsável pela segurança designado", "[Nome ou função] é o nosso Responsável pela Segurança e cabe-lhe elaborar e implementar as nossas políticas e os nossos procedimentos de segurança."]
  fix: "Nomeie por escrito um único responsável pela segurança e informe o pessoal de quem é."
  evidence: ["Carta de nomeação", "Descrição de funções e organograma"]
"164.308(a)(3)":
  elements:
    - ["O acesso do pessoal corresponde à função", "Os membros do pessoal têm apenas o acesso às ePHI que a sua função exige, e quem não precisa dele é impedido de obtê-lo."]
  fix: "Indique para cada cargo se precisa de ePHI e cubra a contratação, a supervisão e a saída num único procedimento."
  evidence: ["Descrições de funções com níveis de acesso", "Lista do pessoal que pode ter acesso às ePHI"]
"164.308(a)(3)(ii)(A)":
  elements:
    - ["Pessoal autorizado ou supervisionado", "Quem trabalha com ePHI, ou em áreas onde elas estão acessíveis, é autorizado por um gestor ou trabalha sob supervisão."]
  fix: "Decida quem pode autorizar trabalho perto de ePHI e quem tem de ser supervisionado."
  evidence: ["Aprovações dos gestores", "Regras de supervisão do pessoal de manutenção e de limpeza"]
"164.308(a)(3)(ii)(B)":
  elements:
    - ["Verificação antes do acesso", "Antes de receberem acesso às ePHI, os membros do pessoal passam por uma verificação proporcional à sua função, incluindo [verificação de antecedentes e de referências]."]
  fix: "Defina as verificações necessárias a cada função e conclua-as antes de atribuir as contas."
  evidence: ["Registros de verificação de contratações recentes", "Critérios de habilitação por função"]
"164.308(a)(3)(ii)(C)":
  elements:
    - ["O acesso termina com a saída", "Quando um membro do pessoal sai ou deixa de reunir as condições, desativamos as suas contas no prazo de [tempo] e recuperamos chaves, crachás e dispositivos."]
  fix: "Peça ao RH que desencadeie, no próprio dia, a remoção das contas e a recuperação de crachás e dispositivos."
  evidence: ["Lista de saídas comparada com as datas de desativação das contas", "Listas de verificação de saída preenchidas"]
"164.308(a)(4)":
  elements:
    - ["Acesso limitado ao mínimo necessário", "O acesso às ePHI é autorizado por função e limitado ao mínimo necessário ao trabalho da pessoa."]
  fix: "Associe cada função ao mínimo de ePHI de que precisa e conceda acesso apenas com base nesse mapa."
  evidence: ["Matriz de funções e permissões", "Política de gestão de acessos"]
"164.308(a)(4)(ii)(A)":
  elements:
    - ["Dados da câmara de compensação isolados", "Qualquer função de câmara de compensação mantém as suas ePHI separadas do resto da organização; [indique se não houver nenhuma]."]
  fix: "Separe da organização-mãe os sistemas e o pessoal da câmara de compensação ou registre que não tem nenhuma."
  evidence: ["Diagrama que mostre a separação", "Declaração de que não existe função de câmara de compensação"]
  onlyIf: "uma câmara de compensação de saúde faz parte de uma organização maior"
"164.308(a)(4)(ii)(B)":
  elements:
    - ["Acesso concedido mediante aprovação", "O acesso aos sistemas com ePHI só é concedido mediante pedido documentado e aprovado por [função]."]
  fix: "Exija um pedido registrado e a aprovação do responsável pelo sistema antes de conceder qualquer acesso."
  evidence: ["Pedidos de acesso aprovados", "Lista de aprovadores de cada sistema"]
"164.308(a)(4)(ii)(C)":
  elements:
    - ["Direitos criados e alterados conforme a função", "Os direitos de acesso dos usuários são documentados quando criados e modificados quando a função do usuário muda."]
    - ["Revisão periódica dos direitos", "[Função] revisa os direitos de acesso dos usuários a cada [intervalo] e remove os que já não são necessários."]
  fix: "Revise periodicamente todos os direitos dos usuários e ajuste-os em cada transferência."
  evidence: ["Resultados das revisões de acesso", "Tickets de alteração do pessoal transferido"]
"164.308(a)(5)":
  elements:
    - ["Formação em segurança para todos", "Todos os membros do pessoal, incluindo a gestão, concluem a formação de sensibilização para a segurança na admissão e a cada [intervalo]."]
  fix: "Forme todos na admissão e num ciclo fixo e insista com quem não concluiu a formação."
  evidence: ["Registros de conclusão, incluindo os dos dirigentes", "Conteúdo do curso"]
"164.308(a)(5)(ii)(A)":
  elements:
    - ["Atualizações periódicas ao pessoal", "Enviamos ao pessoal lembretes e atualizações de segurança a cada [intervalo] e quando surgem novas ameaças."]
  fix: "Envie um breve lembrete de segurança num ciclo fixo e guarde cópias."
  evidence: ["Lembretes datados", "Calendário de sensibilização"]
"164.308(a)(5)(ii)(B)":
  elements:
    - ["Malware prevenido e detectado", "Os sistemas executam antimalware atualizado, que bloqueia e detecta software malicioso."]
    - ["Suspeitas de malware comunicadas", "O pessoal aprende a reconhecer suspeitas de malware e a comunicá-las de imediato a [função]."]
  fix: "Instale antimalware gerido em todos os dispositivos e ensine o pessoal a comunicar uma infecção."
  evidence: ["Relatório de cobertura do antimalware", "Material de formação sobre malware"]
"164.308(a)(5)(ii)(C)":
  elements:
    - ["Tentativas de login vigiadas", "Monitorizamos as tentativas de login, bloqueamos as contas após [número] falhas e comunicamos as discrepâncias a [função]."]
  fix: "Gere alertas para falhas de login repetidas ou logins incomuns e designe quem lhes dá seguimento."
  evidence: ["Alertas de falha de login", "Configurações de bloqueio"]
"164.308(a)(5)(ii)(D)":
  elements:
    - ["Regras para criar e alterar senhas", "As senhas devem ter pelo menos [número] caracteres e ser alteradas [quando], inclusive em caso de suspeita de comprometimento."]
    - ["Senhas mantidas em segredo", "As senhas não podem ser compartilhadas, anotadas nem guardadas de forma legível."]
  fix: "Publique regras para escolher, alterar e guardar senhas e imponha-as em cada sistema."
  evidence: ["Norma de senhas", "Configurações de senha dos sistemas"]
"164.308(a)(6)":
  elements:
    - ["Um procedimento de incidentes documentado", "Mantemos um plano de resposta a incidentes que define os incidentes de segurança e designa quem os trata."]
  fix: "Redija um plano que defina incidente, designe a equipa e diga como contatá-la a qualquer hora."
  evidence: ["Plano de resposta a incidentes", "Composição da equipa e notas de exercícios"]
"164.308(a)(6)(ii)":
  elements:
    - ["Incidentes identificados e comunicados", "Os membros do pessoal comunicam de imediato as suspeitas de incidentes de segurança a [função], que as avalia e lhes dá resposta."]
    - ["Danos contidos", "Contemos cada incidente, mitigamos os seus efeitos nocivos e restauramos os sistemas afetados."]
    - ["Incidentes e desfechos documentados", "Cada incidente e o seu desfecho são anotados no registro de incidentes."]
  fix: "Dê ao pessoal um único canal de comunicação e registre cada incidente com a contenção e o desfecho."
  evidence: ["Registro de incidentes", "Relatórios pós-incidente"]
"164.308(a)(7)":
  elements:
    - ["Um plano para emergências", "Mantemos um plano de contingência, com funções e critérios de ativação, para emergências que danifiquem sistemas com ePHI."]
  fix: "Adote um único plano que abranja backup, recuperação e operação de emergência e diga quem o ativa."
  evidence: ["Plano de contingência aprovado", "Cadeia de contatos e critérios de ativação"]
"164.308(a)(7)(ii)(A)":
  elements:
    - ["Backups regulares", "Fazemos backup de todas as ePHI a cada [intervalo], em cópias exatas."]
    - ["As cópias são recuperáveis", "Os backups são guardados com segurança em [local separado], e testes de restauração confirmam que podem ser recuperados."]
  fix: "Faça backup de todos os sistemas com ePHI, guarde uma cópia à parte da produção e teste uma restauração."
  evidence: ["Relatórios das tarefas de backup", "Resultados dos testes de restauração"]
"164.308(a)(7)(ii)(B)":
  elements:
    - ["Procedimentos para restaurar dados", "Após um desastre, [equipa] restaura os dados e sistemas perdidos a partir dos backups no prazo de [tempo], seguindo passos de recuperação documentados."]
  fix: "Redija instruções de restauração passo a passo para cada sistema e guarde uma cópia fora das instalações."
  evidence: ["Guias de recuperação", "Registro da última recuperação ou simulação"]
"164.308(a)(7)(ii)(C)":
  elements:
    - ["A segurança continua durante uma emergência", "Em modo de emergência, mantemos os processos críticos de negócio e a proteção das ePHI por meio de [procedimentos de indisponibilidade]."]
  fix: "Decida como o controle de acesso e o manuseio de registros continuam quando faltam energia, instalações ou sistemas."
  evidence: ["Procedimentos de indisponibilidade", "Lista das salvaguardas que têm de continuar em funcionamento"]
"164.308(a)(7)(ii)(D)":
  elements:
    - ["Planos testados", "Testamos o plano de contingência a cada [intervalo], com um exercício de mesa ou um teste técnico de recuperação."]
    - ["Planos revisados", "O plano é revisado após cada teste e após mudanças significativas."]
  fix: "Agende um exercício de recuperação e atualize o plano com o que ele revelar."
  evidence: ["Relatórios de exercícios", "Histórico de revisões do plano"]
"164.308(a)(7)(ii)(E)":
  elements:
    - ["Sistemas ordenados por criticidade", "Ordenamos as aplicações e os dados por criticidade para fixar a ordem e o tempo de recuperação."]
  fix: "Ordene as aplicações pelo tempo que consegue passar sem cada uma e restaure-as nessa ordem."
  evidence: ["Lista ordenada de aplicações", "Análise de impacto no negócio"]
"164.308(a)(8)":
  elements:
    - ["Avaliação técnica e não técnica periódica", "A cada [intervalo], avaliamos as nossas salvaguardas técnicas e não técnicas à luz da Regra de Segurança e registramos as constatações."]
    - ["Avaliação após mudanças", "Repetimos a avaliação após mudanças de ambiente ou operacionais que afetem as ePHI."]
  fix: "Agende uma revisão em relação a cada norma e acrescente fatores que a desencadeiem, como um novo sistema, um novo local ou uma fusão."
  evidence: ["Relatório de avaliação com ações corretivas", "Resultados de varreduras ou de testes de penetração"]
"164.308(b)(1)":
  elements:
    - ["Garantias antes de um fornecedor tratar ePHI", "Nenhum fornecedor ou subcontratado pode tratar ePHI por nossa conta antes de dar garantias satisfatórias de que protegerá a informação."]
  fix: "Liste todos os fornecedores que lidam com ePHI e bloqueie o acesso até ter as suas garantias em arquivo."
  evidence: ["Registro de parceiros de negócio", "Revisões de segurança dos fornecedores"]
"164.308(b)(3)":
  elements:
    - ["Contrato assinado em arquivo", "Assinamos um contrato escrito de parceiro de negócio com cada um desses fornecedores antes de compartilhar ePHI."]
  fix: "Confronte a lista de fornecedores com os contratos assinados e supra cada lacuna."
  evidence: ["Contratos assinados confrontados com a lista de fornecedores", "Registro de renovação de contratos"]
"164.310(a)(1)":
  elements:
    - ["Acesso físico limitado", "O acesso físico às nossas instalações e aos sistemas com ePHI é restrito a pessoas autorizadas."]
  fix: "Identifique todas as salas com sistemas de ePHI e limite a entrada a uma lista nominal."
  evidence: ["Lista das pessoas com acesso às áreas seguras", "Vistoria do local"]
"164.310(a)(2)(i)":
  elements:
    - ["Entrada do pessoal de recuperação", "Numa emergência, o pessoal de recuperação designado pode entrar nas instalações para restaurar dados nos termos do plano de recuperação de desastres."]
  fix: "Liste quem pode entrar em cada local num desastre e como entra se os leitores de crachá falharem."
  evidence: ["Lista de entrada de emergência", "Registro das chaves de emergência"]
"164.310(a)(2)(ii)":
  elements:
    - ["Instalações protegidas contra intrusão e furto", "Protegemos as nossas instalações e os nossos equipamentos contra entrada não autorizada, adulteração e furto com [fechaduras, alarmes, câmeras]."]
  fix: "Descreva as fechaduras, os alarmes e a vigilância de cada local e quem faz a sua manutenção."
  evidence: ["Plano de segurança das instalações", "Registros de testes de alarmes e câmeras"]
"164.310(a)(2)(iii)":
  elements:
    - ["Entrada verificada por função", "A entrada em áreas seguras é concedida por função e verificada por [crachá ou chave]."]
    - ["Visitantes controlados", "Os visitantes registram a entrada e são acompanhados nas áreas onde há ePHI acessíveis."]
  fix: "Emita crachás por função e registre e acompanhe todos os visitantes."
  evidence: ["Registros de visitantes", "Permissões dos crachás por função"]
"164.310(a)(2)(iv)":
  elements:
    - ["Reparos de segurança registrados", "Registramos todos os reparos ou modificações em portas, fechaduras, paredes e outras partes das instalações ligadas à segurança."]
  fix: "Mantenha um registro dos reparos ligados à segurança, com a data, o trabalho feito e quem o aprovou."
  evidence: ["Registro de reparos", "Ordens de serviço de chaveiro"]
"164.310(b)":
  elements:
    - ["Uso permitido definido", "As estações de trabalho com acesso a ePHI só podem ser usadas para fins profissionais autorizados e da forma descrita nesta política."]
    - ["Ambiente físico especificado", "As telas são posicionadas de modo que pessoas não autorizadas não possam ver ePHI, no escritório e no trabalho remoto."]
  fix: "Redija regras para cada classe de dispositivo que abranjam as tarefas permitidas, a posição da tela e o trabalho remoto."
  evidence: ["Regras de uso aceitável assinadas", "Lista das classes de estações de trabalho"]
"164.310(c)":
  elements:
    - ["Estações de trabalho protegidas fisicamente", "As estações de trabalho e os computadores portáteis com acesso a ePHI ficam em áreas controladas ou são protegidos fisicamente contra furto e uso não autorizado."]
  fix: "Mude de lugar ou prenda qualquer dispositivo ao alcance do público e defina regras para os computadores portáteis em trânsito."
  evidence: ["Lista de verificação de vistoria", "Lista de localização dos dispositivos"]
"164.310(d)(1)":
  elements:
    - ["Movimentação de suportes regulada", "O hardware e os suportes com ePHI só podem entrar, ser movidos ou sair das instalações nos termos deste procedimento."]
  fix: "Exija aprovação para qualquer dispositivo ou suporte com ePHI que entre num local ou dele saia."
  evidence: ["Procedimento de manuseio de suportes", "Aprovações de retirada de equipamentos"]
"164.310(d)(2)(i)":
  elements:
    - ["Destruição segura", "Antes da eliminação, os suportes com ePHI são apagados ou destruídos de modo que os dados não possam ser recuperados, e a destruição é registrada."]
  fix: "Faça passar todos os suportes retirados de uso por um único passo de apagamento ou destruição e guarde provas por número de série."
  evidence: ["Certificados de destruição", "Registro de eliminação"]
"164.310(d)(2)(ii)":
  elements:
    - ["Apagamento antes da reutilização", "Todas as ePHI são apagadas de forma segura dos dispositivos e suportes antes de estes serem reatribuídos ou reutilizados."]
  fix: "Acrescente um apagamento verificado à lista de verificação para reatribuir, vender ou doar um dispositivo."
  evidence: ["Logs de apagamento", "Lista de verificação de reatribuição"]
"164.310(d)(2)(iii)":
  elements:
    - ["Movimentações e detentores registrados", "Mantemos um inventário com a localização, as movimentações e a pessoa responsável de todo o hardware e de todos os suportes com ePHI."]
  fix: "Etiquete cada dispositivo e registre quem o detém sempre que ele é movido."
  evidence: ["Registro de ativos com os detentores", "Registro de retiradas"]
"164.310(d)(2)(iv)":
  elements:
    - ["Cópia feita antes de mover", "Fazemos uma cópia exata e recuperável das ePHI antes de mover o equipamento que as armazena."]
  fix: "Faça de um backup verificado o primeiro passo de qualquer mudança de equipamento."
  evidence: ["Lista de verificação da mudança", "Confirmação do backup da última mudança"]
"164.312(a)(1)":
  elements:
    - ["Os sistemas impõem os direitos concedidos", "Os sistemas com ePHI restringem tecnicamente o acesso aos usuários e programas a que foram concedidos direitos."]
  fix: "Configure todos os sistemas com ePHI para negar por padrão e impor os perfis aprovados, também nas contas de serviço."
  evidence: ["Configurações de permissões de cada sistema com ePHI", "Teste que mostre um acesso negado"]
"164.312(a)(2)(i)":
  elements:
    - ["Um ID para cada usuário", "Cada usuário tem um ID único, e as contas compartilhadas ou genéricas são proibidas."]
  fix: "Substitua os logins compartilhados por contas pessoais."
  evidence: ["Lista de contas sem logins compartilhados", "Convenção de nomes"]
"164.312(a)(2)(ii)":
  elements:
    - ["Acesso numa emergência", "Numa emergência, o pessoal autorizado obtém as ePHI necessárias por [procedimento de acesso de emergência], e cada uso é revisado posteriormente."]
  fix: "Crie uma via de acesso de emergência com log e diga quem pode usá-la e quando."
  evidence: ["Procedimento de acesso de emergência", "Revisões do seu uso"]
"164.312(a)(2)(iii)":
  elements:
    - ["As sessões inativas terminam", "As sessões são bloqueadas ou encerradas automaticamente após [número] minutos de inatividade."]
  fix: "Imponha centralmente um tempo-limite de inatividade, mais curto nas áreas públicas."
  evidence: ["Configurações de tempo-limite", "Exceções aprovadas"]
"164.312(a)(2)(iv)":
  elements:
    - ["ePHI armazenadas criptografadas", "Criptografamos as ePHI em repouso em servidores, computadores portáteis, dispositivos móveis e backups com [algoritmo]."]
  fix: "Ative a criptografia de discos e bases de dados onde quer que haja ePHI armazenadas ou documente a alternativa."
  evidence: ["Relatório de criptografia dos dispositivos", "Procedimento de gestão de chaves"]
"164.312(b)":
  elements:
    - ["Atividade registrada", "Os sistemas que contêm ou usam ePHI registram os acessos dos usuários, as alterações e as ações administrativas, com o usuário e a hora."]
    - ["Registros examinados", "Os logs são reunidos em [ferramenta], protegidos contra alteração e examinados em busca de atividade indevida."]
  fix: "Registre consultas, alterações e exportações em cada sistema com ePHI e envie os logs para um repositório protegido."
  evidence: ["Configurações de logs", "Exemplo de trilha que mostre quem consultou um registro"]
"164.312(c)(1)":
  elements:
    - ["Proteção contra alteração indevida", "Protegemos as ePHI contra alteração ou destruição indevidas, limitando e rastreando quem pode alterá-las ou apagá-las."]
  fix: "Restrinja os direitos de edição e de apagamento e guarde as versões anteriores dos registros."
  evidence: ["Permissões de edição e de apagamento", "Histórico de versões dos registros"]
"164.312(c)(2)":
  elements:
    - ["As alterações são detectáveis", "Usamos somas de verificação, assinaturas digitais ou monitorização da integridade de arquivos para verificar que as ePHI não foram alteradas."]
  fix: "Ative verificações de integridade das ePHI armazenadas e gere alertas de divergência."
  evidence: ["Relatórios de monitorização da integridade", "Resultados das somas de verificação"]
"164.312(d)":
  elements:
    - ["Identidade verificada antes do acesso", "Usuários e sistemas devem autenticar-se com [senha e segundo fator] antes de terem acesso às ePHI."]
  fix: "Exija autenticação em todas as vias de acesso às ePHI, com um segundo fator para o acesso remoto e o privilegiado."
  evidence: ["Configurações de autenticação", "Relatório de inscrição na MFA"]
"164.312(e)(1)":
  elements:
    - ["Dados em trânsito protegidos", "Só enviamos ePHI pela rede por canais seguros aprovados."]
  fix: "Mapeie todas as vias de envio de ePHI e feche ou proteja as desprotegidas."
  evidence: ["Diagrama dos fluxos de ePHI", "Lista de canais aprovados"]
"164.312(e)(2)(i)":
  elements:
    - ["As alterações em trânsito são detectadas", "As transmissões de ePHI usam protocolos que detectam modificações, como TLS ou mensagens assinadas."]
  fix: "Use protocolos autenticados em cada interface e rejeite as mensagens que falhem na verificação."
  evidence: ["Configurações dos protocolos", "Logs das somas de verificação das transferências"]
"164.312(e)(2)(ii)":
  elements:
    - ["Transmissões criptografadas", "Criptografamos as ePHI enviadas pela internet ou por outras redes abertas com [versão do TLS ou equivalente]."]
  fix: "Imponha criptografia no e-mail, na web e nas transferências de arquivos que contenham ePHI."
  evidence: ["Resultados de varreduras de TLS", "Regras de criptografia de e-mail"]
"164.314(a)(1)":
  elements:
    - ["Os contratos têm cláusulas de segurança", "Todos os contratos de parceiro de negócio contêm as cláusulas que a Regra de Segurança exige para as ePHI."]
  fix: "Confronte cada contrato, incluindo os modelos dos próprios fornecedores, com as cláusulas de segurança exigidas."
  evidence: ["Modelo de contrato", "Revisão dos contratos assinados em relação a ele"]
"164.314(a)(2)(i)":
  elements:
    - ["Cumprimento da Regra de Segurança", "O Parceiro de Negócio usará salvaguardas adequadas e cumprirá a Regra de Segurança quanto às ePHI."]
    - ["Comunicação de incidentes", "O Parceiro de Negócio comunicará à Entidade Abrangida qualquer incidente de segurança ou violação no prazo de [tempo] após tomar conhecimento."]
    - ["Subcontratados vinculados", "O Parceiro de Negócio garantirá que os subcontratados que tratam ePHI aceitam por escrito os mesmos requisitos."]
  fix: "Acrescente ao modelo o cumprimento da Regra de Segurança, a comunicação de incidentes e a extensão aos subcontratados."
  evidence: ["Contratos assinados com as três cláusulas", "Comunicações de incidentes dos fornecedores"]
"164.314(a)(2)(iii)":
  elements:
    - ["Mesmas cláusulas ao longo da cadeia", "Cada subcontratado que trata ePHI assina um contrato com as mesmas cláusulas de segurança que nos vinculam."]
  fix: "Assine um contrato de parceiro de negócio com cada subcontratado antes de ele receber ePHI."
  evidence: ["Lista de subcontratados", "Contratos assinados com os subcontratados"]
  onlyIf: "o parceiro de negócio transmite ePHI a subcontratados"
"164.314(b)(1)":
  elements:
    - ["Os documentos do plano vinculam o patrocinador", "Os documentos do nosso plano de saúde coletivo obrigam o patrocinador do plano a proteger as ePHI; [indique se não houver tal plano]."]
  fix: "Apure que ePHI o empregador recebe e altere os documentos do plano se isso for além das exceções."
  evidence: ["Documentos do plano", "Registro dos dados que o patrocinador recebe"]
  onlyIf: "a organização é ou patrocina um plano de saúde coletivo que compartilha com o patrocinador mais do que informação resumida ou de adesão"
"164.314(b)(2)":
  elements:
    - ["Os quatro compromissos do patrocinador", "O patrocinador do plano protegerá as ePHI, assegurará a separação entre o plano e o empregador, vinculará os seus agentes e comunicará ao plano os incidentes de segurança."]
  fix: "Altere os documentos do plano para incluir os quatro compromissos."
  evidence: ["Aditamento ao plano assinado", "Lista de acessos do pessoal de benefícios"]
  onlyIf: "a organização é ou patrocina um plano de saúde coletivo que compartilha com o patrocinador mais do que informação resumida ou de adesão"
"164.316(a)":
  elements:
    - ["Políticas adotadas para a regra", "Mantemos e aplicamos políticas e procedimentos de segurança aprovados que respondem a cada norma da Regra de Segurança."]
  fix: "Associe cada norma a uma política que descreva o que realmente faz e supra as lacunas."
  evidence: ["Conjunto de políticas associado às normas", "Registros de aprovação"]
"164.316(b)(1)":
  elements:
    - ["Políticas e ações por escrito", "Mantemos as nossas políticas de segurança, e os registros das ações e avaliações exigidas, em forma escrita ou eletrônica."]
  fix: "Guarde as políticas e os registros de conformidade num único repositório controlado."
  evidence: ["Lista de documentos", "Amostra de registros de avaliação"]
"164.316(b)(2)(i)":
  elements:
    - ["Conservação por seis anos", "Conservamos a documentação de segurança por seis anos a contar da sua criação ou do último dia em que vigorou, conforme o que for mais tarde."]
  fix: "Arquive cada política e registro substituídos por seis anos a contar do dia em que deixaram de se aplicar."
  evidence: ["Tabela de conservação", "Arquivo das políticas substituídas"]
"164.316(b)(2)(ii)":
  elements:
    - ["O pessoal tem acesso aos documentos", "As políticas e os procedimentos em vigor estão disponíveis em [local] a todos os que têm de aplicá-los."]
  fix: "Publique os procedimentos em vigor onde quem os executa possa encontrá-los."
  evidence: ["Portal de políticas", "Confirmações de leitura do pessoal"]
"164.316(b)(2)(iii)":
  elements:
    - ["Revisão e atualização periódicas", "As políticas de segurança são revisadas a cada [intervalo] e atualizadas após mudanças que afetem as ePHI."]
  fix: "Dê a cada documento um responsável e uma data para a próxima revisão."
  evidence: ["Histórico de revisões", "Calendário de revisões"]
"164.402":
  elements:
    - ["Avaliação de quatro fatores", "Presumimos que um uso ou uma divulgação não permitidos são uma violação, salvo se uma avaliação documentada de quatro fatores mostrar baixa probabilidade de comprometimento."]
    - ["Violação e exceções definidas", "Este procedimento define a violação de PHI não protegidas e as três exceções: divulgações de boa-fé, inadvertidas e cuja informação o destinatário não poderia reter."]
  fix: "Use um formulário de quatro fatores em cada incidente de privacidade e guarde-o com a decisão."
  evidence: ["Avaliações de violação concluídas", "Prova de criptografia dos dispositivos perdidos"]
"164.404(a)":
  elements:
    - ["As pessoas afetadas são avisadas", "Notificamos cada pessoa cujas PHI não protegidas estejam envolvidas numa violação."]
  fix: "Designe alguém para identificar as pessoas afetadas e registrar de imediato a data da descoberta."
  evidence: ["Lista de destinatários e cópias das notificações", "Registro da data da descoberta"]
"164.404(b)":
  elements:
    - ["Notificação em 60 dias", "Notificamos as pessoas afetadas sem demora injustificada e no prazo de 60 dias corridos após a descoberta da violação."]
  fix: "Conte os 60 dias desde a descoberta e fixe uma meta interna mais curta."
  evidence: ["Registro de violações com as datas de descoberta e de envio", "Comprovante de envio"]
"164.404(c)":
  elements:
    - ["Os cinco itens da notificação", "A notificação descreve o que aconteceu e quando, os tipos de PHI envolvidos, as medidas que as pessoas devem tomar, a nossa resposta e como falar conosco."]
  fix: "Prepare um modelo em linguagem simples com os cinco itens."
  evidence: ["Modelo de notificação", "Exemplo de notificação enviada"]
"164.404(d)":
  elements:
    - ["Notificação escrita e substitutiva", "Enviamos as notificações por correio de primeira classe, ou por e-mail quando acordado, e fazemos uma notificação substitutiva quando os contatos estão desatualizados."]
  fix: "Acrescente ao procedimento os passos para a correspondência devolvida e uma linha telefônica gratuita."
  evidence: ["Registros de envio", "Cópia datada de qualquer aviso no site"]
"164.406":
  elements:
    - ["Notificação da imprensa acima de 500 residentes", "Se uma violação afetar mais de 500 residentes de um estado, notificamos os principais meios de comunicação desse estado no prazo de 60 dias."]
  fix: "Conte as pessoas afetadas por estado e tenha pronto um modelo de comunicado de imprensa."
  evidence: ["Comunicado de imprensa", "Contagem das pessoas afetadas por estado"]
"164.408":
  elements:
    - ["Grandes violações comunicadas de imediato", "Comunicamos ao HHS as violações que afetem 500 ou mais pessoas ao mesmo tempo que as notificamos a essas pessoas."]
    - ["Pequenas violações registradas e comunicadas anualmente", "Registramos as violações que afetem menos de 500 pessoas e as comunicamos ao HHS no prazo de 60 dias após o fim do ano."]
  fix: "Mantenha um registro de violações e marque no calendário o envio de fim de ano."
  evidence: ["Recibos de envio ao HHS", "Registro de violações"]
"164.410":
  elements:
    - ["O fornecedor comunica à entidade abrangida", "O parceiro de negócio notifica uma violação à entidade abrangida, identificando os afetados, sem demora injustificada e no prazo de [número, no máximo 60] dias após a descoberta."]
  fix: "Acorde em cada contrato um prazo curto de comunicação e um contato."
  evidence: ["Notificações enviadas ou recebidas", "Prazo de comunicação em cada contrato"]
"164.412":
  elements:
    - ["Pedidos policiais de adiamento", "A pedido de uma autoridade policial, adiamos a notificação pelo período indicado por escrito ou, se o pedido for verbal e documentado, por até 30 dias."]
  fix: "Registre quem pediu o adiamento e quando e retome a notificação no dia em que ele terminar."
  evidence: ["Pedidos escritos", "Notas dos pedidos verbais com o nome do agente"]
"164.414":
  elements:
    - ["As provas são guardadas", "Guardamos por seis anos cada avaliação de violação e cópias de todas as notificações, como prova de conformidade."]
  fix: "Mantenha um processo por incidente, com a avaliação, a decisão e a prova de notificação."
  evidence: ["Processos de incidentes", "Motivos das decisões de não notificar"]
"164.502(a)":
  elements:
    - ["Apenas usos e divulgações permitidos", "Só usamos e divulgamos PHI conforme a Regra de Privacidade permite ou exige, ou conforme a pessoa autoriza por escrito."]
    - ["Sem venda não autorizada", "Não vendemos PHI sem a autorização escrita da pessoa."]
  fix: "Liste os seus usos e divulgações de rotina com a permissão de cada um e cesse os que não tenham nenhuma."
  evidence: ["Política de uso e divulgação", "Amostra de divulgações com o seu fundamento"]
"164.502(b)":
  elements:
    - ["Limitação à finalidade", "Limitamos cada uso, divulgação e pedido de PHI ao mínimo necessário à sua finalidade."]
  fix: "Exija que o pessoal entregue apenas as partes de um registro que a finalidade requer."
  evidence: ["Política do mínimo necessário", "Amostra de divulgações"]
"164.502(e)":
  elements:
    - ["Contrato escrito antes de compartilhar", "Só divulgamos PHI a um parceiro de negócio depois de ele assinar um contrato de parceiro de negócio."]
  fix: "Faça do contrato assinado uma condição de compra de qualquer serviço que envolva PHI."
  evidence: ["Lista de fornecedores confrontada com os contratos", "Lista de verificação de compras"]
"164.502(g)":
  elements:
    - ["Representantes reconhecidos", "Tratamos um representante pessoal verificado como a própria pessoa, ressalvadas as exceções para menores e para casos de abuso ou de perigo."]
  fix: "Diga ao pessoal que documentos provam os poderes de representação e quando um menor controla o próprio registro."
  evidence: ["Prova dos poderes em arquivo", "Orientações sobre as regras estaduais para menores"]
"164.504(e)":
  elements:
    - ["Usos limitados ao contrato", "O Parceiro de Negócio só usará ou divulgará PHI conforme este contrato permitir ou a lei exigir."]
    - ["Salvaguardas e comunicação", "O Parceiro de Negócio protegerá as PHI e comunicará qualquer uso ou divulgação não previstos, incluindo as violações."]
    - ["Subcontratados vinculados", "Os subcontratados que tratem PHI aceitarão as mesmas restrições e condições."]
    - ["Apoio aos direitos e ao HHS", "O Parceiro de Negócio disponibilizará as PHI para acesso, retificação e lista de divulgações, e facultará os seus registros ao HHS."]
    - ["Rescisão e devolução", "A Entidade Abrangida pode rescindir o contrato por infração grave e, no final, o Parceiro de Negócio devolverá ou destruirá todas as PHI."]
  fix: "Compare o seu modelo com cada cláusula de 164.504(e)(2) e altere os contratos em que falte alguma."
  evidence: ["Contratos assinados", "Certificados de devolução ou de destruição"]
"164.504(f)":
  elements:
    - ["Uso pelo patrocinador restrito", "Os documentos do nosso plano limitam o uso de PHI pelo patrocinador à administração do plano por pessoal designado e proíbem o seu uso em decisões de emprego."]
  fix: "Altere os documentos do plano e obtenha a certificação do patrocinador antes de compartilhar dados de sinistros."
  evidence: ["Aditamento ao plano", "Certificação do patrocinador"]
  onlyIf: "a organização é ou patrocina um plano de saúde coletivo que compartilha com o patrocinador mais do que informação resumida ou de adesão"
"164.506(a)":
  elements:
    - ["Finalidades de rotina indicadas", "Usamos e divulgamos PHI para tratamento, pagamento e operações de saúde sem necessidade de autorização."]
  fix: "Dê ao pessoal exemplos do que conta como tratamento, pagamento e operações."
  evidence: ["Política de usos de rotina", "Exemplos no aviso de privacidade"]
"164.508(a)":
  elements:
    - ["Autorização para outros usos", "Obtemos autorização escrita antes de qualquer uso ou divulgação que não sejam de outro modo permitidos, incluindo marketing, venda e notas de psicoterapia."]
  fix: "Submeta o marketing, os depoimentos e as divulgações a terceiros a uma verificação de autorização."
  evidence: ["Autorizações assinadas", "Revisão das campanhas de marketing"]
"164.508(b)":
  elements:
    - ["Direito de revogar", "As pessoas podem revogar uma autorização por escrito a qualquer momento, exceto na medida em que já tenhamos agido com base nela."]
    - ["Sem condicionamento", "Não condicionamos o tratamento, o pagamento, a adesão ou os benefícios à assinatura de uma autorização, salvo nos casos que a regra permite."]
  fix: "Verifique a validade e a eventual revogação antes de cada divulgação."
  evidence: ["Registros de revogação", "Lista de verificação de validade"]
"164.508(c)":
  elements:
    - ["Elementos essenciais", "O formulário identifica a informação, quem a divulga e quem a recebe, a finalidade e o fim da validade, e é assinado e datado."]
    - ["Declarações obrigatórias", "O formulário explica o direito de revogar, se o tratamento depende da assinatura e a possibilidade de nova divulgação."]
  fix: "Verifique se o seu formulário tem os seis elementos essenciais e as três declarações."
  evidence: ["Formulário de autorização", "Amostra de formulários preenchidos"]
"164.510(a)":
  elements:
    - ["Possibilidade de recusa", "Informamos os pacientes de qualquer lista de pacientes do estabelecimento e permitimos que restrinjam ou recusem a sua inclusão."]
  fix: "Pergunte sobre a lista na admissão e torne as recusas visíveis à central telefônica."
  evidence: ["Roteiro de admissão", "Marcadores de recusa"]
  onlyIf: "o prestador mantém uma lista dos pacientes do seu estabelecimento"
"164.510(b)":
  elements:
    - ["Compartilhamento com os envolvidos nos cuidados", "Compartilhamos as PHI pertinentes com familiares ou amigos envolvidos nos cuidados quando o paciente concorda ou não se opõe, ou quando isso serve o melhor interesse de um paciente incapacitado."]
  fix: "Pergunte aos pacientes quem pode ser informado sobre os seus cuidados e registre qualquer oposição."
  evidence: ["Orientações para o pessoal", "Preferências registradas dos pacientes"]
"164.512(a)":
  elements:
    - ["Imposições legais cumpridas", "Divulgamos PHI quando uma lei o exige, e apenas na medida exigida."]
  fix: "Liste as leis que o obrigam a divulgar e cite uma em cada divulgação desse tipo."
  evidence: ["Lista das obrigações de comunicação", "Registro de divulgações"]
"164.512(b)":
  elements:
    - ["Notificações de saúde pública", "Podemos divulgar PHI às autoridades de saúde pública para controle de doenças, estatísticas vitais, denúncias de abuso infantil e segurança de produtos."]
  fix: "Liste as notificações de saúde pública que faz e registre cada uma para a lista de divulgações."
  evidence: ["Lista de doenças de notificação obrigatória", "Entradas do registro de divulgações"]
"164.512(c)":
  elements:
    - ["Denúncias de abuso", "Comunicamos as suspeitas de abuso, negligência ou violência doméstica aos órgãos autorizados, conforme a lei permite, e informamos a pessoa, salvo se isso for perigoso."]
  fix: "Defina quando o pessoal denuncia o abuso de adultos e quando a vítima é informada."
  evidence: ["Procedimento de denúncia", "Notas sobre a informação dada à vítima"]
"164.512(d)":
  elements:
    - ["Divulgações para supervisão", "Podemos divulgar PHI aos órgãos de supervisão da saúde para auditorias, investigações, inspeções e licenciamento."]
  fix: "Encaminhe os pedidos desses órgãos a uma única pessoa, que confirma a competência e registra a divulgação."
  evidence: ["Pedidos dos órgãos", "Entradas do registro de divulgações"]
"164.512(e)":
  elements:
    - ["Atos processuais verificados", "Divulgamos PHI por ordem judicial nos termos nela fixados e, por intimação, apenas com garantia de aviso à pessoa ou de uma ordem de proteção da informação."]
  fix: "Antes de divulgar, mande verificar em cada intimação se há ordem de um juiz, aviso ao paciente ou ordem de proteção da informação."
  evidence: ["Processo da intimação com as garantias", "Entradas do registro de divulgações"]
"164.512(f)":
  elements:
    - ["Pedidos policiais tratados segundo a regra", "Só divulgamos PHI às autoridades policiais com base num ato processual válido ou nas circunstâncias limitadas que a Regra de Privacidade enumera."]
  fix: "Dê ao pessoal de atendimento um guia de uma página sobre pedidos policiais e um número para onde ligar."
  evidence: ["Formulários de pedidos policiais", "Entradas do registro de divulgações"]
"164.512(g)":
  elements:
    - ["Divulgações após um óbito", "Podemos divulgar PHI a autoridades que investigam óbitos, médicos legistas e agentes funerários, conforme as suas funções exijam."]
  fix: "Inclua no procedimento de divulgação os pedidos de legistas e de agências funerárias."
  evidence: ["Pedidos em arquivo", "Entradas do registro de divulgações"]
  onlyIf: "são fornecidas PHI a autoridades que investigam óbitos, médicos legistas ou agentes funerários"
"164.512(h)":
  elements:
    - ["Divulgações para doação", "Podemos divulgar PHI a organizações de captação de órgãos para facilitar a doação de órgãos, olhos ou tecidos."]
  fix: "Indique as organizações de captação que o pessoal pode contatar."
  evidence: ["Protocolo de encaminhamento", "Entradas do registro de divulgações"]
  onlyIf: "são usadas ou divulgadas PHI para doação de órgãos, olhos ou tecidos"
"164.512(i)":
  elements:
    - ["Divulgações para pesquisa aprovadas", "Só fornecemos PHI para pesquisa sem autorização mediante dispensa documentada de um comitê de ética (IRB) ou de privacidade, ou mediante as declarações exigidas do pesquisador."]
  fix: "Exija a dispensa ou as declarações em arquivo antes de qualquer extração para pesquisa."
  evidence: ["Dispensas assinadas", "Declarações dos pesquisadores"]
  onlyIf: "são usadas ou divulgadas PHI para pesquisa sem autorização"
"164.512(j)":
  elements:
    - ["Alerta sobre ameaças graves", "Podemos divulgar PHI a quem possa evitar ou atenuar uma ameaça grave e iminente à saúde ou à segurança."]
  fix: "Diga aos clínicos quem consultar e o que registrar quando alertam alguém."
  evidence: ["Procedimento de escalonamento", "Notas sobre o fundamento de cada alerta"]
"164.512(k)":
  elements:
    - ["Divulgações para funções de governo", "Podemos divulgar PHI para fins militares, de segurança nacional, de proteção de autoridades e prisionais, conforme a regra permite."]
  fix: "Peça ao responsável pela privacidade que confirme o solicitante e a finalidade antes da divulgação."
  evidence: ["Pedidos oficiais", "Notas de verificação"]
  onlyIf: "são divulgadas PHI para funções militares, de segurança, de custódia ou outras funções de governo semelhantes"
"164.512(l)":
  elements:
    - ["Divulgações por acidentes de trabalho", "Podemos divulgar PHI na medida autorizada pelas leis de compensação por acidentes de trabalho e necessária para cumpri-las."]
  fix: "Forneça apenas os registros abrangidos pela lei estadual de compensação."
  evidence: ["Pedidos relativos a sinistros", "Entradas do registro de divulgações"]
  onlyIf: "são divulgadas PHI para compensação por acidentes de trabalho"
"164.514(b)":
  elements:
    - ["É usado um método aprovado", "Só consideramos os dados desidentificados após parecer de perito ou remoção de todos os 18 identificadores do método safe harbor."]
  fix: "Escolha um método para cada conjunto de dados e verifique, além dos campos, o texto livre e as imagens."
  evidence: ["Relatório do perito", "Lista de verificação da remoção, campo a campo"]
  onlyIf: "a organização desidentifica informações de saúde"
"164.514(d)":
  elements:
    - ["Acesso definido por função", "Para cada função, definimos as categorias de PHI necessárias e limitamos o acesso a elas."]
    - ["Protocolos de divulgação", "As divulgações e os pedidos de rotina seguem protocolos padronizados, e os demais são analisados caso a caso."]
  fix: "Redija uma tabela de funções e dados e um protocolo para cada divulgação recorrente."
  evidence: ["Matriz de funções e dados", "Protocolos de divulgação"]
"164.514(e)":
  elements:
    - ["Acordo de uso de dados", "Só compartilhamos um conjunto limitado de dados para pesquisa, saúde pública ou operações, mediante um acordo de uso de dados assinado."]
  fix: "Assine um acordo de uso de dados antes da saída de cada extração."
  evidence: ["Acordos de uso de dados assinados", "Lista de campos de cada extração"]
  onlyIf: "são usados ou compartilhados conjuntos limitados de dados"
"164.514(f)":
  elements:
    - ["Opção de recusa em cada apelo", "Cada comunicação de angariação de fundos usa apenas a informação permitida e oferece uma forma simples de recusar novos envios."]
  fix: "Inclua uma opção de recusa em cada apelo e confronte os envios com a lista."
  evidence: ["Exemplos de apelos", "Lista de exclusão"]
  onlyIf: "são usadas PHI para angariação de fundos"
"164.514(h)":
  elements:
    - ["Identidade e poderes verificados", "Verificamos a identidade e os poderes de qualquer pessoa que não conheçamos antes de divulgar PHI."]
  fix: "Defina as verificações para os pedidos feitos pessoalmente, por telefone e por escrito."
  evidence: ["Roteiro de verificação", "Notas sobre as divulgações realizadas"]
"164.520(a)":
  elements:
    - ["Existe um aviso", "O nosso Aviso de Práticas de Privacidade explica como usamos e divulgamos PHI, os seus direitos e os nossos deveres."]
  fix: "Publique um aviso que reflita as suas práticas reais."
  evidence: ["Aviso em vigor", "Versões anteriores"]
"164.520(b)":
  elements:
    - ["Usos e divulgações com exemplos", "Este aviso descreve como usamos e divulgamos as suas informações médicas, com exemplos de tratamento, pagamento e operações, e quando precisamos da sua autorização."]
    - ["Os direitos da pessoa", "Pode consultar, copiar e retificar as suas informações, pedir restrições, comunicações confidenciais e uma lista de divulgações e obter uma cópia deste aviso em papel."]
    - ["Os deveres da entidade", "Somos obrigados por lei a manter a privacidade das suas informações, a cumprir este aviso e a dar-lhe conhecimento de qualquer violação."]
    - ["Como reclamar", "Pode apresentar reclamação a [contato e telefone] ou ao Secretário do HHS, e não haverá retaliação da nossa parte."]
    - ["Data de entrada em vigor", "Este aviso entra em vigor em [data]."]
  fix: "Compare o seu aviso com cada item de 164.520(b)(1) e acrescente o que faltar."
  evidence: ["Aviso confrontado com os itens exigidos", "Histórico de revisões"]
"164.520(c)":
  elements:
    - ["Aviso entregue e afixado", "Entregamos o aviso no primeiro atendimento ou na adesão, divulgamos o seu texto nas instalações e online e pedimos confirmação escrita de recebimento quando exigida."]
  fix: "Integre o aviso e a confirmação de recebimento no processo de inscrição."
  evidence: ["Confirmações de recebimento assinadas", "Aviso afixado e online"]
"164.522(a)":
  elements:
    - ["Pedidos de restrição tratados", "As pessoas podem pedir restrições aos usos e divulgações, e registramos e respeitamos as que aceitamos."]
    - ["Restrição por pagamento integral", "Não divulgamos a um plano de saúde um serviço pago na íntegra quando a pessoa nos pede que não o façamos."]
  fix: "Acrescente um marcador que impeça a cobrança ao plano dos serviços restringidos após pagamento integral."
  evidence: ["Registro de restrições", "Marcadores de faturamento dos serviços pagos pelo próprio paciente"]
"164.522(b)":
  elements:
    - ["Contato alternativo respeitado", "Atendemos os pedidos razoáveis de comunicação por meios alternativos ou para locais alternativos."]
  fix: "Registre as preferências de contato onde os sistemas de faturamento e de lembretes as usem."
  evidence: ["Formulários de pedido", "Preferências de contato no registro"]
"164.524(a)":
  elements:
    - ["Direito de consultar e copiar", "As pessoas podem consultar as suas PHI que constam do conjunto designado de registros e obter uma cópia."]
  fix: "Publique uma forma simples de pedir registros e forme o pessoal sobre os poucos motivos de recusa."
  evidence: ["Registro de pedidos de acesso", "Exemplos de respostas"]
"164.524(b)":
  elements:
    - ["Resposta em 30 dias", "Respondemos aos pedidos de acesso no prazo de 30 dias, com no máximo uma prorrogação de 30 dias justificada por escrito."]
  fix: "Date cada pedido no recebimento e escalone os que continuem em aberto após 20 dias."
  evidence: ["Registro das datas de recebimento e de resposta", "Cartas de prorrogação"]
"164.524(c)":
  elements:
    - ["Formato pedido", "Fornecemos as cópias na forma e no formato pedidos, inclusive eletrônico, quando podem ser facilmente produzidas assim."]
    - ["Taxa baseada no custo", "Qualquer taxa limita-se ao custo razoável do trabalho de cópia, dos materiais e do envio postal."]
  fix: "Retire da tabela de taxas os encargos de busca e de recuperação e ofereça cópias eletrônicas."
  evidence: ["Tabela de taxas com o respectivo cálculo", "Amostra de faturas"]
"164.524(d)":
  elements:
    - ["Recusa escrita com direito a reexame", "Só recusamos o acesso por escrito, indicando o fundamento, o eventual direito a reexame e como reclamar."]
  fix: "Prepare um modelo de recusa e designe um revisor independente."
  evidence: ["Cartas de recusa", "Decisões de reexame"]
"164.524(e)":
  elements:
    - ["Conjuntos de registros e responsável documentados", "Os nossos conjuntos designados de registros são [lista], e [serviço] recebe e trata os pedidos de acesso."]
  fix: "Liste cada sistema do conjunto designado de registros e o serviço que responde aos pedidos."
  evidence: ["Inventário dos conjuntos de registros", "Serviço designado"]
"164.526(a)":
  elements:
    - ["Direito de pedir retificação", "As pessoas podem pedir-nos que retifiquemos as PHI que considerem inexatas ou incompletas."]
  fix: "Ofereça um formulário de retificação e encaminhe cada pedido ao autor do registro."
  evidence: ["Registro de retificações", "Formulário de pedido"]
"164.526(b)":
  elements:
    - ["Resposta em 60 dias", "Respondemos aos pedidos de retificação no prazo de 60 dias, com no máximo uma prorrogação de 30 dias justificada por escrito."]
  fix: "Acompanhe cada pedido de retificação com um prazo de 60 dias."
  evidence: ["Registro das datas dos pedidos e das decisões", "Cartas de prorrogação"]
"164.526(c)":
  elements:
    - ["Retificação feita e transmitida", "Anexamos ao registro as retificações aceitas, informamos a pessoa e notificamos os terceiros que detêm a informação."]
  fix: "Acrescente um passo para notificar cada retificação aceita aos destinatários anteriores."
  evidence: ["Registros retificados", "Avisos aos destinatários"]
"164.526(d)":
  elements:
    - ["Recusa escrita e discordância", "Recusamos as retificações por escrito e mantemos qualquer declaração de discordância junto ao registro e às suas divulgações posteriores."]
  fix: "Prepare um modelo de recusa que explique a declaração de discordância."
  evidence: ["Cartas de recusa", "Declarações associadas"]
"164.528(a)":
  elements:
    - ["Lista de divulgações a pedido", "As pessoas podem obter uma lista das divulgações das suas PHI nos seis anos anteriores."]
  fix: "Registre, no momento em que é feita, cada divulgação que deva constar da lista, como notificações de saúde pública e intimações."
  evidence: ["Registro de divulgações", "Listas fornecidas"]
"164.528(b)":
  elements:
    - ["Detalhes de cada divulgação", "A lista mostra a data, o destinatário, a informação e a finalidade de cada divulgação."]
  fix: "Inclua no registro de divulgações colunas para data, destinatário, conteúdo e finalidade."
  evidence: ["Campos do registro", "Exemplo de lista de divulgações"]
"164.528(c)":
  elements:
    - ["Em 60 dias, a primeira gratuita", "Fornecemos a lista de divulgações no prazo de 60 dias, e a primeira em cada período de 12 meses é gratuita."]
  fix: "Acompanhe os pedidos de lista de divulgações com um prazo de 60 dias."
  evidence: ["Registro de pedidos com datas", "Avisos de taxa"]
"164.530(a)":
  elements:
    - ["Um responsável pela privacidade designado", "[Nome ou função] é o nosso Responsável pela Privacidade e o contato para dúvidas e reclamações sobre privacidade."]
  fix: "Nomeie por escrito o responsável pela privacidade e a pessoa de contato."
  evidence: ["Registro da nomeação", "Contatos no aviso"]
"164.530(b)":
  elements:
    - ["Pessoal formado em privacidade", "Todos os membros do pessoal recebem formação sobre as nossas políticas de privacidade na admissão e após alterações relevantes."]
    - ["Formação documentada", "Registramos quem concluiu a formação e quando."]
  fix: "Forme os recém-admitidos antes de lidarem com PHI e guarde os registros por seis anos."
  evidence: ["Registros de conclusão", "Conteúdo do curso"]
"164.530(c)":
  elements:
    - ["Salvaguardas razoáveis", "Protegemos as PHI faladas, em papel e eletrônicas com salvaguardas razoáveis, como guarda à chave, trituração e discrição nas conversas."]
  fix: "Percorra as instalações à procura de prontuários, impressoras e lixeiras expostos e corrija o que encontrar."
  evidence: ["Resultados da vistoria", "Registros de trituração"]
"164.530(d)":
  elements:
    - ["Um processo de reclamações com registros", "As pessoas podem reclamar das nossas práticas de privacidade perante [contato], e registramos cada reclamação e o seu desfecho."]
  fix: "Abra um único canal de reclamações e registre cada caso com o seu desfecho."
  evidence: ["Registro de reclamações", "Procedimento publicado"]
"164.530(e)":
  elements:
    - ["Infrações de privacidade sancionadas", "Os membros do pessoal que violem as políticas de privacidade são alvo de medidas disciplinares, e cada sanção é documentada."]
  fix: "Aplique a mesma escala de sanções a todo o pessoal e registre cada caso."
  evidence: ["Escala de sanções", "Registros dos casos"]
"164.530(f)":
  elements:
    - ["Danos conhecidos mitigados", "Mitigamos, na medida do praticável, qualquer efeito nocivo conhecido de um uso ou de uma divulgação indevidos."]
  fix: "Acrescente à lista de verificação de incidentes a recuperação da informação e a ajuda à pessoa."
  evidence: ["Notas de mitigação nos processos de incidentes", "Confirmações de destruição dos destinatários"]
"164.530(g)":
  elements:
    - ["Retaliação proibida", "Não intimidamos nem retaliamos quem exerça um direito de privacidade ou apresente uma reclamação."]
  fix: "Exija uma verificação independente antes de qualquer medida desfavorável contra quem tenha reclamado."
  evidence: ["Política de não retaliação", "Revisão das medidas tomadas contra reclamantes"]
"164.530(h)":
  elements:
    - ["Nenhuma renúncia exigida", "Nunca exigimos que as pessoas renunciem aos direitos que a HIPAA lhes confere para obterem tratamento, pagamento, adesão ou benefícios."]
  fix: "Retire dos seus formulários qualquer renúncia a direitos de privacidade."
  evidence: ["Formulários de admissão e de adesão", "Declaração de política"]
"164.530(i)":
  elements:
    - ["Políticas alinhadas com a lei", "Mantemos políticas e procedimentos de privacidade, que revisamos com prontidão quando a lei ou as nossas práticas mudam."]
  fix: "Designe alguém para acompanhar as mudanças legais e atualizar em conjunto as políticas e o aviso."
  evidence: ["Políticas aprovadas", "Histórico de revisões"]
"164.530(j)":
  elements:
    - ["Conservação por seis anos", "Conservamos as políticas de privacidade e os registros exigidos por seis anos a contar da criação ou do último dia de vigência, conforme o que for mais tarde."]
  fix: "Inclua os registros de privacidade na tabela de conservação, com seis anos a contar do fim da vigência."
  evidence: ["Tabela de conservação", "Políticas, autorizações e registros arquivados"]
