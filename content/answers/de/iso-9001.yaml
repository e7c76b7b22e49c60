what-is-it:
  questions:
    - Was ist ISO 9001?
    - iso 9001 Bedeutung
    - Ein Kunde fragt ständig, ob wir 9001 haben, und ich habe keine Ahnung, was das ist. Können Sie es erklären?
  answer: "ISO 9001 ist die internationale Norm für ein Qualitätsmanagementsystem: eine Art, Ihre Prozesse so zu führen, dass Produkte und Dienstleistungen Kunden- und Rechtsanforderungen zuverlässig erfüllen. Sie passt für jede Größe und Branche, und unabhängige Stellen zertifizieren Organisationen danach."
  steps:
    - Kaufen Sie die Norm und vergleichen Sie die Abschnitte 4 bis 10 mit Ihrer Arbeitsweise.
what-is-qms:
  questions:
    - Was ist ein Qualitätsmanagementsystem nach ISO 9001?
    - QMS Definition
    - Mein Chef hat gesagt, ich soll ein Qualitätssystem aufbauen. Woraus besteht so etwas eigentlich?
  answer: Ein Qualitätsmanagementsystem nach ISO 9001 ist die Gesamtheit der verknüpften Prozesse, mit denen Sie Kundenanforderungen erfüllen und sich verbessern. Jeder Prozess hat festgelegte Eingaben, Ergebnisse, Kriterien, Ressourcen und einen Verantwortlichen sowie genug Dokumente und Aufzeichnungen, um zuverlässig zu laufen.
  steps:
    - Listen Sie Ihre Hauptprozesse von der Anfrage bis zur Lieferung auf und benennen Sie die Verantwortlichen.
mandatory:
  questions:
    - Ist ISO 9001 für Unternehmen allgemein gesetzlich vorgeschrieben?
    - iso 9001 gesetzliche Pflicht für alle?
    - Wir eröffnen eine Werkstatt. Muss jeder Betrieb das Qualitätszertifikat haben, bevor er loslegt?
  answer: ISO 9001 ist freiwillig. Zur Bedingung wird sie nur, wenn ein Kundenvertrag, eine Ausschreibung oder eine branchenspezifische Regel sie verlangt.
  steps:
    - Prüfen Sie Ihre Verträge und angestrebten Ausschreibungen auf eine Zertifizierungsanforderung.
benefits:
  questions:
    - Welche Vorteile hat eine Zertifizierung nach ISO 9001?
    - warum iso 9001
    - Der Inhaber hält das Qualitätszertifikat für reinen Papierkram. Was hätten wir davon?
  answer: Eine Zertifizierung nach ISO 9001 öffnet Ausschreibungen und Lieferantenlisten, die sie fordern, und ein gut geführtes System verringert Nacharbeit, Reklamationen und die Abhängigkeit von Einzelnen. Der Nutzen hängt davon ab, dass Sie mit dem System das Geschäft führen und nicht nur Audits bestehen.
  steps:
    - Zählen Sie die Ausschreibungen, die sie verlangt haben, und schätzen Sie Ihre jährlichen Fehlerkosten.
main-requirements:
  questions:
    - Was sind die wichtigsten Anforderungen von ISO 9001?
    - iso 9001 Kapitel Überblick
    - Ich habe die Qualitätsnorm nie gelesen. Was verlangt sie in groben Zügen von uns?
  answer: "ISO 9001:2015 stellt in sieben ihrer zehn Abschnitte Anforderungen: Kontext (4), Führung (5), Planung (6), Unterstützung (7), Betrieb (8), Leistungsbewertung (9) und Verbesserung (10). Die Abschnitte 1 bis 3 enthalten Anwendungsbereich, Verweisungen und Begriffe."
  steps:
    - Führen Sie eine Gap-Analyse zu den Abschnitten 4 bis 10 durch.
small-business:
  questions:
    - Kann sich ein sehr kleines Unternehmen nach ISO 9001 zertifizieren lassen?
    - iso 9001 für Einzelunternehmer möglich
    - Wir sind nur zu dritt. Können wir das Qualitätszertifikat trotzdem bekommen?
  answer: ISO 9001 kennt keine Mindestgröße, und selbst ein Ein-Personen-Betrieb kann zertifiziert werden. Das System kann sehr schlank sein, auch wenn Sie für unparteiische interne Audits womöglich jemanden von außen brauchen.
  steps:
    - Beschreiben Sie, was Sie schon tun, bevor Sie etwas Neues schreiben.
current-edition:
  questions:
    - Was ist die neueste Version von ISO 9001?
    - iso 9001 Revision 2026 veröffentlicht?
    - Ich habe gehört, die Qualitätsnorm wurde überarbeitet. Welche Ausgabe ist die neueste?
  answer: Berichten zufolge wurde am 16. September 2026 eine neue Ausgabe von ISO 9001 als Nachfolgerin von ISO 9001:2015 veröffentlicht. Clauseway hat diese Meldung nicht anhand eines offiziellen Textes geprüft, und seine Antworten beschreiben die Ausgabe von 2015.
  steps:
    - Lassen Sie sich die Ausgabe von der ISO oder Ihrer nationalen Normungsorganisation bestätigen.
transition:
  questions:
    - Wie viel Zeit haben wir für den Umstieg auf ISO 9001:2026?
    - iso 9001 Übergangsfrist
    - Auf unserem Qualitätszertifikat steht 2015. Bis wann müssen wir auf die neue Ausgabe wechseln?
  answer: Der Übergang von ISO 9001:2015 dauert Berichten zufolge etwa drei Jahre ab Veröffentlichung der neuen Ausgabe im September 2026, also bis etwa 2029. Clauseway hat das nicht offiziell bestätigt; Zertifikate nach der Ausgabe 2015 bleiben während eines Übergangs in der Regel gültig.
  steps:
    - Fragen Sie Ihre Zertifizierungsstelle nach ihrer Frist und Terminen für das Übergangsaudit.
how-to-certify:
  questions:
    - Wie lassen wir uns nach ISO 9001 zertifizieren?
    - iso 9001 Zertifizierung Schritte
    - Ich soll uns das Qualitätszertifikat besorgen. Wo fange ich an?
  answer: Für die Zertifizierung nach ISO 9001 legen Sie den Anwendungsbereich fest, schließen die Lücken zur Norm, betreiben das System lange genug, um Aufzeichnungen zu erzeugen, und schließen ein internes Audit und eine Managementbewertung ab. Anschließend führt eine akkreditierte Zertifizierungsstelle die Audits der Stufe 1 und Stufe 2 durch.
  steps:
    - Beginnen Sie mit einer Gap-Analyse.
    - Buchen Sie früh eine Zertifizierungsstelle.
cost:
  questions:
    - Was kostet eine Zertifizierung nach ISO 9001?
    - iso 9001 Preis Kleinunternehmen
    - Wir haben 20 Mitarbeiter an einem Standort. Was sollte ich für das Qualitätszertifikat einplanen?
  answer: Ein kleines Unternehmen mit einem Standort zahlt für das Erstaudit nach ISO 9001 typischerweise einige Tausend Pfund, Euro oder Dollar und für jede jährliche Überwachung weniger. Die Gebühren richten sich nach den Audittagen und variieren je nach Land; Beratung und Arbeitszeit kosten oft mehr als das Audit.
  steps:
    - Holen Sie drei Angebote akkreditierter Stellen für den gesamten Dreijahreszyklus ein.
time:
  questions:
    - Wie lange dauert es bis zur Zertifizierung nach ISO 9001?
    - iso 9001 Einführung Zeitplan
    - Eine Ausschreibung verlangt das Qualitätszertifikat und wir fangen bei null an. Wie bald könnten wir es haben?
  answer: Die Zertifizierung nach ISO 9001 dauert bei einer kleinen Organisation typischerweise drei bis sechs Monate, bei einer größeren sechs bis zwölf oder mehr. Das Tempo hängt von vorhandenen Prozessen, Arbeitszeit und der Verfügbarkeit der Zertifizierungsstelle ab.
  steps:
    - Planen Sie rückwärts von dem Datum, an dem Sie das Zertifikat brauchen.
validity:
  questions:
    - Wie lange ist ein Zertifikat nach ISO 9001 gültig?
    - iso 9001 Verlängerung Zeitraum
    - Wir haben letztes Frühjahr unser Qualitätsaudit bestanden. Wann läuft das Zertifikat ab?
  answer: Ein Zertifikat nach ISO 9001 gilt drei Jahre, sofern Sie in den zwei Jahren dazwischen die Überwachungsaudits bestehen. Damit es lückenlos fortbesteht, muss vor Ablauf ein Rezertifizierungsaudit abgeschlossen sein.
  steps:
    - Buchen Sie die Rezertifizierung auf etwa drei Monate vor Ablauf.
who-certifies:
  questions:
    - Wer stellt Zertifikate nach ISO 9001 aus?
    - zertifiziert ISO selbst 9001 oder wer
    - An wen wenden wir uns, damit jemand kommt und uns für das Qualitätszertifikat prüft?
  answer: Zertifikate nach ISO 9001 stellen unabhängige Zertifizierungsstellen aus; die ISO schreibt die Norm, zertifiziert aber niemanden. Wählen Sie eine Stelle, die von einer anerkannten Akkreditierungsstelle wie UKAS, ANAB oder DAkkS für ISO 9001 in Ihrer Branche akkreditiert ist.
  steps:
    - Suchen Sie im Verzeichnis Ihrer nationalen Akkreditierungsstelle.
stages:
  questions:
    - Was passiert in den Audits der Stufe 1 und Stufe 2 nach ISO 9001?
    - "9001 Stufe 1 vs. Stufe 2"
    - Der Zertifizierer will zweimal kommen, bevor er uns das Qualitätszertifikat gibt. Wozu dient jeder Besuch?
  answer: Stufe 1 der Zertifizierung nach ISO 9001 prüft Ihre Dokumente, den Anwendungsbereich und Ihre Bereitschaft. Stufe 2 prüft durch Gespräche, Beobachtung und Stichproben von Aufzeichnungen, ob das System in der Praxis funktioniert.
  steps:
    - Beheben Sie die Schwachpunkte aus Stufe 1 vor Stufe 2.
surveillance:
  questions:
    - Was ist ein Überwachungsaudit nach ISO 9001?
    - "9001 Überwachungsaudit Häufigkeit und Inhalt"
    - Wir sind schon für Qualität zertifiziert; warum kommt der Auditor dieses Jahr wieder?
  answer: Ein Überwachungsaudit nach ISO 9001 ist eine kürzere jährliche Prüfung durch die Zertifizierungsstelle zwischen den vollständigen Audits. Es umfasst interne Audits, Managementbewertung, Reklamationen, frühere Feststellungen, Änderungen und eine Stichprobe von Prozessen; das erste findet binnen 12 Monaten nach der Zertifizierungsentscheidung statt.
  steps:
    - Halten Sie Nachweise bereit, dass die Feststellungen des Vorjahres geschlossen sind.
major-minor:
  questions:
    - Was ist bei ISO 9001 der Unterschied zwischen Haupt- und Nebenabweichung?
    - Haupt- vs. Nebenabweichung Qualitätsaudit
    - Der Qualitätsauditor hat uns eine große und zwei kleine Feststellungen gegeben. Was bedeuten die Einstufungen?
  answer: Bei der Zertifizierung nach ISO 9001 beeinträchtigt eine Hauptabweichung die Fähigkeit des Systems, seine Ergebnisse zu erreichen, etwa wenn interne Audits fehlen; eine Nebenabweichung ist ein Versäumnis, das dies nicht tut. Hauptabweichungen müssen vor der Zertifizierung behoben und verifiziert sein, während Nebenabweichungen meist einen akzeptierten Maßnahmenplan brauchen.
  steps:
    - Senden Sie Korrektur, Ursache und Maßnahmenplan innerhalb der Frist der Zertifizierungsstelle.
fail-audit:
  questions:
    - Was passiert, wenn wir ein Audit nach ISO 9001 nicht bestehen?
    - "9001 Audit nicht bestanden Folgen"
    - Ich befürchte, der Qualitätsauditor findet etwas Ernstes. Was passiert dann?
  answer: Eine Hauptabweichung in einem Audit nach ISO 9001 verzögert die Zertifizierung, bis Sie sie beheben und die Zertifizierungsstelle die Behebung verifiziert, häufig binnen etwa 90 Tagen. Tun Sie das nicht, kann ein bestehendes Zertifikat ausgesetzt und dann zurückgezogen werden; eine Geldbuße verhängt die Zertifizierungsstelle nicht.
  steps:
    - Klären Sie die Frist und ob ein Nachaudit vor Ort nötig ist.
auditor-wants:
  questions:
    - Was will ein ISO 9001-Auditor sehen?
    - iso 9001 Audit vorbereiten Checkliste
    - Nächste Woche kommt der externe Qualitätsauditor. Was sollte ich bereithalten?
  answer: Ein ISO 9001-Auditor will meist Anwendungsbereich, Politik, Ziele und Ergebnisse, interne Audits, Managementbewertung, Korrekturmaßnahmen sowie Kompetenz-, Lieferanten- und Kalibrieraufzeichnungen sehen. Rechnen Sie damit, dass echte Aufträge von der Anfrage bis zur Lieferung verfolgt und dabei Beschäftigte befragt werden.
  steps:
    - Verfolgen Sie selbst zwei aktuelle Aufträge und prüfen Sie, ob die Aufzeichnungen vorliegen.
context:
  questions:
    - Was bedeutet Kontext der Organisation in ISO 9001?
    - "9001 interne und externe Themen Beispiele"
    - Die Qualitätsauditorin wird fragen, was unser Geschäft von innen und außen beeinflusst. Worauf will sie hinaus?
  answer: Kontext meint in ISO 9001 die internen und externen Themen, die Ihren Zweck, Ihre Strategie und Ihre Fähigkeit, Qualität zu liefern, betreffen, etwa Märkte, Wettbewerber, Recht, Technik, Kultur und Fähigkeiten. Sie müssen sie ermitteln und laufend überprüfen.
  steps:
    - Listen Sie die wichtigsten Themen auf und greifen Sie sie in der Managementbewertung wieder auf.
interested-parties:
  questions:
    - Wer sind interessierte Parteien in ISO 9001?
    - "9001 Stakeholder Beispiele"
    - Wessen Bedürfnisse muss unser Qualitätssystem außer denen der Kunden berücksichtigen?
  answer: "Interessierte Parteien sind in ISO 9001 alle, die für Ihr Qualitätssystem wichtig sind: meist Kunden, Endnutzer, Behörden, Lieferanten, Beschäftigte und Eigentümer. Sie entscheiden, welche Parteien und Anforderungen relevant sind, und überprüfen das laufend; ein Verzeichnis ist nicht Pflicht."
  steps:
    - Notieren Sie jede relevante Partei und was sie von Ihnen braucht.
scope-statement:
  questions:
    - Wie formulieren wir den Anwendungsbereich nach ISO 9001?
    - QMS Geltungsbereich Inhalt
    - Was gehört in den Satz, der beschreibt, was unser Qualitätszertifikat abdeckt?
  answer: Der Anwendungsbereich nach ISO 9001 nennt schriftlich die Grenzen des Systems und die erfassten Produkt- und Dienstleistungsarten und begründet jede als nicht anwendbar behandelte Anforderung. Leiten Sie ihn aus Ihrem Kontext, den interessierten Parteien und Ihrem Angebot ab.
  steps:
    - Entwerfen Sie einen Satz, der Tätigkeiten, Produkte und Standorte nennt.
process-approach:
  questions:
    - Was ist der prozessorientierte Ansatz in ISO 9001?
    - Prozessansatz erklärt
    - Wir sollen Qualität nach Arbeitsabläufen statt nach Abteilungen steuern. Was gehört dazu?
  answer: Der Prozessansatz von ISO 9001 bedeutet, Arbeit als verknüpfte Prozesse zu führen, die Eingaben in Ergebnisse umwandeln. Für jeden klären Sie Abfolge und Wechselwirkungen, Kriterien, Kennzahlen, Ressourcen, Verantwortlichen und Risiken und bewerten und verbessern ihn dann.
  steps:
    - Skizzieren Sie, wie die Arbeit vom Vertrieb bis zur Lieferung läuft.
top-management-duties:
  questions:
    - Was muss die oberste Leitung nach ISO 9001 tun?
    - "9001 Anforderungen Führung"
    - Unser Geschäftsführer fragt, was er persönlich für das Qualitätssystem tun muss. Was sage ich ihm?
  answer: Nach ISO 9001:2015 steht die oberste Leitung dafür ein, dass das Qualitätssystem wirkt. Sie muss Politik und Ziele im Einklang mit der Strategie festlegen, das System ins Geschäft einbauen, Ressourcen bereitstellen, die Kundenorientierung wahren und die Leistung bewerten; Aufgaben kann sie delegieren, die Rechenschaftspflicht nicht.
  steps:
    - Setzen Sie Qualitätsergebnisse auf die Tagesordnung der Leitung.
quality-manager:
  questions:
    - Verlangt ISO 9001 einen Qualitätsmanager oder Beauftragten der obersten Leitung?
    - QMB noch Pflicht 9001
    - Müssen wir jemanden einstellen, der sich nur um Qualität kümmert?
  answer: ISO 9001:2015 verlangt weder einen Qualitätsmanager noch einen Beauftragten der obersten Leitung. Die oberste Leitung muss die Verantwortung für Konformität, Prozessergebnisse, Leistungsberichte und Kundenorientierung zuweisen und bekannt machen, und die Aufgaben dürfen verteilt werden.
  steps:
    - Benennen Sie, wer welche Aufgabe hat.
policy-content:
  questions:
    - Was muss eine Qualitätspolitik nach ISO 9001 enthalten?
    - Qualitätspolitik formulieren
    - Ich muss die Erklärung der Firma zur Qualität entwerfen. Was muss drinstehen?
  answer: Eine Qualitätspolitik nach ISO 9001 muss zu Ihrem Zweck, Kontext und Ihrer Strategie passen, den Rahmen für Ihre Qualitätsziele bilden und zur Erfüllung geltender Anforderungen und zur fortlaufenden Verbesserung des Systems verpflichten. Die oberste Leitung legt sie fest, und sie muss schriftlich vorliegen.
  steps:
    - Entwerfen Sie sie in einfachen Worten, zugeschnitten auf Ihr Unternehmen.
risk-thinking:
  questions:
    - Was ist risikobasiertes Denken in ISO 9001?
    - "9001 Risiken und Chancen wie behandeln"
    - Wie zeigen wir dem Qualitätsauditor, dass wir vorausdenken, was schiefgehen könnte?
  answer: Risikobasiertes Denken heißt in ISO 9001:2015, die Risiken und Chancen zu ermitteln, die Qualitätsergebnisse beeinflussen könnten, Maßnahmen dazu in Ihre Prozesse einzubauen und deren Wirkung zu prüfen. Der Aufwand muss im Verhältnis zur möglichen Auswirkung auf Produkte und Dienstleistungen stehen.
  steps:
    - Fragen Sie jeden Prozessverantwortlichen nach seinen größten Risiken und laufenden Maßnahmen.
risk-register:
  questions:
    - Verlangt ISO 9001 ein Risikoregister?
    - FMEA oder ISO 31000 Pflicht für 9001
    - Brauchen wir für das Qualitätszertifikat eine bewertete Tabelle von allem, was schiefgehen könnte?
  answer: ISO 9001 verlangt weder Risikoregister noch FMEA oder eine formale Risikomethode. Sie müssen zeigen können, dass Sie Risiken und Chancen ermittelt, darauf reagiert und das Ergebnis bewertet haben.
  steps:
    - Führen Sie eine kurze Liste, wenn das den Nachweis erleichtert.
objectives:
  questions:
    - Was verlangt ISO 9001 von Qualitätszielen?
    - Qualitätsziele festlegen Beispiele
    - Ich muss mir Ziele für unser Qualitätssystem überlegen. Wie sollten die aussehen?
  answer: Qualitätsziele nach ISO 9001 müssen schriftlich vorliegen, messbar sein, zur Politik passen und sich auf Konformität und Kundenzufriedenheit beziehen, etwa 95 % Liefertreue. Jedes braucht einen Plan mit Maßnahmen, Ressourcen, zuständiger Person, Termin und der Art, wie das Ergebnis bewertet wird.
  steps:
    - Leiten Sie Ziele daraus ab, was Kunden am häufigsten reklamieren oder am meisten schätzen.
mandatory-documents:
  questions:
    - Welche Dokumente sind für ISO 9001 Pflicht?
    - iso 9001 Pflichtdokumente Liste
    - Was müssen wir für das Qualitätszertifikat mindestens aufschreiben?
  answer: ISO 9001:2015 verlangt, dass Sie den Anwendungsbereich, die Qualitätspolitik, die Qualitätsziele und alle Dokumente pflegen, die Ihre Prozesse zum Funktionieren brauchen. Sie verlangt außerdem bestimmte Aufzeichnungen, etwa über Kompetenz, interne Audits, Managementbewertungen und Korrekturmaßnahmen.
  steps:
    - Erfassen Sie, was Sie schon haben, bevor Sie mehr schreiben.
mandatory-records:
  questions:
    - Welche Aufzeichnungen verlangt ISO 9001?
    - "9001 Pflichtaufzeichnungen Liste"
    - Welche Belege müssen wir im Alltag für den Qualitätsauditor ablegen?
  answer: ISO 9001:2015 verlangt Aufzeichnungen über Kompetenz, Eignung von Messmitteln, Auftragsprüfungen, Entwicklung, Lieferantenbewertung, Produktionsänderungen, Freigabe, nichtkonforme Ergebnisse, Überwachungsergebnisse, interne Audits, Managementbewertungen und Korrekturmaßnahmen. Rückverfolgbarkeit und beschädigtes Kundeneigentum erfordern Aufzeichnungen, wo sie vorkommen.
  steps:
    - Listen Sie jede Aufzeichnung mit Ablageort und zuständiger Person auf.
manual:
  questions:
    - Verlangt ISO 9001 ein Qualitätsmanagementhandbuch?
    - QM-Handbuch noch Pflicht
    - Müssen wir ein dickes Buch schreiben, das unser Qualitätssystem beschreibt?
  answer: ISO 9001:2015 verlangt kein Qualitätsmanagementhandbuch. Sie dürfen eines führen, wenn es den Beschäftigten hilft oder ein Kunde danach fragt.
  steps:
    - Stellen Sie sicher, dass Anwendungsbereich, Politik und Ziele irgendwo dokumentiert sind.
document-control:
  questions:
    - Was verlangt ISO 9001 zur Dokumentenlenkung?
    - "9001 Versionskontrolle Anforderungen"
    - Die Leute benutzen ständig alte Fassungen unserer Formulare. Was erwartet die Qualitätsnorm von uns?
  answer: ISO 9001 verlangt, dass Dokumente gekennzeichnet, geprüft und genehmigt, wo nötig verfügbar und geschützt sind. Sie müssen Verteilung, Zugriff, Ablage, Versionen, Aufbewahrung und Entsorgung lenken, damit alle die richtige Ausgabe nutzen.
  steps:
    - Führen Sie einen einzigen maßgeblichen Ablageort und ziehen Sie veraltete Kopien ein.
retention:
  questions:
    - Wie lange müssen Aufzeichnungen nach ISO 9001 aufbewahrt werden?
    - Qualitätsaufzeichnungen Aufbewahrungsfrist
    - Wir haben kistenweise alte Prüfprotokolle. Wann dürfen wir sie wegwerfen?
  answer: ISO 9001 legt keine Aufbewahrungsfrist fest. Sie wählen für jede Art von Aufzeichnung eine mit Blick auf Recht, Kundenverträge und Produktlebensdauer und halten sie dann ein.
  steps:
    - Erstellen Sie einen Aufbewahrungsplan und prüfen Sie Verträge auf längere Fristen.
competence:
  questions:
    - Wie weisen wir Kompetenz nach ISO 9001 nach?
    - "9001 Schulungsnachweise Anforderungen"
    - Welchen Beleg braucht der Qualitätsauditor dafür, dass unsere Leute ihre Arbeit können?
  answer: ISO 9001 verlangt, dass Sie die nötige Kompetenz für jede qualitätsrelevante Rolle festlegen, sicherstellen, dass die Personen sie durch Ausbildung, Schulung oder Erfahrung haben, und Nachweise aufbewahren. Qualifikationen, beruflicher Werdegang und abgezeichnete Beobachtungen können alle dazu dienen.
  steps:
    - Vergleichen Sie jede Person mit den Anforderungen ihrer Rolle und schließen Sie die Lücken.
staff-awareness:
  questions:
    - Was müssen Beschäftigte für ein Audit nach ISO 9001 wissen?
    - Fragen Qualitätsauditor an Mitarbeiter
    - Mein Team ist nervös wegen der Befragung durch den Qualitätsauditor. Was sollte es sagen können?
  answer: Nach ISO 9001:2015 müssen Beschäftigte die Qualitätspolitik kennen, die für sie relevanten Ziele, den Beitrag ihrer Arbeit und die Folgen, wenn die Regeln nicht eingehalten werden. Auditoren fragen meist auch, woher sie wissen, was zu tun ist, und wie sie mit einem Fehler umgehen.
  steps:
    - Bereiten Sie die Teams darauf vor, ehrlich zu antworten und ihre echte Arbeit zu zeigen.
calibration-which:
  questions:
    - Welche Messmittel müssen nach ISO 9001 kalibriert werden?
    - jedes Maßband und jede Lehre kalibrieren 9001
    - Wir haben Dutzende Lineale, Waagen und Messschieber. Welche müssen für das Qualitätsaudit geprüft werden?
  answer: ISO 9001 verlangt Kalibrierung oder Verifizierung, wenn messtechnische Rückführbarkeit gefordert oder für das Vertrauen in das Ergebnis wesentlich ist. Alles, womit Konformität geprüft wird, muss geeignet sein und tauglich gehalten werden, doch nicht jedes Messmittel braucht eine Kalibrierung.
  steps:
    - Listen Sie die Messmittel auf, mit denen Arbeit angenommen oder zurückgewiesen wird.
calibration-interval:
  questions:
    - Wie oft verlangt ISO 9001 eine Kalibrierung?
    - Kalibrierintervall jährlich?
    - Das Labor sagt, wir sollen unsere Messmittel jedes Jahr einschicken. Wie oft müssen wir wirklich?
  answer: ISO 9001 legt kein Kalibrierintervall fest; Sie kalibrieren oder verifizieren in selbst festgelegten Abständen oder vor der Verwendung. Die Intervalle richten sich meist nach Herstellerempfehlung, Nutzung, Risiko und bisheriger Drift; jährlich ist nur eine Gewohnheit.
  steps:
    - Legen Sie für jedes Messmittel ein Intervall fest und begründen Sie es.
design-exclusion:
  questions:
    - Wann darf die Entwicklung aus ISO 9001 ausgeschlossen werden?
    - Abschnitt 8.3 nicht anwendbar
    - Wir fertigen Teile nur nach Kundenzeichnung. Wie betrifft uns der Abschnitt zur Entwicklung?
  answer: Der Entwicklungsabschnitt von ISO 9001 darf nur dann für nicht anwendbar erklärt werden, wenn Sie wirklich nichts entwickeln, etwa bei Arbeit ausschließlich nach Kundenentwürfen. Die Entwicklung auszulagern, hebt ihn nicht auf, und auch das Entwickeln eigener Dienstleistungen oder Software zählt als Entwicklung.
  steps:
    - Begründen Sie die Entscheidung in Ihrem schriftlichen Anwendungsbereich.
supplier-evaluation:
  questions:
    - Wie bewerten wir Lieferanten nach ISO 9001?
    - Lieferantenbewertung Kriterien 9001
    - Was müssen wir dem Qualitätsauditor dazu zeigen, wie wir die Firmen auswählen, bei denen wir kaufen?
  answer: ISO 9001 verlangt, dass Sie Kriterien zum Bewerten, Auswählen, Überwachen und Neubewerten von Lieferanten festlegen und anwenden und Ergebnisse und Maßnahmen dokumentieren. Typische Kriterien sind Fehlerquoten, Liefertreue, Probeaufträge und Zertifizierungen.
  steps:
    - Beginnen Sie mit den Lieferanten, die sich am stärksten auf Ihre Kunden auswirken.
supplier-certified:
  questions:
    - Verlangt ISO 9001, dass unsere Lieferanten zertifiziert sind?
    - müssen Lieferanten iso 9001 haben?
    - Unser bester Subunternehmer hat kein Qualitätszertifikat. Zwingt uns die Norm, uns von ihm zu trennen?
  answer: ISO 9001 verlangt nicht, dass Lieferanten zertifiziert sind. Sie legen eigene Kriterien fest und überwachen die Leistung daran, auch wenn ein Kundenvertrag zertifizierte Bezugsquellen fordern kann.
  steps:
    - Dokumentieren Sie, auf welcher Grundlage Sie den Lieferanten freigegeben haben.
nonconforming-output:
  questions:
    - Wie ist nach ISO 9001 mit fehlerhaften Produkten umzugehen?
    - nichtkonforme Ergebnisse 8.7
    - Wir haben eine Charge fehlerhafter Teile gefunden, und einige sind schon ausgeliefert. Was machen wir damit?
  answer: "ISO 9001 verlangt, nichtkonforme Ergebnisse zu kennzeichnen und zu steuern, auch nach der Lieferung: Korrigieren Sie sie, sperren Sie sie oder rufen Sie sie zurück, informieren Sie den Kunden oder holen Sie eine Sonderfreigabe ein. Verifizieren Sie sie nach der Korrektur erneut und dokumentieren Sie Fehler, Maßnahme, etwaige Sonderfreigabe und wer entschieden hat."
  steps:
    - Kennzeichnen und sperren Sie die betroffenen Teile.
    - Entscheiden Sie, ob die Ursache eine Korrekturmaßnahme erfordert.
surveys:
  questions:
    - Verlangt ISO 9001 Umfragen zur Kundenzufriedenheit?
    - Kundenbefragung Pflicht 9001
    - Niemand beantwortet unsere Feedbackbögen. Müssen wir sie fürs Qualitätsaudit weiter verschicken?
  answer: ISO 9001 verlangt, dass Sie die Wahrnehmung der Kunden überwachen, überlässt Ihnen aber Methode und Häufigkeit. Gespräche, Bewertungen, Lob, Gewährleistungsfälle und Marktanteil können dazu dienen; das bloße Ausbleiben von Reklamationen ist ein schwacher Nachweis.
  steps:
    - Wählen Sie zwei Feedbackquellen und werten Sie sie regelmäßig aus.
complaints:
  questions:
    - Wie müssen Kundenreklamationen nach ISO 9001 bearbeitet werden?
    - "9001 Reklamationsverfahren und Reaktionszeit"
    - Ein verärgerter Kunde hat uns wegen unserer Arbeit geschrieben. Was verlangt das Qualitätssystem von uns, und wie schnell?
  answer: ISO 9001 verlangt einen Weg, Reklamationen entgegenzunehmen, und, wenn eine davon eine Nichtkonformität zeigt, dass Sie diese korrigieren, entscheiden, ob ihre Ursache beseitigt werden muss, und eine Aufzeichnung aufbewahren. Eine Antwortfrist legt die Norm nicht fest.
  steps:
    - Erfassen Sie die Reklamation, benennen Sie eine zuständige Person und setzen Sie sich eine eigene Reaktionszeit.
internal-audit-how:
  questions:
    - Wie führen wir ein internes Audit nach ISO 9001 durch?
    - "9001 internes Audit Schritte"
    - Ich soll zum ersten Mal unser eigenes Qualitätssystem prüfen. Wie gehe ich vor?
  answer: Legen Sie für ein internes Audit nach ISO 9001 Umfang und Kriterien fest und lassen Sie dann einen unparteiischen Auditor prüfen, ob der Prozess die Norm und Ihre eigenen Regeln erfüllt und in der Praxis funktioniert. Berichten Sie der Leitung, beheben Sie Feststellungen ohne unangemessene Verzögerung und bewahren Sie Programm und Ergebnisse auf.
  steps:
    - Verfolgen Sie einige echte Aufträge durch den Prozess und sprechen Sie mit denen, die sie bearbeitet haben.
internal-audit-frequency:
  questions:
    - Wie oft verlangt ISO 9001 interne Audits?
    - internes Qualitätsaudit Häufigkeit
    - Wie regelmäßig sollen wir unser eigenes Qualitätssystem prüfen?
  answer: ISO 9001 verlangt interne Audits in geplanten Abständen, die sich nach Prozessbedeutung, Änderungen und früheren Ergebnissen richten, und nennt keine Häufigkeit. Die meisten Organisationen auditieren jedes Jahr etwas, und Zertifizierungsstellen erwarten vor der Erstzertifizierung eine vollständige Runde.
  steps:
    - Erstellen Sie ein Programm, das schwache oder kritische Prozesse häufiger prüft.
auditor-certificate:
  questions:
    - Müssen interne Auditoren nach ISO 9001 ein Zertifikat haben?
    - Lead-Auditor-Kurs für internes Qualitätsaudit Pflicht
    - Muss ich einen offiziellen Kurs bestehen, bevor ich unser eigenes Qualitätssystem prüfen darf?
  answer: ISO 9001 verlangt, dass interne Auditoren kompetent und unparteiisch sind, fordert aber weder Zertifikat noch Lead-Auditor-Kurs. Bewahren Sie Nachweise ihrer Kompetenz auf, etwa Schulungen, Selbststudium oder begleitete Audits.
  steps:
    - Legen Sie Ihre Kriterien für Auditoren fest und dokumentieren Sie, wie jede Person sie erfüllt.
review-what:
  questions:
    - Was muss eine Managementbewertung nach ISO 9001 behandeln?
    - "9001 Managementbewertung Agenda Eingaben"
    - Ich organisiere die Sitzung der Geschäftsführung zu unserem Qualitätssystem. Was gehört auf die Tagesordnung?
  answer: Eine Managementbewertung nach ISO 9001:2015 muss frühere Maßnahmen, geänderte Themen, Ressourcen, die Wirksamkeit der Risikomaßnahmen und Verbesserungsmöglichkeiten berücksichtigen. Sie muss auch Trends bei Rückmeldungen von Kunden und interessierten Parteien, Zielen, Prozess- und Produktkonformität, Korrekturmaßnahmen, Messungen, Audits und Lieferantenleistung behandeln.
  steps:
    - Nutzen Sie diese Eingaben als feste Tagesordnung.
review-frequency:
  questions:
    - Wie oft verlangt ISO 9001 eine Managementbewertung?
    - Managementbewertung Qualität Häufigkeit
    - Wie regelmäßig müssen sich die Chefs zusammensetzen und das Qualitätssystem ansehen?
  answer: ISO 9001 verlangt die Managementbewertung in geplanten Abständen und legt keine Häufigkeit fest. Einmal jährlich ist gängige Praxis, und viele Organisationen bewerten häufiger.
  steps:
    - Legen Sie ein Intervall fest und halten Sie es ein.
corrective-steps:
  questions:
    - Welche Schritte hat eine Korrekturmaßnahme nach ISO 9001?
    - CAPA-Prozess 9001
    - Der Qualitätsauditor hat eine Feststellung gemacht. Wie schließen wir sie ordentlich ab?
  answer: "Eine Korrekturmaßnahme nach ISO 9001 läuft so ab: das Problem eindämmen und korrigieren, die Ursache finden, nach ähnlichen Fällen suchen, die Ursache beseitigen und die Wirkung prüfen. Aktualisieren Sie Risiken und System nach Bedarf und dokumentieren Sie Problem, Maßnahmen und Ergebnis."
  steps:
    - Legen Sie für die Wirksamkeitsprüfung eine zuständige Person und einen Termin fest.
correction-vs-corrective:
  questions:
    - Was ist in ISO 9001 der Unterschied zwischen Korrektur und Korrekturmaßnahme?
    - Korrektur vs. Korrekturmaßnahme
    - Wir haben das fehlerhafte Teil ersetzt, aber der Auditor sagt, das Problem sei nicht gelöst. Was fehlt?
  answer: In ISO 9001 behebt eine Korrektur den Einzelfall, etwa durch Ersatz eines fehlerhaften Teils. Eine Korrekturmaßnahme beseitigt die Ursache, damit er nicht wieder auftritt, etwa durch Änderung der Vorrichtung, die den Fehler erzeugt hat.
  steps:
    - Dokumentieren Sie beides getrennt.
