"Art. 13(1)(a)":
  elements:
    - ["Wer der Verantwortliche ist", "Verantwortlicher für Ihre personenbezogenen Daten ist [Firma] mit Sitz in [Anschrift]."]
    - ["Wie der Verantwortliche erreichbar ist", "Bei Fragen zu dieser Erklärung oder zu Ihren personenbezogenen Daten erreichen Sie uns unter [E-Mail], [Telefon] oder [Postanschrift]."]
  fix: "Beginnen Sie die Erklärung mit Ihrer vollständigen Firma, Ihrer Postanschrift und einer betreuten E-Mail-Adresse und ergänzen Sie gegebenenfalls Ihren EU-Vertreter."
  evidence: ["Veröffentlichte Erklärung mit Firma und funktionierendem Kontakt", "Gegebenenfalls Mandat des EU-Vertreters"]
"Art. 13(1)(b)":
  elements:
    - ["Wie der Datenschutzbeauftragte erreichbar ist", "Unseren Datenschutzbeauftragten erreichen Sie unter [E-Mail oder Postanschrift]."]
  fix: "Wenn Sie einen Datenschutzbeauftragten haben, ergänzen Sie eine Adresse, unter der er direkt erreichbar ist."
  evidence: ["Veröffentlichte Erklärung mit dem Kontakt des Datenschutzbeauftragten", "Benennungsnachweis oder Begründung, warum keine Benennung nötig ist"]
  onlyIf: "Die Organisation hat einen Datenschutzbeauftragten oder muss einen benennen"
"Art. 13(1)(c)":
  elements:
    - ["Zwecke", "Wir verwenden Ihre personenbezogenen Daten, um [unsere Leistungen zu erbringen, Ihre Bestellungen abzuwickeln, mit Ihnen zu kommunizieren und unsere Produkte zu verbessern]."]
    - ["Rechtsgrundlage", "Rechtsgrundlage für den jeweiligen Zweck ist [Ihre Einwilligung, die Erfüllung unseres Vertrags mit Ihnen, eine rechtliche Verpflichtung oder unser berechtigtes Interesse]."]
  fix: "Ergänzen Sie eine Tabelle mit einer Zeile je Zweck und der zugehörigen Rechtsgrundlage."
  evidence: ["Erklärung, die jedem Zweck eine Rechtsgrundlage zuordnet", "Entsprechende Einträge im Verarbeitungsverzeichnis"]
"Art. 13(1)(d)":
  elements:
    - ["Interessen benannt", "Wir stützen uns auf unsere berechtigten Interessen an [der Betrugsprävention, der Absicherung und Verbesserung unserer Dienste und der Werbung gegenüber Kunden]."]
  fix: "Nennen Sie überall, wo sich die Erklärung auf berechtigte Interessen beruft, das konkrete Interesse, etwa die Betrugsprävention."
  evidence: ["Erklärung, die jedes Interesse benennt", "Zugrunde liegende Interessenabwägung"]
  onlyIf: "Berechtigte Interessen dienen als Rechtsgrundlage"
"Art. 13(1)(e)":
  elements:
    - ["Wer die Daten erhält", "Wir geben Ihre personenbezogenen Daten an [Dienstleister, Konzerngesellschaften, Geschäftspartner und Behörden] weiter."]
  fix: "Führen Sie die Empfänger namentlich oder nach konkreten Kategorien auf, einschließlich Auftragsverarbeitern und Konzerngesellschaften."
  evidence: ["Erklärung mit den Empfängern oder ihren Kategorien", "Damit übereinstimmende Lieferantenliste"]
"Art. 13(1)(f)":
  elements:
    - ["Hinweis auf die Übermittlung", "Ihre personenbezogenen Daten können in [Länder] außerhalb des Europäischen Wirtschaftsraums übermittelt und dort gespeichert werden."]
    - ["Angemessenheit oder Garantien", "Diese Übermittlungen sind durch [einen Angemessenheitsbeschluss oder Standardvertragsklauseln] abgesichert; eine Kopie der Garantien erhalten Sie bei [Kontakt]."]
  fix: "Geben Sie an, wohin Daten gehen, welches Übermittlungsinstrument je Ziel gilt und wie man eine Kopie davon erhält."
  evidence: ["Erklärung mit Zielländern und Übermittlungsinstrumenten", "Kopie der Garantien, die auf Anfrage bereitgestellt wird"]
  onlyIf: "Personenbezogene Daten werden in Länder außerhalb des EWR oder an eine internationale Organisation übermittelt"
"Art. 13(2)(a)":
  elements:
    - ["Dauer oder Kriterien", "Wir speichern Ihre personenbezogenen Daten für [Zeitraum] oder solange [Kriterium, etwa Ihr Konto besteht], und löschen sie danach."]
  fix: "Nennen Sie für jede Datenart eine Frist oder eine konkrete Regel zu ihrer Bestimmung."
  evidence: ["Erklärung mit Fristen oder Kriterien je Datenart", "Damit übereinstimmendes Löschkonzept"]
"Art. 13(2)(b)":
  elements:
    - ["Auskunft", "Sie haben das Recht, Auskunft über die bei uns zu Ihnen gespeicherten personenbezogenen Daten und eine Kopie davon zu erhalten."]
    - ["Berichtigung", "Sie können verlangen, dass wir unrichtige oder unvollständige personenbezogene Daten berichtigen oder aktualisieren."]
    - ["Löschung", "Sie können verlangen, dass wir Ihre personenbezogenen Daten löschen."]
    - ["Einschränkung", "Sie können verlangen, dass wir die Verarbeitung Ihrer personenbezogenen Daten einschränken."]
    - ["Widerspruch", "Sie haben das Recht, der Verarbeitung Ihrer personenbezogenen Daten durch uns zu widersprechen, auch der Verarbeitung für Direktwerbung."]
    - ["Datenübertragbarkeit", "Sie können Ihre Daten in einem übertragbaren, maschinenlesbaren Format erhalten und an einen anderen Anbieter übermitteln lassen."]
  fix: "Führen Sie alle sechs Rechte in einfachen Worten auf und erklären Sie, wie man sie ausübt."
  evidence: ["Erklärung mit allen sechs Rechten", "Funktionierender Kanal für Anträge"]
"Art. 13(2)(c)":
  elements:
    - ["Jederzeitiger Widerruf", "Soweit wir uns auf Ihre Einwilligung stützen, können Sie diese jederzeit per [Weg] widerrufen; die bisherige Verarbeitung bleibt rechtmäßig."]
  fix: "Erklären Sie, dass und wie die Einwilligung jederzeit widerrufen werden kann und dass die frühere Nutzung rechtmäßig bleibt."
  evidence: ["Erklärung, die das Recht und den Widerrufsweg nennt", "Funktionierender Link oder Einstellung für den Widerruf"]
  onlyIf: "Eine Einwilligung dient als Rechtsgrundlage"
"Art. 13(2)(d)":
  elements:
    - ["Beschwerde bei einer Behörde", "Sie haben das Recht, sich bei einer Datenschutzaufsichtsbehörde zu beschweren, etwa bei [Behörde und Kontakt]."]
  fix: "Ergänzen Sie das Beschwerderecht bei einer Aufsichtsbehörde und verlinken Sie die für Sie zuständige."
  evidence: ["Erklärung mit Hinweis auf das Beschwerderecht", "Aktueller Link zur Behörde"]
"Art. 13(2)(e)":
  elements:
    - ["Pflicht und Folgen", "Die Angabe von [Daten] ist [gesetzlich oder durch unseren Vertrag mit Ihnen] vorgeschrieben; ohne sie können wir möglicherweise [die Leistung] nicht erbringen."]
  fix: "Erklären Sie, welche Daten warum Pflichtangaben sind und welche Nachteile entstehen, wenn sie fehlen."
  evidence: ["Erklärung, die Pflichtangaben und Folgen erläutert", "Formulare, die Pflichtfelder und freiwillige Felder kennzeichnen"]
"Art. 13(2)(f)":
  elements:
    - ["Automatisierte Entscheidungen offengelegt und erläutert", "Wir treffen [keine] Entscheidungen über Sie auf automatisiertem Weg, einschließlich Profiling; soweit wir solche treffen, beruhen sie auf [Logik] und können zu [Folgen] führen."]
  fix: "Beschreiben Sie jede erhebliche automatisierte Entscheidung mit ihren wichtigsten Faktoren und Auswirkungen oder erklären Sie, dass Sie keine treffen."
  evidence: ["Erklärung, die jede automatisierte Entscheidung erläutert oder solche verneint", "Verzeichnis automatisierter Entscheidungen"]
  onlyIf: "Es werden rein automatisierte Entscheidungen mit rechtlicher oder ähnlich erheblicher Wirkung getroffen"
"Art. 13(3)":
  elements:
    - ["Neue Zwecke vorab angekündigt", "Wenn wir Ihre personenbezogenen Daten für einen neuen Zweck nutzen wollen, informieren wir Sie vorher."]
  fix: "Verpflichten Sie sich, Betroffene vor jeder neuen Nutzung zu informieren, und machen Sie dies zum Teil der Freigabe."
  evidence: ["Vor jeder neuen Nutzung versandte Mitteilungen", "Versionsverlauf der Erklärung"]
  onlyIf: "Die Daten sollen für einen neuen Zweck genutzt werden"
"Art. 14(1)(d)":
  elements:
    - ["Datenarten aufgeführt", "Zu den personenbezogenen Daten, die wir über Sie erheben, gehören [Name, Kontaktdaten, Zahlungsdaten, Geräte- und Nutzungsdaten]."]
  fix: "Führen Sie jede gespeicherte Datenart auf, auch Daten, die Sie von anderen erhalten oder selbst ableiten."
  evidence: ["Erklärung mit den Kategorien", "Damit übereinstimmendes Dateninventar"]
  onlyIf: "Personenbezogene Daten stammen aus einer anderen Quelle als von der betroffenen Person"
"Art. 14(2)(f)":
  elements:
    - ["Quellen benannt", "Wir erhalten personenbezogene Daten über Sie auch von [Partnern, sozialen Netzwerken, Auskunfteien oder aus öffentlich zugänglichen Quellen]."]
  fix: "Nennen Sie jede externe Quelle personenbezogener Daten und geben Sie an, welche davon öffentlich sind."
  evidence: ["Erklärung, die die Quellen nennt", "Herkunftsnachweis für jeden Datenbestand"]
  onlyIf: "Personenbezogene Daten stammen aus einer anderen Quelle als von der betroffenen Person"
