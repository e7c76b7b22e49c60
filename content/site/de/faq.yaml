title: Häufige Fragen
description: Wie es funktioniert, was es kostet und wie weit Sie sich darauf verlassen können.
sections:
  - id: technical
    title: Technik
    items:
      - title: Welche Dateien kann ich zur Prüfung hochladen?
        text: PDF-, DOCX- und TXT-Dateien bis {{fileMegabytes}} MB, mit bis zu {{freePages}} Seiten bei Free und {{proPages}} bei Pro. Gescannte Seiten werden per OCR gelesen.
      - title: Welche Sprachen kann ich verwenden?
        text: Englisch, Spanisch, Französisch, Portugiesisch, Deutsch, Chinesisch und Arabisch, per Text oder Stimme. Was nur auf Englisch vorliegt, ist gekennzeichnet.
      - title: Wie nutze ich die Sprachfunktion?
        text: Schalten Sie in den Chat-Einstellungen den erweiterten Modus ein, dann Spracheingabe oder Sprachausgabe. Das Diktat erfordert einen geeigneten Browser.
      - title: Können wir es auf unserem eigenen Server betreiben?
        text: Ja. Es läuft auf einem Rechner ohne API-Schlüssel und kann PostgreSQL und Ihr eigenes Sprachmodell nutzen.
      - title: Ich habe mein Passwort vergessen. Was nun?
        text: Wählen Sie auf der Anmeldeseite „Passwort vergessen?“, dann erhalten Sie einen Link per E-Mail. Versendet dieser Server keine E-Mails, bitten Sie Ihren Administrator um einen Link. Das Zurücksetzen meldet Sie überall ab; die Zwei-Faktor-Anmeldung bleibt bestehen.
      - title: Warum kann ich mich nicht anmelden?
        text: Geben Sie bei der Zwei-Faktor-Anmeldung die sechs Ziffern aus Ihrer Authenticator-App oder einen Ihrer zehn Wiederherstellungscodes ein; jeder Code gilt einmal. Haben Sie beides verloren, kann der Betreiber des Servers den Authenticator entfernen. Warten Sie nach zehn Fehlversuchen eine Viertelstunde.
      - title: Wie exportiere oder lösche ich mein Konto?
        text: Melden Sie sich an, öffnen Sie die Einstellungen und wählen Sie unter „Ihre Daten“ „Exportieren oder löschen“. Das Löschen ist endgültig. Sind Sie der einzige Administrator einer Organisation, übergeben Sie diese Rolle zuerst oder löschen Sie die Organisation.
  - id: legal
    title: Rechtliches
    items:
      - title: Ist das Rechtsberatung?
        text: Nein. Es erklärt, was Normen und Gesetze sagen, und nennt die Klausel. Lassen Sie alles, wonach Sie handeln, fachkundig prüfen.
      - title: Wie lange werden meine Chats und Dokumente aufbewahrt?
        text: Chats bleiben bei Free {{freeHours}} Stunden nach der letzten Nachricht erhalten, bei Pro {{proDays}} Tage und bei Enterprise so lange, wie die Organisation festlegt. Ein geprüftes Dokument wird nie gespeichert; sein Bericht bleibt beim Chat. Dokumente in der Bibliothek einer Organisation und Nachweise zu ihren Bewertungen werden verschlüsselt gespeichert, bis sie gelöscht werden.
      - title: Werden meine personenbezogenen Daten an einen KI-Anbieter gesendet?
        text: Nur wenn der Betreiber einen eingerichtet hat, und dann werden erkannte Identifikatoren zuvor ersetzt. Die Erkennung kann einzelne übersehen. „Sicher ✓“ unter jeder Antwort zeigt genau, was gesendet wurde.
  - id: ai-accuracy
    title: Genauigkeit der KI
    items:
      - title: Wie genau sind die Antworten?
        text: Antworten sind vorab von einem Modell verfasst und nennen ihre Klauseln zum Nachprüfen oder weisen sich als übliche Praxis aus. Schreibt ein Sprachmodell, wird jede Klausel oder Zahl entfernt, die nicht in seinen Quellen steht. Fehler bleiben möglich.
      - title: Welche Standards werden abgedeckt?
        text: Abgedeckt sind {{standards}}.
      - title: Was geschieht, wenn eine Antwort riskant ist?
        text: Bei Enterprise muss ein menschlicher Prüfer eine Antwort mit hohem Risiko freigeben, bevor Sie sie sehen. Free und Pro haben keinen Prüfer; die Antwort kommt dort mit einer Warnung.
      - title: Bedeutet ein hohes Prüfergebnis, dass wir konform sind?
        text: Nein. Das Ergebnis beschreibt, was ein Dokument sagt, mit einem Zitat zu jeder Bewertung. Es belegt nicht, dass eine Maßnahme wirkt, und ist keine Zertifizierung.
  - id: pricing
    title: Preise
    items:
      - title: Was kostet es?
        text: Free ist kostenlos. Pro kostet {{proMonth}} pro Monat, jährlich gezahlt als {{proYear}}. Enterprise beginnt bei {{enterprisePrice}} pro Monat.
      - title: Was umfasst der Tarif Free?
        text: Monatlich {{freeQuestions}} Fragen und {{freeReviews}} Dokumentenprüfungen, mit Antworten von bis zu fünf Sätzen. Eine Registrierung ist nicht nötig.
      - title: Was umfasst Pro?
        text: Monatlich {{proQuestions}} Fragen und {{proReviews}} Prüfungen für einen Benutzer, mit vollständigen Antworten, Quellen, Folgefragen und Websuche, für {{proYear}} pro Jahr. Die Websuche funktioniert nur, wenn der Betreiber sie eingerichtet hat.
      - title: Was, wenn meine Fragen oder Prüfungen aufgebraucht sind?
        text: Kontingente erneuern sich monatlich und werden nicht übertragen. Bei Pro können Sie {{extraQuestions}} Fragen für {{extraQuestionsPrice}} oder {{extraReviews}} Prüfungen für {{extraReviewsPrice}} hinzukaufen, die bis zur Nutzung gelten.
      - title: Wie kündige oder ändere ich mein Abonnement?
        text: Melden Sie sich an und öffnen Sie die Abrechnung. Dort können Sie kündigen, Ihre Karte ändern und Rechnungen herunterladen.
  - id: enterprise
    title: Enterprise
    items:
      - title: Was umfasst Enterprise?
        text: Unbegrenzte Fragen, 12 KI-Manager, menschliche Prüfung riskanter Antworten, Single Sign-on und ein signiertes Audit-Protokoll, ab {{enterprisePrice}} pro Monat.
      - title: Wie funktionieren die Staffelpreise?
        text: Der Preis richtet sich nach Instanzen, also konfigurierten Einbettungen oder Abteilungen. Er reicht von {{enterprisePrice}} pro Monat für eine bis {{enterpriseTopPrice}} für zwölf oder mehr.
      - title: Wie lange dauert die Einführung?
        text: Die Software läuft in wenigen Minuten. Eine individuelle Einführung dauert 5 bis 12 Wochen, ein Pilot 30 bis 60 Tage. Beides sind Leistungen des Betreibers, die Zeiten sind Schätzungen.
