summary: "ISO 42001 ist die internationale Norm für ein KI-Managementsystem (AIMS), für jede Organisation, die KI entwickelt, anbietet oder nutzt. Die Abschnitte 4 bis 10 sind für die Konformität verbindlich und verlangen eine KI-Risikobeurteilung sowie eine Abschätzung der Folgen für Menschen und Gesellschaft. Anhang A nennt 38 Maßnahmen in neun Gruppen (A.2 bis A.10), die in der Erklärung zur Anwendbarkeit begründet angewandt oder ausgeschlossen werden. Die Norm ist freiwillig; ein Zertifikat gilt für das Managementsystem, nicht für ein Modell, und belegt allein keine Einhaltung der KI-Verordnung der EU."
themes:
  context: "Kontext und Anwendungsbereich"
  leadership: "Führung"
  planning: "Planung und Risiko"
  support: "Unterstützung"
  operation: "Betrieb"
  evaluation: "Leistungsbewertung"
  improvement: "Verbesserung"
  policies: "Maßnahmen zur KI-Politik"
  organisation: "Maßnahmen zur internen Organisation"
  resources: "Maßnahmen zu Ressourcen"
  impacts: "Maßnahmen zur Folgenabschätzung"
  life-cycle: "Maßnahmen zum Lebenszyklus"
  data: "Maßnahmen zu Daten"
  information: "Maßnahmen zur Transparenz"
  use: "Maßnahmen zur verantwortungsvollen Nutzung"
  third-parties: "Maßnahmen zu Lieferanten und Kunden"
clauses:
  "4.1": ["Kontext und KI-Rollen der Organisation", "Ermitteln Sie die internen und externen Themen Ihres KI-Managementsystems, bedenken Sie den Zweck Ihrer KI-Systeme und bestimmen Sie jeweils Ihre Rolle. Rollen sind etwa KI-Anbieter, Hersteller, Kunde und Partner."]
  "4.2": ["Erwartungen interessierter Parteien", "Bestimmen Sie, wer ein Interesse an Ihrer KI hat, was diese Parteien verlangen und was davon das AIMS aufgreift. Denken Sie an Kunden, Nutzer, Behörden, Beschäftigte und von KI-Entscheidungen Betroffene."]
  "4.3": ["Anwendungsbereich des AIMS", "Legen Sie die Grenzen des KI-Managementsystems schriftlich fest, ausgehend von Kontext und Anforderungen interessierter Parteien."]
  "4.4": ["Das KI-Managementsystem", "Errichten, betreiben, pflegen, dokumentieren und verbessern Sie ein KI-Managementsystem samt seinen Prozessen und ihrem Zusammenspiel."]
  "5.1": ["Führung und Verpflichtung", "Die oberste Leitung muss das AIMS führen: KI-Politik und Ziele an der Strategie ausrichten, es in Geschäftsprozesse einbauen, Ressourcen stellen, seine Bedeutung vermitteln und für Ergebnisse und Verbesserung sorgen."]
  "5.2": ["KI-Politik", "Die oberste Leitung muss eine schriftliche, zum Zweck passende KI-Politik festlegen, die KI-Zielen einen Rahmen gibt und zur Erfüllung geltender Anforderungen und fortlaufenden Verbesserung verpflichtet. Machen Sie sie intern bekannt und, wo angemessen, interessierten Parteien zugänglich."]
  "5.3": ["Rollen, Verantwortlichkeiten und Befugnisse", "Die oberste Leitung muss die relevanten Rollen zuweisen und mitteilen, darunter, wer die Normkonformität des AIMS sichert und über seine Leistung berichtet."]
  "6.1": ["Umgang mit Risiken und Chancen", "Setzen Sie KI-Risikokriterien (6.1.1) und definieren Sie Prozesse, um KI-Risiken zu beurteilen (6.1.2), zu behandeln (6.1.3) und Folgen für Menschen und Gesellschaft abzuschätzen (6.1.4)."]
  "6.1.1": ["KI-Risikokriterien, Risiken und Chancen", "Pflegen Sie KI-Risikokriterien, die akzeptable von inakzeptablen Risiken trennen und Beurteilung, Behandlung und Folgenabschätzung stützen. Ermitteln Sie Risiken und Chancen nach Einsatzgebiet und Zweck jedes Systems und planen und dokumentieren Sie Maßnahmen."]
  "6.1.2": ["Prozess der KI-Risikobeurteilung", "Definieren Sie einen wiederholbaren, an KI-Politik und Zielen ausgerichteten Prozess, um KI-Risiken zu ermitteln, zu analysieren und zu bewerten. Beurteilen Sie Folgen für Organisation, Einzelne und Gesellschaft, gegebenenfalls mit Wahrscheinlichkeit, vergleichen Sie mit Ihren Kriterien und priorisieren Sie."]
  "6.1.3": ["KI-Risikobehandlung und Erklärung zur Anwendbarkeit", "Wählen Sie für jedes KI-Risiko die Behandlung, bestimmen Sie die Maßnahmen und gleichen Sie sie mit Anhang A ab, damit keine fehlt. Erstellen Sie eine Erklärung zur Anwendbarkeit, die Ein- und Ausschlüsse begründet, und einen Behandlungsplan; die benannte Leitung muss ihn genehmigen und die Restrisiken akzeptieren."]
  "6.1.4": ["Folgenabschätzung für KI-Systeme", "Definieren Sie einen Prozess, der die Folgen von Entwicklung, Bereitstellung oder Nutzung eines KI-Systems für Einzelne, Gruppen und Gesellschaft abschätzt. Betrachten Sie Einsatz, Zweck und vorhersehbaren Missbrauch im technischen, sozialen und rechtlichen Umfeld, dokumentieren Sie das Ergebnis und nutzen Sie es in der Risikobeurteilung."]
  "6.2": ["KI-Ziele und Pläne", "Setzen Sie für relevante Funktionen und Ebenen schriftliche, möglichst messbare KI-Ziele gemäß der KI-Politik und überwachen, vermitteln und aktualisieren Sie sie. Planen Sie jeweils Maßnahmen, Ressourcen, Zuständigkeit, Termin und Bewertung."]
  "6.3": ["Planung von Änderungen", "Nehmen Sie nötige Änderungen am KI-Managementsystem planvoll vor."]
  "7.1": ["Ressourcen", "Bestimmen und stellen Sie die Ressourcen für Aufbau, Betrieb und Verbesserung des KI-Managementsystems."]
  "7.2": ["Kompetenz", "Legen Sie die Kompetenz aller fest, die die KI-Leistung beeinflussen, sichern Sie sie durch Ausbildung, Schulung oder Erfahrung, prüfen Sie, ob Lücken geschlossen wurden, und bewahren Sie Nachweise auf."]
  "7.3": ["Bewusstsein", "Wer unter Ihrer Aufsicht arbeitet, muss die KI-Politik, den eigenen Beitrag zum AIMS und die Folgen von Verstößen kennen."]
  "7.4": ["Kommunikation", "Legen Sie fest, was intern und extern über das KI-Managementsystem mitgeteilt wird, wann, an wen und wie."]
  "7.5": ["Dokumentierte Information", "Führen Sie die für das AIMS nötigen Dokumente und Aufzeichnungen (7.5.1), geben Sie sie ordentlich frei (7.5.2) und lenken Sie sie (7.5.3)."]
  "7.5.1": ["Nötige Dokumentation", "Das AIMS muss die von der Norm verlangten und die von Ihnen für nötig gehaltenen Dokumente und Aufzeichnungen enthalten."]
  "7.5.2": ["Dokumente erstellen und aktualisieren", "Geben Sie jedem neuen oder geänderten AIMS-Dokument eine klare Kennzeichnung und ein passendes Format und lassen Sie es prüfen und freigeben."]
  "7.5.3": ["Lenkung von Dokumenten und Aufzeichnungen", "Halten Sie AIMS-Dokumente und Aufzeichnungen verfügbar und schützen Sie sie vor Abfluss, Missbrauch und Veränderung. Lenken Sie Zugriff, Ablage, Versionen, Aufbewahrung und Entsorgung, auch für externe Dokumente, etwa eines Modellanbieters."]
  "8.1": ["Betriebliche Planung und Steuerung", "Betreiben Sie die geplanten Prozesse und Maßnahmen nach festen Kriterien und überwachen Sie deren Wirkung. Steuern Sie geplante Änderungen und relevante externe Leistungen, behandeln Sie ungewollte Änderungen und belegen Sie alles ausreichend."]
  "8.2": ["KI-Risikobeurteilungen durchführen", "Beurteilen Sie KI-Risiken in geplanten Abständen und bei jeder vorgeschlagenen oder eingetretenen wesentlichen Änderung und bewahren Sie alle Ergebnisse auf."]
  "8.3": ["KI-Risikobehandlung umsetzen", "Setzen Sie den KI-Risikobehandlungsplan um, prüfen Sie seine Wirkung und bewahren Sie die Ergebnisse auf. Behandeln Sie neue Risiken, überarbeiten Sie unwirksame Behandlungen und aktualisieren Sie den Plan."]
  "8.4": ["Folgenabschätzungen durchführen", "Schätzen Sie die Folgen von KI-Systemen in geplanten Abständen und bei vorgeschlagenen wesentlichen Änderungen ab und bewahren Sie alle Ergebnisse auf."]
  "9.1": ["Überwachung, Messung, Analyse und Bewertung", "Legen Sie fest, was mit welchen gültigen Methoden wann überwacht, gemessen und analysiert wird. Bewerten Sie die Leistung des AIMS und bewahren Sie die Ergebnisse auf."]
  "9.2": ["Internes Audit", "Auditieren Sie das AIMS in geplanten Abständen (9.2.1) nach einem Programm mit unparteiischen Auditoren (9.2.2)."]
  "9.2.1": ["Zweck interner Audits", "Auditieren Sie in geplanten Abständen, ob das AIMS die Norm und Ihre Regeln erfüllt und wirksam betrieben wird."]
  "9.2.2": ["Internes Auditprogramm", "Führen Sie ein Auditprogramm mit Häufigkeit, Methoden, Zuständigkeiten und Berichten, ausgerichtet an Prozessbedeutung und früheren Ergebnissen. Setzen Sie je Audit Ziele, Kriterien und Umfang, wählen Sie unparteiische Auditoren, berichten Sie der Leitung und bewahren Sie Nachweise auf."]
  "9.3": ["Managementbewertung", "Die oberste Leitung muss das AIMS in geplanten Abständen bewerten (9.3.1), festgelegte Eingaben berücksichtigen (9.3.2) und ihre Beschlüsse festhalten (9.3.3)."]
  "9.3.1": ["Managementbewertungen durchführen", "Die oberste Leitung muss in geplanten Abständen bewerten, ob das AIMS noch geeignet, angemessen und wirksam ist."]
  "9.3.2": ["Eingaben der Managementbewertung", "Die Bewertung muss frühere Maßnahmen, geänderte Themen und Bedürfnisse interessierter Parteien, die AIMS-Leistung und Verbesserungschancen abdecken. Zur Leistung zählen Trends bei Nichtkonformitäten, Korrekturmaßnahmen, Messungen und Auditergebnissen."]
  "9.3.3": ["Ergebnisse der Managementbewertung", "Die Bewertung muss zu nachweisbaren Beschlüssen über Verbesserungen und nötige Änderungen des AIMS führen."]
  "10.1": ["Fortlaufende Verbesserung", "Machen Sie das KI-Managementsystem fortlaufend geeigneter, angemessener und wirksamer."]
  "10.2": ["Nichtkonformität und Korrekturmaßnahmen", "Wird eine Anforderung verfehlt, beheben Sie Fehler und Folgen, ermitteln die Ursache, suchen ähnliche Fälle und verhindern eine Wiederholung. Prüfen Sie die Wirkung und dokumentieren Sie Problem, Maßnahmen und Ergebnisse."]
  "A.2.2": ["Richtlinie für Entwicklung und Nutzung von KI", "Dokumentieren Sie in einer Richtlinie, wie die Organisation KI-Systeme entwickelt oder nutzt."]
  "A.2.3": ["Abstimmung mit anderen Richtlinien", "Ermitteln Sie, welche anderen Richtlinien von Ihren KI-Zielen berührt werden oder für sie gelten."]
  "A.2.4": ["Überprüfung der KI-Politik", "Überprüfen Sie die KI-Politik in geplanten Abständen und bei Bedarf, damit sie geeignet, angemessen und wirksam bleibt."]
  "A.3.2": ["KI-Rollen und Verantwortlichkeiten", "Definieren und verteilen Sie die Verantwortung für KI nach dem Bedarf der Organisation."]
  "A.3.3": ["Meldung von Bedenken", "Schaffen Sie einen Weg, in jeder Lebensphase eines KI-Systems Bedenken zur Rolle der Organisation zu melden."]
  "A.4.2": ["Dokumentation der Ressourcen", "Ermitteln und dokumentieren Sie die Ressourcen für jede Lebensphase eines KI-Systems und Ihre übrigen KI-Aktivitäten."]
  "A.4.3": ["Datenressourcen", "Dokumentieren Sie die Daten, die jedes KI-System nutzt."]
  "A.4.4": ["Werkzeuge", "Dokumentieren Sie die Werkzeuge jedes KI-Systems, etwa Algorithmen, Modelle und Mittel für Datenaufbereitung, Optimierung, Bewertung und Bereitstellung."]
  "A.4.5": ["System- und Rechenressourcen", "Dokumentieren Sie die Systeme und Rechenressourcen jedes KI-Systems."]
  "A.4.6": ["Personal", "Dokumentieren Sie Personen und Kompetenzen über das Leben eines KI-Systems, von Entwicklung und Integration bis zu Betrieb, Änderung, Wartung und Stilllegung."]
  "A.5.2": ["Prozess der Folgenabschätzung", "Richten Sie einen Prozess ein, der mögliche Folgen eines KI-Systems für Einzelne, Gruppen und Gesellschaft über seinen Lebenszyklus abschätzt."]
  "A.5.3": ["Folgenabschätzungen dokumentieren", "Dokumentieren Sie die Ergebnisse der Folgenabschätzungen für KI-Systeme und bewahren Sie sie für eine selbst festgelegte Frist auf."]
  "A.5.4": ["Folgen für Einzelne und Gruppen", "Bewerten und dokumentieren Sie, wie jedes KI-System über seinen Lebenszyklus Einzelne oder Gruppen treffen kann."]
  "A.5.5": ["Gesellschaftliche Folgen", "Bewerten und dokumentieren Sie, wie Ihre KI-Systeme über ihren Lebenszyklus die Gesellschaft beeinflussen können."]
  "A.6.1.2": ["Ziele verantwortungsvoller Entwicklung", "Dokumentieren Sie Ziele für eine verantwortungsvolle KI-Entwicklung und verankern Sie Maßnahmen dafür im Entwicklungszyklus."]
  "A.6.1.3": ["Prozesse verantwortungsvoller Entwicklung", "Definieren und dokumentieren Sie Ihre Prozesse, um KI-Systeme verantwortungsvoll zu entwerfen und zu entwickeln."]
  "A.6.2.2": ["Anforderungen und Spezifikation", "Spezifizieren und dokumentieren Sie die Anforderungen an jedes neue KI-System und jede wesentliche Erweiterung."]
  "A.6.2.3": ["Entwurf und Entwicklung dokumentieren", "Dokumentieren Sie, wie jedes KI-System gemäß Zielen, Anforderungen und Spezifikation entworfen und entwickelt wurde."]
  "A.6.2.4": ["Verifizierung und Validierung", "Definieren und dokumentieren Sie, wie und nach welchen Kriterien jedes KI-System verifiziert und validiert wird."]
  "A.6.2.5": ["Inbetriebnahme", "Erstellen Sie einen Einführungsplan und bestätigen Sie vor dem Start eines KI-Systems, dass die relevanten Anforderungen erfüllt sind."]
  "A.6.2.6": ["Betrieb und Überwachung", "Definieren und dokumentieren Sie, was jedes KI-System im Betrieb braucht. Decken Sie mindestens System- und Leistungsüberwachung, Reparaturen, Updates und Support ab."]
  "A.6.2.7": ["Technische Dokumentation", "Bestimmen Sie, welche technische Dokumentation etwa Nutzer, Partner und Behörden jeweils brauchen, und stellen Sie sie in geeigneter Form bereit."]
  "A.6.2.8": ["Ereignisprotokolle", "Legen Sie fest, in welchen Lebensphasen ein KI-System Ereignisse protokolliert; mindestens während der Nutzung muss es das tun."]
  "A.7.2": ["Daten für Entwicklung und Verbesserung", "Definieren, dokumentieren und befolgen Sie Prozesse zur Verwaltung der Daten für die KI-Entwicklung."]
  "A.7.3": ["Datenbeschaffung", "Bestimmen und dokumentieren Sie, wie die Daten Ihrer KI-Systeme beschafft und ausgewählt werden."]
  "A.7.4": ["Datenqualität", "Definieren und dokumentieren Sie Anforderungen an die Datenqualität und stellen Sie sicher, dass Entwicklungs- und Betriebsdaten der KI-Systeme sie erfüllen."]
  "A.7.5": ["Datenherkunft", "Definieren und dokumentieren Sie einen Prozess, der Herkunft und Verlauf Ihrer KI-Daten über das Leben von Daten und System festhält."]
  "A.7.6": ["Datenaufbereitung", "Definieren und dokumentieren Sie Ihre Methoden der Datenaufbereitung und die Kriterien für deren Wahl."]
  "A.8.2": ["Informationen für Nutzer", "Bestimmen Sie, was Nutzer über ein KI-System wissen müssen, und teilen Sie es ihnen mit."]
  "A.8.3": ["Externe Meldung nachteiliger Folgen", "Geben Sie interessierten Parteien einen Weg, Schäden durch ein KI-System zu melden."]
  "A.8.4": ["Mitteilung von Vorfällen", "Dokumentieren Sie einen Plan, wie Nutzer eines KI-Systems über Vorfälle informiert werden."]
  "A.8.5": ["Informationen für interessierte Parteien", "Ermitteln und dokumentieren Sie Ihre Berichtspflichten zu KI-Systemen gegenüber Parteien wie Behörden und Kunden."]
  "A.9.2": ["Prozesse verantwortungsvoller Nutzung", "Definieren und dokumentieren Sie Prozesse für die verantwortungsvolle Nutzung von KI-Systemen."]
  "A.9.3": ["Ziele verantwortungsvoller Nutzung und menschliche Aufsicht", "Bestimmen und dokumentieren Sie Ziele für die verantwortungsvolle KI-Nutzung, etwa Fairness, Rechenschaft, Transparenz, Zuverlässigkeit, Sicherheit und Datenschutz."]
  "A.9.4": ["Bestimmungsgemäße Nutzung", "Stellen Sie sicher, dass jedes KI-System nur wie vorgesehen und dokumentiert genutzt wird."]
  "A.10.2": ["Verantwortung zuweisen", "Teilen Sie die Verantwortung über das Leben eines KI-Systems zwischen Ihnen, Partnern, Lieferanten, Kunden und anderen Dritten auf."]
  "A.10.3": ["Lieferanten", "Stellen Sie mit einem Prozess sicher, dass Dienste, Produkte und Materialien von Lieferanten zu Ihrem Ansatz für verantwortungsvolle KI passen."]
  "A.10.4": ["Kunden", "Berücksichtigen Sie in Ihrem Ansatz für verantwortungsvolle KI die Erwartungen und Bedürfnisse der Kunden."]
