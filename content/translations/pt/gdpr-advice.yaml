"Art. 5":
  elements:
    - ["Uso lícito e leal para finalidades declaradas", "Tratamos os dados pessoais com licitude, lealdade e transparência, e apenas para finalidades determinadas, explícitas e legítimas."]
    - ["Dados mínimos e exatos", "Recolhemos apenas os dados pessoais necessários e cuidamos de que se mantenham exatos e atualizados."]
    - ["Conservação limitada", "Os dados pessoais são guardados apenas pelo tempo necessário, conforme definido em [tabela de conservação], e depois são apagados ou anonimizados."]
  fix: "Para cada finalidade, registre os dados necessários e o seu prazo de conservação, elimine os campos supérfluos e agende o apagamento."
  evidence: ["Tabela de conservação e logs de apagamento", "Revisão dos campos recolhidos em relação às suas finalidades", "Verificações da qualidade dos dados"]
"Art. 6":
  elements:
    - ["Um fundamento de licitude para cada finalidade", "Antes de tratar dados pessoais, identificamos e registramos um fundamento de licitude para cada finalidade."]
    - ["Os fundamentos invocados", "Baseamo-nos em [consentimento, contrato, obrigação jurídica, interesses vitais, função de interesse público ou interesses legítimos] e ponderamos qualquer interesse legítimo com os direitos do titular."]
  fix: "Atribua e registre um fundamento por finalidade, com um teste de ponderação escrito sempre que invocar interesses legítimos."
  evidence: ["Fundamento de licitude de cada atividade no registro de tratamento", "Avaliações de interesses legítimos", "Testes de compatibilidade para novas finalidades"]
"Art. 7":
  elements:
    - ["Pedido claro e livre", "Pedimos o consentimento à parte de outros termos, em linguagem simples, por meio de uma aceitação ativa que seja livre, específica e informada."]
    - ["Prova do consentimento", "Registramos quem consentiu, quando, como e em quê."]
    - ["Retirada fácil", "Os titulares podem retirar o consentimento a qualquer momento por [método], com a mesma facilidade com que o deram."]
  fix: "Substitua o consentimento agrupado ou pré-assinalado por aceitações separadas, registre cada uma e permita a retirada num só passo."
  evidence: ["Registro de consentimentos com a hora e o texto exibido", "Cópias dos formulários e banners de consentimento", "Registro das retiradas atendidas"]
  onlyIf: "o consentimento é invocado como fundamento de licitude"
"Art. 8":
  elements:
    - ["Consentimento parental abaixo da idade-limite", "Nos serviços online, obtemos o consentimento de um dos pais ou do tutor para crianças com menos de [idade, de 13 a 16 anos]."]
    - ["Verificação", "Fazemos esforços razoáveis para verificar a idade e a responsabilidade parental por [método]."]
  fix: "Acrescente uma verificação de idade ajustada ao limite de cada país e, abaixo dele, um passo de aprovação parental verificada."
  evidence: ["Idade-limite aplicada em cada país", "Registros do consentimento parental e da sua verificação"]
  onlyIf: "um serviço online é oferecido diretamente a crianças com base no consentimento"
"Art. 9":
  elements:
    - ["Categorias especiais reconhecidas", "Identificamos os dados de categorias especiais, como os de saúde, biométricos, étnicos, religiosos ou sindicais, e damos a eles proteção reforçada."]
    - ["Uma condição para tratá-los", "Só tratamos dados de categorias especiais com consentimento explícito ou com base em outra condição do Art. 9 devidamente registrada."]
  fix: "Descubra onde há dados de categorias especiais, registre a exceção de cada uso e cesse os usos que não tenham nenhuma."
  evidence: ["Exceção registrada para cada uso de dados de categorias especiais", "Registros de consentimento explícito", "Restrições de acesso aos dados"]
  onlyIf: "são tratados dados de categorias especiais"
"Art. 10":
  elements:
    - ["Base legal para dados criminais", "Só tratamos dados sobre condenações penais e infrações quando [lei] o autoriza, com as garantias que ela exige."]
  fix: "Indique a lei que permite cada verificação de antecedentes criminais e cesse as verificações para as quais não haja nenhuma."
  evidence: ["A disposição legal invocada para cada verificação", "Regras de acesso e apagamento dos resultados"]
  onlyIf: "são tratados dados sobre condenações penais ou infrações"
"Art. 12":
  elements:
    - ["Resposta no prazo de um mês", "Respondemos aos pedidos de exercício de direitos no prazo de um mês e, dentro desse mês, justificamos qualquer prorrogação, de até mais dois meses, ou qualquer recusa."]
    - ["Gratuidade", "Os pedidos são atendidos gratuitamente, salvo se forem manifestamente infundados ou excessivos."]
    - ["Verificação de identidade", "Quando temos dúvidas sobre quem faz um pedido, solicitamos a informação necessária para confirmar a sua identidade."]
    - ["Linguagem simples", "Comunicamos com os titulares de forma concisa, transparente e acessível, em linguagem clara e simples."]
  fix: "Registre cada pedido à chegada, com prazo de um mês, e prepare modelos para verificações de identidade, prorrogações e recusas."
  evidence: ["Registro de pedidos com as datas de recebimento e de resposta", "Cartas de prorrogação e de recusa"]
"Art. 13":
  elements:
    - ["Aviso no momento da recolha", "Quando recolhemos dados pessoais dos titulares, damos a eles um aviso de privacidade que diz quem somos e por que e com que fundamento os usamos."]
    - ["Destinatários, conservação e direitos explicados", "O aviso informa os titulares de quem recebe os seus dados, por quanto tempo são guardados, quais são os seus direitos e como reclamar."]
  fix: "Confronte o aviso com cada item do Art. 13 e inclua um link para ele em todos os formulários que recolhem dados."
  evidence: ["Versões datadas do aviso de privacidade", "Capturas de tela ou formulários que mostrem o aviso em cada ponto de recolha"]
"Art. 14":
  elements:
    - ["Origem e categorias reveladas", "Quando obtemos dados pessoais de outras fontes, informamos o titular das categorias que detemos e da sua origem."]
    - ["Aviso no prazo de um mês", "Prestamos esta informação no prazo de um mês após obter os dados ou, se ocorrer antes, no primeiro contato ou na primeira divulgação."]
  fix: "Liste os dados que recebe de terceiros e dispare um aviso com a fonte no prazo de um mês após cada recebimento."
  evidence: ["Lista das fontes indiretas de dados", "Avisos enviados, com data", "Motivos de qualquer isenção invocada"]
  onlyIf: "os dados pessoais são obtidos de uma fonte que não o titular"
"Art. 15":
  elements:
    - ["Acesso e cópia a pedido", "Os titulares podem perguntar se tratamos os seus dados pessoais e receber uma cópia, com informação sobre as finalidades, os destinatários, a conservação e a origem."]
  fix: "Documente que sistemas são pesquisados num pedido de acesso, quem oculta os dados de terceiros e o que a resposta deve conter."
  evidence: ["Registro de pedidos de acesso", "Exemplo de resposta com notas de pesquisa e de ocultação"]
"Art. 16":
  elements:
    - ["Correção a pedido", "A pedido do titular, corrigimos os dados pessoais inexatos e completamos os incompletos sem demora injustificada."]
  fix: "Ofereça uma forma de pedir correções e aplique cada uma em todos os sistemas que contêm o registro."
  evidence: ["Registro de pedidos de correção", "Histórico de alterações dos registros corrigidos"]
"Art. 17":
  elements:
    - ["Apagamento a pedido", "Os titulares podem pedir-nos que apaguemos os seus dados pessoais, o que fazemos sem demora injustificada quando há motivo legal."]
    - ["Motivos e exceções", "Apagamos os dados que já não são necessários ou carecem de fundamento de licitude, salvo se tivermos de guardá-los por obrigação jurídica, para fazer valer ou defender direitos em litígio ou por outra exceção."]
  fix: "Redija uma lista de verificação de apagamento que teste os motivos e as exceções e abranja todos os sistemas, backups e subcontratantes."
  evidence: ["Registro de apagamentos com a decisão e o seu motivo", "Confirmações de apagamento dos sistemas e dos subcontratantes"]
"Art. 18":
  elements:
    - ["Limitação a pedido", "Os titulares podem pedir-nos que limitemos o tratamento; nesse caso, apenas conservamos os dados e avisamos o titular antes de levantar a limitação."]
  fix: "Acrescente um marcador que impeça o uso de um registro enquanto ele continua guardado e avise a pessoa antes de retirá-lo."
  evidence: ["Registro das limitações e dos avisos prévios ao seu levantamento", "Marcador do sistema que bloqueia o uso de um registro"]
"Art. 19":
  elements:
    - ["Alterações transmitidas aos destinatários", "Notificamos cada destinatário de qualquer retificação, apagamento ou limitação e, a pedido, indicamos ao titular quem são esses destinatários."]
  fix: "Acompanhe quem recebe cada conjunto de dados e acrescente um passo para avisá-los quando um registro é corrigido, apagado ou limitado."
  evidence: ["Registro de quem recebeu que dados", "Avisos enviados aos destinatários"]
"Art. 20":
  elements:
    - ["Cópia portátil a pedido", "A pedido, entregamos aos titulares os dados que nos forneceram, em formato estruturado e de leitura automática, ou, quando viável, enviamos esses dados a outro responsável pelo tratamento."]
  fix: "Crie uma exportação dos dados fornecidos pelo usuário num formato aberto, como CSV ou JSON, com uma forma segura de transmiti-la."
  evidence: ["Exemplo de arquivo exportado", "Registro de pedidos de portabilidade"]
"Art. 21":
  elements:
    - ["Oposições respeitadas", "Os titulares podem opor-se ao tratamento baseado em interesses legítimos ou numa função de interesse público, e nós o cessamos, salvo se tivermos razões imperiosas que prevaleçam."]
    - ["O marketing cessa com a oposição", "Quando alguém se opõe ao marketing direto, deixamos de usar os seus dados para esse fim, incluindo a definição de perfis associada."]
  fix: "Inclua uma opção de recusa em cada mensagem de marketing, mantenha uma lista de exclusão e registre como são ponderadas as demais oposições."
  evidence: ["Lista de exclusão de marketing", "Registro de oposições com os motivos de cada decisão"]
"Art. 22":
  elements:
    - ["Limites às decisões automatizadas", "Só tomamos decisões exclusivamente automatizadas com efeitos significativos quando um contrato o exige, a lei o autoriza ou o titular dá consentimento explícito."]
    - ["Revisão humana", "Os titulares podem obter intervenção humana, expor o seu ponto de vista e contestar uma decisão automatizada."]
  fix: "Liste as decisões tomadas sem intervenção humana e atribua a cada uma um fundamento jurídico e um revisor com poder para revertê-la."
  evidence: ["Inventário de decisões automatizadas com a exceção invocada", "Registros das revisões humanas"]
  onlyIf: "são tomadas decisões exclusivamente automatizadas com efeitos jurídicos ou de importância semelhante"
"Art. 24":
  elements:
    - ["Responsabilidade pela conformidade e pela sua prova", "[Organização], como responsável pelo tratamento, responde pelo cumprimento da legislação de proteção de dados e mantém políticas e medidas que o demonstram."]
    - ["Revisão das medidas", "Esta política e as nossas medidas de proteção de dados são revisadas a cada [período] e atualizadas quando o tratamento ou a lei mudam."]
  fix: "Adote uma política de proteção de dados que designe um dirigente responsável, liste as medidas e fixe uma data de revisão."
  evidence: ["Política de proteção de dados aprovada, com o histórico de revisões", "Relatórios de auditoria de conformidade e ações de seguimento"]
"Art. 25":
  elements:
    - ["Proteção integrada desde a concepção", "A privacidade desde a concepção aplica-se a todos os novos sistemas, produtos e processos: garantias como a minimização e a pseudonimização são integradas desde o início."]
    - ["Predefinições protetoras", "Por padrão, os nossos sistemas recolhem, guardam e expõem apenas os dados pessoais necessários a cada finalidade."]
  fix: "Acrescente uma verificação de privacidade à aprovação de projetos e ajuste as predefinições de cada produto ao mínimo de recolha, conservação e visibilidade."
  evidence: ["Requisitos e aprovação de privacidade nos registros de projeto", "Registro das predefinições de cada produto"]
"Art. 26":
  elements:
    - ["Repartição acordada de deveres", "Quando decidimos as finalidades e os meios em conjunto com outra organização, um acordo entre responsáveis conjuntos define quem informa os titulares e quem responde aos seus pedidos."]
    - ["Essência disponível aos titulares", "O essencial de cada acordo entre responsáveis conjuntos é facultado aos titulares em [local]."]
  fix: "Liste os tratamentos que decide com parceiros, assine uma repartição de deveres para cada um e resuma-a no aviso de privacidade."
  evidence: ["Acordo assinado com a repartição de deveres", "Resumo publicado do acordo"]
  onlyIf: "as finalidades e os meios são decididos em conjunto com outro responsável pelo tratamento"
"Art. 27":
  elements:
    - ["Representante designado por escrito", "Designamos por escrito [nome, endereço, Estado-Membro] como nosso representante na UE, a quem as autoridades e os titulares podem dirigir-se."]
  fix: "Se visa o mercado da UE a partir de fora, assine um mandato com um representante num país onde estejam os seus usuários e publique o endereço dele."
  evidence: ["Mandato assinado do representante", "Aviso de privacidade que identifique o representante"]
  onlyIf: "a organização não tem estabelecimento na UE, mas visa ou monitoriza pessoas na UE"
"Art. 28":
  elements:
    - ["Contrato escrito com cada subcontratante", "Todos os fornecedores que tratam dados pessoais por nossa conta assinam um contrato de tratamento de dados que os vincula às nossas instruções documentadas."]
    - ["Garantias suficientes", "Só usamos subcontratantes que deem garantias suficientes de segurança e conformidade, e fazemos essa verificação antes de contratá-los."]
    - ["Controle dos subcontratantes ulteriores", "Um subcontratante só pode recorrer a um subcontratante ulterior com autorização prévia e escrita e nas mesmas condições de proteção de dados."]
  fix: "Liste todos os fornecedores que tratam dados pessoais por sua conta, verifique as suas garantias e assine um contrato com todas as cláusulas do Art. 28(3)."
  evidence: ["Contratos de tratamento assinados", "Registros de diligência devida dos subcontratantes", "Lista de subcontratantes ulteriores autorizados"]
"Art. 29":
  elements:
    - ["Pessoal e subcontratantes agem segundo instruções", "Trabalhadores, prestadores de serviços e subcontratantes só podem consultar e usar dados pessoais conforme as instruções e para as funções autorizadas."]
  fix: "Dê a todos os que têm acesso instruções escritas sobre o que podem fazer com os dados pessoais e registre a sua tomada de conhecimento."
  evidence: ["Instruções escritas de manuseio para o pessoal", "Declarações de tomada de conhecimento assinadas pelo pessoal"]
"Art. 30":
  elements:
    - ["Registro mantido", "[Função] mantém um registro escrito e atualizado das atividades de tratamento e entrega-o à autoridade de controlo quando pedido."]
    - ["Conteúdo do registro", "Para cada atividade, o registro indica as finalidades, as categorias de titulares, de dados e de destinatários, as transferências, os prazos de conservação e as medidas de segurança."]
  fix: "Crie um registro com uma linha por atividade e todos os campos do Art. 30 e atribua um responsável a cada linha."
  evidence: ["Registro atual das atividades de tratamento", "Revisões datadas feitas pelo responsável de cada atividade"]
"Art. 31":
  elements:
    - ["Cooperação a pedido", "Cooperamos com a autoridade de controlo quando solicitado, e [função] responde às suas perguntas."]
  fix: "Designe quem responde à autoridade e registre cada pedido com o prazo e a resposta."
  evidence: ["Registro dos pedidos da autoridade e das respostas", "Contato designado para a autoridade"]
"Art. 32":
  elements:
    - ["Medidas à altura do risco", "Protegemos os dados pessoais contra perda e acesso não autorizado com medidas técnicas e organizativas adequadas ao risco."]
    - ["Criptografia ou pseudonimização", "Os dados pessoais são criptografados em trânsito e em repouso e pseudonimizados quando a finalidade o permite."]
    - ["Recuperação após um incidente", "É feito backup dos dados pessoais para que o acesso possa ser restabelecido no prazo de [tempo] após um incidente."]
    - ["Testes regulares", "Testamos e avaliamos a eficácia das nossas medidas de segurança a cada [período]."]
  fix: "Avalie o risco para as pessoas em cada sistema, registre as medidas escolhidas e agende testes de restauração e de segurança."
  evidence: ["Avaliação de riscos que sustenta as medidas escolhidas", "Configurações de criptografia e de acesso", "Relatórios de testes de restauração e de segurança"]
"Art. 33":
  elements:
    - ["Notificação à autoridade em 72 horas", "[Função] notifica as violações de dados pessoais à autoridade de controlo no prazo de 72 horas após tomarmos conhecimento delas, salvo se for improvável haver risco para as pessoas."]
    - ["Conteúdo da notificação", "A notificação indica a natureza da violação, as pessoas e os registros afetados, um ponto de contato, as consequências prováveis e as medidas tomadas."]
    - ["Registro de todas as violações", "Anotamos num registro de violações cada violação de dados pessoais, os seus efeitos e as medidas de reparação, seja ela notificada ou não."]
  fix: "Designe quem decide se uma violação deve ser notificada, conte as 72 horas desde o conhecimento e tenha pronto um modelo de notificação."
  evidence: ["Registro de violações com a hora do conhecimento e da notificação", "Cópias das notificações enviadas à autoridade", "Motivos de cada decisão de não notificar"]
"Art. 34":
  elements:
    - ["Aviso às pessoas em risco elevado", "Quando é provável que uma violação traga risco elevado para os titulares, nós os informamos sem demora injustificada."]
    - ["Conteúdo da mensagem", "A mensagem explica em linguagem simples o que aconteceu, as consequências prováveis, o que estamos fazendo e quem contatar."]
  fix: "Defina o que conta como risco elevado e tenha prontos uma carta em linguagem simples e um meio de enviá-la."
  evidence: ["Classificação de risco de cada violação", "Cópias das mensagens enviadas, com datas"]
"Art. 35":
  elements:
    - ["Avaliação antes do tratamento de risco elevado", "Realizamos uma avaliação de impacto sobre a proteção de dados antes de qualquer tratamento que provavelmente traga risco elevado para os titulares."]
    - ["Descrição, necessidade e proporcionalidade", "A avaliação descreve o tratamento e as suas finalidades e aprecia se ele é necessário e proporcional."]
    - ["Riscos e medidas", "A avaliação classifica os riscos para os titulares e registra as medidas que os reduzem."]
    - ["Parecer e revisão", "O encarregado da proteção de dados dá parecer sobre cada avaliação, que é revisada quando o risco muda."]
  fix: "Faça a triagem de risco elevado de cada novo projeto e bloqueie o lançamento até a AIPD ser aprovada."
  evidence: ["Decisões de triagem de novos projetos", "AIPD concluídas, com o parecer do encarregado e a aprovação"]
"Art. 36":
  elements:
    - ["Consulta sobre risco elevado não mitigado", "Se uma avaliação de impacto revelar um risco elevado que não conseguimos reduzir, consultamos a autoridade de controlo antes de iniciar o tratamento."]
  fix: "Acrescente à AIPD um passo que suspenda o projeto e o submeta à autoridade quando o risco remanescente for elevado."
  evidence: ["Decisão sobre o risco residual em cada AIPD", "Pedido de consulta e parecer da autoridade"]
  onlyIf: "uma avaliação de impacto deixa um risco elevado por mitigar"
"Art. 37":
  elements:
    - ["Encarregado designado", "Designamos [nome ou função] como encarregado da proteção de dados, pelos seus conhecimentos especializados, ou registramos por que não é exigido um encarregado."]
    - ["Contatos publicados", "O encarregado da proteção de dados pode ser contatado por [contato]; estes dados são publicados e comunicados à autoridade de controlo."]
  fix: "Confronte as suas atividades com os três critérios, registre o resultado e, se algum se aplicar, designe um encarregado e avise a autoridade."
  evidence: ["Carta de designação ou análise dos motivos por que o encarregado não é necessário", "Comunicação dos contatos do encarregado à autoridade"]
  onlyIf: "a organização é um organismo público, a sua atividade principal é a monitorização em grande escala ou o uso em grande escala de dados de categorias especiais ou criminais, ou outra lei exige um encarregado"
"Art. 38":
  elements:
    - ["Independência e linha de reporte", "O encarregado da proteção de dados age com independência, não tem funções conflitantes e reporta diretamente ao nível mais alto da direção."]
    - ["Envolvimento e recursos", "O encarregado da proteção de dados é envolvido desde cedo em todos os assuntos de dados pessoais e dispõe dos recursos, do acesso e da formação necessários."]
  fix: "Dê ao encarregado um estatuto com linha direta para o conselho, um orçamento e nenhuma função que decida como os dados são usados."
  evidence: ["Organograma com a linha de reporte do encarregado", "Verificação de conflitos de interesses", "Orçamento e registro de formação do encarregado"]
  onlyIf: "a organização tem um encarregado da proteção de dados ou é obrigada a designá-lo"
"Art. 39":
  elements:
    - ["Aconselhamento e acompanhamento", "O encarregado da proteção de dados aconselha o pessoal, acompanha a conformidade, incluindo a formação e as auditorias, e dá parecer sobre as avaliações de impacto."]
    - ["Ponto de contato da autoridade", "O encarregado da proteção de dados coopera com a autoridade de controlo e é o seu ponto de contato."]
  fix: "Inclua as cinco atribuições na descrição de funções do encarregado e acorde um plano anual de acompanhamento ordenado por risco."
  evidence: ["Descrição de funções do encarregado", "Plano de acompanhamento do encarregado e relatórios à gestão"]
  onlyIf: "a organização tem um encarregado da proteção de dados ou é obrigada a designá-lo"
"Art. 44":
  elements:
    - ["Transferências só com um mecanismo válido", "Só transferimos dados pessoais para fora do EEE, incluindo transferências ulteriores, com base numa decisão de adequação, em garantias adequadas ou numa derrogação."]
  fix: "Mapeie todos os fluxos para fora do EEE, incluindo o acesso remoto e os subcontratantes ulteriores, e registre o mecanismo de cada um."
  evidence: ["Mapa das transferências com o país e o mecanismo de cada uma", "Cláusulas contratuais sobre transferências ulteriores"]
  onlyIf: "há transferência de dados pessoais para fora do EEE ou para uma organização internacional"
"Art. 45":
  elements:
    - ["Adequação verificada", "Antes de uma transferência, verificamos se uma decisão de adequação em vigor abrange o destino e o destinatário."]
  fix: "Confronte cada destino com a lista da Comissão, anote eventuais limites de âmbito e tenha pronto um mecanismo alternativo."
  evidence: ["Decisão de adequação citada para cada destino", "Verificação datada de que ela ainda se aplica ao destinatário"]
  onlyIf: "as transferências se baseiam numa decisão de adequação"
"Art. 46":
  elements:
    - ["Garantias existentes", "Na falta de decisão de adequação aplicável, as transferências são cobertas por cláusulas contratuais-tipo ou por outra garantia adequada."]
  fix: "Assine as cláusulas-tipo da Comissão com cada destinatário num país sem adequação e avalie se a lei local as compromete."
  evidence: ["Cláusulas contratuais-tipo assinadas, com os anexos preenchidos", "Avaliações de impacto das transferências"]
  onlyIf: "há transferência de dados pessoais para um destino sem decisão de adequação"
"Art. 47":
  elements:
    - ["Regras aprovadas para transferências no grupo", "As transferências dentro do nosso grupo seguem regras vinculativas aplicáveis às empresas, aprovadas por [autoridade], que obrigam todos os membros e dão aos titulares direitos exigíveis."]
  fix: "Se usa regras de grupo, confronte-as com cada item do Art. 47(2) e obtenha a aprovação antes de transferir."
  evidence: ["Decisão de aprovação e lista dos membros vinculados", "Registros de auditoria e de formação previstos nas regras"]
  onlyIf: "as transferências dentro de um grupo se baseiam em regras vinculativas aplicáveis às empresas"
"Art. 48":
  elements:
    - ["Exigências estrangeiras verificadas", "As exigências de dados pessoais feitas por tribunais ou autoridades estrangeiros são encaminhadas a [função] e só são atendidas com base num acordo internacional ou em outro fundamento válido de transferência."]
  fix: "Encaminhe todas as ordens estrangeiras à assessoria jurídica e não divulgue nada até se confirmar um tratado ou outro fundamento de transferência."
  evidence: ["Registro das exigências estrangeiras com a análise jurídica", "Procedimento para pedidos governamentais"]
  onlyIf: "um tribunal ou uma autoridade de fora do EEE pode exigir dados pessoais à organização"
"Art. 49":
  elements:
    - ["Derrogações como exceções registradas", "Sem adequação nem garantias, só transferimos dados com base numa derrogação registrada, como o consentimento explícito e informado, a necessidade contratual ou a defesa de direitos em litígio."]
  fix: "Registre a derrogação de cada transferência excepcional e passe os fluxos regulares para cláusulas-tipo."
  evidence: ["Derrogação registrada para cada transferência", "Texto de consentimento que explique os riscos"]
  onlyIf: "uma transferência não tem decisão de adequação nem garantias adequadas"
"Art. 89":
  elements:
    - ["Garantias para o uso em pesquisa", "Os dados pessoais usados para pesquisa, estatística ou arquivo são minimizados e, sempre que a finalidade o permite, anonimizados ou pseudonimizados."]
  fix: "Exija que cada estudo ou arquivo justifique o uso de dados identificáveis e guarde à parte as chaves de reidentificação."
  evidence: ["Plano de gestão de dados de cada estudo", "Registro dos motivos por que dados anônimos não serviriam"]
  onlyIf: "são usados dados pessoais para arquivo de interesse público, pesquisa ou estatística"
