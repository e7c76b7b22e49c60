"164.306":
  elements:
    - ["Verpflichtung zum Schutz von ePHI", "Wir schützen die Vertraulichkeit, Integrität und Verfügbarkeit aller ePHI, die wir erstellen, empfangen, speichern oder übertragen."]
  fix: "Dokumentieren Sie für jede als „addressable“ eingestufte Vorgabe, ob Sie sie umsetzen, und andernfalls, warum nicht und was Sie stattdessen tun."
  evidence: ["Liste der als „addressable“ eingestuften Vorgaben mit der jeweiligen Entscheidung", "Begründung jeder Ersatzmaßnahme"]
"164.308(a)(1)":
  elements:
    - ["Programm gegen Sicherheitsverstöße", "Wir unterhalten ein Sicherheitsprogramm mit Richtlinien und Verfahren, um Sicherheitsverstöße zu verhindern, zu erkennen, einzudämmen und zu beheben."]
  fix: "Erstellen Sie ein Programmdokument, das Risikoanalyse, Risikobehandlung, Sanktionen und Protokollauswertung zusammenführt, jeweils mit Verantwortlichem."
  evidence: ["Genehmigte Beschreibung des Sicherheitsprogramms", "Jüngste Risikoanalyse und Risikomanagementplan"]
"164.308(a)(1)(ii)(A)":
  elements:
    - ["Beurteilung der Risiken für ePHI", "Alle [Intervall] und nach größeren Änderungen beurteilen wir gründlich die Risiken für die Vertraulichkeit, Integrität und Verfügbarkeit von ePHI und dokumentieren dies."]
    - ["Bedrohungen und Schwachstellen ermittelt und bewertet", "Die Beurteilung ermittelt für jedes System mit ePHI Bedrohungen und Schwachstellen und bewertet deren Wahrscheinlichkeit und Auswirkung."]
  fix: "Listen Sie alle Speicherorte und Datenflüsse von ePHI auf und bewerten Sie dann Wahrscheinlichkeit und Auswirkung jeder Bedrohung in einem datierten Bericht."
  evidence: ["Datierter Bericht zur Risikoanalyse", "Inventar der Systeme und Datenflüsse mit ePHI"]
"164.308(a)(1)(ii)(B)":
  elements:
    - ["Maßnahmen, die ermittelte Risiken mindern", "Wir wählen Sicherheitsmaßnahmen aus und setzen sie um, die jedes ermittelte Risiko und jede Schwachstelle auf ein vertretbares und angemessenes Maß senken."]
    - ["Behandlung bis zum Abschluss verfolgt", "Jede Behandlungsmaßnahme hat einen Verantwortlichen und einen Termin; [Rolle] verfolgt sie nach und genehmigt etwaige Restrisiken."]
  fix: "Legen Sie für jeden hoch eingestuften Befund der Risikoanalyse Maßnahme, Verantwortlichen und Termin fest und verfolgen Sie ihn bis zum Abschluss."
  evidence: ["Behandlungsplan mit Verantwortlichen und Terminen", "Tickets, die die abgeschlossene Behebung belegen"]
"164.308(a)(1)(ii)(C)":
  elements:
    - ["Sanktionen bei Sicherheitsverstößen", "Wer als Mitglied des Personals gegen Sicherheitsrichtlinien verstößt, muss mit dem Verstoß angemessenen Disziplinarmaßnahmen bis hin zur Kündigung rechnen."]
  fix: "Definieren Sie Verstoßstufen mit der jeweiligen Sanktion, lassen Sie die Beschäftigten die Kenntnisnahme bestätigen und dokumentieren Sie jeden Fall."
  evidence: ["Sanktionskatalog", "Aufzeichnungen über verhängte Sanktionen"]
"164.308(a)(1)(ii)(D)":
  elements:
    - ["Regelmäßige Prüfung der Aktivitätsaufzeichnungen", "[Rolle] prüft alle [Intervall] Audit-Protokolle, Zugriffsberichte und Berichte zur Vorfallverfolgung und geht Auffälligkeiten nach."]
  fix: "Legen Sie fest, wer welche Protokolle wie oft prüft, und halten Sie jede Prüfung in einem datierten Vermerk fest."
  evidence: ["Abgezeichnete Protokollprüfungen", "Aufgrund von Auffälligkeiten eröffnete Tickets"]
"164.308(a)(2)":
  elements:
    - ["Ein benannter Sicherheitsbeauftragter", "[Name oder Rolle] ist unser Sicherheitsbeauftragter und verantwortet die Entwicklung und Umsetzung unserer Sicherheitsrichtlinien und -verfahren."]
  fix: "Bestellen Sie schriftlich einen Sicherheitsbeauftragten und teilen Sie dem Personal mit, wer es ist."
  evidence: ["Bestellungsschreiben", "Stellenbeschreibung und Organigramm"]
"164.308(a)(3)":
  elements:
    - ["Zugriff des Personals passt zur Aufgabe", "Das Personal hat nur den Zugriff auf ePHI, den die jeweilige Aufgabe erfordert; wer keinen Bedarf hat, wird am Zugriff gehindert."]
  fix: "Legen Sie für jede Stelle fest, ob sie ePHI benötigt, und regeln Sie Einstellung, Aufsicht und Austritt in einem Verfahren."
  evidence: ["Stellenbeschreibungen mit Zugriffsstufen", "Liste der Beschäftigten mit Zugang zu ePHI"]
"164.308(a)(3)(ii)(A)":
  elements:
    - ["Beschäftigte sind berechtigt oder beaufsichtigt", "Wer mit ePHI oder in Bereichen mit Zugang zu ePHI arbeitet, ist von einer Führungskraft dazu berechtigt worden oder arbeitet unter Aufsicht."]
  fix: "Bestimmen Sie, wer Arbeiten im Umfeld von ePHI genehmigen darf und wer zu beaufsichtigen ist."
  evidence: ["Genehmigungen der Führungskräfte", "Aufsichtsregeln für Wartungs- und Reinigungspersonal"]
"164.308(a)(3)(ii)(B)":
  elements:
    - ["Überprüfung vor dem Zugriff", "Bevor Mitglieder des Personals Zugriff auf ePHI erhalten, werden sie ihrer Rolle angemessen überprüft, unter anderem durch [Hintergrund- und Referenzprüfungen]."]
  fix: "Legen Sie die je Rolle nötigen Prüfungen fest und schließen Sie sie vor der Vergabe von Konten ab."
  evidence: ["Prüfnachweise zu jüngsten Einstellungen", "Freigabekriterien je Rolle"]
"164.308(a)(3)(ii)(C)":
  elements:
    - ["Zugriff endet beim Ausscheiden", "Scheidet ein Mitglied des Personals aus oder entfallen die Voraussetzungen, deaktivieren wir seine Konten innerhalb von [Zeit] und ziehen Schlüssel, Ausweise und Geräte ein."]
  fix: "Lassen Sie die Personalabteilung veranlassen, dass Konten noch am selben Tag entfernt und Ausweise und Geräte eingezogen werden."
  evidence: ["Abgleich der Austrittsliste mit den Daten der Kontosperrung", "Ausgefüllte Austrittschecklisten"]
"164.308(a)(4)":
  elements:
    - ["Zugriff auf das Nötigste beschränkt", "Der Zugriff auf ePHI wird rollenbasiert genehmigt und auf das für die jeweilige Arbeit Nötigste beschränkt."]
  fix: "Ordnen Sie jeder Rolle das nötige Minimum an ePHI zu und vergeben Sie Zugriffe nur nach dieser Zuordnung."
  evidence: ["Rollen- und Berechtigungsmatrix", "Richtlinie zum Zugriffsmanagement"]
"164.308(a)(4)(ii)(A)":
  elements:
    - ["Daten der Clearingstelle getrennt", "Eine etwaige Clearingstelle hält ihre ePHI von der übrigen Organisation getrennt; [angeben, falls es keine gibt]."]
  fix: "Trennen Sie Systeme und Personal der Clearingstelle von der übergeordneten Organisation oder dokumentieren Sie, dass Sie keine haben."
  evidence: ["Schaubild der Trennung", "Erklärung, dass keine Clearingstelle besteht"]
  onlyIf: "Eine Clearingstelle im Gesundheitswesen ist Teil einer größeren Organisation"
"164.308(a)(4)(ii)(B)":
  elements:
    - ["Zugriff nach Genehmigung", "Zugriff auf Systeme mit ePHI wird nur auf einen dokumentierten, von [Rolle] genehmigten Antrag hin gewährt."]
  fix: "Verlangen Sie vor jeder Zugriffsvergabe einen dokumentierten Antrag und die Genehmigung des Systemverantwortlichen."
  evidence: ["Genehmigte Zugriffsanträge", "Liste der Genehmigenden je System"]
"164.308(a)(4)(ii)(C)":
  elements:
    - ["Rechte mit der Rolle eingerichtet und geändert", "Zugriffsrechte werden bei der Einrichtung dokumentiert und angepasst, wenn sich die Rolle des Benutzers ändert."]
    - ["Regelmäßige Überprüfung der Rechte", "[Rolle] überprüft alle [Intervall] die Zugriffsrechte der Benutzer und entzieht nicht mehr benötigte."]
  fix: "Überprüfen Sie alle Benutzerrechte regelmäßig und passen Sie sie bei jeder Versetzung an."
  evidence: ["Ergebnisse der Berechtigungsprüfungen", "Änderungstickets für versetzte Beschäftigte"]
"164.308(a)(5)":
  elements:
    - ["Sicherheitsschulung für alle", "Das gesamte Personal einschließlich der Leitung absolviert bei der Einstellung und alle [Intervall] eine Schulung zum Sicherheitsbewusstsein."]
  fix: "Schulen Sie alle bei der Einstellung und in festem Turnus und mahnen Sie ausstehende Schulungen an."
  evidence: ["Teilnahmenachweise einschließlich der Geschäftsleitung", "Schulungsinhalte"]
"164.308(a)(5)(ii)(A)":
  elements:
    - ["Regelmäßige Hinweise an die Beschäftigten", "Wir senden dem Personal alle [Intervall] und bei neuen Bedrohungen Sicherheitserinnerungen und aktuelle Hinweise."]
  fix: "Versenden Sie in festem Turnus eine kurze Sicherheitserinnerung und bewahren Sie Kopien auf."
  evidence: ["Datierte Erinnerungen", "Sensibilisierungskalender"]
"164.308(a)(5)(ii)(B)":
  elements:
    - ["Schadsoftware abgewehrt und erkannt", "Auf den Systemen läuft ein aktueller Malware-Schutz, der Schadsoftware blockiert und erkennt."]
    - ["Verdacht auf Schadsoftware gemeldet", "Beschäftigte werden darin geschult, mutmaßliche Schadsoftware zu erkennen und sofort an [Rolle] zu melden."]
  fix: "Setzen Sie auf jedem Gerät einen verwalteten Malware-Schutz ein und zeigen Sie den Beschäftigten, wie sie einen Befall melden."
  evidence: ["Bericht zur Abdeckung des Malware-Schutzes", "Schulungsmaterial zu Schadsoftware"]
"164.308(a)(5)(ii)(C)":
  elements:
    - ["Anmeldeversuche überwacht", "Wir überwachen Anmeldeversuche, sperren Konten nach [Anzahl] Fehlversuchen und melden Unstimmigkeiten an [Rolle]."]
  fix: "Lassen Sie bei wiederholt fehlgeschlagenen oder ungewöhnlichen Anmeldungen Alarm auslösen und legen Sie fest, wer dem nachgeht."
  evidence: ["Alarme zu fehlgeschlagenen Anmeldungen", "Sperreinstellungen"]
"164.308(a)(5)(ii)(D)":
  elements:
    - ["Regeln zum Erstellen und Ändern von Passwörtern", "Passwörter müssen mindestens [Anzahl] Zeichen haben und [wann] geändert werden, auch bei Verdacht auf Kompromittierung."]
    - ["Passwörter geheim gehalten", "Passwörter dürfen weder weitergegeben noch notiert oder lesbar gespeichert werden."]
  fix: "Veröffentlichen Sie Regeln zur Wahl, Änderung und Speicherung von Passwörtern und erzwingen Sie sie in jedem System."
  evidence: ["Passwortstandard", "Passworteinstellungen der Systeme"]
"164.308(a)(6)":
  elements:
    - ["Ein dokumentiertes Vorfallverfahren", "Wir pflegen einen Vorfallreaktionsplan, der Sicherheitsvorfälle definiert und festlegt, wer sie bearbeitet."]
  fix: "Erstellen Sie einen Plan, der Vorfälle definiert, das Team benennt und angibt, wie es rund um die Uhr erreichbar ist."
  evidence: ["Vorfallreaktionsplan", "Teamliste und Übungsnotizen"]
"164.308(a)(6)(ii)":
  elements:
    - ["Vorfälle erkannt und gemeldet", "Das Personal meldet vermutete Sicherheitsvorfälle sofort an [Rolle]; dort werden sie beurteilt und bearbeitet."]
    - ["Schaden eingedämmt", "Wir dämmen jeden Vorfall ein, mindern seine schädlichen Folgen und stellen die betroffenen Systeme wieder her."]
    - ["Vorfälle und Ergebnisse dokumentiert", "Jeder Vorfall wird mit seinem Ergebnis im Vorfallprotokoll festgehalten."]
  fix: "Geben Sie den Beschäftigten einen einheitlichen Meldeweg und dokumentieren Sie jeden Vorfall mit Eindämmung und Ergebnis."
  evidence: ["Vorfallprotokoll", "Abschlussberichte zu Vorfällen"]
"164.308(a)(7)":
  elements:
    - ["Ein Plan für Notfälle", "Für Notfälle, die Systeme mit ePHI beschädigen, pflegen wir einen Notfallplan mit Rollen und Auslösekriterien."]
  fix: "Erlassen Sie einen Plan für Datensicherung, Wiederherstellung und Notbetrieb und legen Sie fest, wer ihn aktiviert."
  evidence: ["Genehmigter Notfallplan", "Alarmierungskette und Auslösekriterien"]
"164.308(a)(7)(ii)(A)":
  elements:
    - ["Regelmäßige Datensicherungen", "Wir sichern sämtliche ePHI alle [Intervall] als exakte Kopien."]
    - ["Kopien sind abrufbar", "Datensicherungen werden sicher an [getrenntem Ort] aufbewahrt; Wiederherstellungstests bestätigen, dass sie abrufbar sind."]
  fix: "Sichern Sie jedes System mit ePHI, halten Sie eine Kopie getrennt von der Produktion vor und testen Sie die Wiederherstellung."
  evidence: ["Berichte der Sicherungsläufe", "Ergebnisse der Wiederherstellungstests"]
"164.308(a)(7)(ii)(B)":
  elements:
    - ["Verfahren zur Datenwiederherstellung", "Nach einem Katastrophenfall stellt [Team] verlorene Daten und Systeme innerhalb von [Zeit] nach dokumentierten Schritten aus den Datensicherungen wieder her."]
  fix: "Erstellen Sie für jedes System eine schrittweise Wiederherstellungsanleitung und bewahren Sie eine Kopie außer Haus auf."
  evidence: ["Wiederherstellungsanleitungen", "Protokoll der letzten Wiederherstellung oder Übung"]
"164.308(a)(7)(ii)(C)":
  elements:
    - ["Sicherheit besteht im Notfall fort", "Im Notbetrieb führen wir kritische Geschäftsprozesse fort und schützen ePHI weiterhin durch [Ausfallverfahren]."]
  fix: "Legen Sie fest, wie Zugriffskontrolle und Aktenführung weiterlaufen, wenn Strom, Räume oder Systeme ausfallen."
  evidence: ["Ausfallverfahren", "Liste der Schutzmaßnahmen, die weiterlaufen müssen"]
"164.308(a)(7)(ii)(D)":
  elements:
    - ["Pläne getestet", "Wir testen den Notfallplan alle [Intervall] in einer Planübung oder einem technischen Wiederherstellungstest."]
    - ["Pläne überarbeitet", "Der Plan wird nach jedem Test und nach wesentlichen Änderungen überarbeitet."]
  fix: "Setzen Sie eine Wiederherstellungsübung an und aktualisieren Sie den Plan anhand der Erkenntnisse."
  evidence: ["Übungsberichte", "Revisionsverlauf des Plans"]
"164.308(a)(7)(ii)(E)":
  elements:
    - ["Systeme nach Kritikalität eingestuft", "Wir stufen Anwendungen und Daten nach Kritikalität ein, um Reihenfolge und Zeitrahmen der Wiederherstellung festzulegen."]
  fix: "Ordnen Sie die Anwendungen danach, wie lange Sie ohne sie auskommen, und stellen Sie sie in dieser Reihenfolge wieder her."
  evidence: ["Priorisierte Anwendungsliste", "Business-Impact-Analyse"]
"164.308(a)(8)":
  elements:
    - ["Regelmäßige technische und nichttechnische Bewertung", "Alle [Intervall] bewerten wir unsere technischen und nichttechnischen Schutzmaßnahmen anhand der Security Rule und dokumentieren die Befunde."]
    - ["Bewertung nach Änderungen", "Wir wiederholen die Bewertung nach Änderungen im Umfeld oder Betrieb, die ePHI betreffen."]
  fix: "Planen Sie eine Überprüfung anhand jedes Standards und ergänzen Sie Anlässe wie ein neues System, einen neuen Standort oder eine Fusion."
  evidence: ["Bewertungsbericht mit Korrekturmaßnahmen", "Ergebnisse von Scans oder Penetrationstests"]
"164.308(b)(1)":
  elements:
    - ["Zusicherungen, bevor ein Dienstleister ePHI verarbeitet", "Kein Dienstleister oder Unterauftragnehmer darf ePHI für uns verarbeiten, bevor er deren Schutz hinreichend zugesichert hat."]
  fix: "Listen Sie alle Dienstleister auf, die mit ePHI in Berührung kommen, und sperren Sie den Zugriff, bis ihre Zusicherungen vorliegen."
  evidence: ["Verzeichnis der Business Associates", "Sicherheitsüberprüfungen der Dienstleister"]
"164.308(b)(3)":
  elements:
    - ["Unterzeichneter Vertrag liegt vor", "Mit jedem dieser Dienstleister schließen wir einen schriftlichen Business-Associate-Vertrag, bevor wir ePHI weitergeben."]
  fix: "Gleichen Sie die Dienstleisterliste mit den unterzeichneten Verträgen ab und schließen Sie jede Lücke."
  evidence: ["Mit der Dienstleisterliste abgeglichene unterzeichnete Verträge", "Übersicht der Vertragsverlängerungen"]
"164.310(a)(1)":
  elements:
    - ["Physischer Zugang beschränkt", "Physischen Zugang zu unseren Einrichtungen und zu Systemen mit ePHI haben nur Befugte."]
  fix: "Ermitteln Sie alle Räume mit ePHI-Systemen und beschränken Sie den Zutritt auf namentlich benannte Personen."
  evidence: ["Liste der Personen mit Zutritt zu Sicherheitsbereichen", "Standortbegehung"]
"164.310(a)(2)(i)":
  elements:
    - ["Zutritt für das Wiederherstellungspersonal", "Im Notfall darf benanntes Personal die Einrichtung betreten, um Daten gemäß dem Wiederherstellungsplan wiederherzustellen."]
  fix: "Listen Sie auf, wer im Katastrophenfall welchen Standort betreten darf und wie dies bei ausgefallenen Ausweislesern möglich ist."
  evidence: ["Zutrittsliste für Notfälle", "Protokoll der Notschlüssel"]
"164.310(a)(2)(ii)":
  elements:
    - ["Räume vor Einbruch und Diebstahl geschützt", "Wir schützen unsere Räume und Geräte mit [Schlössern, Alarmanlagen, Kameras] vor unbefugtem Zutritt, Manipulation und Diebstahl."]
  fix: "Beschreiben Sie je Standort Schlösser, Alarmanlagen und Überwachung und wer sie instand hält."
  evidence: ["Gebäudesicherheitsplan", "Prüfprotokolle für Alarmanlagen und Kameras"]
"164.310(a)(2)(iii)":
  elements:
    - ["Zutritt nach Rolle geprüft", "Der Zutritt zu Sicherheitsbereichen wird rollenbasiert gewährt und per [Ausweis oder Schlüssel] geprüft."]
    - ["Besucher kontrolliert", "Besucher melden sich an und werden in Bereichen mit Zugang zu ePHI begleitet."]
  fix: "Geben Sie Ausweise rollenbasiert aus und registrieren und begleiten Sie jeden Besucher."
  evidence: ["Besucherlisten", "Ausweisberechtigungen je Rolle"]
"164.310(a)(2)(iv)":
  elements:
    - ["Sicherheitsrelevante Reparaturen dokumentiert", "Wir dokumentieren jede Reparatur oder Veränderung an Türen, Schlössern, Wänden und anderen sicherheitsrelevanten Gebäudeteilen."]
  fix: "Führen Sie ein Protokoll sicherheitsrelevanter Reparaturen mit Datum, ausgeführter Arbeit und genehmigender Person."
  evidence: ["Reparaturprotokoll", "Aufträge an den Schlüsseldienst"]
"164.310(b)":
  elements:
    - ["Zulässige Nutzung festgelegt", "Arbeitsplatzrechner mit Zugriff auf ePHI dürfen nur für genehmigte dienstliche Zwecke und wie in dieser Richtlinie beschrieben genutzt werden."]
    - ["Umgebung vorgegeben", "Bildschirme werden im Büro und bei mobiler Arbeit so aufgestellt, dass Unbefugte keine ePHI einsehen können."]
  fix: "Regeln Sie je Geräteklasse die zulässigen Aufgaben, die Aufstellung der Bildschirme und die mobile Arbeit."
  evidence: ["Unterzeichnete Regeln zur zulässigen Nutzung", "Liste der Arbeitsplatzklassen"]
"164.310(c)":
  elements:
    - ["Arbeitsplatzrechner physisch geschützt", "Arbeitsplatzrechner und Laptops mit Zugriff auf ePHI befinden sich in kontrollierten Bereichen oder sind physisch gegen Diebstahl und unbefugte Nutzung gesichert."]
  fix: "Verlegen oder sichern Sie jedes öffentlich erreichbare Gerät und regeln Sie den Transport von Laptops."
  evidence: ["Begehungscheckliste", "Liste der Gerätestandorte"]
"164.310(d)(1)":
  elements:
    - ["Bewegung von Datenträgern geregelt", "Hardware und Datenträger mit ePHI dürfen nur nach diesem Verfahren eingebracht, verlegt oder außer Haus gebracht werden."]
  fix: "Verlangen Sie eine Genehmigung für alle Geräte und Datenträger mit ePHI, die an einen Standort gelangen oder ihn verlassen."
  evidence: ["Verfahren zum Umgang mit Datenträgern", "Genehmigungen zur Mitnahme von Geräten"]
"164.310(d)(2)(i)":
  elements:
    - ["Sichere Vernichtung", "Datenträger mit ePHI werden vor der Entsorgung so gelöscht oder zerstört, dass sich die Daten nicht wiederherstellen lassen; die Vernichtung wird dokumentiert."]
  fix: "Führen Sie alle ausgemusterten Datenträger einem einheitlichen Lösch- oder Vernichtungsschritt zu und bewahren Sie Nachweise je Seriennummer auf."
  evidence: ["Vernichtungszertifikate", "Entsorgungsprotokoll"]
"164.310(d)(2)(ii)":
  elements:
    - ["Löschung vor der Wiederverwendung", "Sämtliche ePHI werden sicher von Geräten und Datenträgern gelöscht, bevor diese neu zugewiesen oder wiederverwendet werden."]
  fix: "Nehmen Sie eine geprüfte Löschung in die Checkliste für Neuausgabe, Verkauf oder Spende von Geräten auf."
  evidence: ["Löschprotokolle", "Checkliste zur Neuausgabe"]
"164.310(d)(2)(iii)":
  elements:
    - ["Bewegungen und Zuständige erfasst", "Wir führen ein Inventar mit Standort, Bewegungen und zuständiger Person für sämtliche Hardware und Datenträger mit ePHI."]
  fix: "Kennzeichnen Sie jedes Gerät und vermerken Sie bei jeder Bewegung, wer es hat."
  evidence: ["Inventar mit zuständigen Personen", "Ausgabeprotokoll"]
"164.310(d)(2)(iv)":
  elements:
    - ["Kopie vor dem Umzug", "Bevor wir Geräte mit ePHI verlegen, erstellen wir eine abrufbare, exakte Kopie der Daten."]
  fix: "Beginnen Sie jeden Geräteumzug mit einer geprüften Datensicherung."
  evidence: ["Umzugscheckliste", "Sicherungsbestätigung zum letzten Umzug"]
"164.312(a)(1)":
  elements:
    - ["Systeme setzen vergebene Rechte durch", "Systeme mit ePHI beschränken den Zugriff technisch auf die Benutzer und Programme, denen Rechte erteilt wurden."]
  fix: "Lassen Sie jedes ePHI-System Zugriffe standardmäßig verweigern und die genehmigten Rollen durchsetzen, auch für Dienstkonten."
  evidence: ["Berechtigungseinstellungen jedes ePHI-Systems", "Test, der einen verweigerten Zugriff zeigt"]
"164.312(a)(2)(i)":
  elements:
    - ["Eine Kennung je Benutzer", "Jeder Benutzer hat eine eindeutige Kennung; gemeinsam genutzte oder generische Konten sind verboten."]
  fix: "Ersetzen Sie gemeinsam genutzte Anmeldungen durch persönliche Konten."
  evidence: ["Kontenliste ohne gemeinsam genutzte Anmeldungen", "Namenskonvention"]
"164.312(a)(2)(ii)":
  elements:
    - ["Zugriff im Notfall", "Im Notfall erhalten befugte Beschäftigte die nötigen ePHI über [Notfallzugriffsverfahren]; jede Nutzung wird nachträglich überprüft."]
  fix: "Richten Sie einen protokollierten Notfallzugriff ein und legen Sie fest, wer ihn wann nutzen darf."
  evidence: ["Notfallzugriffsverfahren", "Überprüfungen seiner Nutzung"]
"164.312(a)(2)(iii)":
  elements:
    - ["Inaktive Sitzungen enden", "Sitzungen werden nach [Anzahl] Minuten Inaktivität automatisch gesperrt oder abgemeldet."]
  fix: "Erzwingen Sie zentral ein Zeitlimit bei Inaktivität, das in öffentlichen Bereichen am kürzesten ist."
  evidence: ["Einstellungen der Zeitlimits", "Genehmigte Ausnahmen"]
"164.312(a)(2)(iv)":
  elements:
    - ["Gespeicherte ePHI verschlüsselt", "Wir verschlüsseln ePHI auf Servern, Laptops, Mobilgeräten und in Datensicherungen mit [Algorithmus]."]
  fix: "Aktivieren Sie überall, wo ePHI gespeichert sind, die Festplatten- und Datenbankverschlüsselung oder dokumentieren Sie die Alternative."
  evidence: ["Bericht zur Geräteverschlüsselung", "Verfahren zur Schlüsselverwaltung"]
"164.312(b)":
  elements:
    - ["Aktivitäten aufgezeichnet", "Systeme, die ePHI enthalten oder nutzen, protokollieren Zugriffe, Änderungen und administrative Aktionen mit Benutzer und Zeitpunkt."]
    - ["Aufzeichnungen ausgewertet", "Protokolle werden in [Werkzeug] gesammelt, vor Veränderung geschützt und auf unzulässige Aktivitäten untersucht."]
  fix: "Protokollieren Sie in jedem ePHI-System Einsichtnahmen, Änderungen und Exporte und leiten Sie die Protokolle in einen geschützten Speicher."
  evidence: ["Protokollierungseinstellungen", "Beispielprotokoll, das zeigt, wer eine Akte eingesehen hat"]
"164.312(c)(1)":
  elements:
    - ["Schutz vor unzulässiger Änderung", "Wir schützen ePHI vor unzulässiger Veränderung oder Vernichtung, indem wir beschränken und nachverfolgen, wer sie ändern oder löschen kann."]
  fix: "Beschränken Sie Bearbeitungs- und Löschrechte und bewahren Sie frühere Versionen der Datensätze auf."
  evidence: ["Bearbeitungs- und Löschberechtigungen", "Versionsverlauf der Datensätze"]
"164.312(c)(2)":
  elements:
    - ["Änderungen sind erkennbar", "Mit Prüfsummen, digitalen Signaturen oder Dateiintegritätsüberwachung prüfen wir, dass ePHI nicht verändert wurden."]
  fix: "Aktivieren Sie Integritätsprüfungen für gespeicherte ePHI und lassen Sie Abweichungen melden."
  evidence: ["Berichte der Integritätsüberwachung", "Ergebnisse der Prüfsummenkontrolle"]
"164.312(d)":
  elements:
    - ["Identität vor dem Zugriff geprüft", "Benutzer und Systeme müssen sich vor dem Zugriff auf ePHI mit [Passwort und zweitem Faktor] authentisieren."]
  fix: "Verlangen Sie auf jedem Weg zu ePHI eine Authentisierung, bei Fernzugriff und privilegiertem Zugriff mit zweitem Faktor."
  evidence: ["Authentisierungseinstellungen", "Bericht zur MFA-Registrierung"]
"164.312(e)(1)":
  elements:
    - ["Daten bei der Übertragung geschützt", "Wir übertragen ePHI in Netzwerken nur über freigegebene sichere Kanäle."]
  fix: "Erfassen Sie alle Übertragungswege für ePHI und schließen oder sichern Sie die ungeschützten."
  evidence: ["Diagramm der ePHI-Datenflüsse", "Liste freigegebener Kanäle"]
"164.312(e)(2)(i)":
  elements:
    - ["Änderungen bei der Übertragung werden erkannt", "ePHI werden mit Protokollen übertragen, die Veränderungen erkennen, etwa TLS oder signierten Nachrichten."]
  fix: "Nutzen Sie an jeder Schnittstelle authentisierte Protokolle und weisen Sie Nachrichten zurück, deren Prüfung fehlschlägt."
  evidence: ["Einstellungen der Übertragungsprotokolle", "Prüfsummenprotokolle der Übertragungen"]
"164.312(e)(2)(ii)":
  elements:
    - ["Übertragungen verschlüsselt", "Über das Internet oder andere offene Netze gesendete ePHI verschlüsseln wir mit [TLS-Version oder gleichwertigem Verfahren]."]
  fix: "Erzwingen Sie die Verschlüsselung von E-Mails, Webverkehr und Dateiübertragungen mit ePHI."
  evidence: ["Ergebnisse von TLS-Scans", "Regeln zur E-Mail-Verschlüsselung"]
"164.314(a)(1)":
  elements:
    - ["Verträge enthalten Sicherheitsklauseln", "Jeder Business-Associate-Vertrag enthält die Regelungen, die die Security Rule für ePHI verlangt."]
  fix: "Gleichen Sie jeden Vertrag, auch die eigenen Vordrucke der Dienstleister, mit den geforderten Sicherheitsklauseln ab."
  evidence: ["Vertragsvorlage", "Abgleich der unterzeichneten Verträge mit der Vorlage"]
"164.314(a)(2)(i)":
  elements:
    - ["Einhaltung der Security Rule", "Der Business Associate trifft geeignete Schutzmaßnahmen und hält für ePHI die Security Rule ein."]
    - ["Meldung von Vorfällen", "Der Business Associate meldet der Covered Entity jeden Sicherheitsvorfall und jede Datenschutzverletzung innerhalb von [Zeit] nach Kenntnis."]
    - ["Unterauftragnehmer gebunden", "Der Business Associate stellt sicher, dass sich Unterauftragnehmer, die ePHI verarbeiten, schriftlich zu denselben Anforderungen verpflichten."]
  fix: "Ergänzen Sie die Vorlage um die Einhaltung der Security Rule, die Meldung von Vorfällen und die Weitergabe der Pflichten an Unterauftragnehmer."
  evidence: ["Unterzeichnete Verträge mit den drei Klauseln", "Vorfallmeldungen von Dienstleistern"]
"164.314(a)(2)(iii)":
  elements:
    - ["Gleiche Bedingungen in der gesamten Kette", "Jeder Unterauftragnehmer, der ePHI verarbeitet, unterzeichnet einen Vertrag mit denselben Sicherheitsklauseln, die auch uns binden."]
  fix: "Schließen Sie mit jedem Unterauftragnehmer einen Business-Associate-Vertrag, bevor er ePHI erhält."
  evidence: ["Liste der Unterauftragnehmer", "Unterzeichnete Unterauftragsverträge"]
  onlyIf: "Der Business Associate gibt ePHI an Unterauftragnehmer weiter"
"164.314(b)(1)":
  elements:
    - ["Plandokumente binden den Planträger", "Die Dokumente unseres Gruppenkrankenversicherungsplans verpflichten den Planträger zum Schutz von ePHI; [angeben, falls kein solcher Plan besteht]."]
  fix: "Klären Sie, welche ePHI der Arbeitgeber erhält, und ändern Sie die Plandokumente, wenn dies über die Ausnahmen hinausgeht."
  evidence: ["Plandokumente", "Übersicht der Daten, die der Planträger erhält"]
  onlyIf: "Die Organisation ist oder trägt einen Gruppenkrankenversicherungsplan, der dem Planträger mehr als zusammengefasste Angaben oder Mitgliedschaftsdaten übermittelt"
"164.314(b)(2)":
  elements:
    - ["Die vier Pflichten des Planträgers", "Der Planträger schützt ePHI, sichert die Trennung von Plan und Arbeitgeber ab, verpflichtet seine Beauftragten und meldet dem Plan Sicherheitsvorfälle."]
  fix: "Nehmen Sie alle vier Pflichten in die Plandokumente auf."
  evidence: ["Unterzeichnete Planänderung", "Zugriffsliste der Beschäftigten in der Leistungsverwaltung"]
  onlyIf: "Die Organisation ist oder trägt einen Gruppenkrankenversicherungsplan, der dem Planträger mehr als zusammengefasste Angaben oder Mitgliedschaftsdaten übermittelt"
"164.316(a)":
  elements:
    - ["Richtlinien zur Security Rule erlassen", "Wir pflegen genehmigte Sicherheitsrichtlinien und -verfahren zu jedem Standard der Security Rule und setzen sie um."]
  fix: "Ordnen Sie jedem Standard eine Richtlinie zu, die Ihre tatsächliche Praxis beschreibt, und schließen Sie die Lücken."
  evidence: ["Den Standards zugeordnete Richtlinien", "Genehmigungsnachweise"]
"164.316(b)(1)":
  elements:
    - ["Richtlinien und Maßnahmen schriftlich festgehalten", "Wir führen unsere Sicherheitsrichtlinien und die Aufzeichnungen über geforderte Maßnahmen und Beurteilungen schriftlich oder elektronisch."]
  fix: "Bewahren Sie Richtlinien und Compliance-Nachweise in einer einzigen gelenkten Ablage auf."
  evidence: ["Dokumentenverzeichnis", "Beispiele dokumentierter Beurteilungen"]
"164.316(b)(2)(i)":
  elements:
    - ["Sechs Jahre aufbewahrt", "Wir bewahren die Sicherheitsdokumentation sechs Jahre ab ihrer Erstellung oder ihrem letzten Geltungstag auf; maßgeblich ist der spätere Zeitpunkt."]
  fix: "Archivieren Sie jede abgelöste Richtlinie und Aufzeichnung für sechs Jahre ab dem Ende ihrer Geltung."
  evidence: ["Aufbewahrungsplan", "Archiv abgelöster Richtlinien"]
"164.316(b)(2)(ii)":
  elements:
    - ["Dokumente für Beschäftigte zugänglich", "Die gültigen Richtlinien und Verfahren stehen allen, die sie umsetzen müssen, unter [Ablageort] zur Verfügung."]
  fix: "Veröffentlichen Sie die gültigen Verfahren dort, wo die Ausführenden sie finden."
  evidence: ["Richtlinienportal", "Bestätigungen der Beschäftigten"]
"164.316(b)(2)(iii)":
  elements:
    - ["Regelmäßige Überprüfung und Aktualisierung", "Sicherheitsrichtlinien werden alle [Intervall] überprüft und nach Änderungen aktualisiert, die ePHI betreffen."]
  fix: "Legen Sie für jedes Dokument einen Verantwortlichen und den nächsten Überprüfungstermin fest."
  evidence: ["Revisionsverlauf", "Überprüfungsplan"]
"164.402":
  elements:
    - ["Vier-Faktoren-Prüfung", "Wir werten jede unzulässige Nutzung oder Offenlegung als Datenschutzverletzung, sofern nicht eine dokumentierte Vier-Faktoren-Prüfung eine geringe Wahrscheinlichkeit der Kompromittierung ergibt."]
    - ["Verletzung und Ausnahmen definiert", "Dieses Verfahren definiert die Verletzung ungesicherter PHI und die drei Ausnahmen für gutgläubige, versehentliche und solche Offenlegungen, bei denen der Empfänger die Daten nicht behalten kann."]
  fix: "Nutzen Sie bei jedem Datenschutzvorfall ein Formular mit den vier Faktoren und bewahren Sie es mit der Entscheidung auf."
  evidence: ["Abgeschlossene Beurteilungen von Verletzungen", "Verschlüsselungsnachweis für verlorene Geräte"]
"164.404(a)":
  elements:
    - ["Betroffene werden benachrichtigt", "Wir benachrichtigen jede Person, deren ungesicherte PHI von einer Verletzung betroffen sind."]
  fix: "Beauftragen Sie jemanden, die Betroffenen zu ermitteln und das Datum der Entdeckung sofort festzuhalten."
  evidence: ["Versandliste und Kopien der Benachrichtigungen", "Vermerk des Entdeckungsdatums"]
"164.404(b)":
  elements:
    - ["Benachrichtigung binnen 60 Tagen", "Wir benachrichtigen Betroffene ohne unangemessene Verzögerung und binnen 60 Kalendertagen nach Entdeckung der Verletzung."]
  fix: "Lassen Sie ab der Entdeckung die 60-Tage-Frist laufen und setzen Sie intern einen früheren Zieltermin."
  evidence: ["Verzeichnis der Verletzungen mit Entdeckungs- und Versanddatum", "Versandnachweis"]
"164.404(c)":
  elements:
    - ["Die fünf Angaben der Benachrichtigung", "Die Benachrichtigung beschreibt, was wann geschehen ist, welche Arten von PHI betroffen sind, was Betroffene tun sollten, wie wir reagieren und wie wir erreichbar sind."]
  fix: "Bereiten Sie eine verständliche Vorlage mit den fünf Angaben vor."
  evidence: ["Benachrichtigungsvorlage", "Beispiel einer versandten Benachrichtigung"]
"164.404(d)":
  elements:
    - ["Schriftliche und ersatzweise Benachrichtigung", "Wir versenden Benachrichtigungen per First-Class-Post oder, wenn vereinbart, per E-Mail und benachrichtigen bei veralteten Kontaktdaten auf einem Ersatzweg."]
  fix: "Ergänzen Sie das Verfahren um Schritte für Postrückläufer und eine gebührenfreie Rufnummer."
  evidence: ["Versandaufzeichnungen", "Datierte Kopie eines etwaigen Hinweises auf der Website"]
"164.406":
  elements:
    - ["Medieninformation bei mehr als 500 Einwohnern", "Betrifft eine Verletzung mehr als 500 Einwohner eines Bundesstaats, informieren wir binnen 60 Tagen die dort führenden Medien."]
  fix: "Zählen Sie die Betroffenen je Bundesstaat und halten Sie eine Pressevorlage bereit."
  evidence: ["Pressemitteilung", "Zahl der Betroffenen je Bundesstaat"]
"164.408":
  elements:
    - ["Große Verletzungen sofort gemeldet", "Verletzungen mit 500 oder mehr Betroffenen melden wir dem HHS zeitgleich mit deren Benachrichtigung."]
    - ["Kleine Verletzungen erfasst und jährlich gemeldet", "Verletzungen mit weniger als 500 Betroffenen erfassen wir und melden sie dem HHS binnen 60 Tagen nach Jahresende."]
  fix: "Führen Sie ein Verzeichnis der Verletzungen und tragen Sie die Jahresmeldung in den Kalender ein."
  evidence: ["Eingangsbestätigungen des HHS", "Verzeichnis der Verletzungen"]
"164.410":
  elements:
    - ["Dienstleister meldet an die Covered Entity", "Ein Business Associate meldet der Covered Entity eine Verletzung unter Angabe der Betroffenen ohne unangemessene Verzögerung und binnen [Anzahl, höchstens 60] Tagen nach Entdeckung."]
  fix: "Vereinbaren Sie in jedem Vertrag eine kurze Meldefrist und eine Ansprechperson."
  evidence: ["Versandte oder erhaltene Meldungen", "Meldefrist in jedem Vertrag"]
"164.412":
  elements:
    - ["Aufschub auf Ersuchen der Polizei", "Auf Ersuchen einer Strafverfolgungsbehörde schieben wir die Benachrichtigung für den schriftlich genannten Zeitraum auf, bei einem dokumentierten mündlichen Ersuchen um bis zu 30 Tage."]
  fix: "Halten Sie fest, wer wann um Aufschub ersucht hat, und setzen Sie die Benachrichtigung am Tag des Ablaufs fort."
  evidence: ["Schriftliche Ersuchen", "Vermerke über mündliche Ersuchen mit Namen der Amtsperson"]
"164.414":
  elements:
    - ["Nachweise werden aufbewahrt", "Zum Nachweis der Einhaltung bewahren wir jede Beurteilung einer Verletzung und Kopien aller Benachrichtigungen sechs Jahre auf."]
  fix: "Führen Sie je Vorfall eine Akte mit Beurteilung, Entscheidung und Benachrichtigungsnachweis."
  evidence: ["Vorfallakten", "Begründungen für Entscheidungen gegen eine Benachrichtigung"]
"164.502(a)":
  elements:
    - ["Nur zulässige Nutzung und Offenlegung", "Wir nutzen PHI und legen sie nur offen, soweit die Privacy Rule es erlaubt oder verlangt oder die betroffene Person es schriftlich genehmigt."]
    - ["Kein Verkauf ohne Genehmigung", "Ohne schriftliche Genehmigung der betroffenen Person verkaufen wir keine PHI."]
  fix: "Listen Sie Ihre routinemäßigen Nutzungen und Offenlegungen mit der jeweiligen Erlaubnis auf und beenden Sie alle, für die keine besteht."
  evidence: ["Richtlinie zu Nutzung und Offenlegung", "Stichprobe von Offenlegungen mit ihrer Grundlage"]
"164.502(b)":
  elements:
    - ["Auf den Zweck begrenzt", "Wir beschränken jede Nutzung, Offenlegung und Anforderung von PHI auf das für den Zweck Nötigste."]
  fix: "Verpflichten Sie die Beschäftigten, nur die Teile einer Akte herauszugeben, die der Zweck erfordert."
  evidence: ["Richtlinie zur Beschränkung auf das Nötigste", "Beispiele für Herausgaben"]
"164.502(e)":
  elements:
    - ["Schriftlicher Vertrag vor der Weitergabe", "Wir legen einem Business Associate PHI erst offen, wenn er einen Business-Associate-Vertrag unterzeichnet hat."]
  fix: "Machen Sie einen unterzeichneten Vertrag zur Voraussetzung für die Beschaffung jeder Leistung mit Bezug zu PHI."
  evidence: ["Mit den Verträgen abgeglichene Dienstleisterliste", "Beschaffungscheckliste"]
"164.502(g)":
  elements:
    - ["Vertreter anerkannt", "Wir behandeln einen nachweislich befugten Vertreter wie die betroffene Person selbst, vorbehaltlich der Ausnahmen für Minderjährige und bei Missbrauch oder Gefährdung."]
  fix: "Erklären Sie den Beschäftigten, welche Unterlagen eine Vertretungsbefugnis belegen und wann Minderjährige selbst über ihre Akte bestimmen."
  evidence: ["Abgelegte Nachweise der Vertretungsbefugnis", "Leitfaden zu den einzelstaatlichen Regeln für Minderjährige"]
"164.504(e)":
  elements:
    - ["Nutzung auf den Vertrag begrenzt", "Der Business Associate darf PHI nur nutzen oder offenlegen, soweit dieser Vertrag es erlaubt oder das Gesetz es verlangt."]
    - ["Schutzmaßnahmen und Meldung", "Der Business Associate schützt PHI und meldet jede nicht vorgesehene Nutzung oder Offenlegung, einschließlich Datenschutzverletzungen."]
    - ["Unterauftragnehmer gebunden", "Unterauftragnehmer, die PHI verarbeiten, müssen denselben Beschränkungen und Bedingungen zustimmen."]
    - ["Unterstützung bei Betroffenenrechten und gegenüber dem HHS", "Der Business Associate stellt PHI für Einsicht, Berichtigung und Offenlegungsnachweis bereit und macht dem HHS seine Unterlagen zugänglich."]
    - ["Kündigung und Rückgabe", "Die Covered Entity kann bei einem wesentlichen Verstoß kündigen; bei Vertragsende gibt der Business Associate sämtliche PHI zurück oder vernichtet sie."]
  fix: "Vergleichen Sie Ihre Vorlage mit jeder Regelung in 164.504(e)(2) und ergänzen Sie Verträge, in denen eine fehlt."
  evidence: ["Unterzeichnete Verträge", "Rückgabe- oder Vernichtungsbescheinigungen"]
"164.504(f)":
  elements:
    - ["Nutzung durch den Planträger beschränkt", "Unsere Plandokumente beschränken die Nutzung von PHI durch den Planträger auf die Planverwaltung durch benannte Beschäftigte und verbieten ihre Verwendung für Personalentscheidungen."]
  fix: "Ändern Sie die Plandokumente und holen Sie die Bescheinigung des Planträgers ein, bevor Sie Abrechnungsdaten weitergeben."
  evidence: ["Planänderung", "Bescheinigung des Planträgers"]
  onlyIf: "Die Organisation ist oder trägt einen Gruppenkrankenversicherungsplan, der dem Planträger mehr als zusammengefasste Angaben oder Mitgliedschaftsdaten übermittelt"
"164.506(a)":
  elements:
    - ["Routinezwecke benannt", "Für Behandlung, Zahlung und den Betrieb der Gesundheitsversorgung nutzen wir PHI und legen sie offen, ohne eine Genehmigung einzuholen."]
  fix: "Geben Sie den Beschäftigten Beispiele dafür, was als Behandlung, Zahlung und Betrieb gilt."
  evidence: ["Richtlinie zu routinemäßigen Nutzungen", "Beispiele in den Datenschutzhinweisen"]
"164.508(a)":
  elements:
    - ["Genehmigung für andere Nutzungen", "Vor jeder nicht anderweitig erlaubten Nutzung oder Offenlegung holen wir eine schriftliche Genehmigung ein, auch für Marketing, Verkauf und psychotherapeutische Aufzeichnungen."]
  fix: "Prüfen Sie bei Marketing, Erfahrungsberichten und Herausgaben an Dritte stets, ob eine Genehmigung vorliegt."
  evidence: ["Unterzeichnete Genehmigungen", "Überprüfung von Marketingkampagnen"]
"164.508(b)":
  elements:
    - ["Recht auf Widerruf", "Betroffene können eine Genehmigung jederzeit schriftlich widerrufen, soweit wir nicht bereits auf ihrer Grundlage gehandelt haben."]
    - ["Keine Kopplung", "Wir machen Behandlung, Zahlung, Aufnahme in den Plan oder Leistungen nicht von einer unterzeichneten Genehmigung abhängig, außer soweit die Vorschrift es erlaubt."]
  fix: "Prüfen Sie vor jeder Herausgabe, ob die Genehmigung abgelaufen oder widerrufen ist."
  evidence: ["Aufzeichnungen über Widerrufe", "Checkliste zur Gültigkeit"]
"164.508(c)":
  elements:
    - ["Kernangaben", "Das Formular nennt die Informationen, die offenlegende und die empfangende Stelle, den Zweck und das Ende der Gültigkeit; es ist unterschrieben und datiert."]
    - ["Pflichthinweise", "Das Formular erläutert das Widerrufsrecht, ob die Behandlung von der Unterschrift abhängt, und die Möglichkeit einer weiteren Offenlegung."]
  fix: "Prüfen Sie Ihr Formular auf die sechs Kernangaben und die drei Hinweise."
  evidence: ["Genehmigungsformular", "Stichprobe ausgefüllter Formulare"]
"164.510(a)":
  elements:
    - ["Möglichkeit zum Widerspruch", "Wir informieren Patienten über ein etwaiges Patientenverzeichnis und ermöglichen ihnen, ihren Eintrag zu beschränken oder abzulehnen."]
  fix: "Fragen Sie bei der Aufnahme nach dem Verzeichniseintrag und machen Sie Widersprüche für die Telefonzentrale sichtbar."
  evidence: ["Gesprächsleitfaden für die Aufnahme", "Widerspruchskennzeichen"]
  onlyIf: "Der Leistungserbringer führt ein Verzeichnis der Patienten in seiner Einrichtung"
"164.510(b)":
  elements:
    - ["Weitergabe an Personen, die an der Versorgung beteiligt sind", "Wir geben relevante PHI an Angehörige oder Freunde weiter, die an der Versorgung beteiligt sind, wenn der Patient zustimmt oder nicht widerspricht oder wenn es dem Wohl eines nicht entscheidungsfähigen Patienten dient."]
  fix: "Fragen Sie Patienten, wer über ihre Versorgung informiert werden darf, und vermerken Sie jeden Widerspruch."
  evidence: ["Leitfaden für Beschäftigte", "Dokumentierte Patientenwünsche"]
"164.512(a)":
  elements:
    - ["Gesetzliche Pflichten befolgt", "Wir legen PHI offen, wenn ein Gesetz es verlangt, und nur im verlangten Umfang."]
  fix: "Listen Sie die Gesetze auf, die Sie zur Offenlegung verpflichten, und nennen Sie bei jeder solchen Herausgabe das einschlägige."
  evidence: ["Liste der Meldepflichten", "Offenlegungsprotokoll"]
"164.512(b)":
  elements:
    - ["Meldungen an Gesundheitsbehörden", "Wir dürfen Gesundheitsbehörden PHI zur Krankheitsbekämpfung, für die Geburten- und Sterbestatistik, zur Meldung von Kindesmisshandlung und für die Produktsicherheit offenlegen."]
  fix: "Listen Sie Ihre Meldungen an Gesundheitsbehörden auf und protokollieren Sie jede für den Offenlegungsnachweis."
  evidence: ["Liste meldepflichtiger Erkrankungen", "Einträge im Offenlegungsprotokoll"]
"164.512(c)":
  elements:
    - ["Meldung von Missbrauch", "Wir melden den Verdacht auf Missbrauch, Vernachlässigung oder häusliche Gewalt im gesetzlich erlaubten Rahmen den befugten Stellen und informieren die betroffene Person, sofern dies sie nicht gefährdet."]
  fix: "Regeln Sie, wann Beschäftigte die Misshandlung Erwachsener melden und wann das Opfer informiert wird."
  evidence: ["Meldeverfahren", "Vermerke zur Information des Opfers"]
"164.512(d)":
  elements:
    - ["Offenlegung gegenüber der Aufsicht", "Wir dürfen der Gesundheitsaufsicht PHI für Audits, Untersuchungen, Inspektionen und Zulassungsverfahren offenlegen."]
  fix: "Leiten Sie Behördenanfragen an eine Person, die die Befugnis prüft und die Herausgabe protokolliert."
  evidence: ["Behördenanfragen", "Einträge im Offenlegungsprotokoll"]
"164.512(e)":
  elements:
    - ["Gerichtliche Verlangen geprüft", "Wir legen PHI aufgrund eines Gerichtsbeschlusses im dort bestimmten Umfang offen, aufgrund einer Vorladung (Subpoena) nur bei zugesicherter Benachrichtigung der betroffenen Person oder einer Schutzanordnung."]
  fix: "Lassen Sie vor der Herausgabe bei jeder Vorladung prüfen, ob ein richterlicher Beschluss, eine Benachrichtigung des Patienten oder eine Schutzanordnung vorliegt."
  evidence: ["Akte zur Vorladung mit Zusicherungen", "Einträge im Offenlegungsprotokoll"]
"164.512(f)":
  elements:
    - ["Polizeianfragen nach festen Regeln bearbeitet", "Strafverfolgungsbehörden legen wir PHI nur aufgrund einer gültigen rechtlichen Anordnung oder in den eng begrenzten Fällen offen, die die Privacy Rule nennt."]
  fix: "Geben Sie Beschäftigten mit Publikumskontakt ein einseitiges Merkblatt zu Polizeianfragen und eine Rufnummer für Rückfragen."
  evidence: ["Formulare für Polizeianfragen", "Einträge im Offenlegungsprotokoll"]
"164.512(g)":
  elements:
    - ["Offenlegung nach einem Todesfall", "Wir dürfen Leichenbeschauern, Rechtsmedizinern und Bestattern PHI offenlegen, soweit ihre Aufgaben es erfordern."]
  fix: "Nehmen Sie Anfragen von Leichenbeschauern und Bestattern in das Herausgabeverfahren auf."
  evidence: ["Abgelegte Anfragen", "Einträge im Offenlegungsprotokoll"]
  onlyIf: "PHI werden an Leichenbeschauer, Rechtsmediziner oder Bestatter weitergegeben"
"164.512(h)":
  elements:
    - ["Offenlegung für Spenden", "Wir dürfen Organspendeorganisationen PHI offenlegen, um Organ-, Augen- oder Gewebespenden zu ermöglichen."]
  fix: "Benennen Sie die Organspendeorganisationen, an die sich Beschäftigte wenden dürfen."
  evidence: ["Verfahren zur Spendermeldung", "Einträge im Offenlegungsprotokoll"]
  onlyIf: "PHI werden für Organ-, Augen- oder Gewebespenden genutzt oder offengelegt"
"164.512(i)":
  elements:
    - ["Herausgabe für die Forschung freigegeben", "Ohne Genehmigung geben wir PHI nur dann für die Forschung heraus, wenn eine dokumentierte Befreiung durch ein IRB oder Privacy Board oder die geforderten Zusicherungen der Forschenden vorliegen."]
  fix: "Verlangen Sie, dass vor jedem Datenauszug für die Forschung die Befreiung oder die Zusicherungen vorliegen."
  evidence: ["Unterzeichnete Befreiungen", "Zusicherungen der Forschenden"]
  onlyIf: "PHI werden ohne Genehmigung für die Forschung genutzt oder offengelegt"
"164.512(j)":
  elements:
    - ["Warnung vor ernsten Gefahren", "Wir dürfen PHI denjenigen offenlegen, die eine ernste und unmittelbar drohende Gefahr für Gesundheit oder Sicherheit abwenden oder mindern können."]
  fix: "Sagen Sie dem medizinischen Personal, wen es hinzuziehen und was es dokumentieren muss, wenn es jemanden warnt."
  evidence: ["Eskalationsverfahren", "Vermerke zur Grundlage jeder Warnung"]
"164.512(k)":
  elements:
    - ["Offenlegung für staatliche Aufgaben", "Wir dürfen PHI für Zwecke des Militärs, der nationalen Sicherheit, des Personenschutzes und des Strafvollzugs offenlegen, soweit die Vorschrift es erlaubt."]
  fix: "Lassen Sie den Datenschutzbeauftragten vor der Herausgabe die anfragende Stelle und den Zweck bestätigen."
  evidence: ["Amtliche Ersuchen", "Prüfvermerke"]
  onlyIf: "PHI werden für militärische, Sicherheits-, Vollzugs- oder ähnliche staatliche Aufgaben offengelegt"
"164.512(l)":
  elements:
    - ["Offenlegung für die Arbeitsunfallversicherung", "Wir dürfen PHI offenlegen, soweit die Gesetze zur Arbeitsunfallversicherung es erlauben und ihre Einhaltung es erfordert."]
  fix: "Geben Sie nur die Unterlagen heraus, die das Unfallversicherungsrecht des Bundesstaats erfasst."
  evidence: ["Anfragen zu Leistungsfällen", "Einträge im Offenlegungsprotokoll"]
  onlyIf: "PHI werden für die Arbeitsunfallversicherung offengelegt"
"164.514(b)":
  elements:
    - ["Anerkannte Methode angewandt", "Wir behandeln Daten erst nach einem Sachverständigengutachten oder nach Entfernung aller 18 Safe-Harbor-Identifikatoren als de-identifiziert."]
  fix: "Wählen Sie je Datensatz eine Methode und prüfen Sie neben den Feldern auch Freitext und Bilder."
  evidence: ["Sachverständigengutachten", "Feldweise Checkliste zur Entfernung"]
  onlyIf: "Die Organisation de-identifiziert Gesundheitsdaten"
"164.514(d)":
  elements:
    - ["Zugriff je Rolle festgelegt", "Wir legen für jede Rolle die benötigten Kategorien von PHI fest und beschränken den Zugriff darauf."]
    - ["Standardabläufe für Herausgaben", "Routinemäßige Offenlegungen und Anforderungen folgen Standardabläufen; alle anderen werden einzeln geprüft."]
  fix: "Erstellen Sie eine Rollen-Daten-Tabelle und einen Standardablauf für jede wiederkehrende Herausgabe."
  evidence: ["Rollen- und Datenmatrix", "Standardabläufe für Herausgaben"]
"164.514(e)":
  elements:
    - ["Datennutzungsvereinbarung", "Einen begrenzten Datensatz geben wir nur für Forschung, öffentliche Gesundheit oder Betrieb und mit unterzeichneter Datennutzungsvereinbarung weiter."]
  fix: "Schließen Sie eine Datennutzungsvereinbarung, bevor ein Auszug das Haus verlässt."
  evidence: ["Unterzeichnete Datennutzungsvereinbarungen", "Feldliste jedes Auszugs"]
  onlyIf: "Es werden begrenzte Datensätze genutzt oder weitergegeben"
"164.514(f)":
  elements:
    - ["Widerspruchsmöglichkeit in jedem Aufruf", "Jeder Spendenaufruf nutzt nur die erlaubten Informationen und bietet eine einfache Möglichkeit zum Widerspruch."]
  fix: "Nehmen Sie in jeden Aufruf eine Widerspruchsmöglichkeit auf und gleichen Sie Aussendungen mit der Sperrliste ab."
  evidence: ["Beispiele für Spendenaufrufe", "Sperrliste"]
  onlyIf: "PHI werden für Spendenwerbung genutzt"
"164.514(h)":
  elements:
    - ["Identität und Befugnis geprüft", "Bevor wir PHI offenlegen, prüfen wir Identität und Befugnis jeder uns unbekannten Person."]
  fix: "Legen Sie die Prüfungen für persönliche, telefonische und schriftliche Anfragen fest."
  evidence: ["Leitfaden zur Überprüfung", "Vermerke über erfolgte Herausgaben"]
"164.520(a)":
  elements:
    - ["Datenschutzhinweise vorhanden", "Unsere Datenschutzhinweise (Notice of Privacy Practices) erläutern, wie wir PHI nutzen und offenlegen, welche Rechte Sie haben und welche Pflichten uns treffen."]
  fix: "Veröffentlichen Sie Datenschutzhinweise, die Ihre tatsächliche Praxis wiedergeben."
  evidence: ["Aktuelle Datenschutzhinweise", "Frühere Fassungen"]
"164.520(b)":
  elements:
    - ["Nutzung und Offenlegung mit Beispielen", "Diese Hinweise beschreiben, wie wir Ihre medizinischen Daten nutzen und offenlegen, mit Beispielen für Behandlung, Zahlung und Betrieb, und wann wir Ihre Genehmigung benötigen."]
    - ["Rechte der betroffenen Person", "Sie können Ihre Daten einsehen, kopieren und berichtigen lassen, Beschränkungen, vertrauliche Kommunikation und einen Offenlegungsnachweis verlangen und diese Hinweise auf Papier erhalten."]
    - ["Pflichten der Einrichtung", "Wir sind gesetzlich verpflichtet, Ihre Daten vertraulich zu behandeln, diese Hinweise einzuhalten und Sie über eine Datenschutzverletzung zu informieren."]
    - ["Beschwerdeweg", "Sie können sich bei [Kontakt und Telefon] oder beim US-Gesundheitsminister (HHS) beschweren; Nachteile entstehen Ihnen dadurch bei uns nicht."]
    - ["Geltungsbeginn", "Diese Hinweise gelten ab dem [Datum]."]
  fix: "Vergleichen Sie Ihre Hinweise mit jedem Punkt in 164.520(b)(1) und ergänzen Sie Fehlendes."
  evidence: ["Mit den Pflichtangaben abgeglichene Hinweise", "Revisionsverlauf"]
"164.520(c)":
  elements:
    - ["Hinweise ausgehändigt und ausgehängt", "Wir händigen die Hinweise bei der ersten Leistung oder beim Beitritt aus, veröffentlichen sie vor Ort und online und bitten, wo vorgeschrieben, um eine schriftliche Empfangsbestätigung."]
  fix: "Machen Sie Hinweise und Empfangsbestätigung zum Bestandteil der Anmeldung."
  evidence: ["Unterzeichnete Empfangsbestätigungen", "Ausgehängte und online veröffentlichte Hinweise"]
"164.522(a)":
  elements:
    - ["Anträge auf Beschränkung bearbeitet", "Betroffene können Beschränkungen der Nutzung und Offenlegung beantragen; die von uns akzeptierten dokumentieren und beachten wir."]
    - ["Beschränkung bei vollständiger Selbstzahlung", "Auf Wunsch der betroffenen Person legen wir einem Krankenversicherungsplan eine vollständig selbst bezahlte Leistung nicht offen."]
  fix: "Führen Sie ein Kennzeichen ein, das die Abrechnung von Leistungen verhindert, die nach vollständiger Zahlung beschränkt wurden."
  evidence: ["Verzeichnis der Beschränkungen", "Abrechnungskennzeichen für selbst bezahlte Leistungen"]
"164.522(b)":
  elements:
    - ["Abweichende Kontaktwünsche beachtet", "Wir kommen angemessenen Wünschen nach, auf anderem Weg oder über eine andere Adresse zu kommunizieren."]
  fix: "Hinterlegen Sie Kontaktwünsche so, dass Abrechnungs- und Erinnerungssysteme sie verwenden."
  evidence: ["Antragsformulare", "Kontaktwünsche in der Akte"]
"164.524(a)":
  elements:
    - ["Recht auf Einsicht und Kopie", "Betroffene können ihre PHI im festgelegten Aktenbestand (Designated Record Set) einsehen und eine Kopie erhalten."]
  fix: "Veröffentlichen Sie einen einfachen Weg, Akten anzufordern, und schulen Sie die Beschäftigten zu den wenigen Ablehnungsgründen."
  evidence: ["Protokoll der Einsichtsanträge", "Beispielantworten"]
"164.524(b)":
  elements:
    - ["Antwort binnen 30 Tagen", "Wir bearbeiten Einsichtsanträge binnen 30 Tagen, mit höchstens einer schriftlich begründeten Verlängerung um 30 Tage."]
  fix: "Datieren Sie jeden Antrag bei Eingang und eskalieren Sie alle, die nach 20 Tagen noch offen sind."
  evidence: ["Protokoll der Eingangs- und Antwortdaten", "Verlängerungsschreiben"]
"164.524(c)":
  elements:
    - ["Gewünschtes Format", "Wir stellen Kopien in der gewünschten Form und im gewünschten Format bereit, auch elektronisch, wenn dies ohne Weiteres möglich ist."]
    - ["Kostenbasierte Gebühr", "Eine etwaige Gebühr beschränkt sich auf die angemessenen Kosten für Kopieraufwand, Material und Porto."]
  fix: "Streichen Sie Such- und Abrufentgelte aus dem Gebührenverzeichnis und bieten Sie elektronische Kopien an."
  evidence: ["Gebührenverzeichnis mit Kalkulation", "Beispielrechnungen"]
"164.524(d)":
  elements:
    - ["Schriftliche Ablehnung mit Recht auf Überprüfung", "Wir lehnen die Einsicht nur schriftlich ab und nennen dabei den Grund, ein etwaiges Recht auf Überprüfung und den Beschwerdeweg."]
  fix: "Bereiten Sie eine Ablehnungsvorlage vor und benennen Sie eine unabhängige prüfende Person."
  evidence: ["Ablehnungsschreiben", "Entscheidungen nach Überprüfung"]
"164.524(e)":
  elements:
    - ["Aktenbestände und Zuständigkeit dokumentiert", "Unsere festgelegten Aktenbestände sind [Liste]; [Stelle] nimmt Einsichtsanträge entgegen und bearbeitet sie."]
  fix: "Listen Sie jedes System des festgelegten Aktenbestands und die Stelle auf, die Anträge beantwortet."
  evidence: ["Verzeichnis der Aktenbestände", "Benannte Stelle"]
"164.526(a)":
  elements:
    - ["Recht, eine Berichtigung zu verlangen", "Betroffene können von uns die Berichtigung von PHI verlangen, die sie für unrichtig oder unvollständig halten."]
  fix: "Bieten Sie ein Berichtigungsformular an und leiten Sie jeden Antrag an den Verfasser des Eintrags weiter."
  evidence: ["Berichtigungsprotokoll", "Antragsformular"]
"164.526(b)":
  elements:
    - ["Antwort binnen 60 Tagen", "Wir bearbeiten Berichtigungsanträge binnen 60 Tagen, mit höchstens einer schriftlich begründeten Verlängerung um 30 Tage."]
  fix: "Überwachen Sie für jeden Berichtigungsantrag die 60-Tage-Frist."
  evidence: ["Protokoll der Antrags- und Entscheidungsdaten", "Verlängerungsschreiben"]
"164.526(c)":
  elements:
    - ["Berichtigung vorgenommen und weitergegeben", "Wir fügen angenommene Berichtigungen der Akte bei, informieren die betroffene Person und benachrichtigen andere, denen die Daten vorliegen."]
  fix: "Sehen Sie vor, dass frühere Empfänger über jede angenommene Berichtigung informiert werden."
  evidence: ["Berichtigte Akten", "Mitteilungen an Empfänger"]
"164.526(d)":
  elements:
    - ["Schriftliche Ablehnung und Gegendarstellung", "Wir lehnen Berichtigungen schriftlich ab und fügen eine etwaige Gegendarstellung der Akte und ihren späteren Offenlegungen bei."]
  fix: "Bereiten Sie eine Ablehnungsvorlage vor, die die Möglichkeit der Gegendarstellung erläutert."
  evidence: ["Ablehnungsschreiben", "Verknüpfte Gegendarstellungen"]
"164.528(a)":
  elements:
    - ["Nachweis auf Antrag", "Betroffene können einen Nachweis über die Offenlegungen ihrer PHI in den vergangenen sechs Jahren erhalten."]
  fix: "Protokollieren Sie jede nachweispflichtige Offenlegung sofort, etwa Meldungen an Gesundheitsbehörden und Herausgaben nach Vorladung."
  evidence: ["Offenlegungsprotokoll", "Erteilte Nachweise"]
"164.528(b)":
  elements:
    - ["Angaben zu jeder Offenlegung", "Der Nachweis nennt Datum, Empfänger, Inhalt und Zweck jeder Offenlegung."]
  fix: "Geben Sie dem Offenlegungsprotokoll Spalten für Datum, Empfänger, Inhalt und Zweck."
  evidence: ["Felder des Protokolls", "Beispiel eines Nachweises"]
"164.528(c)":
  elements:
    - ["Binnen 60 Tagen, der erste kostenlos", "Wir erteilen einen Nachweis binnen 60 Tagen, den ersten innerhalb von jeweils 12 Monaten kostenlos."]
  fix: "Überwachen Sie für Anträge auf einen Nachweis die 60-Tage-Frist."
  evidence: ["Antragsprotokoll mit Datumsangaben", "Gebührenmitteilungen"]
"164.530(a)":
  elements:
    - ["Ein benannter Datenschutzbeauftragter", "[Name oder Rolle] ist unser Datenschutzbeauftragter und die Kontaktstelle für Fragen und Beschwerden zum Datenschutz."]
  fix: "Benennen Sie den Datenschutzbeauftragten und die Kontaktstelle schriftlich."
  evidence: ["Benennungsnachweis", "Kontaktdaten in den Datenschutzhinweisen"]
"164.530(b)":
  elements:
    - ["Personal im Datenschutz geschult", "Das gesamte Personal wird beim Eintritt und nach wesentlichen Änderungen zu unseren Datenschutzrichtlinien geschult."]
    - ["Schulung dokumentiert", "Wir dokumentieren, wer die Schulung wann abgeschlossen hat."]
  fix: "Schulen Sie neue Beschäftigte, bevor sie mit PHI arbeiten, und bewahren Sie die Nachweise sechs Jahre auf."
  evidence: ["Teilnahmenachweise", "Schulungsinhalte"]
"164.530(c)":
  elements:
    - ["Angemessene Schutzmaßnahmen", "Wir schützen mündliche, papiergebundene und elektronische PHI durch angemessene Maßnahmen wie verschlossene Aufbewahrung, Aktenvernichtung und diskrete Gespräche."]
  fix: "Achten Sie bei einer Begehung auf offen zugängliche Patientenakten, Drucker und Papierkörbe und beheben Sie die Mängel."
  evidence: ["Ergebnisse der Begehung", "Nachweise der Aktenvernichtung"]
"164.530(d)":
  elements:
    - ["Beschwerdeverfahren mit Dokumentation", "Betroffene können sich bei [Kontakt] über unsere Datenschutzpraxis beschweren; wir dokumentieren jede Beschwerde und ihr Ergebnis."]
  fix: "Richten Sie einen einheitlichen Beschwerdeweg ein und erfassen Sie jeden Fall mit seinem Ergebnis."
  evidence: ["Beschwerdeprotokoll", "Veröffentlichtes Verfahren"]
"164.530(e)":
  elements:
    - ["Datenschutzverstöße geahndet", "Verstöße des Personals gegen Datenschutzrichtlinien werden disziplinarisch geahndet; jede Sanktion wird dokumentiert."]
  fix: "Wenden Sie auf alle Beschäftigten denselben Sanktionskatalog an und dokumentieren Sie jeden Fall."
  evidence: ["Sanktionskatalog", "Fallakten"]
"164.530(f)":
  elements:
    - ["Bekannter Schaden gemindert", "Wir mindern, soweit machbar, jede bekannte schädliche Folge einer unzulässigen Nutzung oder Offenlegung."]
  fix: "Ergänzen Sie die Vorfallcheckliste um die Rückholung der Daten und Hilfe für die betroffene Person."
  evidence: ["Vermerke zur Schadensminderung in den Vorfallakten", "Vernichtungsbestätigungen der Empfänger"]
"164.530(g)":
  elements:
    - ["Vergeltung verboten", "Wir schüchtern niemanden ein und benachteiligen niemanden, der ein Datenschutzrecht ausübt oder sich beschwert."]
  fix: "Verlangen Sie eine unabhängige Prüfung vor jeder nachteiligen Maßnahme gegen jemanden, der sich beschwert hat."
  evidence: ["Richtlinie zum Verbot von Vergeltung", "Überprüfung von Maßnahmen gegen Beschwerdeführer"]
"164.530(h)":
  elements:
    - ["Kein Verzicht verlangt", "Wir machen Behandlung, Zahlung, Aufnahme in den Plan oder Leistungen nie davon abhängig, dass Betroffene auf ihre HIPAA-Rechte verzichten."]
  fix: "Streichen Sie jeden Verzicht auf Datenschutzrechte aus Ihren Formularen."
  evidence: ["Aufnahme- und Beitrittsformulare", "Grundsatzerklärung"]
"164.530(i)":
  elements:
    - ["Richtlinien an die Rechtslage angepasst", "Wir pflegen Datenschutzrichtlinien und -verfahren und überarbeiten sie umgehend, wenn sich die Rechtslage oder unsere Praxis ändert."]
  fix: "Beauftragen Sie jemanden, Rechtsänderungen zu verfolgen und Richtlinien und Datenschutzhinweise gemeinsam zu aktualisieren."
  evidence: ["Genehmigte Richtlinien", "Revisionsverlauf"]
"164.530(j)":
  elements:
    - ["Sechs Jahre aufbewahrt", "Wir bewahren Datenschutzrichtlinien und geforderte Aufzeichnungen sechs Jahre ab Erstellung oder letztem Geltungstag auf; maßgeblich ist der spätere Zeitpunkt."]
  fix: "Nehmen Sie Datenschutzunterlagen mit sechs Jahren ab dem letzten Geltungstag in den Aufbewahrungsplan auf."
  evidence: ["Aufbewahrungsplan", "Archivierte Richtlinien, Genehmigungen und Protokolle"]
