what-is-it:
  questions:
    - Was ist SOX?
    - sarbanes-oxley act erklärt
    - Mein neuer Arbeitgeber ist in New York börsennotiert und alle reden von Compliance bei Finanzkontrollen. Welches Gesetz ist das?
  answer: Der Sarbanes-Oxley Act von 2002 ist das US-Gesetz, das an die SEC berichtende Unternehmen für ihre Finanzberichte und die zugrunde liegenden Kontrollen einstehen lässt. CEO und CFO bestätigen jeden Jahres- und Quartalsbericht, und die Leitung bewertet jährlich die internen Kontrollen der Finanzberichterstattung.
  steps:
    - Finden Sie den Filer-Status Ihres Unternehmens heraus und für welche Kontrollen Sie zuständig sind.
who-covered:
  questions:
    - Wer muss SOX einhalten?
    - sox Anwendbarkeit
    - Woher weiß ich, ob das US-Gesetz zu Finanzkontrollen für unsere Firma gilt?
  answer: SOX gilt für Unternehmen, die regelmäßig Berichte bei der SEC einreichen, einschließlich in den USA börsennotierter ausländischer Unternehmen und solcher mit registrierten Schuldtiteln, sowie für deren Abschlussprüfer. Das Verbot, Unterlagen zu vernichten, um ein Bundesverfahren zu behindern, gilt für jeden.
  steps:
    - Prüfen Sie, ob Sie oder Ihre Muttergesellschaft bei der SEC Berichte einreichen.
private:
  questions:
    - Inwiefern gilt SOX für nicht börsennotierte Unternehmen und gemeinnützige Organisationen?
    - sox Anforderungen nicht börsennotierte Unternehmen
    - Wir sind an keiner Börse. Welche Teile von Sarbanes-Oxley betreffen uns trotzdem?
  answer: Die Bestätigungen und Kontrollberichte nach SOX gelten nicht für nicht börsennotierte Unternehmen oder gemeinnützige Organisationen, die nicht an die SEC berichten. Die Straftatbestände der Vernichtung von Unterlagen zur Behinderung eines Bundesverfahrens und der Vergeltung gegen Informanten von Bundesbehörden gelten dagegen, und die Hinweisgeberregeln erfassen Auftragnehmer börsennotierter Unternehmen.
  steps:
    - Führen Sie einen Legal-Hold-Prozess und eine Richtlinie gegen Repressalien ein.
vs-soc:
  questions:
    - Was ist der Unterschied zwischen SOX und SOC?
    - sox vs. soc 1 vs. soc 2
    - Ständig tauchen zwei Prüfungen mit fast gleichem Namen auf, eine für börsennotierte Firmen und eine für Dienstleister. Welche ist welche?
  answer: SOX ist ein US-Gesetz zur Finanzberichterstattung börsennotierter Unternehmen; SOC-Berichte sind freiwillige Prüferberichte über die Kontrollen eines Dienstleisters. SOC 1 betrifft für die Finanzberichterstattung der Kunden relevante Kontrollen und unterstützt deren SOX-Arbeit, SOC 2 betrifft Sicherheit und verwandte Kriterien.
  steps:
    - Fragen Sie, ob es bei der Anfrage um Finanzberichterstattung oder Sicherheit geht.
ipo:
  questions:
    - Ab wann muss ein neu börsennotiertes Unternehmen SOX einhalten?
    - sox Zeitplan nach Börsengang
    - Wir gehen nächstes Jahr an die Börse. Ab wann greifen die Regeln zu Finanzkontrollen?
  answer: Die SOX-Bestätigungen der Leitung beginnen mit dem ersten periodischen Bericht nach dem Börsengang. Nach den SEC-Regeln ist der erste Kontrollbericht der Leitung im zweiten Jahresbericht fällig, ebenso das Testat des Abschlussprüfers, sofern das Unternehmen nicht befreit ist.
  steps:
    - Beginnen Sie 18 bis 24 Monate vor Ihrer ersten Bewertung mit der Vorbereitung.
attestation-threshold:
  questions:
    - Welche Unternehmen brauchen ein Prüfertestat nach SOX 404(b)?
    - "404(b) Schwelle Streubesitz Public Float"
    - Wir sind ein kleines börsennotiertes Unternehmen. Ab welcher Größe muss unser Abschlussprüfer ein Urteil zu unseren Kontrollen abgeben?
  answer: SOX verlangt das Prüfertestat von Accelerated Filers und Large Accelerated Filers, außer von Emerging Growth Companies. Nach den SEC-Regeln beginnt dieser Status im Allgemeinen bei einem Streubesitz von 75 Millionen $, ausgenommen Smaller Reporting Companies mit einem Umsatz unter 100 Millionen $; diese Schwellen können sich geändert haben.
  steps:
    - Klären Sie die aktuellen SEC-Schwellen und Ihren Status mit Ihrem Rechtsberater.
how-to-start:
  questions:
    - Wie bauen wir ein SOX-Compliance-Programm auf?
    - sox Readiness Schritte Checkliste
    - Ich soll unsere Finanzkontrollen auf das Leben als börsennotiertes Unternehmen vorbereiten. Wo fange ich an?
  answer: Ein SOX-Programm beginnt mit der Abgrenzung wesentlicher Konten, Prozesse und Systeme und der anschließenden Dokumentation von Risiken und Schlüsselkontrollen. Sie gehen diese Kontrollen durch und testen sie, beheben Mängel und beurteilen die Wirksamkeit zum Geschäftsjahresende.
  steps:
    - Stimmen Sie den Umfang früh mit Ihrem Abschlussprüfer ab.
section-302:
  questions:
    - Was verlangt SOX Section 302?
    - "302 Bestätigung Inhalt"
    - Wofür stehen unser Vorstandschef und unser Finanzchef ein, wenn sie jedes Quartal unterschreiben?
  answer: SOX Section 302 verlangt, dass CEO und CFO jeden Jahres- und Quartalsbericht bestätigen. Sie erklären, dass sie ihn geprüft haben, dass er nach ihrem Wissen nicht wesentlich irreführend ist und die Finanzlage zutreffend darstellt, und dass sie die Kontrollen verantworten und bewertet haben.
  steps:
    - Holen Sie vor jeder Unterzeichnung Bestätigungen der Prozessverantwortlichen ein.
section-404:
  questions:
    - Was verlangt SOX Section 404?
    - sox 404 erklärt
    - Was müssen wir im Jahresbericht über unsere Finanzkontrollen sagen?
  answer: SOX Section 404 verlangt, dass die Leitung in jedem Jahresbericht die Verantwortung für die internen Kontrollen der Finanzberichterstattung übernimmt und deren Wirksamkeit zum Geschäftsjahresende bewertet. Der externe Abschlussprüfer muss dies testieren, sofern das Unternehmen nicht befreit ist.
  steps:
    - Schließen Sie die Tests so früh ab, dass sich Fehler vor Jahresende beheben lassen.
"302-vs-404":
  questions:
    - Was ist der Unterschied zwischen SOX Section 302 und 404?
    - "302 vs. 404"
    - Wir unterschreiben jedes Quartal etwas zu Kontrollen und machen jedes Jahr eine große Bewertung. Worin liegt der Unterschied?
  answer: SOX Section 302 ist die persönliche Bestätigung jedes Jahres- und Quartalsberichts und der zugrunde liegenden Offenlegungskontrollen durch CEO und CFO. Section 404 ist die jährliche Bewertung der internen Kontrollen der Finanzberichterstattung, bei größeren Unternehmen mit Prüfertestat.
  steps:
    - Führen Sie beide Zyklen in einem Kalender.
"404a-vs-404b":
  questions:
    - Was ist der Unterschied zwischen SOX 404(a) und 404(b)?
    - "404a vs. 404b"
    - Was ändert sich, wenn neben uns auch die Prüfer über unsere Kontrollen berichten?
  answer: SOX 404(a) ist die eigene jährliche Bewertung der internen Kontrollen der Finanzberichterstattung durch die Leitung. Section 404(b) ist das Testat des externen Abschlussprüfers dazu, von dem Emerging Growth Companies und Non-Accelerated Filers befreit sind.
  steps:
    - Machen Sie im Jahr, bevor 404(b) gilt, einen Probelauf.
penalties:
  questions:
    - Welche Strafen drohen bei einer falschen SOX-Bestätigung?
    - sox Geldstrafe Haft CEO CFO
    - Was könnte unserem Finanzchef passieren, wenn er Abschlüsse unterschreibt, von denen er weiß, dass sie falsch sind?
  answer: Nach SOX Section 906 drohen einer Führungskraft, die wissentlich einen nicht konformen Bericht bestätigt, eine Geldstrafe bis 1 Million $, bis zu 10 Jahre Haft oder beides. Geschieht dies absichtlich, steigt das auf 5 Millionen $ und 20 Jahre.
  steps:
    - Tragen Sie etwaige Zweifel vor der Unterschrift dem Rechtsberater vor.
material-weakness:
  questions:
    - Was ist eine wesentliche Schwäche (Material Weakness) nach SOX?
    - Material Weakness Definition
    - Die Prüfer sagen, eine Kontrolllücke sei womöglich von der schwersten Art. Was heißt das?
  answer: Nach den SEC-Regeln zur Umsetzung von SOX ist eine wesentliche Schwäche ein Mangel oder eine Kombination von Mängeln, durch die eine realistische Möglichkeit besteht, dass eine wesentliche Falschangabe nicht rechtzeitig verhindert oder entdeckt wird. Sie kann auch vorliegen, wenn es zu keiner Falschangabe gekommen ist.
  steps:
    - Beurteilen Sie, wie groß ein Fehler hätte sein können, der durchrutscht, und wie wahrscheinlich das war.
deficiency-levels:
  questions:
    - Was ist nach SOX der Unterschied zwischen Mangel, bedeutsamem Mangel und wesentlicher Schwäche?
    - Significant Deficiency vs. Material Weakness
    - Unsere Kontrollfehler werden in drei Stufen eingeteilt. Welche sind das, und wer erfährt jeweils davon?
  answer: Nach SOX ist ein Mangel ein Fehler in Ausgestaltung oder Durchführung einer Kontrolle; ein bedeutsamer Mangel ist so ernst, dass er die Aufmerksamkeit des Prüfungsausschusses verdient. Eine wesentliche Schwäche lässt die realistische Möglichkeit einer wesentlichen Falschangabe offen und ist die einzige Stufe, die öffentlich offengelegt werden muss.
  steps:
    - Bewerten Sie Mängel sowohl einzeln als auch in ihrer Gesamtheit.
fail:
  questions:
    - Was passiert, wenn wir eine SOX-Prüfung nicht bestehen?
    - Material Weakness Folgen
    - Es sieht so aus, als würden unsere Finanzkontrollen dieses Jahr nicht bestehen. Was folgt daraus?
  answer: Besteht zum Jahresende eine wesentliche Schwäche nach SOX, muss die Leitung sie offenlegen und berichten, dass die internen Kontrollen nicht wirksam sind, und ein etwaiges Prüfertestat fällt negativ aus. Eine automatische Geldbuße gibt es nicht, doch rechnen Sie mit höheren Prüfungshonoraren, besorgten Investoren und, wenn sie andauert, der Aufmerksamkeit der SEC.
  steps:
    - Informieren Sie den Prüfungsausschuss und erstellen Sie einen Plan zur Behebung.
coso-what:
  questions:
    - Was ist das für SOX verwendete COSO-Rahmenwerk?
    - COSO fünf Komponenten 17 Prinzipien
    - Die Prüfer ordnen unsere Finanzkontrollen ständig einem Modell mit fünf Teilen zu. Was ist das?
  answer: "Das COSO-Rahmenwerk von 2013 ist das Modell, mit dem die meisten Unternehmen SOX-Kontrollen bewerten. Seine 17 Prinzipien verteilen sich auf fünf Komponenten: Kontrollumfeld, Risikobeurteilung, Kontrollaktivitäten, Information und Kommunikation sowie Überwachung; alle müssen vorhanden sein, funktionieren und zusammenwirken."
  steps:
    - Ordnen Sie Ihre Kontrollen den 17 Prinzipien zu.
control-list:
  questions:
    - Welche Kontrollen verlangt SOX, und wie viele?
    - Liste sox-Kontrollen
    - Wo finde ich die offizielle Checkliste der Finanzkontrollen, die wir haben müssen?
  answer: SOX nennt keine Kontrollen und keine Anzahl; Sie wählen jene, die Ihre Risiken wesentlicher Falschangaben abdecken. Typisch sind Genehmigungen, Abstimmungen, Reviews durch das Management, Funktionstrennung und allgemeine IT-Kontrollen.
  steps:
    - Gehen Sie von Ihren Risiken aus statt von einer allgemeinen Liste.
samples:
  questions:
    - Welche Stichprobengrößen verlangen SOX-Tests?
    - sox Stichprobengröße täglich monatlich vierteljährlich
    - Wie viele Beispiele zieht der Tester für jede Finanzkontrolle?
  answer: SOX legt keine Stichprobengrößen fest; sie hängen von Häufigkeit und Risiko einer Kontrolle ab. Gängige Praxis ist eins bei jährlichen Kontrollen, zwei bei vierteljährlichen, zwei bis fünf bei monatlichen, fünf bis 15 bei wöchentlichen und 20 bis 60 bei täglichen oder häufigeren.
  steps:
    - Stimmen Sie die Stichprobengrößen mit Ihrem Abschlussprüfer ab.
evidence:
  questions:
    - Welche Nachweise erwarten SOX-Prüfer für eine Kontrolle?
    - sox Kontrollnachweis Abzeichnung E-Mail Screenshot
    - Ich prüfe jeden Monat einen Bericht. Was sollte ich aufbewahren, um es den Prüfern zu belegen?
  answer: "SOX-Prüfer erwarten datierte Nachweise, wer die Kontrolle durchgeführt hat, was geprüft wurde und wie Abweichungen geklärt wurden. E-Mails und Systemprotokolle können dazu dienen, doch bei einem Review genügt eine bloße Unterschrift selten: Zeigen Sie die verwendeten Schwellen und die nachverfolgten Fragen."
  steps:
    - Sichern Sie den Nachweis, wenn Sie die Kontrolle durchführen.
sod:
  questions:
    - Was ist Funktionstrennung nach SOX?
    - SoD-Konflikte Beispiele
    - Warum darf nicht dieselbe Person einen Lieferanten anlegen und bezahlen?
  answer: Funktionstrennung heißt, dass keine einzelne Person einen Fehler oder Betrug zugleich begehen und verbergen kann. Trennen Sie für SOX Genehmigen, Buchen, Verwahren von Vermögenswerten und Abstimmen, etwa das Anlegen und Bezahlen von Lieferanten, und erzwingen Sie das über Systemrollen.
  steps:
    - Listen Sie unvereinbare Aufgaben auf und prüfen Sie, wer beide innehat.
itgc:
  questions:
    - Was sind allgemeine IT-Kontrollen nach SOX?
    - ITGC Bedeutung Bereiche
    - Ich arbeite in der IT. Was wollen die Abschlussprüfer von meinem Team?
  answer: "Allgemeine IT-Kontrollen nach SOX schützen die Systeme hinter der Finanzberichterstattung, meist in vier Bereichen: Zugriff auf Programme und Daten, Programmänderungen, Programmentwicklung und IT-Betrieb. Automatisierte Kontrollen und Systemberichte hängen von ihnen ab."
  steps:
    - Listen Sie die Finanzsysteme auf und benennen Sie für jeden Bereich eine zuständige Person.
access-review:
  questions:
    - Wie oft verlangt SOX Überprüfungen der Benutzerrechte?
    - sox Berechtigungsprüfung UAR Häufigkeit vierteljährlich
    - Wie regelmäßig müssen wir prüfen, wer in die Finanzsysteme kommt?
  answer: SOX legt für Berechtigungsprüfungen kein Intervall fest; Sie werden an Ihrem eigenen gemessen, und vierteljährlich ist üblich. Prüfer erwarten, dass die Verantwortlichen alle Zugriffe überprüfen und nicht benötigte Rechte entzogen werden.
  steps:
    - Bewahren Sie die vollständige Benutzerliste, die Entscheidungen und die Belege entzogener Rechte auf.
change:
  questions:
    - Was verlangt SOX zum IT-Änderungsmanagement?
    - sox Änderungssteuerung Nachweise
    - Was müssen wir den Prüfern zu jedem Update unseres Abrechnungssystems zeigen?
  answer: SOX-Prüfer erwarten, dass Änderungen an Finanzanwendungen, deren Konfiguration und Daten vor dem Release beantragt, getestet und genehmigt werden. Notfalländerungen sollten bald danach überprüft werden.
  steps:
    - Stellen Sie sicher, dass Sie aus dem System eine vollständige Änderungsliste erzeugen können.
providers:
  questions:
    - Wie gehen wir nach SOX mit Cloud- und Outsourcing-Anbietern um?
    - SOC 1-Bericht auswerten für sox
    - Eine andere Firma macht unsere Lohnabrechnung. Was brauchen die Abschlussprüfer dazu von uns?
  answer: Outsourcing verlagert die SOX-Verantwortung nicht. Prüfer erwarten, dass Sie für jeden Anbieter mit Einfluss auf die Finanzberichterstattung einen Prüfbericht auswerten, meist SOC 1 Typ 2, und die ergänzenden Kontrollen betreiben, die dieser bei Kunden voraussetzt.
  steps:
    - Prüfen Sie Zeitraum, Urteil und Ausnahmen jedes Berichts.
retention:
  questions:
    - Wie lange müssen Unterlagen nach SOX aufbewahrt werden?
    - sox sieben Jahre Aufbewahrung E-Mails
    - Ich habe gehört, börsennotierte Firmen müssten jede E-Mail sieben Jahre aufbewahren. Wie lautet die Regel wirklich?
  answer: Nach SOX müssen Prüfer Arbeitspapiere zu Prüfungen und Durchsichten fünf Jahre aufbewahren, was eine SEC-Regel auf sieben verlängert. Diese Frist bindet den Prüfer; Section 802 verpflichtet ein Unternehmen nicht, jede E-Mail sieben Jahre aufzubewahren.
  steps:
    - Legen Sie einen eigenen Aufbewahrungsplan fest und setzen Sie Löschungen aus, wenn eine Untersuchung absehbar ist.
whistleblower:
  questions:
    - Wie schützt SOX Hinweisgeber?
    - Section 806 Repressalien
    - Ich habe meinem Vorgesetzten in einer börsennotierten Firma gesagt, dass unser Umsatz gefälscht aussieht. Was schützt mich vor der Kündigung?
  answer: SOX Section 806 verbietet börsennotierten Unternehmen und ihren Auftragnehmern, Beschäftigte zu benachteiligen, weil sie etwas melden, das sie vernünftigerweise für Post-, Telekommunikations-, Bank-, Wertpapier- oder Aktionärsbetrug oder einen Verstoß gegen SEC-Regeln halten. Geschützt sind Meldungen an Vorgesetzte, eine Bundesbehörde oder den Kongress.
  steps:
    - Halten Sie mit Datum fest, was Sie gemeldet haben, und lassen Sie sich rechtlich beraten.
subsidiary:
  questions:
    - Wie betrifft SOX die Tochtergesellschaft eines in den USA börsennotierten Unternehmens?
  answer: Die SOX-Beurteilung einer börsennotierten Muttergesellschaft umfasst ihre konsolidierte Finanzberichterstattung, sodass Tochtergesellschaften überall einbezogen sein können. Wie viel getestet wird, hängt von ihrer jeweiligen Größe und dem Risiko wesentlicher falscher Darstellungen ab.
  steps:
    - Fragen Sie die Konzernfinanzabteilung, welche Ihrer Prozesse und Systeme einbezogen sind.
bridge-letter:
  questions:
    - Was ist ein Bridge Letter bei SOX?
  answer: Ein Bridge Letter ist die eigene Erklärung eines Dienstleisters dazu, ob sich seine Kontrollen seit Ende des Zeitraums seines SOC-Berichts geändert haben. Er ist ungeprüft, und SOX-Prüfer akzeptieren ihn meist nur für eine Lücke von etwa drei Monaten.
  steps:
    - Fordern Sie ihn kurz nach Ihrem Geschäftsjahresende an.
admin:
  questions:
    - Was erwartet SOX für Administratorzugriffe?
  answer: SOX-Prüfer erwarten, dass Administratorrechte für Finanzanwendungen, Datenbanken und Server auf wenige befugte Personen beschränkt sind und überwacht werden. Administratorrechte bei jemandem, der auch Transaktionen bearbeitet oder genehmigt, sind ein Aufgabenkonflikt.
  steps:
    - Nehmen Sie Administratorrechte aus der Finanzabteilung heraus oder lassen Sie ihre Nutzung unabhängig prüfen.
test-timing:
  questions:
    - Wie oft müssen SOX-Kontrollen getestet werden?
  answer: SOX verlangt jedes Jahr eine Beurteilung zum Geschäftsjahresende, sodass Schlüsselkontrollen jährlich Nachweise brauchen. Unternehmen führen Walkthroughs meist früh durch, testen zu einem Zwischentermin und schreiben die Ergebnisse bis zum Jahresende fort.
  steps:
    - Lassen Sie nach den Zwischentests Zeit, um Mängel zu beheben.
