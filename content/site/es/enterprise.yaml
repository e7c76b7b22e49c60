title: Enterprise
description: Doce gestores de IA para toda su organización, con intervención humana siempre que el riesgo sea alto.
sections:
  - id: deployment
    title: Despliéguelo a su manera
    text: El alojamiento y la implantación son servicios del operador, y los plazos son estimaciones. El inicio de sesión único sirve a una organización por instalación.
    items:
      - title: Alojado
        text: El operador lo gestiona por usted. Su organización tiene su propia clave de cifrado y la propia base de datos separa sus filas de las demás.
      - title: En sus instalaciones
        text: Ejecútelo en sus servidores sin clave de API, o con un modelo de lenguaje propio, para que ningún texto salga de su red.
      - title: Implantación a medida
        text: Sus propios marcos, inicio de sesión único y reglas de revisión, listos en un plazo de 5 a 12 semanas. El objetivo es ahorrar entre el 40 y el 60 % del tiempo dedicado a consultas y primeras revisiones; un piloto muestra su ahorro real.
  - id: managers
    title: Doce gestores de IA
    text: Cada uno tiene su ámbito, sus instrucciones y sus fuentes preferidas.
  - id: prices
    title: Precios por volumen
    text: Una instancia es una integración o un departamento configurado. Todos los precios incluyen preguntas ilimitadas y los doce gestores. El soporte 24/7 es un servicio que se acuerda con el operador, no una parte del software.
  - id: trust
    title: Dual Trust
    text: La tecnología enmascara los datos personales y comprueba cada respuesta; las personas deciden las de riesgo. Ambas dejan un registro que un auditor puede verificar.
