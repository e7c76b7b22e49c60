what-is-it:
  questions:
    - "¿Qué es la PDPL de los EAU?"
    - ley federal de protección de datos de Emiratos explicación
    - Nos vamos a establecer en los Emiratos. ¿Cuál es allí la ley nacional de privacidad?
  answer: La PDPL de los EAU, Decreto-Ley Federal n.º 45 de 2021, es la ley federal de los Emiratos sobre datos personales, en vigor desde el 2 de enero de 2022. Hace del consentimiento la base por defecto, da a las personas derechos sobre sus datos y fija obligaciones de seguridad, brechas y transferencias al extranjero.
  steps:
    - Compruebe si le rige la ley federal o la de una zona franca.
who-is-covered:
  questions:
    - "¿A quién se aplica la PDPL de los EAU?"
    - ley de protección de datos Emiratos ámbito y exclusiones
    - "¿Cómo sabemos si la ley federal de privacidad de los Emiratos afecta a nuestra empresa?"
  answer: La PDPL de los EAU abarca a los responsables y encargados de los EAU, y a los extranjeros que tratan datos de personas que están allí. Excluye los datos y organismos gubernamentales, el uso personal, los datos de salud, bancarios y crediticios con legislación propia y las empresas de zonas francas con su propia ley de protección de datos.
  steps:
    - Compruebe dónde tiene la licencia cada entidad y qué tipos de datos guarda.
foreign-companies:
  questions:
    - "¿Puede aplicarse la PDPL de los EAU a empresas de fuera del país?"
    - "¿PDPL Emiratos extraterritorial?"
    - Estamos en la India y tenemos usuarios de la app en Dubái. ¿Podría alcanzarnos la ley de privacidad de los Emiratos?
  answer: La PDPL de los EAU se aplica a los responsables y encargados extranjeros que tratan datos personales de personas que están en los EAU, aunque no tengan oficina allí.
  steps:
    - Identifique los datos que tiene de personas en los EAU.
difc-adgm:
  questions:
    - "¿Se aplica la PDPL de los EAU a las empresas del DIFC o del ADGM?"
    - "¿PDPL federal rige para empresas del DIFC?"
    - Nuestra única sociedad está en el centro financiero de Dubái. ¿La ley que seguimos es la federal de privacidad?
  answer: La PDPL de los EAU excluye a las empresas de zonas francas con su propia ley de protección de datos. El DIFC tiene su Ley de Protección de Datos de 2020 y el ADGM, su Reglamento de Protección de Datos de 2021, cada uno con su regulador; una filial situada fuera de las zonas francas sigue sujeta a la ley federal.
  steps:
    - Anote qué régimen rige para cada empresa del grupo.
deadline:
  questions:
    - "¿Cuál es el plazo para cumplir la PDPL de los EAU?"
    - PDPL Emiratos entrada en vigor periodo de gracia
    - "¿Para cuándo debe estar lista nuestra empresa de Dubái para la ley federal de privacidad?"
  answer: La PDPL de los EAU entró en vigor el 2 de enero de 2022 y da a las organizaciones seis meses para cumplir desde que se dicte su Reglamento Ejecutivo. El Consejo de Ministros puede ampliarlo otros seis meses.
  steps:
    - Busque en el portal oficial de legislación el Reglamento Ejecutivo y su fecha.
executive-regulations:
  questions:
    - "¿Qué es el Reglamento Ejecutivo de la PDPL de los EAU?"
    - PDPL Emiratos reglamento de desarrollo estado
    - Dicen que los detalles de la ley de privacidad de los Emiratos van en normas aparte. ¿Qué regulan?
  answer: La PDPL de los EAU deja muchos detalles, como los plazos de notificación de brechas, a un Reglamento Ejecutivo, cuya aprobación abre un periodo de seis meses para cumplir. Estaba previsto para marzo de 2022, pero se retrasó, así que confirme su situación actual en una fuente oficial.
  steps:
    - Consulte el portal oficial de legislación de los EAU antes de fiarse de cualquier plazo citado.
vs-gdpr:
  questions:
    - "¿En qué se diferencia la PDPL de los EAU del RGPD?"
    - PDPL Emiratos vs RGPD
    - Ya cumplimos las normas europeas de privacidad. ¿Qué cambia en los Emiratos?
  answer: A diferencia del RGPD, la PDPL de los EAU hace del consentimiento la regla por defecto y carece de una base general de interés legítimo. Excluye a los organismos gubernamentales y a algunos sectores y zonas francas, y deja los plazos de las brechas y los importes de las multas a normas posteriores del Consejo de Ministros; sus principios y derechos son, en líneas generales, similares.
  steps:
    - Revise todo aquello para lo que se basa en el interés legítimo.
getting-started:
  questions:
    - "¿Cómo cumplimos la PDPL de los EAU?"
    - checklist cumplimiento PDPL Emiratos
    - Me han encargado la privacidad de nuestra empresa de Dubái, que no está en zona franca. ¿Por dónde empiezo?
  answer: Para la PDPL de los EAU, elabore un registro de tratamientos, busque el consentimiento o una excepción para cada finalidad e informe a las personas. Después proteja los datos, firme contratos con los encargados, revise las transferencias al extranjero, prepárese para solicitudes y brechas y decida si necesita un DPD o evaluaciones de impacto.
  steps:
    - Empiece por el registro de tratamientos.
consent-always:
  questions:
    - "¿Se exige siempre consentimiento según la PDPL de los EAU?"
    - "¿PDPL Emiratos consentimiento única base jurídica?"
    - "¿En los Emiratos necesitamos el permiso de una clienta para absolutamente todo, incluso para entregarle el pedido?"
  answer: El consentimiento es la regla por defecto de la PDPL de los EAU, pero la ley enumera excepciones, entre ellas un contrato, una obligación legal, el Derecho laboral, las reclamaciones legales, el interés público, la protección de los intereses de la persona y los datos que ella hizo públicos.
  steps:
    - Documente el consentimiento o una excepción concreta para cada finalidad.
legitimate-interests:
  questions:
    - "¿Podemos basarnos en el interés legítimo según la PDPL de los EAU?"
    - "¿base de interés legítimo en la ley federal de datos de Emiratos?"
    - "¿La ley federal de privacidad de los Emiratos nos deja usar datos solo por tener un buen motivo de negocio, como puede hacer la europea?"
  answer: La PDPL de los EAU carece de una base general de interés legítimo. Necesita el consentimiento o una de las excepciones que enumera, como un contrato o una obligación legal; el Reglamento Ejecutivo puede añadir más excepciones.
  steps:
    - Busque otra base para cada finalidad heredada de un programa del RGPD.
dpo:
  questions:
    - "¿Cuándo exige la PDPL de los EAU un delegado de protección de datos?"
    - DPO Emiratos cuándo es obligatorio
    - "¿Cómo sabemos si nuestra empresa de Dubái, que no está en zona franca, debe nombrar un delegado de privacidad?"
  answer: La PDPL de los EAU exige a responsables y encargados designar un delegado de protección de datos si una tecnología nueva o el volumen de datos crean un alto riesgo, si evalúan datos sensibles de forma sistemática y exhaustiva, también mediante perfiles, o si tratan grandes cantidades de datos sensibles.
  steps:
    - Documente su decisión y comunique los datos de contacto del delegado, si lo hay, a la Oficina de Datos de los EAU.
rights:
  questions:
    - "¿Qué derechos tienen las personas según la PDPL de los EAU?"
    - lista derechos del interesado Emiratos
    - "¿Qué puede pedirnos la gente de los Emiratos que hagamos con sus datos?"
  answer: La PDPL de los EAU da a las personas derechos de información sobre sus datos, portabilidad, rectificación y supresión. También pueden limitar el tratamiento, detenerlo para el marketing directo y oponerse a las decisiones automatizadas.
  steps:
    - Publique un punto de contacto claro para las solicitudes.
transfers:
  questions:
    - "¿Cómo podemos transferir datos personales al extranjero según la PDPL de los EAU?"
    - Emiratos reglas transferencia transfronteriza de datos
    - Nuestra oficina de Dubái quiere enviar datos de clientes a la central en el extranjero. ¿Cuáles son las vías legales?
  answer: La PDPL de los EAU permite transferir a los países que la Oficina de Datos de los EAU apruebe como adecuados. Para los demás necesita un contrato que vincule al destinatario a los estándares de la ley, el consentimiento expreso de la persona, o que sea necesario para un contrato, reclamaciones legales, la cooperación judicial o el interés público.
  steps:
    - Documente la vía de cada destino.
localisation:
  questions:
    - "¿Exige la PDPL de los EAU almacenar todos los datos personales en el país?"
    - "¿PDPL Emiratos requisito general de residencia de datos?"
    - "¿La ley federal de privacidad de los Emiratos prohíbe tajantemente alojar los datos de clientes de nuestra tienda en una nube europea?"
  answer: La PDPL de los EAU no tiene una regla general de localización; los datos pueden alojarse en el extranjero si se cumplen sus condiciones de transferencia. Otras normas sobre datos de salud, bancarios, de pagos y gubernamentales pueden exigir el almacenamiento en los EAU.
  steps:
    - Revise las normas sectoriales y los contratos de clientes antes de elegir región.
breach:
  questions:
    - "¿En cuánto tiempo hay que notificar una brecha según la PDPL de los EAU?"
    - "¿Emiratos notificación de brecha de datos 72 horas?"
    - Se han filtrado datos de clientes de nuestra empresa de Dubái, que no está en zona franca. ¿A quién avisamos y cuándo?
  answer: Al conocer una brecha que perjudicaría la privacidad, la confidencialidad o la seguridad de los datos personales, el responsable debe notificarla a la Oficina de Datos de los EAU y avisar a los afectados. La propia PDPL de los EAU no fija un límite de 72 horas y deja el plazo a su Reglamento Ejecutivo.
  steps:
    - Notifique con prontitud, indicando la naturaleza, las causas, la magnitud, los efectos probables y las medidas correctivas.
fines:
  questions:
    - "¿Cuáles son las multas de la PDPL de los EAU?"
    - ley de protección de datos Emiratos importe de sanciones
    - "¿Cuánto podríamos tener que pagar por incumplir la ley federal de privacidad de los Emiratos?"
  answer: "La PDPL de los EAU no indica importes de multas: deja las infracciones y las sanciones administrativas a una decisión del Consejo de Ministros. Usar indebidamente o revelar datos personales también puede ser delito según las leyes penal y de ciberdelincuencia de los EAU, que van aparte."
  steps:
    - Coteje cualquier cifra citada con una decisión oficial del Consejo de Ministros.
sensitive-definition:
  questions:
    - "¿Qué son datos personales sensibles según la PDPL de los EAU?"
  answer: Según la PDPL de los EAU, los datos sensibles revelan la familia, el origen étnico, las opiniones políticas o filosóficas, las creencias religiosas, los antecedentes penales, la biometría o la salud de una persona, incluida la información genética y sexual. Un número de identidad es un dato personal, pero no figura en esa lista.
  steps:
    - Señale estas categorías en su registro de actividades de tratamiento.
dpo-abroad:
  questions:
    - "¿Puede el DPD estar fuera del país según la PDPL de los EAU?"
  answer: Según la PDPL de los EAU, el delegado de protección de datos puede ser un empleado o un externo, dentro o fuera de los EAU. Sus datos de contacto deben comunicarse a la Oficina de Datos de los EAU.
  steps:
    - Nombre al delegado por escrito.
notice:
  questions:
    - "¿Qué debemos comunicar a las personas antes del tratamiento según la PDPL de los EAU?"
  answer: Antes de iniciar el tratamiento, la PDPL de los EAU le exige indicar las finalidades, los destinatarios dentro y fuera de los EAU y las garantías para las transferencias al extranjero. También debe ofrecer vías claras para contactar y ejercer los derechos que reconoce.
  steps:
    - Muestre el aviso allí donde recoja datos.
small-business:
  questions:
    - "¿Están las pequeñas empresas automáticamente exentas de la PDPL de los EAU?"
  answer: La PDPL de los EAU no tiene umbral de tamaño ni de ingresos. La Oficina de Datos de los EAU puede eximir a las empresas que tratan pocos datos personales, pero no es automático.
  steps:
    - Dé por hecho que la ley se aplica salvo que tenga una exención.
eu-adequacy:
  questions:
    - "¿Tienen los EAU una decisión de adecuación de la UE?"
  answer: La Comisión Europea no ha reconocido a los EAU como adecuados, y la PDPL de los EAU no cambia eso. Las transferencias desde la UE normalmente necesitan cláusulas contractuales tipo y una evaluación de la transferencia.
  steps:
    - Firme las cláusulas de la UE con el destinatario de los EAU.
erasure:
  questions:
    - "¿Cuándo pueden las personas obtener la supresión de sus datos según la PDPL de los EAU?"
  answer: La PDPL de los EAU permite la supresión cuando los datos ya no son necesarios, se retira el consentimiento, la persona se opone o el tratamiento es ilícito. No procede para los datos de salud pública en poder de establecimientos privados, ni cuando afectaría a investigaciones o reclamaciones o contravendría otra ley.
  steps:
    - Compruebe los deberes legales de conservación antes de suprimir.
health-banking:
  questions:
    - "¿Cómo trata la PDPL de los EAU los datos de salud y bancarios?"
  answer: La PDPL de los EAU excluye los datos de salud, bancarios y crediticios que tienen legislación propia, por lo que se rigen por las normas sectoriales. La exclusión es para los datos, así que otros registros de una clínica privada o un banco, como los expedientes del personal, pueden seguir sujetos a la PDPL.
  steps:
    - Consulte las normas de su regulador sectorial, en especial sobre almacenar datos en los EAU.
records:
  questions:
    - "¿Exige la PDPL de los EAU un registro de tratamientos?"
  answer: La PDPL de los EAU exige a responsables y encargados llevar un registro de tratamientos que la Oficina de Datos de los EAU pueda consultar previa solicitud. Abarca al responsable y su delegado, las categorías de datos, quién tiene acceso, los plazos, los métodos de supresión, las finalidades, las transferencias transfronterizas y las medidas de seguridad.
  steps:
    - Añada los derechos de acceso y los métodos de supresión a cualquier registro de tipo RGPD.
