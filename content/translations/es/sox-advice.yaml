"Section 302":
  elements:
    - ["Certificación", "El CEO y el CFO revisan y certifican cada informe trimestral y anual."]
    - ["Controles de divulgación evaluados", "La dirección evalúa cada trimestre los controles y procedimientos de divulgación."]
    - ["Deficiencias y fraudes comunicados", "Las deficiencias significativas y todo fraude que implique a la dirección se comunican a los auditores y al comité de auditoría."]
  fix: "Realice una evaluación trimestral de los controles, con subcertificaciones, antes de que firmen los directivos."
  evidence: ["Certificaciones firmadas", "Actas del comité de divulgación"]
"Section 404":
  elements:
    - ["Responsabilidad de la dirección", "La dirección es responsable de establecer y mantener un control interno adecuado sobre la información financiera."]
    - ["Evaluación anual", "La dirección prueba los controles clave y evalúa su eficacia al cierre de cada ejercicio, conforme a [marco]."]
  fix: "Delimite las cuentas significativas, pruebe sus controles clave y formule una conclusión al cierre del ejercicio."
  evidence: ["Matriz de riesgos y controles con los resultados de las pruebas", "Informe de la dirección y, si lo hay, informe del auditor sobre él"]
"Section 409":
  elements:
    - ["Hechos relevantes divulgados", "Los hechos relevantes se escalan de inmediato a [rol] y se hacen públicos dentro del plazo de la SEC."]
  fix: "Enumere los hechos que deben comunicarse y designe quién decide sobre su materialidad."
  evidence: ["Procedimiento de escalado", "Comunicaciones presentadas, con las fechas de los hechos"]
"Section 802":
  elements:
    - ["Sin destrucción ni falsificación", "Los registros no deben alterarse ni destruirse cuando hay una investigación en curso o previsible, y una orden de conservación legal suspende su eliminación."]
    - ["Registros de auditoría conservados", "Los registros de auditoría y los registros financieros que los respaldan se conservan durante [plazo]."]
  fix: "Adopte un procedimiento de conservación legal que prevalezca sobre el borrado automático."
  evidence: ["Calendario de conservación", "Avisos de conservación legal"]
"Section 806":
  elements:
    - ["Sin represalias", "Prohibimos las represalias contra quien denuncie un presunto fraude o colabore en una investigación."]
    - ["Vías de denuncia", "Las inquietudes pueden comunicarse a un superior, a través de [línea de denuncias] o directamente a un organismo público."]
  fix: "Prohíba por escrito las represalias y revise toda medida desfavorable contra un denunciante."
  evidence: ["Política contra las represalias", "Expedientes de los casos"]
"Section 906":
  elements:
    - ["Declaración escrita", "Con cada informe periódico, el CEO y el CFO firman una declaración de que este cumple la Exchange Act y refleja fielmente nuestros resultados."]
  fix: "Añada la declaración y la revisión que la sustenta a la lista de comprobación de la presentación."
  evidence: ["Declaraciones firmadas", "Documentación de respaldo revisada antes de firmar"]
"COSO-1":
  elements:
    - ["Código ético", "Consejeros, directivos y empleados confirman su adhesión a nuestro código ético cada [intervalo], y los incumplimientos se investigan."]
  fix: "Recoja cada año las adhesiones al código, empezando por los responsables financieros."
  evidence: ["Adhesiones al código", "Registros de incumplimientos gestionados"]
"COSO-2":
  elements:
    - ["Supervisión del comité de auditoría", "Un comité de auditoría independiente supervisa la información financiera y el control interno y se reúne cada [intervalo]."]
  fix: "Haga que el comité de auditoría revise los controles cada trimestre, con tiempo a solas con los auditores."
  evidence: ["Reglamento del comité", "Actas y declaraciones de independencia"]
"COSO-3":
  elements:
    - ["Facultades definidas", "Una delegación de facultades fija las líneas de reporte y quién puede aprobar cada tipo de transacción."]
  fix: "Publique los límites de aprobación y ajuste a ellos la configuración de los sistemas."
  evidence: ["Matriz de delegación", "Organigrama"]
"COSO-4":
  elements:
    - ["Personal cualificado", "Los puestos de finanzas y control tienen cualificaciones definidas, formación continua y planes de sucesión."]
  fix: "Compare las competencias del equipo financiero con sus áreas contables complejas y cubra las carencias."
  evidence: ["Requisitos de los puestos", "Registros de formación"]
"COSO-5":
  elements:
    - ["Responsables que rinden cuentas", "Cada control tiene un responsable designado, cuya evaluación del desempeño incluye el funcionamiento del control."]
  fix: "Designe un responsable para cada control clave e inclúyalo en sus objetivos."
  evidence: ["Lista de responsables", "Criterios de evaluación y de retribución variable"]
"COSO-6":
  elements:
    - ["Materialidad y alcance", "Cada año fijamos la materialidad e identificamos las cuentas, los desgloses y las aseveraciones significativos."]
  fix: "Fije primero la materialidad y derive de ella el alcance."
  evidence: ["Memorando de materialidad", "Análisis del alcance"]
"COSO-7":
  elements:
    - ["Riesgos de incorrección evaluados", "Evaluamos cada [intervalo] los riesgos de incorrección material de cada proceso significativo."]
  fix: "Recorra cada proceso y registre qué podría fallar."
  evidence: ["Evaluación de riesgos", "Narrativas de los procesos"]
"COSO-8":
  elements:
    - ["Riesgo de fraude evaluado", "Cada [intervalo] se realiza una evaluación del riesgo de fraude, que incluye la elusión de controles por la dirección."]
  fix: "Enumere los esquemas de fraude verosímiles y asocie un control a cada uno."
  evidence: ["Evaluación del riesgo de fraude", "Controles asociados a los esquemas"]
"COSO-9":
  elements:
    - ["Cambios evaluados", "Cada trimestre evaluamos cómo afectan a nuestros controles los cambios en el negocio, los sistemas y la contabilidad."]
  fix: "Añada a la certificación trimestral una pregunta sobre los cambios."
  evidence: ["Evaluaciones trimestrales de cambios", "Descripciones de controles actualizadas"]
"COSO-10":
  elements:
    - ["Controles clave", "Los asientos contables y los pagos se aprueban, y las cuentas se concilian y revisan cada [intervalo]."]
    - ["Funciones segregadas", "Una misma persona no puede iniciar, aprobar y registrar la misma transacción."]
  fix: "Asocie cada riesgo a un control clave con preparador y revisor distintos."
  evidence: ["Matriz de riesgos y controles", "Conciliaciones firmadas"]
"COSO-11":
  elements:
    - ["Controles de TI en el alcance", "Los controles generales de TI sobre accesos, cambios y operaciones se aplican a todos los sistemas con relevancia financiera."]
  fix: "Enumere los sistemas que sustentan los controles clave y aplique a cada uno los controles generales."
  evidence: ["Lista de sistemas incluidos en el alcance", "Matriz de controles de TI"]
"COSO-12":
  elements:
    - ["Procedimientos documentados", "Las políticas contables y los procedimientos de control indican quién hace qué y cuándo, y se revisan cada [intervalo]."]
  fix: "Documente el responsable, la frecuencia y la evidencia de cada control."
  evidence: ["Manual contable", "Narrativas con fechas de revisión"]
"COSO-13":
  elements:
    - ["Informes validados", "Se comprueba la integridad y exactitud de los informes y hojas de cálculo usados en los controles."]
  fix: "Conserve los parámetros y un cuadre de cada informe usado en un control."
  evidence: ["Lista de informes clave", "Parámetros y cuadres guardados"]
"COSO-14":
  elements:
    - ["Obligaciones y canales comunicados", "Las responsabilidades de control se comunican al personal, que puede plantear sus inquietudes de forma confidencial a través de [canal]."]
  fix: "Informe cada año a los responsables de los controles y difunda la línea de denuncias."
  evidence: ["Sesiones informativas para los responsables de los controles", "Comunicaciones recibidas en la línea de denuncias"]
"COSO-15":
  elements:
    - ["Canales externos", "[Rol] gestiona la comunicación con auditores, reguladores e inversores y traslada las inquietudes externas al comité de auditoría."]
  fix: "Remita al comité de auditoría las quejas externas y los escritos de los reguladores."
  evidence: ["Registro de correspondencia", "Canal público de denuncias"]
"COSO-16":
  elements:
    - ["Controles probados", "[Auditoría interna] prueba el diseño y el funcionamiento de los controles clave cada [intervalo]."]
  fix: "Pruebe los controles clave con tiempo suficiente para corregirlos y volver a probarlos antes del cierre del ejercicio."
  evidence: ["Plan de pruebas", "Papeles de trabajo de las pruebas"]
"COSO-17":
  elements:
    - ["Deficiencias calificadas y corregidas", "Las deficiencias se califican por gravedad, se comunican al comité de auditoría y se siguen hasta que se subsanan y se vuelven a probar."]
  fix: "Califique cada deficiencia por separado y junto con las demás, y después pruebe la corrección."
  evidence: ["Registro de deficiencias", "Resultados de las nuevas pruebas"]
"ITGC-1":
  elements:
    - ["Acceso aprobado", "El acceso a los sistemas financieros solo se concede previa solicitud documentada y aprobada por [propietario]."]
  fix: "Exija que el propietario apruebe los roles concretos antes del alta."
  evidence: ["Aprobaciones de una muestra de usuarios", "Roles concedidos comparados con los solicitados"]
"ITGC-2":
  elements:
    - ["Accesos retirados en las bajas", "El acceso se retira en un máximo de [plazo] desde la baja o el traslado."]
    - ["Revisión periódica", "Los propietarios revisan los accesos de los usuarios cada [intervalo] y confirman que las retiradas se han ejecutado."]
  fix: "Compare las bajas de RR. HH. con las cuentas activas y revise los accesos periódicamente."
  evidence: ["Lista de bajas con fechas de desactivación", "Revisiones completadas"]
"ITGC-3":
  elements:
    - ["Acceso privilegiado limitado", "El acceso de administrador se restringe al personal de TI autorizado, y su uso se registra y revisa."]
    - ["Conflictos evitados", "Los roles de los sistemas se revisan para detectar conflictos de segregación de funciones."]
  fix: "Retire los derechos de administrador a quienes contabilizan transacciones."
  evidence: ["Listas de administradores", "Informes de conflictos"]
"ITGC-4":
  elements:
    - ["Autenticación obligatoria", "Los sistemas financieros exigen un identificador único y aplican nuestra configuración de contraseñas y de autenticación multifactor."]
  fix: "Integre los sistemas financieros en el inicio de sesión único y guarde las credenciales compartidas en un gestor de secretos."
  evidence: ["Configuración de cada sistema", "Lista de cuentas genéricas"]
"ITGC-5":
  elements:
    - ["Cambios controlados", "Los cambios en los sistemas financieros se documentan, prueban y aprueban antes de pasar a producción."]
    - ["Cambios de emergencia", "Los cambios de emergencia se aprueban a posteriori en un máximo de [plazo]."]
  fix: "Vincule cada cambio en producción a un ticket con evidencia de las pruebas y aprobación."
  evidence: ["Lista de cambios generada por el sistema", "Pruebas y aprobaciones de las muestras"]
"ITGC-6":
  elements:
    - ["Despliegue segregado", "Los desarrolladores no pueden desplegar sus propios cambios en producción, que está separada de desarrollo y pruebas."]
  fix: "Imponga en el pipeline la aprobación de una segunda persona y retire a los desarrolladores el acceso de escritura."
  evidence: ["Listas de quienes despliegan y de quienes desarrollan", "Configuración del pipeline"]
"ITGC-7":
  elements:
    - ["Implantación controlada", "Los nuevos sistemas se prueban y aprueban antes de su puesta en producción, y los datos migrados se concilian con el origen."]
  fix: "Concilie los saldos y el número de registros antes de cambiar de sistema."
  evidence: ["Aprobación de la puesta en producción", "Conciliaciones de la migración"]
  onlyIf: "se está implantando o sustituyendo un sistema financiero"
"ITGC-8":
  elements:
    - ["Tareas supervisadas", "Las tareas programadas y las interfaces se supervisan, y los fallos se registran en tickets y se resuelven."]
  fix: "Genere alertas cuando fallen las tareas financieras y registre cada resolución."
  evidence: ["Registros de las tareas", "Tickets de los fallos"]
"ITGC-9":
  elements:
    - ["Copias y restauraciones", "Se hacen copias de seguridad de los datos financieros cada [intervalo] y su restauración se prueba cada [intervalo]."]
  fix: "Supervise las copias del libro mayor y pruebe una restauración cada año."
  evidence: ["Registros de las copias", "Prueba de restauración"]
"ITGC-10":
  elements:
    - ["Informes de proveedores revisados", "Cada año revisamos los informes SOC 1 de los proveedores, evaluamos las excepciones y asociamos los controles de la entidad usuaria a los nuestros."]
  fix: "Revise el informe de cada proveedor y asigne responsables a los controles que corresponden al cliente."
  evidence: ["Revisiones de los informes", "Cartas puente"]
  onlyIf: "un proveedor de servicios aloja o procesa datos financieros"
