"4.1":
  elements:
    - ["Themen ermittelt", "Wir ermitteln die internen und externen Themen, die unseren KI-Einsatz beeinflussen, darunter Regulierung, Ethik und Klimawandel."]
    - ["KI-Rollen bestimmt", "Für jedes KI-System dokumentieren wir seine Zweckbestimmung und ob wir als [Anbieter, Hersteller oder Kunde] auftreten."]
  fix: "Listen Sie Ihre KI-Systeme mit Zweck und Ihrer Rolle auf und notieren Sie die damit verbundenen rechtlichen, ethischen und marktbezogenen Themen."
  evidence: ["Kontextanalyse", "Dokumentierte Rolle je KI-System"]
"4.2":
  elements:
    - ["Parteien und Anforderungen ermittelt", "Wir dokumentieren die interessierten Parteien unserer KI-Systeme und ihre Anforderungen und halten fest, welche davon das AIMS aufgreift."]
  fix: "Halten Sie in einer Tabelle fest, wer Ihre KI kauft, nutzt, reguliert oder von ihr betroffen ist und was jede Partei verlangt."
  evidence: ["Tabelle der interessierten Parteien", "Liste der KI-Gesetze und Vertragsklauseln"]
"4.3":
  elements:
    - ["Anwendungsbereich dokumentiert", "Unser KI-Managementsystem umfasst [KI-Systeme, Tätigkeiten, Teams und Standorte]."]
  fix: "Nennen Sie die erfassten KI-Systeme, Tätigkeiten, Rollen und Standorte und erläutern Sie die Ausschlüsse."
  evidence: ["Genehmigte Beschreibung des Anwendungsbereichs", "Liste der KI-Systeme innerhalb und außerhalb des Anwendungsbereichs"]
"4.4":
  elements:
    - ["AIMS eingerichtet", "Wir betreiben, dokumentieren und verbessern fortlaufend ein KI-Managementsystem, das aus [Prozessen] besteht."]
  fix: "Beschreiben Sie, wie die Prozesse für KI-Risiken, Folgen, Lebenszyklus und Bewertung untereinander und mit bestehenden Systemen zusammenwirken."
  evidence: ["Übersicht der AIMS-Prozesse", "Nachweise ihrer Durchführung"]
"5.1":
  elements:
    - ["Oberste Leitung führt", "Die oberste Leitung trägt das AIMS, richtet es an der Strategie aus und stellt seine Ressourcen bereit."]
  fix: "Geben Sie der KI-Governance einen Sponsor in der Geschäftsleitung und einen festen Platz auf deren Tagesordnung."
  evidence: ["Leitungsprotokolle zu KI", "Genehmigtes Budget für KI-Governance"]
"5.2":
  elements:
    - ["Politik mit Rahmen für Ziele", "Diese von der obersten Leitung genehmigte KI-Politik bildet den Rahmen für unsere KI-Ziele."]
    - ["Verpflichtungen eingegangen", "Wir verpflichten uns, die geltenden KI-Anforderungen zu erfüllen und das AIMS fortlaufend zu verbessern."]
    - ["Politik bekannt gemacht", "Die Politik wird allen Beschäftigten bekannt gemacht und steht interessierten Parteien zur Verfügung."]
  fix: "Lassen Sie die oberste Leitung eine KI-Politik mit beiden Verpflichtungen genehmigen und senden Sie sie an alle Beschäftigten."
  evidence: ["Genehmigte KI-Politik", "Nachweis, dass die Beschäftigten sie erhalten haben"]
"5.3":
  elements:
    - ["Befugnis für das AIMS zugewiesen", "[Rolle] sorgt für die Normkonformität des AIMS und berichtet der obersten Leitung über dessen Leistung."]
  fix: "Bestellen Sie einen AIMS-Verantwortlichen mit Befugnissen und Berichtsweg zur obersten Leitung."
  evidence: ["Bestellung des AIMS-Verantwortlichen", "Berichte an die oberste Leitung"]
"6.1.1":
  elements:
    - ["KI-Risikokriterien festgelegt", "Unsere KI-Risikokriterien bestimmen, welche Risikoniveaus akzeptabel sind."]
    - ["Risiken und Chancen behandelt", "Wir ermitteln für jede vorgesehene Nutzung die KI-Risiken und -Chancen und planen Maßnahmen dazu."]
  fix: "Stimmen Sie vor der ersten Systembeurteilung ab, welche Schäden und Wahrscheinlichkeiten inakzeptabel sind."
  evidence: ["Genehmigte Risikokriterien", "Liste der Risiken und Chancen mit Maßnahmen"]
"6.1.2":
  elements:
    - ["Risiken nach festgelegter Methode ermittelt", "Wir ermitteln KI-Risiken wie Verzerrung, Fehler und Missbrauch nach einer dokumentierten Methode, die vergleichbare Ergebnisse liefert."]
    - ["Risiken analysiert und priorisiert", "Jedes Risiko wird nach Wahrscheinlichkeit und Folgen für uns, Einzelne und die Gesellschaft bewertet und anhand unserer Kriterien priorisiert."]
  fix: "Beschreiben Sie eine Methode mit Skalen für Schäden für Unternehmen, Einzelne und Gesellschaft und erproben Sie sie an einem System."
  evidence: ["Methode der Risikobeurteilung", "Eine abgeschlossene Beurteilung"]
"6.1.3":
  elements:
    - ["Behandlungsplan mit Maßnahmen", "Für jedes inakzeptable KI-Risiko legen wir Behandlungsoptionen und Maßnahmen in einem Risikobehandlungsplan fest."]
    - ["Erklärung zur Anwendbarkeit", "Unsere Erklärung zur Anwendbarkeit nennt die nötigen Maßnahmen und begründet jede Aufnahme und jeden Ausschluss."]
    - ["Restrisiko genehmigt", "[Rolle] genehmigt den Behandlungsplan und akzeptiert die KI-Restrisiken."]
  fix: "Ordnen Sie jedem Risiko Maßnahmen zu, gleichen Sie diese mit allen 38 aus Anhang A ab und holen Sie die Freigabe der Leitung ein."
  evidence: ["Erklärung zur Anwendbarkeit", "Unterzeichneter Behandlungsplan und Risikoakzeptanzen"]
"6.1.4":
  elements:
    - ["Folgen abgeschätzt", "Wir schätzen die möglichen Folgen jedes KI-Systems für Einzelne, Gruppen und die Gesellschaft ab, auch bei vorhersehbarem Missbrauch."]
    - ["Ergebnisse fließen in die Risikobeurteilung ein", "Die Ergebnisse der Folgenabschätzung werden dokumentiert und in der KI-Risikobeurteilung verwendet."]
  fix: "Führen Sie eine Vorlage ein, die Betroffene, Missbrauch und Rechtsordnungen abdeckt, und verknüpfen Sie die Befunde mit dem Risikoregister."
  evidence: ["Methode der Folgenabschätzung", "Auf Folgen zurückgeführte Risikoeinträge"]
"6.2":
  elements:
    - ["Ziele gesetzt", "Wir setzen messbare KI-Ziele, etwa [Zielwert], die zur KI-Politik passen."]
    - ["Pläne erstellt", "Für jedes Ziel sind Maßnahmen, Ressourcen, ein Verantwortlicher und ein Termin festgelegt."]
  fix: "Machen Sie aus jedem Grundsatz der Politik ein Ziel mit Verantwortlichem und Termin."
  evidence: ["Ziele mit Zielwerten", "Fortschrittsberichte"]
"6.3":
  elements:
    - ["AIMS-Änderungen geplant", "Änderungen am AIMS werden vor ihrer Umsetzung geplant und genehmigt."]
  fix: "Halten Sie Grund, Auswirkungen und Verantwortlichen fest, bevor Sie Anwendungsbereich, Rollen oder Prozesse des AIMS ändern."
  evidence: ["Plan für eine jüngere AIMS-Änderung", "Dessen Genehmigung"]
"7.1":
  elements:
    - ["Ressourcen bereitgestellt", "Wir stellen Budget, Personal und Werkzeuge bereit, die das AIMS benötigt."]
  fix: "Planen Sie Zeit und Geld für Beurteilungen, Überwachung und Audits ein."
  evidence: ["Budget für KI-Governance", "Zeitkontingente für AIMS-Rollen"]
"7.2":
  elements:
    - ["Kompetenz festgelegt und Lücken geschlossen", "Wir legen fest, welche Kompetenz jede KI-Rolle benötigt, und schließen Lücken durch Schulungen."]
    - ["Nachweise aufbewahrt", "Wir bewahren Schulungsnachweise auf und bewerten, ob die Schulungen wirksam waren."]
  fix: "Legen Sie die Fähigkeiten für alle fest, die KI entwickeln, prüfen oder freigeben, und dokumentieren Sie, wie jede Person sie erfüllt."
  evidence: ["Kompetenzmatrix für KI-Rollen", "Schulungsnachweise"]
"7.3":
  elements:
    - ["Beschäftigte sensibilisiert", "Dem gesamten Personal werden die KI-Politik, der eigene Beitrag dazu und die Folgen von Verstößen vermittelt."]
  fix: "Erläutern Sie allen Beschäftigten die KI-Politik mit Beispielen aus den Werkzeugen, die sie nutzen."
  evidence: ["Sensibilisierungsmaterial", "Bestätigungen der Kenntnisnahme"]
"7.4":
  elements:
    - ["Kommunikation geregelt", "Wir legen fest, was wir zur KI-Governance wann, an wen und wie mitteilen."]
  fix: "Listen Sie Ihre Mitteilungen zur KI-Governance mit Zielgruppe, Zeitpunkt und Kanal auf."
  evidence: ["Kommunikationsmatrix", "Beispiele für Bekanntmachungen"]
"7.5.1":
  elements:
    - ["Dokumentation festgelegt", "Unsere AIMS-Dokumentation besteht aus den im [Verzeichnis] aufgeführten [Richtlinien, Verfahren und Aufzeichnungen]."]
  fix: "Listen Sie alle geforderten Dokumente und Aufzeichnungen mit Verantwortlichem und Ablageort auf."
  evidence: ["Dokumentenverzeichnis", "Stichprobe geforderter Aufzeichnungen"]
"7.5.2":
  elements:
    - ["Dokumente gekennzeichnet und genehmigt", "AIMS-Dokumente tragen Titel, Datum und Version und werden von [Rolle] geprüft und genehmigt."]
  fix: "Ergänzen Sie KI-Richtlinien und Beurteilungsvorlagen um Verantwortlichen, Version und einen Genehmigungsschritt."
  evidence: ["Genehmigungsverlauf", "Dokumentvorlage"]
"7.5.3":
  elements:
    - ["Dokumente gelenkt", "AIMS-Dokumente werden versioniert, im Zugriff beschränkt und für [Zeitraum] aufbewahrt."]
  fix: "Legen Sie AIMS-Aufzeichnungen an einem einzigen zugriffsgeschützten Ort mit Versionen und Aufbewahrungsfristen ab."
  evidence: ["Versionsverlauf", "Aufbewahrungsplan"]
"8.1":
  elements:
    - ["Maßnahmen nach Kriterien betrieben", "Wir führen unsere Maßnahmen im KI-Lebenszyklus nach festgelegten Kriterien durch und überwachen ihre Wirksamkeit."]
    - ["Änderungen gesteuert", "Änderungen an KI-Systemen werden geprüft und genehmigt; unbeabsichtigte Änderungen werden bewertet."]
  fix: "Verankern Sie die gewählten Maßnahmen so in Entwicklungs- und Beschaffungsabläufen, dass jede einen Nachweis hinterlässt."
  evidence: ["Maßnahmennachweise für ausgewählte Systeme", "Änderungsgenehmigungen"]
"8.2":
  elements:
    - ["Beurteilungen wiederholt", "KI-Risikobeurteilungen werden [Häufigkeit] und bei wesentlichen Änderungen wiederholt; die Ergebnisse werden aufbewahrt."]
  fix: "Legen Sie einen Turnus für die Neubeurteilung fest und nennen Sie die Änderungen, die eine frühere auslösen."
  evidence: ["Datierte Beurteilungen", "Neubeurteilung nach einer Änderung"]
"8.3":
  elements:
    - ["Behandlung umgesetzt und geprüft", "Wir setzen den KI-Risikobehandlungsplan um, prüfen seine Wirksamkeit und dokumentieren die Ergebnisse."]
  fix: "Verfolgen Sie jede Minderungsmaßnahme bis zum Abschluss und testen Sie, ob sie das Risiko senkt."
  evidence: ["Statusliste der Risikobehandlung", "Tests, die die Wirkung der Maßnahmen belegen"]
"8.4":
  elements:
    - ["Folgenabschätzungen wiederholt", "Folgenabschätzungen werden [Häufigkeit] und vor wesentlichen Änderungen wiederholt; die Ergebnisse werden aufbewahrt."]
  fix: "Geben Sie jeder Folgenabschätzung einen nächsten Überprüfungstermin und machen Sie ihre Aktualisierung zum Bestandteil größerer Änderungen."
  evidence: ["Datierte Folgenabschätzungen je System", "Aktualisierung vor einer größeren Änderung"]
"9.1":
  elements:
    - ["Leistung des AIMS gemessen", "Zur Bewertung des AIMS messen wir [Häufigkeit] [Kennzahlen] und bewahren die Ergebnisse auf."]
  fix: "Verfolgen Sie wenige Kennzahlen, etwa beurteilte Systeme, Vorfälle und überfällige Behandlungsmaßnahmen."
  evidence: ["Definitionen der Kennzahlen", "Aktuelle Ergebnisse und ihre Analyse"]
"9.2.1":
  elements:
    - ["Interne Audits durchgeführt", "Wir auditieren das AIMS [Häufigkeit] auf Konformität mit der Norm und unseren eigenen Anforderungen."]
  fix: "Auditieren Sie das gesamte AIMS vor der Zertifizierung und danach in geplanten Abständen."
  evidence: ["Interne Auditberichte", "Abdeckung der Abschnitte und Maßnahmen"]
"9.2.2":
  elements:
    - ["Programm festgelegt", "Unser Auditprogramm legt Häufigkeit, Methoden, Umfang und Kriterien der AIMS-Audits fest."]
    - ["Unparteiische Auditoren berichten Ergebnisse", "Auditoren sind von der geprüften Arbeit unabhängig und berichten die Ergebnisse der Leitung."]
  fix: "Planen Sie die riskantesten KI-Systeme zuerst ein und wählen Sie Auditoren, die sie nicht entwickelt haben."
  evidence: ["Auditzeitplan", "Beauftragungen und Berichte der Auditoren"]
"9.3.1":
  elements:
    - ["Bewertung durchgeführt", "Die oberste Leitung bewertet das AIMS [Häufigkeit] auf Eignung, Angemessenheit und Wirksamkeit."]
  fix: "Tragen Sie eine AIMS-Bewertung in den Kalender der Leitung ein."
  evidence: ["Terminplan der Bewertungen", "Teilnahme der obersten Leitung"]
"9.3.2":
  elements:
    - ["Geforderte Eingaben abgedeckt", "Die Bewertung berücksichtigt frühere Maßnahmen, Veränderungen des Kontexts, Nichtkonformitäten, Überwachungs- und Auditergebnisse sowie Verbesserungen."]
  fix: "Nutzen Sie eine feste Tagesordnung mit allen geforderten Eingaben, einschließlich neuer KI-Gesetze."
  evidence: ["Tagesordnung", "Datenunterlagen zur Bewertung"]
"9.3.3":
  elements:
    - ["Entscheidungen dokumentiert", "Das Protokoll der Bewertung hält Entscheidungen über Verbesserungen und Änderungen am AIMS fest."]
  fix: "Protokollieren Sie jede Entscheidung mit Verantwortlichem und Termin."
  evidence: ["Protokolle", "Maßnahmenliste"]
"10.1":
  elements:
    - ["AIMS fortlaufend verbessert", "Wir verbessern das AIMS fortlaufend anhand von Audits, Vorfällen und Bewertungen."]
  fix: "Erfassen Sie Verbesserungen aus Vorfällen, Audits und neuer KI-Praxis und verfolgen Sie sie nach."
  evidence: ["Verbesserungsliste", "Umgesetzte Verbesserungen"]
"10.2":
  elements:
    - ["Nichtkonformitäten korrigiert", "Nichtkonformitäten des AIMS werden erfasst und korrigiert, ihre Folgen werden behandelt."]
    - ["Ursache beseitigt und geprüft", "Wir ermitteln die Grundursache, verhindern eine Wiederholung durch Maßnahmen und überprüfen deren Wirksamkeit."]
  fix: "Erfassen Sie jede Abweichung mit Korrektur, Ursache, Maßnahme und Wirksamkeitsprüfung."
  evidence: ["Liste der Korrekturmaßnahmen", "Ursachenanalysen"]
"A.2.2":
  elements:
    - ["KI-Grundsätze dokumentiert", "Bei der Entwicklung und Nutzung von KI folgen wir diesen Grundsätzen: [Fairness, Transparenz, Rechenschaft, Sicherheit und Datenschutz]."]
  fix: "Nennen Sie die Grundsätze für Ihre KI und legen Sie fest, wer Ausnahmen genehmigen darf."
  evidence: ["Politik mit Grundsätzen", "Verzeichnis genehmigter Ausnahmen"]
"A.2.3":
  elements:
    - ["Verwandte Richtlinien ermittelt", "Diese Politik ist mit unseren Richtlinien zu [Sicherheit, Datenschutz, Qualität und Beschaffung] abgestimmt."]
  fix: "Prüfen Sie bestehende Richtlinien auf Lücken und Widersprüche in Bezug auf KI und setzen Sie Querverweise."
  evidence: ["Übersicht der betroffenen Richtlinien", "Daraus folgende Aktualisierungen"]
"A.2.4":
  elements:
    - ["Politik überprüft", "[Rolle] überprüft diese Politik [Häufigkeit] und nach wesentlichen rechtlichen oder technischen Änderungen."]
  fix: "Legen Sie für die Politik einen Verantwortlichen, einen Überprüfungstermin und Anlässe für eine vorzeitige Überprüfung fest."
  evidence: ["Revisionsverlauf", "Nachweis der letzten Überprüfung"]
"A.3.2":
  elements:
    - ["KI-Verantwortlichkeiten zugewiesen", "Jedes KI-System hat einen benannten Verantwortlichen; die Zuständigkeiten für Risiko, Daten, Entwicklung und Aufsicht sind zugewiesen."]
  fix: "Benennen Sie für jedes KI-System und jede Aufgabe im Lebenszyklus einen Verantwortlichen."
  evidence: ["Verantwortungsmatrix", "Benannter Verantwortlicher je System"]
"A.3.3":
  elements:
    - ["Meldeweg für Bedenken", "Beschäftigte und Auftragnehmer können Bedenken zu KI über [Kanal] vertraulich melden, ohne Repressalien fürchten zu müssen."]
  fix: "Öffnen Sie Ihren Hinweisgeberkanal für KI-Themen und legen Sie fest, wer Meldungen untersucht."
  evidence: ["Veröffentlichter Meldeweg", "Protokoll der Bedenken und Reaktionen"]
"A.4.2":
  elements:
    - ["KI-Systeme und Ressourcen erfasst", "Wir führen ein Inventar der KI-Systeme mit den Komponenten, Daten, Werkzeugen, Rechenressourcen und Personen, auf die jedes angewiesen ist."]
  fix: "Führen Sie je KI-System einen Inventareintrag mit seinen Abhängigkeiten."
  evidence: ["KI-Inventar", "Architektur- oder Datenflussdiagramme"]
"A.4.3":
  elements:
    - ["Datensätze dokumentiert", "Für jeden Datensatz dokumentieren wir Quelle, Kategorie, vorgesehene Nutzung, Aufbewahrung und bekannte Verzerrungen."]
  fix: "Erstellen Sie für jeden Trainings-, Test- und Produktionsdatensatz ein Datenblatt."
  evidence: ["Datenblätter", "Verzeichnis der Datensätze"]
"A.4.4":
  elements:
    - ["Werkzeuge dokumentiert", "Wir dokumentieren die Modelle, Frameworks und Bibliotheken jedes KI-Systems mit ihren Versionen."]
  fix: "Listen Sie die Modelle, Bibliotheken und Evaluierungswerkzeuge jedes Systems auf."
  evidence: ["Werkzeugliste mit Versionen", "Abhängigkeitsdateien"]
"A.4.5":
  elements:
    - ["Rechenressourcen dokumentiert", "Wir dokumentieren, wo jedes KI-System läuft und welche Rechen-, Speicher- und Netzressourcen es benötigt."]
  fix: "Dokumentieren Sie Hosting, Hardware und Kapazität für Training und Inferenz."
  evidence: ["Infrastrukturdiagramm", "Kapazitätsschätzungen"]
"A.4.6":
  elements:
    - ["Personal und Fähigkeiten dokumentiert", "Wir dokumentieren, welche Personen und Fachkenntnisse nötig sind, um jedes KI-System zu entwickeln, zu betreiben und zu beaufsichtigen."]
  fix: "Listen Sie auf, wer jedes System entwickelt, betreibt und beaufsichtigt und welche Fachkenntnisse diese Personen mitbringen."
  evidence: ["Teamliste je System", "Dokumentierte Fähigkeiten je Rolle"]
"A.5.2":
  elements:
    - ["Prozess der Folgenabschätzung festgelegt", "[Rolle] führt vor der Inbetriebnahme eines KI-Systems und bei [Anlässen] eine Folgenabschätzung durch."]
  fix: "Legen Sie für Folgenabschätzungen Vorprüfungsfragen, Schritte und eine genehmigende Person fest."
  evidence: ["Verfahren mit Anlässen", "Entscheidungen der Vorprüfung"]
"A.5.3":
  elements:
    - ["Ergebnisse dokumentiert und aufbewahrt", "Die Ergebnisse von Folgenabschätzungen werden dokumentiert und für [Zeitraum] aufbewahrt."]
  fix: "Nutzen Sie eine einheitliche Berichtsvorlage und legen Sie fest, wie lange Berichte aufbewahrt werden."
  evidence: ["Abgeschlossene Berichte zur Folgenabschätzung", "Festgelegte Aufbewahrungsfrist"]
"A.5.4":
  elements:
    - ["Folgen für Menschen abgeschätzt", "Wir schätzen die Auswirkungen jedes KI-Systems auf Einzelne und Gruppen ab, auch auf Fairness, Privatsphäre, Sicherheit und Menschenrechte."]
  fix: "Listen Sie auf, wer wie betroffen sein könnte und was diese Menschen schützt."
  evidence: ["Analyse der betroffenen Gruppen", "Ergebnisse der Fairnessprüfung"]
"A.5.5":
  elements:
    - ["Folgen für die Gesellschaft abgeschätzt", "Wir schätzen die gesellschaftlichen Auswirkungen jedes KI-Systems ab, auch im Hinblick auf Umwelt, Beschäftigung und Fehlinformation."]
  fix: "Ergänzen Sie die Vorlage zur Folgenabschätzung um Umwelt, Arbeitsplätze, öffentlichen Diskurs und Kultur."
  evidence: ["Gesellschaftsbezogener Teil der Folgenabschätzung", "Schätzungen des Energieverbrauchs"]
"A.6.1.2":
  elements:
    - ["Entwicklungsziele verankert", "Unsere Ziele verantwortungsvoller Entwicklung, [Fairness, Sicherheit und Transparenz], sind in jeder Entwicklungsphase verankert."]
  fix: "Sehen Sie für jedes Ziel verantwortungsvoller KI in jeder Entwicklungsphase eine Prüfung vor."
  evidence: ["Entwicklungsziele", "Daraus abgeleitete Anforderungen und Tests"]
  onlyIf: "Sie entwickeln KI-Systeme"
"A.6.1.3":
  elements:
    - ["Entwicklungsprozess dokumentiert", "KI-Systeme werden in festgelegten Phasen entwickelt, mit Tests, Aufsicht und Genehmigung an jedem Freigabepunkt."]
  fix: "Ergänzen Sie Ihren Entwicklungsprozess um Freigabepunkte für Daten, Folgen, Tests und Abnahme."
  evidence: ["Verfahren zur KI-Entwicklung", "Genehmigungen an den Freigabepunkten"]
  onlyIf: "Sie entwickeln KI-Systeme"
"A.6.2.2":
  elements:
    - ["Anforderungen spezifiziert", "Vor der Entwicklung dokumentieren wir den Zweck des KI-Systems und seine Funktions-, Daten- und Leistungsanforderungen."]
  fix: "Halten Sie Zweck, Datenbedarf und Leistungsziele vor Entwicklungsbeginn schriftlich fest."
  evidence: ["Anforderungsdokument", "Geschäftliche Begründung"]
  onlyIf: "Sie entwickeln KI-Systeme oder geben sie in Auftrag"
"A.6.2.3":
  elements:
    - ["Entwurf dokumentiert", "Wir dokumentieren für jedes KI-System Architektur, Modellwahl, Trainingsansatz und Entwurfsentscheidungen."]
  fix: "Führen Sie eine Entwurfsdokumentation mit der endgültigen Architektur und den Gründen für wichtige Entscheidungen."
  evidence: ["Architekturdokument", "Aufzeichnungen zu Entscheidungen und Experimenten"]
  onlyIf: "Sie entwickeln KI-Systeme"
"A.6.2.4":
  elements:
    - ["Tests festgelegt", "KI-Systeme werden vor der Freigabe mit repräsentativen Daten auf Genauigkeit, Robustheit und Verzerrung getestet."]
    - ["Bestehenskriterien festgelegt", "Die Ergebnisse müssen [Abnahmeschwellen] erreichen und werden dokumentiert."]
  fix: "Legen Sie Mindestwerte für Genauigkeit, Robustheit und Fairness fest und dokumentieren Sie die Ergebnisse je Version."
  evidence: ["Evaluierungsplan", "Testberichte mit Abgleich gegen die Schwellenwerte"]
  onlyIf: "Sie entwickeln KI-Systeme oder geben sie in Auftrag"
"A.6.2.5":
  elements:
    - ["Inbetriebnahme geplant und genehmigt", "Ein KI-System wird nach einem dokumentierten Plan und erst dann in Betrieb genommen, wenn [Rolle] bestätigt hat, dass die Freigabekriterien erfüllt sind."]
  fix: "Verlangen Sie vor dem Produktivbetrieb eine ausgefüllte Freigabecheckliste und eine Genehmigung."
  evidence: ["Plan zur Inbetriebnahme", "Unterzeichnete Checkliste zur Inbetriebnahme"]
"A.6.2.6":
  elements:
    - ["Leistung überwacht", "Wir überwachen KI-Systeme im Produktivbetrieb anhand von [Schwellenwerten] auf Fehler, Drift und Leistung."]
    - ["Reparaturen, Updates und Support geregelt", "[Rolle] repariert und aktualisiert KI-Systeme, trainiert sie nach und unterstützt ihre Nutzer."]
  fix: "Legen Sie für jedes System Betriebskennzahlen, Alarmschwellen und die jeweilige Reaktion fest."
  evidence: ["Überwachungs-Dashboards und Alarme", "Aufzeichnungen zu Nachtraining und Support"]
"A.6.2.7":
  elements:
    - ["Technische Dokumentation bereitgestellt", "Wir pflegen für [Nutzer, Partner und Behörden] eine technische Dokumentation zu Zweck, Annahmen und Grenzen jedes KI-Systems."]
  fix: "Erstellen Sie für jedes System eine technische Beschreibung und entscheiden Sie, welche Zielgruppe welche Teile erhält."
  evidence: ["Modell- oder Systemkarten", "Liste, wer was erhält"]
"A.6.2.8":
  elements:
    - ["Ereignisse protokolliert", "KI-Systeme protokollieren im Betrieb ihre Nutzung, Eingaben und Ausgaben; die Protokolle werden für [Zeitraum] aufbewahrt."]
  fix: "Aktivieren Sie die Protokollierung für jedes Produktivsystem und legen Sie fest, was wie lange gespeichert wird."
  evidence: ["Beispielprotokolle", "Protokollierungs- und Aufbewahrungseinstellungen"]
"A.7.2":
  elements:
    - ["Datenmanagement festgelegt", "Daten für die KI-Entwicklung werden nach einem dokumentierten Prozess verwaltet, der Datenschutz, Sicherheit und Repräsentativität abdeckt."]
  fix: "Regeln Sie schriftlich Freigabe, Schutz und Aussonderung von Trainingsdaten."
  evidence: ["Verfahren zum KI-Datenmanagement", "Genehmigungen der Datennutzung"]
  onlyIf: "Sie entwickeln oder trainieren KI-Systeme oder passen sie per Fine-Tuning an"
"A.7.3":
  elements:
    - ["Quellen und Rechte dokumentiert", "Wir dokumentieren für jeden Datensatz die Quelle, die Gründe für seine Auswahl und unser Nutzungsrecht."]
  fix: "Prüfen und dokumentieren Sie Quelle, Lizenz und Auswahlgründe, bevor ein Datensatz genutzt wird."
  evidence: ["Beschaffungsnachweise", "Lizenzen und Einwilligungen"]
"A.7.4":
  elements:
    - ["Qualitätsanforderungen festgelegt und geprüft", "Daten werden anhand festgelegter Kriterien auf Richtigkeit, Vollständigkeit, Repräsentativität und Verzerrung geprüft."]
  fix: "Legen Sie je Datensatz messbare Qualitätskriterien fest und prüfen Sie diese vor dem Training und im Produktivbetrieb."
  evidence: ["Kriterien der Datenqualität", "Prüfergebnisse"]
"A.7.5":
  elements:
    - ["Herkunft dokumentiert", "Wir dokumentieren den Ursprung und jede Umwandlung der in KI-Systemen genutzten Daten."]
  fix: "Versionieren Sie Datensätze und verknüpfen Sie jedes Modell mit den Daten, aus denen es entstanden ist."
  evidence: ["Nachweise der Datenherkunft", "Mit jedem Modell verknüpfte Datensatzversion"]
"A.7.6":
  elements:
    - ["Aufbereitungsmethoden dokumentiert", "Wir dokumentieren, wie Daten bereinigt, annotiert und umgewandelt werden und warum diese Methoden gewählt wurden."]
  fix: "Dokumentieren Sie jeden Bereinigungs- und Annotationsschritt samt Begründung."
  evidence: ["Aufbereitungsschritte mit Begründung", "Annotationsleitlinien"]
  onlyIf: "Sie bereiten Daten für KI-Systeme auf"
"A.8.2":
  elements:
    - ["Nutzer informiert", "Wir teilen Nutzern mit, dass sie mit einer KI interagieren, wozu sie dient, wo ihre Grenzen liegen und wie sie Hilfe von einem Menschen erhalten."]
  fix: "Informieren Sie Nutzer verständlich über Zweck und Grenzen und darüber, wie sie einen Menschen erreichen."
  evidence: ["Nutzerhinweise und Anleitungen", "Screenshots der Hinweise"]
"A.8.3":
  elements:
    - ["Externer Meldeweg", "Nutzer und Betroffene können nachteilige Folgen unserer KI über [Kanal] melden."]
  fix: "Veröffentlichen Sie eine Kontaktstelle für Schäden durch KI und leiten Sie Meldungen an den Systemverantwortlichen weiter."
  evidence: ["Öffentlicher Meldeweg", "Meldungen und Antworten"]
"A.8.4":
  elements:
    - ["Kommunikation bei Vorfällen geplant", "Wir benachrichtigen betroffene Nutzer innerhalb von [Zeit] über [Kanal] von KI-Vorfällen."]
  fix: "Nehmen Sie KI-Fehlfunktionen in den Vorfallreaktionsplan auf und regeln Sie, wer die Nutzer wie schnell informiert."
  evidence: ["Kommunikationsplan für Vorfälle", "Versandte Benachrichtigungen"]
"A.8.5":
  elements:
    - ["Berichtspflichten dokumentiert", "Wir dokumentieren, welche Informationen über unsere KI-Systeme wir Behörden und Kunden geben müssen."]
  fix: "Listen Sie auf, wem Sie welche KI-Informationen wann und nach welchem Gesetz oder Vertrag schulden."
  evidence: ["Liste der Berichtspflichten je Rechtsordnung", "Eingereichte Meldungen"]
"A.9.2":
  elements:
    - ["Nutzung genehmigt und geregelt", "KI-Werkzeuge dürfen nur nach Genehmigung durch [Rolle] und gemäß unseren Regeln zur zulässigen Nutzung eingesetzt werden."]
  fix: "Richten Sie einen Antrags- und Genehmigungsweg für KI-Werkzeuge ein und veröffentlichen Sie, was erlaubt ist."
  evidence: ["Liste freigegebener Werkzeuge", "Genehmigungen von Anwendungsfällen"]
"A.9.3":
  elements:
    - ["Nutzungsziele dokumentiert", "Unsere KI-Nutzung richtet sich nach Zielen für [Fairness, Transparenz, Zuverlässigkeit und menschliche Aufsicht]."]
  fix: "Legen Sie fest, was eine verantwortungsvolle Nutzung erreichen muss und wo ein Mensch prüfen oder eingreifen muss."
  evidence: ["Festgelegte Nutzungsziele", "Aufsichtsregelungen je System"]
"A.9.4":
  elements:
    - ["Nutzung auf die Zweckbestimmung begrenzt", "KI-Systeme werden nur gemäß ihrer dokumentierten Zweckbestimmung genutzt; neue Nutzungen bedürfen der Genehmigung."]
  fix: "Dokumentieren Sie die zulässigen Nutzungen jedes Systems und gleichen Sie die tatsächliche Nutzung damit ab."
  evidence: ["Beschreibungen der Zweckbestimmung", "Überprüfungen der Nutzung"]
"A.10.2":
  elements:
    - ["Verantwortlichkeiten aufgeteilt", "Verträge regeln, welche KI-Verantwortlichkeiten bei uns, unseren Lieferanten, Partnern und Kunden liegen."]
  fix: "Halten Sie je System fest, wer Daten, Modelle, Überwachung und Nutzerinformationen bereitstellt."
  evidence: ["Matrix der geteilten Verantwortung", "Vertragsklauseln"]
"A.10.3":
  elements:
    - ["KI-Lieferanten beurteilt und überwacht", "KI-Lieferanten werden vor dem Einsatz anhand unserer Anforderungen an verantwortungsvolle KI beurteilt und danach überwacht."]
  fix: "Ergänzen Sie Lieferantenprüfungen um Fragen zu Trainingsdaten, Tests und Änderungsmitteilungen."
  evidence: ["Beurteilungen von KI-Lieferanten", "Vertragsklauseln und Überprüfungen"]
"A.10.4":
  elements:
    - ["Kundenbedürfnisse berücksichtigt", "Wir ermitteln die Erwartungen der Kunden an unsere KI und informieren sie über deren Grenzen und ihre eigenen Pflichten."]
  fix: "Erfassen Sie die KI-Anforderungen Ihrer Kunden und nennen Sie deren Pflichten in Ihren Vertragsbedingungen."
  evidence: ["Kundenanforderungen", "Vertragsbedingungen und Nutzungshinweise"]
  onlyIf: "Sie bieten Kunden KI-Produkte oder -Dienste an"
