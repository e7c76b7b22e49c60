what-is-awareness-training:
  questions:
    - "¿Qué es la formación de concienciación en seguridad?"
    - concienciación en seguridad significado
    - Un cliente pregunta si nuestro personal recibe «formación de concienciación». ¿A qué se refiere?
  answer: La formación de concienciación en seguridad enseña a todos en una organización a reconocer las amenazas cotidianas, como el phishing y el fraude en los pagos, a seguir las normas de seguridad y a avisar de los problemas. Suele ser un curso breve al incorporarse, seguido de repasos y recordatorios.
  steps:
    - Enumere a todos los que tienen acceso a sus sistemas y deles una primera sesión breve.
is-it-mandatory:
  questions:
    - "¿Es la formación de concienciación en seguridad una obligación legal?"
    - "¿formación en ciberseguridad obligatoria por ley?"
    - "¿Hay alguna ley que nos obligue a enseñar al personal seguridad en internet en el trabajo?"
  answer: La formación en seguridad es un deber legal para las organizaciones sujetas a HIPAA, NIS2 o DORA, entre otras leyes sectoriales. En los demás casos suele derivar de contratos y normas, o del deber general de proteger los datos personales.
  steps:
    - Enumere las leyes y los contratos que le obligan y anote qué dice cada uno sobre formación.
how-often:
  questions:
    - "¿Cada cuánto debe hacer el personal la formación de concienciación en seguridad?"
    - frecuencia formación en seguridad
    - Todos hicieron el curso de seguridad en internet la primavera pasada. ¿Cuándo deberían repetirlo?
  answer: La base habitual es la formación de concienciación en seguridad al incorporarse y después una vez al año. PCI DSS la exige al contratar y al menos cada 12 meses, mientras que ISO 27001 pide actualizaciones periódicas y no fija intervalo.
  steps:
    - Incluya el intervalo en su política y programe recordatorios automáticos.
topics:
  questions:
    - "¿Qué temas debe cubrir la formación de concienciación en seguridad?"
    - lista de contenidos formación de concienciación
    - Tengo que preparar una sesión para el personal sobre seguridad en internet. ¿Qué incluyo?
  answer: La formación de concienciación en seguridad debería cubrir el phishing y otras estafas, las contraseñas y la autenticación multifactor, el manejo de datos sensibles, los dispositivos y el teletrabajo, el uso aceptable, incluidas las herramientas de IA, la seguridad física y cómo notificar un incidente.
  steps:
    - Use ejemplos de sus propias herramientas e incidentes.
    - Termine con una única vía clara para avisar de cualquier inquietud.
who-needs:
  questions:
    - "¿Quién tiene que hacer la formación de concienciación en seguridad?"
    - formación en seguridad qué empleados
    - "¿El curso de seguridad es solo para el equipo de informática o quién más debería estar en la lista?"
  answer: Todos los que pueden acceder a su información o sus sistemas necesitan formación de concienciación en seguridad, incluidos los directivos, el personal a tiempo parcial y los contratistas pertinentes. Quienes ocupan puestos especializados, como el personal de finanzas y seguridad, necesitan además formación adicional.
  steps:
    - Compare la lista de formación con su plantilla de RR. HH. y su directorio de usuarios.
contractors:
  questions:
    - "¿Los contratistas con acceso a nuestros sistemas necesitan formación de concienciación en seguridad?"
    - "¿freelancers con acceso a sistemas necesitan formación en seguridad?"
    - Dos desarrolladores externos entran a diario en nuestras herramientas. ¿Hay que enseñarles también nuestras normas de seguridad?
  answer: Según ISO 27001, todos los que trabajan bajo su control deben conocer la política de seguridad, y los externos pertinentes necesitan formación acorde con su trabajo. Los auditores suelen aceptar una formación equivalente del empleador del contratista si usted tiene pruebas y les explica sus propias normas.
  steps:
    - Añada la formación y la aceptación de políticas a la incorporación de contratistas.
new-hire-deadline:
  questions:
    - "¿En cuánto tiempo deben completar los nuevos empleados la formación en seguridad?"
    - plazo formación en seguridad nuevas incorporaciones
    - Una persona empieza el lunes. ¿Cuánto tiempo tiene para terminar el curso de seguridad?
  answer: La regla de empresa más común para la formación en seguridad es dentro de los 30 días siguientes al inicio, a ser posible antes de acceder a datos sensibles. PCI DSS dice al contratar, y la Regla de Privacidad de HIPAA, en un plazo razonable tras la incorporación; ninguno fija un número de días.
  steps:
    - Fije un plazo que pueda cumplir siempre y póngalo en la lista de incorporación.
in-house:
  questions:
    - "¿Podemos crear e impartir nosotros mismos la formación de concienciación en seguridad?"
    - "¿formación interna en seguridad válida para auditoría?"
    - "¿Puedo hacer yo unas diapositivas de seguridad y explicárselas al equipo?"
  answer: La formación interna de concienciación en seguridad es aceptable para ISO 27001, SOC 2, HIPAA y PCI DSS, ninguno de los cuales exige un proveedor acreditado. Debe cubrir los temas pertinentes, y necesita pruebas de quién la hizo y cuándo.
  steps:
    - Guarde las diapositivas fechadas, la lista de asistencia y los resultados del test.
start-programme:
  questions:
    - "¿Cómo montamos un programa de concienciación en seguridad?"
    - crear programa de concienciación desde cero
    - Nunca hemos formado a nadie en seguridad y ahora me toca a mí. ¿Por dónde empiezo?
  answer: Empiece un programa de concienciación en seguridad nombrando a un responsable y eligiendo los pocos comportamientos que más importan. Dé a todos un curso básico, añádalo a la incorporación, programe recordatorios y sesiones por puesto, registre quién lo completa y revise los resultados cada año.
  steps:
    - Redacte un plan de una página para los próximos doce meses.
refuses:
  questions:
    - "¿Qué hacemos cuando un empleado no completa la formación obligatoria?"
    - escalado formación vencida
    - Un compañero ha ignorado cinco recordatorios para hacer el curso. ¿Y ahora qué?
  answer: "Escale por pasos la formación obligatoria vencida: un recordatorio, luego el jefe directo y luego la restricción de accesos o el proceso disciplinario. Compruebe antes si hay permisos, carga de trabajo o problemas de accesibilidad, y respete el Derecho laboral local."
  steps:
    - Fije por escrito una fecha final y guarde el historial de recordatorios.
privacy-content:
  questions:
    - "¿Qué debe cubrir la formación en protección de datos para el personal?"
    - temas formación en privacidad empleados
    - Nuestro equipo maneja datos de clientes todo el día. ¿Qué hay que enseñarle sobre privacidad?
  answer: La formación en protección de datos debería enseñar al personal qué son los datos personales, a usar solo lo que requiere el trabajo, a compartirlos y borrarlos de forma segura, a reconocer la solicitud de un interesado y a avisar de inmediato de una posible brecha.
  steps:
    - Añada sesiones más a fondo para RR. HH., marketing y atención al cliente.
ai-literacy:
  questions:
    - "¿Qué formación en IA exige el Reglamento de IA de la UE para el personal?"
    - obligación de formación alfabetización en IA
    - Nuestra gente de Europa usa ChatGPT y Copilot en el trabajo. ¿Qué formación tenemos que darle?
  answer: El Reglamento de IA de la UE exige a los proveedores y responsables del despliegue tomar medidas que ayuden al personal a adquirir una alfabetización en IA acorde con sus conocimientos y el contexto. Desde la modificación de 2026 no tiene que garantizar el nivel de nadie en concreto, y no se impone ningún certificado.
  steps:
    - Instruya a los usuarios sobre las herramientas aprobadas, los datos confidenciales y la revisión de los resultados, y deje constancia.
which-mandatory:
  questions:
    - "¿Qué cursos de cumplimiento son obligatorios para los empleados?"
    - lista formación obligatoria del personal
    - Estoy organizando la acogida de nuevos empleados. ¿Qué cursos tiene que dar toda empresa?
  answer: La formación obligatoria depende del país, el sector y el puesto. La de seguridad laboral se exige casi en todas partes; las de seguridad de la información y protección de datos se esperan de forma generalizada; las de prevención del acoso, del blanqueo de capitales y del soborno dependen de la ley local y del negocio.
  steps:
    - Haga una tabla de cursos por país y puesto, con el origen de cada obligación.
what-is-phishing-test:
  questions:
    - "¿Qué es una simulación de phishing?"
    - prueba de phishing simulado significado
    - Informática quiere mandar a propósito correos de estafa falsos al personal. ¿De qué va eso?
  answer: Una simulación de phishing es una imitación inofensiva de un mensaje de estafa, enviada con la aprobación de la organización a su propio personal. Sirve para practicar cómo detectar y notificar estafas y mide quién avisa, hace clic o intenta iniciar sesión.
  steps:
    - Habilite una forma fácil de notificar mensajes antes de la primera prueba.
phishing-required:
  questions:
    - "¿Exigen ISO 27001 o SOC 2 simulaciones de phishing?"
    - "¿pruebas de phishing obligatorias para ISO 27001?"
    - "¿Tenemos que mandar correos de estafa falsos al personal para conseguir el certificado ISO de seguridad?"
  answer: Ni ISO 27001 ni SOC 2 imponen simulaciones de phishing. Son una forma habitual de comprobar la concienciación, y los auditores las esperarán si su propia política o un contrato de cliente las promete.
  steps:
    - Compruebe qué dicen sus políticas, sus contratos y su solicitud de seguro.
phishing-frequency:
  questions:
    - "¿Cada cuánto deberíamos hacer simulaciones de phishing?"
    - frecuencia pruebas de phishing
    - "¿Cuántos correos de estafa falsos debería recibir cada persona al año?"
  answer: La mayoría de las organizaciones hace simulaciones de phishing cada mes o cada trimestre. Varíe el momento y el mensaje; una prueba al año dice poco, y las muy frecuentes generan fatiga.
  steps:
    - Empiece cada trimestre y ajuste según los resultados.
click-rate:
  questions:
    - "¿Cuál es una buena tasa de clics en una simulación de phishing?"
    - tasa de clics phishing referencia
    - El doce por ciento de nuestra gente picó con el correo falso. ¿Cómo de malo es?
  answer: Muchos programas maduros aspiran a una tasa de clics de phishing inferior a un 5 % aproximadamente, y las primeras pruebas suelen dar varias veces más. Ninguna norma fija un aprobado, y la tasa depende mucho de lo difícil que sea detectar el mensaje.
  steps:
    - Compare pruebas de dificultad similar y mida también los avisos.
failed-phish:
  questions:
    - "¿Qué debería pasar cuando un empleado falla una prueba de phishing?"
    - seguimiento tras clic en phishing simulado
    - Un compañero ha picado por primera vez con nuestro correo de estafa falso. ¿Cómo debemos reaccionar?
  answer: Explique pronto y en privado a quien falla una prueba de phishing las señales que pasó por alto, con un breve repaso si es útil. Evite el castigo, que enseña a la gente a ocultar los errores reales.
  steps:
    - Registre el seguimiento y dé las gracias a quien avisó después de hacer clic.
spot-phishing:
  questions:
    - "¿Cómo pueden los empleados reconocer un correo de phishing?"
    - señales de phishing
    - "¿En qué le digo a mi equipo que se fije en un mensaje sospechoso?"
  answer: Las principales señales de phishing son una petición inesperada, la presión o el secretismo, la exigencia de unas credenciales, un código o un pago, y un remitente o enlace que no cuadra. La buena ortografía no prueba nada, así que compruébelo por un canal del que ya se fíe.
  steps:
    - Diga al personal que avise de todo lo dudoso sin responder ni hacer clic.
evidence:
  questions:
    - "¿Qué evidencias de formación piden los auditores?"
    - prueba de formación para auditoría
    - La auditoría es la semana que viene. ¿Cómo demuestro que nuestra gente hizo los cursos?
  answer: Los auditores suelen pedir el material de formación, una lista completa del personal con fechas de alta y registros fechados de realización, y después muestrean a recién incorporados y al personal existente. También buscan los resultados de los test y el seguimiento de quienes van con retraso.
  steps:
    - Concilie el informe de realización con la lista de RR. HH. antes de enviarlo.
record-retention:
  questions:
    - "¿Cuánto tiempo deben conservarse los registros de formación?"
    - plazo de conservación registros de formación
    - Tenemos hojas de asistencia a cursos de hace años. ¿Cuándo podemos tirarlas?
  answer: Los registros de formación suelen conservarse mientras dura el empleo, más el plazo local para reclamaciones legales. ISO 27001 no fija plazo, HIPAA exige seis años para la documentación de la formación en privacidad y algunas leyes de seguridad laboral fijan el suyo.
  steps:
    - Incluya el plazo y su motivo en su calendario de conservación.
completion-rate:
  questions:
    - "¿Qué tasa de realización de la formación esperan los auditores?"
    - hace falta el 100 % de formación completada
    - Vamos por el 94 por ciento en el curso del personal. ¿A qué cifra hay que llegar?
  answer: Los auditores le evalúan frente a su política, lo que suele significar que todos los del alcance estén formados a tiempo; no hay una tolerancia oficial como el 95 %. Unas pocas carencias se defienden mejor cuando están explicadas, reclamadas y cerradas.
  steps:
    - Enumere a todos los pendientes, con el motivo y una nueva fecha.
missed-before-audit:
  questions:
    - "¿Qué pasa en una auditoría si algunos empleados no hicieron la formación?"
    - hallazgo de auditoría por formación tardía
    - Acabo de ver que dos nuevos hicieron el curso con meses de retraso. ¿Cómo lo tratará el auditor?
  answer: Una formación omitida o tardía aislada suele ser una no conformidad menor en una auditoría ISO o una excepción en un informe SOC 2, y rara vez cambia el resultado global. Las carencias generalizadas o repetidas pueden tratarse como un control fallido.
  steps:
    - Forme ya a esas personas, registre la fecha real y corrija la causa.
competence-vs-awareness:
  questions:
    - "¿Qué diferencia hay entre competencia, formación y concienciación?"
    - competencia vs toma de conciencia 7.2 7.3
    - La norma habla de que las personas sean «competentes» y también «conscientes». ¿En qué se diferencia?
  answer: La competencia es la capacidad de hacer bien un trabajo concreto; la concienciación es conocer la política, el papel propio en ella y las consecuencias de ignorarla. La formación es una vía para lograr cualquiera de las dos. Las normas ISO de gestión exigen evidencias de la competencia.
  steps:
    - Defina la competencia por puesto y conciencie a todos.
prove-competence:
  questions:
    - "¿Cómo demostramos la competencia a un auditor ISO?"
    - ejemplos evidencia de competencia
    - "¿Cómo demuestro que nuestra gente sabe de verdad hacer su trabajo?"
  answer: Defina qué necesita cada puesto y guarde evidencias de que su titular lo tiene por educación, formación o experiencia. Las evidencias habituales son un currículum, titulaciones, trabajo observado, resultados de pruebas o el visto bueno de un supervisor, con acciones para cualquier carencia.
  steps:
    - Compare los requisitos de cada puesto clave con el expediente de su titular.
matrix-what:
  questions:
    - "¿Qué es una matriz de competencias?"
    - cómo hacer matriz de polivalencia o de formación
    - Alguien ha propuesto una cuadrícula de quién sabe hacer qué. ¿Cómo funciona?
  answer: Una matriz de competencias o habilidades cruza a las personas con las habilidades que requieren sus puestos y muestra los niveles exigido y real, como en aprendizaje, con supervisión, autónomo y capaz de enseñar. Revela carencias, cualificaciones a punto de caducar y tareas que solo sabe hacer una persona.
  steps:
    - Empiece por las tareas en que más importa un error.
effectiveness:
  questions:
    - "¿Cómo medimos si la formación es eficaz?"
    - métodos evaluación de la eficacia de la formación
    - La gente termina el curso, pero ¿cómo sé si ha servido de algo?
  answer: "Mida la formación por lo que las personas saben hacer después: una prueba al final, observación o entrevistas unas semanas más tarde y las tendencias en errores, incidentes y avisos. Decida antes el cambio esperado y compárelo con una línea de base."
  steps:
    - Elija un comportamiento por curso y compruébelo al cabo de uno a tres meses.
online-ok:
  questions:
    - "¿Es aceptable la formación en línea para la concienciación en seguridad y privacidad?"
  answer: Los auditores aceptan por igual la formación en línea, el vídeo en directo y las sesiones presenciales para la concienciación en seguridad y privacidad. Lo que cuenta es un contenido pertinente, un registro de finalización y alguna comprobación de la comprensión.
  steps:
    - Exporte los registros de finalización y dé al personal un contacto para dudas.
dpo-qualification:
  questions:
    - "¿Qué cualificación necesita un delegado de protección de datos según el RGPD?"
  answer: El RGPD exige que el delegado de protección de datos tenga conocimientos especializados del Derecho y la práctica en la materia, pero no prescribe ningún certificado. La organización debe facilitar los recursos para mantener al día esos conocimientos.
  steps:
    - Documente la experiencia de la persona y presupueste su formación continua.
executives:
  questions:
    - "¿Puede eximirse a los altos directivos de la formación de concienciación en seguridad?"
  answer: Los directivos necesitan formación en seguridad como todos los demás, y son objetivos prioritarios de la suplantación y el fraude. HIPAA y DORA incluyen expresamente a la dirección, y los auditores a menudo comprueban los registros de los líderes.
  steps:
    - Ofrezca una breve sesión en directo y regístrela como cualquier otra formación completada.
on-leave:
  questions:
    - "¿Cómo gestionamos la formación de los empleados con una ausencia prolongada?"
  answer: Registre la ausencia prolongada como excepción aprobada y haga que la persona complete la formación poco después de volver, habitualmente en 30 días. Los auditores suelen aceptarlo si las fechas de ausencia están documentadas; no necesitan el motivo médico.
  steps:
    - Pause la asignación y fije un nuevo plazo para la vuelta.
online-attendance-evidence:
  questions:
    - "¿Puede servir como evidencia de formación el informe de asistencia de una reunión en línea?"
  answer: El informe de asistencia de una videoconferencia se acepta normalmente como evidencia de que las personas asistieron a la formación; ISO 27001 no exige firmas. No demuestra la comprensión, así que guarde con él la fecha, el material y los resultados de cualquier prueba.
  steps:
    - Exporte el informe ahora y haga seguimiento de los ausentes.
temps-interns:
  questions:
    - "¿Necesitan formación de cumplimiento el personal temporal y los becarios?"
  answer: El personal temporal, los becarios y los voluntarios necesitan una formación acorde con su trabajo y su acceso, por breve que sea su estancia. Una sesión condensada el primer día suele bastar en los puestos de bajo riesgo.
  steps:
    - Prepare una breve formación de acogida y registre cada finalización.
annual-plan:
  questions:
    - "¿Qué incluye un plan anual de formación?"
  answer: Un plan anual de formación enumera cada curso con sus destinatarios, motivo, formato, responsable, fecha y presupuesto, y cómo se comprobará su efecto. Elabórelo a partir de las obligaciones legales, las carencias de competencia, los incidentes y los cambios previstos.
  steps:
    - Haga que la dirección apruebe el plan y revise el avance cada trimestre.
finance-staff:
  questions:
    - "¿Qué formación contra el fraude necesita el equipo financiero?"
  answer: "Forme al personal financiero sobre facturas falsas, cambios de datos bancarios y peticiones urgentes que imitan a directivos, incluidos voces y vídeos clonados. Entrene dos hábitos: devolver la llamada a un número ya registrado y obtener un segundo aprobador."
  steps:
    - Ensaye una petición falsa de cambio de datos bancarios.
vishing-deepfake:
  questions:
    - "¿Cómo formamos al personal contra las estafas telefónicas y los deepfakes?"
  answer: "Enseñe al personal a verificar la petición en vez de juzgar la voz o la cara: colgar, devolver la llamada a un número conocido y no compartir nunca códigos. Los líderes deberían decir abiertamente que no se culpará a nadie por comprobar."
  steps:
    - Ensaye una devolución de llamada con el personal financiero y de soporte.
