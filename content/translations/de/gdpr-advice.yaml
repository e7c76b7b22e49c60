"Art. 5":
  elements:
    - ["Rechtmäßige, faire Nutzung für benannte Zwecke", "Wir verarbeiten personenbezogene Daten rechtmäßig, fair und transparent und nur für festgelegte, eindeutige und legitime Zwecke."]
    - ["Nur nötige und richtige Daten", "Wir erheben nur die erforderlichen personenbezogenen Daten und halten sie richtig und aktuell."]
    - ["Begrenzte Speicherung", "Personenbezogene Daten werden gemäß [Löschkonzept] nicht länger als nötig gespeichert und danach gelöscht oder anonymisiert."]
  fix: "Halten Sie je Zweck die nötigen Daten und ihre Speicherfrist fest, streichen Sie überflüssige Felder und planen Sie die Löschung."
  evidence: ["Löschkonzept und Löschprotokolle", "Abgleich der erhobenen Felder mit ihren Zwecken", "Prüfungen der Datenqualität"]
"Art. 6":
  elements:
    - ["Eine Rechtsgrundlage je Zweck", "Bevor wir personenbezogene Daten verarbeiten, bestimmen und dokumentieren wir für jeden Zweck eine Rechtsgrundlage."]
    - ["Herangezogene Rechtsgrundlagen", "Wir stützen uns auf [Einwilligung, Vertrag, rechtliche Verpflichtung, lebenswichtige Interessen, öffentliche Aufgabe oder berechtigte Interessen] und wägen jedes berechtigte Interesse gegen die Rechte der betroffenen Person ab."]
  fix: "Bestimmen und dokumentieren Sie je Zweck eine Rechtsgrundlage, bei berechtigten Interessen stets mit schriftlicher Interessenabwägung."
  evidence: ["Rechtsgrundlage jeder Tätigkeit im Verarbeitungsverzeichnis", "Interessenabwägungen", "Vereinbarkeitsprüfungen für neue Zwecke"]
"Art. 7":
  elements:
    - ["Klare Anfrage ohne Zwang", "Wir holen Einwilligungen getrennt von anderen Bedingungen und in einfacher Sprache ein, per Opt-in, das freiwillig, für den konkreten Fall und informiert erfolgt."]
    - ["Nachweis der Einwilligung", "Wir dokumentieren, wer wann, wie und worin eingewilligt hat."]
    - ["Einfacher Widerruf", "Betroffene können ihre Einwilligung jederzeit über [Weg] widerrufen, ebenso leicht, wie sie sie erteilt haben."]
  fix: "Ersetzen Sie gebündelte oder vorangekreuzte Einwilligungen durch getrennte Opt-ins, protokollieren Sie jede einzelne und bieten Sie den Widerruf in einem Schritt an."
  evidence: ["Einwilligungsprotokoll mit Zeitpunkt und angezeigtem Wortlaut", "Kopien der Einwilligungsformulare und -banner", "Dokumentation umgesetzter Widerrufe"]
  onlyIf: "Eine Einwilligung dient als Rechtsgrundlage"
"Art. 8":
  elements:
    - ["Einwilligung der Eltern unterhalb der Altersgrenze", "Bei Online-Diensten holen wir für Kinder unter [Alter, 13 bis 16] Jahren die Einwilligung eines Elternteils oder Vormunds ein."]
    - ["Überprüfung", "Wir prüfen Alter und Sorgeberechtigung mit angemessenem Aufwand durch [Verfahren]."]
  fix: "Führen Sie eine Altersprüfung nach der Grenze des jeweiligen Landes ein und unterhalb dieser Grenze eine verifizierte Zustimmung der Eltern."
  evidence: ["Je Land angewandte Altersgrenze", "Nachweise der elterlichen Einwilligung und ihrer Überprüfung"]
  onlyIf: "Ein Online-Dienst wird Kindern direkt auf Grundlage einer Einwilligung angeboten"
"Art. 9":
  elements:
    - ["Besondere Kategorien erkannt", "Wir ermitteln Daten besonderer Kategorien, etwa Gesundheitsdaten, biometrische Daten oder Angaben zu ethnischer Herkunft, Religion oder Gewerkschaftszugehörigkeit, und schützen sie zusätzlich."]
    - ["Eine Ausnahme für ihre Verarbeitung", "Daten besonderer Kategorien verarbeiten wir nur mit ausdrücklicher Einwilligung oder aufgrund einer anderen dokumentierten Ausnahme nach Art. 9."]
  fix: "Ermitteln Sie, wo Daten besonderer Kategorien liegen, dokumentieren Sie für jede Nutzung die Ausnahme und beenden Sie jede Nutzung, für die keine greift."
  evidence: ["Dokumentierte Ausnahme für jede Nutzung von Daten besonderer Kategorien", "Nachweise ausdrücklicher Einwilligungen", "Zugriffsbeschränkungen für die Daten"]
  onlyIf: "Es werden besondere Kategorien personenbezogener Daten verarbeitet"
"Art. 10":
  elements:
    - ["Gesetzliche Erlaubnis für strafrechtliche Daten", "Daten über strafrechtliche Verurteilungen und Straftaten verarbeiten wir nur, soweit [Gesetz] es erlaubt, und mit den dort verlangten Garantien."]
  fix: "Nennen Sie für jede Vorstrafenprüfung das Gesetz, das sie erlaubt, und stellen Sie Prüfungen ohne Grundlage ein."
  evidence: ["Die für jede Prüfung herangezogene Rechtsvorschrift", "Zugriffs- und Löschregeln für die Ergebnisse"]
  onlyIf: "Es werden Daten über strafrechtliche Verurteilungen oder Straftaten verarbeitet"
"Art. 12":
  elements:
    - ["Antwort binnen eines Monats", "Wir beantworten Betroffenenanträge binnen eines Monats und begründen in dieser Frist jede Verlängerung um bis zu zwei weitere Monate sowie jede Ablehnung."]
    - ["Unentgeltlich", "Anträge werden unentgeltlich bearbeitet, sofern sie nicht offenkundig unbegründet oder exzessiv sind."]
    - ["Identitätsprüfung", "Bei Zweifeln, wer einen Antrag stellt, fordern wir die zur Identitätsprüfung nötigen Angaben an."]
    - ["Verständliche Sprache", "Wir kommunizieren mit Betroffenen knapp, transparent und leicht zugänglich in klarer, einfacher Sprache."]
  fix: "Erfassen Sie jeden Antrag bei Eingang mit Monatsfrist und bereiten Sie Vorlagen für Identitätsprüfungen, Verlängerungen und Ablehnungen vor."
  evidence: ["Antragsprotokoll mit Eingangs- und Antwortdatum", "Verlängerungs- und Ablehnungsschreiben"]
"Art. 13":
  elements:
    - ["Information bei der Erhebung", "Wenn wir personenbezogene Daten bei Betroffenen erheben, erhalten diese eine Datenschutzerklärung, die sagt, wer wir sind und wozu und auf welcher Grundlage wir die Daten nutzen."]
    - ["Empfänger, Speicherdauer und Rechte erläutert", "Die Erklärung informiert Betroffene darüber, wer ihre Daten erhält, wie lange diese gespeichert werden, welche Rechte sie haben und wie sie sich beschweren können."]
  fix: "Gleichen Sie die Erklärung mit jeder Angabe nach Art. 13 ab und verlinken Sie sie in jedem Formular, das Daten erhebt."
  evidence: ["Datierte Fassungen der Datenschutzerklärung", "Screenshots oder Formulare, die die Erklärung an jeder Erhebungsstelle zeigen"]
"Art. 14":
  elements:
    - ["Quelle und Kategorien offengelegt", "Erhalten wir personenbezogene Daten aus anderen Quellen, teilen wir der betroffenen Person mit, welche Kategorien wir speichern und woher sie stammen."]
    - ["Information binnen eines Monats", "Wir informieren binnen eines Monats nach Erhalt der Daten oder, falls früher, beim ersten Kontakt oder bei der ersten Offenlegung."]
  fix: "Listen Sie die Daten auf, die Sie von anderen erhalten, und veranlassen Sie binnen eines Monats nach jedem Eingang eine Information mit Angabe der Quelle."
  evidence: ["Liste indirekter Datenquellen", "Datierte versandte Informationen", "Begründung jeder genutzten Ausnahme"]
  onlyIf: "Personenbezogene Daten stammen aus einer anderen Quelle als von der betroffenen Person"
"Art. 15":
  elements:
    - ["Auskunft und Kopie auf Antrag", "Betroffene können erfragen, ob wir ihre personenbezogenen Daten verarbeiten, und erhalten eine Kopie mit Angaben zu Zwecken, Empfängern, Speicherdauer und Herkunft."]
  fix: "Halten Sie fest, welche Systeme bei einem Auskunftsantrag durchsucht werden, wer Daten Dritter schwärzt und was die Antwort enthalten muss."
  evidence: ["Protokoll der Auskunftsanträge", "Beispielantwort mit Vermerken zu Suche und Schwärzung"]
"Art. 16":
  elements:
    - ["Berichtigung auf Antrag", "Auf Antrag der betroffenen Person berichtigen wir unrichtige und vervollständigen wir unvollständige personenbezogene Daten unverzüglich."]
  fix: "Bieten Sie einen Weg für Berichtigungsanträge an und setzen Sie jede Berichtigung in allen Systemen um, die den Datensatz enthalten."
  evidence: ["Protokoll der Berichtigungsanträge", "Änderungsverlauf der berichtigten Datensätze"]
"Art. 17":
  elements:
    - ["Löschung auf Antrag", "Betroffene können die Löschung ihrer personenbezogenen Daten verlangen; liegt ein gesetzlicher Grund vor, löschen wir unverzüglich."]
    - ["Gründe und Ausnahmen", "Wir löschen Daten, die nicht mehr benötigt werden oder für die eine Rechtsgrundlage fehlt, sofern wir sie nicht wegen einer rechtlichen Verpflichtung, für Rechtsansprüche oder aufgrund einer anderen Ausnahme aufbewahren müssen."]
  fix: "Erstellen Sie eine Löschcheckliste, die Gründe und Ausnahmen abfragt und alle Systeme, Datensicherungen und Auftragsverarbeiter erfasst."
  evidence: ["Löschprotokoll mit Entscheidung und Grund", "Löschbestätigungen von Systemen und Auftragsverarbeitern"]
"Art. 18":
  elements:
    - ["Einschränkung auf Antrag", "Betroffene können die Einschränkung der Verarbeitung verlangen; wir speichern die Daten dann nur noch und informieren die Betroffenen, bevor die Einschränkung endet."]
  fix: "Führen Sie ein Sperrkennzeichen ein, das die Nutzung eines weiterhin gespeicherten Datensatzes verhindert, und informieren Sie die Person, bevor Sie es entfernen."
  evidence: ["Protokoll der Einschränkungen und der Mitteilungen vor ihrer Aufhebung", "Sperrkennzeichen im System, das die Nutzung eines Datensatzes verhindert"]
"Art. 19":
  elements:
    - ["Änderungen an Empfänger weitergegeben", "Wir informieren jeden Empfänger über Berichtigungen, Löschungen und Einschränkungen und nennen der betroffenen Person diese Empfänger auf Wunsch."]
  fix: "Erfassen Sie, wer welchen Datenbestand erhält, und sehen Sie eine Mitteilung an diese Empfänger vor, wenn ein Datensatz berichtigt, gelöscht oder eingeschränkt wird."
  evidence: ["Übersicht, wer welche Daten erhalten hat", "Mitteilungen an Empfänger"]
"Art. 20":
  elements:
    - ["Übertragbare Kopie auf Antrag", "Auf Antrag geben wir Betroffenen die von ihnen bereitgestellten Daten in einem strukturierten, maschinenlesbaren Format heraus oder senden sie, soweit machbar, an einen anderen Verantwortlichen."]
  fix: "Richten Sie einen Export der von Nutzern bereitgestellten Daten in einem offenen Format wie CSV oder JSON samt sicherem Übermittlungsweg ein."
  evidence: ["Beispiel einer Exportdatei", "Protokoll der Anträge auf Datenübertragbarkeit"]
"Art. 21":
  elements:
    - ["Widersprüche beachtet", "Betroffene können einer auf berechtigte Interessen oder eine öffentliche Aufgabe gestützten Verarbeitung widersprechen; wir beenden sie dann, sofern wir keine zwingenden, überwiegenden Gründe haben."]
    - ["Werbung endet bei Widerspruch", "Widerspricht jemand der Direktwerbung, nutzen wir seine Daten nicht mehr dafür, auch nicht für damit verbundenes Profiling."]
  fix: "Nehmen Sie in jede Werbenachricht eine Abmeldemöglichkeit auf, führen Sie eine Sperrliste und dokumentieren Sie die Abwägung bei anderen Widersprüchen."
  evidence: ["Werbesperrliste", "Widerspruchsprotokoll mit Begründung jeder Entscheidung"]
"Art. 22":
  elements:
    - ["Grenzen automatisierter Entscheidungen", "Rein automatisierte Entscheidungen mit erheblicher Wirkung treffen wir nur, wenn ein Vertrag sie erfordert, ein Gesetz sie erlaubt oder die betroffene Person ausdrücklich einwilligt."]
    - ["Überprüfung durch einen Menschen", "Betroffene können das Eingreifen eines Menschen verlangen, ihren Standpunkt darlegen und eine automatisierte Entscheidung anfechten."]
  fix: "Listen Sie die Entscheidungen ohne menschliche Beteiligung auf und ordnen Sie jeder eine Rechtsgrundlage und eine prüfende Person zu, die sie aufheben kann."
  evidence: ["Verzeichnis automatisierter Entscheidungen mit der jeweils genutzten Ausnahme", "Aufzeichnungen menschlicher Überprüfungen"]
  onlyIf: "Es werden rein automatisierte Entscheidungen mit rechtlicher oder ähnlich erheblicher Wirkung getroffen"
"Art. 24":
  elements:
    - ["Verantwortung für Einhaltung und Nachweis", "[Organisation] steht als Verantwortlicher für die Einhaltung des Datenschutzrechts ein und unterhält Richtlinien und Maßnahmen, die dies belegen."]
    - ["Überprüfung der Maßnahmen", "Diese Richtlinie und unsere Datenschutzmaßnahmen werden alle [Zeitraum] überprüft und aktualisiert, wenn sich Verarbeitung oder Rechtslage ändern."]
  fix: "Erlassen Sie eine Datenschutzrichtlinie, die ein verantwortliches Leitungsmitglied benennt, die Maßnahmen aufführt und einen Überprüfungstermin setzt."
  evidence: ["Genehmigte Datenschutzrichtlinie mit Überprüfungsverlauf", "Berichte über Compliance-Audits und Folgemaßnahmen"]
"Art. 25":
  elements:
    - ["Schutz schon im Entwurf", "Datenschutz durch Technikgestaltung gilt für alle neuen Systeme, Produkte und Prozesse: Vorkehrungen wie Datenminimierung und Pseudonymisierung werden von Anfang an eingebaut."]
    - ["Datenschutzfreundliche Voreinstellungen", "In der Voreinstellung erheben, speichern und zeigen unsere Systeme nur die personenbezogenen Daten, die der jeweilige Zweck erfordert."]
  fix: "Ergänzen Sie die Projektfreigabe um eine Datenschutzprüfung und stellen Sie jedes Produkt auf minimale Erhebung, Speicherung und Sichtbarkeit ein."
  evidence: ["Datenschutzanforderungen und Freigabe in den Projektunterlagen", "Dokumentation der Voreinstellungen je Produkt"]
"Art. 26":
  elements:
    - ["Vereinbarte Aufgabenverteilung", "Bestimmen wir Zwecke und Mittel gemeinsam mit einer anderen Organisation, regelt eine Vereinbarung über die gemeinsame Verantwortlichkeit, wer Betroffene informiert und wer ihre Anträge beantwortet."]
    - ["Wesentlicher Inhalt für Betroffene verfügbar", "Den wesentlichen Inhalt jeder Vereinbarung über die gemeinsame Verantwortlichkeit finden Betroffene unter [Fundstelle]."]
  fix: "Listen Sie die Verarbeitungen auf, über die Sie mit Partnern entscheiden, unterzeichnen Sie jeweils eine Aufgabenverteilung und fassen Sie diese in der Datenschutzerklärung zusammen."
  evidence: ["Unterzeichnete Vereinbarung mit Aufgabenverteilung", "Veröffentlichte Zusammenfassung der Vereinbarung"]
  onlyIf: "Zwecke und Mittel werden gemeinsam mit einem anderen Verantwortlichen bestimmt"
"Art. 27":
  elements:
    - ["Vertreter schriftlich benannt", "Wir haben [Name, Anschrift, Mitgliedstaat] schriftlich als unseren EU-Vertreter benannt, an den sich Behörden und Betroffene wenden können."]
  fix: "Wenn Sie sich von außerhalb an die EU richten, beauftragen Sie schriftlich einen Vertreter in einem Land, in dem sich Ihre Nutzer befinden, und veröffentlichen Sie seine Anschrift."
  evidence: ["Unterzeichnetes Mandat des Vertreters", "Datenschutzerklärung, die den Vertreter nennt"]
  onlyIf: "Die Organisation hat keine EU-Niederlassung, richtet sich aber an Menschen in der EU oder beobachtet sie"
"Art. 28":
  elements:
    - ["Schriftlicher Vertrag mit jedem Auftragsverarbeiter", "Jeder Dienstleister, der in unserem Auftrag personenbezogene Daten verarbeitet, unterzeichnet einen Auftragsverarbeitungsvertrag, der ihn an unsere dokumentierten Weisungen bindet."]
    - ["Hinreichende Garantien", "Wir setzen nur Auftragsverarbeiter ein, die Sicherheit und Rechtskonformität hinreichend garantieren, und prüfen sie vor der Beauftragung."]
    - ["Kontrolle über Unterauftragsverarbeiter", "Ein Auftragsverarbeiter darf Unterauftragsverarbeiter nur mit vorheriger schriftlicher Genehmigung und zu denselben Datenschutzbedingungen einsetzen."]
  fix: "Listen Sie alle Dienstleister auf, die für Sie personenbezogene Daten verarbeiten, prüfen Sie ihre Schutzvorkehrungen und schließen Sie Verträge mit allen Regelungen nach Art. 28(3)."
  evidence: ["Unterzeichnete Auftragsverarbeitungsverträge", "Nachweise der Sorgfaltsprüfung von Auftragsverarbeitern", "Liste genehmigter Unterauftragsverarbeiter"]
"Art. 29":
  elements:
    - ["Beschäftigte und Auftragsverarbeiter handeln auf Weisung", "Beschäftigte, Auftragnehmer und Auftragsverarbeiter dürfen personenbezogene Daten nur weisungsgemäß und für die ihnen übertragenen Aufgaben abrufen und nutzen."]
  fix: "Weisen Sie alle Zugriffsberechtigten schriftlich an, was sie mit personenbezogenen Daten tun dürfen, und dokumentieren Sie die Kenntnisnahme."
  evidence: ["Schriftliche Anweisungen für Beschäftigte zum Umgang mit Daten", "Unterzeichnete Bestätigungen der Beschäftigten"]
"Art. 30":
  elements:
    - ["Verzeichnis geführt", "[Rolle] führt ein schriftliches Verzeichnis von Verarbeitungstätigkeiten, hält es aktuell und legt es der Aufsichtsbehörde auf Anfrage vor."]
    - ["Inhalt des Verzeichnisses", "Das Verzeichnis nennt je Tätigkeit die Zwecke, die Kategorien von Betroffenen, Daten und Empfängern, die Übermittlungen, Speicherfristen und Sicherheitsmaßnahmen."]
  fix: "Erstellen Sie ein Verzeichnis mit einer Zeile je Tätigkeit und allen Angaben nach Art. 30 und weisen Sie jeder Zeile eine zuständige Person zu."
  evidence: ["Aktuelles Verzeichnis von Verarbeitungstätigkeiten", "Datierte Überprüfungen durch die jeweils zuständige Person"]
"Art. 31":
  elements:
    - ["Zusammenarbeit auf Anfrage", "Wir arbeiten auf Anfrage mit der Aufsichtsbehörde zusammen; [Rolle] beantwortet ihre Anfragen."]
  fix: "Legen Sie fest, wer der Behörde antwortet, und erfassen Sie jede Anfrage mit Frist und Antwort."
  evidence: ["Protokoll der Behördenanfragen und Antworten", "Benannte Ansprechperson für die Behörde"]
"Art. 32":
  elements:
    - ["Risikogerechte Maßnahmen", "Wir schützen personenbezogene Daten mit risikogerechten technischen und organisatorischen Maßnahmen vor Verlust und unbefugtem Zugriff."]
    - ["Verschlüsselung oder Pseudonymisierung", "Personenbezogene Daten werden bei Übertragung und Speicherung verschlüsselt und pseudonymisiert, soweit der Zweck es zulässt."]
    - ["Wiederherstellung nach einem Vorfall", "Personenbezogene Daten werden so gesichert, dass der Zugang nach einem Vorfall innerhalb von [Zeit] wiederhergestellt werden kann."]
    - ["Regelmäßige Tests", "Wir testen und bewerten die Wirksamkeit unserer Sicherheitsmaßnahmen alle [Zeitraum]."]
  fix: "Beurteilen Sie je System das Risiko für Betroffene, dokumentieren Sie die gewählten Maßnahmen und planen Sie Wiederherstellungs- und Sicherheitstests."
  evidence: ["Risikobeurteilung zu den gewählten Maßnahmen", "Verschlüsselungs- und Zugriffseinstellungen", "Berichte über Wiederherstellungs- und Sicherheitstests"]
"Art. 33":
  elements:
    - ["Meldung an die Behörde binnen 72 Stunden", "[Rolle] meldet Datenschutzverletzungen binnen 72 Stunden nach unserer Kenntnis an die Aufsichtsbehörde, außer ein Risiko für Betroffene ist unwahrscheinlich."]
    - ["Inhalt der Meldung", "Die Meldung nennt die Art der Verletzung, die betroffenen Personen und Datensätze, eine Anlaufstelle, die wahrscheinlichen Folgen und die ergriffenen Maßnahmen."]
    - ["Dokumentation aller Verletzungen", "Wir erfassen jede Datenschutzverletzung mit ihren Auswirkungen und Abhilfemaßnahmen in einem Verzeichnis, ob sie gemeldet wird oder nicht."]
  fix: "Legen Sie fest, wer über die Meldepflicht entscheidet, lassen Sie ab Kenntnis die 72-Stunden-Frist laufen und halten Sie eine Meldevorlage bereit."
  evidence: ["Verzeichnis der Datenschutzverletzungen mit Zeitpunkt von Kenntnis und Meldung", "Kopien der Meldungen an die Behörde", "Begründung jeder Entscheidung gegen eine Meldung"]
"Art. 34":
  elements:
    - ["Benachrichtigung bei hohem Risiko", "Führt eine Verletzung voraussichtlich zu einem hohen Risiko für Betroffene, benachrichtigen wir diese unverzüglich."]
    - ["Inhalt der Benachrichtigung", "Die Benachrichtigung erklärt in einfacher Sprache, was geschehen ist, welche Folgen wahrscheinlich sind, was wir unternehmen und an wen man sich wenden kann."]
  fix: "Definieren Sie, was als hohes Risiko gilt, und halten Sie ein verständliches Musterschreiben samt Versandweg bereit."
  evidence: ["Risikoeinstufung jeder Verletzung", "Kopien der versandten Benachrichtigungen mit Datum"]
"Art. 35":
  elements:
    - ["Folgenabschätzung vor Verarbeitungen mit hohem Risiko", "Vor jeder Verarbeitung, die voraussichtlich ein hohes Risiko für Betroffene mit sich bringt, führen wir eine Datenschutz-Folgenabschätzung durch."]
    - ["Beschreibung, Notwendigkeit und Verhältnismäßigkeit", "Die Folgenabschätzung beschreibt die Verarbeitung und ihre Zwecke und bewertet, ob sie notwendig und verhältnismäßig ist."]
    - ["Risiken und Maßnahmen", "Die Folgenabschätzung bewertet die Risiken für Betroffene und dokumentiert die Maßnahmen, die sie mindern."]
    - ["Beratung und Überprüfung", "Der Datenschutzbeauftragte berät zu jeder Folgenabschätzung; ändert sich das Risiko, wird sie überprüft."]
  fix: "Prüfen Sie jedes neue Projekt auf ein hohes Risiko und lassen Sie es erst starten, wenn die DSFA freigegeben ist."
  evidence: ["Schwellwertanalysen für neue Projekte", "Abgeschlossene DSFA mit Stellungnahme des Datenschutzbeauftragten und Freigabe"]
"Art. 36":
  elements:
    - ["Konsultation bei verbleibendem hohem Risiko", "Zeigt eine Folgenabschätzung ein hohes Risiko, das wir nicht mindern können, konsultieren wir vor Beginn der Verarbeitung die Aufsichtsbehörde."]
  fix: "Ergänzen Sie die DSFA um einen Schritt, der das Projekt bei hohem Restrisiko anhält und der Behörde vorlegt."
  evidence: ["Entscheidung zum Restrisiko in jeder DSFA", "Konsultationsersuchen und Empfehlung der Behörde"]
  onlyIf: "Nach einer Folgenabschätzung verbleibt ein hohes, nicht gemindertes Risiko"
"Art. 37":
  elements:
    - ["Datenschutzbeauftragter benannt", "Wir haben [Name oder Rolle] aufgrund des Fachwissens als Datenschutzbeauftragten benannt oder dokumentiert, warum keine Benennung nötig ist."]
    - ["Kontaktdaten veröffentlicht", "Der Datenschutzbeauftragte ist unter [Kontakt] erreichbar; diese Angaben sind veröffentlicht und der Aufsichtsbehörde mitgeteilt."]
  fix: "Prüfen Sie Ihre Tätigkeiten anhand der drei Benennungsgründe und dokumentieren Sie das Ergebnis; trifft einer zu, benennen Sie einen DSB und melden Sie ihn der Behörde."
  evidence: ["Benennungsschreiben oder Analyse, warum kein DSB nötig ist", "Meldung der Kontaktdaten des DSB an die Behörde"]
  onlyIf: "Die Organisation ist eine öffentliche Stelle, ihre Kerntätigkeit ist die umfangreiche Überwachung oder die umfangreiche Nutzung besonderer Datenkategorien oder strafrechtlicher Daten, oder ein anderes Gesetz verlangt einen Datenschutzbeauftragten"
"Art. 38":
  elements:
    - ["Unabhängigkeit und Berichtsweg", "Der Datenschutzbeauftragte handelt unabhängig, hat keine kollidierenden Aufgaben und berichtet direkt an die oberste Leitungsebene."]
    - ["Einbindung und Ressourcen", "Der Datenschutzbeauftragte wird früh in alle Datenschutzfragen einbezogen und erhält die nötigen Ressourcen, Zugänge und Fortbildungen."]
  fix: "Geben Sie dem DSB ein schriftliches Mandat mit direktem Berichtsweg zur Geschäftsleitung und Budget, aber keine Rolle, in der er über die Datennutzung entscheidet."
  evidence: ["Organigramm mit dem Berichtsweg des DSB", "Prüfung auf Interessenkonflikte", "Budget und Fortbildungsnachweis des DSB"]
  onlyIf: "Die Organisation hat einen Datenschutzbeauftragten oder muss einen benennen"
"Art. 39":
  elements:
    - ["Beratung und Überwachung", "Der Datenschutzbeauftragte berät die Beschäftigten, überwacht die Einhaltung der Vorschriften einschließlich Schulungen und Audits und berät bei Folgenabschätzungen."]
    - ["Anlaufstelle für die Behörde", "Der Datenschutzbeauftragte arbeitet mit der Aufsichtsbehörde zusammen und ist ihre Anlaufstelle."]
  fix: "Nehmen Sie die fünf Aufgaben in die Stellenbeschreibung des DSB auf und vereinbaren Sie einen nach Risiko priorisierten jährlichen Prüfplan."
  evidence: ["Stellenbeschreibung des DSB", "Prüfplan des DSB und Berichte an die Leitung"]
  onlyIf: "Die Organisation hat einen Datenschutzbeauftragten oder muss einen benennen"
"Art. 44":
  elements:
    - ["Übermittlung nur mit gültigem Instrument", "Wir übermitteln personenbezogene Daten nur aufgrund eines Angemessenheitsbeschlusses, geeigneter Garantien oder einer Ausnahme in Länder außerhalb des EWR; das gilt auch für Weiterübermittlungen."]
  fix: "Erfassen Sie jeden Datenfluss aus dem EWR, einschließlich Fernzugriffen und Unterauftragsverarbeitern, und dokumentieren Sie jeweils das Übermittlungsinstrument."
  evidence: ["Übersicht der Übermittlungen mit Land und Instrument", "Vertragsklauseln zu Weiterübermittlungen"]
  onlyIf: "Personenbezogene Daten werden in Länder außerhalb des EWR oder an eine internationale Organisation übermittelt"
"Art. 45":
  elements:
    - ["Angemessenheit geprüft", "Vor einer Übermittlung prüfen wir, ob ein gültiger Angemessenheitsbeschluss das Zielland und den Empfänger erfasst."]
  fix: "Gleichen Sie jedes Zielland mit der Liste der Kommission ab, notieren Sie Grenzen des Geltungsbereichs und halten Sie ein Ersatzinstrument bereit."
  evidence: ["Je Zielland angeführter Angemessenheitsbeschluss", "Datierte Prüfung, dass er für den Empfänger weiterhin gilt"]
  onlyIf: "Übermittlungen stützen sich auf einen Angemessenheitsbeschluss"
"Art. 46":
  elements:
    - ["Garantien vorhanden", "Greift kein Angemessenheitsbeschluss, werden Übermittlungen durch Standardvertragsklauseln oder eine andere geeignete Garantie abgesichert."]
  fix: "Schließen Sie mit jedem Empfänger in einem Land ohne Angemessenheitsbeschluss die Standardklauseln der Kommission ab und prüfen Sie, ob das dortige Recht sie aushöhlt."
  evidence: ["Unterzeichnete Standardvertragsklauseln mit ausgefüllten Anhängen", "Transfer-Folgenabschätzungen"]
  onlyIf: "Personenbezogene Daten werden an ein Ziel ohne Angemessenheitsbeschluss übermittelt"
"Art. 47":
  elements:
    - ["Genehmigte Regeln für Übermittlungen im Konzern", "Übermittlungen innerhalb unserer Unternehmensgruppe folgen verbindlichen internen Datenschutzvorschriften, die von [Behörde] genehmigt sind, jedes Mitglied binden und Betroffenen durchsetzbare Rechte geben."]
  fix: "Wenn Sie sich auf Konzernregeln stützen, gleichen Sie diese mit jedem Punkt in Art. 47(2) ab und holen Sie vor der Übermittlung die Genehmigung ein."
  evidence: ["Genehmigungsbescheid und Liste der gebundenen Mitglieder", "Audit- und Schulungsnachweise nach diesen Regeln"]
  onlyIf: "Übermittlungen im Konzern stützen sich auf verbindliche interne Datenschutzvorschriften"
"Art. 48":
  elements:
    - ["Ausländische Herausgabeverlangen geprüft", "Verlangen ausländischer Gerichte oder Behörden nach personenbezogenen Daten gehen an [Rolle] und werden nur aufgrund eines internationalen Abkommens oder einer anderen gültigen Übermittlungsgrundlage erfüllt."]
  fix: "Leiten Sie jede ausländische Anordnung an die Rechtsberatung weiter und legen Sie nichts offen, bevor ein Abkommen oder eine andere Übermittlungsgrundlage bestätigt ist."
  evidence: ["Protokoll ausländischer Herausgabeverlangen mit rechtlicher Bewertung", "Verfahren für Behördenanfragen"]
  onlyIf: "Ein Gericht oder eine Behörde außerhalb des EWR könnte von der Organisation personenbezogene Daten verlangen"
"Art. 49":
  elements:
    - ["Ausnahmen nur dokumentiert", "Ohne Angemessenheitsbeschluss oder Garantien übermitteln wir Daten nur aufgrund einer dokumentierten Ausnahme, etwa einer ausdrücklichen informierten Einwilligung, vertraglicher Erforderlichkeit oder für Rechtsansprüche."]
  fix: "Dokumentieren Sie für jede ausnahmsweise Übermittlung den Ausnahmetatbestand und stellen Sie regelmäßige Datenflüsse auf Standardklauseln um."
  evidence: ["Dokumentierte Ausnahme je Übermittlung", "Einwilligungstext, der die Risiken erläutert"]
  onlyIf: "Für eine Übermittlung bestehen weder ein Angemessenheitsbeschluss noch geeignete Garantien"
"Art. 89":
  elements:
    - ["Garantien bei Forschungszwecken", "Personenbezogene Daten für Forschung, Statistik oder Archivierung werden auf das Nötige beschränkt und anonymisiert oder pseudonymisiert, soweit der Zweck es zulässt."]
  fix: "Verlangen Sie für jede Studie und jedes Archiv eine Begründung für identifizierbare Daten und die getrennte Aufbewahrung der Zuordnungsschlüssel."
  evidence: ["Datenmanagementplan je Studie", "Begründung, warum anonyme Daten nicht genügen"]
  onlyIf: "Personenbezogene Daten werden für Archivierung im öffentlichen Interesse, Forschung oder Statistik genutzt"
