what-is-it:
  questions:
    - "¿Qué es la CCPA?"
    - ley de privacidad del consumidor de california explicación
    - Un cliente no para de mencionar la ley de privacidad de California. ¿De qué trata, en palabras sencillas?
  answer: La Ley de Privacidad del Consumidor de California (CCPA) da a los residentes en California derecho a conocer, borrar y corregir su información personal y a rechazar que se venda o comparta. Obliga a las empresas con ánimo de lucro que operan en California y superan un umbral de ingresos, de volumen de datos o de ingresos por venta de datos.
  steps:
    - Compruebe si alcanza alguno de los tres umbrales.
thresholds:
  questions:
    - "¿A qué empresas se aplica la CCPA?"
    - umbrales de aplicación CCPA
    - Tenemos algunos clientes en California. ¿Qué tamaño hay que tener para que nos afecte su ley de privacidad?
  answer: "La CCPA abarca a las empresas con ánimo de lucro que operan en California y cumplen cualquiera de estos criterios: ingresos brutos anuales superiores a 25 millones de dólares (26 625 000 dólares en 2025 tras el ajuste por inflación); comprar, vender o compartir datos de 100 000 o más consumidores u hogares al año; u obtener al menos la mitad de sus ingresos de venderlos o compartirlos."
  steps:
    - Documente cada enero su situación frente a cada criterio.
    - "Consulte la cifra de ingresos vigente: el próximo ajuste por inflación corresponde a enero de 2027."
every-business:
  questions:
    - "¿Se aplica la CCPA a todas las empresas con clientes en California?"
    - "¿CCPA obligatoria para todas las pequeñas empresas?"
    - Somos una tienda de cinco personas con unos cientos de compradores californianos. ¿Solo por eso nos afecta la ley de privacidad del estado?
  answer: Una pequeña empresa queda en general fuera de la CCPA, salvo que supere el umbral de ingresos, compre, venda o comparta datos de 100 000 o más consumidores u hogares al año, u obtenga la mitad de sus ingresos de vender o compartir datos. Las filiales y los proveedores de servicios de empresas sujetas pueden tener obligaciones igualmente.
  steps:
    - Revise los tres umbrales y sus contratos de clientes.
outside-california:
  questions:
    - "¿Puede aplicarse la CCPA a una empresa con sede fuera de California?"
    - la CCPA puede afectar a empresas no estadounidenses
    - Estamos en Londres y vendemos en línea a gente de Los Ángeles. ¿Podría alcanzarnos la ley de privacidad de California?
  answer: La CCPA se aplica a una empresa con ánimo de lucro que hace negocios en California y alcanza un umbral, tenga donde tenga su sede. No hace falta oficina ni personal en el estado.
  steps:
    - Revise sus ventas en California y su situación frente a los umbrales.
employees:
  questions:
    - "¿Cubre la CCPA los datos de los empleados?"
    - "¿CCPA se aplica a datos de RR. HH. y candidatos?"
    - Estamos sujetos a la ley de privacidad de California. ¿Nuestro personal de Sacramento también tiene derechos con ella?
  answer: La exención de la CCPA para los datos del personal terminó el 1 de enero de 2023. Los empleados, candidatos y contratistas que viven en California tienen frente a una empresa sujeta los mismos derechos que sus clientes, incluido el aviso en la recogida.
  steps:
    - Entregue un aviso al personal y a los candidatos de California.
    - Incluya los sistemas de RR. HH. en su proceso de solicitudes.
b2b:
  questions:
    - "¿Cubre la CCPA los datos de contacto entre empresas?"
    - "¿CCPA se aplica a contactos B2B?"
    - Solo vendemos a empresas. ¿Los correos de trabajo de nuestros compradores californianos cuentan para la ley de privacidad del estado?
  answer: La exención de la CCPA para las relaciones entre empresas terminó el 1 de enero de 2023. Los nombres, correos de trabajo y otros datos de los contactos profesionales que viven en California son información personal en manos de una empresa sujeta.
  steps:
    - Incluya su CRM y los contactos de proveedores en su mapa de datos.
vs-cpra:
  questions:
    - "¿Qué diferencia hay entre la CCPA y la CPRA?"
    - CCPA vs CPRA
    - Siempre veo dos siglas para la ley de privacidad de California. ¿Cuál seguimos?
  answer: La Ley de Derechos de Privacidad de California (CPRA) modificó la CCPA desde el 1 de enero de 2023, así que hay una sola ley que cumplir. Añadió los derechos a corregir datos y a limitar el uso de la información sensible, la exclusión de que se compartan para publicidad, límites de conservación y un regulador específico.
  steps:
    - Actualice los avisos y contratos redactados antes de 2023.
vs-gdpr:
  questions:
    - "¿En qué se diferencia la CCPA del RGPD?"
    - CCPA vs RGPD
    - Conocemos las normas europeas de privacidad. ¿Qué cambia en California?
  answer: El RGPD se aplica a organizaciones de cualquier tamaño y requiere una base jurídica para cada uso de datos personales. La CCPA solo abarca empresas con ánimo de lucro que superan ciertos umbrales y se apoya sobre todo en avisos y en la exclusión de que los datos se vendan o compartan; sus multas son por infracción y no están ligadas a la facturación.
  steps:
    - Reutilice su mapa de datos y añada los avisos, las exclusiones y las cláusulas contractuales de California.
gdpr-enough:
  questions:
    - "¿Cumplir el RGPD hace que cumplamos automáticamente la CCPA?"
    - "¿cumplir el RGPD basta para la CCPA?"
    - Ya hicimos todo lo de privacidad europea. ¿Podemos dar California por cubierta?
  answer: "El trabajo del RGPD ayuda, pero la CCPA tiene sus propias exigencias: la exclusión de que los datos se vendan o compartan, un límite al uso de información sensible, un contenido reglado de la política de privacidad, canales de solicitud determinados y cláusulas específicas en los contratos con proveedores."
  steps:
    - Haga un análisis de carencias de su web, su política de privacidad y sus contratos con proveedores.
getting-started:
  questions:
    - "¿Cómo llegamos a cumplir la CCPA?"
    - checklist cumplimiento CCPA
    - Acabamos de crecer lo bastante para que nos afecte la ley de privacidad de California. ¿Por dónde empezamos?
  answer: Para la CCPA, haga un mapa de sus datos, publique una política de privacidad y avisos en la recogida, habilite canales de solicitud y ofrezca opciones de exclusión si vende o comparte datos. Después corrija los contratos con proveedores, fije plazos de conservación, forme al personal y mantenga una seguridad razonable.
  steps:
    - Empiece por escanear las etiquetas publicitarias de su web.
    - Compruebe si necesita evaluaciones de riesgos o una auditoría de ciberseguridad.
personal-information:
  questions:
    - "¿Qué es información personal según la CCPA?"
    - CCPA definición información personal
    - "¿Cuáles de los datos que tenemos de californianos le importan a su ley de privacidad?"
  answer: Según la CCPA, es información personal todo lo que pueda vincularse razonablemente a un consumidor u hogar de California, incluidos los datos de contacto, los identificadores en línea, las compras, el historial de navegación, la ubicación y las inferencias. Se excluye la información de acceso público, desidentificada y agregada.
  steps:
    - Incluya los identificadores de dispositivo y los perfiles en su mapa de datos.
sensitive:
  questions:
    - "¿Qué es información personal sensible según la CCPA?"
    - CCPA categorías de datos sensibles
    - "¿Qué tipos de datos de clientes tienen protección reforzada en California?"
  answer: La información personal sensible de la CCPA incluye los números de identificación oficiales, las credenciales de cuentas, la ubicación precisa, la raza, la situación migratoria, la religión, la afiliación sindical y el contenido de los mensajes, además de los datos genéticos, neuronales, biométricos, de salud y de vida sexual.
  steps:
    - Marque estas categorías en su mapa de datos y sus avisos.
    - Trate también como sensibles los datos de quienes sabe que son menores de 16 años; los añade el reglamento de 2026.
sale-meaning:
  questions:
    - "¿Qué cuenta como vender información personal según la CCPA?"
    - CCPA definición de venta
    - Intercambiamos listas de clientes con un socio de California sin que medie dinero. ¿Por qué podría llamarse venta a eso?
  answer: Según la CCPA, vender es comunicar información personal a un tercero a cambio de dinero o de cualquier otra cosa de valor, así que pueden contar los intercambios de datos y los servicios gratuitos que se pagan con datos. Comunicarla a un proveedor de servicios con un contrato conforme no es una venta.
  steps:
    - Revise qué recibe a cambio de cada comunicación de datos.
sharing-meaning:
  questions:
    - "¿Qué significa compartir según la CCPA?"
    - CCPA diferencia vender vs compartir
    - El enlace de exclusión de California dice vender o compartir. ¿Qué añade lo de compartir?
  answer: Según la CCPA, compartir es comunicar información personal a un tercero para publicidad comportamental entre contextos, se pague algo o no. Es la publicidad segmentada con la actividad de una persona en los sitios y servicios de otras empresas; vender, en cambio, requiere algo de valor a cambio.
  steps:
    - Enumere las etiquetas de retargeting y las cargas de audiencias que usa.
service-provider:
  questions:
    - "¿Qué diferencia hay entre un proveedor de servicios y un tercero según la CCPA?"
    - CCPA proveedor de servicios vs tercero
    - "¿Cómo sabemos cuáles de nuestros proveedores solo trabajan para nosotros y a cuáles trata California como destinatarios externos?"
  answer: El proveedor de servicios de la CCPA maneja información personal por cuenta de usted con un contrato escrito que le prohíbe venderla, compartirla o usarla para otros fines. Un destinatario sin esos límites es en general un tercero, y comunicársela puede ser vender o compartir.
  steps:
    - Clasifique a cada proveedor por su contrato y su uso real de los datos.
rights:
  questions:
    - "¿Qué derechos tienen los consumidores según la CCPA?"
    - CCPA lista derechos del consumidor
    - "¿Qué puede pedirnos la gente de California que hagamos con sus datos?"
  answer: La CCPA permite a los residentes en California saber qué se recoge y se comunica, hacer que se borre o corrija, rechazar que se venda o comparta y limitar el uso de la información sensible. Una empresa no puede tomar represalias contra ellos por ejercer estos derechos.
  steps:
    - Describa cada derecho en su política de privacidad y asígnele un flujo de trabajo.
response-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para responder a una solicitud de la CCPA?"
    - CCPA plazo solicitud de acceso y borrado
    - Una californiana ha pedido una copia de sus datos. ¿Cuántos días tenemos?
  answer: Una empresa tiene 45 días naturales desde la recepción para responder a una solicitud de la CCPA de conocer, borrar o corregir. Puede prorrogar una vez 45 días cuando sea razonablemente necesario, si avisa al consumidor dentro del primer plazo.
  steps:
    - Anote la fecha de recepción y ponga un recordatorio bastante antes del día 45.
verify-identity:
  questions:
    - "¿Cómo verificamos la identidad en una solicitud de la CCPA?"
    - CCPA solicitud verificable del consumidor
    - Alguien de California quiere sus datos. ¿Cómo comprobamos que es realmente esa persona?
  answer: El reglamento de la CCPA pide una verificación proporcional al riesgo, con el inicio de sesión de una cuenta existente o con datos que ya tenga. Sin cuenta, puede bastar cotejar dos datos para las categorías, y tres más una declaración firmada para los datos concretos.
  steps:
    - Ponga por escrito su método de verificación y evite recoger nuevos documentos de identidad salvo que sea necesario.
right-to-know:
  questions:
    - "¿Qué debemos facilitar ante una solicitud de conocer de la CCPA?"
    - CCPA contenido respuesta de acceso
    - Una californiana pregunta qué tenemos sobre ella. ¿Qué va en la respuesta?
  answer: Ante una solicitud verificada de la CCPA, facilite las categorías y los datos concretos de información personal recogidos, los tipos de fuente, las finalidades y las categorías de destinatarios, incluido qué se vendió o compartió. Entregue los datos concretos en un formato comprensible y, si es viable, legible por máquina.
  steps:
    - Use una plantilla de respuesta y envíela de forma segura.
right-to-delete:
  questions:
    - "¿Qué debemos hacer al recibir una solicitud de borrado de la CCPA?"
    - CCPA derecho de borrado pasos
    - Una clienta de California nos ha dicho que borremos sus datos. ¿Qué implica eso?
  answer: Ante una solicitud verificada de la CCPA, borre en 45 días la información personal que recogió del consumidor, salvo que se aplique una excepción. Ordene a sus proveedores de servicios y contratistas que la borren, y avise a los terceros a quienes la vendió o con quienes la compartió, salvo que sea imposible o desproporcionado.
  steps:
    - Diga al consumidor qué ha borrado y qué ha conservado.
delete-exceptions:
  questions:
    - "¿Cuándo podemos denegar una solicitud de borrado de la CCPA?"
    - CCPA excepciones derecho de borrado
    - Un californiano quiere que lo borremos todo, pero necesitamos sus facturas por los impuestos. ¿Qué podemos conservar?
  answer: La CCPA le permite conservar los datos razonablemente necesarios para una transacción o garantía, la seguridad, la depuración de errores, la libertad de expresión, la investigación consentida, los usos internos esperables o una obligación legal como los registros fiscales. El resto debe borrarse igualmente.
  steps:
    - Diga al consumidor qué excepción se aplica y use los datos conservados solo para eso.
do-not-sell-link:
  questions:
    - "¿Cuándo exige la CCPA un enlace de «No vender ni compartir»?"
    - requisito enlace no vender mi información personal
    - Otras webs tienen un enlace al pie sobre no vender datos. ¿Cómo sabemos si necesitamos uno para California?
  answer: Una empresa sujeta a la CCPA que vende o comparte información personal, también mediante rastreadores publicitarios, necesita en su página de inicio un enlace «Do Not Sell or Share My Personal Information» (no vender ni compartir mi información personal), salvo que respete las señales de exclusión del modo sin fricción establecido. La que ni vende ni comparte no necesita enlace, pero debe decirlo en su política de privacidad.
  steps:
    - Revise sus etiquetas publicitarias antes de concluir que no vende ni comparte.
gpc:
  questions:
    - "¿Debe una empresa que vende o comparte datos respetar Global Privacy Control según la CCPA?"
    - "¿señal GPC obligatoria para empresas CCPA que venden o comparten datos?"
    - Estamos sujetos a la ley de privacidad de California y usamos rastreadores publicitarios. ¿Tenemos que obedecer el ajuste automático de exclusión de un navegador?
  answer: El reglamento de la CCPA exige a la empresa que vende o comparte información personal tratar una señal como Global Privacy Control como una exclusión válida. Se aplica a ese navegador o dispositivo y, si sabe quién es el consumidor, también a él.
  steps:
    - Compruebe, con la señal activada, que las etiquetas publicitarias se detienen.
opt-out-deadline:
  questions:
    - "¿Con qué rapidez debemos atender una exclusión de la CCPA?"
    - plazo solicitud de no vender
    - Un californiano ha pulsado nuestro enlace de no vender. ¿En cuánto tiempo tenemos que parar?
  answer: El reglamento de la CCPA exige dejar de vender o compartir lo antes que sea viable, y como máximo en 15 días hábiles. El plazo de 45 días de otras solicitudes no se aplica a las exclusiones.
  steps:
    - Haga que las exclusiones en la web surtan efecto de inmediato.
cookie-banner:
  questions:
    - "¿Exige la CCPA un banner de consentimiento de cookies?"
    - "¿banner de cookies obligatorio CCPA?"
    - "¿Nos obliga la ley de privacidad de California a mostrar un aviso de aceptar cookies al estilo europeo?"
  answer: La CCPA exige un aviso en la recogida y la exclusión de que los datos se vendan o compartan, no un banner de consentimiento, y un banner por sí solo no es un método válido de exclusión. Algunas webs piden consentimiento igualmente para reducir el riesgo de demandas por la ley de escuchas de California.
  steps:
    - Ofrezca el enlace de exclusión y respete Global Privacy Control.
ad-pixels:
  questions:
    - "¿Pueden los píxeles publicitarios contar como vender o compartir según la CCPA?"
    - el retargeting con píxel de Meta puede ser vender o compartir CCPA
    - Usamos etiquetas de Facebook y TikTok para mostrar anuncios a antiguos visitantes. ¿Podría California considerar que entregamos sus datos?
  answer: Los píxeles, las cookies y las cargas de audiencias que pasan identificadores a otra empresa para publicidad comportamental entre contextos constituyen compartir según la CCPA, y pueden ser también una venta, aunque no se pague dinero. Los consumidores deben poder excluirse.
  steps:
    - Conecte cada etiqueta publicitaria a su mecanismo de exclusión.
children:
  questions:
    - "¿Qué reglas tiene la CCPA sobre los datos de menores?"
    - CCPA menores de 16 edad de consentimiento
    - Hay adolescentes de California que usan nuestra app. ¿De quién necesitamos permiso antes de pasar sus datos a anunciantes?
  answer: "Según la CCPA, los datos de un consumidor que se sabe menor de 16 años solo pueden venderse o compartirse con consentimiento previo: el del propio menor de los 13 a los 15 años, y el de un progenitor o tutor por debajo de 13. Ignorar deliberadamente la edad equivale a conocerla."
  steps:
    - Desactive por defecto la venta y el uso compartido para quienes sabe que son menores.
privacy-policy:
  questions:
    - "¿Qué debe contener una política de privacidad de la CCPA?"
    - CCPA requisitos política de privacidad
    - "¿Qué tenemos que añadir a la página de privacidad de nuestra web para California?"
  answer: La política de privacidad de la CCPA describe los derechos de los consumidores y cómo ejercerlos, y enumera las categorías de información personal recogida, vendida, compartida y comunicada en los últimos 12 meses, con las fuentes, las finalidades y las categorías de destinatarios. Si no vende ni comparte ninguna, debe decirlo.
  steps:
    - Coteje la política con su mapa de datos y féchela.
policy-update:
  questions:
    - "¿Cada cuánto hay que actualizar una política de privacidad de la CCPA?"
    - CCPA frecuencia revisión política de privacidad
    - Nuestra página de privacidad para California tiene dos años. ¿Con qué regularidad hay que ponerla al día?
  answer: La CCPA exige actualizar la política de privacidad al menos una vez cada 12 meses. Recoger nuevas categorías de información, o usarla para fines incompatibles, requiere antes un nuevo aviso.
  steps:
    - Programe una revisión anual y muestre la fecha de la última actualización.
notice-at-collection:
  questions:
    - "¿Qué es el aviso en la recogida de la CCPA?"
    - CCPA notice at collection contenido
    - "¿Qué debemos decir a los californianos en el momento en que rellenan nuestro formulario?"
  answer: El aviso en la recogida de la CCPA dice a los consumidores, al recoger los datos o antes, qué categorías de información personal y sensible recoge, para qué, si las vende o comparte y cuánto tiempo conserva cada una.
  steps:
    - Ponga el aviso, o un enlace directo a él, en cada punto de recogida.
vendor-contract:
  questions:
    - "¿Qué debe incluir un contrato de proveedor de servicios de la CCPA?"
    - CCPA anexo de tratamiento de datos cláusulas obligatorias
    - Un proveedor va a manejar los datos de nuestros clientes californianos. ¿Qué tiene que llevar el contrato?
  answer: El contrato de proveedor de servicios de la CCPA debe especificar finalidades limitadas, prohibir vender, compartir y otros usos, y exigir el mismo nivel de protección que la CCPA. También debe obligar al proveedor a avisar si no puede cumplir, y permitirle a usted comprobar su uso y detener el uso indebido.
  steps:
    - Añada estas cláusulas a cualquier contrato redactado solo para el RGPD.
changes-2026:
  questions:
    - "¿Qué cambió en el reglamento de la CCPA en 2026?"
    - nuevas reglas CCPA 2026
    - He oído que California ha añadido más obligaciones de privacidad este año. ¿Cuáles son las principales?
  answer: El reglamento de la CCPA vigente desde el 1 de enero de 2026 añadió evaluaciones de riesgos para los tratamientos de alto riesgo, auditorías anuales de ciberseguridad para las empresas más grandes o con muchos datos y derechos sobre las decisiones automatizadas. Las obligaciones sobre decisiones automatizadas empiezan el 1 de enero de 2027, y las primeras certificaciones de auditoría vencen entre abril de 2028 y abril de 2030.
  steps:
    - Compruebe cuáles de los tres grupos de obligaciones se le aplican.
fines:
  questions:
    - "¿Cuáles son las multas de la CCPA?"
    - CCPA sanción por infracción
    - "¿Cuánto podría hacernos pagar California por incumplir su ley de privacidad?"
  answer: Las multas de la CCPA alcanzan 2500 dólares por infracción, o 7500 dólares si es intencionada o afecta a un consumidor que se sabe menor de 16 años. El ajuste por inflación las elevó a 2663 y 7988 dólares en enero de 2025, y se repite cada dos años.
  steps:
    - Corrija primero los fallos que afectan a muchos consumidores, pues las infracciones se suman.
    - "Consulte los importes vigentes: el próximo ajuste por inflación corresponde a enero de 2027."
enforcer:
  questions:
    - "¿Quién hace cumplir la CCPA?"
    - CCPA regulador CPPA fiscal general
    - "¿Qué autoridades vendrían a por nosotros por la privacidad de los californianos?"
  answer: La Agencia de Protección de la Privacidad de California hace cumplir la CCPA mediante multas administrativas, y el fiscal general del estado, mediante órdenes judiciales y sanciones civiles. Nadie paga a la vez una multa y una sanción civil por la misma infracción.
  steps:
    - Remita de inmediato a sus abogados cualquier escrito de uno u otro organismo.
private-action:
  questions:
    - "¿Cuándo pueden demandar los consumidores con la CCPA?"
    - CCPA derecho de acción privada
    - Un californiano amenaza con llevarnos a juicio por la ley de privacidad del estado. ¿Por qué puede demandarnos realmente?
  answer: Los consumidores solo pueden demandar con la CCPA cuando cierta información personal sin cifrar ni ocultar, o las credenciales de una cuenta, quedan expuestas por falta de una seguridad razonable. Las demás infracciones, como una solicitud desatendida, corresponde perseguirlas a los reguladores.
  steps:
    - Remita cualquier amenaza de demanda a sus abogados y a su aseguradora.
breach-notification:
  questions:
    - "¿Cuál es el plazo para notificar una brecha en California?"
    - CCPA plazo notificación brecha de datos
    - Se han filtrado de nuestro sistema datos de cuentas de californianos. ¿En cuánto tiempo debemos avisarles?
  answer: La ley de brechas de California, Código Civil 1798.82, distinta de la CCPA, exige desde enero de 2026 notificar a los residentes en los 30 días naturales siguientes al descubrimiento, con motivos limitados de demora. Si se notifica a más de 500, se envía una muestra al fiscal general en los 15 días siguientes a esa notificación.
  steps:
    - Compruebe que los tipos de datos expuestos obligan a notificar, y revise también las leyes de otros estados.
hipaa-exemption:
  questions:
    - "¿Están exentas de la CCPA las organizaciones sujetas a HIPAA?"
  answer: La CCPA exime la información de salud protegida que se rige por HIPAA. Otros datos de una empresa sanitaria con ánimo de lucro, como los expedientes del personal y los datos de marketing o del sitio web ajenos a HIPAA, pueden seguir cubiertos.
  steps:
    - Separe los datos HIPAA del resto en su mapa de datos.
sell-at-all:
  questions:
    - "¿Prohíbe la CCPA vender información personal?"
  answer: La CCPA permite vender información personal si usted informa, ofrece y respeta la exclusión voluntaria y tiene con el comprador el contrato exigido. Los datos de consumidores de los que se sabe que son menores de 16 años requieren consentimiento expreso (opt-in).
  steps:
    - Elimine antes de cada venta a todos los que se hayan excluido.
counting-100000:
  questions:
    - "¿Cómo se cuenta el umbral de 100.000 consumidores de la CCPA?"
  answer: La CCPA cuenta los consumidores u hogares de California cuya información personal usted compra, vende o comparte en un año; la mera recogida no cuenta. Los visitantes del sitio web pueden contar cuando las cookies o los píxeles publicitarios comparten sus identificadores.
  steps:
    - Estime los visitantes anuales de California en las páginas con etiquetas publicitarias.
limit-sensitive:
  questions:
    - "¿Qué es el derecho de la CCPA a limitar el uso de la información personal sensible?"
  answer: La CCPA permite a los consumidores limitar el uso de su información sensible a los bienes o servicios que esperan y a unos pocos fines permitidos, como la seguridad. Solo necesita un enlace para ello si va más allá de esos fines; los datos tratados sin el propósito de inferir características no están cubiertos.
  steps:
    - Compare cada uso de datos sensibles con los fines permitidos.
loyalty:
  questions:
    - "¿Permite la CCPA programas de fidelización y descuentos a cambio de datos?"
  answer: La CCPA permite los programas de fidelización y otros incentivos económicos si informa de las condiciones y obtiene un consentimiento expreso (opt-in) revocable. Toda diferencia de precio debe guardar una relación razonable con el valor de los datos del consumidor.
  steps:
    - Muestre un aviso de incentivo económico antes del alta.
