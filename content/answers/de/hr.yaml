screening-what:
  questions:
    - Welche Hintergrundprüfungen erwartet ISO 27001?
    - Überprüfung vor Einstellung Pre-Employment-Screening
    - Wir stellen ein und der Auditor will, dass Neue überprüft werden. Was sollten wir prüfen?
  answer: ISO 27001 erwartet eine Überprüfung, die rechtmäßig ist und im Verhältnis zur Rolle und den betroffenen Informationen steht. Identität, Referenzen und Qualifikationen sind die übliche Basis, bei sensiblen Rollen kommt mehr hinzu, soweit das nationale Recht es erlaubt.
  steps:
    - Legen Sie die Prüfungen für jede Art von Rolle fest.
criminal-everyone:
  questions:
    - Verlangt ISO 27001 von jedem Beschäftigten ein Führungszeugnis?
    - Führungszeugnis für alle Mitarbeiter Pflicht für ISO?
    - Müssen wir für unser Sicherheitszertifikat das ganze Team auf Vorstrafen prüfen?
  answer: ISO 27001 verlangt nicht für alle eine Vorstrafenprüfung. Die Überprüfung muss zum Risiko der Rolle passen und im Rahmen des Rechts bleiben, und viele Länder schränken solche Prüfungen ein.
  steps:
    - Dokumentieren Sie, welche Rollen eine brauchen und warum.
cv-retention:
  questions:
    - Wie lange dürfen wir Lebensläufe abgelehnter Bewerber nach der DSGVO aufbewahren?
    - Daten abgelehnter Bewerber Aufbewahrung
    - Die Stelle ist besetzt und wir haben noch 80 Bewerbungen. Wann müssen die weg?
  answer: Die DSGVO erlaubt, Bewerbungen nur so lange wie nötig aufzubewahren, und nennt keine Zahl. Üblich sind etwa sechs Monate, um Diskriminierungsklagen abzudecken, wobei die nationalen Leitlinien abweichen; ein Talentpool braucht meist die Zustimmung des Bewerbers.
  steps:
    - Nennen Sie die Frist in Ihren Datenschutzhinweisen für Bewerber.
jml:
  questions:
    - Was ist ein Joiner-Mover-Leaver-Prozess?
    - JML-Prozess Bedeutung
    - Der Auditor hat gefragt, wie wir mit Leuten umgehen, die kommen, die Stelle wechseln und gehen. Was erwartet er?
  answer: Ein Prozess für Eintritte, Wechsel und Austritte verknüpft jedes Personalereignis mit dem Gewähren, Ändern oder Entziehen von Zugängen und Geräten. Die Personalabteilung löst ihn aus, eine Führungskraft genehmigt, die IT setzt um, und eine datierte Aufzeichnung belegt jeden Schritt.
  steps:
    - Nutzen Sie je Person eine Checkliste oder ein Ticket, auch für externe Kräfte.
onboarding:
  questions:
    - Was sollte eine Compliance-Checkliste fürs Onboarding enthalten?
    - Sicherheitscheckliste neue Mitarbeiter
    - Nächste Woche fängt jemand an. Was muss erledigt sein, damit der Auditor zufrieden ist?
  answer: Eine Onboarding-Checkliste sollte die abgeschlossene Überprüfung, einen unterschriebenen Vertrag mit Vertraulichkeitsregelungen, die Bestätigung der Richtlinien, die Datenschutzhinweise, die Erstschulung, genehmigte rollenbasierte Zugänge und eine Aufzeichnung der ausgegebenen Geräte umfassen.
  steps:
    - Datieren Sie jeden Schritt und bewahren Sie die fertige Checkliste auf.
training-frequency:
  questions:
    - Wie oft müssen Beschäftigte eine Security-Awareness-Schulung machen?
    - Compliance-Schulung Häufigkeit Mitarbeiter
    - Alle haben beim Eintritt den Sicherheitskurs gemacht. Wann brauchen sie ihn wieder?
  answer: Übliche Praxis ist eine Sicherheitsschulung beim Eintritt und einmal jährlich, und PCI DSS verlangt das. ISO 27001 fordert regelmäßige Auffrischungen, ohne ein Intervall festzulegen.
  steps:
    - Legen Sie das Intervall in Ihrer Richtlinie fest und verfolgen Sie die Teilnahme.
offboarding:
  questions:
    - Was sollte eine Offboarding-Checkliste für Beschäftigte enthalten?
    - Checkliste Mitarbeiteraustritt
    - Jemand hat am Freitag seinen letzten Tag. Was müssen wir tun?
  answer: Deaktivieren Sie bei einem Austritt Konten und Sitzungen, ändern Sie gemeinsame Zugangsgeheimnisse, ziehen Sie Geräte, Schlüssel und Ausweise ein, übergeben Sie Dateien und Zuständigkeiten und erinnern Sie die Person an fortbestehende Vertraulichkeitspflichten. Dokumentieren Sie, wann jeder Schritt erledigt wurde.
  steps:
    - Prüfen Sie die Apps außerhalb des Single Sign-on.
leaver-deadline:
  questions:
    - Wie schnell müssen die Zugänge Ausgeschiedener entzogen werden?
    - Zugang gekündigter Mitarbeiter sperren 24 Stunden
    - Er ist gestern gegangen und sein Login funktioniert noch. Wie viel Zeit haben wir?
  answer: Entziehen Sie die Zugänge bis zum Ende des letzten Arbeitstags; Richtlinien erlauben häufig höchstens 24 Stunden. PCI DSS verlangt den sofortigen Entzug, während ISO 27001 keine Frist festlegt und Auditoren Sie an Ihrer eigenen messen.
  steps:
    - Bewahren Sie den Zeitstempel des Systems als Nachweis auf.
leaver-mailbox:
  questions:
    - Was sollten wir mit dem Postfach eines ehemaligen Mitarbeiters tun?
    - E-Mail nach Austritt Weiterleitung Aufbewahrung
    - Sie ist letzten Monat gegangen und Kunden schreiben ihr immer noch. Wie sollten wir mit ihrem Posteingang umgehen?
  answer: Sperren Sie die Anmeldung am Postfach der ausgeschiedenen Person, richten Sie eine automatische Antwort mit neuem Ansprechpartner ein, verschieben Sie benötigte Geschäftsunterlagen und schließen Sie es nach kurzer Zeit, üblicherweise ein bis drei Monate. Mehrere europäische Aufsichtsbehörden lehnen eine automatische Weiterleitung ab, und manche erwarten eine schnellere Schließung.
  steps:
    - Lassen Sie die Person vor dem Austritt private Nachrichten entfernen.
hr-audit-evidence:
  questions:
    - Was verlangt ein Auditor von der Personalabteilung?
    - HR-Nachweise ISO 27001 SOC 2 Audit
    - Ich leite die Personalabteilung und stehe im Auditplan. Was sollte ich mitbringen?
  answer: Auditoren verlangen von der Personalabteilung meist Listen der aktuellen Beschäftigten, Ein- und Austritte und prüfen dann stichprobenartig Überprüfungen, Verträge, Richtlinienbestätigungen, Schulungen und Austrittschecklisten. Sie fragen auch nach Organigramm, Stellenbeschreibungen und Disziplinarverfahren.
  steps:
    - Gleichen Sie die Austrittsdaten vorab mit den Aufzeichnungen der IT ab.
disciplinary-steps:
  questions:
    - Welche Schritte hat ein faires Disziplinarverfahren?
    - Disziplinarverfahren Schritte
    - Ein Mitarbeiter hat gegen unsere Regeln verstoßen. Wie gehen wir korrekt damit um?
  answer: In einem fairen Disziplinarverfahren wird zuerst untersucht, der Vorwurf schriftlich mitgeteilt, der Beschäftigte angehört, verhältnismäßig entschieden und ein Einspruch zugelassen. Das nationale Recht ergänzt Fristen und Rechte auf Begleitung oder auf Beteiligung eines Betriebsrats.
  steps:
    - Prüfen Sie vor Beginn die örtlichen Regeln und machen Sie Notizen.
monitoring-lawful:
  questions:
    - Wann darf ein Arbeitgeber Beschäftigte nach der DSGVO überwachen?
    - Mitarbeiterüberwachung legal
    - Der Chef will im Auge behalten, was die Leute an ihren Dienstrechnern tun. Welche Regeln gelten?
  answer: Nach der DSGVO braucht die Überwachung von Beschäftigten einen bestimmten Zweck und eine Rechtsgrundlage, darf nicht weiter gehen als nötig und muss den Beschäftigten erklärt werden. Das nationale Arbeitsrecht ergänzt oft Bedingungen, etwa die Zustimmung des Betriebsrats.
  steps:
    - Erwägen Sie zuerst mildere Mittel und schätzen Sie die Folgen ab.
monitoring-notice:
  questions:
    - Müssen wir Beschäftigte nach der DSGVO über routinemäßige Überwachung informieren?
    - EU-Mitarbeiter über Überwachung informieren Pflicht?
    - Wir protokollieren, was unsere europäischen Mitarbeiter in unseren Systemen tun. Müssen sie das erfahren?
  answer: Die DSGVO verlangt, dass Sie Beschäftigten vorab mitteilen, welche Überwachungsdaten Sie erheben, wozu, auf welcher Grundlage, wer sie erhält und wie lange sie gespeichert werden.
  steps:
    - Beschreiben Sie das in den Datenschutzhinweisen für Beschäftigte und in der Nutzungsrichtlinie.
employee-consent:
  questions:
    - Können wir uns nach der DSGVO auf die Einwilligung von Beschäftigten stützen?
    - Mitarbeitereinwilligung gültige Rechtsgrundlage HR
    - In unseren Verträgen steht, dass Mitarbeiter jeder Nutzung ihrer Daten zustimmen. Wie weit kommen wir damit?
  answer: Eine DSGVO-Einwilligung muss freiwillig sein, und nach Ansicht der Aufsichtsbehörden können Beschäftigte selten frei ablehnen. Stützen Sie die meisten Personaldaten auf den Vertrag, rechtliche Verpflichtungen oder berechtigte Interessen und behalten Sie die Einwilligung wirklich Freiwilligem vor.
  steps:
    - Ersetzen Sie pauschale Einwilligungsklauseln durch Datenschutzhinweise.
read-email:
  questions:
    - Wann darf ein Arbeitgeber die dienstlichen E-Mails eines Beschäftigten lesen?
    - Zugriff auf Mitarbeiterpostfach legal
    - Ein Kollege ist krank und wir brauchen etwas aus seinem Posteingang. Wie machen wir das korrekt?
  answer: Öffnen Sie das Postfach eines Beschäftigten nur aus einem konkreten, notwendigen Grund und nach einer ihm bekannten Richtlinie, suchen Sie eng begrenzt und lassen Sie private Nachrichten ungelesen. Das nationale Recht ist unterschiedlich, und manche europäischen Länder sind viel strenger.
  steps:
    - Holen Sie eine schriftliche Genehmigung ein, protokollieren Sie den Zugriff und informieren Sie den Beschäftigten.
whistle-what:
  questions:
    - Was ist Whistleblowing, und wie unterscheidet es sich von einer Mitarbeiterbeschwerde?
    - Whistleblowing vs. Beschwerde
    - Jemand hat sich beschwert und ich weiß nicht, welches Verfahren gilt. Was macht daraus einen Hinweisgeberfall?
  answer: Whistleblowing ist das Melden von Fehlverhalten, von dem man bei der Arbeit erfahren hat und das andere oder die Öffentlichkeit betrifft, etwa Betrug oder ein Sicherheitsrisiko. Eine Mitarbeiterbeschwerde betrifft die Behandlung der Person selbst; eine Meldung kann beides sein, und was geschützt ist, bestimmt das nationale Recht.
  steps:
    - Gewähren Sie der Person im Zweifel die Vertraulichkeit für Hinweisgeber.
whistle-threshold:
  questions:
    - Wer muss nach der EU-Hinweisgeberrichtlinie einen Meldekanal haben?
    - Hinweisgebersystem Pflicht 50 Mitarbeiter
    - Wir sind in Europa auf 60 Leute gewachsen. Ab welcher Größe brauchen wir einen Weg, Fehlverhalten zu melden?
  answer: Die EU-Hinweisgeberrichtlinie verlangt einen internen Meldekanal in privaten Organisationen mit 50 oder mehr Beschäftigten und in den meisten öffentlichen Stellen. Die meisten Finanzdienstleister und Unternehmen, die Geldwäscheregeln unterliegen, brauchen unabhängig von der Größe einen; nationale Gesetze regeln Näheres.
  steps:
    - Zählen Sie die Beschäftigten je juristischer Person und prüfen Sie das Recht ihres Landes.
whistle-deadlines:
  questions:
    - Welche Antwortfristen gelten nach der EU-Hinweisgeberrichtlinie?
    - Hinweisgeber Eingangsbestätigung 7 Tage Rückmeldung 3 Monate
    - Heute ging in unserem EU-Büro ein Hinweis auf Fehlverhalten ein. Wie schnell müssen wir antworten?
  answer: Nach der EU-Hinweisgeberrichtlinie müssen Sie den Eingang einer Meldung binnen sieben Tagen bestätigen und binnen drei Monaten nach der Bestätigung Rückmeldung geben. Die Rückmeldung betrifft ergriffene oder geplante Maßnahmen; die Untersuchung muss nicht abgeschlossen sein.
  steps:
    - Notieren Sie bei Eingang beide Termine und prüfen Sie das nationale Recht.
whistle-retaliation:
  questions:
    - Dürfen wir Beschäftigte wegen einer geschützten Hinweisgebermeldung benachteiligen?
    - Kündigung wegen Whistleblowing erlaubt?
    - Sie hat der Behörde gutgläubig einen Betrug gemeldet und der Chef ist wütend. Dürfen wir sie dafür herabstufen?
  answer: Jemanden wegen einer geschützten Meldung zu kündigen, herabzustufen oder anderweitig zu benachteiligen, ist nach dem Hinweisgeberrecht der EU und des Vereinigten Königreichs und bei in den USA börsennotierten Unternehmen nach Sarbanes-Oxley rechtswidrig. In der EU muss der Arbeitgeber beweisen, dass ein Nachteil nichts mit der Meldung zu tun hatte.
  steps:
    - Lassen Sie jede Entscheidung, die den Hinweisgeber betrifft, von einer unabhängigen Person prüfen.
whistle-policy:
  questions:
    - Was sollte eine Hinweisgeberrichtlinie im Unternehmen enthalten?
    - Speak-up-Richtlinie Inhalt
    - Ich muss aufschreiben, wie man bei uns Fehlverhalten melden kann. Was gehört hinein?
  answer: Eine Hinweisgeberrichtlinie sollte sagen, wer was über welche Kanäle melden kann, wer es bearbeitet und wie schnell. Sie sollte Vertraulichkeit und Schutz vor Repressalien zusagen und erklären, wie man sich an die Behörden wendet.
  steps:
    - Veröffentlichen Sie sie dort, wo auch externe Kräfte und ehemalige Beschäftigte sie finden.
file-retention:
  questions:
    - Wie lange sollten Personalunterlagen nach dem Austritt aufbewahrt werden?
    - Personalakte Ex-Mitarbeiter Aufbewahrungsfrist
    - Wir haben Akten von Leuten, die vor zehn Jahren gegangen sind. Wann dürfen die vernichtet werden?
  answer: Wie lange Personalunterlagen aufbewahrt werden, bestimmen nationales Steuer-, Renten- und Arbeitsrecht sowie die Fristen für Ansprüche; im Vereinigten Königreich sind sechs Jahre nach dem Austritt üblich. Legen Sie für jede Unterlagenart eine Frist fest und löschen Sie Dinge wie Notfallkontakte viel früher.
  steps:
    - Erstellen Sie für jedes Land einen Aufbewahrungsplan.
employee-access:
  questions:
    - Können Beschäftigte nach der DSGVO eine Kopie ihrer Personaldaten verlangen?
    - Recht Mitarbeiter Einsicht Personalakte EU?
    - Ein früherer Mitarbeiter in Irland will die Informationen, die wir über ihn haben. Darf er das verlangen?
  answer: Aktuelle und ehemalige Beschäftigte haben nach der DSGVO das Recht auf eine Kopie ihrer personenbezogenen Daten, in der Regel kostenlos und binnen eines Monats. Komplexe Anträge können zwei Monate länger dauern, und Rechte anderer können Schwärzungen rechtfertigen.
  steps:
    - Notieren Sie das Datum und suchen Sie auch außerhalb des Personalsystems.
staff-notice:
  questions:
    - Brauchen wir nach der DSGVO Datenschutzhinweise für Beschäftigte?
    - Datenschutzinformation Mitarbeiter Pflicht EU?
    - Die Erklärung auf unserer Website gilt nur für Kunden. Müssen wir auch unseren europäischen Mitarbeitern sagen, wie wir ihre Daten nutzen?
  answer: Die DSGVO verlangt, Beschäftigten und Bewerbern mitzuteilen, wofür Sie ihre Daten nutzen, auf welcher Grundlage, wer sie erhält, wie lange Sie sie speichern und welche Rechte sie haben. Geben Sie die Hinweise bei der Erhebung der Daten.
  steps:
    - Verlinken Sie sie in Stellenanzeigen und in den Onboarding-Unterlagen.
