summary: "ISO 42001 es la norma internacional para un sistema de gestión de la IA (SGIA), dirigida a toda organización que desarrolle, suministre o use IA. Las cláusulas 4 a 10 son obligatorias para quien declare conformidad y exigen tanto una evaluación de riesgos de la IA como una evaluación del impacto en las personas y la sociedad. El Anexo A recoge 38 controles en nueve grupos (A.2 a A.10), cada uno aplicado o excluido motivadamente en la Declaración de Aplicabilidad. La norma es voluntaria; el certificado cubre el sistema de gestión, no un modelo, y no demuestra por sí solo el cumplimiento del Reglamento de IA de la UE."
themes:
  context: "Contexto y alcance"
  leadership: "Liderazgo"
  planning: "Planificación y riesgo"
  support: "Apoyo"
  operation: "Operación"
  evaluation: "Evaluación del desempeño"
  improvement: "Mejora"
  policies: "Controles de política de IA"
  organisation: "Controles de organización interna"
  resources: "Controles de recursos"
  impacts: "Controles de evaluación de impacto"
  life-cycle: "Controles del ciclo de vida"
  data: "Controles de datos"
  information: "Controles de transparencia"
  use: "Controles de uso responsable"
  third-parties: "Controles de proveedores y clientes"
clauses:
  "4.1": ["Contexto y roles de la organización en la IA", "Averigüe qué cuestiones internas y externas influyen en su sistema de gestión de la IA, considere la finalidad de sus sistemas de IA y determine su rol en cada uno. Los roles incluyen proveedor, productor, cliente y socio de IA."]
  "4.2": ["Necesidades y expectativas de las partes interesadas", "Identifique a quién le importa su IA, qué exige y cuáles de esos requisitos abordará el SGIA. Piense en clientes, usuarios, reguladores, personal y personas afectadas por decisiones de IA."]
  "4.3": ["Determinación del alcance del SGIA", "Fije por escrito los límites del sistema de gestión de la IA, según su contexto y los requisitos de sus partes interesadas."]
  "4.4": ["El sistema de gestión de la IA", "Cree, opere, mantenga, documente y siga mejorando un sistema de gestión de la IA, con sus procesos y cómo interactúan."]
  "5.1": ["Liderazgo y compromiso", "La alta dirección debe liderar el SGIA: alinear la política y los objetivos de IA con la estrategia, integrarlo en los procesos de negocio, aportar recursos, explicar su importancia y velar por que dé resultados y mejore."]
  "5.2": ["Política de IA", "La alta dirección debe fijar una política de IA escrita, acorde con el propósito de la organización, que enmarque los objetivos de IA y se comprometa con los requisitos aplicables y la mejora continua. Comuníquela internamente y ofrézcala a las partes interesadas según proceda."]
  "5.3": ["Roles, responsabilidades y autoridades", "La alta dirección debe asignar y comunicar los roles pertinentes, incluido quién asegura que el SGIA cumple la norma y quién informa de su desempeño."]
  "6.1": ["Acciones para abordar riesgos y oportunidades", "Fije criterios de riesgo de la IA (6.1.1) y defina procesos para evaluar sus riesgos (6.1.2), tratarlos (6.1.3) y evaluar el impacto en las personas y la sociedad (6.1.4)."]
  "6.1.1": ["Criterios de riesgo de la IA, riesgos y oportunidades", "Fije y mantenga criterios de riesgo de la IA que distingan lo aceptable de lo inaceptable y sirvan para evaluar y tratar riesgos y evaluar impactos. Identifique riesgos y oportunidades según el ámbito y el uso previsto de cada sistema, planifique acciones y regístrelas."]
  "6.1.2": ["Proceso de evaluación de riesgos de la IA", "Defina un proceso repetible, alineado con su política y objetivos de IA, para identificar, analizar y valorar los riesgos de la IA. Evalúe las consecuencias para la organización, las personas y la sociedad, con su probabilidad si procede; después compare cada nivel de riesgo con sus criterios y fije prioridades."]
  "6.1.3": ["Tratamiento de riesgos de la IA y Declaración de Aplicabilidad", "Elija cómo tratar cada riesgo de la IA, determine los controles necesarios y compárelos con el Anexo A para no omitir ninguno. Elabore una Declaración de Aplicabilidad que justifique inclusiones y exclusiones, y un plan de tratamiento; la dirección designada debe aprobar el plan y aceptar los riesgos residuales."]
  "6.1.4": ["Evaluación de impacto del sistema de IA", "Defina un proceso para evaluar cómo el desarrollo, suministro o uso de un sistema de IA podría afectar a personas, grupos y sociedad. Cubra el despliegue, el uso previsto y el uso indebido previsible en su entorno técnico, social y jurídico, registre el resultado e incorpórelo a la evaluación de riesgos."]
  "6.2": ["Objetivos de IA y planes para lograrlos", "Fije objetivos de IA escritos para las funciones y niveles pertinentes, coherentes con la política de IA y medibles si es viable; sígalos, comuníquelos y actualícelos. Planifique para cada uno acciones, recursos, responsable, fecha y evaluación."]
  "6.3": ["Planificación de los cambios", "Cuando el sistema de gestión de la IA deba cambiar, hágalo de forma planificada."]
  "7.1": ["Recursos", "Decida y aporte los recursos necesarios para crear, operar y mejorar el sistema de gestión de la IA."]
  "7.2": ["Competencia", "Defina la competencia que necesitan quienes influyen en el desempeño de la IA, asegúrese de que la tienen por educación, formación o experiencia, compruebe que se subsanaron las carencias y conserve evidencias."]
  "7.3": ["Toma de conciencia", "Quienes trabajan bajo su control deben conocer la política de IA, cómo contribuyen al SGIA y las consecuencias de no respetarlo."]
  "7.4": ["Comunicación", "Decida qué comunica sobre el sistema de gestión de la IA dentro y fuera de la organización, cuándo, a quién y cómo."]
  "7.5": ["Información documentada", "Mantenga los documentos y registros que necesita el SGIA (7.5.1), apruébelos debidamente (7.5.2) y contrólelos (7.5.3)."]
  "7.5.1": ["Documentación que necesita el SGIA", "El SGIA debe contener los documentos y registros que pide la norma, más los que usted juzgue necesarios."]
  "7.5.2": ["Creación y actualización de documentos", "Dé a cada documento nuevo o modificado del SGIA una identificación clara y un formato adecuado, y hágalo revisar y aprobar."]
  "7.5.3": ["Control de documentos y registros", "Mantenga los documentos y registros del SGIA disponibles para quien los necesite y a salvo de fugas, usos indebidos y alteraciones. Controle acceso, almacenamiento, versiones, conservación y eliminación, también de documentos externos como los del proveedor de un modelo."]
  "8.1": ["Planificación y control operacional", "Ejecute con criterios fijados los procesos y controles elegidos al planificar, y vigile si los controles funcionan. Controle los cambios planificados, atienda los imprevistos, controle los suministros externos pertinentes y conserve registros suficientes para demostrarlo."]
  "8.2": ["Realización de evaluaciones de riesgos de la IA", "Evalúe los riesgos de la IA a intervalos planificados y siempre que se proponga o produzca un cambio significativo, y conserve los resultados de cada evaluación."]
  "8.3": ["Ejecución del tratamiento de riesgos de la IA", "Ejecute el plan de tratamiento de riesgos de la IA, verifique que funciona y conserve los resultados. Trate los riesgos nuevos, reconsidere todo tratamiento ineficaz y actualice el plan."]
  "8.4": ["Realización de evaluaciones de impacto de los sistemas de IA", "Evalúe el impacto de los sistemas de IA a intervalos planificados y cuando se proponga un cambio significativo, y conserve los resultados de cada evaluación."]
  "9.1": ["Seguimiento, medición, análisis y evaluación", "Decida qué seguir y medir, con qué métodos válidos y cuándo medir y analizar. Evalúe el desempeño del SGIA y conserve los resultados."]
  "9.2": ["Auditoría interna", "Audite el SGIA a intervalos planificados (9.2.1) según un programa con auditores imparciales (9.2.2)."]
  "9.2.1": ["Finalidad de las auditorías internas", "Audite el SGIA a intervalos planificados para saber si cumple la norma y sus propias reglas y se gestiona con eficacia."]
  "9.2.2": ["Programa de auditoría interna", "Mantenga un programa de auditoría con frecuencia, métodos, responsabilidades e informes, según la importancia de los procesos y los resultados previos. Fije objetivos, criterios y alcance de cada auditoría, elija auditores imparciales, informe a los directivos y conserve evidencias."]
  "9.3": ["Revisión por la dirección", "La alta dirección debe revisar el SGIA a intervalos planificados (9.3.1), considerar las entradas fijadas (9.3.2) y registrar sus decisiones (9.3.3)."]
  "9.3.1": ["Realización de las revisiones por la dirección", "La alta dirección debe revisar el SGIA a intervalos planificados para confirmar que sigue siendo idóneo, adecuado y eficaz."]
  "9.3.2": ["Entradas de la revisión por la dirección", "La revisión debe cubrir las acciones anteriores, los cambios del contexto y de las necesidades de las partes interesadas, el desempeño del SGIA y las oportunidades de mejora. El desempeño incluye tendencias en no conformidades, acciones correctivas, mediciones y resultados de auditoría."]
  "9.3.3": ["Resultados de la revisión por la dirección", "La revisión debe producir decisiones sobre mejoras y sobre los cambios que necesite el SGIA, y debe conservarse evidencia de ellas."]
  "10.1": ["Mejora continua", "Haga que el sistema de gestión de la IA sea cada vez más idóneo, adecuado y eficaz."]
  "10.2": ["No conformidad y acción correctiva", "Cuando se incumpla un requisito, corríjalo y atienda las consecuencias; después halle la causa, busque casos similares y actúe para que no se repita. Compruebe que la acción funcionó y registre el problema, las acciones y los resultados."]
  "A.2.2": ["Política de desarrollo y uso de la IA", "Documente una política sobre cómo la organización desarrolla o usa sistemas de IA."]
  "A.2.3": ["Alineación con otras políticas", "Averigüe cuáles de sus demás políticas se ven afectadas por sus objetivos de IA o se aplican a ellos."]
  "A.2.4": ["Revisión de la política de IA", "Revise la política de IA a intervalos planificados, y cuando haga falta, para que siga siendo idónea, adecuada y eficaz."]
  "A.3.2": ["Roles y responsabilidades de IA", "Defina y asigne las responsabilidades sobre la IA según lo que necesite la organización."]
  "A.3.3": ["Comunicación de inquietudes", "Cree una vía para plantear inquietudes sobre el papel de la organización en un sistema de IA en cualquier fase de su vida."]
  "A.4.2": ["Documentación de recursos", "Identifique y documente los recursos de los que dependen cada fase de la vida de un sistema de IA y sus demás actividades de IA."]
  "A.4.3": ["Recursos de datos", "Documente los datos que usa cada sistema de IA."]
  "A.4.4": ["Herramientas", "Documente las herramientas que usa cada sistema de IA, como algoritmos, modelos y herramientas para preparar datos, optimizar, evaluar y desplegar."]
  "A.4.5": ["Recursos de sistemas y cómputo", "Documente los sistemas y el cómputo que usa cada sistema de IA."]
  "A.4.6": ["Recursos humanos", "Documente las personas y competencias empleadas en la vida de un sistema de IA, desde el desarrollo y la integración hasta la operación, los cambios, el mantenimiento y la retirada."]
  "A.5.2": ["Proceso de evaluación de impacto del sistema de IA", "Cree un proceso para evaluar las posibles consecuencias de un sistema de IA para personas, grupos y sociedad durante toda su vida."]
  "A.5.3": ["Documentación de las evaluaciones de impacto", "Registre los resultados de las evaluaciones de impacto de los sistemas de IA y consérvelos durante el plazo que defina."]
  "A.5.4": ["Impacto en personas y grupos", "Evalúe y documente cómo podría afectar cada sistema de IA a personas o grupos durante toda su vida."]
  "A.5.5": ["Impactos sociales", "Evalúe y documente cómo podrían afectar sus sistemas de IA a la sociedad durante toda su vida."]
  "A.6.1.2": ["Objetivos de desarrollo responsable", "Documente los objetivos que guían el desarrollo responsable de la IA e integre en el ciclo de desarrollo medidas para alcanzarlos."]
  "A.6.1.3": ["Procesos de diseño y desarrollo responsables", "Defina y documente sus procesos para diseñar y desarrollar sistemas de IA de forma responsable."]
  "A.6.2.2": ["Requisitos y especificación del sistema de IA", "Especifique y documente los requisitos de cada nuevo sistema de IA y de cada mejora sustancial."]
  "A.6.2.3": ["Documentación del diseño y desarrollo", "Documente cómo se diseñó y desarrolló cada sistema de IA, conforme a sus objetivos, requisitos y especificación."]
  "A.6.2.4": ["Verificación y validación", "Defina y documente cómo se verifica y valida cada sistema de IA, y los criterios para aplicar esas medidas."]
  "A.6.2.5": ["Despliegue del sistema de IA", "Redacte un plan de despliegue y confirme que se cumplen los requisitos pertinentes antes de poner en marcha un sistema de IA."]
  "A.6.2.6": ["Operación y monitorización del sistema de IA", "Defina y documente qué necesita cada sistema de IA en funcionamiento. Cubra al menos la monitorización del sistema y su desempeño, las reparaciones, las actualizaciones y el soporte."]
  "A.6.2.7": ["Documentación técnica del sistema de IA", "Decida qué documentación técnica necesita cada grupo de partes interesadas, como usuarios, socios y autoridades, y facilítesela de forma adecuada."]
  "A.6.2.8": ["Registro de eventos", "Decida en qué fases del ciclo de vida registra eventos un sistema de IA; como mínimo, el registro debe estar activo mientras se usa."]
  "A.7.2": ["Datos para desarrollar y mejorar la IA", "Defina, documente y siga procesos para gestionar los datos usados en el desarrollo de sistemas de IA."]
  "A.7.3": ["Adquisición de datos", "Determine y documente cómo se obtienen y seleccionan los datos de sus sistemas de IA."]
  "A.7.4": ["Calidad de los datos", "Defina y documente requisitos de calidad de los datos, y asegúrese de que los cumplen los usados para desarrollar y operar sistemas de IA."]
  "A.7.5": ["Procedencia de los datos", "Defina y documente un proceso para registrar de dónde proceden sus datos de IA y qué se hizo con ellos, durante la vida de los datos y del sistema."]
  "A.7.6": ["Preparación de los datos", "Defina y documente los métodos con que prepara los datos y sus criterios para elegirlos."]
  "A.8.2": ["Documentación del sistema e información para usuarios", "Decida qué necesitan saber los usuarios sobre un sistema de IA y comuníqueselo."]
  "A.8.3": ["Notificación externa de impactos adversos", "Ofrezca a las partes interesadas una vía para notificar daños causados por un sistema de IA."]
  "A.8.4": ["Comunicación de incidentes", "Decida y documente un plan para informar de los incidentes a los usuarios de un sistema de IA."]
  "A.8.5": ["Información para las partes interesadas", "Determine y documente sus obligaciones de informar sobre los sistemas de IA a partes interesadas como reguladores y clientes."]
  "A.9.2": ["Procesos de uso responsable", "Defina y documente los procesos para usar los sistemas de IA de forma responsable."]
  "A.9.3": ["Objetivos de uso responsable y supervisión humana", "Identifique y documente los objetivos que guían el uso responsable de la IA, como equidad, rendición de cuentas, transparencia, fiabilidad, seguridad y privacidad."]
  "A.9.4": ["Uso previsto del sistema de IA", "Asegúrese de que cada sistema de IA se usa solo según lo previsto y como describe su documentación."]
  "A.10.2": ["Asignación de responsabilidades", "Reparta las responsabilidades de la vida de un sistema de IA entre usted, sus socios, proveedores, clientes y otros terceros."]
  "A.10.3": ["Proveedores", "Cree un proceso para asegurar que los servicios, productos y materiales de sus proveedores encajan con su enfoque de IA responsable."]
  "A.10.4": ["Clientes", "Asegúrese de que su enfoque de IA responsable tiene en cuenta lo que esperan y necesitan los clientes."]
