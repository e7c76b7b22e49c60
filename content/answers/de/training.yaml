what-is-awareness-training:
  questions:
    - Was ist eine Security-Awareness-Schulung?
    - Security-Awareness-Training Bedeutung
    - Ein Kunde fragt, ob unsere Mitarbeiter „Awareness-Training“ bekommen. Was meint er damit?
  answer: Eine Security-Awareness-Schulung bringt allen in einer Organisation bei, alltägliche Bedrohungen wie Phishing und Zahlungsbetrug zu erkennen, die Sicherheitsregeln zu befolgen und Probleme zu melden. Meist ist es ein kurzer Kurs beim Eintritt, gefolgt von Auffrischungen und Erinnerungen.
  steps:
    - Listen Sie alle mit Zugriff auf Ihre Systeme auf und geben Sie ihnen eine kurze erste Schulung.
is-it-mandatory:
  questions:
    - Sind Security-Awareness-Schulungen gesetzlich vorgeschrieben?
    - Cybersicherheitsschulung gesetzliche Pflicht?
    - Zwingt uns irgendein Gesetz, unsere Mitarbeiter in Online-Sicherheit am Arbeitsplatz zu schulen?
  answer: Sicherheitsschulungen sind gesetzliche Pflicht für Organisationen, die unter HIPAA, NIS2, DORA oder bestimmte andere Branchengesetze fallen. Sonst ergeben sie sich meist aus Verträgen und Normen oder aus der allgemeinen Pflicht, personenbezogene Daten zu sichern.
  steps:
    - Listen Sie die Gesetze und Verträge auf, die Sie binden, und notieren Sie, was jedes zu Schulungen sagt.
how-often:
  questions:
    - Wie oft sollten Beschäftigte eine Security-Awareness-Schulung machen?
    - Sicherheitsschulung Häufigkeit
    - Alle haben letztes Frühjahr den Kurs zur Online-Sicherheit gemacht. Wann sollten sie ihn wiederholen?
  answer: Eine Security-Awareness-Schulung beim Eintritt und danach einmal jährlich ist die übliche Basis. PCI DSS verlangt sie bei der Einstellung und mindestens alle 12 Monate, während ISO 27001 regelmäßige Auffrischungen fordert und kein Intervall festlegt.
  steps:
    - Schreiben Sie das Intervall in Ihre Richtlinie und richten Sie automatische Erinnerungen ein.
topics:
  questions:
    - Welche Themen sollte eine Security-Awareness-Schulung behandeln?
    - Awareness-Schulung Inhalte Liste
    - Ich muss eine Mitarbeiterschulung zur Sicherheit im Netz zusammenstellen. Was gehört hinein?
  answer: Eine Security-Awareness-Schulung sollte Phishing und andere Betrugsmaschen, Passwörter und Multi-Faktor-Authentifizierung, den Umgang mit sensiblen Daten, Geräte und Remote-Arbeit, die zulässige Nutzung einschließlich KI-Tools, physische Sicherheit und das Melden eines Vorfalls behandeln.
  steps:
    - Verwenden Sie Beispiele aus Ihren eigenen Tools und Vorfällen.
    - Schließen Sie mit einem einzigen klaren Meldeweg.
who-needs:
  questions:
    - Wer muss an Security-Awareness-Schulungen teilnehmen?
    - Sicherheitsschulung welche Mitarbeiter
    - Ist der Sicherheitskurs nur für die IT, oder wer sollte sonst noch auf der Liste stehen?
  answer: Alle, die an Ihre Informationen oder Systeme gelangen, brauchen eine Security-Awareness-Schulung, auch Führungskräfte, Teilzeitkräfte und relevante Externe. Personen in besonderen Rollen, etwa in Finanzen und Sicherheit, brauchen zusätzliche Schulungen.
  steps:
    - Vergleichen Sie die Schulungsliste mit Ihrer Personalliste und dem Benutzerverzeichnis.
contractors:
  questions:
    - Brauchen externe Kräfte mit Zugriff auf unsere Systeme eine Security-Awareness-Schulung?
    - brauchen Freelancer mit Systemzugriff Sicherheitsschulung?
    - Zwei externe Entwickler melden sich täglich in unseren Tools an. Sollten sie auch unsere Sicherheitsregeln lernen?
  answer: Nach ISO 27001 müssen alle, die unter Ihrer Aufsicht arbeiten, die Sicherheitspolitik kennen, und relevante Externe brauchen eine zu ihrer Aufgabe passende Schulung. Auditoren akzeptieren meist eine gleichwertige Schulung durch deren Arbeitgeber, wenn Ihnen ein Nachweis vorliegt und Sie sie in Ihre eigenen Regeln einweisen.
  steps:
    - Nehmen Sie Schulung und Bestätigung der Richtlinien ins Onboarding externer Kräfte auf.
new-hire-deadline:
  questions:
    - Wie schnell müssen neue Beschäftigte die Sicherheitsschulung absolvieren?
    - neue Mitarbeiter Sicherheitsschulung Frist
    - Am Montag fängt jemand an. Wie viel Zeit hat er für den Sicherheitskurs?
  answer: Binnen 30 Tagen nach Arbeitsbeginn ist die häufigste Unternehmensregel für Sicherheitsschulungen, idealerweise vor dem Zugriff auf sensible Daten. PCI DSS sagt bei der Einstellung, die HIPAA Privacy Rule in angemessener Zeit nach dem Eintritt; keines von beiden legt eine Zahl von Tagen fest.
  steps:
    - Setzen Sie eine Frist, die Sie immer einhalten können, und nehmen Sie sie in die Onboarding-Checkliste auf.
in-house:
  questions:
    - Dürfen wir Security-Awareness-Schulungen selbst erstellen und halten?
    - interne Sicherheitsschulung fürs Audit zulässig?
    - Kann ich einfach ein paar Folien zur Sicherheit machen und sie selbst mit dem Team durchgehen?
  answer: Eigene Security-Awareness-Schulungen sind für ISO 27001, SOC 2, HIPAA und PCI DSS zulässig; keines davon verlangt einen akkreditierten Anbieter. Sie müssen die relevanten Themen abdecken, und Sie brauchen einen Nachweis, wer wann teilgenommen hat.
  steps:
    - Bewahren Sie die datierten Folien, die Teilnehmerliste und die Quizergebnisse auf.
start-programme:
  questions:
    - Wie bauen wir ein Security-Awareness-Programm auf?
    - Awareness-Programm von Grund auf aufbauen
    - Wir haben noch nie jemanden in Sicherheit geschult und jetzt ist das meine Aufgabe. Wo fange ich an?
  answer: Beginnen Sie ein Security-Awareness-Programm, indem Sie eine zuständige Person benennen und die wenigen wichtigsten Verhaltensweisen auswählen. Geben Sie allen einen Grundkurs, nehmen Sie ihn ins Onboarding auf, planen Sie Erinnerungen und rollenspezifische Termine, dokumentieren Sie die Teilnahme und werten Sie die Ergebnisse jährlich aus.
  steps:
    - Entwerfen Sie einen einseitigen Plan für die nächsten zwölf Monate.
refuses:
  questions:
    - Was sollten wir tun, wenn jemand eine Pflichtschulung nicht absolviert?
    - überfällige Schulung Eskalation
    - Ein Kollege hat fünf Erinnerungen an den Kurs ignoriert. Was nun?
  answer: "Eskalieren Sie überfällige Pflichtschulungen stufenweise: eine Erinnerung, dann die Führungskraft, dann eingeschränkter Zugriff oder das Disziplinarverfahren. Prüfen Sie zuerst, ob Abwesenheit, Arbeitslast oder fehlende Barrierefreiheit der Grund sind, und beachten Sie das örtliche Arbeitsrecht."
  steps:
    - Setzen Sie schriftlich eine letzte Frist und bewahren Sie die Erinnerungen auf.
privacy-content:
  questions:
    - Was sollte eine Datenschutzschulung für Beschäftigte behandeln?
    - Datenschutzschulung Themen Mitarbeiter
    - Unser Team arbeitet den ganzen Tag mit Kundendaten. Was muss es über Datenschutz lernen?
  answer: Eine Datenschutzschulung sollte Beschäftigten vermitteln, was personenbezogene Daten sind, nur das für die Arbeit Nötige zu nutzen, Daten sicher weiterzugeben und zu löschen, den Antrag einer betroffenen Person zu erkennen und eine mögliche Datenpanne sofort zu melden.
  steps:
    - Ergänzen Sie Vertiefungen für Personal, Marketing und Kundensupport.
ai-literacy:
  questions:
    - Welche KI-Schulung verlangt die KI-Verordnung der EU für Beschäftigte?
    - KI-Kompetenz Schulungspflicht
    - Unsere Leute in Europa nutzen ChatGPT und Copilot bei der Arbeit. Welche Schulung schulden wir ihnen?
  answer: Die KI-Verordnung verlangt von Anbietern und Betreibern Maßnahmen, die Beschäftigten helfen, eine zu ihrem Wissen und dem Einsatzumfeld passende KI-Kompetenz zu entwickeln. Seit der Änderung von 2026 müssen Sie kein bestimmtes Niveau Einzelner garantieren, und ein Zertifikat ist nicht vorgeschrieben.
  steps:
    - Weisen Sie Nutzer in freigegebene Tools, vertrauliche Daten und das Prüfen von Ausgaben ein und dokumentieren Sie das.
which-mandatory:
  questions:
    - Welche Compliance-Schulungen sind für Beschäftigte Pflicht?
    - Liste Pflichtschulungen Mitarbeiter
    - Ich baue das Onboarding auf. Welche Kurse muss jede Firma anbieten?
  answer: Pflichtschulungen hängen von Land, Branche und Rolle ab. Arbeitsschutzunterweisungen sind fast überall vorgeschrieben; Sicherheit und Datenschutz werden weithin erwartet; Schulungen gegen Belästigung, Geldwäsche und Bestechung hängen vom örtlichen Recht und vom Geschäft ab.
  steps:
    - Erstellen Sie eine Tabelle der Kurse nach Land und Rolle, mit der Quelle jeder Pflicht.
what-is-phishing-test:
  questions:
    - Was ist eine Phishing-Simulation?
    - simulierter Phishing-Test Bedeutung
    - Die IT will Mitarbeitern absichtlich fingierte Betrugsmails schicken. Worum geht es da?
  answer: Eine Phishing-Simulation ist die harmlose Nachahmung einer Betrugsnachricht, die mit Genehmigung der Organisation an deren eigene Beschäftigte geht. Sie übt das Erkennen und Melden von Betrugsversuchen und misst, wer meldet, klickt oder sich anzumelden versucht.
  steps:
    - Richten Sie vor dem ersten Test einen einfachen Weg ein, Nachrichten zu melden.
phishing-required:
  questions:
    - Verlangen ISO 27001 oder SOC 2 Phishing-Simulationen?
    - Phishing-Tests Pflicht für ISO 27001?
    - Müssen wir Mitarbeitern fingierte Betrugsmails schicken, um unser ISO-Sicherheitszertifikat zu bekommen?
  answer: Weder ISO 27001 noch SOC 2 schreibt Phishing-Simulationen vor. Sie sind ein gängiger Weg, das Sicherheitsbewusstsein zu testen, und Auditoren erwarten sie, wenn Ihre eigene Richtlinie oder ein Kundenvertrag sie zusagt.
  steps:
    - Prüfen Sie, was in Ihren Richtlinien, Verträgen und Ihrem Versicherungsantrag steht.
phishing-frequency:
  questions:
    - Wie oft sollten wir Phishing-Simulationen durchführen?
    - Phishing-Test Häufigkeit
    - Wie viele fingierte Betrugsmails sollte jeder pro Jahr bekommen?
  answer: Die meisten Organisationen führen Phishing-Simulationen monatlich oder vierteljährlich durch. Variieren Sie Zeitpunkt und Nachricht; ein Test pro Jahr sagt wenig aus, und sehr häufige Tests ermüden.
  steps:
    - Beginnen Sie vierteljährlich und passen Sie den Takt anhand der Ergebnisse an.
click-rate:
  questions:
    - Was ist eine gute Klickrate bei einer Phishing-Simulation?
    - Phishing Klickrate Richtwert
    - Zwölf Prozent unserer Leute sind auf die fingierte E-Mail hereingefallen. Wie schlimm ist das?
  answer: Viele ausgereifte Programme streben eine Phishing-Klickrate unter etwa 5 % an, und erste Tests liegen oft um ein Mehrfaches höher. Keine Norm legt eine Bestehensgrenze fest, und die Rate hängt stark davon ab, wie schwer die Nachricht zu erkennen ist.
  steps:
    - Vergleichen Sie Tests ähnlicher Schwierigkeit und verfolgen Sie auch die Meldungen.
failed-phish:
  questions:
    - Was sollte passieren, wenn jemand bei einem Phishing-Test durchfällt?
    - auf simuliertes Phishing geklickt Nachbereitung
    - Ein Kollege ist zum ersten Mal auf unsere fingierte Betrugsmail hereingefallen. Wie sollten wir reagieren?
  answer: Geben Sie jemandem, der bei einem Phishing-Test durchfällt, zeitnah und vertraulich Rückmeldung zu den übersehenen Anzeichen, bei Bedarf mit einer kurzen Auffrischung. Verzichten Sie auf Strafen, denn sie lehren Menschen, echte Fehler zu verbergen.
  steps:
    - Dokumentieren Sie die Nachbereitung und danken Sie allen, die nach dem Klick gemeldet haben.
spot-phishing:
  questions:
    - Wie können Beschäftigte eine Phishing-E-Mail erkennen?
    - Phishing Anzeichen
    - Worauf soll ich mein Team bei einer dubiosen Nachricht achten lassen?
  answer: Die wichtigsten Anzeichen für Phishing sind eine unerwartete Bitte, Druck oder Geheimhaltung, die Forderung nach Login, Code oder Zahlung und ein Absender oder Link, der nicht passt. Gute Rechtschreibung beweist nichts; fragen Sie daher über einen Kanal nach, dem Sie bereits vertrauen.
  steps:
    - Sagen Sie den Beschäftigten, dass sie alles Zweifelhafte melden sollen, ohne zu antworten oder zu klicken.
evidence:
  questions:
    - Welche Schulungsnachweise verlangen Auditoren?
    - Schulungsnachweis fürs Audit
    - Nächste Woche ist das Audit. Wie zeige ich, dass unsere Leute ihre Kurse gemacht haben?
  answer: Auditoren verlangen meist das Schulungsmaterial, eine vollständige Personalliste mit Eintrittsdaten und datierte Teilnahmenachweise und ziehen dann Stichproben bei Neuen und Bestandspersonal. Sie achten auch auf Quizergebnisse und darauf, ob bei Überfälligen nachgehakt wurde.
  steps:
    - Gleichen Sie den Teilnahmebericht vor dem Versand mit der Personalliste ab.
record-retention:
  questions:
    - Wie lange sollten Schulungsnachweise aufbewahrt werden?
    - Schulungsnachweise Aufbewahrungsfrist
    - Unsere Teilnahmeunterlagen reichen Jahre zurück. Wann dürfen wir sie wegwerfen?
  answer: Schulungsnachweise werden üblicherweise für die Dauer der Beschäftigung zuzüglich der örtlichen Frist für Rechtsansprüche aufbewahrt. ISO 27001 legt keine Frist fest, HIPAA verlangt sechs Jahre für die Dokumentation von Datenschutzschulungen, und manche Arbeitsschutzgesetze setzen eigene Fristen.
  steps:
    - Nehmen Sie die Frist samt Begründung in Ihren Aufbewahrungsplan auf.
completion-rate:
  questions:
    - Welche Schulungsquote erwarten Auditoren?
    - sind 100 % Schulungsquote nötig
    - Wir liegen beim Mitarbeiterkurs bei 94 Prozent. Welche Zahl müssen wir erreichen?
  answer: Auditoren prüfen anhand Ihrer Richtlinie, was meist bedeutet, dass alle im Anwendungsbereich fristgerecht geschult sind; eine offizielle Toleranz wie 95 % gibt es nicht. Einige Lücken lassen sich leichter vertreten, wenn sie erklärt, nachverfolgt und geschlossen werden.
  steps:
    - Listen Sie alle Ausstehenden mit Grund und neuem Termin auf.
missed-before-audit:
  questions:
    - Was passiert im Audit, wenn einige Beschäftigte ihre Schulung versäumt haben?
    - verspätete Schulung Auditfeststellung
    - Ich habe gerade gemerkt, dass zwei Neue den Kurs Monate zu spät gemacht haben. Wie wird der Auditor das werten?
  answer: Eine vereinzelte versäumte oder verspätete Schulung ist meist eine Nebenabweichung im ISO-Audit oder eine Ausnahme im SOC 2-Bericht und ändert das Gesamtergebnis selten. Verbreitete oder wiederholte Lücken können als Versagen der Kontrolle gewertet werden.
  steps:
    - Schulen Sie die Personen jetzt, dokumentieren Sie das wahre Datum und beheben Sie die Ursache.
competence-vs-awareness:
  questions:
    - Was ist der Unterschied zwischen Kompetenz, Schulung und Bewusstsein?
    - Kompetenz vs. Bewusstsein 7.2 7.3
    - Die Norm spricht davon, dass Leute „kompetent“ und sich auch der Dinge „bewusst“ sein sollen. Worin liegt der Unterschied?
  answer: Kompetenz ist die Fähigkeit, eine bestimmte Aufgabe richtig zu erledigen; Bewusstsein heißt, die Politik, den eigenen Beitrag dazu und die Folgen ihrer Missachtung zu kennen. Schulung ist ein Weg, beides aufzubauen. ISO-Managementnormen verlangen Kompetenznachweise.
  steps:
    - Legen Sie die Kompetenz je Rolle fest und sensibilisieren Sie alle.
prove-competence:
  questions:
    - Wie weisen wir einem ISO-Auditor Kompetenz nach?
    - Kompetenznachweis Beispiele
    - Wie belege ich, dass unsere Leute ihre Arbeit wirklich können?
  answer: Legen Sie fest, was jede Rolle braucht, und bewahren Sie dann Nachweise auf, dass der Inhaber es durch Ausbildung, Schulung oder Erfahrung mitbringt. Übliche Nachweise sind Lebenslauf, Qualifikationen, beobachtete Arbeit, Testergebnisse oder die Freigabe durch Vorgesetzte, mit Maßnahmen für etwaige Lücken.
  steps:
    - Vergleichen Sie die Anforderungen jeder Schlüsselrolle mit der Akte ihres Inhabers.
matrix-what:
  questions:
    - Was ist eine Kompetenzmatrix?
    - Qualifikationsmatrix Schulungsmatrix erstellen
    - Jemand hat ein Raster vorgeschlagen, wer was kann. Wie funktioniert das?
  answer: Eine Kompetenz- oder Qualifikationsmatrix stellt Personen den Fähigkeiten gegenüber, die ihre Rollen erfordern, und zeigt Soll- und Ist-Stufen, etwa in Einarbeitung, unter Aufsicht, selbstständig und kann anleiten. Sie macht Lücken, ablaufende Qualifikationen und Aufgaben sichtbar, die nur eine Person beherrscht.
  steps:
    - Beginnen Sie mit den Aufgaben, bei denen ein Fehler am schwersten wiegt.
effectiveness:
  questions:
    - Wie messen wir, ob eine Schulung wirksam ist?
    - Wirksamkeit von Schulungen bewerten Methoden
    - Die Leute schließen den Kurs ab, aber woran erkenne ich, ob er etwas gebracht hat?
  answer: "Messen Sie Schulungen daran, was die Menschen danach können: ein Test am Ende, Beobachtung oder Gespräche einige Wochen später und Trends bei Fehlern, Vorfällen und Meldungen. Legen Sie die erwartete Veränderung vorab fest und vergleichen Sie sie mit einem Ausgangswert."
  steps:
    - Wählen Sie je Kurs ein Verhalten und prüfen Sie es nach ein bis drei Monaten.
online-ok:
  questions:
    - Ist E-Learning für Sensibilisierungsschulungen zu Sicherheit und Datenschutz akzeptabel?
  answer: Auditoren akzeptieren zur Sensibilisierung für Sicherheit und Datenschutz E-Learning, Live-Video und Präsenzschulungen gleichermaßen. Entscheidend sind relevante Inhalte, ein Abschlussnachweis und eine Form der Verständniskontrolle.
  steps:
    - Exportieren Sie die Abschlussnachweise und nennen Sie den Beschäftigten eine Kontaktperson für Fragen.
dpo-qualification:
  questions:
    - Welche Qualifikation braucht ein Datenschutzbeauftragter nach der DSGVO?
  answer: Die DSGVO verlangt von einem Datenschutzbeauftragten Fachwissen in Datenschutzrecht und -praxis, schreibt aber kein Zertifikat vor. Die Organisation muss die Mittel bereitstellen, um dieses Wissen aktuell zu halten.
  steps:
    - Dokumentieren Sie die Erfahrung der Person und planen Sie ein Budget für Fortbildung ein.
executives:
  questions:
    - Kann die Geschäftsleitung von Sicherheitsschulungen ausgenommen werden?
  answer: Die Geschäftsleitung braucht Sicherheitsschulungen wie alle anderen und ist ein bevorzugtes Ziel für Identitätsvortäuschung und Betrug. HIPAA und DORA beziehen die Leitung ausdrücklich ein, und Auditoren prüfen oft die Nachweise der Führungskräfte.
  steps:
    - Bieten Sie ein kurzes Live-Briefing an und dokumentieren Sie es wie jeden anderen Abschluss.
on-leave:
  questions:
    - Wie handhaben wir Schulungen für langfristig abwesende Beschäftigte?
  answer: Dokumentieren Sie eine lange Abwesenheit als genehmigte Ausnahme und lassen Sie die Person die Schulung bald nach der Rückkehr absolvieren, häufig binnen 30 Tagen. Auditoren akzeptieren das meist, wenn die Abwesenheitsdaten dokumentiert sind; den medizinischen Grund brauchen sie nicht.
  steps:
    - Pausieren Sie die Zuweisung und setzen Sie für die Rückkehr eine neue Frist.
online-attendance-evidence:
  questions:
    - Kann der Anwesenheitsbericht eines Onlinemeetings als Schulungsnachweis dienen?
  answer: Der Anwesenheitsbericht einer Videokonferenz wird normalerweise als Nachweis der Schulungsteilnahme akzeptiert; ISO 27001 verlangt keine Unterschriften. Verständnis belegt er nicht; bewahren Sie daher Datum, Unterlagen und etwaige Testergebnisse mit ihm auf.
  steps:
    - Exportieren Sie den Bericht jetzt und fassen Sie bei Abwesenden nach.
temps-interns:
  questions:
    - Brauchen Aushilfen und Praktikanten Compliance-Schulungen?
  answer: Aushilfen, Praktikanten und Ehrenamtliche brauchen eine Schulung, die zu ihrer Arbeit und ihrem Zugriff passt, so kurz ihr Einsatz auch ist. Für Aufgaben mit geringem Risiko genügt meist eine kompakte Einweisung am ersten Tag.
  steps:
    - Bereiten Sie eine kurze Einführung vor und dokumentieren Sie jeden Abschluss.
annual-plan:
  questions:
    - Was gehört in einen jährlichen Schulungsplan?
  answer: Ein jährlicher Schulungsplan nennt jeden Kurs mit Zielgruppe, Grund, Format, verantwortlicher Person, Termin und Budget sowie, wie seine Wirkung geprüft wird. Leiten Sie ihn aus rechtlichen Pflichten, Kompetenzlücken, Vorfällen und geplanten Änderungen ab.
  steps:
    - Lassen Sie den Plan von der Leitung genehmigen und prüfen Sie den Fortschritt vierteljährlich.
finance-staff:
  questions:
    - Welche Schulung zur Betrugsprävention braucht die Finanzabteilung?
  answer: "Schulen Sie die Finanzabteilung zu gefälschten Rechnungen, geänderten Bankdaten und dringenden Anfragen, die Führungskräfte nachahmen, auch mit geklonten Stimmen und Videos. Üben Sie zwei Gewohnheiten ein: unter einer bereits hinterlegten Nummer zurückrufen und eine zweite Genehmigung einholen."
  steps:
    - Proben Sie eine gefälschte Bitte um Änderung von Bankdaten.
vishing-deepfake:
  questions:
    - Wie schulen wir Beschäftigte gegen Telefonbetrug und Deepfakes?
  answer: "Bringen Sie Beschäftigten bei, die Anfrage zu überprüfen, statt Stimme oder Gesicht zu beurteilen: auflegen, unter einer bekannten Nummer zurückrufen und nie Codes weitergeben. Führungskräfte sollten offen sagen, dass niemandem eine Nachprüfung vorgeworfen wird."
  steps:
    - Proben Sie einen Rückruf mit Finanzabteilung und Helpdesk.
