"4.1":
  elements:
    - ["Cuestiones internas y externas identificadas y revisadas", "Identificamos las cuestiones internas y externas que afectan a nuestra estrategia y a nuestro sistema de gestión de la calidad y las revisamos [frecuencia]."]
    - ["Cambio climático considerado", "Hemos valorado si el cambio climático es relevante para el SGC y hemos concluido que [conclusión]."]
  fix: "Enumere los factores de mercado, legales e internos que afectan a la calidad, añada una conclusión sobre el cambio climático y fije una fecha de revisión."
  evidence: ["Plan de negocio o análisis del contexto", "Actas de revisión sobre los cambios en esas cuestiones"]
"4.2":
  elements:
    - ["Partes interesadas identificadas", "Las partes interesadas de nuestro SGC son [clientes, reguladores, proveedores, empleados y propietarios]."]
    - ["Sus requisitos determinados y revisados", "Registramos las necesidades y expectativas de cada parte interesada y las revisamos [frecuencia]."]
  fix: "Recoja en una tabla quién puede afectar a la calidad de su producto o servicio, qué exige cada uno y cómo hace el seguimiento."
  evidence: ["Tabla de partes y requisitos", "Evidencia de su última revisión"]
"4.3":
  elements:
    - ["Alcance indicado con productos y servicios", "Nuestro sistema de gestión de la calidad abarca [productos y servicios] en [sedes]."]
    - ["Aplicabilidad de los requisitos justificada", "Se aplican todos los requisitos de la norma salvo [cláusula], que no es aplicable porque [motivo]."]
  fix: "Indique las sedes, los productos y los servicios incluidos, con un motivo para cada cláusula no aplicable."
  evidence: ["Declaración de alcance aprobada", "Justificación de cada requisito no aplicable"]
"4.4":
  elements:
    - ["Procesos y su interacción definidos", "Hemos definido nuestros procesos, con sus entradas, salidas, secuencia e interacción, en [mapa de procesos]."]
    - ["Responsables e indicadores de los procesos", "Cada proceso tiene un responsable e indicadores de desempeño que muestran si es eficaz."]
  fix: "Dibuje cómo fluye el trabajo desde la consulta hasta la entrega y asigne a cada proceso un responsable y un indicador."
  evidence: ["Mapa de procesos", "Indicadores de cada proceso"]
"5.1.1":
  elements:
    - ["La alta dirección rinde cuentas", "La alta dirección responde de la eficacia del SGC y lo integra en nuestros procesos de negocio."]
    - ["Recursos y apoyo aportados", "La dirección aporta los recursos que necesita el SGC y anima al personal a contribuir a él."]
  fix: "Haga que el director general presida las revisiones, apruebe los objetivos de calidad y deje constancia de las decisiones sobre recursos."
  evidence: ["Actas de dirección sobre calidad", "Presupuesto de calidad aprobado"]
"5.1.2":
  elements:
    - ["Prioridad a los requisitos y la satisfacción del cliente", "La dirección vela por que se entiendan y cumplan los requisitos del cliente, legales y reglamentarios, con el fin de aumentar la satisfacción del cliente."]
  fix: "Incluya en la agenda de la dirección el desempeño de las entregas, las quejas y los riesgos relativos a los clientes."
  evidence: ["Indicadores de clientes revisados por la dirección", "Decisiones adoptadas sobre asuntos de clientes"]
"5.2.1":
  elements:
    - ["Compromiso de cumplir los requisitos", "Nuestra política de calidad nos compromete a satisfacer los requisitos del cliente, los legales y los demás aplicables."]
    - ["Compromiso de mejora continua", "Nos comprometemos a mejorar continuamente nuestro sistema de gestión de la calidad."]
    - ["Marco para los objetivos", "Esta política sirve de marco para fijar y revisar nuestros objetivos de calidad."]
  fix: "Redacte una política de una página ligada a su estrategia, con ambos compromisos y un vínculo con los objetivos."
  evidence: ["Política de calidad aprobada", "Objetivos vinculados a ella"]
"5.2.2":
  elements:
    - ["Política comunicada internamente", "La política de calidad se comunica a todos los empleados, que la entienden y la aplican."]
    - ["Política disponible externamente", "La política está a disposición de las partes interesadas [en nuestro sitio web o previa solicitud]."]
  fix: "Explique la política en la formación de acogida e indique cómo pueden obtener una copia las personas externas."
  evidence: ["Material de acogida", "Copia publicada de la política"]
"5.3":
  elements:
    - ["Responsabilidades y autoridades asignadas", "Las responsabilidades y autoridades en materia de calidad se asignan y comunican mediante [las descripciones de puestos y el organigrama]."]
    - ["Deber de informar sobre el SGC asignado", "[Rol] vela por que el SGC sea conforme con la norma e informa de su desempeño a la alta dirección."]
  fix: "Designe un responsable para cada uno de los cinco cometidos del SGC y diga al personal quiénes son."
  evidence: ["Matriz de responsabilidades", "Descripciones de puestos"]
"6.1":
  elements:
    - ["Riesgos y oportunidades identificados", "Identificamos los riesgos y oportunidades que afectan a la conformidad del producto y a la satisfacción del cliente."]
    - ["Acciones planificadas y evaluadas", "Cada riesgo significativo tiene una acción proporcionada y un responsable, y evaluamos si la acción fue eficaz."]
  fix: "Enumere los principales riesgos y oportunidades de cada proceso, con una acción, un responsable y una comprobación posterior."
  evidence: ["Riesgos y oportunidades por proceso", "Revisión de si las acciones funcionaron"]
"6.2":
  elements:
    - ["Objetivos medibles fijados", "Fijamos objetivos de calidad medibles, como [meta de entregas a tiempo], y hacemos su seguimiento [frecuencia]."]
    - ["Planes con responsables y fechas", "Cada objetivo tiene un plan de acción con recursos, un responsable, una fecha límite y un método de evaluación."]
  fix: "Asigne a cada objetivo una cifra, una fecha, un responsable y las acciones para alcanzarlo."
  evidence: ["Objetivos con metas y responsables", "Informes de avance"]
"6.3":
  elements:
    - ["Cambios del sistema planificados", "Los cambios en el SGC se planifican teniendo en cuenta su propósito, consecuencias, recursos y responsabilidades."]
  fix: "Use un plan de cambio breve para reorganizaciones, traslados y nuevos sistemas empresariales."
  evidence: ["Plan de una reorganización o migración de sistemas reciente", "Aprobación de ese plan"]
"7.1.1":
  elements:
    - ["Recursos determinados y aportados", "Determinamos y aportamos los recursos que necesita el SGC, teniendo en cuenta la capacidad interna y lo que obtenemos del exterior."]
  fix: "Revise las necesidades de recursos al elaborar el presupuesto y registre qué se contratará fuera."
  evidence: ["Presupuesto", "Decisiones de capacidad o de fabricar o comprar"]
"7.1.2":
  elements:
    - ["Personal suficiente", "Determinamos y aportamos el personal necesario para operar y controlar nuestros procesos."]
  fix: "Compare la plantilla con la carga de trabajo de cada proceso y prevea suplencias para los puestos clave."
  evidence: ["Plan de personal", "Cobertura de turnos y vacaciones"]
"7.1.3":
  elements:
    - ["Infraestructura aportada y mantenida", "Aportamos los edificios, equipos y sistemas informáticos que necesitan nuestros procesos y los mantenemos según [plan de mantenimiento]."]
  fix: "Enumere los equipos y sistemas que afectan a la calidad y programe su mantenimiento."
  evidence: ["Lista de equipos", "Registros de mantenimiento y averías"]
"7.1.4":
  elements:
    - ["Condiciones de trabajo adecuadas", "Mantenemos un ambiente de trabajo adecuado y controlamos [temperatura, limpieza e iluminación] cuando afectan a la calidad."]
  fix: "Fije límites para las condiciones que afectan a sus resultados y compruébelos."
  evidence: ["Registros de temperatura o limpieza", "Inspecciones del lugar de trabajo"]
"7.1.5":
  elements:
    - ["Equipos calibrados o verificados", "Los equipos de medición se calibran o verifican cada [intervalo] con patrones trazables nacionales o internacionales."]
    - ["Estado indicado y registros conservados", "Cada instrumento lleva una etiqueta con su estado de calibración, y se conservan los registros de calibración."]
    - ["Resultados anteriores reevaluados", "Si un equipo resulta estar fuera de tolerancia, evaluamos la validez de los resultados anteriores y actuamos sobre el producto afectado."]
  fix: "Registre cada instrumento usado para la aceptación, con su intervalo y estado, y defina qué ocurre cuando uno falla."
  evidence: ["Registro y certificados de calibración", "Evaluaciones de equipos fuera de tolerancia"]
  onlyIf: "usted utiliza recursos de seguimiento o medición para verificar productos o servicios"
"7.1.6":
  elements:
    - ["Conocimientos recogidos y compartidos", "Recogemos los conocimientos de la organización que necesitan nuestros procesos, incluidas las lecciones aprendidas, y los ponemos a disposición mediante [método]."]
  fix: "Localice el saber hacer que solo tiene una persona y consérvelo mediante instrucciones o tutorías."
  evidence: ["Registro de lecciones aprendidas", "Planes de traspaso o sucesión"]
"7.2":
  elements:
    - ["Competencia definida", "Definimos los estudios, la formación y la experiencia necesarios para cada puesto que afecta a la calidad."]
    - ["Carencias cubiertas y eficacia comprobada", "Impartimos formación para cubrir las carencias y evaluamos su eficacia."]
    - ["Registros conservados", "Se conservan los registros de formación y competencia de cada persona."]
  fix: "Fije las competencias de cada puesto, evalúe a las personas con arreglo a ellas y registre el resultado de cada formación."
  evidence: ["Matriz de competencias", "Registros de formación con comprobaciones de eficacia"]
"7.3":
  elements:
    - ["Personal concienciado", "Damos a conocer a todo el personal la política de calidad, los objetivos pertinentes, su contribución y las consecuencias de incumplir."]
  fix: "Explique a cada equipo sus objetivos y lo que sus errores cuestan a los clientes."
  evidence: ["Contenido de la formación de acogida", "Notas de las reuniones informativas de equipo"]
"7.4":
  elements:
    - ["Comunicación organizada", "Definimos qué información sobre calidad se comunica interna y externamente, cuándo, a quién, cómo y quién lo hace."]
  fix: "Recoja en una tabla sus mensajes habituales sobre calidad con destinatarios, momento, canal y emisor."
  evidence: ["Matriz de comunicaciones", "Notas de reuniones o boletines"]
"7.5.1":
  elements:
    - ["Documentación definida", "La documentación de nuestro SGC consta de [política, procedimientos, instrucciones de trabajo y registros] que exige la norma o que exigimos nosotros."]
  fix: "Enumere los documentos y registros obligatorios y añada solo los que necesiten sus procesos."
  evidence: ["Lista maestra de documentos", "Lista de registros exigidos"]
"7.5.2":
  elements:
    - ["Documentos identificados", "Cada documento lleva título, número de referencia, fecha y revisión."]
    - ["Revisados y aprobados", "[Rol] revisa y aprueba los documentos antes de su emisión."]
  fix: "Use una única plantilla y designe quién aprueba cada tipo de documento."
  evidence: ["Historial de aprobación de una muestra de procedimientos", "Plantilla de documentos"]
"7.5.3":
  elements:
    - ["Versiones y acceso controlados", "En el punto de uso solo están disponibles las versiones vigentes, y los documentos obsoletos se retiran."]
    - ["Registros almacenados y conservados", "Los registros se almacenan de forma segura, se mantienen legibles durante [plazo] y después se eliminan."]
    - ["Documentos externos controlados", "Los documentos de origen externo, como normas y planos de clientes, se identifican y controlan."]
  fix: "Mantenga un único original de cada documento, retire las versiones antiguas y fije un plazo de conservación para cada registro."
  evidence: ["Historial de revisiones", "Calendario de conservación"]
"8.1":
  elements:
    - ["Operaciones planificadas según criterios", "Planificamos cada producto o servicio, con sus requisitos, criterios de aceptación, recursos y registros, en [plan de calidad]."]
  fix: "Defina los pasos, controles, criterios de aceptación y registros de cada familia de productos o servicios."
  evidence: ["Planes de calidad o de control", "Expedientes de trabajo"]
"8.2.1":
  elements:
    - ["Consultas y pedidos atendidos", "Informamos a los clientes sobre los productos y atendemos consultas, pedidos y modificaciones a través de [canales]."]
    - ["Comentarios y quejas recibidos", "[Rol] registra y responde los comentarios y las quejas de los clientes."]
  fix: "Indique el canal y el responsable de las consultas, los cambios de pedidos y las quejas."
  evidence: ["Correspondencia sobre consultas y pedidos", "Registro de quejas"]
"8.2.2":
  elements:
    - ["Requisitos definidos, incluidos los legales", "Definimos los requisitos de cada producto y servicio, incluidos los legales y reglamentarios, y confirmamos que podemos cumplir lo que declaramos."]
  fix: "Redacte una especificación de cada producto o servicio, con sus requisitos legales, y coteje con ella las afirmaciones comerciales."
  evidence: ["Especificaciones de productos o servicios", "Lista de la normativa de producto aplicable"]
"8.2.3":
  elements:
    - ["Pedidos revisados antes de aceptarlos", "Antes de aceptar un pedido revisamos sus requisitos, resolvemos las diferencias y confirmamos que podemos cumplirlos."]
    - ["Revisión registrada", "El resultado de la revisión se registra en [confirmación del pedido]."]
  fix: "Añada una comprobación documentada de especificación, capacidad y fecha antes de aceptar cada pedido."
  evidence: ["Ofertas y pedidos revisados", "Confirmaciones de pedidos verbales"]
"8.2.4":
  elements:
    - ["Cambios de requisitos comunicados", "Cuando cambia un pedido, modificamos los documentos correspondientes e informamos al personal afectado."]
  fix: "Canalice toda modificación de pedidos a través de una persona que actualice la documentación del trabajo y avise al equipo."
  evidence: ["Pedidos modificados", "Avisos a los equipos de producción o de entrega"]
"8.3.1":
  elements:
    - ["Proceso de diseño establecido", "Seguimos un proceso definido de diseño y desarrollo para los productos y servicios nuevos y modificados."]
  fix: "Describa cómo una idea se convierte en una especificación lista para ejecutarse."
  evidence: ["Procedimiento de diseño", "Expediente de un proyecto terminado"]
  onlyIf: "usted diseña o desarrolla productos o servicios"
"8.3.2":
  elements:
    - ["Etapas y responsabilidades planificadas", "Cada proyecto de diseño tiene un plan con sus etapas, revisiones, responsabilidades y recursos."]
  fix: "Inicie cada proyecto con un plan de etapas, controles y responsables."
  evidence: ["Planes de diseño", "Roles de proyecto asignados"]
  onlyIf: "usted diseña o desarrolla productos o servicios"
"8.3.3":
  elements:
    - ["Entradas registradas", "Las entradas del diseño, incluidos los requisitos funcionales, de desempeño y legales, se registran y se revisan para detectar lagunas y contradicciones."]
  fix: "Antes de empezar a diseñar, acuerde un pliego escrito que cubra el desempeño, la legislación, las normas y las consecuencias de un fallo."
  evidence: ["Pliego de diseño", "Registro de contradicciones resueltas"]
  onlyIf: "usted diseña o desarrolla productos o servicios"
"8.3.4":
  elements:
    - ["Diseño revisado", "El diseño se revisa en las etapas planificadas y se registran las acciones resultantes."]
    - ["Diseño verificado y validado", "Verificamos que las salidas cumplen las entradas y validamos que el producto sirve para su uso previsto."]
  fix: "Antes de liberar cada diseño, registre una revisión, un cotejo con las entradas y una prueba en uso real."
  evidence: ["Actas de revisión del diseño", "Informes de ensayos y pruebas"]
  onlyIf: "usted diseña o desarrolla productos o servicios"
"8.3.5":
  elements:
    - ["Salidas documentadas", "Las salidas del diseño, como planos y especificaciones, cumplen las entradas e indican los criterios de aceptación y las características esenciales."]
  fix: "Defina la documentación que diseño entrega a producción, incluidas las tolerancias y las características de seguridad."
  evidence: ["Planos o especificaciones de servicio liberados", "Criterios de aceptación"]
  onlyIf: "usted diseña o desarrolla productos o servicios"
"8.3.6":
  elements:
    - ["Cambios de diseño revisados y autorizados", "Antes de liberar un cambio de diseño, se registra, se revisa su impacto y se autoriza."]
  fix: "Exija una nota de cambio firmada, con análisis de impacto, para cada modificación de un diseño liberado."
  evidence: ["Notas de cambio de ingeniería", "Análisis de impacto"]
  onlyIf: "usted diseña o desarrolla productos o servicios"
"8.4.1":
  elements:
    - ["Proveedores seleccionados según criterios", "Los proveedores se evalúan y seleccionan según [criterios] antes de recurrir a ellos, y se registra el resultado."]
    - ["Seguimiento del desempeño", "Hacemos seguimiento del desempeño de los proveedores y los reevaluamos [frecuencia]."]
  fix: "Fije criterios de homologación según la importancia del proveedor y revise su desempeño periódicamente."
  evidence: ["Evaluaciones de proveedores", "Datos de entregas y defectos por proveedor"]
"8.4.2":
  elements:
    - ["Suministros verificados según el riesgo", "Verificamos los productos comprados y los trabajos externalizados mediante [inspección en recepción, certificados o auditorías], según su impacto."]
  fix: "Fije el control de cada clase de compra según lo que costaría un defecto."
  evidence: ["Registros de recepción de mercancías", "Controles acordados para los procesos externalizados"]
"8.4.3":
  elements:
    - ["Requisitos comunicados a los proveedores", "Los pedidos de compra indican los requisitos de especificación, aprobación y competencia, y se revisan antes de emitirse."]
  fix: "Indique en cada pedido la especificación, la revisión y las condiciones de aceptación, y compruébelo antes de enviarlo."
  evidence: ["Muestra de pedidos de compra", "Acuerdos de calidad con proveedores"]
"8.5.1":
  elements:
    - ["Trabajo en condiciones controladas", "La producción y la prestación del servicio siguen [instrucciones de trabajo] que definen las actividades y los resultados esperados."]
    - ["Controles en proceso y validación", "Comprobamos el trabajo en etapas definidas y validamos los procesos cuyo resultado no puede verificarse después."]
  fix: "Asigne a cada trabajo su especificación y sus puntos de control, y valide todo proceso que no pueda inspeccionar después."
  evidence: ["Órdenes de trabajo con controles en proceso", "Registros de validación de procesos especiales"]
"8.5.2":
  elements:
    - ["Salidas y estado identificados", "Los materiales y productos se identifican, con su estado de inspección, mediante [etiquetas o números de lote] que permiten la trazabilidad cuando se requiere."]
  fix: "Etiquete el trabajo con su identificación y estado, y pruebe la trazabilidad desde el envío hasta los materiales."
  evidence: ["Trabajo en curso etiquetado", "Un ejercicio de trazabilidad desde la entrega hasta los materiales"]
"8.5.3":
  elements:
    - ["Bienes protegidos y pérdidas comunicadas", "Identificamos y protegemos los bienes de clientes y proveedores, y comunicamos y registramos cualquier pérdida o daño."]
  fix: "Registre y marque lo que pertenece a terceros y designe quién comunica los daños."
  evidence: ["Registro de bienes ajenos", "Partes de daños enviados a los propietarios"]
  onlyIf: "usted custodia o utiliza bienes de clientes o proveedores"
"8.5.4":
  elements:
    - ["Salidas preservadas", "Los productos se manipulan, embalan, almacenan y transportan de modo que se eviten daños y deterioro."]
  fix: "Fije normas de almacenamiento, vida útil y embalaje para los artículos que puedan estropearse o dañarse."
  evidence: ["Revisiones del almacén", "Instrucciones de embalaje"]
"8.5.5":
  elements:
    - ["Obligaciones posventa cumplidas", "Prestamos asistencia posterior a la entrega, que incluye [garantía y mantenimiento], según exigen la ley y los contratos."]
  fix: "Enumere sus obligaciones con los clientes tras la entrega y quién las atiende."
  evidence: ["Condiciones y reclamaciones de garantía", "Partes de servicio"]
"8.5.6":
  elements:
    - ["Cambios de proceso revisados y autorizados", "Los cambios en la producción o en la prestación del servicio se revisan, los autoriza [rol] y se registran."]
  fix: "Exija una aprobación documentada antes de cambiar una máquina, un material o un método."
  evidence: ["Solicitudes de cambio de proceso", "Controles de primera pieza tras un cambio"]
"8.6":
  elements:
    - ["Controles completados antes de la liberación", "Los productos y servicios se verifican según los criterios de aceptación antes de liberarlos al cliente."]
    - ["Liberación autorizada y registrada", "Los registros de liberación muestran los resultados y la persona que la autorizó."]
  fix: "Condicione la expedición a un control final registrado y firmado por una persona designada."
  evidence: ["Registros de inspección final", "Aprobaciones de liberación anticipada"]
"8.7":
  elements:
    - ["Salidas defectuosas identificadas y contenidas", "Los productos no conformes se identifican y apartan para evitar que se usen o entreguen por error."]
    - ["Destino decidido y registrado", "[Rol] decide el reproceso, el desecho o la concesión; lo reprocesado se vuelve a inspeccionar y la decisión se registra."]
  fix: "Etiquete y aparte el trabajo defectuoso y registre quién decidió su destino."
  evidence: ["Informes de no conformidad", "Concesiones y registros de reinspección"]
"9.1.1":
  elements:
    - ["Indicadores definidos y registrados", "Hacemos seguimiento de [indicadores de calidad] con métodos definidos [frecuencia] y conservamos los resultados."]
  fix: "Elija unos pocos indicadores, como defectos y entregas con retraso, y fije cómo y cuándo se mide cada uno."
  evidence: ["Lista de indicadores con método y frecuencia", "Resultados recientes"]
"9.1.2":
  elements:
    - ["Seguimiento de la percepción del cliente", "Hacemos seguimiento de la satisfacción del cliente mediante [encuestas, comentarios o reuniones] y revisamos los resultados [frecuencia]."]
  fix: "Elija dos fuentes de opinión de los clientes y revise su tendencia periódicamente."
  evidence: ["Resultados y tendencias de las opiniones", "Acciones adoptadas al respecto"]
"9.1.3":
  elements:
    - ["Datos analizados", "Analizamos los datos de conformidad, clientes, procesos y proveedores para detectar tendencias y mejoras necesarias."]
  fix: "Convierta las cifras recogidas en tendencias, con una conclusión escrita para cada una."
  evidence: ["Gráficos de tendencias", "Conclusiones llevadas a la revisión por la dirección"]
"9.2":
  elements:
    - ["Programa de auditoría", "Las auditorías internas se realizan a intervalos planificados, según un programa que fija su frecuencia, alcance y criterios."]
    - ["Auditores imparciales", "Los auditores son objetivos e imparciales y no auditan su propio trabajo."]
    - ["Resultados comunicados y atendidos", "Los resultados de las auditorías se registran y comunican a la dirección, y los hallazgos se corrigen sin demora injustificada."]
  fix: "Programe auditorías de todos los procesos según su importancia, asigne auditores independientes y siga los hallazgos hasta su cierre."
  evidence: ["Calendario e informes de auditoría", "Hallazgos cerrados"]
"9.3.1":
  elements:
    - ["Revisión a intervalos planificados", "La alta dirección revisa la idoneidad, adecuación y eficacia del SGC [frecuencia]."]
  fix: "Fije las fechas de revisión en el calendario de la dirección."
  evidence: ["Calendario de revisiones", "Asistencia de la alta dirección"]
"9.3.2":
  elements:
    - ["Entradas de desempeño cubiertas", "La revisión considera las opiniones de los clientes, los objetivos, el desempeño de los procesos, las no conformidades, los resultados de auditoría y el desempeño de los proveedores."]
    - ["Acciones, cambios, recursos y riesgos cubiertos", "La revisión considera las acciones anteriores, los cambios en el contexto, la suficiencia de los recursos y las acciones frente a los riesgos."]
  fix: "Use un orden del día fijo que recoja todas las entradas exigidas."
  evidence: ["Orden del día", "Dosier de datos para la revisión"]
"9.3.3":
  elements:
    - ["Decisiones registradas", "Las actas de revisión recogen las decisiones y acciones sobre mejora, cambios del SGC y recursos."]
  fix: "Recoja en acta cada decisión con un responsable y una fecha."
  evidence: ["Actas", "Registro de acciones"]
"10.1":
  elements:
    - ["Mejoras seleccionadas y aplicadas", "Seleccionamos y aplicamos oportunidades de mejorar nuestros productos, nuestros servicios y la satisfacción del cliente."]
  fix: "Reúna las ideas de mejora en una sola lista y registre cuáles adopta."
  evidence: ["Registro de mejoras", "Resultados de antes y después"]
"10.2":
  elements:
    - ["No conformidades corregidas y registradas", "Las no conformidades y las quejas se registran, contienen y corrigen."]
    - ["Causa raíz eliminada", "Determinamos la causa raíz y actuamos para que no se repitan."]
    - ["Eficacia revisada", "Verificamos que cada acción correctiva fue eficaz antes de cerrarla."]
  fix: "Use un único formulario que recoja la contención, la causa, la acción y una comprobación posterior de eficacia."
  evidence: ["Registro de acciones correctivas", "Análisis de causa raíz con comprobaciones de eficacia"]
"10.3":
  elements:
    - ["Mejora continua del SGC", "Mejoramos continuamente el SGC a partir de los resultados del análisis y de la revisión por la dirección."]
  fix: "Elija al menos una mejora del sistema en cada revisión por la dirección y siga su resultado."
  evidence: ["Mejoras vinculadas a las revisiones", "Tendencias de varios años"]
