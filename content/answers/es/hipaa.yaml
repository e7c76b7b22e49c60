what-is:
  questions:
    - "¿Qué es HIPAA?"
    - hipaa significado
    - En la sanidad estadounidense todo el mundo habla de esta ley de privacidad. ¿De qué trata?
  answer: HIPAA, la Ley de Portabilidad y Responsabilidad del Seguro Médico de 1996, es la ley federal de Estados Unidos sobre privacidad y seguridad de la información de salud. Obliga a los planes de salud, los centros de intercambio de información, los prestadores que realizan transacciones estándar por vía electrónica y sus asociados comerciales.
  steps:
    - Averigüe si es una entidad cubierta o un asociado comercial.
who-must-comply:
  questions:
    - "¿Quién debe cumplir HIPAA?"
    - entidad cubierta definición
    - "¿Cómo sé si las normas estadounidenses de privacidad sanitaria se aplican a mi organización?"
  answer: "HIPAA se aplica a las entidades cubiertas: planes de salud, centros de intercambio de información sanitaria y prestadores que envían por vía electrónica transacciones estándar, como las solicitudes de reembolso. También obliga a los asociados comerciales que manejan para ellas información de salud protegida."
  steps:
    - Compruebe si factura electrónicamente a aseguradoras o presta servicio a quien lo hace.
main-rules:
  questions:
    - "¿Cuáles son las principales reglas de HIPAA?"
    - tres reglas de hipaa
    - A grandes rasgos, ¿a qué nos obliga la ley estadounidense de privacidad sanitaria?
  answer: La Regla de Privacidad de HIPAA limita los usos y divulgaciones de la información de salud y reconoce derechos a los pacientes. La Regla de Seguridad exige salvaguardas para los registros electrónicos, y la Regla de Notificación de Brechas exige avisar a los afectados.
  steps:
    - Asigne un responsable a cada regla.
phi:
  questions:
    - "¿Qué es la información de salud protegida según HIPAA?"
    - PHI definición
    - "¿Cuáles de los datos que tenemos de los pacientes cuentan como protegidos?"
  answer: La información de salud protegida (PHI) de HIPAA es información identificable individualmente, en cualquier formato, sobre la salud de una persona, su asistencia o el pago de esta, en poder de una entidad cubierta o un asociado comercial. Se excluyen los expedientes laborales y los expedientes educativos sujetos a FERPA.
  steps:
    - Enumere dónde la crea, recibe, guarda y envía.
all-health-data:
  questions:
    - "¿Cubre HIPAA toda la información de salud?"
    - "¿hipaa se aplica a cualquiera con datos de salud?"
    - "¿Cualquier negocio que se entere de algo médico sobre una persona queda sujeto a HIPAA?"
  answer: Tener datos de salud no basta para que se aplique HIPAA. Un empleador, una aseguradora de vida o una app de consumo quedan fuera, salvo que sean entidad cubierta o trabajen para una como asociado comercial.
  steps:
    - Consulte la ley estatal de privacidad y las reglas de la FTC si HIPAA no se aplica.
health-app:
  questions:
    - "¿Se aplica HIPAA a nuestra app de salud?"
    - app de fitness y bienestar hipaa
    - Estamos creando una app para que la gente anote sus síntomas. ¿Cómo sabemos si nos afecta la ley de privacidad sanitaria?
  answer: HIPAA solo se aplica a una app si usted es una entidad cubierta o maneja los datos para una como asociado comercial. La app que los consumidores eligen por su cuenta suele quedar fuera, pero pueden aplicarse las reglas de la FTC y las leyes estatales de privacidad sanitaria.
  steps:
    - Pregúntese por cuenta de quién recoge los datos.
small-practice:
  questions:
    - "¿Están exentas de HIPAA las consultas pequeñas?"
    - "¿exención hipaa por tamaño consulta individual?"
    - Tengo una consulta unipersonal que factura en línea a las aseguradoras. ¿Soy demasiado pequeño para que se apliquen las reglas?
  answer: "HIPAA no exime a los prestadores por tamaño: quien envía transacciones estándar por vía electrónica está cubierto. El tamaño influye en qué medidas de seguridad son razonables y apropiadas."
  steps:
    - Adapte sus políticas y su análisis de riesgos al tamaño de su consulta.
employer-records:
  questions:
    - "¿Cubre HIPAA la información de salud de los expedientes laborales?"
    - "¿justificantes médicos en rr. hh. sujetos a hipaa?"
    - RR. HH. guarda los justificantes médicos que entrega el personal. ¿Están sujetos a HIPAA?
  answer: HIPAA no cubre los expedientes laborales, ni siquiera los que una entidad cubierta tiene como empleador. La Ley de Estadounidenses con Discapacidades y las leyes estatales tienen sus propias reglas de confidencialidad.
  steps:
    - Guarde la información médica aparte de los expedientes generales de personal.
certification:
  questions:
    - "¿Existe una certificación oficial de HIPAA?"
    - "¿existe certificado hipaa del gobierno?"
    - Un cliente quiere ver nuestro certificado HIPAA. ¿Hay alguno reconocido del regulador que debamos sacarnos?
  answer: HIPAA no prevé ninguna certificación oficial de organizaciones ni productos. El HHS no reconoce los certificados privados, y tener uno no impide que se declare una infracción.
  steps:
    - Ofrezca en su lugar un resumen de su análisis de riesgos o una evaluación independiente.
prove-compliance:
  questions:
    - "¿Cómo demostramos a los clientes que cumplimos HIPAA?"
    - acreditar cumplimiento hipaa proveedores
    - Un hospital que quiere comprarnos pide pruebas de que cuidamos bien los datos de pacientes. ¿Qué le enviamos?
  answer: Los proveedores suelen demostrar que cumplen HIPAA con un acuerdo de asociado comercial firmado, un resumen de su análisis de riesgos, políticas y registros de formación. Los clientes más grandes quieren a menudo también un aseguramiento independiente, como un informe SOC 2 que cubra HIPAA o la certificación HITRUST.
  steps:
    - Pregunte al cliente qué evidencias acepta.
get-started:
  questions:
    - "¿Cómo llegamos a cumplir HIPAA?"
    - checklist cumplimiento hipaa
    - Vamos a manejar datos de pacientes por primera vez. ¿Por dónde empezamos?
  answer: "Empiece a cumplir HIPAA con un análisis de riesgos de toda la información de salud electrónica, y trate los riesgos que detecte. Complete después lo básico: responsables designados, políticas escritas, formación, acuerdos de asociado comercial y procedimientos para las brechas y los derechos de los pacientes."
  steps:
    - Haga un mapa de dónde están los datos de pacientes y quién los recibe.
cost:
  questions:
    - "¿Cuánto cuesta cumplir HIPAA?"
    - precio cumplimiento hipaa pequeña empresa
    - "¿Cuánto deberíamos presupuestar para cumplir las normas de privacidad sanitaria?"
  answer: HIPAA no tiene tasa de registro ni de certificado; el coste está en el análisis de riesgos, la formación, las herramientas y el asesoramiento. Una consulta pequeña gasta a menudo unos pocos miles de dólares estadounidenses al año, y un proveedor de software con evaluaciones externas, decenas de miles, con grandes variaciones.
  steps:
    - Haga el análisis de riesgos antes de comprar herramientas.
vs-gdpr:
  questions:
    - "¿Qué diferencia hay entre HIPAA y el RGPD?"
    - hipaa vs rgpd
    - Ya cumplimos la ley europea de privacidad. ¿En qué se diferencia la sanitaria de Estados Unidos?
  answer: HIPAA solo cubre la información de salud en poder de las entidades cubiertas de Estados Unidos y sus asociados comerciales, mientras que el RGPD cubre los datos personales de todos los sectores. HIPAA no tiene derecho de supresión y da hasta 60 días para notificar brechas, y cumplir una ley no basta para cumplir la otra.
  steps:
    - Evalúe cada ley por separado y reutilice los controles de seguridad.
security-rule-proposal:
  questions:
    - "¿Qué cambios se han propuesto en la Regla de Seguridad de HIPAA?"
    - nueva regla de seguridad hipaa 2026 estado
    - He oído que van a endurecer las normas de seguridad de los datos de salud. ¿En qué punto está eso?
  answer: En enero de 2025, el HHS propuso hacer obligatorios en la Regla de Seguridad de HIPAA el cifrado, la autenticación multifactor, los inventarios de activos y las pruebas periódicas. Esos cambios no figuraban en el texto del reglamento a 23 de abril de 2026, y hay que comprobar su situación posterior.
  steps:
    - Busque en el Federal Register una regla definitiva y su fecha de cumplimiento.
business-associate:
  questions:
    - "¿Qué es un asociado comercial según HIPAA?"
    - business associate vs entidad cubierta
    - Damos a las clínicas un software que guarda los datos de sus pacientes. ¿En qué nos convierte eso?
  answer: Un asociado comercial de HIPAA es un tercero que crea, recibe, guarda o envía información de salud protegida para una entidad cubierta, como un servicio de facturación o de alojamiento de software. Sus subcontratistas que manejan la información también son asociados comerciales.
  steps:
    - Firme un acuerdo de asociado comercial antes de mover ningún dato.
baa-what:
  questions:
    - "¿Qué es un acuerdo de asociado comercial de HIPAA y cuándo hace falta?"
    - BAA significado
    - Una clínica nos ha mandado un «BAA» para firmar antes de empezar. ¿Para qué sirve?
  answer: El acuerdo de asociado comercial (BAA) es el contrato escrito en que un proveedor se compromete a salvaguardar la información de salud protegida. HIPAA lo exige antes de que una entidad cubierta o un asociado comercial deje a un proveedor manejar esa información por su cuenta.
  steps:
    - Enumere los proveedores que tocan PHI y compruebe que todos han firmado.
baa-contents:
  questions:
    - "¿Qué debe contener un acuerdo de asociado comercial de HIPAA?"
    - cláusulas obligatorias baa
    - Estoy redactando el contrato de privacidad de un proveedor que verá datos de pacientes. ¿Qué tiene que llevar?
  answer: El acuerdo de asociado comercial de HIPAA debe fijar los usos permitidos y obligar al proveedor a salvaguardar la información, cumplir la Regla de Seguridad, notificar incidentes y brechas, vincular a los subcontratistas, apoyar los derechos de los pacientes, abrir sus libros al HHS y, al final, devolver o destruir los datos. Debe permitir la resolución por incumplimiento sustancial.
  steps:
    - Compare su borrador con las cláusulas modelo del HHS.
subcontractor-baa:
  questions:
    - "¿Necesita un asociado comercial un BAA con los subcontratistas que manejan PHI?"
    - "¿baa con subcontratistas obligatorio?"
    - Guardamos datos de pacientes de clínicas y los pasamos a nuestro proveedor de alojamiento. ¿Necesitamos con él un contrato de privacidad sanitaria?
  answer: HIPAA exige al asociado comercial un acuerdo escrito, con las mismas cláusulas obligatorias, con cada subcontratista que maneje PHI para él. La entidad cubierta no necesita contratar ella misma con esos subcontratistas.
  steps:
    - Revise sus herramientas de alojamiento, correo, logs y soporte.
cloud:
  questions:
    - "¿Podemos guardar PHI en AWS, Azure o Google Cloud según HIPAA?"
    - aws cumple hipaa
    - Queremos alojar historias clínicas en un gran proveedor de nube. ¿Qué hace falta?
  answer: HIPAA permite el alojamiento en la nube si el proveedor firma un acuerdo de asociado comercial y usted incluye el servicio en su análisis de riesgos. AWS, Azure y Google Cloud ofrecen acuerdos para los servicios de su lista; configurarlos de forma segura es cosa suya.
  steps:
    - Acepte el acuerdo y limite la PHI a los servicios de la lista.
gmail:
  questions:
    - "¿Gmail o Microsoft 365 cumplen HIPAA?"
    - google workspace outlook hipaa
    - Nuestra consulta funciona con correo de oficina normal y unidades compartidas. ¿Qué necesitamos antes de usarlos con datos de pacientes?
  answer: Las ediciones empresariales de Google Workspace y Microsoft 365 pueden usarse con PHI una vez que rige el acuerdo de asociado comercial de HIPAA del proveedor y los servicios están configurados de forma segura. Las cuentas personales gratuitas no incluyen ese acuerdo.
  steps:
    - Confirme que el acuerdo está vigente y qué servicios cubre.
telehealth:
  questions:
    - "¿Podemos usar Zoom o Teams para telemedicina según HIPAA?"
    - videollamadas que cumplen hipaa
    - Quiero atender a pacientes por vídeo. ¿Qué tipo de app puedo usar?
  answer: Para la telemedicina según HIPAA, use un servicio de vídeo y un plan para los que el proveedor firme un acuerdo de asociado comercial, como hacen Zoom y Microsoft con los planes de pago admisibles. La tolerancia de la pandemia con las apps de consumo terminó en agosto de 2023.
  steps:
    - Confirme el acuerdo y revise los ajustes de grabación.
chatgpt:
  questions:
    - "¿Puede el personal introducir PHI en ChatGPT u otra herramienta de IA sin un BAA?"
    - "¿vale meter datos de pacientes en chatbot de ia sin baa?"
    - "¿Está bien que las enfermeras de nuestra clínica peguen notas con nombres de pacientes en un asistente de IA gratuito en línea?"
  answer: Un servicio de IA que trata PHI para usted es un asociado comercial, así que HIPAA exige antes un acuerdo. Las cuentas de consumo normales no lo incluyen, aunque algunas ofertas empresariales y de API lo hacen.
  steps:
    - Dé al personal una herramienta aprobada y una regla clara.
    - Evalúe como posible brecha la PHI ya introducida.
texting:
  questions:
    - "¿Permite HIPAA enviar mensajes de texto a los pacientes?"
    - sms whatsapp hipaa
    - A los pacientes les gusta recibir mensajes en el móvil. ¿Qué podemos enviarles así?
  answer: HIPAA no prohíbe los mensajes de texto, pero exige salvaguardas razonables, y los SMS normales no van cifrados. Lo habitual es reducir los mensajes al mínimo, advertir a los pacientes y registrar su preferencia, y usar para los detalles clínicos un servicio seguro con acuerdo de asociado comercial.
  steps:
    - Registre la preferencia de contacto de cada paciente y su consentimiento para los mensajes.
email-patient:
  questions:
    - "¿Podemos enviar un correo sin cifrar a un paciente que lo pide tras ser advertido?"
    - "¿permitido si el paciente acepta el riesgo del email normal?"
    - Una paciente entiende el riesgo y aun así quiere sus resultados en un correo normal. ¿Podemos enviárselos?
  answer: Las guías del HHS sobre HIPAA permiten el correo sin cifrar a un paciente que ha sido advertido del riesgo y aun así lo prefiere. Esa elección no se extiende a sus correos con otras organizaciones.
  steps:
    - Registre la advertencia y la elección, y compruebe la dirección.
de-identify:
  questions:
    - "¿Cómo desidentificamos datos según HIPAA?"
    - safe harbor vs determinación de experto
    - Queremos anonimizar las historias clínicas lo bastante para compartirlas. ¿Qué formas se aceptan?
  answer: "HIPAA admite dos métodos de desidentificación: que un experto cualificado documente que el riesgo de identificación es muy pequeño, o que usted elimine 18 tipos de identificadores (puerto seguro) y no tenga conocimiento efectivo de que el resto pueda identificar a alguien."
  steps:
    - Revise el texto libre y las imágenes, además de los campos estructurados.
eighteen-identifiers:
  questions:
    - "¿Cuáles son los 18 identificadores de HIPAA?"
    - lista de identificadores phi
    - "¿Qué datos hay que quitar de la ficha de un paciente para que sea anónima?"
  answer: Los 18 identificadores de HIPAA son nombres; lugares menores que un estado; fechas salvo el año, y edades superiores a 89; números de teléfono; números de fax; direcciones de correo electrónico; números de Seguro Social, de historia clínica, de plan de salud, de cuenta y de licencia; identificadores de vehículos; identificadores de dispositivos; URL; direcciones IP; datos biométricos; imágenes de rostro completo, y cualquier otro número, característica o código único.
  steps:
    - Elimine también los de familiares, empleadores y convivientes.
safeguards:
  questions:
    - "¿Qué salvaguardas exige la Regla de Seguridad de HIPAA?"
    - salvaguardas administrativas físicas técnicas
    - "¿Qué tipos de protección debemos tener para las historias clínicas electrónicas?"
  answer: La Regla de Seguridad de HIPAA exige salvaguardas administrativas, físicas y técnicas que mantengan la PHI electrónica confidencial, íntegra y disponible. Comprenden 18 estándares con 36 especificaciones de implementación, de las que 14 son obligatorias y 22 abordables («addressable»).
  steps:
    - Documente cómo cumple cada estándar.
addressable:
  questions:
    - "¿«Abordable» (addressable) significa opcional en HIPAA?"
    - addressable vs required ¿podemos ignorar las abordables?
    - Algunos puntos de seguridad no están marcados como obligatorios. ¿Podemos saltárnoslos sin más?
  answer: Según HIPAA, debe implantar una especificación abordable si es razonable y apropiada, o bien documentar por qué no y adoptar una alternativa equivalente cuando sea razonable y apropiado. Una especificación obligatoria debe implantarse siempre.
  steps:
    - Ponga por escrito su decisión sobre cada punto abordable.
risk-analysis-required:
  questions:
    - "¿Exige HIPAA un análisis de riesgos de seguridad?"
    - "¿evaluación de riesgos hipaa obligatoria?"
    - Somos una clínica diminuta sujeta a HIPAA. ¿De verdad tenemos que escribir qué podría pasar con los datos de nuestros pacientes?
  answer: Toda entidad cubierta y todo asociado comercial de HIPAA debe evaluar con exactitud y a fondo los riesgos para toda la PHI electrónica que tiene. Un análisis inexistente o parcial es de los hallazgos más frecuentes en los casos sancionadores.
  steps:
    - Incluya el correo, los portátiles y los servicios en la nube, además del sistema de historias clínicas.
risk-analysis-frequency:
  questions:
    - "¿Cada cuánto hay que hacer el análisis de riesgos de HIPAA?"
    - evaluación de riesgos hipaa anual
    - La última vez que miramos los riesgos para los datos de pacientes fue hace tres años. ¿Cuándo toca la siguiente?
  answer: HIPAA no establece un intervalo fijo para el análisis de riesgos, pero este debe seguir siendo exacto. La práctica común es repetirlo cada año y tras cambios importantes.
  steps:
    - Actualícelo cada vez que añada un sistema o sufra un incidente.
encryption-at-rest:
  questions:
    - "¿Exige HIPAA cifrar los datos almacenados?"
    - hipaa cifrado en reposo
    - "¿Qué dicen las normas sobre encriptar los datos de pacientes de nuestros portátiles y servidores?"
  answer: "Cifrar la PHI electrónica almacenada es abordable en HIPAA: debe hacerlo si es razonable y apropiado, o documentar por qué no y adoptar una medida equivalente cuando sea razonable. En la práctica es muy difícil justificar dejar sin cifrar portátiles, móviles o almacenamiento en la nube."
  steps:
    - Active el cifrado y guarde la prueba de cada dispositivo.
encryption-in-transit:
  questions:
    - "¿Exige HIPAA cifrar el correo y otras transmisiones?"
    - hipaa cifrado en tránsito tls
    - Enviamos datos de pacientes a otras clínicas por internet. ¿Qué protección deben llevar?
  answer: "HIPAA exige proteger la PHI electrónica durante la transmisión, y el cifrado es abordable: úselo cuando sea razonable y apropiado, o documente por qué no y qué hace en su lugar. Por internet, lo habitual es TLS, una VPN o correo cifrado."
  steps:
    - Imponga el cifrado en los mensajes que salen de su organización.
mfa:
  questions:
    - "¿Exige HIPAA la autenticación multifactor?"
    - hipaa requisito mfa 2fa
    - "¿Qué dicen las normas sobre un segundo paso de inicio de sesión en nuestro sistema de pacientes?"
  answer: La Regla de Seguridad de HIPAA, en su redacción de abril de 2026, exige verificar la identidad de los usuarios, pero no exige expresamente la autenticación multifactor. El análisis de riesgos a menudo la pide, y el HHS propuso hacerla obligatoria en enero de 2025.
  steps:
    - Actívela para el correo, el acceso remoto y el de administradores.
passwords:
  questions:
    - "¿Cuáles son los requisitos de contraseñas de HIPAA?"
    - hipaa longitud contraseña cambio 90 días
    - "¿Qué longitud deben tener las contraseñas del personal de una clínica y cada cuánto hay que cambiarlas?"
  answer: HIPAA no fija longitud, complejidad ni caducidad de las contraseñas, así que cambiarlas cada 90 días no es un requisito. Pide, como especificación abordable, procedimientos para crearlas, cambiarlas y protegerlas.
  steps:
    - Base su política en las guías vigentes del NIST.
training-frequency:
  questions:
    - "¿Cada cuánto se exige formación sobre HIPAA?"
    - formación hipaa anual
    - El personal hizo el curso de privacidad hace dos años. ¿Cuándo debe repetirlo?
  answer: HIPAA exige formación en privacidad en un plazo razonable tras la incorporación y después de un cambio sustancial de las políticas, más un programa continuo de concienciación en seguridad. No fija un ciclo anual, pero la práctica común es formar al contratar y cada año.
  steps:
    - Conserve seis años los registros fechados de formación.
officers:
  questions:
    - "¿Quién debe nombrar un responsable de privacidad y uno de seguridad según HIPAA?"
    - oficial de cumplimiento hipaa obligatorio
    - "¿A qué personas tenemos que poner formalmente al frente de la privacidad y la seguridad de los pacientes?"
  answer: Según HIPAA, una entidad cubierta debe designar un responsable de privacidad, un contacto para quejas y un responsable de seguridad. Un asociado comercial debe nombrar un responsable de seguridad, y a menudo nombra también a alguien para la privacidad.
  steps:
    - Deje constancia escrita de los nombramientos.
document-retention:
  questions:
    - "¿Cuánto tiempo hay que conservar los documentos de cumplimiento de HIPAA?"
    - hipaa conservación seis años
    - "¿Cuándo podemos tirar las políticas de privacidad, los registros de formación y los formularios firmados antiguos?"
  answer: La documentación de HIPAA debe conservarse seis años desde su creación o desde la última fecha en que estuvo vigente, la que sea posterior. Eso abarca políticas, análisis de riesgos, registros de formación, autorizaciones y acuerdos de asociado comercial.
  steps:
    - Archive las versiones sustituidas con su fecha de fin.
medical-record-retention:
  questions:
    - "¿Cuánto tiempo exige HIPAA conservar las historias clínicas?"
    - conservación historia clínica hipaa 7 años
    - "¿Cuándo podemos destruir los historiales de pacientes que ya no atendemos?"
  answer: HIPAA no fija plazo de conservación para las historias clínicas; lo hacen las leyes estatales y otras normas. Su regla de los seis años solo se aplica a los documentos de cumplimiento.
  steps:
    - Consulte los plazos de su estado, incluidos los más largos para menores.
breach-definition:
  questions:
    - "¿Qué se considera una brecha según HIPAA?"
    - hipaa definición de brecha
    - Algo ha ido mal con información de pacientes. ¿Cuándo pasa a ser una filtración que hay que notificar?
  answer: Según HIPAA, toda adquisición, acceso, uso o divulgación de PHI que la Regla de Privacidad no permita se presume brecha, salvo que se aplique una excepción o una evaluación de riesgos muestre una baja probabilidad de que se haya visto comprometida. Solo hay que notificar si la información no estaba asegurada.
  steps:
    - Registre los hechos y la fecha del descubrimiento.
breach-first-steps:
  questions:
    - "¿Qué debemos hacer tras una brecha de HIPAA?"
    - pasos respuesta brecha hipaa
    - Acabamos de saber que se han filtrado historias de pacientes. ¿Qué hacemos ahora?
  answer: Ante una posible brecha de HIPAA, conténgala, limite el daño, documéntela y evalúe si la PHI se vio comprometida. En ese caso, la entidad cubierta notifica a los afectados, al HHS y a veces a los medios, mientras que el asociado comercial notifica a la entidad cubierta.
  steps:
    - Anote la fecha del descubrimiento, pues desde ella corre el límite de 60 días.
    - Compruebe si la ley estatal y los contratos fijan plazos más cortos.
breach-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para notificar a los pacientes una brecha de HIPAA?"
    - plazo notificación brecha hipaa
    - Nos han robado fichas de pacientes. ¿Hasta cuándo tenemos para avisar a los afectados?
  answer: HIPAA exige notificar a los afectados sin demora injustificada y a más tardar 60 días naturales después de descubrirse la brecha. Es un límite máximo, y en esta regla no hay plazo de 72 horas.
  steps:
    - Compruebe si la ley estatal y los contratos fijan plazos más cortos.
notify-hhs:
  questions:
    - "¿Cuándo hay que notificar al HHS una brecha de HIPAA?"
    - plazo notificar brecha ocr 500
    - "¿Hasta cuándo tenemos para avisar al Gobierno de una filtración de historias de pacientes?"
  answer: Una brecha de HIPAA que afecte a 500 personas o más debe notificarse al HHS a la vez que a los afectados, en los 60 días siguientes al descubrimiento. Las menores, en los 60 días siguientes al final del año natural del descubrimiento.
  steps:
    - Preséntela en el portal de brechas de la web del HHS.
one-person:
  questions:
    - "¿Hay que notificar una brecha de HIPAA de PHI no asegurada si solo afecta a una persona?"
    - "¿brecha de un solo paciente es notificable?"
    - Hemos confirmado una brecha de la historia sin cifrar de un único paciente. ¿Tenemos que avisar a alguien igualmente?
  answer: HIPAA no fija un tamaño mínimo para que una brecha sea notificable. La entidad cubierta debe notificar a la persona sin demora injustificada y en los 60 días siguientes al descubrimiento, y al HHS en los 60 días siguientes al final de ese año natural.
  steps:
    - Envíe la notificación y añada el caso a su registro de brechas.
ba-breach-deadline:
  questions:
    - "¿Con qué rapidez debe notificar una brecha de HIPAA un asociado comercial?"
    - plazo aviso de brecha del proveedor a la entidad cubierta
    - Alojamos datos de clínicas y nos han hackeado. ¿Hasta cuándo tenemos para decírselo?
  answer: El asociado comercial de HIPAA debe avisar a la entidad cubierta sin demora injustificada y en los 60 días naturales siguientes a descubrir la brecha, identificando a los afectados en lo posible. Los acuerdos fijan a menudo un plazo mucho más corto.
  steps:
    - Compruebe el plazo del acuerdo de cada cliente.
wrong-recipient:
  questions:
    - "¿Enviar PHI a la persona equivocada es una brecha de HIPAA?"
    - email o fax con phi a destinatario erróneo
    - Mandé por error los resultados de un paciente a otra persona. ¿Qué pasa ahora?
  answer: Enviar PHI no asegurada a una persona externa equivocada se presume brecha de HIPAA, salvo que su evaluación muestre una baja probabilidad de que se haya visto comprometida. Es más fácil demostrarlo cuando el destinatario está a su vez sujeto a HIPAA y confirma el borrado.
  steps:
    - Avise de inmediato a su responsable de privacidad.
    - Pida al destinatario que confirme el borrado por escrito.
snooping:
  questions:
    - "¿Puede el personal mirar la historia de un paciente por curiosidad según HIPAA?"
    - "¿se puede ver el historial de un compañero o familiar sin motivo laboral?"
    - A mi ex lo atendieron en el hospital donde trabajo. ¿Puedo echar un vistazo a su ficha si no se lo cuento a nadie?
  answer: HIPAA solo permite al personal usar una historia para un fin laboral permitido. Fisgonear es un uso no permitido, se presume brecha aunque no se comparta nada y exige sanciones.
  steps:
    - Revise el registro de accesos y evalúe cada caso como una brecha.
fines:
  questions:
    - "¿Cuáles son las multas por infringir HIPAA?"
    - sanciones hipaa importes niveles
    - "¿Cuánto podría costarnos manejar mal la información de los pacientes?"
  answer: Las sanciones civiles de HIPAA se dividen en cuatro niveles según la culpabilidad, con mínimos base de 100 a 50 000 dólares por infracción y un tope base de 1,5 millones de dólares al año por infracciones idénticas. Estas cifras se ajustan cada año por la inflación, así que las vigentes son más altas.
  steps:
    - Consulte las cifras actuales en 45 CFR 102.3.
sue:
  questions:
    - "¿Puede un paciente demandar con HIPAA?"
    - "¿hipaa permite demanda de particulares?"
    - Mi clínica filtró mi historial. ¿La propia HIPAA me permite llevarla a juicio para pedir dinero?
  answer: HIPAA no da a las personas derecho a demandar por daños, solo a presentar una queja ante el HHS. Los pacientes pueden a menudo demandar conforme a la ley estatal, por ejemplo por negligencia o violación de la confidencialidad.
  steps:
    - Consulte a un abogado sobre las acciones de la ley estatal.
complain:
  questions:
    - "¿Cómo denuncio una infracción de HIPAA?"
    - presentar queja hipaa plazo
    - Creo que en la consulta de mi médico compartieron indebidamente mi información. ¿Adónde acudo y en qué plazo?
  answer: Cualquiera puede presentar por escrito una queja de HIPAA ante el HHS en los 180 días siguientes a cuando conoció o debió conocer el hecho, indicando la organización y lo que hizo. El HHS puede dispensar del plazo por causa justificada.
  steps:
    - Use el portal de quejas en línea de la Oficina de Derechos Civiles.
patient-rights:
  questions:
    - "¿Qué derechos tienen los pacientes según HIPAA?"
    - lista derechos individuales hipaa
    - "¿Qué puede pedirnos la gente que hagamos con sus historias clínicas?"
  answer: HIPAA da a las personas derecho a ver y copiar sus historias, solicitar correcciones, obtener una relación de las divulgaciones, solicitar restricciones y comunicaciones confidenciales y recibir un aviso de privacidad. También pueden presentar quejas.
  steps:
    - Establezca un procedimiento y un registro para cada derecho.
access-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para responder a una solicitud de historia clínica según HIPAA?"
    - derecho de acceso plazo días
    - Una paciente ha pedido una copia de su historial. ¿Hasta cuándo tenemos para dársela?
  answer: HIPAA exige atender una solicitud de historia en los 30 días siguientes a su recepción. Puede prorrogar una vez hasta 30 días si comunica por escrito el motivo y la fecha de finalización dentro del primer plazo.
  steps:
    - Compruebe si su estado fija un plazo más corto.
access-fees:
  questions:
    - "¿Cuánto podemos cobrar por las copias de historias según HIPAA?"
    - tarifa historia clínica 6,50 dólares
    - Un paciente quiere su propio historial. ¿Cuánto podemos cobrarle?
  answer: HIPAA solo permite cobrar por la copia del propio paciente un importe razonable basado en el coste, que cubra el trabajo de copia, los materiales y el franqueo, pero no la búsqueda ni la recuperación. Las guías del HHS ofrecen una tarifa plana de hasta 6,50 dólares para las copias electrónicas como opción, no como tope.
  steps:
    - Comunique el importe al paciente por adelantado.
tpo:
  questions:
    - "¿Exige HIPAA el consentimiento del paciente para el tratamiento, el pago o las operaciones?"
    - "¿hace falta autorización hipaa para enviar la historia al médico tratante?"
    - Un especialista que trata a nuestra paciente quiere sus análisis. ¿Nos obliga HIPAA a pedirle antes la firma?
  answer: HIPAA permite a una entidad cubierta usar y divulgar PHI para el tratamiento, el pago y las operaciones de atención sanitaria sin consentimiento ni autorización. Las notas de psicoterapia son una excepción, y la ley estatal o las reglas sobre trastornos por consumo de sustancias pueden ser más estrictas.
  steps:
    - Compruebe si el documento pertenece a una categoría especialmente protegida.
authorisation-when:
  questions:
    - "¿Cuándo exige HIPAA una autorización escrita?"
    - formulario de autorización hipaa cuándo hace falta
    - "¿En qué situaciones necesitamos la firma del paciente antes de compartir información?"
  answer: HIPAA exige autorización escrita para todo uso o divulgación que sus reglas no permitan de otro modo, como enviar la historia a una aseguradora de vida. Se exige específicamente para el marketing, la venta de PHI y la mayoría de los usos de las notas de psicoterapia.
  steps:
    - Identifique qué permite cada divulgación antes de hacerla.
minimum-necessary:
  questions:
    - "¿Qué es la regla del mínimo necesario de HIPAA?"
    - estándar del mínimo necesario excepciones
    - "¿Cuánto del historial de un paciente podemos mirar o enviar?"
  answer: HIPAA exige esfuerzos razonables para limitar la PHI que usa, divulga o solicita al mínimo necesario para la finalidad. No se aplica a las divulgaciones a prestadores para el tratamiento, al paciente, con autorización o exigidas por ley.
  steps:
    - Defina qué información necesita cada puesto.
family:
  questions:
    - "¿Podemos hablar con la familia de un paciente según HIPAA?"
    - compartir información con el cónyuge hipaa
    - La hija de un paciente ha llamado para preguntar cómo está. ¿Qué podemos decirle?
  answer: HIPAA le permite compartir lo directamente pertinente con los familiares o amigos implicados en la atención o el pago, si el paciente acepta o no se opone. Si está ausente o incapacitado, use su criterio profesional sobre lo que más le conviene; no hace falta formulario.
  steps:
    - Pregunte a los pacientes con quién puede hablar y anótelo.
parents:
  questions:
    - "¿Pueden los padres ver la historia clínica de su hijo según HIPAA?"
    - acceso de los padres a la historia del menor
    - Un padre quiere el historial de su hijo de 16 años. ¿Cómo lo decidimos?
  answer: Según HIPAA, el progenitor es normalmente el representante personal del menor y puede ver la historia. Entre las excepciones están la atención que el menor consintió legalmente por sí solo y la sospecha de maltrato o peligro, y prevalece la ley estatal sobre el acceso de los padres.
  steps:
    - Consulte la ley de su estado sobre consentimiento de menores y cualquier resolución de custodia.
police:
  questions:
    - "¿Cuándo podemos dar PHI a la policía según HIPAA?"
    - petición policial información de pacientes
    - Hay un agente en recepción preguntando por un paciente. ¿Qué podemos decirle?
  answer: HIPAA permite divulgar a la policía con un mandamiento, una orden judicial u otro procedimiento legal válido o una ley que obligue a informar, y en casos limitados relativos a víctimas, muertes sospechosas, delitos en el centro o emergencias. Para localizar a un sospechoso o desaparecido solo pueden darse datos identificativos básicos.
  steps:
    - Verifique la identidad del agente y remita la petición a su responsable de privacidad.
social-media:
  questions:
    - "¿Podemos publicar fotos o historias identificables de pacientes sin autorización de HIPAA?"
    - "¿testimonio de paciente en instagram sin consentimiento escrito?"
    - Una paciente dijo de palabra que no le importaba. ¿Basta para que la clínica publique sus fotos del antes y el después?
  answer: HIPAA exige autorización escrita antes de publicar fotos, historias o testimonios identificables de pacientes. El permiso verbal no basta, y omitir el nombre no sirve si se puede reconocer a la persona.
  steps:
    - Obtenga una autorización firmada que indique dónde aparecerá el material.
exposed-by-mistake:
  questions:
    - "¿Exponer PHI por accidente en un envío postal, una foto o un correo personal es una brecha según HIPAA?"
  answer: Exponer PHI por la ventanilla de un sobre, una foto publicada o una cuenta personal no aprobada normalmente no está permitido, y HIPAA presume que es una brecha. Salvo que se aplique una excepción o una evaluación documentada de cuatro factores muestre una baja probabilidad de compromiso, notifique a los afectados sin demora irrazonable, en los 60 días siguientes al descubrimiento.
  steps:
    - Detenga la exposición, conserve las evidencias e inicie la evaluación.
voicemail:
  questions:
    - "¿Permite HIPAA los recordatorios de citas y los mensajes de voz?"
  answer: HIPAA permite los recordatorios de citas sin autorización, como parte del tratamiento médico. Deje mensajes breves, omita los detalles clínicos y atienda cualquier petición de contacto por otra vía.
  steps:
    - Dé al personal un mensaje tipo.
waiting-room:
  questions:
    - "¿Permite HIPAA las hojas de registro y llamar a los pacientes por su nombre?"
  answer: HIPAA permite las divulgaciones incidentales, como un nombre oído en la sala de espera o visto en una hoja de registro, si aplica salvaguardas razonables y la regla del mínimo necesario. Omita el motivo de la visita.
  steps:
    - Limite las hojas de registro al nombre y la hora.
cash-only:
  questions:
    - "¿Se aplica HIPAA a una consulta que solo cobra directamente al paciente?"
  answer: Un prestador que nunca realiza electrónicamente una transacción estándar, como una solicitud de reembolso o una comprobación de cobertura, ni por sí mismo ni mediante un servicio de facturación, no es una entidad cubierta por HIPAA. La ley estatal de confidencialidad y las normas profesionales siguen aplicándose.
  steps:
    - Confirme que nadie envía esas transacciones por usted.
directory:
  questions:
    - "¿Puede un hospital decir a quien llama que alguien es paciente según HIPAA?"
  answer: HIPAA permite a un centro dar la ubicación y el estado general de un paciente a quien pregunte por su nombre, salvo que el paciente se haya opuesto tras habérsele dado la oportunidad. La religión solo puede comunicarse a miembros del clero.
  steps:
    - Compruebe la marca de oposición antes de responder.
outside-us:
  questions:
    - "¿Se aplica HIPAA a empresas de fuera de Estados Unidos?"
  answer: Una empresa extranjera que maneja PHI para una entidad cubierta de Estados Unidos es un asociado comercial según HIPAA y debe firmar y cumplir un acuerdo de asociado comercial. El mero hecho de atender a un estadounidense en el extranjero no convierte a una clínica en entidad cubierta.
  steps:
    - Compruebe si el contrato limita el acceso desde el extranjero.
phi-vs-pii:
  questions:
    - "¿Qué diferencia hay entre PHI y PII?"
  answer: PII es un término general para cualquier información que identifica a una persona. PHI es el término más estricto de HIPAA para la información identificable sobre salud, asistencia o pago en poder de una entidad cubierta o un asociado comercial.
  steps:
    - Clasifique los datos según quién los tiene y por qué, no solo por sus campos.
access-scope:
  questions:
    - "¿Qué documentos puede obtener un paciente según HIPAA?"
  answer: "El derecho de acceso de HIPAA abarca el conjunto de registros designado: los médicos y de facturación y cualesquiera otros usados para tomar decisiones sobre la persona, incluidos los de otros prestadores. Se excluyen las notas de psicoterapia y el material recopilado para procedimientos judiciales."
  steps:
    - Documente qué sistemas componen su conjunto de registros.
attorney-request:
  questions:
    - "¿Qué exige HIPAA cuando el abogado de un paciente pide documentos?"
  answer: "La carta de un abogado no basta por sí sola según HIPAA: necesita la autorización firmada del paciente, su instrucción firmada al amparo del derecho de acceso o un requerimiento judicial válido. El límite de tarifas de HIPAA basado en costes cubre las copias para el propio paciente; la ley estatal rige en general los cobros por la petición de un abogado."
  steps:
    - Pida una autorización firmada y consulte las tarifas de su estado.
ba-own-use:
  questions:
    - "¿Puede un asociado comercial usar PHI para entrenar IA o mejorar su producto?"
  answer: Un asociado comercial de HIPAA solo puede usar PHI según permita su contrato o exija la ley, y no tiene un derecho general a usarla para sus propios productos. La vía habitual es un permiso contractual para desidentificar antes los datos.
  steps:
    - Lea los usos permitidos de cada acuerdo antes de empezar.
conduit:
  questions:
    - "¿Qué es la excepción de mero conducto de HIPAA?"
  answer: Las directrices del HHS consideran los servicios que solo transportan PHI, como correos, mensajeros y proveedores de internet, meros conductos que no necesitan un acuerdo de asociado comercial de HIPAA. Un servicio que almacena la información de forma más que transitoria no es un mero conducto.
  steps:
    - Compruebe si el servicio guarda copias de los mensajes o archivos.
incidental-what:
  questions:
    - "¿Qué es una divulgación incidental según HIPAA?"
  answer: Una divulgación incidental es un efecto secundario limitado de un uso permitido, como un nombre oído o entrevisto en una historia clínica. HIPAA solo la permite si aplica salvaguardas razonables y la regla del mínimo necesario, por ejemplo manteniendo las historias vigiladas y fuera del alcance de los visitantes.
  steps:
    - Compruebe qué pueden ver, oír y alcanzar los visitantes.
names-only:
  questions:
    - "¿Es PHI la lista de nombres de pacientes de un prestador cubierto, sin ningún diagnóstico?"
  answer: Los nombres y datos de contacto que un prestador cubierto tiene de sus pacientes son PHI según HIPAA, porque identifican a personas que han recibido asistencia. No hace falta diagnóstico.
  steps:
    - Proteja las listas de contactos y las agendas como el resto de la historia.
npp-delivery:
  questions:
    - "¿Cuándo debemos entregar el aviso de prácticas de privacidad de HIPAA?"
  answer: Según HIPAA, un prestador que atiende directamente a pacientes entrega su aviso a más tardar en el primer servicio, lo expone en sus instalaciones y en su sitio web, y lo facilita previa solicitud. No hay reenvío anual; los planes de salud lo recuerdan a sus afiliados cada tres años.
  steps:
    - Compruebe que las versiones expuesta y en línea están al día.
personal-devices:
  questions:
    - "¿Puede el personal usar teléfonos o portátiles personales para PHI según HIPAA?"
  answer: HIPAA no prohíbe los dispositivos personales, pero deben estar cubiertos por su análisis de riesgos y sus salvaguardas. Las medidas habituales son el cifrado, el bloqueo de pantalla, el borrado remoto y mantener la PHI fuera de las aplicaciones personales y las copias de fotos.
  steps:
    - Adopte una política de dispositivos personales e inscriba cada dispositivo.
restrict-treatment-sharing:
  questions:
    - "¿Puede un paciente impedirnos compartir documentos para su tratamiento o facturación según HIPAA?"
  answer: Según HIPAA, los pacientes pueden pedirle que restrinja la comunicación para tratamiento o pago; puede negarse, pero queda vinculado si acepta, salvo en tratamientos de urgencia. Si se lo piden, no debe informar a un plan de salud de la asistencia pagada íntegramente por el paciente, salvo que la ley exija comunicarla.
  steps:
    - Registre la solicitud y su decisión, y señálela al personal de facturación.
service-firms:
  questions:
    - "¿Necesitan un BAA las empresas externas de TI, facturación, destrucción de documentos o servicios jurídicos que manejan nuestra PHI?"
  answer: Una empresa externa cuyo trabajo para usted implica recibir, conservar o enviar PHI es un asociado comercial de HIPAA y necesita un acuerdo. Incluye el soporte de TI, los servicios de facturación, destrucción de documentos y atención telefónica, los abogados y los contables.
  steps:
    - Repase su lista de proveedores y señale quién maneja PHI.
tell-employer:
  questions:
    - "¿Puede un prestador dar PHI al empleador de un paciente según HIPAA?"
  answer: HIPAA exige en general la autorización escrita del paciente antes de que un prestador comunique nada a un empleador. Las principales excepciones son las comunicaciones exigidas por ley, la indemnización por accidentes de trabajo y ciertas conclusiones sobre lesiones laborales o vigilancia de la salud obtenidas a petición del empleador.
  steps:
    - Pida al empleador que obtenga una autorización firmada.
