certification-audit:
  title: Preparación de una auditoría de certificación
  lead: Esté en condiciones de demostrar con registros que el sistema de gestión funciona como lo describe y que lo ha auditado y revisado internamente.
  steps:
    - Compruebe que el alcance, la política y los objetivos están al día.
    - Para ISO 27001, asegúrese de que concuerdan la evaluación de riesgos, el plan de tratamiento y la Declaración de Aplicabilidad.
    - Reúna los registros de cada requisito y retire los documentos obsoletos.
    - Complete una auditoría interna imparcial.
    - Celebre una revisión por la dirección y registre sus decisiones.
    - Corrija las no conformidades y conserve evidencia de las acciones.
    - Asegúrese de que el personal conoce la política y su papel en ella.
  practice:
    - Ensaye eligiendo al azar una baja, un cambio y un incidente y siguiendo sus registros.
    - Nunca antedate evidencias; una brecha conocida con un plan perjudica mucho menos.
  questions:
    - ¿Cómo nos preparamos para una auditoría de certificación?
iso-certification-process:
  title: Cómo transcurre una certificación ISO
  lead: Usted crea y opera un sistema de gestión conforme a la norma y lo comprueba por sí mismo; debe seguir funcionando y mejorando una vez emitido el certificado.
  steps:
    - Defina el alcance que quiere certificar.
    - Redacte los documentos que exigen la norma y sus propias operaciones.
    - Opere los procesos y conserve registros de los resultados.
    - Complete una auditoría interna y una revisión por la dirección.
    - Responda a cada no conformidad con una corrección y una acción sobre su causa.
  practice:
    - 'Un organismo de certificación acreditado, y no la propia ISO, audita en dos etapas: la etapa 1 comprueba la preparación y la etapa 2, el sistema en funcionamiento.'
    - Un certificado suele durar tres años, con auditorías anuales de seguimiento y después la recertificación.
  questions:
    - ¿Cómo funciona la certificación ISO?
    - ¿Qué son las auditorías de etapa 1 y etapa 2?
    - ¿Qué es una auditoría de seguimiento?
    - ¿Quién emite los certificados ISO?
internal-audit-programme:
  title: Planificación de un programa de auditoría interna
  lead: Programe las auditorías para prestar más atención a los procesos importantes y los puntos problemáticos, y use auditores objetivos e imparciales.
  steps:
    - Fije la frecuencia, los métodos, las responsabilidades y los informes del programa.
    - Pondérelo según la importancia de cada proceso, los cambios recientes y los resultados previos.
    - Defina los criterios y el alcance de cada auditoría.
    - Elija auditores competentes que puedan ser imparciales con el área.
    - Compruebe tanto la conformidad como si el sistema funciona en la práctica.
    - Informe a los directivos pertinentes, conserve los registros y siga las acciones correctivas.
  practice:
    - Cubra todo el sistema antes de la primera certificación y de nuevo en cada ciclo.
    - Una empresa pequeña puede intercambiar auditores entre equipos o contratar a uno.
  questions:
    - ¿Cómo planificamos un programa de auditoría interna?
audit-finding:
  title: Cómo responder a un hallazgo de auditoría
  lead: Corrija el caso, encuentre y elimine su causa y demuestre con evidencias que la solución funcionó.
  steps:
    - Contenga y corrija la no conformidad y haga frente a sus consecuencias.
    - Determine por qué ocurrió.
    - Compruebe si el mismo fallo existe o podría surgir en otro lugar.
    - Tome acciones correctivas proporcionadas a los efectos, cambiando el sistema si hace falta.
    - Revise si la acción fue eficaz y conserve el registro.
    - Informe del estado de las acciones correctivas en la revisión por la dirección.
  practice:
    - Confirme el requisito, la evidencia y el plazo de respuesta antes de que termine la reunión de cierre.
    - Una no conformidad mayor suele bloquear el certificado hasta que se verifica la solución, mientras que una menor requiere un plan aceptado.
  questions:
    - ¿Cómo respondemos a un hallazgo de auditoría?
    - ¿Cómo cerramos una no conformidad señalada por un auditor?
    - ¿Cómo redactamos un plan de acciones correctivas tras una auditoría?
    - ¿Qué diferencia hay entre una no conformidad mayor y una menor?
soc-2-preparation:
  title: Cómo preparar una auditoría SOC 2
  lead: Defina lo que promete a los clientes, diseñe controles para los riesgos de esas promesas y conserve evidencias de que los controles funcionan.
  steps:
    - Exponga sus compromisos de servicio y los límites del sistema.
    - Evalúe los riesgos, incluidos el fraude y los cambios significativos.
    - Implante políticas, con responsables de cada control.
    - Conserve evidencias de cómo se conceden, revisan y retiran los accesos.
    - Conserve evidencias de las aprobaciones de cambios, la supervisión y la respuesta a incidentes.
    - Evalúe y supervise a sus proveedores.
    - Pruebe usted mismo los controles y corrija antes las deficiencias.
  practice:
    - Empiece por la categoría de Seguridad y añada otras solo si los clientes las necesitan.
    - Acuerde el alcance y el periodo con una firma CPA autorizada, que toma muestras de listas completas de altas, bajas y cambios.
  questions:
    - ¿Cómo nos preparamos para una auditoría SOC 2?
    - ¿Cómo obtenemos un informe SOC 2?
    - ¿Qué debe incluir una lista de preparación para SOC 2?
    - ¿Cómo logramos cumplir SOC 2?
soc-2-report-types:
  title: SOC 2 de tipo 1 y de tipo 2
  lead: 'Ambos informes usan los mismos criterios: el tipo 1 examina el diseño de los controles en una fecha, y el tipo 2 prueba además si funcionaron durante un periodo.'
  steps:
    - Para cualquiera de los dos, diseñe controles que aborden los riesgos evaluados.
    - Póngalos en práctica mediante políticas y procedimientos.
    - Para el tipo 2, conserve los registros de actividad, de accesos y de cambios de todo el periodo.
    - Compruebe sobre la marcha que los controles existen y funcionan.
    - Comunique y corrija las deficiencias con prontitud.
  practice:
    - Los tipos de informe proceden de las normas de atestación del AICPA y no de los criterios; el periodo de un tipo 2 suele durar de tres a doce meses.
    - La mayoría de los grandes compradores quiere un tipo 2, así que opte por el tipo 1 solo si un contrato no puede esperar.
  questions:
    - ¿Qué diferencia hay entre SOC 2 tipo 1 y tipo 2?
    - ¿Necesitamos un informe SOC 2 de tipo I o de tipo II?
    - ¿Cuánto dura el periodo de observación de SOC 2?
    - ¿Podemos ir directamente a un informe de tipo 2?
iso-27001-and-soc-2:
  title: ISO 27001 y SOC 2 comparados
  lead: ISO 27001 fija requisitos para un sistema de gestión de la seguridad, mientras que SOC 2 examina los controles que respaldan sus compromisos con los clientes; un mismo conjunto de controles puede servir para ambos.
  steps:
    - Haga una sola evaluación de riesgos para ambos.
    - Use los mismos controles y revisiones de acceso.
    - Comparta los procesos de cambios y de incidentes.
    - Mantenga un solo programa de proveedores.
    - Para ISO 27001, añada la Declaración de Aplicabilidad, la auditoría interna y la revisión por la dirección.
    - Para SOC 2, añada la supervisión del consejo y una evaluación del riesgo de fraude.
  practice:
    - ISO 27001 termina en el certificado de un organismo de certificación; SOC 2, en un informe detallado de atestación de una firma CPA.
    - 'Deje que sus clientes decidan el orden: SOC 2 es más habitual en Norteamérica, e ISO 27001 en el resto del mundo.'
  questions:
    - ¿Qué diferencia hay entre ISO 27001 y SOC 2?
    - ¿Nos conviene ISO 27001 o SOC 2?
    - ¿Podemos reutilizar el trabajo de ISO 27001 para SOC 2?
    - ¿Cómo gestionamos SOC 2 e ISO 27001 a la vez?
sox-compliance:
  title: Cómo implantar el cumplimiento de SOX
  lead: La dirección debe evaluar cada año el control interno sobre la información financiera, y el director general y el director financiero deben certificar cada informe periódico.
  steps:
    - Identifique los riesgos de incorrección material, incluido el fraude.
    - Elija controles para esos riesgos y documente quién los ejecuta y cómo.
    - Controle los accesos y los cambios en los sistemas financieros.
    - Obtenga garantías sobre los proveedores de servicios de los que depende.
    - Pruebe los controles, evalúe las deficiencias y comuníquelas a quienes deban actuar.
    - Publique la evaluación de la dirección, con la atestación del auditor cuando se exija.
  practice:
    - Haga las pruebas antes de mediados de año, para que un control corregido tenga tiempo de operar antes del cierre.
  questions:
    - ¿Cómo logramos cumplir SOX?
    - ¿Cómo nos preparamos para una auditoría SOX?
    - ¿Cómo creamos un programa SOX antes de salir a bolsa?
    - ¿Cuáles son los pasos de las pruebas SOX?
iso-certification-time:
  title: Cuánto se tarda en obtener una certificación ISO
  lead: Las normas no fijan ningún plazo; su organización está preparada cuando el sistema de gestión ha funcionado lo bastante para dejar registros y ha completado una auditoría interna y una revisión por la dirección.
  steps:
    - Defina el alcance, ya que de su tamaño depende la mayor parte del esfuerzo.
    - Evalúe los riesgos y planifique su tratamiento con responsables y fechas.
    - Reserve tiempo para operar los procesos y reunir sus resultados.
    - Reserve tiempo para corregir lo que detecte la auditoría interna.
  practice:
    - Muchas organizaciones prevén de seis a doce meses para el primer certificado; reserve fecha pronto con el organismo de certificación.
  questions:
    - ¿Cuánto se tarda en obtener la certificación ISO 27001?
    - ¿Cuánto tiempo lleva certificarse?
    - ¿Cuántos meses necesitamos para implantar ISO 27001?
    - ¿Cuál es un plazo realista para certificarse en ISO?
iso-certificate-validity:
  title: Cómo mantener un certificado ISO
  lead: Las normas exigen mantener el sistema de gestión sin interrupción; no fijan la vigencia del certificado, que en la práctica suele ser de tres años, con auditorías anuales de seguimiento.
  steps:
    - Cumpla el programa de auditoría interna entre una auditoría externa y la siguiente.
    - Celebre las revisiones por la dirección a los intervalos planificados.
    - Cierre cada no conformidad y conserve evidencias de que la acción funcionó.
  practice:
    - Programe la auditoría de recertificación unos meses antes del vencimiento, para poder cerrar los hallazgos a tiempo.
  questions:
    - ¿Cuánto tiempo es válido un certificado ISO?
    - ¿Cuándo caduca nuestro certificado ISO 27001?
    - ¿Cada cuánto hay que recertificarse?
    - ¿Cada cuánto se hacen las auditorías de seguimiento?
iso-27001-compliance:
  title: Cómo cumplir ISO 27001
  lead: Cree un sistema de gestión de la seguridad de la información (SGSI) en el que una evaluación de riesgos determine los controles; después opérelo y audítelo hasta que sus registros demuestren que funciona.
  steps:
    - 'Defina el alcance: unidades de negocio, sedes y sistemas cubiertos, y sus interfaces con el exterior.'
    - Haga que la alta dirección fije la política de seguridad, asigne responsabilidades y aporte recursos.
    - Evalúe los riesgos de seguridad de la información con criterios escritos y asigne un propietario a cada uno.
    - Elija los controles, cotéjelos con el Anexo A en una Declaración de Aplicabilidad y haga que los propietarios de los riesgos aprueben el plan de tratamiento.
    - Ponga en marcha los controles, forme a quienes los operan y conserve los registros.
    - Complete una auditoría interna y una revisión por la dirección, y corrija lo que detecten.
  practice:
    - Reúna unos tres meses de registros de operación antes de la auditoría de certificación.
    - Contrate solo a un organismo de certificación acreditado y reserve con antelación.
  questions:
    - ¿Cómo logramos cumplir ISO 27001?
    - ¿Cómo obtenemos la certificación ISO 27001?
    - ¿Cuáles son los pasos para implantar un SGSI?
    - ¿Por dónde empezamos con ISO 27001?
gdpr-main-requirements:
  title: Los principales requisitos del RGPD
  lead: Use datos personales solo con una base jurídica, para fines declarados y no más de los necesarios; protéjalos y esté en condiciones de demostrarlo todo.
  steps:
    - Lleve un registro de actividades de tratamiento y fije la base jurídica de cada finalidad.
    - Diga a las personas quién es usted, para qué usa sus datos, cuánto tiempo los conserva y qué derechos tienen.
    - Responda en un mes a solicitudes como las de acceso y supresión, salvo prórroga justificada.
    - Proteja los datos desde el diseño, asegúrelos según el riesgo y haga una evaluación de impacto antes de un tratamiento de alto riesgo.
    - Vincule a los encargados por contrato y envíe datos fuera del EEE solo con una decisión de adecuación u otro fundamento válido.
    - Notifique una violación a la autoridad en 72 horas desde que la conozca, salvo que el riesgo sea improbable, y avise a los afectados si el riesgo es alto.
    - Designe un delegado de protección de datos si es un organismo público o si su actividad principal implica observación sistemática a gran escala o uso a gran escala de datos sensibles.
  practice:
    - Empiece por el mapa de datos, porque de él se derivan los avisos, los plazos de conservación y los contratos.
  questions:
    - ¿Cuáles son los principales requisitos del RGPD?
    - ¿Cómo logramos cumplir el RGPD?
    - ¿Qué debe incluir una lista de comprobación del RGPD?
    - ¿Por dónde debe empezar una pequeña empresa con el RGPD?
zero-trust:
  title: Cómo implantar Zero Trust
  lead: 'Deje de considerar confiable la red interna: autentique a cada usuario, servicio y dispositivo, conceda el mínimo acceso necesario y vigile cómo se usa.'
  steps:
    - Inventaríe sus dispositivos, aplicaciones y flujos de datos para saber qué proteger primero.
    - Dé a cada persona y servicio una identidad gestionada y exija autenticación multifactor.
    - Conceda el mínimo privilegio, revise los derechos periódicamente y restrinja al máximo el acceso de administrador.
    - Mantenga portátiles y teléfonos con una configuración segura y vigilada.
    - Segmente la red para que un sistema comprometido no pueda alcanzar al resto.
    - Cifre los datos en tránsito y en reposo.
    - Registre los accesos y correlacione eventos de distintas fuentes para detectar usos indebidos.
  practice:
    - Empiece por la identidad y una aplicación crítica, y pruebe las nuevas reglas de acceso en modo de solo informe antes de imponerlas.
    - Zero Trust es una arquitectura, descrita en NIST SP 800-207; ningún producto la proporciona por sí solo.
  questions:
    - ¿Cómo implantamos una arquitectura Zero Trust?
    - ¿Qué es Zero Trust o confianza cero?
    - ¿Cómo es una hoja de ruta de Zero Trust?
    - ¿Cómo dejamos atrás la seguridad perimetral?
hipaa-compliance:
  title: Cómo cumplir HIPAA
  lead: Analice los riesgos para la información de salud electrónica que posee, implante salvaguardas frente a ellos y use o divulgue información de salud protegida solo como permite la Regla de Privacidad.
  steps:
    - Confirme si es una entidad cubierta o un socio comercial.
    - Nombre a un responsable de seguridad y, en una entidad cubierta, a un responsable de privacidad.
    - Realice un análisis de riesgos exhaustivo y redúzcalos a un nivel razonable y adecuado.
    - Controle y registre el acceso a los sistemas y forme a todo el personal.
    - Firme un contrato de socio comercial antes de que un proveedor trate información de salud protegida por su cuenta.
    - Como entidad cubierta, publique un aviso de privacidad, dé a los pacientes acceso a su historial y notifíqueles las violaciones de información no asegurada.
    - Conserve las políticas y los registros exigidos seis años desde su creación o su última vigencia, lo que sea posterior.
  practice:
    - No existe un certificado HIPAA reconocido por el Gobierno, así que la prueba son sus propios registros.
  questions:
    - ¿Cómo logramos cumplir HIPAA?
    - ¿Qué debe incluir una lista de comprobación de HIPAA?
    - ¿Cuáles son los principales requisitos de HIPAA?
    - ¿Por dónde debe empezar con HIPAA una empresa de tecnología sanitaria?
pci-dss-scoping:
  title: Alcance y validación de PCI DSS
  lead: Localice todos los lugares donde se almacenan, procesan o transmiten datos de tarjetas, junto con los sistemas que se conectan a ellos o afectan a su seguridad; ese es su alcance, y cuantos menos datos conserve, menor será.
  steps:
    - Trace los flujos de datos de cuentas, inventaríe los sistemas incluidos y confirme el alcance cada año.
    - Elimine los datos de cuentas que no necesite y no conserve códigos de seguridad tras la autorización.
    - Restrinja el tráfico de entrada y salida del entorno de tarjetas y demuestre toda segmentación con pruebas de penetración.
    - Haga ilegibles los números de tarjeta almacenados y exija autenticación multifactor para acceder al entorno de tarjetas.
    - Realice escaneos de vulnerabilidades internos y externos cada tres meses.
    - Registre qué requisitos cumple por usted cada proveedor de servicios y compruebe su cumplimiento cada año.
  practice:
    - Pregunte a su adquirente si debe validar con un cuestionario de autoevaluación (SAQ) o con un informe de cumplimiento.
    - Una página de pago alojada reduce mucho el alcance, pero no lo elimina.
  questions:
    - ¿Cómo logramos cumplir PCI DSS?
    - ¿Cómo reducimos nuestro alcance de PCI DSS?
    - ¿Cómo se valida el cumplimiento de PCI DSS?
    - ¿Necesitamos un SAQ o un informe de cumplimiento?
iso-42001-adoption:
  title: Cómo adoptar ISO 42001
  lead: Cree un sistema de gestión de la IA que evalúe tanto los riesgos de la IA como el impacto de sus sistemas de IA en las personas y la sociedad, y elija después controles acordes.
  steps:
    - Determine su función en cada sistema de IA, como proveedor o usuario, y fije el alcance.
    - Adopte una política de IA y asigne la responsabilidad sobre la IA.
    - Realice la evaluación de riesgos de IA y la evaluación de impacto del sistema de IA.
    - Seleccione los controles y justifique las inclusiones y exclusiones en una Declaración de Aplicabilidad.
    - Controle la calidad de los datos, valide los sistemas antes de lanzarlos y supervíselos en uso.
    - Audite el sistema, revíselo con la alta dirección y corrija las no conformidades.
  practice:
    - Reutilice los procesos de auditoría, revisión y documentación de un sistema ISO 27001 existente.
    - Un certificado no demuestra por sí solo la conformidad con el Reglamento de IA de la UE.
  questions:
    - ¿Cómo implantamos ISO 42001?
    - ¿Cómo obtenemos la certificación ISO 42001?
    - ¿Cómo establecemos la gobernanza de la IA?
    - ¿Cómo creamos un sistema de gestión de la IA?
writing-a-policy:
  title: Cómo redactar una política
  lead: Una buena política dice lo que espera la dirección, se aprueba y se da a conocer a quienes obliga, y se revisa cuando cambian las cosas.
  steps:
    - Parta de los riesgos y de los deberes legales y contractuales que la política debe abordar.
    - Diga quién responde de cada regla.
    - Lleve el detalle paso a paso a los procedimientos operativos.
    - Identifique claramente el documento, haga que se apruebe y controle sus versiones.
    - Publíquelo y haga que las personas afectadas confirmen que lo conocen.
    - Compruebe que se cumple y revíselo a intervalos planificados y tras cambios significativos.
  practice:
    - Escriba solo lo que de verdad hace, porque los auditores lo evalúan con sus propias palabras.
    - 'Use siempre la misma estructura: propósito, alcance, reglas, funciones, excepciones y fecha de revisión.'
  questions:
    - ¿Cómo redactamos una buena política?
    - ¿Cómo debe estructurarse un documento de política?
    - ¿Qué diferencia hay entre una política y un procedimiento?
    - ¿Cómo redactamos e implantamos una nueva política?
pci-dss-4-changes:
  title: Qué cambió en PCI DSS 4
  lead: La versión 4 amplía la autenticación multifactor, alarga las contraseñas y añade controles sobre los scripts de las páginas de pago.
  steps:
    - Exija autenticación multifactor para todo acceso que no sea por consola al entorno de datos de titulares de tarjetas.
    - Aumente la longitud mínima de las contraseñas de siete a 12 caracteres.
    - Autorice e inventaríe los scripts de las páginas de pago, y detecte las manipulaciones de esas páginas.
    - Realice los escaneos internos de vulnerabilidades con autenticación.
    - Proteja al personal del phishing con mecanismos automatizados.
    - Haga un análisis de riesgos específico donde un requisito lo pida y confirme el alcance al menos cada 12 meses.
  practice:
    - Estos son los cambios que suelen dar más trabajo, pero no son todos; el PCI SSC publica un resumen completo.
  questions:
    - ¿Qué cambió en PCI DSS 4.0?
    - ¿Cómo pasamos de PCI DSS 3.2.1 a la versión 4?
    - ¿Qué requisitos de PCI DSS con fecha futura ya son obligatorios?
    - ¿Qué novedades trae la última versión de PCI DSS?
incident-response-plan:
  title: Elaboración de un plan de respuesta a incidentes
  lead: Decida de antemano quién dirige, cómo se valoran y contienen los incidentes y a quién hay que avisar; después ensáyelo.
  steps:
    - Asigne los roles de respuesta y dé al personal una vía única y rápida para notificar eventos.
    - Fije criterios para declarar, priorizar y escalar un incidente.
    - Redacte procedimientos para contener y erradicar la amenaza preservando las evidencias.
    - Enumere sus plazos de notificación, como 72 horas para una violación notificable del RGPD y 24 horas para una alerta temprana de NIS2.
    - Verifique los sistemas restaurados antes de volver a la normalidad.
    - Ensaye el plan y mejórelo tras cada ejercicio e incidente.
  practice:
    - Tenga el plan, la lista de contactos y un canal de chat disponibles fuera de sus sistemas.
  questions:
    - ¿Cómo elaboramos un plan de respuesta a incidentes?
ransomware:
  title: Cómo prepararse frente al ransomware
  lead: Dificulte la entrada y la propagación, y mantenga copias de seguridad protegidas cuya restauración haya comprobado.
  steps:
    - Mantenga las copias de seguridad fuera del alcance de un atacante y pruebe su restauración.
    - Exija autenticación multifactor y restrinja los derechos de administrador.
    - Parchee con prontitud los sistemas expuestos y use protección contra el malware.
    - Segmente la red y vigile los comportamientos inusuales.
    - Ensaye la contención y compruebe la integridad de las copias antes de restaurarlas.
    - Prevea la notificación, porque perder el acceso a datos personales puede ser por sí mismo una violación notificable.
  practice:
    - Cronometre una restauración completa que incluya su sistema de identidades.
    - Acuerde de antemano con sus abogados y su aseguradora su postura sobre los rescates, pues las normas de sanciones pueden prohibir el pago.
  questions:
    - ¿Cómo nos preparamos frente al ransomware?
    - ¿Cómo protegemos la empresa contra el ransomware?
    - ¿Qué debe incluir un manual de respuesta al ransomware?
    - ¿Cómo limitamos el daño de un ataque de ransomware?
vulnerability-management:
  title: Cómo implantar la gestión de vulnerabilidades
  lead: Sepa qué tiene en funcionamiento, busque sus debilidades de forma continua y corríjalas por orden de riesgo en los plazos que haya fijado.
  steps:
    - Mantenga un inventario de hardware y software.
    - Busque vulnerabilidades, siga la inteligencia de amenazas y acepte avisos de terceros.
    - Clasifique cada hallazgo por su probabilidad de explotación y su impacto.
    - Aplique los parches mediante el control de cambios y sustituya el software sin soporte.
    - Registre y siga cada excepción junto con su riesgo.
    - Repita el escaneo para confirmar las correcciones; PCI DSS, cuando se aplica, exige escaneos cada tres meses.
  practice:
    - Corrija primero los fallos explotados activamente en sistemas expuestos a internet, sea cual sea su puntuación de gravedad.
  questions:
    - ¿Cómo implantamos la gestión de vulnerabilidades?
    - ¿Cómo creamos un proceso de gestión de parches?
    - ¿Cómo priorizamos las vulnerabilidades?
    - ¿Qué incluye un programa de gestión de vulnerabilidades?
iso-27001-2022-changes:
  title: Qué cambió en la edición de 2022 de ISO 27001
  lead: La edición de 2022 reorganizó el Anexo A, que pasó de 114 controles en 14 secciones a 93 en cuatro temas, 11 de ellos nuevos, y añadió una cláusula sobre la planificación de los cambios.
  steps:
    - Rehaga la Declaración de Aplicabilidad con la nueva numeración de los controles.
    - Considere los nuevos controles organizativos sobre inteligencia de amenazas, servicios en la nube y preparación de las TIC para la continuidad del negocio.
    - Considere los nuevos controles sobre vigilancia de la seguridad física, gestión de la configuración y actividades de monitorización.
    - Considere los nuevos controles sobre borrado de información, enmascaramiento de datos y prevención de fugas de datos.
    - Considere los nuevos controles sobre filtrado web y codificación segura.
    - Planifique los cambios que haga en el sistema de gestión.
  practice:
    - Pregunte aquí por un control antiguo indicando su número, como A.12.4.1, para saber dónde se trata ahora su tema.
  questions:
    - ¿Qué cambió en ISO 27001:2022?
    - ¿Cuáles son los 11 controles nuevos del Anexo A?
    - ¿Cómo hacemos la transición de la versión 2013 a la 2022?
    - ¿Qué controles se añadieron en 2022?
iso-27001-and-27002:
  title: ISO 27001 e ISO 27002
  lead: ISO 27001 fija los requisitos con los que usted se certifica y enumera los controles en el Anexo A; ISO 27002 orienta sobre cómo implantar esos mismos controles y no tiene certificado propio.
  steps:
    - Decida qué controles necesita a partir de su evaluación de riesgos.
    - Compárelos con el Anexo A y justifique cada inclusión y exclusión en la Declaración de Aplicabilidad.
    - Ejecute el plan de tratamiento y conserve los resultados.
  practice:
    - El control 5.15 de ISO 27002 es el A.5.15 de ISO 27001, y lo mismo ocurre con los demás. No tenemos un catálogo de las orientaciones propias de ISO 27002.
  questions:
    - ¿Qué diferencia hay entre ISO 27001 e ISO 27002?
    - ISO 27001 vs ISO 27002
    - ¿Qué es ISO 27002?
    - ¿Podemos certificarnos en ISO 27002?
nist-csf-2-changes:
  title: Qué cambió en NIST CSF 2.0
  lead: La versión 2.0 añade una sexta función, Gobernar, que reúne la estrategia, los roles, la política, la supervisión y el riesgo de la cadena de suministro.
  steps:
    - Acuerde los objetivos en materia de riesgo y declare su apetito de riesgo y su tolerancia.
    - Haga que los directivos respondan del ciberriesgo y revise los resultados de la estrategia.
    - Mantenga un programa de riesgos de la cadena de suministro y ordene a los proveedores por criticidad.
    - Extraiga lecciones de las evaluaciones y las pruebas dentro de la nueva categoría Mejora.
  practice:
    - Pregunte aquí por una subcategoría de la versión 1.1 indicando su identificador, para saber dónde se trata ahora su tema.
  questions:
    - ¿Qué cambió en NIST CSF 2.0?
    - ¿Cómo pasamos del CSF 1.1 al 2.0?
    - ¿Qué diferencia hay entre NIST CSF 1.1 y 2.0?
    - ¿Por qué se añadió la función Gobernar?
csrd-scope:
  title: Quién informa según la CSRD
  lead: Desde su modificación de 2026, la CSRD cubre a las empresas y grupos que tienen a la vez más de 1000 empleados de media y una cifra de negocios neta superior a 450 millones de euros.
  steps:
    - Compruebe ambos umbrales, para la empresa y su grupo; las pymes cotizadas ya no tienen que informar.
    - Si es una filial, vea si le exime el informe consolidado de la matriz.
    - Si es un grupo de fuera de la UE, compruebe si superó 450 millones de euros de cifra de negocios neta en la UE en cada uno de los dos últimos ejercicios y tiene allí una filial o sucursal que factura más de 200 millones.
    - Si es una empresa de la UE recién incluida, informe sobre los ejercicios iniciados desde el 1 de enero de 2027.
    - Si ya informa pero no alcanza los nuevos umbrales, vea si su Estado miembro le exime para 2025 y 2026.
    - Con 1000 empleados o menos, puede rechazar las peticiones de datos CSRD de un cliente que excedan el estándar voluntario.
  practice:
    - Confirme la conclusión con su ley nacional y regístrela.
  questions:
    - ¿Qué empresas deben informar según la CSRD?
double-materiality:
  title: Evaluación de doble materialidad
  lead: 'Evalúe cada cuestión de sostenibilidad desde dos ángulos: su impacto en las personas y el medio ambiente, y el efecto financiero que tiene para usted. Debe informarse de la que sea material desde cualquiera de ellos.'
  steps:
    - Describa su modelo de negocio y las fases anteriores y posteriores de su cadena de valor.
    - Recoja la opinión de las partes interesadas y enumere impactos, riesgos y oportunidades.
    - Valore los impactos negativos por gravedad y, si son solo potenciales, por probabilidad.
    - Valore riesgos y oportunidades por la probabilidad y magnitud de su efecto financiero.
    - Aplique sus umbrales, documente el método e informe al consejo de los resultados.
    - Divulgue las cuestiones materiales y enumere la información que se deriva de ellas.
  practice:
    - Muestre el método a su verificador antes de puntuar y conserve los motivos de cada tema excluido.
  questions:
    - ¿Cómo realizamos una evaluación de doble materialidad?
carbon-footprint:
  title: Cómo medir su huella de carbono
  lead: Contabilice las emisiones de gases de efecto invernadero en toneladas de CO2 equivalente en el alcance 1 (directas), el alcance 2 (energía adquirida) y el alcance 3 (cadena de valor).
  steps:
    - 'Fije los límites: qué entidades se incluyen y qué parte de la cadena de valor.'
    - Recopile el consumo de combustible y energía por fuente.
    - Calcule el alcance 1, y el alcance 2 tanto por el método basado en la ubicación como por el basado en el mercado.
    - Estime cada categoría significativa del alcance 3 e indique dónde recurrió a estimaciones.
    - Informe de las absorciones y los créditos de carbono por separado de las emisiones brutas.
    - Elija un año base y fije metas de reducción respecto a él.
  practice:
    - Empiece el alcance 3 con estimaciones basadas en el gasto y pida después datos a los proveedores para las categorías mayores.
    - Registre la fuente y el año de cada factor de emisión.
  questions:
    - ¿Cómo empezamos a medir nuestra huella de carbono?
    - ¿Cómo elaboramos un inventario de gases de efecto invernadero?
    - ¿Cómo calculamos las emisiones de nuestra empresa?
    - ¿Por dónde empezamos con la contabilidad del carbono?
environmental-management-system:
  title: Cómo implantar un sistema de gestión ambiental
  lead: Según ISO 14001, usted identifica sus aspectos ambientales significativos y sus requisitos legales y de otro tipo, y después los controla y mejora su desempeño.
  steps:
    - Fije el alcance y haga que la alta dirección adopte una política ambiental.
    - Enumere sus aspectos ambientales con perspectiva de ciclo de vida y decida cuáles son significativos.
    - Identifique las leyes, los permisos y los demás compromisos que le obligan.
    - Fije objetivos ambientales, con acciones, responsables y fechas.
    - Implante controles operacionales y pruebe su respuesta ante emergencias.
    - Evalúe el cumplimiento, audite el sistema y celebre una revisión por la dirección.
  practice:
    - Recorra las instalaciones antes de redactar el registro de aspectos, fijándose en desagües, almacenes y zonas de residuos.
  questions:
    - ¿Cómo implantamos un sistema de gestión ambiental?
    - ¿Cómo obtenemos la certificación ISO 14001?
    - ¿Cuáles son los pasos para implantar ISO 14001?
    - ¿Por dónde empezamos con un SGA?
csrd-report:
  title: Cómo preparar un informe CSRD
  lead: Presente la información general y sus temas materiales conforme a las NEIS (ESRS), en una sección del informe de gestión sometida a verificación limitada.
  steps:
    - Confirme que está incluido y cuál es su primer ejercicio de información.
    - Asigne las funciones de supervisión del consejo y de la dirección.
    - Realice la evaluación de doble materialidad y enumere la información que obliga a divulgar.
    - Implante controles internos sobre los datos que va a presentar.
    - Limite a la norma voluntaria las solicitudes a los socios más pequeños de la cadena de valor.
    - Redacte el estado de sostenibilidad, explique sus estimaciones y obtenga el dictamen de verificación.
  practice:
    - Haga un ensayo un año antes, con un responsable y una pista de auditoría para cada cifra.
  questions:
    - ¿Cómo preparamos un informe CSRD?
    - ¿Cómo redactamos nuestro primer informe de sostenibilidad?
    - ¿Cómo nos preparamos para informar según las ESRS?
    - ¿Por dónde empezamos con los informes ESG?
digital-transformation:
  title: Cómo elaborar una estrategia de transformación digital
  lead: Parta de los resultados de negocio que busca, conviértalos en objetivos medibles y alcáncelos mediante cambios planificados que integren la seguridad y la privacidad.
  steps:
    - Determine qué está cambiando en su mercado y qué esperan clientes y reguladores.
    - Trace el mapa de sus procesos, sistemas y datos actuales como punto de partida.
    - Fije objetivos medibles, cada uno con responsable, recursos y fecha.
    - Acuerde cuánto riesgo asumirá y sopese a la vez las oportunidades.
    - Fije requisitos de seguridad y privacidad antes de elegir servicios en la nube o diseñar sistemas.
    - Planifique cada cambio junto con las capacidades que necesitarán las personas.
    - Revise los resultados con la alta dirección y reoriente los recursos en consecuencia.
  practice:
    - Ordene las iniciativas por valor y esfuerzo, pruebe unas pocas y financie la siguiente fase solo con resultados medidos.
    - Simplifique un proceso antes de automatizarlo.
  questions:
    - ¿Cómo elaboramos una estrategia de transformación digital?
    - ¿Cómo es una hoja de ruta de transformación digital?
    - ¿Cómo digitalizamos nuestro negocio de forma segura?
    - ¿Por dónde empezamos con la transformación digital?
board-oversight:
  title: El papel del consejo en el cumplimiento y el ciberriesgo
  lead: 'El consejo responde del ciberriesgo: fija el apetito de riesgo, financia la respuesta y comprueba los resultados. Según NIS2, los órganos de dirección deben aprobar y supervisar las medidas, y pueden incurrir en responsabilidad.'
  steps:
    - Conozca las obligaciones legales, regulatorias y contractuales de la empresa.
    - Fije el apetito de riesgo y trate el ciberriesgo como parte del riesgo empresarial.
    - Asigne responsabilidades claras, con recursos acordes.
    - Fórmese, como exigen NIS2 y DORA a los órganos de dirección que cubren.
    - Revise el desempeño periódicamente y ajuste la estrategia.
    - Obtenga un aseguramiento independiente y siga las deficiencias hasta su corrección.
  practice:
    - 'Pida una página cada trimestre: riesgos principales, incidentes, acciones vencidas y decisiones necesarias.'
    - Recoja en acta las preguntas de los consejeros, porque son la evidencia de la supervisión.
  questions:
    - ¿Qué debe hacer el consejo en materia de cumplimiento y ciberriesgo?
first-certification:
  title: Cómo elegir su primera certificación
  lead: 'Elija la que pidan sus clientes y reguladores: ISO 27001 si les preocupa la seguridad de la información, ISO 9001 si es la calidad constante.'
  steps:
    - Enumere lo que le exigen los clientes, los contratos y las leyes.
    - Si los clientes le confían sus datos, empiece por un sistema de gestión de la seguridad de la información según ISO 27001.
    - Si quieren evidencias de los controles de sus proveedores, considere un informe SOC 2.
    - Si lo juzgan por productos y servicios que cumplan sus requisitos, empiece por ISO 9001.
    - Si su principal exposición es el impacto ambiental, la seguridad de los trabajadores o la IA, mire respectivamente ISO 14001, ISO 45001 o ISO 42001.
    - Trace el primer alcance en torno a los servicios que compran esos clientes.
  practice:
    - Los compradores de software norteamericanos suelen pedir SOC 2, y los demás, ISO 27001.
    - Los deberes legales como el RGPD van primero, y ningún certificado los sustituye.
  questions:
    - ¿Qué certificación deberíamos obtener primero?
    - ¿Qué marco de cumplimiento nos conviene?
    - ¿Por qué norma debe empezar una startup?
    - ¿Cómo elegimos entre las normas ISO?
risk-assessment:
  title: Cómo realizar una evaluación de riesgos
  lead: Acuerde primero los criterios; después identifique qué puede salir mal, valore su probabilidad y sus consecuencias y haga que un propietario decida qué hacer con cada riesgo.
  steps:
    - Ponga por escrito los criterios de valoración y el nivel de riesgo que acepta.
    - Enumere los activos del alcance, con sus amenazas y vulnerabilidades.
    - Asigne un propietario a cada riesgo, estime su probabilidad y sus consecuencias y ordénelo según los criterios.
    - Elija un tratamiento para cada riesgo y los controles que requiere.
    - Haga que los propietarios aprueben el plan de tratamiento y acepten el riesgo residual.
    - Repita la evaluación a intervalos planificados y ante cambios significativos, y conserve los resultados.
  practice:
    - Redacte cada riesgo como causa, suceso y consecuencia, y valórelo con quienes hacen el trabajo.
  questions:
    - ¿Cómo realizamos una evaluación de riesgos?
    - ¿Cómo creamos un registro de riesgos?
    - ¿Cuáles son los pasos de la gestión de riesgos?
    - ¿Cómo puntuamos y priorizamos los riesgos?
business-impact-analysis:
  title: Cómo realizar un análisis de impacto en el negocio
  lead: Determine cómo crece con el tiempo el daño de detener cada actividad y úselo para decidir qué debe reanudarse primero, en qué plazo y con qué recursos.
  steps:
    - Defina los tipos de impacto y los criterios para valorarlos.
    - Enumere las actividades que sostienen sus productos y servicios y evalúe el impacto de su interrupción a lo largo del tiempo.
    - Determine cuándo el impacto se vuelve inaceptable y fije un tiempo objetivo de recuperación dentro de ese límite.
    - Identifique los recursos, proveedores y demás dependencias de cada actividad prioritaria.
    - Evalúe los riesgos de interrupción y seleccione estrategias que cumplan los tiempos de recuperación.
    - Revise el análisis a intervalos planificados y tras cambios significativos.
  practice:
    - Haga que la dirección ordene los resultados en conjunto, porque todos los departamentos se consideran críticos.
  questions:
    - ¿Cómo realizamos un análisis de impacto en el negocio?
    - ¿Cómo empezamos a planificar la continuidad del negocio?
    - ¿Cómo decidimos qué actividades recuperar primero?
    - ¿Cuáles son los pasos de un BIA?
nis2-readiness:
  title: Cómo prepararse para NIS2
  lead: Si NIS2 le afecta, la dirección debe aprobar y supervisar un conjunto de medidas de ciberseguridad, y usted debe notificar los incidentes significativos en plazos breves.
  steps:
    - Compruebe su sector y su tamaño, y si es una entidad esencial o importante.
    - Averigüe qué Estado miembro tiene jurisdicción y facilite a su autoridad sus datos de registro.
    - Haga que el órgano de dirección apruebe las medidas y reciba formación.
    - Cierre las brechas en las medidas mínimas, incluidas la gestión de incidentes, la continuidad y la autenticación multifactor.
    - Evalúe la seguridad de sus proveedores directos.
    - Esté preparado para enviar una alerta temprana en 24 horas, una notificación en 72 horas y un informe final en el mes siguiente a esa notificación.
  practice:
    - Trabaje con su ley nacional, porque el registro y los canales de notificación varían según el país.
  questions:
    - ¿Cómo nos preparamos para NIS2?
    - ¿Cómo logramos cumplir NIS2?
    - ¿Qué debe incluir una lista de preparación para NIS2?
    - ¿Por dónde empezamos con NIS2?
onboarding-offboarding:
  title: Altas y bajas de personal
  lead: Verifique, contrate y forme a quienes se incorporan, y déles solo el acceso que requiere el puesto; cuando se marchen, retire el acceso y recupere los activos.
  steps:
    - Antes de la incorporación, haga comprobaciones de antecedentes lícitas y proporcionadas al puesto.
    - Haga firmar condiciones que cubran los deberes de seguridad y la confidencialidad.
    - Cree una cuenta personal y conceda solo el acceso aprobado.
    - Facilite formación en seguridad, las reglas de uso aceptable y el aviso de privacidad para empleados.
    - Al cambiar de puesto, retire los derechos que ya no hagan falta.
    - En la baja, revoque el acceso, recoja los equipos y recuerde los deberes que siguen vigentes.
  practice:
    - Conserve un tique fechado por persona, contratistas incluidos, porque los auditores comparan las fechas de baja con el cierre de cuentas.
  questions:
    - ¿Qué debe incluir una lista de comprobación de altas y bajas de personal?
employee-data:
  title: Tratamiento de los datos personales de empleados
  lead: Recoja solo lo que requiere la relación laboral, con una base jurídica, y consulte las normas laborales nacionales, que pueden sumarse al RGPD.
  steps:
    - Registre cada finalidad de RR. HH. y su base, normalmente el contrato, una obligación legal o el interés legítimo.
    - Básese en el consentimiento solo si el empleado es realmente libre de negarse.
    - Entregue un aviso de privacidad al personal y a los candidatos.
    - Use datos de salud, biométricos o sindicales solo al amparo de una condición para categorías especiales, y restrinja su acceso.
    - Haga una evaluación de impacto antes de una vigilancia que probablemente sea de alto riesgo.
    - Firme contratos de encargo con los proveedores de nóminas y software de RR. HH.
    - Borre los registros cuando ya no se necesiten y atienda las solicitudes de acceso.
  practice:
    - Compruebe si debe consultar al comité de empresa antes de implantar una vigilancia.
  questions:
    - ¿Cómo debemos tratar los datos personales de los empleados?
ai-in-recruitment:
  title: El uso de IA en la selección de personal
  lead: La IA que filtra solicitudes o evalúa a candidatos suele ser de alto riesgo según el Reglamento de IA de la UE, y el RGPD restringe las decisiones de contratación basadas únicamente en medios automatizados.
  steps:
    - No use el reconocimiento de emociones en el trabajo, prohibido salvo por motivos médicos o de seguridad.
    - Compruebe cuándo se aplican los deberes de alto riesgo y si poner su marca a la herramienta o modificarla lo convierte en su proveedor.
    - Siga las instrucciones del proveedor, encomiende la supervisión humana a personas competentes y conserve los registros.
    - Complete una evaluación de impacto relativa a la protección de datos antes del uso.
    - Informe a los candidatos de que se usa el sistema y esté listo para explicar su papel en una decisión.
    - Cuando se permita una decisión únicamente automatizada, deje que el candidato obtenga intervención humana y la impugne.
  practice:
    - Pida al proveedor los resultados de las pruebas de sesgo y revise sus propias tasas de selección, porque también se aplica la legislación contra la discriminación.
  questions:
    - ¿Qué reglas se aplican al uso de IA en la selección de personal?
    - ¿Podemos usar IA para cribar currículos?
    - ¿Cómo usamos lícitamente herramientas de contratación con IA?
    - ¿Qué debe comprobar RR. HH. antes de comprar una herramienta de IA?
health-and-safety-programme:
  title: Cómo implantar un programa de seguridad y salud
  lead: Identifique los peligros junto con sus trabajadores, elimínelos cuando pueda y controle el riesgo restante.
  steps:
    - Haga que la alta dirección asuma la responsabilidad y emita una política de seguridad y salud.
    - Consulte a los trabajadores y elimine los obstáculos a su participación.
    - Identifique los peligros, evalúe los riesgos y determine sus deberes legales.
    - 'Aplique la jerarquía de controles: eliminar, sustituir, controles de ingeniería, controles administrativos y, en último lugar, equipos de protección.'
    - Forme al personal, coordínese con los contratistas y haga simulacros de emergencia.
    - Investigue los incidentes, mida el desempeño y revíselo con la alta dirección.
  practice:
    - Siga los cuasiaccidentes y las acciones cerradas, además de las lesiones, y nunca premie un número bajo de avisos.
  questions:
    - ¿Cómo implantamos un programa de seguridad y salud?
    - ¿Cómo obtenemos la certificación ISO 45001?
    - ¿Cuáles son los pasos para implantar ISO 45001?
    - ¿Cómo gestionamos la seguridad en el trabajo?
service-level-agreement:
  title: Redacción de un acuerdo de nivel de servicio
  lead: Acuerde con el cliente qué servicio se cubre, sus objetivos medibles, sus límites de carga y sus excepciones; después informe de su cumplimiento.
  steps:
    - Describa el servicio y sus resultados previstos, como en su catálogo de servicios.
    - Acuerde objetivos de disponibilidad y de resolución de incidentes y solicitudes.
    - Indique los límites de carga y las excepciones.
    - Compruebe que los compromisos de sus proveedores respaldan los objetivos.
    - Informe del desempeño y la carga reales a intervalos planificados.
    - Revise los resultados con el cliente y busque mejoras cuando se incumpla un objetivo.
  practice:
    - Defina para cada objetivo la fórmula, la fuente de datos, el horario de servicio y cuándo se detiene el reloj.
    - Prometa solo lo que ya haya comprobado que logra.
  questions:
    - ¿Cómo redactamos un acuerdo de nivel de servicio?
it-change-management:
  title: Implantación de la gestión de cambios de TI
  lead: Registre cada cambio, evalúelo y apruébelo según su riesgo, pruébelo y prevea la marcha atrás por si falla.
  steps:
    - Redacte una política que indique qué se somete a control de cambios y defina las categorías, incluidos los de emergencia.
    - Registre cada solicitud y sopese su riesgo, beneficio y efecto en otros servicios antes de aprobarla.
    - Pruebe fuera de producción y separe funciones incompatibles, como hacer y aprobar un cambio.
    - Programe el despliegue y planifique cómo revertirlo o subsanarlo.
    - Actualice los registros de configuración tras el despliegue.
    - Revise los resultados y analice tendencias en los registros de cambios.
  practice:
    - Apruebe de antemano los cambios rutinarios de bajo riesgo; una pull request revisada, con el registro de su pipeline, puede servir de constancia.
  questions:
    - ¿Cómo implantamos la gestión de cambios de TI?
incident-and-problem:
  title: Gestión de incidentes y de problemas comparadas
  lead: La gestión de incidentes restablece el servicio; la de problemas encuentra y elimina la causa, para que los incidentes no se repitan.
  steps:
    - Registre cada incidente, priorícelo por impacto y urgencia, y resuélvalo o escálelo.
    - Trate los incidentes graves con un procedimiento propio y revíselos después.
    - Analice los datos y las tendencias de los incidentes para identificar problemas.
    - Encuentre la causa raíz y registre un error conocido mientras no haya solución definitiva.
    - Aplique la solución definitiva mediante la gestión de cambios y revise si funcionó.
  practice:
    - Reiniciar un servidor caído cierra el incidente; corregir la fuga de memoria que lo causó cierra el problema.
  questions:
    - ¿Qué diferencia hay entre la gestión de incidentes y la de problemas?
    - ¿Cuándo se convierte un incidente en un problema?
    - ¿Cómo se relacionan los incidentes, los problemas y los errores conocidos?
    - ¿Cómo evitamos que se repita la misma caída?
disaster-recovery-plan:
  title: Cómo redactar un plan de recuperación ante desastres
  lead: Establezca quién restaura qué sistemas, en qué orden y cómo, para cumplir los objetivos de recuperación del análisis de impacto en el negocio, y demuéstrelo con pruebas.
  steps:
    - Acuerde en cuánto tiempo debe volver cada servicio y cuántos datos puede permitirse perder.
    - Elija copias de seguridad y redundancia capaces de cumplir esos objetivos.
    - Indique cuándo se activa el plan, quién dirige y cómo se informa a las personas.
    - Redacte los procedimientos de recuperación, con los recursos y las dependencias de cada uno.
    - Verifique los sistemas restaurados y describa la vuelta a la normalidad.
    - Haga pruebas a intervalos planificados y tras cambios importantes, y corrija lo que falle.
  practice:
    - Guarde el plan y las credenciales de emergencia fuera de los sistemas que sirven para recuperar.
    - Encargue la prueba a alguien distinto del autor.
  questions:
    - ¿Cómo redactamos un plan de recuperación ante desastres?
    - ¿Qué debe contener un DRP?
    - ¿Cómo nos preparamos para una gran caída informática?
    - ¿Cómo implantamos y probamos la recuperación ante desastres?
applicable-privacy-laws:
  title: Qué leyes de privacidad se aplican
  lead: Depende de dónde esté establecido, de quiénes sean los datos y de su sector; varias leyes alcanzan a empresas extranjeras, así que puede aplicarse más de una.
  steps:
    - El RGPD se aplica si está establecido en la UE, ofrece bienes o servicios a personas de allí o vigila su comportamiento.
    - La CCPA se aplica a empresas con ánimo de lucro que operan en California y alcanzan un umbral de ingresos, volumen de datos o ingresos por venderlos o compartirlos.
    - HIPAA se aplica a los planes de salud, cámaras de compensación y prestadores de EE. UU. que hacen transacciones electrónicas estándar, y a sus socios comerciales.
    - La PIPL se aplica al tratamiento en China y al realizado fuera para atender o analizar a personas en China.
    - La PDPL de los EAU cubre a las empresas del país y a las extranjeras que tratan datos de personas de allí, salvo exclusiones como las zonas francas con ley propia.
    - Registre las leyes que le son aplicables y mantenga la lista al día.
  practice:
    - 'La lista no es exhaustiva: compruebe el Reino Unido, otros estados de EE. UU. y todo lugar donde tenga clientes o personal.'
  questions:
    - ¿Qué leyes de privacidad se aplican a nuestra empresa?
international-transfers:
  title: Transferencia de datos personales al extranjero
  lead: Según el RGPD, cada transferencia fuera del EEE necesita una decisión de adecuación, una garantía adecuada como las cláusulas contractuales tipo o, excepcionalmente, una de las excepciones previstas.
  steps:
    - Enumere los destinatarios y países, incluidas las transferencias ulteriores.
    - Compruebe primero si una decisión de adecuación cubre al destinatario.
    - Si no, use cláusulas contractuales tipo o, dentro de un grupo, normas corporativas vinculantes aprobadas.
    - Compruebe con una evaluación de impacto de la transferencia que la garantía funciona en el país de destino.
    - Reserve las excepciones, como el consentimiento explícito, para casos excepcionales.
    - Informe de la transferencia y su garantía en su aviso de privacidad.
    - Para los datos que salgan de China o los EAU, cumpla las condiciones de exportación de esos países.
  practice:
    - Considere transferencia el acceso remoto del equipo de soporte de un proveedor en el extranjero.
  questions:
    - ¿Cómo transferimos datos personales al extranjero de forma lícita?
data-subject-request:
  title: Cómo tramitar la solicitud de un interesado
  lead: Actúe sin dilación indebida y a más tardar en un mes, normalmente de forma gratuita; si la deniega, diga por qué y cómo puede reclamar la persona.
  steps:
    - Anote la fecha de recepción y pida prueba de identidad solo si tiene dudas razonables.
    - Determine qué derecho se ejerce, como el de acceso, supresión u oposición.
    - Localice los datos, con ayuda de sus encargados del tratamiento.
    - Si la complejidad o el número de solicitudes lo exige, prorrogue el plazo hasta dos meses más y comuníquelo en el primer mes.
    - Aplique las excepciones que procedan y proteja los derechos de otros en la copia que entregue.
    - Responda en lenguaje sencillo y comunique las rectificaciones y supresiones a quienes recibieron los datos.
  practice:
    - Enseñe al personal de atención a reconocer una solicitud y registre cada una con sus búsquedas y decisiones.
  questions:
    - ¿Cómo tramitamos la solicitud de un interesado de principio a fin?
    - ¿Cómo implantamos un proceso para las solicitudes de acceso?
    - ¿Cuáles son los pasos para responder a una solicitud de privacidad?
    - ¿Qué debe contener un procedimiento de derechos de los interesados?
ai-act-readiness:
  title: Cómo prepararse para el Reglamento de IA de la UE
  lead: Enumere sus sistemas de IA y determine para cada uno su función y la clase de riesgo, porque esas dos cosas deciden sus deberes.
  steps:
    - Cese toda práctica prohibida, como la puntuación social o el reconocimiento de emociones en el trabajo.
    - Coteje cada sistema con las reglas de alto riesgo y anote cuándo empiezan sus deberes.
    - Como proveedor de un sistema de alto riesgo, implante la gestión de riesgos, la documentación técnica y la evaluación de la conformidad.
    - Como responsable del despliegue, siga las instrucciones, encomiende la supervisión humana y compruebe si debe hacer una evaluación de impacto relativa a los derechos fundamentales.
    - Cumpla los deberes de transparencia para chatbots, contenidos sintéticos y ultrasuplantaciones.
    - Si provee un modelo de uso general, prepare su documentación, su política de derechos de autor y el resumen del contenido de entrenamiento.
    - Tome medidas para apoyar la alfabetización en IA del personal que trabaja con ella.
  practice:
    - Incluya las funciones de IA del software que ya compra, que los inventarios suelen omitir.
  questions:
    - ¿Cómo nos preparamos para el Reglamento de IA de la UE?
    - ¿Cómo cumplimos la Ley de IA?
    - ¿Qué debe incluir una lista de comprobación del Reglamento de IA?
    - ¿Por dónde empezamos con la regulación de la IA en Europa?
ai-act-risk-levels:
  title: Los niveles de riesgo del Reglamento de IA de la UE
  lead: El Reglamento prohíbe algunas prácticas, impone deberes exigentes a los sistemas de alto riesgo, exige transparencia a algunos otros y deja el resto, en gran medida, a códigos voluntarios.
  steps:
    - Compruebe primero que el uso no figura entre las prácticas prohibidas.
    - Compruebe si el sistema es de alto riesgo, por formar parte de un producto regulado o por tener uno de los usos enumerados.
    - Compruebe si conversa con personas o genera contenido, lo que conlleva deberes de transparencia.
    - Sea cual sea el nivel, apoye la alfabetización en IA de su personal; si el sistema no es de alto riesgo, considere un código de conducta voluntario.
    - Trate aparte los modelos de uso general, ya que tienen reglas propias.
  practice:
    - Los cuatro niveles suelen llamarse riesgo inaceptable, alto, limitado y mínimo.
  questions:
    - ¿Cuáles son las categorías de riesgo del Reglamento de IA de la UE?
    - ¿Cuáles son los cuatro niveles de riesgo de la Ley de IA?
    - ¿Qué niveles de riesgo tiene el AI Act?
    - ¿Qué significan riesgo limitado y riesgo mínimo?
data-subject-rights:
  title: Los derechos de las personas según el RGPD
  lead: Las personas tienen los derechos de información, acceso, rectificación, supresión, limitación del tratamiento, portabilidad y oposición, y el de no ser objeto de ciertas decisiones automatizadas.
  steps:
    - Explique a las personas cómo se usan sus datos y entrégueles una copia si la piden.
    - Rectifique los datos inexactos, y suprima los datos o limite su tratamiento cuando se dé uno de los motivos previstos.
    - Entregue, en un formato de lectura mecánica, los datos que la persona facilitó y que usted trata de forma automatizada sobre la base del consentimiento o de un contrato.
    - Examine cada oposición y, si se refiere al marketing directo, póngale fin siempre.
    - No tome decisiones únicamente automatizadas con efectos jurídicos o de importancia similar, salvo que se aplique una excepción.
    - Responda a las solicitudes sin dilación indebida y, por lo general, en el plazo de un mes.
  questions:
    - ¿Cuáles son los derechos de los interesados?
    - ¿Cuáles son los ocho derechos del RGPD?
    - ¿Qué derechos tienen las personas según el RGPD?
    - Lista de los derechos de los interesados
project-governance:
  title: Gobernanza de proyectos
  lead: Deje claro quién decide, qué debe lograr el proyecto y en qué puntos se revisa antes de continuar.
  steps:
    - Asigne y dé a conocer la responsabilidad y la autoridad del proyecto.
    - Fije objetivos medibles, con recursos y fechas.
    - Divida el trabajo en etapas, cada una con su revisión.
    - Evalúe los riesgos, también de seguridad, al inicio y durante todo el proyecto.
    - Revise y autorice los cambios, y registre las decisiones.
    - Valide el resultado frente a su uso previsto y conserve las lecciones aprendidas.
  practice:
    - Tenga un único patrocinador responsable y un pequeño comité que pueda detener el proyecto.
    - Acuerde las tolerancias de coste, plazo y alcance a partir de las cuales el jefe de proyecto debe escalar.
  questions:
    - ¿Cómo establecemos la gobernanza de proyectos?
iso-implementation-project:
  title: Planificación de un proyecto de implantación ISO
  lead: 'Planifique según las dependencias del trabajo: alcance y liderazgo, después riesgos, luego controles y, por último, un periodo de operación con auditoría y revisión.'
  steps:
    - Asegure el compromiso de la alta dirección, los recursos y responsables designados.
    - Fije el alcance y los requisitos de las partes interesadas.
    - Evalúe los riesgos y convierta su tratamiento en un plan con objetivos, responsables y fechas.
    - Redacte los documentos necesarios y forme a quienes los usarán.
    - Opere los procesos y mida los resultados.
    - Reserve tiempo para la auditoría interna, la revisión por la dirección y las acciones correctivas.
  practice:
    - Haga un análisis de brechas antes de prometer una fecha; en una pyme son habituales de seis a doce meses.
    - Presupueste el tiempo del personal, las correcciones y las tarifas del organismo de certificación.
  questions:
    - ¿Cómo planificamos un proyecto de implantación de una norma ISO?
security-and-privacy-by-design:
  title: Cómo integrar la seguridad y la privacidad en un proyecto
  lead: Trate la seguridad y la privacidad como requisitos desde el principio y compruébelas en cada etapa hasta el lanzamiento.
  steps:
    - Al comienzo, clasifique la información implicada y evalúe los riesgos.
    - Si es probable que el tratamiento entrañe un alto riesgo, complete antes de iniciarlo una evaluación de impacto relativa a la protección de datos.
    - Especifique y apruebe los requisitos de seguridad antes de desarrollar o comprar.
    - Diseñe para el mínimo de datos personales, con ajustes protectores por defecto.
    - Siga reglas de diseño y codificación seguros y proteja los datos de prueba.
    - Firme las condiciones con proveedores y encargados antes de compartir datos.
    - Supere las pruebas de seguridad antes de la aceptación.
  practice:
    - Añada unas preguntas de cribado al formulario de alta del proyecto, para que solo los de riesgo necesiten una revisión completa.
  questions:
    - ¿Cómo integramos la seguridad y la privacidad en un proyecto?
    - ¿Cómo aplicamos en la práctica la privacidad desde el diseño?
    - ¿Qué comprobaciones de seguridad necesita un producto nuevo antes de lanzarse?
    - ¿Cuándo debe un proyecto implicar a los equipos de seguridad y privacidad?
gap-analysis:
  title: Cómo realizar un análisis de brechas
  lead: Compare cada requisito con evidencias de lo que de verdad hace y convierta las brechas en un plan ordenado por riesgo.
  steps:
    - Fije el alcance y enumere los requisitos aplicables.
    - Reúna las políticas, los procedimientos y los registros existentes.
    - Compruebe, para cada requisito, si está previsto y si se cumple en la práctica.
    - Para ISO 27001, compare sus controles con el Anexo A, para no omitir nada necesario.
    - Ordene las brechas por riesgo y planifique cada acción con responsable, recursos y fecha.
    - Compruebe que cada corrección ha funcionado.
  practice:
    - Califique cada requisito como cumplido, parcialmente cumplido o no cumplido, y dé por cumplido solo aquel cuya evidencia haya visto.
    - Un análisis de brechas no sustituye a la evaluación de riesgos ni a la auditoría interna.
  questions:
    - ¿Cómo realizamos un análisis de brechas?
    - ¿Cumplimos con la normativa?
    - ¿Cómo sabemos cuánto nos falta para cumplir?
    - ¿Qué debe contener un informe de análisis de brechas?
    - ¿Cómo priorizamos las brechas de cumplimiento?
iso-9001-certification:
  title: Cómo obtener la certificación ISO 9001
  lead: Organice su trabajo en procesos definidos y medidos que cumplan los requisitos del cliente, y demuestre con auditorías y revisiones que los mejora.
  steps:
    - Determine su contexto, sus partes interesadas y el alcance.
    - Haga que la alta dirección fije la política de calidad y objetivos medibles.
    - Defina sus procesos y responsables, y aborde sus riesgos.
    - Controle pedidos, proveedores y entregas.
    - Mantenga al personal competente y los documentos bajo control.
    - Siga la satisfacción del cliente y corrija las no conformidades.
    - Complete una auditoría interna y una revisión por la dirección.
  practice:
    - Reserve la auditoría en dos etapas de un organismo acreditado cuando tenga unos meses de registros.
  questions:
    - ¿Cómo obtenemos la certificación ISO 9001?
root-cause-analysis:
  title: Análisis de causa raíz
  lead: Remóntese desde las evidencias hasta la causa cuya eliminación impide que el problema se repita, y compruebe después que ha cesado.
  steps:
    - Contenga el problema y registre qué falló.
    - Analice los datos en busca de pautas.
    - Determine las causas y busque la misma debilidad en otros lugares.
    - Actúe de acuerdo con la gravedad de los efectos.
    - Revise si la acción funcionó y actualice sus riesgos y procesos.
    - Ponga lo aprendido a disposición de los demás.
  practice:
    - Use los cinco porqués para un fallo simple y un diagrama de espina de pescado si se combinan causas, preguntando por qué ocurrió y por qué no se detectó.
    - No se quede en el error humano; pregunte qué lo permitió en el proceso.
  questions:
    - ¿Cómo realizamos un análisis de causa raíz?
process-mapping:
  title: Cómo elaborar el mapa de sus procesos
  lead: Para cada proceso, anote sus entradas, salidas, responsable e indicadores, y muestre cómo se conecta con los demás.
  steps:
    - Enumere los procesos que necesita y póngalos en secuencia.
    - Defina las entradas y las salidas esperadas de cada uno, partiendo de los requisitos del cliente.
    - Asigne la responsabilidad y la autoridad de cada proceso.
    - Señale los riesgos, los controles y los pasos externalizados.
    - Elija indicadores que muestren si el proceso funciona.
    - Documente solo lo que el proceso necesite y manténgalo al día.
  practice:
    - Siga un pedido real de principio a fin con quienes lo tramitan y fíjese sobre todo en los traspasos.
    - Use una página para la visión general y un SIPOC o un diagrama de carriles para cada proceso.
  questions:
    - ¿Cómo elaboramos el mapa de nuestros procesos?
    - ¿Cómo dibujamos un mapa de procesos?
    - ¿Cómo documentamos nuestros procesos de negocio?
    - ¿Para qué sirve un SIPOC o un diagrama de tortuga?
customer-complaints:
  title: Cómo gestionar las quejas de los clientes
  lead: Facilite la queja, resuelva el asunto para el cliente y elimine la causa si pudiera repetirse.
  steps:
    - Dé a los clientes un canal claro para comentarios y quejas.
    - Registre cada queja, gestiónela hasta su cierre y ofrezca una vía de escalado.
    - Contenga todo producto o servicio no conforme y corríjalo.
    - Decida si la causa requiere una acción correctiva y compruebe que funciona.
    - Haga seguimiento de la satisfacción de los clientes y analice las tendencias.
    - Lleve los resultados a la revisión por la dirección.
  practice:
    - Acuse recibo en un día laborable, nombre a un único contacto y diga cuándo volverá a tener noticias el cliente.
  questions:
    - ¿Cómo gestionamos las quejas de los clientes?
    - ¿Qué debe contener un procedimiento de reclamaciones?
    - ¿Cómo tratamos a un cliente descontento?
    - ¿Cómo aprendemos de las quejas?
integrated-management-system:
  title: Cómo crear un sistema integrado de gestión
  lead: Las normas ISO de sistemas de gestión comparten una estructura, así que ejecute una sola vez los procesos comunes y separe solo el trabajo especializado.
  steps:
    - Analice su contexto una sola vez e indique el alcance de cada norma.
    - Redacte una sola política con los compromisos que exige cada norma.
    - Mantenga métodos distintos para los riesgos de seguridad de la información, los aspectos ambientales y los peligros laborales.
    - Comparta los procesos de competencia y de control de documentos.
    - Lleve un solo programa de auditoría y un solo proceso de acción correctiva.
    - Celebre una sola revisión por la dirección que cubra las entradas de todas las normas.
  practice:
    - Mantenga una tabla que relacione cada cláusula con el proceso que la cumple y pida una auditoría combinada a su organismo de certificación.
  questions:
    - ¿Cómo creamos un sistema integrado de gestión?
    - ¿Podemos combinar ISO 9001, ISO 14001 e ISO 45001?
    - ¿Cómo gestionamos varias normas ISO a la vez?
    - ¿Qué es la estructura armonizada de las normas ISO?
quality-principles:
  title: Los principios de la gestión de la calidad
  lead: 'La introducción de ISO 9001 nombra siete principios: enfoque al cliente, liderazgo, compromiso de las personas, enfoque a procesos, mejora, toma de decisiones basada en la evidencia y gestión de las relaciones; sus cláusulas los convierten en requisitos.'
  steps:
    - Haga que la alta dirección lidere el sistema y mantenga la atención en lo que necesitan los clientes.
    - Procure que las personas sean competentes y conscientes de su propia contribución.
    - Gestione el trabajo como procesos enlazados y no deje de mejorarlos.
    - Decida a partir de datos analizados.
    - Comprenda a las partes interesadas y controle lo que suministran los proveedores externos.
  questions:
    - ¿Cuáles son los siete principios de la gestión de la calidad?
    - ¿Cuáles son los 7 principios de ISO 9001?
    - ¿En qué principios se basa ISO 9001?
    - ¿Cuáles son los principios de la calidad?
plan-do-check-act:
  title: El ciclo Planificar-Hacer-Verificar-Actuar
  lead: 'Planificar-Hacer-Verificar-Actuar (PHVA o PDCA) es el ciclo en el que se basa ISO 9001: usted planifica el trabajo, lo ejecuta, evalúa los resultados y mejora.'
  steps:
    - Planifique abordando los riesgos y las oportunidades y fijando objetivos.
    - Haga el trabajo en condiciones planificadas y controladas.
    - Verifique midiendo, auditando y revisando.
    - Actúe eliminando las causas de las no conformidades y mejorando el sistema.
  questions:
    - ¿Qué es el PDCA?
    - ¿Qué es el ciclo PHVA (Planificar-Hacer-Verificar-Actuar)?
    - ¿Cómo encajan las cláusulas en el ciclo PHVA?
    - ¿Qué es el ciclo de Deming?
supplier-due-diligence:
  title: Diligencia debida de proveedores
  lead: Examine a cada proveedor en proporción al daño que podría causar, antes de firmar y mientras dependa de él.
  steps:
    - Enumere sus proveedores y clasifíquelos por criticidad.
    - Fije criterios de selección y registre cómo los cumple cada candidato.
    - Examine la seguridad del proveedor y de su cadena de suministro antes de comprometerse.
    - Si tratará datos personales por su cuenta, obtenga garantías suficientes y un contrato escrito.
    - Tenga en cuenta criterios sociales y ambientales.
    - Incluya sus requisitos en el contrato y reevalúe al proveedor periódicamente y cuando cambie su servicio.
  practice:
    - Tres niveles de riesgo bastan a la mayoría de las empresas.
    - Lea el alcance, las fechas y las excepciones de un certificado o informe SOC 2, y compruebe también finanzas, propiedad y sanciones.
  questions:
    - ¿Cómo realizamos la diligencia debida de proveedores?
supplier-contract:
  title: Cláusulas de seguridad en un contrato con un proveedor
  lead: Incluya en el contrato cada deber de seguridad del que dependa, en proporción al acceso y la criticidad del proveedor.
  steps:
    - Indique a qué información puede acceder el proveedor, los controles que debe aplicar y su deber de confidencialidad.
    - Exíjale notificar los incidentes y ayudarle a gestionarlos.
    - Oblíguele a trasladar sus requisitos a los subcontratistas.
    - Resérvese el derecho a auditar y a recibir evidencias de cumplimiento.
    - Prevea la devolución o el borrado de los datos al terminar el contrato.
    - Añada las cláusulas de encargo del RGPD para los datos personales, y las de DORA si es una entidad financiera que contrata servicios de TIC.
  practice:
    - Fije en horas el plazo de aviso de incidentes, lo bastante corto para cumplir sus propios plazos.
    - Compruebe que el límite de responsabilidad no vacía estos compromisos.
  questions:
    - ¿Qué cláusulas de seguridad debe incluir un contrato con un proveedor?
supplier-monitoring:
  title: Cómo supervisar el desempeño de los proveedores
  lead: Mida a cada proveedor frente a lo que promete el contrato, revise los resultados con regularidad y actúe cuando no cumpla.
  steps:
    - Decida con qué intensidad vigilar a cada proveedor según su criticidad.
    - Acuerde objetivos en el contrato y nombre a quien gestiona la relación.
    - Verifique que las entregas cumplen sus requisitos y analice los resultados.
    - Revise los informes de servicio, los resultados de auditoría, los incidentes y los cambios en el servicio.
    - Haga corregir las causas de los fallos y compruebe que la solución funcionó.
    - Reevalúe a los proveedores y lleve los resultados a la revisión por la dirección.
  practice:
    - Basta un cuadro breve de calidad, entrega, incidentes y capacidad de respuesta; revise cada trimestre a los proveedores críticos.
  questions:
    - ¿Cómo supervisamos el desempeño de los proveedores?
    - ¿Cómo creamos un cuadro de mando de proveedores?
    - ¿Qué indicadores debemos seguir de los proveedores?
    - ¿Qué hacemos con un proveedor de bajo rendimiento?
supplier-exit:
  title: Cómo planificar la salida de un proveedor crítico
  lead: Planifique la salida mientras la relación es buena, para poder trasladar el servicio y sus datos sin interrupciones. DORA lo exige a las entidades financieras para los servicios de TIC que sustentan funciones esenciales o importantes.
  steps:
    - Determine qué actividades dependen del proveedor y cuánto tiempo pueden detenerse.
    - Evalúe lo difícil que sería sustituirlo.
    - Asegure en el contrato derechos de terminación, un periodo de transición y la devolución de sus datos.
    - Identifique un proveedor alternativo o una opción interna y redacte el plan de transición.
    - Pruebe el plan y revíselo periódicamente.
    - A la salida, retire los accesos del proveedor y haga que devuelva o suprima los datos personales.
  practice:
    - Cubra tanto una salida ordenada como un fallo repentino, y pruebe una exportación real de datos.
  questions:
    - ¿Cómo planificamos la salida de un proveedor crítico?
    - ¿Qué debe incluir un plan de salida de proveedores?
    - ¿Cómo evitamos la dependencia de un proveedor?
    - ¿Qué pasa si falla un proveedor clave?
dora-readiness:
  title: Cómo prepararse para DORA
  lead: Una entidad financiera necesita un marco de gestión del riesgo relacionado con las TIC del que responda su órgano de dirección, respaldado por la notificación de incidentes, las pruebas de resiliencia y el control de los proveedores de TIC.
  steps:
    - Confirme que está incluida y si se aplica el marco simplificado.
    - Haga que el órgano de dirección apruebe y supervise el marco de gestión del riesgo relacionado con las TIC.
    - Relacione sus funciones empresariales con los activos y proveedores de TIC que las sustentan.
    - Mantenga y pruebe los mecanismos de continuidad, respaldo y recuperación.
    - Clasifique los incidentes relacionados con las TIC y notifique los graves a su autoridad.
    - Lleve un programa de pruebas, con pruebas de penetración basadas en amenazas si su autoridad la designa.
    - Mantenga el registro de contratos de TIC y añada a cada uno las cláusulas obligatorias.
  practice:
    - Empiece por los contratos, porque renegociarlos es lo que más tarda.
  questions:
    - ¿Cómo nos preparamos para DORA?
    - ¿Cómo logramos cumplir DORA?
    - ¿Qué debe incluir una lista de preparación para DORA?
    - ¿Cuáles son los principales requisitos de DORA?
annual-training-plan:
  title: Elaboración de un plan anual de formación
  lead: Determine qué debe saber cada puesto, forme para cubrir las carencias y conserve evidencia de que funcionó.
  steps:
    - Enumere las obligaciones legales y contractuales que exigen formación.
    - Defina la competencia de cada puesto y compárela con la de las personas.
    - Dé a todos formación de concienciación al incorporarse, con actualizaciones periódicas.
    - Añada formación más profunda para los puestos especializados.
    - Incluya al órgano de dirección, cuya formación es obligatoria si se aplica NIS2 o DORA.
    - Evalúe los resultados y conserve los registros.
  practice:
    - Lleve el plan en una sola tabla con destinatarios, tema, formato, fecha, responsable e indicador.
    - Reparta sesiones breves por el año y elija los temas según los incidentes y hallazgos del anterior.
  questions:
    - ¿Cómo elaboramos un plan anual de formación en cumplimiento?
security-awareness:
  title: Qué cubre la concienciación en seguridad
  lead: Enseñe a todos la política de seguridad, las amenazas que encontrarán en su trabajo y cómo notificar rápido un problema.
  steps:
    - Muestre cómo reconocer el phishing y la ingeniería social.
    - Explique cómo proteger las contraseñas y otras credenciales.
    - Trate cómo clasificar, manejar y compartir la información.
    - Trate los dispositivos, el teletrabajo y el escritorio y la pantalla despejados.
    - Asegúrese de que todos saben qué notificar y dónde.
    - Explique las consecuencias de incumplir las reglas.
  practice:
    - Use ejemplos de su negocio, como una petición de cambiar los datos bancarios de un proveedor o pegar datos en una herramienta de IA.
    - Dé las gracias a quien notifique sus propios errores.
  questions:
    - ¿Qué debe cubrir la formación de concienciación en seguridad?
training-effectiveness:
  title: Cómo medir si la formación funciona
  lead: Compruebe si las personas ya saben hacer lo que exige su puesto; la asistencia por sí sola no demuestra que la formación fue eficaz.
  steps:
    - Defina la competencia que debe producir la formación.
    - Decida de antemano qué medirá, cómo y cuándo.
    - Evalúe después la competencia de cada persona y conserve la evidencia.
    - Compruebe si las reglas se siguen en el trabajo diario.
    - Use las lecciones de los incidentes para mejorar la formación.
    - Lleve las tendencias a la revisión por la dirección.
  practice:
    - Tome una medida inicial y mida después los conocimientos al terminar y la conducta unos meses más tarde.
    - En las simulaciones de phishing, cuántas personas avisan y con qué rapidez dice más que la tasa de clics.
  questions:
    - ¿Cómo medimos si la formación funciona?
    - ¿Qué indicadores muestran la eficacia de la formación?
    - ¿Cómo demostramos a un auditor que la formación fue eficaz?
    - ¿Cómo evaluamos un programa de concienciación?
ai-literacy:
  title: Cómo organizar la formación de alfabetización en IA
  lead: Ajuste la formación a lo que las personas ya saben, a los sistemas de IA que usan y a quiénes afectan; el Reglamento de IA de la UE espera que los proveedores y responsables del despliegue tomen medidas de alfabetización en IA.
  steps:
    - Identifique al personal y a las demás personas que operan o usan IA en su nombre.
    - Defina la competencia que necesita cada puesto.
    - Enseñe a todos la política de IA y el uso previsto de cada sistema.
    - Explique las prácticas prohibidas y cómo plantear una inquietud.
    - Forme a quienes supervisan sistemas de alto riesgo para que conozcan sus límites, eviten confiar en exceso e intervengan.
    - Evalúe la formación y conserve evidencias de la competencia.
  practice:
    - 'Practique con tareas reales: detectar datos inventados, comprobar sesgos y no incluir información confidencial en las instrucciones.'
  questions:
    - ¿Cómo organizamos la formación de alfabetización en IA?
    - ¿Qué debe cubrir la formación en IA para empleados?
    - ¿Cómo enseñamos al personal a usar la IA de forma responsable?
    - ¿Cómo creamos un programa de alfabetización en IA?
