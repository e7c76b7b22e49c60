what-is:
  questions:
    - "¿Qué es la LGPD?"
    - LGPD explicación
    - Un cliente de São Paulo pregunta si cumplimos la ley de privacidad de Brasil. ¿Cuál es?
  answer: La LGPD, Ley 13.709/2018, es la ley general de protección de datos de Brasil. Exige una base jurídica para tratar datos personales, da a las personas derechos sobre sus datos e impone obligaciones de seguridad y notificación de incidentes, que hace cumplir la ANPD.
  steps:
    - Haga un mapa de los datos personales que recoge o trata en Brasil.
foreign:
  questions:
    - "¿Se aplica la LGPD a empresas extranjeras que atienden a personas en Brasil?"
    - "¿LGPD extraterritorial?"
    - No tenemos oficina en Brasil, pero vendemos suscripciones a gente de allí. ¿Nos alcanza su ley de privacidad?
  answer: La LGPD se aplica, esté donde esté la empresa, si trata datos en Brasil, usa datos recogidos allí u ofrece bienes o servicios a personas que están allí. Lo que cuenta es dónde está la persona, no su nacionalidad.
  steps:
    - Identifique cuáles de sus usuarios están en Brasil.
small-business:
  questions:
    - "¿Están exentas de la LGPD las pequeñas empresas?"
    - "¿LGPD exención por tamaño?"
    - Tenemos una tienda de cinco personas en Recife. ¿Somos demasiado pequeños para la ley de datos?
  answer: La LGPD no tiene umbral de tamaño ni de ingresos. Las normas de la ANPD conceden a las pequeñas empresas y startups elegibles registros más sencillos, plazos más largos y la dispensa de nombrar un delegado, salvo que su tratamiento sea de alto riesgo.
  steps:
    - Compruebe si es elegible en la Resolución 2/2022 de la ANPD.
versus-gdpr:
  questions:
    - "¿En qué se diferencia la LGPD del RGPD?"
    - LGPD vs RGPD
    - Conocemos las normas europeas de privacidad. ¿Qué cambia en Brasil?
  answer: La LGPD tiene diez bases jurídicas frente a las seis del RGPD, da 15 días para las solicitudes de acceso en vez de un mes y espera que los responsables nombren por lo general un delegado. Sus multas no pasan del 2 % de los ingresos en Brasil y de 50 millones de reales por infracción.
  steps:
    - Compare sus plazos, su delegado y sus cláusulas de transferencia con los de Brasil.
where-to-start:
  questions:
    - "¿Cómo cumplimos la LGPD?"
    - checklist cumplimiento LGPD
    - Nos lanzamos en Brasil el próximo trimestre. ¿Qué hay que hacer primero en privacidad?
  answer: Empiece con la LGPD haciendo un mapa de sus datos y dando a cada finalidad una base jurídica. Después nombre un encarregado, publique un aviso en portugués, abra un canal de derechos, actualice los contratos de proveedores y de transferencia y prepare controles de seguridad y un plan de incidentes.
  steps:
    - Elabore primero el registro de tratamientos, pues de él depende el resto.
bases:
  questions:
    - "¿Cuáles son las bases jurídicas de la LGPD?"
    - LGPD diez bases legales
    - "¿Con qué fundamentos podemos usar los datos de la gente en Brasil?"
  answer: "La LGPD tiene diez bases jurídicas: consentimiento, obligación legal o regulatoria, políticas públicas, estudios de un organismo de investigación, contrato, ejercicio de derechos en procedimientos, protección de la vida, asistencia sanitaria, interés legítimo y protección del crédito."
  steps:
    - Documente una base para cada finalidad.
always-consent:
  questions:
    - "¿La LGPD exige siempre consentimiento?"
    - "¿consentimiento necesario para todo tratamiento en Brasil?"
    - "¿Tienen que marcar una casilla los clientes brasileños antes de que usemos su dirección para entregar un pedido?"
  answer: El consentimiento es solo una de las diez bases jurídicas de la LGPD y no está por encima de las demás. Ejecutar un contrato, cumplir una obligación legal o perseguir un interés legítimo no requiere consentimiento.
  steps:
    - Reserve el consentimiento para los usos que la gente pueda rechazar de verdad.
rights:
  questions:
    - "¿Qué derechos tienen las personas según la LGPD?"
    - LGPD lista derechos del titular
    - "¿Qué puede exigirnos la gente de Brasil que hagamos con sus datos?"
  answer: La LGPD reconoce los derechos de confirmación, acceso, corrección, portabilidad, borrado de los datos basados en el consentimiento, eliminación o bloqueo de datos excesivos o ilícitos, información sobre las cesiones y sobre la negativa a consentir, y retirada del consentimiento. Las personas también pueden oponerse al tratamiento ilícito y pedir la revisión de decisiones automatizadas.
  steps:
    - Abra un canal de solicitudes y designe quién lo lleva.
access-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para responder a una solicitud de acceso según la LGPD?"
    - LGPD plazo derecho de acceso
    - Alguien de Brasil ha pedido todo lo que tenemos suyo. ¿Cuándo vence nuestra respuesta?
  answer: La LGPD da 15 días desde la solicitud para una declaración completa del origen de los datos, los criterios usados y la finalidad. La respuesta simplificada de confirmación o acceso debe darse de inmediato. Las normas de la ANPD dan más tiempo a las pequeñas empresas elegibles.
  steps:
    - Anote la fecha de la solicitud y ponga un aviso a 15 días.
notice:
  questions:
    - "¿Qué debe contener un aviso de privacidad según la LGPD?"
    - LGPD requisitos política de privacidad
    - "¿Qué tenemos que decir a los usuarios brasileños sobre cómo usamos sus datos?"
  answer: Un aviso de la LGPD debe indicar con claridad las finalidades, la forma y la duración del tratamiento, la identidad y los datos de contacto del responsable, cualquier cesión y su motivo, las responsabilidades de cada agente y los derechos del artículo 18. El nombre y el contacto del delegado también deben ser públicos.
  steps:
    - Coteje su aviso con esa lista y ofrézcalo en portugués.
dpo-required:
  questions:
    - "¿Quién debe nombrar un DPO según la LGPD?"
    - "¿encarregado obligatorio?"
    - "¿Tenemos que nombrar a alguien al frente de la privacidad en nuestro negocio de Brasil?"
  answer: La LGPD exige a los responsables nombrar un delegado de protección de datos (encarregado). Las normas de la ANPD dispensan a las pequeñas empresas elegibles sin tratamientos de alto riesgo, que deben ofrecer igualmente un canal de contacto, y hacen opcional el nombramiento para los encargados del tratamiento.
  steps:
    - Nómbrelo por escrito o documente por qué está dispensado.
transfers:
  questions:
    - "¿Cómo pueden transferirse datos personales fuera de Brasil según la LGPD?"
    - LGPD mecanismos de transferencia internacional
    - Queremos enviar datos de clientes brasileños a nuestra central de EE. UU. ¿Qué necesitamos?
  answer: La LGPD permite transferir a países adecuados, o con las cláusulas tipo de la ANPD, cláusulas específicas aprobadas o normas corporativas globales. Otros fundamentos son el consentimiento específico y destacado y la necesidad para un contrato, una obligación legal o un procedimiento.
  steps:
    - Enumere sus transferencias y documente un mecanismo para cada una.
breach-deadline:
  questions:
    - "¿Con qué rapidez hay que notificar una brecha según la LGPD?"
    - plazo notificación brecha ANPD
    - Se han filtrado los datos de nuestros clientes brasileños. ¿Cuánto tiempo tenemos para avisar al regulador?
  answer: La Resolución 15/2024 de la ANPD da tres días hábiles desde que se sabe que hay datos personales afectados, el doble para las pequeñas empresas elegibles. La LGPD exige al responsable avisar tanto a la ANPD como a los afectados cuando pueda haber un riesgo o daño relevante.
  steps:
    - Anote cuándo lo supo y presente a tiempo lo que sepa.
fines:
  questions:
    - "¿Cuáles son las multas de la LGPD?"
    - LGPD sanción máxima
    - "¿Cuánto podría costarnos incumplir la ley de privacidad de Brasil?"
  answer: Las multas de la LGPD alcanzan el 2 % de los ingresos de la empresa o del grupo en Brasil en el último ejercicio, descontados los impuestos, con un tope de 50 millones de reales por infracción. Caben multas diarias con el mismo tope.
  steps:
    - Guarde evidencias de gobernanza y de pronta corrección, que reducen las sanciones.
