"4.1":
  elements:
    - ["Interne und externe Themen ermittelt", "Wir ermitteln die internen und externen Themen, die unser ISMS beeinflussen, und überprüfen sie [Häufigkeit]."]
    - ["Klimawandel berücksichtigt", "Wir haben geprüft, ob der Klimawandel für das ISMS relevant ist, und sind zu dem Ergebnis gekommen, dass [Ergebnis]."]
  fix: "Listen Sie die internen und externen Themen auf, die Ihre Sicherheit beeinflussen, ergänzen Sie ein Fazit zum Klimawandel und übernehmen Sie jedes Thema in die Risikobeurteilung."
  evidence: ["Kontextanalyse mit Überprüfungsdatum", "Protokolle der Managementbewertung, die veränderte Themen behandeln"]
"4.2":
  elements:
    - ["Interessierte Parteien ermittelt", "Die interessierten Parteien des ISMS sind [Kunden, Beschäftigte, Behörden, Lieferanten und Eigentümer]."]
    - ["Deren Anforderungen bestimmt", "Wir dokumentieren die Bedürfnisse und Erwartungen jeder interessierten Partei und halten fest, welche davon das ISMS aufgreift."]
  fix: "Erstellen Sie eine Tabelle der interessierten Parteien mit ihren Anforderungen an Ihre Sicherheit und der Angabe, ob das ISMS diese aufgreift."
  evidence: ["Verzeichnis der interessierten Parteien und ihrer Anforderungen", "Diesem Verzeichnis zugeordnete Kundenverträge"]
"4.3":
  elements:
    - ["Grenzen benannt", "Das ISMS gilt für [Geschäftsbereiche, Standorte, Dienste, Systeme und Personen]."]
    - ["Schnittstellen und Abhängigkeiten berücksichtigt", "Der Anwendungsbereich berücksichtigt Schnittstellen zu und Abhängigkeiten von [Dritten und ausgelagerten Diensten]."]
  fix: "Beschreiben Sie den Anwendungsbereich: erfasste Dienste, Standorte, Teams und Systeme, Ausschlüsse sowie die Anbieter, von denen Sie abhängen."
  evidence: ["Genehmigte Beschreibung des Anwendungsbereichs", "Schaubild der Grenzen und externen Abhängigkeiten"]
"4.4":
  elements:
    - ["ISMS eingerichtet und gepflegt", "Wir betreiben und pflegen ein Informationssicherheitsmanagementsystem mit festgelegten Prozessen nach ISO 27001."]
  fix: "Stellen Sie auf einer Seite dar, wie Risikobeurteilung, Behandlung, Überwachung, Audit und Bewertung zusammenhängen, und nennen Sie je Prozess einen Verantwortlichen."
  evidence: ["Prozesslandkarte des ISMS", "Kalender wiederkehrender ISMS-Tätigkeiten mit Erledigungsnachweisen"]
"5.1":
  elements:
    - ["Verpflichtung der obersten Leitung", "Die Geschäftsleitung bekennt sich zur Informationssicherheit und richtet das ISMS an unserer Geschäftsstrategie aus."]
    - ["Aktive Unterstützung", "Die oberste Leitung stellt Ressourcen für das ISMS bereit und vermittelt dessen Bedeutung im gesamten Unternehmen."]
  fix: "Setzen Sie Sicherheit auf die Tagesordnung der Geschäftsleitung, protokollieren Sie die Beschlüsse zu Zielen und Budget und lassen Sie sie von der Unternehmensspitze bekannt geben."
  evidence: ["Protokolle der Leitungssitzungen mit Sicherheitsbeschlüssen", "Genehmigtes Sicherheitsbudget", "Mitteilungen der Leitung an die Beschäftigten"]
"5.2":
  elements:
    - ["Zweck und Ziele", "Diese Politik legt unsere Ziele für den Schutz der Vertraulichkeit, Integrität und Verfügbarkeit von Informationen fest."]
    - ["Verpflichtung auf die Anforderungen", "Wir verpflichten uns, die gesetzlichen, regulatorischen und vertraglichen Anforderungen an die Informationssicherheit zu erfüllen."]
    - ["Verpflichtung zur Verbesserung", "Wir verpflichten uns, das ISMS fortlaufend zu verbessern."]
    - ["Bekannt gemacht und verfügbar", "Diese Politik wird allen Beschäftigten bekannt gemacht und steht interessierten Parteien auf Anfrage zur Verfügung."]
  fix: "Lassen Sie die oberste Leitung eine kurze Politik mit Zielen und beiden Verpflichtungen erlassen und senden Sie sie an alle Beschäftigten."
  evidence: ["Von der obersten Leitung genehmigte Politik", "Nachweis, dass die Beschäftigten sie erhalten haben"]
"5.3":
  elements:
    - ["Verantwortung für das ISMS zugewiesen", "[Rolle] ist für das ISMS verantwortlich und befugt, dessen Konformität mit ISO 27001 zu wahren."]
    - ["Bericht an die oberste Leitung", "[Rolle] berichtet der obersten Leitung [Häufigkeit] über die Leistung des ISMS."]
  fix: "Benennen Sie, wer das ISMS verantwortet und wer der obersten Leitung darüber berichtet, und geben Sie beides bekannt."
  evidence: ["Bestellungsschreiben oder Stellenbeschreibung", "ISMS-Berichte an die oberste Leitung"]
"6.1.1":
  elements:
    - ["Risiken und Chancen behandelt", "Wir ermitteln Risiken und Chancen für das ISMS, planen dazu Maßnahmen und bewerten, ob diese gewirkt haben."]
  fix: "Nehmen Sie Risiken und Chancen des Managementsystems in das Risikoregister auf, jeweils mit Maßnahme und Erfolgskriterium."
  evidence: ["Liste der Risiken und Chancen des ISMS mit Maßnahmen", "Bewertung abgeschlossener Maßnahmen"]
"6.1.2":
  elements:
    - ["Risikokriterien festgelegt", "Unsere Risikomethodik legt Bewertungsskalen und Akzeptanzkriterien fest: Risiken über [Schwellenwert] müssen behandelt werden."]
    - ["Risiken ermittelt", "Wir ermitteln Bedrohungen, Schwachstellen und Risiken für die Vertraulichkeit, Integrität und Verfügbarkeit von Informationen."]
    - ["Risiken analysiert und priorisiert", "Jedes Risiko wird nach Eintrittswahrscheinlichkeit und Auswirkung bewertet und nach seinem Risikoniveau priorisiert."]
    - ["Risikoeigentümer benannt", "Jedes Risiko ist einem namentlich benannten Risikoeigentümer zugewiesen."]
  fix: "Beschreiben Sie eine Methode mit Skalen für Wahrscheinlichkeit und Auswirkung sowie einer Akzeptanzschwelle, bewerten Sie dann jedes Risiko und benennen Sie seinen Eigentümer."
  evidence: ["Risikomethodik mit Skalen und Akzeptanzkriterien", "Risikoregister mit Eigentümern und Bewertungen"]
"6.1.3":
  elements:
    - ["Behandlungsoptionen und Maßnahmen gewählt", "Für jedes Risiko entscheiden wir, ob wir es mindern, vermeiden, übertragen oder akzeptieren, und wählen die nötigen Maßnahmen aus."]
    - ["Erklärung zur Anwendbarkeit", "Unsere Erklärung zur Anwendbarkeit nennt jede Maßnahme aus Anhang A, ihren Status und die Begründung für ihre Aufnahme oder ihren Ausschluss."]
    - ["Behandlungsplan", "Ein Risikobehandlungsplan hält Maßnahmen, Verantwortliche und Termine fest."]
    - ["Restrisiko akzeptiert", "Die Risikoeigentümer genehmigen den Behandlungsplan und akzeptieren die Restrisiken förmlich."]
  fix: "Gehen Sie alle 93 Maßnahmen durch, halten Sie Anwendbarkeit, Begründung und Status fest und lassen Sie die Risikoeigentümer den Behandlungsplan unterzeichnen."
  evidence: ["Aktuelle Erklärung zur Anwendbarkeit", "Behandlungsplan mit Freigabe des Restrisikos durch die Risikoeigentümer"]
"6.2":
  elements:
    - ["Messbare Ziele gesetzt", "Wir setzen messbare Informationssicherheitsziele, etwa [Ziel und Zielwert], und verfolgen den Fortschritt."]
    - ["Pläne zur Zielerreichung", "Für jedes Ziel sind ein Verantwortlicher, Maßnahmen, Ressourcen, ein Termin und die Art der Ergebnisbewertung festgelegt."]
  fix: "Setzen Sie einige wenige Ziele mit Bezug zu Ihren größten Risiken, jeweils mit Zielwert, Verantwortlichem und Termin."
  evidence: ["Ziele mit Zielwerten, Verantwortlichen und Terminen", "Fortschrittsberichte"]
"6.3":
  elements:
    - ["ISMS-Änderungen geplant", "Änderungen am ISMS werden geplant; Zweck, Folgen, Ressourcen und Verantwortlichkeiten werden vorab abgestimmt."]
  fix: "Halten Sie vor jeder ISMS-Änderung Grund, Auswirkung, Verantwortlichen und Zeitplan fest."
  evidence: ["Plan oder Protokoll zu einer jüngeren ISMS-Änderung", "Änderungsprotokoll des ISMS"]
"7.1":
  elements:
    - ["Ressourcen bereitgestellt", "Die Leitung stellt Budget, Personal und Werkzeuge bereit, die für Betrieb und Verbesserung des ISMS nötig sind."]
  fix: "Schätzen Sie den jährlichen Personal- und Kostenaufwand für das ISMS und lassen Sie ihn genehmigen."
  evidence: ["Sicherheitsbudget", "Ressourcenbeschlüsse in den Protokollen der Managementbewertung"]
"7.2":
  elements:
    - ["Kompetenzanforderungen festgelegt", "Wir legen für jede sicherheitsrelevante Rolle die erforderlichen Fähigkeiten, Qualifikationen und Erfahrungen fest."]
    - ["Lücken geschlossen und dokumentiert", "Kompetenzlücken werden durch Schulungen geschlossen, deren Wirksamkeit bewertet wird; Kompetenznachweise werden aufbewahrt."]
  fix: "Erstellen Sie eine Kompetenzmatrix für Sicherheitsrollen, legen Sie je Person Nachweise ab und planen Sie Schulungen für die Lücken."
  evidence: ["Kompetenzmatrix", "Lebensläufe, Zertifikate und Schulungsnachweise"]
"7.3":
  elements:
    - ["Beschäftigte kennen die Politik und ihren Beitrag", "Alle Beschäftigten und Auftragnehmer werden mit der Sicherheitspolitik und ihrem eigenen Beitrag dazu vertraut gemacht."]
    - ["Folgen bekannt", "Die Beschäftigten erfahren, welche Folgen es hat, Sicherheitsanforderungen nicht einzuhalten."]
  fix: "Behandeln Sie die Politik, den Beitrag jedes Einzelnen und die Folgen einer Missachtung in der Einarbeitung und in Auffrischungen."
  evidence: ["Einarbeitungsunterlagen", "Bestätigungen der Kenntnisnahme und Testergebnisse"]
"7.4":
  elements:
    - ["Kommunikation festgelegt", "Unser Kommunikationsplan legt fest, was wir zur Sicherheit wann, an wen und über welchen Kanal mitteilen."]
  fix: "Erstellen Sie eine Tabelle der Sicherheitsmitteilungen mit Zielgruppe, Zeitpunkt, Kanal und Absender."
  evidence: ["Kommunikationsmatrix", "Beispiele versandter Mitteilungen"]
"7.5.1":
  elements:
    - ["ISMS-Dokumentation festgelegt", "Die ISMS-Dokumentation besteht aus den im [Dokumentenverzeichnis] aufgeführten Richtlinien, Verfahren und Aufzeichnungen."]
  fix: "Listen Sie alle geforderten Dokumente und Aufzeichnungen mit Verantwortlichem und Ablageort auf und erstellen Sie die fehlenden."
  evidence: ["Dokumentenverzeichnis mit Zuordnung zu den Abschnitten", "Die Pflichtdokumente selbst"]
"7.5.2":
  elements:
    - ["Dokumente gekennzeichnet", "Jedes Dokument weist Titel, Verantwortlichen, Datum und Versions- oder Referenznummer aus."]
    - ["Geprüft und genehmigt", "Dokumente werden vor ihrer Herausgabe von [Rolle] geprüft und genehmigt."]
  fix: "Versehen Sie jedes Dokument mit einem Kopf, der Titel, Verantwortlichen, Version, Datum und genehmigende Person nennt."
  evidence: ["Dokumente mit Verantwortlichem, Datum und genehmigender Person", "Genehmigungsverlauf"]
"7.5.3":
  elements:
    - ["Verfügbar und geschützt", "Gültige Dokumente liegen in [Ablage], sind für alle verfügbar, die sie benötigen, und vor unbefugter Änderung geschützt."]
    - ["Versionen gelenkt", "Änderungen werden versioniert, veraltete Dokumente werden zurückgezogen."]
    - ["Aufbewahrung und Vernichtung", "ISMS-Aufzeichnungen werden für [Zeitraum] aufbewahrt und danach sicher vernichtet."]
  fix: "Führen Sie eine einzige gelenkte Ablage mit Versionsverlauf, beschränkten Schreibrechten und Aufbewahrungsfristen."
  evidence: ["Versionsverlauf und Berechtigungen der Ablage", "Aufbewahrungsregeln für ISMS-Aufzeichnungen"]
"8.1":
  elements:
    - ["Prozesse laufen nach Kriterien", "Sicherheitsprozesse werden nach festgelegten Kriterien geplant und durchgeführt; Aufzeichnungen belegen den planmäßigen Ablauf."]
    - ["Änderungen und externe Anbieter gesteuert", "Wir steuern geplante Änderungen, prüfen unbeabsichtigte und überwachen extern erbrachte Prozesse."]
  fix: "Legen Sie für jeden wiederkehrenden Sicherheitsprozess Häufigkeit, Erfolgskriterium und Ablageort des Nachweises fest."
  evidence: ["Zeitplan wiederkehrender Kontrollen mit erledigten Tickets", "Liste ausgelagerter Prozesse und ihrer Überwachung"]
"8.2":
  elements:
    - ["In geplanten Abständen wiederholt", "Risikobeurteilungen finden mindestens [Häufigkeit] statt; die Ergebnisse werden im Risikoregister festgehalten."]
    - ["Bei wesentlichen Änderungen wiederholt", "Risiken werden neu beurteilt, wenn eine wesentliche Änderung ansteht oder eintritt."]
  fix: "Legen Sie einen Turnus für die Neubeurteilung fest, nennen Sie die Änderungen, die eine zusätzliche auslösen, und bewahren Sie jedes Ergebnis datiert auf."
  evidence: ["Datierte Berichte zur Risikobeurteilung", "Beurteilung zu einer jüngeren größeren Änderung"]
"8.3":
  elements:
    - ["Behandlung umgesetzt und nachverfolgt", "Maßnahmen zur Risikobehandlung werden umgesetzt und bis zum Abschluss nachverfolgt; ihre Ergebnisse werden dokumentiert."]
  fix: "Prüfen Sie offene Behandlungsmaßnahmen regelmäßig, fügen Sie beim Abschluss Nachweise bei und bewerten Sie das Risiko neu."
  evidence: ["Behandlungsplan mit aktuellem Status", "Nachweise abgeschlossener Maßnahmen und neu bewerteter Risiken"]
"9.1":
  elements:
    - ["Kennzahlen festgelegt", "Wir messen die Sicherheitsleistung anhand von [Kennzahlen], jeweils mit Methode, Häufigkeit und Verantwortlichem."]
    - ["Ergebnisse bewertet", "Die Ergebnisse werden dokumentiert und analysiert, um die Wirksamkeit des ISMS und seiner Maßnahmen zu bewerten."]
  fix: "Wählen Sie wenige Kennzahlen, etwa Patchdauer und Schulungsquote, und halten Sie jeweils Zielwert, Quelle, Verantwortlichen und Analyse fest."
  evidence: ["Definitionen der Kennzahlen", "Dashboards mit kommentierten Trends"]
"9.2.1":
  elements:
    - ["Audits in geplanten Abständen", "Interne Audits des ISMS finden mindestens [Häufigkeit] statt."]
    - ["Konformität und Wirksamkeit geprüft", "In den Audits wird geprüft, ob das ISMS der ISO 27001 und unseren eigenen Richtlinien entspricht und wirksam umgesetzt ist."]
  fix: "Führen Sie ein internes Audit der Abschnitte 4 bis 10 und der anwendbaren Maßnahmen durch und legen Sie den nächsten Termin fest."
  evidence: ["Interne Auditberichte", "Arbeitspapiere mit den geprüften Stichproben"]
"9.2.2":
  elements:
    - ["Programm geplant", "Ein Auditprogramm legt Zeitplan, Umfang, Kriterien und Methoden anhand des Risikos und früherer Ergebnisse fest."]
    - ["Unparteiische Auditoren", "Auditoren sind objektiv und unabhängig und prüfen nicht ihre eigene Arbeit."]
    - ["Ergebnisse berichtet und aufbewahrt", "Auditfeststellungen werden der Leitung berichtet, Auditaufzeichnungen werden aufbewahrt."]
  fix: "Veröffentlichen Sie einen risikobasierten Auditzeitplan und weisen Sie jedem Bereich einen Auditor zu, der ihn nicht selbst führt."
  evidence: ["Auditzeitplan und Auditpläne", "Berichte an die Leitung", "Nachweis der Unabhängigkeit der Auditoren"]
"9.3.1":
  elements:
    - ["Regelmäßige Bewertung durch die oberste Leitung", "Die oberste Leitung bewertet das ISMS mindestens [Häufigkeit] auf Eignung, Angemessenheit und Wirksamkeit."]
  fix: "Setzen Sie eine wiederkehrende ISMS-Bewertung mit der obersten Leitung an und dokumentieren Sie die Teilnahme."
  evidence: ["Terminplan der Bewertungen", "Protokolle, die die Teilnahme der obersten Leitung belegen"]
"9.3.2":
  elements:
    - ["Frühere Maßnahmen und Veränderungen", "Die Bewertung umfasst Maßnahmen aus früheren Bewertungen sowie Veränderungen bei internen und externen Themen und bei den Bedürfnissen interessierter Parteien."]
    - ["Leistung", "Die Bewertung berücksichtigt Auditergebnisse, Kennzahlen, Nichtkonformitäten, Ziele und Rückmeldungen."]
    - ["Risiken und Verbesserungen", "Die Bewertung berücksichtigt die Ergebnisse der Risikobeurteilung, den Stand des Behandlungsplans und Verbesserungsmöglichkeiten."]
  fix: "Nutzen Sie eine feste Tagesordnung mit je einem Punkt für jede geforderte Eingabe."
  evidence: ["Tagesordnung, die alle Eingaben abdeckt", "Unterlagen zur Bewertung"]
"9.3.3":
  elements:
    - ["Entscheidungen dokumentiert", "Entscheidungen über Verbesserungen und ISMS-Änderungen werden mit Verantwortlichen und Terminen protokolliert."]
  fix: "Protokollieren Sie jede Entscheidung mit Verantwortlichem und Termin und beginnen Sie damit die nächste Bewertung."
  evidence: ["Protokolle mit Entscheidungen", "Maßnahmenliste"]
"10.1":
  elements:
    - ["ISMS fortlaufend verbessert", "Wir verbessern das ISMS fortlaufend anhand von Auditergebnissen, Kennzahlen, Vorfällen und Vorschlägen."]
  fix: "Führen Sie eine Liste der Verbesserungsideen mit Quelle, Entscheidung und Ergebnis."
  evidence: ["Verbesserungsliste", "Beispiele umgesetzter Verbesserungen"]
"10.2":
  elements:
    - ["Nichtkonformitäten erfasst und korrigiert", "Nichtkonformitäten werden zeitnah erfasst, eingedämmt und korrigiert."]
    - ["Ursache beseitigt", "Wir analysieren die Grundursache und ergreifen Korrekturmaßnahmen, um eine Wiederholung zu verhindern."]
    - ["Wirksamkeit geprüft", "Die Wirksamkeit jeder Korrekturmaßnahme wird vor dem Abschluss geprüft und dokumentiert."]
  fix: "Erfassen Sie jede Nichtkonformität mit Korrektur, Grundursache, Maßnahme, Verantwortlichem und späterer Wirksamkeitsprüfung."
  evidence: ["Liste der Korrekturmaßnahmen", "Ursachenanalysen und Wirksamkeitsprüfungen"]
"A.5.1":
  elements:
    - ["Von der Leitung genehmigt", "Diese Politik und die ergänzenden themenspezifischen Richtlinien werden von [Rolle in der Geschäftsleitung] genehmigt."]
    - ["Bekannt gemacht und bestätigt", "Sicherheitsrichtlinien werden dem gesamten Personal bekannt gemacht, das die Kenntnisnahme bestätigt."]
    - ["Regelmäßig überprüft", "Richtlinien werden mindestens [Häufigkeit] und nach wesentlichen Änderungen überprüft."]
  fix: "Legen Sie für jede Richtlinie eine genehmigende Person und einen Überprüfungstermin fest und lassen Sie die Adressaten die Kenntnisnahme bestätigen."
  evidence: ["Richtlinien mit Genehmigungs- und Überprüfungsdatum", "Kenntnisnahmebestätigungen der Beschäftigten"]
"A.5.2":
  elements:
    - ["Rollen festgelegt und zugewiesen", "Die Sicherheitsverantwortlichkeiten sind festgelegt und [der Sicherheitsleitung, den Systemverantwortlichen, den Führungskräften und allen Beschäftigten] zugewiesen."]
  fix: "Erstellen Sie eine Verantwortungsmatrix, die jedem Sicherheitsprozess eine benannte Rolle zuordnet."
  evidence: ["Verantwortungsmatrix", "Stellenbeschreibungen mit Sicherheitsaufgaben"]
"A.5.3":
  elements:
    - ["Unvereinbare Aufgaben getrennt", "Unvereinbare Aufgaben sind so getrennt, dass niemand denselben sensiblen Vorgang allein beantragen, genehmigen und ausführen kann."]
  fix: "Listen Sie unvereinbare Aufgaben auf, prüfen Sie, wer sie wahrnimmt, und sehen Sie eine unabhängige Kontrolle vor, wo keine Trennung möglich ist."
  evidence: ["Matrix unvereinbarer Rollen", "Genehmigungen, bei denen Antragsteller und Genehmiger verschieden sind"]
"A.5.4":
  elements:
    - ["Führungskräfte setzen Sicherheit durch", "Führungskräfte sorgen dafür, dass ihre Beschäftigten und Auftragnehmer die Sicherheitsrichtlinien und -verfahren verstehen und befolgen."]
  fix: "Machen Sie die Durchsetzung der Sicherheitsregeln zur Aufgabe jeder Führungskraft und senden Sie ihr die Einhaltungsquoten ihres Teams."
  evidence: ["Unterweisungen für Führungskräfte", "Nachverfolgung überfälliger Schulungen je Team"]
"A.5.5":
  elements:
    - ["Behördenkontakte gepflegt", "Wir halten die Kontaktdaten von Aufsichts- und Strafverfolgungsbehörden vor; [Rolle] nimmt bei Bedarf Kontakt auf."]
  fix: "Ergänzen Sie den Vorfallreaktionsplan um eine Liste der Behörden mit der Angabe, wann und von wem sie zu kontaktieren sind."
  evidence: ["Aktuelle Liste der Behörden mit Kontaktdaten", "Aufzeichnungen über erfolgte Meldungen"]
"A.5.6":
  elements:
    - ["Austausch mit Fachgruppen", "Das Sicherheitsteam beteiligt sich an [Sicherheitsforen und Fachverbänden], um sein Wissen aktuell zu halten."]
  fix: "Halten Sie fest, welchen Gruppen Sie folgen, wer jeweils zuständig ist und wie Neuigkeiten weitergegeben werden."
  evidence: ["Liste der Mitgliedschaften und Abonnements", "Beispiel einer umgesetzten Empfehlung"]
"A.5.7":
  elements:
    - ["Bedrohungsinformationen gesammelt", "Wir beziehen Bedrohungsinformationen aus [behördlichen Warnmeldungen, Herstellerhinweisen und Feeds]."]
    - ["Analysiert und genutzt", "Bedrohungsinformationen werden auf Relevanz geprüft und zur Aktualisierung unserer Risikobeurteilung und Maßnahmen genutzt."]
  fix: "Wählen Sie einige relevante Quellen, werten Sie sie regelmäßig aus und halten Sie fest, was Sie daraufhin geändert haben."
  evidence: ["Liste der Quellen", "Lageberichte und daraus abgeleitete Maßnahmen"]
"A.5.8":
  elements:
    - ["Sicherheit in Projekten verankert", "In jedem Projekt werden Sicherheitsrisiken und -anforderungen zu Beginn beurteilt und vor der Inbetriebnahme überprüft."]
  fix: "Ergänzen Sie den Projektstart um eine Sicherheitsbeurteilung und den Abschluss um eine Sicherheitsfreigabe."
  evidence: ["Projektvorlage mit Sicherheitsprüfpunkten", "Risikobeurteilung aus einem jüngeren Projekt"]
"A.5.9":
  elements:
    - ["Inventar gepflegt", "Wir führen ein aktuelles Inventar unserer Informationen, Hardware, Software und Cloud-Ressourcen."]
    - ["Eigentümer zugewiesen", "Jeder Wert hat einen benannten Eigentümer, der für seinen Schutz verantwortlich ist."]
  fix: "Listen Sie Daten, Geräte, Software und Dienste mit dem jeweiligen Eigentümer auf und gleichen Sie die Liste regelmäßig ab."
  evidence: ["Inventar der Werte mit Eigentümern", "Letzter Abgleich mit den tatsächlichen Geräten und Diensten"]
"A.5.10":
  elements:
    - ["Erlaubte und verbotene Nutzung", "Unternehmenssysteme dienen der genehmigten dienstlichen Nutzung und dürfen nicht für [verbotene Tätigkeiten] verwendet werden."]
    - ["Regeln für den Umgang", "Benutzer behandeln, speichern und teilen Informationen entsprechend ihrer Klassifizierung."]
  fix: "Veröffentlichen Sie Regeln zu E-Mail, Internet, Geräten, KI-Werkzeugen und zum Umgang mit Daten und lassen Sie alle Benutzer zustimmen."
  evidence: ["Richtlinie zur zulässigen Nutzung", "Bestätigungen der Benutzer"]
"A.5.11":
  elements:
    - ["Werte zurückgegeben", "Beim Ausscheiden geben Beschäftigte alle Geräte, Zutrittskarten und Informationen des Unternehmens bis [Frist] zurück."]
  fix: "Verknüpfen Sie die Austrittscheckliste mit dem Inventar und vermerken Sie jede Rückgabe."
  evidence: ["Austrittschecklisten", "Inventareinträge mit Rückgabevermerk"]
"A.5.12":
  elements:
    - ["Schema festgelegt", "Informationen werden je nach Schutzbedarf als [Öffentlich, Intern, Vertraulich oder Streng vertraulich] klassifiziert."]
    - ["Eigentümer klassifizieren und überprüfen", "Die Informationseigentümer legen die Klassifizierung fest und überprüfen sie, wenn sich Wert oder Schutzbedarf ändern."]
  fix: "Definieren Sie drei oder vier Stufen mit Beispielen und lassen Sie die Eigentümer ihre Informationen klassifizieren."
  evidence: ["Klassifizierungsschema mit Beispielen", "Inventar mit der Stufe jedes Informationswerts"]
"A.5.13":
  elements:
    - ["Kennzeichnungsverfahren", "Dokumente, E-Mails und Datenträger werden in [Kopfzeile, Fußzeile oder Metadaten] mit ihrer Klassifizierung gekennzeichnet."]
  fix: "Hinterlegen Sie die Kennzeichnungen in Vorlagen und E-Mail-Programmen und legen Sie fest, was ohne Kennzeichnung gilt."
  evidence: ["Kennzeichnungsverfahren", "Beispiele gekennzeichneter Dokumente und E-Mails"]
"A.5.14":
  elements:
    - ["Regeln für die sichere Übertragung", "Vertrauliche Informationen werden nur über freigegebene, verschlüsselte Kanäle wie [Verfahren] versandt."]
    - ["Vereinbarungen mit Empfängern", "Informationen werden nur mit Genehmigung und auf Grundlage einer Vereinbarung an Externe weitergegeben."]
  fix: "Nennen Sie für jede Informationsklasse den freigegebenen Kanal und verlangen Sie für den regelmäßigen Austausch mit Externen eine Vereinbarung."
  evidence: ["Übertragungsregeln je Klassifizierung", "Vereinbarungen zum Datenaustausch"]
"A.5.15":
  elements:
    - ["Regeln nach geschäftlichem Bedarf", "Der Zugriff auf Systeme und Informationen wird rollenbasiert nach Geschäfts- und Sicherheitsanforderungen gewährt."]
    - ["Minimale Rechte", "Benutzer erhalten nach dem Need-to-know-Prinzip nur die Rechte, die sie für ihre Aufgabe benötigen."]
  fix: "Verankern Sie in einer Richtlinie, dass Zugriffe standardmäßig verweigert und nur minimale Rechte vergeben werden, und legen Sie die Rechte jeder Rolle fest."
  evidence: ["Richtlinie zur Zugriffssteuerung", "Rollen- und Berechtigungsmatrix"]
"A.5.16":
  elements:
    - ["Eindeutige Identitäten", "Jeder Benutzer hat eine eindeutige Kennung; Gemeinschaftskonten sind ohne Genehmigung durch [Rolle] verboten."]
    - ["Lebenszyklus gesteuert", "Konten werden über einen Registrierungsprozess angelegt und deaktiviert, sobald sie nicht mehr benötigt werden."]
  fix: "Koppeln Sie das Anlegen und Entfernen von Konten an die Personaldaten und weisen Sie jedem Gemeinschafts- oder Dienstkonto einen Verantwortlichen zu."
  evidence: ["Mit der Personalliste abgeglichener Verzeichnisexport", "Verzeichnis der Gemeinschafts- und Dienstkonten"]
"A.5.17":
  elements:
    - ["Regeln zur Passwortqualität", "Passwörter müssen mindestens [Anzahl] Zeichen haben und dürfen weder leicht zu erraten sein noch wiederverwendet werden."]
    - ["Geheimnisse vertraulich gehalten", "Benutzer dürfen Passwörter weder weitergeben noch notieren; gespeichert werden sie nur als Hashwert oder in einem freigegebenen Passwortmanager."]
    - ["Ausgabe und Zurücksetzen geregelt", "Voreingestellte und temporäre Passwörter werden bei der ersten Nutzung geändert; vor dem Zurücksetzen wird die Identität geprüft."]
  fix: "Legen Sie Passwortregeln fest, erzwingen Sie sie in Ihrem Identitätsdienst, stellen Sie einen Passwortmanager bereit und prüfen Sie vor dem Zurücksetzen die Identität."
  evidence: ["Passworteinstellungen wichtiger Systeme", "Verfahren zum Zurücksetzen und Beispieltickets"]
"A.5.18":
  elements:
    - ["Vor der Vergabe genehmigt", "Zugriff wird erst gewährt, nachdem [Führungskraft oder Systemverantwortlicher] einen dokumentierten Antrag genehmigt hat."]
    - ["Regelmäßig überprüft", "Die Systemverantwortlichen überprüfen die Zugriffsrechte der Benutzer mindestens [Häufigkeit]."]
    - ["Zeitnah entzogen oder angepasst", "Zugriffsrechte werden innerhalb von [Zeit] nach dem Ausscheiden entzogen und bei einem Rollenwechsel angepasst."]
  fix: "Verlangen Sie für jede Vergabe eine Genehmigung, setzen Sie eine Frist für den Entzug bei Austritt und planen Sie dokumentierte Berechtigungsprüfungen."
  evidence: ["Genehmigte Zugriffsanträge", "Abgeschlossene Berechtigungsprüfungen", "Abgleich der Austrittsdaten mit den Daten der Kontosperrung"]
"A.5.19":
  elements:
    - ["Lieferanten vorab beurteilt", "Lieferanten durchlaufen eine Beurteilung der Sicherheitsrisiken, bevor sie beauftragt werden oder Zugriff auf unsere Informationen erhalten."]
    - ["Lieferanten erfasst und eingestuft", "Wir führen ein Lieferantenverzeichnis, abgestuft nach Kritikalität und verarbeiteten Daten."]
  fix: "Listen Sie Ihre Lieferanten auf, stufen Sie sie nach Datenzugriff und Kritikalität ein und beurteilen Sie die hoch eingestuften vor Vertragsschluss."
  evidence: ["Lieferantenverzeichnis mit Risikostufen", "Abgeschlossene Sorgfaltsprüfungen"]
"A.5.20":
  elements:
    - ["Sicherheitsklauseln in Verträgen", "Lieferantenverträge enthalten zur Leistung passende Sicherheits- und Vertraulichkeitsanforderungen."]
    - ["Regelungen zu Vorfällen, Audits und Vertragsende", "Die Verträge verpflichten Lieferanten, Vorfälle zu melden, Audits zuzulassen und unsere Daten bei Vertragsende zurückzugeben oder zu löschen."]
  fix: "Erstellen Sie eine Standardanlage zur Sicherheit und gleichen Sie die Verträge kritischer Lieferanten damit ab."
  evidence: ["Unterzeichnete Verträge mit Sicherheitsklauseln", "Standardanlage zur Sicherheit"]
"A.5.21":
  elements:
    - ["Anforderungen weitergegeben", "IKT-Lieferanten müssen ihre Unterauftragnehmer offenlegen und auf unsere Sicherheitsanforderungen verpflichten."]
    - ["Komponenten geprüft", "Wir prüfen Herkunft und Integrität kritischer Hardware- und Softwarekomponenten."]
  fix: "Fragen Sie kritische Technologielieferanten nach Unterauftragnehmern und Komponenten und nehmen Sie eine Weitergabeklausel in die Verträge auf."
  evidence: ["Unterauftragnehmerlisten wichtiger Anbieter", "Komponentenlisten oder Integritätsprüfungen"]
"A.5.22":
  elements:
    - ["Lieferanten überprüft", "Sicherheit und Leistung der Lieferanten werden mindestens [Häufigkeit] anhand von Auditberichten und Service-Levels überprüft."]
    - ["Änderungen bei Lieferanten gesteuert", "Änderungen bei Leistungen, Eigentümern oder Unterauftragnehmern eines Lieferanten werden auf Risiken geprüft."]
  fix: "Planen Sie Überprüfungen je Lieferantenstufe und halten Sie Ihr Fazit zu jedem Bericht und jeder Änderungsmitteilung fest."
  evidence: ["Aufzeichnungen der Lieferantenüberprüfungen", "Aktuelle Prüfberichte mit Anmerkungen zu Abweichungen"]
"A.5.23":
  elements:
    - ["Cloud-Dienste freigegeben", "Cloud-Dienste werden vor der Nutzung anhand unserer Sicherheitsanforderungen beurteilt und freigegeben."]
    - ["Verantwortlichkeiten aufgeteilt", "Für jeden Cloud-Dienst dokumentieren wir, welche Sicherheitsaufgaben bei uns und welche beim Anbieter liegen."]
    - ["Ausstieg geplant", "Für jeden kritischen Cloud-Dienst besteht ein Ausstiegsplan, der Rückholung und Löschung unserer Daten regelt."]
  fix: "Listen Sie Ihre Cloud-Dienste auf und halten Sie jeweils Freigabe, Aufgabenteilung und Ausstiegsweg fest."
  evidence: ["Verzeichnis der Cloud-Dienste", "Verantwortungsmatrix und Ausstiegspläne"]
  onlyIf: "Die Organisation nutzt Cloud-Dienste"
"A.5.24":
  elements:
    - ["Prozess festgelegt", "Wir pflegen einen Vorfallreaktionsplan, der Erkennung, Ersteinschätzung, Eindämmung, Wiederherstellung und Kommunikation abdeckt."]
    - ["Rollen zugewiesen", "Das Vorfallreaktionsteam wird von [Rolle] geleitet; Aufgaben und Kontaktdaten seiner Mitglieder sind dokumentiert."]
    - ["Team vorbereitet", "Die Teammitglieder sind geschult, und der Plan wird mindestens [Häufigkeit] geübt."]
  fix: "Erstellen Sie einen Vorfallreaktionsplan mit benannten Rollen und Eskalationswegen und üben Sie ihn."
  evidence: ["Vorfallreaktionsplan mit Kontaktliste", "Übungsbericht"]
"A.5.25":
  elements:
    - ["Ereignisse eingeschätzt", "[Rolle] beurteilt jedes gemeldete Ereignis und entscheidet, ob ein Sicherheitsvorfall vorliegt."]
    - ["Schweregradschema", "Vorfälle werden je nach Auswirkung in die Schweregrade [Stufen] eingeordnet."]
  fix: "Definieren Sie, was als Vorfall gilt, legen Sie Schweregrade fest und dokumentieren Sie die Entscheidung zu jedem Ereignis."
  evidence: ["Schweregradmatrix", "Ereignisprotokoll mit Einstufungsentscheidungen"]
"A.5.26":
  elements:
    - ["Eindämmen, beseitigen, wiederherstellen", "Das Reaktionsteam dämmt den Vorfall ein, beseitigt die Ursache und stellt die betroffenen Systeme wieder her."]
    - ["Eskalieren und benachrichtigen", "Vorfälle werden an [Rolle] eskaliert; Betroffene werden benachrichtigt, soweit erforderlich."]
    - ["Maßnahmen dokumentiert", "Alle Reaktionsmaßnahmen werden bis zum förmlichen Abschluss im Vorfallprotokoll festgehalten."]
  fix: "Beschreiben Sie die Reaktionsschritte für Ihre wahrscheinlichsten Vorfälle und führen Sie zu jedem echten Vorfall eine Chronologie."
  evidence: ["Vorfalltickets mit Chronologie", "Versandte Benachrichtigungen"]
"A.5.27":
  elements:
    - ["Lehren gezogen und umgesetzt", "Nach jedem wesentlichen Vorfall werten wir Grundursache und Erkenntnisse aus und verbessern unsere Maßnahmen."]
  fix: "Führen Sie nach jedem wesentlichen Vorfall eine Nachbereitung durch und verfolgen Sie deren Maßnahmen bis zum Abschluss."
  evidence: ["Nachbereitungen von Vorfällen", "Auf Vorfälle zurückgehende Änderungen an Maßnahmen"]
"A.5.28":
  elements:
    - ["Beweismittel gesichert", "Protokolle, Datenträgerabbilder und andere Beweismittel werden mit dokumentierter Beweismittelkette erhoben und gesichert."]
  fix: "Ergänzen Sie den Vorfallreaktionsplan um die Beweissicherung: was vor dem Neuaufsetzen zu sichern ist, wo es aufbewahrt wird und wer dafür quittiert."
  evidence: ["Verfahren zum Umgang mit Beweismitteln", "Formulare zur Beweismittelkette"]
"A.5.29":
  elements:
    - ["Sicherheit bei Störungen gewahrt", "Sicherheitsmaßnahmen bleiben bei einer Störung in Kraft, oder es gelten bis zu ihrer Wiederherstellung genehmigte Ersatzmaßnahmen."]
  fix: "Beschreiben Sie im Notfallplan, wie Zugriffssteuerung, Protokollierung und physische Sicherheit in jedem Szenario fortgeführt werden."
  evidence: ["Sicherheitskapitel des Notfallplans", "Übungsergebnisse, die Sicherheitsmaßnahmen einbeziehen"]
"A.5.30":
  elements:
    - ["Wiederherstellungsziele festgelegt", "Eine Business-Impact-Analyse bestimmt für kritische Systeme die angestrebte Wiederanlaufzeit und den maximal zulässigen Datenverlust."]
    - ["Wiederherstellungspläne vorhanden", "Notfallwiederherstellungspläne beschreiben, wie und von wem jedes kritische System wiederhergestellt wird."]
    - ["Pläne getestet", "Wiederherstellungspläne werden mindestens [Häufigkeit] getestet und anhand der Ergebnisse aktualisiert."]
  fix: "Vereinbaren Sie für jedes kritische System RTO und RPO, beschreiben Sie die Wiederherstellungsschritte und testen Sie gegen diese Vorgaben."
  evidence: ["Business-Impact-Analyse", "Bericht zum Wiederherstellungstest mit Abgleich gegen die Ziele"]
"A.5.31":
  elements:
    - ["Anforderungen ermittelt", "Wir führen ein Verzeichnis der für uns geltenden gesetzlichen, regulatorischen und vertraglichen Sicherheitsanforderungen und halten darin fest, wie wir sie erfüllen."]
    - ["Aktuell gehalten", "[Rolle] überprüft diese Anforderungen mindestens [Häufigkeit] und bei Änderungen von Gesetzen oder Verträgen."]
  fix: "Erstellen Sie ein Verzeichnis der Gesetze und Vertragsklauseln, jeweils mit Verantwortlichem und der Maßnahme, die sie erfüllt."
  evidence: ["Rechtskataster mit Verantwortlichen und Überprüfungsdatum", "Sicherheitsklauseln aus Kundenverträgen"]
"A.5.32":
  elements:
    - ["Lizenzen und Urheberrecht beachtet", "Es dürfen nur ordnungsgemäß lizenzierte Software und Inhalte genutzt werden; Urheberrechte dürfen nicht verletzt werden."]
  fix: "Bewahren Sie Lizenznachweise auf, gleichen Sie sie mit der tatsächlichen Nutzung ab und verbieten Sie nicht lizenzierte Kopien."
  evidence: ["Mit den Installationen abgeglichenes Lizenzverzeichnis", "Scan der Open-Source-Lizenzen"]
"A.5.33":
  elements:
    - ["Aufbewahrung festgelegt", "Aufzeichnungen werden gemäß den Fristen unseres Aufbewahrungsplans aufbewahrt."]
    - ["Aufzeichnungen geschützt", "Aufzeichnungen werden sicher verwahrt und vor Verlust, Veränderung und unbefugtem Zugriff geschützt."]
  fix: "Listen Sie die Arten von Aufzeichnungen mit Aufbewahrungsfrist, Ablageort und Schutz auf."
  evidence: ["Aufbewahrungsplan", "Berechtigungen und Integritätseinstellungen der Archive"]
"A.5.34":
  elements:
    - ["Datenschutzanforderungen erfüllt", "Personenbezogene Daten werden gemäß [geltenden Datenschutzgesetzen] verarbeitet und geschützt; [Rolle] überwacht dies."]
  fix: "Erfassen Sie Ihre personenbezogenen Daten, ermitteln Sie die geltenden Gesetze und benennen Sie jemanden, der deren Einhaltung überwacht."
  evidence: ["Datenschutzrichtlinie und Verarbeitungsverzeichnis", "Liste der geltenden Datenschutzgesetze"]
"A.5.35":
  elements:
    - ["Unabhängige Überprüfung durchgeführt", "Unser Sicherheitsansatz wird mindestens [Häufigkeit] und nach wesentlichen Änderungen von unabhängiger Seite überprüft."]
  fix: "Beauftragen Sie jemanden ohne operative Sicherheitsverantwortung mit einer Überprüfung und berichten Sie der Leitung die Ergebnisse."
  evidence: ["Bericht der unabhängigen Überprüfung", "Daraufhin ergriffene Maßnahmen"]
"A.5.36":
  elements:
    - ["Einhaltung geprüft", "Die Einhaltung der Sicherheitsrichtlinien wird regelmäßig durch [Überprüfungen, Stichproben und Systemberichte] kontrolliert."]
    - ["Abweichungen behandelt", "Verstöße werden behoben; Ausnahmen bedürfen der dokumentierten Genehmigung durch [Rolle]."]
  fix: "Lassen Sie jeden Richtlinienverantwortlichen regelmäßig eine dokumentierte Prüfung durchführen und erfassen Sie Ausnahmen mit Ablaufdatum."
  evidence: ["Ergebnisse der Einhaltungsprüfungen", "Ausnahmeverzeichnis"]
"A.5.37":
  elements:
    - ["Verfahren dokumentiert und verfügbar", "Betriebsverfahren für [Datensicherung, Neustart, Wartung und weitere Aufgaben] sind dokumentiert und stehen dem Betriebspersonal zur Verfügung."]
  fix: "Erstellen Sie Betriebsanleitungen für kritische und seltene Aufgaben und legen Sie sie so ab, dass die Rufbereitschaft sie findet."
  evidence: ["Betriebsanleitungen mit Verantwortlichen und Überprüfungsdaten", "Nachweis, dass das Betriebspersonal darauf zugreifen kann"]
"A.6.1":
  elements:
    - ["Prüfung vor dem Eintritt", "Identität, Referenzen und Qualifikationen von Beschäftigten und Auftragnehmern werden vor Tätigkeitsbeginn überprüft."]
    - ["Verhältnismäßig und wiederholt", "Die Prüftiefe richtet sich nach dem Risiko der Rolle und dem örtlichen Recht; bei sensiblen Rollen werden die Prüfungen wiederholt."]
  fix: "Legen Sie die Prüfungen je Rollenart fest und machen Sie ihren Abschluss zur Voraussetzung für den Zugriff."
  evidence: ["Prüfkriterien je Rolle", "Abgeschlossene Prüfungen zu jüngsten Einstellungen"]
"A.6.2":
  elements:
    - ["Sicherheitspflichten in Verträgen", "Arbeitsverträge nennen die Sicherheitspflichten der jeweiligen Person und werden unterzeichnet, bevor Zugriff gewährt wird."]
  fix: "Ergänzen Sie jede Vertragsvorlage um eine Klausel zu Sicherheitspflichten, Einhaltung der Richtlinien und Folgen von Verstößen."
  evidence: ["Vertragsvorlage mit Sicherheitsklauseln", "Unterzeichnete Verträge einer Stichprobe von Beschäftigten"]
"A.6.3":
  elements:
    - ["Alle sind geschult", "Alle Beschäftigten und Auftragnehmer absolvieren beim Eintritt eine Schulung zum Sicherheitsbewusstsein."]
    - ["Regelmäßig aufgefrischt", "Die Schulung wird mindestens [Häufigkeit] und bei veränderten Richtlinien oder Bedrohungen aufgefrischt."]
    - ["Auf die Rolle zugeschnitten", "Personen in Fachrollen erhalten aufgabenspezifische Schulungen, deren Abschluss dokumentiert wird."]
  fix: "Schulen Sie alle bei der Einarbeitung, planen Sie Auffrischungen, ergänzen Sie Module für risikoreiche Rollen und mahnen Sie ausstehende Schulungen an."
  evidence: ["Teilnahmenachweise", "Schulungsinhalte und Ergebnisse von Tests oder Phishing-Übungen"]
"A.6.4":
  elements:
    - ["Verstöße haben förmliche Folgen", "Verstöße gegen Sicherheitsrichtlinien werden untersucht und können Disziplinarmaßnahmen bis hin zur Kündigung nach sich ziehen."]
  fix: "Nehmen Sie Sicherheitsverstöße mit abgestuften Reaktionen in das Disziplinarverfahren auf und informieren Sie die Beschäftigten."
  evidence: ["Disziplinarverfahren mit Bezug zur Sicherheit", "Anonymisierte Fallakten"]
"A.6.5":
  elements:
    - ["Fortgeltende Pflichten mitgeteilt", "Ausscheidende werden schriftlich daran erinnert, dass Vertraulichkeits- und andere Sicherheitspflichten nach Beschäftigungsende fortgelten."]
  fix: "Ergänzen Sie den Austrittsprozess um einen schriftlichen Hinweis auf fortgeltende Pflichten und die Übergabe von Sicherheitsrollen."
  evidence: ["Austrittsschreiben oder -checklisten", "Über das Vertragsende hinaus geltende Klauseln"]
"A.6.6":
  elements:
    - ["Vereinbarungen unterzeichnet", "Beschäftigte, Auftragnehmer und Dritte unterzeichnen eine Vertraulichkeitsvereinbarung, bevor sie auf vertrauliche Informationen zugreifen."]
    - ["Inhalte überprüft", "Vertraulichkeitsvereinbarungen werden mindestens [Häufigkeit] darauf überprüft, ob sie unserem Bedarf noch entsprechen."]
  fix: "Machen Sie eine unterzeichnete Vertraulichkeitsvereinbarung zur Voraussetzung für den Zugriff und überprüfen Sie die Vorlage turnusmäßig."
  evidence: ["Unterzeichnete Vereinbarungen", "Nachweis der Überprüfung der Vorlage"]
"A.6.7":
  elements:
    - ["Sichere Fernverbindung", "Wer mobil arbeitet, verbindet sich über [VPN oder anderes freigegebenes Verfahren] und meidet ungesicherte öffentliche WLANs."]
    - ["Sicherer Arbeitsplatz", "Bei mobiler Arbeit verwahren Beschäftigte Geräte und Unterlagen sicher und schützen sie vor den Blicken von Angehörigen und Fremden."]
  fix: "Veröffentlichen Sie für Homeoffice und Reisen Regeln zu Netzwerken, Geräten, Sichtschutz und Unterlagen."
  evidence: ["Richtlinie zur mobilen Arbeit", "Konfiguration des Fernzugriffs"]
"A.6.8":
  elements:
    - ["Pflicht zur sofortigen Meldung", "Das gesamte Personal muss vermutete Sicherheitsvorfälle und Schwachstellen sofort melden."]
    - ["Meldeweg", "Meldungen gehen an [Sicherheitspostfach, Service-Desk oder Hotline]."]
  fix: "Richten Sie einen einheitlichen Meldeweg ein, machen Sie ihn bekannt und bestätigen Sie jede Meldung."
  evidence: ["Veröffentlichte Meldeanleitung", "Stichprobe von Meldungen der Beschäftigten"]
"A.7.1":
  elements:
    - ["Sicherheitsgrenzen festgelegt und geschützt", "Bereiche mit sensiblen Informationen sind durch festgelegte Sicherheitsgrenzen mit massiven Wänden und verschlossenen Türen abgeschirmt."]
  fix: "Markieren Sie öffentliche, Büro- und Sperrzonen in einem Grundriss und beheben Sie die Schwachstellen jeder Zonengrenze."
  evidence: ["Grundriss mit Zonen", "Protokoll der Standortbegehung"]
"A.7.2":
  elements:
    - ["Zutritt beschränkt", "Der Zutritt zu Büros und Sicherheitsbereichen ist per [Ausweis, Schlüssel oder Code] auf Befugte beschränkt und wird protokolliert."]
    - ["Besucher kontrolliert", "Besucher melden sich an, tragen einen Ausweis und werden ständig begleitet."]
  fix: "Geben Sie persönliche Ausweise aus, überprüfen Sie deren Inhaber und registrieren und begleiten Sie Besucher."
  evidence: ["Liste der Ausweisinhaber und ihre Überprüfung", "Besucherbuch"]
"A.7.3":
  elements:
    - ["Räume gesichert", "Büros und Serverräume sind bei Abwesenheit verschlossen und so eingerichtet, dass sensible Arbeit weder eingesehen noch mitgehört werden kann."]
  fix: "Begehen Sie jeden Standort, verschließen Sie sensible Räume und beseitigen Sie Schilder und Einblicke, die sie preisgeben."
  evidence: ["Begehungsbericht", "Liste sensibler Räume und ihres Schutzes"]
"A.7.4":
  elements:
    - ["Räumlichkeiten überwacht", "Die Räumlichkeiten werden durchgehend durch [Videoüberwachung, Einbruchmeldeanlage oder Wachpersonal] überwacht; Alarmen wird nachgegangen."]
  fix: "Sichern Sie Eingänge und kritische Räume mit Alarmanlagen oder Kameras und legen Sie fest, wer außerhalb der Geschäftszeiten reagiert."
  evidence: ["Abdeckungsplan der Kameras und Alarmanlagen", "Aufzeichnungen zu Alarmtests und Reaktionen"]
"A.7.5":
  elements:
    - ["Vor Gefahren geschützt", "Die Einrichtungen sind durch [Melde- und Bekämpfungseinrichtungen] vor Feuer, Überschwemmung und anderen Gefahren geschützt."]
  fix: "Beurteilen Sie die Gefahren jedes Standorts und installieren und testen Sie Melde- und Bekämpfungseinrichtungen dort, wo Geräte stehen."
  evidence: ["Gefahrenbeurteilung des Standorts", "Prüfprotokolle der Brand- und Leckagemelder"]
"A.7.6":
  elements:
    - ["Regeln für Sicherheitsbereiche", "Arbeiten in Sicherheitsbereichen werden beaufsichtigt; Fotos und Aufnahmen sind ohne Genehmigung verboten."]
  fix: "Erstellen Sie Verhaltensregeln für jeden Sicherheitsbereich, hängen Sie sie aus und unterweisen Sie alle Zutrittsberechtigten."
  evidence: ["Ausgehängte Regeln für Sicherheitsbereiche", "Nachweise der Beaufsichtigung externer Techniker"]
  onlyIf: "Die Organisation hat Sicherheitsbereiche ausgewiesen"
"A.7.7":
  elements:
    - ["Aufgeräumter Schreibtisch", "Sensible Unterlagen und Datenträger werden beim Verlassen des Arbeitsplatzes weggeschlossen, Ausdrucke umgehend vom Drucker abgeholt."]
    - ["Gesperrter Bildschirm", "Bildschirme werden bei Abwesenheit gesperrt und sperren sich nach [Anzahl] Minuten automatisch."]
  fix: "Erzwingen Sie die automatische Bildschirmsperre, stellen Sie abschließbare Schränke bereit und kontrollieren Sie gelegentlich die Arbeitsplätze."
  evidence: ["Erzwungene Einstellung der Bildschirmsperre", "Ergebnisse der Arbeitsplatzkontrollen"]
"A.7.8":
  elements:
    - ["Geräte sicher aufgestellt", "Geräte stehen in verschlossenen Racks oder an geschützten Orten mit geregelter Temperatur und Luftfeuchtigkeit."]
  fix: "Bringen Sie Server und Netzwerktechnik in verschlossenen, belüfteten Racks unter und richten Sie sensible Bildschirme so aus, dass Fremde sie nicht einsehen können."
  evidence: ["Begehung der Gerätestandorte", "Messwerte für Temperatur und Luftfeuchtigkeit"]
"A.7.9":
  elements:
    - ["Werte außer Haus geschützt", "Außer Haus mitgenommene Geräte dürfen nicht unbeaufsichtigt an öffentlichen Orten oder in Fahrzeugen bleiben und werden auf Reisen sicher verwahrt."]
  fix: "Veröffentlichen Sie Regeln zur Mitnahme von Geräten und aktivieren Sie Ortung und Fernlöschung auf Mobilgeräten."
  evidence: ["Reiseregeln", "Aufzeichnungen über Geräte, die zur Nutzung außer Haus ausgegeben wurden"]
"A.7.10":
  elements:
    - ["Nutzung und Transport geregelt", "Wechseldatenträger dürfen nur mit Genehmigung genutzt werden und sind zu verschlüsseln sowie sicher zu lagern und zu transportieren."]
    - ["Datenträger sicher entsorgt", "Nicht mehr benötigte Datenträger werden geschreddert oder sicher gelöscht; die Entsorgung wird dokumentiert."]
  fix: "Sperren Sie Wechseldatenträger standardmäßig, verschlüsseln Sie freigegebene Laufwerke und protokollieren Sie deren Transport und Entsorgung."
  evidence: ["Einstellungen der USB-Kontrolle", "Transport- und Entsorgungsprotokolle für Datenträger"]
"A.7.11":
  elements:
    - ["Versorgungsausfälle abgesichert", "Kritische Geräte sind durch [USV und Notstromaggregat] gegen Strom- und Kühlungsausfälle geschützt; dies wird [Häufigkeit] getestet."]
  fix: "Schließen Sie kritische Geräte an eine Notstromversorgung an, überwachen Sie die Kühlung mit Alarmen und testen Sie beides unter Last."
  evidence: ["Prüfprotokolle für USV und Notstromaggregat", "Wartungsberichte der Kühlung"]
"A.7.12":
  elements:
    - ["Kabel geschützt", "Strom- und Netzwerkkabel verlaufen in geschützten Kanälen; Patchfelder sind verschlossen und beschriftet."]
  fix: "Verschließen Sie Verteilerschränke, verkleiden Sie offen verlegte Leitungen und beschriften Sie beide Enden jedes Kabels."
  evidence: ["Verkabelungsplan", "Begehung der Steigschächte und Verteilerschränke"]
"A.7.13":
  elements:
    - ["Geräte instand gehalten", "Geräte werden von befugtem Personal in den Intervallen des Herstellers gewartet; die Wartung wird dokumentiert."]
  fix: "Führen Sie einen Wartungsplan und regeln Sie den Schutz von Daten bei Reparaturen."
  evidence: ["Wartungsplan und -protokolle", "Reparaturnachweise, die den Schutz der Daten belegen"]
"A.7.14":
  elements:
    - ["Daten zuvor entfernt", "Speicher in Geräten werden vor Entsorgung oder Wiederverwendung sicher gelöscht oder physisch zerstört."]
    - ["Entfernung geprüft", "Jede Entsorgung wird geprüft und dokumentiert; beauftragte Dienstleister stellen ein Vernichtungszertifikat aus."]
  fix: "Verlangen Sie eine geprüfte, mit Seriennummer dokumentierte Löschung oder Vernichtung, bevor ein Gerät das Haus verlässt oder neu ausgegeben wird."
  evidence: ["Den Seriennummern zugeordnete Vernichtungszertifikate", "Löschprotokolle"]
"A.8.1":
  elements:
    - ["Geräte sicher konfiguriert", "Laptops und Mobilgeräte werden zentral verwaltet, verschlüsselt, aktuell gehalten und mit einem Code gesperrt."]
    - ["Geräteverlust geregelt", "Verlorene oder gestohlene Geräte werden sofort gemeldet und aus der Ferne gesperrt oder gelöscht."]
    - ["Private Geräte geregelt", "Private Geräte dürfen nur dann auf Unternehmensdaten zugreifen, wenn sie freigegeben sind und unsere Sicherheitsanforderungen erfüllen."]
  fix: "Nehmen Sie jedes Gerät mit Zugriff auf Unternehmensdaten in die Geräteverwaltung auf, erzwingen Sie Verschlüsselung und Updates und regeln Sie private Geräte."
  evidence: ["Bericht zur Gerätekonformität", "Unterzeichnete BYOD-Vereinbarungen"]
"A.8.2":
  elements:
    - ["Privilegien beschränkt und genehmigt", "Privilegierten Zugriff erhält nur, wer ihn benötigt; er wird von [Rolle] genehmigt."]
    - ["Getrennte Administratorkonten", "Administratoren nutzen für privilegierte Aufgaben gesonderte persönliche Konten, die sie nie für die tägliche Arbeit verwenden."]
    - ["Nutzung protokolliert und überprüft", "Privilegierte Tätigkeiten werden protokolliert und privilegierte Konten mindestens [Häufigkeit] überprüft."]
  fix: "Listen Sie alle Administratorkonten auf, entfernen Sie unnötige, trennen Sie die übrigen von den Alltagskonten und überprüfen Sie sie regelmäßig."
  evidence: ["Liste privilegierter Konten mit Genehmigungen", "Überprüfung privilegierter Zugriffsrechte"]
"A.8.3":
  elements:
    - ["Beschränkungen in Systemen durchgesetzt", "Die Systeme beschränken den Zugriff auf Daten und Funktionen durch Berechtigungen, sodass nur befugte Benutzer sie lesen oder ändern können."]
  fix: "Überprüfen Sie die Berechtigungen für gemeinsame Laufwerke, Datenbanken und Speicher und entfernen Sie offene oder anonyme Zugriffe."
  evidence: ["Berechtigungseinstellungen wichtiger Systeme", "Bericht über öffentliche Links und offene Speicher"]
"A.8.4":
  elements:
    - ["Repository-Zugriff gesteuert", "Lese- und Schreibzugriff auf Quellcode-Repositorys haben nur befugte Entwickler; die Haupt-Branches sind geschützt."]
  fix: "Beschränken Sie Repository- und Pipeline-Berechtigungen je Team und schützen Sie Release-Branches."
  evidence: ["Mitgliederlisten der Repositorys", "Einstellungen zum Branch-Schutz"]
"A.8.5":
  elements:
    - ["Starke Authentifizierung", "Für [Fern-, Administrator- und Cloud-Zugriffe] ist eine Multi-Faktor-Authentifizierung vorgeschrieben."]
    - ["Anmeldung geschützt", "Konten werden nach [Anzahl] Fehlversuchen gesperrt; inaktive Sitzungen enden nach [Zeit]."]
  fix: "Erzwingen Sie MFA für E-Mail, Fernzugriff und Administratorkonten und legen Sie Grenzwerte für Kontosperren und Sitzungen fest."
  evidence: ["Bericht zur MFA-Abdeckung", "Sperr- und Sitzungseinstellungen"]
"A.8.6":
  elements:
    - ["Kapazität überwacht und geplant", "Wir überwachen CPU-, Speicher- und Netzauslastung anhand von Schwellenwerten und prognostizieren den künftigen Kapazitätsbedarf."]
  fix: "Richten Sie Auslastungsalarme für kritische Systeme ein und überprüfen Sie regelmäßig die Wachstumsprognosen."
  evidence: ["Auslastungs-Dashboards und Alarme", "Kapazitätsprognose"]
"A.8.7":
  elements:
    - ["Malware-Schutz im Einsatz", "Auf allen Endgeräten und Servern läuft ein Malware-Schutz, den Benutzer nicht deaktivieren können."]
    - ["Aktuell und aktiv", "Malware-Signaturen werden automatisch aktualisiert; Dateien, E-Mails und Downloads werden gescannt."]
    - ["Benutzer sensibilisiert", "Benutzer werden darin geschult, keine verdächtigen Anhänge oder Links zu öffnen."]
  fix: "Setzen Sie einen zentral verwalteten, manipulationsgeschützten Malware-Schutz ein und gehen Sie Geräten nach, die sich nicht mehr melden."
  evidence: ["Bericht zu Abdeckung und Aktualität", "Aufzeichnungen über bearbeitete Funde"]
"A.8.8":
  elements:
    - ["Schwachstellen ermittelt", "Wir ermitteln Schwachstellen durch [Häufigkeit] durchgeführte Scans, Herstellerhinweise und Penetrationstests."]
    - ["Gefährdung bewertet", "Jede Schwachstelle wird nach ihrem Schweregrad und unserer Gefährdung eingestuft."]
    - ["Fristgerecht behoben", "Kritische Schwachstellen werden innerhalb von [Tagen] gepatcht; jede Ausnahme wird genehmigt und durch Maßnahmen abgesichert."]
  fix: "Scannen Sie alle Systeme regelmäßig, setzen Sie Behebungsfristen je Schweregrad und verfolgen Sie überfällige Punkte."
  evidence: ["Scan- und Penetrationstestberichte", "Behebungszeiten im Vergleich zu Ihren Fristen", "Genehmigte Ausnahmen"]
"A.8.9":
  elements:
    - ["Basiskonfigurationen festgelegt und angewandt", "Systeme werden nach dokumentierten Härtungsvorgaben aufgesetzt; Standardkonten und nicht benötigte Dienste sind deaktiviert."]
    - ["Abweichungen überwacht", "Konfigurationen werden [Häufigkeit] mit der Basiskonfiguration abgeglichen; Abweichungen werden korrigiert."]
  fix: "Legen Sie je Plattform eine gehärtete Basiskonfiguration fest, verteilen Sie sie automatisch und lassen Sie Abweichungen melden."
  evidence: ["Basiskonfigurationen als Dokument oder Code", "Abweichungsberichte"]
"A.8.10":
  elements:
    - ["Gelöscht, wenn nicht mehr benötigt", "Informationen werden gelöscht, wenn ihre Aufbewahrungsfrist endet oder sie nicht mehr benötigt werden."]
    - ["Sicher gelöscht und dokumentiert", "Die Löschung erfolgt mit sicheren Verfahren, erstreckt sich auf Datensicherungen und Lieferanten und wird dokumentiert."]
  fix: "Setzen Sie Aufbewahrungsfristen in geplante Löschläufe um und bewahren Sie Nachweise über deren Ausführung auf."
  evidence: ["Einstellungen zur automatischen Löschung", "Löschprotokolle und Bestätigungen der Lieferanten"]
"A.8.11":
  elements:
    - ["Sensible Daten maskiert", "Sensible Daten werden überall dort maskiert, pseudonymisiert oder anonymisiert, wo die vollständigen Werte nicht benötigt werden."]
  fix: "Ermitteln Sie, wo sensible Felder angezeigt oder exportiert werden, und maskieren Sie sie für Rollen, die sie nicht benötigen."
  evidence: ["Maskierungsregeln je Datenfeld", "Bildschirmansichten oder Auszüge mit maskierten Werten"]
"A.8.12":
  elements:
    - ["Datenabflüsse erkannt und blockiert", "Wir überwachen E-Mails, Uploads und Geräte und blockieren die unbefugte Übertragung sensibler Daten."]
  fix: "Ermitteln Sie, auf welchen Wegen sensible Daten abfließen könnten, und sichern Sie jeden mit einer Sperre oder einem Alarm."
  evidence: ["DLP- oder Freigaberegeln", "Alarme und ihre Bearbeitung"]
"A.8.13":
  elements:
    - ["Datensicherungen geplant", "[Daten und Systeme] werden [Häufigkeit] gesichert; die Kopien werden für [Zeitraum] aufbewahrt."]
    - ["Kopien geschützt", "Datensicherungen werden verschlüsselt und getrennt von der Produktion an einem anderen Standort oder in einer anderen Region aufbewahrt."]
    - ["Wiederherstellung getestet", "Die Wiederherstellung aus der Datensicherung wird mindestens [Häufigkeit] getestet und das Ergebnis dokumentiert."]
  fix: "Legen Sie je System Häufigkeit und Aufbewahrung fest, halten Sie eine getrennte, geschützte Kopie vor und führen Sie einen dokumentierten Wiederherstellungstest durch."
  evidence: ["Berichte der Sicherungsläufe", "Protokolle der Wiederherstellungstests"]
"A.8.14":
  elements:
    - ["Redundanz vorhanden", "Kritische Systeme laufen auf redundanten Komponenten, verteilt auf [Zonen oder Standorte], mit getestetem Failover."]
  fix: "Ermitteln Sie die Single Points of Failure kritischer Dienste und legen Sie sie redundant aus oder akzeptieren Sie das Risiko."
  evidence: ["Architekturdiagramm", "Ergebnisse der Failover-Tests"]
"A.8.15":
  elements:
    - ["Ereignisse protokolliert", "Die Systeme protokollieren Anmeldungen, Administratoraktionen, Änderungen und Fehler mit Benutzer, Zeitpunkt und Quelle."]
    - ["Protokolle geschützt und aufbewahrt", "Protokolle werden zentral gespeichert, vor Veränderung geschützt und für [Zeitraum] aufbewahrt."]
    - ["Protokolle ausgewertet", "Protokolle werden [Häufigkeit] auf Anzeichen von Missbrauch oder Störungen geprüft."]
  fix: "Legen Sie die zu protokollierenden Ereignisse fest, leiten Sie sie in einen geschützten zentralen Speicher mit fester Aufbewahrungsfrist und werten Sie sie aus."
  evidence: ["Protokollierungs- und Aufbewahrungseinstellungen", "Nachweise der Protokollauswertung"]
"A.8.16":
  elements:
    - ["Anomalien erkannt", "Netzwerke, Systeme und Anwendungen werden mit [Werkzeugen] auf auffälliges Verhalten überwacht."]
    - ["Alarme bearbeitet", "Alarme werden von [Rolle] innerhalb von [Zeit] untersucht und eskaliert, wenn sie auf einen Vorfall hindeuten."]
  fix: "Definieren Sie Alarme für die wahrscheinlichsten Angriffe, leiten Sie sie an eine benannte Person und dokumentieren Sie jedes Ergebnis."
  evidence: ["Erkennungsregeln", "Alarmtickets mit Ergebnis"]
"A.8.17":
  elements:
    - ["Uhren synchronisiert", "Alle Systeme synchronisieren ihre Uhren mit [freigegebener Zeitquelle]."]
  fix: "Bestimmen Sie eine freigegebene Zeitquelle und stellen Sie jedes System darauf ein, auch Kameras und Türsteuerungen."
  evidence: ["Einstellungen des Zeitdienstes", "Prüfung der Zeitabweichung"]
"A.8.18":
  elements:
    - ["Hilfsprogramme beschränkt", "Hilfsprogramme, die Schutzmaßnahmen umgehen können, sind befugten Administratoren vorbehalten; ihre Nutzung wird protokolliert."]
  fix: "Listen Sie die Werkzeuge auf, die Schutzmaßnahmen umgehen können, entfernen Sie sie, wo sie unnötig sind, und protokollieren Sie sonst ihre Nutzung."
  evidence: ["Liste zulässiger Hilfsprogramme und Benutzer", "Nutzungsprotokolle"]
"A.8.19":
  elements:
    - ["Installation geregelt", "Es darf nur freigegebene Software installiert werden, und nur durch befugtes Personal."]
  fix: "Veröffentlichen Sie eine Liste freigegebener Software samt Antragsweg und entziehen Sie nicht benötigte Installationsrechte."
  evidence: ["Liste freigegebener Software", "Bericht über installierte Software"]
"A.8.20":
  elements:
    - ["Datenverkehr gesteuert", "Firewalls blockieren den Datenverkehr standardmäßig und lassen nur genehmigte Verbindungen zu; die Regeln werden [Häufigkeit] überprüft."]
    - ["Geräte und Verbindungen verwaltet", "Router, Switches und WLANs werden von befugtem Personal sicher konfiguriert, dokumentiert und verwaltet."]
  fix: "Dokumentieren Sie das Netzwerk, lassen Sie Firewalls standardmäßig blockieren und überprüfen Sie die Regeln regelmäßig."
  evidence: ["Netzplan", "Firewall-Regeln und ihre letzte Überprüfung"]
"A.8.21":
  elements:
    - ["Dienstanforderungen festgelegt und überwacht", "Sicherheitsmerkmale und Service-Levels für Netzwerkdienste werden mit jedem Anbieter vereinbart und überwacht."]
  fix: "Listen Sie Ihre Netzwerkdienste auf und halten Sie die jeweils vereinbarten Sicherheitsmerkmale und Service-Levels fest."
  evidence: ["Vereinbarungen über Netzwerkdienste", "Leistungsberichte der Anbieter"]
"A.8.22":
  elements:
    - ["Netzwerk segmentiert", "Das Netzwerk ist in Zonen wie Produktion, Büro und Gäste unterteilt; der Verkehr zwischen ihnen wird gefiltert."]
  fix: "Trennen Sie Gäste-, Büro-, Management- und Produktionsnetz und erlauben Sie nur die nötigen Datenflüsse."
  evidence: ["Zonenplan", "Regeln zwischen den Zonen und deren Test"]
"A.8.23":
  elements:
    - ["Schädliche Websites gesperrt", "Der Zugriff auf schädliche und verbotene Websites wird durch [Web- oder DNS-Filter] gesperrt."]
  fix: "Aktivieren Sie die Filterung schädlicher Websites für alle Geräte, innerhalb und außerhalb des Büronetzes."
  evidence: ["Filterkategorien und -einstellungen", "Genehmigte Ausnahmen"]
"A.8.24":
  elements:
    - ["Wann verschlüsselt wird", "Vertrauliche Daten werden bei der Speicherung und bei der Übertragung verschlüsselt."]
    - ["Freigegebene Algorithmen", "Es werden nur freigegebene Algorithmen und Protokolle eingesetzt, etwa [Algorithmen und Mindestschlüssellängen]."]
    - ["Schlüssel verwaltet", "Schlüssel werden sicher erzeugt, gespeichert, gewechselt, widerrufen und vernichtet; der Zugriff ist auf [Rolle] beschränkt."]
  fix: "Legen Sie fest, was mit welchen Algorithmen zu verschlüsseln ist, und regeln Sie den Lebenszyklus der Schlüssel."
  evidence: ["Kryptografierichtlinie", "Verschlüsselungseinstellungen", "Schlüssel- und Zertifikatsinventar"]
"A.8.25":
  elements:
    - ["Sicherheit in jeder Phase", "Software wird in einem sicheren Lebenszyklus mit Sicherheitsaktivitäten in Entwurf, Erstellung, Test und Freigabe entwickelt."]
  fix: "Halten Sie für jede Entwicklungsphase den geforderten Sicherheitsschritt fest und erzwingen Sie ihn in der Pipeline."
  evidence: ["Richtlinie zur sicheren Entwicklung", "Ein jüngeres Release mit nachvollziehbaren Sicherheitsschritten"]
"A.8.26":
  elements:
    - ["Anforderungen spezifiziert und genehmigt", "Sicherheitsanforderungen werden dokumentiert und genehmigt, bevor eine Anwendung entwickelt oder beschafft wird."]
  fix: "Führen Sie eine Basisliste von Sicherheitsanforderungen, passen Sie sie für jede neue Anwendung an und lassen Sie sie genehmigen."
  evidence: ["Genehmigte Anforderungen an eine jüngere Anwendung", "Bei einer Beschaffung verwendete Sicherheitskriterien"]
"A.8.27":
  elements:
    - ["Grundsätze dokumentiert und angewandt", "Systeme werden nach dokumentierten Grundsätzen wie mehrschichtiger Abwehr und sicheren Voreinstellungen entworfen; dies wird in Entwurfsprüfungen kontrolliert."]
  fix: "Veröffentlichen Sie eine Seite mit Entwurfsgrundsätzen und prüfen Sie jeden wesentlichen Entwurf daran."
  evidence: ["Entwicklungsgrundsätze", "Entwurfsprüfungen oder Bedrohungsmodelle"]
"A.8.28":
  elements:
    - ["Programmierstandards befolgt", "Entwickler befolgen Standards für sichere Programmierung wie OWASP, einschließlich Eingabevalidierung und Verzicht auf fest codierte Geheimnisse."]
    - ["Code und Komponenten geprüft", "Code wird vor dem Zusammenführen im Vier-Augen-Prinzip geprüft und samt seinen Abhängigkeiten gescannt."]
  fix: "Legen Sie für jede Sprache einen Programmierstandard fest und verlangen Sie vor dem Zusammenführen ein Review und eine Prüfung der Abhängigkeiten."
  evidence: ["Programmierstandard", "Geprüfte Pull Requests und Scanergebnisse"]
"A.8.29":
  elements:
    - ["Sicherheitstests durchgeführt", "Anwendungen durchlaufen vor der Freigabe Sicherheitstests, etwa statische und dynamische Tests sowie Penetrationstests."]
    - ["Abnahmekriterien", "Ein Release wird nur abgenommen, wenn es die Sicherheitskriterien erfüllt und schwerwiegende Befunde behoben sind."]
  fix: "Nehmen Sie Sicherheitstests in die Pipeline auf und legen Sie fest, welche Befunde ein Release blockieren."
  evidence: ["Testergebnisse jüngerer Releases", "Abnahmebestätigungen"]
"A.8.30":
  elements:
    - ["Externe Entwickler beaufsichtigt", "Externe Entwickler sind vertraglich an unsere Regeln zur sicheren Entwicklung gebunden; ihre Arbeit wird vor der Abnahme geprüft."]
  fix: "Regeln Sie sichere Programmierung, Tests und Rechte am Code in den Entwicklungsverträgen und prüfen Sie jede Lieferung."
  evidence: ["Entwicklungsvertrag", "Prüf- und Abnahmeprotokolle der Arbeitsergebnisse"]
  onlyIf: "Die Entwicklung ist zumindest teilweise ausgelagert"
"A.8.31":
  elements:
    - ["Umgebungen getrennt", "Entwicklungs-, Test- und Produktionsumgebungen sind getrennt und haben eigene Zugriffsrechte und Zugangsdaten."]
  fix: "Betreiben Sie die Produktion in einem eigenen Konto oder Netz mit gesonderten Zugangsdaten und einem kontrollierten Bereitstellungsweg."
  evidence: ["Schaubild der Umgebungen", "Zugriffslisten der Produktion"]
"A.8.32":
  elements:
    - ["Beurteilt und genehmigt", "Jede Änderung wird vor der Umsetzung erfasst, auf Risiko und Auswirkung beurteilt und von [Rolle] genehmigt."]
    - ["Getestet und umkehrbar", "Änderungen werden vor der Bereitstellung getestet und haben einen Rückfallplan."]
    - ["Notfalländerungen", "Notfalländerungen durchlaufen eine beschleunigte Genehmigung und werden nachträglich überprüft."]
  fix: "Verlangen Sie für jede Änderung an der Produktion eine dokumentierte Genehmigung, ein Testergebnis und einen Rückfallplan."
  evidence: ["Stichprobe von Änderungsaufzeichnungen mit Genehmigung und Testergebnissen", "Nachprüfungen von Notfalländerungen"]
"A.8.33":
  elements:
    - ["Testdaten geregelt", "Produktionsdaten werden nur dann für Tests verwendet, wenn dies genehmigt ist und sie maskiert und anschließend gelöscht werden."]
  fix: "Nutzen Sie standardmäßig synthetische Daten und verlangen Sie für jede Kopie aus der Produktion Genehmigung und Maskierung."
  evidence: ["Regeln für Testdaten", "Genehmigungen und Maskierungsnachweise für Kopien von Echtdaten"]
"A.8.34":
  elements:
    - ["Tests vorab abgestimmt", "Umfang, Zeitpunkt und Zugriffe für Audits und Tests an Produktivsystemen werden vorab mit der Leitung abgestimmt."]
  fix: "Vereinbaren Sie vor jedem Audit oder Penetrationstest der Produktion schriftlich Umfang, Zeitpunkt und Zugriffe."
  evidence: ["Unterzeichnete Testvereinbarung", "Aufzeichnungen über temporäre Testerkonten"]
