what-is:
  questions:
    - Was ist das LGPD?
    - LGPD erklärt
    - Ein Kunde in São Paulo fragt, ob wir das brasilianische Datenschutzgesetz einhalten. Was ist das?
  answer: Das LGPD, Gesetz 13.709/2018, ist Brasiliens allgemeines Datenschutzgesetz. Es verlangt eine Rechtsgrundlage für die Verarbeitung personenbezogener Daten, gibt Menschen Rechte an ihren Daten und begründet Pflichten zu Sicherheit und Vorfallmeldung, die die ANPD durchsetzt.
  steps:
    - Erfassen Sie die personenbezogenen Daten, die Sie in Brasilien erheben oder verarbeiten.
foreign:
  questions:
    - Gilt das LGPD für ausländische Unternehmen, die Menschen in Brasilien bedienen?
    - LGPD extraterritorial?
    - Wir haben kein Büro in Brasilien, verkaufen aber Abos an Leute dort. Trifft uns das dortige Datenschutzgesetz?
  answer: Das LGPD gilt unabhängig vom Sitz eines Unternehmens, wenn es Daten in Brasilien verarbeitet, dort erhobene Daten nutzt oder Menschen dort Waren oder Dienstleistungen anbietet. Entscheidend ist, wo sich die Person befindet, nicht ihre Staatsangehörigkeit.
  steps:
    - Ermitteln Sie, welche Ihrer Nutzer in Brasilien sind.
small-business:
  questions:
    - Sind kleine Unternehmen vom LGPD ausgenommen?
    - LGPD Größenschwelle Ausnahme?
    - Wir haben einen Laden mit fünf Leuten in Recife. Sind wir zu klein für das Datenschutzgesetz?
  answer: Das LGPD kennt keine Größen- oder Umsatzschwelle. Die Regeln der ANPD gewähren berechtigten Kleinunternehmen und Start-ups einfachere Verzeichnisse, längere Fristen und die Befreiung von der Pflicht, einen Beauftragten zu benennen, sofern ihre Verarbeitung nicht hochriskant ist.
  steps:
    - Prüfen Sie anhand der ANPD-Resolution 2/2022, ob Sie berechtigt sind.
versus-gdpr:
  questions:
    - Wie unterscheidet sich das LGPD von der DSGVO?
    - LGPD vs. DSGVO
    - Wir kennen die europäischen Datenschutzregeln. Was ist in Brasilien anders?
  answer: Das LGPD hat zehn Rechtsgrundlagen gegenüber sechs in der DSGVO, lässt für Auskunftsersuchen 15 Tage statt eines Monats und erwartet von Verantwortlichen im Allgemeinen die Benennung eines Beauftragten. Seine Geldbußen enden bei 2 % des brasilianischen Umsatzes und 50 Millionen BRL je Verstoß.
  steps:
    - Vergleichen Sie Ihre Fristen, Ihren Beauftragten und Ihre Übermittlungsklauseln mit den brasilianischen Vorgaben.
where-to-start:
  questions:
    - Wie halten wir das LGPD ein?
    - LGPD Compliance Checkliste
    - Wir starten nächstes Quartal in Brasilien. Was sollten wir beim Datenschutz zuerst tun?
  answer: Beginnen Sie die LGPD-Umsetzung, indem Sie Ihre Daten erfassen und jedem Zweck eine Rechtsgrundlage zuordnen. Benennen Sie dann einen Encarregado, veröffentlichen Sie Datenschutzhinweise auf Portugiesisch, eröffnen Sie einen Kanal für Betroffenenrechte, aktualisieren Sie Dienstleister- und Übermittlungsverträge und bereiten Sie Sicherheitsmaßnahmen und einen Vorfallplan vor.
  steps:
    - Erstellen Sie zuerst das Verarbeitungsverzeichnis, denn der Rest hängt davon ab.
bases:
  questions:
    - Welche Rechtsgrundlagen gibt es nach dem LGPD?
    - LGPD zehn Rechtsgrundlagen
    - Aus welchen Gründen dürfen wir in Brasilien die Daten von Leuten nutzen?
  answer: "Das LGPD hat zehn Rechtsgrundlagen: Einwilligung, eine gesetzliche oder regulatorische Pflicht, öffentliche Politik, Studien einer Forschungseinrichtung, ein Vertrag, die Rechtsausübung in Verfahren, der Schutz des Lebens, Gesundheitsversorgung, berechtigte Interessen und Kreditschutz."
  steps:
    - Dokumentieren Sie für jeden Zweck eine Rechtsgrundlage.
always-consent:
  questions:
    - Verlangt das LGPD immer eine Einwilligung?
    - Einwilligung für jede Verarbeitung nötig Brasilien?
    - Müssen brasilianische Kunden ein Häkchen setzen, bevor wir ihre Adresse für die Lieferung einer Bestellung nutzen?
  answer: Die Einwilligung ist nur eine der zehn Rechtsgrundlagen des LGPD und steht nicht über den anderen. Einen Vertrag zu erfüllen, einer rechtlichen Pflicht nachzukommen oder ein berechtigtes Interesse zu verfolgen, braucht keine Einwilligung.
  steps:
    - Behalten Sie die Einwilligung Nutzungen vor, die man wirklich ablehnen kann.
rights:
  questions:
    - Welche Rechte haben Betroffene nach dem LGPD?
    - LGPD Betroffenenrechte Liste
    - Was können Leute in Brasilien in Bezug auf ihre Daten von uns verlangen?
  answer: Das LGPD gibt Rechte auf Bestätigung, Auskunft, Berichtigung, Übertragbarkeit, Löschung einwilligungsbasierter Daten, Entfernung oder Sperrung übermäßiger oder rechtswidriger Daten, Information über Weitergaben und über die Verweigerung der Einwilligung sowie auf Widerruf der Einwilligung. Betroffene können außerdem rechtswidriger Verarbeitung widersprechen und die Überprüfung automatisierter Entscheidungen verlangen.
  steps:
    - Eröffnen Sie einen Antragskanal und benennen Sie, wer ihn betreut.
access-deadline:
  questions:
    - Wie viel Zeit haben wir nach dem LGPD, um ein Auskunftsersuchen zu beantworten?
    - LGPD Auskunftsersuchen Frist
    - Jemand in Brasilien hat alles angefordert, was wir über ihn haben. Wann ist unsere Antwort fällig?
  answer: Das LGPD lässt 15 Tage ab dem Antrag für eine vollständige Erklärung zu Herkunft der Daten, verwendeten Kriterien und Zweck. Eine vereinfachte Bestätigung oder Auskunft ist sofort fällig. Die Regeln der ANPD geben berechtigten Kleinunternehmen mehr Zeit.
  steps:
    - Notieren Sie das Antragsdatum und setzen Sie eine Frist von 15 Tagen.
notice:
  questions:
    - Was muss eine Datenschutzerklärung nach dem LGPD enthalten?
    - LGPD Datenschutzerklärung Anforderungen
    - Was müssen wir brasilianischen Nutzern dazu sagen, wie wir ihre Daten nutzen?
  answer: Eine Erklärung nach dem LGPD muss Zwecke, Art und Dauer der Verarbeitung, Identität und Kontaktdaten des Verantwortlichen, etwaige Weitergaben und deren Grund, die Verantwortlichkeiten jedes Beteiligten und die Rechte nach Artikel 18 klar nennen. Name und Kontakt des Beauftragten müssen ebenfalls öffentlich sein.
  steps:
    - Gleichen Sie Ihre Erklärung mit dieser Liste ab und bieten Sie sie auf Portugiesisch an.
dpo-required:
  questions:
    - Wer muss nach dem LGPD einen Datenschutzbeauftragten benennen?
    - Encarregado Pflicht?
    - Müssen wir für unser Brasiliengeschäft jemanden benennen, der für den Datenschutz zuständig ist?
  answer: Das LGPD verlangt von Verantwortlichen, einen Datenschutzbeauftragten (Encarregado) zu benennen. Die Regeln der ANPD befreien berechtigte Kleinunternehmen ohne hochriskante Verarbeitung, die dennoch einen Kontaktweg anbieten müssen, und stellen Auftragsverarbeitern die Benennung frei.
  steps:
    - Benennen Sie schriftlich einen oder dokumentieren Sie, warum Sie befreit sind.
transfers:
  questions:
    - Wie dürfen personenbezogene Daten nach dem LGPD aus Brasilien übermittelt werden?
    - LGPD internationale Übermittlung Instrumente
    - Wir wollen brasilianische Kundendaten an unsere US-Zentrale schicken. Was brauchen wir?
  answer: Das LGPD erlaubt Übermittlungen in Länder mit angemessenem Schutz oder auf Grundlage der Standardklauseln der ANPD, genehmigter spezifischer Klauseln oder globaler Unternehmensregeln. Weitere Gründe sind unter anderem eine konkrete, hervorgehobene Einwilligung und die Erforderlichkeit für einen Vertrag, eine rechtliche Pflicht oder ein Verfahren.
  steps:
    - Listen Sie Ihre Übermittlungen auf und dokumentieren Sie für jede ein Instrument.
breach-deadline:
  questions:
    - Wie schnell muss eine Datenschutzverletzung nach dem LGPD gemeldet werden?
    - ANPD Datenpanne Meldefrist
    - Die Daten unserer brasilianischen Kunden sind abgeflossen. Wie viel Zeit haben wir, um die Aufsicht zu informieren?
  answer: Die ANPD-Resolution 15/2024 lässt drei Geschäftstage ab Kenntnis, dass personenbezogene Daten betroffen sind, für berechtigte Kleinunternehmen das Doppelte. Das LGPD verlangt vom Verantwortlichen, sowohl die ANPD als auch die Betroffenen zu informieren, wenn ein relevantes Risiko oder ein relevanter Schaden möglich ist.
  steps:
    - Halten Sie fest, wann Sie davon erfahren haben, und melden Sie fristgerecht, was Sie wissen.
fines:
  questions:
    - Welche Bußgelder gibt es nach dem LGPD?
    - LGPD Höchststrafe
    - Was könnte uns ein Verstoß gegen das brasilianische Datenschutzgesetz kosten?
  answer: Geldbußen nach dem LGPD reichen bis 2 % des Umsatzes des Unternehmens oder Konzerns in Brasilien im letzten Geschäftsjahr, ohne Steuern, gedeckelt auf 50 Millionen BRL je Verstoß. Tägliche Geldbußen sind unter derselben Obergrenze möglich.
  steps:
    - Bewahren Sie Nachweise über Governance und rasche Abhilfe auf, die Sanktionen mindern.
dpo-outsourced:
  questions:
    - Kann der DSB nach dem LGPD extern bestellt werden?
  answer: Nach den Regeln der ANPD zum LGPD kann der Encarregado ein Beschäftigter, eine externe natürliche Person oder ein Unternehmen sein. Er braucht eine schriftliche Benennung, muss frei von Interessenkonflikten sein und auf Portugiesisch kommunizieren können, benötigt aber kein Zertifikat.
  steps:
    - Prüfen Sie die Benennung anhand der ANPD-Resolution 18/2024.
every-breach:
  questions:
    - Muss nach dem LGPD jeder Sicherheitsvorfall gemeldet werden?
  answer: Das LGPD verlangt eine Meldung nur, wenn ein Vorfall für Menschen ein relevantes Risiko oder einen relevanten Schaden verursachen kann. Die Regeln der ANPD stellen auf eine erhebliche Auswirkung auf Rechte ab, in Verbindung mit sensiblen Daten, Finanzdaten, Anmeldedaten, gesetzlich geheimen oder umfangreichen Daten oder Daten über Minderjährige oder ältere Menschen.
  steps:
    - Dokumentieren Sie den Vorfall und Ihre Gründe, ihn nicht zu melden.
marketing:
  questions:
    - Verlangt das LGPD eine Einwilligung für Werbe-E-Mails?
  answer: Werbung kann nach dem LGPD auf einer Einwilligung oder auf berechtigten Interessen beruhen, zu denen die Förderung Ihres Geschäfts im Rahmen der Erwartungen der Betroffenen gehört. In der Praxis passt das zu Bestandskunden mit einfacher Widerspruchsmöglichkeit und selten zu gekauften Listen.
  steps:
    - Dokumentieren Sie die Grundlage für jede Liste und setzen Sie in jede Nachricht einen Abmeldelink.
processor-contract:
  questions:
    - Was verlangt das LGPD in einem Auftragsverarbeitungsvertrag?
  answer: Das LGPD nennt keine Pflichtinhalte für den Vertrag, doch der Auftragsverarbeiter muss die Weisungen des Verantwortlichen befolgen, und dieser muss das überprüfen. Verträge regeln meist Weisungen, Sicherheit, Vorfälle, Unterauftragsverarbeiter, Audits und Löschung.
  steps:
    - Halten Sie Weisungen und eine kurze Meldefrist für Vorfälle schriftlich fest.
ripd:
  questions:
    - Wann ist nach dem LGPD eine Folgenabschätzung erforderlich?
  answer: Das LGPD verlangt einen Folgenbericht (RIPD), wenn die ANPD ihn anfordert, auch bei sensiblen Daten oder berechtigten Interessen. Die Leitlinien der ANPD empfehlen, ihn vor jeder Verarbeitung mit hohem Risiko zu erstellen.
  steps:
    - Beschreiben Sie vor dem Start Daten, Erhebung, Sicherheit und Risikominderung.
roles:
  questions:
    - Was ist nach dem LGPD der Unterschied zwischen einem Verantwortlichen und einem Operator?
  answer: Nach dem LGPD trifft der Verantwortliche (controlador) die Entscheidungen über die Verarbeitung, und der Operator (operador) oder Auftragsverarbeiter verarbeitet Daten in seinem Auftrag und muss seine Weisungen befolgen. Beide müssen Verzeichnisse führen und die Daten sichern.
  steps:
    - Dokumentieren Sie Ihre Rolle für jede Tätigkeit.
sensitive-bases:
  questions:
    - Wann dürfen sensible Daten nach dem LGPD verarbeitet werden?
  answer: Das LGPD erlaubt die Verarbeitung sensibler Daten mit konkreter, hervorgehobener Einwilligung oder wenn sie für eine rechtliche Pflicht, staatliche Politik, die Studie einer Forschungseinrichtung, die Ausübung von Rechten, den Schutz des Lebens, die Gesundheitsversorgung oder die Betrugsprävention bei der elektronischen Identifizierung unerlässlich ist. Berechtigte Interessen und Kreditschutz genügen nicht.
  steps:
    - Dokumentieren Sie für jede Nutzung eine Grundlage nach Artikel 11.
anpd:
  questions:
    - Wer setzt das LGPD durch?
  answer: Die ANPD, Brasiliens nationale Datenschutzbehörde, überwacht das LGPD, erlässt Regeln dazu und verhängt als Einzige seine Verwaltungssanktionen. Betroffene können sich auch an Verbraucherschutzstellen und Gerichte wenden.
  steps:
    - Stellen Sie sicher, dass Nachrichten der ANPD Ihren Encarregado erreichen.
automated:
  questions:
    - Verlangt das LGPD, dass ein Mensch automatisierte Entscheidungen überprüft?
  answer: Das LGPD gibt ein Recht auf Überprüfung ausschließlich automatisierter Entscheidungen, doch die Worte, die einen menschlichen Prüfer verlangten, wurden durch eine Änderung gestrichen. Auf Antrag müssen Sie dennoch Kriterien und Verfahren erläutern, vorbehaltlich von Geschäftsgeheimnissen.
  steps:
    - Bieten Sie einen Überprüfungsweg an, der das Ergebnis wirklich ändern kann.
bought-lists:
  questions:
    - Wann darf eine gekaufte Kontaktliste nach dem LGPD genutzt werden?
  answer: Nach dem LGPD brauchen Sie für eine gekaufte Liste eine eigene Rechtsgrundlage, und die Zusicherung des Verkäufers ist keine. Eine Einwilligung muss die Weitergabe an Sie konkret abdecken, und berechtigte Interessen sind bei Personen, die Ihre Kontaktaufnahme nicht erwarten würden, schwer zu begründen.
  steps:
    - Beschaffen Sie Nachweise zu Herkunft und Einwilligung oder lassen Sie die Liste ungenutzt.
children:
  questions:
    - Was verlangt das LGPD für Daten von Kindern?
  answer: Nach dem LGPD müssen Daten Minderjähriger zu ihrem Wohl verarbeitet werden, und die Einwilligung für ein Kind muss von einem Elternteil oder Vormund kommen. Nach brasilianischem Recht sind Personen unter 12 Jahren Kinder, und die Leitlinien der ANPD lassen andere Rechtsgrundlagen zu, wenn das Wohl des Minderjährigen Vorrang hat.
  steps:
    - Überprüfen Sie die elterliche Einwilligung und erheben Sie nur, was die Tätigkeit erfordert.
    - Prüfen Sie das Gesetz 15.211/2025 (ECA Digital), wenn Minderjährige Ihren Onlinedienst nutzen.
deletion:
  questions:
    - Müssen wir Daten nach dem LGPD auf Antrag immer löschen?
  answer: Das Löschrecht des LGPD erfasst aufgrund einer Einwilligung verarbeitete Daten sowie unnötige, übermäßige oder rechtswidrig verarbeitete Daten. Was eine gesetzliche oder regulatorische Pflicht verlangt, dürfen Sie behalten, und Sie müssen der Person den Grund nennen.
  steps:
    - Löschen Sie, was Sie können, und erläutern Sie, was bleibt.
employees:
  questions:
    - Erfasst das LGPD Beschäftigtendaten?
  answer: Das LGPD erfasst jede identifizierbare natürliche Person, einschließlich Beschäftigter, Bewerber und Geschäftskontakte. Arbeitgeber stützen sich meist auf den Vertrag, rechtliche Pflichten oder berechtigte Interessen statt auf eine Einwilligung.
  steps:
    - Nehmen Sie die Personaldatenverarbeitung in Ihr Verzeichnis auf und informieren Sie die Beschäftigten.
eu-sccs:
  questions:
    - Können die EU-Standardvertragsklauseln nach dem LGPD einfach die brasilianischen ersetzen?
  answer: Standardklauseln nach dem LGPD sind die von der ANPD festgelegten. Ihre Regeln verlangen sie unverändert, und ausländische Klauseln zählen nur, wenn die ANPD sie als gleichwertig anerkennt.
  steps:
    - Nehmen Sie die Klauseln aus der ANPD-Resolution 19/2024 in den Vertrag auf.
foreign-cloud:
  questions:
    - Ist das Hosting personenbezogener Daten bei einem Cloud-Anbieter im Ausland eine internationale Übermittlung nach dem LGPD?
  answer: Die Speicherung personenbezogener Daten bei einem Anbieter außerhalb Brasiliens ist eine internationale Übermittlung nach dem LGPD. Sie braucht einen Übermittlungsmechanismus, meist die Standardvertragsklauseln der ANPD, sofern das Zielland nicht als angemessen anerkannt ist.
  steps:
    - Prüfen Sie, ob die Bedingungen des Anbieters die brasilianischen Klauseln enthalten.
lawsuits:
  questions:
    - Können Betroffene nach dem LGPD klagen?
  answer: Nach dem LGPD können Betroffene einzeln oder kollektiv Ersatz für materielle oder immaterielle Schäden aus rechtswidriger Verarbeitung verlangen, und ein Gericht kann die Beweislast umkehren. Ein Auftragsverarbeiter haftet gesamtschuldnerisch, wenn er gegen das Gesetz oder rechtmäßige Weisungen verstoßen hat.
  steps:
    - Bewahren Sie Nachweise Ihrer Schutzmaßnahmen auf und regeln Sie die Haftung mit Lieferanten.
legitimate-interest:
  questions:
    - Wann können wir uns nach dem LGPD auf berechtigte Interessen stützen?
  answer: Das LGPD erlaubt berechtigte Interessen für einen konkreten, legitimen Zweck, mit unbedingt erforderlichen Daten, transparent und im Rahmen der Erwartungen und Rechte der Person; nie für sensible Daten. Die Leitlinien der ANPD empfehlen eine dokumentierte Interessenabwägung.
  steps:
    - Verfassen Sie die Interessenabwägung, bevor Sie beginnen.
records:
  questions:
    - Verlangt das LGPD ein Verarbeitungsverzeichnis?
  answer: Nach dem LGPD müssen Verantwortliche wie Auftragsverarbeiter ihre Verarbeitungsvorgänge verzeichnen, besonders die auf berechtigte Interessen gestützten, ohne Schwelle bei der Beschäftigtenzahl. Nach den Regeln der ANPD dürfen berechtigte Kleinunternehmen ein vereinfachtes Verzeichnis nutzen.
  steps:
    - Listen Sie jede Tätigkeit mit Zweck, Grundlage, Daten, Empfängern und Speicherdauer auf.
gdpr-enough:
  questions:
    - Erfüllt die Einhaltung der DSGVO automatisch das LGPD?
  answer: Ein DSGVO-Programm deckt vieles im LGPD ab, aber nicht alles. Brasilien verlangt einen öffentlich namentlich genannten Beauftragten, Auskünfte binnen 15 Tagen, Vorfallmeldungen an die ANPD und eigene Übermittlungsmechanismen.
  steps:
    - Ergänzen Sie Datenschutzerklärung, Verfahren für Betroffenenrechte und Vorfallplan um einen Abschnitt zu Brasilien.
incident-records:
  questions:
    - Wie lange müssen Aufzeichnungen über Vorfälle nach dem LGPD aufbewahrt werden?
  answer: Die auf dem LGPD beruhende ANPD-Resolution 15/2024 verpflichtet Verantwortliche, eine Aufzeichnung jedes Sicherheitsvorfalls mit personenbezogenen Daten mindestens fünf Jahre aufzubewahren, ob er gemeldet wurde oder nicht.
  steps:
    - Legen Sie fünf Jahre als Minimum für Ihr Vorfallregister fest.
not-enough-for-gdpr:
  questions:
    - Genügt die Einhaltung des LGPD für die DSGVO?
  answer: Die Einhaltung des LGPD allein erfüllt die DSGVO nicht. Die DSGVO hat andere Rechtsgrundlagen und Fristen, schreibt den Inhalt von Auftragsverarbeitungsverträgen vor und kann einen Vertreter in der EU verlangen.
  steps:
    - Führen Sie eine Lückenanalyse durch, beginnend mit Ihren Auftragsverarbeitungsverträgen.
public-data:
  questions:
    - Schützt das LGPD öffentlich zugängliche personenbezogene Daten?
  answer: Öffentlich zugängliche personenbezogene Daten bleiben dem LGPD unterworfen, und ihre Nutzung muss den Zweck achten, zu dem sie veröffentlicht wurden. Daten, die eine Person offensichtlich selbst öffentlich gemacht hat, brauchen keine Einwilligung, doch die Grundsätze und ihre Rechte gelten weiter.
  steps:
    - Dokumentieren Sie vor der Erhebung Quelle, Zweck und Grundlage.
recruitment-data:
  questions:
    - Was dürfen wir Bewerber nach dem LGPD fragen?
  answer: Das LGPD beschränkt Bewerberdaten auf das, was die Stelle erfordert, etwa Kontaktdaten, Erfahrung und Qualifikationen, und verbietet eine diskriminierende Nutzung. Sensible Daten wie Gesundheit, Religion, Politik oder Gewerkschaftszugehörigkeit brauchen eine der engeren besonderen Grundlagen.
  steps:
    - Streichen Sie jede Frage, die Sie nicht mit der Stelle verknüpfen können.
sole-trader-data:
  questions:
    - Wann erfasst das LGPD Daten über einen MEI oder Einzelunternehmer?
  answer: Das LGPD schützt natürliche und nicht juristische Personen, doch Daten über einen MEI oder anderen Einzelunternehmer identifizieren meist die Person dahinter. Behandeln Sie Name, CPF, Anschrift und Kontaktdaten als personenbezogene Daten.
  steps:
    - Nehmen Sie Einzelunternehmer in Ihr Dateninventar auf.
staff-health-display:
  questions:
    - Erlaubt das LGPD, Kollegen mitzuteilen, welche Krankheit ein Beschäftigter hat?
  answer: Die Krankheit eines Beschäftigten gehört nach dem LGPD zu den sensiblen Daten, und sie Kollegen anzuzeigen, verstößt gegen den Grundsatz der Erforderlichkeit. Berechtigte Interessen stehen für sensible Daten nicht zur Verfügung; beschränken Sie die Angabe daher auf diejenigen, die sie für einen rechtmäßigen Zweck brauchen.
  steps:
    - Sagen Sie dem Team nur, dass die Person abwesend ist.
cookies:
  questions:
    - Was verlangt das LGPD für Cookies?
  answer: Das LGPD hat keine eigene Cookie-Regel, doch Cookies, die personenbezogene Daten erheben, brauchen eine Rechtsgrundlage und klare Informationen. Die Leitlinien der ANPD bevorzugen für Werbe-Cookies die Einwilligung, mit standardmäßig deaktivierten nicht notwendigen Cookies und einer einfachen Möglichkeit, sie abzulehnen.
  steps:
    - Bieten Sie Akzeptieren und Ablehnen gleich auffällig an, auf Portugiesisch.
localisation:
  questions:
    - Verlangt das LGPD, dass Daten in Brasilien gespeichert werden?
  answer: Das LGPD enthält keine Pflicht zur Datenlokalisierung. Personenbezogene Daten dürfen im Ausland gehostet werden, wenn die Übermittlung auf einem Mechanismus nach Artikel 33 beruht, etwa Angemessenheit oder den Standardklauseln der ANPD.
  steps:
    - Prüfen Sie Ihren Cloud-Vertrag auf die Klauseln sowie etwaige Branchenregeln.
personal-data:
  questions:
    - Was sind personenbezogene Daten nach dem LGPD?
  answer: Personenbezogene Daten sind nach dem LGPD alle Informationen über eine identifizierte oder identifizierbare natürliche Person, etwa Name, CPF-Nummer oder E-Mail-Adresse. Daten über Unternehmen sind nicht erfasst, ebenso wenig Daten, deren Anonymisierung sich mit vertretbarem Aufwand nicht umkehren lässt.
  steps:
    - Nehmen Sie indirekte Kennungen in Ihre Datenübersicht auf.
retention:
  questions:
    - Wie lange dürfen Daten nach dem LGPD aufbewahrt werden?
  answer: "Das LGPD legt keine festen Fristen fest: Daten müssen gelöscht werden, sobald ihr Zweck oder die gesetzte Frist endet. Artikel 16 erlaubt danach die Aufbewahrung für eine rechtliche Pflicht, die Studie einer Forschungseinrichtung, eine rechtmäßige Übermittlung an Dritte oder Ihre eigene Nutzung nach Anonymisierung."
  steps:
    - Erstellen Sie ein Löschkonzept, das brasilianisches Steuer- und Arbeitsrecht berücksichtigt.
sensitive-definition:
  questions:
    - Was sind sensible Daten nach dem LGPD?
  answer: Sensible Daten betreffen nach dem LGPD rassische oder ethnische Herkunft, Religion, politische Meinung, die Zugehörigkeit zu einer Gewerkschaft oder einer religiösen, weltanschaulichen oder politischen Organisation, Gesundheit, Sexualleben, Genetik oder Biometrie. CPF-Nummern und Finanzangaben sind personenbezogene Daten, stehen aber nicht auf dieser Liste.
  steps:
    - Kennzeichnen Sie diese Kategorien in Ihrem Verarbeitungsverzeichnis.
valid-consent:
  questions:
    - Was macht eine Einwilligung nach dem LGPD wirksam?
  answer: Eine Einwilligung nach dem LGPD muss freiwillig, informiert und unmissverständlich sein, für bestimmte Zwecke erteilt, vom Verantwortlichen nachweisbar und einfach und kostenlos widerrufbar. In einem schriftlichen Vertrag braucht sie eine hervorgehobene Klausel, und Pauschalerlaubnisse sind nichtig.
  steps:
    - Fragen Sie für jeden Zweck gesondert und protokollieren Sie die Antwort.
