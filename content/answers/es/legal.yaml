e-signature:
  questions:
    - "¿Son legalmente válidas las firmas electrónicas?"
    - DocuSign validez legal
    - "¿Podemos firmar contratos en línea en vez de imprimirlos, y cuándo no?"
  answer: Las firmas electrónicas son válidas para la mayoría de los contratos mercantiles en la UE, el Reino Unido, EE. UU. y muchos otros lugares. Algunos documentos, como los testamentos, las transmisiones de inmuebles y ciertos documentos laborales, requieren firma cualificada, testigo o papel según el Derecho nacional.
  steps:
    - Guarde el certificado de firma junto al contrato.
review-checklist:
  questions:
    - "¿Qué debemos comprobar antes de firmar un contrato?"
    - checklist revisión de contratos señales de alarma
    - Un cliente ha enviado cuarenta páginas de condiciones. ¿Qué partes importan más?
  answer: Antes de firmar, compruebe las partes, los entregables, el precio, la duración, la renovación y la salida, y después el límite de responsabilidad, las indemnidades, la propiedad intelectual, las obligaciones de datos y seguridad, la exclusividad y la ley aplicable. Lea todos los documentos que el contrato incorpore mediante enlace.
  steps:
    - Haga que quienes deben cumplir confirmen cada promesa.
msa-sow:
  questions:
    - "¿Qué diferencia hay entre un contrato marco (MSA) y una orden de trabajo (SOW)?"
    - MSA vs SOW vs hoja de pedido
    - El cliente quiere un contrato marco y luego un documento por proyecto. ¿Cómo encajan?
  answer: El contrato marco de servicios fija las condiciones jurídicas de toda la relación; la orden de trabajo u hoja de pedido fija los entregables, las fechas y el precio de una compra. Una cláusula de prelación dice cuál prevalece si se contradicen.
  steps:
    - Compruebe que ningún pedido anula por accidente su límite de responsabilidad.
nda-what:
  questions:
    - "¿Qué es un NDA?"
    - acuerdo de confidencialidad significado cuándo hace falta
    - Quieren que firmemos un papel de secreto antes de hablar. ¿Para qué sirve?
  answer: Un acuerdo de confidencialidad (NDA) es un contrato para mantener confidencial cierta información y usarla solo para un fin declarado. Se firma normalmente antes de compartir planes de negocio, código fuente, informes de auditoría u otro material no público.
  steps:
    - Fírmelo antes de compartir y, aun así, comparta solo lo necesario.
nda-contents:
  questions:
    - "¿Qué debe contener un NDA?"
    - checklist cláusulas clave NDA
    - Estoy revisando un acuerdo de confidencialidad. ¿Qué debería llevar?
  answer: Un NDA debería definir la información confidencial, la finalidad permitida, quién puede verla, las exclusiones, cuánto dura la obligación, la devolución o destrucción y la ley aplicable. Vigile añadidos como pactos de no competencia, indemnidades o cesiones de propiedad intelectual.
  steps:
    - Compruebe que cubre la información verbal y lo que ya se haya compartido.
nda-duration:
  questions:
    - "¿Cuánto debería durar un NDA?"
    - duración NDA años
    - "¿Cuántos años debería tener que guardar nuestros secretos la otra parte?"
  answer: Lo habitual para el deber de confidencialidad en un NDA comercial es de dos a cinco años. Los secretos empresariales deberían seguir protegidos mientras sigan siendo secretos, porque una fecha de fin fija puede debilitar esa protección.
  steps:
    - Distinga el periodo para compartir del periodo de confidencialidad.
nda-vs-dpa:
  questions:
    - "¿Puede un NDA sustituir a un contrato de encargo de tratamiento según el RGPD?"
    - "¿basta un NDA en lugar del DPA?"
    - El proveedor que maneja nuestra lista de clientes europeos firmó un acuerdo de secreto. ¿Es todo el papeleo que necesitamos?
  answer: Un NDA solo cubre la confidencialidad. El RGPD exige que el contrato del encargado cubra también las instrucciones, la seguridad, los subencargados, la asistencia, la supresión o devolución y las auditorías.
  steps:
    - Firme un contrato de encargo de tratamiento antes de compartir datos personales.
liability-cap:
  questions:
    - "¿Cuál es la limitación de responsabilidad típica en un contrato mercantil?"
    - límite de responsabilidad 12 meses de cuotas
    - "¿Cómo limitamos lo que podría reclamarnos un cliente y qué cifra es normal?"
  answer: Una cláusula de limitación de responsabilidad pone tope a lo que una parte puede obtener de la otra; en los contratos de software y servicios, el tope más común son las cuotas de doce meses. Su exigibilidad depende de la ley aplicable y de cómo se pactó la cláusula.
  steps:
    - Lea las excepciones al tope con tanta atención como la cifra.
indemnity:
  questions:
    - "¿Qué es una cláusula de indemnidad?"
    - indemnizar y mantener indemne significado
    - El contrato dice que debemos «mantener indemne» al cliente. ¿Qué estamos prometiendo?
  answer: Una indemnidad es la promesa de cubrir determinadas pérdidas de la otra parte, normalmente reclamaciones de terceros, como por infringir la propiedad intelectual. Puede ir más lejos que la indemnización ordinaria por daños y a menudo se deja fuera del límite de responsabilidad.
  steps:
    - Limítela a lo que usted controla y compruebe si se aplica el tope.
director-liability:
  questions:
    - "¿Pueden los administradores responder personalmente por fallos de cumplimiento?"
    - "¿posible responsabilidad personal de los administradores?"
    - Si la empresa incumple las normas, ¿podrían ir contra mí como administrador?
  answer: Los administradores pueden responder personalmente por su propia conducta indebida, por descuidar su deber de vigilancia y conforme a leyes concretas en materias como la seguridad, el soborno y los impuestos. NIS2 también prevé la responsabilidad de la dirección. Los criterios y las sanciones dependen del Derecho nacional.
  steps:
    - Haga constar en acta su supervisión y revise su seguro de administradores y directivos.
retention-how-long:
  questions:
    - "¿Cuánto tiempo debemos conservar los documentos de la empresa?"
    - plazos de conservación de documentos
    - El archivo está a rebosar. ¿Cómo sé qué tenemos que guardar y cuánto tiempo?
  answer: Los plazos de conservación dependen del documento y del país. Conserve cada tipo durante el plazo más largo que exija la ley fiscal, mercantil, laboral o sectorial, o mientras sea realista una reclamación, y después bórrelo, sobre todo si contiene datos personales.
  steps:
    - Elabore un calendario de conservación para cada país.
retention-schedule:
  questions:
    - "¿Cómo creamos un calendario de conservación?"
    - contenido política de conservación de datos
    - El auditor quiere una tabla de cuándo borramos las cosas. ¿Cómo la hago?
  answer: Un calendario de conservación recoge cada tipo de documento con su propietario, ubicación, plazo de conservación, el hecho que inicia el plazo, el motivo y el método de eliminación. También debería indicar que una retención legal suspende el borrado.
  steps:
    - Empiece por los datos de finanzas, RR. HH. y clientes, y automatice el borrado donde pueda.
tax-records:
  questions:
    - "¿Cuánto tiempo hay que conservar los documentos contables y fiscales?"
    - conservación de facturas años
    - "¿Cuándo podemos triturar las facturas y los recibos antiguos?"
  answer: En la mayoría de los países, los documentos contables y fiscales deben conservarse de cinco a diez años. Las empresas del Reino Unido los guardan en general seis años, y los plazos del IRS de EE. UU. van casi siempre de tres a siete; compruebe cuándo empieza el plazo en su país.
  steps:
    - Confirme el plazo con su asesor contable en cada país.
hold-what:
  questions:
    - "¿Qué es una retención legal de documentos?"
    - legal hold litigation hold significado
    - Nuestro abogado nos ha dicho que dejemos de borrar nada sobre cierto cliente. ¿Qué orden es esa?
  answer: Una retención legal es la orden de preservar todos los documentos y datos que puedan ser relevantes para un litigio o una investigación. Prevalece sobre el calendario de conservación y el borrado automático hasta que se levanta formalmente.
  steps:
    - Suspenda el borrado automático para las personas y los sistemas afectados.
hold-when:
  questions:
    - "¿Cuándo debemos ordenar una retención legal?"
    - cuándo nace el deber de preservar pruebas
    - Un cliente amenaza con demandarnos, pero no ha presentado nada. ¿Cuándo tenemos que empezar a guardarlo todo?
  answer: En EE. UU., Inglaterra y sistemas similares, el deber de preservar las pruebas nace cuando es razonable prever un litigio o una investigación, lo que puede ser mucho antes de la demanda. Los países de Derecho continental tienen deberes más limitados, pero destruir pruebas puede perjudicarle igualmente.
  steps:
    - Consulte a un abogado en cuanto llegue una amenaza creíble y anote la fecha.
regulator-letter:
  questions:
    - "¿Cómo debemos responder a una carta de un regulador?"
    - responder requerimiento de información del regulador
    - Una autoridad nos ha escrito con preguntas sobre nosotros. ¿Qué hacemos?
  answer: Verifique que la carta del regulador es auténtica, anote el plazo y si la respuesta es obligatoria, preserve los documentos y busque asesoramiento jurídico. Responda con exactitud a través de un único interlocutor, y pida pronto más tiempo si lo necesita.
  steps:
    - Guarde copia de todo lo enviado y compruebe si debe avisar a su aseguradora.
whistleblowing-channel:
  questions:
    - "¿Necesita nuestra empresa un canal de denuncias?"
    - canal de denuncias obligatorio 50 empleados
    - "¿A partir de qué tamaño debemos dar al personal una vía confidencial para denunciar irregularidades?"
  answer: En la UE, los empleadores privados con 50 o más trabajadores necesitan un canal interno de denuncias, igual que muchas empresas financieras de cualquier tamaño. Las cotizadas en EE. UU. necesitan un procedimiento de denuncias para asuntos contables; en otros lugares depende de la ley nacional y sectorial.
  steps:
    - Consulte las normas de cada país, incluidas las relativas a denuncias anónimas.
bribe-what:
  questions:
    - "¿Qué se considera un soborno?"
    - soborno definición comisión ilegal
    - "¿Dónde está la línea entre cuidar a un cliente y la corrupción?"
  answer: Un soborno es cualquier cosa de valor que se ofrece, da, pide o acepta para que alguien actúe indebidamente en su cargo. Puede ser dinero, un regalo, un viaje, un empleo para un familiar o una donación, y basta con ofrecerlo aunque se rechace.
  steps:
    - Pregúntese si le parecería bien que lo supiera el empleador de quien lo recibe.
fcpa-vs-ukba:
  questions:
    - "¿Qué diferencia hay entre la FCPA y la Ley Antisoborno del Reino Unido?"
    - FCPA vs UK Bribery Act
    - Operamos en Estados Unidos y en Gran Bretaña. ¿En qué se diferencian sus leyes anticorrupción?
  answer: La FCPA de EE. UU. prohíbe sobornar a funcionarios extranjeros y exige a las cotizadas en EE. UU. llevar libros exactos. La Ley Antisoborno del Reino Unido cubre además el soborno en el sector privado y la aceptación de sobornos, no admite pagos de facilitación y hace responsables a las empresas por no prevenir el soborno, salvo que tuvieran procedimientos adecuados.
  steps:
    - Redacte una única política conforme al estándar más estricto.
gifts:
  questions:
    - "¿Qué regalos e invitaciones son aceptables en los negocios?"
    - límite de valor regalos invitaciones de empresa
    - Un proveedor me ha ofrecido entradas para un partido. ¿Cómo sé si puedo aceptarlas?
  answer: Los regalos e invitaciones de empresa son en general aceptables si son modestos, ocasionales y transparentes y no buscan influir en una decisión. Las principales leyes antisoborno no fijan un importe seguro; son habituales límites internos de unos 50 a 150 dólares, euros o libras. Rechace el efectivo y cualquier cosa durante una licitación.
  steps:
    - Consulte las políticas de ambas organizaciones y registre el ofrecimiento.
erasure-vs-retention:
  questions:
    - "¿Qué ocurre cuando una solicitud de supresión choca con un deber de conservar registros?"
  answer: Según el RGPD, puede conservar los datos personales que el Derecho de la UE o nacional le obligue a guardar, o que necesite para reclamaciones. Suprima el resto, use lo que quede solo para esa finalidad y explique el motivo a la persona.
  steps:
    - Registre qué ha conservado y cuándo se suprimirá.
force-majeure:
  questions:
    - "¿Qué es la fuerza mayor?"
  answer: La fuerza mayor exonera a la parte que no puede cumplir por hechos ajenos a su control razonable. En los países de common law depende de la redacción de la cláusula, mientras que muchos códigos civiles la prevén por ley. Un aumento de costes o un ciberataque evitable a menudo no lo son.
  steps:
    - Compruebe los supuestos enumerados y el requisito de notificación.
mou:
  questions:
    - "¿Es jurídicamente vinculante un memorando de entendimiento?"
  answer: Que un memorando de entendimiento o una carta de intenciones vincule depende de su redacción y de la conducta de las partes, no de su título. Las cláusulas de confidencialidad y exclusividad suelen pretender ser vinculantes, y muchos países de derecho continental imponen el deber de negociar de buena fe.
  steps:
    - Indique expresamente qué cláusulas son vinculantes.
vendor-breach-liability:
  questions:
    - "¿Quién responde cuando nuestro proveedor causa una brecha de datos?"
  answer: Según el RGPD, los afectados pueden reclamarle a usted como responsable, salvo que demuestre que no tiene responsabilidad alguna, y al encargado que haya incumplido sus propias obligaciones. Lo que pueda recuperar del proveedor depende en gran medida del contrato y de su límite de responsabilidad.
  steps:
    - Cumpla sus propios deberes de notificación y resérvese sus derechos por escrito.
applicant-records:
  questions:
    - "¿Cuánto tiempo debemos conservar las candidaturas descartadas?"
  answer: "El plazo de conservación de las candidaturas descartadas depende del país: lo habitual son unos seis meses en el Reino Unido y Alemania, y cuatro semanas en los Países Bajos, mientras que las normas federales de EE. UU. exigen en general al menos un año. En Europa, conservarlas más tiempo para futuras vacantes requiere informar y a menudo consentimiento."
  steps:
    - Configure la supresión automática en su sistema de selección.
cannot-exclude:
  questions:
    - "¿Qué responsabilidades no pueden excluirse por contrato?"
  answer: La responsabilidad por fraude no puede excluirse en la mayoría de los ordenamientos, y muchos disponen lo mismo para el daño doloso, la negligencia grave y la muerte o las lesiones personales. Los derechos de los consumidores también están protegidos, y una cláusula demasiado amplia puede resultar nula por completo.
  steps:
    - Haga revisar la cláusula conforme a la ley aplicable al contrato.
customer-data-exit:
  questions:
    - "¿Qué debemos hacer con los datos del cliente cuando termina un contrato?"
  answer: Siga el contrato, que suele dar unos 30 días para exportarlos y luego exige suprimirlos, con las copias de seguridad caducando más tarde. Según el RGPD, un encargado debe suprimir o devolver los datos personales a elección del responsable, salvo que la ley exija conservarlos.
  steps:
    - Confirme la supresión por escrito, también en sus subcontratistas.
indemnity-vs-cap:
  questions:
    - "¿En qué se diferencia una cláusula de indemnidad de una limitación de responsabilidad en un contrato?"
  answer: Una indemnidad es la promesa de cubrir determinadas pérdidas, a menudo por reclamaciones de terceros. Una limitación de responsabilidad pone un tope a lo que una parte debe pagar o lo excluye. Que el tope limite también la indemnidad depende de la redacción y de la ley aplicable.
  steps:
    - Indique expresamente si cada indemnidad queda dentro del tope.
keep-forever:
  questions:
    - "¿Podemos conservar datos personales indefinidamente por si acaso según el RGPD?"
  answer: El RGPD solo permite conservar datos personales de forma identificable mientras lo requiera su finalidad. Los datos sobrantes encarecen además las brechas, las solicitudes de acceso y los litigios.
  steps:
    - Fije un plazo para cada finalidad y después suprima o anonimice.
liquidated:
  questions:
    - "¿Qué es la indemnización pactada por daños (liquidated damages)?"
  answer: La indemnización pactada es una suma acordada de antemano para un incumplimiento concreto, como el retraso. Los tribunales de common law se niegan a ejecutar las sumas que equivalen a una pena, mientras que los sistemas de derecho continental admiten en general las penas, pero pueden moderar las excesivas.
  steps:
    - Limite el total e indique si es el único remedio.
police-request:
  questions:
    - "¿Qué debemos hacer cuando la policía pide datos de clientes?"
  answer: Verifique la petición policial por cauces oficiales y determine si le obliga legalmente. Comunique solo lo que cubra una orden válida o permita la normativa de privacidad, regístrelo e informe al cliente si su contrato lo exige y la ley lo permite.
  steps:
    - Dirija todas esas peticiones a una sola persona formada, y asesórese sobre las órdenes extranjeras.
termination:
  questions:
    - "¿Qué diferencia hay entre la resolución por incumplimiento y el desistimiento sin causa?"
  answer: La resolución por incumplimiento pone fin a un contrato por un incumplimiento grave, normalmente tras un plazo de subsanación; el desistimiento sin causa solo requiere preaviso, pero en un contrato de duración determinada normalmente debe estar pactado. Terminar sin un derecho válido puede ser en sí un incumplimiento.
  steps:
    - Siga exactamente la cláusula de preaviso y compruebe si hay costes de salida.
verbal:
  questions:
    - "¿Puede un correo o un acuerdo verbal ser un contrato vinculante?"
  answer: En la mayoría de los países, los contratos mercantiles ordinarios pueden celebrarse por correo electrónico, de palabra o por actos concluyentes. Algunos, como las ventas de inmuebles y las fianzas, suelen requerir forma escrita, y lo no escrito es difícil de probar.
  steps:
    - Indique que las negociaciones no vinculan hasta la firma, y confirme las llamadas por escrito.
hr-records:
  questions:
    - "¿Cuánto tiempo debemos conservar los expedientes de antiguos empleados?"
  answer: Conserve el expediente básico de un antiguo empleado durante el plazo local para reclamaciones, a menudo de tres a seis años, y las nóminas según exija la ley fiscal. Los registros de pensiones y de exposición a agentes peligrosos pueden requerir décadas, mientras que datos como los contactos de emergencia deberían eliminarse pronto.
  steps:
    - Divida el expediente por tipo de documento y consulte el derecho laboral nacional.
