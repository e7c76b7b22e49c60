what-is-it:
  questions:
    - Was ist ISO 14001?
    - "14001 UMS Bedeutung"
    - Ein Kunde fragt, ob wir ein zertifiziertes Umweltmanagementsystem haben. Was ist das?
  answer: ISO 14001 ist die internationale Norm für ein Umweltmanagementsystem. Danach ermitteln Sie, wie Ihre Tätigkeiten, Produkte und Dienstleistungen auf die Umwelt wirken, steuern die bedeutenden Auswirkungen, erfüllen Ihre bindenden Verpflichtungen und verbessern sich laufend.
  steps:
    - Listen Sie zunächst auf, wie Ihre Arbeit auf die Umwelt wirkt.
mandatory:
  questions:
    - Ist ISO 14001 für Unternehmen allgemein gesetzlich vorgeschrieben?
    - iso 14001 gesetzliche Pflicht?
    - Muss jede Fabrik das Umweltzertifikat haben?
  answer: ISO 14001 ist freiwillig, auch wenn Kunden und Ausschreibungen sie oft fordern und manche Genehmigungen ein Managementsystem verlangen. Das Umweltrecht gilt, ob Sie zertifiziert sind oder nicht.
  steps:
    - Prüfen Sie Ihre Verträge und Genehmigungsauflagen.
how-to-certify:
  questions:
    - Wie lassen wir uns nach ISO 14001 zertifizieren?
    - "14001 Einführung Schritte"
    - Ich habe die Aufgabe bekommen, das Umweltzertifikat zu holen. Wo fange ich an?
  answer: Für ISO 14001 ermitteln Sie Ihre Umweltaspekte und rechtlichen Pflichten, legen Politik, Ziele und Steuerungsmaßnahmen fest und setzen sie um. Nach einer Bewertung der Einhaltung, einem internen Audit und einer Managementbewertung führt eine akkreditierte Zertifizierungsstelle ein zweistufiges Audit durch.
  steps:
    - Beginnen Sie mit einer Standortbegehung und einer Gap-Analyse.
cost:
  questions:
    - Was kostet eine Zertifizierung nach ISO 14001?
    - "14001 Preis"
    - Was sollte eine Firma mit 30 Leuten für das Umweltzertifikat einplanen?
  answer: Ein kleiner Standort mit geringen Umweltauswirkungen zahlt für das Erstaudit nach ISO 14001 typischerweise einige Tausend Pfund, Euro oder Dollar, zuzüglich jährlicher Überwachung. Die Gebühren steigen mit Beschäftigtenzahl, Standorten und Umweltkomplexität; Beratung und das Schließen rechtlicher Lücken kommen hinzu.
  steps:
    - Holen Sie drei Angebote akkreditierter Stellen für den gesamten Zyklus ein.
time:
  questions:
    - Wie lange dauert es bis ISO 14001?
    - "14001 Zertifizierung Zeitplan"
    - Ein Kunde will, dass wir das Umweltzertifikat haben. Wie schnell schaffen wir das?
  answer: ISO 14001 dauert bei einer kleinen Organisation mit geringen Umweltauswirkungen typischerweise drei bis sechs Monate, bei komplexen Standorten bis zu einem Jahr oder mehr. Ein bestehendes System nach ISO 9001 verkürzt die Zeit; fehlende Genehmigungen verlängern sie.
  steps:
    - Prüfen Sie zuerst die Rechtskonformität, denn hier dauert die Behebung am längsten.
edition:
  questions:
    - Was ist die neueste Ausgabe von ISO 14001, und wann müssen wir umstellen?
    - iso 14001:2026 Übergangsfrist
    - Auf unserem Umweltzertifikat steht 2015 und ich höre, es gibt eine neue Version. Wie viel Zeit haben wir?
  answer: Berichten zufolge wurde am 15. April 2026 eine neue Ausgabe von ISO 14001 veröffentlicht, mit einer Übergangszeit von etwa drei Jahren. Clauseway hat das nicht anhand eines offiziellen Textes geprüft, und seine Antworten beschreiben die Ausgabe von 2015.
  steps:
    - Fragen Sie Ihre Zertifizierungsstelle nach ihrer Übergangsfrist.
vs-9001:
  questions:
    - Was ist der Unterschied zwischen ISO 14001 und ISO 9001?
    - "14001 vs. 9001"
    - Das Qualitätszertifikat haben wir schon. Was kommt beim Umweltzertifikat hinzu?
  answer: ISO 9001 steuert die Qualität für Kunden; ISO 14001 steuert die Auswirkungen auf die Umwelt. Dokumentenlenkung, Audits und Bewertungen haben beide gemeinsam, doch ISO 14001 ergänzt Umweltaspekte, bindende Verpflichtungen und deren Bewertung, die Lebenswegbetrachtung und die Notfallvorsorge.
  steps:
    - Erweitern Sie Ihr bestehendes System, statt ein zweites aufzubauen.
auditor-wants:
  questions:
    - Worauf achtet ein ISO 14001-Auditor?
    - "14001 Auditvorbereitung Checkliste"
    - Nächsten Monat kommt der Umweltauditor. Was sollte ich bereithalten?
  answer: ISO 14001-Auditoren prüfen meist Ihre Bewertung der Umweltaspekte, rechtliche Pflichten und die Bewertung ihrer Einhaltung, Ziele, Genehmigungen, Abfallnachweise, Notfallübungen, interne Audits und die Managementbewertung. Sie begehen auch den Standort und sehen sich Abfallbereiche, Chemikalienlager und Abflüsse an.
  steps:
    - Begehen Sie den Standort selbst und prüfen Sie, ob Genehmigungen und Abfallpapiere aktuell sind.
carbon-footprint:
  questions:
    - Verlangt ISO 14001 selbst eine CO2-Bilanz oder ein Netto-null-Ziel?
    - Netto-null Pflicht für 14001
    - Müssen wir für das Umweltzertifikat klimaneutral werden?
  answer: ISO 14001 verlangt weder CO2-Bilanz noch Netto-null-Zusage oder Kompensation. Sind Treibhausgasemissionen ein bedeutender Umweltaspekt oder Gegenstand einer bindenden Verpflichtung, müssen Sie sie steuern und überwachen.
  steps:
    - Bewerten Sie Energie und Reisen als Teil Ihrer Umweltaspekte.
policy:
  questions:
    - Was muss eine Umweltpolitik nach ISO 14001 enthalten?
    - Umweltpolitik Verpflichtungen
    - Ich schreibe unsere Erklärung zur Umwelt. Was muss drinstehen?
  answer: Eine Politik nach ISO 14001 muss zum Schutz der Umwelt einschließlich der Vermeidung von Verschmutzung, zur Erfüllung bindender Verpflichtungen und zur fortlaufenden Verbesserung des Systems verpflichten. Die oberste Leitung legt sie schriftlich fest, passend zu Ihren Auswirkungen und als Rahmen für Ihre Ziele.
  steps:
    - Ergänzen Sie Verpflichtungen, die auf Ihre wichtigsten Auswirkungen zugeschnitten sind.
objectives:
  questions:
    - Wie legen wir Umweltziele für ISO 14001 fest?
    - Umweltziele und Einzelziele Beispiele
    - Was für grüne Ziele erwartet der Auditor von uns?
  answer: Ziele nach ISO 14001 müssen schriftlich vorliegen, zur Politik passen, bedeutende Umweltaspekte und Verpflichtungen berücksichtigen und soweit machbar messbar sein, etwa 10 % weniger Abfall je Einheit. Jedes braucht Maßnahmen, Ressourcen, eine zuständige Person, einen Termin und Kennzahlen.
  steps:
    - Messen Sie einen Ausgangswert, bevor Sie den Zielwert festlegen.
aspect-impact:
  questions:
    - Was ist in ISO 14001 der Unterschied zwischen Umweltaspekt und Umweltauswirkung?
    - Umweltaspekt vs. Umweltauswirkung Beispiele
    - Unsere Umwelttabelle hat eine Spalte für Ursachen und eine für Wirkungen, und ich verwechsle sie. Was ist was?
  answer: In ISO 14001 ist ein Umweltaspekt der Teil einer Tätigkeit, eines Produkts oder einer Dienstleistung, der mit der Umwelt in Wechselwirkung steht, etwa das Verbrennen von Kraftstoff. Eine Auswirkung ist die daraus folgende Veränderung, ob gut oder schlecht, etwa Luftverschmutzung.
  steps:
    - Schreiben Sie jede Zeile als Tätigkeit, Aspekt, Auswirkung.
identify-aspects:
  questions:
    - Wie ermitteln wir Umweltaspekte für ISO 14001?
    - Verzeichnis Umweltaspekte und Auswirkungen erstellen
    - Wie liste ich alles auf, womit unser Betrieb auf die Umwelt wirkt?
  answer: Gehen Sie für ISO 14001 jede Tätigkeit, jedes Produkt und jede Dienstleistung durch und notieren Sie mit Blick auf den Lebensweg Emissionen, Einleitungen, Abfall, Bodenverunreinigung und Ressourcenverbrauch. Beziehen Sie Änderungen, nicht bestimmungsgemäße Zustände und vorhersehbare Notfälle ein und dokumentieren Sie die Aspekte und ihre Auswirkungen.
  steps:
    - Begehen Sie den Standort und sichten Sie Verbrauchsabrechnungen und Abfallnachweise.
significance:
  questions:
    - Wie entscheiden wir, welche Umweltaspekte nach ISO 14001 bedeutend sind?
    - bedeutende Umweltaspekte Bewertungskriterien
    - Wir haben fünfzig Punkte aufgelistet, wie wir auf die Umwelt wirken. Wie wählen wir die wichtigen aus?
  answer: ISO 14001 verlangt, dass Sie eigene Kriterien für die Bedeutung festlegen, dokumentieren und anwenden, und schreibt keine Bewertungsmethode vor. Gängige Kriterien sind Schwere, Ausmaß, Wahrscheinlichkeit, rechtliche Anforderungen und Anliegen interessierter Parteien.
  steps:
    - Legen Sie die Schwelle fest, bevor Sie bewerten.
life-cycle:
  questions:
    - Was bedeutet Lebenswegbetrachtung in ISO 14001?
    - "14001 Lebenswegbetrachtung Beispiele"
    - Der Auditor hat gefragt, was mit unserem Produkt passiert, bevor und nachdem es bei uns ist. Was sollen wir da betrachten?
  answer: Lebenswegbetrachtung heißt in ISO 14001, die Phasen zu berücksichtigen, die Sie steuern oder beeinflussen können, von Rohstoffen und Entwicklung bis zu Transport, Nutzung und Entsorgung. Wenden Sie sie beim Ermitteln von Aspekten, beim Entwickeln, beim Einkauf und bei der Information von Kunden an.
  steps:
    - Ergänzen Sie Ihre Bewertung der Umweltaspekte um vor- und nachgelagerte Phasen.
obligations:
  questions:
    - Was sind bindende Verpflichtungen in ISO 14001?
    - "14001 rechtliche und andere Anforderungen Bedeutung"
    - Welche Vorschriften sollen wir für das Umweltzertifikat im Blick behalten?
  answer: Bindende Verpflichtungen sind in ISO 14001 die mit Ihren Umweltaspekten verbundenen Gesetze und Genehmigungen sowie Verpflichtungen, die Sie selbst eingehen, etwa Verträge und Branchenkodizes. Sie müssen sie ermitteln, Zugang zu ihnen haben und klären, wie sie anzuwenden sind.
  steps:
    - Gehen Sie von Ihren Umweltaspekten und Genehmigungen aus.
evaluate-compliance:
  questions:
    - Wie und wie oft bewerten wir nach ISO 14001 die Einhaltung unserer Verpflichtungen?
    - "14001 Bewertung der Einhaltung 9.1.2"
    - Wir haben eine Liste der Umweltgesetze, aber der Auditor sagt, das reiche nicht. Was braucht es noch?
  answer: ISO 14001 verlangt, dass Sie in selbst festgelegter Häufigkeit prüfen, ob jede bindende Verpflichtung tatsächlich erfüllt ist, bei Defiziten handeln und die Ergebnisse aufbewahren. Eine Gesetzesliste genügt nicht; Sie brauchen Nachweise wie Überwachungsergebnisse und Abfallnachweise.
  steps:
    - Dokumentieren Sie zu jeder Verpflichtung Nachweis und Status.
documents:
  questions:
    - Welche Dokumente verlangt ISO 14001?
    - "14001 Pflichtdokumente Liste"
    - Was müssen wir für das Umweltzertifikat schriftlich festhalten?
  answer: ISO 14001:2015 verlangt in dokumentierter Form Anwendungsbereich, Politik, Risiken und Chancen, Umweltaspekte und Kriterien für ihre Bedeutung, bindende Verpflichtungen, Ziele sowie Betriebs- und Notfallprozesse. Aufzeichnungen müssen Kompetenz, Kommunikation, Überwachung, die Bewertung der Einhaltung, Audits, Managementbewertungen und Korrekturmaßnahmen abdecken.
  steps:
    - Gleichen Sie Ihre vorhandenen Unterlagen mit dieser Liste ab.
limits:
  questions:
    - Legt ISO 14001 Emissionsgrenzwerte oder Minderungsziele fest?
  answer: ISO 14001 legt weder Emissionsgrenzwerte noch Minderungsquoten fest. Grenzwerte ergeben sich aus Gesetzen und Genehmigungen, und Ihre Ziele und das Tempo der Verbesserung wählen Sie selbst.
  steps:
    - Setzen Sie Ziele für Ihre bedeutenden Umweltaspekte.
office:
  questions:
    - Kann ein kleines Unternehmen mit Bürobetrieb ISO 14001 erlangen?
  answer: ISO 14001 eignet sich für jede Organisation. Die Umweltaspekte eines Büros sind meist Energie, Reisen, Einkauf, IT-Geräte und Abfall, einschließlich solcher, die es nur beeinflussen kann, etwa die Heizung des Vermieters.
  steps:
    - Bitten Sie Ihren Vermieter um Angaben zu Energie und Abfall.
permit-missing:
  questions:
    - Können wir nach ISO 14001 zertifiziert werden, wenn eine Umweltgenehmigung fehlt oder gerade verlängert wird?
  answer: Der Betrieb ohne eine erforderliche Umweltgenehmigung verhindert normalerweise die Zertifizierung nach ISO 14001, auch wenn manche Stellen einen mit der Behörde vereinbarten Plan akzeptieren. Eine laufende Verlängerung ist meist hinnehmbar, wenn die alte Genehmigung nach örtlichem Recht solange fortgilt und Sie das nachweisen können.
  steps:
    - Holen Sie die schriftliche Bestätigung der Behörde ein und informieren Sie die Zertifizierungsstelle vor dem Audit.
public-report:
  questions:
    - Verlangt ISO 14001 selbst einen öffentlichen Umweltbericht?
  answer: ISO 14001 selbst verlangt keinen öffentlichen Bericht. Sie kommunizieren extern, wie es Ihr eigener Prozess und Ihre bindenden Verpflichtungen erfordern, und Ihre Aussagen müssen verlässlich sein.
  steps:
    - Prüfen Sie Genehmigungen und Verträge auf Berichtspflichten.
vs-emas:
  questions:
    - Wie unterscheidet sich EMAS von ISO 14001?
  answer: EMAS ist das freiwillige System der EU, das die Anforderungen von ISO 14001 enthält und eine erste Umweltprüfung, geprüfte Rechtskonformität, Mitarbeiterbeteiligung und eine validierte öffentliche Umwelterklärung ergänzt. Teilnehmer werden in ein amtliches Register eingetragen.
  steps:
    - Fragen Sie, ob der Kunde ISO 14001 als gleichwertig akzeptiert.
