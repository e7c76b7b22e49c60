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
become-provider:
  questions:
    - "¿Cuándo pasa un responsable del despliegue a ser proveedor según el Reglamento de IA de la UE?"
  answer: Según el Reglamento de IA de la UE, usted pasa a ser proveedor de un sistema de alto riesgo si le pone su propio nombre, lo modifica sustancialmente o cambia la finalidad de cualquier sistema de IA de modo que pase a ser de alto riesgo. Solo en el cambio de marca puede un contrato repartir las obligaciones de otro modo.
  steps:
    - Revise los cambios de marca y los nuevos usos antes del lanzamiento.
ce-marking:
  questions:
    - "¿Qué IA necesita el marcado CE según el Reglamento de IA de la UE?"
  answer: Según el Reglamento de IA de la UE, solo los sistemas de alto riesgo llevan el marcado CE, tras la evaluación de la conformidad. Los sistemas suministrados digitalmente usan un marcado digital fácilmente accesible desde la interfaz o mediante un código legible por máquina.
  steps:
    - Firme la declaración de conformidad antes de colocarlo.
credit:
  questions:
    - "¿Es de alto riesgo la calificación crediticia de personas físicas con IA según el Reglamento de IA de la UE?"
  answer: La IA que evalúa la solvencia de personas físicas o establece su calificación crediticia es de alto riesgo según el Reglamento de IA de la UE. Sus responsables del despliegue necesitan además una evaluación de impacto relativa a los derechos fundamentales cuando se apliquen las normas de alto riesgo, el 2 de diciembre de 2027; los sistemas lanzados antes en general solo quedan sujetos tras un cambio significativo de diseño.
  steps:
    - Relacione los requisitos con sus controles de riesgo de modelo.
education:
  questions:
    - "¿Qué IA educativa es de alto riesgo según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE considera de alto riesgo la IA para admisiones, para evaluar resultados del aprendizaje (también para orientarlo), para decidir el nivel de un alumno y para detectar trampas en exámenes. Las ayudas al estudio que no hacen nada de esto no figuran en la lista.
  steps:
    - Clasifique cada función y compruebe que ninguna infiere emociones.
fine-tuning:
  questions:
    - "¿El ajuste fino nos convierte en proveedor de un modelo según el Reglamento de IA de la UE?"
  answer: Un ajuste fino ligero normalmente no le convierte en proveedor de un modelo de uso general según el Reglamento de IA de la UE. Las directrices de la Comisión usan un umbral indicativo de más de un tercio del cómputo del entrenamiento original; aun así, puede ser el proveedor del sistema de IA resultante.
  steps:
    - Registre el cómputo utilizado y clasifique el sistema que construya.
log-retention:
  questions:
    - "¿Cuánto tiempo deben conservarse los archivos de registro según el Reglamento de IA de la UE?"
  answer: Según el Reglamento de IA de la UE, los proveedores y los responsables del despliegue deben conservar los archivos de registro del sistema de alto riesgo que estén bajo su control al menos seis meses, o más si la finalidad lo requiere, salvo que otra norma, como la de protección de datos, disponga otra cosa.
  steps:
    - Acuerde con la otra parte quién conserva qué registros.
open-source:
  questions:
    - "¿Está exenta la IA de código abierto del Reglamento de IA de la UE?"
  answer: Los sistemas de IA con licencias libres y de código abierto quedan fuera del Reglamento de IA de la UE salvo que sean de alto riesgo, estén prohibidos o estén sujetos a las obligaciones de transparencia del artículo 50. Los modelos abiertos de uso general tienen una exención distinta y parcial.
  steps:
    - Compruebe la finalidad del sistema antes de ampararse en su licencia.
registration:
  questions:
    - "¿Qué sistemas de IA deben registrarse según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE exige a los proveedores registrar en la base de datos de la UE, antes del lanzamiento, los sistemas de alto riesgo del anexo III y los que se acogen a la excepción del artículo 6, apartado 3; los sistemas de infraestructuras críticas se registran a nivel nacional. Entre los responsables del despliegue, solo se registran las autoridades públicas y quienes actúan en su nombre.
  steps:
    - Prepare los datos del anexo VIII si le afecta.
representative:
  questions:
    - "¿Quién necesita un representante autorizado según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE exige a los proveedores de fuera de la UE de sistemas de alto riesgo o modelos de uso general nombrar por escrito un representante autorizado en la UE antes de comercializarlos. Los modelos de código abierto sin riesgo sistémico están exentos, y los demás sistemas de IA no lo necesitan.
  steps:
    - Firme el mandato antes del lanzamiento en la UE.
research:
  questions:
    - "¿Se aplica el Reglamento de IA de la UE a la investigación y el desarrollo?"
  answer: El Reglamento de IA de la UE excluye la IA creada y usada únicamente para la investigación científica, así como la investigación, las pruebas y el desarrollo previos al lanzamiento. Las pruebas en condiciones reales no están excluidas.
  steps:
    - Revise la situación antes de cualquier piloto con usuarios reales.
sme-fines:
  questions:
    - "¿Cómo se limitan las multas del Reglamento de IA de la UE para las pymes?"
  answer: Para las pymes y empresas emergentes, cada multa del Reglamento de IA de la UE tiene como tope el menor entre el importe fijo y el porcentaje del volumen de negocios, es decir, como máximo el 7 % del volumen de negocios por una práctica prohibida. Las pequeñas empresas de mediana capitalización tienen el tope menor salvo en las prácticas prohibidas.
  steps:
    - Confirme su tamaño, contando las empresas vinculadas.
systemic-threshold:
  questions:
    - "¿Cuándo tiene un modelo riesgo sistémico según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE presume riesgo sistémico cuando el entrenamiento de un modelo de uso general empleó más de 10^25 operaciones de coma flotante, y la Comisión puede designar otros. El proveedor debe notificarlo a la Comisión en las dos semanas siguientes a alcanzar el umbral o saber que lo alcanzará.
  steps:
    - Estime el cómputo total antes de iniciar el entrenamiento.
tell-workers:
  questions:
    - "¿Exige el Reglamento de IA de la UE a los empleadores informar a los trabajadores antes de usar IA de alto riesgo?"
  answer: El Reglamento de IA de la UE exige a los empleadores informar a los trabajadores afectados y a sus representantes antes de usar un sistema de alto riesgo en el trabajo. Para el anexo III rige desde el 2 de diciembre de 2027, en general para sistemas nuevos o rediseñados de forma significativa; la ley nacional puede exigir ya una consulta.
  steps:
    - Incluya el aviso en su plan de despliegue.
watermarking:
  questions:
    - "¿Quién debe poner marcas de agua a los resultados de la IA según el Reglamento de IA de la UE?"
  answer: Según el Reglamento de IA de la UE, los proveedores de sistemas que generan audio, imágenes, vídeo o texto deben marcar los resultados en un formato legible por máquina para que puedan detectarse como artificiales. No se prescribe una técnica concreta.
  steps:
    - Compruebe que cualquier marcado de su proveedor de modelos se conserva en su producto.
worker-management:
  questions:
    - "¿Es de alto riesgo la IA que evalúa el rendimiento de los empleados según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE clasifica como de alto riesgo la IA usada para ascensos, despidos o condiciones laborales, para asignar tareas según el comportamiento o los rasgos personales, y para supervisar o evaluar el rendimiento y la conducta de los trabajadores.
  steps:
    - Compruebe las normas nacionales sobre consulta a los trabajadores antes del despliegue.
fraud:
  questions:
    - "¿Es de alto riesgo la IA de un banco para detectar fraude financiero según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE excluye expresamente de su categoría de alto riesgo de calificación crediticia la IA usada para detectar fraude financiero. Usar el mismo sistema para juzgar la solvencia de personas físicas sería de alto riesgo.
  steps:
    - Documente la finalidad y manténgala separada de las decisiones de crédito.
minimal-risk:
  questions:
    - "¿Qué exige el Reglamento de IA de la UE a la IA de riesgo mínimo?"
  answer: Para la IA que no está prohibida, no es de alto riesgo ni está sujeta a obligaciones de transparencia, el Reglamento de IA de la UE solo exige medidas de apoyo a la alfabetización en IA. Los códigos de conducta para estos sistemas son voluntarios.
  steps:
    - Documente la clasificación y revísela si cambia el uso.
open-models:
  questions:
    - "¿Qué obligaciones del Reglamento de IA de la UE se aplican a los modelos de uso general de código abierto?"
  answer: Según el Reglamento de IA de la UE, los modelos de código abierto con pesos, arquitectura e información de uso públicos quedan exentos de las dos obligaciones de documentación, pero siguen necesitando una política de derechos de autor y un resumen del entrenamiento. Los modelos con riesgo sistémico no tienen exención.
  steps:
    - Compruebe que su licencia es realmente libre y de código abierto.
gpai-system:
  questions:
    - "¿Qué es un sistema de IA de uso general según el Reglamento de IA de la UE?"
  answer: Según el Reglamento de IA de la UE, un sistema de IA de uso general es el basado en un modelo de IA de uso general y capaz de servir a muchos fines, directamente o dentro de otros sistemas. El modelo es el componente subyacente; el sistema es el producto utilizable, como un asistente de chat.
  steps:
    - Documente si provee el modelo, el sistema o ninguno.
published-text:
  questions:
    - "¿Cuándo deben etiquetarse los artículos escritos por IA según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE exige revelar el texto de IA publicado para informar al público sobre asuntos de interés público, salvo que haya pasado por revisión humana o control editorial y alguien tenga la responsabilidad editorial.
  steps:
    - Registre quién revisa cada artículo y responde de él.
ai-officer:
  questions:
    - "¿Exige el Reglamento de IA de la UE un responsable de IA?"
  answer: El Reglamento de IA de la UE no exige un responsable de IA ni un comité de ética. Los proveedores de alto riesgo deben asignar responsabilidades en su sistema de calidad, y los responsables del despliegue de alto riesgo deben encomendar la supervisión a personas competentes.
  steps:
    - Nombre de todos modos a un responsable del cumplimiento en IA.
code-of-practice:
  questions:
    - "¿Es obligatorio el Código de Buenas Prácticas de IA de Uso General según el Reglamento de IA de la UE?"
  answer: El código de buenas prácticas es una forma voluntaria de demostrar el cumplimiento de las obligaciones del Reglamento de IA de la UE para modelos de uso general. Los proveedores que no lo sigan deben demostrar otros medios adecuados.
  steps:
    - Decida si lo firma, o documente su alternativa.
copyright:
  questions:
    - "¿Qué dice el Reglamento de IA de la UE sobre los derechos de autor?"
  answer: El Reglamento de IA de la UE exige a los proveedores de modelos de uso general una política para cumplir la normativa de derechos de autor de la UE, que incluya detectar y respetar las reservas frente a la minería de textos y datos. No concede licencia para entrenar ni decide de quién son los resultados de la IA.
  steps:
    - Haga que los rastreadores respeten las reservas y documente sus fuentes.
data-governance:
  questions:
    - "¿Qué exige el Reglamento de IA de la UE a los datos de entrenamiento?"
  answer: Según el Reglamento de IA de la UE, los datos de entrenamiento, validación y prueba de los sistemas de alto riesgo deben ser pertinentes, suficientemente representativos y, en la mayor medida posible, completos y sin errores. Los proveedores deben gobernar su origen y preparación, y examinar y mitigar los sesgos.
  steps:
    - Lleve un registro del origen, las comprobaciones y las lagunas de cada conjunto de datos.
emotion-customers:
  questions:
    - "¿Cómo trata el Reglamento de IA de la UE el reconocimiento de emociones de los clientes?"
  answer: El Reglamento de IA de la UE no prohíbe como tal el reconocimiento de emociones de los clientes, pero es de alto riesgo según el anexo III y hay que informar a las personas expuestas. No debe inferir además las emociones de sus empleados.
  steps:
    - Informe ya, revise el RGPD y prepárese para las obligaciones de alto riesgo.
exception:
  questions:
    - "¿Cuándo no es de alto riesgo un sistema del anexo III según el Reglamento de IA de la UE?"
  answer: Un sistema del anexo III queda fuera de la categoría de alto riesgo del Reglamento de IA de la UE si no plantea un riesgo importante porque solo realiza una tarea de procedimiento limitada, mejora un trabajo humano ya terminado, detecta patrones de decisión sin sustituir la revisión humana o realiza tareas preparatorias. Un sistema que elabora perfiles de personas nunca puede acogerse.
  steps:
    - Documente la evaluación antes del lanzamiento y registre el sistema.
existing-systems:
  questions:
    - "¿Se aplica el Reglamento de IA de la UE a los sistemas de alto riesgo que ya están en el mercado?"
  answer: Los sistemas de alto riesgo lanzados antes de que se apliquen las normas de alto riesgo del Reglamento de IA de la UE solo quedan sujetos si su diseño cambia después de forma significativa. Los destinados a autoridades públicas deben cumplir en todo caso a más tardar el 2 de agosto de 2030, y las prohibiciones se aplican a todos los sistemas.
  steps:
    - Registre la fecha de lanzamiento y evalúe cada cambio de diseño posterior.
incident-deadline:
  questions:
    - "¿En qué plazo deben notificarse los incidentes graves según el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE exige a los proveedores de alto riesgo notificar un incidente grave en cuanto el vínculo sea razonablemente probable, y en los 15 días siguientes a conocerlo. El límite es de 10 días en caso de fallecimiento, y de dos en infracciones generalizadas o alteraciones graves e irreversibles de infraestructuras críticas.
  steps:
    - Notifique a la autoridad de vigilancia del mercado del lugar donde ocurrió, o a la Oficina de IA si esta supervisa su sistema; se admite una primera notificación incompleta.
internal-tool:
  questions:
    - "¿Se aplica el Reglamento de IA de la UE a la IA que creamos solo para uso interno?"
  answer: Poner en servicio un sistema de IA para uso propio en la UE le convierte en su proveedor según el Reglamento de IA de la UE, y normalmente también en responsable de su despliegue. Las obligaciones dependen de su nivel de riesgo.
  steps:
    - Clasifique las herramientas internas como haría con los productos.
medical:
  questions:
    - "¿Cuándo es de alto riesgo la IA médica según el Reglamento de IA de la UE?"
  answer: La IA médica es de alto riesgo según el Reglamento de IA de la UE si es un producto sanitario, o un componente de seguridad de uno, que requiere evaluación por un organismo notificado. Esas obligaciones se aplican desde el 2 de agosto de 2028 dentro del procedimiento existente de productos sanitarios; el triaje de urgencias figura aparte en el anexo III.
  steps:
    - Confirme la clase del producto y hable con su organismo notificado.
qms:
  questions:
    - "¿Qué sistema de gestión de la calidad exige el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE exige a los proveedores de alto riesgo un sistema de gestión de la calidad escrito y proporcional a su tamaño. Abarca estrategia de cumplimiento, diseño, desarrollo, pruebas, normas, datos, riesgos, vigilancia poscomercialización, incidentes, comunicación, registros, recursos y rendición de cuentas.
  steps:
    - Amplíe el sistema de calidad que ya tenga para cubrir estas partes.
right-to-explanation:
  questions:
    - "¿Qué es el derecho a una explicación según el Reglamento de IA de la UE?"
  answer: Según el Reglamento de IA de la UE, quien resulte perjudicado por una decisión jurídica o de importancia similar basada en un sistema de alto riesgo del anexo III puede exigir una explicación clara al responsable del despliegue. Abarca el papel de la IA y los principales elementos de la decisión; se exceptúan los sistemas de infraestructuras críticas.
  steps:
    - Compruebe la fecha de inicio de las normas de alto riesgo y los derechos del RGPD que ya se aplican.
risk-management:
  questions:
    - "¿Qué gestión de riesgos exige el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE exige a los proveedores de alto riesgo un proceso documentado y continuo durante la vida del sistema. Debe identificar los riesgos para la salud, la seguridad y los derechos fundamentales, incluido el uso indebido previsible, y reducirlos mediante diseño, controles e información hasta que el residual sea aceptable.
  steps:
    - Fije las métricas y los umbrales de prueba antes de probar.
sandbox:
  questions:
    - "¿Qué es un espacio controlado de pruebas según el Reglamento de IA de la UE?"
  answer: Un espacio controlado de pruebas del Reglamento de IA de la UE permite a los proveedores desarrollar y probar IA bajo la supervisión de una autoridad durante un tiempo limitado. Cada Estado miembro debe tener uno a más tardar el 2 de agosto de 2027, y el acceso es gratuito para pymes y empresas emergentes salvo costes excepcionales.
  steps:
    - Pregunte a su autoridad nacional si hay convocatoria abierta.
social-scoring:
  questions:
    - "¿Qué es la puntuación social según el Reglamento de IA de la UE?"
  answer: La puntuación social prohibida por el Reglamento de IA de la UE es calificar a las personas a lo largo del tiempo por su comportamiento o rasgos personales cuando la puntuación provoca un trato peor en un contexto no relacionado, o un trato injustificado o desproporcionado. Abarca tanto a entidades privadas como públicas.
  steps:
    - Compruebe que cada dato de entrada es pertinente y cada consecuencia, proporcionada.
vendor-covers-us:
  questions:
    - "¿Cubre nuestras propias obligaciones que nuestro proveedor cumpla el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE impone obligaciones propias a los responsables del despliegue, haya hecho lo que haya hecho el proveedor. Incluyen la alfabetización en IA, ciertos deberes de información y, para los sistemas de alto riesgo, el uso correcto, la supervisión, la vigilancia y los archivos de registro.
  steps:
    - Enumere sus obligaciones como responsable del despliegue para cada sistema adquirido.
