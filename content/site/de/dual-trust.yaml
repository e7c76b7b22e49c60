title: Dual Trust
description: Zwei Sicherungen. Technik prüft jede Antwort, und bei Enterprise entscheidet ein Mensch über die riskanten.
sections:
  - id: components
    title: Sieben Komponenten
    items:
      - tag: NE-01 NERSE
        title: Findet personenbezogene Daten
        text: Namen, Anschriften, Kontaktdaten und Ausweisnummern, in sieben Sprachen.
      - tag: NT-02 NTSA
        title: Ersetzt sie durch Platzhalter
        text: Die echten Werte bleiben auf diesem Server und werden in die Antwort wieder eingesetzt.
      - tag: NG-03 NGRH
        title: Bewacht den einzigen Ausgang
        text: Nur maskierter Text kann einen Anbieter erreichen. Scheitert die Maskierung, wird nichts gesendet.
      - tag: NF-04 NAIFE
        title: Prüft die Antwort
        text: Unbelegte Klauseln und Zahlen werden entfernt, und das Risiko wird bewertet.
      - tag: NH-05 NSCM
        title: Hält sie für Menschen zurück
        text: Eine riskante Antwort wartet auf Ihren Prüfer und bei Bedarf auf einen Experten.
      - tag: NS-06 EBOSC
        title: Verschlüsselt je Organisation
        text: AES-256-GCM, mit einem Schlüssel, der beim Löschen der Organisation vernichtet wird.
      - tag: NA-07 EACL
        title: Verkettet das Audit-Protokoll
        text: Jeder Eintrag ist per Hash mit dem vorigen verbunden, und die Kette ist signiert.
  - id: risks
    title: Risiken, die es verringert
    items:
      - title: Personenbezogene Daten erreichen einen Anbieter
        text: Erkannte Identifikatoren werden zuvor ersetzt, und Sie sehen, was gesendet wurde. Die Erkennung kann einzelne übersehen.
      - title: Erfundene Quellenangaben
        text: Eine Klausel, die nicht unter den Quellen war, erreicht Sie nie.
      - title: Handeln nach einer riskanten Antwort
        text: Vorfälle, Streitfälle und Entscheidungen über Personen warten bei Enterprise auf einen Prüfer und tragen in den anderen Tarifen eine Warnung. Die Erkennung kann einzelne übersehen.
  - id: industries
    title: Branchen
    items:
      - title: Gesundheitswesen
        text: Fragen zu HIPAA und DSGVO, ohne erkannte Patientenangaben an einen Anbieter zu senden.
      - title: Finanzdienstleistungen
        text: DORA, SOX und PCI DSS, mit Nachweis, wer was freigegeben hat.
      - title: Industrie und Technologie
        text: ISO-Managementsysteme, SOC 2, NIS2 und die KI-Verordnung der EU.
  - id: standards
    title: Mit Blick auf ISO-Normen entwickelt
    text: Diese Funktionen unterstützen Ihr eigenes Managementsystem. Sie sind keine Zertifikate.
    items:
      - tag: ISO 27001
        title: Informationssicherheit
        text: Rollenbasierter Zugriff, Verschlüsselung und ein geschütztes Protokoll.
      - tag: ISO 42001
        title: KI-Management
        text: Menschliche Aufsicht, nachvollziehbare Quellen und Entscheidungsnachweise.
      - tag: ISO 9001
        title: Qualitätsmanagement
        text: Prüfung vor der Freigabe und gemessene Prüfzeiten.
