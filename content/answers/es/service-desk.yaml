what-is-itil:
  questions:
    - "¿Qué es ITIL?"
    - ITIL significado
    - Las ofertas de empleo de soporte informático siempre mencionan ITIL. ¿Qué es?
  answer: ITIL es un cuerpo de orientaciones muy utilizado sobre la gestión de servicios de TI, que cubre prácticas como la gestión de incidencias, problemas, cambios y niveles de servicio. Es voluntario y está pensado para adaptarse.
  steps:
    - Empiece por las incidencias, las peticiones y los cambios.
itil-vs-20000:
  questions:
    - "¿Qué diferencia hay entre ITIL e ISO 20000?"
    - ITIL vs ISO 20000
    - Una licitación pide pruebas de que gestionamos bien los servicios de TI. ¿Cuál de los dos marcos nos las da?
  answer: ITIL es una guía, conocida sobre todo por los títulos que obtienen las personas. ISO 20000-1 fija requisitos auditables en los que puede certificarse el sistema de gestión de servicios de una organización.
  steps:
    - Compruebe si el cliente quiere personal titulado o un certificado de empresa.
audit-evidence:
  questions:
    - "¿Qué revisará un auditor en la mesa de servicio?"
    - evidencias auditoría help desk tickets
    - Llevo el soporte informático y el auditor quiere una hora conmigo. ¿Qué va a mirar?
  answer: Los auditores suelen muestrear tickets de incidencias, accesos y cambios para comprobar la prioridad correcta, la aprobación previa a la acción, las marcas de tiempo y un cierre adecuado. También preguntan por las comprobaciones de identidad, el escalado de seguridad, las revisiones de incidencias graves y los informes de nivel de servicio.
  steps:
    - Revise antes una muestra de diez de sus propios tickets.
what-is-incident:
  questions:
    - "¿Qué es una incidencia en ITIL?"
    - definición incidencia de TI
    - El sistema va lento, pero no está caído. ¿Qué cuenta como incidencia?
  answer: En ITIL, una incidencia es una interrupción no planificada de un servicio o una reducción de su calidad, así que la lentitud cuenta. La gestión de incidencias busca restablecer pronto el servicio normal, aunque sea con una solución provisional.
  steps:
    - Regístrela y fije la prioridad según el impacto y la urgencia.
incident-vs-request:
  questions:
    - "¿Qué diferencia hay entre una incidencia y una petición de servicio?"
    - incidencia vs petición
    - A uno se le ha roto el portátil y otro quiere uno nuevo. ¿Cómo registro cada caso?
  answer: Una incidencia es algo roto o degradado. Una petición de servicio solicita algo normal y acordado de antemano, como equipos, acceso o información; separarlas hace que los objetivos y las cifras de fallos tengan sentido.
  steps:
    - Dé a cada una su propio tipo de ticket.
incident-steps:
  questions:
    - "¿Cuáles son los pasos de la gestión de incidencias según ISO 20000?"
    - flujo proceso gestión de incidencias
    - Un usuario avisa de un fallo. ¿Qué debería pasar desde ese momento hasta que se termina?
  answer: ISO 20000-1 exige que cada incidencia se registre, se clasifique, se priorice por impacto y urgencia, se escale si hace falta, se resuelva y se cierre.
  steps:
    - Refleje esos pasos en los estados de sus tickets.
priority:
  questions:
    - "¿Cómo deben priorizarse las incidencias?"
    - matriz de prioridad impacto urgencia
    - Todos dicen que lo suyo es urgente. ¿Cómo decidimos qué va primero?
  answer: Priorice las incidencias por impacto, es decir, cuánto del negocio se ve afectado, y por urgencia, es decir, con qué rapidez crece el daño. Una matriz sencilla permite a la mesa fijar la prioridad con coherencia, pida quien pida.
  steps:
    - Acuerde la matriz con el negocio y añada ejemplos.
p1-p4:
  questions:
    - "¿Qué significan P1, P2, P3 y P4?"
    - definición niveles de prioridad de tickets
    - Soporte ha marcado mi caso como P3. ¿Qué quieren decir esos niveles?
  answer: Por lo general, P1 es un servicio crítico caído; P2, una degradación seria o muchos usuarios afectados; P3, un impacto limitado con solución provisional, y P4, algo menor. Ninguna norma fija los niveles, así que rigen las definiciones de su acuerdo.
  steps:
    - Incluya las definiciones en el SLA.
major-incident:
  questions:
    - "¿Cómo debe gestionarse una incidencia grave?"
    - proceso de incidencias graves
    - Nuestro sistema principal está caído para todos. ¿Cómo nos organizamos?
  answer: ISO 20000-1 exige que las incidencias graves se definan de antemano y se gestionen con un procedimiento documentado, con un gestor designado, la alta dirección informada y una revisión posterior. En la práctica, abra una única llamada, separe la reparación de la comunicación y lleve una cronología.
  steps:
    - Decida ya quién puede declararla.
security-ticket:
  questions:
    - "¿Qué debe hacer la mesa de servicio ante un posible incidente de seguridad?"
    - escalado incidente de seguridad help desk
    - Una usuaria llama diciendo que sus archivos están de repente ilegibles. ¿Qué debe hacer el agente?
  answer: La mesa de servicio debería registrar la hora y los hechos del posible incidente de seguridad, escalarlo de inmediato al contacto de seguridad y tomar solo medidas de contención acordadas de antemano, como desconectar el dispositivo. No debería borrar ni reinstalar nada, pues eso destruye evidencias.
  steps:
    - Restrinja el ticket y llame por teléfono en vez de esperar en una cola.
incident-vs-problem:
  questions:
    - "¿Qué diferencia hay entre una incidencia y un problema en ITIL?"
    - incidencia vs problema
    - Reiniciamos el servidor cada semana y vuelve a funcionar. ¿Qué parte es la incidencia y cuál el problema?
  answer: La incidencia es la interrupción, y termina cuando se restablece el servicio. El problema es la causa, o posible causa, de una o más incidencias, y tiene su propio registro para poder eliminarla.
  steps:
    - Vincule las incidencias recurrentes a un único registro de problema.
change-types:
  questions:
    - "¿Qué son los cambios estándar, normales y de emergencia en ITIL?"
    - tipos de cambios en TI
    - El formulario pregunta de cuál de los tres tipos es mi cambio. ¿Cómo lo sé?
  answer: Un cambio estándar es de bajo riesgo, repetible y está autorizado de antemano. Un cambio normal se evalúa y autoriza individualmente, y uno de emergencia sigue una vía más rápida porque esperar causaría un daño grave.
  steps:
    - Defina los tres, con ejemplos, en su política de cambios.
change-steps:
  questions:
    - "¿Cuáles son los pasos de la gestión de cambios de TI?"
    - flujo proceso gestión de cambios
    - Tocamos los sistemas en producción cuando nos apetece. ¿Cómo sería un proceso en condiciones?
  answer: Registre cada cambio de TI, evalúe su riesgo, pruébelo, planifique cómo revertirlo, obtenga la aprobación y prográmelo. Después, compruebe el resultado y actualice los registros.
  steps:
    - Ajuste los pasos al riesgo.
cab-required:
  questions:
    - "¿Exigen ISO 20000 o ISO 27001 un comité asesor de cambios?"
    - "¿CAB obligatorio?"
    - Somos diez ingenieros. ¿Necesitamos un comité semanal que apruebe nuestros cambios para la auditoría?
  answer: Ni ISO 20000-1 ni ISO 27001 exigen un comité asesor de cambios. Los cambios deben evaluarse y autorizarse, algo que puede hacer un compañero o el propietario del servicio.
  steps:
    - Indique quién puede aprobar cada tipo de cambio.
emergency-change:
  questions:
    - "¿Cómo debe gestionarse un cambio de emergencia?"
    - cambio de emergencia aprobación a posteriori
    - Son las 2 de la madrugada, producción está caída y el arreglo no puede esperar al visto bueno. ¿Cuál es la forma correcta?
  answer: En un cambio de emergencia, obtenga una aprobación rápida de una persona designada, pruebe lo que pueda y aplique el arreglo. Después regístrelo y haga que se revise, por lo general en uno o dos días laborables.
  steps:
    - Designe de antemano a los aprobadores fuera de horario.
    - No use esta vía para suplir una planificación tardía.
pull-request:
  questions:
    - "¿Puede una pull request servir como aprobación de un cambio?"
    - "¿PR de GitHub cuenta como registro de cambio?"
    - Cada cambio de código lo revisa un compañero y se prueba automáticamente antes de fusionarlo. ¿Puede ser ese nuestro rastro de aprobación?
  answer: Una pull request revisada y con pruebas automatizadas puede ser a la vez la aprobación y el registro de un cambio según ISO 27001. Los auditores suelen comprobar que la revisión es forzosa y que los despliegues pueden rastrearse hasta ella.
  steps:
    - Active la protección de ramas y describa esta vía en su política.
self-approval:
  questions:
    - "¿Debería aprobar un cambio la misma persona que lo hace?"
    - "¿vale autoaprobar el propio cambio?"
    - Tenemos ocho ingenieros y cada uno da el visto bueno a su propio trabajo para desplegarlo. ¿Es suficiente?
  answer: Hacer y aprobar un cambio son funciones en conflicto, así que debería aprobarlo otra persona. Solo cuando el equipo es demasiado pequeño aceptan los auditores alternativas como el registro con revisión independiente posterior.
  steps:
    - Bloquee la autoaprobación en sus herramientas.
what-is-sla:
  questions:
    - "¿Qué es un acuerdo de nivel de servicio y qué debe contener?"
    - contenido SLA
    - Un cliente quiere por escrito nuestras promesas de soporte. ¿Qué debe decir el documento?
  answer: Un acuerdo de nivel de servicio recoge un servicio y su desempeño acordado; ISO 20000-1 exige objetivos, límites de carga de trabajo y excepciones. La mayoría indica también el horario de soporte, las prioridades, cómo se miden los resultados, el escalado y las compensaciones que haya.
  steps:
    - Mida el desempeño actual antes de prometer una cifra.
response-vs-resolution:
  questions:
    - "¿Qué diferencia hay entre tiempo de respuesta y tiempo de resolución?"
    - SLA respuesta vs resolución
    - Prometieron una hora, pero tardaron dos días en arreglarlo. ¿Qué significaba esa hora?
  answer: El tiempo de respuesta corre hasta que alguien acusa recibo del ticket y empieza a trabajar; el de resolución, hasta que se restablece el servicio. Muchos SLA solo garantizan el primero, y las respuestas automáticas normalmente no deberían contar.
  steps:
    - Defina cuándo empieza y se detiene cada reloj.
typical-targets:
  questions:
    - "¿Cuáles son los objetivos de SLA típicos para cada prioridad?"
    - P1 tiempo de respuesta y resolución referencia
    - Vamos a fijar nuestros primeros plazos de soporte. ¿Qué cifras usan los demás?
  answer: Son objetivos habituales una respuesta de 15 a 30 minutos y resolución en cuatro horas para P1, una hora y un día laborable para P2, y varios días laborables para resolver las prioridades más bajas. Son una costumbre, no una regla.
  steps:
    - Elija cifras que su plantilla y sus proveedores puedan cumplir.
nines:
  questions:
    - "¿Cuánto tiempo de caída permite una disponibilidad del 99,9 %?"
    - tres nueves tiempo de inactividad al mes
    - El contrato promete un 99,9 % de disponibilidad. ¿Cuánto tiempo podemos estar caídos?
  answer: Medida las 24 horas, una disponibilidad del 99,9 % permite unos 43 minutos de caída en un mes de 30 días, u 8,8 horas al año. Con el 99,5 % son 3,6 horas al mes, y con el 99,99 %, algo más de cuatro minutos.
  steps:
    - Compruebe el periodo de medición y las exclusiones.
sla-breach:
  questions:
    - "¿Qué debemos hacer cuando se incumple un SLA?"
    - SLA incumplido qué pasa
    - No cumplimos el plazo de arreglo que prometimos. ¿Y ahora qué?
  answer: Cuando se incumple un objetivo del SLA, avise al cliente, refléjelo con exactitud en los informes, aplique la compensación contractual que haya y busque la causa. ISO 20000-1 espera que busque mejoras tras un incumplimiento, no que nunca tenga ninguno.
  steps:
    - Configure alertas antes de que los tickets lleguen a su vencimiento.
kpis:
  questions:
    - "¿Qué KPI debe seguir una mesa de servicio?"
    - métricas help desk
    - El jefe quiere un cuadro de mando mensual del soporte informático. ¿Qué debería llevar?
  answer: Una mesa de servicio debería seguir el volumen, la respuesta y la resolución frente al objetivo, la resolución en el primer contacto, la antigüedad de los pendientes, los tickets reabiertos y la satisfacción de los usuarios. Léalos en conjunto, pues cualquiera puede manipularse.
  steps:
    - Muestre las tendencias y las acciones tomadas al respecto.
verify-caller:
  questions:
    - "¿Cómo debe verificar la identidad la mesa de servicio antes de restablecer una contraseña?"
    - help desk verificar identidad de quien llama
    - Alguien llama diciendo que no puede entrar. ¿Cómo sé que es realmente esa persona?
  answer: "Antes de restablecerla, verifique a quien llama con algo ya registrado: su autenticador, una llamada al número que consta, o una comprobación en persona o por vídeo en directo frente a una foto registrada. Use comprobaciones más estrictas para las cuentas privilegiadas."
  steps:
    - Anote el método en el ticket.
    - Avise al titular de la cuenta de cada restablecimiento.
mfa-reset:
  questions:
    - "¿Cómo debe gestionar la mesa de servicio un restablecimiento de MFA?"
    - móvil perdido procedimiento restablecer autenticador
    - Una usuaria tiene móvil nuevo y no le llegan los códigos de acceso. ¿Cómo la ayudo de forma segura?
  answer: "Trate el restablecimiento de MFA como de alto riesgo: verifique a la persona cara a cara o por vídeo en directo con una segunda confirmación independiente, elimine el factor antiguo y emita un código de alta de corta duración. Escale el caso de quien pida restablecer a la vez la contraseña y la MFA."
  steps:
    - Avise al usuario por los canales existentes.
    - Haga que los usuarios registren un factor de respaldo.
ask-password:
  questions:
    - "¿Debería el personal de soporte pedir alguna vez la contraseña de un usuario?"
    - "¿puede el help desk pedir la contraseña?"
    - Tardaría menos en configurarle el portátil si me dijera su clave. ¿Puedo pedírsela?
  answer: El personal de soporte no debería pedir nunca la contraseña ni los códigos del autenticador de un usuario, pues destruye la trazabilidad de responsabilidades y enseña a la gente a caer en estafas. Haga que la teclee el usuario o use su propia cuenta de administrador.
  steps:
    - Restablezca cualquier contraseña que se haya compartido.
access-request:
  questions:
    - "¿Quién debe aprobar una solicitud de acceso en la mesa de servicio?"
    - flujo de aprobación solicitudes de acceso
    - Una usuaria me pide que la añada a la carpeta de finanzas. ¿De quién necesito el visto bueno?
  answer: El acceso debería aprobarse antes de concederse, normalmente por el jefe directo y, en los sistemas sensibles, por el propietario del sistema o de los datos. Ni quien lo solicita ni el agente que lo concede deberían ser quien lo aprueba.
  steps:
    - Guarde la aprobación en el ticket.
log-everything:
  questions:
    - "¿Deben registrarse como tickets los arreglos rápidos y las peticiones en persona?"
  answer: Las incidencias y peticiones de servicio deberían registrarse lleguen como lleguen, e ISO 20000-1 lo exige. El trabajo no registrado oculta fallos recurrentes y no deja evidencia de quién pidió qué.
  steps:
    - Facilite una forma de registrar los arreglos rápidos con un clic.
desk-vs-helpdesk:
  questions:
    - "¿Qué diferencia hay entre un service desk y un help desk?"
  answer: Un help desk sobre todo resuelve averías. Un service desk es el punto único de contacto de los usuarios y gestiona peticiones y comunicación además de incidencias; muchas organizaciones usan los nombres indistintamente.
  steps:
    - Publique una única vía clara para contactar con soporte.
phishing-report:
  questions:
    - "¿Qué debe hacer el service desk cuando un usuario ha introducido una contraseña en un sitio de phishing?"
  answer: Tras el robo de una contraseña por phishing, restablézcala, cierre todas las sesiones y busque nuevos métodos de autenticación, reglas de buzón y consentimientos de aplicaciones. Escale a seguridad para revisar los inicios de sesión y localizar a otros destinatarios.
  steps:
    - Dé las gracias al usuario y conserve el mensaje original.
support-tiers:
  questions:
    - "¿Qué son el soporte de primer, segundo y tercer nivel?"
  answer: El primer nivel registra los contactos y resuelve los problemas comunes, el segundo aporta más conocimiento técnico y acceso, y el tercero son los ingenieros, desarrolladores o fabricantes que pueden modificar el producto.
  steps:
    - Defina qué atiende cada nivel y cuándo lo traspasa.
catalogue:
  questions:
    - "¿Qué es un catálogo de servicios?"
  answer: Un catálogo de servicios describe sus servicios, sus resultados previstos y las dependencias entre ellos; ISO 20000-1 lo exige, con las partes pertinentes accesibles a los usuarios. La mayoría indica también el responsable, el horario de soporte y cómo solicitarlos.
  steps:
    - Redáctelo con las palabras de los usuarios.
clock-pause:
  questions:
    - "¿Cuándo puede pausarse el reloj del SLA?"
  answer: Pause el reloj del SLA solo por motivos que permita el acuerdo, típicamente la espera al cliente o el tiempo fuera del horario de servicio. La espera a sus propios equipos o proveedores normalmente sigue contando.
  steps:
    - Exija un motivo para cada pausa y revise una muestra.
escalation:
  questions:
    - "¿Qué diferencia hay entre escalado funcional y jerárquico?"
  answer: El escalado funcional pasa un ticket a personas con más conocimientos o acceso. El jerárquico alerta a los directivos cuando hace falta una decisión o recursos o peligra un objetivo; un ticket puede necesitar ambos.
  steps:
    - Fije desencadenantes de tiempo para cada prioridad.
knowledge-base:
  questions:
    - "¿Cómo mantenemos útil la base de conocimiento de un service desk?"
  answer: Redacte los artículos a partir de tickets reales, dé a cada uno un responsable y una fecha de revisión, y haga que los agentes los corrijan al usarlos. Retire los que no se usen y no incluya contraseñas ni datos personales.
  steps:
    - Empiece por sus veinte problemas más frecuentes.
outage-reportable:
  questions:
    - "¿Cuándo hay que notificar a un regulador una caída de TI?"
  answer: "Una caída puede ser notificable sin que haya ataque: si NIS2 le afecta y es significativa, si DORA le afecta y es grave, o si perder datos personales o el acceso a ellos pone en riesgo a las personas según el RGPD. Las primeras notificaciones pueden vencer en horas."
  steps:
    - Añada una comprobación de notificación al procedimiento de incidencias graves.
privacy-request:
  questions:
    - "¿Qué debe hacer el service desk con una solicitud de ver o suprimir datos personales?"
  answer: Pase el mismo día a su contacto de privacidad toda solicitud sobre datos personales, anotando cuándo llegó. Según el RGPD no necesita forma especial, y el plazo de un mes corre desde la recepción, incluso en el service desk.
  steps:
    - Dé a los agentes una etiqueta y un acuse de recibo tipo.
sla-ola:
  questions:
    - "¿Qué diferencia hay entre un SLA, un OLA y un contrato de soporte?"
  answer: Un SLA se pacta con el cliente, un acuerdo de nivel operativo (OLA), entre equipos internos, y un contrato de soporte, con un proveedor externo. Los dos últimos deben ser lo bastante exigentes para que se cumpla el SLA.
  steps:
    - Compare los horarios y objetivos de los proveedores con los suyos.
no-reply:
  questions:
    - "¿Cómo debemos tratar los tickets en los que el usuario no responde?"
  answer: Una regla habitual son tres intentos de contacto en días distintos y por más de un canal, seguidos del cierre con una nota sobre cómo reabrirlo. No cierre por falta de respuesta un presunto incidente de seguridad.
  steps:
    - Registre cada intento en el ticket.
service-credits:
  questions:
    - "¿Qué son los créditos de servicio?"
  answer: Los créditos de servicio son reducciones de precio debidas cuando se incumplen los objetivos del SLA, normalmente un porcentaje con tope de la cuota mensual. A menudo deben reclamarse dentro de un plazo y pueden ser el único remedio del contrato.
  steps:
    - Compruebe el plazo de reclamación y lleve sus propios registros de caídas.
