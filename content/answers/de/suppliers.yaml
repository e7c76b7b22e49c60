what-is-tprm:
  questions:
    - Was ist Drittparteien-Risikomanagement?
    - TPRM Bedeutung
    - Ein Kunde hat gefragt, wie wir die Risiken durch Firmen steuern, bei denen wir einkaufen. Worauf will er hinaus?
  answer: Drittparteien-Risikomanagement heißt zu wissen, von welchen Lieferanten Sie abhängen, sie vor dem Kauf zu beurteilen, Anforderungen vertraglich festzulegen, sie zu überwachen und die Beziehung sicher zu beenden. Der Aufwand sollte dem Schaden entsprechen, den jeder verursachen könnte.
  steps:
    - Listen Sie Ihre Lieferanten auf und greifen Sie die kritischen heraus.
due-diligence-how:
  questions:
    - Wie führen wir eine Lieferanten-Due-Diligence durch?
    - Lieferantenrisikobewertung Schritte
    - Wir stehen kurz vor der Unterschrift bei einem neuen Anbieter. Was sollte ich vorher prüfen?
  answer: Klären Sie für die Lieferanten-Due-Diligence, um welche Daten, Zugriffe und Abhängigkeiten es geht, und prüfen Sie dann im angemessenen Verhältnis Identität, Finanzen, Sicherheit, Datenschutz, Kontinuität und Ethik. Holen Sie für die wichtigen Aussagen Nachweise ein und dokumentieren Sie Risiken und Entscheidung vor der Unterschrift.
  steps:
    - Fragen Sie den Anforderer, was der Lieferant erhalten oder worauf er zugreifen wird.
    - Fordern Sie zuerst vorhandene Zertifikate und Berichte an.
assess-all:
  questions:
    - Muss jeder Lieferant dieselbe vollständige Prüfung durchlaufen?
    - volle Due Diligence für alle Lieferanten Pflicht?
    - Muss ich das lange Sicherheitsformular wirklich an die Leute schicken, die unser Büromaterial liefern?
  answer: Lieferantenprüfungen sollten im Verhältnis zum Risiko stehen. Ein Lieferant ohne Zugang zu Ihren Daten, Systemen oder Räumen und mit wenig Einfluss auf Ihre Leistung braucht nur eine dokumentierte niedrige Einstufung und grundlegende kaufmännische Prüfungen.
  steps:
    - Bestimmen Sie die Prüftiefe mit einigen Vorprüfungsfragen.
tiering:
  questions:
    - Wie sollten wir Lieferanten nach Risiko einstufen?
    - Lieferantenklassifizierung Kriterien
    - Wir kaufen bei 200 Firmen. Wie sortiere ich, welche die meiste Aufmerksamkeit brauchen?
  answer: Stufen Sie Lieferanten nach der Sensibilität der Daten, die bei ihnen liegen, ihrem Zugriff auf Ihre Systeme, der Wirkung ihres Ausfalls und danach ein, wie schwer sie zu ersetzen sind. Drei Stufen genügen meist, jede mit eigenen Prüfungen und eigenem Prüfintervall; das Einkaufsvolumen allein ist ein schlechter Maßstab.
  steps:
    - Schreiben Sie die Kriterien auf und dokumentieren Sie die Stufe jedes Lieferanten.
register:
  questions:
    - Was sollte ein Lieferantenverzeichnis enthalten?
    - Lieferantenliste Felder
    - Ich erstelle eine Tabelle aller, bei denen wir einkaufen. Welche Spalten brauche ich?
  answer: Ein Lieferantenverzeichnis sollte zu jedem Lieferanten Firmenname, Leistung, intern zuständige Person, Daten und Zugriffe, Standorte, Risikostufe, Vertrag und Verlängerungsdatum, vorliegende Nachweise sowie die letzte und nächste Überprüfung zeigen.
  steps:
    - Bauen Sie es aus den Zahlungsdaten auf und gleichen Sie es jährlich ab.
must-be-certified:
  questions:
    - Verlangen ISO 27001 oder ISO 9001, dass unsere Lieferanten zertifiziert sind?
    - müssen Lieferanten auch ISO-Zertifikat haben?
    - Wir gehen die ISO-Zertifizierung an. Zwingt uns die Norm, Anbieter aufzugeben, die sie selbst nicht haben?
  answer: Weder ISO 27001 noch ISO 9001 verlangt, dass Ihre Lieferanten zertifiziert sind. Sie müssen sie dem Risiko entsprechend bewerten und steuern, und ein Zertifikat ist nur eine Art von Nachweis.
  steps:
    - Prüfen Sie, ob ein Kundenvertrag oder ein Branchenstandard strenger ist.
big-providers:
  questions:
    - Wie beurteilen wir große Anbieter wie AWS, Microsoft oder Google?
    - Due Diligence Hyperscaler füllt Fragebogen nicht aus
    - Unser Cloud-Riese wird mein Formular nie beantworten. Was mache ich stattdessen?
  answer: "Beurteilen Sie einen großen Anbieter anhand dessen, was er veröffentlicht: Zertifikate, Prüfberichte, Auftragsverarbeitungsbedingungen und sein Modell der geteilten Verantwortung. Vergewissern Sie sich, dass diese die von Ihnen genutzten Dienste und Regionen abdecken, und dokumentieren Sie Ihr Ergebnis; Auditoren erwarten keinen individuellen Fragebogen."
  steps:
    - Laden Sie die Berichte jedes Jahr aus seinem Trust-Portal herunter.
questionnaire-content:
  questions:
    - Was sollte ein Sicherheitsfragebogen für Lieferanten abfragen?
    - Sicherheitsfragen an Lieferanten
    - Ich muss einem neuen Anbieter ein paar Fragen zum Schutz unserer Daten schicken. Welche sind wichtig?
  answer: Ein Sicherheitsfragebogen für Lieferanten sollte nach Datenstandorten, Zugriffskontrolle und Multi-Faktor-Authentifizierung, Verschlüsselung, Patching, Tests, Backups, bisherigen Vorfällen und deren Meldung, Personalüberprüfung, Subunternehmern, Löschung und unabhängigen Audits fragen.
  steps:
    - Streichen Sie Fragen, die Ihre Entscheidung nicht ändern würden.
    - Verlangen Sie zu den wichtigsten Antworten Nachweise.
answer-questionnaires:
  questions:
    - Wie sollten wir Sicherheitsfragebögen von Kunden beantworten?
    - Lieferantenbewertung schneller beantworten
    - Ein Interessent hat uns 300 Fragen geschickt und wir können nicht alle bejahen. Wie gehen wir damit um?
  answer: Beantworten Sie Kundenfragebögen wahrheitsgemäß aus einem geprüften Satz von Standardantworten und fügen Sie Zertifikate und Berichte bei. Fehlt Ihnen eine Maßnahme, sagen Sie das und nennen Sie die Alternative oder einen realistischen Termin, denn Antworten können zu vertraglichen Zusagen werden.
  steps:
    - Halten Sie freigegebene Antworten an einem Ort vor, mit einer zuständigen Person.
ai-vendor:
  questions:
    - Was sollten wir prüfen, bevor wir einen KI-Anbieter nutzen?
    - KI-Anbieter Due Diligence Fragen
    - Das Team will Firmendaten in ein KI-Tool eingeben. Was frage ich den Hersteller?
  answer: Fragen Sie einen KI-Anbieter, ob Ihre Eingaben seine Modelle trainieren, wie lange und wo sie gespeichert werden, wer sie lesen kann und welche Modellanbieter dahinterstehen. Prüfen Sie auch die Rechte an den Ausgaben, Genauigkeitstests, die Ankündigung von Modelländerungen und Sicherheitsnachweise.
  steps:
    - Lassen Sie die Antworten in den Vertrag für den Tarif aufnehmen, den Sie kaufen.
outsource-responsibility:
  questions:
    - Geht unsere Compliance-Verantwortung beim Outsourcing auf den Lieferanten über?
    - Verantwortung an Dienstleister auslagern?
    - Eine externe Firma erledigt das alles für uns. Sind wir aus dem Schneider, wenn etwas schiefgeht?
  answer: "Outsourcing verlagert die Arbeit, nicht die Verantwortung: Unter anderem ISO 9001, ISO 27001 und DORA verlangen, dass Sie die Kontrolle darüber behalten, was Lieferanten für Sie tun. Ein Vertrag kann nur die Kosten eines Versagens teilen."
  steps:
    - Schreiben Sie auf, wer was tut, und prüfen Sie es regelmäßig.
read-soc-report:
  questions:
    - Wie werten wir den SOC 2-Bericht eines Lieferanten aus?
    - SOC 2 von Anbieter worauf achten
    - Ein Anbieter hat einen Prüfbericht mit 90 Seiten geschickt. Welche Teile lese ich?
  answer: Prüfen Sie im SOC 2-Bericht eines Lieferanten Urteil, Typ und Zeitraum, ob Ihr Dienst im Prüfungsumfang liegt, die Ausnahmen, die ausgeklammerten Subdienstleister und die Kontrollen, die Kunden selbst betreiben müssen.
  steps:
    - Halten Sie Ihre Schlussfolgerungen in einem kurzen datierten Vermerk fest.
auditor-wants:
  questions:
    - Welche Nachweise zum Lieferantenmanagement verlangen Auditoren?
    - Lieferantenmanagement Auditnachweise
    - Der Auditor wird sich ansehen, wie wir mit unseren Anbietern umgehen. Was sollte ich bereithalten?
  answer: Auditoren verlangen meist Ihre Lieferantenrichtlinie und das Verzeichnis mit Risikoeinstufungen und prüfen dann bei einer Stichprobe von Lieferanten Erstbewertung, unterzeichnete Bedingungen, letzte Überprüfung und die Nachverfolgung von Problemen. Sie prüfen unter Umständen auch einen ausgeschiedenen Lieferanten.
  steps:
    - Prüfen Sie, ob die Akten Ihrer kritischen Lieferanten vollständig sind.
security-clauses:
  questions:
    - Welche Sicherheitsklauseln sollte ein Lieferantenvertrag enthalten?
    - Dienstleistervertrag Sicherheitsklauseln
    - Wir entwerfen einen Vertrag mit einer Firma, die unsere Daten verarbeiten wird. Welche Absicherungen gehören hinein?
  answer: Ein Lieferantenvertrag sollte Vertraulichkeit, geforderte Sicherheitsmaßnahmen, die Meldung von Vorfällen, Unterbeauftragung, Audit- oder Nachweisrechte und die Rückgabe oder Löschung von Daten regeln. Richten Sie die Klauseln danach aus, worauf der Lieferant zugreifen oder was er stören kann.
  steps:
    - Halten Sie für riskantere Lieferanten eine Standardanlage zur Sicherheit bereit.
dpa-which:
  questions:
    - Welche Lieferanten brauchen nach der DSGVO einen Auftragsverarbeitungsvertrag?
    - AVV mit jedem Anbieter oder nur mit manchen
    - Welche der Firmen, mit denen wir arbeiten, müssen etwas zu personenbezogenen Daten unterschreiben?
  answer: Die DSGVO verlangt einen Auftragsverarbeitungsvertrag mit jedem Lieferanten, der personenbezogene Daten in Ihrem Auftrag verarbeitet, etwa einem Hosting-, Lohnabrechnungs- oder Mailingdienst. Lieferanten, die keine verarbeiten oder als eigenständige Verantwortliche handeln, wie meist Banken, brauchen keinen.
  steps:
    - Kennzeichnen Sie jeden Lieferanten als Auftragsverarbeiter, Verantwortlichen oder keines von beidem.
audit-right-always:
  questions:
    - Brauchen wir in jedem Lieferantenvertrag eine Auditklausel?
    - Auditrecht Klausel Pflicht
    - Welche unserer Anbieter müssen zustimmen, dass wir sie kontrollieren dürfen?
  answer: ISO 27001 verlangt nicht in jedem Lieferantenvertrag ein Auditrecht. Die DSGVO verlangt eines bei Auftragsverarbeitern, DORA bei IKT-Dienstleistern, die kritische oder wichtige Funktionen unterstützen; sonst hängt es vom Risiko ab.
  steps:
    - Verlangen Sie von kritischen Lieferanten Auditrechte und von den übrigen Berichte.
breach-notice-time:
  questions:
    - Wie schnell sollte uns ein Lieferant eine Datenschutzverletzung melden müssen?
    - Meldeklausel Datenpanne Dienstleister Stunden
    - Welche Frist sollte ich in den Vertrag schreiben, in der uns ein Anbieter sagen muss, dass er gehackt wurde?
  answer: Nach der DSGVO muss Ihnen ein Auftragsverarbeiter eine Datenschutzverletzung unverzüglich melden; eine Stundenzahl ist nicht festgelegt. Verträge ergänzen häufig eine Höchstfrist von 24 bis 72 Stunden ab Kenntnis, passend zu Ihren eigenen Meldepflichten.
  steps:
    - Nennen Sie im Vertrag eine Kontaktadresse, die laufend überwacht wird.
review-frequency:
  questions:
    - Wie oft sollten Lieferanten neu bewertet werden?
    - Lieferantenüberprüfung Häufigkeit
    - Wir haben unsere Anbieter bei Vertragsschluss geprüft. Wann müssen wir wieder hinsehen?
  answer: Kritische Lieferanten werden üblicherweise jährlich neu bewertet, andere alle zwei oder drei Jahre oder bei der Verlängerung. ISO 27001 legt kein Intervall fest, während PCI DSS mindestens alle 12 Monate eine Prüfung des Konformitätsstatus der Dienstleister verlangt.
  steps:
    - Legen Sie für jede Stufe ein Intervall fest und halten Sie es ein.
supplier-breached:
  questions:
    - Was sollten wir tun, wenn ein Lieferant eine Datenpanne hat?
    - Datenpanne beim Dienstleister Reaktion
    - Ein Anbieter hat gerade gemailt, dass er gehackt wurde. Was tun wir jetzt?
  answer: Eröffnen Sie bei einer Sicherheitsverletzung beim Lieferanten einen eigenen Vorfall, klären Sie, welche Ihrer Daten und Systeme betroffen sind, und ändern Sie gemeinsame Zugangsdaten oder kappen Sie Verbindungen. Prüfen Sie sofort, ob Sie Aufsichtsbehörden, Kunden oder Ihren Versicherer informieren müssen.
  steps:
    - Halten Sie fest, wann Sie informiert wurden.
    - Verlangen Sie schriftliche Zwischenstände und die Grundursache.
code-of-conduct:
  questions:
    - Was sollte ein Verhaltenskodex für Lieferanten regeln?
    - Supplier Code of Conduct Inhalt
    - Wir wollen festlegen, wie sich die Firmen verhalten sollen, bei denen wir einkaufen. Was gehört hinein?
  answer: Ein Verhaltenskodex für Lieferanten sollte Zwangs- und Kinderarbeit, Lohn und Arbeitszeit, Arbeitssicherheit, Diskriminierung, Vereinigungsfreiheit, Umwelt, Bestechung, Datenschutz und einen Weg für Hinweise regeln. Sagen Sie, wie Sie die Einhaltung prüfen und was auf einen Verstoß folgt.
  steps:
    - Stützen Sie ihn auf die ILO-Kernarbeitsnormen und verweisen Sie in Verträgen darauf.
slavery-statement-who:
  questions:
    - Wer muss eine Erklärung nach dem britischen Modern Slavery Act veröffentlichen?
    - Modern Slavery Statement Schwellenwert
    - Ein britischer Kunde hat nach unserer Erklärung zu Sklaverei gefragt. Wie groß muss eine Firma sein, um eine zu brauchen?
  answer: Der britische Modern Slavery Act 2015 verlangt eine jährliche Erklärung von gewerblichen Organisationen, die Waren oder Dienstleistungen liefern, im Vereinigten Königreich geschäftlich tätig sind und einschließlich Tochtergesellschaften 36 Millionen £ Umsatz oder mehr haben. Kleinere dürfen freiwillig eine veröffentlichen.
  steps:
    - Prüfen Sie Ihren Konzernumsatz und die aktuellen Leitlinien des Home Office.
bank-change:
  questions:
    - Wie sollten wir eine Änderung der Bankverbindung eines Lieferanten überprüfen?
    - Rechnungsbetrug neue Bankverbindung prüfen
    - Ein Anbieter hat mir gemailt, wir sollen auf ein anderes Konto zahlen. Was tue ich?
  answer: Überprüfen Sie eine neue Bankverbindung eines Lieferanten durch Anruf bei einem bekannten Ansprechpartner unter einer bereits hinterlegten Nummer, nie unter einer aus der Anfrage. Lassen Sie die Änderung vor jeder Zahlung von einer zweiten Person genehmigen.
  steps:
    - Ist schon Geld geflossen, rufen Sie sofort Ihre Bank an.
refuses:
  questions:
    - Was sollten wir tun, wenn ein Lieferant sich weigert, unsere Bewertung auszufüllen?
  answer: Will ein Lieferant eine Bewertung nicht ausfüllen, bitten Sie um vorhandene Berichte oder ein Gespräch und eskalieren Sie über den Vertragsverantwortlichen. Fehlt weiterhin die nötige Gewissheit, schränken Sie seinen Zugriff ein, akzeptieren Sie das Risiko förmlich oder ersetzen Sie ihn.
  steps:
    - Dokumentieren Sie Ihre Anfragen und die Entscheidung.
reversibility:
  questions:
    - Was ist eine Reversibilitäts- oder Exit-Unterstützungsklausel, und was sollte ein Ausstieg sicherstellen?
  answer: Eine Reversibilitätsklausel verpflichtet einen Lieferanten, Ihre Daten in nutzbarem Format zurückzugeben und beim Umzug des Dienstes zu helfen, zu vereinbarter Zeit und vereinbarten Kosten. Sichern Sie bei jedem Ausstieg zuerst einen vollständigen, getesteten Export, migrieren Sie dann und holen Sie danach eine Löschbestätigung ein.
  steps:
    - Führen Sie jetzt einen Export durch und prüfen Sie, ob er sich anderswo wiederherstellen lässt.
subprocessor-approval:
  questions:
    - Braucht ein Lieferant nach der DSGVO unsere Genehmigung, um einen Unterauftragsverarbeiter einzusetzen?
  answer: Nach der DSGVO braucht ein Auftragsverarbeiter Ihre vorherige gesonderte oder allgemeine schriftliche Genehmigung, um einen Unterauftragsverarbeiter einzusetzen. Bei einer allgemeinen muss er Hinzuziehungen und Ersetzungen ankündigen, damit Sie Einspruch erheben können.
  steps:
    - Abonnieren Sie die Änderungsmitteilungen jedes Auftragsverarbeiters.
cleaners:
  questions:
    - Welche Maßnahmen gelten für Reinigungskräfte und andere Dienstleister vor Ort?
  answer: Vereinbaren Sie bei Reinigungskräften und anderen Dienstleistern vor Ort Vertraulichkeit und Personalüberprüfung im Vertrag, geben Sie nachverfolgbare Schlüssel oder Ausweise aus und lassen Sie sie nur in Begleitung in sensible Räume. Aufgeräumte Schreibtische und verschlossene Schränke tun das Übrige.
  steps:
    - Führen Sie eine aktuelle Liste der Schlüsselinhaber.
code-ownership:
  questions:
    - Wem gehört Software, die ein Lieferant für uns entwickelt?
  answer: In vielen Ländern behält ein Lieferant das Urheberrecht an der von ihm geschriebenen Software, sofern kein schriftlicher Vertrag es überträgt; Bezahlen genügt nicht. Das nationale Recht ist unterschiedlich, daher sollte der Vertrag den Code ausdrücklich übertragen oder lizenzieren.
  steps:
    - Regeln Sie auch Unterauftragnehmer und vorbestehende Komponenten.
    - Bewahren Sie den Code in Ihrem eigenen Repository auf.
cuecs:
  questions:
    - Wie sollten wir mit ergänzenden Kontrollen der Nutzerorganisation im Bericht eines Lieferanten umgehen?
  answer: Ergänzende Kontrollen der Nutzerorganisation sind solche, deren Betrieb bei Ihnen der SOC-Bericht eines Lieferanten voraussetzt, etwa die Verwaltung Ihrer eigenen Nutzer. Ordnen Sie jede relevante einer eigenen Kontrolle zu und schließen Sie die Lücken, sonst trägt die Aussage des Berichts für Sie nicht.
  steps:
    - Bewahren Sie die Zuordnung bei Ihrer Durchsicht des Berichts auf.
nis2-supply:
  questions:
    - Was verlangt NIS2 zur Lieferantensicherheit?
  answer: Nach NIS2 müssen wesentliche und wichtige Einrichtungen die Sicherheit ihrer Beziehungen zu unmittelbaren Lieferanten steuern und dabei deren jeweilige Schwachstellen, Produktqualität, Sicherheitspraxis und sichere Entwicklung berücksichtigen. Lieferanten außerhalb des Anwendungsbereichs sind meist nur über Vertragsklauseln betroffen.
  steps:
    - Prüfen Sie Ihr nationales Recht auf weitere Einzelheiten.
overseas-supplier:
  questions:
    - Was verlangt die DSGVO, wenn ein Lieferant außerhalb des EWR sitzt?
  answer: Wer einem Lieferanten außerhalb des EWR personenbezogene Daten gibt, braucht neben einem etwaigen Auftragsverarbeitungsvertrag normalerweise einen Angemessenheitsbeschluss oder eine Garantie wie Standardvertragsklauseln. Aufsichtsbehörden werten Fernzugriff als Übermittlung und erwarten eine Transfer-Folgenabschätzung, wenn Sie sich auf die Klauseln stützen.
  steps:
    - Fragen Sie, wo Daten gespeichert werden und von wo auf sie zugegriffen wird.
certificate-lapsed:
  questions:
    - Was sollten wir tun, wenn das Zertifikat eines Lieferanten abläuft oder entzogen wird?
  answer: Erlischt das Zertifikat eines Lieferanten, fragen Sie nach dem Grund und wann es wiederhergestellt wird, prüfen Sie, ob der Vertrag es verlangt, und bewerten Sie das Risiko neu. Holen Sie in der Zwischenzeit andere Nachweise ein.
  steps:
    - Verfolgen Sie Ablaufdaten im Lieferantenregister.
