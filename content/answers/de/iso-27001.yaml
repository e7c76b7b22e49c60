what-is-it:
  questions:
    - Was ist ISO 27001?
    - iso 27001 Bedeutung
    - Ein Kunde redet ständig von 27001 und ich habe keine Ahnung, was das ist. Können Sie es einfach erklären?
  answer: "ISO 27001 ist die internationale Norm für ein Informationssicherheitsmanagementsystem: ein Vorgehen, um Risiken für Ihre Informationen zu erkennen, zu behandeln und die Wirkung zu prüfen. Organisationen jeder Größe können sich von einer unabhängigen Zertifizierungsstelle danach zertifizieren lassen."
  steps:
    - Fragen Sie, wer sie von Ihnen verlangt, für welche Leistung und bis wann.
what-is-isms:
  questions:
    - Was ist ein ISMS nach ISO 27001?
    - ISMS Bedeutung
    - Es heißt, wir bräuchten ein Managementsystem für Sicherheit. Ist das eine Software, ein Ordner oder etwas anderes?
  answer: Ein Informationssicherheitsmanagementsystem (ISMS) ist die Gesamtheit der Richtlinien, Rollen, Prozesse und Aufzeichnungen, mit denen eine Organisation Sicherheitsrisiken steuert. ISO 27001 verlangt, dass Sie eines aufbauen, betreiben und laufend verbessern; es ist eine Arbeitsweise und kein Produkt.
  steps:
    - Listen Sie Ihre bestehenden Sicherheitsroutinen und die jeweils Zuständigen auf.
mandatory:
  questions:
    - Ist ISO 27001 allgemein gesetzlich vorgeschrieben?
    - iso 27001 Pflicht für alle Unternehmen?
    - Muss jede Firma, die Kundendaten hat, laut Gesetz dieses Sicherheitszertifikat machen?
  answer: ISO 27001 ist eine freiwillige Norm. Sie bindet Sie nur, wenn ein Vertrag, eine Ausschreibung oder eine bestimmte nationale oder branchenspezifische Regel sie verlangt.
  steps:
    - Prüfen Sie Ihre Kundenverträge und Branchenregeln auf eine Zertifizierungsklausel.
who-needs-it:
  questions:
    - Wer braucht ISO 27001?
    - welche Unternehmen brauchen 27001
    - Wir verkaufen Software an andere Firmen. Woran erkenne ich, ob wir dieses Sicherheitszertifikat brauchen?
  answer: "ISO 27001 brauchen vor allem Organisationen, denen Kunden Daten oder Systeme anvertrauen: Software- und Cloud-Anbieter, IT-Dienstleister, Outsourcing-Anbieter und Zulieferer von Finanzbranche, Gesundheitswesen oder Staat. Üblicher Auslöser ist ein Kunde oder eine Ausschreibung, die das Zertifikat verlangt."
  steps:
    - Zählen Sie, bei wie vielen Geschäften im letzten Jahr Käufer danach gefragt haben.
small-company:
  questions:
    - Kann sich ein kleines Unternehmen nach ISO 27001 zertifizieren lassen?
    - "27001 für kleines Start-up möglich?"
    - Wir sind nur zu sechst. Können wir das Sicherheitszertifikat trotzdem bekommen?
  answer: ISO 27001 kennt kein Minimum bei Beschäftigtenzahl, Umsatz oder Unternehmensalter. Ein kleines Unternehmen muss dieselben Abschnitte erfüllen wie ein großes, doch seine Dokumente und Maßnahmen können weit einfacher sein.
  steps:
    - Benennen Sie eine zuständige Person und halten Sie die Dokumente kurz.
benefits:
  questions:
    - Welche Vorteile hat ISO 27001?
    - warum 27001 zertifizieren lassen
    - Mein Chef fragt, was uns dieses Sicherheitszertifikat eigentlich bringt. Was sage ich ihm?
  answer: Eine Zertifizierung nach ISO 27001 gibt Kunden einen unabhängigen Nachweis, dass Sie Sicherheit steuern; das öffnet Ausschreibungen und verkürzt Sicherheitsprüfungen. Intern bringt sie klare Zuständigkeiten, risikoorientierte Ausgaben und eine bessere Vorbereitung auf Vorfälle.
  steps:
    - Argumentieren Sie mit verzögerten Abschlüssen und den Stunden, die in Fragebögen fließen.
worth-it-startup:
  questions:
    - Lohnt sich ISO 27001 für ein junges Start-up?
    - wann sollte Start-up 27001 machen
    - Wir sind gerade gestartet und das Geld ist knapp. Sollen wir das Zertifikat jetzt angehen oder warten?
  answer: ISO 27001 lohnt sich für ein Start-up, sobald die davon abhängigen Geschäfte die Kosten und mehrere Monate Teilzeitarbeit aufwiegen. Führen Sie bis dahin grundlegende Maßnahmen ein und bewahren Sie Aufzeichnungen auf, damit die Zertifizierung schneller geht, wenn Käufer danach fragen.
  steps:
    - Fragen Sie Ihre wichtigsten Interessenten, ob sie das Zertifikat für die Unterschrift brauchen.
requirements:
  questions:
    - Was sind die wichtigsten Anforderungen von ISO 27001?
    - "27001 Anforderungen Überblick"
    - "Kurz gesagt: Was muss eine Firma tun, um diese Sicherheitsnorm zu erfüllen?"
  answer: ISO 27001 verlangt einen festgelegten Anwendungsbereich, Führung und eine Politik, Risikobeurteilung und -behandlung, Ziele, kompetente Personen, gelenkte Dokumente, Messung, internes Audit, Managementbewertung und Korrekturmaßnahmen. Außerdem setzen Sie die Maßnahmen um, die Ihre Risiken erfordern, und begründen etwaige Ausschlüsse aus Anhang A.
  steps:
    - Führen Sie zuerst eine Gap-Analyse zu den Abschnitten 4 bis 10 durch.
clause-structure:
  questions:
    - Welche Abschnitte hat ISO 27001?
    - "27001 Kapitel 4-10 Liste"
    - Ich habe die Norm aufgeschlagen und mich verirrt. Wie sind die nummerierten Kapitel aufgebaut?
  answer: "ISO 27001 hat sieben Abschnitte mit Anforderungen: 4 Kontext, 5 Führung, 6 Planung, 7 Unterstützung, 8 Betrieb, 9 Leistungsbewertung und 10 Verbesserung. Die Abschnitte 0 bis 3 sind einleitend, und Anhang A nennt die Referenzmaßnahmen."
  steps:
    - Weisen Sie jedem der Abschnitte 4 bis 10 eine zuständige Person zu.
annex-a:
  questions:
    - Was ist Anhang A von ISO 27001?
    - Anhang A erklärt
    - Alle reden von der Liste hinten in der Norm. Wozu ist die da?
  answer: Anhang A von ISO 27001 ist eine Referenzliste von Informationssicherheitsmaßnahmen. Sie gleichen die in Ihrer Risikobehandlung gewählten Maßnahmen damit ab, um zu prüfen, dass nichts Notwendiges fehlt, und halten das Ergebnis in der Erklärung zur Anwendbarkeit fest.
  steps:
    - Beurteilen Sie zuerst Ihre Risiken und gehen Sie dann die Liste durch.
control-count:
  questions:
    - Wie viele Maßnahmen gibt es in ISO 27001?
    - Anhang A Anzahl Controls 93 oder 114
    - Eine Website spricht von 114 Sicherheitsmaßnahmen, eine andere von 93. Was stimmt heute?
  answer: ISO 27001:2022 hat 93 Maßnahmen in Anhang A. Die Zahl 114 gehört zur abgelösten Ausgabe von 2013.
  steps:
    - Prüfen Sie, ob Ihre Vorlagen die Liste von 2022 verwenden.
four-themes:
  questions:
    - Was sind die vier Themenbereiche der Maßnahmen in ISO 27001?
    - Anhang A Kategorien
    - Wie sind die Sicherheitsmaßnahmen in der Norm gruppiert, und wie viele hat jede Gruppe?
  answer: "ISO 27001:2022 gliedert Anhang A in vier Themen: organisatorisch (A.5, 37 Maßnahmen), personenbezogen (A.6, 8), physisch (A.7, 14) und technologisch (A.8, 34)."
  steps:
    - Verteilen Sie die Themen auf Leitung, Personal, Gebäudemanagement und IT.
clauses-vs-controls:
  questions:
    - Was ist in ISO 27001 der Unterschied zwischen Abschnitten und Maßnahmen?
    - Normkapitel vs. Anhang A
    - Warum gibt es in der Norm zwei Arten von Nummern, manche mit einem A davor und manche ohne?
  answer: Die Abschnitte 4 bis 10 von ISO 27001 beschreiben das Managementsystem und sind alle verbindlich. Die mit A nummerierten Maßnahmen aus Anhang A sind einzelne Schutzvorkehrungen, die Sie je nach Ihren Risiken und Pflichten anwenden oder ausschließen.
  steps:
    - Verfolgen Sie Abschnitte und Maßnahmen in getrennten Listen.
current-version:
  questions:
    - Was ist die aktuelle Version von ISO 27001?
    - neueste Ausgabe 27001
    - Ich will die Sicherheitsnorm kaufen. Die Ausgabe welchen Jahres brauche ich?
  answer: Die aktuelle Ausgabe ist ISO/IEC 27001:2022, veröffentlicht im Oktober 2022, zusammen mit der Änderung 1:2024 zum Klimawandel. Sie hat die Ausgabe von 2013 ersetzt.
  steps:
    - Besorgen Sie den Text von 2022 samt Änderung.
changes-2022:
  questions:
    - Was hat sich von ISO 27001:2013 zu ISO 27001:2022 geändert?
    - "27001 2013 vs. 2022"
    - Ich hatte vor Jahren zuletzt mit dieser Norm zu tun. Was ist jetzt anders?
  answer: "ISO 27001:2022 hat Anhang A von 114 Maßnahmen in 14 Bereichen auf 93 in vier Themen umgruppiert, 11 davon neu. Die Abschnitte änderten sich nur leicht: Hinzu kamen geplante ISMS-Änderungen (6.3), Prozesskriterien und die Entscheidung, welche Anforderungen interessierter Parteien das ISMS aufgreift."
  steps:
    - Prüfen Sie ältere Dokumente auf Maßnahmennummern von 2013.
eleven-new:
  questions:
    - Was sind die 11 neuen Maßnahmen in ISO 27001:2022?
    - neue Controls Anhang A 2022 Liste
    - Welche Sicherheitsmaßnahmen kamen bei der letzten Überarbeitung der Norm hinzu?
  answer: Die 11 neuen Maßnahmen in ISO 27001:2022 sind Bedrohungsinformationen, Sicherheit von Cloud-Diensten, IKT-Bereitschaft für Business Continuity, physische Sicherheitsüberwachung, Konfigurationsmanagement, Löschung von Informationen, Datenmaskierung, Verhinderung von Datenlecks, Überwachungstätigkeiten, Webfilterung und sichere Programmierung.
  steps:
    - Vergewissern Sie sich, dass jede in Ihrer Erklärung zur Anwendbarkeit steht.
transition-deadline:
  questions:
    - Wann endete die Frist für den Umstieg auf ISO 27001:2022?
    - "27001 Übergangsfrist"
    - Bis wann sollten Unternehmen von der alten Ausgabe umgestellt haben?
  answer: Der Übergang auf ISO 27001:2022 endete am 31. Oktober 2025, drei Jahre nach Veröffentlichung der Ausgabe.
  steps:
    - Prüfen Sie, welche Ausgabe Ihr Zertifikat nennt.
old-certificate-valid:
  questions:
    - Ist ein Zertifikat nach ISO 27001:2013 noch gültig?
    - "27001:2013 Zertifikat noch als aktuell anerkannt?"
    - Ein Lieferant hat ein Zertifikat zur Ausgabe von 2013 mit einem Datum in 2026 geschickt. Zählt das noch?
  answer: Akkreditierte Zertifikate nach ISO 27001:2013 sind mit dem Ende des Übergangs am 31. Oktober 2025 abgelaufen oder wurden zurückgezogen, gleich welches Datum darauf steht. Aktuell sind nur Zertifikate zur Ausgabe von 2022.
  steps:
    - Verlangen Sie ein Zertifikat, das ISO/IEC 27001:2022 nennt.
missed-transition:
  questions:
    - Was passiert, wenn wir den Übergang auf ISO 27001:2022 verpasst haben?
    - "27001 Umstellung verpasst was nun"
    - Wir haben nie von der alten Ausgabe umgestellt. Wie bekommen wir unser Zertifikat zurück?
  answer: Eine Organisation, die den Übergang auf ISO 27001:2022 verpasst hat, ist nicht mehr zertifiziert und braucht in der Regel ein neues Erstaudit mit den Stufen 1 und 2. Der Großteil des bestehenden ISMS lässt sich nach einer Aktualisierung weiterverwenden.
  steps:
    - Bezeichnen Sie sich nicht länger als zertifiziert.
    - Aktualisieren Sie Risikobehandlung und Erklärung zur Anwendbarkeit und buchen Sie dann das Audit.
climate-amendment:
  questions:
    - Was verlangt die Klimawandel-Ergänzung zu ISO 27001?
    - "27001 Amendment 1 2024"
    - Der Auditor hat in einem Sicherheitsaudit nach dem Klimawandel gefragt. Was hätten wir tun sollen?
  answer: Die Änderung 1:2024 zu ISO 27001 verlangt, dass Sie entscheiden, ob der Klimawandel für das ISMS ein relevantes Thema ist, und merkt an, dass interessierte Parteien dazu Anforderungen haben können. Ein begründetes Ergebnis, dass er nicht relevant ist, ist zulässig.
  steps:
    - Dokumentieren Sie Ihre Entscheidung und bedenken Sie dabei Hochwasser, Hitze und Stromausfälle.
get-a-copy:
  questions:
    - Wo bekomme ich ein Exemplar von ISO 27001?
    - "27001 pdf kostenlos download"
    - Ich würde gern den eigentlichen Normtext lesen. Wo finde ich ihn, und muss ich dafür zahlen?
  answer: ISO 27001 ist ein urheberrechtlich geschütztes Dokument, das die ISO und nationale Normungsorganisationen wie die britische BSI, DIN und ANSI verkaufen. Auf der Website der ISO ist nur eine Vorschau kostenlos, und anderswo eingestellte Volltexte sind meist nicht lizenziert.
  steps:
    - Kaufen Sie ein lizenziertes Exemplar und prüfen Sie, wie viele Personen es nutzen dürfen.
compliant-vs-certified:
  questions:
    - Was ist der Unterschied zwischen ISO 27001-konform und nach ISO 27001 zertifiziert?
    - an 27001 ausgerichtet vs. zertifiziert
    - Ein Anbieter sagt, er halte sich an die Norm, erwähnt aber kein Zertifikat. Wo ist der Unterschied?
  answer: "„Konform“ mit oder „ausgerichtet“ an ISO 27001 ist die eigene Behauptung einer Organisation. „Zertifiziert“ bedeutet, dass eine unabhängige Zertifizierungsstelle das ISMS auditiert und ein Zertifikat mit Anwendungsbereich und Ablaufdatum ausgestellt hat."
  steps:
    - Verlangen Sie das Zertifikat, wann immer es auf die Aussage ankommt.
fines:
  questions:
    - Sieht ISO 27001 Bußgelder bei Nichteinhaltung vor?
    - hat 27001 eigene Bußgelder?
    - Kann uns der Auditor eine Geldstrafe geben, wenn wir gegen die Regeln der Norm verstoßen?
  answer: ISO 27001 kennt keine Geldbußen, und weder die ISO noch eine Zertifizierungsstelle kann eine verhängen. Fehlende Konformität kann Sie das Zertifikat kosten und Verträge verletzen, die es verlangen, während Gesetze wie die DSGVO eigene Sanktionen haben.
  steps:
    - Prüfen Sie, was Ihre Verträge zum Verlust der Zertifizierung sagen.
guarantee-security:
  questions:
    - Garantiert eine Zertifizierung nach ISO 27001, dass ein Unternehmen sicher ist?
    - "27001 heißt keine Sicherheitsvorfälle?"
    - Wenn wir das Zertifikat haben, sind wir dann vor Hackern sicher?
  answer: Ein Zertifikat nach ISO 27001 zeigt, dass ein Stichprobenaudit in einem genannten Anwendungsbereich ein funktionierendes System zur Steuerung von Sicherheitsrisiken vorgefunden hat. Es garantiert nicht, dass es keine Schwachstellen oder Sicherheitsverletzungen gibt.
  steps:
    - Testen Sie Ihre Abwehr auch zwischen den Audits.
only-it:
  questions:
    - Geht es bei ISO 27001 nur um IT?
    - "27001 reines IT-Projekt?"
    - Können wir das Ganze dem Technikteam überlassen und alle anderen heraushalten?
  answer: ISO 27001 betrifft neben der Technik auch Menschen, Räumlichkeiten, Lieferanten und Management; nur 34 der 93 Maßnahmen gehören zum technologischen Thema. Die oberste Leitung muss die Führung übernehmen.
  steps:
    - Holen Sie Personal, Recht, Gebäudemanagement und Einkauf ins Projekt.
individual-certified:
  questions:
    - Kann eine Einzelperson nach ISO 27001 zertifiziert werden?
    - "27001 Personenzertifizierung vs. Unternehmen"
    - Einer unserer Mitarbeiter hat eine 27001-Prüfung bestanden. Was bedeutet das für den Status der Firma?
  answer: Die Zertifizierung nach ISO 27001 gilt für das Managementsystem einer Organisation. Einzelpersonen erwerben Schulungsqualifikationen wie Lead Implementer oder Lead Auditor, die persönliches Wissen belegen und ihren Arbeitgeber nicht zertifizieren.
  steps:
    - Stellen Sie Qualifikationen von Beschäftigten getrennt von der Unternehmenszertifizierung dar.
implementer-vs-auditor:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 Lead Implementer und Lead Auditor?
    - Kurs Lead Auditor oder Lead Implementer
    - Ich soll uns zur Zertifizierung führen. Welcher der beiden Kurse passt für mich?
  answer: Im Kurs ISO 27001 Lead Implementer lernen Sie, ein ISMS aufzubauen und zu betreiben, im Kurs Lead Auditor, eines zu auditieren. Jeder dauert meist etwa fünf Tage samt Prüfung, und die Norm verlangt keinen von beiden.
  steps:
    - Wählen Sie den Implementer-Kurs, wenn Sie das Projekt leiten werden.
recognised-worldwide:
  questions:
    - Ist ISO 27001 international anerkannt?
    - "27001 Zertifikat im Ausland anerkannt?"
    - Wir wurden in Großbritannien von einer akkreditierten Firma zertifiziert. Wird das auch in Amerika und Asien anerkannt?
  answer: Akkreditierte Zertifikate nach ISO 27001 werden durch die gegenseitige Anerkennung der nationalen Akkreditierungsstellen weltweit anerkannt. Ein einzelner Käufer kann trotzdem zusätzlich etwas anderes verlangen, etwa SOC 2 in den USA.
  steps:
    - Fragen Sie Käufer in jedem neuen Markt, welche Nachweise sie erwarten.
total-cost:
  questions:
    - Was kostet eine Zertifizierung nach ISO 27001?
    - "27001 Gesamtkosten kleines Unternehmen"
    - Wir sind etwa 25 Leute. Was sollte ich alles in allem für das Sicherheitszertifikat einplanen?
  answer: Eine kleine Organisation gibt im ersten Jahr mit ISO 27001 häufig rund 10.000 bis 40.000 £ für Audit, externe Hilfe und Tools aus, zuzüglich Arbeitszeit. Die Preise schwanken stark je nach Beschäftigtenzahl, Anwendungsbereich, Land und Eigenleistung.
  steps:
    - Holen Sie drei Zertifizierungsangebote ein und kalkulieren Sie externe Hilfe gesondert.
audit-fee:
  questions:
    - Was kostet das Zertifizierungsaudit nach ISO 27001 selbst?
    - "27001 Auditkosten Stufe 1 und 2"
    - "Von der Vorbereitung abgesehen: Was berechnet uns die Firma, die das Zertifikat ausstellt?"
  answer: Die Auditkosten für ISO 27001 ergeben sich aus Audittagen mal Tagessatz, zuzüglich Verwaltung und Reisen. Bei einer kleinen Organisation kosten die Stufen 1 und 2 zusammen häufig rund 5.000 bis 15.000 £, je nach Land und Zertifizierungsstelle.
  steps:
    - Bitten Sie um ein Angebot für alle drei Jahre.
ongoing-cost:
  questions:
    - Was kostet es pro Jahr, ISO 27001 aufrechtzuerhalten?
    - "27001 Überwachungsaudit Kosten"
    - Wofür zahlen wir weiter, wenn wir das Zertifikat erst einmal haben?
  answer: Jedes Überwachungsaudit nach ISO 27001 kostet meist etwa ein Drittel des Erstaudits, die Rezertifizierung etwa zwei Drittel. Hinzu kommen internes Audit, Schulungen, etwaige Tests und Tools sowie die Zeit der Person, die das ISMS betreibt.
  steps:
    - Planen Sie das Budget für den gesamten Dreijahreszyklus.
reduce-cost:
  questions:
    - Wie können wir die Kosten für ISO 27001 senken?
    - günstigster Weg zu 27001
    - Wir haben fast kein Budget. Wo können wir sparen, ohne am Ende ein wertloses Zertifikat zu haben?
  answer: Am meisten sparen Sie bei ISO 27001 mit einem fokussierten Anwendungsbereich, vorhandenen Tools, selbst geschriebenen kurzen Dokumenten und dem Vergleich akkreditierter Zertifizierungsstellen. Ein nicht akkreditiertes Zertifikat ist am falschen Ende gespart, wenn Kunden es ablehnen.
  steps:
    - Kaufen Sie externe Hilfe nur für die Lücken ein, etwa das interne Audit.
how-long:
  questions:
    - Wie lange dauert es bis zur Zertifizierung nach ISO 27001?
    - "27001 Einführung Zeitplan"
    - Wir fangen bei null an. Wann könnten wir das Zertifikat realistisch in der Hand haben?
  answer: Die Zertifizierung nach ISO 27001 dauert bei einem kleinen, gut organisierten Unternehmen typischerweise drei bis sechs Monate, bei einem größeren sechs bis zwölf Monate oder mehr. Vorhandene Maßnahmen, Arbeitszeit und die Verfügbarkeit von Auditoren bestimmen das Tempo.
  steps:
    - Führen Sie eine Gap-Analyse durch und buchen Sie Audittermine früh.
steps:
  questions:
    - Welche Schritte führen zur Zertifizierung nach ISO 27001?
    - "27001 Fahrplan Checkliste"
    - Erklären Sie mir den Weg von null bis zum Zertifikat.
  answer: Für die Zertifizierung nach ISO 27001 legen Sie den Anwendungsbereich fest, beurteilen Risiken, wählen Maßnahmen und schreiben die Erklärung zur Anwendbarkeit; dann betreiben Sie die Maßnahmen und führen Aufzeichnungen. Führen Sie ein internes Audit und eine Managementbewertung durch und bestehen Sie die Audits der Stufe 1 und Stufe 2.
  steps:
    - Machen Sie aus diesen Schritten einen Plan mit Zuständigen und Terminen.
where-to-start:
  questions:
    - Wo sollten wir bei ISO 27001 anfangen?
    - "27001 erster Schritt"
    - Das ist heute auf meinem Tisch gelandet und ich habe es noch nie gemacht. Was tue ich in der ersten Woche?
  answer: Beginnen Sie ISO 27001, indem Sie klären, was das Zertifikat für Kunden abdecken muss, einen Sponsor in der Geschäftsleitung gewinnen und den Anwendungsbereich entwerfen. Lesen Sie dann die Norm und vergleichen Sie sie mit Ihrer heutigen Praxis, bevor Sie Tools kaufen oder Richtlinien schreiben.
  steps:
    - Reservieren Sie eine Stunde mit Ihrem Sponsor, um Anwendungsbereich, Budget und Termin abzustimmen.
gap-analysis:
  questions:
    - Was ist eine Gap-Analyse zu ISO 27001?
    - "27001 Gap-Assessment Bedeutung"
    - Ein Berater will zuerst prüfen, wie weit wir noch entfernt sind. Was gehört dazu?
  answer: Eine Gap-Analyse zu ISO 27001 vergleicht Ihre heutige Praxis mit den Abschnitten 4 bis 10 und Anhang A und listet auf, was fehlt. Sie ist freiwillig und ersetzt weder die Risikobeurteilung noch das interne Audit.
  steps:
    - Geben Sie jeder Lücke eine zuständige Person und einen Termin.
consultant-needed:
  questions:
    - Brauchen wir für ISO 27001 einen Berater?
    - "27001 Berater Pflicht?"
    - Müssen wir einen externen Experten bezahlen, der uns auf das Zertifikat vorbereitet?
  answer: ISO 27001 verlangt keinen Berater, und viele Organisationen führen die Norm selbst ein. Externe Hilfe nützt am meisten, wenn niemand Zeit oder Erfahrung hat, oder für ein unparteiisches internes Audit.
  steps:
    - Prüfen Sie, ob jemand im Haus jede Woche feste Zeit dafür aufbringen kann.
platform-needed:
  questions:
    - Brauchen wir für ISO 27001 eine Compliance-Plattform wie Vanta oder Drata?
    - GRC-Tool für 27001 Pflicht?
    - Müssen wir spezielle Software kaufen, um unser Sicherheitsprogramm zu betreiben und zu bestehen?
  answer: ISO 27001 verlangt kein Softwaretool. Plattformen können beim Sammeln von Nachweisen Zeit sparen, doch vielen kleinen Organisationen genügen Dokumente, Tabellen und ein Ticketsystem.
  steps:
    - Vergleichen Sie die Abokosten mit den eingesparten Stunden.
platform-green:
  questions:
    - Sind wir mit 100 % in Vanta, Drata oder Secureframe nach ISO 27001 zertifiziert?
    - Compliance-Dashboard komplett grün gleich zertifiziert?
    - Laut unserem Tool sind alle Prüfungen bestanden. Dürfen wir Kunden jetzt sagen, dass wir das Zertifikat haben?
  answer: Nach ISO 27001 zertifiziert sind Sie nur durch Audit und Entscheidung einer Zertifizierungsstelle. Der Wert einer Plattform bildet deren eigene Prüfungen ab und kann nicht zeigen, dass Führung, Risikoentscheidungen und internes Audit wirklich funktionieren.
  steps:
    - Schließen Sie internes Audit und Managementbewertung ab und buchen Sie dann Stufe 1.
templates:
  questions:
    - Dürfen wir für ISO 27001-Dokumente Vorlagen verwenden?
    - "27001 Richtlinien-Toolkit erlaubt?"
    - Ich habe ein Paket fertiger Sicherheitsrichtlinien gefunden. Können wir die als Ausgangspunkt nehmen?
  answer: Vorlagen sind ein zulässiger Ausgangspunkt für ISO 27001-Dokumente. Auditoren messen Sie an dem, was in Ihren Dokumenten steht; jede Regel muss daher an Ihre tatsächliche Praxis angepasst werden.
  steps:
    - Streichen Sie vor der Freigabe einer Vorlage jede Zusage, die Sie nicht belegen können.
ai-written-policies:
  questions:
    - Dürfen wir ISO 27001-Richtlinien mit KI entwerfen?
    - mit chatgpt erstellte ISMS-Dokumente erlaubt?
    - Ist es in Ordnung, die erste Fassung unserer Sicherheitsregeln von einem Chatbot schreiben zu lassen?
  answer: ISO 27001 schränkt nicht ein, wer oder was ein Dokument entwirft, doch es muss geprüft und als geeignet genehmigt werden. Auditoren erkennen meist generische Texte, die Rollen und Tools beschreiben, die Sie nicht haben.
  steps:
    - Lassen Sie den Prozessverantwortlichen jede Aussage mit der Realität abgleichen.
operating-period:
  questions:
    - Wie lange muss das ISMS vor dem Audit nach ISO 27001 in Betrieb sein?
    - wie viele Monate Nachweise vor Stufe 2
    - Wir haben unsere neuen Prozesse gerade erst gestartet. Wie viel Historie will der Auditor sehen?
  answer: ISO 27001 legt keine Mindestbetriebsdauer fest. Zertifizierungsstellen erwarten häufig Aufzeichnungen aus etwa drei Monaten sowie ein abgeschlossenes internes Audit und eine abgeschlossene Managementbewertung.
  steps:
    - Fragen Sie Ihre Zertifizierungsstelle nach ihren Erwartungen, bevor Sie Termine festlegen.
ready-for-audit:
  questions:
    - Woran erkennen wir, dass wir für das Audit nach ISO 27001 bereit sind?
    - "27001 Auditreife Checkliste"
    - Was sollte fertig sein, bevor ich den externen Auditor einlade?
  answer: Sie sind für die Zertifizierung nach ISO 27001 bereit, wenn Anwendungsbereich, Politik, Ziele, Risikobeurteilung, Behandlungsplan und Erklärung zur Anwendbarkeit genehmigt sind und die Maßnahmen Aufzeichnungen erzeugen. Internes Audit und Managementbewertung sollten abgeschlossen und die Feststellungen in Bearbeitung sein.
  steps:
    - Wählen Sie zufällig zehn Maßnahmen und versuchen Sie, deren Nachweise zu finden.
how-hard:
  questions:
    - Wie schwer ist ISO 27001 zu erreichen?
    - ist 27001 schwierig
    - Wir sind bei der Sicherheit recht sorgfältig, aber gar nicht formal. Wie mühsam wird das?
  answer: ISO 27001 prüft eher die Organisation als technisches Können. Teams mit solider Basissicherheit tun sich vor allem mit der Risikobeurteilung, dem Führen von Aufzeichnungen und der pünktlichen Erledigung wiederkehrender Aufgaben schwer.
  steps:
    - Beginnen Sie, die Prüfungen zu dokumentieren, die Sie ohnehin durchführen.
project-mistakes:
  questions:
    - Was sind die häufigsten Fehler bei der Einführung von ISO 27001?
    - "27001 Projekt Stolperfallen"
    - Was bereuen Neulinge hinterher meistens an ihrem Vorgehen?
  answer: Häufige Fehler bei ISO 27001 sind Richtlinien, die niemand befolgt, die Wahl von Maßnahmen vor der Risikobeurteilung, ein Anwendungsbereich, der verfehlt, was Kunden kaufen, alles einer Person zu überlassen und das interne Audit zu spät zu buchen.
  steps:
    - Prüfen Sie Ihren Plan auf jeden dieser Punkte.
outsource-isms:
  questions:
    - Dürfen wir die Rolle des Informationssicherheitsbeauftragten für ISO 27001 auslagern?
    - externer ISB oder vCISO für 27001 erlaubt?
    - Kann ein externer Experte in Teilzeit unser Sicherheitsprogramm für uns führen?
  answer: Nach ISO 27001 kann ein externer Spezialist, etwa ein virtueller CISO, die Aufgaben übernehmen, das ISMS zu betreiben und darüber zu berichten. Die oberste Leitung muss das System dennoch selbst führen und bewerten.
  steps:
    - Regeln Sie Aufgaben und Befugnisse im Vertrag.
customer-deadline:
  questions:
    - Was können wir tun, wenn ein Kunde ISO 27001 verlangt, bevor wir so weit sind?
    - Kunde verlangt 27001 noch nicht zertifiziert
    - Ein großer Auftrag hängt an einem Sicherheitszertifikat, das noch Monate entfernt ist. Was können wir bis dahin anbieten?
  answer: Kunden, die ISO 27001 verlangen, akzeptieren oft einen Plan mit Terminen, eine Bestätigung gebuchter Audits, einen ausgefüllten Fragebogen und die Zusammenfassung eines aktuellen Penetrationstests. Viele unterschreiben gegen die vertragliche Zusage, sich bis zu einem vereinbarten Datum zertifizieren zu lassen.
  steps:
    - Fragen Sie, mit welchen vorläufigen Nachweisen der Kunde unterschreiben könnte.
    - Planen Sie bei jedem zugesagten Termin Puffer ein.
evidence-types:
  questions:
    - Welche Nachweise wollen ISO 27001-Auditoren sehen?
    - "27001 Auditnachweise Beispiele"
    - Welche Belege sollte ich sammeln, um zu zeigen, dass wir das alles wirklich tun?
  answer: "ISO 27001-Auditoren wollen datierte Aufzeichnungen, die zeigen, dass Prozesse wie beschrieben abliefen: Risikoüberprüfungen, Protokolle, Tickets, Genehmigungen, Schulungsnachweise, Berechtigungsprüfungen, Wiederherstellungstests und Lieferantenprüfungen. Sie bestätigen diese durch Gespräche und Live-Einblicke in Ihre Systeme."
  steps:
    - Führen Sie ein Verzeichnis, wo die Nachweise zu jeder Maßnahme liegen.
backdating:
  questions:
    - Dürfen wir Aufzeichnungen für ein Audit nach ISO 27001 rückdatieren?
    - Nachweis für versäumte Prüfung rückdatieren ok?
    - Wir haben im März eine Prüfung ausgelassen. Kann ich sie jetzt mit Märzdatum nachtragen?
  answer: Rückdatieren ist Fälschung von Nachweisen und kann Sie die Zertifizierung nach ISO 27001 kosten. Eine versäumte Aufgabe, die Sie dokumentieren, verspätet erledigen und korrigieren, ist meist schlimmstenfalls eine Nebenabweichung.
  steps:
    - Erledigen Sie die Aufgabe jetzt mit heutigem Datum und erfassen Sie eine Nichtkonformität.
pass-mark:
  questions:
    - Wo liegt die Bestehensgrenze bei ISO 27001?
    - "27001 wie viel Prozent zum Bestehen"
    - Welche Punktzahl müssen wir erreichen, damit der Auditor uns bestehen lässt?
  answer: Ein Audit nach ISO 27001 kennt weder Punktzahl noch Prozentwert. Die Zertifizierung wird erteilt, wenn keine Hauptabweichung mehr offen ist und die Zertifizierungsstelle Ihre Pläne für etwaige Nebenabweichungen akzeptiert hat.
  steps:
    - Suchen Sie zuerst nach Anforderungen, die gänzlich unerfüllt sind.
who-certifies:
  questions:
    - Wer stellt Zertifikate nach ISO 27001 aus?
    - wer darf 27001 zertifizieren
    - Beantragen wir das Zertifikat bei der ISO oder bei jemand anderem?
  answer: Zertifikate nach ISO 27001 stellen unabhängige Zertifizierungsstellen aus, idealerweise solche, die von einer anerkannten Akkreditierungsstelle wie UKAS, ANAB oder DAkkS akkreditiert sind. Die ISO veröffentlicht die Norm, zertifiziert aber niemanden.
  steps:
    - Treffen Sie eine Vorauswahl aus dem Verzeichnis einer Akkreditierungsstelle.
choose-cb:
  questions:
    - Wie wählen wir eine Zertifizierungsstelle für ISO 27001?
    - bester 27001 Zertifizierer Auswahl
    - Viele Prüfgesellschaften bieten das Zertifikat an. Worauf sollte ich achten?
  answer: Wählen Sie eine Zertifizierungsstelle, deren Akkreditierung ausdrücklich ISO 27001 umfasst. Vergleichen Sie dann Branchenerfahrung, Ansehen bei Ihren Kunden, freie Termine und den Preis über drei Jahre.
  steps:
    - Überprüfen Sie die Akkreditierung im Verzeichnis der Akkreditierungsstelle selbst.
accreditation-vs-certification:
  questions:
    - Was ist bei ISO 27001 der Unterschied zwischen Akkreditierung und Zertifizierung?
    - "27001 akkreditiert vs. zertifiziert"
    - Soll auf unserer Website stehen, dass wir akkreditiert sind oder dass wir zertifiziert sind?
  answer: Organisationen werden nach ISO 27001 zertifiziert; die Zertifizierungsstellen, die sie auditieren, werden akkreditiert. Akkreditierung ist die Prüfung von Kompetenz und Unparteilichkeit des Auditors durch eine Stelle wie UKAS oder ANAB.
  steps:
    - Bezeichnen Sie Ihre Organisation als zertifiziert.
unaccredited:
  questions:
    - Lohnt sich ein nicht akkreditiertes Zertifikat nach ISO 27001?
    - "27001 Zertifikat ohne UKAS-Akkreditierung"
    - Eine Firma bietet ein viel günstigeres Zertifikat an, wird aber von keiner offiziellen Stelle überwacht. Wo ist der Haken?
  answer: Bei einem nicht akkreditierten Zertifikat nach ISO 27001 fehlt eine anerkannte Prüfung von Kompetenz oder Unparteilichkeit des Ausstellers. Viele Großkunden und öffentliche Ausschreibungen lehnen es ab, sodass Sie am Ende womöglich zweimal für die Zertifizierung zahlen.
  steps:
    - Fragen Sie Ihre wichtigsten Kunden, ob sie eine akkreditierte Zertifizierung verlangen.
self-certify:
  questions:
    - Können wir uns selbst nach ISO 27001 zertifizieren?
    - gilt 27001 Selbstzertifizierung als zertifiziert?
    - Wenn wir uns selbst anhand der Norm prüfen, dürfen wir uns dann zertifiziert nennen?
  answer: Eine Zertifizierung nach ISO 27001 erteilt nur eine unabhängige Zertifizierungsstelle. Sie dürfen Ihre Konformität selbst erklären, müssen das aber als Selbstbewertung kenntlich machen.
  steps:
    - Formulieren Sie jede Selbsterklärung so, dass niemand sie für ein Zertifikat hält.
stage-one:
  questions:
    - Was passiert im Audit der Stufe 1 nach ISO 27001?
    - Stufe-1-Audit was erwartet uns
    - Nächsten Monat kommt der Auditor zum ersten Mal. Was wird er sich ansehen?
  answer: Ein Audit der Stufe 1 nach ISO 27001 prüft die Gestaltung Ihres ISMS und Ihre Bereitschaft für Stufe 2. Der Auditor liest Anwendungsbereich, Politik, Risikobeurteilung, Erklärung zur Anwendbarkeit und weitere Kerndokumente und listet zu behebende Schwachpunkte auf.
  steps:
    - Halten Sie die Kerndokumente genehmigt und an einem Ort bereit.
stage-two:
  questions:
    - Was passiert im Audit der Stufe 2 nach ISO 27001?
    - Stufe-2-Audit was erwartet uns
    - Die Dokumentenprüfung haben wir geschafft. Wie läuft das Hauptaudit ab?
  answer: Ein Audit der Stufe 2 nach ISO 27001 prüft durch Gespräche, Beobachtung und Stichproben von Aufzeichnungen, ob das ISMS in der Praxis funktioniert. Es endet mit einem Abschlussgespräch, in dem die Feststellungen und die Empfehlung des Auditors zur Zertifizierung mitgeteilt werden.
  steps:
    - Ordnen Sie jedem Punkt im Auditplan eine Person und Nachweise zu.
stage-difference:
  questions:
    - Was ist bei ISO 27001 der Unterschied zwischen Stufe 1 und Stufe 2?
    - Stufe 1 vs. Stufe 2
    - Warum muss der Auditor zweimal kommen, bevor wir das Zertifikat bekommen?
  answer: Bei der Zertifizierung nach ISO 27001 fragt Stufe 1, ob das ISMS richtig gestaltet und bereit ist, und Stufe 2, ob es umgesetzt und wirksam ist. Für ein erstes Zertifikat sind beide nötig; Stufe 1 allein verleiht keinen Status.
  steps:
    - Lassen Sie dazwischen Zeit, um Schwachpunkte zu beheben.
stage-gap:
  questions:
    - Wie viel Zeit liegt bei ISO 27001 zwischen Stufe 1 und Stufe 2?
    - Abstand zwischen Stufe 1 und 2
    - Wie bald nach dem ersten Besuch sollte das Hauptaudit stattfinden?
  answer: Zwischen den Stufen 1 und 2 von ISO 27001 liegen meist zwei bis acht Wochen, je nachdem, was zu beheben ist. Zertifizierungsstellen wiederholen Stufe 1 häufig, wenn mehr als etwa sechs Monate vergehen.
  steps:
    - Klären Sie den Höchstabstand bei Ihrer Zertifizierungsstelle.
audit-days:
  questions:
    - Wie viele Tage dauert ein Zertifizierungsaudit nach ISO 27001?
    - "27001 Auditdauer nach Mitarbeiterzahl"
    - Wie viel Zeit sollte ich für die externen Auditoren blocken?
  answer: Ein Erstaudit nach ISO 27001 beginnt über beide Stufen bei etwa fünf Audittagen für bis zu zehn Personen und etwa zehn Tagen für rund fünfzig. Die Zertifizierungsstelle passt das nach ISO/IEC 27006-1 an Komplexität und Standorte an.
  steps:
    - Lassen Sie sich mit dem Angebot die Berechnung der Auditzeit geben.
remote-audit:
  questions:
    - Kann ein Audit nach ISO 27001 remote durchgeführt werden?
    - virtuelles 27001 Audit möglich?
    - Wir haben kein Büro. Kann der Auditor das per Videocall machen?
  answer: Audits nach ISO 27001 können aus der Ferne stattfinden, wenn die Zertifizierungsstelle das für wirksam hält, was bei Organisationen ohne Geschäftsräume häufig der Fall ist. Für den Anwendungsbereich wichtige Büros oder Rechenzentren können dennoch einen Besuch erfordern.
  steps:
    - Stimmen Sie die Methode ab, wenn Sie ein Angebot anfordern.
major-vs-minor:
  questions:
    - Was ist bei ISO 27001 der Unterschied zwischen Haupt- und Nebenabweichung?
    - Hauptabweichung vs. Nebenabweichung
    - Der Auditor hat manche Probleme als groß und manche als klein eingestuft. Wovon hängt das ab?
  answer: Eine Hauptabweichung beeinträchtigt die Fähigkeit des ISMS, seine Ergebnisse zu erreichen, etwa wenn es gar kein internes Audit gibt. Eine Nebenabweichung ist ein vereinzeltes Versäumnis in einem funktionierenden Prozess. Die Einstufungen stammen aus den Zertifizierungsregeln, nicht aus ISO 27001.
  steps:
    - Fragen Sie, auf welcher Anforderung und welchem Nachweis jede Feststellung beruht.
pass-with-minors:
  questions:
    - Können wir mit Nebenabweichungen nach ISO 27001 zertifiziert werden?
    - "27001 bestehen trotz Nebenabweichungen?"
    - Der Auditor hat drei kleine Probleme gefunden. Können wir das Zertifikat trotzdem bekommen?
  answer: Nebenabweichungen stehen der Zertifizierung nach ISO 27001 nicht entgegen, sobald die Zertifizierungsstelle Ihren Plan für Korrektur und Korrekturmaßnahmen akzeptiert hat. Das Ergebnis prüft sie in der Regel beim nächsten Audit.
  steps:
    - Senden Sie den Plan mit Ursachen und Terminen fristgerecht.
fail-audit:
  questions:
    - Was passiert, wenn wir das Zertifizierungsaudit nach ISO 27001 nicht bestehen?
    - Hauptabweichung in Stufe 2 wie weiter
    - Wenn der Auditor beim ersten Mal etwas Ernstes findet, müssen wir dann ganz von vorn anfangen?
  answer: Eine Hauptabweichung in Stufe 2 nach ISO 27001 hält das Zertifikat auf, bis Sie sie beheben und die Zertifizierungsstelle die Behebung verifiziert. Gelingt das nicht binnen sechs Monaten nach dem letzten Audittag, muss Stufe 2 wiederholt werden.
  steps:
    - Vereinbaren Sie die nötigen Nachweise und einen Termin für die Nachprüfung.
nc-deadline:
  questions:
    - Wie viel Zeit haben wir, um eine Nichtkonformität nach ISO 27001 zu beheben?
    - Frist Auditfeststellungen schließen
    - Der Auditor hat letzte Woche einiges beanstandet. Bis wann muss alles erledigt sein?
  answer: Die Frist zum Schließen von Nichtkonformitäten setzt nicht ISO 27001, sondern die Zertifizierungsstelle. Häufig will sie binnen etwa 30 Tagen einen Plan, Hauptabweichungen binnen etwa 90 Tagen behoben sehen und Nebenabweichungen bis zum nächsten Audit.
  steps:
    - Entnehmen Sie die genauen Termine Ihrem Auditbericht.
ofi:
  questions:
    - Müssen wir ein Verbesserungspotenzial aus einem Audit nach ISO 27001 umsetzen?
    - Verbesserungspotenzial OFI Umsetzung Pflicht?
    - Der Auditor hat ein paar Vorschläge gemacht, die keine Mängel waren. Sind wir verpflichtet, sie umzusetzen?
  answer: Ein Verbesserungspotenzial ist ein Vorschlag und kein Verstoß gegen ISO 27001; die Umsetzung ist daher freiwillig. Auditoren fragen beim nächsten Mal meist, ob Sie es erwogen haben.
  steps:
    - Dokumentieren Sie zu jedem eine Entscheidung.
common-findings:
  questions:
    - Was sind die häufigsten Nichtkonformitäten bei ISO 27001?
    - häufigste 27001 Auditfeststellungen
    - Wobei werden Firmen vom Auditor meistens erwischt?
  answer: Häufige Feststellungen bei ISO 27001 sind unvollständige interne Audits, Managementbewertungen ohne alle geforderten Eingaben, veraltete Risikobeurteilungen, eine Erklärung zur Anwendbarkeit, die nicht der Realität entspricht, nicht gemessene Ziele, aktive Konten Ausgeschiedener und nicht überprüfte Lieferanten.
  steps:
    - Prüfen Sie jeden dieser Punkte einen Monat vor dem Audit.
who-interviewed:
  questions:
    - Wer wird in einem Audit nach ISO 27001 befragt?
    - wer muss am 27001 Audit teilnehmen
    - Bei wem muss ich für den Besuch des Auditors Termine blocken?
  answer: ISO 27001-Auditoren befragen meist die oberste Leitung, den ISMS-Verantwortlichen und die Zuständigen für IT, Entwicklung, Personal, Gebäude und Lieferanten. Sie können auch beliebige Beschäftigte auswählen, um das Sicherheitsbewusstsein zu prüfen.
  steps:
    - Besorgen Sie den Auditplan früh und benennen Sie für jeden Termin eine Vertretung.
staff-questions:
  questions:
    - Welche Fragen stellen ISO 27001-Auditoren den Beschäftigten?
    - "27001 Audit Fragen an Mitarbeiter"
    - Ich bin nicht in der IT und werde vielleicht für ein Gespräch mit dem Auditor ausgewählt. Was wird man mich fragen?
  answer: ISO 27001-Auditoren fragen Beschäftigte meist, wo die Sicherheitspolitik zu finden ist, was sie für ihre Arbeit bedeutet, wie sie mit sensiblen Informationen umgehen und wie sie einen Vorfall melden würden. Niemand muss die Politik aufsagen.
  steps:
    - Antworten Sie danach, was Sie wirklich tun, und sagen Sie es, wenn Sie etwas nicht wissen.
sampling:
  questions:
    - Wie ziehen ISO 27001-Auditoren Stichproben von Nachweisen?
    - "27001 Audit Stichprobengröße"
    - Geht der Auditor jeden Neuzugang und jede Änderung durch oder nur einige?
  answer: ISO 27001-Auditoren wählen eine Stichprobe, oft eine Handvoll Eintritte, Austritte, Änderungen oder Lieferanten aus einer vollständigen Liste, und erweitern sie, wenn sie Probleme finden. Die Norm legt keine Stichprobengröße fest.
  steps:
    - Bereiten Sie vollständige Listen vor, aus denen der Auditor wählen kann.
certificate-arrival:
  questions:
    - Wie schnell nach Stufe 2 wird das Zertifikat nach ISO 27001 ausgestellt?
    - Wartezeit Zertifikat nach Audit
    - Das Audit ist gut gelaufen. Wann bekommen wir die eigentliche Urkunde?
  answer: Ein Zertifikat nach ISO 27001 kommt meist zwei bis acht Wochen nach Stufe 2. Die Zertifizierungsstelle muss zuerst Ihre Antwort auf etwaige Feststellungen akzeptieren und jemanden außerhalb des Auditteams entscheiden lassen.
  steps:
    - Reichen Sie Korrekturmaßnahmenpläne zügig ein.
audit-before-cert:
  questions:
    - Brauchen wir vor der Zertifizierung nach ISO 27001 ein internes Audit und eine Managementbewertung?
    - internes Audit vor Stufe 2 Pflicht?
    - Müssen wir uns vor dem externen Hauptaudit wirklich selbst prüfen und eine Bewertung durch die Leitung abhalten?
  answer: Zertifizierungsstellen erwarten ein abgeschlossenes internes Audit und eine abgeschlossene Managementbewertung, bevor sie nach ISO 27001 zertifizieren. Fehlt eines davon, ist das in der Regel eine Hauptabweichung, und viele Stellen wollen beides schon bis Stufe 1.
  steps:
    - Auditieren Sie zuerst, damit die Bewertung die Ergebnisse berücksichtigen kann.
audit-day-tips:
  questions:
    - Wie sollten wir uns in einem Audit nach ISO 27001 verhalten?
    - "27001 Tipps Audittag"
    - Morgen ist mein erstes Audit und ich bin nervös. Haben Sie Tipps für den Tag?
  answer: Beantworten Sie in einem Audit nach ISO 27001 die gestellte Frage, sagen Sie die Wahrheit und zeigen Sie die Aufzeichnung. Wissen Sie etwas nicht, sagen Sie es und holen Sie die Person, die es weiß, und führen Sie eine Liste der Anfragen und sich abzeichnenden Feststellungen.
  steps:
    - Testen Sie vorab Ihre Zugänge und die Bildschirmfreigabe.
audit-types:
  questions:
    - Was ist der Unterschied zwischen internen und externen Audits nach ISO 27001?
    - First- Second- Third-Party-Audit
    - Warum müssen wir uns selbst auditieren, wenn wir dafür auch eine externe Firma bezahlen?
  answer: Ein internes Audit nach ISO 27001 ist Ihre eigene Prüfung, durchgeführt von Beschäftigten oder einem beauftragten Auditor, und die Norm verlangt es. Ein externes Audit führt eine Zertifizierungsstelle oder ein Kunde durch, und es ersetzt das interne nicht.
  steps:
    - Planen Sie das interne Audit deutlich vor dem externen.
own-policy-finding:
  questions:
    - Kann ein ISO 27001-Auditor eine Nichtkonformität gegenüber unserer eigenen Richtlinie feststellen?
    - Abweichung wegen Verstoß gegen eigene Regel, die strenger ist als Norm?
    - Wir haben monatliche Prüfungen festgeschrieben, aber nur quartalsweise geprüft. Kann das beanstandet werden, obwohl die Norm keine Zahl nennt?
  answer: Ein Audit nach ISO 27001 misst Sie sowohl an der Norm als auch an Ihren eigenen ISMS-Regeln. Eine selbst festgelegte Häufigkeit oder einen selbst festgelegten Schritt zu verfehlen, ist eine Nichtkonformität, auch wenn die Norm weniger verlangt.
  steps:
    - Überarbeiten Sie förmlich jede Regel, die Sie nicht einhalten können.
validity:
  questions:
    - Wie lange ist ein Zertifikat nach ISO 27001 gültig?
    - "27001 Zertifikat Gültigkeitsdauer"
    - Wenn wir bestanden haben, wie viele Jahre hält das?
  answer: Ein Zertifikat nach ISO 27001 ist drei Jahre gültig, sofern Sie in den Jahren dazwischen die Überwachungsaudits bestehen. Ein Rezertifizierungsaudit vor Ablauf startet den nächsten Zyklus.
  steps:
    - Tragen Sie Ablaufdatum und Überwachungstermine in Ihren Kalender ein.
surveillance:
  questions:
    - Was ist ein Überwachungsaudit nach ISO 27001?
    - Überwachungsaudit was wird geprüft
    - Wir haben letztes Jahr bestanden und der Auditor kommt wieder. Worum geht es bei diesem Besuch?
  answer: Ein Überwachungsaudit nach ISO 27001 ist eine kürzere Prüfung, ob das ISMS weiterhin funktioniert. Es umfasst internes Audit, Managementbewertung, frühere Feststellungen, Änderungen, Fortschritte bei den Zielen und die Nutzung des Zertifizierungszeichens sowie eine Stichprobe von Maßnahmen.
  steps:
    - Beginnen Sie mit Nachweisen, dass die Feststellungen des Vorjahres geschlossen sind.
audit-frequency:
  questions:
    - Wie oft finden externe Audits nach ISO 27001 statt?
    - "27001 Überwachungsaudit Häufigkeit"
    - Wie oft kommt der externe Auditor nach der Zertifizierung wieder?
  answer: "Externe Audits nach ISO 27001 finden mindestens einmal je Kalenderjahr statt: Überwachung in den zwei Jahren nach der Zertifizierung, dann Rezertifizierung im dritten. Das erste Überwachungsaudit muss binnen 12 Monaten nach der Zertifizierungsentscheidung stattfinden."
  steps:
    - Buchen Sie am Ende jedes Audits das nächste.
recertification:
  questions:
    - Wie läuft die Rezertifizierung nach ISO 27001 ab?
    - "27001 Zertifikat verlängern"
    - Unsere drei Jahre sind fast um. Was müssen wir für die Verlängerung tun?
  answer: Die Rezertifizierung nach ISO 27001 ist ein Audit des gesamten ISMS und seiner Leistung über den Zyklus, meist ohne neue Stufe 1. Das Audit und die Behebung etwaiger Hauptabweichungen sollten vor Ablauf des Zertifikats abgeschlossen sein.
  steps:
    - Buchen Sie es auf etwa drei Monate vor Ablauf.
expired:
  questions:
    - Was passiert, wenn unser Zertifikat nach ISO 27001 abläuft?
    - abgelaufenes 27001 Zertifikat wiederherstellen
    - Wir haben den Verlängerungstermin verpasst. Lässt sich das noch retten, und wie?
  answer: Ist ein Zertifikat nach ISO 27001 abgelaufen, sind Sie nicht zertifiziert. Die Zertifizierungsstelle kann es binnen sechs Monaten wiederherstellen, wenn die ausstehenden Rezertifizierungsarbeiten abgeschlossen werden; danach ist mindestens ein Audit der Stufe 2 nötig.
  steps:
    - Rufen Sie die Zertifizierungsstelle an und setzen Sie alle Hinweise auf die Zertifizierung aus.
lose-certificate:
  questions:
    - Können wir unsere Zertifizierung nach ISO 27001 verlieren?
    - kann 27001 Zertifikat entzogen werden?
    - Wenn wir das Zertifikat haben, kann man es uns vor Ablauf wieder wegnehmen?
  answer: Eine Zertifizierungsstelle kann ein Zertifikat nach ISO 27001 wegen nicht behobener Hauptabweichungen, versäumter Überwachungsaudits, Missbrauchs des Zeichens oder unbezahlter Gebühren aussetzen oder zurückziehen. In der Regel kommt zuerst die Aussetzung, mit Zeit zur Nachbesserung.
  steps:
    - Lesen Sie die Regelungen zur Aussetzung in Ihrem Zertifizierungsvertrag.
major-at-surveillance:
  questions:
    - Was passiert nach einer Hauptabweichung in einem Überwachungsaudit nach ISO 27001?
    - Hauptabweichung im Überwachungsaudit
    - Wir sind schon zertifiziert und die diesjährige Prüfung hat etwas Ernstes ergeben. Was nun?
  answer: Nach einer Hauptabweichung in der Überwachung bleibt ein Zertifikat nach ISO 27001 in der Regel gültig, während Sie das Problem innerhalb der Frist der Zertifizierungsstelle beheben. Eine Nachprüfung verifiziert die Behebung, und eine versäumte Frist führt zur Aussetzung.
  steps:
    - Eskalieren Sie an die oberste Leitung und reichen Sie einen Plan ein.
breach-loses-cert:
  questions:
    - Erlischt die Zertifizierung nach ISO 27001 bei einer Datenpanne automatisch?
    - gehackt heißt 27001 Zertifikat weg?
    - Wir hatten gerade einen Ransomware-Angriff. Ist unser Zertifikat allein deshalb weg?
  answer: Ein Sicherheitsvorfall ist für sich keine Nichtkonformität nach ISO 27001; Ihre Verfahren nicht zu befolgen, ist dagegen eine. Zertifizierungsstellen sehen sich an, wie Sie reagiert und was Sie gelernt haben, und können nach einem schweren Vorfall ein Sonderaudit ansetzen.
  steps:
    - Dokumentieren Sie Reaktion und Erkenntnisse vollständig.
transfer:
  questions:
    - Können wir die Zertifizierungsstelle für ISO 27001 mitten im Zyklus wechseln?
    - "27001 Zertifikat auf anderen Zertifizierer übertragen?"
    - Wir sind mit unserer Prüfgesellschaft unzufrieden. Können wir wechseln, ohne von vorn anzufangen?
  answer: Ein gültiges akkreditiertes Zertifikat nach ISO 27001 kann auf eine andere akkreditierte Stelle übertragen werden, nachdem diese Ihre Auditberichte und offenen Feststellungen geprüft hat. Der bestehende Zyklus läuft in der Regel weiter, ein ausgesetztes Zertifikat lässt sich aber nicht übertragen.
  steps:
    - Behalten Sie den alten Vertrag, bis das neue Zertifikat ausgestellt ist.
parent-covers:
  questions:
    - Deckt das ISO 27001-Zertifikat einer Muttergesellschaft automatisch die Tochtergesellschaften ab?
    - gilt Konzernzertifikat automatisch für alle Gesellschaften?
    - Unsere Zentrale ist zertifiziert. Ist unsere Schwesterfirma es allein dadurch auch?
  answer: Ein Zertifikat nach ISO 27001 deckt nur die Gesellschaften, Standorte und Tätigkeiten in seinem genannten Anwendungsbereich ab. Eine Tochtergesellschaft ist nur erfasst, wenn sie Teil dieses ISMS und in die Zertifizierung einbezogen ist.
  steps:
    - Lesen Sie das Zertifikat und seine Standortliste.
verify-certificate:
  questions:
    - Wie prüfe ich, ob ein Zertifikat nach ISO 27001 echt ist?
    - prüfen ob Firma 27001 zertifiziert ist
    - Ein Lieferant hat uns sein Zertifikat als PDF gemailt. Woher weiß ich, dass es echt ist?
  answer: Überprüfen Sie ein Zertifikat nach ISO 27001 im Register der ausstellenden Stelle, in einer Datenbank wie IAF CertSearch oder durch Nachfrage beim Aussteller. Vergewissern Sie sich dann bei der Akkreditierungsstelle, dass der Aussteller für ISO 27001 akkreditiert ist. Die ISO führt kein Register.
  steps:
    - Speichern Sie eine datierte Kopie des Ergebnisses.
read-certificate:
  questions:
    - Was sollte ich auf dem ISO 27001-Zertifikat eines Lieferanten prüfen?
    - was steht auf 27001 Zertifikat
    - Das Zertifikat des Anbieters ist echt, aber woran erkenne ich, ob es abdeckt, was wir kaufen?
  answer: Prüfen Sie auf einem Zertifikat nach ISO 27001 die juristische Person, den Wortlaut des Anwendungsbereichs, Standorte, Ausgabe, Ablaufdatum, Akkreditierungszeichen und die Version der Erklärung zur Anwendbarkeit. Der Anwendungsbereich muss die Leistung umfassen, die Sie kaufen.
  steps:
    - Fordern Sie die Erklärung zur Anwendbarkeit an, um Ausschlüsse zu sehen.
advertise:
  questions:
    - Wie dürfen wir mit unserer Zertifizierung nach ISO 27001 werben?
    - "27001 Siegel Nutzungsregeln"
    - Das Marketing will das Zertifikat groß herausstellen. Was darf es sagen, und wo?
  answer: Sie dürfen das Zeichen Ihrer Zertifizierungsstelle auf Websites und in Vertriebsunterlagen zeigen und „zertifiziert nach ISO/IEC 27001:2022“ sagen. Erwecken Sie nicht den Eindruck, die ISO habe Sie zertifiziert, ein Produkt sei zertifiziert oder Tätigkeiten außerhalb des Anwendungsbereichs seien erfasst.
  steps:
    - Geben Sie dem Marketing einen freigegebenen Satz, der den Anwendungsbereich nennt.
share-report:
  questions:
    - Verlangt ISO 27001, dass wir unseren Auditbericht an Kunden weitergeben?
    - muss 27001 Auditbericht öffentlich sein?
    - Ein Kunde will den vollständigen Bericht des Auditors. Verpflichtet uns die Norm, ihn herauszugeben?
  answer: ISO 27001 verlangt nicht, Auditberichte weiterzugeben; der öffentliche Nachweis ist das Zertifikat. Ein Vertrag kann mehr verlangen, und manche Organisationen bieten unter einer Vertraulichkeitsvereinbarung eine Zusammenfassung an.
  steps:
    - Prüfen Sie vor der Weitergabe den Vertrag und die Bedingungen der Zertifizierungsstelle.
questionnaires:
  questions:
    - Macht eine Zertifizierung nach ISO 27001 Schluss mit allen Sicherheitsfragebögen?
    - ersetzt 27001 jeden Lieferantenfragebogen?
    - Können wir uns nach der Zertifizierung darauf verlassen, nie wieder diese langen Kundenformulare auszufüllen?
  answer: Eine Zertifizierung nach ISO 27001 verkürzt Sicherheitsprüfungen durch Kunden meist, beendet sie aber nicht. Große und regulierte Käufer fragen weiterhin nach ihren eigenen Daten und Ihren konkreten Maßnahmen.
  steps:
    - Halten Sie ein Standardpaket mit Zertifikat und Musterantworten bereit.
maintain:
  questions:
    - Was müssen wir jedes Jahr tun, um ISO 27001 aufrechtzuerhalten?
    - "27001 jährliche Aufgaben Kalender"
    - Wir haben das Zertifikat. Wie halten wir es ab jetzt am Leben?
  answer: Ein typisches Jahr mit ISO 27001 umfasst Risikoüberprüfung, internes Audit, Managementbewertung, Richtlinienüberprüfung, Mitarbeiterschulung, Berechtigungs- und Lieferantenprüfungen, Wiederherstellungstests und das externe Audit. Die Norm überlässt Ihnen die meisten Intervalle, und Auditoren erwarten durchgehend Aufzeichnungen.
  steps:
    - Verteilen Sie die Aufgaben mit Zuständigen über den Kalender.
scope-statement:
  questions:
    - Wie sollte der Geltungsbereich auf einem Zertifikat nach ISO 27001 formuliert sein?
    - "27001 Geltungsbereich Formulierung Beispiel"
    - Wir brauchen für das Zertifikat einen Satz dazu, was es abdeckt. Wie sollte der aussehen?
  answer: Die Angabe des Anwendungsbereichs nach ISO 27001 sollte die erfassten Tätigkeiten und Leistungen in schlichten, nicht werblichen Worten nennen. Ein Beispiel ist „Entwicklung, Betrieb und Support des Acme-Lohnabrechnungsdienstes gemäß Erklärung zur Anwendbarkeit, Version 2“.
  steps:
    - Prüfen Sie, ob ein Kunde die von ihm gekaufte Leistung wiedererkennen würde.
soc2-to-iso:
  questions:
    - Welchen Zusatzaufwand erfordert ISO 27001, wenn wir schon SOC 2 haben?
    - von soc 2 zu 27001 Lücken
    - Wir bekommen schon jährlich einen SOC-Bericht. Wie viel mehr ist für das ISO-Zertifikat zu tun?
  answer: "Die meisten SOC 2-Kontrollen lassen sich für ISO 27001 übernehmen. Hinzu kommt meist das Managementsystem: Kontext und Anwendungsbereich, eine festgelegte Risikomethode, die Erklärung zur Anwendbarkeit, Ziele, internes Audit, Managementbewertung und Korrekturmaßnahmen."
  steps:
    - Ordnen Sie Ihre Kontrollen Anhang A zu und arbeiten Sie dann die Abschnitte 4 bis 10 durch.
vs-27002:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und ISO 27002?
    - "27001 vs. 27002"
    - Es gibt zwei Normen mit fast derselben Nummer. Nach welcher werden wir auditiert?
  answer: ISO 27001 enthält die Anforderungen und ist die Norm, nach der Sie zertifiziert werden. ISO 27002 gibt Anleitung zur Umsetzung derselben Maßnahmen aus Anhang A und ist nicht zertifizierbar.
  steps:
    - Nutzen Sie 27001 als Prüfmaßstab und 27002 als Handbuch.
gdpr-compliant:
  questions:
    - Sind wir mit ISO 27001 DSGVO-konform?
    - deckt 27001 die ganze DSGVO ab?
    - Wenn wir das Sicherheitszertifikat haben, ist dann das europäische Datenschutzrecht erledigt?
  answer: ISO 27001 unterstützt die Sicherheitspflichten der DSGVO, deckt aber weder Rechtsgrundlage noch Datenschutzhinweise oder Betroffenenrechte ab. Die Zertifizierung ist kein Beweis für die Einhaltung der DSGVO.
  steps:
    - Führen Sie eine gesonderte Gap-Analyse zum Datenschutz durch.
nis2-compliant:
  questions:
    - Reicht ISO 27001 allein für NIS2?
    - erfüllt 27001 automatisch ganz nis2?
    - Wir sind zertifiziert. Können wir davon ausgehen, dass die EU-Cybersicherheitsrichtlinie nichts weiter von uns verlangt?
  answer: NIS2 bringt Pflichten, die ISO 27001 fehlen, darunter eine Frühwarnung bei erheblichen Vorfällen binnen 24 Stunden und eine Meldung binnen 72. Die Norm deckt einen großen Teil des geforderten Risikomanagements ab, doch welches Gewicht ein Zertifikat hat, bestimmt das nationale Recht.
  steps:
    - Vergleichen Sie Anwendungsbereich und Maßnahmen mit Ihrem nationalen NIS2-Gesetz.
nis2-requires:
  questions:
    - Verlangt die NIS2-Richtlinie selbst eine Zertifizierung nach ISO 27001?
    - "27001 Zertifikat laut nis2-Richtlinie Pflicht?"
    - Steht im Text der EU-Cybersicherheitsrichtlinie, dass wir das ISO-Zertifikat haben müssen?
  answer: Die NIS2-Richtlinie verlangt Risikomanagementmaßnahmen, aber keine Zertifizierung nach ISO 27001. Nationale Gesetze können weiter gehen oder die Zertifizierung als Konformitätsnachweis anerkennen.
  steps:
    - Prüfen Sie die Regeln jedes Landes, das Sie beaufsichtigt.
dora:
  questions:
    - Sind wir mit ISO 27001 DORA-konform?
    - reicht 27001 für dora?
    - Wir sind ein zertifizierter Zahlungsdienstleister. Sind damit die EU-Regeln zur Resilienz im Finanzsektor erledigt?
  answer: ISO 27001 ist eine nützliche Basis für DORA, erfüllt sie aber nicht. DORA verlangt zusätzlich eine vorgegebene Klassifizierung und Meldung von Vorfällen, Resilienztests, ein Register der IKT-Verträge, verpflichtende Vertragsklauseln und besondere Pflichten des Leitungsorgans.
  steps:
    - Gleichen Sie Ihr ISMS mit DORA und den zugehörigen technischen Standards ab.
pci:
  questions:
    - Ersetzt ISO 27001 den PCI DSS?
    - "27001 statt pci?"
    - Wir nehmen Kartenzahlungen an. Kann unser ISO-Zertifikat die Prüfungen der Kartenbranche ersetzen?
  answer: PCI DSS legt konkrete Maßnahmen für Zahlungskartendaten fest und hat eine eigene Validierung, die ein Zertifikat nach ISO 27001 nicht ersetzt. Viele Richtlinien und Aufzeichnungen können beiden dienen.
  steps:
    - Fragen Sie Ihren Acquirer, welche PCI DSS-Validierung er braucht.
vs-nist-csf:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und dem NIST Cybersecurity Framework?
    - "27001 vs. nist csf"
    - Unser Vorstand schwankt zwischen der ISO-Norm und dem kostenlosen amerikanischen Rahmenwerk. Wie schneiden sie im Vergleich ab?
  answer: ISO 27001 stellt auditierbare Anforderungen und führt zu einem Zertifikat. Das NIST Cybersecurity Framework ist eine kostenlose Sammlung von Zielergebnissen, mit denen Sie Ihre Sicherheit beurteilen und beschreiben, ohne offizielle Zertifizierung; viele Organisationen nutzen beides.
  steps:
    - Wählen Sie ISO 27001, wenn Kunden einen unabhängigen Nachweis wollen.
vs-cyber-essentials:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und Cyber Essentials?
    - "27001 vs. cyber essentials plus"
    - Wir sind eine britische Firma und wählen zwischen dem staatlichen Basis-Sicherheitssiegel und dem der ISO. Wie unterscheiden sie sich?
  answer: Cyber Essentials ist ein britisches Programm, das fünf feste technische Maßnahmen prüft und jährlich erneuert wird. ISO 27001 ist eine internationale, risikobasierte Norm, die auch Management, Menschen, Räumlichkeiten und Lieferanten abdeckt. Wer das eine hat, hat damit nicht das andere.
  steps:
    - Prüfen Sie, welches Ihre Verträge nennen; manche verlangen beide.
vs-9001:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und ISO 9001?
    - "27001 vs. 9001"
    - Das Qualitätszertifikat haben wir schon. Was ist beim Sicherheitszertifikat anders?
  answer: ISO 9001 steuert die Qualität von Produkten und Dienstleistungen, ISO 27001 die Informationssicherheit. Beide haben dieselbe Gliederung, doch ISO 27001 ergänzt Beurteilung und Behandlung von Sicherheitsrisiken, Anhang A und die Erklärung zur Anwendbarkeit.
  steps:
    - Nutzen Sie Ihre Prozesse für Audits, Bewertungen und Dokumente weiter.
vs-27701:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und ISO 27701?
    - "27001 vs. 27701"
    - Ein Kunde hat eine Datenschutzversion der Sicherheitsnorm erwähnt. Wie hängt die mit unserer zusammen?
  answer: ISO 27001 steuert die Informationssicherheit, ISO 27701 den Datenschutz bei Verantwortlichen und Auftragsverarbeitern personenbezogener Daten. Die Ausgabe 2019 von ISO 27701 war eine Erweiterung von ISO 27001; die Ausgabe 2025 kann für sich allein stehen.
  steps:
    - Fragen Sie, ob Kunden auch eine Datenschutzzertifizierung wünschen.
vs-27017-27018:
  questions:
    - Wie hängen ISO 27017 und ISO 27018 mit ISO 27001 zusammen?
    - "27017 27018 vs. 27001"
    - Große Cloud-Firmen nennen neben dem Hauptzertifikat zwei weitere Nummern. Was ist das?
  answer: ISO 27017 ergänzt Anleitung zur Cloud-Sicherheit, ISO 27018 zum Schutz personenbezogener Daten als Auftragsverarbeiter in der Public Cloud. Beide sind freiwillig und werden meist als Zusatz zu einem Audit nach ISO 27001 bewertet.
  steps:
    - Nehmen Sie sie nur hinzu, wenn Sie Cloud-Dienste anbieten und Käufer danach fragen.
vs-42001:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und ISO 42001?
    - "27001 vs. 42001"
    - Wir entwickeln KI-Produkte und haben das Sicherheitszertifikat. Was brächte das KI-Zertifikat zusätzlich?
  answer: ISO 27001 steuert die Informationssicherheit, auch die von KI-Systemen im Anwendungsbereich. ISO 42001 steuert KI umfassender, einschließlich Auswirkungen auf Menschen und Gesellschaft, Transparenz und Datenqualität. Beide haben denselben Aufbau, werden aber getrennt zertifiziert.
  steps:
    - Erweitern Sie Ihre bestehenden Risiko- und Auditprozesse, wenn Sie ISO 42001 hinzunehmen.
define-scope:
  questions:
    - Wie legen wir den Anwendungsbereich für ISO 27001 fest?
    - ISMS Geltungsbereich bestimmen
    - Wie entscheide ich, welche Teile des Unternehmens das abdecken soll?
  answer: Leiten Sie den Anwendungsbereich nach ISO 27001 aus Ihrem Kontext, den Anforderungen interessierter Parteien und Ihren Schnittstellen zu anderen Organisationen ab und halten Sie ihn schriftlich fest. Gehen Sie in der Praxis von den Leistungen aus, die Kunden wichtig sind, und beziehen Sie die Menschen, Systeme und Standorte dahinter ein.
  steps:
    - Zeichnen Sie die Grenze und markieren Sie, was sie überquert.
partial-scope:
  questions:
    - Kann ISO 27001 nur einen Teil eines Unternehmens abdecken?
    - "27001 Geltungsbereich nur ein Produkt oder eine Abteilung erlaubt?"
    - Könnten wir nur unseren Cloud-Dienst zertifizieren lassen und den Rest der Firma außen vor lassen?
  answer: Der Anwendungsbereich nach ISO 27001 darf ein einzelnes Produkt, ein Standort oder eine Abteilung sein, doch das Zertifikat deckt dann nur diesen Teil ab. Seine Abhängigkeiten vom übrigen Unternehmen müssen Sie dennoch berücksichtigen.
  steps:
    - Prüfen Sie, ob der engere Anwendungsbereich Ihren Kunden genügt.
exclude-clauses:
  questions:
    - Dürfen wir einen der Abschnitte 4 bis 10 von ISO 27001 ausschließen?
    - Hauptkapitel als nicht anwendbar auslassen?
    - Wir sind winzig. Können wir die Teile über Selbstaudits und Bewertungen durch die Leitung weglassen?
  answer: Abschnitt 1 von ISO 27001 untersagt jedem, der Konformität beansprucht, einen der Abschnitte 4 bis 10 auszuschließen, unabhängig von der Größe. Nur Maßnahmen aus Anhang A lassen sich mit Begründung ausschließen.
  steps:
    - Erfüllen Sie jeden Abschnitt auf die einfachste Weise, die funktioniert.
cloud-in-scope:
  questions:
    - Wie passt Cloud-Hosting in den Anwendungsbereich nach ISO 27001?
    - gehört AWS in ISMS-Geltungsbereich
    - Alles, was wir betreiben, läuft auf fremden Servern. Wo endet unsere Verantwortung?
  answer: Ihre Cloud-Konten, Konfiguration und Daten gehören in Ihren Anwendungsbereich nach ISO 27001. Die eigenen Einrichtungen des Anbieters bleiben außerhalb, als Abhängigkeit, die Sie über Lieferanten- und Cloud-Maßnahmen steuern.
  steps:
    - Stellen Sie den Anbieter und die Aufgabenteilung im Dokument zum Anwendungsbereich dar.
context:
  questions:
    - Was bedeutet „Kontext der Organisation“ in ISO 27001?
    - Abschnitt 4.1 interne und externe Themen Beispiele
    - Ich soll auflisten, was innerhalb und außerhalb der Firma die Sicherheit beeinflusst. Was gehört auf diese Liste?
  answer: Kontext meint in ISO 27001 die internen und externen Themen, die beeinflussen, was Ihr ISMS erreichen kann. Typisch sind Regulierung, Bedrohungen, Kundenmärkte, Technik, Kultur und Personal.
  steps:
    - Listen Sie die wichtigsten Themen auf und verknüpfen Sie sie mit Ihren Risiken.
interested-parties:
  questions:
    - Wer sind interessierte Parteien in ISO 27001?
    - Abschnitt 4.2 interessierte Parteien Beispiele
    - Ich muss auflisten, wem unsere Sicherheit wichtig ist und was sie wollen. Wer gehört darauf?
  answer: Interessierte Parteien sind in ISO 27001 alle, die ein Interesse an Ihrer Informationssicherheit haben, meist Kunden, Behörden, Beschäftigte, Eigentümer und Lieferanten. Sie müssen diese bestimmen, ebenso ihre relevanten Anforderungen und welche davon das ISMS aufgreift.
  steps:
    - Erstellen Sie eine Tabelle mit jeder Partei, ihren Anforderungen und wie Sie sie erfüllen.
top-management-duties:
  questions:
    - Was verlangt ISO 27001 von der obersten Leitung?
    - Abschnitt 5.1 Anforderungen Führung
    - Ich bin der Geschäftsführer. Was muss ich dafür persönlich tun?
  answer: ISO 27001 verlangt, dass die oberste Leitung Politik und Ziele festlegt, Ressourcen bereitstellt, Verantwortlichkeiten zuweist, Sicherheit in Geschäftsprozesse einbaut und das ISMS bewertet. Sie kann Aufgaben delegieren, muss das Engagement aber selbst zeigen.
  steps:
    - Tragen Sie die Managementbewertung in den Kalender der Leitung ein.
ciso-required:
  questions:
    - Verlangt ISO 27001 einen CISO?
    - hauptamtlicher Informationssicherheitsbeauftragter Pflicht 27001?
    - Müssen wir für die Zertifizierung einen Sicherheitschef in Vollzeit einstellen?
  answer: ISO 27001 verlangt weder einen CISO noch eine Vollzeitstelle. Die oberste Leitung muss jemanden beauftragen, die Konformität des ISMS zu wahren und über seine Leistung zu berichten, und beides kann ein vorhandener Mitarbeiter übernehmen.
  steps:
    - Dokumentieren Sie, wer die beiden Aufgaben hat.
roles:
  questions:
    - Welche Rollen und Verantwortlichkeiten verlangt ISO 27001?
    - ISMS Rollen Liste
    - Für welche Sicherheitsaufgaben müssen wir Namen eintragen?
  answer: ISO 27001 braucht die oberste Leitung, eine für Konformität des ISMS und Berichterstattung zuständige Person, Risikoeigentümer und unparteiische interne Auditoren, dazu Zuständige für Werte und Sicherheitsaufgaben. Eine Person darf mehrere Rollen haben, wenn diese nicht in Konflikt stehen.
  steps:
    - Veröffentlichen Sie eine kurze Tabelle mit Rollen und Namen.
policy-content:
  questions:
    - Was muss die Informationssicherheitspolitik nach ISO 27001 enthalten?
    - Abschnitt 5.2 Sicherheitsleitlinie Inhalt
    - Ich schreibe unsere zentrale Erklärung zur Sicherheit. Was muss drinstehen?
  answer: Die Informationssicherheitspolitik nach ISO 27001 muss zu Ihrer Organisation passen, Sicherheitsziele oder deren Herleitung nennen und zur Erfüllung geltender Anforderungen und zur fortlaufenden Verbesserung verpflichten. Sie muss schriftlich vorliegen und bekannt gemacht werden; eine Länge ist nicht vorgegeben.
  steps:
    - Entwerfen Sie ein bis zwei Seiten zur Genehmigung durch die oberste Leitung.
objectives:
  questions:
    - Was verlangt ISO 27001 für Informationssicherheitsziele?
    - Abschnitt 6.2 Anforderungen
    - Wir sollen uns Sicherheitsziele setzen. Welche Regeln müssen die erfüllen?
  answer: Ziele nach ISO 27001 müssen schriftlich vorliegen, zur Politik passen, Ihre Pflichten und Risiken berücksichtigen, soweit machbar messbar sein und überwacht, vermittelt und aktualisiert werden. Jedes braucht einen Plan mit Maßnahmen, Ressourcen, zuständiger Person, Termin und der Art, wie das Ergebnis bewertet wird.
  steps:
    - Fassen Sie die Ziele und ihre Pläne in einer Tabelle zusammen.
objective-examples:
  questions:
    - Was sind gute Beispiele für Sicherheitsziele nach ISO 27001?
    - ISMS Ziele Beispiele
    - Mir fällt nicht ein, was unsere Sicherheitsziele für das Jahr sein sollen. Haben Sie Ideen?
  answer: Typische Ziele nach ISO 27001 sind 99,9 % Dienstverfügbarkeit, die Behebung kritischer Schwachstellen binnen 14 Tagen, der Entzug der Zugänge Ausgeschiedener binnen eines Arbeitstags und die Schulung aller Neuen im ersten Monat. Wählen Sie solche, die Ihre eigenen Hauptrisiken angehen.
  steps:
    - Wählen Sie Zielwerte, für die Sie schon Daten haben.
planning-changes:
  questions:
    - Was verlangt Abschnitt 6.3 von ISO 27001?
    - Planung von Änderungen ISMS
    - Wir verteilen die Zuständigkeit für Sicherheit neu und weiten den abgedeckten Bereich aus. Wie sollten wir das angehen?
  answer: Abschnitt 6.3 von ISO 27001 verlangt, dass Änderungen am ISMS selbst, etwa ein weiterer Anwendungsbereich, eine neue Risikomethode oder neu verteilte Rollen, geplant erfolgen. Ein bestimmtes Dokument fordert er nicht.
  steps:
    - Notieren Sie Zweck, Auswirkungen, zuständige Person und Datum jeder Änderung.
competence-evidence:
  questions:
    - Wie weisen wir Kompetenz für ISO 27001 nach?
    - Abschnitt 7.2 Nachweis Kompetenzmatrix
    - Der Auditor will einen Beleg, dass unsere Leute ihre Sicherheitsaufgaben beherrschen. Was gebe ich ihm?
  answer: ISO 27001 verlangt, dass Sie die für sicherheitsrelevante Rollen nötige Kompetenz festlegen und Nachweise über Ausbildung, Schulung oder Erfahrung aufbewahren. Üblicher Nachweis ist eine Kompetenztabelle, gestützt auf Lebensläufe und Schulungsnachweise, mit Maßnahmen für etwaige Lücken.
  steps:
    - Beginnen Sie mit dem ISMS-Verantwortlichen, den Administratoren und dem internen Auditor.
communication-plan:
  questions:
    - Verlangt ISO 27001 einen schriftlichen Kommunikationsplan?
    - Abschnitt 7.4 Dokument Pflicht?
    - Brauchen wir ein förmliches Dokument dazu, wer wem was zur Sicherheit mitteilt?
  answer: ISO 27001 verlangt, dass Sie entscheiden, was Sie zum ISMS wann, an wen und wie kommunizieren. Ein schriftlicher Plan ist nicht Pflicht, doch eine einfache Tabelle ist der übliche Nachweis.
  steps:
    - Listen Sie Ihre regelmäßigen internen und externen Sicherheitsmitteilungen auf.
segregation:
  questions:
    - Was bedeutet Aufgabentrennung in ISO 27001?
    - A.5.3 unvereinbare Aufgaben Beispiele
    - Welche Aufgaben sollte nicht dieselbe Person erledigen?
  answer: Aufgabentrennung heißt in ISO 27001, unvereinbare Aufgaben so aufzuteilen, dass niemand allein Betrug oder Fehler begehen und verbergen kann. Typische Konflikte sind das Beantragen und Genehmigen von Zugriffen oder das Schreiben und Freigeben einer Änderung.
  steps:
    - Listen Sie Ihre unvereinbaren Aufgabenpaare auf und wer jeweils welche Seite innehat.
risk-how:
  questions:
    - Wie führen wir eine Risikobeurteilung nach ISO 27001 durch?
    - "27001 Risikoanalyse Schritte"
    - Ich soll herausfinden, was mit unseren Informationen schiefgehen könnte. Wie gehe ich vor?
  answer: Für eine Risikobeurteilung nach ISO 27001 legen Sie Ihre Kriterien fest, ermitteln Risiken für Vertraulichkeit, Integrität und Verfügbarkeit und benennen für jedes einen Eigentümer. Bewerten Sie Folgen und Wahrscheinlichkeit und vergleichen Sie das Ergebnis dann mit Ihren Kriterien, um die Risiken für die Behandlung zu priorisieren.
  steps:
    - Schreiben Sie die Methode auf und halten Sie dann einen Workshop mit den Teamleitungen ab.
risk-required:
  questions:
    - Ist eine Risikobeurteilung für ISO 27001 Pflicht?
    - Risikoanalyse nötig, auch wenn alle Controls umgesetzt?
    - Wir wollen jede Maßnahme auf der Liste übernehmen. Müssen wir unsere Risiken trotzdem analysieren?
  answer: ISO 27001 verlangt immer eine Risikobeurteilung mit dokumentierten Ergebnissen. Maßnahmen werden aus der Risikobehandlung abgeleitet; den ganzen Anhang A zu übernehmen, ist daher kein Ersatz.
  steps:
    - Verknüpfen Sie jede gewählte Maßnahme mit einem Risiko oder einer Pflicht.
risk-method:
  questions:
    - Schreibt ISO 27001 eine Methode zur Risikobeurteilung vor?
    - bestimmte Risikomethodik Pflicht?
    - Gibt es die eine offizielle Art, wie wir unsere Risiken bewerten müssen?
  answer: ISO 27001 akzeptiert jede dokumentierte Risikomethode, die konsistente, vergleichbare Ergebnisse liefert, ob qualitativ oder quantitativ. Die 5-mal-5-Matrix ist freiwillig.
  steps:
    - Wählen Sie die einfachste Methode, die Führungskräfte verstehen.
asset-based:
  questions:
    - Muss eine Risikobeurteilung nach ISO 27001 assetbasiert sein?
    - Ansatz Asset Bedrohung Schwachstelle Pflicht?
    - Müssen wir für jeden Laptop und Server einzeln Bedrohungen auflisten?
  answer: ISO 27001 verlangt nicht, Risiken für jeden Wert einzeln zu ermitteln. Eine szenariobasierte Beurteilung, etwa von Ransomware oder einem Lieferantenausfall, ist ebenso konform.
  steps:
    - Prüfen Sie anhand Ihres Inventars der Werte, dass die Szenarien nichts übersehen.
risk-frequency:
  questions:
    - Wie oft verlangt ISO 27001 eine Risikobeurteilung?
    - Risikobeurteilung Überprüfung Häufigkeit
    - Wir haben unsere Risikoliste letztes Frühjahr erstellt. Wann müssen wir sie neu machen?
  answer: ISO 27001 verlangt Risikobeurteilungen in von Ihnen geplanten Abständen und immer dann, wenn eine wesentliche Änderung vorgeschlagen wird oder eintritt. Einmal jährlich ist gängige Praxis, keine Vorschrift, und Sie werden an dem Intervall gemessen, das Sie festlegen.
  steps:
    - Nennen Sie Intervall und Auslöser in Ihrer Methode.
risk-register:
  questions:
    - Was sollte ein Risikoregister nach ISO 27001 enthalten?
    - Risikoregister Spalten
    - Ich baue eine Tabelle mit Sicherheitsrisiken. Welche Überschriften brauche ich?
  answer: ISO 27001 erfordert eine Aufzeichnung jedes Risikos mit Eigentümer, Folgen, Wahrscheinlichkeit, Niveau und Priorität. Register enthalten meist auch bestehende Maßnahmen, die gewählte Behandlung, das Restrisiko und die Akzeptanz durch den Eigentümer; eine Tabelle genügt.
  steps:
    - Bewahren Sie von jeder Beurteilung eine datierte Kopie auf.
risk-examples:
  questions:
    - Was sind typische Informationssicherheitsrisiken für ISO 27001?
    - ISMS Risiken Beispiele
    - Ich starre auf eine leere Risikotabelle. Was tragen andere Firmen in ihre ein?
  answer: Typische Risiken bei ISO 27001 sind Phishing und Kontoübernahme, Ransomware, Cloud-Fehlkonfiguration, ungepatchte Software, verlorene Geräte, fehlgeleitete Daten, Missbrauch durch Innentäter, Lieferantenausfall, fehlgeschlagene Backups und die Abhängigkeit von einer Schlüsselperson.
  steps:
    - Formulieren Sie jedes für Ihre eigenen Systeme und Daten um.
risk-scoring:
  questions:
    - Wie bewerten wir Risiken für ISO 27001?
    - Matrix Eintrittswahrscheinlichkeit x Auswirkung
    - Wie mache ich aus einer Sorge eine Zahl, die ich mit den anderen vergleichen kann?
  answer: ISO 27001 verlangt, das Niveau jedes Risikos aus seinen Folgen und seiner realistischen Wahrscheinlichkeit zu bestimmen. Die meisten Organisationen bewerten beides von 1 bis 5 und multiplizieren, wobei jede Stufe schriftlich definiert ist.
  steps:
    - Definieren Sie die Skalen in Geld, Ausfallzeit und Häufigkeit.
risk-owner:
  questions:
    - Wer sollte nach ISO 27001 Risikoeigentümer sein?
    - Risikoeigentümer Bedeutung
    - Neben jedem Risiko muss ein Name stehen. Wessen Name sollte das sein?
  answer: Risikoeigentümer ist nach ISO 27001 jemand mit der Verantwortung und Befugnis, das Risiko zu steuern, meist die Leitung der betroffenen Tätigkeit. Risikoeigentümer genehmigen den Behandlungsplan und akzeptieren das Restrisiko.
  steps:
    - Tragen Sie nicht überall den Sicherheitsverantwortlichen ein.
acceptance-criteria:
  questions:
    - Was sind Risikoakzeptanzkriterien in ISO 27001?
    - Risikoappetit Schwelle ISMS
    - Wie entscheiden wir, welche Risiken so klein sind, dass wir mit ihnen leben können?
  answer: Risikoakzeptanzkriterien sind Ihre eigenen Regeln dafür, welche Risiken tragbar sind; ISO 27001 verlangt sie, legt aber keine Schwelle fest. Häufig werden niedrige Werte routinemäßig akzeptiert und höhere zur Behandlung oder zur Genehmigung durch die Leitung weitergegeben.
  steps:
    - Stimmen Sie die Schwelle vor der Bewertung mit der obersten Leitung ab.
treatment-options:
  questions:
    - Welche Optionen zur Risikobehandlung gibt es in ISO 27001?
    - vier Arten der Risikobehandlung
    - Wir haben unsere Risiken ermittelt. Welche Möglichkeiten haben wir bei jedem?
  answer: Die üblichen Behandlungsoptionen nach ISO 27001 sind, ein Risiko durch Maßnahmen zu senken, es durch Einstellen der Tätigkeit zu vermeiden, es über Versicherung oder Vertrag zu teilen oder es bewusst zu akzeptieren.
  steps:
    - Dokumentieren Sie für jedes Risiko Option und Begründung.
treatment-plan:
  questions:
    - Was ist ein Risikobehandlungsplan nach ISO 27001?
    - Risikobehandlungsplan Inhalt
    - Der Auditor will unseren Plan für den Umgang mit den Risiken. Wie sollte der aussehen?
  answer: Der Risikobehandlungsplan nach ISO 27001 legt dar, wie die gewählten Behandlungen umgesetzt werden, und die Risikoeigentümer müssen ihn genehmigen. Er nennt meist jede Maßnahme mit Risiko, zuständiger Person, Termin und Status.
  steps:
    - Holen Sie die Genehmigung der Eigentümer schriftlich ein.
accept-risk:
  questions:
    - Dürfen wir nach ISO 27001 ein Risiko akzeptieren, statt es zu beheben?
    - Risikoakzeptanz erlaubt?
    - Eine Abhilfe würde mehr kosten als der Schaden, den sie verhindert. Können wir beschließen, damit zu leben?
  answer: ISO 27001 erlaubt, ein Risiko zu akzeptieren, wenn die Entscheidung Ihren Akzeptanzkriterien folgt und der Risikoeigentümer sie trifft. Die Akzeptanz entbindet Sie nicht von gesetzlichen oder vertraglichen Pflichten.
  steps:
    - Dokumentieren Sie, wer es warum akzeptiert hat und wann es überprüft wird.
residual:
  questions:
    - Was ist das Restrisiko in ISO 27001?
    - Restrisiko Bedeutung und Freigabe
    - Auch nach unseren Maßnahmen bleibt eine gewisse Gefahr. Was machen wir mit diesem Teil?
  answer: Das Restrisiko ist das, was nach der Behandlung übrig bleibt. ISO 27001 verlangt, dass der Risikoeigentümer es akzeptiert.
  steps:
    - Bewerten Sie jedes behandelte Risiko neu und dokumentieren Sie die Akzeptanz durch den Eigentümer.
soa:
  questions:
    - Was ist die Erklärung zur Anwendbarkeit in ISO 27001?
    - SoA Bedeutung und Inhalt
    - Ich höre ständig von einem Dokument, das auflistet, welche Sicherheitsmaßnahmen für uns gelten. Was gehört hinein?
  answer: Die Erklärung zur Anwendbarkeit nach ISO 27001 nennt Ihre notwendigen Maßnahmen, warum jede aufgenommen wurde und ob sie umgesetzt ist. Sie begründet außerdem jeden Ausschluss einer Maßnahme aus Anhang A.
  steps:
    - Erstellen Sie eine Tabelle mit einer Zeile für jede Maßnahme aus Anhang A und jede eigene.
soa-mandatory:
  questions:
    - Ist die Erklärung zur Anwendbarkeit für ISO 27001 Pflicht?
    - SoA erforderlich?
    - Brauchen wir wirklich die Tabelle, welche Maßnahmen wir nutzen und welche nicht?
  answer: Jede Organisation, die Konformität mit ISO 27001 beansprucht, muss eine Erklärung zur Anwendbarkeit erstellen. Zertifizierungsstellen lesen sie in Stufe 1 und verweisen im Zertifikat auf ihre Version.
  steps:
    - Versehen Sie sie mit Versionsnummer, Datum und genehmigender Person.
all-controls:
  questions:
    - Sind in ISO 27001 alle 93 Maßnahmen aus Anhang A Pflicht?
    - muss jedes Control aus Anhang A umgesetzt werden?
    - Müssen wir jede einzelne Maßnahme auf der Liste umsetzen, auch solche, die nicht zu uns passen?
  answer: ISO 27001 verlangt, alle 93 Maßnahmen aus Anhang A zu betrachten, aber nur jene umzusetzen, die Ihre Risiken und Pflichten erfordern. Jeder Ausschluss ist in der Erklärung zur Anwendbarkeit zu begründen.
  steps:
    - Schreiben Sie für jeden Ausschluss eine konkrete Begründung.
justify-exclusion:
  questions:
    - Wie begründen wir den Ausschluss einer Maßnahme aus ISO 27001?
    - SoA Ausschluss Begründung Beispiele
    - Was schreibe ich neben eine Maßnahme, die unserer Meinung nach nicht auf uns zutrifft?
  answer: Begründen Sie einen Ausschluss nach ISO 27001 damit, dass kein Risiko, Gesetz oder Vertrag die Maßnahme erfordert, etwa mit „die gesamte Entwicklung erfolgt intern“ bei ausgelagerter Entwicklung. Ein bloßes „nicht anwendbar“ oder „zu klein“ lehnen Auditoren meist ab.
  steps:
    - Gleichen Sie jede Begründung mit Ihrem Risikoregister und Ihren Verträgen ab.
unfinished-controls:
  questions:
    - Muss vor der Zertifizierung nach ISO 27001 jede Risikobehandlung abgeschlossen sein?
    - alle Behandlungsmaßnahmen vor Stufe 2 fertig?
    - Ein paar geplante Verbesserungen werden bis zum Audittag nicht fertig. Müssen sie alle fertig sein?
  answer: Nicht jede Risikobehandlung nach ISO 27001 muss vor der Zertifizierung abgeschlossen sein. Auditoren erwarten, dass der Fortschritt dem Plan entspricht und der Risikoeigentümer Verzögerungen akzeptiert hat, und meist müssen die meisten Maßnahmen in Betrieb sein.
  steps:
    - Weisen Sie in der Erklärung zur Anwendbarkeit den tatsächlichen Status aus.
outsourced-control:
  questions:
    - Wie stellen wir ausgelagerte Maßnahmen in der Erklärung zur Anwendbarkeit nach ISO 27001 dar?
    - SoA Control durch Lieferant erbracht anwendbar oder nicht
    - Unser Hoster übernimmt einige der Maßnahmen. Wie kennzeichne ich die?
  answer: Eine Maßnahme, die Ihre Risiken erfordern, bleibt nach ISO 27001 auch dann notwendig, wenn ein Lieferant sie betreibt. Auditoren erwarten meist, dass sie als anwendbar und vom Lieferanten betrieben ausgewiesen oder klar von Ihren Lieferantenmaßnahmen abgedeckt ist.
  steps:
    - Bewahren Sie den Prüfbericht des Lieferanten als Nachweis auf.
gap-vs-risk:
  questions:
    - Was ist in ISO 27001 der Unterschied zwischen Gap-Analyse und Risikobeurteilung?
    - Gap-Analyse vs. Risikoanalyse
    - Wir haben schon abgehakt, was uns zur Norm fehlt. Was ist beim Beurteilen von Risiken anders?
  answer: Eine Risikobeurteilung nach ISO 27001 fragt, was Ihren Informationen wie stark schaden könnte, und ist Pflicht. Eine Gap-Analyse fragt, welche Anforderungen Sie noch nicht erfüllen, und ist freiwillig.
  steps:
    - Lassen Sie die Risiken entscheiden, welche Maßnahmenlücken wichtig sind.
mandatory-documents:
  questions:
    - Welche Dokumente sind für ISO 27001 Pflicht?
    - "27001 Pflichtdokumente Liste"
    - Was ist das absolute Minimum, das wir aufschreiben müssen?
  answer: ISO 27001 verlangt in dokumentierter Form Anwendungsbereich, Sicherheitspolitik, Prozesse zur Risikobeurteilung und -behandlung, Erklärung zur Anwendbarkeit, Risikobehandlungsplan und Ziele. Sie verlangt außerdem bestimmte Aufzeichnungen, und anwendbare Maßnahmen aus Anhang A bringen Weiteres hinzu, etwa ein Inventar der Werte und Verfahren für Vorfälle.
  steps:
    - Schreiben Sie diese vor allen freiwilligen Dokumenten.
mandatory-records:
  questions:
    - Welche Aufzeichnungen sind für ISO 27001 Pflicht?
    - "27001 Pflichtaufzeichnungen Liste"
    - Welche Tätigkeitsnachweise müssen wir außer den Richtlinien aufbewahren?
  answer: ISO 27001 verlangt Aufzeichnungen über Kompetenz, den Betrieb der Prozesse, Ergebnisse der Risikobeurteilung und -behandlung, Überwachung, interne Audits, Managementbewertungen sowie Nichtkonformitäten samt Korrekturmaßnahmen. Anwendbare Maßnahmen bringen weitere hinzu, etwa Protokolle.
  steps:
    - Geben Sie jeder Art von Aufzeichnung einen Ablageort und eine zuständige Person.
policy-per-control:
  questions:
    - Braucht ISO 27001 für jede Maßnahme eine Richtlinie?
    - "93 Controls 93 Dokumente?"
    - Muss ich für jede Sicherheitsmaßnahme ein eigenes Dokument schreiben?
  answer: ISO 27001 verlangt keine eigene Richtlinie für jede Maßnahme aus Anhang A. Ein Dokument kann viele abdecken, und der Umfang darf sich nach Ihrer Größe und Komplexität richten.
  steps:
    - Gruppieren Sie Regeln danach, wer sie lesen muss.
document-control:
  questions:
    - Was verlangt ISO 27001 zur Dokumentenlenkung?
    - Abschnitt 7.5 Versionskontrolle
    - Wie müssen wir unsere Sicherheitsunterlagen verwalten, damit alle die richtige Version nutzen?
  answer: ISO 27001 verlangt, dass Dokumente eindeutig gekennzeichnet, geprüft und genehmigt, wo nötig verfügbar und geschützt sind. Sie müssen Verteilung, Zugriff, Ablage, Versionen, Aufbewahrung und Entsorgung lenken; ein Nummernsystem ist nicht vorgeschrieben.
  steps:
    - Führen Sie einen einzigen maßgeblichen Ablageort und archivieren Sie alte Versionen.
record-retention:
  questions:
    - Wie lange müssen Aufzeichnungen nach ISO 27001 aufbewahrt werden?
    - ISMS Aufzeichnungen Aufbewahrungsfrist
    - Wann dürfen wir alte Auditberichte und Bewertungsprotokolle wegwerfen?
  answer: ISO 27001 legt für ISMS-Aufzeichnungen keine Aufbewahrungsfrist fest; Sie bestimmen sie nach gesetzlichen, vertraglichen und geschäftlichen Erfordernissen. Üblich ist, sie mindestens für den dreijährigen Zertifizierungszyklus aufzubewahren.
  steps:
    - Nehmen Sie ISMS-Aufzeichnungen in Ihren Aufbewahrungsplan auf.
kpi-examples:
  questions:
    - Was sind gute KPIs für ISO 27001?
    - ISMS Kennzahlen Beispiele
    - Welche Sicherheitszahlen sollte ich der Leitung jedes Quartal berichten?
  answer: Nützliche Kennzahlen für ISO 27001 sind fristgerecht eingespielte Patches, fristgerecht entfernte Ausgeschiedene, abgeschlossene Schulungen, die Abdeckung mit Multi-Faktor-Authentifizierung, erfolgreiche Wiederherstellungstests, die Zeit bis zur Lösung von Vorfällen und überfällige Korrekturmaßnahmen. Die Norm schreibt keine vor.
  steps:
    - Beginnen Sie mit einer Handvoll, die eine Entscheidung ändern würden.
internal-audit:
  questions:
    - Was ist ein internes Audit nach ISO 27001?
    - Abschnitt 9.2 internes Audit Zweck
    - Man hat uns gesagt, wir müssten uns selbst auditieren. Was heißt das?
  answer: Ein internes Audit nach ISO 27001 ist Ihre eigene unparteiische Prüfung, ob das ISMS die Norm und Ihre Regeln erfüllt und wirklich umgesetzt und aufrechterhalten wird. Es ist Pflicht, und die Ergebnisse werden dokumentiert und der Leitung berichtet.
  steps:
    - Wählen Sie einen unparteiischen Auditor und legen Sie einen Termin fest.
internal-audit-frequency:
  questions:
    - Wie oft verlangt ISO 27001 interne Audits?
    - internes Audit Häufigkeit jährlich?
    - Wie regelmäßig müssen wir unser eigenes Sicherheitssystem prüfen?
  answer: ISO 27001 verlangt interne Audits in geplanten Abständen, die Sie selbst wählen. Die meisten Organisationen auditieren mindestens jährlich, und Zertifizierungsstellen erwarten meist Audittätigkeit zwischen ihren Besuchen.
  steps:
    - Legen Sie das Intervall im Auditprogramm fest und halten Sie es ein.
internal-auditor-who:
  questions:
    - Wer darf ein internes Audit nach ISO 27001 durchführen?
    - interner Auditor Anforderungen
    - Wir sind ein kleines Team ohne Revisionsabteilung. Wer kann unsere Selbstprüfung übernehmen?
  answer: Ein internes Audit nach ISO 27001 darf jede kompetente, objektive und unparteiische Person durchführen, ob Beschäftigter oder Berater. Sie sollte nicht ihre eigene Arbeit auditieren.
  steps:
    - Schulen Sie jemanden aus einem anderen Team oder beauftragen Sie einen externen Auditor.
audit-own-work:
  questions:
    - Sollte die Person, die das ISMS betreibt, dessen einziger interner Auditor nach ISO 27001 sein?
    - ISB auditiert eigene Arbeit ok?
    - Ich habe alle Richtlinien geschrieben und betreibe alles. Kann ich auch das ganze Selbstaudit machen?
  answer: ISO 27001 verlangt objektive und unparteiische interne Audits; niemand sollte daher die eigene Arbeit auditieren. Der ISMS-Verantwortliche kann Bereiche auditieren, die andere betreiben, doch was er selbst aufgebaut hat und betreibt, sollte jemand anderes übernehmen.
  steps:
    - Teilen Sie das Audit auf zwei Personen auf.
outsource-internal-audit:
  questions:
    - Kann das interne Audit nach ISO 27001 ausgelagert werden?
    - externer Berater für internes Audit erlaubt?
    - Können wir jemanden von außen für unsere Selbstprüfung bezahlen?
  answer: Ein externer Auditor kann Ihr internes Audit nach ISO 27001 durchführen, wenn er kompetent und unparteiisch ist. Ein Berater sollte nicht auditieren, was er selbst aufgebaut hat, und Programm und Nachverfolgung bleiben in Ihrer Verantwortung.
  steps:
    - Bewahren Sie den Lebenslauf des Auditors beim Bericht auf.
auditor-certificate:
  questions:
    - Braucht ein interner Auditor nach ISO 27001 ein Lead-Auditor-Zertifikat?
    - interner Auditor Qualifikationsnachweis Pflicht?
    - Muss mein Kollege einen offiziellen Kurs bestehen, bevor er unser Sicherheitssystem prüft?
  answer: Interne Auditoren nach ISO 27001 brauchen kein Zertifikat. Sie müssen durch Schulung oder Erfahrung kompetent sein, und Sie müssen Nachweise darüber aufbewahren.
  steps:
    - Dokumentieren Sie deren Kenntnisse der Norm und des Auditierens.
audit-all-yearly:
  questions:
    - Muss das interne Audit nach ISO 27001 jedes Jahr jede Maßnahme abdecken?
    - alle 93 Controls jährlich auditieren?
    - Müssen wir bei jeder jährlichen Selbstprüfung die ganze Liste durchgehen?
  answer: ISO 27001 verlangt nicht, jede Maßnahme jährlich zu auditieren; Programme decken häufig alles über den Dreijahreszyklus ab, gewichtet nach Bedeutung und früheren Feststellungen. Vor dem ersten Zertifikat erwarten Zertifizierungsstellen meist eine breite Abdeckung.
  steps:
    - Führen Sie eine Tabelle, wann welcher Abschnitt und welche Maßnahme auditiert wird.
management-review:
  questions:
    - Was ist eine Managementbewertung nach ISO 27001?
    - Abschnitt 9.3 Bedeutung
    - Ich höre, die Geschäftsführung müsse eine Bewertung der Sicherheit abhalten. Wozu dient die?
  answer: Eine Managementbewertung nach ISO 27001 ist die geplante Prüfung durch die oberste Leitung, ob das ISMS noch zur Organisation passt, ausreicht und wirkt. Sie behandelt eine feste Liste von Eingaben und endet mit dokumentierten Entscheidungen zu Verbesserungen und Änderungen.
  steps:
    - Setzen Sie sie bald nach dem internen Audit an.
review-frequency:
  questions:
    - Wie oft verlangt ISO 27001 eine Managementbewertung?
    - Management Review Häufigkeit
    - Wie oft im Jahr muss sich die Leitung zusammensetzen und die Sicherheit durchgehen?
  answer: ISO 27001 verlangt Managementbewertungen in geplanten Abständen und legt keine Häufigkeit fest. Einmal jährlich ist das übliche Minimum.
  steps:
    - Wählen Sie ein Intervall, das die Leitung einhalten wird.
review-agenda:
  questions:
    - Was muss eine Managementbewertung nach ISO 27001 behandeln?
    - Management Review Agenda Eingaben
    - Ich bereite die jährliche Sicherheitssitzung der Geschäftsführung vor. Was muss auf die Tagesordnung?
  answer: "Eine Managementbewertung nach ISO 27001 muss frühere Maßnahmen, Änderungen bei Kontext und Bedürfnissen interessierter Parteien, deren Rückmeldungen, Risikoergebnisse und Behandlungsstand sowie Verbesserungsmöglichkeiten behandeln. Sie muss auch die Leistung behandeln: Trends bei Nichtkonformitäten und Korrekturmaßnahmen, Messungen, Auditergebnissen und Zielen."
  steps:
    - Verwenden Sie diese Punkte als Überschriften für Tagesordnung und Protokoll.
review-attendees:
  questions:
    - Wer muss an der Managementbewertung nach ISO 27001 teilnehmen?
    - Management Review Teilnehmer Geschäftsführer
    - Die Geschäftsführer sind beschäftigt und schlagen vor, dass das Sicherheitsteam ohne sie tagt. Wer muss wirklich dabei sein?
  answer: Die Managementbewertung nach ISO 27001 muss die oberste Leitung des ISMS-Anwendungsbereichs durchführen; eine Bewertung allein durch das Sicherheitsteam erfüllt den Abschnitt nicht. Der ISMS-Verantwortliche und die wichtigsten Risikoeigentümer nehmen meist teil.
  steps:
    - Nennen Sie im Protokoll die Teilnehmenden und ihre Rollen.
review-minutes:
  questions:
    - Welche Aufzeichnungen braucht eine Managementbewertung nach ISO 27001?
    - Management Review Protokoll oder Folien
    - Wir haben der Geschäftsführung eine Präsentation gezeigt. Was müssen wir von dieser Sitzung sonst noch aufbewahren?
  answer: ISO 27001 verlangt eine Aufzeichnung der Ergebnisse der Managementbewertung, also ihrer Entscheidungen zu Verbesserungen und Änderungen am ISMS. Folien allein zeigen nur, was vorgestellt wurde.
  steps:
    - Protokollieren Sie jede Entscheidung mit zuständiger Person und Termin.
nonconformity:
  questions:
    - Was ist eine Nichtkonformität in ISO 27001?
    - Nichtkonformität Bedeutung Beispiele
    - Im Bericht steht, wir hätten eine „NC“. Was heißt das?
  answer: Eine Nichtkonformität nach ISO 27001 ist die Nichterfüllung einer Anforderung aus der Norm oder Ihrem eigenen ISMS, etwa eine ausgelassene Berechtigungsprüfung. Sie müssen sie korrigieren, ihrer Ursache nachgehen und eine Aufzeichnung aufbewahren.
  steps:
    - Erfassen Sie neben Auditfeststellungen auch solche, die Sie selbst finden.
continual-improvement:
  questions:
    - Wie weisen wir fortlaufende Verbesserung für ISO 27001 nach?
    - Abschnitt 10.1 Nachweis
    - Der Auditor will sehen, dass wir jedes Jahr besser werden. Was zeige ich ihm?
  answer: ISO 27001 verlangt, dass das ISMS laufend besser wird, gibt aber weder Methode noch Quote vor. Üblicher Nachweis ist eine Liste der Verbesserungen aus Audits, Vorfällen, Kennzahlen und Bewertungen samt Ergebnissen.
  steps:
    - Dokumentieren Sie die Verbesserungen, die Sie ohnehin vornehmen.
policies-needed:
  questions:
    - Welche Richtlinien brauchen wir für ISO 27001?
    - "27001 Richtlinien Liste wie viele"
    - Welche Sicherheitsregeln sollte eine Firma wie unsere schriftlich haben?
  answer: ISO 27001 erfordert eine übergeordnete Sicherheitspolitik sowie themenspezifische Richtlinien, die zu Ihren Risiken passen, ohne feste Anzahl. Häufige Themen sind Zugriffskontrolle, zulässige Nutzung, Klassifizierung, Backup, Kryptografie, Lieferanten und Vorfälle.
  steps:
    - Leiten Sie die Liste aus Ihrer Erklärung zur Anwendbarkeit ab.
policy-review:
  questions:
    - Wie oft müssen Richtlinien nach ISO 27001 überprüft werden?
    - Richtlinien Überprüfung Häufigkeit jährlich?
    - Unsere Sicherheitsregeln wurden vor achtzehn Monaten geschrieben. Wann müssen wir sie uns wieder ansehen?
  answer: ISO 27001 verlangt, Richtlinien in geplanten Abständen und nach wesentlichen Änderungen zu überprüfen. Eine jährliche Überprüfung ist üblich, aber nicht vorgeschrieben, und das gewählte Intervall müssen Sie einhalten.
  steps:
    - Dokumentieren Sie jede Überprüfung, auch wenn sich nichts ändert.
policy-acknowledge:
  questions:
    - Erwartet ISO 27001, dass Beschäftigte die Kenntnisnahme der Sicherheitsrichtlinien bestätigen?
    - Kenntnisnahme Richtlinien Bestätigung nötig?
    - Müssen die Leute bestätigen, dass sie die Sicherheitsregeln gelesen haben, die sie betreffen?
  answer: Maßnahme A.5.1 von ISO 27001 erwartet, dass Richtlinien den betroffenen Beschäftigten und externen Parteien mitgeteilt und von ihnen bestätigt werden. Auditoren akzeptieren meist eine elektronische Bestätigung.
  steps:
    - Holen Sie Bestätigungen beim Eintritt und nach größeren Änderungen ein.
inventory:
  questions:
    - Was sollte ein Inventar der Werte nach ISO 27001 enthalten?
    - Asset-Register Inhalt A.5.9
    - Ich habe eine Liste unserer Laptops. Was gehört sonst noch auf die Liste der Dinge, die wir schützen müssen?
  answer: "Ein Inventar der Werte nach ISO 27001 umfasst Ihre Informationen und das, was sie trägt: Daten, Hardware, Software, Cloud-Dienste und virtuelle Ressourcen. Jeder Eintrag braucht einen Eigentümer, und das Inventar muss richtig und aktuell sein."
  steps:
    - Beginnen Sie mit Ihren wichtigsten Datenbeständen und den Systemen, in denen sie liegen.
asset-owner:
  questions:
    - Wer ist der Asset Owner in ISO 27001?
    - Asset Owner Verantwortlichkeiten
    - Wessen Name steht neben jedem System oder Datenbestand, und worauf lässt sich die Person damit ein?
  answer: Eigentümer eines Werts ist nach ISO 27001 die Person, die über dessen gesamte Lebensdauer für Klassifizierung, Zugriff und Schutz einsteht. Der Eigentümer muss nicht der Nutzer sein.
  steps:
    - Benennen Sie die Führungskraft, die entscheidet, wer den Wert nutzen darf.
acceptable-use:
  questions:
    - Was sollte eine Richtlinie zur zulässigen Nutzung nach ISO 27001 regeln?
    - Nutzungsrichtlinie Inhalt A.5.10
    - Ich muss aufschreiben, was Mitarbeiter mit Firmengeräten dürfen und was nicht. Was gehört hinein?
  answer: Eine Richtlinie zur zulässigen Nutzung nach ISO 27001 sagt, was man mit Informationen und Geräten des Unternehmens tun darf und was nicht und was überwacht wird. Sie behandelt meist E-Mail, Internetnutzung, Software, private Geräte, Cloud-Speicher und KI-Tools.
  steps:
    - Halten Sie sie so kurz, dass alle Neuen sie lesen.
ai-tools:
  questions:
    - Verbietet ISO 27001 ChatGPT und andere KI-Tools?
    - generative KI nach 27001 verboten?
    - Müssen wir Mitarbeitern Chatbots verbieten, um unser Zertifikat zu behalten?
  answer: ISO 27001 verbietet KI-Tools nicht. Legen Sie fest, welche Tools und Daten erlaubt sind, und beurteilen Sie jeden Anbieter wie jeden anderen Cloud-Lieferanten.
  steps:
    - Geben Sie bestimmte Tools frei und prüfen Sie deren Bedingungen zu Speicherung und Training.
classification-levels:
  questions:
    - Welche Klassifizierungsstufen verlangt ISO 27001?
    - Datenklassifizierung Schema Stufen
    - In wie viele Vertraulichkeitskategorien sollten wir unsere Informationen einteilen, und wie heißen sie?
  answer: ISO 27001 schreibt weder die Zahl noch die Namen der Klassifizierungsstufen vor. Öffentlich, intern, vertraulich und streng vertraulich ist ein gängiges Schema; entscheidend ist, dass der Schutz zu jeder Klasse passt.
  steps:
    - Definieren Sie drei oder vier Stufen mit Beispielen und Umgangsregeln.
email-sensitive:
  questions:
    - Verbietet ISO 27001, vertrauliche Daten per E-Mail zu senden?
    - sensible Dateien per E-Mail verboten?
    - Untersagt uns die Norm grundsätzlich, vertrauliche Unterlagen eines Kunden zu mailen?
  answer: ISO 27001 verbietet E-Mail für sensible Daten nicht. Ihre Übertragungsregeln müssen einen zur Klassifizierung passenden Schutz bieten, etwa Verschlüsselung oder einen zugriffsgeschützten Link.
  steps:
    - Listen Sie die freigegebenen Kanäle für jede Klasse auf.
access-policy:
  questions:
    - Was verlangt ISO 27001 zur Zugriffskontrolle?
    - Richtlinie Zugangssteuerung A.5.15
    - Welche Regeln brauchen wir dazu, wer in welche Systeme darf?
  answer: ISO 27001 erwartet Regeln dazu, wer physisch und logisch an Informationen gelangen darf, ausgehend von geschäftlichen und sicherheitsbezogenen Erfordernissen. Rechte sollten nach diesen Regeln genehmigt, überprüft und entzogen werden, meist nach Need-to-know und dem Prinzip der minimalen Rechte.
  steps:
    - Schreiben Sie auf, wer den Zugriff auf jedes wichtige System genehmigt.
access-review-frequency:
  questions:
    - Wie oft verlangt ISO 27001 Berechtigungsprüfungen?
    - Überprüfung Benutzerrechte Häufigkeit quartalsweise?
    - Wie regelmäßig müssen wir prüfen, wer noch wofür einen Zugang hat?
  answer: ISO 27001 legt für Berechtigungsprüfungen keine Häufigkeit fest. Gängige Praxis ist vierteljährlich für privilegierte Zugriffe und ein- bis zweimal jährlich für den Rest.
  steps:
    - Tragen Sie die Intervalle in Ihre Richtlinie und Ihren Kalender ein.
access-review-evidence:
  questions:
    - Welche Nachweise über Berechtigungsprüfungen wollen ISO 27001-Auditoren?
    - Berechtigungsprüfung wie dokumentieren
    - Wir sind die Benutzerlisten durchgegangen und sie sahen gut aus. Was sollten wir als Beleg aufbewahren?
  answer: ISO 27001-Auditoren wollen meist die geprüfte, datierte Benutzerliste, den Namen der prüfenden Person, die Entscheidung zu jedem Konto und den Beleg, dass Rechte tatsächlich entzogen wurden. Die prüfende Person sollte wissen, wer den Zugriff braucht.
  steps:
    - Speichern Sie Export und Entscheidungen in einem Ticket.
leaver-deadline:
  questions:
    - Wie schnell müssen die Zugänge Ausgeschiedener nach ISO 27001 entzogen werden?
    - Offboarding Frist 24 Stunden?
    - Am Freitag hat uns jemand verlassen. Bis wann sollten die Konten gesperrt sein?
  answer: ISO 27001 legt für den Entzug der Zugänge Ausgeschiedener keine Frist fest; Auditoren messen Sie an Ihrer eigenen Richtlinie. Üblich ist der letzte Arbeitstag oder binnen 24 Stunden, bei einer Entlassung sofort.
  steps:
    - Bewahren Sie für jeden Entzug einen Beleg mit Zeitstempel auf.
shared-accounts:
  questions:
    - Sind gemeinsam genutzte Konten nach ISO 27001 erlaubt?
    - Sammelkonto gemeinsamer Login 27001
    - Wir nutzen zu viert denselben Login für ein Tool. Wie wird der Auditor das sehen?
  answer: ISO 27001 verbietet gemeinsam genutzte Konten nicht völlig, doch die Anleitung lässt sie nur aus geschäftlichem Grund, mit Genehmigung und Dokumentation zu. Eine Identität sollte in der Regel einer Person gehören, damit Handlungen nachvollziehbar sind.
  steps:
    - Bewahren Sie unvermeidbare gemeinsame Passwörter in einem Tresor auf und ändern Sie sie, wenn jemand ausscheidet.
password-length:
  questions:
    - Welche Passwortanforderungen stellt ISO 27001?
    - "27001 Passwort Mindestlänge Komplexität"
    - Wie lang und kompliziert müssen unsere Passwörter sein, um zu bestehen?
  answer: ISO 27001 legt weder eine Mindestlänge noch eine Komplexitätsregel für Passwörter fest; Sie leiten beides aus Ihren Risiken ab. Häufig gewählt werden mindestens 12 bis 15 Zeichen, wobei bekannte kompromittierte Passwörter gesperrt werden und Multi-Faktor-Authentifizierung hinzukommt.
  steps:
    - Prüfen Sie, ob die Systemeinstellungen Ihrer Richtlinie entsprechen.
password-expiry:
  questions:
    - Verlangt ISO 27001 alle 90 Tage einen Passwortwechsel?
    - regelmäßiger Passwortwechsel Pflicht?
    - Müssen wir alle zwingen, sich alle paar Monate ein neues Passwort auszudenken?
  answer: ISO 27001 legt keine Ablauffrist für Passwörter fest. Die Anleitung sieht einen Wechsel vor, wenn ein Passwort kompromittiert sein könnte.
  steps:
    - Aktualisieren Sie Ihre Richtlinie, bevor Sie den Ablauf abschalten.
mfa:
  questions:
    - Verlangt ISO 27001 Multi-Faktor-Authentifizierung?
    - MFA 2FA Pflicht 27001
    - Wo brauchen wir einen zweiten Schritt beim Anmelden, damit der Auditor zufrieden ist?
  answer: ISO 27001 nennt Multi-Faktor-Authentifizierung nicht als Pflicht, doch die Stärke der Anmeldung muss zur Sensibilität dessen passen, was sie schützt. Auditoren erwarten sie für Fern-, Cloud- und Administratorzugriffe.
  steps:
    - Aktivieren Sie sie zuerst für E-Mail, Cloud-Konsolen und Administratoren.
privileged-access:
  questions:
    - Was verlangt ISO 27001 für privilegierte Zugriffe?
    - Admin-Konten A.8.2
    - Mehrere von uns haben Logins, mit denen man alles darf. Wie sollten wir damit umgehen?
  answer: ISO 27001 erwartet, dass Administratorzugriffe beschränkt und verwaltet werden. Vergeben Sie sie personenbezogen, nach Bedarf und möglichst befristet, und trennen Sie sie von Alltagskonten; eine Höchstzahl ist nicht festgelegt.
  steps:
    - Listen Sie alle Administratoren auf und entfernen Sie jene ohne aktuellen Bedarf.
supplier-requirements:
  questions:
    - Was verlangt ISO 27001 zum Lieferantenmanagement?
    - Drittanbieter Lieferantenrisiko 27001
    - Wir sind auf viele externe Firmen angewiesen. Was sollen wir in Bezug auf deren Sicherheit tun?
  answer: ISO 27001 erwartet, dass Sie Ihre Lieferanten kennen, sie danach einstufen, worauf sie zugreifen oder was sie stören können, und sie beurteilen, bevor Sie sich auf sie verlassen. Danach vereinbaren Sie Sicherheitsbedingungen und prüfen laufend, ob sie eingehalten werden.
  steps:
    - Erstellen Sie eine Lieferantenliste mit zuständiger Person und Risikostufe für jeden.
suppliers-certified:
  questions:
    - Müssen unsere Lieferanten nach ISO 27001 zertifiziert sein?
    - brauchen Lieferanten auch 27001?
    - Einer unserer Anbieter hat kein Sicherheitszertifikat. Zwingt uns die Norm, uns von ihm zu trennen?
  answer: ISO 27001 verlangt nicht, dass Lieferanten zertifiziert sind. Ein Zertifikat ist neben Fragebögen und Auditberichten eine Form des Nachweises, und die Prüftiefe sollte dem Risiko entsprechen.
  steps:
    - Dokumentieren Sie, wie Sie jeden wichtigen nicht zertifizierten Lieferanten beurteilt haben.
supplier-review:
  questions:
    - Wie oft müssen Lieferanten nach ISO 27001 überprüft werden?
    - Lieferantenüberprüfung Häufigkeit
    - Wir haben unsere Anbieter bei Vertragsschluss geprüft. Wann müssen wir wieder hinsehen?
  answer: ISO 27001 legt kein Intervall für Lieferantenüberprüfungen fest. Üblich ist, kritische Lieferanten jährlich und andere seltener zu überprüfen, dazu zusätzlich bei Änderungen ihrer Leistung.
  steps:
    - Legen Sie Überprüfungen auf die Vertragsverlängerungen.
supplier-contract:
  questions:
    - Welche Sicherheitsklauseln erwartet ISO 27001 in Lieferantenverträgen?
    - Lieferantenvereinbarung Sicherheitsklauseln A.5.20
    - Wir schließen einen Vertrag mit einer Firma, die unsere Daten speichern wird. Was sollte darin zur Sicherheit stehen?
  answer: ISO 27001 erwartet Sicherheitsbedingungen, die auf die jeweilige Lieferantenbeziehung abgestimmt sind. Übliche Klauseln regeln Vertraulichkeit, Maßnahmen, Meldung von Vorfällen, Unterbeauftragung, Auditrechte und die Rückgabe oder Löschung von Daten.
  steps:
    - Halten Sie für neue Verträge eine Standardanlage zur Sicherheit bereit.
provider-certificate:
  questions:
    - Sind wir nach ISO 27001 zertifiziert, weil AWS oder Azure es ist?
    - gilt 27001 Zertifikat des Cloud-Anbieters auch für uns?
    - Unser Hoster hat das Zertifikat. Dürfen wir Kunden sagen, dass wir es auch haben?
  answer: Das ISO 27001-Zertifikat eines Cloud-Anbieters macht Sie nicht zertifiziert und deckt Ihre Konfiguration, Konten und Daten nicht ab. Es ist ein Nachweis nur für die Maßnahmen, die der Anbieter betreibt.
  steps:
    - Sagen Sie, dass Sie bei einem zertifizierten Anbieter hosten, und nicht mehr.
cloud-control:
  questions:
    - Was verlangt ISO 27001 für Cloud-Dienste?
    - A.5.23 Cloud-Sicherheit
    - Fast alles, was wir nutzen, ist ein Online-Dienst. Was müssen wir dafür geregelt haben?
  answer: ISO 27001 erwartet, dass Sie festlegen, wie Cloud-Dienste ausgewählt, genutzt, verwaltet und verlassen werden. Ihnen sollte klar sein, welche Maßnahmen der jeweilige Anbieter betreibt und welche bei Ihnen bleiben.
  steps:
    - Listen Sie Ihre Cloud-Dienste mit zuständiger Person, Daten und Aufgabenteilung auf.
msp:
  questions:
    - Können wir ISO 27001 erreichen, wenn unsere IT ausgelagert ist?
    - "27001 mit Managed Service Provider"
    - Eine externe Firma betreibt alle unsere Rechner. Wie läuft die Zertifizierung bei uns?
  answer: Eine Organisation mit ausgelagerter IT kann nach ISO 27001 zertifiziert werden, bleibt aber für die Steuerung des Dienstleisters verantwortlich. Sie brauchen vereinbarte Sicherheitsbedingungen, regelmäßige Überprüfungen und Nachweise über die Maßnahmen, die er für Sie betreibt.
  steps:
    - Fordern Sie vom Dienstleister regelmäßige Berichte zu Patches, Backups und Zugriffen an.
incident-plan:
  questions:
    - Was verlangt ISO 27001 zum Vorfallmanagement?
    - Incident-Response-Plan Inhalt
    - Was müssen wir für den Fall bereithalten, dass wir gehackt werden?
  answer: ISO 27001 erwartet einen dokumentierten Vorfallprozess mit benannten Rollen, von Meldung und Ersteinschätzung über Eskalation und Kommunikation bis zur Wiederherstellung. Sie sollten außerdem Beweise sichern und aus dem Geschehenen lernen.
  steps:
    - Schreiben Sie einen kurzen Plan und bewahren Sie eine Kopie außerhalb Ihrer Hauptsysteme auf.
incident-72-hours:
  questions:
    - Verlangt ISO 27001 selbst, Sicherheitsverletzungen binnen 72 Stunden zu melden?
    - stammt 72-Stunden-Regel aus 27001?
    - Ist es die Sicherheitsnorm, die uns drei Tage gibt, um den Behörden ein Datenleck zu melden?
  answer: ISO 27001 legt keine Frist für die Meldung von Vorfällen fest. Fristen wie 72 Stunden stammen aus Gesetzen wie DSGVO und NIS2 sowie aus Verträgen, die Ihr ISMS ermitteln muss.
  steps:
    - Nennen Sie die für Sie verbindlichen Fristen im Vorfallplan.
event-vs-incident:
  questions:
    - Was ist in ISO 27001 der Unterschied zwischen Sicherheitsereignis und Sicherheitsvorfall?
    - Ereignis vs. Vorfall
    - Wir bekommen täglich seltsame Warnungen und dubiose E-Mails. Wann ist es ein Ernstfall?
  answer: In ISO 27001 ist ein Ereignis ein Anzeichen dafür, dass die Sicherheit verletzt sein könnte oder eine Maßnahme versagt hat. Ein Vorfall besteht aus einem oder mehreren Ereignissen, die Werten oder dem Betrieb schaden können, beurteilt nach Ihren vereinbarten Kriterien.
  steps:
    - Formulieren Sie Kriterien mit Beispielen und dokumentieren Sie jede Entscheidung.
no-incidents:
  questions:
    - Was zeigen wir dem ISO 27001-Auditor, wenn wir keine Vorfälle hatten?
    - leeres Vorfallregister Audit
    - Uns ist noch nichts Schlimmes passiert. Wie belegen wir, dass unser Reaktionsprozess funktioniert?
  answer: Gibt es keine Vorfälle, zeigen Sie dem ISO 27001-Auditor Ihr Verfahren, Aufzeichnungen über beurteilte kleinere Ereignisse und die Ergebnisse einer Übung. Ein völlig leeres Register deutet oft darauf hin, dass Beschäftigte nichts melden.
  steps:
    - Führen Sie eine Tabletop-Übung durch und erfassen Sie Beinahe-Vorfälle.
incident-exercise:
  questions:
    - Wie oft muss der Incident-Response-Plan für ISO 27001 getestet werden?
    - Tabletop-Übung Häufigkeit
    - Wie regelmäßig sollten wir proben, was wir bei einem Cyberangriff tun würden?
  answer: ISO 27001 schreibt für Vorfallübungen keine Häufigkeit vor. Eine jährliche Tabletop-Übung ist der übliche Nachweis, dass das Team vorbereitet ist.
  steps:
    - Dokumentieren Sie Szenario, Teilnehmende und Folgemaßnahmen.
lost-laptop:
  questions:
    - Was erwartet ISO 27001, wenn ein Laptop verloren geht oder gestohlen wird?
    - Laptop verloren Vorfall Schritte
    - Eine Kollegin hat ihren Dienstrechner im Zug liegen lassen. Was sollen wir tun?
  answer: Nach ISO 27001 sollte ein verlorener Laptop umgehend gemeldet, beurteilt und nach Ihrem Vorfallverfahren behandelt werden. Übliche Schritte sind, Sitzungen zu beenden, ihn zu sperren oder zu löschen, die Verschlüsselung zu bestätigen und gesetzliche Meldepflichten zu prüfen.
  steps:
    - Legen Sie den Verschlüsselungsnachweis bei der Vorfalldokumentation ab.
threat-intel:
  questions:
    - Wie erfüllen wir die ISO 27001-Maßnahme zu Threat Intelligence?
    - A.5.7 kleines Unternehmen Nachweis
    - Wir sind klein und können uns keine teuren Feeds leisten. Wie zeigen wir, dass wir verfolgen, was Angreifer tun?
  answer: Sammeln Sie für Threat Intelligence nach ISO 27001 Informationen über Bedrohungen, die Sie treffen könnten, werten Sie sie aus und lassen Sie das Ergebnis in Risiken und Abwehr einfließen. Kostenlose Quellen genügen, ein Abonnement ohne Auswertung aber nicht.
  steps:
    - Notieren Sie monatlich relevante Warnmeldungen und was Sie unternommen haben.
continuity:
  questions:
    - Verlangt ISO 27001 einen Business-Continuity-Plan?
    - BCP Disaster Recovery Anforderungen 27001
    - Was müssen wir für einen großen Ausfall geplant haben?
  answer: ISO 27001 erwartet Pläne, um bei Störungen sicher zu bleiben, und getestete Pläne zur IT-Wiederherstellung, die Ihre Kontinuitätsziele erfüllen. Ein vollständiges Business-Continuity-Managementsystem oder eine Zertifizierung nach ISO 22301 verlangt sie nicht.
  steps:
    - Schreiben Sie zuerst einen Wiederherstellungsplan für Ihre kritischsten Dienste.
dr-test:
  questions:
    - Wie oft muss Disaster Recovery für ISO 27001 getestet werden?
    - DR-Test Häufigkeit
    - Wie regelmäßig müssen wir beweisen, dass wir unsere Systeme nach einer Katastrophe zurückbekommen?
  answer: ISO 27001 erwartet, dass die IT-Wiederherstellung getestet wird, legt aber keine Häufigkeit fest. Gängige Praxis ist mindestens einmal jährlich und nach größeren Änderungen.
  steps:
    - Dokumentieren Sie die benötigte Zeit im Vergleich zu Ihren Wiederherstellungszielen.
rto-rpo:
  questions:
    - Welche RTO und RPO verlangt ISO 27001?
    - RTO vs. RPO
    - Wie schnell müssen wir nach einem Ausfall wieder laufen, und wie viele Daten dürfen wir verlieren?
  answer: ISO 27001 legt weder RTO noch RPO fest; Sie leiten beides aus dem geschäftlichen Bedarf ab. Das Recovery Time Objective gibt an, wie schnell ein Dienst wieder da sein muss, das Recovery Point Objective, wie viel Datenverlust Sie verkraften können.
  steps:
    - Gleichen Sie Ihre Zielwerte mit den Kundenverträgen ab.
legal-register:
  questions:
    - Was ist das Rechtskataster in ISO 27001?
    - A.5.31 gesetzliche und vertragliche Anforderungen Liste
    - Der Auditor will eine Liste der Gesetze und Zusagen, die unsere Sicherheit betreffen. Was gehört darauf?
  answer: ISO 27001 erwartet eine aktuelle Aufstellung der Gesetze, Vorschriften und Vertragsbedingungen, die Ihre Informationssicherheit betreffen, und dazu, wie Sie sie erfüllen. Sie sollte jedes Land abdecken, in dem Sie tätig sind, einschließlich der Regeln zur Kryptografie.
  steps:
    - Beginnen Sie mit Datenschutzrecht, Branchenregeln und Ihren größten Verträgen.
pii-control:
  questions:
    - Was verlangt ISO 27001 für personenbezogene Daten?
    - A.5.34 Datenschutz und personenbezogene Daten
    - Wir haben Daten über Kunden und Mitarbeiter. Was wird der Sicherheitsauditor dazu fragen?
  answer: ISO 27001 erwartet, dass Sie die Datenschutzgesetze und Vertragsbedingungen ermitteln und erfüllen, die für Ihre personenbezogenen Daten gelten. Auditoren fragen meist nach einer Datenschutzrichtlinie, einem Verarbeitungsverzeichnis und einer benannten zuständigen Person.
  steps:
    - Nehmen Sie die Datenschutzgesetze in Ihr Rechtskataster auf.
screening:
  questions:
    - Welche Hintergrundprüfungen verlangt ISO 27001?
    - Sicherheitsüberprüfung Mitarbeiter A.6.1
    - Was müssen wir über Leute prüfen, bevor wir sie einstellen?
  answer: ISO 27001 erwartet Hintergrundprüfungen vor dem Eintritt, im Rahmen des Rechts und im Verhältnis zu Rolle und Risiko. Identität, Referenzen und Qualifikationen sind die übliche Basis, bei sensiblen Rollen kommt mehr hinzu.
  steps:
    - Legen Sie die Prüfungen je Rolle fest und klären Sie, was das örtliche Recht erlaubt.
criminal-checks:
  questions:
    - Verlangt ISO 27001 ein Führungszeugnis von allen Beschäftigten?
    - Führungszeugnis oder Bonitätsprüfung für alle Pflicht?
    - Müssen wir bei wirklich jeder Einstellung auf Vorstrafen prüfen?
  answer: ISO 27001 verlangt nicht für alle eine Vorstrafen- oder Bonitätsprüfung. Beschränken Sie diese auf sensible Rollen, und nur soweit das nationale Recht es erlaubt.
  steps:
    - Prüfen Sie, ob ein Kundenvertrag mehr verlangt.
contractor-screening:
  questions:
    - Gilt die Sicherheitsüberprüfung nach ISO 27001 auch für externe Kräfte?
    - Hintergrundprüfung auch für Freelancer und Zeitarbeiter?
    - Wir setzen Leiharbeiter ein, die unsere Systeme sehen. Sollten die auch überprüft werden?
  answer: Die Sicherheitsüberprüfung nach ISO 27001 erfasst externe Kräfte ebenso wie Beschäftigte, im Verhältnis zum Risiko. Für Personal von Agenturen oder Lieferanten wird sie meist über eine Klausel im Lieferantenvertrag geregelt.
  steps:
    - Lassen Sie sich schriftlich bestätigen, dass die Prüfungen erfolgt sind.
nda:
  questions:
    - Verlangt ISO 27001 für jeden Beschäftigten ein gesondertes NDA?
    - separate Geheimhaltungsvereinbarung Pflicht?
    - In unseren Arbeitsverträgen steht schon eine Verschwiegenheitspflicht. Müssen die Leute noch ein weiteres Formular unterschreiben?
  answer: ISO 27001 erwartet unterzeichnete Vertraulichkeitsregelungen, und eine Klausel im Arbeitsvertrag kann dafür genügen. Die Norm verlangt kein gesondertes NDA und legt keine Dauer fest.
  steps:
    - Prüfen Sie, ob für externe Kräfte gleichwertige Regelungen gelten.
training-frequency:
  questions:
    - Wie oft verlangt ISO 27001 Security-Awareness-Schulungen?
    - Sicherheitsschulung jährlich Pflicht?
    - Wie regelmäßig müssen die Mitarbeiter den Sicherheitskurs absitzen?
  answer: ISO 27001 erwartet regelmäßige Sicherheitsschulungen, schreibt aber keine Häufigkeit vor. Gängige Praxis ist eine Schulung bei der Einarbeitung mit jährlicher Auffrischung.
  steps:
    - Legen Sie das Intervall in Ihrer Richtlinie fest und verfolgen Sie die Teilnahme.
training-content:
  questions:
    - Was sollte eine Awareness-Schulung nach ISO 27001 behandeln?
    - Security Awareness Themen
    - Ich stelle eine Sicherheitsschulung für alle Mitarbeiter zusammen. Was sollte hinein?
  answer: Die Sensibilisierung nach ISO 27001 muss Ihre Sicherheitspolitik, den Beitrag jedes Einzelnen zum ISMS und die Folgen der Nichteinhaltung abdecken. Übliche Themen sind Phishing, Passwörter, Umgang mit Daten, mobiles Arbeiten und das Melden von Vorfällen.
  steps:
    - Ergänzen Sie jeden Standardkurs um Ihre eigenen Regeln.
training-evidence:
  questions:
    - Welche Schulungsnachweise wollen ISO 27001-Auditoren?
    - Schulungsnachweise Audit Quiz
    - Wir haben Sicherheit in einer Teambesprechung behandelt. Wie belegen wir, dass es stattfand und hängen blieb?
  answer: ISO 27001-Auditoren wollen meist die Schulungsinhalte, datierte Teilnahmenachweise und den Beleg, dass bei Abwesenden nachgehakt wurde. Die Anleitung erwartet zudem, dass das Verständnis geprüft wird, etwa durch ein kurzes Quiz.
  steps:
    - Bewahren Sie eine Teilnehmerliste und die Ergebnisse auf.
phishing-tests:
  questions:
    - Verlangt ISO 27001 Phishing-Simulationen?
    - Phishing-Test Pflicht?
    - Müssen wir unseren eigenen Mitarbeitern fingierte Betrugsmails schicken?
  answer: ISO 27001 schreibt keine Phishing-Simulationen vor. Sie sind eine freiwillige Möglichkeit, Sicherheitsbewusstsein aufzubauen und zu messen.
  steps:
    - Wenn Sie welche durchführen, erfassen Sie nicht nur, wie viele klicken, sondern auch, wie viele melden.
onboarding:
  questions:
    - Was sollte eine Onboarding-Checkliste nach ISO 27001 enthalten?
    - Sicherheitscheckliste neue Mitarbeiter
    - Nächste Woche fängt jemand an. Welche Sicherheitsschritte sollten abgehakt sein?
  answer: Eine Onboarding-Checkliste nach ISO 27001 umfasst meist Sicherheitsüberprüfung, einen unterschriebenen Vertrag mit Vertraulichkeitsregelungen, die Bestätigung der Richtlinien, Sicherheitsschulung, genehmigte Zugänge und ein erfasstes, abgesichertes Gerät. Auditoren vergleichen die Zeitpunkte oft mit dem Eintrittsdatum.
  steps:
    - Nutzen Sie für jeden Eintritt ein datiertes Ticket.
offboarding:
  questions:
    - Was sollte eine Offboarding-Checkliste nach ISO 27001 enthalten?
    - Sicherheitscheckliste Mitarbeiteraustritt
    - Ein Mitarbeiter hat gekündigt. Welche Sicherheitsschritte müssen wir durchgehen?
  answer: Beim Offboarding nach ISO 27001 sollten Zugänge entzogen, Geräte und Ausweise eingezogen, etwaige Sicherheitsrollen übergeben und die ausscheidende Person an fortbestehende Pflichten erinnert werden. Gemeinsame Zugangsgeheimnisse, die sie kannte, werden meist ebenfalls geändert.
  steps:
    - Bewahren Sie die ausgefüllte Checkliste mit Datumsangaben auf.
remote-working:
  questions:
    - Was verlangt ISO 27001 für Remote-Arbeit?
    - Homeoffice-Richtlinie A.6.7
    - Die Hälfte unseres Teams arbeitet von zu Hause. Was müssen wir geregelt haben?
  answer: ISO 27001 erwartet, dass Informationen auch bei der Arbeit außerhalb Ihrer Räume geschützt sind, und zwar bei Arbeitsplatz, Verbindung und Gerät. Übliche Maßnahmen sind verschlüsselte Geräte, starke Authentifizierung und Regeln zu Vertraulichkeit und Papier.
  steps:
    - Schreiben Sie eine einseitige Regelung zur Remote-Arbeit.
vpn:
  questions:
    - Verlangt ISO 27001 ein VPN?
    - VPN für Remote-Mitarbeiter Pflicht?
    - Müssen sich die Leute zu Hause über einen Firmentunnel verbinden, um unsere Online-Tools zu nutzen?
  answer: ISO 27001 nennt ein VPN nicht als Anforderung. Jede zum Risiko passende sichere Zugriffsmethode genügt, etwa verschlüsselte Verbindungen mit starker Authentifizierung.
  steps:
    - Beschreiben Sie die gewählte Methode in der Richtlinie zur Remote-Arbeit.
no-office:
  questions:
    - Kann ein reines Remote-Unternehmen ISO 27001 erreichen?
    - "27001 ohne Büro möglich?"
    - Wir haben überhaupt keine Geschäftsräume. Können wir trotzdem zertifiziert werden?
  answer: Ein Unternehmen ohne Geschäftsräume kann nach ISO 27001 zertifiziert werden und den Ausschluss einiger physischer Maßnahmen begründen. Es muss dennoch Geräte außer Haus regeln und die Standorte seiner Hosting-Anbieter als Lieferantenthema behandeln.
  steps:
    - Gehen Sie die 14 physischen Maßnahmen einzeln durch.
coworking:
  questions:
    - Wie funktioniert ISO 27001 in einem Coworking-Space oder Business-Center?
    - WeWork Gemeinschaftsbüro physische Sicherheit
    - Wir mieten Schreibtische in einem gemeinsam genutzten Gebäude und haben keine Kontrolle über die Türen. Wie gehen wir damit um?
  answer: Legen Sie in einem Gemeinschaftsbüro für ISO 27001 Ihren eigenen Sicherheitsperimeter fest und behandeln Sie den Betreiber als Lieferanten der Gebäudesicherheit. Bei offenen Arbeitsplätzen behandeln die meisten Organisationen die Fläche als öffentlich und wenden die Regeln für Remote-Arbeit an.
  steps:
    - Lassen Sie sich die Sicherheitsvorkehrungen des Betreibers schriftlich geben.
physical-overview:
  questions:
    - Welche physische Sicherheit verlangt ISO 27001 für ein Büro?
    - Büro physische Sicherheit Anforderungen
    - Worauf achtet der Auditor beim Rundgang durch unser Gebäude?
  answer: ISO 27001 erwartet einen festgelegten Perimeter, kontrollierten Zutritt und Überwachung auf Eindringlinge, im Verhältnis zu dem, was sich im Büro befindet. Beim Rundgang prüfen Auditoren meist den Umgang mit Besuchern, verschlossene Technikräume, Schreibtische, Bildschirme und vertraulichen Abfall.
  steps:
    - Gehen Sie vor dem Audit selbst durch das Büro.
cctv:
  questions:
    - Verlangt ISO 27001 Videoüberwachung?
    - Kameras Pflicht A.7.4?
    - Müssen wir im Büro Überwachungskameras aufhängen?
  answer: ISO 27001 erwartet, dass Räumlichkeiten auf unbefugten Zutritt überwacht werden, doch Videoüberwachung ist nicht Pflicht. Einbruchmeldeanlagen oder Wachpersonal können die Maßnahme erfüllen.
  steps:
    - Dokumentieren Sie, wie die Räume außerhalb der Geschäftszeiten überwacht werden.
visitors:
  questions:
    - Was verlangt ISO 27001 für Besucher?
    - Besucherbuch Anforderungen
    - Leute kommen für Besprechungen zu uns ins Büro. Wie sollten wir mit ihnen umgehen?
  answer: ISO 27001 erwartet, dass der Zutritt zu Sicherheitsbereichen kontrolliert wird, auch bei Besuchern und Lieferungen. Übliche Praxis ist, Besucher einzutragen und zu begleiten; eine Aufbewahrungsfrist für das Besucherbuch ist nicht festgelegt.
  steps:
    - Tragen Sie den Auditor ein wie jeden anderen Besucher.
clear-desk:
  questions:
    - Was ist die Clear-Desk- und Clear-Screen-Regel in ISO 27001?
    - Clean Desk Policy A.7.7
    - Wie aufgeräumt müssen unsere Schreibtische für den Auditor wirklich sein?
  answer: ISO 27001 erwartet Regeln zum Wegräumen sensibler Unterlagen und Wechseldatenträger und zum Sperren von Bildschirmen beim Verlassen des Platzes. Sie sollten Drucker, Whiteboards und das Homeoffice einbeziehen; Schreibtische müssen nicht leer sein.
  steps:
    - Machen Sie gelegentlich eine Stichprobe und notieren Sie das Ergebnis.
screen-lock:
  questions:
    - Welche Zeit bis zur Bildschirmsperre verlangt ISO 27001?
    - automatische Sperre Minuten
    - Nach welcher Zeit sollte sich ein ungenutzter Rechner selbst sperren?
  answer: ISO 27001 legt keine Zeit bis zur Bildschirmsperre fest. Häufig gewählt werden 5 bis 15 Minuten.
  steps:
    - Erzwingen Sie den Wert aus Ihrer Richtlinie über die Geräteeinstellungen.
disposal:
  questions:
    - Wie müssen Altgeräte nach ISO 27001 entsorgt werden?
    - sichere Entsorgung Löschstandard
    - Wir haben einen Stapel alter Laptops zum Verkaufen oder Verschrotten. Was müssen wir vorher damit tun?
  answer: ISO 27001 erwartet, dass Sie sich vergewissern, dass sensible Daten und lizenzierte Software entfernt sind, bevor Geräte entsorgt, verkauft oder neu ausgegeben werden. Gebräuchlich sind Überschreiben, kryptografisches Löschen und Zerstören; gewöhnliches Löschen oder eine Schnellformatierung genügt nicht.
  steps:
    - Dokumentieren Sie Seriennummer, Methode und Datum samt etwaigem Vernichtungszertifikat.
pentest:
  questions:
    - Verlangt ISO 27001 ausdrücklich einen Penetrationstest?
    - Pentest für 27001 Pflicht?
    - Steht in der Norm, dass wir ethische Hacker beauftragen müssen, bevor wir zertifiziert werden können?
  answer: Penetrationstests sind nach ISO 27001 nicht ausdrücklich Pflicht, aber ein gängiger Weg, die Maßnahmen zu Schwachstellen und Sicherheitstests zu erfüllen. Auditoren und Kunden erwarten oft einen, wenn Sie aus dem Internet erreichbare Software betreiben.
  steps:
    - Entscheiden Sie anhand Ihrer Risiken und Verträge und dokumentieren Sie den Grund.
pentest-frequency:
  questions:
    - Wie oft sollten wir für ISO 27001 Penetrationstests durchführen?
    - Pentest Häufigkeit jährlich
    - Letztes Jahr hatten wir ethische Hacker da. Wann sollten sie wiederkommen?
  answer: ISO 27001 legt für Penetrationstests keine Häufigkeit fest. Üblich ist einmal jährlich und nach größeren Änderungen, und Kundenverträge verlangen das oft.
  steps:
    - Nennen Sie Ihr Intervall in der Richtlinie und halten Sie es ein.
vulnerability-management:
  questions:
    - Was verlangt ISO 27001 zum Schwachstellenmanagement?
    - A.8.8 Anforderungen Nachweise
    - Wie sollen wir die Sicherheitslücken in unseren Systemen im Griff behalten?
  answer: ISO 27001 erwartet, dass Sie sich über technische Schwachstellen Ihrer Systeme informieren, Ihre Gefährdung beurteilen und rechtzeitig durch Patches oder andere Gegenmaßnahmen handeln. Übliche Nachweise sind Scanergebnisse und Tickets, die die Behebung zeigen.
  steps:
    - Prüfen Sie, ob jedes System in Ihrem Inventar erfasst ist.
scan-frequency:
  questions:
    - Wie oft verlangt ISO 27001 Schwachstellenscans?
    - Schwachstellenscan Häufigkeit
    - Wie regelmäßig sollten wir das Tool laufen lassen, das nach Sicherheitslücken sucht?
  answer: ISO 27001 legt keine Scanhäufigkeit fest. Bei aus dem Internet erreichbaren Systemen sind monatliche oder kontinuierliche Scans üblich, bei anderen mindestens vierteljährliche.
  steps:
    - Wählen Sie eine Häufigkeit, bei der Sie auf die Ergebnisse reagieren können.
patch-deadline:
  questions:
    - Wie schnell müssen wir nach ISO 27001 patchen?
    - Patch-SLA kritische Schwachstellen
    - Ein dringendes Sicherheitsupdate ist erschienen. Wie viele Tage haben wir für die Installation?
  answer: ISO 27001 legt keine Patchfrist fest; Sie bestimmen Fristen nach Schweregrad und werden daran gemessen. Häufig gewählt werden 7 bis 14 Tage für kritische und 30 für hohe Schwachstellen, mit schnellerem Handeln bei aktiv ausgenutzten.
  steps:
    - Setzen Sie Fristen, die Sie einhalten können, und dokumentieren Sie Ausnahmen.
endpoints:
  questions:
    - Was verlangt ISO 27001 für Laptops und Handys?
    - Endgerätesicherheit A.8.1
    - Wie müssen wir die Rechner einrichten, die wir Mitarbeitern geben?
  answer: ISO 27001 erwartet, dass Informationen geschützt werden, die auf Endgeräten liegen oder von dort erreichbar sind. Übliche Maßnahmen sind Registrierung, Festplattenverschlüsselung, Updates, Bildschirmsperre und Fernlöschung.
  steps:
    - Führen Sie einen Bericht mit dem Status jedes Geräts.
byod:
  questions:
    - Erlaubt ISO 27001 BYOD?
    - private Geräte für die Arbeit erlaubt?
    - Dürfen Mitarbeiter laut Norm ihre eigenen Handys und Laptops dienstlich nutzen?
  answer: ISO 27001 erlaubt private Geräte, wenn Sie Regeln dafür festlegen, etwa die Trennung dienstlicher Daten und die Möglichkeit, diese zu löschen.
  steps:
    - Lassen Sie Nutzer vor der Anbindung Mindesteinstellungen zustimmen.
mdm:
  questions:
    - Verlangt ISO 27001 ein MDM?
    - Intune oder Jamf Pflicht?
    - Müssen wir auf allen Geräten Fernverwaltungssoftware installieren?
  answer: Software zur Geräteverwaltung ist nach ISO 27001 nicht Pflicht. Ohne sie brauchen Sie einen anderen Weg, die Sicherheit der Geräte zu belegen, etwa dokumentierte regelmäßige Prüfungen.
  steps:
    - Ziehen Sie sie in Betracht, sobald manuelle Prüfungen unzuverlässig werden.
disk-encryption:
  questions:
    - Verlangt ISO 27001, dass Laptops verschlüsselt sind?
    - BitLocker FileVault Festplattenverschlüsselung
    - Bei einigen unserer Laptops sind die Laufwerke nicht verschlüsselt. Wie wird der Auditor das sehen?
  answer: ISO 27001 nennt Festplattenverschlüsselung nicht als Pflicht, sie ist aber eine übliche Maßnahme zum Schutz von Geräten. Auditoren erwarten sie auf mobilen Geräten mit sensiblen Daten, und ihr Fehlen ist schwer zu rechtfertigen.
  steps:
    - Aktivieren Sie die eingebaute Verschlüsselung und speichern Sie die Wiederherstellungsschlüssel zentral.
antivirus:
  questions:
    - Welchen Virenschutz verlangt ISO 27001?
    - Antivirus oder EDR Anforderung
    - Welche Art Virenschutz brauchen wir zum Bestehen, und reicht der eingebaute?
  answer: ISO 27001 verlangt Schutz vor Schadsoftware, gestützt durch die Sensibilisierung der Nutzer, schreibt aber weder ein Produkt noch EDR vor. Eingebauter Schutz kann genügen, wenn er zu Ihren Risiken passt und Sie zeigen können, dass er aktiv und aktuell ist.
  steps:
    - Bewahren Sie Nachweise über die Abdeckung aller Geräte auf.
mac-linux:
  questions:
    - Sind Macs und Linux vom Schutz vor Schadsoftware nach ISO 27001 ausgenommen?
    - mac linux von A.8.7 ausgenommen?
    - Wir nutzen nur Apple-Rechner. Können wir den Teil über Viren ignorieren?
  answer: ISO 27001 nimmt kein Betriebssystem vom Schutz vor Schadsoftware aus. Wo sich kein Malware-Schutz installieren lässt, begründen Sie das und nutzen andere Maßnahmen, etwa Beschränkungen, was ausgeführt werden darf.
  steps:
    - Schreiben Sie die Schutzmaßnahmen für jede Plattform auf.
backup-frequency:
  questions:
    - Wie oft verlangt ISO 27001 Backups?
    - Backup Häufigkeit und Aufbewahrung
    - Wie regelmäßig müssen wir unsere Daten kopieren, und wie lange behalten wir die Kopien?
  answer: ISO 27001 legt für Backups weder Häufigkeit noch Aufbewahrungsdauer fest; das tut Ihre Backup-Richtlinie. Richten Sie die Häufigkeit danach, wie viel Datenverlust Sie verkraften können, was für die meisten Geschäftsdaten mindestens täglich bedeutet.
  steps:
    - Prüfen Sie, ob die tatsächlichen Backup-Einstellungen der Richtlinie entsprechen.
restore-test:
  questions:
    - Wie oft müssen Backups für ISO 27001 getestet werden?
    - Wiederherstellungstest Häufigkeit Nachweis
    - Unsere Backups melden jede Nacht Erfolg. Wie regelmäßig sollten wir wirklich versuchen, Daten zurückzuholen?
  answer: ISO 27001 erwartet regelmäßige Tests, ob sich Backups wiederherstellen lassen, legt aber kein Intervall fest. Üblich ist vierteljährlich für kritische Systeme und mindestens jährlich für andere; ein erfolgreicher Backup-Lauf ist kein Wiederherstellungstest.
  steps:
    - Dokumentieren Sie, was wiederhergestellt wurde, wie lange es dauerte und mit welchem Ergebnis.
saas-backup:
  questions:
    - Müssen Daten in Microsoft 365 oder Google Workspace für ISO 27001 gesichert werden?
    - SaaS-Backup Anforderung
    - Unsere E-Mails und Dateien liegen online. Was müssen wir zu ihrer Sicherung tun?
  answer: Daten in SaaS-Diensten fallen unter die Backup-Maßnahme von ISO 27001. Vergleichen Sie Wiederherstellungsfunktionen und Fristen des Anbieters mit Ihrem Bedarf und ergänzen Sie dann ein separates Backup oder lassen Sie den Risikoeigentümer die Lücke akzeptieren.
  steps:
    - Versuchen Sie, ein gelöschtes Postfach oder einen gelöschten Ordner wiederherzustellen.
log-retention:
  questions:
    - Wie lange müssen Logs für ISO 27001 aufbewahrt werden?
    - Logs Aufbewahrungsdauer
    - Wie viele Monate an Systemaktivitäten müssen wir speichern?
  answer: ISO 27001 legt keine Aufbewahrungsdauer für Protokolle fest. Häufig gewählt werden zwölf Monate, und Gesetze oder Verträge können eine Dauer vorgeben.
  steps:
    - Prüfen Sie, ob die Standardaufbewahrung jedes Dienstes Ihrer Richtlinie entspricht.
what-to-log:
  questions:
    - Was muss für ISO 27001 protokolliert werden?
    - Protokollierung Anforderungen A.8.15
    - Welche Arten von Aktivitäten sollten unsere Systeme mitschreiben?
  answer: ISO 27001 erwartet, dass Protokolle über Aktivitäten, Ausnahmen, Fehler und andere relevante Ereignisse erzeugt, geschützt und ausgewertet werden. Üblich sind Anmeldungen und Fehlversuche, Administratoraktionen, Änderungen an Berechtigungen und Konfiguration sowie Zugriffe auf sensible Daten.
  steps:
    - Beginnen Sie mit Ihrem Identity Provider und den Produktivsystemen.
siem:
  questions:
    - Verlangt ISO 27001 ein SIEM?
    - SIEM Pflicht?
    - Müssen wir ein zentrales Tool kaufen, das alle unsere Sicherheitswarnungen sammelt und auswertet?
  answer: ISO 27001 verlangt kein SIEM. Sie müssen Systeme auf ungewöhnliches Verhalten überwachen und dem nachgehen, was eingebaute Cloud- und Endgerätewarnungen leisten können, wenn sie zu Ihrem Risiko passen.
  steps:
    - Bewahren Sie Beispiele für Warnungen auf, die Sie untersucht haben.
encrypt-everything:
  questions:
    - Verlangt ISO 27001, dass alle Daten verschlüsselt werden?
    - alles verschlüsseln Pflicht?
    - Steht in der Norm, dass jede Datei und Datenbank verschlüsselt sein muss?
  answer: ISO 27001 erwartet Regeln dazu, wann und wie Kryptografie eingesetzt wird, fordert aber nicht, alles zu verschlüsseln. Auditoren erwarten meist, dass sensible Daten bei Übertragung und Speicherung verschlüsselt sind.
  steps:
    - Koppeln Sie Ihre Verschlüsselungsregeln an die Klassifizierungsstufen.
algorithms:
  questions:
    - Welche Verschlüsselungsalgorithmen verlangt ISO 27001?
    - AES-256 TLS-Version FIPS Anforderung
    - Wie stark muss unsere Verschlüsselung sein, um zu bestehen?
  answer: ISO 27001 nennt weder Algorithmus noch Schlüssellänge und verlangt keine FIPS-Validierung. Häufig gewählt werden AES-256 und TLS 1.2 oder neuer.
  steps:
    - Listen Sie freigegebene Algorithmen auf und deaktivieren Sie veraltete Protokolle.
key-management:
  questions:
    - Was verlangt ISO 27001 zum Schlüsselmanagement?
    - Schlüsselrotation Intervall
    - Wie sollten wir unsere Verschlüsselungsschlüssel verwalten, und wie oft müssen sie gewechselt werden?
  answer: ISO 27001 erwartet Regeln zur Verwaltung von Schlüsseln von der Erzeugung bis zur Vernichtung, legt aber kein Rotationsintervall fest. Sie behandeln meist Speicherung, Zugriff, Rotation, Sicherung und das Vorgehen nach einer Kompromittierung.
  steps:
    - Listen Sie Ihre Schlüssel und Zertifikate mit Zuständigen und Ablaufdaten auf.
dlp:
  questions:
    - Verlangt ISO 27001 ein DLP-Tool?
    - Data-Leakage-Prevention-Software Pflicht?
    - Müssen wir ein Produkt kaufen, das verhindert, dass Dateien die Firma verlassen?
  answer: ISO 27001 verlangt kein eigenes DLP-Produkt. Freigabebeschränkungen, gesperrte Anschlüsse und Exportwarnungen können die Maßnahme zur Verhinderung von Datenlecks erfüllen, wenn sie zum Risiko passen.
  steps:
    - Ermitteln Sie Ihre sensiblen Daten und die Wege, auf denen sie abfließen könnten.
deletion:
  questions:
    - Was verlangt die ISO 27001-Maßnahme zur Löschung von Informationen?
    - A.8.10 Löschung Nachweis
    - Wir löschen nie etwas, nicht einmal bei früheren Kunden. Was muss sich ändern?
  answer: ISO 27001 erwartet, dass Informationen gelöscht werden, sobald sie nicht mehr gebraucht werden, mit einer zu ihrer Sensibilität passenden Methode. Den Zeitpunkt bestimmen Ihre Aufbewahrungsregeln, die auch Backups, Kopien und Cloud-Anbieter erfassen sollten.
  steps:
    - Automatisieren Sie die Löschung, wo es geht, und dokumentieren Sie sie.
web-filtering:
  questions:
    - Wie erfüllen wir die ISO 27001-Maßnahme zur Webfilterung?
    - A.8.23 Webfilter Remote-Mitarbeiter
    - Welche Websites müssen wir sperren, und wie, wenn die Leute von zu Hause arbeiten?
  answer: ISO 27001 erwartet, dass Sie die Gefährdung durch bösartige Websites wie Phishing- und Malware-Seiten verringern. DNS-, Browser- oder Endgerätefilter können die Maßnahme erfüllen und erfassen auch Remote-Beschäftigte; soziale Medien müssen nicht gesperrt werden.
  steps:
    - Erzwingen Sie die Sperrung bösartiger Seiten auf allen Dienstgeräten.
sdlc:
  questions:
    - Was verlangt ISO 27001 zur sicheren Softwareentwicklung?
    - sicherer SDLC A.8.25
    - Wir entwickeln unsere eigene App. Was wird der Auditor von unseren Entwicklern erwarten?
  answer: ISO 27001 erwartet Regeln, die Sicherheit in jede Entwicklungsphase einbauen, von Anforderungen und Entwurf über Programmierung und Test bis zum Release. Auditoren verfolgen meist einige aktuelle Änderungen durch diese Phasen.
  steps:
    - Schreiben Sie Ihren bestehenden Ablauf und seine Sicherheitsprüfungen auf.
agile:
  questions:
    - Ist ISO 27001 mit agiler Entwicklung und Continuous Deployment vereinbar?
    - CI/CD devops nach 27001 erlaubt?
    - Wir releasen zehnmal am Tag. Können wir das nach der Zertifizierung beibehalten?
  answer: ISO 27001 schreibt keine Entwicklungsmethode vor; agiles Arbeiten und DevOps sind daher konform. Änderungen müssen dennoch genehmigt, getestet und dokumentiert werden, was eine Pipeline leisten kann.
  steps:
    - Machen Sie Reviews und Tests zu Pflichtschritten in der Pipeline.
secure-coding:
  questions:
    - Was verlangt die ISO 27001-Maßnahme zur sicheren Programmierung?
    - A.8.28 Nachweis
    - Wie zeigen wir, dass unsere Programmierer sicheren Code schreiben?
  answer: ISO 27001 erwartet, dass Grundsätze sicherer Programmierung angewandt werden, auch bei Code-Reviews und Drittkomponenten. Übliche Nachweise sind kurze Programmierrichtlinien, geprüfte Pull Requests, Scanergebnisse und Entwicklerschulungen.
  steps:
    - Legen Sie die Richtlinien dort ab, wo die Entwickler ohnehin arbeiten.
code-review:
  questions:
    - Verlangt ISO 27001 ein Peer-Review für jede Codeänderung?
    - Vier-Augen-Prinzip Pull Request Freigabe
    - Wie viel unseres Codes muss sich eine zweite Person ansehen, bevor er live geht?
  answer: ISO 27001 sagt nicht, dass jede Änderung eine zweite prüfende Person braucht, erwartet aber, dass Änderungen genehmigt und unvereinbare Aufgaben getrennt werden. Üblich ist ein Peer-Review vor dem Merge, wobei etwaige risikoarme Ausnahmen vorab festgelegt sind.
  steps:
    - Erzwingen Sie die Regel mit Branch Protection.
open-source:
  questions:
    - Dürfen wir nach ISO 27001 Open-Source-Software verwenden?
    - Open-Source-Bibliotheken erlaubt?
    - Unser Produkt baut auf freiem Community-Code auf. Lässt die Norm das zu?
  answer: ISO 27001 erlaubt Open-Source-Komponenten. Sie sollten wissen, welche Sie nutzen, deren Schwachstellen verfolgen und deren Lizenzen einhalten.
  steps:
    - Aktivieren Sie das Scannen von Abhängigkeiten.
source-access:
  questions:
    - Was verlangt ISO 27001 für den Zugriff auf Quellcode?
    - A.8.4 Repository-Berechtigungen
    - Alle unsere Entwickler sehen jedes Codeprojekt. Wie streng muss das sein?
  answer: ISO 27001 erwartet, dass Sie steuern, wer Quellcode, Entwicklungswerkzeuge und Bibliotheken lesen und ändern kann. Breiter Lesezugriff oder sogar Open-Source-Code kann konform sein, solange der Schreibzugriff kontrolliert ist.
  steps:
    - Schützen Sie die Haupt-Branches und überprüfen Sie die Repository-Mitglieder.
dev-prod-access:
  questions:
    - Verbietet ISO 27001 Entwicklern den Zugriff auf die Produktion?
    - Produktionszugriff für Entwickler verboten?
    - Zwingt uns die Norm, unsere Programmierer komplett aus dem Live-System auszusperren?
  answer: ISO 27001 verbietet den Zugriff von Entwicklern auf die Produktion nicht völlig. Er sollte begrenzt, genehmigt und protokolliert sein.
  steps:
    - Gewähren Sie ihn nach Möglichkeit befristet.
prod-data-test:
  questions:
    - Dürfen nach ISO 27001 Produktivdaten zum Testen verwendet werden?
    - Echtdaten in Testumgebung
    - Wir kopieren die echte Kundendatenbank, um neue Funktionen auszuprobieren. Welche Regeln gelten?
  answer: ISO 27001 verbietet Produktivdaten in Tests nicht, doch synthetische oder maskierte Daten sind vorzuziehen. Die Anleitung erwartet, dass jede Kopie von Echtdaten genehmigt, protokolliert, wie das Original geschützt und danach gelöscht wird.
  steps:
    - Prüfen Sie, ob Datenschutzrecht und Kundenverträge die Nutzung erlauben.
change-management:
  questions:
    - Was verlangt ISO 27001 zum Änderungsmanagement?
    - A.8.32 Änderungssteuerung
    - Welchen Prozess brauchen wir, bevor wir unsere Live-Systeme ändern?
  answer: "ISO 27001 erwartet, dass Änderungen an Systemen einem Verfahren folgen: Auswirkungen beurteilen, genehmigen, testen, einen Rückweg planen und dokumentieren. Das gilt für Infrastruktur und Konfiguration ebenso wie für Code."
  steps:
    - Definieren Sie Routine-, normale und Notfalländerungen.
outsourced-dev:
  questions:
    - Was verlangt ISO 27001 bei ausgelagerter Entwicklung?
    - A.8.30 Offshore Agentur Freelancer
    - Eine externe Agentur schreibt unsere Software. Was müssen wir deswegen tun?
  answer: ISO 27001 erwartet, dass Sie für Sie geleistete Entwicklung steuern, überwachen und überprüfen, auch bei Agenturen und Freiberuflern. Vereinbaren Sie Anforderungen an sichere Entwicklung, Rechte am Code und Abnahmetests im Vertrag.
  steps:
    - Halten Sie den Code in Ihrem eigenen Repository und dokumentieren Sie Ihre Überprüfungen.
network-security:
  questions:
    - Was verlangt ISO 27001 zur Netzwerksicherheit?
    - A.8.20 Firewall Anforderungen
    - Welchen Schutz braucht unser Netzwerk für das Audit?
  answer: ISO 27001 erwartet, dass Netzwerke und ihre Geräte gesichert und verwaltet werden, auch virtuelle Netze in der Cloud. Typische Maßnahmen sind Firewalls, gehärtete Geräte, authentifizierte Verbindungen und aktuelle Netzpläne.
  steps:
    - Aktualisieren Sie Ihren Netzplan und schließen Sie nicht benötigte Ports.
aws-evidence:
  questions:
    - Was prüfen ISO 27001-Auditoren in AWS, Azure oder Google Cloud?
    - Cloud-Konsole Auditnachweise
    - Der Auditor will sich unser Hosting-Konto ansehen. Was wird er sehen wollen?
  answer: In einem Cloud-Konto sehen sich ISO 27001-Auditoren meist Administratorlisten, Multi-Faktor-Authentifizierung, Audit-Protokollierung, Netzwerkregeln, öffentlichen Speicher, Verschlüsselung, Backups und die Trennung der Umgebungen an. Sie vergleichen die Einstellungen mit Ihren eigenen Richtlinien.
  steps:
    - Beheben oder erklären Sie zuerst die schwerwiegenden Sicherheitswarnungen des Anbieters.
backup-same-place:
  questions:
    - Sind Datensicherungen im selben Raum oder Cloud-Konto nach ISO 27001 akzeptabel?
  answer: ISO 27001 schreibt keinen Ort für Datensicherungen vor, doch der zugehörige Leitfaden erwartet, dass Kopien eine Katastrophe am Hauptstandort überstehen. Sicherungen, die nur im selben Raum oder Cloud-Konto liegen, können demselben Brand oder Angreifer zum Opfer fallen, weshalb Auditoren häufig eine Feststellung treffen.
  steps:
    - Legen Sie eine weitere Kopie an einem anderen Ort oder in einem getrennten, abgeschotteten Konto an.
committee:
  questions:
    - Verlangt ISO 27001 einen Lenkungsausschuss für Sicherheit?
  answer: ISO 27001 verlangt zugewiesene Verantwortlichkeiten und eine Bewertung durch die oberste Leitung, aber keinen Ausschuss. Eine bestehende Leitungsrunde kann die Aufgabe übernehmen.
  steps:
    - Nehmen Sie Sicherheit als festen Tagesordnungspunkt auf.
configuration:
  questions:
    - Was verlangt ISO 27001 für das Konfigurationsmanagement?
  answer: ISO 27001 erwartet, dass sichere Einstellungen für Hardware, Software, Dienste und Netzwerke dokumentiert, umgesetzt, überwacht und überprüft werden, damit Abweichungen auffallen. Geräteprofile und Infrastrukturcode sind übliche Nachweise.
  steps:
    - Erstellen Sie eine Basiskonfiguration für jeden wichtigen Systemtyp.
consultant-certifies:
  questions:
    - Kann der Berater, der unser ISMS aufgebaut hat, uns auch die akkreditierte Zertifizierung nach ISO 27001 erteilen?
  answer: Die Akkreditierungsregeln verbieten einer Zertifizierungsstelle, ein Managementsystem nach ISO 27001 zu zertifizieren, zu dem sie beraten hat. Umsetzungshilfe und Zertifizierungsaudit müssen von voneinander unabhängigen Stellen kommen.
  steps:
    - Schließen Sie den Vertrag direkt mit der Zertifizierungsstelle.
cto-as-isms-lead:
  questions:
    - Kann der CTO oder die IT-Leitung zugleich für die Sicherheit nach ISO 27001 verantwortlich sein?
  answer: Nach ISO 27001 darf der CTO oder die IT-Leitung das ISMS leiten. Unvereinbare Aufgaben brauchen eine Trennung oder eine kompensierende Kontrolle, und jemand anderes sollte die Arbeit dieser Person auditieren.
  steps:
    - Lassen Sie ihre Zugriffsrechte und Ausnahmen von einem anderen Mitglied der Geschäftsleitung genehmigen.
extend-scope:
  questions:
    - Wie erweitern wir den Geltungsbereich unseres ISO 27001-Zertifikats?
  answer: Um ein ISO 27001-Zertifikat zu erweitern, aktualisieren Sie Anwendungsbereich, Risikobeurteilung und Erklärung zur Anwendbarkeit, betreiben die Maßnahmen im neuen Bereich und stellen einen Antrag bei der Zertifizierungsstelle. Sie auditiert die Erweiterung, oft zusammen mit einem Überwachungsaudit.
  steps:
    - Beziehen Sie den neuen Bereich zuerst in ein internes Audit ein.
national-schemes:
  questions:
    - Zählt ein nationales Sicherheitsregelwerk wie ENS, MLPS oder die saudischen ECC als ISO 27001?
  answer: Spaniens ENS, Chinas MLPS und Saudi-Arabiens Essential Cybersecurity Controls sind nationale Regelwerke, die den Erfassten Maßnahmen vorschreiben. ISO 27001 ist eine freiwillige, internationale, risikobasierte Managementnorm mit eigenem Zertifizierungsaudit; keines verschafft Ihnen automatisch das andere, doch viele Nachweise lassen sich wiederverwenden.
  steps:
    - Ordnen Sie Ihre vorhandenen Maßnahmen zu und prüfen Sie, was der jeweilige Kunde oder das jeweilige Gesetz verlangt.
no-development:
  questions:
    - Können wir die Maßnahmen der ISO 27001 zur sicheren Entwicklung ausschließen, wenn wir nichts entwickeln?
  answer: Eine Organisation, die Software weder entwickelt noch entwickeln lässt, kann den Ausschluss der Entwicklungsmaßnahmen der ISO 27001 begründen. Die Sicherheitsanforderungen an zugekaufte Anwendungen gelten weiterhin.
  steps:
    - Prüfen Sie zuerst, ob es Skripte, Low-Code-Apps und Arbeiten an der Website gibt.
no-provisional-certificate:
  questions:
    - Welchen Nachweis können wir vorlegen, bevor die Zertifizierung nach ISO 27001 abgeschlossen ist?
  answer: Ein vorläufiges ISO 27001-Zertifikat gibt es nicht. Bis zur Zertifizierungsentscheidung können Sie ein Schreiben der Zertifizierungsstelle über die gebuchten Audits, ein Ergebnis der Stufe 1 und Ihren Terminplan vorlegen; ob das genügt, entscheidet der Käufer.
  steps:
    - Fragen Sie den Käufer schriftlich, was er akzeptiert.
policy-approver:
  questions:
    - Wer muss Richtlinien nach ISO 27001 genehmigen?
  answer: Nach ISO 27001 erlässt die oberste Leitung die übergreifende Informationssicherheitspolitik. Themenspezifische Richtlinien brauchen die Genehmigung der Leitung, wofür die fachlich zuständige Führungskraft genügen kann.
  steps:
    - Vermerken Sie auf jeder Richtlinie, wer sie wann genehmigt hat.
segregation-small:
  questions:
    - Wie kann ein kleines Team die Aufgabentrennung nach ISO 27001 erfüllen?
  answer: ISO 27001 erwartet, dass unvereinbare Aufgaben getrennt werden. Ist ein Team dafür zu klein, akzeptieren Auditoren meist kompensierende Maßnahmen wie Aktivitätsprotokolle und eine unabhängige Überprüfung.
  steps:
    - Erfassen Sie den Konflikt als Risiko und lassen Sie eine zweite Person die Protokolle prüfen.
share-soa:
  questions:
    - Sollten wir unsere Erklärung zur Anwendbarkeit nach ISO 27001 an Kunden weitergeben?
  answer: ISO 27001 verlangt nicht, die Erklärung zur Anwendbarkeit zu veröffentlichen, doch Kunden fragen verständlicherweise danach, weil das Zertifikat auf sie verweist. Die meisten Organisationen geben sie oder eine Fassung ohne sensible Details unter einer Vertraulichkeitsvereinbarung weiter.
  steps:
    - Erstellen Sie eine Kundenfassung mit derselben Versionsnummer.
shared-secrets-leavers:
  questions:
    - Müssen gemeinsame Passwörter und Türcodes nach ISO 27001 geändert werden, wenn jemand ausscheidet?
  answer: "ISO 27001 erwartet, dass Ausscheidenden der Zugang entzogen wird, was bedeutet, ihnen bekannte gemeinsame Passwörter und Türcodes zu ändern; unveränderte beanstanden Auditoren häufig. Beginnen Sie mit allem, was aus dem Internet erreichbar oder hoch privilegiert ist: Konten für Identitätsverwaltung, E-Mail, Cloud, Fernzugriff, Domain und Datensicherung."
  steps:
    - Ändern Sie sie jetzt, prüfen Sie die Protokolle und nehmen Sie dies in Ihre Austrittscheckliste auf.
soa-vs-rtp:
  questions:
    - Was ist in ISO 27001 der Unterschied zwischen der Erklärung zur Anwendbarkeit und dem Risikobehandlungsplan?
  answer: In ISO 27001 sagt die Erklärung zur Anwendbarkeit, welche Maßnahmen Sie brauchen, warum und ob sie umgesetzt sind. Der Risikobehandlungsplan sagt, wie die gewählten Behandlungen durchgeführt werden. Beide sind verpflichtend.
  steps:
    - Prüfen Sie, ob jede nicht umgesetzte Maßnahme im Plan steht.
tell-cb-changes:
  questions:
    - Welche Änderungen müssen wir unserer Zertifizierungsstelle für ISO 27001 melden?
  answer: Informieren Sie Ihre Zertifizierungsstelle für ISO 27001 umgehend über Änderungen von Rechtsstatus, Eigentumsverhältnissen, Schlüsselpositionen der Leitung, Anschriften und Standorten, Geltungsbereich oder wesentlichen Prozessen, einschließlich großer Veränderungen der Beschäftigtenzahl. Sie entscheidet, ob ein zusätzliches Audit oder ein neu ausgestelltes Zertifikat nötig ist.
  steps:
    - Schreiben Sie ihr, bevor die Änderung wirksam wird.
vs-grundschutz:
  questions:
    - Wie unterscheidet sich ISO 27001 vom IT-Grundschutz des BSI?
  answer: Der IT-Grundschutz ist die stärker vorgebende Methode des deutschen Bundesamts für Sicherheit in der Informationstechnik zum Aufbau eines ISMS. Er hat ein eigenes Zertifikat, ISO 27001 auf der Basis von IT-Grundschutz, das Ihnen eine gewöhnliche Zertifizierung nach ISO 27001 nicht verschafft.
  steps:
    - Fragen Sie, welches der beiden Zertifikate der Käufer meint.
auditor-advice:
  questions:
    - Darf der Zertifizierungsauditor für ISO 27001 unsere Korrekturen für uns entwerfen?
  answer: Ein Zertifizierungsauditor für ISO 27001 darf eine Feststellung erläutern und auf Verbesserungsmöglichkeiten hinweisen, aber keine konkreten Lösungen liefern. Das wäre Beratung und würde die Unparteilichkeit gefährden.
  steps:
    - Bitten Sie den Auditor, die Anforderung zu erläutern, und wählen Sie dann Ihre eigene Lösung.
crypto-policy:
  questions:
    - Was sollte eine Kryptografierichtlinie nach ISO 27001 enthalten?
  answer: Wo die Maßnahme zur Kryptografie anwendbar ist, verlangt ISO 27001 festgelegte und umgesetzte Regeln, einschließlich Schlüsselverwaltung. Eine Richtlinie nennt meist, was zu verschlüsseln ist, zugelassene Algorithmen und Protokolle, die Zuständigen und wie Schlüssel und Zertifikate erzeugt, gespeichert, gewechselt, wiederhergestellt und vernichtet werden.
  steps:
    - Listen Sie auf, wo Sie Verschlüsselung nutzen und wer die Schlüssel besitzt.
event-vs-asset-approach:
  questions:
    - Wie unterscheiden sich ereignisbasierte und wertebasierte Risikoidentifizierung bei ISO 27001?
  answer: Die ereignisbasierte Identifizierung geht von Risikoquellen, Szenarien und ihren geschäftlichen Folgen aus. Die wertebasierte untersucht Bedrohungen und Schwachstellen für primäre Werte, also Informationen und Prozesse, und für die unterstützenden Werte, auf die sie angewiesen sind, etwa Systeme, Personen und Standorte; ISO 27005 beschreibt beide, und ISO 27001 akzeptiert jede davon.
  steps:
    - Beginnen Sie mit Szenarien und ergänzen Sie bei kritischen Systemen Details zu den Werten.
headcount-contractors:
  questions:
    - Zählen Auftragnehmer bei einem ISO 27001-Audit zur Personenzahl?
  answer: Die Auditzeit für ISO 27001 richtet sich nach allen, die im Geltungsbereich unter Ihrer Aufsicht arbeiten, einschließlich Auftragnehmern. Zertifizierungsstellen können die Zahl bei Teilzeit und bei vielen Personen mit derselben einfachen Tätigkeit anpassen.
  steps:
    - Nennen Sie der Zertifizierungsstelle die Zahlen nach Funktion und Stunden.
label-everything:
  questions:
    - Verlangt ISO 27001, dass jedes Dokument gekennzeichnet wird?
  answer: ISO 27001 erwartet ein Kennzeichnungsverfahren, aber keine Kennzeichnung auf jedem Element. Ihr Verfahren darf öffentliche Informationen ausnehmen oder allem Ungekennzeichneten eine Standardklasse zuweisen.
  steps:
    - Legen Sie eine Standardklasse fest und kennzeichnen Sie nur Sensibleres.
language:
  questions:
    - Müssen Dokumente für ISO 27001 auf Englisch sein?
  answer: ISO 27001 schreibt keine Sprache vor, nur ein geeignetes Format. Verwenden Sie eine, die Ihre Beschäftigten verstehen, und vereinbaren Sie die Auditsprache mit der Zertifizierungsstelle.
  steps:
    - Benennen Sie die maßgebliche Fassung, wenn Sie Übersetzungen führen.
licences:
  questions:
    - Was verlangt ISO 27001 zu Softwarelizenzen und geistigem Eigentum?
  answer: ISO 27001 erwartet Verfahren, die geistiges Eigentum schützen und sicherstellen, dass Sie die Lizenzen der genutzten Software und Inhalte einhalten. Open-Source-Lizenzbedingungen zählen ebenso wie kommerzielle.
  steps:
    - Vergleichen Sie Installationen mit Lizenzen und prüfen Sie die Bedingungen Ihrer Abhängigkeiten.
multi-site-sampling:
  questions:
    - Besucht der ISO 27001-Auditor jeden Standort?
  answer: Zertifizierungsstellen für ISO 27001 dürfen ähnliche Standorte unter einem zentral gesteuerten ISMS stichprobenartig prüfen und auditieren dabei die Zentrale regelmäßig. Standorte mit abweichenden Tätigkeiten oder hohen Risiken werden wahrscheinlich einzeln auditiert.
  steps:
    - Listen Sie für die Zertifizierungsstelle Tätigkeiten und Personenzahl jedes Standorts auf.
pentest-in-house:
  questions:
    - Darf ein Penetrationstest für ISO 27001 intern durchgeführt werden?
  answer: ISO 27001 verlangt weder einen Penetrationstest noch einen externen Tester. Ein interner Test kann als Nachweis dienen, wenn der Tester kompetent, befugt und möglichst unabhängig von den Erstellern des Systems ist; Kundenverträge bestehen oft auf einem Dritten.
  steps:
    - Dokumentieren Sie Umfang, Methode, Kompetenz des Testers und Korrekturen.
product-certified:
  questions:
    - Kann ein Softwareprodukt selbst nach ISO 27001 zertifiziert werden?
  answer: Nach ISO 27001 wird das Managementsystem einer Organisation zertifiziert, nie ein Produkt. Sie dürfen sagen, dass das Produkt unter einem zertifizierten ISMS entwickelt und betrieben wird, wenn der Geltungsbereich des Zertifikats diese Arbeit abdeckt.
  steps:
    - Prüfen Sie Werbeaussagen anhand der Regeln Ihrer Zertifizierungsstelle.
security-vs-privacy:
  questions:
    - Wie unterscheidet sich Datenschutz von Informationssicherheit?
  answer: Informationssicherheit schützt Vertraulichkeit, Integrität und Verfügbarkeit aller Informationen, ob personenbezogen oder nicht. Datenschutz schützt Menschen, indem er regelt, ob und wie ihre personenbezogenen Daten genutzt werden dürfen; Sicherheit ist eine seiner Anforderungen, neben Rechtmäßigkeit, Transparenz und Betroffenenrechten.
  steps:
    - Benennen Sie für beides je eine verantwortliche Person und nutzen Sie ein gemeinsames Inventar.
several-roles:
  questions:
    - Kann eine Person mehrere Rollen nach ISO 27001 innehaben?
  answer: Nach ISO 27001 darf eine Person mehrere Rollen innehaben, etwa oberste Leitung, ISMS-Manager und Risikoeigentümer, wenn sie die Befugnis hat. Unvereinbare Aufgaben sollten getrennt oder, wo das nicht praktikabel ist, unabhängig geprüft werden, und das interne Audit muss unparteiisch bleiben.
  steps:
    - Dokumentieren Sie die kombinierten Rollen und wer die Arbeit dieser Person prüft.
vs-tisax:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und TISAX?
  answer: TISAX ist das Prüfverfahren der Automobilindustrie, das sich an ISO 27001 anlehnt, aber Reifegrade bewertet und Anforderungen an Prototypen- und Datenschutz ergänzen kann. Es führt zu Labels, die über das ENX-Portal geteilt werden, und ein ISO 27001-Zertifikat ersetzt es nicht.
  steps:
    - Fragen Sie den Kunden, welche TISAX-Labels er verlangt.
badges:
  questions:
    - Verlangt ISO 27001 Zutrittskarten, Biometrie oder Wachpersonal?
  answer: ISO 27001 erwartet, dass nur Befugte hineinkommen, schreibt aber weder eine Technik noch Biometrie oder Wachpersonal vor. Für ein Büro mit geringem Risiko können Schlüssel genügen, wenn Sie kontrollieren, wer sie hat.
  steps:
    - Führen Sie eine Liste der Schlüsselinhaber.
group-certificate:
  questions:
    - Können sich mehrere juristische Personen ein ISO 27001-Zertifikat teilen?
  answer: Verbundene juristische Personen können sich ein ISO 27001-Zertifikat teilen, wenn sie ein einziges, zentral gesteuertes ISMS betreiben. Die Zertifizierungsdokumente nennen, was abgedeckt ist, und ein schwerer Mangel an einem Standort kann alle betreffen.
  steps:
    - Senden Sie der Zertifizierungsstelle Ihre Konzernstruktur.
inherent:
  questions:
    - Verlangt ISO 27001 eine Bewertung des inhärenten Risikos?
  answer: ISO 27001 verlangt kein inhärentes Risiko, also die Höhe ohne Maßnahmen. Sie dürfen Risiken nach dem heutigen Stand bewerten, solange die Methode konsistent ist und das Restrisiko akzeptiert wird.
  steps:
    - Geben Sie in Ihrer Methode an, welche Grundlage Sie verwenden.
inventory-detail:
  questions:
    - Wie detailliert muss ein Inventar der Werte nach ISO 27001 sein?
  answer: ISO 27001 legt für das Inventar der Werte keinen Detailgrad fest. Organisationen führen datentragende Geräte meist einzeln auf, gruppieren kurzlebige Cloud-Ressourcen nach Dienst und lassen Zubehör ohne Informationsrisiko weg.
  steps:
    - Halten Sie Ihre Regel fest, was aufgeführt wird.
inventory-still-needed:
  questions:
    - Brauchen wir für ISO 27001 ein Inventar der Werte, wenn unsere Risikobeurteilung nicht wertebasiert ist?
  answer: Das Inventar nach Maßnahme A.5.9 der ISO 27001 ist von Ihrer Risikomethode unabhängig. Die Beurteilung nach Prozess oder Szenario lässt es nicht entfallen, und ein Ausschluss ist sehr schwer zu begründen, weil Zugriff, Patchen und Klassifizierung alle voraussetzen, dass Sie Ihre Werte kennen.
  steps:
    - Führen Sie ein gruppiertes Inventar mit Eigentümern.
justify-inclusion:
  questions:
    - Wie begründen wir die Aufnahme einer Maßnahme in die Erklärung zur Anwendbarkeit nach ISO 27001?
  answer: ISO 27001 verlangt einen Grund für die Aufnahme jeder erforderlichen Maßnahme. Übliche Gründe sind ein benanntes Risiko, das sie behandelt, ein Gesetz, eine Vertragsklausel oder eine geschäftliche Anforderung.
  steps:
    - Verweisen Sie auf Risikonummern oder Einträge im Rechtskataster.
local-admin:
  questions:
    - Dürfen Beschäftigte nach ISO 27001 lokale Administratorrechte haben?
  answer: ISO 27001 verbietet lokale Administratorrechte nicht ausdrücklich, doch Sie müssen zeigen, wie die Installation von Software unter Kontrolle bleibt. Üblich ist, sie auf genehmigte Rollen zu beschränken und zu überwachen, was installiert wird.
  steps:
    - Dokumentieren Sie, wer sie hat und warum.
messaging-apps:
  questions:
    - Verbietet ISO 27001 WhatsApp oder Slack für die Arbeit?
  answer: ISO 27001 verbietet keine Messenger-App. Ihre Regeln zum zulässigen Gebrauch und zur Übertragung sollten sagen, welche freigegeben sind und welche Informationen darüber gesendet werden dürfen.
  steps:
    - Überlegen Sie, wie Sie Nachrichten zurückholen oder entfernen würden, wenn jemand ausscheidet.
named-method:
  questions:
    - Verlangt ISO 27001 eine bestimmte Risikomethode wie EBIOS oder MAGERIT?
  answer: ISO 27001 schreibt keine Risikomethode vor. Jeder dokumentierte Prozess genügt, wenn er Kriterien festlegt, Risiken und ihre Eigentümer ermittelt, sie analysiert und bewertet und konsistente, gültige und vergleichbare Ergebnisse liefert.
  steps:
    - Prüfen Sie, ob ein Kunde oder eine Behörde eine bestimmte Methode verlangt.
personal-use:
  questions:
    - Verbietet ISO 27001 die private Nutzung dienstlicher Laptops?
  answer: ISO 27001 verbietet die private Nutzung von Firmengeräten nicht. Sie bestimmen die Grenzen und geben sie in Ihren Regeln zum zulässigen Gebrauch bekannt.
  steps:
    - Sagen Sie, was erlaubt ist und was überwacht wird.
remote-physical:
  questions:
    - Welche physischen Maßnahmen der ISO 27001 gelten, wenn wir kein Büro haben?
  answer: Ohne Büro gelten die Maßnahmen der ISO 27001 zu Werten außerhalb der Räumlichkeiten, aufgeräumtem Schreibtisch und Bildschirm, Speichermedien, Instandhaltung von Geräten und sicherer Entsorgung normalerweise weiter. Maßnahmen zu Perimeter, Zutritt, Versorgung und Verkabelung werden oft ausgeschlossen oder Hosting-Anbietern zugewiesen.
  steps:
    - Nennen Sie für jeden Ausschluss einen konkreten Grund.
server-room:
  questions:
    - Was verlangt ISO 27001 für einen Serverraum?
  answer: ISO 27001 erwartet, dass kritische Räume nicht öffentlich zugänglich sind und Geräte vor Schäden und Eingriffen geschützt aufgestellt werden. Wenn Sie den Raum zum Sicherheitsbereich erklären, legen Sie Regeln für die Arbeit darin fest und schließen Sie ihn ab, wenn er leer ist.
  steps:
    - Begrenzen Sie die Schlüsselinhaber und entfernen Sie alles Brennbare.
share-risk-assessment:
  questions:
    - Müssen wir Kunden unsere Risikobeurteilung nach ISO 27001 geben?
  answer: ISO 27001 verlangt nicht, Kunden Ihre Risikobeurteilung zu geben; das könnte nur ein Vertrag oder Gesetz. Da sie Ihre Schwächen aufführt, bietet man üblicherweise das Zertifikat, eine Zusammenfassung oder eine beaufsichtigte Einsicht unter einer Vertraulichkeitsvereinbarung an.
  steps:
    - Prüfen Sie vor der Antwort die Auditklausel des Vertrags.
support-functions:
  questions:
    - Müssen Personalabteilung und IT im Anwendungsbereich von ISO 27001 liegen?
  answer: Unterstützende Funktionen dürfen außerhalb des Anwendungsbereichs von ISO 27001 liegen, doch Ihre Abhängigkeit von ihnen muss berücksichtigt werden. Auditoren erwarten meist, dass sie entweder einbezogen oder wie Lieferanten gesteuert werden, mit Nachweisen der von ihnen betriebenen Maßnahmen.
  steps:
    - Listen Sie auf, welche Maßnahmen jedes unterstützende Team durchführt.
tell-cb-breach:
  questions:
    - Müssen wir unsere Zertifizierungsstelle für ISO 27001 über eine Sicherheitsverletzung informieren?
  answer: Ob ein Vorfall der Zertifizierungsstelle zu melden ist, bestimmt Ihr Zertifizierungsvertrag; ISO 27001 selbst sagt dazu nichts. Viele Verträge verlangen die umgehende Mitteilung schwerer oder einer Behörde gemeldeter Vorfälle.
  steps:
    - Prüfen Sie den Vertrag und nehmen Sie eine etwaige Pflicht in Ihren Vorfallplan auf.
two-weeks:
  questions:
    - Ist es realistisch, von null an in zwei Wochen eine akkreditierte Zertifizierung nach ISO 27001 zu erhalten?
  answer: Eine akkreditierte Zertifizierung nach ISO 27001 braucht ein tatsächlich betriebenes ISMS, ein internes Audit, eine Managementbewertung, zwei Auditstufen und eine unabhängige Entscheidung. Zwei-Wochen-Angebote bedeuten meist Dokumententwürfe oder ein nicht akkreditiertes Zertifikat.
  steps:
    - Fragen Sie den Verkäufer, welche akkreditierte Stelle das Zertifikat ausstellen würde.
usb:
  questions:
    - Verbietet ISO 27001 USB-Datenträger?
  answer: ISO 27001 verbietet USB-Datenträger nicht. Empfohlen wird, sie nur bei geschäftlichem Grund freizuschalten und sensible Inhalte zu verschlüsseln.
  steps:
    - Entscheiden Sie, wer sie braucht, und halten Sie die Regel schriftlich fest.
vs-22301:
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und ISO 22301?
  answer: ISO 27001 behandelt die Sicherheit während einer Störung und die Wiederherstellung der IT und verlangt keine Zertifizierung nach ISO 22301. ISO 22301 ist ein vollständiges Managementsystem, um alle vorrangigen Tätigkeiten einer Organisation aufrechtzuerhalten.
  steps:
    - Erwägen Sie ISO 22301, wenn Kunden von mehr als Ihrer IT abhängen.
who-classifies:
  questions:
    - Wer klassifiziert Informationen nach ISO 27001?
  answer: Nach ISO 27001 verantwortet der Eigentümer des Werts dessen Klassifizierung. Die Entscheidung richtet sich danach, wie viel Vertraulichkeit, Integrität und Verfügbarkeit die Information braucht und was interessierte Parteien verlangen.
  steps:
    - Vermerken Sie die Klasse im Inventar der Werte.
wiki:
  questions:
    - Dürfen Dokumente für ISO 27001 in Confluence, Notion oder SharePoint geführt werden?
  answer: ISO 27001 akzeptiert jedes Medium, auch ein Wiki, wenn Dokumente gekennzeichnet, genehmigt, versioniert, für alle, die sie brauchen, verfügbar und vor unbefugter Änderung geschützt sind.
  steps:
    - Beschränken Sie die Bearbeitung und vermerken Sie Genehmigungen auf jeder Seite.
accept-high:
  questions:
    - Können wir ISO 27001 mit noch offenen hohen Risiken bestehen?
  answer: Hohe Risiken verstoßen nicht gegen ISO 27001, wenn sie beurteilt sind, einen Eigentümer haben und entweder planmäßig behandelt oder nach Ihren Kriterien akzeptiert werden. Auditoren beanstanden meist hohe Risiken, über die niemand entschieden hat.
  steps:
    - Geben Sie jedem eine terminierte Maßnahme oder eine Akzeptanz durch die Leitung.
access-policy-content:
  questions:
    - Was gehört in eine Zugangssteuerungsrichtlinie nach ISO 27001?
  answer: Eine Zugangssteuerungsrichtlinie behandelt meist minimale Rechte und Kenntnis nur bei Bedarf, wer Zugänge genehmigt, Eintritte, Wechsel und Austritte, Authentifizierung, privilegierten Zugang und Zugang Dritter, physischen Zutritt und regelmäßige Überprüfungen. ISO 27001 verlangt Regeln auf Grundlage von Geschäfts- und Sicherheitsanforderungen, schreibt aber keine Gliederung vor.
  steps:
    - Schreiben Sie unter jeder Überschrift auf, was Sie wirklich tun.
access-review-scope:
  questions:
    - Müssen Zugriffsüberprüfungen nach ISO 27001 jede Anwendung gleich abdecken?
  answer: Nach ISO 27001 dürfen Sie Tiefe und Häufigkeit von Zugriffsüberprüfungen nach Risiko festlegen. Prüfen Sie kritische Systeme, sensible Daten und privilegierte Konten am häufigsten und Tools mit geringem Risiko weniger intensiv.
  steps:
    - Stufen Sie Ihre Anwendungen ein und dokumentieren Sie die Regel.
any-industry:
  questions:
    - Ist ISO 27001 nur für Technologieunternehmen?
  answer: ISO 27001 ist für Organisationen jeder Art, Größe und Branche geschrieben, auch für Hersteller, Kanzleien, Krankenhäuser und öffentliche Stellen. Sie legen den Anwendungsbereich fest und wählen Maßnahmen passend zu Ihren Informationen.
  steps:
    - Listen Sie die Informationen auf, deren Schutz Ihre Kunden Ihnen anvertrauen.
audit-report:
  questions:
    - Was sollte ein interner Auditbericht nach ISO 27001 enthalten?
  answer: ISO 27001 verlangt, Auditergebnisse zu dokumentieren und zu berichten, legt aber kein Format fest. Ein guter Bericht nennt Umfang, Kriterien, Termine, Auditor, geprüfte Nachweise, Feststellungen mit der betroffenen Anforderung und eine Schlussfolgerung.
  steps:
    - Dokumentieren Sie Nachweise für Konformes ebenso wie für Nichtkonformes.
backup-policy-content:
  questions:
    - Was sollte eine Datensicherungsrichtlinie nach ISO 27001 enthalten?
  answer: ISO 27001 erwartet, dass Sicherungen nach einer vereinbarten Richtlinie aufbewahrt und getestet werden, legt aber keinen Inhalt fest. Sie nennt meist, was wie oft, wo und wie lange gesichert wird, wie Kopien geschützt werden, wer Fehler bearbeitet und wie Wiederherstellungen anhand der Wiederherstellungsziele getestet werden.
  steps:
    - Legen Sie Häufigkeit und Aufbewahrung für jedes System nach seinen Wiederherstellungszielen fest.
break-glass:
  questions:
    - Wie sollten Root- und Notfallkonten für ISO 27001 gehandhabt werden?
  answer: Root- und Notfallkonten sind privilegierte Zugänge, deren Beschränkung ISO 27001 erwartet. Üblich ist, die Zugangsdaten wegzuschließen, sie mit starker Authentifizierung zu schützen, bei jeder Nutzung zu alarmieren und diese danach zu überprüfen.
  steps:
    - Testen Sie den Notfallweg und dokumentieren Sie, wer ihn nutzen darf.
customer-requirements:
  questions:
    - Müssen Sicherheitsanforderungen von Kunden in ein ISMS nach ISO 27001 aufgenommen werden?
  answer: Nach ISO 27001 bestimmen Sie die relevanten Anforderungen interessierter Parteien und entscheiden, welche das ISMS behandelt. Vertraglich vereinbarte Sicherheitsklauseln sollten ermittelt, dokumentiert und erfüllt werden; eine Liste, die Sie nicht akzeptiert haben, ist nur in Betracht zu ziehen.
  steps:
    - Nehmen Sie vereinbarte Klauseln in Ihr Pflichtenregister auf und ordnen Sie sie Maßnahmen zu.
environments:
  questions:
    - Wie müssen Entwicklung, Test und Produktion nach ISO 27001 getrennt sein?
  answer: ISO 27001 erwartet, dass Entwicklung, Test und Produktion getrennt und jeweils gesichert sind, damit die Entwicklung Produktivsystemen oder -daten nicht schaden kann. Eine logische Trennung, etwa verschiedene Cloud-Konten, genügt.
  steps:
    - Verwenden Sie für jede Umgebung andere Zugangsdaten.
every-control-a-risk:
  questions:
    - Muss nach ISO 27001 jede Maßnahme aus Anhang A mit einem Risiko verknüpft sein?
  answer: ISO 27001 verlangt eine Begründung für jede aufgenommene Maßnahme und jeden Ausschluss aus Anhang A, nicht ein Risiko für jede Maßnahme. Die meisten gehen auf die Risikobehandlung zurück, doch Auditoren akzeptieren auch rechtliche, vertragliche oder geschäftliche Anforderungen als Gründe.
  steps:
    - Nennen Sie in der Erklärung zur Anwendbarkeit den wahren Grund für jede Maßnahme.
everyone-every-policy:
  questions:
    - Verlangt ISO 27001, dass jeder Beschäftigte jede Richtlinie liest?
  answer: ISO 27001 verlangt, dass sich alle der Informationssicherheitspolitik, ihres eigenen Beitrags und der Folgen einer Nichterfüllung bewusst sind. Themenspezifische Richtlinien müssen nur die Personen erreichen und von ihnen bestätigt werden, für die sie relevant sind.
  steps:
    - Ordnen Sie jede Richtlinie den Rollen zu, die sie brauchen.
group-assets:
  questions:
    - Dürfen Werte in einer Risikobeurteilung nach ISO 27001 gruppiert werden?
  answer: ISO 27001 verlangt nicht, Risiken Wert für Wert zu beurteilen. Sie dürfen Werte mit ähnlichen Bedrohungen und Maßnahmen gruppieren, etwa alle Laptops, oder Szenarien beurteilen, sofern die Ergebnisse konsistent sind und jedes Risiko einen Eigentümer hat.
  steps:
    - Führen Sie Dubletten zusammen und aktualisieren Sie Ihre schriftliche Methode.
incident-log:
  questions:
    - Was sollte ein Vorfallregister nach ISO 27001 festhalten?
  answer: ISO 27001 erwartet, dass die Beurteilung von Ereignissen und die Reaktion auf Vorfälle aufgezeichnet werden. Ein Register zeigt meist Datumsangaben, Hergang, Betroffenes, Schweregrad, Maßnahmen, wer informiert wurde, die Ursache und die Erkenntnisse.
  steps:
    - Nutzen Sie eine zugriffsbeschränkte Ticketart mit diesen Feldern.
integrated-system:
  questions:
    - Kann ISO 27001 ein Managementsystem mit anderen ISO-Normen teilen?
  answer: ISO 27001 nutzt dieselbe harmonisierte Struktur, oft Annex SL genannt, wie ISO 9001 und ISO 14001. Dokumentenlenkung, internes Audit, Managementbewertung und Korrekturmaßnahmen lassen sich teilen, wenn die besonderen Anforderungen jeder Norm abgedeckt sind.
  steps:
    - Ergänzen Sie Ihre bestehende Tagesordnung der Bewertung um Sicherheitsthemen.
internal-findings-bad:
  questions:
    - Schaden uns interne Auditfeststellungen, die wir gerade korrigieren, bei der Zertifizierung nach ISO 27001?
  answer: Interne Feststellungen, die ordentlich korrigiert werden, zeigen einem ISO 27001-Auditor, dass das ISMS funktioniert. Unbearbeitete Feststellungen oder ein makelloser Bericht, der offensichtliche Lücken übersah, wecken mehr Bedenken.
  steps:
    - Geben Sie jeder Feststellung eine verantwortliche Person, eine Ursache und einen Termin.
log-review:
  questions:
    - Wie oft müssen Protokolle für ISO 27001 ausgewertet werden?
  answer: ISO 27001 erwartet die Analyse von Protokollen, legt aber keine Häufigkeit fest. Automatische Alarme mit dokumentierter Nachverfolgung und eine regelmäßige Prüfung der Administratoraktivitäten genügen Auditoren meist; das Sammeln von Protokollen, die niemand auswertet, nicht.
  steps:
    - Legen Sie einige Alarme fest und wer darauf reagiert.
logging-vs-monitoring:
  questions:
    - Wie unterscheiden sich die Maßnahmen A.8.15 und A.8.16 der ISO 27001?
  answer: Maßnahme A.8.15 der ISO 27001 betrifft das Erstellen, Speichern, Schützen und Analysieren von Ereignisprotokollen. A.8.16 betrifft die Überwachung von Netzwerken, Systemen und Anwendungen auf anomales Verhalten und das Handeln zur Bewertung möglicher Vorfälle; Protokolle sind eine ihrer Eingaben.
  steps:
    - Zeigen Sie für die erste Protokolleinstellungen und für die zweite bearbeitete Alarme.
manual:
  questions:
    - Verlangt ISO 27001 ein ISMS-Handbuch?
  answer: ISO 27001 verlangt kein ISMS-Handbuch. Ein kurzer Überblick mit Links zu Ihren eigentlichen Dokumenten kann Beschäftigten und Auditoren helfen, ist aber optional.
  steps:
    - Führen Sie ein einseitiges Verzeichnis der ISMS-Dokumente.
masking:
  questions:
    - Was verlangt die Maßnahme zur Datenmaskierung in ISO 27001?
  answer: ISO 27001 erwartet, dass sensible Daten für alle, die die echten Werte nicht brauchen, maskiert, pseudonymisiert oder anonymisiert werden, wie es Ihre Zugangsrichtlinie, der Geschäftsbedarf und das Gesetz verlangen. Ein Beispiel ist, nur die letzten Ziffern einer Kontonummer anzuzeigen.
  steps:
    - Prüfen Sie zuerst Supportansichten, Protokolle und Analysen.
measurement:
  questions:
    - Was müssen wir nach ISO 27001 überwachen und messen?
  answer: Nach ISO 27001 wählen Sie selbst, was Sie messen, müssen aber Methode, Zeitpunkt und Zuständige bestimmen, die Ergebnisse aufbewahren und damit das ISMS beurteilen. Nicht jede Maßnahme muss gemessen werden.
  steps:
    - Erstellen Sie eine Tabelle mit Kennzahl, Quelle, Häufigkeit, Zielwert und verantwortlicher Person.
prefilled-risks:
  questions:
    - Wie bewerten Auditoren ein vorausgefülltes Risikoregister nach ISO 27001?
  answer: Ein unverändertes Muster-Risikoregister führt wahrscheinlich zu einer Feststellung, weil Sie nach ISO 27001 Ihre eigenen Risiken ermitteln, analysieren und Eigentümern zuweisen müssen. Ein Katalog ist als Ausgangspunkt akzeptabel.
  steps:
    - Lassen Sie die Eigentümer Risiken streichen, ergänzen und neu bewerten.
risk-vs-asset-owner:
  questions:
    - Wie unterscheidet sich in ISO 27001 ein Risikoeigentümer vom Eigentümer eines Werts?
  answer: In ISO 27001 kümmert sich der Eigentümer eines Werts um diesen Wert, einschließlich Klassifizierung und Zugriff. Ein Risikoeigentümer ist befugt, ein Risiko zu steuern, genehmigt dessen Behandlung und akzeptiert das Restrisiko. Eine Person kann beides sein.
  steps:
    - Benennen Sie beide im Inventar der Werte und im Risikoregister.
risk-wording:
  questions:
    - Was ist in ISO 27001 der Unterschied zwischen einer Bedrohung, einer Schwachstelle und einem Risiko?
  answer: "Eine Bedrohung ist eine mögliche Schadensursache, eine Schwachstelle eine Schwäche, die sie ausnutzen könnte, und ein Risiko verbindet Wahrscheinlichkeit und Folge. Ein Risiko nach ISO 27001 könnte lauten: Kriminelle nutzen einen ungepatchten Server aus und stehlen Kundendaten."
  steps:
    - Formulieren Sie jedes Risiko als Ursache, Ereignis und Folge.
risks-not-all-green:
  questions:
    - Müssen vor einem ISO 27001-Audit alle Risiken niedrig sein?
  answer: ISO 27001 verlangt nicht, dass jedes Risiko niedrig ist. Die Norm verlangt eine konsistente, gültige Beurteilung, einen Behandlungsplan und die Akzeptanz des Restrisikos durch die Risikoeigentümer; wer Bewertungen ohne Nachweis senkt, riskiert eine Feststellung.
  steps:
    - Geben Sie jedem hohen Risiko einen Eigentümer und einen terminierten Plan oder eine dokumentierte Akzeptanz.
topic-specific-policy:
  questions:
    - Was bedeutet themenspezifische Richtlinie in ISO 27001?
  answer: In ISO 27001 legt eine themenspezifische Richtlinie unterhalb der übergreifenden Informationssicherheitspolitik die Regeln der Leitung für ein Thema fest, etwa Zugangssteuerung, Datensicherung oder Kryptografie. Sie muss genehmigt, bekannt gemacht, von den Betroffenen bestätigt und überprüft werden.
  steps:
    - Wählen Sie die Themen nach Ihren Risiken und anwendbaren Maßnahmen.
