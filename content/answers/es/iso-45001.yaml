what-is-it:
  questions:
    - "¿Qué es ISO 45001?"
    - "45001 SST significado"
    - Un cliente pregunta si tenemos un sistema de seguridad y salud certificado. ¿Qué es eso?
  answer: ISO 45001:2018 es la norma internacional para un sistema de gestión de la seguridad y salud en el trabajo, destinado a prevenir lesiones y enfermedades laborales. Le pide identificar peligros, reducir riesgos, implicar a los trabajadores, cumplir las obligaciones legales y aprender de los incidentes.
  steps:
    - Compare su organización preventiva con las cláusulas 4 a 10.
mandatory:
  questions:
    - "¿Es ISO 45001 una obligación legal para los empleadores en general?"
    - "¿45001 obligatoria por ley?"
    - "¿Todas las empresas con trabajadores tienen que sacarse el certificado internacional de seguridad laboral?"
  answer: ISO 45001 es voluntaria, aunque los clientes y las licitaciones la exigen a menudo en construcción, energía e industria. La legislación de seguridad laboral se aplica esté o no certificado.
  steps:
    - Compruebe qué piden los sistemas de homologación de sus clientes.
vs-law:
  questions:
    - "¿La certificación ISO 45001 sustituye al cumplimiento de OSHA u otra legislación de prevención?"
    - "¿45001 equivale a cumplimiento legal?"
    - Si conseguimos el certificado de seguridad laboral, ¿estamos a salvo de inspecciones y procesos penales?
  answer: ISO 45001 no sustituye a la legislación de seguridad ni da inmunidad frente a inspecciones o procesos. Le exige identificar sus obligaciones legales y comprobar que las cumple.
  steps:
    - Evalúe su cumplimiento de cada obligación legal.
how-to-certify:
  questions:
    - "¿Cómo nos certificamos en ISO 45001?"
    - pasos implantación 45001
    - Me han pedido que consiga el certificado de seguridad y salud. ¿Por dónde empiezo?
  answer: Para ISO 45001, implique a los trabajadores en identificar los peligros y las obligaciones legales, implante controles y objetivos y póngalos en práctica. Tras una evaluación del cumplimiento, una auditoría interna y una revisión por la dirección, un organismo de certificación acreditado hace una auditoría en dos fases.
  steps:
    - Empiece con un análisis de carencias y sus evaluaciones de riesgos actuales.
cost:
  questions:
    - "¿Cuánto cuesta la certificación ISO 45001?"
    - precio 45001
    - "¿Cuánto debería presupuestar un pequeño contratista para el certificado de seguridad laboral?"
  answer: Una organización pequeña suele pagar varios miles de libras, euros o dólares por la auditoría inicial de ISO 45001, más el seguimiento anual. Los honorarios suben con la plantilla, los centros y el nivel de peligro; la consultoría, la formación y las mejoras físicas van aparte.
  steps:
    - Pida tres presupuestos acreditados para el ciclo de tres años.
time:
  questions:
    - "¿Cuánto se tarda en obtener ISO 45001?"
    - plazo certificación 45001
    - Una licitación pide el certificado de seguridad laboral. ¿En cuánto tiempo podríamos tenerlo?
  answer: ISO 45001 suele llevar de cuatro a doce meses, según el tamaño, los peligros y lo bien que cumpla ya la legislación de seguridad. Necesita registros de funcionamiento, una auditoría interna y una revisión por la dirección antes de la auditoría final.
  steps:
    - Reserve con el organismo de certificación cuando termine el análisis de carencias.
auditor-wants:
  questions:
    - "¿Qué busca un auditor de ISO 45001?"
    - checklist auditoría 45001
    - Pronto viene el auditor de la certificación de seguridad laboral. ¿Qué debemos tener listo?
  answer: Los auditores de ISO 45001 suelen examinar las evaluaciones de riesgos, el cumplimiento legal, la consulta a los trabajadores, la formación, el control de contratistas, los simulacros, las investigaciones de incidentes, las auditorías internas y la revisión por la dirección. Observan el trabajo real y entrevistan a la alta dirección, a los trabajadores y a sus delegados de prevención.
  steps:
    - Compruebe que el trabajo sobre el terreno coincide con sus evaluaciones de riesgos.
leadership:
  questions:
    - "¿Qué debe hacer la alta dirección según ISO 45001?"
    - "45001 responsabilidades de liderazgo"
    - Nuestros directivos creen que la seguridad es cosa del técnico de prevención. ¿Qué les exige a ellos la norma?
  answer: ISO 45001 atribuye a la alta dirección la responsabilidad global de prevenir las lesiones y enfermedades laborales. Debe aportar recursos, liderar una cultura de seguridad, apoyar la participación de los trabajadores y proteger de represalias a quienes informan de peligros o incidentes.
  steps:
    - Guarde evidencias de las visitas de los directivos a los centros y de sus decisiones de seguridad.
policy:
  questions:
    - "¿Qué debe contener una política de ISO 45001?"
    - compromisos política de SST
    - Estoy redactando nuestra declaración de seguridad y salud para la certificación. ¿Qué tiene que llevar?
  answer: La política de ISO 45001 debe comprometerse con unas condiciones seguras y saludables, el cumplimiento de los requisitos legales y otros requisitos, la eliminación de peligros y reducción de riesgos, la mejora continua y la consulta y participación de los trabajadores. Debe estar escrita, servir de marco a sus objetivos y comunicarse.
  steps:
    - Consulte el borrador con los trabajadores.
consultation-vs-participation:
  questions:
    - "¿Qué diferencia hay entre consulta y participación en ISO 45001?"
    - "45001 cláusula 5.4 consulta vs participación"
    - "¿Cuándo basta con pedir al personal su opinión sobre seguridad y cuándo tiene que ayudar a decidir?"
  answer: En ISO 45001, consultar es recabar opiniones antes de decidir, y participar es intervenir en la decisión. A los trabajadores no directivos se les consulta sobre asuntos como la política, los objetivos y las auditorías, y participan en identificar peligros, elegir controles e investigar incidentes.
  steps:
    - Decida cómo intervendrán los trabajadores en cada tema.
hazard-vs-risk:
  questions:
    - "¿Qué diferencia hay entre peligro y riesgo en ISO 45001?"
    - peligro vs riesgo
    - En nuestra ficha de seguridad, ¿lo que puntúo es el suelo mojado o la posibilidad de caerse, y cómo se llama cada cosa?
  answer: En ISO 45001, un peligro es una fuente que puede causar lesiones o enfermedad, como un suelo mojado. El riesgo combina la probabilidad del suceso o la exposición dañinos con la gravedad que podría tener el daño.
  steps:
    - Enumere primero los peligros y evalúe después el riesgo de cada uno.
hazard-identification:
  questions:
    - "¿Cómo identificamos los peligros según ISO 45001?"
    - IPER requisitos identificación de peligros
    - "¿Cómo me aseguro de que hemos visto todo lo que podría hacer daño a alguien en el trabajo?"
  answer: ISO 45001 exige una identificación de peligros continua y proactiva que abarque la organización del trabajo, los factores sociales, las tareas rutinarias y no rutinarias, los factores humanos, los incidentes pasados, las emergencias y los cambios. Considere a todos los afectados, incluidos contratistas, visitantes y vecinos, e implique a los trabajadores.
  steps:
    - Observe el trabajo, incluidos la limpieza y el mantenimiento, con quienes lo hacen.
psychosocial:
  questions:
    - "¿Cubre ISO 45001 la salud mental y el estrés?"
    - riesgos psicosociales incluidos en 45001
    - "¿El exceso de trabajo y el acoso deben estar en nuestras evaluaciones de riesgos laborales?"
  answer: ISO 45001 exige que la identificación de peligros abarque los factores psicosociales, incluidos la carga de trabajo, los horarios, la intimidación y el acoso. ISO 45003 ofrece orientación opcional para gestionarlos.
  steps:
    - Pregunte a los trabajadores por las fuentes de estrés y evalúelas.
hierarchy:
  questions:
    - "¿Qué es la jerarquía de controles de ISO 45001?"
    - orden jerarquía de controles
    - Hemos detectado un peligro en el trabajo. ¿En qué orden debemos plantearnos las formas de abordarlo?
  answer: "La jerarquía de controles de ISO 45001 es: eliminar el peligro, sustituir por algo menos peligroso, usar controles de ingeniería y reorganizar el trabajo, usar controles administrativos, incluida la formación, y por último usar equipos de protección individual."
  steps:
    - Documente por qué no eran viables las opciones superiores.
contractors:
  questions:
    - "¿Qué exige ISO 45001 para los contratistas?"
    - gestión de seguridad de contratistas 45001
    - Va a venir una empresa externa a arreglarnos el tejado. ¿Qué tenemos que hacer en cuanto a seguridad?
  answer: ISO 45001 exige seleccionar a los contratistas con criterios de seguridad, coordinarse con ellos para identificar y controlar los riesgos que cada parte supone para la otra y para terceros, y asegurarse de que cumplen los requisitos de su sistema.
  steps:
    - Revise su método de trabajo, deles una charla de acogida y compruebe los trabajos.
near-miss:
  questions:
    - "¿Exige ISO 45001 notificar e investigar los cuasiaccidentes?"
    - notificar casi accidentes obligatorio 45001
    - Una carretilla casi atropella a alguien, pero nadie resultó herido. ¿Tenemos que investigarlo?
  answer: ISO 45001 trata los cuasiaccidentes como incidentes, así que su proceso debe cubrir su notificación, su investigación y las acciones consiguientes. La profundidad debería ajustarse al daño que podría haberse producido.
  steps:
    - Haga que notificar sea rápido y cuente a la gente qué ha cambiado.
investigation:
  questions:
    - "¿Cómo deben investigarse los incidentes según ISO 45001?"
    - pasos investigación de accidentes 45001
    - Hoy se ha lesionado uno de nuestros trabajadores. ¿Qué nos pide ahora nuestro sistema de seguridad?
  answer: ISO 45001 exige controlar la situación con prontitud, investigar con participación de los trabajadores y eliminar las causas raíz aplicando la jerarquía de controles. Revise las evaluaciones de riesgos, compruebe que las acciones funcionaron, y registre los resultados y compártalos con los trabajadores.
  steps:
    - Atienda a la persona, preserve las evidencias y compruebe los plazos legales de notificación.
documents:
  questions:
    - "¿Qué documentos exige ISO 45001?"
    - "45001 documentos y registros obligatorios"
    - "¿Qué papeles necesitamos para el certificado de seguridad laboral?"
  answer: ISO 45001 exige documentar el alcance, la política, los roles, los riesgos y métodos de evaluación, los requisitos legales, los objetivos y los planes de emergencia, pero no un manual. Los registros deben cubrir la competencia, las comunicaciones, el seguimiento, la evaluación del cumplimiento, las auditorías, las revisiones por la dirección, los incidentes y la mejora.
  steps:
    - Relacione su documentación preventiva actual con esta lista.
legal-assessment-enough:
  questions:
    - "¿Basta por sí sola la evaluación de riesgos laborales legal para ISO 45001?"
  answer: La evaluación de riesgos legal es una buena base para ISO 45001, pero rara vez basta por sí sola. La norma abarca también los riesgos y oportunidades del sistema de gestión, los factores sociales, los contratistas, los cambios y la participación de los trabajadores, además de los objetivos, la auditoría interna y la revisión por la dirección.
  steps:
    - Compare su evaluación con el apartado 6.1.2 y cubra las carencias.
committee:
  questions:
    - "¿Exige la propia ISO 45001 un comité de seguridad y salud?"
  answer: ISO 45001 exige consulta y participación eficaces, y el apoyo de la alta dirección a los comités de seguridad, pero una organización pequeña puede implicar directamente a los trabajadores. La ley nacional suele exigir un comité por encima de cierta plantilla.
  steps:
    - Compruebe el umbral de su país.
home-working:
  questions:
    - "¿Cubre ISO 45001 a quienes trabajan a distancia y desde casa?"
  answer: ISO 45001 exige que la identificación de peligros incluya a los trabajadores en lugares fuera de su control directo, como domicilios, vehículos e instalaciones de clientes. Las autoevaluaciones son un método habitual y proporcionado para el trabajo en casa.
  steps:
    - Abarque los puestos de trabajo, el aislamiento, los horarios y la conducción.
worker-definition:
  questions:
    - "¿Quién cuenta como trabajador según ISO 45001?"
  answer: Según ISO 45001, es trabajador toda persona que trabaja bajo su control, con o sin remuneración. Incluye a empleados, mandos, alta dirección, personal de trabajo temporal, contratistas y voluntarios.
  steps:
    - Inclúyalos a todos en la formación de acogida y en la consulta.
agency-worker-accident:
  questions:
    - "¿Quién investiga el accidente de un trabajador de ETT según ISO 45001?"
  answer: Según ISO 45001, el personal de ETT que trabaja bajo su control son trabajadores suyos, así que usted investiga el incidente y actúa sobre sus causas, idealmente con la ETT. La ley nacional decide quién lo comunica a las autoridades o a la aseguradora.
  steps:
    - Avise de inmediato a la ETT e investiguen juntos.
