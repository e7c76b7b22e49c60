"Section 302":
  elements:
    - ["Bestätigung", "CEO und CFO prüfen und bestätigen jeden Quartals- und Jahresbericht."]
    - ["Offenlegungskontrollen bewertet", "Die Leitung bewertet die Offenlegungskontrollen und -verfahren in jedem Quartal."]
    - ["Mängel und Betrug offengelegt", "Bedeutsame Mängel und jeder Betrug unter Beteiligung der Leitung werden den Abschlussprüfern und dem Prüfungsausschuss gemeldet."]
  fix: "Führen Sie vierteljährlich eine Kontrollbewertung mit Teilbestätigungen durch, bevor CEO und CFO unterzeichnen."
  evidence: ["Unterzeichnete Bestätigungen", "Protokolle des Offenlegungsausschusses"]
"Section 404":
  elements:
    - ["Verantwortung der Leitung", "Die Leitung ist dafür verantwortlich, angemessene interne Kontrollen der Finanzberichterstattung einzurichten und aufrechtzuerhalten."]
    - ["Jährliche Bewertung", "Die Leitung testet die Schlüsselkontrollen und bewertet ihre Wirksamkeit zum Ende jedes Geschäftsjahres anhand von [Rahmenwerk]."]
  fix: "Bestimmen Sie die bedeutsamen Konten, testen Sie deren Schlüsselkontrollen und fällen Sie zum Jahresende ein Gesamturteil."
  evidence: ["Risiko-Kontroll-Matrix mit Testergebnissen", "Bericht der Leitung und etwaiges Testat"]
"Section 409":
  elements:
    - ["Wesentliche Ereignisse offengelegt", "Wesentliche Ereignisse werden sofort an [Rolle] eskaliert und innerhalb der Frist der SEC veröffentlicht."]
  fix: "Listen Sie die meldepflichtigen Ereignisse auf und benennen Sie, wer über die Wesentlichkeit entscheidet."
  evidence: ["Eskalationsverfahren", "Einreichungen mit Ereignisdatum"]
"Section 802":
  elements:
    - ["Keine Vernichtung oder Fälschung", "Unterlagen dürfen weder verändert noch vernichtet werden, wenn eine Untersuchung läuft oder absehbar ist; eine Aufbewahrungsanordnung (Legal Hold) setzt die Vernichtung aus."]
    - ["Prüfungsunterlagen aufbewahrt", "Prüfungsunterlagen und zugehörige Finanzunterlagen werden für [Zeitraum] aufbewahrt."]
  fix: "Führen Sie ein Legal-Hold-Verfahren ein, das der automatischen Löschung vorgeht."
  evidence: ["Aufbewahrungsplan", "Legal-Hold-Mitteilungen"]
"Section 806":
  elements:
    - ["Keine Repressalien", "Wir verbieten Repressalien gegen alle, die einen Betrugsverdacht melden oder an einer Untersuchung mitwirken."]
    - ["Meldewege", "Bedenken können bei Vorgesetzten, über [Hotline] oder direkt bei einer Behörde gemeldet werden."]
  fix: "Verbieten Sie Repressalien schriftlich und überprüfen Sie jede nachteilige Maßnahme gegen Hinweisgeber."
  evidence: ["Richtlinie zum Verbot von Repressalien", "Fallakten"]
"Section 906":
  elements:
    - ["Schriftliche Erklärung", "CEO und CFO unterzeichnen zu jedem periodischen Bericht eine Erklärung, dass er dem Exchange Act entspricht und unsere Ergebnisse zutreffend darstellt."]
  fix: "Nehmen Sie die Erklärung und die zugrunde liegende Prüfung in die Einreichungscheckliste auf."
  evidence: ["Unterzeichnete Erklärungen", "Vor der Unterzeichnung geprüfte Belege"]
"COSO-1":
  elements:
    - ["Ethikkodex", "Board-Mitglieder, Leitung und Beschäftigte bestätigen unseren Ethikkodex alle [Intervall]; Verstöße werden untersucht."]
  fix: "Holen Sie jährlich Bestätigungen des Kodex ein, zuerst von den Führungskräften im Finanzbereich."
  evidence: ["Bestätigungen des Kodex", "Aufzeichnungen über bearbeitete Verstöße"]
"COSO-2":
  elements:
    - ["Aufsicht durch den Prüfungsausschuss", "Ein unabhängiger Prüfungsausschuss überwacht Finanzberichterstattung und interne Kontrollen und tagt alle [Intervall]."]
  fix: "Lassen Sie den Prüfungsausschuss die Kontrollen vierteljährlich überprüfen und dabei auch allein mit den Prüfern sprechen."
  evidence: ["Geschäftsordnung des Ausschusses", "Protokolle und Unabhängigkeitserklärungen"]
"COSO-3":
  elements:
    - ["Befugnisse festgelegt", "Eine Kompetenzordnung regelt die Berichtswege und wer welche Geschäftsvorfälle genehmigen darf."]
  fix: "Veröffentlichen Sie die Genehmigungsgrenzen und passen Sie die Systemeinstellungen daran an."
  evidence: ["Befugnismatrix", "Organigramm"]
"COSO-4":
  elements:
    - ["Qualifiziertes Personal", "Für Finanz- und Kontrollfunktionen bestehen festgelegte Qualifikationen, laufende Fortbildung und Nachfolgepläne."]
  fix: "Gleichen Sie die Fähigkeiten des Finanzteams mit Ihren komplexen Bilanzierungsthemen ab und schließen Sie die Lücken."
  evidence: ["Anforderungsprofile", "Schulungsnachweise"]
"COSO-5":
  elements:
    - ["Verantwortliche rechenschaftspflichtig", "Jede Kontrolle hat einen benannten Verantwortlichen, in dessen Leistungsbeurteilung ihre Durchführung einfließt."]
  fix: "Benennen Sie für jede Schlüsselkontrolle einen Verantwortlichen und nehmen Sie sie in seine Ziele auf."
  evidence: ["Liste der Verantwortlichen", "Beurteilungs- und Bonuskriterien"]
"COSO-6":
  elements:
    - ["Wesentlichkeit und Umfang", "Jedes Jahr legen wir die Wesentlichkeit fest und bestimmen die bedeutsamen Konten, Angaben und Abschlussaussagen."]
  fix: "Legen Sie zuerst die Wesentlichkeit fest und leiten Sie daraus den Umfang ab."
  evidence: ["Vermerk zur Wesentlichkeit", "Analyse zur Festlegung des Umfangs"]
"COSO-7":
  elements:
    - ["Risiken falscher Darstellungen beurteilt", "Wir beurteilen alle [Intervall] für jeden bedeutsamen Prozess die Risiken wesentlicher falscher Darstellungen."]
  fix: "Gehen Sie jeden Prozess durch und halten Sie fest, was schiefgehen kann."
  evidence: ["Risikobeurteilung", "Prozessbeschreibungen"]
"COSO-8":
  elements:
    - ["Betrugsrisiko beurteilt", "Alle [Intervall] werden die Betrugsrisiken beurteilt, einschließlich der Umgehung von Kontrollen durch die Leitung."]
  fix: "Listen Sie plausible Betrugsszenarien auf und ordnen Sie jedem eine Kontrolle zu."
  evidence: ["Beurteilung der Betrugsrisiken", "Den Szenarien zugeordnete Kontrollen"]
"COSO-9":
  elements:
    - ["Änderungen beurteilt", "In jedem Quartal beurteilen wir, wie sich Änderungen im Geschäft, in Systemen und in der Rechnungslegung auf unsere Kontrollen auswirken."]
  fix: "Ergänzen Sie die vierteljährliche Bestätigung um eine Frage zu Änderungen."
  evidence: ["Vierteljährliche Änderungsbeurteilungen", "Aktualisierte Kontrollbeschreibungen"]
"COSO-10":
  elements:
    - ["Schlüsselkontrollen", "Buchungen und Zahlungen werden genehmigt; Konten werden alle [Intervall] abgestimmt und geprüft."]
    - ["Funktionen getrennt", "Niemand darf denselben Geschäftsvorfall allein veranlassen, genehmigen und buchen."]
  fix: "Ordnen Sie jedem Risiko eine Schlüsselkontrolle zu, bei der Ersteller und Prüfer verschiedene Personen sind."
  evidence: ["Risiko-Kontroll-Matrix", "Unterzeichnete Abstimmungen"]
"COSO-11":
  elements:
    - ["IT-Kontrollen einbezogen", "Für jedes rechnungslegungsrelevante System gelten allgemeine IT-Kontrollen für Zugriff, Änderungen und Betrieb."]
  fix: "Listen Sie die Systeme hinter den Schlüsselkontrollen auf und wenden Sie auf jedes die allgemeinen Kontrollen an."
  evidence: ["Liste der einbezogenen Systeme", "IT-Kontrollmatrix"]
"COSO-12":
  elements:
    - ["Dokumentierte Verfahren", "Bilanzierungsrichtlinien und Kontrollverfahren legen fest, wer wann was tut, und werden alle [Intervall] überprüft."]
  fix: "Dokumentieren Sie für jede Kontrolle Verantwortlichen, Häufigkeit und Nachweis."
  evidence: ["Bilanzierungshandbuch", "Prozessbeschreibungen mit Überprüfungsdatum"]
"COSO-13":
  elements:
    - ["Berichte validiert", "In Kontrollen genutzte Berichte und Tabellen werden auf Vollständigkeit und Richtigkeit geprüft."]
  fix: "Bewahren Sie für jeden in einer Kontrolle genutzten Bericht die Parameter und einen Abstimmungsnachweis auf."
  evidence: ["Liste der Schlüsselberichte", "Gespeicherte Parameter und Abstimmungsnachweise"]
"COSO-14":
  elements:
    - ["Pflichten und Meldewege vermittelt", "Die Kontrollverantwortlichkeiten werden den Beschäftigten mitgeteilt; Bedenken können sie vertraulich über [Kanal] melden."]
  fix: "Unterweisen Sie die Kontrollverantwortlichen jährlich und machen Sie die Hotline bekannt."
  evidence: ["Unterweisungen der Kontrollverantwortlichen", "Hotline-Meldungen"]
"COSO-15":
  elements:
    - ["Externe Kanäle", "[Rolle] führt die Kommunikation mit Prüfern, Aufsichtsbehörden und Investoren und leitet Hinweise von außen an den Prüfungsausschuss weiter."]
  fix: "Leiten Sie externe Beschwerden und Schreiben von Aufsichtsbehörden an den Prüfungsausschuss weiter."
  evidence: ["Korrespondenzverzeichnis", "Öffentlicher Meldeweg"]
"COSO-16":
  elements:
    - ["Kontrollen getestet", "[Die Interne Revision] testet alle [Intervall] Ausgestaltung und Funktionsfähigkeit der Schlüsselkontrollen."]
  fix: "Testen Sie Schlüsselkontrollen so früh, dass vor Jahresende Zeit für Behebung und Nachtest bleibt."
  evidence: ["Testplan", "Arbeitspapiere der Tests"]
"COSO-17":
  elements:
    - ["Mängel bewertet und behoben", "Mängel werden nach Schwere eingestuft, dem Prüfungsausschuss gemeldet und bis zur Behebung und zum Nachtest verfolgt."]
  fix: "Bewerten Sie jeden Mangel einzeln und im Zusammenwirken mit anderen und testen Sie anschließend die Behebung."
  evidence: ["Mängelliste", "Ergebnisse der Nachtests"]
"ITGC-1":
  elements:
    - ["Zugriff genehmigt", "Zugriff auf Finanzsysteme wird nur auf einen dokumentierten, von [Verantwortlichem] genehmigten Antrag hin gewährt."]
  fix: "Verlangen Sie vor der Einrichtung, dass der Verantwortliche die konkret benannten Rollen genehmigt."
  evidence: ["Genehmigungen für ausgewählte Benutzer", "Abgleich vergebener und beantragter Rollen"]
"ITGC-2":
  elements:
    - ["Zugriff Ausgeschiedener entzogen", "Zugriffe werden innerhalb von [Zeit] nach Austritt oder Versetzung entzogen."]
    - ["Regelmäßige Überprüfung", "Die Verantwortlichen überprüfen die Benutzerzugriffe alle [Intervall] und bestätigen, dass Entzüge umgesetzt wurden."]
  fix: "Gleichen Sie die Austritte laut Personalabteilung mit den aktiven Konten ab und überprüfen Sie Zugriffe regelmäßig."
  evidence: ["Austrittsliste mit Deaktivierungsdaten", "Abgeschlossene Überprüfungen"]
"ITGC-3":
  elements:
    - ["Privilegierter Zugriff beschränkt", "Administratorzugriff ist befugtem IT-Personal vorbehalten; seine Nutzung wird protokolliert und überprüft."]
    - ["Konflikte verhindert", "Systemrollen werden auf Funktionstrennungskonflikte geprüft."]
  fix: "Entziehen Sie Personen, die Geschäftsvorfälle buchen, die Administratorrechte."
  evidence: ["Administratorenlisten", "Konfliktberichte"]
"ITGC-4":
  elements:
    - ["Authentisierung erzwungen", "Finanzsysteme verlangen eine eindeutige Kennung und erzwingen unsere Passwort- und Multi-Faktor-Einstellungen."]
  fix: "Binden Sie Finanzsysteme an Single Sign-on an und verwahren Sie gemeinsam genutzte Zugangsdaten in einem Passworttresor."
  evidence: ["Einstellungen je System", "Liste generischer Konten"]
"ITGC-5":
  elements:
    - ["Änderungen kontrolliert", "Änderungen an Finanzsystemen werden vor der Produktivsetzung dokumentiert, getestet und genehmigt."]
    - ["Notfalländerungen", "Notfalländerungen werden innerhalb von [Zeit] nachträglich genehmigt."]
  fix: "Verknüpfen Sie jede Änderung an der Produktion mit einem Ticket samt Testnachweis und Genehmigung."
  evidence: ["Systemgenerierte Änderungsliste", "Tests und Genehmigungen zu Stichproben"]
"ITGC-6":
  elements:
    - ["Produktivsetzung getrennt", "Entwickler können eigene Änderungen nicht in die Produktion einspielen; diese ist von Entwicklung und Test getrennt."]
  fix: "Erzwingen Sie in der Pipeline die Genehmigung durch eine zweite Person und entziehen Sie Entwicklern den Schreibzugriff."
  evidence: ["Listen der Deployment-Berechtigten und der Entwickler", "Pipeline-Einstellungen"]
"ITGC-7":
  elements:
    - ["Einführung kontrolliert", "Neue Systeme werden vor der Inbetriebnahme getestet und abgenommen; migrierte Daten werden mit der Quelle abgestimmt."]
  fix: "Stimmen Sie vor der Umstellung Salden und Datensatzanzahlen ab."
  evidence: ["Freigabe der Inbetriebnahme", "Abstimmungen zur Migration"]
  onlyIf: "Ein Finanzsystem wird eingeführt oder ersetzt"
"ITGC-8":
  elements:
    - ["Jobs überwacht", "Geplante Jobs und Schnittstellen werden überwacht; Fehler werden als Ticket erfasst und behoben."]
  fix: "Lassen Sie fehlgeschlagene Finanzjobs melden und dokumentieren Sie jede Behebung."
  evidence: ["Jobprotokolle", "Tickets zu Fehlern"]
"ITGC-9":
  elements:
    - ["Sicherung und Wiederherstellung", "Finanzdaten werden alle [Intervall] gesichert; die Wiederherstellung wird alle [Intervall] getestet."]
  fix: "Überwachen Sie die Sicherungen der Buchhaltungsdaten und testen Sie jährlich eine Wiederherstellung."
  evidence: ["Sicherungsprotokolle", "Wiederherstellungstest"]
"ITGC-10":
  elements:
    - ["Dienstleisterberichte geprüft", "Jedes Jahr prüfen wir die SOC-1-Berichte unserer Dienstleister, bewerten Abweichungen und ordnen die kundenseitigen Kontrollen unseren eigenen zu."]
  fix: "Prüfen Sie den Bericht jedes Dienstleisters und weisen Sie den darin genannten kundenseitigen Kontrollen Verantwortliche zu."
  evidence: ["Auswertungen der Berichte", "Überbrückungsschreiben (Bridge Letters)"]
  onlyIf: "Ein Dienstleister hostet oder verarbeitet Finanzdaten"
