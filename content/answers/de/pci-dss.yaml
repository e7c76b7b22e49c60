what-is:
  questions:
    - Was ist PCI DSS?
    - pci Compliance Bedeutung
    - Unsere Bank sagt, wir müssten „PCI-konform“ sein, um Karten anzunehmen. Was ist das?
  answer: PCI DSS, der Payment Card Industry Data Security Standard, ist der Katalog von Sicherheitsanforderungen der Kartenbranche für alle, die Zahlungskartendaten speichern, verarbeiten oder übertragen oder deren Sicherheit beeinflussen können. Er bindet über Verträge und wird in der Regel jährlich validiert.
  steps:
    - Fragen Sie Ihren Acquirer oder Zahlungsdienstleister, welchen Nachweis er von Ihnen will.
who-must-comply:
  questions:
    - Wer muss PCI DSS einhalten?
    - pci gilt für wen
    - Woher weiß ich, ob die Regeln zur Kartensicherheit für mein Geschäft gelten?
  answer: PCI DSS gilt weltweit für Händler, die Zahlungskarten der großen Marken annehmen, und für Dienstleister, die Kartendaten speichern, verarbeiten oder übertragen oder deren Sicherheit beeinflussen können. Gemeinnützige Organisationen und öffentliche Stellen, die Karten annehmen, gehören dazu.
  steps:
    - Listen Sie jeden Weg auf, auf dem Sie Kartenzahlungen annehmen oder damit in Berührung kommen.
is-it-law:
  questions:
    - Ist PCI DSS ein Gesetz?
    - pci dss staatliche Vorschrift?
    - Hat ein Staat die Regeln zur Kartensicherheit geschrieben?
  answer: PCI DSS ist ein Branchenstandard, der über Ihre Verträge mit Acquirern und Kartenmarken bindet; er ist also Pflicht, wenn Sie Karten annehmen. Einige wenige Gesetze, etwa das von Nevada, verweisen darauf, und das Datenschutzrecht gilt gesondert.
  steps:
    - Lesen Sie die Sicherheitsklausel in Ihrem Händlervertrag.
small-business:
  questions:
    - Gilt PCI DSS für kleine Unternehmen, die Karten annehmen?
    - pci Pflicht bei sehr wenigen Kartentransaktionen?
    - Mein Laden hat nur eine Handvoll Kartenzahlungen im Monat. Gelten die Regeln zur Kartensicherheit trotzdem für mich?
  answer: PCI DSS kennt keine Mindestgröße und keine Mindestzahl an Transaktionen. Das Volumen beeinflusst nur die Art des Nachweises, und kleine Händler füllen meist eine kurze Selbstbewertung aus, wenn ihr Acquirer eine verlangt.
  steps:
    - Fragen Sie Ihren Zahlungsdienstleister, welcher Fragebogen gilt.
stripe:
  questions:
    - Gilt PCI DSS auch, wenn wir Stripe, PayPal, Square oder Shopify nutzen?
    - pci trotz ausgelagerter Zahlungen nötig?
    - Unser Zahlungsanbieter kümmert sich um alle Kartendaten. Haben wir trotzdem noch Pflichten zur Kartensicherheit?
  answer: Das Auslagern von Zahlungen verkleinert den Geltungsbereich von PCI DSS stark, doch ein konformer Anbieter macht Sie nicht von selbst konform. Sie müssen den Anbieter weiterhin steuern und Ihre eigene Website oder Ihre Terminals schützen; manche Anbieter erledigen für kleine Händler die Nachweisformalitäten.
  steps:
    - Sehen Sie im Dashboard oder in den Bedingungen Ihres Anbieters nach, was Sie einreichen müssen.
no-storage:
  questions:
    - Gilt PCI DSS, wenn wir Karten annehmen, aber keine Kartendaten speichern?
    - pci nötig ohne Speicherung von Karten?
    - Kartennummern laufen durch unser System, aber wir speichern sie nie. Fallen wir trotzdem unter die Regeln?
  answer: PCI DSS erfasst neben dem Speichern auch das Verarbeiten und Übertragen von Kartendaten. Nichts zu speichern, lässt viele Anforderungen entfallen, aber nicht den Standard selbst.
  steps:
    - Verfolgen Sie, wo Kartendaten entlanglaufen, und sei es nur kurz.
twelve-requirements:
  questions:
    - Was sind die 12 Anforderungen von PCI DSS?
    - pci Anforderungen Liste
    - Was verlangen die Regeln zur Kartensicherheit in groben Zügen von uns?
  answer: Die 12 Anforderungen von PCI DSS betreffen Netzwerksicherheitskontrollen, sichere Konfiguration, gespeicherte Kontodaten, Verschlüsselung bei der Übertragung, Schadsoftware, sichere Systeme und Software, Zugriff nach Need-to-know, Authentifizierung, physischen Zugang, Protokollierung, Sicherheitstests sowie Richtlinien und Programme.
  steps:
    - Ermitteln Sie Ihren SAQ-Typ, um zu sehen, welche für Sie gelten.
current-version:
  questions:
    - Was ist die aktuelle Version von PCI DSS?
    - neueste pci Version 4.0.1
    - In unseren Unterlagen steht 3.2.1. Auf welcher Ausgabe der Kartenregeln sollten wir sein?
  answer: Aktuell ist PCI DSS Version 4.0.1, veröffentlicht im Juni 2024. Version 3.2.1 wurde am 31. März 2024 zurückgezogen, Version 4.0 am 31. Dezember 2024.
  steps:
    - Laden Sie die aktuellen Formulare beim PCI Security Standards Council herunter.
v4-changes:
  questions:
    - Was hat sich in PCI DSS Version 4 geändert?
    - pci 4.0 vs. 3.2.1
    - Wir haben uns die Kartenregeln zuletzt vor Jahren angesehen. Was sind die großen Neuerungen?
  answer: PCI DSS Version 4 brachte Passwörter mit 12 Zeichen, Multi-Faktor-Authentifizierung für den Zugriff auf die Kartenumgebung allgemein und Kontrollen für Skripte auf Zahlungsseiten. Hinzu kamen außerdem authentifizierte interne Scans, automatisierte Protokollauswertung, gezielte Risikoanalysen und der kundenspezifische Ansatz.
  steps:
    - Führen Sie eine Gap-Analyse zu Version 4.0.1 durch.
merchant-levels:
  questions:
    - Welche Händlerstufen gibt es bei PCI DSS?
    - pci Level 1 2 3 4 Schwellenwerte
    - Wie bestimmt die Zahl unserer Kartenzahlungen, in welcher Stufe wir sind?
  answer: Jede Kartenmarke legt ihre eigenen PCI DSS-Stufen nach jährlichen Transaktionen fest. Typischerweise liegt Level 1 über 6 Millionen, Level 2 bei 1 bis 6 Millionen, und Level 3 und 4 sind kleiner, traditionell getrennt bei 20.000 E-Commerce-Transaktionen; bei den untersten Stufen unterscheiden sich die Marken.
  steps:
    - Lassen Sie sich Ihre Stufe von Ihrem Acquirer schriftlich bestätigen.
get-started:
  questions:
    - Wie werden wir PCI DSS-konform?
    - pci Compliance Schritte
    - Ich soll unsere Kartensicherheit in Ordnung bringen. Wo fange ich an?
  answer: Erfassen Sie für PCI DSS, wohin Kartendaten fließen, verkleinern Sie diesen Geltungsbereich und klären Sie Stufe und Formular mit Ihrem Acquirer. Schließen Sie dann die Lücken, führen Sie vorgeschriebene Scans und Tests durch, erstellen Sie den SAQ oder Report on Compliance und reichen Sie die Bescheinigung ein.
  steps:
    - Listen Sie zunächst jeden Zahlungskanal auf.
certificate:
  questions:
    - Gibt es ein offizielles PCI DSS-Zertifikat?
    - pci Zertifikat gültiger Nachweis?
    - Ein Lieferant hat uns ein hübsches Zertifikat zur Kartensicherheit geschickt. Ist das der anerkannte Nachweis?
  answer: "Der PCI Security Standards Council erkennt nur seine eigenen Formulare als Nachweis der PCI DSS-Validierung an: Konformitätsbescheinigung (AOC), Selbstbewertungsfragebogen (SAQ), Report on Compliance und Scan-Bescheinigung. Von Anbietern oder Prüfern ausgestellte Zertifikate haben keinen offiziellen Status."
  steps:
    - Verlangen Sie die aktuelle Konformitätsbescheinigung (AOC).
saq-what:
  questions:
    - Was ist ein Selbstbewertungsfragebogen nach PCI DSS?
    - SAQ Bedeutung
    - Unser Kartenabwickler will, dass wir jährlich ein Sicherheitsformular ausfüllen. Was ist das?
  answer: Ein Selbstbewertungsfragebogen (SAQ) ist das Formular, mit dem berechtigte Händler und Dienstleister ihre PCI DSS-Konformität selbst bewerten. Es gibt mehrere Typen, die jeweils die Anforderungen für eine Art der Zahlungsannahme aufführen.
  steps:
    - Prüfen Sie die Voraussetzungen am Anfang des Formulars.
which-saq:
  questions:
    - Welchen SAQ nach PCI DSS brauchen wir?
    - saq-Typen erklärt
    - Es gibt etwa zehn Varianten des Formulars zur Kartensicherheit. Wie wählen wir aus?
  answer: "Ihr SAQ nach PCI DSS richtet sich danach, wie Sie Karten annehmen: A für vollständig ausgelagerte Fernzahlungen, A-EP, wenn Ihre Website das Zahlungsformular steuert, B oder B-IP für eigenständige Terminals, C-VT für virtuelle Terminals, C für vernetzte Zahlungssysteme, P2PE oder SPoC für gelistete Lösungen und sonst D."
  steps:
    - Stimmen Sie die Wahl mit Ihrem Acquirer ab.
saq-a:
  questions:
    - Wer darf den SAQ A nach PCI DSS nutzen?
    - saq a Voraussetzungen iframe Weiterleitung
    - Käufer geben ihre Karte auf der Seite oder im eingebetteten Feld unseres Zahlungsanbieters ein. Was brauchen wir, um das kürzeste Formular zu nutzen?
  answer: SAQ A nach PCI DSS ist für Händler im Fernabsatz, die den gesamten Umgang mit Karten an konforme Anbieter auslagern und keine Kartendaten auf eigenen Systemen haben. Online muss das ganze Zahlungsformular vom Anbieter kommen, per Weiterleitung oder iframe; bei einem iframe müssen Sie zudem bestätigen, dass Ihre Website Skriptangriffen standhält.
  steps:
    - Prüfen Sie jede Voraussetzung am Anfang des aktuellen Formulars.
aoc:
  questions:
    - Was ist eine Attestation of Compliance nach PCI DSS?
    - AOC Bedeutung pci
    - Ein Kunde will einen Beleg, dass wir die Regeln zur Kartensicherheit einhalten. Welches Dokument schicken wir?
  answer: Die Konformitätsbescheinigung (Attestation of Compliance, AOC) ist das offizielle Formular, das Geltungsbereich und Ergebnis einer PCI DSS-Selbstbewertung oder eines Report on Compliance zusammenfasst. Ein Mitglied der Geschäftsleitung unterzeichnet sie, gegebenenfalls zusammen mit dem Prüfer, und sie ist das Dokument, das üblicherweise weitergegeben wird.
  steps:
    - Prüfen Sie, ob sie die Dienste nennt, die Ihr Kunde nutzt.
qsa-needed:
  questions:
    - Brauchen wir für PCI DSS einen QSA?
    - Qualified Security Assessor wann Pflicht
    - Wann müssen wir einen externen Prüfer für Kartensicherheit holen, statt uns selbst zu prüfen?
  answer: Ein vom PCI Council zugelassener Qualified Security Assessor (QSA) ist in der Regel für PCI DSS-Prüfungen auf Level 1 nötig, auch wenn manche Marken bei Händlern einen geschulten internen Prüfer akzeptieren. Die meisten kleineren Händler bewerten sich selbst; Mastercard verlangt für manche Fragebögen auf Level 2 einen Prüfer.
  steps:
    - Klären Sie das mit Ihrem Acquirer und wählen Sie aus der QSA-Liste des Councils.
how-often:
  questions:
    - Wie oft muss die PCI DSS-Konformität nachgewiesen werden?
    - pci Bescheinigung wie lange gültig
    - Wir haben unser Formular zur Kartensicherheit letztes Frühjahr eingereicht. Wann ist es wieder fällig?
  answer: Die PCI DSS-Konformität wird in der Regel alle zwölf Monate validiert, mit externen Scans alle drei Monate, wo diese gelten. Die Anforderungen selbst sind das ganze Jahr über zu erfüllen.
  steps:
    - Tragen Sie die Termine für Erneuerung und Scans in Ihren Kalender ein.
cost:
  questions:
    - Was kostet die Einhaltung von PCI DSS?
    - pci Audit Preis
    - Was sollten wir für die Regeln zur Kartensicherheit einplanen?
  answer: Ein kleiner Händler, der sich für PCI DSS selbst bewertet, zahlt oft zwischen nichts und einigen Hundert US-Dollar im Jahr. Der Report on Compliance eines QSA kostet häufig Zehntausende und kann 100.000 $ übersteigen, noch ohne Tests und Behebungen; der Geltungsbereich bestimmt den Preis.
  steps:
    - Verkleinern Sie Ihren Geltungsbereich, bevor Sie Angebote einholen.
fines:
  questions:
    - Welche Strafen drohen bei Nichteinhaltung von PCI DSS?
    - pci Strafen pro Monat
    - Was passiert, wenn wir die Regeln zur Kartensicherheit einfach ignorieren?
  answer: Die Kartenmarken belegen bei Nichteinhaltung von PCI DSS den Acquirer mit Strafen, und dieser gibt die Kosten nach Ihrem Vertrag weiter; er kann auch Gebühren erhöhen oder Ihre Kartenakzeptanz beenden. Die oft zitierten 5.000 $ bis 100.000 $ pro Monat sind kein offizieller Tarif, und kleine Händler zahlen meist eine mäßige monatliche Gebühr.
  steps:
    - Lesen Sie die Straf- und Freistellungsklauseln in Ihrem Händlervertrag.
cardholder-data:
  questions:
    - Was sind Karteninhaberdaten nach PCI DSS?
    - Karteninhaberdaten vs. sensible Authentifizierungsdaten
    - Welche Angaben auf einer Karte schützen die Regeln?
  answer: Karteninhaberdaten sind in PCI DSS die Kartennummer (PAN) sowie Name, Ablaufdatum und Servicecode, wenn sie zusammen mit ihr vorliegen. Sensible Authentifizierungsdaten sind vollständige Spurdaten, Kartenprüfnummern und PINs; zusammen heißt beides Kontodaten.
  steps:
    - Listen Sie auf, welche davon Sie erhalten und wohin sie fließen.
cde:
  questions:
    - Was ist die Karteninhaberdatenumgebung in PCI DSS?
    - CDE Bedeutung
    - Der Prüfer redet ständig von unserer „CDE“. Was ist das?
  answer: Die Karteninhaberdatenumgebung (CDE) umfasst nach PCI DSS die Systeme, Personen und Prozesse, die Kartendaten speichern, verarbeiten oder übertragen, sowie alle Systeme mit uneingeschränkter Verbindung zu ihnen.
  steps:
    - Zeichnen Sie ihre Grenze in Ihren Netzplan ein.
in-scope:
  questions:
    - Welche Systeme fallen in den Geltungsbereich von PCI DSS?
    - pci Scope verbundene Systeme
    - Unser Login-Server sieht nie eine Kartennummer. Woran erkennen wir, ob er Teil der Prüfung ist?
  answer: Der Geltungsbereich von PCI DSS umfasst die Karteninhaberdatenumgebung und alles, was mit ihr verbunden ist oder ihre Sicherheit beeinflussen kann, etwa Verzeichnis-, Protokollierungs-, Deployment- und Administrationssysteme. Ein System bleibt nur außen vor, wenn es isoliert ist und Kartendaten nicht beeinflussen könnte.
  steps:
    - Verfolgen Sie sowohl Datenflüsse als auch administrative Zugriffswege.
reduce-scope:
  questions:
    - Wie können wir unseren PCI DSS-Geltungsbereich verkleinern?
    - pci Scope reduzieren Möglichkeiten
    - Die Kartenregeln wirken erdrückend. Wie sorgen wir dafür, dass weniger von unserem Geschäft darunter fällt?
  answer: "Verkleinern Sie den PCI DSS-Geltungsbereich, indem Sie Kartendaten von Ihren Systemen fernhalten: Nutzen Sie eine gehostete Zahlungsseite, Token des Anbieters und gelistete Terminals mit Punkt-zu-Punkt-Verschlüsselung. Löschen Sie gespeicherte Kartendaten und segmentieren Sie, was bleibt, vom übrigen Netzwerk."
  steps:
    - Beginnen Sie mit dem Kanal, der die meisten Systeme einbezieht.
segmentation:
  questions:
    - Verlangt PCI DSS eine Netzwerksegmentierung?
    - Segmentierung Pflicht pci?
    - Zwingen uns die Kartenregeln, Zahlungssysteme in ein anderes Netz zu legen als unsere übrigen kabelgebundenen Systeme?
  answer: PCI DSS macht die Segmentierung nicht zur Pflicht, doch ohne sie fällt das gesamte Netzwerk in den Geltungsbereich. Manche kürzeren Fragebögen stehen nur Händlern offen, deren Zahlungssysteme isoliert sind.
  steps:
    - Vergleichen Sie die Kosten der Segmentierung mit denen, alles abzusichern.
tokenisation:
  questions:
    - Wie wirkt sich Tokenisierung auf den PCI DSS-Geltungsbereich aus?
    - sind Token im pci Scope
    - Wir speichern statt der Kartennummer nur eine Referenz unseres Zahlungsanbieters. Was bringt das?
  answer: Systeme, die nur Token enthalten, diese nicht in Kartennummern zurückverwandeln können und von der Kartenumgebung getrennt sind, können außerhalb des PCI DSS-Geltungsbereichs liegen. Die Stelle, an der die Karte zuerst erfasst wird, und jeder von Ihnen betriebene Token-Tresor bleiben im Geltungsbereich.
  steps:
    - Lassen Sie den Anbieter die Karte direkt erfassen.
cloud:
  questions:
    - Sind wir durch Hosting bei AWS oder Azure PCI DSS-konform?
    - pci-Konformität von der Cloud erben?
    - Unser Cloud-Anbieter hat sein Audit zur Kartensicherheit bestanden. Deckt das auch unsere App ab?
  answer: Ein konformer Cloud-Anbieter macht Sie nicht von selbst PCI DSS-konform. Sie können sich für die von ihm verwalteten Anforderungen, etwa die physische Sicherheit, auf ihn stützen, doch Konfiguration, Software und Zugriffe bleiben Ihre Sache.
  steps:
    - Besorgen Sie die Bescheinigung und die Verantwortungsmatrix des Anbieters.
store-pan:
  questions:
    - Erlaubt PCI DSS, dass wir Kartennummern speichern?
    - pan speichern erlaubt, wenn geschützt?
    - Wir brauchen die Kartennummern der Kunden für wiederkehrende Abbuchungen. Dürfen wir sie behalten, wenn wir sie ordentlich schützen?
  answer: PCI DSS erlaubt, Kartennummern so lange zu speichern, wie ein rechtlicher oder geschäftlicher Bedarf es rechtfertigt, sofern sie an jedem Speicherort unlesbar gemacht werden. Sie selbst zu speichern, weitet Ihre Prüfung stark aus.
  steps:
    - Nutzen Sie stattdessen nach Möglichkeit die Token Ihres Anbieters.
store-cvv:
  questions:
    - Darf ein Händler nach PCI DSS den CVV nach der Autorisierung speichern?
    - cvv nach Zahlung verschlüsselt aufbewahren erlaubt?
    - Der Kunde sagt, wir dürfen die drei Ziffern auf der Rückseite fürs nächste Mal speichern. Dürfen wir das?
  answer: PCI DSS verbietet, die Kartenprüfnummer nach der Autorisierung aufzubewahren, auch verschlüsselt oder mit Erlaubnis des Kunden. Dasselbe gilt für vollständige Spurdaten und PINs; eine Ausnahme haben nur Kartenherausgeber und jene, die die Herausgabe unterstützen.
  steps:
    - Durchsuchen Sie Datenbanken, Protokolle, Formulare und Aufzeichnungen nach gespeicherten Prüfnummern.
last-four:
  questions:
    - Dürfen wir nach PCI DSS nur die letzten vier Ziffern einer Karte speichern?
    - letzte 4 Ziffern und Ablaufdatum speichern ok?
    - Wir wollen im Konto „Karte endet auf 1234“ anzeigen und sonst nichts von der Nummer behalten. Ist das erlaubt?
  answer: Nur die letzten vier Ziffern zu behalten, ist eine Trunkierung, die PCI DSS als Unlesbarmachen einer Kartennummer anerkennt. Name und Ablaufdatum ohne die vollständige Nummer müssen nach dem Standard nicht verschlüsselt werden, auch wenn das Datenschutzrecht weiter gilt.
  steps:
    - Prüfen Sie, dass die vollständige Nummer nirgendwo sonst gespeichert ist.
masking:
  questions:
    - Wie viele Ziffern einer Karte dürfen nach PCI DSS angezeigt werden?
    - pan Maskierung erste sechs letzte vier
    - Wie viel von einer Kartennummer dürfen Mitarbeiter auf dem Bildschirm sehen?
  answer: PCI DSS erlaubt, höchstens die BIN, also die ersten sechs oder acht Ziffern, und die letzten vier anzuzeigen, außer für Personen mit berechtigtem geschäftlichem Bedarf, mehr zu sehen. Gesetze und Markenregeln für Belege können strenger sein.
  steps:
    - Listen Sie die Rollen auf, die die vollständige Nummer brauchen, und warum.
stored-protection:
  questions:
    - Wie müssen gespeicherte Kartennummern nach PCI DSS geschützt werden?
    - pci Verschlüsselung ruhender Daten
    - Wir müssen Kartennummern in unserer Datenbank behalten. Was müssen wir mit ihnen machen?
  answer: PCI DSS verlangt, dass gespeicherte Kartennummern unlesbar sind, durch starke Verschlüsselung, Trunkierung, Index-Token oder einen schlüsselbasierten Hash der gesamten Nummer. Das gilt an jedem Speicherort, auch in Backups und Protokollen.
  steps:
    - Finden Sie jeden Speicherort, bevor Sie eine Methode wählen.
tls:
  questions:
    - Welche TLS-Version verlangt PCI DSS?
    - pci tls 1.2 Minimum
    - Wie müssen Kartennummern geschützt sein, wenn sie übers Internet laufen?
  answer: PCI DSS verlangt starke Kryptografie und gültige Zertifikate für Kartennummern, die über offene, öffentliche Netze gesendet werden. SSL und frühe TLS-Versionen genügen nicht; nutzen Sie in der Praxis also TLS 1.2 oder neuer.
  steps:
    - Deaktivieren Sie ältere Protokolle und schwache Cipher Suites.
email:
  questions:
    - Dürfen Kartennummern nach PCI DSS per unverschlüsselter E-Mail oder Chat gesendet werden?
    - Kartendaten per normaler E-Mail sms slack ok?
    - Dürfen wir Kunden bitten, uns ihre Kartennummer in einer normalen E-Mail zu schicken?
  answer: PCI DSS verlangt, dass per E-Mail, SMS oder Chat gesendete Kartennummern stark verschlüsselt sind. Wer diese Kanäle für Kartendaten nutzt, bringt sie zudem in den Geltungsbereich.
  steps:
    - Senden Sie Kunden stattdessen einen Zahlungslink.
phone:
  questions:
    - Erlaubt PCI DSS Kartenzahlungen per Telefon?
    - moto Telefonzahlungen erlaubt pci?
    - Kunden rufen an und lesen ihre Karte vor. Dürfen wir das annehmen, wenn wir ordentlich damit umgehen?
  answer: PCI DSS erlaubt Telefonzahlungen, doch die Beschäftigten, Rechner und eine etwaige Internet-Telefonanlage, über die die Kartendaten laufen, fallen in den Geltungsbereich. Dienste zur Eingabe per Telefontastatur und Zahlungslinks können die meisten davon heraushalten.
  steps:
    - Geben Sie die Karte direkt ein und notieren Sie nie die Prüfnummer.
password-length:
  questions:
    - Welche Passwortlänge verlangt PCI DSS?
    - pci Passwortanforderungen
    - Wie lang und komplex müssen Mitarbeiterpasswörter auf unseren Zahlungssystemen sein?
  answer: PCI DSS verlangt Passwörter mit mindestens 12 Zeichen aus Buchstaben und Ziffern oder mit acht, wenn das System keine 12 unterstützt. Sonderzeichen sind nicht vorgeschrieben.
  steps:
    - Prüfen Sie die Einstellung auf jedem System im Geltungsbereich.
password-expiry:
  questions:
    - Wie oft müssen Passwörter nach PCI DSS geändert werden?
    - pci Passwortwechsel 90 Tage mit mfa
    - Die Mitarbeiter hassen es, sich jedes Quartal neue Passwörter auszudenken. Wann bestehen die Kartenregeln darauf?
  answer: PCI DSS verlangt einen Wechsel mindestens alle 90 Tage nur, wenn ein Passwort der einzige Faktor ist und der Sicherheitsstatus des Kontos nicht dynamisch analysiert wird. Durch Multi-Faktor-Authentifizierung geschützte Benutzerkonten brauchen keinen routinemäßigen Wechsel.
  steps:
    - Listen Sie die Systeme auf, die noch allein ein Passwort nutzen.
mfa-where:
  questions:
    - Wo verlangt PCI DSS Multi-Faktor-Authentifizierung?
    - pci mfa Anforderungen 8.4
    - Wer braucht für unsere Zahlungssysteme einen zweiten Anmeldeschritt?
  answer: PCI DSS verlangt Multi-Faktor-Authentifizierung für jeden Nicht-Konsolenzugriff auf die Karteninhaberdatenumgebung und jeden Fernzugriff von außen, der sie erreichen oder beeinflussen könnte. Nur beim internen, nicht administrativen Zugriff sind automatisierte Systemkonten, Kassenkonten, die jeweils nur eine Karte sehen, und Konten mit ausschließlich Phishing-resistenter Authentifizierung ausgenommen.
  steps:
    - Listen Sie jeden Weg in die Umgebung auf und testen Sie jeden einzelnen.
access-reviews:
  questions:
    - Wie oft verlangt PCI DSS Überprüfungen der Benutzerrechte?
    - pci Berechtigungsprüfung Häufigkeit
    - Wie regelmäßig müssen wir prüfen, wer in unsere Zahlungssysteme kommt?
  answer: PCI DSS verlangt, alle Benutzerkonten und ihre Rechte, auch die von Dritten, mindestens alle sechs Monate zu überprüfen. Anwendungs- und Systemkonten werden so oft überprüft, wie es eine gezielte Risikoanalyse festlegt.
  steps:
    - Bewahren Sie die geprüfte Liste, die Freigabe und die Belege entzogener Rechte auf.
scan-frequency:
  questions:
    - Wie oft verlangt PCI DSS Schwachstellenscans?
    - pci vierteljährliche Scans
    - Wie regelmäßig müssen unsere Zahlungssysteme auf bekannte Schwächen geprüft werden?
  answer: PCI DSS verlangt interne und externe Schwachstellenscans mindestens alle drei Monate und nach jeder wesentlichen Änderung. Der dreimonatliche externe Scan muss von einem Approved Scanning Vendor durchgeführt und bestanden werden.
  steps:
    - Scannen Sie monatlich, damit Zeit zum Beheben und erneuten Scannen bleibt.
asv:
  questions:
    - Was ist ein ASV-Scan in PCI DSS?
    - Approved Scanning Vendor Bedeutung
    - Unser Zahlungsabwickler sagt, eine zugelassene Firma müsse unsere Website scannen. Worum geht es da?
  answer: Ein ASV-Scan ist der externe Schwachstellenscan, den PCI DSS mindestens alle drei Monate von einem Approved Scanning Vendor verlangt. Er erfasst Ihre aus dem Internet erreichbaren Systeme im Geltungsbereich, und ein Scan mit eigenen Tools kann ihn nicht ersetzen.
  steps:
    - Wählen Sie einen Anbieter aus der Liste des PCI Councils.
pen-test-frequency:
  questions:
    - Wie oft verlangt PCI DSS Penetrationstests?
    - pci Pentest Häufigkeit
    - Wie regelmäßig müssen wir jemanden versuchen lassen, in unsere Zahlungssysteme einzudringen?
  answer: PCI DSS verlangt interne und externe Penetrationstests mindestens alle 12 Monate und nach jeder wesentlichen Änderung an Infrastruktur oder Anwendungen. Ausnutzbare Befunde sind dem Risiko entsprechend zu beheben und erneut zu testen.
  steps:
    - Prüfen Sie, ob Ihr SAQ diese Anforderung enthält.
patching:
  questions:
    - Wie schnell müssen Patches nach PCI DSS installiert werden?
    - pci Patchfrist 30 Tage
    - Für unseren Zahlungsserver ist ein wichtiges Sicherheitsupdate erschienen. Wie viel Zeit haben wir?
  answer: PCI DSS verlangt, Patches für kritische Schwachstellen binnen eines Monats nach Veröffentlichung zu installieren. Andere sind innerhalb einer Frist fällig, die Sie nach Risiko festlegen.
  steps:
    - Schreiben Sie Ihre Frist für jede Risikostufe auf.
waf:
  questions:
    - Verlangt PCI DSS eine Web Application Firewall?
    - waf Pflicht 6.4.2
    - Was müssen wir vor unsere öffentliche Zahlungsseite schalten, um Angriffe zu stoppen?
  answer: PCI DSS verlangt für öffentlich erreichbare Webanwendungen im Geltungsbereich eine automatisierte Lösung, etwa eine Web Application Firewall, die Angriffe fortlaufend erkennt und verhindert. Eine jährliche Anwendungsprüfung ist nach dem 31. März 2025 keine Alternative mehr.
  steps:
    - Stellen Sie sie auf Blockieren oder untersuchen Sie ihre Warnungen sofort.
payment-scripts:
  questions:
    - Was verlangt PCI DSS für Skripte auf Zahlungsseiten?
    - Anforderung 6.4.3 erklärt
    - Unser Checkout lädt Analyse- und Chat-Widgets. Was müssen wir deswegen tun?
  answer: PCI DSS verlangt, dass jedes Skript auf einer Zahlungsseite, auch von Dritten, genehmigt, auf Integrität geprüft und mit schriftlicher Begründung verzeichnet ist. Content Security Policy und Subresource Integrity sind dafür gängige Mittel.
  steps:
    - Entfernen Sie jedes Skript, das die Seite nicht braucht.
firewall:
  questions:
    - Welche Firewall-Kontrollen verlangt PCI DSS?
    - pci Netzwerksicherheitskontrollen Anforderung 1
    - Wie streng muss der Verkehr zu und von unseren Zahlungssystemen abgeriegelt sein?
  answer: PCI DSS verlangt Netzwerksicherheitskontrollen, die nur notwendigen Verkehr in die und aus der Karteninhaberdatenumgebung zulassen und den Rest abweisen. Jeder erlaubte Dienst, jedes Protokoll und jeder Port braucht eine Genehmigung und einen geschäftlichen Grund; Cloud-Sicherheitsgruppen können als diese Kontrollen dienen.
  steps:
    - Prüfen Sie neben den eingehenden auch die ausgehenden Regeln.
antivirus:
  questions:
    - Verlangt PCI DSS auf jedem System einen Virenschutz?
    - pci Malware-Schutz linux Container
    - Welche unserer Zahlungsrechner brauchen einen Virenschutz?
  answer: PCI DSS verlangt Malware-Schutz auf jeder Komponente im Geltungsbereich, außer auf solchen, die laut regelmäßiger Bewertung nicht gefährdet sind. Kein Betriebssystem ist automatisch ausgenommen, und ausgenommene Komponenten müssen aufgelistet und neu bewertet werden.
  steps:
    - Dokumentieren Sie die Begründung für jede Ausnahme.
log-retention:
  questions:
    - Wie lange müssen Logs nach PCI DSS aufbewahrt werden?
    - pci Log-Aufbewahrung
    - Wann dürfen wir die Aktivitätsaufzeichnungen unserer Zahlungssysteme löschen?
  answer: PCI DSS verlangt, Audit-Protokolle mindestens 12 Monate aufzubewahren, wobei mindestens die letzten drei Monate sofort zur Auswertung verfügbar sein müssen.
  steps:
    - Prüfen Sie die Aufbewahrungseinstellung jeder Protokollquelle.
log-review:
  questions:
    - Wie oft müssen Logs nach PCI DSS ausgewertet werden?
    - pci tägliche Log-Auswertung
    - Wie regelmäßig muss sich jemand die Aktivitätsaufzeichnungen unserer Zahlungssysteme ansehen?
  answer: PCI DSS verlangt, Sicherheitsereignisse und die Protokolle von Kartendaten-, kritischen und Sicherheitssystemen mindestens täglich mit automatisierten Mechanismen auszuwerten. Für andere Protokolle gilt eine gezielte Risikoanalyse, und Auffälligkeiten ist nachzugehen.
  steps:
    - Bewahren Sie Nachweise über bearbeitete Warnungen auf, auch von Wochenenden.
terminal-inspection:
  questions:
    - Wie oft müssen Kartenterminals nach PCI DSS kontrolliert werden?
    - pos Skimming Manipulationsprüfung Häufigkeit
    - Wie regelmäßig sollte das Ladenpersonal die Kartengeräte kontrollieren?
  answer: PCI DSS verlangt, Kartenterminals regelmäßig auf Manipulation oder Austausch zu kontrollieren, ohne festes Intervall. Wie oft und wie, legt eine gezielte Risikoanalyse fest.
  steps:
    - Prüfen Sie Seriennummern, Siegel und Aufsätze und protokollieren Sie jede Kontrolle.
policies:
  questions:
    - Welche Richtlinien verlangt PCI DSS?
    - pci Richtlinien Liste und Prüfintervall
    - Was müssen wir für die Prüfung der Kartensicherheit schriftlich haben?
  answer: PCI DSS verlangt eine übergeordnete Informationssicherheitsrichtlinie, die mindestens alle 12 Monate überprüft wird, und schriftliche Verfahren mit zugewiesenen Rollen für jeden Anforderungsbereich. Er verlangt außerdem Richtlinien zur zulässigen Nutzung und einen Plan zur Reaktion auf Vorfälle.
  steps:
    - Decken Sie die Anforderungen Ihres SAQ ab und dokumentieren Sie jede Überprüfung.
training:
  questions:
    - Wie oft verlangt PCI DSS Security-Awareness-Schulungen?
    - pci Schulung Häufigkeit und Inhalt
    - Wann brauchen Mitarbeiter, die mit Karten umgehen, ihren Sicherheitskurs, und was gehört hinein?
  answer: PCI DSS verlangt Sicherheitsschulungen bei der Einstellung und mindestens alle 12 Monate, zu Phishing, Social Engineering und zulässiger Nutzung. Das Personal muss zudem mindestens alle 12 Monate die Kenntnisnahme der Sicherheitsrichtlinie bestätigen.
  steps:
    - Bewahren Sie Teilnahme- und Bestätigungsnachweise auf.
breach-steps:
  questions:
    - Was müssen wir nach PCI DSS bei einer Kartendatenpanne tun?
    - Kartendaten gestohlen wen informieren Frist
    - Wir glauben, dass Kartennummern von Kunden von unserer Website gestohlen wurden. Was nun?
  answer: "Folgen Sie bei Verdacht auf eine Kartendatenpanne Ihrem PCI DSS-Vorfallplan: Dämmen Sie sie ein und informieren Sie Ihren Acquirer und die Kartenmarken, deren eigene Regeln die Fristen setzen. Diese sind sehr kurz, rufen Sie also sofort an und sichern Sie die Beweise; gesetzliche Meldepflichten gelten gesondert."
  steps:
    - Isolieren Sie betroffene Systeme, ohne sie zu löschen oder neu aufzusetzen.
    - Rufen Sie noch heute Ihren Acquirer an.
asv-fail:
  questions:
    - Was passiert, wenn wir einen PCI-ASV-Scan nicht bestehen?
  answer: Nach einem nicht bestandenen externen Scan nach PCI DSS müssen Sie die Befunde beheben und erneut scannen, bis er bestanden ist. Im ASV-Programm führt ein CVSS-Wert von 4.0 oder höher grundsätzlich zum Nichtbestehen, und Fehlalarme können Sie mit Nachweisen anfechten.
  steps:
    - Bewahren Sie sowohl die nicht bestandenen als auch die bestandenen Berichte auf.
dtmf-pause:
  questions:
    - Wie wirken sich DTMF-Maskierung und das Pausieren der Aufzeichnung auf den PCI DSS-Geltungsbereich eines Callcenters aus?
  answer: Das Pausieren hält Kartendaten nur aus den Aufzeichnungen heraus, sodass Agenten, Computer und Telefonanlagen im Geltungsbereich von PCI DSS bleiben. DTMF-Maskierung, bei der Anrufer Ziffern eintippen, die Agenten nie hören oder sehen, kann auch diese herausnehmen, wenn die Töne Ihre Systeme nie erreichen; den Anbieter überwachen Sie weiterhin.
  steps:
    - Verfolgen Sie den Anrufweg und klären Sie den Geltungsbereich mit Ihrem Acquirer.
encrypted-in-scope:
  questions:
    - Bleiben verschlüsselte Kartendaten im Geltungsbereich von PCI DSS, wenn wir die Schlüssel besitzen?
  answer: Verschlüsselte Kartendaten bleiben für jeden, der die Schlüssel besitzt oder auf sie zugreifen kann, im Geltungsbereich von PCI DSS, ebenso die Systeme, die verschlüsseln, entschlüsseln oder Schlüssel verwalten. Verschlüsselung erfüllt eine Anforderung, hebt die anderen aber nicht auf.
  steps:
    - Erwägen Sie, die Karten stattdessen von einem Anbieter speichern zu lassen.
merchant-vs-provider:
  questions:
    - Was ist in PCI DSS der Unterschied zwischen einem Händler und einem Dienstleister?
  answer: In PCI DSS nimmt ein Händler Karten für eigene Waren oder Dienstleistungen an. Ein Dienstleister verarbeitet Kartendaten für andere oder kann ihre Sicherheit beeinflussen, wie Gateways, Hoster und Managed-IT-Firmen; ein Unternehmen kann beides sein.
  steps:
    - Validieren Sie jede Rolle gesondert.
paper:
  questions:
    - Dürfen wir nach PCI DSS Kartennummern auf Papier notieren?
  answer: PCI DSS erlaubt Kartennummern auf Papier, wenn es physisch gesichert, nur so lange wie nötig aufbewahrt und dann unwiederbringlich vernichtet wird. Die Kartenprüfnummer darf nach der Autorisierung nicht aufbewahrt werden, weder auf Papier noch anderweitig.
  steps:
    - Schließen Sie die Formulare weg und entfernen Sie das Feld für die Kartenprüfnummer.
provider-levels:
  questions:
    - Welche Stufen gibt es für Dienstleister nach PCI DSS?
  answer: Bei Visa und Mastercard ist ein Dienstleister mit mehr als 300.000 Transaktionen im Jahr Level 1 und braucht jährlich einen Report on Compliance nach PCI DSS von einem QSA. Kleinere können meist SAQ D nutzen, doch manche Arten von Dienstleistern sind bei jedem Volumen Level 1.
  steps:
    - Prüfen Sie die Regeln jeder Kartenmarke und die Verträge Ihrer Kunden.
recurring:
  questions:
    - Wie ziehen wir wiederkehrende Zahlungen ein, ohne den CVV zu speichern?
  answer: PCI DSS verbietet es, die Kartenprüfnummer für wiederkehrende Zahlungen aufzubewahren, und spätere Belastungen brauchen sie nicht. Üblich ist, die Karte mit Einwilligung des Kunden von Ihrem Anbieter speichern zu lassen und ihr Token als wiederkehrende Zahlung zu belasten.
  steps:
    - Aktivieren Sie die Card-on-File-Funktion Ihres Anbieters.
saq-submit:
  questions:
    - Wer verlangt und erhält einen SAQ nach PCI DSS?
  answer: Ein Händler sendet seinen Selbstbeurteilungsfragebogen nach PCI DSS und die Bescheinigung an seinen Acquirer oder Zahlungsdienstleister, nicht an das PCI Council. Der Acquirer kann ihn auch bei vollständig ausgelagerten Zahlungen verlangen, meist den kurzen SAQ A.
  steps:
    - Fragen Sie Ihren Acquirer, welches Formular er bis wann wünscht.
unexpected-pan:
  questions:
    - Was verlangt PCI DSS, wenn Kartennummern dort auftauchen, wo sie nicht sein sollten?
  answer: Tauchen Kartennummern am falschen Ort auf, müssen Sie sie nach PCI DSS sicher löschen oder verlagern, nach mitgespeicherten Kartenprüfnummern suchen, die Quelle ermitteln und das Leck schließen.
  steps:
    - Entfernen Sie die Nummer nach Möglichkeit aus Antworten, Archiven und Datensicherungen.
    - Bieten Sie dem Absender einen sicheren Zahlungsweg an.
who-enforces:
  questions:
    - Wer setzt PCI DSS durch?
  answer: Das PCI Security Standards Council verfasst PCI DSS und qualifiziert Prüfer, setzt den Standard aber nicht durch. Die Kartenmarken legen Validierungsregeln und Sanktionen fest, und Ihr Acquirer, also die Bank oder Firma, die Ihre Kartenumsätze abwickelt, wendet sie auf Sie an.
  steps:
    - Richten Sie Fragen zur Validierung an Ihren Acquirer.
debit-cards:
  questions:
    - Gilt PCI DSS für Debit- und Prepaidkarten der großen Marken?
  answer: PCI DSS erfasst Kredit-, Debit- und Prepaidkarten, die eine teilnehmende Marke wie Visa oder Mastercard tragen. Eigene Geschenkkarten eines Geschäfts ohne solche Marke fallen nicht darunter.
  steps:
    - Schützen Sie alle Nummern von Markenkarten auf dieselbe Weise.
never-asked:
  questions:
    - Was gilt für uns nach PCI DSS, wenn niemand einen SAQ von uns verlangt?
  answer: PCI DSS gilt über Ihren Händlervertrag, ob jemand einen Nachweis verlangt oder nicht. Ihr Acquirer oder Zahlungsdienstleister entscheidet, ob Sie einen Fragebogen einreichen müssen, und manche Anbieter verzichten darauf bei kleinen Verkäufern, die nur ihre Lesegeräte nutzen.
  steps:
    - Lassen Sie sich die Validierungsanforderung Ihres Anbieters schriftlich geben.
p2pe:
  questions:
    - Was ist P2PE und wie hilft es bei PCI DSS?
  answer: Eine PCI-gelistete Lösung zur Punkt-zu-Punkt-Verschlüsselung (P2PE) verschlüsselt Kartendaten im Terminal, sodass Sie sie nie entschlüsseln können, wodurch die meisten Anforderungen von PCI DSS für diesen Kanal entfallen. Nicht gelistete „Ende-zu-Ende“-Produkte verkleinern den Geltungsbereich nur, wenn Ihr Acquirer zustimmt.
  steps:
    - Suchen Sie die Lösung in der Liste des Councils und befolgen Sie ihre Anleitung.
test-data:
  questions:
    - Dürfen wir nach PCI DSS echte Kartennummern in einer gewöhnlichen Testumgebung verwenden?
  answer: PCI DSS verbietet echte Kartennummern in Test und Entwicklung, es sei denn, diese Umgebung ist Teil der Karteninhaberdatenumgebung und vollständig geschützt.
  steps:
    - Verwenden Sie die Testkartennummern Ihres Anbieters.
3ds:
  questions:
    - Befreit 3-D Secure einen Händler von PCI DSS?
  answer: "3-D Secure authentifiziert den Karteninhaber, schützt aber keine Kartendaten in Ihren Systemen, sodass PCI DSS weiter gilt. Ihr Geltungsbereich hängt davon ab, wie die Kartendaten erfasst werden."
  steps:
    - Nutzen Sie eine gehostete Zahlungsseite, um den Geltungsbereich zu verkleinern.
asv-saq-a:
  questions:
    - Brauchen E-Commerce-Händler mit SAQ A ASV-Scans?
  answer: Seit PCI DSS Version 4 umfasst SAQ A mindestens alle drei Monate externe Scans durch einen Approved Scanning Vendor. Sie betreffen den Webserver des Händlers, der zum Zahlungsformular des Anbieters weiterleitet oder es einbettet.
  steps:
    - Wird Ihre Website für Sie gehostet, fragen Sie, ob die Scans des Hosters sie abdecken.
chip-wallets:
  questions:
    - Befreien Chipkarten oder Apple Pay einen Händler von PCI DSS?
  answer: PCI DSS gilt auch für Händler, die Chip-, kontaktlose oder Wallet-Zahlungen annehmen, da Terminals weiterhin echte Kartennummern von Karten lesen. Manche Marken befreien berechtigte Chip-Händler von der jährlichen Validierung, nicht aber von der Einhaltung.
  steps:
    - Fragen Sie Ihren Acquirer nach Programmen zur Befreiung von der Validierung.
customised-approach:
  questions:
    - Was ist der kundenspezifische Ansatz (Customized Approach) in PCI DSS?
  answer: Mit dem kundenspezifischen Ansatz von PCI DSS dürfen Sie das genannte Ziel einer Anforderung mit einer selbst entworfenen Maßnahme erreichen, gestützt auf eine Risikoanalyse, die die Geschäftsleitung genehmigt und die Sie jährlich wiederholen. Er erfordert einen Report on Compliance und steht in einem SAQ nicht zur Verfügung.
  steps:
    - Fragen Sie Ihren Prüfer nach der zusätzlichen Dokumentation und den zusätzlichen Tests.
isa:
  questions:
    - Was ist ein PCI Internal Security Assessor?
  answer: Ein Internal Security Assessor (ISA) ist ein vom PCI Council geschulter und qualifizierter Beschäftigter, der den eigenen Arbeitgeber nach PCI DSS prüft. Ein QSA arbeitet für eine zugelassene externe Firma; wann ein ISA genügt, entscheiden die Marken und der Acquirer.
  steps:
    - Fragen Sie Ihren Acquirer, ob er die Prüfung durch einen ISA akzeptiert.
saq-a-vs-aep:
  questions:
    - Was ist der Unterschied zwischen SAQ A und SAQ A-EP?
  answer: SAQ A nach PCI DSS gilt, wenn der Anbieter das gesamte Zahlungsformular ausliefert, per Weiterleitung oder iframe. Der viel längere SAQ A-EP gilt, wenn Ihre Website das Formular erzeugt oder steuert, wie Daten gesendet werden, ohne selbst Kartendaten zu empfangen.
  steps:
    - Erwägen Sie den Wechsel zu einer gehosteten Seite oder gehosteten Feldern.
saq-d:
  questions:
    - Wer muss SAQ D nach PCI DSS verwenden?
  answer: SAQ D nach PCI DSS ist für selbstbeurteilende Händler, auf die kein anderer SAQ passt, auch solche, die Kartendaten elektronisch speichern oder auf eigenen Webservern empfangen. Seine Dienstleisterfassung ist der einzige SAQ, den Dienstleister verwenden dürfen.
  steps:
    - Prüfen Sie, ob Token oder ein gehostetes Formular Ihnen einen kürzeren SAQ ermöglichen würden.
