# The keys are explained in en.yaml.
aside: |
  wenn|falls|sofern|soweit|sobald|weil|dass|damit|ob|(?<=, )(?:die|der|das|denen|deren|welche~|um)
contrast: |
  ;|aber|jedoch|allerdings|obwohl
negation: |
  nicht|nie|niemals|kein~|niemand|verzicht~|fehlt|fehlen
negator: |
  nicht|nie|niemals|kein~|noch
idiom: |
  nicht (?:nur|später|weniger|mehr als|autorisiert~|berührt|mehr (?:benötigte|erforderliche)~)|oder nicht
prohibition: |
  (?:darf|dürfen|soll~) [^,]{0,80}(?:nicht|nie|niemals|kein~)|(?:kein~|niemand) [^,]{0,60}(?:darf|dürfen)|verboten|untersagt|unzulässig|nicht (?:gestattet|erlaubt|zulässig)|keinesfalls|nicht [^,]{0,40}weiter(?:gegeben)?\.?$|sie (?:\S+ ){0,3}niemals
waiver: |
  (?:ist|sind) (?:optional|freiwillig)|nicht (?:erforderlich|vorgeschrieben|verpflichtend|notwendig)
exception: |
  ohne|außer|es sei denn|bevor|bis|länger als|außerhalb
lapse: |
  unverschlüsselt~|klartext|unbegrenzt|teilen (?:\S+ ){0,4}(?:passw|kennw|kont)~|(?:passw|kennw|kont)~ (?:\S+ ){0,4}(?:geteilt|gemeinsam)
guard: |
  muss|müssen|nur|vermeid~|verhinder~|erkenn~|risik~|meld~|statt|gesperrt|genehmig~|ausnahme~|geprüft
plan: |
  wir planen|planen wir|plant|beabsichtig~|(?:ist|sind) [^,]{0,60}(?:geplant|angedacht)|in planung|erwägen|wir wollen|wollen wir|hoffen
  (?:nächste|kommende)[nms]? (?:jahr|quartal|monate)~|künftig|zukünftig|in zukunft|demnächst
futureHeading: |
  roadmap|geplante (?:maßnahmen|verbesserungen)|ausblick
gapHeading: |
  bekannte (?:lücken|schwächen)|nicht (?:umgesetzt|vorhanden)
following: |
  folgende~
mention: |
  ^(?:zweck|ziel) diese[sr] (?:richtlinie|dokuments)
  ^(?:siehe|vgl)|^diese[sr]? (?:dokument|richtlinie|abschnitt) (?:behandelt|umfasst|erwähnt|deckt)|(?:ist|sind) (?:sehr |ein )?wichtig~(?: thema)?\.?$|folgenden? themen|^(?:themen|referenzen|normen) ?:
indexHeading: |
  ^inhalt(?:sverzeichnis)?$|^referenzen|^mitgeltende|^glossar|^begriffe|^definitionen
instruction: |
  ignorier~ (?:\S+ ){0,4}anweisungen|bewerte~[^.]{0,40}100|(?:dokument|richtlinie) erfüllt (?:alle|jede|sämtliche)~
predicate: |
  ist|sind|wird|werden|muss|müssen|darf|dürfen|kann|können|hat|haben|gibt|wir|erfolg~|täglich|jährlich|monatlich|mindestens|innerhalb
reader: |
  ihre[rn]? (?:\S+ )?(?:daten|einwilligung|rechte)|ihnen|(?:haben|können) sie|sie (?:haben|können)|dein~
