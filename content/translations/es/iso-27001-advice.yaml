"4.1":
  elements:
    - ["Cuestiones internas y externas identificadas", "Identificamos las cuestiones internas y externas que afectan a nuestro SGSI y las revisamos [frecuencia]."]
    - ["Cambio climático considerado", "Hemos valorado si el cambio climático es relevante para el SGSI y hemos concluido que [conclusión]."]
  fix: "Enumere las cuestiones internas y externas que afectan a su seguridad, añada una conclusión sobre el cambio climático y lleve cada cuestión a la evaluación de riesgos."
  evidence: ["Análisis del contexto con su fecha de revisión", "Actas de revisión por la dirección que traten los cambios en esas cuestiones"]
"4.2":
  elements:
    - ["Partes interesadas identificadas", "Las partes interesadas del SGSI son [clientes, empleados, reguladores, proveedores y propietarios]."]
    - ["Sus requisitos determinados", "Registramos las necesidades y expectativas de cada parte interesada y cuáles de ellas atiende el SGSI."]
  fix: "Elabore una tabla con las partes interesadas, lo que cada una exige de su seguridad y si el SGSI lo atiende."
  evidence: ["Registro de partes interesadas y sus requisitos", "Contratos de clientes vinculados a ese registro"]
"4.3":
  elements:
    - ["Límites indicados", "El SGSI se aplica a [unidades de negocio, ubicaciones, servicios, sistemas y personas]."]
    - ["Interfaces y dependencias consideradas", "El alcance tiene en cuenta las interfaces y dependencias con [terceros y servicios externalizados]."]
  fix: "Redacte una declaración de alcance con los servicios, sedes, equipos y sistemas incluidos, lo que queda fuera y los proveedores de los que depende."
  evidence: ["Declaración de alcance aprobada", "Diagrama de límites y dependencias externas"]
"4.4":
  elements:
    - ["SGSI establecido y mantenido", "Operamos y mantenemos un sistema de gestión de la seguridad de la información, con procesos definidos, conforme a ISO 27001."]
  fix: "Dibuje en una página un mapa que conecte evaluación de riesgos, tratamiento, seguimiento, auditoría y revisión, con un responsable por proceso."
  evidence: ["Mapa de procesos del SGSI", "Calendario de actividades periódicas del SGSI con registros de ejecución"]
"5.1":
  elements:
    - ["Compromiso de la alta dirección", "La alta dirección está comprometida con la seguridad de la información y alinea el SGSI con nuestra estrategia de negocio."]
    - ["Apoyo activo", "La alta dirección aporta recursos al SGSI y promueve su importancia en toda la empresa."]
  fix: "Incluya la seguridad en la agenda de la dirección, recoja en acta las decisiones sobre objetivos y presupuesto y haga que el director general las comunique."
  evidence: ["Actas de dirección con decisiones de seguridad", "Presupuesto de seguridad aprobado", "Mensajes de los directivos al personal"]
"5.2":
  elements:
    - ["Propósito y objetivos", "Esta política fija nuestros objetivos para proteger la confidencialidad, integridad y disponibilidad de la información."]
    - ["Compromiso con los requisitos", "Nos comprometemos a cumplir los requisitos legales, reglamentarios y contractuales aplicables a la seguridad de la información."]
    - ["Compromiso de mejora", "Nos comprometemos a la mejora continua del SGSI."]
    - ["Comunicada y disponible", "Esta política se comunica a todo el personal y está a disposición de las partes interesadas que la soliciten."]
  fix: "Emita una política breve de la alta dirección con los objetivos y ambos compromisos, y envíela a todo el personal."
  evidence: ["Política aprobada por la alta dirección", "Prueba de que el personal la recibió"]
"5.3":
  elements:
    - ["Responsabilidad del SGSI asignada", "[Rol] es responsable del SGSI y tiene autoridad para mantenerlo conforme con ISO 27001."]
    - ["Información a la alta dirección", "[Rol] informa del desempeño del SGSI a la alta dirección [frecuencia]."]
  fix: "Designe a quien responde del SGSI y a quien informa de él a la alta dirección, y anuncie ambos nombramientos."
  evidence: ["Carta de nombramiento o descripción del puesto", "Informes del SGSI enviados a la alta dirección"]
"6.1.1":
  elements:
    - ["Riesgos y oportunidades abordados", "Identificamos los riesgos y oportunidades del SGSI, planificamos acciones al respecto y evaluamos si han funcionado."]
  fix: "Añada al registro de riesgos los riesgos y oportunidades del sistema de gestión, cada uno con una acción y un criterio de éxito."
  evidence: ["Lista de riesgos y oportunidades del SGSI con sus acciones", "Evaluación de las acciones completadas"]
"6.1.2":
  elements:
    - ["Criterios de riesgo definidos", "Nuestra metodología de riesgos define escalas de valoración y criterios de aceptación: los riesgos superiores a [umbral] deben tratarse."]
    - ["Riesgos identificados", "Identificamos las amenazas, vulnerabilidades y riesgos para la confidencialidad, integridad y disponibilidad de la información."]
    - ["Riesgos analizados y priorizados", "Cada riesgo se valora por probabilidad e impacto y se prioriza según su nivel."]
    - ["Propietarios de los riesgos designados", "Cada riesgo se asigna a un propietario del riesgo concreto."]
  fix: "Redacte un método con escalas de probabilidad e impacto y un umbral de aceptación; después valore cada riesgo y designe a su propietario."
  evidence: ["Metodología de riesgos con escalas y criterios de aceptación", "Registro de riesgos con propietarios y valoraciones"]
"6.1.3":
  elements:
    - ["Opciones de tratamiento y controles elegidos", "Para cada riesgo decidimos si mitigarlo, evitarlo, transferirlo o aceptarlo y seleccionamos los controles necesarios."]
    - ["Declaración de Aplicabilidad", "Nuestra Declaración de Aplicabilidad recoge cada control del Anexo A, su estado y la justificación para incluirlo o excluirlo."]
    - ["Plan de tratamiento", "Un plan de tratamiento de riesgos recoge las acciones, los responsables y las fechas límite."]
    - ["Riesgo residual aceptado", "Los propietarios de los riesgos aprueban el plan de tratamiento y aceptan formalmente los riesgos residuales."]
  fix: "Repase los 93 controles anotando aplicabilidad, motivo y estado, y haga que los propietarios de los riesgos firmen el plan de tratamiento."
  evidence: ["Declaración de Aplicabilidad vigente", "Plan de tratamiento con la aceptación del riesgo residual firmada por los propietarios de los riesgos"]
"6.2":
  elements:
    - ["Objetivos medibles fijados", "Fijamos objetivos medibles de seguridad de la información, como [objetivo y meta], y seguimos su avance."]
    - ["Planes para lograrlos", "Cada objetivo tiene un responsable, acciones, recursos, una fecha límite y una forma de evaluar el resultado."]
  fix: "Fije unos pocos objetivos ligados a sus principales riesgos, cada uno con una cifra, un responsable y una fecha."
  evidence: ["Objetivos con metas, responsables y fechas", "Informes de avance"]
"6.3":
  elements:
    - ["Cambios del SGSI planificados", "Los cambios en el SGSI se planifican, acordando de antemano su propósito, consecuencias, recursos y responsabilidades."]
  fix: "Registre el motivo, el impacto, el responsable y el calendario de cada cambio del SGSI antes de hacerlo."
  evidence: ["Plan o acta de un cambio reciente del SGSI", "Registro de cambios del SGSI"]
"7.1":
  elements:
    - ["Recursos aportados", "La dirección aporta el presupuesto, el personal y las herramientas necesarios para operar y mejorar el SGSI."]
  fix: "Estime la dedicación de personal y el gasto que el SGSI necesita para el año y obtenga su aprobación."
  evidence: ["Presupuesto de seguridad", "Decisiones sobre recursos en las actas de revisión por la dirección"]
"7.2":
  elements:
    - ["Requisitos de competencia definidos", "Definimos las habilidades, cualificaciones y experiencia que exige cada rol que afecta a la seguridad."]
    - ["Carencias cubiertas y registradas", "Las carencias de competencia se cubren con formación, cuya eficacia se evalúa, y se conservan registros de las competencias."]
  fix: "Elabore una matriz de competencias para los roles de seguridad, archive los justificantes de cada persona y planifique formación para las carencias."
  evidence: ["Matriz de competencias", "Currículos, certificados y registros de formación"]
"7.3":
  elements:
    - ["El personal conoce la política y su papel", "Damos a conocer a todo el personal y a los contratistas la política de seguridad y el papel que les corresponde en ella."]
    - ["Consecuencias conocidas", "Se informa al personal de las consecuencias de incumplir los requisitos de seguridad."]
  fix: "Explique en la formación de acogida y en recordatorios la política, la contribución de cada persona y las consecuencias de ignorarla."
  evidence: ["Material de acogida", "Aceptaciones de la política y resultados de cuestionarios"]
"7.4":
  elements:
    - ["Comunicaciones determinadas", "Nuestro plan de comunicación indica qué comunicamos sobre seguridad, cuándo, a quién y por qué canal."]
  fix: "Prepare una tabla de mensajes de seguridad con destinatarios, momento, canal y emisor."
  evidence: ["Matriz de comunicaciones", "Muestras de mensajes enviados"]
"7.5.1":
  elements:
    - ["Documentación del SGSI definida", "La documentación del SGSI consta de las políticas, procedimientos y registros enumerados en [registro de documentos]."]
  fix: "Enumere cada documento y registro exigido con su responsable y ubicación, y redacte los que falten."
  evidence: ["Registro de documentos relacionado con las cláusulas", "Los propios documentos obligatorios"]
"7.5.2":
  elements:
    - ["Documentos identificados", "Cada documento muestra su título, responsable, fecha y número de versión o referencia."]
    - ["Revisados y aprobados", "[Rol] revisa y aprueba los documentos antes de su emisión."]
  fix: "Ponga a cada documento un encabezado con título, responsable, versión, fecha y aprobador."
  evidence: ["Documentos que muestren responsable, fecha y aprobador", "Historial de aprobaciones"]
"7.5.3":
  elements:
    - ["Disponibles y protegidos", "Los documentos vigentes se guardan en [repositorio], a disposición de quien los necesita y protegidos frente a cambios no autorizados."]
    - ["Versiones controladas", "Los cambios están sujetos a control de versiones y los documentos obsoletos se retiran."]
    - ["Conservación y eliminación", "Los registros del SGSI se conservan durante [plazo] y después se eliminan de forma segura."]
  fix: "Mantenga un único repositorio controlado con historial de versiones, edición restringida y plazos de conservación."
  evidence: ["Historial de versiones y permisos del repositorio", "Reglas de conservación de los registros del SGSI"]
"8.1":
  elements:
    - ["Procesos ejecutados según criterios", "Los procesos de seguridad se planifican y ejecutan según criterios definidos, y los registros demuestran que se realizaron como estaba previsto."]
    - ["Cambios y proveedores externos controlados", "Controlamos los cambios planificados, revisamos los imprevistos y supervisamos los procesos prestados por terceros."]
  fix: "Asigne a cada proceso periódico de seguridad una frecuencia, un criterio de aceptación y un lugar donde guardar su registro."
  evidence: ["Calendario de controles periódicos con tickets completados", "Lista de procesos externalizados y su supervisión"]
"8.2":
  elements:
    - ["Repetida a intervalos planificados", "Las evaluaciones de riesgos se realizan al menos [frecuencia] y sus resultados se anotan en el registro de riesgos."]
    - ["Repetida ante cambios significativos", "Los riesgos se reevalúan cuando se propone o se produce un cambio significativo."]
  fix: "Fije un intervalo de reevaluación, enumere los cambios que obligan a una adicional y conserve cada resultado con su fecha."
  evidence: ["Informes fechados de evaluación de riesgos", "Evaluación realizada para un cambio importante reciente"]
"8.3":
  elements:
    - ["Tratamiento implantado y con seguimiento", "Las acciones de tratamiento de riesgos se implantan, se siguen hasta su cierre y sus resultados se registran."]
  fix: "Revise periódicamente las acciones de tratamiento abiertas, adjunte pruebas al cerrarlas y vuelva a valorar el riesgo."
  evidence: ["Plan de tratamiento con su estado actual", "Pruebas de acciones completadas y riesgos reevaluados"]
"9.1":
  elements:
    - ["Indicadores definidos", "Medimos el desempeño de la seguridad mediante [métricas], cada una con su método, frecuencia y responsable."]
    - ["Resultados evaluados", "Los resultados se registran y analizan para evaluar la eficacia del SGSI y de sus controles."]
  fix: "Elija unos pocos indicadores, como el tiempo de parcheo y la formación completada, y registre la meta, la fuente, el responsable y el análisis de cada uno."
  evidence: ["Definiciones de las métricas", "Cuadros de mando con comentarios sobre las tendencias"]
"9.2.1":
  elements:
    - ["Auditorías a intervalos planificados", "Las auditorías internas del SGSI se realizan al menos [frecuencia]."]
    - ["Conformidad y eficacia comprobadas", "Las auditorías comprueban que el SGSI es conforme con ISO 27001 y con nuestras políticas y que está implantado eficazmente."]
  fix: "Complete una auditoría interna de las cláusulas 4 a 10 y de los controles aplicables, y fije la fecha de la siguiente."
  evidence: ["Informes de auditoría interna", "Papeles de trabajo con las muestras comprobadas"]
"9.2.2":
  elements:
    - ["Programa planificado", "Un programa de auditoría fija el calendario, el alcance, los criterios y los métodos en función del riesgo y de los resultados anteriores."]
    - ["Auditores imparciales", "Los auditores son objetivos e independientes y no auditan su propio trabajo."]
    - ["Resultados comunicados y conservados", "Los hallazgos de auditoría se comunican a la dirección y los registros de auditoría se conservan."]
  fix: "Publique un calendario de auditorías basado en el riesgo y asigne a cada área un auditor que no la gestione."
  evidence: ["Calendario y planes de auditoría", "Informes enviados a la dirección", "Prueba de la independencia de los auditores"]
"9.3.1":
  elements:
    - ["Revisión periódica por la alta dirección", "La alta dirección revisa la idoneidad, adecuación y eficacia del SGSI al menos [frecuencia]."]
  fix: "Programe una revisión periódica del SGSI con la alta dirección y registre la asistencia."
  evidence: ["Calendario de revisiones", "Actas que acrediten la asistencia de la alta dirección"]
"9.3.2":
  elements:
    - ["Acciones anteriores y cambios", "La revisión abarca las acciones de revisiones anteriores y los cambios en las cuestiones internas y externas y en las necesidades de las partes interesadas."]
    - ["Desempeño", "La revisión considera los resultados de auditoría, las métricas, las no conformidades, los objetivos y los comentarios recibidos."]
    - ["Riesgos y mejoras", "La revisión considera los resultados de la evaluación de riesgos, el estado del plan de tratamiento y las oportunidades de mejora."]
  fix: "Use un orden del día fijo con un punto por cada entrada exigida."
  evidence: ["Orden del día que cubra todas las entradas", "Documentación preparada para la revisión"]
"9.3.3":
  elements:
    - ["Decisiones registradas", "Las decisiones sobre mejoras y cambios del SGSI constan en acta, con responsables y fechas límite."]
  fix: "Recoja en acta cada decisión con responsable y fecha, y empiece por ellas la siguiente revisión."
  evidence: ["Actas con decisiones", "Registro de acciones"]
"10.1":
  elements:
    - ["Mejora continua del SGSI", "Mejoramos continuamente el SGSI a partir de los resultados de auditoría, las métricas, los incidentes y las sugerencias."]
  fix: "Lleve un registro de ideas de mejora con su origen, decisión y resultado."
  evidence: ["Registro de mejoras", "Ejemplos de mejoras completadas"]
"10.2":
  elements:
    - ["No conformidades registradas y corregidas", "Las no conformidades se registran, contienen y corrigen con prontitud."]
    - ["Causa eliminada", "Analizamos la causa raíz y adoptamos acciones correctivas para que no se repitan."]
    - ["Eficacia verificada", "La eficacia de cada acción correctiva se verifica y registra antes de cerrarla."]
  fix: "Registre cada no conformidad con su corrección, causa raíz, acción, responsable y una comprobación posterior de que funcionó."
  evidence: ["Registro de acciones correctivas", "Análisis de causa raíz y comprobaciones de eficacia"]
"A.5.1":
  elements:
    - ["Aprobadas por la dirección", "[Cargo de la alta dirección] aprueba esta política y las políticas específicas que la desarrollan."]
    - ["Comunicadas y aceptadas", "Las políticas de seguridad se difunden a todo el personal, que confirma haberlas leído."]
    - ["Revisadas periódicamente", "Las políticas se revisan al menos [frecuencia] y tras cambios significativos."]
  fix: "Asigne a cada política un aprobador y una fecha de revisión, y recoja la confirmación de lectura de sus destinatarios."
  evidence: ["Políticas con fechas de aprobación y revisión", "Registros de aceptación del personal"]
"A.5.2":
  elements:
    - ["Roles definidos y asignados", "Las responsabilidades de seguridad están definidas y asignadas a [responsable de seguridad, propietarios de sistemas, mandos y todo el personal]."]
  fix: "Redacte una matriz de responsabilidades que asigne un rol concreto a cada proceso de seguridad."
  evidence: ["Matriz de responsabilidades", "Descripciones de puestos con funciones de seguridad"]
"A.5.3":
  elements:
    - ["Funciones incompatibles separadas", "Las funciones incompatibles se segregan para que una misma persona no pueda solicitar, aprobar y ejecutar la misma acción sensible."]
  fix: "Enumere las funciones que no deben combinarse, compruebe quién las ejerce y añada una revisión independiente donde no puedan separarse."
  evidence: ["Matriz de roles incompatibles", "Aprobaciones con solicitante y aprobador distintos"]
"A.5.4":
  elements:
    - ["Los mandos hacen cumplir la seguridad", "Los mandos velan por que su personal y sus contratistas entiendan y sigan las políticas y procedimientos de seguridad."]
  fix: "Incluya entre las funciones de cada mando hacer cumplir las normas de seguridad y envíele los datos de cumplimiento de su equipo."
  evidence: ["Sesiones informativas para mandos", "Seguimiento por equipo de la formación atrasada"]
"A.5.5":
  elements:
    - ["Contactos con las autoridades al día", "Mantenemos los datos de contacto de los reguladores y las fuerzas de seguridad, y [rol] se dirige a ellos cuando es necesario."]
  fix: "Añada al plan de incidentes una lista de autoridades que indique cuándo hay que contactar con cada una y quién lo hace."
  evidence: ["Lista actualizada de autoridades y datos de contacto", "Registros de las notificaciones realizadas"]
"A.5.6":
  elements:
    - ["Participación en grupos", "El equipo de seguridad participa en [foros de seguridad y asociaciones profesionales] para mantener al día sus conocimientos."]
  fix: "Registre los grupos que sigue, quién se ocupa de cada uno y cómo se transmiten las novedades."
  evidence: ["Lista de afiliaciones y suscripciones", "Un ejemplo de recomendación aplicada"]
"A.5.7":
  elements:
    - ["Información sobre amenazas recopilada", "Obtenemos inteligencia de amenazas de [avisos de organismos públicos, fabricantes y fuentes de datos]."]
    - ["Analizada y utilizada", "Se analiza la relevancia de la información sobre amenazas y se usa para actualizar nuestra evaluación de riesgos y nuestros controles."]
  fix: "Elija unas pocas fuentes relevantes, revíselas periódicamente y registre lo que cambió a raíz de ellas."
  evidence: ["Lista de fuentes", "Resúmenes de amenazas y acciones a las que dieron lugar"]
"A.5.8":
  elements:
    - ["Seguridad integrada en los proyectos", "Todo proyecto evalúa los riesgos y requisitos de seguridad al inicio y los revisa antes de la puesta en producción."]
  fix: "Añada una evaluación de seguridad al arranque de los proyectos y un visto bueno de seguridad al cierre."
  evidence: ["Plantilla de proyecto con puntos de control de seguridad", "Evaluación de riesgos de un proyecto reciente"]
"A.5.9":
  elements:
    - ["Inventario mantenido", "Mantenemos un inventario actualizado de los activos de información, hardware, software y nube."]
    - ["Propietarios asignados", "Cada activo tiene un propietario designado que responde de su protección."]
  fix: "Enumere datos, dispositivos, software y servicios, cada uno con su propietario, y concilie la lista periódicamente."
  evidence: ["Registro de activos con propietarios", "Última conciliación con los dispositivos y servicios reales"]
"A.5.10":
  elements:
    - ["Usos permitidos y prohibidos", "Los sistemas de la empresa se destinan al uso profesional autorizado y los usuarios no deben emplearlos para [actividades prohibidas]."]
    - ["Normas de manejo", "Los usuarios manejan, almacenan y comparten la información según su clasificación."]
  fix: "Publique normas sobre correo, internet, dispositivos, herramientas de IA y manejo de datos, y haga que todos los usuarios las acepten."
  evidence: ["Política de uso aceptable", "Aceptaciones de los usuarios"]
"A.5.11":
  elements:
    - ["Activos devueltos", "Al finalizar su relación, el personal devuelve todos los equipos, tarjetas de acceso e información de la empresa a más tardar [fecha límite]."]
  fix: "Vincule la lista de comprobación de bajas al registro de activos y anote cada elemento al devolverse."
  evidence: ["Listas de comprobación de bajas", "Entradas del registro de activos que muestren las devoluciones"]
"A.5.12":
  elements:
    - ["Esquema definido", "La información se clasifica como [Pública, Interna, Confidencial o Restringida] según su sensibilidad."]
    - ["Los propietarios clasifican y revisan", "Los propietarios de la información asignan la clasificación y la revisan cuando cambia su valor o sensibilidad."]
  fix: "Defina tres o cuatro niveles con ejemplos y pida a los propietarios que clasifiquen su información."
  evidence: ["Esquema de clasificación con ejemplos", "Inventario con la clasificación de cada activo de información"]
"A.5.13":
  elements:
    - ["Procedimiento de etiquetado", "Los documentos, correos y soportes se etiquetan con su clasificación en [encabezado, pie o metadatos]."]
  fix: "Incorpore etiquetas de clasificación a las plantillas y al correo e indique el nivel por defecto de lo que no esté marcado."
  evidence: ["Procedimiento de etiquetado", "Muestras de documentos y correos marcados"]
"A.5.14":
  elements:
    - ["Normas de transferencia segura", "La información confidencial solo se envía por canales aprobados y cifrados, como [métodos]."]
    - ["Acuerdos con los destinatarios", "La información solo se comparte con terceros con autorización y al amparo de un acuerdo."]
  fix: "Indique el canal aprobado para cada clase de información y exija un acuerdo para los intercambios externos habituales."
  evidence: ["Normas de transferencia según la clasificación", "Acuerdos de intercambio de datos"]
"A.5.15":
  elements:
    - ["Normas basadas en la necesidad del negocio", "El acceso a los sistemas y a la información se concede por rol, según los requisitos de negocio y de seguridad."]
    - ["Mínimo privilegio", "Los usuarios reciben el acceso mínimo que requiere su trabajo, según el principio de necesidad de conocer."]
  fix: "Adopte en una política la denegación por defecto y el mínimo privilegio, y defina el acceso de cada rol."
  evidence: ["Política de control de acceso", "Matriz de roles y permisos"]
"A.5.16":
  elements:
    - ["Identidades únicas", "Cada usuario tiene un identificador único y las cuentas compartidas están prohibidas salvo aprobación de [rol]."]
    - ["Ciclo de vida gestionado", "Las cuentas se crean mediante un proceso de alta y se desactivan cuando dejan de ser necesarias."]
  fix: "Vincule el alta y la baja de cuentas a los registros de RR. HH. y asigne un propietario a cada cuenta compartida o de servicio."
  evidence: ["Exportación del directorio cotejada con la lista de personal", "Registro de cuentas compartidas y de servicio"]
"A.5.17":
  elements:
    - ["Normas de calidad de las contraseñas", "Las contraseñas deben tener al menos [número] caracteres y no pueden ser fáciles de adivinar ni reutilizarse."]
    - ["Confidencialidad de los secretos", "Los usuarios no deben compartir ni anotar las contraseñas, que solo se guardan como hash o en un gestor de contraseñas aprobado."]
    - ["Emisión y restablecimiento controlados", "Las contraseñas predeterminadas y temporales se cambian en el primer uso, y se verifica la identidad antes de restablecerlas."]
  fix: "Fije normas de contraseñas, impóngalas en su proveedor de identidad, facilite un gestor de contraseñas y verifique la identidad antes de cada restablecimiento."
  evidence: ["Configuración de contraseñas de los sistemas clave", "Procedimiento de restablecimiento y tickets de muestra"]
"A.5.18":
  elements:
    - ["Aprobados antes de concederse", "El acceso solo se concede después de que [superior o propietario del sistema] apruebe una solicitud documentada."]
    - ["Revisados periódicamente", "Los propietarios de los sistemas revisan los derechos de acceso de los usuarios al menos [frecuencia]."]
    - ["Retirados o modificados con prontitud", "El acceso se revoca en un máximo de [plazo] desde la baja y se ajusta cuando la persona cambia de puesto."]
  fix: "Exija aprobación para cada concesión, fije un plazo para retirar el acceso a quienes causan baja y programe revisiones de accesos documentadas."
  evidence: ["Solicitudes de acceso aprobadas", "Revisiones de accesos completadas", "Fechas de baja comparadas con las de cierre de las cuentas"]
"A.5.19":
  elements:
    - ["Proveedores evaluados previamente", "Los proveedores pasan una evaluación de riesgos de seguridad antes de ser contratados o de acceder a nuestra información."]
    - ["Proveedores inventariados y clasificados", "Llevamos un registro de proveedores, clasificados por criticidad y por los datos que manejan."]
  fix: "Enumere los proveedores, clasifíquelos por acceso a datos y criticidad, y evalúe los de nivel alto antes de firmar."
  evidence: ["Registro de proveedores con niveles de riesgo", "Diligencia debida completada"]
"A.5.20":
  elements:
    - ["Cláusulas de seguridad en los contratos", "Los contratos con proveedores incluyen requisitos de seguridad y confidencialidad adecuados al servicio."]
    - ["Cláusulas de incidentes, auditoría y salida", "Los acuerdos obligan a los proveedores a notificar incidentes, permitir auditorías y devolver o borrar nuestros datos al finalizar."]
  fix: "Cree un anexo de seguridad estándar y coteje con él los contratos de los proveedores críticos."
  evidence: ["Contratos firmados con cláusulas de seguridad", "Anexo de seguridad estándar"]
"A.5.21":
  elements:
    - ["Requisitos trasladados a la cadena", "Los proveedores de TIC deben declarar sus subcontratistas y exigirles nuestros requisitos de seguridad."]
    - ["Componentes verificados", "Verificamos el origen y la integridad de los componentes críticos de hardware y software."]
  fix: "Pida a los proveedores tecnológicos críticos la relación de sus subcontratistas y componentes, y añada a los contratos una cláusula de traslado de obligaciones."
  evidence: ["Listas de subcontratistas de los proveedores clave", "Listas de componentes o comprobaciones de integridad"]
"A.5.22":
  elements:
    - ["Proveedores revisados", "La seguridad y el desempeño de los proveedores se revisan al menos [frecuencia], a partir de informes de auditoría y niveles de servicio."]
    - ["Cambios de los proveedores gestionados", "Se evalúa el riesgo de los cambios en los servicios, la titularidad o los subcontratistas de un proveedor."]
  fix: "Programe las revisiones según el nivel del proveedor y registre sus conclusiones sobre cada informe o aviso de cambio."
  evidence: ["Registros de revisión de proveedores", "Informes de aseguramiento vigentes con notas sobre las excepciones"]
"A.5.23":
  elements:
    - ["Servicios en la nube aprobados", "Los servicios en la nube se evalúan según nuestros requisitos de seguridad y se aprueban antes de usarse."]
    - ["Responsabilidades repartidas", "Para cada servicio en la nube documentamos qué responsabilidades de seguridad son nuestras y cuáles del proveedor."]
    - ["Salida planificada", "Cada servicio crítico en la nube tiene un plan de salida que cubre la recuperación y el borrado de nuestros datos."]
  fix: "Enumere sus servicios en la nube y registre para cada uno la aprobación, el reparto de responsabilidades y la vía de salida."
  evidence: ["Registro de servicios en la nube", "Matriz de responsabilidades y planes de salida"]
  onlyIf: "la organización utiliza servicios en la nube"
"A.5.24":
  elements:
    - ["Proceso definido", "Mantenemos un plan de respuesta a incidentes que abarca la detección, el triaje, la contención, la recuperación y la comunicación."]
    - ["Roles asignados", "[Rol] dirige el equipo de respuesta a incidentes, y constan las responsabilidades y los datos de contacto de sus miembros."]
    - ["Equipo preparado", "El equipo de respuesta recibe formación y el plan se ensaya al menos [frecuencia]."]
  fix: "Redacte un plan de incidentes con roles designados y vías de escalado, y ensáyelo."
  evidence: ["Plan de respuesta a incidentes con lista de contactos", "Informe del simulacro"]
"A.5.25":
  elements:
    - ["Triaje de eventos", "[Rol] evalúa cada evento notificado y decide si es un incidente de seguridad."]
    - ["Escala de gravedad", "Los incidentes se clasifican por gravedad en [niveles], según su impacto."]
  fix: "Defina qué se considera incidente, con niveles de gravedad, y registre la decisión sobre cada evento."
  evidence: ["Matriz de gravedad", "Registro de eventos con las decisiones de triaje"]
"A.5.26":
  elements:
    - ["Contener, erradicar y recuperar", "El equipo de respuesta contiene el incidente, erradica la causa y restablece los sistemas afectados."]
    - ["Escalar y notificar", "Los incidentes se escalan a [rol] y se notifican a las partes afectadas cuando corresponde."]
    - ["Actuaciones registradas", "Todas las actuaciones de respuesta se anotan en el registro de incidentes hasta el cierre formal."]
  fix: "Redacte los pasos de respuesta para sus incidentes más probables y conserve una cronología de cada incidente real."
  evidence: ["Tickets de incidentes con cronología", "Notificaciones enviadas"]
"A.5.27":
  elements:
    - ["Lecciones extraídas y aplicadas", "Tras cada incidente significativo revisamos la causa raíz y las lecciones aprendidas, y mejoramos nuestros controles."]
  fix: "Haga una revisión tras cada incidente significativo y siga sus acciones hasta el cierre."
  evidence: ["Revisiones posteriores a incidentes", "Cambios de controles vinculados a incidentes"]
"A.5.28":
  elements:
    - ["Evidencias preservadas", "Los registros, las imágenes de disco y demás evidencias se recogen y preservan con una cadena de custodia documentada."]
  fix: "Añada al plan de incidentes pasos sobre las evidencias: qué capturar antes de reinstalar, dónde guardarlo y quién firma su custodia."
  evidence: ["Procedimiento de manejo de evidencias", "Formularios de cadena de custodia"]
"A.5.29":
  elements:
    - ["Seguridad mantenida durante una interrupción", "Los controles de seguridad siguen vigentes durante una interrupción o, hasta que se restablezcan, se aplican controles compensatorios aprobados."]
  fix: "Indique en el plan de continuidad cómo se mantienen en cada escenario el control de acceso, el registro de eventos y la seguridad física."
  evidence: ["Apartado de seguridad del plan de continuidad", "Resultados de simulacros que cubran los controles de seguridad"]
"A.5.30":
  elements:
    - ["Objetivos de recuperación fijados", "Un análisis de impacto en el negocio fija los objetivos de tiempo y de punto de recuperación de los sistemas críticos."]
    - ["Planes de recuperación disponibles", "Los planes de recuperación ante desastres describen cómo se restablece cada sistema crítico y quién lo hace."]
    - ["Planes probados", "Los planes de recuperación se prueban al menos [frecuencia] y se actualizan con los resultados."]
  fix: "Acuerde un RTO y un RPO para cada sistema crítico, redacte los pasos de recuperación y pruebe que se cumplen."
  evidence: ["Análisis de impacto en el negocio", "Informe de la prueba de recuperación comparado con los objetivos"]
"A.5.31":
  elements:
    - ["Requisitos identificados", "Llevamos un registro de los requisitos de seguridad legales, reglamentarios y contractuales que nos son aplicables y de cómo los cumplimos."]
    - ["Actualizados", "[Rol] revisa estos requisitos al menos [frecuencia] y cuando cambian las leyes o los contratos."]
  fix: "Elabore un registro de leyes y cláusulas contractuales, cada una con su responsable y el control con el que se cumple."
  evidence: ["Registro de requisitos legales con responsables y fecha de revisión", "Cláusulas de seguridad extraídas de los contratos de clientes"]
"A.5.32":
  elements:
    - ["Licencias y derechos de autor respetados", "Solo pueden usarse programas y contenidos con la debida licencia, y no deben infringirse los derechos de autor."]
  fix: "Conserve los justificantes de las licencias, compárelos con el uso real y prohíba las copias sin licencia."
  evidence: ["Registro de licencias comparado con las instalaciones", "Análisis de licencias de código abierto"]
"A.5.33":
  elements:
    - ["Conservación definida", "Los registros se conservan durante los plazos de nuestro calendario de conservación."]
    - ["Registros protegidos", "Los registros se almacenan de forma segura y se protegen frente a pérdida, alteración y acceso no autorizado."]
  fix: "Enumere los tipos de registro con su plazo de conservación, ubicación y protección."
  evidence: ["Calendario de conservación", "Permisos y ajustes de integridad de los archivos"]
"A.5.34":
  elements:
    - ["Requisitos de privacidad cumplidos", "Los datos personales se tratan y protegen conforme a [leyes de privacidad aplicables], bajo la supervisión de [rol]."]
  fix: "Haga un mapa de los datos personales que posee, identifique las leyes aplicables y designe a alguien que supervise su cumplimiento."
  evidence: ["Política de privacidad y registro de actividades de tratamiento", "Lista de leyes de privacidad aplicables"]
"A.5.35":
  elements:
    - ["Revisión independiente realizada", "Una parte independiente revisa nuestro enfoque de la seguridad al menos [frecuencia] y tras cambios significativos."]
  fix: "Encargue una revisión a alguien que no gestione la seguridad y comunique los resultados a la dirección."
  evidence: ["Informe de revisión independiente", "Acciones adoptadas a raíz del informe"]
"A.5.36":
  elements:
    - ["Cumplimiento comprobado", "El cumplimiento de las políticas de seguridad se verifica periódicamente mediante [revisiones, comprobaciones aleatorias e informes de herramientas]."]
    - ["Desviaciones gestionadas", "Los incumplimientos se corrigen y las excepciones requieren la aprobación documentada de [rol]."]
  fix: "Pida al responsable de cada política una comprobación periódica documentada y registre las excepciones con fecha de caducidad."
  evidence: ["Resultados de las comprobaciones de cumplimiento", "Registro de excepciones"]
"A.5.37":
  elements:
    - ["Procedimientos escritos y disponibles", "Los procedimientos operativos de [copia de seguridad, reinicio, mantenimiento y otras tareas] están documentados y a disposición de los operadores."]
  fix: "Redacte guías operativas para las tareas críticas y las poco frecuentes, y guárdelas donde el personal de guardia pueda encontrarlas."
  evidence: ["Guías operativas con responsables y fechas de revisión", "Prueba de que los operadores pueden acceder a ellas"]
"A.6.1":
  elements:
    - ["Comprobaciones antes de la incorporación", "La identidad, las referencias y las cualificaciones de empleados y contratistas se verifican antes de su incorporación."]
    - ["Proporcionadas y repetidas", "La profundidad de las comprobaciones depende del riesgo del puesto y de la legislación local, y se repiten en los puestos sensibles."]
  fix: "Defina las comprobaciones para cada tipo de puesto y condicione el acceso a que se completen."
  evidence: ["Criterios de verificación por puesto", "Comprobaciones completadas de las incorporaciones recientes"]
"A.6.2":
  elements:
    - ["Obligaciones de seguridad en los contratos", "Los contratos de trabajo indican las responsabilidades de seguridad de cada persona y se firman antes de conceder el acceso."]
  fix: "Añada a cada modelo de contrato una cláusula sobre obligaciones de seguridad, cumplimiento de las políticas y consecuencias."
  evidence: ["Modelo de contrato con cláusulas de seguridad", "Contratos firmados de una muestra del personal"]
"A.6.3":
  elements:
    - ["Todos reciben formación", "Todos los empleados y contratistas completan una formación de concienciación en seguridad al incorporarse."]
    - ["Renovada periódicamente", "La formación se renueva al menos [frecuencia] y cuando cambian las políticas o las amenazas."]
    - ["Adaptada al puesto", "Quienes ocupan puestos especializados reciben formación específica para su trabajo, y se registra su realización."]
  fix: "Forme a todos al incorporarse, programe cursos de actualización, añada módulos para los puestos de alto riesgo y reclame la formación pendiente."
  evidence: ["Registros de formación completada", "Contenido de los cursos y resultados de pruebas o simulacros de phishing"]
"A.6.4":
  elements:
    - ["Las infracciones conllevan medidas formales", "Las infracciones de la política de seguridad se investigan y pueden dar lugar a medidas disciplinarias, incluido el despido."]
  fix: "Recoja las infracciones de seguridad en el procedimiento disciplinario, con respuestas graduadas, e informe al personal."
  evidence: ["Procedimiento disciplinario que mencione la seguridad", "Expedientes anonimizados"]
"A.6.5":
  elements:
    - ["Obligaciones subsistentes comunicadas", "A quienes causan baja se les recuerda por escrito que la confidencialidad y otras obligaciones de seguridad subsisten tras el fin de la relación laboral."]
  fix: "Añada al proceso de baja un recordatorio escrito de las obligaciones subsistentes y el traspaso de los roles de seguridad."
  evidence: ["Cartas o listas de comprobación de salida", "Cláusulas contractuales que subsisten tras la extinción"]
"A.6.6":
  elements:
    - ["Acuerdos firmados", "Empleados, contratistas y terceros firman un acuerdo de confidencialidad antes de acceder a información confidencial."]
    - ["Condiciones revisadas", "Los acuerdos de confidencialidad se revisan al menos [frecuencia] para comprobar que siguen cubriendo nuestras necesidades."]
  fix: "Condicione el acceso a la firma de un acuerdo de confidencialidad y someta el modelo a revisión periódica."
  evidence: ["Acuerdos firmados", "Registro de revisión del modelo"]
"A.6.7":
  elements:
    - ["Conexión remota segura", "Quienes teletrabajan se conectan mediante [VPN u otro método aprobado] y evitan las redes wifi públicas no seguras."]
    - ["Lugar de trabajo seguro", "Al teletrabajar, el personal mantiene los dispositivos y documentos a buen recaudo y fuera de la vista de familiares y del público."]
  fix: "Publique normas para el domicilio y los viajes que cubran redes, dispositivos, privacidad y documentos en papel."
  evidence: ["Política de teletrabajo", "Configuración del acceso remoto"]
"A.6.8":
  elements:
    - ["Deber de notificar con prontitud", "Todo el personal debe notificar de inmediato cualquier sospecha de incidente o debilidad de seguridad."]
    - ["Canal de notificación", "Las notificaciones se dirigen a [buzón de seguridad, servicio de soporte o línea directa]."]
  fix: "Cree un único canal de notificación, difúndalo y acuse recibo de cada aviso."
  evidence: ["Instrucciones de notificación publicadas", "Muestra de notificaciones del personal"]
"A.7.1":
  elements:
    - ["Perímetros definidos y protegidos", "Las áreas con información sensible están delimitadas por perímetros definidos, con paredes sólidas y puertas cerradas con llave."]
  fix: "Marque en un plano las zonas públicas, de oficina y restringidas, y corrija los puntos débiles de cada perímetro."
  evidence: ["Plano con las zonas", "Registro de inspección de la sede"]
"A.7.2":
  elements:
    - ["Entrada restringida", "La entrada a oficinas y áreas seguras se limita a las personas autorizadas mediante [tarjeta, llave o código] y queda registrada."]
    - ["Visitas controladas", "Los visitantes se registran, llevan una identificación y van acompañados en todo momento."]
  fix: "Entregue tarjetas individuales, revise quién las tiene, y registre y acompañe a los visitantes."
  evidence: ["Lista de titulares de tarjetas y su revisión", "Registro de visitas"]
"A.7.3":
  elements:
    - ["Salas protegidas", "Las oficinas y salas de servidores se cierran con llave cuando no hay nadie y se disponen de modo que el trabajo sensible no pueda verse ni oírse."]
  fix: "Recorra cada sede, cierre con llave las salas sensibles y elimine los rótulos y ángulos de visión que las expongan."
  evidence: ["Informe del recorrido", "Lista de salas sensibles y su protección"]
"A.7.4":
  elements:
    - ["Instalaciones vigiladas", "Las instalaciones se vigilan en todo momento mediante [videovigilancia, alarmas de intrusión o vigilantes], y las alertas se atienden."]
  fix: "Cubra las entradas y salas críticas con alarmas o cámaras y designe quién responde fuera del horario laboral."
  evidence: ["Plano de cobertura de cámaras y alarmas", "Registros de pruebas de alarmas y de respuesta"]
"A.7.5":
  elements:
    - ["Protección frente a peligros", "Las instalaciones se protegen frente a incendios, inundaciones y otros peligros mediante [medidas de detección y extinción]."]
  fix: "Evalúe los peligros de cada sede; después instale y pruebe sistemas de detección y extinción donde haya equipos."
  evidence: ["Evaluación de peligros de la sede", "Registros de pruebas de detección de incendios y fugas"]
"A.7.6":
  elements:
    - ["Normas para las áreas seguras", "El trabajo en áreas seguras se supervisa y está prohibido fotografiar o grabar sin autorización."]
  fix: "Redacte y exponga normas de conducta para cada área segura e informe a todos los que tengan acceso."
  evidence: ["Normas expuestas en las áreas seguras", "Registros de supervisión de técnicos externos"]
  onlyIf: "la organización ha designado áreas seguras"
"A.7.7":
  elements:
    - ["Mesa despejada", "Los documentos y soportes sensibles se guardan bajo llave cuando el puesto queda desatendido y se recogen enseguida de las impresoras."]
    - ["Pantalla limpia", "Las pantallas se bloquean al ausentarse y, automáticamente, a los [número] minutos."]
  fix: "Imponga el bloqueo automático de pantalla, facilite armarios con llave y revise las mesas de vez en cuando."
  evidence: ["Configuración de bloqueo de pantalla obligatorio", "Resultados de las revisiones de mesas"]
"A.7.8":
  elements:
    - ["Equipos ubicados de forma segura", "Los equipos se ubican en armarios cerrados con llave o en lugares protegidos, con temperatura y humedad controladas."]
  fix: "Traslade los servidores y equipos de red a armarios ventilados y con llave, y aparte las pantallas sensibles de la vista del público."
  evidence: ["Inspección de la ubicación de los equipos", "Lecturas de temperatura y humedad"]
"A.7.9":
  elements:
    - ["Activos protegidos fuera de las instalaciones", "Los equipos que salen de las instalaciones no deben dejarse desatendidos en lugares públicos ni vehículos y se custodian durante los viajes."]
  fix: "Publique normas para el traslado de equipos y active la localización y el borrado remoto en los dispositivos portátiles."
  evidence: ["Normas de viaje", "Registros de equipos entregados para uso externo"]
"A.7.10":
  elements:
    - ["Uso y transporte controlados", "Los soportes extraíbles solo pueden usarse con aprobación y deben cifrarse, guardarse y transportarse de forma segura."]
    - ["Soportes eliminados de forma segura", "Los soportes que ya no se necesitan se trituran o se borran de forma segura, y su eliminación se registra."]
  fix: "Bloquee por defecto los soportes extraíbles, cifre las unidades aprobadas y registre sus movimientos y su eliminación."
  evidence: ["Configuración del control de USB", "Registros de transporte y eliminación de soportes"]
"A.7.11":
  elements:
    - ["Fallos de suministro cubiertos", "Los equipos críticos se protegen de los fallos eléctricos y de refrigeración mediante [SAI y generador], con pruebas [frecuencia]."]
  fix: "Conecte los equipos críticos a una alimentación de respaldo, ponga alarmas en la refrigeración y pruebe ambas con carga."
  evidence: ["Registros de pruebas del SAI y del generador", "Informes de mantenimiento de la refrigeración"]
"A.7.12":
  elements:
    - ["Cables protegidos", "El cableado eléctrico y de red discurre por canalizaciones protegidas, y los paneles de conexión están etiquetados y bajo llave."]
  fix: "Cierre con llave los armarios de conexiones, canalice los tramos expuestos y etiquete ambos extremos de cada cable."
  evidence: ["Diagrama de cableado", "Inspección de conductos verticales y armarios de conexiones"]
"A.7.13":
  elements:
    - ["Equipos mantenidos", "Personal autorizado realiza el mantenimiento de los equipos según el calendario del fabricante, y este mantenimiento se registra."]
  fix: "Disponga de un calendario de mantenimiento y de una norma para proteger los datos durante las reparaciones."
  evidence: ["Calendario y registros de mantenimiento", "Registros de reparación que muestren cómo se protegieron los datos"]
"A.7.14":
  elements:
    - ["Datos borrados previamente", "El almacenamiento de los equipos se borra de forma segura o se destruye físicamente antes de desecharlos o reutilizarlos."]
    - ["Borrado verificado", "Cada eliminación se verifica y registra, con un certificado de destrucción si interviene un contratista."]
  fix: "Exija un borrado o una destrucción verificados, registrados por número de serie, antes de que un dispositivo salga o se reasigne."
  evidence: ["Certificados de destrucción cotejados con los números de serie", "Registros de borrado"]
"A.8.1":
  elements:
    - ["Dispositivos configurados de forma segura", "Los portátiles y dispositivos móviles se gestionan de forma centralizada, se cifran, se mantienen actualizados y se bloquean con un código."]
    - ["Gestión de dispositivos perdidos", "La pérdida o el robo de un dispositivo se notifica de inmediato, y este se bloquea o borra a distancia."]
    - ["Dispositivos personales regulados", "Los dispositivos personales solo pueden acceder a datos de la empresa si están aprobados y cumplen nuestros requisitos de seguridad."]
  fix: "Dé de alta todos los dispositivos que acceden a datos de la empresa, imponga el cifrado y las actualizaciones y fije normas para los personales."
  evidence: ["Informe de cumplimiento de los dispositivos", "Condiciones de BYOD firmadas"]
"A.8.2":
  elements:
    - ["Privilegios restringidos y aprobados", "El acceso privilegiado se limita a quienes lo necesitan y lo aprueba [rol]."]
    - ["Cuentas de administración separadas", "Los administradores usan cuentas nominales separadas para las tareas privilegiadas, y nunca para el trabajo diario."]
    - ["Uso registrado y revisado", "La actividad privilegiada se registra y las cuentas privilegiadas se revisan al menos [frecuencia]."]
  fix: "Enumere todas las cuentas de administración, elimine las innecesarias, separe el resto de las de uso diario y revíselas periódicamente."
  evidence: ["Lista de cuentas privilegiadas con sus aprobaciones", "Revisión de accesos privilegiados"]
"A.8.3":
  elements:
    - ["Restricciones aplicadas en los sistemas", "Los sistemas restringen mediante permisos el acceso a datos y funciones, de modo que solo los usuarios autorizados puedan consultarlos o modificarlos."]
  fix: "Revise los permisos de unidades compartidas, bases de datos y almacenamiento, y elimine los accesos abiertos o anónimos."
  evidence: ["Configuración de permisos de los sistemas clave", "Informe de enlaces públicos y almacenamiento abierto"]
"A.8.4":
  elements:
    - ["Acceso a los repositorios controlado", "El acceso de lectura y escritura a los repositorios de código fuente se limita a los desarrolladores autorizados, y las ramas principales están protegidas."]
  fix: "Restrinja por equipo los permisos de repositorios y pipelines y proteja las ramas de publicación."
  evidence: ["Listas de miembros de los repositorios", "Configuración de protección de ramas"]
"A.8.5":
  elements:
    - ["Autenticación robusta", "Se exige autenticación multifactor para el acceso [remoto, privilegiado y a la nube]."]
    - ["Inicio de sesión protegido", "Las cuentas se bloquean tras [número] intentos fallidos y las sesiones inactivas se cierran tras [tiempo]."]
  fix: "Imponga la MFA en el correo, el acceso remoto y las cuentas de administración, y fije límites de bloqueo y de sesión."
  evidence: ["Informe de cobertura de la MFA", "Configuración de bloqueo y de sesiones"]
"A.8.6":
  elements:
    - ["Capacidad supervisada y planificada", "Supervisamos con umbrales el uso de CPU, almacenamiento y red, y prevemos las necesidades futuras de capacidad."]
  fix: "Configure alertas de uso en los sistemas críticos y revise periódicamente las previsiones de crecimiento."
  evidence: ["Paneles y alertas de uso", "Previsión de capacidad"]
"A.8.7":
  elements:
    - ["Antimalware desplegado", "Todos los equipos de usuario y servidores ejecutan software antimalware que los usuarios no pueden desactivar."]
    - ["Actualizado y analizando", "Las firmas de malware se actualizan automáticamente, y se analizan los archivos, el correo y las descargas."]
    - ["Usuarios concienciados", "Se enseña a los usuarios a no abrir adjuntos ni enlaces sospechosos."]
  fix: "Despliegue un antimalware de gestión centralizada con protección contra manipulaciones e investigue los dispositivos que dejen de informar."
  evidence: ["Informe de cobertura y actualización", "Registros de detecciones gestionadas"]
"A.8.8":
  elements:
    - ["Vulnerabilidades identificadas", "Identificamos las vulnerabilidades mediante escaneos cada [frecuencia], avisos de los fabricantes y pruebas de penetración."]
    - ["Exposición evaluada", "Cada vulnerabilidad se valora según su gravedad y nuestra exposición a ella."]
    - ["Corregidas en plazos fijados", "Las vulnerabilidades críticas se parchean en un máximo de [días], y toda excepción se aprueba y se mitiga."]
  fix: "Escanee periódicamente todos los sistemas, fije plazos de corrección según la gravedad y haga seguimiento de lo vencido."
  evidence: ["Informes de escaneos y pruebas de penetración", "Tiempos de corrección frente a sus plazos", "Excepciones aprobadas"]
"A.8.9":
  elements:
    - ["Configuraciones base definidas y aplicadas", "Los sistemas se instalan según configuraciones base de bastionado documentadas, con las cuentas predeterminadas y los servicios innecesarios desactivados."]
    - ["Desviaciones vigiladas", "Las configuraciones se cotejan con la configuración base [frecuencia] y las desviaciones se corrigen."]
  fix: "Adopte una configuración base de bastionado para cada plataforma, despliéguela automáticamente y genere alertas ante desviaciones."
  evidence: ["Documentos o código de las configuraciones base", "Informes de desviaciones"]
"A.8.10":
  elements:
    - ["Borrada cuando deja de ser necesaria", "La información se borra cuando vence su plazo de conservación o deja de ser necesaria."]
    - ["Borrado seguro y registrado", "El borrado se hace con métodos seguros, se extiende a las copias de seguridad y a los proveedores, y queda registrado."]
  fix: "Convierta los plazos de conservación en tareas de borrado programadas y conserve pruebas de su ejecución."
  evidence: ["Configuración del borrado automático", "Registros de borrado y confirmaciones de los proveedores"]
"A.8.11":
  elements:
    - ["Datos sensibles enmascarados", "Los datos sensibles se enmascaran, seudonimizan o anonimizan siempre que no se necesitan los valores completos."]
  fix: "Identifique dónde se muestran o exportan campos sensibles y enmascárelos para los roles que no los necesiten."
  evidence: ["Reglas de enmascaramiento por campo", "Pantallas o extractos con valores enmascarados"]
"A.8.12":
  elements:
    - ["Fugas detectadas y bloqueadas", "Supervisamos el correo, las subidas de archivos y los dispositivos, y bloqueamos las transferencias no autorizadas de datos sensibles."]
  fix: "Identifique las vías por las que podrían salir datos sensibles y ponga un bloqueo o una alerta en cada una."
  evidence: ["Reglas de DLP o de uso compartido", "Alertas y su seguimiento"]
"A.8.13":
  elements:
    - ["Copias de seguridad programadas", "Se hacen copias de seguridad de [datos y sistemas] [frecuencia] y se conservan durante [plazo]."]
    - ["Copias protegidas", "Las copias de seguridad se cifran y se guardan separadas de producción, fuera de la sede o en otra región."]
    - ["Restauraciones probadas", "La restauración de las copias se prueba al menos [frecuencia] y se registra el resultado."]
  fix: "Fije la frecuencia y la conservación para cada sistema, guarde aparte una copia protegida y haga una prueba de restauración documentada."
  evidence: ["Informes de las tareas de copia", "Registros de pruebas de restauración"]
"A.8.14":
  elements:
    - ["Redundancia implantada", "Los sistemas críticos funcionan sobre componentes redundantes repartidos entre [zonas o sedes], con conmutación por error probada."]
  fix: "Localice los puntos únicos de fallo de los servicios críticos y duplíquelos o acepte el riesgo."
  evidence: ["Diagrama de arquitectura", "Resultados de las pruebas de conmutación por error"]
"A.8.15":
  elements:
    - ["Eventos registrados", "Los sistemas registran los inicios de sesión, las acciones de los administradores, los cambios y los errores, con usuario, hora y origen."]
    - ["Registros protegidos y conservados", "Los registros se almacenan de forma centralizada, se protegen frente a alteraciones y se conservan durante [plazo]."]
    - ["Registros analizados", "Los registros se revisan [frecuencia] en busca de indicios de uso indebido o fallos."]
  fix: "Defina los eventos que deben registrarse, envíelos a un almacén central protegido con un plazo de conservación fijado y revíselos."
  evidence: ["Configuración de registro y conservación", "Constancia de la revisión de los registros"]
"A.8.16":
  elements:
    - ["Anomalías detectadas", "Las redes, los sistemas y las aplicaciones se monitorizan con [herramientas] para detectar comportamientos anómalos."]
    - ["Alertas atendidas", "[Rol] investiga las alertas en un máximo de [plazo] y las escala si apuntan a un incidente."]
  fix: "Defina alertas para los ataques más probables, diríjalas a una persona designada y registre el resultado de cada una."
  evidence: ["Reglas de detección", "Tickets de alertas con su resultado"]
"A.8.17":
  elements:
    - ["Relojes sincronizados", "Todos los sistemas sincronizan su reloj con [fuente horaria aprobada]."]
  fix: "Designe una fuente horaria aprobada y configúrela en todos los sistemas, incluidas las cámaras y los controladores de puertas."
  evidence: ["Configuración del servicio horario", "Comprobación del desfase de los relojes"]
"A.8.18":
  elements:
    - ["Utilidades restringidas", "Las utilidades capaces de eludir los controles se reservan a administradores autorizados y su uso se registra."]
  fix: "Enumere las herramientas capaces de eludir los controles, elimínelas donde no hagan falta y registre su uso en los demás casos."
  evidence: ["Lista de utilidades y usuarios permitidos", "Registros de uso"]
"A.8.19":
  elements:
    - ["Instalación controlada", "Solo puede instalarse software aprobado, y solo puede hacerlo personal autorizado."]
  fix: "Publique una lista de software aprobado con una vía de solicitud y retire los permisos de instalación innecesarios."
  evidence: ["Lista de software aprobado", "Informe de software instalado"]
"A.8.20":
  elements:
    - ["Tráfico controlado", "Los cortafuegos deniegan el tráfico por defecto y solo permiten conexiones aprobadas; sus reglas se revisan [frecuencia]."]
    - ["Dispositivos y conexiones gestionados", "Los routers, conmutadores y redes inalámbricas están configurados de forma segura, documentados y gestionados por personal autorizado."]
  fix: "Documente la red, configure los cortafuegos para denegar por defecto y revise las reglas periódicamente."
  evidence: ["Diagrama de red", "Reglas del cortafuegos y su última revisión"]
"A.8.21":
  elements:
    - ["Requisitos del servicio fijados y supervisados", "Las características de seguridad y los niveles de servicio de los servicios de red se acuerdan con cada proveedor y se supervisan."]
  fix: "Enumere sus servicios de red y registre las características de seguridad y los niveles de servicio acordados para cada uno."
  evidence: ["Acuerdos de servicios de red", "Informes de desempeño de los proveedores"]
"A.8.22":
  elements:
    - ["Red segmentada", "La red está segmentada en zonas, como producción, oficina e invitados, y el tráfico entre ellas se filtra."]
  fix: "Separe las redes de invitados, oficina, gestión y producción, y permita solo los flujos necesarios."
  evidence: ["Diagrama de zonas", "Reglas entre zonas y una prueba de ellas"]
"A.8.23":
  elements:
    - ["Sitios dañinos bloqueados", "El acceso a sitios web maliciosos y prohibidos se bloquea mediante [filtro web o DNS]."]
  fix: "Active el filtrado de sitios maliciosos en todos los dispositivos, dentro y fuera de la red de la oficina."
  evidence: ["Categorías y configuración del filtro", "Excepciones aprobadas"]
"A.8.24":
  elements:
    - ["Cuándo cifrar", "Los datos confidenciales se cifran en reposo y en tránsito."]
    - ["Algoritmos aprobados", "Solo se usan algoritmos y protocolos aprobados, como [algoritmos y longitudes mínimas de clave]."]
    - ["Claves gestionadas", "Las claves se generan, almacenan, rotan, revocan y destruyen de forma segura, con acceso limitado a [rol]."]
  fix: "Indique qué debe cifrarse y con qué algoritmos, y defina el ciclo de vida de las claves."
  evidence: ["Política de criptografía", "Configuración del cifrado", "Inventario de claves y certificados"]
"A.8.25":
  elements:
    - ["Seguridad en cada fase", "El software se desarrolla con un ciclo de vida seguro, con actividades de seguridad en el diseño, la construcción, las pruebas y la publicación."]
  fix: "Ponga por escrito el paso de seguridad exigido en cada etapa del desarrollo e impóngalo en el pipeline."
  evidence: ["Política de desarrollo seguro", "Una versión reciente con la traza de sus pasos de seguridad"]
"A.8.26":
  elements:
    - ["Requisitos especificados y aprobados", "Los requisitos de seguridad se documentan y aprueban antes de desarrollar o adquirir una aplicación."]
  fix: "Mantenga una lista básica de requisitos de seguridad, y adáptela y apruébela para cada nueva aplicación."
  evidence: ["Requisitos aprobados de una aplicación reciente", "Criterios de seguridad usados en una compra"]
"A.8.27":
  elements:
    - ["Principios documentados y aplicados", "Los sistemas se diseñan según principios documentados, como la defensa en profundidad y la seguridad por defecto, que se comprueban en las revisiones de diseño."]
  fix: "Publique una página de principios de diseño y coteje con ella cada diseño significativo."
  evidence: ["Principios de ingeniería", "Revisiones de diseño o modelos de amenazas"]
"A.8.28":
  elements:
    - ["Normas de codificación aplicadas", "Los desarrolladores siguen normas de codificación segura, como OWASP, que incluyen validar las entradas y no incrustar secretos en el código."]
    - ["Código y componentes comprobados", "El código se revisa por pares y se analiza, junto con sus dependencias, antes de fusionarse."]
  fix: "Adopte una norma de codificación para cada lenguaje y exija revisión y comprobación de dependencias antes de fusionar."
  evidence: ["Norma de codificación", "Pull requests revisadas y resultados de los análisis"]
"A.8.29":
  elements:
    - ["Pruebas de seguridad realizadas", "Antes de publicarse, las aplicaciones pasan pruebas de seguridad, como pruebas estáticas, dinámicas y de penetración."]
    - ["Criterios de aceptación", "Una versión solo se acepta cuando cumple los criterios de seguridad y se han corregido los hallazgos graves."]
  fix: "Añada pruebas de seguridad al pipeline y defina qué hallazgos bloquean una versión."
  evidence: ["Resultados de las pruebas de versiones recientes", "Aceptaciones firmadas"]
"A.8.30":
  elements:
    - ["Desarrolladores externos supervisados", "Los desarrolladores externos están obligados por contrato a seguir nuestras normas de desarrollo seguro, y su trabajo se revisa antes de aceptarlo."]
  fix: "Incluya en los contratos de desarrollo cláusulas de codificación segura, pruebas y propiedad del código, y revise cada entrega."
  evidence: ["Contrato de desarrollo", "Registros de revisión y aceptación de los entregables"]
  onlyIf: "parte del desarrollo está externalizado"
"A.8.31":
  elements:
    - ["Entornos separados", "Los entornos de desarrollo, pruebas y producción están separados y tienen sus propios derechos de acceso y credenciales."]
  fix: "Sitúe producción en su propia cuenta o red, con credenciales distintas y una vía de despliegue controlada."
  evidence: ["Diagrama de entornos", "Listas de acceso a producción"]
"A.8.32":
  elements:
    - ["Evaluados y aprobados", "Antes de implantar un cambio, se registra, se evalúan su riesgo e impacto y lo aprueba [rol]."]
    - ["Probados y reversibles", "Los cambios se prueban antes del despliegue y cuentan con un plan de marcha atrás."]
    - ["Cambios de emergencia", "Los cambios de emergencia siguen una aprobación acelerada y se revisan después."]
  fix: "Exija para cada cambio en producción que consten la aprobación, el resultado de las pruebas y el plan de marcha atrás."
  evidence: ["Muestra de registros de cambios con aprobación y resultados de pruebas", "Revisiones de cambios de emergencia"]
"A.8.33":
  elements:
    - ["Datos de prueba controlados", "No se usan datos de producción en pruebas, salvo que se apruebe, se enmascaren y se borren después."]
  fix: "Use datos sintéticos por defecto y exija aprobación y enmascaramiento para cualquier copia de producción."
  evidence: ["Normas sobre datos de prueba", "Aprobaciones y registros de enmascaramiento de las copias de datos reales"]
"A.8.34":
  elements:
    - ["Pruebas acordadas de antemano", "El alcance, el momento y los accesos de las auditorías y pruebas en sistemas en producción se acuerdan previamente con la dirección."]
  fix: "Acuerde por escrito el alcance, el momento y los accesos antes de cualquier auditoría o prueba de penetración en producción."
  evidence: ["Reglas de actuación firmadas", "Registros de las cuentas temporales de los evaluadores"]
