what-is-it:
  questions:
    - "¿Qué es la PIPL de China?"
    - ley de protección de información personal China explicación
    - Empezamos a vender en China y nos han dicho que tiene su propia ley de privacidad. ¿De qué trata?
  answer: La Ley de Protección de la Información Personal (PIPL) es la ley general de privacidad de China, en vigor desde el 1 de noviembre de 2021. Se apoya mucho en el consentimiento, exige un consentimiento separado para los datos sensibles, la cesión y la exportación, y restringe las transferencias fuera de China.
  steps:
    - Haga un mapa de lo que recoge en China y adónde va.
foreign-companies:
  questions:
    - "¿Puede aplicarse la PIPL a empresas de fuera de China?"
    - "¿PIPL extraterritorial?"
    - No tenemos oficina en China, pero vendemos en línea a gente de allí. ¿Podría alcanzarnos su ley de privacidad?
  answer: La PIPL se aplica al tratamiento en el extranjero que sirve para ofrecer productos o servicios a personas en China o analizar su comportamiento, así como a todo tratamiento dentro de China. Lo que importa es dónde están las personas, no su nacionalidad.
  steps:
    - Compruebe si se dirige a personas de China continental o las rastrea.
vs-gdpr:
  questions:
    - "¿En qué se diferencia la PIPL del RGPD?"
    - PIPL vs RGPD
    - Ya cumplimos las normas europeas de privacidad. ¿Qué más pide China?
  answer: A diferencia del RGPD, la PIPL carece de la base del interés legítimo y requiere un consentimiento separado para los datos sensibles, la cesión y la exportación. Tiene sus propios mecanismos de exportación, obliga a algunos responsables a almacenar los datos en China, exige notificar las brechas de inmediato y puede multar personalmente a los directivos.
  steps:
    - Revise para China sus bases jurídicas, pantallas de consentimiento y transferencias.
getting-started:
  questions:
    - "¿Cómo cumplimos la PIPL?"
    - checklist cumplimiento PIPL
    - Vamos a abrir en Shanghái. ¿Por dónde empezamos con la privacidad?
  answer: Para la PIPL, haga un mapa de sus datos, elija una base jurídica, informe y obtenga un consentimiento separado cuando haga falta. Después haga evaluaciones de impacto, determine la vía de cualquier exportación, firme contratos con los proveedores y organice la seguridad, la atención de derechos, la respuesta a incidentes y auditorías periódicas.
  steps:
    - Empiece por los datos sensibles y todo lo que salga de China.
legal-bases:
  questions:
    - "¿Cuáles son las bases jurídicas de la PIPL?"
    - PIPL excepciones al consentimiento
    - "¿Cuándo podemos usar los datos de alguien en China sin pedir permiso?"
  answer: "La PIPL tiene siete bases: el consentimiento; la necesidad para un contrato o para la gestión de RR. HH. conforme a normas laborales lícitas; una obligación legal; una emergencia de salud pública o de otro tipo; la información periodística de interés público; el uso razonable de información lícitamente pública, y otros supuestos legales. El consentimiento no hace falta cuando se aplica una de las otras seis."
  steps:
    - Documente una base para cada finalidad.
legitimate-interests:
  questions:
    - "¿Podemos basarnos en el interés legítimo según la PIPL?"
    - "¿existe base de interés legítimo en China?"
    - En Europa justificamos la analítica por nuestras necesidades de negocio sin preguntar. ¿Existe esa justificación en China?
  answer: La PIPL carece de la base del interés legítimo. Las actividades que en Europa se apoyan en ella, como el marketing y la analítica, suelen necesitar consentimiento en China, salvo que encaje otra de las bases enumeradas.
  steps:
    - Reasigne todas las finalidades que se basen en el interés legítimo.
separate-consent:
  questions:
    - "¿Cuándo exige la PIPL un consentimiento separado?"
    - PIPL consentimiento separado significado
    - Nuestra app china tiene una sola casilla para toda la política de privacidad. ¿Qué cosas necesitan casilla propia?
  answer: Cuando la base es el consentimiento, la PIPL exige uno separado para ceder a otro responsable, publicar, tratar información sensible, exportar y usar imágenes de cámaras públicas con fines ajenos a la seguridad. En la práctica supone una aceptación específica para esa actividad, no agrupada con la aceptación general de una política de privacidad.
  steps:
    - Añada una petición aparte para cada una de estas actividades.
employee-data:
  questions:
    - "¿Necesitamos el consentimiento de los empleados según la PIPL?"
    - PIPL base de gestión de RR. HH.
    - "¿Qué nos permite guardar las nóminas y los registros de asistencia de nuestro personal en China?"
  answer: La PIPL permite el tratamiento sin consentimiento cuando es necesario para el contrato de trabajo, o para la gestión de RR. HH. conforme a normas laborales lícitamente adoptadas o a un contrato colectivo. Hay que informar igualmente al personal, y los usos que excedan esa necesidad requieren consentimiento u otra base.
  steps:
    - Describa los usos de los datos de RR. HH. en un manual del empleado debidamente adoptado.
sensitive:
  questions:
    - "¿Qué es información personal sensible según la PIPL?"
    - China datos sensibles categorías y reglas
    - "¿Qué tipos de datos personales requieren especial cuidado en China?"
  answer: La información sensible de la PIPL incluye la biometría, la religión, la identidad específica, la salud, las cuentas financieras, el paradero y cualquier información de menores de 14 años. Tratarla requiere una finalidad concreta, una necesidad real, salvaguardas estrictas, una evaluación de impacto previa y, cuando la base es el consentimiento, un consentimiento separado.
  steps:
    - Marque estas categorías y explique a las personas por qué las necesita.
export-routes:
  questions:
    - "¿Cómo podemos transferir información personal fuera de China según la PIPL?"
    - China mecanismos de transferencia transfronteriza de datos
    - Nuestra oficina de Shanghái quiere enviar datos de clientes a la central en Europa. ¿Cuáles son las vías legales?
  answer: "Salvo que se aplique una exención, la PIPL exige una de tres vías para exportar: una evaluación de seguridad de la Administración del Ciberespacio de China, su contrato tipo o una certificación. También necesita una evaluación de impacto, informar y, cuando la base es el consentimiento, un consentimiento separado."
  steps:
    - Para elegir la vía, cuente las personas cuyos datos ha exportado desde el 1 de enero.
localisation:
  questions:
    - "¿Exige la PIPL a todas las empresas almacenar la información personal en China?"
    - "¿localización de datos en China obligatoria para todos?"
    - "¿Tener aunque sea un cliente chino significa que debemos tener servidores allí?"
  answer: La PIPL exige el almacenamiento en China a los operadores de infraestructuras críticas de información y a los responsables que superan el volumen fijado por la Administración del Ciberespacio de China. Los demás pueden exportar si cumplen las condiciones de transferencia, aunque algunos sectores tienen sus propias reglas de localización.
  steps:
    - Compruebe sus volúmenes y las normas de su sector.
security-assessment:
  questions:
    - "¿Cuándo se exige una evaluación de seguridad de la CAC para exportar datos?"
    - China umbrales evaluación de seguridad
    - "¿A partir de qué volumen tiene que aprobar el Gobierno chino que enviemos datos al extranjero?"
  answer: Según las disposiciones chinas de 2024, hace falta una evaluación de seguridad de la CAC para exportar información personal de 1 millón de personas o más, o información sensible de 10 000 o más, contando desde el 1 de enero de cada año. También la necesitan los operadores de infraestructuras críticas y los exportadores de datos importantes, salvo que se aplique una exención.
  steps:
    - Controle las exportaciones acumuladas y solicítela mucho antes de alcanzar un umbral.
export-exemptions:
  questions:
    - "¿Qué transferencias están exentas de los mecanismos chinos de exportación de datos?"
    - PIPL exenciones transfronterizas 100 000
    - Solo enviamos al extranjero los nombres y correos de unos pocos miles de clientes chinos al año. ¿Qué facilidades hay para volúmenes pequeños?
  answer: Las disposiciones chinas de 2024 dispensan de la evaluación de seguridad, el contrato tipo y la certificación las transferencias necesarias por contrato, RR. HH. y emergencia, y los datos no sensibles de menos de 100 000 personas al año, salvo que opere infraestructuras críticas. Siguen aplicándose los deberes de la PIPL de información, consentimiento y evaluación de impacto.
  steps:
    - Documente a qué exención se acoge y su recuento anual.
    - Compruebe que nada está clasificado como datos importantes, que estas exenciones no cubren.
officer:
  questions:
    - "¿Cuándo exige la PIPL un delegado de protección de la información personal?"
    - China umbral DPO
    - "¿Cuántos usuarios chinos podemos tener antes de estar obligados a nombrar a alguien al frente de la privacidad?"
  answer: La PIPL exige un delegado de protección de la información personal por encima de un volumen que las medidas chinas de auditoría de 2025 fijan en información de 1 millón de personas. Hay que publicar sus datos de contacto y comunicar su nombre y sus datos a las autoridades.
  steps:
    - Cuente las personas de China cuya información tiene.
impact-assessment:
  questions:
    - "¿Cuándo exige la PIPL una evaluación de impacto?"
    - China supuestos PIPIA
    - "¿Qué usos de datos personales en China necesitan antes un análisis de riesgos por escrito?"
  answer: La PIPL exige una evaluación de impacto antes de tratar información sensible, tomar decisiones automatizadas, encargar, ceder, publicar o exportar información, o de cualquier otro tratamiento con un efecto importante en las personas.
  steps:
    - Integre la evaluación en la aprobación de proyectos y proveedores.
breach:
  questions:
    - "¿En cuánto tiempo hay que notificar una brecha de datos según la PIPL?"
    - China plazo notificación de brechas
    - Se han filtrado los datos de nuestros clientes chinos. ¿A quién debemos avisar y cuándo?
  answer: La PIPL exige medidas correctivas y aviso inmediatos a las autoridades y a los afectados cuando la información se ha filtrado, alterado o perdido, o puede haberlo hecho; no fija un plazo de 72 horas. Las normas chinas de notificación de incidentes, que van aparte, fijan plazos de unas pocas horas para los incidentes más graves.
  steps:
    - Contacte de inmediato con un abogado chino y prepare la notificación.
fines:
  questions:
    - "¿Cuáles son las multas de la PIPL?"
    - ley de privacidad China sanción máxima
    - "¿Cuánto podría costarle a la empresa manejar mal los datos personales en China?"
  answer: Las infracciones graves de la PIPL conllevan multas de hasta 50 millones de yuanes (RMB) o el 5 % de la facturación del año anterior, y la posible suspensión de la actividad o pérdida de licencias. Las ordinarias acarrean una orden de corrección, una advertencia y el decomiso de las ganancias, con hasta 1 millón de yuanes por negarse a corregir.
  steps:
    - Atienda de inmediato cualquier orden de corrección.
audits:
  questions:
    - "¿Con qué frecuencia exige la PIPL una auditoría de cumplimiento?"
  answer: La PIPL exige a todo responsable auditar periódicamente su cumplimiento. Las medidas chinas de auditoría de 2025 fijan al menos una cada dos años para los responsables con información de más de 10 millones de personas, y las autoridades pueden ordenar una auditoría externa tras un incidente o al detectar un alto riesgo.
  steps:
    - Fije un intervalo de auditoría y conserve los informes.
automated-decisions:
  questions:
    - "¿Qué exige la PIPL para las decisiones automatizadas y la personalización?"
  answer: Según la PIPL, las decisiones automatizadas deben ser transparentes y justas, sin diferencias de precio irrazonables, y el marketing personalizado debe ofrecer una opción no personalizada o un rechazo sencillo. En las decisiones con un efecto importante, las personas pueden exigir una explicación y rechazar una decisión puramente automatizada.
  steps:
    - Añada un interruptor para la personalización y realice una evaluación de impacto.
deletion:
  questions:
    - "¿Cuándo debe suprimirse la información personal según la PIPL?"
  answer: La PIPL solo permite conservarla durante el tiempo mínimo que requiera la finalidad. Suprímala por iniciativa propia cuando terminen la finalidad, el servicio o el plazo de conservación, se retire el consentimiento o el tratamiento haya sido ilícito; si la ley exige conservarla o la supresión es técnicamente difícil, limítese a almacenarla y protegerla.
  steps:
    - Fije un plazo de conservación para cada finalidad.
hr-export:
  questions:
    - "¿Podemos enviar datos de empleados chinos a la sede central en el extranjero según la PIPL?"
  answer: Las disposiciones chinas de 2024 eximen los datos de empleados de los tres mecanismos de exportación cuando la transferencia es realmente necesaria para la gestión transfronteriza de recursos humanos conforme a reglamentos laborales y convenios colectivos lícitos. La PIPL sigue exigiendo informar al personal y una evaluación de impacto.
  steps:
    - Justifique cada campo enviado y contemple la transferencia en su reglamento laboral.
anonymised-vs-deidentified:
  questions:
    - "¿En qué se diferencia la anonimización de la desidentificación según la PIPL china?"
  answer: Según los artículos 4 y 73 de la PIPL, la información desidentificada no permite identificar a alguien sin información adicional y sigue siendo información personal. La anonimizada no permite identificar a nadie ni puede restaurarse, por lo que queda fuera de la ley.
  steps:
    - Considere que los datos enmascarados o tokenizados siguen cubiertos.
children:
  questions:
    - "¿Cuál es la edad de consentimiento para los datos de menores según la PIPL?"
  answer: Según la PIPL, tratar la información de un menor de 14 años requiere el consentimiento de un progenitor o tutor y unas reglas de tratamiento específicas. Toda esa información se considera sensible.
  steps:
    - Añada una comprobación de edad y una política de privacidad para menores.
contract-filing:
  questions:
    - "¿Cuándo debe registrarse el contrato tipo de China?"
  answer: El contrato tipo de China debe registrarse ante la oficina provincial de la Administración del Ciberespacio de China en los 10 días hábiles siguientes a su entrada en vigor, junto con el informe de evaluación de impacto.
  steps:
    - Termine la evaluación de impacto antes de firmar.
face-only-option:
  questions:
    - "¿Puede el reconocimiento facial ser la única forma de verificar la identidad en China cuando serviría otro método?"
  answer: Las medidas chinas de 2025 sobre reconocimiento facial prohíben que sea el único medio de verificación cuando otro serviría. Los datos faciales son sensibles según la PIPL y normalmente deben permanecer en el dispositivo, salvo que la ley disponga otra cosa o la persona dé un consentimiento separado.
  steps:
    - Ofrezca una tarjeta o un código y haga una evaluación de impacto.
assessment-in-house:
  questions:
    - "¿Quién puede realizar una evaluación de impacto de la PIPL?"
  answer: La PIPL atribuye la evaluación de impacto al responsable y no exige un tercero, así que puede hacerla usted mismo. Conserve el informe y los registros del tratamiento al menos tres años.
  steps:
    - Asígnele personal jurídico, de seguridad y de negocio.
cameras:
  questions:
    - "¿Qué dice la PIPL sobre la videovigilancia y el reconocimiento facial en lugares públicos?"
  answer: Según la PIPL, las cámaras y los dispositivos de identificación en lugares públicos deben ser necesarios para la seguridad pública y estar claramente señalizados. Usar las imágenes o identidades para otra cosa, como el marketing, requiere un consentimiento separado, y los datos faciales son información sensible.
  steps:
    - Consulte las medidas chinas de 2025 sobre reconocimiento facial antes de instalar nada.
entrusted-consent:
  questions:
    - "¿Exige la PIPL un consentimiento separado para recurrir a un encargado en China?"
  answer: La PIPL no exige consentimiento separado para encargar el tratamiento a un proveedor, siempre que el tratamiento en sí tenga base jurídica. Necesita un contrato, supervisión y una evaluación de impacto previa; la cesión a un responsable independiente o la exportación tienen más reglas.
  steps:
    - Confirme que el proveedor no tiene finalidades propias.
group-sharing:
  questions:
    - "¿Trata la PIPL como responsable distinto a una empresa del grupo que usa nuestros datos?"
  answer: "La PIPL no tiene exención para grupos: dar información personal a una empresa del grupo para sus propios fines es una cesión a otro responsable, que requiere información, una evaluación de impacto y normalmente un consentimiento separado. Una empresa del grupo que solo actúa según sus instrucciones es encargada y necesita un contrato."
  steps:
    - Aclare el rol de cada empresa del grupo antes de compartir datos.
refuse-service:
  questions:
    - "¿Podemos negar el servicio a quien rechaza un uso no esencial de sus datos según la PIPL?"
  answer: La PIPL prohíbe negar un producto o servicio porque alguien no dé o retire su consentimiento, salvo que la información sea necesaria para prestarlo. La recogida debe además ser la mínima necesaria para la finalidad.
  steps:
    - Haga que el servicio básico funcione sin permisos opcionales.
hong-kong:
  questions:
    - "¿Es la PIPL la ley de protección de datos de Hong Kong?"
  answer: Hong Kong y Macao tienen sus propias leyes de privacidad; la de Hong Kong es la Ordenanza de Datos Personales (Privacidad). La PIPL alcanza aun así a las empresas de allí que atienden a personas de China continental, y enviar datos desde el continente a cualquiera de los dos cuenta como exportación.
  steps:
    - Trate por separado los datos de China continental en su mapa de datos.
personal-liability:
  questions:
    - "¿Pueden ser multados personalmente los directivos según la PIPL?"
  answer: Las personas directamente responsables se exponen a multas de la PIPL de 10.000 a 100.000 RMB cuando una infracción ordinaria no se corrige según lo ordenado. En los casos graves sube a entre 100.000 y 1 millón de RMB, con posible inhabilitación temporal para altos cargos.
  steps:
    - Documente los riesgos que señale y las decisiones adoptadas.
representative:
  questions:
    - "¿Debe una empresa extranjera sujeta a la PIPL tener un representante en China?"
  answer: Un responsable extranjero al que alcance la PIPL debe crear una oficina específica o nombrar un representante en China para los asuntos de información personal, y comunicar a las autoridades su nombre y datos de contacto.
  steps:
    - Nombre al representante por escrito y presente los datos.
request-deadline:
  questions:
    - "¿Qué plazo tenemos para responder a una solicitud de acceso según la PIPL?"
  answer: La PIPL exige atender con prontitud las solicitudes de acceso y no fija un número de días. Las empresas suelen trabajar con 15 días hábiles, el plazo de las normas chinas para aplicaciones.
  steps:
    - Fije un plazo interno e indíquelo en su política de privacidad.
rights:
  questions:
    - "¿Qué derechos tienen las personas según la PIPL?"
  answer: La PIPL permite a las personas consultar, copiar, corregir y suprimir su información, limitar o rechazar su tratamiento, obtener una explicación de las reglas de tratamiento y, si se cumplen las condiciones oficiales, hacer que se envíe a otro responsable. Las denegaciones deben motivarse y pueden impugnarse ante los tribunales.
  steps:
    - Ofrezca un canal de solicitudes cómodo en chino.
sharing:
  questions:
    - "¿Qué exige la PIPL antes de compartir datos con otra empresa?"
  answer: Antes de dar información personal a otro responsable, la PIPL exige una evaluación de impacto e informar del nombre, los datos de contacto, las finalidades y los métodos del destinatario y de los tipos de información. También hace falta un consentimiento separado, salvo que se aplique una base jurídica distinta del consentimiento.
  steps:
    - Mantenga una lista de destinatarios que los usuarios puedan ver.
valid-consent:
  questions:
    - "¿Qué hace válido el consentimiento según la PIPL?"
  answer: El consentimiento de la PIPL debe ser plenamente informado, voluntario y explícito, y debe obtenerse de nuevo si cambian la finalidad, el método o los tipos de información. Las personas deben tener una forma fácil de retirarlo, aunque el tratamiento anterior sigue siendo válido.
  steps:
    - Use casillas sin marcar y registre cada consentimiento.
