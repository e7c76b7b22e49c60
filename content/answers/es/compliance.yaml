which-framework:
  questions:
    - "¿Qué marco de cumplimiento necesita nuestra empresa?"
    - qué norma de cumplimiento elegir
    - Hay decenas de normas y leyes. ¿Cómo sé cuáles van con nosotros?
  answer: Empiece por las leyes que se derivan de sus ubicaciones, su sector y sus datos, y añada lo que exijan sus contratos. Solo después elija un marco voluntario, como ISO 27001 o SOC 2, según lo que pidan sus clientes.
  steps:
    - Enumere sus países, sus tipos de datos y las diez últimas peticiones de clientes.
saas-startup:
  questions:
    - "¿Qué cumplimiento necesita una startup de SaaS B2B?"
    - hoja de ruta compliance startup
    - Vendemos software a otras empresas y somos doce. ¿Qué tenemos que tener?
  answer: Una startup de software para empresas necesita, desde su primer cliente, cumplir la ley de privacidad, condiciones de tratamiento de los datos de clientes y seguridad básica. SOC 2 o ISO 27001 suelen llegar cuando los piden compradores más grandes; los datos de salud, de tarjetas o financieros traen más reglas.
  steps:
    - Pregunte a sus mejores clientes potenciales qué necesitan antes de firmar.
law-vs-standard:
  questions:
    - "¿Qué diferencia hay entre un reglamento, una norma y un marco?"
    - ley vs estándar vs marco
    - "¿Cuáles de estas cosas de cumplimiento son obligatorias y cuáles son opcionales?"
  answer: Una ley o un reglamento, como el RGPD, obliga a todos los incluidos en su ámbito. Una norma, como ISO 27001, fija requisitos auditables, y un marco, como el NIST CSF, ofrece orientación; ambos son voluntarios salvo que los exija una ley o un contrato.
  steps:
    - Marque cada obligación como legal, contractual o voluntaria.
soc2-vs-iso:
  questions:
    - "¿Qué diferencia hay entre SOC 2 e ISO 27001?"
    - SOC 2 vs ISO 27001
    - Un cliente quiere el informe de seguridad estadounidense y otro el certificado internacional. ¿En qué se diferencian?
  answer: ISO 27001 certifica un sistema de gestión de la seguridad, con un certificado que dura tres años sujeto a auditorías anuales. SOC 2 es el informe detallado de una firma de auditoría contable sobre sus controles, que suele renovarse cada año. Los controles subyacentes se solapan mucho.
  steps:
    - Cree un único conjunto de controles que sirva para ambos.
soc2-or-iso-first:
  questions:
    - "¿Qué hacemos primero, SOC 2 o ISO 27001?"
    - SOC 2 o ISO cuál primero
    - Este año solo podemos pagar una auditoría de seguridad. ¿Cómo elegimos?
  answer: Elija primero SOC 2 si la mayoría de sus compradores está en Norteamérica, e ISO 27001 si está en Europa, Oriente Medio o Asia. Una petición firme de un cliente importante pesa más que esa regla general.
  steps:
    - Pregunte a sus cinco clientes potenciales más valiosos cuál aceptan.
iso-vs-nist:
  questions:
    - "¿Qué diferencia hay entre ISO 27001 y el NIST CSF?"
    - NIST CSF vs ISO 27001
    - "¿Deberíamos seguir el marco gratuito estadounidense de ciberseguridad o la norma internacional, y en qué se diferencian?"
  answer: ISO 27001 fija requisitos para un sistema de gestión y es certificable. El NIST CSF es una guía gratuita que enumera resultados en seis funciones y no tiene certificación. Use el NIST CSF para planificar y explicar la seguridad, e ISO 27001 cuando los clientes quieran una prueba independiente.
  steps:
    - Decida si necesita un certificado antes de elegir.
cert-not-gdpr:
  questions:
    - "¿ISO 27001 o SOC 2 hacen que cumplamos el RGPD?"
    - "¿certificación de seguridad cubre el RGPD?"
    - Hemos pasado la auditoría de seguridad. ¿Con eso queda resuelta también la ley europea de privacidad?
  answer: ISO 27001 ayuda con las obligaciones de seguridad del RGPD, pero no cubre la base jurídica, los avisos de privacidad ni los derechos de las personas. Un informe SOC 2 tampoco prueba el cumplimiento del RGPD.
  steps:
    - Haga aparte un análisis de carencias frente al RGPD.
gdpr-vs-ccpa:
  questions:
    - "¿Qué diferencia hay entre el RGPD y la CCPA?"
    - RGPD vs CCPA
    - Cumplimos las normas europeas de privacidad. ¿En qué se diferencia la ley de California?
  answer: El RGPD abarca organizaciones de cualquier tamaño y exige una base jurídica antes de usar datos personales. La CCPA solo abarca empresas con ánimo de lucro que superan ciertos umbrales, y se apoya sobre todo en avisos y en el derecho a rechazar que los datos se vendan o compartan.
  steps:
    - Revise aparte los avisos, los enlaces de exclusión y las cláusulas contractuales de California.
nis2-vs-iso:
  questions:
    - "¿La certificación ISO 27001 satisface automáticamente NIS2?"
    - "¿ISO 27001 equivale a cumplir NIS2?"
    - Tenemos el certificado ISO de seguridad. ¿Es eso todo lo que pide la directiva de ciberseguridad de la UE?
  answer: ISO 27001 cubre buena parte de las medidas de seguridad de NIS2, pero NIS2 añade deberes de la dirección y notificaciones de incidentes que empiezan en 24 horas, además del registro ante las autoridades. Algunos países aceptan un certificado con el alcance adecuado como evidencia de las medidas.
  steps:
    - Compare el alcance y los controles de su certificado con la ley nacional.
compliant-vs-certified:
  questions:
    - "¿Cumplir una norma es lo mismo que estar certificado?"
    - "¿alineado con ISO significa certificado?"
    - Seguimos la norma, pero nadie nos ha auditado. ¿Podemos decir que estamos certificados?
  answer: Cumplir o estar alineado es una afirmación suya; certificado significa que un organismo independiente le ha auditado y ha emitido un certificado. Atribuirse un certificado que no tiene es una declaración falsa.
  steps:
    - Diga exactamente qué se ha evaluado y quién lo hizo.
multi-framework:
  questions:
    - "¿Cómo gestionamos varios marcos de cumplimiento a la vez?"
    - mapeo de controles marco común de controles
    - Hacemos el mismo trabajo tres veces para tres auditorías. ¿Cómo dejamos de hacerlo?
  answer: Mantenga un único conjunto de controles y relacione cada uno con los requisitos de todos los marcos, de modo que las evidencias se recojan una vez y se reutilicen. Cuando los requisitos difieran, cumpla el más estricto, y siga aparte lo que sea exclusivo de un marco.
  steps:
    - Parta de una correspondencia publicada y cotéjela con sus propios controles.
grc:
  questions:
    - "¿Qué es GRC?"
    - gobierno riesgo y cumplimiento significado
    - Una oferta de empleo habla de «GRC». ¿En qué consiste ese trabajo?
  answer: "GRC significa gobierno, riesgo y cumplimiento: cómo una organización fija su rumbo y sus responsabilidades, gestiona lo que podría salir mal y cumple sus obligaciones legales y contractuales. Tratarlos juntos permite que un único conjunto de controles e informes sirva para los tres."
  steps:
    - Empiece con una lista de obligaciones, un registro de riesgos y responsables designados.
programme-elements:
  questions:
    - "¿Cuáles son los elementos de un programa de cumplimiento eficaz?"
    - crear programa de compliance desde cero
    - No tenemos nada formal para cumplir las normas. ¿Qué piezas necesitamos?
  answer: Un programa de cumplimiento eficaz tiene supervisión de la dirección, una evaluación de riesgos, políticas escritas, formación, una vía segura para plantear inquietudes, comprobaciones de terceros, seguimiento y auditoría, e investigación y corrección coherentes. Adapte cada elemento a su tamaño y sus riesgos.
  steps:
    - Nombre a un responsable y empiece por sus tres mayores riesgos.
control-what:
  questions:
    - "¿Qué es un control en cumplimiento?"
    - control interno significado ejemplo
    - El auditor no para de preguntar por nuestros «controles». ¿Qué son?
  answer: Un control es una medida que reduce un riesgo o cumple un requisito, como aprobar pagos o revisar accesos. Un control bien redactado dice quién hace qué, con qué frecuencia y qué evidencia deja.
  steps:
    - Asigne a cada control un único responsable con nombre.
gap-analysis:
  questions:
    - "¿Qué es un análisis de brechas de cumplimiento?"
    - análisis gap vs evaluación de riesgos
    - Un consultor propone comprobar cuánto nos falta para la norma. ¿En qué consiste?
  answer: Un análisis de brechas, o de carencias, compara lo que hace ahora con cada requisito de una ley o norma y enumera lo que falta, con responsables y fechas. Se distingue de la evaluación de riesgos, que pregunta qué podría salir mal y con qué gravedad.
  steps:
    - Fije primero el alcance y pida evidencias de cada control que se afirme tener.
tool-needed:
  questions:
    - "¿Necesitamos una herramienta de GRC como Vanta o Drata para pasar una auditoría?"
    - "¿plataforma de automatización de cumplimiento obligatoria?"
    - "¿Tenemos que comprar un software especial para pasar la auditoría de seguridad?"
  answer: Las hojas de cálculo, los tickets y las carpetas compartidas bastan para ISO 27001 o SOC 2. Una plataforma de cumplimiento ahorra tiempo al recopilar evidencias y seguir varios marcos, pero ni opera sus controles ni sustituye al auditor independiente.
  steps:
    - Compare la suscripción con las horas que ahorraría de verdad.
policy-vs-procedure:
  questions:
    - "¿Qué diferencia hay entre una política, un estándar y un procedimiento?"
    - política vs procedimiento vs guía
    - Nuestros documentos tienen todo tipo de nombres. ¿Qué dice cada clase?
  answer: Una política dice qué debe ocurrir y por qué, un estándar fija las reglas o configuraciones concretas y un procedimiento indica los pasos y quién los da. Una guía es un consejo del que uno puede apartarse.
  steps:
    - Deje fuera de la política los detalles que cambian a menudo.
which-policies:
  questions:
    - "¿Qué políticas de cumplimiento necesita una pequeña empresa?"
    - lista políticas esenciales de empresa
    - No tenemos ninguna norma escrita. ¿Qué documentos creamos primero?
  answer: La mayoría de las pequeñas empresas necesita un código de conducta y políticas de seguridad de la información, uso aceptable, acceso, protección y conservación de datos, incidentes, continuidad y proveedores. Añada políticas de seguridad y salud, antisoborno, denuncias y empleo según lo requieran la ley local y sus riesgos.
  steps:
    - Redacte primero las que exija una ley o un cliente.
write-policy:
  questions:
    - "¿Cómo se redacta una buena política de cumplimiento?"
    - estructura de una política apartados extensión
    - Tengo una hoja en blanco y necesito una política de empresa para el viernes. ¿Cómo la estructuro?
  answer: Una buena política indica su propósito, a quién afecta, las reglas, quién es responsable, cómo funcionan las excepciones y qué ocurre si se incumple, con propietario, versión y fecha de aprobación. Limítela a unas pocas páginas y prometa solo lo que hace.
  steps:
    - Pida a alguien que deba seguirla que lea el borrador.
templates:
  questions:
    - "¿Podemos usar plantillas o IA para redactar nuestras políticas?"
    - "¿auditores aceptan plantillas de políticas?"
    - "¿Está bien partir de políticas descargadas o escritas por ChatGPT y adaptarlas?"
  answer: Las plantillas y los borradores de IA son puntos de partida aceptables para las políticas si los adapta, revisa y aprueba. Los auditores le evalúan frente a lo que dice la política, así que cada promesa prestada que no cumpla puede convertirse en un hallazgo.
  steps:
    - Borre cualquier rol, herramienta o frecuencia que no se corresponda con su realidad.
policy-review:
  questions:
    - "¿Cada cuánto deben revisarse las políticas?"
    - frecuencia revisión de políticas
    - Las normas de la empresa no se tocan desde hace tres años. ¿Cada cuánto deberíamos repasarlas?
  answer: Revise las políticas una vez al año y tras cambios significativos; esa es la práctica habitual. PCI DSS exige revisar la política de seguridad al menos cada 12 meses, mientras que ISO 27001 le deja elegir el intervalo.
  steps:
    - Registre cada revisión aunque nada cambie.
risk-register:
  questions:
    - "¿Qué debe contener un registro de riesgos?"
    - registro de riesgos columnas plantilla
    - Me han pedido una lista de lo que podría salirnos mal. ¿Qué debe mostrar cada línea?
  answer: Un registro de riesgos recoge de cada riesgo su descripción, propietario, probabilidad, impacto y controles existentes, la valoración que queda, el tratamiento elegido con acciones y fechas, y cuándo se revisó por última vez. Basta una hoja de cálculo.
  steps:
    - Empiece por los diez riesgos que más preocupan a la dirección.
risk-assessment-how:
  questions:
    - "¿Cómo se hace una evaluación de riesgos?"
    - pasos evaluación de riesgos
    - Nunca he evaluado riesgos. ¿Cómo lo hago?
  answer: Fije el alcance y los criterios de puntuación, e identifique después los riesgos con quienes hacen el trabajo. Asigne un propietario a cada uno, valore su probabilidad e impacto, compárelo con lo que está dispuesto a aceptar y decida el tratamiento.
  steps:
    - Organice un taller de dos horas usando incidentes pasados como punto de partida.
risk-scoring:
  questions:
    - "¿Cómo puntuamos los riesgos?"
    - matriz de riesgos 5x5 probabilidad impacto
    - "¿Cómo decido si un riesgo es rojo, ámbar o verde?"
  answer: El método habitual puntúa la probabilidad y el impacto de 1 a 5 y los multiplica, con franjas fijas para bajo, medio y alto. Defina cada nivel en términos concretos, como dinero perdido o veces al año, para que distintas personas puntúen igual.
  steps:
    - Revise aparte los riesgos muy graves pero improbables, pues la multiplicación los oculta.
inherent-residual:
  questions:
    - "¿Qué diferencia hay entre riesgo inherente y residual?"
    - riesgo inherente vs residual
    - "¿Por qué la plantilla tiene una puntuación de antes y otra de después?"
  answer: El riesgo inherente es el nivel antes de tener en cuenta los controles; el residual es el que queda con ellos en funcionamiento. El residual es la cifra que compara con su apetito de riesgo y pide al propietario que acepte.
  steps:
    - Compute solo los controles que funcionan de verdad.
appetite:
  questions:
    - "¿Qué diferencia hay entre apetito de riesgo y tolerancia al riesgo?"
    - declaración de apetito de riesgo significado
    - Al consejo le preguntan con cuánto riesgo está dispuesto a convivir. ¿Cómo se expresa eso?
  answer: El apetito de riesgo es cuánto riesgo, y de qué tipos, está dispuesta a asumir una organización para alcanzar sus metas. La tolerancia al riesgo lo traduce en límites medibles, como ninguna caída de más de cuatro horas.
  steps:
    - Haga que el consejo apruebe una breve declaración para cada tipo principal de riesgo.
treatment:
  questions:
    - "¿Qué opciones hay para tratar un riesgo?"
    - mitigar aceptar transferir evitar
    - Ya hemos enumerado nuestros riesgos. ¿Qué podemos hacer en la práctica con cada uno?
  answer: "Hay cuatro formas habituales de tratar un riesgo: reducirlo con controles, evitarlo cesando la actividad, compartirlo mediante un seguro o contrato, o aceptarlo a sabiendas. Compartirlo traslada parte del coste, pero no su responsabilidad."
  steps:
    - Registre la opción, el responsable y el plazo de cada riesgo que supere su apetito.
board-report:
  questions:
    - "¿Qué debe contener un informe de cumplimiento para el consejo?"
    - contenido informe al consejo riesgos y cumplimiento
    - Tengo diez minutos con los consejeros. ¿Qué les cuento?
  answer: Un informe de cumplimiento para el consejo debería abrir con las decisiones necesarias y presentar después los principales riesgos frente al apetito, los incidentes significativos, los hallazgos de auditoría y las acciones vencidas, y los próximos cambios legales. Limítelo a unas pocas páginas, con tendencias y en términos de negocio.
  steps:
    - Use siempre la misma estructura e incluya las malas noticias.
questionnaire-what:
  questions:
    - "¿Cómo debemos responder al cuestionario de seguridad de un cliente?"
    - consejos cuestionario de seguridad de proveedores
    - Un cliente potencial nos ha mandado trescientas preguntas sobre nuestra seguridad. ¿Cómo lo abordo?
  answer: Confirme a qué servicio y datos se refiere el cuestionario de seguridad, y ofrezca primero los informes que ya tenga. Responda con brevedad y veracidad según la práctica actual, explique lo que no aplique y haga que lo revisen los propietarios de los controles, pues las respuestas pueden convertirse en cláusulas contractuales.
  steps:
    - Guarde las respuestas aprobadas para la próxima vez.
questionnaire-no:
  questions:
    - "¿Qué ponemos en un cuestionario cuando nos falta un control?"
    - responder no en cuestionario de seguridad
    - Preguntan si hacemos algo y no lo hacemos. ¿Cómo respondo sin perder la operación?
  answer: Cuando le falte un control, dígalo, describa qué reduce el riesgo en su lugar y dé una fecha solo si el trabajo está realmente planificado. Los compradores suelen aceptar las carencias explicadas, mientras que una respuesta falsa puede constituir engaño.
  steps:
    - Pregunte qué carencias bloquearían la compra.
no-cert-yet:
  questions:
    - "¿Qué podemos ofrecer a un cliente si aún no tenemos ninguna certificación?"
    - cerrar la venta sin tener SOC 2
    - Un gran cliente potencial quiere un informe de auditoría y no lo tenemos. ¿Qué podemos hacer?
  answer: Sin certificado, ofrezca un cuestionario cumplimentado, las políticas clave, el resumen de una prueba de penetración reciente y una llamada con su responsable de seguridad. La carta de encargo de un auditor y una fecha realista en el contrato suelen salvar la distancia.
  steps:
    - Comprométase solo con una fecha que su auditor haya confirmado.
tprm:
  questions:
    - "¿Cómo evaluamos el riesgo de nuestros proveedores?"
    - proceso gestión de riesgos de terceros
    - Tenemos ochenta proveedores. ¿Cómo los revisamos sin ahogarnos?
  answer: Enumere sus proveedores y ordénelos según los datos a los que acceden y cuánto depende de ellos. Revise los críticos antes de firmar y normalmente cada año, mediante informes de auditoría o cuestionarios, e incluya los requisitos en el contrato; los de bajo riesgo necesitan poco.
  steps:
    - Empiece por los diez que más daño podrían hacerle.
acceptance:
  questions:
    - "¿Cómo aceptamos formalmente un riesgo?"
  answer: Para aceptar un riesgo, registre su nivel, el motivo, las opciones consideradas y una fecha de revisión, y haga que lo apruebe un propietario con autoridad suficiente. Cuanto mayor sea el riesgo, mayor rango debería tener quien lo aprueba.
  steps:
    - Establezca quién puede aceptar cada nivel de riesgo.
ai-frameworks:
  questions:
    - "¿Qué diferencia hay entre ISO 42001, el NIST AI RMF y el Reglamento de IA de la UE?"
  answer: El Reglamento de IA de la UE es una norma vinculante, ISO 42001 es una norma voluntaria y certificable de sistema de gestión, y el NIST AI RMF es una guía voluntaria sin certificado. Los dos últimos ayudan a organizar el trabajo, pero no prueban el cumplimiento del Reglamento.
  steps:
    - Determine primero sus obligaciones legales y después elija un marco.
cert-vs-attestation:
  questions:
    - "¿Qué diferencia hay entre certificación, atestación y acreditación?"
  answer: La certificación es la confirmación por un organismo independiente de que usted cumple una norma, como con ISO 27001. La atestación es la opinión de un auditor en un informe, como con SOC 2. La acreditación es la aprobación del propio organismo de certificación.
  steps:
    - Use el término correcto en su sitio web y en los contratos.
nis2-vs-dora:
  questions:
    - "¿Qué diferencia hay entre NIS2 y DORA?"
  answer: NIS2 es una directiva de ciberseguridad para muchos sectores críticos, aplicada mediante la ley nacional; DORA es un reglamento de aplicación directa para el sector financiero. Para las entidades financieras, DORA prevalece en las materias que regula.
  steps:
    - Si presta servicios de TI a bancos, revise tanto NIS2 como sus cláusulas contractuales de DORA.
risk-owner:
  questions:
    - "¿Quién debería ser el propietario de un riesgo?"
  answer: El propietario de un riesgo debería ser el directivo que responde de la actividad afectada y tiene autoridad para financiar el tratamiento o aceptar el riesgo. El propietario de un control opera una salvaguarda concreta, y el responsable de cumplimiento solo coordina.
  steps:
    - Designe a una persona por riesgo y obtenga su conformidad.
risk-review:
  questions:
    - "¿Con qué frecuencia debe revisarse el registro de riesgos?"
  answer: Revise los riesgos principales cada trimestre y todo el registro al menos una vez al año, además de tras un cambio o incidente importante; es la práctica habitual. ISO 27001 exige reevaluar a intervalos planificados y ante cambios significativos, pero no fija frecuencia.
  steps:
    - Anote en cada revisión la fecha y lo que cambió.
sox-vs-soc:
  questions:
    - "¿Qué diferencia hay entre SOX y SOC?"
  answer: "SOX es la ley estadounidense que obliga a las empresas que informan a la SEC a evaluar sus controles sobre la información financiera. Los informes SOC son auditorías voluntarias de proveedores de servicios: SOC 1 cubre los controles relevantes para la información financiera de los clientes, y SOC 2, la seguridad."
  steps:
    - Si quien pregunta es el auditor financiero de un cliente, probablemente quiere SOC 1.
sod:
  questions:
    - "¿Qué es la segregación de funciones?"
  answer: La segregación de funciones separa tareas en conflicto, como solicitar y aprobar, para que nadie pueda cometer y ocultar por sí solo un fraude o un error. Cuando un equipo es demasiado pequeño, se aceptan en su lugar registros de actividad y una revisión independiente.
  steps:
    - Enumere los conflictos en pagos, accesos y despliegues de software.
version-control:
  questions:
    - "¿Cómo debemos guardar y versionar nuestras políticas?"
  answer: Mantenga una sola copia vigente y aprobada de cada política donde el personal pueda encontrarla, con edición restringida e historial de versiones. Una wiki o una unidad compartida sirve si se registran las aprobaciones y se archivan las versiones antiguas.
  steps:
    - Enlace a la copia maestra en lugar de enviar adjuntos.
