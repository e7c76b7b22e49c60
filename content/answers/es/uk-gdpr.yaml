what-is:
  questions:
    - "¿Qué es el RGPD del Reino Unido?"
    - uk gdpr explicación
    - Me acaban de encargar la privacidad en una empresa británica. ¿De qué trata la ley principal?
  answer: El RGPD del Reino Unido (UK GDPR) es la principal ley británica sobre datos personales, heredada del RGPD de la UE el 1 de enero de 2021. Las organizaciones necesitan una base jurídica para usar datos personales, y deben informar a las personas, atender sus derechos, proteger los datos y notificar a la ICO las brechas que entrañen riesgo.
  steps:
    - Enumere los datos personales que tiene y para qué.
after-brexit:
  questions:
    - "¿Sigue aplicándose el RGPD en el Reino Unido tras el Brexit?"
    - "¿rgpd sigue vigente en reino unido?"
    - Solo operamos en Inglaterra. ¿Tenemos que seguir cumpliendo las normas de datos ahora que el país ha salido de la UE?
  answer: El Reino Unido mantuvo el RGPD en su propio Derecho como RGPD del Reino Unido, que obliga a todo responsable y encargado establecido allí.
  steps:
    - Actualice las políticas y los contratos para que citen el RGPD del Reino Unido y la ICO.
versus-eu:
  questions:
    - "¿En qué se diferencia el RGPD del Reino Unido del de la UE?"
    - uk gdpr vs rgpd ue
    - Ya cumplimos las normas europeas de privacidad. ¿Qué cambia en Gran Bretaña?
  answer: El RGPD del Reino Unido mantiene las obligaciones básicas de la UE, pero añade los intereses legítimos reconocidos, permite suspender el plazo de las solicitudes de acceso y admite más decisiones automatizadas. También tiene sus propias reglas de transferencia, una edad de consentimiento en línea de 13 años y un único regulador, la ICO.
  steps:
    - Si se le aplican ambos, cree un solo programa y anote dónde difieren.
versus-dpa-2018:
  questions:
    - "¿Cómo encajan el RGPD del Reino Unido y la Data Protection Act 2018?"
    - dpa 2018 vs uk gdpr
    - Nuestro contrato cita dos leyes británicas de datos, una de 2018. ¿Cuál seguimos?
  answer: El RGPD del Reino Unido y la Data Protection Act 2018 se aplican conjuntamente. El primero fija los principios, derechos y obligaciones; la ley añade exenciones, condiciones para los datos sensibles, las potestades coercitivas de la ICO, delitos y regímenes aparte para las fuerzas del orden y los servicios de inteligencia.
  steps:
    - Cite ambos en sus políticas y contratos.
duaa-changes:
  questions:
    - "¿Qué cambió la Data (Use and Access) Act 2025 en el RGPD del Reino Unido?"
    - DUAA principales cambios
    - He oído que Gran Bretaña ha reformado su ley de datos. ¿Qué hay de nuevo para nosotros?
  answer: La Data (Use and Access) Act 2025 añadió los intereses legítimos reconocidos, limitó a lo razonable las búsquedas de las solicitudes de acceso y flexibilizó las reglas sobre decisiones automatizadas, investigación y transferencias. Fuera del RGPD del Reino Unido, creó el deber de tramitar reclamaciones y elevó las multas por cookies y marketing.
  steps:
    - Revise su procedimiento de solicitudes, su proceso de reclamaciones y su aviso de privacidad.
foreign-company:
  questions:
    - "¿Se aplica el RGPD del Reino Unido a una empresa extranjera que se dirige a clientes británicos?"
    - "¿uk gdpr se aplica a empresa de EE. UU. que vende al Reino Unido?"
    - Estamos en Texas y nos anunciamos y enviamos a compradores británicos. ¿Nos afectan sus normas de privacidad?
  answer: El RGPD del Reino Unido se aplica a las organizaciones extranjeras que ofrecen bienes o servicios, de pago o gratuitos, a personas en el Reino Unido, o vigilan allí su comportamiento.
  steps:
    - Compruebe si necesita un representante en el Reino Unido.
both-regimes:
  questions:
    - "¿Debe una empresa británica cumplir el RGPD de la UE además del RGPD del Reino Unido?"
    - empresa británica clientes en la ue qué rgpd
    - Estamos en Leeds y tenemos algunos compradores en Francia. ¿Qué normas de privacidad se aplican?
  answer: Una empresa británica cumple el RGPD del Reino Unido, y también el de la UE en el tratamiento vinculado a un establecimiento en la UE, a ofrecer bienes o servicios a personas en la UE o a vigilarlas allí.
  steps:
    - Marque qué actividades se dirigen a personas en la UE.
small-business:
  questions:
    - "¿Se aplica el RGPD del Reino Unido a los autónomos y las pequeñas empresas?"
    - "¿uk gdpr se aplica a una pequeña ong?"
    - Soy fontanero autónomo en Kent y llevo datos de clientes en el móvil. ¿Me afectan las normas de datos?
  answer: "El RGPD del Reino Unido no tiene umbral de tamaño: están incluidos los autónomos, clubes y entidades benéficas que manejan datos personales. El uso puramente personal o doméstico está exento."
  steps:
    - Empiece con un breve aviso de privacidad, una lista de sus datos y seguridad básica.
principles:
  questions:
    - "¿Cuáles son los siete principios del RGPD del Reino Unido?"
    - lista principios protección de datos reino unido
    - "¿Qué reglas básicas debe seguir una empresa británica al manejar datos de la gente?"
  answer: Los siete principios del RGPD del Reino Unido son licitud, lealtad y transparencia; limitación de la finalidad; minimización de datos; exactitud; limitación del plazo de conservación; integridad y confidencialidad; y responsabilidad proactiva.
  steps:
    - Contraste cada uso principal de datos personales con los siete.
fee-who:
  questions:
    - "¿Tenemos que registrarnos en la ICO y pagar la tasa de protección de datos?"
    - "¿registro en la ico obligatorio?"
    - Acabamos de constituir una sociedad limitada en el Reino Unido. ¿Tenemos que darnos de alta en el regulador de privacidad?
  answer: Los responsables del Reino Unido deben pagar a la ICO una tasa anual de protección de datos, salvo que todos sus tratamientos estén exentos. La obligación procede de las Data Protection (Charges and Information) Regulations 2018, no del RGPD del Reino Unido.
  steps:
    - Haga la autoevaluación en línea de la ICO sobre la tasa.
fee-amount:
  questions:
    - "¿Cuánto es la tasa de protección de datos de la ICO?"
    - tramos tasa ico
    - "¿Cuánto nos costará al año darnos de alta en el regulador británico de privacidad?"
  answer: La tasa anual de la ICO, según se fijó en febrero de 2025, es de 52 libras hasta 10 empleados o 632 000 libras de facturación, de 78 libras hasta 250 empleados o 36 millones de libras, y de 3763 libras por encima. Las entidades benéficas pagan el tramo más bajo, y la domiciliación ahorra 5 libras.
  steps:
    - Confirme su tramo y el importe vigente en la web de la ICO.
uk-representative:
  questions:
    - "¿Cuándo necesitamos un representante en el Reino Unido según el RGPD del Reino Unido?"
    - representante reino unido artículo 27
    - Vendemos a Gran Bretaña desde fuera y no tenemos oficina allí. ¿Debemos nombrar un contacto local de privacidad?
  answer: El RGPD del Reino Unido exige un representante en el Reino Unido si se dirige a personas que están allí o las vigila sin estar establecido en el país. Están exentos los organismos públicos, así como el tratamiento ocasional y de bajo riesgo sin categorías especiales ni datos penales a gran escala.
  steps:
    - Designe al representante por escrito e indíquelo en su aviso de privacidad.
dpo-everyone:
  questions:
    - "¿Todas las organizaciones necesitan un delegado de protección de datos según el RGPD del Reino Unido?"
    - "¿dpo obligatorio para todas las empresas británicas?"
    - Somos un estudio de diseño de diez personas en Glasgow. ¿Debemos nombrar un delegado oficial de privacidad?
  answer: El RGPD del Reino Unido solo exige un delegado de protección de datos a las autoridades públicas, y cuando las actividades principales implican una observación habitual y sistemática a gran escala o categorías especiales o datos penales a gran escala.
  steps:
    - Documente por qué lo necesita o no.
lawful-bases:
  questions:
    - "¿Cuáles son las bases jurídicas del RGPD del Reino Unido?"
    - cuántas bases jurídicas reino unido
    - "¿Qué motivos legales puede alegar una empresa británica para usar los datos de alguien?"
  answer: "El RGPD del Reino Unido tiene siete bases jurídicas: consentimiento, contrato, obligación legal, intereses vitales, misión de interés público, intereses legítimos reconocidos e interés legítimo ordinario. Cada finalidad necesita al menos una."
  steps:
    - Documente una base para cada finalidad e indíquela en su aviso.
recognised-interests:
  questions:
    - "¿Qué es un interés legítimo reconocido en el RGPD del Reino Unido?"
    - lista intereses legítimos reconocidos
    - "¿Cuándo nos deja la ley británica usar datos sin ponderar nuestras necesidades frente a las de la persona?"
  answer: "El interés legítimo reconocido es una base jurídica del RGPD del Reino Unido que requiere necesidad, pero no ponderación. El Anexo 1 enumera los casos: comunicaciones solicitadas para una misión de interés público, seguridad nacional y pública y defensa, emergencias, delitos y protección de personas vulnerables."
  steps:
    - Lea la condición del Anexo 1 y documente por qué el uso es necesario.
    - Si es una autoridad pública, use otra base para sus propias funciones.
child-age:
  questions:
    - "¿A qué edad puede consentir un menor según el RGPD del Reino Unido?"
    - edad de consentimiento digital reino unido
    - "¿Qué edad deben tener los niños británicos para aceptar que nuestra app use sus datos sin sus padres?"
  answer: Según el RGPD del Reino Unido, un menor puede consentir desde los 13 años el uso de sus datos por un servicio en línea. Por debajo de esa edad debe consentir un progenitor, y usted debe hacer esfuerzos razonables para verificarlo.
  steps:
    - Añada una comprobación de edad y un paso de aprobación parental.
retention:
  questions:
    - "¿Cuánto tiempo podemos conservar los datos personales según el RGPD del Reino Unido?"
    - plazo de conservación uk gdpr
    - "¿Cuándo tiene que tirar una empresa británica los expedientes antiguos de clientes?"
  answer: "El RGPD del Reino Unido no establece un plazo fijo: conserve los datos identificables solo mientras su finalidad lo requiera. Muchas empresas guardan los contratos y los documentos contables unos seis años por las normas fiscales y los plazos de prescripción."
  steps:
    - Redacte un calendario de conservación con un motivo para cada plazo.
notice:
  questions:
    - "¿Qué debe contener un aviso de privacidad según el RGPD del Reino Unido?"
    - contenido política de privacidad reino unido
    - Estoy redactando la página de privacidad de nuestra web británica. ¿Qué pongo?
  answer: Un aviso de privacidad del RGPD del Reino Unido indica su identidad y datos de contacto, las finalidades, las bases jurídicas, los destinatarios, las transferencias al extranjero, los plazos de conservación y los derechos de las personas, incluido cómo reclamar. Cuando proceda, añada el DPD, los intereses legítimos, la retirada del consentimiento, si los datos son obligatorios y las decisiones automatizadas.
  steps:
    - Enlace el aviso allí donde recoja datos.
sar-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para responder a una solicitud de acceso según el RGPD del Reino Unido?"
    - plazo derecho de acceso SAR reino unido
    - Una clienta de Londres ha pedido todo lo que tenemos sobre ella. ¿Cuándo vence el plazo?
  answer: El RGPD del Reino Unido exige responder sin dilación indebida y en el plazo de un mes, contado desde lo último que reciba entre la solicitud, la prueba de identidad que haya pedido y el importe que pueda cobrar. Las solicitudes complejas o numerosas permiten dos meses más si explica el motivo dentro del primero.
  steps:
    - Anote hoy la fecha de inicio y la de vencimiento.
stop-clock:
  questions:
    - "¿Cuándo podemos suspender el plazo de una solicitud de acceso según el RGPD del Reino Unido?"
    - SAR suspender plazo aclaración
    - La solicitud de un exempleado británico es muy vaga. ¿Qué pasa con el plazo mientras le preguntamos a qué se refiere?
  answer: El RGPD del Reino Unido suspende el plazo de una solicitud de acceso desde el día en que pide una aclaración hasta el día en que llega, si la necesita razonablemente para identificar la información. Tener una gran cantidad de datos sobre la persona es uno de esos casos.
  steps:
    - Pregunte cuanto antes y anote ambas fechas.
sar-search:
  questions:
    - "¿Exige el RGPD del Reino Unido una búsqueda exhaustiva ante una solicitud de acceso?"
    - "¿SAR reino unido hay que buscar en todo?"
    - Una clienta británica quiere todos sus datos. ¿Tenemos que rastrear todos los sistemas por mucho trabajo que cueste?
  answer: El RGPD del Reino Unido solo da derecho a lo que encuentre una búsqueda razonable y proporcionada.
  steps:
    - Anote los sistemas y términos consultados, y por qué omitió alguno.
erasure:
  questions:
    - "¿Es absoluto el derecho de supresión en el RGPD del Reino Unido?"
    - "¿solicitud de borrado reino unido hay que borrarlo todo?"
    - Un cliente británico quiere que lo olvidemos. ¿Hay que borrar incluso las facturas que HMRC nos obliga a guardar?
  answer: El derecho de supresión del RGPD del Reino Unido solo se aplica en supuestos tasados, y no a los datos necesarios para una obligación legal, reclamaciones legales, una misión de interés público, la libertad de expresión, la salud pública o la investigación con garantías.
  steps:
    - Borre el resto y diga a la persona qué ha conservado y por qué.
automated-decisions:
  questions:
    - "¿Cuándo permite el RGPD del Reino Unido las decisiones exclusivamente automatizadas?"
    - reino unido artículo 22 sustituido 22A-22D
    - Queremos que un software rechace a solicitantes británicos sin intervención humana. ¿Cuáles son las condiciones?
  answer: El RGPD del Reino Unido permite las decisiones automatizadas significativas con cualquier base jurídica salvo un interés legítimo reconocido, si se informa a las personas y estas pueden formular alegaciones, obtener intervención humana e impugnar el resultado. Rigen límites más estrictos cuando se usan categorías especiales de datos.
  steps:
    - Cree la vía de revisión humana antes del lanzamiento.
breach-deadline:
  questions:
    - "¿En cuánto tiempo hay que notificar una brecha a la ICO según el RGPD del Reino Unido?"
    - plazo notificación brecha ico
    - Anoche hackearon nuestra base de datos de clientes del Reino Unido. ¿Cuánto tiempo tenemos para avisar al regulador?
  answer: Notifique una brecha de datos personales a la ICO sin dilación indebida y, si es posible, en 72 horas desde que la conozca, salvo que sea improbable un riesgo para las personas. Los detalles pueden enviarse después por fases.
  steps:
    - Anote cuándo tuvo conocimiento y notifique a través de la web de la ICO.
breach-every:
  questions:
    - "¿Hay que notificar todas las brechas a la ICO según el RGPD del Reino Unido?"
    - "¿notificar todas las brechas a la ico?"
    - "¿Tiene que enterarse el regulador británico de cada correo mal dirigido, por inofensivo que sea?"
  answer: El RGPD del Reino Unido no exige notificar cuando es improbable que la brecha suponga un riesgo para los derechos y libertades de las personas. Toda brecha debe registrarse igualmente con sus hechos, sus efectos y la medida correctiva.
  steps:
    - Documente por qué decidió no notificar.
dpia:
  questions:
    - "¿Cuándo es obligatoria una EIPD según el RGPD del Reino Unido?"
    - supuestos evaluación de impacto ico
    - Vamos a lanzar en Gran Bretaña algo que rastrea a la gente. ¿Cómo sabemos si necesita una evaluación formal de privacidad?
  answer: El RGPD del Reino Unido exige una EIPD antes de un tratamiento que probablemente suponga un alto riesgo. Eso incluye siempre la elaboración de perfiles sistemática y exhaustiva en que se basan decisiones significativas, las categorías especiales o datos penales a gran escala y la observación sistemática a gran escala de lugares públicos; la lista de la ICO añade más casos, algunos solo combinados con otro factor de riesgo.
  steps:
    - Coteje el proyecto con la lista de la ICO.
transfer-routes:
  questions:
    - "¿Cómo podemos transferir datos personales al extranjero según el RGPD del Reino Unido?"
    - opciones transferencia restringida reino unido
    - Somos una empresa británica y vamos a contratar un equipo de soporte en la India. ¿Cómo le damos legalmente los datos de los clientes?
  answer: "El RGPD del Reino Unido tiene tres vías para las transferencias: un reglamento que apruebe el destino, garantías adecuadas como las cláusulas tipo de la ICO con una evaluación, o una excepción para una situación específica."
  steps:
    - Consulte primero la lista de destinos aprobados y después establezca una garantía.
eu-to-uk:
  questions:
    - "¿Sigue teniendo el Reino Unido una decisión de adecuación de la UE?"
    - "¿adecuación ue reino unido renovada?"
    - "¿Puede nuestro cliente alemán enviarnos datos personales a Inglaterra sin cláusulas especiales de transferencia?"
  answer: La Comisión Europea renovó la decisión de adecuación del Reino Unido en diciembre de 2025, hasta el 27 de diciembre de 2031. Los datos personales pueden circular del EEE al Reino Unido sin cláusulas contractuales tipo.
  steps:
    - Registre la decisión como vía de transferencia y esté atento a sus revisiones.
idta-or-addendum:
  questions:
    - "¿Qué diferencia hay entre el IDTA y la Adenda del Reino Unido?"
    - idta vs uk addendum
    - Parece que hay dos formularios británicos para enviar datos al extranjero. ¿Cuál firmamos?
  answer: El IDTA es el contrato de transferencia autónomo de la ICO; la Adenda del Reino Unido adapta las cláusulas contractuales tipo de la UE al RGPD del Reino Unido. Ambos son válidos, y la Adenda suele ser más sencilla si también exporta datos de la UE.
  steps:
    - Use la versión vigente de la web de la ICO.
data-bridge:
  questions:
    - "¿Cómo funciona el puente de datos entre el Reino Unido y EE. UU.?"
    - extensión reino unido data privacy framework
    - Somos británicos y queremos usar un proveedor de software estadounidense. ¿Cuándo podemos ahorrarnos el contrato de transferencia?
  answer: El puente de datos entre el Reino Unido y EE. UU. permite transferir sin más garantías a las organizaciones estadounidenses certificadas en el Marco de Privacidad de Datos y su Extensión del Reino Unido. Los demás destinatarios de EE. UU. necesitan una garantía como el IDTA o la Adenda del Reino Unido.
  steps:
    - Compruebe que la ficha del proveedor muestra la Extensión del Reino Unido y cubre los datos de RR. HH. si envía alguno.
complaints-process:
  questions:
    - "¿Deben los responsables del Reino Unido tener una vía para tramitar reclamaciones de protección de datos?"
    - "¿procedimiento de reclamaciones DUAA obligatorio?"
    - Somos una pequeña tienda británica. ¿Tenemos que dar a la gente una forma de reclamarnos por sus datos?
  answer: Desde el 19 de junio de 2026, la Data Protection Act 2018 exige a los responsables facilitar las reclamaciones, examinar cada reclamación de protección de datos y comunicar el resultado a la persona.
  steps:
    - Ofrezca un formulario o una dirección de reclamaciones y menciónelo en su aviso de privacidad.
max-fine:
  questions:
    - "¿Cuál es la multa máxima del RGPD del Reino Unido?"
    - multa máxima ico
    - "¿Cuánto podría hacernos pagar el regulador británico por manejar mal los datos?"
  answer: Las multas del RGPD del Reino Unido alcanzan 17,5 millones de libras o el 4 % de la facturación anual mundial, la cifra que sea mayor. Un tope inferior de 8,7 millones de libras o el 2 % cubre obligaciones como llevar registros, los contratos con encargados y la notificación de brechas.
  steps:
    - Corrija primero las carencias que más puedan perjudicar a las personas.
sar-exemptions:
  questions:
    - "¿Qué podemos omitir en la respuesta a una solicitud de acceso en el Reino Unido?"
  answer: El RGPD del Reino Unido le permite omitir lo que perjudicaría los derechos de otras personas. La Ley de Protección de Datos de 2018 añade excepciones, entre ellas el secreto profesional del abogado, las referencias confidenciales y las previsiones de gestión o negociaciones que la comunicación perjudicaría.
  steps:
    - Aplique las excepciones elemento por elemento y registre cada motivo.
sar-fee:
  questions:
    - "¿Podemos cobrar una tarifa fija por el acceso según el RGPD del Reino Unido?"
  answer: El acceso es gratuito según el RGPD del Reino Unido. Solo se permite un canon administrativo razonable por copias adicionales o por una solicitud manifiestamente infundada o excesiva.
  steps:
    - Elimine de sus formularios cualquier tarifa fija.
sar-tribunal:
  questions:
    - "¿Podemos denegar una solicitud de acceso en el Reino Unido solo por una demanda ante un tribunal laboral?"
  answer: Una queja o una demanda laboral no elimina por sí sola el derecho de acceso del RGPD del Reino Unido. Las directrices de la ICO esperan una respuesta, aunque puede omitirse el material amparado por el secreto profesional del abogado.
  steps:
    - Tramite la solicitud aparte de la exhibición de documentos en el litigio.
