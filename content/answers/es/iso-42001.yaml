what-is-it:
  questions:
    - "¿Qué es ISO 42001?"
    - ISO/IEC 42001 explicación
    - Un cliente ha preguntado por la norma ISO de IA. ¿Qué es?
  answer: ISO/IEC 42001, publicada en diciembre de 2023, es la norma internacional para un sistema de gestión de la IA. Fija requisitos certificables para gobernar cómo una organización desarrolla, proporciona o usa IA, incluida la evaluación de los riesgos y de los impactos en las personas.
  steps:
    - Enumere sus sistemas de IA y decida si necesita un certificado.
mandatory:
  questions:
    - "¿Es obligatoria ISO 42001?"
    - "¿ISO 42001 exigida por ley a empresas de IA?"
    - Vendemos un producto de IA. ¿Nos obliga la ley a sacarnos el certificado ISO de IA?
  answer: ISO 42001 es una norma voluntaria, y el Reglamento de IA de la UE no la exige. Pasa a ser una obligación cuando la pide un contrato o una licitación.
  steps:
    - Pregunte a los clientes clave si la esperan.
who-for:
  questions:
    - "¿Para quién es ISO 42001 y merece la pena?"
    - ISO 42001 ventajas quién la necesita
    - "¿Cómo decidimos si a nuestra empresa le compensa el esfuerzo de un certificado de IA?"
  answer: ISO 42001 sirve a cualquier organización que desarrolle, proporcione o use IA. La certificación compensa sobre todo si vende IA a clientes grandes o regulados que quieren una garantía independiente; quienes la usan poco suelen limitarse a tomar sus prácticas.
  steps:
    - Cuente las operaciones y los cuestionarios que la piden.
how-to-certify:
  questions:
    - "¿Cómo nos certificamos en ISO 42001?"
    - pasos certificación ISO 42001
    - Hemos decidido ir a por el certificado de IA. ¿Qué viene ahora?
  answer: Para ISO 42001, fije el alcance y la política de IA, evalúe los riesgos e impactos, implante controles y complete después una auditoría interna y una revisión por la dirección. A continuación, un organismo de certificación hace una auditoría de preparación, la fase 1, y una auditoría de la práctica, la fase 2.
  steps:
    - Haga un análisis de carencias y pida presupuestos a organismos acreditados.
time:
  questions:
    - "¿Cuánto se tarda en certificarse en ISO 42001?"
    - plazos ISO 42001
    - Un cliente quiere pronto nuestro certificado de IA. ¿Cuántos meses calculamos?
  answer: La certificación ISO 42001 suele llevar de seis a doce meses, o de unos tres a seis con un sistema ISO 27001 en funcionamiento y un alcance reducido. Necesita registros suficientes para demostrar que el sistema funciona antes de la fase 2.
  steps:
    - Reserve pronto al auditor.
cost:
  questions:
    - "¿Cuánto cuesta la certificación ISO 42001?"
    - precio ISO 42001
    - "¿Cuánto debería presupuestar una empresa pequeña para el certificado de IA?"
  answer: La primera auditoría de ISO 42001 de una organización pequeña suele costar desde varios miles hasta unas pocas decenas de miles de euros o dólares, según la plantilla, sus roles en la IA y la complejidad. El tiempo del personal, la consultoría y las auditorías anuales de seguimiento van aparte.
  steps:
    - Pida tres presupuestos para el ciclo completo de tres años.
ai-act-compliance:
  questions:
    - "¿La certificación ISO 42001 hace que cumplamos el Reglamento de IA de la UE?"
    - "¿ISO 42001 da presunción de conformidad con la Ley de IA?"
    - Si conseguimos el certificado de IA, ¿podemos dar por cumplida la ley europea de IA?
  answer: La certificación ISO 42001 no da presunción de conformidad con el Reglamento de IA de la UE. Aporta una gobernanza útil, pero las prohibiciones, las obligaciones de transparencia y los requisitos de alto riesgo del Reglamento deben cumplirse aparte para cada sistema.
  steps:
    - Clasifique cada sistema según el Reglamento y añada sus obligaciones a sus requisitos.
versus-ai-act:
  questions:
    - "¿Qué diferencia hay entre ISO 42001 y el Reglamento de IA de la UE?"
    - ISO 42001 vs Ley de IA
    - Hay una norma de IA y una ley de IA. ¿En qué se diferencian?
  answer: ISO 42001 es una norma voluntaria sobre cómo gestiona la IA una organización, con sus propios criterios de riesgo. El Reglamento de IA de la UE es una ley vinculante que clasifica sistemas concretos, prohíbe algunos usos y conlleva multas.
  steps:
    - Use la norma para organizar el trabajo que exige la ley.
versus-27001:
  questions:
    - "¿Qué diferencia hay entre ISO 42001 e ISO 27001?"
    - ISO 42001 vs 27001
    - Tenemos el certificado de seguridad. ¿Qué añade el de IA?
  answer: ISO 27001 gestiona la seguridad de la información, mientras que ISO 42001 gestiona la IA responsable, incluidas la equidad, la transparencia y los efectos en las personas. Comparten la estructura de cláusulas, pero ISO 42001 añade evaluaciones de impacto y sus propios 38 controles.
  steps:
    - Reutilice sus procesos de gestión y añada las partes específicas de IA.
needs-27001:
  questions:
    - "¿Necesitamos ISO 27001 antes de ISO 42001?"
    - "¿ISO 27001 requisito previo para 42001?"
    - "¿Hay que tener el certificado de seguridad antes de ir a por el de IA?"
  answer: ISO 42001 es independiente y no exige la certificación ISO 27001. Tener ISO 27001 ahorra trabajo porque ambas comparten estructura.
  steps:
    - Pregunte a los clientes qué certificado quieren primero.
requirements:
  questions:
    - "¿Cuáles son los principales requisitos de ISO 42001?"
    - ISO 42001 estructura cláusulas 4 a 10
    - En resumen, ¿a qué nos obliga la norma de IA?
  answer: Las cláusulas 4 a 10 de ISO 42001 exigen un alcance definido, liderazgo y una política de IA, evaluaciones de riesgos y de impacto, tratamiento de riesgos, objetivos, personas competentes, operación controlada, seguimiento, auditoría interna, revisión por la dirección y mejora. Los controles se seleccionan tomando como referencia el Anexo A.
  steps:
    - Evalúe sus carencias cláusula por cláusula.
controls-count:
  questions:
    - "¿Cuántos controles tiene ISO 42001?"
    - ISO 42001 lista controles Anexo A
    - "¿Qué cubre la lista de salvaguardas del final de la norma de IA?"
  answer: "El Anexo A de ISO 42001 tiene 38 controles en nueve grupos: políticas, organización interna, recursos, evaluación de impacto, ciclo de vida de la IA, datos, información para las partes interesadas, uso de la IA, y terceros y clientes."
  steps:
    - Compare su tratamiento de riesgos con los 38.
all-controls:
  questions:
    - "¿Son obligatorios todos los controles del Anexo A de ISO 42001?"
    - "¿hay que implantar los 38 controles de IA?"
    - No entrenamos modelos. ¿Tenemos que aplicar igualmente todas las salvaguardas de la norma de IA?
  answer: ISO 42001 exige los controles que necesite su tratamiento de riesgos, cotejados con el Anexo A. Puede excluir los demás con una justificación en la Declaración de Aplicabilidad, y añadir los suyos.
  steps:
    - Dé un motivo concreto para cada exclusión.
audit-evidence:
  questions:
    - "¿Qué quiere ver un auditor de ISO 42001?"
    - ISO 42001 preparar evidencias auditoría
    - La auditoría de certificación de IA es el mes que viene. ¿Qué debemos tener listo?
  answer: Los auditores de ISO 42001 suelen elegir unos pocos sistemas de IA y seguir cada uno a través de sus evaluaciones de riesgos y de impacto, registros de datos, pruebas, aprobación del lanzamiento y seguimiento. También entrevistan a los directivos y revisan la auditoría interna y la revisión por la dirección.
  steps:
    - Ensaye ese recorrido con su sistema de mayor riesgo.
scope:
  questions:
    - "¿Cómo definimos el alcance de ISO 42001?"
    - alcance SGIA un solo producto
    - "¿El certificado de IA tiene que cubrir todo lo que hacemos o podemos elegir?"
  answer: El alcance de ISO 42001 es un límite escrito basado en su contexto y en los requisitos de las partes interesadas. Puede limitarse a ciertos productos, unidades o sistemas de IA, pero dentro de él se aplican todas las cláusulas 4 a 10.
  steps:
    - Nombre los sistemas de IA, sus roles y los equipos implicados.
policy:
  questions:
    - "¿Qué debe contener una política de IA de ISO 42001?"
    - política de IA requisitos plantilla
    - Tenemos una página de reglas sobre el uso de chatbots. ¿Qué más pide la norma de IA en una política?
  answer: La política de IA de ISO 42001 debe ajustarse a su propósito, servir de marco a los objetivos de IA y comprometerse con los requisitos aplicables y la mejora continua. La fija la alta dirección y se comunica internamente; unas reglas sobre chatbots para el personal no bastan por sí solas.
  steps:
    - Añada principios rectores y referencias a las políticas relacionadas.
documents:
  questions:
    - "¿Qué documentos son obligatorios en ISO 42001?"
    - ISO 42001 lista documentación obligatoria
    - "¿Qué papeles tenemos que redactar para el certificado de IA?"
  answer: ISO 42001 exige un alcance, una política de IA, objetivos, procesos de evaluación y tratamiento de riesgos, la Declaración de Aplicabilidad y el plan de tratamiento. Guarde registros de las evaluaciones de riesgos y de impacto, la competencia, el seguimiento, las auditorías, las revisiones por la dirección y las acciones correctivas, más lo que pidan los controles elegidos.
  steps:
    - Haga un índice de lo que ya tiene antes de redactar más.
risk-assessment:
  questions:
    - "¿Cómo hacemos una evaluación de riesgos de IA para ISO 42001?"
    - ISO 42001 metodología de riesgos
    - "¿Cómo averiguamos, para el certificado, qué podría salir mal con nuestra IA?"
  answer: Para ISO 42001, fije criterios de riesgo, identifique los riesgos de IA, evalúe sus consecuencias para la organización, las personas y la sociedad, con la probabilidad cuando proceda, y priorícelos. Sirve cualquier método repetible.
  steps:
    - Use como guía las fuentes de riesgo del Anexo C.
impact-assessment:
  questions:
    - "¿Qué es una evaluación de impacto de un sistema de IA en ISO 42001?"
    - contenido evaluación de impacto de IA
    - La norma de IA quiere que miremos cómo afecta nuestro producto a la gente. ¿En qué consiste?
  answer: La evaluación de impacto de ISO 42001 examina qué podría causar un sistema de IA a las personas, los grupos y la sociedad por su despliegue, su uso previsto y su mal uso previsible. Debe registrar el resultado e incorporarlo a la evaluación de riesgos.
  steps:
    - Registre a quién afecta, los beneficios, los daños, las mitigaciones y la supervisión.
risk-vs-impact:
  questions:
    - "¿En qué se diferencian la evaluación de riesgos y la de impacto en ISO 42001?"
    - evaluación de riesgos vs de impacto IA
    - La norma de IA pide dos evaluaciones que suenan igual. ¿Por qué las dos?
  answer: En ISO 42001, la evaluación de impacto mira hacia fuera, a las consecuencias para las personas y la sociedad, mientras que la de riesgos valora y prioriza los riesgos para sus objetivos de IA. Se exigen ambas, y la primera alimenta la segunda.
  steps:
    - Traslade cada impacto significativo al registro de riesgos.
small-company:
  questions:
    - "¿Puede una pequeña empresa certificarse en ISO 42001?"
  answer: ISO 42001 no tiene tamaño mínimo, y sus procesos se adaptan a sus riesgos de IA. Una persona puede desempeñar varios roles, siempre que las auditorías internas sigan siendo imparciales.
  steps:
    - Empiece con un solo producto en el alcance.
users-only:
  questions:
    - "¿Sirve ISO 42001 para organizaciones que solo usan IA?"
  answer: ISO 42001 se aplica a las organizaciones que solo usan IA creada por otros. Usted determina su rol en cada sistema y puede excluir, de forma motivada, los controles de desarrollo que sus riesgos no requieran.
  steps:
    - Céntrese en el uso responsable, los proveedores y la evaluación de impacto.
validity:
  questions:
    - "¿Cuánto tiempo es válido un certificado ISO 42001?"
  answer: Un certificado ISO 42001 dura tres años, sujeto a auditorías de seguimiento en cada uno de los dos años intermedios. Se necesita una auditoría de recertificación antes de que caduque.
  steps:
    - Programe la auditoría interna y la revisión por la dirección antes de cada visita.
integrate:
  questions:
    - "¿Puede integrarse ISO 42001 con ISO 27001?"
  answer: ISO 42001 e ISO 27001 pueden funcionar como un solo sistema, compartiendo control documental, auditoría interna, revisión por la dirección y acciones correctivas. Un organismo de certificación acreditado para ambas suele poder combinar las auditorías.
  steps:
    - Asegúrese de que los riesgos, impactos y controles de IA sigan siendo visibles.
soa:
  questions:
    - "¿Qué es la Declaración de Aplicabilidad en ISO 42001?"
  answer: La Declaración de Aplicabilidad de ISO 42001 enumera los controles que necesita y justifica cada inclusión y cada exclusión del anexo A. Se deriva de su tratamiento de los riesgos de IA.
  steps:
    - Vincule cada control a un riesgo o requisito.
