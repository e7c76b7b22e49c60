what-is-it:
  questions:
    - Was ist die KI-Verordnung der EU?
    - AI Act erklärt
    - Ich höre ständig, Europa habe ein Gesetz über künstliche Intelligenz. Was bewirkt es?
  answer: Die KI-Verordnung der EU, Verordnung (EU) 2024/1689, reguliert KI nach Risiko. Sie verbietet manche Praktiken, stellt strenge Pflichten für Hochrisikosysteme auf, verlangt Offenheit bei Chatbots und generierten Inhalten und hat eigene Regeln für Modelle mit allgemeinem Verwendungszweck.
  steps:
    - Listen Sie die KI auf, die Sie entwickeln oder nutzen, mit Ihrer Rolle und der Risikostufe.
who-is-covered:
  questions:
    - Für wen gilt die KI-Verordnung der EU?
    - AI Act Anwendungsbereich
    - Woher weiß ich, ob unser Unternehmen unter das europäische KI-Gesetz fällt?
  answer: Die KI-Verordnung der EU gilt für Anbieter, die KI-Systeme oder Modelle mit allgemeinem Verwendungszweck auf den EU-Markt bringen, für Betreiber, die KI in der EU beruflich nutzen, sowie für Einführer und Händler. Sie erfasst auch Anbieter und Betreiber im Ausland, wenn die Ausgabe ihres Systems in der EU verwendet wird.
  steps:
    - Dokumentieren Sie Ihre Rolle für jedes KI-System.
timeline:
  questions:
    - Ab wann gilt die KI-Verordnung der EU?
    - AI Act Zeitplan wichtige Termine
    - Welche Teile des europäischen KI-Gesetzes gelten schon, und welche kommen noch?
  answer: Die ersten Verbote und die Pflicht zur KI-Kompetenz der KI-Verordnung gelten seit dem 2. Februar 2025, die Regeln für Modelle mit allgemeinem Verwendungszweck seit dem 2. August 2025 und die meisten übrigen seit dem 2. August 2026. Die Hochrisikopflichten beginnen am 2. Dezember 2027 für Anwendungen nach Anhang III und am 2. August 2028 für Produkte nach Anhang I.
  steps:
    - Vermerken Sie in Ihrem Inventar neben jedem System das maßgebliche Datum.
high-risk-date:
  questions:
    - Wann beginnen die Hochrisikoregeln der KI-Verordnung der EU?
    - Hochrisiko-KI Frist verschoben
    - Ich dachte, unser Recruiting-Tool müsse das KI-Gesetz bis August 2026 erfüllen. Welches Datum gilt jetzt?
  answer: Die Hochrisikoregeln der KI-Verordnung gelten ab dem 2. Dezember 2027 für Systeme nach Anhang III und ab dem 2. August 2028 für Produkte nach Anhang I. Die Verordnung 2026/1744 hat sie vom 2. August 2026 und 2. August 2027 verschoben.
  steps:
    - Planen Sie die Konformitätsarbeit rückwärts von Ihrem Stichtag aus.
omnibus:
  questions:
    - Was hat der Digital Omnibus an der KI-Verordnung der EU geändert?
    - AI Act Änderung 2026 Verordnung 2026/1744
    - Ich habe gehört, Europa hat 2026 Teile seines KI-Gesetzes umgeschrieben. Was ist anders?
  answer: Die Verordnung 2026/1744, der Digital Omnibus zu KI, hat die Hochrisikoregeln auf Dezember 2027 und August 2028 verschoben, die Pflicht zur KI-Kompetenz abgeschwächt und Verbote für nicht einvernehmliche intime Bilder und Darstellungen sexuellen Kindesmissbrauchs ergänzt. Sie hat zudem einige KMU-Erleichterungen auf kleine Midcap-Unternehmen ausgeweitet.
  steps:
    - Aktualisieren Sie Pläne, die vor Juli 2026 erstellt wurden.
risk-levels:
  questions:
    - Welche Risikoklassen gibt es in der KI-Verordnung der EU?
    - AI Act vier Risikostufen Pyramide
    - Wie stuft Europa KI-Tools von harmlos bis verboten ein?
  answer: "Die KI-Verordnung wird meist in vier Stufen beschrieben: verbotene Praktiken, Hochrisikosysteme mit strengen Pflichten, Systeme mit begrenztem Risiko und Transparenzpflichten sowie Systeme mit minimalem Risiko. Ein System kann zugleich Hochrisiko- und Transparenzpflichten unterliegen, und für Modelle mit allgemeinem Verwendungszweck gelten eigene Regeln."
  steps:
    - Prüfen Sie jede Nutzung anhand der Verbote, dann der Hochrisikolisten und dann von Artikel 50.
where-to-start:
  questions:
    - Wie fangen wir mit der Umsetzung der KI-Verordnung der EU an?
    - AI Act Checkliste erste Schritte
    - Ich soll uns auf das europäische KI-Gesetz vorbereiten. Was tue ich zuerst?
  answer: Beginnen Sie die Umsetzung der KI-Verordnung mit einem Inventar der KI, die Sie entwickeln oder nutzen, samt Ihrer Rolle und der Risikostufe jedes Systems. Beenden Sie jede verbotene Nutzung, geben Sie den Beschäftigten Anleitung, ergänzen Sie die vorgeschriebenen Hinweise und planen Sie dann für etwaige Hochrisikopflichten.
  steps:
    - Fragen Sie jedes Team und jeden wichtigen Lieferanten, welche KI-Funktionen im Einsatz sind.
ai-definition:
  questions:
    - Was gilt nach der KI-Verordnung der EU als KI-System?
    - KI-System Definition
    - Woran erkennen wir, ob unsere Software nach europäischem Recht KI ist?
  answer: Nach der KI-Verordnung ist ein KI-System ein maschinelles System, das mit gewisser Autonomie arbeitet, sich im Einsatz anpassen kann und aus seinen Eingaben ableitet, wie es Vorhersagen, Inhalte, Empfehlungen oder Entscheidungen erzeugt. Die Fähigkeit zum Ableiten ist das entscheidende Kriterium.
  steps:
    - Vergleichen Sie Grenzfälle mit den Leitlinien der Kommission zur Definition.
non-eu:
  questions:
    - Kann die KI-Verordnung der EU für Unternehmen außerhalb der EU gelten?
    - AI Act extraterritorial für US- und UK-Unternehmen?
    - Wir sitzen in Kalifornien und verkaufen unser KI-Produkt an europäische Kunden. Trifft uns deren KI-Gesetz?
  answer: Die KI-Verordnung gilt für Anbieter überall, die KI-Systeme oder Modelle mit allgemeinem Verwendungszweck auf den EU-Markt bringen. Sie erfasst auch Anbieter und Betreiber im Ausland, wenn die Ausgabe des Systems in der EU verwendet wird.
  steps:
    - Ermitteln Sie Ihre EU-Kunden und wo die Ausgaben verwendet werden.
small-business:
  questions:
    - Sind kleine Unternehmen von der KI-Verordnung der EU ausgenommen?
    - gibt es AI-Act-Ausnahme für Start-ups?
    - Wir sind nur zu fünft. Fallen wir damit aus dem europäischen KI-Gesetz heraus?
  answer: Die KI-Verordnung kennt keine Ausnahme nach Größe; die Pflichten richten sich nach Ihrer Rolle und dem Risiko des Systems. KMU und Start-ups erhalten niedrigere Bußgeldobergrenzen, vereinfachte Dokumentation und Unterstützung.
  steps:
    - Stufen Sie Ihre Systeme ein, denn die meisten bringen nur wenige Pflichten mit sich.
provider-vs-deployer:
  questions:
    - Was ist nach der KI-Verordnung der EU der Unterschied zwischen Anbieter und Betreiber?
    - Anbieter vs. Betreiber
    - Woran erkennen wir, ob uns das KI-Gesetz als Hersteller eines Tools oder nur als Nutzer behandelt?
  answer: Nach der KI-Verordnung entwickelt ein Anbieter ein KI-System oder lässt es entwickeln und bringt es unter eigenem Namen heraus. Ein Betreiber nutzt ein KI-System in eigener Verantwortung für berufliche Zwecke. Anbieter tragen die meisten Pflichten, und Sie können beides sein.
  steps:
    - Bestimmen Sie die Rolle für jedes System einzeln.
api-wrapper:
  questions:
    - Sind wir Anbieter nach der KI-Verordnung der EU, wenn wir ein eigenes Produkt auf Basis des Modells eines anderen Unternehmens verkaufen?
    - mit eigener App auf OpenAI-API Anbieter eines KI-Systems?
    - Wir verkaufen in Europa unter unserem Namen einen Assistenten, der auf Claude läuft. Gelten wir als sein Hersteller?
  answer: Wenn Sie ein fremdes Modell in ein KI-System einbauen, das Sie unter eigenem Namen herausbringen, sind Sie nach der KI-Verordnung Anbieter dieses Systems. Die Pflichten für Modelle mit allgemeinem Verwendungszweck bleiben beim Entwickler des Modells.
  steps:
    - Stufen Sie Ihr System nach seinem Zweck ein und prüfen Sie die Transparenzpflichten.
versus-gdpr:
  questions:
    - Wie verhält sich die KI-Verordnung der EU zur DSGVO?
    - AI Act vs. DSGVO
    - Wir halten schon das europäische Datenschutzrecht ein. Wie passt das KI-Gesetz dazu?
  answer: Die KI-Verordnung gilt neben der DSGVO und ersetzt sie nicht. Sie reguliert KI-Systeme nach Risiko, ob sie personenbezogene Daten nutzen oder nicht, während die DSGVO alle personenbezogenen Daten regelt, mit denen sie trainiert oder betrieben werden.
  steps:
    - Führen Sie KI-Einstufung und Datenschutzprüfung gemeinsam durch.
certification:
  questions:
    - Gibt es ein allgemeines Zertifikat zur KI-Verordnung der EU, das Unternehmen erwerben müssen?
    - AI-Act-Zertifizierung für jede KI Pflicht?
    - Ein Kunde will einen Beleg, dass unsere Firma nach dem AI Act zertifiziert ist. Braucht das jedes KI-Unternehmen?
  answer: Die KI-Verordnung kennt kein allgemeines Unternehmenszertifikat. Nur Hochrisikosysteme brauchen eine Konformitätsbewertung, und die meisten Bewertungen für Anhang III führen die Anbieter selbst durch.
  steps:
    - Nennen Sie Kunden Ihre Rolle, die Risikoeinstufung und die Pflichten, die Sie erfüllen.
literacy:
  questions:
    - Was verlangt die KI-Verordnung der EU zur KI-Kompetenz?
    - Artikel 4 KI-Kompetenz Schulungspflicht
    - Unsere Mitarbeiter nutzen KI bei der Arbeit. Was sagt das europäische Recht zu ihrer Schulung?
  answer: Anbieter und Betreiber jedes KI-Systems müssen Maßnahmen ergreifen, die ihren Beschäftigten und anderen, die KI für sie bedienen, helfen, eine zu ihrem Wissen und dem Einsatzumfeld passende KI-Kompetenz zu entwickeln. Diese Pflicht der KI-Verordnung gilt seit dem 2. Februar 2025.
  steps:
    - Bieten Sie rollenbezogene Anleitung oder Schulung an und dokumentieren Sie das.
chatgpt-at-work:
  questions:
    - Was verlangt die KI-Verordnung der EU, wenn Beschäftigte ChatGPT oder Copilot nutzen?
    - ChatGPT bei der Arbeit AI Act Pflichten
    - Unser Team entwirft E-Mails und Zusammenfassungen mit einem Chatbot. Was verlangt das europäische KI-Gesetz von uns?
  answer: Die berufliche Nutzung von Tools wie ChatGPT macht Sie nach der KI-Verordnung zum Betreiber. Bei alltäglichen Aufgaben müssen Sie KI-Kompetenz fördern, verbotene Nutzungen vermeiden und Deepfakes sowie bestimmte veröffentlichte Texte offenlegen; Nutzungen wie das Ranking von Bewerbern können hochriskant sein.
  steps:
    - Erlassen Sie Regeln zu freigegebenen Tools und Nutzungen.
prohibited:
  questions:
    - Welche KI-Praktiken verbietet die KI-Verordnung der EU?
    - verbotene KI Liste unannehmbares Risiko
    - Was dürfen wir in Europa mit KI schlicht nicht tun?
  answer: "Die KI-Verordnung verbietet zehn Praktiken: schädliche Manipulation, das Ausnutzen Schutzbedürftiger, nicht einvernehmliche intime Bilder, Darstellungen sexuellen Kindesmissbrauchs, Social Scoring, die Vorhersage von Straftaten allein durch Profiling, ungezieltes Auslesen von Gesichtsbildern, Emotionserkennung am Arbeitsplatz oder in der Bildung, biometrische Einteilung nach sensiblen Merkmalen und den Großteil der polizeilichen biometrischen Echtzeit-Identifizierung im öffentlichen Raum."
  steps:
    - Prüfen Sie jede KI-Nutzung anhand von Artikel 5 und beenden Sie jede, die darunter fällt.
emotion-at-work:
  questions:
    - Erlaubt die KI-Verordnung der EU Emotionserkennung zur Beurteilung von Beschäftigten oder Lernenden?
    - KI-Stimmungsanalyse von Mitarbeitern per Webcam in EU legal?
    - Dürfen wir die Stimmen unserer Callcenter-Mitarbeiter in der EU per KI danach bewerten, wie gut gelaunt sie sind?
  answer: Die KI-Verordnung verbietet, am Arbeitsplatz und in Bildungseinrichtungen mit KI aus biometrischen Daten auf Emotionen von Menschen zu schließen, außer aus medizinischen oder Sicherheitsgründen. Das Verbot gilt seit dem 2. Februar 2025.
  steps:
    - Schalten Sie solche Funktionen ab, auch in Tools für Bewerbungsgespräche.
facial-recognition:
  questions:
    - Verbietet die KI-Verordnung der EU Gesichtserkennung?
    - Gesichtserkennung legal EU AI Act
    - Wir wollen Kameras, die Gesichter erkennen. Was sagt das europäische KI-Gesetz dazu?
  answer: Die KI-Verordnung verbietet ungezieltes Auslesen zum Aufbau von Gesichtsdatenbanken und den Großteil der polizeilichen Echtzeit-Identifizierung im öffentlichen Raum, aber nicht jede Gesichtserkennung. Sonstige Fernidentifizierung ist hochriskant, die bloße Überprüfung einer behaupteten Identität nicht, und die DSGVO schränkt beides ein.
  steps:
    - Klären Sie, ob Sie identifizieren oder nur verifizieren, und bestimmen Sie eine Rechtsgrundlage nach der DSGVO.
what-is-high-risk:
  questions:
    - Wann ist ein KI-System nach der KI-Verordnung der EU hochriskant?
    - Hochrisiko-KI Einstufung Prüfung
    - Wie finden wir heraus, ob unser KI-Tool zur streng regulierten Gruppe gehört?
  answer: Ein KI-System ist nach der KI-Verordnung hochriskant, wenn seine Verwendung in Anhang III aufgeführt ist oder wenn es ein Produkt oder Sicherheitsbauteil ist, das nach einer Produktvorschrift aus Anhang I von Dritten bewertet werden muss. Für Systeme nach Anhang III gibt es enge Ausnahmen.
  steps:
    - Schreiben Sie die Zweckbestimmung auf und vergleichen Sie sie mit beiden Anhängen.
annex-iii:
  questions:
    - Welche Anwendungen stehen in Anhang III der KI-Verordnung der EU?
    - Hochrisiko-KI Beispiele Bereiche
    - In welchen Bereichen hält Europa KI für besonders riskant?
  answer: "Anhang III der KI-Verordnung nennt bestimmte Hochrisikoanwendungen in acht Bereichen: Biometrie, kritische Infrastruktur, Bildung, Beschäftigung, grundlegende Dienste wie Kredite und Sozialleistungen, Strafverfolgung, Migration und Grenzen sowie Justiz und demokratische Prozesse."
  steps:
    - Lesen Sie die aufgeführten Anwendungen, denn nicht jede KI in diesen Bereichen ist hochriskant.
recruitment:
  questions:
    - Ist KI, die Bewerber vorauswählt oder in eine Rangfolge bringt, nach der KI-Verordnung der EU hochriskant?
    - KI-Ranking von Lebensläufen Hochrisiko?
    - Unsere Software bewertet Bewerber, damit wir wissen, wen wir einladen. Gehört das zur streng regulierten Gruppe?
  answer: KI zum Sichten von Bewerbungen, Bewerten von Kandidaten oder gezielten Ausspielen von Stellenanzeigen ist nach Anhang III der KI-Verordnung hochriskant. Die Hochrisikopflichten gelten ab dem 2. Dezember 2027 für den Anbieter wie für den Arbeitgeber; früher herausgebrachte Systeme werden im Allgemeinen erst nach einer erheblichen Änderung ihrer Konzeption erfasst.
  steps:
    - Fragen Sie den Anbieter nach seinem Konformitätsplan und bereiten Sie die menschliche Aufsicht vor.
chatbot-high-risk:
  questions:
    - Ist ein gewöhnlicher Kundenservice-Chatbot nach der KI-Verordnung der EU hochriskant?
    - FAQ-Chatbot Hochrisiko?
    - Unser Website-Bot beantwortet Fragen zu Lieferungen. Gehört er zur streng regulierten Gruppe?
  answer: Ein gewöhnlicher Support-Chatbot ist nach der KI-Verordnung nicht hochriskant, doch die Menschen müssen erfahren, dass es sich um KI handelt, sofern das nicht offensichtlich ist. Hochriskant wird er, wenn er für eine aufgeführte Anwendung bestimmt ist, etwa die Beurteilung von Bewerbern oder der Kreditwürdigkeit.
  steps:
    - Ergänzen Sie den Hinweis und beschränken Sie den Bot auf seinen Zweck.
provider-duties:
  questions:
    - Was muss der Anbieter eines Hochrisikosystems nach der KI-Verordnung der EU tun?
    - Hochrisiko-KI Anbieterpflichten
    - Wir stellen ein KI-Produkt her, das als hochriskant gilt. Was steht auf unserer To-do-Liste?
  answer: Die KI-Verordnung verlangt von Hochrisikoanbietern, Risikomanagement, Daten-Governance, Dokumentation, Protokollierung, Betriebsanleitung, menschliche Aufsicht, Genauigkeit und Sicherheit abzudecken. Sie müssen ein Qualitätsmanagementsystem betreiben, die Konformitätsbewertung bestehen, die Konformität erklären, die CE-Kennzeichnung anbringen, die Registrierung vornehmen und Mängel beheben.
  steps:
    - Beurteilen Sie die Lücken anhand der Artikel 9 bis 17.
deployer-duties:
  questions:
    - Was muss der Betreiber eines Hochrisikosystems nach der KI-Verordnung der EU tun?
    - Hochrisiko-KI Betreiberpflichten
    - Wir haben ein KI-Recruiting-Tool von jemand anderem gekauft. Was müssen wir als Nutzer künftig tun?
  answer: Die KI-Verordnung verlangt von Hochrisikobetreibern, die Betriebsanleitung zu befolgen, kompetente menschliche Aufsicht einzusetzen, von ihnen kontrollierte Eingabedaten zu prüfen, das System zu überwachen, Protokolle mindestens sechs Monate aufzubewahren und betroffene Beschäftigte und Personen zu informieren. Für Anhang III beginnt das am 2. Dezember 2027, im Allgemeinen für neue oder erheblich umgestaltete Systeme.
  steps:
    - Beschaffen Sie die Betriebsanleitung und benennen Sie die Aufsichtspersonen.
technical-documentation:
  questions:
    - Welche technische Dokumentation verlangt die KI-Verordnung der EU?
    - Anhang IV technische Dokumentation Inhalt
    - Was müssen wir über unsere Hochrisiko-KI aufschreiben, bevor wir sie verkaufen?
  answer: Die technische Dokumentation für Hochrisikosysteme nach der KI-Verordnung umfasst eine allgemeine Beschreibung; Konzeption, Daten und Tests; Fähigkeiten und Grenzen; Kennzahlen; Risikomanagement; Änderungen; angewandte Normen; die Konformitätserklärung; und den Beobachtungsplan. Sie muss vor der Markteinführung vorliegen und aktuell bleiben.
  steps:
    - Nutzen Sie Anhang IV als Inhaltsverzeichnis.
human-oversight:
  questions:
    - Welche menschliche Aufsicht verlangt die KI-Verordnung der EU?
    - Artikel 14 Human in the Loop
    - Wie viel Kontrolle muss ein Mensch über unsere Hochrisiko-KI haben?
  answer: Die KI-Verordnung verlangt, dass Hochrisikosysteme von kompetenten Menschen beaufsichtigt werden, die deren Grenzen verstehen, Ausgaben deuten und übersteuern und die Systeme sicher anhalten können. Die Aufsicht muss zum Risiko passen; eine allgemeine Pflicht, jede Ausgabe freizugeben, besteht nicht.
  steps:
    - Geben Sie den Aufsichtspersonen Schulung, Zeit und Befugnisse.
conformity-assessment:
  questions:
    - Was ist eine Konformitätsbewertung nach der KI-Verordnung der EU?
    - KI Konformitätsbewertungsverfahren
    - Welche Prüfung muss unsere Hochrisiko-KI bestehen, bevor wir sie auf den Markt bringen dürfen?
  answer: Die Konformitätsbewertung ist die Prüfung vor der Markteinführung, ob ein Hochrisikosystem die KI-Verordnung erfüllt. Sie untersucht das Qualitätsmanagementsystem und die technische Dokumentation und wird vom Anbieter selbst oder in manchen Fällen von einer notifizierten Stelle durchgeführt.
  steps:
    - Bestimmen Sie Ihr Verfahren frühzeitig.
fria-who:
  questions:
    - Wer muss nach der KI-Verordnung der EU eine Grundrechte-Folgenabschätzung durchführen?
    - Grundrechte-Folgenabschätzung FRIA Pflicht für wen
    - Wir sind eine private Firma und nutzen Hochrisiko-KI. Wann müssten wir ihre Wirkung auf die Rechte von Menschen bewerten?
  answer: Die KI-Verordnung verlangt eine Grundrechte-Folgenabschätzung von öffentlichen Stellen und privaten Erbringern öffentlicher Dienste, die Systeme nach Anhang III betreiben, sowie von Betreibern von Systemen für Kreditscoring oder die Preisbildung in der Lebens- und Krankenversicherung. Sie erfolgt vor der ersten Nutzung; Systeme für kritische Infrastruktur sind ausgenommen.
  steps:
    - Prüfen Sie vor Dezember 2027, ob Sie zu einer dieser Gruppen gehören.
transparency-overview:
  questions:
    - Welche Transparenzpflichten enthält die KI-Verordnung der EU?
    - Artikel 50 KI mit begrenztem Risiko Pflichten
    - Wann müssen wir den Leuten nach europäischem Recht sagen, dass KI im Spiel ist?
  answer: Nach der KI-Verordnung müssen Anbieter die Interaktion mit KI offenlegen und generierte Inhalte maschinenlesbar kennzeichnen. Betreiber müssen Deepfakes, Emotionserkennung, biometrische Kategorisierung und ungeprüfte KI-Texte zu Angelegenheiten von öffentlichem Interesse offenlegen. Diese Pflichten gelten seit dem 2. August 2026.
  steps:
    - Prüfen Sie jede KI-Funktion mit Kundenkontakt anhand von Artikel 50.
chatbot-disclosure:
  questions:
    - Verlangt die KI-Verordnung der EU, dass sich ein Chatbot als KI zu erkennen gibt?
    - KI-Chatbot Hinweispflicht in EU?
    - Unser Support-Bot klingt genau wie ein Mensch. Müssen europäische Kunden erfahren, dass es eine Maschine ist?
  answer: Die KI-Verordnung verpflichtet Anbieter sicherzustellen, dass Menschen erfahren, wenn sie direkt mit einem KI-System zu tun haben, auch per Sprache, sofern das nicht offensichtlich ist. Die Pflicht gilt seit dem 2. August 2026.
  steps:
    - Geben Sie zu Beginn des Gesprächs einen schriftlichen oder gesprochenen Hinweis.
label-everything:
  questions:
    - Verlangt die KI-Verordnung der EU eine sichtbare Kennzeichnung aller KI-generierten Inhalte?
    - muss alles mit KI Erstellte gekennzeichnet werden?
    - Müssen wir jede E-Mail und Produktbeschreibung, bei der ein Chatbot mitgeschrieben hat, mit einem Hinweis versehen?
  answer: Nach der KI-Verordnung müssen Betreiber nur Deepfakes und ungeprüfte KI-Texte offenlegen, die zur Information der Öffentlichkeit über Angelegenheiten von öffentlichem Interesse veröffentlicht werden. Die maschinenlesbare Kennzeichnung anderer generierter Inhalte ist Pflicht des Tool-Anbieters.
  steps:
    - Sagen Sie den Content-Teams, welche zwei Fälle eine Kennzeichnung brauchen.
deepfake-label:
  questions:
    - Müssen Deepfakes nach der KI-Verordnung der EU offengelegt werden?
    - Deepfake Kennzeichnungspflicht in EU?
    - Unsere europäische Werbung nutzt ein lebensechtes KI-Video einer realen Person. Müssen wir sagen, dass es künstlich ist?
  answer: Die KI-Verordnung verpflichtet Betreiber, KI-Bilder, -Audio oder -Videos offenzulegen, die realen Personen, Dingen, Orten oder Ereignissen ähneln und fälschlich für echt gehalten würden. Bei erkennbar künstlerischen, satirischen oder fiktionalen Werken muss die Offenlegung das Werk nicht beeinträchtigen.
  steps:
    - Fügen Sie eine deutliche Kennzeichnung hinzu und holen Sie etwaige persönliche Erlaubnisse gesondert ein.
gpai-definition:
  questions:
    - Was ist ein KI-Modell mit allgemeinem Verwendungszweck nach der KI-Verordnung der EU?
    - GPAI Basismodell Definition
    - Wie nennt das europäische Recht große Modelle wie GPT, und welche zählen dazu?
  answer: Ein KI-Modell mit allgemeinem Verwendungszweck ist nach der KI-Verordnung so allgemein, dass es viele verschiedene Aufgaben kompetent erfüllen und in viele nachgelagerte Systeme eingebaut werden kann, etwa ein großes Sprachmodell. Forschungsmodelle und Prototypen vor der Markteinführung sind ausgenommen.
  steps:
    - Klären Sie, ob Sie das Modell anbieten oder nur ein darauf aufbauendes System.
gpai-duties:
  questions:
    - Was müssen Anbieter von Modellen mit allgemeinem Verwendungszweck nach der KI-Verordnung der EU tun?
    - GPAI Pflichten Artikel 53
    - Wir trainieren und veröffentlichen unser eigenes großes Sprachmodell. Was verlangt Europa?
  answer: Die KI-Verordnung verlangt von Anbietern von Modellen mit allgemeinem Verwendungszweck, eine technische Dokumentation zu führen, nachgelagerte Anbieter zu informieren, eine Strategie zur Einhaltung des EU-Urheberrechts zu haben und eine Zusammenfassung der Trainingsinhalte zu veröffentlichen. Für Modelle mit systemischem Risiko gelten zusätzliche Pflichten.
  steps:
    - Nutzen Sie die Anhänge XI und XII und die Vorlage des KI-Büros für die Zusammenfassung.
fines:
  questions:
    - Welche Bußgelder gibt es nach der KI-Verordnung der EU?
    - AI Act Höchststrafe
    - Was könnte uns ein Verstoß gegen das europäische KI-Gesetz kosten?
  answer: Geldbußen nach der KI-Verordnung reichen bis 35 Millionen EUR oder 7 % des weltweiten Jahresumsatzes bei verbotenen Praktiken, 15 Millionen EUR oder 3 % bei Verstößen gegen Hochrisiko- oder Transparenzpflichten und 7,5 Millionen EUR oder 1 % bei Irreführung von Behörden. Obergrenze ist der höhere Betrag, außer bei kleineren Unternehmen.
  steps:
    - Schließen Sie zuerst verbotene Praktiken aus.
who-enforces:
  questions:
    - Wer setzt die KI-Verordnung der EU durch?
    - AI Act Aufsicht zuständige Behörde
    - Welche Aufsicht würde in Europa wegen unserer KI gegen uns vorgehen?
  answer: Den Großteil der KI-Verordnung setzen nationale Marktüberwachungsbehörden durch, bei Finanzinstituten die Finanzaufsicht. Das KI-Büro der Kommission beaufsichtigt Modelle mit allgemeinem Verwendungszweck und bestimmte Systeme, darunter viele, die auf dem eigenen Modell des Anbieters aufbauen.
  steps:
    - Ermitteln Sie die zentrale Anlaufstelle in jedem Land, das Sie bedienen.
become-provider:
  questions:
    - Wann wird ein Betreiber nach der KI-Verordnung der EU zum Anbieter?
  answer: Nach der KI-Verordnung der EU werden Sie zum Anbieter eines Hochrisikosystems, wenn Sie es mit Ihrem Namen versehen, es wesentlich verändern oder die Zweckbestimmung eines beliebigen KI-Systems so ändern, dass es hochriskant wird. Nur bei der Kennzeichnung mit eigenem Namen kann ein Vertrag die Pflichten anders verteilen.
  steps:
    - Prüfen Sie Umbenennungen und neue Verwendungen vor der Einführung.
ce-marking:
  questions:
    - Welche KI braucht nach der KI-Verordnung der EU eine CE-Kennzeichnung?
  answer: Nach der KI-Verordnung der EU tragen nur Hochrisikosysteme die CE-Kennzeichnung, und zwar nach der Konformitätsbewertung. Digital bereitgestellte Systeme verwenden eine digitale Kennzeichnung, die über die Benutzeroberfläche oder einen maschinenlesbaren Code leicht zugänglich ist.
  steps:
    - Unterzeichnen Sie die Konformitätserklärung, bevor Sie die Kennzeichnung anbringen.
credit:
  questions:
    - Ist KI-gestütztes Kreditscoring natürlicher Personen nach der KI-Verordnung der EU hochriskant?
  answer: KI, die die Kreditwürdigkeit natürlicher Personen bewertet oder ihren Kreditscore festlegt, ist nach der KI-Verordnung der EU hochriskant. Ihre Betreiber brauchen zudem eine Grundrechte-Folgenabschätzung, sobald die Hochrisikoregeln am 2. Dezember 2027 gelten; früher auf den Markt gebrachte Systeme werden grundsätzlich erst nach einer erheblichen Änderung ihrer Konzeption erfasst.
  steps:
    - Ordnen Sie die Anforderungen Ihren Kontrollen für Modellrisiken zu.
education:
  questions:
    - Welche KI im Bildungsbereich ist nach der KI-Verordnung der EU hochriskant?
  answer: Die KI-Verordnung der EU stuft KI für die Zulassung, die Bewertung von Lernergebnissen (auch zur Steuerung des Lernens), die Bestimmung des Niveaus von Lernenden und die Erkennung von Täuschungen in Prüfungen als hochriskant ein. Lernhilfen, die nichts davon tun, sind nicht aufgeführt.
  steps:
    - Stufen Sie jede Funktion ein und prüfen Sie, dass keine Emotionen ableitet.
fine-tuning:
  questions:
    - Werden wir durch Feinabstimmung zum Modellanbieter nach der KI-Verordnung der EU?
  answer: Eine geringfügige Feinabstimmung macht Sie nach der KI-Verordnung der EU normalerweise nicht zum Anbieter eines Modells mit allgemeinem Verwendungszweck. Die Leitlinien der Kommission nennen als Richtwert mehr als ein Drittel des ursprünglichen Trainingsrechenaufwands; Anbieter des entstehenden KI-Systems können Sie dennoch sein.
  steps:
    - Dokumentieren Sie den Rechenaufwand und stufen Sie das System ein, das Sie bauen.
log-retention:
  questions:
    - Wie lange müssen Protokolle nach der KI-Verordnung der EU aufbewahrt werden?
  answer: Nach der KI-Verordnung der EU müssen Anbieter und Betreiber die ihrer Kontrolle unterliegenden Protokolle eines Hochrisikosystems mindestens sechs Monate aufbewahren, oder länger, wenn der Zweck es erfordert, sofern anderes Recht, etwa das Datenschutzrecht, nichts anderes bestimmt.
  steps:
    - Vereinbaren Sie mit der anderen Partei, wer welche Protokolle aufbewahrt.
open-source:
  questions:
    - Ist Open-Source-KI von der KI-Verordnung der EU ausgenommen?
  answer: KI-Systeme unter freien und quelloffenen Lizenzen fallen nicht unter die KI-Verordnung der EU, es sei denn, sie sind hochriskant, verboten oder unterliegen den Transparenzpflichten des Artikels 50. Für offene Modelle mit allgemeinem Verwendungszweck gilt eine eigene, teilweise Ausnahme.
  steps:
    - Prüfen Sie den Zweck des Systems, bevor Sie sich auf seine Lizenz berufen.
registration:
  questions:
    - Welche KI-Systeme müssen nach der KI-Verordnung der EU registriert werden?
  answer: Nach der KI-Verordnung der EU müssen Anbieter Hochrisikosysteme nach Anhang III und solche, für die sie die Ausnahme des Artikels 6 Absatz 3 beanspruchen, vor der Markteinführung in der EU-Datenbank registrieren; Systeme für kritische Infrastruktur werden national registriert. Von den Betreibern registrieren sich nur Behörden und die in ihrem Namen Handelnden.
  steps:
    - Bereiten Sie die Angaben nach Anhang VIII vor, wenn Sie betroffen sind.
representative:
  questions:
    - Wer braucht nach der KI-Verordnung der EU einen Bevollmächtigten?
  answer: Nach der KI-Verordnung der EU müssen Anbieter aus Drittländern vor der Bereitstellung von Hochrisikosystemen oder Modellen mit allgemeinem Verwendungszweck schriftlich einen Bevollmächtigten in der EU benennen. Open-Source-Modelle ohne systemisches Risiko sind ausgenommen, und andere KI-Systeme brauchen keinen.
  steps:
    - Unterzeichnen Sie den Auftrag vor der Markteinführung in der EU.
research:
  questions:
    - Gilt die KI-Verordnung der EU für Forschung und Entwicklung?
  answer: Die KI-Verordnung der EU nimmt KI aus, die allein für die wissenschaftliche Forschung entwickelt und genutzt wird, ebenso Forschung, Tests und Entwicklung vor der Markteinführung. Tests unter Realbedingungen sind nicht ausgenommen.
  steps:
    - Prüfen Sie die Lage vor jedem Pilotversuch mit echten Nutzern.
sme-fines:
  questions:
    - Wie sind Geldbußen nach der KI-Verordnung der EU für KMU begrenzt?
  answer: Für KMU und Start-ups ist jede Geldbuße nach der KI-Verordnung der EU auf den niedrigeren Wert aus Festbetrag und Umsatzanteil begrenzt, bei einer verbotenen Praktik also auf höchstens 7 % des Umsatzes. Für kleine Midcap-Unternehmen gilt die niedrigere Obergrenze außer bei verbotenen Praktiken.
  steps:
    - Bestimmen Sie Ihre Größe unter Einbeziehung verbundener Unternehmen.
systemic-threshold:
  questions:
    - Wann birgt ein Modell nach der KI-Verordnung der EU ein systemisches Risiko?
  answer: Die KI-Verordnung der EU vermutet ein systemisches Risiko, wenn für das Training eines Modells mit allgemeinem Verwendungszweck mehr als 10^25 Gleitkommaoperationen aufgewendet wurden, und die Kommission kann weitere Modelle benennen. Der Anbieter muss die Kommission binnen zwei Wochen unterrichten, nachdem die Schwelle erreicht ist oder er weiß, dass sie erreicht wird.
  steps:
    - Schätzen Sie den gesamten Rechenaufwand vor Trainingsbeginn.
tell-workers:
  questions:
    - Verpflichtet die KI-Verordnung der EU Arbeitgeber, Beschäftigte vor dem Einsatz von Hochrisiko-KI zu informieren?
  answer: Die KI-Verordnung der EU verpflichtet Arbeitgeber, betroffene Beschäftigte und ihre Vertreter vor dem Einsatz eines Hochrisikosystems am Arbeitsplatz zu informieren. Für Anhang III gilt das ab dem 2. Dezember 2027, grundsätzlich für neue oder in der Konzeption erheblich geänderte Systeme; nationales Recht kann schon jetzt eine Anhörung verlangen.
  steps:
    - Nehmen Sie die Information in Ihren Einführungsplan auf.
watermarking:
  questions:
    - Wer muss KI-Ausgaben nach der KI-Verordnung der EU mit Wasserzeichen versehen?
  answer: Nach der KI-Verordnung der EU müssen Anbieter von Systemen, die Audio, Bilder, Video oder Text erzeugen, die Ausgaben maschinenlesbar kennzeichnen, sodass sie als künstlich erkennbar sind. Eine bestimmte Technik ist nicht vorgeschrieben.
  steps:
    - Prüfen Sie, ob eine Kennzeichnung Ihres Modelllieferanten in Ihrem Produkt erhalten bleibt.
worker-management:
  questions:
    - Ist KI, die die Leistung von Beschäftigten bewertet, nach der KI-Verordnung der EU hochriskant?
  answer: Die KI-Verordnung der EU führt KI als hochriskant auf, die für Beförderung, Kündigung oder Arbeitsbedingungen, zur Zuweisung von Aufgaben nach Verhalten oder persönlichen Merkmalen sowie zur Beobachtung oder Bewertung von Leistung und Verhalten der Beschäftigten eingesetzt wird.
  steps:
    - Prüfen Sie vor der Einführung die nationalen Regeln zur Anhörung der Beschäftigten.
fraud:
  questions:
    - Ist die KI einer Bank zur Aufdeckung von Finanzbetrug nach der KI-Verordnung der EU hochriskant?
  answer: Die KI-Verordnung der EU nimmt KI zur Aufdeckung von Finanzbetrug ausdrücklich von ihrer Hochrisikokategorie des Kreditscorings aus. Dasselbe System zur Beurteilung der Kreditwürdigkeit natürlicher Personen zu nutzen, wäre hochriskant.
  steps:
    - Dokumentieren Sie den Zweck und halten Sie ihn von Kreditentscheidungen getrennt.
minimal-risk:
  questions:
    - Was verlangt die KI-Verordnung der EU für KI mit minimalem Risiko?
  answer: Für KI, die weder verboten noch hochriskant ist noch Transparenzpflichten unterliegt, verlangt die KI-Verordnung der EU nur Maßnahmen zur Förderung der KI-Kompetenz. Verhaltenskodizes für solche Systeme sind freiwillig.
  steps:
    - Dokumentieren Sie die Einstufung und überprüfen Sie sie, wenn sich die Nutzung ändert.
open-models:
  questions:
    - Welche Pflichten der KI-Verordnung der EU gelten für Open-Source-Modelle mit allgemeinem Verwendungszweck?
  answer: Nach der KI-Verordnung der EU sind Open-Source-Modelle mit öffentlichen Gewichten, Architektur- und Nutzungsinformationen von den beiden Dokumentationspflichten befreit, brauchen aber weiterhin eine Urheberrechtsstrategie und eine Trainingszusammenfassung. Für Modelle mit systemischem Risiko gilt keine Ausnahme.
  steps:
    - Prüfen Sie, ob Ihre Lizenz wirklich frei und quelloffen ist.
gpai-system:
  questions:
    - Was ist ein KI-System mit allgemeinem Verwendungszweck nach der KI-Verordnung der EU?
  answer: Nach der KI-Verordnung der EU beruht ein KI-System mit allgemeinem Verwendungszweck auf einem KI-Modell mit allgemeinem Verwendungszweck und kann vielen Zwecken dienen, direkt oder innerhalb anderer Systeme. Das Modell ist die zugrunde liegende Komponente; das System ist das nutzbare Produkt, etwa ein Chat-Assistent.
  steps:
    - Dokumentieren Sie, ob Sie das Modell, das System oder keines von beiden anbieten.
published-text:
  questions:
    - Wann müssen von KI verfasste Artikel nach der KI-Verordnung der EU gekennzeichnet werden?
  answer: Die KI-Verordnung der EU verlangt die Offenlegung bei KI-Texten, die veröffentlicht werden, um die Öffentlichkeit über Angelegenheiten von öffentlichem Interesse zu informieren, es sei denn, sie wurden menschlich überprüft oder redaktionell kontrolliert und jemand trägt die redaktionelle Verantwortung.
  steps:
    - Dokumentieren Sie, wer jeden Artikel prüft und verantwortet.
ai-officer:
  questions:
    - Verlangt die KI-Verordnung der EU einen KI-Beauftragten?
  answer: Die KI-Verordnung der EU verlangt weder einen KI-Beauftragten noch einen Ethikrat. Anbieter von Hochrisikosystemen müssen in ihrem Qualitätsmanagementsystem Verantwortlichkeiten zuweisen, und Betreiber von Hochrisikosystemen müssen kompetente Personen mit der Aufsicht betrauen.
  steps:
    - Benennen Sie trotzdem eine für KI-Compliance verantwortliche Person.
code-of-practice:
  questions:
    - Ist der Praxisleitfaden für KI mit allgemeinem Verwendungszweck nach der KI-Verordnung der EU verpflichtend?
  answer: Der Praxisleitfaden ist ein freiwilliger Weg, die Einhaltung der Pflichten der KI-Verordnung der EU für Modelle mit allgemeinem Verwendungszweck nachzuweisen. Anbieter, die ihm nicht folgen, müssen andere geeignete Mittel nachweisen.
  steps:
    - Entscheiden Sie, ob Sie unterzeichnen, oder dokumentieren Sie Ihre Alternative.
copyright:
  questions:
    - Was sagt die KI-Verordnung der EU zum Urheberrecht?
  answer: Nach der KI-Verordnung der EU brauchen Anbieter von Modellen mit allgemeinem Verwendungszweck eine Strategie zur Einhaltung des EU-Urheberrechts, einschließlich der Ermittlung und Beachtung von Vorbehalten gegen Text und Data Mining. Sie gewährt keine Lizenz zum Training und regelt nicht, wem KI-Ausgaben gehören.
  steps:
    - Lassen Sie Crawler Vorbehalte beachten und dokumentieren Sie Ihre Quellen.
data-governance:
  questions:
    - Was verlangt die KI-Verordnung der EU von Trainingsdaten?
  answer: Nach der KI-Verordnung der EU müssen Trainings-, Validierungs- und Testdaten für Hochrisikosysteme relevant, hinreichend repräsentativ und so weit wie möglich vollständig und fehlerfrei sein. Anbieter müssen ihre Herkunft und Aufbereitung steuern und Verzerrungen untersuchen und mindern.
  steps:
    - Dokumentieren Sie Quelle, Prüfungen und Lücken jedes Datensatzes.
emotion-customers:
  questions:
    - Wie behandelt die KI-Verordnung der EU die Emotionserkennung bei Kunden?
  answer: Die Emotionserkennung bei Kunden ist nach der KI-Verordnung der EU nicht als solche verboten, aber nach Anhang III hochriskant, und die Betroffenen müssen informiert werden. Sie darf nicht zugleich die Emotionen Ihrer Beschäftigten ableiten.
  steps:
    - Informieren Sie jetzt, prüfen Sie die DSGVO und bereiten Sie sich auf die Hochrisikopflichten vor.
exception:
  questions:
    - Wann ist ein System nach Anhang III gemäß der KI-Verordnung der EU nicht hochriskant?
  answer: Ein System nach Anhang III entgeht der Hochrisikoklasse der KI-Verordnung der EU, wenn es kein erhebliches Risiko birgt, weil es nur eine eng gefasste Verfahrensaufgabe erfüllt, abgeschlossene menschliche Arbeit verbessert, Entscheidungsmuster erkennt, ohne die menschliche Überprüfung zu ersetzen, oder vorbereitende Aufgaben erledigt. Ein System, das Profiling von Personen vornimmt, fällt nie darunter.
  steps:
    - Dokumentieren Sie die Bewertung vor der Markteinführung und registrieren Sie das System.
existing-systems:
  questions:
    - Gilt die KI-Verordnung der EU für Hochrisikosysteme, die bereits auf dem Markt sind?
  answer: Hochrisikosysteme, die vor Geltung der Hochrisikoregeln der KI-Verordnung der EU auf den Markt kamen, werden nur erfasst, wenn sich ihre Konzeption später erheblich ändert. Für Behörden bestimmte Systeme müssen in jedem Fall bis zum 2. August 2030 konform sein, und die Verbote gelten für alle Systeme.
  steps:
    - Dokumentieren Sie das Datum der Markteinführung und bewerten Sie jede spätere Änderung der Konzeption.
incident-deadline:
  questions:
    - Wie schnell müssen schwerwiegende Vorfälle nach der KI-Verordnung der EU gemeldet werden?
  answer: Nach der KI-Verordnung der EU müssen Anbieter von Hochrisikosystemen einen schwerwiegenden Vorfall melden, sobald ein Zusammenhang hinreichend wahrscheinlich ist, und binnen 15 Tagen nach Kenntnisnahme. Die Frist beträgt 10 Tage bei einem Todesfall und zwei bei weitverbreiteten Verstößen oder einer schweren, unumkehrbaren Störung kritischer Infrastruktur.
  steps:
    - Melden Sie der Marktüberwachungsbehörde am Ort des Vorfalls oder dem Büro für Künstliche Intelligenz, wenn dieses Ihr System beaufsichtigt; eine unvollständige Erstmeldung ist zulässig.
internal-tool:
  questions:
    - Gilt die KI-Verordnung der EU für KI, die wir nur für den internen Gebrauch entwickeln?
  answer: Wenn Sie ein KI-System in der EU zum Eigengebrauch in Betrieb nehmen, sind Sie nach der KI-Verordnung der EU sein Anbieter und normalerweise auch sein Betreiber. Die Pflichten hängen von seiner Risikostufe ab.
  steps:
    - Stufen Sie interne Tools wie Produkte ein.
medical:
  questions:
    - Wann ist medizinische KI nach der KI-Verordnung der EU hochriskant?
  answer: Medizinische KI ist nach der KI-Verordnung der EU hochriskant, wenn sie ein Medizinprodukt oder dessen Sicherheitsbauteil ist, das von einer Benannten Stelle bewertet werden muss. Diese Pflichten gelten ab dem 2. August 2028 innerhalb des bestehenden Medizinprodukteverfahrens; die Notfalltriage ist gesondert in Anhang III aufgeführt.
  steps:
    - Klären Sie die Produktklasse und sprechen Sie mit Ihrer Benannten Stelle.
qms:
  questions:
    - Welches Qualitätsmanagementsystem verlangt die KI-Verordnung der EU?
  answer: Nach der KI-Verordnung der EU müssen Anbieter von Hochrisikosystemen ein schriftliches, ihrer Größe angemessenes Qualitätsmanagementsystem führen. Es umfasst Compliance-Strategie, Entwurf, Entwicklung, Tests, Normen, Daten, Risiko, Beobachtung nach dem Inverkehrbringen, Vorfälle, Kommunikation, Aufzeichnungen, Ressourcen und Rechenschaft.
  steps:
    - Erweitern Sie ein vorhandenes Qualitätsmanagementsystem um diese Teile.
right-to-explanation:
  questions:
    - Was ist das Recht auf Erläuterung nach der KI-Verordnung der EU?
  answer: Nach der KI-Verordnung der EU kann eine Person, die von einer rechtlichen oder ähnlich erheblichen Entscheidung auf Grundlage eines Hochrisikosystems nach Anhang III nachteilig betroffen ist, vom Betreiber eine klare Erläuterung verlangen. Sie umfasst die Rolle der KI und die wichtigsten Elemente der Entscheidung; Systeme für kritische Infrastruktur sind ausgenommen.
  steps:
    - Prüfen Sie den Geltungsbeginn der Hochrisikoregeln und die bereits geltenden Rechte nach der DSGVO.
risk-management:
  questions:
    - Welches Risikomanagement verlangt die KI-Verordnung der EU?
  answer: Nach der KI-Verordnung der EU müssen Anbieter von Hochrisikosystemen über die Lebensdauer des Systems einen dokumentierten, fortlaufenden Prozess betreiben. Er muss Risiken für Gesundheit, Sicherheit und Grundrechte ermitteln, einschließlich vorhersehbarer Fehlanwendung, und sie durch Konzeption, Kontrollen und Information mindern, bis das Restrisiko vertretbar ist.
  steps:
    - Legen Sie Testmetriken und Schwellenwerte vor dem Testen fest.
sandbox:
  questions:
    - Was ist ein Reallabor nach der KI-Verordnung der EU?
  answer: In einem Reallabor nach der KI-Verordnung der EU können Anbieter KI für begrenzte Zeit unter behördlicher Aufsicht entwickeln und testen. Jeder Mitgliedstaat muss bis zum 2. August 2027 eines haben, und der Zugang ist für KMU und Start-ups bis auf außergewöhnliche Kosten kostenlos.
  steps:
    - Fragen Sie Ihre nationale Behörde, ob Anträge möglich sind.
social-scoring:
  questions:
    - Was ist Social Scoring nach der KI-Verordnung der EU?
  answer: Verbotenes Social Scoring nach der KI-Verordnung der EU ist die Bewertung von Menschen über einen Zeitraum nach Verhalten oder persönlichen Merkmalen, wenn sie zu einer Schlechterstellung in einem sachfremden Zusammenhang oder zu einer ungerechtfertigten oder unverhältnismäßigen Behandlung führt. Das gilt für private wie für öffentliche Stellen.
  steps:
    - Prüfen Sie, ob jede Eingabe relevant und jede Folge verhältnismäßig ist.
vendor-covers-us:
  questions:
    - Deckt die Konformität unseres Lieferanten mit der KI-Verordnung der EU unsere eigenen Pflichten ab?
  answer: Die KI-Verordnung der EU gibt Betreibern eigene Pflichten, gleich was der Anbieter getan hat. Dazu gehören KI-Kompetenz, bestimmte Offenlegungen und bei Hochrisikosystemen ordnungsgemäße Verwendung, Aufsicht, Überwachung und Protokolle.
  steps:
    - Listen Sie Ihre Betreiberpflichten für jedes gekaufte System auf.
