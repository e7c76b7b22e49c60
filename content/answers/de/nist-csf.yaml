what-is-nist:
  questions:
    - Was ist das NIST?
    - NIST Abkürzung
    - Amerikanische Kunden sagen ständig NIST. Wer oder was ist das?
  answer: Das NIST ist das National Institute of Standards and Technology, eine Behörde des US-Handelsministeriums ohne Regulierungsaufgaben. Im Sicherheitsbereich sind meist seine Veröffentlichungen gemeint, vor allem das Cybersecurity Framework, SP 800-53 und SP 800-171.
  steps:
    - Fragen Sie, welche NIST-Veröffentlichung in welcher Version gemeint ist.
what-is-csf:
  questions:
    - Was ist das NIST Cybersecurity Framework?
    - NIST CSF 2.0 erklärt
    - Unser Vorstand will, dass wir dem amerikanischen Cyber-Rahmenwerk folgen. Was ist das?
  answer: Das NIST Cybersecurity Framework ist ein kostenloser, freiwilliger Leitfaden zur Steuerung von Cyberrisiken. Version 2.0 vom Februar 2024 beschreibt Zielergebnisse in sechs Funktionen und überlässt jeder Organisation, wie sie diese erreicht.
  steps:
    - Vergleichen Sie Ihre heutige Praxis mit seinen Zielergebnissen.
nist-compliant:
  questions:
    - Was bedeutet NIST-konform?
    - NIST-Compliance welches Framework
    - Ein Kundenformular fragt, ob wir NIST befolgen. Wie sollen wir antworten?
  answer: "NIST-konform hat keine einheitliche Bedeutung: Gemeint sein kann das freiwillige Cybersecurity Framework, SP 800-171 für kontrollierte Regierungsinformationen oder SP 800-53 für Bundessysteme. Nennen Sie Veröffentlichung, Version und Anwendungsbereich und sagen Sie, wer Sie bewertet hat."
  steps:
    - Fragen Sie, was der Kunde braucht, bevor Sie etwas behaupten.
mandatory:
  questions:
    - Ist das NIST CSF verpflichtend?
    - NIST Cybersecurity Framework gesetzlich vorgeschrieben
    - Wer muss das amerikanische Cyber-Rahmenwerk eigentlich befolgen?
  answer: Das NIST CSF ist für private Organisationen freiwillig und sieht keine eigenen Geldbußen vor, auch wenn ein Vertrag oder eine Aufsichtsbehörde es verlangen kann. US-Bundesbehörden sind seit 2017 angewiesen, es zu nutzen.
  steps:
    - Prüfen Sie Ihre Verträge und Branchenregeln.
certification:
  questions:
    - Gibt es eine offizielle Zertifizierung nach dem NIST CSF?
    - stellt NIST CSF-Zertifikate aus?
    - Ein Kunde will unser Zertifikat für das NIST-Rahmenwerk. Vergibt das NIST eines?
  answer: Das NIST bietet keine Zertifizierung nach dem Cybersecurity Framework an und akkreditiert keine CSF-Auditoren. Sie können sich selbst bewerten oder eine unabhängige Bewertung beauftragen.
  steps:
    - Bieten Sie eine Zusammenfassung der Bewertung an oder ISO 27001, wenn ein Zertifikat nötig ist.
functions:
  questions:
    - Was sind die sechs Funktionen des NIST CSF?
    - NIST CSF Kernfunktionen fünf oder sechs
    - Was sind die Hauptteile im Rad des amerikanischen Cyber-Rahmenwerks?
  answer: "NIST CSF 2.0 hat sechs Funktionen: Govern (Steuern), Identify (Identifizieren), Protect (Schützen), Detect (Erkennen), Respond (Reagieren) und Recover (Wiederherstellen). Govern kam zu den ursprünglichen fünf hinzu, und alle laufen gleichzeitig statt nacheinander."
  steps:
    - Benennen Sie für jede Funktion eine zuständige Person.
changes:
  questions:
    - Was hat sich in NIST CSF 2.0 geändert?
    - CSF 1.1 vs. 2.0
    - Wir haben das ältere NIST-Cyber-Rahmenwerk genutzt. Was ist im aktuellen neu?
  answer: NIST CSF 2.0 hat im Februar 2024 Version 1.1 abgelöst. Es hat die Funktion Govern ergänzt, das Management von Lieferkettenrisiken gestärkt, die Zielgruppe auf alle Organisationen erweitert und Umsetzungsbeispiele und Schnellstartleitfäden hinzugefügt.
  steps:
    - Ordnen Sie Ihr Profil mit der Zuordnungstabelle des NIST neu zu, beginnend mit Govern.
govern:
  questions:
    - Was ist die Funktion Govern im NIST CSF?
    - CSF 2.0 Govern Kategorien
    - Das NIST-Cyber-Rahmenwerk hat einen neuen Teil zur Führung. Was deckt er ab?
  answer: Govern legt in NIST CSF 2.0 Strategie, Erwartungen und Richtlinien zu Cyberrisiken fest und überwacht sie. Die sechs Kategorien sind Organisationskontext, Risikomanagementstrategie, Rollen und Verantwortlichkeiten, Richtlinien, Aufsicht und Management von Lieferkettenrisiken.
  steps:
    - Vereinbaren Sie, wer das Cyberrisiko verantwortet und wie viel davon akzeptabel ist.
tiers:
  questions:
    - Was sind die Tiers des NIST CSF?
    - CSF Implementierungsstufen Tier 1 bis 4
    - Jemand hat gefragt, auf welcher der vier NIST-Stufen wir stehen. Welche sind das?
  answer: Die vier Tiers des NIST CSF sind Partial (teilweise), Risk Informed (risikobewusst), Repeatable (wiederholbar) und Adaptive (anpassungsfähig). Sie beschreiben, wie konsequent Ihre Governance und Steuerung von Cyberrisiken ist, von ad hoc bis fortlaufend verbessert.
  steps:
    - Wählen Sie mit Begründung eine Ist- und eine Zielstufe.
profiles:
  questions:
    - Was sind Profile im NIST CSF?
    - Ist-Profil vs. Zielprofil
    - Wie sollen wir laut NIST-Rahmenwerk beschreiben, wo wir stehen und wo wir hinwollen?
  answer: Ein Ist-Profil (Current Profile) im NIST CSF hält die heute erreichten Ergebnisse fest, ein Zielprofil (Target Profile) die angestrebten; aus der Lücke wird Ihr Maßnahmenplan. Ein Community Profile ist eine gemeinsame Basis für eine Branche oder einen Anwendungsfall.
  steps:
    - Gehen Sie von der kostenlosen Profilvorlage des NIST aus.
start:
  questions:
    - Wie setzen wir das NIST CSF um?
    - NIST CSF Gap-Analyse Schritte
    - Ich soll uns am NIST-Cyber-Rahmenwerk ausrichten. Wo fange ich an?
  answer: Legen Sie zur Umsetzung des NIST CSF den Anwendungsbereich fest, sammeln Sie Informationen zu Ihren Risiken und Anforderungen und erstellen Sie Ist- und Zielprofil. Analysieren Sie dann die Lücken, setzen Sie einen priorisierten Maßnahmenplan um und aktualisieren Sie das Profil.
  steps:
    - Dokumentieren Sie für jedes Zielergebnis Nachweise und eine zuständige Person.
versus-iso:
  questions:
    - Was ist der Unterschied zwischen dem NIST CSF und ISO 27001?
    - NIST CSF vs. ISO 27001
    - Sollen wir dem amerikanischen Cyber-Rahmenwerk folgen oder das ISO-Sicherheitszertifikat angehen?
  answer: Das NIST CSF ist ein kostenloser Leitfaden zu Zielergebnissen ohne Zertifizierung, während ISO 27001 auditierbare Anforderungen an ein Managementsystem stellt und zu einem Zertifikat führt. Beide überschneiden sich stark; wählen Sie ISO 27001, wenn Kunden einen zertifizierten Nachweis wollen.
  steps:
    - Ordnen Sie einen einzigen Maßnahmenkatalog beiden zu.
password-length:
  questions:
    - Wie lauten die Passwortrichtlinien des NIST?
    - NIST 800-63B Passwort Länge Komplexität
    - Wie lang und kompliziert sollten unsere Passwörter laut NIST sein?
  answer: NIST SP 800-63B-4 verlangt mindestens 15 Zeichen für ein allein genutztes Passwort oder acht im Rahmen einer Multi-Faktor-Authentifizierung. Es schließt erzwungene Zeichenmischungen aus und fordert den Abgleich mit gängigen oder kompromittierten Passwörtern; das CSF selbst legt keine Länge fest.
  steps:
    - Erlauben Sie lange Passphrasen und Passwortmanager.
password-expiry:
  questions:
    - Empfiehlt das NIST, Passwörter alle 90 Tage zu ändern?
    - NIST regelmäßiger Passwortablauf Pflicht?
    - Will das NIST, dass sich bei uns jeder alle paar Monate ein neues Passwort ausdenken muss?
  answer: Laut NIST SP 800-63B sollen keine regelmäßigen Passwortwechsel erzwungen werden; ein Wechsel ist zu verlangen, wenn es Hinweise auf eine Kompromittierung gibt.
  steps:
    - Prüfen Sie Verträge und andere Standards, bevor Sie den Ablauf abschaffen.
sp-800-53:
  questions:
    - Was ist NIST SP 800-53?
    - "800-53 Rev 5 erklärt"
    - Ein Behördenkunde hat uns einen riesigen NIST-Maßnahmenkatalog geschickt. Was ist das?
  answer: NIST SP 800-53 ist der Katalog der US-Regierung mit Sicherheits- und Datenschutzmaßnahmen. Revision 5 enthält über 1.000 Maßnahmen und Erweiterungen in 20 Familien, aus denen für jedes System je nach Auswirkungsstufe ausgewählt wird.
  steps:
    - Fragen Sie, welche Baseline gilt.
csf-vs-800-53:
  questions:
    - Was ist der Unterschied zwischen dem NIST CSF und SP 800-53?
    - CSF vs. 800-53
    - Das NIST hat ein kurzes Rahmenwerk und eine sehr lange Maßnahmenliste. Was davon nutzen wir?
  answer: Das NIST CSF beschreibt 106 übergeordnete Zielergebnisse für jede Organisation, während SP 800-53 ein detaillierter Maßnahmenkatalog ist, der für US-Bundessysteme verpflichtend ist. Nutzen Sie das CSF, um Prioritäten zu setzen, und SP 800-53 für Wege, sie zu erreichen.
  steps:
    - Beginnen Sie mit dem CSF, sofern kein Vertrag SP 800-53 nennt.
sp-800-171:
  questions:
    - Was ist NIST SP 800-171?
    - "800-171 erklärt"
    - Ein Kunde aus der Verteidigungsbranche sagt, wir müssten NIST 171 erfüllen. Was ist das?
  answer: NIST SP 800-171 stellt Sicherheitsanforderungen zum Schutz der Vertraulichkeit US-amerikanischer Controlled Unclassified Information (CUI) in Systemen außerhalb der Bundesverwaltung. Revision 2 hat 110 Anforderungen in 14 Familien, Revision 3 hat 97 in 17.
  steps:
    - Prüfen Sie, welche Revision Ihr Vertrag nennt.
who-800-171:
  questions:
    - Wer muss NIST SP 800-171 einhalten?
    - "800-171 Pflicht Subunternehmer DFARS 7012"
    - Wir sind ein kleiner Betrieb und fertigen Teile für ein US-Rüstungsunternehmen. Wann binden uns die NIST-Regeln?
  answer: NIST SP 800-171 bindet Organisationen, deren Vertrag es verlangt, weil sie mit Controlled Unclassified Information umgehen, insbesondere nach DFARS 252.204-7012. Die Pflicht wird an Subunternehmer weitergereicht, die mit solchen Informationen umgehen, unabhängig von Größe oder Land.
  steps:
    - Lesen Sie Ihre Vertragsklauseln und fragen Sie, welche CUI Sie erhalten werden.
cmmc:
  questions:
    - Wie hängt CMMC mit NIST SP 800-171 zusammen?
    - CMMC vs. 800-171
    - Kunden aus der Verteidigungsbranche nennen sowohl CMMC als auch NIST. Wie passt das zusammen?
  answer: NIST SP 800-171 legt die Anforderungen fest, und CMMC ist das Programm des US-Verteidigungsbereichs zu ihrer Überprüfung. CMMC Level 2 wurde auf den 110 Anforderungen von Revision 2 aufgebaut und wird je nach Vertrag per Selbstbewertung oder durch einen autorisierten Dritten geprüft.
  steps:
    - Prüfen Sie Level und Bewertungsart in der aktuellen Ausschreibung.
outside-us:
  questions:
    - Kann das NIST CSF außerhalb der Vereinigten Staaten genutzt werden?
  answer: Das NIST CSF ist an das Recht keines Landes gebunden und wird weltweit genutzt und übersetzt. Seine Befolgung allein erfüllt örtliche Vorschriften wie NIS2 nicht.
  steps:
    - Nehmen Sie Ihre rechtlichen Pflichten in das Zielprofil auf.
small-business:
  questions:
    - Eignet sich das NIST CSF für kleine Unternehmen?
  answer: Das NIST CSF 2.0 ist für Organisationen jeder Größe und Branche ausgelegt, und das NIST veröffentlicht einen kostenlosen Small Business Quick-Start Guide.
  steps:
    - Beginnen Sie mit einer Liste Ihrer Werte, Multi-Faktor-Authentifizierung, Updates und Datensicherungen.
appetite:
  questions:
    - Was sind Risikobereitschaft und Risikotoleranz im NIST CSF?
  answer: Im NIST CSF ist die Risikobereitschaft das Maß an Cyberrisiko, das Sie einzugehen bereit sind, und die Toleranz sind die messbaren Grenzen, die daraus folgen. Halten Sie beides schriftlich fest, kommunizieren Sie es und halten Sie es aktuell.
  steps:
    - Legen Sie Grenzen wie die maximale Ausfallzeit wichtiger Dienste fest.
core:
  questions:
    - Was ist der Core des NIST CSF?
  answer: Der Core des NIST CSF ist sein Katalog von Cybersicherheitsergebnissen auf drei Ebenen. Sechs Funktionen gliedern sich in 22 Kategorien, die verwandte Ergebnisse bündeln, und diese in 106 Unterkategorien, jede ein konkretes Ergebnis, das Sie bewerten können.
  steps:
    - Beginnen Sie Ihre Bewertung auf Ebene der Kategorien.
cost-time:
  questions:
    - Was kostet die Einführung des NIST CSF, und wie lange dauert sie?
  answer: Das NIST CSF lässt sich kostenlos herunterladen und nutzen. Eine erste Bewertung dauert häufig einige Wochen, während das Schließen der Lücken Monate oder Jahre dauern kann und den Großteil der Kosten ausmacht.
  steps:
    - Bewerten Sie zuerst und budgetieren Sie dann nach Priorität.
counts:
  questions:
    - Wie viele Kategorien und Unterkategorien hat das NIST CSF 2.0?
  answer: Das NIST CSF 2.0 hat 106 Unterkategorien in 22 Kategorien unter sechs Funktionen. Sie beschreiben Ergebnisse statt vorgeschriebener Maßnahmen.
  steps:
    - Laden Sie den Core als Tabelle beim NIST herunter.
respond-recover:
  questions:
    - Was ist im NIST CSF der Unterschied zwischen Reagieren (Respond) und Wiederherstellen (Recover)?
  answer: Im NIST CSF umfasst Reagieren das Steuern, Analysieren, Melden, Eindämmen und Beseitigen eines Vorfalls. Wiederherstellen umfasst das Wiederherstellen und Überprüfen von Systemen und die Kommunikation des Fortschritts und beginnt, wenn Ihre festgelegten Kriterien erfüllt sind.
  steps:
    - Nehmen Sie die Übergabekriterien in Ihren Vorfallplan auf.
scoring:
  questions:
    - Wie wird der Reifegrad nach dem NIST CSF bewertet?
  answer: Das NIST CSF hat keine offizielle Bewertungsmethode und keine Bestehensgrenze. Prüfer bewerten jedes Ergebnis häufig auf ihrer eigenen Reifegradskala, sodass Werte verschiedener Firmen nicht vergleichbar sind und nicht den Tiers des NIST entsprechen.
  steps:
    - Definieren Sie die Skala und behalten Sie sie jedes Jahr bei.
mappings:
  questions:
    - Was sind informative Referenzen und Umsetzungsbeispiele im NIST CSF?
  answer: Die informativen Referenzen des NIST CSF ordnen jedes Ergebnis anderen Quellen zu, etwa SP 800-53, und die Umsetzungsbeispiele schlagen konkrete Maßnahmen vor. Beide sind online kostenlos und optional.
  steps:
    - Exportieren Sie sie aus dem CSF 2.0 Reference Tool des NIST.
versus-cis:
  questions:
    - Was ist der Unterschied zwischen dem NIST CSF und den CIS Controls?
  answer: Das NIST CSF sagt, welche Ergebnisse zu erreichen sind, während die 18 CIS Controls priorisierte, konkrete Schutzmaßnahmen nennen. Viele Organisationen nutzen CIS, um zu entscheiden, was zu tun ist, und das CSF, um es zu steuern und darüber zu berichten.
  steps:
    - Beginnen Sie bei knappen Mitteln mit der CIS Implementation Group 1.
