what-is:
  questions:
    - Was ist die UK GDPR?
    - uk gdpr britische DSGVO erklärt
    - Man hat mir gerade den Datenschutz in einer britischen Firma übertragen. Worum geht es im wichtigsten Gesetz?
  answer: Die UK GDPR ist das wichtigste Gesetz des Vereinigten Königreichs über personenbezogene Daten, am 1. Januar 2021 aus der DSGVO der EU übernommen. Organisationen brauchen für die Nutzung personenbezogener Daten eine Rechtsgrundlage und müssen Betroffene informieren, ihre Rechte wahren, die Daten sichern und riskante Verletzungen dem ICO melden.
  steps:
    - Listen Sie auf, welche personenbezogenen Daten Sie haben und wozu.
after-brexit:
  questions:
    - Gilt die DSGVO im Vereinigten Königreich nach dem Brexit noch?
    - dsgvo in uk noch Gesetz?
    - Wir sind nur in England tätig. Müssen wir die Datenschutzregeln noch befolgen, jetzt, wo Großbritannien die EU verlassen hat?
  answer: Das Vereinigte Königreich hat die DSGVO als UK GDPR im eigenen Recht beibehalten; sie bindet jeden dort niedergelassenen Verantwortlichen und Auftragsverarbeiter.
  steps:
    - Passen Sie Richtlinien und Verträge so an, dass sie die UK GDPR und das ICO nennen.
versus-eu:
  questions:
    - Wie unterscheidet sich die UK GDPR von der DSGVO der EU?
    - uk gdpr vs. eu-dsgvo
    - Wir halten schon die europäischen Datenschutzregeln ein. Was ist in Großbritannien anders?
  answer: Die UK GDPR behält die Kernpflichten der EU bei, ergänzt aber anerkannte berechtigte Interessen, lässt bei Auskunftsersuchen eine Fristhemmung zu und erlaubt mehr automatisierte Entscheidungen. Sie hat zudem eigene Übermittlungsregeln, ein Online-Einwilligungsalter von 13 Jahren und eine einzige Aufsichtsbehörde, das ICO.
  steps:
    - Gelten beide, bauen Sie ein einziges Programm auf und vermerken Sie die Unterschiede.
versus-dpa-2018:
  questions:
    - Wie passen die UK GDPR und der Data Protection Act 2018 zusammen?
    - dpa 2018 vs. uk gdpr
    - Unser Vertrag nennt zwei britische Datenschutzgesetze, eines von 2018. Welches befolgen wir?
  answer: Die UK GDPR und der Data Protection Act 2018 gelten zusammen. Die UK GDPR legt Grundsätze, Rechte und Pflichten fest; der Act ergänzt Ausnahmen, Bedingungen für sensible Daten, die Durchsetzungsbefugnisse des ICO, Straftatbestände und eigene Regelwerke für Strafverfolgung und Nachrichtendienste.
  steps:
    - Nennen Sie beide in Ihren Richtlinien und Verträgen.
duaa-changes:
  questions:
    - Was hat der Data (Use and Access) Act 2025 an der UK GDPR geändert?
    - DUAA wichtigste Änderungen
    - Ich höre, Großbritannien hat sein Datenschutzrecht reformiert. Was ist für uns neu?
  answer: Der Data (Use and Access) Act 2025 hat anerkannte berechtigte Interessen eingeführt, die Suche bei Auskunftsersuchen auf das Angemessene begrenzt und die Regeln zu automatisierten Entscheidungen, Forschung und Übermittlungen gelockert. Außerhalb der UK GDPR hat er eine Pflicht zur Bearbeitung von Beschwerden geschaffen und die Geldbußen für Cookies und Werbung erhöht.
  steps:
    - Überprüfen Sie Ihr Antragsverfahren, Ihren Beschwerdeprozess und Ihre Datenschutzerklärung.
foreign-company:
  questions:
    - Gilt die UK GDPR für ein ausländisches Unternehmen, das britische Kunden anspricht?
    - gilt uk gdpr für US-Firma mit Verkauf nach UK?
    - Wir sitzen in Texas, werben bei britischen Käufern und liefern an sie. Gelten deren Datenschutzregeln für uns?
  answer: Die UK GDPR gilt für Organisationen im Ausland, die Menschen im Vereinigten Königreich Waren oder Dienstleistungen anbieten, ob bezahlt oder kostenlos, oder deren Verhalten dort beobachten.
  steps:
    - Prüfen Sie, ob Sie einen Vertreter im Vereinigten Königreich brauchen.
both-regimes:
  questions:
    - Muss ein britisches Unternehmen neben der UK GDPR auch die DSGVO der EU einhalten?
    - britische Firma eu-Kunden welche dsgvo
    - Wir sitzen in Leeds und haben einige Käufer in Frankreich. Wessen Datenschutzregeln gelten?
  answer: Ein britisches Unternehmen befolgt die UK GDPR und zusätzlich die DSGVO der EU bei Verarbeitungen, die mit einer EU-Niederlassung, dem Angebot von Waren oder Dienstleistungen an Menschen in der EU oder deren Beobachtung dort zusammenhängen.
  steps:
    - Markieren Sie, welche Tätigkeiten sich an Menschen in der EU richten.
small-business:
  questions:
    - Gilt die UK GDPR für Einzelunternehmer und kleine Unternehmen?
    - gilt uk gdpr für kleine gemeinnützige Organisation?
    - Ich bin selbstständiger Klempner in Kent und habe Kundendaten auf dem Handy. Gelten die Datenschutzregeln für mich?
  answer: "Die UK GDPR kennt keine Größenschwelle: Einzelunternehmer, Vereine und gemeinnützige Organisationen, die mit personenbezogenen Daten umgehen, sind erfasst. Rein persönliche oder familiäre Nutzung ist ausgenommen."
  steps:
    - Beginnen Sie mit einer kurzen Datenschutzerklärung, einer Liste Ihrer Daten und grundlegender Sicherheit.
principles:
  questions:
    - Was sind die sieben Grundsätze der UK GDPR?
    - uk Datenschutzgrundsätze Liste
    - Welche Grundregeln muss eine britische Firma beim Umgang mit persönlichen Daten befolgen?
  answer: Die sieben Grundsätze der UK GDPR sind Rechtmäßigkeit, Fairness und Transparenz; Zweckbindung; Datenminimierung; Richtigkeit; Speicherbegrenzung; Integrität und Vertraulichkeit; sowie Rechenschaftspflicht.
  steps:
    - Prüfen Sie jede wichtige Nutzung personenbezogener Daten anhand aller sieben.
fee-who:
  questions:
    - Müssen wir uns beim ICO registrieren und die Datenschutzgebühr zahlen?
    - ico Registrierung Pflicht?
    - Wir haben gerade eine Limited im Vereinigten Königreich gegründet. Müssen wir uns bei der Datenschutzaufsicht anmelden?
  answer: Britische Verantwortliche müssen dem ICO eine jährliche Datenschutzgebühr zahlen, sofern nicht alle ihre Verarbeitungen befreit sind. Die Pflicht ergibt sich aus den Data Protection (Charges and Information) Regulations 2018, nicht aus der UK GDPR.
  steps:
    - Machen Sie den Online-Selbsttest des ICO zur Gebühr.
fee-amount:
  questions:
    - Wie hoch ist die Datenschutzgebühr des ICO?
    - ico Gebühr Stufen
    - Was kostet uns die Anmeldung bei der britischen Datenschutzaufsicht pro Jahr?
  answer: Die jährliche ICO-Gebühr nach der Festsetzung vom Februar 2025 beträgt 52 £ bei bis zu 10 Beschäftigten oder 632.000 £ Umsatz, 78 £ bei bis zu 250 Beschäftigten oder 36 Millionen £ und darüber 3.763 £. Gemeinnützige Organisationen zahlen die niedrigste Stufe, und Lastschrift spart 5 £.
  steps:
    - Prüfen Sie Ihre Stufe und den aktuellen Betrag auf der Website des ICO.
uk-representative:
  questions:
    - Wann brauchen wir nach der UK GDPR einen Vertreter im Vereinigten Königreich?
    - uk-Vertreter Artikel 27
    - Wir verkaufen aus dem Ausland nach Großbritannien und haben dort kein Büro. Müssen wir einen Datenschutzkontakt vor Ort benennen?
  answer: Die UK GDPR verlangt einen Vertreter im Vereinigten Königreich, wenn Sie Menschen dort ansprechen oder beobachten, ohne dort niedergelassen zu sein. Ausgenommen sind öffentliche Stellen sowie gelegentliche, risikoarme Verarbeitungen ohne besondere Datenkategorien oder Strafdaten in großem Umfang.
  steps:
    - Benennen Sie den Vertreter schriftlich und nennen Sie ihn in Ihrer Datenschutzerklärung.
dpo-everyone:
  questions:
    - Braucht nach der UK GDPR jede Organisation einen Datenschutzbeauftragten?
    - dsb Pflicht für alle britischen Unternehmen?
    - Wir sind ein Designstudio mit zehn Leuten in Glasgow. Müssen wir einen offiziellen Datenschutzbeauftragten benennen?
  answer: Die UK GDPR verlangt einen Datenschutzbeauftragten nur von Behörden und dort, wo die Kerntätigkeit eine umfangreiche regelmäßige und systematische Überwachung oder besondere Datenkategorien oder Strafdaten in großem Umfang umfasst.
  steps:
    - Dokumentieren Sie, warum Sie einen brauchen oder nicht.
lawful-bases:
  questions:
    - Welche Rechtsgrundlagen gibt es nach der UK GDPR?
    - wie viele Rechtsgrundlagen uk
    - Welche rechtlichen Gründe kann eine britische Firma für die Nutzung persönlicher Daten anführen?
  answer: "Die UK GDPR hat sieben Rechtsgrundlagen: Einwilligung, Vertrag, rechtliche Verpflichtung, lebenswichtige Interessen, öffentliche Aufgabe, anerkannte berechtigte Interessen und gewöhnliche berechtigte Interessen. Jeder Zweck braucht mindestens eine."
  steps:
    - Dokumentieren Sie für jeden Zweck eine Rechtsgrundlage und nennen Sie sie in Ihrer Datenschutzerklärung.
recognised-interests:
  questions:
    - Was ist ein anerkanntes berechtigtes Interesse nach der UK GDPR?
    - anerkannte berechtigte Interessen Liste
    - Wann dürfen wir nach britischem Recht Daten nutzen, ohne unsere Belange gegen die der Person abzuwägen?
  answer: "Ein anerkanntes berechtigtes Interesse ist eine Rechtsgrundlage der UK GDPR, die Erforderlichkeit, aber keine Interessenabwägung voraussetzt. Anhang 1 nennt die Fälle: für eine öffentliche Aufgabe angeforderte Offenlegungen, nationale und öffentliche Sicherheit und Verteidigung, Notfälle, Straftaten und den Schutz gefährdeter Personen."
  steps:
    - Lesen Sie die Bedingung in Anhang 1 und dokumentieren Sie, warum die Nutzung erforderlich ist.
    - Wenn Sie eine Behörde sind, nutzen Sie für Ihre eigenen Aufgaben eine andere Rechtsgrundlage.
child-age:
  questions:
    - Ab welchem Alter kann ein Kind nach der UK GDPR einwilligen?
    - uk Mindestalter Einwilligung online
    - Wie alt müssen britische Kinder sein, um ohne Eltern zuzustimmen, dass unsere App ihre Daten nutzt?
  answer: Nach der UK GDPR kann ein Kind ab 13 Jahren in die Nutzung seiner Daten durch einen Online-Dienst einwilligen. Darunter muss ein Elternteil einwilligen, und Sie müssen sich angemessen bemühen, das zu überprüfen.
  steps:
    - Ergänzen Sie eine Altersprüfung und einen Schritt für die Zustimmung der Eltern.
retention:
  questions:
    - Wie lange dürfen wir personenbezogene Daten nach der UK GDPR speichern?
    - uk gdpr Speicherdauer
    - Wann muss eine britische Firma alte Kundenakten wegwerfen?
  answer: "Die UK GDPR nennt keine feste Frist: Speichern Sie identifizierbare Daten nur, solange ihr Zweck es erfordert. Viele Firmen bewahren Vertrags- und Buchhaltungsunterlagen wegen Steuerregeln und Verjährungsfristen etwa sechs Jahre auf."
  steps:
    - Erstellen Sie einen Aufbewahrungsplan mit einer Begründung für jede Frist.
notice:
  questions:
    - Was muss eine Datenschutzerklärung nach der UK GDPR enthalten?
    - uk Datenschutzerklärung Inhalt
    - Ich schreibe die Datenschutzseite für unsere britische Website. Was gehört darauf?
  answer: Eine Datenschutzerklärung nach der UK GDPR nennt Ihre Identität und Kontaktdaten, Zwecke, Rechtsgrundlagen, Empfänger, Übermittlungen ins Ausland, Speicherfristen und die Betroffenenrechte, einschließlich des Beschwerdewegs. Ergänzen Sie, soweit relevant, den DSB, berechtigte Interessen, den Widerruf der Einwilligung, ob die Angabe der Daten Pflicht ist, und automatisierte Entscheidungen.
  steps:
    - Verlinken Sie die Erklärung überall, wo Sie Daten erheben.
sar-deadline:
  questions:
    - Wie viel Zeit haben wir nach der UK GDPR, um ein Auskunftsersuchen zu beantworten?
    - uk Auskunftsersuchen SAR Frist
    - Eine Kundin in London hat alles angefordert, was wir über sie haben. Wann ist das fällig?
  answer: Die UK GDPR verlangt eine Antwort unverzüglich und binnen eines Monats, gerechnet ab dem spätesten Eingang von Antrag, etwaigem angefordertem Identitätsnachweis und etwaiger zulässiger Gebühr. Bei komplexen oder zahlreichen Anträgen sind zwei weitere Monate zulässig, wenn Sie den Grund im ersten erklären.
  steps:
    - Notieren Sie noch heute Fristbeginn und Fälligkeit.
stop-clock:
  questions:
    - Wann dürfen wir nach der UK GDPR die Frist für ein Auskunftsersuchen anhalten?
    - SAR Fristhemmung Präzisierung
    - Die Anfrage eines britischen Ex-Mitarbeiters ist sehr vage. Was passiert mit der Frist, während wir nachfragen, was er meint?
  answer: Die UK GDPR hemmt die Frist für ein Auskunftsersuchen ab dem Tag, an dem Sie um Präzisierung bitten, bis zu dem Tag, an dem diese eingeht, wenn Sie sie vernünftigerweise brauchen, um die Informationen zu bestimmen. Ein solcher Fall liegt vor, wenn Sie sehr viel über die Person gespeichert haben.
  steps:
    - Fragen Sie zügig nach und dokumentieren Sie beide Zeitpunkte.
sar-search:
  questions:
    - Verlangt die UK GDPR bei einem Auskunftsersuchen eine erschöpfende Suche?
    - uk Auskunftsersuchen alles durchsuchen müssen?
    - Eine britische Kundin will alle ihre Daten. Müssen wir jedes System durchkämmen, egal wie viel Arbeit das macht?
  answer: Die UK GDPR gibt einer Person nur Anspruch auf das, was eine angemessene und verhältnismäßige Suche ergibt.
  steps:
    - Dokumentieren Sie die durchsuchten Systeme und Suchbegriffe und warum Sie etwas ausgelassen haben.
erasure:
  questions:
    - Gilt das Recht auf Löschung nach der UK GDPR uneingeschränkt?
    - uk Löschantrag alles löschen müssen?
    - Ein britischer Kunde will vergessen werden. Müssen wir sogar die Rechnungen löschen, die wir für HMRC aufbewahren müssen?
  answer: Das Recht auf Löschung nach der UK GDPR gilt nur aus festgelegten Gründen und nicht für Daten, die für eine rechtliche Pflicht, Rechtsansprüche, eine öffentliche Aufgabe, die Meinungsfreiheit, die öffentliche Gesundheit oder mit Garantien versehene Forschung nötig sind.
  steps:
    - Löschen Sie den Rest und teilen Sie der Person mit, was Sie warum behalten haben.
automated-decisions:
  questions:
    - Wann erlaubt die UK GDPR ausschließlich automatisierte Entscheidungen?
    - uk Artikel 22 ersetzt 22A-22D
    - Wir wollen, dass Software britische Antragsteller ohne menschliche Beteiligung ablehnt. Welche Bedingungen gelten?
  answer: Die UK GDPR erlaubt erhebliche automatisierte Entscheidungen auf jeder Rechtsgrundlage außer einem anerkannten berechtigten Interesse, wenn Betroffene informiert werden und Stellung nehmen, das Eingreifen eines Menschen erwirken und das Ergebnis anfechten können. Bei der Nutzung besonderer Datenkategorien gelten engere Grenzen.
  steps:
    - Richten Sie den Weg zur menschlichen Überprüfung vor dem Start ein.
breach-deadline:
  questions:
    - Wie schnell muss eine Datenschutzverletzung nach der UK GDPR dem ICO gemeldet werden?
    - ico Datenpanne Meldefrist
    - Unsere britische Kundendatenbank wurde letzte Nacht gehackt. Wie viel Zeit haben wir, um die Aufsicht zu informieren?
  answer: Melden Sie eine Datenschutzverletzung dem ICO unverzüglich und nach Möglichkeit binnen 72 Stunden, nachdem Sie davon erfahren haben, außer ein Risiko für Betroffene ist unwahrscheinlich. Einzelheiten können schrittweise folgen.
  steps:
    - Notieren Sie, wann Sie davon erfahren haben, und melden Sie über die Website des ICO.
breach-every:
  questions:
    - Muss nach der UK GDPR jede Datenschutzverletzung dem ICO gemeldet werden?
    - alle Datenpannen an ico melden?
    - Muss die britische Aufsicht von jeder fehlgeleiteten E-Mail erfahren, so harmlos sie auch ist?
  answer: Die UK GDPR verlangt keine Meldung, wenn ein Risiko für Rechte und Freiheiten der Betroffenen unwahrscheinlich ist. Jede Verletzung ist dennoch mit Sachverhalt, Auswirkungen und Abhilfe zu dokumentieren.
  steps:
    - Dokumentieren Sie, warum Sie sich gegen eine Meldung entschieden haben.
dpia:
  questions:
    - Wann ist nach der UK GDPR eine DSFA erforderlich?
    - ico dsfa Auslöser
    - Wir starten in Großbritannien etwas, das Menschen trackt. Woher wissen wir, ob dafür eine förmliche Datenschutzprüfung nötig ist?
  answer: Die UK GDPR verlangt eine DSFA vor Verarbeitungen mit voraussichtlich hohem Risiko. Dazu zählen stets systematisches, umfassendes Profiling als Basis erheblicher Entscheidungen, besondere Datenkategorien oder Strafdaten in großem Umfang und die umfangreiche systematische Überwachung öffentlicher Orte; die Liste des ICO ergänzt weitere Fälle, manche nur in Verbindung mit einem weiteren Risikofaktor.
  steps:
    - Prüfen Sie das Projekt anhand der Liste des ICO.
transfer-routes:
  questions:
    - Wie können wir personenbezogene Daten nach der UK GDPR ins Ausland übermitteln?
    - uk Drittlandübermittlung Möglichkeiten
    - Wir sind eine britische Firma und beauftragen ein Supportteam in Indien. Wie geben wir ihm rechtmäßig Kundendaten?
  answer: "Die UK GDPR kennt drei Wege für Übermittlungen: Rechtsverordnungen, die das Zielland anerkennen, geeignete Garantien wie die Standardklauseln des ICO samt einer Beurteilung oder eine Ausnahme für eine bestimmte Situation."
  steps:
    - Prüfen Sie zuerst die Liste anerkannter Länder und richten Sie dann eine Garantie ein.
eu-to-uk:
  questions:
    - Hat das Vereinigte Königreich noch einen EU-Angemessenheitsbeschluss?
    - eu uk Angemessenheitsbeschluss verlängert?
    - Kann uns unser deutscher Kunde ohne besondere Übermittlungsklauseln personenbezogene Daten nach England schicken?
  answer: Die Europäische Kommission hat den Angemessenheitsbeschluss für das Vereinigte Königreich im Dezember 2025 bis zum 27. Dezember 2031 verlängert. Personenbezogene Daten können ohne Standardvertragsklauseln aus dem EWR in das Vereinigte Königreich fließen.
  steps:
    - Dokumentieren Sie den Beschluss als Übermittlungsweg und achten Sie auf seine Überprüfungen.
idta-or-addendum:
  questions:
    - Was ist der Unterschied zwischen dem IDTA und dem UK Addendum?
    - idta vs. addendum
    - Es gibt wohl zwei britische Formulare für den Datenversand ins Ausland. Welches sollen wir unterschreiben?
  answer: Das IDTA ist der eigenständige Übermittlungsvertrag des ICO; das UK Addendum passt die Standardvertragsklauseln der EU an die UK GDPR an. Beide sind gültig, und das Addendum ist meist einfacher, wenn Sie auch EU-Daten exportieren.
  steps:
    - Verwenden Sie die aktuelle Fassung von der Website des ICO.
data-bridge:
  questions:
    - Wie funktioniert die UK-US Data Bridge?
    - uk Erweiterung data privacy framework
    - Wir sind eine britische Firma und wollen einen amerikanischen Softwareanbieter nutzen. Wann können wir auf den Übermittlungsvertrag verzichten?
  answer: Die UK-US Data Bridge erlaubt Übermittlungen ohne weitere Garantien an US-Organisationen, die nach dem Data Privacy Framework und dessen UK Extension zertifiziert sind. Andere US-Empfänger erfordern eine Garantie wie das IDTA oder das UK Addendum.
  steps:
    - Prüfen Sie, ob der Listeneintrag des Anbieters die UK Extension ausweist und Personaldaten abdeckt, falls Sie solche senden.
complaints-process:
  questions:
    - Müssen britische Verantwortliche ein Verfahren für Datenschutzbeschwerden haben?
    - DUAA Beschwerdeverfahren Pflicht?
    - Wir sind ein kleiner britischer Laden. Müssen wir den Leuten eine Möglichkeit geben, sich bei uns wegen ihrer Daten zu beschweren?
  answer: Seit dem 19. Juni 2026 verpflichtet der Data Protection Act 2018 Verantwortliche, Beschwerden leicht zu machen, jeder Datenschutzbeschwerde nachzugehen und der Person das Ergebnis mitzuteilen.
  steps:
    - Bieten Sie ein Beschwerdeformular oder eine Adresse an und erwähnen Sie das in Ihrer Datenschutzerklärung.
max-fine:
  questions:
    - Wie hoch ist das maximale Bußgeld nach der UK GDPR?
    - ico Höchstbußgeld
    - Wie viel könnte uns die britische Aufsicht für falschen Umgang mit Daten zahlen lassen?
  answer: Geldbußen nach der UK GDPR reichen bis 17,5 Millionen £ oder 4 % des weltweiten Jahresumsatzes; maßgeblich ist der höhere Betrag. Eine niedrigere Obergrenze von 8,7 Millionen £ oder 2 % gilt für Pflichten wie Verzeichnisführung, Auftragsverarbeitungsverträge und die Meldung von Verletzungen.
  steps:
    - Schließen Sie zuerst die Lücken, die Menschen am meisten schaden könnten.
sar-exemptions:
  questions:
    - Was dürfen wir in der Antwort auf einen britischen Auskunftsantrag zurückhalten?
  answer: Nach der UK GDPR dürfen Sie zurückhalten, was die Rechte anderer beeinträchtigen würde. Der Data Protection Act 2018 ergänzt Ausnahmen, darunter das Anwaltsgeheimnis, vertrauliche Referenzen sowie Planungen der Leitung oder Verhandlungen, denen die Offenlegung schaden würde.
  steps:
    - Wenden Sie Ausnahmen einzeln an und dokumentieren Sie jeden Grund.
sar-fee:
  questions:
    - Dürfen wir nach der UK GDPR eine Standardgebühr für die Auskunft verlangen?
  answer: Die Auskunft ist nach der UK GDPR kostenlos. Ein angemessenes Verwaltungsentgelt ist nur für weitere Kopien oder einen offenkundig unbegründeten oder exzessiven Antrag zulässig.
  steps:
    - Entfernen Sie jede Standardgebühr aus Ihren Formularen.
sar-tribunal:
  questions:
    - Können wir einen britischen Auskunftsantrag allein wegen einer Klage vor dem Arbeitsgericht ablehnen?
  answer: Eine Beschwerde oder Arbeitsgerichtsklage allein lässt das Auskunftsrecht nach der UK GDPR nicht entfallen. Die Leitlinien des ICO erwarten eine Antwort, wobei dem Anwaltsgeheimnis unterliegendes Material zurückgehalten werden kann.
  steps:
    - Bearbeiten Sie den Antrag getrennt von der Offenlegung im Verfahren.
