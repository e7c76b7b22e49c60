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
