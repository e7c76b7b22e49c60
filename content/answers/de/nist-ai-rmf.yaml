what-is-it:
  questions:
    - Was ist das NIST AI RMF?
    - NIST AI Risk Management Framework erklärt
    - Ein US-Kunde fragt nach dem amerikanischen Rahmenwerk für KI-Risiken. Was ist das?
  answer: Das NIST AI Risk Management Framework ist ein kostenloser, freiwilliger US-Leitfaden zum Erkennen und Steuern der Risiken von KI für Menschen, Organisationen und Gesellschaft. Version 1.0 wurde im Januar 2023 veröffentlicht.
  steps:
    - Listen Sie Ihre KI-Systeme auf und erproben Sie das Rahmenwerk an einem davon.
mandatory:
  questions:
    - Ist das NIST AI RMF verpflichtend?
    - NIST AI RMF gesetzliche Pflicht mit Bußgeldern?
    - Ist das KI-Rahmenwerk des NIST ein Gesetz, das unsere Firma befolgen muss?
  answer: Das NIST AI RMF ist freiwillig und sieht keine Geldbußen vor. Ein Vertrag kann es verlangen, und einige Gesetze von US-Bundesstaaten nennen es als anerkanntes Rahmenwerk.
  steps:
    - Prüfen Sie Ihre Verträge und das aktuelle Recht der Bundesstaaten, in denen Sie tätig sind.
certification:
  questions:
    - Gibt es eine offizielle Zertifizierung nach dem NIST AI RMF?
    - zertifiziert NIST Einhaltung des AI RMF?
    - Kann unsere Firma vom NIST ein Zertifikat dafür bekommen, dass sie dessen KI-Rahmenwerk befolgt?
  answer: Das NIST bietet keine Zertifizierung nach dem AI RMF an. Sie können sich selbst bewerten oder eine unabhängige Prüfung beauftragen, und der übliche Weg zu einem Zertifikat ist ISO 42001.
  steps:
    - Bezeichnen Sie sich nur dort als daran ausgerichtet, wo Sie Nachweise haben.
functions:
  questions:
    - Was sind die vier Funktionen des NIST AI RMF?
    - Funktionen govern map measure manage
    - Was sind die Hauptbestandteile des NIST-Rahmenwerks für KI?
  answer: Die vier Funktionen des NIST AI RMF sind GOVERN, das Richtlinien und Kultur festlegt; MAP, das Kontext und Risiken ermittelt; MEASURE, das sie testet und verfolgt; und MANAGE, das darauf reagiert. Sie umfassen 19 Kategorien und 72 Unterkategorien.
  steps:
    - Richten Sie GOVERN einmal ein und wiederholen Sie die anderen drei für jedes System.
trustworthy:
  questions:
    - Was sind die Merkmale vertrauenswürdiger KI im NIST AI RMF?
    - sieben Merkmale vertrauenswürdiger KI
    - Welche Eigenschaften sollte ein gutes KI-System laut NIST haben?
  answer: "Das NIST AI RMF nennt sieben Merkmale: valide und zuverlässig; betriebssicher; angriffssicher und widerstandsfähig; rechenschaftspflichtig und transparent; erklärbar und interpretierbar; datenschutzfreundlich; und fair, mit beherrschten schädlichen Verzerrungen. Sie können in Konflikt geraten und sind im Kontext abzuwägen."
  steps:
    - Dokumentieren Sie die Abwägungen für jedes System.
start:
  questions:
    - Wie setzen wir das NIST AI RMF um?
    - AI RMF erste Schritte
    - Ich soll uns am KI-Rahmenwerk des NIST ausrichten. Wo fange ich an?
  answer: Benennen Sie zur Umsetzung des NIST AI RMF eine verantwortliche Führungskraft, beschließen Sie eine Richtlinie und listen Sie Ihre KI-Systeme auf. Führen Sie dann das riskanteste System durch MAP, MEASURE und MANAGE, bevor Sie den Prozess auf die übrigen ausweiten.
  steps:
    - Wählen Sie passende Maßnahmen aus dem Playbook des NIST.
versus-iso:
  questions:
    - Was ist der Unterschied zwischen dem NIST AI RMF und ISO 42001?
    - NIST AI RMF vs. ISO 42001
    - Sollen wir dem amerikanischen KI-Rahmenwerk folgen oder das ISO-Zertifikat für KI machen?
  answer: Das NIST AI RMF ist ein kostenloser, flexibler Leitfaden ohne Zertifizierung, während ISO 42001 auditierbare Anforderungen an ein Managementsystem stellt und zu einem Zertifikat führt. Beide ergänzen sich gut; wählen Sie ISO 42001, wenn Kunden einen unabhängigen Nachweis wollen.
  steps:
    - Ordnen Sie einen einzigen Katalog von KI-Maßnahmen beiden zu.
versus-ai-act:
  questions:
    - Erfüllen wir die KI-Verordnung der EU, wenn wir dem NIST AI RMF folgen?
    - reicht NIST AI RMF für AI Act?
    - Wir nutzen das amerikanische KI-Rahmenwerk. Ist das europäische KI-Gesetz damit erledigt?
  answer: Das NIST AI RMF ist ein freiwilliger Leitfaden und begründet keine Vermutung der Konformität mit der KI-Verordnung der EU. Die Risikoarbeit lässt sich weiterverwenden, doch die Verordnung ergänzt bindende Verbote, Einstufungen, Offenlegungen und die Konformitätsbewertung.
  steps:
    - Stufen Sie jedes System gesondert nach der Verordnung ein.
genai-profile:
  questions:
    - Was ist das Generative AI Profile des NIST?
    - NIST AI 600-1 LLM-Risiken
    - Was bietet das NIST für Chatbots und andere KI, die Inhalte erzeugt?
  answer: NIST AI 600-1 vom Juli 2024 wendet das AI RMF auf generative KI an. Es beschreibt 12 Risiken, darunter Konfabulation, Datenschutz, Informationssicherheit und geistiges Eigentum, und schlägt dafür freiwillige Maßnahmen vor.
  steps:
    - Prüfen Sie jede generative Nutzung auf diese Risiken.
playbook:
  questions:
    - Was ist das Playbook zum NIST AI RMF?
  answer: Das Playbook zum NIST AI RMF ist ein kostenloser Onlinebegleiter, der für jede Unterkategorie Maßnahmen, Dokumentationsfragen und Quellen vorschlägt. Es ist freiwillig und keine Checkliste.
  steps:
    - Wählen Sie die Maßnahmen aus, die zu Ihren Systemen passen.
