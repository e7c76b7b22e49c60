what-is-tprm:
  questions:
    - "¿Qué es la gestión de riesgos de terceros?"
    - TPRM significado
    - Un cliente preguntó cómo gestionamos los riesgos de las empresas a las que compramos. ¿A qué se refiere?
  answer: La gestión de riesgos de terceros consiste en saber de qué proveedores depende, evaluarlos antes de comprar, fijar requisitos por contrato, hacerles seguimiento y terminar la relación de forma segura. El esfuerzo debería ajustarse al daño que podría causar cada uno.
  steps:
    - Enumere sus proveedores y señale los críticos.
due-diligence-how:
  questions:
    - "¿Cómo se hace la diligencia debida de un proveedor?"
    - pasos evaluación de riesgos de proveedores
    - Estamos a punto de firmar con un proveedor nuevo. ¿Qué debo comprobar antes?
  answer: Para la diligencia debida de un proveedor, determine qué datos, accesos y dependencia hay en juego, y compruebe de forma proporcionada su identidad, finanzas, seguridad, privacidad, continuidad y ética. Obtenga evidencias de las afirmaciones importantes, y documente los riesgos y la decisión antes de firmar.
  steps:
    - Pregunte al solicitante qué guardará el proveedor o a qué accederá.
    - Pida primero los certificados e informes existentes.
assess-all:
  questions:
    - "¿Todos los proveedores deben pasar la misma evaluación completa?"
    - "¿diligencia debida completa obligatoria para todos los proveedores?"
    - "¿De verdad tengo que mandar el formulario largo de seguridad a los que nos traen el material de oficina?"
  answer: Las comprobaciones de proveedores deberían ser proporcionales al riesgo. Uno sin acceso a sus datos, sistemas o instalaciones y con poco efecto en su servicio solo necesita una calificación baja registrada y comprobaciones comerciales básicas.
  steps:
    - Use unas pocas preguntas de criba para decidir la profundidad.
tiering:
  questions:
    - "¿Cómo debemos clasificar a los proveedores por riesgo?"
    - criterios clasificación de proveedores por niveles
    - Compramos a 200 empresas. ¿Cómo distingo cuáles necesitan más atención?
  answer: Clasifique a los proveedores según la sensibilidad de los datos que tienen, su acceso a sus sistemas, el efecto de su fallo y la dificultad de sustituirlos. Suelen bastar tres niveles, cada uno con sus comprobaciones y su intervalo de revisión; el gasto por sí solo es una mala guía.
  steps:
    - Ponga los criterios por escrito y registre el nivel de cada proveedor.
register:
  questions:
    - "¿Qué debe contener un registro de proveedores?"
    - campos inventario de proveedores
    - Estoy haciendo una hoja de cálculo con todos a quienes compramos. ¿Qué columnas necesito?
  answer: Un registro de proveedores debería mostrar de cada uno su razón social, el servicio, el responsable interno, los datos y accesos, las ubicaciones, el nivel de riesgo, el contrato y su fecha de renovación, las garantías disponibles y la última y la próxima revisión.
  steps:
    - Elabórelo a partir de los registros de pagos y concílielo cada año.
must-be-certified:
  questions:
    - "¿Exigen ISO 27001 o ISO 9001 que nuestros proveedores estén certificados?"
    - "¿proveedores también deben tener certificado ISO?"
    - Vamos a por la ISO. ¿La norma nos obliga a prescindir de los proveedores que no la tengan?
  answer: Ni ISO 27001 ni ISO 9001 exigen que sus proveedores estén certificados. Debe evaluarlos y controlarlos según el riesgo, y un certificado es solo un tipo de evidencia.
  steps:
    - Compruebe si un contrato de cliente o un esquema sectorial es más estricto.
big-providers:
  questions:
    - "¿Cómo evaluamos a grandes proveedores como AWS, Microsoft o Google?"
    - diligencia debida hiperescalar no rellena cuestionario
    - Nuestro gigante de la nube nunca va a contestar a mi formulario. ¿Qué hago en su lugar?
  answer: "Evalúe a un gran proveedor por lo que publica: certificados, informes de auditoría, condiciones de tratamiento de datos y su modelo de responsabilidad compartida. Confirme que cubren los servicios y regiones que usa, y documente su conclusión; los auditores no esperan un cuestionario a medida."
  steps:
    - Descargue cada año los informes de su portal de confianza.
questionnaire-content:
  questions:
    - "¿Qué debe preguntar un cuestionario de seguridad para proveedores?"
    - preguntas de seguridad para proveedores
    - Tengo que mandar a un proveedor nuevo unas preguntas sobre cómo protegerá nuestros datos. ¿Cuáles importan?
  answer: Un cuestionario de seguridad para proveedores debería preguntar por la ubicación de los datos, el control de acceso y la autenticación multifactor, el cifrado, los parches, las pruebas, las copias de seguridad, el historial y la notificación de incidentes, la comprobación de antecedentes del personal, los subcontratistas, el borrado y las auditorías independientes.
  steps:
    - Elimine las preguntas que no cambiarían su decisión.
    - Pida evidencias de las respuestas más importantes.
answer-questionnaires:
  questions:
    - "¿Cómo debemos responder a los cuestionarios de seguridad de los clientes?"
    - responder más rápido evaluación de proveedores
    - Un cliente potencial nos ha mandado 300 preguntas y no podemos decir que sí a todas. ¿Cómo lo gestionamos?
  answer: Responda con veracidad a los cuestionarios de clientes a partir de un conjunto revisado de respuestas estándar, adjuntando certificados e informes. Cuando le falte un control, dígalo e indique la alternativa o una fecha realista, pues las respuestas pueden convertirse en promesas contractuales.
  steps:
    - Guarde las respuestas aprobadas en un solo lugar y con un responsable.
ai-vendor:
  questions:
    - "¿Qué debemos comprobar antes de usar un proveedor de IA?"
    - preguntas diligencia debida proveedor de IA
    - El equipo quiere meter datos de la empresa en una herramienta de IA. ¿Qué le pregunto al fabricante?
  answer: Pregunte al proveedor de IA si entrena sus modelos con lo que usted introduce, cuánto tiempo y dónde se conserva, quién puede leerlo y qué proveedores de modelos hay detrás. Compruebe también la titularidad de los resultados, las pruebas de exactitud, el aviso de cambios de modelo y las garantías de seguridad.
  steps:
    - Incluya las respuestas en el contrato del plan que va a comprar.
outsource-responsibility:
  questions:
    - "¿Externalizar traslada al proveedor nuestra responsabilidad de cumplimiento?"
    - "¿externalizar la responsabilidad al proveedor?"
    - Una empresa externa nos lleva todo eso. ¿Nos libramos si sale mal?
  answer: "Externalizar traslada el trabajo, no la responsabilidad: ISO 9001, ISO 27001 y DORA, entre otros, le exigen mantener el control de lo que los proveedores hacen para usted. Un contrato solo puede repartir el coste del fallo."
  steps:
    - Ponga por escrito quién hace qué y compruébelo con regularidad.
read-soc-report:
  questions:
    - "¿Cómo revisamos el informe SOC 2 de un proveedor?"
    - qué mirar en el SOC 2 de un proveedor
    - Un proveedor ha enviado un informe de auditoría de 90 páginas. ¿Qué partes leo?
  answer: En el informe SOC 2 de un proveedor, compruebe la opinión, el tipo y el periodo, si su servicio está en el alcance, las excepciones, las organizaciones de subservicio excluidas y los controles que deben operar los propios clientes.
  steps:
    - Redacte una breve nota fechada con sus conclusiones.
auditor-wants:
  questions:
    - "¿Qué evidencias de la gestión de proveedores piden los auditores?"
    - evidencias auditoría gestión de proveedores
    - El auditor va a mirar cómo gestionamos a nuestros proveedores. ¿Qué debo tener listo?
  answer: Los auditores suelen pedir su política y su registro de proveedores con las calificaciones de riesgo, y después muestrean proveedores para ver la evaluación inicial, las condiciones firmadas, la última revisión y el seguimiento de los problemas. También pueden revisar uno que ya no trabaje con usted.
  steps:
    - Compruebe que los expedientes de sus proveedores críticos están completos.
security-clauses:
  questions:
    - "¿Qué cláusulas de seguridad debe incluir un contrato con un proveedor?"
    - cláusulas de seguridad contrato de proveedor
    - Estamos redactando un contrato con una empresa que manejará nuestros datos. ¿Qué protecciones incluimos?
  answer: Un contrato con un proveedor debería cubrir la confidencialidad, los controles de seguridad exigidos, la notificación de incidentes, la subcontratación, los derechos de auditoría o aseguramiento y la devolución o el borrado de los datos. Ajuste las cláusulas a aquello a lo que el proveedor puede acceder o que puede interrumpir.
  steps:
    - Tenga un anexo de seguridad estándar para los proveedores de mayor riesgo.
dpa-which:
  questions:
    - "¿Qué proveedores necesitan un contrato de encargo de tratamiento según el RGPD?"
    - DPA con todos los proveedores o solo algunos
    - "¿Cuáles de las empresas que usamos tienen que firmar algo sobre datos personales?"
  answer: El RGPD exige un contrato de encargo con cada proveedor que maneje datos personales por cuenta de usted, como un servicio de alojamiento, nóminas o envíos. Los que no manejan ninguno, o actúan como responsables independientes, como suelen hacer los bancos, no lo necesitan.
  steps:
    - Marque cada proveedor como encargado, responsable o ninguna de las dos cosas.
audit-right-always:
  questions:
    - "¿Necesitamos una cláusula de derecho de auditoría en todos los contratos con proveedores?"
    - cláusula de derecho de auditoría obligatoria
    - "¿Cuáles de nuestros proveedores tienen que aceptar que los inspeccionemos?"
  answer: ISO 27001 no exige un derecho de auditoría en todos los contratos con proveedores. El RGPD lo exige con los encargados, y DORA, con los proveedores de TIC que sustentan funciones esenciales o importantes; en los demás casos depende del riesgo.
  steps:
    - Pida derechos de auditoría a los proveedores críticos e informes a los demás.
breach-notice-time:
  questions:
    - "¿Con qué rapidez debería tener que notificarnos una brecha un proveedor?"
    - cláusula notificación de brechas proveedor horas
    - "¿Qué plazo pongo en el contrato para que un proveedor nos avise de que lo han hackeado?"
  answer: Según el RGPD, el encargado debe avisarle de una brecha de datos personales sin dilación indebida; no se fijan horas. Los contratos suelen añadir un límite máximo de 24 a 72 horas desde el conocimiento, elegido para encajar con sus propios deberes de notificación.
  steps:
    - Indique en el contrato una dirección de contacto que esté atendida.
review-frequency:
  questions:
    - "¿Cada cuánto hay que reevaluar a los proveedores?"
    - frecuencia revisión de proveedores
    - Comprobamos a los proveedores al contratarlos. ¿Cuándo tenemos que volver a mirar?
  answer: Los proveedores críticos suelen reevaluarse cada año, y los demás, cada dos o tres años o al renovar. ISO 27001 no fija intervalo, mientras que PCI DSS exige comprobar el estado de cumplimiento de los proveedores al menos cada 12 meses.
  steps:
    - Fije un intervalo para cada nivel y cúmplalo.
supplier-breached:
  questions:
    - "¿Qué debemos hacer cuando un proveedor sufre una brecha de datos?"
    - respuesta a brecha de un proveedor
    - Un proveedor acaba de escribirnos diciendo que lo han hackeado. ¿Qué hacemos ahora?
  answer: Cuando un proveedor sufre una brecha, abra su propio incidente, averigüe qué datos y sistemas suyos están afectados y cambie las credenciales compartidas o corte las conexiones. Compruebe de inmediato si debe notificar a reguladores, a clientes o a su aseguradora.
  steps:
    - Anote cuándo se lo comunicaron.
    - Pida actualizaciones por escrito y la causa raíz.
code-of-conduct:
  questions:
    - "¿Qué debe cubrir un código de conducta para proveedores?"
    - contenido código de conducta de proveedores
    - Queremos dejar claro cómo deben comportarse las empresas a las que compramos. ¿Qué incluimos?
  answer: Un código de conducta para proveedores debería cubrir el trabajo forzoso e infantil, los salarios y horarios, la seguridad, la discriminación, la libertad de asociación, el medio ambiente, el soborno, la protección de datos y una vía para plantear inquietudes. Indique cómo lo comprueba y qué ocurre si se incumple.
  steps:
    - Báselo en las normas fundamentales de la OIT y remita a él en los contratos.
slavery-statement-who:
  questions:
    - "¿Quién debe publicar una declaración según la Ley de Esclavitud Moderna del Reino Unido?"
    - umbral declaración de esclavitud moderna
    - Un cliente británico nos ha pedido nuestra declaración sobre esclavitud. ¿Qué tamaño debe tener una empresa para necesitarla?
  answer: La Ley de Esclavitud Moderna de 2015 del Reino Unido exige una declaración anual a las organizaciones comerciales que suministran bienes o servicios, operan en el Reino Unido y facturan 36 millones de libras o más, filiales incluidas. Las más pequeñas pueden publicarla voluntariamente.
  steps:
    - Compruebe la facturación de su grupo y las guías vigentes del Home Office.
bank-change:
  questions:
    - "¿Cómo debemos verificar un cambio en los datos bancarios de un proveedor?"
    - fraude de facturas comprobar nueva cuenta bancaria
    - Me ha llegado un correo de un proveedor pidiendo que paguemos en otra cuenta. ¿Qué hago?
  answer: Verifique los nuevos datos bancarios de un proveedor llamando a un contacto conocido a un número que ya conste en sus registros, nunca a uno de la petición. Haga que una segunda persona apruebe el cambio antes de cualquier pago.
  steps:
    - Si el dinero ya ha salido, llame a su banco de inmediato.
refuses:
  questions:
    - "¿Qué debemos hacer si un proveedor se niega a completar nuestra evaluación?"
  answer: Si un proveedor no quiere completar una evaluación, pida los informes existentes o una llamada, y eleve el asunto a través del responsable del contrato. Si siguen faltando garantías, reduzca aquello a lo que puede acceder, acepte formalmente el riesgo o sustitúyalo.
  steps:
    - Deje constancia de sus peticiones y de la decisión.
reversibility:
  questions:
    - "¿Qué es una cláusula de reversibilidad o de asistencia a la salida, y qué debe asegurar una salida?"
  answer: Una cláusula de reversibilidad obliga al proveedor a devolver sus datos en un formato utilizable y ayudar a trasladar el servicio, en un plazo y a un coste acordados. En toda salida, asegure primero una exportación completa y probada, después migre y luego obtenga confirmación de la supresión.
  steps:
    - Haga ahora una exportación y compruebe que puede restaurarse en otro lugar.
subprocessor-approval:
  questions:
    - "¿Necesita un proveedor nuestra autorización para recurrir a un subencargado según el RGPD?"
  answer: Según el RGPD, un encargado necesita su autorización previa por escrito, específica o general, para recurrir a un subencargado. Con una general, debe anunciar las incorporaciones y sustituciones para que usted pueda oponerse.
  steps:
    - Suscríbase a los avisos de cambios de cada encargado.
cleaners:
  questions:
    - "¿Qué controles se aplican al personal de limpieza y a otros proveedores presenciales?"
  answer: Con el personal de limpieza y otros proveedores presenciales, pacte en el contrato la confidencialidad y la verificación del personal, entregue llaves o tarjetas trazables y no los deje entrar en salas sensibles sin acompañamiento. Las mesas despejadas y los armarios cerrados hacen el resto.
  steps:
    - Mantenga una lista actualizada de quién tiene llaves.
code-ownership:
  questions:
    - "¿De quién es el software que un proveedor desarrolla para nosotros?"
  answer: En muchos países el proveedor conserva los derechos de autor del software que escribe salvo que un contrato escrito los transfiera; pagar no basta. La ley nacional varía, por lo que el contrato debería ceder o licenciar el código expresamente.
  steps:
    - Incluya también a los subcontratistas y los componentes preexistentes.
    - Guarde el código en su propio repositorio.
cuecs:
  questions:
    - "¿Qué debemos hacer con los controles complementarios de la entidad usuaria del informe de un proveedor?"
  answer: Los controles complementarios de la entidad usuaria son los que el informe SOC de un proveedor da por supuesto que usted aplica, como gestionar sus propios usuarios. Relacione cada uno de los pertinentes con un control suyo y cubra las carencias, o la garantía del informe no valdrá para usted.
  steps:
    - Guarde la correspondencia junto con su revisión del informe.
nis2-supply:
  questions:
    - "¿Qué exige NIS2 sobre la seguridad de los proveedores?"
  answer: NIS2 exige a las entidades esenciales e importantes gestionar la seguridad de sus relaciones con los proveedores directos, valorando las vulnerabilidades, la calidad de los productos, las prácticas de seguridad y el desarrollo seguro de cada uno. A los proveedores fuera de su ámbito normalmente solo les afecta por vía contractual.
  steps:
    - Consulte su ley nacional por si añade detalles.
overseas-supplier:
  questions:
    - "¿Qué exige el RGPD cuando un proveedor está fuera del EEE?"
  answer: Dar datos personales a un proveedor de fuera del EEE normalmente requiere una decisión de adecuación o una garantía como las cláusulas contractuales tipo, además del contrato de encargo que proceda. Las autoridades consideran transferencia el acceso remoto y esperan una evaluación de impacto de la transferencia si se basa en las cláusulas.
  steps:
    - Pregunte dónde se almacenan los datos y desde dónde se accede a ellos.
certificate-lapsed:
  questions:
    - "¿Qué debemos hacer si el certificado de un proveedor caduca o se retira?"
  answer: Si el certificado de un proveedor deja de estar vigente, pregunte por qué y cuándo se restablecerá, compruebe si el contrato lo exige y reevalúe el riesgo. Obtenga otras evidencias entretanto.
  steps:
    - Controle las fechas de vencimiento en el registro de proveedores.
