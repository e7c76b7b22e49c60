what-is:
  questions:
    - "¿Qué es PCI DSS?"
    - cumplimiento pci significado
    - Nuestro banco dice que tenemos que «cumplir PCI» para aceptar tarjetas. ¿Qué es eso?
  answer: PCI DSS, el Estándar de Seguridad de Datos de la Industria de Tarjetas de Pago, es el conjunto de requisitos de seguridad del sector para todos los que almacenan, procesan o transmiten datos de tarjetas de pago, o pueden afectar a su seguridad. Obliga por vía contractual y normalmente se valida cada año.
  steps:
    - Pregunte a su adquirente o proveedor de pagos cómo quiere que lo valide.
who-must-comply:
  questions:
    - "¿Quién debe cumplir PCI DSS?"
    - a quién se aplica pci
    - "¿Cómo sé si las normas de seguridad de tarjetas afectan a mi negocio?"
  answer: PCI DSS se aplica en todo el mundo a los comercios que aceptan tarjetas de pago de las principales marcas y a los proveedores de servicios que almacenan, procesan o transmiten datos de tarjetas o pueden afectar a su seguridad. Se incluyen las entidades benéficas y los organismos públicos que aceptan tarjetas.
  steps:
    - Enumere todas las formas en que acepta pagos con tarjeta o interviene en ellos.
is-it-law:
  questions:
    - "¿Es PCI DSS una ley?"
    - "¿pci dss es normativa del gobierno?"
    - "¿Las normas de seguridad de tarjetas las escribió algún gobierno?"
  answer: PCI DSS es un estándar del sector que obliga a través de sus contratos con los adquirentes y las marcas de tarjetas, así que es obligatorio si acepta tarjetas. Algunas leyes, como la de Nevada, remiten a él, y la normativa de protección de datos se aplica aparte.
  steps:
    - Lea la cláusula de seguridad de su contrato de comercio.
small-business:
  questions:
    - "¿Se aplica PCI DSS a los pequeños negocios que aceptan tarjetas?"
    - "¿pci obligatorio con muy pocas operaciones con tarjeta?"
    - Mi tienda solo cobra unos pocos pagos con tarjeta al mes. ¿Me afectan igualmente las normas de seguridad de tarjetas?
  answer: PCI DSS no tiene mínimo de tamaño ni de operaciones. El volumen solo afecta a cómo se valida, y los pequeños comercios suelen completar una breve autoevaluación si su adquirente la pide.
  steps:
    - Pregunte a su proveedor de pagos qué cuestionario le corresponde.
stripe:
  questions:
    - "¿Sigue aplicándose PCI DSS si usamos Stripe, PayPal, Square o Shopify?"
    - "¿con pagos externalizados sigue haciendo falta pci?"
    - Nuestra empresa de pagos maneja todos los datos de las tarjetas. ¿Nos queda alguna obligación de seguridad de tarjetas?
  answer: Externalizar los pagos reduce mucho el alcance de PCI DSS, pero usar un proveedor que cumple no hace por sí solo que usted cumpla. Debe seguir gestionando al proveedor y protegiendo su propia web o sus terminales; algunos proveedores se encargan del papeleo de validación de los pequeños comercios.
  steps:
    - Consulte en el panel o las condiciones de su proveedor qué debe presentar.
no-storage:
  questions:
    - "¿Se aplica PCI DSS si aceptamos tarjetas pero no almacenamos sus datos?"
    - "¿hace falta pci sin guardar tarjetas?"
    - Los números de tarjeta pasan por nuestro sistema, pero nunca los guardamos. ¿Nos afectan igualmente las normas?
  answer: PCI DSS cubre el procesamiento y la transmisión de datos de tarjetas, además del almacenamiento. No almacenar nada elimina muchos requisitos, pero no el estándar en sí.
  steps:
    - Siga por dónde pasan los datos de tarjetas, aunque sea un instante.
twelve-requirements:
  questions:
    - "¿Cuáles son los 12 requisitos de PCI DSS?"
    - lista requisitos pci
    - A grandes rasgos, ¿a qué nos obligan las normas de seguridad de tarjetas?
  answer: Los 12 requisitos de PCI DSS cubren los controles de seguridad de red, la configuración segura, los datos de cuenta almacenados, el cifrado en tránsito, el malware, los sistemas y el software seguros, el acceso por necesidad de conocer, la autenticación, el acceso físico, el registro de eventos, las pruebas de seguridad, y las políticas y programas.
  steps:
    - Averigüe su tipo de SAQ para ver cuáles se le aplican.
current-version:
  questions:
    - "¿Cuál es la versión vigente de PCI DSS?"
    - última versión pci 4.0.1
    - Nuestros papeles hablan de la 3.2.1. ¿En qué edición de las normas de tarjetas deberíamos estar?
  answer: La versión vigente de PCI DSS es la 4.0.1, publicada en junio de 2024. La versión 3.2.1 se retiró el 31 de marzo de 2024, y la 4.0, el 31 de diciembre de 2024.
  steps:
    - Descargue los formularios vigentes del PCI Security Standards Council.
v4-changes:
  questions:
    - "¿Qué cambió en la versión 4 de PCI DSS?"
    - pci 4.0 vs 3.2.1
    - Hace años que no miramos las normas de tarjetas. ¿Cuáles son las grandes novedades?
  answer: La versión 4 de PCI DSS trajo contraseñas de 12 caracteres, autenticación multifactor para el acceso al entorno de tarjetas en general y controles sobre los scripts de las páginas de pago. También añadió escaneos internos autenticados, revisión automatizada de logs, análisis de riesgos específicos y el enfoque personalizado.
  steps:
    - Haga un análisis de carencias frente a la versión 4.0.1.
merchant-levels:
  questions:
    - "¿Cuáles son los niveles de comercio de PCI DSS?"
    - pci nivel 1 2 3 4 umbrales
    - "¿Cómo determina el número de pagos con tarjeta que cobramos en qué categoría estamos?"
  answer: Cada marca de tarjetas fija sus propios niveles de PCI DSS según las operaciones anuales. Por lo general, el nivel 1 es de más de 6 millones, el nivel 2 de 1 a 6 millones, y los niveles 3 y 4 son menores, separados tradicionalmente en 20 000 operaciones de comercio electrónico; las marcas difieren en los niveles más bajos.
  steps:
    - Pida a su adquirente que le confirme su nivel por escrito.
get-started:
  questions:
    - "¿Cómo llegamos a cumplir PCI DSS?"
    - pasos cumplimiento pci
    - Me han dicho que ponga en orden nuestra seguridad de tarjetas. ¿Por dónde empiezo?
  answer: Para PCI DSS, haga un mapa de adónde van los datos de tarjetas, reduzca ese alcance y confirme su nivel y su formulario con su adquirente. Después subsane las carencias, haga los escaneos y pruebas exigidos, complete el SAQ o el Informe de Cumplimiento y presente la atestación.
  steps:
    - Empiece por enumerar todos los canales de pago.
certificate:
  questions:
    - "¿Existe un certificado oficial de PCI DSS?"
    - "¿certificado pci es prueba válida?"
    - Un proveedor nos ha enviado un bonito certificado de seguridad de tarjetas. ¿Es esa la prueba reconocida?
  answer: "El PCI Security Standards Council solo reconoce sus propios formularios como prueba de la validación de PCI DSS: la Atestación de Cumplimiento, el Cuestionario de Autoevaluación, el Informe de Cumplimiento y la atestación de escaneo. Los certificados emitidos por proveedores o evaluadores carecen de valor oficial."
  steps:
    - Pida la Atestación de Cumplimiento vigente.
saq-what:
  questions:
    - "¿Qué es un Cuestionario de Autoevaluación de PCI DSS?"
    - SAQ significado
    - Nuestro procesador de tarjetas quiere que rellenemos un formulario de seguridad anual. ¿Qué es?
  answer: El Cuestionario de Autoevaluación (SAQ) es el formulario en que los comercios y proveedores de servicios elegibles evalúan su propio cumplimiento de PCI DSS. Hay varios tipos, cada uno con los requisitos de una forma de cobrar.
  steps:
    - Revise los criterios de elegibilidad del principio del formulario.
which-saq:
  questions:
    - "¿Qué SAQ de PCI DSS necesitamos?"
    - tipos de saq explicación
    - Hay unas diez versiones del formulario de seguridad de tarjetas. ¿Cómo elegimos?
  answer: "Su SAQ de PCI DSS depende de cómo acepta las tarjetas: A para pagos a distancia totalmente externalizados, A-EP cuando su web controla el formulario de pago, B o B-IP para terminales independientes, C-VT para terminales virtuales, C para sistemas de pago conectados, P2PE o SPoC para soluciones listadas, y D en los demás casos."
  steps:
    - Confirme la elección con su adquirente.
saq-a:
  questions:
    - "¿Quién puede usar el SAQ A de PCI DSS?"
    - elegibilidad saq a iframe redirección
    - Los compradores escriben su tarjeta en la página o el recuadro incrustado de nuestra empresa de pagos. ¿Qué necesitamos para usar el formulario más corto?
  answer: El SAQ A de PCI DSS es para comercios con tarjeta no presente que externalizan todo el manejo de tarjetas a proveedores que cumplen y no tienen datos de tarjetas en sus propios sistemas. En línea, todo el formulario de pago debe proceder del proveedor, por redirección o iframe; con un iframe debe confirmar además que su web resiste los ataques con scripts.
  steps:
    - Compruebe cada criterio de elegibilidad del principio del formulario vigente.
aoc:
  questions:
    - "¿Qué es la Atestación de Cumplimiento de PCI DSS?"
    - AOC significado pci
    - Un cliente quiere pruebas de que seguimos las normas de seguridad de tarjetas. ¿Qué documento le enviamos?
  answer: La Atestación de Cumplimiento (AOC) es el formulario oficial que resume el alcance y el resultado de una autoevaluación o un Informe de Cumplimiento de PCI DSS. La firma un directivo, junto con el evaluador si lo hubo, y es el documento que normalmente se comparte.
  steps:
    - Compruebe que menciona los servicios que usa su cliente.
qsa-needed:
  questions:
    - "¿Necesitamos un QSA para PCI DSS?"
    - evaluador de seguridad cualificado cuándo es obligatorio
    - "¿Cuándo tenemos que traer a un auditor externo de seguridad de tarjetas en vez de evaluarnos nosotros?"
  answer: Un Evaluador de Seguridad Cualificado (QSA), aprobado por el PCI Council, es normalmente necesario en las evaluaciones de PCI DSS de nivel 1, aunque algunas marcas aceptan para los comercios un evaluador interno formado. La mayoría de los comercios más pequeños se autoevalúa; Mastercard exige un evaluador para algunos cuestionarios de nivel 2.
  steps:
    - Confírmelo con su adquirente y elija de la lista de QSA del Council.
how-often:
  questions:
    - "¿Cada cuánto hay que validar el cumplimiento de PCI DSS?"
    - vigencia atestación pci
    - Enviamos el formulario de seguridad de tarjetas la primavera pasada. ¿Cuándo vuelve a tocar?
  answer: El cumplimiento de PCI DSS se valida normalmente cada doce meses, con escaneos externos cada tres meses cuando procedan. Los requisitos en sí deben cumplirse todo el año.
  steps:
    - Anote en el calendario las fechas de renovación y de escaneo.
cost:
  questions:
    - "¿Cuánto cuesta cumplir PCI DSS?"
    - precio auditoría pci
    - "¿Cuánto deberíamos presupuestar para las normas de seguridad de tarjetas?"
  answer: Un pequeño comercio que se autoevalúa en PCI DSS paga a menudo entre nada y unos cientos de dólares estadounidenses al año. El Informe de Cumplimiento de un QSA suele costar decenas de miles y puede superar los 100 000 dólares, sin contar pruebas ni correcciones; el alcance determina el precio.
  steps:
    - Reduzca su alcance antes de pedir presupuestos.
fines:
  questions:
    - "¿Qué sanciones hay por incumplir PCI DSS?"
    - multas pci al mes
    - "¿Qué pasa si simplemente ignoramos las normas de seguridad de tarjetas?"
  answer: Las marcas de tarjetas multan al adquirente por el incumplimiento de PCI DSS, y este le repercute el coste según su contrato; también puede subirle las comisiones o impedirle aceptar tarjetas. Los tan citados 5000 a 100 000 dólares al mes no son una tarifa oficial, y los pequeños comercios suelen ver un modesto cargo mensual.
  steps:
    - Lea las cláusulas de penalización e indemnización de su contrato de comercio.
cardholder-data:
  questions:
    - "¿Qué son los datos del titular de la tarjeta según PCI DSS?"
    - datos del titular vs datos sensibles de autenticación
    - "¿Qué datos de una tarjeta protegen las normas?"
  answer: En PCI DSS, los datos del titular son el número de tarjeta (PAN), más el nombre, la fecha de caducidad y el código de servicio cuando se guardan con él. Los datos sensibles de autenticación son los datos completos de pista, los códigos de verificación y los PIN; en conjunto se llaman datos de cuenta.
  steps:
    - Enumere cuáles recibe y adónde van.
cde:
  questions:
    - "¿Qué es el entorno de datos de titulares de tarjetas en PCI DSS?"
    - CDE significado
    - El evaluador no para de hablar de nuestro «CDE». ¿Qué es eso?
  answer: El entorno de datos de titulares de tarjetas (CDE) de PCI DSS son los sistemas, personas y procesos que almacenan, procesan o transmiten datos de tarjetas, más cualquier sistema con conectividad sin restricciones a ellos.
  steps:
    - Dibuje su límite en su diagrama de red.
in-scope:
  questions:
    - "¿Qué sistemas entran en el alcance de PCI DSS?"
    - alcance pci sistemas conectados
    - Nuestro servidor de inicio de sesión nunca ve un número de tarjeta. ¿Cómo sabemos si forma parte de la evaluación?
  answer: El alcance de PCI DSS es el entorno de datos de titulares más todo lo que se conecta a él o puede afectar a su seguridad, como los sistemas de directorio, logs, despliegue y administración. Un sistema solo queda fuera si está aislado y no podría afectar a los datos de tarjetas.
  steps:
    - Siga tanto los flujos de datos como las vías de acceso administrativo.
reduce-scope:
  questions:
    - "¿Cómo podemos reducir nuestro alcance de PCI DSS?"
    - opciones reducción de alcance pci
    - Las normas de tarjetas parecen inabarcables. ¿Cómo hacemos que afecten a menos partes del negocio?
  answer: "Reduzca el alcance de PCI DSS manteniendo los datos de tarjetas lejos de sus sistemas: use una página de pago alojada, tokens del proveedor y terminales listados con cifrado punto a punto. Borre los datos de tarjetas almacenados y segmente lo que quede del resto de la red."
  steps:
    - Empiece por el canal que más sistemas arrastra.
segmentation:
  questions:
    - "¿Exige PCI DSS segmentar la red?"
    - "¿segmentación obligatoria pci?"
    - "¿Nos obligan las normas de tarjetas a poner los sistemas de pago en una red separada de nuestros otros sistemas cableados?"
  answer: PCI DSS no hace obligatoria la segmentación, pero sin ella toda la red entra en el alcance. Algunos cuestionarios más cortos solo están disponibles para comercios con los sistemas de pago aislados.
  steps:
    - Compare el coste de segmentar con el de protegerlo todo.
tokenisation:
  questions:
    - "¿Cómo afecta la tokenización al alcance de PCI DSS?"
    - los tokens entran en el alcance pci
    - Solo guardamos una referencia de nuestra empresa de pagos en vez del número de tarjeta. ¿En qué ayuda eso?
  answer: Los sistemas que solo tienen tokens, no pueden reconvertirlos en números de tarjeta y están separados del entorno de tarjetas pueden quedar fuera del alcance de PCI DSS. El punto donde se captura primero la tarjeta, y cualquier bóveda de tokens que usted opere, siguen dentro.
  steps:
    - Deje que el proveedor capture la tarjeta directamente.
cloud:
  questions:
    - "¿Alojarnos en AWS o Azure hace que cumplamos PCI DSS?"
    - "¿se hereda el cumplimiento pci de la nube?"
    - Nuestro proveedor de nube ha pasado su auditoría de seguridad de tarjetas. ¿Eso cubre también nuestra app?
  answer: Usar un proveedor de nube que cumple no hace por sí solo que usted cumpla PCI DSS. Puede apoyarse en él para los requisitos que gestiona, como la seguridad física, pero su configuración, su software y sus accesos siguen siendo cosa suya.
  steps:
    - Obtenga la atestación y la matriz de responsabilidades del proveedor.
store-pan:
  questions:
    - "¿Permite PCI DSS almacenar números de tarjeta?"
    - "¿se puede guardar el pan si está protegido?"
    - Necesitamos los números de tarjeta de los clientes para cobros recurrentes. ¿Podemos guardarlos si los protegemos bien?
  answer: PCI DSS permite almacenar números de tarjeta mientras lo justifique una necesidad legal o de negocio, siempre que se hagan ilegibles allí donde se guarden. Almacenarlos usted mismo amplía mucho su evaluación.
  steps:
    - Si puede, use en su lugar los tokens de su proveedor.
store-cvv:
  questions:
    - "¿Puede un comercio guardar el CVV tras la autorización según PCI DSS?"
    - "¿se puede guardar el cvv cifrado tras el pago?"
    - El cliente dice que podemos guardar los tres dígitos de detrás para la próxima vez. ¿Podemos?
  answer: PCI DSS prohíbe conservar el código de verificación de la tarjeta tras la autorización, incluso cifrado o con permiso del cliente. Lo mismo vale para los datos completos de pista y los PIN; solo tienen una excepción los emisores y quienes dan soporte a la emisión.
  steps:
    - Busque códigos almacenados en bases de datos, logs, formularios y grabaciones.
last-four:
  questions:
    - "¿Podemos guardar solo los cuatro últimos dígitos de una tarjeta según PCI DSS?"
    - "¿vale guardar últimos 4 dígitos y caducidad?"
    - Queremos mostrar «tarjeta terminada en 1234» en las cuentas y no guardar nada más del número. ¿Está permitido?
  answer: Conservar solo los cuatro últimos dígitos es truncamiento, que PCI DSS acepta como forma de hacer ilegible un número de tarjeta. El nombre y la fecha de caducidad guardados sin el número completo no necesitan cifrado según el estándar, aunque sigue aplicándose la ley de privacidad.
  steps:
    - Compruebe que el número completo no se guarda en ningún otro sitio.
masking:
  questions:
    - "¿Cuántos dígitos de la tarjeta pueden mostrarse según PCI DSS?"
    - enmascarar pan seis primeros cuatro últimos
    - "¿Cuánto de un número de tarjeta puede ver el personal en pantalla?"
  answer: PCI DSS permite mostrar como máximo el BIN, que son los seis u ocho primeros dígitos, y los cuatro últimos, salvo a quienes tengan una necesidad legítima de negocio de ver más. Las leyes y las reglas de las marcas sobre recibos pueden ser más estrictas.
  steps:
    - Enumere los puestos que necesitan el número completo y por qué.
stored-protection:
  questions:
    - "¿Cómo deben protegerse los números de tarjeta almacenados según PCI DSS?"
    - pci cifrado en reposo
    - Tenemos que guardar números de tarjeta en nuestra base de datos. ¿Qué hay que hacerles?
  answer: PCI DSS exige que los números de tarjeta almacenados sean ilegibles, mediante cifrado robusto, truncamiento, tokens de índice o un hash con clave del número completo. Se aplica allí donde se guarden, incluidas las copias de seguridad y los logs.
  steps:
    - Localice todos los lugares de almacenamiento antes de elegir un método.
tls:
  questions:
    - "¿Qué versión de TLS exige PCI DSS?"
    - pci tls 1.2 mínimo
    - "¿Cómo hay que proteger los números de tarjeta cuando viajan por internet?"
  answer: PCI DSS exige criptografía robusta y certificados válidos para los números de tarjeta enviados por redes abiertas y públicas. SSL y las primeras versiones de TLS no sirven, así que en la práctica use TLS 1.2 o posterior.
  steps:
    - Desactive los protocolos antiguos y los conjuntos de cifrado débiles.
email:
  questions:
    - "¿Pueden enviarse números de tarjeta por correo o chat sin cifrar según PCI DSS?"
    - "¿vale enviar datos de tarjeta por email normal sms slack?"
    - "¿Podemos pedir a los clientes que nos manden su número de tarjeta en un correo normal?"
  answer: PCI DSS exige que los números de tarjeta enviados por correo electrónico, SMS o chat lleven un cifrado robusto. Usar esos canales para datos de tarjetas también los mete en el alcance.
  steps:
    - Envíe a los clientes un enlace de pago en su lugar.
phone:
  questions:
    - "¿Permite PCI DSS cobrar con tarjeta por teléfono?"
    - "¿pagos telefónicos moto permitidos pci?"
    - Los clientes llaman y nos dictan su tarjeta. ¿Podemos aceptarlo si lo gestionamos bien?
  answer: PCI DSS permite los pagos por teléfono, pero el personal, los ordenadores y cualquier sistema de telefonía por internet por los que pasen los datos de la tarjeta entran en el alcance. Los servicios de introducción por teclado y los enlaces de pago pueden dejar fuera a la mayoría.
  steps:
    - Introduzca la tarjeta directamente y no anote nunca el código de seguridad.
password-length:
  questions:
    - "¿Qué longitud de contraseña exige PCI DSS?"
    - requisitos contraseñas pci
    - "¿Cómo de largas y complejas deben ser las contraseñas del personal en nuestros sistemas de pago?"
  answer: PCI DSS exige contraseñas de al menos 12 caracteres con letras y números, u ocho si el sistema no admite 12. No se exigen caracteres especiales.
  steps:
    - Compruebe la configuración en todos los sistemas del alcance.
password-expiry:
  questions:
    - "¿Cada cuánto hay que cambiar las contraseñas según PCI DSS?"
    - pci rotación contraseñas 90 días con mfa
    - El personal odia elegir contraseña nueva cada trimestre. ¿Cuándo lo exigen las normas de tarjetas?
  answer: PCI DSS solo exige cambiarla al menos cada 90 días cuando la contraseña es el único factor y la postura de seguridad de la cuenta no se analiza dinámicamente. Las cuentas de usuario protegidas con autenticación multifactor no necesitan cambio periódico.
  steps:
    - Enumere los sistemas que todavía usan solo contraseña.
mfa-where:
  questions:
    - "¿Dónde exige PCI DSS autenticación multifactor?"
    - requisitos mfa pci 8.4
    - "¿Quién necesita un segundo paso de inicio de sesión en nuestros sistemas de pago?"
  answer: PCI DSS exige autenticación multifactor para todo acceso que no sea de consola al entorno de datos de titulares, y para todo acceso remoto externo que pueda alcanzarlo o afectarle. Solo para el acceso interno no administrativo se exceptúan las cuentas de sistema automatizadas, las cuentas de caja que ven una sola tarjeta cada vez y las que usan únicamente autenticación resistente al phishing.
  steps:
    - Enumere todas las vías de entrada al entorno y pruebe cada una.
access-reviews:
  questions:
    - "¿Cada cuánto exige PCI DSS revisar los accesos de los usuarios?"
    - frecuencia revisión de accesos pci
    - "¿Con qué regularidad debemos comprobar quién puede entrar en nuestros sistemas de pago?"
  answer: PCI DSS exige revisar todas las cuentas de usuario y sus privilegios, incluidas las de terceros, al menos cada seis meses. Las cuentas de aplicación y de sistema se revisan con la frecuencia que determine un análisis de riesgos específico.
  steps:
    - Guarde la lista revisada, la aprobación y las bajas.
scan-frequency:
  questions:
    - "¿Cada cuánto exige PCI DSS escaneos de vulnerabilidades?"
    - escaneos trimestrales pci
    - "¿Con qué regularidad hay que buscar debilidades conocidas en nuestros sistemas de pago?"
  answer: PCI DSS exige escaneos de vulnerabilidades internos y externos al menos cada tres meses y tras cualquier cambio significativo. El escaneo externo trimestral debe hacerlo un Proveedor de Escaneo Aprobado y debe superarse.
  steps:
    - Escanee cada mes para tener tiempo de corregir y repetir.
asv:
  questions:
    - "¿Qué es un escaneo ASV en PCI DSS?"
    - proveedor de escaneo aprobado significado
    - Nuestro procesador dice que una empresa aprobada tiene que escanear nuestra web. ¿De qué se trata?
  answer: El escaneo ASV es el escaneo externo de vulnerabilidades que PCI DSS exige al menos cada tres meses, a cargo de un Proveedor de Escaneo Aprobado. Cubre sus sistemas del alcance expuestos a internet, y un escaneo con sus propias herramientas no puede sustituirlo.
  steps:
    - Elija un proveedor de la lista del PCI Council.
pen-test-frequency:
  questions:
    - "¿Cada cuánto exige PCI DSS pruebas de penetración?"
    - frecuencia pentest pci
    - "¿Con qué regularidad tiene que intentar alguien colarse en nuestros sistemas de pago?"
  answer: PCI DSS exige pruebas de penetración internas y externas al menos cada 12 meses y tras cualquier cambio significativo de infraestructura o aplicaciones. Los hallazgos explotables deben corregirse según el riesgo y volver a probarse.
  steps:
    - Compruebe si su SAQ incluye este requisito.
patching:
  questions:
    - "¿Con qué rapidez hay que instalar los parches según PCI DSS?"
    - plazo parches pci 30 días
    - Ha salido una actualización de seguridad importante para nuestro servidor de pagos. ¿Cuánto tiempo tenemos?
  answer: PCI DSS exige instalar los parches de vulnerabilidades críticas en el plazo de un mes desde su publicación. Los demás, en el plazo que usted fije según el riesgo.
  steps:
    - Ponga por escrito su plazo para cada nivel de riesgo.
waf:
  questions:
    - "¿Exige PCI DSS un cortafuegos de aplicaciones web?"
    - waf obligatorio 6.4.2
    - "¿Qué debemos poner delante de nuestra web pública de pagos para frenar los ataques?"
  answer: PCI DSS exige que las aplicaciones web públicas del alcance tengan una solución automatizada, como un cortafuegos de aplicaciones web, que detecte y prevenga ataques de forma continua. La revisión anual de la aplicación dejó de ser una alternativa después del 31 de marzo de 2025.
  steps:
    - Configúrela para bloquear o investigue sus alertas de inmediato.
payment-scripts:
  questions:
    - "¿Qué exige PCI DSS para los scripts de las páginas de pago?"
    - requisito 6.4.3 explicación
    - Nuestra página de pago carga analítica y widgets de chat. ¿Qué debemos hacer con ellos?
  answer: PCI DSS exige que cada script de una página de pago, incluidos los de terceros, esté autorizado, tenga comprobada su integridad y figure en un inventario con justificación escrita. Son herramientas habituales para ello una política de seguridad de contenido y la integridad de subrecursos.
  steps:
    - Elimine todos los scripts que la página no necesite.
firewall:
  questions:
    - "¿Qué controles de cortafuegos exige PCI DSS?"
    - pci controles de seguridad de red requisito 1
    - "¿Cuánto hay que restringir el tráfico que entra y sale de nuestros sistemas de pago?"
  answer: PCI DSS exige controles de seguridad de red que solo permitan el tráfico necesario de entrada y salida del entorno de datos de titulares y denieguen el resto. Cada servicio, protocolo y puerto permitido necesita aprobación y un motivo de negocio; los grupos de seguridad de la nube pueden servir como controles.
  steps:
    - Revise las reglas de salida además de las de entrada.
antivirus:
  questions:
    - "¿Exige PCI DSS antivirus en todos los sistemas?"
    - pci antimalware linux contenedores
    - "¿Cuáles de nuestras máquinas de pago necesitan protección contra virus?"
  answer: PCI DSS exige antimalware en todos los componentes del alcance, salvo en los que una evaluación periódica muestre que no están en riesgo. Ningún sistema operativo está exento automáticamente, y los componentes exentos deben listarse y reevaluarse.
  steps:
    - Documente el razonamiento de cada exención.
log-retention:
  questions:
    - "¿Cuánto tiempo hay que conservar los logs según PCI DSS?"
    - retención de logs pci
    - "¿Cuándo podemos borrar los registros de actividad de nuestros sistemas de pago?"
  answer: PCI DSS exige conservar los registros de auditoría al menos 12 meses, con al menos los tres últimos disponibles de inmediato para su análisis.
  steps:
    - Compruebe el ajuste de retención de cada fuente de logs.
log-review:
  questions:
    - "¿Cada cuánto hay que revisar los logs según PCI DSS?"
    - revisión diaria de logs pci
    - "¿Con qué regularidad tiene que mirar alguien los registros de actividad de nuestros sistemas de pago?"
  answer: PCI DSS exige revisar al menos a diario, con mecanismos automatizados, los eventos de seguridad y los logs de los sistemas con datos de tarjetas, los críticos y los de seguridad. Los demás logs se rigen por un análisis de riesgos específico, y hay que dar seguimiento a las anomalías.
  steps:
    - Guarde evidencias de las alertas atendidas, también en fin de semana.
terminal-inspection:
  questions:
    - "¿Cada cuánto hay que inspeccionar los terminales de tarjetas según PCI DSS?"
    - frecuencia revisión tpv manipulación skimmer
    - "¿Con qué regularidad debe revisar el personal de tienda los datáfonos?"
  answer: PCI DSS exige inspeccionar periódicamente los terminales de tarjetas para detectar manipulación o sustitución, sin intervalo fijo. Un análisis de riesgos específico determina la frecuencia y el modo.
  steps:
    - Revise los números de serie, los precintos y los elementos añadidos, y registre cada inspección.
policies:
  questions:
    - "¿Qué políticas exige PCI DSS?"
    - lista políticas pci y frecuencia de revisión
    - "¿Qué tenemos que tener por escrito para la evaluación de seguridad de tarjetas?"
  answer: PCI DSS exige una política general de seguridad de la información, revisada al menos cada 12 meses, y procedimientos escritos con roles asignados para cada área de requisitos. También exige políticas de uso aceptable y un plan de respuesta a incidentes.
  steps:
    - Cubra los requisitos de su SAQ y registre cada revisión.
training:
  questions:
    - "¿Cada cuánto exige PCI DSS formación de concienciación en seguridad?"
    - formación pci frecuencia y contenido
    - "¿Cuándo tiene que hacer el curso de seguridad el personal que maneja tarjetas y qué debe incluir?"
  answer: PCI DSS exige formación de concienciación en seguridad al contratar y al menos cada 12 meses, que cubra el phishing, la ingeniería social y el uso aceptable. El personal también debe confirmar que conoce la política de seguridad al menos cada 12 meses.
  steps:
    - Guarde los registros de realización y de confirmación.
breach-steps:
  questions:
    - "¿Qué debemos hacer tras una brecha de datos de tarjetas según PCI DSS?"
    - brecha de tarjetas a quién notificar plazo
    - Creemos que han robado de nuestra web los números de tarjeta de los clientes. ¿Y ahora qué?
  answer: "Ante una posible brecha de tarjetas, siga su plan de incidentes de PCI DSS: conténgala y avise a su adquirente y a las marcas de tarjetas, cuyas reglas fijan los plazos. Son muy cortos, así que llame de inmediato y preserve las evidencias; las leyes de notificación de brechas se aplican aparte."
  steps:
    - Aísle los sistemas afectados sin borrarlos ni reinstalarlos.
    - Llame hoy a su adquirente.
asv-fail:
  questions:
    - "¿Qué ocurre si no superamos un escaneo ASV de PCI?"
  answer: Tras no superar un escaneo externo de PCI DSS, debe corregir los hallazgos y repetirlo hasta superarlo. En el programa ASV, una puntuación CVSS de 4.0 o superior supone en general no superarlo, y puede impugnar los falsos positivos con evidencias.
  steps:
    - Conserve tanto los informes no superados como los superados.
dtmf-pause:
  questions:
    - "¿Cómo afectan el enmascaramiento DTMF y la pausa y reanudación al alcance de PCI DSS de un centro de llamadas?"
  answer: La pausa solo mantiene los datos de tarjeta fuera de las grabaciones, por lo que los agentes, los ordenadores y los sistemas telefónicos siguen en el alcance de PCI DSS. El enmascaramiento DTMF, en el que quien llama teclea dígitos que los agentes nunca oyen ni ven, puede excluirlos también si los tonos nunca llegan a sus sistemas; usted sigue supervisando al proveedor.
  steps:
    - Trace el recorrido de la llamada y confirme el alcance con su adquirente.
encrypted-in-scope:
  questions:
    - "¿Siguen en el alcance de PCI DSS los datos de tarjeta cifrados si tenemos las claves?"
  answer: Los datos de tarjeta cifrados siguen en el alcance de PCI DSS para quien tenga las claves o pueda acceder a ellas, igual que los sistemas que cifran, descifran o gestionan claves. El cifrado cumple un requisito, no elimina los demás.
  steps:
    - Valore que sea un proveedor quien almacene las tarjetas.
merchant-vs-provider:
  questions:
    - "¿Qué diferencia hay entre un comercio y un proveedor de servicios en PCI DSS?"
  answer: En PCI DSS, un comercio acepta tarjetas por sus propios bienes o servicios. Un proveedor de servicios maneja datos de tarjeta para otros o puede afectar a su seguridad, como las pasarelas, los proveedores de alojamiento y las empresas de TI gestionada; una empresa puede ser ambas cosas.
  steps:
    - Valide cada rol por separado.
paper:
  questions:
    - "¿Podemos anotar números de tarjeta en papel según PCI DSS?"
  answer: PCI DSS permite los números de tarjeta en papel si este se protege físicamente, se conserva solo el tiempo necesario y luego se destruye de forma irrecuperable. El código de verificación no debe conservarse tras la autorización, ni en papel ni de otro modo.
  steps:
    - Guarde los formularios bajo llave y elimine la casilla del código de seguridad.
provider-levels:
  questions:
    - "¿Cuáles son los niveles de proveedor de servicios de PCI DSS?"
  answer: Para Visa y Mastercard, un proveedor de servicios con más de 300.000 transacciones al año es de nivel 1 y necesita un Informe de Cumplimiento de PCI DSS anual realizado por un QSA. Los más pequeños suelen poder usar el SAQ D, pero algunos tipos de proveedor son de nivel 1 con cualquier volumen.
  steps:
    - Consulte las reglas de cada marca y los contratos de sus clientes.
recurring:
  questions:
    - "¿Cómo cobramos pagos recurrentes sin almacenar el CVV?"
  answer: PCI DSS prohíbe conservar el código de verificación para pagos recurrentes, y los cargos posteriores no lo necesitan. Lo habitual es que su proveedor almacene la tarjeta y cargue su token como pago recurrente, con el consentimiento del cliente.
  steps:
    - Active la función de tarjeta guardada de su proveedor.
saq-submit:
  questions:
    - "¿Quién pide y recibe un SAQ de PCI DSS?"
  answer: Un comercio envía su Cuestionario de Autoevaluación de PCI DSS y la atestación a su adquirente o proveedor de pagos, no al PCI Council. El adquirente puede exigirlo aunque los pagos estén totalmente externalizados, normalmente el breve SAQ A.
  steps:
    - Pregunte a su adquirente qué formulario quiere y para cuándo.
unexpected-pan:
  questions:
    - "¿Qué exige PCI DSS cuando aparecen números de tarjeta donde no deberían estar?"
  answer: Cuando aparecen números de tarjeta en un lugar indebido, PCI DSS exige borrarlos o trasladarlos de forma segura, buscar códigos de seguridad almacenados con ellos, rastrear el origen y cerrar la fuga.
  steps:
    - Elimine el número de respuestas, archivos y copias de seguridad cuando pueda.
    - Ofrezca al remitente una forma segura de pagar.
who-enforces:
  questions:
    - "¿Quién hace cumplir PCI DSS?"
  answer: El PCI Security Standards Council redacta PCI DSS y cualifica a los evaluadores, pero no lo hace cumplir. Las marcas de tarjetas fijan las reglas de validación y las sanciones, y su adquirente, el banco o la empresa que procesa sus cobros con tarjeta, se las aplica a usted.
  steps:
    - Dirija las dudas de validación a su adquirente.
debit-cards:
  questions:
    - "¿Se aplica PCI DSS a las tarjetas de débito y prepago de las principales marcas?"
  answer: PCI DSS cubre las tarjetas de crédito, débito y prepago que llevan una marca participante, como Visa o Mastercard. Las tarjetas regalo propias de una tienda, sin esas marcas, quedan fuera.
  steps:
    - Proteja del mismo modo todos los números de tarjetas de marca.
never-asked:
  questions:
    - "¿En qué situación estamos según PCI DSS si nadie nos pide un SAQ?"
  answer: PCI DSS se aplica a través de su contrato de comercio, le pidan o no pruebas. Su adquirente o proveedor de pagos decide si debe presentar un cuestionario, y algunos proveedores dispensan de ello a los pequeños vendedores que solo usan sus lectores.
  steps:
    - Obtenga por escrito el requisito de validación de su proveedor.
p2pe:
  questions:
    - "¿Qué es P2PE y cómo ayuda con PCI DSS?"
  answer: Una solución de cifrado punto a punto (P2PE) incluida en la lista de PCI cifra los datos de tarjeta dentro del terminal de modo que usted nunca pueda descifrarlos, lo que elimina la mayoría de los requisitos de PCI DSS para ese canal. Los productos «de extremo a extremo» no listados solo reducen el alcance si su adquirente lo acepta.
  steps:
    - Busque la solución en la lista del Council y siga su manual de instrucciones.
test-data:
  questions:
    - "¿Podemos usar números de tarjeta reales en un entorno de pruebas ordinario según PCI DSS?"
  answer: PCI DSS prohíbe los números de tarjeta reales en pruebas y desarrollo, salvo que ese entorno forme parte del entorno de datos de titulares de tarjeta y esté plenamente protegido.
  steps:
    - Use los números de tarjeta de prueba de su proveedor.
3ds:
  questions:
    - "¿Exime 3-D Secure a un comercio de PCI DSS?"
  answer: "3-D Secure autentica al titular de la tarjeta, pero no protege los datos de tarjeta en sus sistemas, por lo que PCI DSS sigue aplicándose. Su alcance depende de cómo se capturan los datos de la tarjeta."
  steps:
    - Use una página de pago alojada para reducir el alcance.
asv-saq-a:
  questions:
    - "¿Necesitan escaneos ASV los comercios electrónicos con SAQ A?"
  answer: Desde la versión 4 de PCI DSS, el SAQ A incluye escaneos externos por un Proveedor de Escaneo Aprobado al menos cada tres meses. Se aplican al servidor web del comercio que redirige al formulario de pago del proveedor o lo inserta.
  steps:
    - Si su sitio lo aloja un tercero, pregunte si los escaneos de este lo cubren.
chip-wallets:
  questions:
    - "¿Eximen las tarjetas con chip o Apple Pay a un comercio de PCI DSS?"
  answer: PCI DSS sigue aplicándose a los comercios que aceptan pagos con chip, sin contacto o con monedero, ya que los terminales siguen leyendo números reales de las tarjetas. Algunas marcas dispensan de la validación anual a los comercios con chip que cumplan los requisitos, pero no del cumplimiento.
  steps:
    - Pregunte a su adquirente por los programas de exención de validación.
customised-approach:
  questions:
    - "¿Qué es el enfoque personalizado de PCI DSS?"
  answer: El enfoque personalizado de PCI DSS le permite cumplir el objetivo declarado de un requisito con un control de diseño propio, respaldado por un análisis de riesgos que aprueba la alta dirección y que usted repite cada año. Requiere un Informe de Cumplimiento y no está disponible en un SAQ.
  steps:
    - Pregunte a su evaluador por la documentación y las pruebas adicionales.
isa:
  questions:
    - "¿Qué es un Evaluador de Seguridad Interno de PCI?"
  answer: Un Evaluador de Seguridad Interno (ISA) es un empleado formado y cualificado por el PCI Council para evaluar a su propia empresa frente a PCI DSS. Un QSA trabaja para una firma externa aprobada; las marcas y el adquirente deciden cuándo basta un ISA.
  steps:
    - Pregunte a su adquirente si acepta la evaluación de un ISA.
saq-a-vs-aep:
  questions:
    - "¿Qué diferencia hay entre el SAQ A y el SAQ A-EP?"
  answer: El SAQ A de PCI DSS se aplica cuando el proveedor sirve todo el formulario de pago, por redirección o iframe. El SAQ A-EP, mucho más largo, se aplica cuando su sitio crea el formulario o controla cómo se envían los datos, sin recibir él mismo datos de tarjeta.
  steps:
    - Valore pasar a una página alojada o a campos alojados.
saq-d:
  questions:
    - "¿Quién debe usar el SAQ D de PCI DSS?"
  answer: El SAQ D de PCI DSS es para los comercios que se autoevalúan y no encajan en ningún otro SAQ, incluidos los que almacenan datos de tarjeta electrónicamente o los reciben en sus propios servidores web. Su versión para proveedores de servicios es el único SAQ que estos pueden usar.
  steps:
    - Vea si los tokens o un formulario alojado le permitirían un SAQ más corto.
