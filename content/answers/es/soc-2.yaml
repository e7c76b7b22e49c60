what-is:
  questions:
    - "¿Qué es SOC 2?"
    - soc 2 significado
    - Un cliente no para de pedirnos el SOC 2 y nunca he oído hablar de eso. ¿Qué quiere?
  answer: SOC 2 es un informe de atestación voluntario en el que una firma de contadores públicos (CPA) con licencia opina sobre los controles de una organización de servicios frente a los Criterios de Servicios de Confianza del AICPA. Cubre la seguridad y, a elección, la disponibilidad, la confidencialidad, la integridad del procesamiento y la privacidad.
  steps:
    - Pregunte al cliente qué tipo de informe y qué categorías necesita.
mandatory:
  questions:
    - "¿SOC 2 es obligatorio por ley?"
    - "¿soc 2 legalmente obligatorio?"
    - Vendemos software a empresas estadounidenses. ¿Incumplimos la ley por no tener un SOC 2?
  answer: SOC 2 es voluntario, y la presión para tenerlo viene de los clientes. Pasa a ser vinculante cuando lo promete en un contrato.
  steps:
    - Busque una cláusula de SOC 2 en sus contratos y operaciones abiertas.
certification:
  questions:
    - "¿SOC 2 es una certificación?"
    - "¿se emite certificado soc 2?"
    - "¿Nos dará el auditor un certificado que diga que estamos certificados en SOC 2?"
  answer: "SOC 2 es una atestación: recibe un informe con la opinión de una firma de CPA, y no hay certificado oficial. Lo correcto es decir que ha completado un examen SOC 2 o que tiene un informe SOC 2."
  steps:
    - Sustituya «certificado en SOC 2» en su material comercial.
who-needs:
  questions:
    - "¿Quién necesita un informe SOC 2?"
    - a qué empresas se aplica soc 2
    - Alojamos en nuestra app datos de otras empresas. ¿Cómo sé si SOC 2 va con nosotros?
  answer: SOC 2 conviene a las organizaciones que guardan datos u operan sistemas para clientes empresariales, como las de SaaS, alojamiento, TI gestionadas y procesamiento de datos. Lo necesita cuando los clientes lo piden, sobre todo los más grandes de Norteamérica.
  steps:
    - Cuente las operaciones y renovaciones que dependen de él.
type-1-vs-type-2:
  questions:
    - "¿Qué diferencia hay entre SOC 2 Tipo 1 y Tipo 2?"
    - informe tipo I vs tipo II
    - El auditor nos ha presupuestado dos clases de informe SOC 2. ¿En qué se diferencian?
  answer: Un informe SOC 2 Tipo 1 cubre el diseño de los controles en una fecha. Un informe Tipo 2 comprueba además si funcionaron eficazmente durante un periodo, por lo general de tres a doce meses.
  steps:
    - Pregunte a sus clientes qué tipo aceptan.
skip-type-1:
  questions:
    - "¿Podemos ir directamente a un SOC 2 Tipo 2 sin un Tipo 1?"
    - "¿se puede saltar el tipo 1?"
    - Solo queremos pagar una auditoría. ¿Podemos empezar por la que cubre varios meses?
  answer: Un informe SOC 2 Tipo 1 no es requisito previo para un Tipo 2. Ir directamente ahorra los honorarios de una auditoría, pero no tendrá nada que enseñar hasta que termine el periodo y se emita el informe.
  steps:
    - Compruebe que sus controles funcionan antes de que empiece el periodo.
which-type-first:
  questions:
    - "¿Deberíamos empezar por SOC 2 Tipo 1 o Tipo 2?"
    - qué tipo de soc 2 primero para una startup
    - Hay una operación pendiente de nuestro primer informe de auditoría. ¿A por cuál vamos?
  answer: Empiece por un SOC 2 Tipo 1 si una operación necesita pronto un informe y el cliente lo acepta. En otro caso, vaya a por un Tipo 2 con un primer periodo corto, ya que la mayoría de los grandes clientes acaba queriendo un Tipo 2.
  steps:
    - Obtenga por escrito el requisito del cliente.
vs-soc-1:
  questions:
    - "¿Qué diferencia hay entre SOC 1 y SOC 2?"
    - soc 1 vs soc 2
    - El equipo financiero de un cliente quiere SOC 1 y su equipo de TI quiere SOC 2. ¿En qué se diferencian?
  answer: SOC 1 cubre los controles que afectan a la información financiera de sus clientes, como en nóminas o administración de fondos, y se dirige a ellos y a sus auditores financieros. SOC 2 cubre la seguridad y los controles relacionados frente a los Criterios de Servicios de Confianza; ambos existen en Tipo 1 y Tipo 2.
  steps:
    - Pregunte si su servicio alimenta la contabilidad del cliente.
vs-soc-3:
  questions:
    - "¿Qué diferencia hay entre SOC 2 y SOC 3?"
    - qué es un informe soc 3
    - Queremos una versión de nuestro informe de auditoría que cualquiera pueda descargar. ¿Cómo se llama y en qué se diferencia?
  answer: Un SOC 3 es un informe breve de uso general con los mismos criterios que SOC 2, sin la descripción detallada, las pruebas ni los resultados, así que puede publicarlo. Suele emitirse junto con un SOC 2 Tipo 2.
  steps:
    - Pida a su auditor presupuesto para añadir un SOC 3.
vs-iso-27001:
  questions:
    - "¿Qué diferencia hay entre SOC 2 e ISO 27001?"
    - soc 2 vs iso 27001
    - Unos clientes piden el certificado ISO de seguridad y otros SOC 2. ¿En qué se diferencian?
  answer: SOC 2 da lugar a un informe detallado y confidencial con la opinión de una firma de CPA sobre sus controles, que suele renovarse cada año. ISO 27001 da lugar a un certificado de su sistema de gestión de la seguridad de la información, válido tres años con auditorías anuales de seguimiento.
  steps:
    - Relacione un único conjunto de controles con ambos.
soc-2-or-iso-first:
  questions:
    - "¿Qué hacemos primero, SOC 2 o ISO 27001?"
    - soc 2 o iso cuál elegir
    - Este año solo podemos pagar una auditoría de seguridad. ¿Cómo elegimos?
  answer: "Elija según dónde estén sus clientes: los compradores de Norteamérica suelen pedir SOC 2, mientras que los de Europa y buena parte de Asia suelen pedir ISO 27001. La mayor parte del trabajo de controles sirve para el otro."
  steps:
    - Pregunte a sus cinco mayores clientes potenciales cuál exigen.
covers-gdpr:
  questions:
    - "¿SOC 2 hace que cumplamos el RGPD?"
    - "¿soc 2 cubre el rgpd?"
    - Ya tenemos nuestro informe SOC 2. ¿Con eso queda resuelta también la ley europea de privacidad?
  answer: Un informe SOC 2 es una evidencia útil de seguridad, pero no acredita el cumplimiento del RGPD, ni siquiera con la categoría de privacidad. Las bases jurídicas, los contratos con encargados, las transferencias internacionales y los derechos de las personas requieren su propio trabajo.
  steps:
    - Haga aparte un análisis de carencias frente al RGPD.
covers-hipaa:
  questions:
    - "¿SOC 2 hace que cumplamos HIPAA?"
    - "¿soc 2 basta para hipaa?"
    - Un hospital quiere usar nuestra app. ¿El informe SOC 2 es todo lo que necesitamos para la ley estadounidense de privacidad sanitaria?
  answer: Los controles de SOC 2 se solapan con la Regla de Seguridad de HIPAA, pero un informe no acredita el cumplimiento de HIPAA. Sigue necesitando acuerdos de asociado comercial, un análisis de riesgos que cubra la información de salud electrónica y procedimientos de notificación de brechas.
  steps:
    - Relacione sus controles con HIPAA y subsane las carencias.
trust-services-criteria:
  questions:
    - "¿Cuáles son los cinco Criterios de Servicios de Confianza de SOC 2?"
    - lista cinco principios de confianza
    - El auditor preguntó cuáles de las cinco áreas queremos cubrir. ¿Cuáles son?
  answer: Las cinco categorías de SOC 2 son seguridad, disponibilidad, confidencialidad, integridad del procesamiento y privacidad. La seguridad es la base de todo informe, y las otras cuatro se añaden a elección.
  steps:
    - Compare las categorías con lo que prometen sus contratos.
control-list:
  questions:
    - "¿Hay una lista oficial de controles obligatorios de SOC 2?"
    - "¿existe checklist oficial de controles soc 2?"
    - "¿Publica alguien las medidas exactas que toda empresa debe tener para esta auditoría?"
  answer: SOC 2 no impone ninguna lista de controles. Los criterios enuncian resultados, usted elige controles que lleven sus riesgos a un nivel aceptable y el auditor prueba esos.
  steps:
    - Ponga por escrito lo que ya hace y relaciónelo con los criterios.
small-company:
  questions:
    - "¿Puede una startup muy pequeña obtener un informe SOC 2?"
    - "¿soc 2 posible con menos de 5 empleados?"
    - Solo somos tres. ¿Podemos pasar igualmente esta auditoría?
  answer: SOC 2 no tiene mínimo de plantilla ni de ingresos, y los controles se adaptan a su tamaño. Lo difícil para un equipo diminuto es segregar funciones y demostrar una supervisión independiente.
  steps:
    - Acuerde con el auditor cómo funcionarán las revisiones en un equipo pequeño.
audit-cost:
  questions:
    - "¿Cuánto cuesta una auditoría SOC 2?"
    - precio soc 2
    - Necesito una cifra para el presupuesto. ¿Cuánto cobran los auditores por SOC 2?
  answer: Para una empresa pequeña o mediana, los honorarios de auditoría de SOC 2 suelen ser de unos 5000 a 25 000 dólares estadounidenses para un Tipo 1 y de 10 000 a 50 000 para un Tipo 2. Las grandes firmas y los alcances amplios cuestan mucho más, y los presupuestos varían mucho.
  steps:
    - Pida tres presupuestos para el mismo alcance.
how-long:
  questions:
    - "¿Cuánto se tarda en obtener SOC 2?"
    - plazos soc 2 desde cero
    - Partimos de cero. ¿Cuándo podría tener un cliente el informe en sus manos?
  answer: Partiendo de cero, un SOC 2 Tipo 1 suele llevar de dos a seis meses, y un primer Tipo 2, de seis a quince. El tiempo se va en la preparación, el periodo de observación en un Tipo 2 y las pruebas y el informe del auditor.
  steps:
    - Planifique hacia atrás desde la fecha en que lo necesita su cliente.
steps:
  questions:
    - "¿Cuáles son los pasos para obtener un informe SOC 2?"
    - proceso soc 2 cómo empezar
    - Me acaban de encargar el proyecto SOC 2. ¿Por dónde empiezo?
  answer: Para SOC 2, fije el alcance y el tipo de informe, evalúe los riesgos y las carencias, implante políticas y controles y contrate a una firma de CPA. Después opere los controles guardando evidencias, redacte la descripción del sistema y pase la auditoría.
  steps:
    - Nombre a un único responsable del proyecto.
    - Empiece con un análisis de carencias.
observation-period:
  questions:
    - "¿Cuánto dura el periodo de observación de SOC 2 Tipo 2?"
    - ventana mínima de auditoría tipo 2
    - "¿Cuántos meses tenemos que tenerlo todo funcionando antes de que el auditor pueda informar?"
  answer: El periodo de un SOC 2 Tipo 2 suele ser de tres a doce meses. El AICPA no fija un mínimo, pero pocos auditores aceptan menos de tres; los primeros informes cubren a menudo tres o seis meses, y los siguientes, doce.
  steps:
    - Pregunte si sus clientes aceptan un periodo de tres meses.
validity:
  questions:
    - "¿Cuánto tiempo es válido un informe SOC 2?"
    - caducidad soc 2
    - Nuestro informe es de la primavera pasada. ¿Cuándo dejarán de aceptarlo los clientes?
  answer: Un informe SOC 2 no tiene caducidad formal, pero los clientes suelen considerarlo vigente unos doce meses desde el final del periodo que cubre.
  steps:
    - Programe la siguiente auditoría de modo que los periodos se encadenen.
how-often:
  questions:
    - "¿Cada cuánto necesitamos una auditoría SOC 2?"
    - frecuencia renovación soc 2
    - Acabamos de terminar la primera auditoría. ¿Cuándo tenemos que volver a pasarla?
  answer: La mayoría de las organizaciones pasa una auditoría SOC 2 cada año, porque los clientes lo esperan, aunque ninguna regla fija el intervalo. Cada una es un examen completo de un nuevo periodo, sin versión de seguimiento más ligera.
  steps:
    - Mantenga los controles en marcha desde el día en que terminó el último periodo.
who-audits:
  questions:
    - "¿Quién puede hacer una auditoría SOC 2?"
    - auditor soc 2 debe ser cpa
    - "¿Qué tipo de firma tenemos que contratar para que firme nuestro SOC 2?"
  answer: Un informe SOC 2 debe proceder de una firma de CPA independiente y con licencia o, fuera de Estados Unidos, de un equivalente debidamente habilitado. Los consultores y los proveedores de software pueden ayudarle a prepararse, pero no emitir la opinión.
  steps:
    - Compruebe la licencia y la revisión por pares de la firma.
self-certify:
  questions:
    - "¿Podemos autocertificarnos en SOC 2?"
    - "¿autoevaluación soc 2 cuenta como informe?"
    - Lo hemos comprobado todo nosotros. ¿Podemos emitir nuestro propio SOC 2?
  answer: "SOC 2 no tiene vía de autocertificación: el informe es la opinión de una firma de CPA independiente. Una autoevaluación es una preparación útil, pero no es un informe SOC 2."
  steps:
    - Use su autoevaluación como lista de carencias para una auditoría.
choose-auditor:
  questions:
    - "¿Cómo elegimos un auditor de SOC 2?"
    - elegir firma auditora soc 2
    - Tenemos tres presupuestos muy distintos. ¿Qué deberíamos comparar además del precio?
  answer: Elija al auditor de SOC 2 por su licencia de CPA, el resultado de su revisión por pares, su experiencia con empresas como la suya, su reputación entre sus clientes y sus fechas de entrega. Desconfíe de una opinión limpia garantizada o de un precio demasiado bajo para pagar pruebas reales.
  steps:
    - Pida referencias y el último informe de revisión por pares.
readiness-what:
  questions:
    - "¿Qué es una evaluación de preparación para SOC 2?"
    - análisis de brechas soc 2 significado
    - La firma auditora nos ofrece hacer antes un ensayo. ¿En qué consiste?
  answer: La evaluación de preparación para SOC 2 es una revisión opcional que compara sus controles con los criterios y enumera las carencias antes de la auditoría real. No da lugar a opinión, y puede hacerla usted, un consultor o una firma de CPA.
  steps:
    - Deje tiempo para subsanar las carencias antes de que empiece el periodo.
platform-required:
  questions:
    - "¿Necesitamos Vanta, Drata o una herramienta similar para SOC 2?"
    - "¿software de automatización de cumplimiento obligatorio soc 2?"
    - "¿Tenemos que comprar una de esas plataformas de cumplimiento para pasar la auditoría?"
  answer: SOC 2 no exige ninguna plataforma de cumplimiento; pueden bastar documentos, tickets y hojas de cálculo. Herramientas como Vanta, Drata o Secureframe ahorran tiempo al recopilar evidencias y señalar fallos.
  steps:
    - Compare la suscripción con el tiempo de personal que ahorraría.
scope:
  questions:
    - "¿Cómo definimos nuestro alcance de SOC 2?"
    - soc 2 límites del sistema
    - Tenemos muchas herramientas y equipos. ¿Cómo decidimos qué cubre la auditoría?
  answer: El alcance de SOC 2 es el servicio sobre el que los clientes quieren garantías, con la infraestructura, el software, las personas, los procedimientos y los datos que lo prestan. Incluya las herramientas de apoyo que puedan afectarle, como los sistemas de identidad, control de código y despliegue.
  steps:
    - Siga adónde van los datos de los clientes y acuerde el límite con el auditor.
all-five:
  questions:
    - "¿Necesitamos los cinco Criterios de Servicios de Confianza para SOC 2?"
    - "¿las 5 categorías son obligatorias?"
    - "¿Nuestra primera auditoría tiene que cubrir la privacidad, la disponibilidad y lo demás, aparte de la seguridad?"
  answer: Un informe SOC 2 puede cubrir solo la seguridad, mediante los 33 criterios comunes. La disponibilidad, la confidencialidad, la integridad del procesamiento y la privacidad son añadidos opcionales.
  steps:
    - Empiece por la seguridad, salvo que un cliente pida más.
which-categories:
  questions:
    - "¿Qué categorías de SOC 2 deberíamos incluir?"
    - elegir criterios de servicios de confianza saas
    - "¿Cómo decidimos qué áreas opcionales añadir a nuestra auditoría?"
  answer: "Añada las categorías de SOC 2 que correspondan a sus promesas: disponibilidad para los compromisos de tiempo de servicio, confidencialidad para los datos empresariales restringidos, integridad del procesamiento para transacciones o cálculos y privacidad para los compromisos sobre información personal. Las empresas de SaaS suelen elegir seguridad, disponibilidad y confidencialidad."
  steps:
    - Lea sus contratos y niveles de servicio antes de elegir.
no-report-yet:
  questions:
    - "¿Qué podemos dar a un cliente mientras nuestro SOC 2 está en curso?"
    - cliente pide soc 2 y no lo tenemos
    - Un gran cliente potencial quiere nuestro informe de auditoría y tardaremos meses en tenerlo. ¿Cómo salvamos la operación?
  answer: Hasta que su informe SOC 2 esté listo, ofrezca una carta del auditor que confirme el encargo, un plan con fechas, un cuestionario de seguridad cumplimentado y el resumen de una prueba de penetración. Muchos clientes aceptan el compromiso contractual de entregarlo en una fecha fijada.
  steps:
    - Prometa solo una fecha que el auditor haya confirmado.
report-sections:
  questions:
    - "¿Qué contiene un informe SOC 2?"
    - secciones informe soc 2
    - Me han enviado un informe de auditoría de 80 páginas. ¿Cuáles son sus partes principales?
  answer: Un informe SOC 2 contiene la opinión del auditor, la declaración de la dirección y la descripción del sistema y, en un Tipo 2, las pruebas del auditor y sus resultados. Una última sección opcional recoge información no auditada de la dirección.
  steps:
    - Lea primero la opinión y después los resultados de las pruebas.
fail:
  questions:
    - "¿Se puede suspender una auditoría SOC 2?"
    - soc 2 aprobar o suspender
    - "¿Qué pasa si a los auditores no les gusta lo que encuentran?"
  answer: "SOC 2 no tiene nota de aprobado: el auditor emite una opinión sin salvedades (limpia), con salvedades o desfavorable, o deniega la opinión por falta de evidencia. Recibe un informe igualmente, pero los clientes pueden considerar un suspenso todo lo que no sea una opinión limpia."
  steps:
    - Pida al auditor que plantee los problemas en cuanto los encuentre.
qualified:
  questions:
    - "¿Qué es una opinión con salvedades en SOC 2?"
    - opinión con salvedades significado soc
    - La carta del auditor dice que todo estaba bien «excepto por» un asunto. ¿Qué significa?
  answer: Una opinión de SOC 2 con salvedades significa que el auditor encontró un problema material limitado a áreas concretas, normalmente controles que no cumplían uno o más criterios. El resto de la opinión se mantiene.
  steps:
    - Corrija la causa y prepare una explicación para los clientes.
exception-what:
  questions:
    - "¿Qué es una excepción en un informe SOC 2?"
    - soc 2 excepción o desviación significado
    - El auditor escribió «excepción detectada» junto a una de nuestras comprobaciones. ¿Qué es eso?
  answer: Una excepción, o desviación, de SOC 2 es un caso en que un control probado no funcionó como se describe, como un exempleado dado de baja tarde. Un informe Tipo 2 la recoge en los resultados de las pruebas.
  steps:
    - Confirme los hechos, corrija la causa y redacte una respuesta.
exception-qualifies:
  questions:
    - "¿Una excepción supone automáticamente una opinión de SOC 2 con salvedades?"
    - "¿una sola excepción suspende soc 2?"
    - El auditor encontró a una persona que no hizo la formación. ¿Nuestro informe se estropeará sin remedio?
  answer: Una excepción no implica por sí sola una opinión de SOC 2 con salvedades. Lo que importa es si el criterio sigue cumpliéndose, teniendo en cuenta sus demás controles.
  steps:
    - Muestre al auditor cualquier otro control que cubriera el riesgo.
bridge-letter:
  questions:
    - "¿Qué es una carta puente de SOC 2?"
    - bridge letter gap letter soc 2
    - Nuestro informe terminó en septiembre y un cliente quiere algo que cubra los meses posteriores. ¿Qué le enviamos?
  answer: La carta puente de SOC 2 es la declaración de la dirección sobre si los controles han cambiado sustancialmente desde que terminó el periodo del último informe. No está auditada, y los clientes suelen aceptarla para un máximo de unos tres meses.
  steps:
    - Indique las fechas cubiertas, los cambios que haya y para cuándo se prevé el próximo informe.
publish-report:
  questions:
    - "¿Deberíamos publicar abiertamente nuestro informe SOC 2 en la web?"
    - "¿informe soc 2 es documento público?"
    - "¿Está bien colgar el informe de auditoría entero donde cualquiera pueda descargarlo?"
  answer: Un informe SOC 2 es un documento de uso restringido para clientes, clientes potenciales, sus auditores, reguladores y otros que entiendan el sistema. Para publicarlo abiertamente, obtenga un SOC 3.
  steps:
    - Ponga el informe tras un formulario de solicitud o un portal de confianza.
share-nda:
  questions:
    - "¿Cómo debemos compartir nuestro informe SOC 2 con clientes potenciales?"
    - nda para informe soc 2
    - Alguien que aún no es cliente nos ha pedido el informe de auditoría. ¿Cómo se lo entregamos de forma segura?
  answer: Comparta el informe SOC 2 con clientes potenciales reales bajo un acuerdo de confidencialidad o las condiciones de confidencialidad existentes. El NDA es una costumbre, no una regla del AICPA, y muchas empresas además ponen marca de agua a cada copia y la registran.
  steps:
    - Prepare un NDA estándar y un registro de destinatarios.
cuec:
  questions:
    - "¿Qué son los controles complementarios de la entidad usuaria en SOC 2?"
    - CUEC significado
    - El informe de nuestro proveedor enumera cosas que debemos hacer nosotros como clientes. ¿Qué son?
  answer: Los controles complementarios de la entidad usuaria (CUEC) son controles que deben operar los clientes para que se sostengan los compromisos del servicio, como eliminar las cuentas de sus propios exempleados. Figuran en el informe SOC 2.
  steps:
    - Asocie cada CUEC del informe de un proveedor a un control propio.
inherit-from-cloud:
  questions:
    - "¿El informe SOC 2 de AWS hace que cumplamos SOC 2?"
    - "¿se hereda soc 2 del proveedor de nube?"
    - Funcionamos sobre Azure, que ya tiene el informe. ¿Cuenta como nuestro?
  answer: El informe SOC 2 de un proveedor de nube solo cubre sus propios controles. La aplicación, la configuración, los accesos, las personas y los procesos de usted necesitan su propio examen.
  steps:
    - Consulte el modelo de responsabilidad compartida del proveedor.
review-vendor-report:
  questions:
    - "¿Cómo revisamos el informe SOC 2 de un proveedor?"
    - qué mirar en el soc 2 de un proveedor
    - Un proveedor ha enviado su informe de auditoría y tengo que darle el visto bueno. ¿Qué debo comprobar?
  answer: En el informe SOC 2 de un proveedor, compruebe que cubre el servicio que compra, el tipo y el periodo, la firma auditora, la opinión y las excepciones que haya. Anote después los subproveedores excluidos y los controles que se espera que opere usted.
  steps:
    - Documente su conclusión con nombre y fecha.
vendors-need-soc-2:
  questions:
    - "¿Todos nuestros proveedores necesitan SOC 2 para que lo obtengamos nosotros?"
    - "¿todos los proveedores deben tener soc 2?"
    - Un pequeño proveedor no tiene informe de auditoría. ¿Eso nos impide tener el nuestro?
  answer: SOC 2 exige evaluar y gestionar el riesgo de proveedores, no usar solo proveedores con informe. Los auditores suelen aceptar otras evidencias proporcionadas al riesgo, como un certificado ISO 27001 o un cuestionario.
  steps:
    - Documente cómo evaluó al proveedor y quién aceptó el riesgo.
vendor-management:
  questions:
    - "¿Qué exige SOC 2 para la gestión de proveedores?"
    - riesgo de terceros CC9.2
    - "¿Qué tenemos que mostrar sobre las empresas externas de las que dependemos?"
  answer: SOC 2 exige evaluar y gestionar el riesgo de proveedores desde las condiciones contractuales hasta la terminación, pasando por la revisión periódica. Los auditores suelen pedir una lista de proveedores clasificada por riesgo, los contratos y evidencias de las revisiones.
  steps:
    - Enumere sus proveedores y los datos a los que accede cada uno.
evidence:
  questions:
    - "¿Qué evidencias piden los auditores de SOC 2?"
    - lista de evidencias solicitadas soc 2
    - Los auditores empiezan el mes que viene. ¿Qué debo tener listo para enseñarles?
  answer: Los auditores de SOC 2 suelen pedir las políticas aprobadas, la evaluación de riesgos, las listas de personal y proveedores, los registros de altas y bajas, las revisiones de accesos, las aprobaciones de cambios, la configuración de los sistemas, los resultados de escaneos, los registros de formación y los tickets de incidentes. En un Tipo 2 deben abarcar todo el periodo.
  steps:
    - Pida la lista de solicitudes antes de que empiece el periodo.
pen-test:
  questions:
    - "¿Exige SOC 2 estrictamente una prueba de penetración?"
    - "¿pentest obligatorio soc 2?"
    - "¿Nos obligan las reglas de SOC 2 a pagar a alguien para que intente hackearnos?"
  answer: Ningún criterio de SOC 2 hace obligatoria una prueba de penetración. Se cita como ejemplo de evaluación de controles, y la mayoría de los auditores y clientes la espera.
  steps:
    - Pregunte a su auditor y a sus clientes clave antes de decidir omitirla.
vuln-scans:
  questions:
    - "¿Cada cuánto exige SOC 2 escaneos de vulnerabilidades?"
    - frecuencia escaneos soc 2
    - "¿Con qué regularidad tenemos que buscar debilidades conocidas en nuestros servidores?"
  answer: SOC 2 exige detectar las vulnerabilidades nuevas, pero no fija intervalo de escaneo. Son compromisos habituales el escaneo trimestral, mensual o continuo, y el auditor prueba el que usted asumió.
  steps:
    - Guarde los resultados de los escaneos y los registros de correcciones de todo el periodo.
mfa:
  questions:
    - "¿Exige SOC 2 la autenticación multifactor?"
    - requisito mfa soc 2
    - "¿Dónde esperará el auditor un segundo paso de inicio de sesión?"
  answer: SOC 2 espera la autenticación multifactor donde el riesgo la pida, no como regla general. En la práctica, los auditores la buscan en el acceso a producción, de administradores y remoto, y en el correo y el control de código.
  steps:
    - Impóngala en su proveedor de identidad y anote las carencias.
password-rules:
  questions:
    - "¿Cuáles son los requisitos de contraseñas de SOC 2?"
    - soc 2 longitud mínima contraseña
    - "¿Cómo de largas y complicadas tienen que ser las contraseñas del personal para la auditoría?"
  answer: SOC 2 no fija longitud ni complejidad de las contraseñas. Usted define reglas acordes con el riesgo, y los auditores comprueban que la configuración de cada sistema coincide con su política.
  steps:
    - Compare su política con la configuración real.
access-review-frequency:
  questions:
    - "¿Cada cuánto exige SOC 2 revisar los accesos?"
    - frecuencia revisión de accesos de usuarios
    - "¿Con qué regularidad tenemos que repasar quién puede entrar en qué?"
  answer: SOC 2 espera revisiones periódicas de accesos, pero no impone intervalo. El trimestral es un compromiso habitual, y el auditor prueba el que usted eligió.
  steps:
    - Ponga las revisiones en el calendario con un responsable designado.
offboarding:
  questions:
    - "¿Con qué rapidez debemos retirar el acceso a quien deja la empresa para SOC 2?"
    - plazo baja de accesos 24 horas soc 2
    - Una persona se fue el viernes. ¿Para cuándo tienen que estar cerradas sus cuentas?
  answer: SOC 2 exige retirar las credenciales cuando el acceso deja de estar autorizado, pero no fija plazo; el auditor prueba el de su política. Es habitual hacerlo en 24 horas o un día laborable.
  steps:
    - Guarde marcas de tiempo que muestren cuándo se desactivó cada cuenta.
encryption-at-rest:
  questions:
    - "¿Exige SOC 2 el cifrado en reposo?"
    - soc 2 cifrado de bases de datos
    - "¿Qué esperará el auditor sobre encriptar los datos de clientes que almacenamos?"
  answer: SOC 2 espera que los datos almacenados se cifren donde el riesgo lo pida, y no señala algoritmo. En la práctica, los auditores lo buscan en las bases de datos, el almacenamiento y las copias de seguridad con datos de clientes, y suelen aceptar el cifrado integrado del proveedor de nube.
  steps:
    - Compruebe el ajuste en cada almacén de datos.
logging:
  questions:
    - "¿Qué registro de eventos y monitorización exige SOC 2?"
    - soc 2 monitorización alertas CC7.2
    - "¿Qué tenemos que vigilar en nuestros sistemas para la auditoría?"
  answer: SOC 2 exige monitorizar los componentes del sistema en busca de anomalías y analizarlas para ver si son eventos de seguridad. Los auditores suelen querer ver los logs activados, reglas de alerta y ejemplos de alertas atendidas.
  steps:
    - Registre qué se hizo con cada alerta significativa.
log-retention:
  questions:
    - "¿Cuánto tiempo hay que conservar los logs para SOC 2?"
    - plazo de retención de logs soc 2
    - Nuestra herramienta borra los registros de actividad a los 30 días. ¿Cuánto deberíamos guardarlos para la auditoría?
  answer: SOC 2 no impone plazo de conservación de los logs, pero una auditoría Tipo 2 necesita evidencias de todo el periodo. Es habitual guardar los logs de seguridad al menos doce meses.
  steps:
    - Compruebe ya la retención por defecto de cada herramienta.
change-management:
  questions:
    - "¿Qué exige SOC 2 para la gestión de cambios?"
    - CC8.1 control de cambios
    - De cara al auditor, ¿qué tiene que pasar antes de poner código nuevo en producción?
  answer: SOC 2 exige que los cambios en la infraestructura, los datos, el software y los procedimientos se autoricen, diseñen, documenten, prueben y aprueben antes de implantarse. Los auditores esperan además una vía definida para las emergencias.
  steps:
    - Vincule cada despliegue a su revisión y al resultado de sus pruebas.
policies-needed:
  questions:
    - "¿Qué políticas necesitamos para SOC 2?"
    - lista políticas soc 2
    - No tenemos nada por escrito. ¿Qué documentos esperará el auditor?
  answer: SOC 2 exige políticas y procedimientos que respalden sus controles, pero no da una lista. Los auditores suelen esperar las de seguridad de la información, acceso, cambios, riesgos, incidentes, proveedores, continuidad, manejo de datos, uso aceptable y conducta.
  steps:
    - Redacte políticas breves que describan lo que realmente hace.
risk-assessment-required:
  questions:
    - "¿Exige SOC 2 una evaluación de riesgos?"
    - "¿evaluación de riesgos obligatoria soc 2?"
    - "¿Tenemos que sentarnos a pensar qué podría salir mal antes de la auditoría?"
  answer: SOC 2 exige identificar los riesgos para sus objetivos, analizarlos y decidir cómo se gestiona cada uno, incluidos el fraude y los cambios significativos. El método lo elige usted.
  steps:
    - Lleve un registro de riesgos con valoraciones, propietarios y tratamientos.
background-checks:
  questions:
    - "¿Exige SOC 2 comprobar antecedentes?"
    - verificación de antecedentes empleados soc 2
    - "¿Qué comprobaciones de los nuevos contratados esperará el auditor?"
  answer: SOC 2 exige personas competentes y suele implicar comprobar antecedentes y aptitudes antes de contratar, pero no impone ninguna comprobación concreta. Cuando la ley local limita las de antecedentes penales, los auditores suelen aceptar referencias y comprobaciones de identidad o titulación.
  steps:
    - Defina las comprobaciones para cada puesto y país.
training:
  questions:
    - "¿Qué formación en seguridad exige SOC 2?"
    - frecuencia formación concienciación en seguridad soc 2
    - "¿Qué curso tiene que hacer el personal para la auditoría y cada cuánto?"
  answer: SOC 2 exige que el personal conozca sus responsabilidades de control, normalmente mediante formación de concienciación en seguridad, y no señala curso ni intervalo. El compromiso habitual es formar al contratar y cada año, con registros de realización.
  steps:
    - Compruebe que todas las personas del alcance tienen fecha de realización.
incident-plan:
  questions:
    - "¿Exige SOC 2 un plan de respuesta a incidentes?"
    - "¿hace falta programa de respuesta a incidentes soc 2?"
    - "¿Necesitamos un procedimiento establecido para cuando nos hackeen?"
  answer: SOC 2 exige un programa definido de respuesta a incidentes que asigne roles y cubra la comprensión, la contención, la corrección y la comunicación de los incidentes, seguidas de la recuperación.
  steps:
    - Redacte un plan breve y lleve un registro de incidentes.
continuity-plan:
  questions:
    - "¿Exige SOC 2 un plan de continuidad del negocio o de recuperación ante desastres?"
    - bcp drp soc 2
    - Solo cubrimos seguridad. ¿Qué tenemos que mostrar sobre cómo afrontaríamos una caída grave?
  answer: Todo informe SOC 2 exige planificar ante interrupciones del negocio y poder recuperarse de los incidentes, así que los auditores suelen esperar un plan escrito. La categoría de disponibilidad añade criterios específicos sobre copias de seguridad e infraestructura de recuperación.
  steps:
    - Ponga por escrito cómo restauraría el servicio y quién lo haría.
breach-during-period:
  questions:
    - "¿Un incidente de seguridad supone automáticamente una opinión SOC 2 con salvedades?"
  answer: Un incidente no supone automáticamente una opinión SOC 2 con salvedades; el auditor examina si fallaron los controles y cómo respondió usted. La descripción del sistema debe revelar los incidentes significativos, como los causados por controles ineficaces o los que incumplieron gravemente sus compromisos de servicio.
  steps:
    - Informe pronto al auditor y conserve el expediente de la investigación.
cloud-not-audited:
  questions:
    - "¿Debe nuestro auditor de SOC 2 auditar también a nuestro proveedor de nube?"
  answer: El proveedor de nube normalmente se excluye de su SOC 2 (carve-out), por lo que su auditor no lo somete a pruebas. El auditor prueba su propia configuración y cómo supervisa usted al proveedor, normalmente revisando el informe de este.
  steps:
    - Documente una revisión anual del informe del proveedor.
iso-replaces:
  questions:
    - "¿La certificación ISO 27001 nos da automáticamente SOC 2?"
  answer: Un informe SOC 2 necesita su propio examen por una firma de CPA, sea cual sea su certificado ISO 27001. Gran parte de las evidencias puede reutilizarse, y algunos clientes aceptan cualquiera de los dos.
  steps:
    - Pregunte si el cliente aceptaría su certificado ISO.
one-product:
  questions:
    - "¿Puede un informe SOC 2 cubrir un solo producto?"
  answer: Un informe SOC 2 cubre un sistema definido, que puede ser un solo producto o servicio. Las funciones compartidas que lo sustentan, como RR. HH. y TI, se prueban igualmente, y no debe dar a entender que otros productos están cubiertos.
  steps:
    - Identifique claramente el producto en la descripción del sistema.
outside-us:
  questions:
    - "¿Puede una empresa de fuera de Estados Unidos obtener un informe SOC 2?"
  answer: Una organización de cualquier país puede obtener un informe SOC 2. No necesita entidad ni alojamiento en Estados Unidos, y gran parte de la auditoría se hace normalmente a distancia.
  steps:
    - Elija una firma de auditoría que pueda trabajar en su zona horaria.
period-start:
  questions:
    - "¿Cuándo deberíamos iniciar nuestro periodo de SOC 2 Tipo 2?"
  answer: Inicie un periodo de SOC 2 Tipo 2 cuando todos los controles estén implantados y generen evidencias. Todo lo que falte después del primer día puede figurar como excepción; las fechas no tienen por qué coincidir con su ejercicio económico.
  steps:
    - Haga antes un ensayo de la recogida de evidencias.
subservice:
  questions:
    - "¿Qué es una organización de subservicios en SOC 2?"
  answer: En SOC 2, una organización de subservicios es un proveedor cuyos controles necesita usted para cumplir sus compromisos, típicamente su proveedor de alojamiento. Los demás se tratan mediante la gestión ordinaria del riesgo de proveedores.
  steps:
    - Señale los proveedores de cuyos controles depende.
isae:
  questions:
    - "¿Qué relación tiene SOC 2 con ISAE 3000 e ISAE 3402?"
  answer: ISAE 3000 es la norma internacional de aseguramiento con la que se emiten informes de tipo SOC 2 fuera de Estados Unidos. ISAE 3402 es el equivalente de SOC 1, sobre controles relevantes para la información financiera.
  steps:
    - Pregunte a su auditor si puede informar tanto con las normas del AICPA como con las internacionales.
siem:
  questions:
    - "¿Exige SOC 2 un SIEM o un equipo de seguridad 24/7?"
  answer: SOC 2 exige detectar y analizar anomalías, pero no un SIEM ni un centro de operaciones con personal. Las empresas pequeñas suelen usar las alertas de su proveedor de nube, enviadas a alguien de guardia.
  steps:
    - Asegúrese de que cada alerta llega a una persona designada.
type-1-enough:
  questions:
    - "¿Aceptarán los clientes un informe SOC 2 Tipo 1?"
  answer: Muchos clientes aceptan un SOC 2 Tipo 1 como primer paso si usted se compromete a una fecha para el Tipo 2. Los compradores grandes y regulados suelen exigir un Tipo 2, porque el Tipo 1 no demuestra que los controles hayan funcionado a lo largo del tiempo.
  steps:
    - Ofrezca el Tipo 1 junto con sus fechas del Tipo 2.
claim-before-report:
  questions:
    - "¿Deberíamos decir que cumplimos SOC 2 antes de que se emita el informe?"
  answer: Los compradores entienden que «cumple SOC 2» significa que un auditor ha emitido un informe, por lo que decirlo antes puede ser engañoso. Diga que el examen está en curso, si lo está, e indique la fecha prevista.
  steps:
    - Dé al equipo comercial un texto aprobado.
common-criteria:
  questions:
    - "¿Qué son los criterios comunes de SOC 2?"
  answer: "Los 33 criterios comunes de SOC 2 forman nueve grupos: entorno de control (CC1), comunicación e información (CC2), evaluación de riesgos (CC3), supervisión (CC4), actividades de control (CC5), acceso lógico y físico (CC6), operaciones del sistema (CC7), gestión de cambios (CC8) y mitigación de riesgos (CC9)."
  steps:
    - Asigne al menos un control a cada criterio.
data-classification:
  questions:
    - "¿Qué clasificación de datos espera SOC 2?"
  answer: SOC 2 no prescribe niveles de clasificación, pero su categoría de confidencialidad exige identificar la información confidencial al recibirla o crearla. Lo habitual son tres o cuatro niveles con reglas de manejo.
  steps:
    - Indique en qué nivel están los datos de clientes.
emergency-changes:
  questions:
    - "¿Cómo deben gestionarse los cambios de emergencia para SOC 2?"
  answer: SOC 2 espera una vía definida para los cambios de emergencia. Los auditores suelen aceptar una corrección desplegada primero si se registra el motivo y otra persona la revisa poco después, como establezca su política.
  steps:
    - Registre el cambio y haga que lo revisen ahora.
exceptions-how-many:
  questions:
    - "¿Cuántas excepciones se permiten en un informe SOC 2?"
  answer: SOC 2 no fija un número permitido de excepciones. El auditor pondera su causa, frecuencia y efecto, de modo que varias menores pueden dejar la opinión limpia, mientras que un solo fallo grave provoca una salvedad.
  steps:
    - Pregunte si algún criterio está en riesgo.
least-privilege:
  questions:
    - "¿Qué significa el mínimo privilegio para SOC 2?"
  answer: SOC 2 exige que el acceso responda a roles y responsabilidades, dando a cada persona solo lo que necesita su puesto. Los auditores suelen pedir la lista de administradores y un motivo de negocio para cada uno.
  steps:
    - Retire los derechos de administrador que nadie pueda justificar.
missed-control:
  questions:
    - "¿Qué debemos hacer si omitimos un control durante el periodo de SOC 2?"
  answer: SOC 2 espera que un control omitido se evalúe, se comunique a los responsables y se siga hasta su corrección. Hágalo ahora con su fecha real e informe al auditor; antedatarlo convierte una pequeña excepción en una cuestión de honradez.
  steps:
    - Registre la causa y compruebe si hubo algún daño.
policy-acknowledgement:
  questions:
    - "¿Tienen que firmar los empleados las políticas para SOC 2?"
  answer: SOC 2 exige informar al personal de sus responsabilidades de control, sin prescribir una firma. Los auditores suelen muestrear aceptaciones fechadas, recabadas al contratar y a menudo cada año; la aceptación electrónica es válida.
  steps:
    - Añada la aceptación de las políticas al proceso de incorporación.
privacy-needed:
  questions:
    - "¿Debemos incluir la categoría de privacidad de SOC 2 si tenemos datos personales?"
  answer: La categoría de privacidad de SOC 2 es opcional aunque tenga datos personales. Conviene a las empresas que tratan directamente con particulares; las que solo tratan datos para clientes empresariales suelen elegir en su lugar la confidencialidad.
  steps:
    - Pregunte si algún cliente la exige realmente.
public-register:
  questions:
    - "¿Existe un registro público oficial de empresas con SOC 2?"
  answer: SOC 2 no tiene registro oficial de informes. Para verificar una afirmación, obtenga el informe de la empresa y compruebe la licencia de la firma que lo suscribe ante su junta estatal de contabilidad.
  steps:
    - Pida el informe completo en lugar de un sello o un resumen.
pull-requests:
  questions:
    - "¿Pueden las revisiones de pull requests contar como aprobación de cambios para SOC 2?"
  answer: SOC 2 exige probar y aprobar los cambios, pero no prescribe comité ni formulario. Los auditores suelen aceptar una pull request aprobada por alguien distinto del autor, con las pruebas superadas y la protección de ramas impuesta.
  steps:
    - Compruebe quién puede eludir la protección de ramas.
system-description:
  questions:
    - "¿Qué es la descripción del sistema de SOC 2?"
  answer: La descripción del sistema de SOC 2 es la exposición que hace la dirección de los servicios, compromisos, componentes del sistema, controles, organizaciones de subservicios y responsabilidades de los clientes, con los incidentes y cambios significativos. Usted responde de ella, y debe seguir los criterios de descripción del AICPA.
  steps:
    - Redáctela pronto y omita los reclamos de marketing.
tabletop:
  questions:
    - "¿Con qué frecuencia debemos probar la respuesta a incidentes para SOC 2?"
  answer: SOC 2 espera que el plan de recuperación de incidentes se pruebe periódicamente y no fija intervalo. Lo que suelen ver los auditores es un ejercicio de mesa anual, con el escenario, los asistentes y las lecciones registrados.
  steps:
    - Realice el ejercicio dentro del periodo del informe.
vs-sox:
  questions:
    - "¿Qué diferencia hay entre SOC 2 y SOX?"
  answer: SOX es una ley de Estados Unidos sobre la información financiera de las empresas cotizadas, mientras que SOC 2 es un informe voluntario sobre los controles de seguridad de un proveedor de servicios. Un cliente que lo pide a efectos de SOX suele necesitar un SOC 1 Tipo 2.
  steps:
    - Pregunte para qué usarán el informe los auditores del cliente.
add-category-later:
  questions:
    - "¿Podemos añadir categorías de SOC 2 en un año posterior?"
  answer: El alcance de SOC 2 se fija de nuevo en cada examen, así que puede añadir categorías o productos más adelante. En un Tipo 2, los controles adicionales deberían funcionar desde el inicio del nuevo periodo.
  steps:
    - Avise al auditor antes de que empiece el siguiente periodo.
exception-removed:
  questions:
    - "¿Corregir una excepción de SOC 2 la elimina del informe Tipo 2?"
  answer: Un informe SOC 2 Tipo 2 recoge lo ocurrido durante el periodo, por lo que una excepción confirmada permanece aun después de corregida. Puede describir la corrección en una respuesta de la dirección.
  steps:
    - Conserve evidencias fechadas de la corrección.
soc-2-plus:
  questions:
    - "¿Qué es un informe SOC 2+?"
  answer: Un SOC 2+ es un examen SOC 2 en el que el auditor opina también frente a criterios adicionales, como la Regla de Seguridad de HIPAA. Una mera tabla de correspondencias al final de un informe no lleva esa opinión.
  steps:
    - Pregunte si los clientes necesitan una opinión o solo una tabla de correspondencias.
ssae-18:
  questions:
    - "¿Qué relación tiene SSAE 18 con SOC 2?"
  answer: SSAE 18, con sus modificaciones posteriores, es la norma de atestación del AICPA que siguen los auditores para SOC 1 y SOC 2; no es un informe aparte. Las peticiones de SAS 70 o SSAE 16 usan los nombres antiguos de lo que hoy es SOC 1.
  steps:
    - Pregunte si quieren un SOC 1 o un SOC 2.
