what-is-gdpr:
  questions:
    - Was ist die DSGVO?
    - DSGVO einfach erklärt
    - Alle reden ständig von diesem europäischen Datenschutzgesetz; worum geht es da eigentlich?
  answer: Die DSGVO, die Datenschutz-Grundverordnung, ist das Gesetz der Europäischen Union über personenbezogene Daten. Sie regelt, wie Organisationen Informationen über Menschen erheben, nutzen, weitergeben und schützen, und gibt diesen Menschen Rechte daran.
  steps:
    - Prüfen Sie, ob sie für Sie gilt, und listen Sie dann Ihre personenbezogenen Daten auf.
stands-for:
  questions:
    - Wofür steht DSGVO?
    - DSGVO vollständiger Name und Verordnungsnummer
    - Ich muss das europäische Datenschutzgesetz in einem Vertrag zitieren; wie heißt es offiziell?
  answer: DSGVO steht für Datenschutz-Grundverordnung, förmlich Verordnung (EU) 2016/679. Auf Englisch heißt sie GDPR, auf Französisch und Spanisch RGPD und auf Niederländisch AVG.
  steps:
    - Zitieren Sie sie als Verordnung (EU) 2016/679.
who-it-applies-to:
  questions:
    - Für wen gilt die DSGVO?
    - wer muss DSGVO einhalten
    - Woran erkenne ich, ob mein Unternehmen unter die europäischen Datenschutzregeln fällt?
  answer: Die DSGVO gilt für Organisationen, die personenbezogene Daten im Zusammenhang mit einer Niederlassung in der EU verarbeiten, und für solche außerhalb, die Menschen in der EU Waren oder Dienstleistungen anbieten oder deren Verhalten dort beobachten. Größe und Branche spielen keine Rolle.
  steps:
    - Listen Sie auf, wo Sie Standorte, Beschäftigte, Kunden und getrackte Nutzer haben.
main-requirements:
  questions:
    - Was sind die wichtigsten Anforderungen der DSGVO?
    - DSGVO wichtigste Pflichten Überblick
    - Wir haben gerade erfahren, dass das europäische Datenschutzgesetz für uns gilt; was müssen wir jetzt tun?
  answer: Die DSGVO verlangt eine Rechtsgrundlage für jede Nutzung personenbezogener Daten, klare Informationen für die Betroffenen, die Wahrung ihrer Rechte, angemessene Sicherheit, Verträge mit Auftragsverarbeitern, die Meldung riskanter Datenschutzverletzungen und Garantien für Übermittlungen ins Ausland. Sie müssen die Einhaltung zudem nachweisen können.
  steps:
    - Erfassen Sie Ihre personenbezogenen Daten und prüfen Sie jede Nutzung anhand dieser Pflichten.
start-date:
  questions:
    - Wann ist die DSGVO in Kraft getreten?
    - DSGVO gültig seit
    - Seit wann müssen sich Unternehmen an die europäischen Datenschutzregeln halten?
  answer: Die DSGVO gilt seit dem 25. Mai 2018. In Kraft getreten ist sie am 24. Mai 2016, sodass Organisationen zwei Jahre Zeit zur Vorbereitung hatten.
  steps:
    - Behandeln Sie jede Lücke als bereits fällige Pflicht, denn die Übergangszeit ist vorbei.
mandatory:
  questions:
    - Ist die DSGVO für Organisationen in ihrem Anwendungsbereich verpflichtend?
    - DSGVO rechtlich bindend?
    - Wir haben einen Laden in Spanien und speichern Kundendaten; müssen wir uns wirklich an die EU-Datenschutzregeln halten?
  answer: Die DSGVO ist bindendes Recht und gilt in jedem EU-Mitgliedstaat unmittelbar. Eine Organisation in ihrem Anwendungsbereich kann sich ihr nicht entziehen, und Aufsichtsbehörden können sie mit Anordnungen und Geldbußen durchsetzen.
  steps:
    - Benennen Sie eine für die Einhaltung zuständige Person und beginnen Sie mit einer Datenübersicht.
small-business:
  questions:
    - Gilt die DSGVO für kleine Unternehmen?
    - DSGVO auch für Kleinunternehmen und Start-ups?
    - Wir sind in unserer Firma in Dublin nur zu viert; gelten die Datenschutzregeln trotzdem für unsere Kundenliste?
  answer: Die DSGVO kennt keine allgemeine Ausnahme für kleine Unternehmen und keine Schwelle bei Beschäftigtenzahl oder Umsatz. Die erwarteten Maßnahmen richten sich nach dem Risiko, sodass ein kleiner Betrieb mit gewöhnlichen Daten weit weniger Dokumentation braucht als ein großer.
  steps:
    - Beginnen Sie mit einem kurzen Dateninventar, einer Datenschutzerklärung und grundlegender Sicherheit.
sole-trader:
  questions:
    - Gilt die DSGVO für Einzelunternehmer und Freiberufler?
    - DSGVO auch für Selbstständige?
    - Ich arbeite allein als Fotograf in Italien und habe Kundendaten auf meinem Laptop; gelten die Datenschutzregeln für mich?
  answer: Die DSGVO erfasst Einzelunternehmer und Freiberufler, die beruflich mit personenbezogenen Daten umgehen. Ausgenommen sind nur rein persönliche oder familiäre Tätigkeiten, und eine berufliche Tätigkeit ist keines von beidem.
  steps:
    - Verfassen Sie eine kurze Datenschutzerklärung und sichern Sie Ihre Arbeitsgeräte.
charities:
  questions:
    - Gilt die DSGVO für gemeinnützige Organisationen und Vereine?
    - DSGVO auch für Non-Profit-Organisationen?
    - Ich bin ehrenamtlich in einem Sportverein in Belgien, der eine Mitgliederliste führt; gelten die Datenschutzregeln für uns?
  answer: Die DSGVO gilt für gemeinnützige Organisationen, Vereine und Verbände genauso wie für Unternehmen. Angaben zu Mitgliedern, Spendern, Ehrenamtlichen und Begünstigten sind alle personenbezogene Daten, gleich ob jemand bezahlt wird oder Gewinn erzielt.
  steps:
    - Listen Sie Ihre Datenbestände auf und begrenzen Sie, welche Ehrenamtlichen sie einsehen können.
us-company:
  questions:
    - Gilt die DSGVO für US-Unternehmen?
    - DSGVO Anwendbarkeit Unternehmen außerhalb der EU
    - Wir sitzen in Texas und haben kein Büro in Europa; kann uns das dortige Datenschutzrecht treffen?
  answer: Die DSGVO gilt für ein Unternehmen aus den USA oder einem anderen Nicht-EU-Land, wenn es Menschen in der EU Waren oder Dienstleistungen anbietet, deren Verhalten dort beobachtet oder Daten im Zusammenhang mit einer EU-Niederlassung verarbeitet. Ohne einen dieser Bezüge gilt sie nicht unmittelbar.
  steps:
    - Prüfen Sie, ob Vertrieb, Marketing und Tracking ein Publikum in der EU betreffen.
    - Falls sie gilt, prüfen Sie, ob Sie einen EU-Vertreter brauchen.
website-accessible:
  questions:
    - Gilt die DSGVO schon deshalb, weil unsere Website aus Europa erreichbar ist?
    - DSGVO allein wegen EU-Besuchern anwendbar?
    - Die Website unserer Bäckerei in Ohio trackt niemanden, aber jemand in Frankreich könnte sie öffnen; fallen wir damit unter das dortige Recht?
  answer: Eine Website von außerhalb der EU fällt nicht schon deshalb unter die DSGVO, weil sie in der EU abrufbar ist. Sie muss Menschen dort Waren oder Dienstleistungen anbieten oder deren Verhalten beobachten, etwa durch Tracking und Profiling.
  steps:
    - Prüfen Sie die Website auf eine EU-Ausrichtung und auf Tracking-Tools.
targeting-signs:
  questions:
    - Was gilt nach der DSGVO als Angebot von Waren oder Dienstleistungen an Menschen in der EU?
    - DSGVO Marktortprinzip Kriterien
    - Wie würde eine Behörde feststellen, dass sich unser kanadischer Onlineshop an Europäer richtet?
  answer: Waren oder Dienstleistungen anzubieten heißt nach der DSGVO, die Absicht erkennen zu lassen, Menschen in der EU zu bedienen. Die Leitlinien der Aufsichtsbehörden achten auf Anzeichen wie Preise in Euro, EU-Sprachen, Lieferung in EU-Länder, dorthin gerichtete Werbung, EU-Domainnamen und Hinweise auf EU-Kunden.
  steps:
    - Prüfen Sie Website und Kampagnen auf diese Anzeichen und halten Sie Ihr Ergebnis fest.
citizens-abroad:
  questions:
    - Gilt die DSGVO für EU-Bürger, egal wo sie leben?
    - DSGVO abhängig von EU-Staatsbürgerschaft?
    - Eine Deutsche, die in Chicago lebt, besucht unser nur in den USA tätiges Fitnessstudio; fallen wir wegen ihres Passes unter europäisches Datenschutzrecht?
  answer: Die DSGVO knüpft nicht an die Staatsangehörigkeit an. Bei einer Organisation ohne EU-Niederlassung zählt, ob sie Menschen anspricht oder beobachtet, die sich in der EU befinden; einen anderswo lebenden EU-Bürger zu bedienen, löst sie daher nicht aus.
  steps:
    - Beurteilen Sie die Anwendbarkeit danach, wo Sie tätig sind und wo sich die Menschen befinden.
eu-company-foreign-customers:
  questions:
    - Gilt die DSGVO für Daten eines EU-Unternehmens über Menschen außerhalb der EU?
    - DSGVO auch für EU-Firma mit ausschließlich Nicht-EU-Kunden?
    - Wir sitzen in Estland, aber alle unsere Nutzer sind in Brasilien; müssen wir trotzdem die europäischen Regeln befolgen?
  answer: Die DSGVO erfasst jede Verarbeitung im Rahmen der Tätigkeiten einer EU-Niederlassung, gleich wo die Betroffenen leben. Auch Kunden eines EU-Unternehmens in Übersee haben daher Rechte nach der DSGVO.
  steps:
    - Wenden Sie Ihre DSGVO-Maßnahmen auf alle Kunden an und prüfen Sie auch deren örtliches Recht.
countries:
  questions:
    - In welchen Ländern gilt die DSGVO?
    - DSGVO Länder Liste
    - In welchen Teilen Europas gilt dieses Datenschutzgesetz, und gehören Norwegen und Island dazu?
  answer: Die DSGVO gilt in allen 27 EU-Mitgliedstaaten und über das EWR-Abkommen in Island, Liechtenstein und Norwegen. Die Schweiz und das Vereinigte Königreich haben eigene Gesetze.
  steps:
    - Gleichen Sie diese Liste mit Ihren Standorten und Märkten ab.
b2b:
  questions:
    - Gilt die DSGVO für B2B-Unternehmen?
    - fallen geschäftliche Kontaktdaten unter DSGVO?
    - Unsere niederländische Firma verkauft nur an andere Unternehmen; gelten die Datenschutzregeln für unsere gespeicherten Kontakte?
  answer: Die DSGVO kennt keine Ausnahme für Geschäfte zwischen Unternehmen. Namen, dienstliche E-Mail-Adressen und Durchwahlen von Menschen bei Ihren Kunden und Lieferanten sind personenbezogene Daten, ebenso Ihre eigenen Personalunterlagen.
  steps:
    - Nehmen Sie Geschäftskontakte in Ihre Datenschutzerklärung und Ihr Verarbeitungsverzeichnis auf.
paper:
  questions:
    - Gilt die DSGVO für geordnete Papierakten?
    - fällt Papierablage unter DSGVO?
    - Wir bewahren Kundenkarteikarten alphabetisch sortiert in einem Schrank auf; gelten dafür die Datenschutzregeln?
  answer: Die DSGVO erfasst Papierunterlagen, die zu einem Dateisystem gehören oder gehören sollen, sich also nach festen Kriterien wie Name oder Datum durchsuchen lassen. Typische Beispiele sind Personalakten und Kundenkarteien.
  steps:
    - Nehmen Sie Papierakten in Ihr Inventar auf und schließen Sie sie weg.
household:
  questions:
    - Gilt die DSGVO für rein persönliche oder familiäre Zwecke?
    - fällt privates Adressbuch unter DSGVO?
    - Ich habe Nummern von Freunden und Familienfotos auf dem Handy; muss ich Datenschutzregeln einhalten?
  answer: "Die DSGVO gilt nicht für rein persönliche oder familiäre Tätigkeiten einer Privatperson, etwa ein privates Adressbuch oder Familienalbum. Die Rechtsprechung legt die Ausnahme eng aus: Geschäftliche Nutzung und die Veröffentlichung für jedermann fallen nicht darunter."
  steps:
    - Halten Sie private und geschäftliche Kontakte getrennt.
few-eu-customers:
  questions:
    - Gibt es eine Mindestzahl an EU-Kunden, ab der die DSGVO gilt?
    - gibt es DSGVO-Schwelle für Umsatz oder Nutzerzahl?
    - Wir werben in Europa, haben dort aber nur zehn Käufer; sind das so wenige, dass wir befreit sind?
  answer: Die DSGVO kennt keine Schwelle bei Kunden, Datensätzen oder Umsatz. Wenn Sie Menschen in der EU Waren oder Dienstleistungen anbieten, gilt sie für deren Daten ab dem ersten Kunden.
  steps:
    - Entscheiden Sie, ob Sie den EU-Markt bedienen wollen, und halten Sie in diesem Fall die Regeln ein.
non-eu-processor:
  questions:
    - Wie betrifft die DSGVO einen Dienstleister außerhalb der EU, der Daten für EU-Kunden verarbeitet?
    - DSGVO Pflichten Offshore-Dienstleister
    - Wir sind eine indische Outsourcing-Firma und bearbeiten die Kundendaten eines deutschen Auftraggebers; wozu müssen wir uns verpflichten?
  answer: Ein Dienstleister außerhalb der EU, der personenbezogene Daten für einen EU-Kunden verarbeitet, muss vertraglich die Auftragsverarbeiterpflichten der DSGVO übernehmen, dazu eine Übermittlungsgarantie, sofern ihn kein Angemessenheitsbeschluss abdeckt. Er ist zudem unmittelbar gebunden, wenn seine Verarbeitung mit dem Angebot von Waren oder Dienstleistungen an Menschen in der EU oder mit deren Beobachtung zusammenhängt.
  steps:
    - Bereiten Sie einen Auftragsverarbeitungsvertrag, Standardvertragsklauseln und eine Sicherheitsübersicht vor.
national-differences:
  questions:
    - Sind die Datenschutzregeln unter der DSGVO in jedem EU-Land identisch?
    - DSGVO in allen Mitgliedstaaten genau gleich?
    - In Irland halten wir alles ein; können wir davon ausgehen, dass beim Start in Deutschland alles gleich bleibt?
  answer: Die DSGVO gilt überall in der EU unmittelbar, überlässt aber manche Fragen dem nationalen Recht. Die Länder unterscheiden sich bei Beschäftigtendaten, beim Einwilligungsalter von Kindern, bei Gesundheits- und Strafdaten und darin, wann ein Datenschutzbeauftragter nötig ist.
  steps:
    - Prüfen Sie das nationale Datenschutzgesetz jedes Landes, in dem Sie tätig sind.
vs-ccpa:
  questions:
    - Was ist der Unterschied zwischen DSGVO und CCPA?
    - DSGVO vs. CCPA
    - Wir halten schon das kalifornische Datenschutzgesetz ein; was ist am europäischen anders?
  answer: Die DSGVO erfasst Organisationen jeder Größe und verlangt eine Rechtsgrundlage, bevor personenbezogene Daten genutzt werden. Der kalifornische CCPA erfasst gewinnorientierte Unternehmen oberhalb bestimmter Schwellen und setzt vor allem auf Information und ein Recht, dem Verkauf und der Weitergabe zu widersprechen.
  steps:
    - Nutzen Sie eine Datenübersicht für beide und beurteilen Sie die Pflichten jedes Gesetzes getrennt.
vs-hipaa:
  questions:
    - Was ist der Unterschied zwischen DSGVO und HIPAA?
    - DSGVO vs. HIPAA
    - Unsere Gesundheits-App erfüllt die US-Regeln für Patientendaten; was ist in Europa anders?
  answer: Die DSGVO erfasst alle personenbezogenen Daten in jeder Branche, HIPAA dagegen Gesundheitsinformationen bei US-amerikanischen Covered Entities und deren Business Associates. Die DSGVO bringt zusätzlich Rechtsgrundlagen, Löschrechte, Übermittlungsregeln und die Meldung von Verletzungen binnen 72 Stunden; HIPAA-Konformität genügt ihr daher nicht.
  steps:
    - Führen Sie eine DSGVO-Gap-Analyse durch, bevor Sie Patienten in der EU bedienen.
vs-ai-act:
  questions:
    - Ersetzt die KI-Verordnung der EU bei KI-Systemen die DSGVO?
    - verdrängt AI Act die DSGVO?
    - Wenn unser Modell die europäischen KI-Regeln erfüllt, können wir uns die Datenschutzregeln sparen?
  answer: Die KI-Verordnung der EU gilt neben der DSGVO und verdrängt sie nicht. Wird ein KI-System mit personenbezogenen Daten trainiert oder betrieben, gelten die DSGVO-Regeln zu Rechtsgrundlage, Transparenz, Rechten und Folgenabschätzungen stets weiter.
  steps:
    - Beurteilen Sie jedes KI-System nach beiden Gesetzen.
personal-data:
  questions:
    - Was sind personenbezogene Daten nach der DSGVO?
    - personenbezogene Daten Definition und Beispiele
    - Welche Angaben über unsere Kunden fallen unter die europäischen Datenschutzregeln?
  answer: Personenbezogene Daten sind nach der DSGVO alle Angaben über einen lebenden Menschen, der direkt oder indirekt identifiziert ist oder werden kann. Dazu zählen Namen, Kontaktdaten, Kennnummern, Standortdaten, Online-Kennungen, Fotos und Meinungen über jemanden.
  steps:
    - Listen Sie jedes System mit Informationen auf, die Sie einer Person zuordnen können.
pii-vs-personal-data:
  questions:
    - Wie unterscheiden sich personenbezogene Daten nach der DSGVO von PII?
    - PII vs. personenbezogene Daten
    - Unsere amerikanischen Entwickler sagen, wir hätten nichts Identifizierendes, weil keine Namen dabei sind; wie sieht Europa das?
  answer: Personenbezogene Daten umfassen nach der DSGVO alle Angaben zu einer identifizierbaren Person, auch Gerätekennungen und pseudonymisierte Datensätze. PII ist ein vor allem in den USA üblicher Begriff, der oft enger verwendet wird; ein System ohne PII kann daher trotzdem personenbezogene Daten enthalten.
  steps:
    - Prüfen Sie als PII-frei gekennzeichnete Systeme erneut anhand der DSGVO-Definition.
ip-address:
  questions:
    - Ist eine IP-Adresse nach der DSGVO ein personenbezogenes Datum?
    - IP-Adressen personenbezogene Daten
    - Unsere Serverlogs speichern die Netzwerkadressen der Besucher; gelten dafür die Datenschutzregeln?
  answer: Eine IP-Adresse ist nach der DSGVO immer dann personenbezogen, wenn sie sich einer Person zuordnen lässt, was meist der Fall ist. Das Breyer-Urteil des Europäischen Gerichtshofs bezieht dynamische Adressen ein, wenn der Betreiber rechtliche Mittel hat, den Nutzer über Dritte zu identifizieren.
  steps:
    - Behandeln Sie protokollierte IP-Adressen als personenbezogene Daten und legen Sie eine Speicherfrist fest.
work-email:
  questions:
    - Ist eine dienstliche E-Mail-Adresse mit Namen nach der DSGVO personenbezogen?
    - Firmen-E-Mail vorname.nachname personenbezogen?
    - Wir speichern nur Namen und Büro-E-Mail-Adressen; zählt das als persönliche Daten?
  answer: Eine dienstliche E-Mail-Adresse, die jemanden identifiziert, etwa weil sie den Namen enthält, ist nach der DSGVO personenbezogen. Eine allgemeine Adresse wie info@ ist es meist nicht, außer sie lässt sich einer einzelnen Person zuordnen.
  steps:
    - Nehmen Sie dienstliche Kontaktdaten in Ihr Dateninventar auf.
public-data:
  questions:
    - Gilt die DSGVO für öffentlich zugängliche personenbezogene Daten?
    - fallen öffentliche Profildaten trotzdem unter DSGVO?
    - Wir haben Namen und Positionen von frei zugänglichen Websites kopiert; gelten dafür trotzdem die Datenschutzregeln?
  answer: Personenbezogene Daten unterliegen der DSGVO auch dann, wenn sie öffentlich sind. Die Erhebung braucht eine Rechtsgrundlage, und Sie müssen die Betroffenen in der Regel binnen eines Monats informieren, auch über die Herkunft der Daten.
  steps:
    - Dokumentieren Sie Ihre Rechtsgrundlage und planen Sie, wie Sie die Betroffenen informieren.
anonymous:
  questions:
    - Gilt die DSGVO für wirklich anonyme Daten?
    - fallen vollständig anonymisierte Daten unter DSGVO?
    - Wir speichern nur Summen, die niemand auf eine Person zurückführen könnte; gelten dafür die Datenschutzregeln?
  answer: "Wirklich anonyme Informationen fallen nicht unter die DSGVO. Der Maßstab ist streng: Niemand darf mit Mitteln identifizierbar sein, deren Einsatz vernünftigerweise zu erwarten ist, auch nicht durch Verknüpfung mit anderen Daten."
  steps:
    - Prüfen und dokumentieren Sie das Risiko einer Re-Identifizierung, bevor Sie Daten anonym nennen.
pseudonymised:
  questions:
    - Bleiben pseudonymisierte Daten nach der DSGVO für die Organisation, die den Schlüssel hat, personenbezogen?
    - codierte Daten noch personenbezogen, wenn wir Zuordnungstabelle behalten?
    - Wir haben Namen durch Nummern ersetzt und behalten die Zuordnungsliste; gelten die Datenschutzregeln weiterhin?
  answer: Pseudonymisierte Daten bleiben nach der DSGVO für jeden personenbezogen, der die zur Re-Identifizierung nötigen Informationen besitzt oder mit vertretbaren Mitteln erlangen kann. Pseudonymisierung senkt das Risiko, lässt die Pflichten aber bestehen.
  steps:
    - Bewahren Sie den Schlüssel getrennt von den Daten auf und beschränken Sie den Zugriff darauf.
anon-vs-pseudo:
  questions:
    - Was ist nach der DSGVO der Unterschied zwischen Anonymisierung und Pseudonymisierung?
    - anonymisiert vs. pseudonymisiert
    - Was ist der Unterschied, ob man Namen hinter Codes versteckt oder Daten nicht mehr rückverfolgbar macht?
  answer: Nach der DSGVO lassen sich pseudonymisierte Daten nur mit getrennt und sicher aufbewahrten Zusatzinformationen einer Person zuordnen; sie bleiben für jeden personenbezogen, der diese Informationen mit vertretbaren Mitteln erlangen kann. Anonymisierung beseitigt jede realistische Möglichkeit, Menschen zu identifizieren, sodass die Daten nicht mehr unter das Gesetz fallen.
  steps:
    - Kennzeichnen Sie jeden Datenbestand zutreffend und dokumentieren Sie das verwendete Verfahren.
device-ids:
  questions:
    - Sind Nutzer-IDs, Geräte-IDs und Standortdaten nach der DSGVO personenbezogene Daten?
    - Online-Kennungen personenbezogene Daten
    - Unsere App speichert für jedes Handy eine Zufallsnummer und wohin es sich bewegt, aber keine Namen; fällt das darunter?
  answer: Nutzer-IDs, Gerätekennungen und Standortdaten sind nach der DSGVO immer dann personenbezogen, wenn sie sich einer Person zuordnen lassen oder sich damit eine Person herausgreifen lässt. Den Namen der Person muss man dafür nicht kennen.
  steps:
    - Nehmen Sie Telemetrie- und Analysedaten in Ihre Datenübersicht auf.
photos-personal:
  questions:
    - Sind Fotos und Videos erkennbarer Personen nach der DSGVO personenbezogene Daten?
    - Foto mit erkennbarer Person personenbezogen?
    - Wir haben Bilder, auf denen man unsere Kunden erkennt; gelten dafür die Datenschutzregeln?
  answer: Ein Foto oder Video, auf dem jemand identifizierbar ist, zählt nach der DSGVO zu den personenbezogenen Daten. Eine Organisation braucht eine Rechtsgrundlage, um es aufzunehmen, aufzubewahren oder zu veröffentlichen, und muss die Betroffenen über die Verwendung informieren.
  steps:
    - Legen Sie Ihre Rechtsgrundlage fest, bevor die Aufnahmen entstehen.
processing:
  questions:
    - Was bedeutet Verarbeitung nach der DSGVO?
    - Datenverarbeitung Definition
    - Wir speichern die Datensätze nur und sehen sie nie an; was zählt im Datenschutz als Nutzung von Daten?
  answer: Verarbeitung ist nach der DSGVO alles, was mit personenbezogenen Daten geschieht, von Hand oder maschinell. Dazu gehören Erheben, Speichern, Ansehen, Ändern, Weitergeben und Löschen; schon das bloße Aufbewahren zählt also.
  steps:
    - Berücksichtigen Sie Archive und Backups, wenn Sie Ihre Verarbeitungen auflisten.
special-categories:
  questions:
    - Was sind besondere Kategorien personenbezogener Daten nach der DSGVO?
    - sensible personenbezogene Daten Liste
    - Welche Arten von Informationen über Menschen sind in Europa besonders geschützt?
  answer: Die besonderen Kategorien der DSGVO sind rassische oder ethnische Herkunft, politische Ansichten, Religion oder Weltanschauung, Gewerkschaftszugehörigkeit, genetische Daten, zur Identifizierung genutzte biometrische Daten, Gesundheitsdaten sowie Daten über Sexualleben oder sexuelle Orientierung.
  steps:
    - Markieren Sie diese Kategorien in Ihrem Dateninventar.
special-conditions:
  questions:
    - Wann dürfen wir nach der DSGVO besondere Kategorien personenbezogener Daten verarbeiten?
    - Artikel 9 Voraussetzungen
    - Wir müssen einige Angaben zu Gesundheit und Religion speichern; wann ist das erlaubt?
  answer: "Besondere Datenkategorien brauchen sowohl eine Rechtsgrundlage nach der DSGVO als auch eine von zehn Ausnahmen: ausdrückliche Einwilligung, Arbeits- oder Sozialversicherungsrecht, lebenswichtige Interessen, Mitgliedschaft in einer Organisation ohne Gewinnzweck, von der Person offensichtlich selbst veröffentlichte Daten, Rechtsansprüche, erhebliches öffentliches Interesse, Gesundheits- oder Sozialversorgung, öffentliche Gesundheit oder Archivierung, Forschung und Statistik."
  steps:
    - Dokumentieren Sie Rechtsgrundlage und Ausnahme und prüfen Sie nationale Bedingungen.
financial-data:
  questions:
    - Sind Finanzdaten nach der DSGVO eine besondere Kategorie?
    - Bankdaten oder Gehalt besondere Kategorie?
    - Wir speichern Kartennummern und Gehälter; stehen die auf der europäischen Liste besonders geschützter Informationen?
  answer: Bankdaten, Kartennummern und Gehälter gehören nach der DSGVO nicht zu den besonderen Kategorien. Ihr Missbrauch kann dennoch schweren Schaden anrichten; sie brauchen daher starken Schutz, und ein Datenleck wird oft meldepflichtig sein.
  steps:
    - Beschränken Sie den Zugriff auf Finanzdaten und verschlüsseln Sie sie dem Risiko entsprechend.
health-data:
  questions:
    - Was zählt nach der DSGVO zu den Gesundheitsdaten?
    - Gesundheitsdaten Definition
    - Wir notieren Allergien von Kunden und Krankheitstage von Mitarbeitern; was fällt unter medizinische Informationen?
  answer: Gesundheitsdaten sind nach der DSGVO alle personenbezogenen Daten, die etwas über die körperliche oder psychische Gesundheit verraten, einschließlich erhaltener Behandlungen. Diagnosen, Krankschreibungen, Allergien, Behinderungen und Schwangerschaft zählen dazu, Fitnesswerte dann, wenn sie einen Gesundheitszustand erkennen lassen.
  steps:
    - Bestimmen Sie für jede Nutzung von Gesundheitsdaten eine Ausnahme nach Artikel 9.
criminal-data:
  questions:
    - Wann dürfen wir nach der DSGVO Daten über strafrechtliche Verurteilungen verarbeiten?
    - Vorstrafenprüfung DSGVO Artikel 10
    - Wir möchten von Bewerbern ein Führungszeugnis verlangen; wann ist das erlaubt?
  answer: Daten zu Verurteilungen und Straftaten dürfen nach der DSGVO nur unter behördlicher Aufsicht verarbeitet werden oder wenn EU- oder nationales Recht es mit Garantien erlaubt. Zusätzlich ist eine Rechtsgrundlage nötig, und die Einwilligung der Person allein genügt nicht.
  steps:
    - Ermitteln Sie die nationale Vorschrift, die eine Prüfung für die jeweilige Stelle erlaubt.
seven-principles:
  questions:
    - Was sind die sieben Grundsätze der DSGVO?
    - Datenschutzgrundsätze Artikel 5
    - Welche Grundregeln gelten in Europa für den Umgang mit Informationen über Menschen?
  answer: Die sieben Grundsätze der DSGVO sind Rechtmäßigkeit, Fairness und Transparenz; Zweckbindung; Datenminimierung; Richtigkeit; Speicherbegrenzung; Integrität und Vertraulichkeit; sowie Rechenschaftspflicht.
  steps:
    - Prüfen Sie jede Ihrer Verarbeitungstätigkeiten anhand aller sieben.
minimisation:
  questions:
    - Was ist Datenminimierung nach der DSGVO?
    - Datenminimierung Bedeutung
    - Wie viele Angaben dürfen wir in unseren Formularen abfragen?
  answer: Datenminimierung heißt nach der DSGVO, nur personenbezogene Daten vorzuhalten, die angemessen, relevant und auf das für den Zweck Nötige begrenzt sind. Können Sie den Zweck ohne eine Angabe erreichen, sollten Sie sie nicht erheben.
  steps:
    - Notieren Sie, wozu jedes Formularfeld nötig ist, und entfernen Sie die übrigen.
just-in-case:
  questions:
    - Dürfen wir nach der DSGVO personenbezogene Daten erheben, falls sie später einmal nützlich sind?
    - Daten auf Vorrat ohne festen Zweck sammeln erlaubt?
    - Unser Produktteam will jetzt alles über die Nutzer aufzeichnen und später eine Verwendung finden; ist das in Ordnung?
  answer: Die DSGVO verlangt schon bei der Erhebung personenbezogener Daten einen festgelegten, eindeutigen und legitimen Zweck und begrenzt die Erhebung auf das dafür Nötige. Ein möglicher künftiger Nutzen ist kein Zweck.
  steps:
    - Legen Sie zuerst den Zweck fest und wählen Sie dann die Daten.
new-purpose:
  questions:
    - Dürfen wir personenbezogene Daten nach der DSGVO für einen neuen Zweck weiterverwenden?
    - Zweckänderung Kompatibilitätsprüfung
    - Wir haben Daten erhoben, um Bestellungen zu liefern, und wollen sie jetzt für etwas anderes nutzen; dürfen wir das?
  answer: Die Weiterverwendung personenbezogener Daten braucht nach der DSGVO eine Einwilligung, ein Gesetz, das sie erlaubt, oder einen neuen Zweck, der mit dem ursprünglichen vereinbar ist. Die Vereinbarkeit hängt von der Verbindung der Zwecke, dem Kontext, der Art der Daten, den Folgen und den Garantien ab, und die Betroffenen sind vorher zu informieren.
  steps:
    - Dokumentieren Sie die Kompatibilitätsprüfung und aktualisieren Sie vor dem Start Ihre Datenschutzerklärung.
accountability:
  questions:
    - Was ist der Grundsatz der Rechenschaftspflicht in der DSGVO?
    - Rechenschaftspflicht Bedeutung
    - Wir finden, dass wir ordentlich mit Daten umgehen; warum müssen wir das auch noch beweisen?
  answer: Rechenschaftspflicht heißt nach der DSGVO, dass der Verantwortliche für die Befolgung der Grundsätze einsteht und sie belegen können muss. Dazu braucht es dem Risiko entsprechende Nachweise wie Verzeichnisse, Richtlinien, Beurteilungen und Verträge.
  steps:
    - Bewahren Sie datierte Nachweise Ihrer Entscheidungen an einem Ort auf.
profiling:
  questions:
    - Was ist Profiling nach der DSGVO?
    - Profiling Definition
    - Unsere Software bewertet Kunden nach ihrem wahrscheinlichen Verhalten; wie nennt das Datenschutzrecht so etwas?
  answer: Profiling ist nach der DSGVO die automatisierte Nutzung personenbezogener Daten, um etwas über eine Person zu bewerten oder vorherzusagen, etwa Arbeitsleistung, Finanzen, Gesundheit, Interessen, Verhalten oder Bewegungen. Es braucht eine Rechtsgrundlage und muss den Betroffenen erklärt werden.
  steps:
    - Listen Sie auf, wo Sie Menschen bewerten oder segmentieren und was daraus folgt.
six-bases:
  questions:
    - Was sind die sechs Rechtsgrundlagen der DSGVO?
    - Rechtsgrundlagen der Verarbeitung Liste
    - Welche Gründe erkennt das europäische Recht an, um die Daten von jemandem zu nutzen?
  answer: Die sechs Rechtsgrundlagen der DSGVO sind Einwilligung, ein Vertrag mit der Person, eine rechtliche Verpflichtung, lebenswichtige Interessen, eine öffentliche Aufgabe und berechtigte Interessen. Jede Nutzung personenbezogener Daten braucht mindestens eine davon.
  steps:
    - Ordnen Sie in Ihrem Verarbeitungsverzeichnis jedem Zweck eine Rechtsgrundlage zu.
consent-always:
  questions:
    - Verlangt die DSGVO für die Verarbeitung personenbezogener Daten immer eine Einwilligung?
    - Einwilligung für jede Verarbeitung nötig?
    - Müssen wir die Leute jedes Mal um Erlaubnis fragen, wenn wir ihre Daten nutzen?
  answer: Die Einwilligung ist nur eine der sechs Rechtsgrundlagen der DSGVO. Viele alltägliche Verarbeitungen stützen sich stattdessen auf einen Vertrag, eine rechtliche Verpflichtung oder berechtigte Interessen und brauchen keine Einwilligung.
  steps:
    - Nutzen Sie Einwilligungen nur dort, wo die Menschen eine echte Wahl haben.
choose-basis:
  questions:
    - Wie wählen wir eine Rechtsgrundlage nach der DSGVO?
    - welche Rechtsgrundlage verwenden
    - Wie finde ich heraus, welche Begründung jeweils zu dem passt, was wir mit den Daten der Leute machen?
  answer: "Wählen Sie vor Beginn für jeden Zweck eine Rechtsgrundlage der DSGVO: Vertrag für das, was die Vereinbarung mit der Person erfordert, rechtliche Verpflichtung für das gesetzlich Verlangte, berechtigte Interessen für verhältnismäßige Nutzungen, mit denen sie rechnet, und Einwilligung für freiwillige Extras. Keine steht über den anderen."
  steps:
    - Dokumentieren Sie die Wahl und nennen Sie sie in Ihrer Datenschutzerklärung.
legitimate-interests:
  questions:
    - Was ist ein berechtigtes Interesse nach der DSGVO?
    - berechtigtes Interesse Bedeutung und Beispiele
    - Wann dürfen wir Daten aus einem vernünftigen geschäftlichen Grund nutzen, ohne die Leute zu fragen?
  answer: Berechtigte Interessen sind die DSGVO-Rechtsgrundlage für Verarbeitungen, die für ein echtes Interesse von Ihnen oder einem Dritten erforderlich sind, sofern nicht die Interessen oder Rechte der Person überwiegen. Gängige Beispiele sind Betrugsprävention, Netzwerksicherheit und die Pflege von Geschäftskontakten.
  steps:
    - Dokumentieren Sie eine Interessenabwägung und nennen Sie das Interesse in Ihrer Datenschutzerklärung.
lia-how:
  questions:
    - Wie führen wir eine Interessenabwägung nach der DSGVO durch?
    - berechtigtes Interesse Drei-Stufen-Test
    - Wie zeigen wir, dass unser geschäftlicher Grund schwerer wiegt als die Privatsphäre der Leute?
  answer: "Eine Interessenabwägung nach der DSGVO stellt drei Fragen: Besteht ein rechtmäßiges, echtes Interesse; ist die Verarbeitung dafür erforderlich; und überwiegen die Interessen oder Rechte der Person? Wägen Sie deren vernünftige Erwartungen, die Auswirkungen auf sie und Ihre Schutzmaßnahmen ab."
  steps:
    - Halten Sie die Antworten mit Datum fest und überprüfen Sie sie, wenn sich die Nutzung ändert.
consent-vs-li:
  questions:
    - Was ist nach der DSGVO der Unterschied zwischen Einwilligung und berechtigtem Interesse?
    - Einwilligung vs. berechtigtes Interesse
    - Sollen wir die Leute vorher fragen oder uns auf einen guten geschäftlichen Grund stützen?
  answer: Bei der Einwilligung nach der DSGVO stimmt die Person vorab zu und kann die Verarbeitung jederzeit durch Widerruf beenden. Bei berechtigten Interessen brauchen Sie kein Opt-in, müssen aber eine Interessenabwägung bestehen und bei einem Widerspruch aufhören, sofern Sie keine zwingenden Gründe haben.
  steps:
    - Bevorzugen Sie die Einwilligung bei eingriffsintensiven oder unerwarteten Nutzungen.
contract-basis:
  questions:
    - Wann können wir uns nach der DSGVO auf einen Vertrag als Rechtsgrundlage stützen?
    - Erforderlichkeit zur Vertragserfüllung Artikel 6(1)(b)
    - Welche Nutzungen von Kundendaten sind schon dadurch gedeckt, dass sich jemand bei uns angemeldet hat?
  answer: Die Rechtsgrundlage Vertrag deckt nach der DSGVO Verarbeitungen, die nötig sind, um einen Vertrag mit der Person zu erfüllen oder vorab von ihr gewünschte Schritte wie ein Angebot umzusetzen. Die Leitlinien der Aufsichtsbehörden legen die Erforderlichkeit streng aus; Werbung oder Analysen werden also nicht dadurch erforderlich, dass sie in Ihren AGB stehen.
  steps:
    - Suchen Sie eine eigene Rechtsgrundlage für alles, ohne das der Dienst auch funktionieren würde.
order-consent:
  questions:
    - Brauchen wir eine DSGVO-Einwilligung, um die Adresse eines Kunden für seine Bestellung zu nutzen?
    - Einwilligungs-Checkbox für Bestellabwicklung nötig?
    - Müssen Käufer erst ein Häkchen zur Erlaubnis setzen, bevor wir kassieren und ihr Paket verschicken dürfen?
  answer: Zahlungsabwicklung und Lieferung einer Bestellung stützen sich nach der DSGVO auf den Vertrag, sodass keine Einwilligung nötig ist, auch nicht für die Weitergabe der Adresse an einen Paketdienst. Der Kunde muss dennoch Ihre Datenschutzinformationen erhalten.
  steps:
    - Ersetzen Sie das Einwilligungskästchen im Checkout durch einen Link zu Ihrer Datenschutzerklärung.
valid-consent:
  questions:
    - Wann ist eine Einwilligung nach der DSGVO wirksam?
    - DSGVO Einwilligung Anforderungen
    - Was braucht es, damit die Erlaubnis von jemandem wirklich zählt?
  answer: Eine wirksame DSGVO-Einwilligung ist freiwillig, konkret, informiert und unmissverständlich und zeigt sich in einer Erklärung oder einer eindeutigen aktiven Handlung. Die Bitte darum muss einfach formuliert und von anderen Bedingungen getrennt sein, und Sie müssen die Einwilligung nachweisen können und einen leichten Widerruf ermöglichen.
  steps:
    - Prüfen Sie jedes Einwilligungsformular anhand dieser Voraussetzungen.
pre-ticked:
  questions:
    - Sind vorangekreuzte Kästchen nach der DSGVO eine wirksame Einwilligung?
    - zählt vorausgewählte Checkbox als Einwilligung?
    - In unserem Formular ist das Häkchen für die Erlaubnis schon gesetzt und man kann es entfernen; reicht das?
  answer: Ein vorangekreuztes Kästchen ist nach der DSGVO keine Einwilligung. Die Person muss eindeutig aktiv werden, etwa ein leeres Kästchen ankreuzen oder eine Einstellung einschalten.
  steps:
    - Lassen Sie Einwilligungskästchen leer und stützen Sie sich nicht auf Einwilligungen, die auf die alte Art eingeholt wurden.
implied-consent:
  questions:
    - Gilt Schweigen oder ein ausbleibender Widerspruch nach der DSGVO als Einwilligung?
    - Einwilligung per Opt-out wirksam?
    - Wir haben den Leuten gesagt, dass wir von ihrem Einverständnis ausgehen, wenn sie nicht antworten; zählt das als Erlaubnis?
  answer: Schweigen und Untätigkeit sind nach der DSGVO keine Einwilligung. Die Mitteilung, dass Sie ohne Widerspruch von Zustimmung ausgehen, verschafft Ihnen keine Einwilligung, denn diese erfordert eine Erklärung oder eine eindeutige bestätigende Handlung.
  steps:
    - Bitten Sie um ein aktives Opt-in oder prüfen Sie, ob eine andere Rechtsgrundlage passt.
consent-in-terms:
  questions:
    - Können wir eine DSGVO-Einwilligung über die Annahme unserer AGB einholen?
    - Einwilligung in AGB wirksam?
    - In unserem Kleingedruckten steht, dass man mit der Anmeldung jeder Nutzung seiner Daten zustimmt; funktioniert das?
  answer: Eine Einwilligung darf nach der DSGVO nicht in allgemeinen Bedingungen versteckt werden. Die Bitte darum muss sich klar von anderen Themen abheben und einfach formuliert sein; die Annahme von AGB ist daher keine Einwilligung in die Verarbeitung.
  steps:
    - Geben Sie jeder Einwilligung ein eigenes, nicht angekreuztes Kästchen.
conditional-consent:
  questions:
    - Dürfen wir nach der DSGVO die Nutzung unseres Dienstes von einer Einwilligung abhängig machen?
    - erzwungene Einwilligung Kopplung an Dienst
    - Dürfen wir Leute abweisen, wenn sie zusätzlichen Nutzungen ihrer Daten nicht zustimmen?
  answer: Eine DSGVO-Einwilligung ist voraussichtlich unwirksam, wenn ein Dienst von der Zustimmung zu einer Verarbeitung abhängt, die er nicht braucht, denn sie ist dann nicht freiwillig. Verarbeitungen, die der Dienst wirklich braucht, sollten sich stattdessen auf den Vertrag stützen.
  steps:
    - Lassen Sie die Menschen optionale Nutzungen ablehnen und den Dienst trotzdem erhalten.
granular:
  questions:
    - Kann ein einziges DSGVO-Einwilligungskästchen mehrere voneinander unabhängige Zwecke abdecken?
    - eine Pauschaleinwilligung für alles wirksam?
    - Dürfen wir ein einziges Häkchen für Forschung, Weitergabe an Partner und Veröffentlichung von Fotos zusammen verwenden?
  answer: Eine DSGVO-Einwilligung muss konkret und freiwillig sein; ein einziges Alles-oder-nichts-Kästchen für voneinander unabhängige Zwecke ist daher unwirksam. Die Leitlinien der Aufsichtsbehörden erwarten für jeden Zweck eine eigene Wahl.
  steps:
    - Teilen Sie das Formular in eine Wahl je Zweck auf.
withdraw:
  questions:
    - Kann man seine Einwilligung nach der DSGVO jederzeit widerrufen?
    - Einwilligung jederzeit widerrufbar?
    - Eine Kundin hat uns letztes Jahr die Erlaubnis gegeben und es sich jetzt anders überlegt; darf sie das?
  answer: Betroffene können eine DSGVO-Einwilligung jederzeit widerrufen und müssen vor der Erteilung darauf hingewiesen werden. Sie müssen dann die darauf gestützte Verarbeitung beenden und die Daten löschen, sofern keine andere Rechtsgrundlage die Aufbewahrung deckt.
  steps:
    - Dokumentieren Sie den Widerruf und setzen Sie ihn in jedem System um.
consent-proof:
  questions:
    - Wie weisen wir eine Einwilligung nach der DSGVO nach?
    - Einwilligungsnachweis was aufbewahren
    - Ein Auditor hat gefragt, woher wir wissen, dass die Leute zugestimmt haben; was sollten wir vorzeigen können?
  answer: Die DSGVO verlangt, dass Sie die Einwilligung nachweisen können, schreibt aber keine Form vor. Aufsichtsbehörden erwarten meist eine Aufzeichnung, wer wann, wie, zu welchen Zwecken und zu welchem angezeigten Wortlaut zugestimmt hat, samt etwaigem Widerruf.
  steps:
    - Protokollieren Sie jede Einwilligung mit Zeitstempel und Formularversion.
consent-expiry:
  questions:
    - Wie lange gilt eine Einwilligung nach der DSGVO?
    - Einwilligung Ablauf und Erneuerungsfrist
    - Die Leute haben uns vor drei Jahren die Erlaubnis gegeben; wann müssen wir erneut fragen?
  answer: Die DSGVO nennt kein Ablaufdatum für Einwilligungen. Laut den Leitlinien der Aufsichtsbehörden hängt die Geltungsdauer vom Kontext und den Erwartungen der Betroffenen ab; sie empfehlen eine Auffrischung in passenden Abständen und verlangen eine neue Einwilligung, wenn sich die Verarbeitung erheblich ändert.
  steps:
    - Legen Sie ein zur Beziehung passendes Auffrischungsintervall fest und dokumentieren Sie es.
verbal-consent:
  questions:
    - Muss eine DSGVO-Einwilligung schriftlich sein?
    - Unterschrift für Einwilligung nötig?
    - Ein Kunde hat am Telefon zugestimmt; brauchen wir das zusätzlich auf Papier?
  answer: Eine DSGVO-Einwilligung muss weder schriftlich noch unterschrieben sein; eine mündliche Erklärung oder eine andere eindeutige aktive Handlung ist wirksam. Sie müssen dennoch nachweisen können, dass sie erteilt wurde.
  steps:
    - Notieren Sie Datum, Wortlaut und wer die Einwilligung entgegengenommen hat.
explicit-consent:
  questions:
    - Was ist eine ausdrückliche Einwilligung nach der DSGVO?
    - ausdrückliche vs. einfache Einwilligung
    - Man sagt uns, für medizinische Angaben bräuchten wir eine stärkere Art von Erlaubnis; wie sieht die aus?
  answer: Die ausdrückliche Einwilligung ist einer der Wege der DSGVO zu besonderen Datenkategorien, erheblichen automatisierten Entscheidungen und ausnahmsweisen Übermittlungen ins Ausland. Laut den Leitlinien der Aufsichtsbehörden erfordert sie eine ausdrückliche Äußerung, etwa eine Unterschrift oder eine angekreuzte Erklärung, die Daten und Zweck nennt, und keine aus dem Verhalten abgeleitete Zustimmung.
  steps:
    - Verwenden Sie eine gesonderte Erklärung, die Daten und Zweck nennt.
employee-consent:
  questions:
    - Kann sich ein Arbeitgeber nach der DSGVO auf die Einwilligung von Beschäftigten stützen?
    - Mitarbeitereinwilligung im Arbeitsverhältnis wirksam
    - Können wir einfach die ganze Belegschaft unterschreiben lassen, dass sie mit der Nutzung ihrer Daten einverstanden ist?
  answer: Einwilligungen von Beschäftigten sind nach der DSGVO selten wirksam, weil sie wegen des Machtgefälles nur selten freiwillig sind. Sie taugen nur für wirklich Freiwilliges, das Beschäftigte ohne Nachteil ablehnen können; nutzen Sie sonst Vertrag, rechtliche Verpflichtung oder berechtigte Interessen.
  steps:
    - Ersetzen Sie Einwilligungsklauseln in Arbeitsverträgen durch Datenschutzhinweise für Beschäftigte.
child-age:
  questions:
    - Ab welchem Alter können Kinder nach der DSGVO einwilligen?
    - DSGVO Mindestalter Einwilligung online
    - Wie alt muss ein Jugendlicher sein, um ohne Eltern zuzustimmen, dass unsere App seine Daten nutzt?
  answer: Das Alter für die Einwilligung in einen Online-Dienst liegt nach der DSGVO bei 16 Jahren; die Mitgliedstaaten dürfen es senken, aber nicht unter 13. Unterhalb des nationalen Alters muss ein Elternteil oder Vormund die Einwilligung erteilen oder genehmigen.
  steps:
    - Prüfen Sie die Altersgrenze in jedem Land, das Sie bedienen.
parental-verify:
  questions:
    - Wie überprüfen wir die Einwilligung der Eltern nach der DSGVO?
    - elterliche Einwilligung Methoden zur Überprüfung
    - Woran erkennen wir, dass wirklich ein Elternteil für das Kind zugestimmt hat?
  answer: "Die DSGVO verlangt gemessen an der verfügbaren Technik angemessene Bemühungen, um zu prüfen, dass die Einwilligung vom Sorgeberechtigten stammt. Die Leitlinien der Aufsichtsbehörden stufen das nach Risiko ab: Bei risikoarmen Nutzungen kann eine E-Mail-Bestätigung genügen, riskantere brauchen stärkere Nachweise."
  steps:
    - Dokumentieren Sie, warum Ihre Methode zum Risiko passt, und speichern Sie nur wenige Prüfdaten.
children-protection:
  questions:
    - Welchen zusätzlichen Schutz bietet die DSGVO Kindern?
    - Daten von Kindern DSGVO Anforderungen
    - Wir entwickeln eine App für Kinder; was müssen wir bei ihren Daten anders machen?
  answer: Die DSGVO verlangt für Kinder verständliche Informationen, gibt ihren Interessen gegenüber berechtigten Interessen mehr Gewicht und fordert die Zustimmung der Eltern, wenn jüngere Kinder in Online-Dienste einwilligen. Daten, die mit der Einwilligung eines Kindes in einen solchen Dienst erhoben wurden, können auf Antrag gelöscht werden.
  steps:
    - Verfassen Sie kindgerechte Hinweise, wählen Sie private Voreinstellungen und prüfen Sie, ob eine DSFA nötig ist.
notice-required:
  questions:
    - Verlangt die DSGVO von einem Verantwortlichen eine Datenschutzerklärung?
    - Datenschutzerklärung Pflicht nach DSGVO?
    - Unsere kleine österreichische Website erfasst Namen und E-Mail-Adressen; müssen wir erklären, was wir damit machen?
  answer: Die DSGVO verlangt von jedem Verantwortlichen, der personenbezogene Daten erhebt, den Betroffenen mitzuteilen, wer er ist, was er mit den Daten tut und welche Rechte sie haben. Eine Datenschutzerklärung ist der übliche Weg dafür, unabhängig von Ihrer Größe.
  steps:
    - Veröffentlichen Sie eine Erklärung und verlinken Sie sie überall, wo Sie Daten erheben.
notice-contents:
  questions:
    - Was muss eine Datenschutzerklärung nach der DSGVO enthalten?
    - Datenschutzerklärung Pflichtangaben Checkliste
    - Ich schreibe die Seite, die erklärt, wie wir die Daten der Leute nutzen; was muss darauf stehen?
  answer: Eine DSGVO-Datenschutzerklärung nennt Ihre Identität und Kontaktdaten, den Kontakt eines etwaigen Datenschutzbeauftragten, Zwecke, Rechtsgrundlagen, berechtigte Interessen, Empfänger, Übermittlungen ins Ausland und Speicherfristen. Sie behandelt außerdem die Betroffenenrechte, den Widerruf der Einwilligung, die Beschwerde bei einer Aufsichtsbehörde, ob die Daten angegeben werden müssen, und erhebliche automatisierte Entscheidungen.
  steps:
    - Prüfen Sie Ihre Erklärung Punkt für Punkt anhand von Artikel 13.
notice-when:
  questions:
    - Wann müssen wir nach der DSGVO Datenschutzhinweise geben, wenn wir Daten direkt bei den Betroffenen erheben?
    - Datenschutzhinweis Zeitpunkt bei Erhebung
    - An welcher Stelle unserer Registrierung müssen wir erklären, wie die Angaben genutzt werden?
  answer: Wenn Sie personenbezogene Daten bei der Person selbst erheben, verlangt die DSGVO die Datenschutzinformationen im Moment der Erhebung. Sie nachträglich zu schicken, ist zu spät.
  steps:
    - Setzen Sie neben jedes Formular eine kurze Erläuterung und einen Link.
notice-indirect:
  questions:
    - Wann müssen wir nach der DSGVO Personen informieren, deren Daten wir aus einer anderen Quelle haben?
    - Artikel 14 Information Frist
    - Wir haben die Daten von einem Partner, nicht von den Leuten selbst; wie schnell müssen wir ihnen Bescheid geben?
  answer: Die DSGVO gibt Ihnen eine angemessene Frist, höchstens einen Monat, um Personen zu informieren, deren Daten aus einer anderen Quelle stammen. Wenn Sie sie früher kontaktieren oder die Daten früher offenlegen, ist die Information spätestens bei diesem ersten Kontakt oder dieser Offenlegung fällig.
  steps:
    - Nehmen Sie die Datenschutzinformationen in Ihre erste Nachricht auf.
notice-accept:
  questions:
    - Müssen Nutzer unsere Datenschutzerklärung nach der DSGVO akzeptieren?
    - Checkbox Ich stimme der Datenschutzerklärung zu Pflicht?
    - Müssen die Leute ein Häkchen setzen, dass sie mit unserer Datenschutzseite einverstanden sind?
  answer: Eine DSGVO-Datenschutzerklärung ist eine Information, die Sie geben, und nichts, was man akzeptieren oder unterschreiben muss. Ein Häkchen zur Zustimmung schafft keine wirksame Einwilligung in die darin beschriebene Verarbeitung.
  steps:
    - Verlinken Sie die Erklärung und holen Sie nötige Einwilligungen gesondert ein.
notice-template:
  questions:
    - Dürfen wir für unsere DSGVO-Datenschutzerklärung eine Vorlage oder einen Generator verwenden?
    - Datenschutzerklärung von anderer Firma kopieren
    - Kann ich die Datenschutzseite eines ähnlichen Unternehmens übernehmen und den Namen ändern?
  answer: Eine Vorlage ist ein zulässiger Ausgangspunkt, doch eine DSGVO-Datenschutzerklärung muss Ihre eigenen Zwecke, Rechtsgrundlagen, Empfänger, Übermittlungen und Speicherfristen beschreiben. Eine kopierte Erklärung, die nicht zu Ihrer Praxis passt, verfehlt die Transparenzpflicht.
  steps:
    - Erfassen Sie zuerst Ihre Daten und füllen Sie die Vorlage dann anhand dieser Übersicht aus.
notice-language:
  questions:
    - In welchen Sprachen muss eine DSGVO-Datenschutzerklärung vorliegen?
    - Datenschutzerklärung für EU-Länder übersetzen
    - Wir verkaufen auf Französisch und Deutsch, aber unsere Datenschutzseite gibt es nur auf Englisch; was wird erwartet?
  answer: Die DSGVO nennt keine Sprache, verlangt aber, dass Datenschutzinformationen für ihre Leser verständlich sind. Die Leitlinien der Aufsichtsbehörden erwarten eine Übersetzung in jede Sprache, in der Sie Menschen ansprechen.
  steps:
    - Bieten Sie die Erklärung in jeder Sprache an, in der Sie den Dienst anbieten.
notice-where:
  questions:
    - Wo sollten wir unsere DSGVO-Datenschutzerklärung anzeigen?
    - Link Datenschutzerklärung Platzierung Website und App
    - Wo auf unserer Website und in der App muss die Seite zum Umgang mit den Daten stehen?
  answer: Die DSGVO verlangt, dass Datenschutzinformationen bei der Datenerhebung leicht zugänglich sind. Die Leitlinien der Aufsichtsbehörden erwarten einen deutlichen Link auf jeder Webseite und neben jedem Formular, bei Apps im Store-Eintrag und in der App selbst.
  steps:
    - Prüfen Sie jede Erhebungsstelle auf einen funktionierenden Link.
notice-changes:
  questions:
    - Müssen wir informieren, wenn sich unsere DSGVO-Datenschutzerklärung ändert?
    - Nutzer über Änderung der Datenschutzerklärung informieren
    - Wir schreiben unsere Datenschutzseite neu; können wir sie einfach stillschweigend austauschen?
  answer: Die DSGVO verlangt, dass Sie Betroffene informieren, bevor Sie ihre Daten für einen neuen Zweck nutzen. Die Leitlinien der Aufsichtsbehörden erwarten auch bei anderen wesentlichen Änderungen, etwa einem neuen Verantwortlichen, eine direkte Mitteilung, nicht aber bei kleinen Korrekturen; die Aufforderung, ab und zu nachzusehen, genügt nicht.
  steps:
    - Kündigen Sie wesentliche Änderungen vorab an und bewahren Sie frühere Fassungen auf.
notice-retention:
  questions:
    - Reicht es, wenn eine DSGVO-Datenschutzerklärung sagt, dass Daten so lange wie nötig gespeichert werden?
    - vage Angabe zur Speicherdauer in Datenschutzerklärung zulässig?
    - Darf auf unserer Datenschutzseite einfach stehen, dass wir Daten behalten, solange wir sie brauchen?
  answer: Eine DSGVO-Datenschutzerklärung muss angeben, wie lange Daten gespeichert werden, oder, wenn das nicht geht, nach welchen Kriterien darüber entschieden wird. Laut den Leitlinien der Aufsichtsbehörden genügt die bloße Aussage nicht, Daten würden so lange wie nötig gespeichert.
  steps:
    - Nennen Sie für jede Datenart eine Frist oder einen konkreten Auslöser.
notice-employees:
  questions:
    - Brauchen wir DSGVO-Datenschutzhinweise für Beschäftigte?
    - Datenschutzinformation für Mitarbeiter Pflicht?
    - Kunden erklären wir die Datennutzung; müssen wir das auch bei unseren eigenen Leuten tun?
  answer: Beschäftigte und Bewerber haben wie alle anderen Anspruch auf Datenschutzinformationen nach der DSGVO. Diese müssen Ihre Zwecke im Personalwesen, Rechtsgrundlagen, Empfänger, Speicherdauer und etwaige Überwachung abdecken, was eine Erklärung für Kunden selten tut.
  steps:
    - Geben Sie Bewerbern die Hinweise bei der Bewerbung und Beschäftigten beim Eintritt.
notice-only:
  questions:
    - Reicht eine Datenschutzerklärung, um die DSGVO einzuhalten?
    - allein mit Datenschutzerklärung DSGVO-konform?
    - Wir haben eine Datenschutzseite auf unsere Website gestellt; sind wir damit fertig?
  answer: Eine Datenschutzerklärung erfüllt nur die Informationspflicht der DSGVO. Sie brauchen außerdem Rechtsgrundlagen, Sicherheit, Speicherfristen, Verträge mit Auftragsverarbeitern, Verzeichnisse und funktionierende Abläufe für Anträge und Datenschutzverletzungen.
  steps:
    - Führen Sie eine Gap-Analyse zu den übrigen Pflichten durch.
contact-form:
  questions:
    - Was verlangt die DSGVO bei einem Kontaktformular auf der Website?
    - Kontaktformular Einwilligungs-Checkbox nötig
    - Auf unserer Website gibt es ein Feld, über das man uns schreiben kann; was brauchen wir dazu?
  answer: Ein Kontaktformular braucht nach der DSGVO Datenschutzinformationen an der Stelle der Erhebung, nur die nötigen Felder und eine sichere Übertragung. Die Antwort lässt sich in der Regel auf vorvertragliche Schritte oder berechtigte Interessen stützen, sodass ein Einwilligungskästchen meist unnötig ist.
  steps:
    - Verlinken Sie die Erklärung neben dem Formular und legen Sie eine Löschfrist für Anfragen fest.
retention-how-long:
  questions:
    - Wie lange dürfen wir personenbezogene Daten nach der DSGVO speichern?
    - DSGVO Speicherdauer
    - Wann müssen wir die Daten loswerden, die wir über Leute haben?
  answer: "Die DSGVO nennt keine feste Speicherfrist: Personenbezogene Daten dürfen nur so lange identifizierbar gespeichert werden, wie ihr Zweck es erfordert. Sie legen die Fristen selbst fest und begründen sie, unter Beachtung von Gesetzen, die die Aufbewahrung bestimmter Unterlagen vorschreiben."
  steps:
    - Legen Sie für jede Art von Unterlagen eine Frist fest und löschen Sie planmäßig.
retention-forever:
  questions:
    - Dürfen wir Kundendaten nach der DSGVO für geschäftliche Zwecke unbegrenzt speichern?
    - personenbezogene Daten vorsorglich für immer speichern?
    - Speicherplatz ist billig; können wir die Daten früherer Kunden also einfach nie löschen?
  answer: Der DSGVO-Grundsatz der Speicherbegrenzung verlangt, personenbezogene Daten zu löschen oder zu anonymisieren, sobald ihr Zweck entfallen ist. Längeres Speichern ist nur für Archivierung im öffentlichen Interesse, Forschung oder Statistik erlaubt, und nur mit Garantien.
  steps:
    - Suchen Sie Ihre ältesten Datensätze und entscheiden Sie, was noch einen Zweck hat.
retention-schedule:
  questions:
    - Wie erstellen wir ein Löschkonzept nach der DSGVO?
    - Löschkonzept Inhalt
    - Ich muss aufschreiben, wie lange wir welche Unterlagen aufbewahren; wie gehe ich vor?
  answer: Ein DSGVO-Löschkonzept nennt meist jede Art von Unterlagen mit Zweck, Frist, Fristbeginn, Begründung, zuständiger Person und Löschmethode. Gehen Sie von gesetzlichen Mindestfristen und Verjährungsfristen aus und ergänzen Sie nur, was ein echter geschäftlicher Bedarf trägt.
  steps:
    - Beginnen Sie mit Personal-, Kunden- und Finanzunterlagen.
    - Automatisieren Sie die Löschung, wo es geht.
retention-policy-required:
  questions:
    - Ist ein Löschkonzept nach der DSGVO Pflicht?
    - Aufbewahrungsrichtlinie Pflicht
    - Brauchen wir ein schriftliches Dokument dazu, wann wir was löschen?
  answer: Die DSGVO nennt kein Löschkonzept, verlangt aber, dass Sie die Speicherung begrenzen, Betroffenen die Fristen oder Kriterien mitteilen und Löschfristen nach Möglichkeit dokumentieren. Ein schriftlicher Fristenplan ist der übliche Nachweis dafür.
  steps:
    - Erstellen Sie einen kurzen Fristenplan und bewahren Sie Löschnachweise auf.
retention-cv:
  questions:
    - Wie lange dürfen wir Lebensläufe abgelehnter Bewerber nach der DSGVO aufbewahren?
    - Bewerberdaten Aufbewahrungsfrist
    - Wir haben sie nicht eingestellt; wann müssen wir ihre Bewerbung wegwerfen?
  answer: Die DSGVO erlaubt, Daten abgelehnter Bewerber nur so lange wie nötig aufzubewahren, meist bis die Frist zur Anfechtung der Entscheidung abgelaufen ist. Die nationale Praxis reicht von etwa vier Wochen bis zu mehreren Monaten, und die Aufbewahrung eines Lebenslaufs für künftige Stellen beruht meist auf einer Einwilligung.
  steps:
    - Prüfen Sie die Hinweise Ihrer Aufsichtsbehörde und richten Sie eine automatische Löschung ein.
retention-employees:
  questions:
    - Wie lange dürfen wir Unterlagen ehemaliger Beschäftigter nach der DSGVO aufbewahren?
    - Personalakte Aufbewahrung nach Austritt
    - Jemand hat uns vor zwei Jahren verlassen; wie lange behalten wir seine Personalakte?
  answer: Die DSGVO nennt keine Frist für Unterlagen ehemaliger Beschäftigter; maßgeblich sind nationales Steuer-, Renten-, Arbeits- und Verjährungsrecht, und die Fristen sind je nach Unterlage verschieden. Behalten Sie, was diese Gesetze oder mögliche Ansprüche erfordern, und löschen Sie den Rest, etwa Notfallkontakte, bald nach dem Austritt.
  steps:
    - Gliedern Sie die Personalakte nach Unterlagenarten und legen Sie für jede eine Frist fest.
retention-invoices:
  questions:
    - Wie lange sollten wir Rechnungen mit personenbezogenen Daten nach der DSGVO aufbewahren?
    - Rechnungen Aufbewahrung Steuerrecht vs. DSGVO
    - Die Buchhaltung sagt, Rechnungen behalten, der Datenschutz sagt löschen; wie lange bleiben sie?
  answer: Bewahren Sie Rechnungen so lange auf, wie das nationale Steuer- und Buchführungsrecht es verlangt, üblicherweise fünf bis zehn Jahre; die DSGVO erlaubt das als rechtliche Verpflichtung. Das deckt nur die Buchhaltungsunterlagen, nicht das gesamte Kundenprofil.
  steps:
    - Klären Sie die nationale Frist und archivieren Sie Rechnungen mit beschränktem Zugriff.
retention-inactive:
  questions:
    - Wie lange dürfen wir inaktive Kundenkonten nach der DSGVO behalten?
    - inaktive Konten Löschfrist
    - Tausende unserer Nutzer haben sich seit Jahren nicht angemeldet; wann sollten wir sie entfernen?
  answer: Die DSGVO nennt keine Frist für inaktive Konten; Sie müssen also selbst eine wählen und begründen. Viele Organisationen setzen zwei bis drei Jahre ohne Aktivität an, warnen den Nutzer und löschen oder anonymisieren dann alles, was sie nicht gesetzlich aufbewahren müssen.
  steps:
    - Definieren Sie Inaktivität und automatisieren Sie Warnung und Löschung.
retention-email:
  questions:
    - Wie lange dürfen wir E-Mails nach der DSGVO aufbewahren?
    - E-Mail Aufbewahrungsfrist
    - Unsere Postfächer reichen fünfzehn Jahre zurück; wann sollten alte Nachrichten weg?
  answer: Die DSGVO kennt keine feste Frist für E-Mails; jede darf so lange aufbewahrt werden, wie ihr Inhalt gebraucht wird oder ein Gesetz es verlangt. Organisationen legen wichtige Nachrichten meist beim jeweiligen Vorgang ab und löschen den Rest nach einer festen Zeit automatisch.
  steps:
    - Prüfen Sie die nationalen Regeln zur Geschäftskorrespondenz und legen Sie dann eine Höchstfrist für Postfächer fest.
disposal:
  questions:
    - Wie sollten wir personenbezogene Daten nach der DSGVO vernichten?
    - sichere Entsorgung schreddern und Datenträger löschen
    - Wir misten alte Akten und Laptops aus; wie werden wir sie sicher los?
  answer: Die DSGVO schreibt keine Entsorgungsmethode vor, verlangt aber, dass personenbezogene Daten bis zur Vernichtung sicher bleiben. Üblich sind Schreddern im Partikelschnitt für Papier und sicheres Löschen oder physische Zerstörung für Datenträger, mit einem Auftragsverarbeitungsvertrag für jeden Entsorger.
  steps:
    - Führen Sie ein Vernichtungsprotokoll und bewahren Sie die Bescheinigungen des Dienstleisters auf.
eight-rights:
  questions:
    - Welche Rechte haben Betroffene nach der DSGVO?
    - acht Betroffenenrechte Liste
    - Was können Leute in Bezug auf die Daten, die wir über sie haben, von uns verlangen?
  answer: Die DSGVO gibt Betroffenen Rechte auf Information, Auskunft, Berichtigung, Löschung, Einschränkung, Datenübertragbarkeit und Widerspruch sowie Rechte bei ausschließlich automatisierten Entscheidungen. Sie können zudem Einwilligungen widerrufen und sich bei einer Aufsichtsbehörde beschweren.
  steps:
    - Erstellen Sie ein einziges Verfahren für alle Arten von Anträgen.
dsar-what:
  questions:
    - Was ist ein Auskunftsersuchen nach der DSGVO?
    - Auskunftsersuchen DSAR Bedeutung
    - Eine Kundin will alles haben, was wir über sie gespeichert haben; was für eine Anfrage ist das?
  answer: Mit einem Auskunftsersuchen, englisch DSAR, übt eine Person ihr DSGVO-Recht aus, zu erfahren, ob Sie ihre personenbezogenen Daten verarbeiten, eine Kopie davon zu erhalten und über die Verwendung informiert zu werden.
  steps:
    - Notieren Sie das Eingangsdatum, denn die Monatsfrist läuft.
dsar-deadline:
  questions:
    - Wie viel Zeit haben wir nach der DSGVO, um ein Auskunftsersuchen zu beantworten?
    - Auskunftsersuchen Frist
    - Heute hat jemand eine Kopie seiner Daten verlangt; bis wann müssen wir sie schicken?
  answer: Sie müssen ein DSGVO-Auskunftsersuchen unverzüglich und binnen eines Monats nach Eingang beantworten. Bei komplexen oder zahlreichen Anträgen dürfen Sie sich zwei weitere Monate nehmen, wenn Sie der Person im ersten Monat den Grund mitteilen.
  steps:
    - Tragen Sie die Frist ein und beginnen Sie jetzt mit der Suche.
month-count:
  questions:
    - Wie wird die Monatsfrist für DSGVO-Anträge berechnet?
    - Auskunftsersuchen 30 Tage oder Kalendermonat
    - Am 5. März kam eine Anfrage; welcher Tag ist unser letzter, und was, wenn das ein Sonntag ist?
  answer: Die Frist der DSGVO beträgt einen Kalendermonat ab Eingang, nicht 30 Tage. Nach den Leitlinien der Aufsichtsbehörden ist ein am 5. März eingegangener Antrag bis zum 5. April zu beantworten; fehlt dem Monat dieses Datum, endet die Frist an seinem letzten Tag, und ein Wochenende oder Feiertag verschiebt sie auf den nächsten Arbeitstag.
  steps:
    - Setzen Sie sich ein internes Ziel von höchstens 28 Tagen.
extension:
  questions:
    - Wann dürfen wir die Frist für einen DSGVO-Antrag verlängern?
    - Auskunftsersuchen Fristverlängerung zwei Monate Voraussetzungen
    - Wir bekommen für diese Person nicht alles innerhalb des Monats zusammen; wie erhalten wir mehr Zeit?
  answer: Sie können die Monatsfrist der DSGVO um bis zu zwei weitere Monate verlängern, wenn Komplexität oder Zahl der Anträge es erfordern. Teilen Sie das der Person im ersten Monat mit Begründung mit; die Leitlinien der Aufsichtsbehörden sehen die Verlängerung als Ausnahme, nicht als Mittel gegen Personalmangel.
  steps:
    - Teilen Sie die Verlängerung jetzt mit und liefern Sie, was schon vorliegt.
dsar-fee:
  questions:
    - Dürfen wir für ein gewöhnliches Auskunftsersuchen nach der DSGVO Geld verlangen?
    - Standardgebühr für Auskunft erlaubt?
    - Ein Kunde hat zum ersten Mal seine Daten angefordert; dürfen wir ihm unsere Arbeitszeit berechnen?
  answer: Ein gewöhnliches DSGVO-Auskunftsersuchen ist kostenlos zu beantworten, einschließlich der ersten Kopie. Ein angemessenes Entgelt ist nur für weitere Kopien erlaubt oder für einen Antrag, den Sie als offenkundig unbegründet oder exzessiv nachweisen können.
  steps:
    - Streichen Sie etwaige Standardgebühren aus Ihren Formularen und Ihrer Datenschutzerklärung.
dsar-contents:
  questions:
    - Was muss die Antwort auf ein DSGVO-Auskunftsersuchen enthalten?
    - Auskunftsschreiben Inhalt
    - Was müssen wir jemandem, der nach seinen gespeicherten Daten fragt, außer den Datensätzen selbst noch mitteilen?
  answer: Eine DSGVO-Auskunft enthält eine Kopie der personenbezogenen Daten sowie Zwecke, Datenkategorien, Empfänger, Speicherdauer, Herkunft und die Rechte der Person, einschließlich der Beschwerde. Sie erläutert auch etwaige erhebliche automatisierte Entscheidungen und die Garantien für Übermittlungen ins Ausland.
  steps:
    - Verwenden Sie ein Begleitschreiben mit einer Überschrift für jeden Punkt.
dsar-steps:
  questions:
    - Wie bearbeiten wir ein Auskunftsersuchen nach der DSGVO?
    - Auskunftsersuchen Ablauf Schritt für Schritt
    - Zum ersten Mal verlangt jemand seine Daten von uns; was tun wir jetzt?
  answer: Bei einem DSGVO-Auskunftsersuchen notieren Sie das Datum, bestätigen im Zweifel die Identität, suchen in Ihren Systemen und bei Ihren Auftragsverarbeitern und schwärzen, was Rechte anderer beeinträchtigen würde. Senden Sie dann die Kopie und die vorgeschriebenen Erläuterungen binnen eines Monats auf sicherem Weg.
  steps:
    - Benennen Sie eine zuständige Person und setzen Sie die Löschung der betroffenen Daten aus.
dsar-refuse:
  questions:
    - Wann dürfen wir ein Auskunftsersuchen nach der DSGVO ablehnen?
    - Auskunftsersuchen Ablehnungsgründe
    - Aus welchen Gründen dürfen wir Nein sagen, wenn jemand seine Daten haben will?
  answer: Sie dürfen ein DSGVO-Auskunftsersuchen nur ablehnen, wenn Sie es als offenkundig unbegründet oder exzessiv nachweisen, die Person nicht identifizieren können oder eine Ausnahme nach EU- oder nationalem Recht greift. Die Beeinträchtigung von Rechten anderer rechtfertigt es, Teile zurückzuhalten, nicht aber eine vollständige Ablehnung.
  steps:
    - Dokumentieren Sie den Grund und senden Sie binnen eines Monats eine begründete Antwort.
dsar-form:
  questions:
    - Dürfen wir darauf bestehen, dass für DSGVO-Anträge unser Formular genutzt wird?
    - Auskunftsersuchen nur über offizielles Portal gültig?
    - Sie hat dem Support gemailt, statt unser Webformular auszufüllen; dürfen wir das ignorieren, bis sie es tut?
  answer: Die DSGVO schreibt für Anträge keine Form vor und verlangt, dass Sie die Ausübung der Rechte leicht machen. Sie dürfen ein Formular oder Portal anbieten, doch nach den Leitlinien der Aufsichtsbehörden zählt auch ein Antrag über Ihre anderen üblichen Kontaktwege.
  steps:
    - Schulen Sie Beschäftigte mit Kundenkontakt darin, Anträge zu erkennen und weiterzuleiten.
dsar-verbal:
  questions:
    - Kann ein DSGVO-Antrag mündlich gestellt werden?
    - mündliches Auskunftsersuchen gültig?
    - Eine Kundin hat am Telefon eine Kopie ihrer Daten verlangt, ohne ein Gesetz zu nennen; zählt das?
  answer: Die DSGVO schreibt für Anträge weder Form noch Wortlaut vor. Aufsichtsbehörden akzeptieren im Allgemeinen auch einen mündlichen Antrag ohne Nennung eines Gesetzes, solange die Person erkennbar nach ihren eigenen personenbezogenen Daten fragt.
  steps:
    - Notieren Sie den Antrag mit Datum und bestätigen Sie ihn mit der Person.
dsar-identity:
  questions:
    - Wie prüfen wir bei einem DSGVO-Antrag die Identität?
    - Auskunftsersuchen Identitätsprüfung
    - Wie können wir sicher sein, dass derjenige, der diese Daten verlangt, wirklich der ist, für den er sich ausgibt?
  answer: Die DSGVO erlaubt Ihnen, bei begründeten Zweifeln zusätzliche Angaben zur Bestätigung der Identität zu verlangen. Die Leitlinien der Aufsichtsbehörden bevorzugen die mildeste zum Risiko passende Prüfung, etwa die Anmeldung im Konto oder eine Antwort von der hinterlegten E-Mail-Adresse.
  steps:
    - Fragen Sie zügig nach und nutzen Sie Angaben, die Sie bereits haben.
dsar-passport:
  questions:
    - Dürfen wir bei jedem DSGVO-Antrag eine Passkopie verlangen?
    - Ausweiskopie standardmäßig bei allen Auskunftsersuchen erlaubt?
    - Dürfen wir von allen, auch von angemeldeten Nutzern, einen Personalausweis verlangen, bevor wir antworten?
  answer: Die DSGVO erlaubt zusätzliche Identitätsprüfungen nur bei begründeten Zweifeln und nur im nötigen Umfang. Von allen Ausweisdokumente zu verlangen, behindert die Betroffenenrechte und verstößt gegen die Datenminimierung.
  steps:
    - Beschränken Sie Ausweisprüfungen auf echte Zweifelsfälle und löschen Sie die Kopie danach.
dsar-reason:
  questions:
    - Muss man ein DSGVO-Auskunftsersuchen begründen?
    - Auskunftsersuchen Begründung nötig?
    - Dürfen wir verlangen, dass sie erklärt, wozu sie ihre Daten will, bevor wir sie herausgeben?
  answer: Eine Person muss ein DSGVO-Auskunftsersuchen nicht begründen, und Sie dürfen Ihre Antwort nicht von einer Begründung abhängig machen.
  steps:
    - Entfernen Sie etwaige Pflichtfelder für eine Begründung aus Ihrem Formular.
dsar-third-parties:
  questions:
    - Wie gehen wir bei einem DSGVO-Auskunftsersuchen mit Daten anderer Personen um?
    - Auskunft Daten Dritter schwärzen
    - In den Unterlagen, die sie will, kommen auch ihre Kollegen vor; was machen wir mit deren Angaben?
  answer: Die auf ein DSGVO-Auskunftsersuchen herausgegebene Kopie darf Rechte und Freiheiten anderer nicht verletzen. Wägen Sie die Interessen im Einzelfall ab, schwärzen Sie oder erstellen Sie Auszüge, wo nötig, und liefern Sie den Rest.
  steps:
    - Schwärzen Sie unumkehrbar und dokumentieren Sie Ihre Gründe.
dsar-emails:
  questions:
    - Fallen interne E-Mails und Chatnachrichten über eine Person unter ein DSGVO-Auskunftsersuchen?
    - Slack- und Teams-Nachrichten von Auskunft erfasst?
    - Vorgesetzte haben in vertraulichen dienstlichen Nachrichten über sie gesprochen; kann ihre Datenanfrage auch diese erfassen?
  answer: Personenbezogene Daten in dienstlichen E-Mails und Chatnachrichten fallen unter das Auskunftsrecht der DSGVO, vorbehaltlich der Rechte anderer und gesetzlicher Ausnahmen. Die Person hat Anspruch auf die Informationen über sie, nicht automatisch auf jede vollständige Nachricht.
  steps:
    - Durchsuchen Sie die infrage kommenden Postfächer und Kanäle und dokumentieren Sie die Suchbegriffe.
dsar-documents:
  questions:
    - Müssen wir auf ein DSGVO-Auskunftsersuchen ganze Dokumente herausgeben?
    - Auskunft Kopie der Dokumente oder nur Daten
    - Er will jede Datei, in der sein Name steht; geben wir die Dateien selbst heraus?
  answer: Die DSGVO gibt ein Recht auf eine Kopie der personenbezogenen Daten, nicht auf Dokumente als solche. Der Europäische Gerichtshof verlangt eine getreue, verständliche Wiedergabe, also Auszüge oder ganze Dokumente, wenn sie unerlässlich sind, damit die Person die Daten verstehen und ihre Rechte ausüben kann.
  steps:
    - Geben Sie das Dokument heraus, wenn bei einem Auszug der Sinn verloren ginge.
dsar-narrow:
  questions:
    - Dürfen wir jemanden bitten, sein DSGVO-Auskunftsersuchen einzugrenzen?
    - Auskunftsersuchen Umfang präzisieren
    - Sie will alles aus zehn Jahren bei uns; dürfen wir fragen, worum es ihr eigentlich geht?
  answer: Nach den Leitlinien der Aufsichtsbehörden dürfen Sie eine Person bitten, ihr DSGVO-Auskunftsersuchen zu präzisieren, wenn Sie viele Daten über sie haben. Sie muss es nicht eingrenzen, und wenn sie bestätigt, dass sie alles will, müssen Sie es liefern.
  steps:
    - Fragen Sie früh, erläutern Sie, was Ihnen vorliegt, und suchen Sie währenddessen weiter.
dsar-search:
  questions:
    - Wie umfassend müssen wir bei einem DSGVO-Auskunftsersuchen suchen?
    - Auskunftsersuchen Suchumfang Systeme
    - Wo müssen wir überall nachsehen, wenn jemand alle seine Daten will?
  answer: Ein DSGVO-Auskunftsersuchen erfasst alle Daten der Person, für die Sie verantwortlich sind, auch bei Auftragsverarbeitern und in strukturierten Papierakten. Die Leitlinien der Aufsichtsbehörden erwarten eine Suche in jedem relevanten System anhand der Kennungen, unter denen die Daten gespeichert sind; Aufwand allein ist keine Entschuldigung.
  steps:
    - Gehen Sie von Ihrer Datenübersicht aus und protokollieren Sie jedes durchsuchte System.
dsar-format:
  questions:
    - In welchem Format müssen wir ein DSGVO-Auskunftsersuchen beantworten?
    - Auskunft Format PDF oder Papier
    - Er hat per E-Mail angefragt; wie sollen wir ihm seine Daten zukommen lassen?
  answer: Ein elektronisch gestelltes DSGVO-Auskunftsersuchen ist in einem gängigen elektronischen Format zu beantworten, sofern die Person nichts anderes wünscht. Die Antwort muss verständlich sein und sicher übermittelt werden, etwa über einen geschützten Download.
  steps:
    - Erläutern Sie etwaige Codes und prüfen Sie die Empfängeradresse doppelt.
dsar-employee:
  questions:
    - Können Beschäftigte ein Auskunftsersuchen nach der DSGVO stellen?
    - Auskunftsrecht für Mitarbeiter und Ex-Mitarbeiter?
    - Eine frühere Mitarbeiterin will ihre Personalakte sehen; darf sie das verlangen?
  answer: Aktuelle und ehemalige Beschäftigte haben nach der DSGVO dasselbe Auskunftsrecht wie Kunden. Es erfasst ihre personenbezogenen Daten in Personalakten, Beurteilungen, Gehaltsunterlagen und Nachrichten, vorbehaltlich der Rechte anderer und nationaler Ausnahmen.
  steps:
    - Lassen Sie die Suche von jemandem koordinieren, der an keinem etwaigen Streit beteiligt ist.
dsar-no-data:
  questions:
    - Müssen wir auf ein DSGVO-Auskunftsersuchen antworten, wenn wir keine Daten über die Person haben?
    - Negativauskunft Pflicht?
    - Wir haben gesucht und nichts über sie gefunden; müssen wir trotzdem zurückschreiben?
  answer: Die DSGVO gibt einer Person Anspruch auf die Bestätigung, ob Sie ihre Daten verarbeiten; Sie müssen daher binnen eines Monats antworten, auch wenn Sie keine haben.
  steps:
    - Teilen Sie mit, nach welchen Angaben Sie gesucht haben, und protokollieren Sie die Antwort.
dsar-missed:
  questions:
    - Was passiert, wenn wir die Frist für einen DSGVO-Antrag versäumen?
    - verspätete Auskunft Folgen
    - Wir haben die drei Monate alte, unbeantwortete Datenanfrage einer Kundin gefunden; was nun?
  answer: Die Frist zu versäumen, verstößt gegen die DSGVO, und die Pflicht zur Antwort besteht fort. Die Person kann sich beschweren oder klagen, und die Aufsichtsbehörde kann die Erfüllung anordnen, eine Verwarnung aussprechen oder eine Geldbuße der höheren Stufe verhängen.
  steps:
    - Antworten Sie sofort mit einer Entschuldigung und beheben Sie dann die Ursache.
dsar-processor:
  questions:
    - Was sollte ein Auftragsverarbeiter mit dem DSGVO-Antrag eines Endnutzers seines Kunden tun?
    - Auskunftsersuchen beim Auftragsverarbeiter eingegangen
    - Eine Frau hat bei uns ihre Daten angefragt, aber wir hosten sie nur für einen Kunden; was tun wir?
  answer: Nach der DSGVO beantwortet der Verantwortliche die Anträge Betroffener, und der Auftragsverarbeiter muss ihn unterstützen. Ein Auftragsverarbeiter sollte den Antrag zügig weiterleiten und ohne Weisung des Verantwortlichen nichts offenlegen oder löschen.
  steps:
    - Leiten Sie den Antrag weiter und prüfen Sie die Frist in Ihrem Vertrag.
request-log:
  questions:
    - Was sollten wir zu DSGVO-Betroffenenanfragen dokumentieren?
    - Protokoll Betroffenenanfragen Felder Auditnachweis
    - Der Auditor will einen Beleg, dass wir Datenschutzanfragen pünktlich beantworten; was zeigen wir ihm?
  answer: Auditoren erwarten meist ein Protokoll der DSGVO-Anträge mit Eingangsdatum, Art, Identitätsprüfung, Frist, etwaiger Verlängerung, Ergebnis und Antwortdatum sowie den Gründen für Ablehnungen. Hatten Sie keine Anträge, zeigen Sie das Verfahren und einen Testlauf.
  steps:
    - Führen Sie das Protokoll an einem Ort und prüfen Sie überfällige Vorgänge wöchentlich.
erasure-what:
  questions:
    - Was ist das Recht auf Vergessenwerden nach der DSGVO?
    - Recht auf Löschung Gründe
    - Wann kann jemand verlangen, dass wir seine Daten löschen?
  answer: Nach dem Recht auf Löschung der DSGVO müssen Sie die Daten einer Person löschen, wenn sie nicht mehr gebraucht werden, die Einwilligung widerrufen wird und keine andere Rechtsgrundlage besteht, die Person erfolgreich widerspricht, die Verarbeitung rechtswidrig war, ein Gesetz es verlangt oder die Daten aus der Einwilligung eines Kindes in einen Online-Dienst stammen.
  steps:
    - Prüfen Sie, welcher Grund vorliegt und ob für einen Teil der Daten eine Ausnahme greift.
erasure-absolute:
  questions:
    - Gilt das Recht auf Löschung nach der DSGVO uneingeschränkt?
    - auf Antrag immer alles löschen müssen?
    - Ein Kunde sagt, wir müssten unter allen Umständen jede Spur von ihm löschen; hat er recht?
  answer: Das Recht auf Löschung nach der DSGVO gilt nicht uneingeschränkt. Sie dürfen Daten behalten, soweit sie nötig sind für eine rechtliche Verpflichtung oder öffentliche Aufgabe, Rechtsansprüche, die Meinungsfreiheit, die öffentliche Gesundheit oder für Archivierung, Forschung oder Statistik, die eine Löschung ernsthaft beeinträchtigen würde.
  steps:
    - Löschen Sie, was keine Ausnahme deckt, und erklären Sie, was Sie warum behalten haben.
erasure-deadline:
  questions:
    - Wie viel Zeit haben wir nach der DSGVO, um auf einen Löschantrag zu reagieren?
    - Löschantrag Frist
    - Eine Nutzerin hat heute verlangt, dass wir ihr Konto löschen; wie schnell muss das passieren?
  answer: Die DSGVO verlangt die unverzügliche Löschung, und Sie müssen der Person binnen eines Monats nach dem Antrag mitteilen, was Sie getan haben. Bei komplexen oder zahlreichen Anträgen sind zwei weitere Monate zulässig, wenn Sie den Grund im ersten Monat erklären.
  steps:
    - Notieren Sie das Datum und weisen Sie Ihre Auftragsverarbeiter sofort an.
erasure-steps:
  questions:
    - Wie bearbeiten wir einen Löschantrag nach der DSGVO?
    - Löschantrag Ablauf Schritte
    - "Jemand hat gemailt: Löschen Sie alle meine Daten; was tun wir?"
  answer: Bei einem DSGVO-Löschantrag klären Sie, wer anfragt, suchen die Daten der Person und entscheiden, ob ein Löschgrund und etwaige Ausnahmen vorliegen. Löschen Sie, was gelöscht werden muss, informieren Sie Auftragsverarbeiter und andere Empfänger und bestätigen Sie das Ergebnis binnen eines Monats.
  steps:
    - Nutzen Sie eine Checkliste aller Systeme mit personenbezogenen Daten.
erasure-invoices:
  questions:
    - Müssen wir bei einem DSGVO-Löschantrag Rechnungen löschen, die wir steuerrechtlich aufbewahren müssen?
    - Recht auf Vergessenwerden Vorrang vor steuerlicher Aufbewahrung?
    - Ein Käufer will alles gelöscht haben, aber laut Gesetz müssen wir seine Rechnungen aufbewahren; löschen wir sie?
  answer: Das Recht auf Löschung nach der DSGVO erfasst keine Unterlagen, die Sie nach EU- oder nationalem Recht aufbewahren müssen, etwa Rechnungen während der steuerlichen Aufbewahrungsfrist. Nutzen Sie sie nur dafür und löschen Sie die übrigen Daten der Person, wenn ein Löschgrund vorliegt.
  steps:
    - Teilen Sie der Person mit, was Sie nach welchem Gesetz und bis wann aufbewahren.
erasure-backups:
  questions:
    - Müssen wir personenbezogene Daten nach der DSGVO aus Backups löschen?
    - Recht auf Löschung Backups
    - Wir haben sie aus dem Live-System entfernt, aber in unseren nächtlichen Sicherungen steht sie noch; was nun?
  answer: Das Recht auf Löschung nach der DSGVO kennt keine Ausnahme für Backups. Ist gezieltes Löschen nicht praktikabel, akzeptieren Aufsichtsbehörden häufig, dass das Backup ungenutzt bleibt, bis es in einem kurzen, festen Zyklus abläuft, und die Löschung nach jeder Wiederherstellung wiederholt wird; die nationalen Erwartungen sind allerdings unterschiedlich.
  steps:
    - Teilen Sie der Person mit, wann die Backups ablaufen.
    - Führen Sie eine Liste der Löschungen, die nach einer Wiederherstellung zu wiederholen sind.
erasure-anonymise:
  questions:
    - Dürfen wir Daten nach der DSGVO anonymisieren, statt sie zu löschen?
    - Anonymisierung statt Löschung
    - Wenn eine Kundin vergessen werden will, dürfen wir dann entfernen, wer sie war, aber die Bestellzahlen behalten?
  answer: Eine unumkehrbare Anonymisierung wird im Allgemeinen als Erfüllung eines DSGVO-Löschantrags anerkannt, weil das Ergebnis nicht mehr personenbezogen ist. Einen Namen durch eine Kennung zu ersetzen, genügt nicht, wenn sich der übrige Datensatz der Person noch zuordnen lässt.
  steps:
    - Prüfen Sie Freitexte, Adressen und verknüpfte Kennungen, bevor Sie sich darauf verlassen.
erasure-recipients:
  questions:
    - Müssen wir Dritte nach der DSGVO über eine Löschung oder Berichtigung informieren?
    - Artikel 19 Mitteilung an Empfänger
    - Wir haben seine Daten gelöscht, hatten sie aber schon an Partner weitergegeben; müssen wir die kontaktieren?
  answer: Die DSGVO verlangt, dass Sie jede Löschung, Berichtigung oder Einschränkung an jeden Empfänger der Daten weitergeben, außer das ist unmöglich oder unverhältnismäßig aufwendig. Auf Nachfrage müssen Sie der Person die Empfänger nennen.
  steps:
    - Benachrichtigen Sie jeden Empfänger und bewahren Sie die Bestätigungen auf.
suppression-list:
  questions:
    - Dürfen wir jemanden nach einem DSGVO-Widerspruch auf einer Sperrliste führen?
    - Werbesperrliste zulässig?
    - Er will nie wieder von uns hören; dürfen wir seine Adresse allein dafür behalten, dass das auch klappt?
  answer: Aufsichtsbehörden akzeptieren im Allgemeinen, dass die Mindestangaben gespeichert bleiben, die zur Beachtung eines DSGVO-Widerspruchs nötig sind, damit die Person nicht erneut aufgenommen wird. Die Sperrliste darf für nichts anderes genutzt werden.
  steps:
    - Speichern Sie nur Kennung und Datum und erklären Sie der Person den Grund.
erasure-employee:
  questions:
    - Können ehemalige Beschäftigte ihre Personalakte nach der DSGVO löschen lassen?
    - Ex-Mitarbeiter Recht auf Vergessenwerden
    - Eine Mitarbeiterin, die letzten Monat gegangen ist, will alles über sich gelöscht haben; müssen wir das?
  answer: Ehemalige Beschäftigte können Daten nach der DSGVO löschen lassen, sobald diese nicht mehr gebraucht werden, etwa ein Website-Profil oder Notfallkontakte. Sie dürfen behalten, was Lohn-, Steuer- und Arbeitsrecht verlangen und was Sie für Rechtsansprüche brauchen.
  steps:
    - Gehen Sie die Akte nach Unterlagenarten durch und erklären Sie, was bleibt.
erasure-technical:
  questions:
    - Dürfen wir eine DSGVO-Löschung ablehnen, weil unser System keine Datensätze löschen kann?
    - technische Schwierigkeiten zulässige Ausnahme von Löschpflicht?
    - Unsere alte Software hat keine Löschfunktion; reicht das als Grund, um abzulehnen?
  answer: Technische Schwierigkeiten gehören nicht zu den Ausnahmen der DSGVO von der Löschung. Verantwortliche müssen Systeme so auswählen und gestalten, dass sich personenbezogene Daten löschen oder unumkehrbar anonymisieren lassen.
  steps:
    - Überschreiben Sie die identifizierenden Felder manuell und planen Sie eine dauerhafte Lösung.
restriction:
  questions:
    - Was ist das Recht auf Einschränkung der Verarbeitung nach der DSGVO?
    - Einschränkung der Verarbeitung Artikel 18 Gründe
    - Eine Kundin will, dass wir ihre Daten einfrieren, ohne sie zu löschen; wann kann sie darauf bestehen?
  answer: "Nach der DSGVO können Betroffene ihre Daten in vier Fällen sperren lassen: solange die Richtigkeit geprüft wird, solange ein Widerspruch abgewogen wird, wenn die Verarbeitung rechtswidrig ist, sie aber keine Löschung wollen, und wenn sie Daten, die Sie nicht mehr brauchen, für Rechtsansprüche benötigen."
  steps:
    - Bestätigen Sie die Einschränkung binnen eines Monats.
portability:
  questions:
    - Was ist das Recht auf Datenübertragbarkeit nach der DSGVO?
    - Datenübertragbarkeit Bedeutung und wann sie gilt
    - Eine Nutzerin will ihre Daten zu einem anderen Dienst mitnehmen; worauf hat sie Anspruch?
  answer: Mit dem Recht auf Datenübertragbarkeit der DSGVO können Betroffene die von ihnen bereitgestellten Daten strukturiert, gängig formatiert und maschinenlesbar erhalten und anderswohin mitnehmen. Es gilt nur für automatisierte Verarbeitungen, die auf einer Einwilligung oder einem Vertrag beruhen.
  steps:
    - Ermitteln Sie, welche Daten darunter fallen, und liefern Sie sie binnen eines Monats.
portability-format:
  questions:
    - Welches Dateiformat verlangt die Datenübertragbarkeit nach der DSGVO?
    - Datenübertragbarkeit CSV JSON oder PDF
    - Was für eine Datei sollte unser Export erzeugen, damit die Leute ihre Daten woandershin mitnehmen können?
  answer: Die DSGVO verlangt für die Datenübertragbarkeit ein strukturiertes, gängiges, maschinenlesbares Format, nennt aber keines. Die Leitlinien der Aufsichtsbehörden schlagen offene Formate wie CSV, JSON oder XML vor; ein Scan oder ein PDF dürfte kaum genügen.
  steps:
    - Exportieren Sie in einem offenen Format mit klaren Feldnamen.
object:
  questions:
    - Was ist das Widerspruchsrecht nach der DSGVO?
    - Widerspruch gegen Verarbeitung aus berechtigtem Interesse
    - Jemand verlangt, dass wir seine Daten nicht mehr für unsere eigenen geschäftlichen Zwecke nutzen; müssen wir aufhören?
  answer: Nach der DSGVO können Betroffene aus Gründen ihrer eigenen Situation einer Verarbeitung widersprechen, die auf berechtigten Interessen oder einer öffentlichen Aufgabe beruht. Sie müssen dann aufhören, außer Sie belegen zwingende Gründe, die deren Interessen überwiegen, oder brauchen die Daten für Rechtsansprüche.
  steps:
    - Wägen Sie die Gründe der Person ab und antworten Sie binnen eines Monats.
object-marketing:
  questions:
    - Dürfen wir uns über einen DSGVO-Widerspruch gegen Direktwerbung hinwegsetzen?
    - berechtigtes Interesse schlägt Werbewiderspruch?
    - Sie will nicht mehr, dass wir ihre Daten für Werbung nutzen; dürfen wir weitermachen, wenn wir starke geschäftliche Gründe haben?
  answer: Das DSGVO-Recht auf Widerspruch gegen Direktwerbung kennt keine Ausnahme und braucht keine Begründung. Sie müssen die Nutzung der Daten der Person für Werbung einstellen, einschließlich damit verbundenen Profilings.
  steps:
    - Setzen Sie den Widerspruch in allen Kanälen und Listen um.
automated-decisions:
  questions:
    - Wann erlaubt die DSGVO automatisierte Entscheidungen?
    - Artikel 22 automatisierte Entscheidungen Regeln
    - Unsere Software nimmt Anträge an oder lehnt sie ab, ohne dass ein Mensch beteiligt ist; wann ist das erlaubt?
  answer: Die DSGVO erlaubt eine ausschließlich automatisierte Entscheidung mit rechtlicher oder ähnlich erheblicher Wirkung nur, wenn sie für einen Vertrag erforderlich, gesetzlich zugelassen oder von einer ausdrücklichen Einwilligung gedeckt ist; für besondere Datenkategorien gelten engere Grenzen. Bei Vertrag oder Einwilligung müssen Betroffene das Eingreifen eines Menschen erwirken, ihre Sicht darlegen und die Entscheidung anfechten können.
  steps:
    - Dokumentieren Sie, welche Ausnahme greift, führen Sie eine DSFA durch und richten Sie einen Einspruchsweg ein.
human-in-loop:
  questions:
    - Fällt eine Entscheidung aus den DSGVO-Regeln für automatisierte Entscheidungen heraus, wenn ein Mensch sie nur abnickt?
    - Pro-forma-Prüfung durch Menschen vermeidet Artikel 22?
    - Ein Sachbearbeiter klickt bei allem, was die Software sagt, auf Genehmigen; ist es damit eine menschliche Entscheidung?
  answer: Die Leitlinien der Aufsichtsbehörden behandeln eine Entscheidung nach der DSGVO als ausschließlich automatisiert, sofern der Mensch nicht maßgeblich mitwirkt. Die prüfende Person muss die relevanten Informationen berücksichtigen und die Befugnis und Kompetenz haben, das Ergebnis zu ändern.
  steps:
    - Schulen Sie die Prüfenden und erfassen Sie, wie oft sie vom System abweichen.
explanation:
  questions:
    - Was müssen wir nach der DSGVO zu einer automatisierten Entscheidung erklären?
    - Recht auf Erklärung Logik Algorithmus
    - Unser System hat sie abgelehnt und sie will wissen, warum; wie viel müssen wir offenlegen?
  answer: Die DSGVO gibt Betroffenen Anspruch auf aussagekräftige Informationen über Logik, Tragweite und erwartete Folgen einer erheblichen automatisierten Entscheidung. Der Europäische Gerichtshof verlangt eine verständliche Darstellung des Verfahrens und der Grundsätze, die tatsächlich auf ihre Daten angewandt wurden; die Herausgabe einer Formel ist weder nötig noch ausreichend.
  steps:
    - Bereiten Sie einfache Erklärungen der wichtigsten Faktoren hinter jedem Ergebnis vor.
controller-vs-processor:
  questions:
    - Was ist nach der DSGVO der Unterschied zwischen Verantwortlichem und Auftragsverarbeiter?
    - Verantwortlicher vs. Auftragsverarbeiter
    - Woran erkennen wir, ob wir über die Daten bestimmen oder sie nur für jemand anderen bearbeiten?
  answer: Nach der DSGVO entscheidet der Verantwortliche, wozu und wie personenbezogene Daten verarbeitet werden, und der Auftragsverarbeiter verarbeitet sie in dessen Auftrag und nach dessen Weisung. Die Rolle richtet sich für jede Tätigkeit danach, wer diese Entscheidungen tatsächlich trifft.
  steps:
    - Dokumentieren Sie Ihre Rolle für jede Verarbeitungstätigkeit.
controller-what:
  questions:
    - Was ist ein Verantwortlicher nach der DSGVO?
    - Verantwortlicher Datenschutz Definition
    - Ein Formular fragt nach unserem Verantwortlichen; ist damit die Firma oder eine unserer Führungskräfte gemeint?
  answer: Verantwortlicher ist nach der DSGVO die Person oder Organisation, die allein oder mit anderen entscheidet, wozu und wie personenbezogene Daten verarbeitet werden. In einem Unternehmen ist das in der Regel die juristische Person selbst, nicht ein Beschäftigter oder Geschäftsführer.
  steps:
    - Nennen Sie in Ihren Datenschutzhinweisen und Verträgen die richtige juristische Person.
processor-what:
  questions:
    - Was ist ein Auftragsverarbeiter nach der DSGVO?
    - Auftragsverarbeiter Definition und Beispiele
    - Wie nennt das Datenschutzrecht einen Dienstleister, der für uns mit den Daten unserer Kunden arbeitet?
  answer: Auftragsverarbeiter ist nach der DSGVO eine eigenständige Person oder Organisation, die personenbezogene Daten für einen Verantwortlichen verarbeitet. Typische Beispiele sind Hosting-Anbieter, Lohnbüros, E-Mail-Plattformen und ausgelagerte Callcenter.
  steps:
    - Listen Sie Ihre Auftragsverarbeiter auf und prüfen Sie, ob mit jedem ein Vertrag besteht.
saas-role:
  questions:
    - Ist ein SaaS-Unternehmen nach der DSGVO Verantwortlicher oder Auftragsverarbeiter?
    - SaaS-Anbieter DSGVO Rolle beides
    - Firmen geben die Daten ihrer Kunden in unsere Software ein; welche Rolle haben wir?
  answer: "Ein SaaS-Anbieter für Unternehmen ist nach der DSGVO meist beides: Auftragsverarbeiter für die Daten, die Kunden in den Dienst eingeben, und Verantwortlicher für seine eigenen Abrechnungs-, Marketing-, Kontoverwaltungs- und Personaldaten."
  steps:
    - Bieten Sie für Ersteres einen Auftragsverarbeitungsvertrag und für Letzteres eine Datenschutzerklärung an.
processor-duties:
  questions:
    - Welche Pflichten hat ein Auftragsverarbeiter nach der DSGVO?
    - Auftragsverarbeiter unmittelbare Pflichten
    - Wir bearbeiten Daten nur für unsere Kunden; was verlangt das Gesetz selbst von uns?
  answer: Ein Auftragsverarbeiter muss nach der DSGVO auf Grundlage eines schriftlichen Vertrags die Weisungen des Verantwortlichen befolgen, die Daten sichern, Unterauftragsverarbeiter genehmigen lassen, ein Verzeichnis führen und dem Verantwortlichen Datenschutzverletzungen unverzüglich melden. Er muss zudem die Übermittlungsregeln beachten und, wo vorgeschrieben, einen Datenschutzbeauftragten oder Vertreter benennen.
  steps:
    - Gleichen Sie jede Pflicht mit Ihren Verträgen und Verfahren ab.
dpa-what:
  questions:
    - Was ist ein Auftragsverarbeitungsvertrag nach der DSGVO?
    - AV-Vertrag Bedeutung
    - Ein Kunde hat uns einen Datenschutzanhang zum Unterschreiben geschickt, bevor wir seine Daten anfassen; wozu dient der?
  answer: Ein Auftragsverarbeitungsvertrag, kurz AVV, ist der schriftliche Vertrag, den die DSGVO zwischen Verantwortlichem und Auftragsverarbeiter verlangt. Er beschreibt die Verarbeitung und verpflichtet den Auftragsverarbeiter, Weisungen zu befolgen, die Daten zu schützen und dem Verantwortlichen bei der Einhaltung zu helfen.
  steps:
    - Prüfen Sie ihn vor der Unterschrift anhand von Artikel 28(3).
dpa-required:
  questions:
    - Verlangt die DSGVO mit jedem Auftragsverarbeiter einen Vertrag?
    - AVV mit allen Auftragsverarbeitern Pflicht?
    - Eine kleine externe Firma macht unsere Lohnabrechnung; brauchen wir mit ihr wirklich schriftliche Datenschutzregelungen?
  answer: Die DSGVO verlangt mit jedem Auftragsverarbeiter einen schriftlichen Vertrag oder ein anderes Rechtsinstrument, so klein der Dienstleister oder die Datenmenge auch ist. Wird ohne gearbeitet, können sowohl der Verantwortliche als auch der Auftragsverarbeiter mit einer Geldbuße belegt werden.
  steps:
    - Schließen Sie den Vertrag, bevor Daten weitergegeben werden.
dpa-contents:
  questions:
    - Was muss ein Auftragsverarbeitungsvertrag nach der DSGVO enthalten?
    - Artikel 28 Pflichtklauseln
    - Ich prüfe den Datenschutzvertrag eines Dienstleisters; welche Regelungen müssen drinstehen?
  answer: "Ein DSGVO-Auftragsverarbeitungsvertrag nennt Gegenstand, Dauer, Art, Zweck, Datenarten, Personenkategorien sowie Rechte und Pflichten des Verantwortlichen. Er legt acht Pflichten fest: dokumentierte Weisungen, Vertraulichkeit, Sicherheit, Bedingungen für Unterauftragsverarbeiter, Hilfe bei Betroffenenrechten, Hilfe bei Sicherheit, Datenschutzverletzungen und DSFA, Löschung oder Rückgabe sowie Audits."
  steps:
    - Haken Sie alle acht Pflichten ab und füllen Sie den Anhang mit der Beschreibung aus.
dpa-every-vendor:
  questions:
    - Brauchen wir mit jedem Lieferanten einen DSGVO-Auftragsverarbeitungsvertrag?
    - AVV nötig bei Anbietern, die keine personenbezogenen Daten für uns verarbeiten?
    - Muss auch die Firma, die unsere Büromöbel liefert, einen Datenschutzvertrag unterschreiben?
  answer: Ein DSGVO-Auftragsverarbeitungsvertrag ist nur mit Lieferanten nötig, die personenbezogene Daten in Ihrem Auftrag verarbeiten. Lieferanten, die lediglich Ihre Kontaktdaten haben oder als eigenständige Verantwortliche handeln, brauchen keinen.
  steps:
    - Teilen Sie Ihre Lieferanten ein in Auftragsverarbeiter, Verantwortliche und keines von beidem.
dpa-signature:
  questions:
    - Braucht ein DSGVO-Auftragsverarbeitungsvertrag eine handschriftliche Unterschrift?
    - eigenhändige Unterschrift auf AVV nötig?
    - Die Datenschutzbedingungen unseres Anbieters akzeptiert man online mit dem Hauptvertrag; müssen wir zusätzlich auf Papier unterschreiben?
  answer: Ein DSGVO-Auftragsverarbeitungsvertrag muss schriftlich und verbindlich sein, und ein elektronisches Format genügt. Er kann Teil von Online-Bedingungen oder ein Anhang zum Hauptvertrag sein.
  steps:
    - Speichern Sie die akzeptierte Fassung mit Datum.
nda-not-dpa:
  questions:
    - Reicht ein NDA anstelle eines DSGVO-Auftragsverarbeitungsvertrags?
    - ersetzt Geheimhaltungsvereinbarung den AVV?
    - Der Dienstleister, der unsere Kundendaten bearbeitet, hat schriftlich Verschwiegenheit zugesagt; sind wir damit abgesichert?
  answer: Eine Geheimhaltungsvereinbarung regelt nur die Vertraulichkeit. Die DSGVO verlangt, dass der Vertrag mit einem Auftragsverarbeiter auch Weisungen, Sicherheit, Unterauftragsverarbeiter, Unterstützung, Löschung und Audits regelt.
  steps:
    - Schließen Sie neben dem NDA einen Auftragsverarbeitungsvertrag.
dpa-refused:
  questions:
    - Was tun, wenn ein Anbieter keinen DSGVO-Auftragsverarbeitungsvertrag unterschreiben will?
    - Auftragsverarbeiter verweigert AVV
    - Der Anbieter eines Tools, das uns gefällt, lässt sich auf keinerlei Datenschutzbedingungen ein; welche Möglichkeiten haben wir?
  answer: Akzeptiert ein Auftragsverarbeiter keine verbindlichen Bedingungen nach Artikel 28, dürfen Sie ihm nach der DSGVO keine personenbezogenen Daten geben. Prüfen Sie zuerst, ob seine Standardbedingungen sie schon enthalten oder ob er in Wahrheit Verantwortlicher ist; wechseln Sie andernfalls den Anbieter.
  steps:
    - Halten Sie personenbezogene Daten zurück, bis die Bedingungen geklärt sind.
subprocessor-what:
  questions:
    - Was ist ein Unterauftragsverarbeiter nach der DSGVO?
    - Unterauftragsverarbeiter Bedeutung und Beispiele
    - Ein Kunde will wissen, welche unserer eigenen Dienstleister mit seinen Daten in Berührung kommen; welche zählen dazu?
  answer: Unterauftragsverarbeiter ist nach der DSGVO ein Dienstleister, den ein Auftragsverarbeiter einsetzt, um die personenbezogenen Daten des Verantwortlichen zu verarbeiten, etwa sein Hosting oder seine Supportplattform. Dienstleister, die nur für die eigenen Daten des Auftragsverarbeiters genutzt werden, etwa für seine Lohnabrechnung, sind keine Unterauftragsverarbeiter.
  steps:
    - Verfolgen Sie, wohin Kundendaten fließen, und listen Sie jeden beteiligten Dienstleister auf.
subprocessor-approval:
  questions:
    - Braucht ein Auftragsverarbeiter nach der DSGVO die Genehmigung des Verantwortlichen für einen Unterauftragsverarbeiter?
    - Zustimmung des Kunden für Subunternehmer nötig?
    - Wir wollen die Daten unseres Kunden zu einem weiteren Dienstleister geben; brauchen wir sein Okay, zumindest im Vertrag?
  answer: Die DSGVO verlangt für Unterauftragsverarbeiter die vorherige schriftliche Genehmigung des Verantwortlichen, entweder im Einzelfall oder allgemein. Bei einer allgemeinen Genehmigung muss der Auftragsverarbeiter jede Ergänzung oder Ersetzung vorab ankündigen, damit der Verantwortliche Einspruch erheben kann.
  steps:
    - Prüfen Sie, welche Art der Genehmigung jeder Kundenvertrag vorsieht.
subprocessor-notice:
  questions:
    - Mit welchem Vorlauf muss ein neuer Unterauftragsverarbeiter nach der DSGVO angekündigt werden?
    - Wechsel Unterauftragsverarbeiter Ankündigungsfrist
    - Wir wechseln den Hoster; wie lange vorher müssen wir unsere Kunden informieren?
  answer: Die DSGVO legt für einen neuen Unterauftragsverarbeiter keine Ankündigungsfrist fest; der Verantwortliche muss vorab informiert werden und eine echte Einspruchsmöglichkeit haben. Die Frist bestimmt der Vertrag, üblich sind 14 bis 30 Tage.
  steps:
    - Richten Sie sich nach der längsten Frist in Ihren Kundenverträgen.
subprocessor-liability:
  questions:
    - Haftet ein Auftragsverarbeiter nach der DSGVO für seine Unterauftragsverarbeiter?
    - haftet Auftragsverarbeiter gegenüber Verantwortlichem für Fehler des Subunternehmers?
    - Unser Hoster ist mit den Daten unseres Kunden falsch umgegangen; müssen wir gegenüber dem Kunden dafür geradestehen?
  answer: Nach der DSGVO haftet ein Auftragsverarbeiter dem Verantwortlichen weiterhin voll für Versäumnisse seiner Unterauftragsverarbeiter. Er muss außerdem jeden von ihnen vertraglich an dieselben Datenschutzpflichten binden, die er selbst übernommen hat.
  steps:
    - Prüfen Sie, ob Ihre Lieferantenverträge zu dem passen, was Sie Kunden zusagen.
outsource-liability:
  questions:
    - Geht unsere DSGVO-Verantwortung beim Outsourcing auf den Auftragsverarbeiter über?
    - befreit konformer Anbieter den Verantwortlichen von Verantwortung?
    - Unser Softwareanbieter sagt, er halte alle Datenschutzregeln ein; sind wir damit aus dem Schneider?
  answer: Ein Verantwortlicher bleibt nach der DSGVO für Verarbeitungen in seinem Auftrag verantwortlich. Sie müssen einen zuverlässigen Auftragsverarbeiter wählen, einen ordentlichen Vertrag schließen und sich weiterhin selbst um Rechtsgrundlage, Hinweise, Speicherdauer und Betroffenenrechte kümmern.
  steps:
    - Prüfen Sie neben dem Anbieter auch Ihre eigenen Einstellungen und Ihre Nutzung des Dienstes.
vendor-diligence:
  questions:
    - Wie prüfen wir einen Auftragsverarbeiter nach der DSGVO?
    - Dienstleisterprüfung hinreichende Garantien
    - Was sollten wir prüfen, bevor wir einem neuen Dienstleister unsere Kundendaten anvertrauen?
  answer: Die DSGVO lässt nur Auftragsverarbeiter zu, die hinreichende Garantien für die Einhaltung bieten. Übliche, nach Risiko abgestufte Prüfungen betreffen Sicherheitsmaßnahmen, unabhängige Prüfberichte, Unterauftragsverarbeiter, Datenstandorte, frühere Datenschutzverletzungen und den Auftragsverarbeitungsvertrag.
  steps:
    - Dokumentieren Sie die Beurteilung und wiederholen Sie sie bei riskanten Dienstleistern regelmäßig.
audit-right:
  questions:
    - Welche Auditrechte muss ein Auftragsverarbeiter nach der DSGVO einräumen?
    - AVV Auditklausel stattdessen SOC 2-Bericht
    - Ein Kunde will uns kontrollieren; können wir einfach unseren Sicherheitsbericht schicken?
  answer: Ein Auftragsverarbeiter muss nach der DSGVO Nachweise der Einhaltung liefern und Audits und Inspektionen durch den Verantwortlichen oder dessen Prüfer zulassen. Verträge sehen oft zunächst einen unabhängigen Bericht vor und regeln Ankündigung, Häufigkeit und Kosten, können das Auditrecht aber nicht ausschließen.
  steps:
    - Bieten Sie zuerst Ihre Berichte an und vereinbaren Sie die Bedingungen eines etwaigen Besuchs.
end-of-contract:
  questions:
    - Was muss ein Auftragsverarbeiter nach der DSGVO bei Vertragsende mit personenbezogenen Daten tun?
    - Daten bei Vertragsende zurückgeben oder löschen Frist
    - Ein Kunde verlässt uns; was passiert mit den Daten, die wir für ihn haben, und bis wann?
  answer: Endet die Leistung, muss ein Auftragsverarbeiter nach der DSGVO die Daten je nach Wahl des Verantwortlichen löschen oder zurückgeben und seine Kopien löschen, sofern nicht EU- oder nationales Recht die Speicherung verlangt. Eine Zahl von Tagen nennt nicht die DSGVO, sondern der Vertrag.
  steps:
    - Lassen Sie sich die Wahl des Verantwortlichen schriftlich geben und bestätigen Sie die Löschung.
processor-own-use:
  questions:
    - Darf ein Auftragsverarbeiter Kundendaten nach der DSGVO ohne Zustimmung des Verantwortlichen für eigene Zwecke nutzen?
    - darf Auftragsverarbeiter Kundendaten frei für Produktentwicklung nutzen?
    - Dürfen wir unsere eigenen Modelle mit dem trainieren, was Kunden hochladen, ohne sie zu fragen?
  answer: Ein Auftragsverarbeiter darf die Daten nach der DSGVO nur auf Weisung des Verantwortlichen nutzen. Nutzt er sie für eigene Zwecke, etwa zum Training seiner Modelle, verletzt er diese Pflicht und gilt als Verantwortlicher, mit allen Pflichten und der vollen Haftung eines Verantwortlichen.
  steps:
    - Vereinbaren Sie jede Weiterverwendung schriftlich und bestimmen Sie dafür Ihre eigene Rechtsgrundlage.
joint-controllers:
  questions:
    - Was sind gemeinsam Verantwortliche nach der DSGVO?
    - gemeinsame Verantwortlichkeit Bedeutung
    - Wir betreiben ein Projekt mit einem Partner und entscheiden zusammen, wie Anmeldungen genutzt werden; was sind wir dann?
  answer: Gemeinsam Verantwortliche sind nach der DSGVO Organisationen, die zusammen entscheiden, wozu und wie personenbezogene Daten verarbeitet werden. Laut Rechtsprechung müssen ihre Rollen nicht gleichwertig sein, und es kann sein, dass eine von ihnen die Daten nie sieht.
  steps:
    - Ermitteln Sie, über welche Phasen der Verarbeitung Sie gemeinsam entscheiden.
joint-arrangement:
  questions:
    - Was muss eine Vereinbarung über gemeinsame Verantwortlichkeit nach der DSGVO regeln?
    - Artikel 26 Vereinbarung Inhalt
    - Wir sind zusammen mit einem Partner für eine Datenbank verantwortlich; was müssen wir vereinbaren?
  answer: Gemeinsam Verantwortliche müssen nach der DSGVO vereinbaren, wer welche Pflicht erfüllt, vor allem bei Betroffenenrechten und Datenschutzinformationen, und das Wesentliche den Betroffenen zugänglich machen. Diese können ihre Rechte dennoch gegenüber jedem von ihnen ausüben.
  steps:
    - Halten Sie die Vereinbarung schriftlich fest und fassen Sie sie in beiden Datenschutzerklärungen zusammen.
controller-sharing:
  questions:
    - Was verlangt die DSGVO, wenn wir Daten an einen anderen eigenständigen Verantwortlichen weitergeben?
    - Vertrag Datenweitergabe zwischen Verantwortlichen
    - Wir wollen Kundendaten an einen Partner geben, der sie für eigene Zwecke nutzt; was brauchen wir?
  answer: Die Weitergabe an einen eigenständigen Verantwortlichen braucht eine Rechtsgrundlage nach der DSGVO, einen vereinbaren Zweck oder eine Einwilligung sowie die Information der Betroffenen. Ein Vertrag ist nicht vorgeschrieben, doch eine Vereinbarung zur Datenweitergabe ist ein üblicher Nachweis der Rechenschaftspflicht.
  steps:
    - Dokumentieren Sie die Rechtsgrundlage und vereinbaren Sie Zwecke, Sicherheit und Weitergabe an Dritte schriftlich.
group-sharing:
  questions:
    - Dürfen Konzerngesellschaften personenbezogene Daten nach der DSGVO frei austauschen?
    - gibt es ein Konzernprivileg?
    - Dürfen wir Mitarbeiter- und Kundendaten ohne Formalitäten an unsere Schwesterfirma geben, weil wir denselben Eigentümer haben?
  answer: Die DSGVO behandelt jede Konzerngesellschaft als eigene Organisation. Der Austausch braucht eine Rechtsgrundlage, oft berechtigte Interessen an der internen Verwaltung, oder einen Auftragsverarbeitungsvertrag, dazu ein Übermittlungsinstrument für Gesellschaften außerhalb des EWR.
  steps:
    - Schließen Sie eine konzerninterne Datenschutzvereinbarung.
professionals-role:
  questions:
    - Sind Steuerberater und Anwälte nach der DSGVO Verantwortliche oder Auftragsverarbeiter?
    - AVV mit Wirtschaftsprüfer oder Kanzlei
    - Brauchen wir einen Datenschutzvertrag für Dienstleister mit den Kanzleien, die uns prüfen und rechtlich beraten?
  answer: Die Leitlinien der Aufsichtsbehörden behandeln Anwälte und Abschlussprüfer meist als eigenständige Verantwortliche nach der DSGVO, weil sie nach eigenem fachlichem Urteil und eigenen Berufspflichten handeln. Ein Buchhalter, der nur nach Ihrer Weisung Lohnabrechnung oder Buchführung erledigt, ist meist Auftragsverarbeiter.
  steps:
    - Bestimmen Sie die Rolle für jede Leistung und halten Sie sie in der Mandatsvereinbarung fest.
host-no-access:
  questions:
    - Ist ein Cloud-Hoster auch dann Auftragsverarbeiter nach der DSGVO, wenn er unsere Daten nie ansieht?
    - reiner Speicheranbieter Auftragsverarbeiter?
    - Die Firma, die uns Serverplatz vermietet, sagt, sie speichere unsere Kundendateien nur; brauchen wir trotzdem Datenschutzregelungen mit ihr?
  answer: Speichern ist nach der DSGVO eine Verarbeitung; ein Anbieter, der personenbezogene Daten für Sie hostet, ist daher Auftragsverarbeiter, ob er die Daten liest oder nicht. Ein Auftragsverarbeitungsvertrag ist erforderlich.
  steps:
    - Suchen und akzeptieren Sie die Auftragsverarbeitungsbedingungen des Anbieters.
security-required:
  questions:
    - Welche Sicherheitsmaßnahmen verlangt die DSGVO?
    - Artikel 32 Sicherheitsanforderungen
    - Wie gut müssen wir unsere Kundendaten nach europäischem Recht schützen?
  answer: Die DSGVO verlangt eine dem Risiko entsprechende Sicherheit, ohne feste Checkliste. Soweit angemessen, nennt sie Verschlüsselung und Pseudonymisierung, dauerhafte Vertraulichkeit, Integrität, Verfügbarkeit und Belastbarkeit, rasche Wiederherstellung nach Vorfällen und regelmäßige Tests.
  steps:
    - Beurteilen Sie die Risiken für die Betroffenen und dokumentieren Sie die gewählten Maßnahmen.
toms:
  questions:
    - Was sind technische und organisatorische Maßnahmen nach der DSGVO?
    - TOM Beispiele Anlage
    - Ein Kunde will ein Dokument dazu, wie wir seine Daten schützen; was gehört hinein?
  answer: Technische und organisatorische Maßnahmen, kurz TOM, sind die Vorkehrungen, mit denen Sie die DSGVO erfüllen und Daten sichern. Eine TOM-Anlage beschreibt meist Zugriffskontrolle, Verschlüsselung, Protokollierung, Backups, Patching, physische Sicherheit, Schulungen, Lieferantenmanagement und die Reaktion auf Vorfälle.
  steps:
    - Beschreiben Sie konkret, was Sie heute tun, nicht was Sie planen.
encryption:
  questions:
    - Verlangt die DSGVO in jedem Fall Verschlüsselung?
    - Verschlüsselung nach DSGVO immer Pflicht?
    - Schreibt das europäische Datenschutzrecht vor, dass jeder Datensatz bei uns verschlüsselt sein muss, egal wie hoch das Risiko ist?
  answer: Die DSGVO nennt Verschlüsselung als Maßnahme für Fälle, in denen das Risiko sie angemessen macht, nicht als allgemeine Regel. Aufsichtsbehörden erwarten sie meist bei Laptops, mobilen Datenträgern, über das Internet gesendeten Daten und sensiblen Daten; ein Verzicht braucht daher einen guten Grund.
  steps:
    - Verschlüsseln Sie standardmäßig und dokumentieren Sie jede Ausnahme.
mfa:
  questions:
    - Verlangt die DSGVO Multi-Faktor-Authentifizierung?
    - MFA 2FA DSGVO Pflicht
    - Brauchen unsere Leute einen zweiten Anmeldeschritt, um das europäische Datenschutzrecht zu erfüllen?
  answer: Die DSGVO nennt Multi-Faktor-Authentifizierung nicht, verlangt aber eine dem Risiko und dem Stand der Technik angemessene Sicherheit. Aufsichtsbehörden erwarten sie häufig für Fernzugriffe, Administratoren und sensible Daten und beanstanden ihr Fehlen nach Datenschutzverletzungen.
  steps:
    - Aktivieren Sie sie zuerst für E-Mail, Fernzugriff und Administratorkonten.
pentest:
  questions:
    - Verlangt die DSGVO Penetrationstests?
    - DSGVO Sicherheitstests Häufigkeit
    - Müssen wir jemanden beauftragen, der versucht, in unsere Systeme einzudringen, und wie oft?
  answer: Die DSGVO fordert, Sicherheitsmaßnahmen dem Risiko entsprechend regelmäßig zu testen und zu bewerten, legt aber weder Methode noch Häufigkeit fest. Bei Systemen, die aus dem Internet erreichbar sind, ist ein jährlicher Penetrationstest mit routinemäßigen Schwachstellenscans üblich.
  steps:
    - Legen Sie einen risikobasierten Testplan fest und bewahren Sie Nachweise der Behebungen auf.
access-control:
  questions:
    - Wer darf in unserem Unternehmen nach der DSGVO auf personenbezogene Daten zugreifen?
    - DSGVO Need-to-know Zugriffskontrolle und Protokollierung
    - Jeder im Büro kann die Kundendatenbank öffnen; wie sollte man das einschränken?
  answer: Nach der DSGVO sollten Beschäftigte nur an die personenbezogenen Daten gelangen, die sie für ihre Arbeit brauchen, und sie nur weisungsgemäß nutzen. Auditoren achten meist auf persönliche Konten, rollenbasierte Rechte, regelmäßige Überprüfungen, den raschen Entzug bei Austritten und Protokolle über Zugriffe auf sensible Datensätze.
  steps:
    - Prüfen Sie, wer Zugriff hat, und entziehen Sie, was nicht gebraucht wird.
email-personal-data:
  questions:
    - Dürfen wir personenbezogene Daten nach der DSGVO per E-Mail versenden?
    - personenbezogene Daten per E-Mail Verschlüsselung nötig
    - Ist es in Ordnung, Gehaltsabrechnungen oder Kundenlisten an normale Nachrichten anzuhängen?
  answer: Die DSGVO verbietet den Versand personenbezogener Daten per E-Mail nicht, doch der Schutz muss dem Risiko entsprechen. Für alltägliche Angaben genügt meist Transportverschlüsselung, während sensible Daten oder große Mengen einen verschlüsselten Anhang oder einen sicheren Link erfordern.
  steps:
    - Nutzen Sie für sensible Dateien befristete Links und prüfen Sie vor dem Senden die Empfänger.
breach-what:
  questions:
    - Was ist eine Datenschutzverletzung nach der DSGVO?
    - Datenpanne Definition und Beispiele
    - Niemand hat uns gehackt, aber mit Kundendaten ist etwas schiefgelaufen; was zählt als Datenpanne?
  answer: Eine Datenschutzverletzung ist nach der DSGVO ein Sicherheitsversagen, durch das personenbezogene Daten versehentlich oder rechtswidrig vernichtet, verloren, verändert, offengelegt oder eingesehen werden. Dazu zählen neben Angriffen auch fehlgeleitete E-Mails, verlorene Geräte und versehentliches Löschen.
  steps:
    - Geben Sie den Beschäftigten einen einzigen, einfachen Meldeweg für alles Verdächtige.
breach-deadline:
  questions:
    - Wie viel Zeit haben wir nach der DSGVO, um eine Datenschutzverletzung zu melden?
    - DSGVO Datenpanne Meldefrist
    - Kundendaten sind nach außen gelangt; wie schnell müssen wir die europäische Aufsicht informieren?
  answer: Ein Verantwortlicher muss eine Verletzung seiner Aufsichtsbehörde unverzüglich melden, nach Möglichkeit binnen 72 Stunden, nachdem er davon erfahren hat. Die DSGVO erlässt die Meldung nur, wenn ein Risiko für Betroffene unwahrscheinlich ist.
  steps:
    - Notieren Sie, wann Sie davon erfahren haben, und beginnen Sie jetzt mit der Risikobeurteilung.
breach-clock:
  questions:
    - Wann beginnen die 72 Stunden der DSGVO?
    - Datenpanne Bekanntwerden Bedeutung Fristbeginn
    - Der Einbruch war letzten Monat, aber wir haben erst heute davon erfahren; ab wann läuft unsere Zeit?
  answer: Die 72 Stunden der DSGVO laufen ab dem Zeitpunkt, zu dem der Verantwortliche von der Verletzung erfährt, nicht ab dem Vorfall selbst. Die Leitlinien der Aufsichtsbehörden nehmen Kenntnis an, sobald hinreichende Gewissheit besteht, dass personenbezogene Daten kompromittiert wurden, und lassen nur eine kurze, umgehende erste Untersuchung zu.
  steps:
    - Halten Sie die Zeitpunkte des ersten Hinweises und der Bestätigung fest.
breach-weekend:
  questions:
    - Zählen Wochenenden und Feiertage zu den 72 Stunden der DSGVO?
    - läuft Meldefrist bei Datenpanne übers Wochenende?
    - Wir haben am Freitagabend ein Datenleck entdeckt; zählen Samstag und Sonntag bei der Frist mit?
  answer: Die 72 Stunden der DSGVO nehmen keine Rücksicht auf Wochenenden oder Feiertage. Erfahren Sie am Freitagabend davon, melden Sie bis Montagabend.
  steps:
    - Organisieren Sie eine Bereitschaft für Entscheidungen über Datenpannen außerhalb der Geschäftszeiten.
breach-all:
  questions:
    - Muss nach der DSGVO jede Datenschutzverletzung der Aufsichtsbehörde gemeldet werden?
    - alle Datenpannen meldepflichtig, auch harmlose?
    - Müssen wir der Aufsicht jeden kleinen Patzer mit den Daten von jemandem melden?
  answer: Die DSGVO verlangt keine Meldung an die Behörde, wenn ein Risiko für Rechte und Freiheiten der Betroffenen unwahrscheinlich ist. Jede andere Verletzung ist zu melden, und Sie müssen einen Verzicht auf die Meldung begründen können.
  steps:
    - Tragen Sie die Verletzung und Ihre Gründe in das Datenpannenregister ein.
breach-first-steps:
  questions:
    - Was sollten wir nach einer Datenschutzverletzung laut DSGVO tun?
    - Datenpanne Vorgehen Schritte
    - Wir haben gerade festgestellt, dass Kundendaten nach außen gelangt sind; was tun wir zuerst?
  answer: Dämmen Sie die Verletzung ein, klären Sie, welche Daten und Personen betroffen sind, und beurteilen Sie das Risiko. Die DSGVO verlangt dann eine Meldung an die Behörde binnen 72 Stunden, außer ein Risiko ist unwahrscheinlich, bei hohem Risiko die umgehende Benachrichtigung der Betroffenen und in jedem Fall eine interne Dokumentation.
  steps:
    - Beginnen Sie eine Chronologie und sichern Sie die Beweise.
    - Wenn Sie Auftragsverarbeiter sind, informieren Sie sofort den Verantwortlichen.
breach-risk:
  questions:
    - Wie beurteilen wir das Risiko einer Datenschutzverletzung nach der DSGVO?
    - Datenpanne Schwere bewerten Risiko oder hohes Risiko
    - Wie entscheiden wir, ob dieses Datenleck so ernst ist, dass wir jemanden informieren müssen?
  answer: Die Leitlinien der Aufsichtsbehörden beurteilen eine Verletzung nach der DSGVO anhand von Wahrscheinlichkeit und Schwere eines Schadens für Menschen. Berücksichtigen Sie Sensibilität und Menge der Daten, wie leicht Betroffene identifizierbar sind, wer die Daten jetzt hat, wie schutzbedürftig die Betroffenen sind, und Folgen wie Betrug oder Diskriminierung.
  steps:
    - Halten Sie die Beurteilung schriftlich fest und melden Sie im Zweifel.
breach-individuals:
  questions:
    - Wann müssen wir Betroffene nach der DSGVO über eine Datenschutzverletzung informieren?
    - betroffene Kunden benachrichtigen Schwelle und Frist
    - Müssen unsere Kunden von diesem Datenleck erfahren, und wie schnell?
  answer: Die DSGVO verlangt, Betroffene unverzüglich zu benachrichtigen, wenn eine Verletzung für sie wahrscheinlich ein hohes Risiko bedeutet. Die 72-Stunden-Frist gilt für die Meldung an die Behörde, nicht für diese Nachricht.
  steps:
    - Warnen Sie die Betroffenen, sobald sie etwas zu ihrem Schutz tun können.
breach-letter:
  questions:
    - Was muss in einer DSGVO-Benachrichtigung an Betroffene über eine Datenschutzverletzung stehen?
    - Datenpanne Anschreiben an Kunden Inhalt
    - Ich entwerfe die E-Mail, in der wir den Leuten sagen, dass ihre Daten abgeflossen sind; was gehört hinein?
  answer: Eine DSGVO-Benachrichtigung an Betroffene muss die Verletzung in einfacher Sprache beschreiben und eine Anlaufstelle, die wahrscheinlichen Folgen und die ergriffenen oder geplanten Maßnahmen nennen. Die Leitlinien der Aufsichtsbehörden erwarten eine eigene Nachricht mit praktischen Ratschlägen zum Selbstschutz.
  steps:
    - Versenden Sie sie direkt und getrennt von Newslettern oder Werbung.
breach-report-contents:
  questions:
    - Was muss die DSGVO-Meldung einer Datenschutzverletzung an die Behörde enthalten?
    - Artikel 33 Meldung Inhalt
    - Was will die Aufsicht wissen, wenn wir unser Datenleck melden?
  answer: Eine DSGVO-Meldung beschreibt die Verletzung, nach Möglichkeit mit den Kategorien und der ungefähren Zahl der Personen und Datensätze. Sie nennt außerdem eine Anlaufstelle, die wahrscheinlichen Folgen und die ergriffenen oder geplanten Maßnahmen.
  steps:
    - Nutzen Sie das Online-Formular Ihrer Behörde und bewahren Sie eine Kopie auf.
breach-phased:
  questions:
    - Können wir eine Datenschutzverletzung nach der DSGVO melden, bevor wir alle Fakten kennen?
    - schrittweise oder vorläufige Meldung einer Datenpanne erlaubt?
    - Unsere Untersuchung wird Wochen dauern; können wir der Aufsicht jetzt sagen, was wir wissen, und später ergänzen?
  answer: Die DSGVO erlaubt, Angaben zur Verletzung schrittweise ohne weitere unangemessene Verzögerung zu liefern. Eine noch laufende Untersuchung ist kein Grund, die 72 Stunden zu versäumen.
  steps:
    - Reichen Sie eine Erstmeldung ein und geben Sie an, wann Sie sie ergänzen.
breach-which-authority:
  questions:
    - Welcher Behörde melden wir eine Datenschutzverletzung nach der DSGVO?
    - grenzüberschreitende Datenpanne wo melden
    - Unser Datenleck betrifft Menschen in mehreren europäischen Ländern; wen informieren wir?
  answer: Melden Sie eine Verletzung nach der DSGVO Ihrer nationalen Aufsichtsbehörde oder, bei grenzüberschreitender Verarbeitung, der federführenden Behörde Ihrer EU-Hauptniederlassung. Nach den Leitlinien der Aufsichtsbehörden muss eine Organisation ohne EU-Niederlassung der Behörde jedes Landes melden, in dem Betroffene leben.
  steps:
    - Nehmen Sie den Meldelink der zuständigen Behörde in Ihren Vorfallplan auf.
breach-processor:
  questions:
    - Wie schnell muss ein Auftragsverarbeiter eine Datenschutzverletzung nach der DSGVO melden?
    - Auftragsverarbeiter Meldung an Verantwortlichen 24 oder 72 Stunden
    - Wir speichern Daten für Kunden und wurden gehackt; wen informieren wir, und wie schnell?
  answer: Ein Auftragsverarbeiter muss nach der DSGVO dem Verantwortlichen jede Datenschutzverletzung unverzüglich melden, unabhängig vom Risiko; der Verantwortliche entscheidet dann über die Meldung an die Behörde. Das Gesetz nennt für Auftragsverarbeiter keine Stundenzahl, Verträge aber oft 24 oder 48.
  steps:
    - Prüfen Sie die Frist in jedem Kundenvertrag.
breach-vendor:
  questions:
    - Was müssen wir nach der DSGVO tun, wenn unser Auftragsverarbeiter eine Datenpanne hat?
    - Datenpanne beim Dienstleister wer meldet an Behörde
    - Unser Softwareanbieter sagt, bei ihm seien unsere Kundendaten gestohlen worden; ist die Meldung seine Aufgabe oder unsere?
  answer: Als Verantwortlicher bleiben Sie nach der DSGVO dafür zuständig, die Verletzung beim Auftragsverarbeiter zu beurteilen und Behörde und Betroffene zu informieren. Nach den Leitlinien der Aufsichtsbehörden beginnen Ihre 72 Stunden, wenn der Auftragsverarbeiter Sie informiert.
  steps:
    - Fragen Sie den Dienstleister, welche Ihrer Daten genau betroffen sind.
breach-log:
  questions:
    - Müssen wir nach der DSGVO auch Verletzungen dokumentieren, die wir nicht melden?
    - internes Datenpannenregister auch bei kleinen Vorfällen Pflicht?
    - Wir haben einen Patzer mit den Daten von jemandem als harmlos eingestuft; müssen wir ihn trotzdem aufschreiben?
  answer: Die DSGVO verlangt, dass ein Verantwortlicher jede Datenschutzverletzung dokumentiert, ob gemeldet oder nicht, mit Sachverhalt, Auswirkungen und ergriffener Abhilfe. Die Behörde kann Einsicht in diese Dokumentation verlangen.
  steps:
    - Führen Sie ein Datenpannenregister, das auch Ihre Gründe für eine Nichtmeldung enthält.
wrong-recipient:
  questions:
    - Ist der Versand personenbezogener Daten an die falsche Person nach der DSGVO eine Datenschutzverletzung?
    - fehlgeleitete E-Mail mit personenbezogenen Daten Datenpanne?
    - Ich habe aus Versehen die Daten eines Kunden an einen anderen gemailt; zählt das als Datenpanne?
  answer: Personenbezogene Daten an die falsche Person zu senden, ist nach der DSGVO eine Datenschutzverletzung, auch wenn es versehentlich geschieht. Sie ist zu dokumentieren und zudem zu melden, außer ein Risiko ist unwahrscheinlich, was von den Daten und vom Empfänger abhängt.
  steps:
    - Bitten Sie den Empfänger, die Daten zu löschen und das schriftlich zu bestätigen.
    - Beurteilen Sie das Risiko binnen 72 Stunden.
cc-not-bcc:
  questions:
    - Müssen wir es nach der DSGVO melden, wenn wir CC statt BCC verwendet haben?
    - CC statt BCC Datenpanne
    - Ich habe eine Rundmail verschickt, in der alle Adressen sichtbar waren; wie schlimm ist das?
  answer: Adressen für Empfänger offenzulegen, die sie nicht sehen sollten, ist nach der DSGVO eine Datenschutzverletzung und zu dokumentieren. Sie ist zu melden, außer ein Risiko ist unwahrscheinlich; ein großer Verteiler oder einer, der Sensibles wie den Patientenstatus verrät, spricht für eine Meldung.
  steps:
    - Bitten Sie die Empfänger, die Nachricht zu löschen, und nutzen Sie künftig ein Versandtool.
lost-laptop:
  questions:
    - Müssen wir einen verlorenen oder gestohlenen Laptop nach der DSGVO melden?
    - verschlüsseltes Gerät verloren Meldepflicht
    - Ein Mitarbeiter hat seinen Dienstrechner im Zug liegen lassen; müssen wir das der Aufsicht melden?
  answer: Ein verlorenes Gerät mit personenbezogenen Daten ist nach der DSGVO zu melden, außer ein Risiko ist unwahrscheinlich. Die Leitlinien der Aufsichtsbehörden akzeptieren einen Verzicht auf die Meldung, wenn es stark verschlüsselt war, der Schlüssel sicher ist und ein Backup der Daten besteht; bei einem unverschlüsselten Gerät ist meist eine Meldung nötig.
  steps:
    - Klären Sie den Verschlüsselungsstatus, löschen Sie das Gerät aus der Ferne und dokumentieren Sie den Vorfall.
phishing-mailbox:
  questions:
    - Ist ein Phishing-Angriff nach der DSGVO eine meldepflichtige Datenschutzverletzung?
    - kompromittiertes Postfach Meldepflicht
    - Eine Kollegin hat ihr Passwort auf einer gefälschten Seite eingegeben und jemand war in ihrem Postfach; müssen wir das melden?
  answer: Ein gescheiterter Phishing-Versuch ist nach der DSGVO keine Datenschutzverletzung, der Zugriff eines Eindringlings auf ein Postfach mit personenbezogenen Daten dagegen schon. Er ist zu melden, außer ein Risiko ist unwahrscheinlich, was sich ohne Protokolle über das Geöffnete schwer belegen lässt.
  steps:
    - Setzen Sie das Konto zurück, entfernen Sie Weiterleitungsregeln und prüfen Sie, was das Postfach enthielt.
snooping:
  questions:
    - Ist es nach der DSGVO eine Datenschutzverletzung, wenn Beschäftigte unbefugt Datensätze ansehen?
    - Schnüffeln durch Mitarbeiter Datenschutzverletzung?
    - Eine Empfangsmitarbeiterin hat aus Neugier die Akte ihrer Nachbarin aufgerufen; zählt das als Datenpanne?
  answer: Beschäftigte dürfen personenbezogene Daten nur weisungsgemäß nutzen; Datensätze aus privaten Gründen anzusehen oder mitzunehmen, ist daher ein unbefugter Zugriff und eine Datenschutzverletzung nach der DSGVO. Beurteilen und dokumentieren Sie sie wie jede andere und melden Sie sie, außer ein Risiko ist unwahrscheinlich.
  steps:
    - Sichern Sie die Zugriffsprotokolle und sperren Sie den Zugang während der Untersuchung.
breach-threshold:
  questions:
    - Gibt es eine Mindestzahl Betroffener, ab der eine Verletzung nach der DSGVO zu melden ist?
    - DSGVO-Meldepflicht erst ab bestimmter Zahl von Datensätzen?
    - Nur die Patientenakte einer einzigen Person ist abhandengekommen; ist das automatisch zu wenig für eine Meldung?
  answer: Die DSGVO kennt für die Meldung von Verletzungen keine Mindestzahl an Personen oder Datensätzen. Maßstab ist das Risiko; auch eine Verletzung, die nur eine Person betrifft, ist daher zu melden, außer ein Risiko für sie ist unwahrscheinlich.
  steps:
    - Beurteilen Sie den Schaden für jede betroffene Person, nicht nur die Anzahl.
breach-auto-fine:
  questions:
    - Bedeutet eine Datenpanne automatisch ein DSGVO-Bußgeld?
    - führt Meldung einer Datenpanne immer zu Bußgeld?
    - Wenn wir zugeben, dass wir gehackt wurden, werden wir dann auf jeden Fall bestraft?
  answer: Eine Datenschutzverletzung beweist für sich genommen keinen Verstoß gegen die DSGVO, denn das Gesetz verlangt angemessene, nicht perfekte Sicherheit. Aufsichtsbehörden sehen sich Ihre vorhandenen Maßnahmen und Ihre Reaktion an, und die meisten gemeldeten Verletzungen führen zu keiner Geldbuße.
  steps:
    - Sammeln Sie Nachweise über Ihre Schutzmaßnahmen und Ihre Reaktion.
dpo-for-everyone:
  questions:
    - Braucht nach der DSGVO jedes Unternehmen einen Datenschutzbeauftragten?
    - DSB Pflicht für alle?
    - Wir sind ein Designstudio mit 12 Leuten und ein Kunde sagt, jede Firma müsse einen Datenschutzbeauftragten benennen; stimmt das?
  answer: Die DSGVO verlangt einen Datenschutzbeauftragten nur von Behörden und von Organisationen, deren Kerntätigkeit die umfangreiche regelmäßige Überwachung oder die umfangreiche Verarbeitung besonderer Datenkategorien oder von Strafdaten ist. Nationales Recht kann weitere Fälle vorsehen.
  steps:
    - Dokumentieren Sie, warum Sie einen brauchen oder nicht.
    - Prüfen Sie für jedes Land, in dem Sie niedergelassen sind, ob eine strengere Regel gilt.
dpo-when:
  questions:
    - Wann müssen wir nach der DSGVO einen Datenschutzbeauftragten benennen?
    - DSB Benennungspflicht Kriterien
    - Wie finden wir heraus, ob unsere Firma einen offiziellen Datenschutzbeauftragten haben muss?
  answer: "Ein Datenschutzbeauftragter ist nach der DSGVO in drei Fällen Pflicht: Sie sind eine öffentliche Stelle, Ihre Kerntätigkeit erfordert eine umfangreiche regelmäßige und systematische Überwachung von Menschen, oder sie besteht darin, in großem Umfang besondere Datenkategorien oder Strafdaten zu verarbeiten. Nationales Recht kann weitere Fälle ergänzen."
  steps:
    - Prüfen Sie Ihre Haupttätigkeiten anhand der drei Fälle und bewahren Sie das Ergebnis auf.
dpo-tasks:
  questions:
    - Was macht ein Datenschutzbeauftragter nach der DSGVO?
    - DSB Rolle und Aufgaben
    - Ich wurde gerade zu unserem Datenschutzbeauftragten ernannt; was ist mein Job?
  answer: Ein Datenschutzbeauftragter berät nach der DSGVO die Organisation und ihre Beschäftigten, überwacht die Einhaltung, berät bei Folgenabschätzungen, arbeitet mit der Aufsichtsbehörde zusammen und ist ihre Anlaufstelle. Auch Betroffene können sich wegen ihrer Daten an ihn wenden.
  steps:
    - Halten Sie die Aufgaben in einer Rollenbeschreibung und einem Jahresplan fest.
dpo-headcount:
  questions:
    - Legt die DSGVO für die Benennung eines DSB eine Beschäftigtenschwelle fest?
    - verlangt DSGVO DSB ab 250 Mitarbeitern?
    - Wir überschreiten bald 250 Mitarbeiter; ist das nach dem EU-weiten Gesetz der Auslöser für einen Datenschutzbeauftragten?
  answer: Die DSGVO kennt für den Datenschutzbeauftragten keine Schwelle bei Beschäftigtenzahl oder Umsatz; entscheidend ist, was Sie mit Daten tun. Die Zahl von 250 Beschäftigten gehört zur Regel über das Verarbeitungsverzeichnis, doch nationales Recht kann eine eigene DSB-Schwelle festlegen.
  steps:
    - Beurteilen Sie Ihre Kerntätigkeiten und prüfen Sie das nationale Recht.
large-scale:
  questions:
    - Was bedeutet umfangreich im Sinne der DSGVO?
    - umfangreiche Verarbeitung Schwellenwert
    - Ab Daten von wie vielen Personen gilt das bei uns als großer Umfang?
  answer: "Die DSGVO nennt für umfangreich keine Zahl. Die Leitlinien der Aufsichtsbehörden berücksichtigen die Zahl der Personen, Menge und Bandbreite der Daten, die Dauer und die geografische Reichweite: Ein Krankenhaus, eine Bank oder ein Versicherer fällt darunter, ein einzelner Arzt oder Anwalt nicht."
  steps:
    - Dokumentieren Sie Ihre Zahlen und Überlegungen zu diesen vier Faktoren.
dpo-external:
  questions:
    - Dürfen wir die Rolle des Datenschutzbeauftragten nach der DSGVO auslagern?
    - externer DSB erlaubt?
    - Bei uns kennt sich niemand mit Datenschutzrecht aus; können wir eine externe Firma als offiziellen Datenschutzbeauftragten beauftragen?
  answer: Nach der DSGVO kann der Datenschutzbeauftragte ein Beschäftigter oder ein externer Anbieter mit Dienstleistungsvertrag sein. Es gelten dieselben Regeln zu Fachkunde, Unabhängigkeit und Zugang, und die Verantwortung für die Einhaltung bleibt bei Ihnen.
  steps:
    - Benennen Sie einen Hauptansprechpartner und regeln Sie die Erreichbarkeit im Vertrag.
dpo-ceo:
  questions:
    - Darf der Geschäftsführer nach der DSGVO unser Datenschutzbeauftragter sein?
    - Gründer oder Geschäftsführer als DSB erlaubt?
    - Ich leite die Firma; kann ich mich einfach selbst zum offiziellen Datenschutzbeauftragten ernennen?
  answer: Die DSGVO untersagt einem Datenschutzbeauftragten andere Aufgaben, die einen Interessenkonflikt schaffen. Die Leitlinien der Aufsichtsbehörden schließen den Geschäftsführer aus, der über Zweck und Art der Datennutzung entscheidet und seine eigenen Entscheidungen überwachen würde.
  steps:
    - Wählen Sie jemanden ohne diese Befugnis oder einen externen DSB.
dpo-conflict:
  questions:
    - Darf der IT-, Sicherheits- oder Personalleiter nach der DSGVO DSB sein?
    - CISO oder CTO als DSB Interessenkonflikt
    - Welche unserer Führungskräfte könnte nebenbei Datenschutzbeauftragter sein?
  answer: Ein Datenschutzbeauftragter darf nach der DSGVO nur dann eine weitere Rolle haben, wenn sie keinen Interessenkonflikt schafft. Die Leitlinien der Aufsichtsbehörden schließen aus, wer über Zwecke oder Mittel der Verarbeitung entscheidet, typischerweise die Leitung von IT, Personal, Marketing, Finanzen oder Betrieb; bei Sicherheits- und Compliance-Leitern ist der Einzelfall zu prüfen.
  steps:
    - Dokumentieren Sie vor der Benennung eine Prüfung auf Interessenkonflikte.
dpo-qualifications:
  questions:
    - Braucht ein Datenschutzbeauftragter nach der DSGVO ein Zertifikat oder ein Jurastudium?
    - CIPP/E oder andere Zertifizierung für DSB Pflicht?
    - Muss unser Datenschutzbeauftragter eine offizielle Prüfung ablegen oder Jurist sein?
  answer: Die DSGVO schreibt für den Datenschutzbeauftragten weder Zertifikat noch Abschluss vor. Sie verlangt Fachwissen in Datenschutzrecht und -praxis und die Fähigkeit, die Aufgaben zu erfüllen, auf einem Niveau, das zu Ihrer Verarbeitung passt.
  steps:
    - Bewahren Sie Nachweise über Erfahrung und Fortbildung des Beauftragten auf.
dpo-liable:
  questions:
    - Haftet der DSB nach der DSGVO persönlich für Verstöße des Unternehmens?
    - persönliches Bußgeld für DSB bei DSGVO-Verstößen des Arbeitgebers?
    - Ich bin der Datenschutzbeauftragte; trifft die Strafe nach dem europäischen Gesetz mich, wenn mein Arbeitgeber gegen die Regeln verstößt?
  answer: Die DSGVO weist Verantwortung und Geldbußen dem Verantwortlichen oder Auftragsverarbeiter zu, nicht dessen Datenschutzbeauftragtem, der berät und überwacht. Für eigenes Fehlverhalten kann der Beauftragte dennoch nach nationalem Arbeits- oder Vertragsrecht einstehen müssen.
  steps:
    - Geben Sie Ihren Rat schriftlich und dokumentieren Sie die Entscheidungen der Leitung.
dpo-reporting:
  questions:
    - An wen sollte der DSB nach der DSGVO berichten?
    - DSB Berichtslinie und Unabhängigkeit
    - Wo steht die Datenschutzbeauftragte in unserem Organigramm, und wer darf ihr Anweisungen geben?
  answer: Ein Datenschutzbeauftragter muss nach der DSGVO direkt an die oberste Leitungsebene berichten und darf keine Weisungen dazu erhalten, wie er seine Aufgaben erfüllt.
  steps:
    - Planen Sie regelmäßige Berichte an die Geschäftsleitung und protokollieren Sie sie.
dpo-voluntary:
  questions:
    - Dürfen wir nach der DSGVO freiwillig einen DSB benennen?
    - freiwillige DSB-Benennung erlaubt?
    - Wir müssen keinen offiziellen Datenschutzbeauftragten haben, aber dürfen wir einen benennen, um Kunden Sicherheit zu geben?
  answer: Die DSGVO erlaubt jeder Organisation, freiwillig einen Datenschutzbeauftragten zu benennen. Nach den Leitlinien der Aufsichtsbehörden gelten dann alle Regeln zu Unabhängigkeit, Aufgaben und Meldung; verwenden Sie also einen anderen Titel, etwa Datenschutzkoordinator, wenn Sie das nicht wollen.
  steps:
    - Wählen Sie den Titel bewusst und verwenden Sie ihn einheitlich.
representative-needed:
  questions:
    - Wann brauchen wir nach der DSGVO einen EU-Vertreter?
    - Artikel 27 Vertreter Pflicht
    - Wir verkaufen aus dem Ausland an Europäer und haben dort kein Büro; wann brauchen wir einen Ansprechpartner vor Ort?
  answer: Ein Verantwortlicher oder Auftragsverarbeiter ohne EU-Niederlassung muss nach der DSGVO schriftlich einen Vertreter benennen, wenn er Menschen in der EU Waren oder Dienstleistungen anbietet oder sie dort beobachtet. Ausgenommen sind nur öffentliche Stellen und gelegentliche, risikoarme Verarbeitungen ohne besondere Datenkategorien oder Strafdaten in großem Umfang.
  steps:
    - Benennen Sie einen Vertreter und nennen Sie ihn in Ihrer Datenschutzerklärung.
representative-role:
  questions:
    - Was macht ein EU-Vertreter nach der DSGVO?
    - EU-Vertreter vs. DSB
    - Wie unterscheidet sich der Ansprechpartner in Europa von einem Datenschutzbeauftragten?
  answer: Ein Vertreter nach der DSGVO ist die örtliche Anlaufstelle einer Nicht-EU-Organisation für Aufsichtsbehörden und Betroffene, handelt in ihrem Auftrag und führt ihr Verarbeitungsverzeichnis. Ein Datenschutzbeauftragter dagegen berät unabhängig zur Einhaltung und überwacht sie.
  steps:
    - Prüfen Sie den Bedarf für jede Rolle getrennt.
ropa-what:
  questions:
    - Was ist ein Verzeichnis von Verarbeitungstätigkeiten nach der DSGVO?
    - VVT Bedeutung
    - Ein Kunde hat nach unserem Register gefragt, in dem steht, was wir mit persönlichen Daten tun; was ist das?
  answer: Ein Verzeichnis von Verarbeitungstätigkeiten, kurz VVT, ist die von Artikel 30 der DSGVO verlangte schriftliche Übersicht darüber, wie Sie personenbezogene Daten nutzen. Verantwortliche und Auftragsverarbeiter führen jeweils eines und legen es der Aufsichtsbehörde auf Anfrage vor.
  steps:
    - Beginnen Sie mit einer Zeile je Zweck, etwa Lohnabrechnung oder Kundensupport.
ropa-contents:
  questions:
    - Was muss das Verarbeitungsverzeichnis eines Verantwortlichen nach der DSGVO enthalten?
    - Artikel 30 VVT Pflichtangaben
    - Ich baue die Tabelle unserer Datennutzungen auf; welche Spalten brauche ich?
  answer: Das DSGVO-Verzeichnis eines Verantwortlichen nennt seine Kontaktdaten und die etwaiger gemeinsam Verantwortlicher, des Vertreters und des DSB, die Zwecke, die Kategorien von Personen, Daten und Empfängern sowie Übermittlungen ins Ausland. Nach Möglichkeit kommen Löschfristen und ein Überblick über die Sicherheitsmaßnahmen hinzu.
  steps:
    - Ergänzen Sie Spalten für Rechtsgrundlage und Zuständige; sie sind nützlich, wenn auch nicht vorgeschrieben.
ropa-small:
  questions:
    - Brauchen Unternehmen mit weniger als 250 Beschäftigten ein DSGVO-Verzeichnis ihrer Routineverarbeitungen?
    - VVT Pflicht für Kleinunternehmen mit regelmäßiger Verarbeitung?
    - Wir haben 15 Mitarbeiter, eine Lohnabrechnung und eine Kundenliste; brauchen wir ein Verzeichnis unserer Datennutzungen?
  answer: Die DSGVO befreit Organisationen mit weniger als 250 Beschäftigten nur für Verarbeitungen, die gelegentlich erfolgen, voraussichtlich kein Risiko schaffen und weder besondere Datenkategorien noch Strafdaten umfassen. Routineaufgaben wie Lohnabrechnung oder Kundenverwaltung müssen verzeichnet werden.
  steps:
    - Führen Sie ein kurzes Verzeichnis Ihrer regelmäßigen Tätigkeiten.
    - Prüfen Sie, ob die 2025 von der Kommission vorgeschlagene weitere Ausnahme Gesetz geworden ist.
ropa-format:
  questions:
    - Dürfen wir unser DSGVO-Verarbeitungsverzeichnis in einer Tabellenkalkulation führen?
    - VVT in Excel zulässig?
    - Reicht eine einfache Tabelle für das Verzeichnis unserer Datennutzungen?
  answer: Die DSGVO verlangt das Verarbeitungsverzeichnis schriftlich, was ein elektronisches Format einschließt, und schreibt weder Vorlage noch Tool vor. Eine Tabelle mit den Pflichtangaben genügt.
  steps:
    - Gehen Sie von der kostenlosen Vorlage Ihrer Aufsichtsbehörde aus.
ropa-file:
  questions:
    - Müssen wir unser DSGVO-Verarbeitungsverzeichnis veröffentlichen oder regelmäßig einreichen?
    - VVT jedes Jahr bei Behörde einreichen?
    - Müssen wir das Verzeichnis unserer Datennutzungen unaufgefordert an die Aufsicht schicken?
  answer: Das DSGVO-Verarbeitungsverzeichnis muss weder eingereicht noch veröffentlicht werden. Sie müssen es vorlegen, wenn die Aufsichtsbehörde es verlangt.
  steps:
    - Halten Sie es für einen kurzfristigen Export bereit.
ropa-update:
  questions:
    - Wie oft muss das DSGVO-Verarbeitungsverzeichnis aktualisiert werden?
    - VVT Überprüfung Häufigkeit
    - Wir haben das Verzeichnis unserer Datennutzungen vor drei Jahren erstellt; wann sollten wir es auffrischen?
  answer: Die DSGVO nennt kein Prüfintervall, doch das Verarbeitungsverzeichnis muss Ihre aktuelle Praxis abbilden. Die meisten Organisationen aktualisieren es bei jeder Änderung eines Zwecks, Systems oder Dienstleisters und prüfen es einmal jährlich vollständig.
  steps:
    - Versehen Sie jeden Eintrag mit einer zuständigen Person und dem Datum der letzten Prüfung.
data-mapping:
  questions:
    - Wie führen wir ein Data Mapping für die DSGVO durch?
    - Inventar personenbezogener Daten Anleitung
    - Wir wissen nicht so recht, welche Informationen wir haben und wohin sie gehen; wie finden wir das heraus?
  answer: Fragen Sie für eine DSGVO-Datenübersicht jedes Team, welche personenbezogenen Daten es erhebt, wozu, wo sie gespeichert sind, wer sie erhält und wann sie gelöscht werden. Gleichen Sie die Antworten mit Ihren Software- und Lieferantenlisten ab und nutzen Sie das Ergebnis dann für Ihr Verarbeitungsverzeichnis.
  steps:
    - Beginnen Sie mit Personal, Vertrieb, Support und Ihrem Produkt.
registration:
  questions:
    - Müssen sich Unternehmen nach der DSGVO bei einer Datenschutzbehörde registrieren?
    - DSGVO Registrierung oder Jahresgebühr Pflicht?
    - Wir gründen eine Firma in der EU; müssen wir uns nach dem europäischen Datenschutzgesetz erst bei einer Behörde anmelden?
  answer: Die DSGVO kennt keine allgemeine Registrierung oder Jahresgebühr; stattdessen führen Sie Ihr eigenes Verarbeitungsverzeichnis. Sie müssen der Behörde die Kontaktdaten eines etwaigen DSB mitteilen, und nationales Recht kann für bestimmte Verarbeitungen eine Genehmigung verlangen.
  steps:
    - Klären Sie jede Forderung einer Registrierungsgebühr direkt mit Ihrer Aufsichtsbehörde.
dpia-what:
  questions:
    - Was ist eine DSFA nach der DSGVO?
    - Datenschutz-Folgenabschätzung Bedeutung
    - Ich soll vor dem Start eine Prüfung der Datenschutzrisiken machen; was ist das?
  answer: Eine Datenschutz-Folgenabschätzung, kurz DSFA, ist nach der DSGVO die schriftliche Analyse, wie eine geplante Verarbeitung Menschen schaden könnte und wie Sie dieses Risiko senken. Sie ist vor Verarbeitungen mit voraussichtlich hohem Risiko Pflicht.
  steps:
    - Prüfen Sie bei jedem neuen Projekt vorab, ob eine nötig ist.
dpia-when:
  questions:
    - Wann ist nach der DSGVO eine DSFA erforderlich?
    - DSFA Auslöser
    - Welche Projekte brauchen eine förmliche Prüfung der Datenschutzrisiken?
  answer: Die DSGVO verlangt eine DSFA für Verarbeitungen, die für Menschen voraussichtlich ein hohes Risiko bedeuten. Dazu zählen stets die systematische, umfassende automatisierte Bewertung als Basis erheblicher Entscheidungen, besondere Datenkategorien oder Strafdaten in großem Umfang und die umfangreiche systematische Überwachung öffentlicher Bereiche sowie alles auf der Liste Ihrer Aufsichtsbehörde.
  steps:
    - Prüfen Sie die veröffentlichte DSFA-Liste Ihrer nationalen Behörde.
dpia-every:
  questions:
    - Braucht nach der DSGVO jedes Projekt mit personenbezogenen Daten eine DSFA?
    - DSFA für jede Verarbeitung Pflicht?
    - Müssen wir für jedes neue Tool eine komplette Datenschutz-Risikoprüfung machen, selbst für eine einfache Raumbuchungs-App?
  answer: Die DSGVO verlangt eine DSFA nur, wenn die Verarbeitung für Menschen voraussichtlich ein hohes Risiko bedeutet. Bei anderen Projekten ist ein kurzer Vermerk zur Vorprüfung üblich, der zeigt, warum keine nötig war.
  steps:
    - Ergänzen Sie die Projektfreigabe um einige Vorprüfungsfragen.
dpia-contents:
  questions:
    - Was muss eine DSFA nach der DSGVO enthalten?
    - DSFA durchführen Schritte und Vorlage
    - Ich muss die Datenschutzrisiken unseres Projekts aufschreiben; welche Abschnitte brauche ich?
  answer: "Eine DSFA nach der DSGVO hat mindestens vier Teile: eine Beschreibung der Verarbeitung und ihrer Zwecke, eine Prüfung von Notwendigkeit und Verhältnismäßigkeit, eine Beurteilung der Risiken für Menschen und die Maßnahmen gegen diese Risiken. Eine Vorlage schreibt die Verordnung nicht vor."
  steps:
    - Nutzen Sie die Vorlage Ihrer Aufsichtsbehörde und dokumentieren Sie das Restrisiko.
dpia-timing:
  questions:
    - Kann eine nach der DSGVO erforderliche DSFA bis nach dem Start warten?
    - Pflicht-DSFA erst nach Go-live erlaubt?
    - Unser Projekt ist hochriskant, aber wir haben es eilig; können wir es freischalten und die Datenschutzprüfung später machen?
  answer: Die DSGVO verlangt die DSFA, bevor die Verarbeitung mit hohem Risiko beginnt, auch vor jedem Pilotbetrieb mit echten Daten. Sie auszulassen, ist auch dann ein Verstoß, wenn niemand geschädigt wird.
  steps:
    - Beginnen Sie damit in der Konzeptphase; sind Sie schon im Betrieb, holen Sie sie jetzt nach.
dpia-who:
  questions:
    - Wer ist nach der DSGVO für die Durchführung einer DSFA zuständig?
    - wer erstellt DSFA und gibt sie frei
    - Ist die Datenschutz-Risikoprüfung Sache der Projektleitung, des Datenschutzbeauftragten oder unseres Dienstleisters?
  answer: Für eine DSFA ist nach der DSGVO der Verantwortliche zuständig; er muss den Rat seines Datenschutzbeauftragten einholen, sofern er einen hat, und Auftragsverarbeiter müssen ihn unterstützen. In der Praxis entwirft sie die Projektleitung, und eine leitende Führungskraft gibt sie frei.
  steps:
    - Halten Sie den Rat des Beauftragten und die endgültige Entscheidung in der DSFA fest.
prior-consultation:
  questions:
    - Was müssen wir nach der DSGVO tun, wenn eine DSFA ein hohes Risiko zeigt, das wir nicht senken können?
    - vorherige Konsultation Artikel 36 Fristen
    - Unsere Datenschutzprüfung zeigt trotz aller Nachbesserungen noch eine ernste Gefahr für die Leute; wie geht es weiter?
  answer: Die DSGVO verlangt, dass Sie vor der Verarbeitung die Aufsichtsbehörde konsultieren, wenn eine DSFA ein hohes Risiko zeigt, das Sie nicht eingedämmt haben. Die Behörde hat acht Wochen, verlängerbar um sechs, für eine schriftliche Empfehlung und kann die Verarbeitung untersagen.
  steps:
    - Verschieben Sie den Start und senden Sie der Behörde die DSFA.
by-design:
  questions:
    - Was ist Privacy by Design nach der DSGVO?
    - Datenschutz durch Technikgestaltung Artikel 25
    - Was sollen unsere Entwickler tun, um Datenschutz von Anfang an einzubauen?
  answer: Datenschutz durch Technikgestaltung ist die DSGVO-Pflicht, die Grundsätze in eine Verarbeitung einzubauen, sobald Sie deren Funktionsweise festlegen, und sie dort beizubehalten. Beispiele sind weniger abgefragte Felder, pseudonymisierte Daten und automatisches Löschen.
  steps:
    - Ergänzen Sie Design-Reviews um eine Datenschutzprüfung und bewahren Sie die Entscheidungen auf.
where-to-start:
  questions:
    - Wie werden wir DSGVO-konform?
    - DSGVO Umsetzung Checkliste erste Schritte
    - Wir haben bisher nichts wegen der europäischen Datenschutzregeln unternommen; wo fangen wir an?
  answer: Beginnen Sie die DSGVO-Umsetzung, indem Sie eine zuständige Person benennen und Ihre personenbezogenen Daten erfassen. Ordnen Sie dann Rechtsgrundlagen und Speicherfristen zu, veröffentlichen Sie Datenschutzhinweise, schließen Sie Auftragsverarbeitungsverträge, prüfen Sie Übermittlungen und Sicherheit, richten Sie Verfahren für Anträge und Datenpannen ein und schulen Sie die Beschäftigten.
  steps:
    - Listen Sie diese Woche Ihre Systeme und Dienstleister auf und gehen Sie die riskantesten Daten zuerst an.
documents:
  questions:
    - Welche Dokumente verlangt die DSGVO?
    - DSGVO Pflichtdokumentation Liste
    - Welche Unterlagen müssen wir für das europäische Datenschutzrecht vorliegen haben?
  answer: Die Kerndokumente der DSGVO sind Datenschutzhinweise, ein Verarbeitungsverzeichnis, Auftragsverarbeitungsverträge und ein Datenpannenregister. Je nach Verarbeitung kommen Einwilligungsnachweise, DSFA, Interessenabwägungen, Übermittlungsgarantien und verhältnismäßige Richtlinien hinzu, darunter eine zur Aufbewahrung.
  steps:
    - Prüfen Sie, welche Sie haben, und benennen Sie für jedes eine zuständige Person.
policy-required:
  questions:
    - Verlangt die DSGVO eine interne Datenschutzrichtlinie?
    - Datenschutzrichtlinie Pflicht
    - Brauchen wir ein schriftliches Regelwerk, das den Mitarbeitern sagt, wie sie mit persönlichen Daten umgehen sollen?
  answer: Die DSGVO verlangt Datenschutzrichtlinien überall dort, wo sie im Verhältnis zu Ihrer Verarbeitung angemessen sind. Für die meisten Arbeitgeber heißt das zumindest eine kurze Richtlinie zu Zuständigkeiten, Umgangsregeln, Anträgen und Datenpannen.
  steps:
    - Lassen Sie sie von der Leitung genehmigen und von den Beschäftigten bestätigen.
who-responsible:
  questions:
    - Wer ist im Unternehmen für die Einhaltung der DSGVO verantwortlich?
    - DSGVO Zuständigkeit ohne DSB
    - Ist Datenschutz Sache der IT, der Rechtsabteilung oder des Chefs?
  answer: Die DSGVO macht die Organisation selbst verantwortlich, in der Praxis also die oberste Leitung. Das Tagesgeschäft übernimmt meist ein benannter Datenschutzkoordinator, wobei jede Abteilung für ihre eigenen Daten zuständig ist.
  steps:
    - Dokumentieren Sie, wer den Datenschutz leitet und an wen diese Person berichtet.
training:
  questions:
    - Sind Mitarbeiterschulungen nach der DSGVO Pflicht?
    - DSGVO Schulungspflicht
    - Müssen wir unseren Mitarbeitern den Umgang mit persönlichen Daten beibringen?
  answer: Die DSGVO schreibt keinen Kurs vor, verlangt aber Vorkehrungen, damit Beschäftigte Daten nur weisungsgemäß verarbeiten, und zählt Schulungen zu dem, was ein DSB überwacht. Aufsichtsbehörden sehen Schulungen als erwartete Maßnahme für alle, die mit personenbezogenen Daten umgehen.
  steps:
    - Schulen Sie Beschäftigte passend zu ihrer Rolle und bewahren Sie Teilnahmenachweise auf.
training-frequency:
  questions:
    - Wie oft sollten DSGVO-Schulungen wiederholt werden?
    - DSGVO Auffrischungsschulung jährlich
    - Unsere Leute haben vor drei Jahren einen Datenschutzkurs gemacht; wann ist der nächste fällig?
  answer: Die DSGVO nennt kein Schulungsintervall. Üblich sind eine Schulung beim Eintritt und eine jährliche Auffrischung, dazu Zusatztermine nach einem Vorfall oder Rollenwechsel.
  steps:
    - Legen Sie in Ihrer Richtlinie ein Intervall fest und haken Sie bei Überfälligen nach.
certification-mandatory:
  questions:
    - Ist eine DSGVO-Zertifizierung Pflicht?
    - DSGVO-Zertifikat erforderlich?
    - Ein Kunde sagt, wir müssten laut Gesetz ein offizielles europäisches Datenschutzzertifikat haben; stimmt das?
  answer: Eine DSGVO-Zertifizierung ist freiwillig, und die meisten Organisationen haben keine. Sie müssen die Regeln einhalten und das belegen können, brauchen aber weder Zertifikat noch Lizenz.
  steps:
    - Bieten Sie dem Kunden stattdessen Ihren Auftragsverarbeitungsvertrag und Sicherheitsnachweise an.
certification-how:
  questions:
    - Wie lassen wir uns nach der DSGVO zertifizieren?
    - offizielle DSGVO-Zertifizierungsverfahren Europrivacy
    - Wer kann uns ein anerkanntes europäisches Datenschutzsiegel geben?
  answer: Eine offizielle DSGVO-Zertifizierung erteilt eine akkreditierte Stelle oder eine Aufsichtsbehörde, nach Kriterien, die eine Behörde oder der Europäische Datenschutzausschuss genehmigt hat. Europrivacy ist ein genehmigtes Verfahren; es zertifiziert bestimmte Verarbeitungsvorgänge, nicht ein ganzes Unternehmen.
  steps:
    - Prüfen Sie das Verfahren im Register des Ausschusses, bevor Sie für ein Siegel zahlen.
iso27001-enough:
  questions:
    - Sind wir mit einer Zertifizierung nach ISO 27001 DSGVO-konform?
    - reicht ISO 27001 für DSGVO?
    - Wir haben unsere Zertifizierung zur Informationssicherheit bestanden; ist das europäische Datenschutzrecht damit erledigt?
  answer: ISO 27001 ist ein nützlicher Nachweis für die Sicherheitspflicht der DSGVO, aber keine DSGVO-Zertifizierung. Sie belegt weder Ihre Rechtsgrundlagen und Datenschutzhinweise noch Ihren Umgang mit Betroffenenrechten oder Ihre Übermittlungsgarantien.
  steps:
    - Verwenden Sie Ihre Sicherheitsnachweise weiter und beurteilen Sie die Datenschutzpflichten gesondert.
soc2-enough:
  questions:
    - Belegt ein SOC 2-Bericht die Einhaltung der DSGVO?
    - reicht SOC 2 für DSGVO?
    - Wir haben den amerikanischen Prüfbericht zu unseren Kontrollen; ist damit auch das europäische Datenschutzrecht erledigt?
  answer: Ein SOC 2-Bericht gibt Prüfungssicherheit zu Kontrollen nach den US-amerikanischen Trust Services Criteria, nicht zur Einhaltung der DSGVO. Selbst mit seiner Kategorie Datenschutz klärt er weder Rechtsgrundlagen noch Auftragsverarbeitungsverträge oder internationale Übermittlungen.
  steps:
    - Nutzen Sie den Bericht als Sicherheitsnachweis und führen Sie eine DSGVO-Gap-Analyse durch.
prove-to-customers:
  questions:
    - Wie weisen wir Kunden die Einhaltung der DSGVO nach?
    - DSGVO Nachweispaket für Lieferantenfragebogen
    - Ein großer Kunde will vor der Unterschrift einen Beleg, dass wir die europäischen Datenschutzregeln einhalten; was schicken wir?
  answer: "Kunden akzeptieren meist ein DSGVO-Nachweispaket: Ihren Auftragsverarbeitungsvertrag, die Liste der Unterauftragsverarbeiter, Sicherheitsmaßnahmen, Datenstandorte und Übermittlungsgarantien, Datenschutzerklärung und Datenschutzkontakt. Ergänzen Sie etwaige unabhängige Prüfberichte und eine Zusammenfassung Ihrer Verfahren für Datenpannen und Löschung."
  steps:
    - Stellen Sie das Paket einmal zusammen und halten Sie es aktuell.
audit-required:
  questions:
    - Verlangt die DSGVO ein jährliches externes Audit?
    - jährliches DSGVO-Audit Pflicht?
    - Müssen wir laut Datenschutzrecht jedes Jahr einen externen Prüfer holen?
  answer: Die DSGVO verlangt weder ein jährliches noch ein externes Audit. Sie müssen Ihre Maßnahmen bei Bedarf überprüfen und aktualisieren und die Sicherheit regelmäßig bewerten, und Aufsichtsbehörden oder Ihre Verantwortlichen können Sie auditieren.
  steps:
    - Führen Sie jedes Jahr eine interne Überprüfung durch und dokumentieren Sie die Maßnahmen.
auditor-wants:
  questions:
    - Worauf achtet ein Auditor bei einem DSGVO-Audit?
    - DSGVO Audit Nachweise Checkliste
    - Jemand kommt, um unseren Umgang mit persönlichen Daten zu prüfen; was sollte ich bereithalten?
  answer: Ein DSGVO-Auditor beginnt meist mit dem Verarbeitungsverzeichnis und prüft dann stichprobenartig Datenschutzhinweise, Rechtsgrundlagen, Einwilligungen, Auftragsverarbeitungsverträge, Übermittlungen, DSFA, Protokolle zu Anträgen und Datenpannen sowie Schulungs- und Löschnachweise. Entscheidend ist vor allem, ob die Praxis den Dokumenten entspricht.
  steps:
    - Verfolgen Sie zur Probe eine Tätigkeit von der Erhebung bis zur Löschung.
common-gaps:
  questions:
    - Was sind die häufigsten Fehler bei der Einhaltung der DSGVO?
    - typische Feststellungen DSGVO-Audit
    - Wo machen Firmen wie unsere beim Umgang mit persönlichen Daten meistens Fehler?
  answer: Häufige DSGVO-Mängel sind nie gelöschte Daten, fehlende Auftragsverarbeitungsverträge, Datenschutzhinweise, die nicht der Realität entsprechen, Einwilligungen an unpassender Stelle, verspätete Antworten auf Anträge, zu weite Zugriffsrechte und nicht dokumentierte Datenpannen.
  steps:
    - Ziehen Sie in jedem Bereich eine Stichprobe und beheben Sie das Schlimmste zuerst.
cost:
  questions:
    - Was kostet die Einhaltung der DSGVO?
    - DSGVO Budget Kleinunternehmen
    - Mit welchen Ausgaben müssen wir rechnen, um die europäischen Datenschutzregeln zu erfüllen?
  answer: Die DSGVO kennt keine feste Gebühr, und die Kosten hängen von Ihren Daten und Systemen ab. Ein kleines, risikoarmes Unternehmen braucht womöglich vor allem Arbeitszeit und Beratung für einige Tausend Euro, während komplexe oder sensible Verarbeitungen Zehntausende oder weit mehr kosten können.
  steps:
    - Erfassen Sie zuerst Ihre Daten und holen Sie dann Festpreisangebote für die Lücken ein.
how-long:
  questions:
    - Wie lange dauert es, DSGVO-konform zu werden?
    - DSGVO Umsetzung Zeitplan
    - Ein Kunde will, dass wir bald die europäischen Datenschutzregeln erfüllen; wie viele Monate sollte ich einplanen?
  answer: Eine kleine Organisation mit einfacher Verarbeitung kann die DSGVO-Grundlagen meist in ein bis drei Monaten schaffen; größere oder datenintensive brauchen oft sechs bis zwölf oder mehr. Die Pflichten gelten von Anfang an und erfordern laufende Pflege.
  steps:
    - Kümmern Sie sich zuerst um Datenschutzhinweise, Auftragsverarbeitungsverträge und den Umgang mit Datenpannen.
data-residency:
  questions:
    - Verlangt die DSGVO, dass personenbezogene Daten in der EU gespeichert werden?
    - DSGVO Datenhaltung in der EU Pflicht?
    - Ein Kunde sagt, das Gesetz verbiete es, Daten von Europäern auf Servern außerhalb Europas zu speichern; stimmt das?
  answer: Die DSGVO verlangt nicht, dass Daten in der EU bleiben. Sie erlaubt Übermittlungen aus dem EWR heraus auf Grundlage eines Angemessenheitsbeschlusses, geeigneter Garantien oder einer bestimmten Ausnahme; Verträge und Branchenregeln können allerdings strenger sein.
  steps:
    - Dokumentieren Sie für jeden Standort außerhalb des EWR das Übermittlungsinstrument.
transfer-how:
  questions:
    - Wie können wir personenbezogene Daten nach der DSGVO in Länder außerhalb der EU übermitteln?
    - Drittlandübermittlung Instrumente
    - Wir müssen Kundendaten an eine Firma auf einem anderen Kontinent schicken; welche Möglichkeiten haben wir?
  answer: "Die DSGVO bietet drei Wege für Übermittlungen aus dem EWR heraus: einen Angemessenheitsbeschluss für das Zielland; geeignete Garantien wie Standardvertragsklauseln oder verbindliche interne Datenschutzvorschriften; oder im Sonderfall eine Ausnahme wie die ausdrückliche Einwilligung."
  steps:
    - Prüfen Sie zuerst, ob ein Angemessenheitsbeschluss vorliegt, und nutzen Sie danach Standardklauseln.
transfer-what:
  questions:
    - Was gilt nach der DSGVO als internationale Übermittlung?
    - Drittlandübermittlung Definition
    - Wann genau gilt es so, dass wir Daten ins Ausland schicken?
  answer: Die Leitlinien der Aufsichtsbehörden nehmen eine Übermittlung nach der DSGVO an, wenn ein der DSGVO unterliegender Verantwortlicher oder Auftragsverarbeiter personenbezogene Daten einem anderen Verantwortlichen oder Auftragsverarbeiter in einem Land außerhalb des EWR oder einer internationalen Organisation sendet oder zugänglich macht.
  steps:
    - Listen Sie alle Dienstleister und Konzerngesellschaften außerhalb des EWR auf, die auf Ihre Daten zugreifen können.
transfer-within-eu:
  questions:
    - Brauchen wir ein DSGVO-Übermittlungsinstrument, um Daten in ein anderes EU-Land zu senden?
    - Standardvertragsklauseln innerhalb der EU nötig?
    - Wir sitzen in Frankreich und unser Dienstleister in Polen; gelten die Regeln für den Datenversand ins Ausland?
  answer: Die Übermittlungsregeln der DSGVO gelten nur für Ziele außerhalb von EU und EWR. Eine Weitergabe innerhalb dieses Raums braucht dennoch eine Rechtsgrundlage und bei einem Auftragsverarbeiter einen Auftragsverarbeitungsvertrag.
  steps:
    - Prüfen Sie, ob der Dienstleister Unterauftragsverarbeiter außerhalb des EWR einsetzt.
remote-access:
  questions:
    - Ist der Fernzugriff durch ein Unternehmen außerhalb des EWR eine Übermittlung nach der DSGVO?
    - Einsicht von Offshore-Dienstleister in EU-gehostete Daten Übermittlung?
    - Unsere Daten bleiben in Frankfurt, aber eine Supportfirma in Indien loggt sich ein und sieht sie; schicken wir sie damit ins Ausland?
  answer: Die Leitlinien der Aufsichtsbehörden behandeln den Fernzugriff einer eigenständigen Organisation außerhalb des EWR als Übermittlung nach der DSGVO, auch wenn die Daten auf EU-Servern bleiben und nur am Bildschirm angesehen werden. Konzerngesellschaften im Ausland gelten als eigenständige Organisationen.
  steps:
    - Sichern Sie Support- und Administratorzugriffe mit einem Übermittlungsinstrument ab.
adequacy-what:
  questions:
    - Was ist ein Angemessenheitsbeschluss nach der DSGVO?
    - Angemessenheitsbeschluss Bedeutung
    - Was heißt es, wenn Brüssel ein Land für den Empfang persönlicher Daten freigegeben hat?
  answer: Ein Angemessenheitsbeschluss nach der DSGVO ist die Feststellung der Europäischen Kommission, dass ein Land, ein Gebiet, ein Sektor oder eine internationale Organisation personenbezogene Daten angemessen schützt. Davon erfasste Übermittlungen brauchen keine weitere Garantie oder Genehmigung, und er wird mindestens alle vier Jahre überprüft.
  steps:
    - Prüfen Sie, ob der Beschluss Ihren Empfänger und Ihre Datenart abdeckt.
adequacy-list:
  questions:
    - Für welche Länder gibt es einen Angemessenheitsbeschluss nach der DSGVO?
    - sichere Drittländer Liste
    - Wohin außerhalb Europas dürfen wir persönliche Daten ohne Zusatzverträge schicken?
  answer: Die Europäische Kommission veröffentlicht die aktuelle Liste der Angemessenheitsbeschlüsse nach der DSGVO. Dazu zählten bisher Andorra, Argentinien, Brasilien, Kanada (kommerzielle Organisationen), die Färöer, Guernsey, die Isle of Man, Israel, Japan, Jersey, Neuseeland, Südkorea, die Schweiz, das Vereinigte Königreich, Uruguay und zertifizierte US-Unternehmen.
  steps:
    - Sehen Sie auf der Website der Kommission nach, denn Beschlüsse kommen hinzu und können aufgehoben werden.
us-transfer:
  questions:
    - Dürfen wir personenbezogene Daten nach der DSGVO in die USA übermitteln?
    - Datentransfer EU USA Regeln
    - Die meisten unserer Softwareanbieter sind amerikanisch; wie nutzen wir sie legal?
  answer: Eine Übermittlung in die USA braucht nach der DSGVO entweder einen nach dem EU-US Data Privacy Framework zertifizierten Empfänger, solange dieser Angemessenheitsbeschluss Bestand hat, oder Garantien wie Standardvertragsklauseln samt einer Beurteilung der Übermittlung.
  steps:
    - Prüfen Sie den aktuellen Status des Frameworks und den Listeneintrag des Empfängers.
dpf-what:
  questions:
    - Was ist das EU-US Data Privacy Framework im Rahmen der DSGVO?
    - DPF Bedeutung
    - Unser amerikanischer Anbieter sagt, er sei einem transatlantischen Datenschutzprogramm beigetreten; was ist das?
  answer: Das EU-US Data Privacy Framework ist eine Regelung, die die Kommission im Juli 2023 als angemessen nach der DSGVO eingestuft hat. Es erfasst nur US-Organisationen, die sich beim US-Handelsministerium selbst zertifizieren, und wurde vor den EU-Gerichten angefochten.
  steps:
    - Vergewissern Sie sich, dass der Beschluss noch gilt, und halten Sie Standardklauseln als Rückfalllösung bereit.
schrems:
  questions:
    - Was bedeutete das Urteil Schrems II für die DSGVO?
    - Schrems II Zusammenfassung
    - Worum ging es 2020 in dem großen Gerichtsverfahren zum Datenversand nach Amerika?
  answer: In Schrems II kippte der Europäische Gerichtshof im Juli 2020 den Privacy Shield wegen des US-Überwachungsrechts. Er bestätigte die Standardvertragsklauseln, doch Datenexporteure müssen nach der DSGVO prüfen, ob diese im Zielland wirken, und andernfalls Maßnahmen ergänzen oder aufhören.
  steps:
    - Halten Sie für Übermittlungen auf Basis von Standardklauseln ein Transfer Impact Assessment vor.
scc-what:
  questions:
    - Was sind Standardvertragsklauseln nach der DSGVO?
    - SCC Bedeutung
    - Ein europäischer Kunde will, dass wir den EU-Mustervertrag für den Datenversand nach Übersee unterschreiben; was ist das?
  answer: Standardvertragsklauseln, kurz SCC, sind von der Europäischen Kommission beschlossene Musterbedingungen, die nach der DSGVO als Garantie für Übermittlungen in Länder ohne Angemessenheitsbeschluss dienen. Die im Juni 2021 beschlossene Fassung steht im Beschluss (EU) 2021/914.
  steps:
    - Wählen Sie das richtige Modul und füllen Sie die Anhänge aus.
scc-modules:
  questions:
    - Welches SCC-Modul brauchen wir für eine Übermittlung nach der DSGVO?
    - SCC Module 1 2 3 4
    - Den EU-Mustervertrag für Übermittlungen gibt es in vier Varianten; wie wählen wir unsere?
  answer: "Die Standardvertragsklauseln von 2021 für DSGVO-Übermittlungen haben vier Module: eins für Verantwortliche an Verantwortliche, zwei für Verantwortliche an Auftragsverarbeiter, drei für Auftragsverarbeiter an Unterauftragsverarbeiter und vier für Auftragsverarbeiter an Verantwortliche. Wählen Sie nach den Rollen von Exporteur und Importeur."
  steps:
    - Klären Sie zuerst die Rolle jeder Partei; ein Vertrag kann mehrere Module nutzen.
scc-change:
  questions:
    - Dürfen wir die DSGVO-Standardvertragsklauseln umschreiben und uns trotzdem auf sie als vorab genehmigt berufen?
    - SCC-Wortlaut ohne Genehmigung ändern erlaubt?
    - Unser Dienstleister will einige der EU-Musterklauseln für Übermittlungen abschwächen; können wir einfach zustimmen?
  answer: Geänderte Standardklauseln werden zu individuellen Klauseln, die nach der DSGVO die Genehmigung einer Aufsichtsbehörde brauchen. Sie dürfen Module und Optionen wählen, die Anhänge ausfüllen und kaufmännische Bedingungen ergänzen, die den Klauseln nicht widersprechen.
  steps:
    - Regeln Sie kaufmännische Punkte im Hauptvertrag und geben Sie den Klauseln Vorrang.
scc-vs-dpa:
  questions:
    - Was ist nach der DSGVO der Unterschied zwischen AVV und Standardvertragsklauseln?
    - AVV vs. SCC beides nötig
    - Unser Dienstleister in Übersee hat einen Datenschutzvertrag und die EU-Musterklauseln für Übermittlungen geschickt; warum zwei?
  answer: Ein DSGVO-Auftragsverarbeitungsvertrag gilt für jeden Auftragsverarbeiter, während die SCC für Übermittlungen Daten schützen, die den EWR verlassen. Die Module zwei und drei der SCC von 2021 enthalten auch die Regelungen nach Artikel 28, und Anbieter hängen sie oft an ihren Auftragsverarbeitungsvertrag an.
  steps:
    - Prüfen Sie, ob sowohl die Verarbeitung als auch die Übermittlung abgedeckt ist.
tia-what:
  questions:
    - Was ist ein Transfer Impact Assessment nach der DSGVO?
    - TIA Bedeutung und Schritte
    - Wir haben mit einem Dienstleister in Übersee den Mustervertrag geschlossen und hören nun, wir müssten sein Land bewerten; was gehört dazu?
  answer: Ein Transfer Impact Assessment prüft, ob Recht und Praxis eines Ziellands DSGVO-Garantien wie Standardvertragsklauseln untergraben würden. Es ist durch das Urteil Schrems II vorgeschrieben, beschreibt die Übermittlung, bewertet staatliche Zugriffe und Rechtsschutz und hält etwaige Zusatzmaßnahmen und Ihr Ergebnis fest.
  steps:
    - Bitten Sie den Importeur um Informationen zum örtlichen Recht und zu Zugriffsersuchen.
bcr:
  questions:
    - Was sind verbindliche interne Datenschutzvorschriften nach der DSGVO?
    - Binding Corporate Rules vs. SCC
    - Unser Konzern bewegt Mitarbeiterdaten weltweit zwischen seinen Gesellschaften; welche konzernweite Lösung gibt es?
  answer: Verbindliche interne Datenschutzvorschriften sind eigene, rechtlich bindende Datenschutzregeln eines Konzerns, die eine Aufsichtsbehörde genehmigt hat und die DSGVO-Übermittlungen zwischen seinen Mitgliedern erlauben. Die Genehmigung dauert oft Jahre, weshalb die meisten Konzerne stattdessen Standardvertragsklauseln nutzen.
  steps:
    - Beginnen Sie mit einer konzerninternen Vereinbarung, die die Standardklauseln enthält.
transfer-consent:
  questions:
    - Können wir internationale Übermittlungen nach der DSGVO auf eine Einwilligung stützen?
    - Einwilligung statt SCC
    - Können wir die Nutzer einfach zustimmen lassen, dass ihre Daten nach Übersee gehen?
  answer: Eine Übermittlung kann nach der DSGVO nur dann auf einer Einwilligung beruhen, wenn diese ausdrücklich und nach einem Hinweis auf die Risiken des Fehlens von Angemessenheitsbeschluss und Garantien erteilt wird. Sie ist jederzeit widerrufbar und daher eine schlechte Grundlage für laufendes Hosting oder Outsourcing.
  steps:
    - Nutzen Sie für regelmäßige Übermittlungen Angemessenheitsbeschlüsse oder Standardklauseln.
eu-region:
  questions:
    - Vermeidet die Wahl einer EU-Region bei einem US-Cloud-Anbieter Übermittlungen nach der DSGVO?
    - CLOUD Act und EU-Rechenzentrum
    - Unser amerikanischer Anbieter speichert unsere Daten in Irland; müssen wir uns noch um etwas Sorgen machen?
  answer: Eine EU-Region vermeidet DSGVO-Übermittlungen nur, wenn keine Daten aus dem EWR heraus gesendet oder von außerhalb abgerufen werden, auch nicht für Support und Telemetrie. Die Leitlinien der Aufsichtsbehörden werten US-Eigentum allein nicht als Übermittlung, erwarten aber, dass Sie das Risiko ausländischer Zugriffsverlangen beurteilen.
  steps:
    - Lesen Sie die Bedingungen des Anbieters zum Datenstandort auf Ausnahmen hin durch.
aws:
  questions:
    - Dürfen wir AWS, Azure oder Google Cloud nach der DSGVO nutzen?
    - ist AWS DSGVO-konform
    - Wir wollen unsere Kundendatenbank zu einem der großen Cloud-Anbieter bringen; was müssen wir tun?
  answer: "Die DSGVO erlaubt Cloud-Anbieter wie AWS, Azure und Google Cloud, wenn Sie einen Auftragsverarbeitungsvertrag und für jede Übermittlung ein gültiges Instrument haben. Kein Anbieter macht Sie konform: Konfiguration, Zugriff, Speicherdauer und Rechtsgrundlage bleiben Ihre Aufgabe."
  steps:
    - Speichern Sie die Auftragsverarbeitungsbedingungen des Anbieters und wählen Sie Ihre Regionen bewusst.
google-analytics:
  questions:
    - Dürfen wir Google Analytics nach der DSGVO nutzen?
    - ist Google Analytics DSGVO-konform
    - Wir messen die Besucher unserer Website mit dem kostenlosen Tool von Google; ist das in Europa erlaubt?
  answer: Google Analytics verarbeitet personenbezogene Daten; die DSGVO verlangt daher eine Rechtsgrundlage, Auftragsverarbeitungsbedingungen, Datenschutzhinweise und ein gültiges Instrument für die Übermittlung in die USA. Die Behördenentscheidungen von 2022 dagegen betrafen Übermittlungen vor dem Data Privacy Framework; gesonderte Cookie-Regeln verlangen im Allgemeinen eine Einwilligung.
  steps:
    - Akzeptieren Sie die Auftragsverarbeitungsbedingungen, verkürzen Sie die Speicherdauer und prüfen Sie das aktuelle Übermittlungsinstrument.
crm-tools:
  questions:
    - Dürfen wir HubSpot, Salesforce oder Mailchimp nach der DSGVO nutzen?
    - US-CRM DSGVO-konform
    - Wir möchten unsere Kontakte in ein amerikanisches Vertriebstool laden; was müssen wir prüfen?
  answer: Eine Kundendatenbank oder ein Mailing-Tool ist in der Regel Ihr Auftragsverarbeiter nach der DSGVO; Sie brauchen daher dessen Auftragsverarbeitungsvertrag und ein gültiges Übermittlungsinstrument. Für Rechtsgrundlage, Information und Speicherdauer jedes geladenen Kontakts bleiben Sie verantwortlich.
  steps:
    - Prüfen Sie, ob Anreicherungs- oder KI-Funktionen dem Anbieter erlauben, Ihre Kontakte weiterzuverwenden.
whatsapp:
  questions:
    - Dürfen wir WhatsApp nach der DSGVO geschäftlich nutzen?
    - WhatsApp dienstliche Chats DSGVO
    - Unsere Mitarbeiter schreiben Kunden über eine Chat-App auf ihren privaten Handys; wo liegt das Datenschutzproblem?
  answer: Die DSGVO verbietet WhatsApp nicht, doch dienstliche Chats liegen in Ihrer Verantwortung und müssen gesichert, für Anträge durchsuchbar und rechtzeitig gelöscht werden. Aufsichtsbehörden haben Messenger für Privatnutzer kritisiert, weil sie Adressbücher hochladen und Daten auf privaten Handys hinterlassen.
  steps:
    - Nutzen Sie einen verwalteten Geschäftsdienst mit Auftragsverarbeitungsbedingungen und bieten Sie einen weiteren Kanal an.
max-fine:
  questions:
    - Wie hoch ist das maximale Bußgeld nach der DSGVO?
    - DSGVO Bußgeld Höhe
    - Wie viel müssten wir schlimmstenfalls zahlen, wenn wir gegen die europäischen Datenschutzregeln verstoßen?
  answer: Die höchste DSGVO-Geldbuße beträgt 20 Millionen EUR oder 4 % des gesamten weltweiten Jahresumsatzes im vorherigen Geschäftsjahr; maßgeblich ist der höhere Betrag. Für die meisten organisatorischen Pflichten gilt eine niedrigere Stufe von 10 Millionen EUR oder 2 %.
  steps:
    - Geben Sie Rechtsgrundlage, Betroffenenrechten und Übermittlungen Vorrang.
higher-tier:
  questions:
    - Für welche Verstöße gilt der höhere Bußgeldrahmen der DSGVO?
    - Verstöße 4%-Bußgeldrahmen Liste
    - Welche Datenschutzversäumnisse werden am härtesten bestraft?
  answer: Die höhere Stufe der DSGVO, bis zu 20 Millionen EUR oder 4 % des weltweiten Umsatzes, je nachdem, was höher ist, erfasst die Grundsätze, Rechtsgrundlage, Einwilligung, besondere Kategorien, Betroffenenrechte, internationale Übermittlungen und die Missachtung einer behördlichen Anordnung.
  steps:
    - Prüfen Sie diese Bereiche zuerst.
fine-calculation:
  questions:
    - Wie werden DSGVO-Bußgelder berechnet?
    - DSGVO Bußgeld Bemessung Kriterien
    - Wovon hängt ab, ob eine Firma eine kleine oder eine riesige Datenschutzstrafe bekommt?
  answer: Eine DSGVO-Geldbuße hängt ab von Schwere und Dauer des Verstoßes, den Betroffenen und ihrem Schaden, Vorsatz oder Fahrlässigkeit, der Art der Daten, Schutzmaßnahmen, Schadensminderung, früheren Verstößen, Kooperation und Selbstmeldung. Die Leitlinien der Aufsichtsbehörden passen den Betrag zudem an den Umsatz an.
  steps:
    - Bewahren Sie Nachweise über Ihre Vorkehrungen auf und darüber, wie schnell Sie gehandelt haben.
turnover-not-profit:
  questions:
    - Beziehen sich die 4 % der DSGVO auf den Umsatz oder den Gewinn?
    - "4 % weltweiter Umsatz oder EU-Umsatz oder Gewinn"
    - Wir machen Verlust und verdienen in Europa wenig; an welcher Zahl würde eine Datenschutzstrafe bemessen?
  answer: Die 4-%-Obergrenze der DSGVO bezieht sich auf den gesamten weltweiten Jahresumsatz im vorherigen Geschäftsjahr, nicht auf den Gewinn oder den EU-Umsatz. Sie bestimmt den Höchstbetrag nur, wenn sie 20 Millionen EUR übersteigt, also bei einem Umsatz über 500 Millionen EUR.
  steps:
    - Legen Sie für die Schätzung der Obergrenze den weltweiten Vorjahresumsatz zugrunde.
minimum-fine:
  questions:
    - Gibt es ein Mindestbußgeld nach der DSGVO?
    - beginnen DSGVO-Bußgelder bei festem Betrag?
    - Stimmt es, dass jeder Datenschutzpatzer mindestens zehn Millionen Euro kostet?
  answer: Die DSGVO setzt Obergrenzen, aber keine Mindestgeldbuße. Jede Geldbuße muss wirksam, verhältnismäßig und abschreckend sein, und eine Aufsichtsbehörde kann stattdessen eine Verwarnung oder Anordnung erlassen.
  steps:
    - Schätzen Sie realistische Beträge anhand der veröffentlichten Entscheidungen Ihrer Aufsichtsbehörde ein.
small-fined:
  questions:
    - Können kleine Unternehmen ein DSGVO-Bußgeld bekommen?
    - gibt es DSGVO-Bußgelder gegen kleine Firmen?
    - Wir sind ein winziger Laden; könnte uns eine Datenschutzbehörde wirklich bestrafen?
  answer: DSGVO-Geldbußen können gegen Organisationen jeder Größe verhängt werden. Kleine Betriebe mussten typischerweise Hunderte oder Tausende Euro zahlen, oft nach einer Beschwerde über Kameras, ignorierte Anträge oder mangelhafte Sicherheit.
  steps:
    - Beantworten Sie jeden Antrag und jedes Schreiben einer Aufsichtsbehörde fristgerecht.
largest-fines:
  questions:
    - Was waren einige der höchsten DSGVO-Bußgelder?
    - höchste DSGVO-Bußgelder Beispiele
    - Welche Unternehmen hat das europäische Datenschutzrecht am härtesten getroffen?
  answer: Zu den höchsten bekannt gegebenen DSGVO-Geldbußen zählen Irlands 1,2 Milliarden EUR gegen Meta im Jahr 2023 und 530 Millionen EUR gegen TikTok im Jahr 2025 sowie die niederländischen 290 Millionen EUR gegen Uber im Jahr 2024. Alle drei betrafen internationale Übermittlungen und wurden angefochten.
  steps:
    - Prüfen Sie den Ausgang etwaiger Rechtsmittel, bevor Sie eine Zahl nennen.
non-compliance:
  questions:
    - Was passiert, wenn wir die DSGVO nicht einhalten?
    - DSGVO Verstoß Folgen
    - Was riskieren wir wirklich, wenn wir die europäischen Datenschutzregeln ignorieren?
  answer: Verstöße gegen die DSGVO können zu Verwarnungen, Anordnungen zur Änderung oder Einstellung der Verarbeitung und Geldbußen bis 20 Millionen EUR oder 4 % des weltweiten Umsatzes führen; maßgeblich ist der höhere Betrag. Betroffene können zudem Schadenersatz verlangen, und Geschäftskunden können ihre Verträge beenden.
  steps:
    - Listen Sie Ihre Lücken auf und schließen Sie zuerst jene, die Menschen am ehesten schaden.
fine-without-breach:
  questions:
    - Können wir ein DSGVO-Bußgeld bekommen, ohne eine Datenpanne gehabt zu haben?
    - DSGVO-Bußgeld ohne Datenleck oder Schaden möglich?
    - Nichts ist abgeflossen und niemand wurde geschädigt; könnten wir trotzdem für unsere Datennutzung bestraft werden?
  answer: Eine DSGVO-Geldbuße setzt einen Verstoß voraus, kein Datenleck und keinen nachgewiesenen Schaden. Eine fehlende Rechtsgrundlage, mangelhafte Datenschutzinformationen, zu langes Speichern oder ignorierte Anträge können jeweils geahndet werden.
  steps:
    - Überprüfen Sie neben der Sicherheit auch Rechtmäßigkeit und Transparenz.
processor-fined:
  questions:
    - Kann gegen einen Auftragsverarbeiter direkt ein DSGVO-Bußgeld verhängt werden?
    - drohen Auftragsverarbeitern DSGVO-Strafen?
    - Wir bearbeiten Daten nur auf Anweisung unserer Kunden; könnte die Aufsicht gegen uns vorgehen?
  answer: Aufsichtsbehörden können gegen einen Auftragsverarbeiter direkt eine Geldbuße verhängen, wenn er seine eigenen DSGVO-Pflichten verletzt, etwa zu Sicherheit, Unterauftragsverarbeitern, Verzeichnissen, Übermittlungen und der Meldung von Datenpannen an den Verantwortlichen.
  steps:
    - Führen Sie eigene Nachweise über die Einhaltung der Auftragsverarbeiterpflichten.
individual-fined:
  questions:
    - Kann gegen Beschäftigte oder Geschäftsführer persönlich ein DSGVO-Bußgeld verhängt werden?
    - persönliche Haftung Mitarbeiter und Geschäftsführer DSGVO
    - Wenn meine Firma falsch mit Daten umgeht, könnte die Strafe mich treffen?
  answer: DSGVO-Geldbußen treffen den Verantwortlichen oder Auftragsverarbeiter, in der Regel die Organisation. Eine Einzelperson kann belangt werden, wenn sie selbst als Verantwortlicher handelt, etwa indem sie dienstliche Daten privat nutzt, und nationales Recht kann eine persönliche Haftung von Geschäftsführern ergänzen.
  steps:
    - Nutzen Sie dienstliche Daten nur weisungsgemäß und äußern Sie Bedenken schriftlich.
enforce-abroad:
  questions:
    - Können EU-Behörden nach der DSGVO ein Bußgeld gegen ein Unternehmen außerhalb der EU verhängen?
    - DSGVO-Bußgelder gegen Nicht-EU-Unternehmen möglich?
    - Wir sprechen von Amerika aus Europäer an und haben dort kein Büro; könnten deren Behörden uns bestrafen?
  answer: Aufsichtsbehörden können gegen jede Organisation im Anwendungsbereich der DSGVO Geldbußen und Anordnungen erlassen, gleich wo sie sitzt. Eine Geldbuße im Ausland einzutreiben, kann schwierig sein, doch Vermögen, Kunden und Expansionspläne in der EU bleiben gefährdet.
  steps:
    - Benennen Sie einen Vertreter und beantworten Sie Schreiben der Aufsichtsbehörden.
who-enforces:
  questions:
    - Wer setzt die DSGVO durch?
    - DSGVO Aufsichtsbehörde Bedeutung
    - Welche Stelle wacht über die europäischen Datenschutzregeln?
  answer: Unabhängige nationale Aufsichtsbehörden setzen die DSGVO durch, mindestens eine in jedem Mitgliedstaat. Beispiele sind die CNIL in Frankreich, die Data Protection Commission in Irland und die AEPD in Spanien; Deutschland hat Bundes- und Landesbehörden.
  steps:
    - Suchen Sie Ihre in der Mitgliederliste des Europäischen Datenschutzausschusses.
edpb:
  questions:
    - Welche Rolle hat der Europäische Datenschutzausschuss nach der DSGVO?
    - EDSA Bedeutung
    - Was macht das Gremium der Datenschutzbehörden auf EU-Ebene?
  answer: Der Europäische Datenschutzausschuss, kurz EDSA, vereint die nationalen Behörden und den Europäischen Datenschutzbeauftragten, damit die DSGVO einheitlich angewandt wird. Er gibt Leitlinien und Stellungnahmen heraus und entscheidet Streitigkeiten zwischen Behörden, verhängt aber selbst keine Geldbußen gegen Organisationen.
  steps:
    - Lesen Sie seine Leitlinien zu den Themen, die Sie betreffen.
one-stop-shop:
  questions:
    - Was ist der One-Stop-Shop der DSGVO?
    - federführende Aufsichtsbehörde bestimmen
    - Wir haben Büros in mehreren EU-Ländern; welche Datenschutzbehörde ist unsere?
  answer: Beim One-Stop-Shop der DSGVO ist die Behörde Ihrer EU-Hauptniederlassung für grenzüberschreitende Verarbeitungen federführend. Das ist Ihre Hauptverwaltung in der EU, außer eine andere EU-Niederlassung trifft die Entscheidungen über die Verarbeitung und kann sie durchsetzen.
  steps:
    - Dokumentieren Sie, wo Ihre Entscheidungen über die Verarbeitung tatsächlich fallen.
regulator-powers:
  questions:
    - Welche Befugnisse haben Aufsichtsbehörden nach der DSGVO?
    - Befugnisse Aufsichtsbehörde außer Bußgeld
    - Was kann die Datenschutzaufsicht außer Strafen noch gegen uns unternehmen?
  answer: DSGVO-Aufsichtsbehörden können Auskünfte verlangen, Prüfungen durchführen und Zugang zu Daten und Räumen erhalten. Neben Geldbußen können sie warnen, verwarnen, die Einhaltung oder Löschung anordnen, Übermittlungen aussetzen und die Verarbeitung vorübergehend oder dauerhaft beschränken oder verbieten.
  steps:
    - Überlegen Sie, was ein Verbot Ihrer wichtigsten Verarbeitung für das Geschäft bedeuten würde.
regulator-letter:
  questions:
    - Wie sollten wir auf ein Schreiben einer DSGVO-Aufsichtsbehörde reagieren?
    - Anfrage Datenschutzbehörde beantworten
    - Die Datenschutzaufsicht hat uns Fragen zu einer Beschwerde geschickt; was tun wir?
  answer: Die DSGVO verpflichtet Sie zur Zusammenarbeit mit der Aufsichtsbehörde, und schon das Unterlassen kann mit einer Geldbuße geahndet werden. Antworten Sie zutreffend und fristgerecht, sichern Sie die relevanten Unterlagen und erläutern Sie, was Sie bereits behoben haben.
  steps:
    - Ziehen Sie Ihren Datenschutzkoordinator oder Anwalt hinzu und fragen Sie früh, wenn Sie mehr Zeit brauchen.
complain-how:
  questions:
    - Wie reicht man eine DSGVO-Beschwerde ein?
    - DSGVO-Verstoß bei Behörde melden
    - Eine Firma missbraucht meine Daten; wo kann ich das melden?
  answer: Wer meint, dass die Verarbeitung seiner Daten gegen die DSGVO verstößt, kann sich kostenlos bei einer Aufsichtsbehörde beschweren, insbesondere am Wohnort, am Arbeitsort oder am Ort des Verstoßes. Die meisten Behörden haben ein Online-Formular.
  steps:
    - Fügen Sie Ihren Schriftwechsel mit der Organisation und die maßgeblichen Daten bei.
sue:
  questions:
    - Können Betroffene uns nach der DSGVO verklagen?
    - DSGVO Klagerecht für Privatpersonen?
    - Könnte eine Kundin wegen unserer Nutzung ihrer Daten selbst gegen uns vor Gericht ziehen?
  answer: Die DSGVO erlaubt Betroffenen, einen Verantwortlichen oder Auftragsverarbeiter zu verklagen, ob sie sich zusätzlich bei einer Aufsichtsbehörde beschweren oder nicht. Sie können Schadenersatz verlangen und im Allgemeinen an ihrem Wohnort oder am Ort der Niederlassung der Organisation klagen.
  steps:
    - Leiten Sie jede rechtliche Forderung umgehend an Ihren Anwalt und Ihren Versicherer weiter.
compensation-amount:
  questions:
    - Wie viel Schadenersatz kann man nach der DSGVO bekommen?
    - DSGVO Schadenersatz Höhe pro Person
    - Die Daten unserer Kunden sind abgeflossen; was könnte jedem von ihnen zugesprochen werden?
  answer: Die DSGVO nennt weder einen festen Betrag noch eine Obergrenze; der Ersatz muss den tatsächlich erlittenen materiellen oder immateriellen Schaden decken. Darüber entscheiden nationale Gerichte, und bei geringen Schäden lagen die Beträge oft bei einigen Hundert Euro, was sich bei vielen Klägern summiert.
  steps:
    - Schätzen Sie Ihr Risiko anhand der Zahl der Personen und der Sensibilität der Daten.
compensation-automatic:
  questions:
    - Begründet jeder DSGVO-Verstoß einen Anspruch auf Schadenersatz?
    - Schadenersatz automatisch ohne Schaden?
    - Wir haben gegen eine Datenschutzregel verstoßen, aber ihm ist überhaupt nichts passiert; schulden wir ihm automatisch Geld?
  answer: Schadenersatz nach der DSGVO setzt einen Verstoß, einen Schaden und einen ursächlichen Zusammenhang zwischen beiden voraus. Laut Europäischem Gerichtshof genügt ein Verstoß allein nicht, der Schaden muss aber keine Erheblichkeitsschwelle erreichen.
  steps:
    - Bitten Sie den Anspruchsteller, den Schaden zu beschreiben, und lassen Sie sich vor einer Zahlung beraten.
hr-basis:
  questions:
    - Welche DSGVO-Rechtsgrundlage gilt für Beschäftigtendaten?
    - Personaldaten Rechtsgrundlage Lohnabrechnung
    - Was rechtfertigt es, Gehalt, Adresse und Leistungsdaten unserer Mitarbeiter zu speichern?
  answer: Nach der DSGVO stützen sich Gehalt und Zusatzleistungen meist auf den Arbeitsvertrag, Steuer- und Sozialversicherungsmeldungen auf eine rechtliche Verpflichtung sowie Personalführung und IT-Sicherheit auf berechtigte Interessen. Nationales Recht und Kollektivvereinbarungen können spezifischere Regeln ergänzen.
  steps:
    - Nennen Sie jeden Zweck im Personalwesen samt Rechtsgrundlage in den Datenschutzhinweisen für Beschäftigte.
monitoring-staff:
  questions:
    - Dürfen wir Beschäftigte nach der DSGVO überwachen?
    - Überwachung am Arbeitsplatz Regeln
    - Wir würden gern verfolgen, was unsere Mitarbeiter an ihren Dienstrechnern tun; wie weit dürfen wir gehen?
  answer: Die Überwachung von Beschäftigten muss nach der DSGVO für einen bestimmten Zweck erforderlich und verhältnismäßig sein, und die Beschäftigten sind vorher zu informieren. Systematische Überwachung braucht meist eine DSFA, und nationales Recht kann die Zustimmung des Betriebsrats verlangen oder sie verbieten.
  steps:
    - Versuchen Sie zuerst mildere Mittel und prüfen Sie das örtliche Arbeitsrecht.
leaver-mailbox:
  questions:
    - Was sollten wir nach der DSGVO mit dem Postfach eines ehemaligen Mitarbeiters tun?
    - E-Mail-Konto nach Austritt Weiterleitung und Löschung
    - Jemand ist letztes Jahr gegangen und seine Adresse wird noch an seinen Vorgesetzten weitergeleitet; ist das in Ordnung?
  answer: Aufsichtsbehörden erwarten nach der DSGVO, dass das persönliche Postfach eines Ausgeschiedenen zügig geschlossen wird, mit einer automatischen Antwort für kurze Zeit, üblicherweise ein bis drei Monate. Mehrere haben Geldbußen gegen Arbeitgeber verhängt, die solche Konten unbefristet aktiv ließen oder weiterleiteten.
  steps:
    - Verschieben Sie Geschäftsunterlagen vor dem Austritt in eine gemeinsame Ablage.
fingerprint:
  questions:
    - Dürfen wir nach der DSGVO Fingerabdrücke oder Gesichtserkennung zur Zeiterfassung nutzen?
    - biometrische Zeiterfassung DSGVO
    - Unsere Mitarbeiter sollen per Fingerscan einstempeln; ist das erlaubt?
  answer: Biometrische Identifizierung ist nach der DSGVO eine Verarbeitung besonderer Kategorien und braucht daher eine ausdrückliche Einwilligung oder eine besondere gesetzliche Erlaubnis. Für die Zeiterfassung lehnen Aufsichtsbehörden sie meist ab, weil Einwilligungen von Beschäftigten selten freiwillig sind und ein Ausweis genügen würde.
  steps:
    - Nutzen Sie Karten oder Codes, oder lassen Sie sich vor Ort beraten und führen Sie zuerst eine DSFA durch.
sick-notes:
  questions:
    - Dürfen wir nach der DSGVO Krankheitsdaten von Beschäftigten speichern?
    - Krankmeldung Daten Arbeitgeber Diagnose
    - Was dürfen wir festhalten, wenn jemand krank ist?
  answer: Die DSGVO erlaubt einem Arbeitgeber, Gesundheitsdaten zu verarbeiten, die für arbeits- oder sozialversicherungsrechtliche Pflichten wie die Entgeltfortzahlung erforderlich sind. Den Umfang bestimmt das nationale Recht, und viele Länder erlauben Tatsache und Dauer der Abwesenheit, nicht aber die Diagnose.
  steps:
    - Bewahren Sie ärztliche Unterlagen getrennt von der Personalakte und mit beschränktem Zugriff auf.
home-working:
  questions:
    - Was verlangt die DSGVO bei Homeoffice und privaten Geräten?
    - BYOD Homeoffice DSGVO
    - Unsere Leute öffnen Kundendateien zu Hause auf ihren eigenen Laptops; was müssen wir tun?
  answer: Die DSGVO erlaubt Homeoffice und private Geräte, doch Sie bleiben für die Sicherheit der Daten verantwortlich. Übliche Maßnahmen sind Verschlüsselung, Multi-Faktor-Anmeldung, Updates, die Trennung dienstlicher und privater Daten, eine Möglichkeit zum Löschen dienstlicher Daten und Regeln für Papier.
  steps:
    - Halten Sie Daten in verwalteten Systemen und legen Sie die Regeln in einer kurzen Richtlinie fest.
cctv:
  questions:
    - Dürfen wir nach der DSGVO Videoüberwachung einsetzen?
    - Videoüberwachung Regeln für Unternehmen
    - Wir wollen Überwachungskameras in unserem Laden; was müssen wir tun?
  answer: Videoüberwachung stützt sich nach der DSGVO meist auf berechtigte Interessen und braucht einen echten Sicherheitszweck, einen darauf begrenzten Erfassungsbereich, deutliche Schilder, beschränkten Zugriff und eine kurze Speicherdauer. Die umfangreiche Überwachung öffentlicher Bereiche erfordert eine DSFA, und nationales Recht kann weitere Regeln vorsehen.
  steps:
    - Dokumentieren Sie, warum jede Kamera nötig ist und was sie erfasst.
cctv-retention:
  questions:
    - Wie lange dürfen wir Aufnahmen der Videoüberwachung nach der DSGVO speichern?
    - Videoüberwachung Speicherdauer Tage
    - Wann sollten unsere Überwachungskameras ihre Aufnahmen überschreiben?
  answer: Die DSGVO nennt keine Frist für Aufnahmen der Videoüberwachung. Die Leitlinien der europäischen Aufsichtsbehörden erwarten in den meisten Fällen eine Löschung nach wenigen Tagen, mit stärkerer Begründung jenseits von 72 Stunden; manche Länder erlauben bis zu einem Monat, und Aufnahmen eines Vorfalls dürfen länger aufbewahrt werden.
  steps:
    - Prüfen Sie Ihre nationale Höchstfrist und richten Sie automatisches Überschreiben ein.
cctv-signs:
  questions:
    - Was muss nach der DSGVO auf einem Hinweisschild zur Videoüberwachung stehen?
    - Videoüberwachung Schild Anforderungen
    - Reicht ein Kamerasymbol an der Tür, oder was muss noch darauf?
  answer: Die DSGVO-Leitlinien der Aufsichtsbehörden erwarten ein vor Betreten des Bereichs sichtbares Schild mit Identität und Kontaktdaten des Verantwortlichen, den Zwecken, den Betroffenenrechten und allem Überraschenden, etwa einer langen Speicherdauer. Es sollte angeben, wo die vollständigen Hinweise zu finden sind.
  steps:
    - Bringen Sie an jedem Eingang ein Schild an und halten Sie die vollständigen Hinweise am Empfang bereit.
call-recording:
  questions:
    - Dürfen wir nach der DSGVO Telefongespräche aufzeichnen?
    - Gesprächsaufzeichnung Einwilligung oder Hinweis
    - Wir möchten Kundengespräche zu Schulungszwecken mitschneiden; was müssen wir tun?
  answer: Das Aufzeichnen von Anrufen braucht nach der DSGVO einen bestimmten Zweck, eine Rechtsgrundlage, einen Hinweis zu Beginn und eine begrenzte Speicherdauer. Manche Länder verlangen nach eigenen Gesetzen die Einwilligung aller Beteiligten, und eine Ansage allein ist keine Einwilligung.
  steps:
    - Prüfen Sie die nationale Regel und bieten Sie nach Möglichkeit ein Gespräch ohne Aufzeichnung an.
event-photos:
  questions:
    - Dürfen wir nach der DSGVO auf Veranstaltungen fotografieren und die Fotos veröffentlichen?
    - Veranstaltungsfotos Einwilligung
    - Wir wollen Bilder von Gästen unserer Konferenz posten; muss jeder etwas unterschreiben?
  answer: Allgemeine Veranstaltungsaufnahmen lassen sich nach der DSGVO oft auf berechtigte Interessen stützen, mit vorherigem Hinweis und einer einfachen Widerspruchsmöglichkeit. Für Porträts, Werbung und Kinder wird meist eine Einwilligung erwartet, und zusätzlich gilt das nationale Recht am eigenen Bild.
  steps:
    - Weisen Sie in der Einladung und auf Schildern am Eingang auf das Fotografieren hin.
business-cards:
  questions:
    - Dürfen wir nach der DSGVO die Daten einer uns überreichten Visitenkarte speichern?
    - Visitenkartenkontakte ohne Einwilligungsformular speichern erlaubt?
    - Eine Frau hat mir auf einer Messe ihre Karte gegeben; darf ich ihre Daten speichern, um an unser Gespräch anzuknüpfen?
  answer: Die Daten eines Geschäftskontakts für eine von ihm erwartete Kontaktaufnahme zu speichern, lässt sich nach der DSGVO auf berechtigte Interessen stützen. Geben Sie ihm Ihre Datenschutzinformationen; eine Karte ist keine Einwilligung in einen Verteiler.
  steps:
    - Notieren Sie, wo Sie sich getroffen haben, und verlinken Sie Ihre Datenschutzerklärung in der E-Mail-Signatur.
scraping:
  questions:
    - Ist Web Scraping personenbezogener Daten nach der DSGVO erlaubt?
    - LinkedIn-Profile scrapen DSGVO
    - Wir wollen mit einem Bot Personenprofile von öffentlichen Websites sammeln; dürfen wir das?
  answer: Das Scraping personenbezogener Daten braucht eine Rechtsgrundlage nach der DSGVO, meist ein berechtigtes Interesse, das die Rechte der Betroffenen überwiegt, und diese sind in der Regel binnen eines Monats zu informieren. Aufsichtsbehörden haben wahlloses Scraping und das Abgreifen von Kontaktdaten, deren Sichtbarkeit Betroffene eingeschränkt hatten, mit Geldbußen geahndet.
  steps:
    - Grenzen Sie die Erhebung ein, schließen Sie sensible Daten aus und führen Sie eine DSFA durch.
sell-data:
  questions:
    - Dürfen wir personenbezogene Daten nach der DSGVO verkaufen?
    - Kundenliste verkaufen legal
    - Eine andere Firma hat uns Geld für unsere Kundendaten geboten; dürfen wir annehmen?
  answer: Der Verkauf personenbezogener Daten braucht eine Rechtsgrundlage nach der DSGVO und die vorherige Information der Betroffenen. Kunden rechnen selten mit einem Verkauf ihrer Daten; in der Praxis ist daher meist eine konkrete Einwilligung nötig, die den Käufer nennt.
  steps:
    - Prüfen Sie vor jeder Zusage, was den Betroffenen bei der Erhebung mitgeteilt wurde.
police-request:
  questions:
    - Dürfen wir nach der DSGVO personenbezogene Daten an die Polizei geben?
    - Anfrage Ermittlungsbehörde Kundendaten oder Videoaufnahmen
    - Ein Polizist hat nach den Unterlagen eines Kunden gefragt; sollen wir sie herausgeben?
  answer: Die DSGVO erlaubt die Weitergabe an die Polizei, wenn EU- oder nationales Recht Sie dazu verpflichtet oder eine andere Rechtsgrundlage greift, etwa berechtigte Interessen an der Anzeige einer Straftat. Geben Sie nur heraus, was für den konkreten Fall nötig ist.
  steps:
    - Überprüfen Sie die Identität des Beamten, lassen Sie sich Ersuchen und Rechtsgrundlage schriftlich geben und protokollieren Sie den Vorgang.
id-copies:
  questions:
    - Dürfen wir nach der DSGVO Kopien von Pässen oder Personalausweisen aufbewahren?
    - Kundenausweis kopieren DSGVO
    - Unsere Rezeption scannt den Ausweis jedes Gastes; ist das erlaubt?
  answer: Die DSGVO erlaubt eine Ausweiskopie nur, wenn ein Gesetz sie verlangt oder sie wirklich erforderlich ist. Oft genügt es, das Dokument einzusehen und die Prüfung zu vermerken, und mehrere Länder schränken das Kopieren ein.
  steps:
    - Ermitteln Sie das Gesetz, das eine Kopie verlangt, oder verzichten Sie künftig darauf.
chatgpt:
  questions:
    - Dürfen wir nach der DSGVO personenbezogene Daten in ChatGPT oder ähnliche KI-Tools eingeben?
    - ChatGPT Copilot DSGVO-konform
    - Unsere Mitarbeiter kopieren Kunden-E-Mails in einen KI-Assistenten; ist das erlaubt?
  answer: Wer personenbezogene Daten in ein KI-Tool eingibt, braucht eine Rechtsgrundlage nach der DSGVO, einen Auftragsverarbeitungsvertrag, abgesicherte Übermittlungen und muss die Betroffenen informieren. Privatkonten fehlen meist Auftragsverarbeitungsbedingungen, und Eingaben können zum Training genutzt werden; sie sind daher ungeeignet.
  steps:
    - Geben Sie einen Geschäftstarif mit abgeschaltetem Training frei und sagen Sie den Beschäftigten, was sie eingeben dürfen.
ai-training:
  questions:
    - Dürfen wir nach der DSGVO ein KI-Modell mit personenbezogenen Daten trainieren?
    - KI-Training Rechtsgrundlage berechtigtes Interesse
    - Wir möchten mit den Daten unserer eigenen Nutzer ein Modell anlernen; was verlangt das Datenschutzrecht?
  answer: KI-Training mit personenbezogenen Daten braucht eine Rechtsgrundlage nach der DSGVO, einen vereinbaren Zweck oder eine Einwilligung sowie eine vorherige Information. Die Stellungnahme 28/2024 des Europäischen Datenschutzausschusses erkennt an, dass berechtigte Interessen greifen können, vorbehaltlich der Erforderlichkeit und einer Interessenabwägung.
  steps:
    - Prüfen Sie, ob eine DSFA nötig ist, minimieren Sie die Daten und bieten Sie ein Opt-out an.
acquisition:
  questions:
    - Wie gilt die DSGVO beim Verkauf eines Unternehmens?
  answer: Die Offenlegung bei einem Unternehmensverkauf braucht eine Rechtsgrundlage nach der DSGVO, meist berechtigte Interessen, und sollte mit aggregierten oder geschwärzten Daten erfolgen, bis die Transaktion mehr erfordert. Wechselt der Verantwortliche, müssen die Betroffenen informiert werden, und der Käufer ist an die ursprünglichen Zwecke gebunden.
  steps:
    - Nutzen Sie einen zugangsbeschränkten Datenraum und prüfen Sie nationale Leitlinien zu Asset Deals.
age-gender:
  questions:
    - Sind Geburtsdatum, Geschlecht und Wohnanschrift besondere Kategorien personenbezogener Daten nach der DSGVO?
  answer: Geburtsdatum, Geschlecht und Anschrift sind nach der DSGVO gewöhnliche personenbezogene Daten, keine besonderen Kategorien. Sie brauchen eine Rechtsgrundlage und dürfen nur erhoben werden, soweit erforderlich, und sie werden sensibel, wenn sie etwa Gesundheit oder sexuelle Orientierung erkennen lassen.
  steps:
    - Streichen Sie Formularfelder, für die Sie keine Verwendung haben.
biometric-customer-entry:
  questions:
    - Dürfen wir nach der DSGVO Fingerabdrücke oder Gesichtserkennung für den Zutritt von Kunden nutzen?
  answer: Ein biometrischer Zutritt für Kunden braucht nach der DSGVO normalerweise eine ausdrückliche Einwilligung, die nur freiwillig ist, wenn eine ebenso einfache Alternative, etwa eine Karte, ohne Mehrkosten angeboten wird. Er muss zudem verhältnismäßig sein und erfordert meist eine DSFA; manche Aufsichtsbehörden lehnen ihn selbst mit Einwilligung ab.
  steps:
    - Nutzen Sie Karten oder Codes, sofern nicht eine DSFA die Biometrie stützt.
breach-exposed-no-access:
  questions:
    - Ist es eine Datenschutzverletzung nach der DSGVO, wenn Daten offen zugänglich waren, aber anscheinend niemand sie angesehen hat?
  answer: Eine Datenschutzverletzung nach der DSGVO setzt voraus, dass es tatsächlich zu Verlust, Veränderung, Vernichtung, Offenlegung oder Zugriff kam; eine nachweislich von niemandem genutzte Schwachstelle ist dagegen ein Sicherheitsmangel. Können Sie einen Zugriff nicht ausschließen, behandeln Sie den Fall als Verletzung, dokumentieren Sie ihn und melden Sie ihn der Behörde, sofern ein Risiko nicht unwahrscheinlich ist.
  steps:
    - Schließen Sie die Lücke und dokumentieren Sie die Nachweise, wer die Daten sehen konnte und gesehen hat.
breach-late:
  questions:
    - Was passiert, wenn wir die 72-Stunden-Meldefrist der DSGVO versäumen?
  answer: "Melden Sie sofort: Nach der DSGVO muss eine Meldung nach Ablauf von 72 Stunden die Verzögerung begründen. Eine ungerechtfertigte Verzögerung oder unterlassene Meldung ist ein eigener Verstoß, mit Geldbußen von bis zu 10 Millionen EUR oder 2 % des weltweiten Umsatzes, je nachdem, welcher Betrag höher ist."
  steps:
    - Senden Sie die Meldung heute mit einem wahrheitsgemäßen Zeitablauf.
breach-pasted-into-ai:
  questions:
    - Ist das Einfügen von Kundendaten in ein nicht freigegebenes KI-Tool eine Datenschutzverletzung nach der DSGVO?
  answer: Die Eingabe personenbezogener Daten in ein nicht freigegebenes KI-Tool ist ein Sicherheitsvorfall und normalerweise eine Datenschutzverletzung nach der DSGVO, da sie unbefugt zu einem externen Anbieter gelangen. Dokumentieren Sie den Fall und melden Sie ihn der Behörde, sofern ein Risiko nicht unwahrscheinlich ist; berücksichtigen Sie dabei die Daten und ob der Anbieter sie speichert oder damit trainiert.
  steps:
    - Klären Sie, was über welches Konto eingegeben wurde, und verlangen Sie dann die Löschung.
breach-personal-account:
  questions:
    - Wie bewertet die DSGVO es, wenn Beschäftigte Kundendateien in privaten Cloud- oder E-Mail-Konten speichern?
  answer: "Kundendateien im privaten Cloud- oder E-Mail-Konto eines Beschäftigten liegen außerhalb Ihrer Kontrollen und Auftragsverarbeitungsverträge, was der Sicherheitspflicht der DSGVO normalerweise nicht genügt, selbst wenn nichts abfließt. Behandeln Sie es als mögliche Datenschutzverletzung: Bewerten und dokumentieren Sie den Fall und melden Sie ihn der Behörde, sofern ein Risiko nicht unwahrscheinlich ist."
  steps:
    - Holen Sie die Dateien zurück, lassen Sie die Löschung bestätigen und stellen Sie ein freigegebenes Tool bereit.
breach-sensitive-high-risk:
  questions:
    - Müssen wir die Betroffenen benachrichtigen, wenn eine Datenschutzverletzung nach der DSGVO Gesundheitsdaten oder andere sensible Daten betrifft?
  answer: Nach der DSGVO ist der Verlust oder die Offenlegung lesbarer Gesundheitsdaten oder von Daten, die eine Notlage oder Schutzbedürftigkeit erkennen lassen, meist ein hohes Risiko, auch bei wenigen Personen. Ein hohes Risiko bedeutet, die Betroffenen unverzüglich zu benachrichtigen und außerdem der Behörde zu melden, möglichst binnen 72 Stunden.
  steps:
    - Dokumentieren Sie Ihre Risikobewertung und bereiten Sie beide Mitteilungen heute vor.
call-recording-retention:
  questions:
    - Wie lange dürfen Anrufaufzeichnungen nach der DSGVO aufbewahrt werden?
  answer: "Die DSGVO legt für Anrufaufzeichnungen keine Frist fest: Bewahren Sie sie nur so lange auf, wie ihr Zweck es erfordert. Aufzeichnungen für Schulung und Qualitätssicherung werden meist Wochen oder wenige Monate aufbewahrt, solche zum Nachweis eines Vertrags oder aufgrund von Finanzvorschriften dürfen länger aufbewahrt werden."
  steps:
    - Legen Sie je Zweck eine Frist fest und automatisieren Sie die Löschung.
cctv-audio:
  questions:
    - Darf eine Videoüberwachung nach der DSGVO Ton aufzeichnen?
  answer: Tonaufzeichnungen bei der Videoüberwachung sind nach der DSGVO selten rechtmäßig, weil Aufsichtsbehörden das Erfassen von Gesprächen für gewöhnliche Sicherheitszwecke als unverhältnismäßig ansehen, und ein Hinweisschild heilt das nicht. Nötig ist eine außergewöhnliche, dokumentierte Rechtfertigung, und nationales Recht kann sie verbieten oder unter Strafe stellen.
  steps:
    - Schalten Sie Mikrofone ab, sofern nicht eine örtliche Beratung einen konkreten Bedarf stützt.
cctv-discipline:
  questions:
    - Dürfen Videoaufnahmen nach der DSGVO für Disziplinarmaßnahmen gegen Beschäftigte genutzt werden?
  answer: Nach der DSGVO dürfen Sicherheitsaufnahmen nur für Zwecke genutzt werden, die mit den den Beschäftigten mitgeteilten vereinbar sind. Die Aufklärung eines Diebstahls passt meist dazu, anders als die Kontrolle von Arbeitszeit oder Leistung; ob Aufnahmen, besonders von nicht angekündigten Kameras, eine Kündigung stützen können, bestimmt das nationale Arbeitsrecht.
  steps:
    - Sichern Sie die Sequenz und lassen Sie sich vor Ort beraten, bevor Sie sich darauf stützen.
cctv-staff:
  questions:
    - Dürfen wir nach der DSGVO Kameras auf Beschäftigte richten?
  answer: Aufsichtsbehörden halten das ständige Filmen von Arbeitsplätzen oder Pausenbereichen nach der DSGVO grundsätzlich für unverhältnismäßig und Kameras in Toiletten oder Umkleiden für unzulässig. Kameras an Eingängen, Kassen oder Warenbeständen können vorbehaltlich des nationalen Arbeitsrechts gerechtfertigt sein.
  steps:
    - Richten Sie Kameras auf das zu schützende Gut und beteiligen Sie die Arbeitnehmervertretung.
cctv-street:
  questions:
    - Darf die Videoüberwachung eines Unternehmens nach der DSGVO die Straße oder Nachbargrundstücke erfassen?
  answer: Nach den DSGVO-Leitlinien der Aufsichtsbehörden sollten die Kameras eines Unternehmens grundsätzlich an der Grundstücksgrenze enden und nur das zum Schutz des Geländes nötige Minimum an öffentlichem Raum erfassen. Maskieren oder meiden Sie Türen und Fenster von Nachbarn; nationale Regeln zum Filmen der Straße können strenger sein.
  steps:
    - Richten Sie die Kamera neu aus oder setzen Sie Privatzonenmasken, und bewahren Sie einen Screenshot auf.
child-photos-publish:
  questions:
    - Wessen Erlaubnis ist nach der DSGVO nötig, um Fotos von Kindern weiterzugeben?
  answer: Die Weitergabe oder Veröffentlichung von Kinderfotos beruht normalerweise auf einer Einwilligung nach der DSGVO, die ein Elternteil oder Vormund erteilt, wenn das Kind nach nationalem Recht zu jung ist. Sie sollte jeden Kanal nennen, freiwillig und nachweisbar sein; holen Sie sie daher schriftlich ein.
  steps:
    - Verwenden Sie ein Formular mit gesonderter Auswahl für jede Nutzung.
consent-records-retention:
  questions:
    - Wie lange sollte der Nachweis einer Einwilligung nach der DSGVO aufbewahrt werden?
  answer: Die DSGVO verlangt, dass Sie Einwilligungen nachweisen können, auch für Cookies und Newsletter, legt aber keine Frist fest. Bewahren Sie den Nachweis auf, solange Sie sich darauf stützen, und danach nur so lange, wie rechtliche Pflichten oder Ansprüche es erfordern, meist anhand der nationalen Verjährungsfristen.
  steps:
    - Nehmen Sie eine begründete Frist in Ihr Löschkonzept auf.
courier-bank-role:
  questions:
    - Sind Paketdienste und Banken nach der DSGVO Verantwortliche oder Auftragsverarbeiter?
  answer: Postdienste, Transportunternehmen und Banken sind für die Daten, die sie zur Zustellung oder Zahlung brauchen, meist eigenständige Verantwortliche nach der DSGVO, sodass dafür kein Auftragsverarbeitungsvertrag nötig ist. Zusatzleistungen nach Ihren Weisungen, etwa Lager-Fulfilment oder Lohnabrechnung, können sie zu Auftragsverarbeitern machen.
  steps:
    - Nennen Sie sie in Ihrer Datenschutzerklärung als Empfänger und prüfen Sie etwaige Zusatzleistungen.
customer-health-forms:
  questions:
    - Was verlangt die DSGVO, wenn ein Fitnessstudio oder Salon Kunden nach ihrer Gesundheit fragt?
  answer: Verletzungen, Medikamente, Schwangerschaft und ärztliche Atteste von Kunden sind Gesundheitsdaten nach der DSGVO, sodass ein Unternehmen, das kein Gesundheitsdienstleister ist, normalerweise eine ausdrückliche Einwilligung braucht. Fragen Sie nur, was die Sicherheit erfordert, und speichern Sie es nicht länger als nötig; die Nutzung für Werbung braucht eine gesonderte ausdrückliche Einwilligung.
  steps:
    - Ergänzen Sie das Formular um eine konkrete Einwilligungserklärung und ein Löschdatum.
deceased:
  questions:
    - Gilt die DSGVO für Daten Verstorbener?
  answer: Die DSGVO erfasst keine Daten Verstorbener, nationales Recht kann dies jedoch tun. Die Akte eines Verstorbenen kann dennoch personenbezogene Daten lebender Angehöriger enthalten.
  steps:
    - Prüfen Sie nationales Recht und Verschwiegenheitspflichten, bevor Sie die Unterlagen herausgeben.
disclose-to-relative:
  questions:
    - Dürfen wir nach der DSGVO Informationen über einen Erwachsenen an dessen Eltern oder Partner weitergeben?
  answer: Wer Angehöriger ist oder die Rechnung bezahlt, hat deshalb nach der DSGVO kein Recht auf die Daten eines anderen Erwachsenen. Die Offenlegung braucht eine Rechtsgrundlage, in der Praxis meist die Erlaubnis dieser Person, eine rechtliche Vertretungsbefugnis oder einen echten Notfall.
  steps:
    - Fragen Sie die betroffene Person, bevor Sie etwas bestätigen.
distress:
  questions:
    - Können Betroffene nach der DSGVO Schadenersatz für seelische Belastung ohne finanziellen Verlust verlangen?
  answer: Die DSGVO gewährt Ersatz für immaterielle wie für materielle Schäden. Der Europäische Gerichtshof erkennt an, dass die begründete Furcht vor Missbrauch oder der Verlust der Kontrolle über Daten genügen kann, wenn die Person nachweist, dass sie dies erlitten hat.
  steps:
    - Unterstützen Sie Betroffene frühzeitig, um den Schaden zu begrenzen.
dpia-marketing-profiles:
  questions:
    - Braucht Kundenprofiling für Werbezwecke nach der DSGVO eine DSFA?
  answer: Profiling für Werbezwecke braucht nach der DSGVO eine DSFA, wenn es voraussichtlich ein hohes Risiko birgt. Die Leitlinien der Aufsichtsbehörden zählen Scoring, das Zusammenführen von Datensätzen, systematisches Tracking und großen Umfang zu den Warnzeichen, und bei zweien ist meist eine nötig, bei zusammengeführten Kundenprofilen also häufig.
  steps:
    - Prüfen Sie das Vorhaben anhand der Kriterien und der Liste Ihrer Aufsichtsbehörde.
dpo-medical-practice:
  questions:
    - Wann braucht eine Arzt- oder Zahnarztpraxis nach der DSGVO einen DSB?
  answer: Eine privat geführte Praxis braucht nach der DSGVO einen Datenschutzbeauftragten, wenn sie Gesundheitsdaten in großem Umfang verarbeitet. Bei einem einzelnen Arzt ist das nicht der Fall, bei einem Krankenhaus schon; kleine Gemeinschaftspraxen bleiben meist darunter, doch nationales Recht und die Schwellen der Aufsichtsbehörden unterscheiden sich.
  steps:
    - Gleichen Sie die nationalen Leitlinien mit Ihren Patientenzahlen ab und dokumentieren Sie die Entscheidung.
dsar-call-recording:
  questions:
    - Kann ein Kunde nach der DSGVO eine Kopie seiner Anrufaufzeichnung erhalten?
  answer: Eine Anrufaufzeichnung gehört zu den personenbezogenen Daten des Anrufers, sodass er nach der DSGVO Anspruch auf eine Kopie hat, solange Sie sie speichern, normalerweise binnen eines Monats. In einer Abschrift fehlt die Stimme, daher ist die Herausgabe der Audiodatei der sicherere Weg; die Stimme Ihres Mitarbeiters rechtfertigt selten eine Ablehnung.
  steps:
    - Schützen Sie die Aufzeichnung vor Löschung und prüfen Sie die Identität des Anrufers.
dsar-dispute:
  questions:
    - Können wir einen Auskunftsantrag nach der DSGVO allein deshalb ablehnen, weil die Person mit uns im Streit liegt?
  answer: "Ein Streit allein macht einen Auskunftsantrag nach der DSGVO nicht unbegründet oder exzessiv: Der Europäische Gerichtshof lässt Anträge zu anderen Zwecken zu, etwa zur Vorbereitung eines Anspruchs. Einen Antrag, dessen Missbräuchlichkeit Sie beweisen können, dürfen Sie dennoch ablehnen, und nationale Ausnahmen, darunter das Anwaltsgeheimnis, können einzelne Dokumente schützen."
  steps:
    - Bearbeiten Sie den Antrag fristgerecht und lassen Sie anwaltlich prüfen, was zurückgehalten wird.
dsar-on-behalf:
  questions:
    - Kann eine bevollmächtigte Person einen DSGVO-Antrag für jemand anderen stellen?
  answer: Die Leitlinien der Aufsichtsbehörden lassen DSGVO-Anträge über einen Anwalt, Angehörigen oder Dienst zu, den die Person bevollmächtigt hat. Prüfen Sie die Vollmacht und die Identität der Person, bevor Sie etwas offenlegen; die Form der Vollmacht richtet sich nach nationalem Recht.
  steps:
    - Verlangen Sie einen Nachweis der Vollmacht oder senden Sie die Antwort direkt an die Person.
dsar-parent:
  questions:
    - Können Eltern für ihr Kind einen Auskunftsantrag nach der DSGVO stellen?
  answer: Das Auskunftsrecht der DSGVO steht dem Kind zu. Nach den Leitlinien der Aufsichtsbehörden darf ein Elternteil es für das Kind ausüben, wenn das dem Kindeswohl dient, unter Berücksichtigung der Reife des Kindes und des nationalen Rechts.
  steps:
    - Prüfen Sie das Sorgerecht und holen Sie die Meinung eines älteren Kindes ein.
gps:
  questions:
    - Dürfen wir Firmenfahrzeuge nach der DSGVO orten?
  answer: Die Fahrzeugortung braucht eine Rechtsgrundlage nach der DSGVO, meist berechtigte Interessen wie Disposition oder Diebstahlschutz, und die Fahrer müssen informiert werden. Die Leitlinien der Aufsichtsbehörden erwarten, dass sie auf die Arbeitszeit beschränkt ist und sich bei privater Nutzung abschalten lässt.
  steps:
    - Führen Sie eine DSFA durch und prüfen Sie das nationale Arbeitsrecht.
joint-liability:
  questions:
    - Wer zahlt Schadenersatz nach der DSGVO, wenn sowohl den Verantwortlichen als auch den Auftragsverarbeiter ein Verschulden trifft?
  answer: Sind mehrere Beteiligte für denselben Schaden verantwortlich, haftet nach der DSGVO jeder für den gesamten Schaden, und wer zahlt, kann die Anteile der anderen zurückfordern. Ein Auftragsverarbeiter haftet nur, wenn er gegen Pflichten für Auftragsverarbeiter oder rechtmäßige Weisungen verstoßen hat.
  steps:
    - Vereinbaren Sie im Vertrag, wie Ansprüche bearbeitet und aufgeteilt werden.
li-special:
  questions:
    - Genügen berechtigte Interessen allein für besondere Kategorien personenbezogener Daten nach der DSGVO?
  answer: Berechtigte Interessen gehören nicht zu den Ausnahmen der DSGVO für besondere Kategorien personenbezogener Daten. Sie können als Rechtsgrundlage dienen, doch Sie brauchen zusätzlich eine Ausnahme nach Artikel 9, etwa eine ausdrückliche Einwilligung oder Rechtsansprüche.
  steps:
    - Bestimmen Sie die Ausnahme, bevor Sie die Daten erheben.
marketing-objection-beats-contract:
  questions:
    - Was geht nach der DSGVO vor, ein Werbewiderspruch oder eine frühere Zustimmung?
  answer: Nach der DSGVO geht ein Widerspruch gegen Direktwerbung jeder früheren Einwilligung oder Vertragsklausel vor. Folgen Sie der letzten eindeutigen Entscheidung der Person, und wenn Ihre Aufzeichnungen widersprüchlich sind und Sie keine spätere Einwilligung nachweisen können, behandeln Sie sie als abgemeldet.
  steps:
    - Führen Sie einen einzigen datierten Präferenzdatensatz, der alle Systeme speist.
meeting-recording:
  questions:
    - Dürfen wir nach der DSGVO Besprechungen aufzeichnen oder einen KI-Protokollassistenten nutzen?
  answer: Das Aufzeichnen oder Transkribieren einer Besprechung braucht eine Rechtsgrundlage nach der DSGVO, eine vorherige Information der Teilnehmenden, eine Speicherfrist und einen Auftragsverarbeitungsvertrag mit dem Anbieter des Tools. Nationales Recht kann zudem die Einwilligung aller in die Aufzeichnung des gesprochenen Worts verlangen.
  steps:
    - Weisen Sie in der Einladung darauf hin, ermöglichen Sie eine Ablehnung und schalten Sie das Training durch den Anbieter ab.
newsletter-in-exchange:
  questions:
    - Darf nach der DSGVO eine Newsletter-Anmeldung für ein Gewinnspiel, einen Download oder einen Rabatt verlangt werden?
  answer: Die Aufsichtsbehörden beurteilen den Tausch eines Vorteils gegen eine Werbeeinwilligung nach der DSGVO unterschiedlich. Ein mäßiger Rabatt oder ein klar benannter Tausch wird oft akzeptiert, wenn die Ablehnung sonst nichts kostet und der Widerruf einfach ist, doch bei einer Kopplung an ein Gewinnspiel oder einen Download droht die Einwilligung unfreiwillig zu sein.
  steps:
    - Bevorzugen Sie ein gesondertes, optionales Kästchen und prüfen Sie die nationalen Leitlinien.
notice-vs-policy:
  questions:
    - Was ist nach der DSGVO der Unterschied zwischen einer Datenschutzerklärung und einer Datenschutzrichtlinie?
  answer: Eine Datenschutzerklärung, auf Websites oft Datenschutzbestimmungen genannt, informiert Betroffene, wie ihre Daten genutzt werden, so wie es die DSGVO verlangt. Eine Datenschutzrichtlinie ist ein internes Dokument, das Beschäftigten vorgibt, wie sie mit personenbezogenen Daten umzugehen haben.
  steps:
    - Führen Sie beide als getrennte, aufeinander abgestimmte Dokumente.
overseas-processor-paperwork:
  questions:
    - Welche Verträge verlangt die DSGVO für einen Auftragsverarbeiter in einem Land ohne Angemessenheitsbeschluss?
  answer: Für einen Lieferanten oder selbstständigen Freiberufler, der Ihre Daten in einem Nicht-EWR-Land ohne Angemessenheitsbeschluss verarbeitet, sind sowohl Auftragsverarbeitungsklauseln nach der DSGVO als auch eine Übermittlungsgarantie nötig, selbst bei Fernzugriff. Üblich sind die Standardvertragsklauseln zwischen Verantwortlichem und Auftragsverarbeiter, die beides abdecken, plus eine Transfer-Folgenabschätzung.
  steps:
    - Unterzeichnen Sie die Klauseln, bevor Sie Zugriff gewähren.
photos-biometric:
  questions:
    - Zählt ein gewöhnliches Foto nach der DSGVO zu den biometrischen Daten?
  answer: Ein Foto wird nach der DSGVO erst durch eine spezielle technische Verarbeitung, die die eindeutige Identifizierung einer Person ermöglicht, zu biometrischen Daten, etwa durch das Erstellen eines Templates zur Gesichtserkennung. Ein gewöhnliches Bild zählt zu den gewöhnlichen personenbezogenen Daten.
  steps:
    - Prüfen Sie, ob eines Ihrer Tools gespeicherte Bilder einem Gesichtsabgleich unterzieht.
prospect-retention:
  questions:
    - Wie lange dürfen Daten von Interessenten und ehemaligen Kunden nach der DSGVO für Werbung gespeichert werden?
  answer: Die DSGVO legt für Interessenten oder ehemalige Kunden keine Frist fest; speichern Sie ihre Daten für Werbung nur, solange ein erneutes Interesse realistisch ist und sie nicht widersprochen haben. Die französische CNIL empfiehlt drei Jahre ab der letzten Kontaktaufnahme eines Interessenten oder dem Ende der Geschäftsbeziehung, ein Richtwert, der andere Länder nicht bindet.
  steps:
    - Legen Sie eine Inaktivitätsfrist fest, nennen Sie sie in Ihrer Datenschutzerklärung und automatisieren Sie die Löschung.
publish-grades:
  questions:
    - Darf eine Schule nach der DSGVO Noten mit den Namen der Schüler veröffentlichen?
  answer: Noten mit Namen auf eine frei zugängliche Website zu stellen, ist nach der DSGVO normalerweise unverhältnismäßig, besonders mit Ausweisnummern. Teilen Sie Ergebnisse einzeln oder über ein zugangsbeschränktes Portal mit; verlangen nationale Regeln einen Aushang, zeigen Sie nur das Minimum, einem begrenzten Kreis und für kurze Zeit.
  steps:
    - Schützen Sie Ergebnisse durch ein Login.
read-email:
  questions:
    - Darf ein Arbeitgeber nach der DSGVO die E-Mails eines Beschäftigten lesen?
  answer: Ein Arbeitgeber darf ein dienstliches Postfach nach der DSGVO nur aus einem konkreten, berechtigten Anlass, in verhältnismäßiger Weise und nach Regeln öffnen, die den Beschäftigten mitgeteilt wurden. Private Nachrichten sollten ungelesen bleiben, und in mehreren Ländern ist das nationale Recht strenger.
  steps:
    - Holen Sie eine Genehmigung ein, begrenzen Sie die Suche und dokumentieren Sie den Zugriff.
rectification:
  questions:
    - Was ist das Recht auf Berichtigung nach der DSGVO?
  answer: Mit dem Recht auf Berichtigung nach der DSGVO können Betroffene unrichtige Daten unverzüglich berichtigen und unvollständige vervollständigen lassen. Sie müssen ihnen binnen eines Monats mitteilen, was Sie getan haben, verlängerbar um zwei Monate bei komplexen oder zahlreichen Anträgen.
  steps:
    - Berichtigen Sie die Daten in jedem System und informieren Sie deren Empfänger.
required-form-fields:
  questions:
    - Welche Formularfelder dürfen nach der DSGVO Pflichtfelder sein?
  answer: Nach der DSGVO dürfen Sie nur Angaben verlangen oder standardmäßig erheben, die für den Zweck erforderlich sind. Zusätze wie eine Anrede zur Begrüßung oder der Geburtstag für Angebote sollten freiwillig sein und erläutert werden, und Angaben ohne Zweck, etwa der Familienstand eines Bewerbers, sollten entfallen.
  steps:
    - Halten Sie fest, warum jedes Pflichtfeld nötig ist.
retention-logs:
  questions:
    - Wie lange dürfen wir Server- und Sicherheitsprotokolle nach der DSGVO aufbewahren?
  answer: Die DSGVO legt für Protokolle keine Frist fest; bewahren Sie sie nur so lange auf, wie Sicherheit oder Fehlerbehebung es erfordern. Üblich sind sechs bis zwölf Monate für Sicherheitsprotokolle und deutlich weniger für Debug-Protokolle, sofern keine andere Vorschrift eine längere Frist verlangt.
  steps:
    - Legen Sie je Protokollart eine Frist fest und halten Sie unnötige personenbezogene Daten heraus.
staff-contact-details-public:
  questions:
    - Dürfen wir nach der DSGVO Namen und dienstliche Kontaktdaten von Beschäftigten veröffentlichen?
  answer: Nach der DSGVO können berechtigte Interessen Namen und dienstliche Kontaktdaten in einem internen Verzeichnis abdecken, bei Funktionen mit Außenkontakt auch öffentlich. Informieren Sie die Beschäftigten vorher und wägen Sie jeden Widerspruch ab; für optionale Veröffentlichungen, etwa Auszeichnungen oder Fotos, holen Sie ihre Zustimmung ein.
  steps:
    - Veröffentlichen Sie nur, was die jeweilige Funktion erfordert, und bieten Sie eine Widerspruchsmöglichkeit.
staff-photos:
  questions:
    - Dürfen wir nach der DSGVO Fotos von Beschäftigten auf unsere Website stellen?
  answer: Die Veröffentlichung von Beschäftigtenfotos beruht meist auf einer Einwilligung nach der DSGVO, die nur wirksam ist, wenn sie ohne jeden Nachteil verweigert werden kann. Entfernen Sie ein Foto, wenn die Einwilligung widerrufen wird oder die Person ausscheidet.
  steps:
    - Fragen Sie getrennt für Website, soziale Medien und Druck.
test-data:
  questions:
    - Dürfen wir nach der DSGVO echte personenbezogene Daten für Softwaretests verwenden?
  answer: Nach der DSGVO dürfen Echtdaten nur dann für Tests verwendet werden, wenn das erforderlich, mit ihrem ursprünglichen Zweck vereinbar und angemessen abgesichert ist. Nutzen Sie synthetische oder anonymisierte Daten, wo immer sie genügen, und löschen Sie jede Kopie von Echtdaten nach Testende.
  steps:
    - Maskieren Sie Daten, bevor sie die Produktivumgebung verlassen, und dokumentieren Sie jede Ausnahme.
transfer-no-adequacy:
  questions:
    - Wie können wir personenbezogene Daten nach China, Mexiko oder in ein anderes Land ohne Angemessenheitsbeschluss nach der DSGVO übermitteln?
  answer: Die DSGVO verbietet kein Zielland pauschal, doch für Länder ohne Angemessenheitsbeschluss, etwa China und Mexiko, ist eine Garantie nötig, meist Standardvertragsklauseln mit einer Transfer-Folgenabschätzung. Untergräbt der dortige staatliche Zugriff diese und können zusätzliche Maßnahmen das nicht beheben, darf die Übermittlung nicht stattfinden.
  steps:
    - Bewerten Sie das Recht des Ziellands, bevor Sie die Klauseln unterzeichnen.
transfer-same-entity:
  questions:
    - Ist das Verlagern von Daten ins Ausland innerhalb derselben juristischen Person eine Übermittlung nach der DSGVO?
  answer: Nach den Leitlinien der Aufsichtsbehörden liegt eine Übermittlung im Sinne der DSGVO nur vor, wenn ein anderer Verantwortlicher oder Auftragsverarbeiter außerhalb des EWR die Daten erhält; bei Ihrem eigenen Beschäftigten oder Server im Ausland ist das also nicht der Fall, ob mit oder ohne VPN. Eine ausländische Tochtergesellschaft, ein Auftragnehmer oder Hoster ist eine andere Stelle; den Risiken des jeweiligen Landes müssen Sie dennoch begegnen.
  steps:
    - Prüfen Sie, welche juristischen Personen auf die Daten zugreifen können, einschließlich des Hosting-Unternehmens.
unsubscribe-vs-erase:
  questions:
    - Wie unterscheidet sich nach der DSGVO die Abmeldung von der Löschung?
  answer: Nach der DSGVO beendet eine Abmeldung die Nutzung der Daten einer Person für Werbung; Daten, die für ihr Konto, Bestellungen oder rechtliche Pflichten nötig sind, bleiben erhalten, samt einem Vermerk über die Abmeldung. Ein Löschantrag reicht weiter und erfasst alle Daten, für deren Speicherung Sie keinen Grund mehr haben.
  steps:
    - Sperren Sie die Adresse und löschen Sie Daten, die nur für Werbung gespeichert sind.
whatsapp-groups:
  questions:
    - Dürfen wir nach der DSGVO Kunden oder Beschäftigte zu einer WhatsApp-Gruppe hinzufügen?
  answer: Wird jemand zu einer Chatgruppe hinzugefügt, können Nummer und Profil für alle Mitglieder sichtbar werden, was eine Rechtsgrundlage nach der DSGVO braucht. Bei Kunden heißt das normalerweise vorherige Einwilligung; bei privaten Nummern von Beschäftigten gestalten Sie den Beitritt freiwillig und bieten einen anderen Kanal an.
  steps:
    - Senden Sie einen Einladungslink, statt Personen hinzuzufügen.
withdraw-easy:
  questions:
    - Dürfen wir nach der DSGVO den Widerruf einer Einwilligung schwerer machen als ihre Erteilung?
  answer: Nach der DSGVO muss der Widerruf der Einwilligung so einfach sein wie ihre Erteilung. Wer online mit einem Klick zugestimmt hat, muss auf ähnlich einfache Weise widerrufen können.
  steps:
    - Ergänzen Sie überall, wo Einwilligungen eingeholt werden, eine Widerrufsfunktion.
access-vs-portability:
  questions:
    - Was ist nach der DSGVO der Unterschied zwischen Auskunft und Datenübertragbarkeit?
  answer: Die Auskunft nach der DSGVO umfasst alle Daten einer Person, auf jeder Rechtsgrundlage, mit einer Erläuterung ihrer Nutzung. Die Übertragbarkeit umfasst nur von ihr bereitgestellte Daten, die aufgrund einer Einwilligung oder eines Vertrags automatisiert verarbeitet werden, und verlangt ein maschinenlesbares Format.
  steps:
    - Fragen Sie bei einem unklaren Antrag nach, was die Person möchte.
agency-role:
  questions:
    - Ist eine Marketingagentur nach der DSGVO Verantwortlicher oder Auftragsverarbeiter?
  answer: Eine Marketingagentur ist Auftragsverarbeiter nach der DSGVO, wenn sie Kampagnen mit Ihren Daten nach Ihren Weisungen durchführt. Für eigene Listen oder Zwecke ist sie Verantwortlicher, und gemeinsam Verantwortlicher, wenn Sie Zwecke und wesentliche Mittel zusammen festlegen.
  steps:
    - Bestimmen Sie die Rolle für jede Tätigkeit und schließen Sie den passenden Vertrag.
applicant-basis:
  questions:
    - Was ist nach der DSGVO die Rechtsgrundlage für Bewerberdaten?
  answer: Nach der DSGVO beruht die Bearbeitung einer Bewerbung meist auf vorvertraglichen Maßnahmen auf Anfrage des Bewerbers oder auf berechtigten Interessen, gesetzliche Überprüfungen auf einer rechtlichen Verpflichtung. Die Einwilligung dient vor allem dazu, einen Lebenslauf für künftige Stellen aufzubewahren.
  steps:
    - Nennen Sie die Grundlagen in einer Datenschutzerklärung für Bewerber.
attendee-list:
  questions:
    - Dürfen wir nach der DSGVO eine Teilnehmerliste an Sponsoren weitergeben?
  answer: Die Weitergabe von Teilnehmerdaten an Sponsoren ist nach der DSGVO ein eigener Zweck, der eine eigene Rechtsgrundlage und vorherige Information braucht. Nutzen Sponsoren sie für Werbung, ist der übliche Weg eine freiwillige Einwilligung, die jeden Sponsor nennt.
  steps:
    - Ergänzen Sie bei der Anmeldung ein nicht vorangekreuztes Kästchen und geben Sie nur die Daten derer weiter, die es ankreuzen.
birthdays:
  questions:
    - Dürfen wir nach der DSGVO Geburtstage von Beschäftigten bekannt geben?
  answer: Eine Geburtstagsliste der Beschäftigten nutzt personenbezogene Daten für einen Zweck, den die Arbeit nicht erfordert, und wird daher nach der DSGVO am besten mit freiwilliger Anmeldung geführt. Lassen Sie das Jahr weg und übernehmen Sie keine Daten ungefragt aus Personalakten.
  steps:
    - Lassen Sie alle ihr Datum selbst eintragen und entfernen.
by-default:
  questions:
    - Was bedeutet Privacy by Default nach der DSGVO?
  answer: Datenschutz durch datenschutzfreundliche Voreinstellungen bedeutet nach der DSGVO, dass Sie nur verarbeiten, was der jeweilige Zweck erfordert, sofern die Person nichts anderes wählt. Das begrenzt Datenmenge, Nutzung, Speicherdauer und Zugänglichkeit, sodass Profile anfangs privat sein sollten.
  steps:
    - Prüfen Sie, was ein ganz neues Konto erhebt und preisgibt.
debt-collection:
  questions:
    - Brauchen wir eine Einwilligung nach der DSGVO, um eine offene Forderung an ein Inkassounternehmen zu geben?
  answer: Die Beitreibung einer bestehenden Forderung kann nach der DSGVO auf berechtigten Interessen oder dem Vertrag beruhen, sodass keine Einwilligung nötig ist. Geben Sie nur weiter, was das Inkasso erfordert, stellen Sie die Richtigkeit sicher und informieren Sie Kunden, dass dies geschehen kann.
  steps:
    - Klären Sie, ob das Unternehmen Ihr Auftragsverarbeiter oder ein eigener Verantwortlicher ist.
dpa-vs-sharing-agreement:
  questions:
    - Wie unterscheidet sich eine Vereinbarung zur Datenweitergabe von einem Auftragsverarbeitungsvertrag nach der DSGVO?
  answer: "Ein Auftragsverarbeitungsvertrag ist nach der DSGVO Pflicht, wenn ein Lieferant Daten nach Ihren Weisungen verarbeitet. Eine Vereinbarung zur Datenweitergabe wird zwischen Verantwortlichen geschlossen: für eigenständige gute Praxis, aber nicht vorgeschrieben, während gemeinsam Verantwortliche eine Vereinbarung haben müssen. Übermittlungen ins Ausland können weitere Garantien erfordern."
  steps:
    - Klären Sie die Rolle jeder Partei, bevor Sie den Vertrag wählen.
dpia-cctv:
  questions:
    - Wann brauchen Kameras nach der DSGVO eine DSFA?
  answer: Die DSGVO verlangt eine DSFA vor der systematischen umfangreichen Überwachung eines öffentlich zugänglichen Bereichs und bei anderem Kameraeinsatz mit voraussichtlich hohem Risiko. Kennzeichenerkennung und Bodycams fallen oft darunter, wenige gewöhnliche Ladenkameras oft nicht; die Listen der nationalen Aufsichtsbehörden liefern Einzelheiten.
  steps:
    - Prüfen Sie die DSFA-Listen Ihrer Aufsichtsbehörde, bevor Sie etwas installieren.
dpia-publish:
  questions:
    - Muss nach der DSGVO jede DSFA veröffentlicht oder der Aufsichtsbehörde übermittelt werden?
  answer: Die DSGVO verlangt nicht, eine DSFA zu veröffentlichen oder routinemäßig einzureichen. Sie legen sie der Aufsichtsbehörde auf Anforderung vor oder wenn ein nicht eingedämmtes hohes Risiko eine vorherige Konsultation erfordert.
  steps:
    - Legen Sie sie bei Ihren Compliance-Unterlagen ab.
dpia-send-regulator:
  questions:
    - Muss nach der DSGVO jede DSFA an die Aufsichtsbehörde geschickt werden?
  answer: Die DSGVO verlangt nicht, DSFA routinemäßig einzureichen. Sie legen eine vor, wenn ein hohes Risiko nicht eingedämmt bleibt und Sie die Behörde konsultieren müssen, wenn nationales Recht eine Konsultation verlangt oder wenn die Behörde sie anfordert.
  steps:
    - Dokumentieren Sie das Restrisiko und halten Sie die DSFA zur Vorlage bereit.
dpo-no-appointment-record:
  questions:
    - Müssen wir nach der DSGVO dokumentieren, warum wir keinen DSB haben?
  answer: Die DSGVO verlangt nicht ausdrücklich eine schriftliche Begründung dafür, keinen Datenschutzbeauftragten zu haben, doch Sie müssen die Einhaltung nachweisen können. Die Leitlinien der Aufsichtsbehörden empfehlen, die Analyse zu dokumentieren, sofern nicht offensichtlich ist, dass keiner nötig ist.
  steps:
    - Verfassen Sie einen datierten Vermerk zu den drei Pflichtfällen und zum nationalen Recht.
dpo-register:
  questions:
    - Müssen wir der Aufsichtsbehörde nach der DSGVO mitteilen, wer als unser DSB zu kontaktieren ist?
  answer: Nach der DSGVO müssen Sie die Kontaktdaten Ihres Datenschutzbeauftragten der Aufsichtsbehörde mitteilen und veröffentlichen.
  steps:
    - Nutzen Sie das Onlineformular der Behörde und aktualisieren Sie die Angaben bei einem Wechsel.
dpo-vs-privacy-manager:
  questions:
    - Wie unterscheidet sich ein Datenschutzbeauftragter nach der DSGVO von einem Datenschutzmanager?
  answer: Der Datenschutzbeauftragte nach der DSGVO ist eine gesetzliche, unabhängige Funktion, die berät und überwacht; ein Datenschutzmanager führt die Arbeit nach Weisung der Leitung aus. Ein DSB darf Aufgaben wie die Koordination von Anträgen übernehmen, wenn kein Interessenkonflikt entsteht, weshalb Entscheidungen wie Ablehnungen beim Unternehmen liegen sollten.
  steps:
    - Halten Sie fest, wer entscheidet, wer ausführt und wer überwacht.
dsar-cctv:
  questions:
    - Umfasst das Auskunftsrecht der DSGVO Aufnahmen aus der Videoüberwachung?
  answer: Aufnahmen, auf denen eine Person identifizierbar ist, sind ihre personenbezogenen Daten, und nach der DSGVO hat sie Anspruch auf eine Kopie, wenn Sie sie noch speichern. Schützen Sie andere Personen im Bild, meist durch Unkenntlichmachen.
  steps:
    - Fragen Sie nach Datum und Uhrzeit und sichern Sie die Sequenz, bevor sie überschrieben wird.
dsar-recipients:
  questions:
    - Müssen wir in der Antwort auf einen Auskunftsantrag nach der DSGVO die konkreten Empfänger nennen?
  answer: Das Auskunftsrecht der DSGVO umfasst die Empfänger der Daten einer Person. Laut dem Europäischen Gerichtshof müssen Sie sie auf Antrag namentlich nennen, es sei denn, ihre Identifizierung ist unmöglich oder der Antrag ist offenkundig unbegründet oder exzessiv.
  steps:
    - Dokumentieren Sie, wer welche Daten erhält.
erasure-debt:
  questions:
    - Müssen wir die zum Einzug einer Forderung nötigen Angaben löschen, wenn der Schuldner einen DSGVO-Antrag stellt?
  answer: Nach der DSGVO dürfen Sie Daten behalten, die zur Erfüllung eines Vertrags oder zur Geltendmachung, Ausübung oder Verteidigung eines Rechtsanspruchs, auch einer offenen Forderung, noch nötig sind. Daten, die für die Forderung nicht nötig sind, können dennoch zu löschen sein.
  steps:
    - Begründen Sie die Ablehnung binnen eines Monats und überprüfen Sie sie, sobald die Forderung beglichen ist.
erasure-medical-records:
  questions:
    - Muss eine Klinik nach der DSGVO Patientenakten auf Antrag löschen?
  answer: Das Recht auf Löschung nach der DSGVO gilt nicht für Unterlagen, die eine Klinik nach nationalem Recht aufbewahren muss oder die für Rechtsansprüche nötig sind. Bewahren Sie diese für die vorgeschriebene Frist auf, löschen Sie den Rest, etwa Marketingdaten, und erläutern Sie Ihre Entscheidung binnen eines Monats.
  steps:
    - Prüfen Sie die nationale Aufbewahrungsfrist und nennen Sie sie in Ihrer Antwort.
fraud-blocklist:
  questions:
    - Kann die DSGVO eine interne Sperrliste betrügerischer Kunden zulassen?
  answer: Eine interne Sperrliste kann auf berechtigten Interessen nach der DSGVO beruhen, und die Verhinderung von nachgewiesenem Betrug oder Missbrauch kann einem Löschantrag vorgehen. Speichern Sie nur die nötigen Kennungen, für eine festgelegte Zeit, informieren Sie die Betroffenen und lassen Sie sie einen Eintrag anfechten; Daten über Straftaten brauchen eine gesetzliche Erlaubnis.
  steps:
    - Dokumentieren Sie Interessenabwägung, Aufnahmekriterien und Überprüfungstermin.
free-online-tools:
  questions:
    - Dürfen Beschäftigte Kundendaten ohne DSGVO-Vertrag in kostenlose Onlinetools eingeben?
  answer: Die DSGVO verlangt einen Auftragsverarbeitungsvertrag, bevor ein Onlinetool personenbezogene Daten für Sie verarbeitet. Kostenlose Übersetzer und Konverter bieten meist keinen an und verwenden Hochgeladenes möglicherweise weiter; halten Sie personenbezogene Daten daher heraus.
  steps:
    - Stellen Sie eine Business-Version mit Vertrag bereit und bewerten Sie frühere Uploads als mögliche Datenschutzverletzungen.
freely-given:
  questions:
    - Was macht eine Einwilligung nach der DSGVO freiwillig, und wann ist sie eine schwache Grundlage?
  answer: Eine Einwilligung nach der DSGVO ist nur freiwillig, wenn sie ohne Nachteil verweigert oder widerrufen werden kann; ein Machtgefälle oder die Kopplung an einen Dienst, der sie nicht braucht, schließt das meist aus. Sie müssen sie zudem nachweisen und bei Widerruf aufhören, weshalb sie für unverzichtbare Verarbeitungen eine schlechte Grundlage ist.
  steps:
    - Nutzen Sie die Einwilligung nur, wo Sie eine Ablehnung hinnehmen können.
healthcare-no-consent:
  questions:
    - Braucht eine Arztpraxis eine Einwilligung nach der DSGVO, um Patientenakten zu führen?
  answer: Die DSGVO erlaubt Berufsgeheimnisträgern, für die Behandlung nötige Gesundheitsdaten ohne Einwilligung zu verarbeiten. Nutzungen über die Behandlung hinaus brauchen eine eigene Grundlage, und nationale Regeln zur ärztlichen Schweigepflicht können für Offenlegungen, etwa an eine externe Abrechnungsstelle, eine Einwilligung verlangen.
  steps:
    - Geben Sie Patienten eine Datenschutzerklärung und prüfen Sie vor einer Weitergabe die nationalen Regeln.
india-transfer:
  questions:
    - Wie übermitteln wir Daten in ein Land ohne Angemessenheitsbeschluss nach der DSGVO, etwa Indien?
  answer: Für ein Land ohne Angemessenheitsbeschluss verlangt die DSGVO geeignete Garantien, meist Standardvertragsklauseln, und die Rechtsprechung eine Transfer-Folgenabschätzung. Sie brauchen zudem Auftragsverarbeitungsklauseln und müssen die Übermittlung in Ihrer Datenschutzerklärung offenlegen.
  steps:
    - Unterzeichnen Sie die Klauseln und begrenzen Sie den Zugriff des Teams vor Arbeitsbeginn.
inferred-sensitive:
  questions:
    - Können Daten, die ein sensibles Merkmal mittelbar offenbaren, besondere Kategorien nach der DSGVO sein?
  answer: Der Europäische Gerichtshof hat entschieden, dass Daten, die mittelbar eine besondere Kategorie wie Gesundheit oder sexuelle Orientierung offenbaren, unter die strengeren Regeln der DSGVO fallen. Ableitungen und Zielgruppensegmente zu solchen Merkmalen brauchen daher eine Ausnahme nach Artikel 9.
  steps:
    - Prüfen Sie Ihre Segmente und Modelle auf sensible Ableitungen.
it-support-processor:
  questions:
    - Ist ein IT-Wartungsdienstleister mit regelmäßigem Zugriff auf personenbezogene Daten Auftragsverarbeiter nach der DSGVO?
  answer: Ein IT-Support- oder Wartungsdienstleister, dessen Arbeit systematischen Zugriff auf personenbezogene Daten mit sich bringt, ist nach den Leitlinien der europäischen Aufsichtsbehörden Auftragsverarbeiter nach der DSGVO und braucht einen Auftragsverarbeitungsvertrag. Eine einmalige Reparatur mit rein beiläufigem Zugriff macht ihn möglicherweise nicht dazu.
  steps:
    - Schließen Sie einen Auftragsverarbeitungsvertrag und begrenzen und protokollieren Sie seinen Zugriff.
notice-update-not-basis:
  questions:
    - Genügt nach der DSGVO eine Aktualisierung der Datenschutzerklärung, um Daten für Werbung weiterzuverwenden?
  answer: Nach der DSGVO macht die Aktualisierung einer Datenschutzerklärung allein eine neue Nutzung nicht rechtmäßig. Die Nutzung muss mit dem ursprünglichen Zweck vereinbar sein oder auf einer Einwilligung oder einem Gesetz beruhen, und elektronische Werbung muss zudem die ePrivacy-Regeln erfüllen.
  steps:
    - Prüfen Sie vor der Kampagne die Vereinbarkeit oder holen Sie eine Einwilligung ein.
opinions-notes:
  questions:
    - Sind Meinungen und interne Notizen über eine Person personenbezogene Daten nach der DSGVO?
  answer: Personenbezogene Daten sind nach der DSGVO alle Informationen, die sich auf eine identifizierbare Person beziehen, einschließlich Meinungen, Beurteilungen und interner Kommentare über sie. Die Person kann solche Notizen mit einem Auskunftsantrag einzusehen verlangen.
  steps:
    - Schulen Sie Beschäftigte, Notizen so zu schreiben, dass sie sie der Person zeigen würden.
social-screening:
  questions:
    - Dürfen wir nach der DSGVO die sozialen Medien von Bewerbern prüfen?
  answer: Die Onlinerecherche zu Bewerbern braucht eine Rechtsgrundlage nach der DSGVO, auch wenn ihre Profile öffentlich sind. Die Leitlinien der Aufsichtsbehörden lassen sie nur zu, soweit sie erforderlich und für die Stelle relevant ist und die Bewerber vorher informiert werden, was eher für berufliche als für private Profile spricht.
  steps:
    - Geben Sie in der Bewerberinformation an, welche Prüfungen Sie vornehmen.
accidental-deletion:
  questions:
    - Ist die versehentliche Vernichtung personenbezogener Daten eine Datenschutzverletzung nach der DSGVO?
  answer: Die versehentliche Vernichtung oder der Verlust personenbezogener Daten ist eine Datenschutzverletzung nach der DSGVO, auch wenn niemand sonst sie gesehen hat. Sie muss dokumentiert und gemeldet werden, wobei die Meldung entfällt, wenn der Verlust voraussichtlich kein Risiko für Menschen birgt.
  steps:
    - Bewerten Sie, was der Verlust für die Betroffenen bedeutet.
ai-recruitment:
  questions:
    - Dürfen wir nach der DSGVO KI zur Vorauswahl von Bewerbern einsetzen?
  answer: Bewerber ausschließlich automatisiert abzulehnen, ist nach der DSGVO normalerweise eine erhebliche Entscheidung und nur erlaubt, wenn sie für einen Vertrag erforderlich oder gesetzlich zugelassen ist oder eine ausdrückliche Einwilligung vorliegt. Bewerber müssen informiert werden und eine menschliche Überprüfung erhalten können, und normalerweise ist eine DSFA erforderlich.
  steps:
    - Lassen Sie Absagen von einem Menschen inhaltlich überprüfen und prüfen Sie auch die KI-Verordnung.
archive-not-delete:
  questions:
    - Gilt das Archivieren oder logische Löschen von Daten nach der DSGVO als Löschung?
  answer: Archivierte, ausgeblendete oder als gelöscht markierte Daten sind weiterhin gespeichert, und Speicherung ist nach der DSGVO Verarbeitung. Löschung bedeutet, dass die Daten vernichtet oder unumkehrbar anonymisiert werden.
  steps:
    - Lassen Sie auf jedes logische Löschen eine geplante endgültige Löschung folgen.
audit-frequency:
  questions:
    - Wie oft müssen wir unsere Auftragsverarbeiter nach der DSGVO auditieren?
  answer: Die DSGVO legt keine Häufigkeit für Audits bei Auftragsverarbeitern fest und verlangt keine Vor-Ort-Besuche. Die meisten Organisationen prüfen Auftragsverarbeiter mit hohem Risiko jährlich, meist anhand von Berichten oder Fragebögen, und andere seltener oder nach einem Vorfall.
  steps:
    - Stufen Sie Ihre Auftragsverarbeiter nach Risiko ein und legen Sie je Stufe einen Prüfzyklus fest.
breach-police:
  questions:
    - Erfüllt die Anzeige eines Cyberangriffs bei der Polizei die Meldepflicht der DSGVO?
  answer: Nach der DSGVO muss eine meldepflichtige Datenschutzverletzung der Datenschutzaufsichtsbehörde gemeldet werden. Die Information der Polizei, eines Versicherers oder einer Cybersicherheitsbehörde ersetzt diese Meldung nicht.
  steps:
    - Listen Sie jede Stelle, der Sie melden müssen, mit ihrer Frist auf.
cannot-contract-out:
  questions:
    - Kann ein Vertrag die DSGVO ausschließen?
  answer: "Ob die DSGVO gilt, hängt von Tatsachen ab: einer Niederlassung in der EU oder dem Angebot von Waren oder Dienstleistungen an Menschen in der EU oder ihrer Beobachtung dort. Eine Vertragsklausel oder die Wahl ausländischen Rechts kann daran nichts ändern."
  steps:
    - Prüfen Sie Ihre Tätigkeiten anhand von Artikel 3 und streichen Sie den Ausschluss.
cannot-identify:
  questions:
    - Müssen wir zusätzliche Daten erheben, nur um Personen für DSGVO-Anträge zu identifizieren?
  answer: Die DSGVO verpflichtet Sie nicht, identifizierende Daten allein zu ihrer Einhaltung aufzubewahren oder zu beschaffen. Können Sie nachweisen, dass Sie jemanden nicht identifizieren können, teilen Sie ihm das mit; die Rechte von der Auskunft bis zur Übertragbarkeit gelten dann nur, wenn er Angaben liefert, die ihn identifizieren.
  steps:
    - Sagen Sie Antragstellern, mit welcher Kennung Sie ihre Daten finden könnten.
cctv-damage-request:
  questions:
    - Dürfen wir nach der DSGVO einem Kunden Videoaufnahmen einer anderen Person geben?
  answer: Das Auskunftsrecht der DSGVO umfasst die eigenen Bilder einer Person, nicht die anderer. Aufnahmen einer anderen Person dürfen aufgrund berechtigter Interessen offengelegt werden, wenn sie für einen Rechtsanspruch nötig sind, begrenzt auf den Vorfall; die Herausgabe an Polizei, Versicherer oder Gericht ist meist sicherer.
  steps:
    - Sichern Sie die Sequenz, bevor sie überschrieben wird, und bitten Sie um eine schriftliche Anfrage.
cctv-publish-suspect:
  questions:
    - Dürfen wir nach der DSGVO Überwachungsbilder eines mutmaßlichen Diebes online stellen?
  answer: "Dass ein Unternehmen Überwachungsbilder eines Verdächtigen nach der DSGVO rechtmäßig veröffentlichen kann, ist sehr unwahrscheinlich: Es braucht eine eigene Rechtsgrundlage, und Daten über mutmaßliche Straftaten sind eng beschränkt. Zudem drohen Ansprüche wegen Rufschädigung und des Rechts am eigenen Bild."
  steps:
    - Übergeben Sie die Aufnahmen der Polizei und überlassen Sie ihr jeden Fahndungsaufruf.
dashcams:
  questions:
    - Dürfen Firmenfahrzeuge nach der DSGVO Dashcams nutzen?
  answer: Betriebliche Dashcams brauchen eine Rechtsgrundlage nach der DSGVO und die Information der Fahrer und der Gefilmten. Die Leitlinien der Aufsichtsbehörden lehnen die dauerhafte Aufzeichnung des Verkehrs ab, wobei kurze Schleifen, die nur bei einem Vorfall gespeichert werden, leichter zu rechtfertigen sind; manche Länder beschränken Dashcams weiter.
  steps:
    - Prüfen Sie die nationalen Regeln, stellen Sie eine kurze Überschreibschleife ein und schalten Sie den Ton ab.
dpf-no-sccs:
  questions:
    - Verlangt die DSGVO Standardvertragsklauseln mit einem nach dem Data Privacy Framework zertifizierten Anbieter?
  answer: Solange der Angemessenheitsbeschluss besteht, verlangt die DSGVO keine Standardvertragsklauseln für einen US-Empfänger, dessen aktive Zertifizierung nach dem Data Privacy Framework die Daten abdeckt. Ein Auftragsverarbeiter braucht weiterhin einen Auftragsverarbeitungsvertrag, und viele Verträge ergänzen die Klauseln als Rückfalllösung.
  steps:
    - Prüfen Sie Gesellschaft, Status und Datenarten des Listeneintrags.
dpia-review:
  questions:
    - Wie oft muss eine DSFA nach der DSGVO überprüft werden?
  answer: Die DSGVO legt kein festes Intervall für die Überprüfung einer DSFA fest. Sie müssen sie erforderlichenfalls überprüfen, zumindest wenn sich das Risiko ändert, etwa bei neuen Daten, Zwecken oder Technologien.
  steps:
    - Legen Sie einen Überprüfungstermin fest und verknüpfen Sie die DSFA mit dem Änderungsmanagement.
dpia-whistleblowing:
  questions:
    - Braucht ein Hinweisgeberkanal nach der DSGVO eine DSFA?
  answer: Ein Hinweisgeberkanal braucht meist eine DSFA nach der DSGVO, weil er schwere Vorwürfe gegen Beschäftigte verarbeitet. Manche Aufsichtsbehörden, darunter die französische CNIL, führen ihn als Verarbeitung auf, die immer eine braucht.
  steps:
    - Schließen Sie die DSFA ab, bevor der Kanal öffnet.
dpo-advice:
  questions:
    - Ist der Rat des DSB nach der DSGVO bindend?
  answer: Ein Datenschutzbeauftragter nach der DSGVO berät und überwacht, hat aber kein Vetorecht; die Leitung entscheidet und trägt die Verantwortung. Die Leitlinien der Aufsichtsbehörden empfehlen, die Gründe zu dokumentieren, wann immer der Rat nicht befolgt wird.
  steps:
    - Dokumentieren Sie den Rat, die Entscheidung und wer sie getroffen hat.
dpo-location:
  questions:
    - Verlangt die DSGVO, dass der DSB in der EU ansässig ist?
  answer: Die DSGVO legt keinen Standort für den Datenschutzbeauftragten fest. Die Leitlinien der Aufsichtsbehörden empfehlen die EU, damit er erreichbar ist, erkennen aber an, dass ein Beauftragter anderswo für eine Organisation ohne EU-Niederlassung besser geeignet sein kann.
  steps:
    - Prüfen Sie, ob Betroffene und Behörden den Beauftragten zu europäischen Geschäftszeiten erreichen.
dpo-name:
  questions:
    - Müssen wir nach der DSGVO den Namen unseres DSB veröffentlichen?
  answer: Die DSGVO verlangt die Veröffentlichung der Kontaktdaten des Datenschutzbeauftragten, nicht seines Namens. Eine eigene E-Mail- oder Postadresse, die ihn direkt erreicht, genügt.
  steps:
    - Richten Sie ein Postfach ein, das nur das Team des Beauftragten liest.
dsar-delete-first:
  questions:
    - Dürfen wir Daten löschen, um sie bei einem Auskunftsantrag nach der DSGVO nicht offenlegen zu müssen?
  answer: Daten zu löschen oder zu ändern, um die Offenlegung zu vermeiden, verletzt das Auskunftsrecht der DSGVO. Nach den Leitlinien der Aufsichtsbehörden muss die Antwort die bei Eingang des Antrags gespeicherten Daten wiedergeben, auch wenn sie unrichtig oder rechtswidrig gespeichert sind.
  steps:
    - Weisen Sie die beteiligten Beschäftigten an, die Unterlagen zu erhalten.
dsar-interview:
  questions:
    - Kann ein Bewerber nach der DSGVO die Notizen zu seinem Vorstellungsgespräch erhalten?
  answer: Elektronisch oder in einem Dateisystem gespeicherte Gesprächsnotizen und Bewertungen sind personenbezogene Daten des Bewerbers und fallen unter das Auskunftsrecht der DSGVO. Informationen über andere Bewerber sollten entfernt werden.
  steps:
    - Bitten Sie die Gesprächsführenden, Notizen sachlich und stellenbezogen zu halten.
google-fonts:
  questions:
    - Sind Google Fonts und andere eingebettete Inhalte nach der DSGVO ein Problem?
  answer: Das Laden von Schriften oder anderen Inhalten von Dritten legt die IP-Adressen der Besucher offen, was eine Rechtsgrundlage nach der DSGVO braucht. Ein Münchner Gericht sprach 2022 wegen extern geladener Google Fonts Schadenersatz zu; wer die Dateien selbst hostet, vermeidet das Problem.
  steps:
    - Hosten Sie Schriften selbst und laden Sie andere Einbettungen erst auf Wunsch des Besuchers.
group-turnover:
  questions:
    - Kann der Umsatz des Mutterkonzerns für die DSGVO-Geldbuße einer Tochtergesellschaft zählen?
  answer: Die umsatzbezogenen Obergrenzen der DSGVO gelten für das Unternehmen, worunter der Europäische Gerichtshof wie im Wettbewerbsrecht die gesamte wirtschaftliche Einheit versteht. Die Höchstgeldbuße einer Tochtergesellschaft kann sich daher nach dem weltweiten Konzernumsatz richten.
  steps:
    - Beziehen Sie kleine Tochtergesellschaften in das Datenschutzprogramm des Konzerns ein.
legal-obligation:
  questions:
    - Was ist die Rechtsgrundlage der rechtlichen Verpflichtung nach der DSGVO?
  answer: Die Rechtsgrundlage der rechtlichen Verpflichtung nach der DSGVO deckt Verarbeitungen ab, die Sie brauchen, um das Recht der EU oder eines Mitgliedstaats zu befolgen, etwa Steuer-, Lohn- oder Geldwäschevorschriften. Eine vertragliche Zusage oder ein Gesetz eines Drittlands zählt nicht.
  steps:
    - Notieren Sie zu jedem darauf gestützten Zweck die konkrete Vorschrift.
national-id:
  questions:
    - Wie behandelt die DSGVO nationale Kennziffern?
  answer: Nationale Kennziffern sind personenbezogene Daten, nach der DSGVO aber keine besondere Kategorie. Jeder Mitgliedstaat darf eigene Bedingungen für ihre Nutzung festlegen, und manche erlauben sie nur, wo ein Gesetz es vorsieht.
  steps:
    - Prüfen Sie die nationale Regel und verwenden Sie nach Möglichkeit eine eigene Kennung.
notice-vs-dpa:
  questions:
    - Wie unterscheidet sich nach der DSGVO eine Datenschutzerklärung von einem Auftragsverarbeitungsvertrag?
  answer: Nach der DSGVO informiert eine Datenschutzerklärung Betroffene darüber, wie ein Verantwortlicher ihre Daten nutzt. Ein Auftragsverarbeitungsvertrag ist ein bindender Vertrag, der regelt, wie ein Auftragsverarbeiter Daten für einen Verantwortlichen verarbeitet. Keines ersetzt das andere.
  steps:
    - Veröffentlichen Sie die Erklärung und schließen Sie mit jedem Auftragsverarbeiter einen Vertrag.
old-consent:
  questions:
    - Ist eine vor der DSGVO eingeholte Einwilligung noch wirksam?
  answer: Eine vor Mai 2018 eingeholte Einwilligung bleibt nur wirksam, wenn sie die Bedingungen der DSGVO bereits erfüllte und Sie das nachweisen können. Einwilligungen aus vorangekreuzten Kästchen, Schweigen oder gekoppelten Bedingungen gelten nicht fort.
  steps:
    - Prüfen Sie den alten Wortlaut und die Nachweise und stützen Sie sich nicht mehr auf unzureichende.
old-data:
  questions:
    - Gilt die DSGVO für Daten, die vor Mai 2018 erhoben wurden?
  answer: Die DSGVO gilt für alle noch gespeicherten oder genutzten personenbezogenen Daten, gleich wann sie erhoben wurden, denn Speichern ist Verarbeitung. Alte Unterlagen brauchen wie alle anderen eine Rechtsgrundlage und eine begründete Speicherfrist.
  steps:
    - Sichten Sie Ihre Archive und löschen Sie, was Sie nicht mehr brauchen.
payment-provider:
  questions:
    - Welche Rolle hat ein Zahlungsdienstleister nach der DSGVO?
  answer: Zahlungsdienstleister sind für Betrugsprüfungen und Finanzregulierung oft eigenständige Verantwortliche nach der DSGVO und können für andere Teile des Dienstes Auftragsverarbeiter sein. Ihre Bedingungen nennen die Aufteilung, und Sie müssen Kunden dennoch informieren, dass ihre Daten dorthin gehen.
  steps:
    - Lesen Sie die Datenschutzbedingungen des Anbieters und aktualisieren Sie Ihre Datenschutzerklärung.
references:
  questions:
    - Dürfen wir nach der DSGVO eine Arbeitgeberreferenz geben?
  answer: Eine Referenz legt personenbezogene Daten offen, sodass die DSGVO eine Rechtsgrundlage und richtige, relevante Inhalte verlangt. Üblich ist, sich zu vergewissern, dass die Person sie wünscht, und Gesundheitsangaben wegzulassen; nationales Arbeitsrecht kann weitere Regeln enthalten.
  steps:
    - Leiten Sie Referenzanfragen über die Personalabteilung und antworten Sie schriftlich.
retention-compliance-records:
  questions:
    - Wie lange sollten wir DSGVO-Nachweise wie Antrags- und Verletzungsregister aufbewahren?
  answer: Die DSGVO legt für Antragsregister, Verletzungsregister oder Einwilligungsnachweise keine Frist fest. Organisationen bewahren sie meist auf, solange die Verarbeitung andauert, und danach für die nationale Verjährungsfrist für Ansprüche oder Geldbußen, mit möglichst wenigen personenbezogenen Daten darin.
  steps:
    - Nehmen Sie Compliance-Nachweise in Ihr Löschkonzept auf.
social-page:
  questions:
    - Sind wir nach der DSGVO für die Facebook-Seite unseres Unternehmens verantwortlich?
  answer: Der Europäische Gerichtshof hat entschieden, dass der Betreiber einer Facebook-Seite für die Besucherstatistiken gemeinsam mit der Plattform verantwortlich ist. Nach der DSGVO brauchen Sie daher eine Vereinbarung über die gemeinsame Verantwortlichkeit, eine Rechtsgrundlage und Datenschutzinformationen für Besucher.
  steps:
    - Prüfen Sie die Bedingungen der Plattform zur gemeinsamen Verantwortlichkeit und verlinken Sie Ihre Datenschutzerklärung auf der Seite.
subprocessor-chain:
  questions:
    - Wie weit muss ein Verantwortlicher nach der DSGVO Unterauftragsverarbeiter und ihre Verträge prüfen?
  answer: Nach der Stellungnahme 22/2024 des EDSA sollte ein Verantwortlicher nach der DSGVO jeden Unterauftragsverarbeiter kennen und dessen Garantien in risikoangemessener Tiefe überprüfen. Er muss nicht jeden Vertrag einholen, doch der Auftragsverarbeiter sollte auf Anfrage eine Kopie liefern; die EU-Standardklauseln erlauben das Schwärzen von Geschäftsgeheimnissen.
  steps:
    - Halten Sie eine aktuelle Liste und weitergabefähige Kopien der Datenschutzklauseln bereit.
account-takeover-breach:
  questions:
    - Ist erfolgreiches Credential Stuffing eine Datenschutzverletzung nach der DSGVO?
  answer: Unbefugter Zugriff auf personenbezogene Daten in den Konten Ihrer Kunden ist Ihre Datenschutzverletzung nach der DSGVO, auch wenn die Passwörter anderswo abgeflossen sind. Dokumentieren Sie sie, melden Sie sie binnen 72 Stunden, sofern ein Risiko nicht unwahrscheinlich ist, und benachrichtigen Sie die Betroffenen bei hohem Risiko.
  steps:
    - Setzen Sie die Konten zurück und klären Sie, was eingesehen oder geändert wurde.
age-verification:
  questions:
    - Wie können wir das Alter prüfen und dabei die Datenminimierung der DSGVO wahren?
  answer: Nutzen Sie nach der DSGVO die am wenigsten eingreifende Altersprüfung, die dem Risiko entspricht. Bei geringem Risiko kann eine Selbstauskunft genügen; bevorzugen Sie bei höherem einen vertrauenswürdigen Dienst, der nur „darüber“ oder „darunter“ zurückmeldet, und speichern Sie dieses Ergebnis statt des Dokuments.
  steps:
    - Dokumentieren Sie, warum die Methode zum Risiko passt.
aggregate-statistics:
  questions:
    - Dürfen wir nach der DSGVO aus Kundendaten aggregierte Statistiken erstellen?
  answer: Nach der DSGVO gilt die Weiterverarbeitung für Statistiken als mit dem ursprünglichen Zweck vereinbar, wenn Garantien wie Datenminimierung greifen und die Ergebnisse nicht für Entscheidungen über Einzelne genutzt werden. Ihre Erstellung ist dennoch Verarbeitung, sodass Ihre Datenschutzerklärung sie nennen muss; Ergebnisse, die niemanden identifizieren, sind keine personenbezogenen Daten.
  steps:
    - Ergänzen Sie den Zweck in Ihrer Datenschutzerklärung und unterdrücken Sie sehr kleine Gruppen.
bought-data:
  questions:
    - Was verlangt die DSGVO, wenn wir Kontaktdaten von einem Datenhändler kaufen?
  answer: Wer Kontaktdaten kauft, wird dafür Verantwortlicher nach der DSGVO, gleich was der Verkäufer verspricht. Sie brauchen eine eigene Rechtsgrundlage und müssen jede Person informieren, auch über die Quelle, binnen eines Monats oder beim ersten Kontakt, wenn dieser früher liegt.
  steps:
    - Verlangen Sie Nachweise, wie die Daten erhoben wurden, und prüfen Sie die Regeln für elektronische Werbung gesondert.
breach-order:
  questions:
    - Wer wird über eine Datenschutzverletzung nach der DSGVO zuerst informiert, die Aufsichtsbehörde oder die Betroffenen?
  answer: Die DSGVO legt keine Reihenfolge fest, sodass Sie Behörde und Betroffene gleichzeitig informieren können. Die Behörde muss es binnen 72 Stunden erfahren, sofern ein Risiko nicht unwahrscheinlich ist; Personen mit hohem Risiko unverzüglich, was zuerst bedeuten kann.
  steps:
    - Bereiten Sie beide Mitteilungen parallel vor.
breach-paper:
  questions:
    - Gelten die DSGVO-Regeln zu Datenschutzverletzungen für Papierunterlagen?
  answer: Die DSGVO-Regeln zu Datenschutzverletzungen erfassen Papierunterlagen, die Teil eines Dateisystems sind oder werden sollen. Melden Sie ihren Verlust binnen 72 Stunden nach Bekanntwerden, sofern ein Risiko nicht unwahrscheinlich ist, und benachrichtigen Sie die Betroffenen bei hohem Risiko.
  steps:
    - Listen Sie auf, wessen Angaben in den Papieren standen, und bewerten Sie das Risiko.
breach-passwords-reset:
  questions:
    - Lässt das Zurücksetzen von Passwörtern die DSGVO-Pflicht entfallen, Nutzer über eine Datenschutzverletzung zu benachrichtigen?
  answer: Die DSGVO befreit nur von der Benachrichtigung, wenn Ihre nachfolgenden Maßnahmen bewirken, dass das hohe Risiko aller Wahrscheinlichkeit nach nicht mehr eintritt. Ein Zurücksetzen des Passworts genügt oft nicht, weil Menschen Passwörter anderswo wiederverwenden und weitere Daten entwendet sein können; die Meldung an die Behörde ist gesondert zu prüfen.
  steps:
    - Fordern Sie Nutzer auf, dasselbe Passwort bei anderen Diensten zu ändern.
breach-plan-required:
  questions:
    - Verlangt die DSGVO einen schriftlichen Reaktionsplan für Datenschutzverletzungen?
  answer: Die DSGVO nennt einen Reaktionsplan nicht als Pflichtdokument, verlangt aber geeignete organisatorische Maßnahmen, rechtzeitige Meldung und die Dokumentation jeder Verletzung. Aufsichtsbehörden erwarten daher ein Verfahren zum Erkennen, Bewerten und Melden von Verletzungen.
  steps:
    - Schreiben Sie ein kurzes Verfahren, das nennt, wer entscheidet und wer meldet.
breach-restored-backup:
  questions:
    - Sind gelöschte Daten auch dann eine Datenschutzverletzung nach der DSGVO, wenn wir sie aus einer Sicherung wiederherstellen?
  answer: Die Leitlinien der Aufsichtsbehörden werten selbst einen vorübergehenden versehentlichen Verlust personenbezogener Daten als zu dokumentierende Datenschutzverletzung nach der DSGVO. Stellt eine Sicherung alles zügig wieder her, hat niemand sonst die Daten gesehen und hat die Lücke niemandem geschadet, ist ein Risiko meist unwahrscheinlich und keine Meldung nötig.
  steps:
    - Dokumentieren Sie, wie lange die Daten nicht verfügbar waren und warum Sie gemeldet oder nicht gemeldet haben.
breach-trusted-recipient:
  questions:
    - Muss eine Datenschutzverletzung nach der DSGVO gemeldet werden, wenn ein vertrauenswürdiger Empfänger die Löschung bestätigt?
  answer: Die Leitlinien der Aufsichtsbehörden erkennen an, dass die bestätigte Löschung durch einen vertrauenswürdigen Empfänger ein Risiko unwahrscheinlich machen kann, sodass keine Meldung nach der DSGVO nötig ist. Es bleibt eine Verletzung, die Sie dokumentieren müssen, und sensible Daten oder Zweifel am Empfänger können sie dennoch meldepflichtig machen.
  steps:
    - Lassen Sie die Löschung schriftlich bestätigen und legen Sie das bei Ihrer Bewertung ab.
breach-unreported-fine:
  questions:
    - Wie hoch ist die DSGVO-Geldbuße für eine nicht gemeldete Datenschutzverletzung?
  answer: Wer eine meldepflichtige Verletzung nicht meldet, riskiert eine DSGVO-Geldbuße von bis zu 10 Millionen EUR oder 2 % des weltweiten Jahresumsatzes, je nachdem, welcher Betrag höher ist. Auch ein Sicherheitsmangel hinter der Verletzung kann geahndet werden.
  steps:
    - Melden Sie jetzt und begründen Sie jede Verzögerung.
breach-update:
  questions:
    - Wie korrigieren wir die Meldung einer Datenschutzverletzung nach der DSGVO, wenn neue Tatsachen bekannt werden?
  answer: Neue Tatsachen zur selben Verletzung gehören ohne unangemessene weitere Verzögerung in eine Nachmeldung zur ursprünglichen DSGVO-Meldung. Nennen Sie das Aktenzeichen, korrigieren Sie die Zahlen und prüfen Sie erneut, ob Betroffene benachrichtigt werden müssen.
  steps:
    - Nutzen Sie das Nachmeldeformular der Behörde und aktualisieren Sie Ihr Verletzungsregister.
company-data:
  questions:
    - Schützt die DSGVO Informationen über Unternehmen selbst?
  answer: Die DSGVO schützt nur natürliche Personen, sodass Informationen allein über ein Unternehmen keine personenbezogenen Daten sind. Angaben zu seinen Geschäftsführern, Beschäftigten oder Eigentümern sind es, ebenso Informationen über einen Einzelunternehmer.
  steps:
    - Trennen Sie Unternehmensfelder von Feldern, die Personen identifizieren.
consent-not-excess:
  questions:
    - Erlaubt uns eine Einwilligung nach der DSGVO, unnötige Daten zu erheben?
  answer: Eine Einwilligung liefert eine Rechtsgrundlage nach der DSGVO, hebt aber den Grundsatz der Datenminimierung nicht auf. Sie dürfen nur erheben, was für einen bestimmten, genannten Zweck erforderlich ist, gleich wozu die Person zugestimmt hat.
  steps:
    - Entfernen Sie jedes Feld und jede Berechtigung ohne Zweck.
custom-audiences:
  questions:
    - Dürfen wir nach der DSGVO Kundenlisten auf eine Werbeplattform hochladen?
  answer: Das Hochladen einer Kundenliste für gezielte Werbung braucht eine Rechtsgrundlage nach der DSGVO, auch wenn sie gehasht ist. Manche Aufsichtsbehörden, vor allem in Deutschland, verlangen eine Einwilligung; europäische Leitlinien lassen berechtigte Interessen nur zu, wenn Kunden vorher informiert wurden und widersprechen konnten.
  steps:
    - Laden Sie nur Personen hoch, die zugestimmt haben, und entfernen Sie alle, die widersprechen.
data-subject:
  questions:
    - Was ist eine betroffene Person nach der DSGVO?
  answer: Eine betroffene Person ist nach der DSGVO die lebende, identifizierte oder identifizierbare Person, auf die sich personenbezogene Daten beziehen. Kunden, Beschäftigte, Bewerber, Websitebesucher und Geschäftskontakte können alle betroffene Personen sein.
  steps:
    - Listen Sie die Personengruppen auf, deren Daten Sie haben.
deletion-proof-vendor:
  questions:
    - Können wir nach der DSGVO von einem Auftragsverarbeiter einen Löschnachweis verlangen?
  answer: Nach der DSGVO muss ein Auftragsverarbeiter personenbezogene Daten nach Ende der Leistung löschen oder zurückgeben, sofern kein Gesetz die Speicherung verlangt, und Ihnen Informationen zum Nachweis der Einhaltung geben. Sie nennt keine Zahl von Tagen; vereinbaren Sie daher Frist und schriftliche Bestätigung im Vertrag.
  steps:
    - Verlangen Sie eine datierte Bestätigung, die Sicherungen und Unterauftragsverarbeiter abdeckt.
dpa-free-tools:
  questions:
    - Verlangt die DSGVO einen Auftragsverarbeitungsvertrag für kostenlose Softwaretools, die personenbezogene Daten für uns verarbeiten?
  answer: Die DSGVO verlangt einen Auftragsverarbeitungsvertrag mit jedem Anbieter, der personenbezogene Daten in Ihrem Auftrag verarbeitet, ob Sie zahlen oder nicht. Er ist oft Teil der Onlinebedingungen, doch manche Anbieter bieten ihn nur in Business-Tarifen an.
  steps:
    - Prüfen Sie, ob der Vertrag jedes Anbieters Ihren Tarif abdeckt, und speichern Sie eine Kopie.
dpa-precedence:
  questions:
    - Was geht vor, wenn ein Auftragsverarbeitungsvertrag nach der DSGVO dem Hauptvertrag widerspricht?
  answer: Es entscheidet die Rangfolgeklausel des Vertrags, und sie stellt den Auftragsverarbeitungsvertrag in Datenschutzfragen meist über den Hauptvertrag. Die EU-Standardvertragsklauseln gehen, wo sie verwendet werden, beiden vor, und keine Vertragsklausel kann die DSGVO verdrängen.
  steps:
    - Prüfen Sie die Rangfolgeklausel, besonders wie sie die Haftungsobergrenze behandelt.
dpa-who-drafts:
  questions:
    - Wer sollte nach der DSGVO den Auftragsverarbeitungsvertrag stellen?
  answer: Nach der DSGVO darf jede Partei den Auftragsverarbeitungsvertrag entwerfen, und beide sind dafür verantwortlich, dass es einen gibt. In der Praxis nutzen Anbieter mit vielen Kunden eigene Standardbedingungen, und der Verantwortliche muss dennoch prüfen, ob diese ausreichen.
  steps:
    - Vergleichen Sie die angebotenen Bedingungen mit Artikel 28 Absatz 3.
dpf-invalidated:
  questions:
    - Was gilt nach der DSGVO, wenn das EU-US Data Privacy Framework für nichtig erklärt wird?
  answer: Würde das Data Privacy Framework für nichtig erklärt, bräuchten darauf gestützte Übermittlungen einen anderen Weg nach der DSGVO, meist Standardvertragsklauseln mit einer Transfer-Folgenabschätzung, oder müssten enden. Als der Privacy Shield 2020 fiel, gab es keine Schonfrist.
  steps:
    - Nehmen Sie Rückfallklauseln in Ihre Verträge mit US-Anbietern auf.
dpf-lapsed:
  questions:
    - Was gilt nach der DSGVO, wenn die Zertifizierung eines Anbieters nach dem Data Privacy Framework ausläuft?
  answer: Läuft die Zertifizierung eines Anbieters nach dem Data Privacy Framework aus, brauchen weitere Übermittlungen nach der DSGVO eine andere Garantie, etwa Standardvertragsklauseln mit einer Bewertung der Übermittlung, oder müssen enden. Die Zertifizierung wird jährlich erneuert, sodass eine jährliche Prüfung sinnvoll ist, auch wenn die DSGVO kein Intervall festlegt.
  steps:
    - Notieren Sie den Erneuerungstermin und nehmen Sie Rückfallklauseln in den Vertrag auf.
dpia-criteria:
  questions:
    - Was sind die neun Kriterien für Verarbeitungen mit hohem Risiko nach der DSGVO?
  answer: Die DSGVO-Leitlinien der Aufsichtsbehörden nennen Scoring, erhebliche automatisierte Entscheidungen, systematische Überwachung, sensible oder höchstpersönliche Daten, großen Umfang, das Zusammenführen von Datensätzen, schutzbedürftige Personen, innovative Technologie und die Hinderung an einem Recht oder Dienst. Treffen zwei zu, ist meist eine DSFA nötig, manchmal schon bei einem.
  steps:
    - Bewerten Sie das Vorhaben anhand aller neun und bewahren Sie das Ergebnis auf.
dpia-vendor-done:
  questions:
    - Lässt die DSFA eines Anbieters unsere eigene Pflicht dazu nach der DSGVO entfallen?
  answer: Die DSGVO legt die DSFA-Pflicht dem Verantwortlichen auf, wann immer seine Verarbeitung voraussichtlich ein hohes Risiko birgt. Die Bewertung eines Anbieters ist ein nützlicher Beitrag, deckt aber Ihre Zwecke, Betroffenen und Konfiguration nicht ab.
  steps:
    - Verwenden Sie das Dokument des Anbieters als Anlage zu Ihrem eigenen.
dpia-vs-lia:
  questions:
    - Wie unterscheidet sich nach der DSGVO eine Interessenabwägung von einer DSFA?
  answer: Eine Interessenabwägung prüft anhand von Zweck, Erforderlichkeit und den Interessen der Betroffenen, ob die DSGVO-Rechtsgrundlage der berechtigten Interessen verfügbar ist. Eine DSFA ist eine umfassendere Bewertung von Risiken und Schutzmaßnahmen und vor Verarbeitungen mit voraussichtlich hohem Risiko Pflicht, gleich auf welcher Grundlage. Ein Vorhaben kann beides brauchen.
  steps:
    - Prüfen Sie die DSFA-Pflicht, wann immer die Abwägung ein erhebliches Risiko zeigt.
dpo-vacancy:
  questions:
    - Wie lange darf die Stelle eines verpflichtenden DSB nach der DSGVO unbesetzt bleiben?
  answer: Die DSGVO gewährt keine Schonfrist für eine Vakanz, wenn ein Datenschutzbeauftragter Pflicht ist. Benennen Sie sofort einen qualifizierten Interims- oder externen Beauftragten, veröffentlichen Sie die Kontaktdaten und teilen Sie sie der Aufsichtsbehörde mit.
  steps:
    - Benennen Sie eine Vertretung und leiten Sie das DSB-Postfach um.
dsar-deleted-data:
  questions:
    - Umfasst ein Auskunftsantrag nach der DSGVO gelöschte E-Mails?
  answer: Ein Auskunftsantrag nach der DSGVO umfasst Daten, die Sie bei seinem Eingang noch haben, wozu Papierkorbordner und Archive gehören und Sicherungen gehören können. Zuvor endgültig gelöschte Daten müssen nicht wiederhergestellt werden, doch löschen Sie nichts, um die Offenlegung zu vermeiden.
  steps:
    - Setzen Sie die automatische Löschung aus und dokumentieren Sie, wo Sie gesucht haben.
dsar-extra-copies:
  questions:
    - Dürfen wir nach der DSGVO für weitere Kopien derselben Daten ein Entgelt verlangen?
  answer: Die DSGVO erlaubt für weitere Kopien derselben Daten ein angemessenes Entgelt auf Grundlage der Verwaltungskosten. Die Leitlinien der Aufsichtsbehörden werten einen erneuten Antrag nach angemessenem Abstand oder nach Änderung der Daten als neuen Antrag, der kostenlos ist.
  steps:
    - Nennen Sie der Person das Entgelt, bevor Sie die Arbeit erledigen.
erasure-all-tools:
  questions:
    - Erstreckt sich die Löschung nach der DSGVO auf Analyse- und andere Drittanbietertools?
  answer: Ein berechtigter Löschantrag nach der DSGVO erfasst die Daten der Person in allen Ihren Systemen, auch in Analyse- und anderen Tools Ihrer Auftragsverarbeiter. Ereignisse, die mit einer Nutzer- oder Gerätekennung verknüpft sind, zählen dazu; wirklich anonyme Summen dürfen bleiben.
  steps:
    - Führen Sie jedes Tool und seine Löschmethode in Ihrem Verfahren auf.
erasure-proof:
  questions:
    - Dürfen wir nach der Löschung der Daten einen Nachweis über den DSGVO-Löschantrag aufbewahren?
  answer: Sie dürfen einen minimalen Nachweis eines Löschantrags aufbewahren, weil Sie nach der DSGVO die Einhaltung nachweisen können müssen. Beschränken Sie ihn auf eine Kennung, die Datumsangaben und die ergriffene Maßnahme, ohne Kopie der gelöschten Daten.
  steps:
    - Beschränken Sie den Zugriff auf das Protokoll und geben Sie ihm eine Speicherfrist.
excessive:
  questions:
    - Wann ist ein Antrag nach der DSGVO offenkundig unbegründet oder exzessiv?
  answer: "Ein DSGVO-Antrag kann exzessiv sein, wenn er sich wiederholt oder missbräuchlich ist, und Sie müssen das beweisen, bevor Sie ein Entgelt verlangen oder ablehnen. Die Leitlinien der Aufsichtsbehörden legen das eng aus: Hoher Aufwand oder ein unhöflicher Ton genügt nicht."
  steps:
    - Dokumentieren Sie den Verlauf der Anträge und ob sich die Daten dazwischen geändert haben.
exposed-no-logs:
  questions:
    - Müssen offen zugängliche Daten nach der DSGVO gemeldet werden, wenn wir nicht wissen, ob jemand darauf zugegriffen hat?
  answer: "Die DSGVO befreit nur von der Meldung, wenn ein Risiko für Menschen unwahrscheinlich ist, und fehlende Protokolle können das nicht belegen. Behandeln Sie öffentlich zugängliche Daten als möglicherweise abgerufen: Melden Sie binnen 72 Stunden, sofern sie nicht harmlos sind, und benachrichtigen Sie die Betroffenen bei hohem Risiko, wie bei Ausweisdokumenten."
  steps:
    - Schließen Sie die Lücke und dokumentieren Sie Ihre Bewertung.
freelancer-role:
  questions:
    - Ist ein Freiberufler oder Auftragnehmer Auftragsverarbeiter nach der DSGVO?
  answer: Ein Freiberufler, der als selbstständiges Unternehmen personenbezogene Daten für Sie verarbeitet, ist meist Auftragsverarbeiter nach der DSGVO und braucht einen Auftragsverarbeitungsvertrag. Wer wie ein Beschäftigter unter Ihrer unmittelbaren Verantwortung arbeitet, kann als Teil Ihrer Organisation behandelt werden.
  steps:
    - Dokumentieren Sie, was zutrifft, und vereinbaren Sie in beiden Fällen Vertraulichkeit.
keylogging:
  questions:
    - Sind Keylogger und Screenshot-Tools nach der DSGVO erlaubt?
  answer: Nach den Leitlinien der Aufsichtsbehörden ist es sehr unwahrscheinlich, dass dauerhafte Tastenprotokollierung, Screenshots oder Webcam-Überwachung von Beschäftigten nach der DSGVO verhältnismäßig sind. Eine Einwilligung der Beschäftigten heilt das nicht, weil sie selten freiwillig ist.
  steps:
    - Messen Sie stattdessen Ergebnisse und führen Sie vor jedem solchen Tool eine DSFA durch.
li-tell-people:
  questions:
    - Müssen wir Betroffenen nach der DSGVO mitteilen, dass wir uns auf berechtigte Interessen stützen?
  answer: Nach der DSGVO muss Ihre Datenschutzerklärung berechtigte Interessen als Grundlage nennen und sagen, welche das sind. Sie müssen zudem klar und gesondert auf das Widerspruchsrecht hinweisen.
  steps:
    - Nennen Sie zu jedem Zweck das konkrete Interesse.
marketing-consent-condition:
  questions:
    - Dürfen wir nach der DSGVO eine Werbeeinwilligung zur Bedingung eines Verkaufs machen?
  answer: Werbung ist nicht erforderlich, um ein gewöhnliches Produkt oder eine Dienstleistung zu liefern, sodass eine als Lieferbedingung verlangte Einwilligung nach der DSGVO als nicht freiwillig vermutet wird. Betroffene können der Werbung zudem jederzeit widersprechen.
  steps:
    - Gestalten Sie die Auswahl zur Werbung gesondert und optional.
multiple-bases:
  questions:
    - Können dieselben personenbezogenen Daten für verschiedene Zwecke verschiedene Rechtsgrundlagen nach der DSGVO haben?
  answer: Eine Rechtsgrundlage nach der DSGVO knüpft an einen Zweck an, nicht an ein Datum. Dieselbe Anschrift kann für die Lieferung auf dem Vertrag und für die Buchhaltung auf einer rechtlichen Verpflichtung beruhen, und Ihre Datenschutzerklärung muss die Grundlage für jeden Zweck nennen.
  steps:
    - Gliedern Sie Ihr Verarbeitungsverzeichnis nach Zwecken.
notice-name-vendors:
  questions:
    - Muss eine Datenschutzerklärung nach der DSGVO jeden Dienstleister namentlich nennen?
  answer: Eine Datenschutzerklärung nach der DSGVO muss die Empfänger oder Kategorien von Empfängern angeben, einschließlich Auftragsverarbeitern. Die Leitlinien der Aufsichtsbehörden bevorzugen Namen und erwarten, dass Kategorien Tätigkeit, Branche und Standort der Empfänger so genau wie möglich bezeichnen.
  steps:
    - Verwenden Sie präzise Kategorien und halten Sie eine Namensliste bereit.
number-plate:
  questions:
    - Kann ein Kfz-Kennzeichen nach der DSGVO ein personenbezogenes Datum sein?
  answer: Ein Kennzeichen ist nach der DSGVO ein personenbezogenes Datum, wann immer es sich mit vertretbarem Aufwand einem Halter oder Fahrer zuordnen lässt, was meist der Fall ist. Das gilt auch für Firmenwagen, die bestimmten Personen zugewiesen sind.
  steps:
    - Legen Sie eine Rechtsgrundlage, einen Hinweis und eine kurze Speicherfrist fest.
object-vs-withdraw:
  questions:
    - Wie unterscheidet sich nach der DSGVO der Widerspruch vom Widerruf der Einwilligung?
  answer: Nach der DSGVO betrifft der Widerruf Verarbeitungen auf Grundlage einer Einwilligung und beendet sie stets für die Zukunft. Der Widerspruch betrifft berechtigte Interessen oder öffentliche Aufgaben und kann hinter zwingenden Gründen oder Rechtsansprüchen zurücktreten, wobei ein Widerspruch gegen Direktwerbung immer durchgreift.
  steps:
    - Prüfen Sie vor der Antwort die Rechtsgrundlage.
office-suite:
  questions:
    - Dürfen wir Microsoft 365 oder Google Workspace nach der DSGVO nutzen?
  answer: Die Nutzung von Microsoft 365 oder Google Workspace nach der DSGVO erfordert einen Business-Tarif mit Auftragsverarbeitungsklauseln, abgesicherte Übermittlungen und solide Freigabe- und Aufbewahrungseinstellungen. Manche Aufsichtsbehörden haben einzelne Einsätze, vor allem in Schulen und öffentlichen Stellen, wegen der eigenen Datennutzung des Anbieters kritisiert.
  steps:
    - Prüfen Sie die Einstellungen zu Diagnosedaten und die Branchenleitlinien Ihrer Aufsichtsbehörde.
passwords:
  questions:
    - Welche Passwortanforderungen stellt die DSGVO?
  answer: Die DSGVO legt weder Passwortlänge noch Wechselintervall fest, sondern nur eine dem Risiko angemessene Sicherheit. Aufsichtsbehörden erwarten meist starke, einmalige Passwörter, eine Begrenzung von Fehlversuchen und die Speicherung mit einem gesalzenen, langsamen Hash; für Speicherung im Klartext haben sie Geldbußen verhängt.
  steps:
    - Stützen Sie Ihre Passwortregeln auf aktuelle nationale Leitlinien.
prison:
  questions:
    - Kann man wegen eines Verstoßes gegen die DSGVO ins Gefängnis kommen?
  answer: Die DSGVO selbst sieht keine Freiheitsstrafen vor. Die Mitgliedstaaten legen weitere Sanktionen fest, und manche machen schweren vorsätzlichen Missbrauch personenbezogener Daten zur Straftat, auf die Freiheitsstrafe stehen kann.
  steps:
    - Holen Sie örtlichen Rechtsrat ein, wenn vorsätzlicher Missbrauch vermutet wird.
privacy-shield:
  questions:
    - Können wir uns für Übermittlungen nach der DSGVO noch auf den Privacy Shield stützen?
  answer: Der Europäische Gerichtshof hat den EU-US Privacy Shield am 16. Juli 2020 und dessen Vorgänger Safe Harbor 2015 für ungültig erklärt. Keiner von beiden trägt eine Übermittlung nach der DSGVO.
  steps:
    - Ersetzen Sie den Verweis in Verträgen und Datenschutzerklärungen durch einen aktuellen Mechanismus.
processor-consent:
  questions:
    - Brauchen wir nach der DSGVO die Einwilligung der Betroffenen, um einen Auftragsverarbeiter einzusetzen?
  answer: Der Einsatz eines Auftragsverarbeiters braucht nach der DSGVO keine gesonderte Einwilligung, weil er auf Ihrer eigenen Rechtsgrundlage handelt. Sie brauchen einen Auftragsverarbeitungsvertrag und müssen den Empfänger oder seine Kategorie in Ihrer Datenschutzerklärung nennen.
  steps:
    - Aktualisieren Sie den Abschnitt zu Empfängern in Ihrer Datenschutzerklärung.
processor-dpia-help:
  questions:
    - Welche Hilfe muss ein Auftragsverarbeiter nach der DSGVO bei der DSFA eines Kunden leisten?
  answer: Ein Auftragsverarbeitungsvertrag nach der DSGVO muss den Auftragsverarbeiter verpflichten, unter Berücksichtigung der Verarbeitung und der ihm verfügbaren Informationen bei DSFA zu unterstützen. Zu den Kosten schweigt die DSGVO, sodass ein Entgelt vom Vertrag abhängt; die DSFA bleibt Pflicht des Verantwortlichen.
  steps:
    - Bereiten Sie ein Standard-Informationspaket vor und prüfen Sie Ihre Vergütungsklausel.
purpose-limitation:
  questions:
    - Was ist Zweckbindung nach der DSGVO?
  answer: Zweckbindung bedeutet nach der DSGVO, personenbezogene Daten für festgelegte, eindeutige und legitime Zwecke zu erheben und sie später nicht in einer damit unvereinbaren Weise zu nutzen.
  steps:
    - Nennen Sie jeden Zweck in Ihrem Verarbeitungsverzeichnis und Ihrer Datenschutzerklärung.
received-by-mistake:
  questions:
    - Was verlangt die DSGVO, wenn wir irrtümlich personenbezogene Daten erhalten?
  answer: Für irrtümlich an Sie gesandte personenbezogene Daten haben Sie normalerweise keine Rechtsgrundlage nach der DSGVO, sie zu behalten oder zu nutzen. Lesen Sie nicht weiter und geben Sie sie nicht weiter; informieren Sie den Absender und geben Sie sie dann zurück oder löschen Sie sie sicher.
  steps:
    - Bestätigen Sie dem Absender die Löschung und fertigen Sie einen kurzen Vermerk an.
retention-seven-years:
  questions:
    - Verlangt die DSGVO, Unterlagen sieben Jahre aufzubewahren?
  answer: Die DSGVO legt keine Mindestaufbewahrungsfrist fest, weder sieben Jahre noch eine andere. Solche Zahlen stammen aus nationalem Steuer-, Rechnungslegungs- oder Verjährungsrecht und gelten nur für die davon erfassten Unterlagen.
  steps:
    - Notieren Sie in Ihrem Löschkonzept die Quelle jeder Frist.
retention-start:
  questions:
    - Wann beginnt eine Speicherfrist nach der DSGVO?
  answer: Die DSGVO legt keinen Fristbeginn fest. Bestimmt ein anderes Gesetz die Frist, bestimmt es auch den Beginn, oft das Ende des Geschäftsjahrs; wählen Sie sonst ein zweckbezogenes Ereignis, etwa Vertragsende, letzte Aktivität oder Austrittsdatum.
  steps:
    - Ergänzen Sie jede Zeile Ihres Löschkonzepts um ein auslösendes Ereignis.
ropa-processor:
  questions:
    - Was muss das Verarbeitungsverzeichnis eines Auftragsverarbeiters nach der DSGVO enthalten?
  answer: Das DSGVO-Verzeichnis eines Auftragsverarbeiters nennt ihn selbst, jeden Verantwortlichen, für den er tätig ist, sowie etwaige Vertreter und DSB. Es führt die Kategorien von Verarbeitungen je Verantwortlichem, Übermittlungen ins Ausland und, wenn möglich, eine allgemeine Beschreibung der Sicherheitsmaßnahmen auf.
  steps:
    - Verknüpfen Sie das Verzeichnis mit Ihrer Kundenliste und führen Sie für eigene Daten ein Verzeichnis als Verantwortlicher.
scc-by-reference:
  questions:
    - Müssen die Standardvertragsklauseln nach der DSGVO gesondert unterzeichnet werden?
  answer: Die Standardvertragsklauseln nach der DSGVO müssen beide Parteien binden, und wie das formalisiert wird, bestimmt das nationale Vertragsrecht. Ihre Einbeziehung durch Verweis in einem vereinbarten Vertrag ist gängige Praxis, sofern Module und Optionen bezeichnet und die Anhänge ausgefüllt sind.
  steps:
    - Prüfen Sie, ob der Vertrag das Modul nennt und jeden Anhang ausfüllt.
source-of-data:
  questions:
    - Müssen wir Betroffenen nach der DSGVO sagen, woher wir ihre Daten haben?
  answer: Stammen personenbezogene Daten nicht von der Person, müssen Sie ihr nach der DSGVO die Quelle nennen, normalerweise binnen eines Monats oder beim ersten Kontakt, wenn dieser früher liegt. Auf Antrag müssen Sie alle verfügbaren Informationen über die Herkunft geben.
  steps:
    - Dokumentieren Sie die Quelle jedes Kontakts, den Sie hinzufügen.
subprocessor-list:
  questions:
    - Müssen wir nach der DSGVO eine Liste der Unterauftragsverarbeiter veröffentlichen?
  answer: Die DSGVO verlangt keine öffentliche Liste der Unterauftragsverarbeiter, sondern nur, dass Verantwortliche sie genehmigen und über Änderungen informiert werden. Die Leitlinien der Aufsichtsbehörden erwarten eine aktive Mitteilung, sodass die stillschweigende Aktualisierung einer Webseite nicht genügt.
  steps:
    - Führen Sie eine Liste mit Rolle und Standort jedes Lieferanten und teilen Sie Kunden Änderungen per E-Mail mit.
testimonials:
  questions:
    - Dürfen wir nach der DSGVO Kundenstimmen veröffentlichen?
  answer: Die Veröffentlichung einer namentlichen Kundenstimme nutzt personenbezogene Daten für einen neuen Zweck und beruht daher nach der DSGVO normalerweise auf der Einwilligung der Person. Entfernen Sie sie bei einem Widerruf.
  steps:
    - Vereinbaren Sie Wortlaut, Namen und Bild schriftlich.
third-party-consent:
  questions:
    - Können wir uns auf eine DSGVO-Einwilligung stützen, die ein anderes Unternehmen eingeholt hat?
  answer: Auf eine von anderen eingeholte DSGVO-Einwilligung können Sie sich nur stützen, wenn sie Ihren Zweck wirksam abdeckt und Sie das nachweisen können. Die Leitlinien der Aufsichtsbehörden erwarten, dass Ihre Organisation namentlich genannt wurde; ein Verweis auf unbestimmte Partner genügt nicht.
  steps:
    - Beschaffen Sie Wortlaut und Einwilligungsnachweise, bevor Sie die Daten nutzen.
transfer-encryption-alone:
  questions:
    - Genügt Verschlüsselung allein für eine DSGVO-Übermittlung in ein Land ohne Angemessenheitsbeschluss?
  answer: Verschlüsselung ist kein Übermittlungsmechanismus der DSGVO. Eine Übermittlung personenbezogener Daten in ein Land ohne Angemessenheitsbeschluss braucht weiterhin eine Garantie wie Standardvertragsklauseln oder eine Ausnahme; starke Verschlüsselung mit dem Empfänger vorenthaltenen Schlüsseln ist eine zusätzliche Maßnahme.
  steps:
    - Richten Sie die Garantie ein und beschreiben Sie die Verschlüsselung in Ihrer Bewertung der Übermittlung.
two-tiers:
  questions:
    - Wie unterscheiden sich die beiden Bußgeldstufen der DSGVO?
  answer: Die untere Stufe der DSGVO, bis zu 10 Millionen EUR oder 2 % des weltweiten Jahresumsatzes, betrifft Pflichten wie Sicherheit, Verzeichnisse und die Meldung von Verletzungen. Die obere, bis zu 20 Millionen EUR oder 4 %, betrifft Grundsätze, Rechtsgrundlage, Rechte, Übermittlungen und die Missachtung von Anordnungen; jeweils ist der höhere Betrag die Obergrenze.
  steps:
    - Ermitteln Sie den betroffenen Artikel, um die Stufe zu finden.
undue-delay:
  questions:
    - Was bedeutet „unverzüglich“ in der DSGVO?
  answer: In der DSGVO bedeutet „unverzüglich“ so bald, wie es Ihnen zumutbar ist, ohne Verzögerung, die Sie nicht rechtfertigen können. Ist zusätzlich eine Frist genannt, etwa 72 Stunden für die Meldung von Verletzungen oder ein Monat für Anträge, ist sie eine Höchstfrist.
  steps:
    - Dokumentieren Sie, wann Sie von der Sache erfahren haben, und den Grund jeder Verzögerung.
voice-recording:
  questions:
    - Wann zählt eine Sprachaufnahme nach der DSGVO zu den personenbezogenen oder biometrischen Daten?
  answer: Eine Sprachaufnahme ist nach der DSGVO personenbezogen, wenn der Sprecher identifizierbar ist. Zu biometrischen Daten besonderer Kategorie wird sie erst, wenn sie zur eindeutigen Identifizierung technisch verarbeitet wird, wie bei einem Stimmabdruck, wobei das Gesagte selbst sensibel sein kann.
  steps:
    - Prüfen Sie, ob ein Tool Sprechererkennung durchführt.
vs-nis2:
  questions:
    - Was ist der Unterschied zwischen der DSGVO und NIS2?
  answer: Die DSGVO schützt personenbezogene Daten in jeder Organisation, während NIS2 von wesentlichen und wichtigen Einrichtungen aufgeführter Sektoren Cybersicherheit verlangt, ob personenbezogene Daten betroffen sind oder nicht. Beide können gelten, und ein Vorfall kann nach beiden meldepflichtig sein.
  steps:
    - Nehmen Sie beide Meldewege in Ihren Vorfallplan auf.
warning-first:
  questions:
    - Muss uns eine Aufsichtsbehörde warnen, bevor sie eine DSGVO-Geldbuße verhängt?
  answer: Die DSGVO gibt kein Recht auf eine Warnung oder eine Abhilfefrist vor einer Geldbuße. Bei geringfügigen Erstverstößen nutzen Aufsichtsbehörden oft Verwarnungen oder Anordnungen, doch das ist ihre Entscheidung.
  steps:
    - Schließen Sie bekannte Lücken jetzt und dokumentieren Sie die Arbeit.
