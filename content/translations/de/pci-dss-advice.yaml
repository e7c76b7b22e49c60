"1.1":
  elements:
    - ["Verantwortlicher für Netzwerksicherheit", "[Rolle] ist für die Verwaltung der Firewalls verantwortlich und hält die Verfahren zur Netzwerksicherheit aktuell."]
  fix: "Benennen Sie, wer Firewalls und Router betreut, und datieren Sie die zugehörigen Verfahren."
  evidence: ["Firewall-Verfahren mit Überprüfungsdatum", "Verantwortungsmatrix für Netzwerkaufgaben"]
"1.2":
  elements:
    - ["Halbjährliche Regelprüfung", "Die Regelwerke von Firewalls und Routern werden mindestens alle sechs Monate überprüft."]
    - ["Genehmigte Ports und Änderungen", "Jede Firewall-Änderung und alle zugelassenen Ports, Protokolle und Dienste werden mit geschäftlicher Begründung genehmigt."]
    - ["Aktuelle Diagramme", "Wir pflegen einen aktuellen Netzplan und ein Diagramm der Flüsse von Karteninhaberdaten."]
  fix: "Setzen Sie alle sechs Monate eine Regelprüfung an und dokumentieren Sie für jeden offenen Port einen Grund."
  evidence: ["Die letzten beiden Regelprüfungen", "Datierte Diagramme", "Tickets zu Firewall-Änderungen"]
"1.3":
  elements:
    - ["Standardmäßige Sperre in beide Richtungen", "Der ein- und ausgehende Verkehr der Karteninhaberdatenumgebung ist auf das Nötige beschränkt; jeder andere Verkehr wird blockiert."]
    - ["WLAN getrennt", "Eine Firewall trennt alle drahtlosen Netze von der Karteninhaberdatenumgebung."]
  fix: "Ersetzen Sie Any-to-any-Regeln durch benannte Datenflüsse und schließen Sie jedes Regelwerk mit einer Sperrregel ab."
  evidence: ["Regelwerke mit abschließender Sperrregel", "Diagramm der WLAN-Trennung"]
"1.4":
  elements:
    - ["Kontrolle am Perimeter", "Firewalls an jedem Internetanschluss beschränken eingehenden Verkehr auf genehmigte öffentliche Dienste in der DMZ."]
    - ["Kartendaten nicht exponiert", "Systeme, die Karteninhaberdaten speichern, stehen in einer internen Zone ohne direkten Zugriff aus dem Internet."]
  fix: "Verlegen Sie Kartendatenspeicher in eine interne Zone hinter dem Perimeter."
  evidence: ["Perimeterkonfiguration", "Diagramm mit der Lage der Kartendatenbanken"]
"1.5":
  elements:
    - ["Dauerhaft aktiver Geräteschutz", "Auf Laptops, die sich sowohl mit dem Internet als auch mit der Karteninhaberdatenumgebung verbinden, läuft eine lokale Firewall, die Benutzer nicht deaktivieren können."]
  fix: "Erzwingen Sie auf jedem Laptop mit Zugang zu Kartensystemen eine nicht abschaltbare lokale Firewall."
  evidence: ["Einstellungen der Geräteverwaltung", "Genehmigte befristete Ausnahmen"]
"2.1":
  elements:
    - ["Verantwortlicher für die Härtung", "[Rolle] ist für die Systemhärtung verantwortlich und hält die Konfigurationsverfahren aktuell."]
  fix: "Weisen Sie dem Einrichtungsverfahren jeder Plattform einen Verantwortlichen zu."
  evidence: ["Einrichtungsverfahren", "Verantwortungsmatrix für die Härtung"]
"2.2":
  elements:
    - ["Härtungsstandards", "Systeme werden nach dokumentierten Härtungsstandards aufgesetzt; unnötige Dienste sind deaktiviert."]
    - ["Standardwerte geändert", "Bevor ein System in Betrieb geht, werden Standardpasswörter des Herstellers geändert und ungenutzte Standardkonten entfernt."]
    - ["Verschlüsselte Administration", "Jeder administrative Zugriff, der nicht über die Konsole erfolgt, wird verschlüsselt."]
  fix: "Legen Sie je Plattform einen Härtungs-Benchmark fest und prüfen Sie ihn vor der Inbetriebnahme."
  evidence: ["Standards je Plattform", "Ergebnisse der Konfigurationsscans"]
"2.3":
  elements:
    - ["WLAN-Standardwerte und -Schlüssel geändert", "Voreingestellte WLAN-Schlüssel und -Passwörter werden bei der Installation geändert; Schlüssel werden gewechselt, wenn jemand ausscheidet, der sie kennt."]
  fix: "Nehmen Sie den Wechsel des WLAN-Schlüssels in die Austrittscheckliste auf."
  evidence: ["Einstellungen der Zugangspunkte", "Nachweise der Schlüsselwechsel"]
  onlyIf: "Ein drahtloses Netz ist mit der Karteninhaberdatenumgebung verbunden oder überträgt Kontodaten"
"3.1":
  elements:
    - ["Verantwortlicher für gespeicherte Kartendaten", "[Rolle] ist für den Schutz gespeicherter Karteninhaberdaten verantwortlich und hält diese Verfahren aktuell."]
  fix: "Benennen Sie für jeden Speicherort von Kartendaten einen Verantwortlichen."
  evidence: ["Verfahren zum Umgang mit Kartendaten", "Verantwortungsmatrix für Speicheraufgaben"]
"3.2":
  elements:
    - ["Begründete Aufbewahrungsfrist", "Karteninhaberdaten werden wegen [rechtlicher oder geschäftlicher Grund] höchstens für [Zeitraum] aufbewahrt."]
    - ["Vierteljährliche Löschkontrolle", "Alle drei Monate prüfen wir, dass Karteninhaberdaten nach Ablauf ihrer Aufbewahrungsfrist sicher gelöscht wurden."]
  fix: "Legen Sie für jeden Kartendatenspeicher eine Aufbewahrungsfrist fest und kontrollieren Sie die Löschung vierteljährlich."
  evidence: ["Aufbewahrungsplan", "Vierteljährliche Löschnachweise"]
"3.3":
  elements:
    - ["Keine Speicherung nach der Autorisierung", "Nach der Autorisierung speichern wir niemals Kartenprüfnummern, vollständige Spurdaten oder PINs, auch nicht verschlüsselt."]
  fix: "Durchsuchen Sie Protokolle, Datenbanken und Mitschnitte nach Prüfnummern, löschen Sie diese und unterbinden Sie ihre Erfassung."
  evidence: ["Scans zum Auffinden von Kartendaten", "Stichproben von Protokollen und Mitschnitten"]
"3.4":
  elements:
    - ["Maskierte Anzeige", "Die PAN wird maskiert angezeigt; sichtbar sind höchstens die BIN und die letzten vier Ziffern."]
    - ["Kein Kopieren per Fernzugriff", "Das Kopieren oder Verschieben von Kartennummern per Fernzugriff ist gesperrt, sofern es nicht ausdrücklich genehmigt wurde."]
  fix: "Maskieren Sie Nummern standardmäßig und deaktivieren Sie in Fernsitzungen Zwischenablage und Laufwerkszuordnung."
  evidence: ["Screenshots und Belege", "Liste der Rollen, die vollständige Nummern sehen"]
"3.5":
  elements:
    - ["Gespeicherte PAN unlesbar", "Gespeicherte PANs werden durch [Verschlüsselung, Tokenisierung, Kürzung oder schlüsselbasiertes Hashing] unlesbar gemacht."]
  fix: "Tokenisieren oder verschlüsseln Sie Kartennummern in jedem Speicher auf Feldebene."
  evidence: ["Stichproben aus Datenbanken und Datensicherungen", "Beschreibung des Verfahrens"]
"3.6":
  elements:
    - ["Schlüssel sicher gespeichert", "Kryptografische Schlüssel liegen in einem HSM oder sind mit einem gesonderten Schlüssel verschlüsselt; Zugriff haben so wenige Schlüsselverwalter wie möglich."]
  fix: "Überführen Sie die Schlüssel in ein HSM oder einen Schlüsseldienst und verkleinern Sie den Kreis der Schlüsselverwalter."
  evidence: ["Liste der Schlüsselverwalter", "Konfiguration des Schlüsselspeichers"]
"3.7":
  elements:
    - ["Erzeugung, Wechsel und Außerbetriebnahme", "Schlüssel werden sicher erzeugt und verteilt, alle [Kryptoperiode] gewechselt und bei Verdacht auf Kompromittierung ersetzt."]
    - ["Kontrollen für Schlüsselverwalter", "Manuelle Schlüsseloperationen erfolgen mit geteiltem Wissen und im Vier-Augen-Prinzip; die Schlüsselverwalter bestätigen ihre Pflichten per Unterschrift."]
  fix: "Legen Sie für jeden Schlüssel eine Kryptoperiode fest und dokumentieren Sie jeden Wechsel."
  evidence: ["Nachweise der Schlüsselwechsel", "Unterzeichnete Erklärungen der Schlüsselverwalter"]
"4.1":
  elements:
    - ["Verantwortlicher für die Übertragungssicherheit", "[Rolle] ist für die Transportverschlüsselung verantwortlich und hält die Zertifikatsverfahren aktuell."]
  fix: "Benennen Sie, wer TLS-Einstellungen und Zertifikate pflegt."
  evidence: ["Übertragungsverfahren", "Benannte Zertifikatsverantwortliche"]
"4.2":
  elements:
    - ["Starke Verschlüsselung in öffentlichen Netzen", "Über öffentliche Netze gesendete Karteninhaberdaten werden mit TLS 1.2 oder höher und gültigen Zertifikaten verschlüsselt."]
    - ["Keine Kartennummern im Klartext in Nachrichten", "Unverschlüsselte Kartennummern werden niemals per E-Mail, SMS oder Chat versandt."]
  fix: "Deaktivieren Sie alte Protokollversionen und verbieten Sie Kartennummern in E-Mails und Chats."
  evidence: ["Ergebnisse von TLS-Scans", "Zertifikatsinventar"]
"5.1":
  elements:
    - ["Verantwortlicher für den Malwareschutz", "[Rolle] ist für den Betrieb des Malwareschutzes verantwortlich und hält die zugehörigen Verfahren aktuell."]
  fix: "Benennen Sie, wer die Konsole des Malwareschutzes betreut und wer auf ihre Alarme reagiert."
  evidence: ["Verfahren zum Malwareschutz", "Benannte Konsolenadministratoren"]
"5.2":
  elements:
    - ["Malwareschutz auf allen gefährdeten Systemen", "Auf allen Servern und Arbeitsplatzrechnern ist Software installiert, die Malware erkennt und blockiert."]
  fix: "Gleichen Sie die Abdeckung des Malwareschutzes mit dem Inventar ab und begründen Sie jede Ausnahme."
  evidence: ["Abdeckungsbericht", "Bewertung der ausgenommenen Systeme"]
"5.3":
  elements:
    - ["Updates und Scans", "Der Malwareschutz aktualisiert sich automatisch und scannt in Echtzeit sowie nach Zeitplan."]
    - ["Nicht abschaltbar", "Benutzer können den Malwareschutz weder deaktivieren noch verändern."]
  fix: "Aktivieren Sie automatische Updates, das Scannen von Wechseldatenträgern und den Manipulationsschutz."
  evidence: ["Update- und Scaneinstellungen", "Protokolle des Malwareschutzes"]
"5.4":
  elements:
    - ["Automatisierte Phishing-Abwehr", "Eingehende E-Mails werden automatisch auf Phishing, gefälschte Absender und schädliche Links gefiltert."]
  fix: "Aktivieren Sie die Filterung von Links und Anhängen sowie die Absenderauthentisierung."
  evidence: ["Einstellungen des E-Mail-Filters", "Berichte über blockierte Nachrichten"]
"6.1":
  elements:
    - ["Verantwortlicher für sichere Entwicklung", "[Rolle] ist für die sichere Entwicklung verantwortlich und hält die zugehörigen Verfahren aktuell."]
  fix: "Benennen Sie Verantwortliche für Codesicherheit, Patches und Änderungsgenehmigungen."
  evidence: ["Entwicklungsverfahren", "Verantwortungsmatrix für Entwicklung und Patches"]
"6.2":
  elements:
    - ["Sichere Programmierung", "Software wird nach Standards für sichere Programmierung entwickelt, die gängige Angriffe wie Injection verhindern."]
    - ["Prüfung vor der Freigabe", "Code wird vor der Freigabe von einer anderen Person als dem Verfasser oder mit Werkzeugen auf Schwachstellen geprüft."]
    - ["Jährliche Entwicklerschulung", "Entwickler absolvieren mindestens alle 12 Monate eine Schulung zur sicheren Programmierung."]
  fix: "Verlangen Sie vor dem Zusammenführen eine unabhängige Prüfung und schulen Sie Entwickler jährlich."
  evidence: ["Prüfnachweise", "Schulungsnachweise der Entwickler"]
  onlyIf: "Software wird von der Organisation oder für sie entwickelt"
"6.3":
  elements:
    - ["Kritische Patches binnen eines Monats", "Kritische Sicherheitspatches werden binnen eines Monats nach Veröffentlichung installiert."]
    - ["Verfolgung und Einstufung", "Wir beobachten Branchenquellen auf neue Schwachstellen und stufen jede nach ihrem Risiko ein."]
  fix: "Setzen Sie für kritische Patches eine Frist von einem Monat und berichten Sie über überfällige."
  evidence: ["Patchberichte mit Datumsangaben", "Komponenteninventar"]
"6.4":
  elements:
    - ["Automatisierter Webschutz", "Eine Web Application Firewall schützt alle öffentlich erreichbaren Webanwendungen."]
    - ["Kontrolle von Skripten", "Skripte auf Zahlungsseiten werden inventarisiert, begründet, genehmigt und auf Integrität geprüft."]
  fix: "Betreiben Sie eine WAF im Blockiermodus und listen Sie jedes Skript im Bezahlvorgang mit Begründung auf."
  evidence: ["WAF-Einstellungen und -Protokolle", "Skriptinventar"]
  onlyIf: "Die Organisation betreibt öffentlich erreichbare Webanwendungen oder Zahlungsseiten"
"6.5":
  elements:
    - ["Kontrollierte Änderungen", "Änderungen an der Produktion werden dokumentiert, auf Sicherheitsauswirkungen geprüft, getestet und genehmigt und haben einen Rückfallplan."]
    - ["Getrennte Testumgebung", "Testumgebungen sind von der Produktion getrennt und enthalten keine echten Kartennummern."]
  fix: "Ergänzen Sie jedes Änderungsticket um Felder für Auswirkung, Genehmigung, Test und Rückfallplan."
  evidence: ["Änderungstickets", "Stichproben von Testdaten"]
"7.1":
  elements:
    - ["Verantwortlicher für Zugriffsentscheidungen", "[Rolle] ist für die Zugriffsvergabe verantwortlich und hält die Verfahren zur Zugriffskontrolle aktuell."]
  fix: "Benennen Sie je Kartensystem, wer Zugriffe genehmigt und wer sie einrichtet."
  evidence: ["Richtlinie zur Zugriffskontrolle", "Liste der Genehmigenden"]
"7.2":
  elements:
    - ["Minimale, genehmigte Rechte", "Zugriffe werden von [Rolle] genehmigt und auf die für die jeweilige Aufgabe nötigen Mindestrechte beschränkt."]
    - ["Halbjährliche Überprüfung", "Benutzerkonten und Berechtigungen werden mindestens alle sechs Monate überprüft."]
  fix: "Führen Sie alle sechs Monate eine Berechtigungsprüfung durch und lassen Sie sie von der Leitung abzeichnen."
  evidence: ["Rollenmatrix", "Die letzten beiden Berechtigungsprüfungen"]
"7.3":
  elements:
    - ["Standardmäßig verweigern", "Ein Zugriffskontrollsystem setzt die Berechtigungen auf allen Systemen durch und verweigert jeden nicht ausdrücklich gewährten Zugriff."]
  fix: "Entfernen Sie offene Standardberechtigungen, damit neue Konten ohne Rechte starten."
  evidence: ["Verzeichnis- und Berechtigungseinstellungen", "Test der Rechte eines neuen Kontos"]
"8.1":
  elements:
    - ["Verantwortlicher für die Kontenverwaltung", "[Rolle] ist für die Verwaltung der Konten verantwortlich und hält die Authentisierungsverfahren aktuell."]
  fix: "Benennen Sie, wer Konten anlegt und wer Zugangsdaten zurücksetzt."
  evidence: ["Authentisierungsverfahren", "Benannte Kontenadministratoren"]
"8.2":
  elements:
    - ["Eindeutige Kennungen", "Jeder Benutzer hat eine eindeutige Kennung; Gemeinschaftskonten sind ohne genehmigte Ausnahme verboten."]
    - ["Austritte und ruhende Konten", "Zugriffe werden beim Ausscheiden sofort entzogen; Konten, die 90 Tage inaktiv sind, werden deaktiviert."]
    - ["Zeitlimit bei Inaktivität", "Nach mehr als 15 Minuten Inaktivität erfordert eine Sitzung eine erneute Authentisierung."]
  fix: "Deaktivieren Sie die Konten Ausgeschiedener und ruhende Konten automatisch und stellen Sie eine Sperre nach 15 Minuten ein."
  evidence: ["Austrittstickets", "Bericht über die letzten Anmeldungen", "Einstellungen der Zeitlimits"]
"8.3":
  elements:
    - ["Länge und Komplexität", "Passwörter haben mindestens 12 Zeichen und enthalten sowohl Buchstaben als auch Ziffern."]
    - ["Kontosperre", "Konten werden nach höchstens 10 Fehlversuchen für mindestens 30 Minuten gesperrt."]
    - ["Verlauf und Wechsel", "Die letzten vier Passwörter können nicht wiederverwendet werden; ein Passwort, das als einziger Faktor dient, wird alle 90 Tage geändert."]
    - ["Faktoren bleiben unlesbar", "Passwörter werden nur als starke Hashwerte gespeichert und bei jeder Übertragung verschlüsselt."]
  fix: "Erzwingen Sie 12 Zeichen, einen Verlauf von vier Passwörtern und die Sperre spätestens beim zehnten Fehlversuch."
  evidence: ["Passwort- und Sperreinstellungen", "Verfahren zum Zurücksetzen"]
"8.4":
  elements:
    - ["MFA für Kartensysteme und Fernzugriff", "Multi-Faktor-Authentisierung ist für jeden nicht über die Konsole erfolgenden Zugriff auf die Karteninhaberdatenumgebung und für jeden Fernzugriff vorgeschrieben."]
  fix: "Erzwingen Sie MFA im VPN und auf jedem Weg in die Kartensysteme."
  evidence: ["MFA-Einstellungen", "Beobachtete Anmeldungen"]
"8.5":
  elements:
    - ["MFA nicht umgehbar", "Die MFA nutzt zwei verschiedene Faktorarten, widersteht Replay-Angriffen und lässt sich ohne genehmigte, befristete Ausnahme nicht umgehen."]
  fix: "Heben Sie dauerhafte MFA-Ausnahmen auf und sorgen Sie dafür, dass Einmalcodes nur einmal gelten."
  evidence: ["MFA-Konfiguration", "Aufzeichnungen über Ausnahmen"]
"8.6":
  elements:
    - ["Dienstkonten kontrolliert", "Für Dienstkonten ist die interaktive Anmeldung gesperrt; ihre Passwörter werden regelmäßig gewechselt und nie fest codiert."]
  fix: "Legen Sie die Zugangsdaten von Dienstkonten in einem Passworttresor ab und sperren Sie die interaktive Anmeldung."
  evidence: ["Liste der Dienstkonten", "Ergebnisse von Secret-Scans"]
"9.1":
  elements:
    - ["Verantwortlicher für die Standortsicherheit", "[Rolle] ist für die physische Sicherheit verantwortlich und hält die zugehörigen Verfahren aktuell."]
  fix: "Benennen Sie je Standort, wer für die physische Sicherheit zuständig ist."
  evidence: ["Verfahren zur Standortsicherheit", "Benannter Verantwortlicher je Standort"]
"9.2":
  elements:
    - ["Zutrittskontrollen", "Ausweisleser oder Schlösser beschränken den Zutritt zu Bereichen mit Kartensystemen."]
    - ["Überwachte sensible Bereiche", "Der Zutritt zu sensiblen Bereichen wird durch Kameras oder Zutrittsprotokolle erfasst; die Aufzeichnungen werden mindestens drei Monate aufbewahrt."]
  fix: "Überwachen Sie jede Serverraumtür und bewahren Sie die Aufzeichnungen drei Monate auf."
  evidence: ["Türprotokolle", "Aufzeichnungen aus drei Monaten"]
"9.3":
  elements:
    - ["Besucher kontrolliert", "Besucher benötigen eine Genehmigung, tragen einen Ausweis, werden begleitet und in einem Protokoll erfasst, das mindestens drei Monate aufbewahrt wird."]
    - ["Zutritt des Personals genehmigt", "Zutritt wird nach dienstlichem Bedarf gewährt; Ausweise und Schlüssel werden beim Ausscheiden eingezogen."]
  fix: "Erfassen und begleiten Sie alle Besucher und ziehen Sie die Ausweise Ausscheidender ein."
  evidence: ["Besucherprotokoll", "Liste der Ausweisinhaber"]
"9.4":
  elements:
    - ["Medien gesichert und nachverfolgt", "Medien mit Karteninhaberdaten werden verschlossen aufbewahrt, jährlich inventarisiert und nur mit Genehmigung per Kurier mit Sendungsverfolgung versandt."]
    - ["Vernichtung", "Nicht mehr benötigtes Papier wird im Partikelschnitt geschreddert, nicht mehr benötigte elektronische Medien werden gelöscht oder zerstört."]
  fix: "Schließen Sie Medien mit Kartendaten weg, zählen Sie sie jährlich und dokumentieren Sie ihre Vernichtung."
  evidence: ["Medieninventar", "Vernichtungszertifikate"]
"9.5":
  elements:
    - ["Terminals erfasst und kontrolliert", "Wir führen eine Liste der Zahlungsterminals und kontrollieren sie alle [Intervall] auf Manipulation oder Austausch."]
  fix: "Listen Sie die Terminals mit Seriennummer auf und protokollieren Sie jede Kontrolle."
  evidence: ["Geräteliste", "Kontrollprotokolle"]
  onlyIf: "Karten werden vor Ort an Zahlungsterminals angenommen"
"10.1":
  elements:
    - ["Verantwortlicher für die Protokollierung", "[Rolle] ist für Protokollierung und Überwachung verantwortlich und hält die zugehörigen Verfahren aktuell."]
  fix: "Benennen Sie, wer die Protokollierung konfiguriert und wer die Alarme beobachtet."
  evidence: ["Protokollierungsverfahren", "Dienstplan für die Überwachung"]
"10.2":
  elements:
    - ["Ereignisse protokolliert", "Wir protokollieren alle Zugriffe auf Karteninhaberdaten, Administratoraktionen, fehlgeschlagenen Anmeldungen und Kontoänderungen."]
    - ["Inhalt der Einträge", "Jeder Protokolleintrag enthält Benutzer, Ereignisart, Zeitpunkt, Ergebnis, Ursprung und betroffene Ressource."]
  fix: "Aktivieren Sie jede geforderte Ereignisart auf allen Systemen im Geltungsbereich."
  evidence: ["Audit-Einstellungen", "Beispieleinträge"]
"10.3":
  elements:
    - ["Protokolle vor Änderung geschützt", "Protokolle werden an einen zentralen Server gesendet, vor Veränderung geschützt und sind nur für befugte Beschäftigte lesbar."]
  fix: "Leiten Sie Protokolle an einen Speicher weiter, den Systemadministratoren nicht bearbeiten können."
  evidence: ["Berechtigungen des Protokollspeichers", "Integritätsalarme"]
"10.4":
  elements:
    - ["Tägliche automatisierte Auswertung", "Sicherheitsprotokolle werden täglich mit automatisierten Werkzeugen ausgewertet; Auffälligkeiten werden untersucht."]
  fix: "Binden Sie die Protokolle im Geltungsbereich an eine automatische Alarmierung an und dokumentieren Sie täglich die Bearbeitung."
  evidence: ["Nachweise der täglichen Auswertung", "Alarmtickets"]
"10.5":
  elements:
    - ["Protokolle aus zwölf Monaten", "Audit-Protokolle werden mindestens 12 Monate aufbewahrt; die letzten drei Monate sind sofort verfügbar."]
  fix: "Stellen Sie die Protokollaufbewahrung auf 12 Monate ein, davon drei Monate durchsuchbar."
  evidence: ["Aufbewahrungseinstellungen", "Ein wiederhergestelltes Protokoll von vor einem Jahr"]
"10.6":
  elements:
    - ["Gemeinsame Zeitquelle", "Alle Systemuhren werden mit festgelegten NTP-Servern synchronisiert."]
  fix: "Stellen Sie alle Systeme auf die festgelegten Zeitserver ein."
  evidence: ["NTP-Einstellungen", "Protokolle von Zeitänderungen"]
"10.7":
  elements:
    - ["Ausfälle gemeldet und behoben", "Fällt eine kritische Sicherheitskontrolle aus, wird ein Alarm ausgelöst; wir stellen sie wieder her und dokumentieren Dauer und Ursache des Ausfalls."]
  fix: "Lassen Sie Alarm auslösen, wenn sich ein Sicherheitswerkzeug nicht mehr meldet."
  evidence: ["Statusalarme", "Aufzeichnungen über Ausfälle"]
"11.1":
  elements:
    - ["Verantwortlicher für Tests", "[Rolle] ist für die Planung von Sicherheitstests verantwortlich und hält die zugehörigen Verfahren aktuell."]
  fix: "Legen Sie für jeden Scan und Test einen Verantwortlichen und einen Termin fest."
  evidence: ["Testverfahren", "Testkalender mit Verantwortlichen"]
"11.2":
  elements:
    - ["Vierteljährliche WLAN-Prüfung", "Wir suchen mindestens alle drei Monate nach unbefugten WLAN-Zugangspunkten."]
  fix: "Prüfen Sie jeden Standort vierteljährlich auf unbekannte Zugangspunkte."
  evidence: ["Vierteljährliche Ergebnisse", "Inventar der Zugangspunkte"]
"11.3":
  elements:
    - ["Vierteljährliche interne Scans", "Authentisierte interne Schwachstellenscans laufen alle drei Monate und nach wesentlichen Änderungen; sie werden wiederholt, bis kritische und hohe Risiken behoben sind."]
    - ["ASV-Scans", "Ein Approved Scanning Vendor scannt unsere externen Systeme alle drei Monate."]
  fix: "Setzen Sie vierteljährliche ASV-Scans und authentisierte interne Scans an und lassen Sie Zeit für Wiederholungen."
  evidence: ["Scanberichte aus vier Quartalen", "ASV-Bescheinigungen über bestandene Scans"]
"11.4":
  elements:
    - ["Jährliche Tests", "Ein unabhängiger Tester führt alle 12 Monate und nach wesentlichen Änderungen interne und externe Penetrationstests durch."]
    - ["Befunde nachgetestet", "Ausnutzbare Schwachstellen werden behoben und erneut getestet."]
  fix: "Beauftragen Sie einen jährlichen Test, der die Segmentierung und einen Nachtest einschließt."
  evidence: ["Test- und Nachtestberichte", "Ergebnisse der Segmentierungstests"]
"11.5":
  elements:
    - ["Angriffserkennung", "Ein System zur Angriffserkennung oder -abwehr überwacht den Verkehr am Perimeter und alarmiert das Personal."]
    - ["Überwachung der Dateiintegrität", "Die Dateiintegritätsüberwachung vergleicht kritische Dateien mindestens wöchentlich und meldet Änderungen."]
  fix: "Setzen Sie eine Angriffserkennung und einen wöchentlichen Dateivergleich mit Alarmierung ein."
  evidence: ["Sensoreinstellungen", "Berichte des Dateivergleichs"]
"11.6":
  elements:
    - ["Überwachung der Zahlungsseiten", "Skripte und HTTP-Header der Zahlungsseiten werden mindestens wöchentlich auf unbefugte Änderungen geprüft."]
  fix: "Überwachen Sie den Bezahlvorgang so, wie ihn ein Browser sieht, und leiten Sie Alarme an das Reaktionsteam."
  evidence: ["Überwachungseinstellungen", "Alarme und ihre Bearbeitung"]
  onlyIf: "Zahlungen werden über Webseiten angenommen"
"12.1":
  elements:
    - ["Veröffentlicht und jährlich überprüft", "Diese Richtlinie wird dem gesamten Personal und den relevanten Dienstleistern bekannt gegeben und mindestens alle 12 Monate überprüft."]
    - ["Verantwortlichkeiten zugewiesen", "Der [CISO] ist für die Informationssicherheit verantwortlich; das gesamte Personal bestätigt seine Pflichten."]
  fix: "Benennen Sie das verantwortliche Leitungsmitglied und überprüfen Sie die Richtlinie jährlich."
  evidence: ["Genehmigte Richtlinie mit Überprüfungsverlauf", "Bestätigungen"]
"12.2":
  elements:
    - ["Freigegebene Nutzungen und Produkte", "Beschäftigte dürfen nur freigegebene Hardware und Software nutzen, und zwar für die hier genannten Zwecke und mit Genehmigung durch [Rolle]."]
  fix: "Veröffentlichen Sie die zulässigen Nutzungen mit einer Liste freigegebener Produkte."
  evidence: ["Richtlinie zur zulässigen Nutzung", "Liste freigegebener Produkte"]
"12.3":
  elements:
    - ["Risikoanalysen jährlich überprüft", "Eine dokumentierte gezielte Risikoanalyse begründet jede frei wählbare Häufigkeit und wird alle 12 Monate überprüft."]
    - ["Technologieprüfungen", "Cipher-Suites und Technologien am Ende ihres Lebenszyklus werden alle 12 Monate überprüft."]
  fix: "Erstellen Sie für jede selbst festgelegte Häufigkeit eine kurze Analyse."
  evidence: ["Datierte Analysen", "Ablöseplan für auslaufende Technologien"]
"12.4":
  elements:
    - ["Charta und vierteljährliche Prüfungen", "[Leitungsmitglied] verantwortet gemäß einer Charta die Einhaltung des PCI DSS; Sicherheitsaufgaben werden alle drei Monate unabhängig überprüft."]
  fix: "Verabschieden Sie eine Charta und planen Sie vierteljährliche Prüfungen der Routineaufgaben."
  evidence: ["Charta", "Unterzeichnete Quartalsprüfungen"]
  onlyIf: "Die Organisation ist ein Dienstleister"
"12.5":
  elements:
    - ["Geltungsbereich bestätigt", "Wir dokumentieren und bestätigen den Geltungsbereich der Karteninhaberdatenumgebung alle 12 Monate und nach wesentlichen Änderungen."]
    - ["Komponenteninventar", "Wir führen ein Inventar der Systemkomponenten im Geltungsbereich und ihrer Funktionen."]
  fix: "Vollziehen Sie jährlich jeden Zahlungskanal nach und aktualisieren Sie das Inventar."
  evidence: ["Datierte Bestätigung des Geltungsbereichs", "Komponenteninventar"]
"12.6":
  elements:
    - ["Schulung bei Einstellung und jährlich", "Das gesamte Personal absolviert bei der Einstellung und alle 12 Monate eine Schulung zum Sicherheitsbewusstsein, die auch Phishing behandelt."]
    - ["Jährliche Bestätigung", "Das Personal bestätigt alle 12 Monate, die Sicherheitsrichtlinie gelesen und verstanden zu haben."]
  fix: "Schulen Sie bei der Einarbeitung und jährlich und holen Sie jedes Mal eine Bestätigung ein."
  evidence: ["Teilnahmenachweise", "Bestätigungen"]
"12.7":
  elements:
    - ["Prüfung vor der Einstellung", "Bewerber, die Zugriff auf die Karteninhaberdatenumgebung erhalten sollen, müssen vor der Einstellung eine Hintergrundprüfung bestehen."]
  fix: "Machen Sie die Überprüfung zur Einstellungsvoraussetzung für Rollen mit Zugriff auf Kartensysteme."
  evidence: ["Prüfnachweise", "Liste der überprüften Rollen"]
"12.8":
  elements:
    - ["Liste und Sorgfaltsprüfung", "Wir führen eine Liste der Dienstleister und prüfen sie vor der Beauftragung sorgfältig."]
    - ["Schriftliche Vereinbarungen", "Jeder Dienstleister erkennt seine Verantwortung für die Sicherheit der Karteninhaberdaten schriftlich an."]
    - ["Jährliche Statusprüfung", "Wir prüfen alle 12 Monate, ob jeder Dienstleister den PCI DSS einhält."]
  fix: "Holen Sie jährlich von jedem Dienstleister Konformitätsbescheinigung und Verantwortungsmatrix ein."
  evidence: ["Dienstleisterliste", "Aktuelle Konformitätsbescheinigungen"]
"12.9":
  elements:
    - ["Unterstützung für Kunden", "Wir erkennen unsere Verantwortung für die Kontodaten unserer Kunden schriftlich an und stellen auf Anfrage unsere Konformitätsbescheinigung und Verantwortungsmatrix bereit."]
  fix: "Nehmen Sie diese Erklärung in die Kundenbedingungen auf und halten Sie eine Konformitätsbescheinigung zur Weitergabe bereit."
  evidence: ["Vorlage des Kundenvertrags", "Verantwortungsmatrix"]
  onlyIf: "Die Organisation ist ein Dienstleister"
"12.10":
  elements:
    - ["Plan mit Benachrichtigung der Kartenmarken", "Unser Vorfallreaktionsplan regelt Rollen, Schritte zur Eindämmung und Wiederherstellung sowie die Benachrichtigung des Acquirers und der Kartenmarken."]
    - ["Jährlicher Test", "Der Plan wird alle 12 Monate überprüft und getestet."]
    - ["Bereitschaft rund um die Uhr", "Benanntes Reaktionspersonal ist 24/7 erreichbar."]
  fix: "Ergänzen Sie den Plan um die Kontakte von Acquirer und Kartenmarken und üben Sie ihn jährlich."
  evidence: ["Plan mit Kontakten", "Jüngster Testbericht"]
