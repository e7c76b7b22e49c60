what-is-it:
  questions:
    - "¿Qué es el Reglamento de IA de la UE?"
    - Ley de IA europea explicación
    - No paro de oír que Europa tiene una ley de inteligencia artificial. ¿Qué hace?
  answer: El Reglamento de IA de la UE, Reglamento (UE) 2024/1689, regula la IA según el riesgo. Prohíbe algunas prácticas, fija obligaciones estrictas para los sistemas de alto riesgo, exige transparencia sobre los chatbots y el contenido generado y tiene reglas aparte para los modelos de uso general.
  steps:
    - Enumere la IA que desarrolla o usa, con su papel y el nivel de riesgo.
who-is-covered:
  questions:
    - "¿A quién se aplica el Reglamento de IA de la UE?"
    - ámbito de aplicación Ley de IA
    - "¿Cómo sé si la ley europea de IA afecta a nuestro negocio?"
  answer: El Reglamento de IA de la UE se aplica a los proveedores que introducen sistemas de IA o modelos de uso general en el mercado de la UE, a los responsables del despliegue que usan IA profesionalmente en la UE y a los importadores y distribuidores. También alcanza a proveedores y responsables del despliegue extranjeros cuando los resultados de su sistema se usan en la UE.
  steps:
    - Documente su papel en cada sistema de IA.
timeline:
  questions:
    - "¿Cuándo se aplica el Reglamento de IA de la UE?"
    - Ley de IA calendario fechas clave
    - "¿Qué partes de la ley europea de IA rigen ya y cuáles están por llegar?"
  answer: Las primeras prohibiciones y el deber de alfabetización en IA del Reglamento de IA de la UE se aplican desde el 2 de febrero de 2025; las reglas de los modelos de uso general, desde el 2 de agosto de 2025, y la mayoría de las demás, desde el 2 de agosto de 2026. Las obligaciones de alto riesgo empiezan el 2 de diciembre de 2027 para los usos del Anexo III y el 2 de agosto de 2028 para los productos del Anexo I.
  steps:
    - Anote la fecha correspondiente junto a cada sistema de su inventario.
high-risk-date:
  questions:
    - "¿Cuándo empiezan las reglas de alto riesgo del Reglamento de IA de la UE?"
    - plazo IA de alto riesgo aplazado
    - Creía que nuestra herramienta de selección tenía que cumplir la ley de IA en agosto de 2026. ¿Cuál es la fecha ahora?
  answer: Las reglas de alto riesgo del Reglamento de IA de la UE se aplican desde el 2 de diciembre de 2027 a los sistemas del Anexo III y desde el 2 de agosto de 2028 a los productos del Anexo I. El Reglamento 2026/1744 las aplazó desde el 2 de agosto de 2026 y el 2 de agosto de 2027.
  steps:
    - Planifique el trabajo de conformidad hacia atrás desde su fecha.
omnibus:
  questions:
    - "¿Qué cambió el Ómnibus Digital en el Reglamento de IA de la UE?"
    - Ley de IA modificación 2026 Reglamento 2026/1744
    - He oído que Europa reescribió partes de su ley de IA en 2026. ¿Qué ha cambiado?
  answer: El Reglamento 2026/1744, el Ómnibus Digital sobre IA, aplazó las reglas de alto riesgo a diciembre de 2027 y agosto de 2028, suavizó el deber de alfabetización en IA y añadió prohibiciones de las imágenes íntimas no consentidas y del material de abuso sexual infantil. También extendió algunas facilidades de las pymes a las pequeñas empresas de mediana capitalización.
  steps:
    - Actualice los planes redactados antes de julio de 2026.
risk-levels:
  questions:
    - "¿Cuáles son las categorías de riesgo del Reglamento de IA de la UE?"
    - Ley de IA cuatro niveles de riesgo pirámide
    - "¿Cómo clasifica Europa las herramientas de IA, de inofensivas a prohibidas?"
  answer: "El Reglamento de IA de la UE suele describirse en cuatro niveles: prácticas prohibidas, sistemas de alto riesgo con obligaciones estrictas, sistemas de riesgo limitado con obligaciones de transparencia y sistemas de riesgo mínimo. Un mismo sistema puede tener obligaciones de alto riesgo y de transparencia, y los modelos de uso general tienen sus propias reglas."
  steps:
    - Coteje cada uso con las prohibiciones, luego con las listas de alto riesgo y luego con el artículo 50.
where-to-start:
  questions:
    - "¿Cómo empezamos a cumplir el Reglamento de IA de la UE?"
    - checklist Ley de IA primeros pasos
    - Me han encargado prepararnos para la ley europea de IA. ¿Qué hago primero?
  answer: Empiece con el Reglamento de IA de la UE haciendo un inventario de la IA que desarrolla o usa, con su papel y el nivel de riesgo de cada sistema. Cese cualquier uso prohibido, oriente al personal, añada los avisos exigidos y planifique después las obligaciones de alto riesgo que tenga.
  steps:
    - Pregunte a cada equipo y proveedor clave qué funciones de IA se usan.
ai-definition:
  questions:
    - "¿Qué se considera sistema de IA según el Reglamento de IA de la UE?"
    - definición sistema de IA
    - "¿Cómo sabemos si nuestro software es IA a ojos de la ley europea?"
  answer: Según el Reglamento de IA de la UE, un sistema de IA es un sistema basado en máquinas que funciona con cierta autonomía, puede adaptarse una vez desplegado e infiere de sus entradas cómo producir predicciones, contenidos, recomendaciones o decisiones. El criterio clave es la capacidad de inferir.
  steps:
    - Compare las herramientas dudosas con las directrices de la Comisión sobre la definición.
non-eu:
  questions:
    - "¿Puede aplicarse el Reglamento de IA de la UE a empresas de fuera de la UE?"
    - "¿Ley de IA extraterritorial para empresas de EE. UU. y Reino Unido?"
    - Estamos en California y vendemos nuestro producto de IA a clientes europeos. ¿Nos alcanza su ley de IA?
  answer: El Reglamento de IA de la UE se aplica a los proveedores de cualquier lugar que introducen sistemas de IA o modelos de uso general en el mercado de la UE. También abarca a proveedores y responsables del despliegue extranjeros cuando los resultados del sistema se usan en la UE.
  steps:
    - Identifique sus clientes de la UE y dónde se usan los resultados.
small-business:
  questions:
    - "¿Están exentas las pequeñas empresas del Reglamento de IA de la UE?"
    - "¿existe exención para startups en la Ley de IA?"
    - Solo somos cinco. ¿Eso nos deja fuera de la ley europea de IA?
  answer: El Reglamento de IA de la UE no tiene exención por tamaño; las obligaciones dependen de su papel y del riesgo del sistema. Las pymes y las empresas emergentes tienen topes de multa más bajos, documentación simplificada y apoyo.
  steps:
    - Clasifique sus sistemas, pues la mayoría conlleva pocas obligaciones.
provider-vs-deployer:
  questions:
    - "¿Qué diferencia hay entre proveedor y responsable del despliegue en el Reglamento de IA de la UE?"
    - proveedor vs responsable del despliegue
    - "¿Cómo sabemos si la ley de IA nos trata como fabricantes de una herramienta o solo como usuarios?"
  answer: Según el Reglamento de IA de la UE, el proveedor desarrolla un sistema de IA, o encarga su desarrollo, y lo lanza con su propio nombre. El responsable del despliegue usa un sistema de IA bajo su propia autoridad con fines profesionales. Los proveedores asumen la mayoría de las obligaciones, y usted puede ser ambas cosas.
  steps:
    - Determine el papel sistema por sistema.
api-wrapper:
  questions:
    - "¿Somos proveedores según el Reglamento de IA de la UE si vendemos un producto propio basado en el modelo de otra empresa?"
    - "¿app de marca propia sobre la API de OpenAI nos hace proveedor de sistema de IA?"
    - Ponemos nuestro nombre a un asistente que funciona con Claude y lo vendemos en Europa. ¿Contamos como su fabricante?
  answer: Integrar un modelo de terceros en un sistema de IA que lanza con su propio nombre le convierte en proveedor de ese sistema según el Reglamento de IA de la UE. El desarrollador del modelo conserva las obligaciones de los modelos de uso general.
  steps:
    - Clasifique su sistema por su finalidad y revise las obligaciones de transparencia.
versus-gdpr:
  questions:
    - "¿Qué relación tiene el Reglamento de IA de la UE con el RGPD?"
    - Ley de IA vs RGPD
    - Ya cumplimos la ley europea de privacidad. ¿Cómo encaja con ella la ley de IA?
  answer: El Reglamento de IA de la UE se aplica junto con el RGPD y no lo sustituye. Regula los sistemas de IA según el riesgo, usen o no datos personales, mientras que el RGPD rige cualquier dato personal usado para entrenarlos o hacerlos funcionar.
  steps:
    - Haga a la vez la clasificación de la IA y la evaluación de privacidad.
certification:
  questions:
    - "¿Hay un certificado general del Reglamento de IA de la UE que deban obtener las empresas?"
    - "¿certificación Ley de IA obligatoria para toda IA?"
    - Un cliente quiere pruebas de que nuestra empresa está certificada en la Ley de IA. ¿Lo necesitan todas las empresas de IA?
  answer: El Reglamento de IA de la UE no prevé un certificado general de empresa. Solo los sistemas de alto riesgo necesitan una evaluación de la conformidad, y los proveedores hacen ellos mismos la mayoría de las del Anexo III.
  steps:
    - Comunique a los clientes su papel, la clasificación de riesgo y las obligaciones que cumple.
literacy:
  questions:
    - "¿En qué consiste el requisito de alfabetización en IA del Reglamento de IA de la UE?"
    - artículo 4 alfabetización en IA obligación de formación
    - Nuestro personal usa IA en el trabajo. ¿Qué dice la ley europea sobre formarlo?
  answer: Los proveedores y responsables del despliegue de cualquier sistema de IA deben tomar medidas para ayudar a su personal, y a otros que manejen IA por su cuenta, a adquirir una alfabetización en IA acorde con sus conocimientos y el contexto. Este deber del Reglamento de IA de la UE se aplica desde el 2 de febrero de 2025.
  steps:
    - Dé orientación o formación según el puesto y deje constancia.
chatgpt-at-work:
  questions:
    - "¿Qué exige el Reglamento de IA de la UE si el personal usa ChatGPT o Copilot?"
    - usar ChatGPT en el trabajo obligaciones Ley de IA
    - Nuestro equipo redacta correos y resúmenes con un chatbot. ¿Qué nos pide la ley europea de IA?
  answer: Usar herramientas como ChatGPT en el trabajo le convierte en responsable del despliegue según el Reglamento de IA de la UE. En las tareas cotidianas debe fomentar la alfabetización en IA, evitar los usos prohibidos e identificar los deepfakes y ciertos textos publicados; usos como clasificar candidatos pueden ser de alto riesgo.
  steps:
    - Publique reglas sobre las herramientas y los usos aprobados.
prohibited:
  questions:
    - "¿Qué prácticas de IA prohíbe el Reglamento de IA de la UE?"
    - lista IA prohibida riesgo inaceptable
    - "¿Qué es lo que directamente no podemos hacer con IA en Europa?"
  answer: "El Reglamento de IA de la UE prohíbe diez prácticas: la manipulación dañina, explotar a personas vulnerables, las imágenes íntimas no consentidas, el material de abuso sexual infantil, la puntuación social, predecir delitos solo a partir de perfiles, la extracción indiscriminada de rostros, el reconocimiento de emociones en el trabajo o la educación, la clasificación biométrica por rasgos sensibles y la mayor parte de la identificación biométrica policial en tiempo real en espacios públicos."
  steps:
    - Coteje cada uso de IA con el artículo 5 y cese los que coincidan.
emotion-at-work:
  questions:
    - "¿Permite el Reglamento de IA de la UE el reconocimiento de emociones para evaluar a empleados o estudiantes?"
    - "¿es legal en la UE medir con IA el ánimo del personal por webcam?"
    - "¿Podemos usar IA con las voces del personal de nuestro call center de la UE para puntuar lo contentos que están?"
  answer: El Reglamento de IA de la UE prohíbe usar IA para inferir las emociones de las personas a partir de datos biométricos en lugares de trabajo y centros educativos, salvo por motivos médicos o de seguridad. La prohibición se aplica desde el 2 de febrero de 2025.
  steps:
    - Desactive esas funciones, también en las herramientas de entrevistas.
facial-recognition:
  questions:
    - "¿Prohíbe el Reglamento de IA de la UE el reconocimiento facial?"
    - reconocimiento facial legal Ley de IA UE
    - Queremos cámaras que reconozcan las caras de la gente. ¿Qué dice la ley europea de IA?
  answer: El Reglamento de IA de la UE prohíbe la extracción indiscriminada para crear bases de datos de rostros y la mayor parte de la identificación policial en tiempo real en espacios públicos, pero no todo reconocimiento facial. El resto de la identificación remota es de alto riesgo, la mera verificación de una identidad declarada no lo es, y el RGPD restringe ambas.
  steps:
    - Determine si identifica o solo verifica, y busque una base del RGPD.
what-is-high-risk:
  questions:
    - "¿Qué hace que un sistema de IA sea de alto riesgo según el Reglamento de IA de la UE?"
    - criterios clasificación IA de alto riesgo
    - "¿Cómo averiguamos si nuestra herramienta de IA está en el grupo estrictamente regulado?"
  answer: Un sistema de IA es de alto riesgo según el Reglamento de IA de la UE si su uso figura en el Anexo III, o si es un producto o componente de seguridad que requiere evaluación por terceros conforme a una norma de productos del Anexo I. Hay excepciones limitadas para los sistemas del Anexo III.
  steps:
    - Escriba la finalidad prevista y compárela con ambos anexos.
annex-iii:
  questions:
    - "¿Qué usos figuran en el Anexo III del Reglamento de IA de la UE?"
    - IA de alto riesgo ejemplos ámbitos
    - "¿En qué campos considera Europa que la IA es especialmente arriesgada?"
  answer: "El Anexo III del Reglamento de IA de la UE enumera usos concretos de alto riesgo en ocho ámbitos: biometría, infraestructuras críticas, educación, empleo, servicios esenciales como el crédito y las prestaciones, actuación policial, migración y fronteras, y justicia y procesos democráticos."
  steps:
    - Lea los usos enumerados, pues no toda la IA de esos ámbitos es de alto riesgo.
recruitment:
  questions:
    - "¿La IA que filtra o clasifica candidatos es de alto riesgo según el Reglamento de IA de la UE?"
    - "¿IA que ordena currículums es de alto riesgo?"
    - Nuestro software puntúa a los candidatos para saber a quién entrevistar. ¿Está en el grupo estrictamente regulado?
  answer: La IA para filtrar solicitudes, valorar candidatos o segmentar anuncios de empleo es de alto riesgo según el Anexo III del Reglamento de IA de la UE. Las obligaciones de alto riesgo se aplican desde el 2 de diciembre de 2027, tanto al proveedor como al empleador; los sistemas lanzados antes, en general, solo quedan sujetos tras un cambio significativo de diseño.
  steps:
    - Pida al proveedor su plan de conformidad y prepare la supervisión humana.
chatbot-high-risk:
  questions:
    - "¿Un chatbot normal de atención al cliente es de alto riesgo según el Reglamento de IA de la UE?"
    - "¿chatbot de preguntas frecuentes es de alto riesgo?"
    - El bot de nuestra web responde preguntas sobre envíos. ¿Está en el grupo estrictamente regulado?
  answer: Un chatbot de soporte normal no es de alto riesgo según el Reglamento de IA de la UE, aunque hay que decir a las personas que es una IA salvo que resulte obvio. Pasa a ser de alto riesgo si se destina a un uso enumerado, como evaluar a candidatos o la solvencia.
  steps:
    - Añada el aviso y limite el bot a su finalidad.
provider-duties:
  questions:
    - "¿Qué debe hacer el proveedor de un sistema de alto riesgo según el Reglamento de IA de la UE?"
    - obligaciones proveedor IA de alto riesgo
    - Hacemos un producto de IA que cuenta como de alto riesgo. ¿Qué tareas tenemos por delante?
  answer: El Reglamento de IA de la UE exige a los proveedores de alto riesgo cubrir la gestión de riesgos, la gobernanza de datos, la documentación, el registro de eventos, las instrucciones, la supervisión humana, la precisión y la seguridad. Deben operar un sistema de gestión de la calidad, superar la evaluación de la conformidad, declarar la conformidad, colocar el marcado CE, registrarse y corregir los defectos.
  steps:
    - Evalúe las carencias frente a los artículos 9 a 17.
deployer-duties:
  questions:
    - "¿Qué debe hacer el responsable del despliegue de un sistema de alto riesgo según el Reglamento de IA de la UE?"
    - obligaciones responsable del despliegue IA de alto riesgo
    - Hemos comprado a un tercero una herramienta de selección con IA. ¿Qué tendremos que hacer como usuarios?
  answer: El Reglamento de IA de la UE exige a los responsables del despliegue de alto riesgo seguir las instrucciones, asignar una supervisión humana competente, comprobar los datos de entrada que controlen, vigilar el sistema, conservar los registros al menos seis meses e informar a los trabajadores y personas afectados. Para el Anexo III empieza el 2 de diciembre de 2027, en general para sistemas nuevos o rediseñados de forma significativa.
  steps:
    - Consiga las instrucciones y designe a los supervisores.
technical-documentation:
  questions:
    - "¿Qué documentación técnica exige el Reglamento de IA de la UE?"
    - Anexo IV contenido expediente técnico
    - "¿Qué tenemos que poner por escrito sobre nuestra IA de alto riesgo antes de venderla?"
  answer: El expediente técnico de alto riesgo del Reglamento de IA de la UE abarca una descripción general; el diseño, los datos y las pruebas; las capacidades y los límites; las métricas; la gestión de riesgos; los cambios; las normas aplicadas; la declaración de conformidad, y el plan de vigilancia. Debe existir antes del lanzamiento y mantenerse al día.
  steps:
    - Use el Anexo IV como índice.
human-oversight:
  questions:
    - "¿Qué supervisión humana exige el Reglamento de IA de la UE?"
    - artículo 14 supervisión humana human in the loop
    - "¿Cuánto control debe tener una persona sobre nuestra IA de alto riesgo?"
  answer: El Reglamento de IA de la UE exige que los sistemas de alto riesgo los supervisen personas competentes capaces de entender sus límites, interpretar y anular sus resultados y detenerlos de forma segura. La supervisión debe ajustarse al riesgo; no hay un deber general de aprobar cada resultado.
  steps:
    - Dé a los supervisores formación, tiempo y autoridad.
conformity-assessment:
  questions:
    - "¿Qué es una evaluación de la conformidad según el Reglamento de IA de la UE?"
    - procedimiento evaluación de la conformidad IA
    - "¿Qué control debe superar nuestra IA de alto riesgo antes de poder lanzarla?"
  answer: La evaluación de la conformidad es la comprobación, previa al lanzamiento, de que un sistema de alto riesgo cumple el Reglamento de IA de la UE. Examina el sistema de gestión de la calidad y la documentación técnica, y la hace el propio proveedor o, en algunos casos, un organismo notificado.
  steps:
    - Identifique pronto su vía.
fria-who:
  questions:
    - "¿Quién debe hacer una evaluación de impacto sobre los derechos fundamentales según el Reglamento de IA de la UE?"
    - FRIA obligatoria para quién
    - Somos una empresa privada que usa IA de alto riesgo. ¿Cuándo tendríamos que evaluar su efecto en los derechos de las personas?
  answer: El Reglamento de IA de la UE exige una evaluación de impacto sobre los derechos fundamentales a los organismos públicos y prestadores privados de servicios públicos que desplieguen sistemas del Anexo III, y a quienes desplieguen sistemas de calificación crediticia o de tarificación de seguros de vida y salud. Es previa al primer uso; se exceptúan los sistemas de infraestructuras críticas.
  steps:
    - Compruebe antes de diciembre de 2027 si está en alguno de estos grupos.
transparency-overview:
  questions:
    - "¿Cuáles son las obligaciones de transparencia del Reglamento de IA de la UE?"
    - artículo 50 obligaciones IA de riesgo limitado
    - "¿Cuándo nos obliga la ley europea a decir a la gente que interviene una IA?"
  answer: Según el Reglamento de IA de la UE, los proveedores deben avisar de la interacción con una IA y marcar el contenido generado en formato legible por máquina. Los responsables del despliegue deben avisar de los deepfakes, el reconocimiento de emociones, la categorización biométrica y el texto de IA no revisado sobre asuntos de interés público. Estas obligaciones se aplican desde el 2 de agosto de 2026.
  steps:
    - Coteje con el artículo 50 cada función de IA de cara al cliente.
chatbot-disclosure:
  questions:
    - "¿Exige el Reglamento de IA de la UE que un chatbot deje claro que es una IA?"
    - "¿obligatorio en la UE avisar de que el chatbot es IA?"
    - Nuestro bot de soporte suena igual que una persona. ¿Hay que decir a los clientes europeos que es una máquina?
  answer: El Reglamento de IA de la UE exige a los proveedores garantizar que se avise a las personas cuando tratan directamente con un sistema de IA, también por voz, salvo que resulte obvio. La obligación se aplica desde el 2 de agosto de 2026.
  steps:
    - Muestre o reproduzca un aviso al inicio de la conversación.
label-everything:
  questions:
    - "¿Exige el Reglamento de IA de la UE una etiqueta visible en todo el contenido generado por IA?"
    - "¿hay que etiquetar todo lo hecho con IA?"
    - "¿Tenemos que poner un aviso en cada correo y descripción de producto que un chatbot ayudó a escribir?"
  answer: El Reglamento de IA de la UE solo obliga a los responsables del despliegue a identificar los deepfakes y el texto de IA no revisado que se publica para informar al público sobre asuntos de interés público. El marcado legible por máquina del resto del contenido generado corresponde al proveedor de la herramienta.
  steps:
    - Explique a los equipos de contenidos qué dos casos necesitan etiqueta.
deepfake-label:
  questions:
    - "¿Hay que identificar los deepfakes según el Reglamento de IA de la UE?"
    - "¿etiquetar deepfakes obligatorio en la UE?"
    - Nuestro anuncio europeo usa un vídeo muy realista de una persona real hecho con IA. ¿Tenemos que decir que es artificial?
  answer: El Reglamento de IA de la UE exige a los responsables del despliegue identificar las imágenes, el audio o el vídeo de IA que se parezcan a personas, cosas, lugares o hechos reales y pasarían erróneamente por auténticos. En obras claramente artísticas, satíricas o de ficción, el aviso no tiene por qué estropear la obra.
  steps:
    - Añada una etiqueta clara y obtenga aparte los permisos personales necesarios.
gpai-definition:
  questions:
    - "¿Qué es un modelo de IA de uso general según el Reglamento de IA de la UE?"
    - GPAI modelo fundacional definición
    - "¿Cómo llama la ley europea a los grandes modelos como GPT y cuáles cuentan?"
  answer: Un modelo de IA de uso general, según el Reglamento de IA de la UE, es el que tiene generalidad suficiente para realizar con competencia muchas tareas distintas e integrarse en muchos sistemas posteriores, como un gran modelo de lenguaje. Se excluyen los modelos de investigación y los prototipos previos al lanzamiento.
  steps:
    - Determine si proporciona el modelo o solo un sistema basado en él.
gpai-duties:
  questions:
    - "¿Qué deben hacer los proveedores de modelos de uso general según el Reglamento de IA de la UE?"
    - obligaciones GPAI artículo 53
    - Entrenamos y publicamos nuestro propio gran modelo de lenguaje. ¿Qué exige Europa?
  answer: El Reglamento de IA de la UE exige a los proveedores de modelos de uso general mantener documentación técnica, informar a los proveedores posteriores, tener una política de cumplimiento de los derechos de autor de la UE y publicar un resumen del contenido de entrenamiento. Los modelos con riesgo sistémico tienen obligaciones adicionales.
  steps:
    - Use los Anexos XI y XII y la plantilla de resumen de la Oficina de IA.
fines:
  questions:
    - "¿Cuáles son las multas del Reglamento de IA de la UE?"
    - Ley de IA sanción máxima
    - "¿Cuánto podría costarnos incumplir la ley europea de IA?"
  answer: Las multas del Reglamento de IA de la UE alcanzan 35 millones de euros o el 7 % de la facturación anual mundial por prácticas prohibidas, 15 millones de euros o el 3 % por incumplir obligaciones de alto riesgo o de transparencia, y 7,5 millones de euros o el 1 % por inducir a error a las autoridades. El tope es la cifra mayor, salvo para las empresas más pequeñas.
  steps:
    - Descarte primero las prácticas prohibidas.
who-enforces:
  questions:
    - "¿Quién hace cumplir el Reglamento de IA de la UE?"
    - Ley de IA regulador autoridad competente
    - "¿Qué organismo vendría a por nosotros en Europa por nuestra IA?"
  answer: Las autoridades nacionales de vigilancia del mercado hacen cumplir la mayor parte del Reglamento de IA de la UE, y los supervisores financieros se ocupan de las entidades financieras. La Oficina de IA de la Comisión supervisa los modelos de uso general y ciertos sistemas, incluidos muchos basados en un modelo del propio proveedor.
  steps:
    - Localice el punto de contacto único de cada país donde opera.
