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
biometric-clock:
  questions:
    - Dürfen wir nach der DSGVO Fingerabdrücke oder Gesichtsscans zur Anwesenheitserfassung nutzen?
  answer: Biometrische Daten zur Identifizierung von Beschäftigten gehören nach der DSGVO zu den besonderen Kategorien und brauchen einen Ausnahmetatbestand nach Artikel 9. Aufsichtsbehörden halten sie zur Anwesenheitserfassung meist für nicht erforderlich und akzeptieren eine Einwilligung, wenn überhaupt, nur bei einer echten Alternative.
  steps:
    - Nutzen Sie Karte oder PIN, sofern nationales Recht Biometrie nicht eindeutig erlaubt.
call-recording:
  questions:
    - Welche Regeln gelten für die Aufzeichnung von Anrufen und Besprechungen der Beschäftigten?
  answer: Informieren Sie Beschäftigte und die anderen Teilnehmenden vor der Aufzeichnung, nennen Sie den Zweck, zeichnen Sie nicht mehr als nötig auf und nehmen Sie Privatgespräche aus. Manche Länder und US-Bundesstaaten verlangen die Einwilligung aller.
  steps:
    - Legen Sie eine kurze Speicherfrist fest und beschränken Sie die Wiedergabe.
covert:
  questions:
    - Wann ist die verdeckte Überwachung eines Beschäftigten erlaubt?
  answer: "In Europa ist verdeckte Überwachung nur ausnahmsweise erlaubt: bei begründetem Verdacht auf eine Straftat oder schweres Fehlverhalten, wenn kein milderes Mittel wirken würde, und zeitlich wie räumlich eng begrenzt. Manche Länder verbieten sie."
  steps:
    - Holen Sie zuerst Rechtsrat und die schriftliche Genehmigung der Leitung ein.
emotion-ai:
  questions:
    - Dürfen wir nach der KI-Verordnung der EU mit KI Emotionen aus Gesichtern oder Stimmen von Beschäftigten ablesen, um ihre Leistung zu bewerten?
  answer: Die KI-Verordnung der EU verbietet seit dem 2. Februar 2025 KI, die Emotionen von Menschen am Arbeitsplatz ableitet, außer aus medizinischen Gründen oder Sicherheitsgründen. Die Leitlinien der Kommission beziehen das auf die Ableitung aus biometrischen Daten wie Gesichtern und Stimmen; eine Einwilligung der Beschäftigten hebt das Verbot nicht auf.
  steps:
    - Schalten Sie solche Funktionen in Telefonie- und Konferenztools ab.
gps:
  questions:
    - Wann dürfen wir den Standort oder die Fahrzeuge von Beschäftigten orten?
  answer: In Europa braucht die Ortung einen festgelegten Zweck, etwa Disposition oder Sicherheit, und die vorherige Information der Beschäftigten. Sie sollte außerhalb der Arbeitszeit ruhen und sich bei erlaubter privater Nutzung abschalten lassen; die nationalen Regeln unterscheiden sich.
  steps:
    - Schätzen Sie die Folgen ab und speichern Sie die Daten nur kurz.
keyloggers:
  questions:
    - Sind Keylogger und Screenshot-Tools zur Überwachung von Beschäftigten rechtmäßig?
  answer: Die dauerhafte Überwachung per Tastenprotokoll, Screenshot oder Webcam ist in der EU und im Vereinigten Königreich selten verhältnismäßig, und Aufsichtsbehörden haben dafür Geldbußen gegen Arbeitgeber verhängt. Das US-Recht ist allgemein großzügiger, auch wenn manche Bundesstaaten eine Information verlangen.
  steps:
    - Messen Sie stattdessen Ergebnisse und lassen Sie sich vor jedem Testlauf vor Ort beraten.
payslip-wrong:
  questions:
    - Ist der Versand einer Gehaltsabrechnung an die falsche Person eine Datenschutzverletzung nach der DSGVO?
  answer: Eine der falschen Person offengelegte Gehaltsabrechnung ist eine Datenschutzverletzung nach der DSGVO, auch innerhalb des Unternehmens. Dokumentieren Sie sie und melden Sie sie der Behörde unverzüglich, möglichst binnen 72 Stunden, sofern ein Risiko für den Beschäftigten nicht unwahrscheinlich ist.
  steps:
    - Bitten Sie den Empfänger, sie zu löschen und das zu bestätigen.
staff-photos:
  questions:
    - Wann dürfen wir nach der DSGVO Fotos von Beschäftigten verwenden?
  answer: Beschäftigtenfotos brauchen eine Rechtsgrundlage nach der DSGVO. Berechtigte Interessen decken meist Sicherheitsausweise ab, während Websites und Werbung normalerweise auf einer Einwilligung beruhen, die die Person ohne Nachteil verweigern oder widerrufen kann.
  steps:
    - Entfernen Sie veröffentlichte Fotos, wenn Personen ausscheiden oder ihre Einwilligung widerrufen.
tell-colleagues:
  questions:
    - Was dürfen wir Kollegen über die Abwesenheit oder Kündigung eines Beschäftigten sagen?
  answer: Sagen Sie Kollegen nur, dass die Person abwesend oder ausgeschieden ist und wer sie vertritt. Gesundheitsangaben und disziplinarische Gründe sollten vertraulich bleiben, sofern nicht die Person zustimmt oder jemand sie wirklich kennen muss.
  steps:
    - Stimmen Sie den Wortlaut nach Möglichkeit mit der Person ab.
work-phone-search:
  questions:
    - Darf ein Arbeitgeber ein Diensthandy und dessen Messenger-Apps durchsuchen?
  answer: Das Eigentum an einem Telefon berechtigt den Arbeitgeber nicht, alles darauf zu lesen. Nach der DSGVO und ähnlichen Gesetzen braucht eine Durchsuchung einen konkreten Anlass, eine vorherige Information in einer Richtlinie und den engsten Umfang; private Chats sind normalerweise tabu, und sie zu lesen kann strafbar sein.
  steps:
    - Lassen Sie sich vor Ort beraten und beschränken Sie die Durchsuchung auf dienstliche Konten.
absent-colleague-mailbox:
  questions:
    - Dürfen wir nach der DSGVO das Postfach eines abwesenden Beschäftigten öffnen?
  answer: Die DSGVO erlaubt den Zugriff auf das Postfach eines abwesenden Beschäftigten nur bei einem echten geschäftlichen Bedarf, den eine automatische Antwort nicht deckt, beschränkt auf dienstliche Nachrichten und mit Information des Beschäftigten. Ist private Nutzung erlaubt, kann nationales Recht viel strenger sein; holen Sie daher zuerst seine Zustimmung oder örtlichen Rat ein.
  steps:
    - Lassen Sie den Zugriff genehmigen, bezeugen und protokollieren, und lassen Sie private Nachrichten ungeöffnet.
criminal-lawful:
  questions:
    - Wann darf ein Arbeitgeber nach der DSGVO Vorstrafen prüfen?
  answer: Nach der DSGVO darf ein Arbeitgeber Daten über Vorstrafen nur verarbeiten, wenn EU-Recht oder nationales Recht es zulässt, und er braucht zudem eine Rechtsgrundlage. Die Forderung eines Kunden oder die Einwilligung des Bewerbers genügt allein nicht.
  steps:
    - Prüfen Sie die Regel für Land und Funktion, bevor Sie fragen.
file-access:
  questions:
    - Wer sollte Zugriff auf Personalakten haben?
  answer: Beschränken Sie Personalakten auf Beschäftigte der Personalabteilung, die sie brauchen; Vorgesetzte erhalten nur die relevanten Teile für ihr eigenes Team und die Lohnbuchhaltung nur Entgeltdaten. Beschränken und protokollieren Sie auch den Zugriff von IT-Administratoren.
  steps:
    - Überprüfen Sie die Berechtigungen im Personalsystem und in gemeinsamen Ordnern.
pay-history:
  questions:
    - Was sagen die EU-Regeln zur Entgelttransparenz über früheres Gehalt und Entgeltgeheimhaltung?
  answer: Die EU-Entgelttransparenzrichtlinie, bis zum 7. Juni 2026 in nationales Recht umzusetzen, verbietet es, Bewerber nach ihrem aktuellen oder früheren Entgelt zu fragen und Beschäftigte daran zu hindern, ihr Entgelt zur Durchsetzung gleichen Entgelts offenzulegen. Die Umsetzung ist je nach Land verschieden, und vielerorts außerhalb der EU gelten ähnliche Regeln.
  steps:
    - Prüfen Sie das örtliche Recht und fragen Sie stattdessen nach Gehaltsvorstellungen.
separate-nda:
  questions:
    - Verlangt ISO 27001, dass Beschäftigte eine gesonderte Vertraulichkeitsvereinbarung unterschreiben?
  answer: Eine Vertraulichkeitsklausel im Arbeitsvertrag genügt ISO 27001, wenn sie Ihrem Bedarf entspricht und regelmäßig überprüft wird. Eine gesonderte Vereinbarung ist für Personen ohne solche Klausel nützlich, etwa Praktikanten.
  steps:
    - Prüfen Sie, ob die Klausel nach Ende der Beschäftigung fortgilt.
cctv:
  questions:
    - Welche Regeln gelten für Videoüberwachung am Arbeitsplatz?
  answer: In Europa braucht Videoüberwachung am Arbeitsplatz einen echten Zweck wie Sicherheit, deutliche Hinweisschilder, beschränkten Zugriff und kurze Speicherung. Halten Sie Kameras aus Toiletten, Umkleiden und Pausenbereichen fern, vermeiden Sie das ständige Filmen von Schreibtischen und prüfen Sie die nationalen Regeln.
  steps:
    - Dokumentieren Sie, warum jede Kamera nötig ist, und schalten Sie den Ton ab.
credit-checks:
  questions:
    - Wann ist eine Bonitätsprüfung bei einem Bewerber gerechtfertigt?
  answer: Eine Bonitätsprüfung bei einem Bewerber ist meist nur für Stellen mit echter finanzieller Befugnis gerechtfertigt oder wenn Branchenregeln sie erwarten. Das nationale Recht ist unterschiedlich, und manche Länder und US-Bundesstaaten beschränken oder verbieten sie.
  steps:
    - Prüfen Sie das örtliche Recht und informieren Sie den Bewerber vorher.
health-questions:
  questions:
    - Wann dürfen wir Bewerber nach ihrer Gesundheit fragen?
  answer: Fragen Sie Bewerber nur nach ihrer Gesundheit, wenn die Stelle es wirklich erfordert oder um Anpassungen vorzubereiten. Das nationale Recht ist unterschiedlich; Großbritannien und die USA verbieten die meisten Gesundheitsfragen vor einem Stellenangebot.
  steps:
    - Entfernen Sie allgemeine Gesundheitsfragen aus Bewerbungsformularen.
interview-notes:
  questions:
    - Fallen Notizen aus Vorstellungsgesprächen unter das Auskunftsrecht eines Bewerbers nach der DSGVO?
  answer: Elektronisch oder in einem Dateisystem gespeicherte Gesprächsnotizen und Bewertungen sind nach der DSGVO personenbezogene Daten des Bewerbers und von einem Auskunftsantrag erfasst. Informationen über andere Bewerber sollten entfernt werden.
  steps:
    - Schulen Sie die Gesprächsführenden, sachliche, stellenbezogene Notizen zu schreiben.
screening-existing:
  questions:
    - Wie sollten wir mit vorhandenen Beschäftigten umgehen, die nie überprüft wurden?
  answer: Auditoren testen die Sicherheitsüberprüfung meist an Personen, die seit Geltung Ihrer Richtlinie eingestellt wurden. Dokumentieren Sie für früher Eingestellte eine risikobasierte Entscheidung und überprüfen Sie Personen in sensiblen Funktionen, nach Information und im Rahmen des nationalen Rechts.
  steps:
    - Nennen Sie das Startdatum in Ihrer Überprüfungsrichtlinie.
whistle-records:
  questions:
    - Wie lange sollten Unterlagen zu Hinweisgebermeldungen aufbewahrt werden?
  answer: Die EU-Hinweisgeberrichtlinie verlangt, jede Meldung zu dokumentieren und nicht länger aufzubewahren, als erforderlich und verhältnismäßig ist. Nationale Gesetze legen unterschiedliche Fristen fest, etwa drei Jahre nach Abschluss in Deutschland.
  steps:
    - Bewahren Sie Fallakten getrennt von Personalakten auf.
