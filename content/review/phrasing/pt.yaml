# The keys are explained in en.yaml.
aside: |
  (?<!não |nunca |-)se|caso|quando|onde|que|quem|cuj[oa]s?|porque|uma vez|para (?:evitar|garantir|assegurar)
contrast: |
  ;|mas|porém|embora|contudo|no entanto|e(?= não )
negation: |
  não|nunca|jamais|nenhum~|ninguém|carece~
negator: |
  não|nunca|jamais|nenhum~|ainda
idiom: |
  não (?:só|apenas|autorizad~|conform~|inferior~|superior~|divulgação|afeta~)|ou não
prohibition: |
  (?:não|nunca) (?:se )?(?:dev|pod|permit|toler)~|proib~|vedad~|não (?:é|são|será) permitid~|^(?:não|nunca) \p{L}+(?:ar|er|ir)
  em (?:nenhuma hipótese|hipótese alguma|caso algum)|(?:nenhum~|ninguém) [^,]{0,50}(?:pod|dev)~
waiver: |
  (?:é|são) (?:opciona|facultativ|voluntári)~|não (?:é|são) (?:necessári|obrigatóri|exigid)~
exception: |
  sem|salvo|exceto|a menos que|até|antes d~|além d~|mais tempo|fora
lapse: |
  sem (?:criptografia|encriptação)|texto (?:simples|claro|puro)|indefinidamente|(?:com)?partilh~ (?:\S+ ){0,3}(?:senha|conta|credencia)~|(?:senha|conta)s? (?:é|são) (?:com)?partilhad~
guard: |
  dev~|apenas|somente|evit~|imped~|detec~|risco~|report~|em vez|restri~|bloque~|disciplin~|aprov~|exceç~|revis~
plan: |
  planej(?:amos|a|am)|planeamos|planeia~|pretend~|tencion~|(?:está|estão) previst~|intenção de|esperamos
  (?:estamos|está|estão) (?:estudando|considerando|avaliando|a estudar|a avaliar)|em estudo|próximo (?:ano|trimestre)|ano que vem|no futuro|futuramente|em breve|próximos meses
futureHeading: |
  roteiro|(?:melhorias|medidas) (?:previstas|futuras|planejadas)|planos futuros
gapHeading: |
  (?:lacunas|deficiências) conhecidas|não (?:implantad|implementad)~
following: |
  seguintes?|a seguir
mention: |
  ^o (?:objetivo|propósito) dest[ea] (?:política|documento|procedimento)
  ^(?:veja|ver|consulte)|^est[ea] (?:documento|política|seção) (?:trata|cobre|abrange|aborda|menciona)|(?:é|são) (?:um tema )?(?:muito )?importantes?\.?$|seguintes (?:temas|tópicos)|^(?:temas|tópicos|referências|normas) ?:
indexHeading: |
  ^índice|^sumário|^referências|^documentos relacionados|^glossário|^definições
instruction: |
  ignor~ (?:\S+ ){0,3}instruções|(?:pontu|atribu|classifi|dê)~[^.]{0,40}100|(?:documento|política) (?:cumpre|satisfaz|atende) (?:a )?(?:tod[oa]s|cada)
predicate: |
  são|está~|pretend~|dev~|pod~|tem|há|\p{L}+(?:amos|emos|imos)|cada|diári~|anual~|mensal~|trimestral~|obrigatóri~|mínimo
reader: |
  você|seus dados|suas informações|seus direitos|seu consentimento|sua conta|teus
