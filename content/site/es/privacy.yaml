title: Política de privacidad
description: Qué almacena este servicio, qué envía al exterior y durante cuánto tiempo.
notice: Esta es una plantilla incluida con el software. El operador debería hacerla revisar y sustituirla antes de basarse en ella.
updated: '2025-10-23'
sections:
  - title: Quién es el responsable
    text: El operador de este servicio es el responsable del tratamiento. En una organización Enterprise, la responsable es la organización y el operador es su encargado.
  - title: Qué recogemos
    text: Sus preguntas, respuestas e informes de revisión; su nombre y correo electrónico si tiene cuenta; recuentos de uso; y un hash con clave de su dirección de red, para aplicar los límites. Una organización también puede introducir nombres y otros datos en sus registros, cuestionarios y listas de quién ha leído una política.
  - title: Para qué lo usamos
    text: Para prestar el servicio conforme a nuestro contrato con usted y, por interés legítimo, para mantenerlo seguro y mejorarlo. No vendemos sus datos ni entrenamos modelos con ellos.
  - title: Proveedores externos
    text: Si el operador ha configurado un modelo de lenguaje, una búsqueda web o un servicio de voz, el texto solo se les envía tras sustituir los identificadores detectados. La detección puede omitir algunos. Cada respuesta muestra qué salió del servidor.
  - title: Voz
    text: El dictado se realiza en su dispositivo si el navegador puede y, si no, en el servicio de transcripción del operador. El fabricante del navegador solo recibe el audio si usted acepta. El audio no se puede enmascarar. Una voz que no está en su dispositivo recibe texto enmascarado.
  - title: Documentos
    text: Un documento subido para revisión se lee en memoria y nunca se almacena. Su informe, con los pasajes citados, se conserva con el chat. Los documentos de la biblioteca de una organización y los registros adjuntos a sus evaluaciones se guardan cifrados hasta que se eliminan.
  - title: Cuánto tiempo lo conservamos
    text: Los chats se conservan {{freeHours}} horas tras el último mensaje en el plan Gratis, {{proDays}} días en Pro y, en Enterprise, el tiempo que fije la organización. Los registros de revisión humana perduran más que el chat. Este servidor no guarda facturas ni datos de tarjetas; el operador conserva sus registros de facturación en otro lugar durante 7 años. Los datos eliminados permanecen en copias de seguridad cifradas hasta que se sustituyen, por defecto a los siete días.
  - title: Seguridad
    text: Su texto se cifra con AES-256-GCM con una clave propia de su cuenta u organización. Cada cambio se anota en un registro de auditoría que revela manipulaciones y no contiene texto.
  - title: Revisión humana
    text: En una organización Enterprise, un revisor puede leer una pregunta retenida y su respuesta, con los identificadores detectados enmascarados. Un experto externo solo la ve si se escala y la organización lo permite.
  - title: Cookies y analítica
    text: Las cookies mantienen su sesión y vinculan sus chats a su navegador. En este servidor se guardan algunos eventos de uso, sin el texto de los mensajes. No hay scripts ni rastreadores de terceros.
  - title: Sus derechos
    text: Puede solicitar el acceso, la rectificación, la supresión, la limitación o una copia de sus datos, oponerse a su uso y reclamar ante su autoridad de protección de datos.
  - title: Menores y transferencias
    text: El servicio no está destinado a menores de 18 años. Los datos permanecen donde el operador ejecuta este servidor, salvo lo que se envía a los proveedores citados y a los de pagos, correo e inicio de sesión, y lo que usted o su organización obtengan mediante la API o un asistente de IA.
  - title: Cambios y contacto
    text: Los cambios se publican en esta página con una nueva fecha. Dirija sus preguntas y solicitudes al operador de este servicio.
