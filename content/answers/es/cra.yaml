what-is:
  questions:
    - "¿Qué es el Reglamento de Ciberresiliencia?"
    - CRA Ley de Ciberresiliencia explicación
    - Un cliente no para de hablar de una nueva ley europea de seguridad para software y aparatos. ¿De qué trata?
  answer: El Reglamento de Ciberresiliencia, Reglamento (UE) 2024/2847, fija reglas de seguridad obligatorias para el hardware y el software conectables que se suministran comercialmente en la UE. Los fabricantes deben diseñar de forma segura, corregir las vulnerabilidades durante un periodo de soporte, notificar los fallos explotados y colocar el marcado CE.
  steps:
    - Enumere los productos que suministra en la UE y su papel en cada uno.
dates:
  questions:
    - "¿Cuándo se aplica el Reglamento de Ciberresiliencia?"
    - CRA plazos calendario
    - "¿Cuánto tiempo tenemos antes de que nuestros dispositivos deban cumplir las nuevas normas de seguridad de la UE?"
  answer: El Reglamento de Ciberresiliencia se aplica plenamente desde el 11 de diciembre de 2027. Su deber de notificar las vulnerabilidades explotadas activamente y los incidentes graves se aplica desde el 11 de septiembre de 2026, y entró en vigor el 10 de diciembre de 2024.
  steps:
    - Implante ya la notificación y planifique el trabajo de conformidad hacia atrás desde diciembre de 2027.
manufacturer-duties:
  questions:
    - "¿Qué deben hacer los fabricantes según el Reglamento de Ciberresiliencia?"
    - CRA obligaciones del fabricante
    - Fabricamos un termostato conectado para Europa. ¿Qué espera de nosotros la nueva ley de seguridad?
  answer: Desde el 11 de diciembre de 2027, el Reglamento de Ciberresiliencia exige al fabricante evaluar los riesgos de cada producto, construirlo conforme al Anexo I, examinar los componentes, preparar la documentación técnica, evaluar la conformidad y colocar el marcado CE. Después debe gestionar las vulnerabilidades durante el periodo de soporte; la notificación de las explotadas y de los incidentes graves ya se aplica.
  steps:
    - Haga un análisis de carencias de un producto frente al Anexo I.
versus-nis2:
  questions:
    - "¿Qué diferencia hay entre el Reglamento de Ciberresiliencia y NIS2?"
    - CRA vs NIS2
    - Ya cumplimos la directiva europea de seguridad de las redes. ¿En qué se diferencia la ley de productos?
  answer: El Reglamento de Ciberresiliencia regula la seguridad de los productos de hardware y software, mientras que NIS2 regula cómo protegen sus propios sistemas y servicios las organizaciones de los sectores enumerados. Una empresa puede estar sujeta a ambos, y cumplir uno no basta para cumplir el otro.
  steps:
    - Compruebe el ámbito por separado para sus productos y para su organización.
products-covered:
  questions:
    - "¿Qué productos cubre el Reglamento de Ciberresiliencia?"
    - productos con elementos digitales significado
    - "¿Cómo sé si lo que vendemos entra en la ley europea de seguridad de productos?"
  answer: El Reglamento de Ciberresiliencia cubre el hardware y el software suministrados comercialmente en la UE de los que cabe esperar que se conecten, directa o indirectamente, a un dispositivo o una red. Incluye apps, firmware, componentes vendidos por separado y el tratamiento remoto del fabricante del que depende un producto.
  steps:
    - Documente una decisión de ámbito para cada producto.
saas:
  questions:
    - "¿Se aplica el Reglamento de Ciberresiliencia al SaaS?"
    - "¿CRA incluye servicios en la nube?"
    - Los clientes solo usan nuestro servicio en el navegador. ¿Nos afecta la ley europea de seguridad de productos?
  answer: "Un servicio en la nube solo entra en el Reglamento de Ciberresiliencia como tratamiento de datos a distancia de un producto: creado por o para el fabricante y necesario para una función del producto. El SaaS solo de navegador se considera en general excluido, aunque puede aplicarse NIS2 y las apps o agentes instalados son productos."
  steps:
    - Enumere todo lo que instalan los clientes y los back ends que necesita.
non-eu:
  questions:
    - "¿Se aplica el Reglamento de Ciberresiliencia a los fabricantes de fuera de la UE que venden en ella?"
    - "¿CRA se aplica a fabricantes de EE. UU. o Reino Unido que venden en Europa?"
    - Estamos en Texas y enviamos sensores inteligentes a Alemania. ¿Nos alcanza la ley europea de seguridad de productos?
  answer: El Reglamento de Ciberresiliencia se aplica a los productos suministrados comercialmente en el mercado de la UE, esté donde esté el fabricante. Un fabricante de fuera de la UE tiene las mismas obligaciones de diseño, soporte y notificación que uno de la UE.
  steps:
    - Identifique a sus importadores en la UE y el CSIRT al que notificaría.
small-firms:
  questions:
    - "¿Están exentas las pequeñas empresas del Reglamento de Ciberresiliencia?"
    - "¿CRA exención para startups?"
    - Somos tres y vendemos un programa de escritorio en Europa. ¿Somos demasiado pequeños para la ley de seguridad de productos?
  answer: "El Reglamento de Ciberresiliencia no tiene umbral de tamaño. Las microempresas y pequeñas empresas solo reciben facilidades: un formulario simplificado de documentación técnica, tasas de evaluación reducidas y ninguna multa por incumplir el plazo de 24 horas de la alerta temprana."
  steps:
    - Compruebe si su producto admite la autoevaluación.
existing-products:
  questions:
    - "¿Cómo trata el Reglamento de Ciberresiliencia los productos que ya están en el mercado?"
    - CRA productos existentes régimen transitorio
    - "¿Qué pasa con los dispositivos que hayamos vendido antes de finales de 2027?"
  answer: Los productos introducidos en el mercado antes del 11 de diciembre de 2027 solo deben cumplir el Reglamento de Ciberresiliencia si se modifican sustancialmente a partir de esa fecha, aunque su deber de notificación los cubre en todo caso. Las orientaciones de la Comisión cuentan cada unidad de hardware por separado, así que las unidades posteriores de un modelo antiguo deben cumplir.
  steps:
    - Decida qué modelos seguirá distribuyendo después de esa fecha.
open-source:
  questions:
    - "¿Se aplica el Reglamento de Ciberresiliencia al software de código abierto?"
    - CRA exención open source
    - Publico una librería gratuita en mi tiempo libre. ¿En qué situación estoy con la ley europea de seguridad de productos?
  answer: El software de código abierto suministrado fuera de toda actividad comercial no conlleva obligaciones de fabricante según el Reglamento de Ciberresiliencia. Quien lo suministra comercialmente con su propio nombre es fabricante, y las organizaciones que sostienen proyectos destinados a uso comercial tienen obligaciones más ligeras como administradoras.
  steps:
    - Documente si gana dinero con cada proyecto y cómo.
components:
  questions:
    - "¿Responden los fabricantes de los componentes de código abierto según el Reglamento de Ciberresiliencia?"
    - "¿CRA fabricante responde de librerías de terceros?"
    - El fallo está en una librería gratuita incluida en el producto que vendemos. ¿Con las nuevas normas de la UE nos tocará a nosotros resolverlo?
  answer: El Reglamento de Ciberresiliencia hace responder al fabricante de todo el producto. Desde el 11 de diciembre de 2027 debe actuar con la diligencia debida con los componentes de terceros, incluidos los de código abierto, y gestionar sus vulnerabilidades durante todo el periodo de soporte.
  steps:
    - Escanee las dependencias de forma continua y sustituya las que no tengan mantenimiento.
reporting-deadlines:
  questions:
    - "¿Cuáles son los plazos de notificación del Reglamento de Ciberresiliencia?"
    - CRA 24 horas 72 horas 14 días
    - Unos atacantes están aprovechando un agujero de nuestro producto. ¿En cuánto tiempo hay que avisar a las autoridades de la UE?
  answer: El Reglamento de Ciberresiliencia exige una alerta temprana en las 24 horas siguientes a tener conocimiento y una notificación en 72, ambas sin demora indebida. El informe final vence 14 días después de que haya una corrección o mitigación para una vulnerabilidad explotada, o un mes después de la notificación en un incidente grave.
  steps:
    - Anote cuándo tuvo conocimiento y envíe primero la alerta temprana.
report-to-whom:
  questions:
    - "¿Quién recibe las notificaciones del Reglamento de Ciberresiliencia?"
    - CRA plataforma única de notificación qué CSIRT
    - Nuestro producto se vende en doce países de la UE y está siendo atacado. ¿Dónde lo notificamos?
  answer: Las notificaciones del Reglamento de Ciberresiliencia se envían una sola vez, por la plataforma única de notificación de ENISA, a ENISA y al CSIRT coordinador del Estado miembro donde toma principalmente las decisiones de seguridad del producto. Ese CSIRT las traslada a los demás países afectados.
  steps:
    - Identifique su CSIRT y compruebe cómo acceder a la plataforma.
every-vulnerability:
  questions:
    - "¿Hay que notificar a ENISA todas las vulnerabilidades según el Reglamento de Ciberresiliencia?"
    - "¿CRA notificar todos los CVE?"
    - Un investigador bienintencionado encontró un fallo que ningún atacante ha usado. ¿Tenemos que avisar a las autoridades?
  answer: El Reglamento de Ciberresiliencia solo obliga a notificar las vulnerabilidades explotadas activamente y los incidentes graves que afecten a la seguridad de un producto. Los fallos hallados en pruebas o por investigadores de buena fe, sin uso malicioso, pueden notificarse voluntariamente.
  steps:
    - Anote en el triaje si hay indicios de explotación.
support-period:
  questions:
    - "¿Cuánto dura el periodo de soporte del Reglamento de Ciberresiliencia?"
    - CRA años mínimos de actualizaciones de seguridad
    - "¿Durante cuánto tiempo tendremos que seguir parcheando un aparato que vendemos en Europa?"
  answer: El periodo de soporte del Reglamento de Ciberresiliencia es de al menos cinco años, salvo que se prevea que el producto se use menos tiempo. Debe reflejar el uso previsto, así que un producto de larga vida necesita más de cinco años.
  steps:
    - Fije un periodo para cada producto y documente sus motivos.
sbom-required:
  questions:
    - "¿Exige el Reglamento de Ciberresiliencia una SBOM?"
    - "¿SBOM obligatoria CRA?"
    - "¿Nos obligará la ley europea a llevar una lista de las librerías que contiene el software que vendemos?"
  answer: Desde el 11 de diciembre de 2027, el Reglamento de Ciberresiliencia exige a los fabricantes elaborar para cada producto una lista de materiales de software legible por máquina que cubra al menos sus dependencias de primer nivel.
  steps:
    - Genere una SBOM en cada compilación de versión.
essential-requirements:
  questions:
    - "¿Cuáles son los requisitos esenciales del Reglamento de Ciberresiliencia?"
    - CRA resumen Anexo I
    - "¿Qué funciones de seguridad necesitará nuestro dispositivo para venderse en Europa?"
  answer: Según lo requieran sus riesgos, un producto sujeto al Reglamento de Ciberresiliencia necesita ausencia de vulnerabilidades explotables conocidas, configuración segura por defecto, actualizaciones, control de acceso, confidencialidad e integridad de los datos, minimización de datos, resiliencia, una superficie de ataque reducida, registro de eventos y borrado seguro. La parte II del Anexo I añade la gestión de vulnerabilidades.
  steps:
    - Marque cada requisito como cumplido o justificadamente no aplicable.
classes:
  questions:
    - "¿Cuáles son las clases de productos del Reglamento de Ciberresiliencia?"
    - CRA categorías por defecto importante crítico
    - "¿Cómo averiguamos en qué grupo de riesgo está nuestro producto?"
  answer: "El Reglamento de Ciberresiliencia clasifica los productos por su función principal: importantes de clase I (como routers, VPN, gestores de contraseñas y sistemas operativos), importantes de clase II (como cortafuegos e hipervisores) y críticos (como tarjetas inteligentes y pasarelas de contadores inteligentes). Lo que no figura está en la categoría por defecto."
  steps:
    - Compare la función principal de su producto con los Anexos III y IV.
self-assessment:
  questions:
    - "¿Podemos autoevaluarnos según el Reglamento de Ciberresiliencia?"
    - CRA organismo notificado necesario o autocertificación
    - "¿Tenemos que pagar a un laboratorio externo para aprobar la seguridad de nuestro producto o podemos darla por buena nosotros?"
  answer: Los productos de la categoría por defecto pueden autoevaluarse según el Reglamento de Ciberresiliencia. Los de clase I, solo si se aplican íntegramente normas armonizadas, especificaciones comunes o un esquema de certificación adecuado; los de clase II y los críticos necesitan a un tercero. Los productos de código abierto de clase I o II pueden autoevaluarse con documentación pública.
  steps:
    - Clasifique el producto y, si hace falta, reserve pronto con un organismo notificado.
ce-software:
  questions:
    - "¿El software comercial necesita marcado CE según el Reglamento de Ciberresiliencia?"
    - "¿marcado CE para productos de software CRA?"
    - En 2028 lanzaremos en Europa un programa de escritorio de pago. ¿Necesita el símbolo CE?
  answer: El software incluido en el Reglamento de Ciberresiliencia necesita el marcado CE cuando se introduce en el mercado a partir del 11 de diciembre de 2027. El marcado va en la declaración de conformidad o en una parte de fácil acceso de la web del producto.
  steps:
    - Complete la evaluación de la conformidad y la declaración antes de usar el marcado.
fines:
  questions:
    - "¿Cuáles son las multas del Reglamento de Ciberresiliencia?"
    - CRA sanción máxima
    - "¿Cuánto podría costarnos ignorar las normas europeas de seguridad de productos?"
  answer: Las multas del Reglamento de Ciberresiliencia alcanzan 15 millones de euros o el 2,5 % de la facturación mundial, la cifra que sea mayor, por incumplir los requisitos esenciales o las obligaciones básicas del fabricante y de notificación. La mayoría de las demás infracciones conlleva hasta 10 millones de euros o el 2 %, y las respuestas engañosas a las autoridades, 5 millones de euros o el 1 %.
  steps:
    - Ocúpese primero de la notificación y del Anexo I, que conllevan el tramo más alto.
white-label:
  questions:
    - "¿Vender un producto de marca blanca con nuestra marca nos convierte en fabricante según el Reglamento de Ciberresiliencia?"
  answer: Quien comercializa un producto con su propio nombre o marca es su fabricante según el Reglamento de Ciberresiliencia, con todas las obligaciones de diseño, soporte y notificación, aunque lo haya construido otra empresa.
  steps:
    - Exija por contrato la SBOM, evidencias de pruebas, parches y alertas rápidas de vulnerabilidades.
existing-ce-mark:
  questions:
    - "¿Un producto con marcado CE sujeto al Reglamento de Ciberresiliencia sigue necesitando su evaluación de la conformidad?"
  answer: Un marcado CE conforme a otras normas no demuestra la conformidad con el Reglamento de Ciberresiliencia. Los productos cubiertos introducidos en el mercado desde el 11 de diciembre de 2027 necesitan también su evaluación de la conformidad, a menudo una autoevaluación; un solo marcado y una sola declaración cubren entonces todas las normas.
  steps:
    - Clasifique el producto y amplíe su documentación técnica.
known-cves:
  questions:
    - "¿Puede comercializarse un producto con CVE conocidas según el Reglamento de Ciberresiliencia?"
  answer: El Reglamento de Ciberresiliencia prohíbe las vulnerabilidades explotables conocidas, es decir, las que un atacante podría usar eficazmente en condiciones reales de funcionamiento. Una CVE publicada que no pueda explotarse en su producto no tiene por qué detener un lanzamiento, pero documente el motivo.
  steps:
    - Registre una decisión sobre la explotabilidad de cada hallazgo.
sbom-format:
  questions:
    - "¿Qué formato de SBOM exige el Reglamento de Ciberresiliencia?"
  answer: El Reglamento de Ciberresiliencia no nombra ningún formato de SBOM; pide uno de uso común y legible por máquina. CycloneDX y SPDX son las opciones habituales.
  steps:
    - Elija el formato que admitan sus herramientas de compilación y esté atento a una especificación de la Comisión.
smart-home-class:
  questions:
    - "¿Qué clase del Reglamento de Ciberresiliencia abarca los productos de seguridad para hogares inteligentes?"
  answer: Los productos para hogares inteligentes con funciones de seguridad, incluidos cerraduras inteligentes, cámaras de seguridad, vigilabebés y alarmas, son productos importantes de clase I según el Reglamento de Ciberresiliencia. La autoevaluación exige en general aplicar íntegramente normas armonizadas, especificaciones comunes o un esquema de certificación adecuado; de lo contrario hace falta un organismo notificado.
  steps:
    - Compruebe qué normas armonizadas hay disponibles para su producto.
