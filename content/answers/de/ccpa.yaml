what-is-it:
  questions:
    - Was ist der CCPA?
    - california consumer privacy act erklärt
    - Ein Kunde redet ständig vom kalifornischen Datenschutzgesetz. Worum geht es da, einfach gesagt?
  answer: Der California Consumer Privacy Act (CCPA) gibt Einwohnern Kaliforniens das Recht auf Auskunft, Löschung und Berichtigung ihrer personenbezogenen Daten und auf Widerspruch gegen deren Verkauf oder Weitergabe. Er bindet in Kalifornien tätige gewinnorientierte Unternehmen, die eine Schwelle bei Umsatz, Datenmenge oder Einnahmen aus Datenverkauf überschreiten.
  steps:
    - Prüfen Sie, ob Sie eine der drei Schwellen erreichen.
thresholds:
  questions:
    - Für welche Unternehmen gilt der CCPA?
    - CCPA Anwendbarkeit Schwellenwerte
    - Wir haben einige Kunden in Kalifornien. Wie groß müssen wir sein, damit uns das dortige Datenschutzgesetz erfasst?
  answer: "Der CCPA erfasst in Kalifornien tätige gewinnorientierte Unternehmen, die eines dieser Kriterien erfüllen: jährlicher Bruttoumsatz über 25 Millionen USD (2025 inflationsbereinigt 26.625.000 USD); Kauf, Verkauf oder Weitergabe von Daten zu 100.000 oder mehr Verbrauchern oder Haushalten pro Jahr; oder mindestens die Hälfte des Umsatzes aus deren Verkauf oder Weitergabe."
  steps:
    - Dokumentieren Sie jeden Januar Ihren Stand zu jedem Kriterium.
    - "Schlagen Sie den aktuellen Umsatzwert nach: Die nächste Inflationsanpassung steht im Januar 2027 an."
every-business:
  questions:
    - Gilt der CCPA für jedes Unternehmen mit Kunden in Kalifornien?
    - CCPA Pflicht für alle Kleinunternehmen?
    - Wir sind ein Shop mit fünf Leuten und ein paar Hundert kalifornischen Käufern. Fallen wir allein deshalb unter das Datenschutzgesetz des Bundesstaats?
  answer: Ein kleines Unternehmen fällt im Allgemeinen nicht unter den CCPA, außer es überschreitet die Umsatzschwelle, kauft, verkauft oder teilt Daten zu 100.000 oder mehr Verbrauchern oder Haushalten pro Jahr oder erzielt die Hälfte seines Umsatzes mit Verkauf oder Weitergabe von Daten. Verbundene Unternehmen und Dienstleister erfasster Unternehmen können dennoch Pflichten haben.
  steps:
    - Prüfen Sie die drei Schwellen und Ihre Kundenverträge.
outside-california:
  questions:
    - Kann der CCPA für ein Unternehmen mit Sitz außerhalb Kaliforniens gelten?
    - kann CCPA für Nicht-US-Unternehmen gelten
    - Wir sitzen in London und verkaufen online an Leute in Los Angeles. Könnte uns das kalifornische Datenschutzgesetz treffen?
  answer: Der CCPA gilt für ein gewinnorientiertes Unternehmen, das in Kalifornien Geschäfte macht und eine Schwelle erreicht, gleich wo es sitzt. Ein Büro oder Personal im Bundesstaat ist nicht nötig.
  steps:
    - Prüfen Sie Ihre Umsätze in Kalifornien und Ihren Stand bei den Schwellen.
employees:
  questions:
    - Erfasst der CCPA Beschäftigtendaten?
    - gilt CCPA für Personal- und Bewerberdaten?
    - Wir unterliegen dem kalifornischen Datenschutzgesetz. Haben unsere eigenen Mitarbeiter in Sacramento danach auch Rechte?
  answer: Die Ausnahme des CCPA für Personaldaten endete am 1. Januar 2023. Beschäftigte, Bewerber und Auftragnehmer mit Wohnsitz in Kalifornien haben gegenüber einem erfassten Unternehmen dieselben Rechte wie dessen Kunden, einschließlich des Hinweises bei der Erhebung.
  steps:
    - Geben Sie Beschäftigten und Bewerbern in Kalifornien einen Datenschutzhinweis.
    - Beziehen Sie Personalsysteme in Ihr Antragsverfahren ein.
b2b:
  questions:
    - Erfasst der CCPA geschäftliche Kontaktdaten?
    - gilt CCPA für B2B-Kontakte?
    - Wir verkaufen nur an Firmen. Zählen die dienstlichen E-Mail-Adressen unserer kalifornischen Einkäufer nach dem Datenschutzgesetz des Bundesstaats?
  answer: Die B2B-Ausnahme des CCPA endete am 1. Januar 2023. Namen, dienstliche E-Mail-Adressen und andere Angaben zu Geschäftskontakten mit Wohnsitz in Kalifornien sind bei einem erfassten Unternehmen personenbezogene Daten.
  steps:
    - Nehmen Sie Ihr CRM und Ihre Lieferantenkontakte in Ihre Datenübersicht auf.
vs-cpra:
  questions:
    - Was ist der Unterschied zwischen CCPA und CPRA?
    - CCPA vs. CPRA
    - Ich sehe ständig zwei Abkürzungen für das kalifornische Datenschutzgesetz. Welches befolgen wir?
  answer: Der California Privacy Rights Act (CPRA) hat den CCPA zum 1. Januar 2023 geändert; es ist also nur ein Gesetz zu befolgen. Er brachte Rechte auf Berichtigung und auf Begrenzung der Nutzung sensibler Daten, ein Opt-out von der Weitergabe für Werbung, Speichergrenzen und eine eigene Aufsichtsbehörde.
  steps:
    - Aktualisieren Sie alle vor 2023 verfassten Hinweise und Verträge.
vs-gdpr:
  questions:
    - Wie unterscheidet sich der CCPA von der DSGVO?
    - CCPA vs. DSGVO
    - Wir kennen die europäischen Datenschutzregeln. Was ist in Kalifornien anders?
  answer: Die DSGVO gilt für Organisationen jeder Größe und verlangt für jede Nutzung personenbezogener Daten eine Rechtsgrundlage. Der CCPA erfasst nur gewinnorientierte Unternehmen oberhalb bestimmter Schwellen und setzt vor allem auf Information und Opt-outs von Verkauf oder Weitergabe; seine Geldbußen gelten je Verstoß und sind nicht an den Umsatz gekoppelt.
  steps:
    - Nutzen Sie Ihre Datenübersicht weiter und ergänzen Sie dann die kalifornischen Hinweise, Opt-outs und Vertragsklauseln.
gdpr-enough:
  questions:
    - Sind wir automatisch CCPA-konform, wenn wir die DSGVO einhalten?
    - reicht DSGVO-Konformität für CCPA?
    - Den europäischen Datenschutz haben wir schon komplett erledigt. Können wir davon ausgehen, dass Kalifornien abgedeckt ist?
  answer: "Die DSGVO-Umsetzung hilft, doch der CCPA stellt eigene Anforderungen: ein Opt-out von Verkauf oder Weitergabe, eine Begrenzung der Nutzung sensibler Daten, vorgeschriebene Inhalte der Datenschutzerklärung, festgelegte Antragswege und bestimmte Klauseln in Dienstleisterverträgen."
  steps:
    - Führen Sie eine Gap-Analyse für Website, Datenschutzerklärung und Dienstleisterverträge durch.
getting-started:
  questions:
    - Wie werden wir CCPA-konform?
    - CCPA Compliance Checkliste
    - Wir sind gerade groß genug für das kalifornische Datenschutzgesetz geworden. Wo fangen wir an?
  answer: Erfassen Sie für den CCPA Ihre Daten, veröffentlichen Sie eine Datenschutzerklärung und Hinweise bei der Erhebung, richten Sie Antragswege ein und bieten Sie Opt-outs an, wenn Sie Daten verkaufen oder weitergeben. Passen Sie dann Dienstleisterverträge an, legen Sie Speicherfristen fest, schulen Sie die Beschäftigten und sorgen Sie für angemessene Sicherheit.
  steps:
    - Beginnen Sie mit einem Scan der Werbe-Tags Ihrer Website.
    - Prüfen Sie, ob Sie Risikobeurteilungen oder ein Cybersicherheitsaudit brauchen.
personal-information:
  questions:
    - Was sind personenbezogene Daten nach dem CCPA?
    - CCPA personenbezogene Daten Definition
    - Für welche unserer Angaben über Kalifornier interessiert sich deren Datenschutzgesetz?
  answer: Personenbezogene Daten sind nach dem CCPA alles, was sich vernünftigerweise einem kalifornischen Verbraucher oder Haushalt zuordnen lässt, darunter Kontaktdaten, Online-Kennungen, Käufe, Browserverlauf, Standort und Schlussfolgerungen. Öffentlich zugängliche, de-identifizierte und aggregierte Informationen sind ausgenommen.
  steps:
    - Nehmen Sie Gerätekennungen und Profile in Ihre Datenübersicht auf.
sensitive:
  questions:
    - Was sind sensible personenbezogene Daten nach dem CCPA?
    - CCPA sensible Daten Kategorien
    - Welche Arten von Kundendaten sind in Kalifornien besonders geschützt?
  answer: Zu den sensiblen personenbezogenen Daten nach dem CCPA zählen amtliche Ausweisnummern, Kontozugangsdaten, der genaue Standort, rassische Herkunft, Aufenthaltsstatus, Religion, Gewerkschaftszugehörigkeit und Nachrichteninhalte sowie genetische, neuronale und biometrische Daten und Daten zu Gesundheit und Sexualleben.
  steps:
    - Markieren Sie diese Kategorien in Ihrer Datenübersicht und Ihren Hinweisen.
    - Behandeln Sie auch Daten von Personen, die bekanntermaßen unter 16 sind, als sensibel; die Ausführungsvorschriften von 2026 nehmen sie hinzu.
sale-meaning:
  questions:
    - Was gilt nach dem CCPA als Verkauf personenbezogener Daten?
    - CCPA Definition Verkauf
    - Wir tauschen Kundenlisten mit einem Partner in Kalifornien, ohne dass Geld fließt. Warum könnte das als Verkauf gelten?
  answer: Verkauf heißt nach dem CCPA, personenbezogene Daten gegen Geld oder einen anderen Gegenwert an Dritte offenzulegen; auch Datentausch und mit Daten bezahlte Gratisdienste können daher zählen. Die Offenlegung an einen Dienstleister unter einem konformen Vertrag ist kein Verkauf.
  steps:
    - Prüfen Sie, was Sie für jede Offenlegung im Gegenzug erhalten.
sharing-meaning:
  questions:
    - Was bedeutet Weitergabe (Sharing) nach dem CCPA?
    - CCPA Unterschied sell vs. share
    - Im kalifornischen Opt-out-Link steht sell or share. Was kommt durch das share hinzu?
  answer: Weitergabe heißt nach dem CCPA, personenbezogene Daten für kontextübergreifende verhaltensbasierte Werbung an Dritte offenzulegen, ob dafür bezahlt wird oder nicht. Das ist Werbung, die anhand der Aktivitäten einer Person auf Websites und in Diensten anderer Unternehmen ausgespielt wird; ein Verkauf setzt dagegen einen Gegenwert voraus.
  steps:
    - Listen Sie die Retargeting-Tags und Zielgruppen-Uploads auf, die Sie nutzen.
service-provider:
  questions:
    - Was ist nach dem CCPA der Unterschied zwischen Dienstleister und Drittem?
    - CCPA Service Provider vs. Third Party
    - Woran erkennen wir, welche unserer Anbieter nur für uns arbeiten und welche Kalifornien als externe Empfänger behandelt?
  answer: Ein Dienstleister (Service Provider) nach dem CCPA verarbeitet personenbezogene Daten in Ihrem Auftrag unter einem schriftlichen Vertrag, der Verkauf, Weitergabe oder Nutzung für andere Zwecke untersagt. Ein Empfänger ohne diese Beschränkungen ist im Allgemeinen ein Dritter, und die Offenlegung an ihn kann ein Verkauf oder eine Weitergabe sein.
  steps:
    - Stufen Sie jeden Anbieter nach seinem Vertrag und seiner tatsächlichen Datennutzung ein.
rights:
  questions:
    - Welche Rechte haben Verbraucher nach dem CCPA?
    - CCPA Verbraucherrechte Liste
    - Was können Leute in Kalifornien in Bezug auf ihre Daten von uns verlangen?
  answer: Nach dem CCPA können Einwohner Kaliforniens erfahren, was erhoben und offengelegt wird, es löschen oder berichtigen lassen, dem Verkauf oder der Weitergabe widersprechen und die Nutzung sensibler Daten begrenzen. Ein Unternehmen darf sie für die Ausübung dieser Rechte nicht benachteiligen.
  steps:
    - Beschreiben Sie jedes Recht in Ihrer Datenschutzerklärung und legen Sie dafür einen Ablauf fest.
response-deadline:
  questions:
    - Wie viel Zeit haben wir, um einen CCPA-Antrag zu beantworten?
    - CCPA Auskunft Löschung Antrag Frist
    - Eine Kalifornierin hat eine Kopie ihrer Daten verlangt. Wie viele Tage haben wir?
  answer: Ein Unternehmen hat ab Eingang 45 Kalendertage, um einen CCPA-Antrag auf Auskunft, Löschung oder Berichtigung zu beantworten. Es darf einmal um 45 Tage verlängern, wenn das vernünftigerweise nötig ist und es den Verbraucher innerhalb der ersten Frist informiert.
  steps:
    - Notieren Sie das Eingangsdatum und setzen Sie eine Erinnerung deutlich vor Tag 45.
verify-identity:
  questions:
    - Wie prüfen wir bei einem CCPA-Antrag die Identität?
    - CCPA verifizierbarer Verbraucherantrag
    - Jemand in Kalifornien will seine Daten. Wie prüfen wir, ob er es wirklich ist?
  answer: Die Ausführungsvorschriften zum CCPA verlangen eine dem Risiko entsprechende Prüfung über einen bestehenden Konto-Login oder bereits vorhandene Daten. Ohne Konto kann für Kategorien der Abgleich zweier Datenpunkte genügen, für konkrete Einzelangaben der von dreien samt unterschriebener Erklärung.
  steps:
    - Schreiben Sie Ihre Prüfmethode auf und erheben Sie neue Ausweisdaten nur, wenn es nötig ist.
right-to-know:
  questions:
    - Was müssen wir auf einen CCPA-Auskunftsantrag herausgeben?
    - CCPA Auskunft Antwort Inhalt
    - Eine Kalifornierin fragt, was wir über sie haben. Was gehört in die Antwort?
  answer: Nennen Sie auf einen verifizierten CCPA-Antrag die erhobenen Kategorien und konkreten personenbezogenen Daten, die Arten von Quellen, die Zwecke und die Empfängerkategorien, einschließlich dessen, was verkauft oder weitergegeben wurde. Liefern Sie die konkreten Daten in verständlicher und, soweit machbar, maschinenlesbarer Form.
  steps:
    - Nutzen Sie eine Antwortvorlage und versenden Sie sie auf sicherem Weg.
right-to-delete:
  questions:
    - Was müssen wir tun, wenn wir einen CCPA-Löschantrag erhalten?
    - CCPA Recht auf Löschung Schritte
    - Eine Kundin in Kalifornien verlangt, dass wir ihre Daten löschen. Was gehört dazu?
  answer: Löschen Sie auf einen verifizierten CCPA-Antrag binnen 45 Tagen die personenbezogenen Daten, die Sie beim Verbraucher erhoben haben, sofern keine Ausnahme greift. Weisen Sie Ihre Dienstleister und Auftragnehmer zur Löschung an und benachrichtigen Sie Dritte, an die Sie die Daten verkauft oder weitergegeben haben, außer das ist unmöglich oder unverhältnismäßig.
  steps:
    - Teilen Sie dem Verbraucher mit, was Sie gelöscht und was Sie behalten haben.
delete-exceptions:
  questions:
    - Wann dürfen wir einen CCPA-Löschantrag ablehnen?
    - CCPA Recht auf Löschung Ausnahmen
    - Ein Kalifornier will alles gelöscht haben, aber wir brauchen seine Rechnungen für die Steuer. Was dürfen wir behalten?
  answer: Der CCPA erlaubt, Daten zu behalten, die vernünftigerweise nötig sind für ein Geschäft oder eine Gewährleistung, Sicherheit, Fehlerbehebung, freie Meinungsäußerung, Forschung mit Einwilligung, erwartbare interne Nutzungen oder eine rechtliche Pflicht wie Steuerunterlagen. Der Rest ist dennoch zu löschen.
  steps:
    - Teilen Sie dem Verbraucher mit, welche Ausnahme greift, und nutzen Sie die behaltenen Daten nur dafür.
do-not-sell-link:
  questions:
    - Wann verlangt der CCPA einen Do-Not-Sell-or-Share-Link?
    - do not sell my personal information Link Pflicht
    - Andere Websites haben in der Fußzeile einen Link zum Nichtverkauf von Daten. Woher wissen wir, ob wir für Kalifornien einen brauchen?
  answer: Ein vom CCPA erfasstes Unternehmen, das personenbezogene Daten verkauft oder weitergibt, auch über Werbetracker, braucht auf der Startseite einen Link „Do Not Sell or Share My Personal Information“, außer es beachtet Opt-out-Signale auf die vorgeschriebene reibungslose Weise. Wer weder verkauft noch weitergibt, braucht keinen Link, muss das aber in der Datenschutzerklärung sagen.
  steps:
    - Prüfen Sie Ihre Werbe-Tags, bevor Sie feststellen, dass Sie weder verkaufen noch weitergeben.
gpc:
  questions:
    - Muss ein Unternehmen, das Daten verkauft oder weitergibt, nach dem CCPA Global Privacy Control beachten?
    - GPC-Signal Pflicht für CCPA-Unternehmen, die Daten verkaufen oder weitergeben?
    - Wir fallen unter das kalifornische Datenschutzgesetz und nutzen Werbetracker. Müssen wir die automatische Opt-out-Einstellung eines Browsers befolgen?
  answer: Die Ausführungsvorschriften zum CCPA verlangen von einem Unternehmen, das personenbezogene Daten verkauft oder weitergibt, ein Signal wie Global Privacy Control als wirksames Opt-out zu behandeln. Es gilt für diesen Browser oder dieses Gerät und, wenn Sie wissen, wer der Verbraucher ist, auch für ihn.
  steps:
    - Testen Sie mit eingeschaltetem Signal, ob die Werbe-Tags stoppen.
opt-out-deadline:
  questions:
    - Wie schnell müssen wir ein CCPA-Opt-out umsetzen?
    - Do-not-sell-Antrag Frist
    - Ein Kalifornier hat auf unseren Do-not-sell-Link geklickt. Bis wann müssen wir aufhören?
  answer: Die Ausführungsvorschriften zum CCPA verlangen, Verkauf oder Weitergabe so bald wie machbar einzustellen, spätestens binnen 15 Geschäftstagen. Die 45-Tage-Frist für andere Anträge gilt für Opt-outs nicht.
  steps:
    - Lassen Sie Opt-outs auf der Website sofort wirksam werden.
cookie-banner:
  questions:
    - Verlangt der CCPA ein Cookie-Einwilligungsbanner?
    - Cookie-Banner Pflicht CCPA?
    - Müssen wir nach dem kalifornischen Datenschutzgesetz ein Cookies-akzeptieren-Pop-up wie in Europa anzeigen?
  answer: Der CCPA verlangt einen Hinweis bei der Erhebung und ein Opt-out von Verkauf oder Weitergabe, kein Einwilligungsbanner, und ein Banner allein ist keine zulässige Opt-out-Methode. Manche Websites bitten dennoch um Einwilligung, um das Risiko von Klagen nach dem kalifornischen Abhörgesetz zu senken.
  steps:
    - Stellen Sie den Opt-out-Link bereit und beachten Sie Global Privacy Control.
ad-pixels:
  questions:
    - Können Werbepixel nach dem CCPA als Verkauf oder Weitergabe gelten?
    - kann Meta-Pixel-Retargeting CCPA-Verkauf oder Weitergabe sein
    - Wir nutzen Facebook- und TikTok-Tags, um früheren Besuchern Werbung zu zeigen. Könnte Kalifornien das als Herausgabe ihrer Daten werten?
  answer: Pixel, Cookies und Zielgruppen-Uploads, die Kennungen für kontextübergreifende verhaltensbasierte Werbung an ein anderes Unternehmen übergeben, sind nach dem CCPA eine Weitergabe und können auch ein Verkauf sein, selbst wenn kein Geld fließt. Verbraucher müssen widersprechen können.
  steps:
    - Verbinden Sie jedes Werbe-Tag mit Ihrem Opt-out.
children:
  questions:
    - Welche Regeln hat der CCPA für Daten von Kindern?
    - CCPA Minderjährige unter 16 Opt-in Alter
    - Jugendliche in Kalifornien nutzen unsere App. Wessen Erlaubnis brauchen wir, bevor wir ihre Daten an Werbetreibende geben?
  answer: "Nach dem CCPA dürfen Daten eines Verbrauchers, der bekanntermaßen unter 16 ist, nur mit Opt-in-Einwilligung verkauft oder weitergegeben werden: von 13 bis 15 mit der des Kindes selbst, unter 13 mit der eines Elternteils oder Vormunds. Das Alter bewusst zu ignorieren, gilt als Kenntnis."
  steps:
    - Schalten Sie Verkauf und Weitergabe bei bekanntermaßen Minderjährigen standardmäßig ab.
privacy-policy:
  questions:
    - Was muss eine Datenschutzerklärung nach dem CCPA enthalten?
    - CCPA Datenschutzerklärung Anforderungen
    - Was müssen wir für Kalifornien auf der Datenschutzseite unserer Website ergänzen?
  answer: Eine Datenschutzerklärung nach dem CCPA beschreibt die Verbraucherrechte und ihre Ausübung und nennt die Kategorien personenbezogener Daten, die in den letzten 12 Monaten erhoben, verkauft, weitergegeben und offengelegt wurden, mit Quellen, Zwecken und Empfängerkategorien. Wenn Sie nichts verkaufen oder weitergeben, muss sie das sagen.
  steps:
    - Gleichen Sie die Erklärung mit Ihrer Datenübersicht ab und datieren Sie sie.
policy-update:
  questions:
    - Wie oft muss eine CCPA-Datenschutzerklärung aktualisiert werden?
    - CCPA Datenschutzerklärung Überprüfung Häufigkeit
    - Unsere Datenschutzseite für Kalifornien ist zwei Jahre alt. Wie regelmäßig sollten wir sie auffrischen?
  answer: Der CCPA verlangt, die Datenschutzerklärung mindestens alle 12 Monate zu aktualisieren. Wer neue Datenkategorien erhebt oder Daten für unvereinbare Zwecke nutzt, muss vorher erneut informieren.
  steps:
    - Planen Sie eine jährliche Überprüfung und zeigen Sie das Datum der letzten Aktualisierung an.
notice-at-collection:
  questions:
    - Was ist ein Hinweis bei der Erhebung (Notice at Collection) nach dem CCPA?
    - CCPA Notice at Collection Inhalt
    - Was müssen wir Kaliforniern in dem Moment sagen, in dem sie unser Formular ausfüllen?
  answer: Ein Hinweis bei der Erhebung nach dem CCPA teilt Verbrauchern bei oder vor der Erhebung mit, welche Kategorien personenbezogener und sensibler Daten Sie erheben, wozu, ob Sie sie verkaufen oder weitergeben und wie lange Sie jede speichern.
  steps:
    - Platzieren Sie den Hinweis oder einen direkten Link darauf an jeder Erhebungsstelle.
vendor-contract:
  questions:
    - Was muss ein Dienstleistervertrag nach dem CCPA enthalten?
    - CCPA Datenverarbeitungsanhang Pflichtklauseln
    - Ein Anbieter wird die Daten unserer kalifornischen Kunden verarbeiten. Was muss in der Vereinbarung stehen?
  answer: Ein Dienstleistervertrag nach dem CCPA muss begrenzte Zwecke festlegen, Verkauf, Weitergabe und andere Nutzungen untersagen und dasselbe Schutzniveau wie der CCPA verlangen. Er muss den Anbieter außerdem zur Mitteilung verpflichten, wenn er die Vorgaben nicht einhalten kann, und Ihnen erlauben, seine Nutzung zu prüfen und Missbrauch zu stoppen.
  steps:
    - Ergänzen Sie diese Klauseln in jeder Vereinbarung, die nur für die DSGVO geschrieben wurde.
changes-2026:
  questions:
    - Was hat sich 2026 an den Ausführungsvorschriften zum CCPA geändert?
    - neue CCPA-Regeln 2026
    - Ich höre, Kalifornien hat dieses Jahr weitere Datenschutzpflichten eingeführt. Was sind die großen?
  answer: Die am 1. Januar 2026 in Kraft getretenen Ausführungsvorschriften zum CCPA brachten Risikobeurteilungen für Verarbeitungen mit hohem Risiko, jährliche Cybersicherheitsaudits für größere oder datenintensive Unternehmen und Rechte bei automatisierten Entscheidungen. Die Pflichten zu automatisierten Entscheidungen beginnen am 1. Januar 2027, und die ersten Auditbestätigungen sind zwischen April 2028 und April 2030 fällig.
  steps:
    - Prüfen Sie, welche der drei Pflichtengruppen für Sie gelten.
fines:
  questions:
    - Welche Bußgelder gibt es nach dem CCPA?
    - CCPA Strafe pro Verstoß
    - Wie viel könnte uns Kalifornien für einen Verstoß gegen sein Datenschutzgesetz zahlen lassen?
  answer: Geldbußen nach dem CCPA reichen bis 2.500 USD je Verstoß oder 7.500 USD, wenn er vorsätzlich ist oder einen Verbraucher betrifft, der bekanntermaßen unter 16 ist. Die Inflationsanpassung hat sie im Januar 2025 auf 2.663 USD und 7.988 USD erhöht und wiederholt sich alle zwei Jahre.
  steps:
    - Beheben Sie zuerst Mängel, die viele Verbraucher betreffen, denn Verstöße summieren sich.
    - "Schlagen Sie die aktuellen Beträge nach: Die nächste Inflationsanpassung steht im Januar 2027 an."
enforcer:
  questions:
    - Wer setzt den CCPA durch?
    - CCPA Aufsichtsbehörde CPPA Attorney General
    - Welche Stellen würden wegen des Datenschutzes von Kaliforniern gegen uns vorgehen?
  answer: Die California Privacy Protection Agency setzt den CCPA mit behördlichen Geldbußen durch, der Attorney General des Bundesstaats mit gerichtlichen Verfügungen und zivilrechtlichen Geldstrafen. Niemand zahlt für denselben Verstoß sowohl eine Geldbuße als auch eine zivilrechtliche Geldstrafe.
  steps:
    - Leiten Sie jedes Schreiben einer der beiden Stellen sofort an Ihren Rechtsberater weiter.
private-action:
  questions:
    - Wann können Verbraucher nach dem CCPA klagen?
    - CCPA Klagerecht für Privatpersonen
    - Ein Kalifornier droht, uns nach dem Datenschutzgesetz des Bundesstaats zu verklagen. Weswegen kann er tatsächlich klagen?
  answer: Verbraucher können nach dem CCPA nur klagen, wenn bestimmte unverschlüsselte, ungeschwärzte personenbezogene Daten oder ein Konto-Login mangels angemessener Sicherheit offengelegt werden. Andere Verstöße, etwa ein versäumter Antrag, verfolgen die Behörden.
  steps:
    - Leiten Sie jede Klagedrohung an Ihren Rechtsberater und Ihren Versicherer weiter.
breach-notification:
  questions:
    - Welche Benachrichtigungsfrist gilt in Kalifornien bei Datenschutzverletzungen?
    - CCPA Datenpanne Benachrichtigungsfrist
    - Kontodaten von Kaliforniern sind aus unserem System abgeflossen. Wie schnell müssen wir sie informieren?
  answer: Das vom CCPA getrennte kalifornische Gesetz zu Datenpannen, Civil Code 1798.82, verlangt seit Januar 2026 die Benachrichtigung der Einwohner binnen 30 Kalendertagen ab Entdeckung, mit begrenzten Gründen für einen Aufschub. Werden mehr als 500 benachrichtigt, geht binnen 15 Tagen nach dieser Benachrichtigung ein Muster an den Attorney General.
  steps:
    - Prüfen Sie, ob die offengelegten Datenarten eine Benachrichtigung auslösen, und prüfen Sie auch die Gesetze anderer Bundesstaaten.
hipaa-exemption:
  questions:
    - Sind Organisationen, die HIPAA unterliegen, vom CCPA ausgenommen?
  answer: Der CCPA nimmt geschützte Gesundheitsinformationen aus, die HIPAA unterliegen. Andere Daten eines gewinnorientierten Gesundheitsunternehmens, etwa Personalakten und Marketing- oder Websitedaten außerhalb von HIPAA, können dennoch erfasst sein.
  steps:
    - Trennen Sie in Ihrer Datenübersicht HIPAA-Daten von den übrigen.
sell-at-all:
  questions:
    - Verbietet der CCPA den Verkauf personenbezogener Informationen?
  answer: Der CCPA erlaubt den Verkauf personenbezogener Informationen, wenn Sie darüber informieren, ein Opt-out anbieten und beachten und den vorgeschriebenen Vertrag mit dem Käufer haben. Daten von Verbrauchern, die bekanntermaßen unter 16 sind, brauchen eine Opt-in-Einwilligung.
  steps:
    - Entfernen Sie vor jedem Verkauf alle, die widersprochen haben.
counting-100000:
  questions:
    - Wie wird die CCPA-Schwelle von 100.000 Verbrauchern gezählt?
  answer: Der CCPA zählt kalifornische Verbraucher oder Haushalte, deren personenbezogene Informationen Sie in einem Jahr kaufen, verkaufen oder teilen; bloßes Erheben zählt nicht. Websitebesucher können zählen, wenn Werbe-Cookies oder Pixel ihre Kennungen teilen.
  steps:
    - Schätzen Sie die jährlichen Besucher aus Kalifornien auf Seiten mit Werbe-Tags.
limit-sensitive:
  questions:
    - Was ist das Recht nach dem CCPA, die Nutzung sensibler personenbezogener Informationen zu beschränken?
  answer: Nach dem CCPA können Verbraucher die Nutzung ihrer sensiblen Informationen auf die erwarteten Waren oder Dienstleistungen und wenige erlaubte Zwecke wie Sicherheit beschränken. Einen Link dafür brauchen Sie nur, wenn Sie über diese Zwecke hinausgehen; Daten, die ohne das Ziel verarbeitet werden, Merkmale abzuleiten, sind nicht erfasst.
  steps:
    - Vergleichen Sie jede Nutzung sensibler Daten mit den erlaubten Zwecken.
loyalty:
  questions:
    - Erlaubt der CCPA Treueprogramme und Rabatte im Tausch gegen Daten?
  answer: Der CCPA erlaubt Treueprogramme und andere finanzielle Anreize, wenn Sie über die Bedingungen informieren und eine widerrufliche Opt-in-Einwilligung einholen. Jeder Preisunterschied muss in angemessenem Verhältnis zum Wert der Daten des Verbrauchers stehen.
  steps:
    - Zeigen Sie vor der Anmeldung einen Hinweis zum finanziellen Anreiz.
