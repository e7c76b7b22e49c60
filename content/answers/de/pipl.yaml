what-is-it:
  questions:
    - Was ist Chinas PIPL?
    - personal information protection law China erklärt
    - Wir fangen an, in China zu verkaufen, und hören, dass es dort ein eigenes Datenschutzgesetz gibt. Worum geht es da?
  answer: Das Personal Information Protection Law (PIPL) ist Chinas allgemeines Datenschutzgesetz und seit dem 1. November 2021 in Kraft. Es setzt stark auf Einwilligungen, verlangt eine gesonderte Einwilligung für sensible Daten, Weitergabe und Export und beschränkt Übermittlungen aus China heraus.
  steps:
    - Erfassen Sie, was Sie in China erheben und wohin es fließt.
foreign-companies:
  questions:
    - Kann das PIPL für Unternehmen außerhalb Chinas gelten?
    - PIPL extraterritorial?
    - Wir haben kein Büro in China, verkaufen aber online an Leute dort. Könnte uns das dortige Datenschutzgesetz treffen?
  answer: Das PIPL gilt für Verarbeitungen im Ausland, die dazu dienen, Menschen in China Produkte oder Dienstleistungen anzubieten oder ihr Verhalten zu analysieren, sowie für jede Verarbeitung innerhalb Chinas. Entscheidend ist, wo sich die Menschen befinden, nicht ihre Staatsangehörigkeit.
  steps:
    - Prüfen Sie, ob Sie Menschen in Festlandchina ansprechen oder tracken.
vs-gdpr:
  questions:
    - Wie unterscheidet sich das PIPL von der DSGVO?
    - PIPL vs. DSGVO
    - Wir halten schon die europäischen Datenschutzregeln ein. Was verlangt China darüber hinaus?
  answer: Anders als die DSGVO kennt das PIPL keine Rechtsgrundlage der berechtigten Interessen und verlangt eine gesonderte Einwilligung für sensible Daten, Weitergabe und Export. Es hat eigene Exportinstrumente, verpflichtet manche Verantwortliche zur Speicherung in China, verlangt die sofortige Meldung von Verletzungen und erlaubt Geldbußen gegen Führungskräfte persönlich.
  steps:
    - Überprüfen Sie Ihre Rechtsgrundlagen, Einwilligungsdialoge und Übermittlungen für China.
getting-started:
  questions:
    - Wie halten wir das PIPL ein?
    - PIPL Compliance Checkliste
    - Wir eröffnen in Shanghai. Wo fangen wir beim Datenschutz an?
  answer: Erfassen Sie für das PIPL Ihre Daten, wählen Sie eine Rechtsgrundlage, informieren Sie die Betroffenen und holen Sie, wo nötig, gesonderte Einwilligungen ein. Führen Sie dann Folgenabschätzungen durch, klären Sie den Weg für jeden Export, schließen Sie Dienstleisterverträge und richten Sie Sicherheit, Bearbeitung von Betroffenenrechten, Vorfallreaktion und regelmäßige Audits ein.
  steps:
    - Beginnen Sie mit sensiblen Daten und allem, was China verlässt.
legal-bases:
  questions:
    - Welche Rechtsgrundlagen gibt es nach dem PIPL?
    - PIPL Ausnahmen von der Einwilligung
    - Wann dürfen wir in China die Daten von jemandem nutzen, ohne um Erlaubnis zu fragen?
  answer: "Das PIPL hat sieben Rechtsgrundlagen: Einwilligung; Erforderlichkeit für einen Vertrag oder für die Personalverwaltung nach rechtmäßigen Arbeitsregeln; eine rechtliche Pflicht; ein Notfall der öffentlichen Gesundheit oder ein anderer Notfall; Berichterstattung im öffentlichen Interesse; angemessene Nutzung rechtmäßig veröffentlichter Informationen; und sonstige gesetzliche Gründe. Greift eine der anderen sechs, ist keine Einwilligung nötig."
  steps:
    - Dokumentieren Sie für jeden Zweck eine Rechtsgrundlage.
legitimate-interests:
  questions:
    - Können wir uns nach dem PIPL auf berechtigte Interessen stützen?
    - Rechtsgrundlage berechtigtes Interesse in China verfügbar?
    - In Europa begründen wir Analysen ohne Nachfrage mit unseren eigenen geschäftlichen Belangen. Gibt es diese Begründung in China?
  answer: Das PIPL kennt keine Rechtsgrundlage der berechtigten Interessen. Tätigkeiten, die sich in Europa darauf stützen, etwa Marketing und Analysen, brauchen in China meist eine Einwilligung, sofern keine andere aufgeführte Rechtsgrundlage passt.
  steps:
    - Ordnen Sie jeden Zweck neu zu, der sich auf berechtigte Interessen stützt.
separate-consent:
  questions:
    - Wann verlangt das PIPL eine gesonderte Einwilligung?
    - PIPL gesonderte Einwilligung Bedeutung
    - Unsere chinesische App hat ein Häkchen für die ganze Datenschutzerklärung. Was braucht ein eigenes Kästchen?
  answer: Ist die Einwilligung die Rechtsgrundlage, verlangt das PIPL eine gesonderte Einwilligung für die Weitergabe an einen anderen Verantwortlichen, die Veröffentlichung, die Verarbeitung sensibler Daten, den Export und die Nutzung öffentlicher Kamerabilder für andere als Sicherheitszwecke. In der Praxis heißt das ein eigenes Opt-in für diese Tätigkeit, nicht gebündelt mit der allgemeinen Annahme einer Datenschutzerklärung.
  steps:
    - Ergänzen Sie für jede dieser Tätigkeiten eine eigene Abfrage.
employee-data:
  questions:
    - Brauchen wir nach dem PIPL die Einwilligung der Beschäftigten?
    - PIPL Rechtsgrundlage Personalverwaltung
    - Was erlaubt uns, Lohn- und Anwesenheitsdaten unserer Mitarbeiter in China zu speichern?
  answer: Das PIPL erlaubt die Verarbeitung ohne Einwilligung, wenn sie für den Arbeitsvertrag oder für die Personalverwaltung nach rechtmäßig erlassenen Arbeitsregeln oder einem Kollektivvertrag erforderlich ist. Beschäftigte sind dennoch zu informieren, und Nutzungen über das Erforderliche hinaus brauchen eine Einwilligung oder eine andere Rechtsgrundlage.
  steps:
    - Beschreiben Sie die Nutzung von Personaldaten in einem ordnungsgemäß erlassenen Mitarbeiterhandbuch.
sensitive:
  questions:
    - Was sind sensible personenbezogene Daten nach dem PIPL?
    - China sensible Daten Kategorien und Regeln
    - Welche Arten persönlicher Angaben erfordern in China besondere Sorgfalt?
  answer: Zu den sensiblen Daten nach dem PIPL zählen Biometrie, Religion, besondere Identität, Gesundheit, Finanzkonten, Aufenthaltsorte und alle Daten über Kinder unter 14. Ihre Verarbeitung braucht einen bestimmten Zweck, echte Erforderlichkeit, strenge Schutzmaßnahmen, eine vorherige Folgenabschätzung und, wenn die Einwilligung die Rechtsgrundlage ist, eine gesonderte Einwilligung.
  steps:
    - Markieren Sie diese Kategorien und erklären Sie den Betroffenen, wozu Sie sie brauchen.
export-routes:
  questions:
    - Wie können wir personenbezogene Daten nach dem PIPL aus China übermitteln?
    - China grenzüberschreitende Datenübermittlung Instrumente
    - Unser Büro in Shanghai will Kundendaten an die Zentrale in Europa schicken. Welche legalen Wege gibt es?
  answer: "Sofern keine Ausnahme greift, verlangt das PIPL für den Export einen von drei Wegen: eine Sicherheitsbewertung durch die Cyberspace Administration of China, deren Standardvertrag oder eine Zertifizierung. Sie brauchen außerdem eine Folgenabschätzung, die Information der Betroffenen und, wenn die Einwilligung die Rechtsgrundlage ist, eine gesonderte Einwilligung."
  steps:
    - Zählen Sie zur Wahl des Weges die Personen, deren Daten Sie seit dem 1. Januar exportiert haben.
localisation:
  questions:
    - Verlangt das PIPL von jedem Unternehmen, personenbezogene Daten in China zu speichern?
    - China Datenlokalisierung Pflicht für alle?
    - Müssen wir schon Server in China haben, sobald wir überhaupt chinesische Kunden haben?
  answer: Das PIPL verlangt die Speicherung in China von Betreibern kritischer Informationsinfrastruktur und von Verantwortlichen oberhalb der von der Cyberspace Administration of China festgelegten Menge. Andere dürfen exportieren, wenn sie die Übermittlungsbedingungen erfüllen, auch wenn manche Branchen eigene Lokalisierungsregeln haben.
  steps:
    - Prüfen Sie Ihre Mengen und die Regeln Ihrer Branche.
security-assessment:
  questions:
    - Wann ist für Datenexporte eine Sicherheitsbewertung der CAC erforderlich?
    - China Sicherheitsbewertung Schwellenwerte
    - Ab welcher Menge muss der chinesische Staat genehmigen, dass wir Daten ins Ausland schicken?
  answer: Nach Chinas Bestimmungen von 2024 ist eine Sicherheitsbewertung der CAC nötig, um personenbezogene Daten von 1 Million oder mehr Personen oder sensible Daten von 10.000 oder mehr zu exportieren, jeweils gezählt ab dem 1. Januar. Auch Betreiber kritischer Infrastruktur und Exporteure wichtiger Daten brauchen eine, sofern keine Ausnahme greift.
  steps:
    - Verfolgen Sie die kumulierten Exporte und stellen Sie den Antrag deutlich vor Erreichen einer Schwelle.
export-exemptions:
  questions:
    - Welche Übermittlungen sind von Chinas Datenexportverfahren ausgenommen?
    - PIPL Ausnahmen grenzüberschreitend 100.000
    - Wir schicken pro Jahr nur Namen und E-Mail-Adressen von ein paar Tausend chinesischen Kunden ins Ausland. Welche Erleichterungen gibt es bei kleinen Mengen?
  answer: Chinas Bestimmungen von 2024 verzichten auf Sicherheitsbewertung, Standardvertrag und Zertifizierung bei erforderlichen Übermittlungen für Verträge, Personalverwaltung und Notfälle sowie bei nicht sensiblen Daten von weniger als 100.000 Personen pro Jahr, sofern Sie keine kritische Infrastruktur betreiben. Die Pflichten des PIPL zu Information, Einwilligung und Folgenabschätzung gelten weiter.
  steps:
    - Dokumentieren Sie, auf welche Ausnahme Sie sich stützen, und Ihre jährliche Zahl.
    - Prüfen Sie, dass nichts davon als wichtige Daten eingestuft ist, für die diese Ausnahmen nicht gelten.
officer:
  questions:
    - Wann verlangt das PIPL einen Beauftragten für den Schutz personenbezogener Daten?
    - China DSB Schwellenwert
    - Wie viele chinesische Nutzer dürfen wir haben, bevor wir jemanden für den Datenschutz benennen müssen?
  answer: Das PIPL verlangt einen Beauftragten für den Schutz personenbezogener Daten oberhalb einer Menge, die Chinas Auditvorschriften von 2025 auf Daten von 1 Million Personen festlegen. Die Kontaktdaten des Beauftragten sind zu veröffentlichen und Name und Kontaktdaten den Behörden zu melden.
  steps:
    - Zählen Sie die Personen in China, deren Daten Sie haben.
impact-assessment:
  questions:
    - Wann verlangt das PIPL eine Folgenabschätzung?
    - China PIPIA Auslöser
    - Welche Nutzungen persönlicher Daten brauchen in China vorab eine schriftliche Risikoprüfung?
  answer: Das PIPL verlangt eine Folgenabschätzung vor der Verarbeitung sensibler Daten, vor automatisierten Entscheidungen, vor Auftragsvergabe, Weitergabe, Veröffentlichung oder Export von Daten und vor jeder anderen Verarbeitung mit erheblicher Auswirkung auf Menschen.
  steps:
    - Bauen Sie die Abschätzung in die Freigabe von Projekten und Dienstleistern ein.
breach:
  questions:
    - Wie schnell muss eine Datenschutzverletzung nach dem PIPL gemeldet werden?
    - China Datenpanne Meldefrist
    - Die Daten unserer chinesischen Kunden sind abgeflossen. Wen müssen wir informieren, und wann?
  answer: Das PIPL verlangt sofortige Abhilfe und die sofortige Benachrichtigung der Behörden und der Betroffenen, wenn Daten abgeflossen, verändert oder verloren sind oder sein könnten; eine 72-Stunden-Frist nennt es nicht. Chinas gesonderte Regeln zur Vorfallmeldung setzen für schwerere Vorfälle Fristen von wenigen Stunden.
  steps:
    - Kontaktieren Sie sofort einen chinesischen Rechtsberater und bereiten Sie die Meldung vor.
fines:
  questions:
    - Welche Bußgelder gibt es nach dem PIPL?
    - China Datenschutzgesetz Höchststrafe
    - Was könnte es die Firma kosten, wenn wir in China falsch mit persönlichen Daten umgehen?
  answer: Schwere Verstöße gegen das PIPL führen zu Geldbußen bis 50 Millionen RMB oder 5 % des Vorjahresumsatzes und möglicherweise zur Aussetzung des Geschäftsbetriebs oder zum Verlust von Lizenzen. Gewöhnliche Verstöße führen zu einer Abhilfeanordnung, einer Verwarnung und der Einziehung von Gewinnen, bei verweigerter Abhilfe zu bis zu 1 Million RMB.
  steps:
    - Setzen Sie jede Abhilfeanordnung sofort um.
