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
