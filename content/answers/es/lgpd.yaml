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
dpo-outsourced:
  questions:
    - "¿Puede externalizarse el DPD según la LGPD?"
  answer: Según las normas de la ANPD para la LGPD, el encarregado puede ser un empleado, una persona física externa o una empresa. Necesita un nombramiento por escrito, ausencia de conflictos de intereses y capacidad para comunicarse en portugués, pero no un certificado.
  steps:
    - Coteje el nombramiento con la Resolución 18/2024 de la ANPD.
every-breach:
  questions:
    - "¿Debe notificarse todo incidente de seguridad según la LGPD?"
  answer: La LGPD solo exige notificar cuando un incidente pueda causar a las personas un riesgo o daño relevante. Las normas de la ANPD atienden a un efecto significativo sobre los derechos unido a datos sensibles, financieros, de autenticación, protegidos por secreto legal o a gran escala, o datos de menores o personas mayores.
  steps:
    - Registre el incidente y sus motivos para no notificarlo.
marketing:
  questions:
    - "¿Exige la LGPD consentimiento para los correos de marketing?"
  answer: Según la LGPD, el marketing puede basarse en el consentimiento o en el interés legítimo, que incluye promocionar su negocio dentro de las expectativas de las personas. En la práctica encaja con clientes existentes a los que se ofrece una baja sencilla, y rara vez con listas compradas.
  steps:
    - Registre la base de cada lista e incluya un enlace de baja en cada mensaje.
processor-contract:
  questions:
    - "¿Qué exige la LGPD en un contrato con un encargado?"
  answer: La LGPD no enumera cláusulas contractuales obligatorias, pero el encargado debe seguir las instrucciones del responsable y este debe comprobar que lo hace. Los contratos suelen cubrir instrucciones, seguridad, incidentes, subencargados, auditorías y supresión.
  steps:
    - Ponga por escrito las instrucciones y un plazo breve para los incidentes.
ripd:
  questions:
    - "¿Cuándo se exige una evaluación de impacto según la LGPD?"
  answer: La LGPD exige un informe de impacto (RIPD) cuando la ANPD lo solicita, también para datos sensibles o interés legítimo. Las directrices de la ANPD recomiendan elaborarlo antes de cualquier tratamiento de alto riesgo.
  steps:
    - Describa los datos, la recogida, la seguridad y la mitigación de riesgos antes del lanzamiento.
roles:
  questions:
    - "¿Qué diferencia hay entre un responsable y un operador según la LGPD?"
  answer: Según la LGPD, el responsable (controlador) toma las decisiones sobre el tratamiento, y el operador (operador), o encargado, trata los datos por cuenta de aquel y debe seguir sus instrucciones. Ambos deben llevar registros y proteger los datos.
  steps:
    - Registre su rol en cada actividad.
sensitive-bases:
  questions:
    - "¿Cuándo pueden tratarse datos sensibles según la LGPD?"
  answer: La LGPD permite tratar datos sensibles con consentimiento específico y destacado, o cuando sea indispensable para una obligación legal, políticas públicas, un estudio de un organismo de investigación, el ejercicio de derechos, la protección de la vida, la asistencia sanitaria o la prevención del fraude en la identificación electrónica. El interés legítimo y la protección del crédito no sirven.
  steps:
    - Registre una base del artículo 11 para cada uso.
anpd:
  questions:
    - "¿Quién hace cumplir la LGPD?"
  answer: La ANPD, la agencia nacional de protección de datos de Brasil, supervisa la LGPD, dicta sus normas de desarrollo y es la única que impone sus sanciones administrativas. Las personas también pueden acudir a los organismos de defensa del consumidor y a los tribunales.
  steps:
    - Asegúrese de que los mensajes de la ANPD llegan a su encarregado.
automated:
  questions:
    - "¿Exige la LGPD que una persona revise las decisiones automatizadas?"
  answer: La LGPD da derecho a la revisión de las decisiones únicamente automatizadas, pero una reforma eliminó las palabras que exigían un revisor humano. Previa solicitud, debe explicar de todos modos los criterios y procedimientos, a salvo los secretos comerciales.
  steps:
    - Ofrezca una vía de revisión que pueda cambiar realmente el resultado.
bought-lists:
  questions:
    - "¿Cuándo puede usarse una lista de contactos comprada según la LGPD?"
  answer: Según la LGPD, necesita su propia base jurídica para usar una lista comprada, y la garantía del vendedor no lo es. El consentimiento debe cubrir específicamente la cesión a usted, y el interés legítimo es difícil de justificar con personas que no esperarían su contacto.
  steps:
    - Obtenga prueba del origen y del consentimiento, o no use la lista.
children:
  questions:
    - "¿Qué exige la LGPD para los datos de los niños?"
  answer: La LGPD exige tratar los datos de los menores en su interés superior, y el consentimiento por un niño debe darlo un progenitor o tutor. La ley brasileña considera niños a los menores de 12 años, y las directrices de la ANPD admiten otras bases jurídicas cuando prevalece el interés superior del menor.
  steps:
    - Verifique el consentimiento parental y recoja solo lo que requiera la actividad.
    - Consulte la Ley 15.211/2025 (ECA Digital) si hay menores que usan su servicio en línea.
deletion:
  questions:
    - "¿Debemos suprimir siempre los datos previa solicitud según la LGPD?"
  answer: El derecho de supresión de la LGPD abarca los datos tratados con consentimiento y los innecesarios, excesivos o tratados ilícitamente. Puede conservar lo que exija una obligación legal o regulatoria, y debe explicar el motivo a la persona.
  steps:
    - Suprima lo que pueda y explique lo que queda.
employees:
  questions:
    - "¿Cubre la LGPD los datos de los empleados?"
  answer: La LGPD cubre a toda persona física identificable, incluidos empleados, candidatos y contactos profesionales. Los empleadores suelen basarse en el contrato, las obligaciones legales o el interés legítimo más que en el consentimiento.
  steps:
    - Añada los tratamientos de RR. HH. a su registro y dé un aviso al personal.
eu-sccs:
  questions:
    - "¿Pueden las cláusulas contractuales tipo de la UE sustituir sin más a las de Brasil según la LGPD?"
  answer: Las cláusulas tipo de la LGPD son las que fija la ANPD. Sus normas las exigen sin modificaciones, y las cláusulas extranjeras solo valen si la ANPD las reconoce como equivalentes.
  steps:
    - Añada al contrato las cláusulas de la Resolución 19/2024 de la ANPD.
foreign-cloud:
  questions:
    - "¿Alojar datos personales con un proveedor de nube en el extranjero es una transferencia internacional según la LGPD?"
  answer: Almacenar datos personales con un proveedor fuera de Brasil es una transferencia internacional según la LGPD. Necesita un mecanismo de transferencia, normalmente las cláusulas contractuales tipo de la ANPD, salvo que el destino haya sido reconocido como adecuado.
  steps:
    - Compruebe que las condiciones del proveedor incluyen las cláusulas brasileñas.
lawsuits:
  questions:
    - "¿Pueden demandar los particulares al amparo de la LGPD?"
  answer: La LGPD permite reclamar, individual o colectivamente, los daños materiales o morales causados por un tratamiento ilícito, y el juez puede invertir la carga de la prueba. Un encargado responde solidariamente si incumplió la ley o instrucciones lícitas.
  steps:
    - Conserve evidencias de sus salvaguardas y pacte la responsabilidad con los proveedores.
legitimate-interest:
  questions:
    - "¿Cuándo podemos basarnos en el interés legítimo según la LGPD?"
  answer: La LGPD admite el interés legítimo para una finalidad concreta y legítima, con los datos estrictamente necesarios, de forma transparente y dentro de las expectativas y los derechos de la persona; nunca para datos sensibles. Las directrices de la ANPD recomiendan una ponderación documentada.
  steps:
    - Redacte la ponderación antes de empezar.
records:
  questions:
    - "¿Exige la LGPD un registro de tratamientos?"
  answer: La LGPD exige tanto a responsables como a encargados registrar sus operaciones de tratamiento, en especial las basadas en el interés legítimo, sin umbral de plantilla. Las normas de la ANPD permiten un registro simplificado a las pequeñas empresas que cumplan los requisitos.
  steps:
    - Enumere cada actividad con su finalidad, base, datos, destinatarios y conservación.
gdpr-enough:
  questions:
    - "¿Cumplir el RGPD satisface automáticamente la LGPD?"
  answer: Un programa de RGPD cubre gran parte de la LGPD, pero no toda. Brasil exige un delegado identificado públicamente, respuestas de acceso en 15 días, notificación de incidentes a la ANPD y sus propios mecanismos de transferencia.
  steps:
    - Añada un apartado de Brasil a su aviso, su procedimiento de derechos y su plan de incidentes.
incident-records:
  questions:
    - "¿Cuánto tiempo deben conservarse los registros de incidentes según la LGPD?"
  answer: La Resolución 15/2024 de la ANPD, dictada al amparo de la LGPD, exige a los responsables conservar al menos cinco años el registro de cada incidente de seguridad de datos personales, se haya notificado o no.
  steps:
    - Fije cinco años como mínimo para su registro de incidentes.
not-enough-for-gdpr:
  questions:
    - "¿Basta cumplir la LGPD para el RGPD?"
  answer: Cumplir la LGPD no satisface por sí solo el RGPD. El RGPD tiene bases jurídicas y plazos distintos, prescribe el contenido de los contratos de encargo y puede exigir un representante en la UE.
  steps:
    - Haga un análisis de carencias, empezando por sus contratos de encargo.
public-data:
  questions:
    - "¿Protege la LGPD los datos personales de acceso público?"
  answer: Los datos personales de acceso público siguen sujetos a la LGPD, y su uso debe respetar la finalidad para la que se hicieron públicos. Los que la persona hizo manifiestamente públicos no necesitan consentimiento, pero los principios y sus derechos siguen aplicándose.
  steps:
    - Registre la fuente, la finalidad y la base antes de recogerlos.
recruitment-data:
  questions:
    - "¿Qué podemos preguntar a los candidatos según la LGPD?"
  answer: La LGPD limita los datos de selección a lo que requiere el puesto, como datos de contacto, experiencia y cualificaciones, y prohíbe el uso discriminatorio. Los datos sensibles, como salud, religión, política o afiliación sindical, necesitan una de las bases especiales más estrictas.
  steps:
    - Elimine toda pregunta que no pueda vincular al puesto.
sole-trader-data:
  questions:
    - "¿Cuándo cubre la LGPD los datos de un MEI o un autónomo?"
  answer: La LGPD protege a las personas físicas y no a las jurídicas, pero los datos de un MEI u otro autónomo suelen identificar a la persona que hay detrás. Trate su nombre, CPF, dirección y datos de contacto como datos personales.
  steps:
    - Incluya a los autónomos en su inventario de datos.
staff-health-display:
  questions:
    - "¿Permite la LGPD decir a los compañeros qué enfermedad tiene un empleado?"
  answer: La enfermedad de un empleado es un dato sensible según la LGPD, y mostrarla a los compañeros incumple el principio de necesidad. El interés legítimo no sirve para los datos sensibles, así que limítela a quienes la necesiten para una finalidad lícita.
  steps:
    - Diga al equipo solo que la persona está ausente.
cookies:
  questions:
    - "¿Qué exige la LGPD para las cookies?"
  answer: La LGPD no tiene una regla de cookies como tal, pero las que recogen datos personales necesitan una base jurídica e información clara. Las directrices de la ANPD prefieren el consentimiento para las cookies publicitarias, con las no esenciales desactivadas por defecto y una forma fácil de rechazarlas.
  steps:
    - Ofrezca aceptar y rechazar con igual relevancia, en portugués.
localisation:
  questions:
    - "¿Exige la LGPD almacenar los datos en Brasil?"
  answer: La LGPD no tiene regla de localización de datos. Los datos personales pueden alojarse en el extranjero si la transferencia se basa en un mecanismo del artículo 33, como la adecuación o las cláusulas tipo de la ANPD.
  steps:
    - Compruebe si su contrato de nube incluye las cláusulas, y cualquier norma sectorial.
personal-data:
  questions:
    - "¿Qué son datos personales según la LGPD?"
  answer: Según la LGPD, es dato personal toda información sobre una persona física identificada o identificable, como un nombre, un número de CPF o una dirección de correo. No se cubren los datos de empresas, ni los anonimizados sin reversión razonablemente posible.
  steps:
    - Incluya los identificadores indirectos en su mapa de datos.
retention:
  questions:
    - "¿Cuánto tiempo pueden conservarse los datos según la LGPD?"
  answer: "La LGPD no fija plazos: los datos deben suprimirse cuando termina su finalidad o el plazo establecido. El artículo 16 permite conservarlos después por una obligación legal, un estudio de un organismo de investigación, una transferencia lícita a un tercero o para uso propio una vez anonimizados."
  steps:
    - Redacte un calendario de conservación que refleje las normas fiscales y laborales brasileñas.
sensitive-definition:
  questions:
    - "¿Qué son datos sensibles según la LGPD?"
  answer: Según la LGPD, los datos sensibles se refieren al origen racial o étnico, la religión, la opinión política, la afiliación a un sindicato o a una organización religiosa, filosófica o política, la salud, la vida sexual, la genética o la biometría. Los números de CPF y los datos financieros son datos personales, pero no figuran en esa lista.
  steps:
    - Señale estas categorías en su registro de tratamientos.
valid-consent:
  questions:
    - "¿Qué hace válido el consentimiento según la LGPD?"
  answer: El consentimiento de la LGPD debe ser libre, informado e inequívoco, darse para fines determinados, poder ser probado por el responsable y retirarse fácilmente y sin coste. En un contrato escrito necesita una cláusula destacada, y las autorizaciones genéricas son nulas.
  steps:
    - Pídalo por separado para cada finalidad y registre la respuesta.
