title: Resumen para inversores
description: Confidencial. No lo difunda.
notice: Todas las cifras de esta página son ilustrativas. Muestran el diseño, no describen ninguna empresa real y no constituyen una oferta.
sections:
  - id: ranges
    title: Rango de valoración
    items:
      - title: Baja
        value: $2M
      - title: Media
        value: $3M
      - title: Alta
        value: $4M
  - id: metrics
    title: Métricas clave
    items:
      - title: Ingresos recurrentes anuales
        value: $300K
      - title: Margen bruto
        value: 80%
      - title: Tamaño de la ronda
        value: $500K
  - id: highlights
    title: Aspectos destacados
    items:
      - title: Respuestas que remiten a cláusulas
        text: Una respuesta indica sus cláusulas o avisa de que no tiene ninguna.
      - title: Sin coste por pregunta
        text: Funciona sin un modelo externo.
      - title: Siete idiomas
        text: Por texto y por voz.
  - id: methods
    title: Métodos de valoración
    items:
      - title: Múltiplo de ingresos
        value: $3M
        text: Diez veces los ingresos recurrentes.
      - title: Rondas comparables
        value: $3.5M
        text: La mediana de empresas similares.
      - title: Flujo de caja descontado
        value: $2.5M
        text: Cinco años de flujo de caja con una tasa de descuento alta.
      - title: Cuadro de puntuación
        value: $4M
        text: Equipo, producto y mercado frente a una referencia.
      - title: Coste de reposición
        value: $2M
        text: Lo que costaría rehacer el software y los catálogos.
  - id: funds
    title: Uso de los fondos
    items:
      - title: Producto
        share: 45
      - title: Ventas y marketing
        share: 35
      - title: Operaciones
        share: 20
  - id: roadmap
    title: Hoja de ruta
    items:
      - tag: '1'
        title: Primer año
        text: Pilotos con empresas reguladas.
      - tag: '2'
        title: Segundo año
        text: Socios y más legislaciones nacionales.
      - tag: '3'
        title: Tercer año
        text: Nuevas regiones.
