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
calibration-in-house:
  questions:
    - Erlaubt ISO 9001 die interne Kalibrierung?
  answer: ISO 9001 erlaubt die interne Kalibrierung oder Verifizierung und verlangt kein Labor nach ISO 17025. Setzen Sie kompetente Personen und auf nationale oder internationale Normale rückführbare Referenzen ein und führen Sie Aufzeichnungen; Kunden können strengere Regeln vorgeben.
  steps:
    - Bewahren Sie die Zertifikate Ihrer Bezugsnormale auf.
concession-approval:
  questions:
    - Wer genehmigt eine Sonderfreigabe nach ISO 9001, und was wird dokumentiert?
  answer: Nach ISO 9001 braucht eine Sonderfreigabe die Genehmigung Ihrer dafür benannten Stelle und gegebenenfalls des Kunden, normalerweise immer dann, wenn seine Spezifikation verfehlt wird. Dokumentieren Sie die Nichtkonformität, die ergriffene Maßnahme, die Sonderfreigabe und wer entschieden hat.
  steps:
    - Holen Sie vor dem Versand die schriftliche Zustimmung des Kunden ein.
integrated:
  questions:
    - Lassen sich ISO 9001, ISO 14001 und ISO 45001 als ein integriertes System betreiben?
  answer: ISO 9001, ISO 14001 und ISO 45001 haben eine gemeinsame Struktur, sodass sich Politik, Dokumentenlenkung, internes Audit und Managementbewertung zusammenlegen lassen. Zertifizierungsstellen können sie gemeinsam auditieren, doch die eigenen Anforderungen jeder Norm müssen weiterhin erfüllt sein.
  steps:
    - Holen Sie ein Angebot für ein integriertes Audit ein.
knowledge:
  questions:
    - Was ist das Wissen der Organisation in ISO 9001?
  answer: Das Wissen der Organisation ist in ISO 9001 das Know-how, von dem Ihre Prozesse abhängen; Sie müssen es bestimmen, aufrechterhalten und zur Verfügung stellen. Mentoring, gewonnene Erkenntnisse und schriftliche Anleitungen eignen sich alle dafür, und besondere Software ist nicht nötig.
  steps:
    - Ermitteln Sie die Aufgaben, die nur eine Person beherrscht, und geben Sie das Wissen weiter.
outsourcing:
  questions:
    - Bleiben wir nach ISO 9001 für ausgegliederte Prozesse verantwortlich?
  answer: Nach ISO 9001 bleibt ein ausgegliederter Prozess unter der Steuerung Ihres Qualitätsmanagementsystems, und Sie bleiben für sein Ergebnis verantwortlich. Legen Sie die Steuerungsmaßnahmen sowohl für den Anbieter als auch für seine Lieferungen fest.
  steps:
    - Vereinbaren Sie Spezifikationen und Prüfungen mit dem Anbieter.
pdca:
  questions:
    - Was ist der PDCA-Zyklus in ISO 9001?
  answer: "Planen-Durchführen-Prüfen-Handeln ist der Zyklus hinter ISO 9001: Ziele und Prozesse festlegen, sie umsetzen, die Ergebnisse messen und zur Verbesserung handeln. Er entspricht grob den Abschnitten 6 (Planen), 7 und 8 (Durchführen), 9 (Prüfen) und 10 (Handeln)."
  steps:
    - Wenden Sie die vier Schritte auf einen problematischen Prozess an.
sector-standards:
  questions:
    - Wie verhalten sich IATF 16949 und AS9100 zu ISO 9001?
  answer: IATF 16949 (Automobil) und AS9100 (Luftfahrt, Raumfahrt und Verteidigung) bauen auf ISO 9001 auf und ergänzen Branchenanforderungen wie Produktsicherheit und eine strengere Lieferantensteuerung. Beide haben ein eigenes Zertifizierungssystem, dem ein ISO 9001-Zertifikat nicht genügt.
  steps:
    - Fragen Sie den Kunden, welches Zertifikat er auf Ihrer Zulieferstufe braucht.
services:
  questions:
    - Eignet sich ISO 9001 für Dienstleistungs- und Softwareunternehmen?
  answer: ISO 9001 erfasst Produkte und Dienstleistungen gleichermaßen, sodass Beratungen, Softwarefirmen, Schulen, gemeinnützige Organisationen und öffentliche Stellen sie nutzen können. Anforderungen, die wirklich nicht zutreffen können, etwa die Kalibrierung von Messmitteln, lassen sich als nicht anwendbar begründen.
  steps:
    - Definieren Sie Ihre Dienstleistung und was als ihre korrekte Erbringung gilt.
six-procedures:
  questions:
    - Verlangt ISO 9001:2015 die sechs dokumentierten Verfahren?
  answer: ISO 9001:2015 nennt keine Pflichtverfahren; die sechs gehörten zur Ausgabe von 2008. Was Sie dokumentieren, entscheiden Sie nach Größe, Komplexität und Kompetenz Ihrer Beschäftigten.
  steps:
    - Schreiben Sie Verfahren dort, wo uneinheitliches Vorgehen Kunden schaden würde.
sole-supplier:
  questions:
    - Zwingt uns ISO 9001, einen Alleinlieferanten zu ersetzen oder um einen zweiten zu ergänzen?
  answer: ISO 9001 verlangt weder eine zweite Bezugsquelle noch die Trennung von einem schlecht bewerteten Lieferanten. Sie müssen Ihre eigenen Kriterien anwenden und das Risiko steuern, etwa mit einem Verbesserungsplan, zusätzlichen Prüfungen oder einem Sicherheitsbestand.
  steps:
    - Dokumentieren Sie die Entscheidung und die zusätzlichen Maßnahmen.
documented-information:
  questions:
    - Was bedeutet dokumentierte Information in ISO 9001?
  answer: Dokumentierte Information ist in ISO 9001:2015 der Begriff für Dokumente wie für Aufzeichnungen, in jedem Medium. Sie aufrechtzuerhalten heißt, ein Dokument aktuell zu halten, etwa eine Politik; sie aufzubewahren heißt, eine Aufzeichnung über Geschehenes zu behalten, etwa ein Prüfergebnis.
  steps:
    - Überarbeiten Sie Dokumente, aber schützen Sie Aufzeichnungen vor Veränderung.
every-nc:
  questions:
    - Braucht nach ISO 9001 jede Nichtkonformität eine Korrekturmaßnahme?
  answer: Nach ISO 9001 müssen Sie jede Nichtkonformität korrigieren und bewerten, ob ihre Ursache beseitigt werden muss. Korrekturmaßnahmen sollten den Auswirkungen angemessen sein, sodass ein belangloser Einzelfall womöglich nur eine Korrektur und eine Aufzeichnung braucht.
  steps:
    - Legen Sie Auslöser wie Wiederholung, Kosten oder Auswirkungen auf Kunden fest.
indicator-every-process:
  questions:
    - Braucht nach ISO 9001 jeder Prozess eine Kennzahl?
  answer: ISO 9001 verlangt die Kriterien und Verfahren, einschließlich Überwachung, Messung und zugehöriger Leistungsindikatoren, die nötig sind, um jeden Prozess wirksam zu halten. Die Norm legt keine Anzahl fest, und ein Indikator kann mehreren Prozessen dienen, doch Auditoren erwarten, dass Sie zeigen, woher Sie wissen, dass jeder funktioniert.
  steps:
    - Notieren Sie zu jedem Prozess, wie seine Leistung beurteilt wird.
nonconforming-output-meaning:
  questions:
    - Was ist ein nichtkonformes Ergebnis nach ISO 9001?
  answer: Ein nichtkonformes Ergebnis ist ein Produkt, eine Dienstleistung oder ein Zwischenergebnis, das eine Anforderung nicht erfüllt, etwa ein Teil außerhalb der Toleranz oder ein fehlerhafter Bericht. Nach ISO 9001 muss es gekennzeichnet und gesteuert werden, damit es nicht unbeabsichtigt verwendet oder ausgeliefert wird.
  steps:
    - Listen Sie für jeden Prozess typische Beispiele auf und wer darüber entscheidet.
objective-missed:
  questions:
    - Ist ein verfehltes Qualitätsziel automatisch eine Nichtkonformität nach ISO 9001?
  answer: Ein verfehltes Qualitätsziel ist für sich genommen keine Nichtkonformität nach ISO 9001. Es nicht zu überwachen oder auf die Verfehlung nicht zu reagieren, kann eine sein.
  steps:
    - Dokumentieren Sie, warum Sie es verfehlt haben und was Sie ändern werden.
objectives-number:
  questions:
    - Wie viele Qualitätsziele verlangt ISO 9001?
  answer: ISO 9001 legt keine Anzahl von Qualitätszielen fest; sie müssen die relevanten Funktionen, Ebenen und Prozesse abdecken. Kleine Organisationen kommen häufig mit drei bis sechs aus.
  steps:
    - Behalten Sie nur Ziele, die Sie verfolgen und nach denen Sie handeln werden.
process-maps:
  questions:
    - Verlangt ISO 9001 Prozesslandkarten oder Turtle-Diagramme?
  answer: Nach ISO 9001 müssen Sie Ihre Prozesse und deren Wechselwirkungen bestimmen, ein Format ist aber nicht vorgeschrieben. Prozesslandkarten, Flussdiagramme und Turtle-Diagramme sind übliche Möglichkeiten.
  steps:
    - Nutzen Sie das einfachste Format, das die Beschäftigten wiedererkennen.
product-not-certified:
  questions:
    - Dürfen wir das ISO 9001-Zertifizierungszeichen auf unseren Produkten anbringen?
  answer: Die Zertifizierung nach ISO 9001 betrifft das Managementsystem, nicht das Produkt, sodass das Zertifizierungszeichen nicht auf Produkten oder ihrer Verkaufsverpackung erscheinen darf. Auf Websites und Geschäftspapieren dürfen Sie es nach den Regeln Ihrer Zertifizierungsstelle verwenden, das Logo der ISO selbst aber nie.
  steps:
    - Lesen Sie die Zeichenregeln Ihrer Zertifizierungsstelle.
qa-vs-qc:
  questions:
    - Was ist im Sinne von ISO 9001 der Unterschied zwischen Qualitätssicherung und Qualitätslenkung?
  answer: Qualitätslenkung ist die Arbeit zur Erfüllung von Qualitätsanforderungen, typischerweise durch Prüfungen und Tests; Qualitätssicherung schafft durch geplante Prozesse und Audits Vertrauen darauf, dass sie erfüllt werden. Ein System nach ISO 9001 umfasst beides.
  steps:
    - Weisen Sie für beides die Verantwortung zu.
special-process:
  questions:
    - Was ist ein spezieller Prozess in ISO 9001?
  answer: Ein Prozess, dessen Ergebnis sich nachträglich nicht prüfen lässt, etwa Schweißen oder Sterilisieren, wird häufig spezieller Prozess genannt. Nach ISO 9001 muss er validiert und regelmäßig erneut validiert werden, um zu zeigen, dass er das geplante Ergebnis erreicht.
  steps:
    - Qualifizieren Sie Verfahren, Ausrüstung und Bedienpersonal und zeichnen Sie die Parameter auf.
swot:
  questions:
    - Verlangt ISO 9001 eine SWOT-Analyse?
  answer: Nach ISO 9001 müssen Sie Ihre internen und externen Themen bestimmen und überprüfen, doch weder SWOT noch PESTLE noch ein Kontextdokument ist vorgeschrieben. Eine kurze Aufzeichnung ist schlicht der einfachste Nachweis.
  steps:
    - Nutzen Sie Ihren Geschäftsplan oder Protokolle der Leitung als Nachweis.
vs-17025:
  questions:
    - Braucht ein Labor ISO 9001 oder ISO/IEC 17025?
  answer: Nach ISO 9001 wird ein Qualitätsmanagementsystem zertifiziert, während die Akkreditierung nach ISO/IEC 17025 die fachliche Kompetenz eines Labors für bestimmte Prüfungen oder Kalibrierungen bestätigt. Verlangen Kunden oder Behörden akkreditierte Ergebnisse, genügt ISO 9001 nicht.
  steps:
    - Fragen Sie Ihre Kunden und Ihre Behörde, ob Ergebnisse akkreditiert sein müssen.
concession-by-email:
  questions:
    - Kann die E-Mail eines Kunden als Sonderfreigabe nach ISO 9001 dienen?
  answer: ISO 9001 schreibt für eine Sonderfreigabe keine Form vor, sodass eine E-Mail genügen kann, wenn sie von einer befugten Person stammt und die Abweichung sowie Charge oder Menge benennt. Bewahren Sie sie bei der Aufzeichnung zur Nichtkonformität auf; der Vertrag des Kunden kann ein eigenes Formular verlangen.
  steps:
    - Prüfen Sie vor dem Versand die Befugnis des Absenders.
customer-nominated-supplier:
  questions:
    - Verlangt ISO 9001 die Steuerung und Bewertung vom Kunden vorgegebener Lieferanten?
  answer: ISO 9001 kennt keine Ausnahme für vom Kunden gewählte Lieferanten. Die Vorgabe kann Ihr Auswahlgrund sein, doch Sie müssen dennoch die Leistung überwachen und die Lieferungen verifizieren.
  steps:
    - Legen Sie die Vorgabe ab und melden Sie Probleme dem Kunden.
effectiveness-vs-efficiency:
  questions:
    - Wie unterscheiden sich Wirksamkeit und Effizienz in ISO 9001?
  answer: Wirksamkeit ist das Ausmaß, in dem geplante Tätigkeiten verwirklicht und geplante Ergebnisse erreicht werden; Effizienz ist das Ergebnis im Verhältnis zu den eingesetzten Ressourcen. ISO 9001 verlangt, die Wirksamkeit zu bewerten, und stellt keine Effizienzanforderung.
  steps:
    - Prüfen Sie, ob jede Prozesskennzahl zeigt, ob das beabsichtigte Ergebnis erreicht wird.
handwritten-changes:
  questions:
    - Erlaubt ISO 9001 handschriftliche Änderungen an Zeichnungen oder Anweisungen?
  answer: ISO 9001 verbietet handschriftliche Änderungen nicht, doch Änderungen an Dokumenten und Produktion müssen überprüft, genehmigt und gelenkt werden. Eintragungen sind akzeptabel, wenn Ihre Regeln sie zulassen und sie datiert, genehmigt und in das Original übernommen werden; nicht genehmigte sind eine Nichtkonformität.
  steps:
    - Legen Sie fest, wer eine Zeichnung ändern darf und wie bald sie neu herausgegeben wird.
preventive-action:
  questions:
    - Verlangt ISO 9001:2015 noch ein Verfahren für Vorbeugungsmaßnahmen?
  answer: ISO 9001:2015 hat keinen eigenen Abschnitt und kein Verfahren für Vorbeugungsmaßnahmen. Vorbeugung erfolgt über Maßnahmen zum Umgang mit Risiken und Chancen.
  steps:
    - Überführen Sie offene Vorbeugungsmaßnahmen in Ihre Risikoplanung.
process-vs-procedure:
  questions:
    - Was ist in ISO 9001 der Unterschied zwischen einem Prozess, einem Verfahren und einer Arbeitsanweisung?
  answer: Im Sprachgebrauch von ISO 9001 ist ein Prozess ein Satz von Tätigkeiten, der Eingaben in ein Ergebnis umwandelt, und ein Verfahren die festgelegte Art, ihn auszuführen. Eine Arbeitsanweisung nennt die einzelnen Schritte einer Aufgabe.
  steps:
    - Schreiben Sie Details nur dort, wo ihr Fehlen zu Fehlern führen würde.
quarantine:
  questions:
    - Verlangt ISO 9001 ein verschlossenes Sperrlager?
  answer: ISO 9001 verlangt, nichtkonforme Teile zu kennzeichnen und ihre unbeabsichtigte Verwendung oder Auslieferung zu verhindern, schreibt aber keinen verschlossenen Bereich vor. Anhänger, markierte Behälter oder eine Systemsperre können genügen.
  steps:
    - Prüfen Sie, dass ein Neuling Ausschuss nicht mit guter Ware verwechseln könnte.
seven-principles:
  questions:
    - Was sind die sieben Grundsätze des Qualitätsmanagements hinter ISO 9001?
  answer: Die sieben Grundsätze hinter ISO 9001 sind Kundenorientierung, Führung, Engagement von Personen, prozessorientierter Ansatz, Verbesserung, faktengestützte Entscheidungsfindung und Beziehungsmanagement. ISO 9000 erläutert sie; auditiert werden Sie anhand der Abschnitte, nicht der Grundsätze.
  steps:
    - Nutzen Sie die Grundsätze in Sensibilisierungsschulungen.
traders:
  questions:
    - Kann ein Handelsunternehmen ohne Fabrik nach ISO 9001 zertifiziert werden?
  answer: Ein Händler oder Distributor kann für das, was er tatsächlich tut, nach ISO 9001 zertifiziert werden, etwa Beschaffung, Verkauf und Lieferung. Die Steuerung der Lieferanten wird zentral, und Anforderungen, die nicht zutreffen können, oft die Entwicklung, lassen sich als nicht anwendbar begründen.
  steps:
    - Formulieren Sie den Anwendungsbereich als Handel oder Vertrieb, nicht als Herstellung.
turtle-diagram:
  questions:
    - Was ist ein Turtle-Diagramm?
  answer: "Ein Turtle-Diagramm beschreibt einen Prozess auf einer Seite: seine Eingaben und Ergebnisse sowie vier Beine, die zeigen, womit, mit wem, wie und mit welchen Kennzahlen er abläuft. Es ist ein praktischer Weg, Prozesse für ISO 9001 festzulegen, aber nicht vorgeschrieben."
  steps:
    - Zeichnen Sie eines mit dem Prozessverantwortlichen und ergänzen Sie die Hauptrisiken.
customer-property:
  questions:
    - Was verlangt ISO 9001 für Kundeneigentum?
  answer: Nach ISO 9001 müssen Sie das Eigentum von Kunden und Lieferanten kennzeichnen, verifizieren und schützen, einschließlich Material, Werkzeugen, Räumlichkeiten, geistigem Eigentum und personenbezogenen Daten. Ist es verloren, beschädigt oder unbrauchbar, informieren Sie den Eigentümer und dokumentieren Sie den Hergang.
  steps:
    - Listen Sie auf, was Sie an fremdem Eigentum haben.
maintenance:
  questions:
    - Was verlangt ISO 9001 für die Instandhaltung von Ausrüstung?
  answer: Nach ISO 9001 müssen Sie die für konforme Arbeit nötigen Gebäude, Ausrüstung, Software und Transportmittel bereitstellen und instand halten, eine Methode ist aber nicht vorgeschrieben. Ein Plan zur vorbeugenden Instandhaltung ist der übliche Nachweis.
  steps:
    - Planen Sie die Wartung für Ausrüstung, deren Ausfall die Qualität beeinträchtigen würde.
out-of-calibration:
  questions:
    - Was verlangt ISO 9001, wenn ein Messmittel außerhalb der Kalibriertoleranz liegt?
  answer: Erweist sich ein Messmittel als ungeeignet, müssen Sie nach ISO 9001 bestimmen, ob frühere Ergebnisse beeinträchtigt wurden, und entsprechend handeln. Das kann bedeuten, Bestände nachzuprüfen, Kunden zu informieren oder Produkte zurückzurufen.
  steps:
    - Ziehen Sie das Gerät aus dem Verkehr und prüfen Sie, was es seit seiner letzten erfolgreichen Prüfung gemessen hat.
policy-memorise:
  questions:
    - Müssen Beschäftigte für ISO 9001 die Qualitätspolitik auswendig können?
  answer: ISO 9001 verlangt, dass Beschäftigte die Qualitätspolitik kennen und anwenden, nicht dass sie sie aufsagen. Sie sollten sagen können, was sie für ihre eigene Arbeit bedeutet.
  steps:
    - Besprechen Sie die Politik in Teambesprechungen mit arbeitsplatzbezogenen Beispielen.
release:
  questions:
    - Was verlangt ISO 9001 vor der Freigabe eines Produkts?
  answer: Nach ISO 9001 müssen geplante Prüfungen vor der Freigabe zufriedenstellend abgeschlossen sein, mit Nachweis, dass die Annahmekriterien erfüllt wurden und wer sie autorisiert hat. Eine frühere Freigabe braucht die Genehmigung einer zuständigen Stelle und gegebenenfalls des Kunden.
  steps:
    - Dokumentieren Sie für jeden Auftrag oder jede Charge das Ergebnis und den Namen der freigebenden Person.
review-attendees:
  questions:
    - Wer muss an einer Managementbewertung nach ISO 9001 teilnehmen?
  answer: "Die oberste Leitung muss die Managementbewertung nach ISO 9001 durchführen: diejenigen, die die Organisation oder den erfassten Teil auf höchster Ebene führen und steuern. Die Norm nennt keine weiteren Teilnehmenden, und der Bericht eines Qualitätsmanagers allein ist keine Bewertung."
  steps:
    - Laden Sie die Prozessverantwortlichen ein und dokumentieren Sie, wer teilgenommen hat.
traceability:
  questions:
    - Wann verlangt ISO 9001 Rückverfolgbarkeit?
  answer: ISO 9001 verlangt Rückverfolgbarkeit nur, wenn ein Kunde, das Gesetz oder Sie selbst sie fordern; jedes Teil oder jede Charge braucht dann eine eindeutige Kennzeichnung und Aufzeichnungen. Stets müssen Sie Ergebnisse kennzeichnen, wo die Konformität davon abhängt, und ihren Prüfstatus ausweisen.
  steps:
    - Prüfen Sie Verträge und Produktrecht auf Vorgaben zur Rückverfolgbarkeit.
verification-validation:
  questions:
    - Was ist in ISO 9001 der Unterschied zwischen Entwicklungsverifizierung und -validierung?
  answer: In ISO 9001 prüft die Verifizierung, ob die Entwicklungsergebnisse die Eingaben erfüllen, die Validierung dagegen, ob das Ergebnis für den beabsichtigten Gebrauch funktioniert. Beide brauchen Aufzeichnungen, und sie dürfen gemeinsam erfolgen.
  steps:
    - Planen Sie eine Prüfung anhand der Spezifikation und eine Erprobung unter realen Bedingungen.
vs-9000:
  questions:
    - Was ist der Unterschied zwischen ISO 9000, ISO 9001 und ISO 9004?
  answer: ISO 9001 enthält die Anforderungen und ist die Norm, nach der Sie sich zertifizieren lassen können. ISO 9000 erläutert Grundlagen und Begriffe, und ISO 9004 gibt Anleitung zu nachhaltigem Erfolg; wer eine Zertifizierung nach ISO 9000 verlangt, meint fast immer ISO 9001.
  steps:
    - Lassen Sie den Käufer bestätigen, dass er ISO 9001 meint.
