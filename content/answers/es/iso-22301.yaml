what-is-it:
  questions:
    - "¿Qué es ISO 22301?"
    - "22301 SGCN significado"
    - Un cliente pregunta si tenemos un sistema de continuidad del negocio certificado. ¿Qué es eso?
  answer: ISO 22301:2019 es la norma internacional para un sistema de gestión de la continuidad del negocio, que mantiene los productos y servicios a un nivel aceptable durante una interrupción. Usted analiza el impacto en el negocio, evalúa los riesgos, elige estrategias, redacta planes y los ejercita.
  steps:
    - Enumere los productos y servicios que menos podría permitirse parar.
mandatory:
  questions:
    - "¿Es ISO 22301 una obligación legal para las empresas en general?"
    - "¿22301 obligatoria por ley?"
    - "¿Todas las empresas tienen que sacarse el certificado de continuidad del negocio?"
  answer: ISO 22301 es voluntaria. Los clientes pueden exigirla por contrato, y los sectores regulados, como las finanzas y las infraestructuras críticas, tienen a menudo sus propias obligaciones de continuidad, que la norma ayuda a organizar.
  steps:
    - Revise sus contratos y las normas de su sector.
how-to-certify:
  questions:
    - "¿Cómo nos certificamos en ISO 22301?"
    - pasos implantación 22301
    - Me han pedido que consiga el certificado de continuidad. ¿En qué orden hago las cosas?
  answer: Para ISO 22301, fije el alcance y la política, haga el análisis de impacto en el negocio y la evaluación de riesgos, elija estrategias, redacte planes y ejercítelos. Tras una auditoría interna y una revisión por la dirección, un organismo de certificación acreditado hace una auditoría en dos fases.
  steps:
    - Acuerde primero el alcance con la alta dirección.
bc-vs-dr:
  questions:
    - "¿Qué diferencia hay entre la continuidad del negocio de ISO 22301 y la recuperación ante desastres?"
    - BCP vs DRP
    - Un cliente nos pide el plan para seguir operando y el plan para restaurar la informática. ¿En qué se diferencian?
  answer: La continuidad del negocio mantiene en marcha los productos y servicios prioritarios, y abarca personas, instalaciones y proveedores, además de la tecnología. La recuperación ante desastres restaura los sistemas y datos de TI; es una parte de la continuidad y por sí sola no cumple ISO 22301.
  steps:
    - Fije los objetivos de recuperación de TI a partir de las necesidades del negocio.
vs-27001:
  questions:
    - "¿En qué se diferencia ISO 22301 de ISO 27001?"
    - "22301 vs 27001"
    - Ya tenemos el certificado de seguridad de la información. ¿Qué añade el de continuidad?
  answer: ISO 27001 protege la información, y sus controles de continuidad cubren la seguridad durante una interrupción y la preparación de las TIC. ISO 22301 cubre la continuidad de productos y servicios completos, con un análisis de impacto íntegro, estrategias, planes y ejercicios; ningún certificado exige ni sustituye al otro.
  steps:
    - Comparta entre ambas las auditorías, las revisiones y el control de documentos.
auditor-wants:
  questions:
    - "¿Qué busca un auditor de ISO 22301?"
    - checklist auditoría 22301
    - Va a venir el auditor de continuidad. ¿Qué debo tener a mano?
  answer: Los auditores de ISO 22301 suelen seguir el hilo desde el análisis de impacto y la evaluación de riesgos hasta las estrategias, los planes y los informes de ejercicios, comprobando que los tiempos de recuperación coinciden en todos. También entrevistan a miembros del equipo de respuesta y examinan las auditorías internas y las revisiones por la dirección.
  steps:
    - Siga una actividad prioritaria a través de todos esos documentos.
documents:
  questions:
    - "¿Qué documentos exige ISO 22301?"
    - lista documentos obligatorios 22301
    - "¿Qué papeles necesitamos para el certificado de continuidad?"
  answer: Los documentos básicos de ISO 22301 son el alcance, los requisitos legales, la política, los objetivos y los planes y procedimientos de continuidad; no se exige manual. Guarde registros de competencia, ejercicios, seguimiento, auditorías, revisiones y acciones correctivas; los auditores también esperan por escrito el análisis de impacto y la evaluación de riesgos.
  steps:
    - Coteje sus archivos con esta lista.
bia-what:
  questions:
    - "¿Qué es un análisis de impacto en el negocio en ISO 22301?"
    - BIA significado
    - Nos han dicho que averigüemos qué nos dolería más perder. ¿Qué ejercicio es ese?
  answer: El análisis de impacto en el negocio de ISO 22301 evalúa cómo crece con el tiempo el daño de interrumpir cada actividad. Identifica sus actividades prioritarias, con qué rapidez y capacidad deben reanudarse y los recursos y dependencias que necesitan.
  steps:
    - Hágalo antes de elegir soluciones de recuperación.
bia-how:
  questions:
    - "¿Cómo se hace un análisis de impacto en el negocio para ISO 22301?"
    - BIA pasos y preguntas
    - Tengo que entrevistar a los jefes de departamento sobre las caídas. ¿Qué necesito que me digan?
  answer: Para un análisis de impacto de ISO 22301, defina tipos y criterios de impacto, enumere las actividades que sustentan sus productos y servicios y valore el impacto de perder cada una a lo largo del tiempo. Determine cuándo se vuelve inaceptable, fije un objetivo de recuperación anterior y registre los recursos y dependencias.
  steps:
    - Use los mismos tramos de tiempo en todos los departamentos.
    - Haga que la alta dirección confirme las prioridades.
bia-vs-risk:
  questions:
    - "¿Qué diferencia hay entre un BIA y una evaluación de riesgos en ISO 22301?"
    - BIA vs análisis de riesgos
    - Ya tenemos una lista de lo que podría salir mal. ¿Por qué hay que estudiar además el efecto de las caídas?
  answer: En ISO 22301, el análisis de impacto en el negocio pregunta cuánto daña una parada con el tiempo, sea cual sea su causa, y fija las prioridades de recuperación. La evaluación de riesgos pregunta qué podría interrumpir esas actividades prioritarias y qué riesgos hay que tratar; se exigen ambos.
  steps:
    - Vincule cada riesgo a las actividades que amenaza.
rto-rpo:
  questions:
    - "¿Qué diferencia hay entre RTO y RPO en ISO 22301?"
    - RTO vs RPO
    - El formulario de un cliente pregunta cuánto tardamos en recuperarnos y cuántos datos podríamos perder. ¿Qué son esas dos cifras?
  answer: El objetivo de tiempo de recuperación (RTO) es el plazo previsto para reanudar una actividad tras una interrupción; el objetivo de punto de recuperación (RPO) es cuántos datos, medidos en tiempo, puede permitirse perder. El RTO determina los medios de recuperación, y el RPO, la frecuencia de las copias de seguridad.
  steps:
    - Fije ambos para cada servicio prioritario y pruébelos.
mtpd:
  questions:
    - "¿Qué es el MTPD en ISO 22301 y qué relación tiene con el RTO?"
    - MTPD MAO vs RTO
    - "¿Cómo se llama lo máximo que podríamos aguantar una caída y cómo encaja con nuestro objetivo de recuperación?"
  answer: En ISO 22301, el periodo máximo tolerable de interrupción (MTPD) es el tiempo a partir del cual el impacto de no reanudar una actividad se vuelve inaceptable. El objetivo de tiempo de recuperación debe quedar dentro de él.
  steps:
    - Deje un margen entre ambos para los retrasos.
required-rto:
  questions:
    - "¿Qué tiempo de recuperación exige ISO 22301?"
    - RTO estándar 4 horas o 24 horas 22301
    - Según la norma de continuidad, ¿en cuánto tiempo tenemos que volver a funcionar?
  answer: ISO 22301 no fija tiempos de recuperación. Usted deduce cada uno de su análisis de impacto en el negocio, antes del punto en que el daño se vuelve inaceptable y teniendo en cuenta los contratos y la regulación.
  steps:
    - Coteje sus objetivos con lo que ha prometido a los clientes.
plan-content:
  questions:
    - "¿Qué debe contener un plan de continuidad del negocio según ISO 22301?"
    - plan de continuidad contenido plantilla
    - Tengo que poner por escrito qué haríamos si ocurriera un desastre. ¿Qué apartados necesito?
  answer: Cada plan de ISO 22301 indica su propósito, alcance, objetivos, roles, acciones, criterios de activación, dependencias, recursos, informes y cómo desactivarlo. En conjunto, los planes deben abordar también el bienestar de las personas, la prevención de más pérdidas y los efectos en el medio ambiente.
  steps:
    - Ponga las primeras acciones y los contactos en la primera página.
exercise-frequency:
  questions:
    - "¿Cada cuánto exige ISO 22301 hacer ejercicios?"
    - frecuencia pruebas plan de continuidad
    - "¿Con qué regularidad tenemos que ensayar nuestro plan para desastres?"
  answer: ISO 22301 exige ejercicios a intervalos planificados y tras cambios significativos, pero no fija frecuencia. Auditores y clientes suelen esperar al menos uno al año.
  steps:
    - Elabore un programa que cubra todos los planes con el tiempo.
tabletop:
  questions:
    - "¿Un simulacro de mesa cuenta como ejercicio según ISO 22301?"
    - ejercicio de escritorio válido como prueba del BCP
    - "¿Podemos ensayar un desastre comentándolo en una sala de reuniones?"
  answer: Un simulacro de mesa con escenario planificado, objetivos e informe es un ejercicio válido de ISO 22301. Con el tiempo, su programa debe validar todas las estrategias y soluciones, algo que el mero debate rara vez logra con la recuperación técnica.
  steps:
    - Combine los simulacros de mesa con pruebas prácticas de restauración.
crisis-vs-continuity:
  questions:
    - "¿En qué se diferencian la gestión de crisis, la respuesta a incidentes y la continuidad del negocio en la práctica de ISO 22301?"
  answer: La respuesta a incidentes contiene el suceso inmediato, la continuidad del negocio mantiene en marcha las actividades prioritarias, y la gestión de crisis es el manejo por la dirección de las decisiones estratégicas y la reputación. ISO 22301 permite cubrirlas con un equipo o con varios.
  steps:
    - Defina cuándo toma el mando cada equipo.
