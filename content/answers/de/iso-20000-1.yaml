what-is-it:
  questions:
    - Was ist ISO 20000-1?
    - iso 20000 Bedeutung
    - Eine Ausschreibung verlangt ein zertifiziertes IT-Service-Managementsystem. Was ist das?
  answer: ISO/IEC 20000-1:2018 ist die internationale Norm für ein Service-Managementsystem und wird meist für IT-Services genutzt. Sie regelt, wie Services geplant, gestaltet, geändert, erbracht und verbessert werden, einschließlich Service-Levels, Lieferanten, Incidents, Problems, Verfügbarkeit und Sicherheit.
  steps:
    - Listen Sie Ihre Services auf und vergleichen Sie Ihre Prozesse mit Abschnitt 8.
vs-itil:
  questions:
    - Was ist der Unterschied zwischen ISO 20000-1 und ITIL?
    - iso 20000 vs. itil
    - Unsere Service-Desk-Mitarbeiter haben ihre IT-Service-Prüfungen bestanden. Was ist beim Firmenzertifikat anders?
  answer: ISO 20000-1 ist ein Satz auditierbarer Anforderungen, nach denen eine Organisation zertifiziert werden kann. ITIL ist eine Sammlung von Leitlinien, in der Einzelpersonen Qualifikationen erwerben; es kann helfen, die Norm zu erfüllen, ist aber nicht vorgeschrieben.
  steps:
    - Ordnen Sie Ihre ITIL-Praktiken den Abschnitten der Norm zu.
vs-27001:
  questions:
    - Wie unterscheidet sich ISO 20000-1 von ISO 27001?
    - iso 20000 vs. 27001
    - Wir haben das Sicherheitszertifikat. Was bringt das für IT-Services zusätzlich?
  answer: Bei ISO 20000-1 geht es darum, Services auf vereinbartem Niveau zu erbringen, bei ISO 27001 um die Steuerung von Informationssicherheitsrisiken. Beide haben denselben Aufbau und überschneiden sich bei Änderungen, Vorfällen, Lieferanten und Kontinuität, doch keine setzt die andere voraus oder ersetzt sie.
  steps:
    - Betreiben Sie beide als ein integriertes System.
how-to-certify:
  questions:
    - Wie lassen wir uns nach ISO 20000-1 zertifizieren, und wie lange dauert das?
    - iso 20000 Zertifizierung Schritte Zeitplan
    - Wir brauchen das IT-Service-Zertifikat für eine Ausschreibung. Was gehört dazu?
  answer: "ISO 20000-1 dauert typischerweise sechs bis zwölf Monate: Legen Sie den Anwendungsbereich fest, schreiben Sie den Service-Management-Plan, betreiben Sie alle geforderten Prozesse und schließen Sie dann ein internes Audit und eine Managementbewertung ab. Anschließend führt eine akkreditierte Zertifizierungsstelle ein zweistufiges Audit durch."
  steps:
    - Beginnen Sie mit einer Gap-Analyse zu Abschnitt 8.
documents:
  questions:
    - Welche Dokumente verlangt ISO 20000-1?
    - iso 20000 Pflichtdokumente
    - Was müssen wir für das IT-Service-Zertifikat aufschreiben?
  answer: ISO 20000-1 verlangt Anwendungsbereich, Politik, Ziele, Service-Management-Plan, Richtlinien zu Änderungen und Informationssicherheit, Kontinuitätspläne, Prozesse, Serviceanforderungen, Kataloge, SLAs sowie Verträge und Vereinbarungen mit Lieferanten. Sie brauchen außerdem die von ihr geforderten Verfahren und Aufzeichnungen, die die Konformität belegen.
  steps:
    - Erfassen Sie anhand dieser Liste, was Sie schon haben.
catalogue:
  questions:
    - Was muss ein Servicekatalog nach ISO 20000-1 enthalten?
    - Servicekatalog Anforderungen
    - Wir brauchen eine Liste der IT-Services, die wir anbieten. Was sollte darin stehen?
  answer: Ein Servicekatalog nach ISO 20000-1 beschreibt die Services, ihre beabsichtigten Ergebnisse und die Abhängigkeiten zwischen ihnen. Kunden und Anwender müssen Zugang zu den relevanten Teilen haben.
  steps:
    - Beschreiben Sie jeden Service in den Worten des Kunden.
sla:
  questions:
    - Was muss ein SLA nach ISO 20000-1 enthalten?
    - iso 20000 Service Level Agreement Anforderungen
    - Was müssen wir mit Kunden schriftlich zur Leistung unserer IT-Services vereinbaren?
  answer: ISO 20000-1 verlangt, dass jeder Service von einem oder mehreren mit dem Kunden vereinbarten SLAs abgedeckt ist, die Zielwerte, Auslastungsgrenzen und Ausnahmen nennen. Sie berichten in geplanten Abständen über Leistung und Auslastung im Vergleich dazu; Vertragsstrafen sind nicht vorgeschrieben.
  steps:
    - Prüfen Sie, ob jeder Service im Anwendungsbereich abgedeckt ist.
targets:
  questions:
    - Welche Verfügbarkeit und Lösungszeiten verlangt ISO 20000-1?
    - iso 20000 99,9 % P1 Reaktionszeit
    - Wie schnell müssen wir laut IT-Service-Norm Störungen beheben, und wie viel Ausfallzeit ist erlaubt?
  answer: ISO 20000-1 schreibt weder eine Verfügbarkeitsquote noch eine Lösungszeit vor. Sie vereinbaren Zielwerte mit Kunden in SLAs, überwachen sie und berichten darüber.
  steps:
    - Setzen Sie Zielwerte, die Sie laut Ihren Daten erreichen können.
incident-vs-problem:
  questions:
    - Was ist in ISO 20000-1 der Unterschied zwischen Incident und Problem?
    - Incident- vs. Problem-Management
    - Derselbe Ausfall kommt immer wieder und wir schließen ständig Tickets. Was unterscheidet die Sofortbehebung von der dauerhaften?
  answer: In ISO 20000-1 ist ein Incident eine ungeplante Unterbrechung oder Minderung eines Service, die durch dessen Wiederherstellung bearbeitet wird; ein Problem ist die Ursache eines oder mehrerer Incidents. Das Problem-Management analysiert Trends, findet Grundursachen und handelt, um Wiederholungen zu verhindern.
  steps:
    - Legen Sie bei wiederholten oder schwerwiegenden Incidents einen Problem-Datensatz an.
change:
  questions:
    - Was verlangt ISO 20000-1 zum Change-Management?
    - iso 20000 Change-Prozess
    - Welche Schritte müssen wir befolgen, bevor wir einen laufenden IT-Service ändern?
  answer: ISO 20000-1 verlangt eine Änderungsrichtlinie, die festlegt, was gesteuert wird, welche Änderungskategorien es gibt und was als erhebliche Auswirkung gilt. Änderungen werden erfasst, klassifiziert, bewertet, genehmigt, getestet und terminiert, mit einem Plan zur Rücknahme oder Abhilfe bei Fehlschlag, und die Ergebnisse werden überprüft.
  steps:
    - Prüfen Sie aktuelle Änderungen stichprobenartig auf Genehmigungs- und Testnachweise.
cmdb:
  questions:
    - Verlangt ISO 20000-1 ein CMDB-Produkt?
    - CMDB-Tool Pflicht iso 20000
    - Müssen wir für die Zertifizierung eine spezielle Datenbank für unsere IT-Komponenten kaufen?
  answer: ISO 20000-1 verlangt Konfigurationsaufzeichnungen, aber kein CMDB-Produkt. Erfassen Sie für jedes Configuration Item, auch für Services, eindeutige Kennung, Typ, Beschreibung, Beziehungen und Status und überprüfen Sie die Richtigkeit in geplanten Abständen.
  steps:
    - Beginnen Sie mit den Komponenten, von denen jeder Service abhängt.
emergency-change:
  questions:
    - Wie werden Notfalländerungen nach ISO 20000-1 behandelt?
  answer: Nach ISO 20000-1 muss Ihre Änderungsrichtlinie Notfalländerungen und deren Steuerung festlegen. Üblich ist eine schnelle Genehmigung durch eine benannte Person, wobei die Aufzeichnung bald danach vervollständigt und überprüft wird.
  steps:
    - Benennen Sie Genehmigende für Zeiten außerhalb der Geschäftszeiten.
incident-vs-request:
  questions:
    - Was ist in ISO 20000-1 der Unterschied zwischen einer Störung und einer Serviceanfrage?
  answer: In ISO 20000-1 ist eine Störung (Incident) etwas Ausgefallenes oder Beeinträchtigtes, während eine Serviceanfrage etwas Routinemäßiges anfordert, etwa Zugang, Informationen oder eine vorab genehmigte Änderung. Beide müssen erfasst, klassifiziert, priorisiert und abgeschlossen werden.
  steps:
    - Geben Sie ihnen getrennte Ticketarten und Zielwerte.
who-can:
  questions:
    - Kann eine interne IT-Abteilung nach ISO 20000-1 zertifiziert werden?
  answer: ISO 20000-1 eignet sich für interne und kommerzielle Dienstleister jeder Größe. Ein internes Team behandelt die betreuten Geschäftsbereiche als seine Kunden und vereinbart mit ihnen Service Levels.
  steps:
    - Bestimmen Sie Ihre internen Kunden und Services.
