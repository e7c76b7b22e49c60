what-is-it:
  questions:
    - Was ist ISO 45001?
    - "45001 SGA Arbeitsschutz Bedeutung"
    - Ein Kunde fragt, ob wir ein zertifiziertes Arbeitsschutzsystem haben. Was ist das?
  answer: ISO 45001:2018 ist die internationale Norm für ein Managementsystem für Sicherheit und Gesundheit bei der Arbeit, das arbeitsbedingte Verletzungen und Erkrankungen verhindern soll. Danach ermitteln Sie Gefährdungen, senken Risiken, beteiligen Beschäftigte, erfüllen rechtliche Pflichten und lernen aus Vorfällen.
  steps:
    - Vergleichen Sie Ihre Arbeitsschutzorganisation mit den Abschnitten 4 bis 10.
mandatory:
  questions:
    - Ist ISO 45001 für Arbeitgeber allgemein gesetzlich vorgeschrieben?
    - "45001 gesetzliche Pflicht?"
    - Muss jeder Arbeitgeber das internationale Arbeitsschutzzertifikat machen?
  answer: ISO 45001 ist freiwillig, auch wenn Kunden und Ausschreibungen sie im Bau, in der Energiewirtschaft und in der Fertigung oft verlangen. Das Arbeitsschutzrecht gilt, ob Sie zertifiziert sind oder nicht.
  steps:
    - Prüfen Sie, was die Präqualifikationsverfahren Ihrer Kunden verlangen.
vs-law:
  questions:
    - Ersetzt eine Zertifizierung nach ISO 45001 die Einhaltung von OSHA oder anderem Arbeitsschutzrecht?
    - "45001 gleich Rechtskonformität?"
    - Wenn wir das Arbeitsschutzzertifikat haben, sind wir dann vor Kontrolleuren und Strafverfolgung geschützt?
  answer: ISO 45001 ersetzt nicht das Arbeitsschutzrecht und schützt nicht vor Kontrollen oder Strafverfolgung. Sie verlangt, dass Sie Ihre rechtlichen Pflichten ermitteln und prüfen, ob Sie sie erfüllen.
  steps:
    - Bewerten Sie die Einhaltung jeder rechtlichen Pflicht.
how-to-certify:
  questions:
    - Wie lassen wir uns nach ISO 45001 zertifizieren?
    - "45001 Einführung Schritte"
    - Ich soll uns das Arbeitsschutzzertifikat besorgen. Wo fange ich an?
  answer: Für ISO 45001 ermitteln Sie unter Beteiligung der Beschäftigten Gefährdungen und rechtliche Pflichten, führen Schutzmaßnahmen und Ziele ein und setzen sie um. Nach einer Bewertung der Einhaltung, einem internen Audit und einer Managementbewertung führt eine akkreditierte Zertifizierungsstelle ein zweistufiges Audit durch.
  steps:
    - Beginnen Sie mit einer Gap-Analyse und Ihren vorhandenen Gefährdungsbeurteilungen.
cost:
  questions:
    - Was kostet eine Zertifizierung nach ISO 45001?
    - "45001 Preis"
    - Was sollte ein kleiner Auftragnehmer für das Arbeitsschutzzertifikat einplanen?
  answer: Eine kleine Organisation zahlt für das Erstaudit nach ISO 45001 typischerweise mehrere Tausend Pfund, Euro oder Dollar, zuzüglich jährlicher Überwachung. Die Gebühren steigen mit Beschäftigtenzahl, Standorten und Gefährdungsgrad; Beratung, Schulungen und bauliche oder technische Verbesserungen kommen hinzu.
  steps:
    - Holen Sie drei Angebote akkreditierter Stellen für den Dreijahreszyklus ein.
time:
  questions:
    - Wie lange dauert es bis ISO 45001?
    - "45001 Zertifizierung Zeitplan"
    - Eine Ausschreibung verlangt das Arbeitsschutzzertifikat. Wie schnell könnten wir es haben?
  answer: ISO 45001 dauert typischerweise vier bis zwölf Monate, je nach Größe, Gefährdungen und danach, wie gut Sie das Arbeitsschutzrecht schon erfüllen. Vor dem abschließenden Audit brauchen Sie Aufzeichnungen aus dem Betrieb, ein internes Audit und eine Managementbewertung.
  steps:
    - Buchen Sie die Zertifizierungsstelle, sobald Ihre Gap-Analyse fertig ist.
auditor-wants:
  questions:
    - Worauf achtet ein ISO 45001-Auditor?
    - "45001 Audit Checkliste"
    - Bald kommt der Auditor für die Arbeitsschutzzertifizierung. Was sollten wir bereithalten?
  answer: ISO 45001-Auditoren prüfen meist Gefährdungsbeurteilungen, Rechtskonformität, Konsultation der Beschäftigten, Schulungen, Fremdfirmensteuerung, Übungen, Vorfalluntersuchungen, interne Audits und die Managementbewertung. Sie beobachten die tatsächliche Arbeit und befragen die oberste Leitung, Beschäftigte und deren Arbeitsschutzvertreter.
  steps:
    - Prüfen Sie, ob die Arbeit vor Ort Ihren Gefährdungsbeurteilungen entspricht.
leadership:
  questions:
    - Was muss die oberste Leitung nach ISO 45001 tun?
    - "45001 Führung Verantwortlichkeiten"
    - Unsere Geschäftsführer meinen, Arbeitsschutz sei Sache der Sicherheitsfachkraft. Was erlegt die Norm ihnen auf?
  answer: ISO 45001 gibt der obersten Leitung die Gesamtverantwortung dafür, arbeitsbedingte Verletzungen und Erkrankungen zu verhindern. Sie muss Ressourcen bereitstellen, eine Sicherheitskultur anführen, die Beteiligung der Beschäftigten unterstützen und Personen, die Gefährdungen oder Vorfälle melden, vor Repressalien schützen.
  steps:
    - Bewahren Sie Nachweise über Begehungen und Arbeitsschutzentscheidungen der Leitung auf.
policy:
  questions:
    - Was muss eine Politik nach ISO 45001 enthalten?
    - SGA-Politik Verpflichtungen
    - Ich entwerfe unsere Arbeitsschutzerklärung für die Zertifizierung. Was muss drinstehen?
  answer: Eine Politik nach ISO 45001 muss zu sicheren und gesunden Bedingungen, zur Erfüllung rechtlicher und anderer Anforderungen, zur Beseitigung von Gefährdungen und Senkung von Risiken, zur fortlaufenden Verbesserung sowie zur Konsultation und Beteiligung der Beschäftigten verpflichten. Sie muss schriftlich vorliegen, den Rahmen für Ihre Ziele bilden und bekannt gemacht werden.
  steps:
    - Konsultieren Sie die Beschäftigten zum Entwurf.
consultation-vs-participation:
  questions:
    - Was ist in ISO 45001 der Unterschied zwischen Konsultation und Beteiligung?
    - "45001 Abschnitt 5.4 Konsultation vs. Beteiligung"
    - Wann fragen wir Mitarbeiter beim Arbeitsschutz nur nach ihrer Meinung, und wann müssen sie mitentscheiden?
  answer: In ISO 45001 heißt Konsultation, vor einer Entscheidung Meinungen einzuholen, und Beteiligung, an der Entscheidung mitzuwirken. Beschäftigte ohne Führungsaufgaben werden zu Themen wie Politik, Zielen und Audits konsultiert und wirken beim Ermitteln von Gefährdungen, bei der Wahl von Schutzmaßnahmen und beim Untersuchen von Vorfällen mit.
  steps:
    - Legen Sie fest, wie Beschäftigte bei jedem Thema einbezogen werden.
hazard-vs-risk:
  questions:
    - Was ist in ISO 45001 der Unterschied zwischen Gefährdung und Risiko?
    - Gefährdung vs. Risiko
    - Bewerte ich auf unserem Arbeitsschutzformular den nassen Boden oder die Möglichkeit zu stürzen, und wie heißt was?
  answer: In ISO 45001 ist eine Gefährdung eine Quelle, die zu Verletzung oder Erkrankung führen kann, etwa ein nasser Boden. Das Risiko verbindet die Wahrscheinlichkeit des schädlichen Ereignisses oder der Exposition mit der möglichen Schwere des Schadens.
  steps:
    - Listen Sie zuerst die Gefährdungen auf und beurteilen Sie dann das jeweilige Risiko.
hazard-identification:
  questions:
    - Wie ermitteln wir Gefährdungen nach ISO 45001?
    - Gefährdungsermittlung HIRA Anforderungen
    - Wie stelle ich sicher, dass wir bei der Arbeit alles erkannt haben, was jemanden verletzen könnte?
  answer: ISO 45001 verlangt eine laufende, vorausschauende Ermittlung von Gefährdungen, die Arbeitsorganisation, soziale Faktoren, Routine- und Nicht-Routineaufgaben, menschliche Faktoren, frühere Vorfälle, Notfälle und Änderungen abdeckt. Berücksichtigen Sie alle Betroffenen, auch Fremdfirmen, Besucher und Nachbarn, und beteiligen Sie die Beschäftigten.
  steps:
    - Beobachten Sie die Arbeit, auch Reinigung und Instandhaltung, gemeinsam mit denen, die sie ausführen.
psychosocial:
  questions:
    - Deckt ISO 45001 psychische Gesundheit und Stress ab?
    - psychosoziale Gefährdungen in 45001 enthalten
    - Gehören Überlastung und Mobbing in unsere Gefährdungsbeurteilungen?
  answer: ISO 45001 verlangt, dass die Ermittlung von Gefährdungen psychosoziale Faktoren abdeckt, darunter Arbeitslast, Arbeitszeiten, Mobbing und Belästigung. ISO 45003 gibt freiwillige Anleitung zum Umgang damit.
  steps:
    - Fragen Sie Beschäftigte nach Stressquellen und beurteilen Sie diese.
hierarchy:
  questions:
    - Was ist die Maßnahmenhierarchie in ISO 45001?
    - Maßnahmenhierarchie Reihenfolge
    - Wir haben bei der Arbeit eine Gefahr entdeckt. In welcher Reihenfolge sollten wir Gegenmittel prüfen?
  answer: "Die Maßnahmenhierarchie von ISO 45001 lautet: die Gefährdung beseitigen, durch etwas weniger Gefährliches ersetzen, technische Maßnahmen einsetzen und die Arbeit umorganisieren, administrative Maßnahmen einschließlich Schulung einsetzen und zuletzt persönliche Schutzausrüstung verwenden."
  steps:
    - Dokumentieren Sie, warum höherrangige Optionen nicht machbar waren.
contractors:
  questions:
    - Was verlangt ISO 45001 bei Fremdfirmen?
    - Fremdfirmenmanagement Arbeitsschutz 45001
    - Eine externe Firma kommt, um unser Dach zu reparieren. Was müssen wir beim Arbeitsschutz tun?
  answer: ISO 45001 verlangt, dass Sie Fremdfirmen nach Arbeitsschutzkriterien auswählen, mit ihnen die Risiken ermitteln und beherrschen, die jede Seite für die andere und für Dritte schafft, und sicherstellen, dass sie die Anforderungen Ihres Systems erfüllen.
  steps:
    - Prüfen Sie deren Arbeitsverfahren, weisen Sie sie ein und kontrollieren Sie die Arbeit.
near-miss:
  questions:
    - Verlangt ISO 45001, dass Beinaheunfälle gemeldet und untersucht werden?
    - Beinaheunfall Meldung Pflicht 45001
    - Ein Gabelstapler hätte fast jemanden angefahren, aber niemand wurde verletzt. Müssen wir dem nachgehen?
  answer: ISO 45001 behandelt Beinaheunfälle als Vorfälle; Ihr Prozess muss daher deren Meldung, Untersuchung und Folgemaßnahmen abdecken. Die Tiefe sollte dem Schaden entsprechen, der hätte entstehen können.
  steps:
    - Machen Sie das Melden schnell und sagen Sie den Leuten, was sich geändert hat.
investigation:
  questions:
    - Wie müssen Vorfälle nach ISO 45001 untersucht werden?
    - Unfalluntersuchung Schritte 45001
    - Heute hat sich einer unserer Leute verletzt. Was verlangt unser Arbeitsschutzsystem als Nächstes?
  answer: ISO 45001 verlangt, dass Sie die Lage umgehend unter Kontrolle bringen, unter Beteiligung der Beschäftigten untersuchen und Grundursachen nach der Maßnahmenhierarchie beseitigen. Überprüfen Sie die Gefährdungsbeurteilungen, prüfen Sie die Wirksamkeit der Maßnahmen, dokumentieren Sie die Ergebnisse und teilen Sie sie den Beschäftigten mit.
  steps:
    - Versorgen Sie die Person, sichern Sie die Beweise und prüfen Sie gesetzliche Meldefristen.
documents:
  questions:
    - Welche Dokumente verlangt ISO 45001?
    - "45001 Pflichtdokumente und Aufzeichnungen"
    - Welche Unterlagen brauchen wir für das Arbeitsschutzzertifikat?
  answer: ISO 45001 verlangt in dokumentierter Form Anwendungsbereich, Politik, Rollen, Risiken und Beurteilungsmethoden, rechtliche Anforderungen, Ziele und Notfallpläne, aber kein Handbuch. Aufzeichnungen müssen Kompetenz, Kommunikation, Überwachung, die Bewertung der Einhaltung, Audits, Managementbewertungen, Vorfälle und Verbesserung abdecken.
  steps:
    - Ordnen Sie Ihre vorhandenen Arbeitsschutzunterlagen dieser Liste zu.
legal-assessment-enough:
  questions:
    - Genügt die gesetzliche Gefährdungsbeurteilung allein für ISO 45001?
  answer: Eine gesetzliche Gefährdungsbeurteilung ist eine gute Grundlage für ISO 45001, genügt allein aber selten. Die Norm umfasst auch Risiken und Chancen für das Managementsystem, soziale Faktoren, Auftragnehmer, Änderungen und die Beteiligung der Beschäftigten sowie Ziele, internes Audit und Managementbewertung.
  steps:
    - Vergleichen Sie Ihre Beurteilung mit Abschnitt 6.1.2 und schließen Sie die Lücken.
committee:
  questions:
    - Verlangt ISO 45001 selbst einen Arbeitsschutzausschuss?
  answer: ISO 45001 verlangt wirksame Konsultation und Beteiligung sowie die Unterstützung von Arbeitsschutzausschüssen durch die oberste Leitung, doch eine kleine Organisation kann Beschäftigte direkt einbeziehen. Nationales Recht verlangt oberhalb einer bestimmten Beschäftigtenzahl oft einen Ausschuss.
  steps:
    - Prüfen Sie die Schwelle in Ihrem Land.
home-working:
  questions:
    - Erfasst ISO 45001 Beschäftigte in Fernarbeit und im Homeoffice?
  answer: Nach ISO 45001 muss die Ermittlung von Gefährdungen Beschäftigte an Orten außerhalb Ihrer direkten Kontrolle einschließen, etwa in Wohnungen, Fahrzeugen und bei Kunden. Selbsteinschätzungen sind für das Homeoffice eine übliche, verhältnismäßige Methode.
  steps:
    - Berücksichtigen Sie Arbeitsplätze, Isolation, Arbeitszeiten und Fahrten.
worker-definition:
  questions:
    - Wer gilt nach ISO 45001 als Beschäftigter?
  answer: Beschäftigter ist nach ISO 45001 jeder, der unter Ihrer Kontrolle arbeitet, bezahlt oder unbezahlt. Dazu gehören Arbeitnehmer, Führungskräfte, die oberste Leitung, Leiharbeitskräfte, Auftragnehmer und Ehrenamtliche.
  steps:
    - Beziehen Sie alle in Einweisungen und Konsultation ein.
agency-worker-accident:
  questions:
    - Wer untersucht nach ISO 45001 den Unfall einer Leiharbeitskraft?
  answer: Nach ISO 45001 sind Leiharbeitskräfte, die unter Ihrer Kontrolle arbeiten, Ihre Beschäftigten, sodass Sie den Vorfall untersuchen und seine Ursachen angehen, idealerweise mit dem Verleiher. Wer ihn den Behörden oder dem Versicherer meldet, bestimmt das nationale Recht.
  steps:
    - Informieren Sie sofort den Verleiher und untersuchen Sie gemeinsam.
