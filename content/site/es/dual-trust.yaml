title: Dual Trust
description: Dos salvaguardas. La tecnología comprueba cada respuesta y, en Enterprise, una persona decide las de riesgo.
sections:
  - id: components
    title: Siete componentes
    items:
      - tag: NE-01 NERSE
        title: Detecta datos personales
        text: Nombres, direcciones, datos de contacto y números de identidad, en siete idiomas.
      - tag: NT-02 NTSA
        title: Los sustituye por marcadores
        text: Los valores reales permanecen en este servidor y se restituyen en la respuesta.
      - tag: NG-03 NGRH
        title: Vigila la única salida
        text: A un proveedor solo puede llegar texto enmascarado. Si el enmascaramiento falla, no se envía nada.
      - tag: NF-04 NAIFE
        title: Comprueba la respuesta
        text: Se eliminan las cláusulas y cifras sin respaldo y se puntúa el riesgo.
      - tag: NH-05 NSCM
        title: La retiene para las personas
        text: Una respuesta de riesgo espera a su revisor y, si hace falta, a un experto.
      - tag: NS-06 EBOSC
        title: Cifra por organización
        text: AES-256-GCM, con una clave que se destruye al suprimir la organización.
      - tag: NA-07 EACL
        title: Encadena el registro de auditoría
        text: Cada entrada se enlaza por hash con la anterior y la cadena se firma.
  - id: risks
    title: Riesgos que reduce
    items:
      - title: Que lleguen datos personales a un proveedor
        text: Los identificadores detectados se sustituyen antes y usted puede ver qué se envió. La detección puede omitir algunos.
      - title: Citas inventadas
        text: Nunca le llega una cláusula que no estuviera entre las fuentes.
      - title: Actuar según una respuesta de riesgo
        text: Los incidentes, litigios y decisiones sobre personas esperan a un revisor en Enterprise y llevan una advertencia en los demás planes. La detección puede pasar alguno por alto.
  - id: industries
    title: Sectores
    items:
      - title: Sanidad
        text: Preguntas sobre HIPAA y el RGPD, sin enviar a un proveedor los datos de pacientes detectados.
      - title: Servicios financieros
        text: DORA, SOX y PCI DSS, con registro de quién aprobó qué.
      - title: Industria y tecnología
        text: Sistemas de gestión ISO, SOC 2, NIS2 y el Reglamento de IA de la UE.
  - id: standards
    title: Diseñado pensando en las normas ISO
    text: Estas funciones apoyan su propio sistema de gestión. No son certificados.
    items:
      - tag: ISO 27001
        title: Seguridad de la información
        text: Acceso por roles, cifrado y un registro protegido.
      - tag: ISO 42001
        title: Gestión de la IA
        text: Supervisión humana, fuentes trazables y registros de decisiones.
      - tag: ISO 9001
        title: Gestión de la calidad
        text: Revisión antes de la entrega y medición de los tiempos de revisión.
