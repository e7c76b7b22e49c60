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
