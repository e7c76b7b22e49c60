title: Datenschutzerklärung
description: Was dieser Dienst speichert, was er weitergibt und wie lange.
notice: Dies ist eine mit der Software gelieferte Vorlage. Der Betreiber sollte sie prüfen lassen und ersetzen, bevor er sich darauf stützt.
updated: '2025-10-23'
sections:
  - title: Wer verantwortlich ist
    text: Verantwortlicher ist der Betreiber dieses Dienstes. Bei einer Enterprise-Organisation ist diese Verantwortlicher und der Betreiber ihr Auftragsverarbeiter.
  - title: Was wir erheben
    text: Ihre Fragen, Antworten und Prüfberichte; Name und E-Mail-Adresse, wenn Sie ein Konto haben; Nutzungszahlen; und einen schlüsselbasierten Hash Ihrer Netzwerkadresse zur Durchsetzung von Limits. Eine Organisation kann außerdem Namen und weitere Angaben in ihre Register, Fragebögen und Listen der Lesebestätigungen eintragen.
  - title: Wozu wir es verwenden
    text: Um den Dienst gemäß unserem Vertrag mit Ihnen zu erbringen, und aus unserem berechtigten Interesse, ihn zu sichern und zu verbessern. Wir verkaufen Ihre Daten nicht und trainieren damit keine Modelle.
  - title: Externe Anbieter
    text: Hat der Betreiber ein Sprachmodell, eine Websuche oder einen Sprachdienst eingerichtet, geht Text erst dorthin, nachdem erkannte Identifikatoren ersetzt wurden. Die Erkennung kann einzelne übersehen. Jede Antwort zeigt, was den Server verlassen hat.
  - title: Spracheingabe
    text: Das Diktat läuft auf Ihrem Gerät, wenn der Browser das kann, sonst über den Transkriptionsdienst des Betreibers. Der Browser-Hersteller erhält das Audio nur mit Ihrer Zustimmung. Audio lässt sich nicht maskieren. Eine Stimme, die nicht auf Ihrem Gerät läuft, erhält maskierten Text.
  - title: Dokumente
    text: Ein zur Prüfung hochgeladenes Dokument wird im Arbeitsspeicher gelesen und nie gespeichert. Sein Bericht bleibt mit den zitierten Passagen beim Chat. Dokumente in der Bibliothek einer Organisation und Nachweise zu ihren Bewertungen werden verschlüsselt gespeichert, bis sie gelöscht werden.
  - title: Speicherdauer
    text: Chats bleiben bei Free {{freeHours}} Stunden nach der letzten Nachricht erhalten, bei Pro {{proDays}} Tage und bei Enterprise so lange, wie die Organisation festlegt. Nachweise menschlicher Prüfungen überdauern den Chat. Dieser Server speichert weder Rechnungen noch Kartendaten; der Betreiber bewahrt seine Abrechnungsunterlagen an anderer Stelle 7 Jahre auf. Gelöschte Daten verbleiben in verschlüsselten Sicherungen, bis diese ersetzt werden, standardmäßig nach sieben Tagen.
  - title: Sicherheit
    text: Ihr Text wird mit AES-256-GCM und einem Schlüssel Ihres Kontos oder Ihrer Organisation verschlüsselt. Jede Änderung wird in einem Audit-Protokoll vermerkt, das Manipulationen erkennbar macht und keinen Text enthält.
  - title: Menschliche Prüfung
    text: In einer Enterprise-Organisation kann ein Prüfer eine zurückgehaltene Frage und ihre Antwort lesen, wobei erkannte Identifikatoren maskiert sind. Ein externer Experte sieht sie nur nach einer Eskalation und wenn die Organisation dies erlaubt.
  - title: Cookies und Analyse
    text: Cookies halten Sie angemeldet und ordnen Ihre Chats Ihrem Browser zu. Einige Nutzungsereignisse werden ohne Nachrichtentext auf diesem Server gespeichert. Es gibt keine Skripte oder Tracker Dritter.
  - title: Ihre Rechte
    text: Sie können Auskunft, Berichtigung, Löschung, Einschränkung oder eine Kopie Ihrer Daten verlangen, der Nutzung widersprechen und sich bei Ihrer Datenschutzbehörde beschweren.
  - title: Kinder und Übermittlungen
    text: Der Dienst richtet sich nicht an Personen unter 18 Jahren. Daten bleiben dort, wo der Betreiber diesen Server betreibt, abgesehen von dem, was an die genannten Anbieter und an die Anbieter für Zahlung, E-Mail und Anmeldung geht, und dem, was Sie oder Ihre Organisation über die API oder einen KI-Assistenten abrufen.
  - title: Änderungen und Kontakt
    text: Änderungen erscheinen mit neuem Datum auf dieser Seite. Richten Sie Fragen und Anträge an den Betreiber dieses Dienstes.
