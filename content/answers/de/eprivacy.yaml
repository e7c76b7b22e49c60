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
abandoned-cart:
  questions:
    - Sind E-Mails zu abgebrochenen Warenkörben nach den ePrivacy-Regeln erlaubt?
  answer: E-Mails zu abgebrochenen Warenkörben sind Werbung und brauchen daher eine Einwilligung oder das Soft-Opt-in. Das britische Soft-Opt-in kann einen nicht abgeschlossenen Kauf abdecken, wenn eine Widerspruchsmöglichkeit angeboten wurde; in EU-Ländern, die einen abgeschlossenen Verkauf voraussetzen, etwa Deutschland, ist bei Neukunden eine Einwilligung nötig.
  steps:
    - Zeigen Sie die Auswahl zur Werbung neben dem E-Mail-Feld an.
appointment-reminders:
  questions:
    - Wann ist eine Terminerinnerung nach den ePrivacy-Regeln Werbung?
  answer: Eine neutrale Erinnerung an einen bereits gebuchten Termin ist eine Servicenachricht und braucht keine ePrivacy-Werbeeinwilligung, sondern nur eine Rechtsgrundlage und Information nach der DSGVO. Eine Aufforderung, eine neue Leistung zu buchen, oder eine Erinnerung mit Angeboten ist Werbung und braucht eine Einwilligung oder das Soft-Opt-in.
  steps:
    - Halten Sie Erinnerungen frei von Werbung und sensiblen Angaben.
b2b-germany:
  questions:
    - Braucht B2B-Kaltakquise per E-Mail in Deutschland eine Einwilligung?
  answer: "§ 7 des deutschen Gesetzes gegen den unlauteren Wettbewerb (UWG) verlangt für Werbe-E-Mails an Unternehmen wie an Verbraucher eine vorherige ausdrückliche Einwilligung, abgesehen von einer engen Ausnahme für Bestandskunden. Schon eine einzige E-Mail kann eine Abmahnung auslösen."
  steps:
    - Nutzen Sie für potenzielle Kunden in Deutschland Briefpost, Veranstaltungen oder Anmeldungen aus eigener Initiative.
call-recording:
  questions:
    - Wann darf ein Unternehmen nach der ePrivacy-Richtlinie Anrufe aufzeichnen?
  answer: Die ePrivacy-Richtlinie erlaubt die Aufzeichnung mit Einwilligung der Nutzer oder wenn nationales Recht sie zum Nachweis geschäftlicher Kommunikation gestattet. Die nationalen Regeln unterscheiden sich, und die DSGVO verlangt zudem eine Rechtsgrundlage und die Information der Anrufer.
  steps:
    - Kündigen Sie die Aufzeichnung und ihren Zweck an und prüfen Sie, ob das örtliche Recht eine Einwilligung verlangt.
consent-duration:
  questions:
    - Wie lange gilt eine Cookie-Einwilligung nach den ePrivacy-Regeln?
  answer: Die ePrivacy-Richtlinie legt für die Cookie-Einwilligung keine Dauer fest. Französische und irische Leitlinien nennen etwa sechs Monate, spanische höchstens 24 Monate; fragen Sie erneut, sobald sich Zwecke oder Partner ändern.
  steps:
    - Speichern Sie Ablehnungen ebenso lange wie Zustimmungen.
consent-or-pay:
  questions:
    - Ist „Consent or Pay“ nach den ePrivacy-Regeln rechtmäßig?
  answer: "„Consent or Pay“ wird im Einzelfall beurteilt: Mehrere Aufsichtsbehörden akzeptieren es bei fairem Preis und gleichwertigem Dienst. Der Europäische Datenschutzausschuss erklärte 2024, dass große Plattformen, die nur diese beiden Möglichkeiten bieten, in der Regel keine wirksame Einwilligung erhalten."
  steps:
    - Prüfen Sie die örtlichen Leitlinien und dokumentieren Sie, warum die Wahl freiwillig ist.
cookie-wall:
  questions:
    - Sind Cookie-Walls nach den ePrivacy-Regeln erlaubt?
  answer: Laut dem Europäischen Datenschutzausschuss ist eine Einwilligung nicht freiwillig, wenn der Zugang von der Annahme von Cookies abhängt. Manche nationalen Aufsichtsbehörden, etwa die französische, beurteilen Cookie-Walls im Einzelfall, wenn eine faire Alternative besteht.
  steps:
    - Bieten Sie einen Zugang ohne Tracking an.
email-pixels:
  questions:
    - Brauchen Tracking-Pixel in E-Mails nach der ePrivacy-Richtlinie eine Einwilligung?
  answer: Aufsichtsbehörden werten Tracking-Pixel in E-Mails als Zugriff auf das Endgerät im Sinne der ePrivacy-Richtlinie, sodass das Erfassen der Öffnungen einzelner Personen für Werbezwecke grundsätzlich eine Einwilligung braucht. Die Erlaubnis zum Versand der E-Mail deckt für sich allein kein Tracking ab.
  steps:
    - Fragen Sie bei der Anmeldung nach dem Tracking oder schalten Sie es ab.
embeds:
  questions:
    - Wie binden wir YouTube-Videos oder Karten nach den ePrivacy-Regeln ein?
  answer: Eingebettete Videos und Karten speichern oft schon beim Laden der Seite Kennungen, was eine ePrivacy-Einwilligung erfordert. Nutzen Sie einen Platzhalter, der dies erklärt und den Inhalt erst per Klick lädt; auch der erweiterte Datenschutzmodus von YouTube kann auf das Endgerät schreiben.
  steps:
    - Testen Sie, was jede Einbettung vor und nach einem Klick speichert.
review-requests:
  questions:
    - Gelten Bewertungsanfragen nach den ePrivacy-Regeln als Werbung?
  answer: Behandeln Sie eine Bewertungsanfrage per E-Mail oder SMS als Werbung, die eine Einwilligung oder das Soft-Opt-in für Bestandskunden braucht. Deutsche Gerichte sehen selbst Zufriedenheitsumfragen als Werbung an; manche Aufsichtsbehörden akzeptieren neutrale Befragungen, doch ein Gutschein oder eine Werbeaktion macht sie zu Werbung.
  steps:
    - Bieten Sie beim Kaufabschluss und in jeder Anfrage eine Widerspruchsmöglichkeit an.
tag-manager:
  questions:
    - Braucht der Google Tag Manager nach den ePrivacy-Regeln eine Einwilligung?
  answer: Alle nicht notwendigen Tags, die der Google Tag Manager auslöst, brauchen eine ePrivacy-Einwilligung. Ob der Container selbst vorher laden darf, ist umstritten, da er Google kontaktiert; ihn erst nach der Einwilligung zu laden, ist der vorsichtige Weg, besonders in Deutschland.
  steps:
    - Ordnen Sie jedes Tag einer Einwilligungskategorie zu und testen Sie eine Ablehnung.
unsubscribe-speed:
  questions:
    - Wie schnell muss eine Abmeldung nach den ePrivacy-Regeln umgesetzt werden?
  answer: Die ePrivacy-Richtlinie gewährt keine Schonfrist, und nach der DSGVO endet die Werbung, sobald eine Person widerspricht; hören Sie also so schnell wie möglich auf. Die oft genannten zehn Geschäftstage stammen aus dem US-Recht.
  steps:
    - Gleichen Sie Abmeldungen automatisch über alle Versandtools ab.
email-consent-expiry:
  questions:
    - Wie lange gilt eine Einwilligung in E-Mail-Werbung nach der ePrivacy-Richtlinie?
  answer: Die ePrivacy-Richtlinie sieht für die Werbeeinwilligung kein Ablaufdatum vor, doch laut Aufsichtsbehörden verblasst sie mit der Zeit und bei ausbleibendem Kontakt. Die französische Aufsichtsbehörde empfiehlt, Interessenten drei Jahre ab ihrer letzten Kontaktaufnahme zu speichern.
  steps:
    - Legen Sie eine Inaktivitätsfrist fest und entfernen Sie Kontakte, die sie überschreiten.
matomo:
  questions:
    - Darf Matomo nach den ePrivacy-Regeln ohne Einwilligung laufen?
  answer: Matomo darf nur dort ohne Einwilligung laufen, wo nationale Regeln die Reichweitenmessung ausnehmen, wie in Frankreich, und es ihren Bedingungen entsprechend konfiguriert ist. Eigenes Hosting allein begründet keine Ausnahme von der ePrivacy-Richtlinie.
  steps:
    - Wenden Sie die Ausnahmeeinstellungen des Anbieters an und prüfen Sie jedes Land, das Sie bedienen.
post:
  questions:
    - Erfasst die ePrivacy-Richtlinie Briefwerbung?
  answer: Die ePrivacy-Richtlinie erfasst wie die britischen PECR elektronische Werbung, nicht aber Briefpost. Post an namentlich genannte Personen fällt unter die DSGVO, die eine Rechtsgrundlage verlangt und ein uneingeschränktes Widerspruchsrecht gewährt.
  steps:
    - Gleichen Sie Aussendungen mit Ihren Widersprüchen und einer etwaigen nationalen Robinsonliste ab.
repermission:
  questions:
    - Dürfen wir nach den ePrivacy-Regeln Personen, die widersprochen haben, per E-Mail um eine Werbeeinwilligung bitten?
  answer: Aufsichtsbehörden werten eine E-Mail mit der Bitte um Werbeeinwilligung selbst als Werbung, sodass sie nicht an Personen gehen darf, die widersprochen haben. Das britische ICO verhängte 2017 wegen solcher Kampagnen Geldbußen gegen Flybe und Honda.
  steps:
    - Laden Sie auf Ihrer Website oder im Kundenkonto zur Anmeldung ein.
agency:
  questions:
    - Sind wir nach den ePrivacy-Regeln für Werbung verantwortlich, die eine Agentur für uns versendet?
  answer: Aufsichtsbehörden machen neben dem Absender auch das Unternehmen verantwortlich, das elektronische Werbung in Auftrag gibt. Die britischen PECR erfassen ausdrücklich jeden, der eine Nachricht veranlasst.
  steps:
    - Prüfen Sie vor der Kampagne die Einwilligungsnachweise der Agentur.
b2b-france:
  questions:
    - Welche Regeln gelten in Frankreich für B2B-Werbe-E-Mails?
  answer: Die französische Aufsichtsbehörde erlaubt Werbe-E-Mails an Berufstätige ohne Einwilligung, wenn die Nachricht ihren Beruf betrifft, sie über diese Nutzung ihrer Adresse informiert wurden und einfach widersprechen können.
  steps:
    - Sprechen Sie Empfänger nach Funktion an und bieten Sie in jeder Nachricht eine Widerspruchsmöglichkeit.
button-colours:
  questions:
    - Was werten ePrivacy-Aufsichtsbehörden als Dark Pattern in einem Cookie-Banner?
  answer: Aus Sicht der Aufsichtsbehörden untergraben versteckte oder kaum lesbare Ablehnungslinks, irreführende Formulierungen und zusätzliche Klicks zum Ablehnen die Cookie-Einwilligung. Farben sind nicht vorgeschrieben, doch beide Optionen sollten gleich leicht zu sehen und zu nutzen sein.
  steps:
    - Gestalten Sie Akzeptieren und Ablehnen gleich groß und gleich auffällig.
continue-without-accepting:
  questions:
    - Kann „Weiter ohne Zustimmung“ als Ablehnungsoption eines Cookie-Banners dienen?
  answer: Ein Bedienelement „Weiter ohne Zustimmung“ kann eine wirksame Cookie-Ablehnung sein, und die französische CNIL akzeptiert es, wenn es auf der ersten Ebene steht, gut sichtbar und so einfach wie das Akzeptieren ist. Ein blasser oder versteckter Link genügt nicht.
  steps:
    - Testen Sie, ob es alle nicht notwendigen Cookies blockiert.
free-account:
  questions:
    - Kann ein kostenloses Konto für das ePrivacy-Soft-Opt-in als Verkauf gelten?
  answer: Der Europäische Gerichtshof entschied in Inteligo Media (2025), dass ein kostenloses Konto, das zur Bewerbung eines kostenpflichtigen Abonnements angeboten wird, für das Soft-Opt-in als Verkauf gelten kann. Die übrigen Voraussetzungen gelten weiter, und nicht jede kostenlose Anmeldung genügt.
  steps:
    - Bieten Sie bei der Registrierung eine Widerspruchsmöglichkeit an und prüfen Sie das nationale Recht.
preference-cookies:
  questions:
    - Brauchen Cookies für die Spracheinstellung nach der ePrivacy-Richtlinie eine Einwilligung?
  answer: Aufsichtsbehörden sehen ein Cookie, das nur eine vom Nutzer gewählte Einstellung wie die Sprache speichert, grundsätzlich als von der ePrivacy-Einwilligung ausgenommen an. Es sollte nicht länger bestehen, als der Nutzer erwarten würde, und keinem anderen Zweck dienen.
  steps:
    - Setzen Sie es erst, wenn der Nutzer die Auswahl trifft.
refer-a-friend:
  questions:
    - Wie behandeln die ePrivacy-Regeln Empfehlungs-E-Mails an Freunde?
  answer: Eine Empfehlungs-E-Mail, die Sie senden oder veranlassen, ist Ihre Werbung, und ein Kunde kann für einen Freund keine ePrivacy-Einwilligung erteilen. Ein Code oder Link, den Kunden nach eigenem Belieben teilen, ist weniger riskant.
  steps:
    - Erheben Sie keine Adressen von Freunden.
soft-group:
  questions:
    - Kann sich eine Schwestergesellschaft nach der ePrivacy-Richtlinie auf unser Soft-Opt-in stützen?
  answer: Das Soft-Opt-in steht nur der juristischen Person zu, die die Daten erhoben hat, und nur für ihre eigenen Produkte. Konzerngesellschaften und Partner brauchen eine Einwilligung.
  steps:
    - Halten Sie die Kundenlisten der einzelnen Gesellschaften getrennt.
apps:
  questions:
    - Gilt die ePrivacy-Cookie-Regel für mobile Apps?
  answer: Die ePrivacy-Richtlinie erfasst jedes Endgerät eines Nutzers, sodass App-SDKs, die Kennungen speichern oder auslesen, eine Einwilligung brauchen, sofern sie nicht unbedingt erforderlich sind. Die Berechtigungsabfrage eines Betriebssystems allein halten Aufsichtsbehörden nicht für ausreichend.
  steps:
    - Starten Sie nicht notwendige SDKs erst nach der Einwilligung.
charity:
  questions:
    - Wann dürfen gemeinnützige Organisationen das Soft-Opt-in nach den PECR nutzen?
  answer: Seit dem 5. Februar 2026 erlauben die britischen PECR einer gemeinnützigen Organisation, Nachrichten allein zur Förderung ihrer gemeinnützigen Zwecke an Personen zu senden, die ihre Daten bei einer Unterstützung oder Interessenbekundung angegeben haben. Sie muss bei der Erhebung und in jeder Nachricht eine Widerspruchsmöglichkeit anbieten.
  steps:
    - Aktualisieren Sie Ihre Formulare und wenden Sie es nur auf Daten an, die seit diesem Datum mit dieser Widerspruchsmöglichkeit erhoben wurden.
consent-mode:
  questions:
    - Ersetzt der Google Consent Mode nach den ePrivacy-Regeln ein Cookie-Banner?
  answer: Der Google Consent Mode gibt nur die Wahl eines Besuchers an die Tags von Google weiter; er holt keine Einwilligung ein. Sein erweiterter Modus sendet selbst nach einer Ablehnung Pings ohne Cookies, was seinerseits unter die ePrivacy-Regel zum Endgerätezugriff fallen kann.
  steps:
    - Nutzen Sie den Basismodus, wenn vor der Einwilligung nichts gesendet werden soll.
consent-per-channel:
  questions:
    - Deckt eine Einwilligung in E-Mail-Werbung nach den ePrivacy-Regeln auch SMS ab?
  answer: Eine Werbeeinwilligung muss für den bestimmten Fall erteilt sein, sodass die Zustimmung zu E-Mails nicht für SMS oder Anrufe gilt. SMS brauchen eine eigene Einwilligung oder das Soft-Opt-in für Bestandskunden mit einer bei Erhebung der Nummer angebotenen Widerspruchsmöglichkeit.
  steps:
    - Erfassen Sie Präferenzen je Kanal.
cookie-lifetime:
  questions:
    - Gibt es nach den ePrivacy-Regeln eine Höchstlaufzeit für Cookies?
  answer: Die ePrivacy-Richtlinie legt keine Höchstlaufzeit für Cookies fest; sie muss dem Zweck angemessen sein und offengelegt werden. Die oft genannten 13 Monate sind die Empfehlung der französischen CNIL für einwilligungsfreie Cookies zur Reichweitenmessung.
  steps:
    - Verkürzen Sie jede Laufzeit, die Sie nicht begründen können.
lead-magnet:
  questions:
    - Gilt der Download eines Whitepapers nach der ePrivacy-Richtlinie als Werbeeinwilligung?
  answer: Die Angabe einer Adresse für einen Download ist nach der ePrivacy-Richtlinie für sich allein keine Einwilligung in Werbung. Eine Einwilligung muss eine konkrete, informierte und aktive Entscheidung sein.
  steps:
    - Ergänzen Sie das Formular um ein gesondertes, nicht vorangekreuztes Kästchen.
live-calls:
  questions:
    - Ist telefonische Kaltakquise nach der ePrivacy-Richtlinie erlaubt?
  answer: Die ePrivacy-Richtlinie lässt jeden Mitgliedstaat für persönliche Werbeanrufe zwischen Opt-in und Opt-out wählen. Deutschland etwa verlangt die vorherige Einwilligung von Verbrauchern, während manche anderen Länder auf Sperrlisten setzen.
  steps:
    - Prüfen Sie vor dem Anruf die aktuelle Regel und Sperrliste jedes Landes.
newsletter-no-checkbox:
  questions:
    - Braucht ein reines Newsletter-Formular nach der DSGVO ein Einwilligungskästchen?
  answer: Ist das Abonnieren der einzige, klar genannte Zweck eines Formulars, sind die Eingabe einer Adresse und das Drücken der Schaltfläche eine eindeutige bestätigende Handlung nach der DSGVO, sodass kein Kästchen nötig ist. Eine gesonderte Auswahl ist nötig, wenn das Formular auch einem anderen Zweck dient.
  steps:
    - Sagen Sie, was Sie senden werden, verlinken Sie die Datenschutzerklärung und protokollieren Sie die Anmeldung.
other-technologies:
  questions:
    - Erfasst die ePrivacy-Cookie-Regel Local Storage und Fingerprinting?
  answer: Die ePrivacy-Richtlinie erfasst jedes Speichern oder Auslesen von Informationen auf einem Endgerät, gleich mit welcher Technik. Aufsichtsbehörden wenden sie auf Local Storage, Fingerprinting, Pixel und Tracking-Links an.
  steps:
    - Nehmen Sie diese in Ihr Tracker-Inventar und Ihr Banner auf.
push-marketing:
  questions:
    - Sollten wir nach den ePrivacy-Regeln eine Einwilligung für werbliche Push-Nachrichten einholen?
  answer: Werbliche Push-Nachrichten gelten nach den ePrivacy-Regeln grundsätzlich als elektronische Werbung oder Nutzung des Endgeräts; holen Sie daher vorher eine Einwilligung ein. Die allgemeine Benachrichtigungserlaubnis des Telefons ist möglicherweise nicht konkret genug, sofern Sie nicht erklärt haben, dass Angebote dazugehören.
  steps:
    - Bieten Sie einen eigenen Schalter für Werbebenachrichtigungen an.
separate-cookie-policy:
  questions:
    - Verlangen die ePrivacy-Regeln eine gesonderte Cookie-Richtlinie?
  answer: Die ePrivacy-Regeln verlangen vor der Einwilligung klare und umfassende Informationen über Cookies, aber kein gesondertes Dokument. Ein eigener Abschnitt der Datenschutzerklärung genügt, wenn das Banner direkt darauf verlinkt.
  steps:
    - Verlinken Sie vom Banner direkt auf die Cookie-Informationen.
server-side:
  questions:
    - Vermeidet serverseitiges Tracking die ePrivacy-Einwilligung?
  answer: Serverseitiges Tagging braucht weiterhin eine ePrivacy-Einwilligung, wenn es für Werbung auf Kennungen beruht, die auf dem Endgerät gespeichert oder daraus ausgelesen werden. Die Weitergabe der Daten braucht zudem eine Rechtsgrundlage nach der DSGVO.
  steps:
    - Sorgen Sie dafür, dass der Server die Wahl des Besuchers beachtet.
soft-no-optout:
  questions:
    - Dürfen wir das ePrivacy-Soft-Opt-in nutzen, wenn wir bei der Erhebung keine Widerspruchsmöglichkeit angeboten haben?
  answer: Das Soft-Opt-in verlangt eine klare Gelegenheit zur Ablehnung bei der Erhebung der Daten sowie in jeder Nachricht. Ein später ergänzter Abmeldelink heilt das Versäumnis nicht.
  steps:
    - Korrigieren Sie den Bestellvorgang und nutzen Sie die Ausnahme nur für Käufer, die den Hinweis gesehen haben.
soft-prospects:
  questions:
    - Erfasst das ePrivacy-Soft-Opt-in Personen, die nur ein Angebot angefragt haben?
  answer: Die britischen PECR erstrecken das Soft-Opt-in auf Verkaufsverhandlungen, etwa eine Angebotsanfrage. Die ePrivacy-Richtlinie spricht von Kunden und einem Verkauf, und viele EU-Länder verlangen einen abgeschlossenen.
  steps:
    - Bitten Sie Anfragende aus der EU im Formular um eine Einwilligung.
sole-traders:
  questions:
    - Behandeln die PECR Einzelunternehmer bei E-Mail-Werbung als Privatpersonen?
  answer: Die britischen PECR behandeln Einzelunternehmer und manche Personengesellschaften als individuelle Teilnehmer, sodass Werbe-E-Mails an sie eine Einwilligung oder das Soft-Opt-in brauchen.
  steps:
    - Prüfen Sie die Rechtsform und behandeln Sie unbekannte als Privatpersonen.
suppression:
  questions:
    - Dürfen wir nach den ePrivacy-Regeln eine Sperrliste führen?
  answer: Aufsichtsbehörden akzeptieren und erwarten grundsätzlich eine Sperrliste mit dem Minimum, das nötig ist, um Werbewidersprüche zu beachten. Sie darf für nichts anderes genutzt werden.
  steps:
    - Gleichen Sie jede Kampagne und jeden Import damit ab.
tps:
  questions:
    - Was verlangen die PECR für persönliche Werbeanrufe im Vereinigten Königreich?
  answer: Die britischen PECR verbieten persönliche Werbeanrufe bei allen, die widersprochen haben oder beim Telephone Preference Service oder seiner Unternehmensversion eingetragen sind, sofern sie Ihren Anrufen nicht zugestimmt haben. Sagen Sie, wer Sie sind, und zeigen Sie Ihre Nummer an; für Anrufe zu Altersvorsorge und Schadensregulierung gelten strengere Regeln.
  steps:
    - Gleichen Sie mit dem TPS, dem CTPS und Ihrer eigenen Sperrliste ab.
unsubscribe-login:
  questions:
    - Dürfen wir in Europa für die Abmeldung von Werbe-E-Mails ein Login verlangen?
  answer: Der Widerspruch gegen Werbung muss nach den ePrivacy-Regeln einfach und kostenlos sein, und nach der DSGVO ist der Widerruf der Einwilligung so einfach zu halten wie ihre Erteilung. Aufsichtsbehörden werten ein Pflicht-Login als Hindernis.
  steps:
    - Verwenden Sie einen Link, der ohne Passwort abmeldet.
