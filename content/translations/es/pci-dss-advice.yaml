"1.1":
  elements:
    - ["Responsable de las tareas de seguridad de red", "[Rol] se encarga de gestionar los cortafuegos y mantiene al día los procedimientos de seguridad de red."]
  fix: "Designe quién mantiene los cortafuegos y routers, y feche sus procedimientos."
  evidence: ["Procedimientos de cortafuegos con fecha de revisión", "Matriz de responsabilidades de las tareas de red"]
"1.2":
  elements:
    - ["Revisión semestral de las reglas", "Las reglas de cortafuegos y routers se revisan al menos cada seis meses."]
    - ["Puertos y cambios aprobados", "Todo cambio en el cortafuegos y todo puerto, protocolo y servicio permitido se aprueban con una justificación de negocio."]
    - ["Diagramas actualizados", "Mantenemos al día un diagrama de red y un diagrama de los flujos de datos de titulares de tarjetas."]
  fix: "Programe una revisión de las reglas cada seis meses y registre un motivo para cada puerto abierto."
  evidence: ["Las dos últimas revisiones de reglas", "Diagramas fechados", "Tickets de cambios en el cortafuegos"]
"1.3":
  elements:
    - ["Denegación por defecto en ambos sentidos", "El tráfico entrante y saliente del entorno de datos de titulares de tarjetas se limita al necesario; todo el demás se deniega."]
    - ["Redes inalámbricas separadas", "Un cortafuegos separa todas las redes inalámbricas del entorno de datos de titulares de tarjetas."]
  fix: "Sustituya las reglas de cualquier origen a cualquier destino por flujos concretos y termine cada conjunto de reglas con una denegación."
  evidence: ["Conjuntos de reglas que terminen en una denegación", "Diagrama que muestre la separación de las redes inalámbricas"]
"1.4":
  elements:
    - ["Control perimetral", "En cada conexión a internet, los cortafuegos limitan el tráfico entrante a los servicios públicos autorizados de la DMZ."]
    - ["Datos de tarjetas no expuestos", "Los sistemas que almacenan datos de titulares de tarjetas están en una zona interna sin acceso directo desde internet."]
  fix: "Traslade los almacenes de datos de tarjetas a una zona interna tras el perímetro."
  evidence: ["Configuración del perímetro", "Diagrama que ubique las bases de datos de tarjetas"]
"1.5":
  elements:
    - ["Protección del equipo siempre activa", "Los portátiles que se conectan tanto a internet como al entorno de datos de titulares de tarjetas ejecutan un cortafuegos personal que los usuarios no pueden desactivar."]
  fix: "Imponga un cortafuegos local no modificable en todo portátil que pueda acceder a los sistemas de tarjetas."
  evidence: ["Configuración de la gestión de dispositivos", "Excepciones temporales aprobadas"]
"2.1":
  elements:
    - ["Responsable de las tareas de bastionado", "[Rol] se encarga del bastionado de los sistemas y mantiene al día los procedimientos de configuración."]
  fix: "Asigne un responsable al procedimiento de instalación de cada plataforma."
  evidence: ["Procedimientos de instalación", "Matriz de responsabilidades del bastionado"]
"2.2":
  elements:
    - ["Normas de bastionado", "Los sistemas se instalan según normas de bastionado documentadas, con los servicios innecesarios desactivados."]
    - ["Valores predeterminados cambiados", "Antes de poner un sistema en producción se cambian las contraseñas predeterminadas del fabricante y se eliminan las cuentas predeterminadas que no se usan."]
    - ["Administración cifrada", "Todo acceso administrativo que no sea por consola se cifra."]
  fix: "Adopte una guía de bastionado para cada plataforma y compruébela antes de la puesta en producción."
  evidence: ["Normas de cada plataforma", "Resultados de los escaneos de configuración"]
"2.3":
  elements:
    - ["Valores predeterminados y claves inalámbricas cambiados", "Las claves y contraseñas inalámbricas predeterminadas se cambian en la instalación, y las claves se cambian cuando se marcha alguien que las conoce."]
  fix: "Añada el cambio de la clave wifi a la lista de comprobación de bajas."
  evidence: ["Configuración de los puntos de acceso", "Registros de cambios de clave"]
  onlyIf: "una red inalámbrica se conecta al entorno de datos de titulares de tarjetas o transporta datos de cuenta"
"3.1":
  elements:
    - ["Responsable de los datos de tarjetas almacenados", "[Rol] se encarga de proteger los datos de titulares de tarjetas almacenados y mantiene al día estos procedimientos."]
  fix: "Designe un responsable para cada lugar donde se guarden datos de tarjetas."
  evidence: ["Procedimientos de manejo de datos de tarjetas", "Matriz de responsabilidades de las tareas de almacenamiento"]
"3.2":
  elements:
    - ["Plazo de conservación justificado", "Los datos de titulares de tarjetas se conservan como máximo [plazo], por [motivo legal o de negocio]."]
    - ["Comprobación trimestral del borrado", "Cada tres meses verificamos que los datos de titulares de tarjetas cuyo plazo de conservación ha vencido se han borrado de forma segura."]
  fix: "Fije un plazo de conservación para cada almacén de datos de tarjetas y compruebe el borrado cada trimestre."
  evidence: ["Calendario de conservación", "Registros trimestrales de borrado"]
"3.3":
  elements:
    - ["Sin almacenamiento tras la autorización", "Nunca almacenamos códigos de verificación de tarjeta, datos completos de pista ni PIN tras la autorización, ni siquiera cifrados."]
  fix: "Busque códigos de seguridad en registros, bases de datos y grabaciones, bórrelos y deje de capturarlos."
  evidence: ["Escaneos de descubrimiento de datos", "Muestras de registros y grabaciones"]
"3.4":
  elements:
    - ["Visualización enmascarada", "El PAN se muestra enmascarado y deja ver como máximo el BIN y los cuatro últimos dígitos."]
    - ["Sin copias por acceso remoto", "Durante el acceso remoto se impide copiar o mover números de tarjeta, salvo autorización expresa."]
  fix: "Enmascare los números por defecto y desactive el portapapeles y la asignación de unidades en las sesiones remotas."
  evidence: ["Capturas de pantalla y recibos", "Lista de roles que ven los números completos"]
"3.5":
  elements:
    - ["PAN ilegible en reposo", "Los PAN almacenados se hacen ilegibles mediante [cifrado, tokenización, truncamiento o hash con clave]."]
  fix: "Tokenice o cifre los números de tarjeta a nivel de campo en todos los almacenes."
  evidence: ["Muestras de bases de datos y copias de seguridad", "Descripción del método"]
"3.6":
  elements:
    - ["Claves guardadas de forma segura", "Las claves de cifrado se guardan en un HSM o protegidas con otra clave de cifrado de claves, con acceso limitado al menor número de custodios."]
  fix: "Traslade las claves a un HSM o a un servicio de claves y reduzca la lista de custodios."
  evidence: ["Lista de custodios", "Configuración del almacén de claves"]
"3.7":
  elements:
    - ["Generación, rotación y retirada", "Las claves se generan y distribuyen de forma segura, se rotan cada [criptoperiodo] y se sustituyen si se sospecha que están comprometidas."]
    - ["Controles sobre los custodios", "Las operaciones manuales con claves usan conocimiento dividido y control dual, y los custodios aceptan sus obligaciones con su firma."]
  fix: "Defina un criptoperiodo para cada clave y registre cada rotación."
  evidence: ["Registros de rotación", "Formularios firmados por los custodios"]
"4.1":
  elements:
    - ["Responsable de la seguridad de las transmisiones", "[Rol] se encarga del cifrado en tránsito y mantiene al día los procedimientos de certificados."]
  fix: "Designe quién mantiene la configuración de TLS y los certificados."
  evidence: ["Procedimientos de transmisión", "Responsables designados de los certificados"]
"4.2":
  elements:
    - ["Cifrado robusto en redes públicas", "Los datos de titulares de tarjetas enviados por redes públicas se cifran con TLS 1.2 o posterior y certificados válidos."]
    - ["Sin números de tarjeta en claro en mensajes", "Nunca se envían números de tarjeta sin cifrar por correo electrónico, SMS o chat."]
  fix: "Desactive las versiones antiguas de los protocolos y prohíba los números de tarjeta en el correo y el chat."
  evidence: ["Resultados de escaneos de TLS", "Inventario de certificados"]
"5.1":
  elements:
    - ["Responsable del antimalware", "[Rol] se encarga de operar el antimalware y mantiene al día sus procedimientos."]
  fix: "Designe quién opera la consola antimalware y quién atiende sus alertas."
  evidence: ["Procedimiento antimalware", "Administradores designados de la consola"]
"5.2":
  elements:
    - ["Antimalware en todos los sistemas expuestos", "Todos los servidores y estaciones de trabajo tienen instalado un software antimalware que detecta y bloquea el malware."]
  fix: "Compare la cobertura del antimalware con el inventario y justifique cada exención."
  evidence: ["Informe de cobertura", "Evaluación de los sistemas exentos"]
"5.3":
  elements:
    - ["Actualizaciones y análisis", "El antimalware se actualiza automáticamente y realiza análisis en tiempo real y programados."]
    - ["No puede desactivarse", "Los usuarios no pueden desactivar ni modificar el antimalware."]
  fix: "Active las actualizaciones automáticas, el análisis de soportes extraíbles y la protección contra manipulaciones."
  evidence: ["Configuración de actualizaciones y análisis", "Registros del antimalware"]
"5.4":
  elements:
    - ["Defensas automáticas contra el phishing", "El correo entrante se filtra automáticamente para detectar phishing, remitentes suplantados y enlaces maliciosos."]
  fix: "Active el filtrado de enlaces y adjuntos y la autenticación de remitentes."
  evidence: ["Configuración del filtro de correo", "Informes de mensajes bloqueados"]
"6.1":
  elements:
    - ["Responsable del desarrollo seguro", "[Rol] se encarga del desarrollo seguro y mantiene al día sus procedimientos."]
  fix: "Asigne responsables de la seguridad del código, el parcheo y la aprobación de cambios."
  evidence: ["Procedimientos de desarrollo", "Matriz de responsabilidades de desarrollo y parcheo"]
"6.2":
  elements:
    - ["Codificación segura", "El software se desarrolla según normas de codificación segura que evitan ataques comunes, como la inyección."]
    - ["Revisión antes de publicar", "Antes de publicar el código, alguien distinto de su autor, o una herramienta, lo revisa en busca de vulnerabilidades."]
    - ["Formación anual de los desarrolladores", "Los desarrolladores completan una formación en codificación segura al menos cada 12 meses."]
  fix: "Exija una revisión independiente antes de fusionar el código y forme a los desarrolladores cada año."
  evidence: ["Registros de revisión", "Registros de formación de los desarrolladores"]
  onlyIf: "la organización desarrolla software o lo encarga a terceros"
"6.3":
  elements:
    - ["Parches críticos en un mes", "Los parches de seguridad críticos se instalan en el plazo de un mes desde su publicación."]
    - ["Seguimiento y clasificación", "Seguimos las fuentes del sector para conocer nuevas vulnerabilidades y asignamos a cada una un nivel de riesgo."]
  fix: "Fije un límite de un mes para los parches críticos e informe de los vencidos."
  evidence: ["Informes de parches con fechas", "Inventario de componentes"]
"6.4":
  elements:
    - ["Protección web automatizada", "Un cortafuegos de aplicaciones web protege todas las aplicaciones web públicas."]
    - ["Control de scripts", "Los scripts de las páginas de pago se inventarían, justifican y autorizan, y se comprueba su integridad."]
  fix: "Ponga un WAF en modo de bloqueo y enumere cada script de la página de pago con su motivo."
  evidence: ["Configuración y registros del WAF", "Inventario de scripts"]
  onlyIf: "la organización tiene aplicaciones web públicas o páginas de pago"
"6.5":
  elements:
    - ["Cambios controlados", "Los cambios en producción se documentan, se evalúa su impacto en la seguridad, se prueban y se aprueban, con un plan de marcha atrás."]
    - ["Entorno de pruebas separado", "Los entornos de pruebas están separados de producción y no contienen números de tarjeta reales."]
  fix: "Añada a cada ticket de cambio campos de impacto, aprobación, pruebas y marcha atrás."
  evidence: ["Tickets de cambio", "Muestras de datos de prueba"]
"7.1":
  elements:
    - ["Responsable de las decisiones de acceso", "[Rol] se encarga de conceder los accesos y mantiene al día los procedimientos de control de acceso."]
  fix: "Designe quién aprueba y quién concede el acceso a cada sistema de tarjetas."
  evidence: ["Política de control de acceso", "Lista de aprobadores"]
"7.2":
  elements:
    - ["Mínimo privilegio, con aprobación", "[Rol] aprueba el acceso, que se limita al mínimo privilegio que requiere cada puesto."]
    - ["Revisión semestral", "Las cuentas de usuario y sus privilegios se revisan al menos cada seis meses."]
  fix: "Haga una revisión de accesos cada seis meses y pida a la dirección que la firme."
  evidence: ["Matriz de roles", "Las dos últimas revisiones de accesos"]
"7.3":
  elements:
    - ["Denegación por defecto", "Un sistema de control de acceso aplica los permisos en todos los sistemas y deniega todo acceso no concedido expresamente."]
  fix: "Elimine los permisos abiertos por defecto para que las cuentas nuevas empiecen sin ninguno."
  evidence: ["Configuración del directorio y de los permisos", "Prueba de los derechos de una cuenta nueva"]
"8.1":
  elements:
    - ["Responsable de la administración de cuentas", "[Rol] se encarga de administrar las cuentas y mantiene al día los procedimientos de autenticación."]
  fix: "Designe quién crea las cuentas y quién restablece las credenciales."
  evidence: ["Procedimientos de autenticación", "Administradores de cuentas designados"]
"8.2":
  elements:
    - ["Identificadores únicos", "Cada usuario tiene un identificador único y las cuentas compartidas están prohibidas salvo excepción aprobada."]
    - ["Bajas y cuentas inactivas", "El acceso se revoca inmediatamente tras la baja, y las cuentas inactivas durante 90 días se desactivan."]
    - ["Límite de inactividad", "Las sesiones inactivas más de 15 minutos exigen volver a autenticarse."]
  fix: "Automatice la desactivación de las cuentas de quienes causan baja y de las inactivas, y fije un bloqueo a los 15 minutos."
  evidence: ["Tickets de baja", "Informe de últimos inicios de sesión", "Configuración del límite de inactividad"]
"8.3":
  elements:
    - ["Longitud y complejidad", "Las contraseñas tienen al menos 12 caracteres y contienen letras y números."]
    - ["Bloqueo", "Las cuentas se bloquean al menos 30 minutos tras un máximo de 10 intentos fallidos."]
    - ["Historial y cambio", "No pueden reutilizarse las cuatro últimas contraseñas, y la contraseña usada como único factor se cambia cada 90 días."]
    - ["Factores ilegibles", "Las contraseñas solo se almacenan como hashes robustos y se cifran siempre que se transmiten."]
  fix: "Imponga 12 caracteres, un historial de cuatro y el bloqueo al décimo fallo como máximo."
  evidence: ["Configuración de contraseñas y bloqueo", "Procedimiento de restablecimiento"]
"8.4":
  elements:
    - ["MFA para sistemas de tarjetas y acceso remoto", "Se exige autenticación multifactor para todo acceso al entorno de datos de titulares de tarjetas que no sea por consola y para todo acceso remoto."]
  fix: "Imponga la MFA en la VPN y en todas las vías de entrada a los sistemas de tarjetas."
  evidence: ["Configuración de la MFA", "Inicios de sesión observados"]
"8.5":
  elements:
    - ["La MFA no puede eludirse", "La MFA usa dos tipos de factor distintos, resiste los ataques de repetición y no puede eludirse sin una excepción aprobada y temporal."]
  fix: "Elimine las exenciones permanentes de MFA y haga que los códigos temporales solo valgan una vez."
  evidence: ["Configuración de la MFA", "Registros de excepciones"]
"8.6":
  elements:
    - ["Cuentas de servicio controladas", "Las cuentas de servicio no pueden iniciar sesión de forma interactiva, y sus contraseñas se rotan y nunca se incrustan en el código."]
  fix: "Traslade las credenciales de servicio a un gestor de secretos y bloquee el inicio de sesión interactivo."
  evidence: ["Lista de cuentas de servicio", "Resultados de los escaneos de secretos"]
"9.1":
  elements:
    - ["Responsable de la seguridad de las sedes", "[Rol] se encarga de la seguridad física y mantiene al día sus procedimientos."]
  fix: "Designe quién se ocupa de la seguridad física en cada sede."
  evidence: ["Procedimientos de seguridad de las sedes", "Responsable designado de cada sede"]
"9.2":
  elements:
    - ["Controles de entrada", "La entrada a las zonas con sistemas de tarjetas se restringe con lectores de acreditaciones o cerraduras."]
    - ["Áreas sensibles vigiladas", "La entrada a las áreas sensibles queda recogida en grabaciones o registros de acceso, que se conservan al menos tres meses."]
  fix: "Vigile todas las puertas de las salas de servidores y conserve los registros tres meses."
  evidence: ["Registros de las puertas", "Tres meses de grabaciones"]
"9.3":
  elements:
    - ["Visitas controladas", "Los visitantes reciben autorización y acreditación, van acompañados y se anotan en un registro que se conserva al menos tres meses."]
    - ["Acceso del personal autorizado", "El acceso físico se concede según las necesidades del puesto, y las acreditaciones y llaves se recuperan en la baja."]
  fix: "Registre y acompañe a todos los visitantes y recoja las acreditaciones de quienes causan baja."
  evidence: ["Registro de visitas", "Lista de titulares de acreditaciones"]
"9.4":
  elements:
    - ["Soportes protegidos y controlados", "Los soportes con datos de titulares de tarjetas se guardan bajo llave, se inventarían cada año y solo se envían con aprobación y por mensajería con seguimiento."]
    - ["Destrucción", "Cuando dejan de ser necesarios, el papel se tritura con corte cruzado y los soportes electrónicos se borran o destruyen."]
  fix: "Guarde bajo llave los soportes con datos de tarjetas, haga un recuento anual y registre su destrucción."
  evidence: ["Inventario de soportes", "Certificados de destrucción"]
"9.5":
  elements:
    - ["Terminales inventariados e inspeccionados", "Mantenemos una lista de los terminales de pago y los inspeccionamos cada [intervalo] para detectar manipulaciones o sustituciones."]
  fix: "Enumere los terminales por número de serie y registre cada inspección."
  evidence: ["Lista de dispositivos", "Registros de inspección"]
  onlyIf: "se aceptan tarjetas de forma presencial en terminales de pago"
"10.1":
  elements:
    - ["Responsable del registro de eventos", "[Rol] se encarga del registro de eventos y la monitorización y mantiene al día sus procedimientos."]
  fix: "Designe quién configura el registro de eventos y quién vigila las alertas."
  evidence: ["Procedimientos de registro", "Turnos de monitorización"]
"10.2":
  elements:
    - ["Eventos registrados", "Registramos todos los accesos a datos de titulares de tarjetas, las acciones de los administradores, los inicios de sesión fallidos y los cambios en las cuentas."]
    - ["Detalles de cada entrada", "Cada entrada del registro contiene el usuario, el tipo de evento, la hora, el resultado, el origen y el recurso afectado."]
  fix: "Active cada tipo de evento exigido en todos los sistemas del alcance."
  evidence: ["Configuración de auditoría", "Entradas de muestra"]
"10.3":
  elements:
    - ["Registros a salvo de cambios", "Los registros se envían a un servidor central, se protegen frente a alteraciones y solo puede leerlos el personal autorizado."]
  fix: "Reenvíe los registros a un almacén que los administradores de sistemas no puedan editar."
  evidence: ["Permisos del almacén de registros", "Alertas de integridad"]
"10.4":
  elements:
    - ["Revisión diaria automatizada", "Los registros de seguridad se revisan a diario con herramientas automáticas, y las anomalías se investigan."]
  fix: "Conecte los registros del alcance a un sistema de alertas automáticas y deje constancia del seguimiento de cada día."
  evidence: ["Constancia de las revisiones diarias", "Tickets de alertas"]
"10.5":
  elements:
    - ["Doce meses de registros", "Los registros de auditoría se conservan al menos 12 meses, con los tres últimos disponibles de inmediato."]
  fix: "Fije la conservación de los registros en 12 meses, con tres meses consultables."
  evidence: ["Configuración de conservación", "Un registro de hace un año restaurado"]
"10.6":
  elements:
    - ["Fuente horaria común", "Los relojes de todos los sistemas se sincronizan con servidores NTP designados."]
  fix: "Configure todos los sistemas para que usen los servidores horarios designados."
  evidence: ["Configuración de NTP", "Registros de cambios de hora"]
"10.7":
  elements:
    - ["Fallos alertados y corregidos", "El fallo de un control de seguridad crítico genera una alerta; restablecemos el control y registramos la duración y la causa del fallo."]
  fix: "Genere una alerta cuando una herramienta de seguridad deje de informar."
  evidence: ["Alertas de estado", "Registros de fallos"]
"11.1":
  elements:
    - ["Responsable de las pruebas", "[Rol] se encarga de programar las pruebas de seguridad y mantiene al día sus procedimientos."]
  fix: "Asigne un responsable y una fecha a cada escaneo y prueba."
  evidence: ["Procedimientos de prueba", "Calendario de pruebas con responsables"]
"11.2":
  elements:
    - ["Comprobación inalámbrica trimestral", "Buscamos puntos de acceso inalámbricos no autorizados al menos cada tres meses."]
  fix: "Compruebe cada trimestre si hay puntos de acceso desconocidos en cada sede."
  evidence: ["Resultados trimestrales", "Inventario de puntos de acceso"]
"11.3":
  elements:
    - ["Escaneos internos trimestrales", "Se realizan escaneos internos autenticados de vulnerabilidades cada tres meses y tras cambios significativos, y se repiten hasta corregir los riesgos críticos y altos."]
    - ["Escaneos ASV", "Un proveedor de escaneo aprobado (ASV) escanea nuestros sistemas externos cada tres meses."]
  fix: "Programe escaneos trimestrales ASV e internos autenticados, con margen para repetirlos."
  evidence: ["Informes de escaneo de cuatro trimestres", "Declaraciones del ASV con resultado favorable"]
"11.4":
  elements:
    - ["Pruebas anuales", "Un evaluador independiente realiza pruebas de penetración internas y externas cada 12 meses y tras cambios significativos."]
    - ["Hallazgos comprobados de nuevo", "Los hallazgos explotables se corrigen y se vuelven a probar."]
  fix: "Encargue una prueba anual que incluya la segmentación y una prueba posterior de verificación."
  evidence: ["Informes de la prueba y de su repetición", "Resultados de las pruebas de segmentación"]
"11.5":
  elements:
    - ["Detección de intrusiones", "Un sistema de detección o prevención de intrusiones vigila el tráfico en el perímetro y alerta al personal."]
    - ["Supervisión de la integridad de archivos", "La supervisión de la integridad de archivos compara los archivos críticos al menos cada semana y alerta de los cambios."]
  fix: "Implante la detección de intrusiones y una comparación semanal de archivos con alertas."
  evidence: ["Configuración de los sensores", "Informes de comparación de archivos"]
"11.6":
  elements:
    - ["Supervisión de las páginas de pago", "Los scripts y las cabeceras HTTP de las páginas de pago se comprueban al menos cada semana para detectar cambios no autorizados."]
  fix: "Supervise la página de pago tal como la ve un navegador y dirija las alertas al equipo de respuesta."
  evidence: ["Configuración de la supervisión", "Alertas y su seguimiento"]
  onlyIf: "se aceptan pagos a través de páginas web"
"12.1":
  elements:
    - ["Publicada y revisada cada año", "Esta política se distribuye a todo el personal y a los proveedores pertinentes y se revisa al menos cada 12 meses."]
    - ["Responsabilidades asignadas", "El [CISO] es responsable de la seguridad de la información, y todo el personal acepta sus responsabilidades."]
  fix: "Designe al directivo responsable y revise la política cada año."
  evidence: ["Política aprobada con historial de revisiones", "Aceptaciones"]
"12.2":
  elements:
    - ["Usos y productos aprobados", "El personal solo puede usar hardware y software aprobados, para los fines aquí indicados y con autorización de [rol]."]
  fix: "Publique los usos permitidos con una lista de productos aprobados."
  evidence: ["Política de uso aceptable", "Lista de productos aprobados"]
"12.3":
  elements:
    - ["Análisis de riesgos revisados cada año", "Un análisis de riesgos específico y documentado justifica cada frecuencia flexible y se revisa cada 12 meses."]
    - ["Revisiones tecnológicas", "Los conjuntos de cifrado y la tecnología al final de su vida útil se revisan cada 12 meses."]
  fix: "Redacte un breve análisis para cada frecuencia que fije usted mismo."
  evidence: ["Análisis fechados", "Plan de fin de vida útil"]
"12.4":
  elements:
    - ["Estatuto y comprobaciones trimestrales", "[Directivo] responde del cumplimiento de PCI DSS conforme a un estatuto, y las tareas de seguridad se revisan de forma independiente cada tres meses."]
  fix: "Apruebe un estatuto y programe comprobaciones trimestrales de las tareas rutinarias."
  evidence: ["Estatuto", "Revisiones trimestrales firmadas"]
  onlyIf: "la organización es un proveedor de servicios"
"12.5":
  elements:
    - ["Alcance confirmado", "Documentamos y confirmamos el alcance del entorno de datos de titulares de tarjetas cada 12 meses y tras cambios significativos."]
    - ["Inventario de componentes", "Mantenemos un inventario de los componentes del sistema incluidos en el alcance y de sus funciones."]
  fix: "Siga cada año el recorrido de cada canal de pago y actualice el inventario."
  evidence: ["Confirmación fechada del alcance", "Inventario de componentes"]
"12.6":
  elements:
    - ["Formación al incorporarse y anual", "Todo el personal completa una formación de concienciación en seguridad, que incluye el phishing, al ser contratado y cada 12 meses."]
    - ["Aceptación anual", "El personal confirma cada 12 meses que ha leído y entendido la política de seguridad."]
  fix: "Imparta formación en la incorporación y cada año, y recoja una aceptación cada vez."
  evidence: ["Registros de formación completada", "Aceptaciones"]
"12.7":
  elements:
    - ["Comprobaciones previas a la contratación", "Los candidatos que accederán al entorno de datos de titulares de tarjetas superan una comprobación de antecedentes antes de ser contratados."]
  fix: "Condicione a la verificación previa la contratación en puestos con acceso a los sistemas de tarjetas."
  evidence: ["Registros de verificación", "Lista de puestos sujetos a verificación"]
"12.8":
  elements:
    - ["Lista y diligencia debida", "Mantenemos una lista de proveedores de servicios y aplicamos la diligencia debida antes de contratarlos."]
    - ["Acuerdos escritos", "Cada proveedor reconoce por escrito su responsabilidad sobre la seguridad de los datos de titulares de tarjetas."]
    - ["Comprobación anual del estado", "Comprobamos cada 12 meses que cada proveedor cumple PCI DSS."]
  fix: "Recabe cada año la declaración de cumplimiento y la matriz de responsabilidades de cada proveedor."
  evidence: ["Lista de proveedores", "Declaraciones de cumplimiento vigentes"]
"12.9":
  elements:
    - ["Apoyo a los clientes", "Reconocemos por escrito nuestra responsabilidad sobre los datos de cuenta de los clientes y facilitamos, previa solicitud, nuestra declaración de cumplimiento y la matriz de responsabilidades."]
  fix: "Añada el reconocimiento a las condiciones para clientes y tenga una declaración de cumplimiento lista para compartir."
  evidence: ["Modelo de contrato con clientes", "Matriz de responsabilidades"]
  onlyIf: "la organización es un proveedor de servicios"
"12.10":
  elements:
    - ["Plan con notificación a las marcas de tarjetas", "Nuestro plan de respuesta a incidentes fija los roles, los pasos de contención y recuperación y la notificación al adquirente y a las marcas de tarjetas."]
    - ["Prueba anual", "El plan se revisa y se prueba cada 12 meses."]
    - ["Cobertura permanente", "El personal de respuesta designado está disponible 24/7."]
  fix: "Añada al plan los contactos del adquirente y de las marcas y ensáyelo cada año."
  evidence: ["Plan con contactos", "Informe de la última prueba"]
