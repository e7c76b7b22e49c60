"4.1":
  elements:
    - ["Interne und externe Themen ermittelt und überprüft", "Wir ermitteln die internen und externen Themen, die unsere Strategie und unser Qualitätsmanagementsystem beeinflussen, und überprüfen sie [Häufigkeit]."]
    - ["Klimawandel berücksichtigt", "Wir haben geprüft, ob der Klimawandel für das QMS relevant ist, und sind zu dem Ergebnis gekommen, dass [Ergebnis]."]
  fix: "Listen Sie die marktbezogenen, rechtlichen und internen Einflüsse auf die Qualität auf, ergänzen Sie ein Fazit zum Klimawandel und setzen Sie einen Überprüfungstermin."
  evidence: ["Geschäftsplan oder Kontextanalyse", "Bewertungsprotokolle zu veränderten Themen"]
"4.2":
  elements:
    - ["Interessierte Parteien ermittelt", "Die interessierten Parteien unseres QMS sind [Kunden, Behörden, Lieferanten, Beschäftigte und Eigentümer]."]
    - ["Deren Anforderungen bestimmt und überprüft", "Wir dokumentieren die Bedürfnisse und Erwartungen jeder interessierten Partei und überprüfen sie [Häufigkeit]."]
  fix: "Halten Sie in einer Tabelle fest, wer die Qualität Ihrer Produkte oder Dienstleistungen beeinflussen kann, was jede Partei verlangt und wie Sie dies verfolgen."
  evidence: ["Tabelle der Parteien und Anforderungen", "Nachweis ihrer letzten Überprüfung"]
"4.3":
  elements:
    - ["Anwendungsbereich mit Produkten und Dienstleistungen benannt", "Unser Qualitätsmanagementsystem umfasst [Produkte und Dienstleistungen] an [Standorten]."]
    - ["Anwendbarkeit der Anforderungen begründet", "Es gelten alle Anforderungen der Norm außer [Abschnitt]; dieser ist nicht anwendbar, weil [Grund]."]
  fix: "Nennen Sie die erfassten Standorte, Produkte und Dienstleistungen und begründen Sie jeden nicht anwendbaren Abschnitt."
  evidence: ["Genehmigte Beschreibung des Anwendungsbereichs", "Begründung für jede nicht anwendbare Anforderung"]
"4.4":
  elements:
    - ["Prozesse und ihre Wechselwirkung festgelegt", "Wir haben unsere Prozesse mit Eingaben, Ergebnissen, Abfolge und Wechselwirkungen in [Prozesslandkarte] festgelegt."]
    - ["Prozessverantwortliche und Kennzahlen", "Jeder Prozess hat einen Verantwortlichen und Leistungskennzahlen, die seine Wirksamkeit zeigen."]
  fix: "Zeichnen Sie den Ablauf von der Anfrage bis zur Lieferung auf und geben Sie jedem Prozess einen Verantwortlichen und eine Kennzahl."
  evidence: ["Prozesslandkarte", "Kennzahlen je Prozess"]
"5.1.1":
  elements:
    - ["Oberste Leitung rechenschaftspflichtig", "Die oberste Leitung steht für die Wirksamkeit des QMS ein und verankert es in unseren Geschäftsprozessen."]
    - ["Ressourcen und Unterstützung bereitgestellt", "Die Leitung stellt die für das QMS nötigen Ressourcen bereit und ermutigt die Beschäftigten, dazu beizutragen."]
  fix: "Lassen Sie die Geschäftsführung die Bewertungen leiten, die Qualitätsziele genehmigen und Ressourcenentscheidungen dokumentieren."
  evidence: ["Protokolle der Leitungssitzungen zur Qualität", "Genehmigtes Qualitätsbudget"]
"5.1.2":
  elements:
    - ["Kundenanforderungen und Zufriedenheit an erster Stelle", "Die Leitung sorgt dafür, dass Kundenanforderungen sowie gesetzliche und behördliche Anforderungen verstanden und erfüllt werden, um die Kundenzufriedenheit zu steigern."]
  fix: "Setzen Sie Lieferleistung, Reklamationen und Kundenrisiken auf die Tagesordnung der Leitung."
  evidence: ["Von der Leitung geprüfte Kundenkennzahlen", "Entscheidungen zu Kundenthemen"]
"5.2.1":
  elements:
    - ["Verpflichtung, Anforderungen zu erfüllen", "Mit unserer Qualitätspolitik verpflichten wir uns, Kundenanforderungen sowie rechtliche und andere geltende Anforderungen zu erfüllen."]
    - ["Verpflichtung zur fortlaufenden Verbesserung", "Wir verpflichten uns, unser Qualitätsmanagementsystem fortlaufend zu verbessern."]
    - ["Rahmen für Ziele", "Diese Politik bildet den Rahmen, in dem wir unsere Qualitätsziele setzen und überprüfen."]
  fix: "Formulieren Sie auf einer Seite eine zur Strategie passende Politik mit beiden Verpflichtungen und einem Bezug zu den Zielen."
  evidence: ["Genehmigte Qualitätspolitik", "Daraus abgeleitete Ziele"]
"5.2.2":
  elements:
    - ["Politik intern bekannt gemacht", "Die Qualitätspolitik wird allen Beschäftigten vermittelt, von ihnen verstanden und angewandt."]
    - ["Politik extern verfügbar", "Die Politik steht interessierten Parteien auf [unserer Website oder Anfrage] zur Verfügung."]
  fix: "Erläutern Sie die Politik bei der Einarbeitung und geben Sie an, wie Außenstehende sie erhalten."
  evidence: ["Einarbeitungsunterlagen", "Veröffentlichte Fassung der Politik"]
"5.3":
  elements:
    - ["Verantwortlichkeiten und Befugnisse zugewiesen", "Verantwortlichkeiten und Befugnisse für die Qualität werden über [Stellenbeschreibungen und das Organigramm] zugewiesen und bekannt gemacht."]
    - ["Berichterstattung zum QMS zugewiesen", "[Rolle] sorgt für die Normkonformität des QMS und berichtet der obersten Leitung über dessen Leistung."]
  fix: "Benennen Sie für jede der fünf QMS-Aufgaben einen Verantwortlichen und informieren Sie die Beschäftigten darüber."
  evidence: ["Verantwortungsmatrix", "Stellenbeschreibungen"]
"6.1":
  elements:
    - ["Risiken und Chancen ermittelt", "Wir ermitteln die Risiken und Chancen, die Produktkonformität und Kundenzufriedenheit beeinflussen."]
    - ["Maßnahmen geplant und bewertet", "Für jedes wesentliche Risiko gibt es eine angemessene Maßnahme und einen Verantwortlichen; wir bewerten, ob die Maßnahme wirksam war."]
  fix: "Listen Sie je Prozess die wichtigsten Risiken und Chancen mit Maßnahme, Verantwortlichem und späterer Prüfung auf."
  evidence: ["Risiken und Chancen je Prozess", "Wirksamkeitsprüfung der Maßnahmen"]
"6.2":
  elements:
    - ["Messbare Ziele gesetzt", "Wir setzen messbare Qualitätsziele, etwa [Zielwert für Liefertreue], und überwachen sie [Häufigkeit]."]
    - ["Pläne mit Verantwortlichen und Terminen", "Zu jedem Ziel gibt es einen Maßnahmenplan mit Ressourcen, Verantwortlichem, Termin und Bewertungsmethode."]
  fix: "Legen Sie für jedes Ziel einen Zielwert, einen Termin, einen Verantwortlichen und die nötigen Maßnahmen fest."
  evidence: ["Ziele mit Zielwerten und Verantwortlichen", "Fortschrittsberichte"]
"6.3":
  elements:
    - ["Systemänderungen geplant", "Änderungen am QMS werden mit Blick auf Zweck, Folgen, Ressourcen und Verantwortlichkeiten geplant."]
  fix: "Nutzen Sie bei Umstrukturierungen, Umzügen und neuen Geschäftssystemen einen kurzen Änderungsplan."
  evidence: ["Plan für eine jüngere Umstrukturierung oder Systemumstellung", "Genehmigung dieses Plans"]
"7.1.1":
  elements:
    - ["Ressourcen bestimmt und bereitgestellt", "Wir ermitteln den Ressourcenbedarf des QMS und decken ihn; dabei berücksichtigen wir eigene Möglichkeiten und externe Bezüge."]
  fix: "Prüfen Sie den Ressourcenbedarf bei der Budgetplanung und halten Sie fest, was zugekauft wird."
  evidence: ["Budget", "Kapazitäts- oder Make-or-Buy-Entscheidungen"]
"7.1.2":
  elements:
    - ["Ausreichend Personal bereitgestellt", "Wir ermitteln, welches Personal wir zur Durchführung und Steuerung unserer Prozesse benötigen, und stellen es bereit."]
  fix: "Vergleichen Sie je Prozess Besetzung und Arbeitslast und regeln Sie die Vertretung für Schlüsselstellen."
  evidence: ["Personalplan", "Schicht- und Urlaubsvertretung"]
"7.1.3":
  elements:
    - ["Infrastruktur bereitgestellt und instand gehalten", "Wir stellen die für unsere Prozesse nötigen Gebäude, Anlagen und IT-Systeme bereit und halten sie gemäß [Wartungsplan] instand."]
  fix: "Listen Sie die qualitätsrelevanten Anlagen und Systeme auf und planen Sie ihre Instandhaltung."
  evidence: ["Anlagenliste", "Wartungs- und Störungsaufzeichnungen"]
"7.1.4":
  elements:
    - ["Geeignete Arbeitsbedingungen", "Wir sorgen für eine geeignete Arbeitsumgebung und steuern [Temperatur, Sauberkeit und Beleuchtung], soweit sie die Qualität beeinflussen."]
  fix: "Legen Sie Grenzwerte für die Bedingungen fest, die Ihre Ergebnisse beeinflussen, und kontrollieren Sie sie."
  evidence: ["Temperatur- oder Reinigungsprotokolle", "Arbeitsplatzbegehungen"]
"7.1.5":
  elements:
    - ["Messmittel kalibriert oder verifiziert", "Messmittel werden im Abstand von [Intervall] anhand rückführbarer nationaler oder internationaler Normale kalibriert oder verifiziert."]
    - ["Status erkennbar und Nachweise aufbewahrt", "Jedes Messmittel ist mit seinem Kalibrierstatus gekennzeichnet; Kalibriernachweise werden aufbewahrt."]
    - ["Frühere Ergebnisse neu bewertet", "Liegt ein Messmittel außerhalb der Toleranz, bewerten wir die Gültigkeit früherer Ergebnisse und ergreifen Maßnahmen für betroffene Produkte."]
  fix: "Erfassen Sie jedes für Abnahmen genutzte Messmittel mit Intervall und Status und regeln Sie, was bei einem Fehler geschieht."
  evidence: ["Kalibrierverzeichnis und Kalibrierscheine", "Bewertungen von Toleranzüberschreitungen"]
  onlyIf: "Sie setzen Überwachungs- oder Messmittel ein, um Produkte oder Dienstleistungen zu prüfen"
"7.1.6":
  elements:
    - ["Wissen gesichert und geteilt", "Wir sichern das für unsere Prozesse nötige Wissen der Organisation einschließlich gewonnener Erfahrungen und stellen es über [Weg] bereit."]
  fix: "Ermitteln Sie Wissen, das nur eine Person hat, und sichern Sie es durch Anweisungen oder Mentoring."
  evidence: ["Sammlung gewonnener Erfahrungen", "Übergabe- oder Nachfolgepläne"]
"7.2":
  elements:
    - ["Kompetenz festgelegt", "Wir legen für jede qualitätsrelevante Rolle die nötige Ausbildung, Schulung und Erfahrung fest."]
    - ["Lücken geschlossen und Wirksamkeit geprüft", "Wir schließen Lücken durch Schulungen und bewerten deren Wirksamkeit."]
    - ["Nachweise aufbewahrt", "Schulungs- und Kompetenznachweise werden für jede Person aufbewahrt."]
  fix: "Legen Sie die Fähigkeiten je Rolle fest, beurteilen Sie die Beschäftigten daran und dokumentieren Sie das Ergebnis jeder Schulung."
  evidence: ["Kompetenzmatrix", "Schulungsnachweise mit Wirksamkeitsprüfung"]
"7.3":
  elements:
    - ["Beschäftigte sensibilisiert", "Dem gesamten Personal werden die Qualitätspolitik, die relevanten Ziele, der eigene Beitrag und die Folgen von Abweichungen vermittelt."]
  fix: "Informieren Sie jedes Team über seine Ziele und darüber, was seine Fehler die Kunden kosten."
  evidence: ["Inhalte der Einarbeitung", "Notizen aus Teambesprechungen"]
"7.4":
  elements:
    - ["Kommunikation geregelt", "Wir legen fest, welche Qualitätsinformationen intern und extern wann, an wen, wie und von wem mitgeteilt werden."]
  fix: "Stellen Sie Ihre regelmäßigen Qualitätsmitteilungen mit Zielgruppe, Zeitpunkt, Kanal und Absender in einer Tabelle zusammen."
  evidence: ["Kommunikationsmatrix", "Besprechungsnotizen oder Rundschreiben"]
"7.5.1":
  elements:
    - ["Dokumentation festgelegt", "Unsere QMS-Dokumentation besteht aus [Politik, Verfahren, Arbeitsanweisungen und Aufzeichnungen], die die Norm oder wir selbst verlangen."]
  fix: "Listen Sie die vorgeschriebenen Dokumente und Aufzeichnungen auf und ergänzen Sie nur, was Ihre Prozesse brauchen."
  evidence: ["Gesamtliste der Dokumente", "Liste der geforderten Aufzeichnungen"]
"7.5.2":
  elements:
    - ["Dokumente gekennzeichnet", "Jedes Dokument trägt Titel, Referenznummer, Datum und Revisionsstand."]
    - ["Geprüft und genehmigt", "Dokumente werden vor der Herausgabe von [Rolle] geprüft und genehmigt."]
  fix: "Nutzen Sie eine einheitliche Vorlage und legen Sie fest, wer welche Dokumentart genehmigt."
  evidence: ["Genehmigungsverlauf ausgewählter Verfahren", "Dokumentvorlage"]
"7.5.3":
  elements:
    - ["Versionen und Zugriff gelenkt", "Am Einsatzort sind nur gültige Versionen verfügbar; veraltete Dokumente werden zurückgezogen."]
    - ["Aufzeichnungen abgelegt und aufbewahrt", "Aufzeichnungen werden sicher abgelegt, für [Zeitraum] lesbar aufbewahrt und danach vernichtet."]
    - ["Externe Dokumente gelenkt", "Dokumente externer Herkunft, etwa Normen und Kundenzeichnungen, werden gekennzeichnet und gelenkt."]
  fix: "Führen Sie von jedem Dokument ein einziges Original, ziehen Sie alte Versionen zurück und legen Sie für jede Aufzeichnung eine Aufbewahrungsfrist fest."
  evidence: ["Revisionsverlauf", "Aufbewahrungsplan"]
"8.1":
  elements:
    - ["Abläufe nach Kriterien geplant", "Wir planen jedes Produkt und jede Dienstleistung mit Anforderungen, Annahmekriterien, Ressourcen und Aufzeichnungen im [Qualitätsplan]."]
  fix: "Legen Sie je Produkt- oder Dienstleistungsfamilie Schritte, Prüfungen, Annahmekriterien und Aufzeichnungen fest."
  evidence: ["Qualitäts- oder Produktionslenkungspläne", "Auftragsmappen"]
"8.2.1":
  elements:
    - ["Anfragen und Aufträge bearbeitet", "Über [Kanäle] informieren wir Kunden zu Produkten und bearbeiten Anfragen, Aufträge und Änderungen."]
    - ["Rückmeldungen und Reklamationen entgegengenommen", "Rückmeldungen und Reklamationen von Kunden werden von [Rolle] erfasst und beantwortet."]
  fix: "Benennen Sie Kanal und Verantwortlichen für Anfragen, Auftragsänderungen und Reklamationen."
  evidence: ["Korrespondenz zu Anfragen und Aufträgen", "Reklamationsliste"]
"8.2.2":
  elements:
    - ["Anforderungen einschließlich rechtlicher festgelegt", "Wir legen die Anforderungen an jedes Produkt und jede Dienstleistung fest, auch gesetzliche und behördliche, und vergewissern uns, dass wir unsere Zusagen halten können."]
  fix: "Erstellen Sie für jedes Angebot eine Spezifikation samt rechtlichen Anforderungen und gleichen Sie Werbeaussagen damit ab."
  evidence: ["Produkt- oder Leistungsspezifikationen", "Liste der geltenden Produktvorschriften"]
"8.2.3":
  elements:
    - ["Aufträge vor der Annahme geprüft", "Bevor wir einen Auftrag annehmen, prüfen wir seine Anforderungen, klären Abweichungen und bestätigen, dass wir sie erfüllen können."]
    - ["Prüfung dokumentiert", "Das Ergebnis der Prüfung wird in der [Auftragsbestätigung] festgehalten."]
  fix: "Führen Sie vor jeder Auftragsannahme eine dokumentierte Prüfung von Spezifikation, Kapazität und Termin ein."
  evidence: ["Geprüfte Angebote und Aufträge", "Bestätigungen mündlicher Aufträge"]
"8.2.4":
  elements:
    - ["Geänderte Anforderungen weitergegeben", "Ändert sich ein Auftrag, passen wir die betreffenden Dokumente an und informieren die zuständigen Beschäftigten."]
  fix: "Lassen Sie jede Auftragsänderung über eine Person laufen, die die Auftragspapiere aktualisiert und das Team informiert."
  evidence: ["Geänderte Aufträge", "Mitteilungen an Produktions- oder Lieferteams"]
"8.3.1":
  elements:
    - ["Entwicklungsprozess eingerichtet", "Für neue und geänderte Produkte und Dienstleistungen folgen wir einem festgelegten Entwicklungsprozess."]
  fix: "Beschreiben Sie, wie aus einer Idee eine umsetzungsreife Spezifikation wird."
  evidence: ["Entwicklungsverfahren", "Eine abgeschlossene Projektakte"]
  onlyIf: "Sie entwerfen oder entwickeln Produkte oder Dienstleistungen"
"8.3.2":
  elements:
    - ["Phasen und Verantwortlichkeiten geplant", "Jedes Entwicklungsprojekt hat einen Plan mit Phasen, Überprüfungen, Verantwortlichkeiten und Ressourcen."]
  fix: "Beginnen Sie jedes Projekt mit einem Plan der Phasen, Prüfungen und Verantwortlichen."
  evidence: ["Entwicklungspläne", "Zugewiesene Projektrollen"]
  onlyIf: "Sie entwerfen oder entwickeln Produkte oder Dienstleistungen"
"8.3.3":
  elements:
    - ["Eingaben dokumentiert", "Entwicklungseingaben, darunter funktionale, leistungsbezogene und rechtliche Anforderungen, werden dokumentiert und auf Lücken und Widersprüche geprüft."]
  fix: "Stimmen Sie vor Entwicklungsbeginn ein schriftliches Lastenheft zu Leistung, Recht, Normen und Fehlerfolgen ab."
  evidence: ["Lastenheft", "Nachweis geklärter Widersprüche"]
  onlyIf: "Sie entwerfen oder entwickeln Produkte oder Dienstleistungen"
"8.3.4":
  elements:
    - ["Entwicklung überprüft", "In geplanten Phasen finden Entwicklungsreviews statt, deren Maßnahmen dokumentiert werden."]
    - ["Entwicklung verifiziert und validiert", "Wir verifizieren, dass die Ergebnisse den Eingaben entsprechen, und validieren, dass sich das Produkt für den vorgesehenen Gebrauch eignet."]
  fix: "Dokumentieren Sie vor jeder Entwicklungsfreigabe ein Review, einen Abgleich mit den Eingaben und eine Erprobung in der Praxis."
  evidence: ["Protokolle der Entwicklungsreviews", "Prüf- und Erprobungsberichte"]
  onlyIf: "Sie entwerfen oder entwickeln Produkte oder Dienstleistungen"
"8.3.5":
  elements:
    - ["Ergebnisse dokumentiert", "Entwicklungsergebnisse wie Zeichnungen und Spezifikationen entsprechen den Eingaben und nennen Annahmekriterien und wesentliche Merkmale."]
  fix: "Legen Sie fest, welche Unterlagen die Entwicklung an die Produktion übergibt, einschließlich Toleranzen und Sicherheitsmerkmalen."
  evidence: ["Freigegebene Zeichnungen oder Leistungsspezifikationen", "Annahmekriterien"]
  onlyIf: "Sie entwerfen oder entwickeln Produkte oder Dienstleistungen"
"8.3.6":
  elements:
    - ["Entwicklungsänderungen geprüft und genehmigt", "Entwicklungsänderungen werden dokumentiert, auf ihre Auswirkungen geprüft und vor der Freigabe genehmigt."]
  fix: "Verlangen Sie für jede Revision eines freigegebenen Entwicklungsstands eine unterzeichnete Änderungsmitteilung mit Auswirkungsprüfung."
  evidence: ["Technische Änderungsmitteilungen", "Auswirkungsprüfungen"]
  onlyIf: "Sie entwerfen oder entwickeln Produkte oder Dienstleistungen"
"8.4.1":
  elements:
    - ["Lieferanten nach Kriterien ausgewählt", "Lieferanten werden vor der Beauftragung anhand von [Kriterien] bewertet und ausgewählt; das Ergebnis wird dokumentiert."]
    - ["Leistung überwacht", "Wir überwachen die Leistung der Lieferanten und bewerten sie [Häufigkeit] neu."]
  fix: "Legen Sie Zulassungskriterien je nach Bedeutung des Lieferanten fest und überprüfen Sie die Leistung regelmäßig."
  evidence: ["Lieferantenbewertungen", "Liefer- und Fehlerkennzahlen je Lieferant"]
"8.4.2":
  elements:
    - ["Zulieferungen risikogerecht geprüft", "Wir prüfen zugekaufte Produkte und ausgelagerte Arbeiten je nach ihrer Auswirkung durch [Wareneingangsprüfung, Zertifikate oder Audits]."]
  fix: "Bestimmen Sie die Prüfung je Beschaffungsart danach, was ein Fehler kosten würde."
  evidence: ["Wareneingangsaufzeichnungen", "Vereinbarte Kontrollen für ausgelagerte Prozesse"]
"8.4.3":
  elements:
    - ["Anforderungen an Lieferanten mitgeteilt", "Bestellungen nennen Spezifikation, Freigabe- und Kompetenzanforderungen und werden vor dem Versand geprüft."]
  fix: "Geben Sie in jeder Bestellung Spezifikation, Revisionsstand und Abnahmebedingungen an und prüfen Sie sie vor dem Versand."
  evidence: ["Stichprobe von Bestellungen", "Qualitätssicherungsvereinbarungen mit Lieferanten"]
"8.5.1":
  elements:
    - ["Arbeit unter beherrschten Bedingungen", "Produktion und Dienstleistungserbringung folgen [Arbeitsanweisungen], die die Tätigkeiten und die geforderten Ergebnisse festlegen."]
    - ["Zwischenprüfungen und Validierung", "Wir prüfen die Arbeit in festgelegten Phasen und validieren Prozesse, deren Ergebnis sich nachträglich nicht verifizieren lässt."]
  fix: "Geben Sie jedem Auftrag eine Spezifikation und Prüfpunkte und validieren Sie jeden Prozess, den Sie nachträglich nicht prüfen können."
  evidence: ["Laufkarten mit Zwischenprüfungen", "Validierungsnachweise spezieller Prozesse"]
"8.5.2":
  elements:
    - ["Ergebnisse und Status gekennzeichnet", "Materialien und Produkte werden samt Prüfstatus durch [Etiketten oder Chargennummern] gekennzeichnet, die bei Bedarf eine Rückverfolgung erlauben."]
  fix: "Kennzeichnen Sie Erzeugnisse mit Identität und Status und testen Sie die Rückverfolgung vom Versand bis zum Material."
  evidence: ["Gekennzeichnete unfertige Erzeugnisse", "Eine Rückverfolgung von der Lieferung bis zum Material"]
"8.5.3":
  elements:
    - ["Eigentum geschützt und Verluste gemeldet", "Wir kennzeichnen und schützen das Eigentum von Kunden und Lieferanten und melden und dokumentieren jeden Verlust oder Schaden."]
  fix: "Erfassen und kennzeichnen Sie fremdes Eigentum und legen Sie fest, wer Schäden meldet."
  evidence: ["Verzeichnis fremden Eigentums", "Schadensmeldungen an die Eigentümer"]
  onlyIf: "Sie verwahren oder nutzen Eigentum von Kunden oder Lieferanten"
"8.5.4":
  elements:
    - ["Ergebnisse erhalten", "Produkte werden so gehandhabt, verpackt, gelagert und transportiert, dass sie weder Schaden nehmen noch an Qualität verlieren."]
  fix: "Regeln Sie Lagerung, Haltbarkeit und Verpackung für verderbliche oder empfindliche Güter."
  evidence: ["Lagerkontrollen", "Verpackungsanweisungen"]
"8.5.5":
  elements:
    - ["Pflichten nach der Lieferung erfüllt", "Wir leisten nach der Lieferung Unterstützung, einschließlich [Gewährleistung und Wartung], wie es Gesetze und Verträge verlangen."]
  fix: "Listen Sie auf, was Sie Kunden nach der Lieferung schulden und wer es erbringt."
  evidence: ["Gewährleistungsbedingungen und -fälle", "Serviceberichte"]
"8.5.6":
  elements:
    - ["Prozessänderungen geprüft und genehmigt", "Änderungen an Produktion oder Dienstleistungserbringung werden geprüft, von [Rolle] genehmigt und dokumentiert."]
  fix: "Verlangen Sie eine dokumentierte Genehmigung, bevor Maschine, Material oder Methode geändert werden."
  evidence: ["Anträge auf Prozessänderung", "Erststückprüfungen nach einer Änderung"]
"8.6":
  elements:
    - ["Prüfungen vor der Freigabe abgeschlossen", "Produkte und Dienstleistungen werden vor der Freigabe an den Kunden anhand der Annahmekriterien geprüft."]
    - ["Freigabe genehmigt und dokumentiert", "Freigabenachweise zeigen die Ergebnisse und die freigebende Person."]
  fix: "Machen Sie den Versand von einer dokumentierten Endprüfung abhängig, die eine benannte Person abzeichnet."
  evidence: ["Endprüfprotokolle", "Genehmigungen vorzeitiger Freigaben"]
"8.7":
  elements:
    - ["Fehlerhafte Ergebnisse gekennzeichnet und gesperrt", "Nichtkonforme Produkte werden gekennzeichnet und ausgesondert, damit sie nicht versehentlich verwendet oder ausgeliefert werden."]
    - ["Weitere Verwendung entschieden und dokumentiert", "[Rolle] entscheidet über Nacharbeit, Verschrottung oder Sonderfreigabe; nachgearbeitete Teile werden erneut geprüft, und die Entscheidung wird dokumentiert."]
  fix: "Kennzeichnen Sie Fehlerhaftes, sondern Sie es aus und halten Sie fest, wer über die weitere Verwendung entschieden hat."
  evidence: ["Abweichungsberichte", "Sonderfreigaben und Nachprüfprotokolle"]
"9.1.1":
  elements:
    - ["Kennzahlen festgelegt und erfasst", "Wir überwachen [Qualitätskennzahlen] [Häufigkeit] mit festgelegten Methoden und bewahren die Ergebnisse auf."]
  fix: "Wählen Sie wenige Kennzahlen, etwa Fehler und verspätete Lieferungen, und legen Sie fest, wie und wann sie gemessen werden."
  evidence: ["Liste der Kennzahlen mit Methode und Häufigkeit", "Aktuelle Ergebnisse"]
"9.1.2":
  elements:
    - ["Kundenwahrnehmung überwacht", "Wir ermitteln die Kundenzufriedenheit durch [Befragungen, Rückmeldungen oder Gespräche] und werten die Ergebnisse [Häufigkeit] aus."]
  fix: "Wählen Sie zwei Quellen für Kundenmeinungen und prüfen Sie regelmäßig deren Entwicklung."
  evidence: ["Ergebnisse und Trends der Rückmeldungen", "Daraufhin ergriffene Maßnahmen"]
"9.1.3":
  elements:
    - ["Daten analysiert", "Wir analysieren Daten zu Konformität, Kunden, Prozessen und Lieferanten, um Trends und Verbesserungsbedarf zu erkennen."]
  fix: "Bereiten Sie die erhobenen Zahlen als Trends auf, jeweils mit schriftlichem Fazit."
  evidence: ["Trenddiagramme", "In die Managementbewertung eingebrachte Schlussfolgerungen"]
"9.2":
  elements:
    - ["Auditprogramm", "Interne Audits finden in geplanten Abständen nach einem Programm statt, das Häufigkeit, Umfang und Kriterien festlegt."]
    - ["Unparteiische Auditoren", "Auditoren sind objektiv und unparteiisch und prüfen nicht ihre eigene Arbeit."]
    - ["Ergebnisse berichtet und bearbeitet", "Auditergebnisse werden dokumentiert und der Leitung berichtet; festgestellte Abweichungen werden unverzüglich behoben."]
  fix: "Planen Sie Audits aller Prozesse nach ihrer Bedeutung, setzen Sie unabhängige Auditoren ein und verfolgen Sie Feststellungen bis zum Abschluss."
  evidence: ["Auditzeitplan und -berichte", "Erledigte Feststellungen"]
"9.3.1":
  elements:
    - ["Bewertung in geplanten Abständen", "Die oberste Leitung bewertet das QMS [Häufigkeit] auf Eignung, Angemessenheit und Wirksamkeit."]
  fix: "Tragen Sie feste Bewertungstermine in den Kalender der Leitung ein."
  evidence: ["Terminplan der Bewertungen", "Teilnahme der obersten Leitung"]
"9.3.2":
  elements:
    - ["Eingaben zur Leistung abgedeckt", "Die Bewertung berücksichtigt Kundenrückmeldungen, Ziele, Prozessleistung, Nichtkonformitäten, Auditergebnisse und Lieferantenleistung."]
    - ["Maßnahmen, Veränderungen, Ressourcen und Risiken abgedeckt", "Die Bewertung berücksichtigt frühere Maßnahmen, veränderte Themen, die Angemessenheit der Ressourcen und Maßnahmen zu Risiken."]
  fix: "Nutzen Sie eine feste Tagesordnung, die jede geforderte Eingabe aufführt."
  evidence: ["Tagesordnung", "Datenunterlagen zur Bewertung"]
"9.3.3":
  elements:
    - ["Entscheidungen dokumentiert", "Das Protokoll der Bewertung hält Entscheidungen und Maßnahmen zu Verbesserung, QMS-Änderungen und Ressourcen fest."]
  fix: "Protokollieren Sie jede Entscheidung mit Verantwortlichem und Termin."
  evidence: ["Protokolle", "Maßnahmenliste"]
"10.1":
  elements:
    - ["Verbesserungen ausgewählt und umgesetzt", "Wir wählen Möglichkeiten zur Verbesserung unserer Produkte, Dienstleistungen und der Kundenzufriedenheit aus und setzen sie um."]
  fix: "Sammeln Sie Verbesserungsideen in einer Liste und vermerken Sie, welche Sie aufgreifen."
  evidence: ["Verbesserungsliste", "Vorher-nachher-Ergebnisse"]
"10.2":
  elements:
    - ["Nichtkonformitäten korrigiert und erfasst", "Nichtkonformitäten und Reklamationen werden erfasst, eingedämmt und korrigiert."]
    - ["Grundursache beseitigt", "Wir ermitteln die Grundursache und handeln, um eine Wiederholung zu verhindern."]
    - ["Wirksamkeit überprüft", "Wir prüfen die Wirksamkeit jeder Korrekturmaßnahme, bevor wir sie abschließen."]
  fix: "Nutzen Sie ein einziges Formular für Sofortmaßnahme, Ursache, Korrekturmaßnahme und spätere Wirksamkeitsprüfung."
  evidence: ["Liste der Korrekturmaßnahmen", "Ursachenanalysen mit Wirksamkeitsprüfungen"]
"10.3":
  elements:
    - ["QMS fortlaufend verbessert", "Wir verbessern das QMS fortlaufend anhand der Ergebnisse von Analysen und Managementbewertungen."]
  fix: "Wählen Sie in jeder Managementbewertung mindestens eine Systemverbesserung aus und verfolgen Sie ihr Ergebnis."
  evidence: ["Auf Bewertungen zurückgehende Verbesserungen", "Mehrjährige Trends"]
