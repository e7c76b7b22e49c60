"Art. 5":
  elements:
    - ["Uso lícito y leal para fines declarados", "Tratamos los datos personales con licitud, lealtad y transparencia, y solo para fines determinados, explícitos y legítimos."]
    - ["Datos mínimos y exactos", "Solo recogemos los datos personales necesarios y los mantenemos exactos y actualizados."]
    - ["Conservación limitada", "Los datos personales se conservan solo el tiempo necesario, según [calendario de conservación], y después se suprimen o anonimizan."]
  fix: "Registre para cada finalidad los datos necesarios y su plazo de conservación, elimine los campos sobrantes y programe la supresión."
  evidence: ["Calendario de conservación y registros de supresión", "Revisión de los campos recogidos frente a sus finalidades", "Controles de calidad de los datos"]
"Art. 6":
  elements:
    - ["Una base jurídica para cada finalidad", "Antes de tratar datos personales identificamos y registramos una base jurídica para cada finalidad."]
    - ["Bases invocadas", "Nos basamos en [consentimiento, contrato, obligación legal, intereses vitales, misión de interés público o interés legítimo] y ponderamos todo interés legítimo frente a los derechos del interesado."]
  fix: "Asigne y registre una base por finalidad, con una ponderación escrita siempre que invoque el interés legítimo."
  evidence: ["Base jurídica de cada actividad en el registro de actividades de tratamiento", "Ponderaciones del interés legítimo", "Análisis de compatibilidad de nuevas finalidades"]
"Art. 7":
  elements:
    - ["Solicitud clara y libre", "Pedimos el consentimiento por separado de otras condiciones, en lenguaje sencillo y mediante una aceptación activa, libre, específica e informada."]
    - ["Prueba del consentimiento", "Registramos quién consintió, cuándo, cómo y para qué."]
    - ["Retirada sencilla", "Los interesados pueden retirar su consentimiento en cualquier momento mediante [método], con la misma facilidad con que lo dieron."]
  fix: "Sustituya los consentimientos agrupados o premarcados por aceptaciones separadas, registre cada una y permita retirarlas en un solo paso."
  evidence: ["Registro de consentimientos con el momento y el texto mostrado", "Copias de formularios y banners de consentimiento", "Registro de retiradas atendidas"]
  onlyIf: "se invoca el consentimiento como base jurídica"
"Art. 8":
  elements:
    - ["Consentimiento parental por debajo del límite de edad", "En los servicios en línea recabamos el consentimiento de un progenitor o tutor para los menores de [edad, de 13 a 16 años]."]
    - ["Verificación", "Hacemos esfuerzos razonables para verificar la edad y la patria potestad o tutela mediante [método]."]
  fix: "Añada un control de edad ajustado al límite de cada país y, por debajo de él, un paso de autorización parental verificada."
  evidence: ["Límite de edad aplicado en cada país", "Registros del consentimiento parental y de su verificación"]
  onlyIf: "se ofrece un servicio en línea directamente a menores sobre la base del consentimiento"
"Art. 9":
  elements:
    - ["Categorías especiales reconocidas", "Identificamos los datos de categorías especiales, como los de salud, biométricos, étnicos, religiosos o sindicales, y les damos una protección reforzada."]
    - ["Una condición para tratarlas", "Solo tratamos datos de categorías especiales con consentimiento explícito o al amparo de otra condición del Art. 9 de la que quede constancia."]
  fix: "Localice dónde hay datos de categorías especiales, registre la excepción de cada uso y cese todo uso que carezca de ella."
  evidence: ["Excepción registrada para cada uso de datos de categorías especiales", "Registros de consentimiento explícito", "Restricciones de acceso a los datos"]
  onlyIf: "se tratan datos de categorías especiales"
"Art. 10":
  elements:
    - ["Habilitación legal para los datos penales", "Solo tratamos datos sobre condenas e infracciones penales cuando [ley] lo autoriza, con las garantías que exige."]
  fix: "Indique la ley que permite cada comprobación de antecedentes penales y deje de hacer las que no tengan ninguna."
  evidence: ["Disposición legal invocada para cada comprobación", "Normas de acceso y supresión de los resultados"]
  onlyIf: "se tratan datos sobre condenas o infracciones penales"
"Art. 12":
  elements:
    - ["Respuesta en un mes", "Respondemos a las solicitudes de derechos en el plazo de un mes y, dentro de ese mes, motivamos cualquier prórroga, de hasta dos meses más, o cualquier denegación."]
    - ["Gratuidad", "Las solicitudes se atienden gratuitamente, salvo que sean manifiestamente infundadas o excesivas."]
    - ["Comprobación de identidad", "Si dudamos de quién presenta una solicitud, pedimos la información necesaria para verificar su identidad."]
    - ["Lenguaje sencillo", "Nos comunicamos con los interesados de forma concisa, transparente y accesible, con un lenguaje claro y sencillo."]
  fix: "Registre cada solicitud al recibirla, con vencimiento a un mes, y prepare plantillas para comprobaciones de identidad, prórrogas y denegaciones."
  evidence: ["Registro de solicitudes con fechas de recepción y respuesta", "Cartas de prórroga y de denegación"]
"Art. 13":
  elements:
    - ["Información en la recogida", "Cuando recogemos datos personales de los interesados, les facilitamos un aviso de privacidad que indica quiénes somos y para qué y con qué base los usamos."]
    - ["Destinatarios, conservación y derechos explicados", "El aviso indica a los interesados quién recibe sus datos, cuánto tiempo se conservan, qué derechos tienen y cómo reclamar."]
  fix: "Coteje el aviso con cada punto del Art. 13 y enlácelo desde todos los formularios que recojan datos."
  evidence: ["Versiones fechadas del aviso de privacidad", "Capturas o formularios que muestren el aviso en cada punto de recogida"]
"Art. 14":
  elements:
    - ["Origen y categorías comunicados", "Cuando obtenemos datos personales de otras fuentes, decimos al interesado qué categorías tenemos y de dónde proceden."]
    - ["Información en el plazo de un mes", "Facilitamos esta información en el plazo de un mes desde la obtención de los datos o, si es antes, en el primer contacto o la primera comunicación a terceros."]
  fix: "Enumere los datos que recibe de terceros y envíe un aviso que indique la fuente en el plazo de un mes desde cada recepción."
  evidence: ["Lista de fuentes indirectas de datos", "Avisos enviados con su fecha", "Motivos de cualquier excepción invocada"]
  onlyIf: "se obtienen datos personales de una fuente distinta del interesado"
"Art. 15":
  elements:
    - ["Acceso y copia previa solicitud", "Los interesados pueden preguntar si tratamos sus datos personales y recibir una copia con información sobre sus fines, destinatarios, conservación y origen."]
  fix: "Ponga por escrito en qué sistemas se busca ante una solicitud de acceso, quién oculta los datos de terceros y qué debe incluir la respuesta."
  evidence: ["Registro de solicitudes de acceso", "Respuesta de muestra con notas sobre la búsqueda y los datos ocultados"]
"Art. 16":
  elements:
    - ["Rectificación previa solicitud", "Cuando un interesado lo pide, corregimos los datos personales inexactos y completamos los incompletos sin dilación indebida."]
  fix: "Ofrezca una vía para pedir rectificaciones y aplique cada una en todos los sistemas que contengan el dato."
  evidence: ["Registro de solicitudes de rectificación", "Historial de cambios de los registros corregidos"]
"Art. 17":
  elements:
    - ["Supresión previa solicitud", "Los interesados pueden pedirnos que suprimamos sus datos personales, y lo hacemos sin dilación indebida cuando concurre un motivo legal."]
    - ["Motivos y excepciones", "Suprimimos los datos que ya no son necesarios o carecen de base jurídica, salvo que debamos conservarlos por una obligación legal, por reclamaciones o por otra excepción."]
  fix: "Redacte una lista de comprobación de supresión que examine motivos y excepciones y cubra todos los sistemas, copias de seguridad y encargados."
  evidence: ["Registro de supresiones con la decisión y su motivo", "Confirmaciones de borrado de sistemas y encargados"]
"Art. 18":
  elements:
    - ["Limitación previa solicitud", "Los interesados pueden pedirnos que limitemos el tratamiento; en ese caso solo conservamos los datos y les avisamos antes de levantar la limitación."]
  fix: "Añada una marca que impida usar un registro mientras sigue almacenado y avise a la persona antes de quitarla."
  evidence: ["Registro de limitaciones y de los avisos previos a levantarlas", "Marca del sistema que bloquea el uso de un registro"]
"Art. 19":
  elements:
    - ["Cambios trasladados a los destinatarios", "Notificamos a cada destinatario toda rectificación, supresión o limitación, e indicamos al interesado quiénes son si lo pide."]
  fix: "Controle quién recibe cada conjunto de datos y añada un paso para avisarle cuando un registro se rectifique, suprima o limite."
  evidence: ["Registro de quién recibió qué datos", "Notificaciones enviadas a los destinatarios"]
"Art. 20":
  elements:
    - ["Copia portable previa solicitud", "Si lo piden, entregamos a los interesados los datos que facilitaron en un formato estructurado y legible por máquina, o los enviamos a otro responsable cuando es viable."]
  fix: "Cree una exportación de los datos aportados por el usuario en un formato abierto, como CSV o JSON, con una vía segura para transmitirla."
  evidence: ["Archivo de exportación de muestra", "Registro de solicitudes de portabilidad"]
"Art. 21":
  elements:
    - ["Oposiciones atendidas", "Los interesados pueden oponerse al tratamiento basado en el interés legítimo o en una misión de interés público, y lo cesamos salvo que tengamos motivos imperiosos que prevalezcan."]
    - ["El marketing cesa tras la oposición", "Cuando alguien se opone al marketing directo, dejamos de usar sus datos para ese fin, incluida la elaboración de perfiles asociada."]
  fix: "Incluya una opción de baja en cada mensaje comercial, mantenga una lista de exclusión y registre cómo se ponderan las demás oposiciones."
  evidence: ["Lista de exclusión de marketing", "Registro de oposiciones con los motivos de cada decisión"]
"Art. 22":
  elements:
    - ["Límites a las decisiones automatizadas", "Solo tomamos decisiones exclusivamente automatizadas con efectos significativos cuando lo requiere un contrato, lo autoriza la ley o el interesado da su consentimiento explícito."]
    - ["Revisión humana", "Los interesados pueden pedir que intervenga una persona, exponer su punto de vista e impugnar una decisión automatizada."]
  fix: "Enumere las decisiones tomadas sin intervención humana y asigne a cada una un fundamento jurídico y un revisor que pueda revocarla."
  evidence: ["Inventario de decisiones automatizadas con la excepción invocada", "Registros de revisiones humanas"]
  onlyIf: "se toman decisiones exclusivamente automatizadas con efectos jurídicos o de importancia similar"
"Art. 24":
  elements:
    - ["Responsabilidad de cumplir y demostrarlo", "[Organización], como responsable del tratamiento, responde del cumplimiento de la normativa de protección de datos y mantiene políticas y medidas que lo demuestran."]
    - ["Revisión de las medidas", "Esta política y nuestras medidas de protección de datos se revisan cada [periodo] y se actualizan cuando cambian el tratamiento o la ley."]
  fix: "Adopte una política de protección de datos que designe a un directivo responsable, enumere las medidas y fije una fecha de revisión."
  evidence: ["Política de protección de datos aprobada, con su historial de revisiones", "Informes de auditoría de cumplimiento y acciones de seguimiento"]
"Art. 25":
  elements:
    - ["Protección desde el diseño", "La privacidad desde el diseño se aplica a todo nuevo sistema, producto y proceso: garantías como la minimización y la seudonimización se incorporan desde el principio."]
    - ["Protección por defecto", "Por defecto, nuestros sistemas solo recogen, conservan y muestran los datos personales necesarios para cada finalidad."]
  fix: "Añada un control de privacidad a la aprobación de proyectos y configure cada producto por defecto con la mínima recogida, conservación y visibilidad."
  evidence: ["Requisitos de privacidad y visto bueno en los expedientes de proyecto", "Registro de la configuración por defecto de cada producto"]
"Art. 26":
  elements:
    - ["Reparto de obligaciones acordado", "Cuando decidimos los fines y medios junto con otra organización, un acuerdo de corresponsabilidad establece quién informa a los interesados y quién atiende sus solicitudes."]
    - ["Aspectos esenciales a disposición de los interesados", "Los interesados pueden consultar lo esencial de cada acuerdo de corresponsabilidad en [ubicación]."]
  fix: "Enumere los tratamientos que decide con sus socios, firme un reparto de obligaciones para cada uno y resúmalo en el aviso de privacidad."
  evidence: ["Acuerdo firmado con su reparto de obligaciones", "Resumen publicado del acuerdo"]
  onlyIf: "los fines y medios se deciden junto con otro responsable"
"Art. 27":
  elements:
    - ["Representante designado por escrito", "Hemos designado por escrito a [nombre, dirección, Estado miembro] como nuestro representante en la UE, al que pueden dirigirse las autoridades y los interesados."]
  fix: "Si se dirige a la UE desde fuera, firme un mandato con un representante en un país donde estén sus usuarios y publique su dirección."
  evidence: ["Mandato firmado del representante", "Aviso de privacidad que identifique al representante"]
  onlyIf: "la organización no tiene establecimiento en la UE, pero se dirige a personas en la UE o vigila su comportamiento"
"Art. 28":
  elements:
    - ["Contrato escrito con cada encargado", "Todo proveedor que trata datos personales por nuestra cuenta firma un contrato de encargo del tratamiento que lo sujeta a nuestras instrucciones documentadas."]
    - ["Garantías suficientes", "Solo recurrimos a encargados que ofrecen garantías suficientes de seguridad y cumplimiento, y los verificamos antes de contratarlos."]
    - ["Control de los subencargados", "Un encargado solo puede contratar a un subencargado con autorización previa por escrito y en las mismas condiciones de protección de datos."]
  fix: "Enumere todos los proveedores que manejan datos personales por su cuenta, compruebe sus garantías y firme un contrato con todas las estipulaciones del Art. 28(3)."
  evidence: ["Contratos de encargo firmados", "Registros de diligencia debida sobre los encargados", "Lista de subencargados autorizados"]
"Art. 29":
  elements:
    - ["El personal y los encargados siguen instrucciones", "Los empleados, contratistas y encargados solo pueden acceder a los datos personales y usarlos según las instrucciones recibidas y para sus funciones autorizadas."]
  fix: "Dé a todos los que tengan acceso instrucciones escritas sobre lo que pueden hacer con los datos personales y registre su aceptación."
  evidence: ["Instrucciones escritas de manejo para el personal", "Aceptaciones firmadas por el personal"]
"Art. 30":
  elements:
    - ["Registro mantenido", "[Rol] lleva por escrito un registro de actividades de tratamiento, lo mantiene al día y lo facilita a la autoridad de control cuando lo pide."]
    - ["Contenido del registro", "El registro indica, para cada actividad, los fines, las categorías de interesados, datos y destinatarios, las transferencias, los plazos de conservación y las medidas de seguridad."]
  fix: "Elabore un registro con una fila por actividad y todos los campos del Art. 30, y asigne un responsable a cada fila."
  evidence: ["Registro de actividades de tratamiento vigente", "Revisiones fechadas del responsable de cada actividad"]
"Art. 31":
  elements:
    - ["Cooperación previa solicitud", "Cooperamos con la autoridad de control cuando lo solicita, y [rol] responde a sus requerimientos."]
  fix: "Designe quién responde a la autoridad y registre cada requerimiento con su vencimiento y respuesta."
  evidence: ["Registro de requerimientos de la autoridad y respuestas", "Contacto designado para la autoridad"]
"Art. 32":
  elements:
    - ["Medidas acordes con el riesgo", "Protegemos los datos personales frente a la pérdida y el acceso no autorizado con medidas técnicas y organizativas adecuadas al riesgo."]
    - ["Cifrado o seudonimización", "Los datos personales se cifran en tránsito y en reposo, y se seudonimizan cuando la finalidad lo permite."]
    - ["Recuperación tras un incidente", "Se hacen copias de seguridad de los datos personales para poder restablecer el acceso en un máximo de [plazo] tras un incidente."]
    - ["Pruebas periódicas", "Probamos y evaluamos la eficacia de nuestras medidas de seguridad cada [periodo]."]
  fix: "Evalúe en cada sistema el riesgo para las personas, registre las medidas elegidas y programe pruebas de restauración y de seguridad."
  evidence: ["Evaluación de riesgos que sustenta las medidas elegidas", "Configuración de cifrado y acceso", "Informes de pruebas de restauración y de seguridad"]
"Art. 33":
  elements:
    - ["Notificación a la autoridad en 72 horas", "[Rol] notifica las violaciones de datos personales a la autoridad de control en las 72 horas siguientes a que las conozcamos, salvo que sea improbable un riesgo para las personas."]
    - ["Contenido de la notificación", "La notificación indica la naturaleza de la violación, las personas y registros afectados, un punto de contacto, las consecuencias probables y las medidas adoptadas."]
    - ["Registro de todas las violaciones", "Anotamos en un registro cada violación de datos personales, sus efectos y las medidas correctivas, se notifique o no."]
  fix: "Designe quién decide si una violación debe notificarse, cuente las 72 horas desde que se conozca y tenga lista una plantilla de notificación."
  evidence: ["Registro de violaciones con la hora de conocimiento y la de notificación", "Copias de las notificaciones enviadas a la autoridad", "Motivos de cada decisión de no notificar"]
"Art. 34":
  elements:
    - ["Comunicación a las personas en alto riesgo", "Si es probable que una violación suponga un alto riesgo para los interesados, les informamos sin dilación indebida."]
    - ["Contenido de la comunicación", "La comunicación explica en lenguaje sencillo qué ha ocurrido, las consecuencias probables, qué estamos haciendo y con quién contactar."]
  fix: "Defina qué se considera alto riesgo y tenga preparados una carta en lenguaje sencillo y un medio para enviarla."
  evidence: ["Valoración del riesgo de cada violación", "Copias fechadas de las comunicaciones enviadas"]
"Art. 35":
  elements:
    - ["Evaluación previa al tratamiento de alto riesgo", "Realizamos una evaluación de impacto de protección de datos antes de todo tratamiento que probablemente suponga un alto riesgo para los interesados."]
    - ["Descripción, necesidad y proporcionalidad", "La evaluación describe el tratamiento y sus fines y valora si es necesario y proporcionado."]
    - ["Riesgos y medidas", "La evaluación valora los riesgos para los interesados y recoge las medidas que los reducen."]
    - ["Asesoramiento y revisión", "El delegado de protección de datos asesora en cada evaluación, que se revisa cuando cambia el riesgo."]
  fix: "Analice si cada nuevo proyecto supone un alto riesgo e impida su lanzamiento hasta que se apruebe la EIPD."
  evidence: ["Decisiones del análisis previo de nuevos proyectos", "EIPD completadas, con el asesoramiento del delegado y la aprobación"]
"Art. 36":
  elements:
    - ["Consulta ante un alto riesgo no mitigado", "Si una evaluación de impacto revela un alto riesgo que no podemos reducir, consultamos a la autoridad de control antes de iniciar el tratamiento."]
  fix: "Añada a la EIPD un paso que detenga el proyecto y lo remita a la autoridad cuando el riesgo residual sea alto."
  evidence: ["Decisión sobre el riesgo residual en cada EIPD", "Solicitud de consulta y respuesta de la autoridad"]
  onlyIf: "una evaluación de impacto deja un alto riesgo sin mitigar"
"Art. 37":
  elements:
    - ["Delegado designado", "Hemos designado a [nombre o rol] como delegado de protección de datos por sus conocimientos especializados, o hemos documentado por qué no se requiere."]
    - ["Datos de contacto publicados", "Puede contactarse con el delegado de protección de datos en [contacto]; estos datos se publican y se comunican a la autoridad de control."]
  fix: "Coteje sus actividades con los tres supuestos, registre el resultado y, si se da alguno, designe un DPD y comuníquelo a la autoridad."
  evidence: ["Carta de designación, o análisis de por qué no se necesita DPD", "Comunicación de los datos del DPD a la autoridad"]
  onlyIf: "la organización es un organismo público, su actividad principal es la observación a gran escala o el uso a gran escala de datos de categorías especiales o penales, u otra ley exige un delegado"
"Art. 38":
  elements:
    - ["Independencia y línea de reporte", "El delegado de protección de datos actúa con independencia, no tiene funciones en conflicto e informa directamente al máximo nivel de dirección."]
    - ["Participación y recursos", "El delegado de protección de datos participa desde el principio en todos los asuntos de datos personales y dispone de los recursos, el acceso y la formación necesarios."]
  fix: "Dote al DPD de un estatuto con acceso directo al consejo, presupuesto y ninguna función que decida cómo se usan los datos."
  evidence: ["Organigrama con la línea de reporte del DPD", "Comprobación de conflictos de intereses", "Presupuesto y registro de formación del DPD"]
  onlyIf: "la organización tiene un delegado de protección de datos o debe designarlo"
"Art. 39":
  elements:
    - ["Asesoramiento y supervisión", "El delegado de protección de datos asesora al personal, supervisa el cumplimiento, incluidas la formación y las auditorías, y asesora en las evaluaciones de impacto."]
    - ["Punto de contacto con la autoridad", "El delegado de protección de datos coopera con la autoridad de control y es su punto de contacto."]
  fix: "Recoja las cinco funciones en la descripción del puesto del DPD y acuerde un plan anual de supervisión priorizado por riesgo."
  evidence: ["Descripción del puesto del DPD", "Plan de supervisión del DPD e informes a la dirección"]
  onlyIf: "la organización tiene un delegado de protección de datos o debe designarlo"
"Art. 44":
  elements:
    - ["Transferencias solo con un mecanismo válido", "Solo transferimos datos personales fuera del EEE, incluidas las transferencias ulteriores, al amparo de una decisión de adecuación, de garantías adecuadas o de una excepción."]
  fix: "Haga un mapa de todos los flujos que salen del EEE, incluidos el acceso remoto y los subencargados, y registre el mecanismo de cada uno."
  evidence: ["Mapa de transferencias con el país y el mecanismo de cada una", "Cláusulas contractuales sobre transferencias ulteriores"]
  onlyIf: "se transfieren datos personales fuera del EEE o a una organización internacional"
"Art. 45":
  elements:
    - ["Adecuación comprobada", "Antes de una transferencia comprobamos si una decisión de adecuación vigente cubre el destino y al destinatario."]
  fix: "Coteje cada destino con la lista de la Comisión, anote cualquier límite de alcance y tenga listo un mecanismo alternativo."
  evidence: ["Decisión de adecuación citada para cada destino", "Comprobación fechada de que sigue aplicándose al destinatario"]
  onlyIf: "las transferencias se basan en una decisión de adecuación"
"Art. 46":
  elements:
    - ["Garantías implantadas", "A falta de decisión de adecuación, las transferencias se amparan en cláusulas contractuales tipo u otra garantía adecuada."]
  fix: "Firme las cláusulas tipo de la Comisión con cada destinatario de un país sin adecuación y evalúe si la legislación local las debilita."
  evidence: ["Cláusulas contractuales tipo firmadas, con los anexos cumplimentados", "Evaluaciones de impacto de las transferencias"]
  onlyIf: "se transfieren datos personales a un destino sin decisión de adecuación"
"Art. 47":
  elements:
    - ["Normas aprobadas para las transferencias intragrupo", "Las transferencias dentro de nuestro grupo siguen normas corporativas vinculantes, aprobadas por [autoridad], que obligan a todos sus miembros y otorgan derechos exigibles a los interesados."]
  fix: "Si se basa en normas del grupo, cotéjelas con cada punto del Art. 47(2) y obtenga su aprobación antes de transferir."
  evidence: ["Decisión de aprobación y lista de miembros vinculados", "Registros de auditoría y formación previstos en las normas"]
  onlyIf: "las transferencias dentro de un grupo se basan en normas corporativas vinculantes"
"Art. 48":
  elements:
    - ["Requerimientos extranjeros examinados", "Los requerimientos de datos personales de tribunales o autoridades extranjeros se remiten a [rol] y solo se atienden al amparo de un acuerdo internacional u otro fundamento válido de transferencia."]
  fix: "Remita toda orden extranjera a la asesoría jurídica y no comunique nada hasta confirmar un tratado u otro fundamento de transferencia."
  evidence: ["Registro de requerimientos extranjeros con su análisis jurídico", "Procedimiento para solicitudes de autoridades públicas"]
  onlyIf: "un tribunal o una autoridad de fuera del EEE puede requerir datos personales a la organización"
"Art. 49":
  elements:
    - ["Excepciones puntuales y documentadas", "Sin adecuación ni garantías, solo transferimos datos al amparo de una excepción documentada, como el consentimiento explícito e informado, la necesidad contractual o las reclamaciones legales."]
  fix: "Registre la excepción que ampara cada transferencia excepcional y pase los flujos habituales a cláusulas tipo."
  evidence: ["Excepción registrada para cada transferencia", "Texto de consentimiento que explique los riesgos"]
  onlyIf: "una transferencia carece tanto de decisión de adecuación como de garantías adecuadas"
"Art. 89":
  elements:
    - ["Garantías para el uso en investigación", "Los datos personales usados para investigación, estadística o archivo se minimizan y, siempre que la finalidad lo permite, se anonimizan o seudonimizan."]
  fix: "Exija que cada estudio o archivo justifique los datos identificables y guarde aparte las claves de reidentificación."
  evidence: ["Plan de gestión de datos de cada estudio", "Justificación de por qué no bastarían datos anónimos"]
  onlyIf: "se usan datos personales para archivo en interés público, investigación o estadística"
