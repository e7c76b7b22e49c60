title: Condiciones del servicio
description: Las condiciones en que se ofrece este servicio.
notice: Esta es una plantilla incluida con el software. El operador debería hacerla revisar y sustituirla antes de basarse en ella.
updated: '2025-10-21'
sections:
  - title: Introducción
    text: Estas condiciones son un acuerdo entre usted y el operador de este servicio. Al usarlo, las acepta. Debe tener al menos 18 años.
  - title: Naturaleza del servicio
    text: El servicio ofrece orientación automatizada sobre normas y leyes a partir de resúmenes redactados por un modelo. Puede ser errónea o estar desactualizada. No es asesoramiento jurídico, una auditoría ni una certificación.
  - title: Planes y facturación
    text: El plan Gratis incluye {{freeQuestions}} preguntas y {{freeReviews}} revisiones de documentos al mes. Pro cuesta {{proYear}} al año, por adelantado, e incluye {{proQuestions}} preguntas y {{proReviews}} revisiones al mes. Enterprise parte de {{enterprisePrice}} al mes. Los cupos mensuales no se acumulan. Los precios solo cambian con 30 días de preaviso.
  - title: Responsabilidad
    text: Hasta donde lo permita la ley, la responsabilidad del operador se limita a lo que usted haya pagado en los últimos 12 meses, o a 100 USD si no pagó nada. Las decisiones que tome a partir de los resultados del servicio son suyas.
  - title: Privacidad de los datos
    text: Los chats se conservan {{freeHours}} horas tras el último mensaje en el plan Gratis, {{proDays}} días en Pro y, en Enterprise, el tiempo que fije la organización. Un documento subido para revisión nunca se almacena; su informe se conserva con el chat. Los documentos de la biblioteca de una organización y los registros adjuntos a sus evaluaciones se guardan cifrados hasta que se eliminan. Los detalles figuran en la Política de privacidad.
  - title: Uso aceptable
    text: No use el servicio para infringir la ley, subir contenido que no tenga derecho a usar, acceder a datos ajenos ni eludir sus límites.
  - title: Propiedad intelectual
    text: Lo que suba sigue siendo suyo y puede usar las respuestas e informes que reciba. Las normas pertenecen a sus editores y el servicio no concede licencia alguna sobre ellas.
  - title: Terminación
    text: Puede dejar de usarlo en cualquier momento. El operador puede suspender una cuenta que incumpla estas condiciones. En los 30 días siguientes a la terminación puede pedir una exportación de lo que los plazos de conservación no hayan eliminado ya.
  - title: Cambios
    text: El operador puede modificar estas condiciones y anunciará todo cambio sustancial antes de que surta efecto.
  - title: Ley aplicable
    text: Se aplica la ley del lugar de establecimiento del operador. Antes de acudir a los tribunales, las partes negociarán de buena fe durante 30 días.
  - title: Contacto
    text: Dirija sus preguntas sobre estas condiciones al operador de este servicio.
