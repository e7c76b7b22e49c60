what-is:
  questions:
    - Was ist die ePrivacy-Richtlinie?
    - eu cookie-gesetz erklärt
    - Welches europäische Gesetz steckt hinter all den Pop-ups auf Websites, und was regelt es?
  answer: Die ePrivacy-Richtlinie (2002/58/EG) ist das EU-Gesetz zu Cookies, elektronischer Werbung und der Vertraulichkeit der Kommunikation. Sie gilt über das Recht des jeweiligen Mitgliedstaats, neben der DSGVO.
  steps:
    - Beginnen Sie mit den Trackern Ihrer Website und Ihren Werbeverteilern.
versus-gdpr:
  questions:
    - Wie verhält sich die ePrivacy-Richtlinie zur DSGVO?
    - eprivacy vs. dsgvo
    - Unseren Datenschutz haben wir erledigt. Warum gibt es noch ein Gesetz für Cookies und Mailings?
  answer: Die ePrivacy-Richtlinie bestimmt, wann Cookies und elektronische Werbung eine Einwilligung brauchen, und ihre speziellen Regeln gehen vor. Die DSGVO definiert die wirksame Einwilligung und regelt die personenbezogenen Daten, die Sie dann nutzen; meist gelten also beide.
  steps:
    - Prüfen Sie zuerst die ePrivacy-Regel und dann Ihre Rechtsgrundlage nach der DSGVO.
pecr:
  questions:
    - Was ist PECR?
    - pecr Bedeutung uk
    - Welche britischen Regeln gelten für Cookies, Werbe-E-Mails und Verkaufsanrufe?
  answer: PECR, die Privacy and Electronic Communications Regulations 2003, sind das britische Gesetz zu Cookies und zu Werbung per E-Mail, SMS und Telefon. Sie entstanden als britische Fassung der ePrivacy-Richtlinie, haben den Brexit überdauert und werden vom ICO neben der UK GDPR durchgesetzt.
  steps:
    - Prüfen Sie britische Kampagnen und Cookies anhand der PECR-Leitlinien des ICO.
banner-always:
  questions:
    - Braucht nach der ePrivacy-Richtlinie jede Website ein Cookie-Banner?
    - Cookie-Banner nötig bei nur notwendigen Cookies?
    - Unsere Website nutzt nur ein Login-Cookie und trackt niemanden. Müssen wir ein Pop-up anzeigen?
  answer: Die ePrivacy-Richtlinie verlangt keine Einwilligung für Cookies, die für einen vom Nutzer gewünschten Dienst unbedingt erforderlich sind; eine Website, die nur solche nutzt, braucht daher kein Banner. Aufsichtsbehörden empfehlen dennoch, sie zu beschreiben.
  steps:
    - Scannen Sie die Website, um sicherzugehen, dass Plug-ins nichts anderes setzen.
cookie-rule:
  questions:
    - Welche Cookies brauchen nach der ePrivacy-Richtlinie eine Einwilligung?
    - wann ist Cookie-Einwilligung nötig
    - Woran erkenne ich, was auf unserer Website die Erlaubnis des Besuchers braucht?
  answer: Nach der ePrivacy-Richtlinie braucht jedes Cookie und jede ähnliche Technik eine vorherige Einwilligung, außer sie dient allein der Übertragung einer Nachricht oder ist für einen vom Nutzer ausdrücklich gewünschten Dienst unbedingt erforderlich.
  steps:
    - Listen Sie jedes Cookie mit seinem Zweck auf und wenden Sie dann diesen Maßstab an.
strictly-necessary:
  questions:
    - Was gilt nach der ePrivacy-Richtlinie als unbedingt erforderliches Cookie?
    - technisch notwendige Cookies Beispiele
    - Das Marketing sagt, alle unsere Cookies seien fürs Geschäft unverzichtbar. Welche sind es wirklich?
  answer: Ein Cookie ist unbedingt erforderlich, wenn der vom Nutzer gewünschte Dienst ohne es nicht funktionieren kann; dass es Ihrem Geschäft nützt, genügt nicht. Aufsichtsbehörden akzeptieren Cookies für Login, Warenkorb, Sicherheit, Lastverteilung und die Speicherung der Einwilligungsentscheidung.
  steps:
    - Notieren Sie für jedes ausgenommene Cookie, was ohne es nicht funktionieren würde.
before-consent:
  questions:
    - Dürfen Werbe-Cookies nach der ePrivacy-Richtlinie vor der Einwilligung geladen werden?
    - Werbe-Tags vor Klick aufs Banner auslösen?
    - Unsere Tracker starten beim Öffnen der Seite, während das Pop-up noch zu sehen ist. Ist das in Ordnung?
  answer: Die ePrivacy-Richtlinie verlangt eine Einwilligung, bevor ein nicht ausgenommenes Cookie gesetzt oder gelesen wird. Wer das Banner ignoriert oder schließt, hat nicht eingewilligt.
  steps:
    - Öffnen Sie die Website in einem frischen Browser und prüfen Sie, was vor dem Klick lädt.
reject-button:
  questions:
    - Braucht ein Cookie-Banner nach den ePrivacy-Regeln einen Ablehnen-Button?
    - Alle ablehnen auf erster Ebene
    - Unser Pop-up zeigt nur Akzeptieren und Einstellungen. Wie sehen die Behörden das?
  answer: Die meisten EU-Aufsichtsbehörden und das britische ICO erwarten, dass das Ablehnen von Cookies so leicht ist wie das Akzeptieren, mit einer Ablehnoption auf derselben Ebene wie der Akzeptieren-Button. Die ePrivacy-Richtlinie selbst schreibt keine Gestaltung vor.
  steps:
    - Platzieren Sie in der ersten Ansicht Alle ablehnen neben Alle akzeptieren.
pre-ticked:
  questions:
    - Sind vorangekreuzte Cookie-Kästchen nach der ePrivacy-Richtlinie wirksam?
    - Cookie-Schalter standardmäßig an ok?
    - Darf der Werbeschalter in unserem Pop-up von Anfang an eingeschaltet sein?
  answer: Die Cookie-Einwilligung nach der ePrivacy-Richtlinie erfordert eine aktive Handlung. Der Europäische Gerichtshof hat in Planet49 (2019) entschieden, dass ein vorangekreuztes Kästchen keine Einwilligung ist.
  steps:
    - Stellen Sie jede optionale Kategorie auf aus.
implied-consent:
  questions:
    - Gilt Weitersurfen nach der ePrivacy-Richtlinie als Cookie-Einwilligung?
    - Scrollen gleich Cookie-Einwilligung?
    - In unserem Hinweis steht, dass man mit der Nutzung der Website Cookies akzeptiert. Reicht das?
  answer: Die Cookie-Einwilligung muss den DSGVO-Maßstab einer eindeutigen bestätigenden Handlung erfüllen. Aufsichtsbehörden akzeptieren weder Scrollen noch Weitersurfen oder ein reines Hinweisbanner.
  steps:
    - Ersetzen Sie den Hinweis durch eine Wahl zwischen Akzeptieren und Ablehnen.
legitimate-interest:
  questions:
    - Können berechtigte Interessen nach der ePrivacy-Richtlinie die Cookie-Einwilligung ersetzen?
    - berechtigtes Interesse für Tracking-Cookies?
    - Dürfen wir Werbe-Cookies ohne Nachfrage setzen, weil wir einen guten geschäftlichen Grund haben?
  answer: Die ePrivacy-Richtlinie bietet für das Speichern oder Auslesen von Informationen auf einem Gerät nur die Einwilligung oder ihre zwei engen Ausnahmen. Die DSGVO-Rechtsgrundlage der berechtigten Interessen ist keine Alternative.
  steps:
    - Entfernen Sie Schalter für berechtigte Interessen, die Cookies setzen.
withdraw:
  questions:
    - Müssen Nutzer ihre Cookie-Einwilligung nach der ePrivacy-Richtlinie widerrufen können?
    - Widerruf Cookie-Einwilligung Pflicht?
    - Sobald jemand akzeptiert, ist unser Pop-up für immer weg. Brauchen wir eine Möglichkeit, es sich anders zu überlegen?
  answer: Nutzer müssen die Cookie-Einwilligung jederzeit so leicht widerrufen können, wie sie sie erteilt haben. Üblich ist ein dauerhafter Link oder ein Symbol zu den Cookie-Einstellungen.
  steps:
    - Fügen Sie auf jeder Seite einen Link zu den Einstellungen ein und testen Sie, ob die Tags stoppen.
cookie-notice:
  questions:
    - Was muss nach der ePrivacy-Richtlinie in einem Cookie-Hinweis stehen?
    - Cookie-Richtlinie Inhalt
    - Ich schreibe die Seite, die unsere Cookies erklärt. Was gehört darauf?
  answer: Die ePrivacy-Richtlinie verlangt vor der Cookie-Einwilligung klare und vollständige Informationen, auch zu den Zwecken. Gerichte und Aufsichtsbehörden erwarten zudem Angaben dazu, wer die Cookies setzt, wie lange sie bestehen, ob Dritte Zugriff haben und wie man widerruft.
  steps:
    - Veröffentlichen Sie eine Cookie-Tabelle und verlinken Sie sie im Banner.
google-analytics:
  questions:
    - Braucht Google Analytics in der Standardkonfiguration nach der ePrivacy-Richtlinie eine Einwilligung?
    - GA4-Cookies in eu einwilligungspflichtig?
    - Wir nutzen auf unserer europäischen Website die übliche Besucherstatistik von Google. Müssen wir vorher fragen?
  answer: Google Analytics setzt und liest Cookies, die nicht unbedingt erforderlich sind, und braucht daher in der Standardkonfiguration nach der ePrivacy-Richtlinie eine vorherige Einwilligung. Das Maskieren von IP-Adressen ändert daran nichts.
  steps:
    - Laden Sie das Tag erst, wenn der Besucher der Analyse zugestimmt hat.
analytics-exemption:
  questions:
    - Wann sind Analyse-Cookies von der ePrivacy-Einwilligung ausgenommen?
    - Ausnahme Reichweitenmessung cnil
    - Wie können wir europäische Besucher zählen, ohne jeden einzelnen zu fragen?
  answer: Die ePrivacy-Richtlinie kennt keine Ausnahme für Analysen, doch einige Länder, darunter Frankreich, Spanien und die Niederlande, erlauben eine begrenzte Reichweitenmessung ohne Einwilligung. Sie darf typischerweise nur Statistiken für die Website selbst erzeugen, ohne websiteübergreifendes Tracking oder Weiterverwendung durch den Anbieter.
  steps:
    - Prüfen Sie die Bedingungen jedes Landes und dokumentieren Sie Ihre Konfiguration.
uk-analytics:
  questions:
    - Wann sind Analyse-Cookies nach PECR von der Einwilligung ausgenommen?
    - uk Analyse-Cookies Ausnahme DUAA
    - Unsere Website ist rein britisch. Was müssen wir tun, um Besucher ohne Opt-in zu zählen?
  answer: Seit dem 5. Februar 2026 nehmen die britischen PECR Cookies aus, die allein Statistiken zur Verbesserung Ihres Dienstes dienen, wenn Sie sie klar erläutern und eine einfache, kostenlose Widerspruchsmöglichkeit bieten. Die Daten dürfen nur zur Unterstützung dieser Verbesserungen weitergegeben werden; Werbung braucht weiterhin eine Einwilligung.
  steps:
    - Vergewissern Sie sich, dass Ihr Anbieter die Daten nicht für eigene Zwecke nutzt.
cookieless:
  questions:
    - Brauchen Analysetools ohne Cookies nach der ePrivacy-Richtlinie eine Einwilligung?
    - plausible fathom Einwilligung nötig
    - Unser Statistiktool nutzt angeblich keine Cookies. Können wir das Pop-up weglassen?
  answer: Tools ohne Cookies wie Plausible oder Fathom bergen weniger Risiko, fallen aber nicht automatisch aus der ePrivacy-Richtlinie heraus. Die Leitlinien des Europäischen Datenschutzausschusses werten Skripte, die ein Gerät zum Senden von Informationen veranlassen, als Zugriff; die Antwort hängt daher von der Konfiguration und nationalen Ausnahmen ab.
  steps:
    - Dokumentieren Sie, was das Skript ausliest, und prüfen Sie die Position Ihrer Aufsichtsbehörde.
ad-pixels:
  questions:
    - Braucht das Meta-Pixel nach der ePrivacy-Richtlinie eine Einwilligung?
    - linkedin tiktok google ads Pixel Einwilligung nötig?
    - Wir wollen Europäern, die unseren Shop besucht haben, Werbung zeigen. Müssen wir fragen, bevor wir sie markieren?
  answer: Werbe-, Retargeting- und Conversion-Pixel speichern oder lesen Informationen auf dem Gerät und sind nicht unbedingt erforderlich; die ePrivacy-Richtlinie verlangt daher eine vorherige Einwilligung.
  steps:
    - Blockieren Sie sie, bis der Besucher Werbung akzeptiert.
email-consent:
  questions:
    - Wann brauchen Werbe-E-Mails nach der ePrivacy-Richtlinie eine Einwilligung?
    - E-Mail-Marketing Einwilligung Regeln eu
    - Wir wollen in Europa einen Newsletter starten. An wen dürfen wir ihn schicken?
  answer: Werbe-E-Mails an natürliche Personen brauchen nach der ePrivacy-Richtlinie eine vorherige Einwilligung. Die Ausnahme ist das Soft-Opt-in für eigene ähnliche Produkte gegenüber Kunden, denen eine Widerspruchsmöglichkeit angeboten wurde.
  steps:
    - Teilen Sie Ihren Verteiler in Abonnenten, Kunden und alle übrigen ein.
email-legitimate-interest:
  questions:
    - Können berechtigte Interessen nach der ePrivacy-Richtlinie die Einwilligung für Werbe-E-Mails an Verbraucher ersetzen?
    - reicht berechtigtes Interesse für Kaltakquise per E-Mail an Verbraucher?
    - Dürfen wir Privatleuten, die nie mit uns zu tun hatten, Angebote mailen, weil Werbung ein legitimes Geschäftsziel ist?
  answer: Wo die ePrivacy-Richtlinie für Werbe-E-Mails eine Einwilligung verlangt, kann die DSGVO-Rechtsgrundlage der berechtigten Interessen sie nicht ersetzen. Nur das Soft-Opt-in für Bestandskunden kommt ohne Einwilligung aus.
  steps:
    - Holen Sie vor dem Versand Opt-ins ein.
double-opt-in:
  questions:
    - Verlangt die ePrivacy-Richtlinie ein Double-Opt-in?
    - Double-Opt-in nach eu-Recht Pflicht?
    - Sagt die EU-Regel selbst, dass Abonnenten auf einen Bestätigungslink klicken müssen?
  answer: Die ePrivacy-Richtlinie verlangt eine Einwilligung, die Sie nachweisen können, schreibt aber keine Bestätigungs-E-Mail vor. Double-Opt-in ist der übliche Nachweis, und deutsche Gerichte erwarten es in der Praxis.
  steps:
    - Nutzen Sie für Deutschland Double-Opt-in, ohne Werbung in der Bestätigung.
bought-lists:
  questions:
    - Dürfen wir nach der ePrivacy-Richtlinie eine gekaufte Liste anmailen?
    - gekaufte E-Mail-Adressen legal
    - Ein Adresshändler bietet 50.000 Verbraucheradressen mit Opt-in an. Wann wären die nutzbar?
  answer: Eine gekaufte Liste natürlicher Personen darf nur angemailt werden, wenn jede Person wirksam in Ihre Werbung eingewilligt hat, was nach Auffassung der Aufsichtsbehörden voraussetzt, dass Sie namentlich genannt wurden. Das Soft-Opt-in deckt gekaufte Listen nie ab.
  steps:
    - Lassen Sie sich vor dem Kauf Einwilligungstext und Nachweise zeigen.
unsubscribe:
  questions:
    - Muss nach der ePrivacy-Richtlinie jede Werbe-E-Mail eine Abmeldemöglichkeit bieten?
    - Abmeldemöglichkeit Pflicht?
    - Alle haben sich freiwillig angemeldet. Brauchen wir trotzdem in jedem Newsletter eine Möglichkeit zum Austragen?
  answer: Die ePrivacy-Richtlinie verlangt in jeder Werbe-E-Mail eine gültige Adresse, über die sich weitere Nachrichten stoppen lassen, und verbietet zu verschleiern, in wessen Auftrag sie gesendet wird.
  steps:
    - Fügen Sie einen Abmeldelink ein, der ohne Login funktioniert.
service-messages:
  questions:
    - Brauchen reine Transaktions-E-Mails nach der ePrivacy-Richtlinie eine Werbeeinwilligung?
    - braucht Bestellbestätigung Opt-in?
    - Brauchen wir eine Erlaubnis, um einen Passwort-Reset oder eine Versandinfo zu schicken?
  answer: Die Einwilligungsregel der ePrivacy-Richtlinie erfasst Direktwerbung, nicht rein administrative Nachrichten wie Belege oder Sicherheitswarnungen. Aufsichtsbehörden behandeln eine Servicenachricht als Werbung, sobald sie Werbliches enthält.
  steps:
    - Halten Sie Angebote aus den Vorlagen für Servicenachrichten heraus.
soft-opt-in:
  questions:
    - Was ist das Soft-Opt-in nach der ePrivacy-Richtlinie?
    - Soft-Opt-in Bestandskundenwerbung Voraussetzungen
    - Wann dürfen wir früheren Käufern, die nie ein Häkchen gesetzt haben, Angebote mailen?
  answer: Mit dem Soft-Opt-in dürfen Sie Kunden ohne Einwilligung E-Mails oder SMS senden, wenn Sie deren Daten bei einem Verkauf erhalten haben, nur eigene ähnliche Produkte bewerben und bei der Erhebung sowie in jeder Nachricht einen kostenlosen, einfachen Widerspruch angeboten haben.
  steps:
    - Nehmen Sie die Widerspruchsmöglichkeit in Ihren Checkout auf und dokumentieren Sie, wer sie gesehen hat.
b2b-eu:
  questions:
    - Ist B2B-Kaltakquise per E-Mail nach der ePrivacy-Richtlinie erlaubt?
    - b2b Kaltakquise E-Mail legal europa
    - Unser Vertrieb will Führungskräfte europäischer Firmen anschreiben, die noch nie von uns gehört haben. Darf er das?
  answer: Die ePrivacy-Richtlinie überlässt Werbung gegenüber Unternehmen den einzelnen Mitgliedstaaten. Manche, etwa Deutschland, Österreich und Spanien, verlangen eine Einwilligung; andere, etwa Frankreich und Irland, erlauben sachbezogene geschäftliche E-Mails mit Widerspruchsmöglichkeit.
  steps:
    - Teilen Sie Interessenten nach Ländern auf und prüfen Sie die jeweilige Regel.
b2b-uk:
  questions:
    - Verlangen die PECR eine Einwilligung für Werbe-E-Mails an Kapitalgesellschaften?
    - Einwilligung nötig für E-Mails an britische Ltd?
    - Brauchen wir eine Erlaubnis, bevor wir jemandem bei einer britischen plc ein Angebot an die Dienstadresse schicken?
  answer: Die Einwilligungsregel der PECR für E-Mails gilt nicht für Unternehmen als Teilnehmer, etwa Kapitalgesellschaften und LLPs. Sie müssen sich dennoch zu erkennen geben und eine Abmeldeadresse nennen, und für namentliche Kontakte gilt die UK GDPR.
  steps:
    - Dokumentieren Sie eine Interessenabwägung und beachten Sie jeden Widerspruch.
sms:
  questions:
    - Gelten die ePrivacy-Regeln für E-Mail-Werbung auch für SMS?
    - SMS-Werbung gleiche Regeln wie E-Mail?
    - Wir würden Angebote gern per SMS statt per E-Mail schicken. Gelten dieselben Regeln zur Erlaubnis?
  answer: Die ePrivacy-Richtlinie zählt SMS zur elektronischen Post; sie brauchen daher eine Einwilligung oder das Soft-Opt-in, samt einer Möglichkeit, sie abzubestellen. Bei WhatsApp und ähnlichen Direktnachrichten sehen Aufsichtsbehörden das ebenso.
  steps:
    - Nennen Sie jeden Kanal, wenn Sie um Einwilligung bitten.
fines:
  questions:
    - Welche Bußgelder gibt es nach der ePrivacy-Richtlinie?
    - Cookie-Verstoß Bußgeld eu
    - Was könnte uns ein fehlerhaftes Cookie-Pop-up oder ein unerwünschtes Mailing in Europa kosten?
  answer: Die ePrivacy-Richtlinie überlässt Sanktionen den einzelnen Mitgliedstaaten, sodass der Höchstbetrag variiert. Frankreich hat gegen Google wegen der Cookie-Ablehnung 150 Millionen EUR verhängt, und für die anschließende Verarbeitung personenbezogener Daten können DSGVO-Geldbußen anfallen.
  steps:
    - Prüfen Sie die Sanktion in jedem Land, auf das Sie abzielen.
pecr-fines:
  questions:
    - Wie hoch ist das maximale Bußgeld nach PECR?
    - pecr Bußgeld noch 500.000 £
    - Wie hoch kann uns die britische Aufsicht für Spam oder Cookies bestrafen?
  answer: Die Höchstgeldbuße für Verstöße gegen die Cookie- und Werberegeln der PECR für Verhalten ab dem 5. Februar 2026 beträgt 17,5 Millionen £ oder 4 % des weltweiten Umsatzes; maßgeblich ist der höhere Betrag. Zuvor waren es 500.000 £.
  steps:
    - Aktualisieren Sie Ihr Risikoregister und prüfen Sie Ihre Werbeeinwilligungen erneut.
