title: Enterprise
description: Zwölf KI-Manager für Ihre gesamte Organisation, mit menschlicher Kontrolle überall dort, wo das Risiko hoch ist.
sections:
  - id: deployment
    title: Betrieb nach Ihrer Wahl
    text: Hosting und Einführung sind Leistungen des Betreibers, die Zeiten sind Schätzungen. Single Sign-on steht je Installation einer Organisation zur Verfügung.
    items:
      - title: Gehostet
        text: Der Betreiber übernimmt den Betrieb. Ihre Organisation hat einen eigenen Schlüssel, und die Datenbank selbst trennt ihre Daten von allen anderen.
      - title: In Ihrem Haus
        text: Betreiben Sie es auf eigenen Servern ohne API-Schlüssel oder mit einem eigenen Sprachmodell, sodass kein Text Ihr Netz verlässt.
      - title: Individuelle Einführung
        text: Eigene Regelwerke, Single Sign-on und Prüfregeln, eingerichtet in 5 bis 12 Wochen. Ziel ist, 40 bis 60 % der Zeit für Recherchen und Erstprüfungen zu sparen; ein Pilot zeigt Ihre Ersparnis.
  - id: managers
    title: Zwölf KI-Manager
    text: Jeder hat sein Fachgebiet, eigene Anweisungen und bevorzugte Quellen.
  - id: prices
    title: Staffelpreise
    text: Eine Instanz ist eine konfigurierte Einbettung oder Abteilung. Jeder Preis umfasst unbegrenzte Fragen und alle zwölf Manager. Support rund um die Uhr wird mit dem Betreiber vereinbart und ist nicht Teil der Software.
  - id: trust
    title: Dual Trust
    text: Die Technik maskiert personenbezogene Daten und prüft jede Antwort; über die riskanten entscheiden Menschen. Beides hinterlässt Nachweise, die ein Auditor überprüfen kann.
