"Art. 13(1)(a)":
  elements:
    - ["Quién es el responsable", "[Razón social], sociedad con domicilio social en [dirección], es responsable del tratamiento de sus datos personales."]
    - ["Cómo contactar con el responsable", "Si tiene dudas sobre este aviso o sobre sus datos personales, contacte con nosotros en [correo electrónico], [teléfono] o [dirección postal]."]
  fix: "Empiece el aviso con su razón social completa, su dirección postal y un correo atendido, y añada a su representante en la UE si lo tiene."
  evidence: ["Aviso publicado con la razón social y un contacto operativo", "Mandato del representante en la UE, si lo hay"]
"Art. 13(1)(b)":
  elements:
    - ["Cómo contactar con el delegado", "Puede contactar con nuestro delegado de protección de datos en [correo electrónico o dirección postal]."]
  fix: "Si tiene un delegado de protección de datos, añada una dirección que le llegue directamente."
  evidence: ["Aviso publicado con el contacto del delegado", "Constancia de la designación, o motivos por los que no se requiere delegado"]
  onlyIf: "la organización tiene un delegado de protección de datos o debe designarlo"
"Art. 13(1)(c)":
  elements:
    - ["Fines", "Usamos sus datos personales para [prestar nuestros servicios, tramitar sus pedidos, comunicarnos con usted y mejorar nuestros productos]."]
    - ["Base jurídica", "La base jurídica de cada finalidad es [su consentimiento, la ejecución de nuestro contrato con usted, una obligación legal o nuestro interés legítimo]."]
  fix: "Añada una tabla con una fila por finalidad y su base jurídica al lado."
  evidence: ["Aviso que asocie cada finalidad a una base", "Entradas coincidentes en el registro de actividades de tratamiento"]
"Art. 13(1)(d)":
  elements:
    - ["Intereses concretados", "Nos basamos en nuestro interés legítimo en [prevenir el fraude, proteger y mejorar nuestros servicios y hacer marketing dirigido a clientes]."]
  fix: "Cada vez que el aviso invoque el interés legítimo, concrete cuál es, por ejemplo la prevención del fraude."
  evidence: ["Aviso que concrete cada interés", "Ponderación del interés legítimo que lo sustenta"]
  onlyIf: "se invoca el interés legítimo como base jurídica"
"Art. 13(1)(e)":
  elements:
    - ["Quién recibe los datos", "Compartimos sus datos personales con [proveedores de servicios, empresas del grupo, socios comerciales y autoridades públicas]."]
  fix: "Indique quién recibe los datos, por su nombre o por categoría concreta, incluidos los encargados y las empresas del grupo."
  evidence: ["Aviso con los destinatarios o sus categorías", "Lista de proveedores que coincida con él"]
"Art. 13(1)(f)":
  elements:
    - ["Existencia de la transferencia", "Sus datos personales pueden transferirse a [países], fuera del Espacio Económico Europeo, y almacenarse allí."]
    - ["Adecuación o garantías", "Estas transferencias están amparadas por [una decisión de adecuación o cláusulas contractuales tipo], y puede pedir una copia de las garantías a [contacto]."]
  fix: "Indique adónde van los datos, el mecanismo para cada destino y cómo puede el lector obtener una copia."
  evidence: ["Aviso con los destinos y mecanismos", "Copia de las garantías que se facilita previa solicitud"]
  onlyIf: "se transfieren datos personales fuera del EEE o a una organización internacional"
"Art. 13(2)(a)":
  elements:
    - ["Plazo o criterios", "Conservamos sus datos personales durante [plazo], o mientras [criterio, por ejemplo que su cuenta siga abierta], y después los suprimimos."]
  fix: "Indique para cada tipo de datos un plazo o una regla concreta para calcularlo."
  evidence: ["Aviso con plazos o criterios para cada tipo de datos", "Calendario de conservación que coincida con él"]
"Art. 13(2)(b)":
  elements:
    - ["Acceso", "Tiene derecho a acceder a los datos personales que tenemos sobre usted y a recibir una copia."]
    - ["Rectificación", "Puede pedirnos que corrijamos o actualicemos los datos personales inexactos o incompletos."]
    - ["Supresión", "Puede pedirnos que suprimamos sus datos personales."]
    - ["Limitación", "Puede pedirnos que limitemos el tratamiento de sus datos personales."]
    - ["Oposición", "Tiene derecho a oponerse a que tratemos sus datos personales, también con fines de marketing directo."]
    - ["Portabilidad", "Puede recibir sus datos en un formato portable y legible por máquina y pedir que se transmitan a otro proveedor."]
  fix: "Enumere los seis derechos con palabras sencillas y explique cómo ejercerlos."
  evidence: ["Aviso con los seis derechos", "Canal operativo para las solicitudes"]
"Art. 13(2)(c)":
  elements:
    - ["Retirada en cualquier momento", "Cuando nos basemos en su consentimiento, puede retirarlo en cualquier momento mediante [método]; el tratamiento anterior seguirá siendo lícito."]
  fix: "Indique que el consentimiento puede retirarse en cualquier momento, cómo hacerlo y que el uso anterior sigue siendo lícito."
  evidence: ["Aviso que indique el derecho y el método", "Enlace o ajuste operativo para retirarlo"]
  onlyIf: "se invoca el consentimiento como base jurídica"
"Art. 13(2)(d)":
  elements:
    - ["Reclamación ante una autoridad", "Tiene derecho a reclamar ante una autoridad de control de protección de datos, como [autoridad y contacto]."]
  fix: "Añada el derecho a reclamar ante una autoridad de control, con un enlace a la que le corresponda."
  evidence: ["Aviso que indique el derecho a reclamar", "Enlace vigente a la autoridad"]
"Art. 13(2)(e)":
  elements:
    - ["Obligación y consecuencias", "Facilitar [datos] es obligatorio en virtud de [la ley o nuestro contrato con usted]; si no lo hace, es posible que no podamos [prestar el servicio]."]
  fix: "Indique qué datos son obligatorios y por qué, y qué pierde el lector si no los facilita."
  evidence: ["Aviso que explique los datos obligatorios y las consecuencias", "Formularios que distingan los campos obligatorios de los opcionales"]
"Art. 13(2)(f)":
  elements:
    - ["Decisiones automatizadas declaradas y explicadas", "[No] tomamos decisiones automatizadas sobre usted, incluida la elaboración de perfiles; cuando las tomamos, se basan en [lógica] y pueden dar lugar a [consecuencias]."]
  fix: "Describa cada decisión automatizada significativa, sus principales factores y sus efectos, o indique que no toma ninguna."
  evidence: ["Aviso que explique cada decisión automatizada o indique que no las hay", "Inventario de decisiones automatizadas"]
  onlyIf: "se toman decisiones exclusivamente automatizadas con efectos jurídicos o de importancia similar"
"Art. 13(3)":
  elements:
    - ["Nuevas finalidades anunciadas previamente", "Si prevemos usar sus datos personales para una nueva finalidad, le informaremos antes de hacerlo."]
  fix: "Comprométase a informar antes de cualquier uso nuevo y conviértalo en un paso de su aprobación."
  evidence: ["Mensajes enviados antes de cada uso nuevo", "Historial de versiones del aviso"]
  onlyIf: "los datos van a usarse para una nueva finalidad"
"Art. 14(1)(d)":
  elements:
    - ["Tipos de datos enumerados", "Los datos personales que recogemos sobre usted incluyen [nombre, datos de contacto, datos de pago y datos del dispositivo y de uso]."]
  fix: "Enumere cada tipo de datos que posee, incluidos los que recibe de terceros o infiere."
  evidence: ["Aviso con las categorías", "Inventario de datos que coincida con él"]
  onlyIf: "se obtienen datos personales de una fuente distinta del interesado"
"Art. 14(2)(f)":
  elements:
    - ["Fuentes indicadas", "También recibimos datos personales sobre usted de [socios, redes sociales, entidades de información crediticia o fuentes de acceso público]."]
  fix: "Indique cada fuente externa de datos personales y cuáles son públicas."
  evidence: ["Aviso con las fuentes", "Registro del origen de cada conjunto de datos"]
  onlyIf: "se obtienen datos personales de una fuente distinta del interesado"
