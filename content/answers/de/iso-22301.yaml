what-is-it:
  questions:
    - Was ist ISO 22301?
    - "22301 BCMS Bedeutung"
    - Ein Kunde fragt, ob wir ein zertifiziertes Business-Continuity-System haben. Was ist das?
  answer: ISO 22301:2019 ist die internationale Norm für ein Business-Continuity-Managementsystem, das Produkte und Dienstleistungen während einer Störung auf akzeptablem Niveau aufrechterhält. Sie analysieren die Geschäftsauswirkungen, beurteilen Risiken, wählen Strategien, schreiben Pläne und üben sie.
  steps:
    - Listen Sie die Produkte und Dienstleistungen auf, deren Ausfall Sie sich am wenigsten leisten könnten.
mandatory:
  questions:
    - Ist ISO 22301 für Unternehmen allgemein gesetzlich vorgeschrieben?
    - "22301 gesetzliche Pflicht?"
    - Muss jede Firma das Business-Continuity-Zertifikat machen?
  answer: ISO 22301 ist freiwillig. Kunden können sie vertraglich fordern, und regulierte Branchen wie Finanzwesen und kritische Infrastruktur haben oft eigene Kontinuitätspflichten, die sich mit ihr gut ordnen lassen.
  steps:
    - Prüfen Sie Ihre Verträge und Branchenregeln.
how-to-certify:
  questions:
    - Wie lassen wir uns nach ISO 22301 zertifizieren?
    - "22301 Einführung Schritte"
    - Ich soll uns das Continuity-Zertifikat besorgen. In welcher Reihenfolge gehe ich vor?
  answer: Für ISO 22301 legen Sie Anwendungsbereich und Politik fest, führen Business-Impact-Analyse und Risikobeurteilung durch, wählen Strategien, schreiben Pläne und üben sie. Nach einem internen Audit und einer Managementbewertung führt eine akkreditierte Zertifizierungsstelle ein zweistufiges Audit durch.
  steps:
    - Stimmen Sie zuerst den Anwendungsbereich mit der obersten Leitung ab.
bc-vs-dr:
  questions:
    - Was ist der Unterschied zwischen Business Continuity nach ISO 22301 und Disaster Recovery?
    - BCP vs. DRP
    - Ein Kunde fragt nach unserem Plan zur Fortführung des Geschäfts und unserem Plan zur Wiederherstellung der IT. Wie unterscheiden sich die beiden?
  answer: Business Continuity hält vorrangige Produkte und Dienstleistungen am Laufen und betrifft neben der Technik auch Menschen, Räumlichkeiten und Lieferanten. Disaster Recovery stellt IT-Systeme und Daten wieder her; es ist ein Teil der Kontinuität und erfüllt ISO 22301 allein nicht.
  steps:
    - Leiten Sie die IT-Wiederherstellungsziele aus dem Bedarf des Geschäfts ab.
vs-27001:
  questions:
    - Wie unterscheidet sich ISO 22301 von ISO 27001?
    - "22301 vs. 27001"
    - Das Zertifikat zur Informationssicherheit haben wir schon. Was bringt das Continuity-Zertifikat zusätzlich?
  answer: ISO 27001 schützt Informationen, und ihre Kontinuitätsmaßnahmen betreffen die Sicherheit bei Störungen und die IKT-Bereitschaft. ISO 22301 deckt die Kontinuität ganzer Produkte und Dienstleistungen ab, mit vollständiger Auswirkungsanalyse, Strategien, Plänen und Übungen; keines der Zertifikate setzt das andere voraus oder ersetzt es.
  steps:
    - Nutzen Sie Audits, Bewertungen und Dokumentenlenkung für beide gemeinsam.
auditor-wants:
  questions:
    - Worauf achtet ein ISO 22301-Auditor?
    - "22301 Audit Checkliste"
    - Der Continuity-Auditor kommt. Was sollte ich zur Hand haben?
  answer: ISO 22301-Auditoren folgen meist dem roten Faden von Auswirkungsanalyse und Risikobeurteilung zu Strategien, Plänen und Übungsberichten und prüfen, ob die Wiederanlaufzeiten durchgehend übereinstimmen. Sie befragen auch Mitglieder des Notfallteams und prüfen interne Audits und Managementbewertungen.
  steps:
    - Verfolgen Sie eine vorrangige Tätigkeit durch all diese Dokumente.
documents:
  questions:
    - Welche Dokumente verlangt ISO 22301?
    - "22301 Pflichtdokumente Liste"
    - Welche Unterlagen brauchen wir für das Continuity-Zertifikat?
  answer: Die Kerndokumente von ISO 22301 sind Anwendungsbereich, rechtliche Anforderungen, Politik, Ziele sowie Kontinuitätspläne und -verfahren; ein Handbuch ist nicht vorgeschrieben. Führen Sie Aufzeichnungen über Kompetenz, Übungen, Überwachung, Audits, Bewertungen und Korrekturmaßnahmen; Auditoren erwarten auch Auswirkungsanalyse und Risikobeurteilung schriftlich.
  steps:
    - Gleichen Sie Ihre Unterlagen mit dieser Liste ab.
bia-what:
  questions:
    - Was ist eine Business-Impact-Analyse in ISO 22301?
    - BIA Bedeutung
    - Wir sollen herausfinden, welcher Ausfall uns am meisten wehtäte. Was ist das für eine Übung?
  answer: Eine Business-Impact-Analyse nach ISO 22301 beurteilt, wie der Schaden aus der Störung jeder Tätigkeit mit der Zeit wächst. Sie ermittelt Ihre vorrangigen Tätigkeiten, wie schnell und mit welcher Kapazität sie wieder anlaufen müssen, und die dafür nötigen Ressourcen und Abhängigkeiten.
  steps:
    - Führen Sie sie durch, bevor Sie Wiederherstellungslösungen wählen.
bia-how:
  questions:
    - Wie führen wir eine Business-Impact-Analyse für ISO 22301 durch?
    - BIA Schritte und Fragen
    - Ich muss Abteilungsleiter zu Ausfällen befragen. Was muss ich von ihnen erfahren?
  answer: Legen Sie für eine Auswirkungsanalyse nach ISO 22301 Auswirkungsarten und Kriterien fest, listen Sie die Tätigkeiten hinter Ihren Produkten und Dienstleistungen auf und bewerten Sie für jede die Auswirkung eines Ausfalls im Zeitverlauf. Ermitteln Sie, wann sie untragbar wird, setzen Sie ein früheres Wiederanlaufziel und dokumentieren Sie Ressourcen und Abhängigkeiten.
  steps:
    - Verwenden Sie für jede Abteilung dieselben Zeitspannen.
    - Lassen Sie die Prioritäten von der obersten Leitung bestätigen.
bia-vs-risk:
  questions:
    - Was ist in ISO 22301 der Unterschied zwischen BIA und Risikobeurteilung?
    - BIA vs. Risikoanalyse
    - Wir listen schon auf, was schiefgehen könnte. Warum müssen wir auch noch die Wirkung von Ausfällen untersuchen?
  answer: In ISO 22301 fragt die Business-Impact-Analyse, wie sehr ein Stillstand im Zeitverlauf schadet, gleich aus welcher Ursache, und setzt Wiederanlaufprioritäten. Die Risikobeurteilung fragt, was diese vorrangigen Tätigkeiten stören könnte und welche Risiken zu behandeln sind; beide sind vorgeschrieben.
  steps:
    - Verknüpfen Sie jedes Risiko mit den Tätigkeiten, die es bedroht.
rto-rpo:
  questions:
    - Was ist in ISO 22301 der Unterschied zwischen RTO und RPO?
    - RTO vs. RPO
    - Ein Kundenformular fragt, wie schnell wir wieder laufen und wie viele Daten wir verlieren könnten. Was sind das für zwei Werte?
  answer: Das Recovery Time Objective (RTO) ist die Zielzeit für den Wiederanlauf einer Tätigkeit nach einer Störung; das Recovery Point Objective (RPO) gibt an, wie viel Datenverlust, gemessen in Zeit, Sie verkraften können. Das RTO bestimmt die Wiederherstellungsvorkehrungen, das RPO die Backup-Häufigkeit.
  steps:
    - Legen Sie beide für jeden vorrangigen Dienst fest und testen Sie sie.
mtpd:
  questions:
    - Was ist die MTPD in ISO 22301, und wie hängt sie mit dem RTO zusammen?
    - MTPD MAO vs. RTO
    - Wie nennt man die längste Zeit, die wir einen Ausfall überstehen könnten, und wie passt sie zu unserem Wiederanlaufziel?
  answer: In ISO 22301 ist die maximal tolerierbare Ausfallzeit (MTPD) die Zeit, nach der die Auswirkungen untragbar werden, wenn eine Tätigkeit nicht wieder aufgenommen wird. Das Recovery Time Objective muss innerhalb dieser Zeit liegen.
  steps:
    - Lassen Sie zwischen beiden einen Puffer für Verzögerungen.
required-rto:
  questions:
    - Welche Wiederanlaufzeit verlangt ISO 22301?
    - Standard-RTO 4 Stunden oder 24 Stunden 22301
    - Wie schnell müssen wir laut Continuity-Norm wieder laufen?
  answer: ISO 22301 legt keine Wiederanlaufzeiten fest. Sie leiten jede aus Ihrer Business-Impact-Analyse ab, vor dem Punkt, an dem der Schaden untragbar wird, und unter Berücksichtigung von Verträgen und Regulierung.
  steps:
    - Gleichen Sie Ihre Zielwerte mit Ihren Zusagen an Kunden ab.
plan-content:
  questions:
    - Was muss ein Business-Continuity-Plan nach ISO 22301 enthalten?
    - BCP Inhalt Vorlage
    - Ich muss aufschreiben, was wir im Katastrophenfall tun würden. Welche Abschnitte brauche ich?
  answer: Jeder Plan nach ISO 22301 nennt Zweck, Anwendungsbereich, Ziele, Rollen, Maßnahmen, Aktivierungskriterien, Abhängigkeiten, Ressourcen, Berichtswege und wie der Notbetrieb beendet wird. Zusammen müssen die Pläne auch das Wohl der Menschen, die Vermeidung weiterer Verluste und Auswirkungen auf die Umwelt behandeln.
  steps:
    - Setzen Sie die ersten Maßnahmen und Kontakte auf Seite eins.
exercise-frequency:
  questions:
    - Wie oft verlangt ISO 22301 Übungen?
    - BCP-Test Häufigkeit
    - Wie regelmäßig müssen wir unseren Notfallplan proben?
  answer: ISO 22301 verlangt Übungen in geplanten Abständen und nach wesentlichen Änderungen, legt aber keine Häufigkeit fest. Auditoren und Kunden erwarten meist mindestens eine pro Jahr.
  steps:
    - Stellen Sie ein Programm auf, das mit der Zeit jeden Plan abdeckt.
tabletop:
  questions:
    - Zählt eine Tabletop-Übung nach ISO 22301 als Übung?
    - Planbesprechung als BCP-Test zulässig
    - Können wir eine Katastrophe proben, indem wir sie im Besprechungsraum durchsprechen?
  answer: Eine Tabletop-Übung mit geplantem Szenario, Zielen und Bericht ist eine gültige Übung nach ISO 22301. Mit der Zeit muss Ihr Programm alle Strategien und Lösungen validieren, was eine Besprechung allein bei der technischen Wiederherstellung selten leistet.
  steps:
    - Kombinieren Sie Tabletop-Übungen mit praktischen Wiederherstellungstests.
crisis-vs-continuity:
  questions:
    - Wie unterscheiden sich Krisenmanagement, Vorfallreaktion und Business Continuity in der Praxis von ISO 22301?
  answer: Die Vorfallreaktion dämmt das unmittelbare Ereignis ein, Business Continuity hält vorrangige Tätigkeiten am Laufen, und Krisenmanagement ist der Umgang der Leitung mit strategischen Entscheidungen und dem Ruf. Nach ISO 22301 dürfen Sie das mit einem oder mehreren Teams abdecken.
  steps:
    - Legen Sie fest, wann welches Team übernimmt.
