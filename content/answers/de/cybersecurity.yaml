basics-first:
  questions:
    - Was sind die wichtigsten Cybersicherheitsmaßnahmen für ein kleines Unternehmen?
    - Cyberhygiene Grundlagen Checkliste
    - Wir haben niemanden für Sicherheit und wenig Geld. Was sollten wir zuerst tun, um nicht gehackt zu werden?
  answer: Beginnen Sie mit Multi-Faktor-Authentifizierung, einem Passwortmanager, automatischen Updates, getesteten Backups außer Reichweite von Angreifern und verschlüsselten Geräten mit Malware-Schutz. Begrenzen Sie dann Administratorrechte, entfernen Sie Ausgeschiedene zügig und bringen Sie den Beschäftigten bei, Betrugsversuche zu melden.
  steps:
    - Aktivieren Sie noch heute Multi-Faktor-Authentifizierung für E-Mail- und Administratorkonten.
mfa-what:
  questions:
    - Was ist Multi-Faktor-Authentifizierung?
    - MFA vs. 2FA Bedeutung
    - Ständig heißt es, wir sollen unsere Logins um einen zweiten Schritt ergänzen. Was bedeutet das?
  answer: "Multi-Faktor-Authentifizierung (MFA) verlangt bei der Anmeldung mindestens zwei verschiedene Arten von Nachweisen: etwas, das Sie wissen, etwas, das Sie besitzen, oder etwas, das Sie sind. Zwei-Faktor-Authentifizierung ist MFA mit genau zweien, sodass ein gestohlenes Passwort allein einen Angreifer nicht hineinlässt."
  steps:
    - Erzwingen Sie sie in Ihrem Identity Provider, statt sie freizustellen.
mfa-required:
  questions:
    - Welche Compliance-Rahmenwerke verlangen MFA?
    - ist MFA Pflicht
    - Welche Regeln zwingen uns tatsächlich zu einem zweiten Anmeldeschritt?
  answer: PCI DSS verlangt MFA für den Zugriff auf die Kartendatenumgebung und für Fernzugriffe, und NIS2 verlangt sie oder eine kontinuierliche Authentifizierung, wo angemessen. ISO 27001 schreibt sie nicht namentlich vor, doch Auditoren und Versicherer erwarten sie für Fern-, Cloud- und Administratorzugriffe.
  steps:
    - Listen Sie die Konten ohne MFA auf und schließen Sie die Lücken nach Risiko.
mfa-where:
  questions:
    - Welche Konten sollten MFA haben?
    - MFA Einführung Priorität
    - Wir können die zweistufige Anmeldung nicht überall gleichzeitig einschalten. Wo fangen wir an?
  answer: Führen Sie MFA zuerst für E-Mail, den Identity Provider, Administratorkonten und Fernzugriffe ein, dann für Cloud-Konsolen, Code-Repositorys, Banking, Backups und den Domain-Registrar. Ziel ist jedes Konto, das aus dem Internet erreichbar ist.
  steps:
    - Deaktivieren Sie alte Anmeldeprotokolle, die MFA umgehen.
mfa-sms:
  questions:
    - Ist SMS als zweiter Faktor gut genug?
    - "2FA per SMS sicher?"
    - Unsere Anmeldecodes kommen per SMS. Wie sicher ist das?
  answer: SMS-Codes sind viel besser als ein Passwort allein und werden im Allgemeinen als MFA akzeptiert, lassen sich aber durch Phishing abgreifen oder per SIM-Swapping stehlen. Authenticator-Apps sind stärker, und Passkeys oder Sicherheitsschlüssel sind die stärkste gängige Wahl.
  steps:
    - Stellen Sie zuerst Administratoren und die Finanzabteilung von SMS um.
password-length:
  questions:
    - Wie lang sollten Passwörter sein?
    - Passwort Mindestlänge Best Practice
    - Ich lege die Anmelderegeln fest. Wie viele Zeichen sollten wir verlangen?
  answer: Das NIST empfiehlt mindestens 15 Zeichen, wenn das Passwort der einzige Faktor ist, und mindestens 8 mit MFA. PCI DSS verlangt 12, mit Buchstaben und Ziffern; ISO 27001 überlässt Ihnen die Länge.
  steps:
    - Setzen Sie das strengste für Sie geltende Minimum und erlauben Sie lange Passphrasen.
password-expiry:
  questions:
    - Müssen Passwörter alle 90 Tage geändert werden?
    - regelmäßiger Passwortwechsel noch Pflicht?
    - Die Mitarbeiter hassen es, sich alle drei Monate ein neues Passwort auszudenken. Können wir damit aufhören?
  answer: Nach den aktuellen Empfehlungen des NIST und des britischen NCSC sind Passwörter nur zu ändern, wenn sie kompromittiert sein könnten, und ISO 27001 legt keinen Ablauf fest. PCI DSS verlangt einen Wechsel alle 90 Tage, wenn das Passwort der einzige Faktor ist, sofern die Kontosicherheit nicht dynamisch analysiert wird.
  steps:
    - Erzwingen Sie MFA, prüfen Sie Ihre Verträge und aktualisieren Sie dann die Richtlinie.
password-manager:
  questions:
    - Sollte ein Unternehmen einen Passwortmanager nutzen?
    - Passwortmanager für Firmen empfohlen?
    - Ist es eine gute Idee, alle unsere Logins in etwas wie 1Password oder Bitwarden zu speichern?
  answer: Nationale Cyberbehörden empfehlen einen seriösen Passwortmanager, weil er lange, einmalige Passwörter praktikabel macht. Eine Unternehmensversion bietet zusätzlich kontrolliertes Teilen und das Entfernen Ausgeschiedener; schützen Sie ihn mit MFA und einer starken Master-Passphrase.
  steps:
    - Holen Sie Passwörter aus Tabellen und Chats heraus und ändern Sie alle, die dort offenlagen.
least-privilege:
  questions:
    - Was ist das Prinzip der minimalen Rechte?
    - Least Privilege Need-to-know Bedeutung
    - Die Auditorin sagt, die Leute hätten mehr Zugriff als nötig. Von welcher Idee geht sie aus?
  answer: Das Prinzip der minimalen Rechte bedeutet, jeder Person und jedem System nur den für die Aufgabe nötigen Zugriff zu geben, und nur so lange wie nötig. Es begrenzt den Schaden durch Fehler und gestohlene Konten und wird meist umgesetzt, indem Berechtigungen an Rollen vergeben werden.
  steps:
    - Verringern Sie zunächst die Zahl der Administratoren.
access-reviews:
  questions:
    - Wie oft sollten Benutzerrechte überprüft werden?
    - Berechtigungsprüfung Häufigkeit
    - Wie regelmäßig müssen wir prüfen, wer worauf Zugriff hat?
  answer: Gängige Praxis ist vierteljährlich für privilegierte Zugriffe und ein- bis zweimal jährlich für den Rest. PCI DSS verlangt eine Überprüfung der Benutzerkonten mindestens alle sechs Monate, während ISO 27001 keine Häufigkeit festlegt.
  steps:
    - Bewahren Sie die Benutzerliste, die Entscheidungen der prüfenden Person und die Belege entzogener Rechte auf.
leavers:
  questions:
    - Wie schnell sollten die Zugänge Ausgeschiedener entzogen werden?
    - Offboarding Zugang entziehen Frist
    - Jemand hat am Freitag seinen letzten Tag. Ab wann dürfen seine Logins nicht mehr funktionieren?
  answer: Entziehen Sie die Zugänge bis zum Ende des letzten Arbeitstags oder im Moment einer Entlassung; viele Richtlinien sagen binnen 24 Stunden. PCI DSS verlangt den sofortigen Entzug, während ISO 27001 keine Frist festlegt.
  steps:
    - Denken Sie auch an Apps außerhalb des Single Sign-on, Token und gemeinsame Passwörter.
rest-transit:
  questions:
    - Was ist der Unterschied zwischen Verschlüsselung ruhender Daten und Transportverschlüsselung?
    - Verschlüsselung at rest vs. in transit
    - Ein Formular fragt, ob Daten beim Speichern und beim Senden verschlüsselt sind. Was bedeutet beides?
  answer: Die Verschlüsselung ruhender Daten schützt gespeicherte Daten auf Datenträgern, in Datenbanken und in Backups, häufig mit AES-256. Transportverschlüsselung schützt Daten auf dem Weg durch ein Netz, meist mit TLS. Sensible Daten brauchen in der Regel beides.
  steps:
    - Listen Sie Ihre Datenspeicher und Verbindungen auf und prüfen Sie jeweils die Einstellung.
encryption-required:
  questions:
    - Ist Verschlüsselung gesetzlich vorgeschrieben?
    - Verschlüsselung Pflicht welche Vorschriften
    - Welche Regeln sagen, dass wir unsere Daten verschlüsseln müssen?
  answer: Die DSGVO nennt Verschlüsselung als Maßnahme für Fälle, in denen das Risiko sie angemessen macht. PCI DSS verlangt, dass gespeicherte Kartennummern unlesbar sind. In der Praxis erwarten Aufsichtsbehörden Verschlüsselung auf Laptops und für sensible Daten, die über das Internet gesendet werden.
  steps:
    - Verschlüsseln Sie standardmäßig und dokumentieren Sie den Grund für jede Ausnahme.
laptop-encryption:
  questions:
    - Sollten Firmenlaptops eine Festplattenverschlüsselung haben?
    - BitLocker FileVault auf Dienstlaptops nötig?
    - Unsere Laptops fragen schon nach einem Passwort. Müssen wir zusätzlich die Laufwerke verschlüsseln?
  answer: Ohne Festplattenverschlüsselung kann ein Dieb das Laufwerk eines Laptops unabhängig vom Anmeldepasswort lesen. Eingebaute Werkzeuge wie BitLocker, FileVault und LUKS genügen, und Auditoren verlangen meist einen Beleg, dass sie aktiv sind.
  steps:
    - Speichern Sie Wiederherstellungsschlüssel zentral und führen Sie einen Bericht zum Status jedes Geräts.
patch-deadline:
  questions:
    - Wie schnell sollten Sicherheitspatches eingespielt werden?
    - Patch-SLA kritisch hoch mittel
    - Eine wichtige Softwarekorrektur ist erschienen. Wie viel Zeit haben wir für die Installation?
  answer: Übliche Zielwerte sind 7 bis 14 Tage für kritische Patches, 30 für hohe und 90 für mittlere sowie ein bis zwei Tage für exponierte Lücken, die aktiv angegriffen werden. PCI DSS erlaubt für kritische Patches einen Monat; nach ISO 27001 legen Sie eigene Fristen fest.
  steps:
    - Schreiben Sie Fristen fest, die Sie einhalten können, und verfolgen Sie Überfälliges.
scan-frequency:
  questions:
    - Wie oft sollten wir Schwachstellenscans durchführen?
    - Schwachstellenscan Häufigkeit
    - Wie regelmäßig sollte die automatische Suche nach Sicherheitslücken laufen?
  answer: Monatliche Schwachstellenscans sind gängige Praxis, bei aus dem Internet erreichbaren Systemen wöchentliche oder kontinuierliche. PCI DSS verlangt interne und externe Scans mindestens alle drei Monate und nach wesentlichen Änderungen, die vierteljährlichen externen durch einen Approved Scanning Vendor.
  steps:
    - Planen Sie die Scans ein und bewahren Sie die Berichte samt Behebungsnachweisen auf.
pentest-what:
  questions:
    - Was ist ein Penetrationstest?
    - Pentest VAPT Bedeutung
    - Ein Kunde will, dass wir jemanden beauftragen, der versucht, uns zu hacken. Was gehört dazu?
  answer: Ein Penetrationstest ist ein genehmigter, zeitlich begrenzter Versuch fachkundiger Tester, Schwächen in vereinbarten Systemen zu finden und auszunutzen. Am Ende steht ein Bericht, der jeden Befund bewertet und erklärt, wie er zu beheben ist.
  steps:
    - Vereinbaren Sie zuerst Umfang, Termine und Regeln schriftlich.
pentest-vs-scan:
  questions:
    - Ist ein Schwachstellenscan dasselbe wie ein Penetrationstest?
    - zählt automatischer Scan als Pentest?
    - Ein Kunde will einen Beleg, dass jemand versucht hat, uns zu hacken. Reicht der Bericht unseres Scan-Tools?
  answer: Ein Schwachstellenscan ist eine automatisierte Suche nach bekannten Schwächen; bei einem Penetrationstest nutzt ein Mensch Schwächen aus und kombiniert sie, auch Logikfehler, die Scanner übersehen. PCI DSS verlangt beides, getrennt voneinander.
  steps:
    - Fragen Sie jeden Anbieter, wie viele Tage manueller Tests der Preis enthält.
pentest-frequency:
  questions:
    - Wie oft sollten wir einen Penetrationstest machen lassen?
    - Pentest Häufigkeit
    - Vor achtzehn Monaten hatten wir ethische Hacker da. Wann sollten sie wiederkommen?
  answer: Einmal jährlich und nach wesentlichen Änderungen ist die übliche Häufigkeit für Penetrationstests und das, was die meisten Kunden erwarten. PCI DSS macht das für interne wie externe Tests zur Pflicht.
  steps:
    - Buchen Sie den Test so früh, dass Sie die Befunde vor Ihrem Audit beheben können.
pentest-required:
  questions:
    - Welche Rahmenwerke verlangen einen Penetrationstest?
    - ist Pentest für Compliance Pflicht
    - Welche Regeln verpflichten uns tatsächlich, jemanden für einen Angriff auf unsere Systeme zu bezahlen?
  answer: PCI DSS verlangt jährliche Penetrationstests, und DORA verlangt von ausgewählten Finanzunternehmen mindestens alle drei Jahre bedrohungsorientierte Tests. ISO 27001 verlangt keinen ausdrücklich, ebenso wenig SOC 2, doch Auditoren und Kunden erwarten ihn häufig.
  steps:
    - Prüfen Sie Ihre Kundenverträge und Ihre eigene Richtlinie auf eine Zusage.
pentest-cost:
  questions:
    - Was kostet ein Penetrationstest?
    - Pentest Preis und Dauer
    - Was sollte ich einplanen, um unsere Web-App von Profis angreifen zu lassen?
  answer: Ein Penetrationstest einer kleinen Anwendung oder eines kleinen Netzwerks kostet typischerweise etwa 5.000 bis 20.000 USD und dauert ein bis zwei Wochen. Der Preis richtet sich nach der Zahl der Testertage und schwankt daher stark je nach Umfang und Land.
  steps:
    - Holen Sie drei Angebote für denselben Umfang ein, einschließlich eines Nachtests.
ransomware-first:
  questions:
    - Was sollten wir bei einem Ransomware-Angriff zuerst tun?
    - Ransomware Sofortmaßnahmen
    - Unsere Dateien sind gesperrt und da ist eine Nachricht mit einer Geldforderung. Was tun wir jetzt sofort?
  answer: Trennen Sie betroffene Systeme vom Netz, ohne sie zu löschen, schützen Sie Ihre Backups und wechseln Sie auf Kommunikationswege, die der Angreifer nicht mitlesen kann. Rufen Sie Ihr Incident-Response-Team, Ihren Versicherer und Ihren Anwalt an, erstatten Sie Anzeige bei der Polizei und prüfen Sie die Meldefristen, die wenige Stunden bis drei Tage betragen können.
  steps:
    - Beginnen Sie ein Protokoll mit Uhrzeiten und bewahren Sie die Lösegeldforderung auf.
    - Stellen Sie erst wieder her, wenn das Einfallstor geschlossen ist.
ransom-pay:
  questions:
    - Sollten wir eine Ransomware-Forderung bezahlen?
    - Lösegeld zahlen legal oder nicht
    - Die Hacker wollen Geld dafür, dass sie uns unsere Daten zurückgeben. Was sollten wir vor der Entscheidung abwägen?
  answer: "Polizei und Cyberbehörden raten von einer Lösegeldzahlung ab: Sie garantiert weder die Wiederherstellung noch die Löschung gestohlener Daten und hebt keine Meldepflicht auf. Die Zahlung an eine sanktionierte Gruppe kann illegal sein, und manche Länder beschränken Zahlungen oder verlangen deren Meldung."
  steps:
    - Lassen Sie sich rechtlich beraten und sprechen Sie mit Ihrem Versicherer, bevor Sie den Angreifer kontaktieren.
ransomware-prevent:
  questions:
    - Wie schützen wir uns vor Ransomware?
    - Ransomware Prävention Maßnahmen
    - Ein Wettbewerber wurde von Kriminellen lahmgelegt, die seine Dateien gesperrt haben. Wie vermeiden wir dasselbe?
  answer: Die wichtigsten Abwehrmittel gegen Ransomware sind MFA für alle Fernzugriffe, schnelles Patchen aus dem Internet erreichbarer Systeme, überwachte Angriffserkennung auf Endgeräten, begrenzte Administratorrechte und Netzwerksegmentierung. Offline- oder unveränderliche Backups mit getesteter Wiederherstellung ermöglichen den Wiederanlauf, wenn diese versagen.
  steps:
    - Schließen Sie jeden Remote-Desktop-Dienst, der zum Internet offen ist.
ir-plan:
  questions:
    - Was sollte ein Incident-Response-Plan enthalten?
    - Cyber-Notfallplan Inhalt
    - Wir brauchen einen schriftlichen Plan für den Tag, an dem wir gehackt werden. Was gehört hinein?
  answer: Ein Incident-Response-Plan sollte Rollen, Vertretungen und Kontakte nennen, Schweregrade festlegen und die Schritte zum Erkennen, Eindämmen, Beseitigen und Wiederherstellen beschreiben. Er sollte auch Beweise, die Frage, wer bis wann zu benachrichtigen ist, und eine Nachbetrachtung abdecken.
  steps:
    - Halten Sie eine Offline-Kopie bereit und proben Sie ihn jährlich.
clicked-link:
  questions:
    - Was sollte man tun, wenn man auf einen Phishing-Link geklickt hat?
    - Passwort auf Phishing-Seite eingegeben was tun
    - Ich glaube, ich habe gerade mein Arbeitspasswort auf einer gefälschten Seite eingegeben. Was nun?
  answer: Melden Sie einen Phishing-Klick sofort der IT. Wurde ein Passwort eingegeben, ändern Sie es von einem sauberen Gerät aus und lassen Sie alle Sitzungen beenden; wurde eine Datei ausgeführt, trennen Sie das Gerät vom Netz. Die IT sollte Anmeldungen, MFA-Geräte und Weiterleitungsregeln im Postfach prüfen.
  steps:
    - Bewahren Sie die Nachricht auf, damit weitere Empfänger gefunden werden können.
backup-321:
  questions:
    - Was ist die 3-2-1-Backup-Regel?
    - "3-2-1-Backup erklärt"
    - Wie viele Kopien unserer Daten sollten wir haben, und wo?
  answer: Die 3-2-1-Regel besagt, drei Kopien Ihrer Daten auf zwei Speicherarten vorzuhalten, eine davon außer Haus. Sie ist gute Praxis und keine Anforderung von ISO 27001; gegen Ransomware sollte eine Kopie zudem offline oder unveränderlich sein.
  steps:
    - Prüfen Sie, dass kein einzelnes Konto alle Kopien löschen kann.
backup-frequency:
  questions:
    - Wie oft sollten wir unsere Daten sichern?
    - Backup Häufigkeit
    - Wir kopieren unsere Dateien einmal pro Woche. Woher weiß ich, ob das reicht?
  answer: Sichern Sie so oft, dass ein Verlust im Rahmen dessen bleibt, was das Geschäft verkraftet. Täglich ist das übliche Minimum für Arbeitsdaten, bei stark genutzten Datenbanken stündlich oder kontinuierlich; ISO 27001 legt keine Häufigkeit fest.
  steps:
    - Fragen Sie jeden Systemverantwortlichen, wie viele Stunden Arbeit er verlieren könnte.
restore-tests:
  questions:
    - Wie oft sollten wir die Wiederherstellung aus Backups testen?
    - Backup Wiederherstellungstest Häufigkeit Nachweis
    - Der Backup-Job meldet jede Nacht „erfolgreich“. Wie oft sollten wir wirklich versuchen, Daten zurückzuholen?
  answer: Testen Sie die Wiederherstellung mindestens einmal jährlich und bei kritischen Systemen vierteljährlich, denn ein erfolgreicher Backup-Lauf beweist nicht, dass sich Daten wiederherstellen lassen. Dokumentieren Sie, was wiederhergestellt wurde, wie lange es dauerte und ob es vollständig war.
  steps:
    - Stellen Sie ein ganzes System in einer getrennten Umgebung wieder her und messen Sie die Zeit.
rto-rpo:
  questions:
    - Was ist der Unterschied zwischen RTO und RPO?
    - RTO vs. RPO
    - Ein Kunde fragt nach unserer Wiederherstellungszeit und unserem Wiederherstellungspunkt. Was ist das?
  answer: Das Recovery Time Objective (RTO) gibt an, wie schnell ein Dienst nach einem Ausfall wieder laufen muss. Das Recovery Point Objective (RPO) gibt an, wie viel Datenverlust Sie verkraften können, gemessen in Zeit, und bestimmt damit, wie oft Sie sichern.
  steps:
    - Sagen Sie nur Werte zu, die Sie in einem Test erreicht haben.
what-to-log:
  questions:
    - Was sollten wir aus Sicherheitsgründen protokollieren?
    - Audit-Log welche Ereignisse erfassen
    - Wir sollen aufzeichnen, was in unseren Systemen passiert. Was genau?
  answer: Protokollieren Sie Anmeldungen und Fehlversuche, Administratoraktionen, Änderungen an Berechtigungen und Einstellungen, Zugriffe auf sensible Daten und Sicherheitswarnungen. Jeder Eintrag sollte zeigen, wer was wann von wo getan hat und ob es erfolgreich war.
  steps:
    - Beginnen Sie mit Ihrem Identity Provider, E-Mail und der Cloud-Konsole.
log-retention:
  questions:
    - Wie lange sollten Sicherheitslogs aufbewahrt werden?
    - Logs Aufbewahrungsdauer
    - Das Speichern der Systemaufzeichnungen wird teuer. Wie viele Monate brauchen wir?
  answer: Zwölf Monate sind die übliche Wahl für Sicherheitsprotokolle. PCI DSS verlangt mindestens 12 Monate, die letzten drei davon sofort verfügbar, während ISO 27001 keine Dauer festlegt; nationale Gesetze und Verträge können eigene Fristen vorgeben.
  steps:
    - Prüfen Sie die Standardaufbewahrung Ihrer Cloud-Dienste, die oft viel kürzer ist.
shared-responsibility:
  questions:
    - Was ist das Modell der geteilten Verantwortung in der Cloud-Sicherheit?
    - Cloud Shared Responsibility erklärt
    - Bei uns läuft alles auf Amazons Servern. Welche Teile der Sicherheit sind deren Sache und welche unsere?
  answer: Der Cloud-Anbieter sichert die Rechenzentren und die zugrunde liegende Plattform; Sie bleiben für Ihre Daten, Konten, Berechtigungen und Einstellungen verantwortlich. Bei virtuellen Servern patchen Sie zudem Betriebssystem und Anwendungen, bei SaaS tut das der Anbieter.
  steps:
    - Schreiben Sie die Aufteilung für jeden wichtigen Dienst auf.
cloud-inherit:
  questions:
    - Sind wir durch Hosting bei einem zertifizierten Cloud-Anbieter konform?
    - AWS ist ISO 27001 zertifiziert, wir also auch?
    - Unser Hoster hat alle Sicherheitssiegel. Dürfen wir Kunden sagen, dass wir sie auch haben?
  answer: Das Zertifikat eines Cloud-Anbieters deckt dessen eigene Dienste ab und erstreckt sich nicht auf Ihre Konfiguration, Konten, Daten oder Beschäftigten. Sie können sich etwa bei der Rechenzentrumssicherheit darauf stützen, brauchen aber ein eigenes Audit, um sich zertifiziert zu nennen.
  steps:
    - Stellen Sie die Zertifikate des Anbieters als die des Anbieters dar.
ai-tools:
  questions:
    - Wie können Beschäftigte KI-Tools wie ChatGPT sicher nutzen?
    - generative KI Datenabfluss Maßnahmen
    - Die Leute kopieren Arbeitsdokumente in Chatbots. Wie machen wir das sicher?
  answer: Stellen Sie freigegebene geschäftliche KI-Konten bereit, deren Bedingungen ein Training mit Ihren Daten ausschließen, und legen Sie fest, welche Informationen eingegeben werden dürfen. Halten Sie Geheimnisse und Kundendaten aus Privatkonten heraus, begrenzen Sie, worauf angebundene Assistenten zugreifen können, und lassen Sie die Ausgaben von Menschen prüfen.
  steps:
    - Nehmen Sie KI-Tools in Ihre Nutzungsrichtlinie und Ihre Lieferantenprüfungen auf.
edr:
  questions:
    - Was ist der Unterschied zwischen Virenschutz und EDR?
    - EDR vs. Antivirus vs. XDR
    - Unser Versicherer will auf den Rechnern mehr als gewöhnlichen Virenschutz. Was meint er?
  answer: Virenschutz blockiert schädliche Dateien. Endpoint Detection and Response (EDR) zeichnet zusätzlich das Verhalten auf dem Gerät auf, erkennt laufende Angriffe und lässt Sie den Rechner isolieren; XDR weitet das auf E-Mail, Identitäten und Cloud aus.
  steps:
    - Klären Sie vor dem Kauf, wer auf die Warnungen reagieren wird.
byod:
  questions:
    - Wie können Beschäftigte private Geräte sicher für die Arbeit nutzen?
    - BYOD Regeln
    - Die Leute lesen dienstliche E-Mails auf ihren eigenen Handys. Was sollten wir verlangen?
  answer: "Erlauben Sie private Geräte nur nach schriftlichen Regeln: ein unterstütztes und aktuelles System, Bildschirmsperre, Verschlüsselung und dienstliche Daten in einem getrennten Profil oder einer App, die Sie löschen können. ISO 27001 lässt sie unter solchen Bedingungen zu."
  steps:
    - Sagen Sie den Beschäftigten genau, was Sie sehen und löschen können.
disposal:
  questions:
    - Wie entsorgen wir alte Computer und Datenträger sicher?
  answer: Löschen Sie Datenträger vor der Entsorgung durch verifiziertes Überschreiben oder kryptografisches Löschen oder lassen Sie sie vernichten; das Löschen von Dateien oder eine Schnellformatierung genügt nicht. Führen Sie einen Nachweis nach Seriennummer und denken Sie an Telefone und Drucker.
  steps:
    - Lassen Sie sich von jedem Entsorger einen Vernichtungsnachweis geben.
dmarc:
  questions:
    - Was sind SPF, DKIM und DMARC?
  answer: SPF nennt die Server, die Ihre E-Mails versenden dürfen, DKIM signiert jede Nachricht, und DMARC sagt Empfängern, wie sie mit E-Mails verfahren sollen, die für Ihre Domain keine der beiden Prüfungen bestehen. Die DMARC-Richtlinie „reject“ dämmt das Fälschen genau Ihrer Domain ein, nicht aber ähnlich aussehende Domains.
  steps:
    - Starten Sie DMARC im Überwachungsmodus, korrigieren Sie Ihre echten Absender und setzen Sie es dann durch.
dr-vs-bcp:
  questions:
    - Was ist der Unterschied zwischen Disaster Recovery und Business Continuity?
  answer: Business Continuity hält die wesentliche Arbeit der Organisation während einer Störung aufrecht und umfasst Personal, Räumlichkeiten und Lieferanten. Disaster Recovery ist der Teil, der IT-Systeme und Daten wiederherstellt. Ein kleines Unternehmen kann beides in einem Dokument abdecken.
  steps:
    - Ermitteln Sie zuerst Ihre kritischen Tätigkeiten, dann die Systeme dahinter.
event-incident-breach:
  questions:
    - Was ist der Unterschied zwischen einem Sicherheitsereignis, einem Vorfall und einer Datenschutzverletzung?
  answer: Ein Sicherheitsereignis ist ein Anzeichen, dass etwas nicht stimmen könnte, und ein Vorfall besteht aus einem oder mehreren Ereignissen, die Werten oder dem Betrieb schaden können. Eine Datenschutzverletzung ist ein Vorfall, bei dem geschützte Daten offengelegt werden, verloren gehen oder verändert werden, so wie es das einschlägige Recht definiert.
  steps:
    - Halten Sie Ihre Kriterien fest und wer entscheidet.
hashing-vs-encryption:
  questions:
    - Was ist der Unterschied zwischen Verschlüsselung, Hashing und Tokenisierung?
  answer: Verschlüsselung lässt sich mit einem Schlüssel umkehren. Hashing erzeugt einen nicht umkehrbaren Fingerabdruck, wobei sich vorhersehbare Eingaben erraten lassen. Tokenisierung ersetzt den Wert durch einen Platzhalter und verwahrt das Original in einem getrennten Tresor. Eine Kodierung wie Base64 bietet keinen Schutz.
  steps:
    - Hashen Sie Passwörter und verschlüsseln oder tokenisieren Sie Daten, die Sie wieder lesen müssen.
local-admin:
  questions:
    - Sollten Beschäftigte Administratorrechte auf ihren Laptops haben?
  answer: Die meisten Beschäftigten sollten ohne lokale Administratorrechte arbeiten, da Schadsoftware diese erbt. ISO 27001 verbietet sie nicht, doch Sie müssen zeigen, wie die Installation von Software gesteuert wird; eine befristete Rechteerhöhung ist ein üblicher Kompromiss für Entwickler.
  steps:
    - Dokumentieren Sie, wer die Rechte hat und warum.
sync-not-backup:
  questions:
    - Ist Dateisynchronisierung oder Replikation eine Datensicherung?
  answer: Synchronisierung und Replikation kopieren mit allem anderen auch Löschungen, Beschädigungen und Ransomware-Schäden und sind daher allein keine Datensicherung. Sie brauchen getrennte, zeitpunktbezogene Kopien, aus denen sich ein früherer Stand wiederherstellen lässt.
  steps:
    - Prüfen Sie, wie weit der Versionsverlauf zurückreicht und wer ihn löschen kann.
admin-accounts:
  questions:
    - Wie sollten Administratorkonten geschützt werden?
  answer: Vergeben Sie Administratorrechte an wenige namentlich benannte Personen, auf Konten getrennt vom alltäglichen Mailen und Surfen, mit starker MFA und Protokollierung. Gewähren Sie sie möglichst befristet; ISO 27001 verlangt kein eigenes Tool für privilegierte Zugriffe.
  steps:
    - Listen Sie alle Administratoren auf und bestätigen Sie, dass jeder noch gebraucht wird.
asset-inventory:
  questions:
    - Was sollte ein IT-Inventar enthalten?
  answer: Ein Inventar der Werte sollte Ihre Daten, Hardware, Software und Cloud-Dienste aufführen, jeweils mit einem Eigentümer. Eine Tabelle ist für ISO 27001 akzeptabel; nützliche weitere Spalten sind Standort, Schutzbedarf und Supportende.
  steps:
    - Gleichen Sie es mit der Geräteverwaltung und den Abrechnungsunterlagen ab.
backup-types:
  questions:
    - Wie unterscheiden sich vollständige, inkrementelle und differenzielle Sicherungen?
  answer: Eine inkrementelle Sicherung kopiert die Änderungen seit der letzten Sicherung gleich welcher Art; sie ist daher klein, doch eine Wiederherstellung braucht die ganze Kette. Eine differenzielle kopiert alle Änderungen seit der letzten Vollsicherung; sie wächst daher, lässt sich aber aus nur zwei Sätzen wiederherstellen.
  steps:
    - Wählen Sie nach Ihrer Wiederherstellungszeit und testen Sie dann eine Wiederherstellung.
bec:
  questions:
    - Was sollten wir tun, nachdem wir eine betrügerische Rechnung bezahlt haben?
  answer: Rufen Sie sofort Ihre Bank an und bitten Sie um Rückruf der Zahlung, denn die Chance auf Rückholung sinkt stündlich. Melden Sie den Fall dann der Polizei und Ihrem Versicherer, rufen Sie den echten Lieferanten an und prüfen Sie, ob auf einer der beiden Seiten in ein Postfach eingebrochen wurde.
  steps:
    - Bestätigen Sie künftig jede Änderung von Bankdaten durch Anruf unter einer bekannten Nummer.
classification:
  questions:
    - Wie sollten wir unsere Daten klassifizieren?
  answer: Üblich sind drei oder vier Klassifizierungsstufen, etwa öffentlich, intern, vertraulich und streng vertraulich, jeweils mit einfachen Regeln für Speicherung und Weitergabe. ISO 27001 schreibt weder Anzahl noch Bezeichnungen vor.
  steps:
    - Nennen Sie Beispiele für jede Stufe und legen Sie eine Standardstufe für ungekennzeichnete Daten fest.
password-by-email:
  questions:
    - Ist es sicher, ein Passwort per E-Mail zu senden?
  answer: Gewöhnliche E-Mail eignet sich schlecht für Passwörter, weil sie in Postfächern und Sicherungen verbleibt und leicht weitergeleitet wird. Nutzen Sie die Freigabefunktion eines Passwortmanagers oder einen ablaufenden Link, mit dem die Person ihr eigenes festlegt.
  steps:
    - Ändern Sie jedes dauerhafte Passwort, das per E-Mail verschickt wurde.
phishing-resistant:
  questions:
    - Was ist phishingresistente MFA?
  answer: Phishingresistente MFA bindet die Anmeldung kryptografisch an den echten Dienst, sodass eine gefälschte Website nichts Wiederverwendbares erhält. FIDO2-Sicherheitsschlüssel, Passkeys und Smartcards zählen dazu; SMS-Codes, App-Codes und Push-Bestätigungen nicht.
  steps:
    - Geben Sie Administratoren je zwei Sicherheitsschlüssel und entfernen Sie schwächere Ausweichverfahren.
phishing-what:
  questions:
    - Was sind Phishing und Social Engineering?
  answer: Social Engineering ist die Manipulation von Menschen, damit sie Zugang, Informationen oder Geld herausgeben, und Phishing tut dies mit täuschenden Nachrichten. Spear-Phishing zielt auf eine bestimmte Person, Smishing nutzt SMS und Vishing Telefonanrufe.
  steps:
    - Lassen Sie Beschäftigte ungewöhnliche Anfragen über einen zweiten Kanal überprüfen.
pwned-not-hacked:
  questions:
    - Bedeutet ein Eintrag bei Have I Been Pwned, dass unser Unternehmen gehackt wurde?
  answer: Eine dienstliche Adresse in einer Leak-Datenbank bedeutet meist, dass bei einem anderen Dienst, der sie gespeichert hatte, Daten abgeflossen sind, nicht dass in Ihre Systeme eingedrungen wurde. Die Gefahr ist ein wiederverwendetes Passwort oder, wenn die Quelle ein Stealer-Log ist, ein infiziertes Gerät.
  steps:
    - Prüfen Sie die Quelle, ändern Sie wiederverwendete Passwörter und sichten Sie die Anmeldungen.
segmentation:
  questions:
    - Was ist Netzwerksegmentierung?
  answer: Netzwerksegmentierung teilt ein Netz in Zonen und steuert den Verkehr zwischen ihnen, damit ein kompromittiertes Gerät nicht alles erreichen kann. Die Trennung kann physisch oder logisch sein, und das Gäste-WLAN sollte von internen Systemen ferngehalten werden.
  steps:
    - Trennen Sie Gäste, Bürogeräte, Produktion und Datensicherungen und testen Sie dann die Regeln.
shadow-it:
  questions:
    - Was ist Schatten-IT?
  answer: Schatten-IT sind Software, Cloud-Dienste oder Geräte, die ohne Freigabe dienstlich genutzt werden, wodurch Daten Ihren Kontrollen entzogen sind. Spüren Sie sie über Ausgabenbelege und Anmeldeprotokolle auf und verringern Sie sie mit einem schnellen Freigabeweg und guten freigegebenen Tools.
  steps:
    - Bitten Sie die Teams, ihre Tools aufzulisten, ohne Schuldzuweisungen.
symmetric-vs-asymmetric:
  questions:
    - Wie unterscheiden sich symmetrische und asymmetrische Verschlüsselung?
  answer: Symmetrische Verschlüsselung wie AES nutzt einen gemeinsamen geheimen Schlüssel und ist schnell genug für große Datenmengen. Asymmetrische Kryptografie wie RSA nutzt einen öffentlichen und einen privaten Schlüssel, vor allem für Schlüsselaustausch und Signaturen. TLS kombiniert beides.
  steps:
    - Dokumentieren Sie, welche Schlüssel Sie besitzen und wie jeder geschützt ist.
vpn:
  questions:
    - Brauchen Beschäftigte bei der Fernarbeit ein VPN?
  answer: Bei der Fernarbeit ist ein VPN oder ein ähnliches Gateway nötig, um nicht öffentliche interne Systeme zu erreichen. Bei Cloud-Diensten über HTTPS zählen MFA und ein sicheres Gerät mehr, und ISO 27001 nennt kein VPN als Anforderung.
  steps:
    - Wenn Sie ein VPN betreiben, patchen Sie es zügig und sichern Sie es mit MFA.
authn-authz:
  questions:
    - Was ist der Unterschied zwischen Authentifizierung und Autorisierung?
  answer: Die Authentifizierung beweist, wer Sie sind, etwa mit einem Passwort oder Passkey. Die Autorisierung bestimmt, was Sie dann sehen oder tun dürfen, meist über Rollen und Berechtigungen.
  steps:
    - Testen Sie bei jeder Überprüfung einer Anwendung beides.
bastion-host:
  questions:
    - Wozu dient ein Bastion Host?
  answer: Ein Bastion Host oder Sprungserver ist ein gehärtetes Gateway, über das Administratoren interne Systeme erreichen. Er bietet eine zentrale Stelle, um MFA durchzusetzen, zu begrenzen, wer was erreicht, und Sitzungen aufzuzeichnen, sodass Server nicht direkt exponiert sein müssen.
  steps:
    - Sperren Sie direkte administrative Zugriffe, die ihn umgehen.
executive-mfa-exception:
  questions:
    - Wie riskant ist es, ein Mitglied der Geschäftsleitung von der MFA auszunehmen?
  answer: Ein Mitglied der Geschäftsleitung von der MFA auszunehmen, ist ein hohes Risiko, weil solche Konten bevorzugte Ziele für Zahlungsbetrug und Datendiebstahl sind. Es kann zudem gegen Versicherungsbedingungen verstoßen und zu Auditfeststellungen führen.
  steps:
    - Bieten Sie stattdessen einen Passkey oder Sicherheitsschlüssel an.
hardening:
  questions:
    - Was ist Systemhärtung?
  answer: Härtung verringert die Angriffsfläche eines Systems, indem Standardpasswörter geändert, unnötige Dienste entfernt und sichere Einstellungen angewendet werden. Die gewählten Einstellungen bilden eine Basiskonfiguration, oft nach den CIS Benchmarks oder Herstellerleitfäden, die Sie auf Abweichungen prüfen.
  steps:
    - Bauen Sie die Basiskonfiguration in Ihre Images oder Ihren Bereitstellungscode ein.
pentest-boxes:
  questions:
    - Was sind Black-Box-, Grey-Box- und White-Box-Tests?
  answer: Bei einem Black-Box-Test erhalten die Tester kein internes Wissen, bei einem Grey-Box-Test Konten und etwas Dokumentation, bei einem White-Box-Test sehen sie auch Code und Entwurf. Grey Box oder White Box findet für das Geld meist mehr.
  steps:
    - Stellen Sie Testkonten für jede Nutzerrolle bereit.
scan-permission:
  questions:
    - Dürfen wir bei einem Lieferanten ohne seine Erlaubnis Schwachstellenscans durchführen?
  answer: Wer fremde Systeme auf Schwachstellen scannt oder testet, braucht die Erlaubnis des Inhabers; Kunde zu sein, verleiht sie nicht. Ohne sie können Sie gegen den Vertrag und gegen das Computerstrafrecht verstoßen, das je nach Land verschieden ist.
  steps:
    - Holen Sie eine schriftliche Erlaubnis mit festgelegtem Umfang ein oder bitten Sie um seinen Testbericht.
sim-swap:
  questions:
    - Was ist SIM-Swapping?
  answer: Beim SIM-Swapping bringt ein Krimineller einen Mobilfunkanbieter dazu, Ihre Nummer auf eine von ihm kontrollierte SIM zu übertragen. Er erhält dann Ihre Anrufe und SMS-Codes und kann damit Konten übernehmen.
  steps:
    - Richten Sie eine Kunden-PIN beim Anbieter ein und ersetzen Sie SMS-Codes durch Passkeys oder eine Authenticator-App.
supply-chain-attack:
  questions:
    - Was ist ein Lieferkettenangriff?
  answer: Ein Lieferkettenangriff erreicht Sie über etwas, dem Sie vertrauen, etwa ein Softwareupdate, ein Open-Source-Paket oder den Zugang eines IT-Dienstleisters. Verringern Sie das Risiko, indem Sie Lieferanten prüfen, ihren Zugriff begrenzen und Ihre Softwareabhängigkeiten verfolgen und auf feste Versionen setzen.
  steps:
    - Listen Sie die Lieferanten mit Administratorzugriff auf Ihre Systeme auf.
test-data:
  questions:
    - Dürfen wir Produktivdaten in Testumgebungen verwenden?
  answer: Verwenden Sie für Tests nach Möglichkeit synthetische oder maskierte Daten. ISO 27001 erlaubt Echtdaten nur, wenn sie wie das Original geschützt sind, und PCI DSS verbietet echte Kartennummern, sofern die Testumgebung nicht als Teil der Kartendatenumgebung vollständig geschützt ist.
  steps:
    - Genehmigen, protokollieren und löschen Sie jede Kopie und prüfen Sie Datenschutzrecht und Verträge.
threat-vuln-risk:
  questions:
    - Was ist der Unterschied zwischen einer Bedrohung, einer Schwachstelle und einem Risiko?
  answer: Eine Bedrohung ist etwas, das Schaden anrichten könnte, etwa eine Ransomware-Bande; eine Schwachstelle ist eine Schwäche, die sie nutzen könnte, etwa ein ungepatchter Server. Das Risiko verbindet, wie wahrscheinlich das ist, damit, wie schlimm die Folge wäre.
  steps:
    - Nennen Sie alle drei, wenn Sie ein Sicherheitsrisiko beschreiben.
unknown-usb-plugged:
  questions:
    - Was sollten wir tun, nachdem jemand einen unbekannten USB-Stick eingesteckt hat?
  answer: Trennen Sie den Computer vom Netz, lassen Sie ihn aber eingeschaltet, und übergeben Sie ihn samt Stick den Sicherheitszuständigen. Diese sollten die Endpunktprotokolle prüfen, die Zugangsdaten des Nutzers von einem sauberen Gerät aus zurücksetzen und den Rechner neu aufsetzen, wenn sich eine Kompromittierung nicht ausschließen lässt.
  steps:
    - Dokumentieren Sie den Vorfall und probieren Sie den Stick nicht an einem anderen Computer aus.
