what-is-it:
  questions:
    - Was ist ISO 42001?
    - ISO/IEC 42001 erklärt
    - Ein Kunde hat nach der ISO-Norm für KI gefragt. Was ist das?
  answer: ISO/IEC 42001, veröffentlicht im Dezember 2023, ist die internationale Norm für ein KI-Managementsystem. Sie stellt zertifizierbare Anforderungen daran, wie eine Organisation die Entwicklung, Bereitstellung oder Nutzung von KI steuert, einschließlich der Beurteilung von Risiken und Folgen für Menschen.
  steps:
    - Listen Sie Ihre KI-Systeme auf und entscheiden Sie, ob Sie ein Zertifikat brauchen.
mandatory:
  questions:
    - Ist ISO 42001 verpflichtend?
    - ISO 42001 für KI-Unternehmen gesetzlich vorgeschrieben?
    - Wir verkaufen ein KI-Produkt. Müssen wir laut Gesetz das ISO-Zertifikat für KI machen?
  answer: ISO 42001 ist eine freiwillige Norm, und die KI-Verordnung der EU verlangt sie nicht. Zur Pflicht wird sie, wenn ein Vertrag oder eine Ausschreibung sie fordert.
  steps:
    - Fragen Sie wichtige Kunden, ob sie sie erwarten.
who-for:
  questions:
    - Für wen ist ISO 42001 gedacht, und lohnt sie sich?
    - ISO 42001 Vorteile wer braucht sie
    - Wie entscheiden wir, ob sich der Aufwand für ein KI-Zertifikat für unsere Firma lohnt?
  answer: ISO 42001 passt für jede Organisation, die KI entwickelt, anbietet oder nutzt. Die Zertifizierung lohnt sich vor allem, wenn Sie KI an große oder regulierte Kunden verkaufen, die eine unabhängige Bestätigung wollen; wer KI wenig nutzt, übernimmt oft nur ihre Praktiken.
  steps:
    - Zählen Sie die Geschäfte und Fragebögen, in denen danach gefragt wird.
how-to-certify:
  questions:
    - Wie lassen wir uns nach ISO 42001 zertifizieren?
    - ISO 42001 Zertifizierung Schritte
    - Wir haben uns für das KI-Zertifikat entschieden. Wie geht es jetzt weiter?
  answer: Für ISO 42001 legen Sie Anwendungsbereich und KI-Politik fest, beurteilen Risiken und Folgen, setzen Maßnahmen um und schließen dann ein internes Audit und eine Managementbewertung ab. Es folgen durch eine Zertifizierungsstelle ein Bereitschaftsaudit der Stufe 1 und ein Praxisaudit der Stufe 2.
  steps:
    - Führen Sie eine Gap-Analyse durch und holen Sie Angebote akkreditierter Stellen ein.
time:
  questions:
    - Wie lange dauert eine Zertifizierung nach ISO 42001?
    - ISO 42001 Zeitplan
    - Ein Kunde will bald unser KI-Zertifikat sehen. Wie viele Monate sollten wir einplanen?
  answer: Die Zertifizierung nach ISO 42001 dauert häufig sechs bis zwölf Monate, mit einem funktionierenden System nach ISO 27001 und engem Anwendungsbereich etwa drei bis sechs. Vor Stufe 2 brauchen Sie genug Aufzeichnungen, um den Betrieb des Systems zu belegen.
  steps:
    - Buchen Sie den Auditor früh.
cost:
  questions:
    - Was kostet eine Zertifizierung nach ISO 42001?
    - ISO 42001 Preis
    - Was sollte eine kleine Firma für das KI-Zertifikat einplanen?
  answer: Das erste Audit nach ISO 42001 kostet eine kleine Organisation typischerweise mehrere Tausend bis wenige Zehntausend Euro oder Dollar, je nach Beschäftigtenzahl, KI-Rollen und Komplexität. Arbeitszeit, Beratung und jährliche Überwachungsaudits kommen hinzu.
  steps:
    - Holen Sie drei Angebote für den gesamten Dreijahreszyklus ein.
ai-act-compliance:
  questions:
    - Erfüllen wir mit einer Zertifizierung nach ISO 42001 die KI-Verordnung der EU?
    - begründet ISO 42001 Konformitätsvermutung für AI Act?
    - Wenn wir das KI-Zertifikat haben, können wir das europäische KI-Gesetz abhaken?
  answer: Eine Zertifizierung nach ISO 42001 begründet keine Vermutung der Konformität mit der KI-Verordnung der EU. Sie liefert nützliche Governance, doch Verbote, Transparenzpflichten und Hochrisikoanforderungen der Verordnung sind für jedes System gesondert zu erfüllen.
  steps:
    - Stufen Sie jedes System nach der Verordnung ein und nehmen Sie deren Pflichten in Ihre Anforderungen auf.
versus-ai-act:
  questions:
    - Was ist der Unterschied zwischen ISO 42001 und der KI-Verordnung der EU?
    - ISO 42001 vs. AI Act
    - Es gibt eine KI-Norm und ein KI-Gesetz. Wie unterscheiden sie sich?
  answer: ISO 42001 ist eine freiwillige Norm dafür, wie eine Organisation KI nach eigenen Risikokriterien steuert. Die KI-Verordnung der EU ist bindendes Recht, das einzelne Systeme einstuft, manche Nutzungen verbietet und Geldbußen vorsieht.
  steps:
    - Nutzen Sie die Norm, um die gesetzlich geforderte Arbeit zu ordnen.
versus-27001:
  questions:
    - Was ist der Unterschied zwischen ISO 42001 und ISO 27001?
    - ISO 42001 vs. 27001
    - Wir haben das Sicherheitszertifikat. Was bringt das KI-Zertifikat zusätzlich?
  answer: ISO 27001 steuert die Informationssicherheit, ISO 42001 den verantwortungsvollen Umgang mit KI, einschließlich Fairness, Transparenz und Wirkungen auf Menschen. Beide haben dieselbe Gliederung, doch ISO 42001 ergänzt Folgenabschätzungen und 38 eigene Maßnahmen.
  steps:
    - Nutzen Sie Ihre Managementprozesse weiter und ergänzen Sie die KI-spezifischen Teile.
needs-27001:
  questions:
    - Brauchen wir ISO 27001 vor ISO 42001?
    - ISO 27001 Voraussetzung für 42001?
    - Müssen wir das Sicherheitszertifikat haben, bevor wir das KI-Zertifikat angehen?
  answer: ISO 42001 steht für sich allein und setzt keine Zertifizierung nach ISO 27001 voraus. ISO 27001 zu haben, spart Arbeit, weil beide denselben Aufbau haben.
  steps:
    - Fragen Sie Kunden, welches Zertifikat sie zuerst wollen.
requirements:
  questions:
    - Was sind die wichtigsten Anforderungen von ISO 42001?
    - ISO 42001 Kapitel 4 bis 10 Aufbau
    - "Kurz gesagt: Was verlangt die KI-Norm von uns?"
  answer: Die Abschnitte 4 bis 10 von ISO 42001 verlangen einen festgelegten Anwendungsbereich, Führung und eine KI-Politik, Risikobeurteilungen und Folgenabschätzungen, Risikobehandlung, Ziele, kompetente Personen, gesteuerten Betrieb, Überwachung, internes Audit, Managementbewertung und Verbesserung. Maßnahmen werden mit Bezug auf Anhang A ausgewählt.
  steps:
    - Beurteilen Sie Ihre Lücken Abschnitt für Abschnitt.
controls-count:
  questions:
    - Wie viele Maßnahmen hat ISO 42001?
    - ISO 42001 Anhang A Controls Liste
    - Was deckt die Liste der Schutzmaßnahmen hinten in der KI-Norm ab?
  answer: "Anhang A von ISO 42001 hat 38 Maßnahmen in neun Gruppen: Richtlinien, interne Organisation, Ressourcen, Folgenabschätzung, KI-Lebenszyklus, Daten, Informationen für interessierte Parteien, Nutzung von KI sowie Dritte und Kunden."
  steps:
    - Vergleichen Sie Ihre Risikobehandlung mit allen 38.
all-controls:
  questions:
    - Sind alle Maßnahmen aus Anhang A von ISO 42001 Pflicht?
    - müssen alle 38 KI-Controls umgesetzt werden?
    - Wir trainieren keine Modelle. Müssen wir trotzdem jede Schutzmaßnahme der KI-Norm anwenden?
  answer: ISO 42001 verlangt die Maßnahmen, die Ihre Risikobehandlung erfordert, abgeglichen mit Anhang A. Andere dürfen Sie mit Begründung in der Erklärung zur Anwendbarkeit ausschließen, und Sie dürfen eigene ergänzen.
  steps:
    - Nennen Sie für jeden Ausschluss einen konkreten Grund.
audit-evidence:
  questions:
    - Was will ein ISO 42001-Auditor sehen?
    - ISO 42001 Auditnachweise Vorbereitung
    - Nächsten Monat ist das KI-Zertifizierungsaudit. Was sollten wir bereithalten?
  answer: ISO 42001-Auditoren wählen meist einige KI-Systeme und verfolgen jedes durch Risikobeurteilung und Folgenabschätzung, Datenaufzeichnungen, Tests, Freigabe und Überwachung. Sie befragen auch Führungskräfte und prüfen internes Audit und Managementbewertung.
  steps:
    - Proben Sie diesen Pfad für Ihr riskantestes System.
scope:
  questions:
    - Wie legen wir den Anwendungsbereich für ISO 42001 fest?
    - AIMS Geltungsbereich ein Produkt
    - Muss das KI-Zertifikat alles abdecken, was wir tun, oder können wir wählen?
  answer: Der Anwendungsbereich nach ISO 42001 ist eine schriftliche Abgrenzung auf Grundlage Ihres Kontexts und der Anforderungen interessierter Parteien. Er darf auf bestimmte Produkte, Einheiten oder KI-Systeme begrenzt sein, doch darin gelten alle Abschnitte 4 bis 10.
  steps:
    - Nennen Sie die KI-Systeme, Ihre Rollen und die beteiligten Teams.
policy:
  questions:
    - Was muss eine KI-Politik nach ISO 42001 enthalten?
    - KI-Politik Anforderungen Vorlage
    - Wir haben eine Seite mit Regeln zur Chatbot-Nutzung. Was will die KI-Norm darüber hinaus in einer Politik?
  answer: Eine KI-Politik nach ISO 42001 muss zu Ihrem Zweck passen, den Rahmen für KI-Ziele bilden und zur Erfüllung geltender Anforderungen und zur fortlaufenden Verbesserung verpflichten. Die oberste Leitung legt sie fest, und sie wird intern bekannt gemacht; Mitarbeiterregeln für Chatbots allein genügen nicht.
  steps:
    - Ergänzen Sie Leitprinzipien und Verweise auf verwandte Richtlinien.
documents:
  questions:
    - Welche Dokumente sind für ISO 42001 Pflicht?
    - ISO 42001 Pflichtdokumentation Liste
    - Welche Unterlagen müssen wir für das KI-Zertifikat erstellen?
  answer: ISO 42001 verlangt Anwendungsbereich, KI-Politik, Ziele, Prozesse zur Risikobeurteilung und -behandlung, Erklärung zur Anwendbarkeit und Behandlungsplan. Führen Sie Aufzeichnungen über Risikobeurteilungen und Folgenabschätzungen, Kompetenz, Überwachung, Audits, Managementbewertungen und Korrekturmaßnahmen sowie das, was Ihre gewählten Maßnahmen erfordern.
  steps:
    - Erfassen Sie, was Sie schon haben, bevor Sie mehr schreiben.
risk-assessment:
  questions:
    - Wie führen wir eine KI-Risikobeurteilung für ISO 42001 durch?
    - ISO 42001 Risikomethodik
    - Wie sollten wir für das Zertifikat ermitteln, was mit unserer KI schiefgehen könnte?
  answer: Für ISO 42001 legen Sie Risikokriterien fest, ermitteln KI-Risiken, beurteilen deren Folgen für Organisation, Einzelne und Gesellschaft, gegebenenfalls samt Wahrscheinlichkeit, und priorisieren sie. Jede wiederholbare Methode genügt.
  steps:
    - Nutzen Sie die Risikoquellen in Anhang C als Anregung.
impact-assessment:
  questions:
    - Was ist eine Folgenabschätzung für KI-Systeme in ISO 42001?
    - KI-Folgenabschätzung Inhalt
    - Laut KI-Norm sollen wir untersuchen, wie unser Produkt auf Menschen wirkt. Was gehört dazu?
  answer: Eine Folgenabschätzung nach ISO 42001 untersucht, was ein KI-System durch Einsatz, bestimmungsgemäße Nutzung und vorhersehbaren Missbrauch bei Einzelnen, Gruppen und der Gesellschaft bewirken könnte. Sie müssen das Ergebnis dokumentieren und in die Risikobeurteilung einfließen lassen.
  steps:
    - Dokumentieren Sie Betroffene, Nutzen, Schäden, Gegenmaßnahmen und Aufsicht.
risk-vs-impact:
  questions:
    - Wie unterscheiden sich Risikobeurteilung und Folgenabschätzung in ISO 42001?
    - KI-Risikobeurteilung vs. Folgenabschätzung
    - Die KI-Norm verlangt zwei Bewertungen, die gleich klingen. Warum beide?
  answer: In ISO 42001 blickt die Folgenabschätzung nach außen auf die Folgen für Menschen und Gesellschaft, während die Risikobeurteilung Risiken für Ihre KI-Ziele bewertet und priorisiert. Beide sind vorgeschrieben, und die erste fließt in die zweite ein.
  steps:
    - Übernehmen Sie jede bedeutende Folge ins Risikoregister.
small-company:
  questions:
    - Kann sich ein kleines Unternehmen nach ISO 42001 zertifizieren lassen?
  answer: ISO 42001 kennt keine Mindestgröße, und die Prozesse richten sich nach Ihren KI-Risiken. Eine Person kann mehrere Rollen innehaben, sofern interne Audits unparteiisch bleiben.
  steps:
    - Beginnen Sie mit einem Produkt im Anwendungsbereich.
users-only:
  questions:
    - Eignet sich ISO 42001 für Organisationen, die KI nur nutzen?
  answer: ISO 42001 gilt auch für Organisationen, die nur von anderen entwickelte KI nutzen. Sie bestimmen Ihre Rolle für jedes System und dürfen Entwicklungsmaßnahmen, die Ihre Risiken nicht erfordern, mit Begründung ausschließen.
  steps:
    - Konzentrieren Sie sich auf verantwortungsvolle Nutzung, Lieferanten und Folgenabschätzung.
validity:
  questions:
    - Wie lange ist ein ISO 42001-Zertifikat gültig?
  answer: Ein ISO 42001-Zertifikat gilt drei Jahre, vorbehaltlich von Überwachungsaudits in jedem der beiden Zwischenjahre. Vor seinem Ablauf ist ein Rezertifizierungsaudit nötig.
  steps:
    - Planen Sie internes Audit und Managementbewertung vor jedem Audittermin ein.
integrate:
  questions:
    - Lässt sich ISO 42001 mit ISO 27001 integrieren?
  answer: ISO 42001 und ISO 27001 können als ein System laufen, mit gemeinsamer Dokumentenlenkung, gemeinsamem internem Audit, gemeinsamer Managementbewertung und gemeinsamen Korrekturmaßnahmen. Eine für beide akkreditierte Zertifizierungsstelle kann die Audits meist kombinieren.
  steps:
    - Achten Sie darauf, dass KI-Risiken, -Auswirkungen und -Maßnahmen sichtbar bleiben.
soa:
  questions:
    - Was ist die Erklärung zur Anwendbarkeit in ISO 42001?
  answer: Die Erklärung zur Anwendbarkeit nach ISO 42001 führt die benötigten Maßnahmen auf und begründet jede Aufnahme und jeden Ausschluss aus Anhang A. Sie folgt aus Ihrer KI-Risikobehandlung.
  steps:
    - Verknüpfen Sie jede Maßnahme mit einem Risiko oder einer Anforderung.
