what-is-it:
  questions:
    - "¿Qué es ISO 27001?"
    - iso 27001 significado
    - Un cliente no para de hablar de la 27001 y no tengo ni idea de qué es. ¿Me lo explicas de forma sencilla?
  answer: "ISO 27001 es la norma internacional para un sistema de gestión de la seguridad de la información: una forma de identificar los riesgos para su información, tratarlos y comprobar que el tratamiento funciona. Un organismo de certificación independiente puede certificar en ella a organizaciones de cualquier tamaño."
  steps:
    - Averigüe quién se la pide, para qué servicio y para cuándo.
what-is-isms:
  questions:
    - "¿Qué es un SGSI según ISO 27001?"
    - SGSI significado
    - Dicen que necesitamos un sistema de gestión de la seguridad. ¿Es un software, una carpeta u otra cosa?
  answer: Un sistema de gestión de la seguridad de la información (SGSI) es el conjunto de políticas, roles, procesos y registros con que una organización gestiona el riesgo de seguridad. ISO 27001 exige crearlo, operarlo y seguir mejorándolo; es una forma de trabajar, más que un producto.
  steps:
    - Enumere las rutinas de seguridad que ya tiene y quién se ocupa de cada una.
mandatory:
  questions:
    - "¿Es ISO 27001 una obligación legal general?"
    - "¿iso 27001 obligatoria para todas las empresas?"
    - "¿Toda empresa con datos de clientes tiene que sacarse por ley este certificado de seguridad?"
  answer: ISO 27001 es una norma voluntaria. Solo le obliga cuando la exige un contrato, una licitación o una norma nacional o sectorial concreta.
  steps:
    - Busque una cláusula de certificación en sus contratos de clientes y normas sectoriales.
who-needs-it:
  questions:
    - "¿Quién necesita ISO 27001?"
    - qué empresas necesitan la 27001
    - Vendemos software a otras empresas. ¿Cómo sé si necesitamos este certificado de seguridad?
  answer: "ISO 27001 la necesitan sobre todo las organizaciones a las que sus clientes confían datos o sistemas: proveedores de software y nube, servicios de TI, empresas de externalización y proveedores del sector financiero, sanitario o público. El detonante habitual es un cliente o una licitación que pide el certificado."
  steps:
    - Cuente en cuántas operaciones del último año lo pidieron los compradores.
small-company:
  questions:
    - "¿Puede una pequeña empresa certificarse en ISO 27001?"
    - "¿27001 posible para startup pequeña?"
    - Solo somos seis. ¿Podemos conseguir igualmente el certificado de seguridad?
  answer: ISO 27001 no fija un mínimo de plantilla, facturación ni antigüedad. Una empresa pequeña debe cumplir las mismas cláusulas que una grande, pero sus documentos y controles pueden ser mucho más sencillos.
  steps:
    - Nombre a un único responsable y haga documentos breves.
benefits:
  questions:
    - "¿Qué ventajas tiene ISO 27001?"
    - por qué certificarse en 27001
    - Mi jefe pregunta qué ganaríamos realmente con este certificado de seguridad. ¿Qué le digo?
  answer: La certificación ISO 27001 da a los clientes una prueba independiente de que gestiona la seguridad, lo que abre licitaciones y acorta las revisiones de seguridad. Internamente aporta responsabilidades claras, gasto basado en el riesgo y mejor preparación ante incidentes.
  steps:
    - Justifíquelo con las operaciones retrasadas y las horas dedicadas a cuestionarios.
worth-it-startup:
  questions:
    - "¿Merece la pena ISO 27001 para una startup en fase inicial?"
    - cuándo debe una startup certificarse en 27001
    - Acabamos de arrancar y vamos justos de dinero. ¿Vamos ya a por el certificado o esperamos?
  answer: ISO 27001 compensa a una startup cuando las operaciones que dependen de ella superan el coste y varios meses de trabajo a tiempo parcial. Hasta entonces, implante controles básicos y guarde registros, para certificarse más rápido cuando los compradores lo pidan.
  steps:
    - Pregunte a sus principales clientes potenciales si necesitan el certificado para firmar.
requirements:
  questions:
    - "¿Cuáles son los principales requisitos de ISO 27001?"
    - resumen requisitos 27001
    - En pocas palabras, ¿qué tiene que hacer una empresa para cumplir esta norma de seguridad?
  answer: ISO 27001 exige un alcance definido, liderazgo y una política, evaluación y tratamiento de riesgos, objetivos, personas competentes, documentos controlados, medición, auditoría interna, revisión por la dirección y acciones correctivas. Además, debe aplicar los controles que pidan sus riesgos y justificar cualquier exclusión del Anexo A.
  steps:
    - Haga primero un análisis de carencias frente a las cláusulas 4 a 10.
clause-structure:
  questions:
    - "¿Cuáles son las cláusulas de ISO 27001?"
    - "27001 lista cláusulas 4-10"
    - He abierto la norma y me he perdido. ¿Cómo se organizan sus apartados numerados?
  answer: "ISO 27001 tiene siete cláusulas de requisitos: 4 contexto, 5 liderazgo, 6 planificación, 7 apoyo, 8 operación, 9 evaluación del desempeño y 10 mejora. Las cláusulas 0 a 3 son introductorias, y el Anexo A recoge los controles de referencia."
  steps:
    - Asigne un responsable a cada una de las cláusulas 4 a 10.
annex-a:
  questions:
    - "¿Qué es el Anexo A de ISO 27001?"
    - anexo a explicación
    - Todo el mundo habla de la lista que hay al final de la norma. ¿Para qué sirve?
  answer: El Anexo A de ISO 27001 es una lista de referencia de controles de seguridad de la información. Con ella compara los controles elegidos en su tratamiento de riesgos para comprobar que no falta nada necesario, y registra el resultado en la Declaración de Aplicabilidad.
  steps:
    - Evalúe primero sus riesgos y repase después la lista.
control-count:
  questions:
    - "¿Cuántos controles tiene ISO 27001?"
    - anexo a número de controles 93 o 114
    - Una web dice que hay 114 medidas de seguridad y otra que 93. ¿Cuál es la cifra correcta hoy?
  answer: ISO 27001:2022 tiene 93 controles en el Anexo A. La cifra de 114 corresponde a la edición de 2013, ya sustituida.
  steps:
    - Compruebe que sus plantillas usan la lista de 2022.
four-themes:
  questions:
    - "¿Cuáles son los cuatro temas de controles de ISO 27001?"
    - categorías anexo a
    - "¿Cómo se agrupan las medidas de seguridad de la norma y cuántas hay en cada grupo?"
  answer: "ISO 27001:2022 agrupa el Anexo A en cuatro temas: organizativos (A.5, 37 controles), de personas (A.6, 8), físicos (A.7, 14) y tecnológicos (A.8, 34)."
  steps:
    - Reparta los temas entre dirección, RR. HH., servicios generales y TI.
clauses-vs-controls:
  questions:
    - "¿Qué diferencia hay entre cláusulas y controles en ISO 27001?"
    - cláusulas vs anexo a
    - "¿Por qué hay dos numeraciones en la norma, una con una A delante y otra sin ella?"
  answer: Las cláusulas 4 a 10 de ISO 27001 describen el sistema de gestión y son todas obligatorias. Los controles del Anexo A, numerados con una A, son salvaguardas concretas que aplica o excluye según sus riesgos y obligaciones.
  steps:
    - Siga las cláusulas y los controles en listas separadas.
current-version:
  questions:
    - "¿Cuál es la versión vigente de ISO 27001?"
    - última edición 27001
    - Voy a comprar la norma de seguridad. ¿La edición de qué año debo pedir?
  answer: La edición vigente es ISO/IEC 27001:2022, publicada en octubre de 2022, junto con la Enmienda 1:2024 sobre cambio climático. Sustituyó a la edición de 2013.
  steps:
    - Consiga el texto de 2022 y su enmienda.
changes-2022:
  questions:
    - "¿Qué cambió entre ISO 27001:2013 e ISO 27001:2022?"
    - "27001 2013 vs 2022"
    - Hace años que no trabajo con esta norma. ¿Qué es distinto ahora?
  answer: "ISO 27001:2022 reagrupó el Anexo A, de 114 controles en 14 dominios a 93 en cuatro temas, 11 de ellos nuevos. Las cláusulas cambiaron poco: añaden los cambios planificados del SGSI (6.3), criterios para los procesos y la decisión sobre qué requisitos de las partes interesadas aborda el SGSI."
  steps:
    - Busque en los documentos antiguos números de control de 2013.
eleven-new:
  questions:
    - "¿Cuáles son los 11 controles nuevos de ISO 27001:2022?"
    - lista nuevos controles anexo a 2022
    - "¿Qué medidas de seguridad se añadieron la última vez que se reescribió la norma?"
  answer: Los 11 controles nuevos de ISO 27001:2022 son inteligencia de amenazas, seguridad de los servicios en la nube, preparación de las TIC para la continuidad del negocio, monitorización de la seguridad física, gestión de la configuración, eliminación de la información, enmascaramiento de datos, prevención de fugas de datos, actividades de monitorización, filtrado web y codificación segura.
  steps:
    - Confirme que todos figuran en su Declaración de Aplicabilidad.
transition-deadline:
  questions:
    - "¿Cuál era la fecha límite para pasar a ISO 27001:2022?"
    - fecha límite transición 27001
    - "¿Para qué fecha tenían que haber dejado las empresas la edición antigua?"
  answer: La transición a ISO 27001:2022 terminó el 31 de octubre de 2025, tres años después de publicarse la edición.
  steps:
    - Compruebe qué edición figura en su certificado.
old-certificate-valid:
  questions:
    - "¿Sigue siendo válido un certificado ISO 27001:2013?"
    - "¿certificado 27001:2013 aún aceptado como vigente?"
    - Un proveedor nos ha enviado un certificado de la edición de 2013 con fecha de 2026. ¿Sigue valiendo?
  answer: Los certificados acreditados ISO 27001:2013 caducaron o se retiraron al terminar la transición el 31 de octubre de 2025, sea cual sea la fecha impresa. Solo están vigentes los certificados de la edición de 2022.
  steps:
    - Pida un certificado que mencione ISO/IEC 27001:2022.
missed-transition:
  questions:
    - "¿Qué pasa si no hicimos a tiempo la transición a ISO 27001:2022?"
    - transición 27001 fuera de plazo qué hacer
    - Nunca actualizamos desde la edición antigua. ¿Cómo recuperamos el certificado?
  answer: Una organización que no hizo a tiempo la transición a ISO 27001:2022 ya no está certificada y normalmente necesita una nueva auditoría inicial, con fases 1 y 2. La mayor parte del SGSI existente puede reutilizarse una vez actualizado.
  steps:
    - Deje de presentarse como certificado.
    - Actualice el tratamiento de riesgos y la Declaración de Aplicabilidad, y reserve después la auditoría.
climate-amendment:
  questions:
    - "¿Qué exige la enmienda de cambio climático de ISO 27001?"
    - "27001 enmienda 1 2024"
    - El auditor preguntó por el cambio climático en una auditoría de seguridad. ¿Qué se supone que teníamos que haber hecho?
  answer: La Enmienda 1:2024 de ISO 27001 exige decidir si el cambio climático es una cuestión pertinente para el SGSI, y señala que las partes interesadas pueden tener requisitos al respecto. Es aceptable concluir de forma razonada que no es pertinente.
  steps:
    - Documente su decisión, teniendo en cuenta inundaciones, calor y cortes de luz.
get-a-copy:
  questions:
    - "¿Dónde puedo conseguir una copia de ISO 27001?"
    - "27001 pdf descargar gratis"
    - Me gustaría leer el texto de la norma. ¿Dónde lo encuentro y hay que pagar?
  answer: ISO 27001 es un documento con derechos de autor que venden ISO y los organismos nacionales de normalización, como BSI, DIN y ANSI. En la web de ISO solo es gratis una vista previa, y las copias completas publicadas en otros sitios suelen carecer de licencia.
  steps:
    - Compre una copia con licencia y compruebe cuántas personas pueden usarla.
compliant-vs-certified:
  questions:
    - "¿Qué diferencia hay entre cumplir ISO 27001 y estar certificado en ISO 27001?"
    - "27001 alineado vs certificado"
    - Un proveedor dice que sigue la norma, pero no menciona ningún certificado. ¿Cuál es la diferencia?
  answer: "«Cumplir» o estar «alineado» con ISO 27001 es una afirmación de la propia organización. «Certificado» significa que un organismo de certificación independiente ha auditado el SGSI y ha emitido un certificado con alcance y fecha de caducidad."
  steps:
    - Pida el certificado siempre que la afirmación importe.
fines:
  questions:
    - "¿ISO 27001 impone multas por incumplimiento?"
    - "¿27001 tiene multas propias?"
    - "¿Puede multarnos el auditor si incumplimos las reglas de la norma?"
  answer: ISO 27001 no conlleva multas, y ni ISO ni un organismo de certificación pueden imponerlas. No ser conforme puede costarle el certificado e incumplir los contratos que lo exigen, mientras que leyes como el RGPD tienen sus propias sanciones.
  steps:
    - Compruebe qué dicen sus contratos sobre la pérdida de la certificación.
guarantee-security:
  questions:
    - "¿La certificación ISO 27001 garantiza que una empresa es segura?"
    - "¿27001 significa cero brechas?"
    - Si conseguimos el certificado, ¿significa que no pueden hackearnos?
  answer: Un certificado ISO 27001 muestra que una auditoría por muestreo encontró un sistema de gestión del riesgo de seguridad en funcionamiento dentro de un alcance declarado. No garantiza la ausencia de vulnerabilidades ni de brechas.
  steps:
    - Siga probando sus defensas entre auditorías.
only-it:
  questions:
    - "¿ISO 27001 trata solo de informática?"
    - "¿27001 es solo un proyecto de TI?"
    - "¿Podemos dejárselo todo al equipo técnico sin implicar a nadie más?"
  answer: ISO 27001 abarca las personas, las instalaciones, los proveedores y la dirección, además de la tecnología; solo 34 de sus 93 controles son del tema tecnológico. Debe liderarla la alta dirección.
  steps:
    - Sume al proyecto a RR. HH., el área legal, servicios generales y compras.
individual-certified:
  questions:
    - "¿Puede una persona certificarse en ISO 27001?"
    - certificación 27001 personal vs de empresa
    - Uno de nuestros empleados aprobó un examen de 27001. ¿Qué supone eso para la empresa?
  answer: La certificación ISO 27001 se aplica al sistema de gestión de una organización. Las personas obtienen títulos de formación como Implementador Líder o Auditor Líder, que acreditan conocimientos personales y no certifican a su empleador.
  steps:
    - Presente los títulos del personal por separado de la certificación de la empresa.
implementer-vs-auditor:
  questions:
    - "¿Qué diferencia hay entre Implementador Líder y Auditor Líder de ISO 27001?"
    - curso lead auditor o lead implementer
    - Me han encargado que nos certifiquemos. ¿Cuál de los dos cursos me conviene?
  answer: El curso de Implementador Líder de ISO 27001 enseña a crear y operar un SGSI, mientras que el de Auditor Líder enseña a auditarlo. Cada uno suele durar unos cinco días, con examen, y la norma no exige ninguno.
  steps:
    - Elija el curso de implementador si va a dirigir el proyecto.
recognised-worldwide:
  questions:
    - "¿ISO 27001 tiene reconocimiento internacional?"
    - "¿certificado 27001 reconocido en el extranjero?"
    - Nos certificó en el Reino Unido una entidad acreditada. ¿Se reconoce también en América y Asia?
  answer: Los certificados ISO 27001 acreditados se reconocen en todo el mundo gracias al reconocimiento mutuo entre los organismos nacionales de acreditación. Aun así, un comprador concreto puede pedir algo más, como SOC 2 en Estados Unidos.
  steps:
    - Pregunte a los compradores de cada nuevo mercado qué garantías esperan.
total-cost:
  questions:
    - "¿Cuánto cuesta la certificación ISO 27001?"
    - "27001 coste total pequeña empresa"
    - Somos unas 25 personas. ¿Cuánto debo presupuestar en total para sacar el certificado de seguridad?
  answer: Una organización pequeña suele gastar aproximadamente de 10 000 a 40 000 libras en su primer año de ISO 27001 entre auditoría, ayuda externa y herramientas, más el tiempo del personal. Los precios varían mucho según la plantilla, el alcance, el país y cuánto haga por su cuenta.
  steps:
    - Pida tres presupuestos de certificación y valore aparte la ayuda externa.
audit-fee:
  questions:
    - "¿Cuánto cuesta la auditoría de certificación ISO 27001 en sí?"
    - "27001 honorarios auditor fase 1 y 2"
    - Sin contar la preparación, ¿cuánto nos cobrará la entidad que emite el certificado?
  answer: Los honorarios de auditoría de ISO 27001 son las jornadas de auditoría multiplicadas por una tarifa diaria, más gastos administrativos y de viaje. Para una organización pequeña, las fases 1 y 2 juntas suelen costar aproximadamente de 5000 a 15 000 libras, según el país y el organismo de certificación.
  steps:
    - Pida un presupuesto que cubra los tres años.
ongoing-cost:
  questions:
    - "¿Cuánto cuesta mantener ISO 27001 cada año?"
    - "27001 coste auditoría de seguimiento"
    - Una vez que tengamos el certificado, ¿qué seguiremos pagando?
  answer: Cada auditoría de seguimiento de ISO 27001 suele costar alrededor de un tercio de la inicial, y la recertificación, unos dos tercios. Añada la auditoría interna, la formación, las pruebas y herramientas que haya y el tiempo de quien lleve el SGSI.
  steps:
    - Presupueste el ciclo completo de tres años.
reduce-cost:
  questions:
    - "¿Cómo podemos reducir el coste de ISO 27001?"
    - forma más barata de conseguir la 27001
    - Casi no tenemos presupuesto. ¿Dónde podemos ahorrar sin acabar con un certificado que no valga nada?
  answer: Los mejores ahorros en ISO 27001 vienen de acotar el alcance, usar las herramientas que ya tiene, redactar usted mismo documentos breves y comparar organismos de certificación acreditados. Un certificado no acreditado es un falso ahorro si los clientes lo rechazan.
  steps:
    - Contrate ayuda externa solo para lo que le falte, como la auditoría interna.
how-long:
  questions:
    - "¿Cuánto se tarda en certificarse en ISO 27001?"
    - plazo de implantación 27001
    - Partimos de cero. Siendo realistas, ¿cuándo podríamos tener el certificado en la mano?
  answer: La certificación ISO 27001 suele llevar de tres a seis meses a una empresa pequeña y bien organizada, y de seis a doce meses o más a una mayor. El ritmo depende de los controles existentes, el tiempo del personal y la disponibilidad de auditores.
  steps:
    - Haga un análisis de carencias y reserve pronto las fechas de auditoría.
steps:
  questions:
    - "¿Cuáles son los pasos para certificarse en ISO 27001?"
    - "27001 hoja de ruta checklist"
    - Explícame el camino desde cero hasta tener el certificado.
  answer: Para certificarse en ISO 27001, fije el alcance, evalúe los riesgos, elija los controles y redacte la Declaración de Aplicabilidad; después, opere los controles y guarde registros. Haga una auditoría interna y una revisión por la dirección, y supere las auditorías de fase 1 y fase 2.
  steps:
    - Convierta esos pasos en un plan con responsables y fechas.
where-to-start:
  questions:
    - "¿Por dónde empezamos con ISO 27001?"
    - "27001 primer paso"
    - Me ha caído esto hoy y no lo he hecho nunca. ¿Qué hago la primera semana?
  answer: Empiece con ISO 27001 averiguando qué necesitan los clientes que cubra el certificado, consiguiendo un patrocinador en la dirección y esbozando el alcance. Después lea la norma y compárela con lo que ya hace, antes de comprar herramientas o redactar políticas.
  steps:
    - Reserve una hora con su patrocinador para acordar alcance, presupuesto y fecha.
gap-analysis:
  questions:
    - "¿Qué es un análisis de brechas de ISO 27001?"
    - análisis gap 27001 significado
    - Un consultor quiere empezar viendo cuánto nos falta. ¿En qué consiste eso?
  answer: El análisis de brechas, o de carencias, de ISO 27001 compara lo que hace hoy con las cláusulas 4 a 10 y el Anexo A, y enumera lo que falta. Es opcional y no sustituye ni a la evaluación de riesgos ni a la auditoría interna.
  steps:
    - Asigne a cada carencia un responsable y una fecha.
consultant-needed:
  questions:
    - "¿Necesitamos un consultor para ISO 27001?"
    - "¿consultor obligatorio para 27001?"
    - "¿Tenemos que pagar a un experto externo que nos prepare para el certificado?"
  answer: ISO 27001 no exige consultor, y muchas organizaciones la implantan por su cuenta. La ayuda externa es más útil cuando nadie tiene tiempo o experiencia, o para una auditoría interna imparcial.
  steps:
    - Compruebe si alguien de la casa puede dedicarle tiempo cada semana.
platform-needed:
  questions:
    - "¿Necesitamos una plataforma de cumplimiento como Vanta o Drata para ISO 27001?"
    - "¿herramienta GRC obligatoria para 27001?"
    - "¿Tenemos que comprar un software especial para llevar el programa de seguridad y aprobar?"
  answer: ISO 27001 no exige ninguna herramienta de software. Las plataformas pueden ahorrar tiempo al recopilar evidencias, pero a muchas organizaciones pequeñas les bastan documentos, hojas de cálculo y un sistema de tickets.
  steps:
    - Compare la suscripción con las horas que ahorraría.
platform-green:
  questions:
    - "¿Un 100 % en Vanta, Drata o Secureframe significa que estamos certificados en ISO 27001?"
    - "¿panel de cumplimiento todo en verde equivale a certificado?"
    - Nuestra herramienta dice que pasamos todas las comprobaciones. ¿Ya podemos decir a los clientes que tenemos el certificado?
  answer: Solo la auditoría y la decisión de un organismo de certificación le certifican en ISO 27001. La puntuación de una plataforma refleja sus propias comprobaciones y no puede demostrar que el liderazgo, las decisiones de riesgo y la auditoría interna funcionan de verdad.
  steps:
    - Complete la auditoría interna y la revisión por la dirección, y reserve después la fase 1.
templates:
  questions:
    - "¿Podemos usar plantillas para los documentos de ISO 27001?"
    - "¿se permite kit de plantillas de políticas 27001?"
    - He encontrado un paquete de políticas de seguridad ya hechas. ¿Podemos usarlas como punto de partida?
  answer: Las plantillas son un punto de partida aceptable para los documentos de ISO 27001. Los auditores le evalúan frente a lo que dicen sus documentos, así que hay que adaptar cada regla a lo que realmente hace.
  steps:
    - Antes de aprobar una plantilla, borre cualquier promesa que no pueda evidenciar.
ai-written-policies:
  questions:
    - "¿Podemos usar IA para redactar las políticas de ISO 27001?"
    - "¿se permiten documentos del SGSI hechos con chatgpt?"
    - "¿Está bien que un chatbot escriba la primera versión de nuestras normas de seguridad?"
  answer: ISO 27001 no limita quién o qué redacta un documento, pero este debe revisarse y aprobarse como idóneo. Los auditores suelen detectar el texto genérico que describe roles y herramientas que usted no tiene.
  steps:
    - Haga que el propietario del proceso contraste cada afirmación con la realidad.
operating-period:
  questions:
    - "¿Cuánto tiempo debe funcionar el SGSI antes de la auditoría de ISO 27001?"
    - meses de evidencias necesarios antes de fase 2
    - Acabamos de poner en marcha los nuevos procesos. ¿Cuánto historial querrá ver el auditor?
  answer: ISO 27001 no fija un periodo mínimo de funcionamiento. Los organismos de certificación suelen buscar unos tres meses de registros, junto con una auditoría interna y una revisión por la dirección completadas.
  steps:
    - Pregunte a su organismo de certificación qué espera antes de fijar fechas.
ready-for-audit:
  questions:
    - "¿Cómo sabemos que estamos listos para la auditoría de ISO 27001?"
    - checklist preparación 27001
    - "¿Qué debería estar terminado antes de llamar al auditor externo?"
  answer: Está listo para la certificación ISO 27001 cuando el alcance, la política, los objetivos, la evaluación de riesgos, el plan de tratamiento y la Declaración de Aplicabilidad están aprobados y los controles generan registros. Deberían estar completadas una auditoría interna y una revisión por la dirección, con los hallazgos en vías de resolución.
  steps:
    - Elija diez controles al azar e intente encontrar sus evidencias.
how-hard:
  questions:
    - "¿Cómo de difícil es conseguir ISO 27001?"
    - es difícil la 27001
    - Somos bastante cuidadosos con la seguridad, pero nada formales. ¿Cuánto nos va a costar esto en esfuerzo?
  answer: ISO 27001 pone a prueba más la organización que la destreza técnica. A los equipos con una buena seguridad básica les cuesta sobre todo evaluar los riesgos, guardar registros y hacer a tiempo las tareas periódicas.
  steps:
    - Empiece a registrar las comprobaciones que ya hace.
project-mistakes:
  questions:
    - "¿Cuáles son los errores más comunes al implantar ISO 27001?"
    - errores típicos proyecto 27001
    - "¿De qué suelen arrepentirse quienes lo hacen por primera vez?"
  answer: Los errores comunes en ISO 27001 son redactar políticas que nadie sigue, elegir controles antes de evaluar el riesgo, fijar un alcance que deja fuera lo que compran los clientes, dejarlo todo en manos de una persona y programar la auditoría interna demasiado tarde.
  steps:
    - Contraste su plan con cada uno de ellos.
outsource-isms:
  questions:
    - "¿Podemos externalizar el puesto de responsable de seguridad de ISO 27001?"
    - "¿se permite vCISO para 27001?"
    - "¿Puede un experto externo a tiempo parcial llevarnos el programa de seguridad?"
  answer: ISO 27001 permite que un especialista externo, como un CISO virtual, asuma las funciones de operar el SGSI e informar sobre él. La alta dirección debe seguir liderando y revisando el sistema ella misma.
  steps:
    - Recoja las funciones y la autoridad en el contrato.
customer-deadline:
  questions:
    - "¿Qué podemos hacer si un cliente quiere ISO 27001 antes de que la tengamos?"
    - cliente exige 27001 aún sin certificar
    - Una operación importante depende de un certificado de seguridad para el que faltan meses. ¿Qué podemos ofrecer mientras tanto?
  answer: Los clientes que piden ISO 27001 aceptan a menudo un plan con fechas, una carta que confirme las auditorías reservadas, un cuestionario cumplimentado y el resumen de una prueba de penetración reciente. Muchos firman con el compromiso contractual de certificarse en una fecha acordada.
  steps:
    - Pregunte qué evidencias provisionales les permitirían firmar.
    - Deje margen en cualquier fecha que prometa.
evidence-types:
  questions:
    - "¿Qué evidencias quieren ver los auditores de ISO 27001?"
    - ejemplos evidencias auditoría 27001
    - "¿Qué tipo de pruebas debería ir reuniendo para demostrar que de verdad hacemos estas cosas?"
  answer: "Los auditores de ISO 27001 quieren registros fechados que muestren que los procesos funcionaron como se describe: revisiones de riesgos, actas, tickets, aprobaciones, registros de formación, revisiones de accesos, pruebas de restauración y comprobaciones de proveedores. Los confirman con entrevistas y viendo sus sistemas en directo."
  steps:
    - Lleve un índice de dónde están las evidencias de cada control.
backdating:
  questions:
    - "¿Podemos poner fecha atrasada a los registros para una auditoría de ISO 27001?"
    - "¿vale antedatar evidencia de revisión no hecha?"
    - Nos saltamos una comprobación en marzo. ¿Puedo redactarla ahora con fecha de marzo?
  answer: Antedatar es falsificar evidencias y puede costarle la certificación ISO 27001. Una tarea omitida que registra, completa con retraso y corrige suele ser, como mucho, un hallazgo menor.
  steps:
    - Haga la tarea ahora con fecha de hoy y registre una no conformidad.
pass-mark:
  questions:
    - "¿Cuál es la nota para aprobar ISO 27001?"
    - "27001 porcentaje necesario para aprobar"
    - "¿Qué puntuación tenemos que sacar para que el auditor nos apruebe?"
  answer: Una auditoría de ISO 27001 no tiene puntuación ni porcentaje. La certificación se concede cuando no queda abierta ninguna no conformidad mayor y el organismo de certificación ha aceptado sus planes para las menores que haya.
  steps:
    - Busque primero los requisitos que falten por completo.
who-certifies:
  questions:
    - "¿Quién emite los certificados ISO 27001?"
    - quién puede certificar 27001
    - "¿El certificado se le pide a ISO o a otra entidad?"
  answer: Los certificados ISO 27001 los emiten organismos de certificación independientes, preferiblemente acreditados por un organismo de acreditación reconocido como UKAS, ANAB o DAkkS. ISO publica la norma, pero no certifica a nadie.
  steps:
    - Preseleccione organismos en el directorio de un organismo de acreditación.
choose-cb:
  questions:
    - "¿Cómo elegimos un organismo de certificación de ISO 27001?"
    - mejor certificadora 27001 cómo elegir
    - Hay muchas auditoras que ofrecen el certificado. ¿En qué debo fijarme?
  answer: Elija un organismo de certificación cuya acreditación cubra específicamente ISO 27001. Después compare la experiencia en su sector, el reconocimiento entre sus clientes, las fechas disponibles y el precio a tres años.
  steps:
    - Verifique la acreditación en el propio directorio del organismo de acreditación.
accreditation-vs-certification:
  questions:
    - "¿Qué diferencia hay entre acreditación y certificación en ISO 27001?"
    - "27001 acreditado vs certificado"
    - "¿Nuestra web debería decir que estamos acreditados o certificados?"
  answer: Las organizaciones se certifican en ISO 27001; los organismos de certificación que las auditan se acreditan. La acreditación es una comprobación de la competencia e imparcialidad del auditor por un organismo como UKAS o ANAB.
  steps:
    - Describa su organización como certificada.
unaccredited:
  questions:
    - "¿Merece la pena un certificado ISO 27001 no acreditado?"
    - certificado 27001 sin acreditación UKAS
    - Una empresa ofrece un certificado mucho más barato, pero nadie oficial la supervisa. ¿Dónde está la trampa?
  answer: Un certificado ISO 27001 no acreditado carece de una comprobación reconocida de la competencia o imparcialidad de quien lo emite. Muchos grandes clientes y licitaciones públicas lo rechazan, así que puede acabar pagando la certificación dos veces.
  steps:
    - Pregunte a sus clientes clave si exigen certificación acreditada.
self-certify:
  questions:
    - "¿Podemos emitir nuestra propia certificación ISO 27001?"
    - "¿autocertificación 27001 cuenta como certificado?"
    - Si nos evaluamos nosotros mismos frente a la norma, ¿podemos decir que estamos certificados?
  answer: La certificación ISO 27001 solo la otorga un organismo de certificación independiente. Puede declarar su propia conformidad, pero debe presentarla como autoevaluación.
  steps:
    - Redacte cualquier autodeclaración de modo que nadie la confunda con un certificado.
stage-one:
  questions:
    - "¿Qué ocurre en una auditoría de fase 1 de ISO 27001?"
    - auditoría fase 1 qué esperar
    - La primera visita del auditor es el mes que viene. ¿Qué va a mirar?
  answer: La auditoría de fase 1 de ISO 27001 comprueba el diseño de su SGSI y su preparación para la fase 2. El auditor lee el alcance, la política, la evaluación de riesgos, la Declaración de Aplicabilidad y otros documentos básicos, y enumera los puntos que hay que corregir.
  steps:
    - Tenga los documentos básicos aprobados y en un solo lugar.
stage-two:
  questions:
    - "¿Qué ocurre en una auditoría de fase 2 de ISO 27001?"
    - auditoría fase 2 qué esperar
    - Hemos superado la revisión de documentos. ¿En qué consiste la auditoría principal?
  answer: La auditoría de fase 2 de ISO 27001 comprueba si el SGSI funciona en la práctica, mediante entrevistas, observación y muestras de registros. Termina con una reunión de cierre en la que se exponen los hallazgos y la recomendación del auditor sobre la certificación.
  steps:
    - Asigne una persona y unas evidencias a cada franja del plan de auditoría.
stage-difference:
  questions:
    - "¿Qué diferencia hay entre la fase 1 y la fase 2 en ISO 27001?"
    - fase 1 vs fase 2
    - "¿Por qué tiene que venir el auditor dos veces antes de darnos el certificado?"
  answer: En la certificación ISO 27001, la fase 1 examina si el SGSI está bien diseñado y listo, y la fase 2, si está implantado y es eficaz. Ambas hacen falta para un primer certificado; la fase 1 por sí sola no confiere ningún estatus.
  steps:
    - Deje tiempo entre ambas para corregir los puntos señalados.
stage-gap:
  questions:
    - "¿Cuánto tiempo pasa entre la fase 1 y la fase 2 de ISO 27001?"
    - tiempo entre fase 1 y 2
    - "¿Cuánto después de la primera visita debería ser la auditoría principal?"
  answer: Entre las fases 1 y 2 de ISO 27001 suelen pasar de dos a ocho semanas, según lo que haya que corregir. Los organismos de certificación suelen repetir la fase 1 si pasan más de unos seis meses.
  steps:
    - Confirme el intervalo máximo de su organismo de certificación.
audit-days:
  questions:
    - "¿Cuántos días dura una auditoría de certificación ISO 27001?"
    - duración auditoría 27001 según plantilla
    - "¿Cuánto tiempo debo reservar para los auditores externos?"
  answer: Una auditoría inicial de ISO 27001 parte de unas cinco jornadas de auditor para hasta diez personas, y de unas diez para alrededor de cincuenta, sumando ambas fases. El organismo de certificación lo ajusta por complejidad y sedes conforme a ISO/IEC 27006-1.
  steps:
    - Pida el cálculo del tiempo de auditoría junto con el presupuesto.
remote-audit:
  questions:
    - "¿Puede hacerse en remoto una auditoría de ISO 27001?"
    - "¿auditoría 27001 virtual posible?"
    - No tenemos oficina. ¿Puede hacerla el auditor por videollamada?
  answer: Las auditorías de ISO 27001 pueden hacerse en remoto cuando el organismo de certificación lo considera eficaz, algo habitual en organizaciones sin instalaciones. Las oficinas o centros de datos relevantes para el alcance pueden requerir igualmente una visita.
  steps:
    - Acuerde el método al pedir presupuesto.
major-vs-minor:
  questions:
    - "¿Qué diferencia hay entre una no conformidad mayor y una menor en ISO 27001?"
    - NC mayor vs menor
    - El auditor calificó unos problemas de grandes y otros de pequeños. ¿De qué depende?
  answer: Una no conformidad mayor compromete la capacidad del SGSI para lograr sus resultados, como no tener auditoría interna alguna. Una menor es un fallo aislado en un proceso que funciona. Los grados proceden de las reglas de certificación, no de ISO 27001.
  steps:
    - Pregunte en qué requisito y evidencia se basa cada hallazgo.
pass-with-minors:
  questions:
    - "¿Podemos certificarnos en ISO 27001 con no conformidades menores?"
    - "¿aprobar 27001 con hallazgos menores?"
    - El auditor encontró tres problemas pequeños. ¿Podemos obtener igualmente el certificado?
  answer: Las no conformidades menores no impiden la certificación ISO 27001 una vez que el organismo de certificación acepta su plan de corrección y acción correctiva. Normalmente comprueba el resultado en la siguiente auditoría.
  steps:
    - Envíe el plan, con causas y fechas, dentro del plazo.
fail-audit:
  questions:
    - "¿Qué pasa si no superamos la auditoría de certificación ISO 27001?"
    - no conformidad mayor en fase 2 qué hacer
    - Si el auditor encuentra algo grave a la primera, ¿hay que volver a empezar de cero?
  answer: Una no conformidad mayor en la fase 2 de ISO 27001 retiene el certificado hasta que la corrija y el organismo de certificación verifique la corrección. Si no puede hacerse en los seis meses siguientes al último día de la auditoría, hay que repetir la fase 2.
  steps:
    - Acuerde las evidencias necesarias y una fecha de verificación.
nc-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para corregir una no conformidad de ISO 27001?"
    - plazo para cerrar hallazgos de auditoría
    - El auditor nos sacó varios fallos la semana pasada. ¿Para cuándo tiene que estar todo resuelto?
  answer: ISO 27001 no fija plazo para cerrar las no conformidades; lo hace el organismo de certificación. Suele pedir un plan en unos 30 días, las mayores corregidas en unos 90 días y las menores para la siguiente auditoría.
  steps:
    - Tome las fechas exactas de su informe de auditoría.
ofi:
  questions:
    - "¿Estamos obligados a atender una oportunidad de mejora de una auditoría de ISO 27001?"
    - "¿oportunidad de mejora obligatoria?"
    - El auditor hizo algunas sugerencias que no eran fallos. ¿Estamos obligados a aplicarlas?
  answer: Una oportunidad de mejora es una sugerencia, no un incumplimiento de ISO 27001, así que atenderla es opcional. Los auditores suelen preguntar la vez siguiente si la valoró.
  steps:
    - Registre una decisión sobre cada una.
common-findings:
  questions:
    - "¿Cuáles son las no conformidades más comunes en ISO 27001?"
    - principales hallazgos auditoría 27001
    - "¿En qué suele pillar el auditor a las empresas?"
  answer: Los hallazgos frecuentes en ISO 27001 son auditorías internas incompletas, revisiones por la dirección sin las entradas exigidas, evaluaciones de riesgos desfasadas, una Declaración de Aplicabilidad que no refleja la realidad, objetivos sin medir, exempleados con cuentas activas y proveedores sin revisar.
  steps:
    - Compruebe cada uno un mes antes de la auditoría.
who-interviewed:
  questions:
    - "¿A quién se entrevista en una auditoría de ISO 27001?"
    - quién debe asistir a la auditoría 27001
    - "¿A quién tengo que bloquearle la agenda para la visita del auditor?"
  answer: Los auditores de ISO 27001 suelen entrevistar a la alta dirección, al responsable del SGSI y a quienes llevan TI, desarrollo, RR. HH., servicios generales y proveedores. También pueden elegir a empleados cualesquiera para comprobar su concienciación.
  steps:
    - Consiga pronto el plan de auditoría y nombre un suplente para cada sesión.
staff-questions:
  questions:
    - "¿Qué preguntan los auditores de ISO 27001 a los empleados?"
    - preguntas entrevista al personal 27001
    - No soy de informática y puede que me toque hablar con el auditor. ¿Qué me va a preguntar?
  answer: Los auditores de ISO 27001 suelen preguntar al personal dónde está la política de seguridad, qué supone para su trabajo, cómo maneja la información sensible y cómo notificaría un incidente. Nadie tiene que recitar la política.
  steps:
    - Responda según lo que realmente hace y, si no lo sabe, dígalo.
sampling:
  questions:
    - "¿Cómo muestrean las evidencias los auditores de ISO 27001?"
    - tamaño de muestra auditoría 27001
    - "¿Revisará el auditor todas las incorporaciones y todos los cambios, o solo algunos?"
  answer: Los auditores de ISO 27001 eligen una muestra, a menudo unas pocas altas, bajas, cambios o proveedores de una lista completa, y la amplían si encuentran problemas. La norma no fija tamaño de muestra.
  steps:
    - Prepare listas completas para que el auditor elija.
certificate-arrival:
  questions:
    - "¿Cuánto tarda en emitirse el certificado ISO 27001 tras la fase 2?"
    - espera del certificado tras la auditoría
    - La auditoría fue bien. ¿Cuándo nos dan el papel?
  answer: El certificado ISO 27001 suele llegar de dos a ocho semanas después de la fase 2. Antes, el organismo de certificación debe aceptar su respuesta a los hallazgos que haya y encargar la decisión a alguien ajeno al equipo auditor.
  steps:
    - Devuelva cuanto antes los planes de acciones correctivas.
audit-before-cert:
  questions:
    - "¿Necesitamos una auditoría interna y una revisión por la dirección antes de certificarnos en ISO 27001?"
    - "¿auditoría interna obligatoria antes de fase 2?"
    - "¿De verdad tenemos que revisarnos nosotros mismos y hacer una revisión con los directivos antes de la auditoría externa principal?"
  answer: Los organismos de certificación esperan una auditoría interna y una revisión por la dirección completadas antes de conceder la certificación ISO 27001. La falta de cualquiera de ellas es normalmente una no conformidad mayor, y muchos quieren ambas hechas para la fase 1.
  steps:
    - Audite primero, para que la revisión pueda considerar los resultados.
audit-day-tips:
  questions:
    - "¿Cómo debemos comportarnos durante una auditoría de ISO 27001?"
    - consejos día de auditoría 27001
    - Mañana es mi primera auditoría y estoy nervioso. ¿Algún consejo para ese día?
  answer: En una auditoría de ISO 27001, responda a lo que le preguntan, diga la verdad y muestre el registro. Si no lo sabe, dígalo y busque a quien lo sepa, y lleve una lista de las peticiones y de los hallazgos que vayan surgiendo.
  steps:
    - Pruebe antes sus accesos y la pantalla compartida.
audit-types:
  questions:
    - "¿Qué diferencia hay entre auditoría interna y externa en ISO 27001?"
    - auditoría de primera segunda tercera parte
    - "¿Por qué tenemos que auditarnos nosotros si ya pagamos a una empresa externa para que lo haga?"
  answer: La auditoría interna de ISO 27001 es su propia comprobación, hecha por personal suyo o un auditor contratado, y la norma la exige. La externa la hace un organismo de certificación o un cliente, y no sustituye a la interna.
  steps:
    - Programe la auditoría interna bastante antes que la externa.
own-policy-finding:
  questions:
    - "¿Puede un auditor de ISO 27001 levantar una no conformidad por nuestra propia política?"
    - "¿hallazgo por incumplir regla propia más estricta que la norma?"
    - Escribimos que lo comprobaríamos cada mes, pero lo hicimos cada trimestre. ¿Pueden penalizarnos aunque la norma no dé ninguna cifra?
  answer: Una auditoría de ISO 27001 le evalúa frente a la norma y también frente a las reglas de su propio SGSI. Incumplir una frecuencia o un paso que usted mismo fijó es una no conformidad, aunque la norma pida menos.
  steps:
    - Modifique formalmente cualquier regla que no pueda cumplir.
validity:
  questions:
    - "¿Cuánto tiempo es válido un certificado ISO 27001?"
    - vigencia certificado 27001
    - Una vez aprobados, ¿cuántos años dura?
  answer: Un certificado ISO 27001 es válido tres años, siempre que supere las auditorías de seguimiento de los años intermedios. Una auditoría de recertificación antes de que caduque inicia el ciclo siguiente.
  steps:
    - Anote en el calendario las fechas de caducidad y de seguimiento.
surveillance:
  questions:
    - "¿Qué es una auditoría de seguimiento de ISO 27001?"
    - auditoría de seguimiento qué se revisa
    - Aprobamos el año pasado y el auditor va a volver. ¿Qué cubrirá esta visita?
  answer: La auditoría de seguimiento de ISO 27001 es una comprobación más breve de que el SGSI sigue funcionando. Abarca la auditoría interna, la revisión por la dirección, los hallazgos anteriores, los cambios, el avance de los objetivos y el uso de la marca de certificación, más una muestra de controles.
  steps:
    - Empiece por las evidencias de que los hallazgos del año pasado están cerrados.
audit-frequency:
  questions:
    - "¿Cada cuánto son las auditorías externas de ISO 27001?"
    - frecuencia seguimiento 27001
    - Una vez certificados, ¿cada cuánto vuelve el auditor externo?
  answer: "Las auditorías externas de ISO 27001 se hacen al menos una vez por año natural: de seguimiento en los dos años posteriores a la certificación y de recertificación en el tercero. La primera de seguimiento debe tener lugar en los 12 meses siguientes a la decisión de certificación."
  steps:
    - Reserve la siguiente auditoría al terminar cada una.
recertification:
  questions:
    - "¿Cómo funciona la recertificación de ISO 27001?"
    - renovar certificado 27001
    - Se nos acaban los tres años. ¿Qué tenemos que hacer para renovar?
  answer: La recertificación de ISO 27001 es una auditoría de todo el SGSI y de su desempeño durante el ciclo, normalmente sin nueva fase 1. La auditoría y el cierre de cualquier no conformidad mayor deberían completarse antes de que caduque el certificado.
  steps:
    - Resérvela para unos tres meses antes de la caducidad.
expired:
  questions:
    - "¿Qué pasa si caduca nuestro certificado ISO 27001?"
    - recuperar certificado 27001 caducado
    - Se nos pasó la fecha de renovación. ¿Tiene arreglo y cómo?
  answer: Una vez caducado el certificado ISO 27001, deja de estar certificado. El organismo de certificación puede restablecerlo en un plazo de seis meses si se completan los trabajos de recertificación pendientes; después hace falta al menos una auditoría de fase 2.
  steps:
    - Llame al organismo de certificación y suspenda toda mención a la certificación.
lose-certificate:
  questions:
    - "¿Podemos perder la certificación ISO 27001?"
    - "¿pueden retirar el certificado 27001?"
    - Una vez que tengamos el certificado, ¿nos lo pueden quitar antes de que venza?
  answer: Un organismo de certificación puede suspender o retirar un certificado ISO 27001 por no conformidades mayores sin resolver, auditorías de seguimiento no realizadas, uso indebido de la marca o impago. Normalmente llega primero la suspensión, con tiempo para corregir.
  steps:
    - Lea las condiciones de suspensión de su contrato de certificación.
major-at-surveillance:
  questions:
    - "¿Qué pasa tras una no conformidad mayor en una auditoría de seguimiento de ISO 27001?"
    - NC mayor en seguimiento
    - Ya estamos certificados y la revisión de este año ha encontrado algo grave. ¿Y ahora qué?
  answer: Tras una no conformidad mayor en un seguimiento, el certificado ISO 27001 normalmente sigue siendo válido mientras corrige el problema en el plazo del organismo de certificación. Una comprobación posterior verifica la corrección, e incumplir el plazo lleva a la suspensión.
  steps:
    - Elévelo a la alta dirección y presente un plan.
breach-loses-cert:
  questions:
    - "¿Una brecha de datos anula automáticamente la certificación ISO 27001?"
    - "¿si nos hackean perdemos el certificado 27001?"
    - Acabamos de sufrir un ataque de ransomware. ¿Solo por eso perdemos el certificado?
  answer: Un incidente de seguridad no es en sí una no conformidad de ISO 27001; lo es no seguir sus procedimientos. Los organismos de certificación miran cómo respondió y qué aprendió, y pueden hacer una auditoría especial tras una brecha grave.
  steps:
    - Guarde un registro completo de la respuesta y de las lecciones aprendidas.
transfer:
  questions:
    - "¿Podemos cambiar de organismo de certificación de ISO 27001 a mitad de ciclo?"
    - "¿transferir certificado 27001 a otra certificadora?"
    - No estamos contentos con nuestra auditora. ¿Se puede cambiar sin empezar de cero?
  answer: Un certificado ISO 27001 acreditado y vigente puede transferirse a otro organismo acreditado después de que este revise sus informes de auditoría y los hallazgos abiertos. El ciclo en curso normalmente continúa, pero un certificado suspendido no puede transferirse.
  steps:
    - Mantenga el contrato anterior hasta que se emita el nuevo certificado.
parent-covers:
  questions:
    - "¿El certificado ISO 27001 de la matriz cubre automáticamente a las filiales?"
    - "¿certificado del grupo cubre todas las sociedades por defecto?"
    - Nuestra central está certificada. ¿Solo por eso lo está también nuestra empresa hermana?
  answer: Un certificado ISO 27001 solo cubre las entidades, sedes y actividades de su alcance declarado. Una filial solo está cubierta si forma parte de ese SGSI y está incluida en la certificación.
  steps:
    - Lea el certificado y su anexo de sedes.
verify-certificate:
  questions:
    - "¿Cómo verifico que un certificado ISO 27001 es auténtico?"
    - comprobar si una empresa está certificada en 27001
    - Un proveedor nos ha enviado su certificado en PDF. ¿Cómo sé que es de verdad?
  answer: Verifique un certificado ISO 27001 en el registro del organismo emisor o en una base de datos como IAF CertSearch, o preguntando al emisor. Confirme después con el organismo de acreditación que el emisor está acreditado para ISO 27001. ISO no lleva ningún registro.
  steps:
    - Guarde una copia fechada del resultado.
read-certificate:
  questions:
    - "¿Qué debo comprobar en el certificado ISO 27001 de un proveedor?"
    - qué indica el certificado 27001
    - El certificado del proveedor es auténtico, pero ¿cómo sé si cubre lo que le compramos?
  answer: En un certificado ISO 27001, compruebe la persona jurídica, la redacción del alcance, las sedes, la edición, la fecha de caducidad, la marca de acreditación y la versión de la Declaración de Aplicabilidad. El alcance debe incluir el servicio que usted compra.
  steps:
    - Pida la Declaración de Aplicabilidad para ver las exclusiones.
advertise:
  questions:
    - "¿Cómo podemos publicitar nuestra certificación ISO 27001?"
    - reglas de uso del sello 27001
    - Marketing quiere presumir del certificado. ¿Qué puede decir y dónde?
  answer: Puede mostrar la marca de su organismo de certificación en webs y material comercial y decir «certificado en ISO/IEC 27001:2022». No dé a entender que le certificó ISO, que un producto está certificado o que están cubiertas actividades ajenas al alcance.
  steps:
    - Dé a marketing una única frase aprobada que incluya el alcance.
share-report:
  questions:
    - "¿Exige ISO 27001 que compartamos el informe de auditoría con los clientes?"
    - "¿informe de auditoría 27001 debe ser público?"
    - Un cliente quiere el informe completo del auditor. ¿Nos obliga la norma a entregarlo?
  answer: ISO 27001 no exige compartir los informes de auditoría; la evidencia pública es el certificado. Un contrato puede exigir más, y algunas organizaciones ofrecen un resumen bajo acuerdo de confidencialidad.
  steps:
    - Revise el contrato y las condiciones del organismo de certificación antes de compartirlo.
questionnaires:
  questions:
    - "¿La certificación ISO 27001 acabará con todos los cuestionarios de seguridad?"
    - "¿27001 sustituye todos los cuestionarios de proveedores?"
    - Una vez certificados, ¿podemos contar con no volver a rellenar esos formularios tan largos de los clientes?
  answer: La certificación ISO 27001 suele acortar las revisiones de seguridad de los clientes, pero no acaba con ellas. Los compradores grandes y regulados siguen preguntando por sus propios datos y por los controles concretos que usted aplica.
  steps:
    - Tenga un dosier estándar con el certificado y respuestas tipo.
maintain:
  questions:
    - "¿Qué debemos hacer cada año para mantener ISO 27001?"
    - calendario de actividades anuales 27001
    - Ya tenemos el certificado. ¿Qué hace falta para mantenerlo vivo?
  answer: Un año típico de ISO 27001 incluye revisión de riesgos, auditoría interna, revisión por la dirección, revisión de políticas, formación del personal, revisiones de accesos y proveedores, pruebas de recuperación y la auditoría externa. La norma deja a su criterio la mayoría de los intervalos, y los auditores esperan registros de todo el periodo.
  steps:
    - Reparta las tareas en un calendario con responsables.
scope-statement:
  questions:
    - "¿Cómo debe redactarse el alcance en un certificado ISO 27001?"
    - ejemplo declaración de alcance 27001
    - Necesitamos una frase para el certificado que diga qué cubre. ¿Cómo debería ser?
  answer: La declaración de alcance de ISO 27001 debería nombrar las actividades y servicios cubiertos con palabras sencillas y no promocionales. Un ejemplo es «el desarrollo, la operación y el soporte del servicio de nóminas de Acme, de acuerdo con la Declaración de Aplicabilidad, versión 2».
  steps:
    - Compruebe que un cliente reconocería el servicio que compra.
soc2-to-iso:
  questions:
    - "¿Qué trabajo adicional requiere ISO 27001 si ya tenemos SOC 2?"
    - de soc 2 a 27001 qué falta
    - Ya nos hacen un informe SOC cada año. ¿Cuánto más hay que hacer para el certificado ISO?
  answer: "La mayoría de los controles de SOC 2 sirven para ISO 27001. Lo que suele añadirse es el sistema de gestión: contexto y alcance, un método de riesgos definido, la Declaración de Aplicabilidad, objetivos, auditoría interna, revisión por la dirección y acciones correctivas."
  steps:
    - Relacione sus controles con el Anexo A y repase después las cláusulas 4 a 10.
vs-27002:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 e ISO 27002?"
    - "27001 vs 27002"
    - Hay dos normas con casi el mismo número. ¿Con cuál nos auditan?
  answer: ISO 27001 contiene los requisitos y es la norma en la que se certifica. ISO 27002 orienta sobre cómo implantar los mismos controles del Anexo A y no es certificable.
  steps:
    - Use la 27001 como examen y la 27002 como manual.
gdpr-compliant:
  questions:
    - "¿ISO 27001 hace que cumplamos el RGPD?"
    - "¿27001 cubre todo el rgpd?"
    - Si tenemos el certificado de seguridad, ¿queda resuelta la ley europea de privacidad?
  answer: ISO 27001 ayuda con las obligaciones de seguridad del RGPD, pero no cubre la base jurídica, los avisos de privacidad ni los derechos de las personas. La certificación no prueba el cumplimiento del RGPD.
  steps:
    - Haga aparte un análisis de carencias de privacidad.
nis2-compliant:
  questions:
    - "¿Basta ISO 27001 por sí sola para NIS2?"
    - "¿27001 cumple automáticamente toda nis2?"
    - Estamos certificados. ¿Podemos dar por hecho que la directiva de ciberseguridad de la UE no nos pide nada más?
  answer: NIS2 añade obligaciones que ISO 27001 no tiene, como una alerta temprana de los incidentes significativos en 24 horas y una notificación en 72. La norma cubre buena parte de la gestión de riesgos exigida, pero el Derecho nacional decide qué peso tiene un certificado.
  steps:
    - Compare su alcance y sus controles con su ley nacional de NIS2.
nis2-requires:
  questions:
    - "¿La propia Directiva NIS2 exige la certificación ISO 27001?"
    - "¿certificado 27001 obligatorio en la directiva nis2?"
    - "¿Dice el texto de la directiva de ciberseguridad de la UE que hay que tener el certificado ISO?"
  answer: La Directiva NIS2 exige medidas de gestión de riesgos, pero no la certificación ISO 27001. Las leyes nacionales pueden ir más allá, o reconocer la certificación como forma de demostrar la conformidad.
  steps:
    - Consulte las normas de cada país que le supervise.
dora:
  questions:
    - "¿ISO 27001 hace que cumplamos DORA?"
    - "¿27001 basta para dora?"
    - Somos una empresa de pagos certificada. ¿Con eso quedan cubiertas las normas de resiliencia financiera de la UE?
  answer: ISO 27001 es una base útil para DORA, pero no basta para cumplirlo. DORA añade una clasificación y notificación de incidentes regladas, pruebas de resiliencia, un registro de contratos de TIC, cláusulas contractuales obligatorias y deberes específicos del órgano de dirección.
  steps:
    - Coteje su SGSI con DORA y sus normas técnicas.
pci:
  questions:
    - "¿ISO 27001 sustituye a PCI DSS?"
    - "¿27001 en lugar de pci?"
    - Aceptamos pagos con tarjeta. ¿Puede valer nuestro certificado ISO en vez de las comprobaciones del sector de tarjetas?
  answer: PCI DSS fija controles específicos para los datos de tarjetas de pago y tiene su propia validación, que un certificado ISO 27001 no sustituye. Muchas políticas y registros pueden servir para ambas.
  steps:
    - Pregunte a su adquirente qué validación de PCI DSS necesita.
vs-nist-csf:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 y el Marco de Ciberseguridad del NIST?"
    - "27001 vs nist csf"
    - Nuestro consejo duda entre la norma ISO y el marco gratuito estadounidense. ¿En qué se diferencian?
  answer: ISO 27001 fija requisitos auditables y conduce a un certificado. El Marco de Ciberseguridad del NIST es un conjunto gratuito de resultados para evaluar y describir su seguridad, sin certificación oficial; muchas organizaciones usan ambos.
  steps:
    - Elija ISO 27001 si los clientes quieren una prueba independiente.
vs-cyber-essentials:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 y Cyber Essentials?"
    - "27001 vs cyber essentials plus"
    - Somos una empresa británica y dudamos entre el sello básico de seguridad del Gobierno y el de ISO. ¿En qué se diferencian?
  answer: Cyber Essentials es un esquema del Reino Unido que comprueba cinco controles técnicos fijos y se renueva cada año. ISO 27001 es una norma internacional basada en el riesgo que abarca también la gestión, las personas, las instalaciones y los proveedores. Tener uno no le da el otro.
  steps:
    - Compruebe cuál mencionan sus contratos; algunos exigen ambos.
vs-9001:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 e ISO 9001?"
    - "27001 vs 9001"
    - Ya tenemos el certificado de calidad. ¿En qué se diferencia el de seguridad?
  answer: ISO 9001 gestiona la calidad de productos y servicios, mientras que ISO 27001 gestiona la seguridad de la información. Comparten la estructura de cláusulas, pero ISO 27001 añade la evaluación y el tratamiento de riesgos de seguridad, el Anexo A y la Declaración de Aplicabilidad.
  steps:
    - Reutilice sus procesos de auditoría, revisión y documentación.
vs-27701:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 e ISO 27701?"
    - "27001 vs 27701"
    - Un cliente mencionó una versión de privacidad de la norma de seguridad. ¿Qué relación tiene con la nuestra?
  answer: ISO 27001 gestiona la seguridad de la información, mientras que ISO 27701 gestiona la privacidad para responsables y encargados del tratamiento de datos personales. La edición de 2019 de ISO 27701 era una extensión de ISO 27001; la de 2025 puede usarse por sí sola.
  steps:
    - Pregunte si los clientes quieren también una certificación de privacidad.
vs-27017-27018:
  questions:
    - "¿Qué relación tienen ISO 27017 e ISO 27018 con ISO 27001?"
    - "27017 27018 vs 27001"
    - Las grandes empresas de nube ponen dos números más junto al certificado principal. ¿Qué son?
  answer: ISO 27017 añade orientación sobre seguridad en la nube, e ISO 27018, sobre la protección de datos personales como encargado en nube pública. Ambas son opcionales y suelen evaluarse como complemento de una auditoría de ISO 27001.
  steps:
    - Añádalas solo si presta servicios en la nube y los compradores las piden.
vs-42001:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 e ISO 42001?"
    - "27001 vs 42001"
    - Hacemos productos de IA y tenemos el certificado de seguridad. ¿Qué añadiría el de IA?
  answer: ISO 27001 gestiona la seguridad de la información, incluida la de los sistemas de IA del alcance. ISO 42001 gestiona la IA de forma más amplia, con los impactos en las personas y la sociedad, la transparencia y la calidad de los datos. Comparten estructura, pero se certifican por separado.
  steps:
    - Amplíe sus procesos de riesgos y auditoría si añade ISO 42001.
define-scope:
  questions:
    - "¿Cómo definimos el alcance de ISO 27001?"
    - determinar alcance del SGSI
    - "¿Cómo decido qué partes del negocio debe cubrir esto?"
  answer: Base el alcance de ISO 27001 en su contexto, los requisitos de sus partes interesadas y sus interfaces con otras organizaciones, y póngalo por escrito. En la práctica, parta de los servicios que importan a los clientes e incluya a las personas, los sistemas y las sedes que los sostienen.
  steps:
    - Trace el límite y marque lo que lo cruza.
partial-scope:
  questions:
    - "¿Puede ISO 27001 cubrir solo una parte de la empresa?"
    - "¿se permite alcance 27001 de un solo producto o departamento?"
    - "¿Podríamos certificar solo nuestro servicio en la nube y dejar fuera el resto del negocio?"
  answer: El alcance de ISO 27001 puede ser un producto, una sede o un departamento, pero entonces el certificado solo cubre esa parte. Debe tener en cuenta igualmente sus dependencias del resto del negocio.
  steps:
    - Compruebe que el alcance reducido satisfará a sus clientes.
exclude-clauses:
  questions:
    - "¿Podemos excluir alguna de las cláusulas 4 a 10 de ISO 27001?"
    - "¿saltarse una cláusula principal como no aplicable?"
    - Somos muy pequeños. ¿Podemos quitar lo de las autoauditorías y las revisiones de los directivos?
  answer: La cláusula 1 de ISO 27001 impide a quien declare conformidad excluir cualquiera de las cláusulas 4 a 10, sea cual sea su tamaño. Solo pueden excluirse controles del Anexo A, con justificación.
  steps:
    - Cumpla cada cláusula de la forma más sencilla que funcione.
cloud-in-scope:
  questions:
    - "¿Cómo encaja el alojamiento en la nube en el alcance de ISO 27001?"
    - AWS entra en el alcance del SGSI
    - Todo lo nuestro está en servidores de otros. ¿Dónde acaba nuestra responsabilidad?
  answer: Sus cuentas, su configuración y sus datos en la nube pertenecen a su alcance de ISO 27001. Las instalaciones del proveedor quedan fuera, como una dependencia que gestiona con los controles de proveedores y de nube.
  steps:
    - Refleje el proveedor y el reparto de responsabilidades en su documento de alcance.
context:
  questions:
    - "¿Qué significa «contexto de la organización» en ISO 27001?"
    - cláusula 4.1 cuestiones internas y externas ejemplos
    - Me han pedido una lista de las cosas de dentro y fuera de la empresa que afectan a la seguridad. ¿Qué pongo?
  answer: El contexto, en ISO 27001, son las cuestiones internas y externas que influyen en lo que puede lograr su SGSI. Suelen ser la regulación, las amenazas, los mercados de clientes, la tecnología, la cultura y la plantilla.
  steps:
    - Enumere las cuestiones principales y vincúlelas a sus riesgos.
interested-parties:
  questions:
    - "¿Quiénes son las partes interesadas en ISO 27001?"
    - cláusula 4.2 partes interesadas ejemplos
    - Tengo que hacer una lista de a quién le importa nuestra seguridad y qué quiere. ¿A quién pongo?
  answer: Las partes interesadas de ISO 27001 son quienes tienen algo en juego en su seguridad de la información, normalmente clientes, reguladores, personal, propietarios y proveedores. Debe identificarlas, así como sus requisitos pertinentes y cuáles de ellos abordará el SGSI.
  steps:
    - Haga una tabla con cada parte, sus requisitos y cómo los cumple.
top-management-duties:
  questions:
    - "¿Qué exige ISO 27001 a la alta dirección?"
    - cláusula 5.1 requisitos de liderazgo
    - Soy el director general. ¿Qué tengo que hacer yo personalmente en esto?
  answer: ISO 27001 exige a la alta dirección fijar la política y los objetivos, aportar recursos, asignar responsabilidades, integrar la seguridad en los procesos de negocio y revisar el SGSI. Puede delegar tareas, pero debe demostrar el compromiso ella misma.
  steps:
    - Ponga la revisión por la dirección en la agenda de los directivos.
ciso-required:
  questions:
    - "¿Exige ISO 27001 un CISO?"
    - "¿responsable de seguridad dedicado obligatorio 27001?"
    - "¿Tenemos que contratar a un jefe de seguridad a tiempo completo para certificarnos?"
  answer: ISO 27001 no exige un CISO ni un puesto a tiempo completo. La alta dirección debe designar a alguien que mantenga conforme el SGSI e informe de su desempeño, y un empleado actual puede hacer ambas cosas.
  steps:
    - Documente quién asume los dos cometidos.
roles:
  questions:
    - "¿Qué roles y responsabilidades exige ISO 27001?"
    - lista de roles del SGSI
    - "¿A qué funciones de seguridad hay que ponerles nombre y apellidos?"
  answer: ISO 27001 requiere alta dirección, alguien responsable de la conformidad del SGSI y de informar, propietarios de los riesgos y auditores internos imparciales, además de propietarios de los activos y de las tareas de seguridad. Una persona puede tener varios roles si no entran en conflicto.
  steps:
    - Publique una tabla breve de roles y nombres.
policy-content:
  questions:
    - "¿Qué debe contener la política de seguridad de la información de ISO 27001?"
    - cláusula 5.2 contenido de la política
    - Estoy redactando nuestra declaración principal de seguridad. ¿Qué tiene que llevar?
  answer: La política de seguridad de la información de ISO 27001 debe ajustarse a su organización, indicar los objetivos de seguridad o cómo se fijan y comprometerse con los requisitos aplicables y la mejora continua. Debe estar escrita y comunicarse, y no tiene una extensión fija.
  steps:
    - Redacte una o dos páginas para que las apruebe la alta dirección.
objectives:
  questions:
    - "¿Qué exige ISO 27001 a los objetivos de seguridad de la información?"
    - requisitos cláusula 6.2
    - Nos han dicho que fijemos metas de seguridad. ¿Qué reglas tienen que cumplir?
  answer: Los objetivos de ISO 27001 deben estar escritos, ser coherentes con la política, tener en cuenta sus obligaciones y riesgos, ser medibles cuando sea viable, y seguirse, comunicarse y actualizarse. Cada uno necesita un plan con las acciones, los recursos, el responsable, el plazo y la forma de valorar el resultado.
  steps:
    - Ponga los objetivos y sus planes en una sola tabla.
objective-examples:
  questions:
    - "¿Cuáles son buenos ejemplos de objetivos de seguridad de ISO 27001?"
    - ejemplos objetivos SGSI
    - No se me ocurre qué metas de seguridad ponernos este año. ¿Alguna idea?
  answer: Son objetivos típicos de ISO 27001 un 99,9 % de disponibilidad del servicio, corregir las vulnerabilidades críticas en 14 días, retirar el acceso a quien se marcha en un día laborable y formar a cada incorporación en su primer mes. Elija los que aborden sus propios riesgos principales.
  steps:
    - Escoja metas para las que ya tenga datos.
planning-changes:
  questions:
    - "¿Qué exige la cláusula 6.3 de ISO 27001?"
    - planificación de cambios SGSI
    - Vamos a reorganizar quién lleva la seguridad y ampliar lo que se cubre. ¿Cómo hay que gestionarlo?
  answer: La cláusula 6.3 de ISO 27001 exige que los cambios en el propio SGSI, como ampliar el alcance, adoptar un nuevo método de riesgos o reasignar roles, se hagan de forma planificada. No pide ningún documento en particular.
  steps:
    - Anote el propósito, los efectos, el responsable y la fecha de cada cambio.
competence-evidence:
  questions:
    - "¿Cómo demostramos la competencia para ISO 27001?"
    - cláusula 7.2 evidencias matriz de competencias
    - El auditor quiere pruebas de que nuestra gente sabe hacer su trabajo de seguridad. ¿Qué le doy?
  answer: ISO 27001 exige definir la competencia que necesitan los roles relevantes para la seguridad y conservar pruebas de educación, formación o experiencia. La evidencia habitual es una tabla de competencias respaldada por currículums y registros de formación, con acciones para las carencias.
  steps:
    - Empiece por el responsable del SGSI, los administradores y el auditor interno.
communication-plan:
  questions:
    - "¿Exige ISO 27001 un plan de comunicación escrito?"
    - "¿cláusula 7.4 documento obligatorio?"
    - "¿Hay que tener un documento formal sobre quién le cuenta qué a quién en materia de seguridad?"
  answer: ISO 27001 exige decidir qué comunicar sobre el SGSI, cuándo, a quién y cómo. Un plan escrito no es obligatorio, aunque la prueba habitual es una tabla sencilla.
  steps:
    - Enumere sus comunicaciones de seguridad habituales, internas y externas.
segregation:
  questions:
    - "¿Qué significa segregación de funciones en ISO 27001?"
    - A.5.3 funciones incompatibles ejemplos
    - "¿Qué tareas no debería hacer la misma persona?"
  answer: La segregación de funciones de ISO 27001 consiste en separar las tareas en conflicto para que nadie pueda por sí solo cometer y ocultar un fraude o un error. Son conflictos típicos solicitar y aprobar un acceso, o escribir y desplegar un cambio.
  steps:
    - Enumere sus pares de tareas en conflicto y quién ejerce cada una.
risk-how:
  questions:
    - "¿Cómo se hace una evaluación de riesgos de ISO 27001?"
    - pasos análisis de riesgos 27001
    - Tengo que averiguar qué podría salir mal con nuestra información. ¿Cómo lo hago?
  answer: Para una evaluación de riesgos de ISO 27001, fije sus criterios, identifique los riesgos para la confidencialidad, integridad y disponibilidad y asigne un propietario a cada uno. Valore las consecuencias y la probabilidad y compare el resultado con sus criterios para priorizar el tratamiento.
  steps:
    - Ponga el método por escrito y organice después un taller con los jefes de equipo.
risk-required:
  questions:
    - "¿Es obligatoria la evaluación de riesgos en ISO 27001?"
    - "¿análisis de riesgos obligatorio aunque se apliquen todos los controles?"
    - Pensamos adoptar todas las medidas de la lista. ¿Tenemos que analizar igualmente nuestros riesgos?
  answer: ISO 27001 exige siempre una evaluación de riesgos con resultados registrados. Los controles se determinan a partir del tratamiento de riesgos, así que adoptar todo el Anexo A no la sustituye.
  steps:
    - Vincule cada control elegido a un riesgo o una obligación.
risk-method:
  questions:
    - "¿Impone ISO 27001 un método de evaluación de riesgos?"
    - "¿metodología de riesgos concreta obligatoria?"
    - "¿Hay una única forma oficial en que tengamos que puntuar los riesgos?"
  answer: ISO 27001 acepta cualquier método de riesgos documentado que dé resultados coherentes y comparables, sea cualitativo o cuantitativo. La matriz de 5 por 5 es opcional.
  steps:
    - Elija el método más sencillo que entiendan los directivos.
asset-based:
  questions:
    - "¿La evaluación de riesgos de ISO 27001 tiene que basarse en activos?"
    - "¿enfoque activo amenaza vulnerabilidad obligatorio?"
    - "¿Tenemos que enumerar las amenazas de cada portátil y servidor, uno por uno?"
  answer: ISO 27001 no exige identificar los riesgos activo por activo. Una evaluación por escenarios, como plantearse un ransomware o la caída de un proveedor, es igual de conforme.
  steps:
    - Use su inventario de activos para comprobar que los escenarios no dejan nada fuera.
risk-frequency:
  questions:
    - "¿Cada cuánto exige ISO 27001 una evaluación de riesgos?"
    - frecuencia revisión análisis de riesgos
    - Hicimos la lista de riesgos la primavera pasada. ¿Cuándo hay que repetirla?
  answer: ISO 27001 exige evaluar los riesgos a los intervalos que usted planifique y siempre que se proponga o se produzca un cambio significativo. Una vez al año es práctica común, no una regla, y se le exigirá el intervalo que fije.
  steps:
    - Indique el intervalo y los desencadenantes en su método.
risk-register:
  questions:
    - "¿Qué debe contener un registro de riesgos de ISO 27001?"
    - columnas registro de riesgos
    - Estoy montando una hoja de cálculo de riesgos de seguridad. ¿Qué encabezados necesito?
  answer: ISO 27001 requiere registrar cada riesgo con su propietario, consecuencias, probabilidad, nivel y prioridad. Los registros suelen añadir los controles existentes, el tratamiento elegido, el riesgo residual y la aceptación del propietario; vale una hoja de cálculo.
  steps:
    - Guarde una copia fechada de cada evaluación.
risk-examples:
  questions:
    - "¿Cuáles son los riesgos típicos de seguridad de la información en ISO 27001?"
    - ejemplos de riesgos SGSI
    - Tengo delante una hoja de riesgos vacía. ¿Qué ponen otras empresas en la suya?
  answer: Entre los riesgos típicos de ISO 27001 están el phishing y el robo de cuentas, el ransomware, la mala configuración de la nube, el software sin parches, los dispositivos perdidos, los datos mal dirigidos, el uso indebido interno, el fallo de proveedores, las copias de seguridad fallidas y la dependencia de una persona clave.
  steps:
    - Reformule cada uno en función de sus propios sistemas y datos.
risk-scoring:
  questions:
    - "¿Cómo puntuamos los riesgos para ISO 27001?"
    - matriz probabilidad x impacto
    - "¿Cómo convierto una preocupación en un número que pueda comparar con las demás?"
  answer: ISO 27001 exige determinar el nivel de cada riesgo a partir de sus consecuencias y su probabilidad realista. La mayoría de las organizaciones puntúa ambas de 1 a 5 y las multiplica, con un significado escrito para cada valor.
  steps:
    - Defina las escalas en dinero, tiempo de inactividad y frecuencia.
risk-owner:
  questions:
    - "¿Quién debe ser propietario de un riesgo en ISO 27001?"
    - propietario del riesgo significado
    - Cada riesgo tiene que llevar un nombre al lado. ¿El de quién?
  answer: El propietario de un riesgo en ISO 27001 es alguien con responsabilidad y autoridad para gestionarlo, normalmente quien dirige la actividad afectada. Los propietarios aprueban el plan de tratamiento y aceptan el riesgo residual.
  steps:
    - Evite poner al responsable de seguridad en todo.
acceptance-criteria:
  questions:
    - "¿Qué son los criterios de aceptación del riesgo en ISO 27001?"
    - umbral apetito de riesgo SGSI
    - "¿Cómo decidimos qué riesgos son tan pequeños que podemos convivir con ellos?"
  answer: Los criterios de aceptación del riesgo son sus propias reglas sobre qué riesgos pueden tolerarse; ISO 27001 los exige, pero no fija umbral. Una fórmula habitual acepta de forma rutinaria las puntuaciones bajas y remite las más altas a tratamiento o a aprobación de la dirección.
  steps:
    - Acuerde el umbral con la alta dirección antes de puntuar.
treatment-options:
  questions:
    - "¿Cuáles son las opciones de tratamiento de riesgos en ISO 27001?"
    - cuatro formas de tratar el riesgo
    - Ya hemos identificado los riesgos. ¿Qué opciones tenemos con cada uno?
  answer: Las opciones habituales de tratamiento en ISO 27001 son reducir el riesgo con controles, evitarlo cesando la actividad, compartirlo mediante un seguro o contrato, o aceptarlo a sabiendas.
  steps:
    - Registre la opción y el motivo de cada riesgo.
treatment-plan:
  questions:
    - "¿Qué es el plan de tratamiento de riesgos de ISO 27001?"
    - contenido plan de tratamiento de riesgos
    - El auditor quiere nuestro plan para abordar los riesgos. ¿Cómo debería ser?
  answer: El plan de tratamiento de riesgos de ISO 27001 expone cómo se implantarán los tratamientos elegidos, y deben aprobarlo los propietarios de los riesgos. Suele recoger cada acción con su riesgo, responsable, plazo y estado.
  steps:
    - Obtenga por escrito la aprobación de los propietarios.
accept-risk:
  questions:
    - "¿Podemos aceptar un riesgo en vez de corregirlo según ISO 27001?"
    - "¿se permite aceptar riesgos?"
    - Una solución costaría más que el daño que evita. ¿Podemos decidir convivir con ello?
  answer: ISO 27001 permite aceptar un riesgo si la decisión sigue sus criterios de aceptación y la toma el propietario del riesgo. La aceptación no le libera de obligaciones legales o contractuales.
  steps:
    - Registre quién lo aceptó, por qué y cuándo se revisará.
residual:
  questions:
    - "¿Qué es el riesgo residual en ISO 27001?"
    - riesgo residual significado y aprobación
    - Aun con nuestras medidas queda algo de peligro. ¿Qué hacemos con esa parte?
  answer: El riesgo residual es el que queda tras el tratamiento. ISO 27001 exige que lo acepte el propietario del riesgo.
  steps:
    - Vuelva a puntuar cada riesgo tratado y registre la aceptación del propietario.
soa:
  questions:
    - "¿Qué es la Declaración de Aplicabilidad de ISO 27001?"
    - SoA significado y contenido
    - No paro de oír hablar de un documento que dice qué medidas de seguridad nos aplican. ¿Qué lleva?
  answer: La Declaración de Aplicabilidad de ISO 27001 enumera sus controles necesarios, por qué se incluye cada uno y si está implantado. También da el motivo de cada control del Anexo A que excluya.
  steps:
    - Haga una tabla con una fila por cada control del Anexo A y por los propios que tenga.
soa-mandatory:
  questions:
    - "¿Es obligatoria la Declaración de Aplicabilidad en ISO 27001?"
    - "¿SoA obligatoria?"
    - "¿De verdad necesitamos la tabla de qué medidas usamos y cuáles no?"
  answer: Toda organización que declare conformidad con ISO 27001 debe elaborar una Declaración de Aplicabilidad. Los organismos de certificación la leen en la fase 1 y citan su versión en el certificado.
  steps:
    - Póngale número de versión, fecha y aprobador.
all-controls:
  questions:
    - "¿Son obligatorios los 93 controles del Anexo A de ISO 27001?"
    - "¿hay que implantar todos los controles del anexo a?"
    - "¿Tenemos que aplicar todas y cada una de las medidas de la lista, incluso las que no van con nosotros?"
  answer: ISO 27001 exige considerar los 93 controles del Anexo A, pero implantar solo los que pidan sus riesgos y obligaciones. Cada exclusión debe justificarse en la Declaración de Aplicabilidad.
  steps:
    - Escriba un motivo concreto para cada exclusión.
justify-exclusion:
  questions:
    - "¿Cómo justificamos la exclusión de un control de ISO 27001?"
    - ejemplos justificación de exclusiones SoA
    - "¿Qué pongo al lado de una medida que creemos que no nos aplica?"
  answer: Justifique una exclusión de ISO 27001 mostrando que ningún riesgo, ley o contrato pide el control, como «todo el desarrollo es interno» para el desarrollo externalizado. Los auditores suelen rechazar un simple «no aplica» o «somos demasiado pequeños».
  steps:
    - Coteje cada motivo con su registro de riesgos y sus contratos.
unfinished-controls:
  questions:
    - "¿Deben estar terminados todos los tratamientos de riesgos antes de certificarse en ISO 27001?"
    - "¿todas las acciones de tratamiento completas antes de fase 2?"
    - Algunas mejoras previstas no estarán listas el día de la auditoría. ¿Tienen que estarlo todas?
  answer: Antes de la certificación ISO 27001 no hace falta haber terminado todos los tratamientos de riesgos. Los auditores esperan que el avance coincida con el plan y que el propietario del riesgo acepte los retrasos, y suelen necesitar que la mayoría de los controles esté funcionando.
  steps:
    - Refleje el estado real en la Declaración de Aplicabilidad.
outsourced-control:
  questions:
    - "¿Cómo reflejamos los controles externalizados en la Declaración de Aplicabilidad de ISO 27001?"
    - SoA control realizado por proveedor aplica o no
    - Nuestra empresa de alojamiento se ocupa de algunas medidas. ¿Cómo las marco?
  answer: Un control que piden sus riesgos sigue siendo necesario en ISO 27001 aunque lo opere un proveedor. Los auditores suelen esperar que figure como aplicable y operado por el proveedor, o claramente cubierto por sus controles de proveedores.
  steps:
    - Guarde como evidencia el informe de aseguramiento del proveedor.
gap-vs-risk:
  questions:
    - "¿Qué diferencia hay entre un análisis de brechas y una evaluación de riesgos en ISO 27001?"
    - análisis gap vs análisis de riesgos
    - Ya hemos repasado lo que nos falta de la norma. ¿En qué se diferencia evaluar los riesgos?
  answer: La evaluación de riesgos de ISO 27001 pregunta qué podría dañar su información y con qué gravedad, y es obligatoria. El análisis de brechas pregunta qué requisitos aún no cumple, y es opcional.
  steps:
    - Deje que los riesgos decidan qué carencias de control importan.
mandatory-documents:
  questions:
    - "¿Qué documentos son obligatorios en ISO 27001?"
    - lista documentos obligatorios 27001
    - "¿Qué es lo mínimo que tenemos que poner por escrito?"
  answer: ISO 27001 exige documentar el alcance, la política de seguridad, los procesos de evaluación y tratamiento de riesgos, la Declaración de Aplicabilidad, el plan de tratamiento de riesgos y los objetivos. También exige ciertos registros, y los controles aplicables del Anexo A añaden elementos como un inventario de activos y procedimientos de incidentes.
  steps:
    - Redacte estos antes que cualquier documento opcional.
mandatory-records:
  questions:
    - "¿Qué registros son obligatorios en ISO 27001?"
    - lista registros obligatorios 27001
    - Aparte de las políticas, ¿qué pruebas de actividad estamos obligados a guardar?
  answer: ISO 27001 exige registros de competencia, operación de los procesos, resultados de la evaluación y el tratamiento de riesgos, seguimiento, auditorías internas, revisiones por la dirección y no conformidades con sus acciones correctivas. Los controles aplicables añaden otros, como los logs.
  steps:
    - Asigne a cada tipo de registro un lugar y un responsable.
policy-per-control:
  questions:
    - "¿Necesita ISO 27001 una política para cada control?"
    - "¿93 controles 93 documentos?"
    - "¿Tengo que escribir un documento distinto para cada medida de seguridad?"
  answer: ISO 27001 no exige una política distinta para cada control del Anexo A. Un documento puede cubrir muchos, y cuánto escriba puede depender de su tamaño y complejidad.
  steps:
    - Agrupe las reglas según quién tenga que leerlas.
document-control:
  questions:
    - "¿Qué exige ISO 27001 para el control de documentos?"
    - cláusula 7.5 control de versiones
    - "¿Cómo tenemos que gestionar los papeles de seguridad para que la gente use la versión correcta?"
  answer: ISO 27001 exige que los documentos estén claramente identificados, revisados y aprobados, disponibles donde se necesiten y protegidos. Debe controlar su distribución, acceso, almacenamiento, versiones, conservación y eliminación; no se exige ningún sistema de numeración.
  steps:
    - Mantenga una única ubicación maestra y archive las versiones antiguas.
record-retention:
  questions:
    - "¿Cuánto tiempo hay que conservar los registros de ISO 27001?"
    - plazo de conservación registros SGSI
    - "¿Cuándo podemos tirar los informes de auditoría y las actas de revisión antiguos?"
  answer: ISO 27001 no fija plazo de conservación para los registros del SGSI; lo establece usted según sus necesidades legales, contractuales y de negocio. Es habitual guardarlos al menos durante el ciclo de certificación de tres años.
  steps:
    - Añada los registros del SGSI a su calendario de conservación.
kpi-examples:
  questions:
    - "¿Cuáles son buenos KPI para ISO 27001?"
    - ejemplos indicadores SGSI
    - "¿Qué cifras de seguridad debería presentar a la dirección cada trimestre?"
  answer: Entre las métricas útiles para ISO 27001 están los parches aplicados a tiempo, las bajas tramitadas a tiempo, la formación completada, la cobertura de la autenticación multifactor, las pruebas de restauración superadas, el tiempo de resolución de incidentes y las acciones correctivas vencidas. La norma no impone ninguna.
  steps:
    - Empiece con unas pocas que puedan cambiar una decisión.
internal-audit:
  questions:
    - "¿Qué es una auditoría interna de ISO 27001?"
    - cláusula 9.2 propósito auditoría interna
    - Nos han dicho que tenemos que auditarnos a nosotros mismos. ¿Qué significa eso?
  answer: La auditoría interna de ISO 27001 es su propia comprobación imparcial de que el SGSI cumple la norma y sus reglas, y está realmente implantado y mantenido. Es obligatoria, y los resultados se registran y se comunican a la dirección.
  steps:
    - Elija un auditor imparcial y fije una fecha.
internal-audit-frequency:
  questions:
    - "¿Cada cuánto exige ISO 27001 auditorías internas?"
    - "¿frecuencia auditoría interna anual?"
    - "¿Con qué regularidad tenemos que revisar nuestro propio sistema de seguridad?"
  answer: ISO 27001 exige auditorías internas a intervalos planificados que usted elige. La mayoría de las organizaciones audita al menos una vez al año, y los organismos de certificación suelen esperar actividad de auditoría entre sus visitas.
  steps:
    - Fije el intervalo en su programa de auditoría y cúmplalo.
internal-auditor-who:
  questions:
    - "¿Quién puede hacer una auditoría interna de ISO 27001?"
    - requisitos auditor interno
    - Somos un equipo pequeño sin departamento de auditoría. ¿Quién puede hacernos la autorrevisión?
  answer: Cualquier persona competente, objetiva e imparcial puede hacer una auditoría interna de ISO 27001, sea empleado o consultor. No debería auditar su propio trabajo.
  steps:
    - Forme a un compañero de otro equipo o contrate a un auditor externo.
audit-own-work:
  questions:
    - "¿Debería quien lleva el SGSI ser su único auditor interno de ISO 27001?"
    - "¿responsable del SGSI puede auditar su propio trabajo?"
    - Yo escribí todas las políticas y lo llevo todo. ¿Puedo hacer también toda la autoauditoría?
  answer: ISO 27001 exige que las auditorías internas sean objetivas e imparciales, así que nadie debería auditar su propio trabajo. El responsable del SGSI puede auditar áreas que llevan otros, pero otra persona debería cubrir lo que él creó y opera.
  steps:
    - Reparta la auditoría entre dos personas.
outsource-internal-audit:
  questions:
    - "¿Se puede externalizar la auditoría interna de ISO 27001?"
    - "¿se permite consultor externo para auditoría interna?"
    - "¿Podemos pagar a alguien de fuera para que nos haga la autorrevisión?"
  answer: Un auditor externo puede hacer su auditoría interna de ISO 27001 si es competente e imparcial. Un consultor no debería auditar lo que él mismo construyó, y el programa y el seguimiento siguen siendo responsabilidad de usted.
  steps:
    - Guarde el currículum del auditor junto al informe.
auditor-certificate:
  questions:
    - "¿Necesita un auditor interno de ISO 27001 el certificado de Auditor Líder?"
    - "¿titulación de auditor interno obligatoria?"
    - "¿Tiene que aprobar mi compañero un curso oficial antes de revisar nuestro sistema de seguridad?"
  answer: Los auditores internos de ISO 27001 no necesitan ningún certificado. Deben ser competentes, por formación o experiencia, y usted debe guardar evidencias de ello.
  steps:
    - Documente sus conocimientos de la norma y de auditoría.
audit-all-yearly:
  questions:
    - "¿La auditoría interna de ISO 27001 debe cubrir todos los controles cada año?"
    - "¿auditar los 93 controles anualmente?"
    - "¿Tenemos que repasar la lista entera en la autorrevisión de cada año?"
  answer: ISO 27001 no exige auditar todos los controles cada año; los programas suelen cubrirlo todo a lo largo del ciclo de tres años, ponderando por importancia y hallazgos anteriores. Los organismos de certificación suelen esperar una cobertura amplia antes del primer certificado.
  steps:
    - Lleve una tabla que indique cuándo se audita cada cláusula y control.
management-review:
  questions:
    - "¿Qué es la revisión por la dirección de ISO 27001?"
    - cláusula 9.3 significado
    - Me dicen que los directivos tienen que hacer una revisión de seguridad. ¿Para qué sirve?
  answer: La revisión por la dirección de ISO 27001 es la comprobación planificada, por la alta dirección, de que el SGSI sigue ajustándose a la organización, es suficiente y funciona. Considera una lista fija de entradas y termina en decisiones registradas sobre mejoras y cambios.
  steps:
    - Prográmela poco después de la auditoría interna.
review-frequency:
  questions:
    - "¿Cada cuánto exige ISO 27001 una revisión por la dirección?"
    - frecuencia revisión por la dirección
    - "¿Cuántas veces al año tienen que sentarse los directivos a repasar la seguridad?"
  answer: ISO 27001 exige revisiones por la dirección a intervalos planificados y no fija frecuencia. El mínimo acostumbrado es una vez al año.
  steps:
    - Elija un intervalo que los directivos vayan a cumplir.
review-agenda:
  questions:
    - "¿Qué debe cubrir la revisión por la dirección de ISO 27001?"
    - revisión por la dirección orden del día entradas
    - Estoy preparando la reunión anual de seguridad de los directivos. ¿Qué tiene que ir en el orden del día?
  answer: "La revisión por la dirección de ISO 27001 debe cubrir las acciones anteriores, los cambios en el contexto y en las necesidades de las partes interesadas, los comentarios de estas, los resultados de riesgos y el estado del tratamiento, y las oportunidades de mejora. También debe cubrir el desempeño: tendencias en no conformidades y acciones correctivas, mediciones, resultados de auditoría y objetivos."
  steps:
    - Úselos como apartados del orden del día y del acta.
review-attendees:
  questions:
    - "¿Quién debe asistir a la revisión por la dirección de ISO 27001?"
    - asistentes revisión por la dirección CEO
    - Los directivos están ocupados y proponen que el equipo de seguridad se reúna sin ellos. ¿Quién tiene que estar de verdad?
  answer: La revisión por la dirección de ISO 27001 debe hacerla la alta dirección del alcance del SGSI; la que celebra solo el equipo de seguridad no cumple la cláusula. Suelen sumarse el responsable del SGSI y los principales propietarios de riesgos.
  steps:
    - Haga constar en el acta los asistentes y sus cargos.
review-minutes:
  questions:
    - "¿Qué registros requiere la revisión por la dirección de ISO 27001?"
    - revisión por la dirección acta o diapositivas
    - Hicimos una presentación a los directivos. ¿Qué más tenemos que guardar de esa reunión?
  answer: ISO 27001 exige un registro de los resultados de la revisión por la dirección, es decir, sus decisiones sobre mejoras y cambios del SGSI. Las diapositivas por sí solas muestran únicamente lo que se presentó.
  steps:
    - Recoja en acta cada decisión con responsable y fecha.
nonconformity:
  questions:
    - "¿Qué es una no conformidad en ISO 27001?"
    - no conformidad significado ejemplos
    - El informe dice que tenemos una «NC». ¿Qué significa?
  answer: Una no conformidad de ISO 27001 es el incumplimiento de un requisito, sea de la norma o de su propio SGSI, como saltarse una revisión de accesos. Debe corregirla, analizar su causa y dejar registro.
  steps:
    - Registre las que detecte usted mismo, además de los hallazgos de auditoría.
continual-improvement:
  questions:
    - "¿Cómo demostramos la mejora continua en ISO 27001?"
    - evidencias cláusula 10.1
    - El auditor quiere ver que mejoramos cada año. ¿Qué le enseño?
  answer: ISO 27001 exige que el SGSI siga mejorando, pero no fija método ni cupo. La evidencia habitual es un registro de las mejoras surgidas de auditorías, incidentes, métricas y revisiones, con sus resultados.
  steps:
    - Registre las mejoras que ya hace.
policies-needed:
  questions:
    - "¿Qué políticas necesitamos para ISO 27001?"
    - lista políticas 27001 cuántas
    - "¿Qué normas de seguridad debería tener por escrito una empresa como la nuestra?"
  answer: ISO 27001 requiere una política general de seguridad más políticas temáticas acordes con sus riesgos, sin número fijo. Son temas habituales el control de acceso, el uso aceptable, la clasificación, las copias de seguridad, la criptografía, los proveedores y los incidentes.
  steps:
    - Obtenga la lista a partir de su Declaración de Aplicabilidad.
policy-review:
  questions:
    - "¿Cada cuánto hay que revisar las políticas según ISO 27001?"
    - "¿frecuencia revisión de políticas anual?"
    - Nuestras normas de seguridad se escribieron hace año y medio. ¿Cuándo toca volver a mirarlas?
  answer: ISO 27001 exige revisar las políticas a intervalos planificados y tras cambios significativos. La revisión anual es habitual, pero no obligatoria, y debe cumplir el intervalo que elija.
  steps:
    - Registre cada revisión aunque nada cambie.
policy-acknowledge:
  questions:
    - "¿Espera ISO 27001 que el personal confirme que conoce las políticas de seguridad?"
    - "¿hace falta acuse de recibo de las políticas?"
    - "¿Necesitamos que la gente confirme que ha leído las normas de seguridad que le afectan?"
  answer: El control A.5.1 de ISO 27001 espera que las políticas se comuniquen al personal y a las partes externas a quienes conciernen, y que estos acusen recibo. Los auditores suelen aceptar una confirmación electrónica.
  steps:
    - Recoja las confirmaciones en la incorporación y tras cambios importantes.
inventory:
  questions:
    - "¿Qué debe incluir un inventario de activos de ISO 27001?"
    - contenido inventario de activos A.5.9
    - Tengo una lista de nuestros portátiles. ¿Qué más va en la lista de cosas que hay que proteger?
  answer: "El inventario de activos de ISO 27001 abarca su información y lo que la sustenta: datos, hardware, software, servicios en la nube y recursos virtuales. Cada entrada necesita un propietario, y el inventario debe ser exacto y estar al día."
  steps:
    - Empiece por sus principales conjuntos de datos y los sistemas que los contienen.
asset-owner:
  questions:
    - "¿Quién es el propietario de un activo en ISO 27001?"
    - responsabilidades propietario del activo
    - "¿Qué nombre va junto a cada sistema o conjunto de datos, y a qué se compromete esa persona?"
  answer: El propietario de un activo en ISO 27001 es quien responde de su clasificación, acceso y protección durante toda su vida. No tiene por qué ser su usuario.
  steps:
    - Designe al directivo que decide quién puede usarlo.
acceptable-use:
  questions:
    - "¿Qué debe cubrir una política de uso aceptable de ISO 27001?"
    - contenido política de uso aceptable A.5.10
    - Tengo que escribir qué puede y qué no puede hacer el personal con los equipos de la empresa. ¿Qué pongo?
  answer: La política de uso aceptable de ISO 27001 dice qué se puede y qué no se puede hacer con la información y los equipos de la empresa, y qué se monitoriza. Suele cubrir el correo, el uso de internet, el software, los dispositivos personales, el almacenamiento en la nube y las herramientas de IA.
  steps:
    - Hágala lo bastante breve para que la lea cada persona que se incorpore.
ai-tools:
  questions:
    - "¿Prohíbe ISO 27001 ChatGPT y otras herramientas de IA?"
    - "¿IA generativa prohibida en 27001?"
    - "¿Tenemos que impedir que el personal use chatbots para conservar el certificado?"
  answer: ISO 27001 no prohíbe las herramientas de IA. Fije reglas sobre qué herramientas y datos se permiten, y evalúe a cada proveedor como a cualquier otro de nube.
  steps:
    - Apruebe herramientas concretas y revise sus condiciones de conservación y entrenamiento.
classification-levels:
  questions:
    - "¿Qué niveles de clasificación exige ISO 27001?"
    - niveles esquema de clasificación de la información
    - "¿En cuántas categorías de sensibilidad deberíamos dividir la información y cómo se llaman?"
  answer: ISO 27001 no impone un número de niveles de clasificación ni sus nombres. Pública, interna, confidencial y restringida es un esquema habitual; lo que importa es que la protección se ajuste a cada clase.
  steps:
    - Defina tres o cuatro niveles con ejemplos y reglas de manejo.
email-sensitive:
  questions:
    - "¿Prohíbe ISO 27001 enviar datos confidenciales por correo electrónico?"
    - "¿prohibido enviar archivos sensibles por email?"
    - "¿La norma nos impide en todo caso mandar por correo los documentos privados de un cliente?"
  answer: ISO 27001 no prohíbe el correo electrónico para datos sensibles. Sus reglas de transferencia deben dar una protección acorde con la clasificación, por ejemplo cifrado o un enlace con acceso controlado.
  steps:
    - Enumere los canales aprobados para cada clase.
access-policy:
  questions:
    - "¿Qué exige ISO 27001 para el control de acceso?"
    - política de control de acceso A.5.15
    - "¿Qué reglas necesitamos sobre quién puede entrar en qué sistemas?"
  answer: ISO 27001 espera reglas sobre quién puede acceder a la información, física y lógicamente, según las necesidades de negocio y de seguridad. Los derechos deberían aprobarse, revisarse y retirarse conforme a esas reglas, normalmente por necesidad de conocer y mínimo privilegio.
  steps:
    - Ponga por escrito quién aprueba el acceso a cada sistema principal.
access-review-frequency:
  questions:
    - "¿Cada cuánto exige ISO 27001 revisar los accesos?"
    - "¿frecuencia revisión de accesos trimestral?"
    - "¿Con qué regularidad hay que comprobar quién sigue teniendo cuenta en qué?"
  answer: ISO 27001 no fija frecuencia para las revisiones de accesos. La práctica común es trimestral para el acceso privilegiado y una o dos veces al año para el resto.
  steps:
    - Ponga los intervalos en su política y en el calendario.
access-review-evidence:
  questions:
    - "¿Qué evidencias de las revisiones de accesos quieren los auditores de ISO 27001?"
    - cómo documentar revisión de accesos de usuarios
    - Repasamos las listas de usuarios y parecían correctas. ¿Qué guardamos para demostrarlo?
  answer: Los auditores de ISO 27001 suelen querer la lista fechada de usuarios que se revisó, el nombre del revisor, la decisión sobre cada cuenta y la prueba de que se hicieron las bajas. El revisor debería saber quién necesita el acceso.
  steps:
    - Guarde la exportación y las decisiones en un solo ticket.
leaver-deadline:
  questions:
    - "¿Con qué rapidez hay que retirar el acceso a quien deja la empresa según ISO 27001?"
    - "¿plazo baja de accesos 24 horas?"
    - Una persona se fue el viernes. ¿Para cuándo deberían estar cerradas sus cuentas?
  answer: ISO 27001 no fija plazo para retirar el acceso a quien se marcha; los auditores le evalúan frente a su propia política. Es habitual hacerlo el último día de trabajo o en 24 horas, y de inmediato en un despido.
  steps:
    - Guarde una prueba con fecha y hora de cada retirada.
shared-accounts:
  questions:
    - "¿Permite ISO 27001 las cuentas compartidas?"
    - usuario genérico compartido 27001
    - Cuatro de nosotros usamos el mismo usuario en una herramienta. ¿Cómo se lo tomará el auditor?
  answer: ISO 27001 no prohíbe por completo las cuentas compartidas, pero las guías solo las admiten por un motivo de negocio, con aprobación y registro. Cada identidad debería pertenecer normalmente a una sola persona para poder rastrear las acciones.
  steps:
    - Guarde en un gestor las contraseñas compartidas inevitables y cámbielas cuando alguien se marche.
password-length:
  questions:
    - "¿Cuáles son los requisitos de contraseñas de ISO 27001?"
    - "27001 longitud mínima complejidad contraseñas"
    - "¿Cómo de largas y complicadas tienen que ser nuestras contraseñas para aprobar?"
  answer: ISO 27001 no fija longitud mínima ni reglas de complejidad para las contraseñas; las establece usted según sus riesgos. Una opción habitual es un mínimo de 12 a 15 caracteres, bloqueando las contraseñas filtradas conocidas y añadiendo autenticación multifactor.
  steps:
    - Compruebe que la configuración de los sistemas coincide con su política.
password-expiry:
  questions:
    - "¿Exige ISO 27001 cambiar la contraseña cada 90 días?"
    - "¿rotación de contraseñas obligatoria?"
    - "¿Tenemos que obligar a todos a elegir una contraseña nueva cada pocos meses?"
  answer: ISO 27001 no fija un plazo de caducidad de las contraseñas. Las guías piden cambiarla cuando pueda haberse visto comprometida.
  steps:
    - Actualice su política antes de desactivar la caducidad.
mfa:
  questions:
    - "¿Exige ISO 27001 la autenticación multifactor?"
    - MFA 2FA obligatorio 27001
    - "¿Dónde necesitamos un segundo paso al iniciar sesión para contentar al auditor?"
  answer: ISO 27001 no señala la autenticación multifactor como obligatoria, pero la robustez del inicio de sesión debe ajustarse a la sensibilidad de lo que protege. Los auditores la esperan en el acceso remoto, a la nube y de administradores.
  steps:
    - Actívela primero en el correo, las consolas de nube y los administradores.
privileged-access:
  questions:
    - "¿Qué exige ISO 27001 para el acceso privilegiado?"
    - cuentas de administrador A.8.2
    - Varios tenemos usuarios que pueden hacerlo todo. ¿Cómo hay que gestionarlos?
  answer: ISO 27001 espera que el acceso de administrador se restrinja y se gestione. Concédalo de forma individual, por una necesidad e idealmente por tiempo limitado, y sepárelo de las cuentas de uso diario; no se fija un número máximo.
  steps:
    - Enumere a todos los administradores y retire a los que ya no lo necesiten.
supplier-requirements:
  questions:
    - "¿Qué exige ISO 27001 para la gestión de proveedores?"
    - riesgo de terceros proveedores 27001
    - Dependemos de muchas empresas externas. ¿Qué se supone que debemos hacer con su seguridad?
  answer: ISO 27001 espera que conozca a sus proveedores, los clasifique según a qué pueden acceder o qué pueden interrumpir y los evalúe antes de depender de ellos. Después acuerda condiciones de seguridad y sigue comprobando que cumplen.
  steps:
    - Haga una lista de proveedores con un responsable y un nivel de riesgo para cada uno.
suppliers-certified:
  questions:
    - "¿Nuestros proveedores tienen que estar certificados en ISO 27001?"
    - "¿proveedores también necesitan 27001?"
    - Uno de nuestros proveedores no tiene certificado de seguridad. ¿La norma nos obliga a prescindir de él?
  answer: ISO 27001 no exige que los proveedores estén certificados. Un certificado es una forma de garantía, junto con los cuestionarios y los informes de auditoría, y la profundidad de la comprobación debería ajustarse al riesgo.
  steps:
    - Documente cómo evaluó a cada proveedor relevante no certificado.
supplier-review:
  questions:
    - "¿Cada cuánto hay que revisar a los proveedores según ISO 27001?"
    - frecuencia revisión de proveedores
    - Comprobamos a los proveedores al contratarlos. ¿Cuándo hay que volver a mirar?
  answer: ISO 27001 no fija un intervalo de revisión de proveedores. Es habitual revisar los críticos cada año y los demás con menos frecuencia, con una revisión adicional cuando cambia su servicio.
  steps:
    - Haga coincidir las revisiones con las renovaciones de contrato.
supplier-contract:
  questions:
    - "¿Qué cláusulas de seguridad espera ISO 27001 en los contratos con proveedores?"
    - cláusulas de seguridad acuerdos con proveedores A.5.20
    - Vamos a firmar con una empresa que guardará nuestros datos. ¿Qué debe decir el contrato sobre seguridad?
  answer: ISO 27001 espera condiciones de seguridad proporcionadas a cada relación con un proveedor. Las habituales cubren la confidencialidad, los controles, la notificación de incidentes, la subcontratación, los derechos de auditoría y la devolución o el borrado de los datos.
  steps:
    - Tenga un anexo de seguridad estándar para los contratos nuevos.
provider-certificate:
  questions:
    - "¿Estamos certificados en ISO 27001 porque lo estén AWS o Azure?"
    - "¿se hereda el certificado 27001 del proveedor de nube?"
    - Nuestra empresa de alojamiento tiene el certificado. ¿Podemos decir a los clientes que nosotros también?
  answer: El certificado ISO 27001 de un proveedor de nube no le certifica a usted ni cubre su configuración, sus cuentas y sus datos. Solo es evidencia de los controles que opera el proveedor.
  steps:
    - Diga que se aloja con un proveedor certificado, y nada más.
cloud-control:
  questions:
    - "¿Qué exige ISO 27001 para los servicios en la nube?"
    - A.5.23 seguridad en la nube
    - Casi todo lo que usamos son servicios en línea. ¿Qué tenemos que tener para eso?
  answer: ISO 27001 espera que defina cómo se eligen, usan, gestionan y abandonan los servicios en la nube. Debería tener claro qué controles opera cada proveedor y cuáles le siguen correspondiendo a usted.
  steps:
    - Enumere sus servicios en la nube con su propietario, sus datos y el reparto de responsabilidades.
msp:
  questions:
    - "¿Podemos obtener ISO 27001 si tenemos la informática externalizada?"
    - "27001 con proveedor de servicios gestionados"
    - Una empresa externa nos lleva todos los ordenadores. ¿Cómo funciona la certificación en nuestro caso?
  answer: Una organización con las TI externalizadas puede certificarse en ISO 27001, pero sigue respondiendo de controlar al proveedor. Necesita condiciones de seguridad acordadas, revisiones periódicas y evidencias de los controles que opera para usted.
  steps:
    - Pida al proveedor informes periódicos de parches, copias de seguridad y accesos.
incident-plan:
  questions:
    - "¿Qué exige ISO 27001 para la gestión de incidentes?"
    - contenido plan de respuesta a incidentes
    - "¿Qué tenemos que tener preparado por si nos hackean?"
  answer: ISO 27001 espera un proceso de incidentes documentado y con roles asignados, desde la notificación y el triaje hasta la recuperación, pasando por el escalado y la comunicación. También debería preservar las evidencias y aprender de lo ocurrido.
  steps:
    - Redacte un plan breve y guarde una copia fuera de sus sistemas principales.
incident-72-hours:
  questions:
    - "¿La propia ISO 27001 exige notificar las brechas en 72 horas?"
    - "¿la regla de las 72 horas viene de la 27001?"
    - "¿Es la norma de seguridad la que nos da tres días para avisar a las autoridades de una filtración?"
  answer: ISO 27001 no fija plazo para notificar incidentes. Plazos como el de 72 horas proceden de leyes como el RGPD y NIS2 y de contratos, que su SGSI debe identificar.
  steps:
    - Recoja en el plan de incidentes los plazos que le obligan.
event-vs-incident:
  questions:
    - "¿Qué diferencia hay entre un evento y un incidente de seguridad en ISO 27001?"
    - evento vs incidente
    - Recibimos alertas raras y correos sospechosos a diario. ¿Cuándo cuenta uno como algo serio?
  answer: En ISO 27001, un evento es un indicio de que puede haberse vulnerado la seguridad o haber fallado un control. Un incidente es uno o más eventos que pueden dañar los activos o las operaciones, valorados según los criterios que haya acordado.
  steps:
    - Redacte criterios con ejemplos y registre cada decisión.
no-incidents:
  questions:
    - "¿Qué enseñamos al auditor de ISO 27001 si no hemos tenido incidentes?"
    - registro de incidentes vacío auditoría
    - Todavía no nos ha pasado nada malo. ¿Cómo demostramos que nuestro proceso de respuesta funciona?
  answer: Sin incidentes que mostrar, entregue al auditor de ISO 27001 su procedimiento, los registros de eventos menores evaluados y los resultados de un ejercicio. Un registro totalmente vacío sugiere a menudo que el personal no notifica.
  steps:
    - Haga un ejercicio de mesa y registre los casi incidentes.
incident-exercise:
  questions:
    - "¿Cada cuánto hay que probar el plan de respuesta a incidentes para ISO 27001?"
    - frecuencia simulacro de mesa
    - "¿Con qué regularidad deberíamos ensayar qué haríamos ante un ciberataque?"
  answer: ISO 27001 no impone frecuencia para los ejercicios de incidentes. Un ejercicio de mesa anual es la prueba habitual de que el equipo está preparado.
  steps:
    - Registre el escenario, los asistentes y las acciones de seguimiento.
lost-laptop:
  questions:
    - "¿Qué espera ISO 27001 cuando se pierde o roban un portátil?"
    - portátil perdido pasos del incidente
    - Una compañera se dejó el ordenador del trabajo en un tren. ¿Qué hacemos?
  answer: Según ISO 27001, la pérdida de un portátil debería notificarse con prontitud, evaluarse y gestionarse con su procedimiento de incidentes. Los pasos habituales son revocar las sesiones, bloquearlo o borrarlo, confirmar que estaba cifrado y comprobar si hay obligaciones legales de notificación.
  steps:
    - Guarde la prueba del cifrado con el registro del incidente.
threat-intel:
  questions:
    - "¿Cómo cumplimos el control de inteligencia de amenazas de ISO 27001?"
    - A.5.7 evidencias pequeña empresa
    - Somos pequeños y no podemos pagar fuentes sofisticadas. ¿Cómo demostramos que estamos al tanto de lo que hacen los atacantes?
  answer: Para la inteligencia de amenazas de ISO 27001, recopile información sobre las amenazas que podrían afectarle, analícela y lleve el resultado a sus riesgos y defensas. Sirven las fuentes gratuitas, pero suscribirse sin analizar no basta.
  steps:
    - Lleve una nota mensual de los avisos pertinentes y de lo que hizo.
continuity:
  questions:
    - "¿Exige ISO 27001 un plan de continuidad del negocio?"
    - requisitos plan de continuidad y recuperación ante desastres 27001
    - "¿Qué tenemos que tener previsto para una caída grave?"
  answer: ISO 27001 espera planes para mantener la seguridad durante una interrupción y planes probados para recuperar las TI conforme a sus objetivos de continuidad. No exige un sistema completo de gestión de la continuidad del negocio ni la certificación ISO 22301.
  steps:
    - Redacte primero un plan de recuperación para sus servicios más críticos.
dr-test:
  questions:
    - "¿Cada cuánto hay que probar la recuperación ante desastres para ISO 27001?"
    - frecuencia pruebas DRP
    - "¿Con qué regularidad tenemos que demostrar que podemos recuperar los sistemas tras un desastre?"
  answer: ISO 27001 espera que se pruebe la recuperación de las TI, pero no fija frecuencia. La práctica común es al menos una vez al año y tras cambios importantes.
  steps:
    - Registre el tiempo empleado frente a sus objetivos de recuperación.
rto-rpo:
  questions:
    - "¿Qué RTO y RPO exige ISO 27001?"
    - RTO vs RPO
    - "¿En cuánto tiempo tenemos que volver a funcionar tras una caída y cuántos datos podemos perder?"
  answer: ISO 27001 no fija RTO ni RPO; los deduce usted de las necesidades del negocio. El objetivo de tiempo de recuperación es en cuánto tiempo debe volver un servicio, y el objetivo de punto de recuperación, cuántos datos puede permitirse perder.
  steps:
    - Coteje sus objetivos con los contratos de clientes.
legal-register:
  questions:
    - "¿Qué es el registro de requisitos legales de ISO 27001?"
    - A.5.31 lista de requisitos legales y contractuales
    - El auditor quiere una lista de las leyes y compromisos que afectan a nuestra seguridad. ¿Qué pongo?
  answer: ISO 27001 espera un registro actualizado de las leyes, reglamentos y cláusulas contractuales que inciden en su seguridad de la información y de cómo los cumple. Debería cubrir todos los países donde opera, incluidas las normas sobre criptografía.
  steps:
    - Empiece por la ley de privacidad, las normas sectoriales y sus mayores contratos.
pii-control:
  questions:
    - "¿Qué exige ISO 27001 para los datos personales?"
    - A.5.34 privacidad y datos personales
    - Tenemos datos de clientes y empleados. ¿Qué preguntará sobre eso el auditor de seguridad?
  answer: ISO 27001 espera que identifique las leyes de privacidad y las cláusulas contractuales aplicables a los datos personales que tiene, y que las cumpla. Los auditores suelen pedir una política de privacidad, un registro de actividades de tratamiento y una persona responsable designada.
  steps:
    - Añada las leyes de privacidad a su registro de requisitos legales.
screening:
  questions:
    - "¿Qué comprobaciones de antecedentes exige ISO 27001?"
    - verificación de antecedentes empleados A.6.1
    - "¿Qué tenemos que comprobar de la gente antes de contratarla?"
  answer: ISO 27001 espera comprobaciones de antecedentes antes de la incorporación, dentro de la ley y en proporción al puesto y al riesgo. La base habitual son la identidad, las referencias y las titulaciones, con más comprobaciones para puestos sensibles.
  steps:
    - Defina las comprobaciones por puesto y confirme qué permite la ley local.
criminal-checks:
  questions:
    - "¿Exige ISO 27001 comprobar los antecedentes penales de todo el personal?"
    - "¿certificado de penales o de solvencia obligatorio para todos?"
    - "¿Tenemos que pedir los antecedentes policiales de cada persona que contratamos?"
  answer: ISO 27001 no exige comprobar los antecedentes penales ni la solvencia de todos. Resérvelo para puestos sensibles, y solo cuando lo permita el Derecho nacional.
  steps:
    - Compruebe si algún contrato de cliente exige más.
contractor-screening:
  questions:
    - "¿La comprobación de antecedentes de ISO 27001 se aplica a los contratistas?"
    - "¿verificación de antecedentes incluye autónomos y temporales?"
    - Traemos gente de ETT que ve nuestros sistemas. ¿También hay que investigarla?
  answer: La comprobación de antecedentes de ISO 27001 abarca a los contratistas además de a los empleados, en proporción al riesgo. Para el personal de agencias o proveedores suele articularse con una cláusula en el contrato del proveedor.
  steps:
    - Obtenga confirmación escrita de que se hicieron las comprobaciones.
nda:
  questions:
    - "¿Exige ISO 27001 un NDA aparte para cada empleado?"
    - "¿acuerdo de confidencialidad independiente obligatorio?"
    - Nuestros contratos de trabajo ya dicen que hay que guardar secreto. ¿Tiene que firmar la gente otro papel?
  answer: ISO 27001 espera condiciones de confidencialidad firmadas, y puede servir una cláusula del contrato de trabajo. No exige un NDA aparte ni fija duración.
  steps:
    - Compruebe que los contratistas tienen condiciones equivalentes.
training-frequency:
  questions:
    - "¿Cada cuánto exige ISO 27001 formación de concienciación en seguridad?"
    - "¿formación de seguridad requisito anual?"
    - "¿Con qué regularidad tiene que hacer el personal el curso de seguridad?"
  answer: ISO 27001 espera formación periódica en seguridad, pero no impone frecuencia. La práctica común es formar en la acogida y repasar cada año.
  steps:
    - Fije el intervalo en su política y controle quién la completa.
training-content:
  questions:
    - "¿Qué debe cubrir la formación de concienciación de ISO 27001?"
    - temas concienciación en seguridad
    - Estoy preparando una sesión de seguridad para toda la plantilla. ¿Qué debería incluir?
  answer: La concienciación de ISO 27001 debe cubrir su política de seguridad, el papel de cada persona en el SGSI y las consecuencias de no cumplir. Los temas habituales son el phishing, las contraseñas, el manejo de datos, el teletrabajo y la notificación de incidentes.
  steps:
    - Añada sus propias reglas a cualquier curso estándar.
training-evidence:
  questions:
    - "¿Qué evidencias de formación quieren los auditores de ISO 27001?"
    - registros de formación auditoría test
    - Hablamos de seguridad en una reunión de equipo. ¿Cómo demostramos que se hizo y que caló?
  answer: Los auditores de ISO 27001 suelen querer el contenido de la formación, registros fechados de su realización y pruebas de que se reclamó a los ausentes. Las guías también esperan que se evalúe la comprensión, por ejemplo con un breve test.
  steps:
    - Guarde una lista de asistencia y los resultados.
phishing-tests:
  questions:
    - "¿Exige ISO 27001 simulaciones de phishing?"
    - "¿prueba de phishing obligatoria?"
    - "¿Tenemos que mandar correos de estafa falsos a nuestro propio personal?"
  answer: ISO 27001 no impone simulaciones de phishing. Son una forma opcional de crear y medir la concienciación.
  steps:
    - Si las hace, mida cuántas personas avisan, además de cuántas hacen clic.
onboarding:
  questions:
    - "¿Qué debe incluir una lista de incorporación de ISO 27001?"
    - checklist seguridad alta de empleado
    - Una persona empieza la semana que viene. ¿Qué pasos de seguridad hay que completar?
  answer: Una lista de incorporación de ISO 27001 suele cubrir la comprobación de antecedentes, un contrato firmado con cláusulas de confidencialidad, el acuse de recibo de las políticas, la formación en seguridad, los accesos aprobados y un dispositivo registrado y protegido. Los auditores comparan a menudo las fechas con la de inicio.
  steps:
    - Use un ticket fechado para cada incorporación.
offboarding:
  questions:
    - "¿Qué debe incluir una lista de salida de empleados de ISO 27001?"
    - checklist seguridad baja de empleado
    - Un empleado ha dimitido. ¿Qué pasos de seguridad tenemos que seguir?
  answer: Según ISO 27001, la salida debería retirar los accesos, recuperar los equipos y las tarjetas, traspasar los roles de seguridad y recordar a quien se marcha las obligaciones que subsisten. También suelen cambiarse los secretos compartidos que conocía.
  steps:
    - Guarde la lista completada con las fechas.
remote-working:
  questions:
    - "¿Qué exige ISO 27001 para el teletrabajo?"
    - política de teletrabajo A.6.7
    - La mitad del equipo trabaja desde casa. ¿Qué necesitamos tener?
  answer: ISO 27001 espera que la información esté protegida cuando se trabaja fuera de sus instalaciones, lo que abarca el lugar de trabajo, la conexión y el dispositivo. Las medidas habituales son dispositivos cifrados, autenticación robusta y reglas sobre privacidad y papel.
  steps:
    - Redacte una norma de teletrabajo de una página.
vpn:
  questions:
    - "¿Exige ISO 27001 una VPN?"
    - "¿VPN obligatoria para personal en remoto?"
    - "¿La gente que está en casa tiene que conectarse por un túnel de la empresa para usar nuestras herramientas en línea?"
  answer: ISO 27001 no señala la VPN como requisito. Sirve cualquier método de acceso seguro acorde con el riesgo, como conexiones cifradas con autenticación robusta.
  steps:
    - Describa el método elegido en la política de teletrabajo.
no-office:
  questions:
    - "¿Puede obtener ISO 27001 una empresa totalmente en remoto?"
    - "¿27001 sin oficina posible?"
    - No tenemos ningún local. ¿Podemos certificarnos igualmente?
  answer: Una empresa sin instalaciones puede certificarse en ISO 27001 y justificar la exclusión de algunos controles físicos. Debe ocuparse igualmente de los equipos fuera de las instalaciones y tratar las sedes de sus proveedores de alojamiento como un asunto de proveedores.
  steps:
    - Repase uno a uno los 14 controles físicos.
coworking:
  questions:
    - "¿Cómo funciona ISO 27001 en un coworking o centro de negocios?"
    - seguridad física oficina compartida WeWork
    - Alquilamos puestos en un edificio compartido y no controlamos las puertas. ¿Cómo lo gestionamos?
  answer: En una oficina compartida, defina su propio perímetro para ISO 27001 y trate al operador como proveedor de la seguridad del edificio. Con puestos abiertos, la mayoría de las organizaciones trata el espacio como público y aplica las reglas de teletrabajo.
  steps:
    - Obtenga por escrito las medidas de seguridad del operador.
physical-overview:
  questions:
    - "¿Qué seguridad física exige ISO 27001 en una oficina?"
    - requisitos seguridad física oficina
    - "¿En qué se fijará el auditor cuando recorra nuestro edificio?"
  answer: ISO 27001 espera un perímetro definido, entrada controlada y vigilancia de intrusos, en proporción a lo que alberga la oficina. En el recorrido, los auditores suelen revisar la gestión de visitas, las salas de equipos cerradas, las mesas, las pantallas y los residuos confidenciales.
  steps:
    - Recorra usted mismo la oficina antes de la auditoría.
cctv:
  questions:
    - "¿Exige ISO 27001 videovigilancia?"
    - "¿cámaras obligatorias A.7.4?"
    - "¿Tenemos que poner cámaras de seguridad en la oficina?"
  answer: ISO 27001 espera que se vigilen las instalaciones frente a entradas no autorizadas, pero la videovigilancia no es obligatoria. El control puede cumplirse con alarmas de intrusión o vigilantes.
  steps:
    - Documente cómo se vigilan las instalaciones fuera de horario.
visitors:
  questions:
    - "¿Qué exige ISO 27001 para las visitas?"
    - requisitos registro de visitas
    - Viene gente a nuestra oficina a reuniones. ¿Cómo debemos gestionarlo?
  answer: ISO 27001 espera que se controle la entrada a las áreas seguras, también para visitas y entregas. La práctica habitual es registrar a los visitantes y acompañarlos, y no se fija plazo de conservación para el registro.
  steps:
    - Registre al auditor como a cualquier otra visita.
clear-desk:
  questions:
    - "¿Qué es la regla de puesto despejado y pantalla limpia de ISO 27001?"
    - política de mesas limpias A.7.7
    - "¿Cómo de ordenadas tienen que estar realmente las mesas para el auditor?"
  answer: ISO 27001 espera reglas para guardar los papeles sensibles y los soportes extraíbles y para bloquear la pantalla al ausentarse. Deberían cubrir impresoras, pizarras y despachos en casa; las mesas no tienen que estar vacías.
  steps:
    - Haga de vez en cuando una comprobación por sorpresa y anote el resultado.
screen-lock:
  questions:
    - "¿Qué tiempo de bloqueo de pantalla exige ISO 27001?"
    - bloqueo automático minutos
    - "¿Al cabo de cuánto debería bloquearse solo un ordenador inactivo?"
  answer: ISO 27001 no fija un tiempo de bloqueo de pantalla. Es habitual elegir entre 5 y 15 minutos.
  steps:
    - Imponga la cifra de su política mediante la configuración de los dispositivos.
disposal:
  questions:
    - "¿Cómo hay que desechar los equipos viejos según ISO 27001?"
    - eliminación segura estándar de borrado
    - Tenemos un montón de portátiles viejos para vender o tirar. ¿Qué hay que hacerles antes?
  answer: ISO 27001 espera que verifique que los datos sensibles y el software con licencia han desaparecido antes de desechar, vender o reasignar un equipo. Se usan la sobrescritura, el borrado criptográfico y la destrucción; el borrado normal o un formateo rápido no bastan.
  steps:
    - Registre el número de serie, el método y la fecha, con el certificado de destrucción si lo hay.
pentest:
  questions:
    - "¿Exige ISO 27001 expresamente una prueba de penetración?"
    - "¿pentest obligatorio para 27001?"
    - "¿Dice la norma que hay que contratar hackers éticos antes de poder certificarnos?"
  answer: Las pruebas de penetración no son expresamente obligatorias en ISO 27001, pero son una forma habitual de cumplir los controles de vulnerabilidades y pruebas de seguridad. Auditores y clientes las esperan a menudo si opera software expuesto a internet.
  steps:
    - Decida según sus riesgos y contratos, y documente el motivo.
pentest-frequency:
  questions:
    - "¿Cada cuánto debemos hacer pruebas de penetración para ISO 27001?"
    - frecuencia pentest anual
    - El año pasado vinieron unos hackers éticos. ¿Cuándo deberían volver?
  answer: ISO 27001 no fija frecuencia para las pruebas de penetración. Lo habitual es una vez al año y tras cambios importantes, y los contratos de clientes a menudo lo exigen.
  steps:
    - Indique su intervalo en la política y cúmplalo.
vulnerability-management:
  questions:
    - "¿Qué exige ISO 27001 para la gestión de vulnerabilidades?"
    - A.8.8 requisitos evidencias
    - "¿Cómo se supone que debemos tener controlados los agujeros de seguridad de nuestros sistemas?"
  answer: ISO 27001 espera que se informe de las debilidades técnicas de sus sistemas, valore su exposición y actúe a tiempo con parches u otra mitigación. La evidencia habitual son los resultados de escaneos y los tickets que muestran las correcciones.
  steps:
    - Compruebe que están cubiertos todos los sistemas de su inventario.
scan-frequency:
  questions:
    - "¿Cada cuánto exige ISO 27001 escaneos de vulnerabilidades?"
    - frecuencia escaneo de vulnerabilidades
    - "¿Con qué regularidad deberíamos pasar la herramienta que busca agujeros de seguridad?"
  answer: ISO 27001 no fija frecuencia de escaneo. Es habitual el escaneo mensual o continuo en los sistemas expuestos a internet, y al menos trimestral en los demás.
  steps:
    - Elija una frecuencia con la que pueda actuar sobre los resultados.
patch-deadline:
  questions:
    - "¿Con qué rapidez debemos parchear según ISO 27001?"
    - SLA de parcheo vulnerabilidades críticas
    - Ha salido una actualización de seguridad urgente. ¿Cuántos días tenemos para instalarla?
  answer: ISO 27001 no fija plazo de parcheo; usted define plazos según la gravedad y se le audita frente a ellos. Son habituales de 7 a 14 días para los fallos críticos y 30 para los altos, con más rapidez para los que se están explotando.
  steps:
    - Fije plazos que pueda cumplir y registre las excepciones.
endpoints:
  questions:
    - "¿Qué exige ISO 27001 para portátiles y móviles?"
    - seguridad de dispositivos de usuario A.8.1
    - "¿Cómo tenemos que configurar los ordenadores que damos al personal?"
  answer: ISO 27001 espera que se proteja la información contenida en los dispositivos de usuario o accesible desde ellos. Las medidas habituales son el registro, el cifrado de disco, las actualizaciones, el bloqueo de pantalla y el borrado remoto.
  steps:
    - Guarde un informe con el estado de cada dispositivo.
byod:
  questions:
    - "¿Permite ISO 27001 el BYOD?"
    - "¿se permiten dispositivos personales para trabajar?"
    - "¿Deja la norma que el personal use sus propios móviles y portátiles para trabajar?"
  answer: ISO 27001 permite los dispositivos personales si fija reglas para ellos, como separar los datos de trabajo y poder borrarlos.
  steps:
    - Haga que los usuarios acepten una configuración mínima antes de conectarse.
mdm:
  questions:
    - "¿Exige ISO 27001 un MDM?"
    - "¿Intune o Jamf obligatorio?"
    - "¿Tenemos que instalar software de gestión remota en los dispositivos de todos?"
  answer: El software de gestión de dispositivos no es obligatorio en ISO 27001. Sin él necesita otra forma de demostrar que los dispositivos son seguros, como comprobaciones periódicas registradas.
  steps:
    - Plantéeselo cuando las comprobaciones manuales dejen de ser fiables.
disk-encryption:
  questions:
    - "¿Exige ISO 27001 que los portátiles estén cifrados?"
    - BitLocker FileVault cifrado de disco completo
    - Algunos de nuestros portátiles no tienen el disco encriptado. ¿Cómo lo verá el auditor?
  answer: ISO 27001 no señala el cifrado de disco como obligatorio, pero es una medida habitual para proteger dispositivos. Los auditores lo esperan en los dispositivos portátiles con datos sensibles, y su ausencia es difícil de justificar.
  steps:
    - Active el cifrado integrado y guarde las claves de recuperación de forma centralizada.
antivirus:
  questions:
    - "¿Qué antivirus exige ISO 27001?"
    - requisito antivirus o EDR
    - "¿Qué protección contra virus necesitamos para aprobar? ¿Vale la que viene de serie?"
  answer: ISO 27001 exige protección contra el malware, apoyada en la concienciación de los usuarios, pero no impone ningún producto ni EDR. La protección integrada puede bastar si se ajusta a sus riesgos y puede demostrar que está activa y actualizada.
  steps:
    - Guarde evidencias de la cobertura en todos los dispositivos.
mac-linux:
  questions:
    - "¿Los Mac y Linux están exentos de la protección contra malware de ISO 27001?"
    - "¿mac linux exentos de A.8.7?"
    - Solo usamos ordenadores Apple. ¿Podemos ignorar la parte de los virus?
  answer: ISO 27001 no exime a ningún sistema operativo de la protección contra el malware. Cuando no pueda instalarse antimalware, justifíquelo y use otros controles, como limitar lo que puede ejecutarse.
  steps:
    - Ponga por escrito las protecciones usadas en cada plataforma.
backup-frequency:
  questions:
    - "¿Cada cuánto exige ISO 27001 copias de seguridad?"
    - frecuencia y retención copias de seguridad
    - "¿Con qué regularidad hay que copiar los datos y cuánto tiempo guardamos las copias?"
  answer: ISO 27001 no fija frecuencia ni plazo de conservación de las copias de seguridad; los establece su política de copias. Base la frecuencia en cuántos datos puede permitirse perder, lo que para la mayoría de los datos de negocio supone al menos a diario.
  steps:
    - Compruebe que la configuración real de las copias coincide con la política.
restore-test:
  questions:
    - "¿Cada cuánto hay que probar las copias de seguridad para ISO 27001?"
    - prueba de restauración frecuencia evidencia
    - Las copias salen correctas cada noche. ¿Con qué regularidad deberíamos intentar recuperar datos de verdad?
  answer: ISO 27001 espera pruebas periódicas de que las copias pueden restaurarse, pero no fija intervalo. Es habitual hacerlas cada trimestre en los sistemas críticos y al menos cada año en los demás; una copia completada con éxito no es una prueba de restauración.
  steps:
    - Registre qué se restauró, cuánto tardó y el resultado.
saas-backup:
  questions:
    - "¿Hay que hacer copia de seguridad de los datos de Microsoft 365 o Google Workspace para ISO 27001?"
    - requisito backup SaaS
    - Tenemos el correo y los archivos en línea. ¿Qué hay que hacer con sus copias de seguridad?
  answer: Los datos de los servicios SaaS entran en el control de copias de seguridad de ISO 27001. Compare las funciones y los plazos de recuperación del proveedor con sus necesidades, y añada después una copia aparte o haga que el propietario del riesgo acepte la carencia.
  steps:
    - Intente recuperar un buzón o una carpeta borrados.
log-retention:
  questions:
    - "¿Cuánto tiempo hay que conservar los logs para ISO 27001?"
    - plazo de retención de logs
    - "¿Cuántos meses de historial de actividad de los sistemas tenemos que guardar?"
  answer: ISO 27001 no fija plazo de conservación de los logs. Es habitual elegir doce meses, y las leyes o los contratos pueden fijar uno.
  steps:
    - Compruebe que la retención por defecto de cada servicio coincide con su política.
what-to-log:
  questions:
    - "¿Qué hay que registrar en los logs para ISO 27001?"
    - requisitos registro de eventos A.8.15
    - "¿De qué tipos de actividad deberían dejar rastro nuestros sistemas?"
  answer: ISO 27001 espera que se generen, protejan y analicen registros de actividad, excepciones, fallos y otros eventos relevantes. Suelen incluir los inicios de sesión y los intentos fallidos, las acciones de los administradores, los cambios de permisos y configuración y el acceso a datos sensibles.
  steps:
    - Empiece por su proveedor de identidad y los sistemas de producción.
siem:
  questions:
    - "¿Exige ISO 27001 un SIEM?"
    - "¿SIEM obligatorio?"
    - "¿Tenemos que comprar una herramienta central que recoja y analice todas las alertas de seguridad?"
  answer: ISO 27001 no exige un SIEM. Necesita vigilar los sistemas en busca de comportamientos anómalos y darles seguimiento, algo que pueden lograr las alertas integradas de la nube y de los dispositivos si se ajustan a su riesgo.
  steps:
    - Guarde ejemplos de alertas que haya investigado.
encrypt-everything:
  questions:
    - "¿Exige ISO 27001 cifrar todos los datos?"
    - "¿obligatorio cifrarlo todo?"
    - "¿Dice la norma que hay que encriptar cada archivo y cada base de datos?"
  answer: ISO 27001 espera reglas sobre cuándo y cómo se usa la criptografía, pero no exige cifrarlo todo. Los auditores suelen esperar que los datos sensibles estén cifrados en tránsito y en reposo.
  steps:
    - Vincule sus reglas de cifrado a los niveles de clasificación.
algorithms:
  questions:
    - "¿Qué algoritmos de cifrado exige ISO 27001?"
    - requisito AES-256 versión TLS FIPS
    - "¿Cómo de fuerte tiene que ser nuestro cifrado para aprobar?"
  answer: ISO 27001 no señala algoritmo ni longitud de clave y no exige validación FIPS. Son opciones habituales AES-256 y TLS 1.2 o posterior.
  steps:
    - Enumere los algoritmos aprobados y desactive los protocolos obsoletos.
key-management:
  questions:
    - "¿Qué exige ISO 27001 para la gestión de claves?"
    - periodo de rotación claves de cifrado
    - "¿Cómo debemos custodiar nuestras claves de cifrado y cada cuánto hay que cambiarlas?"
  answer: ISO 27001 espera reglas para gestionar las claves desde su creación hasta su destrucción, pero no fija periodo de rotación. Suelen cubrir el almacenamiento, el acceso, la rotación, la copia de seguridad y qué hacer si se ven comprometidas.
  steps:
    - Enumere sus claves y certificados con propietarios y fechas de caducidad.
dlp:
  questions:
    - "¿Exige ISO 27001 una herramienta DLP?"
    - "¿software de prevención de fugas de datos obligatorio?"
    - "¿Tenemos que comprar un producto que impida que salgan archivos de la empresa?"
  answer: ISO 27001 no exige un producto DLP específico. Los límites para compartir, los puertos bloqueados y las alertas de exportación pueden cumplir el control de prevención de fugas de datos si se ajustan al riesgo.
  steps:
    - Identifique sus datos sensibles y las vías por las que podrían salir.
deletion:
  questions:
    - "¿Qué exige el control de eliminación de información de ISO 27001?"
    - A.8.10 evidencias de borrado
    - Nunca borramos nada, ni siquiera de antiguos clientes. ¿Qué hay que cambiar?
  answer: ISO 27001 espera que la información se elimine cuando deje de ser necesaria, con un método acorde con su sensibilidad. Sus reglas de conservación marcan el momento, y deberían alcanzar a las copias de seguridad, los duplicados y los proveedores de nube.
  steps:
    - Automatice el borrado donde pueda y deje constancia de él.
web-filtering:
  questions:
    - "¿Cómo cumplimos el control de filtrado web de ISO 27001?"
    - A.8.23 filtrado web personal en remoto
    - "¿Qué webs tenemos que bloquear, y cómo, cuando la gente trabaja desde casa?"
  answer: ISO 27001 espera que reduzca la exposición a webs maliciosas, como las de phishing y malware. El filtrado por DNS, en el navegador o en el dispositivo puede cumplir el control y cubre al personal en remoto; no hace falta bloquear las redes sociales.
  steps:
    - Imponga el bloqueo de sitios maliciosos en todos los dispositivos de trabajo.
sdlc:
  questions:
    - "¿Qué exige ISO 27001 para el desarrollo seguro de software?"
    - SDLC seguro A.8.25
    - Desarrollamos nuestra propia app. ¿Qué esperará el auditor de nuestros ingenieros?
  answer: ISO 27001 espera reglas que integren la seguridad en cada fase del desarrollo, desde los requisitos y el diseño hasta el despliegue, pasando por la codificación y las pruebas. Los auditores suelen seguir unos cuantos cambios recientes a través de esas fases.
  steps:
    - Ponga por escrito su flujo de trabajo actual y sus comprobaciones de seguridad.
agile:
  questions:
    - "¿Es compatible ISO 27001 con agile y el despliegue continuo?"
    - "¿CI/CD devops permitido en 27001?"
    - Desplegamos diez veces al día. ¿Podemos seguir así una vez certificados?
  answer: ISO 27001 no impone ningún método de desarrollo, así que agile y DevOps son conformes. Los cambios deben autorizarse, probarse y registrarse igualmente, algo que puede hacer un pipeline.
  steps:
    - Haga de las revisiones y las pruebas pasos obligatorios del pipeline.
secure-coding:
  questions:
    - "¿Qué exige el control de codificación segura de ISO 27001?"
    - evidencias A.8.28
    - "¿Cómo demostramos que nuestros programadores escriben código seguro?"
  answer: ISO 27001 espera que se apliquen principios de codificación segura, que alcancen a la revisión de código y a los componentes de terceros. La evidencia habitual son unas pautas breves de codificación, pull requests revisadas, resultados de escaneos y formación de los desarrolladores.
  steps:
    - Ponga las pautas donde ya trabajan los desarrolladores.
code-review:
  questions:
    - "¿Exige ISO 27001 la revisión por pares de cada cambio de código?"
    - aprobación pull request cuatro ojos
    - "¿Cuánto de nuestro código tiene que ver una segunda persona antes de pasar a producción?"
  answer: ISO 27001 no dice que cada cambio necesite un segundo revisor, pero espera que los cambios se autoricen y que se separen las funciones en conflicto. La vía habitual es la revisión por pares antes de fusionar, con las exenciones de bajo riesgo definidas de antemano.
  steps:
    - Imponga la regla con protección de ramas.
open-source:
  questions:
    - "¿Podemos usar software de código abierto con ISO 27001?"
    - "¿se permiten librerías open source?"
    - Nuestro producto está hecho con código gratuito de la comunidad. ¿Lo permite la norma?
  answer: ISO 27001 permite los componentes de código abierto. Debería saber cuáles usa, seguir sus vulnerabilidades y cumplir sus licencias.
  steps:
    - Active el escaneo de dependencias.
source-access:
  questions:
    - "¿Qué exige ISO 27001 para el acceso al código fuente?"
    - A.8.4 permisos de repositorios
    - Todos nuestros ingenieros ven todos los proyectos de código. ¿Cuánto hay que restringirlo?
  answer: ISO 27001 espera que gestione quién puede leer y modificar el código fuente, las herramientas de desarrollo y las librerías. Un acceso de lectura amplio, o incluso el código abierto, puede ser conforme siempre que se controle el acceso de escritura.
  steps:
    - Proteja las ramas principales y revise los miembros de los repositorios.
dev-prod-access:
  questions:
    - "¿Prohíbe ISO 27001 que los desarrolladores accedan a producción?"
    - "¿acceso de desarrolladores a producción prohibido?"
    - "¿Nos obliga la norma a dejar a los programadores totalmente fuera del sistema real?"
  answer: ISO 27001 no prohíbe por completo el acceso de los desarrolladores a producción. Debería limitarse, aprobarse y registrarse.
  steps:
    - Concédalo por tiempo limitado cuando pueda.
prod-data-test:
  questions:
    - "¿Pueden usarse datos de producción para pruebas según ISO 27001?"
    - datos reales en entorno de pruebas
    - Copiamos la base de datos real de clientes para probar funciones nuevas. ¿Cuáles son las reglas?
  answer: ISO 27001 no prohíbe los datos de producción en las pruebas, pero se prefieren los sintéticos o enmascarados. Las guías esperan que cada copia de datos reales se autorice, se registre, se proteja como el original y se borre después.
  steps:
    - Compruebe que la ley de privacidad y los contratos de clientes permiten ese uso.
change-management:
  questions:
    - "¿Qué exige ISO 27001 para la gestión de cambios?"
    - A.8.32 control de cambios
    - "¿Qué proceso necesitamos antes de tocar nuestros sistemas en producción?"
  answer: "ISO 27001 espera que los cambios en los sistemas sigan un procedimiento: evaluar el impacto, autorizar, probar, planificar la marcha atrás y dejar registro. Abarca la infraestructura y la configuración, además del código."
  steps:
    - Defina los cambios rutinarios, normales y de emergencia.
outsourced-dev:
  questions:
    - "¿Qué exige ISO 27001 para el desarrollo externalizado?"
    - A.8.30 agencia offshore freelancers
    - Una agencia externa nos programa el software. ¿Qué tenemos que hacer al respecto?
  answer: ISO 27001 espera que dirija, supervise y revise el desarrollo que se hace para usted, también el de agencias y freelancers. Acuerde en el contrato los requisitos de desarrollo seguro, la propiedad del código y las pruebas de aceptación.
  steps:
    - Guarde el código en su propio repositorio y registre sus revisiones.
network-security:
  questions:
    - "¿Qué exige ISO 27001 para la seguridad de la red?"
    - A.8.20 requisitos cortafuegos
    - "¿Qué protección necesita nuestra red para la auditoría?"
  answer: ISO 27001 espera que las redes y sus dispositivos estén protegidos y gestionados, incluidas las redes virtuales en la nube. Son medidas típicas los cortafuegos, los dispositivos bastionados, las conexiones autenticadas y los diagramas actualizados.
  steps:
    - Actualice su diagrama de red y cierre los puertos innecesarios.
aws-evidence:
  questions:
    - "¿Qué revisan los auditores de ISO 27001 en AWS, Azure o Google Cloud?"
    - evidencias auditoría consola de nube
    - El auditor quiere mirar nuestra cuenta de alojamiento. ¿Qué querrá ver?
  answer: En una cuenta de nube, los auditores de ISO 27001 suelen mirar las listas de administradores, la autenticación multifactor, los registros de auditoría, las reglas de red, el almacenamiento público, el cifrado, las copias de seguridad y la separación de entornos. Comparan la configuración con sus propias políticas.
  steps:
    - Resuelva o explique antes las alertas de seguridad de gravedad alta del proveedor.
backup-same-place:
  questions:
    - "¿Son aceptables según ISO 27001 las copias de seguridad en la misma sala o cuenta de nube?"
  answer: ISO 27001 no prescribe una ubicación para las copias de seguridad, pero su guía espera que sobrevivan a un desastre en la sede principal. Las copias guardadas solo en la misma sala o cuenta de nube pueden perderse por el mismo incendio o atacante, por lo que los auditores suelen levantar un hallazgo.
  steps:
    - Añada una copia en otra ubicación o en una cuenta separada y blindada.
committee:
  questions:
    - "¿Exige ISO 27001 un comité de seguridad?"
  answer: ISO 27001 exige responsabilidades asignadas y la revisión por la alta dirección, pero no un comité. Una reunión de dirección ya existente puede cumplir esa función.
  steps:
    - Añada la seguridad como punto fijo del orden del día.
configuration:
  questions:
    - "¿Qué exige ISO 27001 para la gestión de la configuración?"
  answer: ISO 27001 espera que las configuraciones seguras de hardware, software, servicios y redes se documenten, apliquen, supervisen y revisen para detectar desviaciones. Los perfiles de dispositivo y el código de infraestructura son evidencias habituales.
  steps:
    - Redacte una configuración base para cada tipo principal de sistema.
consultant-certifies:
  questions:
    - "¿Puede el consultor que implantó nuestro SGSI darnos también la certificación ISO 27001 acreditada?"
  answer: Las normas de acreditación impiden a un organismo de certificación certificar un sistema de gestión ISO 27001 sobre el que haya prestado consultoría. La ayuda a la implantación y la auditoría de certificación deben proceder de partes independientes.
  steps:
    - Contrate directamente con el organismo de certificación.
cto-as-isms-lead:
  questions:
    - "¿Puede el CTO o el responsable de TI ser también el responsable de seguridad de ISO 27001?"
  answer: ISO 27001 permite que el CTO o el responsable de TI dirija el SGSI. Las funciones en conflicto necesitan separación o un control compensatorio, y otra persona debería auditar su trabajo.
  steps:
    - Haga que otro directivo apruebe sus accesos y excepciones.
extend-scope:
  questions:
    - "¿Cómo ampliamos el alcance de nuestro certificado ISO 27001?"
  answer: Para ampliar un certificado ISO 27001, actualice el alcance, la evaluación de riesgos y la Declaración de Aplicabilidad, aplique los controles en la nueva área y solicítelo al organismo de certificación. Este audita la ampliación, a menudo junto con una visita de seguimiento.
  steps:
    - Incluya antes la nueva área en una auditoría interna.
national-schemes:
  questions:
    - "¿Un esquema nacional de seguridad como el ENS, el MLPS o los ECC saudíes cuenta como ISO 27001?"
  answer: El ENS de España, el MLPS de China y los Controles Esenciales de Ciberseguridad de Arabia Saudí son normas nacionales que prescriben medidas a quienes están en su ámbito. ISO 27001 es una norma de gestión voluntaria, internacional y basada en el riesgo, con su propia auditoría de certificación; ninguno le da automáticamente el otro, aunque muchas evidencias pueden reutilizarse.
  steps:
    - Establezca la correspondencia de sus controles actuales y compruebe cuál exige cada cliente o ley.
no-development:
  questions:
    - "¿Podemos excluir los controles de desarrollo seguro de ISO 27001 si no desarrollamos nada?"
  answer: Una organización que ni desarrolla ni encarga software puede justificar la exclusión de los controles de desarrollo de ISO 27001. Los requisitos de seguridad de las aplicaciones que compre siguen aplicándose.
  steps:
    - Compruebe antes si hay scripts, aplicaciones low-code y trabajos en el sitio web.
no-provisional-certificate:
  questions:
    - "¿Qué prueba podemos dar antes de completar la certificación ISO 27001?"
  answer: No existe un certificado ISO 27001 provisional. Hasta la decisión de certificación puede ofrecer la carta del organismo de certificación que confirme las auditorías contratadas, un resultado de la etapa 1 y su plan con fechas; el comprador decide si basta.
  steps:
    - Pregunte por escrito al comprador qué aceptará.
policy-approver:
  questions:
    - "¿Quién debe aprobar las políticas según ISO 27001?"
  answer: Según ISO 27001, la alta dirección emite la política general de seguridad de la información. Las políticas específicas necesitan la aprobación de la dirección, que puede ser el directivo responsable de la materia.
  steps:
    - Indique en cada política quién la aprobó y la fecha.
segregation-small:
  questions:
    - "¿Cómo puede un equipo pequeño cumplir la segregación de funciones de ISO 27001?"
  answer: ISO 27001 espera que se separen las funciones en conflicto. Cuando un equipo es demasiado pequeño para ello, los auditores suelen aceptar medidas compensatorias como registros de actividad y una revisión independiente.
  steps:
    - Registre el conflicto como riesgo y haga que una segunda persona revise los registros.
share-soa:
  questions:
    - "¿Deberíamos compartir con los clientes nuestra Declaración de Aplicabilidad de ISO 27001?"
  answer: ISO 27001 no exige publicar la Declaración de Aplicabilidad, pero es razonable que los clientes la pidan porque el certificado remite a ella. La mayoría de las organizaciones la comparten, o una versión sin detalles sensibles, bajo un acuerdo de confidencialidad.
  steps:
    - Prepare una copia para clientes con el mismo número de versión.
shared-secrets-leavers:
  questions:
    - "¿Deben cambiarse las contraseñas compartidas y los códigos de puerta cuando alguien se marcha según ISO 27001?"
  answer: "ISO 27001 espera que se retire el acceso a quienes se marchan, lo que implica cambiar las contraseñas compartidas y los códigos de puerta que conocían; los auditores suelen señalar los que no se han cambiado. Empiece por todo lo accesible desde internet o con altos privilegios: cuentas de identidad, correo, nube, acceso remoto, dominio y copias de seguridad."
  steps:
    - Cámbielos ahora, revise los registros y añádalo a su lista de comprobación de bajas.
soa-vs-rtp:
  questions:
    - "¿Qué diferencia hay entre la Declaración de Aplicabilidad y el plan de tratamiento de riesgos en ISO 27001?"
  answer: En ISO 27001, la Declaración de Aplicabilidad indica qué controles necesita, por qué y si están implantados. El plan de tratamiento de riesgos indica cómo se ejecutarán los tratamientos elegidos. Ambos son obligatorios.
  steps:
    - Compruebe que cada control no implantado figura en el plan.
tell-cb-changes:
  questions:
    - "¿Qué cambios debemos comunicar a nuestro organismo de certificación de ISO 27001?"
  answer: Comunique sin demora a su organismo de certificación de ISO 27001 los cambios de situación jurídica, propiedad, directivos clave, direcciones y sedes, alcance o procesos principales, incluidas las grandes variaciones de plantilla. Él decide si hace falta una auditoría adicional o reemitir el certificado.
  steps:
    - Escríbale antes de que el cambio surta efecto.
vs-grundschutz:
  questions:
    - "¿En qué se diferencia ISO 27001 del IT-Grundschutz del BSI?"
  answer: IT-Grundschutz es el método, más prescriptivo, de la oficina federal alemana de ciberseguridad para crear un SGSI. Tiene su propio certificado, ISO 27001 sobre la base de IT-Grundschutz, que la certificación ISO 27001 ordinaria no le otorga.
  steps:
    - Pregunte a cuál de los dos certificados se refiere el comprador.
auditor-advice:
  questions:
    - "¿Puede el auditor de certificación de ISO 27001 diseñar por nosotros las correcciones?"
  answer: Un auditor de certificación de ISO 27001 puede explicar un hallazgo y señalar oportunidades de mejora, pero no debe aportar soluciones concretas. Eso sería consultoría y comprometería la imparcialidad.
  steps:
    - Pida al auditor que aclare el requisito y después elija su propia solución.
crypto-policy:
  questions:
    - "¿Qué debe contener una política de criptografía de ISO 27001?"
  answer: Cuando se aplica su control de criptografía, ISO 27001 exige reglas definidas e implantadas, incluida la gestión de claves. Una política suele indicar qué debe cifrarse, los algoritmos y protocolos aprobados, quién es responsable y cómo se crean, almacenan, rotan, recuperan y destruyen las claves y los certificados.
  steps:
    - Enumere dónde usa cifrado y quién tiene las claves.
event-vs-asset-approach:
  questions:
    - "¿En qué se diferencian la identificación de riesgos basada en eventos y la basada en activos para ISO 27001?"
  answer: La identificación basada en eventos parte de fuentes de riesgo, escenarios y sus consecuencias para el negocio. La basada en activos examina amenazas y vulnerabilidades de los activos primarios, es decir, información y procesos, y de los activos de soporte de los que dependen, como sistemas, personas y sedes; ISO 27005 describe ambas, e ISO 27001 acepta cualquiera.
  steps:
    - Empiece con escenarios y añada detalle de activos para los sistemas críticos.
headcount-contractors:
  questions:
    - "¿Cuentan los contratistas en el número de personas para una auditoría ISO 27001?"
  answer: El tiempo de auditoría de ISO 27001 se basa en todas las personas que trabajan bajo su control dentro del alcance, incluidos los contratistas. Los organismos de certificación pueden ajustar la cifra por el trabajo a tiempo parcial y cuando muchas personas realizan la misma tarea sencilla.
  steps:
    - Dé al organismo de certificación las cifras por función y horas.
label-everything:
  questions:
    - "¿Exige ISO 27001 etiquetar todos los documentos?"
  answer: ISO 27001 espera un procedimiento de etiquetado, pero no una etiqueta en cada elemento. Su procedimiento puede eximir la información pública o asignar una clase por defecto a todo lo no marcado.
  steps:
    - Fije una clase por defecto y etiquete solo lo más sensible.
language:
  questions:
    - "¿Deben estar en inglés los documentos de ISO 27001?"
  answer: ISO 27001 no prescribe ningún idioma, solo un formato adecuado. Use uno que su personal entienda y acuerde el idioma de la auditoría con el organismo de certificación.
  steps:
    - Indique la versión de referencia si mantiene traducciones.
licences:
  questions:
    - "¿Qué exige ISO 27001 sobre licencias de software y propiedad intelectual?"
  answer: ISO 27001 espera procedimientos que protejan la propiedad intelectual y le mantengan dentro de las licencias del software y los contenidos que usa. Las condiciones de las licencias de código abierto cuentan igual que las comerciales.
  steps:
    - Compare las instalaciones con las licencias y revise las condiciones de sus dependencias.
multi-site-sampling:
  questions:
    - "¿Visitará el auditor de ISO 27001 todas las sedes?"
  answer: Los organismos de certificación de ISO 27001 pueden muestrear sedes similares que operen bajo un único SGSI gestionado de forma central, auditando periódicamente la función central. Las sedes con actividades distintas o riesgos altos probablemente se auditen individualmente.
  steps:
    - Detalle para el organismo de certificación las actividades y la plantilla de cada sede.
pentest-in-house:
  questions:
    - "¿Puede hacerse internamente una prueba de penetración para ISO 27001?"
  answer: ISO 27001 no exige ni una prueba de penetración ni un evaluador externo. Una prueba interna puede servir de evidencia si quien la hace es competente, está autorizado y, preferiblemente, es independiente de quienes crearon el sistema; los contratos de los clientes a menudo exigen un tercero.
  steps:
    - Registre el alcance, el método, la competencia del evaluador y las correcciones.
product-certified:
  questions:
    - "¿Puede certificarse en ISO 27001 un producto de software en sí?"
  answer: ISO 27001 certifica el sistema de gestión de una organización, nunca un producto. Puede decir que el producto se desarrolla y opera bajo un SGSI certificado si el alcance del certificado cubre ese trabajo.
  steps:
    - Coteje los textos de marketing con las reglas de su organismo de certificación.
security-vs-privacy:
  questions:
    - "¿En qué se diferencia la protección de datos de la seguridad de la información?"
  answer: La seguridad de la información protege la confidencialidad, integridad y disponibilidad de toda la información, sea o no personal. La protección de datos protege a las personas, al regular si pueden usarse sus datos personales y cómo; la seguridad es uno de sus requisitos, junto con la licitud, la transparencia y los derechos individuales.
  steps:
    - Asigne un responsable a cada una y compartan un mismo inventario.
several-roles:
  questions:
    - "¿Puede una persona desempeñar varios roles de ISO 27001?"
  answer: ISO 27001 permite que una persona desempeñe varios roles, como alta dirección, responsable del SGSI y propietario del riesgo, si tiene la autoridad. Las funciones en conflicto deberían separarse o, si es inviable, comprobarse de forma independiente, y la auditoría interna debe seguir siendo imparcial.
  steps:
    - Registre los roles combinados y quién comprueba el trabajo de esa persona.
vs-tisax:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 y TISAX?"
  answer: TISAX es el esquema de evaluación de la industria del automóvil, que se inspira en ISO 27001 pero puntúa la madurez y puede añadir requisitos de protección de prototipos y de datos. Da lugar a etiquetas que se comparten por el portal de ENX, y un certificado ISO 27001 no lo sustituye.
  steps:
    - Pregunte al cliente qué etiquetas TISAX exige.
badges:
  questions:
    - "¿Exige ISO 27001 tarjetas de acceso, biometría o vigilantes?"
  answer: ISO 27001 espera que solo entren personas autorizadas, pero no prescribe tecnología, biometría ni vigilantes. Las llaves pueden bastar en una oficina de bajo riesgo si controla quién las tiene.
  steps:
    - Lleve una lista de quienes tienen llaves.
group-certificate:
  questions:
    - "¿Pueden varias entidades jurídicas compartir un certificado ISO 27001?"
  answer: Las entidades jurídicas vinculadas pueden compartir un certificado ISO 27001 si operan un único SGSI bajo control central. Los documentos de certificación identifican lo que se cubre, y un fallo mayor en una sede puede afectar a todas.
  steps:
    - Envíe al organismo de certificación la estructura de su grupo.
inherent:
  questions:
    - "¿Exige ISO 27001 puntuar el riesgo inherente?"
  answer: ISO 27001 no pide el riesgo inherente, es decir, el nivel sin controles. Puede puntuar los riesgos tal como están hoy, siempre que el método sea coherente y se acepte el riesgo residual.
  steps:
    - Indique en su método qué base usa.
inventory-detail:
  questions:
    - "¿Qué detalle debe tener un inventario de activos de ISO 27001?"
  answer: ISO 27001 no fija un nivel de detalle para el inventario de activos. Las organizaciones suelen enumerar individualmente los dispositivos que contienen datos, agrupar por servicio los recursos efímeros en la nube y omitir los accesorios sin riesgo para la información.
  steps:
    - Ponga por escrito su regla sobre qué se incluye.
inventory-still-needed:
  questions:
    - "¿Necesitamos un inventario de activos para ISO 27001 si nuestra evaluación de riesgos no se basa en activos?"
  answer: El inventario del control A.5.9 de ISO 27001 es independiente de su método de riesgos. Evaluar los riesgos por proceso o escenario no lo elimina, y excluirlo es muy difícil de justificar porque el acceso, el parcheo y la clasificación dependen de conocer sus activos.
  steps:
    - Mantenga un inventario agrupado con propietarios.
justify-inclusion:
  questions:
    - "¿Cómo justificamos la inclusión de un control en la Declaración de Aplicabilidad de ISO 27001?"
  answer: ISO 27001 exige un motivo para incluir cada control necesario. Los motivos habituales son un riesgo concreto que trata, una ley, una cláusula contractual o un requisito del negocio.
  steps:
    - Remita a los números de riesgo o a las entradas del registro de requisitos legales.
local-admin:
  questions:
    - "¿Puede el personal tener derechos de administrador local según ISO 27001?"
  answer: ISO 27001 no prohíbe expresamente los derechos de administrador local, pero debe demostrar cómo se mantiene bajo control la instalación de software. Lo habitual es limitarlos a roles aprobados y supervisar lo que se instala.
  steps:
    - Registre quién los tiene y por qué.
messaging-apps:
  questions:
    - "¿Prohíbe ISO 27001 WhatsApp o Slack para el trabajo?"
  answer: ISO 27001 no prohíbe ninguna aplicación de mensajería. Sus reglas de uso aceptable y de transferencia deberían indicar cuáles están aprobadas y qué información puede enviarse por ellas.
  steps:
    - Piense cómo recuperaría o eliminaría los mensajes cuando alguien se marche.
named-method:
  questions:
    - "¿Exige ISO 27001 un método de riesgos concreto, como EBIOS o MAGERIT?"
  answer: ISO 27001 no prescribe ningún método de riesgos. Sirve cualquier proceso documentado que fije criterios, identifique los riesgos y sus propietarios, los analice y evalúe, y dé resultados coherentes, válidos y comparables.
  steps:
    - Compruebe si un cliente o regulador exige un método determinado.
personal-use:
  questions:
    - "¿Prohíbe ISO 27001 el uso personal de los portátiles de trabajo?"
  answer: ISO 27001 no prohíbe el uso personal de los equipos de la empresa. Usted decide los límites y los da a conocer en sus reglas de uso aceptable.
  steps:
    - Indique qué se permite y qué se supervisa.
remote-physical:
  questions:
    - "¿Qué controles físicos de ISO 27001 se aplican si no tenemos oficina?"
  answer: Sin oficina, normalmente siguen aplicándose los controles de ISO 27001 sobre activos fuera de las instalaciones, puesto despejado y pantalla limpia, soportes de almacenamiento, mantenimiento de equipos y eliminación segura. Los de perímetro, entrada, suministros y cableado suelen excluirse o asignarse a los proveedores de alojamiento.
  steps:
    - Dé un motivo concreto para cada exclusión.
server-room:
  questions:
    - "¿Qué exige ISO 27001 para una sala de servidores?"
  answer: ISO 27001 espera que las salas críticas queden fuera del acceso público y que los equipos se ubiquen a salvo de daños e interferencias. Si declara la sala área segura, fije reglas para trabajar en ella y ciérrela con llave cuando esté vacía.
  steps:
    - Limite quién tiene llaves y retire todo lo inflamable.
share-risk-assessment:
  questions:
    - "¿Debemos entregar a los clientes nuestra evaluación de riesgos de ISO 27001?"
  answer: ISO 27001 no exige entregar a los clientes su evaluación de riesgos; solo podrían hacerlo un contrato o una ley. Como enumera sus debilidades, lo habitual es ofrecer el certificado, un resumen o una consulta supervisada bajo acuerdo de confidencialidad.
  steps:
    - Revise la cláusula de auditoría del contrato antes de responder.
support-functions:
  questions:
    - "¿Deben estar RR. HH. y TI en el alcance de ISO 27001?"
  answer: Las funciones de apoyo pueden quedar fuera del alcance de ISO 27001, pero debe tenerse en cuenta su dependencia de ellas. Los auditores suelen esperar que se incluyan o se gestionen como proveedores, con evidencias de los controles que ejecutan.
  steps:
    - Enumere qué controles ejecuta cada equipo de apoyo.
tell-cb-breach:
  questions:
    - "¿Debemos informar de una brecha a nuestro organismo de certificación de ISO 27001?"
  answer: Su acuerdo de certificación determina si un incidente debe comunicarse al organismo de certificación; ISO 27001 no lo dice. Muchos acuerdos exigen avisar sin demora de los incidentes graves o de los notificados a un regulador.
  steps:
    - Revise el acuerdo y añada cualquier obligación a su plan de incidentes.
two-weeks:
  questions:
    - "¿Es realista obtener desde cero la certificación ISO 27001 acreditada en dos semanas?"
  answer: La certificación ISO 27001 acreditada requiere un SGSI que funcione de verdad, una auditoría interna, una revisión por la dirección, dos etapas de auditoría y una decisión independiente. Las ofertas de dos semanas suelen significar borradores de documentos o un certificado no acreditado.
  steps:
    - Pregunte al vendedor qué organismo acreditado emitiría el certificado.
usb:
  questions:
    - "¿Prohíbe ISO 27001 las memorias USB?"
  answer: ISO 27001 no prohíbe las memorias USB. Se recomienda habilitarlas solo cuando haya un motivo de negocio y cifrar el contenido sensible.
  steps:
    - Decida quién las necesita y ponga la regla por escrito.
vs-22301:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 e ISO 22301?"
  answer: ISO 27001 abarca mantener la seguridad durante una interrupción y recuperar la TI, y no exige la certificación ISO 22301. ISO 22301 es un sistema de gestión completo para mantener en marcha todas las actividades prioritarias de una organización.
  steps:
    - Valore ISO 22301 si los clientes dependen de algo más que su TI.
who-classifies:
  questions:
    - "¿Quién clasifica la información según ISO 27001?"
  answer: Según ISO 27001, el propietario del activo responde de su clasificación. La decisión se basa en cuánta confidencialidad, integridad y disponibilidad necesita la información y en lo que exigen las partes interesadas.
  steps:
    - Registre la clase en el inventario de activos.
wiki:
  questions:
    - "¿Pueden guardarse los documentos de ISO 27001 en Confluence, Notion o SharePoint?"
  answer: ISO 27001 acepta cualquier soporte, incluida una wiki, si los documentos están identificados, aprobados, con control de versiones, disponibles para quienes los necesitan y protegidos frente a cambios no autorizados.
  steps:
    - Restrinja la edición y registre las aprobaciones en cada página.
accept-high:
  questions:
    - "¿Podemos superar ISO 27001 con riesgos altos aún abiertos?"
  answer: Los riesgos altos no incumplen ISO 27001 si están evaluados, tienen propietario y están en tratamiento planificado o aceptados conforme a sus criterios. Los auditores suelen objetar los riesgos altos sobre los que nadie ha decidido.
  steps:
    - Asigne a cada uno una acción con fecha o una aceptación de la dirección.
access-policy-content:
  questions:
    - "¿Qué incluye una política de control de acceso de ISO 27001?"
  answer: Una política de control de acceso suele cubrir el mínimo privilegio y la necesidad de conocer, quién aprueba los accesos, altas, cambios y bajas, autenticación, acceso privilegiado y de terceros, acceso físico y revisiones periódicas. ISO 27001 exige reglas basadas en las necesidades del negocio y de seguridad, pero no prescribe apartados.
  steps:
    - Escriba en cada apartado lo que hace realmente.
access-review-scope:
  questions:
    - "¿Deben las revisiones de accesos de ISO 27001 cubrir todas las aplicaciones por igual?"
  answer: ISO 27001 le permite fijar según el riesgo la profundidad y la frecuencia de las revisiones de accesos. Revise más a menudo los sistemas críticos, los datos sensibles y las cuentas privilegiadas, y de forma más ligera las herramientas de bajo riesgo.
  steps:
    - Clasifique sus aplicaciones por niveles y documente la regla.
any-industry:
  questions:
    - "¿Es ISO 27001 solo para empresas tecnológicas?"
  answer: ISO 27001 está escrita para organizaciones de cualquier tipo, tamaño o sector, incluidos fabricantes, despachos de abogados, hospitales y organismos públicos. Usted fija el alcance y elige los controles adecuados a la información que tiene.
  steps:
    - Enumere la información que sus clientes confían en que proteja.
audit-report:
  questions:
    - "¿Qué debe contener un informe de auditoría interna de ISO 27001?"
  answer: ISO 27001 exige registrar y comunicar los resultados de la auditoría, pero no fija formato. Un buen informe indica el alcance, los criterios, las fechas, el auditor, las evidencias muestreadas, los hallazgos con el requisito afectado y una conclusión.
  steps:
    - Registre evidencias tanto de lo conforme como de lo no conforme.
backup-policy-content:
  questions:
    - "¿Qué debe contener una política de copias de seguridad de ISO 27001?"
  answer: ISO 27001 espera que las copias se mantengan y prueben conforme a una política acordada, pero no fija su contenido. Suele indicar qué se copia, con qué frecuencia, dónde, durante cuánto tiempo, cómo se protegen las copias, quién atiende los fallos y cómo se prueban las restauraciones frente a los objetivos de recuperación.
  steps:
    - Fije la frecuencia y la conservación de cada sistema según sus objetivos de recuperación.
break-glass:
  questions:
    - "¿Cómo deben gestionarse las cuentas raíz y de emergencia para ISO 27001?"
  answer: Las cuentas raíz y de emergencia son accesos privilegiados que ISO 27001 espera que restrinja. Lo habitual es guardar las credenciales bajo llave, protegerlas con autenticación robusta, generar una alerta en cada uso y revisarlo después.
  steps:
    - Pruebe la vía de emergencia y registre quién puede usarla.
customer-requirements:
  questions:
    - "¿Deben incorporarse los requisitos de seguridad de los clientes a un SGSI de ISO 27001?"
  answer: ISO 27001 le pide determinar los requisitos pertinentes de las partes interesadas y decidir cuáles abordará el SGSI. Las condiciones de seguridad pactadas por contrato deberían identificarse, documentarse y cumplirse; una lista que no haya aceptado solo hay que considerarla.
  steps:
    - Añada las condiciones pactadas a su registro de obligaciones y relaciónelas con controles.
environments:
  questions:
    - "¿Cómo deben separarse desarrollo, pruebas y producción según ISO 27001?"
  answer: ISO 27001 espera que desarrollo, pruebas y producción estén separados y protegidos cada uno, para que el desarrollo no pueda dañar los sistemas o datos en producción. Basta una separación lógica, como cuentas de nube distintas.
  steps:
    - Use credenciales distintas para cada entorno.
every-control-a-risk:
  questions:
    - "¿Debe vincularse cada control del anexo A a un riesgo según ISO 27001?"
  answer: ISO 27001 exige justificar cada control incluido y cada exclusión del anexo A, no un riesgo por control. La mayoría se deriva del tratamiento de riesgos, pero los auditores también aceptan como motivos requisitos legales, contractuales o del negocio.
  steps:
    - Indique el verdadero motivo de cada control en la Declaración de Aplicabilidad.
everyone-every-policy:
  questions:
    - "¿Exige ISO 27001 que todos los empleados lean todas las políticas?"
  answer: ISO 27001 exige que todos conozcan la política de seguridad de la información, su propia contribución y las consecuencias de no cumplir. Las políticas específicas solo tienen que llegar a las personas para quienes son pertinentes y ser aceptadas por ellas.
  steps:
    - Asigne cada política a los roles que la necesitan.
group-assets:
  questions:
    - "¿Pueden agruparse los activos en una evaluación de riesgos de ISO 27001?"
  answer: ISO 27001 no exige evaluar los riesgos activo por activo. Puede agrupar activos con amenazas y controles similares, como todos los portátiles, o evaluar escenarios, siempre que los resultados sean coherentes y cada riesgo tenga un propietario.
  steps:
    - Fusione los duplicados y actualice su método escrito.
incident-log:
  questions:
    - "¿Qué debe recoger un registro de incidentes de ISO 27001?"
  answer: ISO 27001 espera que se registren la evaluación de los eventos y la respuesta a los incidentes. Un registro suele mostrar las fechas, qué ocurrió, qué se vio afectado, la gravedad, las acciones, a quién se informó, la causa y las lecciones.
  steps:
    - Use un tipo de ticket restringido con esos campos.
integrated-system:
  questions:
    - "¿Puede ISO 27001 compartir sistema de gestión con otras normas ISO?"
  answer: ISO 27001 usa la misma estructura armonizada, a menudo llamada Anexo SL, que ISO 9001 e ISO 14001. Pueden compartirse el control documental, la auditoría interna, la revisión por la dirección y las acciones correctivas si se cubren los requisitos específicos de cada norma.
  steps:
    - Añada las entradas de seguridad al orden del día de su revisión actual.
internal-findings-bad:
  questions:
    - "¿Nos perjudican en la certificación ISO 27001 los hallazgos de auditoría interna que estamos corrigiendo?"
  answer: Los hallazgos internos que se están corrigiendo debidamente muestran al auditor de ISO 27001 que el SGSI funciona. Preocupan más los hallazgos sin atender, o un informe limpio que pasó por alto carencias evidentes.
  steps:
    - Asigne a cada hallazgo un responsable, una causa y una fecha.
log-review:
  questions:
    - "¿Con qué frecuencia deben revisarse los registros de eventos para ISO 27001?"
  answer: ISO 27001 espera que los registros se analicen, pero no fija frecuencia. Las alertas automáticas con seguimiento documentado, más una comprobación periódica de la actividad de los administradores, suelen satisfacer a los auditores; recopilar registros que nadie examina, no.
  steps:
    - Defina unas pocas alertas y quién responde a ellas.
logging-vs-monitoring:
  questions:
    - "¿En qué se diferencian los controles A.8.15 y A.8.16 de ISO 27001?"
  answer: El control A.8.15 de ISO 27001 trata de generar, almacenar, proteger y analizar registros de eventos. El A.8.16 trata de vigilar redes, sistemas y aplicaciones en busca de comportamientos anómalos y actuar para evaluar posibles incidentes; los registros son una de sus entradas.
  steps:
    - Muestre la configuración de registros para el primero y alertas atendidas para el segundo.
manual:
  questions:
    - "¿Exige ISO 27001 un manual del SGSI?"
  answer: ISO 27001 no exige un manual del SGSI. Un breve resumen que enlace a sus documentos reales puede ayudar al personal y a los auditores, pero es opcional.
  steps:
    - Mantenga un índice de una página de los documentos del SGSI.
masking:
  questions:
    - "¿Qué exige el control de enmascaramiento de datos de ISO 27001?"
  answer: ISO 27001 espera que los datos sensibles se enmascaren, seudonimicen o anonimicen para quienes no necesitan los valores reales, según exijan su política de acceso, las necesidades del negocio y la ley. Un ejemplo es mostrar solo los últimos dígitos de un número de cuenta.
  steps:
    - Revise primero las pantallas de soporte, los registros y la analítica.
measurement:
  questions:
    - "¿Qué nos exige ISO 27001 supervisar y medir?"
  answer: ISO 27001 le deja elegir qué medir, pero debe decidir el método, el momento y los responsables, conservar los resultados y usarlos para valorar el SGSI. No hay que medir todos los controles.
  steps:
    - Haga una tabla con indicador, fuente, frecuencia, meta y responsable.
prefilled-risks:
  questions:
    - "¿Cómo tratan los auditores un registro de riesgos precumplimentado según ISO 27001?"
  answer: Un registro de riesgos de plantilla sin modificar probablemente dé lugar a un hallazgo, porque ISO 27001 exige identificar y analizar sus propios riesgos y asignarles propietarios. Un catálogo es aceptable como punto de partida.
  steps:
    - Haga que los propietarios eliminen, añadan y vuelvan a puntuar los riesgos.
risk-vs-asset-owner:
  questions:
    - "¿En qué se diferencia el propietario de un riesgo del propietario de un activo en ISO 27001?"
  answer: En ISO 27001, el propietario de un activo cuida de un activo concreto, incluidos su clasificación y su acceso. El propietario de un riesgo tiene autoridad para gestionarlo, aprueba su tratamiento y acepta lo que queda. Una persona puede ser ambos.
  steps:
    - Designe a cada uno en el inventario de activos y en el registro de riesgos.
risk-wording:
  questions:
    - "¿Qué diferencia hay entre amenaza, vulnerabilidad y riesgo en ISO 27001?"
  answer: "Una amenaza es una posible causa de daño, una vulnerabilidad es una debilidad que podría explotar, y un riesgo combina la probabilidad y la consecuencia. Un riesgo de ISO 27001 podría decir: unos delincuentes explotan un servidor sin parchear y roban datos de clientes."
  steps:
    - Redacte cada riesgo como causa, evento y consecuencia.
risks-not-all-green:
  questions:
    - "¿Deben ser bajos todos los riesgos antes de una auditoría ISO 27001?"
  answer: ISO 27001 no exige que todos los riesgos sean bajos. Exige una evaluación coherente y válida, un plan de tratamiento y la aceptación del riesgo residual por sus propietarios; rebajar puntuaciones sin evidencia invita a un hallazgo.
  steps:
    - Asigne a cada riesgo alto un propietario y un plan con fechas o una aceptación registrada.
topic-specific-policy:
  questions:
    - "¿Qué significa política específica en ISO 27001?"
  answer: En ISO 27001, una política específica fija las reglas de la dirección sobre un tema, como el control de acceso, las copias de seguridad o la criptografía, por debajo de la política general de seguridad de la información. Debe aprobarse, comunicarse, ser aceptada por los afectados y revisarse.
  steps:
    - Elija los temas a partir de sus riesgos y controles aplicables.
