what-is-esg:
  questions:
    - "¿Qué son los informes ESG?"
    - ESG ASG significado
    - Los inversores no paran de pedirnos información de sostenibilidad. ¿A qué tipo de informe se refieren?
  answer: Los informes ESG explican cómo afecta una empresa a las cuestiones ambientales, sociales y de gobernanza, como las emisiones, las condiciones laborales y la corrupción, y cómo le afectan ellas. La CSRD de la UE los exige a las mayores empresas; otras usan normas voluntarias como GRI o la VSME.
  steps:
    - Averigüe quién quiere la información y en qué formato.
what-is-csrd:
  questions:
    - "¿Qué es la CSRD?"
    - directiva de información corporativa sobre sostenibilidad explicación
    - He oído que la UE obliga a las grandes empresas a publicar información de sostenibilidad. ¿Qué ley es esa?
  answer: La Directiva sobre información corporativa en materia de sostenibilidad es la norma de la UE que obliga a las mayores empresas a publicar un estado de sostenibilidad en su informe de gestión. El estado sigue las NEIS (ESRS), se basa en un análisis de doble materialidad y requiere verificación limitada.
  steps:
    - Compare su plantilla y su facturación con los umbrales.
who-reports:
  questions:
    - "¿Quién debe informar según la CSRD?"
    - CSRD umbrales empleados facturación
    - "¿Qué tamaño debe tener una empresa para que el informe de sostenibilidad de la UE sea obligatorio?"
  answer: Desde el ejercicio 2027, la CSRD abarca a las empresas y grupos con más de 1000 empleados de media y, a la vez, una cifra de negocios neta superior a 450 millones de euros. Hasta entonces abarca a las grandes entidades de interés público con más de 500 empleados, salvo que la ley nacional exima a las que no alcanzan los nuevos umbrales; los grupos de fuera de la UE tienen un criterio aparte.
  steps:
    - Compruebe tanto la empresa como el grupo consolidado.
sme:
  questions:
    - "¿Tienen que informar las pequeñas y medianas empresas según la CSRD?"
    - "¿CSRD obligatoria para pymes?"
    - Somos una empresa independiente de 80 empleados. ¿Nos obliga la ley europea a publicar un estado de sostenibilidad?
  answer: Las pequeñas y medianas empresas quedan fuera de la CSRD, que requiere más de 1000 empleados y más de 450 millones de euros de facturación. Los clientes y los bancos pueden pedir datos igualmente, y para facilitarlos está pensada la norma voluntaria basada en la VSME.
  steps:
    - Plantéese un breve informe voluntario si recibe peticiones frecuentes.
omnibus:
  questions:
    - "¿Qué cambió el Ómnibus en la CSRD?"
    - directiva ómnibus 2026/470 resumen
    - He oído que la UE ha recortado los informes de sostenibilidad. ¿Qué es distinto ahora?
  answer: La Directiva 2026/470, el Ómnibus, limitó la CSRD a las empresas con más de 1000 empleados y más de 450 millones de euros de facturación, y sacó a las pymes cotizadas. También eliminó el paso a la verificación razonable y puso un límite a lo que quienes informan pueden exigir a los socios más pequeños de su cadena de valor.
  steps:
    - Repita cualquier análisis de ámbito hecho antes de 2026.
when:
  questions:
    - "¿Cuándo hay que empezar a informar según la CSRD?"
    - calendario CSRD año del primer informe
    - Somos una gran empresa de la UE que aún no ha tenido que publicar información de sostenibilidad. ¿Cuándo toca nuestro primer informe?
  answer: Las empresas que superan los 1000 empleados y los 450 millones de euros de facturación informan según la CSRD de los ejercicios iniciados a partir del 1 de enero de 2027, con los primeros informes en 2028. Las grandes entidades de interés público con más de 500 empleados informan desde el ejercicio 2024.
  steps:
    - Tenga en marcha la recogida de datos desde el primer día del ejercicio 2027.
non-eu:
  questions:
    - "¿Cuándo se aplica la CSRD a una empresa de fuera de la UE?"
    - CSRD matriz EE. UU. Reino Unido umbral tercer país
    - Somos un grupo estadounidense con ventas y oficinas en Europa. ¿Qué nos haría entrar en los informes de sostenibilidad de la UE?
  answer: La CSRD abarca a un grupo de fuera de la UE con una cifra de negocios neta en la UE superior a 450 millones de euros en cada uno de los dos últimos ejercicios y una filial o sucursal en la UE que facture más de 200 millones de euros. Las filiales de la UE y los emisores en mercados regulados de la UE que superen los umbrales ordinarios están incluidos por sí mismos.
  steps:
    - Calcule la facturación en la UE del grupo y de cada entidad de la UE.
penalties:
  questions:
    - "¿Qué sanciones hay por incumplir la CSRD?"
    - multas CSRD
    - "¿Qué pasa si no publicamos el informe de sostenibilidad de la UE que nos corresponde?"
  answer: La CSRD no fija una multa común en la UE; cada Estado miembro establece sus sanciones, normalmente junto a las de la información financiera. Pueden incluir multas y responsabilidad de los administradores.
  steps:
    - Consulte la ley del país donde está registrada la empresa que informa.
how-to-start:
  questions:
    - "¿Cómo nos preparamos para la CSRD?"
    - pasos implantación CSRD
    - Me han encargado nuestro primer informe de sostenibilidad de la UE. ¿Por dónde empiezo?
  answer: Para prepararse para la CSRD, confirme su ámbito y su primer ejercicio, haga el análisis de doble materialidad y compare la información resultante que debe divulgar con los datos que tiene. Después asigne propietarios de los datos, implante controles y haga un ensayo con su verificador.
  steps:
    - Empiece por el análisis de materialidad.
what-is-esrs:
  questions:
    - "¿Qué son las NEIS (ESRS) y qué relación tienen con la CSRD?"
    - CSRD vs ESRS NEIS
    - La gente habla de una directiva europea y de unas normas de sostenibilidad como si fueran lo mismo. ¿Cómo encajan?
  answer: La CSRD es la ley que dice quién debe informar y cuándo; las Normas Europeas de Información sobre Sostenibilidad dicen qué divulgar. Las NEIS (ESRS) las redacta EFRAG y las adopta la Comisión Europea como reglamento delegado.
  steps:
    - Lea primero ESRS 1 y ESRS 2.
esrs-list:
  questions:
    - "¿Qué temas cubren las NEIS (ESRS)?"
    - lista de las 12 normas ESRS
    - "¿De qué asuntos podría tener que tratar un informe de sostenibilidad de la UE?"
  answer: Las NEIS (ESRS) tienen dos normas generales y diez temáticas. Estas cubren el clima (E1), la contaminación (E2), el agua (E3), la biodiversidad (E4), la economía circular (E5), el personal propio (S1), los trabajadores de la cadena de valor (S2), las comunidades (S3), los consumidores (S4) y la conducta empresarial (G1).
  steps:
    - Use los diez temas como lista de partida para la materialidad.
esrs-revised:
  questions:
    - "¿Cuándo se aplican las NEIS (ESRS) simplificadas?"
    - ESRS revisadas 2026 acto delegado
    - He oído que han aligerado las normas de sostenibilidad de la UE. ¿Qué versión usamos?
  answer: Según se ha informado, el Reglamento Delegado 2026/1563 revisa las NEIS (ESRS) para los ejercicios a partir de 2027. Clauseway no lo ha confirmado con un texto oficial, y su numeración y detalle de los requisitos de divulgación son los de las NEIS de 2023.
  steps:
    - Consulte el texto revisado antes de diseñar la recogida de datos de 2027.
always-mandatory:
  questions:
    - "¿Qué información de las NEIS (ESRS) es obligatoria para todas las empresas que informan?"
    - ESRS 2 siempre obligatoria
    - "¿Qué partes de las normas de sostenibilidad de la UE no pueden omitirse, sea cual sea nuestro negocio?"
  answer: La información general de ESRS 2 se aplica siempre y cubre la base de elaboración, la gobernanza, la estrategia y el proceso de materialidad. En las NEIS de 2023, también los requisitos temáticos sobre la descripción de ese proceso (IRO-1); el resto de la información temática solo se aplica cuando el tema es material.
  steps:
    - Empiece a redactar ESRS 2 mientras evalúa los temas.
double-materiality:
  questions:
    - "¿Qué es la doble materialidad de la CSRD?"
    - doble materialidad significado
    - Nos dicen que miremos la sostenibilidad de dentro afuera y de fuera adentro. ¿Qué significa?
  answer: "La doble materialidad de la CSRD significa informar de una cuestión de sostenibilidad si es material desde cualquiera de dos ángulos: el impacto de la empresa en las personas y el medio ambiente, o el efecto financiero de la cuestión en la empresa."
  steps:
    - Evalúe cada tema desde ambos ángulos.
dma-how:
  questions:
    - "¿Cómo se hace un análisis de doble materialidad?"
    - pasos análisis doble materialidad ESRS
    - "¿Cómo averiguamos qué temas de sostenibilidad deben ir en nuestro informe de la UE?"
  answer: Para un análisis de doble materialidad de las NEIS (ESRS), haga un mapa de su negocio, su cadena de valor y sus grupos de interés, enumere los impactos, riesgos y oportunidades y evalúelos frente a umbrales que usted fije. Debe divulgar el proceso, con sus métodos, datos y consultas.
  steps:
    - Documente los motivos de cada decisión.
    - Comente pronto el método con su verificador.
assurance:
  questions:
    - "¿Necesita un informe de la CSRD verificación externa?"
    - "¿auditoría CSRD obligatoria?"
    - "¿Tiene que revisar alguien independiente nuestro estado de sostenibilidad obligatorio de la UE?"
  answer: El estado de sostenibilidad de la CSRD necesita un dictamen de verificación limitada. Abarca el cumplimiento de las NEIS (ESRS), el proceso para elegir de qué informar y la información de la Taxonomía de la UE.
  steps:
    - Nombre al verificador antes de que acabe el ejercicio del que informa.
where-published:
  questions:
    - "¿Dónde debe publicarse el estado de sostenibilidad de la CSRD?"
    - CSRD informe separado o informe de gestión
    - Solemos sacar un vistoso folleto de sostenibilidad. ¿Dónde quiere la UE que vaya la información?
  answer: "El estado de sostenibilidad de la CSRD debe ser una sección específica del informe de gestión anual, así que un informe independiente no basta. Tiene cuatro partes: información general, ambiental, social y de gobernanza."
  steps:
    - Ajuste su calendario al del informe anual.
cap:
  questions:
    - "¿Qué es el límite de la cadena de valor de la CSRD?"
    - value chain cap límite cadena de valor significado
    - "¿Cuántos datos de sostenibilidad puede exigir un gran cliente a un proveedor más pequeño para su informe?"
  answer: Con el límite de la cadena de valor de la CSRD, quien informa no puede exigir a socios con 1000 empleados o menos, para su informe de sostenibilidad, más de lo que cubre la norma voluntaria. Esa norma se basa en la VSME, y el límite surte efecto mediante la ley nacional, que debe adoptarse a más tardar el 19 de marzo de 2027.
  steps:
    - Compare cada petición con la norma voluntaria.
refuse:
  questions:
    - "¿Puede un proveedor de hasta 1000 empleados rechazar peticiones de datos de la CSRD que excedan la norma voluntaria?"
    - derecho del pequeño proveedor a rechazar preguntas CSRD excesivas
    - Tenemos 60 empleados y un cliente quiere para su informe de sostenibilidad mucho más que la norma europea para pequeñas empresas. ¿Podemos negarnos a los extras?
  answer: Según la CSRD modificada, los socios de la cadena de valor con 1000 empleados o menos pueden negarse a facilitar, para el informe de sostenibilidad de un cliente, más de lo que cubre la norma voluntaria. La protección surte efecto mediante la ley nacional, que debe adoptarse a más tardar el 19 de marzo de 2027.
  steps:
    - Pida al cliente que marque los puntos que exceden la norma.
questionnaire:
  questions:
    - "¿Cómo debe responder un pequeño proveedor a los cuestionarios ESG de los clientes?"
    - cuestionario ESG de un cliente qué hacer
    - Tres grandes clientes nos han mandado formularios de sostenibilidad distintos y no tenemos nada preparado. ¿Y ahora qué?
  answer: "Prepare un único conjunto reutilizable de datos ESG, a ser posible según la VSME: energía, emisiones, residuos, plantilla, seguridad y políticas clave. Responda con él honestamente, indicando lagunas y estimaciones, y pida a los clientes que lo acepten en lugar de sus formularios."
  steps:
    - Empiece por las facturas de suministros y los datos de nóminas.
vsme-what:
  questions:
    - "¿Qué es la VSME?"
    - norma voluntaria de sostenibilidad para pymes explicación
    - "¿Cuál es el formato sencillo de la UE para el informe de sostenibilidad de una empresa pequeña?"
  answer: La VSME es la norma voluntaria de información de sostenibilidad de EFRAG para pequeñas y medianas empresas, recomendada por la Comisión Europea en julio de 2025. Ofrece un único formato sencillo para responder a bancos y clientes, y es la base de la norma voluntaria de la CSRD.
  steps:
    - Descargue gratis la versión vigente de EFRAG.
vsme-mandatory:
  questions:
    - "¿Es obligatoria la VSME?"
    - "¿VSME exigida por ley?"
    - "¿Obliga la UE a las pequeñas empresas a usar su informe de sostenibilidad simplificado?"
  answer: La VSME es voluntaria, y la CSRD no impone a los pequeños proveedores ningún deber de informar. Un cliente o un banco puede pedir igualmente la información como condición para hacer negocios.
  steps:
    - Pregunte a sus principales clientes y a su banco si la aceptan.
vsme-modules:
  questions:
    - "¿Qué diferencia hay entre los módulos básico y completo de la VSME?"
    - VSME básico vs completo
    - La norma de sostenibilidad para pequeñas empresas tiene dos niveles. ¿Cuál elegimos?
  answer: En la VSME recomendada en 2025, el módulo básico tiene 11 contenidos y es el punto de partida para todos. El módulo completo añade nueve que a menudo quieren los bancos, los inversores y los grandes clientes, como la estrategia, los objetivos y riesgos climáticos y los derechos humanos.
  steps:
    - Complete primero el módulo básico.
gri-what:
  questions:
    - "¿Qué es GRI?"
    - estándares global reporting initiative explicación
    - Muchas memorias de sostenibilidad citan el mismo estándar mundial de tres letras que empieza por G. ¿Qué es?
  answer: La Global Reporting Initiative publica estándares voluntarios muy utilizados para informar de los impactos de una organización en la economía, el medio ambiente y las personas. Se descargan gratis y sirven para cualquier tamaño, sector o país.
  steps:
    - Lea primero GRI 1.
gri-vs-esrs:
  questions:
    - "¿Qué diferencia hay entre GRI y las NEIS (ESRS)?"
    - GRI vs CSRD
    - "¿En qué se diferencia el estándar mundial voluntario de sostenibilidad del de la UE?"
  answer: GRI es voluntario y mundial y solo mira los impactos de la empresa. Las NEIS (ESRS) son obligatorias con la CSRD, añaden la materialidad financiera y requieren verificación; muchos contenidos están muy relacionados, pero no son idénticos.
  steps:
    - Use el índice de interoperabilidad de GRI y ESRS para reutilizar datos.
gri-accordance:
  questions:
    - "¿Qué diferencia hay entre informar conforme a GRI y con referencia a GRI?"
    - GRI conforme vs con referencia
    - Solo cubrimos algunos puntos de la Global Reporting Initiative. ¿Qué podemos declarar?
  answer: Informar conforme a GRI significa cumplir los nueve requisitos de GRI 1, incluidos los contenidos generales y todos los temas materiales. Informar con referencia permite seleccionar contenidos, y solo requiere un índice de contenidos, una declaración de uso y notificarlo a GRI.
  steps:
    - Use la declaración de uso exacta que da GRI 1.
transition-plan:
  questions:
    - "¿Nos obligan las NEIS (ESRS) a adoptar un plan de transición climática?"
    - "¿plan de transición obligatorio con la CSRD?"
    - No tenemos hoja de ruta para reducir el carbono. ¿Nos obliga el informe de sostenibilidad de la UE a crear una?
  answer: Las NEIS (ESRS) de 2023 exigen divulgar el plan de transición climática si lo tiene, no adoptarlo. Cuando el clima es material, la empresa sin plan debe decir si adoptará uno y cuándo.
  steps:
    - Haga que el consejo decida su postura antes de informar.
emissions:
  questions:
    - "¿De qué emisiones hay que informar según la CSRD?"
    - ESRS E1-6 requisito alcance 1 2 3
    - "¿Qué cifras de carbono van en un estado de sostenibilidad de la UE?"
  answer: Cuando el clima es material, las NEIS (ESRS) de 2023 exigen las emisiones brutas de alcance 1, alcance 2, alcance 3 y totales, y las emisiones por unidad de ingresos netos. El alcance 2 se da basado en la ubicación y también en el mercado, y el alcance 3, por cada categoría significativa.
  steps:
    - Analice cuáles de las 15 categorías del alcance 3 son significativas.
workforce:
  questions:
    - "¿Qué datos de plantilla exige ESRS S1?"
    - CSRD lista indicadores de RR. HH.
    - Trabajo en RR. HH. ¿Qué me pedirá el equipo de sostenibilidad para el informe de la UE?
  answer: Cuando es material, ESRS S1 de 2023 cubre la plantilla por género, país y tipo de contrato, la rotación, la negociación colectiva, la diversidad, los salarios adecuados, la protección social, la discapacidad, la formación, la seguridad, los permisos familiares, las brechas salariales y los casos de discriminación. También pregunta por las políticas, el diálogo, los canales de reclamación, las acciones y las metas.
  steps:
    - Acuerde definiciones comunes en todos sus sistemas de RR. HH.
which-framework:
  questions:
    - "¿Qué marco de informes ESG debemos usar?"
    - GRI vs VSME vs ISSB cuál elegir
    - Hay muchísimas normas de sostenibilidad. ¿Cómo elegimos una?
  answer: "Use las NEIS (ESRS) si le afecta la CSRD, y cualquier norma que imponga su propio país. En otro caso, elija según el público: la VSME para clientes y bancos de la UE, GRI para un público amplio y las normas del ISSB para inversores."
  steps:
    - Pregunte a sus tres lectores más importantes qué necesitan.
esg-certificate:
  questions:
    - "¿Existe un certificado oficial ESG o CSRD?"
  answer: No existe un certificado ESG o CSRD oficial y general. Las empresas recurren a informes verificados, esquemas privados como EcoVadis o B Corp y certificados de sistemas de gestión como ISO 14001.
  steps:
    - Pregunte al cliente qué evidencias acepta.
assurer:
  questions:
    - "¿Quién puede realizar la verificación de la CSRD?"
  answer: La verificación de la CSRD la realiza un auditor legal o una sociedad de auditoría o, si la ley nacional lo permite, un prestador independiente de servicios de verificación. La firma que audita sus estados financieros puede hacerla si está autorizada para verificar la sostenibilidad.
  steps:
    - Compruebe qué prestadores admite su país.
gri-vs-issb:
  questions:
    - "¿En qué se diferencian los estándares GRI y los del ISSB?"
  answer: Los estándares GRI informan de los impactos de una organización en la economía, el medio ambiente y las personas, para todos los grupos de interés. Las NIIF S1 y S2 del ISSB informan de los riesgos y oportunidades de sostenibilidad que afectan a las perspectivas financieras de la empresa, para inversores y prestamistas. Pueden usarse juntos.
  steps:
    - Compruebe cuáles esperan su regulador y sus lectores.
stakeholder-survey:
  questions:
    - "¿Exigen las NEIS (ESRS) una encuesta a los grupos de interés?"
  answer: Las NEIS (ESRS) no prescriben encuestas ni ningún otro método de interlocución. Debe indicar quiénes son sus principales grupos de interés, cómo dialoga con ellos y cómo influyó la consulta en la evaluación de materialidad.
  steps:
    - Use canales existentes, como los comités de empresa y las opiniones de los clientes.
bank:
  questions:
    - "¿Por qué nos pide el banco datos ESG si la CSRD no nos afecta?"
  answer: Los bancos de la UE deben gestionar los riesgos de sostenibilidad de sus préstamos y muchos informan sobre sus carteras, por lo que piden datos a los prestatarios. Eso no le somete a la CSRD, y un informe VSME suele responder a buena parte.
  steps:
    - Pregunte si el banco acepta un informe VSME.
both-thresholds:
  questions:
    - Con la CSRD modificada, ¿basta superar un solo umbral para estar en su ámbito?
  answer: La CSRD modificada exige tanto más de 1.000 empleados como un volumen de negocios neto superior a 450 millones EUR. El criterio anterior de dos de tres parámetros de tamaño ya no decide quién informa a partir del ejercicio 2027.
  steps:
    - Vuelva a comprobarlo cada año a nivel de grupo.
ratings:
  questions:
    - "¿En qué se diferencian EcoVadis y CDP de la información según la CSRD?"
  answer: EcoVadis y CDP son esquemas privados voluntarios que puntúan a las empresas mediante cuestionarios, normalmente a petición de un cliente o inversor. La CSRD es una obligación legal de publicar un estado verificado; los datos pueden reutilizarse, pero una puntuación no lo sustituye.
  steps:
    - Mantenga una sola biblioteca de evidencias para todos.
vs-csr:
  questions:
    - "¿Qué diferencia hay entre ESG, RSC y sostenibilidad?"
  answer: La sostenibilidad es el objetivo amplio, y la responsabilidad social corporativa suele designar las iniciativas voluntarias de una empresa hacia él. ESG se refiere a las cuestiones ambientales, sociales y de gobernanza que se miden y comunican para que inversores, clientes y reguladores puedan comparar empresas.
  steps:
    - Añada datos medibles a sus iniciativas actuales.
vs-nfrd:
  questions:
    - "¿En qué se diferencia la CSRD de la NFRD?"
  answer: La CSRD sustituyó las reglas de la Directiva de información no financiera. Añade normas obligatorias (las NEIS o ESRS), verificación limitada y un lugar fijo en el informe de gestión, mientras que la norma anterior dejaba a las empresas elegir su marco.
  steps:
    - Compare su estado anterior con la información que exigen las NEIS.
