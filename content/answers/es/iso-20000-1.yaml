what-is-it:
  questions:
    - "¿Qué es ISO 20000-1?"
    - iso 20000 significado
    - Una licitación pide un sistema de gestión de servicios de TI certificado. ¿Qué es eso?
  answer: ISO/IEC 20000-1:2018 es la norma internacional para un sistema de gestión de servicios, usada sobre todo en servicios de TI. Cubre cómo se planifican, diseñan, cambian, prestan y mejoran los servicios, incluidos los niveles de servicio, los proveedores, las incidencias, los problemas, la disponibilidad y la seguridad.
  steps:
    - Enumere sus servicios y compare sus procesos con la cláusula 8.
vs-itil:
  questions:
    - "¿Qué diferencia hay entre ISO 20000-1 e ITIL?"
    - iso 20000 vs itil
    - Nuestro personal de soporte ha aprobado sus exámenes de servicios de TI. ¿En qué se diferencia el certificado de empresa?
  answer: ISO 20000-1 es un conjunto de requisitos auditables en los que puede certificarse una organización. ITIL es un cuerpo de buenas prácticas en el que se titulan las personas; puede ayudarle a cumplir la norma, pero no es obligatorio.
  steps:
    - Relacione sus prácticas de ITIL con las cláusulas de la norma.
vs-27001:
  questions:
    - "¿En qué se diferencia ISO 20000-1 de ISO 27001?"
    - iso 20000 vs 27001
    - Tenemos el certificado de seguridad. ¿Qué añade el de servicios de TI?
  answer: ISO 20000-1 trata de prestar servicios con los niveles acordados, mientras que ISO 27001 trata de gestionar el riesgo de seguridad de la información. Comparten estructura y se solapan en cambios, incidentes, proveedores y continuidad, pero ninguna exige ni sustituye a la otra.
  steps:
    - Llévelas como un único sistema integrado.
how-to-certify:
  questions:
    - "¿Cómo nos certificamos en ISO 20000-1 y cuánto se tarda?"
    - certificación iso 20000 pasos plazos
    - Necesitamos el certificado de servicios de TI para un concurso. ¿Qué implica?
  answer: "ISO 20000-1 suele llevar de seis a doce meses: fije el alcance, redacte el plan de gestión de servicios, opere todos los procesos exigidos y complete después una auditoría interna y una revisión por la dirección. A continuación, un organismo de certificación acreditado hace una auditoría en dos fases."
  steps:
    - Empiece con un análisis de carencias de la cláusula 8.
documents:
  questions:
    - "¿Qué documentos exige ISO 20000-1?"
    - documentos obligatorios iso 20000
    - "¿Qué tenemos que poner por escrito para el certificado de servicios de TI?"
  answer: ISO 20000-1 exige el alcance, la política, los objetivos, el plan de gestión de servicios, las políticas de cambios y de seguridad de la información, los planes de continuidad, los procesos, los requisitos de servicio, los catálogos, los SLA y los contratos y acuerdos con proveedores. También necesita los procedimientos que exige y registros que prueben la conformidad.
  steps:
    - Haga un índice de lo que ya tiene frente a esta lista.
catalogue:
  questions:
    - "¿Qué debe contener un catálogo de servicios según ISO 20000-1?"
    - requisitos catálogo de servicios
    - Necesitamos una lista de los servicios de TI que ofrecemos. ¿Qué debe decir?
  answer: El catálogo de servicios de ISO 20000-1 describe los servicios, sus resultados previstos y las dependencias entre ellos. Los clientes y usuarios deben tener acceso a las partes pertinentes.
  steps:
    - Describa cada servicio con las palabras del cliente.
sla:
  questions:
    - "¿Qué debe contener un SLA según ISO 20000-1?"
    - iso 20000 requisitos acuerdo de nivel de servicio
    - "¿Qué tenemos que acordar por escrito con los clientes sobre el rendimiento de nuestros servicios de TI?"
  answer: ISO 20000-1 exige que cada servicio esté cubierto por uno o más SLA acordados con el cliente, con objetivos, límites de carga de trabajo y excepciones. Debe informar del desempeño y la carga frente a ellos a intervalos planificados; no se exigen penalizaciones.
  steps:
    - Compruebe que están cubiertos todos los servicios del alcance.
targets:
  questions:
    - "¿Qué disponibilidad y tiempos de resolución exige ISO 20000-1?"
    - iso 20000 99,9 % tiempo de respuesta P1
    - Según la norma de servicios de TI, ¿con qué rapidez hay que arreglar las cosas y cuánto tiempo de caída se permite?
  answer: ISO 20000-1 no impone porcentaje de disponibilidad ni tiempo de resolución. Usted acuerda los objetivos con los clientes en los SLA, y después hace el seguimiento e informa frente a ellos.
  steps:
    - Fije objetivos que sus datos demuestren que puede cumplir.
incident-vs-problem:
  questions:
    - "¿Qué diferencia hay entre incidencia y problema en ISO 20000-1?"
    - gestión de incidencias vs problemas
    - La misma caída se repite y seguimos cerrando tickets. ¿En qué se diferencia arreglarlo ahora de arreglarlo para siempre?
  answer: En ISO 20000-1, una incidencia es una interrupción o degradación no planificada del servicio, que se atiende restableciéndolo; un problema es la causa de una o más incidencias. La gestión de problemas analiza tendencias, encuentra las causas raíz y actúa para evitar que se repitan.
  steps:
    - Abra un registro de problema para las incidencias repetidas o graves.
change:
  questions:
    - "¿Qué exige ISO 20000-1 para la gestión de cambios?"
    - proceso de cambios iso 20000
    - "¿Qué pasos debemos seguir antes de modificar un servicio de TI en producción?"
  answer: ISO 20000-1 exige una política de cambios que defina qué se controla, las categorías de cambio y qué se considera de gran impacto. Los cambios se registran, clasifican, evalúan, aprueban, prueban y programan, con un plan para revertir o remediar un fallo, y se revisan los resultados.
  steps:
    - Busque en una muestra de cambios recientes evidencias de aprobación y pruebas.
cmdb:
  questions:
    - "¿Exige ISO 20000-1 un producto de CMDB?"
    - herramienta CMDB obligatoria iso 20000
    - "¿Tenemos que comprar una base de datos especial de nuestros componentes de TI para certificarnos?"
  answer: ISO 20000-1 exige registros de configuración, pero ningún producto de CMDB. De cada elemento de configuración, incluidos los servicios, registre su identificación única, tipo, descripción, relaciones y estado, y verifique su exactitud a intervalos planificados.
  steps:
    - Empiece por los componentes de los que depende cada servicio.
emergency-change:
  questions:
    - "¿Cómo se gestionan los cambios de emergencia según ISO 20000-1?"
  answer: ISO 20000-1 exige que su política de cambios defina los cambios de emergencia y cómo se gestionan. Lo habitual es una aprobación rápida por una persona designada, completando y revisando el registro poco después.
  steps:
    - Designe aprobadores para fuera del horario laboral.
incident-vs-request:
  questions:
    - "¿Qué diferencia hay entre una incidencia y una petición de servicio en ISO 20000-1?"
  answer: En ISO 20000-1, una incidencia es algo averiado o degradado, mientras que una petición de servicio pide algo rutinario, como un acceso, información o un cambio preaprobado. Ambas deben registrarse, clasificarse, priorizarse y cerrarse.
  steps:
    - Asígneles tipos de ticket y objetivos distintos.
who-can:
  questions:
    - "¿Puede certificarse en ISO 20000-1 un departamento interno de TI?"
  answer: ISO 20000-1 sirve para proveedores de servicios internos y comerciales de cualquier tamaño. Un equipo interno trata como clientes a las unidades de negocio a las que atiende y acuerda con ellas niveles de servicio.
  steps:
    - Identifique a sus clientes internos y sus servicios.
