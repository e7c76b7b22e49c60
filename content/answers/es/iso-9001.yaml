what-is-it:
  questions:
    - "¿Qué es ISO 9001?"
    - iso 9001 significado
    - Un cliente no para de preguntar si tenemos la 9001 y no tengo ni idea de qué es. ¿Me lo explicas?
  answer: "ISO 9001 es la norma internacional para un sistema de gestión de la calidad: una forma de llevar sus procesos para que los productos y servicios cumplan de manera fiable los requisitos del cliente y los legales. Sirve para cualquier tamaño o sector, y organismos independientes certifican en ella a las organizaciones."
  steps:
    - Compre la norma y compare las cláusulas 4 a 10 con su forma de trabajar.
what-is-qms:
  questions:
    - "¿Qué es un sistema de gestión de la calidad según ISO 9001?"
    - SGC definición
    - Mi jefe me ha dicho que monte un sistema de calidad. ¿En qué consiste realmente?
  answer: Un sistema de gestión de la calidad según ISO 9001 es el conjunto de procesos relacionados con que cumple los requisitos del cliente y mejora. Cada proceso tiene definidos sus entradas, salidas, criterios, recursos y propietario, con documentos y registros suficientes para funcionar de forma fiable.
  steps:
    - Enumere sus procesos principales, desde la consulta hasta la entrega, y nombre a sus propietarios.
mandatory:
  questions:
    - "¿Es ISO 9001 una obligación legal para las empresas en general?"
    - "¿iso 9001 obligatoria por ley para todos?"
    - Vamos a abrir un taller. ¿Todos los negocios tienen que sacarse el certificado de calidad antes de operar?
  answer: ISO 9001 es voluntaria. Solo pasa a ser una condición cuando la pide un contrato de cliente, una licitación o una norma sectorial.
  steps:
    - Busque un requisito de certificación en sus contratos y en las licitaciones que le interesan.
benefits:
  questions:
    - "¿Qué ventajas tiene la certificación ISO 9001?"
    - por qué certificarse en iso 9001
    - El dueño cree que el certificado de calidad es solo papeleo. ¿Qué sacaríamos de él?
  answer: La certificación ISO 9001 abre las licitaciones y listas de proveedores que la exigen, y un sistema bien llevado reduce los reprocesos, las quejas y la dependencia de personas concretas. La ganancia depende de usar el sistema para dirigir el negocio y no solo para pasar auditorías.
  steps:
    - Cuente los concursos que la pidieron y estime su coste anual por errores.
main-requirements:
  questions:
    - "¿Cuáles son los principales requisitos de ISO 9001?"
    - resumen cláusulas iso 9001
    - Nunca he leído la norma de calidad. A grandes rasgos, ¿a qué nos obliga?
  answer: "ISO 9001:2015 fija requisitos en siete de sus diez cláusulas: contexto (4), liderazgo (5), planificación (6), apoyo (7), operación (8), evaluación del desempeño (9) y mejora (10). Las cláusulas 1 a 3 recogen el campo de aplicación, las referencias y los términos."
  steps:
    - Haga un análisis de carencias frente a las cláusulas 4 a 10.
small-business:
  questions:
    - "¿Puede una empresa muy pequeña certificarse en ISO 9001?"
    - iso 9001 posible para autónomos
    - Solo somos tres. ¿Podemos conseguir igualmente el certificado de calidad?
  answer: ISO 9001 no tiene tamaño mínimo, e incluso un negocio unipersonal puede certificarse. El sistema puede ser muy ligero, aunque quizá necesite a alguien externo para que las auditorías internas sean imparciales.
  steps:
    - Describa lo que ya hace antes de redactar nada nuevo.
current-edition:
  questions:
    - "¿Cuál es la última versión de ISO 9001?"
    - "¿publicada revisión iso 9001 2026?"
    - He oído que han reescrito la norma de calidad. ¿Cuál es la edición más reciente?
  answer: Según se ha informado, el 16 de septiembre de 2026 se publicó una nueva edición de ISO 9001, que sucede a ISO 9001:2015. Clauseway no ha comprobado esa información con un texto oficial, y sus respuestas describen la edición de 2015.
  steps:
    - Confirme la edición con ISO o con su organismo nacional de normalización.
transition:
  questions:
    - "¿Cuánto tiempo tenemos para pasar a ISO 9001:2026?"
    - plazo de transición iso 9001
    - Nuestro certificado de calidad pone 2015. ¿Hasta cuándo tenemos para cambiar a la nueva edición?
  answer: Según se ha informado, la transición desde ISO 9001:2015 dura unos tres años desde la publicación de la nueva edición en septiembre de 2026, es decir, hasta 2029 aproximadamente. Clauseway no lo ha confirmado oficialmente; los certificados de 2015 normalmente siguen siendo válidos durante una transición.
  steps:
    - Pregunte a su organismo de certificación su fecha límite y las fechas de la auditoría de transición.
how-to-certify:
  questions:
    - "¿Cómo nos certificamos en ISO 9001?"
    - pasos certificación iso 9001
    - Me han dicho que consiga el certificado de calidad. ¿Por dónde empiezo?
  answer: Para certificarse en ISO 9001, fije el alcance, subsane las carencias frente a la norma, opere el sistema el tiempo suficiente para generar registros y complete una auditoría interna y una revisión por la dirección. Después, un organismo de certificación acreditado hace las auditorías de fase 1 y fase 2.
  steps:
    - Empiece con un análisis de carencias.
    - Reserve pronto con un organismo de certificación.
cost:
  questions:
    - "¿Cuánto cuesta la certificación ISO 9001?"
    - precio iso 9001 pyme
    - Somos 20 empleados en un solo centro. ¿Cuánto debo presupuestar para el certificado de calidad?
  answer: Una empresa pequeña con un solo centro suele pagar unos pocos miles de libras, euros o dólares por la auditoría inicial de ISO 9001, y menos por cada seguimiento anual. Los honorarios dependen de las jornadas de auditoría y varían según el país; la consultoría y el tiempo del personal cuestan a menudo más que la auditoría.
  steps:
    - Pida tres presupuestos acreditados que cubran todo el ciclo de tres años.
time:
  questions:
    - "¿Cuánto se tarda en certificarse en ISO 9001?"
    - plazo implantación iso 9001
    - Una licitación pide el certificado de calidad y partimos de cero. ¿En cuánto tiempo podríamos tenerlo?
  answer: La certificación ISO 9001 suele llevar de tres a seis meses a una organización pequeña y de seis a doce o más a una mayor. El ritmo depende de los procesos existentes, el tiempo del personal y la disponibilidad del organismo de certificación.
  steps:
    - Planifique hacia atrás desde la fecha en que necesita el certificado.
validity:
  questions:
    - "¿Cuánto tiempo es válido un certificado ISO 9001?"
    - periodo de renovación iso 9001
    - Pasamos la auditoría de calidad la primavera pasada. ¿Cuándo vence el certificado?
  answer: Un certificado ISO 9001 dura tres años, siempre que supere las auditorías de seguimiento de los dos años intermedios. Para que no se interrumpa, debe completarse una auditoría de recertificación antes de que caduque.
  steps:
    - Reserve la recertificación para unos tres meses antes de la caducidad.
who-certifies:
  questions:
    - "¿Quién emite los certificados ISO 9001?"
    - la propia ISO certifica 9001 o quién
    - "¿A quién llamamos para que venga a evaluarnos para el certificado de calidad?"
  answer: Los certificados ISO 9001 los emiten organismos de certificación independientes; ISO redacta la norma, pero no certifica a nadie. Elija uno acreditado para ISO 9001 en su sector por un organismo de acreditación reconocido, como UKAS, ANAB o DAkkS.
  steps:
    - Busque en el directorio de su organismo nacional de acreditación.
stages:
  questions:
    - "¿Qué ocurre en las auditorías de fase 1 y fase 2 de ISO 9001?"
    - "9001 fase 1 vs fase 2"
    - La certificadora quiere venir dos veces antes de darnos el certificado de calidad. ¿Para qué es cada visita?
  answer: La fase 1 de la certificación ISO 9001 revisa sus documentos, su alcance y su preparación. La fase 2 comprueba si el sistema funciona en la práctica, mediante entrevistas, observación y muestras de registros.
  steps:
    - Resuelva los puntos de la fase 1 antes de la fase 2.
surveillance:
  questions:
    - "¿Qué es una auditoría de seguimiento de ISO 9001?"
    - auditoría de seguimiento 9001 frecuencia y contenido
    - Ya estamos certificados en calidad, así que ¿por qué vuelve el auditor este año?
  answer: La auditoría de seguimiento de ISO 9001 es una comprobación anual más breve del organismo de certificación entre auditorías completas. Abarca las auditorías internas, la revisión por la dirección, las quejas, los hallazgos anteriores, los cambios y una muestra de procesos; la primera tiene lugar en los 12 meses siguientes a la decisión de certificación.
  steps:
    - Tenga listas las evidencias de que los hallazgos del año pasado están cerrados.
major-minor:
  questions:
    - "¿Qué diferencia hay entre una no conformidad mayor y una menor en ISO 9001?"
    - NC mayor vs menor auditoría de calidad
    - El auditor de calidad nos puso un hallazgo grande y dos pequeños. ¿Qué significan los grados?
  answer: En la certificación ISO 9001, una no conformidad mayor compromete la capacidad del sistema para lograr sus resultados, como no tener auditorías internas; una menor es un fallo que no la compromete. Las mayores deben corregirse y verificarse antes de la certificación, mientras que las menores suelen requerir un plan de acción aceptado.
  steps:
    - Envíe la corrección, la causa y el plan de acción en el plazo del organismo de certificación.
fail-audit:
  questions:
    - "¿Qué pasa si no superamos una auditoría de ISO 9001?"
    - consecuencias suspender auditoría 9001
    - Me preocupa que el auditor de calidad encuentre algo grave. ¿Qué pasa entonces?
  answer: Un hallazgo mayor en una auditoría de ISO 9001 retrasa la certificación hasta que lo corrija y el organismo de certificación verifique la corrección, por lo general en unos 90 días. Si no lo hace, un certificado existente puede suspenderse y después retirarse; el organismo de certificación no impone multas.
  steps:
    - Confirme el plazo y si hace falta una visita de verificación.
auditor-wants:
  questions:
    - "¿Qué quiere ver un auditor de ISO 9001?"
    - checklist preparar auditoría iso 9001
    - El auditor externo de calidad viene la semana que viene. ¿Qué debo tener listo?
  answer: El auditor de ISO 9001 suele querer el alcance, la política, los objetivos y sus resultados, las auditorías internas, la revisión por la dirección, las acciones correctivas y los registros de competencia, proveedores y calibración. Cuente con que seguirá pedidos reales desde la consulta hasta la entrega, entrevistando al personal por el camino.
  steps:
    - Siga usted mismo dos trabajos recientes y compruebe que están los registros.
context:
  questions:
    - "¿Qué significa contexto de la organización en ISO 9001?"
    - "9001 cuestiones internas y externas ejemplos"
    - La auditora de calidad preguntará qué afecta a nuestro negocio desde dentro y desde fuera. ¿Qué busca?
  answer: El contexto, en ISO 9001, son las cuestiones internas y externas que inciden en su propósito, su estrategia y su capacidad de ofrecer calidad, como los mercados, los competidores, la legislación, la tecnología, la cultura y las competencias. Debe identificarlas y mantenerlas bajo revisión.
  steps:
    - Enumere las cuestiones principales y repáselas en la revisión por la dirección.
interested-parties:
  questions:
    - "¿Quiénes son las partes interesadas en ISO 9001?"
    - "9001 partes interesadas ejemplos"
    - Aparte de los clientes, ¿en las necesidades de quién tiene que pensar nuestro sistema de calidad?
  answer: "Las partes interesadas de ISO 9001 son quienes importan para su sistema de calidad: normalmente clientes, usuarios finales, reguladores, proveedores, personal y propietarios. Usted decide qué partes y requisitos son pertinentes y los mantiene bajo revisión; no es obligatorio ningún registro."
  steps:
    - Anote cada parte pertinente y qué necesita de usted.
scope-statement:
  questions:
    - "¿Cómo se redacta el alcance de ISO 9001?"
    - contenido del alcance del SGC
    - "¿Qué debe llevar la frase que describe lo que cubre nuestro certificado de calidad?"
  answer: El alcance de ISO 9001 indica por escrito los límites del sistema y los tipos de productos y servicios cubiertos, y justifica cualquier requisito que se considere no aplicable. Báselo en su contexto, sus partes interesadas y lo que suministra.
  steps:
    - Redacte una frase que nombre actividades, productos y centros.
process-approach:
  questions:
    - "¿Qué es el enfoque a procesos de ISO 9001?"
    - enfoque a procesos explicación
    - Nos dicen que gestionemos la calidad por flujos de trabajo y no por departamentos. ¿En qué consiste?
  answer: El enfoque a procesos de ISO 9001 consiste en gestionar el trabajo como procesos relacionados que convierten entradas en salidas. Para cada uno determina su secuencia e interacciones, criterios, indicadores, recursos, propietario y riesgos, y después lo evalúa y mejora.
  steps:
    - Esboce cómo pasa el trabajo desde las ventas hasta la entrega.
top-management-duties:
  questions:
    - "¿Qué debe hacer la alta dirección según ISO 9001?"
    - "9001 requisitos de liderazgo"
    - Nuestro director general pregunta qué tiene que hacer él personalmente en el sistema de calidad. ¿Qué le digo?
  answer: Según ISO 9001:2015, la alta dirección rinde cuentas de que el sistema de calidad funcione. Debe fijar la política y los objetivos en línea con la estrategia, integrar el sistema en el negocio, aportar recursos, mantener el enfoque al cliente y revisar el desempeño; puede delegar tareas, pero no la rendición de cuentas.
  steps:
    - Incluya los resultados de calidad en el orden del día de la dirección.
quality-manager:
  questions:
    - "¿Exige ISO 9001 un responsable de calidad o representante de la dirección?"
    - representante de la dirección sigue siendo obligatorio 9001
    - "¿Tenemos que contratar a alguien solo para ocuparse de la calidad?"
  answer: ISO 9001:2015 no exige ni responsable de calidad ni representante de la dirección. La alta dirección debe asignar y comunicar la responsabilidad de la conformidad, los resultados de los procesos, los informes de desempeño y el enfoque al cliente, y los cometidos pueden repartirse.
  steps:
    - Indique quién asume cada cometido.
policy-content:
  questions:
    - "¿Qué debe contener una política de calidad de ISO 9001?"
    - cómo redactar política de calidad
    - Tengo que redactar la declaración de calidad de la empresa. ¿Qué tiene que llevar?
  answer: La política de calidad de ISO 9001 debe ajustarse a su propósito, contexto y estrategia, servir de marco a sus objetivos de calidad y comprometerse a cumplir los requisitos aplicables y mejorar continuamente el sistema. La fija la alta dirección y debe constar por escrito.
  steps:
    - Redáctela con palabras sencillas y propias de su negocio.
risk-thinking:
  questions:
    - "¿Qué es el pensamiento basado en riesgos de ISO 9001?"
    - "9001 cómo abordar riesgos y oportunidades"
    - "¿Cómo demostramos al auditor de calidad que nos anticipamos a lo que podría salir mal?"
  answer: El pensamiento basado en riesgos de ISO 9001:2015 consiste en identificar los riesgos y oportunidades que podrían afectar a los resultados de calidad, integrar en sus procesos acciones al respecto y comprobar que funcionaron. El esfuerzo debe ser proporcional al posible efecto en los productos y servicios.
  steps:
    - Pregunte a cada propietario de proceso sus principales riesgos y las acciones en curso.
risk-register:
  questions:
    - "¿Exige ISO 9001 un registro de riesgos?"
    - AMFE o ISO 31000 obligatorio para 9001
    - "¿Necesitamos una hoja con puntuaciones de todo lo que podría salir mal para conseguir el certificado de calidad?"
  answer: ISO 9001 no exige registro de riesgos, AMFE ni método formal de riesgos. Debe poder demostrar que identificó los riesgos y oportunidades, actuó al respecto y evaluó el resultado.
  steps:
    - Lleve una lista breve si así le resulta más fácil mostrar la evidencia.
objectives:
  questions:
    - "¿Qué exige ISO 9001 a los objetivos de calidad?"
    - cómo fijar objetivos de calidad ejemplos
    - Tengo que pensar metas para nuestro sistema de calidad. ¿Cómo deberían ser?
  answer: Los objetivos de calidad de ISO 9001 deben estar escritos, ser medibles y coherentes con la política y estar ligados a la conformidad y la satisfacción del cliente, como un 95 % de entregas a tiempo. Cada uno necesita un plan con acciones, recursos, un responsable, una fecha y cómo se valorará el resultado.
  steps:
    - Base los objetivos en lo que más critican o valoran los clientes.
mandatory-documents:
  questions:
    - "¿Qué documentos son obligatorios en ISO 9001?"
    - lista documentos obligatorios iso 9001
    - "¿Qué es lo mínimo que hay que poner por escrito para conseguir el certificado de calidad?"
  answer: ISO 9001:2015 exige mantener el alcance, la política de calidad, los objetivos de calidad y los documentos que necesiten sus procesos para funcionar. También exige determinados registros, como los de competencia, auditorías internas, revisiones por la dirección y acciones correctivas.
  steps:
    - Haga inventario de lo que ya tiene antes de redactar más.
mandatory-records:
  questions:
    - "¿Qué registros exige ISO 9001?"
    - lista registros obligatorios 9001
    - "¿Qué pruebas tenemos que ir archivando en el día a día para el auditor de calidad?"
  answer: ISO 9001:2015 exige registros de competencia, idoneidad de los equipos de medición, revisión de pedidos, diseño, evaluación de proveedores, cambios en la producción, liberación, salidas no conformes, resultados del seguimiento, auditorías internas, revisiones por la dirección y acciones correctivas. La trazabilidad y los daños a la propiedad del cliente requieren registros cuando se dan.
  steps:
    - Enumere cada registro con su ubicación y su responsable.
manual:
  questions:
    - "¿Exige ISO 9001 un manual de calidad?"
    - manual de calidad sigue siendo obligatorio
    - "¿Tenemos que escribir un libro gordo que describa nuestro sistema de calidad?"
  answer: ISO 9001:2015 no exige un manual de calidad. Puede tener uno si ayuda al personal o lo pide un cliente.
  steps:
    - Asegúrese de que el alcance, la política y los objetivos están documentados en algún sitio.
document-control:
  questions:
    - "¿Qué exige ISO 9001 para el control de documentos?"
    - "9001 requisitos control de versiones"
    - La gente sigue usando copias antiguas de nuestros formularios. ¿Qué espera la norma de calidad que hagamos?
  answer: ISO 9001 exige que los documentos estén identificados, revisados y aprobados, disponibles donde se necesiten y protegidos. Debe controlar su distribución, acceso, almacenamiento, versiones, conservación y eliminación, para que se use la edición correcta.
  steps:
    - Mantenga una única ubicación maestra y retire las copias obsoletas.
retention:
  questions:
    - "¿Cuánto tiempo hay que conservar los registros según ISO 9001?"
    - plazo de conservación registros de calidad
    - Tenemos cajas de hojas de inspección antiguas. ¿Cuándo podemos tirarlas?
  answer: ISO 9001 no fija plazo de conservación. Usted elige uno para cada tipo de registro a la vista de la ley, los contratos de clientes y la vida del producto, y después lo cumple.
  steps:
    - Redacte un calendario de conservación y compruebe si los contratos fijan plazos más largos.
competence:
  questions:
    - "¿Cómo demostramos la competencia según ISO 9001?"
    - "9001 requisitos registros de formación"
    - "¿Qué pruebas necesita el auditor de calidad de que nuestra gente sabe hacer su trabajo?"
  answer: ISO 9001 exige definir la competencia que necesita cada puesto que afecta a la calidad, asegurarse de que las personas la tienen por educación, formación o experiencia y conservar evidencias. Sirven las titulaciones, el historial laboral y las observaciones firmadas.
  steps:
    - Compare a cada persona con las necesidades de su puesto y subsane las carencias.
staff-awareness:
  questions:
    - "¿Qué deben saber los empleados para una auditoría de ISO 9001?"
    - preguntas del auditor de calidad al personal
    - Mi equipo está nervioso por las preguntas del auditor de calidad. ¿Qué deberían saber decir?
  answer: Según ISO 9001:2015, el personal debe conocer la política de calidad, los objetivos que le conciernen, cómo contribuye su trabajo y qué ocurre si no se cumplen las reglas. Los auditores suelen preguntar además cómo saben qué hacer y cómo actúan ante un error.
  steps:
    - Indique a los equipos que respondan con sinceridad y muestren su trabajo real.
calibration-which:
  questions:
    - "¿Qué equipos hay que calibrar según ISO 9001?"
    - calibrar todos los flexómetros y galgas 9001
    - Tenemos decenas de reglas, balanzas y calibres. ¿Cuáles hay que comprobar para la auditoría de calidad?
  answer: ISO 9001 exige calibración o verificación cuando la trazabilidad de la medición es un requisito o es esencial para confiar en el resultado. Todo lo que se use para comprobar la conformidad debe ser adecuado y mantenerse apto, pero no todos los instrumentos necesitan calibración.
  steps:
    - Enumere los instrumentos usados para aceptar o rechazar trabajos.
calibration-interval:
  questions:
    - "¿Cada cuánto exige ISO 9001 calibrar?"
    - "¿intervalo de calibración anual?"
    - El laboratorio dice que le mandemos los instrumentos cada año. ¿Cada cuánto hay que hacerlo de verdad?
  answer: ISO 9001 no fija intervalo de calibración; se calibra o verifica a los intervalos que usted especifique, o antes del uso. Los intervalos suelen basarse en la recomendación del fabricante, el uso, el riesgo y la deriva observada, y el anual es solo una costumbre.
  steps:
    - Fije y justifique un intervalo para cada instrumento.
design-exclusion:
  questions:
    - "¿Cuándo puede excluirse el diseño y desarrollo de ISO 9001?"
    - cláusula 8.3 no aplicable
    - Solo fabricamos piezas según planos del cliente. ¿Cómo nos afecta el apartado de diseño?
  answer: La cláusula de diseño de ISO 9001 solo puede declararse no aplicable si realmente no diseña nada, por ejemplo cuando trabaja únicamente con diseños de los clientes. Externalizar el diseño no la elimina, y desarrollar sus propios servicios o software cuenta como diseño.
  steps:
    - Justifique la decisión en su alcance escrito.
supplier-evaluation:
  questions:
    - "¿Cómo evaluamos a los proveedores según ISO 9001?"
    - criterios evaluación de proveedores 9001
    - "¿Qué tenemos que enseñar al auditor de calidad sobre cómo elegimos a las empresas a las que compramos?"
  answer: ISO 9001 exige fijar y aplicar criterios para evaluar, seleccionar, hacer seguimiento y reevaluar a los proveedores, y registrar los resultados y las acciones. Son criterios típicos las tasas de defectos, la puntualidad de entrega, los pedidos de prueba y las certificaciones.
  steps:
    - Empiece por los proveedores que más afectan a sus clientes.
supplier-certified:
  questions:
    - "¿Exige ISO 9001 que nuestros proveedores estén certificados?"
    - "¿proveedores deben tener iso 9001?"
    - Nuestro mejor subcontratista no tiene certificado de calidad. ¿La norma nos obliga a prescindir de él?
  answer: ISO 9001 no exige que los proveedores estén certificados. Usted fija sus propios criterios y sigue el desempeño frente a ellos, aunque un contrato de cliente puede exigir proveedores certificados.
  steps:
    - Documente en qué se basó para aprobar al proveedor.
nonconforming-output:
  questions:
    - "¿Cómo debe tratarse el producto no conforme según ISO 9001?"
    - salidas no conformes 8.7
    - Hemos encontrado un lote de piezas defectuosas y algunas ya se han enviado. ¿Qué hacemos con ellas?
  answer: "ISO 9001 exige identificar y controlar las salidas no conformes, incluso tras la entrega: corríjalas, conténgalas o retírelas, informe al cliente u obtenga una concesión. Vuelva a verificarlas tras la corrección y registre el defecto, la acción, cualquier concesión y quién decidió."
  steps:
    - Marque y retenga las unidades afectadas.
    - Decida si la causa requiere una acción correctiva.
surveys:
  questions:
    - "¿Exige ISO 9001 encuestas de satisfacción del cliente?"
    - encuesta a clientes obligatoria 9001
    - Nadie contesta nuestros formularios de opinión. ¿Tenemos que seguir enviándolos para la auditoría de calidad?
  answer: ISO 9001 exige hacer seguimiento de la percepción de los clientes, pero deja a su criterio el método y la frecuencia. Sirven las reuniones, las reseñas, las felicitaciones, las reclamaciones de garantía y la cuota de mercado; la mera ausencia de quejas es una evidencia débil.
  steps:
    - Elija dos fuentes de opinión y revíselas con regularidad.
complaints:
  questions:
    - "¿Cómo deben tratarse las quejas de clientes según ISO 9001?"
    - "9001 procedimiento de reclamaciones y plazo de respuesta"
    - Un cliente enfadado nos ha escrito por nuestro trabajo. ¿Qué nos pide el sistema de calidad y con qué rapidez?
  answer: ISO 9001 exige una vía para recibir quejas y, cuando una revele una no conformidad, que la corrija, decida si hay que eliminar su causa y deje registro. La norma no fija plazo de respuesta.
  steps:
    - Registre la queja, asígnele un responsable y fije su propio plazo de respuesta.
internal-audit-how:
  questions:
    - "¿Cómo se hace una auditoría interna de ISO 9001?"
    - pasos auditoría interna 9001
    - Me han pedido que revise por primera vez nuestro propio sistema de calidad. ¿Cómo lo hago?
  answer: Para una auditoría interna de ISO 9001, fije el alcance y los criterios, y haga que un auditor imparcial compruebe si el proceso cumple la norma y sus propias reglas y funciona en la práctica. Informe a la dirección, corrija los hallazgos sin demora injustificada y conserve el programa y los resultados.
  steps:
    - Siga unos cuantos trabajos reales a lo largo del proceso, hablando con quienes los hicieron.
internal-audit-frequency:
  questions:
    - "¿Cada cuánto exige ISO 9001 auditorías internas?"
    - frecuencia auditoría interna de calidad
    - "¿Con qué regularidad se supone que debemos revisar nuestro propio sistema de calidad?"
  answer: ISO 9001 exige auditorías internas a intervalos planificados, según la importancia de los procesos, los cambios y los resultados anteriores, y no señala frecuencia. La mayoría de las organizaciones audita algo cada año, y los organismos de certificación esperan una ronda completa antes de la primera certificación.
  steps:
    - Redacte un programa que visite más a menudo los procesos débiles o críticos.
auditor-certificate:
  questions:
    - "¿Deben tener un certificado los auditores internos de ISO 9001?"
    - curso de auditor líder obligatorio para auditoría interna de calidad
    - "¿Tengo que aprobar un curso oficial antes de poder revisar nuestro propio sistema de calidad?"
  answer: ISO 9001 exige que los auditores internos sean competentes e imparciales, pero no pide certificado ni curso de auditor líder. Guarde evidencias de su competencia, como formación, estudio o auditorías supervisadas.
  steps:
    - Defina sus criterios de auditor y documente cómo los cumple cada persona.
review-what:
  questions:
    - "¿Qué debe cubrir la revisión por la dirección de ISO 9001?"
    - "9001 revisión por la dirección orden del día entradas"
    - Estoy organizando la reunión de los directivos sobre el sistema de calidad. ¿Qué va en el orden del día?
  answer: La revisión por la dirección de ISO 9001:2015 debe considerar las acciones anteriores, los cambios en las cuestiones, los recursos, la eficacia de las acciones sobre riesgos y las oportunidades de mejora. También debe cubrir las tendencias en la opinión de clientes y partes interesadas, los objetivos, la conformidad de procesos y productos, las acciones correctivas, las mediciones, las auditorías y el desempeño de los proveedores.
  steps:
    - Use estas entradas como orden del día fijo.
review-frequency:
  questions:
    - "¿Cada cuánto exige ISO 9001 la revisión por la dirección?"
    - frecuencia revisión por la dirección calidad
    - "¿Con qué regularidad tienen que sentarse los jefes a mirar el sistema de calidad?"
  answer: ISO 9001 exige la revisión por la dirección a intervalos planificados y no fija frecuencia. La práctica común es una vez al año, y muchas organizaciones la hacen más a menudo.
  steps:
    - Fije un intervalo y cúmplalo.
corrective-steps:
  questions:
    - "¿Cuáles son los pasos de una acción correctiva según ISO 9001?"
    - proceso CAPA acciones correctivas 9001
    - El auditor de calidad levantó un hallazgo. ¿Cómo lo cerramos como es debido?
  answer: "La acción correctiva de ISO 9001 sigue estos pasos: contener y corregir el problema, hallar su causa, buscar casos similares, eliminar la causa y comprobar que funcionó. Actualice los riesgos y el sistema según haga falta, y registre el problema, las acciones y el resultado."
  steps:
    - Asigne un responsable y una fecha para la comprobación de la eficacia.
correction-vs-corrective:
  questions:
    - "¿Qué diferencia hay entre corrección y acción correctiva en ISO 9001?"
    - corrección vs acción correctiva
    - Cambiamos el artículo defectuoso, pero el auditor dice que no hemos resuelto el problema. ¿Qué falta?
  answer: En ISO 9001, una corrección arregla el caso concreto, como sustituir una pieza defectuosa. La acción correctiva elimina la causa para que no se repita, como cambiar el utillaje que produjo el defecto.
  steps:
    - Regístrelas por separado.
calibration-in-house:
  questions:
    - "¿Permite ISO 9001 la calibración interna?"
  answer: ISO 9001 permite la calibración o verificación interna y no exige un laboratorio ISO 17025. Use personal competente y referencias trazables a patrones nacionales o internacionales, y conserve registros; los clientes pueden fijar reglas más estrictas.
  steps:
    - Conserve los certificados de sus patrones de referencia.
concession-approval:
  questions:
    - "¿Quién aprueba una concesión según ISO 9001 y qué se registra?"
  answer: Según ISO 9001, una concesión necesita la aprobación de la autoridad que usted haya designado y, cuando proceda, del cliente, normalmente siempre que se incumpla su especificación. Registre la no conformidad, la acción tomada, la concesión y quién decidió.
  steps:
    - Obtenga la aceptación escrita del cliente antes del envío.
integrated:
  questions:
    - "¿Pueden gestionarse ISO 9001, ISO 14001 e ISO 45001 como un único sistema integrado?"
  answer: ISO 9001, ISO 14001 e ISO 45001 comparten una estructura común, por lo que pueden combinarse la política, el control documental, la auditoría interna y la revisión por la dirección. Los organismos de certificación pueden auditarlas juntas, pero deben seguir cumpliéndose los requisitos propios de cada norma.
  steps:
    - Pida presupuesto para una auditoría integrada.
knowledge:
  questions:
    - "¿Qué son los conocimientos de la organización en ISO 9001?"
  answer: Los conocimientos de la organización en ISO 9001 son el saber hacer del que dependen sus procesos; debe determinarlos, mantenerlos y ponerlos a disposición. Sirven la tutoría, las lecciones aprendidas y las guías escritas, y no se exige ningún software especial.
  steps:
    - Localice las tareas que solo sabe hacer una persona y transmítalas.
outsourcing:
  questions:
    - "¿Seguimos siendo responsables de los procesos externalizados según ISO 9001?"
  answer: Según ISO 9001, un proceso externalizado permanece bajo el control de su sistema de calidad y usted sigue siendo responsable de su resultado. Defina los controles tanto sobre el proveedor como sobre lo que entrega.
  steps:
    - Acuerde especificaciones y comprobaciones con el proveedor.
pdca:
  questions:
    - "¿Qué es el ciclo PHVA (PDCA) en ISO 9001?"
  answer: "Planificar-Hacer-Verificar-Actuar es el ciclo en que se basa ISO 9001: fijar objetivos y procesos, ejecutarlos, medir los resultados y actuar para mejorar. Corresponde aproximadamente a los capítulos 6 (planificar), 7 y 8 (hacer), 9 (verificar) y 10 (actuar)."
  steps:
    - Aplique los cuatro pasos a un proceso problemático.
sector-standards:
  questions:
    - "¿Qué relación tienen IATF 16949 y AS9100 con ISO 9001?"
  answer: IATF 16949 (automoción) y AS9100 (aviación, espacio y defensa) se basan en ISO 9001 y añaden requisitos sectoriales como la seguridad del producto y un control más estricto de los proveedores. Cada una tiene su propio esquema de certificación, que un certificado ISO 9001 no satisface.
  steps:
    - Pregunte al cliente qué certificado necesita en su nivel de la cadena de suministro.
services:
  questions:
    - "¿Sirve ISO 9001 para empresas de servicios y de software?"
  answer: ISO 9001 abarca por igual productos y servicios, así que pueden usarla consultoras, empresas de software, centros educativos, entidades benéficas y organismos públicos. Los requisitos que realmente no puedan aplicarse, como la calibración de instrumentos, pueden justificarse como no aplicables.
  steps:
    - Defina su servicio y qué se considera prestarlo correctamente.
six-procedures:
  questions:
    - "¿Exige ISO 9001:2015 los seis procedimientos documentados?"
  answer: ISO 9001:2015 no menciona ningún procedimiento obligatorio; los seis eran de la edición de 2008. Usted decide qué documentar según su tamaño, su complejidad y la competencia del personal.
  steps:
    - Redacte procedimientos donde la falta de uniformidad perjudicaría a los clientes.
sole-supplier:
  questions:
    - "¿Nos obliga ISO 9001 a sustituir o duplicar a un proveedor único?"
  answer: ISO 9001 no exige ni una segunda fuente ni prescindir de un proveedor con baja puntuación. Debe aplicar sus propios criterios y controlar el riesgo, por ejemplo con un plan de mejora, inspección adicional o existencias de seguridad.
  steps:
    - Registre la decisión y los controles añadidos.
documented-information:
  questions:
    - "¿Qué significa información documentada en ISO 9001?"
  answer: Información documentada es el término de ISO 9001:2015 tanto para documentos como para registros, en cualquier soporte. Mantenerla significa tener al día un documento, como una política; conservarla significa guardar un registro de lo ocurrido, como el resultado de una inspección.
  steps:
    - Actualice los documentos, pero proteja los registros contra alteraciones.
every-nc:
  questions:
    - "¿Toda no conformidad necesita una acción correctiva según ISO 9001?"
  answer: ISO 9001 exige corregir cada no conformidad y evaluar si hay que eliminar su causa. La acción correctiva debería ser acorde con los efectos, por lo que un caso aislado trivial puede necesitar solo una corrección y un registro.
  steps:
    - Fije desencadenantes como la repetición, el coste o el impacto en el cliente.
indicator-every-process:
  questions:
    - "¿Todo proceso necesita un KPI según ISO 9001?"
  answer: ISO 9001 exige los criterios y métodos, incluidos el seguimiento, la medición y los indicadores de desempeño relacionados, necesarios para mantener eficaz cada proceso. No fija un número y un indicador puede servir a varios procesos, pero los auditores esperan que muestre cómo sabe que cada uno funciona.
  steps:
    - Anote junto a cada proceso cómo se juzga su desempeño.
nonconforming-output-meaning:
  questions:
    - "¿Qué es una salida no conforme según ISO 9001?"
  answer: Una salida no conforme es un producto, servicio o resultado intermedio que incumple un requisito, como una pieza fuera de tolerancia o un informe incorrecto. ISO 9001 exige identificarla y controlarla para que no se use ni entregue de forma no intencionada.
  steps:
    - Enumere ejemplos típicos de cada proceso y quién decide sobre ellos.
objective-missed:
  questions:
    - "¿No alcanzar un objetivo de la calidad es automáticamente una no conformidad de ISO 9001?"
  answer: No alcanzar un objetivo de la calidad no es en sí una no conformidad de ISO 9001. No hacerle seguimiento o no reaccionar ante la desviación sí puede serlo.
  steps:
    - Registre por qué no lo alcanzó y qué cambiará.
objectives-number:
  questions:
    - "¿Cuántos objetivos de la calidad exige ISO 9001?"
  answer: ISO 9001 no fija un número de objetivos de la calidad; deben cubrir las funciones, niveles y procesos pertinentes. A las organizaciones pequeñas suelen bastarles de tres a seis.
  steps:
    - Mantenga solo los objetivos que vaya a seguir y sobre los que vaya a actuar.
process-maps:
  questions:
    - "¿Exige ISO 9001 mapas de procesos o diagramas de tortuga?"
  answer: ISO 9001 exige determinar sus procesos y cómo interactúan, pero no prescribe formato. Los mapas de procesos, los diagramas de flujo y los de tortuga son opciones habituales.
  steps:
    - Use el formato más sencillo que el personal reconozca.
product-not-certified:
  questions:
    - "¿Podemos poner la marca de certificación ISO 9001 en nuestros productos?"
  answer: La certificación ISO 9001 cubre el sistema de gestión, no el producto, por lo que la marca de certificación no puede aparecer en los productos ni en su envase de venta. Puede usarla en sitios web y papelería según las reglas de su organismo de certificación, pero nunca el logotipo de la propia ISO.
  steps:
    - Lea las reglas de uso de marcas de su organismo de certificación.
qa-vs-qc:
  questions:
    - "¿Qué diferencia hay entre aseguramiento de la calidad y control de la calidad en términos de ISO 9001?"
  answer: El control de la calidad es el trabajo de cumplir los requisitos de la calidad, típicamente mediante inspección y ensayo; el aseguramiento da confianza en que se cumplirán, mediante procesos planificados y auditorías. Un sistema ISO 9001 incluye ambos.
  steps:
    - Asigne la responsabilidad de cada uno.
special-process:
  questions:
    - "¿Qué es un proceso especial en ISO 9001?"
  answer: Un proceso cuyo resultado no puede comprobarse después, como la soldadura o la esterilización, suele llamarse proceso especial. ISO 9001 exige validarlo y revalidarlo periódicamente para demostrar que alcanza el resultado planificado.
  steps:
    - Cualifique el método, los equipos y los operarios, y registre los parámetros.
swot:
  questions:
    - "¿Exige ISO 9001 un análisis DAFO?"
  answer: ISO 9001 exige determinar y revisar sus cuestiones internas y externas, pero no prescribe DAFO, PESTEL ni documento de contexto. Un registro breve es simplemente la prueba más fácil.
  steps:
    - Use como evidencia su plan de negocio o las actas de dirección.
vs-17025:
  questions:
    - "¿Un laboratorio necesita ISO 9001 o ISO/IEC 17025?"
  answer: ISO 9001 certifica un sistema de gestión de la calidad, mientras que la acreditación ISO/IEC 17025 reconoce la competencia técnica de un laboratorio para ensayos o calibraciones concretos. Cuando los clientes o los reguladores exigen resultados acreditados, ISO 9001 no basta.
  steps:
    - Pregunte a sus clientes y a su regulador si los resultados deben estar acreditados.
concession-by-email:
  questions:
    - "¿Puede el correo de un cliente servir como concesión según ISO 9001?"
  answer: ISO 9001 no prescribe forma para una concesión, así que un correo puede servir si procede de alguien con autoridad e identifica la desviación y el lote o la cantidad. Guárdelo con el registro de no conformidad; el contrato del cliente puede exigir su propio formulario.
  steps:
    - Confirme la autoridad del remitente antes del envío.
customer-nominated-supplier:
  questions:
    - "¿Exige ISO 9001 controlar y evaluar a los proveedores designados por el cliente?"
  answer: ISO 9001 no exime a los proveedores elegidos por un cliente. La designación puede ser su motivo para seleccionarlos, pero debe seguir supervisando su desempeño y verificando lo que entregan.
  steps:
    - Archive la designación y comunique los problemas al cliente.
effectiveness-vs-efficiency:
  questions:
    - "¿En qué se diferencian eficacia y eficiencia en ISO 9001?"
  answer: La eficacia es el grado en que se realizan las actividades planificadas y se logran los resultados planificados; la eficiencia es el resultado en relación con los recursos utilizados. ISO 9001 exige evaluar la eficacia y no fija ningún requisito de eficiencia.
  steps:
    - Compruebe que cada indicador de proceso muestra si se alcanza el resultado previsto.
handwritten-changes:
  questions:
    - "¿Permite ISO 9001 cambios a mano en planos o instrucciones?"
  answer: ISO 9001 no prohíbe los cambios a mano, pero los cambios en documentos y producción deben revisarse, autorizarse y controlarse. Las anotaciones son aceptables si sus reglas las permiten y se fechan, aprueban y trasladan al original; las no aprobadas son una no conformidad.
  steps:
    - Defina quién puede anotar un plano y en qué plazo se reedita.
preventive-action:
  questions:
    - "¿Sigue exigiendo ISO 9001:2015 un procedimiento de acciones preventivas?"
  answer: ISO 9001:2015 no tiene apartado ni procedimiento específico de acciones preventivas. La prevención se aborda mediante las acciones para abordar riesgos y oportunidades.
  steps:
    - Traslade las acciones preventivas abiertas a su planificación de riesgos.
process-vs-procedure:
  questions:
    - "¿Qué diferencia hay entre proceso, procedimiento e instrucción de trabajo en ISO 9001?"
  answer: En el uso de ISO 9001, un proceso es un conjunto de actividades que transforman entradas en un resultado, y un procedimiento es la forma especificada de llevarlo a cabo. Una instrucción de trabajo da los pasos detallados de una tarea.
  steps:
    - Detalle solo donde su ausencia causaría errores.
quarantine:
  questions:
    - "¿Exige ISO 9001 una zona de cuarentena bajo llave?"
  answer: ISO 9001 exige identificar los artículos no conformes y evitar su uso o entrega no intencionados, pero no prescribe una zona bajo llave. Pueden servir etiquetas, contenedores marcados o un bloqueo en el sistema.
  steps:
    - Compruebe que un recién llegado no podría confundir los rechazos con producto bueno.
seven-principles:
  questions:
    - "¿Cuáles son los siete principios de gestión de la calidad en que se basa ISO 9001?"
  answer: Los siete principios de ISO 9001 son el enfoque al cliente, el liderazgo, el compromiso de las personas, el enfoque a procesos, la mejora, la toma de decisiones basada en la evidencia y la gestión de las relaciones. ISO 9000 los explica; se le audita frente a los apartados, no frente a los principios.
  steps:
    - Use los principios en la formación de concienciación.
traders:
  questions:
    - "¿Puede certificarse en ISO 9001 una empresa comercial sin fábrica?"
  answer: Un comerciante o distribuidor puede certificarse en ISO 9001 por lo que realmente hace, como aprovisionamiento, venta y entrega. El control de los proveedores pasa a ser central, y los requisitos que no pueden aplicarse, a menudo el diseño, pueden justificarse como no aplicables.
  steps:
    - Redacte el alcance como comercialización o distribución, no como fabricación.
turtle-diagram:
  questions:
    - "¿Qué es un diagrama de tortuga?"
  answer: "Un diagrama de tortuga describe un proceso en una página: sus entradas y salidas, y cuatro patas que muestran con qué, con quién, cómo y con qué indicadores funciona. Es una forma práctica de definir procesos para ISO 9001, pero no es obligatorio."
  steps:
    - Dibuje uno con el responsable del proceso y añada los riesgos principales.
customer-property:
  questions:
    - "¿Qué exige ISO 9001 sobre la propiedad del cliente?"
  answer: ISO 9001 exige identificar, verificar y salvaguardar la propiedad de clientes y proveedores, incluidos materiales, herramientas, instalaciones, propiedad intelectual y datos personales. Si se pierde, se deteriora o resulta inadecuada, informe al propietario y registre lo ocurrido.
  steps:
    - Enumere lo que tiene que pertenece a otros.
maintenance:
  questions:
    - "¿Qué exige ISO 9001 sobre el mantenimiento de equipos?"
  answer: ISO 9001 exige proporcionar y mantener los edificios, equipos, software y transporte necesarios para un trabajo conforme, pero no prescribe método. Un programa de mantenimiento preventivo es la prueba habitual.
  steps:
    - Programe el mantenimiento de los equipos cuyo fallo afectaría a la calidad.
out-of-calibration:
  questions:
    - "¿Qué exige ISO 9001 cuando un equipo resulta estar descalibrado?"
  answer: Cuando un equipo de medición resulta no apto, ISO 9001 exige determinar si se vieron afectados los resultados anteriores y actuar en consecuencia. Puede suponer revisar existencias, avisar a los clientes o retirar producto.
  steps:
    - Retire el instrumento y revise lo que midió desde su última comprobación correcta.
policy-memorise:
  questions:
    - "¿Deben los empleados memorizar la política de la calidad para ISO 9001?"
  answer: ISO 9001 exige que las personas conozcan y apliquen la política de la calidad, no que la reciten. Deberían poder decir qué significa para su propio trabajo.
  steps:
    - Comente la política en las reuniones de equipo con ejemplos de cada puesto.
release:
  questions:
    - "¿Qué exige ISO 9001 antes de liberar un producto?"
  answer: ISO 9001 exige completar satisfactoriamente las comprobaciones planificadas antes de la liberación, con evidencia de que se cumplieron los criterios de aceptación y de quién la autorizó. Una liberación anterior necesita la aprobación de una autoridad pertinente y, cuando proceda, del cliente.
  steps:
    - Registre el resultado y el nombre de quien libera cada trabajo o lote.
review-attendees:
  questions:
    - "¿Quién debe participar en una revisión por la dirección de ISO 9001?"
  answer: "La revisión por la dirección de ISO 9001 debe realizarla la alta dirección: quienes dirigen y controlan al más alto nivel la organización, o la parte incluida en el alcance. La norma no enumera otros asistentes, y el informe de un responsable de calidad no es por sí solo una revisión."
  steps:
    - Invite a los responsables de los procesos y registre quién participó.
traceability:
  questions:
    - "¿Cuándo exige ISO 9001 trazabilidad?"
  answer: ISO 9001 solo exige trazabilidad cuando la requieren un cliente, la ley o usted mismo; cada artículo o lote necesita entonces una identificación única y registros. Siempre debe identificar las salidas cuando de ello dependa la conformidad y mostrar su estado de inspección.
  steps:
    - Revise los contratos y la normativa de producto por si exigen trazabilidad.
verification-validation:
  questions:
    - "¿Qué diferencia hay entre verificación y validación del diseño en ISO 9001?"
  answer: En ISO 9001, la verificación comprueba que las salidas del diseño cumplen las entradas, mientras que la validación comprueba que el resultado sirve para su uso previsto. Ambas necesitan registros, y pueden hacerse juntas.
  steps:
    - Planifique una comprobación frente a la especificación y un ensayo en condiciones reales.
vs-9000:
  questions:
    - "¿Qué diferencia hay entre ISO 9000, ISO 9001 e ISO 9004?"
  answer: ISO 9001 contiene los requisitos y es la certificable. ISO 9000 explica los conceptos y el vocabulario, e ISO 9004 orienta sobre el éxito sostenido; quien pide la certificación ISO 9000 casi siempre se refiere a ISO 9001.
  steps:
    - Pida al comprador que confirme que se refiere a ISO 9001.
