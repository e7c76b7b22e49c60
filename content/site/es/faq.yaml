title: Preguntas frecuentes
description: Cómo funciona, cuánto cuesta y hasta qué punto puede confiar en él.
sections:
  - id: technical
    title: Cuestiones técnicas
    items:
      - title: ¿Qué archivos puedo subir para revisión?
        text: Archivos PDF, DOCX y TXT de hasta {{fileMegabytes}} MB, con un máximo de {{freePages}} páginas en el plan Gratis y {{proPages}} en Pro. Las páginas escaneadas se leen por OCR.
      - title: ¿Qué idiomas puedo usar?
        text: Inglés, español, francés, portugués, alemán, chino y árabe, por texto o por voz. Lo que solo existe en inglés se indica como tal.
      - title: ¿Cómo le hablo por voz?
        text: Abra la configuración del chat y active el modo avanzado y, después, la entrada o la salida de voz. El dictado requiere un navegador compatible.
      - title: ¿Podemos ejecutarlo en nuestro propio servidor?
        text: Sí. Funciona en una sola máquina sin clave de API y puede usar PostgreSQL y un modelo de lenguaje propio.
      - title: He olvidado mi contraseña. ¿Qué hago?
        text: En la página de inicio de sesión, elija «¿Olvidó su contraseña?» y recibirá un enlace por correo. Si este servidor no envía correo, pida un enlace a su administrador. Al restablecerla se cierran todas sus sesiones y se mantiene la verificación en dos pasos.
      - title: ¿Por qué no puedo iniciar sesión?
        text: Con la verificación en dos pasos, introduzca los seis dígitos de su aplicación de autenticación o uno de sus diez códigos de recuperación; cada código sirve una vez. Si ha perdido ambos, quien opera el servidor puede quitar el autenticador. Tras diez intentos fallidos, espere un cuarto de hora.
      - title: ¿Cómo exporto o elimino mi cuenta?
        text: Inicie sesión, abra Configuración y elija «Exportar o suprimir» en «Sus datos». La supresión es definitiva. Si es el único administrador de una organización, ceda antes ese rol a otra persona o suprima la organización.
  - id: legal
    title: Cuestiones legales
    items:
      - title: ¿Es esto asesoramiento jurídico?
        text: No. Explica lo que dicen las normas y leyes e indica la cláusula. Pida a una persona cualificada que compruebe todo aquello en lo que vaya a basarse.
      - title: ¿Cuánto tiempo se conservan mis chats y documentos?
        text: Los chats se conservan {{freeHours}} horas tras el último mensaje en el plan Gratis, {{proDays}} días en Pro y, en Enterprise, el tiempo que fije la organización. Un documento revisado nunca se almacena; su informe se conserva con el chat. Los documentos de la biblioteca de una organización y los registros adjuntos a sus evaluaciones se guardan cifrados hasta que se eliminan.
      - title: ¿Se envían mis datos personales a un proveedor de IA?
        text: Solo si el operador ha configurado uno, y antes se sustituyen los identificadores detectados. La detección puede omitir algunos. «Seguro ✓», bajo cada respuesta, muestra exactamente qué se envió.
  - id: ai-accuracy
    title: Precisión de la IA
    items:
      - title: ¿Qué precisión tienen las respuestas?
        text: Las respuestas las redacta de antemano un modelo e indican sus cláusulas para que pueda comprobarlas, o avisan de que son práctica habitual. Cuando redacta un modelo de lenguaje, se elimina toda cláusula o cifra que no figure en sus fuentes. Aun así, puede haber errores.
      - title: ¿Qué normas cubre?
        text: Cubre {{standards}}.
      - title: ¿Qué ocurre cuando una respuesta es de riesgo?
        text: En Enterprise, un revisor humano debe aprobar una respuesta de alto riesgo antes de que usted la vea. Gratis y Pro no tienen revisor, por lo que se entrega con una advertencia.
      - title: ¿Una puntuación alta en la revisión significa que cumplimos?
        text: No. La puntuación describe lo que dice un documento, con una cita por veredicto. No demuestra que un control funcione ni es una certificación.
  - id: pricing
    title: Precios
    items:
      - title: ¿Cuánto cuesta?
        text: El plan Gratis no cuesta nada. Pro cuesta {{proMonth}} al mes, con un pago anual de {{proYear}}. Enterprise parte de {{enterprisePrice}} al mes.
      - title: ¿Qué incluye el plan Gratis?
        text: '{{freeQuestions}} preguntas y {{freeReviews}} revisiones de documentos al mes, con respuestas de hasta cinco frases. No hace falta registrarse.'
      - title: ¿Qué incluye Pro?
        text: '{{proQuestions}} preguntas y {{proReviews}} revisiones al mes para un usuario, con respuestas completas, fuentes, preguntas de seguimiento y búsqueda web, por {{proYear}} al año. La búsqueda web solo funciona si el operador la ha configurado.'
      - title: ¿Y si agoto las preguntas o revisiones?
        text: Los cupos se renuevan cada mes y no se acumulan. En Pro puede añadir {{extraQuestions}} preguntas por {{extraQuestionsPrice}} o {{extraReviews}} revisiones por {{extraReviewsPrice}}, que duran hasta que se usen.
      - title: ¿Cómo cancelo o cambio mi suscripción?
        text: Inicie sesión y abra Facturación, donde puede cancelar, cambiar de tarjeta y descargar facturas.
  - id: enterprise
    title: Enterprise
    items:
      - title: ¿Qué incluye Enterprise?
        text: Preguntas ilimitadas, 12 gestores de IA, revisión humana de las respuestas de riesgo, inicio de sesión único y un registro de auditoría firmado, desde {{enterprisePrice}} al mes.
      - title: ¿Cómo funcionan los precios por volumen?
        text: El precio depende de las instancias; cada una es una integración o un departamento configurado. Va desde {{enterprisePrice}} al mes por una hasta {{enterpriseTopPrice}} por doce o más.
      - title: ¿Cuánto dura la implantación?
        text: El software funciona en minutos. Una implantación a medida lleva de 5 a 12 semanas y un piloto, de 30 a 60 días. Ambos son servicios del operador, y los plazos son estimaciones.
