what-is-nist:
  questions:
    - "¿Qué es el NIST?"
    - NIST siglas significado
    - Los clientes estadounidenses no paran de decir NIST. ¿Quién o qué es?
  answer: El NIST es el Instituto Nacional de Estándares y Tecnología, una agencia no reguladora del Departamento de Comercio de EE. UU. En seguridad, la gente suele referirse a sus publicaciones, sobre todo el Marco de Ciberseguridad, SP 800-53 y SP 800-171.
  steps:
    - Pregunte a qué publicación y versión del NIST se refieren.
what-is-csf:
  questions:
    - "¿Qué es el Marco de Ciberseguridad del NIST?"
    - NIST CSF 2.0 explicación
    - Nuestro consejo quiere que sigamos el marco estadounidense de ciberseguridad. ¿Qué es?
  answer: El Marco de Ciberseguridad del NIST es una guía gratuita y voluntaria para gestionar el ciberriesgo. La versión 2.0, de febrero de 2024, describe resultados agrupados en seis funciones y deja que cada organización elija cómo lograrlos.
  steps:
    - Compare lo que hace hoy con sus resultados.
nist-compliant:
  questions:
    - "¿Qué significa cumplir con NIST?"
    - cumplimiento NIST qué marco
    - El formulario de un cliente pregunta si seguimos NIST. ¿Cómo respondemos?
  answer: "Cumplir con NIST no tiene un único significado: puede referirse al Marco de Ciberseguridad voluntario, a SP 800-171 para información gubernamental controlada o a SP 800-53 para sistemas federales. Indique la publicación, la versión y el alcance, y quién le evaluó."
  steps:
    - Pregunte cuál necesita el cliente antes de afirmar nada.
mandatory:
  questions:
    - "¿Es obligatorio el NIST CSF?"
    - marco de ciberseguridad NIST exigido por ley
    - "¿Quién tiene que seguir realmente el marco estadounidense de ciberseguridad?"
  answer: El NIST CSF es voluntario para las organizaciones privadas y no conlleva multas propias, aunque un contrato o un regulador pueden exigirlo. Las agencias federales de EE. UU. tienen orden de usarlo desde 2017.
  steps:
    - Revise sus contratos y las normas de su sector.
certification:
  questions:
    - "¿Existe una certificación oficial del NIST CSF?"
    - "¿NIST emite certificados del CSF?"
    - Un cliente quiere nuestro certificado del marco NIST. ¿El NIST da alguno?
  answer: El NIST no ofrece certificación en el Marco de Ciberseguridad ni acredita auditores del CSF. Puede autoevaluarse o encargar una evaluación independiente.
  steps:
    - Ofrezca un resumen de la evaluación, o ISO 27001 si hace falta un certificado.
functions:
  questions:
    - "¿Cuáles son las seis funciones del NIST CSF?"
    - funciones NIST CSF cinco o seis
    - "¿Cuáles son las partes principales de la rueda del marco estadounidense de ciberseguridad?"
  answer: "NIST CSF 2.0 tiene seis funciones: Gobernar, Identificar, Proteger, Detectar, Responder y Recuperar. Gobernar se añadió a las cinco originales, y todas operan a la vez, no en secuencia."
  steps:
    - Asigne un responsable a cada función.
changes:
  questions:
    - "¿Qué cambió en NIST CSF 2.0?"
    - CSF 1.1 vs 2.0
    - Usábamos el marco de ciberseguridad anterior del NIST. ¿Qué novedades trae el último?
  answer: NIST CSF 2.0 sustituyó a la versión 1.1 en febrero de 2024. Añadió la función Gobernar, reforzó la gestión del riesgo de la cadena de suministro, amplió el público a todas las organizaciones e incorporó ejemplos de implementación y guías de inicio rápido.
  steps:
    - Actualice su perfil con la tabla de correspondencias del NIST, empezando por Gobernar.
govern:
  questions:
    - "¿Qué es la función Gobernar del NIST CSF?"
    - CSF 2.0 categorías Govern
    - El marco de ciberseguridad del NIST tiene una parte nueva sobre liderazgo. ¿Qué cubre?
  answer: Gobernar, en NIST CSF 2.0, fija y supervisa la estrategia, las expectativas y la política de ciberriesgo. Sus seis categorías son contexto organizativo, estrategia de gestión de riesgos, roles y responsabilidades, política, supervisión y gestión del riesgo de la cadena de suministro.
  steps:
    - Acuerde quién responde del ciberriesgo y cuánto es aceptable.
tiers:
  questions:
    - "¿Qué son los niveles (Tiers) del NIST CSF?"
    - niveles de implementación CSF 1 a 4
    - Nos han preguntado en cuál de los cuatro niveles del NIST estamos. ¿Cuáles son?
  answer: Los cuatro niveles del NIST CSF son Parcial, Informado por el riesgo, Repetible y Adaptable. Describen el rigor de su gobernanza y gestión del ciberriesgo, desde lo improvisado hasta la mejora continua.
  steps:
    - Elija un nivel actual y un nivel objetivo, con sus motivos.
profiles:
  questions:
    - "¿Qué son los perfiles del NIST CSF?"
    - perfil actual vs perfil objetivo
    - "¿Cómo nos pide el marco del NIST describir dónde estamos y dónde queremos estar?"
  answer: El perfil actual del NIST CSF recoge los resultados que logra hoy, y el perfil objetivo, aquellos a los que aspira; la diferencia se convierte en su plan de acción. Un perfil comunitario es una base común para un sector o caso de uso.
  steps:
    - Parta de la plantilla gratuita de perfil del NIST.
start:
  questions:
    - "¿Cómo implantamos el NIST CSF?"
    - NIST CSF pasos análisis de brechas
    - Me han pedido que nos alinee con el marco de ciberseguridad del NIST. ¿Por dónde empiezo?
  answer: Para implantar el NIST CSF, fije el alcance, reúna información sobre sus riesgos y requisitos y redacte los perfiles actual y objetivo. Después analice las carencias, ejecute un plan de acción priorizado y actualice el perfil.
  steps:
    - Anote evidencias y un responsable para cada resultado.
versus-iso:
  questions:
    - "¿Qué diferencia hay entre el NIST CSF e ISO 27001?"
    - NIST CSF vs ISO 27001
    - "¿Deberíamos seguir el marco estadounidense de ciberseguridad o ir a por el certificado ISO de seguridad?"
  answer: El NIST CSF es una guía gratuita sobre resultados, sin certificación, mientras que ISO 27001 fija requisitos auditables de sistema de gestión y conduce a un certificado. Se solapan mucho; elija ISO 27001 cuando los clientes quieran una prueba certificada.
  steps:
    - Relacione un único conjunto de controles con ambos.
password-length:
  questions:
    - "¿Cuáles son las directrices del NIST sobre contraseñas?"
    - NIST 800-63B longitud complejidad contraseñas
    - "¿Cómo de largas y complicadas dice el NIST que deben ser nuestras contraseñas?"
  answer: NIST SP 800-63B-4 exige al menos 15 caracteres para una contraseña usada sola, u ocho dentro de una autenticación multifactor. Descarta imponer mezclas de caracteres y pide cotejarlas con contraseñas comunes o filtradas; el propio CSF no fija longitud.
  steps:
    - Permita frases de contraseña largas y gestores de contraseñas.
password-expiry:
  questions:
    - "¿Recomienda el NIST cambiar las contraseñas cada 90 días?"
    - "¿NIST exige caducidad periódica de contraseñas?"
    - "¿Quiere el NIST que obliguemos a todos a elegir una contraseña nueva cada pocos meses?"
  answer: NIST SP 800-63B dice que no se fuercen cambios periódicos de contraseña, y que se exija el cambio cuando haya indicios de que se ha visto comprometida.
  steps:
    - Revise los contratos y otras normas antes de eliminar la caducidad.
sp-800-53:
  questions:
    - "¿Qué es NIST SP 800-53?"
    - "800-53 Rev 5 explicación"
    - Un cliente público nos ha enviado un catálogo enorme de controles del NIST. ¿Qué es?
  answer: NIST SP 800-53 es el catálogo de controles de seguridad y privacidad del Gobierno de EE. UU. La revisión 5 contiene más de 1000 controles y mejoras en 20 familias, entre los que cada sistema elige según su nivel de impacto.
  steps:
    - Pregunte qué línea base se aplica.
csf-vs-800-53:
  questions:
    - "¿Qué diferencia hay entre el NIST CSF y SP 800-53?"
    - CSF vs 800-53
    - El NIST tiene un marco corto y una lista larguísima de controles. ¿Cuál usamos?
  answer: El NIST CSF describe 106 resultados de alto nivel para cualquier organización, mientras que SP 800-53 es un catálogo detallado de controles, obligatorio para los sistemas federales de EE. UU. Use el CSF para fijar prioridades y SP 800-53 para las formas de lograrlas.
  steps:
    - Empiece por el CSF, salvo que un contrato mencione SP 800-53.
sp-800-171:
  questions:
    - "¿Qué es NIST SP 800-171?"
    - "800-171 explicación"
    - Un cliente de defensa dice que tenemos que cumplir NIST 171. ¿Qué es eso?
  answer: NIST SP 800-171 fija requisitos de seguridad para proteger la confidencialidad de la información controlada no clasificada (CUI) de EE. UU. en sistemas no federales. La revisión 2 tiene 110 requisitos en 14 familias, y la revisión 3, 97 en 17.
  steps:
    - Compruebe qué revisión menciona su contrato.
who-800-171:
  questions:
    - "¿Quién debe cumplir NIST SP 800-171?"
    - "800-171 obligatorio subcontratistas DFARS 7012"
    - Somos un pequeño taller que fabrica piezas para un contratista de defensa de EE. UU. ¿Cuándo nos obligan las reglas del NIST?
  answer: NIST SP 800-171 obliga a las organizaciones cuyo contrato lo exige porque manejan información controlada no clasificada, en particular conforme a DFARS 252.204-7012. La obligación se traslada a los subcontratistas que manejan esa información, sea cual sea su tamaño o país.
  steps:
    - Lea las cláusulas de su contrato y pregunte qué CUI va a recibir.
cmmc:
  questions:
    - "¿Qué relación tiene CMMC con NIST SP 800-171?"
    - CMMC vs 800-171
    - Los clientes de defensa mencionan tanto CMMC como NIST. ¿Cómo encajan?
  answer: NIST SP 800-171 fija los requisitos, y CMMC es el programa de defensa de EE. UU. para verificarlos. El nivel 2 de CMMC se basó en los 110 requisitos de la revisión 2, comprobados por autoevaluación o por un tercero autorizado, según indique el contrato.
  steps:
    - Compruebe el nivel y el tipo de evaluación en la licitación actual.
outside-us:
  questions:
    - "¿Puede usarse el NIST CSF fuera de Estados Unidos?"
  answer: El NIST CSF no está ligado a la ley de ningún país y se usa y traduce en todo el mundo. Seguirlo no basta por sí solo para cumplir leyes locales como NIS2.
  steps:
    - Añada sus obligaciones legales al Perfil Objetivo.
small-business:
  questions:
    - "¿Es adecuado el NIST CSF para pequeñas empresas?"
  answer: El NIST CSF 2.0 está pensado para organizaciones de cualquier tamaño o sector, y el NIST publica una Guía de inicio rápido para pequeñas empresas gratuita.
  steps:
    - Empiece con una lista de activos, autenticación multifactor, actualizaciones y copias de seguridad.
appetite:
  questions:
    - "¿Qué son el apetito de riesgo y la tolerancia al riesgo en el NIST CSF?"
  answer: En el NIST CSF, el apetito de riesgo es cuánto ciberriesgo está dispuesto a asumir, y la tolerancia son los límites medibles que se derivan. Ponga ambos por escrito, compártalos y manténgalos al día.
  steps:
    - Fije límites como el tiempo máximo de inactividad de los servicios clave.
core:
  questions:
    - "¿Qué es el Núcleo del NIST CSF?"
  answer: El Núcleo del NIST CSF es su conjunto de resultados de ciberseguridad, en tres niveles. Seis Funciones se dividen en 22 Categorías, que agrupan resultados afines, y estas en 106 Subcategorías, cada una un resultado concreto que puede evaluar.
  steps:
    - Empiece su evaluación en el nivel de Categoría.
cost-time:
  questions:
    - "¿Cuánto cuesta adoptar el NIST CSF y cuánto se tarda?"
  answer: El NIST CSF se descarga y usa gratis. Una primera evaluación suele llevar unas semanas, mientras que cubrir las carencias puede llevar meses o años y concentra la mayor parte del coste.
  steps:
    - Evalúe primero y después presupueste por prioridad.
counts:
  questions:
    - "¿Cuántas categorías y subcategorías tiene el NIST CSF 2.0?"
  answer: El NIST CSF 2.0 tiene 106 subcategorías en 22 categorías bajo seis funciones. Describen resultados, no controles prescritos.
  steps:
    - Descargue del NIST el Núcleo como hoja de cálculo.
respond-recover:
  questions:
    - "¿Qué diferencia hay entre Responder y Recuperar en el NIST CSF?"
  answer: En el NIST CSF, Responder abarca gestionar, analizar, notificar, contener y erradicar un incidente. Recuperar abarca restaurar y verificar los sistemas y comunicar los avances, y empieza cuando se cumplen los criterios que usted haya definido.
  steps:
    - Incluya los criterios de traspaso en su plan de incidentes.
scoring:
  questions:
    - "¿Cómo se puntúa la madurez en el NIST CSF?"
  answer: El NIST CSF no tiene método oficial de puntuación ni nota de aprobado. Los evaluadores suelen calificar cada resultado con su propia escala de madurez, por lo que las puntuaciones de distintas firmas no son comparables ni equivalen a los Niveles (Tiers) del NIST.
  steps:
    - Defina la escala y manténgala igual cada año.
mappings:
  questions:
    - "¿Qué son las referencias informativas y los ejemplos de implementación del NIST CSF?"
  answer: Las referencias informativas del NIST CSF relacionan cada resultado con otras fuentes, como SP 800-53, y los ejemplos de implementación sugieren acciones concretas. Ambos son gratuitos en línea y opcionales.
  steps:
    - Expórtelos desde la CSF 2.0 Reference Tool del NIST.
versus-cis:
  questions:
    - "¿Qué diferencia hay entre el NIST CSF y los Controles CIS?"
  answer: El NIST CSF dice qué resultados lograr, mientras que los 18 Controles CIS dan salvaguardas concretas y priorizadas. Muchas organizaciones usan CIS para decidir qué hacer y el CSF para gobernarlo e informar de ello.
  steps:
    - Si los recursos son escasos, empiece por el Grupo de Implementación 1 de CIS.
