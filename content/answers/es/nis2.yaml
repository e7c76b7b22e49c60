what-is-nis2:
  questions:
    - "¿Qué es NIS2?"
    - directiva NIS 2 explicación
    - Mi jefe no para de hablar de una ley europea de ciberseguridad llamada NIS2. ¿De qué trata?
  answer: NIS2, la Directiva (UE) 2022/2555, es la norma de ciberseguridad de la UE para organizaciones principalmente medianas y grandes de 18 sectores críticos. Exige medidas de seguridad supervisadas por la dirección y la pronta notificación de los incidentes significativos.
  steps:
    - Coteje su sector y su tamaño con su ley nacional de NIS2.
who-is-covered:
  questions:
    - "¿A quién se aplica NIS2?"
    - NIS2 ámbito de aplicación
    - "¿Cómo averiguo si nuestra empresa entra en la directiva de ciberseguridad de la UE?"
  answer: NIS2 se aplica a las entidades públicas y privadas de un tipo enumerado en el Anexo I o II que operan en la UE y son al menos medianas. Algunas, como los proveedores de telecomunicaciones, de DNS y de servicios de confianza, están incluidas con cualquier tamaño.
  steps:
    - Coteje con los anexos las actividades de cada persona jurídica.
    - Documente su conclusión y las cifras de tamaño en que se basa.
mandatory:
  questions:
    - "¿Es obligatoria NIS2 para las organizaciones incluidas en su ámbito?"
    - "¿NIS2 obligatoria para entidades afectadas?"
    - Encajamos por sector y tamaño y nuestro país tiene en vigor su ley de NIS2. ¿Tenemos que cumplirla?
  answer: NIS2 obliga a las organizaciones de su ámbito a través de la ley nacional de cada Estado miembro, y está respaldada por inspecciones, órdenes y multas.
  steps:
    - Localice la ley nacional y la autoridad que le corresponden.
start-date:
  questions:
    - "¿Cuándo empezó a aplicarse NIS2?"
    - fecha límite cumplimiento NIS2
    - "¿Para qué fecha se suponía que teníamos que estar listos para la directiva de ciberseguridad de la UE?"
  answer: Los Estados miembros debían aplicar NIS2 desde el 18 de octubre de 2024, tras su entrada en vigor el 16 de enero de 2023. Varios aprobaron sus leyes con retraso, así que su fecha de inicio depende del país.
  steps:
    - Consulte la fecha de inicio de su ley nacional y los posibles periodos transitorios.
main-requirements:
  questions:
    - "¿Cuáles son los principales requisitos de NIS2?"
    - resumen obligaciones NIS2
    - Acabamos de enterarnos de que nos afecta NIS2. En resumen, ¿a qué nos obliga?
  answer: NIS2 exige a las entidades afectadas adoptar diez tipos de medidas de seguridad, que la dirección las apruebe, las supervise y se forme, y notificar los incidentes significativos, empezando en 24 horas. También deben registrarse ante su autoridad nacional.
  steps:
    - Compare la práctica actual con cada obligación y asigne un responsable a cada carencia.
where-to-start:
  questions:
    - "¿Cómo empezamos a cumplir NIS2?"
    - hoja de ruta implantación NIS2 primeros pasos
    - Me han encargado NIS2 y no sé por dónde empezar. ¿Qué va primero?
  answer: Empiece con NIS2 confirmando su ámbito, categoría y país; después regístrese e informe al consejo. A continuación, organice la notificación de incidentes en 24 horas, evalúe sus riesgos y subsane las carencias frente a las diez medidas exigidas, primero las de mayor riesgo.
  steps:
    - Redacte una decisión de ámbito de una página y convoque una sesión informativa con el consejo.
certificate-required:
  questions:
    - "¿La propia Directiva NIS2 exige una certificación?"
    - "¿existe certificado NIS2 oficial de la UE?"
    - Un cliente quiere nuestro certificado NIS2. ¿Hay uno oficial de la UE que debamos obtener?
  answer: La Directiva NIS2 no exige ningún certificado ni crea una certificación general de NIS2. Los Estados miembros o la Comisión pueden exigir una certificación europea de ciberseguridad en casos concretos, y algunas leyes nacionales exigen auditorías.
  steps:
    - Compruebe si su ley nacional impone un deber de auditoría o certificación.
    - Ofrezca a los clientes un resumen de sus medidas y los informes independientes que tenga.
iso-27001-enough:
  questions:
    - "¿La certificación ISO 27001 hace que cumplamos NIS2 automáticamente?"
    - "¿solo con ISO 27001 basta para NIS2?"
    - Ya pasamos la auditoría ISO de seguridad. ¿Podemos dar NIS2 por cumplida sin más trabajo?
  answer: La Directiva NIS2 no da presunción de cumplimiento a ninguna norma. ISO 27001 cubre buena parte del trabajo de seguridad y algunos países la aceptan como evidencia, pero subsisten el registro, los plazos de notificación y los deberes de la dirección, y el alcance de su certificado puede ser demasiado estrecho.
  steps:
    - Relacione sus controles con el artículo 21 y añada las obligaciones legales.
versus-iso-27001:
  questions:
    - "¿Qué diferencia hay entre NIS2 e ISO 27001?"
    - NIS2 vs ISO 27001
    - La gente menciona a la vez NIS2 y el certificado ISO de seguridad. ¿En qué se diferencian?
  answer: NIS2 es Derecho de la UE, con reguladores, plazos de notificación y multas, mientras que ISO 27001 es una norma voluntaria y certificable cuyo alcance elige usted. Sus medidas de seguridad se solapan mucho, así que numerosas organizaciones usan ISO 27001 para organizar su trabajo de NIS2.
  steps:
    - Mantenga un único conjunto de controles relacionado con ambas.
versus-gdpr:
  questions:
    - "¿Qué diferencia hay entre NIS2 y el RGPD?"
    - NIS2 vs RGPD
    - Ya hemos hecho todo lo de privacidad de la UE. ¿Qué cubre la directiva de ciberseguridad que no cubra eso?
  answer: El RGPD protege los datos personales en casi cualquier organización, mientras que NIS2 protege los sistemas y servicios de los sectores enumerados, haya o no datos personales. Pueden aplicarse a la vez, con distintos reguladores y plazos de notificación.
  steps:
    - Reúna ambos criterios de notificación en un único procedimiento de incidentes.
sectors:
  questions:
    - "¿Qué sectores abarca NIS2?"
    - NIS2 lista 18 sectores
    - "¿A qué actividades afecta la directiva de ciberseguridad de la UE?"
  answer: El Anexo I de NIS2 abarca energía, transporte, banca, infraestructuras de los mercados financieros, sanidad, agua potable, aguas residuales, infraestructura digital, gestión de servicios de TIC, administración pública y espacio. El Anexo II añade servicios postales y de mensajería, gestión de residuos, productos químicos, alimentación, cierta industria manufacturera, proveedores digitales e investigación.
  steps:
    - Lea los tipos de entidad de su sector, pues no figuran todas sus empresas.
size-threshold:
  questions:
    - "¿Cuál es el umbral de tamaño de NIS2?"
    - NIS2 50 empleados 10 millones facturación
    - "¿Cuánta gente o cuántos ingresos podemos tener antes de que nos afecte la directiva europea de ciberseguridad?"
  answer: NIS2 se aplica en general a partir de 50 empleados, o cuando tanto la facturación anual como el balance total superan los 10 millones de euros, siempre que la entidad pertenezca a un sector enumerado. Las empresas asociadas y vinculadas computan en las cifras.
  steps:
    - Calcule la plantilla, la facturación y el balance incluyendo las cifras del grupo.
small-business:
  questions:
    - "¿Se aplica NIS2 a las pequeñas empresas?"
    - NIS2 exención pequeña empresa
    - Somos una startup de 20 personas. ¿Podría afectarnos igualmente la directiva de ciberseguridad de la UE?
  answer: Las pequeñas empresas y microempresas quedan en general fuera de NIS2. Entre las excepciones están los proveedores de telecomunicaciones públicas, servicios de confianza, DNS y dominios, las entidades críticas, los proveedores únicos de un servicio esencial y otros cuya interrupción tendría gran importancia; pertenecer a un grupo también puede hacerle superar el límite de tamaño.
  steps:
    - Revise las excepciones y el tamaño de su grupo, y documente el resultado.
essential-vs-important:
  questions:
    - "¿Qué diferencia hay entre entidades esenciales e importantes en NIS2?"
    - entidad esencial vs importante
    - El formulario de la autoridad de ciberseguridad ofrece dos categorías, esencial e importante. ¿Qué cambia entre ellas?
  answer: Las entidades esenciales y las importantes tienen las mismas obligaciones de seguridad y notificación en NIS2. Las esenciales, sobre todo las grandes de sectores del Anexo I, pueden ser inspeccionadas en cualquier momento y se exponen a multas más altas; las importantes solo se supervisan tras indicios de incumplimiento.
  steps:
    - Documente la categoría de cada persona jurídica y el motivo.
who-is-essential:
  questions:
    - "¿Quién se considera entidad esencial según NIS2?"
    - entidad esencial definición umbral
    - Somos una empresa energética de 300 empleados. ¿Cómo sabemos si estamos en la categoría superior de NIS2?
  answer: Las entidades esenciales de NIS2 son sobre todo las del Anexo I con 250 empleados o más, o con una facturación superior a 50 millones de euros y un balance superior a 43 millones de euros. La administración central, las entidades críticas, los proveedores de DNS, los registros de dominios de primer nivel y los prestadores cualificados de confianza lo son con cualquier tamaño, y las telecomunicaciones públicas, a partir del tamaño mediano.
  steps:
    - Compruebe si su Estado miembro ha designado más entidades esenciales.
non-eu:
  questions:
    - "¿Se aplica NIS2 a empresas de fuera de la UE?"
    - NIS2 empresa de EE. UU. extraterritorial
    - Estamos en Estados Unidos y tenemos clientes europeos. ¿Nos alcanza la directiva de ciberseguridad de la UE?
  answer: NIS2 alcanza a los proveedores de fuera de la UE de nube, centros de datos, distribución de contenidos, servicios gestionados y plataformas que prestan servicio en la UE y son al menos medianos, y a los de DNS, dominios y telecomunicaciones que lo hacen allí, con cualquier tamaño. Las demás empresas de fuera de la UE, en general, solo quedan incluidas por un establecimiento en la UE de un sector enumerado.
  steps:
    - Enumere sus servicios y establecimientos en la UE y aplique después el criterio de tamaño.
uk:
  questions:
    - "¿Forma parte NIS2 del Derecho del Reino Unido?"
    - "¿NIS2 adoptada en Reino Unido?"
    - Solo operamos en Gran Bretaña. ¿Nos obliga la NIS2 de la UE?
  answer: NIS2 no es Derecho del Reino Unido, que tiene su propio régimen, basado en las NIS Regulations 2018. Una empresa británica puede verse afectada igualmente por establecimientos en la UE o servicios digitales enumerados ofrecidos en la UE, o por los contratos de sus clientes.
  steps:
    - Revise por separado las normas británicas vigentes y cualquier actividad en la UE.
saas:
  questions:
    - "¿Se aplica NIS2 a las empresas SaaS?"
    - SaaS proveedor de nube ámbito NIS2
    - Vendemos software por suscripción que los clientes usan en el navegador. ¿Entramos en la directiva europea de ciberseguridad?
  answer: "Una empresa SaaS está incluida en NIS2 si es al menos mediana y su servicio es computación en la nube: acceso remoto bajo demanda a un conjunto escalable y elástico de recursos compartidos. Los considerandos de la Directiva citan el software como servicio como modelo de nube."
  steps:
    - Contraste su servicio con la definición y con las guías de su autoridad.
msp:
  questions:
    - "¿Se aplica NIS2 a los proveedores de servicios gestionados?"
    - MSP MSSP ámbito NIS2
    - Nos ocupamos de los ordenadores y las redes de otras empresas. ¿Nos afecta la directiva europea de ciberseguridad?
  answer: Los proveedores de servicios gestionados y de servicios de seguridad gestionados figuran en el Anexo I de NIS2, así que están incluidos a partir del tamaño mediano. La definición abarca instalar, gestionar, operar o mantener las TIC de los clientes, in situ o en remoto.
  steps:
    - Compruebe su tamaño y lea después el Reglamento de Ejecución 2024/2690.
supplier-automatically:
  questions:
    - "¿Ser proveedor de una entidad NIS2 nos somete automáticamente a NIS2?"
    - "¿proveedores automáticamente en el ámbito de NIS2?"
    - Una eléctrica nos compra y dice que solo por eso se nos aplica la directiva de ciberseguridad. ¿Es así?
  answer: Un proveedor solo queda sujeto a NIS2 si él mismo cumple las reglas de ámbito. Sin embargo, los clientes afectados deben gestionar la seguridad de la cadena de suministro, así que suelen trasladar requisitos por contrato.
  steps:
    - Compruebe su propio ámbito y negocie condiciones acordes con el servicio.
board-duties:
  questions:
    - "¿Qué debe hacer el consejo de administración según NIS2?"
    - NIS2 responsabilidades del órgano de dirección
    - Nuestros consejeros creen que la ciberseguridad es cosa de informática. ¿Qué espera de ellos la directiva europea?
  answer: Según NIS2, el órgano de dirección debe aprobar las medidas de gestión de riesgos de ciberseguridad, supervisar su aplicación y formarse. Puede exigírsele responsabilidad si la entidad incumple sus obligaciones de seguridad.
  steps:
    - Haga constar la aprobación en acta e incluya la ciberseguridad en el orden del día habitual del consejo.
personal-liability:
  questions:
    - "¿Pueden los administradores responder personalmente según NIS2?"
    - "¿NIS2 responsabilidad personal de los directivos?"
    - Soy el director general. ¿Podrían pedirme cuentas a mí si ignoramos la directiva de ciberseguridad?
  answer: NIS2 exige que pueda imputarse responsabilidad a los órganos de dirección, y a quienes representan o controlan una entidad esencial o importante, por no garantizar el cumplimiento. El Derecho nacional fija la forma y el alcance de esa responsabilidad.
  steps:
    - Asesórese sobre la norma nacional y guarde registros de la supervisión del consejo.
board-training:
  questions:
    - "¿Exige NIS2 que la dirección se forme en ciberseguridad?"
    - "¿NIS2 formación del consejo obligatoria?"
    - Nuestros consejeros dicen que no tienen tiempo para un curso de seguridad. ¿Les obliga la directiva europea a hacerlo?
  answer: NIS2 exige que los miembros del órgano de dirección se formen, para poder identificar los riesgos y evaluar las prácticas de ciberseguridad. La Directiva no fija horas, intervalo ni certificado, aunque el Derecho nacional puede hacerlo.
  steps:
    - Programe una sesión y guarde el contenido y el registro de asistencia.
ten-measures:
  questions:
    - "¿Cuáles son las diez medidas de seguridad del artículo 21 de NIS2?"
    - NIS2 checklist medidas mínimas
    - "¿Qué protecciones espera la directiva europea de ciberseguridad que tengamos?"
  answer: NIS2 exige políticas de riesgos y seguridad; gestión de incidentes; continuidad y copias de seguridad; seguridad de la cadena de suministro; adquisición, desarrollo y gestión de vulnerabilidades seguros; comprobaciones de eficacia; ciberhigiene y formación; criptografía; controles de personal, accesos y activos, y, cuando proceda, autenticación multifactor y comunicaciones seguras.
  steps:
    - Anote un responsable y evidencias para cada una de las diez.
documents:
  questions:
    - "¿Qué políticas y documentos necesitamos para NIS2?"
    - NIS2 lista documentación obligatoria
    - "¿Qué papeles deberíamos redactar para la directiva europea de ciberseguridad?"
  answer: NIS2 pide expresamente políticas de análisis de riesgos, seguridad de los sistemas de información, evaluación de la eficacia, criptografía y control de acceso. Los supervisores suelen esperar además un registro de riesgos, un inventario de activos, planes de incidentes y de continuidad, evaluaciones de proveedores, registros de formación y la aprobación del consejo.
  steps:
    - Haga un índice de los documentos existentes frente a las diez medidas antes de redactar más.
mfa:
  questions:
    - "¿Exige NIS2 la autenticación multifactor?"
    - NIS2 requisito MFA 2FA
    - Según la directiva europea de ciberseguridad, ¿dónde necesita nuestra gente un segundo paso al iniciar sesión?
  answer: NIS2 exige autenticación multifactor o continua cuando proceda, lo que se valora según el riesgo. Los supervisores suelen esperarla al menos en el acceso remoto, las cuentas de administrador y los sistemas críticos.
  steps:
    - Actívela en esas cuentas y justifique cualquier excepción.
supply-chain:
  questions:
    - "¿Qué exige NIS2 para la seguridad de la cadena de suministro?"
    - NIS2 evaluación de riesgos de proveedores
    - "¿Qué debemos comprobar de las empresas a las que compramos informática según la directiva de ciberseguridad?"
  answer: NIS2 exige gestionar la seguridad de las relaciones con los proveedores y prestadores de servicios directos. Pondere las vulnerabilidades, la calidad de los productos, las prácticas de seguridad y el desarrollo seguro de cada uno, y cualquier evaluación de riesgos de la cadena de suministro a escala de la UE.
  steps:
    - Ordene a los proveedores por acceso e impacto y evalúe primero los más altos.
reporting-deadlines:
  questions:
    - "¿Cuáles son los plazos de notificación de incidentes de NIS2?"
    - NIS2 24 horas 72 horas un mes
    - Nos han hackeado y nos afecta la directiva europea de ciberseguridad. ¿Cuánto tiempo tenemos para avisar a las autoridades?
  answer: NIS2 exige una alerta temprana en las 24 horas siguientes a conocer un incidente significativo, una notificación en 72 horas y un informe final en el plazo de un mes desde esa notificación. Las dos primeras deben enviarse antes si es posible.
  steps:
    - Anote cuándo tuvo conocimiento y envíe la alerta temprana a su CSIRT o autoridad.
significant-incident:
  questions:
    - "¿Qué es un incidente significativo según NIS2?"
    - NIS2 umbral incidente notificable
    - "¿Cómo de grave tiene que ser un problema informático para que la directiva de ciberseguridad nos obligue a notificarlo?"
  answer: Un incidente es significativo según NIS2 si ha causado o podría causar una perturbación grave de sus servicios o pérdidas económicas para usted, o daños materiales o inmateriales considerables a otros.
  steps:
    - Añada a su procedimiento de incidentes los umbrales nacionales o sectoriales que haya.
report-to-whom:
  questions:
    - "¿A quién notificamos un incidente de NIS2?"
    - NIS2 destinatario notificación de incidentes
    - Tenemos los sistemas caídos tras un ataque. ¿Qué organismo recibe el aviso según la directiva de ciberseguridad?
  answer: Notifique un incidente significativo de NIS2 al CSIRT nacional o a la autoridad competente, según disponga la ley de su país, y no a ENISA ni a la Comisión.
  steps:
    - Localice el portal nacional de notificación y gestione el acceso con antelación.
register:
  questions:
    - "¿Tienen que registrarse las entidades sujetas a NIS2?"
    - "¿registro NIS2 obligatorio?"
    - Nos afecta la directiva europea de ciberseguridad. ¿Tenemos que dar nuestros datos a alguna autoridad?
  answer: Las entidades de NIS2 deben facilitar a su autoridad nacional su nombre, dirección, datos de contacto, rangos de IP, sector y los países donde prestan servicio. Cada país fija su propio procedimiento.
  steps:
    - Regístrese en el portal nacional y guarde la confirmación.
fines:
  questions:
    - "¿Cuáles son las multas de NIS2?"
    - NIS2 sanción máxima
    - "¿Cuánto podría costarnos ignorar la directiva de ciberseguridad de la UE?"
  answer: Las multas máximas de NIS2 son de al menos 10 millones de euros o el 2 % de la facturación anual mundial para las entidades esenciales, y 7 millones de euros o el 1,4 % para las importantes, la cifra que sea mayor. El Derecho nacional puede fijar topes más altos.
  steps:
    - Confirme su categoría y el tope nacional.
audit-frequency:
  questions:
    - "¿Cada cuánto se exigen auditorías de NIS2?"
    - frecuencia auditorías NIS2
    - "¿Vendrá alguien a revisarnos cada año por la directiva europea de ciberseguridad?"
  answer: La Directiva NIS2 no fija intervalo de auditoría. Las entidades esenciales pueden auditarse periódicamente o en cualquier momento, y las importantes, solo tras indicios de incumplimiento; algunas leyes nacionales añaden un ciclo fijo de auditoría.
  steps:
    - Compruebe si su ley nacional fija plazo para una primera auditoría.
