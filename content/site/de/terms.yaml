title: Nutzungsbedingungen
description: Die Bedingungen, zu denen dieser Dienst angeboten wird.
notice: Dies ist eine mit der Software gelieferte Vorlage. Der Betreiber sollte sie prüfen lassen und ersetzen, bevor er sich darauf stützt.
updated: '2025-10-21'
sections:
  - title: Einleitung
    text: Diese Bedingungen sind ein Vertrag zwischen Ihnen und dem Betreiber dieses Dienstes. Mit der Nutzung nehmen Sie sie an. Sie müssen mindestens 18 Jahre alt sein.
  - title: Art des Dienstes
    text: Der Dienst gibt automatisierte Orientierung zu Normen und Gesetzen auf Grundlage modellverfasster Zusammenfassungen. Sie kann falsch oder veraltet sein und ist weder Rechtsberatung noch Audit oder Zertifizierung.
  - title: Tarife und Abrechnung
    text: Free umfasst monatlich {{freeQuestions}} Fragen und {{freeReviews}} Dokumentenprüfungen. Pro kostet {{proYear}} pro Jahr, im Voraus berechnet, und umfasst monatlich {{proQuestions}} Fragen und {{proReviews}} Prüfungen. Enterprise beginnt bei {{enterprisePrice}} pro Monat. Monatskontingente werden nicht übertragen. Preisänderungen werden 30 Tage vorher angekündigt.
  - title: Haftung
    text: Soweit gesetzlich zulässig, ist die Haftung des Betreibers auf die in den letzten 12 Monaten von Ihnen gezahlten Entgelte begrenzt, oder auf 100 $, wenn Sie nichts gezahlt haben. Entscheidungen aufgrund der Ergebnisse des Dienstes verantworten Sie selbst.
  - title: Datenschutz
    text: Chats bleiben bei Free {{freeHours}} Stunden nach der letzten Nachricht erhalten, bei Pro {{proDays}} Tage und bei Enterprise so lange, wie die Organisation festlegt. Ein zur Prüfung hochgeladenes Dokument wird nie gespeichert; sein Bericht bleibt beim Chat. Dokumente in der Bibliothek einer Organisation und Nachweise zu ihren Bewertungen werden verschlüsselt gespeichert, bis sie gelöscht werden. Näheres steht in der Datenschutzerklärung.
  - title: Zulässige Nutzung
    text: Nutzen Sie den Dienst nicht, um Gesetze zu brechen, Inhalte ohne Nutzungsrecht hochzuladen, an fremde Daten zu gelangen oder seine Limits zu umgehen.
  - title: Geistiges Eigentum
    text: Was Sie hochladen, bleibt Ihr Eigentum, und Sie dürfen die erhaltenen Antworten und Berichte nutzen. Normen bleiben Eigentum ihrer Herausgeber; der Dienst gewährt daran keine Lizenz.
  - title: Beendigung
    text: Sie können jederzeit aufhören. Der Betreiber kann ein Konto sperren, das gegen diese Bedingungen verstößt. Innerhalb von 30 Tagen nach Beendigung können Sie einen Export dessen verlangen, was nicht bereits nach den Aufbewahrungsfristen gelöscht wurde.
  - title: Änderungen
    text: Der Betreiber kann diese Bedingungen ändern und kündigt wesentliche Änderungen vor ihrem Inkrafttreten an.
  - title: Anwendbares Recht
    text: Es gilt das Recht am Geschäftssitz des Betreibers. Vor einem Gerichtsverfahren verhandeln beide Seiten 30 Tage nach Treu und Glauben.
  - title: Kontakt
    text: Richten Sie Fragen zu diesen Bedingungen an den Betreiber dieses Dienstes.
