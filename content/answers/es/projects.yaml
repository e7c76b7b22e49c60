where-to-start:
  questions:
    - "¿Cómo empezamos un proyecto de cumplimiento?"
    - proyecto de compliance primeros pasos
    - Me han dicho que haga que cumplamos y no sé por dónde empezar. ¿Qué va primero?
  answer: Empiece un proyecto de cumplimiento concretando qué requisito se aplica, quién lo pide y para cuándo. Después consiga un patrocinador, defina el alcance, haga un análisis de carencias y conviértalas en un plan con responsables y presupuesto.
  steps:
    - Obtenga por escrito el requisito del cliente o del regulador.
phases:
  questions:
    - "¿Cuáles son las fases de un proyecto de certificación?"
    - hoja de ruta implantación ISO
    - "¿En qué orden hacemos las cosas de aquí a conseguir el certificado?"
  answer: Un proyecto de certificación pasa por la definición del alcance, el análisis de carencias, la evaluación de riesgos, la creación de controles y documentos, la formación, un periodo de funcionamiento, la auditoría interna, la revisión por la dirección y la auditoría externa.
  steps:
    - Planifique hacia atrás desde la fecha en que necesita el certificado.
duration:
  questions:
    - "¿Cuánto dura un proyecto de certificación de cumplimiento?"
    - plazo implantación ISO pequeña empresa
    - El jefe quiere saber cuándo podríamos tener el certificado. ¿Qué es realista?
  answer: Un primer proyecto de certificación suele llevar de tres a seis meses en una organización pequeña y bien gestionada, y de seis a dieciocho en una mayor o menos preparada. Lo determinan el alcance, el tiempo del personal y la disponibilidad de auditores.
  steps:
    - Comprométase con una fecha solo después del análisis de carencias.
gap-analysis:
  questions:
    - "¿Cómo se hace un análisis de brechas?"
    - pasos análisis gap de cumplimiento
    - "¿Cómo averiguo cuánto nos falta para cumplir las normas?"
  answer: Para un análisis de brechas, o de carencias, enumere cada requisito, pida al responsable que muestre qué se hace hoy y márquelo como cumplido, parcialmente cumplido o ausente. Asigne a cada carencia una acción, un responsable y una estimación del esfuerzo.
  steps:
    - Marque un requisito como cumplido solo cuando haya visto la evidencia.
which-framework:
  questions:
    - "¿Qué marco de cumplimiento deberíamos abordar primero?"
    - qué certificación primero
    - Los clientes mencionan varias normas distintas y solo podemos pagar una. ¿Cómo elegimos?
  answer: Cumpla primero las leyes que le obligan y elija después el marco que exijan sus clientes más valiosos. En seguridad, los compradores de EE. UU. tienden a pedir SOC 2, y los de otros lugares, ISO 27001.
  steps:
    - Cuente las operaciones que dependen de cada uno.
who-leads:
  questions:
    - "¿Quién debería dirigir un proyecto de cumplimiento?"
    - responsable proyecto de compliance
    - No tenemos a nadie de cumplimiento. ¿Quién debería llevar esto?
  answer: Un proyecto de cumplimiento necesita una persona de la casa, organizada, que conozca el negocio, tenga tiempo reservado y acceso a la alta dirección. No tiene por qué ser abogada ni ingeniera, pero debe contar con un patrocinador de alto nivel.
  steps:
    - Nómbrela por escrito y quítele otras tareas.
consultant-required:
  questions:
    - "¿Necesitamos un consultor para certificarnos?"
    - "¿consultor obligatorio para ISO?"
    - Vamos justos de dinero. ¿Estamos obligados a contratar a un experto externo para esto?
  answer: El consultor es opcional tanto en la certificación ISO como en SOC 2. Puede ahorrar tiempo si le falta experiencia, y unos días de asesoramiento o una auditoría interna externalizada son una vía intermedia más barata.
  steps:
    - Haga un primer análisis de carencias antes de decidir.
buy-in:
  questions:
    - "¿Cómo conseguimos el apoyo de la dirección para un proyecto de cumplimiento?"
    - convencer a la dirección de financiar compliance
    - Los directivos ven esto como burocracia. ¿Cómo los convenzo?
  answer: "Convenza a la dirección con sus propias preocupaciones: los ingresos que dependen del cumplimiento, la exposición legal y el coste de un incidente. Presente opciones con costes y pida una decisión concreta sobre dinero, personas y una fecha."
  steps:
    - Lleve ejemplos de operaciones retrasadas o perdidas.
customer-deadline:
  questions:
    - "¿Qué podemos hacer si un cliente quiere la certificación antes de lo que podemos conseguirla?"
    - venta bloqueada aún sin certificado
    - Un gran cliente potencial necesita el certificado el mes que viene y no hemos empezado. ¿Qué podemos ofrecer?
  answer: Ofrezca al cliente un plan con fechas, la confirmación del auditor cuando haya reservado y las evidencias que ya tenga, como políticas y resultados de pruebas. Muchos aceptan el compromiso contractual de certificarse en una fecha realista; no se atribuya nunca un certificado que no tiene.
  steps:
    - Deje margen en cualquier fecha que firme.
after-certification:
  questions:
    - "¿Cómo mantenemos el cumplimiento cuando acaba el proyecto?"
    - compliance en el día a día tras la certificación
    - Aprobamos y todos han vuelto a su trabajo de siempre. ¿Cómo evitamos que esto decaiga?
  answer: Asigne a cada control un propietario permanente y ponga en un calendario las tareas periódicas, como revisiones, formación, pruebas y auditorías internas. Mantenga un presupuesto anual y una breve reunión periódica para reclamar lo vencido.
  steps:
    - Haga un traspaso formal antes de cerrar el proyecto.
charter:
  questions:
    - "¿Qué debe contener el acta de constitución de un proyecto?"
    - contenido documento de inicio de proyecto
    - Necesito un documento breve para arrancar oficialmente el proyecto. ¿Qué lleva?
  answer: El acta de constitución de un proyecto indica el propósito, objetivos medibles, qué entra y qué no en el alcance, el patrocinador y el director, los hitos, el presupuesto, los principales riesgos y quién puede decidir qué. Para un proyecto pequeño bastan una o dos páginas.
  steps:
    - Haga que el patrocinador la apruebe antes de empezar el trabajo.
plan-contents:
  questions:
    - "¿Qué debe incluir un plan de proyecto?"
    - contenido plan de proyecto
    - Nunca he planificado un proyecto. ¿Qué tengo que poner por escrito?
  answer: Un plan de proyecto enumera los entregables, las tareas, los responsables, las fechas, las dependencias, los hitos y el presupuesto, y dice cómo se gestionan los riesgos, los cambios y los informes. Planifique en detalle las próximas semanas y a grandes rasgos el trabajo posterior.
  steps:
    - Elabórelo con quienes harán el trabajo.
scope-creep:
  questions:
    - "¿Cómo controlamos el crecimiento descontrolado del alcance?"
    - control de cambios del proyecto scope creep
    - La gente no para de añadir pequeños extras al proyecto. ¿Cómo evito que se desborde?
  answer: Controle el crecimiento del alcance acordando por escrito qué entra y qué no, y registrando después cada nueva petición con su efecto en el plazo, el coste y el riesgo. El patrocinador la acepta, la cambia por otra cosa o la aplaza.
  steps:
    - Lleve una lista visible para una fase posterior.
risk-register:
  questions:
    - "¿Qué debe contener el registro de riesgos de un proyecto?"
    - campos registro de riesgos del proyecto
    - Tengo que enumerar lo que podría salir mal en el proyecto. ¿Qué columnas uso?
  answer: El registro de riesgos de un proyecto debería indicar de cada riesgo su causa, suceso y efecto, su probabilidad e impacto, un propietario, la respuesta, las acciones con fechas y el estado actual.
  steps:
    - Revise los principales riesgos en cada reunión de seguimiento.
risk-vs-issue:
  questions:
    - "¿Qué diferencia hay entre un riesgo y una incidencia?"
    - riesgo vs incidencia
    - Puede que nuestro proveedor se retrase, o quizá ya se ha retrasado. ¿En qué lista va eso?
  answer: Un riesgo es algo incierto que puede afectar al proyecto; una incidencia ya ha ocurrido o es segura. Los riesgos reciben respuestas por adelantado, mientras que las incidencias requieren una acción o decisión ya.
  steps:
    - Pase un riesgo al registro de incidencias cuando se materialice.
budget-items:
  questions:
    - "¿Qué debe incluir el presupuesto de un proyecto de cumplimiento?"
    - partidas presupuesto compliance costes ocultos
    - Tengo que ponerle una cifra a certificarnos. ¿Qué costes se suelen olvidar?
  answer: Un presupuesto de cumplimiento debería cubrir el tiempo del personal, el asesoramiento, las herramientas, la subsanación de carencias, la formación, las pruebas, la revisión jurídica, los honorarios de auditoría y los imprevistos. Lo que más se subestima es el tiempo del personal y la subsanación, incluidas las mejoras de licencias de software.
  steps:
    - Muestre por separado los costes puntuales y los anuales a tres años.
security-in-projects:
  questions:
    - "¿Qué exige ISO 27001 para la seguridad en la gestión de proyectos?"
    - control seguridad de la información en la gestión de proyectos
    - El auditor preguntó cómo encaja la seguridad en nuestros proyectos. ¿Qué deberíamos estar haciendo?
  answer: "ISO 27001 espera que la seguridad forme parte de cómo se llevan los proyectos: evalúe los riesgos y fije los requisitos de seguridad al principio, y compruébelos hasta la entrega."
  steps:
    - Añada preguntas de seguridad a su plantilla de proyecto y a la revisión de cierre.
when-involve:
  questions:
    - "¿Cuándo deben intervenir los equipos de seguridad y privacidad en un proyecto?"
    - implicar al DPD pronto en el proyecto
    - Lanzamos la semana que viene y acabamos de contárselo al delegado de privacidad. ¿Cuándo había que haberlo hecho?
  answer: Implique a los especialistas de seguridad y privacidad en la fase de idea, antes de elegir el diseño o el proveedor. El RGPD exige que el delegado de protección de datos, si lo tiene, participe a su debido tiempo.
  steps:
    - Haga de su revisión previa una condición para la financiación.
privacy-by-design:
  questions:
    - "¿Cómo aplicamos la privacidad desde el diseño en un proyecto según el RGPD?"
    - privacidad desde el diseño en la práctica
    - Estamos creando algo que usa datos de clientes. ¿Cómo le incorporamos la privacidad de serie?
  answer: El RGPD exige integrar la protección de datos desde la fase de diseño y tratar por defecto solo los datos necesarios. En la práctica, justifique cada campo, restrinja el acceso, seudonimice cuando sea posible y prepare el borrado y la atención de derechos antes del lanzamiento.
  steps:
    - Convierta cada uno de esos puntos en un requisito comprobable.
dpia-every:
  questions:
    - "¿Todos los proyectos necesitan una EIPD según el RGPD?"
    - "¿EIPD obligatoria para todos los proyectos?"
    - "¿Tenemos que hacer una evaluación completa de privacidad por cada cosita que lanzamos?"
  answer: El RGPD solo exige una EIPD para el tratamiento que probablemente suponga un alto riesgo para las personas, como el uso a gran escala de datos sensibles o la elaboración de perfiles que lleva a decisiones significativas. Examine cada proyecto y documente por qué hace falta o no.
  steps:
    - Consulte la lista de casos de su autoridad de control.
test-data:
  questions:
    - "¿Podemos usar datos de producción para las pruebas de un proyecto?"
    - datos reales en entorno de pruebas
    - Los desarrolladores quieren una copia de la base de datos real de clientes para hacer pruebas. ¿Cuáles son las reglas?
  answer: Prefiera datos de prueba sintéticos o enmascarados. ISO 27001 no prohíbe los datos reales, pero las guías esperan que cada copia se autorice, se proteja como el original y se borre después; los datos personales necesitan además una justificación conforme a la ley de privacidad.
  steps:
    - Documente por qué no servirían datos inventados.
go-live:
  questions:
    - "¿Qué debe incluir una lista de comprobación para la puesta en producción?"
    - criterios go no-go
    - La semana que viene arrancamos el nuevo sistema. ¿Qué tiene que cumplirse antes?
  answer: Antes de la puesta en producción, confirme que se han superado las pruebas de aceptación y de seguridad, las acciones de privacidad están hechas, los datos están conciliados, las copias de seguridad y la monitorización funcionan, los usuarios y el soporte están listos y es posible la marcha atrás. Después, un responsable designado registra la decisión.
  steps:
    - Acuerde los criterios mucho antes de ese día.
lessons:
  questions:
    - "¿Cómo hacemos una revisión de lecciones aprendidas?"
  answer: Haga una revisión de lecciones poco después de cada fase importante y pregunte qué se esperaba, qué ocurrió y por qué, sin buscar culpables. Convierta las pocas lecciones más útiles en cambios de plantillas o procesos, cada uno con un responsable.
  steps:
    - Lea las lecciones anteriores en la próxima reunión de arranque.
raci:
  questions:
    - "¿Qué es una matriz RACI?"
  answer: Una matriz RACI muestra, para cada tarea, quién se encarga de hacerla, quién rinde cuentas del resultado, a quién se consulta antes y a quién se informa. Cada tarea debería tener exactamente una persona que rinda cuentas.
  steps:
    - Confírmela con las personas designadas.
critical-path:
  questions:
    - "¿Qué es la ruta crítica de un proyecto?"
  answer: La ruta crítica es la cadena más larga de tareas dependientes, por lo que cualquier retraso en ella retrasa el final. En los proyectos de cumplimiento suele pasar por el periodo de recogida de evidencias y la disponibilidad del auditor.
  steps:
    - Revise esas tareas cada semana.
running-late:
  questions:
    - "¿Qué debemos hacer cuando un proyecto se retrasa?"
  answer: "Cuando un proyecto se retrasa, busque la causa y dé pronto opciones al patrocinador: recortar el alcance, reordenar el trabajo, añadir ayuda o mover la fecha. Sumar personas rara vez ayuda a última hora, y recortar pruebas solo traslada el riesgo."
  steps:
    - Haga aprobar el plan revisado.
steering:
  questions:
    - "¿Qué hace el comité de dirección de un proyecto?"
  answer: Un comité de dirección, presidido por el patrocinador y con altos representantes de los usuarios y de la ejecución, aprueba planes, cambios importantes y decisiones de fase, y resuelve los asuntos elevados. Suele reunirse cada mes; un proyecto pequeño puede necesitar solo al patrocinador.
  steps:
    - Llévele las decisiones y hágalas constar en acta.
