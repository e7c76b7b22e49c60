what-is-gdpr:
  questions:
    - "¿Qué es el RGPD?"
    - RGPD explicación sencilla
    - Todo el mundo habla de esa ley europea de privacidad; ¿de qué trata?
  answer: El RGPD, o Reglamento General de Protección de Datos, es la ley de la Unión Europea sobre datos personales. Regula cómo las organizaciones recogen, usan, comparten y protegen la información sobre las personas, y reconoce a estas derechos sobre ella.
  steps:
    - Compruebe si se le aplica y después enumere los datos personales que tiene.
stands-for:
  questions:
    - "¿Qué significan las siglas RGPD?"
    - RGPD nombre completo y número de reglamento
    - Tengo que citar la ley europea de privacidad en un contrato; ¿cómo se llama oficialmente?
  answer: RGPD significa Reglamento General de Protección de Datos, formalmente Reglamento (UE) 2016/679. Se llama GDPR en inglés, DSGVO en alemán, RGPD en francés y español, y AVG en neerlandés.
  steps:
    - Cítelo como Reglamento (UE) 2016/679.
who-it-applies-to:
  questions:
    - "¿A quién se aplica el RGPD?"
    - quién debe cumplir el RGPD
    - "¿Cómo sé si las normas europeas de privacidad afectan a mi empresa?"
  answer: El RGPD se aplica a las organizaciones que tratan datos personales en relación con un establecimiento en la UE, y a las de fuera que ofrecen bienes o servicios a personas en la UE o vigilan allí su comportamiento. El tamaño y el sector son indiferentes.
  steps:
    - Anote dónde tiene oficinas, personal, clientes y usuarios a los que rastrea.
main-requirements:
  questions:
    - "¿Cuáles son los principales requisitos del RGPD?"
    - resumen obligaciones clave RGPD
    - Acabamos de enterarnos de que nos afecta la ley europea de privacidad; ¿a qué nos obliga?
  answer: El RGPD exige una base jurídica para cada uso de datos personales, información clara a los afectados, respeto de sus derechos, seguridad adecuada, contratos con los encargados, notificación de las brechas que entrañen riesgo y garantías para las transferencias al extranjero. Además, debe poder demostrar que cumple.
  steps:
    - Haga un mapa de sus datos personales y coteje cada uso con estas obligaciones.
start-date:
  questions:
    - "¿Cuándo entró en vigor el RGPD?"
    - fecha de entrada en vigor RGPD
    - "¿Desde cuándo tienen que cumplir las empresas las normas europeas de privacidad?"
  answer: El RGPD se aplica desde el 25 de mayo de 2018. Entró en vigor el 24 de mayo de 2016, lo que dio a las organizaciones dos años para prepararse.
  steps:
    - Trate cualquier carencia como una obligación ya exigible, pues la transición ha terminado.
mandatory:
  questions:
    - "¿Es obligatorio el RGPD para las organizaciones incluidas en su ámbito?"
    - "¿RGPD jurídicamente vinculante?"
    - Tenemos una tienda en España y guardamos datos de clientes; ¿de verdad hay que cumplir las normas de privacidad de la UE?
  answer: El RGPD es una norma vinculante, de aplicación directa en todos los Estados miembros de la UE. Una organización incluida en su ámbito no puede eludirlo, y las autoridades pueden hacerlo cumplir con órdenes y multas.
  steps:
    - Nombre a alguien que se ocupe del cumplimiento y empiece por un mapa de datos.
small-business:
  questions:
    - "¿Se aplica el RGPD a las pequeñas empresas?"
    - "¿RGPD afecta también a pymes y startups?"
    - Somos solo cuatro en nuestra empresa de Dublín; ¿las normas de privacidad afectan igualmente a nuestra lista de clientes?
  answer: El RGPD carece de exención general para pequeñas empresas y de umbral de plantilla o facturación. Las medidas esperadas son proporcionales al riesgo, así que una empresa pequeña con datos corrientes necesita mucho menos papeleo que una grande.
  steps:
    - Empiece con un breve inventario de datos, un aviso de privacidad y seguridad básica.
sole-trader:
  questions:
    - "¿Se aplica el RGPD a los autónomos y freelancers?"
    - "¿autónomos sujetos al RGPD?"
    - Trabajo por mi cuenta como fotógrafo en Italia y guardo datos de clientes en el portátil; ¿me afectan las normas de privacidad?
  answer: El RGPD se aplica a los autónomos y freelancers que manejan datos personales en su trabajo. Solo está exenta la actividad puramente personal o doméstica, y la profesional no es ninguna de las dos.
  steps:
    - Redacte un breve aviso de privacidad y proteja los dispositivos con los que trabaja.
charities:
  questions:
    - "¿Se aplica el RGPD a las ONG y los clubes?"
    - "¿entidades sin ánimo de lucro sujetas al RGPD?"
    - Soy voluntario en un club deportivo de Bélgica que tiene una lista de socios; ¿nos afectan las normas de privacidad?
  answer: El RGPD se aplica a entidades benéficas, clubes y asociaciones igual que a las empresas. Los registros de socios, donantes, voluntarios y beneficiarios son datos personales, cobre o no alguien y haya o no beneficios.
  steps:
    - Enumere los registros que lleva y limite qué voluntarios pueden verlos.
us-company:
  questions:
    - "¿Se aplica el RGPD a las empresas de EE. UU.?"
    - aplicación del RGPD a empresas de fuera de la UE
    - Estamos en Texas y no tenemos oficina en Europa; ¿podría alcanzarnos su ley de privacidad?
  answer: El RGPD se aplica a una empresa de EE. UU. o de otro país ajeno a la UE si ofrece bienes o servicios a personas en la UE, vigila allí su comportamiento o trata datos en relación con un establecimiento en la UE. Sin ninguno de esos vínculos, no se aplica directamente.
  steps:
    - Compruebe si sus ventas, su marketing y su rastreo se dirigen a público de la UE.
    - Si se le aplica, compruebe si necesita un representante en la UE.
website-accessible:
  questions:
    - "¿Se aplica el RGPD solo porque se pueda acceder a nuestra web desde Europa?"
    - "¿basta tener visitas de la UE para que aplique el RGPD?"
    - La web de nuestra panadería de Ohio no rastrea a nadie, pero alguien podría abrirla en Francia; ¿eso nos somete a su ley?
  answer: Un sitio web de fuera de la UE no queda sujeto al RGPD por el mero hecho de ser accesible en la UE. Tiene que ofrecer bienes o servicios a personas que estén allí o vigilar su comportamiento, por ejemplo mediante rastreo y elaboración de perfiles.
  steps:
    - Compruebe si el sitio se dirige a la UE y si usa herramientas de rastreo.
targeting-signs:
  questions:
    - "¿Qué se considera ofrecer bienes o servicios a personas en la UE según el RGPD?"
    - RGPD criterios de oferta dirigida a la UE
    - "¿Cómo decidiría una autoridad que nuestra tienda online canadiense va dirigida a europeos?"
  answer: Ofrecer bienes o servicios, según el RGPD, es mostrar la intención de atender a personas en la UE. Las directrices de las autoridades se fijan en indicios como precios en euros, idiomas de la UE, envíos a países de la UE, publicidad dirigida allí, dominios de la UE y menciones a clientes de la UE.
  steps:
    - Busque esos indicios en su web y sus campañas y documente su conclusión.
citizens-abroad:
  questions:
    - "¿El RGPD acompaña a los ciudadanos de la UE vivan donde vivan?"
    - "¿RGPD depende de la ciudadanía europea?"
    - Una alemana que vive en Chicago viene a nuestro gimnasio, que solo opera en EE. UU.; ¿su pasaporte nos somete a la ley europea de privacidad?
  answer: El RGPD no depende de la nacionalidad. Para una organización sin establecimiento en la UE, el criterio es si se dirige a personas que están en la UE o las vigila, así que atender a un ciudadano de la UE que vive en otro lugar no lo hace aplicable.
  steps:
    - Evalúe el ámbito según dónde opera y dónde están las personas.
eu-company-foreign-customers:
  questions:
    - "¿Se aplica el RGPD a los datos que una empresa de la UE tiene sobre personas de fuera de la UE?"
    - "¿empresa de la UE solo con clientes extracomunitarios sujeta al RGPD?"
    - Estamos en Estonia, pero todos nuestros usuarios están en Brasil; ¿tenemos que cumplir igualmente las normas europeas?
  answer: El RGPD abarca todo tratamiento realizado en el marco de las actividades de un establecimiento en la UE, vivan donde vivan los afectados. Por tanto, los clientes extranjeros de una empresa de la UE también tienen los derechos del RGPD.
  steps:
    - Aplique sus controles del RGPD a todos los clientes y revise también su legislación local.
countries:
  questions:
    - "¿En qué países se aplica el RGPD?"
    - lista de países RGPD
    - "¿En qué partes de Europa rige esta ley de privacidad? ¿Están Noruega e Islandia entre ellas?"
  answer: El RGPD se aplica en los 27 Estados miembros de la UE y, a través del Acuerdo EEE, en Islandia, Liechtenstein y Noruega. Suiza y el Reino Unido tienen sus propias leyes.
  steps:
    - Compare esa lista con sus oficinas y mercados.
b2b:
  questions:
    - "¿Se aplica el RGPD a las empresas B2B?"
    - "¿datos de contacto profesionales sujetos al RGPD?"
    - Nuestra empresa neerlandesa solo vende a otras empresas; ¿las normas de privacidad afectan a los contactos que guardamos?
  answer: El RGPD no exime las relaciones entre empresas. Los nombres, correos de trabajo y teléfonos directos de las personas de sus clientes y proveedores son datos personales, igual que los expedientes de su propio personal.
  steps:
    - Incluya los contactos profesionales en su aviso de privacidad y su registro de actividades de tratamiento.
paper:
  questions:
    - "¿Se aplica el RGPD a los archivos en papel organizados?"
    - "¿ficheros en papel sujetos al RGPD?"
    - Guardamos fichas de clientes en un archivador por orden alfabético; ¿les afectan las normas de privacidad?
  answer: El RGPD abarca los documentos en papel que forman o van a formar parte de un fichero, es decir, que pueden buscarse por criterios fijos como el nombre o la fecha. Los expedientes de personal y las fichas de clientes son ejemplos típicos.
  steps:
    - Añada los archivos en papel a su inventario y guárdelos bajo llave.
household:
  questions:
    - "¿Se aplica el RGPD al uso puramente personal o doméstico?"
    - "¿agenda de contactos privada sujeta al RGPD?"
    - Tengo en el móvil números de amigos y fotos familiares; ¿tengo que cumplir las normas de protección de datos?
  answer: "El RGPD no se aplica a la actividad puramente personal o doméstica de un particular, como una agenda privada o un álbum familiar. La jurisprudencia interpreta la exención de forma restrictiva: quedan fuera el uso profesional y la publicación abierta a todo el mundo."
  steps:
    - Mantenga separados los contactos privados y los profesionales.
few-eu-customers:
  questions:
    - "¿Hay un número mínimo de clientes de la UE para que se aplique el RGPD?"
    - "¿existe umbral de ingresos o usuarios en el RGPD?"
    - Nos anunciamos en Europa, pero allí solo tenemos diez compradores; ¿son tan pocos como para librarnos?
  answer: El RGPD no tiene umbral de clientes, registros ni ingresos. Si ofrece bienes o servicios a personas en la UE, se aplica a sus datos desde el primer cliente.
  steps:
    - Decida si quiere atender el mercado de la UE y, en ese caso, cumpla.
non-eu-processor:
  questions:
    - "¿Cómo afecta el RGPD a un proveedor de fuera de la UE que trata datos para clientes de la UE?"
    - obligaciones RGPD proveedor de servicios extracomunitario
    - Somos una empresa india de externalización y manejamos los registros de clientes de una empresa alemana; ¿a qué tenemos que comprometernos?
  answer: Un proveedor de fuera de la UE que maneja datos personales para un cliente de la UE debe aceptar por contrato las condiciones de encargado del RGPD, más una garantía para la transferencia salvo que lo ampare una decisión de adecuación. Además, queda directamente obligado cuando su tratamiento se relaciona con ofrecer bienes o servicios a personas en la UE o con vigilarlas.
  steps:
    - Prepare un contrato de encargo, cláusulas contractuales tipo y un resumen de seguridad.
national-differences:
  questions:
    - "¿Son idénticas las normas de protección de datos en todos los países de la UE con el RGPD?"
    - "¿RGPD exactamente igual en todos los Estados miembros?"
    - Cumplimos en Irlanda; ¿podemos dar por hecho que nada cambia al abrir en Alemania?
  answer: El RGPD se aplica directamente en toda la UE, pero deja algunas materias al Derecho nacional. Los países difieren en los datos de empleados, la edad de consentimiento de los menores, los datos de salud y penales, y cuándo se exige un delegado de protección de datos.
  steps:
    - Consulte la ley nacional de protección de datos de cada país donde opere.
vs-ccpa:
  questions:
    - "¿Qué diferencia hay entre el RGPD y la CCPA?"
    - RGPD vs CCPA
    - Ya cumplimos la ley de privacidad de California; ¿en qué se diferencia la europea?
  answer: El RGPD abarca organizaciones de cualquier tamaño y exige una base jurídica antes de usar datos personales. La CCPA de California abarca empresas con ánimo de lucro que superan ciertos umbrales y funciona sobre todo mediante avisos y el derecho a rechazar que los datos se vendan y compartan.
  steps:
    - Use un solo mapa de datos para ambas y evalúe por separado las obligaciones de cada ley.
vs-hipaa:
  questions:
    - "¿Qué diferencia hay entre el RGPD e HIPAA?"
    - RGPD vs HIPAA
    - Nuestra app de salud cumple las normas de privacidad médica de EE. UU.; ¿en qué se diferencian las europeas?
  answer: El RGPD abarca todos los datos personales de cualquier sector, mientras que HIPAA abarca la información de salud en poder de las entidades cubiertas de EE. UU. y sus asociados comerciales. El RGPD añade bases jurídicas, derechos de supresión, reglas de transferencia y notificación de brechas en 72 horas, así que cumplir HIPAA no basta para cumplirlo.
  steps:
    - Haga un análisis de carencias frente al RGPD antes de atender a pacientes en la UE.
vs-ai-act:
  questions:
    - "¿El Reglamento de IA de la UE sustituye al RGPD para los sistemas de IA?"
    - "¿Ley de IA prevalece sobre el RGPD?"
    - Si nuestro modelo cumple las normas europeas de IA, ¿podemos saltarnos las de privacidad?
  answer: El Reglamento de IA de la UE se aplica junto con el RGPD y no lo desplaza. Siempre que un sistema de IA se entrene o funcione con datos personales, siguen aplicándose las reglas del RGPD sobre base jurídica, transparencia, derechos y evaluaciones de impacto.
  steps:
    - Evalúe cada sistema de IA conforme a ambas normas.
personal-data:
  questions:
    - "¿Qué son los datos personales según el RGPD?"
    - datos personales definición y ejemplos
    - "¿Qué información de nuestros clientes cubren las normas europeas de privacidad?"
  answer: Según el RGPD, es dato personal cualquier información sobre una persona viva identificada o que pueda identificarse, directa o indirectamente. Incluye nombres, datos de contacto, números de identificación, datos de ubicación, identificadores en línea, fotos y opiniones sobre alguien.
  steps:
    - Enumere todos los sistemas con información que pueda vincular a una persona.
pii-vs-personal-data:
  questions:
    - "¿En qué se diferencian los datos personales del RGPD de la PII?"
    - PII vs datos personales
    - Nuestros ingenieros estadounidenses dicen que no guardamos nada identificativo porque no hay nombres; ¿cómo se ve en Europa?
  answer: Los datos personales del RGPD abarcan cualquier información relativa a una persona identificable, incluidos los identificadores de dispositivo y los registros seudonimizados. PII es un término sobre todo estadounidense que suele usarse en sentido más estricto, así que un sistema sin PII puede contener datos personales.
  steps:
    - Vuelva a revisar con la definición del RGPD los sistemas marcados como libres de PII.
ip-address:
  questions:
    - "¿Una dirección IP es un dato personal según el RGPD?"
    - direcciones IP dato personal
    - Los logs de nuestro servidor guardan las direcciones de red de los visitantes; ¿les afectan las normas de privacidad?
  answer: Una dirección IP es un dato personal según el RGPD siempre que pueda vincularse a una persona, que es lo habitual. La sentencia Breyer del Tribunal de Justicia incluye las direcciones dinámicas cuando el operador tiene medios legales para identificar al usuario a través de terceros.
  steps:
    - Trate las direcciones IP registradas como datos personales y fije un plazo de conservación.
work-email:
  questions:
    - "¿Un correo de trabajo nominativo es un dato personal según el RGPD?"
    - "¿email corporativo nombre.apellido es dato personal?"
    - Solo tenemos nombres y correos de oficina; ¿eso cuenta como información personal?
  answer: Una dirección de correo de trabajo que identifica a alguien, como la que contiene su nombre, es un dato personal según el RGPD. Una dirección genérica como info@ no suele serlo, salvo que pueda asociarse a una sola persona.
  steps:
    - Incluya los datos de contacto profesionales en su inventario de datos.
public-data:
  questions:
    - "¿Se aplica el RGPD a los datos personales de acceso público?"
    - "¿datos de perfiles públicos siguen sujetos al RGPD?"
    - Copiamos nombres y cargos de webs abiertas; ¿les siguen afectando las normas de privacidad?
  answer: Los datos personales siguen sujetos al RGPD aunque sean públicos. Recogerlos exige una base jurídica, y normalmente debe informar a los afectados en el plazo de un mes, indicando también de dónde proceden.
  steps:
    - Documente su base jurídica y planifique cómo informar a las personas.
anonymous:
  questions:
    - "¿Se aplica el RGPD a los datos realmente anónimos?"
    - "¿datos totalmente anonimizados sujetos al RGPD?"
    - Solo guardamos totales que nadie podría relacionar con una persona; ¿les afectan las normas de privacidad?
  answer: "La información realmente anónima queda fuera del RGPD. El criterio es estricto: nadie debe ser identificable por ningún medio cuyo uso sea razonablemente probable, incluida la combinación con otros datos."
  steps:
    - Compruebe y documente el riesgo de reidentificación antes de calificar unos datos de anónimos.
pseudonymised:
  questions:
    - "¿Los datos seudonimizados siguen siendo datos personales según el RGPD para la organización que tiene la clave?"
    - "¿datos codificados siguen siendo personales si guardamos la tabla de correspondencia?"
    - Cambiamos los nombres por números y guardamos la lista que los relaciona; ¿siguen aplicándose las normas de privacidad?
  answer: Los datos seudonimizados siguen siendo datos personales según el RGPD para quien tenga, o pueda obtener razonablemente, la información necesaria para reidentificar a las personas. La seudonimización reduce el riesgo, pero mantiene las obligaciones.
  steps:
    - Guarde la clave separada de los datos y restrinja el acceso a ella.
anon-vs-pseudo:
  questions:
    - "¿Qué diferencia hay entre anonimización y seudonimización según el RGPD?"
    - anonimizado vs seudonimizado
    - "¿En qué se diferencia ocultar los nombres con códigos de hacer que los datos sean imposibles de rastrear?"
  answer: Según el RGPD, los datos seudonimizados solo pueden asociarse a una persona con información adicional guardada aparte y de forma segura, y siguen siendo datos personales para quien pueda obtenerla razonablemente. La anonimización elimina todo medio razonable de identificar a las personas, lo que deja los datos fuera de la ley.
  steps:
    - Etiquete correctamente cada conjunto de datos y documente la técnica empleada.
device-ids:
  questions:
    - "¿Los ID de usuario, los ID de dispositivo y los datos de ubicación son datos personales según el RGPD?"
    - identificadores en línea datos personales
    - Nuestra app guarda un número aleatorio por cada móvil y por dónde se mueve, pero sin nombres; ¿eso entra en la ley?
  answer: Los ID de usuario, los identificadores de dispositivo y los datos de ubicación son datos personales según el RGPD siempre que puedan vincularse a una persona o servir para singularizarla. No hace falta conocer su nombre.
  steps:
    - Incluya los datos de telemetría y analítica en su mapa de datos.
photos-personal:
  questions:
    - "¿Las fotos y los vídeos de personas reconocibles son datos personales según el RGPD?"
    - "¿foto identificable es dato personal?"
    - Tenemos imágenes en las que se reconoce a nuestros clientes; ¿les afectan las normas de privacidad?
  answer: Una foto o un vídeo en que pueda identificarse a alguien es un dato personal según el RGPD. La organización necesita una base jurídica para captarlo, conservarlo o publicarlo, y debe informar a las personas de cómo se usará.
  steps:
    - Decida su base jurídica antes de tomar las imágenes.
processing:
  questions:
    - "¿Qué significa tratamiento en el RGPD?"
    - definición tratamiento de datos
    - Solo almacenamos los registros y nunca los miramos; ¿qué cuenta como usar datos según las normas de privacidad?
  answer: Tratamiento, en el RGPD, es cualquier cosa que se haga con datos personales, a mano o con máquinas. Incluye recogerlos, almacenarlos, consultarlos, modificarlos, compartirlos y borrarlos, así que el mero hecho de tenerlos cuenta.
  steps:
    - Incluya los archivos históricos y las copias de seguridad al enumerar sus tratamientos.
special-categories:
  questions:
    - "¿Cuáles son las categorías especiales de datos personales del RGPD?"
    - lista de datos personales sensibles
    - "¿Qué tipos de información sobre las personas tienen protección reforzada en Europa?"
  answer: Las categorías especiales del RGPD son el origen racial o étnico, las opiniones políticas, las creencias religiosas o filosóficas, la afiliación sindical, los datos genéticos, los datos biométricos usados para identificar a alguien, los datos de salud y los datos sobre vida u orientación sexual.
  steps:
    - Marque estas categorías en su inventario de datos.
special-conditions:
  questions:
    - "¿Cuándo podemos tratar categorías especiales de datos según el RGPD?"
    - condiciones del artículo 9
    - Necesitamos guardar algunos datos de salud y religión de las personas; ¿qué hace falta para que esté permitido?
  answer: "Las categorías especiales de datos requieren una base jurídica del RGPD y, además, una de diez excepciones: consentimiento explícito, Derecho laboral o de seguridad social, intereses vitales, pertenencia a una entidad sin ánimo de lucro, datos que la persona hizo claramente públicos, reclamaciones legales, interés público esencial, asistencia sanitaria o social, salud pública, o archivo, investigación y estadística."
  steps:
    - Documente la base y la excepción, y compruebe las condiciones nacionales.
financial-data:
  questions:
    - "¿Los datos financieros son una categoría especial según el RGPD?"
    - "¿datos bancarios o salario son categoría especial?"
    - Guardamos números de tarjeta y sueldos; ¿están en la lista europea de información especialmente protegida?
  answer: Los datos bancarios, los números de tarjeta y los salarios no son categorías especiales de datos según el RGPD. Aun así, su uso indebido puede causar daños graves, por lo que necesitan una seguridad sólida y a menudo habrá que notificar una filtración.
  steps:
    - Restrinja y cifre los datos financieros según su riesgo.
health-data:
  questions:
    - "¿Qué se considera dato de salud según el RGPD?"
    - definición datos relativos a la salud
    - Anotamos las alergias de los clientes y las bajas del personal; ¿qué entra dentro de la información médica?
  answer: Dato de salud, según el RGPD, es cualquier dato personal que revele algo sobre la salud física o mental, incluida la asistencia recibida. Cuentan los diagnósticos, los partes de baja, las alergias, las discapacidades y el embarazo, y también las mediciones de actividad física cuando revelan un estado de salud.
  steps:
    - Identifique una excepción del artículo 9 para cada uso de datos de salud.
criminal-data:
  questions:
    - "¿Cuándo podemos tratar datos de condenas penales según el RGPD?"
    - comprobar antecedentes penales RGPD artículo 10
    - Nos gustaría pedir a los candidatos un certificado de penales; ¿cuándo está permitido?
  answer: Según el RGPD, los datos sobre condenas e infracciones penales solo pueden tratarse bajo el control de una autoridad pública o cuando lo permita una norma de la UE o nacional con garantías. Hace falta además una base jurídica, y el consentimiento de la persona no basta por sí solo.
  steps:
    - Localice la norma nacional que permite la comprobación para ese puesto concreto.
seven-principles:
  questions:
    - "¿Cuáles son los siete principios del RGPD?"
    - principios de protección de datos artículo 5
    - "¿Cuáles son las reglas básicas para manejar información de las personas en Europa?"
  answer: Los siete principios del RGPD son licitud, lealtad y transparencia; limitación de la finalidad; minimización de datos; exactitud; limitación del plazo de conservación; integridad y confidencialidad; y responsabilidad proactiva.
  steps:
    - Contraste cada una de sus actividades de tratamiento con los siete.
minimisation:
  questions:
    - "¿Qué es la minimización de datos en el RGPD?"
    - minimización de datos significado
    - "¿Cuánta información podemos pedir a la gente en nuestros formularios?"
  answer: La minimización de datos del RGPD consiste en tener solo datos personales adecuados, pertinentes y limitados a lo que la finalidad necesita. Si puede lograr la finalidad sin un dato, no debería recogerlo.
  steps:
    - Anote por qué hace falta cada campo del formulario y elimine el resto.
just-in-case:
  questions:
    - "¿Podemos recoger datos personales por si son útiles más adelante según el RGPD?"
    - "¿se permite recoger datos sin finalidad definida?"
    - Nuestro equipo de producto quiere registrarlo todo de los usuarios ahora y buscarle un uso después; ¿está bien?
  answer: El RGPD exige una finalidad determinada, explícita y legítima en el momento de recoger los datos personales, y limita la recogida a lo que esa finalidad necesita. Una posible utilidad futura no es una finalidad.
  steps:
    - Defina primero la finalidad y elija después los datos.
new-purpose:
  questions:
    - "¿Podemos reutilizar datos personales para una nueva finalidad según el RGPD?"
    - tratamiento ulterior test de compatibilidad
    - Recogimos datos para entregar pedidos y ahora los queremos para otra cosa; ¿podemos?
  answer: Reutilizar datos personales según el RGPD requiere consentimiento, una ley que lo permita o una nueva finalidad compatible con la original. La compatibilidad depende de la relación entre las finalidades, el contexto, el tipo de datos, las consecuencias y las garantías, y hay que informar antes a las personas.
  steps:
    - Documente el análisis de compatibilidad y actualice su aviso antes de empezar.
accountability:
  questions:
    - "¿Qué es el principio de responsabilidad proactiva del RGPD?"
    - responsabilidad proactiva significado
    - Creemos que manejamos bien los datos; ¿por qué tenemos además que demostrarlo?
  answer: La responsabilidad proactiva del RGPD significa que el responsable responde de respetar los principios y debe poder demostrar que lo hace. Eso requiere evidencias, como registros, políticas, evaluaciones y contratos, en proporción al riesgo.
  steps:
    - Guarde en un solo lugar evidencias fechadas de sus decisiones.
profiling:
  questions:
    - "¿Qué es la elaboración de perfiles según el RGPD?"
    - elaboración de perfiles definición
    - Nuestro software puntúa a los clientes según cómo es probable que se comporten; ¿cómo llama a eso la ley de privacidad?
  answer: La elaboración de perfiles, según el RGPD, es el uso automatizado de datos personales para evaluar o predecir aspectos de una persona, como su rendimiento laboral, finanzas, salud, intereses, comportamiento o desplazamientos. Necesita una base jurídica y debe explicarse a los afectados.
  steps:
    - Enumere dónde puntúa o segmenta a personas y qué consecuencias tiene.
six-bases:
  questions:
    - "¿Cuáles son las seis bases jurídicas del RGPD?"
    - lista bases de legitimación del tratamiento
    - "¿Qué motivos acepta la ley europea para usar los datos de alguien?"
  answer: Las seis bases jurídicas del RGPD son el consentimiento, un contrato con el interesado, una obligación legal, los intereses vitales, una misión de interés público y el interés legítimo. Todo uso de datos personales necesita al menos una.
  steps:
    - Asigne una base a cada finalidad en su registro de actividades de tratamiento.
consent-always:
  questions:
    - "¿El RGPD exige siempre consentimiento para tratar datos personales?"
    - "¿consentimiento necesario para todo tratamiento?"
    - "¿Tenemos que pedir permiso a la gente cada vez que usamos sus datos?"
  answer: El consentimiento es solo una de las seis bases jurídicas del RGPD. Muchos tratamientos cotidianos se apoyan en cambio en un contrato, una obligación legal o el interés legítimo, y no necesitan consentimiento.
  steps:
    - Use el consentimiento solo cuando las personas puedan elegir de verdad.
choose-basis:
  questions:
    - "¿Cómo elegimos una base jurídica según el RGPD?"
    - qué base de legitimación usar
    - "¿Cómo sé qué justificación corresponde a cada cosa que hacemos con los datos de la gente?"
  answer: "Elija una base jurídica del RGPD para cada finalidad antes de empezar: contrato para lo que requiere el acuerdo con la persona, obligación legal para lo que exige la ley, interés legítimo para usos proporcionados que ella esperaría y consentimiento para los extras opcionales. Ninguna está por encima de las demás."
  steps:
    - Documente la elección e indíquela en su aviso de privacidad.
legitimate-interests:
  questions:
    - "¿Qué es el interés legítimo en el RGPD?"
    - interés legítimo significado y ejemplos
    - "¿Cuándo podemos usar los datos de la gente por un motivo de negocio razonable sin preguntarles?"
  answer: El interés legítimo es la base del RGPD para el tratamiento necesario para un interés real suyo o de un tercero, salvo que pesen más los intereses o derechos de la persona. La prevención del fraude, la seguridad de la red y la gestión de contactos profesionales son ejemplos habituales.
  steps:
    - Documente una ponderación e indique el interés en su aviso de privacidad.
lia-how:
  questions:
    - "¿Cómo se hace una evaluación del interés legítimo según el RGPD?"
    - LIA ponderación interés legítimo tres pasos
    - "¿Cómo demostramos que nuestro motivo de negocio pesa más que la privacidad de la gente?"
  answer: "Una evaluación del interés legítimo del RGPD plantea tres preguntas: ¿hay un interés lícito y real?, ¿es necesario el tratamiento para él? y ¿pesan más los intereses o derechos de la persona? Pondere sus expectativas razonables, el impacto sobre ella y las garantías que usted aplica."
  steps:
    - Escriba las respuestas, féchelas y revíselas cuando cambie el uso.
consent-vs-li:
  questions:
    - "¿Qué diferencia hay entre consentimiento e interés legítimo en el RGPD?"
    - consentimiento vs interés legítimo
    - "¿Deberíamos preguntar antes a la gente o ampararnos en que tenemos un buen motivo de negocio?"
  answer: Con el consentimiento del RGPD, la persona acepta de antemano y puede detener el tratamiento en cualquier momento retirándolo. Con el interés legítimo no necesita aceptación previa, pero debe superar una ponderación y, si alguien se opone, cesar salvo que tenga motivos imperiosos.
  steps:
    - Prefiera el consentimiento para los usos intrusivos o inesperados.
contract-basis:
  questions:
    - "¿Cuándo podemos usar el contrato como base jurídica según el RGPD?"
    - ejecución de contrato artículo 6(1)(b)
    - "¿Qué usos de los datos de un cliente quedan cubiertos solo porque ha contratado con nosotros?"
  answer: La base contractual del RGPD cubre el tratamiento necesario para ejecutar un contrato con el interesado o para dar los pasos previos que él pida, como un presupuesto. Las directrices de las autoridades interpretan la necesidad de forma estricta, así que incluir la publicidad o la analítica en sus condiciones no las hace necesarias.
  steps:
    - Busque otra base para todo aquello sin lo que el servicio podría funcionar.
order-consent:
  questions:
    - "¿Necesitamos consentimiento según el RGPD para usar la dirección de un cliente al servir su pedido?"
    - "¿casilla de consentimiento obligatoria para tramitar pedidos?"
    - "¿Tienen que marcar los compradores una casilla de permiso para que podamos cobrarles y enviarles el paquete?"
  answer: Cobrar y entregar un pedido se apoyan en la base contractual del RGPD, así que no hace falta consentimiento, ni siquiera para pasar la dirección a un transportista. Aun así, el cliente debe recibir su información de privacidad.
  steps:
    - Sustituya la casilla de consentimiento de la compra por un enlace a su aviso de privacidad.
valid-consent:
  questions:
    - "¿Qué hace válido el consentimiento según el RGPD?"
    - requisitos del consentimiento RGPD
    - "¿Qué hace falta para que el permiso de alguien valga de verdad?"
  answer: El consentimiento válido según el RGPD es libre, específico, informado e inequívoco, y se expresa con una declaración o un acto afirmativo claro. La petición debe ir en lenguaje sencillo y separada de otras condiciones, y usted debe poder probar el consentimiento y permitir retirarlo con facilidad.
  steps:
    - Coteje cada formulario de consentimiento con estas condiciones.
pre-ticked:
  questions:
    - "¿Las casillas premarcadas son un consentimiento válido según el RGPD?"
    - "¿casilla premarcada vale como consentimiento?"
    - Nuestro formulario trae ya marcada la casilla de permiso y la gente puede desmarcarla; ¿es suficiente?
  answer: Una casilla premarcada no es consentimiento según el RGPD. La persona debe dar un paso afirmativo claro, como marcar una casilla vacía o activar un ajuste.
  steps:
    - Deje vacías las casillas de consentimiento y no se apoye en los consentimientos obtenidos a la antigua.
implied-consent:
  questions:
    - "¿El silencio o no oponerse cuenta como consentimiento según el RGPD?"
    - "¿consentimiento tácito válido?"
    - Avisamos de que daríamos por hecho que aceptan salvo que respondan; ¿eso cuenta como permiso?
  answer: El silencio y la inactividad no son consentimiento según el RGPD. Decir a las personas que presumirá su acuerdo salvo que se opongan no le da ningún consentimiento, porque hace falta una declaración o una acción afirmativa clara.
  steps:
    - Pida una aceptación activa o compruebe si encaja otra base.
consent-in-terms:
  questions:
    - "¿Podemos obtener el consentimiento del RGPD con la aceptación de nuestros términos y condiciones?"
    - "¿consentimiento incluido en condiciones generales válido?"
    - Nuestra letra pequeña dice que al registrarte aceptas todos los usos que hagamos de tus datos; ¿eso sirve?
  answer: Según el RGPD, el consentimiento no puede esconderse en las condiciones generales. La petición debe distinguirse claramente de otros asuntos e ir en lenguaje sencillo, así que aceptar los términos y condiciones no es consentir el tratamiento.
  steps:
    - Lleve cada consentimiento a su propia casilla sin marcar.
conditional-consent:
  questions:
    - "¿Podemos condicionar el uso de nuestro servicio al consentimiento según el RGPD?"
    - consentimiento forzado vinculado al servicio
    - "¿Podemos rechazar a quien no acepte usos adicionales de sus datos?"
  answer: Es improbable que el consentimiento del RGPD sea válido si un servicio depende de aceptar un tratamiento que no necesita, porque no se da libremente. El tratamiento que el servicio necesita de verdad debería apoyarse en la base contractual.
  steps:
    - Permita rechazar los usos opcionales y recibir igualmente el servicio.
granular:
  questions:
    - "¿Puede una sola casilla de consentimiento del RGPD cubrir varias finalidades sin relación entre sí?"
    - "¿consentimiento único para todo válido?"
    - "¿Podemos poner una sola casilla para investigación, cesión a socios y publicación de fotos, todo junto?"
  answer: El consentimiento del RGPD debe ser específico y libre, así que una única casilla de todo o nada para finalidades sin relación no es válida. Las directrices de las autoridades esperan una elección separada para cada finalidad.
  steps:
    - Divida el formulario en una opción por finalidad.
withdraw:
  questions:
    - "¿Se puede retirar el consentimiento en cualquier momento según el RGPD?"
    - "¿consentimiento revocable en cualquier momento?"
    - Una clienta nos dio permiso el año pasado y ha cambiado de opinión; ¿puede hacerlo?
  answer: Las personas pueden retirar el consentimiento del RGPD en cualquier momento, y hay que decírselo antes de que lo den. Entonces debe cesar el tratamiento que se basaba en él y suprimir los datos, salvo que otra base jurídica ampare conservarlos.
  steps:
    - Registre la retirada y aplíquela en todos los sistemas.
consent-proof:
  questions:
    - "¿Cómo demostramos el consentimiento según el RGPD?"
    - registro de consentimientos qué guardar
    - Un auditor nos preguntó cómo sabemos que la gente aceptó; ¿qué deberíamos poder enseñar?
  answer: El RGPD exige que pueda demostrar el consentimiento, pero no impone un formato. Las autoridades suelen esperar un registro de quién aceptó, cuándo, cómo, para qué finalidades y con qué texto delante, además de cualquier retirada.
  steps:
    - Registre cada consentimiento con fecha y hora y la versión del formulario.
consent-expiry:
  questions:
    - "¿Cuánto dura el consentimiento según el RGPD?"
    - caducidad y plazo de renovación del consentimiento
    - La gente nos dio permiso hace tres años; ¿cuándo tenemos que volver a pedirlo?
  answer: El RGPD no fija fecha de caducidad para el consentimiento. Las directrices de las autoridades dicen que su duración depende del contexto y de las expectativas de las personas, recomiendan renovarlo a intervalos adecuados y exigen uno nuevo cuando el tratamiento cambia considerablemente.
  steps:
    - Fije y documente un plazo de renovación acorde con la relación.
verbal-consent:
  questions:
    - "¿El consentimiento del RGPD tiene que ser por escrito?"
    - "¿hace falta firma para el consentimiento?"
    - Un cliente aceptó por teléfono; ¿tenemos que tenerlo también en papel?
  answer: El consentimiento del RGPD no necesita ser escrito ni firmado; vale una declaración verbal u otro acto afirmativo claro. Aun así, debe poder probar que se dio.
  steps:
    - Anote la fecha, las palabras empleadas y quién recogió el consentimiento.
explicit-consent:
  questions:
    - "¿Qué es el consentimiento explícito en el RGPD?"
    - consentimiento explícito vs consentimiento ordinario
    - Nos dicen que para los datos médicos hace falta un permiso más fuerte; ¿en qué consiste?
  answer: El consentimiento explícito es una de las vías del RGPD para las categorías especiales de datos, las decisiones automatizadas significativas y las transferencias excepcionales al extranjero. Según las directrices de las autoridades, requiere una manifestación expresa, como una firma o una declaración marcada que nombre los datos y la finalidad, no un acuerdo deducido de la conducta.
  steps:
    - Use una declaración aparte que nombre los datos y la finalidad.
employee-consent:
  questions:
    - "¿Puede una empresa basarse en el consentimiento de los empleados según el RGPD?"
    - validez del consentimiento del trabajador
    - "¿Podemos hacer sin más que toda la plantilla firme un papel aceptando el uso de sus datos?"
  answer: El consentimiento de los empleados rara vez es válido según el RGPD, porque el desequilibrio de poder hace que pocas veces sea libre. Solo sirve para cosas realmente opcionales que el personal pueda rechazar sin perjuicio; en los demás casos, use el contrato, la obligación legal o el interés legítimo.
  steps:
    - Sustituya las cláusulas de consentimiento de los contratos de trabajo por un aviso de privacidad para el personal.
child-age:
  questions:
    - "¿Cuál es la edad de consentimiento de los menores según el RGPD?"
    - edad de consentimiento digital RGPD
    - "¿Qué edad debe tener un adolescente para aceptar que nuestra app use sus datos sin sus padres?"
  answer: La edad del RGPD para consentir un servicio en línea es de 16 años, y los Estados miembros pueden rebajarla, pero no a menos de 13. Por debajo de la edad nacional, un progenitor o tutor debe dar o autorizar el consentimiento.
  steps:
    - Compruebe la edad fijada en cada país donde presta servicio.
parental-verify:
  questions:
    - "¿Cómo verificamos el consentimiento parental según el RGPD?"
    - métodos de verificación del consentimiento parental
    - "¿Cómo sabemos que fue de verdad un padre quien dijo que sí por un niño?"
  answer: "El RGPD exige esfuerzos razonables, según la tecnología disponible, para comprobar que el consentimiento procede del titular de la patria potestad o tutela. Las directrices de las autoridades lo gradúan según el riesgo: una confirmación por correo puede bastar para usos de bajo riesgo, mientras que los más arriesgados necesitan pruebas más sólidas."
  steps:
    - Documente por qué su método se ajusta al riesgo y conserve pocos datos de verificación.
children-protection:
  questions:
    - "¿Qué protección adicional da el RGPD a los menores?"
    - datos de menores requisitos RGPD
    - Estamos creando una app para niños; ¿qué tenemos que hacer distinto con su información?
  answer: El RGPD exige información que los niños puedan entender, da más peso a sus intereses frente al interés legítimo y requiere autorización parental para que los más pequeños consientan servicios en línea. Los datos recogidos con el consentimiento de un menor a uno de esos servicios pueden suprimirse si se solicita.
  steps:
    - Redacte un aviso adaptado a niños, use ajustes privados por defecto y valore si hace falta una EIPD.
notice-required:
  questions:
    - "¿Exige el RGPD que el responsable tenga un aviso de privacidad?"
    - "¿política de privacidad obligatoria con el RGPD?"
    - Nuestra pequeña web austriaca recoge nombres y correos; ¿tenemos que explicar qué hacemos con ellos?
  answer: El RGPD exige que todo responsable que recoja datos personales diga a las personas quién es, qué hace con los datos y qué derechos tienen. El aviso de privacidad es la forma habitual de hacerlo, sea cual sea su tamaño.
  steps:
    - Publique un aviso y enlácelo allí donde recoja datos.
notice-contents:
  questions:
    - "¿Qué debe incluir un aviso de privacidad según el RGPD?"
    - política de privacidad contenido obligatorio checklist
    - Estoy redactando la página que explica cómo usamos los datos de la gente; ¿qué tiene que poner?
  answer: Un aviso de privacidad del RGPD indica su identidad y datos de contacto, el contacto del delegado de protección de datos si lo hay, las finalidades, las bases jurídicas, los intereses legítimos, los destinatarios, las transferencias al extranjero y los plazos de conservación. También recoge los derechos de las personas, la retirada del consentimiento, la reclamación ante una autoridad, si los datos son obligatorios y las decisiones automatizadas significativas.
  steps:
    - Coteje su aviso punto por punto con el artículo 13.
notice-when:
  questions:
    - "¿Cuándo debemos dar el aviso de privacidad según el RGPD si recogemos los datos directamente de las personas?"
    - momento de informar al recoger los datos
    - "¿En qué punto del registro tenemos que explicar cómo se usarán los datos?"
  answer: Cuando recoge los datos personales de la propia persona, el RGPD exige dar la información de privacidad en el momento de la recogida. Enviarla después es demasiado tarde.
  steps:
    - Ponga una breve explicación y un enlace junto a cada formulario.
notice-indirect:
  questions:
    - "¿Cuándo debemos informar a las personas cuyos datos obtuvimos de otra fuente según el RGPD?"
    - plazo para informar artículo 14
    - Un socio nos pasó los datos de unas personas, no ellas mismas; ¿en cuánto tiempo tenemos que avisarles?
  answer: El RGPD le da un plazo razonable, y como máximo un mes, para informar a las personas cuyos datos proceden de otra fuente. Si contacta con ellas o comunica los datos antes, debe informar a más tardar en ese primer contacto o comunicación.
  steps:
    - Incluya la información de privacidad en su primer mensaje.
notice-accept:
  questions:
    - "¿Tienen que aceptar los usuarios nuestro aviso de privacidad según el RGPD?"
    - "¿casilla acepto la política de privacidad obligatoria?"
    - "¿Tiene que marcar la gente una casilla diciendo que acepta nuestra página de privacidad?"
  answer: El aviso de privacidad del RGPD es información que usted da, no algo que las personas deban aceptar o firmar. Marcar una casilla para aceptarlo no genera un consentimiento válido para el tratamiento que describe.
  steps:
    - Enlace el aviso y pida aparte cualquier consentimiento que necesite.
notice-template:
  questions:
    - "¿Podemos usar una plantilla o un generador para nuestro aviso de privacidad del RGPD?"
    - copiar la política de privacidad de otra empresa
    - "¿Puedo tomar la página de privacidad de un negocio parecido y cambiarle el nombre?"
  answer: Una plantilla es un punto de partida aceptable, pero el aviso de privacidad del RGPD debe describir sus propias finalidades, bases jurídicas, destinatarios, transferencias y plazos de conservación. Un aviso copiado que no refleje lo que usted hace incumple el deber de transparencia.
  steps:
    - Haga primero un mapa de sus datos y rellene la plantilla a partir de él.
notice-language:
  questions:
    - "¿En qué idiomas debe estar un aviso de privacidad del RGPD?"
    - traducir política de privacidad para países de la UE
    - Vendemos en francés y alemán, pero nuestra página de privacidad solo está en inglés; ¿qué se espera de nosotros?
  answer: El RGPD no señala ningún idioma, pero exige que la información de privacidad sea comprensible para sus lectores. Las directrices de las autoridades esperan una traducción a cada idioma en que se dirija a las personas.
  steps:
    - Ofrezca el aviso en todos los idiomas en que ofrece el servicio.
notice-where:
  questions:
    - "¿Dónde deberíamos mostrar nuestro aviso de privacidad del RGPD?"
    - dónde poner enlace política de privacidad web y app
    - "¿En qué parte de la web y de la app hay que poner la página sobre los datos de la gente?"
  answer: El RGPD exige que la información de privacidad sea de fácil acceso cuando se recogen los datos. Las directrices de las autoridades esperan un enlace claro en cada página web y junto a cada formulario y, en las apps, en la ficha de la tienda y dentro de la propia app.
  steps:
    - Compruebe que cada punto de recogida tiene un enlace que funciona.
notice-changes:
  questions:
    - "¿Debemos avisar a las personas cuando cambia nuestro aviso de privacidad del RGPD?"
    - notificar a usuarios cambio de política de privacidad
    - Estamos reescribiendo nuestra página de privacidad; ¿podemos cambiarla sin decir nada?
  answer: El RGPD exige informar a las personas antes de usar sus datos para una nueva finalidad. Las directrices de las autoridades también esperan un aviso directo de otros cambios sustanciales, como un nuevo responsable, aunque no de los retoques menores; no basta con decirles que vuelvan a consultarlo.
  steps:
    - Anuncie con antelación los cambios importantes y conserve las versiones anteriores.
notice-retention:
  questions:
    - "¿Basta con que un aviso de privacidad del RGPD diga que los datos se conservan el tiempo necesario?"
    - "¿plazo de conservación vago en política de privacidad aceptable?"
    - "¿Puede nuestra página de privacidad decir solo que guardamos los datos mientras los necesitemos?"
  answer: El aviso de privacidad del RGPD debe indicar cuánto tiempo se conservan los datos o, si no es posible, los criterios para decidirlo. Según las directrices de las autoridades, no basta con afirmar sin más que se conservan el tiempo necesario.
  steps:
    - Indique un plazo o un hecho desencadenante concreto para cada tipo de datos.
notice-employees:
  questions:
    - "¿Necesitamos un aviso de privacidad del RGPD para los empleados?"
    - "¿cláusula informativa para trabajadores obligatoria?"
    - Explicamos a los clientes el uso de sus datos; ¿tenemos que hacer lo mismo con nuestros trabajadores?
  answer: Los empleados y los candidatos tienen derecho a la información de privacidad del RGPD como cualquier otra persona. Debe abarcar sus finalidades de RR. HH., las bases jurídicas, los destinatarios, la conservación y cualquier vigilancia, algo que un aviso para clientes rara vez hace.
  steps:
    - Entregue un aviso a los candidatos cuando se presenten y otro al personal cuando se incorpore.
notice-only:
  questions:
    - "¿Basta con tener una política de privacidad para cumplir el RGPD?"
    - "¿solo con la política de privacidad ya cumplimos?"
    - Hemos puesto una página de privacidad en la web; ¿ya está todo?
  answer: El aviso de privacidad solo cumple el deber de informar del RGPD. También necesita bases jurídicas, seguridad, límites de conservación, contratos con encargados, registros y procedimientos operativos para las solicitudes y las brechas.
  steps:
    - Haga un análisis de carencias frente a las demás obligaciones.
contact-form:
  questions:
    - "¿Qué exige el RGPD a un formulario de contacto web?"
    - formulario de contacto casilla de consentimiento necesaria
    - Tenemos en la web un recuadro para que nos escriban; ¿qué hay que ponerle?
  answer: Según el RGPD, un formulario de contacto necesita información de privacidad en el punto de recogida, solo los campos que le hagan falta y una transmisión segura. La respuesta puede apoyarse normalmente en medidas precontractuales o en el interés legítimo, así que la casilla de consentimiento suele ser innecesaria.
  steps:
    - Enlace el aviso junto al formulario y fije un plazo de borrado para las consultas.
retention-how-long:
  questions:
    - "¿Cuánto tiempo podemos conservar los datos personales según el RGPD?"
    - plazo de conservación de datos RGPD
    - "¿Cuándo tenemos que deshacernos de los datos que guardamos de la gente?"
  answer: "El RGPD no establece un plazo fijo de conservación: los datos personales solo pueden guardarse de forma identificable mientras su finalidad lo requiera. Usted mismo fija y justifica los plazos, teniendo en cuenta las leyes que obligan a conservar ciertos documentos."
  steps:
    - Fije un plazo para cada tipo de documento y borre cuando toque.
retention-forever:
  questions:
    - "¿Podemos conservar indefinidamente los datos de clientes para uso comercial según el RGPD?"
    - "¿guardar datos personales para siempre por si acaso?"
    - Almacenar es barato, así que ¿podemos no borrar nunca los datos de antiguos clientes?
  answer: El principio de limitación del plazo de conservación del RGPD exige borrar o anonimizar los datos personales una vez agotada su finalidad. Solo se permite conservarlos más tiempo para archivo en interés público, investigación o estadística, con garantías.
  steps:
    - Localice sus registros más antiguos y decida cuáles siguen teniendo una finalidad.
retention-schedule:
  questions:
    - "¿Cómo elaboramos un calendario de conservación conforme al RGPD?"
    - contenido política de conservación de datos
    - Tengo que poner por escrito cuánto tiempo guardamos cada tipo de documento; ¿cómo lo hago?
  answer: Un calendario de conservación del RGPD suele recoger cada tipo de documento con su finalidad, plazo, hecho que inicia el cómputo, justificación, propietario y método de eliminación. Parta de los mínimos legales y los plazos de prescripción, y añada solo lo que respalde una necesidad real del negocio.
  steps:
    - Empiece por los documentos de RR. HH., clientes y finanzas.
    - Automatice el borrado donde pueda.
retention-policy-required:
  questions:
    - "¿Es obligatoria una política de conservación de datos según el RGPD?"
    - política de conservación obligatoria
    - "¿Tenemos que tener un documento escrito sobre cuándo borramos las cosas?"
  answer: El RGPD no menciona ninguna política de conservación, pero exige limitar la conservación, informar a las personas de los plazos o criterios y registrar los plazos de supresión cuando sea posible. Un calendario escrito es la forma habitual de demostrar que lo hace.
  steps:
    - Redacte un calendario breve y guarde evidencias de los borrados.
retention-cv:
  questions:
    - "¿Cuánto tiempo podemos conservar los currículums de candidatos descartados según el RGPD?"
    - plazo de conservación datos de candidatos
    - No la contratamos; ¿cuándo tenemos que tirar su candidatura?
  answer: El RGPD solo permite conservar los datos de los candidatos descartados mientras sean necesarios, normalmente hasta que pase el plazo para impugnar la decisión. La práctica nacional va de unas cuatro semanas a varios meses, y guardar un currículum para futuras vacantes suele basarse en el consentimiento.
  steps:
    - Consulte las directrices de su autoridad de control y programe el borrado automático.
retention-employees:
  questions:
    - "¿Cuánto tiempo podemos conservar los expedientes de antiguos empleados según el RGPD?"
    - conservación expediente laboral tras dejar la empresa
    - Un trabajador se fue hace dos años; ¿cuánto tiempo guardamos su expediente?
  answer: El RGPD no fija plazo para los expedientes de antiguos empleados; lo deciden las leyes nacionales fiscales, de pensiones, laborales y de prescripción, y varía según el documento. Conserve lo que exijan esas leyes o posibles reclamaciones y borre el resto, como los contactos de emergencia, poco después de que la persona se marche.
  steps:
    - Divida el expediente por tipo de documento y fije un plazo para cada uno.
retention-invoices:
  questions:
    - "¿Cuánto tiempo debemos conservar las facturas con datos personales según el RGPD?"
    - conservación de facturas ley fiscal vs RGPD
    - El contable dice que guardemos las facturas y el de privacidad que las borremos; ¿cuánto tiempo se quedan?
  answer: Conserve las facturas mientras lo exija la normativa fiscal y contable nacional, por lo general de cinco a diez años; el RGPD lo permite como obligación legal. Eso cubre solo los documentos contables, no todo el perfil del cliente.
  steps:
    - Confirme el plazo nacional y archive las facturas con acceso restringido.
retention-inactive:
  questions:
    - "¿Cuánto tiempo podemos conservar las cuentas de clientes inactivas según el RGPD?"
    - plazo para borrar cuentas inactivas
    - Miles de usuarios llevan años sin iniciar sesión; ¿cuándo deberíamos eliminarlos?
  answer: El RGPD no fija plazo para las cuentas inactivas, así que debe elegir uno y justificarlo. Muchas organizaciones aplican de dos a tres años sin actividad, avisan al usuario y después borran o anonimizan todo lo que ninguna ley les obliga a conservar.
  steps:
    - Defina la inactividad y automatice el aviso y el borrado.
retention-email:
  questions:
    - "¿Cuánto tiempo podemos conservar los correos electrónicos según el RGPD?"
    - plazo de conservación de emails
    - Nuestros buzones tienen correo de hace quince años; ¿cuándo hay que borrar los mensajes antiguos?
  answer: El RGPD no tiene un plazo fijo para los correos; cada uno puede conservarse mientras su contenido sea necesario o lo exija una ley. Las organizaciones suelen archivar los mensajes importantes con el expediente correspondiente y borrar el resto automáticamente pasado un tiempo fijo.
  steps:
    - Consulte las normas nacionales sobre correspondencia mercantil y fije después un límite para los buzones.
disposal:
  questions:
    - "¿Cómo debemos destruir los datos personales según el RGPD?"
    - destrucción segura triturado y borrado
    - Estamos haciendo limpieza de archivos y portátiles viejos; ¿cómo nos deshacemos de ellos de forma segura?
  answer: El RGPD no impone un método de eliminación, pero exige que los datos personales sigan seguros hasta su destrucción. Lo habitual es el triturado de corte cruzado para el papel y el borrado seguro o la destrucción física para los discos, con un contrato de encargo si interviene una empresa de destrucción.
  steps:
    - Conserve un registro de eliminaciones y los certificados del contratista.
eight-rights:
  questions:
    - "¿Qué derechos tienen las personas según el RGPD?"
    - lista ocho derechos de los interesados
    - "¿Qué puede pedirnos la gente que hagamos con la información que tenemos suya?"
  answer: El RGPD reconoce a las personas los derechos de información, acceso, rectificación, supresión, limitación, portabilidad y oposición, y derechos frente a las decisiones exclusivamente automatizadas. También pueden retirar el consentimiento y reclamar ante una autoridad de control.
  steps:
    - Redacte un único procedimiento que cubra todos los tipos de solicitud.
dsar-what:
  questions:
    - "¿Qué es una solicitud de acceso del interesado según el RGPD?"
    - DSAR derecho de acceso significado
    - Una clienta nos ha escrito pidiendo todo lo que tenemos sobre ella; ¿qué tipo de solicitud es esa?
  answer: Una solicitud de acceso del interesado, o DSAR, es el ejercicio por una persona de su derecho del RGPD a saber si usted trata sus datos personales, obtener una copia y ser informada de cómo se usan.
  steps:
    - Anote la fecha de recepción, porque ya corre el plazo de un mes.
dsar-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para responder a una solicitud de acceso según el RGPD?"
    - plazo derecho de acceso
    - Alguien ha pedido hoy una copia de su información; ¿hasta cuándo tenemos para enviarla?
  answer: Debe responder a una solicitud de acceso del RGPD sin dilación indebida y en el plazo de un mes desde su recepción. Puede tomarse dos meses más para solicitudes complejas o numerosas si explica el motivo a la persona dentro del primer mes.
  steps:
    - Apunte el vencimiento en la agenda y empiece a buscar ya.
month-count:
  questions:
    - "¿Cómo se cuenta el plazo de un mes de las solicitudes del RGPD?"
    - derecho de acceso 30 días o mes natural
    - Nos llegó una solicitud el 5 de marzo; ¿cuál es nuestro último día y qué pasa si cae en domingo?
  answer: El plazo del RGPD es de un mes natural desde la recepción, no de 30 días. Según las directrices de las autoridades, una solicitud recibida el 5 de marzo vence el 5 de abril; si el mes no tiene esa fecha, termina su último día, y un fin de semana o festivo lo traslada al siguiente día hábil.
  steps:
    - Fije un objetivo interno de 28 días o menos.
extension:
  questions:
    - "¿Cuándo podemos ampliar el plazo de una solicitud del RGPD?"
    - derecho de acceso prórroga de dos meses condiciones
    - No llegamos a reunirlo todo para esta persona en un mes; ¿cómo conseguimos más tiempo?
  answer: Puede ampliar el mes del RGPD hasta dos meses más cuando la complejidad o el número de solicitudes lo haga necesario. Comuníqueselo a la persona, con los motivos, dentro del primer mes; las directrices de las autoridades tratan la prórroga como excepción, no como remedio a la falta de personal.
  steps:
    - Envíe ya el aviso de prórroga y entregue lo que tenga a mano.
dsar-fee:
  questions:
    - "¿Podemos cobrar por una solicitud de acceso ordinaria según el RGPD?"
    - "¿se permite tarifa fija por derecho de acceso?"
    - Un cliente ha pedido su información por primera vez; ¿podemos facturarle nuestras horas?
  answer: Una solicitud de acceso ordinaria del RGPD debe atenderse gratis, incluida la primera copia. Solo se permite un importe razonable por copias adicionales o por una solicitud que pueda demostrar que es manifiestamente infundada o excesiva.
  steps:
    - Elimine cualquier tarifa fija de sus formularios y su aviso.
dsar-contents:
  questions:
    - "¿Qué debe incluir la respuesta a una solicitud de acceso del RGPD?"
    - contenido respuesta derecho de acceso
    - Aparte de los propios datos, ¿qué tenemos que contarle a quien pregunta qué tenemos suyo?
  answer: La respuesta a un acceso del RGPD incluye una copia de los datos personales y además las finalidades, las categorías de datos, los destinatarios, el plazo de conservación, el origen y los derechos de la persona, incluido el de reclamar. También explica cualquier decisión automatizada significativa y las garantías de las transferencias al extranjero.
  steps:
    - Use una carta de acompañamiento con un apartado para cada punto.
dsar-steps:
  questions:
    - "¿Cómo gestionamos una solicitud de acceso según el RGPD?"
    - procedimiento derecho de acceso paso a paso
    - Es la primera vez que alguien nos reclama sus datos; ¿qué hacemos ahora?
  answer: Para gestionar una solicitud de acceso del RGPD, anote la fecha, confirme la identidad si hay dudas, busque en sus sistemas y en los de sus encargados y oculte lo que perjudicaría los derechos de otras personas. Después envíe de forma segura la copia y las explicaciones exigidas en el plazo de un mes.
  steps:
    - Asigne a alguien el caso y suspenda el borrado de los datos de la persona.
dsar-refuse:
  questions:
    - "¿Cuándo podemos denegar una solicitud de acceso según el RGPD?"
    - motivos para denegar derecho de acceso
    - "¿Por qué motivos podemos decirle que no a alguien que quiere sus datos?"
  answer: Solo puede denegar una solicitud de acceso del RGPD si prueba que es manifiestamente infundada o excesiva, si no puede identificar a la persona o si se aplica una excepción del Derecho de la UE o nacional. El perjuicio a los derechos de otras personas justifica omitir partes, no denegarla por completo.
  steps:
    - Documente el motivo y envíe una respuesta motivada en el plazo de un mes.
dsar-form:
  questions:
    - "¿Podemos exigir que se use nuestro formulario para las solicitudes del RGPD?"
    - "¿solicitud de acceso solo válida por el portal oficial?"
    - Escribió a soporte en vez de rellenar nuestra página web; ¿podemos ignorarla hasta que lo haga?
  answer: El RGPD no impone una forma para las solicitudes y le obliga a facilitar el ejercicio de los derechos. Puede ofrecer un formulario o portal, pero, según las directrices de las autoridades, una solicitud enviada por sus otros canales de contacto habituales cuenta igualmente.
  steps:
    - Forme al personal de atención al cliente para que reconozca las solicitudes y las traslade.
dsar-verbal:
  questions:
    - "¿Puede hacerse verbalmente una solicitud del RGPD?"
    - "¿solicitud de acceso verbal válida?"
    - Una clienta pidió por teléfono una copia de sus datos, sin mencionar ninguna ley; ¿eso cuenta?
  answer: El RGPD no impone forma ni redacción para una solicitud. Las autoridades suelen aceptar la verbal que no menciona ninguna ley, siempre que la persona pregunte claramente por sus propios datos personales.
  steps:
    - Anote la solicitud y su fecha, y confírmela con la persona.
dsar-identity:
  questions:
    - "¿Cómo verificamos la identidad en una solicitud del RGPD?"
    - verificación de identidad derecho de acceso
    - "¿Cómo podemos estar seguros de que quien pide estos datos es quien dice ser?"
  answer: El RGPD le permite pedir información adicional para confirmar la identidad cuando tenga dudas razonables. Las directrices de las autoridades prefieren la comprobación menos intrusiva acorde con el riesgo, como iniciar sesión en la cuenta o responder desde el correo registrado.
  steps:
    - Pídala cuanto antes y use datos que ya tenga.
dsar-passport:
  questions:
    - "¿Podemos exigir copia del pasaporte en todas las solicitudes del RGPD?"
    - "¿se puede pedir siempre el DNI para el derecho de acceso?"
    - "¿Podemos obligar a todos, incluso a usuarios con sesión iniciada, a enviar el DNI antes de responder?"
  answer: El RGPD solo permite comprobaciones de identidad adicionales cuando hay dudas razonables, y solo en la medida necesaria. Exigir documentos de identidad a todo el mundo obstaculiza los derechos de las personas y vulnera la minimización de datos.
  steps:
    - Reserve la comprobación de documentos para las dudas reales y borre la copia después.
dsar-reason:
  questions:
    - "¿Tiene que dar una persona un motivo para una solicitud de acceso del RGPD?"
    - "¿hay que justificar la solicitud de acceso?"
    - "¿Podemos obligarla a explicar para qué quiere sus datos antes de entregárselos?"
  answer: Una persona no necesita dar ningún motivo para una solicitud de acceso del RGPD, y usted no puede condicionar su respuesta a que lo dé.
  steps:
    - Quite de su formulario cualquier campo obligatorio de motivo.
dsar-third-parties:
  questions:
    - "¿Qué hacemos con los datos de otras personas en una solicitud de acceso del RGPD?"
    - derecho de acceso ocultar información de terceros
    - Los documentos que pide mencionan también a sus compañeros; ¿qué hacemos con los datos de ellos?
  answer: La copia entregada en una solicitud de acceso del RGPD no debe perjudicar los derechos y libertades de otras personas. Pondere los intereses caso por caso, oculte o extracte donde haga falta y entregue el resto.
  steps:
    - Use un tachado irreversible y documente sus motivos.
dsar-emails:
  questions:
    - "¿Entran en una solicitud de acceso del RGPD los correos y chats internos sobre una persona?"
    - "¿mensajes de Slack y Teams incluidos en el derecho de acceso?"
    - Los jefes hablaron de ella en mensajes privados de trabajo; ¿su petición de información puede alcanzarlos?
  answer: Los datos personales de los correos y chats de trabajo entran en el derecho de acceso del RGPD, con el límite de los derechos de otras personas y las excepciones legales. La persona tiene derecho a la información sobre ella, no automáticamente a cada mensaje completo.
  steps:
    - Busque en los buzones y canales probables y anote los términos usados.
dsar-documents:
  questions:
    - "¿Debemos entregar documentos completos en respuesta a una solicitud de acceso del RGPD?"
    - derecho de acceso copia de documentos o solo datos
    - Quiere todos los archivos en los que sale su nombre; ¿le entregamos los archivos en sí?
  answer: El RGPD da derecho a una copia de los datos personales, no a los documentos como tales. El Tribunal de Justicia exige una reproducción fiel e inteligible, lo que supone extractos o documentos completos cuando sean imprescindibles para que la persona entienda los datos y ejerza sus derechos.
  steps:
    - Entregue el documento cuando un extracto haría perder el sentido.
dsar-narrow:
  questions:
    - "¿Podemos pedir a alguien que acote su solicitud de acceso del RGPD?"
    - derecho de acceso aclarar alcance
    - Quiere todo lo de sus diez años con nosotros; ¿podemos preguntarle qué busca en realidad?
  answer: Las directrices de las autoridades le permiten pedir a una persona que concrete su solicitud de acceso del RGPD cuando tiene una gran cantidad de datos sobre ella. No está obligada a acotarla y, si confirma que lo quiere todo, debe entregárselo.
  steps:
    - Pregunte pronto, explique qué tiene y siga buscando mientras tanto.
dsar-search:
  questions:
    - "¿Hasta dónde debemos buscar en una solicitud de acceso del RGPD?"
    - derecho de acceso alcance de la búsqueda sistemas
    - "¿Dónde tenemos que mirar cuando alguien quiere toda su información?"
  answer: Una solicitud de acceso del RGPD abarca todos los datos de la persona que usted controla, incluidos los que tienen los encargados y los de ficheros estructurados en papel. Las directrices de las autoridades esperan búsquedas en todos los sistemas pertinentes, con los identificadores con que se guardan los datos; el esfuerzo por sí solo no es excusa.
  steps:
    - Parta de su mapa de datos y anote cada sistema consultado.
dsar-format:
  questions:
    - "¿En qué formato debemos responder a una solicitud de acceso del RGPD?"
    - formato respuesta derecho de acceso PDF o papel
    - Lo pidió por correo electrónico; ¿cómo le hacemos llegar sus datos?
  answer: Una solicitud de acceso del RGPD presentada por vía electrónica debe responderse en un formato electrónico de uso común, salvo que la persona pida otra cosa. La respuesta debe ser comprensible y enviarse de forma segura, por ejemplo mediante una descarga protegida.
  steps:
    - Explique los códigos que haya y compruebe bien la dirección del destinatario.
dsar-employee:
  questions:
    - "¿Pueden los empleados presentar una solicitud de acceso según el RGPD?"
    - "¿derecho de acceso de empleados y exempleados?"
    - Una antigua trabajadora quiere ver su expediente; ¿tiene derecho a pedirlo?
  answer: Los empleados actuales y antiguos tienen el mismo derecho de acceso del RGPD que los clientes. Abarca sus datos personales en expedientes, evaluaciones, nóminas y mensajes, con el límite de los derechos de otras personas y las excepciones nacionales.
  steps:
    - Encargue la coordinación de la búsqueda a alguien ajeno a cualquier conflicto.
dsar-no-data:
  questions:
    - "¿Debemos responder a una solicitud de acceso del RGPD si no tenemos datos de la persona?"
    - "¿obligatorio responder al derecho de acceso sin tener datos?"
    - Hemos buscado y no hay nada sobre ella; ¿tenemos que contestarle igualmente?
  answer: El RGPD da a la persona derecho a que le confirme si trata sus datos, así que debe responder en el plazo de un mes aunque no tenga ninguno.
  steps:
    - Indique con qué datos buscó y registre la respuesta.
dsar-missed:
  questions:
    - "¿Qué pasa si se nos pasa el plazo de una solicitud del RGPD?"
    - consecuencias responder tarde derecho de acceso
    - Hemos encontrado sin contestar una petición de una clienta de hace tres meses que quería sus datos; ¿y ahora qué?
  answer: Incumplir el plazo infringe el RGPD, y el deber de responder se mantiene. La persona puede reclamar o demandar, y la autoridad puede ordenar el cumplimiento, dirigir un apercibimiento o imponer una multa del tramo superior.
  steps:
    - Responda de inmediato con una disculpa y corrija después la causa.
dsar-processor:
  questions:
    - "¿Qué debe hacer un encargado con una solicitud del RGPD de un usuario final de su cliente?"
    - solicitud de acceso recibida por el encargado
    - Una persona nos ha pedido sus datos, pero solo los alojamos para un cliente; ¿qué hacemos?
  answer: Según el RGPD, el responsable responde a las solicitudes de las personas y el encargado debe asistirle. El encargado debería trasladar la solicitud con prontitud y no revelar ni borrar nada salvo instrucción del responsable.
  steps:
    - Reenvíe la solicitud y compruebe el plazo de su contrato.
request-log:
  questions:
    - "¿Qué registros debemos llevar de las solicitudes de derechos del RGPD?"
    - registro de ejercicio de derechos campos evidencia auditoría
    - El auditor quiere pruebas de que respondemos a tiempo a las peticiones de privacidad; ¿qué le enseñamos?
  answer: Los auditores suelen esperar un registro de solicitudes del RGPD con la fecha de recepción, el tipo, la comprobación de identidad, el plazo, cualquier prórroga, el resultado y la fecha de respuesta, con los motivos de las denegaciones. Si no ha recibido solicitudes, muestre el procedimiento y un simulacro.
  steps:
    - Lleve el registro en un solo lugar y revise cada semana los casos vencidos.
erasure-what:
  questions:
    - "¿Qué es el derecho al olvido en el RGPD?"
    - derecho de supresión supuestos
    - "¿Cuándo puede alguien obligarnos a borrar sus datos?"
  answer: El derecho de supresión del RGPD le obliga a borrar los datos de una persona cuando ya no son necesarios, se retira el consentimiento sin que haya otra base, prospera su oposición, el tratamiento fue ilícito, lo exige una ley o proceden del consentimiento de un menor a un servicio en línea.
  steps:
    - Compruebe qué supuesto se da y si alguna excepción cubre parte de los datos.
erasure-absolute:
  questions:
    - "¿Es absoluto el derecho de supresión del RGPD?"
    - "¿hay que borrarlo siempre todo si lo piden?"
    - Un cliente dice que tenemos que borrar todo rastro suyo sean cuales sean las circunstancias; ¿tiene razón?
  answer: El derecho de supresión del RGPD no es absoluto. Puede conservar los datos en la medida necesaria para una obligación legal o misión de interés público, reclamaciones legales, la libertad de expresión, la salud pública, o fines de archivo, investigación o estadística que la supresión perjudicaría gravemente.
  steps:
    - Borre lo que ninguna excepción cubra y explique qué ha conservado y por qué.
erasure-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para responder a una solicitud de supresión según el RGPD?"
    - plazo solicitud de borrado
    - Una usuaria nos ha pedido hoy que borremos su cuenta; ¿con qué rapidez hay que hacerlo?
  answer: El RGPD exige suprimir sin dilación indebida, y debe comunicar a la persona lo que ha hecho en el plazo de un mes desde la solicitud. Se permiten dos meses más para solicitudes complejas o numerosas si explica el motivo dentro del primer mes.
  steps:
    - Anote la fecha y dé instrucciones a sus encargados de inmediato.
erasure-steps:
  questions:
    - "¿Cómo gestionamos una solicitud de borrado según el RGPD?"
    - pasos procedimiento derecho de supresión
    - Alguien nos ha escrito diciendo «borrad todos mis datos»; ¿qué hacemos?
  answer: Ante una solicitud de supresión del RGPD, confirme quién la hace, localice sus datos y decida si concurre un supuesto de supresión y alguna excepción. Borre lo que proceda, avise a los encargados y demás destinatarios y confirme el resultado en el plazo de un mes.
  steps:
    - Use una lista de comprobación con todos los sistemas que contienen datos personales.
erasure-invoices:
  questions:
    - "¿Debemos suprimir las facturas que la ley fiscal nos obliga a conservar cuando alguien pide el borrado según el RGPD?"
    - "¿derecho al olvido prevalece sobre conservación fiscal?"
    - Un comprador quiere que lo borremos todo, pero la ley dice que guardemos sus facturas; ¿las borramos?
  answer: El derecho de supresión del RGPD no alcanza a los documentos que el Derecho de la UE o nacional le obliga a conservar, como las facturas dentro de su plazo de conservación fiscal. Úselos solo para ese fin y suprima los demás datos de la persona cuando concurra un supuesto.
  steps:
    - Diga a la persona qué ha conservado, en virtud de qué ley y hasta cuándo.
erasure-backups:
  questions:
    - "¿Tenemos que borrar los datos personales de las copias de seguridad según el RGPD?"
    - derecho de supresión copias de seguridad
    - La quitamos del sistema en producción, pero sigue en las copias nocturnas; ¿y ahora qué?
  answer: El derecho de supresión del RGPD no exceptúa las copias de seguridad. Cuando el borrado selectivo es inviable, las autoridades suelen aceptar que la copia quede fuera de uso hasta caducar en un ciclo corto y fijo y que la supresión se repita tras cualquier restauración, aunque los criterios nacionales varían.
  steps:
    - Diga a la persona cuándo caducan las copias.
    - Lleve una lista de supresiones para repetirlas tras una restauración.
erasure-anonymise:
  questions:
    - "¿Podemos anonimizar los datos en vez de borrarlos según el RGPD?"
    - anonimización como supresión
    - Cuando una clienta pide que la olvidemos, ¿podemos quitar quién era y quedarnos con las cifras de los pedidos?
  answer: En general se acepta que la anonimización irreversible satisface una solicitud de supresión del RGPD, porque el resultado deja de ser un dato personal. Sustituir el nombre por un identificador no basta si el registro restante aún puede vincularse a la persona.
  steps:
    - Revise el texto libre, las direcciones y los identificadores vinculados antes de darla por buena.
erasure-recipients:
  questions:
    - "¿Debemos comunicar a terceros una supresión o rectificación según el RGPD?"
    - artículo 19 notificar a destinatarios
    - Borramos sus datos, pero ya se los habíamos pasado a socios; ¿tenemos que avisarles?
  answer: El RGPD exige trasladar toda supresión, rectificación o limitación a cada destinatario de los datos, salvo que sea imposible o requiera un esfuerzo desproporcionado. Debe decir a la persona quiénes son los destinatarios si lo pide.
  steps:
    - Avise a cada destinatario y guarde sus confirmaciones.
suppression-list:
  questions:
    - "¿Podemos mantener a alguien en una lista de exclusión después de que se oponga según el RGPD?"
    - "¿lista de no contactar es legal?"
    - Nos dijo que no volviéramos a contactarle; ¿podemos guardar su dirección solo para asegurarnos de no hacerlo?
  answer: Las autoridades suelen aceptar que se conserven los datos mínimos necesarios para respetar una oposición del RGPD, de modo que no se vuelva a añadir a la persona. La lista de exclusión no debe usarse para nada más.
  steps:
    - Conserve solo el identificador y la fecha, y explique el motivo a la persona.
erasure-employee:
  questions:
    - "¿Puede un antiguo empleado hacer que se suprima su expediente laboral según el RGPD?"
    - derecho al olvido exempleado
    - Una trabajadora que se fue el mes pasado quiere que borremos todo lo suyo; ¿estamos obligados?
  answer: Según el RGPD, un antiguo empleado puede hacer que se supriman los datos que ya no sean necesarios, como su perfil en la web o los contactos de emergencia. Usted puede conservar lo que exijan las leyes de nóminas, fiscales y laborales y lo que necesite para reclamaciones legales.
  steps:
    - Repase el expediente por tipo de documento y explique qué se conserva.
erasure-technical:
  questions:
    - "¿Podemos denegar la supresión del RGPD porque nuestro sistema no puede borrar registros?"
    - "¿dificultad técnica es excepción válida a la supresión?"
    - Nuestro software antiguo no tiene función de borrado; ¿es motivo suficiente para negarnos?
  answer: La dificultad técnica no figura entre las excepciones del RGPD a la supresión. Los responsables deben elegir y diseñar sistemas que permitan borrar los datos personales o anonimizarlos de forma irreversible.
  steps:
    - Sobrescriba a mano los campos identificativos y planifique una solución duradera.
restriction:
  questions:
    - "¿Qué es el derecho a la limitación del tratamiento en el RGPD?"
    - limitación del tratamiento artículo 18 supuestos
    - Una clienta quiere que congelemos sus datos sin borrarlos; ¿cuándo puede exigirlo?
  answer: "El RGPD permite a las personas hacer que se congelen sus datos en cuatro casos: mientras se comprueba su exactitud, mientras se valora una oposición, cuando el tratamiento es ilícito pero no quieren la supresión y cuando necesitan para reclamaciones legales datos que usted ya no necesita."
  steps:
    - Confirme la limitación en el plazo de un mes.
portability:
  questions:
    - "¿Qué es el derecho a la portabilidad de los datos en el RGPD?"
    - portabilidad de datos significado y cuándo se aplica
    - Una usuaria quiere llevarse su información a otro servicio; ¿a qué tiene derecho?
  answer: El derecho a la portabilidad del RGPD permite a las personas recibir los datos que facilitaron en un formato estructurado, de uso común y legible por máquina, y llevárselos a otra parte. Solo se aplica al tratamiento automatizado basado en el consentimiento o en un contrato.
  steps:
    - Identifique qué datos entran y entréguelos en el plazo de un mes.
portability-format:
  questions:
    - "¿Qué formato de archivo exige la portabilidad de datos del RGPD?"
    - portabilidad CSV JSON o PDF
    - "¿Qué tipo de archivo debe generar nuestra exportación para que la gente pueda llevarse sus datos?"
  answer: El RGPD exige para la portabilidad un formato estructurado, de uso común y legible por máquina, pero no nombra ninguno. Las directrices de las autoridades sugieren formatos abiertos como CSV, JSON o XML; es improbable que sirva un escaneo o un PDF.
  steps:
    - Exporte en un formato abierto con nombres de campo claros.
object:
  questions:
    - "¿Qué es el derecho de oposición en el RGPD?"
    - oposición al tratamiento por interés legítimo
    - Alguien nos ha dicho que dejemos de usar sus datos para nuestros fines de negocio; ¿estamos obligados?
  answer: El RGPD permite a las personas oponerse, por motivos de su situación particular, al tratamiento basado en el interés legítimo o en una misión de interés público. Entonces debe cesar, salvo que demuestre motivos imperiosos que prevalezcan sobre sus intereses o necesite los datos para reclamaciones legales.
  steps:
    - Pondere los motivos de la persona y responda en el plazo de un mes.
object-marketing:
  questions:
    - "¿Podemos rechazar una oposición al marketing directo según el RGPD?"
    - "¿interés legítimo prevalece sobre oposición a la publicidad?"
    - Nos dijo que dejáramos de usar sus datos para promociones; ¿podemos seguir si tenemos una razón de negocio de peso?
  answer: El derecho del RGPD a oponerse al marketing directo no tiene excepciones ni requiere motivo. Debe dejar de usar los datos de la persona para marketing, incluida cualquier elaboración de perfiles asociada.
  steps:
    - Aplique la oposición en todos los canales y listas.
automated-decisions:
  questions:
    - "¿Cuándo permite el RGPD las decisiones automatizadas?"
    - artículo 22 reglas decisiones automatizadas
    - Nuestro software aprueba o rechaza solicitudes sin que intervenga nadie; ¿cuándo está permitido?
  answer: El RGPD solo permite una decisión exclusivamente automatizada con efectos jurídicos o de importancia similar si es necesaria para un contrato, la autoriza una ley o se ha consentido explícitamente; las categorías especiales de datos tienen límites más estrictos. Con contrato o consentimiento, las personas deben poder obtener intervención humana, dar su opinión e impugnarla.
  steps:
    - Documente qué excepción se aplica, haga una EIPD y establezca una vía de recurso.
human-in-loop:
  questions:
    - "¿Un visto bueno humano de trámite saca una decisión de las reglas del RGPD sobre decisiones automatizadas?"
    - "¿revisión humana simbólica evita el artículo 22?"
    - Un administrativo pulsa aprobar a todo lo que dice el software; ¿eso la convierte en una decisión humana?
  answer: Las directrices de las autoridades consideran una decisión exclusivamente automatizada según el RGPD salvo que la intervención humana sea significativa. Quien la revisa debe valorar la información pertinente y tener autoridad y competencia para cambiar el resultado.
  steps:
    - Forme a los revisores y mida con qué frecuencia se apartan del sistema.
explanation:
  questions:
    - "¿Qué debemos explicar sobre una decisión automatizada según el RGPD?"
    - derecho a explicación lógica del algoritmo
    - Nuestro sistema la rechazó y quiere saber por qué; ¿cuánto tenemos que revelar?
  answer: El RGPD da a las personas derecho a información significativa sobre la lógica, la importancia y las consecuencias esperadas de una decisión automatizada relevante. El Tribunal de Justicia exige una explicación inteligible del procedimiento y los principios realmente aplicados a sus datos; entregar una fórmula no es obligatorio ni suficiente.
  steps:
    - Prepare explicaciones sencillas de los principales factores de cada resultado.
controller-vs-processor:
  questions:
    - "¿Qué diferencia hay entre responsable y encargado del tratamiento en el RGPD?"
    - responsable vs encargado
    - "¿Cómo sabemos si mandamos sobre los datos o solo los manejamos para otro?"
  answer: Según el RGPD, el responsable decide para qué y cómo se tratan los datos personales, y el encargado los maneja por cuenta del responsable y según sus instrucciones. El papel se determina en cada actividad según quién tome realmente esas decisiones.
  steps:
    - Documente su papel en cada actividad de tratamiento.
controller-what:
  questions:
    - "¿Qué es un responsable del tratamiento según el RGPD?"
    - responsable del tratamiento definición
    - Un formulario pregunta quién es nuestro responsable del tratamiento; ¿se refiere a la empresa o a uno de nuestros directivos?
  answer: El responsable del RGPD es la persona u organización que decide, sola o con otras, para qué y cómo se tratan los datos personales. En una empresa suele ser la propia persona jurídica, no un empleado ni un administrador.
  steps:
    - Indique la persona jurídica correcta en sus avisos y contratos.
processor-what:
  questions:
    - "¿Qué es un encargado del tratamiento según el RGPD?"
    - encargado del tratamiento definición y ejemplos
    - "¿Cómo llama la ley de privacidad a un proveedor que maneja por nosotros los datos de nuestros clientes?"
  answer: El encargado del RGPD es una persona u organización distinta que trata datos personales por cuenta de un responsable. Las empresas de alojamiento, las gestorías de nóminas, las plataformas de correo y los centros de llamadas externalizados son ejemplos típicos.
  steps:
    - Enumere sus encargados y compruebe que cada uno tiene contrato.
saas-role:
  questions:
    - "¿Una empresa SaaS es responsable o encargada según el RGPD?"
    - proveedor SaaS papel RGPD ambos
    - Las empresas meten los datos de sus clientes en nuestro software; ¿qué papel tenemos?
  answer: "Un proveedor de SaaS para empresas suele ser ambas cosas según el RGPD: encargado de los datos que los clientes introducen en el servicio, y responsable de sus propios datos de facturación, marketing, gestión de cuentas y personal."
  steps:
    - Ofrezca un contrato de encargo para lo primero y un aviso de privacidad para lo segundo.
processor-duties:
  questions:
    - "¿Qué obligaciones tiene un encargado según el RGPD?"
    - obligaciones directas del encargado
    - Solo manejamos datos para nuestros clientes; ¿qué nos exige la propia ley?
  answer: El encargado del RGPD debe seguir las instrucciones del responsable con un contrato escrito, proteger los datos, obtener autorización para los subencargados, llevar registros y notificar las brechas al responsable sin dilación indebida. También debe respetar las reglas de transferencia y designar un DPD o un representante cuando se exija.
  steps:
    - Coteje cada obligación con sus contratos y procedimientos.
dpa-what:
  questions:
    - "¿Qué es un contrato de encargo de tratamiento según el RGPD?"
    - contrato DPA significado
    - Un cliente nos ha mandado un anexo de privacidad para firmar antes de tocar sus datos; ¿para qué sirve?
  answer: El contrato de encargo de tratamiento, o DPA, es el contrato escrito que el RGPD exige entre responsable y encargado. Describe el tratamiento y obliga al encargado a seguir instrucciones, proteger los datos y ayudar al responsable a cumplir.
  steps:
    - Cotéjelo con el artículo 28(3) antes de firmar.
dpa-required:
  questions:
    - "¿Exige el RGPD un contrato con cada encargado?"
    - "¿contrato de encargo obligatorio con todos los encargados?"
    - Una pequeña gestoría nos lleva las nóminas; ¿de verdad necesitamos condiciones de protección de datos por escrito con ella?
  answer: El RGPD exige un contrato escrito u otro acto jurídico con cada encargado, por pequeño que sea el proveedor o el volumen de datos. Tanto el responsable como el encargado pueden ser multados por trabajar sin él.
  steps:
    - Formalice el contrato antes de compartir ningún dato.
dpa-contents:
  questions:
    - "¿Qué debe incluir un contrato de encargo de tratamiento del RGPD?"
    - cláusulas obligatorias artículo 28
    - Estoy revisando el contrato de privacidad de un proveedor; ¿qué cláusulas tienen que estar?
  answer: "El contrato de encargo del RGPD indica el objeto, la duración, la naturaleza, la finalidad, los tipos de datos, las categorías de personas y los derechos y obligaciones del responsable. Impone ocho obligaciones: instrucciones documentadas, confidencialidad, seguridad, condiciones para subencargados, ayuda con los derechos, ayuda con la seguridad, las brechas y las EIPD, supresión o devolución, y auditorías."
  steps:
    - Verifique las ocho obligaciones y complete el anexo descriptivo.
dpa-every-vendor:
  questions:
    - "¿Necesitamos un contrato de encargo del RGPD con todos los proveedores?"
    - "¿hace falta DPA con proveedores que no tratan datos personales para nosotros?"
    - "¿La empresa que nos trae los muebles de oficina también tiene que firmar un contrato de privacidad?"
  answer: El contrato de encargo del RGPD solo hace falta con los proveedores que tratan datos personales por cuenta de usted. Los que solo tienen sus datos de contacto, o actúan como responsables por derecho propio, no lo necesitan.
  steps:
    - Clasifique a sus proveedores en encargados, responsables y ninguna de las dos cosas.
dpa-signature:
  questions:
    - "¿Un contrato de encargo del RGPD necesita firma manuscrita?"
    - "¿firma manuscrita obligatoria en el DPA?"
    - Las condiciones de privacidad de nuestro proveedor se aceptan en línea con el contrato principal; ¿hay que firmarlas también en papel?
  answer: El contrato de encargo del RGPD debe ser escrito y vinculante, y vale el formato electrónico. Puede formar parte de unas condiciones en línea o ser un anexo del contrato principal.
  steps:
    - Guarde la versión que aceptó, con la fecha.
nda-not-dpa:
  questions:
    - "¿Basta un NDA en lugar de un contrato de encargo del RGPD?"
    - "¿acuerdo de confidencialidad sustituye al contrato de encargo?"
    - El proveedor que maneja nuestros datos de clientes ha prometido secreto por escrito; ¿con eso estamos cubiertos?
  answer: Un acuerdo de confidencialidad solo cubre la confidencialidad. El RGPD exige que el contrato del encargado cubra también las instrucciones, la seguridad, los subencargados, la asistencia, la supresión y las auditorías.
  steps:
    - Añada un contrato de encargo junto al NDA.
dpa-refused:
  questions:
    - "¿Qué hacemos si un proveedor se niega a firmar un contrato de encargo del RGPD?"
    - encargado no quiere firmar DPA
    - Una herramienta que nos gusta no acepta ninguna condición de privacidad; ¿qué opciones tenemos?
  answer: Si un encargado no acepta condiciones vinculantes del artículo 28, el RGPD no le permite darle datos personales. Compruebe primero si sus condiciones estándar ya las contienen o si en realidad es un responsable; de lo contrario, cambie de proveedor.
  steps:
    - No entregue datos personales hasta cerrar las condiciones.
subprocessor-what:
  questions:
    - "¿Qué es un subencargado según el RGPD?"
    - subencargado significado y ejemplos
    - Un cliente quiere saber cuáles de nuestros proveedores cuentan como que tocan sus datos; ¿cuáles son?
  answer: El subencargado del RGPD es un proveedor al que recurre un encargado para tratar los datos personales del responsable, como su plataforma de alojamiento o de soporte. Los proveedores usados solo para los datos propios del encargado, como sus nóminas, no son subencargados.
  steps:
    - Siga el recorrido de los datos de clientes y enumere cada proveedor que los maneja.
subprocessor-approval:
  questions:
    - "¿Necesita el encargado autorización del responsable para usar un subencargado según el RGPD?"
    - "¿permiso del cliente obligatorio para subencargados?"
    - Queremos llevar los datos de nuestro cliente a otro proveedor; ¿necesitamos su visto bueno, al menos en el contrato?
  answer: El RGPD exige la autorización previa y escrita del responsable para los subencargados, sea específica o general. Con una autorización general, el encargado debe anunciar con antelación cada incorporación o sustitución para que el responsable pueda oponerse.
  steps:
    - Compruebe qué tipo de autorización da cada contrato de cliente.
subprocessor-notice:
  questions:
    - "¿Cuánto preaviso exige el RGPD para un nuevo subencargado?"
    - plazo de preaviso cambio de subencargado
    - Vamos a cambiar de empresa de alojamiento; ¿con cuánta antelación hay que avisar a los clientes?
  answer: El RGPD no fija plazo de preaviso para un nuevo subencargado; hay que informar antes al responsable y darle una oportunidad real de oponerse. El plazo lo fija el contrato, y es habitual de 14 a 30 días.
  steps:
    - Trabaje con el plazo más largo de sus contratos de clientes.
subprocessor-liability:
  questions:
    - "¿Responde el encargado por sus subencargados según el RGPD?"
    - "¿encargado responde ante el responsable por fallo del subencargado?"
    - Nuestro proveedor de alojamiento manejó mal los datos de nuestro cliente; ¿tenemos que responder nosotros ante el cliente?
  answer: Según el RGPD, el encargado sigue respondiendo plenamente ante el responsable por los incumplimientos de sus subencargados. También debe imponer por contrato a cada uno las mismas obligaciones de protección de datos que él ha aceptado.
  steps:
    - Compruebe que sus contratos con proveedores concuerdan con lo que promete a los clientes.
outsource-liability:
  questions:
    - "¿Externalizar a un encargado le traslada nuestra responsabilidad del RGPD?"
    - "¿usar un proveedor que cumple libera al responsable?"
    - Nuestro proveedor de software dice que cumple todas las normas de privacidad; ¿eso significa que nos libramos?
  answer: Según el RGPD, el responsable sigue respondiendo del tratamiento hecho por su cuenta. Debe elegir un encargado fiable, contratar correctamente y seguir ocupándose usted mismo de la base jurídica, los avisos, la conservación y los derechos.
  steps:
    - Revise, además del proveedor, su propia configuración y uso del servicio.
vendor-diligence:
  questions:
    - "¿Cómo evaluamos a un encargado según el RGPD?"
    - diligencia debida proveedores garantías suficientes
    - "¿Qué deberíamos comprobar antes de confiar los datos de nuestros clientes a un proveedor nuevo?"
  answer: El RGPD solo admite encargados que den garantías suficientes de cumplimiento. Las comprobaciones habituales, proporcionadas al riesgo, abarcan las medidas de seguridad, los informes de auditoría independientes, los subencargados, la ubicación de los datos, el historial de brechas y el contrato de encargo.
  steps:
    - Documente la evaluación y repítala periódicamente con los proveedores de riesgo.
audit-right:
  questions:
    - "¿Qué derechos de auditoría debe conceder un encargado según el RGPD?"
    - cláusula de auditoría DPA informe SOC 2 en su lugar
    - Un cliente quiere inspeccionarnos; ¿podemos limitarnos a enviarle nuestro informe de seguridad?
  answer: El encargado del RGPD debe aportar pruebas de cumplimiento y permitir auditorías e inspecciones del responsable o de su auditor. Los contratos suelen empezar por un informe independiente y fijar preaviso, frecuencia y coste, pero no pueden eliminar el derecho de auditoría.
  steps:
    - Ofrezca primero sus informes y acuerde las condiciones de cualquier visita.
end-of-contract:
  questions:
    - "¿Qué debe hacer el encargado con los datos personales al terminar el contrato según el RGPD?"
    - devolver o borrar datos al fin del contrato plazo
    - Un cliente nos deja; ¿qué pasa con los datos que le guardamos y en qué plazo?
  answer: Al terminar el servicio, el encargado del RGPD debe borrar o devolver los datos, según elija el responsable, y borrar sus copias salvo que el Derecho de la UE o nacional exija conservarlas. El RGPD no fija un número de días; lo hace el contrato.
  steps:
    - Obtenga por escrito la elección del responsable y confirme el borrado.
processor-own-use:
  questions:
    - "¿Puede un encargado usar los datos del cliente para fines propios sin acuerdo del responsable según el RGPD?"
    - "¿encargado puede reutilizar libremente datos del cliente para desarrollar producto?"
    - "¿Podemos entrenar nuestros modelos con lo que suben los clientes sin preguntarles?"
  answer: El encargado del RGPD solo puede usar los datos según las instrucciones del responsable. Si los usa para fines propios, como entrenar sus modelos, incumple ese deber y pasa a considerarse responsable, con todas las obligaciones y la responsabilidad de este.
  steps:
    - Acuerde por escrito cualquier reutilización e identifique su propia base jurídica para ella.
joint-controllers:
  questions:
    - "¿Qué son los corresponsables del tratamiento en el RGPD?"
    - corresponsabilidad significado
    - Llevamos un proyecto conjunto con un socio y decidimos juntos cómo se usan las inscripciones; ¿en qué nos convierte eso?
  answer: Los corresponsables del RGPD son organizaciones que deciden juntas para qué y cómo se tratan los datos personales. La jurisprudencia añade que sus papeles no tienen por qué ser iguales y que una de ellas puede no ver nunca los datos.
  steps:
    - Identifique qué fases del tratamiento deciden juntos.
joint-arrangement:
  questions:
    - "¿Qué debe cubrir un acuerdo de corresponsabilidad según el RGPD?"
    - contenido acuerdo artículo 26
    - Compartimos con un socio la responsabilidad de una base de datos; ¿qué tenemos que acordar?
  answer: Los corresponsables del RGPD deben acordar quién cumple cada obligación, sobre todo atender los derechos y dar la información de privacidad, y poner lo esencial a disposición de los interesados. Las personas pueden ejercer igualmente sus derechos frente a cualquiera de ellos.
  steps:
    - Ponga el acuerdo por escrito y resúmalo en ambos avisos de privacidad.
controller-sharing:
  questions:
    - "¿Qué exige el RGPD cuando cedemos datos a otro responsable independiente?"
    - acuerdo de cesión de datos entre responsables
    - Queremos pasar datos de clientes a un socio que los usará para sus propios fines; ¿qué necesitamos?
  answer: Ceder datos a un responsable independiente requiere una base jurídica del RGPD, una finalidad compatible o consentimiento, e informar a los afectados. No se impone ningún contrato, pero un acuerdo de cesión de datos es la evidencia habitual de responsabilidad proactiva.
  steps:
    - Documente la base y acuerde por escrito las finalidades, la seguridad y las cesiones ulteriores.
group-sharing:
  questions:
    - "¿Pueden las empresas de un grupo compartir datos personales libremente según el RGPD?"
    - "¿existe exención intragrupo?"
    - "¿Podemos pasar datos de personal y clientes a nuestra empresa hermana sin formalidades por tener el mismo dueño?"
  answer: El RGPD trata a cada empresa del grupo como una organización distinta. Compartir datos requiere una base jurídica, a menudo el interés legítimo para la administración interna, o un contrato de encargo, más un mecanismo de transferencia para las empresas de fuera del EEE.
  steps:
    - Formalice un acuerdo de datos intragrupo.
professionals-role:
  questions:
    - "¿Los contables y los abogados son responsables o encargados según el RGPD?"
    - contrato de encargo con auditor o despacho de abogados
    - "¿Necesitamos un contrato de privacidad de proveedor con las firmas que nos llevan la auditoría y los temas legales?"
  answer: Las directrices de las autoridades suelen considerar a los abogados y a los auditores de cuentas responsables independientes según el RGPD, porque actúan conforme a su propio criterio y deberes profesionales. Un contable que solo lleva las nóminas o los libros según sus instrucciones suele ser encargado.
  steps:
    - Decida el papel en cada servicio y recójalo en la hoja de encargo.
host-no-access:
  questions:
    - "¿Un proveedor de alojamiento en la nube es encargado según el RGPD aunque nunca mire nuestros datos?"
    - "¿proveedor solo de almacenamiento cuenta como encargado?"
    - La empresa que nos alquila el servidor dice que solo almacena nuestros archivos de clientes; ¿necesitamos igualmente condiciones de privacidad con ella?
  answer: Almacenar es tratar según el RGPD, así que un proveedor que le aloja datos personales es encargado, los lea o no. Se requiere un contrato de encargo.
  steps:
    - Localice y acepte las condiciones de tratamiento del proveedor.
security-required:
  questions:
    - "¿Qué medidas de seguridad exige el RGPD?"
    - requisitos de seguridad artículo 32
    - "¿Hasta qué punto tenemos que proteger los datos de clientes según la ley europea?"
  answer: El RGPD exige una seguridad acorde con el riesgo, sin lista fija. Menciona, según proceda, el cifrado y la seudonimización; la confidencialidad, integridad, disponibilidad y resiliencia duraderas; la pronta recuperación tras incidentes, y las pruebas periódicas.
  steps:
    - Evalúe los riesgos para las personas y documente las medidas elegidas.
toms:
  questions:
    - "¿Qué son las medidas técnicas y organizativas del RGPD?"
    - medidas técnicas y organizativas ejemplos anexo
    - Un cliente quiere un documento que describa cómo protegemos sus datos; ¿qué debe llevar?
  answer: Las medidas técnicas y organizativas, o TOM, son los controles con los que cumple el RGPD y protege los datos. Un anexo de medidas suele describir el control de acceso, el cifrado, los registros de eventos, las copias de seguridad, los parches, la seguridad física, la formación, la gestión de proveedores y la respuesta a incidentes.
  steps:
    - Describa en concreto lo que hace hoy, no lo que planea.
encryption:
  questions:
    - "¿Exige el RGPD el cifrado en todos los casos?"
    - "¿cifrado siempre obligatorio con el RGPD?"
    - "¿Dice la ley europea de privacidad que hay que encriptar todos los datos que tenemos, sea cual sea el riesgo?"
  answer: El RGPD menciona el cifrado como medida que usar cuando el riesgo lo haga apropiado, no como regla universal. Las autoridades suelen esperarlo en portátiles, soportes extraíbles, datos enviados por internet y datos sensibles, así que prescindir de él requiere un buen motivo.
  steps:
    - Cifre por defecto y documente cualquier excepción.
mfa:
  questions:
    - "¿Exige el RGPD la autenticación multifactor?"
    - MFA 2FA requisito RGPD
    - "¿Necesita nuestra gente un segundo paso al iniciar sesión para cumplir la ley europea de privacidad?"
  answer: El RGPD no menciona la autenticación multifactor, pero exige una seguridad adecuada al riesgo y al estado de la técnica. Las autoridades suelen esperarla para el acceso remoto, los administradores y los datos sensibles, y señalan su ausencia tras las brechas.
  steps:
    - Actívela primero en el correo, el acceso remoto y las cuentas de administrador.
pentest:
  questions:
    - "¿Exige el RGPD pruebas de penetración?"
    - RGPD frecuencia pruebas de seguridad
    - "¿Tenemos que contratar a alguien para que intente colarse en nuestros sistemas, y cada cuánto?"
  answer: El RGPD pide probar y evaluar periódicamente las medidas de seguridad, según el riesgo, pero no fija método ni frecuencia. En los sistemas expuestos a internet es habitual una prueba de penetración anual con escaneos rutinarios de vulnerabilidades.
  steps:
    - Fije un calendario de pruebas basado en el riesgo y guarde evidencias de las correcciones.
access-control:
  questions:
    - "¿Quién puede acceder a los datos personales en nuestra empresa según el RGPD?"
    - RGPD control de acceso necesidad de conocer y registro
    - Cualquiera en la oficina puede abrir la base de datos de clientes; ¿cómo habría que limitarlo?
  answer: Según el RGPD, el personal debería acceder solo a los datos personales que su trabajo requiere y usarlos solo conforme a las instrucciones. Los auditores suelen buscar cuentas individuales, permisos por rol, revisiones periódicas, bajas rápidas de quienes se marchan y registros de acceso a los datos sensibles.
  steps:
    - Revise quién tiene acceso y retire el que no sea necesario.
email-personal-data:
  questions:
    - "¿Podemos enviar datos personales por correo electrónico según el RGPD?"
    - enviar datos personales por email cifrado necesario
    - "¿Se pueden adjuntar nóminas o listas de clientes a mensajes normales?"
  answer: El RGPD no prohíbe enviar datos personales por correo electrónico, pero la protección debe ajustarse al riesgo. El cifrado en tránsito suele bastar para datos corrientes, mientras que los datos sensibles o masivos requieren un adjunto cifrado o un enlace seguro.
  steps:
    - Use enlaces con caducidad para los archivos sensibles y compruebe los destinatarios antes de enviar.
breach-what:
  questions:
    - "¿Qué es una violación de la seguridad de los datos personales según el RGPD?"
    - brecha de datos definición y ejemplos
    - Nadie nos ha hackeado, pero algo ha ido mal con los datos de clientes; ¿qué cuenta como brecha?
  answer: Una violación o brecha de datos personales del RGPD es un fallo de seguridad por el que, de forma accidental o ilícita, se destruyen, pierden, alteran o revelan datos personales o se accede a ellos. Incluye los correos mal dirigidos, los dispositivos perdidos y el borrado accidental, además de los ataques.
  steps:
    - Dé al personal una vía única y sencilla para avisar de cualquier cosa sospechosa.
breach-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para notificar una brecha de datos según el RGPD?"
    - plazo notificación brecha de seguridad RGPD
    - Se han filtrado datos de clientes; ¿en cuánto tiempo hay que avisar a la autoridad europea?
  answer: El responsable debe notificar una brecha a su autoridad de control sin dilación indebida y, si es posible, en 72 horas desde que la conoce. El RGPD solo dispensa de notificar si es improbable que la brecha suponga un riesgo para las personas.
  steps:
    - Anote cuándo tuvo conocimiento y empiece ya a evaluar el riesgo.
breach-clock:
  questions:
    - "¿Cuándo empiezan las 72 horas del RGPD?"
    - tener constancia de la brecha inicio del plazo
    - La intrusión fue el mes pasado, pero nos hemos enterado hoy; ¿cuándo empieza a contar nuestro plazo?
  answer: Las 72 horas del RGPD corren desde que el responsable tiene conocimiento de la brecha, no desde que ocurrió. Las directrices de las autoridades sitúan ese conocimiento en un grado razonable de certeza de que se han visto comprometidos datos personales, y solo admiten una investigación inicial breve y pronta.
  steps:
    - Registre la hora de la primera alerta y la de la confirmación.
breach-weekend:
  questions:
    - "¿Las 72 horas del RGPD incluyen fines de semana y festivos?"
    - "¿el plazo de la brecha corre en fin de semana?"
    - Descubrimos una filtración el viernes por la tarde; ¿cuentan el sábado y el domingo para el plazo?
  answer: Las 72 horas del RGPD no descuentan fines de semana ni festivos. Si tiene conocimiento el viernes por la tarde, notifique a más tardar el lunes por la tarde.
  steps:
    - Organice guardias fuera de horario para decidir sobre las brechas.
breach-all:
  questions:
    - "¿Hay que notificar a la autoridad todas las brechas de datos según el RGPD?"
    - "¿todas las brechas se notifican aunque sean inofensivas?"
    - "¿Tenemos que contarle a la agencia cada pequeño descuido con los datos de alguien?"
  answer: El RGPD no exige notificar a la autoridad cuando es improbable que la brecha suponga un riesgo para los derechos y libertades de las personas. Todas las demás deben notificarse, y debe poder justificar la decisión de no hacerlo.
  steps:
    - Anote la brecha y sus motivos en el registro de brechas.
breach-first-steps:
  questions:
    - "¿Qué debemos hacer tras una brecha de datos según el RGPD?"
    - pasos de respuesta a una brecha de datos
    - Acabamos de descubrir que se ha escapado información de clientes; ¿qué hacemos primero?
  answer: Contenga la brecha, determine a qué datos y personas afecta y evalúe el riesgo. El RGPD exige después notificar a la autoridad en 72 horas salvo que el riesgo sea improbable, avisar con prontitud a los afectados si el riesgo es alto y dejar constancia interna en todos los casos.
  steps:
    - Inicie una cronología y preserve las evidencias.
    - Si es encargado, avise al responsable de inmediato.
breach-risk:
  questions:
    - "¿Cómo evaluamos el riesgo de una brecha de datos según el RGPD?"
    - evaluar gravedad de la brecha riesgo o alto riesgo
    - "¿Cómo decidimos si esta filtración es tan grave como para avisar a alguien?"
  answer: Las directrices de las autoridades valoran una brecha del RGPD por la probabilidad y la gravedad del daño a las personas. Pondere la sensibilidad y el volumen de los datos, la facilidad para identificar a las personas, quién tiene ahora los datos, lo vulnerables que son ellas y consecuencias como el fraude o la discriminación.
  steps:
    - Ponga la evaluación por escrito y, en caso de duda, notifique.
breach-individuals:
  questions:
    - "¿Cuándo debemos comunicar una brecha de datos a los afectados según el RGPD?"
    - comunicar brecha a clientes afectados umbral y plazo
    - "¿Tienen que enterarse nuestros clientes de esta filtración, y con qué rapidez?"
  answer: El RGPD exige informar a los afectados sin dilación indebida cuando sea probable que la brecha les suponga un alto riesgo. El límite de 72 horas rige para la notificación a la autoridad, no para esta comunicación.
  steps:
    - Avise a las personas en cuanto puedan actuar para protegerse.
breach-letter:
  questions:
    - "¿Qué debe decir la comunicación de una brecha a los afectados según el RGPD?"
    - contenido carta a clientes por brecha
    - Estoy redactando el correo para decir a la gente que se han filtrado sus datos; ¿qué pongo?
  answer: La comunicación de una brecha a los afectados según el RGPD debe describirla en lenguaje sencillo e indicar un punto de contacto, las consecuencias probables y las medidas adoptadas o previstas. Las directrices de las autoridades esperan un mensaje específico con consejos prácticos para protegerse.
  steps:
    - Envíela directamente y separada de boletines o promociones.
breach-report-contents:
  questions:
    - "¿Qué debe contener la notificación de una brecha a la autoridad según el RGPD?"
    - contenido notificación artículo 33
    - "¿Qué querrá saber la autoridad cuando notifiquemos nuestra filtración?"
  answer: La notificación de una brecha del RGPD la describe, con las categorías y el número aproximado de personas y registros cuando sea posible. También indica un punto de contacto, las consecuencias probables y las medidas adoptadas o previstas.
  steps:
    - Use el formulario en línea de su autoridad y guarde una copia.
breach-phased:
  questions:
    - "¿Podemos notificar una brecha del RGPD antes de conocer todos los hechos?"
    - "¿se permite notificación de brecha preliminar o por fases?"
    - La investigación durará semanas; ¿podemos contar ya a la autoridad lo que sabemos y completarlo después?
  answer: El RGPD le permite facilitar la información de la brecha por fases, sin más dilación indebida. Una investigación inacabada no es motivo para incumplir las 72 horas.
  steps:
    - Presente una notificación inicial e indique cuándo la actualizará.
breach-which-authority:
  questions:
    - "¿A qué autoridad notificamos una brecha del RGPD?"
    - dónde notificar brecha transfronteriza
    - Nuestra filtración afecta a gente de varios países europeos; ¿a quién avisamos?
  answer: Notifique la brecha del RGPD a su autoridad de control nacional o, si el tratamiento es transfronterizo, a la autoridad principal de su establecimiento principal en la UE. Las directrices de las autoridades exigen a una organización sin establecimiento en la UE notificar a la autoridad de cada país donde vivan afectados.
  steps:
    - Incluya en su plan de incidentes el enlace de notificación de la autoridad correcta.
breach-processor:
  questions:
    - "¿Con qué rapidez debe notificar una brecha un encargado según el RGPD?"
    - aviso de brecha del encargado al responsable 24 o 72 horas
    - Guardamos datos de clientes por encargo y nos han hackeado; ¿a quién avisamos y con qué rapidez?
  answer: El encargado del RGPD debe comunicar al responsable cualquier brecha de datos personales sin dilación indebida, sea cual sea el riesgo; el responsable decide después si notifica a la autoridad. La ley no fija un número de horas para los encargados, pero los contratos suelen decir 24 o 48.
  steps:
    - Compruebe el plazo de cada contrato de cliente.
breach-vendor:
  questions:
    - "¿Qué debemos hacer según el RGPD cuando nuestro encargado sufre una brecha?"
    - brecha en proveedor quién notifica a la autoridad
    - Nuestro proveedor de software dice que le han robado los datos de nuestros clientes; ¿le toca notificarlo a él o a nosotros?
  answer: Como responsable, según el RGPD le sigue correspondiendo evaluar la brecha del encargado y notificarla a la autoridad y a los afectados. Las directrices de las autoridades cuentan sus 72 horas desde que el encargado le avisa.
  steps:
    - Pregunte al proveedor exactamente qué datos suyos se vieron afectados.
breach-log:
  questions:
    - "¿Debemos registrar las brechas que no notificamos según el RGPD?"
    - "¿registro interno de brechas obligatorio para incidentes menores?"
    - Decidimos que un descuido con los datos de alguien fue inofensivo; ¿hay que anotarlo igualmente?
  answer: El RGPD exige al responsable documentar toda brecha de datos personales, notificada o no, con sus hechos, sus efectos y la medida correctiva aplicada. La autoridad puede pedir ver ese registro.
  steps:
    - Lleve un registro de brechas que incluya sus motivos para no notificar.
wrong-recipient:
  questions:
    - "¿Enviar datos personales a la persona equivocada es una brecha según el RGPD?"
    - "¿email con datos personales a destinatario erróneo es brecha?"
    - Envié sin querer los datos de un cliente a otro; ¿eso cuenta como brecha de datos?
  answer: Enviar datos personales a la persona equivocada es una brecha según el RGPD, aunque sea por accidente. Debe registrarse, y notificarse salvo que el riesgo sea improbable, lo que depende de los datos y de quién los recibió.
  steps:
    - Pida al destinatario que los borre y lo confirme por escrito.
    - Evalúe el riesgo en 72 horas.
cc-not-bcc:
  questions:
    - "¿Debemos notificar haber usado CC en vez de CCO según el RGPD?"
    - CC en vez de CCO brecha de datos
    - Mandé un correo a un grupo con todas las direcciones a la vista; ¿cómo de grave es?
  answer: Exponer direcciones a destinatarios que no deberían verlas es una brecha según el RGPD y debe registrarse. Debe notificarse salvo que el riesgo sea improbable; una lista grande, o que revele algo sensible como ser paciente, aconseja notificar.
  steps:
    - Pida a los destinatarios que borren el mensaje y use en adelante una herramienta de envíos.
lost-laptop:
  questions:
    - "¿Debemos notificar un portátil perdido o robado según el RGPD?"
    - pérdida de dispositivo cifrado notificar brecha
    - Un empleado se dejó el ordenador del trabajo en un tren; ¿hay que avisar a la autoridad?
  answer: La pérdida de un dispositivo con datos personales debe notificarse según el RGPD salvo que el riesgo sea improbable. Las directrices de las autoridades aceptan no notificar si tenía un cifrado robusto, la clave está a salvo y hay copia de los datos; un dispositivo sin cifrar suele requerir notificación.
  steps:
    - Confirme el estado del cifrado, borre el dispositivo en remoto y registre el incidente.
phishing-mailbox:
  questions:
    - "¿Un ataque de phishing es una brecha notificable según el RGPD?"
    - buzón comprometido notificación de brecha
    - Una compañera puso su contraseña en una web falsa y alguien entró en su correo; ¿hay que notificarlo?
  answer: Un intento fallido de phishing no es una brecha según el RGPD, pero el acceso de un intruso a un buzón con datos personales lo es. Debe notificarse salvo que el riesgo sea improbable, algo difícil de demostrar sin registros de lo que se abrió.
  steps:
    - Restablezca la cuenta, elimine las reglas de reenvío y revise qué contenía el buzón.
snooping:
  questions:
    - "¿Que un empleado consulte datos sin autorización es una brecha según el RGPD?"
    - "¿fisgoneo de un empleado es brecha de datos personales?"
    - Una recepcionista miró la ficha de su vecina por curiosidad; ¿eso cuenta como brecha de datos?
  answer: El personal solo puede usar los datos personales conforme a las instrucciones, así que consultar o llevarse registros por motivos privados es un acceso no autorizado y una brecha según el RGPD. Evalúela y regístrela como cualquier otra, y notifíquela salvo que el riesgo sea improbable.
  steps:
    - Asegure los registros de acceso y suspenda el acceso mientras investiga.
breach-threshold:
  questions:
    - "¿Hay un número mínimo de personas para tener que notificar una brecha del RGPD?"
    - "¿notificar brechas RGPD tiene umbral de registros?"
    - Solo se ha extraviado la historia clínica de una persona; ¿es automáticamente demasiado poco para notificarlo?
  answer: El RGPD no tiene un mínimo de personas ni de registros para notificar una brecha. El criterio es el riesgo, así que una brecha que afecte a una sola persona debe notificarse salvo que sea improbable que le suponga un riesgo.
  steps:
    - Evalúe el daño a cada afectado, no solo cuántos son.
breach-auto-fine:
  questions:
    - "¿Una brecha de datos supone automáticamente una multa del RGPD?"
    - "¿notificar una brecha siempre acaba en multa?"
    - Si reconocemos que nos han hackeado, ¿nos sancionarán seguro?
  answer: Una brecha no prueba por sí sola una infracción del RGPD, porque la ley exige una seguridad adecuada, no perfecta. Las autoridades miran qué medidas tenía y cómo respondió, y la mayoría de las brechas notificadas no acaban en multa.
  steps:
    - Reúna evidencias de sus salvaguardas y de su respuesta.
dpo-for-everyone:
  questions:
    - "¿Todas las empresas necesitan un delegado de protección de datos según el RGPD?"
    - "¿DPD obligatorio para todos?"
    - Somos un estudio de diseño de 12 personas y un cliente dice que toda empresa tiene que nombrar un delegado de privacidad; ¿es así?
  answer: El RGPD solo exige un delegado de protección de datos a las autoridades públicas y a las organizaciones cuyas actividades principales son la observación habitual a gran escala o el tratamiento a gran escala de categorías especiales o datos penales. El Derecho nacional puede añadir supuestos.
  steps:
    - Documente por qué lo necesita o no.
    - Compruebe si hay una norma más estricta en cada país donde esté establecido.
dpo-when:
  questions:
    - "¿Cuándo debemos designar un delegado de protección de datos según el RGPD?"
    - criterios para nombrar DPD o DPO
    - "¿Cómo sabemos si nuestra empresa tiene que tener un delegado oficial de privacidad?"
  answer: "El delegado de protección de datos del RGPD es obligatorio en tres casos: si es un organismo público, si sus actividades principales requieren observar a personas de forma habitual y sistemática a gran escala, o si consisten en tratar a gran escala categorías especiales o datos penales. El Derecho nacional puede añadir más."
  steps:
    - Contraste sus actividades principales con los tres casos y guarde el resultado.
dpo-tasks:
  questions:
    - "¿Qué hace un delegado de protección de datos según el RGPD?"
    - funciones y responsabilidades del DPD
    - Acaban de nombrarme delegado de privacidad; ¿en qué consiste el trabajo?
  answer: El delegado de protección de datos del RGPD asesora a la organización y a su personal, supervisa el cumplimiento, asesora sobre las evaluaciones de impacto, coopera con la autoridad de control y es su punto de contacto. Los interesados también pueden dirigirse a él por sus datos.
  steps:
    - Recoja las funciones en una descripción del puesto y un plan anual.
dpo-headcount:
  questions:
    - "¿Fija el RGPD un umbral de empleados para designar un DPD?"
    - "¿RGPD exige DPO con 250 empleados?"
    - Estamos a punto de pasar de 250 empleados; ¿la ley europea obliga por eso a tener delegado de privacidad?
  answer: El RGPD no tiene umbral de plantilla ni de facturación para el delegado de protección de datos; el criterio es qué hace con los datos. La cifra de 250 empleados pertenece a la regla del registro de actividades de tratamiento, aunque el Derecho nacional puede fijar su propio umbral para el DPD.
  steps:
    - Evalúe sus actividades principales y consulte el Derecho nacional.
large-scale:
  questions:
    - "¿Qué significa gran escala en el RGPD?"
    - umbral tratamiento a gran escala
    - "¿De cuántas personas hay que tener datos para que se considere que manejamos muchos?"
  answer: "El RGPD no da ninguna cifra para la gran escala. Las directrices de las autoridades ponderan el número de personas, el volumen y la variedad de datos, la duración y el alcance geográfico: un hospital, un banco o una aseguradora entran, mientras que un médico o un abogado individual no."
  steps:
    - Documente sus cifras y su razonamiento según esos cuatro factores.
dpo-external:
  questions:
    - "¿Podemos externalizar el delegado de protección de datos según el RGPD?"
    - "¿se permite DPD externo?"
    - Aquí nadie sabe de leyes de privacidad; ¿podemos contratar a una empresa externa como delegado oficial?
  answer: El RGPD permite que el delegado de protección de datos sea un empleado o un proveedor externo con contrato de servicios. Rigen las mismas reglas de conocimientos, independencia y acceso, y la responsabilidad del cumplimiento sigue siendo de usted.
  steps:
    - Designe un contacto principal y acuerde la disponibilidad en el contrato.
dpo-ceo:
  questions:
    - "¿Puede el director general ser nuestro delegado de protección de datos según el RGPD?"
    - "¿fundador o CEO puede ser DPD?"
    - Yo dirijo la empresa; ¿puedo nombrarme a mí mismo delegado oficial de privacidad?
  answer: El RGPD impide al delegado de protección de datos ejercer otras funciones que generen un conflicto de intereses. Las directrices de las autoridades descartan al director general, que decide para qué y cómo se usan los datos y estaría supervisando sus propias decisiones.
  steps:
    - Elija a alguien sin ese poder o a un DPD externo.
dpo-conflict:
  questions:
    - "¿Puede el jefe de TI, de seguridad o de RR. HH. ser el DPD según el RGPD?"
    - CISO o CTO como DPO conflicto de intereses
    - "¿Cuál de nuestros directivos podría hacer también de delegado de privacidad?"
  answer: El delegado de protección de datos del RGPD solo puede ocupar otro puesto si no genera conflicto de intereses. Las directrices de las autoridades excluyen a quienes deciden los fines o medios del tratamiento, normalmente los jefes de TI, RR. HH., marketing, finanzas u operaciones; los de seguridad y cumplimiento requieren un análisis caso por caso.
  steps:
    - Documente una evaluación de conflictos antes del nombramiento.
dpo-qualifications:
  questions:
    - "¿Necesita el delegado de protección de datos una certificación o el título de Derecho según el RGPD?"
    - "¿CIPP/E u otra certificación obligatoria para el DPD?"
    - "¿Nuestro delegado de privacidad tiene que aprobar un examen oficial o ser abogado?"
  answer: El RGPD no impone certificación ni título al delegado de protección de datos. Exige conocimientos especializados de la normativa y la práctica de protección de datos y capacidad para desempeñar las funciones, a un nivel acorde con sus tratamientos.
  steps:
    - Guarde evidencias de la experiencia y la formación continua del delegado.
dpo-liable:
  questions:
    - "¿Hace el RGPD personalmente responsable al DPD del incumplimiento de la empresa?"
    - "¿multan personalmente al DPO por infracciones del RGPD de su empresa?"
    - Soy el delegado de privacidad; ¿la ley europea me carga a mí la sanción si mi empresa incumple?
  answer: El RGPD atribuye la responsabilidad y las multas al responsable o al encargado, no a su delegado de protección de datos, que asesora y supervisa. El delegado puede responder igualmente de su propia conducta indebida según el Derecho laboral o contractual nacional.
  steps:
    - Asesore por escrito y registre las decisiones de la dirección.
dpo-reporting:
  questions:
    - "¿A quién debe reportar el DPD según el RGPD?"
    - DPD dependencia jerárquica e independencia
    - "¿Dónde va la delegada de privacidad en el organigrama y quién puede darle órdenes?"
  answer: El delegado de protección de datos del RGPD debe reportar directamente al máximo nivel de dirección y no recibir instrucciones sobre cómo desempeñar sus funciones.
  steps:
    - Programe informes periódicos al consejo y hágalos constar en acta.
dpo-voluntary:
  questions:
    - "¿Podemos designar un DPD voluntariamente según el RGPD?"
    - "¿se permite nombrar DPD voluntario?"
    - No estamos obligados a tener delegado oficial de privacidad, pero ¿podemos nombrar uno para tranquilizar a los clientes?
  answer: El RGPD permite a cualquier organización designar voluntariamente un delegado de protección de datos. Las directrices de las autoridades le aplican entonces todas las reglas de independencia, funciones y comunicación, así que use otro título, como coordinador de privacidad, si no las quiere.
  steps:
    - Elija el título a conciencia y úselo de forma coherente.
representative-needed:
  questions:
    - "¿Cuándo necesitamos un representante en la UE según el RGPD?"
    - obligación de representante artículo 27
    - Vendemos a europeos desde fuera y no tenemos oficina allí; ¿cuándo debemos tener un contacto local?
  answer: Un responsable o encargado sin establecimiento en la UE debe designar por escrito un representante conforme al RGPD si ofrece bienes o servicios a personas en la UE o las vigila allí. Solo están exentos los organismos públicos y el tratamiento ocasional y de bajo riesgo sin categorías especiales ni datos penales a gran escala.
  steps:
    - Designe un representante e indíquelo en su aviso de privacidad.
representative-role:
  questions:
    - "¿Qué hace un representante en la UE según el RGPD?"
    - representante en la UE vs DPD
    - "¿En qué se diferencia el contacto local europeo de un delegado de privacidad?"
  answer: El representante del RGPD es el contacto local de una organización de fuera de la UE para las autoridades y los interesados, actúa bajo su mandato y lleva su registro de actividades de tratamiento. El delegado de protección de datos, en cambio, asesora sobre el cumplimiento y lo supervisa con independencia.
  steps:
    - Evalúe por separado la necesidad de cada figura.
ropa-what:
  questions:
    - "¿Qué es el registro de actividades de tratamiento del RGPD?"
    - RAT significado
    - Un cliente nos ha pedido el registro de lo que hacemos con la información personal; ¿qué es eso?
  answer: El registro de actividades de tratamiento, o RAT, es el inventario escrito de cómo usa los datos personales que exige el artículo 30 del RGPD. Responsables y encargados llevan cada uno el suyo y lo muestran a la autoridad de control si lo pide.
  steps:
    - Empiece con una fila por finalidad, como nóminas o atención al cliente.
ropa-contents:
  questions:
    - "¿Qué debe contener el registro de actividades de un responsable según el RGPD?"
    - RAT artículo 30 campos obligatorios
    - Estoy montando la hoja de cálculo de nuestros usos de datos; ¿qué columnas necesito?
  answer: El registro del RGPD de un responsable indica sus datos de contacto y los de cualquier corresponsable, representante y DPD, las finalidades, las categorías de personas, datos y destinatarios, y las transferencias al extranjero. Cuando es posible, añade los plazos de supresión y una descripción general de las medidas de seguridad.
  steps:
    - Añada columnas de base jurídica y propietario, útiles aunque no obligatorias.
ropa-small:
  questions:
    - "¿Las empresas de menos de 250 empleados necesitan un registro del RGPD de sus tratamientos habituales?"
    - "¿RAT obligatorio para pymes con tratamientos habituales?"
    - Tenemos 15 empleados, nóminas y una lista de clientes; ¿necesitamos un registro de nuestros usos de datos?
  answer: El RGPD solo exime a las organizaciones de menos de 250 empleados respecto del tratamiento que es ocasional, con improbable riesgo y sin categorías especiales ni datos penales. El trabajo habitual, como las nóminas o la gestión de clientes, debe registrarse.
  steps:
    - Lleve un registro breve de sus actividades habituales.
    - Compruebe si ya es ley la exención más amplia que la Comisión propuso en 2025.
ropa-format:
  questions:
    - "¿Podemos llevar el registro de actividades del RGPD en una hoja de cálculo?"
    - "¿RAT en Excel válido?"
    - "¿Basta una tabla sencilla para nuestro registro de usos de datos?"
  answer: El RGPD exige que el registro de actividades conste por escrito, lo que incluye el formato electrónico, y no impone plantilla ni herramienta. Basta una hoja de cálculo con los campos exigidos.
  steps:
    - Parta de la plantilla gratuita de su autoridad de control.
ropa-file:
  questions:
    - "¿Debemos publicar o presentar periódicamente nuestro registro de actividades del RGPD?"
    - "¿presentar el RAT a la autoridad cada año?"
    - "¿Tenemos que enviar nuestro registro de usos de datos a la agencia sin que nos lo pida?"
  answer: El registro de actividades de tratamiento del RGPD no tiene que presentarse ni publicarse. Debe aportarlo cuando la autoridad de control lo pida.
  steps:
    - Téngalo listo para exportarlo con poco aviso.
ropa-update:
  questions:
    - "¿Cada cuánto hay que actualizar el registro de actividades del RGPD?"
    - frecuencia de revisión del RAT
    - Hicimos nuestro registro de usos de datos hace tres años; ¿cuándo hay que ponerlo al día?
  answer: El RGPD no fija un intervalo de revisión, pero el registro de actividades debe reflejar lo que hace ahora. La mayoría de las organizaciones lo actualiza cada vez que cambia una finalidad, un sistema o un proveedor y lo revisa entero una vez al año.
  steps:
    - Asigne a cada entrada un propietario y una fecha de última revisión.
data-mapping:
  questions:
    - "¿Cómo hacemos un mapa de datos para el RGPD?"
    - cómo hacer inventario de datos personales
    - No sabemos muy bien qué información tenemos ni adónde va; ¿cómo lo averiguamos?
  answer: Para un mapa de datos del RGPD, pregunte a cada equipo qué datos personales recoge, para qué, dónde se guardan, quién los recibe y cuándo se borran. Coteje las respuestas con sus listas de software y proveedores y use el resultado para su registro de actividades de tratamiento.
  steps:
    - Empiece por RR. HH., ventas, soporte y su producto.
registration:
  questions:
    - "¿Exige el RGPD que las empresas se inscriban ante una autoridad de protección de datos?"
    - "¿inscripción o tasa anual obligatoria RGPD?"
    - Vamos a abrir un negocio en la UE; ¿la ley europea de privacidad nos obliga a darnos de alta antes en algún organismo?
  answer: El RGPD no prevé inscripción general ni tasa anual; en su lugar, usted lleva su propio registro de actividades. Debe comunicar a la autoridad los datos de contacto del DPD si lo tiene, y el Derecho nacional puede exigir autorización para ciertos tratamientos.
  steps:
    - Verifique directamente con su autoridad cualquier requerimiento de una tasa de inscripción.
dpia-what:
  questions:
    - "¿Qué es una EIPD según el RGPD?"
    - evaluación de impacto de protección de datos significado
    - Me han dicho que haga un análisis de riesgos de privacidad antes del lanzamiento; ¿qué es eso?
  answer: La evaluación de impacto relativa a la protección de datos, o EIPD, es el análisis escrito que prevé el RGPD sobre cómo un tratamiento planeado podría perjudicar a las personas y cómo reducirá ese riesgo. Es obligatoria antes de un tratamiento que probablemente sea de alto riesgo.
  steps:
    - Examine cada proyecto nuevo para ver si la necesita.
dpia-when:
  questions:
    - "¿Cuándo es obligatoria una EIPD según el RGPD?"
    - supuestos de evaluación de impacto obligatoria
    - "¿Qué proyectos necesitan un análisis formal de riesgos de privacidad?"
  answer: El RGPD exige una EIPD para el tratamiento que probablemente suponga un alto riesgo para las personas. Eso incluye siempre la evaluación automatizada sistemática y exhaustiva que lleva a decisiones significativas, las categorías especiales o datos penales a gran escala y la observación sistemática a gran escala de zonas públicas, más lo que figure en la lista de su autoridad.
  steps:
    - Consulte la lista de EIPD publicada por su autoridad nacional.
dpia-every:
  questions:
    - "¿Todo proyecto que usa datos personales necesita una EIPD según el RGPD?"
    - "¿EIPD obligatoria para todos los tratamientos?"
    - "¿Hay que hacer un análisis completo de riesgos de privacidad con cada herramienta nueva, incluso una simple app de reserva de salas?"
  answer: El RGPD solo exige una EIPD cuando es probable que el tratamiento suponga un alto riesgo para las personas. En los demás proyectos es habitual una breve nota de análisis previo que muestre por qué no hacía falta.
  steps:
    - Añada unas preguntas de análisis previo a la aprobación de proyectos.
dpia-contents:
  questions:
    - "¿Qué debe contener una EIPD según el RGPD?"
    - cómo hacer una EIPD pasos y plantilla
    - Tengo que redactar los riesgos de privacidad de nuestro proyecto; ¿qué apartados necesito?
  answer: "Una EIPD del RGPD tiene al menos cuatro partes: una descripción del tratamiento y sus fines, un análisis de necesidad y proporcionalidad, una evaluación de los riesgos para las personas y las medidas contra esos riesgos. El Reglamento no impone ninguna plantilla."
  steps:
    - Use la plantilla de su autoridad y documente el riesgo residual.
dpia-timing:
  questions:
    - "¿Puede una EIPD exigida por el RGPD esperar hasta después del lanzamiento?"
    - "¿se puede hacer la EIPD obligatoria tras la puesta en marcha?"
    - Nuestro proyecto es de alto riesgo, pero tenemos prisa; ¿podemos arrancarlo y hacer el análisis de privacidad después?
  answer: El RGPD exige la EIPD antes de que empiece el tratamiento de alto riesgo, incluido cualquier piloto con datos reales. Omitirla es una infracción aunque nadie resulte perjudicado.
  steps:
    - Empiécela durante el diseño; si ya está en marcha, hágala ahora.
dpia-who:
  questions:
    - "¿A quién corresponde hacer una EIPD según el RGPD?"
    - quién redacta y firma la EIPD
    - "¿El análisis de riesgos de privacidad le toca al jefe de proyecto, al delegado de privacidad o a nuestro proveedor?"
  answer: La EIPD del RGPD corresponde al responsable del tratamiento; debe pedir asesoramiento a su delegado de protección de datos, si lo tiene, y los encargados deben ayudar. En la práctica la redacta quien dirige el proyecto y la aprueba un alto directivo.
  steps:
    - Recoja en la EIPD el asesoramiento del delegado y la decisión final.
prior-consultation:
  questions:
    - "¿Qué debemos hacer según el RGPD si una EIPD muestra un alto riesgo que no podemos reducir?"
    - consulta previa artículo 36 plazos
    - Nuestro análisis de privacidad sigue mostrando un peligro serio para la gente tras todas las correcciones; ¿qué toca ahora?
  answer: El RGPD exige consultar a la autoridad de control antes del tratamiento si una EIPD muestra un alto riesgo que no ha mitigado. La autoridad dispone de ocho semanas, ampliables en seis, para asesorar por escrito, y puede prohibir el tratamiento.
  steps:
    - Detenga el lanzamiento y envíe la EIPD a la autoridad.
by-design:
  questions:
    - "¿Qué es la privacidad desde el diseño en el RGPD?"
    - protección de datos desde el diseño artículo 25
    - "¿Qué se supone que deben hacer nuestros desarrolladores para incorporar la privacidad desde el principio?"
  answer: La protección de datos desde el diseño es el deber del RGPD de integrar los principios en el tratamiento desde que decide cómo funcionará, y de mantenerlos en él. Son ejemplos recoger menos campos, seudonimizar los datos y automatizar el borrado.
  steps:
    - Añada una comprobación de privacidad a las revisiones de diseño y guarde las decisiones.
where-to-start:
  questions:
    - "¿Cómo nos adaptamos al RGPD?"
    - checklist cumplimiento RGPD primeros pasos
    - Hasta ahora no hemos hecho nada con las normas europeas de privacidad; ¿por dónde empezamos?
  answer: Empiece con el RGPD nombrando a alguien al frente y haciendo un mapa de sus datos personales. Después asigne bases jurídicas y plazos de conservación, publique avisos, firme contratos con los encargados, revise las transferencias y la seguridad, establezca procedimientos de solicitudes y brechas y forme al personal.
  steps:
    - Enumere esta semana sus sistemas y proveedores, y aborde primero los datos de más riesgo.
documents:
  questions:
    - "¿Qué documentos exige el RGPD?"
    - lista documentación obligatoria RGPD
    - "¿Qué papeles tenemos que tener archivados por la ley europea de privacidad?"
  answer: Los documentos básicos del RGPD son los avisos de privacidad, el registro de actividades de tratamiento, los contratos con encargados y el registro de brechas. Según sus tratamientos, añada registros de consentimiento, EIPD, evaluaciones del interés legítimo, garantías de transferencia y políticas proporcionadas, incluida una de conservación.
  steps:
    - Compruebe cuáles tiene y asigne un propietario a cada uno.
policy-required:
  questions:
    - "¿Exige el RGPD una política interna de protección de datos?"
    - política de protección de datos obligatoria
    - "¿Necesitamos unas normas escritas que digan al personal cómo manejar los datos de la gente?"
  answer: El RGPD exige políticas de protección de datos siempre que sean proporcionadas a sus tratamientos. Para la mayoría de los empleadores, eso supone al menos una política breve sobre responsabilidades, reglas de manejo, solicitudes y brechas.
  steps:
    - Haga que la dirección la apruebe y que el personal confirme que la conoce.
who-responsible:
  questions:
    - "¿Quién responde en una empresa del cumplimiento del RGPD?"
    - quién lleva el RGPD si no hay DPD
    - "¿La privacidad es cosa de informática, del departamento legal o del jefe?"
  answer: El RGPD hace responsable a la propia organización, lo que en la práctica significa la alta dirección. El trabajo diario suele asignarse a un coordinador de privacidad designado, y cada departamento se ocupa de sus propios datos.
  steps:
    - Documente quién lleva la privacidad y a quién reporta.
training:
  questions:
    - "¿Es obligatoria la formación del personal según el RGPD?"
    - requisito de formación RGPD
    - "¿Tenemos que enseñar a nuestros empleados a manejar los datos de la gente?"
  answer: El RGPD no impone ningún curso, pero exige medidas para que el personal solo maneje los datos conforme a las instrucciones, e incluye la formación entre lo que supervisa el DPD. Las autoridades la consideran una medida esperable para todos los que manejan datos personales.
  steps:
    - Forme al personal según su puesto y guarde los registros de asistencia.
training-frequency:
  questions:
    - "¿Cada cuánto debe repetirse la formación sobre el RGPD?"
    - formación de reciclaje RGPD anual
    - Nuestra gente hizo un curso de privacidad hace tres años; ¿cuándo toca el siguiente?
  answer: El RGPD no fija un intervalo de formación. Lo habitual es formar al incorporarse y repasar cada año, con sesiones adicionales tras un incidente o un cambio de puesto.
  steps:
    - Fije un intervalo en su política y reclame a quien vaya con retraso.
certification-mandatory:
  questions:
    - "¿Es obligatoria la certificación del RGPD?"
    - "¿certificado RGPD obligatorio?"
    - Un cliente dice que la ley nos obliga a tener un certificado europeo oficial de privacidad; ¿es verdad?
  answer: La certificación del RGPD es voluntaria, y la mayoría de las organizaciones no tiene ninguna. Debe cumplir y poder demostrarlo, pero no hace falta certificado ni licencia.
  steps:
    - Ofrezca al cliente, en su lugar, su contrato de encargo y sus evidencias de seguridad.
certification-how:
  questions:
    - "¿Cómo nos certificamos en el RGPD?"
    - esquemas oficiales de certificación RGPD Europrivacy
    - "¿Quién puede darnos un sello europeo de privacidad reconocido?"
  answer: La certificación oficial del RGPD la expide un organismo acreditado o una autoridad de control, según criterios aprobados por una autoridad o por el Comité Europeo de Protección de Datos. Europrivacy es uno de los esquemas aprobados; certifica operaciones de tratamiento concretas, no una empresa entera.
  steps:
    - Busque el esquema en el registro del Comité antes de pagar por ningún sello.
iso27001-enough:
  questions:
    - "¿La certificación ISO 27001 hace que cumplamos el RGPD?"
    - "¿ISO 27001 basta para el RGPD?"
    - Hemos obtenido la certificación de seguridad de la información; ¿con eso queda resuelta la ley europea de privacidad?
  answer: ISO 27001 es una evidencia útil para el deber de seguridad del RGPD, pero no es una certificación del RGPD. No acredita sus bases jurídicas, sus avisos, la atención de los derechos de las personas ni las garantías de transferencia.
  steps:
    - Reutilice sus evidencias de seguridad y evalúe aparte las obligaciones de privacidad.
soc2-enough:
  questions:
    - "¿Un informe SOC 2 demuestra que se cumple el RGPD?"
    - "¿SOC 2 basta para el RGPD?"
    - Tenemos el informe de auditoría estadounidense sobre nuestros controles; ¿con eso queda resuelta también la ley europea de privacidad?
  answer: Un informe SOC 2 da aseguramiento sobre los controles frente a los criterios de servicios de confianza de EE. UU., no sobre el cumplimiento del RGPD. Ni siquiera con su categoría de privacidad resuelve las bases jurídicas, los contratos con encargados o las transferencias internacionales.
  steps:
    - Use el informe como evidencia de seguridad y haga un análisis de carencias frente al RGPD.
prove-to-customers:
  questions:
    - "¿Cómo demostramos a los clientes que cumplimos el RGPD?"
    - dosier de evidencias RGPD para cuestionario de proveedores
    - Un cliente grande quiere pruebas de que cumplimos las normas europeas de privacidad antes de firmar; ¿qué le enviamos?
  answer: "Los clientes suelen aceptar un dosier de evidencias del RGPD: su contrato de encargo, la lista de subencargados, las medidas de seguridad, la ubicación de los datos y las garantías de transferencia, el aviso de privacidad y el contacto de privacidad. Añada cualquier informe de auditoría independiente y un resumen de sus procedimientos de brechas y borrado."
  steps:
    - Prepare el dosier una vez y manténgalo al día.
audit-required:
  questions:
    - "¿Exige el RGPD una auditoría externa anual?"
    - "¿auditoría RGPD anual obligatoria?"
    - "¿La ley de privacidad nos obliga a traer a alguien de fuera a revisarnos cada año?"
  answer: El RGPD no exige auditoría anual ni externa. Debe revisar y actualizar sus medidas cuando sea necesario y evaluar la seguridad con regularidad, y las autoridades o los responsables para los que trabaja pueden auditarle.
  steps:
    - Haga una revisión interna cada año y documente las acciones.
auditor-wants:
  questions:
    - "¿Qué busca un auditor en una auditoría del RGPD?"
    - checklist evidencias auditoría RGPD
    - Van a venir a revisar cómo manejamos la información personal; ¿qué debo tener preparado?
  answer: El auditor del RGPD suele empezar por el registro de actividades y después toma muestras de avisos, bases jurídicas, consentimientos, contratos con encargados, transferencias, EIPD, registros de solicitudes y brechas, y evidencias de formación y borrado. La prueba principal es si la práctica coincide con los documentos.
  steps:
    - Como ensayo, siga una actividad desde la recogida hasta el borrado.
common-gaps:
  questions:
    - "¿Cuáles son los errores más comunes al cumplir el RGPD?"
    - hallazgos típicos auditoría RGPD
    - "¿En qué suelen fallar las empresas como la nuestra con la información de la gente?"
  answer: Los fallos comunes del RGPD son datos que nunca se borran, falta de contratos con encargados, avisos que no reflejan la realidad, consentimiento usado donde no encaja, respuestas tardías a las solicitudes, permisos de acceso excesivos y brechas sin registrar.
  steps:
    - Tome una muestra de cada área y corrija primero lo peor.
cost:
  questions:
    - "¿Cuánto cuesta cumplir el RGPD?"
    - presupuesto RGPD pyme
    - "¿Cuánto deberíamos prever gastar en cumplir las normas europeas de privacidad?"
  answer: El RGPD no tiene una tarifa fija, y el coste depende de sus datos y sistemas. Una empresa pequeña y de bajo riesgo puede necesitar sobre todo tiempo del personal y unos pocos miles de euros de asesoramiento, mientras que los tratamientos complejos o sensibles pueden llegar a decenas de miles o mucho más.
  steps:
    - Haga primero un mapa de sus datos y pida después presupuestos cerrados para las carencias.
how-long:
  questions:
    - "¿Cuánto se tarda en adaptarse al RGPD?"
    - plazo de implantación RGPD
    - Un cliente quiere que cumplamos pronto las normas europeas de privacidad; ¿cuántos meses debo calcular?
  answer: Una organización pequeña con tratamientos sencillos suele poder implantar lo básico del RGPD en un plazo de uno a tres meses; las más grandes o con muchos datos tardan a menudo de seis a doce o más. Las obligaciones rigen desde el principio y requieren un mantenimiento continuo.
  steps:
    - Ocúpese primero de los avisos, los contratos con encargados y la gestión de brechas.
data-residency:
  questions:
    - "¿Exige el RGPD que los datos personales se almacenen en la UE?"
    - "¿residencia de datos obligatoria RGPD?"
    - Un cliente dice que la ley prohíbe guardar datos de europeos en servidores de fuera de Europa; ¿es cierto?
  answer: El RGPD no exige que los datos permanezcan en la UE. Permite transferirlos fuera del EEE con una decisión de adecuación, garantías adecuadas o una excepción específica, aunque los contratos y las normas sectoriales pueden ser más estrictos.
  steps:
    - Documente el mecanismo de transferencia de cada ubicación fuera del EEE.
transfer-how:
  questions:
    - "¿Cómo podemos transferir datos personales fuera de la UE según el RGPD?"
    - mecanismos de transferencia internacional
    - Necesitamos enviar datos de clientes a una empresa de otro continente; ¿qué opciones tenemos?
  answer: "El RGPD ofrece tres vías para las transferencias fuera del EEE: una decisión de adecuación para el destino; garantías adecuadas, como las cláusulas contractuales tipo o las normas corporativas vinculantes; o, de forma extraordinaria, una excepción como el consentimiento explícito."
  steps:
    - Compruebe primero si hay decisión de adecuación y, si no, use las cláusulas tipo.
transfer-what:
  questions:
    - "¿Qué se considera transferencia internacional según el RGPD?"
    - transferencia internacional de datos definición
    - "¿Cuándo se considera exactamente que enviamos datos al extranjero?"
  answer: Según las directrices de las autoridades, hay transferencia del RGPD cuando un responsable o encargado sujeto al RGPD envía datos personales, o los pone a disposición, a otro responsable o encargado de un país de fuera del EEE o a una organización internacional.
  steps:
    - Enumere todos los proveedores y empresas del grupo de fuera del EEE que pueden acceder a sus datos.
transfer-within-eu:
  questions:
    - "¿Necesitamos un mecanismo de transferencia del RGPD para enviar datos a otro país de la UE?"
    - "¿cláusulas tipo necesarias dentro de la UE?"
    - Estamos en Francia y nuestro proveedor en Polonia; ¿se aplican las reglas sobre enviar datos al extranjero?
  answer: Las reglas de transferencia del RGPD solo se aplican a destinos de fuera de la UE y del EEE. Compartir datos dentro de ese espacio sigue requiriendo una base jurídica y, con un encargado, un contrato de encargo.
  steps:
    - Compruebe si el proveedor usa subencargados de fuera del EEE.
remote-access:
  questions:
    - "¿El acceso remoto de una empresa de fuera del EEE es una transferencia según el RGPD?"
    - "¿proveedor extracomunitario que ve datos alojados en la UE es transferencia?"
    - Nuestros datos se quedan en Fráncfort, pero una empresa de soporte de la India se conecta para verlos; ¿los estamos enviando al extranjero?
  answer: Las directrices de las autoridades consideran transferencia del RGPD el acceso remoto de una organización distinta situada fuera del EEE, aunque los datos sigan en servidores de la UE y solo se vean en pantalla. Las empresas extranjeras del grupo cuentan como organizaciones distintas.
  steps:
    - Ampare con un mecanismo de transferencia el acceso de soporte y de administración.
adequacy-what:
  questions:
    - "¿Qué es una decisión de adecuación según el RGPD?"
    - decisión de adecuación significado
    - "¿Qué significa que Bruselas haya aprobado a un país para recibir información personal?"
  answer: Una decisión de adecuación del RGPD es la declaración de la Comisión Europea de que un país, territorio, sector u organización internacional protege adecuadamente los datos personales. Las transferencias que ampara no necesitan más garantías ni autorización, y se revisa al menos cada cuatro años.
  steps:
    - Compruebe que la decisión cubre a su destinatario y su tipo de datos.
adequacy-list:
  questions:
    - "¿Qué países tienen decisión de adecuación del RGPD?"
    - lista países con nivel adecuado de protección
    - "¿A qué lugares de fuera de Europa podemos enviar datos personales sin contratos adicionales?"
  answer: La Comisión Europea publica la lista vigente de adecuación del RGPD. Ha incluido a Andorra, Argentina, Brasil, Canadá (organizaciones comerciales), las Islas Feroe, Guernsey, la Isla de Man, Israel, Japón, Jersey, Nueva Zelanda, Corea del Sur, Suiza, el Reino Unido, Uruguay y las empresas certificadas de EE. UU.
  steps:
    - Consulte la web de la Comisión, porque se añaden decisiones y pueden retirarse.
us-transfer:
  questions:
    - "¿Podemos transferir datos personales a Estados Unidos según el RGPD?"
    - reglas transferencia de datos de la UE a EE. UU.
    - Casi todos nuestros proveedores de software son estadounidenses; ¿cómo los usamos legalmente?
  answer: Una transferencia del RGPD a Estados Unidos requiere un destinatario certificado en el Marco de Privacidad de Datos UE-EE. UU., mientras siga vigente esa decisión de adecuación, o bien garantías como las cláusulas contractuales tipo con una evaluación de la transferencia.
  steps:
    - Confirme la situación actual del Marco y que el destinatario figura en la lista.
dpf-what:
  questions:
    - "¿Qué es el Marco de Privacidad de Datos UE-EE. UU. en el RGPD?"
    - DPF Data Privacy Framework significado
    - Nuestro proveedor estadounidense dice que se ha adherido a un programa transatlántico de privacidad; ¿qué es eso?
  answer: El Marco de Privacidad de Datos UE-EE. UU. es un sistema que la Comisión declaró adecuado conforme al RGPD en julio de 2023. Solo cubre a las organizaciones de EE. UU. que se autocertifican ante el Departamento de Comercio, y ha sido impugnado ante los tribunales de la UE.
  steps:
    - Confirme que la decisión sigue vigente y mantenga las cláusulas tipo como respaldo.
schrems:
  questions:
    - "¿Qué supuso la sentencia Schrems II para el RGPD?"
    - Schrems II resumen
    - "¿Cuál fue el gran caso judicial de 2020 sobre enviar datos a Estados Unidos?"
  answer: En Schrems II, en julio de 2020, el Tribunal de Justicia anuló el Escudo de Privacidad por la legislación de vigilancia de EE. UU. Avaló las cláusulas contractuales tipo, pero los exportadores sujetos al RGPD deben comprobar que funcionan en el país de destino y, si no, añadir medidas o detener la transferencia.
  steps:
    - Conserve una evaluación de impacto de las transferencias basadas en cláusulas tipo.
scc-what:
  questions:
    - "¿Qué son las cláusulas contractuales tipo del RGPD?"
    - CCT SCC significado
    - Un cliente europeo quiere que firmemos el contrato modelo de la UE para enviar datos al extranjero; ¿qué es?
  answer: Las cláusulas contractuales tipo, o CCT, son condiciones modelo adoptadas por la Comisión Europea que sirven de garantía del RGPD para transferir a países sin decisión de adecuación. Las adoptadas en junio de 2021 figuran en la Decisión (UE) 2021/914.
  steps:
    - Elija el módulo correcto y complete los anexos.
scc-modules:
  questions:
    - "¿Qué módulo de las CCT necesitamos para una transferencia del RGPD?"
    - cláusulas contractuales tipo módulos 1 2 3 4
    - El contrato modelo de transferencia de la UE tiene cuatro versiones; ¿cómo elegimos la nuestra?
  answer: "Las cláusulas contractuales tipo de 2021 para transferencias del RGPD tienen cuatro módulos: el uno, de responsable a responsable; el dos, de responsable a encargado; el tres, de encargado a subencargado, y el cuatro, de encargado a responsable. Elija según los papeles del exportador y del importador."
  steps:
    - Determine primero el papel de cada parte; un contrato puede usar varios módulos.
scc-change:
  questions:
    - "¿Podemos reescribir las cláusulas contractuales tipo del RGPD y seguir usándolas como preaprobadas?"
    - "¿se puede modificar el texto de las CCT sin autorización?"
    - Nuestro proveedor quiere suavizar algunas de las cláusulas modelo de transferencia de la UE; ¿podemos aceptar sin más?
  answer: Las cláusulas tipo modificadas pasan a ser cláusulas a medida, que según el RGPD necesitan autorización de una autoridad de control. Puede elegir módulos y opciones, completar los anexos y añadir condiciones comerciales que no contradigan las cláusulas.
  steps:
    - Ponga los aspectos comerciales en el contrato principal y haga que prevalezcan las cláusulas.
scc-vs-dpa:
  questions:
    - "¿Qué diferencia hay entre un contrato de encargo y las CCT en el RGPD?"
    - DPA vs SCC hacen falta ambos
    - Nuestro proveedor extranjero nos ha enviado un contrato de privacidad y las cláusulas modelo de transferencia de la UE; ¿por qué dos?
  answer: El contrato de encargo del RGPD rige para cualquier encargado, mientras que las CCT de transferencia protegen los datos enviados fuera del EEE. Los módulos dos y tres de las CCT de 2021 contienen también las condiciones del artículo 28, y los proveedores suelen adjuntarlas a su contrato de encargo.
  steps:
    - Compruebe que quedan cubiertos tanto el tratamiento como la transferencia.
tia-what:
  questions:
    - "¿Qué es una evaluación de impacto de la transferencia según el RGPD?"
    - TIA significado y pasos
    - Firmamos el contrato modelo con un proveedor extranjero y ahora nos dicen que hay que evaluar su país; ¿en qué consiste?
  answer: La evaluación de impacto de la transferencia comprueba si las leyes y prácticas del destino menoscabarían garantías del RGPD como las cláusulas contractuales tipo. Exigida por la sentencia Schrems II, describe la transferencia, evalúa el acceso gubernamental y las vías de recurso, y recoge las medidas adicionales y su conclusión.
  steps:
    - Pida al importador información sobre la legislación local y las solicitudes de acceso.
bcr:
  questions:
    - "¿Qué son las normas corporativas vinculantes del RGPD?"
    - BCR vs cláusulas contractuales tipo
    - Nuestra multinacional mueve datos del personal entre sus empresas de todo el mundo; ¿cuál es la opción para todo el grupo?
  answer: Las normas corporativas vinculantes son las reglas propias de protección de datos de un grupo, jurídicamente vinculantes y aprobadas por una autoridad de control, que permiten transferencias del RGPD entre sus miembros. La aprobación suele tardar años, así que la mayoría de los grupos usa cláusulas contractuales tipo.
  steps:
    - Empiece con un acuerdo intragrupo que contenga las cláusulas tipo.
transfer-consent:
  questions:
    - "¿Podemos basarnos en el consentimiento para las transferencias internacionales según el RGPD?"
    - consentimiento en vez de cláusulas tipo
    - "¿Podemos simplemente hacer que los usuarios acepten que sus datos vayan al extranjero?"
  answer: Una transferencia del RGPD solo puede basarse en el consentimiento si es explícito y se da tras advertir de los riesgos de no haber decisión de adecuación ni garantías. Puede retirarse en cualquier momento, así que es una mala base para el alojamiento o la externalización habituales.
  steps:
    - Use la adecuación o las cláusulas tipo para las transferencias habituales.
eu-region:
  questions:
    - "¿Elegir una región de la UE en un proveedor de nube de EE. UU. evita las transferencias del RGPD?"
    - CLOUD Act y centro de datos en la UE
    - Nuestro proveedor estadounidense guarda nuestros datos en Irlanda; ¿queda algo de lo que preocuparse?
  answer: Una región de la UE solo evita las transferencias del RGPD si no se envían datos fuera del EEE ni se accede a ellos desde fuera, tampoco para soporte o telemetría. Las directrices de las autoridades no consideran transferencia la mera propiedad estadounidense, pero esperan que evalúe el riesgo de requerimientos de acceso extranjeros.
  steps:
    - Busque excepciones en las condiciones de residencia de datos del proveedor.
aws:
  questions:
    - "¿Podemos usar AWS, Azure o Google Cloud según el RGPD?"
    - AWS cumple el RGPD
    - Queremos llevar nuestra base de datos de clientes a uno de los grandes proveedores de nube; ¿qué tenemos que hacer?
  answer: "El RGPD permite proveedores de nube como AWS, Azure y Google Cloud si tiene un contrato de encargo y un mecanismo válido para cualquier transferencia. Ningún proveedor hace que usted cumpla: la configuración, el acceso, la conservación y la base jurídica siguen siendo cosa suya."
  steps:
    - Guarde las condiciones de tratamiento del proveedor y elija las regiones a conciencia.
google-analytics:
  questions:
    - "¿Podemos usar Google Analytics según el RGPD?"
    - Google Analytics cumple el RGPD
    - Medimos las visitas de nuestra web con la herramienta gratuita de Google; ¿está permitido en Europa?
  answer: Google Analytics trata datos personales, así que el RGPD exige una base jurídica, condiciones de encargado, información y un mecanismo válido de transferencia a EE. UU. Las resoluciones de las autoridades de 2022 en su contra se referían a transferencias anteriores al Marco de Privacidad de Datos; las normas de cookies, que van aparte, exigen por lo general consentimiento.
  steps:
    - Acepte las condiciones de tratamiento, acorte la conservación y confirme el mecanismo de transferencia vigente.
crm-tools:
  questions:
    - "¿Podemos usar HubSpot, Salesforce o Mailchimp según el RGPD?"
    - CRM de EE. UU. cumple el RGPD
    - Nos gustaría cargar nuestros contactos en una herramienta de ventas estadounidense; ¿qué tenemos que comprobar?
  answer: Una base de datos de clientes o una herramienta de envíos actúa normalmente como su encargado según el RGPD, así que necesita su contrato de encargo y un mecanismo de transferencia válido. Usted sigue respondiendo de la base jurídica, la información y la conservación de cada contacto que cargue.
  steps:
    - Compruebe si las funciones de enriquecimiento o de IA permiten al proveedor reutilizar sus contactos.
whatsapp:
  questions:
    - "¿Podemos usar WhatsApp en la empresa según el RGPD?"
    - chats de trabajo WhatsApp RGPD
    - Nuestro personal escribe a los clientes con una app de chat desde sus propios móviles; ¿cuál es el problema de privacidad?
  answer: El RGPD no prohíbe WhatsApp, pero los chats de trabajo son responsabilidad suya y deben protegerse, poder consultarse ante solicitudes y borrarse a tiempo. Las autoridades han criticado las apps de mensajería de consumo por subir las agendas de contactos y dejar datos en móviles personales.
  steps:
    - Use un servicio empresarial gestionado con condiciones de encargado y ofrezca otro canal.
max-fine:
  questions:
    - "¿Cuál es la multa máxima del RGPD?"
    - multas RGPD cuantía
    - "¿Cuánto es lo máximo que nos podrían hacer pagar por incumplir las normas europeas de privacidad?"
  answer: La multa máxima del RGPD es de 20 millones de euros o el 4 % de la facturación anual mundial total del ejercicio anterior, la cifra que sea mayor. A la mayoría de las obligaciones organizativas se aplica un tramo inferior de 10 millones de euros o el 2 %.
  steps:
    - Dé prioridad a la base jurídica, los derechos de las personas y las transferencias.
higher-tier:
  questions:
    - "¿Qué infracciones conllevan el tramo superior de multas del RGPD?"
    - lista infracciones tramo del 4 %
    - "¿Qué fallos de privacidad se castigan con las sanciones más duras?"
  answer: El tramo superior del RGPD, de hasta 20 millones de euros o el 4 % de la facturación mundial, la cifra que sea mayor, abarca los principios, la base jurídica, el consentimiento, las categorías especiales, los derechos de las personas, las transferencias internacionales y la desobediencia a una orden de la autoridad.
  steps:
    - Audite primero esas áreas.
fine-calculation:
  questions:
    - "¿Cómo se calculan las multas del RGPD?"
    - criterios de graduación multa RGPD
    - "¿De qué depende que a una empresa le caiga una sanción de privacidad pequeña o enorme?"
  answer: Una multa del RGPD depende de la gravedad y duración de la infracción, los afectados y su daño, la intención o negligencia, el tipo de datos, las salvaguardas, la mitigación, las infracciones anteriores, la cooperación y la notificación por iniciativa propia. Las directrices de las autoridades también ajustan el importe a la facturación.
  steps:
    - Guarde evidencias de sus precauciones y de la rapidez con que actuó.
turnover-not-profit:
  questions:
    - "¿El 4 % del RGPD se calcula sobre la facturación o sobre el beneficio?"
    - "4 % ingresos globales o ingresos en la UE o beneficio"
    - Tenemos pérdidas e ingresamos poco en Europa; ¿sobre qué cifra se calcularía una sanción de privacidad?
  answer: El tope del 4 % del RGPD se calcula sobre la facturación anual mundial total del ejercicio anterior, no sobre el beneficio ni los ingresos en la UE. Solo marca el máximo cuando supera los 20 millones de euros, es decir, con una facturación superior a 500 millones de euros.
  steps:
    - Use la facturación mundial del año pasado para estimar el tope.
minimum-fine:
  questions:
    - "¿Hay una multa mínima en el RGPD?"
    - "¿las multas del RGPD parten de un importe fijo?"
    - "¿Es verdad que cualquier descuido de privacidad cuesta al menos diez millones de euros?"
  answer: El RGPD fija topes, pero ninguna multa mínima. Cada multa debe ser efectiva, proporcionada y disuasoria, y la autoridad puede optar en su lugar por un apercibimiento o una orden.
  steps:
    - Use las resoluciones publicadas de su autoridad para hacerse una idea realista de los importes.
small-fined:
  questions:
    - "¿Se puede multar a pequeñas empresas con el RGPD?"
    - "¿hay multas del RGPD a pymes?"
    - Somos una tienda diminuta; ¿de verdad podría sancionarnos una autoridad de privacidad?
  answer: Las multas del RGPD pueden imponerse a organizaciones de cualquier tamaño. Las pequeñas empresas han solido recibir multas de cientos o miles de euros, a menudo tras una reclamación por cámaras, solicitudes ignoradas o mala seguridad.
  steps:
    - Responda a tiempo a cada solicitud y a cada escrito de una autoridad.
largest-fines:
  questions:
    - "¿Cuáles son algunas de las mayores multas del RGPD?"
    - multas más altas RGPD ejemplos
    - "¿A qué empresas ha castigado más la ley europea de privacidad?"
  answer: Entre las mayores multas anunciadas del RGPD están las de Irlanda de 1200 millones de euros a Meta en 2023 y 530 millones de euros a TikTok en 2025, y la neerlandesa de 290 millones de euros a Uber en 2024. Las tres se referían a transferencias internacionales y fueron impugnadas.
  steps:
    - Compruebe el resultado de cualquier recurso antes de citar una cifra.
non-compliance:
  questions:
    - "¿Qué pasa si no cumplimos el RGPD?"
    - consecuencias de incumplir el RGPD
    - "¿A qué nos arriesgamos de verdad si ignoramos las normas europeas de privacidad?"
  answer: Incumplir el RGPD puede acarrear apercibimientos, órdenes de modificar o cesar el tratamiento y multas de hasta 20 millones de euros o el 4 % de la facturación mundial, la cifra que sea mayor. Las personas también pueden pedir una indemnización, y los clientes empresariales pueden resolver sus contratos.
  steps:
    - Enumere sus carencias y corrija primero las que más puedan perjudicar a las personas.
fine-without-breach:
  questions:
    - "¿Pueden multarnos con el RGPD sin haber tenido una brecha de datos?"
    - "¿multa RGPD posible sin filtración ni daño?"
    - No se ha filtrado nada ni se ha perjudicado a nadie; ¿podrían sancionarnos igualmente por cómo usamos los datos?
  answer: Una multa del RGPD requiere una infracción, no una filtración ni un daño probado. Pueden multarse la falta de base jurídica, una información de privacidad deficiente, conservar datos demasiado tiempo o ignorar solicitudes.
  steps:
    - Revise la licitud y la transparencia, además de la seguridad.
processor-fined:
  questions:
    - "¿Se puede multar directamente a un encargado con el RGPD?"
    - "¿encargados expuestos a sanciones del RGPD?"
    - Solo manejamos datos por orden de los clientes; ¿podría la autoridad ir a por nosotros?
  answer: Las autoridades pueden multar directamente a un encargado por incumplir sus propias obligaciones del RGPD, como la seguridad, las reglas de subencargados, los registros, las transferencias y el aviso de brechas al responsable.
  steps:
    - Guarde sus propias evidencias de que cumple las obligaciones de encargado.
individual-fined:
  questions:
    - "¿Se puede multar personalmente a un empleado o administrador con el RGPD?"
    - responsabilidad personal de empleados y administradores RGPD
    - Si mi empresa maneja mal los datos, ¿podría caerme a mí la sanción?
  answer: Las multas del RGPD recaen en el responsable o encargado, normalmente la organización. Puede multarse a una persona cuando actúa como responsable, por ejemplo al usar datos del trabajo para fines privados, y el Derecho nacional puede añadir responsabilidad personal para los administradores.
  steps:
    - Use los datos del trabajo solo conforme a las instrucciones y plantee sus inquietudes por escrito.
enforce-abroad:
  questions:
    - "¿Pueden las autoridades de la UE multar con el RGPD a una empresa de fuera de la UE?"
    - "¿multas RGPD a empresas extracomunitarias posibles?"
    - Nos dirigimos a europeos desde Estados Unidos sin oficina allí; ¿podrían sancionarnos sus autoridades?
  answer: Las autoridades pueden multar y dirigir órdenes a cualquier organización incluida en el ámbito del RGPD, esté donde esté. Cobrar una multa en el extranjero puede ser difícil, pero los activos, los clientes y los planes de expansión en la UE siguen expuestos.
  steps:
    - Designe un representante y conteste a los escritos de las autoridades.
who-enforces:
  questions:
    - "¿Quién hace cumplir el RGPD?"
    - autoridad de control RGPD significado
    - "¿Qué organismo vigila las normas europeas de privacidad?"
  answer: El RGPD lo hacen cumplir autoridades de control nacionales independientes, al menos una en cada Estado miembro. Son ejemplos la CNIL en Francia, la Data Protection Commission en Irlanda y la AEPD en España; Alemania tiene autoridades federales y de los estados.
  steps:
    - Busque la suya en la lista de miembros del Comité Europeo de Protección de Datos.
edpb:
  questions:
    - "¿Qué papel tiene el Comité Europeo de Protección de Datos en el RGPD?"
    - CEPD EDPB significado
    - "¿Qué hace el comité que reúne a las autoridades de privacidad de la UE?"
  answer: El Comité Europeo de Protección de Datos, o CEPD, reúne a las autoridades nacionales y al Supervisor Europeo de Protección de Datos para que el RGPD se aplique con coherencia. Emite directrices y dictámenes y resuelve conflictos entre autoridades, pero no multa por sí mismo a las organizaciones.
  steps:
    - Lea sus directrices sobre los temas que le afecten.
one-stop-shop:
  questions:
    - "¿Qué es la ventanilla única del RGPD?"
    - cómo identificar la autoridad de control principal
    - Tenemos oficinas en varios países de la UE; ¿qué autoridad de privacidad nos corresponde?
  answer: Con la ventanilla única del RGPD, la autoridad de su establecimiento principal en la UE dirige los asuntos de tratamiento transfronterizo. Ese establecimiento es su administración central en la UE, salvo que otro establecimiento en la UE tome las decisiones sobre el tratamiento y pueda hacerlas cumplir.
  steps:
    - Documente dónde se toman realmente sus decisiones de tratamiento.
regulator-powers:
  questions:
    - "¿Qué poderes tienen las autoridades según el RGPD?"
    - poderes de la autoridad de control además de multas
    - Aparte de sancionarnos, ¿qué puede hacernos la agencia de privacidad?
  answer: Las autoridades de control del RGPD pueden exigir información, auditar y acceder a datos y locales. Además de multar, pueden advertir, apercibir, ordenar el cumplimiento o la supresión, suspender transferencias y limitar o prohibir el tratamiento de forma temporal o definitiva.
  steps:
    - Piense qué supondría para el negocio la prohibición de su tratamiento principal.
regulator-letter:
  questions:
    - "¿Cómo debemos responder a un escrito de una autoridad de control del RGPD?"
    - responder requerimiento autoridad de protección de datos
    - La agencia de privacidad nos ha escrito con preguntas sobre una reclamación; ¿qué hacemos?
  answer: El RGPD le obliga a cooperar con la autoridad de control, y no hacerlo puede multarse por sí mismo. Responda con exactitud dentro del plazo, preserve los registros pertinentes y explique lo que ya ha corregido.
  steps:
    - Implique a su coordinador de privacidad o a su abogado, y pida pronto más tiempo si lo necesita.
complain-how:
  questions:
    - "¿Cómo se presenta una reclamación por el RGPD?"
    - denunciar infracción del RGPD ante la autoridad
    - Una empresa está usando mal mis datos; ¿dónde puedo denunciarlo?
  answer: Quien crea que el tratamiento de sus datos infringe el RGPD puede reclamar gratis ante una autoridad de control, en particular la del lugar donde vive, trabaja o se produjo la infracción. La mayoría de las autoridades tiene un formulario en línea.
  steps:
    - Adjunte su correspondencia con la organización y las fechas pertinentes.
sue:
  questions:
    - "¿Pueden demandarnos los particulares con el RGPD?"
    - "¿RGPD permite demanda de particulares?"
    - "¿Podría una clienta llevarnos ella misma a juicio por cómo usamos sus datos?"
  answer: El RGPD permite a las personas demandar a un responsable o encargado, reclamen o no también ante una autoridad. Pueden pedir una indemnización por daños y, en general, demandar donde viven o donde está establecida la organización.
  steps:
    - Remita cuanto antes cualquier demanda a su abogado y a su aseguradora.
compensation-amount:
  questions:
    - "¿Qué indemnización puede obtener alguien con el RGPD?"
    - importe indemnización RGPD por persona
    - Se han filtrado los datos de nuestros clientes; ¿cuánto podrían concederle a cada uno?
  answer: El RGPD no fija importe ni tope; la indemnización debe cubrir el daño material o inmaterial realmente sufrido. Deciden los tribunales nacionales, y las indemnizaciones por daños leves han sido a menudo de cientos de euros, lo que suma mucho con muchos demandantes.
  steps:
    - Estime su exposición según el número de personas y la sensibilidad de los datos.
compensation-automatic:
  questions:
    - "¿Toda infracción del RGPD da derecho a una indemnización?"
    - "¿indemnización automática sin daño?"
    - Incumplimos una norma de privacidad, pero él no sufrió ningún perjuicio; ¿le debemos dinero automáticamente?
  answer: La indemnización del RGPD requiere una infracción, un daño y un nexo causal entre ambos. El Tribunal de Justicia ha declarado que la infracción por sí sola no basta, aunque el daño no tiene que alcanzar ningún umbral de gravedad.
  steps:
    - Pida al reclamante que describa el daño y asesórese antes de pagar.
hr-basis:
  questions:
    - "¿Qué base jurídica del RGPD se aplica a los datos de los empleados?"
    - base de legitimación datos de RR. HH. nóminas
    - "¿Qué justifica guardar el sueldo, la dirección y las evaluaciones de nuestros trabajadores?"
  answer: Según el RGPD, el salario y las prestaciones suelen basarse en el contrato de trabajo; las declaraciones fiscales y de seguridad social, en la obligación legal, y la gestión y la seguridad informática, en el interés legítimo. El Derecho nacional y los convenios colectivos pueden añadir reglas más específicas.
  steps:
    - Indique cada finalidad de RR. HH. y su base en el aviso de privacidad del personal.
monitoring-staff:
  questions:
    - "¿Podemos vigilar a los empleados según el RGPD?"
    - reglas de control de trabajadores
    - Nos gustaría seguir lo que hace el personal en sus ordenadores de trabajo; ¿hasta dónde podemos llegar?
  answer: Según el RGPD, la vigilancia de empleados debe ser necesaria y proporcionada para un fin concreto, y hay que informar antes al personal. La vigilancia sistemática suele requerir una EIPD, y el Derecho nacional puede exigir el acuerdo del comité de empresa o prohibirla.
  steps:
    - Pruebe antes opciones menos intrusivas y consulte el Derecho laboral local.
leaver-mailbox:
  questions:
    - "¿Qué hacemos con el buzón de un antiguo empleado según el RGPD?"
    - correo de exempleado reenvío y borrado
    - Un trabajador se fue el año pasado y su dirección sigue reenviando a su jefe; ¿está bien?
  answer: Las autoridades esperan que, conforme al RGPD, el buzón nominativo de quien se marcha se cierre con prontitud, con una respuesta automática durante un periodo corto, por lo general de uno a tres meses. Varias han multado a empleadores por mantener esas cuentas activas o reenviarlas indefinidamente.
  steps:
    - Pase los documentos de negocio a un almacenamiento compartido antes de que la persona se marche.
fingerprint:
  questions:
    - "¿Podemos usar la huella o el reconocimiento facial para el control horario según el RGPD?"
    - fichaje biométrico RGPD
    - Queremos que los trabajadores fichen con el dedo; ¿está permitido?
  answer: La identificación biométrica es un tratamiento de categorías especiales según el RGPD, así que requiere consentimiento explícito o una habilitación legal específica. Las autoridades suelen rechazarla para el control horario, porque el consentimiento del personal rara vez es libre y bastaría una tarjeta.
  steps:
    - Use tarjetas o códigos, o asesórese localmente y haga antes una EIPD.
sick-notes:
  questions:
    - "¿Podemos guardar los datos de bajas médicas de los empleados según el RGPD?"
    - datos de baja médica empresa diagnóstico
    - "¿Qué podemos anotar cuando alguien falta por enfermedad?"
  answer: El RGPD permite al empleador tratar los datos de salud necesarios para sus obligaciones laborales o de seguridad social, como la prestación por enfermedad. El Derecho nacional decide hasta dónde, y muchos países permiten el hecho y la duración de la ausencia, pero no el diagnóstico.
  steps:
    - Guarde los documentos médicos aparte del expediente, con acceso restringido.
home-working:
  questions:
    - "¿Qué exige el RGPD para el teletrabajo y los dispositivos personales?"
    - BYOD teletrabajo RGPD
    - Nuestra gente abre archivos de clientes en casa con sus propios portátiles; ¿qué debemos hacer?
  answer: El RGPD permite el teletrabajo y los dispositivos personales, pero usted sigue respondiendo de la seguridad de los datos. Las medidas habituales son el cifrado, el acceso multifactor, las actualizaciones, separar los datos de trabajo de los privados, un modo de borrar los de trabajo y reglas para el papel.
  steps:
    - Mantenga los datos en sistemas gestionados y fije las reglas en una política breve.
cctv:
  questions:
    - "¿Podemos usar videovigilancia según el RGPD?"
    - normas videovigilancia en negocios
    - Queremos cámaras de seguridad en nuestra tienda; ¿qué tenemos que hacer?
  answer: Según el RGPD, la videovigilancia suele basarse en el interés legítimo y requiere un fin de seguridad real, una cobertura limitada a ese fin, carteles claros, acceso restringido y conservación breve. La vigilancia a gran escala de zonas públicas exige una EIPD, y el Derecho nacional puede añadir reglas.
  steps:
    - Documente por qué hace falta cada cámara y qué capta.
cctv-retention:
  questions:
    - "¿Cuánto tiempo podemos conservar las imágenes de videovigilancia según el RGPD?"
    - plazo de conservación videovigilancia días
    - "¿Cuándo deberían sobrescribir sus grabaciones nuestras cámaras de seguridad?"
  answer: El RGPD no fija plazo para las imágenes de videovigilancia. Las directrices de las autoridades europeas esperan que se borren a los pocos días en la mayoría de los casos, con más justificación a partir de 72 horas; algunos países permiten hasta un mes, y los fragmentos de un incidente pueden guardarse más tiempo.
  steps:
    - Consulte su límite nacional y programe la sobrescritura automática.
cctv-signs:
  questions:
    - "¿Qué debe decir un cartel de videovigilancia según el RGPD?"
    - requisitos cartel de zona videovigilada
    - "¿Basta con el dibujo de una cámara en la puerta o qué más hay que poner?"
  answer: Las directrices de las autoridades sobre el RGPD esperan un cartel de videovigilancia, visible antes de entrar en la zona, con la identidad y los datos de contacto del responsable, las finalidades, los derechos de las personas y todo lo que pueda sorprender, como una conservación larga. Debería indicar dónde está el aviso completo.
  steps:
    - Ponga un cartel en cada entrada y tenga el aviso completo en recepción.
call-recording:
  questions:
    - "¿Podemos grabar llamadas telefónicas según el RGPD?"
    - grabación de llamadas consentimiento o aviso
    - Nos gustaría grabar las llamadas de clientes para formación; ¿qué tenemos que hacer?
  answer: Grabar llamadas según el RGPD requiere una finalidad concreta, una base jurídica, un aviso al inicio y un plazo de conservación limitado. Algunos países exigen en otras leyes el consentimiento de todos, y una locución por sí sola no es consentimiento.
  steps:
    - Consulte la norma nacional y ofrezca una opción sin grabación cuando pueda.
event-photos:
  questions:
    - "¿Podemos hacer y publicar fotos en eventos según el RGPD?"
    - consentimiento fotos en eventos
    - Queremos publicar fotos de los asistentes a nuestro congreso; ¿tienen que firmar todos algo?
  answer: Las fotos generales de un evento pueden basarse a menudo en el interés legítimo según el RGPD, con aviso previo y una forma fácil de oponerse. Suele esperarse consentimiento para retratos, publicidad y menores, y también rige el derecho nacional a la propia imagen.
  steps:
    - Mencione las fotografías en la invitación y en carteles a la entrada.
business-cards:
  questions:
    - "¿Podemos guardar los datos de una tarjeta de visita que nos han dado según el RGPD?"
    - "¿se pueden guardar contactos de tarjetas de visita sin formulario de consentimiento?"
    - Una persona me dio su tarjeta en una feria; ¿puedo guardar sus datos para retomar la conversación?
  answer: Guardar los datos de un contacto profesional para el seguimiento que esperaría puede basarse en el interés legítimo según el RGPD. Facilítele su información de privacidad; una tarjeta no es un consentimiento para una lista de correo.
  steps:
    - Anote dónde se conocieron y enlace su aviso en la firma del correo.
scraping:
  questions:
    - "¿Permite el RGPD el web scraping de datos personales?"
    - scraping perfiles de LinkedIn RGPD
    - Queremos que un bot recopile perfiles de personas de webs públicas; ¿podemos?
  answer: El scraping de datos personales requiere una base jurídica del RGPD, normalmente un interés legítimo que pese más que los derechos de las personas, y por lo general hay que informarlas en el plazo de un mes. Las autoridades han multado el scraping indiscriminado y la recolección de datos de contacto que las personas habían restringido.
  steps:
    - Acote la recogida, excluya los datos sensibles y haga una EIPD.
sell-data:
  questions:
    - "¿Podemos vender datos personales según el RGPD?"
    - es legal vender lista de clientes
    - Otra empresa nos ofrece dinero por los datos de nuestros clientes; ¿podemos aceptar?
  answer: Vender datos personales requiere una base jurídica del RGPD e informar antes a los afectados. Los clientes rara vez esperan que se vendan sus datos, así que en la práctica suele hacer falta un consentimiento específico que identifique al comprador.
  steps:
    - Antes de aceptar nada, compruebe qué se dijo a las personas al recoger los datos.
police-request:
  questions:
    - "¿Podemos dar datos personales a la policía según el RGPD?"
    - petición policial de datos de clientes o grabaciones
    - Un agente nos ha pedido los datos de un cliente; ¿debemos entregarlos?
  answer: El RGPD permite comunicar datos a la policía cuando le obligue el Derecho de la UE o nacional, o cuando se aplique otra base, como el interés legítimo en denunciar un delito. Comunique solo lo necesario para el caso concreto.
  steps:
    - Verifique la identidad del agente, obtenga por escrito la petición y su fundamento legal, y regístrela.
id-copies:
  questions:
    - "¿Podemos guardar copias de pasaportes o DNI según el RGPD?"
    - fotocopiar DNI de clientes RGPD
    - En recepción escanean el documento de identidad de todos los huéspedes; ¿está permitido?
  answer: El RGPD solo permite copiar un documento de identidad cuando lo exige una ley o es realmente necesario. A menudo basta con ver el documento y anotar la comprobación, y varios países restringen las copias.
  steps:
    - Identifique la ley que exige la copia o deje de hacerla.
chatgpt:
  questions:
    - "¿Podemos introducir datos personales en ChatGPT o herramientas de IA similares según el RGPD?"
    - ChatGPT Copilot cumplen el RGPD
    - Nuestro personal pega correos de clientes en un asistente de IA; ¿está permitido?
  answer: Introducir datos personales en una herramienta de IA requiere una base jurídica del RGPD, un contrato de encargo, transferencias amparadas e informar a los afectados. Las cuentas de consumo suelen carecer de condiciones de encargado y pueden usar lo introducido para entrenar, así que no son adecuadas.
  steps:
    - Apruebe un plan de empresa con el entrenamiento desactivado y diga al personal qué puede introducir.
ai-training:
  questions:
    - "¿Podemos entrenar un modelo de IA con datos personales según el RGPD?"
    - entrenamiento de IA base jurídica interés legítimo
    - Nos gustaría usar los datos de nuestros usuarios para enseñar a un modelo; ¿qué pide la ley de privacidad?
  answer: Entrenar IA con datos personales requiere una base jurídica del RGPD, una finalidad compatible o consentimiento, e información previa. El Dictamen 28/2024 del Comité Europeo de Protección de Datos admite que puede aplicarse el interés legítimo, sujeto a la necesidad y a una ponderación.
  steps:
    - Valore si hace falta una EIPD, minimice los datos y ofrezca la opción de excluirse.
acquisition:
  questions:
    - "¿Cómo se aplica el RGPD cuando se vende una empresa?"
  answer: La comunicación de datos en la venta de una empresa necesita una base jurídica del RGPD, normalmente el interés legítimo, y debería hacerse con datos agregados o expurgados hasta que la operación requiera más. Si cambia el responsable, hay que informar a los afectados, y el comprador queda vinculado por las finalidades originales.
  steps:
    - Use una sala de datos restringida y consulte las directrices nacionales sobre ventas de activos.
age-gender:
  questions:
    - "¿Son la fecha de nacimiento, el género y el domicilio categorías especiales de datos según el RGPD?"
  answer: La fecha de nacimiento, el género y el domicilio son datos personales corrientes según el RGPD, no categorías especiales. Necesitan una base jurídica y solo pueden recogerse cuando sea necesario, y pasan a ser sensibles si revelan algo como la salud o la orientación sexual.
  steps:
    - Elimine los campos de formulario que no le sirvan.
biometric-customer-entry:
  questions:
    - "¿Podemos usar huellas dactilares o reconocimiento facial para el acceso de clientes según el RGPD?"
  answer: El acceso biométrico de clientes normalmente necesita consentimiento explícito según el RGPD, que solo es libre si se ofrece sin coste adicional una alternativa igual de sencilla, como una tarjeta. Además debe ser proporcionado y suele requerir una EIPD; algunas autoridades lo rechazan incluso con consentimiento.
  steps:
    - Use tarjetas o códigos salvo que una EIPD respalde la biometría.
breach-exposed-no-access:
  questions:
    - "¿Hay brecha según el RGPD si los datos quedaron expuestos pero nadie parece haberlos visto?"
  answer: Una brecha según el RGPD requiere una pérdida, alteración, destrucción, comunicación o acceso efectivos; una debilidad que demostrablemente nadie aprovechó es, en cambio, un fallo de seguridad. Si no puede descartar el acceso, trátelo como brecha, regístrela y notifíquela a la autoridad salvo que el riesgo sea improbable.
  steps:
    - Corrija el fallo y documente las evidencias de quién pudo ver los datos y quién los vio.
breach-late:
  questions:
    - "¿Qué ocurre si incumplimos el plazo de 72 horas del RGPD para notificar una brecha?"
  answer: "Notifique de inmediato: el RGPD exige que una notificación hecha pasadas 72 horas indique los motivos del retraso. Un retraso injustificado o la falta de notificación es una infracción independiente, con multas de hasta 10 millones EUR o el 2 % del volumen de negocios mundial, lo que sea mayor."
  steps:
    - Envíe hoy la notificación con una cronología veraz.
breach-pasted-into-ai:
  questions:
    - "¿Pegar datos de clientes en una herramienta de IA no aprobada es una brecha según el RGPD?"
  answer: Introducir datos personales en una herramienta de IA no aprobada es un incidente de seguridad y normalmente una brecha según el RGPD, ya que llegan a un proveedor externo sin autorización. Regístrela y notifíquela a la autoridad salvo que el riesgo sea improbable, teniendo en cuenta los datos y si el proveedor los conserva o entrena con ellos.
  steps:
    - Determine qué se introdujo y con qué cuenta, y después solicite la supresión.
breach-personal-account:
  questions:
    - "¿Cómo trata el RGPD que el personal guarde archivos de clientes en cuentas personales de nube o correo?"
  answer: "Los archivos de clientes en la cuenta personal de nube o correo de un empleado quedan fuera de sus controles y contratos de encargo, lo que normalmente incumple el deber de seguridad del RGPD aunque no se filtre nada. Trátelo como posible brecha: evalúela, regístrela y notifíquela a la autoridad salvo que el riesgo sea improbable."
  steps:
    - Recupere los archivos, obtenga confirmación del borrado y facilite una herramienta aprobada.
breach-sensitive-high-risk:
  questions:
    - "¿Debemos informar a los afectados cuando una brecha según el RGPD afecta a datos de salud u otros datos sensibles?"
  answer: Según el RGPD, perder o exponer datos de salud legibles, o datos que revelan dificultades o vulnerabilidad, suele ser un alto riesgo, aunque afecte a pocas personas. El alto riesgo obliga a informar a los afectados sin dilación indebida, además de notificar a la autoridad, de ser posible en 72 horas.
  steps:
    - Documente su evaluación del riesgo y prepare hoy ambas comunicaciones.
call-recording-retention:
  questions:
    - "¿Cuánto tiempo pueden conservarse las grabaciones de llamadas según el RGPD?"
  answer: "El RGPD no fija plazo para las grabaciones de llamadas: consérvelas solo mientras su finalidad lo requiera. Las de formación y calidad suelen guardarse semanas o unos pocos meses, mientras que las que prueban un contrato o exige la normativa financiera pueden conservarse más tiempo."
  steps:
    - Fije un plazo para cada finalidad y automatice la supresión.
cctv-audio:
  questions:
    - "¿Puede la videovigilancia grabar sonido según el RGPD?"
  answer: Grabar sonido con la videovigilancia rara vez es lícito según el RGPD, porque las autoridades consideran desproporcionado captar conversaciones para necesidades ordinarias de seguridad, y un cartel no lo subsana. Requiere una justificación excepcional y documentada, y la ley nacional puede prohibirlo o tipificarlo como delito.
  steps:
    - Apague los micrófonos salvo que un asesoramiento local respalde una necesidad concreta.
cctv-discipline:
  questions:
    - "¿Pueden usarse las imágenes de videovigilancia para sancionar a un empleado según el RGPD?"
  answer: Según el RGPD, las imágenes de seguridad solo pueden usarse para finalidades compatibles con las comunicadas al personal. Investigar un robo suele encajar, a diferencia de controlar el horario o el rendimiento; el derecho laboral nacional decide si las imágenes, sobre todo de cámaras no anunciadas, pueden fundamentar un despido.
  steps:
    - Conserve el fragmento y busque asesoramiento local antes de basarse en él.
cctv-staff:
  questions:
    - "¿Podemos enfocar cámaras a los empleados según el RGPD?"
  answer: Las autoridades consideran en general desproporcionado según el RGPD grabar constantemente puestos de trabajo o zonas de descanso, e inaceptables las cámaras en aseos o vestuarios. Las cámaras en entradas, cajas o existencias pueden justificarse, con sujeción al derecho laboral nacional.
  steps:
    - Oriente las cámaras al bien protegido y consulte a los representantes del personal.
cctv-street:
  questions:
    - "¿Puede la videovigilancia de una empresa captar la calle o una finca vecina según el RGPD?"
  answer: Según las directrices de las autoridades sobre el RGPD, las cámaras de una empresa deberían en general ceñirse a su perímetro y captar solo el mínimo de espacio público necesario para proteger las instalaciones. Enmascare o evite las puertas y ventanas de los vecinos; las normas nacionales sobre grabar la calle pueden ser más estrictas.
  steps:
    - Reoriente la cámara o configure máscaras de privacidad, y guarde una captura de pantalla.
child-photos-publish:
  questions:
    - "¿De quién se necesita permiso para compartir fotos de menores según el RGPD?"
  answer: Compartir o publicar fotos de menores se basa normalmente en el consentimiento del RGPD, prestado por un progenitor o tutor cuando el menor no tiene edad suficiente según la ley nacional. Debería indicar cada canal, ser opcional y poder demostrarse, así que obténgalo por escrito.
  steps:
    - Use un formulario con una opción separada para cada uso.
consent-records-retention:
  questions:
    - "¿Cuánto tiempo debe conservarse la prueba del consentimiento según el RGPD?"
  answer: El RGPD exige poder demostrar el consentimiento, también para cookies y boletines, pero no fija plazo. Conserve la prueba mientras se base en él, y después solo mientras lo requieran obligaciones legales o reclamaciones, normalmente según los plazos nacionales de prescripción.
  steps:
    - Incluya un plazo justificado en su calendario de conservación.
courier-bank-role:
  questions:
    - "¿Las empresas de mensajería y los bancos son responsables o encargados según el RGPD?"
  answer: Los servicios postales, transportistas y bancos suelen ser responsables independientes según el RGPD de los datos que necesitan para entregar envíos o efectuar pagos, por lo que para ello no hace falta contrato de encargo. Los servicios adicionales prestados según sus instrucciones, como la logística de almacén o las nóminas, pueden convertirlos en encargados.
  steps:
    - Inclúyalos como destinatarios en su aviso de privacidad y revise los servicios adicionales.
customer-health-forms:
  questions:
    - "¿Qué exige el RGPD cuando un gimnasio o un salón de belleza pregunta a los clientes por su salud?"
  answer: Las lesiones, la medicación, el embarazo y los certificados médicos de los clientes son datos de salud según el RGPD, por lo que una empresa que no sea prestadora de asistencia sanitaria normalmente necesita consentimiento explícito. Pregunte solo lo que exija la seguridad y no lo conserve más de lo necesario; usarlo para marketing requiere un consentimiento explícito aparte.
  steps:
    - Añada al formulario una declaración de consentimiento específica y una fecha de supresión.
deceased:
  questions:
    - "¿Se aplica el RGPD a los datos de personas fallecidas?"
  answer: El RGPD no cubre los datos de personas fallecidas, aunque la ley nacional puede hacerlo. El expediente de un fallecido puede contener aun así datos personales de familiares vivos.
  steps:
    - Compruebe la ley nacional y los deberes de confidencialidad antes de entregar los documentos.
disclose-to-relative:
  questions:
    - "¿Podemos dar información de un adulto a su progenitor o pareja según el RGPD?"
  answer: Ser familiar o pagar la factura no da, según el RGPD, derecho a los datos de otro adulto. La comunicación necesita una base jurídica, en la práctica normalmente el permiso de esa persona, un poder legal para representarla o una emergencia real.
  steps:
    - Pregunte a la persona afectada antes de confirmar nada.
distress:
  questions:
    - "¿Puede reclamarse según el RGPD una indemnización por daño moral sin perjuicio económico?"
  answer: El RGPD prevé indemnización por daños tanto inmateriales como materiales. El Tribunal de Justicia admite que el temor fundado a un uso indebido o la pérdida de control sobre los datos pueden bastar, si la persona demuestra haberlos sufrido.
  steps:
    - Apoye pronto a los afectados para limitar el daño.
dpia-marketing-profiles:
  questions:
    - "¿La elaboración de perfiles de clientes para marketing necesita una EIPD según el RGPD?"
  answer: La elaboración de perfiles para marketing necesita una EIPD según el RGPD cuando sea probable que entrañe un alto riesgo. Las directrices de las autoridades incluyen entre los indicios la puntuación, la combinación de conjuntos de datos, el rastreo sistemático y la gran escala, y cumplir dos suele exigirla, por lo que los perfiles de clientes combinados la necesitan a menudo.
  steps:
    - Coteje el proyecto con los criterios y la lista de su autoridad.
dpo-medical-practice:
  questions:
    - "¿Cuándo necesita un DPD una consulta médica o dental según el RGPD?"
  answer: Una consulta privada necesita un delegado de protección de datos según el RGPD si trata datos de salud a gran escala. Un profesional individual no lo hace y un hospital sí; las pequeñas consultas de grupo no suelen llegar, pero la ley nacional y los umbrales de las autoridades varían.
  steps:
    - Coteje las directrices nacionales con su número de pacientes y documente la decisión.
dsar-call-recording:
  questions:
    - "¿Puede un cliente obtener una copia de la grabación de su llamada según el RGPD?"
  answer: La grabación de una llamada es un dato personal de quien llama, así que el RGPD le da derecho a una copia mientras usted la conserve, normalmente en el plazo de un mes. Una transcripción omite la voz, por lo que entregar el audio es lo más seguro; la voz de su agente rara vez justifica la denegación.
  steps:
    - Evite que se borre la grabación y verifique la identidad de quien llamó.
dsar-dispute:
  questions:
    - "¿Podemos denegar una solicitud de acceso del RGPD solo porque la persona tiene un conflicto con nosotros?"
  answer: "Un conflicto no basta para que una solicitud de acceso del RGPD sea infundada o excesiva: el Tribunal de Justicia admite solicitudes con otros fines, como preparar una reclamación. Aun así puede denegar la que pueda demostrar abusiva, y las excepciones nacionales, incluido el secreto profesional del abogado, pueden proteger determinados documentos."
  steps:
    - Tramite la solicitud en plazo y haga que su abogado revise lo que no se entrega.
dsar-on-behalf:
  questions:
    - "¿Puede una persona autorizada presentar una solicitud del RGPD en nombre de otra?"
  answer: Las directrices de las autoridades admiten solicitudes del RGPD presentadas mediante un abogado, familiar o servicio autorizado por la persona. Compruebe la representación y la identidad de la persona antes de comunicar nada; la ley nacional rige la forma de la representación.
  steps:
    - Pida que se acredite la representación, o envíe la respuesta directamente a la persona.
dsar-parent:
  questions:
    - "¿Puede un progenitor presentar una solicitud de acceso del RGPD por su hijo?"
  answer: El derecho de acceso del RGPD pertenece al menor. Según las directrices de las autoridades, un progenitor puede ejercerlo en su nombre cuando ello responda al interés superior del menor, teniendo en cuenta su madurez y la ley nacional.
  steps:
    - Confirme la patria potestad y recabe la opinión del menor si es de más edad.
gps:
  questions:
    - "¿Podemos geolocalizar los vehículos de empresa según el RGPD?"
  answer: La geolocalización de vehículos necesita una base jurídica del RGPD, normalmente un interés legítimo como la asignación de servicios o la prevención de robos, y hay que informar a los conductores. Las directrices de las autoridades esperan que se limite al horario laboral y pueda desactivarse durante el uso privado.
  steps:
    - Realice una EIPD y compruebe las normas laborales nacionales.
joint-liability:
  questions:
    - "¿Quién paga la indemnización del RGPD cuando tienen culpa tanto el responsable como el encargado?"
  answer: Cuando varias partes son responsables del mismo daño, el RGPD hace que cada una responda de la totalidad, y quien paga puede reclamar a las demás su parte. Un encargado solo responde si incumplió las obligaciones propias de los encargados o instrucciones lícitas.
  steps:
    - Acuerde en el contrato cómo se gestionarán y repartirán las reclamaciones.
li-special:
  questions:
    - "¿Basta por sí solo el interés legítimo para las categorías especiales de datos según el RGPD?"
  answer: El interés legítimo no figura entre las excepciones del RGPD para las categorías especiales de datos. Puede servir de base jurídica, pero necesita además una excepción del artículo 9, como el consentimiento explícito o las reclamaciones.
  steps:
    - Identifique la excepción antes de recoger los datos.
marketing-objection-beats-contract:
  questions:
    - "¿Qué prevalece según el RGPD, la oposición al marketing o un acuerdo anterior?"
  answer: Según el RGPD, la oposición al marketing directo prevalece sobre cualquier consentimiento o cláusula contractual anterior. Siga la última elección clara de la persona y, si sus registros se contradicen y no puede probar una aceptación posterior, considere que se ha opuesto.
  steps:
    - Mantenga un único registro fechado de preferencias que alimente todos los sistemas.
meeting-recording:
  questions:
    - "¿Podemos grabar reuniones o usar un asistente de notas con IA según el RGPD?"
  answer: Grabar o transcribir una reunión necesita una base jurídica del RGPD, aviso previo a los participantes, un límite de conservación y un contrato de encargo con el proveedor de la herramienta. La ley nacional puede exigir además el consentimiento de todos para grabar la voz.
  steps:
    - Indíquelo en la invitación, permita negarse y desactive el entrenamiento por el proveedor.
newsletter-in-exchange:
  questions:
    - "¿Puede exigirse la suscripción a un boletín para un sorteo, una descarga o un descuento según el RGPD?"
  answer: Las autoridades discrepan sobre ofrecer una ventaja a cambio del consentimiento de marketing según el RGPD. Un descuento moderado o un intercambio claramente expuesto se acepta a menudo si negarse no tiene otro coste y retirarlo es fácil, pero vincular el consentimiento a un concurso o una descarga entraña el riesgo de que no sea libre.
  steps:
    - Prefiera una casilla opcional separada y consulte las directrices nacionales.
notice-vs-policy:
  questions:
    - "¿Qué diferencia hay entre un aviso de privacidad y una política de protección de datos según el RGPD?"
  answer: Un aviso de privacidad, a menudo llamado política de privacidad en los sitios web, informa a las personas de cómo se usan sus datos, como exige el RGPD. Una política de protección de datos es un documento interno que indica al personal cómo tratar los datos personales.
  steps:
    - Manténgalos como documentos separados y coherentes entre sí.
overseas-processor-paperwork:
  questions:
    - "¿Qué contratos exige el RGPD para un encargado en un país sin decisión de adecuación?"
  answer: Un proveedor o autónomo independiente que trate sus datos en un país ajeno al EEE sin decisión de adecuación necesita tanto las cláusulas de encargo del RGPD como una garantía para la transferencia, incluso para el acceso remoto. La vía habitual son las cláusulas contractuales tipo de responsable a encargado, que cubren ambas cosas, más una evaluación de impacto de la transferencia.
  steps:
    - Firme las cláusulas antes de dar acceso.
photos-biometric:
  questions:
    - "¿Es una fotografía corriente un dato biométrico según el RGPD?"
  answer: Una fotografía solo pasa a ser dato biométrico según el RGPD mediante un tratamiento técnico específico que permita identificar de manera unívoca a una persona, como crear una plantilla de reconocimiento facial. Una imagen corriente es un dato personal corriente.
  steps:
    - Compruebe si alguna de sus herramientas coteja rostros en las imágenes almacenadas.
prospect-retention:
  questions:
    - "¿Cuánto tiempo pueden conservarse para marketing los datos de clientes potenciales y antiguos clientes según el RGPD?"
  answer: El RGPD no fija plazo para los clientes potenciales o antiguos; conserve sus datos para marketing solo mientras sea realista un nuevo interés y no se hayan opuesto. La CNIL francesa sugiere tres años desde el último contacto del cliente potencial o el fin de la relación, una referencia que no vincula a otros países.
  steps:
    - Fije un límite de inactividad, indíquelo en su aviso y automatice la supresión.
publish-grades:
  questions:
    - "¿Puede un centro educativo publicar las notas de los alumnos con sus nombres según el RGPD?"
  answer: Publicar notas con nombres en un sitio web abierto es normalmente excesivo según el RGPD, sobre todo con números de identidad. Comunique los resultados individualmente o mediante un portal restringido; si las normas nacionales exigen publicar una lista, muestre lo mínimo, a un público limitado y por poco tiempo.
  steps:
    - Proteja los resultados con un inicio de sesión.
read-email:
  questions:
    - "¿Puede un empleador leer los correos de un empleado según el RGPD?"
  answer: Según el RGPD, un empleador solo puede abrir un buzón de trabajo por una necesidad concreta y legítima, de forma proporcionada y conforme a normas comunicadas al personal. Los mensajes privados no deberían leerse, y la ley nacional es más estricta en varios países.
  steps:
    - Obtenga aprobación, limite la búsqueda y registre el acceso.
rectification:
  questions:
    - "¿Qué es el derecho de rectificación según el RGPD?"
  answer: El derecho de rectificación del RGPD permite a las personas obtener sin dilación indebida que se corrijan los datos inexactos y se completen los incompletos. Debe comunicarles lo que ha hecho en el plazo de un mes, prorrogable otros dos si las solicitudes son complejas o numerosas.
  steps:
    - Corrija los datos en todos los sistemas e informe a sus destinatarios.
required-form-fields:
  questions:
    - "¿Qué campos de un formulario pueden ser obligatorios según el RGPD?"
  answer: El RGPD solo le permite exigir, o recoger por defecto, los datos necesarios para la finalidad. Los adicionales, como el tratamiento de cortesía para saludos o el cumpleaños para ofertas, deberían ser opcionales y explicarse, y los que carecen de finalidad, como el estado civil de un candidato, eliminarse.
  steps:
    - Anote por qué es necesario cada campo obligatorio.
retention-logs:
  questions:
    - "¿Cuánto tiempo podemos conservar los registros de servidor y de seguridad según el RGPD?"
  answer: El RGPD no fija plazo para los registros; consérvelos solo mientras lo requieran la seguridad o la resolución de problemas. Lo habitual es de seis a doce meses para los de seguridad y mucho menos para los de depuración, salvo que otra norma exija más tiempo.
  steps:
    - Fije un plazo para cada tipo de registro y excluya los datos personales innecesarios.
staff-contact-details-public:
  questions:
    - "¿Podemos publicar los nombres y datos de contacto profesionales de los empleados según el RGPD?"
  answer: Según el RGPD, el interés legítimo puede amparar los nombres y datos de contacto profesionales en un directorio interno, y públicamente en los puestos que tratan con terceros. Informe antes al personal y pondere cualquier oposición; para la difusión opcional, como premios o fotos, pida su conformidad.
  steps:
    - Publique solo lo que necesite cada puesto y ofrezca una forma de oponerse.
staff-photos:
  questions:
    - "¿Podemos poner fotos de los empleados en nuestro sitio web según el RGPD?"
  answer: Publicar fotos del personal suele basarse en el consentimiento del RGPD, que solo es válido si las personas pueden negarse sin perjuicio alguno. Retire la foto cuando se retire el consentimiento o la persona se marche.
  steps:
    - Pídalo por separado para el sitio web, las redes sociales y los impresos.
test-data:
  questions:
    - "¿Podemos usar datos personales reales en pruebas de software según el RGPD?"
  answer: Según el RGPD, solo pueden usarse datos reales en pruebas cuando sea necesario, compatible con su finalidad original y con la debida seguridad. Use datos sintéticos o anonimizados siempre que basten, y suprima toda copia real al terminar la prueba.
  steps:
    - Enmascare los datos antes de que salgan de producción y documente cualquier excepción.
transfer-no-adequacy:
  questions:
    - "¿Cómo podemos enviar datos personales a China, México u otro país sin decisión de adecuación del RGPD?"
  answer: El RGPD no prohíbe de plano ningún destino, pero los países sin decisión de adecuación, como China y México, requieren una garantía, normalmente cláusulas contractuales tipo con una evaluación de impacto de la transferencia. Si el acceso estatal local las menoscaba y las medidas adicionales no pueden remediarlo, la transferencia no debe realizarse.
  steps:
    - Evalúe la legislación del destino antes de firmar las cláusulas.
transfer-same-entity:
  questions:
    - "¿Mover datos al extranjero dentro de la misma entidad jurídica es una transferencia según el RGPD?"
  answer: Las directrices de las autoridades solo aprecian una transferencia según el RGPD cuando recibe los datos un responsable o encargado distinto fuera del EEE, así que su propio empleado o servidor en el extranjero no lo es, con o sin VPN. Una filial, un contratista o un proveedor de alojamiento extranjeros sí son distintos; en todo caso debe abordar los riesgos de ese país.
  steps:
    - Compruebe qué entidades jurídicas pueden acceder a los datos, incluida la empresa de alojamiento.
unsubscribe-vs-erase:
  questions:
    - "¿En qué se diferencia la baja de la supresión según el RGPD?"
  answer: Según el RGPD, la baja detiene el uso de los datos de una persona para marketing; los necesarios para su cuenta, pedidos u obligaciones legales se conservan, con constancia de la baja. Una solicitud de supresión es más amplia y abarca todos los datos que ya no tenga motivo para conservar.
  steps:
    - Incluya la dirección en la lista de exclusión y suprima los datos conservados solo para marketing.
whatsapp-groups:
  questions:
    - "¿Podemos añadir a clientes o empleados a un grupo de WhatsApp según el RGPD?"
  answer: Añadir a alguien a un grupo de chat puede mostrar su número y perfil a todos los miembros, lo que necesita una base jurídica del RGPD. Con los clientes eso supone normalmente consentimiento previo; con los números privados de los empleados, haga que unirse sea voluntario y ofrezca otro canal.
  steps:
    - Envíe un enlace de invitación en lugar de añadir a las personas.
withdraw-easy:
  questions:
    - "¿Podemos hacer que retirar el consentimiento sea más difícil que darlo según el RGPD?"
  answer: El RGPD exige que retirar el consentimiento sea tan fácil como darlo. Si las personas aceptaron con un clic en línea, deben poder retirarlo de una forma igual de sencilla.
  steps:
    - Añada un control de retirada allí donde se recabe el consentimiento.
access-vs-portability:
  questions:
    - "¿Qué diferencia hay entre acceso y portabilidad según el RGPD?"
  answer: El acceso del RGPD abarca todos los datos de una persona, con cualquier base jurídica, junto con una explicación de su uso. La portabilidad solo abarca los datos que ella facilitó y se tratan de forma automatizada sobre la base del consentimiento o un contrato, y deben entregarse en un formato legible por máquina.
  steps:
    - Si la solicitud no es clara, pregunte cuál quiere la persona.
agency-role:
  questions:
    - "¿Una agencia de marketing es responsable o encargada según el RGPD?"
  answer: Una agencia de marketing es encargada según el RGPD cuando ejecuta campañas con los datos de usted y según sus instrucciones. Es responsable respecto de sus propias listas o fines, y corresponsable cuando deciden juntos los fines y los medios esenciales.
  steps:
    - Determine el rol en cada actividad y contrate en consecuencia.
applicant-basis:
  questions:
    - "¿Cuál es la base jurídica del RGPD para los datos de los candidatos?"
  answer: Según el RGPD, gestionar una candidatura suele basarse en medidas precontractuales a petición del candidato o en el interés legítimo, y las comprobaciones legales, en una obligación legal. El consentimiento se usa sobre todo para conservar un currículum para futuras vacantes.
  steps:
    - Indique las bases en un aviso de privacidad para candidatos.
attendee-list:
  questions:
    - "¿Podemos compartir una lista de asistentes con los patrocinadores según el RGPD?"
  answer: Ceder datos de los asistentes a los patrocinadores es una finalidad distinta según el RGPD, que necesita su propia base jurídica e información previa. Si los patrocinadores van a usarlos para marketing, la vía habitual es un consentimiento opcional que nombre a cada patrocinador.
  steps:
    - Añada una casilla sin marcar en la inscripción y comparta solo los datos de quienes la marquen.
birthdays:
  questions:
    - "¿Podemos compartir los cumpleaños del personal según el RGPD?"
  answer: Una lista de cumpleaños del personal son datos personales usados para un fin que el trabajo no requiere, así que según el RGPD lo mejor es que sea de inscripción voluntaria. Omita el año y no copie fechas de los expedientes de RR. HH. sin preguntar.
  steps:
    - Deje que cada persona añada y quite su propia fecha.
by-default:
  questions:
    - "¿Qué es la privacidad por defecto según el RGPD?"
  answer: La protección de datos por defecto del RGPD significa que, salvo que la persona elija otra cosa, usted solo trata lo que necesita cada finalidad. Limita la cantidad de datos, su uso, su plazo de conservación y quién puede verlos, por lo que los perfiles deberían ser privados de inicio.
  steps:
    - Compruebe qué recoge y expone una cuenta recién creada.
debt-collection:
  questions:
    - "¿Necesitamos consentimiento del RGPD para pasar una deuda impagada a una agencia de recobro?"
  answer: Recobrar una deuda real puede basarse en el interés legítimo o en el contrato según el RGPD, por lo que no hace falta consentimiento. Comparta solo lo que requiera el recobro, asegúrese de que es exacto e informe a los clientes de que esto puede ocurrir.
  steps:
    - Aclare si la agencia es su encargada o una responsable independiente.
dpa-vs-sharing-agreement:
  questions:
    - "¿En qué se diferencia un acuerdo de cesión de datos de un contrato de encargo del RGPD?"
  answer: "El contrato de encargo es obligatorio según el RGPD cuando un proveedor trata datos siguiendo sus instrucciones. Un acuerdo de cesión de datos se celebra entre responsables: es buena práctica, pero no obligatorio, entre los independientes, mientras que los corresponsables deben tener un acuerdo. Las transferencias al extranjero pueden requerir más garantías."
  steps:
    - Aclare el rol de cada parte antes de elegir el contrato.
dpia-cctv:
  questions:
    - "¿Cuándo necesitan las cámaras una EIPD según el RGPD?"
  answer: El RGPD exige una EIPD antes de la observación sistemática a gran escala de una zona de acceso público, y para otros usos de cámaras que probablemente entrañen un alto riesgo. El reconocimiento de matrículas y las cámaras corporales a menudo la requieren, y unas pocas cámaras corrientes de tienda a menudo no; las listas de las autoridades nacionales dan más detalle.
  steps:
    - Consulte las listas de EIPD de su autoridad antes de instalar nada.
dpia-publish:
  questions:
    - "¿Debe publicarse o enviarse a la autoridad toda EIPD según el RGPD?"
  answer: El RGPD no exige publicar una EIPD ni presentarla de forma sistemática. Se entrega a la autoridad de control cuando la pide, o cuando un alto riesgo no mitigado exige una consulta previa.
  steps:
    - Archívela con su documentación de cumplimiento.
dpia-send-regulator:
  questions:
    - "¿Debe enviarse toda EIPD a la autoridad de control según el RGPD?"
  answer: El RGPD no exige presentar las EIPD de forma sistemática. Se presenta cuando subsiste un alto riesgo sin mitigar y debe consultar a la autoridad, cuando la ley nacional exige la consulta o cuando la autoridad la pide.
  steps:
    - Documente el riesgo residual y tenga la EIPD lista para mostrarla.
dpo-no-appointment-record:
  questions:
    - "¿Debemos documentar por qué no tenemos DPD según el RGPD?"
  answer: El RGPD no exige expresamente motivar por escrito la falta de delegado de protección de datos, pero usted debe poder demostrar que cumple. Las directrices de las autoridades recomiendan documentar el análisis salvo que sea evidente que no hace falta.
  steps:
    - Redacte una nota fechada sobre los tres supuestos obligatorios y la ley nacional.
dpo-register:
  questions:
    - "¿Debemos comunicar a la autoridad con quién contactar como nuestro DPD según el RGPD?"
  answer: El RGPD le exige comunicar a la autoridad de control los datos de contacto de su delegado de protección de datos y publicarlos.
  steps:
    - Use el formulario en línea de la autoridad y actualícelo cuando cambie el delegado.
dpo-vs-privacy-manager:
  questions:
    - "¿En qué se diferencia un delegado de protección de datos del RGPD de un gestor de privacidad?"
  answer: El delegado de protección de datos del RGPD es una figura legal e independiente que asesora y supervisa; un gestor de privacidad ejecuta el trabajo según las instrucciones de la dirección. Un DPD puede asumir tareas como coordinar solicitudes si no surge un conflicto de intereses, por lo que decisiones como las denegaciones deberían corresponder a la empresa.
  steps:
    - Ponga por escrito quién decide, quién ejecuta y quién supervisa.
dsar-cctv:
  questions:
    - "¿Abarca el derecho de acceso del RGPD las imágenes de videovigilancia?"
  answer: Las imágenes en las que se puede identificar a una persona son datos personales suyos, y el RGPD le da derecho a una copia si usted aún las conserva. Proteja a las demás personas que aparezcan, normalmente difuminándolas.
  steps:
    - Pida la fecha y la hora, y guarde el fragmento antes de que se sobrescriba.
dsar-recipients:
  questions:
    - "¿Debemos nombrar a los destinatarios concretos al responder a una solicitud de acceso del RGPD?"
  answer: El derecho de acceso del RGPD abarca los destinatarios de los datos de una persona. El Tribunal de Justicia exige nombrarlos si se solicita, salvo que sea imposible identificarlos o la solicitud sea manifiestamente infundada o excesiva.
  steps:
    - Lleve un registro de quién recibe qué datos.
erasure-debt:
  questions:
    - "¿Debemos suprimir los datos necesarios para cobrar una deuda si el deudor presenta una solicitud del RGPD?"
  answer: El RGPD le permite conservar los datos que sigan siendo necesarios para ejecutar un contrato o para formular, ejercer o defender una reclamación, incluida una deuda impagada. Los datos que la deuda no requiera pueden tener que suprimirse igualmente.
  steps:
    - Explique la denegación en el plazo de un mes y revísela cuando se salde la deuda.
erasure-medical-records:
  questions:
    - "¿Debe una clínica suprimir las historias clínicas previa solicitud según el RGPD?"
  answer: El derecho de supresión del RGPD no se aplica a los documentos que la ley nacional obliga a una clínica a conservar, ni a los necesarios para reclamaciones. Consérvelos durante el plazo exigido, suprima el resto, como los datos de marketing, y explique su decisión en el plazo de un mes.
  steps:
    - Compruebe el plazo nacional de conservación e indíquelo en su respuesta.
fraud-blocklist:
  questions:
    - "¿Puede el RGPD permitir una lista interna de bloqueo de clientes fraudulentos?"
  answer: Una lista interna de bloqueo puede basarse en el interés legítimo del RGPD, y prevenir un fraude o abuso probado puede prevalecer sobre una solicitud de supresión. Conserve solo los identificadores necesarios, por un plazo fijado, informe a las personas y permítales impugnar su inclusión; los datos sobre infracciones penales necesitan autorización legal.
  steps:
    - Documente la ponderación, los criterios de inclusión y la fecha de revisión.
free-online-tools:
  questions:
    - "¿Puede el personal introducir datos de clientes en herramientas gratuitas en línea sin contrato del RGPD?"
  answer: El RGPD exige un contrato de encargo antes de que una herramienta en línea trate datos personales por cuenta de usted. Los traductores y conversores gratuitos no suelen ofrecerlo y pueden reutilizar lo que se sube, así que no introduzca datos personales en ellos.
  steps:
    - Facilite una versión empresarial con contrato y evalúe las subidas anteriores como posibles brechas.
freely-given:
  questions:
    - "¿Qué hace que el consentimiento sea libre según el RGPD, y cuándo es una base débil?"
  answer: El consentimiento del RGPD solo es libre si puede denegarse o retirarse sin perjuicio; un desequilibrio de poder o vincularlo a un servicio que no lo necesita suele invalidarlo. Además debe probarlo y detenerse si se retira, por lo que es una mala base para tratamientos imprescindibles.
  steps:
    - Use el consentimiento solo cuando pueda aceptar una negativa.
healthcare-no-consent:
  questions:
    - "¿Necesita una consulta médica el consentimiento del RGPD para llevar historias clínicas?"
  answer: El RGPD permite a los profesionales sujetos a secreto tratar sin consentimiento los datos de salud necesarios para la asistencia. Los usos ajenos a la asistencia necesitan su propia base, y las normas nacionales de secreto médico pueden exigir consentimiento para comunicarlos, por ejemplo a una empresa externa de facturación.
  steps:
    - Dé a los pacientes un aviso de privacidad y compruebe las normas nacionales antes de compartir datos.
india-transfer:
  questions:
    - "¿Cómo enviamos datos a un país sin decisión de adecuación del RGPD, como la India?"
  answer: Para un país sin decisión de adecuación, el RGPD exige garantías adecuadas, normalmente cláusulas contractuales tipo, y la jurisprudencia exige una evaluación de impacto de la transferencia. También necesita cláusulas de encargo y debe indicar la transferencia en su aviso de privacidad.
  steps:
    - Firme las cláusulas y limite el acceso del equipo antes de que empiece el trabajo.
inferred-sensitive:
  questions:
    - "¿Pueden ser categoría especial según el RGPD los datos que revelan indirectamente un rasgo sensible?"
  answer: El Tribunal de Justicia ha declarado que los datos que revelan indirectamente una categoría especial, como la salud o la orientación sexual, se rigen por las reglas más estrictas del RGPD. Las inferencias y los segmentos de audiencia sobre esos rasgos necesitan, por tanto, una excepción del artículo 9.
  steps:
    - Revise sus segmentos y modelos en busca de inferencias sensibles.
it-support-processor:
  questions:
    - "¿Es encargado según el RGPD un proveedor de mantenimiento informático con acceso habitual a datos personales?"
  answer: Un proveedor de soporte o mantenimiento informático cuyo trabajo implica un acceso sistemático a datos personales es encargado según el RGPD, conforme a las directrices de las autoridades europeas, y necesita un contrato de encargo. Una reparación puntual con acceso meramente incidental puede no convertirlo en tal.
  steps:
    - Firme un contrato de encargo, y limite y registre su acceso.
notice-update-not-basis:
  questions:
    - "¿Basta actualizar el aviso de privacidad para reutilizar datos con fines publicitarios según el RGPD?"
  answer: Según el RGPD, actualizar un aviso de privacidad no hace lícito por sí solo un nuevo uso. El uso debe ser compatible con la finalidad original o basarse en el consentimiento o en una ley, y el marketing electrónico debe cumplir además las normas ePrivacy.
  steps:
    - Evalúe la compatibilidad, o pida consentimiento, antes de la campaña.
opinions-notes:
  questions:
    - "¿Son datos personales según el RGPD las opiniones y notas internas sobre una persona?"
  answer: Según el RGPD, es dato personal toda información relativa a una persona identificable, incluidas las opiniones, valoraciones y comentarios internos sobre ella. La persona puede pedir ver esas notas mediante una solicitud de acceso.
  steps:
    - Enseñe al personal a escribir notas que estaría dispuesto a mostrar a la persona.
social-screening:
  questions:
    - "¿Podemos consultar las redes sociales de los candidatos según el RGPD?"
  answer: Consultar a los candidatos en internet necesita una base jurídica del RGPD aunque sus perfiles sean públicos. Las directrices de las autoridades solo lo permiten en la medida en que sea necesario y pertinente para el puesto y se informe antes a los candidatos, lo que favorece los perfiles profesionales frente a los privados.
  steps:
    - Indique en el aviso a los candidatos qué comprobaciones hace.
accidental-deletion:
  questions:
    - "¿Destruir datos personales por accidente es una brecha según el RGPD?"
  answer: La destrucción o pérdida accidental de datos personales es una brecha según el RGPD aunque nadie más los haya visto. Debe registrarse, y notificarse salvo que sea improbable que la pérdida suponga un riesgo para las personas.
  steps:
    - Evalúe qué supone la pérdida para los afectados.
ai-recruitment:
  questions:
    - "¿Podemos usar IA para cribar candidatos según el RGPD?"
  answer: Descartar candidatos por medios únicamente automatizados es normalmente una decisión significativa según el RGPD, permitida solo si es necesaria para un contrato, la autoriza la ley o hay consentimiento explícito. Hay que informar a los candidatos y deben poder obtener revisión humana, y normalmente se requiere una EIPD.
  steps:
    - Haga que una persona revise de verdad los descartes, y consulte también el Reglamento de IA.
archive-not-delete:
  questions:
    - "¿Archivar datos o borrarlos de forma lógica cuenta como supresión según el RGPD?"
  answer: Los datos archivados, ocultos o marcados como borrados siguen almacenados, y la conservación es tratamiento según el RGPD. Suprimir significa destruir los datos o anonimizarlos de forma irreversible.
  steps:
    - Haga seguir cada borrado lógico de una purga definitiva programada.
audit-frequency:
  questions:
    - "¿Con qué frecuencia debemos auditar a nuestros encargados según el RGPD?"
  answer: El RGPD no fija frecuencia para auditar a los encargados ni exige visitas presenciales. La mayoría de las organizaciones revisan cada año a los encargados de alto riesgo, normalmente con informes o cuestionarios, y a los demás con menos frecuencia o tras un incidente.
  steps:
    - Clasifique a sus encargados por riesgo y fije un ciclo de revisión para cada nivel.
breach-police:
  questions:
    - "¿Denunciar un ciberataque a la policía cumple el deber de notificar brechas del RGPD?"
  answer: El RGPD exige que una brecha notificable se comunique a la autoridad de control de protección de datos. Avisar a la policía, a una aseguradora o a una agencia de ciberseguridad no sustituye esa notificación.
  steps:
    - Enumere todos los organismos a los que debe notificar, con su plazo.
cannot-contract-out:
  questions:
    - "¿Puede un contrato excluir el RGPD?"
  answer: "Que el RGPD se aplique depende de hechos: un establecimiento en la UE, u ofrecer bienes o servicios a personas en la UE o vigilarlas allí. Una cláusula contractual o la elección de una ley extranjera no pueden cambiarlo."
  steps:
    - Coteje sus actividades con el artículo 3 y elimine la exclusión.
cannot-identify:
  questions:
    - "¿Debemos recoger datos adicionales solo para identificar a las personas en las solicitudes del RGPD?"
  answer: El RGPD no le obliga a conservar ni obtener datos identificativos solo para cumplirlo. Si puede demostrar que no puede identificar a alguien, dígaselo; los derechos del acceso a la portabilidad solo se aplican entonces si aporta datos que lo identifiquen.
  steps:
    - Indique a los solicitantes qué identificador le permitiría localizar sus datos.
cctv-damage-request:
  questions:
    - "¿Podemos dar a un cliente imágenes de videovigilancia de otra persona según el RGPD?"
  answer: El derecho de acceso del RGPD abarca las imágenes de la propia persona, no las de otras. Las imágenes de un tercero pueden comunicarse por interés legítimo cuando sean necesarias para una reclamación, limitadas al incidente; entregarlas a la policía, la aseguradora o el juzgado suele ser más seguro.
  steps:
    - Guarde el fragmento antes de que se sobrescriba y pida una solicitud por escrito.
cctv-publish-suspect:
  questions:
    - "¿Podemos publicar en internet imágenes de videovigilancia de un presunto ladrón según el RGPD?"
  answer: "Es muy improbable que sea lícito según el RGPD que una empresa publique imágenes de videovigilancia de un sospechoso: necesita su propia base jurídica, y los datos sobre presuntos delitos están muy restringidos. Además se arriesga a demandas por difamación y por derecho a la propia imagen."
  steps:
    - Entregue las imágenes a la policía y deje en sus manos cualquier llamamiento público.
dashcams:
  questions:
    - "¿Pueden los vehículos de empresa usar cámaras a bordo según el RGPD?"
  answer: Las cámaras a bordo de empresa necesitan una base jurídica del RGPD e información a los conductores y a las personas grabadas. Las directrices de las autoridades rechazan grabar el tráfico constantemente, aunque los bucles cortos que solo se guardan ante un incidente son más fáciles de justificar; algunos países las restringen más.
  steps:
    - Consulte las normas nacionales, configure un bucle corto de sobrescritura y desactive el sonido.
dpf-no-sccs:
  questions:
    - "¿Exige el RGPD cláusulas contractuales tipo con un proveedor certificado en el Marco de Privacidad de Datos?"
  answer: Mientras siga vigente la decisión de adecuación, el RGPD no exige cláusulas contractuales tipo para un destinatario estadounidense cuya certificación activa en el Marco de Privacidad de Datos cubra los datos. Un encargado sigue necesitando un contrato de encargo, y muchos contratos añaden las cláusulas como respaldo.
  steps:
    - Compruebe la entidad, el estado y los tipos de datos que figuran en la lista.
dpia-review:
  questions:
    - "¿Con qué frecuencia debe revisarse una EIPD según el RGPD?"
  answer: El RGPD no fija un intervalo para revisar una EIPD. Debe revisarla cuando sea necesario, y al menos cuando cambie el riesgo, como con nuevos datos, finalidades o tecnología.
  steps:
    - Fije una fecha de revisión y vincule la EIPD a la gestión de cambios.
dpia-whistleblowing:
  questions:
    - "¿Necesita una EIPD un canal de denuncias según el RGPD?"
  answer: Un canal de denuncias suele necesitar una EIPD según el RGPD, porque trata acusaciones graves sobre empleados. Algunas autoridades, incluida la CNIL francesa, lo incluyen entre los tratamientos que siempre la requieren.
  steps:
    - Complete la EIPD antes de abrir el canal.
dpo-advice:
  questions:
    - "¿Es vinculante el criterio del DPD según el RGPD?"
  answer: El delegado de protección de datos del RGPD asesora y supervisa, pero no tiene veto; la dirección decide y asume la responsabilidad. Las directrices de las autoridades recomiendan documentar los motivos siempre que no se siga su consejo.
  steps:
    - Registre el consejo, la decisión y quién la tomó.
dpo-location:
  questions:
    - "¿Exige el RGPD que el DPD esté en la UE?"
  answer: El RGPD no fija ubicación para el delegado de protección de datos. Las directrices de las autoridades recomiendan la UE para que sea accesible, aunque admiten que uno situado fuera puede funcionar mejor para una organización sin establecimiento en la UE.
  steps:
    - Compruebe que las personas y las autoridades pueden contactar con el delegado en horario europeo.
dpo-name:
  questions:
    - "¿Debemos publicar el nombre de nuestro DPD según el RGPD?"
  answer: El RGPD exige publicar los datos de contacto del delegado de protección de datos, no su nombre. Basta una dirección electrónica o postal específica que le llegue directamente.
  steps:
    - Cree un buzón que solo lea el equipo del delegado.
dsar-delete-first:
  questions:
    - "¿Podemos borrar datos para no tener que entregarlos en una solicitud de acceso del RGPD?"
  answer: Borrar o alterar datos para no entregarlos vulnera el derecho de acceso del RGPD. Según las directrices de las autoridades, la respuesta debe reflejar los datos existentes al llegar la solicitud, aunque sean inexactos o se conserven ilícitamente.
  steps:
    - Indique al personal implicado que preserve los registros.
dsar-interview:
  questions:
    - "¿Puede un candidato obtener las notas de su entrevista según el RGPD?"
  answer: Las notas y puntuaciones de una entrevista conservadas electrónicamente o en un fichero son datos personales del candidato y entran en el derecho de acceso del RGPD. La información sobre otros candidatos debería eliminarse.
  steps:
    - Pida a los entrevistadores que sus notas sean objetivas y relativas al puesto.
google-fonts:
  questions:
    - "¿Son un problema según el RGPD Google Fonts y otros contenidos insertados?"
  answer: Cargar fuentes u otros contenidos de un tercero le revela las direcciones IP de los visitantes, lo que necesita una base jurídica del RGPD. Un tribunal de Múnich concedió en 2022 una indemnización por Google Fonts cargadas en remoto; alojar usted mismo los archivos evita el problema.
  steps:
    - Aloje usted las fuentes y cargue otros contenidos insertados solo cuando el visitante lo pida.
group-turnover:
  questions:
    - "¿Puede el volumen de negocios del grupo matriz computar en la multa del RGPD a una filial?"
  answer: Los topes por volumen de negocios del RGPD se aplican a la empresa, que el Tribunal de Justicia entiende como toda la unidad económica, igual que en el derecho de la competencia. La multa máxima de una filial puede basarse, por tanto, en el volumen de negocios mundial de su grupo.
  steps:
    - Incluya a las filiales pequeñas en el programa de privacidad del grupo.
legal-obligation:
  questions:
    - "¿Qué es la base de obligación legal del RGPD?"
  answer: La base de obligación legal del RGPD cubre el tratamiento que necesita para cumplir el Derecho de la UE o de un Estado miembro, como las normas fiscales, de nóminas o contra el blanqueo de capitales. Un compromiso contractual o una ley de fuera de la UE no cuentan.
  steps:
    - Anote la norma concreta junto a cada finalidad que se base en ella.
national-id:
  questions:
    - "¿Cómo trata el RGPD los números nacionales de identificación?"
  answer: Los números nacionales de identificación son datos personales, pero no una categoría especial según el RGPD. Cada Estado miembro puede fijar sus propias condiciones de uso, y algunos solo lo permiten cuando lo dispone una ley.
  steps:
    - Consulte la norma nacional y use un identificador propio cuando pueda.
notice-vs-dpa:
  questions:
    - "¿En qué se diferencia una política de privacidad de un contrato de encargo de tratamiento según el RGPD?"
  answer: Según el RGPD, un aviso de privacidad informa a las personas de cómo usa sus datos un responsable. Un contrato de encargo es un contrato vinculante que regula cómo trata un encargado los datos por cuenta de un responsable. Ninguno sustituye al otro.
  steps:
    - Publique el aviso y firme un contrato con cada encargado.
old-consent:
  questions:
    - "¿Sigue siendo válido el consentimiento obtenido antes del RGPD?"
  answer: El consentimiento obtenido antes de mayo de 2018 solo sigue siendo válido si ya cumplía las condiciones del RGPD y usted puede demostrarlo. El derivado de casillas premarcadas, del silencio o de condiciones agrupadas no se mantiene.
  steps:
    - Revise los textos y registros antiguos, y deje de basarse en los que no cumplan.
old-data:
  questions:
    - "¿Se aplica el RGPD a los datos recogidos antes de mayo de 2018?"
  answer: El RGPD se aplica a todos los datos personales que aún se conservan o usan, se recogieran cuando se recogieran, porque conservarlos es tratarlos. Los registros antiguos necesitan una base jurídica y un plazo de conservación justificado como cualquier otro.
  steps:
    - Revise sus archivos y suprima lo que ya no necesite.
payment-provider:
  questions:
    - "¿Qué rol tiene un proveedor de pagos según el RGPD?"
  answer: Los proveedores de pagos suelen ser responsables independientes según el RGPD para los controles de fraude y la regulación financiera, y pueden ser encargados en otras partes del servicio. Sus condiciones indican el reparto, y usted debe informar igualmente a los clientes de que sus datos se les comunican.
  steps:
    - Lea las condiciones de datos del proveedor y actualice su aviso de privacidad.
references:
  questions:
    - "¿Podemos dar referencias laborales según el RGPD?"
  answer: Dar referencias supone comunicar datos personales, por lo que el RGPD exige una base jurídica y un contenido exacto y pertinente. Lo habitual es confirmar que la persona quiere que se den y omitir los detalles de salud; el derecho laboral nacional puede añadir reglas.
  steps:
    - Canalice las peticiones de referencias por RR. HH. y responda por escrito.
retention-compliance-records:
  questions:
    - "¿Cuánto tiempo debemos conservar los registros de cumplimiento del RGPD, como los de solicitudes y brechas?"
  answer: El RGPD no fija plazo para los registros de solicitudes, los de brechas ni las pruebas del consentimiento. Las organizaciones suelen conservarlos mientras dura el tratamiento y después durante el plazo nacional de prescripción de reclamaciones o multas, con el mínimo posible de datos personales.
  steps:
    - Añada los registros de cumplimiento a su calendario de conservación.
social-page:
  questions:
    - "¿Somos responsables según el RGPD de la página de Facebook de nuestra empresa?"
  answer: El Tribunal de Justicia ha declarado que el administrador de una página de Facebook es corresponsable con la plataforma de las estadísticas de visitantes. Según el RGPD necesita, por tanto, un acuerdo de corresponsabilidad, una base jurídica e información de privacidad para los visitantes.
  steps:
    - Revise las condiciones de corresponsabilidad de la plataforma y enlace su aviso desde la página.
subprocessor-chain:
  questions:
    - "¿Hasta dónde debe un responsable comprobar a los subencargados y sus contratos según el RGPD?"
  answer: Según el Dictamen 22/2024 del CEPD, un responsable del RGPD debería conocer a todos los subencargados y verificar sus garantías con una profundidad acorde al riesgo. No necesita recabar todos los contratos, pero el encargado debería facilitar una copia si se le pide; las cláusulas tipo de la UE permiten expurgar los secretos comerciales.
  steps:
    - Mantenga una lista actualizada y copias compartibles de las cláusulas de protección de datos.
account-takeover-breach:
  questions:
    - "¿Un ataque exitoso de relleno de credenciales es una brecha de datos personales según el RGPD?"
  answer: El acceso no autorizado a datos personales de las cuentas de sus clientes es una brecha suya según el RGPD, aunque las contraseñas se filtraran en otro lugar. Regístrela, notifíquela en 72 horas salvo que el riesgo sea improbable, e informe a los afectados si el riesgo es alto.
  steps:
    - Restablezca las cuentas y determine qué se vio o se modificó.
age-verification:
  questions:
    - "¿Cómo podemos verificar la edad respetando la minimización de datos del RGPD?"
  answer: Según el RGPD, use la comprobación de edad menos intrusiva acorde con el riesgo. La autodeclaración puede bastar si el riesgo es bajo; si es mayor, prefiera un servicio de confianza que solo devuelva si se supera o no la edad, y conserve ese resultado en lugar del documento.
  steps:
    - Documente por qué el método se ajusta al riesgo.
aggregate-statistics:
  questions:
    - "¿Podemos convertir datos de clientes en estadísticas agregadas según el RGPD?"
  answer: El RGPD considera compatible con la finalidad original el uso ulterior con fines estadísticos si se aplican garantías como la minimización y los resultados no se usan para decisiones sobre personas. Elaborarlas sigue siendo tratamiento, por lo que su aviso de privacidad debe mencionarlo; los resultados que no identifican a nadie no son datos personales.
  steps:
    - Añada la finalidad a su aviso y omita los grupos muy pequeños.
bought-data:
  questions:
    - "¿Qué exige el RGPD cuando compramos datos de contacto a un intermediario?"
  answer: Comprar datos de contacto le convierte en responsable de ellos según el RGPD, prometa lo que prometa el vendedor. Necesita su propia base jurídica y debe informar a cada persona, incluida la fuente, en el plazo de un mes o en el primer contacto si es anterior.
  steps:
    - Pida evidencias de cómo se recogieron los datos, y revise aparte las normas de marketing electrónico.
breach-order:
  questions:
    - "¿A quién se informa primero de una brecha según el RGPD, a la autoridad o a los afectados?"
  answer: El RGPD no fija un orden, así que puede notificar a la autoridad y a los afectados a la vez. La autoridad debe saberlo en 72 horas salvo que el riesgo sea improbable; las personas con alto riesgo, sin dilación indebida, lo que puede significar primero.
  steps:
    - Prepare ambas comunicaciones en paralelo.
breach-paper:
  questions:
    - "¿Se aplican las reglas del RGPD sobre brechas a los documentos en papel?"
  answer: Las reglas del RGPD sobre brechas abarcan los documentos en papel que forman parte de un fichero o están destinados a ello. Notifique su pérdida en las 72 horas siguientes a conocerla salvo que el riesgo sea improbable, e informe a los afectados si el riesgo es alto.
  steps:
    - Enumere de quién eran los datos de los papeles y evalúe el riesgo.
breach-passwords-reset:
  questions:
    - "¿Restablecer las contraseñas elimina el deber del RGPD de informar a los usuarios de una brecha?"
  answer: El RGPD solo dispensa de informar a las personas si sus medidas posteriores hacen que ya no sea probable que se materialice el alto riesgo. Restablecer la contraseña a menudo no basta, porque la gente las reutiliza en otros sitios y pueden haberse sustraído otros datos; notificar a la autoridad se valora por separado.
  steps:
    - Pida a los usuarios que cambien esa misma contraseña en otros servicios.
breach-plan-required:
  questions:
    - "¿Exige el RGPD un plan escrito de respuesta a brechas?"
  answer: El RGPD no menciona un plan de respuesta a brechas como documento obligatorio, pero exige medidas organizativas apropiadas, notificación a tiempo y un registro de cada brecha. Por eso las autoridades esperan un procedimiento para detectarlas, evaluarlas y notificarlas.
  steps:
    - Redacte un procedimiento breve que indique quién decide y quién notifica.
breach-restored-backup:
  questions:
    - "¿Los datos borrados siguen siendo una brecha según el RGPD si los restauramos desde una copia de seguridad?"
  answer: Las directrices de las autoridades consideran incluso la pérdida accidental temporal de datos personales una brecha del RGPD que debe registrarse. Si una copia lo restaura todo con prontitud, nadie más los vio y la interrupción no perjudicó a nadie, el riesgo suele ser improbable y no hace falta notificar.
  steps:
    - Registre cuánto tiempo no estuvieron disponibles los datos y por qué notificó o no.
breach-trusted-recipient:
  questions:
    - "¿Debe notificarse una brecha del RGPD si un destinatario de confianza confirma el borrado?"
  answer: Las directrices de las autoridades admiten que el borrado confirmado por un destinatario de confianza puede hacer improbable el riesgo, de modo que no haga falta notificar según el RGPD. Sigue siendo una brecha que debe registrar, y los datos sensibles o las dudas sobre el destinatario aún pueden hacerla notificable.
  steps:
    - Obtenga confirmación escrita del borrado y archívela con su evaluación.
breach-unreported-fine:
  questions:
    - "¿Cuál es la multa del RGPD por no notificar una brecha?"
  answer: No notificar una brecha notificable puede acarrear una multa del RGPD de hasta 10 millones EUR o el 2 % del volumen de negocios anual mundial, lo que sea mayor. También puede sancionarse cualquier fallo de seguridad que originara la brecha.
  steps:
    - Notifique ahora e indique los motivos de cualquier retraso.
breach-update:
  questions:
    - "¿Cómo corregimos una notificación de brecha del RGPD cuando surgen hechos nuevos?"
  answer: Los hechos nuevos sobre la misma brecha van en una notificación complementaria de la original del RGPD, sin más dilación indebida. Cite la referencia del expediente, corrija las cifras y reevalúe si hay que informar a los afectados.
  steps:
    - Use el formulario complementario de la autoridad y actualice su registro de brechas.
company-data:
  questions:
    - "¿Protege el RGPD la información sobre las propias empresas?"
  answer: El RGPD solo protege a las personas físicas, así que la información referida únicamente a una empresa no es dato personal. Sí lo son los datos de sus administradores, empleados o propietarios, y también la información sobre un autónomo.
  steps:
    - Separe los campos de empresa de los que identifican a personas.
consent-not-excess:
  questions:
    - "¿Nos permite el consentimiento recoger datos innecesarios según el RGPD?"
  answer: El consentimiento da una base jurídica del RGPD, pero no anula el principio de minimización de datos. Solo puede recoger lo necesario para una finalidad concreta y declarada, haya aceptado lo que haya aceptado la persona.
  steps:
    - Elimine cada campo o permiso que no tenga finalidad.
custom-audiences:
  questions:
    - "¿Podemos subir listas de clientes a una plataforma publicitaria según el RGPD?"
  answer: Subir una lista de clientes para segmentar anuncios necesita una base jurídica del RGPD, aunque esté en forma de hash. Algunas autoridades, sobre todo en Alemania, exigen consentimiento; las directrices europeas solo admiten el interés legítimo si se informó antes a los clientes y pudieron oponerse.
  steps:
    - Suba solo a quienes aceptaron, y retire a quienes se opongan.
data-subject:
  questions:
    - "¿Qué es un interesado según el RGPD?"
  answer: Un interesado según el RGPD es la persona viva, identificada o identificable, a la que se refieren los datos personales. Pueden serlo clientes, empleados, candidatos, visitantes del sitio web y contactos profesionales.
  steps:
    - Enumere los grupos de personas cuyos datos tiene.
deletion-proof-vendor:
  questions:
    - "¿Podemos exigir a un encargado que pruebe la supresión según el RGPD?"
  answer: El RGPD exige al encargado suprimir o devolver los datos personales al terminar el servicio, salvo que la ley obligue a conservarlos, y darle información que demuestre el cumplimiento. No fija un número de días, así que pacte en el contrato un plazo y una confirmación escrita.
  steps:
    - Pida una confirmación fechada que cubra las copias de seguridad y a los subencargados.
dpa-free-tools:
  questions:
    - "¿Exige el RGPD un contrato de encargo para las herramientas de software gratuitas que tratan datos personales por nosotros?"
  answer: El RGPD exige un contrato de encargo con todo proveedor que trate datos personales por su cuenta, pague usted o no. A menudo forma parte de las condiciones en línea, pero algunos proveedores solo lo ofrecen en planes de empresa.
  steps:
    - Compruebe que el contrato de cada proveedor cubre su plan y guarde una copia.
dpa-precedence:
  questions:
    - "¿Qué prevalece si un contrato de encargo del RGPD contradice el contrato principal?"
  answer: Decide la cláusula de prelación del contrato, que suele anteponer el contrato de encargo al principal en materia de protección de datos. Las cláusulas contractuales tipo de la UE, cuando se usan, prevalecen sobre ambos, y ninguna cláusula puede imponerse al RGPD.
  steps:
    - Revise la cláusula de prelación, sobre todo cómo trata el límite de responsabilidad.
dpa-who-drafts:
  questions:
    - "¿Quién debe aportar el contrato de encargo de tratamiento según el RGPD?"
  answer: El RGPD permite que cualquiera de las partes redacte el contrato de encargo, y ambas responden de que exista. En la práctica, los proveedores con muchos clientes usan sus propias condiciones tipo, y el responsable debe comprobar igualmente que son suficientes.
  steps:
    - Compare las condiciones ofrecidas con el artículo 28, apartado 3.
dpf-invalidated:
  questions:
    - "¿Qué ocurre según el RGPD si se anula el Marco de Privacidad de Datos UE-EE. UU.?"
  answer: Si se anulara el Marco de Privacidad de Datos, las transferencias basadas en él necesitarían otra vía del RGPD, normalmente cláusulas contractuales tipo con una evaluación de impacto de la transferencia, o tendrían que cesar. No hubo periodo de gracia cuando cayó el Escudo de la Privacidad en 2020.
  steps:
    - Incluya cláusulas de respaldo en sus contratos con proveedores estadounidenses.
dpf-lapsed:
  questions:
    - "¿Qué ocurre según el RGPD si caduca la certificación de un proveedor en el Marco de Privacidad de Datos?"
  answer: Una vez caducada la certificación de un proveedor en el Marco de Privacidad de Datos, las nuevas transferencias del RGPD necesitan otra garantía, como cláusulas contractuales tipo con una evaluación de la transferencia, o deben cesar. La certificación se renueva cada año, por lo que conviene una comprobación anual, aunque el RGPD no fija intervalo.
  steps:
    - Anote la fecha de renovación e incluya cláusulas de respaldo en el contrato.
dpia-criteria:
  questions:
    - "¿Cuáles son los nueve criterios de tratamiento de alto riesgo según el RGPD?"
  answer: Las directrices de las autoridades sobre el RGPD enumeran la puntuación, las decisiones automatizadas significativas, la observación sistemática, los datos sensibles o muy personales, la gran escala, la combinación de conjuntos de datos, las personas vulnerables, la tecnología innovadora e impedir el acceso a un derecho o servicio. Cumplir dos suele exigir una EIPD, y a veces basta uno.
  steps:
    - Valore el proyecto frente a los nueve y conserve el resultado.
dpia-vendor-done:
  questions:
    - "¿La EIPD de un proveedor elimina nuestro deber de hacer una según el RGPD?"
  answer: El RGPD impone la EIPD al responsable siempre que sea probable que su tratamiento entrañe un alto riesgo. La evaluación de un proveedor es una aportación útil, pero no cubre sus finalidades, sus afectados ni su configuración.
  steps:
    - Use el documento del proveedor como anexo del suyo.
dpia-vs-lia:
  questions:
    - "¿En qué se diferencia una evaluación del interés legítimo de una EIPD según el RGPD?"
  answer: Una evaluación del interés legítimo comprueba si cabe esa base jurídica del RGPD, ponderando finalidad, necesidad e intereses de las personas. Una EIPD es una evaluación más completa de riesgos y garantías, obligatoria antes de un tratamiento de probable alto riesgo sea cual sea la base. Un proyecto puede necesitar ambas.
  steps:
    - Valore si hace falta una EIPD siempre que la ponderación muestre un riesgo significativo.
dpo-vacancy:
  questions:
    - "¿Cuánto tiempo puede quedar vacante un puesto obligatorio de DPD según el RGPD?"
  answer: El RGPD no concede periodo de gracia para una vacante cuando el delegado de protección de datos es obligatorio. Designe de inmediato un delegado interino o externo cualificado, publique sus datos de contacto y comuníquelos a la autoridad de control.
  steps:
    - Nombre un sustituto interino y redirija el buzón del DPD.
dsar-deleted-data:
  questions:
    - "¿Abarca una solicitud de acceso del RGPD los correos eliminados?"
  answer: Una solicitud de acceso del RGPD abarca los datos que aún conserva cuando llega, lo que incluye las carpetas de elementos eliminados y los archivos, y puede incluir las copias de seguridad. No hace falta recrear los datos suprimidos definitivamente antes, pero no borre nada para evitar entregarlo.
  steps:
    - Suspenda el borrado automático y registre dónde buscó.
dsar-extra-copies:
  questions:
    - "¿Podemos cobrar por copias adicionales de los mismos datos según el RGPD?"
  answer: El RGPD permite un canon razonable, basado en los costes administrativos, por otras copias de los mismos datos. Las directrices de las autoridades consideran nueva, y por tanto gratuita, la solicitud hecha tras un intervalo razonable o después de que los datos hayan cambiado.
  steps:
    - Comunique el canon a la persona antes de hacer el trabajo.
erasure-all-tools:
  questions:
    - "¿Se extiende la supresión del RGPD a la analítica y otras herramientas de terceros?"
  answer: Una solicitud de supresión válida del RGPD abarca los datos de la persona en todos sus sistemas, incluidas la analítica y otras herramientas operadas por sus encargados. Cuentan los eventos ligados a un identificador de usuario o dispositivo; los totales realmente anónimos pueden quedarse.
  steps:
    - Incluya en su procedimiento cada herramienta y su método de supresión.
erasure-proof:
  questions:
    - "¿Podemos conservar constancia de una solicitud de supresión del RGPD tras borrar los datos?"
  answer: Puede conservar un registro mínimo de una solicitud de supresión, porque el RGPD le exige poder demostrar que cumple. Limítelo a un identificador, las fechas y la medida adoptada, sin copia de los datos suprimidos.
  steps:
    - Restrinja el acceso al registro y asígnele un plazo de conservación.
excessive:
  questions:
    - "¿Qué hace que una solicitud sea manifiestamente infundada o excesiva según el RGPD?"
  answer: "Una solicitud del RGPD puede ser excesiva si es repetitiva o abusiva, y a usted le corresponde probarlo antes de cobrar o denegar. Las directrices de las autoridades lo interpretan de forma estricta: una gran carga de trabajo o un tono grosero no bastan."
  steps:
    - Registre el historial de solicitudes y si los datos han cambiado entre ellas.
exposed-no-logs:
  questions:
    - "¿Deben notificarse según el RGPD unos datos expuestos si no sabemos si alguien accedió a ellos?"
  answer: "El RGPD solo dispensa de notificar cuando el riesgo para las personas es improbable, y la falta de registros no puede demostrarlo. Trate los datos expuestos públicamente como posiblemente consultados: notifique en 72 horas salvo que sean inocuos, e informe a las personas si el riesgo es alto, como con documentos de identidad."
  steps:
    - Ponga fin a la exposición y documente su evaluación.
freelancer-role:
  questions:
    - "¿Es un autónomo o contratista un encargado según el RGPD?"
  answer: Un autónomo que trata datos personales para usted como negocio independiente suele ser encargado según el RGPD y necesita un contrato de encargo. El que trabaja como un empleado, bajo su autoridad directa, puede considerarse parte de su organización.
  steps:
    - Documente cuál es el caso y firme cláusulas de confidencialidad en ambos.
keylogging:
  questions:
    - "¿Se permiten los registradores de teclas y las herramientas de captura de pantalla según el RGPD?"
  answer: Las directrices de las autoridades consideran muy improbable que el registro continuo de pulsaciones, las capturas de pantalla o la vigilancia del personal por cámara web sean proporcionados según el RGPD. El consentimiento de los empleados no lo subsana, porque rara vez es libre.
  steps:
    - Mida los resultados en su lugar, y realice una EIPD antes de cualquier herramienta así.
li-tell-people:
  questions:
    - "¿Debemos decir a las personas que nos basamos en el interés legítimo según el RGPD?"
  answer: El RGPD exige que su aviso de privacidad indique el interés legítimo como base y diga cuáles son esos intereses. También debe señalar el derecho de oposición, de forma clara y separada.
  steps:
    - Indique el interés concreto junto a cada finalidad.
marketing-consent-condition:
  questions:
    - "¿Podemos condicionar una venta al consentimiento de marketing según el RGPD?"
  answer: El marketing no es necesario para suministrar un producto o servicio corriente, por lo que el consentimiento del RGPD exigido como condición del suministro se presume no libre. Las personas pueden además oponerse al marketing en cualquier momento.
  steps:
    - Haga que la opción de marketing sea separada y voluntaria.
multiple-bases:
  questions:
    - "¿Pueden los mismos datos personales tener distintas bases jurídicas del RGPD para distintas finalidades?"
  answer: Una base jurídica del RGPD se vincula a una finalidad, no a un dato. La misma dirección puede basarse en el contrato para la entrega y en una obligación legal para la contabilidad, y su aviso debe indicar la base de cada finalidad.
  steps:
    - Organice su registro de actividades de tratamiento por finalidad.
notice-name-vendors:
  questions:
    - "¿Debe un aviso de privacidad del RGPD nombrar a todos los proveedores?"
  answer: Un aviso de privacidad del RGPD debe indicar los destinatarios o las categorías de destinatarios, incluidos los encargados. Las directrices de las autoridades prefieren los nombres, y esperan que las categorías sean lo más concretas posible sobre la actividad, el sector y la ubicación de los destinatarios.
  steps:
    - Use categorías precisas y tenga preparada una lista nominal.
number-plate:
  questions:
    - "¿Puede una matrícula de vehículo ser dato personal según el RGPD?"
  answer: Una matrícula es dato personal según el RGPD siempre que pueda vincularse razonablemente a un titular o conductor, como suele ocurrir. Incluye los coches de empresa asignados a personas concretas.
  steps:
    - Fije una base jurídica, un aviso y un plazo de conservación breve.
object-vs-withdraw:
  questions:
    - "¿En qué se diferencia oponerse de retirar el consentimiento según el RGPD?"
  answer: Según el RGPD, la retirada se aplica al tratamiento basado en el consentimiento y siempre le pone fin para el futuro. La oposición se aplica al interés legítimo o a las misiones de interés público y puede ceder ante motivos imperiosos o reclamaciones, salvo que la oposición al marketing directo siempre prevalece.
  steps:
    - Compruebe la base jurídica antes de responder.
office-suite:
  questions:
    - "¿Podemos usar Microsoft 365 o Google Workspace según el RGPD?"
  answer: Usar Microsoft 365 o Google Workspace conforme al RGPD requiere un plan de empresa con cláusulas de encargo, transferencias amparadas y ajustes sólidos de uso compartido y conservación. Algunas autoridades han criticado implantaciones concretas, sobre todo en centros educativos y organismos públicos, por el uso de los datos que hace el propio proveedor.
  steps:
    - Revise los ajustes de datos de diagnóstico y las directrices sectoriales de su autoridad.
passwords:
  questions:
    - "¿Qué requisitos de contraseñas tiene el RGPD?"
  answer: El RGPD no fija longitud ni intervalo de cambio de las contraseñas, solo una seguridad adecuada al riesgo. Las autoridades suelen esperar contraseñas robustas y únicas, límites de intentos fallidos y almacenamiento con un hash lento y con sal; han multado el almacenamiento en texto claro.
  steps:
    - Base sus reglas de contraseñas en las guías nacionales vigentes.
prison:
  questions:
    - "¿Se puede ir a prisión por infringir el RGPD?"
  answer: El RGPD no crea por sí mismo penas de prisión. Los Estados miembros fijan otras sanciones, y algunos tipifican el uso indebido grave y deliberado de datos personales como delito que puede castigarse con prisión.
  steps:
    - Busque asesoramiento jurídico local si se sospecha un uso indebido deliberado.
privacy-shield:
  questions:
    - "¿Podemos seguir basándonos en el Escudo de la Privacidad para las transferencias del RGPD?"
  answer: El Tribunal de Justicia invalidó el Escudo de la Privacidad UE-EE. UU. el 16 de julio de 2020, y su predecesor, Puerto Seguro, en 2015. Ninguno ampara una transferencia del RGPD.
  steps:
    - Sustituya la referencia por un mecanismo vigente en contratos y avisos.
processor-consent:
  questions:
    - "¿Necesitamos el consentimiento de las personas para recurrir a un encargado según el RGPD?"
  answer: Recurrir a un encargado no necesita un consentimiento aparte según el RGPD, porque actúa al amparo de su propia base jurídica. Necesita un contrato de encargo y debe mencionar al destinatario o su categoría en su aviso de privacidad.
  steps:
    - Actualice el apartado de destinatarios de su aviso.
processor-dpia-help:
  questions:
    - "¿Qué ayuda debe prestar un encargado en la EIPD de un cliente según el RGPD?"
  answer: Un contrato de encargo del RGPD debe obligar al encargado a ayudar en las EIPD, teniendo en cuenta el tratamiento y la información de que dispone. El RGPD no dice nada del coste, así que cualquier cobro depende del contrato; la EIPD sigue siendo deber del responsable.
  steps:
    - Prepare un dosier informativo tipo y revise su cláusula de honorarios.
purpose-limitation:
  questions:
    - "¿Qué es la limitación de la finalidad según el RGPD?"
  answer: La limitación de la finalidad del RGPD significa recoger datos personales con fines determinados, explícitos y legítimos y no usarlos después de manera incompatible con ellos.
  steps:
    - Indique cada finalidad en su registro de actividades de tratamiento y en su aviso de privacidad.
received-by-mistake:
  questions:
    - "¿Qué exige el RGPD cuando recibimos datos personales por error?"
  answer: Normalmente no tendrá base jurídica del RGPD para conservar o usar datos personales que le envíen por error. No siga leyendo ni los transmita; avise al remitente y después devuélvalos o bórrelos de forma segura.
  steps:
    - Confirme el borrado al remitente y guarde una breve nota.
retention-seven-years:
  questions:
    - "¿Exige el RGPD conservar los documentos siete años?"
  answer: El RGPD no fija ningún plazo mínimo de conservación, ni de siete años ni otro. Esas cifras proceden de leyes nacionales fiscales, contables o de prescripción y solo se aplican a los documentos que estas cubren.
  steps:
    - Anote el origen de cada plazo en su calendario de conservación.
retention-start:
  questions:
    - "¿Cuándo empieza un plazo de conservación según el RGPD?"
  answer: El RGPD no fija un punto de partida para la conservación. Cuando otra ley fija el plazo, fija también su inicio, a menudo el cierre del ejercicio; si no, elija un hecho ligado a la finalidad, como el fin del contrato, la última actividad o la fecha de baja.
  steps:
    - Añada un hecho desencadenante a cada línea de su calendario de conservación.
ropa-processor:
  questions:
    - "¿Qué debe contener el registro de actividades de tratamiento de un encargado según el RGPD?"
  answer: El registro del RGPD de un encargado lo identifica a él, a cada responsable al que sirve y, en su caso, al representante y al DPD. Enumera las categorías de tratamientos de cada responsable, las transferencias al extranjero y, cuando sea posible, una descripción general de las medidas de seguridad.
  steps:
    - Vincule el registro a su lista de clientes, y lleve un registro de responsable para sus propios datos.
scc-by-reference:
  questions:
    - "¿Deben firmarse por separado las cláusulas contractuales tipo del RGPD?"
  answer: Las cláusulas contractuales tipo del RGPD deben vincular a ambas partes, y el derecho contractual nacional decide cómo se formaliza. Incorporarlas por remisión en un contrato acordado es práctica habitual, siempre que se especifiquen los módulos y las opciones y se completen los anexos.
  steps:
    - Compruebe que el contrato indica el módulo y completa todos los anexos.
source-of-data:
  questions:
    - "¿Debemos decir a las personas de dónde obtuvimos sus datos según el RGPD?"
  answer: Cuando los datos personales no proceden de la persona, el RGPD le exige indicarle su fuente, normalmente en el plazo de un mes o en el primer contacto si es anterior. Previa solicitud, debe dar cualquier información disponible sobre el origen.
  steps:
    - Registre la fuente de cada contacto que añada.
subprocessor-list:
  questions:
    - "¿Debemos publicar una lista de subencargados según el RGPD?"
  answer: El RGPD no exige una lista pública de subencargados, solo que los responsables los autoricen y sean informados de los cambios. Las directrices de las autoridades esperan una notificación activa, por lo que actualizar una página web sin avisar no basta.
  steps:
    - Mantenga una lista con la función y ubicación de cada proveedor, y comunique los cambios por correo a los clientes.
testimonials:
  questions:
    - "¿Podemos publicar testimonios de clientes según el RGPD?"
  answer: Publicar un testimonio con nombre usa datos personales para una nueva finalidad, por lo que según el RGPD normalmente se basa en el consentimiento de la persona. Elimínelo si lo retira.
  steps:
    - Acuerde por escrito el texto, el nombre y la imagen.
third-party-consent:
  questions:
    - "¿Podemos basarnos en un consentimiento del RGPD recabado por otra empresa?"
  answer: Solo puede basarse en un consentimiento del RGPD recabado por otro si cubre válidamente su finalidad y usted puede demostrarlo. Las directrices de las autoridades esperan que se haya nombrado a su organización; una referencia a socios sin especificar no basta.
  steps:
    - Obtenga el texto y los registros de consentimiento antes de usar los datos.
transfer-encryption-alone:
  questions:
    - "¿Basta el cifrado por sí solo para una transferencia del RGPD a un país sin decisión de adecuación?"
  answer: El cifrado no es un mecanismo de transferencia del RGPD. Transferir datos personales a un país sin decisión de adecuación sigue requiriendo una garantía, como las cláusulas contractuales tipo, o una excepción; el cifrado robusto con claves fuera del alcance del destinatario es una medida complementaria.
  steps:
    - Establezca la garantía y describa el cifrado en su evaluación de la transferencia.
two-tiers:
  questions:
    - "¿En qué se diferencian los dos niveles de multas del RGPD?"
  answer: El nivel inferior del RGPD, hasta 10 millones EUR o el 2 % del volumen de negocios anual mundial, cubre obligaciones como la seguridad, los registros y la notificación de brechas. El superior, hasta 20 millones EUR o el 4 %, cubre los principios, la base jurídica, los derechos, las transferencias y el incumplimiento de órdenes; en cada uno, el tope es la cifra mayor.
  steps:
    - Identifique qué artículo está en juego para saber el nivel.
undue-delay:
  questions:
    - "¿Qué significa «sin dilación indebida» en el RGPD?"
  answer: En el RGPD, «sin dilación indebida» significa tan pronto como razonablemente pueda, sin demoras que no pueda justificar. Cuando además se da un plazo, como 72 horas para notificar brechas o un mes para las solicitudes, es un límite máximo.
  steps:
    - Registre cuándo tuvo conocimiento del asunto y el motivo de cualquier retraso.
voice-recording:
  questions:
    - "¿Cuándo es una grabación de voz dato personal o biométrico según el RGPD?"
  answer: Una grabación de voz es dato personal según el RGPD si puede identificarse a quien habla. Solo pasa a ser dato biométrico de categoría especial cuando se trata técnicamente para identificar a alguien de manera unívoca, como con una huella de voz, aunque lo dicho puede ser en sí sensible.
  steps:
    - Compruebe si alguna herramienta realiza reconocimiento del hablante.
vs-nis2:
  questions:
    - "¿Qué diferencia hay entre el RGPD y NIS2?"
  answer: El RGPD protege los datos personales en cualquier organización, mientras que NIS2 exige ciberseguridad a las entidades esenciales e importantes de los sectores enumerados, haya o no datos personales. Pueden aplicarse ambos, y un mismo incidente puede requerir una notificación por cada uno.
  steps:
    - Incluya ambas vías de notificación en su plan de incidentes.
warning-first:
  questions:
    - "¿Debe la autoridad advertirnos antes de imponer una multa del RGPD?"
  answer: El RGPD no da derecho a una advertencia ni a un plazo de subsanación antes de una multa. Las autoridades suelen recurrir a apercibimientos u órdenes ante primeros incumplimientos leves, pero es decisión suya.
  steps:
    - Corrija ya las carencias conocidas y documente el trabajo.
