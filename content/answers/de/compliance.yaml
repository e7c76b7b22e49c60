which-framework:
  questions:
    - Welches Compliance-Rahmenwerk braucht unser Unternehmen?
    - welchen Compliance-Standard wählen
    - Es gibt Dutzende Normen und Gesetze. Woran erkenne ich, welche uns betreffen?
  answer: Beginnen Sie mit den Gesetzen, die sich aus Ihren Standorten, Ihrer Branche und Ihren Daten ergeben, und ergänzen Sie dann, was Ihre Verträge verlangen. Wählen Sie ein freiwilliges Rahmenwerk wie ISO 27001 oder SOC 2 erst danach, und zwar nach dem, was Ihre Kunden fordern.
  steps:
    - Listen Sie Ihre Länder, Datenarten und die letzten zehn Kundenanfragen auf.
saas-startup:
  questions:
    - Welche Compliance braucht ein B2B-SaaS-Start-up?
    - Start-up Compliance Fahrplan
    - Wir verkaufen Software an andere Firmen und haben zwölf Mitarbeiter. Was müssen wir geregelt haben?
  answer: Ein Start-up für Unternehmenssoftware muss ab dem ersten Kunden das Datenschutzrecht einhalten und braucht Bedingungen zur Verarbeitung von Kundendaten sowie grundlegende Sicherheit. SOC 2 oder ISO 27001 folgt meist, wenn größere Käufer danach fragen; Gesundheits-, Karten- oder Finanzdaten bringen weitere Regeln mit sich.
  steps:
    - Fragen Sie Ihre besten Interessenten, was sie vor der Unterschrift brauchen.
law-vs-standard:
  questions:
    - Was ist der Unterschied zwischen einer Verordnung, einer Norm und einem Rahmenwerk?
    - Gesetz vs. Norm vs. Framework
    - Welche dieser Compliance-Sachen sind Pflicht und welche freiwillig?
  answer: Ein Gesetz oder eine Verordnung wie die DSGVO bindet alle im Anwendungsbereich. Eine Norm wie ISO 27001 stellt auditierbare Anforderungen, und ein Rahmenwerk wie das NIST CSF bietet Orientierung; beide sind freiwillig, sofern kein Gesetz oder Vertrag sie verlangt.
  steps:
    - Kennzeichnen Sie jede Pflicht als gesetzlich, vertraglich oder freiwillig.
soc2-vs-iso:
  questions:
    - Was ist der Unterschied zwischen SOC 2 und ISO 27001?
    - SOC 2 vs. ISO 27001
    - Ein Kunde will den amerikanischen Sicherheitsbericht, ein anderer das internationale Zertifikat. Wie unterscheiden sie sich?
  answer: ISO 27001 zertifiziert ein Sicherheitsmanagementsystem, mit einem Zertifikat, das vorbehaltlich jährlicher Audits drei Jahre gilt. SOC 2 ist der ausführliche Bericht einer Wirtschaftsprüfungsgesellschaft über Ihre Kontrollen, der meist jährlich erneuert wird. Die zugrunde liegenden Kontrollen überschneiden sich stark.
  steps:
    - Bauen Sie einen einzigen Kontrollkatalog auf, der beiden dienen kann.
soc2-or-iso-first:
  questions:
    - Sollten wir zuerst SOC 2 oder ISO 27001 machen?
    - SOC 2 oder ISO was zuerst
    - Wir können uns dieses Jahr nur ein Sicherheitsaudit leisten. Wie wählen wir?
  answer: Wählen Sie zuerst SOC 2, wenn die meisten Ihrer Käufer in Nordamerika sitzen, und zuerst ISO 27001, wenn sie in Europa, im Nahen Osten oder in Asien sitzen. Die klare Forderung eines Großkunden wiegt schwerer als diese Faustregel.
  steps:
    - Fragen Sie Ihre fünf wertvollsten Interessenten, was sie akzeptieren.
iso-vs-nist:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und NIST CSF?
    - NIST CSF vs. ISO 27001
    - Sollen wir dem kostenlosen amerikanischen Cyber-Rahmenwerk oder der internationalen Norm folgen, und wie unterscheiden sie sich?
  answer: ISO 27001 stellt Anforderungen an ein Managementsystem und ist zertifizierbar. Das NIST CSF ist ein kostenloser Leitfaden, der Zielergebnisse in sechs Funktionen aufführt und keine Zertifizierung kennt. Nutzen Sie das NIST CSF, um Sicherheit zu planen und zu erklären, und ISO 27001, wenn Kunden einen unabhängigen Nachweis wollen.
  steps:
    - Entscheiden Sie vor der Wahl, ob Sie ein Zertifikat brauchen.
cert-not-gdpr:
  questions:
    - Sind wir mit ISO 27001 oder SOC 2 DSGVO-konform?
    - deckt Sicherheitszertifizierung DSGVO ab?
    - Wir haben unser Sicherheitsaudit bestanden. Ist damit auch das europäische Datenschutzrecht erledigt?
  answer: ISO 27001 unterstützt die Sicherheitspflichten der DSGVO, deckt aber weder Rechtsgrundlage noch Datenschutzhinweise oder Betroffenenrechte ab. Auch ein SOC 2-Bericht ist kein Beweis für die Einhaltung der DSGVO.
  steps:
    - Führen Sie eine gesonderte DSGVO-Gap-Analyse durch.
gdpr-vs-ccpa:
  questions:
    - Was ist der Unterschied zwischen DSGVO und CCPA?
    - DSGVO vs. CCPA
    - Wir halten die europäischen Datenschutzregeln ein. Was ist am kalifornischen Gesetz anders?
  answer: Die DSGVO erfasst Organisationen jeder Größe und verlangt eine Rechtsgrundlage, bevor personenbezogene Daten genutzt werden. Der CCPA erfasst nur gewinnorientierte Unternehmen oberhalb bestimmter Schwellen und setzt vor allem auf Information und ein Recht, dem Verkauf oder der Weitergabe zu widersprechen.
  steps:
    - Prüfen Sie die kalifornischen Hinweise, Opt-out-Links und Vertragsklauseln gesondert.
nis2-vs-iso:
  questions:
    - Erfüllt eine Zertifizierung nach ISO 27001 automatisch NIS2?
    - ISO 27001 gleich NIS2-konform?
    - Wir haben das ISO-Sicherheitszertifikat. Ist das alles, was die Cybersicherheitsrichtlinie der EU verlangt?
  answer: ISO 27001 deckt einen großen Teil der Sicherheitsmaßnahmen von NIS2 ab, doch NIS2 verlangt zusätzlich Pflichten der Leitung, Vorfallmeldungen, erstmals binnen 24 Stunden, und die Registrierung bei den Behörden. Manche Länder akzeptieren ein Zertifikat mit passendem Anwendungsbereich als Nachweis für die Maßnahmen.
  steps:
    - Vergleichen Sie Anwendungsbereich und Maßnahmen Ihres Zertifikats mit dem nationalen Gesetz.
compliant-vs-certified:
  questions:
    - Ist es dasselbe, mit einer Norm konform und danach zertifiziert zu sein?
    - an ISO ausgerichtet gleich zertifiziert?
    - Wir halten uns an die Norm, aber niemand hat uns auditiert. Dürfen wir sagen, dass wir zertifiziert sind?
  answer: Konform oder ausgerichtet ist Ihre eigene Behauptung; zertifiziert heißt, dass eine unabhängige Stelle Sie auditiert und ein Zertifikat ausgestellt hat. Sich auf ein Zertifikat zu berufen, das Sie nicht haben, ist eine Falschdarstellung.
  steps:
    - Sagen Sie genau, was von wem bewertet wurde.
multi-framework:
  questions:
    - Wie steuern wir mehrere Compliance-Rahmenwerke gleichzeitig?
    - Control Mapping gemeinsamer Kontrollkatalog
    - Wir machen für drei Audits dreimal dieselbe Arbeit. Wie stellen wir das ab?
  answer: Führen Sie einen einzigen Kontrollkatalog und ordnen Sie jede Kontrolle den Anforderungen aller Rahmenwerke zu, sodass Nachweise einmal gesammelt und wiederverwendet werden. Wo Anforderungen abweichen, erfüllen Sie die strengste, und verfolgen Sie gesondert, was nur ein Rahmenwerk verlangt.
  steps:
    - Gehen Sie von einer veröffentlichten Zuordnung aus und gleichen Sie sie mit Ihren eigenen Kontrollen ab.
grc:
  questions:
    - Was ist GRC?
    - Governance Risk und Compliance Bedeutung
    - In einer Stellenanzeige ist von „GRC“ die Rede. Was gehört zu dieser Arbeit?
  answer: "GRC steht für Governance, Risiko und Compliance: wie eine Organisation Richtung und Verantwortung festlegt, steuert, was schiefgehen könnte, und ihre gesetzlichen und vertraglichen Pflichten erfüllt. Behandelt man sie gemeinsam, kann ein Satz von Kontrollen und Berichten allen dreien dienen."
  steps:
    - Beginnen Sie mit einer Pflichtenliste, einem Risikoregister und benannten Zuständigen.
programme-elements:
  questions:
    - Was sind die Elemente eines wirksamen Compliance-Programms?
    - Compliance-Programm von Grund auf aufbauen
    - Wir haben nichts Formales, um die Regeln einzuhalten. Welche Bausteine brauchen wir?
  answer: Ein wirksames Compliance-Programm umfasst Aufsicht durch die Leitung, eine Risikobeurteilung, schriftliche Richtlinien, Schulungen, einen sicheren Weg für Hinweise, Prüfungen von Dritten, Überwachung und Audit sowie konsequente Untersuchung und Korrektur. Passen Sie jedes Element an Ihre Größe und Ihre Risiken an.
  steps:
    - Benennen Sie eine zuständige Person und beginnen Sie mit Ihren drei größten Risiken.
control-what:
  questions:
    - Was ist eine Kontrolle in der Compliance?
    - interne Kontrolle Bedeutung Beispiel
    - Der Auditor fragt ständig nach unseren „Controls“. Was ist das?
  answer: Eine Kontrolle ist eine Maßnahme, die ein Risiko senkt oder eine Anforderung erfüllt, etwa das Genehmigen von Zahlungen oder das Überprüfen von Zugriffen. Eine gut formulierte Kontrolle sagt, wer was wie oft tut und welchen Nachweis das hinterlässt.
  steps:
    - Geben Sie jeder Kontrolle genau eine benannte zuständige Person.
gap-analysis:
  questions:
    - Was ist eine Compliance-Gap-Analyse?
    - Gap-Analyse vs. Risikoanalyse
    - Ein Berater schlägt vor zu prüfen, wie weit wir von der Norm entfernt sind. Was gehört dazu?
  answer: Eine Gap-Analyse vergleicht Ihre heutige Praxis mit jeder Anforderung eines Gesetzes oder einer Norm und listet auf, was fehlt, mit Zuständigen und Terminen. Sie unterscheidet sich von einer Risikobeurteilung, die fragt, was wie schlimm schiefgehen könnte.
  steps:
    - Legen Sie zuerst den Umfang fest und verlangen Sie für jede behauptete Kontrolle einen Nachweis.
tool-needed:
  questions:
    - Brauchen wir ein GRC-Tool wie Vanta oder Drata, um ein Audit zu bestehen?
    - Compliance-Automatisierungsplattform Pflicht?
    - Müssen wir spezielle Software kaufen, um durch unser Sicherheitsaudit zu kommen?
  answer: Tabellen, Tickets und gemeinsame Ordner genügen für ISO 27001 oder SOC 2. Eine Compliance-Plattform spart Zeit beim Sammeln von Nachweisen und beim Verfolgen mehrerer Rahmenwerke, doch sie betreibt weder Ihre Kontrollen noch ersetzt sie den unabhängigen Auditor.
  steps:
    - Vergleichen Sie die Abokosten mit den Stunden, die sie wirklich einsparen würde.
policy-vs-procedure:
  questions:
    - Was ist der Unterschied zwischen Richtlinie, Standard und Verfahren?
    - Richtlinie vs. Verfahrensanweisung vs. Leitfaden
    - Unsere Dokumente haben alle möglichen Namen. Welche Art sagt was?
  answer: Eine Richtlinie sagt, was geschehen muss und warum, ein Standard legt die konkreten Regeln oder Einstellungen fest, und ein Verfahren nennt die Schritte und wer sie ausführt. Ein Leitfaden ist eine Empfehlung, von der man abweichen darf.
  steps:
    - Halten Sie Details, die sich oft ändern, aus der Richtlinie heraus.
which-policies:
  questions:
    - Welche Compliance-Richtlinien braucht ein kleines Unternehmen?
    - wichtigste Unternehmensrichtlinien Liste
    - Wir haben überhaupt keine schriftlichen Regeln. Welche Dokumente sollten wir zuerst erstellen?
  answer: Die meisten kleinen Unternehmen brauchen einen Verhaltenskodex und Richtlinien zu Informationssicherheit, zulässiger Nutzung, Zugriff, Datenschutz und Aufbewahrung, Vorfällen, Kontinuität und Lieferanten. Ergänzen Sie Richtlinien zu Arbeitsschutz, Korruptionsbekämpfung, Hinweisgebern und Beschäftigung, soweit örtliches Recht und Ihre Risiken es erfordern.
  steps:
    - Schreiben Sie zuerst die, die ein Gesetz oder Kunde verlangt.
write-policy:
  questions:
    - Wie schreiben wir eine gute Compliance-Richtlinie?
    - Richtlinie Aufbau Abschnitte Länge
    - Ich sitze vor einem leeren Blatt und brauche bis Freitag eine Unternehmensrichtlinie. Wie sollte sie aufgebaut sein?
  answer: Eine gute Richtlinie nennt ihren Zweck, für wen sie gilt, die Regeln, wer verantwortlich ist, wie Ausnahmen funktionieren und was auf einen Verstoß folgt, samt zuständiger Person, Version und Genehmigungsdatum. Beschränken Sie sie auf wenige Seiten und sagen Sie nur zu, was Sie tun.
  steps:
    - Lassen Sie den Entwurf von jemandem lesen, der ihn befolgen muss.
templates:
  questions:
    - Dürfen wir unsere Richtlinien mit Vorlagen oder KI entwerfen?
    - akzeptieren Auditoren Richtlinienvorlagen?
    - Ist es in Ordnung, von heruntergeladenen oder mit ChatGPT geschriebenen Richtlinien auszugehen und sie anzupassen?
  answer: Vorlagen und KI-Entwürfe sind zulässige Ausgangspunkte für Richtlinien, wenn Sie sie anpassen, prüfen und genehmigen. Auditoren messen Sie an dem, was in der Richtlinie steht; jede übernommene Zusage, die Sie nicht einhalten, kann daher zur Feststellung werden.
  steps:
    - Streichen Sie jede Rolle, jedes Tool und jede Häufigkeit, die auf Sie nicht zutrifft.
policy-review:
  questions:
    - Wie oft sollten Richtlinien überprüft werden?
    - Richtlinien Überprüfung Häufigkeit
    - Unsere Firmenregeln wurden zuletzt vor drei Jahren angefasst. Wie oft sollten wir sie uns wieder vornehmen?
  answer: Überprüfen Sie Richtlinien einmal jährlich und nach wesentlichen Änderungen; das ist die übliche Praxis. PCI DSS verlangt, die Sicherheitsrichtlinie mindestens alle 12 Monate zu überprüfen, während ISO 27001 Ihnen die Wahl des Intervalls lässt.
  steps:
    - Dokumentieren Sie jede Überprüfung, auch wenn sich nichts ändert.
risk-register:
  questions:
    - Was sollte ein Risikoregister enthalten?
    - Risikoregister Spalten Vorlage
    - Ich soll auflisten, was bei uns schiefgehen könnte. Was sollte in jeder Zeile stehen?
  answer: Ein Risikoregister erfasst zu jedem Risiko Beschreibung, Eigentümer, Wahrscheinlichkeit, Auswirkung und bestehende Kontrollen, die verbleibende Bewertung, die gewählte Behandlung mit Maßnahmen und Terminen und wann es zuletzt überprüft wurde. Eine Tabelle genügt.
  steps:
    - Beginnen Sie mit den zehn Risiken, die der Leitung am meisten Sorgen machen.
risk-assessment-how:
  questions:
    - Wie führen wir eine Risikobeurteilung durch?
    - Risikoanalyse Schritte
    - Ich habe noch nie Risiken beurteilt. Wie gehe ich vor?
  answer: Legen Sie Umfang und Bewertungskriterien fest und ermitteln Sie dann Risiken mit den Menschen, die die Arbeit machen. Benennen Sie für jedes einen Eigentümer, bewerten Sie Wahrscheinlichkeit und Auswirkung, vergleichen Sie es mit dem, was Sie zu akzeptieren bereit sind, und entscheiden Sie über die Behandlung.
  steps:
    - Halten Sie einen zweistündigen Workshop ab und nutzen Sie frühere Vorfälle als Anregung.
risk-scoring:
  questions:
    - Wie bewerten wir Risiken?
    - "5x5 Risikomatrix Eintrittswahrscheinlichkeit Auswirkung"
    - Wie entscheide ich, ob ein Risiko rot, gelb oder grün ist?
  answer: Die übliche Methode bewertet Wahrscheinlichkeit und Auswirkung von 1 bis 5 und multipliziert beides, mit festen Bereichen für niedrig, mittel und hoch. Definieren Sie jede Stufe konkret, etwa als Geldverlust oder Häufigkeit pro Jahr, damit verschiedene Personen gleich bewerten.
  steps:
    - Betrachten Sie sehr schwere, aber unwahrscheinliche Risiken gesondert, denn das Multiplizieren verdeckt sie.
inherent-residual:
  questions:
    - Was ist der Unterschied zwischen inhärentem Risiko und Restrisiko?
    - Bruttorisiko vs. Nettorisiko
    - Warum hat die Vorlage eine Bewertung vorher und eine nachher?
  answer: Das inhärente Risiko ist das Niveau vor Berücksichtigung der Kontrollen; das Restrisiko ist das, was bei funktionierenden Kontrollen bleibt. Das Restrisiko ist der Wert, den Sie mit Ihrem Risikoappetit vergleichen und vom Eigentümer akzeptieren lassen.
  steps:
    - Rechnen Sie nur Kontrollen an, die wirklich betrieben werden.
appetite:
  questions:
    - Was ist der Unterschied zwischen Risikoappetit und Risikotoleranz?
    - Erklärung zum Risikoappetit Bedeutung
    - Der Vorstand wird gefragt, mit wie viel Risiko er leben will. Wie drückt man das aus?
  answer: Der Risikoappetit gibt an, wie viel Risiko welcher Art eine Organisation einzugehen bereit ist, um ihre Ziele zu erreichen. Die Risikotoleranz macht daraus messbare Grenzen, etwa kein Ausfall länger als vier Stunden.
  steps:
    - Lassen Sie den Vorstand für jede wichtige Risikoart eine kurze Erklärung genehmigen.
treatment:
  questions:
    - Welche Möglichkeiten gibt es, ein Risiko zu behandeln?
    - mindern akzeptieren übertragen vermeiden
    - Wir haben unsere Risiken aufgelistet. Was können wir bei jedem konkret tun?
  answer: "Es gibt vier übliche Wege, ein Risiko zu behandeln: es durch Kontrollen senken, es durch Einstellen der Tätigkeit vermeiden, es über Versicherung oder Vertrag teilen oder es bewusst akzeptieren. Das Teilen verlagert einen Teil der Kosten, nicht aber Ihre Verantwortung."
  steps:
    - Dokumentieren Sie für jedes Risiko oberhalb Ihres Risikoappetits Option, Eigentümer und Termin.
board-report:
  questions:
    - Was sollte ein Compliance-Bericht an den Vorstand enthalten?
    - Vorstandsunterlage Risiko und Compliance Inhalt
    - Ich habe zehn Minuten mit der Geschäftsführung. Was sollte ich ihr sagen?
  answer: Ein Compliance-Bericht an den Vorstand sollte mit den nötigen Entscheidungen beginnen und dann die größten Risiken im Vergleich zum Risikoappetit, bedeutende Vorfälle, Auditfeststellungen und überfällige Maßnahmen sowie anstehende Rechtsänderungen nennen. Beschränken Sie ihn auf wenige Seiten, mit Trends und in der Sprache des Geschäfts.
  steps:
    - Verwenden Sie jedes Mal denselben Aufbau und nennen Sie auch die schlechten Nachrichten.
questionnaire-what:
  questions:
    - Wie sollten wir den Sicherheitsfragebogen eines Kunden beantworten?
    - Sicherheitsfragebogen Lieferant Tipps
    - Ein Interessent hat dreihundert Fragen zu unserer Sicherheit geschickt. Wie gehe ich das an?
  answer: Klären Sie, welchen Dienst und welche Daten ein Sicherheitsfragebogen betrifft, und bieten Sie zuerst Ihre vorhandenen Berichte an. Antworten Sie kurz und wahrheitsgemäß nach heutiger Praxis, erläutern Sie, was nicht zutrifft, und lassen Sie die Kontrollverantwortlichen gegenlesen, denn die Antworten können Vertragsbestandteil werden.
  steps:
    - Speichern Sie die freigegebenen Antworten für das nächste Mal.
questionnaire-no:
  questions:
    - Was sollten wir in einem Fragebogen angeben, wenn uns eine Kontrolle fehlt?
    - im Sicherheitsfragebogen mit Nein antworten
    - Man fragt, ob wir etwas tun, und wir tun es nicht. Wie antworte ich, ohne den Auftrag zu verlieren?
  answer: Fehlt Ihnen eine Kontrolle, sagen Sie das, beschreiben Sie, was das Risiko stattdessen senkt, und nennen Sie einen Termin nur, wenn die Arbeit wirklich geplant ist. Käufer akzeptieren erklärte Lücken meist, während eine unwahre Antwort eine Falschdarstellung sein kann.
  steps:
    - Fragen Sie, welche Lücken den Kauf verhindern würden.
no-cert-yet:
  questions:
    - Was können wir einem Kunden anbieten, wenn wir noch keine Zertifizierung haben?
    - noch kein SOC 2 trotzdem Abschluss
    - Ein großer Interessent will einen Prüfbericht und wir haben keinen. Was können wir tun?
  answer: Bieten Sie ohne Zertifikat einen ausgefüllten Fragebogen, die wichtigsten Richtlinien, die Zusammenfassung eines aktuellen Penetrationstests und ein Gespräch mit Ihrem Sicherheitsverantwortlichen an. Die Auftragsbestätigung eines Prüfers und ein realistischer Termin im Vertrag überbrücken die Lücke oft.
  steps:
    - Sagen Sie nur einen Termin zu, den Ihr Prüfer bestätigt hat.
tprm:
  questions:
    - Wie beurteilen wir das Risiko unserer Lieferanten?
    - Drittparteien-Risikomanagement Prozess
    - Wir haben achtzig Lieferanten. Wie prüfen wir die, ohne darin unterzugehen?
  answer: Listen Sie Ihre Lieferanten auf und ordnen Sie sie danach, an welche Daten sie gelangen und wie sehr Sie von ihnen abhängen. Prüfen Sie die kritischen vor Vertragsschluss und meist jährlich anhand von Prüfberichten oder Fragebögen und schreiben Sie Anforderungen in den Vertrag; risikoarme brauchen wenig.
  steps:
    - Beginnen Sie mit den zehn, die Ihnen am meisten schaden könnten.
acceptance:
  questions:
    - Wie akzeptieren wir ein Risiko förmlich?
  answer: Um ein Risiko zu akzeptieren, dokumentieren Sie seine Höhe, den Grund, die erwogenen Optionen und einen Überprüfungstermin und lassen es von einem ausreichend befugten Eigentümer genehmigen. Je höher das Risiko, desto ranghöher sollte die genehmigende Person sein.
  steps:
    - Legen Sie fest, wer welche Risikostufe akzeptieren darf.
ai-frameworks:
  questions:
    - Was ist der Unterschied zwischen ISO 42001, dem NIST AI RMF und der KI-Verordnung der EU?
  answer: Die KI-Verordnung der EU ist bindendes Recht, ISO 42001 eine freiwillige, zertifizierbare Managementsystemnorm und das NIST AI RMF ein freiwilliger Leitfaden ohne Zertifikat. Die beiden letzten helfen, die Arbeit zu organisieren, belegen aber nicht die Einhaltung der Verordnung.
  steps:
    - Klären Sie zuerst Ihre rechtlichen Pflichten und wählen Sie dann ein Rahmenwerk.
cert-vs-attestation:
  questions:
    - Was ist der Unterschied zwischen Zertifizierung, Attestierung und Akkreditierung?
  answer: Zertifizierung ist die Bestätigung einer unabhängigen Stelle, dass Sie eine Norm erfüllen, wie bei ISO 27001. Attestierung ist das Urteil eines Prüfers in einem Bericht, wie bei SOC 2. Akkreditierung ist die Zulassung der Zertifizierungsstelle selbst.
  steps:
    - Verwenden Sie auf Ihrer Website und in Verträgen den richtigen Begriff.
nis2-vs-dora:
  questions:
    - Was ist der Unterschied zwischen NIS2 und DORA?
  answer: NIS2 ist eine Cybersicherheitsrichtlinie für viele kritische Sektoren, die über nationales Recht gilt; DORA ist eine unmittelbar geltende Verordnung für den Finanzsektor. Für Finanzunternehmen geht DORA in den dort geregelten Fragen vor.
  steps:
    - Wenn Sie IT an Banken liefern, prüfen Sie sowohl NIS2 als auch Ihre DORA-Vertragsklauseln.
risk-owner:
  questions:
    - Wer sollte Risikoeigentümer sein?
  answer: Risikoeigentümer sollte die Führungskraft sein, die für die betroffene Tätigkeit einsteht und befugt ist, die Behandlung zu finanzieren oder das Risiko zu akzeptieren. Ein Maßnahmenverantwortlicher betreibt eine bestimmte Schutzmaßnahme, und die Compliance-Leitung koordiniert nur.
  steps:
    - Benennen Sie je Risiko eine Person und holen Sie ihre Zustimmung ein.
risk-review:
  questions:
    - Wie oft sollte das Risikoregister überprüft werden?
  answer: Überprüfen Sie die größten Risiken vierteljährlich und das gesamte Register mindestens jährlich sowie nach einer größeren Änderung oder einem Vorfall; das ist gängige Praxis. ISO 27001 verlangt eine Neubeurteilung in geplanten Abständen und bei erheblichen Änderungen, legt aber keine Häufigkeit fest.
  steps:
    - Dokumentieren Sie bei jeder Überprüfung das Datum und die Änderungen.
sox-vs-soc:
  questions:
    - Was ist der Unterschied zwischen SOX und SOC?
  answer: "SOX ist das US-Gesetz, nach dem Unternehmen, die an die SEC berichten, ihre Kontrollen der Finanzberichterstattung beurteilen müssen. SOC-Berichte sind freiwillige Prüfungen von Dienstleistern: SOC 1 betrifft Kontrollen, die für die Finanzberichterstattung der Kunden relevant sind, SOC 2 die Sicherheit."
  steps:
    - Fragt der Abschlussprüfer eines Kunden, möchte er wahrscheinlich SOC 1.
sod:
  questions:
    - Was ist Aufgabentrennung?
  answer: Die Aufgabentrennung teilt unvereinbare Aufgaben wie Beantragen und Genehmigen auf, damit niemand allein Betrug oder Fehler begehen und verbergen kann. Ist ein Team zu klein, werden stattdessen Aktivitätsprotokolle und eine unabhängige Überprüfung akzeptiert.
  steps:
    - Listen Sie die Konflikte bei Zahlungen, Zugriffen und Software-Releases auf.
version-control:
  questions:
    - Wie sollten wir unsere Richtlinien ablegen und versionieren?
  answer: Halten Sie von jeder Richtlinie eine aktuelle, genehmigte Fassung dort bereit, wo Beschäftigte sie finden, mit beschränkten Bearbeitungsrechten und Versionsverlauf. Ein Wiki oder gemeinsames Laufwerk genügt, wenn Genehmigungen dokumentiert und alte Versionen archiviert werden.
  steps:
    - Verlinken Sie die maßgebliche Fassung, statt Anhänge zu versenden.
