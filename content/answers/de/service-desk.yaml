what-is-itil:
  questions:
    - Was ist ITIL?
    - ITIL Bedeutung
    - In Stellenanzeigen für IT-Support steht ständig ITIL. Was ist das?
  answer: ITIL ist eine weit verbreitete Sammlung von Leitlinien zum Management von IT-Services und behandelt Praktiken wie Incident-, Problem-, Change- und Service-Level-Management. Es ist freiwillig und zum Anpassen gedacht.
  steps:
    - Beginnen Sie mit Incidents, Requests und Changes.
itil-vs-20000:
  questions:
    - Was ist der Unterschied zwischen ITIL und ISO 20000?
    - ITIL vs. ISO 20000
    - Eine Ausschreibung verlangt einen Beleg, dass wir IT-Services ordentlich betreiben. Welches der beiden Rahmenwerke liefert uns den?
  answer: ITIL ist ein Leitfaden, vor allem bekannt für Qualifikationen von Einzelpersonen. ISO 20000-1 stellt auditierbare Anforderungen, nach denen das Service-Managementsystem einer Organisation zertifiziert werden kann.
  steps:
    - Prüfen Sie, ob der Kunde qualifiziertes Personal oder ein Unternehmenszertifikat will.
audit-evidence:
  questions:
    - Was prüft ein Auditor beim Service Desk?
    - Helpdesk Auditnachweise Tickets
    - Ich leite den IT-Support und der Auditor will eine Stunde mit mir. Was wird er sich ansehen?
  answer: Auditoren prüfen Incident-, Zugriffs- und Change-Tickets meist stichprobenartig auf richtige Priorität, Genehmigung vor der Ausführung, Zeitstempel und ordentlichen Abschluss. Sie fragen auch nach Identitätsprüfungen, Sicherheitseskalation, Nachbetrachtungen von Major Incidents und Service-Level-Berichten.
  steps:
    - Prüfen Sie vorab selbst zehn Ihrer Tickets.
what-is-incident:
  questions:
    - Was ist ein Incident in ITIL?
    - IT-Incident Störung Definition
    - Das System ist langsam, aber nicht ausgefallen. Was zählt als Incident?
  answer: In ITIL ist ein Incident eine ungeplante Unterbrechung eines Service oder eine Minderung seiner Qualität; Langsamkeit zählt also dazu. Das Incident-Management soll den Normalbetrieb rasch wiederherstellen, auch per Workaround.
  steps:
    - Erfassen Sie ihn und leiten Sie die Priorität aus Auswirkung und Dringlichkeit ab.
incident-vs-request:
  questions:
    - Was ist der Unterschied zwischen einem Incident und einem Service Request?
    - Incident vs. Request
    - Bei einem ist der Laptop kaputt, ein anderer will einen neuen. Wie erfasse ich beides?
  answer: Ein Incident ist etwas Defektes oder Beeinträchtigtes. Ein Service Request fordert etwas Normales und vorab Vereinbartes an, etwa Geräte, Zugänge oder Informationen; trennt man beides, bleiben Zielwerte und Störungszahlen aussagekräftig.
  steps:
    - Geben Sie jedem einen eigenen Tickettyp.
incident-steps:
  questions:
    - Welche Schritte hat das Incident-Management nach ISO 20000?
    - Incident-Management Prozessablauf
    - Ein Anwender meldet eine Störung. Was sollte von da an bis zur Erledigung passieren?
  answer: ISO 20000-1 verlangt, dass jeder Incident erfasst, klassifiziert, nach Auswirkung und Dringlichkeit priorisiert, bei Bedarf eskaliert, gelöst und geschlossen wird.
  steps:
    - Bilden Sie diese Schritte in Ihren Ticketstatus ab.
priority:
  questions:
    - Wie sollten Incidents priorisiert werden?
    - Prioritätsmatrix Auswirkung Dringlichkeit
    - Jeder sagt, sein Anliegen sei dringend. Wie entscheiden wir, was zuerst drankommt?
  answer: Priorisieren Sie Incidents nach Auswirkung, also wie viel vom Geschäft betroffen ist, und Dringlichkeit, also wie schnell der Schaden wächst. Mit einer einfachen Matrix kann der Service Desk die Priorität einheitlich setzen, egal wer anfragt.
  steps:
    - Stimmen Sie die Matrix mit den Fachbereichen ab und ergänzen Sie Beispiele.
p1-p4:
  questions:
    - Was bedeuten P1, P2, P3 und P4?
    - Ticket Prioritätsstufen Definition
    - Der Support hat mein Anliegen als P3 eingestuft. Wofür stehen diese Stufen?
  answer: Typischerweise ist P1 der Ausfall eines kritischen Service, P2 eine schwere Beeinträchtigung oder viele betroffene Anwender, P3 eine begrenzte Auswirkung mit Workaround und P4 geringfügig. Keine Norm legt die Stufen fest; maßgeblich sind daher die Definitionen in Ihrer Vereinbarung.
  steps:
    - Schreiben Sie die Definitionen ins SLA.
major-incident:
  questions:
    - Wie sollte ein Major Incident gesteuert werden?
    - Major-Incident-Prozess
    - Unser Hauptsystem ist für alle ausgefallen. Wie sollten wir uns organisieren?
  answer: ISO 20000-1 verlangt, Major Incidents vorab zu definieren und nach einem dokumentierten Verfahren zu bearbeiten, mit benannter Leitung, laufender Information der obersten Leitung und einer Nachbetrachtung. Eröffnen Sie in der Praxis eine einzige Konferenzschaltung, trennen Sie Behebung und Kommunikation und führen Sie eine Chronologie.
  steps:
    - Legen Sie jetzt fest, wer einen ausrufen darf.
security-ticket:
  questions:
    - Was sollte der Service Desk bei Verdacht auf einen Sicherheitsvorfall tun?
    - Helpdesk Sicherheitsvorfall Eskalation
    - Eine Anruferin sagt, ihre Dateien seien plötzlich verschlüsselt. Was soll der Mitarbeiter tun?
  answer: Der Service Desk sollte Zeitpunkt und Sachverhalt eines vermuteten Sicherheitsvorfalls festhalten, sofort an den Sicherheitskontakt eskalieren und nur vorab vereinbarte Eindämmungsschritte unternehmen, etwa das Gerät vom Netz trennen. Er sollte nichts löschen oder neu aufsetzen, denn das vernichtet Beweise.
  steps:
    - Beschränken Sie den Zugriff auf das Ticket und rufen Sie an, statt in einer Warteschlange zu warten.
incident-vs-problem:
  questions:
    - Was ist in ITIL der Unterschied zwischen Incident und Problem?
    - Incident vs. Problem
    - Wir starten den Server jede Woche neu und dann läuft er wieder. Was davon ist der Incident und was das Problem?
  answer: Ein Incident ist die Störung und endet, sobald der Service wiederhergestellt ist. Ein Problem ist die Ursache oder mögliche Ursache eines oder mehrerer Incidents und erhält einen eigenen Datensatz, damit es beseitigt werden kann.
  steps:
    - Verknüpfen Sie wiederkehrende Incidents mit einem Problem-Datensatz.
change-types:
  questions:
    - Was sind Standard-, normale und Notfall-Changes in ITIL?
    - Change-Arten
    - Das Formular fragt, welche von drei Arten meine Änderung ist. Woran erkenne ich das?
  answer: Ein Standard-Change ist risikoarm, wiederholbar und vorab genehmigt. Ein normaler Change wird einzeln bewertet und genehmigt, und ein Notfall-Change nimmt einen schnelleren Weg, weil Warten schweren Schaden verursachen würde.
  steps:
    - Definieren Sie die drei mit Beispielen in Ihrer Änderungsrichtlinie.
change-steps:
  questions:
    - Welche Schritte hat das IT-Change-Management?
    - Change-Management Prozessablauf
    - Wir ändern Live-Systeme einfach, wann wir wollen. Wie sähe ein ordentlicher Prozess aus?
  answer: Erfassen Sie jede IT-Änderung, beurteilen Sie ihr Risiko, testen Sie sie, planen Sie die Rücknahme, holen Sie die Genehmigung ein und terminieren Sie sie. Prüfen Sie danach das Ergebnis und aktualisieren Sie die Aufzeichnungen.
  steps:
    - Passen Sie die Schritte an das Risiko an.
cab-required:
  questions:
    - Verlangen ISO 20000 oder ISO 27001 ein Change Advisory Board?
    - CAB Pflicht?
    - Wir sind zehn Entwickler. Brauchen wir fürs Audit ein wöchentliches Gremium, das unsere Änderungen genehmigt?
  answer: Weder ISO 20000-1 noch ISO 27001 verlangt ein Change Advisory Board. Änderungen müssen bewertet und genehmigt werden, was ein Kollege oder der Serviceverantwortliche tun kann.
  steps:
    - Legen Sie fest, wer welche Art von Änderung genehmigen darf.
emergency-change:
  questions:
    - Wie sollte ein Notfall-Change abgewickelt werden?
    - Notfall-Change nachträgliche Genehmigung
    - Es ist 2 Uhr nachts, die Produktion steht und der Fix kann nicht auf eine Freigabe warten. Was ist der richtige Weg?
  answer: Holen Sie bei einem Notfall-Change eine schnelle Genehmigung einer dafür benannten Person ein, testen Sie, was geht, und führen Sie die Behebung durch. Dokumentieren Sie ihn dann und lassen Sie ihn überprüfen, üblicherweise binnen ein bis zwei Arbeitstagen.
  steps:
    - Benennen Sie vorab, wer außerhalb der Geschäftszeiten genehmigt.
    - Nutzen Sie diesen Weg nicht für verspätete Planung.
pull-request:
  questions:
    - Kann ein Pull Request als Änderungsgenehmigung dienen?
    - zählt GitHub-PR als Änderungsnachweis?
    - Jede Codeänderung wird vor dem Merge von einem Kollegen geprüft und automatisch getestet. Kann das unser Genehmigungsnachweis sein?
  answer: Ein geprüfter Pull Request mit automatisierten Tests kann nach ISO 27001 zugleich Genehmigung und Aufzeichnung einer Änderung sein. Auditoren prüfen meist, ob das Review erzwungen wird und ob sich Deployments darauf zurückführen lassen.
  steps:
    - Aktivieren Sie Branch Protection und beschreiben Sie den Weg in Ihrer Richtlinie.
self-approval:
  questions:
    - Sollte die Person, die eine Änderung vornimmt, sie auch genehmigen?
    - eigene Änderung selbst genehmigen ok?
    - Wir haben acht Entwickler und jeder gibt seine eigene Arbeit fürs Release frei. Reicht das?
  answer: Eine Änderung vorzunehmen und zu genehmigen, sind unvereinbare Aufgaben; genehmigen sollte daher jemand anderes. Nur wenn ein Team zu klein ist, akzeptieren Auditoren Ersatz wie Protokollierung mit nachträglicher unabhängiger Überprüfung.
  steps:
    - Sperren Sie die Selbstgenehmigung in Ihren Tools.
what-is-sla:
  questions:
    - Was ist ein Service Level Agreement, und was sollte es enthalten?
    - SLA Inhalt
    - Ein Kunde will unsere Supportzusagen schriftlich. Was sollte in dem Dokument stehen?
  answer: Ein Service Level Agreement hält einen Service und seine vereinbarte Leistung fest; ISO 20000-1 verlangt Zielwerte, Auslastungsgrenzen und Ausnahmen. Die meisten nennen auch Supportzeiten, Prioritäten, wie Ergebnisse gemessen werden, Eskalation und etwaige Rechtsfolgen.
  steps:
    - Messen Sie die heutige Leistung, bevor Sie einen Wert zusagen.
response-vs-resolution:
  questions:
    - Was ist der Unterschied zwischen Reaktionszeit und Lösungszeit?
    - Reaktionszeit vs. Lösungszeit SLA
    - Zugesagt war eine Stunde, aber die Behebung hat zwei Tage gedauert. Was war mit der Stunde gemeint?
  answer: Die Reaktionszeit läuft, bis jemand das Ticket bestätigt und mit der Arbeit beginnt; die Lösungszeit läuft, bis der Service wiederhergestellt ist. Viele SLAs garantieren nur die erste, und automatische Antworten sollten in der Regel nicht zählen.
  steps:
    - Legen Sie fest, wann jede Zeitmessung beginnt und endet.
typical-targets:
  questions:
    - Was sind typische SLA-Zielwerte je Priorität?
    - P1 Reaktionszeit Lösungszeit Richtwert
    - Wir legen unsere ersten Supportfristen fest. Welche Werte nutzen andere?
  answer: Übliche Zielwerte sind 15 bis 30 Minuten Reaktion und vier Stunden Lösung bei P1, eine Stunde und ein Arbeitstag bei P2 und mehrere Arbeitstage zur Lösung niedrigerer Prioritäten. Sie sind Gepflogenheit, keine Vorschrift.
  steps:
    - Wählen Sie Werte, die Ihr Personal und Ihre Lieferanten einhalten können.
nines:
  questions:
    - Wie viel Ausfallzeit erlauben 99,9 % Verfügbarkeit?
    - drei Neunen Ausfallzeit pro Monat
    - Der Vertrag sagt 99,9 % Verfügbarkeit zu. Wie lange dürfen wir ausfallen?
  answer: Rund um die Uhr gemessen erlauben 99,9 % Verfügbarkeit etwa 43 Minuten Ausfall in einem Monat mit 30 Tagen oder 8,8 Stunden im Jahr. Bei 99,5 % sind es 3,6 Stunden im Monat, bei 99,99 % gut vier Minuten.
  steps:
    - Prüfen Sie Messzeitraum und Ausschlüsse.
sla-breach:
  questions:
    - Was sollten wir tun, wenn ein SLA verletzt wird?
    - SLA verfehlt was passiert
    - Wir haben die zugesagte Behebungszeit nicht geschafft. Was nun?
  answer: Wird ein SLA-Zielwert verfehlt, informieren Sie den Kunden, berichten Sie es zutreffend, gewähren Sie etwaige vertragliche Abhilfe und suchen Sie die Ursache. ISO 20000-1 erwartet, dass Sie nach einer Verfehlung nach Verbesserungen suchen, nicht, dass es nie eine gibt.
  steps:
    - Richten Sie Warnungen ein, bevor Tickets ihre Frist erreichen.
kpis:
  questions:
    - Welche KPIs sollte ein Service Desk verfolgen?
    - Helpdesk Kennzahlen
    - Der Chef will ein monatliches Dashboard für den IT-Support. Was sollte darauf stehen?
  answer: Ein Service Desk sollte Volumen, Reaktion und Lösung im Vergleich zum Zielwert, Erstlösungsquote, Alter des Rückstands, wiedereröffnete Tickets und Anwenderzufriedenheit verfolgen. Lesen Sie sie im Zusammenhang, denn jede einzelne lässt sich schönen.
  steps:
    - Zeigen Sie Trends und die daraufhin ergriffenen Maßnahmen.
verify-caller:
  questions:
    - Wie sollte der Service Desk vor einem Passwort-Reset die Identität prüfen?
    - Helpdesk Anrufer verifizieren
    - Jemand ruft an und sagt, er sei ausgesperrt. Woher weiß ich, dass er es wirklich ist?
  answer: "Überprüfen Sie den Anrufer vor einem Reset über etwas bereits Hinterlegtes: seinen Authenticator, einen Rückruf an die gespeicherte Nummer oder einen Abgleich mit einem hinterlegten Foto, persönlich oder per Live-Video. Nutzen Sie bei privilegierten Konten stärkere Prüfungen."
  steps:
    - Vermerken Sie die Methode im Ticket.
    - Benachrichtigen Sie den Kontoinhaber über jeden Reset.
mfa-reset:
  questions:
    - Wie sollte der Service Desk einen MFA-Reset abwickeln?
    - Handy verloren Authenticator zurücksetzen Vorgehen
    - Eine Anwenderin hat ein neues Handy und kommt nicht an ihre Anmeldecodes. Wie helfe ich ihr sicher?
  answer: "Behandeln Sie einen MFA-Reset als hochriskant: Überprüfen Sie die Person persönlich oder per Live-Video mit einer zweiten, unabhängigen Bestätigung, entfernen Sie den alten Faktor und geben Sie einen kurzlebigen Registrierungscode aus. Eskalieren Sie, wenn jemand Passwort- und MFA-Reset zugleich verlangt."
  steps:
    - Benachrichtigen Sie die Person über bestehende Kanäle.
    - Lassen Sie Anwender einen Ersatzfaktor registrieren.
ask-password:
  questions:
    - Sollte der Support jemals nach dem Passwort eines Anwenders fragen?
    - Helpdesk nach Passwort fragen ok?
    - Ihr Laptop wäre schneller eingerichtet, wenn sie mir ihren Login sagt. Darf ich danach fragen?
  answer: Der Support sollte nie nach dem Passwort oder den Authenticator-Codes eines Anwenders fragen, denn das zerstört die Zurechenbarkeit und erzieht Menschen dazu, auf Betrug hereinzufallen. Lassen Sie den Anwender es selbst eingeben oder nutzen Sie Ihr eigenes Administratorkonto.
  steps:
    - Setzen Sie jedes weitergegebene Passwort zurück.
access-request:
  questions:
    - Wer sollte beim Service Desk einen Zugriffsantrag genehmigen?
    - Zugriffsantrag Genehmigungsworkflow
    - Eine Anwenderin bittet mich, sie für den Finanzordner freizuschalten. Wessen Okay brauche ich?
  answer: Ein Zugriff sollte genehmigt werden, bevor er gewährt wird, meist von der Führungskraft und bei sensiblen Systemen vom System- oder Dateneigentümer. Weder der Antragsteller noch der Mitarbeiter, der ihn einrichtet, sollte der Genehmigende sein.
  steps:
    - Halten Sie die Genehmigung im Ticket fest.
log-everything:
  questions:
    - Sollten schnelle Behebungen und persönlich vorgebrachte Anfragen als Tickets erfasst werden?
  answer: Störungen und Serviceanfragen sollten unabhängig vom Eingangsweg erfasst werden, und ISO 20000-1 verlangt das. Nicht erfasste Arbeit verdeckt wiederkehrende Fehler und hinterlässt keinen Nachweis, wer was angefordert hat.
  steps:
    - Ermöglichen Sie es, schnelle Behebungen mit einem Klick zu erfassen.
desk-vs-helpdesk:
  questions:
    - Was ist der Unterschied zwischen einem Service Desk und einem Helpdesk?
  answer: Ein Helpdesk behebt vor allem Fehler. Ein Service Desk ist die zentrale Anlaufstelle für Nutzer und bearbeitet neben Störungen auch Anfragen und Kommunikation; viele Organisationen verwenden die Namen synonym.
  steps:
    - Geben Sie einen einzigen klaren Weg zum Support bekannt.
phishing-report:
  questions:
    - Was sollte der Service Desk tun, wenn ein Nutzer ein Passwort auf einer Phishing-Seite eingegeben hat?
  answer: Setzen Sie ein abgefischtes Passwort zurück, beenden Sie alle Sitzungen und suchen Sie nach neuen Authentifizierungsmethoden, Postfachregeln und App-Zustimmungen. Eskalieren Sie an das Sicherheitsteam, um Anmeldungen zu prüfen und weitere Empfänger zu finden.
  steps:
    - Danken Sie dem Nutzer und bewahren Sie die Originalnachricht auf.
support-tiers:
  questions:
    - Was sind First-, Second- und Third-Level-Support?
  answer: Der First-Level-Support erfasst Kontakte und löst häufige Probleme, der Second-Level bringt tieferes technisches Können und weitergehenden Zugriff mit, und der Third-Level sind die Ingenieure, Entwickler oder Hersteller, die das Produkt ändern können.
  steps:
    - Legen Sie fest, was jede Ebene bearbeitet und wann sie übergibt.
catalogue:
  questions:
    - Was ist ein Servicekatalog?
  answer: Ein Servicekatalog beschreibt Ihre Services, ihre beabsichtigten Ergebnisse und die Abhängigkeiten zwischen ihnen; ISO 20000-1 verlangt einen, dessen relevante Teile den Nutzern zugänglich sind. Die meisten nennen auch Verantwortliche, Supportzeiten und den Bestellweg.
  steps:
    - Schreiben Sie ihn in den Worten der Nutzer.
clock-pause:
  questions:
    - Wann darf die SLA-Uhr angehalten werden?
  answer: Halten Sie die SLA-Uhr nur aus Gründen an, die die Vereinbarung zulässt, typischerweise beim Warten auf den Kunden oder außerhalb der Servicezeiten. Das Warten auf Ihre eigenen Teams oder Lieferanten zählt normalerweise weiter.
  steps:
    - Verlangen Sie für jede Pause einen Grund und prüfen Sie Stichproben.
escalation:
  questions:
    - Was ist der Unterschied zwischen funktionaler und hierarchischer Eskalation?
  answer: Die funktionale Eskalation gibt ein Ticket an Personen mit mehr Können oder Zugriff weiter. Die hierarchische alarmiert Führungskräfte, wenn eine Entscheidung oder Ressourcen nötig sind oder ein Zielwert gefährdet ist; ein Ticket kann beides brauchen.
  steps:
    - Legen Sie für jede Priorität zeitliche Auslöser fest.
knowledge-base:
  questions:
    - Wie halten wir die Wissensdatenbank eines Service Desks nützlich?
  answer: Schreiben Sie Wissensartikel aus echten Tickets, geben Sie jedem eine verantwortliche Person und einen Überprüfungstermin und lassen Sie die Bearbeiter sie bei der Nutzung korrigieren. Sortieren Sie ungenutzte aus und halten Sie Passwörter und personenbezogene Daten heraus.
  steps:
    - Beginnen Sie mit Ihren zwanzig häufigsten Problemen.
outage-reportable:
  questions:
    - Wann muss ein IT-Ausfall einer Behörde gemeldet werden?
  answer: "Ein Ausfall kann auch ohne Angriff meldepflichtig sein: wenn NIS2 für Sie gilt und er erheblich ist, wenn DORA für Sie gilt und er schwerwiegend ist oder wenn der Verlust personenbezogener Daten oder des Zugangs dazu nach der DSGVO ein Risiko für Menschen birgt. Erstmeldungen können binnen Stunden fällig sein."
  steps:
    - Ergänzen Sie das Verfahren für Großstörungen um eine Prüfung der Meldepflicht.
privacy-request:
  questions:
    - Was sollte der Service Desk mit einem Antrag auf Einsicht in oder Löschung von personenbezogenen Daten tun?
  answer: Leiten Sie einen Antrag zu personenbezogenen Daten am selben Tag an Ihren Datenschutzkontakt weiter und notieren Sie den Eingang. Nach der DSGVO braucht er keine besondere Form, und die Monatsfrist läuft ab Eingang, auch beim Service Desk.
  steps:
    - Geben Sie den Bearbeitern eine Kennzeichnung und eine Standard-Eingangsbestätigung.
sla-ola:
  questions:
    - Was ist der Unterschied zwischen einem SLA, einem OLA und einem Underpinning Contract?
  answer: Ein SLA besteht mit dem Kunden, ein Operational Level Agreement (OLA) zwischen internen Teams und ein Underpinning Contract mit einem externen Lieferanten. Die beiden letzten müssen streng genug sein, damit das SLA eingehalten wird.
  steps:
    - Vergleichen Sie Zeiten und Zielwerte der Lieferanten mit Ihren eigenen.
no-reply:
  questions:
    - Wie sollten wir mit Tickets umgehen, bei denen der Nutzer nicht antwortet?
  answer: Eine übliche Regel sind drei Kontaktversuche an verschiedenen Tagen über mehr als einen Kanal, danach der Abschluss mit einem Hinweis zur Wiedereröffnung. Schließen Sie einen vermuteten Sicherheitsvorfall nicht mangels Antwort.
  steps:
    - Dokumentieren Sie jeden Versuch im Ticket.
service-credits:
  questions:
    - Was sind Servicegutschriften?
  answer: Servicegutschriften sind Entgeltminderungen, die bei verfehlten SLA-Zielen geschuldet werden, meist ein gedeckelter Prozentsatz des Monatsentgelts. Sie müssen oft innerhalb einer Frist geltend gemacht werden und können der einzige vertragliche Rechtsbehelf sein.
  steps:
    - Prüfen Sie die Anspruchsfrist und führen Sie eigene Ausfallaufzeichnungen.
