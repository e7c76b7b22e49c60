footprint-what:
  questions:
    - "¿Qué es la huella de carbono de una empresa?"
    - contabilidad de carbono inventario de GEI significado
    - Un cliente quiere saber nuestra «huella». ¿Qué nos pide exactamente?
  answer: La huella de carbono de una empresa, o inventario de gases de efecto invernadero, es el total de las emisiones que causan sus operaciones y su cadena de valor en un año. Se expresa en toneladas de CO2 equivalente y se divide en los alcances 1, 2 y 3.
  steps:
    - Pregunte qué año y qué alcances necesita el destinatario.
ghg-protocol:
  questions:
    - "¿Qué es el GHG Protocol?"
    - Protocolo de Gases de Efecto Invernadero explicación
    - Todos dicen que contemos las emisiones «según el Protocolo». ¿Qué es eso?
  answer: El GHG Protocol es el conjunto de estándares más usado para medir las emisiones de gases de efecto invernadero, creado por el Instituto de Recursos Mundiales y el Consejo Empresarial Mundial para el Desarrollo Sostenible. Es gratuito y voluntario, pero muchas leyes de información y sistemas de objetivos se basan en él.
  steps:
    - Empiece por el Estándar Corporativo y compruebe si hay revisiones, pues sus estándares se están actualizando.
three-scopes:
  questions:
    - "¿Qué son las emisiones de alcance 1, 2 y 3?"
    - alcance 1 vs 2 vs 3
    - El formulario divide nuestras emisiones en tres grupos numerados. ¿Cuál es la diferencia?
  answer: El alcance 1 son las emisiones directas de fuentes que usted posee o controla, el alcance 2 procede de la energía que compra y el alcance 3 cubre el resto de su cadena de valor, desde los proveedores hasta el uso de sus productos.
  steps:
    - Enumere sus fuentes de emisión y asigne cada una a un alcance.
scope-1:
  questions:
    - "¿Qué cuenta como alcance 1 según el GHG Protocol?"
    - alcance 1 ejemplos
    - "¿Qué cosas van en nuestras emisiones «directas»?"
  answer: "El alcance 1 cubre cuatro tipos de emisiones directas de fuentes que usted posee o controla: el combustible quemado en sus instalaciones, el quemado en sus vehículos, los procesos industriales y las fugas de gases como los refrigerantes."
  steps:
    - Reúna las facturas de gas, los datos de las tarjetas de combustible y los partes de mantenimiento de refrigerantes.
scope-2:
  questions:
    - "¿Qué cuenta como alcance 2 según el GHG Protocol?"
    - alcance 2 ejemplos
    - "¿Dónde van las emisiones de nuestras facturas de luz y de calefacción urbana?"
  answer: El alcance 2 cubre las emisiones de generar la electricidad, el vapor, el calor y el frío que usted compra y usa. El combustible que quema usted mismo, como el gas de su caldera, es alcance 1.
  steps:
    - Reúna el consumo anual en kWh de cada centro.
scope-3:
  questions:
    - "¿Cuáles son las 15 categorías del alcance 3 del GHG Protocol?"
    - lista categorías alcance 3 aguas arriba aguas abajo
    - "¿Qué cosas entran en las emisiones de nuestra cadena de suministro y otras indirectas?"
  answer: "El alcance 3 tiene ocho categorías aguas arriba: compras, bienes de capital, actividades de combustible y energía, transporte, residuos, viajes de negocios, desplazamientos al trabajo y activos arrendados. Las siete aguas abajo son transporte, procesamiento, uso y fin de vida de los productos vendidos, activos arrendados, franquicias e inversiones."
  steps:
    - Haga una estimación aproximada de las 15 para encontrar las grandes.
how-calculate:
  questions:
    - "¿Cómo calculamos nuestra huella de carbono?"
    - pasos calcular emisiones de la empresa
    - Me han dicho que calcule nuestras emisiones y no lo he hecho nunca. ¿Por dónde empiezo?
  answer: Elija un año y un límite, enumere sus fuentes de emisión y recopile datos de actividad como kWh, litros, kilómetros y gasto. Multiplique cada uno por el factor de emisión correspondiente, sume los resultados por alcance y documente sus supuestos.
  steps:
    - Empiece por las facturas de energía, el combustible, los viajes y el libro de compras.
co2e:
  questions:
    - "¿Qué significa CO2e?"
    - tCO2e vs CO2
    - "¿Por qué hay una «e» pequeña detrás de las cifras de carbono?"
  answer: El CO2e, o dióxido de carbono equivalente, expresa todos los gases de efecto invernadero en una sola unidad multiplicando cada uno por su potencial de calentamiento global, normalmente a 100 años. Una tCO2e es una tonelada métrica, o 1000 kg; una cifra solo de CO2 omite los demás gases.
  steps:
    - Compruebe si cada factor está en kilogramos o toneladas, y en CO2 o CO2e.
mandatory:
  questions:
    - "¿Es obligatorio para nuestra empresa informar de sus emisiones de carbono?"
    - quién debe declarar emisiones por ley
    - "¿Obliga la ley a un negocio como el nuestro a publicar sus emisiones?"
  answer: Las obligaciones de informar sobre el carbono dependen del país, el tamaño, la cotización y el sector. Desde el ejercicio 2027, la CSRD de la UE abarca a las empresas con más de 1000 empleados y más de 450 millones de euros de facturación; el Reino Unido, California, Australia y otros tienen sus propias normas. Las empresas pequeñas informan sobre todo porque lo piden los clientes.
  steps:
    - Consulte los umbrales de cada país donde opere.
customer-request:
  questions:
    - "¿Cómo debe responder un pequeño proveedor a un cliente que pide datos de emisiones?"
    - cliente pide nuestros datos de carbono
    - Nuestro mayor cliente quiere nuestras cifras de carbono y no tenemos ninguna. ¿Qué le enviamos?
  answer: Envíe al cliente sus totales de alcance 1 y 2 del último año, la estimación de alcance 3 que tenga y una nota sobre el método y las lagunas. Si quiere su parte, asígnela por unidades suministradas o por ingresos, e indique cuál.
  steps:
    - Pregunte qué necesita y para cuándo, y parta de sus facturas de energía.
scope-3-required:
  questions:
    - "¿Tenemos que informar de las emisiones de alcance 3?"
    - alcance 3 obligatorio u opcional
    - "¿Podemos limitarnos a nuestro combustible y nuestra luz, o hay que contar también a los proveedores?"
  answer: Que se exija el alcance 3 depende del régimen. Las NEIS (ESRS) exigen cada categoría significativa cuando el clima es material, y también lo piden la NIIF S2 y los objetivos basados en la ciencia de las empresas más grandes; algunos sistemas nacionales se quedan en poco más que los alcances 1 y 2.
  steps:
    - Revise la norma o la petición a la que responde e indique qué ha dejado fuera.
location-market:
  questions:
    - "¿Qué diferencia hay entre el alcance 2 basado en la ubicación y el basado en el mercado?"
    - basado en ubicación vs en mercado
    - "¿Por qué nos piden dos cifras distintas para la misma electricidad?"
  answer: El alcance 2 basado en la ubicación usa las emisiones medias de la red donde consume la electricidad; el basado en el mercado refleja sus contratos y certificados de energía. Las NEIS (ESRS) exigen ambas cifras, igual que la guía de 2015 del GHG Protocol allí donde existan esos contratos.
  steps:
    - Calcule ambas e indique cuál usa su objetivo.
green-tariff:
  questions:
    - "¿Una tarifa de electricidad renovable deja a cero nuestro alcance 2?"
    - tarifa verde cero emisiones
    - Pagamos luz 100 % verde. ¿Qué ponemos en electricidad?
  answer: Una tarifa renovable puede dejar a cero el alcance 2 basado en el mercado si está respaldada por certificados cancelados a su favor en el mismo mercado y periodo. Su cifra basada en la ubicación no cambia, y las emisiones aguas arriba de la energía siguen en el alcance 3.
  steps:
    - Obtenga del proveedor una prueba escrita de los certificados.
flights:
  questions:
    - "¿Cómo calculamos las emisiones de los vuelos de negocios?"
    - viajes de negocios en avión emisiones alcance
    - El equipo vuela mucho por trabajo. ¿Cómo entra eso en nuestra huella?
  answer: "Los vuelos de negocios son alcance 3, categoría 6: multiplique los pasajeros-kilómetro por un factor según la longitud del vuelo y la clase. Indique si incluye el calentamiento adicional por los efectos de la aviación distintos del CO2, conocido como forzamiento radiativo."
  steps:
    - Pida a su agencia de viajes las rutas y clases voladas.
factor-what:
  questions:
    - "¿Qué es un factor de emisión?"
    - factor de conversión de carbono significado
    - "¿Cómo se convierten los kilovatios hora y los litros en toneladas de carbono?"
  answer: Un factor de emisión es la cantidad de gas de efecto invernadero liberada por unidad de actividad, como kg de CO2e por kWh. Por ejemplo, 10 000 kWh con un factor de 0,2 dan 2000 kg, o 2 toneladas de CO2e.
  steps:
    - Ajuste la unidad, el país y el año de cada factor a sus datos.
factor-sources:
  questions:
    - "¿Dónde encontramos factores de emisión fiables?"
    - base de datos factores de emisión DEFRA EPA AIE
    - Ya tengo nuestras cifras de consumo. ¿De dónde saco los números por los que multiplicarlas?
  answer: Los factores de emisión gratuitos proceden de los Gobiernos, entre ellos los factores de conversión del Reino Unido (a menudo llamados factores DEFRA), la EPA de EE. UU. y la ADEME francesa. La AIE licencia factores de electricidad por país, y ecoinvent, factores de materiales.
  steps:
    - Prefiera el conjunto oficial de su país y anote la fuente y el año.
spend-vs-activity:
  questions:
    - "¿Qué diferencia hay entre la contabilidad de carbono basada en el gasto y la basada en la actividad?"
    - basado en gasto vs basado en actividad
    - Una herramienta usa nuestras facturas y otra quiere kilos y kilómetros. ¿Cuál es mejor?
  answer: La contabilidad basada en el gasto multiplica el dinero gastado por una media del sector; la basada en la actividad usa cantidades físicas como kWh o toneladas. El gasto es rápido para detectar los puntos críticos, pero varía con los precios y no puede mostrar el beneficio de elegir un proveedor más limpio.
  steps:
    - Haga una criba con el gasto y pase después las mayores fuentes a datos de actividad.
org-boundary:
  questions:
    - "¿Cómo fijamos el límite organizativo de un inventario de GEI?"
    - control operacional vs control financiero vs participación accionarial
    - Somos un grupo de varias empresas y centros. ¿Cuáles entran en nuestra huella?
  answer: "El Estándar Corporativo de 2004 del GHG Protocol ofrece tres límites: el control operacional cuenta todo lo que opera; el control financiero, todo lo que controla financieramente, y la participación accionarial, su porcentaje de cada operación. El control operacional es el más común, pero una ley de información puede imponer la elección."
  steps:
    - Enumere todas las entidades y centros y aplique un único enfoque a todos.
net-zero:
  questions:
    - "¿Qué significa cero emisiones netas para una empresa?"
    - net zero empresarial definición
    - El jefe quiere anunciar que vamos a ser net zero. ¿A qué nos comprometería?
  answer: Cero emisiones netas, para una empresa, significa reducir las emisiones de toda la cadena de valor alrededor de un 90 % o más y neutralizar después el resto con absorciones permanentes de carbono. Las NEIS (ESRS) exigen a la empresa con ese objetivo explicar cómo neutralizará esas emisiones residuales.
  steps:
    - Mida los tres alcances y fije un objetivo intermedio antes de anunciar nada.
neutral-vs-net-zero:
  questions:
    - "¿Qué diferencia hay entre neutro en carbono y cero emisiones netas?"
    - neutro en carbono vs net zero
    - Unas empresas dicen que son neutras y otras que son net zero. ¿En qué se diferencian?
  answer: Neutro en carbono suele significar que las emisiones de un año se igualaron con créditos de carbono, por poco que se redujeran. Cero emisiones netas significa reducir primero alrededor de un 90 % las emisiones de la cadena de valor y usar absorciones solo para lo que queda.
  steps:
    - Diga exactamente qué ha reducido y qué ha financiado.
sbti:
  questions:
    - "¿Qué es un objetivo basado en la ciencia?"
    - SBTi explicación
    - Un cliente quiere que tengamos metas climáticas «avaladas por la ciencia». ¿A qué se refiere?
  answer: Un objetivo basado en la ciencia reduce las emisiones de una empresa a un ritmo coherente con limitar el calentamiento a 1,5 °C. La iniciativa Science Based Targets (SBTi) publica criterios y valida los objetivos previo pago; participar es voluntario.
  steps:
    - Complete su inventario y lea después los criterios vigentes de la SBTi.
how-much-cut:
  questions:
    - "¿Cómo de ambicioso debe ser nuestro objetivo de reducción de emisiones?"
    - tasa de reducción anual alineada con 1,5 grados
    - Tenemos que elegir una cifra para nuestra meta de carbono. ¿Cuál sería creíble?
  answer: Una referencia muy usada para 1,5 °C es reducir las emisiones de alcance 1 y 2 al menos un 4,2 % del año base cada año, o un 42 % en diez años, y todos los alcances alrededor de un 90 % para 2050. Los sistemas de validación aplican sus propias trayectorias vigentes.
  steps:
    - Calcule el coste de las medidas que lograrían la reducción antes de comprometerse.
reduce:
  questions:
    - "¿Cómo puede una empresa reducir sus emisiones de carbono?"
    - mejores formas de reducir la huella de la empresa
    - Ya tenemos la cifra. ¿Qué deberíamos hacer en la práctica para bajarla?
  answer: Empiece por las mayores fuentes de su huella. Las medidas habituales son consumir menos energía, electrificar la calefacción y los vehículos, comprar electricidad renovable, volar menos y cambiar los materiales, el diseño de los productos y los proveedores.
  steps:
    - Ordene las opciones por toneladas ahorradas y coste por tonelada.
credit-what:
  questions:
    - "¿Qué es un crédito de carbono o compensación?"
    - compensación de carbono explicación
    - Una web dice que podemos pagar para anular nuestras emisiones. ¿Qué estaríamos comprando?
  answer: Un crédito de carbono es una unidad negociable que representa una tonelada de CO2e que un proyecto afirma haber reducido o absorbido. Compensar es retirar créditos para contrarrestar sus propias emisiones, que siguen siendo las mismas.
  steps:
    - Reduzca primero sus propias emisiones y compruebe la calidad de los créditos.
offsets-subtract:
  questions:
    - "¿Pueden restarse los créditos de carbono de las emisiones de alcance 1, 2 o 3 que declaramos?"
    - "¿descontar compensaciones de la huella?"
    - Emitimos 500 toneladas y compramos 500 toneladas de compensaciones. ¿Podemos declarar cero?
  answer: Las emisiones se declaran brutas, con los créditos de carbono por separado. Tanto el GHG Protocol como las NEIS (ESRS) dejan los créditos fuera de los totales de los alcances 1, 2 y 3.
  steps:
    - Añada una tabla aparte con los créditos retirados.
credit-quality:
  questions:
    - "¿Cómo valoramos la calidad de un crédito de carbono?"
    - criterios compensaciones de alta calidad
    - No paro de leer que las compensaciones son basura. ¿Cómo encontramos las que no lo son?
  answer: Un buen crédito de carbono es adicional, está medido con prudencia, es duradero, está verificado de forma independiente y se contabiliza una sola vez, y no desplaza las emisiones a otro lugar ni perjudica a las comunidades. El sello Core Carbon Principles del ICVCM y las calificaciones independientes de proyectos ayudan a cribarlos.
  steps:
    - Lea la documentación del proyecto y reparta las compras entre varios proyectos.
eu-neutral-product:
  questions:
    - "¿Podemos anunciar un producto a consumidores de la UE como neutro en carbono basándonos en compensaciones?"
    - "¿etiqueta climáticamente neutro por compensación permitida en la UE?"
    - Compramos compensaciones para nuestro café. ¿Pueden poner «climáticamente neutro» los paquetes de las tiendas europeas?
  answer: Desde el 27 de septiembre de 2026, la Directiva (UE) 2024/825 prohíbe decir a los consumidores que un producto o servicio tiene un impacto climático neutro, reducido o positivo basándose en la compensación. Se hace cumplir mediante el Derecho nacional de consumo.
  steps:
    - Retire esas afirmaciones de envases, webs y anuncios.
company-neutral-claim:
  questions:
    - "¿Qué necesitamos antes de decir que nuestra empresa es neutra en carbono?"
    - requisitos para declararse empresa neutra en carbono
    - Marketing quiere poner «somos neutros en carbono» en la web. ¿Qué tiene que haber detrás?
  answer: Declarar que una empresa es neutra en carbono requiere una huella completa, reducciones reales, buenos créditos retirados para el resto y una explicación destacada del alcance y la compensación. Sigue siendo jurídicamente arriesgado, y las afirmaciones de neutralidad de productos basadas en compensaciones están prohibidas en el marketing a consumidores de la UE.
  steps:
    - Prefiera una afirmación concreta de reducciones medidas y pida una revisión jurídica local.
greenwashing:
  questions:
    - "¿Qué es el greenwashing?"
    - greenwashing ecoblanqueo significado ejemplos
    - Han acusado a nuestro anuncio de hacernos parecer más ecológicos de lo que somos. ¿Qué cuenta como eso?
  answer: El greenwashing es dar una impresión falsa o infundada de beneficio ambiental. Sus formas típicas son las palabras vagas, destacar una pequeña mejora ocultando un gran daño, los sellos inventados y presentar compensaciones como reducciones.
  steps:
    - Enumere sus afirmaciones ecológicas públicas y asocie cada una a una evidencia.
verification-required:
  questions:
    - "¿Tiene que verificarse de forma independiente nuestra huella de carbono?"
    - verificación de emisiones obligatoria o no
    - "¿Tiene que revisar alguien de fuera nuestras cifras de carbono antes de compartirlas?"
  answer: Una huella de carbono voluntaria no necesita verificación externa salvo que la pida un cliente o un programa. Los informes de la CSRD requieren verificación limitada, y el Régimen de Comercio de Derechos de Emisión de la UE exige verificación acreditada.
  steps:
    - Diga claramente si sus cifras se han verificado.
base-year:
  questions:
    - "¿Cómo elegimos un año base para las emisiones?"
  answer: Elija como año base un año reciente y representativo del que tenga datos de emisiones completos y verificables. Evite los años distorsionados por paradas o picos puntuales, y documente por qué lo eligió.
  steps:
    - Compruebe si su programa de objetivos impone algún límite al año base.
cbam:
  questions:
    - "¿Qué es el Mecanismo de Ajuste en Frontera por Carbono de la UE?"
  answer: El MAFC (CBAM) pone un precio al carbono de las importaciones a la UE de hierro y acero, aluminio, cemento, abonos, hidrógeno y electricidad, y su fase definitiva rige desde el 1 de enero de 2026. La obligación recae en el importador, que usa valores por defecto oficiales o emisiones calculadas con el método del MAFC, no una huella corporativa.
  steps:
    - Compruebe sus códigos aduaneros y la exención vigente para pequeños importadores.
commuting:
  questions:
    - "¿Cómo calculamos las emisiones de los desplazamientos de los empleados al trabajo?"
  answer: Los desplazamientos al trabajo son alcance 3, categoría 7. Encueste al personal sobre distancia, medio de transporte y días presenciales, multiplique por un factor para cada medio de transporte y extrapole a toda la plantilla.
  steps:
    - Haga una breve encuesta anual y anote la tasa de respuesta.
product-footprint:
  questions:
    - "¿En qué se diferencia la huella de carbono de un producto de la corporativa?"
  answer: La huella de carbono de un producto suma las emisiones de un solo producto, hasta la puerta de la fábrica o durante toda su vida, habitualmente según ISO 14067. La huella corporativa abarca una organización durante un año, mientras que un análisis de ciclo de vida completo añade otros impactos ambientales.
  steps:
    - Acuerde con el comprador la unidad y las etapas del ciclo de vida.
biogenic:
  questions:
    - "¿Cómo se declaran las emisiones de biomasa y biocombustibles?"
  answer: El CO2 de quemar biomasa o biocombustible se declara aparte de los tres alcances. El metano y el óxido nitroso de su combustión van en el alcance 1, y las emisiones de producir el combustible, en el alcance 3.
  steps:
    - Muestre el CO2 biogénico en una línea propia.
estimates:
  questions:
    - "¿Podemos usar estimaciones cuando faltan datos de emisiones?"
  answer: Las estimaciones son normales en la contabilidad de carbono y mejores que omitir una fuente. Use un método razonado, como los meses contiguos, la cifra del año anterior o la superficie, y declárelo.
  steps:
    - Señale las cifras estimadas y sustituya las mayores por datos reales el año siguiente.
recs:
  questions:
    - "¿Qué diferencia hay entre los certificados de energía renovable y las compensaciones de carbono?"
  answer: Un certificado de energía renovable o garantía de origen representa un MWh de electricidad renovable y solo afecta a las cifras de electricidad basadas en el mercado. Un crédito de carbono representa una tonelada de CO2e reducida o absorbida en otro lugar y se declara aparte de su inventario.
  steps:
    - Lleve los certificados y los créditos en registros separados.
refrigerants:
  questions:
    - "¿Cómo contabilizamos las fugas de refrigerante?"
  answer: El refrigerante perdido por equipos que usted posee o controla es alcance 1. Tome como cantidad fugada los kilogramos recargados durante el año y multiplíquelos por el potencial de calentamiento global de ese gas.
  steps:
    - Obtenga el tipo de gas y las cantidades de los registros de mantenimiento.
waste-water:
  questions:
    - "¿Cómo entran los residuos y el agua en una huella de carbono?"
  answer: Los residuos y las aguas residuales tratados por terceros son alcance 3, categoría 5, y se calculan según cantidad, tipo y método de tratamiento. El suministro de agua es una compra de la categoría 1. Los ahorros por reciclaje no se restan del inventario.
  steps:
    - Pida a su gestor de residuos los pesos por vía de eliminación.
certificates-not-scope-1:
  questions:
    - "¿Pueden los certificados de electricidad renovable reducir las emisiones de alcance 1?"
  answer: Según el GHG Protocol, los certificados de electricidad renovable se aplican al consumo eléctrico en la cifra de alcance 2 basada en el mercado. No pueden descontarse del combustible que usted quema, que permanece en el alcance 1.
  steps:
    - Asigne los certificados solo a la electricidad consumida.
data-needed:
  questions:
    - "¿Qué datos debemos recopilar para una huella de carbono?"
  answer: Para una huella de carbono, recopile un año de consumo de electricidad, calor y combustible, recargas de refrigerante, viajes, transporte de mercancías, residuos y compras, además de la plantilla y los hábitos de desplazamiento al trabajo. Los fabricantes de bienes necesitan también los pesos de los materiales y las unidades vendidas.
  steps:
    - Asigne un responsable y un plazo a cada conjunto de datos.
electric-cars:
  questions:
    - "¿En qué alcance entra la recarga de los coches eléctricos de empresa?"
  answer: La electricidad de los vehículos eléctricos que usted posee u opera es alcance 2, y no tienen emisiones de escape en el alcance 1. Sume la recarga doméstica y pública, pero no vuelva a contar lo que ya incluyen los contadores de sus centros.
  steps:
    - Recopile los kWh de las tarjetas de recarga y las notas de gastos.
iso-14064-vs-14067:
  questions:
    - "¿En qué se diferencia ISO 14067 de ISO 14064?"
  answer: ISO 14064 abarca los inventarios de gases de efecto invernadero de las organizaciones (parte 1), los proyectos de reducción (parte 2) y la verificación (parte 3). ISO 14067 abarca la huella de carbono de un solo producto a lo largo de su ciclo de vida.
  steps:
    - Pregunte si el solicitante quiere una cifra de empresa o de producto.
purchases:
  questions:
    - "¿Cómo calculamos las emisiones de los bienes y servicios adquiridos?"
  answer: Agrupe las compras del año por tipo y multiplique el gasto por factores medios del sector; después sustituya las partidas mayores por pesos o cifras propias de los proveedores. Excluya nóminas, impuestos y todo lo contado en otro lugar, como la energía y los viajes.
  steps:
    - Exporte el libro de compras y empiece por los principales proveedores.
relevant-categories:
  questions:
    - "¿Cómo decidimos qué categorías del alcance 3 incluir?"
  answer: Estime de forma aproximada las 15 categorías del alcance 3 y valórelas por tamaño, su influencia, el riesgo y el interés de las partes interesadas. Declare y justifique cada exclusión; que sea difícil de medir es un mal motivo para omitir una categoría grande.
  steps:
    - Lleve una tabla de las categorías con una estimación y una decisión para cada una.
solar:
  questions:
    - "¿Cómo contabilizamos nuestros propios paneles solares?"
  answer: La energía solar que usted genera y consume no tiene emisiones de alcance 1 ni 2 y reduce la electricidad que compra, salvo que venda sus certificados. La energía vertida a la red no puede restarse de sus emisiones.
  steps:
    - Mida por separado la generación, la importación y el vertido.
supplier-data:
  questions:
    - "¿Cómo obtenemos datos de emisiones de los proveedores?"
  answer: Pregunte solo a los proveedores que concentran la mayor parte de sus emisiones estimadas, con una breve solicitud tipo de huellas de producto o totales de empresa y del método usado. Use medias del sector para el resto, y añada obligaciones de datos al renovar los contratos.
  steps:
    - Consulte los informes publicados de los proveedores antes de enviar una encuesta.
trees:
  questions:
    - "¿Pagar por plantar árboles hace por sí solo neutra en carbono a una empresa?"
  answer: Los árboles recién plantados tardan décadas en absorber carbono y pueden morir o arder, por lo que plantarlos no anula las emisiones de hoy. Descríbalo como una contribución a la naturaleza, sin afirmar neutralidad.
  steps:
    - Indique cuántos árboles se plantaron, dónde y por quién.
value-chain-cap:
  questions:
    - "¿Cuántos datos de carbono puede exigir a un pequeño proveedor una empresa que informa según la CSRD?"
  answer: Para su informe CSRD, una empresa no puede exigir a socios con 1.000 empleados o menos más de lo que cubre la norma voluntaria de la UE. Debe señalar cualquier punto adicional, y el socio puede rechazarlo.
  steps:
    - Pregunte al cliente qué preguntas exceden la norma voluntaria.
    - "Consulte la ley nacional: los Estados miembros tienen hasta el 19 de marzo de 2027 para introducir este límite."
