what-is-it:
  questions:
    - "¿Qué es SOX?"
    - ley sarbanes-oxley explicación
    - Mi nueva empresa cotiza en Nueva York y todos hablan del cumplimiento de los controles financieros. ¿Qué ley es esa?
  answer: La Ley Sarbanes-Oxley de 2002 es la ley de EE. UU. que hace responder a las empresas que informan a la SEC de sus informes financieros y de los controles que los respaldan. El CEO y el CFO certifican cada informe anual y trimestral, y la dirección evalúa cada año el control interno sobre la información financiera.
  steps:
    - Averigüe la categoría de declarante de su empresa y de qué controles responde usted.
who-covered:
  questions:
    - "¿Quién debe cumplir SOX?"
    - ámbito de aplicación sox
    - "¿Cómo sé si la ley estadounidense de controles financieros afecta a nuestra empresa?"
  answer: SOX se aplica a las empresas que presentan informes periódicos a la SEC, incluidas las extranjeras cotizadas en Estados Unidos y las que tienen deuda registrada, y a sus auditores. Su prohibición de destruir documentos para obstruir un asunto federal se aplica a cualquiera.
  steps:
    - Compruebe si usted o su matriz presentan informes a la SEC.
private:
  questions:
    - "¿Cómo se aplica SOX a las empresas no cotizadas y a las entidades sin ánimo de lucro?"
    - requisitos sox empresa no cotizada
    - No cotizamos en ninguna bolsa. ¿Qué partes de Sarbanes-Oxley nos afectan igualmente?
  answer: Las certificaciones y los informes de control interno de SOX no se aplican a las empresas no cotizadas ni a las entidades sin ánimo de lucro que no informan a la SEC. Se les aplican, en cambio, sus delitos de destruir documentos para obstruir un asunto federal y de tomar represalias contra informantes federales, y sus reglas sobre denunciantes alcanzan a los contratistas de empresas cotizadas.
  steps:
    - Adopte un proceso de retención legal de documentos y una política de no represalias.
vs-soc:
  questions:
    - "¿Qué diferencia hay entre SOX y SOC?"
    - sox vs soc 1 vs soc 2
    - Siempre salen dos auditorías con casi el mismo nombre, una para cotizadas y otra para proveedores. ¿Cuál es cuál?
  answer: SOX es una ley de EE. UU. sobre la información financiera de las cotizadas; los informes SOC son informes voluntarios de auditores sobre los controles de un proveedor de servicios. SOC 1 cubre los controles relevantes para la información financiera de los clientes y apoya su trabajo de SOX, mientras que SOC 2 cubre la seguridad y los criterios relacionados.
  steps:
    - Pregunte si la petición se refiere a información financiera o a seguridad.
ipo:
  questions:
    - "¿Cuándo debe cumplir SOX una empresa recién salida a bolsa?"
    - calendario sox tras salida a bolsa
    - Salimos a bolsa el año que viene. ¿Cuándo empiezan a afectarnos las reglas de control financiero?
  answer: Las certificaciones de los directivos de SOX empiezan con el primer informe periódico tras la salida a bolsa. Según las reglas de la SEC, el primer informe de control interno de la dirección debe ir en el segundo informe anual, al igual que la atestación del auditor, salvo que la empresa esté exenta.
  steps:
    - Empiece a prepararse de 18 a 24 meses antes de su primera evaluación.
attestation-threshold:
  questions:
    - "¿Qué empresas necesitan la atestación del auditor de SOX 404(b)?"
    - umbral 404(b) capital flotante
    - Somos una pequeña cotizada. ¿A partir de qué tamaño debe opinar el auditor sobre nuestros controles?
  answer: SOX exige la atestación del auditor a los declarantes acelerados y grandes acelerados, salvo a las empresas emergentes en crecimiento. Según las reglas de la SEC, esa categoría empieza en general con un capital flotante de 75 millones de dólares y deja fuera a las pequeñas empresas declarantes con ingresos inferiores a 100 millones de dólares; estos umbrales pueden haber cambiado.
  steps:
    - Confirme con sus abogados los umbrales vigentes de la SEC y su categoría.
how-to-start:
  questions:
    - "¿Cómo montamos un programa de cumplimiento de SOX?"
    - checklist pasos preparación sox
    - Me han dicho que prepare nuestros controles financieros para ser una cotizada. ¿Por dónde empiezo?
  answer: Un programa de SOX empieza por delimitar las cuentas, procesos y sistemas materiales y documentar después los riesgos y los controles clave. Hace recorridos y pruebas de esos controles, corrige las deficiencias y concluye sobre su eficacia al cierre del ejercicio.
  steps:
    - Acuerde pronto el alcance con su auditor.
section-302:
  questions:
    - "¿Qué exige la sección 302 de SOX?"
    - contenido certificación 302
    - "¿De qué dan fe nuestro director general y el financiero cuando firman cada trimestre?"
  answer: La sección 302 de SOX exige que el CEO y el CFO certifiquen cada informe anual y trimestral. Confirman que lo han revisado, que a su leal saber no es materialmente engañoso y presenta fielmente las finanzas, y que son responsables de los controles y los han evaluado.
  steps:
    - Recabe confirmaciones de los propietarios de procesos antes de cada firma.
section-404:
  questions:
    - "¿Qué exige la sección 404 de SOX?"
    - sox 404 explicación
    - "¿Qué tenemos que decir sobre nuestros controles financieros en el informe anual?"
  answer: La sección 404 de SOX exige que cada informe anual incluya la asunción por la dirección de la responsabilidad del control interno sobre la información financiera y su evaluación de la eficacia al cierre del ejercicio. El auditor externo debe atestiguarla, salvo que la empresa esté exenta.
  steps:
    - Termine las pruebas con tiempo suficiente para corregir los fallos antes del cierre.
"302-vs-404":
  questions:
    - "¿Qué diferencia hay entre las secciones 302 y 404 de SOX?"
    - "302 vs 404"
    - Firmamos algo sobre controles cada trimestre y hacemos una gran evaluación cada año. ¿En qué se diferencian?
  answer: La sección 302 de SOX es la certificación personal del CEO y el CFO de cada informe anual y trimestral y de los controles de divulgación que lo respaldan. La sección 404 es la evaluación anual del control interno sobre la información financiera, con atestación del auditor en las empresas más grandes.
  steps:
    - Ponga ambos ciclos en un mismo calendario.
"404a-vs-404b":
  questions:
    - "¿Qué diferencia hay entre SOX 404(a) y 404(b)?"
    - "404a vs 404b"
    - "¿Qué cambia cuando, además de nosotros, los auditores empiezan a informar sobre nuestros controles?"
  answer: SOX 404(a) es la evaluación anual que hace la propia dirección del control interno sobre la información financiera. La sección 404(b) es la atestación del auditor externo sobre ella, de la que están exentas las empresas emergentes en crecimiento y los declarantes no acelerados.
  steps:
    - Haga un ensayo el año anterior a que se le aplique la 404(b).
penalties:
  questions:
    - "¿Qué penas hay por una certificación falsa de SOX?"
    - sox multas cárcel CEO CFO
    - "¿Qué le podría pasar a nuestro director financiero por firmar unas cuentas que sabe que están mal?"
  answer: Según la sección 906 de SOX, el directivo que certifica a sabiendas un informe no conforme se expone a una multa de hasta 1 millón de dólares, hasta 10 años de prisión o ambas. Hacerlo deliberadamente lo eleva a 5 millones de dólares y 20 años.
  steps:
    - Eleve cualquier duda a los abogados antes de firmar.
material-weakness:
  questions:
    - "¿Qué es una debilidad material según SOX?"
    - debilidad material definición
    - Los auditores dicen que un fallo de control puede ser del tipo más grave. ¿Qué significa?
  answer: Según las reglas de la SEC que desarrollan SOX, una debilidad material es una deficiencia, o combinación de deficiencias, que deja una posibilidad razonable de que una incorrección material no se prevenga o detecte a tiempo. Puede existir aunque no se haya producido ninguna incorrección.
  steps:
    - Evalúe de qué tamaño podría haber sido el error que se colara y con qué probabilidad.
deficiency-levels:
  questions:
    - "¿Qué diferencia hay entre deficiencia, deficiencia significativa y debilidad material en SOX?"
    - deficiencia significativa vs debilidad material
    - Nuestros fallos de control se clasifican en tres niveles. ¿Cuáles son y a quién se informa de cada uno?
  answer: En SOX, una deficiencia es un defecto en el diseño o funcionamiento de un control; una deficiencia significativa es lo bastante seria para merecer la atención del comité de auditoría. Una debilidad material deja una posibilidad razonable de incorrección material, y es el único nivel que debe divulgarse públicamente.
  steps:
    - Evalúe las deficiencias por separado y en conjunto.
fail:
  questions:
    - "¿Qué pasa si no superamos una auditoría de SOX?"
    - consecuencias de una debilidad material
    - Parece que este año nuestros controles financieros no van a aprobar. ¿Qué viene después?
  answer: Con una debilidad material de SOX al cierre del ejercicio, la dirección debe divulgarla y declarar que el control interno no es eficaz, y la atestación del auditor, si la hay, es desfavorable. No hay multa automática, pero cuente con honorarios de auditoría más altos, inquietud de los inversores y la atención de la SEC si persiste.
  steps:
    - Informe al comité de auditoría y prepare un plan de remediación.
coso-what:
  questions:
    - "¿Qué es el marco COSO que se usa para SOX?"
    - COSO cinco componentes 17 principios
    - Los auditores siempre relacionan nuestros controles financieros con un modelo de cinco partes. ¿Cuál es?
  answer: "El marco COSO de 2013 es el modelo que usa la mayoría de las empresas para evaluar los controles de SOX. Sus 17 principios se agrupan en cinco componentes: entorno de control, evaluación de riesgos, actividades de control, información y comunicación, y supervisión; todos deben estar presentes, funcionar y operar en conjunto."
  steps:
    - Relacione sus controles con los 17 principios.
control-list:
  questions:
    - "¿Qué controles exige SOX y cuántos?"
    - lista de controles sox
    - "¿Dónde está la lista oficial de controles financieros que debemos tener?"
  answer: SOX no enumera controles ni fija su número; usted elige los que abordan sus riesgos de incorrección material. Son típicos las aprobaciones, las conciliaciones, las revisiones de la dirección, la segregación de funciones y los controles generales de TI.
  steps:
    - Parta de sus riesgos y no de una lista genérica.
samples:
  questions:
    - "¿Qué tamaños de muestra exigen las pruebas de SOX?"
    - tamaño de muestra sox diario mensual trimestral
    - "¿Cuántos ejemplos de cada control financiero sacará quien haga las pruebas?"
  answer: SOX no fija tamaños de muestra; dependen de la frecuencia y el riesgo del control. La práctica común es uno para los controles anuales, dos para los trimestrales, de dos a cinco para los mensuales, de cinco a 15 para los semanales y de 20 a 60 para los diarios o más frecuentes.
  steps:
    - Acuerde los tamaños de muestra con su auditor.
evidence:
  questions:
    - "¿Qué evidencia de un control esperan los auditores de SOX?"
    - evidencia control sox firma email captura
    - Reviso un informe cada mes. ¿Qué debo guardar para demostrárselo a los auditores?
  answer: "Los auditores de SOX esperan evidencia fechada de quién ejecutó el control, qué examinó y cómo se resolvieron las excepciones. Sirven los correos y los logs de sistema, pero en una revisión rara vez basta una simple firma: muestre los umbrales usados y las cuestiones a las que dio seguimiento."
  steps:
    - Guarde la evidencia al ejecutar el control.
sod:
  questions:
    - "¿Qué es la segregación de funciones en SOX?"
    - conflictos SoD ejemplos
    - "¿Por qué no puede la misma persona dar de alta a un proveedor y pagarle?"
  answer: La segregación de funciones significa que nadie puede a la vez cometer y ocultar un error o un fraude. Para SOX, separe la autorización, el registro, la custodia de activos y la conciliación, como dar de alta proveedores y pagarles, y haga que los roles del sistema lo impongan.
  steps:
    - Enumere las funciones en conflicto y compruebe quién ejerce ambas.
itgc:
  questions:
    - "¿Qué son los controles generales de TI en SOX?"
    - ITGC significado dominios
    - Trabajo en informática. ¿Qué quieren de mi equipo los auditores financieros?
  answer: "Los controles generales de TI de SOX protegen los sistemas que sustentan la información financiera, normalmente en cuatro áreas: acceso a programas y datos, cambios en programas, desarrollo de programas y operaciones informáticas. De ellos dependen los controles automatizados y los informes de los sistemas."
  steps:
    - Enumere los sistemas financieros y nombre un responsable para cada área.
access-review:
  questions:
    - "¿Cada cuánto exige SOX revisar los accesos de los usuarios?"
    - sox frecuencia revisión de accesos trimestral
    - "¿Con qué regularidad debemos comprobar quién puede entrar en los sistemas financieros?"
  answer: SOX no fija intervalo para las revisiones de accesos; se le evalúa frente al suyo, y es habitual el trimestral. Los auditores esperan que los propietarios revisen todos los accesos y que se retiren los permisos innecesarios.
  steps:
    - Guarde la lista completa de usuarios, las decisiones y la prueba de las bajas.
change:
  questions:
    - "¿Qué exige SOX para la gestión de cambios de TI?"
    - evidencia control de cambios sox
    - "¿Qué tenemos que enseñar a los auditores de cada actualización de nuestro sistema de facturación?"
  answer: Los auditores de SOX esperan que los cambios en las aplicaciones financieras, su configuración y sus datos se soliciten, prueben y aprueben antes del despliegue. Los cambios de emergencia deberían revisarse poco después.
  steps:
    - Asegúrese de que puede extraer del sistema una lista completa de cambios.
providers:
  questions:
    - "¿Cómo tratamos a los proveedores de nube y de servicios externalizados en SOX?"
    - revisión informe SOC 1 para sox
    - Otra empresa nos lleva las nóminas. ¿Qué necesitan de nosotros al respecto los auditores financieros?
  answer: Externalizar no traslada la responsabilidad de SOX. Los auditores esperan que revise un informe de aseguramiento, normalmente SOC 1 Tipo 2, de cada proveedor que afecte a la información financiera, y que opere los controles complementarios que ese informe presupone en los clientes.
  steps:
    - Compruebe el periodo, la opinión y las excepciones de cada informe.
retention:
  questions:
    - "¿Cuánto tiempo hay que conservar los documentos según SOX?"
    - sox conservación siete años correos
    - He oído que las cotizadas deben guardar todos los correos siete años. ¿Cuál es la regla de verdad?
  answer: SOX obliga a los auditores a conservar cinco años los papeles de trabajo de auditoría y revisión, plazo que una regla de la SEC amplía a siete. Ese plazo obliga al auditor; la sección 802 no obliga a una empresa a guardar todos los correos siete años.
  steps:
    - Fije su propio calendario de conservación y suspenda el borrado cuando sea previsible una investigación.
whistleblower:
  questions:
    - "¿Cómo protege SOX a los denunciantes?"
    - sección 806 represalias
    - Le dije a mi jefe, en una cotizada, que nuestros ingresos parecen falseados. ¿Qué me protege del despido?
  answer: La sección 806 de SOX prohíbe a las cotizadas y a sus contratistas castigar a un empleado por denunciar lo que razonablemente cree que es fraude postal, electrónico, bancario, de valores o contra los accionistas, o una infracción de las reglas de la SEC. Están protegidas las denuncias a un superior, a una agencia federal o al Congreso.
  steps:
    - Guarde un registro fechado de lo que denunció y busque asesoramiento jurídico.
subsidiary:
  questions:
    - "¿Cómo afecta SOX a una filial de una empresa cotizada en EE. UU.?"
  answer: La evaluación SOX de una matriz cotizada abarca su información financiera consolidada, por lo que pueden entrar en el alcance filiales de cualquier lugar. Cuánto se prueba depende del tamaño de cada una y de su riesgo de incorrección material.
  steps:
    - Pregunte al área financiera del grupo cuáles de sus procesos y sistemas están en el alcance.
bridge-letter:
  questions:
    - "¿Qué es una carta puente en SOX?"
  answer: Una carta puente es la declaración del propio proveedor sobre si sus controles han cambiado desde que terminó el periodo de su informe SOC. No está auditada, y los auditores de SOX normalmente solo la aceptan para un intervalo de unos tres meses.
  steps:
    - Pídala justo después del cierre de su ejercicio.
admin:
  questions:
    - "¿Qué espera SOX del acceso de administrador?"
  answer: Los auditores de SOX esperan que los derechos de administrador sobre aplicaciones, bases de datos y servidores financieros se limiten a pocas personas autorizadas y se supervisen. Que los tenga alguien que también procesa o aprueba transacciones es un conflicto de funciones.
  steps:
    - Saque los derechos de administrador del área financiera o haga revisar su uso de forma independiente.
test-timing:
  questions:
    - "¿Con qué frecuencia deben probarse los controles SOX?"
  answer: SOX exige una evaluación cada año, referida al cierre del ejercicio, por lo que los controles clave necesitan evidencias anuales. Las empresas suelen hacer pronto los recorridos, probar en una fecha intermedia y actualizar los resultados hasta el cierre.
  steps:
    - Deje tiempo tras las pruebas intermedias para corregir fallos.
