"164.306":
  elements:
    - ["Compromiso de proteger la ePHI", "Protegemos la confidencialidad, integridad y disponibilidad de toda la ePHI que creamos, recibimos, conservamos o transmitimos."]
  fix: "Registre, para cada especificación abordable, si la implanta y, si no, por qué y qué hace en su lugar."
  evidence: ["Lista de especificaciones abordables con la decisión sobre cada una", "Justificación de cada medida alternativa"]
"164.308(a)(1)":
  elements:
    - ["Un programa contra las infracciones de seguridad", "Mantenemos un programa de seguridad con políticas y procedimientos para prevenir, detectar, contener y corregir las infracciones de seguridad."]
  fix: "Redacte un único documento de programa que integre el análisis de riesgos, su tratamiento, las sanciones y la revisión de registros, con un responsable para cada uno."
  evidence: ["Descripción aprobada del programa de seguridad", "Último análisis de riesgos y plan de gestión de riesgos"]
"164.308(a)(1)(ii)(A)":
  elements:
    - ["Evaluación de los riesgos para la ePHI", "Realizamos y documentamos una evaluación exhaustiva de los riesgos para la confidencialidad, integridad y disponibilidad de la ePHI cada [intervalo] y tras cambios importantes."]
    - ["Amenazas y vulnerabilidades identificadas y valoradas", "La evaluación identifica las amenazas y vulnerabilidades de cada sistema que contiene ePHI y valora su probabilidad e impacto."]
  fix: "Enumere todos los lugares donde se almacena o circula ePHI y valore en un informe fechado la probabilidad y el impacto de cada amenaza."
  evidence: ["Informe fechado de análisis de riesgos", "Inventario de sistemas y flujos de datos con ePHI"]
"164.308(a)(1)(ii)(B)":
  elements:
    - ["Medidas que reducen los riesgos identificados", "Seleccionamos e implantamos medidas de seguridad que reducen cada riesgo o vulnerabilidad identificados a un nivel razonable y adecuado."]
    - ["Tratamiento seguido hasta su cierre", "Cada tratamiento tiene un responsable y una fecha límite, y [rol] hace su seguimiento y aprueba el riesgo residual."]
  fix: "Asigne a cada hallazgo de nivel alto del análisis de riesgos una medida, un responsable y una fecha, y sígalo hasta su cierre."
  evidence: ["Plan de tratamiento con responsables y fechas", "Tickets que acrediten las correcciones completadas"]
"164.308(a)(1)(ii)(C)":
  elements:
    - ["Sanciones por infracciones de seguridad", "Los miembros del personal que infrinjan las políticas de seguridad se exponen a medidas disciplinarias proporcionales a la infracción, incluido el despido."]
  fix: "Defina niveles de infracción con una sanción para cada uno, haga que el personal se dé por enterado y registre cada caso."
  evidence: ["Escala de sanciones", "Registros de sanciones aplicadas"]
"164.308(a)(1)(ii)(D)":
  elements:
    - ["Revisión periódica de los registros de actividad", "[Rol] revisa cada [intervalo] los registros de auditoría, los informes de acceso y los de seguimiento de incidentes, e investiga las anomalías."]
  fix: "Indique quién revisa qué registros y con qué frecuencia, y conserve una nota fechada de cada revisión."
  evidence: ["Revisiones de registros firmadas", "Tickets abiertos por anomalías"]
"164.308(a)(2)":
  elements:
    - ["Un responsable de seguridad designado", "[Nombre o rol] es nuestro responsable de seguridad y se encarga de elaborar e implantar nuestras políticas y procedimientos de seguridad."]
  fix: "Nombre por escrito a un único responsable de seguridad y diga al personal quién es."
  evidence: ["Carta de nombramiento", "Descripción del puesto y organigrama"]
"164.308(a)(3)":
  elements:
    - ["Acceso del personal acorde con el puesto", "El personal solo tiene el acceso a la ePHI que exige su puesto, y se impide que lo obtenga quien no lo necesita."]
  fix: "Indique para cada puesto si necesita ePHI y cubra la contratación, la supervisión y la baja en un solo procedimiento."
  evidence: ["Descripciones de puestos con niveles de acceso", "Lista del personal que puede acceder a ePHI"]
"164.308(a)(3)(ii)(A)":
  elements:
    - ["Personal autorizado o supervisado", "Quien trabaja con ePHI, o en zonas donde puede accederse a ella, cuenta con la autorización de un superior o trabaja bajo supervisión."]
  fix: "Decida quién puede autorizar el trabajo cerca de ePHI y a quién hay que supervisar."
  evidence: ["Aprobaciones de los superiores", "Normas de supervisión del personal de mantenimiento y limpieza"]
"164.308(a)(3)(ii)(B)":
  elements:
    - ["Verificación previa al acceso", "Antes de recibir acceso a la ePHI, el personal pasa una verificación proporcional a su puesto, que incluye [comprobación de antecedentes y referencias]."]
  fix: "Fije las comprobaciones que requiere cada puesto y complételas antes de crear las cuentas."
  evidence: ["Registros de verificación de las incorporaciones recientes", "Criterios de habilitación por puesto"]
"164.308(a)(3)(ii)(C)":
  elements:
    - ["El acceso termina con la baja", "Cuando un miembro del personal causa baja o deja de cumplir los requisitos, desactivamos sus cuentas en un máximo de [plazo] y recuperamos llaves, tarjetas y dispositivos."]
  fix: "Haga que RR. HH. active el mismo día la retirada de las cuentas y la recuperación de tarjetas y dispositivos."
  evidence: ["Lista de bajas comparada con las fechas de desactivación de las cuentas", "Listas de comprobación de salida completadas"]
"164.308(a)(4)":
  elements:
    - ["Acceso limitado al mínimo necesario", "El acceso a la ePHI se autoriza por rol y se limita al mínimo necesario para el trabajo de la persona."]
  fix: "Asocie cada rol a la mínima ePHI que necesita y conceda el acceso solo conforme a esa correspondencia."
  evidence: ["Matriz de roles y permisos", "Política de gestión de accesos"]
"164.308(a)(4)(ii)(A)":
  elements:
    - ["Datos de la cámara de compensación separados", "Toda función de cámara de compensación mantiene su ePHI separada del resto de la organización; [indique si no existe]."]
  fix: "Separe de la matriz los sistemas y el personal de la cámara de compensación, o haga constar que no tiene ninguna."
  evidence: ["Diagrama que muestre la separación", "Declaración de que no existe función de cámara de compensación"]
  onlyIf: "una cámara de compensación sanitaria forma parte de una organización mayor"
"164.308(a)(4)(ii)(B)":
  elements:
    - ["Acceso concedido previa aprobación", "El acceso a los sistemas con ePHI solo se concede previa solicitud documentada y aprobada por [rol]."]
  fix: "Exija una solicitud registrada y la aprobación del propietario del sistema antes de conceder cualquier acceso."
  evidence: ["Solicitudes de acceso aprobadas", "Lista de aprobadores de cada sistema"]
"164.308(a)(4)(ii)(C)":
  elements:
    - ["Derechos creados y modificados según el puesto", "Los derechos de acceso se documentan al concederse y se modifican cuando el usuario cambia de puesto."]
    - ["Revisión periódica de los derechos", "[Rol] revisa los derechos de acceso de los usuarios cada [intervalo] y retira los que ya no se necesitan."]
  fix: "Revise periódicamente todos los derechos de los usuarios y ajústelos en cada traslado."
  evidence: ["Resultados de las revisiones de accesos", "Tickets de cambio del personal trasladado"]
"164.308(a)(5)":
  elements:
    - ["Formación en seguridad para todos", "Todo el personal, incluida la dirección, completa una formación de concienciación en seguridad al ser contratado y cada [intervalo]."]
  fix: "Forme a todos al contratarlos y con una periodicidad fija, y reclame a quienes no hayan completado la formación."
  evidence: ["Registros de formación completada, incluidos los directivos", "Contenido del curso"]
"164.308(a)(5)(ii)(A)":
  elements:
    - ["Novedades periódicas para el personal", "Enviamos al personal recordatorios y novedades de seguridad cada [intervalo] y cuando surgen nuevas amenazas."]
  fix: "Envíe un breve recordatorio de seguridad con una periodicidad fija y conserve copias."
  evidence: ["Recordatorios fechados", "Calendario de concienciación"]
"164.308(a)(5)(ii)(B)":
  elements:
    - ["Malware prevenido y detectado", "Los sistemas ejecutan un antimalware actualizado que bloquea y detecta el software malicioso."]
    - ["Sospechas de malware notificadas", "Se enseña al personal a reconocer un posible malware y a notificarlo de inmediato a [rol]."]
  fix: "Despliegue un antimalware gestionado en todos los dispositivos y enseñe al personal a notificar una infección."
  evidence: ["Informe de cobertura del antimalware", "Material formativo sobre malware"]
"164.308(a)(5)(ii)(C)":
  elements:
    - ["Intentos de inicio de sesión supervisados", "Supervisamos los intentos de inicio de sesión, bloqueamos las cuentas tras [número] fallos y notificamos las anomalías a [rol]."]
  fix: "Genere alertas ante inicios de sesión inusuales o fallidos reiterados y designe quién las atiende."
  evidence: ["Alertas de inicios de sesión fallidos", "Configuración de bloqueo"]
"164.308(a)(5)(ii)(D)":
  elements:
    - ["Normas para crear y cambiar contraseñas", "Las contraseñas deben tener al menos [número] caracteres y cambiarse [cuándo], también si se sospecha que están comprometidas."]
    - ["Contraseñas mantenidas en secreto", "Las contraseñas no deben compartirse, anotarse ni guardarse en forma legible."]
  fix: "Publique normas para elegir, cambiar y guardar contraseñas, e impóngalas en cada sistema."
  evidence: ["Norma de contraseñas", "Configuración de contraseñas de los sistemas"]
"164.308(a)(6)":
  elements:
    - ["Un procedimiento de incidentes documentado", "Mantenemos un plan de respuesta a incidentes que define los incidentes de seguridad e indica quién los gestiona."]
  fix: "Redacte un plan que defina qué es un incidente, designe al equipo e indique cómo localizarlo a cualquier hora."
  evidence: ["Plan de respuesta a incidentes", "Relación de miembros del equipo y notas de los simulacros"]
"164.308(a)(6)(ii)":
  elements:
    - ["Incidentes identificados y notificados", "El personal notifica de inmediato los posibles incidentes de seguridad a [rol], que los evalúa y responde a ellos."]
    - ["Daños contenidos", "Contenemos cada incidente, mitigamos sus efectos dañinos y restablecemos los sistemas afectados."]
    - ["Incidentes y resultados documentados", "Cada incidente y su resultado se anotan en el registro de incidentes."]
  fix: "Ofrezca al personal un único canal de notificación y registre cada incidente con su contención y resultado."
  evidence: ["Registro de incidentes", "Informes posteriores a los incidentes"]
"164.308(a)(7)":
  elements:
    - ["Un plan para emergencias", "Mantenemos un plan de contingencia, con roles y criterios de activación, para las emergencias que dañen sistemas con ePHI."]
  fix: "Adopte un único plan que cubra las copias de seguridad, la recuperación y el funcionamiento en emergencia, e indique quién lo activa."
  evidence: ["Plan de contingencia aprobado", "Árbol de llamadas y criterios de activación"]
"164.308(a)(7)(ii)(A)":
  elements:
    - ["Copias de seguridad periódicas", "Hacemos copias de seguridad exactas de toda la ePHI cada [intervalo]."]
    - ["Copias recuperables", "Las copias se guardan de forma segura en [ubicación separada] y las restauraciones de prueba confirman que pueden recuperarse."]
  fix: "Haga copias de todos los sistemas con ePHI, guarde una separada de producción y pruebe una restauración."
  evidence: ["Informes de las tareas de copia", "Resultados de las pruebas de restauración"]
"164.308(a)(7)(ii)(B)":
  elements:
    - ["Procedimientos para restaurar los datos", "Tras un desastre, [equipo] restaura los datos y sistemas perdidos a partir de las copias en un máximo de [plazo], siguiendo pasos de recuperación documentados."]
  fix: "Redacte instrucciones de restauración paso a paso para cada sistema y guarde una copia fuera de la sede."
  evidence: ["Guías de recuperación", "Registro de la última recuperación o simulacro"]
"164.308(a)(7)(ii)(C)":
  elements:
    - ["La seguridad continúa durante una emergencia", "En modo de emergencia mantenemos los procesos de negocio críticos y seguimos protegiendo la ePHI mediante [procedimientos ante caídas del sistema]."]
  fix: "Decida cómo continúan el control de acceso y el manejo de los registros si se queda sin electricidad, instalaciones o sistemas."
  evidence: ["Procedimientos ante caídas del sistema", "Lista de salvaguardas que deben seguir funcionando"]
"164.308(a)(7)(ii)(D)":
  elements:
    - ["Planes probados", "Probamos el plan de contingencia cada [intervalo] con un ejercicio de mesa o una prueba técnica de recuperación."]
    - ["Planes actualizados", "El plan se actualiza tras cada prueba y tras cambios significativos."]
  fix: "Programe un simulacro de recuperación y actualice el plan con lo que revele."
  evidence: ["Informes de los simulacros", "Historial de revisiones del plan"]
"164.308(a)(7)(ii)(E)":
  elements:
    - ["Sistemas clasificados por criticidad", "Clasificamos las aplicaciones y los datos por criticidad para fijar el orden y el plazo de recuperación."]
  fix: "Clasifique cada aplicación según el tiempo que puede prescindir de ella y restaure en ese orden."
  evidence: ["Lista priorizada de aplicaciones", "Análisis de impacto en el negocio"]
"164.308(a)(8)":
  elements:
    - ["Evaluación periódica técnica y no técnica", "Cada [intervalo] evaluamos nuestras salvaguardas técnicas y no técnicas con respecto a la Regla de Seguridad y registramos los hallazgos."]
    - ["Evaluación tras los cambios", "Repetimos la evaluación tras los cambios operativos o del entorno que afecten a la ePHI."]
  fix: "Programe una revisión de cada estándar y añada supuestos que la activen, como un nuevo sistema, una nueva sede o una fusión."
  evidence: ["Informe de evaluación con acciones correctivas", "Resultados de escaneos o pruebas de penetración"]
"164.308(b)(1)":
  elements:
    - ["Garantías antes de que un proveedor maneje ePHI", "Ningún proveedor o subcontratista puede manejar ePHI por nuestra cuenta hasta que haya dado garantías satisfactorias de que la protegerá."]
  fix: "Enumere todos los proveedores que tienen contacto con ePHI y bloquee su acceso hasta tener archivadas sus garantías."
  evidence: ["Registro de socios comerciales", "Revisiones de seguridad de los proveedores"]
"164.308(b)(3)":
  elements:
    - ["Acuerdo firmado y archivado", "Firmamos un acuerdo escrito de socio comercial con cada uno de esos proveedores antes de compartir ePHI."]
  fix: "Coteje la lista de proveedores con los acuerdos firmados y subsane cada carencia."
  evidence: ["Acuerdos firmados cotejados con la lista de proveedores", "Registro de renovación de contratos"]
"164.310(a)(1)":
  elements:
    - ["Acceso físico limitado", "El acceso físico a nuestras instalaciones y a los sistemas con ePHI se restringe a las personas autorizadas."]
  fix: "Identifique todas las salas que albergan sistemas con ePHI y limite la entrada a una lista nominal."
  evidence: ["Lista de personas con acceso a las áreas seguras", "Inspección de la sede"]
"164.310(a)(2)(i)":
  elements:
    - ["Entrada del personal de recuperación", "En una emergencia, el personal de recuperación designado puede entrar en las instalaciones para restaurar datos según el plan de recuperación ante desastres."]
  fix: "Indique quién puede entrar en cada sede en caso de desastre y cómo accede si fallan los lectores de tarjetas."
  evidence: ["Lista de entrada en emergencias", "Registro de llaves de emergencia"]
"164.310(a)(2)(ii)":
  elements:
    - ["Instalaciones protegidas frente a intrusión y robo", "Protegemos nuestras instalaciones y equipos frente a la entrada no autorizada, la manipulación y el robo con [cerraduras, alarmas, cámaras]."]
  fix: "Describa las cerraduras, las alarmas y la vigilancia de cada sede y quién las mantiene."
  evidence: ["Plan de seguridad de las instalaciones", "Registros de pruebas de alarmas y cámaras"]
"164.310(a)(2)(iii)":
  elements:
    - ["Entrada controlada por rol", "La entrada a las áreas seguras se concede por rol y se verifica mediante [tarjeta o llave]."]
    - ["Visitas controladas", "Los visitantes se registran y van acompañados en las zonas donde puede accederse a ePHI."]
  fix: "Entregue las tarjetas por rol, y registre y acompañe a todos los visitantes."
  evidence: ["Registros de visitas", "Permisos de las tarjetas por rol"]
"164.310(a)(2)(iv)":
  elements:
    - ["Reparaciones de seguridad registradas", "Registramos toda reparación o modificación de puertas, cerraduras, paredes y demás elementos de las instalaciones relacionados con la seguridad."]
  fix: "Lleve un registro de las reparaciones relacionadas con la seguridad, con la fecha, el trabajo y quién lo aprobó."
  evidence: ["Registro de reparaciones", "Órdenes de trabajo de cerrajería"]
"164.310(b)":
  elements:
    - ["Uso permitido definido", "Las estaciones de trabajo que acceden a ePHI solo pueden usarse para fines laborales autorizados y del modo descrito en esta política."]
    - ["Entorno especificado", "Las pantallas se colocan de modo que las personas no autorizadas no puedan ver ePHI, tanto en la oficina como en el teletrabajo."]
  fix: "Redacte normas para cada clase de dispositivo sobre tareas permitidas, colocación de la pantalla y teletrabajo."
  evidence: ["Normas de uso aceptable firmadas", "Lista de clases de estaciones de trabajo"]
"164.310(c)":
  elements:
    - ["Estaciones de trabajo protegidas físicamente", "Las estaciones de trabajo y los portátiles que acceden a ePHI se mantienen en zonas controladas o se protegen físicamente frente al robo y el uso no autorizado."]
  fix: "Traslade o asegure todo dispositivo al alcance del público y fije normas para el transporte de portátiles."
  evidence: ["Lista de comprobación del recorrido", "Lista de ubicaciones de los dispositivos"]
"164.310(d)(1)":
  elements:
    - ["Movimiento de soportes regulado", "El hardware y los soportes con ePHI solo pueden introducirse, trasladarse o sacarse de las instalaciones conforme a este procedimiento."]
  fix: "Exija aprobación para todo dispositivo o soporte con ePHI que entre o salga de una sede."
  evidence: ["Procedimiento de manejo de soportes", "Aprobaciones de salida de equipos"]
"164.310(d)(2)(i)":
  elements:
    - ["Destrucción segura", "Antes de desecharlos, los soportes con ePHI se borran o destruyen de modo que los datos no puedan recuperarse, y la destrucción se registra."]
  fix: "Someta todos los soportes retirados a un mismo paso de borrado o destrucción y conserve la prueba por número de serie."
  evidence: ["Certificados de destrucción", "Registro de eliminación"]
"164.310(d)(2)(ii)":
  elements:
    - ["Borrado antes de reutilizar", "Toda la ePHI se borra de forma segura de los dispositivos y soportes antes de reasignarlos o reutilizarlos."]
  fix: "Añada un borrado verificado a la lista de comprobación para reasignar, vender o donar un dispositivo."
  evidence: ["Registros de borrado", "Lista de comprobación de reasignación"]
"164.310(d)(2)(iii)":
  elements:
    - ["Movimientos y custodios registrados", "Mantenemos un inventario con la ubicación, los movimientos y el responsable de todo el hardware y los soportes con ePHI."]
  fix: "Etiquete cada dispositivo y registre quién lo tiene cada vez que se mueva."
  evidence: ["Registro de activos con sus custodios", "Registro de salidas"]
"164.310(d)(2)(iv)":
  elements:
    - ["Copia previa al traslado", "Hacemos una copia exacta y recuperable de la ePHI antes de trasladar el equipo que la almacena."]
  fix: "Empiece todo traslado de equipos con una copia de seguridad verificada."
  evidence: ["Lista de comprobación de traslados", "Confirmación de la copia del último traslado"]
"164.312(a)(1)":
  elements:
    - ["Los sistemas aplican los derechos concedidos", "Los sistemas con ePHI restringen técnicamente el acceso a los usuarios y programas a los que se han concedido derechos."]
  fix: "Haga que todo sistema con ePHI deniegue por defecto y aplique los roles aprobados, también a las cuentas de servicio."
  evidence: ["Configuración de permisos de cada sistema con ePHI", "Prueba que muestre un acceso denegado"]
"164.312(a)(2)(i)":
  elements:
    - ["Un identificador por usuario", "Cada usuario tiene un identificador único y están prohibidas las cuentas compartidas o genéricas."]
  fix: "Sustituya las credenciales compartidas por cuentas personales."
  evidence: ["Lista de cuentas que muestre que no hay credenciales compartidas", "Convención de nombres"]
"164.312(a)(2)(ii)":
  elements:
    - ["Acceso en una emergencia", "En una emergencia, el personal autorizado obtiene la ePHI necesaria mediante [procedimiento de acceso de emergencia], y cada uso se revisa después."]
  fix: "Cree una vía de acceso de emergencia que deje registro e indique quién puede usarla y cuándo."
  evidence: ["Procedimiento de acceso de emergencia", "Revisiones de su uso"]
"164.312(a)(2)(iii)":
  elements:
    - ["Las sesiones inactivas se cierran", "Las sesiones se bloquean o cierran automáticamente tras [número] minutos de inactividad."]
  fix: "Imponga de forma centralizada un límite de inactividad, más corto en las zonas públicas."
  evidence: ["Configuración del límite de inactividad", "Excepciones aprobadas"]
"164.312(a)(2)(iv)":
  elements:
    - ["ePHI almacenada cifrada", "Ciframos con [algoritmo] la ePHI en reposo en servidores, portátiles, dispositivos móviles y copias de seguridad."]
  fix: "Active el cifrado de discos y bases de datos dondequiera que se almacene ePHI, o documente la alternativa."
  evidence: ["Informe de cifrado de dispositivos", "Procedimiento de gestión de claves"]
"164.312(b)":
  elements:
    - ["Actividad registrada", "Los sistemas que contienen o usan ePHI registran los accesos, los cambios y las acciones administrativas, con usuario y hora."]
    - ["Registros examinados", "Los registros se recopilan en [herramienta], se protegen frente a alteraciones y se examinan en busca de actividad indebida."]
  fix: "Registre las consultas, los cambios y las exportaciones en cada sistema con ePHI y envíe los registros a un almacén protegido."
  evidence: ["Configuración de registro", "Traza de muestra que indique quién consultó un expediente"]
"164.312(c)(1)":
  elements:
    - ["Protección frente a cambios indebidos", "Protegemos la ePHI frente a su alteración o destrucción indebidas limitando y rastreando quién puede modificarla o borrarla."]
  fix: "Restrinja los permisos de edición y borrado y conserve las versiones anteriores de los expedientes."
  evidence: ["Permisos de edición y borrado", "Historial de versiones de los expedientes"]
"164.312(c)(2)":
  elements:
    - ["Cambios detectables", "Usamos sumas de verificación, firmas digitales o supervisión de la integridad de archivos para comprobar que la ePHI no se ha alterado."]
  fix: "Active comprobaciones de integridad de la ePHI almacenada y genere alertas ante discrepancias."
  evidence: ["Informes de supervisión de la integridad", "Resultados de las sumas de verificación"]
"164.312(d)":
  elements:
    - ["Identidad verificada antes del acceso", "Los usuarios y sistemas deben autenticarse con [contraseña y segundo factor] antes de acceder a la ePHI."]
  fix: "Exija autenticación en todas las vías de acceso a la ePHI, con un segundo factor para el acceso remoto y privilegiado."
  evidence: ["Configuración de autenticación", "Informe de altas en la MFA"]
"164.312(e)(1)":
  elements:
    - ["Datos en tránsito protegidos", "Solo enviamos ePHI por la red a través de canales seguros aprobados."]
  fix: "Identifique todas las vías por las que se envía ePHI y cierre o proteja las desprotegidas."
  evidence: ["Diagrama de flujos de ePHI", "Lista de canales aprobados"]
"164.312(e)(2)(i)":
  elements:
    - ["Cambios en tránsito detectados", "Las transmisiones de ePHI usan protocolos que detectan modificaciones, como TLS o mensajes firmados."]
  fix: "Use protocolos autenticados en cada interfaz y rechace los mensajes que no superen la verificación."
  evidence: ["Configuración de protocolos", "Registros de sumas de verificación de las transferencias"]
"164.312(e)(2)(ii)":
  elements:
    - ["Transmisiones cifradas", "Ciframos con [versión de TLS o equivalente] la ePHI enviada por internet u otras redes abiertas."]
  fix: "Imponga el cifrado en el correo, la web y las transferencias de archivos que lleven ePHI."
  evidence: ["Resultados de escaneos de TLS", "Reglas de cifrado del correo"]
"164.314(a)(1)":
  elements:
    - ["Los acuerdos incluyen cláusulas de seguridad", "Todo acuerdo de socio comercial contiene las cláusulas que la Regla de Seguridad exige para la ePHI."]
  fix: "Coteje cada acuerdo, incluidos los modelos propios de los proveedores, con las cláusulas de seguridad exigidas."
  evidence: ["Modelo de acuerdo", "Cotejo de los acuerdos firmados con el modelo"]
"164.314(a)(2)(i)":
  elements:
    - ["Cumplimiento de la Regla de Seguridad", "El Socio Comercial aplicará salvaguardas adecuadas y cumplirá la Regla de Seguridad respecto de la ePHI."]
    - ["Notificación de incidentes", "El Socio Comercial notificará a la Entidad Cubierta todo incidente de seguridad o violación de datos en un máximo de [plazo] desde que lo conozca."]
    - ["Subcontratistas obligados", "El Socio Comercial se asegurará de que los subcontratistas que manejen ePHI acepten por escrito los mismos requisitos."]
  fix: "Añada al modelo el cumplimiento de la Regla de Seguridad, la notificación de incidentes y el traslado de obligaciones a los subcontratistas."
  evidence: ["Acuerdos firmados con las tres cláusulas", "Notificaciones de incidentes de los proveedores"]
"164.314(a)(2)(iii)":
  elements:
    - ["Mismas condiciones en toda la cadena", "Cada subcontratista que maneja ePHI firma un acuerdo con las mismas cláusulas de seguridad que nos obligan a nosotros."]
  fix: "Firme un acuerdo de socio comercial con cada subcontratista antes de que reciba ePHI."
  evidence: ["Lista de subcontratistas", "Acuerdos firmados con los subcontratistas"]
  onlyIf: "el socio comercial transmite ePHI a subcontratistas"
"164.314(b)(1)":
  elements:
    - ["Los documentos del plan obligan al patrocinador", "Los documentos de nuestro plan de salud colectivo obligan al patrocinador del plan a proteger la ePHI; [indique si no existe tal plan]."]
  fix: "Averigüe qué ePHI recibe el empleador y modifique los documentos del plan si va más allá de las excepciones."
  evidence: ["Documentos del plan", "Registro de los datos que recibe el patrocinador"]
  onlyIf: "la organización es o patrocina un plan de salud colectivo que comparte con el patrocinador algo más que información resumida o de afiliación"
"164.314(b)(2)":
  elements:
    - ["Los cuatro compromisos del patrocinador", "El patrocinador del plan protegerá la ePHI, asegurará la separación entre el plan y el empleador, obligará a sus agentes y notificará al plan los incidentes de seguridad."]
  fix: "Modifique los documentos del plan para incluir los cuatro compromisos."
  evidence: ["Modificación del plan firmada", "Lista de accesos del personal que gestiona las prestaciones"]
  onlyIf: "la organización es o patrocina un plan de salud colectivo que comparte con el patrocinador algo más que información resumida o de afiliación"
"164.316(a)":
  elements:
    - ["Políticas adoptadas para cumplir la regla", "Mantenemos y aplicamos políticas y procedimientos de seguridad aprobados que cubren cada estándar de la Regla de Seguridad."]
  fix: "Asocie cada estándar a una política que describa lo que realmente hace y cubra las lagunas."
  evidence: ["Conjunto de políticas relacionado con los estándares", "Registros de aprobación"]
"164.316(b)(1)":
  elements:
    - ["Políticas y actuaciones por escrito", "Conservamos por escrito o en formato electrónico nuestras políticas de seguridad y los registros de las actuaciones y evaluaciones exigidas."]
  fix: "Guarde las políticas y los registros de cumplimiento en un único repositorio controlado."
  evidence: ["Registro de documentos", "Muestra de registros de evaluaciones"]
"164.316(b)(2)(i)":
  elements:
    - ["Conservación durante seis años", "Conservamos la documentación de seguridad seis años desde su creación o desde su último día de vigencia, si este es posterior."]
  fix: "Archive cada política y registro sustituidos durante seis años desde el día en que dejaron de aplicarse."
  evidence: ["Calendario de conservación", "Archivo de políticas sustituidas"]
"164.316(b)(2)(ii)":
  elements:
    - ["El personal puede acceder a los documentos", "Las políticas y procedimientos vigentes están disponibles en [ubicación] para todos los que deben aplicarlos."]
  fix: "Publique los procedimientos vigentes donde puedan encontrarlos quienes los ejecutan."
  evidence: ["Portal de políticas", "Aceptaciones del personal"]
"164.316(b)(2)(iii)":
  elements:
    - ["Revisión y actualización periódicas", "Las políticas de seguridad se revisan cada [intervalo] y se actualizan tras los cambios que afectan a la ePHI."]
  fix: "Asigne a cada documento un responsable y una fecha de próxima revisión."
  evidence: ["Historial de revisiones", "Calendario de revisiones"]
"164.402":
  elements:
    - ["Evaluación de cuatro factores", "Presumimos que todo uso o divulgación no permitidos constituyen una violación, salvo que una evaluación documentada de cuatro factores muestre una baja probabilidad de que la información se haya visto comprometida."]
    - ["Violación y sus excepciones definidas", "Este procedimiento define la violación de PHI no asegurada y las tres excepciones: actuación de buena fe, divulgación involuntaria e información que el receptor no puede retener."]
  fix: "Use un formulario de cuatro factores en cada incidente de privacidad y consérvelo con la decisión."
  evidence: ["Evaluaciones de violaciones completadas", "Prueba del cifrado de los dispositivos perdidos"]
"164.404(a)":
  elements:
    - ["Se informa a los afectados", "Notificamos a cada persona cuya PHI no asegurada se vea afectada por una violación."]
  fix: "Designe a alguien que identifique a los afectados y registre de inmediato la fecha del descubrimiento."
  evidence: ["Lista de envío y copias de las notificaciones", "Registro de la fecha del descubrimiento"]
"164.404(b)":
  elements:
    - ["Notificación en 60 días", "Notificamos a los afectados sin demora injustificada y en un máximo de 60 días naturales desde que descubrimos la violación."]
  fix: "Cuente los 60 días desde el descubrimiento y fije un objetivo interno más corto."
  evidence: ["Registro de violaciones con fechas de descubrimiento y de envío", "Justificante del envío"]
"164.404(c)":
  elements:
    - ["Los cinco puntos de la notificación", "La notificación describe qué ocurrió y cuándo, los tipos de PHI afectados, las medidas que deben tomar las personas, nuestra respuesta y cómo contactar con nosotros."]
  fix: "Prepare una plantilla en lenguaje sencillo con los cinco puntos."
  evidence: ["Plantilla de notificación", "Muestra de una notificación enviada"]
"164.404(d)":
  elements:
    - ["Notificación escrita y sustitutiva", "Enviamos las notificaciones por correo postal de primera clase, o por correo electrónico si se ha acordado, y recurrimos a una notificación sustitutiva cuando los datos de contacto están desactualizados."]
  fix: "Añada al procedimiento los pasos para el correo devuelto y una línea telefónica gratuita."
  evidence: ["Registros de envío", "Copia fechada de cualquier aviso en el sitio web"]
"164.406":
  elements:
    - ["Aviso a los medios si hay más de 500 residentes", "Si una violación afecta a más de 500 residentes de un estado, lo notificamos a medios de comunicación destacados de ese estado en un máximo de 60 días."]
  fix: "Cuente los afectados por estado y tenga lista una plantilla de nota de prensa."
  evidence: ["Nota de prensa", "Recuento de afectados por estado"]
"164.408":
  elements:
    - ["Violaciones grandes notificadas de inmediato", "Notificamos al HHS las violaciones que afectan a 500 o más personas al mismo tiempo que a ellas."]
    - ["Violaciones pequeñas registradas y notificadas cada año", "Registramos las violaciones que afectan a menos de 500 personas y las notificamos al HHS en los 60 días siguientes al fin del año."]
  fix: "Lleve un registro de violaciones y anote en el calendario la notificación de fin de año."
  evidence: ["Justificantes de presentación ante el HHS", "Registro de violaciones"]
"164.410":
  elements:
    - ["El proveedor informa a la entidad cubierta", "El socio comercial notifica toda violación a la entidad cubierta, identificando a los afectados, sin demora injustificada y en los [número, 60 como máximo] días siguientes a su descubrimiento."]
  fix: "Pacte en cada acuerdo un plazo de notificación breve y un contacto."
  evidence: ["Notificaciones enviadas o recibidas", "Plazo de notificación de cada acuerdo"]
"164.412":
  elements:
    - ["Solicitudes policiales de aplazamiento", "A petición de un agente de la autoridad, aplazamos la notificación durante el plazo indicado por escrito, o hasta 30 días si la petición es verbal y queda documentada."]
  fix: "Registre quién pidió el aplazamiento y cuándo, y reanude la notificación el día en que venza."
  evidence: ["Solicitudes escritas", "Notas de las solicitudes verbales que identifiquen al agente"]
"164.414":
  elements:
    - ["Pruebas conservadas", "Conservamos durante seis años cada evaluación de una violación y copias de todas las notificaciones como prueba del cumplimiento."]
  fix: "Mantenga un expediente por incidente con la evaluación, la decisión y la prueba de la notificación."
  evidence: ["Expedientes de incidentes", "Motivos de las decisiones de no notificar"]
"164.502(a)":
  elements:
    - ["Solo usos y divulgaciones permitidos", "Solo usamos y divulgamos PHI según permite o exige la Regla de Privacidad, o según autoriza la persona por escrito."]
    - ["Ninguna venta sin autorización", "No vendemos PHI sin la autorización escrita de la persona."]
  fix: "Enumere sus usos y divulgaciones habituales con el permiso que ampara cada uno, y cese los que no lo tengan."
  evidence: ["Política de uso y divulgación", "Muestra de divulgaciones con su fundamento"]
"164.502(b)":
  elements:
    - ["Limitado a la finalidad", "Limitamos cada uso, divulgación y solicitud de PHI al mínimo necesario para su finalidad."]
  fix: "Exija al personal que entregue solo las partes del expediente que requiere la finalidad."
  evidence: ["Política del mínimo necesario", "Muestra de entregas"]
"164.502(e)":
  elements:
    - ["Acuerdo escrito antes de compartir", "Solo divulgamos PHI a un socio comercial después de que haya firmado un acuerdo de socio comercial."]
  fix: "Condicione la compra de todo servicio que implique PHI a un acuerdo firmado."
  evidence: ["Lista de proveedores cotejada con los acuerdos", "Lista de comprobación de compras"]
"164.502(g)":
  elements:
    - ["Representantes reconocidos", "Tratamos al representante personal verificado como a la propia persona, con las excepciones relativas a menores y a casos de maltrato o peligro."]
  fix: "Explique al personal qué documentos acreditan la representación y cuándo un menor controla su propio expediente."
  evidence: ["Acreditación de la representación archivada", "Guía sobre las normas estatales relativas a menores"]
"164.504(e)":
  elements:
    - ["Usos limitados al contrato", "El Socio Comercial solo usará o divulgará PHI según permita este acuerdo o exija la ley."]
    - ["Salvaguardas y notificación", "El Socio Comercial protegerá la PHI y notificará todo uso o divulgación no previstos, incluidas las violaciones."]
    - ["Subcontratistas obligados", "Los subcontratistas que manejen PHI aceptarán las mismas restricciones y condiciones."]
    - ["Colaboración con los derechos y con el HHS", "El Socio Comercial facilitará la PHI a efectos de acceso, rectificación y relación de divulgaciones, y pondrá sus registros a disposición del HHS."]
    - ["Resolución y devolución", "La Entidad Cubierta podrá resolver el acuerdo por incumplimiento sustancial y, a su término, el Socio Comercial devolverá o destruirá toda la PHI."]
  fix: "Compare su modelo con cada estipulación de 164.504(e)(2) y modifique los acuerdos a los que falte alguna."
  evidence: ["Acuerdos firmados", "Certificados de devolución o destrucción"]
"164.504(f)":
  elements:
    - ["Uso por el patrocinador restringido", "Los documentos de nuestro plan limitan el uso de PHI por el patrocinador a la administración del plan por personal designado y prohíben usarla en decisiones laborales."]
  fix: "Modifique los documentos del plan y obtenga la certificación del patrocinador antes de compartir datos de reclamaciones de pago."
  evidence: ["Modificación del plan", "Certificación del patrocinador"]
  onlyIf: "la organización es o patrocina un plan de salud colectivo que comparte con el patrocinador algo más que información resumida o de afiliación"
"164.506(a)":
  elements:
    - ["Fines habituales indicados", "Usamos y divulgamos PHI sin autorización para el tratamiento, el pago y las operaciones sanitarias."]
  fix: "Dé al personal ejemplos de lo que se considera tratamiento, pago y operaciones."
  evidence: ["Política sobre usos habituales", "Ejemplos en el aviso de privacidad"]
"164.508(a)":
  elements:
    - ["Autorización para otros usos", "Obtenemos autorización escrita antes de todo uso o divulgación que no esté permitido de otro modo, incluidos el marketing, la venta y las notas de psicoterapia."]
  fix: "Someta el marketing, los testimonios y las entregas a terceros a una comprobación de la autorización."
  evidence: ["Autorizaciones firmadas", "Revisión de las campañas de marketing"]
"164.508(b)":
  elements:
    - ["Derecho de revocación", "Las personas pueden revocar una autorización por escrito en cualquier momento, salvo en lo que ya hayamos hecho a su amparo."]
    - ["Sin condicionamientos", "No condicionamos el tratamiento, el pago, la afiliación ni las prestaciones a la firma de una autorización, salvo cuando la regla lo permite."]
  fix: "Compruebe la caducidad y la revocación antes de cada entrega."
  evidence: ["Registros de revocaciones", "Lista de comprobación de validez"]
"164.508(c)":
  elements:
    - ["Elementos esenciales", "El formulario identifica la información, quién la divulga y quién la recibe, la finalidad y la caducidad, y va firmado y fechado."]
    - ["Declaraciones obligatorias", "El formulario explica el derecho de revocación, si el tratamiento depende de la firma y la posibilidad de una divulgación posterior."]
  fix: "Compruebe que su formulario contiene los seis elementos esenciales y las tres declaraciones."
  evidence: ["Formulario de autorización", "Muestra de formularios cumplimentados"]
"164.510(a)":
  elements:
    - ["Posibilidad de negarse", "Informamos a los pacientes de cualquier directorio del centro y les permitimos restringir o rechazar su inclusión."]
  fix: "Pregunte por el directorio en el ingreso y haga visibles las negativas a la centralita."
  evidence: ["Guion de admisión", "Marcas de exclusión"]
  onlyIf: "el prestador lleva un directorio de los pacientes de su centro"
"164.510(b)":
  elements:
    - ["Información a quienes participan en la atención", "Compartimos la PHI pertinente con los familiares o allegados que participan en la atención cuando el paciente accede o no se opone, o cuando redunda en el interés superior de un paciente incapacitado."]
  fix: "Pregunte a los pacientes a quién puede informarse de su atención y registre cualquier oposición."
  evidence: ["Guía para el personal", "Preferencias registradas de los pacientes"]
"164.512(a)":
  elements:
    - ["Mandatos legales cumplidos", "Divulgamos PHI cuando una ley lo exige y solo en la medida exigida."]
  fix: "Enumere las leyes que le obligan a divulgar y cite una en cada entrega de este tipo."
  evidence: ["Lista de obligaciones de notificación", "Registro de divulgaciones"]
"164.512(b)":
  elements:
    - ["Notificaciones de salud pública", "Podemos divulgar PHI a las autoridades de salud pública para el control de enfermedades, las estadísticas vitales, las denuncias de maltrato infantil y la seguridad de los productos."]
  fix: "Enumere las notificaciones de salud pública que realiza y registre cada una para la relación de divulgaciones."
  evidence: ["Lista de enfermedades de declaración obligatoria", "Entradas del registro de divulgaciones"]
"164.512(c)":
  elements:
    - ["Denuncias de maltrato", "Comunicamos las sospechas de maltrato, abandono o violencia doméstica a los organismos autorizados según permite la ley, e informamos a la persona salvo que ello suponga un peligro."]
  fix: "Establezca cuándo comunica el personal el maltrato a adultos y cuándo se informa a la víctima."
  evidence: ["Procedimiento de denuncia", "Notas sobre la información dada a la víctima"]
"164.512(d)":
  elements:
    - ["Divulgaciones a organismos de supervisión", "Podemos divulgar PHI a los organismos de supervisión sanitaria para auditorías, investigaciones, inspecciones y concesión de licencias."]
  fix: "Dirija las solicitudes de los organismos a una sola persona que confirme su competencia y registre la entrega."
  evidence: ["Solicitudes de los organismos", "Entradas del registro de divulgaciones"]
"164.512(e)":
  elements:
    - ["Requerimientos judiciales comprobados", "Divulgamos PHI en virtud de una orden judicial según lo que esta disponga y, ante una citación, solo con garantía de que se ha avisado a la persona o de una orden de protección."]
  fix: "Antes de la entrega, compruebe en cada citación si hay orden de un juez, aviso al paciente u orden de protección."
  evidence: ["Expediente de citaciones con las garantías", "Entradas del registro de divulgaciones"]
"164.512(f)":
  elements:
    - ["Solicitudes policiales atendidas según la regla", "Solo divulgamos PHI a las fuerzas del orden en virtud de un requerimiento legal válido o en los supuestos limitados que enumera la Regla de Privacidad."]
  fix: "Dé al personal de atención al público una guía de una página sobre solicitudes policiales y un teléfono al que llamar."
  evidence: ["Formularios de solicitud policial", "Entradas del registro de divulgaciones"]
"164.512(g)":
  elements:
    - ["Divulgaciones tras un fallecimiento", "Podemos divulgar PHI a investigadores forenses, médicos forenses y directores de funerarias según requieran sus funciones."]
  fix: "Añada al procedimiento de entrega las solicitudes de forenses y funerarias."
  evidence: ["Solicitudes archivadas", "Entradas del registro de divulgaciones"]
  onlyIf: "se entrega PHI a investigadores forenses, médicos forenses o directores de funerarias"
"164.512(h)":
  elements:
    - ["Divulgaciones para donaciones", "Podemos divulgar PHI a organizaciones de obtención de órganos para facilitar la donación de órganos, ojos o tejidos."]
  fix: "Indique las organizaciones de obtención con las que puede contactar el personal."
  evidence: ["Protocolo de derivación", "Entradas del registro de divulgaciones"]
  onlyIf: "se usa o divulga PHI para la donación de órganos, ojos o tejidos"
"164.512(i)":
  elements:
    - ["Entregas para investigación aprobadas", "Solo entregamos PHI para investigación sin autorización si hay una dispensa documentada de un comité de ética (IRB) o de privacidad, o las declaraciones exigidas al investigador."]
  fix: "Exija tener archivadas la dispensa o las declaraciones antes de cualquier extracción para investigación."
  evidence: ["Dispensas firmadas", "Declaraciones de los investigadores"]
  onlyIf: "se usa o divulga PHI para investigación sin autorización"
"164.512(j)":
  elements:
    - ["Aviso de amenazas graves", "Podemos divulgar PHI a quienes puedan evitar o reducir una amenaza grave e inminente para la salud o la seguridad."]
  fix: "Indique al personal clínico a quién consultar y qué registrar cuando avise a alguien."
  evidence: ["Procedimiento de escalado", "Notas sobre el fundamento de cada aviso"]
"164.512(k)":
  elements:
    - ["Divulgaciones para funciones gubernamentales", "Podemos divulgar PHI con fines militares, de seguridad nacional, de servicios de protección y penitenciarios, según permite la regla."]
  fix: "Haga que el responsable de privacidad confirme el solicitante y la finalidad antes de la entrega."
  evidence: ["Solicitudes oficiales", "Notas de verificación"]
  onlyIf: "se divulga PHI para funciones gubernamentales militares, de seguridad, de custodia o similares"
"164.512(l)":
  elements:
    - ["Divulgaciones para indemnizaciones por accidentes laborales", "Podemos divulgar PHI según autoricen las leyes de indemnización por accidentes laborales y en la medida necesaria para cumplirlas."]
  fix: "Entregue solo los registros que cubra la ley de indemnizaciones del estado."
  evidence: ["Solicitudes relativas a reclamaciones", "Entradas del registro de divulgaciones"]
  onlyIf: "se divulga PHI para indemnizaciones por accidentes laborales"
"164.514(b)":
  elements:
    - ["Se usa un método aprobado", "Solo consideramos desidentificados los datos tras el dictamen de un experto o la eliminación de los 18 identificadores del método de puerto seguro."]
  fix: "Elija un método para cada conjunto de datos y revise el texto libre y las imágenes, además de los campos."
  evidence: ["Informe del experto", "Lista de comprobación de eliminación campo por campo"]
  onlyIf: "la organización desidentifica información de salud"
"164.514(d)":
  elements:
    - ["Acceso definido por rol", "Para cada rol definimos las categorías de PHI necesarias y limitamos el acceso a ellas."]
    - ["Protocolos de entrega", "Las divulgaciones y solicitudes habituales siguen protocolos estándar, y las demás se revisan una a una."]
  fix: "Redacte una tabla de roles y datos y un protocolo para cada entrega recurrente."
  evidence: ["Matriz de roles y datos", "Protocolos de entrega"]
"164.514(e)":
  elements:
    - ["Acuerdo de uso de datos", "Solo compartimos un conjunto limitado de datos para investigación, salud pública u operaciones, y con un acuerdo de uso de datos firmado."]
  fix: "Firme un acuerdo de uso de datos antes de entregar cada extracto."
  evidence: ["Acuerdos de uso de datos firmados", "Lista de campos de cada extracto"]
  onlyIf: "se usan o comparten conjuntos limitados de datos"
"164.514(f)":
  elements:
    - ["Opción de baja en cada petición", "Cada comunicación de recaudación de fondos usa solo la información permitida y ofrece una forma sencilla de darse de baja."]
  fix: "Incluya una opción de baja en cada petición de fondos y filtre los envíos con la lista de bajas."
  evidence: ["Peticiones de muestra", "Lista de exclusión"]
  onlyIf: "se usa PHI para recaudar fondos"
"164.514(h)":
  elements:
    - ["Identidad y facultades verificadas", "Antes de divulgar PHI verificamos la identidad y las facultades de toda persona que no conozcamos."]
  fix: "Fije las comprobaciones para las solicitudes presenciales, telefónicas y escritas."
  evidence: ["Guion de verificación", "Notas sobre las entregas realizadas"]
"164.520(a)":
  elements:
    - ["Existe un aviso", "Nuestro Aviso de Prácticas de Privacidad explica cómo usamos y divulgamos la PHI, sus derechos y nuestras obligaciones."]
  fix: "Publique un aviso que refleje sus prácticas reales."
  evidence: ["Aviso vigente", "Versiones anteriores"]
"164.520(b)":
  elements:
    - ["Usos y divulgaciones con ejemplos", "Este aviso describe cómo usamos y divulgamos su información médica, con ejemplos de tratamiento, pago y operaciones, y cuándo necesitamos su autorización."]
    - ["Derechos de la persona", "Puede consultar, copiar y rectificar su información, solicitar restricciones, comunicaciones confidenciales y una relación de divulgaciones, y obtener este aviso en papel."]
    - ["Obligaciones de la entidad", "La ley nos obliga a mantener la privacidad de su información, cumplir este aviso e informarle si se produce una violación de datos."]
    - ["Cómo reclamar", "Puede reclamar ante [contacto y teléfono] o ante el Secretario del HHS, y no tomaremos represalias."]
    - ["Fecha de entrada en vigor", "Este aviso entra en vigor el [fecha]."]
  fix: "Compare su aviso con cada punto de 164.520(b)(1) y añada lo que falte."
  evidence: ["Aviso cotejado con los puntos exigidos", "Historial de revisiones"]
"164.520(c)":
  elements:
    - ["Aviso entregado y expuesto", "Entregamos el aviso en la primera atención o en la afiliación, lo exponemos en el centro y en línea, y pedimos acuse de recibo escrito cuando se exige."]
  fix: "Incorpore el aviso y el acuse de recibo al proceso de admisión."
  evidence: ["Acuses de recibo firmados", "Aviso expuesto y publicado en línea"]
"164.522(a)":
  elements:
    - ["Solicitudes de restricción tramitadas", "Las personas pueden solicitar restricciones de usos y divulgaciones, y registramos y respetamos las que aceptamos."]
    - ["Restricción por pago íntegro", "No comunicamos a un plan de salud un servicio pagado íntegramente cuando la persona nos pide que no lo hagamos."]
  fix: "Añada una marca que impida facturar al plan los servicios restringidos tras su pago íntegro."
  evidence: ["Registro de restricciones", "Marcas de facturación de los servicios pagados por el paciente"]
"164.522(b)":
  elements:
    - ["Contacto alternativo respetado", "Atendemos las solicitudes razonables de comunicarnos por otros medios o en otras direcciones."]
  fix: "Registre las preferencias de contacto donde las usen los sistemas de facturación y recordatorios."
  evidence: ["Formularios de solicitud", "Preferencias de contacto en el expediente"]
"164.524(a)":
  elements:
    - ["Derecho de consulta y copia", "Las personas pueden consultar su PHI del conjunto designado de registros y obtener una copia."]
  fix: "Publique una forma sencilla de pedir los registros y forme al personal sobre los pocos motivos de denegación."
  evidence: ["Registro de solicitudes de acceso", "Respuestas de muestra"]
"164.524(b)":
  elements:
    - ["Respuesta en 30 días", "Resolvemos las solicitudes de acceso en 30 días, con una sola prórroga de 30 días como máximo, motivada por escrito."]
  fix: "Feche cada solicitud al recibirla y escale las que sigan abiertas a los 20 días."
  evidence: ["Registro de fechas de recepción y respuesta", "Cartas de prórroga"]
"164.524(c)":
  elements:
    - ["Formato solicitado", "Facilitamos las copias en la forma y el formato solicitados, incluido el electrónico, cuando pueden producirse fácilmente."]
    - ["Tarifa basada en el coste", "Cualquier tarifa se limita al coste razonable del trabajo de copia, los materiales y el franqueo."]
  fix: "Elimine de sus tarifas los cargos por búsqueda y recuperación y ofrezca copias electrónicas."
  evidence: ["Tarifas con su cálculo", "Facturas de muestra"]
"164.524(d)":
  elements:
    - ["Denegación escrita con derecho a revisión", "Solo denegamos el acceso por escrito, indicando el motivo, el derecho a revisión, si lo hay, y cómo reclamar."]
  fix: "Prepare una plantilla de denegación y designe un revisor independiente."
  evidence: ["Cartas de denegación", "Decisiones de revisión"]
"164.524(e)":
  elements:
    - ["Conjuntos de registros y responsable documentados", "Nuestros conjuntos designados de registros son [lista], y [oficina] recibe y tramita las solicitudes de acceso."]
  fix: "Enumere cada sistema del conjunto designado de registros y la oficina que responde a las solicitudes."
  evidence: ["Inventario de conjuntos de registros", "Oficina designada"]
"164.526(a)":
  elements:
    - ["Derecho a pedir la rectificación", "Las personas pueden pedirnos que rectifiquemos la PHI que consideren inexacta o incompleta."]
  fix: "Ofrezca un formulario de rectificación y envíe cada solicitud al autor del registro."
  evidence: ["Registro de rectificaciones", "Formulario de solicitud"]
"164.526(b)":
  elements:
    - ["Respuesta en 60 días", "Resolvemos las solicitudes de rectificación en 60 días, con una sola prórroga de 30 días como máximo, motivada por escrito."]
  fix: "Controle cada solicitud de rectificación con un vencimiento de 60 días."
  evidence: ["Registro de fechas de solicitud y decisión", "Cartas de prórroga"]
"164.526(c)":
  elements:
    - ["Rectificación realizada y comunicada", "Adjuntamos al expediente las rectificaciones aceptadas, informamos a la persona y avisamos a los terceros que tienen la información."]
  fix: "Añada un paso para comunicar cada rectificación aceptada a los destinatarios anteriores."
  evidence: ["Expedientes rectificados", "Avisos a los destinatarios"]
"164.526(d)":
  elements:
    - ["Denegación escrita y desacuerdo", "Denegamos las rectificaciones por escrito y unimos cualquier declaración de desacuerdo al expediente y a sus divulgaciones posteriores."]
  fix: "Prepare una plantilla de denegación que explique la declaración de desacuerdo."
  evidence: ["Cartas de denegación", "Declaraciones vinculadas"]
"164.528(a)":
  elements:
    - ["Relación previa solicitud", "Las personas pueden obtener una relación de las divulgaciones de su PHI de los seis años anteriores."]
  fix: "Registre en el momento cada divulgación que deba figurar en la relación, como las notificaciones de salud pública y las citaciones."
  evidence: ["Registro de divulgaciones", "Relaciones entregadas"]
"164.528(b)":
  elements:
    - ["Detalles de cada divulgación", "La relación muestra la fecha, el destinatario, la información y la finalidad de cada divulgación."]
  fix: "Incluya en el registro de divulgaciones columnas de fecha, destinatario, contenido y finalidad."
  evidence: ["Campos del registro", "Relación de muestra"]
"164.528(c)":
  elements:
    - ["En 60 días, la primera gratis", "Entregamos la relación en 60 días, y la primera de cada periodo de 12 meses es gratuita."]
  fix: "Controle las solicitudes de relación de divulgaciones con un vencimiento de 60 días."
  evidence: ["Registro de solicitudes con fechas", "Avisos de tarifas"]
"164.530(a)":
  elements:
    - ["Un responsable de privacidad designado", "[Nombre o rol] es nuestro responsable de privacidad y el contacto para consultas y reclamaciones sobre privacidad."]
  fix: "Nombre por escrito al responsable de privacidad y a la persona de contacto."
  evidence: ["Constancia del nombramiento", "Datos de contacto en el aviso"]
"164.530(b)":
  elements:
    - ["Personal formado en privacidad", "Todo el personal recibe formación sobre nuestras políticas de privacidad al incorporarse y tras cambios sustanciales."]
    - ["Formación documentada", "Registramos quién completó la formación y cuándo."]
  fix: "Forme a las nuevas incorporaciones antes de que manejen PHI y conserve los registros seis años."
  evidence: ["Registros de formación completada", "Contenido del curso"]
"164.530(c)":
  elements:
    - ["Salvaguardas razonables", "Protegemos la PHI oral, en papel y electrónica con salvaguardas razonables, como guardarla bajo llave, triturar los documentos y hablar con discreción."]
  fix: "Recorra las instalaciones en busca de historias clínicas, impresoras y papeleras expuestas, y corrija lo que encuentre."
  evidence: ["Resultados del recorrido", "Registros de trituración"]
"164.530(d)":
  elements:
    - ["Un proceso de reclamaciones con registros", "Las personas pueden reclamar ante [contacto] por nuestras prácticas de privacidad, y registramos cada reclamación y su resultado."]
  fix: "Abra un único canal de reclamaciones y registre cada caso con su resultado."
  evidence: ["Registro de reclamaciones", "Procedimiento publicado"]
"164.530(e)":
  elements:
    - ["Infracciones de privacidad sancionadas", "Se sanciona a los miembros del personal que infringen las políticas de privacidad, y cada sanción se documenta."]
  fix: "Aplique una misma escala de sanciones a todo el personal y registre cada caso."
  evidence: ["Escala de sanciones", "Expedientes de los casos"]
"164.530(f)":
  elements:
    - ["Daños conocidos mitigados", "Mitigamos, en la medida de lo posible, todo efecto dañino conocido de un uso o una divulgación indebidos."]
  fix: "Añada a la lista de comprobación de incidentes la recuperación de la información y la ayuda a la persona."
  evidence: ["Notas de mitigación en los expedientes de incidentes", "Confirmaciones de destrucción de los destinatarios"]
"164.530(g)":
  elements:
    - ["Represalias prohibidas", "No intimidamos a quien ejerce un derecho de privacidad o presenta una reclamación, ni tomamos represalias en su contra."]
  fix: "Exija una comprobación independiente antes de cualquier medida desfavorable contra quien haya reclamado."
  evidence: ["Política contra las represalias", "Revisión de las medidas adoptadas contra reclamantes"]
"164.530(h)":
  elements:
    - ["No se exigen renuncias", "Nunca exigimos a las personas que renuncien a sus derechos según HIPAA para obtener tratamiento, pago, afiliación o prestaciones."]
  fix: "Elimine de sus formularios toda renuncia a los derechos de privacidad."
  evidence: ["Formularios de admisión y afiliación", "Declaración de política"]
"164.530(i)":
  elements:
    - ["Políticas ajustadas a la ley", "Mantenemos políticas y procedimientos de privacidad y los actualizamos con prontitud cuando cambian la ley o nuestras prácticas."]
  fix: "Designe a alguien que vigile los cambios legales y actualice a la vez las políticas y el aviso."
  evidence: ["Políticas aprobadas", "Historial de revisiones"]
"164.530(j)":
  elements:
    - ["Conservación durante seis años", "Conservamos las políticas de privacidad y los registros exigidos seis años desde su creación o desde su último día de vigencia, si este es posterior."]
  fix: "Añada los registros de privacidad al calendario de conservación, con seis años desde el fin de su vigencia."
  evidence: ["Calendario de conservación", "Políticas, autorizaciones y registros archivados"]
