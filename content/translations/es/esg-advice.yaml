"CSRD-4":
  elements:
    - ["Verificación independiente", "[Firma] ha emitido un dictamen de verificación limitada sobre este estado."]
  fix: "Designe un verificador antes del cierre del ejercicio y publique su dictamen."
  evidence: ["Informe de verificación", "Carta de encargo"]
"BP-1":
  elements:
    - ["Perímetro de la información", "Este estado se consolida sobre la misma base que nuestros estados financieros y abarca [etapas de la cadena de valor]."]
  fix: "Empiece el informe con su perímetro y concílielo con las cuentas."
  evidence: ["Lista de entidades consolidadas", "Nota sobre el perímetro"]
"BP-2":
  elements:
    - ["Estimaciones y reexpresiones", "Señalamos las cifras estimadas y explicamos los cambios de método y los datos reexpresados del ejercicio anterior."]
  fix: "Añada una nota sobre estimaciones, cambios de método y reexpresiones."
  evidence: ["Notas de estimación", "Registro de reexpresiones"]
"GOV-1":
  elements:
    - ["Composición del consejo", "Nuestro consejo tiene [número] miembros, de los que el [porcentaje] son mujeres y el [porcentaje] independientes."]
    - ["Supervisión y conocimientos", "[Comisión] supervisa la sostenibilidad y tiene conocimientos especializados en [temas]."]
  fix: "Publique la composición del consejo e indique quién supervisa la sostenibilidad."
  evidence: ["Reglamento de la comisión", "Matriz de competencias del consejo"]
"GOV-2":
  elements:
    - ["Información al consejo", "[Rol] informa al consejo cada [periodo]; este año el consejo trató [asuntos]."]
  fix: "Enumere los asuntos de sostenibilidad que trató el consejo y cuándo."
  evidence: ["Órdenes del día del consejo", "Documentos informativos"]
"GOV-3":
  elements:
    - ["Vínculo con la retribución", "El [porcentaje] de la retribución variable de los directivos depende de [metas de sostenibilidad]."]
  fix: "Indique qué parte de la retribución variable está ligada a la sostenibilidad, o que ninguna lo está."
  evidence: ["Política de remuneraciones", "Cuadros de objetivos de la retribución variable"]
"GOV-4":
  elements:
    - ["Mapa de la diligencia debida", "Esta tabla muestra dónde se describe cada paso de nuestra diligencia debida."]
  fix: "Añada una tabla que vincule cada paso de la diligencia debida con su apartado."
  evidence: ["Tabla de correspondencias de la diligencia debida"]
"GOV-5":
  elements:
    - ["Controles de la información", "Los datos de sostenibilidad pasan por [controles], y los hallazgos se elevan al comité de auditoría."]
  fix: "Asigne un responsable y un revisor a cada métrica y describa los controles."
  evidence: ["Matriz de controles de los datos publicados", "Revisiones firmadas"]
"SBM-1":
  elements:
    - ["Negocio y cadena de valor", "Suministramos [productos] a [mercados], y nuestra cadena de valor va desde [proveedores] hasta [clientes]."]
  fix: "Describa el modelo de negocio y dibuje la cadena de valor."
  evidence: ["Mapa de la cadena de valor", "Documento de estrategia"]
"SBM-2":
  elements:
    - ["Diálogo con las partes interesadas", "Dialogamos con [grupos de interés] a través de [canales] y atendemos sus opiniones mediante [medios]."]
  fix: "Recoja en una tabla las partes interesadas, los canales, sus inquietudes y la respuesta que usted les da."
  evidence: ["Mapa de partes interesadas", "Registros del diálogo"]
"SBM-3":
  elements:
    - ["Temas materiales", "Nuestros impactos, riesgos y oportunidades materiales son [lista], y afectan a nuestra estrategia a través de [efectos]."]
  fix: "Enumere cada asunto material con su ubicación, horizonte temporal y efecto estratégico."
  evidence: ["Registro de impactos, riesgos y oportunidades"]
"IRO-1":
  elements:
    - ["Método de evaluación", "Realizamos una evaluación de doble materialidad en la que puntuamos la gravedad, la probabilidad y el efecto financiero con respecto a [umbrales]."]
  fix: "Documente los pasos, las puntuaciones y los umbrales de la evaluación."
  evidence: ["Hoja de cálculo de las puntuaciones", "Registros de consultas"]
"IRO-2":
  elements:
    - ["Índice de contenidos", "El índice recoge cada requisito de información cubierto y su página."]
  fix: "Añada un índice de la información incluida y, si omite el clima, justifíquelo."
  evidence: ["Índice de contenidos"]
"E1-1":
  elements:
    - ["Plan de transición", "Nuestro plan de transición, aprobado por el consejo, se alinea con el objetivo de 1,5 °C mediante [palancas] e [inversión]."]
  fix: "Publique el plan con sus palancas y su financiación, o indique cuándo lo tendrá."
  evidence: ["Plan de transición aprobado", "Plan de inversiones"]
"E1-2":
  elements:
    - ["Política climática", "Nuestra política climática abarca la mitigación, la adaptación, la eficiencia energética y las energías renovables."]
  fix: "Resuma la política climática, su alcance y su responsable."
  evidence: ["Política climática aprobada"]
"E1-3":
  elements:
    - ["Acciones climáticas", "Invertimos [importe] en [acciones], con lo que redujimos las emisiones en [toneladas]."]
  fix: "Indique el ahorro y el coste de cada acción climática."
  evidence: ["Lista de proyectos con ahorros y gasto"]
"E1-4":
  elements:
    - ["Metas de reducción", "Reduciremos las emisiones de alcance [1, 2, 3] un [porcentaje] para 2030 con respecto a [año base]."]
  fix: "Fije una meta bruta para 2030 con su año base y sus alcances."
  evidence: ["Cálculo de la meta", "Inventario del año base"]
"E1-5":
  elements:
    - ["Cifras de energía", "Consumimos [número] MWh de energía, el [porcentaje] de origen renovable."]
  fix: "Informe de la energía en MWh por fuente."
  evidence: ["Facturas de suministros", "Registro de consumos energéticos"]
"E1-6":
  elements:
    - ["Alcances 1 y 2", "Nuestras emisiones de alcance 1 fueron de [número] tCO2e, y las de alcance 2, de [número] según la ubicación y de [número] según el mercado."]
    - ["Alcance 3", "Las emisiones de alcance 3 fueron de [número] tCO2e en [categorías]."]
    - ["Intensidad", "Las emisiones fueron de [número] tCO2e por millón de ingresos netos."]
  fix: "Elabore un inventario de los tres alcances, con ambos métodos para el alcance 2."
  evidence: ["Inventario de gases de efecto invernadero", "Factores de emisión utilizados"]
"E1-7":
  elements:
    - ["Créditos y absorciones", "Cancelamos [número] toneladas de créditos certificados conforme a [estándar]."]
  fix: "Presente los créditos y las absorciones por separado de las emisiones brutas."
  evidence: ["Certificados de retirada de créditos"]
  onlyIf: "la empresa tiene proyectos de absorción, compra créditos de carbono o hace declaraciones de cero emisiones netas o de neutralidad"
"E1-8":
  elements:
    - ["Precio del carbono", "Aplicamos un precio interno de [importe] por tonelada a [decisiones]."]
  fix: "Indique el precio, su fundamento y dónde se usa."
  evidence: ["Método de fijación del precio"]
  onlyIf: "la empresa usa un precio interno del carbono"
"E1-9":
  elements:
    - ["Exposición al riesgo climático", "Activos por valor de [importe] y el [porcentaje] de los ingresos están expuestos a riesgos físicos o de transición."]
  fix: "Estime los activos e ingresos expuestos en cada escenario."
  evidence: ["Modelo de riesgo climático", "Conciliación con las cuentas"]
"E2-1":
  elements:
    - ["Política de contaminación", "Nuestra política es prevenir la contaminación del aire, el agua y el suelo y eliminar gradualmente las sustancias nocivas."]
  fix: "Indique los contaminantes y las sustancias que cubre la política."
  evidence: ["Política de contaminación"]
  onlyIf: "la contaminación es un tema material"
"E2-2":
  elements:
    - ["Acciones contra la contaminación", "Destinamos [importe] a [medidas] para reducir la contaminación."]
  fix: "Enumere las medidas contra la contaminación con su coste."
  evidence: ["Registros de los proyectos de reducción"]
  onlyIf: "la contaminación es un tema material"
"E2-3":
  elements:
    - ["Metas de contaminación", "Reduciremos [contaminante] un [porcentaje] para [año]."]
  fix: "Asigne a cada meta de contaminación un valor de referencia y una fecha."
  evidence: ["Registro de seguimiento de las metas"]
  onlyIf: "la contaminación es un tema material"
"E2-4":
  elements:
    - ["Cantidades de contaminantes", "Emitimos [toneladas] de [contaminante] al aire, al agua y al suelo."]
  fix: "Recoja en una tabla las emisiones por contaminante y medio."
  evidence: ["Resultados de las mediciones", "Declaraciones al registro de emisiones"]
  onlyIf: "la contaminación es un tema material"
"E2-5":
  elements:
    - ["Cantidades de sustancias", "Utilizamos [toneladas] de sustancias preocupantes, incluidas [toneladas] de sustancias extremadamente preocupantes."]
  fix: "Sume sus productos químicos por clase de peligro y señale las sustancias extremadamente preocupantes (SVHC)."
  evidence: ["Inventario de productos químicos"]
  onlyIf: "la contaminación es un tema material"
"E2-6":
  elements:
    - ["Costes de la contaminación", "Mantenemos provisiones de [importe] para descontaminación y gastamos [importe] en incidentes."]
  fix: "Cuantifique las provisiones para descontaminación y los costes de los incidentes."
  evidence: ["Cálculos de las provisiones"]
  onlyIf: "la contaminación es un tema material"
"E3-1":
  elements:
    - ["Política de agua", "Nuestra política de agua abarca el abastecimiento, el tratamiento y el uso en zonas de estrés hídrico."]
  fix: "Extienda la política a todos los centros situados en zonas de estrés hídrico."
  evidence: ["Política de agua"]
  onlyIf: "el agua o los recursos marinos son un tema material"
"E3-2":
  elements:
    - ["Acciones sobre el agua", "Invertimos [importe] en ahorrar y reutilizar agua en [centros]."]
  fix: "Enumere los proyectos de agua por centro y nivel de riesgo."
  evidence: ["Registros de los proyectos de agua"]
  onlyIf: "el agua o los recursos marinos son un tema material"
"E3-3":
  elements:
    - ["Metas de agua", "Reduciremos el consumo de agua un [porcentaje] para [año]."]
  fix: "Fije una meta de agua con fecha para los centros de alto riesgo."
  evidence: ["Registro de seguimiento de las metas de agua"]
  onlyIf: "el agua o los recursos marinos son un tema material"
"E3-4":
  elements:
    - ["Cifras de agua", "Consumimos [número] m3 de agua, [número] de ellos en zonas de estrés hídrico, y reutilizamos [número]."]
  fix: "Informe del agua por volumen y señale los centros con estrés hídrico."
  evidence: ["Lecturas de contadores", "Análisis del estrés hídrico"]
  onlyIf: "el agua o los recursos marinos son un tema material"
"E3-5":
  elements:
    - ["Exposición al riesgo hídrico", "La escasez de agua podría costarnos [importe] de aquí a [año]."]
  fix: "Estime cuánto podría costar la escasez de agua."
  evidence: ["Valoración del riesgo hídrico"]
  onlyIf: "el agua o los recursos marinos son un tema material"
"E4-1":
  elements:
    - ["Resiliencia ante los riesgos de la naturaleza", "Evaluamos la resiliencia de nuestro modelo de negocio ante la pérdida de biodiversidad a lo largo de [horizonte temporal]."]
  fix: "Evalúe cómo depende el negocio de la naturaleza y publique el resultado."
  evidence: ["Análisis de resiliencia relativo a la naturaleza"]
  onlyIf: "la biodiversidad es un tema material"
"E4-2":
  elements:
    - ["Política de biodiversidad", "Nuestra política de biodiversidad abarca los emplazamientos sensibles, el aprovisionamiento y la deforestación."]
  fix: "Incluya en la política los emplazamientos sensibles y el aprovisionamiento."
  evidence: ["Política de biodiversidad"]
  onlyIf: "la biodiversidad es un tema material"
"E4-3":
  elements:
    - ["Acciones de biodiversidad", "Restauramos [superficie] de hábitat con un coste de [importe]."]
  fix: "Enumere los proyectos relativos a la naturaleza y señale las compensaciones, si las hay."
  evidence: ["Registros de los proyectos de restauración"]
  onlyIf: "la biodiversidad es un tema material"
"E4-4":
  elements:
    - ["Metas de biodiversidad", "Nos proponemos lograr [resultado para la naturaleza] en [emplazamientos] para [año]."]
  fix: "Asigne a cada meta relativa a la naturaleza un lugar, un valor de referencia y una fecha."
  evidence: ["Registro de seguimiento de las metas de biodiversidad"]
  onlyIf: "la biodiversidad es un tema material"
"E4-5":
  elements:
    - ["Emplazamientos y uso del suelo", "[Número] emplazamientos, que suman [hectáreas], están en zonas protegidas o cerca de ellas."]
  fix: "Coteje todos los emplazamientos con los mapas de zonas protegidas."
  evidence: ["Cotejo de los emplazamientos con las zonas protegidas"]
  onlyIf: "la biodiversidad es un tema material"
"E4-6":
  elements:
    - ["Exposición a los riesgos de la naturaleza", "La pérdida de [servicio ecosistémico] podría costarnos [importe]."]
  fix: "Estime el coste de perder servicios ecosistémicos clave."
  evidence: ["Valoración de los riesgos relativos a la naturaleza"]
  onlyIf: "la biodiversidad es un tema material"
"E5-1":
  elements:
    - ["Política de recursos", "Nuestra política favorece los materiales reciclados y renovables y previene los residuos."]
  fix: "Indique cómo reducirá el uso de materiales vírgenes."
  evidence: ["Política de uso de recursos"]
  onlyIf: "el uso de recursos o la economía circular es un tema material"
"E5-2":
  elements:
    - ["Acciones de economía circular", "Llevamos a cabo [programas] para reutilizar productos y prevenir residuos."]
  fix: "Enumere las iniciativas circulares con sus resultados y su coste."
  evidence: ["Registros de los proyectos de circularidad"]
  onlyIf: "el uso de recursos o la economía circular es un tema material"
"E5-3":
  elements:
    - ["Metas de recursos", "Reciclaremos el [porcentaje] de los residuos para [año]."]
  fix: "Fije metas con fecha para materiales y residuos."
  evidence: ["Registro de seguimiento de las metas de residuos"]
  onlyIf: "el uso de recursos o la economía circular es un tema material"
"E5-4":
  elements:
    - ["Materiales utilizados", "Utilizamos [toneladas] de materiales, de los que el [porcentaje] eran reciclados."]
  fix: "Convierta a toneladas las compras de materiales e indique la proporción reciclada."
  evidence: ["Datos de compras por peso"]
  onlyIf: "el uso de recursos o la economía circular es un tema material"
"E5-5":
  elements:
    - ["Cifras de residuos", "Generamos [toneladas] de residuos, de los que [toneladas] eran peligrosos, el [porcentaje] se recicló y el [porcentaje] fue a vertedero."]
  fix: "Recoja en una tabla los residuos por peligrosidad y vía de tratamiento."
  evidence: ["Documentos de traslado de residuos", "Datos de reciclabilidad de los productos"]
  onlyIf: "el uso de recursos o la economía circular es un tema material"
"E5-6":
  elements:
    - ["Exposición a los riesgos de recursos", "La escasez de [material] podría costarnos [importe]."]
  fix: "Estime el coste de la escasez de materiales y de la normativa de residuos."
  evidence: ["Valoración de los riesgos de recursos"]
  onlyIf: "el uso de recursos o la economía circular es un tema material"
"S1-1":
  elements:
    - ["Políticas de personal", "Nuestras políticas protegen los derechos humanos y la seguridad de los empleados y prohíben la discriminación y el trabajo forzoso e infantil."]
  fix: "Resuma las políticas y las normas internacionales que siguen."
  evidence: ["Políticas de derechos humanos e igualdad"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-2":
  elements:
    - ["Diálogo con los trabajadores", "Consultamos a los empleados mediante [encuestas y comités] cada [periodo]."]
  fix: "Describa cada canal de consulta y qué cambió gracias a él."
  evidence: ["Resultados de las encuestas", "Actas del comité de empresa"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-3":
  elements:
    - ["Canal de reclamaciones", "Los empleados pueden plantear sus inquietudes a través de [canal] sin represalias, y seguimos cada caso hasta su reparación."]
  fix: "Describa el canal y cómo sabe que el personal confía en él."
  evidence: ["Procedimiento de reclamaciones", "Registro de casos"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-4":
  elements:
    - ["Acciones relativas al personal", "Llevamos a cabo [programas] para mejorar las condiciones de trabajo y medimos su efecto."]
  fix: "Vincule cada acción relativa al personal con un impacto y un resultado."
  evidence: ["Plan de acción de personal"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-5":
  elements:
    - ["Metas de personal", "Nos proponemos lograr [resultado para el personal] para [año]."]
  fix: "Asigne a cada meta de personal un valor de referencia y una fecha."
  evidence: ["Registro de seguimiento de las metas de personal"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-6":
  elements:
    - ["Plantilla", "Empleamos a [número] personas, desglosadas por género, país y tipo de contrato."]
    - ["Rotación", "Causaron baja [número] empleados, lo que supone una tasa de rotación del [porcentaje]."]
  fix: "Publique las tablas de plantilla y la tasa de rotación."
  evidence: ["Extracto del sistema de RR. HH."]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-7":
  elements:
    - ["Trabajadores no asalariados", "Nuestro personal incluye a [número] trabajadores de empresas de trabajo temporal y autónomos."]
  fix: "Cuente el personal de empresas de trabajo temporal y los autónomos."
  evidence: ["Registros de contratistas"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-8":
  elements:
    - ["Cobertura de la negociación colectiva", "El [porcentaje] de los empleados está cubierto por convenios colectivos."]
  fix: "Calcule la cobertura en cada país significativo."
  evidence: ["Cobertura por país"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-9":
  elements:
    - ["Género y edad", "Las mujeres ocupan el [porcentaje] de los puestos de alta dirección, y nuestra distribución por edad es [desglose]."]
  fix: "Defina la alta dirección y publique los desgloses por género y edad."
  evidence: ["Datos de diversidad"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-10":
  elements:
    - ["Adecuación salarial", "Todos los empleados cobran al menos el salario adecuado de referencia de su país."]
  fix: "Compare el salario más bajo de cada país con su referencia."
  evidence: ["Comparación con los salarios de referencia"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-11":
  elements:
    - ["Protección de los ingresos", "Todos los empleados tienen cobertura pública o de la empresa por enfermedad, desempleo, accidente, permiso parental y jubilación."]
  fix: "Compruebe las cinco contingencias en cada país."
  evidence: ["Prestaciones por país"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-12":
  elements:
    - ["Porcentaje de personas con discapacidad", "El [porcentaje] de nuestros empleados tiene una discapacidad."]
  fix: "Recoja el dato donde la ley lo permita."
  evidence: ["Datos de declaraciones de los propios empleados"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-13":
  elements:
    - ["Formación y evaluaciones", "Los empleados recibieron de media [número] horas de formación y el [porcentaje] tuvo una evaluación del desempeño."]
  fix: "Informe de las horas y las evaluaciones por género."
  evidence: ["Registros de formación", "Datos de las evaluaciones"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-14":
  elements:
    - ["Cifras de siniestralidad", "Tuvimos [número] fallecimientos y [número] accidentes registrables, una tasa de [tasa] por millón de horas."]
  fix: "Publique los fallecimientos, los accidentes, las tasas y los días perdidos."
  evidence: ["Registro de accidentes", "Horas trabajadas"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-15":
  elements:
    - ["Permisos familiares", "El [porcentaje] de los empleados tiene derecho a permisos por motivos familiares y el [porcentaje] los disfrutó."]
  fix: "Informe por género del derecho a los permisos y de su uso."
  evidence: ["Registros de permisos"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-16":
  elements:
    - ["Brecha salarial de género", "Nuestra brecha salarial de género es del [porcentaje]."]
    - ["Ratio retributiva", "La persona mejor pagada gana [número] veces la mediana."]
  fix: "Calcule ambas cifras con los datos completos de nóminas."
  evidence: ["Análisis de nóminas"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S1-17":
  elements:
    - ["Número de incidentes", "Registramos [número] casos de discriminación y [número] incidentes graves de derechos humanos, con multas de [importe]."]
  fix: "Publique el número de casos y las multas, aunque sean cero."
  evidence: ["Registro de casos"]
  onlyIf: "el personal propio de la empresa es un tema material"
"S2-1":
  elements:
    - ["Normas laborales para proveedores", "Nuestro código de proveedores prohíbe el trabajo forzoso e infantil y la trata de personas."]
  fix: "Incluya los derechos laborales en el código de proveedores y descríbalo."
  evidence: ["Código de conducta de proveedores"]
  onlyIf: "los trabajadores de la cadena de valor son un tema material"
"S2-2":
  elements:
    - ["Diálogo con los trabajadores de los proveedores", "Escuchamos a los trabajadores de los proveedores a través de [entrevistas o sindicatos]."]
  fix: "Describa cómo se escucha a los trabajadores de los proveedores, o indique que no se hace."
  evidence: ["Registros de entrevistas"]
  onlyIf: "los trabajadores de la cadena de valor son un tema material"
"S2-3":
  elements:
    - ["Canal de reclamaciones de la cadena de suministro", "Los trabajadores de los proveedores pueden comunicar sus inquietudes a través de [canal] y obtener reparación."]
  fix: "Abra un canal a los trabajadores de los proveedores y difúndalo."
  evidence: ["Registro de reclamaciones relativas a proveedores"]
  onlyIf: "los trabajadores de la cadena de valor son un tema material"
"S2-4":
  elements:
    - ["Actuación en la cadena de suministro", "Auditamos las condiciones laborales de [número] proveedores y acordamos acciones correctivas."]
  fix: "Informe de las auditorías, los hallazgos y las correcciones."
  evidence: ["Informes de auditoría de proveedores"]
  onlyIf: "los trabajadores de la cadena de valor son un tema material"
"S2-5":
  elements:
    - ["Metas de la cadena de suministro", "Para [año], el [porcentaje] de los proveedores cumplirá [norma laboral]."]
  fix: "Fije un resultado con fecha para los trabajadores de los proveedores."
  evidence: ["Registro de seguimiento de las metas de proveedores"]
  onlyIf: "los trabajadores de la cadena de valor son un tema material"
"S3-1":
  elements:
    - ["Política sobre comunidades", "Nuestra política respeta los derechos de las comunidades locales y los pueblos indígenas."]
  fix: "Añada a su política los derechos de las comunidades y de los pueblos indígenas."
  evidence: ["Política sobre comunidades"]
  onlyIf: "las comunidades afectadas son un tema material"
"S3-2":
  elements:
    - ["Consulta a las comunidades", "Consultamos a las comunidades cercanas a [centros] antes de los proyectos y durante su ejecución."]
  fix: "Describa cuándo y cómo se consulta a los vecinos."
  evidence: ["Registros de consultas"]
  onlyIf: "las comunidades afectadas son un tema material"
"S3-3":
  elements:
    - ["Canal para las comunidades", "Los residentes pueden reclamar a través de [canal], y seguimos cada caso hasta su reparación."]
  fix: "Dote a cada centro de un canal público de reclamaciones."
  evidence: ["Registro de reclamaciones de las comunidades"]
  onlyIf: "las comunidades afectadas son un tema material"
"S3-4":
  elements:
    - ["Acciones relativas a las comunidades", "Abordamos [impactos] en las comunidades mediante [programas] y medimos los resultados."]
  fix: "Vincule cada programa con un impacto y un resultado."
  evidence: ["Resultados de los programas comunitarios"]
  onlyIf: "las comunidades afectadas son un tema material"
"S3-5":
  elements:
    - ["Metas para las comunidades", "Nos proponemos lograr [resultado para la comunidad] para [año]."]
  fix: "Acuerde un resultado con fecha con las comunidades afectadas."
  evidence: ["Registro de seguimiento de las metas para las comunidades"]
  onlyIf: "las comunidades afectadas son un tema material"
"S4-1":
  elements:
    - ["Políticas sobre consumidores", "Nuestras políticas abarcan la seguridad de los productos, la privacidad de los clientes y el marketing responsable."]
  fix: "Resuma las políticas y a quién protegen."
  evidence: ["Políticas sobre consumidores"]
  onlyIf: "los consumidores y usuarios finales son un tema material"
"S4-2":
  elements:
    - ["Diálogo con los consumidores", "Recogemos las opiniones de los consumidores mediante [encuestas y paneles]."]
  fix: "Describa cómo influyen las opiniones de los consumidores en las decisiones."
  evidence: ["Estudios de consumidores"]
  onlyIf: "los consumidores y usuarios finales son un tema material"
"S4-3":
  elements:
    - ["Canal para los consumidores", "Los clientes pueden presentar quejas a través de [canal], y seguimos cada caso hasta su resolución."]
  fix: "Describa los canales de quejas y sus resultados."
  evidence: ["Estadísticas de quejas"]
  onlyIf: "los consumidores y usuarios finales son un tema material"
"S4-4":
  elements:
    - ["Acciones relativas a los consumidores", "Protegemos a los clientes mediante [ensayos, etiquetado y retiradas de productos] y hacemos seguimiento de los resultados."]
  fix: "Informe de las acciones y los resultados de cada impacto en los consumidores."
  evidence: ["Registros de retiradas de productos y de ensayos"]
  onlyIf: "los consumidores y usuarios finales son un tema material"
"S4-5":
  elements:
    - ["Metas para los consumidores", "Nos proponemos lograr [resultado para los consumidores] para [año]."]
  fix: "Fije un resultado con fecha para cada impacto en los consumidores."
  evidence: ["Registro de seguimiento de las metas para los consumidores"]
  onlyIf: "los consumidores y usuarios finales son un tema material"
"G1-1":
  elements:
    - ["Código y cultura", "Nuestro código de conducta fija nuestras normas éticas y todo el personal recibe formación sobre él."]
    - ["Protección de los denunciantes", "Las inquietudes pueden comunicarse a través de [canal] sin represalias y se investigan de forma independiente."]
  fix: "Describa el código, el canal de denuncias y la protección ofrecida."
  evidence: ["Código de conducta", "Procedimiento de denuncias"]
  onlyIf: "la conducta empresarial es un tema material"
"G1-2":
  elements:
    - ["Gestión de proveedores", "Seleccionamos a los proveedores con criterios sociales y ambientales y les damos un trato justo."]
  fix: "Indique los criterios de sostenibilidad que usa para elegir proveedores."
  evidence: ["Política de compras", "Registros de evaluación previa"]
  onlyIf: "la conducta empresarial es un tema material"
"G1-3":
  elements:
    - ["Sistema anticorrupción", "Prevenimos el soborno y lo investigamos de forma independiente, y hemos formado al [porcentaje] del personal expuesto."]
  fix: "Describa los controles e indique la cobertura de la formación en los puestos expuestos."
  evidence: ["Procedimiento antisoborno", "Cobertura de la formación"]
  onlyIf: "la conducta empresarial es un tema material"
"G1-4":
  elements:
    - ["Condenas y multas", "Tuvimos [número] condenas y pagamos [importe] en multas por corrupción o soborno."]
  fix: "Indique las condenas y las multas, aunque sean cero."
  evidence: ["Registro de procedimientos judiciales"]
  onlyIf: "la conducta empresarial es un tema material"
"G1-5":
  elements:
    - ["Contribuciones y actividades de lobby", "Aportamos [importe] en contribuciones políticas y realizamos actividades de lobby sobre [temas]."]
  fix: "Publique las contribuciones y las posiciones defendidas en sus actividades de lobby."
  evidence: ["Libro de donaciones", "Inscripción en el registro"]
  onlyIf: "la conducta empresarial es un tema material"
"G1-6":
  elements:
    - ["Plazos de pago", "Pagamos las facturas en [número] días de media, y el [porcentaje] dentro de nuestros plazos."]
  fix: "Calcule el periodo medio de pago y el porcentaje pagado a tiempo."
  evidence: ["Análisis de cuentas por pagar"]
  onlyIf: "la conducta empresarial es un tema material"
