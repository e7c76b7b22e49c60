"Art. 28(3)":
  elements:
    - ["Objeto y duración", "El objeto del Tratamiento es [los servicios], y su duración coincide con la vigencia del Contrato."]
    - ["Naturaleza y finalidad", "La naturaleza y la finalidad del Tratamiento consisten en [operaciones] realizadas para prestar los Servicios al Responsable."]
    - ["Tipos de datos personales", "Los Datos Personales tratados comprenden [tipos de datos, incluidas las categorías especiales, si las hay]."]
    - ["Categorías de interesados", "Los Interesados son [clientes y empleados del Responsable y otras categorías]."]
    - ["Obligaciones y derechos del responsable", "El Responsable responde de la licitud del Tratamiento y tiene derecho a impartir instrucciones sobre él."]
  fix: "Añada un anexo con el objeto, la duración, la naturaleza, la finalidad, los tipos de datos y los interesados, y una cláusula sobre las obligaciones y derechos del responsable."
  evidence: ["Contrato firmado", "Anexo cumplimentado que describa el tratamiento"]
"Art. 28(3)(a)":
  elements:
    - ["Solo conforme a instrucciones", "El Encargado solo tratará los Datos Personales conforme a las instrucciones documentadas del Responsable."]
    - ["Las transferencias requieren instrucciones", "El Encargado no transferirá Datos Personales a un tercer país ni a una organización internacional salvo instrucción o autorización del Responsable."]
    - ["Aviso del tratamiento exigido por ley", "Si la ley exige otro Tratamiento, el Encargado avisará previamente al Responsable, salvo que esa ley lo prohíba."]
  fix: "Limite el tratamiento y las transferencias a las instrucciones documentadas y exija aviso previo del tratamiento que imponga la ley."
  evidence: ["Cláusula de instrucciones del contrato firmado", "Registro de las instrucciones impartidas"]
"Art. 28(3)(b)":
  elements:
    - ["Personal obligado a la confidencialidad", "El Encargado velará por que su personal autorizado a tratar Datos Personales tenga un deber contractual o legal de confidencialidad."]
  fix: "Exija un compromiso de confidencialidad a todos los empleados y contratistas del encargado con acceso a los datos."
  evidence: ["Cláusula de confidencialidad del personal", "Muestra de compromisos firmados por el personal del encargado"]
"Art. 28(3)(c)":
  elements:
    - ["Seguridad adecuada al riesgo", "El Encargado implantará y mantendrá medidas técnicas y organizativas adecuadas para proteger los Datos Personales, según exige el artículo 32 y se describe en [Anexo]."]
  fix: "Obligue al encargado a cumplir el Art. 32 y adjunte como anexo sus medidas reales."
  evidence: ["Cláusula de seguridad y anexo de medidas", "Último informe de seguridad del encargado"]
"Art. 28(3)(d)":
  elements:
    - ["Autorización previa", "El Encargado solo contratará a un Subencargado si el Responsable lo ha autorizado antes por escrito, con carácter específico o general."]
    - ["Aviso de cambios y oposición", "El Encargado avisará al Responsable [plazo] antes de incorporar o sustituir a un Subencargado, y el Responsable podrá oponerse."]
    - ["Traslado de las mismas obligaciones", "El Encargado impondrá a cada Subencargado, mediante contrato escrito, las mismas obligaciones de protección de datos."]
    - ["Responsabilidad por los subencargados", "El Encargado seguirá respondiendo plenamente ante el Responsable de la actuación de sus Subencargados."]
  fix: "Exija autorización, preaviso con derecho de oposición, condiciones idénticas a lo largo de la cadena y plena responsabilidad por los subencargados."
  evidence: ["Cláusula de subencargados y lista vigente", "Avisos de cambios", "Contrato de muestra con un subencargado"]
"Art. 28(3)(e)":
  elements:
    - ["Asistencia en las solicitudes de derechos", "El Encargado ayudará al Responsable, con medidas adecuadas, a responder a las solicitudes de ejercicio de derechos de los Interesados."]
  fix: "Obligue al encargado a trasladar las solicitudes con prontitud y a localizar, exportar, corregir o suprimir los datos a tiempo para que usted cumpla su plazo de un mes."
  evidence: ["Cláusula de asistencia", "Registro de solicitudes trasladadas y atendidas"]
"Art. 28(3)(f)":
  elements:
    - ["Asistencia en seguridad y violaciones de datos", "El Encargado notificará al Responsable sin dilación indebida toda Violación de la Seguridad de los Datos Personales y le ayudará a cumplir sus obligaciones de seguridad y de notificación de violaciones."]
    - ["Asistencia en evaluaciones y consultas", "El Encargado ayudará al Responsable en las evaluaciones de impacto de protección de datos y en la consulta previa a la autoridad de control."]
  fix: "Añada un deber de asistencia respecto de los Art. 32 a 36, con un plazo de notificación de violaciones lo bastante corto para cumplir sus propias 72 horas."
  evidence: ["Cláusulas de violaciones de datos y de asistencia", "Notificaciones de violaciones y aportaciones a las evaluaciones recibidas del encargado"]
"Art. 28(3)(g)":
  elements:
    - ["Suprimir o devolver", "Al terminar los Servicios, el Encargado suprimirá o devolverá todos los Datos Personales, según elija el Responsable."]
    - ["Copias suprimidas", "El Encargado suprimirá todas las copias existentes, salvo que la ley aplicable obligue a conservarlas."]
  fix: "Permita al responsable elegir entre devolución y supresión, fije un plazo y exija confirmación escrita de que no quedan copias."
  evidence: ["Cláusula de finalización", "Certificado de supresión o recibo de devolución de los contratos terminados"]
"Art. 28(3)(h)":
  elements:
    - ["Prueba del cumplimiento", "El Encargado facilitará al Responsable cuanta información sea necesaria para acreditar que cumple sus obligaciones."]
    - ["Auditorías e inspecciones", "El Encargado permitirá las auditorías, incluidas las inspecciones, del Responsable o del auditor que este designe, y colaborará en ellas."]
    - ["Advertencia de instrucciones ilícitas", "El Encargado advertirá de inmediato al Responsable si considera que una instrucción vulnera la normativa de protección de datos."]
  fix: "Añada derechos de información y de auditoría, también in situ, y el deber de señalar de inmediato las instrucciones ilícitas."
  evidence: ["Cláusula de auditoría", "Informes de auditoría o cuestionarios recibidos", "Advertencias formuladas sobre instrucciones"]
