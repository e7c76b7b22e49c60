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
