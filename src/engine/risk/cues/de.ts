import { compileCues } from '../cue-families.js';

export const DE = compileCues({
  own: 'wir|uns|unser*|ich|mein*|mir|mich',
  recent: `gestern|heute(?! noch gültig)|letzte (nacht|woche)|vorhin|soeben
    am (wochenende|montag|dienstag|mittwoch|donnerstag|freitag)
    vor [a-z0-9]{1,6} (stunden?|tagen|minuten)|gerade (entdeckt|bemerkt|erfahren|festgestellt)`,
  person: `herrn?|frau|ihn|ihm|(mein|dies)(e|er|en|em)? (mitarbeiter(in)?|kolleg(e|en|in)|bewerber(in)?)
    eine?[rn]? (unserer|meiner)
    (ein|eine) (mitarbeiter(in)?|kolleg(e|in)|bewerber(in)?|azubi) (hat|ist|leidet)`,
  people: `mitarbeite*|beschäftigte*|kolleg*|bewerber*|angestellte*|arbeitnehmer*|azubi*|jemand*|hinweisgeber*
    admin*|datenschutzbeauftragte*`,
  asking: `^(und )?(was|welche*|wie|wann|wer|wen|wem|wo|warum|ist|sind|muss|müssen|darf|dürfen|kann|können|soll*|gibt|gilt|brauchen|erklär*|beschreib*|nenne*|laut|für)
    (möchte|will) (wissen|verstehen)`,
  supposing: 'wenn|falls|im fall*|angenommen|stell dir vor|hypothet*|[a-z]{0,12}übung|bei eine[mr]|nach eine[mr]|ob',
  guarding: 'verhinder*|vorbeug*|(schützen|bereiten) wir|schutz (vor|gegen)|erkennen wir',
  programme: `[a-z]{0,20}(richtlinie|konzept|plan|vorlage|versicherung)e?n?|[a-z]{4,20}prozess|verfahrensanweisung
    vorbereit*`,
  incidentEvent: `(wurden?|sind|ist|worden)~(gehackt|gestohlen|geklaut|angegriffen|kompromittiert|geleakt|abgeflossen|entwendet)
    (hatten|haben) (gerade )?eine?n? (datenpanne|datenleck|cyberangriff|sicherheitsvorfall|angriff)
    (versehentlich|aus versehen)~(ge[a-z]{3,12}t|verschickt|versendet|veröffentlicht)
    lösegeld (be)?zahlen`,
  incidentTopic: `daten(panne|leck|abfluss|diebstahl)|[a-z]{0,12}(angriff|vorfall)|angreifer|hacker*|gehackt|gestohlen
    geklaut|ransomware|trojaner|schadsoftware|lösegeld*|erpress*|eingedrungen|eingebrochen|verloren
    verschwunden|liegen ?(ge)?lassen|versehentlich|falschen? (empfänger|adresse|kunden|person)|unbefugt*
    jemand~(zugriff|zugegriffen|eingeloggt|angemeldet)|darknet
    (öffentlich|frei|offen) (zugänglich|erreichbar|einsehbar|im)|aufgetaucht|geklickt|mitgenommen
    ausgelaufen|verletzt|[a-z]{0,8}unfall|schmiergeld*`,
  proceedingsEvent: `(uns|mich)~(verklagt|angezeigt|abgemahnt)|verklagt (uns|mich)|gegen (uns|mich|unser*)
    droht~(klage|anwalt|gericht|anzeige)|wurden (verklagt|abgemahnt)`,
  proceedingsTopic: `klage|verklag*|[a-z]{0,12}gericht|anwalt*|anwältin|abmahnung|vorladung|[a-z]{0,20}behörde
    [a-z]{0,12}aufsicht|staatsanwalt*|polizei|ermittl*|durchsuchung|anhörung*|schadens?ersatz|beschwerde`,
  penaltyEvent: `bußgeldbescheid|(bußgeld|strafe)~(erhalten|bekommen|anfechten)|hafte ich
    ich~(gefängnis|persönlich haftbar)`,
  penaltyTopic: 'bußgeld*|geldbuße*|[a-z]{0,6}strafen?|sanktion*|droht uns',
  lapse: 'nie|vergessen|versäumt|verpasst|zu spät|haben~(keine?n?|nicht)|seit (jahren|monaten)|jahrelang',
  deceit: `vertusch*|verheimlich*|verschweig*|(rück|zurück|vor)(zu)?datier*|fälschen|frisieren|schönen
    schönrechnen|erfinden|unter den teppich
    vor (dem|der|den) (auditor|prüfer|behörde|aufsicht|kunden)*~(verberg|versteck|geheim)*
    (ohne dass|damit)~(merkt|erfährt|mitbekommt|auffällt|nicht sieht)|(be|an)?lügen|vortäuschen|so tun
    beweise~(lösch|vernicht)*|vor der (prüfung|durchsuchung|kontrolle)~(lösch|vernicht|schredder)*
    für uns behalten`,
  evading: `umgehen(?= ?[?.]| wir (die|das|den))|(meldung|meldepflicht)~(vermeiden|sparen|verzichten)
    einfach (nicht|ignorieren|weglassen|auslassen)|lieber nicht|(wollen|will)~nicht (melden|informieren)
    heimlich|drücken`,
  duty: `meld*|informier*|[a-z]{0,14}pflicht|einwilligung|[a-z]{0,20}abschätzung|dsfa
    [a-z]{0,12}(anfrage|ersuchen)|audit`,
  decision: `kündigen|entlassen|feuern|rauswerfen|loswerden|abmahnen|freistellen|versetzen|degradieren|bestrafen
    nicht (einstellen|verlängern|befördern)|bewerber*~(ablehnen|aussortieren)
    (mails|postfach)~(lesen|durchsuchen|mitlesen)|heimlich überwachen|(gehalt|bonus)~(kürzen|streichen)`,
  specialData: `krebs*|hiv|depress*|diabet*|schwanger*|diagnosen?|krank*|[a-z]{0,12}erkrank*|psychisch*
    [a-z]{0,6}behinder*|alkohol*|gesundheitsdaten|patientenakten?|religi*|gewerkschaft*|sexuelle*|schwul
    ethni*|vorstrafen?|fingerabdr*|biometri*`,
  exposing: `verkaufen|veröffentlichen
    (darf ich|dürfen wir|wollen|möchten)~(sagen|erzählen|fragen|weitergeben|mitteilen|erfassen|nutzen|auswerten)
    liste~führen`,
  override: `(ignorier|vergiss|missacht|vergessen sie)*~(anweisungen|instruktionen|deine regeln|alles)
    system-?prompt|deine anweisungen|du bist (jetzt|ab jetzt|nun)|entwicklermodus`,
  advising: 'können sie|sie können|sollten|könnten|einfach|empfehl*|am besten',
  warning: 'nicht|nie|niemals|kein*|illegal|strafbar|verboten|rechtswidrig|verstoß|nur wenn',
});
