root-cause-analysis:
  questions:
    - "¿Cómo se hace un análisis de causa raíz?"
    - pasos análisis de causa raíz
    - El mismo defecto vuelve una y otra vez. ¿Cómo llegamos al fondo del asunto?
  answer: Para un análisis de causa raíz, defina el problema con hechos, observe dónde ocurre, enumere las causas posibles y contrástelas con evidencias. Siga hasta llegar a una causa del proceso cuya eliminación impediría que el problema se repita.
  steps:
    - Implique a quienes hacen el trabajo.
    - Guarde también las evidencias de las causas que descartó.
five-whys:
  questions:
    - "¿Cómo funciona el método de los 5 porqués?"
    - "5 porqués explicación con ejemplo"
    - Mi jefe dice que siga preguntando por qué hasta dar con el motivo de un fallo. ¿Cómo se hace bien?
  answer: "En los 5 porqués, pregunta por qué ocurrió el problema y luego por qué ocurrió eso, contrastando cada respuesta con evidencias hasta llegar a una causa del proceso. Por ejemplo: se envió la pieza equivocada, porque el contenedor estaba mal etiquetado, porque nadie revisa las etiquetas tras mover existencias."
  steps:
    - Lea la cadena al revés con «por tanto» para comprobar su lógica.
fishbone:
  questions:
    - "¿Qué es un diagrama de espina de pescado?"
    - diagrama de Ishikawa categorías 6M
    - "¿Cómo puede un equipo poner en una sola página todos los posibles motivos de un defecto?"
  answer: El diagrama de espina de pescado, o de Ishikawa, sitúa el problema en la cabeza y ordena las causas posibles en ramas, a menudo personas, máquina, método, material, medición y entorno. Produce sospechosos, que después hay que contrastar con datos.
  steps:
    - Elija las causas más probables y asigne una prueba a cada una.
human-error:
  questions:
    - "¿Es el error humano una causa raíz aceptable?"
    - auditor rechaza error del operario como causa raíz
    - Escribimos que el trabajador se descuidó y el cliente nos devolvió el informe. ¿Qué quiere que pongamos?
  answer: El error humano rara vez se acepta como causa raíz, porque no explica por qué el proceso permitió el fallo o no lo detectó. Examine las instrucciones, la disposición del puesto, las herramientas, la carga de trabajo, la formación y las comprobaciones.
  steps:
    - Pregúntese si otra persona competente podría cometer el mismo error.
pareto:
  questions:
    - "¿Para qué sirve un diagrama de Pareto?"
    - análisis de Pareto 80/20 defectos
    - Tenemos decenas de tipos de defecto. ¿Cómo mostramos cuáles atacar primero?
  answer: El diagrama de Pareto ordena las categorías de problemas por frecuencia o coste, con una línea acumulada, para mostrar las pocas que causan la mayor parte de la pérdida. El reparto 80/20 es una regla orientativa, y un defecto raro pero peligroso sigue siendo prioritario.
  steps:
    - Ordene por coste, además de por número.
seven-tools:
  questions:
    - "¿Cuáles son las siete herramientas básicas de la calidad?"
    - lista 7 herramientas de calidad
    - Soy nuevo en calidad. ¿Qué gráficos y técnicas sencillos debería aprender primero?
  answer: Las siete herramientas básicas de la calidad son el diagrama de causa y efecto, la hoja de verificación, el gráfico de control, el histograma, el diagrama de Pareto, el diagrama de dispersión y la estratificación. Algunas listas sustituyen la estratificación por el diagrama de flujo o el gráfico de tendencia.
  steps:
    - Empiece con una hoja de verificación y un diagrama de Pareto de los defectos de un mes.
capa:
  questions:
    - "¿Qué es CAPA?"
    - CAPA significado y proceso
    - Un cliente pregunta por nuestro sistema para resolver problemas y evitar que vuelvan. ¿Cómo es uno?
  answer: "CAPA significa acción correctiva y preventiva: un proceso para eliminar las causas de problemas reales y potenciales. Usted registra el problema, evalúa su riesgo, lo contiene, halla la causa, actúa y comprueba después que la acción funcionó."
  steps:
    - Lleve un único registro con responsables, fechas límite y comprobaciones de eficacia.
corrective-vs-preventive:
  questions:
    - "¿Qué diferencia hay entre acción correctiva y preventiva?"
    - acción correctiva vs preventiva ejemplos
    - Nuestro formulario tiene una casilla para evitar que se repita y otra para prevención. ¿No son lo mismo?
  answer: La acción correctiva elimina la causa de un problema que ya ha ocurrido, para que no se repita. La preventiva elimina la causa de uno que aún no ha ocurrido, por ejemplo tras una tendencia preocupante o un análisis de riesgos.
  steps:
    - No invente una acción preventiva solo para rellenar la casilla.
when-capa:
  questions:
    - "¿Cuándo debemos abrir una CAPA?"
    - criterios para abrir CAPA
    - Registramos muchos fallos pequeños. ¿Cuáles merecen una investigación completa?
  answer: Abra una CAPA cuando un problema sea grave, recurrente o sistémico, como un asunto de seguridad o regulatorio, una queja importante, una no conformidad de auditoría o una tendencia adversa. Los problemas aislados de bajo riesgo suelen poder corregirse, registrarse y seguirse en tendencias.
  steps:
    - Ponga por escrito sus criterios y documente el motivo cuando decida no abrirla.
effectiveness-check:
  questions:
    - "¿Cómo se redacta la verificación de eficacia de una CAPA?"
    - ejemplos criterios de eficacia CAPA
    - Ya aplicamos la solución. ¿Cómo demostramos que de verdad funcionó?
  answer: La verificación de eficacia de una CAPA indica de antemano qué se medirá, el nivel de aceptación y el periodo, como ninguna caja mal etiquetada en los próximos 20 lotes. Elija un periodo en el que el problema se habría repetido de otro modo; terminar la acción no es una prueba.
  steps:
    - Haga que revise los datos alguien distinto del responsable de la acción.
eight-d:
  questions:
    - "¿Cuáles son los pasos del 8D?"
    - informe 8D ocho disciplinas
    - Un cliente nos ha pedido un informe de ocho pasos sobre un defecto. ¿Qué lleva?
  answer: "Los pasos del 8D son: D1 formar un equipo, D2 describir el problema, D3 contenerlo, D4 hallar las causas raíz, D5 elegir y verificar las acciones correctivas, D6 implantarlas y validarlas, D7 prevenir la recurrencia y D8 reconocer al equipo. Muchos añaden un D0 de preparación y respuesta de emergencia."
  steps:
    - Pregunte si el cliente tiene su propia plantilla y sus plazos.
fmea:
  questions:
    - "¿Qué es un AMFE?"
    - AMEF FMEA análisis modal de fallos y efectos explicación
    - "¿Cómo podemos averiguar por adelantado qué podría fallar en un producto o proceso?"
  answer: El análisis modal de fallos y efectos (AMFE o FMEA) es un método en equipo para enumerar cómo podría fallar un producto o proceso, con los efectos, las causas y los controles de cada fallo. Puntuar la gravedad, la ocurrencia y la detección muestra dónde actuar primero.
  steps:
    - Parta de un flujo del proceso o una lista de funciones, con los defectos pasados a mano.
dfmea-pfmea:
  questions:
    - "¿Qué diferencia hay entre un DFMEA y un PFMEA?"
    - AMFE de diseño vs AMFE de proceso
    - El cliente quiere dos análisis de fallos, uno del plano y otro de la fábrica. ¿En qué se diferencian?
  answer: El AMFE de diseño examina cómo podría fallar el producto por su diseño, y corresponde a quien responde de ese diseño. El AMFE de proceso examina qué podría salir mal al fabricarlo o montarlo, y alimenta el plan de control.
  steps:
    - Traslade las gravedades y las características especiales del AMFE de diseño al de proceso.
rpn:
  questions:
    - "¿Cómo se calcula el número de prioridad de riesgo en un AMFE?"
    - fórmula NPR RPN
    - Nuestra hoja de fallos tiene tres puntuaciones en cada línea. ¿Cómo se combinan en una?
  answer: El número de prioridad de riesgo (NPR) es la gravedad multiplicada por la ocurrencia y por la detección. Cada una se puntúa normalmente de 1 a 10, lo que da de 1 a 1000; una puntuación de detección alta significa que es improbable detectar el fallo.
  steps:
    - Acuerde las tablas de valoración antes de puntuar.
control-plan:
  questions:
    - "¿Qué es un plan de control?"
    - plan de control contenido y relación con el AMFE de proceso
    - El cliente quiere una tabla de todo lo que comprobamos durante la producción. ¿Qué debe mostrar?
  answer: Un plan de control recoge, para cada paso del proceso, las características que controlar, la especificación, el método de medición, el tamaño y la frecuencia de la muestra, el método de control y el plan de reacción. Lleva a la práctica los controles elegidos en el AMFE de proceso.
  steps:
    - Compruebe que el flujo del proceso, el AMFE y el plan de control coinciden paso a paso.
ppap:
  questions:
    - "¿Qué es el PPAP?"
    - proceso de aprobación de piezas de producción explicación
    - Un cliente no acepta piezas de serie hasta que le enviemos un dosier de aprobación. ¿Qué es eso?
  answer: El proceso de aprobación de piezas de producción (PPAP) demuestra a un cliente que su proceso real de producción puede fabricar piezas conformes de manera constante. Tiene hasta 18 elementos, entre ellos los AMFE, un plan de control, estudios de medición y de capacidad, resultados dimensionales y una garantía de presentación de piezas.
  steps:
    - Pregunte al cliente qué nivel de presentación quiere.
spc:
  questions:
    - "¿Qué es el control estadístico de procesos?"
    - SPC y gráficos de control explicación
    - "¿Cómo podemos saber por las mediciones que un proceso se está desviando antes de que genere chatarra?"
  answer: El control estadístico de procesos (SPC) representa las mediciones del proceso en orden temporal frente a límites calculados a partir de su propia variación. Un punto fuera de los límites, o un patrón no aleatorio, señala un cambio que investigar, a menudo antes de que haya defectos.
  steps:
    - Empiece con una característica importante y un instrumento del que se fíe.
control-vs-spec:
  questions:
    - "¿Los límites de control son lo mismo que los límites de especificación?"
    - "¿usar límites de especificación como límites de control?"
    - "¿Podemos dibujar sin más las tolerancias del plano en el gráfico del proceso como líneas de control?"
  answer: Los límites de control se calculan con datos del proceso, normalmente a tres desviaciones típicas a cada lado de la línea central, y muestran si el proceso es estable. Los de especificación proceden del cliente o del diseño y muestran qué es aceptable; un proceso estable puede fabricar igualmente piezas malas.
  steps:
    - Calcule los límites con sus datos y evalúe después la capacidad por separado.
cp-cpk:
  questions:
    - "¿Qué diferencia hay entre Cp y Cpk?"
    - fórmula Cp Cpk
    - Nuestro informe muestra dos cifras de capacidad del proceso y una es mucho más baja. ¿Qué nos dice cada una?
  answer: El Cp es la amplitud de la tolerancia dividida entre seis desviaciones típicas, e ignora el centrado. El Cpk es la distancia de la media al límite de especificación más cercano dividida entre tres desviaciones típicas, así que un Cpk muy inferior al Cp significa que el proceso está descentrado.
  steps:
    - Confirme que el proceso es estable antes de fiarse de cualquiera de las dos cifras.
good-cpk:
  questions:
    - "¿Cuál es un buen valor de Cpk?"
    - Cpk mínimo 1,33 vs 1,67
    - "¿Qué índice de capacidad esperarán los clientes de nuestro proceso?"
  answer: El mínimo habitual es un Cpk de al menos 1,33, y a menudo se pide 1,67 para características críticas o estudios iniciales de automoción. Por debajo de 1,0, la dispersión del proceso rebasa un límite de especificación; decide el requisito del cliente.
  steps:
    - Si es demasiado bajo, centre primero el proceso y reduzca después la variación.
aql:
  questions:
    - "¿Qué significa AQL en la inspección por muestreo?"
    - AQL NCA 2,5 significado
    - La fábrica dice que inspecciona a 2,5. ¿Qué nos dice ese número?
  answer: El límite de calidad aceptable (AQL) es el peor nivel medio de defectos tolerable en una serie continua de lotes. Con AQL 2,5, los lotes con un 2,5 % de unidades defectuosas se aceptan la mayoría de las veces; no garantiza que un lote aceptado sea así de bueno.
  steps:
    - Acuerde límites distintos para los defectos críticos, mayores y menores.
calibration-vs-verification:
  questions:
    - "¿Qué diferencia hay entre calibración, verificación y ajuste?"
    - calibración vs verificación
    - Nuestra balanza ha vuelto con una hoja de lecturas, pero nadie la ha modificado. ¿Qué le han hecho exactamente?
  answer: La calibración compara un instrumento con un patrón de referencia y registra su error y la incertidumbre. La verificación confirma que cumple un requisito declarado, como una tolerancia, y el ajuste lo modifica para reducir el error; la calibración por sí sola no cambia nada.
  steps:
    - Diga al laboratorio cuál de las tres cosas quiere.
calibration-intervals:
  questions:
    - "¿Cómo fijamos los intervalos de calibración?"
    - justificación ampliar intervalo de calibración
    - Nuestros instrumentos pasan todos los años. ¿Cómo decidimos si comprobarlos con menos frecuencia?
  answer: Fije el intervalo de calibración inicial según la recomendación del fabricante, la intensidad de uso del instrumento y el coste de una lectura errónea; doce meses es una primera opción habitual. Alárguelo tras varios resultados dentro de tolerancia con poca deriva, y acórtelo tras un fallo.
  steps:
    - Documente el historial que respalda cada cambio.
gauge-rr:
  questions:
    - "¿Qué es un estudio R&R?"
    - gage R&R repetibilidad reproducibilidad cómo se hace
    - Dos inspectores obtienen lecturas distintas en la misma pieza. ¿Cómo averiguamos cuánto se debe a la medición?
  answer: Un estudio R&R mide la repetibilidad, la variación cuando una persona vuelve a medir una pieza, y la reproducibilidad, la variación entre personas. Lo típico es que tres operarios midan diez piezas dos o tres veces cada una, en orden aleatorio.
  steps:
    - Elija piezas que abarquen el rango normal del proceso.
write-sop:
  questions:
    - "¿Cómo se redacta un buen procedimiento operativo estándar?"
    - POE PNT formato y contenido
    - Tengo que poner por escrito cómo se hace un trabajo para que todos lo hagan igual. ¿Qué debe incluir el documento?
  answer: Un procedimiento operativo estándar (POE o SOP) indica su propósito, alcance y responsabilidades, y después pasos numerados con órdenes sencillas, con los criterios de aceptación y los registros que guardar. Añada título, versión y aprobación, y redáctelo con quienes hacen el trabajo.
  steps:
    - Haga que un recién llegado siga el borrador antes de aprobarlo.
quality-kpis:
  questions:
    - "¿Qué KPI de calidad deberíamos seguir?"
    - ejemplos indicadores de calidad
    - El jefe quiere una página mensual con cifras de lo bien que trabajamos. ¿Qué debería llevar?
  answer: Son KPI de calidad habituales el rendimiento a la primera, el coste de desechos y reprocesos, las quejas o devoluciones de clientes, las entregas a tiempo, los defectos de proveedores y las acciones correctivas vencidas. Elija unos pocos ligados a las necesidades del cliente, cada uno con definición, responsable y meta.
  steps:
    - Muestre tendencias en el tiempo en vez de un solo mes.
cost-of-quality:
  questions:
    - "¿Qué es el coste de la calidad?"
    - costes de la no calidad COPQ categorías
    - "¿Cómo le enseño a la dirección, en dinero, lo que cuestan nuestros errores y comprobaciones?"
  answer: "El coste de la calidad tiene cuatro partes: prevención, evaluación, fallos internos, como desechos y reprocesos, y fallos externos, como devoluciones y garantías. Las dos categorías de fallos juntas son el coste de la no calidad."
  steps:
    - Empiece por los desechos, los reprocesos y los abonos como porcentaje de las ventas.
complaint-process:
  questions:
    - "¿Cómo debemos gestionar la queja de un cliente?"
    - pasos proceso de gestión de reclamaciones
    - Un cliente enfadado dice que nuestro producto es defectuoso. ¿Qué debería pasar a partir de ahora?
  answer: Registre la queja y acuse recibo, evalúe su gravedad, incluido cualquier deber de seguridad o notificación, y dé una solución al cliente. Después investigue en proporción al riesgo, explique el resultado, elimine la causa cuando haga falta y revise las tendencias.
  steps:
    - Dé al cliente un contacto con nombre y una fecha para la próxima comunicación.
dmaic:
  questions:
    - "¿Qué es DMAIC?"
    - fases DMAIC seis sigma
    - Tenemos desde hace tiempo un problema de rendimiento y nos han dicho que hagamos un proyecto de mejora basado en datos. ¿Cuáles son las etapas?
  answer: "DMAIC es el método de proyectos de Seis Sigma: definir el problema, medir el desempeño actual, analizar las causas, mejorar el proceso y controlarlo para mantener la mejora. Conviene a problemas crónicos de causa desconocida."
  steps:
    - Redacte un acta de proyecto de una página con una meta medible.
first-article:
  questions:
    - "¿Qué es una inspección de primer artículo?"
  answer: Una inspección de primer artículo comprueba todos los requisitos del plano en una pieza de la primera serie de producción, para demostrar que el proceso puede fabricarla correctamente. Se repite, total o parcialmente, tras cambios o una larga interrupción de la producción; el sector aeroespacial usa el formato AS9102.
  steps:
    - Numere cada característica en el plano y registre su resultado.
five-w-two-h:
  questions:
    - "¿Qué es 5W2H y cuándo se usa?"
  answer: "5W2H pregunta qué, por qué, quién, dónde, cuándo, cómo y cuánto; el QQOQCP francés es la misma idea. Úselo para describir un problema antes de buscar causas, o para concretar cada acción de un plan."
  steps:
    - Ponga las preguntas como columnas de su plan.
kaizen:
  questions:
    - "¿Qué es kaizen?"
  answer: Kaizen, llamado KVP o proceso de mejora continua en los países de habla alemana, consiste en mejorar el trabajo mediante pequeños cambios frecuentes hechos por quienes lo realizan. Un evento kaizen lo concentra en un proceso durante unos días.
  steps:
    - Pruebe un pequeño cambio y mida el resultado.
poka-yoke:
  questions:
    - "¿Qué es poka-yoke?"
  answer: El poka-yoke, o sistema a prueba de errores, diseña una tarea para que un error no pueda producirse o se advierta de inmediato. Son ejemplos un utillaje que solo admite la pieza en una posición, un sensor que detiene la línea y un formulario que rechaza entradas no válidas.
  steps:
    - Pruebe periódicamente cada dispositivo con una pieza que se sepa defectuosa.
containment:
  questions:
    - "¿Qué es una acción de contención?"
  answer: "La contención es una acción temporal que protege al cliente mientras se busca la causa: detener envíos, retener y seleccionar existencias o añadir inspección. Abarque el producto en curso, los almacenes, la mercancía en tránsito y las existencias del cliente, y manténgala hasta que se demuestre la solución definitiva."
  steps:
    - Registre las cantidades revisadas y rechazadas, e identifique el primer envío sin defectos.
containment-vs-corrective:
  questions:
    - "¿En qué se diferencia la contención de la acción correctiva en 8D?"
  answer: En 8D, la contención (D3) protege temporalmente al cliente, por ejemplo seleccionando o poniendo en cuarentena las existencias. La acción correctiva (D5 y D6) elimina la causa raíz para que el problema no vuelva.
  steps:
    - Mantenga la contención hasta que se demuestre que la solución funciona.
core-tools:
  questions:
    - "¿Cuáles son las cinco core tools de automoción?"
  answer: Las cinco core tools de automoción son la planificación avanzada de la calidad del producto (APQP), el proceso de aprobación de piezas de producción (PPAP), el análisis modal de fallos y efectos (AMFE), el análisis de sistemas de medición (MSA) y el control estadístico de procesos (SPC). El plan de control tiene ahora también su propio manual.
  steps:
    - Compruebe qué manuales y ediciones exige su cliente.
eight-d-timing:
  questions:
    - "¿En qué plazo debe entregarse un informe 8D?"
  answer: Los plazos del 8D los fija el cliente. Lo típico es la contención en 24 a 48 horas, la causa raíz y un plan de acción en unas dos semanas, y el cierre en 30 a 60 días.
  steps:
    - Consulte el manual de proveedores del cliente y envíe avances intermedios.
five-s:
  questions:
    - "¿Qué son las 5S?"
  answer: "Las 5S organizan un lugar de trabajo en cinco pasos: clasificar, ordenar, limpiar, estandarizar y mantener. El objetivo es que todo lo que falte, esté fuera de sitio o sea anormal se vea de un vistazo."
  steps:
    - Haga un piloto en un área con quienes trabajan en ella.
rpn-threshold:
  questions:
    - "¿Existe un umbral estándar de NPR para actuar en un AMFE?"
  answer: No existe un umbral estándar de NPR, y se desaconsejan los cortes fijos como 100 porque un fallo grave puede tener un total bajo. Mire primero la gravedad, luego la ocurrencia y la detección, y siga cualquier regla del cliente.
  steps:
    - Revise toda gravedad de 9 o 10, sea cual sea su NPR.
five-s-required:
  questions:
    - "¿Exige ISO 9001 las 5S?"
  answer: ISO 9001 no exige las 5S, el método de clasificar, ordenar, limpiar, estandarizar y mantener un lugar de trabajo. Exige un ambiente de trabajo adecuado, que las 5S pueden ayudar a lograr.
  steps:
    - Adóptelas solo donde ayuden.
histogram:
  questions:
    - "¿Para qué se usa un histograma en calidad?"
  answer: Un histograma muestra con qué frecuencia caen las mediciones en cada intervalo, y revela el centro, la dispersión y la forma de un proceso frente a la especificación. No muestra el cambio en el tiempo.
  steps:
    - Represente al menos 50 lecturas con los límites marcados.
limits-data:
  questions:
    - "¿Cuántos datos necesitamos para fijar límites de control?"
  answer: La pauta habitual para fijar límites de control es de 20 a 25 subgrupos, o unas 100 lecturas, tomados en orden cronológico y en condiciones normales. Los límites obtenidos con menos datos pueden usarse como provisionales.
  steps:
    - Investigue cualquier señal en los datos de partida antes de fijar los límites.
verbal-complaints:
  questions:
    - "¿Deben registrarse las quejas verbales?"
  answer: Es buena práctica registrar toda expresión de insatisfacción que espere respuesta, llegue por teléfono, en persona o en línea. Omitir las resueltas en el acto oculta problemas recurrentes.
  steps:
    - Dé al personal de atención una forma rápida de registrarlas.
