basics-first:
  questions:
    - "¿Cuáles son las medidas de ciberseguridad más importantes para una pequeña empresa?"
    - checklist ciberhigiene básica
    - No tenemos a nadie de seguridad y hay poco dinero. ¿Qué hacemos primero para que no nos hackeen?
  answer: Empiece por la autenticación multifactor, un gestor de contraseñas, actualizaciones automáticas, copias de seguridad probadas y fuera del alcance de los atacantes, y dispositivos cifrados con protección contra malware. Después limite los derechos de administrador, dé de baja pronto a quienes se marchan y enseñe al personal a avisar de las estafas.
  steps:
    - Active hoy la autenticación multifactor en el correo y las cuentas de administrador.
mfa-what:
  questions:
    - "¿Qué es la autenticación multifactor?"
    - MFA vs 2FA significado
    - No paran de decirnos que añadamos un segundo paso al iniciar sesión. ¿Qué significa?
  answer: "La autenticación multifactor (MFA) exige al menos dos tipos distintos de prueba al iniciar sesión: algo que sabe, algo que tiene o algo que es. La autenticación de dos factores es MFA con exactamente dos, de modo que una contraseña robada no basta para que entre un atacante."
  steps:
    - Impóngala en su proveedor de identidad en vez de dejarla como opcional.
mfa-required:
  questions:
    - "¿Qué marcos de cumplimiento exigen MFA?"
    - es obligatoria la MFA
    - "¿Qué normas nos obligan de verdad a usar un segundo paso de inicio de sesión?"
  answer: PCI DSS exige MFA para el acceso al entorno de datos de tarjetas y para el acceso remoto, y NIS2 la exige, o bien la autenticación continua, cuando proceda. ISO 27001 no la hace obligatoria expresamente, pero auditores y aseguradoras la esperan en el acceso remoto, a la nube y de administradores.
  steps:
    - Enumere las cuentas sin MFA y subsánelo por orden de riesgo.
mfa-where:
  questions:
    - "¿Qué cuentas deberían tener MFA?"
    - prioridad despliegue MFA
    - No podemos activar la verificación en dos pasos en todas partes a la vez. ¿Por dónde empezamos?
  answer: Ponga MFA primero en el correo, el proveedor de identidad, las cuentas de administrador y el acceso remoto, y después en las consolas de nube, los repositorios de código, la banca, las copias de seguridad y el registrador de dominios. La meta es toda cuenta accesible desde internet.
  steps:
    - Desactive los protocolos antiguos de inicio de sesión que eluden la MFA.
mfa-sms:
  questions:
    - "¿Es el SMS suficiente como segundo factor?"
    - "¿2FA por SMS es seguro?"
    - Los códigos de acceso nos llegan por mensaje de texto. ¿Cómo de seguro es?
  answer: Los códigos por SMS son mucho mejores que una contraseña sola y en general se aceptan como MFA, pero pueden obtenerse con phishing o robarse duplicando la SIM. Las apps de autenticación son más seguras, y las passkeys o llaves de seguridad son la opción común más segura.
  steps:
    - Saque del SMS primero a los administradores y al personal de finanzas.
password-length:
  questions:
    - "¿Qué longitud deben tener las contraseñas?"
    - longitud mínima contraseña buenas prácticas
    - Estoy configurando las reglas de inicio de sesión. ¿Cuántos caracteres deberíamos exigir?
  answer: La guía del NIST es de al menos 15 caracteres cuando la contraseña es el único factor, y al menos 8 con MFA. PCI DSS exige 12, con letras y números; ISO 27001 deja la longitud a su criterio.
  steps:
    - Fije el mínimo más estricto que se le aplique y permita frases de contraseña largas.
password-expiry:
  questions:
    - "¿Hay que cambiar las contraseñas cada 90 días?"
    - "¿rotación de contraseñas sigue siendo obligatoria?"
    - El personal odia elegir contraseña nueva cada tres meses. ¿Podemos dejar de obligarle?
  answer: Las guías vigentes del NIST y del NCSC británico indican cambiar las contraseñas solo cuando puedan estar comprometidas, e ISO 27001 no fija caducidad. PCI DSS exige cambiarla cada 90 días cuando la contraseña es el único factor, salvo que la seguridad de la cuenta se analice dinámicamente.
  steps:
    - Imponga la MFA, revise sus contratos y actualice después la política.
password-manager:
  questions:
    - "¿Debería una empresa usar un gestor de contraseñas?"
    - "¿gestores de contraseñas recomendables para empresas?"
    - "¿Es buena idea guardar todos nuestros accesos en algo como 1Password o Bitwarden?"
  answer: Las agencias nacionales de ciberseguridad recomiendan un gestor de contraseñas reputado porque hace viables las contraseñas largas y únicas. La versión para empresas añade el uso compartido controlado y la baja de quienes se marchan; protéjalo con MFA y una frase maestra robusta.
  steps:
    - Saque las contraseñas de las hojas de cálculo y los chats, y cambie las que estuvieron expuestas allí.
least-privilege:
  questions:
    - "¿Qué es el principio de mínimo privilegio?"
    - mínimo privilegio necesidad de conocer significado
    - La auditora dice que la gente tiene más acceso del que necesita. ¿Qué idea está aplicando?
  answer: El mínimo privilegio consiste en dar a cada persona o sistema solo el acceso que necesita para su tarea, y solo mientras lo necesite. Limita el daño de los errores y de las cuentas robadas, y suele aplicarse concediendo los permisos a roles.
  steps:
    - Empiece por reducir el número de administradores.
access-reviews:
  questions:
    - "¿Cada cuánto deben revisarse los accesos de los usuarios?"
    - frecuencia revisión de accesos
    - "¿Con qué regularidad tenemos que comprobar quién puede entrar en qué?"
  answer: La práctica común es trimestral para el acceso privilegiado y una o dos veces al año para el resto. PCI DSS exige revisar las cuentas de usuario al menos cada seis meses, mientras que ISO 27001 no fija frecuencia.
  steps:
    - Guarde la lista de usuarios, las decisiones del revisor y la prueba de las bajas.
leavers:
  questions:
    - "¿Con qué rapidez debe retirarse el acceso a quien deja la empresa?"
    - plazo retirada de accesos baja de empleado
    - El último día de una persona es el viernes. ¿Cuándo deben dejar de funcionar sus accesos?
  answer: Retire el acceso a quien se marcha antes de que acabe su último día, o en el momento del despido; muchas políticas dicen en 24 horas. PCI DSS exige la revocación inmediata, mientras que ISO 27001 no fija plazo.
  steps:
    - Incluya las apps ajenas al inicio de sesión único, los tokens y las contraseñas compartidas.
rest-transit:
  questions:
    - "¿Qué diferencia hay entre cifrado en reposo y en tránsito?"
    - en reposo vs en tránsito
    - Un formulario pregunta si los datos están encriptados al guardarse y al enviarse. ¿Qué significa cada cosa?
  answer: El cifrado en reposo protege los datos almacenados en discos, bases de datos y copias de seguridad, por lo general con AES-256. El cifrado en tránsito protege los datos que cruzan una red, normalmente con TLS. Los datos sensibles suelen necesitar ambos.
  steps:
    - Enumere sus almacenes de datos y conexiones y confirme la configuración de cada uno.
encryption-required:
  questions:
    - "¿Es obligatorio el cifrado por ley?"
    - cifrado obligatorio qué normativas
    - "¿Qué normas dicen que tenemos que encriptar los datos que guardamos?"
  answer: El RGPD menciona el cifrado como medida que usar cuando el riesgo lo haga apropiado. PCI DSS exige que los números de tarjeta almacenados sean ilegibles. En la práctica, las autoridades esperan cifrado en los portátiles y en los datos sensibles enviados por internet.
  steps:
    - Cifre por defecto y documente el motivo de cualquier excepción.
laptop-encryption:
  questions:
    - "¿Deberían tener cifrado de disco completo los portátiles de empresa?"
    - "¿BitLocker FileVault necesario en portátiles de trabajo?"
    - Nuestros portátiles ya piden contraseña. ¿Tenemos que cifrar también los discos?
  answer: Sin cifrado de disco completo, un ladrón puede leer el disco de un portátil al margen de la contraseña de inicio de sesión. Las herramientas integradas, como BitLocker, FileVault y LUKS, son suficientes, y los auditores suelen pedir pruebas de que están activadas.
  steps:
    - Guarde las claves de recuperación de forma centralizada y conserve un informe del estado de cada dispositivo.
patch-deadline:
  questions:
    - "¿Con qué rapidez deben aplicarse los parches de seguridad?"
    - SLA de parcheo crítico alto medio
    - Ha salido una corrección de software importante. ¿Cuánto tiempo tenemos para instalarla?
  answer: Son objetivos habituales de 7 a 14 días para los parches críticos, 30 para los altos y 90 para los medios, y uno o dos días para los fallos expuestos bajo ataque activo. PCI DSS da un mes para los parches críticos; ISO 27001 le pide fijar sus propios plazos.
  steps:
    - Escriba plazos que pueda cumplir y controle los vencidos.
scan-frequency:
  questions:
    - "¿Cada cuánto deberíamos hacer escaneos de vulnerabilidades?"
    - frecuencia escaneo de vulnerabilidades
    - "¿Con qué regularidad hay que lanzar la búsqueda automática de agujeros de seguridad?"
  answer: La práctica común son escaneos de vulnerabilidades mensuales, y semanales o continuos en los sistemas expuestos a internet. PCI DSS exige escaneos internos y externos al menos cada tres meses y tras cambios significativos, los externos trimestrales a cargo de un Proveedor de Escaneo Aprobado.
  steps:
    - Programe los escaneos y guarde los informes con la prueba de las correcciones.
pentest-what:
  questions:
    - "¿Qué es una prueba de penetración?"
    - pentest VAPT significado
    - Un cliente quiere que contratemos a alguien para que intente hackearnos. ¿En qué consiste?
  answer: Una prueba de penetración es un intento autorizado y limitado en el tiempo, a cargo de expertos, de encontrar y explotar debilidades en los sistemas acordados. Termina en un informe que califica cada hallazgo y explica cómo corregirlo.
  steps:
    - Acuerde antes por escrito el alcance, las fechas y las reglas.
pentest-vs-scan:
  questions:
    - "¿Un escaneo de vulnerabilidades es lo mismo que una prueba de penetración?"
    - "¿escaneo automático cuenta como pentest?"
    - Un cliente quiere pruebas de que alguien intentó hackearnos. ¿Vale el informe de nuestra herramienta de escaneo?
  answer: Un escaneo de vulnerabilidades es una búsqueda automatizada de debilidades conocidas; en una prueba de penetración, una persona explota y combina debilidades, incluidos fallos de lógica que los escáneres no ven. PCI DSS exige ambos, por separado.
  steps:
    - Pregunte a cada proveedor cuántos días de pruebas manuales incluye el precio.
pentest-frequency:
  questions:
    - "¿Cada cuánto deberíamos hacer una prueba de penetración?"
    - frecuencia pentest
    - Hace año y medio vinieron unos hackers éticos. ¿Cuándo deberían volver?
  answer: Una vez al año y tras cambios significativos es la frecuencia habitual de las pruebas de penetración, y lo que espera la mayoría de los clientes. PCI DSS lo convierte en requisito tanto para las pruebas internas como para las externas.
  steps:
    - Reserve la prueba con tiempo suficiente para corregir los hallazgos antes de su auditoría.
pentest-required:
  questions:
    - "¿Qué marcos exigen una prueba de penetración?"
    - es obligatorio el pentest para cumplir
    - "¿Qué normas nos obligan de verdad a pagar a alguien para que ataque nuestros sistemas?"
  answer: PCI DSS exige pruebas de penetración anuales, y DORA exige pruebas basadas en amenazas a las entidades financieras seleccionadas al menos cada tres años. ISO 27001 no la exige expresamente, ni tampoco SOC 2, pero auditores y clientes suelen esperarla.
  steps:
    - Compruebe si hay un compromiso en sus contratos de clientes y en su propia política.
pentest-cost:
  questions:
    - "¿Cuánto cuesta una prueba de penetración?"
    - precio y duración pentest
    - "¿Cuánto debo presupuestar para que unos profesionales ataquen nuestra aplicación web?"
  answer: Una prueba de penetración de una aplicación o red pequeña suele costar de unos 5000 a 20 000 dólares y llevar de una a dos semanas. El precio depende del número de jornadas de los especialistas, así que varía mucho según el alcance y el país.
  steps:
    - Pida tres presupuestos con el mismo alcance, incluida una repetición de la prueba.
ransomware-first:
  questions:
    - "¿Qué debemos hacer primero en un ataque de ransomware?"
    - ransomware pasos de respuesta inmediata
    - Tenemos los archivos bloqueados y hay una nota pidiendo dinero. ¿Qué hacemos ahora mismo?
  answer: Desconecte de la red los sistemas afectados sin borrarlos, proteja sus copias de seguridad y pase a comunicaciones que el atacante no pueda leer. Llame a su equipo de respuesta a incidentes, a su aseguradora y a su abogado, denúncielo a la policía y compruebe los plazos de notificación, que pueden ir de unas horas a tres días.
  steps:
    - Inicie un registro con horas y conserve la nota de rescate.
    - Restaure solo después de cerrar la vía de entrada.
ransom-pay:
  questions:
    - "¿Deberíamos pagar el rescate de un ransomware?"
    - pagar rescate es legal o no
    - Los hackers quieren dinero para devolvernos los datos. ¿Qué debemos sopesar antes de decidir?
  answer: "La policía y las agencias de ciberseguridad desaconsejan pagar un rescate: no garantiza ni la recuperación ni el borrado de los datos robados, y no elimina ningún deber de notificación. Pagar a un grupo sancionado puede ser ilegal, y algunos países restringen los pagos o exigen comunicarlos."
  steps:
    - Busque asesoramiento jurídico y hable con su aseguradora antes de contactar con el atacante.
ransomware-prevent:
  questions:
    - "¿Cómo nos protegemos del ransomware?"
    - controles prevención ransomware
    - A un competidor lo dejaron parado unos delincuentes que bloquean archivos. ¿Cómo evitamos que nos pase?
  answer: Las principales defensas contra el ransomware son la MFA en todo acceso remoto, el parcheo rápido de los sistemas expuestos a internet, la detección supervisada en los dispositivos, los derechos de administrador limitados y la segmentación de la red. Las copias de seguridad desconectadas o inmutables, con restauraciones probadas, le permiten recuperarse si fallan.
  steps:
    - Cierre cualquier servicio de escritorio remoto abierto a internet.
ir-plan:
  questions:
    - "¿Qué debe contener un plan de respuesta a incidentes?"
    - contenido plan de ciberincidentes
    - Necesitamos un plan escrito para el día en que nos hackeen. ¿Qué lleva?
  answer: Un plan de respuesta a incidentes debería indicar roles, suplentes y contactos, definir niveles de gravedad y exponer los pasos para detectar, contener, erradicar y recuperar. También debería cubrir las evidencias, a quién hay que notificar y en qué plazo, y una revisión posterior.
  steps:
    - Guarde una copia sin conexión y ensáyelo cada año.
clicked-link:
  questions:
    - "¿Qué hay que hacer tras pulsar un enlace de phishing?"
    - puse la contraseña en web de phishing qué hacer
    - Creo que acabo de escribir mi contraseña del trabajo en una página falsa. ¿Y ahora qué?
  answer: Avise de inmediato a TI del clic en el phishing. Si introdujo una contraseña, cámbiela desde un dispositivo limpio y haga que se cierren todas las sesiones; si ejecutó un archivo, desconecte el dispositivo. TI debería revisar los inicios de sesión, los dispositivos de MFA y las reglas de reenvío del buzón.
  steps:
    - Conserve el mensaje para poder localizar a otros que lo recibieron.
backup-321:
  questions:
    - "¿Qué es la regla 3-2-1 de copias de seguridad?"
    - backup 3-2-1 explicación
    - "¿Cuántas copias de nuestros datos deberíamos guardar y dónde?"
  answer: La regla 3-2-1 consiste en guardar tres copias de sus datos, en dos tipos de almacenamiento y con una fuera de las instalaciones. Es una buena práctica, no un requisito de ISO 27001; contra el ransomware, una copia debería además estar desconectada o ser inmutable.
  steps:
    - Compruebe que ninguna cuenta puede borrar por sí sola todas las copias.
backup-frequency:
  questions:
    - "¿Cada cuánto deberíamos hacer copia de seguridad de los datos?"
    - frecuencia copias de seguridad
    - Copiamos los archivos una vez por semana. ¿Cómo sé si es suficiente?
  answer: Haga copias con la frecuencia necesaria para que cualquier pérdida sea asumible para el negocio. El mínimo habitual para los datos de trabajo es a diario, con copias cada hora o continuas para las bases de datos muy activas; ISO 27001 no fija frecuencia.
  steps:
    - Pregunte a cada propietario de sistema cuántas horas de trabajo podría permitirse perder.
restore-tests:
  questions:
    - "¿Cada cuánto deberíamos probar la restauración de las copias de seguridad?"
    - prueba de restauración de backups frecuencia evidencia
    - La copia dice «correcto» todas las noches. ¿Cada cuánto deberíamos intentar recuperar datos de verdad?
  answer: Pruebe las restauraciones al menos una vez al año, y cada trimestre en los sistemas críticos, porque una copia completada con éxito no prueba que los datos puedan recuperarse. Registre qué se restauró, cuánto tardó y si estaba completo.
  steps:
    - Restaure un sistema entero en un entorno aparte y cronométrelo.
rto-rpo:
  questions:
    - "¿Qué diferencia hay entre RTO y RPO?"
    - RTO vs RPO
    - Un cliente pregunta por nuestro tiempo de recuperación y nuestro punto de recuperación. ¿Qué son?
  answer: El objetivo de tiempo de recuperación (RTO) es en cuánto tiempo debe volver a funcionar un servicio tras un fallo. El objetivo de punto de recuperación (RPO) es cuántos datos puede permitirse perder, medidos en tiempo, y por eso determina cada cuánto hace copias.
  steps:
    - Prometa solo cifras que haya cumplido en una prueba.
what-to-log:
  questions:
    - "¿Qué deberíamos registrar en los logs por seguridad?"
    - eventos que capturar en el log de auditoría
    - Nos dicen que llevemos un registro de lo que pasa en nuestros sistemas. ¿De qué cosas?
  answer: Registre los inicios de sesión y los intentos fallidos, las acciones de los administradores, los cambios de permisos y configuración, el acceso a datos sensibles y las alertas de seguridad. Cada entrada debería mostrar quién hizo qué, cuándo, desde dónde y si tuvo éxito.
  steps:
    - Empiece por su proveedor de identidad, el correo y la consola de nube.
log-retention:
  questions:
    - "¿Cuánto tiempo deben conservarse los logs de seguridad?"
    - plazo de retención de logs
    - Guardar los registros de los sistemas nos sale cada vez más caro. ¿Cuántos meses necesitamos?
  answer: Doce meses es la opción habitual para los logs de seguridad. PCI DSS exige al menos 12 meses, con los tres últimos disponibles de inmediato, mientras que ISO 27001 no fija plazo; las leyes nacionales y los contratos pueden fijar el suyo.
  steps:
    - Compruebe la retención por defecto de sus servicios en la nube, que suele ser mucho más corta.
shared-responsibility:
  questions:
    - "¿Qué es el modelo de responsabilidad compartida en la seguridad de la nube?"
    - responsabilidad compartida en la nube explicación
    - Lo tenemos todo en servidores de Amazon. ¿Qué partes de la seguridad son suyas y cuáles nuestras?
  answer: El proveedor de nube protege los centros de datos y la plataforma subyacente; usted sigue respondiendo de sus datos, cuentas, permisos y configuración. Con servidores virtuales, usted parchea además el sistema operativo y las aplicaciones, mientras que con SaaS lo hace el proveedor.
  steps:
    - Ponga por escrito el reparto para cada servicio importante.
cloud-inherit:
  questions:
    - "¿Alojarnos en un proveedor de nube certificado hace que cumplamos?"
    - "¿si AWS tiene ISO 27001 nosotros también?"
    - Nuestro proveedor de alojamiento tiene todos los sellos de seguridad. ¿Podemos decir a los clientes que nosotros también?
  answer: El certificado de un proveedor de nube cubre sus propios servicios y no se extiende a la configuración, las cuentas, los datos ni el personal de usted. Puede apoyarse en él para cuestiones como la seguridad del centro de datos, pero necesita su propia auditoría para declararse certificado.
  steps:
    - Presente los certificados del proveedor como del proveedor.
ai-tools:
  questions:
    - "¿Cómo puede el personal usar de forma segura herramientas de IA como ChatGPT?"
    - controles fuga de datos IA generativa
    - La gente pega documentos de trabajo en chatbots. ¿Cómo hacemos que sea seguro?
  answer: Facilite cuentas empresariales de IA aprobadas cuyas condiciones excluyan entrenar con sus datos, e indique qué información puede introducirse. Mantenga los secretos y los datos de clientes fuera de las cuentas personales, limite a qué acceden los asistentes conectados y haga que las personas revisen los resultados.
  steps:
    - Añada las herramientas de IA a su política de uso aceptable y a las revisiones de proveedores.
edr:
  questions:
    - "¿Qué diferencia hay entre antivirus y EDR?"
    - EDR vs antivirus vs XDR
    - Nuestra aseguradora quiere en los ordenadores algo más que la protección normal contra virus. ¿A qué se refiere?
  answer: El antivirus bloquea archivos maliciosos. La detección y respuesta en dispositivos (EDR) registra además el comportamiento en el equipo, detecta ataques en curso y le permite aislar la máquina; XDR lo extiende al correo, la identidad y la nube.
  steps:
    - Decida quién atenderá las alertas antes de comprar.
byod:
  questions:
    - "¿Cómo puede el personal usar de forma segura dispositivos personales para trabajar?"
    - reglas BYOD
    - La gente lee el correo del trabajo en sus propios móviles. ¿Qué deberíamos exigir?
  answer: "Permita los dispositivos personales solo con reglas escritas: un sistema con soporte y actualizado, bloqueo de pantalla, cifrado y los datos de trabajo en un perfil o app aparte que usted pueda borrar. ISO 27001 los permite en esas condiciones."
  steps:
    - Diga al personal exactamente qué puede ver y borrar usted.
disposal:
  questions:
    - "¿Cómo desechamos de forma segura ordenadores y discos antiguos?"
  answer: Antes de desecharlos, borre los discos mediante sobrescritura verificada o borrado criptográfico, o hágalos destruir; eliminar archivos o un formateo rápido no basta. Lleve un registro por número de serie y no olvide los teléfonos y las impresoras.
  steps:
    - Obtenga un certificado de destrucción de toda empresa que los retire.
dmarc:
  questions:
    - "¿Qué son SPF, DKIM y DMARC?"
  answer: SPF enumera los servidores autorizados a enviar su correo, DKIM firma cada mensaje y DMARC indica a los receptores qué hacer con el correo que no supera ninguno de los dos para su dominio. Una política DMARC de rechazo frena la suplantación de su dominio exacto, pero no los dominios parecidos.
  steps:
    - Empiece DMARC en modo de supervisión, corrija sus remitentes legítimos y después aplíquelo.
dr-vs-bcp:
  questions:
    - "¿Qué diferencia hay entre recuperación ante desastres y continuidad del negocio?"
  answer: La continuidad del negocio mantiene el trabajo esencial de la organización durante una interrupción y abarca personas, instalaciones y proveedores. La recuperación ante desastres es la parte que restablece los sistemas informáticos y los datos. Una empresa pequeña puede cubrir ambas en un solo documento.
  steps:
    - Identifique primero sus actividades críticas y luego los sistemas que las sustentan.
event-incident-breach:
  questions:
    - "¿Qué diferencia hay entre un evento de seguridad, un incidente y una brecha?"
  answer: Un evento de seguridad es un indicio de que algo puede ir mal, y un incidente es uno o varios eventos que pueden dañar los activos o las operaciones. Una brecha de datos es un incidente en el que se exponen, pierden o alteran datos protegidos, según la defina la ley aplicable.
  steps:
    - Ponga por escrito sus criterios y quién decide.
hashing-vs-encryption:
  questions:
    - "¿Qué diferencia hay entre cifrado, hash y tokenización?"
  answer: El cifrado puede revertirse con una clave. El hash genera una huella unidireccional, aunque las entradas predecibles pueden adivinarse. La tokenización cambia el valor por un sustituto y guarda el original en una bóveda separada. La codificación, como Base64, no ofrece protección.
  steps:
    - Aplique hash a las contraseñas, y cifre o tokenice los datos que deba volver a leer.
local-admin:
  questions:
    - "¿Deberían los empleados tener derechos de administrador en sus portátiles?"
  answer: La mayoría del personal debería trabajar sin derechos de administrador local, ya que el malware los hereda. ISO 27001 no los prohíbe, pero debe demostrar cómo se controla la instalación de software; la elevación temporal es una solución intermedia habitual para los desarrolladores.
  steps:
    - Registre quién tiene esos derechos y por qué.
sync-not-backup:
  questions:
    - "¿La sincronización o replicación de archivos es una copia de seguridad?"
  answer: La sincronización y la replicación copian los borrados, la corrupción y los daños del ransomware junto con todo lo demás, así que por sí solas no son una copia de seguridad. Necesita copias separadas de momentos concretos con las que restaurar un estado anterior.
  steps:
    - Compruebe hasta dónde llega el historial de versiones y quién puede borrarlo.
admin-accounts:
  questions:
    - "¿Cómo deben protegerse las cuentas de administrador?"
  answer: Dé derechos de administrador a pocas personas identificadas, en cuentas separadas del correo y la navegación diarios, con MFA robusta y registro de actividad. Concédalos por tiempo limitado cuando sea posible; ISO 27001 no exige una herramienta específica de acceso privilegiado.
  steps:
    - Enumere a todos los administradores y confirme que cada uno sigue siendo necesario.
asset-inventory:
  questions:
    - "¿Qué debe incluir un inventario de activos de TI?"
  answer: Un inventario de activos debería enumerar sus datos, hardware, software y servicios en la nube, cada uno con un propietario. Una hoja de cálculo es aceptable para ISO 27001; son columnas adicionales útiles la ubicación, la sensibilidad y la fecha de fin de soporte.
  steps:
    - Concílielo con la gestión de dispositivos y los registros de facturación.
backup-types:
  questions:
    - "¿En qué se diferencian las copias de seguridad completas, incrementales y diferenciales?"
  answer: Una copia incremental guarda los cambios desde la última copia de cualquier tipo, por lo que es pequeña, pero restaurar requiere toda la cadena. Una diferencial guarda todos los cambios desde la última copia completa, por lo que crece, pero se restaura con solo dos conjuntos.
  steps:
    - Elija según su tiempo de recuperación y después pruebe una restauración.
bec:
  questions:
    - "¿Qué debemos hacer tras pagar una factura fraudulenta?"
  answer: Llame de inmediato a su banco y pida la retrocesión del pago, porque la posibilidad de recuperarlo cae con cada hora. Después denúncielo a la policía y a su aseguradora, llame al proveedor real y compruebe si alguien entró en el buzón de alguna de las partes.
  steps:
    - Confirme todo cambio futuro de datos bancarios llamando a un número conocido.
classification:
  questions:
    - "¿Cómo debemos clasificar nuestros datos?"
  answer: Lo habitual son tres o cuatro niveles de clasificación, como público, interno, confidencial y restringido, cada uno con reglas sencillas para almacenar y compartir. ISO 27001 no prescribe número ni nombres.
  steps:
    - Dé ejemplos de cada nivel y fije uno por defecto para los datos sin marcar.
password-by-email:
  questions:
    - "¿Es seguro enviar una contraseña por correo electrónico?"
  answer: El correo ordinario es un mal medio para enviar contraseñas, porque queda en buzones y copias de seguridad y se reenvía con facilidad. Use la función de compartir de un gestor de contraseñas o un enlace con caducidad que permita a la persona fijar la suya.
  steps:
    - Cambie toda contraseña duradera que se haya enviado por correo.
phishing-resistant:
  questions:
    - "¿Qué es la MFA resistente al phishing?"
  answer: La MFA resistente al phishing vincula criptográficamente el inicio de sesión al servicio real, de modo que un sitio falso no obtiene nada reutilizable. Lo son las llaves de seguridad FIDO2, las claves de acceso y las tarjetas inteligentes; no lo son los códigos por SMS, los códigos de aplicación ni las aprobaciones push.
  steps:
    - Dé dos llaves de seguridad a cada administrador y elimine las alternativas más débiles.
phishing-what:
  questions:
    - "¿Qué son el phishing y la ingeniería social?"
  answer: La ingeniería social consiste en manipular a las personas para que den acceso, información o dinero, y el phishing lo hace con mensajes engañosos. El spear phishing se dirige a una persona concreta, el smishing usa SMS y el vishing, llamadas telefónicas.
  steps:
    - Haga que el personal verifique las peticiones inusuales por un segundo canal.
pwned-not-hacked:
  questions:
    - "¿Aparecer en Have I Been Pwned significa que han hackeado nuestra empresa?"
  answer: Una dirección de trabajo en una base de datos de filtraciones suele significar que otro servicio que la tenía sufrió una fuga, no que hayan entrado en sus sistemas. El peligro es una contraseña reutilizada o, si la fuente es un registro de un infostealer, un dispositivo infectado.
  steps:
    - Compruebe la fuente, cambie las contraseñas reutilizadas y revise los inicios de sesión.
segmentation:
  questions:
    - "¿Qué es la segmentación de red?"
  answer: La segmentación divide una red en zonas y controla el tráfico entre ellas, para que un dispositivo comprometido no pueda llegar a todo. La separación puede ser física o lógica, y la wifi de invitados debería mantenerse apartada de los sistemas internos.
  steps:
    - Separe invitados, dispositivos de oficina, producción y copias de seguridad, y después pruebe las reglas.
shadow-it:
  questions:
    - "¿Qué es la TI en la sombra (shadow IT)?"
  answer: La TI en la sombra es el software, los servicios en la nube o los dispositivos usados para trabajar sin aprobación, lo que deja datos fuera de sus controles. Detéctela mediante los registros de gastos y de inicio de sesión, y redúzcala con una vía rápida de aprobación y buenas herramientas aprobadas.
  steps:
    - Pida a los equipos que enumeren sus herramientas, sin reproches.
symmetric-vs-asymmetric:
  questions:
    - "¿En qué se diferencian el cifrado simétrico y el asimétrico?"
  answer: El cifrado simétrico, como AES, usa una sola clave secreta compartida y es lo bastante rápido para grandes volúmenes de datos. La criptografía asimétrica, como RSA, usa una clave pública y otra privada, sobre todo para el intercambio de claves y las firmas. TLS combina ambos.
  steps:
    - Registre qué claves tiene y cómo se protege cada una.
vpn:
  questions:
    - "¿Necesitan una VPN quienes teletrabajan?"
  answer: Quienes teletrabajan necesitan una VPN o una pasarela similar para llegar a sistemas internos privados. Para los servicios en la nube por HTTPS importan más la MFA y un dispositivo seguro, e ISO 27001 no menciona la VPN como requisito.
  steps:
    - Si tiene una VPN, parchéela con prontitud y protéjala con MFA.
authn-authz:
  questions:
    - "¿Qué diferencia hay entre autenticación y autorización?"
  answer: La autenticación demuestra quién es usted, por ejemplo con una contraseña o una clave de acceso. La autorización decide qué puede ver o hacer después, normalmente mediante roles y permisos.
  steps:
    - Pruebe ambas siempre que revise una aplicación.
bastion-host:
  questions:
    - "¿Para qué sirve un servidor bastión?"
  answer: Un servidor bastión, o de salto, es una pasarela reforzada por la que los administradores llegan a los sistemas internos. Ofrece un único punto para imponer la MFA, limitar quién accede a qué y grabar las sesiones, de modo que no haga falta exponer directamente los servidores.
  steps:
    - Bloquee el acceso administrativo directo que lo eluda.
executive-mfa-exception:
  questions:
    - "¿Qué riesgo tiene eximir de la MFA a un directivo?"
  answer: Eximir de la MFA a un directivo es un riesgo alto, porque sus cuentas son objetivos prioritarios del fraude en pagos y el robo de datos. También puede incumplir condiciones del seguro y dar lugar a hallazgos de auditoría.
  steps:
    - Ofrezca en su lugar una clave de acceso o una llave de seguridad.
hardening:
  questions:
    - "¿Qué es el bastionado de sistemas?"
  answer: El bastionado reduce la exposición de un sistema cambiando las contraseñas por defecto, eliminando servicios innecesarios y aplicando ajustes seguros. Los ajustes elegidos forman una configuración base, a menudo tomada de los CIS Benchmarks o de guías del fabricante, en la que usted vigila las desviaciones.
  steps:
    - Incorpore la configuración base a sus imágenes o a su código de despliegue.
pentest-boxes:
  questions:
    - "¿Qué son las pruebas de caja negra, caja gris y caja blanca?"
  answer: En una prueba de caja negra los evaluadores no reciben información interna; en una de caja gris reciben cuentas y algo de documentación; en una de caja blanca ven además el código y el diseño. La caja gris o blanca suele encontrar más por el mismo dinero.
  steps:
    - Facilite cuentas de prueba para cada rol de usuario.
scan-permission:
  questions:
    - "¿Podemos hacer escaneos de vulnerabilidades a un proveedor sin su permiso?"
  answer: Escanear o probar sistemas ajenos en busca de vulnerabilidades requiere la autorización de su titular; ser cliente no la otorga. Sin ella puede infringir el contrato y la legislación sobre delitos informáticos, que varía según el país.
  steps:
    - Obtenga permiso escrito con un alcance, o pida su informe de pruebas.
sim-swap:
  questions:
    - "¿Qué es el SIM swapping?"
  answer: En un SIM swap, un delincuente consigue que un operador móvil pase el número de usted a una SIM que él controla. Recibe entonces sus llamadas y códigos por SMS y puede usarlos para apoderarse de cuentas.
  steps:
    - Fije un PIN de cuenta con el operador y sustituya los códigos por SMS por claves de acceso o una aplicación de autenticación.
supply-chain-attack:
  questions:
    - "¿Qué es un ataque a la cadena de suministro?"
  answer: Un ataque a la cadena de suministro le llega a través de algo en lo que confía, como una actualización de software, un paquete de código abierto o el acceso de un proveedor de TI. Redúzcalo evaluando a los proveedores, limitando su acceso y controlando sus dependencias de software y fijando sus versiones.
  steps:
    - Enumere los proveedores con acceso de administrador a sus sistemas.
test-data:
  questions:
    - "¿Podemos usar datos de producción en entornos de prueba?"
  answer: Use datos sintéticos o enmascarados en las pruebas siempre que pueda. ISO 27001 solo permite datos reales si se protegen como el original, y PCI DSS prohíbe los números de tarjeta reales salvo que el entorno de prueba esté plenamente protegido como parte del entorno de datos de tarjeta.
  steps:
    - Apruebe, registre y suprima cada copia, y revise la normativa de privacidad y los contratos.
threat-vuln-risk:
  questions:
    - "¿Qué diferencia hay entre amenaza, vulnerabilidad y riesgo?"
  answer: Una amenaza es algo que podría causar daño, como una banda de ransomware; una vulnerabilidad es una debilidad que podría aprovechar, como un servidor sin parchear. El riesgo combina la probabilidad de que ocurra con la gravedad del resultado.
  steps:
    - Mencione los tres al describir un riesgo de seguridad.
unknown-usb-plugged:
  questions:
    - "¿Qué debemos hacer si alguien conecta una memoria USB desconocida?"
  answer: Desconecte el ordenador de la red, pero déjelo encendido, y entréguelo junto con la memoria a quien se ocupe de la seguridad. Esa persona debería revisar los registros del equipo, restablecer las credenciales del usuario desde un dispositivo limpio y reinstalar la máquina si no puede descartarse un compromiso.
  steps:
    - Registre el incidente y no pruebe la memoria en otro ordenador.
