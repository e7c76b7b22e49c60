what-is-internal-audit:
  questions:
    - "¿Qué es una auditoría interna según una norma ISO?"
    - auditoría interna significado
    - Me han dicho que tenemos que auditarnos a nosotros mismos. ¿En qué consiste?
  answer: Una auditoría interna es la comprobación imparcial que hace la propia organización de que su sistema de gestión cumple la norma y sus propias reglas, y funciona en la práctica. El auditor entrevista a personas, muestrea registros e informa de los hallazgos a la dirección.
  steps:
    - Elija un auditor imparcial y acuerde el alcance.
internal-vs-external:
  questions:
    - "¿Qué diferencia hay entre una auditoría interna y una externa?"
    - auditoría interna vs externa
    - Nos revisamos nosotros y luego nos revisa también una empresa de fuera. ¿En qué se diferencian?
  answer: La auditoría interna la hace usted o alguien por su cuenta, e informa a su dirección. La externa la hace un organismo de certificación, una firma auditora, un cliente o un regulador para dar garantías a terceros, y puede dar lugar a un certificado o una opinión.
  steps:
    - Programe la auditoría interna bastante antes que la externa.
internal-mandatory:
  questions:
    - "¿Es obligatoria la auditoría interna para la certificación ISO?"
    - "¿auditoría interna obligatoria antes de certificarse?"
    - Solo somos seis y la certificadora lo va a revisar todo de todos modos. ¿Tenemos que auditarnos igualmente?
  answer: Las normas ISO de sistemas de gestión, como ISO 27001 e ISO 9001, exigen auditorías internas sea cual sea su tamaño, y la del organismo de certificación no cuenta como tal. Los organismos de certificación esperan una auditoría interna completada antes de certificar.
  steps:
    - Termine la auditoría interna y una revisión por la dirección antes de la fase 2.
internal-frequency:
  questions:
    - "¿Cada cuánto hay que hacer auditorías internas ISO?"
    - frecuencia auditoría interna
    - La última vez que nos revisamos fue hace diez meses. ¿Cuándo toca la siguiente ronda?
  answer: Las normas ISO de sistemas de gestión exigen auditorías internas a intervalos planificados que usted elige, según la importancia de cada proceso y los resultados anteriores. La mayoría de las organizaciones audita al menos una vez al año, y los organismos de certificación suelen esperarlo.
  steps:
    - Recoja los intervalos en su programa de auditoría y cúmplalos.
who-can-audit:
  questions:
    - "¿Quién puede hacer una auditoría interna ISO?"
    - quién puede ser auditor interno
    - El jefe me ha pedido que elija a alguien para revisar nuestros procesos. ¿Quién debería ser?
  answer: "Cualquier persona competente e imparcial puede hacer una auditoría interna ISO: un compañero de otra área, alguien de una empresa hermana o un consultor. Debería conocer la norma y los métodos de auditoría, y no ser responsable del trabajo examinado."
  steps:
    - Documente por qué el auditor es competente e imparcial.
own-work:
  questions:
    - "¿Debería un auditor interno ISO auditar su propio trabajo?"
    - "¿se puede auditar el trabajo propio?"
    - Yo escribí todas las políticas y llevo el sistema. ¿Está bien que sea yo quien lo revise?
  answer: Las auditorías internas ISO deben ser objetivas e imparciales, así que nadie debería auditar un trabajo que diseñó o que lleva. Las organizaciones pequeñas suelen intercambiar áreas entre compañeros o traer a alguien de fuera.
  steps:
    - Encargue sus propias áreas a otro auditor.
auditor-certificate:
  questions:
    - "¿Los auditores internos ISO necesitan un certificado de auditor líder?"
    - "¿titulación de auditor interno obligatoria?"
    - Mi compañera nunca ha hecho un examen de auditoría. ¿Tiene que aprobar uno antes de revisar nuestros procesos?
  answer: Los auditores internos ISO necesitan competencia, no un certificado. El conocimiento de la norma y de los métodos de auditoría puede venir de un curso, de la experiencia o de auditorías supervisadas.
  steps:
    - Lleve un registro de la formación y la experiencia de cada auditor.
outsource-internal:
  questions:
    - "¿Podemos externalizar nuestra auditoría interna ISO?"
    - "¿se permite consultor externo como auditor interno?"
    - Aquí nadie está lo bastante alejado del trabajo para revisarlo. ¿Podemos pagar a un autónomo para que nos haga nuestra propia auditoría?
  answer: Una auditoría interna ISO puede hacerla por cuenta de usted una persona externa competente e imparcial. El programa de auditoría sigue siendo suyo y debe actuar sobre los hallazgos.
  steps:
    - Elija a alguien que no haya montado el sistema.
    - Acuerde por escrito el alcance y el formato del informe.
how-to-audit:
  questions:
    - "¿Cómo hago una auditoría interna?"
    - pasos auditoría interna
    - La semana que viene reviso por primera vez otro departamento. ¿Cómo lo hago?
  answer: Para hacer una auditoría interna, acuerde el alcance y los criterios, lea los procedimientos y los hallazgos anteriores, y después entreviste a las personas, observe el trabajo y muestree registros. Compare las evidencias con los requisitos, informe de los hallazgos y haga seguimiento de las acciones.
  steps:
    - Envíe un plan breve con antelación.
    - Anote exactamente qué registros examina.
report-contents:
  questions:
    - "¿Qué debe incluir un informe de auditoría interna?"
    - contenido informe de auditoría
    - He terminado de revisar al equipo y tengo páginas de notas. ¿Qué va en el informe?
  answer: Un informe de auditoría interna debería indicar los objetivos, el alcance, los criterios, las fechas, el auditor y los participantes, las evidencias muestreadas, cada hallazgo con su requisito y una conclusión general. Señale lo que estaba previsto y no se cubrió.
  steps:
    - Envíe el informe a los responsables y registre cada hallazgo.
stage-one-vs-two:
  questions:
    - "¿Qué diferencia hay entre una auditoría de fase 1 y una de fase 2?"
    - fase 1 vs fase 2
    - La certificadora nos ha presupuestado dos visitas distintas. ¿Qué pasa en cada una?
  answer: La fase 1 revisa su alcance, sus documentos y su preparación, y planifica la auditoría principal. La fase 2 comprueba mediante entrevistas, observación y registros si el sistema de gestión está implantado y es eficaz, y conduce a la decisión de certificación.
  steps:
    - Resuelva los puntos de la fase 1 antes de la fase 2.
audit-cost:
  questions:
    - "¿Cuánto cuesta una auditoría de certificación ISO?"
    - precio auditoría de certificación
    - Necesito una cifra de la factura de la certificadora para una empresa pequeña. ¿Qué puedo esperar?
  answer: Una auditoría de certificación ISO cuesta las jornadas de auditoría por una tarifa diaria, más tasas y viajes. Una organización pequeña suele pagar inicialmente desde unos pocos miles hasta unos quince mil, en libras, euros o dólares, e ISO 27001 es más cara que ISO 9001; influyen el país y el alcance.
  steps:
    - Pida tres presupuestos que cubran todo el ciclo de tres años.
surveillance-what:
  questions:
    - "¿Qué es una auditoría de seguimiento?"
    - auditoría de seguimiento significado
    - Aprobamos el año pasado y la certificadora vuelve para una visita más corta. ¿Qué mirará?
  answer: La auditoría de seguimiento es la comprobación del organismo de certificación entre certificaciones, y suele durar alrededor de un tercio de la inicial. Abarca las auditorías internas, la revisión por la dirección, los hallazgos anteriores, las quejas, los cambios y el uso de la marca, y muestrea el resto.
  steps:
    - Tenga listas las evidencias de que los hallazgos del año pasado están cerrados.
surveillance-when:
  questions:
    - "¿Cada cuánto se hacen las auditorías de seguimiento?"
    - plazo primera auditoría de seguimiento
    - Acabamos de recibir el certificado. ¿Cuándo vuelve el auditor?
  answer: Las auditorías de seguimiento se hacen al menos una vez por año natural, salvo en los años de recertificación. La primera debe tener lugar en los 12 meses siguientes a la decisión de certificación inicial.
  steps:
    - Reserve la fecha con varios meses de antelación.
choose-body:
  questions:
    - "¿Cómo elegimos un organismo de certificación?"
    - elegir certificadora ISO
    - Tres empresas se han ofrecido a certificarnos a precios muy distintos. ¿Cómo decido?
  answer: Elija un organismo de certificación acreditado para su norma por un organismo de acreditación reconocido internacionalmente. Después compare la experiencia en el sector, las fechas disponibles, la aceptación entre sus clientes y el precio total a tres años.
  steps:
    - Busque cada uno en el directorio de su organismo de acreditación.
prepare-for-audit:
  questions:
    - "¿Cómo debemos prepararnos para una auditoría externa?"
    - checklist preparación de auditoría
    - El auditor llega en tres semanas y estoy de los nervios. ¿Qué hago primero?
  answer: Para preparar una auditoría externa, consiga el plan y la lista de solicitudes, cierre los hallazgos anteriores y compruebe que las tareas periódicas tienen registros. Confirme que los documentos coinciden con la práctica, reserve la agenda de los propietarios de procesos e informe al personal.
  steps:
    - Saque usted mismo algunas muestras para detectar carencias.
    - Registre cada carencia con un plan para corregirla.
major-vs-minor:
  questions:
    - "¿Qué diferencia hay entre una no conformidad mayor y una menor?"
    - NC mayor vs menor
    - El auditor calificó un problema de mayor y dos de menores. ¿Cómo lo deciden?
  answer: Una no conformidad mayor afecta a la capacidad del sistema de gestión para lograr los resultados previstos, como un proceso exigido que falta o ha dejado de funcionar. Una menor es un fallo que no le afecta, aunque varias sobre el mismo punto pueden constituir una mayor.
  steps:
    - Pida el requisito y la evidencia en que se basa cada calificación.
what-is-nonconformity:
  questions:
    - "¿Qué es una no conformidad en una auditoría?"
    - NC no conformidad significado
    - El informe dice que tenemos una no conformidad. ¿Qué significa?
  answer: Una no conformidad es el incumplimiento de un requisito, proceda de la norma, de la ley, de un contrato o de sus propios procedimientos. El auditor debe respaldarla con evidencias e indicar el requisito.
  steps:
    - Regístrela, corríjala y busque la causa.
certified-with-minors:
  questions:
    - "¿Podemos certificarnos con no conformidades menores?"
    - "¿aprobar auditoría ISO con menores?"
    - El auditor encontró tres problemas pequeños y aceptó nuestro plan para resolverlos. ¿Podemos obtener igualmente el certificado?
  answer: Las no conformidades menores no impiden la certificación una vez que el organismo de certificación acepta su plan de corrección y acción correctiva. Suele comprobar el resultado en la siguiente auditoría.
  steps:
    - Envíe el plan antes de la fecha que indique el informe.
major-consequence:
  questions:
    - "¿Qué pasa si nos ponen una no conformidad mayor?"
    - auditoría de certificación no superada qué hacer
    - La auditoría fue mal y todavía no nos recomiendan. ¿Qué pasa ahora?
  answer: Una no conformidad mayor bloquea un certificado nuevo o renovado hasta que el organismo de certificación verifica su corrección y su acción correctiva, a veces con una visita adicional. Un certificado existente puede suspenderse si incumple el plazo; rara vez hay que volver a empezar.
  steps:
    - Confirme el plazo y las evidencias que piden.
    - Empiece de inmediato el análisis de causa raíz.
closing-deadline:
  questions:
    - "¿Cuánto tiempo tenemos para cerrar una no conformidad?"
    - plazo acción correctiva tras auditoría
    - Ayer nos sacaron un fallo. ¿Cuánto tiempo hay para arreglarlo?
  answer: "El plazo de una no conformidad lo fija el organismo de certificación: por lo general, unos 30 días para un plan, hasta 90 días para cerrar una mayor y la siguiente auditoría para una menor. Las propias normas ISO no fijan un número de días."
  steps:
    - Siga las fechas de su informe de auditoría.
correction-vs-action:
  questions:
    - "¿Qué diferencia hay entre corrección y acción correctiva?"
    - corrección vs acción correctiva
    - Arreglamos el registro que señaló el auditor, pero dice que eso es solo la mitad. ¿Cuál es la otra mitad?
  answer: Una corrección arregla el caso encontrado, como cerrar la cuenta de un exempleado. Una acción correctiva elimina la causa para que no se repita, como hacer que el aviso de baja de RR. HH. desencadene el cierre.
  steps:
    - Regístrelas por separado.
respond-to-finding:
  questions:
    - "¿Cómo redactamos un plan de acciones correctivas para un hallazgo de auditoría?"
    - responder no conformidad de auditoría
    - El auditor quiere nuestra respuesta por escrito a lo que encontró. ¿Qué debe decir?
  answer: La respuesta a un hallazgo de auditoría debería indicar la corrección inmediata, la causa raíz, si hay casos similares, la acción para evitar que se repita y cómo comprobará que funcionó. Los auditores esperan además un responsable y una fecha para cada acción.
  steps:
    - Use el formulario del auditor y adjunte evidencias.
what-is-evidence:
  questions:
    - "¿Qué cuenta como evidencia de auditoría?"
    - ejemplos evidencia objetiva
    - El auditor no para de decir «enséñemelo». ¿Qué tipo de pruebas busca?
  answer: "La evidencia de auditoría es información verificable de que se cumplió un requisito: registros, logs, tickets, configuraciones, actas, trabajo observado y entrevistas. Una buena evidencia muestra qué se hizo, quién y cuándo, y se generó en su momento."
  steps:
    - Indique el registro que prueba cada control.
policy-not-enough:
  questions:
    - "¿Basta una política escrita como evidencia de que un control funciona?"
    - "¿se pasa la auditoría solo con políticas?"
    - Tenemos todos los documentos escritos, pero ningún registro de haber hecho nada. ¿Con eso nos certificarán?
  answer: Una política solo muestra lo que pretende. Los auditores que comprueban el funcionamiento quieren registros de que se siguió, como aprobaciones, revisiones completadas y logs.
  steps:
    - Reúna un ejemplo reciente de cada promesa de sus políticas.
screenshots:
  questions:
    - "¿Qué hace aceptable una captura de pantalla como evidencia de auditoría?"
    - requisitos capturas de pantalla auditoría fecha y hora
    - El auditor rechazó mis pantallazos. ¿Qué deberían mostrar?
  answer: Una captura para auditoría debería mostrar el sistema, la cuenta o el entorno, la configuración o consulta completa y la fecha y hora. Solo prueba ese momento, así que el funcionamiento durante un periodo requiere también logs o registros.
  steps:
    - Capture la ventana completa con el reloj visible.
backdating:
  questions:
    - "¿Podemos poner fecha atrasada a los registros para una auditoría?"
    - "¿vale antedatar evidencias?"
    - Se nos olvidó la revisión de marzo. ¿Puedo redactarla ahora y ponerle marzo?
  answer: Antedatar o inventar evidencias de auditoría es falsificación, que puede costarle el certificado o el informe y puede ser fraude. Una tarea omitida y registrada con honestidad suele ser un hallazgo mucho menor.
  steps:
    - Haga la tarea ahora con fecha de hoy.
    - Registre la omisión y su causa.
sample-size:
  questions:
    - "¿Cuántas muestras tomará un auditor?"
    - tamaño de muestra auditoría
    - Este año hemos hecho cientos de cambios. ¿Cuántos querrán ver?
  answer: El tamaño de la muestra queda a juicio del auditor. En SOC y SOX suelen tomar una para un control anual, dos para uno trimestral, de dos a cinco para uno mensual, de cinco a quince para uno semanal y de 25 a 60 para los diarios o más frecuentes; los auditores ISO toman a menudo unas pocas.
  steps:
    - Guarde evidencias de cada ejecución, pues pueden elegir cualquiera.
records-how-far-back:
  questions:
    - "¿Cuántos meses de registros hacen falta antes de una auditoría de certificación?"
    - cuánto historial de evidencias para fase 2
    - No empezamos a trabajar así hasta octubre. ¿Cuánto tiempo tiene que llevar funcionando antes de que venga el auditor?
  answer: Las normas ISO de sistemas de gestión no fijan un historial mínimo, pero los organismos de certificación suelen buscar unos tres meses de registros, incluidas una auditoría interna y una revisión por la dirección. Las auditorías posteriores se remontan a la visita anterior.
  steps:
    - Pregunte a su organismo de certificación qué espera.
certificate-validity:
  questions:
    - "¿Cuánto tiempo es válido un certificado ISO?"
    - vigencia certificado ISO
    - Acabamos de aprobar. ¿Cuánto dura?
  answer: Un certificado ISO de sistema de gestión es válido normalmente tres años, siempre que supere las auditorías anuales de seguimiento. Una auditoría de recertificación inicia el ciclo siguiente.
  steps:
    - Anote en el calendario las fechas de seguimiento y de caducidad.
accreditation-vs-certification:
  questions:
    - "¿Qué diferencia hay entre acreditación y certificación?"
    - acreditado vs certificado
    - "¿Nuestra web debería decir que estamos acreditados o certificados en ISO, y por qué?"
  answer: La certificación es la confirmación, por un organismo de certificación, de que su sistema de gestión cumple una norma. La acreditación es la confirmación, por un organismo como UKAS o ANAB, de que la certificadora es competente e imparcial; así que su empresa está certificada y su certificadora, acreditada.
  steps:
    - Use «certificado» en su marketing.
verify-certificate:
  questions:
    - "¿Cómo verificamos que un certificado ISO es auténtico?"
    - comprobar validez certificado ISO online
    - Me han enviado un certificado en PDF. ¿Cómo sé si es de verdad?
  answer: Verifique un certificado ISO en el registro del organismo emisor o en IAF CertSearch, o preguntando al emisor, y confirme que este está acreditado para esa norma. Compruebe la razón social, el alcance, las sedes, la edición y la fecha de caducidad.
  steps:
    - Guarde una copia fechada del resultado.
group-coverage:
  questions:
    - "¿El certificado ISO de una matriz cubre automáticamente a sus filiales?"
  answer: Un certificado ISO cubre solo las organizaciones, sedes y actividades incluidas en su alcance declarado. Las demás empresas del grupo deben incorporarse y auditarse, o certificarse por separado.
  steps:
    - Lea la declaración del alcance y la relación de sedes.
internal-finding-disputed:
  questions:
    - "¿Qué debe hacer un auditor interno cuando un directivo discute un hallazgo?"
  answer: Un hallazgo de auditoría interna solo debería cambiar por nuevas evidencias o un error de hecho, nunca por presión, y las normas ISO no exigen la firma del auditado. Si persiste el desacuerdo, mantenga el hallazgo, registre ambas posturas e informe a la dirección.
  steps:
    - Repasen juntos el requisito y las evidencias, y después eleve el asunto.
missed-internal:
  questions:
    - "¿Qué ocurre si no realizamos una auditoría interna programada?"
  answer: Aplazar una auditoría interna, dejando constancia del motivo y de la nueva fecha, rara vez es grave. No haber realizado ninguna en el periodo suele calificarse de no conformidad mayor, porque una parte obligatoria del sistema no funciona.
  steps:
    - Regístrelo como no conformidad y realice la auditoría ahora, con su fecha real.
refuse-customer-audit:
  questions:
    - "¿Cuándo podemos rechazar o cobrar la auditoría de un cliente?"
  answer: Su contrato determina si puede rechazar o cobrar la auditoría de un cliente; estar certificado no anula un derecho de auditoría. Según el RGPD, un encargado debe permitir las auditorías, y las tarifas no deberían ser tan altas que las disuadan.
  steps:
    - Ofrezca primero los informes existentes y acuerde por escrito cualquier coste.
understate-headcount:
  questions:
    - "¿Qué riesgos tienen atajos como declarar menos plantilla o comprar un certificado ISO garantizado?"
  answer: Un certificado ISO obtenido con una plantilla falsa o sin una auditoría real puede suspenderse o retirarse, y usarlo ante clientes o en licitaciones puede constituir una declaración engañosa. El tiempo de auditoría depende de la plantilla real, y los organismos acreditados no pueden garantizar que se supere.
  steps:
    - Declare cifras reales y compruebe usted mismo la acreditación del organismo.
write-finding:
  questions:
    - "¿Cómo debe redactar un auditor una no conformidad?"
  answer: "La redacción de una no conformidad tiene tres partes: el requisito, la evidencia observada y una exposición clara de en qué difieren. Identifique los registros, evite culpar a personas y deje la solución al responsable del proceso."
  steps:
    - Confirme los hechos con el responsable antes de informar.
internal-duration:
  questions:
    - "¿Cuánto dura una auditoría interna ISO?"
  answer: Una auditoría interna completa de una organización pequeña frente a una norma ISO suele llevar de dos a cinco días, incluidos la preparación y el informe. Más sedes y procesos añaden tiempo, y el trabajo puede dividirse en sesiones breves.
  steps:
    - Cite pronto a los entrevistados y reserve un día para el informe.
mock-not-internal:
  questions:
    - "¿Sustituye un simulacro de auditoría a la auditoría interna ISO?"
  answer: "Un simulacro de auditoría es un ensayo opcional para la certificación y no sustituye por sí mismo a la auditoría interna ISO. Solo cuenta si se realiza como tal: dentro de su programa de auditoría, con imparcialidad, alcance y criterios definidos y resultados comunicados. La preauditoría de su organismo de certificación nunca cuenta."
  steps:
    - Coteje el ejercicio con su programa de auditoría interna.
no-written-procedure:
  questions:
    - "¿Puede auditarse un proceso sin procedimiento escrito?"
  answer: Un proceso sin procedimiento escrito puede auditarse mediante entrevistas, observación y registros, frente a la norma y los resultados previstos. La falta del documento solo es una no conformidad si se exige uno o si su ausencia deja el proceso sin control.
  steps:
    - Pregunte a varias personas cómo se hace el trabajo y compare sus respuestas con los registros.
opening-closing:
  questions:
    - "¿Qué ocurre en las reuniones de apertura y de cierre de una auditoría?"
  answer: La reunión de apertura confirma el alcance, el calendario, los métodos y la confidencialidad. La de cierre presenta los hallazgos, la conclusión o recomendación, los plazos de respuesta y cómo apelar.
  steps:
    - Invite a ambas a la alta dirección y a los responsables de los procesos.
root-cause:
  questions:
    - "¿Cómo encontramos la causa raíz de una no conformidad?"
  answer: Para hallar la causa raíz de una no conformidad, pregunte por qué el proceso la permitió hasta llegar a algo que pueda cambiar, como la falta de un desencadenante, un responsable o una comprobación. Bastan los cinco porqués o un diagrama de espina de pescado; los auditores suelen rechazar el «error humano» sin más.
  steps:
    - Analícelo con las personas que realizan la tarea.
surveillance-vs-recertification:
  questions:
    - "¿En qué se diferencia una auditoría ISO de seguimiento de una de recertificación?"
  answer: Una auditoría ISO de seguimiento es una comprobación anual más breve de parte del sistema que mantiene válido el certificado. La de recertificación, antes de que caduque el certificado de tres años, revisa todo el sistema y su desempeño durante el ciclo y da lugar a un nuevo certificado.
  steps:
    - Programe la recertificación unos tres meses antes del vencimiento.
system-process-product:
  questions:
    - "¿En qué se diferencian las auditorías de sistema, de proceso y de producto?"
  answer: Una auditoría de sistema comprueba todo el sistema de gestión frente a una norma. Una de proceso comprueba si un proceso funciona según lo previsto y es eficaz, y una de producto comprueba artículos terminados frente a su especificación.
  steps:
    - Indique el tipo en cada plan de auditoría.
tool-replaces-auditor:
  questions:
    - "¿Sustituye al auditor una plataforma de cumplimiento como Vanta o Drata?"
  answer: El software de cumplimiento recopila evidencias y hace seguimiento de tareas, pero solo un organismo de certificación puede emitir un certificado ISO y solo una firma de CPA un informe SOC 2. Los auditores siguen entrevistando a las personas y eligiendo sus propias muestras.
  steps:
    - Compruebe que su auditor acepta las exportaciones de la herramienta.
who-closes-finding:
  questions:
    - "¿Quién cierra una no conformidad de auditoría?"
  answer: El área auditada corrige la no conformidad y elimina su causa; el auditor, u otra persona designada en su procedimiento, normalmente verifica el resultado y la cierra. Los hallazgos de un organismo de certificación solo puede cerrarlos ese organismo.
  steps:
    - Designe al verificador en su procedimiento de acciones correctivas.
auditor-photos:
  questions:
    - "¿Puede un auditor hacer fotos en nuestras instalaciones?"
  answer: Las guías de auditoría esperan que el auditor pida permiso antes de hacer fotos y respete su seguridad, su confidencialidad y la privacidad de las personas. Salvo que un contrato, una regla del esquema o una potestad legal dispongan otra cosa, puede restringir las fotos, pero debe dejar que el auditor vea las evidencias.
  steps:
    - Acuerde las reglas sobre fotos en la reunión de apertura.
design-vs-operating:
  questions:
    - "¿Qué diferencia hay entre eficacia del diseño y eficacia operativa?"
  answer: La eficacia del diseño examina si un control lograría su objetivo de ejecutarse como se describe. La eficacia operativa examina si realmente se ejecutó, de forma constante y por las personas adecuadas, durante todo el periodo.
  steps:
    - Rediseñe ante el primer tipo de fallo; corrija la ejecución ante el segundo.
every-clause-yearly:
  questions:
    - "¿Debe la auditoría interna ISO cubrir cada año todos los apartados y controles?"
  answer: Un programa de auditoría interna ISO puede repartir la cobertura en el tiempo y visitar más a menudo las áreas importantes o problemáticas; es habitual cubrirlo todo en el ciclo de tres años. Los organismos de certificación suelen esperar una ronda completa antes de la primera certificación.
  steps:
    - Asigne una fecha de auditoría a cada apartado, control y sede.
expired-certificate:
  questions:
    - "¿Qué ocurre si nuestro certificado ISO caduca antes de la recertificación?"
  answer: Una vez caducado un certificado ISO, usted no está certificado. El organismo de certificación puede restablecerlo en los seis meses siguientes si se completan las actividades de recertificación pendientes; después, hace falta al menos una auditoría de etapa 2.
  steps:
    - Llame al organismo de certificación y deje de anunciar que está certificado.
finding-vs-conclusion:
  questions:
    - "¿En qué se diferencian los hallazgos de las conclusiones de auditoría en ISO 19011?"
  answer: Un hallazgo de auditoría es el resultado de comparar una evidencia concreta con los criterios de auditoría, e indica conformidad o no conformidad. La conclusión de la auditoría es el resultado global, al que se llega ponderando todos los hallazgos frente a los objetivos de la auditoría.
  steps:
    - Compruebe que cada conclusión se apoya en hallazgos registrados.
first-second-third-party:
  questions:
    - "¿Qué son las auditorías de primera, segunda y tercera parte?"
  answer: Una auditoría de primera parte es su propia auditoría interna. La de segunda parte la hace alguien con interés en usted, normalmente un cliente, y la de tercera parte, una entidad independiente, como un organismo de certificación.
  steps:
    - Compruebe qué tipo exige su contrato.
observation-vs-nonconformity:
  questions:
    - "¿En qué se diferencia una observación de auditoría de una no conformidad?"
  answer: Una no conformidad es el incumplimiento evidenciado de un requisito, y exige corrección y un análisis de su causa. Una observación señala una debilidad o posible mejora sin que conste incumplido ningún requisito, por lo que actuar es opcional; las denominaciones de los organismos de certificación varían.
  steps:
    - Registre una decisión sobre cada observación antes de la próxima auditoría.
ofi-meaning:
  questions:
    - "¿Qué es una oportunidad de mejora en una auditoría ISO?"
  answer: "En una auditoría ISO, OFI significa oportunidad de mejora: la nota del auditor de que algo cumple el requisito pero podría funcionar mejor. No es una no conformidad y no requiere acción correctiva."
  steps:
    - Registre si actuará sobre cada una, y por qué.
opinions:
  questions:
    - "¿Qué significan las opiniones de auditoría con y sin salvedades?"
  answer: Una opinión sin salvedades es limpia. Una con salvedades es limpia salvo por una cuestión material indicada, una desfavorable significa que los problemas son materiales y generalizados, y la denegación de opinión significa que el auditor careció de evidencia para concluir.
  steps:
    - Lea el párrafo de fundamento de la opinión.
programme-vs-plan:
  questions:
    - "¿Qué diferencia hay entre un programa de auditoría y un plan de auditoría?"
  answer: "Un programa de auditoría abarca todas las auditorías de un periodo: qué áreas, con qué frecuencia, con qué método y por quién. Un plan de auditoría abarca una sola: sus objetivos, alcance, criterios, calendario y entrevistados."
  steps:
    - Mantenga un programa y un plan breve para cada auditoría.
stage-gap:
  questions:
    - "¿Cuánto tiempo pasa entre la etapa 1 y la etapa 2?"
  answer: La etapa 2 suele realizarse de dos a ocho semanas después de la etapa 1, según lo que haya que corregir. Muchos organismos de certificación repiten la etapa 1 si pasan más de unos seis meses.
  steps:
    - Confirme el límite de su organismo de certificación antes de reservar.
stage-one-documents:
  questions:
    - "¿Qué documentos se necesitan para una auditoría de etapa 1?"
  answer: Para la etapa 1, tenga listos el alcance, la política, los objetivos, la evaluación de riesgos, los procedimientos clave, los requisitos legales y los registros de auditoría interna y revisión por la dirección. ISO 27001 añade la Declaración de Aplicabilidad y el plan de tratamiento de riesgos.
  steps:
    - Pida al organismo de certificación su lista de documentos.
unaccredited:
  questions:
    - "¿Qué riesgo tiene un certificado ISO no acreditado?"
  answer: Un certificado ISO no acreditado no tiene detrás ninguna supervisión independiente, y muchos clientes y licitaciones lo rechazan. En general es lícito, pero pasar a un organismo acreditado supone una auditoría inicial completa.
  steps:
    - Pregunte a sus clientes qué aceptan antes de contratar.
build-programme:
  questions:
    - "¿Qué debe contener un programa de auditoría interna ISO?"
  answer: Un programa de auditoría interna ISO fija la frecuencia, los métodos, las responsabilidades, la planificación y los informes de las auditorías. Debe reflejar la importancia de cada proceso y lo hallado en auditorías anteriores, y cada auditoría necesita un alcance y unos criterios.
  steps:
    - Enumere los procesos, priorícelos y asigne a cada uno una fecha y un auditor.
effectiveness-check:
  questions:
    - "¿Cómo verificamos que una acción correctiva fue eficaz?"
  answer: Verifique una acción correctiva dejando funcionar el proceso modificado y muestreando después casos nuevos para ver si el problema se ha repetido. Completar la acción no prueba que haya funcionado.
  steps:
    - Fije la comprobación y su fecha al acordar la acción.
how-many-minors:
  questions:
    - "¿Cuántas no conformidades menores se permiten en una auditoría ISO?"
  answer: La certificación ISO no tiene nota de aprobado ni límite fijo de no conformidades menores. Varias sobre el mismo requisito pueden revelar un fallo sistémico y elevarse a mayor.
  steps:
    - Busque una causa común entre sus hallazgos.
integrated-audit:
  questions:
    - "¿Pueden cubrirse varias normas ISO en una sola auditoría?"
  answer: Un organismo de certificación acreditado para cada norma puede auditar varias en una auditoría combinada o integrada. Los procesos compartidos, como la auditoría interna y la revisión por la dirección, se examinan una sola vez, lo que puede reducir las jornadas.
  steps:
    - Pida un presupuesto integrado y fechas de vencimiento alineadas.
interview-conduct:
  questions:
    - "¿Cómo debo responder a las preguntas de un auditor?"
  answer: Responda al auditor con la verdad, cíñase a la pregunta y muestre un ejemplo real. Si no lo sabe, dígalo y remita al documento o a la persona con la respuesta; nunca adivine ni oculte un problema.
  steps:
    - Anote lo que prometa aportar después y envíelo sin demora.
logo-use:
  questions:
    - "¿Cómo podemos usar la marca de certificación?"
  answer: Puede usar la marca de su organismo de certificación en sitios web y papelería conforme a sus reglas, y solo para el alcance certificado. Una marca de sistema de gestión no puede figurar en los productos ni en su envase, y no puede usarse el logotipo de la propia ISO.
  steps:
    - Pida el diseño y las reglas a su organismo de certificación.
missing-evidence:
  questions:
    - "¿Qué debemos hacer si no encontramos evidencia de un control?"
  answer: Si falta la evidencia, dígaselo al auditor y busque otros rastros generados en su momento, como correos, entradas de calendario, tickets o registros del sistema. Sin ninguno, el control suele considerarse no ejecutado.
  steps:
    - Cambie la tarea para que deje un registro.
own-policy-finding:
  questions:
    - "¿Puede un auditor levantar un hallazgo frente a nuestra propia política?"
  answer: Las auditorías ISO comprueban la conformidad con los requisitos propios de su sistema de gestión además de con la norma. Una regla más estricta que usted fija y no sigue es una no conformidad.
  steps:
    - Siga la regla, o cámbiela formalmente por una realista.
recertification:
  questions:
    - "¿Qué ocurre en una auditoría de recertificación?"
  answer: Una auditoría de recertificación revisa todo el sistema de gestión y su desempeño durante el ciclo, normalmente en unos dos tercios del tiempo de la auditoría inicial. La auditoría y la corrección de cualquier no conformidad mayor deben terminar antes de que caduque el certificado para evitar una interrupción.
  steps:
    - Prográmela unos tres meses antes del vencimiento.
sample-fails:
  questions:
    - "¿Qué ocurre si falla una muestra de auditoría?"
  answer: Cuando falla una muestra, el auditor pregunta por qué, puede examinar más y juzga si el fallo es aislado o sistémico. Uno aislado suele quedar en un hallazgo menor o una excepción informada, no en una auditoría no superada.
  steps:
    - Compruebe usted mismo los demás casos y explique la causa.
