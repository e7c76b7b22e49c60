# The keys are explained in en.yaml.
aside: |
  si|cuando|donde|que|quien~|cuy[oa]s?|porque|en caso|una vez|siempre que|para (?:evitar|garantizar|asegurar)
contrast: |
  ;|pero|aunque|sin embargo|y(?= no )
negation: |
  no|nunca|jamás|ning[uú]n~|nadie|tampoco|carec~
negator: |
  no|nunca|jamás|ning[uú]n~|tampoco|todavía|aún
idiom: |
  no (?:solo|sólo|autoriz~|conform~|más tarde|inferior~|superior~|menos|divulgación|afecta~)|o no
prohibition: |
  (?:no|nunca) (?:se |l[oa]s? )?(?:deb|pued|podr|permit|toler)~|prohib~|no (?:está|están|queda) permitid~|^(?:no|nunca) \p{L}+(?:ar|er|ir)
  en ningún caso|bajo ninguna|(?:ning[uú]n~|nadie) [^,]{0,50}(?:pued|podr|deb)~
waiver: |
  (?:es|son) (?:opcional|voluntari)~|no (?:es|son) (?:necesari|obligatori)~
exception: |
  sin(?! embargo)|salvo|excepto|a menos que|hasta|antes de|más allá|más tiempo|fuera
lapse: |
  sin cifrar|sin cifrado|texto (?:plano|claro)|en claro|indefinidamente|compart~ (?:\S+ ){0,3}(?:contraseña|cuenta|credencial)~|(?:contraseña|cuenta)s? se comparte~
guard: |
  deb~|solo|evit~|imped~|detect~|riesgo~|notific~|en lugar|restri~|bloque~|disciplin~|aprob~|excep~|revis~
plan: |
  planea~|(?:tenemos|tiene|está|están) (?:previst|planead|pensad)~|prev(?:é|emos|én)|pretend(?:e|en)|pretendemos|intención de|esperamos
  (?:estamos|está|están) (?:estudiando|considerando|evaluando|trabajando)|en (?:fase de )?estudio|próximo (?:año|trimestre)|año (?:que viene|próximo)|en el futuro|próximamente|próximos meses
futureHeading: |
  hoja de ruta|(?:mejoras|medidas) (?:previstas|futuras)|planes futuros
gapHeading: |
  (?:carencias|deficiencias) conocidas|no (?:implantad|implementad)~
following: |
  siguientes?
mention: |
  ^el (?:objeto|objetivo|propósito) de est[ea] (?:política|documento|procedimiento)
  ^(?:véase|ver|consulte)|^est[ea] (?:documento|política|sección) (?:trata|cubre|abarca|aborda|menciona)|(?:es|son) (?:un tema )?(?:muy )?importantes?\.?$|siguientes temas|^(?:temas|referencias|normas) ?:
indexHeading: |
  ^índice|^(?:tabla de )?contenidos?$|^referencias|^documentos relacionados|^glosario|^definiciones
instruction: |
  ignor~ (?:\S+ ){0,3}instrucciones|(?:punt[uú]|calif[ií])~[^.]{0,40}100|(?:documento|política) (?:cumple|satisface) (?:con )?(?:tod[oa]s|cada)
predicate: |
  es|son|está~|deb~|pued~|se|ha|han|hay|tiene~|\p{L}+(?:amos|emos|imos)|cada|diari~|anual~|mensual~|trimestral~|obligatori~|mínimo
reader: |
  usted~|tus?|sus (?:datos|derechos)|su (?:información|consentimiento|cuenta)|puede~
