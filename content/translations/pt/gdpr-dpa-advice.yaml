"Art. 28(3)":
  elements:
    - ["Objeto e duração", "O Tratamento tem por objeto [os serviços] e dura enquanto vigorar o Contrato."]
    - ["Natureza e finalidade", "Quanto à natureza e à finalidade, o Tratamento consiste em [operações] realizadas para prestar os Serviços ao Responsável pelo Tratamento."]
    - ["Tipos de dados pessoais", "Os Dados Pessoais tratados compreendem [tipos de dados, incluindo eventuais categorias especiais]."]
    - ["Categorias de titulares dos dados", "Os Titulares dos Dados são [os clientes e os trabalhadores do Responsável pelo Tratamento e outras categorias]."]
    - ["Obrigações e direitos do responsável pelo tratamento", "O Responsável pelo Tratamento responde pela licitude do Tratamento e tem o direito de dar instruções sobre ele."]
  fix: "Acrescente um anexo com o objeto, a duração, a natureza, a finalidade, os tipos de dados e os titulares, e uma cláusula sobre os deveres e direitos do responsável pelo tratamento."
  evidence: ["Contrato assinado", "Anexo preenchido que descreva o tratamento"]
"Art. 28(3)(a)":
  elements:
    - ["Apenas segundo instruções", "O Subcontratante só tratará os Dados Pessoais segundo as instruções documentadas do Responsável pelo Tratamento."]
    - ["As transferências exigem instruções", "O Subcontratante não transferirá Dados Pessoais para um país terceiro ou uma organização internacional, salvo instrução ou autorização do Responsável pelo Tratamento."]
    - ["Aviso de tratamento exigido por lei", "Se a lei exigir outro Tratamento, o Subcontratante informará previamente o Responsável pelo Tratamento, a menos que essa lei o proíba."]
  fix: "Limite o tratamento e as transferências às instruções documentadas e exija aviso prévio do tratamento imposto por lei."
  evidence: ["Cláusula de instruções no contrato assinado", "Registro das instruções dadas"]
"Art. 28(3)(b)":
  elements:
    - ["Pessoal obrigado à confidencialidade", "O Subcontratante garantirá que o seu pessoal autorizado a tratar Dados Pessoais está vinculado a um dever contratual ou legal de confidencialidade."]
  fix: "Exija um compromisso de confidencialidade de todos os trabalhadores e prestadores de serviços do subcontratante com acesso aos dados."
  evidence: ["Cláusula de confidencialidade do pessoal", "Amostra de compromissos assinados pelo pessoal do subcontratante"]
"Art. 28(3)(c)":
  elements:
    - ["Segurança adequada ao risco", "O Subcontratante aplicará e manterá medidas técnicas e organizativas adequadas para proteger os Dados Pessoais, conforme exigido pelo artigo 32 e descrito em [Anexo]."]
  fix: "Vincule o subcontratante ao Art. 32 e junte em anexo as medidas que ele efetivamente aplica."
  evidence: ["Cláusula de segurança e anexo de medidas", "Relatório de segurança mais recente do subcontratante"]
"Art. 28(3)(d)":
  elements:
    - ["Autorização prévia", "O Subcontratante não recorrerá a um Subcontratante Ulterior sem autorização prévia e escrita, específica ou geral, do Responsável pelo Tratamento."]
    - ["Aviso de alterações e oposição", "O Subcontratante notificará o Responsável pelo Tratamento [período] antes de acrescentar ou substituir um Subcontratante Ulterior, e o Responsável pelo Tratamento poderá opor-se."]
    - ["Mesmas obrigações estendidas à cadeia", "O Subcontratante imporá a cada Subcontratante Ulterior, por contrato escrito, as mesmas obrigações de proteção de dados."]
    - ["Responsabilidade pelos subcontratantes ulteriores", "O Subcontratante continua a responder integralmente perante o Responsável pelo Tratamento pela atuação dos seus Subcontratantes Ulteriores."]
  fix: "Exija autorização, aviso prévio com direito de oposição, cláusulas idênticas ao longo da cadeia e responsabilidade integral pelos subcontratantes ulteriores."
  evidence: ["Cláusula de subcontratantes ulteriores e lista atual", "Avisos de alteração", "Exemplo de contrato com um subcontratante ulterior"]
"Art. 28(3)(e)":
  elements:
    - ["Assistência nos pedidos de exercício de direitos", "O Subcontratante ajudará o Responsável pelo Tratamento, com medidas adequadas, a responder aos pedidos de exercício de direitos dos Titulares dos Dados."]
  fix: "Obrigue o subcontratante a encaminhar logo os pedidos e a localizar, exportar, corrigir ou apagar dados a tempo de cumprir o seu prazo de um mês."
  evidence: ["Cláusula de assistência", "Registro dos pedidos encaminhados e atendidos"]
"Art. 28(3)(f)":
  elements:
    - ["Assistência em segurança e violações", "O Subcontratante notificará qualquer Violação de Dados Pessoais ao Responsável pelo Tratamento sem demora injustificada e prestará assistência nas obrigações deste em matéria de segurança e de notificação de violações."]
    - ["Assistência nas avaliações e na consulta", "O Subcontratante prestará assistência ao Responsável pelo Tratamento nas avaliações de impacto sobre a proteção de dados e na consulta prévia à autoridade de controlo."]
  fix: "Acrescente um dever de assistência quanto aos Art. 32 a 36, com um prazo de aviso de violações curto o bastante para cumprir as suas próprias 72 horas."
  evidence: ["Cláusulas sobre violações e assistência", "Avisos de violação e contribuições para avaliações recebidos do subcontratante"]
"Art. 28(3)(g)":
  elements:
    - ["Apagar ou devolver", "Findos os Serviços, o Subcontratante apagará ou devolverá todos os Dados Pessoais, à escolha do Responsável pelo Tratamento."]
    - ["Cópias apagadas", "O Subcontratante apagará todas as cópias existentes, salvo se a lei aplicável obrigar a guardá-las."]
  fix: "Dê ao responsável pelo tratamento a escolha entre devolução e apagamento, fixe um prazo e exija confirmação escrita de que não restam cópias."
  evidence: ["Cláusula de saída", "Certificado de apagamento ou recibo de devolução dos contratos terminados"]
"Art. 28(3)(h)":
  elements:
    - ["Prova de conformidade", "O Subcontratante facultará ao Responsável pelo Tratamento toda a informação necessária para comprovar que cumpre as suas obrigações."]
    - ["Auditorias e inspeções", "O Subcontratante permitirá auditorias, incluindo inspeções, do Responsável pelo Tratamento ou de um auditor por ele designado, e colaborará nelas."]
    - ["Alerta sobre instruções ilícitas", "O Subcontratante avisará de imediato o Responsável pelo Tratamento se entender que uma instrução infringe a legislação de proteção de dados."]
  fix: "Acrescente direitos de informação e de auditoria, inclusive no local, e o dever de sinalizar de imediato instruções ilícitas."
  evidence: ["Cláusula de auditoria", "Relatórios de auditoria ou questionários recebidos", "Alertas dados sobre instruções"]
