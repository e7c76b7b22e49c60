screening-what:
  questions:
    - "¿Qué comprobaciones de antecedentes espera ISO 27001?"
    - comprobaciones previas a la contratación
    - Estamos contratando y el auditor quiere que investiguemos a los nuevos. ¿Qué debemos comprobar?
  answer: ISO 27001 espera comprobaciones lícitas y proporcionadas al puesto y a la información implicada. La base habitual son la identidad, las referencias y las titulaciones, con más comprobaciones para puestos sensibles cuando lo permita el Derecho nacional.
  steps:
    - Defina las comprobaciones para cada tipo de puesto.
criminal-everyone:
  questions:
    - "¿Exige ISO 27001 comprobar los antecedentes penales de cada empleado?"
    - "¿certificado de penales obligatorio a toda la plantilla para ISO?"
    - "¿Tenemos que pedir los antecedentes policiales de todo el equipo para conseguir el certificado de seguridad?"
  answer: ISO 27001 no exige comprobar los antecedentes penales de todos. Las comprobaciones deben ajustarse al riesgo del puesto y respetar la ley, y muchos países las restringen.
  steps:
    - Documente qué puestos la necesitan y por qué.
cv-retention:
  questions:
    - "¿Cuánto tiempo podemos guardar los currículums de candidatos no seleccionados según el RGPD?"
    - conservación datos de candidatos descartados
    - Ya cubrimos el puesto y seguimos teniendo 80 candidaturas. ¿Cuándo hay que eliminarlas?
  answer: El RGPD solo permite conservar las candidaturas mientras sean necesarias y no fija ninguna cifra. Son habituales unos seis meses, para cubrir reclamaciones por discriminación, aunque las directrices nacionales difieren; una bolsa de empleo suele requerir el acuerdo del candidato.
  steps:
    - Indique el plazo en su aviso de privacidad para candidatos.
jml:
  questions:
    - "¿Qué es un proceso de altas, cambios y bajas?"
    - proceso JML joiners movers leavers significado
    - El auditor preguntó cómo gestionamos a la gente que llega, cambia de puesto y se va. ¿Qué espera?
  answer: Un proceso de altas, cambios y bajas vincula cada suceso de RR. HH. a la concesión, modificación o retirada de accesos y equipos. RR. HH. lo inicia, un responsable lo aprueba, TI actúa y un registro fechado muestra cada paso.
  steps:
    - Use una lista de comprobación o un ticket por persona, contratistas incluidos.
onboarding:
  questions:
    - "¿Qué debe incluir una lista de incorporación a efectos de cumplimiento?"
    - checklist seguridad nuevo empleado
    - Una persona empieza la semana que viene. ¿Qué hay que hacer para tener contento al auditor?
  answer: Una lista de incorporación debería cubrir la comprobación de antecedentes completada, un contrato firmado con cláusulas de confidencialidad, el acuse de recibo de las políticas, el aviso de privacidad, la formación inicial, los accesos por rol aprobados y un registro de los equipos entregados.
  steps:
    - Feche cada paso y guarde la lista completada.
training-frequency:
  questions:
    - "¿Cada cuánto debe recibir el personal formación de concienciación en seguridad?"
    - frecuencia formación de cumplimiento empleados
    - Todos hicieron el curso de seguridad al entrar. ¿Cuándo tienen que repetirlo?
  answer: Lo habitual es formar en seguridad al incorporarse y una vez al año, y PCI DSS lo exige. ISO 27001 pide actualizaciones periódicas sin fijar intervalo.
  steps:
    - Fije el intervalo en su política y controle quién la completa.
offboarding:
  questions:
    - "¿Qué debe incluir una lista de salida de un empleado?"
    - checklist baja de empleado
    - El último día de una persona es el viernes. ¿Qué tenemos que hacer?
  answer: Cuando alguien se marcha, desactive sus cuentas y sesiones, cambie los secretos compartidos, recupere dispositivos, llaves y tarjetas, traspase archivos y responsabilidades y recuérdele los deberes de confidencialidad que subsisten. Registre cuándo se hizo cada paso.
  steps:
    - Revise las apps que quedan fuera del inicio de sesión único.
leaver-deadline:
  questions:
    - "¿Con qué rapidez hay que retirar el acceso a quien deja la empresa?"
    - dar de baja accesos empleado despedido 24 horas
    - Se fue ayer y su usuario sigue funcionando. ¿Cuánto tiempo tenemos?
  answer: Retire el acceso a quien se marcha antes de que acabe su último día; las políticas suelen dar 24 horas como máximo. PCI DSS exige la revocación inmediata, mientras que ISO 27001 no fija plazo y los auditores le evalúan frente al suyo.
  steps:
    - Guarde como evidencia la marca de tiempo del sistema.
leaver-mailbox:
  questions:
    - "¿Qué hacemos con el buzón de un antiguo empleado?"
    - correo de exempleado reenvío conservación
    - Se fue el mes pasado y los clientes le siguen escribiendo. ¿Qué hacemos con su bandeja de entrada?
  answer: Bloquee el inicio de sesión en el buzón de quien se marcha, ponga una respuesta automática con un nuevo contacto, traslade los documentos de negocio necesarios y ciérrelo tras un periodo corto, por lo general de uno a tres meses. Varias autoridades europeas se oponen al reenvío automático, y algunas esperan un cierre más rápido.
  steps:
    - Deje que la persona retire sus mensajes privados antes de irse.
hr-audit-evidence:
  questions:
    - "¿Qué pedirá un auditor a RR. HH.?"
    - evidencias RR. HH. auditoría ISO 27001 SOC 2
    - Llevo personal y estoy en el programa de la auditoría. ¿Qué debo llevar?
  answer: Los auditores suelen pedir a RR. HH. las listas de personal actual, altas y bajas, y después muestrean las comprobaciones de antecedentes, los contratos, los acuses de recibo de políticas, la formación y las listas de salida. También piden el organigrama, las descripciones de puestos y el procedimiento disciplinario.
  steps:
    - Concilie antes las fechas de salida con los registros de TI.
disciplinary-steps:
  questions:
    - "¿Cuáles son los pasos de un proceso disciplinario justo?"
    - pasos procedimiento disciplinario
    - Un empleado ha incumplido nuestras normas. ¿Cómo lo gestionamos correctamente?
  answer: Un proceso disciplinario justo investiga primero, pone la acusación por escrito, oye al empleado, decide con proporcionalidad y permite recurrir. El Derecho nacional añade plazos y derechos a ir acompañado o a que intervenga el comité de empresa.
  steps:
    - Consulte las normas locales antes de empezar y tome notas.
monitoring-lawful:
  questions:
    - "¿Cuándo puede un empleador vigilar al personal según el RGPD?"
    - es legal monitorizar a los empleados
    - El jefe quiere tener vigilado lo que hace la gente en sus ordenadores de trabajo. ¿Cuáles son las reglas?
  answer: Según el RGPD, la vigilancia del personal necesita una finalidad concreta y una base jurídica, no debe ir más allá de lo necesario y debe explicarse al personal. El Derecho laboral nacional añade a menudo condiciones, como el acuerdo del comité de empresa.
  steps:
    - Valore antes opciones menos intrusivas y evalúe el impacto.
monitoring-notice:
  questions:
    - "¿Debemos informar a los empleados de la monitorización habitual según el RGPD?"
    - "¿obligatorio avisar al personal de la UE de la monitorización?"
    - Registramos lo que hace nuestro personal europeo en nuestros sistemas. ¿Hay que decírselo?
  answer: El RGPD exige informar antes al personal de qué datos de monitorización recoge, para qué, con qué base, quién los recibe y cuánto tiempo se conservan.
  steps:
    - Descríbalo en el aviso de privacidad del personal y en la política de uso aceptable.
employee-consent:
  questions:
    - "¿Podemos basarnos en el consentimiento de los empleados según el RGPD?"
    - consentimiento del empleado base jurídica válida RR. HH.
    - Nuestros contratos dicen que el personal acepta cualquier uso de sus datos. ¿Hasta dónde nos sirve eso?
  answer: El consentimiento del RGPD debe ser libre, y las autoridades consideran que los empleados rara vez pueden negarse libremente. Básese en el contrato, las obligaciones legales o el interés legítimo para la mayoría de los datos de RR. HH., y reserve el consentimiento para lo realmente opcional.
  steps:
    - Sustituya las cláusulas de consentimiento general por un aviso de privacidad.
read-email:
  questions:
    - "¿Cuándo puede un empleador leer el correo de trabajo de un empleado?"
    - es legal acceder al buzón de un empleado
    - Un compañero está de baja y necesitamos algo de su correo. ¿Cómo lo hacemos correctamente?
  answer: Abra el buzón de un empleado solo por un motivo concreto y necesario, conforme a una política que él conozca, con una búsqueda acotada y sin leer los mensajes privados. El Derecho nacional varía, y algunos países europeos son mucho más estrictos.
  steps:
    - Obtenga una aprobación escrita, registre el acceso e informe al empleado.
whistle-what:
  questions:
    - "¿Qué es una denuncia de irregularidades y en qué se diferencia de una queja laboral?"
    - whistleblowing vs queja laboral
    - Alguien se ha quejado y no sé qué procedimiento usar. ¿Qué lo convierte en un caso para el canal de denuncias?
  answer: Denunciar irregularidades es informar de una conducta indebida conocida por el trabajo que afecta a otros o al público, como un fraude o un riesgo para la seguridad. Una queja laboral se refiere al trato que recibe la propia persona; una misma reclamación puede ser ambas cosas, y el Derecho nacional define qué está protegido.
  steps:
    - En caso de duda, dé a la persona la confidencialidad de un informante.
whistle-threshold:
  questions:
    - "¿Quién debe tener un canal de denuncias según la Directiva europea de protección de denunciantes?"
    - canal de denuncias obligatorio 50 empleados
    - Ya somos 60 personas en Europa. ¿A partir de qué tamaño necesitamos una vía para denunciar irregularidades?
  answer: La Directiva europea de protección de denunciantes exige un canal interno de denuncias en las organizaciones privadas con 50 o más trabajadores y en la mayoría de los organismos públicos. La mayoría de las empresas de servicios financieros y las sujetas a las normas contra el blanqueo de capitales lo necesitan sea cual sea su tamaño; las leyes nacionales añaden detalles.
  steps:
    - Cuente los trabajadores de cada persona jurídica y consulte la ley de su país.
whistle-deadlines:
  questions:
    - "¿Cuáles son los plazos de respuesta de la Directiva europea de protección de denunciantes?"
    - denuncia acuse de recibo 7 días respuesta 3 meses
    - Hoy ha llegado una denuncia de irregularidades a nuestra oficina de la UE. ¿En cuánto tiempo hay que responder?
  answer: Según la Directiva europea de protección de denunciantes, debe acusar recibo de la denuncia en siete días y dar respuesta en los tres meses siguientes al acuse. La respuesta abarca las medidas adoptadas o previstas; la investigación no tiene que estar terminada.
  steps:
    - Anote ambas fechas al recibirla y consulte la ley nacional.
whistle-retaliation:
  questions:
    - "¿Podemos sancionar a un empleado por una denuncia protegida?"
    - "¿se puede despedir a alguien por denunciar?"
    - Denunció de buena fe un fraude al regulador y el jefe está furioso. ¿Podemos degradarla por ello?
  answer: Despedir, degradar o castigar de otro modo a alguien por una denuncia protegida es ilícito según la legislación de denunciantes de la UE y del Reino Unido y, para las cotizadas en EE. UU., según Sarbanes-Oxley. En la UE, el empleador debe probar que cualquier perjuicio no guardaba relación con la denuncia.
  steps:
    - Haga que una persona independiente revise toda decisión que afecte al denunciante.
whistle-policy:
  questions:
    - "¿Qué debe incluir una política de denuncias?"
    - contenido política canal ético
    - Tengo que poner por escrito cómo se pueden denunciar irregularidades aquí. ¿Qué incluyo?
  answer: Una política de denuncias debería decir quién puede denunciar qué, por qué canales, quién lo tramita y con qué rapidez. Debería prometer confidencialidad y ausencia de represalias, y explicar cómo acudir a las autoridades.
  steps:
    - Publíquela donde también puedan encontrarla los contratistas y los antiguos empleados.
file-retention:
  questions:
    - "¿Cuánto tiempo deben conservarse los expedientes de personal tras la salida de un empleado?"
    - plazo de conservación expediente exempleado
    - Tenemos expedientes de gente que se fue hace diez años. ¿Cuándo se pueden destruir?
  answer: Las leyes nacionales fiscales, de pensiones y laborales y los plazos para reclamar determinan cuánto se conservan los expedientes de personal; en el Reino Unido son habituales seis años tras la salida. Fije un plazo para cada tipo de documento, y borre mucho antes cosas como los contactos de emergencia.
  steps:
    - Redacte un calendario de conservación para cada país.
employee-access:
  questions:
    - "¿Pueden los empleados pedir una copia de sus datos de RR. HH. según el RGPD?"
    - "¿derecho del empleado a ver su expediente en la UE?"
    - Un antiguo trabajador de Irlanda quiere la información que tenemos sobre él. ¿Tiene derecho a pedirla?
  answer: Los empleados actuales y antiguos tienen el derecho del RGPD a una copia de sus datos personales, normalmente gratis y en el plazo de un mes. Las solicitudes complejas pueden llevar dos meses más, y los derechos de otras personas pueden justificar ocultar partes.
  steps:
    - Anote la fecha y busque más allá del sistema de RR. HH.
staff-notice:
  questions:
    - "¿Necesitamos un aviso de privacidad para los empleados según el RGPD?"
    - "¿aviso de privacidad para el personal obligatorio en la UE?"
    - El aviso de nuestra web solo cubre a los clientes. ¿Tenemos que decir también a nuestro personal europeo cómo usamos sus datos?
  answer: El RGPD exige informar a los empleados y candidatos de para qué usa sus datos, con qué base, quién los recibe, cuánto tiempo los conserva y cuáles son sus derechos. Entregue el aviso al recoger los datos.
  steps:
    - Enlácelo desde las ofertas de empleo y la documentación de acogida.
