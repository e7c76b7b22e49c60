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
backups:
  questions:
    - "¿Exige NIS2 medidas de continuidad del negocio y copias de seguridad?"
  answer: NIS2 exige medidas de continuidad de las actividades, como la gestión de copias de seguridad y la recuperación en caso de catástrofe, y gestión de crisis. La Directiva no fija tiempos de recuperación ni frecuencia de las copias.
  steps:
    - Fije objetivos de recuperación para cada servicio y pruebe una restauración.
ciso:
  questions:
    - "¿Exige la Directiva NIS2 un CISO?"
  answer: La Directiva NIS2 no prescribe un CISO y atribuye la responsabilidad al órgano de dirección. Algunas leyes nacionales exigen un responsable de seguridad designado, y los proveedores digitales sujetos al Reglamento 2024/2690 necesitan a alguien que informe directamente a la dirección sobre seguridad.
  steps:
    - Nombre a un responsable de seguridad y compruebe su norma nacional.
food:
  questions:
    - "¿Qué empresas alimentarias cubre NIS2?"
  answer: NIS2 cubre a las empresas alimentarias medianas y grandes dedicadas a la distribución al por mayor o a la producción y transformación industriales. Los restaurantes y los comercios puramente minoristas no figuran en la lista.
  steps:
    - Compruebe si realiza alguna actividad mayorista o industrial junto a la minorista.
manufacturing:
  questions:
    - "¿Qué fabricantes cubre NIS2?"
  answer: NIS2 cubre a los fabricantes medianos y grandes de productos sanitarios, productos informáticos, electrónicos y ópticos, material eléctrico, maquinaria, vehículos de motor y otro material de transporte, normalmente como entidades importantes. Los productos químicos, los alimentos y los medicamentos figuran por separado.
  steps:
    - Compare sus actividades reales con las divisiones NACE del anexo II.
public-bodies:
  questions:
    - "¿Se aplica NIS2 a las administraciones públicas y los ayuntamientos?"
  answer: NIS2 cubre a la Administración central y a los organismos regionales cuya perturbación sería significativa, mientras que cada Estado miembro decide sobre la Administración local. Quedan excluidos los organismos públicos dedicados a la seguridad nacional, la seguridad pública, la defensa o la aplicación de la ley.
  steps:
    - Consulte la ley nacional y evalúe los servicios públicos municipales en sus propios sectores.
several-countries:
  questions:
    - "¿La ley NIS2 de qué país se aplica si operamos en varios?"
  answer: Según NIS2, en general responde ante cada Estado miembro en el que esté establecido. Los proveedores de telecomunicaciones responden allí donde prestan servicios, mientras que los de nube, servicios gestionados y proveedores digitales similares responden solo ante el país de su establecimiento principal en la UE.
  steps:
    - Anote la ley, la autoridad y el portal de notificación de cada país.
small-supplier-asks:
  questions:
    - "¿Qué supone NIS2 para un pequeño proveedor de un cliente regulado?"
  answer: NIS2 obliga a los clientes sujetos a valorar la seguridad de sus proveedores directos de cualquier tamaño, en proporción al riesgo. Un proveedor fuera de su ámbito solo debe lo que pacte por contrato, habitualmente cuestionarios, controles básicos, aviso de incidentes y derechos de auditoría, aunque negarse puede costarle el negocio.
  steps:
    - Negocie medidas concretas en lugar de una promesa genérica de cumplir NIS2.
staff-training:
  questions:
    - "¿Exige NIS2 formación en ciberseguridad para el personal?"
  answer: La formación en ciberseguridad y la ciberhigiene básica están entre las medidas mínimas de NIS2. La Directiva no fija frecuencia; lo habitual es formar al incorporarse y después cada año.
  steps:
    - Forme según el puesto y conserve los registros de finalización.
tell-customers:
  questions:
    - "¿Cuándo debemos informar a los clientes de un incidente según NIS2?"
  answer: NIS2 le exige, cuando proceda, informar sin demora indebida a los destinatarios de sus servicios de los incidentes significativos que probablemente afecten a su servicio. A los expuestos a una ciberamenaza significativa hay que decirles qué pueden hacer al respecto.
  steps:
    - Prepare avisos para los clientes y compruebe los plazos contractuales.
wait-for-letter:
  questions:
    - "¿Podemos suponer que NIS2 no se aplica hasta que una autoridad nos contacte?"
  answer: El ámbito de NIS2 resulta del sector y el tamaño, y las entidades deben facilitar sus datos a la autoridad. La mayoría de los países esperan que las organizaciones se identifiquen por sí mismas, aunque algunos envían notificaciones de designación.
  steps:
    - Use la herramienta de autoevaluación de su autoridad, si la tiene.
audit-every-supplier:
  questions:
    - "¿Nos exige NIS2 auditar a todos los proveedores?"
  answer: NIS2 exige una gestión proporcionada de los riesgos de seguridad de los proveedores directos, no auditar a cada uno. La profundidad depende del riesgo que supongan para sus sistemas y servicios, sea cual sea su tamaño.
  steps:
    - Clasifique a los proveedores por acceso y criticidad.
banks:
  questions:
    - "¿Los bancos siguen NIS2 o DORA?"
  answer: Los bancos y demás entidades financieras sujetas a DORA lo siguen en lugar de las reglas de NIS2 sobre medidas de seguridad, notificación de incidentes y supervisión conexa. El registro nacional de NIS2 puede seguir siendo obligatorio.
  steps:
    - Básese en DORA y compruebe si existe un deber nacional de registro.
blocked-phishing:
  questions:
    - "¿Debe notificarse según NIS2 un correo de phishing al que nadie hizo caso?"
  answer: NIS2 solo exige notificar los incidentes significativos, y un correo de phishing corriente que no comprometió nada no lo es. Los cuasiincidentes y las amenazas pueden notificarse voluntariamente; compruebe si la ley nacional pide más.
  steps:
    - Confirme que nadie interactuó con él, y después regístrelo y bloquéelo.
every-incident:
  questions:
    - "¿Debe notificarse todo incidente según la Directiva NIS2?"
  answer: La Directiva NIS2 solo hace obligatoria la notificación de los incidentes significativos. Los incidentes menores, las amenazas y los cuasiincidentes pueden notificarse voluntariamente sin obligaciones adicionales, aunque la ley nacional puede pedir más.
  steps:
    - Registre el suceso y por qué no fue significativo.
final-report:
  questions:
    - "¿Qué contiene el informe final de NIS2?"
  answer: El informe final de NIS2 describe el incidente, su gravedad e impacto, la amenaza o causa raíz probable, las medidas paliativas y cualquier efecto transfronterizo. Vence un mes después de la notificación del incidente.
  steps:
    - Haga el análisis de la causa raíz bastante antes del plazo.
headcount:
  questions:
    - "¿Cómo se cuenta el personal para el umbral de tamaño de NIS2?"
  answer: "NIS2 usa la definición de pyme de la UE, que cuenta unidades de trabajo anual: el personal a tiempo parcial y de temporada cuenta como fracciones. Se excluyen los aprendices y estudiantes con contrato de formación profesional, así como el tiempo de permiso de maternidad o parental."
  steps:
    - Calcule las unidades del año pasado, incluidas las empresas asociadas y vinculadas.
missed-registration:
  questions:
    - "¿Qué debemos hacer si se nos pasó el plazo de registro de NIS2?"
  answer: Regístrese de inmediato por el procedimiento de la autoridad nacional, ya que el deber de NIS2 subsiste tras el plazo y la ley nacional puede sancionar el retraso. Sus obligaciones de seguridad y de notificación de incidentes no esperan al registro.
  steps:
    - Regístrese ya y documente cuándo y por qué concluyó que estaba en el ámbito.
outsource-responsibility:
  questions:
    - "¿Podemos trasladar nuestra responsabilidad de NIS2 a un proveedor de TI?"
  answer: Una entidad sujeta a NIS2 puede externalizar el trabajo de seguridad, pero conserva sus obligaciones legales. Su dirección debe seguir aprobando y supervisando las medidas, y el proveedor pasa a ser un riesgo de la cadena de suministro que hay que gestionar.
  steps:
    - Pacte en el contrato las tareas, las evidencias y los plazos de aviso de incidentes.
ransomware:
  questions:
    - "¿Debe notificarse el ransomware según NIS2?"
  answer: El ransomware debe notificarse según NIS2 si ha causado o puede causar graves perturbaciones, pérdidas económicas o daños considerables a terceros, como suele ocurrir. La alerta temprana vence a las 24 horas de tener conocimiento, pague o no.
  steps:
    - Contenga el ataque, preserve las evidencias y avise a su CSIRT.
    - Compruebe si hay una brecha de datos personales.
registration-deadline:
  questions:
    - "¿Cuál es el plazo de registro de NIS2?"
  answer: Los plazos de registro de NIS2 se fijan a nivel nacional, y muchos ya han vencido. La Directiva exigía a los proveedores de nube, de servicios gestionados y digitales similares presentar sus datos a más tardar el 17 de enero de 2025, y a los Estados miembros elaborar la lista de entidades a más tardar el 17 de abril de 2025.
  steps:
    - Compruebe su fecha nacional y regístrese de inmediato si va con retraso.
versus-nis1:
  questions:
    - "¿Qué diferencia hay entre NIS2 y la primera Directiva NIS?"
  answer: NIS2 sustituyó a la Directiva NIS de 2016 el 18 de octubre de 2024. Abarca más sectores, incluye a las entidades por tamaño en vez de por designación individual, y añade responsabilidad de la dirección, obligaciones sobre la cadena de suministro, plazos fijos de notificación y multas más altas.
  steps:
    - Reevalúe el ámbito para todo el grupo, incluidas las entidades nunca antes designadas.
which-systems:
  questions:
    - "¿Cuáles de nuestros sistemas cubre NIS2?"
  answer: Las obligaciones de seguridad de NIS2 cubren los sistemas de redes y de información que una entidad usa en sus operaciones o para prestar sus servicios. Incluyen la informática de oficina y los sistemas de control industrial, con una protección proporcional al riesgo de cada uno.
  steps:
    - Inventaríe conjuntamente la TI, la tecnología operativa y los servicios en la nube.
who-is-important:
  questions:
    - "¿Quién es entidad importante según NIS2?"
  answer: "Una entidad importante según NIS2 es la que está en su ámbito y no es esencial: normalmente una entidad mediana de un sector del anexo I, o una mediana o grande de un sector del anexo II, como la alimentación o la fabricación."
  steps:
    - Confirme la categoría conforme a su ley nacional.
any-size-digital:
  questions:
    - "¿Cubre NIS2 a los pequeños proveedores de telecomunicaciones, de DNS y de servicios de confianza?"
  answer: NIS2 cubre, con independencia de su tamaño, a los proveedores de telecomunicaciones públicas, los prestadores de servicios de confianza, los proveedores de DNS, los registros de dominios de primer nivel y los servicios de registro de dominios.
  steps:
    - Confirme su categoría y regístrese ante la autoridad.
data-location:
  questions:
    - "¿Exige la Directiva NIS2 que los datos permanezcan en la UE?"
  answer: La Directiva NIS2 no tiene regla de localización de datos ni prohíbe ningún proveedor. Debe evaluar a los de nube como proveedores, y las normas nacionales de seguridad o las reglas de transferencia del RGPD pueden restringir su elección.
  steps:
    - Registre la evaluación del proveedor y la ubicación de los datos.
group-size:
  questions:
    - "¿Computan normalmente las empresas vinculadas del grupo en el tamaño de NIS2?"
  answer: NIS2 mide el tamaño según la Recomendación 2003/361, que suma íntegramente las empresas vinculadas y proporcionalmente las asociadas. Algunas leyes nacionales exceptúan a la filial cuyos sistemas y servicios son independientes del grupo.
  steps:
    - Dibuje el organigrama societario y consulte la regla nacional sobre independencia.
healthcare:
  questions:
    - "¿Se aplica NIS2 a los hospitales y prestadores de asistencia sanitaria?"
  answer: Los prestadores de asistencia sanitaria quedan cubiertos por NIS2 a partir del tamaño mediano, y los grandes son entidades esenciales. El sector sanitario incluye también los laboratorios de referencia de la UE, la investigación y fabricación de medicamentos y los fabricantes de productos críticos en una emergencia de salud pública.
  steps:
    - Confirme su tamaño e incluya los equipos médicos conectados en la evaluación de riesgos.
transition-period:
  questions:
    - "¿Concede la Directiva NIS2 un periodo transitorio para sus medidas de seguridad?"
  answer: La Directiva NIS2 no concede a las entidades ningún periodo transitorio. Sus obligaciones de seguridad se aplican cuando entra en vigor la ley nacional, salvo que esta las escalone, como hacen las de algunos países.
  steps:
    - Compruebe las fechas en su ley nacional.
transport:
  questions:
    - "¿Qué empresas de transporte y logística cubre NIS2?"
  answer: NIS2 enumera el transporte aéreo, ferroviario y marítimo y fluvial, las autoridades viarias, los sistemas de transporte inteligentes y los servicios postales y de mensajería. La Directiva no incluye el transporte ordinario de mercancías por carretera, aunque la mensajería, o la gestión de residuos como actividad principal, pueden hacer entrar a un transportista.
  steps:
    - Coteje cada servicio que ofrece con la ley nacional.
waste:
  questions:
    - "¿Qué empresas de residuos cubre NIS2?"
  answer: NIS2 cubre a las empresas medianas y grandes cuya actividad económica principal es la gestión de residuos, normalmente como entidades importantes. En general significa 50 o más empleados, o un volumen de negocios y un balance superiores ambos a 10 millones EUR, contando las empresas asociadas y vinculadas.
  steps:
    - Consulte su ley nacional y su deber de registro.
clock-start:
  questions:
    - "¿Cuándo empieza a correr el plazo de 24 horas de NIS2?"
  answer: El plazo de NIS2 empieza cuando usted tiene conocimiento de un incidente significativo, no cuando este comenzó. Las directrices oficiales consideran que lo tiene cuando una primera evaluación rápida da una certeza razonable de que se ha producido.
  steps:
    - Registre las horas de la alerta, la evaluación y la decisión.
crossing-threshold:
  questions:
    - "¿Cuándo empieza a aplicarse NIS2 tras superar el umbral de tamaño?"
  answer: NIS2 sigue la definición de pyme de la UE, según la cual la categoría de tamaño normalmente solo cambia tras superar un umbral en dos ejercicios consecutivos. La adquisición por un grupo mayor puede cambiarla de inmediato, y además debe pertenecer a un sector enumerado.
  steps:
    - Compruebe cómo aplica esta regla su ley nacional.
csirt:
  questions:
    - "¿Qué es un CSIRT según NIS2?"
  answer: Un CSIRT es un equipo de respuesta a incidentes de seguridad informática, que todo Estado miembro debe tener según NIS2. Vigila las amenazas, emite alertas y ayuda a las organizaciones con los incidentes, y debe estar localizable en todo momento.
  steps:
    - Guarde sin conexión los datos de contacto de su CSIRT y suscríbase a sus alertas.
encryption:
  questions:
    - "¿Exige NIS2 cifrado?"
  answer: NIS2 exige políticas y procedimientos sobre criptografía, y cifrado cuando sea adecuado al riesgo. La Directiva no nombra ningún algoritmo ni exige cifrarlo todo.
  steps:
    - Fije reglas para los datos en tránsito, los datos en reposo y la gestión de claves.
gdpr-report-too:
  questions:
    - "¿Sustituye una notificación de incidente de NIS2 a la notificación de brecha del RGPD?"
  answer: Las notificaciones de NIS2 y del RGPD son obligaciones distintas con criterios diferentes. Un incidente con datos personales puede requerir una alerta temprana de NIS2 en 24 horas y una notificación a la autoridad de protección de datos en 72 horas.
  steps:
    - Haga ambas evaluaciones en cuanto conozca el incidente.
implementing-regulation:
  questions:
    - "¿Qué es el Reglamento de Ejecución 2024/2690 de NIS2?"
  answer: El Reglamento de Ejecución 2024/2690 fija requisitos de seguridad y umbrales de incidentes detallados de NIS2 para los proveedores de nube, centros de datos, DNS, servicios gestionados, plataformas en línea, servicios de confianza y proveedores digitales similares.
  steps:
    - Si es uno de esos proveedores, use su anexo como lista de controles.
late-transposition:
  questions:
    - "¿Qué ocurre si nuestro país no ha transpuesto NIS2?"
  answer: Hasta que entre en vigor una ley nacional de NIS2, la Directiva no puede exigirse por sí misma a una empresa privada, y siguen vigentes las normas nacionales anteriores. Los establecimientos en otros países y los contratos con clientes pueden obligarle ya, y las leyes tardías pueden dejar poco tiempo.
  steps:
    - Consulte la situación actual con la autoridad nacional de ciberseguridad.
    - Mientras tanto, prepárese conforme a los artículos 21 y 23.
management-ban:
  questions:
    - "¿Cuándo puede inhabilitarse a un director general según NIS2?"
  answer: Según NIS2, puede prohibirse temporalmente ejercer funciones de dirección al director general o representante legal de una entidad esencial si las medidas de ejecución anteriores han fracasado y se incumple un plazo para cumplir. La Directiva no lo prevé para las entidades importantes ni para la Administración pública.
  steps:
    - Lleve directamente al consejo toda orden de la autoridad.
other-sanctions:
  questions:
    - "¿Qué pueden hacer las autoridades según NIS2 además de multar?"
  answer: Las autoridades de NIS2 pueden emitir apercibimientos y órdenes vinculantes, exigir que se apliquen las recomendaciones de auditoría y obligarle a hacer público un incumplimiento. A las entidades esenciales se les puede además asignar un responsable de supervisión y, como último recurso, suspender una autorización.
  steps:
    - Responda a toda orden en plazo y conserve la prueba de la corrección.
pen-test:
  questions:
    - "¿Exige NIS2 pruebas de penetración?"
  answer: La Directiva NIS2 exige procedimientos para evaluar si sus medidas funcionan, pero no prescribe pruebas de penetración ni un intervalo. Las pruebas anuales de los sistemas expuestos y críticos son una evidencia habitual, y las normas nacionales o sectoriales pueden pedir más.
  steps:
    - Fije un plan de pruebas basado en el riesgo y haga seguimiento de las correcciones.
risk-assessment:
  questions:
    - "¿Exige NIS2 una evaluación de riesgos?"
  answer: NIS2 exige políticas de análisis de riesgos y medidas acordes con los riesgos detectados. La Directiva no prescribe método; lo habitual es una revisión cada año y tras cambios importantes.
  steps:
    - Lleve un registro de riesgos con propietarios y decisiones de tratamiento.
soc-siem:
  questions:
    - "¿Exige la Directiva NIS2 un SOC o un SIEM?"
  answer: La Directiva NIS2 no nombra ninguna herramienta ni prescribe un centro de operaciones de seguridad. Necesita medios proporcionados para detectar y gestionar incidentes, y las normas nacionales pueden ser más concretas.
  steps:
    - Decida quién recibe las alertas y actúa fuera del horario de oficina.
stricter-national-rules:
  questions:
    - "¿Puede un Estado miembro ir más allá de NIS2?"
  answer: NIS2 fija un mínimo, y los Estados miembros pueden adoptar o mantener normas de ciberseguridad más estrictas. Las leyes nacionales difieren en sectores, registro, auditorías y sanciones.
  steps:
    - Lleve una tabla de diferencias para cada país en el que esté sujeto.
