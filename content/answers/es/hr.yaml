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
biometric-clock:
  questions:
    - "¿Podemos usar huellas dactilares o escaneo facial para el control de presencia del personal según el RGPD?"
  answer: Los datos biométricos usados para identificar al personal son una categoría especial según el RGPD y necesitan una condición del artículo 9. Las autoridades suelen considerarlos innecesarios para el control de presencia, y aceptan el consentimiento, si acaso, solo con una alternativa real.
  steps:
    - Use tarjeta o PIN salvo que la ley nacional permita claramente la biometría.
call-recording:
  questions:
    - "¿Qué normas rigen la grabación de llamadas y reuniones de los empleados?"
  answer: Informe al personal y a los demás participantes antes de grabar, indique la finalidad, no grabe más de lo necesario y excluya las llamadas privadas. Algunos países y estados de EE. UU. exigen el consentimiento de todos.
  steps:
    - Fije un plazo de conservación breve y restrinja la reproducción.
covert:
  questions:
    - "¿Cuándo se permite la vigilancia encubierta de un empleado?"
  answer: "En Europa la vigilancia encubierta solo se permite excepcionalmente: ante sospechas razonables de un delito o una falta grave, cuando ninguna medida más leve serviría, y estrictamente limitada en tiempo y lugar. Algunos países la prohíben."
  steps:
    - Obtenga antes asesoramiento jurídico y la aprobación escrita de la alta dirección.
emotion-ai:
  questions:
    - "¿Podemos usar IA para leer emociones en el rostro o la voz de los empleados y evaluar su rendimiento según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE prohíbe desde el 2 de febrero de 2025 la IA que infiere las emociones de las personas en el lugar de trabajo, salvo por motivos médicos o de seguridad. Las directrices de la Comisión lo aplican a la inferencia a partir de datos biométricos, como el rostro y la voz; el consentimiento de los empleados no levanta la prohibición.
  steps:
    - Desactive esas funciones en las herramientas de llamadas y reuniones.
gps:
  questions:
    - "¿Cuándo podemos geolocalizar a los empleados o sus vehículos?"
  answer: En Europa la geolocalización necesita una finalidad declarada, como la asignación de servicios o la seguridad, e información previa al personal. Debería cesar fuera del horario laboral y poder desactivarse durante el uso privado permitido; las normas nacionales varían.
  steps:
    - Evalúe el impacto y conserve los datos poco tiempo.
keyloggers:
  questions:
    - "¿Son lícitos los registradores de teclas y las herramientas de captura de pantalla para vigilar al personal?"
  answer: La vigilancia continua de pulsaciones, capturas de pantalla o cámara web rara vez es proporcionada en la UE y el Reino Unido, y las autoridades han multado por ello a empleadores. La ley estadounidense es en general más permisiva, aunque algunos estados exigen informar.
  steps:
    - Mida los resultados en su lugar y busque asesoramiento local antes de cualquier prueba.
payslip-wrong:
  questions:
    - "¿Enviar una nómina a la persona equivocada es una brecha de datos personales según el RGPD?"
  answer: Una nómina comunicada a la persona equivocada es una brecha de datos personales según el RGPD, incluso dentro de la empresa. Regístrela y notifíquela a la autoridad sin dilación indebida, de ser posible en 72 horas, salvo que sea improbable un riesgo para el empleado.
  steps:
    - Pida al destinatario que la borre y lo confirme.
staff-photos:
  questions:
    - "¿Cuándo podemos usar fotos de los empleados según el RGPD?"
  answer: Las fotos del personal necesitan una base jurídica del RGPD. El interés legítimo suele amparar las tarjetas de identificación de seguridad, mientras que los sitios web y el marketing se basan normalmente en un consentimiento que la persona pueda denegar o retirar sin penalización.
  steps:
    - Retire las fotos publicadas cuando las personas se marchen o retiren el consentimiento.
tell-colleagues:
  questions:
    - "¿Qué podemos decir a los compañeros sobre la ausencia o el despido de un empleado?"
  answer: Diga a los compañeros solo que la persona está ausente o se ha marchado, y quién la sustituye. Los detalles de salud y los motivos disciplinarios deberían ser confidenciales salvo que la persona esté de acuerdo o alguien necesite realmente conocerlos.
  steps:
    - Acuerde el texto con la persona cuando sea posible.
work-phone-search:
  questions:
    - "¿Puede un empleador registrar un teléfono de empresa y sus aplicaciones de mensajería?"
  answer: Ser propietario de un teléfono no autoriza al empleador a leer todo su contenido. Según el RGPD y leyes similares, un registro necesita un motivo concreto, información previa en una política y el alcance más reducido; los chats privados quedan normalmente vedados, y leerlos puede ser delito.
  steps:
    - Busque asesoramiento local y limite el registro a las cuentas de trabajo.
absent-colleague-mailbox:
  questions:
    - "¿Podemos abrir el buzón de un empleado ausente según el RGPD?"
  answer: El RGPD solo permite acceder al buzón de un empleado ausente por una necesidad empresarial real que una respuesta automática no cubra, limitándose a los mensajes de trabajo e informando al empleado. Si se permite el uso privado, la ley nacional puede ser mucho más estricta, así que recabe antes su conformidad o asesoramiento local.
  steps:
    - Haga que el acceso se apruebe, se realice ante testigos y se registre, y no abra los mensajes privados.
criminal-lawful:
  questions:
    - "¿Cuándo puede un empleador comprobar los antecedentes penales según el RGPD?"
  answer: Según el RGPD, un empleador solo puede tratar datos de antecedentes penales cuando lo autorice el Derecho de la UE o nacional, y necesita además una base jurídica. La exigencia de un cliente o el consentimiento del candidato no bastan por sí solos.
  steps:
    - Compruebe la norma del país y del puesto antes de pedirlos.
file-access:
  questions:
    - "¿Quién debería tener acceso a los expedientes del personal?"
  answer: Limite los expedientes al personal de RR. HH. que los necesite, dando a los mandos directos solo las partes pertinentes de su propio equipo y a nóminas solo los datos salariales. Restrinja y registre también el acceso de los administradores de TI.
  steps:
    - Revise los permisos del sistema de RR. HH. y de las carpetas compartidas.
pay-history:
  questions:
    - "¿Qué dicen las normas de transparencia retributiva de la UE sobre el historial salarial y el secreto salarial?"
  answer: La Directiva de Transparencia Retributiva de la UE, con plazo de transposición hasta el 7 de junio de 2026, prohíbe preguntar a los candidatos por su retribución actual o anterior e impedir que los trabajadores revelen la suya para hacer valer la igualdad retributiva. La aplicación varía según el país, y muchos lugares fuera de la UE tienen normas similares.
  steps:
    - Consulte la ley local y pregunte en su lugar por las expectativas salariales.
separate-nda:
  questions:
    - "¿Exige ISO 27001 que los empleados firmen un acuerdo de confidencialidad aparte?"
  answer: Una cláusula de confidencialidad en el contrato de trabajo satisface ISO 27001 si cubre sus necesidades y se revisa periódicamente. Un acuerdo aparte es útil para quienes no tienen esa cláusula, como los becarios.
  steps:
    - Compruebe que la cláusula sigue vigente tras el fin de la relación laboral.
cctv:
  questions:
    - "¿Qué normas rigen la videovigilancia en el lugar de trabajo?"
  answer: En Europa la videovigilancia laboral necesita una finalidad real, como la seguridad, carteles claros, acceso restringido y conservación breve. No ponga cámaras en aseos, vestuarios ni zonas de descanso, evite grabar constantemente las mesas y consulte las normas nacionales.
  steps:
    - Documente por qué es necesaria cada cámara y desactive el audio.
credit-checks:
  questions:
    - "¿Cuándo se justifica comprobar la solvencia de un candidato?"
  answer: Comprobar la solvencia de un candidato normalmente solo se justifica en puestos con verdadera autoridad financiera o cuando lo esperan las normas sectoriales. La ley nacional varía, y algunos países y estados de EE. UU. lo restringen o prohíben.
  steps:
    - Consulte la ley local e informe antes al candidato.
health-questions:
  questions:
    - "¿Cuándo podemos preguntar a los candidatos por su salud?"
  answer: Pregunte a los candidatos por su salud solo cuando el puesto lo exija realmente o para organizar adaptaciones. La ley nacional varía; Gran Bretaña y EE. UU. prohíben la mayoría de las preguntas de salud antes de una oferta de empleo.
  steps:
    - Elimine las preguntas generales de salud de los formularios de solicitud.
interview-notes:
  questions:
    - "¿Entran las notas de entrevista en el derecho de acceso del RGPD de un candidato?"
  answer: Las notas y puntuaciones de una entrevista conservadas electrónicamente o en un fichero son datos personales del candidato según el RGPD y entran en una solicitud de acceso. La información sobre otros candidatos debería eliminarse.
  steps:
    - Forme a los entrevistadores para que tomen notas objetivas y relativas al puesto.
screening-existing:
  questions:
    - "¿Qué hacemos con el personal actual al que nunca se verificó?"
  answer: Los auditores suelen comprobar la verificación de antecedentes en las personas contratadas desde que rige su política. Para el personal anterior, registre una decisión basada en el riesgo y verifique a quienes ocupen puestos sensibles, informándoles y dentro de la ley nacional.
  steps:
    - Indique la fecha de inicio en su política de verificación.
whistle-records:
  questions:
    - "¿Cuánto tiempo deben conservarse los registros de denuncias?"
  answer: La Directiva de la UE sobre denunciantes exige registrar cada denuncia y no conservarla más de lo necesario y proporcionado. Las leyes nacionales fijan plazos distintos, como tres años tras el cierre en Alemania.
  steps:
    - Guarde los expedientes de los casos aparte de los del personal.
