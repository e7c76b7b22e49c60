what-is-dora:
  questions:
    - "¿Qué es DORA?"
    - Reglamento de resiliencia operativa digital significado
    - Un banco con el que trabajamos no para de hablar de DORA. ¿De qué trata?
  answer: DORA, el Reglamento de Resiliencia Operativa Digital, es el Reglamento (UE) 2022/2554 sobre cómo resiste el sector financiero los fallos tecnológicos y los ciberataques. Se aplica desde el 17 de enero de 2025 y abarca el riesgo de las TIC, la notificación de incidentes, las pruebas y los proveedores de TIC.
  steps:
    - Determine si es una entidad financiera o proveedor de una.
who-is-covered:
  questions:
    - "¿A quién se aplica DORA?"
    - ámbito DORA lista entidades financieras
    - "¿Qué tipos de empresas financieras tienen que cumplir la ley europea de resiliencia informática?"
  answer: DORA se aplica a 20 tipos de entidades financieras de la UE, entre ellas bancos, entidades de pago y de dinero electrónico, empresas de servicios de inversión, gestoras de fondos, aseguradoras, fondos de pensiones de empleo, centros de negociación y proveedores de servicios de criptoactivos. Los proveedores de TIC designados como esenciales se supervisan directamente.
  steps:
    - Coteje cada licencia que tenga con el artículo 2.
start-date:
  questions:
    - "¿Cuándo empezó a aplicarse DORA?"
    - fecha límite cumplimiento DORA periodo de gracia
    - "¿Para qué fecha tenían que estar listas las financieras para las normas europeas de resiliencia informática?"
  answer: DORA se aplica desde el 17 de enero de 2025, dos años después de entrar en vigor el 16 de enero de 2023. No concede más periodo transitorio, ni siquiera para los contratos existentes.
  steps:
    - Recoja las carencias pendientes en un plan con fechas aprobado por el consejo.
mandatory:
  questions:
    - "¿Es obligatorio DORA para las entidades financieras incluidas en su ámbito?"
    - "¿DORA directamente vinculante sin ley nacional?"
    - Somos una empresa de pagos con licencia en la UE. ¿Tenemos que cumplir DORA?
  answer: DORA es un reglamento de la UE, así que obliga directamente a las entidades financieras de su ámbito en todos los Estados miembros, sin necesidad de transposición nacional.
  steps:
    - Consulte las instrucciones de su supervisor sobre las notificaciones de DORA.
five-pillars:
  questions:
    - "¿Cuáles son los cinco pilares de DORA?"
    - resumen requisitos principales DORA
    - En resumen, ¿a qué obliga a una financiera la ley europea de resiliencia informática?
  answer: Los cinco pilares de DORA son la gestión del riesgo de las TIC, la gestión y notificación de incidentes, las pruebas de resiliencia, la gestión del riesgo de terceros de TIC y el intercambio de información. El último es voluntario.
  steps:
    - Asigne un responsable a cada pilar y evalúe las carencias.
versus-nis2:
  questions:
    - "¿Qué diferencia hay entre DORA y NIS2?"
    - DORA vs NIS2
    - Parece que hay dos leyes europeas de ciberseguridad, una de ellas para finanzas. ¿En qué se diferencian?
  answer: DORA es un reglamento directamente aplicable al sector financiero, mientras que NIS2 es una directiva para 18 sectores que opera a través del Derecho nacional. DORA es más detallado y prevalece para las entidades financieras en las materias que regula.
  steps:
    - Determine qué norma cubre a cada empresa del grupo.
iso-enough:
  questions:
    - "¿Basta ISO 27001 para DORA?"
    - "¿ISO 27001 o SOC 2 equivale a cumplir DORA?"
    - Nuestra empresa de pagos ya tiene un certificado de seguridad. ¿Con eso queda resuelto DORA?
  answer: ISO 27001 o SOC 2 ayudan con DORA, pero no prueban su cumplimiento. DORA añade deberes específicos del consejo, clasificación de incidentes y plazos de notificación, un registro de información, cláusulas contractuales obligatorias y pruebas de resiliencia.
  steps:
    - Relacione sus controles actuales con DORA y sus normas técnicas.
certification:
  questions:
    - "¿Existe una certificación oficial de DORA?"
    - "¿certificado DORA obligatorio?"
    - Un banco nos pregunta si estamos certificados en DORA. ¿Hay algún sello oficial que sacarse?
  answer: DORA no tiene certificación oficial para las entidades financieras ni para sus proveedores. Los supervisores evalúan directamente a las entidades financieras, y los certificados privados de DORA carecen de valor legal.
  steps:
    - Ofrezca a los clientes, en su lugar, informes de auditoría, resúmenes de pruebas y cláusulas contractuales de DORA.
small-firms:
  questions:
    - "¿Puede aplicarse DORA a pequeñas empresas financieras?"
    - "¿DORA puede afectar a una fintech pequeña con licencia?"
    - Somos una entidad de pago con licencia en la UE y ocho empleados. ¿Se nos aplica igualmente la ley de resiliencia informática?
  answer: DORA no tiene un umbral general de tamaño, así que las empresas pequeñas están incluidas salvo que encaje una exención concreta. Las reglas se aplican en proporción al tamaño y al riesgo, y las microempresas quedan dispensadas de varias obligaciones.
  steps:
    - Revise las exenciones, la definición de microempresa y el marco simplificado.
non-eu:
  questions:
    - "¿Se aplica DORA a empresas del Reino Unido o de EE. UU.?"
    - DORA fuera de la UE tercer país
    - Estamos en Londres y tenemos clientes financieros europeos. ¿Cómo nos alcanza la ley europea de resiliencia informática?
  answer: DORA alcanza a los grupos del Reino Unido, EE. UU. y otros países ajenos a la UE a través de sus entidades financieras autorizadas en la UE. A los proveedores tecnológicos de fuera de la UE les llega por los contratos con clientes financieros de la UE, o por supervisión directa si se les designa como esenciales.
  steps:
    - Enumere sus licencias y sus clientes financieros de la UE.
fines:
  questions:
    - "¿Cuáles son las multas de DORA?"
    - DORA sanción máxima 2 % facturación
    - "¿Cuánto podrían hacer pagar a nuestra financiera por incumplir las normas de resiliencia informática?"
  answer: "DORA no fija una multa máxima común en la UE para las entidades financieras: cada Estado miembro establece sus sanciones, y el tan citado 2 % de la facturación no figura en el Reglamento. Los supervisores también pueden ordenar el cese de la conducta y hacer público el nombre del infractor."
  steps:
    - Consulte las sanciones en la ley de su país de origen.
critical-function:
  questions:
    - "¿Qué es una función esencial o importante según DORA?"
    - función crítica o importante definición DORA
    - "¿Cómo decidimos qué partes de nuestro negocio financiero importan tanto como para aplicarles las normas informáticas más estrictas?"
  answer: Una función es esencial o importante según DORA si su interrupción perjudicaría sustancialmente los resultados financieros de la entidad, la solidez o continuidad de sus servicios, o el cumplimiento de su licencia y de la normativa financiera. Esa valoración la hace la entidad financiera.
  steps:
    - Evalúe cada función de negocio y documente los motivos.
ict-service:
  questions:
    - "¿Qué se considera servicio de TIC según DORA?"
    - DORA definición servicios TIC
    - De lo que compra nuestro banco, como herramientas en la nube o suministro de datos, ¿qué cuenta como servicio tecnológico?
  answer: Los servicios de TIC de DORA son servicios digitales y de datos prestados de forma continuada mediante sistemas de TIC, incluido el hardware como servicio, pero no la telefonía analógica. Suelen entrar la nube, el SaaS, el suministro de datos y el soporte informático, sean o no externalización.
  steps:
    - Contraste toda su lista de proveedores con la definición.
board-duties:
  questions:
    - "¿Qué debe hacer el consejo de administración según DORA?"
    - DORA responsabilidades del órgano de dirección
    - "¿Quién responde en la cúpula de nuestra financiera del riesgo informático y qué tiene que aprobar?"
  answer: Según DORA, el órgano de dirección es el responsable último del riesgo de las TIC. Fija los roles, la tolerancia al riesgo y el presupuesto, y aprueba y supervisa la estrategia de resiliencia, los planes de continuidad y recuperación, los planes de auditoría de TIC y la política sobre proveedores de TIC.
  steps:
    - Ponga cada aprobación en el calendario del consejo y hágala constar en acta.
risk-framework:
  questions:
    - "¿Qué debe contener el marco de gestión del riesgo de las TIC de DORA?"
    - requisitos marco de gestión del riesgo TIC
    - "¿Qué documentos de riesgo informático espera la UE que tenga una financiera?"
  answer: El marco de gestión del riesgo de las TIC de DORA es el conjunto documentado de estrategias, políticas, procedimientos y herramientas que protege sus activos de información y de TIC. Incluye una estrategia de resiliencia y abarca la identificación, la protección, la detección, la respuesta, la recuperación, el aprendizaje y la comunicación.
  steps:
    - Relacione sus documentos con los artículos 5 a 14 y el Reglamento 2024/1774.
reporting-deadlines:
  questions:
    - "¿Cuáles son los plazos de notificación de incidentes de DORA?"
    - DORA 4 horas 24 horas 72 horas
    - Nuestro banco ha tenido un fallo informático grave. ¿En cuánto tiempo hay que avisar al supervisor?
  answer: Según las normas técnicas de DORA, notifique un incidente grave en las 4 horas siguientes a clasificarlo y a más tardar 24 horas después de conocerlo. El informe intermedio sigue en las 72 horas posteriores a esa notificación, y el final, en el plazo de un mes desde el último informe intermedio.
  steps:
    - Registre la hora del conocimiento y la de la clasificación, y presente la notificación inicial.
major-incident:
  questions:
    - "¿Qué es un incidente grave de TIC según DORA?"
    - DORA definición incidente grave
    - "¿Cómo sabemos si un problema informático de nuestra financiera es tan gordo como para notificarlo?"
  answer: Un incidente grave según DORA tiene un impacto adverso elevado en los sistemas que sustentan funciones esenciales o importantes. Conforme a la norma técnica, debe afectar a servicios esenciales y, además, implicar un acceso malicioso logrado que pueda causar pérdida de datos o bien alcanzar al menos otros dos umbrales.
  steps:
    - Incorpore al triaje de incidentes los criterios del Reglamento 2024/1772.
annual-testing:
  questions:
    - "¿Cada cuánto hay que probar los sistemas según DORA?"
    - DORA frecuencia pruebas de resiliencia
    - "¿Con qué regularidad debe comprobar nuestra financiera que sus sistemas clave aguantan los problemas?"
  answer: DORA exige pruebas adecuadas al menos una vez al año de todos los sistemas y aplicaciones de TIC que sustentan funciones esenciales o importantes, dentro de un programa de pruebas basado en el riesgo. Las microempresas, en cambio, planifican las pruebas ponderando riesgo y recursos.
  steps:
    - Lleve un calendario de pruebas que cubra todos los sistemas críticos.
tlpt:
  questions:
    - "¿Qué son las pruebas de penetración basadas en amenazas de DORA?"
    - TLPT significado vs pentest normal
    - El supervisor mencionó un simulacro realista de ataque a nuestro banco. ¿Qué es eso?
  answer: Las pruebas de penetración basadas en amenazas de DORA son un ejercicio controlado de equipo rojo que imita a atacantes reales, guiado por inteligencia de amenazas. A diferencia de una prueba de penetración ordinaria, se dirigen a los sistemas en producción que sustentan funciones esenciales o importantes, con un alcance validado por la autoridad.
  steps:
    - Pregunte a su autoridad si le ha seleccionado para ellas.
tlpt-everyone:
  questions:
    - "¿Todas las entidades financieras deben someterse a TLPT según DORA?"
    - "¿TLPT obligatorio para todas las entidades?"
    - "¿Todas las financieras pequeñas tienen que pagar un simulacro de ataque completo?"
  answer: DORA solo exige pruebas de penetración basadas en amenazas a las entidades que seleccione su autoridad, por impacto, estabilidad financiera y riesgo de las TIC. Están exentas las microempresas y las entidades sujetas al marco simplificado.
  steps:
    - Mantenga las pruebas ordinarias de resiliencia, le seleccionen o no.
vendors:
  questions:
    - "¿Se aplica DORA a los proveedores de SaaS y otros proveedores de TIC?"
    - obligaciones DORA para proveedores de software
    - Vendemos software a bancos europeos. ¿Qué supone para nosotros su ley de resiliencia informática?
  answer: DORA alcanza a la mayoría de los proveedores de TIC solo mediante las cláusulas contractuales y las comprobaciones que deben imponerles sus clientes financieros. Únicamente se supervisa de forma directa a los designados como esenciales por las Autoridades Europeas de Supervisión.
  steps:
    - Pregunte a cada cliente si usted sustenta una función esencial o importante.
register:
  questions:
    - "¿Qué es el registro de información de DORA?"
    - RoI DORA significado
    - El supervisor quiere una lista de los contratos tecnológicos de nuestro banco. ¿Qué lista es esa?
  answer: El registro de información de DORA recoge todos los contratos de servicios de TIC de una entidad financiera y señala los que sustentan funciones esenciales o importantes. Sigue plantillas normalizadas de la UE y debe estar a disposición del supervisor.
  steps:
    - Reúna los contratos, los identificadores de proveedores y las funciones sustentadas en las plantillas oficiales.
contract-terms:
  questions:
    - "¿Qué cláusulas contractuales exige DORA para los servicios de TIC?"
    - DORA artículo 30 cláusulas obligatorias
    - "¿Qué tiene que figurar en todos los contratos tecnológicos que firma nuestro banco?"
  answer: Según DORA, todo contrato de TIC debe constar por escrito y cubrir los servicios, las ubicaciones, la protección de datos, la devolución de los datos, los niveles de servicio, la asistencia en incidentes, la cooperación con las autoridades, la resolución y la participación en la formación. Las funciones esenciales o importantes requieren más cláusulas.
  steps:
    - Coteje cada contrato con el artículo 30(2).
critical-contract-terms:
  questions:
    - "¿Qué cláusulas adicionales exige DORA para las funciones esenciales o importantes?"
    - DORA artículo 30(3) cláusulas reforzadas
    - Este proveedor opera nuestro core bancario. ¿Qué debe decir su contrato además de lo que dicen los otros?
  answer: Los contratos de DORA para funciones esenciales o importantes añaden objetivos de servicio medibles, deberes de preaviso e información, planes de contingencia probados, medidas de seguridad, participación en TLPT, derechos de auditoría sin restricciones y un periodo de transición a la salida.
  steps:
    - Modifique primero estos contratos.
exit-plan:
  questions:
    - "¿Qué estrategia de salida exige DORA?"
    - DORA requisitos plan de salida
    - "¿Cómo debe prepararse nuestro banco para dejar a un proveedor tecnológico clave?"
  answer: DORA exige estrategias de salida para los servicios de TIC que sustentan funciones esenciales o importantes. Los planes deben documentarse, probarse suficientemente y revisarse periódicamente, e identificar alternativas y cómo trasladar servicios y datos sin perturbar el negocio.
  steps:
    - Redacte un plan para cada uno de esos servicios que cubra también un fallo repentino.
ctpp:
  questions:
    - "¿Qué es un proveedor tercero esencial de servicios de TIC según DORA?"
    - criterios designación proveedor crítico CTPP
    - "¿A qué tecnológicas vigilan directamente los supervisores financieros de la UE y quién las elige?"
  answer: Un proveedor tercero esencial de TIC es el que las Autoridades Europeas de Supervisión designan conforme a DORA por su impacto sistémico, la importancia y dependencia de sus clientes y la dificultad de sustituirlo. A cada uno se le asigna un supervisor principal.
  steps:
    - Coteje sus proveedores con la lista publicada por las autoridades.
incident-thresholds:
  questions:
    - "¿Cuáles son los criterios y umbrales de clasificación de incidentes de DORA?"
  answer: DORA clasifica los incidentes por clientes y transacciones afectados, duración, extensión geográfica, pérdidas de datos, carácter esencial y coste. Los umbrales de su norma técnica incluyen más del 10 % de los clientes de un servicio o 100.000 clientes, 24 horas de duración, dos horas de interrupción crítica, impacto en dos Estados miembros y 100.000 EUR.
  steps:
    - Consulte la lista completa en el Reglamento 2024/1772.
microenterprise:
  questions:
    - "¿Qué es una microempresa según DORA?"
  answer: Una microempresa según DORA tiene menos de 10 empleados y un volumen de negocios o balance de 2 millones EUR como máximo; ciertas infraestructuras de mercado nunca lo son. Queda exenta de obligaciones como una función de control de las TIC independiente, auditorías internas periódicas de las TIC y pruebas basadas en amenazas.
  steps:
    - Registre sus cifras y revíselas cada año.
register-deadline:
  questions:
    - "¿Cuándo debe presentarse el registro de información de DORA?"
  answer: DORA exige informar sobre los contratos de TIC al menos una vez al año, y entregar el registro completo previa solicitud. Los supervisores recogen el registro cada año, normalmente en el primer trimestre, en las fechas que fija cada uno.
  steps:
    - Confirme la fecha y el formato de archivo de su supervisor, y valide el archivo con antelación.
board-training:
  questions:
    - "¿Exige DORA formación en TIC a los miembros del consejo?"
  answer: DORA exige que los miembros del órgano de dirección mantengan al día conocimientos y capacidades suficientes para comprender el riesgo de las TIC, también mediante formación específica y periódica.
  steps:
    - Programe la formación del consejo y registre la asistencia.
data-location:
  questions:
    - "¿Exige DORA almacenar los datos en la UE?"
  answer: DORA no tiene ninguna regla de localización de datos. Los contratos deben indicar dónde se prestan los servicios y se tratan los datos, con aviso previo de los cambios, y para las funciones esenciales debe considerar la protección de datos y la exigibilidad fuera de la UE.
  steps:
    - Registre las ubicaciones y compruebe las reglas de transferencia del RGPD.
exemptions:
  questions:
    - "¿Quién está exento de DORA?"
  answer: DORA exime a los intermediarios de seguros que sean microempresas o pequeñas o medianas empresas, a los gestores de fondos alternativos por debajo de los umbrales, a las aseguradoras demasiado pequeñas para Solvencia II, a las personas exentas de MiFID II, a los fondos de pensiones de empleo con 15 partícipes o menos y a las oficinas de cheques postales.
  steps:
    - Documente la exención y compruebe si hay normas nacionales que amplíen DORA.
framework-review:
  questions:
    - "¿Con qué frecuencia debe revisarse el marco de riesgo de las TIC según DORA?"
  answer: DORA exige revisar el marco de gestión del riesgo de las TIC al menos una vez al año, tras incidentes graves y a raíz de conclusiones de supervisión, pruebas o auditorías. Las microempresas y las entidades sujetas al marco simplificado pueden revisarlo periódicamente en vez de cada año.
  steps:
    - Tenga un informe de revisión listo para su supervisor.
intra-group:
  questions:
    - "¿Cubre DORA los servicios de TIC de nuestro propio grupo?"
  answer: DORA trata a una empresa del grupo que presta servicios de TIC como proveedor tercero de servicios de TIC, por lo que se aplican las reglas sobre contrato, registro y riesgo. Sin embargo, los proveedores intragrupo no pueden ser designados para la supervisión directa de la UE.
  steps:
    - Formalice el acuerdo por escrito y añádalo al registro.
multi-cloud:
  questions:
    - "¿Exige DORA una estrategia multinube?"
  answer: DORA ni obliga a tener varios proveedores ni limita la dependencia de uno. Para las funciones esenciales o importantes debe evaluar el riesgo de concentración, sopesar alternativas y tener un plan de salida viable.
  steps:
    - Documente por qué la concentración es aceptable.
report-to-whom:
  questions:
    - "¿Quién recibe las notificaciones de incidentes graves según DORA?"
  answer: Los incidentes graves de DORA se notifican a la autoridad competente de la entidad financiera, que los traslada a otros organismos. Los bancos significativos notifican a través de su supervisor nacional, y un Estado miembro puede exigir además una copia para su CSIRT.
  steps:
    - Gestione de antemano el acceso al portal de su supervisor.
stay-responsible:
  questions:
    - "¿La externalización traslada al proveedor la responsabilidad de DORA?"
  answer: Una entidad financiera sigue siendo plenamente responsable según DORA de los servicios de TIC que contrata, incluso con un proveedor bajo supervisión directa de la UE.
  steps:
    - Documente qué controles son suyos y supervise los del proveedor.
subcontracting:
  questions:
    - "¿Qué exige DORA sobre la subcontratación?"
  answer: Los contratos de DORA deben indicar si pueden subcontratarse los servicios que sustentan funciones esenciales o importantes y en qué condiciones, y usted debe evaluar los riesgos de la cadena. La norma técnica añade el aviso previo de los cambios sustanciales, con posibilidad de oponerse.
  steps:
    - Obtenga la lista de subcontratistas que sustentan cada servicio esencial.
tell-clients:
  questions:
    - "¿Cuándo hay que informar a los clientes de un incidente según DORA?"
  answer: DORA le exige informar a los clientes sin demora indebida cuando un incidente grave de TIC afecte a sus intereses financieros, y explicar qué ha hecho para limitar los efectos.
  steps:
    - Envíe el aviso por un canal que siga funcionando.
versus-outsourcing:
  questions:
    - "¿En qué se diferencia DORA de las directrices de la EBA sobre externalización?"
  answer: DORA es una norma vinculante que abarca todos los servicios de TIC, constituyan o no externalización, mientras que las directrices de la EBA de 2019 trataban la externalización de cualquier tipo. DORA añade un registro normalizado y cláusulas como la asistencia en incidentes, la formación y la participación en las TLPT.
  steps:
    - Reevalúe los contratos que en su día no calificó de externalización.
encryption:
  questions:
    - "¿Qué exige DORA sobre el cifrado?"
  answer: DORA exige proteger los datos en reposo, en uso y en tránsito, y salvaguardar las claves criptográficas. Su norma técnica pide una política de cifrado basada en la clasificación de los datos y el riesgo, sin nombrar algoritmos.
  steps:
    - Documente las reglas de cifrado y el ciclo de vida de las claves.
outsource-reporting:
  questions:
    - "¿Puede externalizarse la notificación de incidentes según DORA?"
  answer: DORA permite a una entidad financiera externalizar la notificación de incidentes a un proveedor de servicios, pero la entidad sigue siendo plenamente responsable de las notificaciones y los plazos.
  steps:
    - Informe antes a su supervisor del acuerdo.
proportionality:
  questions:
    - "¿Cómo funciona la proporcionalidad en DORA?"
  answer: Las reglas de riesgo de las TIC de DORA se aplican en proporción a su tamaño, su perfil de riesgo y la naturaleza, escala y complejidad de su actividad. Las reglas sobre incidentes, pruebas y proveedores solo se gradúan según prevean sus propios capítulos.
  steps:
    - Documente los motivos siempre que rebaje un control.
record-all:
  questions:
    - "¿Debe notificarse al supervisor todo incidente de TIC según DORA?"
  answer: DORA solo exige notificar los incidentes graves, pero hay que registrar todo incidente de TIC y toda ciberamenaza importante, y tratar las causas raíz. Los incidentes recurrentes con la misma causa pueden considerarse en conjunto graves según la norma técnica.
  steps:
    - Registre el incidente con su clasificación y su causa.
