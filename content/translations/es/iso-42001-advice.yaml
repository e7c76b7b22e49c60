"4.1":
  elements:
    - ["Cuestiones identificadas", "Identificamos las cuestiones internas y externas que afectan a nuestro uso de la IA, incluidas la regulación, la ética y el cambio climático."]
    - ["Roles de IA determinados", "Para cada sistema de IA registramos su finalidad prevista y si actuamos como [proveedor, productor o cliente]."]
  fix: "Enumere sus sistemas de IA con su finalidad y el rol que usted desempeña, y anote las cuestiones legales, éticas y de mercado que los rodean."
  evidence: ["Análisis del contexto", "Rol registrado para cada sistema de IA"]
"4.2":
  elements:
    - ["Partes y requisitos identificados", "Registramos las partes interesadas de nuestros sistemas de IA, sus requisitos y cuáles de ellos atiende el SGIA."]
  fix: "Recoja en una tabla quiénes compran, usan o regulan su IA o se ven afectados por ella, y qué exige cada uno."
  evidence: ["Tabla de partes interesadas", "Lista de leyes y cláusulas contractuales sobre IA"]
"4.3":
  elements:
    - ["Alcance documentado", "Nuestro sistema de gestión de la IA abarca [sistemas de IA, actividades, equipos y ubicaciones]."]
  fix: "Indique los sistemas de IA, actividades, roles y sedes incluidos, y explique qué queda fuera."
  evidence: ["Declaración de alcance aprobada", "Lista de sistemas de IA dentro y fuera del alcance"]
"4.4":
  elements:
    - ["SGIA establecido", "Operamos, documentamos y mejoramos continuamente un sistema de gestión de la IA compuesto por [procesos]."]
  fix: "Describa cómo encajan entre sí y con los sistemas existentes los procesos de riesgo, impacto, ciclo de vida y revisión de la IA."
  evidence: ["Visión general de los procesos del SGIA", "Registros que demuestren que se ejecutan"]
"5.1":
  elements:
    - ["La alta dirección lidera", "La alta dirección impulsa el SGIA, lo alinea con la estrategia y le aporta recursos."]
  fix: "Dé a la gobernanza de la IA un patrocinador ejecutivo y un lugar fijo en la agenda de la dirección."
  evidence: ["Actas de dirección sobre IA", "Presupuesto aprobado para la gobernanza de la IA"]
"5.2":
  elements:
    - ["Política con un marco para los objetivos", "Esta política de IA, aprobada por la alta dirección, sirve de marco para nuestros objetivos de IA."]
    - ["Compromisos asumidos", "Nos comprometemos a cumplir los requisitos aplicables en materia de IA y a mejorar continuamente el SGIA."]
    - ["Política comunicada", "La política se comunica a todo el personal y está a disposición de las partes interesadas."]
  fix: "Haga que la alta dirección apruebe una política de IA con ambos compromisos y envíela a todo el personal."
  evidence: ["Política de IA aprobada", "Prueba de que el personal la recibió"]
"5.3":
  elements:
    - ["Autoridad sobre el SGIA asignada", "[Rol] vela por que el SGIA sea conforme con la norma e informa de su desempeño a la alta dirección."]
  fix: "Nombre a un responsable del SGIA con autoridad y línea de reporte a la alta dirección."
  evidence: ["Nombramiento del responsable del SGIA", "Informes a la alta dirección"]
"6.1.1":
  elements:
    - ["Criterios de riesgo de la IA fijados", "Nuestros criterios de riesgo de la IA definen qué niveles de riesgo son aceptables."]
    - ["Riesgos y oportunidades abordados", "Identificamos los riesgos y oportunidades de la IA para cada uso previsto y planificamos acciones para abordarlos."]
  fix: "Acuerde qué daños y probabilidades son inaceptables antes de evaluar ningún sistema."
  evidence: ["Criterios de riesgo aprobados", "Lista de riesgos y oportunidades con sus acciones"]
"6.1.2":
  elements:
    - ["Riesgos identificados con un método definido", "Identificamos los riesgos de la IA, como el sesgo, el error y el uso indebido, con un método documentado que da resultados comparables."]
    - ["Riesgos analizados y priorizados", "Cada riesgo se valora por su probabilidad y sus consecuencias para nosotros, las personas y la sociedad, y se prioriza según nuestros criterios."]
  fix: "Redacte un método con escalas de daño para la empresa, las personas y la sociedad, y pruébelo en un sistema."
  evidence: ["Método de evaluación de riesgos", "Una evaluación completada"]
"6.1.3":
  elements:
    - ["Plan de tratamiento con controles", "Para cada riesgo inaceptable de la IA seleccionamos opciones de tratamiento y controles en un plan de tratamiento de riesgos."]
    - ["Declaración de Aplicabilidad", "Nuestra Declaración de Aplicabilidad recoge los controles necesarios y justifica cada inclusión y exclusión."]
    - ["Riesgo residual aprobado", "[Rol] aprueba el plan de tratamiento y acepta los riesgos residuales de la IA."]
  fix: "Asocie controles a cada riesgo, cotéjelos con los 38 del Anexo A y obtenga la aprobación de la dirección."
  evidence: ["Declaración de Aplicabilidad", "Plan de tratamiento y aceptaciones de riesgo firmados"]
"6.1.4":
  elements:
    - ["Impactos evaluados", "Evaluamos las posibles consecuencias de cada sistema de IA para las personas, los colectivos y la sociedad, incluido el uso indebido previsible."]
    - ["Los resultados alimentan la evaluación de riesgos", "Los resultados de la evaluación de impacto se documentan y se usan en la evaluación de riesgos de la IA."]
  fix: "Adopte una plantilla que cubra las personas afectadas, el uso indebido y las jurisdicciones, y vincule sus conclusiones al registro de riesgos."
  evidence: ["Método de evaluación de impacto", "Riesgos registrados vinculados a los impactos"]
"6.2":
  elements:
    - ["Objetivos fijados", "Fijamos objetivos de IA medibles, como [meta], coherentes con la política de IA."]
    - ["Planes elaborados", "Cada objetivo tiene acciones, recursos, un responsable y una fecha límite."]
  fix: "Convierta cada principio de la política en una meta con responsable y fecha."
  evidence: ["Objetivos con metas", "Informes de avance"]
"6.3":
  elements:
    - ["Cambios del SGIA planificados", "Los cambios en el SGIA se planifican y aprueban antes de realizarse."]
  fix: "Registre el motivo, los efectos y el responsable antes de cambiar el alcance, los roles o los procesos del SGIA."
  evidence: ["Plan de un cambio reciente del SGIA", "Su aprobación"]
"7.1":
  elements:
    - ["Recursos aportados", "Aportamos el presupuesto, el personal y las herramientas que necesita el SGIA."]
  fix: "Reserve tiempo y dinero para evaluaciones, seguimiento y auditorías."
  evidence: ["Presupuesto de gobernanza de la IA", "Dedicación asignada a los roles del SGIA"]
"7.2":
  elements:
    - ["Competencia definida y carencias cubiertas", "Definimos la competencia que necesita cada rol de IA e impartimos formación para cubrir las carencias."]
    - ["Evidencias conservadas", "Conservamos registros de formación y evaluamos si esta fue eficaz."]
  fix: "Fije las competencias de quienes desarrollan, revisan y aprueban la IA, y registre cómo las cumple cada persona."
  evidence: ["Matriz de competencias de los roles de IA", "Registros de formación"]
"7.3":
  elements:
    - ["Personal concienciado", "Damos a conocer a todo el personal la política de IA, su papel en ella y las consecuencias de incumplirla."]
  fix: "Explique la política de IA a todo el personal con ejemplos de las herramientas que utiliza."
  evidence: ["Material de concienciación", "Aceptaciones de la política"]
"7.4":
  elements:
    - ["Comunicación organizada", "Definimos qué comunicamos sobre la gobernanza de la IA, cuándo, a quién y cómo."]
  fix: "Enumere sus mensajes sobre gobernanza de la IA con destinatarios, momento y canal."
  evidence: ["Matriz de comunicaciones", "Comunicados de muestra"]
"7.5.1":
  elements:
    - ["Documentación definida", "La documentación de nuestro SGIA consta de [políticas, procedimientos y registros] que figuran en [registro]."]
  fix: "Enumere cada documento y registro exigido con su responsable y ubicación."
  evidence: ["Registro de documentos", "Muestra de los registros exigidos"]
"7.5.2":
  elements:
    - ["Documentos identificados y aprobados", "Los documentos del SGIA llevan título, fecha y versión, y los revisa y aprueba [rol]."]
  fix: "Añada responsable, versión y un paso de aprobación a las políticas de IA y a las plantillas de evaluación."
  evidence: ["Historial de aprobaciones", "Plantilla de documentos"]
"7.5.3":
  elements:
    - ["Documentos controlados", "Los documentos del SGIA tienen control de versiones y acceso restringido, y se conservan durante [plazo]."]
  fix: "Guarde los registros del SGIA en un único lugar con control de acceso, versiones y plazos de conservación."
  evidence: ["Historial de versiones", "Calendario de conservación"]
"8.1":
  elements:
    - ["Controles aplicados según criterios", "Aplicamos nuestros controles del ciclo de vida de la IA según criterios definidos y supervisamos su eficacia."]
    - ["Cambios controlados", "Los cambios en los sistemas de IA se revisan y aprueban, y los no previstos se evalúan."]
  fix: "Integre los controles elegidos en los flujos de desarrollo y compras, de modo que cada uno deje un registro."
  evidence: ["Registros de controles de una muestra de sistemas", "Aprobaciones de cambios"]
"8.2":
  elements:
    - ["Evaluaciones repetidas", "Las evaluaciones de riesgos de la IA se repiten [frecuencia] y ante cambios significativos, y se conservan sus resultados."]
  fix: "Fije un intervalo de reevaluación y enumere los cambios que obligan a adelantarla."
  evidence: ["Evaluaciones fechadas", "Reevaluación tras un cambio"]
"8.3":
  elements:
    - ["Tratamiento ejecutado y verificado", "Implantamos el plan de tratamiento de riesgos de la IA, verificamos su eficacia y registramos los resultados."]
  fix: "Siga cada medida de mitigación hasta completarla y compruebe que reduce el riesgo."
  evidence: ["Registro de seguimiento del tratamiento", "Pruebas de que las medidas de mitigación funcionan"]
"8.4":
  elements:
    - ["Evaluaciones de impacto repetidas", "Las evaluaciones de impacto se repiten [frecuencia] y antes de cambios significativos, y se conservan sus resultados."]
  fix: "Asigne a cada evaluación de impacto una fecha de próxima revisión e incluya su actualización en los cambios importantes."
  evidence: ["Evaluaciones de impacto fechadas de cada sistema", "Actualización realizada antes de un cambio importante"]
"9.1":
  elements:
    - ["Desempeño del SGIA medido", "Medimos [indicadores] [frecuencia] para evaluar el SGIA y conservamos los resultados."]
  fix: "Siga unos pocos indicadores, como sistemas evaluados, incidentes y tratamientos vencidos."
  evidence: ["Definiciones de los indicadores", "Resultados recientes y su análisis"]
"9.2.1":
  elements:
    - ["Auditorías internas realizadas", "Auditamos el SGIA [frecuencia] para comprobar su conformidad con la norma y con nuestros propios requisitos."]
  fix: "Audite todo el SGIA antes de la certificación y después a intervalos planificados."
  evidence: ["Informes de auditoría interna", "Cobertura de cláusulas y controles"]
"9.2.2":
  elements:
    - ["Programa definido", "Nuestro programa de auditoría fija la frecuencia, los métodos, el alcance y los criterios de las auditorías del SGIA."]
    - ["Auditores imparciales que comunican los resultados", "Los auditores son independientes del trabajo auditado y comunican los resultados a la dirección."]
  fix: "Programe primero los sistemas de IA de mayor riesgo y asigne auditores que no los hayan desarrollado."
  evidence: ["Calendario de auditorías", "Asignaciones de auditores e informes"]
"9.3.1":
  elements:
    - ["Revisión realizada", "La alta dirección revisa la idoneidad, adecuación y eficacia del SGIA [frecuencia]."]
  fix: "Incluya una revisión del SGIA en el calendario de la dirección."
  evidence: ["Calendario de revisiones", "Asistencia de la alta dirección"]
"9.3.2":
  elements:
    - ["Entradas exigidas cubiertas", "La revisión considera las acciones anteriores, los cambios de contexto, las no conformidades, los resultados del seguimiento y de las auditorías, y las mejoras."]
  fix: "Use un orden del día fijo con todas las entradas exigidas, incluidas las nuevas leyes sobre IA."
  evidence: ["Orden del día", "Dosier de datos para la revisión"]
"9.3.3":
  elements:
    - ["Decisiones registradas", "Las actas de revisión recogen las decisiones sobre mejoras y cambios del SGIA."]
  fix: "Recoja en acta cada decisión con un responsable y una fecha."
  evidence: ["Actas", "Registro de acciones"]
"10.1":
  elements:
    - ["Mejora continua del SGIA", "Mejoramos continuamente el SGIA a partir de auditorías, incidentes y revisiones."]
  fix: "Registre las mejoras derivadas de incidentes, auditorías y nuevas prácticas de IA, y haga su seguimiento."
  evidence: ["Registro de mejoras", "Mejoras completadas"]
"10.2":
  elements:
    - ["No conformidades corregidas", "Las no conformidades del SGIA se registran y corrigen, y se atienden sus consecuencias."]
    - ["Causa eliminada y comprobada", "Buscamos la causa raíz, actuamos para que no se repitan y revisamos la eficacia."]
  fix: "Registre cada fallo con su corrección, causa, acción y una comprobación de eficacia."
  evidence: ["Registro de acciones correctivas", "Análisis de causa raíz"]
"A.2.2":
  elements:
    - ["Principios de IA documentados", "Desarrollamos y usamos la IA conforme a estos principios: [equidad, transparencia, rendición de cuentas, seguridad y privacidad]."]
  fix: "Indique los principios que rigen su IA y quién puede aprobar una excepción."
  evidence: ["Política con los principios", "Registro de excepciones aprobadas"]
"A.2.3":
  elements:
    - ["Políticas relacionadas identificadas", "Esta política está alineada con nuestras políticas de [seguridad, privacidad, calidad y compras]."]
  fix: "Revise las políticas existentes en busca de lagunas y contradicciones sobre la IA, e incluya referencias cruzadas a ellas."
  evidence: ["Mapa de las políticas afectadas", "Actualizaciones resultantes"]
"A.2.4":
  elements:
    - ["Política revisada", "[Rol] revisa esta política [frecuencia] y tras cambios legales o técnicos significativos."]
  fix: "Asigne a la política un responsable, una fecha de revisión y supuestos que obliguen a adelantarla."
  evidence: ["Historial de revisiones", "Registro de la última revisión"]
"A.3.2":
  elements:
    - ["Responsabilidades de IA asignadas", "Cada sistema de IA tiene un responsable designado, y están asignadas las responsabilidades de riesgo, datos, desarrollo y supervisión."]
  fix: "Designe un responsable para cada sistema de IA y para cada función del ciclo de vida."
  evidence: ["Matriz de responsabilidades", "Responsable designado de cada sistema"]
"A.3.3":
  elements:
    - ["Canal para comunicar inquietudes", "El personal y los contratistas pueden comunicar confidencialmente sus inquietudes sobre la IA a través de [canal], sin temor a represalias."]
  fix: "Amplíe su canal de denuncias a la IA y designe quién investiga."
  evidence: ["Canal publicado", "Registro de inquietudes y respuestas"]
"A.4.2":
  elements:
    - ["Sistemas de IA y recursos registrados", "Mantenemos un inventario de los sistemas de IA con los componentes, datos, herramientas, recursos de cómputo y personas de los que depende cada uno."]
  fix: "Mantenga una entrada de inventario por cada sistema de IA, con aquello de lo que depende."
  evidence: ["Inventario de IA", "Diagramas de arquitectura o de flujo de datos"]
"A.4.3":
  elements:
    - ["Conjuntos de datos documentados", "De cada conjunto de datos registramos su origen, categoría, uso previsto, conservación y sesgos conocidos."]
  fix: "Redacte una ficha para cada conjunto de datos de entrenamiento, prueba y producción."
  evidence: ["Fichas de datos", "Registro de conjuntos de datos"]
"A.4.4":
  elements:
    - ["Herramientas documentadas", "Registramos los modelos, marcos y bibliotecas que usa cada sistema de IA, con sus versiones."]
  fix: "Enumere los modelos, bibliotecas y herramientas de evaluación de cada sistema."
  evidence: ["Lista de herramientas con versiones", "Archivos de dependencias"]
"A.4.5":
  elements:
    - ["Recursos de cómputo documentados", "Registramos dónde se ejecuta cada sistema de IA y el cómputo, el almacenamiento y la red que necesita."]
  fix: "Registre el alojamiento, el hardware y la capacidad para entrenamiento e inferencia."
  evidence: ["Diagrama de infraestructura", "Estimaciones de capacidad"]
"A.4.6":
  elements:
    - ["Personas y competencias documentadas", "Registramos las personas y los conocimientos necesarios para desarrollar, operar y supervisar cada sistema de IA."]
  fix: "Indique quién desarrolla, opera y supervisa cada sistema y qué conocimientos aporta."
  evidence: ["Lista del equipo por sistema", "Competencias registradas de cada rol"]
"A.5.2":
  elements:
    - ["Proceso de evaluación definido", "[Rol] realiza una evaluación de impacto antes de desplegar un sistema de IA y cuando se dan [supuestos]."]
  fix: "Defina las preguntas de cribado, los pasos y un aprobador para las evaluaciones de impacto."
  evidence: ["Procedimiento con los supuestos que lo activan", "Decisiones de cribado"]
"A.5.3":
  elements:
    - ["Resultados registrados y conservados", "Los resultados de las evaluaciones de impacto se documentan y se conservan durante [plazo]."]
  fix: "Use una única plantilla de informe y fije cuánto tiempo se conservan los informes."
  evidence: ["Informes de evaluación completados", "Plazo de conservación indicado"]
"A.5.4":
  elements:
    - ["Efectos en las personas evaluados", "Evaluamos los efectos de cada sistema de IA en personas y colectivos, incluidos los relativos a la equidad, la privacidad, la seguridad y los derechos humanos."]
  fix: "Indique quién podría verse afectado, cómo y qué lo protege."
  evidence: ["Análisis de los colectivos afectados", "Resultados de equidad"]
"A.5.5":
  elements:
    - ["Efectos en la sociedad evaluados", "Evaluamos los efectos sociales de cada sistema de IA, también en el medio ambiente, el empleo y la desinformación."]
  fix: "Añada a la plantilla de evaluación el medio ambiente, el empleo, el debate público y la cultura."
  evidence: ["Apartado de la evaluación sobre la sociedad", "Estimaciones de consumo energético"]
"A.6.1.2":
  elements:
    - ["Objetivos de desarrollo integrados", "Nuestros objetivos de desarrollo responsable, [equidad, seguridad y transparencia], se integran en cada etapa del desarrollo."]
  fix: "Asigne a cada objetivo de IA responsable una comprobación en cada etapa del desarrollo."
  evidence: ["Objetivos de desarrollo", "Requisitos y pruebas vinculados a ellos"]
  onlyIf: "usted desarrolla sistemas de IA"
"A.6.1.3":
  elements:
    - ["Proceso de desarrollo documentado", "Los sistemas de IA se desarrollan en etapas definidas, con pruebas, supervisión y aprobación en cada punto de control."]
  fix: "Añada a su proceso de desarrollo puntos de control de datos, impacto, pruebas y aprobación."
  evidence: ["Procedimiento de desarrollo de IA", "Aprobaciones de los puntos de control"]
  onlyIf: "usted desarrolla sistemas de IA"
"A.6.2.2":
  elements:
    - ["Requisitos especificados", "Antes del desarrollo documentamos la finalidad del sistema de IA y sus requisitos funcionales, de datos y de rendimiento."]
  fix: "Ponga por escrito la finalidad, las necesidades de datos y las metas de rendimiento antes de desarrollar."
  evidence: ["Documento de requisitos", "Justificación de negocio"]
  onlyIf: "usted desarrolla o encarga sistemas de IA"
"A.6.2.3":
  elements:
    - ["Diseño documentado", "Documentamos la arquitectura, la elección del modelo, el enfoque de entrenamiento y las decisiones de diseño de cada sistema de IA."]
  fix: "Lleve un registro de diseño con la arquitectura final y los motivos de las decisiones clave."
  evidence: ["Documento de arquitectura", "Registros de decisiones y experimentos"]
  onlyIf: "usted desarrolla sistemas de IA"
"A.6.2.4":
  elements:
    - ["Pruebas definidas", "Antes de su lanzamiento, se prueban la exactitud, la robustez y el sesgo de los sistemas de IA con datos representativos."]
    - ["Criterios de aceptación fijados", "Los resultados deben alcanzar [umbrales de aceptación] y se registran."]
  fix: "Fije umbrales de exactitud, robustez y equidad y registre los resultados de cada versión."
  evidence: ["Plan de evaluación", "Informes de pruebas frente a los umbrales"]
  onlyIf: "usted desarrolla o encarga sistemas de IA"
"A.6.2.5":
  elements:
    - ["Despliegue planificado y aprobado", "Un sistema de IA solo se despliega, según un plan documentado, cuando [rol] confirma que se cumplen los criterios de lanzamiento."]
  fix: "Exija una lista de comprobación de lanzamiento completada y una aprobación antes de pasar a producción."
  evidence: ["Plan de despliegue", "Lista de comprobación de puesta en producción firmada"]
"A.6.2.6":
  elements:
    - ["Rendimiento supervisado", "Supervisamos los errores, la deriva y el rendimiento de los sistemas de IA en producción con respecto a [umbrales]."]
    - ["Reparaciones, actualizaciones y soporte definidos", "[Rol] repara, reentrena y actualiza los sistemas de IA y da soporte a sus usuarios."]
  fix: "Fije para cada sistema métricas en producción, umbrales de alerta y la respuesta a cada uno."
  evidence: ["Paneles de supervisión y alertas", "Registros de reentrenamiento y soporte"]
"A.6.2.7":
  elements:
    - ["Documentación técnica facilitada", "Mantenemos documentación técnica sobre la finalidad, los supuestos y las limitaciones de cada sistema de IA para [usuarios, socios y autoridades]."]
  fix: "Elabore una descripción técnica de cada sistema y decida qué partes recibe cada destinatario."
  evidence: ["Fichas de modelo o de sistema", "Lista de quién recibe qué"]
"A.6.2.8":
  elements:
    - ["Eventos registrados", "Mientras funcionan, los sistemas de IA registran su uso, sus entradas y sus salidas, y los registros se conservan durante [plazo]."]
  fix: "Active el registro de eventos en cada sistema en producción y fije qué se captura y durante cuánto tiempo."
  evidence: ["Registros de muestra", "Configuración de registro y conservación"]
"A.7.2":
  elements:
    - ["Gestión de datos definida", "Los datos usados para desarrollar IA se gestionan con un proceso documentado que cubre la privacidad, la seguridad y la representatividad."]
  fix: "Redacte normas para aprobar, proteger y retirar los datos de entrenamiento."
  evidence: ["Procedimiento de gestión de datos para IA", "Aprobaciones del uso de datos"]
  onlyIf: "usted desarrolla, entrena o ajusta sistemas de IA"
"A.7.3":
  elements:
    - ["Fuentes y derechos documentados", "Documentamos el origen de cada conjunto de datos, por qué se eligió y nuestro derecho a usarlo."]
  fix: "Compruebe y registre el origen, la licencia y los motivos de selección antes de usar cualquier conjunto de datos."
  evidence: ["Registros de adquisición", "Licencias y consentimientos"]
"A.7.4":
  elements:
    - ["Requisitos de calidad fijados y comprobados", "Los datos se comprueban según criterios definidos de exactitud, completitud, representatividad y sesgo."]
  fix: "Fije criterios de calidad medibles para cada conjunto de datos y compruébelos antes del entrenamiento y en producción."
  evidence: ["Criterios de calidad de los datos", "Resultados de las comprobaciones"]
"A.7.5":
  elements:
    - ["Procedencia registrada", "Registramos el origen y todas las transformaciones de los datos usados en los sistemas de IA."]
  fix: "Versione los conjuntos de datos y vincule cada modelo a los datos con los que se creó."
  evidence: ["Registros de linaje", "Versión del conjunto de datos vinculada a cada modelo"]
"A.7.6":
  elements:
    - ["Métodos de preparación documentados", "Documentamos cómo se limpian, etiquetan y transforman los datos, y por qué se eligieron esos métodos."]
  fix: "Registre cada paso de limpieza y etiquetado con su motivo."
  evidence: ["Pasos de preparación con sus motivos", "Pautas de etiquetado"]
  onlyIf: "usted prepara datos para sistemas de IA"
"A.8.2":
  elements:
    - ["Usuarios informados", "Informamos a los usuarios de que interactúan con una IA, para qué sirve, cuáles son sus limitaciones y cómo obtener ayuda de una persona."]
  fix: "Dé a los usuarios un aviso sencillo con la finalidad, los límites y cómo contactar con una persona."
  evidence: ["Avisos y guías para usuarios", "Capturas de pantalla de los avisos"]
"A.8.3":
  elements:
    - ["Canal de notificación externo", "Los usuarios y las personas afectadas pueden notificar los impactos adversos de nuestra IA a través de [canal]."]
  fix: "Publique un contacto para los daños causados por la IA y dirija las notificaciones al responsable del sistema."
  evidence: ["Canal público de notificación", "Notificaciones y respuestas"]
"A.8.4":
  elements:
    - ["Comunicación de incidentes planificada", "Notificamos los incidentes de IA a los usuarios afectados en un máximo de [plazo] a través de [canal]."]
  fix: "Añada los fallos de la IA al plan de incidentes, indicando quién avisa a los usuarios y en qué plazo."
  evidence: ["Plan de comunicación de incidentes", "Avisos enviados"]
"A.8.5":
  elements:
    - ["Obligaciones de información documentadas", "Registramos qué información sobre nuestros sistemas de IA debemos facilitar a reguladores y clientes."]
  fix: "Indique a quién debe facilitar qué información sobre IA, cuándo y en virtud de qué ley o contrato."
  evidence: ["Lista de obligaciones de información por jurisdicción", "Comunicaciones presentadas"]
"A.9.2":
  elements:
    - ["Uso aprobado y regulado", "Las herramientas de IA solo pueden usarse previa aprobación de [rol] y conforme a nuestras normas de uso aceptable."]
  fix: "Establezca una vía de solicitud y aprobación de herramientas de IA y publique lo que está permitido."
  evidence: ["Lista de herramientas aprobadas", "Aprobaciones de casos de uso"]
"A.9.3":
  elements:
    - ["Objetivos de uso documentados", "Nuestro uso de la IA se guía por objetivos de [equidad, transparencia, fiabilidad y supervisión humana]."]
  fix: "Indique qué debe lograr el uso responsable y dónde debe una persona comprobar o anular el resultado."
  evidence: ["Objetivos de uso declarados", "Mecanismos de supervisión por sistema"]
"A.9.4":
  elements:
    - ["Uso limitado a la finalidad prevista", "Los sistemas de IA solo se usan para su finalidad prevista documentada, y los nuevos usos requieren aprobación."]
  fix: "Registre los usos permitidos de cada sistema y coteje con ellos el uso real."
  evidence: ["Declaraciones de uso previsto", "Revisiones del uso"]
"A.10.2":
  elements:
    - ["Responsabilidades repartidas", "Los contratos establecen qué responsabilidades sobre la IA nos corresponden a nosotros y cuáles a nuestros proveedores, socios y clientes."]
  fix: "Registre quién aporta los datos, los modelos, la supervisión y la información a los usuarios en cada sistema."
  evidence: ["Matriz de responsabilidad compartida", "Cláusulas contractuales"]
"A.10.3":
  elements:
    - ["Proveedores de IA evaluados y supervisados", "Los proveedores de IA se evalúan según nuestros requisitos de IA responsable antes de recurrir a ellos y se supervisan después."]
  fix: "Añada a la evaluación de proveedores preguntas sobre datos de entrenamiento, pruebas y aviso de cambios."
  evidence: ["Evaluaciones de proveedores de IA", "Cláusulas contractuales y revisiones"]
"A.10.4":
  elements:
    - ["Necesidades de los clientes consideradas", "Identificamos lo que los clientes esperan de nuestra IA y les informamos de sus límites y de las responsabilidades que les corresponden."]
  fix: "Recoja los requisitos de los clientes sobre la IA e indique las obligaciones de estos en sus condiciones."
  evidence: ["Requisitos de los clientes", "Condiciones y guías de uso"]
  onlyIf: "usted suministra productos o servicios de IA a clientes"
