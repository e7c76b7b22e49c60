where-to-start:
  questions:
    - Wie starten wir ein Compliance-Projekt?
    - Compliance-Projekt erste Schritte
    - Ich soll dafür sorgen, dass wir compliant werden, und habe keine Ahnung, wo ich anfangen soll. Was kommt zuerst?
  answer: Beginnen Sie ein Compliance-Projekt, indem Sie klären, welche Anforderung gilt, wer sie stellt und bis wann. Gewinnen Sie dann einen Sponsor, legen Sie den Umfang fest, führen Sie eine Gap-Analyse durch und machen Sie aus den Lücken einen Plan mit Zuständigen und Budget.
  steps:
    - Lassen Sie sich die Anforderung des Kunden oder der Behörde schriftlich geben.
phases:
  questions:
    - Welche Phasen hat ein Zertifizierungsprojekt?
    - ISO-Einführung Fahrplan
    - In welcher Reihenfolge gehen wir von jetzt bis zum Zertifikat vor?
  answer: Ein Zertifizierungsprojekt durchläuft die Festlegung des Anwendungsbereichs, Gap-Analyse, Risikobeurteilung, den Aufbau von Maßnahmen und Dokumenten, Schulung, eine Betriebsphase, internes Audit, Managementbewertung und das externe Audit.
  steps:
    - Planen Sie rückwärts von dem Datum, an dem Sie das Zertifikat brauchen.
duration:
  questions:
    - Wie lange dauert ein Compliance-Zertifizierungsprojekt?
    - ISO-Einführung Zeitplan kleines Unternehmen
    - Der Chef will wissen, wann wir das Zertifikat haben könnten. Was ist realistisch?
  answer: Ein erstes Zertifizierungsprojekt dauert in einer kleinen, gut geführten Organisation typischerweise drei bis sechs Monate, in einer größeren oder weniger vorbereiteten sechs bis achtzehn. Entscheidend sind Anwendungsbereich, Arbeitszeit und die Verfügbarkeit von Auditoren.
  steps:
    - Legen Sie sich erst nach der Gap-Analyse auf einen Termin fest.
gap-analysis:
  questions:
    - Wie führen wir eine Gap-Analyse durch?
    - Compliance Gap-Analyse Schritte
    - Wie finde ich heraus, wie weit wir davon entfernt sind, die Regeln zu erfüllen?
  answer: Listen Sie für eine Gap-Analyse jede Anforderung auf, lassen Sie sich von der zuständigen Person zeigen, was heute geschieht, und markieren Sie sie als erfüllt, teilweise erfüllt oder fehlend. Geben Sie jeder Lücke eine Maßnahme, eine zuständige Person und eine Aufwandsschätzung.
  steps:
    - Markieren Sie eine Anforderung erst als erfüllt, wenn Sie einen Nachweis gesehen haben.
which-framework:
  questions:
    - Welches Compliance-Rahmenwerk sollten wir zuerst angehen?
    - welche Zertifizierung zuerst
    - Kunden nennen mehrere verschiedene Standards und wir können uns nur einen leisten. Wie wählen wir?
  answer: Erfüllen Sie zuerst die Gesetze, die Sie binden, und wählen Sie dann das Rahmenwerk, das Ihre wertvollsten Kunden verlangen. Bei der Sicherheit fragen US-Käufer eher nach SOC 2, Käufer anderswo nach ISO 27001.
  steps:
    - Zählen Sie die Abschlüsse, die jeweils davon abhängen.
who-leads:
  questions:
    - Wer sollte ein Compliance-Projekt leiten?
    - Compliance-Projekt Verantwortlicher
    - Wir haben niemanden für Compliance. Wer sollte das übernehmen?
  answer: Ein Compliance-Projekt braucht eine gut organisierte Person aus dem Haus, die das Geschäft kennt, fest reservierte Zeit hat und die oberste Leitung erreicht. Sie muss weder Jurist noch Ingenieur sein, braucht aber einen hochrangigen Sponsor.
  steps:
    - Benennen Sie die Leitung schriftlich und nehmen Sie ihr andere Arbeit ab.
consultant-required:
  questions:
    - Brauchen wir für die Zertifizierung einen Berater?
    - Berater Pflicht für ISO?
    - Das Geld ist knapp. Sind wir verpflichtet, dafür einen externen Experten zu holen?
  answer: Ein Berater ist sowohl für die ISO-Zertifizierung als auch für SOC 2 freiwillig. Er kann Zeit sparen, wo Ihnen Erfahrung fehlt, und einige Tage Beratung oder ein ausgelagertes internes Audit sind ein günstigerer Mittelweg.
  steps:
    - Machen Sie vor der Entscheidung eine erste Gap-Analyse.
buy-in:
  questions:
    - Wie gewinnen wir die Leitung für ein Compliance-Projekt?
    - Geschäftsführung von Compliance-Budget überzeugen
    - Die Geschäftsführer halten das für Bürokratie. Wie überzeuge ich sie?
  answer: "Gewinnen Sie die Leitung mit ihren eigenen Anliegen: Umsatz, der von Compliance abhängt, rechtliche Risiken und die Kosten eines Vorfalls. Legen Sie Optionen mit Kosten vor und bitten Sie um eine konkrete Entscheidung zu Geld, Personal und Termin."
  steps:
    - Bringen Sie Beispiele für verzögerte oder verlorene Abschlüsse mit.
customer-deadline:
  questions:
    - Was können wir tun, wenn ein Kunde die Zertifizierung früher will, als wir sie bekommen können?
    - Abschluss blockiert noch kein Zertifikat
    - Ein großer Interessent braucht das Zertifikat nächsten Monat und wir haben noch nicht angefangen. Was können wir anbieten?
  answer: Bieten Sie dem Kunden einen Plan mit Terminen, nach der Buchung die Bestätigung des Auditors und vorhandene Nachweise wie Richtlinien und Testergebnisse an. Viele akzeptieren die vertragliche Zusage, sich bis zu einem realistischen Datum zertifizieren zu lassen; behaupten Sie nie ein Zertifikat, das Sie nicht haben.
  steps:
    - Planen Sie bei jedem Termin, den Sie zusagen, Puffer ein.
after-certification:
  questions:
    - Wie halten wir Compliance nach Projektende am Laufen?
    - Compliance Regelbetrieb nach Zertifizierung
    - Wir haben bestanden und alle sind zurück im Tagesgeschäft. Wie verhindern wir, dass es einschläft?
  answer: Geben Sie jeder Maßnahme eine dauerhaft zuständige Person und tragen Sie wiederkehrende Aufgaben wie Überprüfungen, Schulungen, Tests und interne Audits in einen Kalender ein. Behalten Sie ein Jahresbudget und eine kurze regelmäßige Besprechung bei, um Überfälliges nachzuhalten.
  steps:
    - Übergeben Sie förmlich, bevor Sie das Projekt abschließen.
charter:
  questions:
    - Was sollte ein Projektauftrag enthalten?
    - Projektauftrag Project Charter Inhalt
    - Ich brauche ein kurzes Papier, um das Projekt offiziell zu starten. Was gehört hinein?
  answer: Ein Projektauftrag nennt Zweck, messbare Ziele, was zum Umfang gehört und was nicht, Sponsor und Projektleitung, Meilensteine, Budget, Hauptrisiken und wer was entscheiden darf. Für ein kleines Projekt passen ein bis zwei Seiten.
  steps:
    - Lassen Sie ihn vor Arbeitsbeginn vom Sponsor genehmigen.
plan-contents:
  questions:
    - Was sollte ein Projektplan enthalten?
    - Projektplan Inhalt
    - Ich habe noch nie ein Projekt geplant. Was muss ich aufschreiben?
  answer: Ein Projektplan nennt Liefergegenstände, Aufgaben, Zuständige, Termine, Abhängigkeiten, Meilensteine und Budget und sagt, wie Risiken, Änderungen und Berichte gehandhabt werden. Planen Sie die nächsten Wochen im Detail und spätere Arbeit in groben Zügen.
  steps:
    - Erstellen Sie ihn mit denen, die die Arbeit machen werden.
scope-creep:
  questions:
    - Wie halten wir Scope Creep unter Kontrolle?
    - Projekt Änderungssteuerung Scope Creep
    - Ständig packt jemand kleine Extras ins Projekt. Wie verhindere ich, dass es ausufert?
  answer: Halten Sie Scope Creep unter Kontrolle, indem Sie schriftlich vereinbaren, was dazugehört und was nicht, und dann jeden neuen Wunsch mit seiner Wirkung auf Zeit, Kosten und Risiko erfassen. Der Sponsor nimmt ihn an, tauscht ihn gegen etwas anderes oder stellt ihn zurück.
  steps:
    - Führen Sie eine sichtbare Liste für eine spätere Phase.
risk-register:
  questions:
    - Was sollte ein Projektrisikoregister enthalten?
    - Projekt Risikoliste Felder
    - Ich muss auflisten, was im Projekt schiefgehen könnte. Welche Spalten nehme ich?
  answer: Ein Projektrisikoregister sollte zu jedem Risiko Ursache, Ereignis und Wirkung, Wahrscheinlichkeit und Auswirkung, einen Eigentümer, die Reaktion, Maßnahmen mit Terminen und den aktuellen Status nennen.
  steps:
    - Besprechen Sie die größten Risiken in jeder Statusrunde.
risk-vs-issue:
  questions:
    - Was ist der Unterschied zwischen einem Risiko und einem Problem?
    - Risiko vs. Problem (Issue)
    - Unser Lieferant könnte sich verspäten oder ist vielleicht schon zu spät. Auf welche Liste gehört das?
  answer: Ein Risiko ist etwas Ungewisses, das das Projekt beeinflussen kann; ein Problem ist bereits eingetreten oder sicher. Für Risiken plant man Reaktionen im Voraus, während Probleme jetzt eine Maßnahme oder Entscheidung brauchen.
  steps:
    - Übertragen Sie ein Risiko in die Problemliste, wenn es eintritt.
budget-items:
  questions:
    - Was sollte das Budget eines Compliance-Projekts enthalten?
    - Compliance-Budget Posten versteckte Kosten
    - Ich muss die Zertifizierung beziffern. Welche Kosten werden gern vergessen?
  answer: Ein Compliance-Budget sollte Arbeitszeit, Beratung, Tools, das Schließen von Lücken, Schulungen, Tests, rechtliche Prüfung, Auditgebühren und eine Reserve abdecken. Am häufigsten unterschätzt werden Arbeitszeit und Nachbesserungen, einschließlich Upgrades von Softwarelizenzen.
  steps:
    - Weisen Sie einmalige und jährliche Kosten über drei Jahre getrennt aus.
security-in-projects:
  questions:
    - Was verlangt ISO 27001 zur Sicherheit im Projektmanagement?
    - Informationssicherheit im Projektmanagement Control
    - Der Auditor hat gefragt, wie Sicherheit in unsere Projekte einfließt. Was sollten wir tun?
  answer: "ISO 27001 erwartet, dass Sicherheit Teil der Projektabwicklung ist: Beurteilen Sie zu Beginn die Risiken, legen Sie Sicherheitsanforderungen fest und prüfen Sie diese bis zur Auslieferung."
  steps:
    - Ergänzen Sie Ihre Projektvorlage und das Abschlussreview um Sicherheitsfragen.
when-involve:
  questions:
    - Wann sollten Sicherheits- und Datenschutzteams in ein Projekt einbezogen werden?
    - DSB früh ins Projekt einbinden
    - Wir starten nächste Woche und haben dem Datenschutzbeauftragten gerade erst Bescheid gesagt. Wann hätte das passieren sollen?
  answer: Beziehen Sie Sicherheits- und Datenschutzfachleute in der Ideenphase ein, bevor Konzept oder Lieferant gewählt sind. Die DSGVO verlangt, einen vorhandenen Datenschutzbeauftragten rechtzeitig einzubinden.
  steps:
    - Machen Sie deren Vorprüfung zur Bedingung für die Mittelfreigabe.
privacy-by-design:
  questions:
    - Wie setzen wir Privacy by Design nach der DSGVO in einem Projekt um?
    - Privacy by Design in der Praxis
    - Wir bauen etwas, das Kundendaten nutzt. Wie bauen wir den Datenschutz gleich mit ein?
  answer: Die DSGVO verlangt, Datenschutz ab der Konzeption einzubauen und standardmäßig nur notwendige Daten zu verarbeiten. Begründen Sie in der Praxis jedes Feld, beschränken Sie den Zugriff, pseudonymisieren Sie, wo möglich, und bauen Sie Löschung und die Bearbeitung von Betroffenenrechten vor dem Start.
  steps:
    - Machen Sie aus jedem dieser Punkte eine testbare Anforderung.
dpia-every:
  questions:
    - Braucht nach der DSGVO jedes Projekt eine DSFA?
    - DSFA für alle Projekte Pflicht?
    - Müssen wir für jede Kleinigkeit, die wir starten, eine komplette Datenschutzprüfung machen?
  answer: Die DSGVO verlangt eine DSFA nur für Verarbeitungen, die für Menschen voraussichtlich ein hohes Risiko bedeuten, etwa die umfangreiche Nutzung sensibler Daten oder Profiling als Basis erheblicher Entscheidungen. Prüfen Sie jedes Projekt vorab und dokumentieren Sie, warum eine nötig ist oder nicht.
  steps:
    - Prüfen Sie die Fallliste Ihrer Aufsichtsbehörde.
test-data:
  questions:
    - Dürfen wir in einem Projekt Produktivdaten zum Testen verwenden?
    - Echtdaten in Testumgebung
    - Die Entwickler wollen zum Ausprobieren eine Kopie der echten Kundendatenbank. Welche Regeln gelten?
  answer: Bevorzugen Sie synthetische oder maskierte Testdaten. ISO 27001 verbietet Echtdaten nicht, doch die Anleitung erwartet, dass jede Kopie genehmigt, wie das Original geschützt und danach gelöscht wird; personenbezogene Daten brauchen zudem eine datenschutzrechtliche Rechtfertigung.
  steps:
    - Dokumentieren Sie, warum erfundene Daten nicht genügen würden.
go-live:
  questions:
    - Was sollte eine Go-live-Checkliste enthalten?
    - Go-/No-go-Kriterien
    - Nächste Woche schalten wir das neue System ein. Was muss vorher erfüllt sein?
  answer: Vergewissern Sie sich vor dem Go-live, dass Abnahme- und Sicherheitstests bestanden, Datenschutzmaßnahmen erledigt und Daten abgeglichen sind, Backups und Überwachung funktionieren, Nutzer und Support bereit sind und ein Rollback möglich ist. Eine benannte zuständige Person dokumentiert dann die Entscheidung.
  steps:
    - Stimmen Sie die Kriterien lange vor dem Termin ab.
lessons:
  questions:
    - Wie führen wir eine Lessons-Learned-Auswertung durch?
  answer: Werten Sie die Erfahrungen bald nach jeder größeren Phase aus und fragen Sie ohne Schuldzuweisung, was erwartet wurde, was geschah und warum. Machen Sie aus den wenigen nützlichsten Erkenntnissen Änderungen an Vorlagen oder Prozessen, jeweils mit einer verantwortlichen Person.
  steps:
    - Lesen Sie frühere Erkenntnisse beim nächsten Kick-off.
raci:
  questions:
    - Was ist eine RACI-Matrix?
  answer: Eine RACI-Matrix zeigt für jede Aufgabe, wer für die Durchführung zuständig ist, für das Ergebnis rechenschaftspflichtig ist, vorab konsultiert und informiert wird. Jede Aufgabe sollte genau eine rechenschaftspflichtige Person haben.
  steps:
    - Stimmen Sie sie mit den genannten Personen ab.
critical-path:
  questions:
    - Was ist der kritische Pfad eines Projekts?
  answer: Der kritische Pfad ist die längste Kette voneinander abhängiger Aufgaben, sodass jede Verzögerung darauf das Ende verzögert. In Compliance-Projekten verläuft er oft über den Zeitraum der Nachweiserhebung und die Verfügbarkeit des Auditors.
  steps:
    - Prüfen Sie diese Aufgaben jede Woche.
running-late:
  questions:
    - Was sollten wir tun, wenn ein Projekt in Verzug gerät?
  answer: "Gerät ein Projekt in Verzug, ermitteln Sie die Ursache und legen Sie dem Auftraggeber früh Optionen vor: Umfang kürzen, Arbeit umordnen, Hilfe hinzuziehen oder den Termin verschieben. Zusätzliche Leute helfen in letzter Minute selten, und gestrichene Tests verlagern nur das Risiko."
  steps:
    - Lassen Sie den überarbeiteten Plan genehmigen.
steering:
  questions:
    - Was macht der Lenkungsausschuss eines Projekts?
  answer: Ein Lenkungsausschuss unter Vorsitz des Auftraggebers, mit leitenden Vertretern der Nutzer und der Umsetzung, genehmigt Pläne, größere Änderungen und Phasenentscheidungen und klärt Eskalationen. Er tagt häufig monatlich; ein kleines Projekt braucht womöglich nur den Auftraggeber.
  steps:
    - Legen Sie ihm Entscheidungen vor und protokollieren Sie sie.
