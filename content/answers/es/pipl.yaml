what-is-it:
  questions:
    - "¿Qué es la PIPL de China?"
    - ley de protección de información personal China explicación
    - Empezamos a vender en China y nos han dicho que tiene su propia ley de privacidad. ¿De qué trata?
  answer: La Ley de Protección de la Información Personal (PIPL) es la ley general de privacidad de China, en vigor desde el 1 de noviembre de 2021. Se apoya mucho en el consentimiento, exige un consentimiento separado para los datos sensibles, la cesión y la exportación, y restringe las transferencias fuera de China.
  steps:
    - Haga un mapa de lo que recoge en China y adónde va.
foreign-companies:
  questions:
    - "¿Puede aplicarse la PIPL a empresas de fuera de China?"
    - "¿PIPL extraterritorial?"
    - No tenemos oficina en China, pero vendemos en línea a gente de allí. ¿Podría alcanzarnos su ley de privacidad?
  answer: La PIPL se aplica al tratamiento en el extranjero que sirve para ofrecer productos o servicios a personas en China o analizar su comportamiento, así como a todo tratamiento dentro de China. Lo que importa es dónde están las personas, no su nacionalidad.
  steps:
    - Compruebe si se dirige a personas de China continental o las rastrea.
vs-gdpr:
  questions:
    - "¿En qué se diferencia la PIPL del RGPD?"
    - PIPL vs RGPD
    - Ya cumplimos las normas europeas de privacidad. ¿Qué más pide China?
  answer: A diferencia del RGPD, la PIPL carece de la base del interés legítimo y requiere un consentimiento separado para los datos sensibles, la cesión y la exportación. Tiene sus propios mecanismos de exportación, obliga a algunos responsables a almacenar los datos en China, exige notificar las brechas de inmediato y puede multar personalmente a los directivos.
  steps:
    - Revise para China sus bases jurídicas, pantallas de consentimiento y transferencias.
