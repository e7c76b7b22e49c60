germany-bdsg:
  questions:
    - "¿Qué añade la BDSG alemana al RGPD?"
    - BDSG vs RGPD Alemania
    - Cumplimos las normas de privacidad de la UE y vamos a abrir en Alemania. ¿Qué normas nacionales hay además?
  answer: La Ley Federal de Protección de Datos de Alemania (BDSG) complementa el RGPD con reglas sobre delegados de protección de datos, datos de empleados, algunos límites a los derechos individuales y delitos. Cada estado federado tiene además su propia ley para sus organismos públicos.
  steps:
    - Revise primero las reglas alemanas sobre DPD y comités de empresa.
germany-dpo-threshold:
  questions:
    - "¿Cuándo debe una empresa en Alemania designar un delegado de protección de datos?"
    - Alemania umbral DPD 20 empleados
    - Nuestra oficina de Alemania está creciendo. ¿Con cuánta plantilla necesitamos un delegado de privacidad?
  answer: En Alemania, el artículo 38 de la BDSG fija desde 2019 el umbral en 20 o más personas dedicadas de forma constante al tratamiento automatizado de datos personales. También hace falta un DPD, con cualquier tamaño, para los tratamientos que requieren una EIPD o el tratamiento comercial con fines de cesión o de estudios de mercado.
  steps:
    - Cuente a todos los que trabajan habitualmente con datos personales, incluidos los de tiempo parcial.
    - Consulte el texto vigente del artículo 38, pues se ha propuesto derogarlo.
germany-works-council:
  questions:
    - "¿Tiene un comité de empresa existente en Alemania derechos de codecisión sobre el software capaz de vigilar a los empleados?"
    - "¿codecisión del comité de empresa en Alemania se aplica al implantar Microsoft 365?"
    - Vamos a introducir en Alemania una herramienta que registra la actividad del personal. ¿Tiene algo que decir nuestro comité de empresa?
  answer: En Alemania, el artículo 87 de la Ley de Constitución de la Empresa da al comité de empresa codecisión sobre los sistemas técnicos capaces de vigilar la conducta o el rendimiento, aunque usted no pretenda vigilar. Eso abarca la mayor parte del software empresarial, y una comisión de conciliación decide si no hay acuerdo.
  steps:
    - Negocie un acuerdo de empresa antes de la implantación.
germany-regulator:
  questions:
    - "¿Qué autoridad de protección de datos supervisa a una empresa en Alemania?"
    - Alemania autoridad de protección de datos BfDI o estatal
    - Nuestra empresa tiene su sede en Alemania. ¿Ante qué agencia de privacidad respondemos?
  answer: En Alemania, las empresas privadas las supervisa en general la autoridad de protección de datos del estado federado donde están establecidas, como la BayLDA en Baviera. El comisionado federal, el BfDI, supervisa a los organismos federales y a los proveedores de telecomunicaciones y servicios postales.
  steps:
    - Guarde en su plan de incidentes la página de notificación de brechas de su autoridad estatal.
france-regulator:
  questions:
    - "¿Quién hace cumplir el RGPD en Francia y con qué ley nacional?"
    - Francia autoridad de protección de datos CNIL
    - "¿Con qué agencia de privacidad trataríamos en Francia?"
  answer: La autoridad de protección de datos de Francia es la CNIL, la Commission nationale de l'informatique et des libertés. Hace cumplir el RGPD, la ley nacional Informatique et Libertés de 1978, con sus modificaciones, y las normas francesas de cookies.
  steps:
    - Use los servicios en línea de la CNIL para comunicar un DPD o una brecha.
france-cookies:
  questions:
    - "¿Qué exige la CNIL a los banners de cookies en Francia?"
    - Francia banner de cookies reglas botón rechazar
    - Nuestra web tiene visitantes en Francia. ¿Cómo debe funcionar allí el aviso de rastreo?
  answer: En Francia, la CNIL exige consentimiento previo para las cookies no esenciales, y que rechazar sea tan fácil como aceptar; seguir navegando no es consentimiento. Sugiere recordar la elección unos seis meses, y solo exime la medición de audiencia muy limitada y las cookies estrictamente necesarias.
  steps:
    - Ponga un botón de rechazar en la primera capa del banner.
spain-regulator:
  questions:
    - "¿Quién hace cumplir el RGPD en España y con qué ley nacional?"
    - España autoridad de protección de datos AEPD LOPDGDD
    - "¿Qué agencia de privacidad y qué ley local le corresponden a nuestra empresa en España?"
  answer: La autoridad de protección de datos de España es la AEPD, la Agencia Española de Protección de Datos, y su ley nacional es la Ley Orgánica 3/2018, la LOPDGDD. Cataluña, el País Vasco y Andalucía tienen autoridades autonómicas, sobre todo para sus sectores públicos.
  steps:
    - Revise las reglas de la LOPDGDD sobre DPD, bloqueo de datos y derechos digitales de los trabajadores.
ireland-regulator:
  questions:
    - "¿Quién hace cumplir el RGPD en Irlanda y con qué ley nacional?"
    - Irlanda autoridad de protección de datos DPC
    - Nuestra sede europea está en Irlanda. ¿Ante qué agencia de privacidad respondemos?
  answer: La autoridad de protección de datos de Irlanda es la Data Protection Commission (DPC), y la Data Protection Act 2018 complementa allí el RGPD. La DPC es la autoridad principal para el tratamiento transfronterizo de las organizaciones cuyo establecimiento principal en la UE está en Irlanda.
  steps:
    - Documente dónde se toman realmente sus decisiones sobre el tratamiento.
france-hds:
  questions:
    - "¿Cuándo se exige la certificación HDS en Francia?"
  answer: El Código de Salud Pública francés exige la certificación HDS a quien aloje, por cuenta ajena, datos personales de salud recogidos en actividades de prevención, diagnóstico, asistencia o seguimiento sociosanitario. El esquema se basa en ISO 27001 y se aplica además del RGPD.
  steps:
    - Compruebe qué actividades de alojamiento cubre el certificado de su proveedor y cuáles realiza usted.
spain-dpo:
  questions:
    - "¿Qué organizaciones deben designar un DPD en España?"
  answer: Además de los supuestos del RGPD, la LOPDGDD española exige un DPD en los sectores que enumera, entre ellos centros docentes y universidades, bancos, aseguradoras, suministradores de energía, centros sanitarios, empresas de seguridad privada y operadores de juego en línea. Las designaciones deben comunicarse a la AEPD en el plazo de diez días.
  steps:
    - Coteje su actividad con la lista completa del artículo 34.
austria-age:
  questions:
    - "¿Cuál es la edad de consentimiento digital en Austria?"
  answer: La Ley de Protección de Datos de Austria fija la edad de consentimiento digital en 14 años. Por debajo, un progenitor o tutor debe dar o autorizar el consentimiento para un servicio en línea ofrecido directamente al menor.
  steps:
    - Fije en 14 años la comprobación de edad para Austria.
france-age:
  questions:
    - "¿Cuál es la edad de consentimiento digital en Francia?"
  answer: La edad de consentimiento digital en Francia es de 15 años. Por debajo, la ley francesa exige que el consentimiento para el tratamiento de datos de un servicio en línea lo den conjuntamente el menor y un titular de la patria potestad.
  steps:
    - Fije en 15 años la comprobación de edad para Francia, y compruebe si hay normas más recientes sobre redes sociales.
france-monitoring:
  questions:
    - "¿Qué debe hacer un empleador en Francia antes de vigilar a los empleados?"
  answer: En Francia, el Código del Trabajo exige que la vigilancia esté justificada y sea proporcionada, y que se informe antes a los empleados. Las empresas con 50 o más empleados deben además informar y consultar al comité social y económico (CSE) antes de decidir implantarla.
  steps:
    - Consulte al comité y compruebe si hace falta una EIPD.
germany-double-opt-in:
  questions:
    - "¿Se exige el doble opt-in para el marketing por correo en Alemania?"
  answer: La ley alemana no prescribe el doble opt-in, pero es la forma aceptada de probar el consentimiento previo y expreso que la Ley contra la Competencia Desleal exige para los correos comerciales. Esa regla de consentimiento cubre también a los destinatarios empresariales, con una excepción limitada para clientes existentes.
  steps:
    - Registre el alta, la confirmación y el texto mostrado.
portugal-age:
  questions:
    - "¿Cuál es la edad de consentimiento digital en Portugal?"
  answer: La Ley 58/2019 de Portugal fijó la edad de consentimiento digital en 13 años, la más baja que permite el RGPD; por debajo, deben consentir los representantes legales del menor. Se han presentado propuestas para elevar la edad en las redes sociales, así que confirme la regla vigente para esos servicios.
  steps:
    - Consulte las directrices actuales de la CNPD antes de fijar su comprobación de edad.
spain-age:
  questions:
    - "¿Cuál es la edad de consentimiento digital en España?"
  answer: La LOPDGDD española de 2018 fijó en 14 años la edad a la que un menor puede consentir el tratamiento de datos; por debajo, debe consentir un progenitor o tutor. En 2025 se presentó un proyecto de ley para elevarla a 16, así que confirme la cifra vigente.
  steps:
    - Consulte las directrices actuales de la AEPD antes de fijar su comprobación de edad.
france-registration:
  questions:
    - "¿Seguimos teniendo que presentar declaraciones ordinarias ante la CNIL en Francia?"
  answer: Francia suprimió las declaraciones ordinarias ante la CNIL al aplicarse el RGPD en mayo de 2018; en su lugar, usted lleva su propio registro de tratamientos. Subsisten formalidades para algunos tratamientos, en particular la investigación en salud.
  steps:
    - Elimine de sus avisos los antiguos números de declaración de la CNIL.
germany-dpo-dismissal:
  questions:
    - "¿Tiene un DPD interno obligatorio protección especial frente al despido en Alemania?"
  answer: En Alemania, un empleado que sea delegado de protección de datos obligatorio solo puede ser despedido por una causa grave que justifique la extinción sin preaviso. La BDSG prolonga esa protección un año tras el fin de la función.
  steps:
    - Asesórese en derecho laboral alemán antes de poner fin a la función o al empleo.
spain-blocking:
  questions:
    - "¿Qué es la obligación de bloqueo de datos en España?"
  answer: "La LOPDGDD española exige bloquear primero los datos que se rectifiquen o supriman: quedan reservados, sin poder usarse y solo a disposición de jueces y tribunales, del Ministerio Fiscal y de las autoridades competentes mientras puedan exigirse responsabilidades. Deben destruirse cuando terminen esos plazos de prescripción."
  steps:
    - Añada un estado de bloqueo a su proceso de supresión para España.
germany-employee-consent:
  questions:
    - "¿Cuándo es válido el consentimiento de un empleado en Alemania?"
  answer: En Alemania, la BDSG valora si el consentimiento del empleado es voluntario a la luz de su dependencia; puede serlo cuando el trabajador obtiene una ventaja o ambas partes comparten un interés. Normalmente debería ser escrito o electrónico, con la finalidad y el derecho a retirarlo explicados en forma de texto.
  steps:
    - Asegúrese de que negarse no acarrea ningún perjuicio.
italy-monitoring:
  questions:
    - "¿Qué debe hacer un empleador en Italia antes de instalar cámaras o herramientas de vigilancia?"
  answer: En Italia, el artículo 4 del Estatuto de los Trabajadores exige un acuerdo sindical o la autorización de la Inspección de Trabajo antes de instalar equipos que puedan vigilar a distancia a los trabajadores; el consentimiento de los empleados no los sustituye. Las herramientas necesarias para el trabajo y los registros de presencia están exentos, pero hay que informar igualmente al personal.
  steps:
    - Obtenga el acuerdo o la autorización antes de la instalación.
