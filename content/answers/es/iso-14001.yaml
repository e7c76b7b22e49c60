what-is-it:
  questions:
    - "¿Qué es ISO 14001?"
    - "14001 SGA significado"
    - Un cliente pregunta si tenemos un sistema de gestión ambiental certificado. ¿Qué es eso?
  answer: ISO 14001 es la norma internacional para un sistema de gestión ambiental. Le pide identificar cómo afectan al medio ambiente sus actividades, productos y servicios, controlar los efectos significativos, cumplir sus requisitos legales y otros requisitos y seguir mejorando.
  steps:
    - Empiece por enumerar cómo afecta su trabajo al medio ambiente.
mandatory:
  questions:
    - "¿Es ISO 14001 una obligación legal para las empresas en general?"
    - "¿iso 14001 obligatoria por ley?"
    - "¿Todas las fábricas tienen que tener el certificado ambiental?"
  answer: ISO 14001 es voluntaria, aunque los clientes y las licitaciones la piden a menudo y algunos permisos exigen un sistema de gestión. La legislación ambiental se aplica esté o no certificado.
  steps:
    - Revise sus contratos y las condiciones de sus permisos.
how-to-certify:
  questions:
    - "¿Cómo nos certificamos en ISO 14001?"
    - pasos implantación 14001
    - Me han encargado conseguir el certificado ambiental. ¿Por dónde empiezo?
  answer: Para ISO 14001, identifique sus aspectos ambientales y obligaciones legales, fije una política, objetivos y controles, y póngalos en práctica. Tras una evaluación del cumplimiento, una auditoría interna y una revisión por la dirección, un organismo de certificación acreditado hace una auditoría en dos fases.
  steps:
    - Empiece con un recorrido por el centro y un análisis de carencias.
cost:
  questions:
    - "¿Cuánto cuesta la certificación ISO 14001?"
    - precio 14001
    - "¿Cuánto debería presupuestar una empresa de 30 personas para el certificado ambiental?"
  answer: Un centro pequeño y de bajo impacto suele pagar unos pocos miles de libras, euros o dólares por la auditoría inicial de ISO 14001, más el seguimiento anual. Los honorarios suben con la plantilla, los centros y la complejidad ambiental; la consultoría y subsanar incumplimientos legales van aparte.
  steps:
    - Pida tres presupuestos acreditados para el ciclo completo.
time:
  questions:
    - "¿Cuánto se tarda en obtener ISO 14001?"
    - plazo certificación 14001
    - Un cliente quiere que tengamos el certificado ambiental. ¿En cuánto tiempo podemos conseguirlo?
  answer: ISO 14001 suele llevar de tres a seis meses a una organización pequeña y de bajo impacto, y hasta un año o más en centros complejos. Tener ya un sistema ISO 9001 lo acorta; la falta de permisos lo alarga.
  steps:
    - Compruebe primero el cumplimiento legal, pues es lo que más tarda en subsanarse.
edition:
  questions:
    - "¿Cuál es la última edición de ISO 14001 y cuándo debemos pasar a ella?"
    - iso 14001:2026 plazo de transición
    - Nuestro certificado ambiental pone 2015 y he oído que hay una versión nueva. ¿Cuánto tiempo tenemos?
  answer: Según se ha informado, el 15 de abril de 2026 se publicó una nueva edición de ISO 14001, con una transición de unos tres años. Clauseway no lo ha comprobado con un texto oficial, y sus respuestas describen la edición de 2015.
  steps:
    - Pregunte a su organismo de certificación su fecha límite de transición.
vs-9001:
  questions:
    - "¿Qué diferencia hay entre ISO 14001 e ISO 9001?"
    - "14001 vs 9001"
    - Ya tenemos el certificado de calidad. ¿Qué más implica el ambiental?
  answer: ISO 9001 gestiona la calidad para los clientes; ISO 14001, los efectos en el medio ambiente. Comparten el control de documentos, las auditorías y las revisiones, pero ISO 14001 añade los aspectos ambientales, los requisitos legales y otros requisitos y su evaluación, la perspectiva de ciclo de vida y la preparación ante emergencias.
  steps:
    - Amplíe su sistema actual en vez de crear otro.
auditor-wants:
  questions:
    - "¿Qué busca un auditor de ISO 14001?"
    - checklist preparación auditoría 14001
    - El auditor ambiental viene el mes que viene. ¿Qué debo tener preparado?
  answer: Los auditores de ISO 14001 suelen examinar su evaluación de aspectos, las obligaciones legales y la evaluación del cumplimiento, los objetivos, los permisos, los registros de residuos, los simulacros de emergencia, las auditorías internas y la revisión por la dirección. También recorren el centro y miran las zonas de residuos, los almacenes de productos químicos y los desagües.
  steps:
    - Recorra usted mismo el centro y compruebe que los permisos y los documentos de residuos están al día.
carbon-footprint:
  questions:
    - "¿La propia ISO 14001 exige una huella de carbono o un objetivo de cero emisiones netas?"
    - cero emisiones netas obligatorio para 14001
    - "¿Tenemos que ser neutros en carbono para conseguir el certificado ambiental?"
  answer: ISO 14001 no exige huella de carbono, compromiso de cero emisiones netas ni compensación. Si las emisiones de gases de efecto invernadero son un aspecto significativo u objeto de un requisito legal u otro requisito, debe gestionarlas y hacerles seguimiento.
  steps:
    - Evalúe la energía y los viajes entre sus aspectos.
policy:
  questions:
    - "¿Qué debe contener una política ambiental de ISO 14001?"
    - compromisos política ambiental
    - Estoy redactando nuestra declaración sobre medio ambiente. ¿Qué tiene que llevar?
  answer: La política de ISO 14001 debe comprometerse a proteger el medio ambiente, incluida la prevención de la contaminación, cumplir los requisitos legales y otros requisitos y mejorar continuamente el sistema. La fija por escrito la alta dirección, acorde con sus impactos y como marco de sus objetivos.
  steps:
    - Añada compromisos específicos para sus principales impactos.
objectives:
  questions:
    - "¿Cómo fijamos objetivos ambientales para ISO 14001?"
    - ejemplos objetivos y metas ambientales
    - "¿Qué tipo de metas ecológicas espera el auditor que tengamos?"
  answer: Los objetivos de ISO 14001 deben estar escritos, ajustarse a la política, tener en cuenta los aspectos significativos y las obligaciones y ser medibles cuando sea viable, como reducir un 10 % los residuos por unidad. Cada uno necesita acciones, recursos, un responsable, una fecha e indicadores.
  steps:
    - Mida una línea de base antes de fijar la meta.
aspect-impact:
  questions:
    - "¿Qué diferencia hay entre aspecto e impacto ambiental en ISO 14001?"
    - aspecto vs impacto ejemplos
    - Nuestra hoja ambiental tiene una columna de causas y otra de efectos, y las confundo. ¿Cuál es cuál?
  answer: En ISO 14001, un aspecto es la parte de una actividad, producto o servicio que interactúa con el medio ambiente, como quemar combustible. Un impacto es el cambio resultante, bueno o malo, como la contaminación del aire.
  steps:
    - Escriba cada línea como actividad, aspecto, impacto.
identify-aspects:
  questions:
    - "¿Cómo identificamos los aspectos ambientales para ISO 14001?"
    - hacer matriz de aspectos e impactos
    - "¿Cómo hago una lista de todas las formas en que nuestro negocio afecta al medio ambiente?"
  answer: Para ISO 14001, repase cada actividad, producto y servicio y anote las emisiones, los vertidos, los residuos, la contaminación del suelo y el uso de recursos, con perspectiva de ciclo de vida. Incluya los cambios, las condiciones anormales y las emergencias previsibles, y documente los aspectos y sus impactos.
  steps:
    - Recorra el centro y revise las facturas de suministros y los registros de residuos.
significance:
  questions:
    - "¿Cómo decidimos qué aspectos son significativos según ISO 14001?"
    - criterios de puntuación aspectos ambientales significativos
    - Hemos apuntado cincuenta formas en que afectamos al medio ambiente. ¿Cómo elegimos las que importan?
  answer: ISO 14001 exige que fije, documente y aplique sus propios criterios de significancia, y no impone método de puntuación. Son criterios habituales la gravedad, la magnitud, la probabilidad, los requisitos legales y la preocupación de las partes interesadas.
  steps:
    - Defina el umbral antes de puntuar.
life-cycle:
  questions:
    - "¿Qué significa perspectiva de ciclo de vida en ISO 14001?"
    - "14001 perspectiva de ciclo de vida ejemplos"
    - El auditor preguntó qué pasa con nuestro producto antes y después de estar con nosotros. ¿Qué se supone que debemos considerar?
  answer: La perspectiva de ciclo de vida de ISO 14001 consiste en considerar las etapas que puede controlar o en las que puede influir, desde las materias primas y el diseño hasta el transporte, el uso y la eliminación. Aplíquela al identificar aspectos, diseñar, comprar e informar a los clientes.
  steps:
    - Añada las etapas anteriores y posteriores a su evaluación de aspectos.
obligations:
  questions:
    - "¿Qué son los requisitos legales y otros requisitos en ISO 14001?"
    - "14001 obligaciones de cumplimiento significado"
    - "¿De qué normas se supone que debemos estar pendientes para el certificado ambiental?"
  answer: Los requisitos legales y otros requisitos de ISO 14001 son las leyes y permisos vinculados a sus aspectos ambientales, más los compromisos que adopte, como contratos y códigos sectoriales. Debe identificarlos, tener acceso a ellos y determinar cómo se aplican.
  steps:
    - Parta de sus aspectos y sus permisos.
evaluate-compliance:
  questions:
    - "¿Cómo y cada cuánto evaluamos el cumplimiento según ISO 14001?"
    - "14001 evaluación del cumplimiento 9.1.2"
    - Tenemos una lista de leyes ambientales, pero el auditor dice que no basta. ¿Qué más hace falta?
  answer: ISO 14001 exige comprobar, con la frecuencia que usted fije, que cada requisito legal u otro requisito se cumple realmente, actuar ante los incumplimientos y conservar los resultados. Una lista de leyes no basta; necesita evidencias como resultados de mediciones y registros de residuos.
  steps:
    - Anote la evidencia y el estado de cada requisito.
documents:
  questions:
    - "¿Qué documentos exige ISO 14001?"
    - lista documentos obligatorios 14001
    - "¿Qué tenemos que poner por escrito para el certificado ambiental?"
  answer: ISO 14001:2015 exige documentar el alcance, la política, los riesgos y oportunidades, los aspectos y criterios de significancia, los requisitos legales y otros requisitos, los objetivos y los procesos operativos y de emergencia. Los registros deben cubrir la competencia, las comunicaciones, el seguimiento, la evaluación del cumplimiento, las auditorías, las revisiones por la dirección y las acciones correctivas.
  steps:
    - Coteje sus archivos actuales con esta lista.
limits:
  questions:
    - "¿Fija ISO 14001 límites de emisión u objetivos de reducción?"
  answer: ISO 14001 no fija límites de emisión ni porcentajes de reducción. Los límites proceden de la ley y de las autorizaciones, y usted elige sus propios objetivos y su ritmo de mejora.
  steps:
    - Fije metas para sus aspectos significativos.
office:
  questions:
    - "¿Puede obtener ISO 14001 una pequeña empresa que trabaja en oficina?"
  answer: ISO 14001 sirve para cualquier organización. Los aspectos de una oficina suelen ser la energía, los viajes, las compras, los equipos informáticos y los residuos, incluidos aquellos en los que solo puede influir, como la calefacción del arrendador.
  steps:
    - Pida a su arrendador información sobre energía y residuos.
permit-missing:
  questions:
    - "¿Podemos certificarnos en ISO 14001 si falta una autorización ambiental o está en renovación?"
  answer: Operar sin una autorización ambiental exigida normalmente impide la certificación ISO 14001, aunque algunos organismos aceptan un plan acordado con la autoridad. Una renovación pendiente suele ser aceptable si la ley local mantiene entretanto en vigor la autorización anterior y usted puede demostrarlo.
  steps:
    - Obtenga la confirmación escrita de la autoridad e informe al organismo de certificación antes de la auditoría.
public-report:
  questions:
    - "¿Exige la propia ISO 14001 un informe ambiental público?"
  answer: ISO 14001 no exige por sí misma un informe público. Usted comunica externamente según lo requieran su propio proceso y sus requisitos legales y otros requisitos, y lo que diga debe ser fiable.
  steps:
    - Revise las autorizaciones y los contratos por si imponen deberes de información.
vs-emas:
  questions:
    - "¿En qué se diferencia EMAS de ISO 14001?"
  answer: EMAS es el sistema voluntario de la UE que incluye los requisitos de ISO 14001 y añade un análisis ambiental inicial, el cumplimiento legal verificado, la implicación de los trabajadores y una declaración ambiental pública validada. Los participantes se inscriben en un registro oficial.
  steps:
    - Pregunte si el cliente acepta ISO 14001 como equivalente.
