what-is-it:
  questions:
    - "¿Qué es el NIST AI RMF?"
    - marco de gestión de riesgos de IA del NIST explicación
    - Un cliente de EE. UU. pregunta por el marco estadounidense de riesgos de IA. ¿Qué es?
  answer: El Marco de Gestión de Riesgos de IA del NIST es una guía estadounidense gratuita y voluntaria para identificar y gestionar los riesgos de la IA para las personas, las organizaciones y la sociedad. La versión 1.0 se publicó en enero de 2023.
  steps:
    - Enumere sus sistemas de IA y pruebe el marco con uno.
mandatory:
  questions:
    - "¿Es obligatorio el NIST AI RMF?"
    - "¿NIST AI RMF es obligación legal con multas?"
    - "¿El marco de IA del NIST es una ley que nuestra empresa tenga que obedecer?"
  answer: El NIST AI RMF es voluntario y no conlleva multas. Un contrato puede exigirlo, y algunas leyes estatales de EE. UU. lo citan como marco reconocido.
  steps:
    - Revise sus contratos y la ley vigente en los estados donde opera.
certification:
  questions:
    - "¿Existe una certificación oficial del NIST AI RMF?"
    - "¿NIST certifica cumplimiento del AI RMF?"
    - "¿Puede nuestra empresa obtener un certificado del NIST por seguir su marco de IA?"
  answer: El NIST no ofrece certificación en el AI RMF. Puede autoevaluarse o encargar una revisión independiente, e ISO 42001 es la vía habitual hacia un certificado.
  steps:
    - Declárese alineado con él solo en lo que pueda evidenciar.
functions:
  questions:
    - "¿Cuáles son las cuatro funciones del NIST AI RMF?"
    - gobernar mapear medir gestionar
    - "¿Cuáles son las partes principales del marco del NIST para la IA?"
  answer: Las cuatro funciones del NIST AI RMF son GOVERN (gobernar), que fija la política y la cultura; MAP (mapear), que establece el contexto y los riesgos; MEASURE (medir), que los prueba y los sigue, y MANAGE (gestionar), que actúa sobre ellos. Contienen 19 categorías y 72 subcategorías.
  steps:
    - Implante GOVERN una vez y repita las otras tres para cada sistema.
trustworthy:
  questions:
    - "¿Cuáles son las características de una IA fiable en el NIST AI RMF?"
    - siete características IA confiable
    - "¿Qué cualidades dice el NIST que debe tener un buen sistema de IA?"
  answer: "El NIST AI RMF señala siete características: válida y fiable; segura frente a daños; protegida y resiliente; responsable y transparente; explicable e interpretable; con privacidad reforzada, y justa, con los sesgos dañinos gestionados. Pueden entrar en conflicto y deben equilibrarse según el contexto."
  steps:
    - Documente las concesiones entre ellas en cada sistema.
start:
  questions:
    - "¿Cómo implantamos el NIST AI RMF?"
    - AI RMF primeros pasos
    - Tengo que alinearnos con el marco de IA del NIST. ¿Por dónde empiezo?
  answer: Para implantar el NIST AI RMF, nombre a un directivo que rinda cuentas, adopte una política y enumere sus sistemas de IA. Después pase el sistema de mayor riesgo por MAP, MEASURE y MANAGE antes de extender el proceso a los demás.
  steps:
    - Elija acciones adecuadas del Playbook del NIST.
versus-iso:
  questions:
    - "¿Qué diferencia hay entre el NIST AI RMF e ISO 42001?"
    - NIST AI RMF vs ISO 42001
    - "¿Deberíamos seguir el marco estadounidense de IA o sacarnos el certificado ISO de IA?"
  answer: El NIST AI RMF es una guía gratuita y flexible sin certificación, mientras que ISO 42001 fija requisitos auditables de sistema de gestión y conduce a un certificado. Se complementan bien; elija ISO 42001 cuando los clientes quieran una prueba independiente.
  steps:
    - Relacione un único conjunto de controles de IA con ambos.
versus-ai-act:
  questions:
    - "¿Seguir el NIST AI RMF hace que cumplamos el Reglamento de IA de la UE?"
    - "¿NIST AI RMF basta para la Ley de IA?"
    - Usamos el marco estadounidense de IA. ¿Con eso queda resuelta la ley europea de IA?
  answer: El NIST AI RMF es una guía voluntaria y no da presunción de conformidad con el Reglamento de IA de la UE. Su trabajo de riesgos es reutilizable, pero el Reglamento añade prohibiciones, clasificaciones, avisos y evaluación de la conformidad vinculantes.
  steps:
    - Clasifique aparte cada sistema según el Reglamento.
genai-profile:
  questions:
    - "¿Qué es el Perfil de IA Generativa del NIST?"
    - NIST AI 600-1 riesgos LLM
    - "¿Qué ofrece el NIST para los chatbots y otras IA que crean contenido?"
  answer: NIST AI 600-1, de julio de 2024, aplica el AI RMF a la IA generativa. Describe 12 riesgos, entre ellos la confabulación, la privacidad de los datos, la seguridad de la información y la propiedad intelectual, y sugiere acciones voluntarias para ellos.
  steps:
    - Coteje cada uso generativo con esos riesgos.
playbook:
  questions:
    - "¿Qué es el Playbook del NIST AI RMF?"
  answer: El Playbook del NIST AI RMF es un complemento gratuito en línea que sugiere acciones, preguntas de documentación y referencias para cada subcategoría. Es voluntario y no es una lista de comprobación.
  steps:
    - Seleccione las acciones que encajen con sus sistemas.
