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
audits:
  questions:
    - Wie oft verlangt das PIPL ein Compliance-Audit?
  answer: Nach dem PIPL muss jeder Verantwortliche seine Compliance regelmäßig auditieren. Chinas Auditvorschriften von 2025 sehen für Verantwortliche mit Informationen über mehr als 10 Millionen Menschen mindestens alle zwei Jahre ein Audit vor, und die Behörden können nach einem Vorfall oder bei festgestelltem hohem Risiko ein externes Audit anordnen.
  steps:
    - Legen Sie ein Auditintervall fest und bewahren Sie die Berichte auf.
automated-decisions:
  questions:
    - Was verlangt das PIPL für automatisierte Entscheidungen und Personalisierung?
  answer: Nach dem PIPL müssen automatisierte Entscheidungen transparent und fair sein, ohne unangemessene Preisunterschiede, und personalisierte Werbung muss eine nicht personalisierte Option oder eine einfache Ablehnung bieten. Bei Entscheidungen mit erheblicher Wirkung können Betroffene eine Erläuterung verlangen und eine rein automatisierte Entscheidung ablehnen.
  steps:
    - Ergänzen Sie einen Schalter für die Personalisierung und führen Sie eine Folgenabschätzung durch.
deletion:
  questions:
    - Wann müssen personenbezogene Informationen nach dem PIPL gelöscht werden?
  answer: Das PIPL erlaubt die Speicherung nur für die kürzeste Zeit, die der Zweck erfordert. Löschen Sie unaufgefordert, sobald Zweck, Dienst oder Speicherfrist enden, die Einwilligung widerrufen wird oder die Verarbeitung rechtswidrig war; verlangt das Gesetz die Aufbewahrung oder ist die Löschung technisch schwierig, beschränken Sie sich auf das Speichern und Sichern.
  steps:
    - Legen Sie für jeden Zweck eine Speicherfrist fest.
hr-export:
  questions:
    - Dürfen wir nach dem PIPL Daten chinesischer Beschäftigter an die Zentrale im Ausland senden?
  answer: Chinas Bestimmungen von 2024 nehmen Beschäftigtendaten von den drei Exportmechanismen aus, wenn die Übermittlung für die grenzüberschreitende Personalverwaltung nach rechtmäßigen Arbeitsordnungen und Kollektivverträgen wirklich erforderlich ist. Das PIPL verlangt weiterhin die Information der Beschäftigten und eine Folgenabschätzung.
  steps:
    - Begründen Sie jedes übermittelte Feld und regeln Sie die Übermittlung in Ihrer Arbeitsordnung.
anonymised-vs-deidentified:
  questions:
    - Wie unterscheidet sich nach Chinas PIPL die Anonymisierung von der De-Identifizierung?
  answer: Nach den Artikeln 4 und 73 des PIPL können de-identifizierte Informationen ohne Zusatzinformationen niemanden identifizieren und bleiben personenbezogene Informationen. Anonymisierte Informationen können niemanden identifizieren und lassen sich nicht wiederherstellen, sodass sie nicht unter das Gesetz fallen.
  steps:
    - Behandeln Sie maskierte oder tokenisierte Daten als weiterhin erfasst.
children:
  questions:
    - Welches Einwilligungsalter gilt nach dem PIPL für Daten von Kindern?
  answer: Nach dem PIPL braucht die Verarbeitung der Informationen eines Kindes unter 14 Jahren die Einwilligung eines Elternteils oder Vormunds und eigene Verarbeitungsregeln. Alle diese Informationen gelten als sensibel.
  steps:
    - Ergänzen Sie eine Altersprüfung und eine Datenschutzerklärung für Kinder.
contract-filing:
  questions:
    - Wann muss Chinas Standardvertrag eingereicht werden?
  answer: Chinas Standardvertrag muss binnen 10 Arbeitstagen nach Inkrafttreten zusammen mit dem Bericht zur Folgenabschätzung bei der Provinzstelle der chinesischen Cyberspace-Verwaltung eingereicht werden.
  steps:
    - Schließen Sie die Folgenabschätzung vor der Unterzeichnung ab.
face-only-option:
  questions:
    - Darf Gesichtserkennung in China der einzige Weg zur Identitätsprüfung sein, wenn auch eine andere Methode funktionieren würde?
  answer: Chinas Vorschriften zur Gesichtserkennung von 2025 verbieten, sie zum einzigen Prüfmittel zu machen, wenn ein anderes funktionieren würde. Gesichtsdaten sind nach dem PIPL sensibel und müssen normalerweise auf dem Gerät bleiben, sofern nicht das Gesetz etwas anderes vorsieht oder die Person gesondert einwilligt.
  steps:
    - Bieten Sie einen Ausweis oder Code an und führen Sie eine Folgenabschätzung durch.
assessment-in-house:
  questions:
    - Wer darf eine Folgenabschätzung nach dem PIPL durchführen?
  answer: Das PIPL weist die Folgenabschätzung dem Verantwortlichen zu und verlangt keinen Dritten, sodass Sie sie selbst durchführen dürfen. Bewahren Sie den Bericht und die Verarbeitungsaufzeichnungen mindestens drei Jahre auf.
  steps:
    - Betrauen Sie damit Personen aus Recht, Sicherheit und Fachbereich.
cameras:
  questions:
    - Was sagt das PIPL zu Videoüberwachung und Gesichtserkennung an öffentlichen Orten?
  answer: Nach dem PIPL müssen Kameras und Identifizierungsgeräte an öffentlichen Orten für die öffentliche Sicherheit erforderlich und deutlich ausgeschildert sein. Die Nutzung der Bilder oder Identitäten für anderes, etwa Werbung, braucht eine gesonderte Einwilligung, und Gesichtsdaten sind sensible Informationen.
  steps:
    - Prüfen Sie Chinas Vorschriften zur Gesichtserkennung von 2025, bevor Sie etwas installieren.
entrusted-consent:
  questions:
    - Verlangt das PIPL eine gesonderte Einwilligung für den Einsatz eines beauftragten Verarbeiters in China?
  answer: Das PIPL verlangt keine gesonderte Einwilligung, um einen Dienstleister mit der Verarbeitung zu beauftragen, sofern die Verarbeitung selbst eine Rechtsgrundlage hat. Sie brauchen einen Vertrag, Überwachung und eine vorherige Folgenabschätzung; für die Weitergabe an einen eigenständigen Verantwortlichen oder den Export gelten weitere Regeln.
  steps:
    - Vergewissern Sie sich, dass der Dienstleister keine eigenen Zwecke verfolgt.
group-sharing:
  questions:
    - Behandelt das PIPL ein verbundenes Unternehmen, das unsere Daten nutzt, als eigenen Verantwortlichen?
  answer: "Das PIPL kennt kein Konzernprivileg: Wer einem verbundenen Unternehmen personenbezogene Informationen für dessen eigene Zwecke gibt, stellt sie einem anderen Verantwortlichen bereit, was Information, eine Folgenabschätzung und normalerweise eine gesonderte Einwilligung erfordert. Ein verbundenes Unternehmen, das nur nach Ihren Weisungen handelt, ist Beauftragter und braucht einen Vertrag."
  steps:
    - Klären Sie vor der Weitergabe die Rolle jeder Konzerngesellschaft.
refuse-service:
  questions:
    - Dürfen wir nach dem PIPL jemandem den Dienst verweigern, der eine nicht notwendige Datennutzung ablehnt?
  answer: Das PIPL verbietet, ein Produkt oder einen Dienst zu verweigern, weil jemand die Einwilligung nicht erteilt oder widerruft, es sei denn, die Informationen sind dafür erforderlich. Die Erhebung muss zudem auf das für den Zweck nötige Minimum beschränkt sein.
  steps:
    - Sorgen Sie dafür, dass der Kerndienst ohne optionale Berechtigungen funktioniert.
hong-kong:
  questions:
    - Ist das PIPL das Datenschutzgesetz Hongkongs?
  answer: Hongkong und Macau haben eigene Datenschutzgesetze; das Hongkongs ist die Personal Data (Privacy) Ordinance. Das PIPL erfasst dennoch dortige Unternehmen, die Menschen in Festlandchina bedienen, und das Senden von Daten vom Festland an einen der beiden Orte gilt als Export.
  steps:
    - Behandeln Sie Festlanddaten in Ihrer Datenübersicht gesondert.
personal-liability:
  questions:
    - Können gegen Führungskräfte nach dem PIPL persönlich Geldbußen verhängt werden?
  answer: Unmittelbar verantwortlichen Personen drohen nach dem PIPL Geldbußen von 10.000 bis 100.000 RMB, wenn ein gewöhnlicher Verstoß nicht wie angeordnet behoben wird. In schweren Fällen steigt das auf 100.000 bis 1 Million RMB, mit möglichem befristetem Verbot leitender Positionen.
  steps:
    - Dokumentieren Sie die Risiken, auf die Sie hinweisen, und die getroffenen Entscheidungen.
representative:
  questions:
    - Muss ein vom PIPL erfasstes ausländisches Unternehmen einen Vertreter in China haben?
  answer: Ein ausländischer Verantwortlicher im Anwendungsbereich des PIPL muss in China für Fragen personenbezogener Informationen eine eigene Stelle einrichten oder einen Vertreter benennen und den Behörden Namen und Kontaktdaten mitteilen.
  steps:
    - Benennen Sie den Vertreter schriftlich und reichen Sie die Angaben ein.
request-deadline:
  questions:
    - Wie lange haben wir nach dem PIPL Zeit, einen Auskunftsantrag zu beantworten?
  answer: Das PIPL verlangt, Auskunftsanträge zeitnah zu erfüllen, und nennt keine Zahl von Tagen. Unternehmen orientieren sich häufig an 15 Arbeitstagen, der Frist in Chinas Regeln für Apps.
  steps:
    - Legen Sie eine interne Frist fest und nennen Sie sie in Ihrer Datenschutzerklärung.
rights:
  questions:
    - Welche Rechte haben Betroffene nach dem PIPL?
  answer: Nach dem PIPL können Betroffene ihre Informationen einsehen, kopieren, berichtigen und löschen lassen, die Verarbeitung einschränken oder ablehnen, sich die Verarbeitungsregeln erläutern lassen und, wenn die amtlichen Bedingungen erfüllt sind, die Informationen an einen anderen Verantwortlichen übertragen lassen. Ablehnungen brauchen Gründe und können gerichtlich angefochten werden.
  steps:
    - Bieten Sie einen bequemen Antragsweg auf Chinesisch an.
sharing:
  questions:
    - Was verlangt das PIPL vor der Weitergabe von Daten an ein anderes Unternehmen?
  answer: Bevor personenbezogene Informationen an einen anderen Verantwortlichen gehen, verlangt das PIPL eine Folgenabschätzung und die Information über Namen, Kontaktdaten, Zwecke und Methoden des Empfängers sowie die Arten der Informationen. Zudem ist eine gesonderte Einwilligung nötig, sofern keine andere Rechtsgrundlage als die Einwilligung greift.
  steps:
    - Führen Sie eine für Nutzer einsehbare Empfängerliste.
valid-consent:
  questions:
    - Was macht eine Einwilligung nach dem PIPL wirksam?
  answer: Eine Einwilligung nach dem PIPL muss voll informiert, freiwillig und ausdrücklich sein und erneut eingeholt werden, wenn sich Zweck, Methode oder Arten der Informationen ändern. Betroffene müssen sie einfach widerrufen können, wobei die frühere Verarbeitung wirksam bleibt.
  steps:
    - Verwenden Sie nicht vorangekreuzte Kästchen und protokollieren Sie jede Einwilligung.
