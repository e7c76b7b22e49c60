what-is:
  questions:
    - "¿Qué es la Directiva ePrivacy?"
    - ley de cookies europea explicación
    - "¿Qué ley europea está detrás de todos esos avisos emergentes de las webs y qué regula?"
  answer: La Directiva ePrivacy (2002/58/CE) es la norma de la UE sobre cookies, marketing electrónico y privacidad de las comunicaciones. Se aplica a través de la ley de cada Estado miembro, junto con el RGPD.
  steps:
    - Empiece por los rastreadores de su web y sus listas de marketing.
versus-gdpr:
  questions:
    - "¿Qué relación tiene la Directiva ePrivacy con el RGPD?"
    - eprivacy vs rgpd
    - Ya hemos hecho lo de protección de datos. ¿Por qué hay otra ley para las cookies y los envíos?
  answer: La Directiva ePrivacy decide cuándo necesitan consentimiento las cookies y el marketing electrónico, y sus reglas específicas prevalecen. El RGPD define el consentimiento válido y rige los datos personales que usa después, así que suelen aplicarse ambos.
  steps:
    - Compruebe primero la regla de ePrivacy y después su base jurídica del RGPD.
pecr:
  questions:
    - "¿Qué es PECR?"
    - pecr significado reino unido
    - "¿Qué normas británicas regulan las cookies, los correos publicitarios y las llamadas comerciales?"
  answer: PECR, el Reglamento de Privacidad y Comunicaciones Electrónicas de 2003, es la norma del Reino Unido sobre cookies y sobre marketing por correo electrónico, SMS y teléfono. Nació como versión británica de la Directiva ePrivacy, sobrevivió al Brexit y la hace cumplir la ICO junto con el RGPD del Reino Unido.
  steps:
    - Coteje sus campañas y cookies del Reino Unido con las guías de la ICO sobre PECR.
banner-always:
  questions:
    - "¿Todas las webs necesitan un banner de cookies según la Directiva ePrivacy?"
    - "¿banner de cookies necesario solo con cookies técnicas?"
    - Nuestra web solo usa una cookie de inicio de sesión y no rastrea a nadie. ¿Tenemos que mostrar un aviso emergente?
  answer: La Directiva ePrivacy no exige consentimiento para las cookies estrictamente necesarias para un servicio que el usuario ha pedido, así que una web que solo tenga esas no necesita banner. Las autoridades recomiendan describirlas igualmente.
  steps:
    - Escanee la web para confirmar que los complementos no instalan nada más.
cookie-rule:
  questions:
    - "¿Qué cookies necesitan consentimiento según la Directiva ePrivacy?"
    - cuándo es obligatorio el consentimiento de cookies
    - "¿Cómo sé qué cosas de nuestra web necesitan el permiso del visitante?"
  answer: Según la Directiva ePrivacy, toda cookie o tecnología similar necesita consentimiento previo, salvo que solo sirva para transmitir una comunicación o sea estrictamente necesaria para un servicio que el usuario haya pedido expresamente.
  steps:
    - Enumere cada cookie con su finalidad y aplique después ese criterio.
strictly-necessary:
  questions:
    - "¿Qué se considera cookie estrictamente necesaria según la Directiva ePrivacy?"
    - cookies técnicas esenciales ejemplos
    - Marketing dice que todas nuestras cookies son esenciales para el negocio. ¿Cuáles lo son de verdad?
  answer: Una cookie es estrictamente necesaria cuando el servicio que pidió el usuario no puede funcionar sin ella; no basta con que sea útil para su negocio. Las autoridades aceptan las de inicio de sesión, cesta de la compra, seguridad, equilibrio de carga y preferencias de consentimiento.
  steps:
    - Anote qué dejaría de funcionar sin cada cookie exenta.
before-consent:
  questions:
    - "¿Pueden cargarse las cookies publicitarias antes del consentimiento según la Directiva ePrivacy?"
    - "¿disparar etiquetas publicitarias antes del clic en el banner?"
    - Nuestros rastreadores arrancan al abrirse la página, con el aviso aún en pantalla. ¿Está bien?
  answer: La Directiva ePrivacy exige consentimiento antes de instalar o leer cualquier cookie no exenta. El visitante que ignora o cierra el banner no ha consentido.
  steps:
    - Abra la web en un navegador limpio y compruebe qué se carga antes de hacer clic.
reject-button:
  questions:
    - "¿Necesita un banner de cookies un botón de rechazar según las normas de ePrivacy?"
    - rechazar todo en primera capa
    - Nuestro aviso solo muestra Aceptar y Configurar. ¿Cómo lo verán las autoridades?
  answer: La mayoría de las autoridades de la UE, y la ICO británica, esperan que rechazar las cookies sea tan fácil como aceptarlas, con una opción de rechazo en la misma capa que el botón de aceptar. La propia Directiva ePrivacy no impone ningún diseño.
  steps:
    - Ponga «Rechazar todo» junto a «Aceptar todo» en la primera pantalla.
pre-ticked:
  questions:
    - "¿Son válidas las casillas de cookies premarcadas según la Directiva ePrivacy?"
    - "¿vale activar cookies por defecto?"
    - "¿Puede el interruptor de publicidad de nuestro aviso aparecer ya activado?"
  answer: El consentimiento de cookies de la Directiva ePrivacy requiere un acto afirmativo. El Tribunal de Justicia declaró en Planet49 (2019) que una casilla premarcada no es consentimiento.
  steps:
    - Deje desactivadas todas las categorías opcionales.
implied-consent:
  questions:
    - "¿Seguir navegando cuenta como consentimiento de cookies según la Directiva ePrivacy?"
    - "¿hacer scroll es consentir cookies?"
    - Nuestro aviso dice que al usar la web aceptas las cookies. ¿Es suficiente?
  answer: El consentimiento de cookies debe cumplir el estándar del RGPD de un acto afirmativo claro. Las autoridades no aceptan el desplazamiento por la página, seguir navegando ni un banner meramente informativo.
  steps:
    - Sustituya el aviso por opciones de aceptar y rechazar.
legitimate-interest:
  questions:
    - "¿Puede el interés legítimo sustituir al consentimiento de cookies según la Directiva ePrivacy?"
    - "¿interés legítimo para cookies de seguimiento?"
    - "¿Podemos instalar cookies publicitarias sin preguntar porque tenemos un buen motivo de negocio?"
  answer: La Directiva ePrivacy solo ofrece el consentimiento o sus dos estrechas exenciones para almacenar o leer información en un dispositivo. La base del interés legítimo del RGPD no es una alternativa.
  steps:
    - Elimine los interruptores de interés legítimo que instalan cookies.
withdraw:
  questions:
    - "¿Deben poder los usuarios retirar el consentimiento de cookies según la Directiva ePrivacy?"
    - "¿obligatorio permitir revocar el consentimiento de cookies?"
    - Cuando alguien acepta, nuestro aviso desaparece para siempre. ¿Necesitamos una forma de que cambie de opinión?
  answer: Los usuarios deben poder retirar el consentimiento de cookies en cualquier momento, con la misma facilidad con que lo dieron. La forma habitual es un enlace o icono permanente de configuración de cookies.
  steps:
    - Añada un enlace de configuración a todas las páginas y compruebe que las etiquetas se detienen.
cookie-notice:
  questions:
    - "¿Qué debe decir un aviso de cookies según la Directiva ePrivacy?"
    - contenido política de cookies
    - Estoy redactando la página que explica nuestras cookies. ¿Qué pongo?
  answer: La Directiva ePrivacy exige información clara y completa antes del consentimiento de cookies, incluidas las finalidades. Los tribunales y las autoridades esperan además quién instala las cookies, cuánto duran, el acceso de terceros y cómo retirar el consentimiento.
  steps:
    - Publique una tabla de cookies y enlácela desde el banner.
google-analytics:
  questions:
    - "¿Google Analytics estándar necesita consentimiento según la Directiva ePrivacy?"
    - "¿cookies de GA4 necesitan consentimiento en la ue?"
    - Usamos las estadísticas de visitas normales de Google en nuestra web europea. ¿Hay que preguntar antes?
  answer: Google Analytics instala y lee cookies que no son estrictamente necesarias, así que en su configuración estándar necesita consentimiento previo según la Directiva ePrivacy. Enmascarar las direcciones IP no cambia eso.
  steps:
    - Cargue la etiqueta solo cuando el visitante acepte la analítica.
analytics-exemption:
  questions:
    - "¿Cuándo están exentas de consentimiento las cookies analíticas según ePrivacy?"
    - exención medición de audiencia cnil
    - "¿Cómo podemos contar los visitantes europeos sin preguntar a cada uno?"
  answer: La Directiva ePrivacy no tiene exención para la analítica, pero algunos países, como Francia, España y los Países Bajos, permiten una medición de audiencia limitada sin consentimiento. Por lo general debe producir estadísticas solo para el sitio, sin rastreo entre sitios ni reutilización por el proveedor.
  steps:
    - Consulte las condiciones de cada país y documente su configuración.
uk-analytics:
  questions:
    - "¿Cuándo están exentas de consentimiento las cookies analíticas según PECR?"
    - exención cookies analíticas reino unido DUAA
    - Nuestra web es solo británica. ¿Qué debemos hacer para contar visitas sin pedir aceptación?
  answer: Desde el 5 de febrero de 2026, el PECR británico exime las cookies usadas solo para estadísticas destinadas a mejorar su servicio, si las explica con claridad y ofrece una forma sencilla y gratuita de oponerse. Los datos solo pueden compartirse para ayudar a esas mejoras; la publicidad sigue necesitando consentimiento.
  steps:
    - Compruebe que su proveedor no usa los datos para fines propios.
cookieless:
  questions:
    - "¿Las herramientas de analítica sin cookies necesitan consentimiento según la Directiva ePrivacy?"
    - plausible fathom necesitan consentimiento
    - Nuestra herramienta de estadísticas dice que no usa cookies. ¿Podemos quitar el aviso?
  answer: Las herramientas sin cookies, como Plausible o Fathom, entrañan menos riesgo, pero no quedan automáticamente fuera de la Directiva ePrivacy. Las directrices del Comité Europeo de Protección de Datos consideran acceso los scripts que hacen que un dispositivo envíe información, así que la respuesta depende de la configuración y de las exenciones nacionales.
  steps:
    - Documente qué lee el script y consulte el criterio de su autoridad.
ad-pixels:
  questions:
    - "¿El píxel de Meta necesita consentimiento según la Directiva ePrivacy?"
    - "¿píxel de linkedin tiktok google ads requiere consentimiento?"
    - Queremos mostrar anuncios a los europeos que visitaron nuestra tienda. ¿Hay que preguntar antes de marcarlos?
  answer: Los píxeles de publicidad, retargeting y conversión almacenan o leen información en el dispositivo y no son estrictamente necesarios, así que la Directiva ePrivacy exige consentimiento previo.
  steps:
    - Bloquéelos hasta que el visitante acepte la publicidad.
email-consent:
  questions:
    - "¿Cuándo necesitan consentimiento los correos de marketing según la Directiva ePrivacy?"
    - reglas consentimiento email marketing ue
    - Queremos lanzar una newsletter en Europa. ¿A quién podemos enviársela?
  answer: Los correos de marketing a personas físicas necesitan consentimiento previo según la Directiva ePrivacy. La excepción es el soft opt-in, para productos propios similares enviados a clientes a los que se ofreció oponerse.
  steps:
    - Divida su lista en suscriptores, clientes y todos los demás.
email-legitimate-interest:
  questions:
    - "¿Puede el interés legítimo sustituir al consentimiento en los correos de marketing a consumidores según la Directiva ePrivacy?"
    - "¿basta el interés legítimo para correos en frío a consumidores?"
    - "¿Podemos enviar ofertas a particulares que nunca han tratado con nosotros, ya que el marketing es un fin comercial lícito?"
  answer: Cuando la Directiva ePrivacy exige consentimiento para los correos de marketing, la base del interés legítimo del RGPD no puede sustituirlo. Solo el soft opt-in para clientes existentes evita el consentimiento.
  steps:
    - Obtenga las aceptaciones antes de enviar.
double-opt-in:
  questions:
    - "¿Exige la Directiva ePrivacy el doble opt-in?"
    - "¿doble opt-in obligatorio en la ue?"
    - "¿Dice la propia norma de la UE que los suscriptores tienen que pulsar un enlace de confirmación?"
  answer: La Directiva ePrivacy exige un consentimiento que pueda probar, pero no impone un correo de confirmación. El doble opt-in es la prueba habitual, y los tribunales alemanes lo esperan en la práctica.
  steps:
    - Use el doble opt-in en Alemania, sin publicidad en la confirmación.
bought-lists:
  questions:
    - "¿Podemos enviar correos a una lista comprada según la Directiva ePrivacy?"
    - es legal comprar listas de emails
    - Un intermediario nos ofrece 50 000 direcciones de consumidores con opt-in. ¿Qué haría falta para poder usarlas?
  answer: Solo puede escribir a una lista comprada de personas físicas si cada una consintió válidamente su marketing, lo que para las autoridades significa que se le nombró a usted. El soft opt-in nunca cubre las listas compradas.
  steps:
    - Pida ver el texto y los registros del consentimiento antes de comprar.
unsubscribe:
  questions:
    - "¿Todo correo de marketing debe ofrecer una forma de darse de baja según la Directiva ePrivacy?"
    - "¿opción de baja obligatoria?"
    - Todos se apuntaron voluntariamente. ¿Hace falta igualmente una forma de borrarse en cada newsletter?
  answer: La Directiva ePrivacy exige que todo correo de marketing indique una dirección válida para dejar de recibir mensajes, y prohíbe ocultar en nombre de quién se envía.
  steps:
    - Añada un enlace de baja que funcione sin iniciar sesión.
service-messages:
  questions:
    - "¿Los correos puramente transaccionales necesitan consentimiento de marketing según la Directiva ePrivacy?"
    - "¿confirmación de pedido necesita opt-in?"
    - "¿Necesitamos permiso para enviar un restablecimiento de contraseña o un aviso de entrega?"
  answer: La regla de consentimiento de la Directiva ePrivacy cubre el marketing directo, no los mensajes puramente administrativos como recibos o alertas de seguridad. Las autoridades consideran marketing un mensaje de servicio en cuanto incluye promoción.
  steps:
    - No incluya ofertas en las plantillas de servicio.
soft-opt-in:
  questions:
    - "¿Qué es el soft opt-in de la Directiva ePrivacy?"
    - soft opt-in condiciones excepción clientes
    - "¿Cuándo podemos enviar ofertas a antiguos compradores que nunca marcaron una casilla?"
  answer: El soft opt-in le permite enviar correos o SMS a clientes sin consentimiento si obtuvo sus datos en una venta, promociona solo productos propios similares y ofreció una oposición gratuita y sencilla al recogerlos y en cada mensaje.
  steps:
    - Añada la opción de oponerse al proceso de compra y registre quién la vio.
b2b-eu:
  questions:
    - "¿Permite la Directiva ePrivacy el correo en frío B2B?"
    - cold email b2b legal en europa
    - Nuestro equipo comercial quiere escribir a directivos de empresas europeas que no nos conocen de nada. ¿Puede?
  answer: La Directiva ePrivacy deja el marketing a empresas en manos de cada Estado miembro. Algunos, como Alemania, Austria y España, exigen consentimiento; otros, como Francia e Irlanda, permiten correos profesionales pertinentes con opción de baja.
  steps:
    - Separe los clientes potenciales por país y compruebe cada norma.
b2b-uk:
  questions:
    - "¿Exige PECR consentimiento para los correos de marketing a sociedades limitadas?"
    - "¿hace falta consentimiento para escribir a empresas ltd del reino unido?"
    - "¿Necesitamos permiso antes de mandar una oferta al correo de trabajo de alguien de una plc británica?"
  answer: La regla de consentimiento de PECR para el correo no cubre a los abonados corporativos, como las sociedades y las LLP. Debe identificarse igualmente y dar una dirección de baja, y el RGPD del Reino Unido se aplica a los contactos nominativos.
  steps:
    - Documente una evaluación del interés legítimo y respete todas las bajas.
sms:
  questions:
    - "¿Las reglas de ePrivacy sobre email marketing cubren también los SMS?"
    - "¿marketing por sms mismas reglas que email?"
    - Nos gustaría mandar las ofertas por mensaje de texto en vez de por correo. ¿Rigen las mismas reglas de permiso?
  answer: La Directiva ePrivacy considera los SMS correo electrónico, así que necesitan consentimiento o el soft opt-in, con una forma de dejar de recibirlos. Las autoridades opinan lo mismo de WhatsApp y mensajes directos similares.
  steps:
    - Nombre cada canal al pedir el consentimiento.
fines:
  questions:
    - "¿Cuáles son las multas de la Directiva ePrivacy?"
    - multa por cookies ue
    - "¿Cuánto podría costarnos en Europa un mal aviso de cookies o un envío no deseado?"
  answer: La Directiva ePrivacy deja las sanciones a cada Estado miembro, así que el máximo varía. Francia ha multado a Google con 150 millones de euros por el rechazo de cookies, y pueden aplicarse multas del RGPD al tratamiento de datos personales posterior.
  steps:
    - Consulte la sanción de cada país al que se dirija.
pecr-fines:
  questions:
    - "¿Cuál es la multa máxima de PECR?"
    - multa pecr sigue siendo 500 000 libras
    - "¿Con cuánto puede multarnos la autoridad británica por spam o cookies?"
  answer: La multa máxima por infringir las reglas de cookies y marketing de PECR es de 17,5 millones de libras o el 4 % de la facturación mundial, la cifra que sea mayor, para conductas desde el 5 de febrero de 2026. Antes era de 500 000 libras.
  steps:
    - Actualice su registro de riesgos y vuelva a revisar sus consentimientos de marketing.
abandoned-cart:
  questions:
    - "¿Se permiten los correos de carrito abandonado según las normas ePrivacy?"
  answer: Los correos de carrito abandonado son marketing, por lo que necesitan consentimiento o el soft opt-in. El soft opt-in del Reino Unido puede cubrir una compra inacabada si se ofreció la posibilidad de oponerse; los países de la UE que exigen una venta concluida, como Alemania, requieren el consentimiento de los nuevos compradores.
  steps:
    - Muestre la opción de marketing junto al campo del correo electrónico.
appointment-reminders:
  questions:
    - "¿Cuándo es marketing un recordatorio de cita según las normas ePrivacy?"
  answer: Un recordatorio neutro de una cita ya reservada es un mensaje de servicio y no necesita consentimiento de marketing ePrivacy, solo una base jurídica e información conforme al RGPD. Una invitación a reservar un nuevo servicio, o un recordatorio con ofertas, es marketing y necesita consentimiento o el soft opt-in.
  steps:
    - No incluya promociones ni detalles sensibles en los recordatorios.
b2b-germany:
  questions:
    - "¿Necesita consentimiento el correo en frío B2B en Alemania?"
  answer: El artículo 7 de la Ley alemana contra la Competencia Desleal (UWG) exige consentimiento previo y expreso para los correos comerciales tanto a empresas como a consumidores, salvo una excepción limitada para clientes existentes. Un solo correo puede dar lugar a un requerimiento de cesación.
  steps:
    - Use correo postal, eventos o altas por iniciativa propia con los clientes potenciales alemanes.
call-recording:
  questions:
    - "¿Cuándo puede una empresa grabar llamadas según la Directiva ePrivacy?"
  answer: La Directiva ePrivacy permite grabar con el consentimiento de los usuarios, o cuando la ley nacional lo autoriza como prueba de comunicaciones comerciales. Las normas nacionales varían, y el RGPD exige además una base jurídica e informar a quienes llaman.
  steps:
    - Anuncie la grabación y su finalidad, y compruebe si la ley local exige consentimiento.
consent-duration:
  questions:
    - "¿Cuánto dura el consentimiento de cookies según las normas ePrivacy?"
  answer: La Directiva ePrivacy no fija plazo para el consentimiento de cookies. Las guías francesa e irlandesa apuntan a unos seis meses, y la española a 24 meses como máximo; vuelva a pedirlo siempre que cambien las finalidades o los socios.
  steps:
    - Recuerde los rechazos durante tanto tiempo como las aceptaciones.
consent-or-pay:
  questions:
    - "¿Es lícito el modelo de «consentimiento o pago» según las normas ePrivacy?"
  answer: "El «consentimiento o pago» se valora caso por caso: varias autoridades lo aceptan con un precio justo y un servicio equivalente. El Comité Europeo de Protección de Datos señaló en 2024 que las grandes plataformas que solo ofrecen esas dos opciones normalmente no obtendrán un consentimiento válido."
  steps:
    - Consulte las directrices locales y documente por qué la elección es libre.
cookie-wall:
  questions:
    - "¿Se permiten los muros de cookies según las normas ePrivacy?"
  answer: El Comité Europeo de Protección de Datos sostiene que el consentimiento no es libre cuando el acceso depende de aceptar cookies. Algunas autoridades nacionales, como la francesa, valoran los muros de cookies caso por caso cuando existe una alternativa justa.
  steps:
    - Ofrezca una vía de acceso sin rastreo.
email-pixels:
  questions:
    - "¿Necesitan consentimiento los píxeles de seguimiento en correos según la Directiva ePrivacy?"
  answer: Las autoridades consideran los píxeles de seguimiento en correos un acceso al dispositivo según la Directiva ePrivacy, por lo que rastrear las aperturas de cada persona con fines de marketing requiere en general consentimiento. El permiso para enviar el correo no cubre por sí solo el seguimiento.
  steps:
    - Pregunte por el seguimiento en el alta, o desactívelo.
embeds:
  questions:
    - "¿Cómo insertamos vídeos de YouTube o mapas según las normas ePrivacy?"
  answer: Los vídeos y mapas insertados suelen almacenar identificadores al cargarse la página, lo que requiere consentimiento ePrivacy. Use un marcador que lo explique y cargue el contenido al hacer clic; el modo de privacidad mejorada de YouTube puede seguir escribiendo en el dispositivo.
  steps:
    - Compruebe qué almacena cada contenido insertado antes y después de un clic.
review-requests:
  questions:
    - "¿Cuentan como marketing las solicitudes de reseñas según las normas ePrivacy?"
  answer: Trate una solicitud de reseña por correo o SMS como marketing, que necesita consentimiento o el soft opt-in para clientes existentes. Los tribunales alemanes consideran publicidad incluso las encuestas de satisfacción; algunas autoridades aceptan los estudios neutros, pero añadir un vale o una promoción los convierte en marketing.
  steps:
    - Ofrezca la posibilidad de oponerse al finalizar la compra y en cada solicitud.
tag-manager:
  questions:
    - "¿Necesita consentimiento Google Tag Manager según las normas ePrivacy?"
  answer: Toda etiqueta no esencial que active Google Tag Manager necesita consentimiento ePrivacy. Se discute si el propio contenedor puede cargarse antes, ya que contacta con Google; cargarlo tras el consentimiento es lo prudente, sobre todo en Alemania.
  steps:
    - Vincule cada etiqueta a una categoría de consentimiento y pruebe un rechazo.
unsubscribe-speed:
  questions:
    - "¿Con qué rapidez debe atenderse una baja según las normas ePrivacy?"
  answer: La Directiva ePrivacy no concede periodo de gracia, y el RGPD pone fin al marketing en cuanto la persona se opone, así que deténgalo lo antes posible. Los diez días hábiles que suelen citarse proceden de la ley estadounidense.
  steps:
    - Sincronice las bajas automáticamente en todas las herramientas de envío.
email-consent-expiry:
  questions:
    - "¿Cuánto dura el consentimiento para el marketing por correo según la Directiva ePrivacy?"
  answer: La Directiva ePrivacy no fija caducidad para el consentimiento de marketing, pero las autoridades señalan que se debilita con el tiempo y el silencio. La autoridad francesa sugiere conservar a los clientes potenciales tres años desde su último contacto.
  steps:
    - Fije un periodo de inactividad y elimine los contactos que lo superen.
matomo:
  questions:
    - "¿Puede funcionar Matomo sin consentimiento según las normas ePrivacy?"
  answer: Matomo solo puede funcionar sin consentimiento donde las normas nacionales eximen la medición de audiencia, como en Francia, y si está configurado para cumplir sus condiciones. Alojarlo usted mismo no crea por sí solo una exención de la Directiva ePrivacy.
  steps:
    - Aplique los ajustes de exención del proveedor y compruebe cada país al que se dirige.
post:
  questions:
    - "¿Cubre la Directiva ePrivacy el marketing postal?"
  answer: La Directiva ePrivacy, como las PECR británicas, cubre el marketing electrónico, pero no el postal. Los envíos postales a personas identificadas se rigen por el RGPD, que exige una base jurídica y da un derecho absoluto de oposición.
  steps:
    - Coteje los envíos con sus bajas y con cualquier lista nacional de exclusión publicitaria.
repermission:
  questions:
    - "¿Podemos escribir a quienes se dieron de baja para pedirles consentimiento de marketing según las normas ePrivacy?"
  answer: Las autoridades consideran que un correo que pide consentimiento de marketing es en sí marketing, por lo que no puede enviarse a quienes se dieron de baja. La ICO británica multó a Flybe y Honda en 2017 por campañas así.
  steps:
    - Invite a suscribirse en su sitio web o en la cuenta del cliente.
agency:
  questions:
    - "¿Somos responsables según las normas ePrivacy del marketing que una agencia envía por nosotros?"
  answer: Las autoridades consideran responsable a la empresa que encarga el marketing electrónico, además de a quien lo envía. Las PECR británicas abarcan expresamente a quien instiga un mensaje.
  steps:
    - Revise los registros de consentimiento de la agencia antes de la campaña.
b2b-france:
  questions:
    - "¿Qué normas rigen el correo comercial B2B en Francia?"
  answer: La autoridad francesa permite los correos comerciales a profesionales sin consentimiento si el mensaje guarda relación con su trabajo, se les informó de este uso de su dirección y pueden oponerse fácilmente.
  steps:
    - Segmente por función e incluya una opción de baja en cada mensaje.
button-colours:
  questions:
    - "¿Qué consideran las autoridades de ePrivacy un patrón oscuro en un banner de cookies?"
  answer: Las autoridades consideran que los enlaces de rechazo ocultos o apenas legibles, los textos engañosos y los clics adicionales para rechazar menoscaban el consentimiento de cookies. No se prescriben colores, pero ambas opciones deberían ser igual de fáciles de ver y usar.
  steps:
    - Dé a aceptar y rechazar el mismo tamaño y relevancia.
continue-without-accepting:
  questions:
    - "¿Puede «continuar sin aceptar» servir como opción de rechazo en un banner de cookies?"
  answer: Un control de «continuar sin aceptar» puede ser un rechazo de cookies válido, y la CNIL francesa lo admite, si está en la primera pantalla, es claramente visible y tan fácil como aceptar. Un enlace tenue u oculto no basta.
  steps:
    - Compruebe que bloquea todas las cookies no esenciales.
free-account:
  questions:
    - "¿Puede una cuenta gratuita contar como venta para el soft opt-in de ePrivacy?"
  answer: El Tribunal de Justicia declaró en Inteligo Media (2025) que una cuenta gratuita ofrecida para promocionar una suscripción de pago puede contar como venta para el soft opt-in. Las demás condiciones siguen aplicándose, y no todo registro gratuito sirve.
  steps:
    - Ofrezca la posibilidad de oponerse en el registro y consulte la ley nacional.
preference-cookies:
  questions:
    - "¿Necesitan consentimiento las cookies de preferencia de idioma según la Directiva ePrivacy?"
  answer: Las autoridades consideran en general exenta del consentimiento ePrivacy una cookie que solo recuerda un ajuste elegido por el usuario, como el idioma. No debería durar más de lo que el usuario esperaría ni servir a otra finalidad.
  steps:
    - Instálela solo cuando el usuario haga la elección.
refer-a-friend:
  questions:
    - "¿Cómo tratan las normas ePrivacy los correos de «recomienda a un amigo»?"
  answer: Un correo de recomendación que usted envía o instiga es marketing suyo, y un cliente no puede dar el consentimiento ePrivacy por un amigo. Un código o enlace que los clientes comparten como quieran es menos arriesgado.
  steps:
    - No recoja direcciones de amigos.
soft-group:
  questions:
    - "¿Puede una empresa hermana ampararse en nuestro soft opt-in según la Directiva ePrivacy?"
  answer: El soft opt-in corresponde solo a la entidad jurídica que recogió los datos, y solo para sus propios productos. Las empresas del grupo y los socios necesitan consentimiento.
  steps:
    - Mantenga separada la lista de clientes de cada empresa.
apps:
  questions:
    - "¿Se aplica la regla de cookies de ePrivacy a las aplicaciones móviles?"
  answer: La Directiva ePrivacy abarca cualquier dispositivo del usuario, por lo que los SDK de aplicaciones que almacenan o leen identificadores necesitan consentimiento salvo que sean estrictamente necesarios. Las autoridades no consideran suficiente por sí sola la solicitud de permiso del sistema operativo.
  steps:
    - Inicie los SDK no esenciales solo tras el consentimiento.
charity:
  questions:
    - "¿Cuándo pueden las entidades benéficas usar el soft opt-in según las PECR?"
  answer: Desde el 5 de febrero de 2026, las PECR británicas permiten a una entidad benéfica enviar mensajes con el único fin de promover sus fines benéficos a quienes dieron sus datos al apoyarla o mostrar interés. Debe ofrecer la posibilidad de oponerse en la recogida y en cada mensaje.
  steps:
    - Actualice sus formularios, y aplíquelo solo a los datos recogidos con esa posibilidad de oposición desde esa fecha.
consent-mode:
  questions:
    - "¿Sustituye el modo de consentimiento de Google a un banner de cookies según las normas ePrivacy?"
  answer: El modo de consentimiento de Google solo transmite la elección del visitante a las etiquetas de Google; no recaba el consentimiento. Su modo avanzado envía pings sin cookies incluso tras un rechazo, lo que puede quedar sujeto a su vez a la regla ePrivacy sobre acceso al dispositivo.
  steps:
    - Use el modo básico si no quiere que se envíe nada antes del consentimiento.
consent-per-channel:
  questions:
    - "¿El consentimiento para marketing por correo cubre también los SMS según las normas ePrivacy?"
  answer: El consentimiento de marketing debe ser específico, por lo que aceptar correos no se extiende a SMS ni llamadas. Los SMS necesitan su propio consentimiento, o el soft opt-in para clientes existentes con la posibilidad de oponerse ofrecida al recoger el número.
  steps:
    - Registre las preferencias por canal.
cookie-lifetime:
  questions:
    - "¿Hay una duración máxima de las cookies según las normas ePrivacy?"
  answer: La Directiva ePrivacy no fija una duración máxima de las cookies; debe ser proporcionada a la finalidad y comunicarse. Los 13 meses que suelen citarse son la orientación de la CNIL francesa para las cookies de medición de audiencia exentas de consentimiento.
  steps:
    - Acorte toda caducidad que no pueda justificar.
lead-magnet:
  questions:
    - "¿Descargar un libro blanco cuenta como consentimiento de marketing según la Directiva ePrivacy?"
  answer: Dar una dirección para recibir una descarga no es por sí solo consentimiento para marketing según la Directiva ePrivacy. El consentimiento debe ser una elección específica, informada y activa.
  steps:
    - Añada al formulario una casilla separada sin marcar.
live-calls:
  questions:
    - "¿Se permiten las llamadas en frío según la Directiva ePrivacy?"
  answer: La Directiva ePrivacy deja a cada Estado miembro elegir entre consentimiento previo u oposición para las llamadas comerciales con operador. Alemania, por ejemplo, exige el consentimiento previo de los consumidores, mientras que otros países se basan en listas de exclusión.
  steps:
    - Compruebe la regla y la lista vigentes en cada país antes de llamar.
newsletter-no-checkbox:
  questions:
    - "¿Necesita una casilla de consentimiento según el RGPD un formulario solo para el boletín?"
  answer: Cuando la única finalidad de un formulario, claramente indicada, es suscribirse, escribir una dirección y pulsar el botón es una clara acción afirmativa según el RGPD, así que no hace falta casilla. Se necesita una elección separada cuando el formulario sirve también a otra finalidad.
  steps:
    - Diga qué enviará, enlace el aviso de privacidad y registre el alta.
other-technologies:
  questions:
    - "¿Abarca la regla de cookies de ePrivacy el almacenamiento local y la huella digital del dispositivo?"
  answer: La Directiva ePrivacy abarca todo almacenamiento o lectura de información en un dispositivo, sea cual sea la tecnología. Las autoridades la aplican al almacenamiento local, la huella digital del dispositivo, los píxeles y los enlaces de seguimiento.
  steps:
    - Inclúyalos en su inventario de rastreadores y en su banner.
push-marketing:
  questions:
    - "¿Debemos obtener consentimiento para las notificaciones push de marketing según las normas ePrivacy?"
  answer: Las notificaciones push promocionales se consideran en general marketing electrónico o uso del dispositivo según las normas ePrivacy, así que obtenga consentimiento previo. El permiso general de notificaciones del teléfono puede no ser bastante específico salvo que haya explicado que incluye ofertas.
  steps:
    - Ofrezca un interruptor aparte para las notificaciones de marketing.
separate-cookie-policy:
  questions:
    - "¿Exigen las normas ePrivacy una política de cookies separada?"
  answer: Las normas ePrivacy exigen información clara y completa sobre las cookies antes del consentimiento, pero no un documento separado. Basta un apartado diferenciado del aviso de privacidad si el banner enlaza directamente a él.
  steps:
    - Enlace el banner directamente a la información sobre cookies.
server-side:
  questions:
    - "¿Evita el seguimiento del lado del servidor el consentimiento ePrivacy?"
  answer: El etiquetado del lado del servidor sigue necesitando consentimiento ePrivacy cuando se basa, con fines publicitarios, en identificadores almacenados en el dispositivo o leídos de él. Transmitir los datos necesita además una base jurídica del RGPD.
  steps:
    - Haga que el servidor respete la elección del visitante.
soft-no-optout:
  questions:
    - "¿Podemos usar el soft opt-in de ePrivacy si no ofrecimos oponerse al recoger los datos?"
  answer: El soft opt-in exige una oportunidad clara de negarse al recoger los datos, además de en cada mensaje. Añadir después un enlace de baja no subsana la omisión.
  steps:
    - Corrija el proceso de compra, y use la excepción solo con los compradores que vieron la opción.
soft-prospects:
  questions:
    - "¿Cubre el soft opt-in de ePrivacy a quienes solo pidieron un presupuesto?"
  answer: Las PECR británicas extienden el soft opt-in a las negociaciones de una venta, como una petición de presupuesto. La Directiva ePrivacy habla de clientes y de una venta, y muchos países de la UE exigen que se haya concluido.
  steps:
    - Pida consentimiento en el formulario a los interesados de la UE.
sole-traders:
  questions:
    - "¿Tratan las PECR a los autónomos como particulares en el marketing por correo?"
  answer: Las PECR británicas tratan a los autónomos y a algunas sociedades personalistas como abonados individuales, por lo que los correos comerciales dirigidos a ellos necesitan consentimiento o el soft opt-in.
  steps:
    - Compruebe la forma jurídica, y trate como particulares a los de forma desconocida.
suppression:
  questions:
    - "¿Podemos mantener una lista de exclusión según las normas ePrivacy?"
  answer: Las autoridades aceptan, y en general esperan, una lista de exclusión con lo mínimo necesario para respetar las bajas de marketing. No debe usarse para nada más.
  steps:
    - Coteje con ella cada campaña y cada importación.
tps:
  questions:
    - "¿Qué exigen las PECR para las llamadas comerciales con operador en el Reino Unido?"
  answer: Las PECR británicas prohíben las llamadas comerciales con operador a quien se haya opuesto o figure en el Telephone Preference Service o su versión para empresas, salvo que haya aceptado sus llamadas. Diga quién es y muestre su número; las llamadas sobre pensiones y gestión de reclamaciones tienen reglas más estrictas.
  steps:
    - Coteje con el TPS, el CTPS y su propia lista de exclusión.
unsubscribe-login:
  questions:
    - "¿Podemos exigir iniciar sesión para darse de baja de los correos comerciales en Europa?"
  answer: Oponerse al marketing debe ser fácil y gratuito según las normas ePrivacy, y el RGPD hace que retirar el consentimiento sea tan fácil como darlo. Las autoridades consideran un obstáculo el inicio de sesión obligatorio.
  steps:
    - Use un enlace que dé de baja sin contraseña.
