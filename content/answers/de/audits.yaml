what-is-internal-audit:
  questions:
    - Was ist ein internes Audit nach einer ISO-Norm?
    - internes Audit Bedeutung
    - Man hat mir gesagt, wir müssten uns selbst auditieren. Was gehört dazu?
  answer: Ein internes Audit ist die eigene unparteiische Prüfung einer Organisation, ob ihr Managementsystem die Norm und ihre eigenen Regeln erfüllt und in der Praxis funktioniert. Der Auditor befragt Personen, prüft Aufzeichnungen stichprobenartig und berichtet die Feststellungen der Leitung.
  steps:
    - Wählen Sie einen unparteiischen Auditor und stimmen Sie den Umfang ab.
internal-vs-external:
  questions:
    - Was ist der Unterschied zwischen einem internen und einem externen Audit?
    - internes vs. externes Audit
    - Wir prüfen uns selbst und dann prüft uns auch noch eine externe Firma. Worin liegt der Unterschied?
  answer: Ein internes Audit wird von Ihnen oder in Ihrem Auftrag durchgeführt und berichtet an Ihre Leitung. Ein externes Audit führt eine Zertifizierungsstelle, eine Prüfungsgesellschaft, ein Kunde oder eine Behörde durch, um Außenstehenden Sicherheit zu geben, und es kann zu einem Zertifikat oder Prüfungsurteil führen.
  steps:
    - Planen Sie das interne Audit deutlich vor dem externen.
internal-mandatory:
  questions:
    - Ist ein internes Audit für eine ISO-Zertifizierung Pflicht?
    - internes Audit vor Zertifizierung erforderlich?
    - Wir sind nur zu sechst und der Zertifizierer prüft ohnehin alles. Müssen wir uns trotzdem selbst auditieren?
  answer: ISO-Managementsystemnormen wie ISO 27001 und ISO 9001 verlangen interne Audits unabhängig von Ihrer Größe, und das Audit der Zertifizierungsstelle zählt nicht als solches. Zertifizierungsstellen erwarten ein abgeschlossenes internes Audit, bevor sie zertifizieren.
  steps:
    - Schließen Sie das interne Audit und eine Managementbewertung vor Stufe 2 ab.
internal-frequency:
  questions:
    - Wie oft müssen interne ISO-Audits durchgeführt werden?
    - internes Audit Häufigkeit
    - Wir haben uns zuletzt vor zehn Monaten selbst geprüft. Wann ist die nächste Runde fällig?
  answer: ISO-Managementsystemnormen verlangen interne Audits in geplanten Abständen, die Sie nach der Bedeutung jedes Prozesses und früheren Ergebnissen wählen. Die meisten Organisationen auditieren mindestens einmal jährlich, und Zertifizierungsstellen erwarten das meist.
  steps:
    - Nehmen Sie die Intervalle in Ihr Auditprogramm auf und halten Sie sie ein.
who-can-audit:
  questions:
    - Wer darf ein internes ISO-Audit durchführen?
    - wer kann interner Auditor sein
    - Der Chef hat mich gebeten, jemanden auszusuchen, der unsere Prozesse prüft. Wer sollte das sein?
  answer: "Ein internes ISO-Audit darf jede kompetente und unparteiische Person durchführen: ein Kollege aus einem anderen Bereich, jemand aus einer Schwestergesellschaft oder ein Berater. Sie sollte die Norm und Auditmethoden kennen und nicht für die geprüfte Arbeit verantwortlich sein."
  steps:
    - Dokumentieren Sie, warum der Auditor kompetent und unparteiisch ist.
own-work:
  questions:
    - Sollte ein interner ISO-Auditor seine eigene Arbeit auditieren?
    - eigene Arbeit auditieren ok?
    - Ich habe alle unsere Richtlinien geschrieben und betreibe das System. Ist es in Ordnung, wenn ich es auch prüfe?
  answer: Interne ISO-Audits müssen objektiv und unparteiisch sein; niemand sollte daher Arbeit auditieren, die er selbst gestaltet hat oder ausführt. Kleine Organisationen tauschen meist Bereiche unter Kollegen oder holen jemanden von außen.
  steps:
    - Überlassen Sie Ihre eigenen Bereiche einem anderen Auditor.
auditor-certificate:
  questions:
    - Brauchen interne ISO-Auditoren ein Lead-Auditor-Zertifikat?
    - interner Auditor Qualifikationsnachweis Pflicht?
    - Meine Kollegin hat nie eine Auditorenprüfung abgelegt. Muss sie eine bestehen, bevor sie unsere Prozesse prüft?
  answer: Interne ISO-Auditoren brauchen Kompetenz, kein Zertifikat. Kenntnisse der Norm und der Auditmethoden können aus einem Kurs, aus Erfahrung oder aus begleiteten Audits stammen.
  steps:
    - Dokumentieren Sie Schulung und Erfahrung jedes Auditors.
outsource-internal:
  questions:
    - Dürfen wir unser internes ISO-Audit auslagern?
    - externer Berater als interner Auditor erlaubt?
    - Bei uns hat niemand genug Abstand zur Arbeit, um sie zu prüfen. Können wir einen Freiberufler für unser eigenes Audit bezahlen?
  answer: Ein internes ISO-Audit darf ein kompetenter, unparteiischer Externer in Ihrem Auftrag durchführen. Das Auditprogramm verantworten weiterhin Sie, und Sie müssen auf die Feststellungen reagieren.
  steps:
    - Wählen Sie jemanden, der das System nicht aufgebaut hat.
    - Vereinbaren Sie Umfang und Berichtsformat schriftlich.
how-to-audit:
  questions:
    - Wie führe ich ein internes Audit durch?
    - internes Audit Schritte
    - Nächste Woche prüfe ich zum ersten Mal eine andere Abteilung. Wie gehe ich vor?
  answer: Stimmen Sie für ein internes Audit Umfang und Kriterien ab, lesen Sie die Verfahren und frühere Feststellungen, befragen Sie dann Personen, beobachten Sie die Arbeit und ziehen Sie Stichproben von Aufzeichnungen. Vergleichen Sie die Nachweise mit den Anforderungen, berichten Sie die Feststellungen und verfolgen Sie die Maßnahmen nach.
  steps:
    - Senden Sie vorab einen kurzen Plan.
    - Notieren Sie genau, welche Aufzeichnungen Sie prüfen.
report-contents:
  questions:
    - Was sollte ein interner Auditbericht enthalten?
    - Auditbericht Inhalt
    - Ich bin mit der Prüfung des Teams fertig und habe seitenweise Notizen. Was gehört in den Bericht?
  answer: Ein interner Auditbericht sollte Ziele, Umfang, Kriterien, Termine, Auditor und Teilnehmende, die geprüften Nachweise, jede Feststellung mit ihrer Anforderung und eine Gesamtschlussfolgerung nennen. Vermerken Sie alles, was geplant war, aber nicht geprüft wurde.
  steps:
    - Senden Sie den Bericht an die zuständigen Führungskräfte und erfassen Sie jede Feststellung.
stage-one-vs-two:
  questions:
    - Was ist der Unterschied zwischen einem Audit der Stufe 1 und der Stufe 2?
    - Stufe 1 vs. Stufe 2
    - Der Zertifizierer hat zwei getrennte Besuche angeboten. Was passiert bei jedem?
  answer: Stufe 1 prüft Anwendungsbereich, Dokumente und Bereitschaft und plant das Hauptaudit. Stufe 2 prüft durch Gespräche, Beobachtung und Aufzeichnungen, ob das Managementsystem umgesetzt und wirksam ist, und führt zur Zertifizierungsentscheidung.
  steps:
    - Beheben Sie die Schwachpunkte aus Stufe 1 vor Stufe 2.
audit-cost:
  questions:
    - Was kostet ein ISO-Zertifizierungsaudit?
    - Zertifizierungsaudit Preis
    - Ich brauche eine Zahl für die Rechnung des Zertifizierers bei einer kleinen Firma. Womit muss ich rechnen?
  answer: Ein ISO-Zertifizierungsaudit kostet Audittage mal Tagessatz, zuzüglich Gebühren und Reisen. Eine kleine Organisation zahlt anfangs typischerweise einige Tausend bis etwa fünfzehntausend Pfund, Euro oder Dollar, wobei ISO 27001 teurer ist als ISO 9001; Land und Anwendungsbereich spielen eine Rolle.
  steps:
    - Holen Sie drei Angebote für den gesamten Dreijahreszyklus ein.
surveillance-what:
  questions:
    - Was ist ein Überwachungsaudit?
    - Überwachungsaudit Bedeutung
    - Wir haben letztes Jahr bestanden und der Zertifizierer kommt zu einem kürzeren Besuch wieder. Was wird er sich ansehen?
  answer: Ein Überwachungsaudit ist die Prüfung der Zertifizierungsstelle zwischen den Zertifizierungen und dauert meist etwa ein Drittel so lange wie das Erstaudit. Es umfasst interne Audits, Managementbewertung, frühere Feststellungen, Beschwerden, Änderungen und die Nutzung des Zeichens und prüft den Rest stichprobenartig.
  steps:
    - Halten Sie Nachweise bereit, dass die Feststellungen des Vorjahres geschlossen sind.
surveillance-when:
  questions:
    - Wie oft finden Überwachungsaudits statt?
    - erstes Überwachungsaudit Frist
    - Wir haben gerade unser Zertifikat bekommen. Wann kommt der Auditor wieder?
  answer: Überwachungsaudits finden mindestens einmal je Kalenderjahr statt, außer in Jahren der Rezertifizierung. Das erste muss binnen 12 Monaten nach der Entscheidung über die Erstzertifizierung stattfinden.
  steps:
    - Buchen Sie den Termin mehrere Monate im Voraus.
choose-body:
  questions:
    - Wie wählen wir eine Zertifizierungsstelle?
    - ISO-Zertifizierer auswählen
    - Drei Firmen wollen uns zu sehr unterschiedlichen Preisen zertifizieren. Wie entscheide ich?
  answer: Wählen Sie eine Zertifizierungsstelle, die von einer international anerkannten Akkreditierungsstelle für Ihre Norm akkreditiert ist. Vergleichen Sie dann Branchenerfahrung, freie Termine, Akzeptanz bei Ihren Kunden und den Gesamtpreis über drei Jahre.
  steps:
    - Prüfen Sie jede im Verzeichnis ihrer Akkreditierungsstelle.
prepare-for-audit:
  questions:
    - Wie sollten wir uns auf ein externes Audit vorbereiten?
    - Auditvorbereitung Checkliste
    - In drei Wochen kommt der Auditor und ich gerate in Panik. Was sollte ich zuerst tun?
  answer: Besorgen Sie zur Vorbereitung auf ein externes Audit Plan und Anforderungsliste, schließen Sie frühere Feststellungen und prüfen Sie, ob zu wiederkehrenden Aufgaben Aufzeichnungen vorliegen. Vergewissern Sie sich, dass die Dokumente der Praxis entsprechen, planen Sie die Prozessverantwortlichen ein und informieren Sie die Beschäftigten.
  steps:
    - Ziehen Sie selbst einige Stichproben, um Lücken zu finden.
    - Erfassen Sie jede Lücke mit einem Plan zur Behebung.
major-vs-minor:
  questions:
    - Was ist der Unterschied zwischen einer Haupt- und einer Nebenabweichung?
    - Hauptabweichung vs. Nebenabweichung
    - Der Auditor hat ein Problem als wesentlich und zwei als geringfügig eingestuft. Wie entscheidet er das?
  answer: Eine Hauptabweichung beeinträchtigt die Fähigkeit des Managementsystems, seine beabsichtigten Ergebnisse zu erreichen, etwa wenn ein geforderter Prozess fehlt oder zusammengebrochen ist. Eine Nebenabweichung ist ein Versäumnis, das dies nicht tut, wobei mehrere zum selben Punkt eine Hauptabweichung ergeben können.
  steps:
    - Fragen Sie nach Anforderung und Nachweis hinter jeder Einstufung.
what-is-nonconformity:
  questions:
    - Was ist eine Nichtkonformität in einem Audit?
    - Abweichungsbericht NCR Bedeutung
    - Im Bericht steht, wir hätten eine Abweichung. Was heißt das?
  answer: Eine Nichtkonformität ist die Nichterfüllung einer Anforderung, ob sie aus der Norm, dem Gesetz, einem Vertrag oder Ihren eigenen Verfahren stammt. Ein Auditor muss sie mit Nachweisen belegen und die Anforderung nennen.
  steps:
    - Erfassen und korrigieren Sie sie und suchen Sie nach der Ursache.
certified-with-minors:
  questions:
    - Können wir mit Nebenabweichungen zertifiziert werden?
    - ISO-Audit bestehen trotz Nebenabweichungen?
    - Der Auditor hat drei kleine Probleme gefunden und unseren Plan dazu akzeptiert. Können wir das Zertifikat trotzdem bekommen?
  answer: Nebenabweichungen stehen der Zertifizierung nicht entgegen, sobald die Zertifizierungsstelle Ihren Plan für Korrektur und Korrekturmaßnahmen akzeptiert hat. Das Ergebnis prüft sie meist beim nächsten Audit.
  steps:
    - Senden Sie den Plan bis zu dem im Bericht genannten Datum.
major-consequence:
  questions:
    - Was passiert, wenn wir eine Hauptabweichung bekommen?
    - Zertifizierungsaudit nicht bestanden wie weiter
    - Das Audit lief schlecht und man will uns noch nicht empfehlen. Was passiert jetzt?
  answer: Eine Hauptabweichung blockiert ein neues oder verlängertes Zertifikat, bis die Zertifizierungsstelle Ihre Korrektur und Korrekturmaßnahme verifiziert hat, manchmal durch ein Nachaudit vor Ort. Ein bestehendes Zertifikat kann ausgesetzt werden, wenn Sie die Frist versäumen; von vorn anfangen müssen Sie selten.
  steps:
    - Klären Sie die Frist und die gewünschten Nachweise.
    - Beginnen Sie sofort mit der Ursachenanalyse.
closing-deadline:
  questions:
    - Wie viel Zeit haben wir, um eine Nichtkonformität zu schließen?
    - Frist Korrekturmaßnahme nach Audit
    - Gestern wurde bei uns etwas beanstandet. Wie viel Zeit haben wir, um es in Ordnung zu bringen?
  answer: "Die Frist für eine Nichtkonformität setzt die Zertifizierungsstelle: häufig etwa 30 Tage für einen Plan, bis zu 90 Tage zum Schließen einer Hauptabweichung und das nächste Audit für eine Nebenabweichung. Die ISO-Normen selbst legen keine Zahl von Tagen fest."
  steps:
    - Halten Sie sich an die Termine in Ihrem Auditbericht.
correction-vs-action:
  questions:
    - Was ist der Unterschied zwischen Korrektur und Korrekturmaßnahme?
    - Korrektur vs. Korrekturmaßnahme
    - Wir haben die vom Auditor beanstandete Aufzeichnung berichtigt, aber er sagt, das sei nur die Hälfte. Was ist die andere Hälfte?
  answer: Eine Korrektur behebt den gefundenen Einzelfall, etwa durch Schließen des Kontos eines Ausgeschiedenen. Eine Korrekturmaßnahme beseitigt die Ursache, damit er nicht wieder auftritt, etwa indem die Austrittsmeldung der Personalabteilung die Schließung auslöst.
  steps:
    - Dokumentieren Sie beides getrennt.
respond-to-finding:
  questions:
    - Wie schreiben wir einen Korrekturmaßnahmenplan zu einer Auditfeststellung?
    - auf Auditabweichung antworten
    - Der Auditor will unsere schriftliche Antwort auf das, was er gefunden hat. Was sollte darin stehen?
  answer: Die Antwort auf eine Auditfeststellung sollte die Sofortkorrektur nennen, die Grundursache, ob es ähnliche Fälle gibt, die Maßnahme gegen eine Wiederholung und wie Sie deren Wirkung prüfen. Auditoren erwarten zudem für jede Maßnahme eine zuständige Person und einen Termin.
  steps:
    - Nutzen Sie das Formular des Auditors und fügen Sie Nachweise bei.
what-is-evidence:
  questions:
    - Was zählt als Auditnachweis?
    - objektive Nachweise Beispiele
    - Der Auditor sagt ständig „Zeigen Sie mal“. Was für Belege will er?
  answer: "Auditnachweise sind überprüfbare Informationen darüber, dass eine Anforderung erfüllt wurde: Aufzeichnungen, Logs, Tickets, Einstellungen, Protokolle, beobachtete Arbeit und Gespräche. Ein guter Nachweis zeigt, was von wem wann getan wurde, und ist zu diesem Zeitpunkt entstanden."
  steps:
    - Benennen Sie für jede Maßnahme die Aufzeichnung, die sie belegt.
policy-not-enough:
  questions:
    - Reicht eine schriftliche Richtlinie als Nachweis, dass eine Maßnahme gelebt wird?
    - Audit allein mit Richtlinien bestehen?
    - Wir haben alle Dokumente geschrieben, aber keine Aufzeichnungen, dass wir etwas davon tun. Werden wir damit zertifiziert?
  answer: Eine Richtlinie zeigt nur, was Sie vorhaben. Auditoren, die die Umsetzung prüfen, wollen Aufzeichnungen darüber, dass sie befolgt wurde, etwa Genehmigungen, abgeschlossene Überprüfungen und Protokolle.
  steps:
    - Sammeln Sie für jede Zusage in Ihren Richtlinien ein aktuelles Beispiel.
screenshots:
  questions:
    - Wann ist ein Screenshot als Auditnachweis brauchbar?
    - Audit Screenshot Anforderungen Zeitstempel
    - Der Auditor hat meine Bildschirmfotos abgelehnt. Was sollte darauf zu sehen sein?
  answer: Ein Audit-Screenshot sollte das System, das Konto oder die Umgebung, die vollständige Einstellung oder Abfrage sowie Datum und Uhrzeit zeigen. Er belegt nur diesen Moment; für den Betrieb über einen Zeitraum braucht es daher auch Protokolle oder Aufzeichnungen.
  steps:
    - Erfassen Sie das ganze Fenster mit sichtbarer Uhr.
backdating:
  questions:
    - Dürfen wir Aufzeichnungen für ein Audit rückdatieren?
    - Nachweise rückdatieren ok?
    - Wir haben die Überprüfung im März vergessen. Kann ich sie jetzt schreiben und März draufsetzen?
  answer: Auditnachweise rückzudatieren oder zu erfinden, ist Fälschung, die Sie das Zertifikat oder den Bericht kosten kann und Betrug sein kann. Eine ehrlich dokumentierte versäumte Aufgabe ist meist eine weit kleinere Feststellung.
  steps:
    - Erledigen Sie die Aufgabe jetzt unter heutigem Datum.
    - Erfassen Sie das Versäumnis und seine Ursache.
sample-size:
  questions:
    - Wie viele Stichproben zieht ein Auditor?
    - Audit Stichprobengröße
    - Wir haben dieses Jahr Hunderte Änderungen gemacht. Wie viele wird man sehen wollen?
  answer: Die Stichprobengröße liegt im Ermessen des Auditors. SOC- und SOX-Prüfer ziehen häufig eine bei jährlichen Kontrollen, zwei bei vierteljährlichen, zwei bis fünf bei monatlichen, fünf bis fünfzehn bei wöchentlichen und 25 bis 60 bei täglichen oder häufigeren; ISO-Auditoren nehmen oft eine Handvoll.
  steps:
    - Bewahren Sie für jede Durchführung einen Nachweis auf, denn jede kann gezogen werden.
records-how-far-back:
  questions:
    - Wie viele Monate an Aufzeichnungen braucht man vor einem Zertifizierungsaudit?
    - wie viel Nachweishistorie für Stufe 2
    - Wir arbeiten erst seit Oktober so. Wie lange muss das laufen, bevor der Auditor kommt?
  answer: ISO-Managementsystemnormen legen keine Mindesthistorie fest, doch Zertifizierungsstellen erwarten häufig Aufzeichnungen aus etwa drei Monaten, einschließlich eines internen Audits und einer Managementbewertung. Spätere Audits blicken bis zum vorherigen Besuch zurück.
  steps:
    - Fragen Sie Ihre Zertifizierungsstelle, was sie erwartet.
certificate-validity:
  questions:
    - Wie lange ist ein ISO-Zertifikat gültig?
    - ISO-Zertifikat Gültigkeitsdauer
    - Wir haben gerade bestanden. Wie lange hält das?
  answer: Ein ISO-Zertifikat für ein Managementsystem ist in der Regel drei Jahre gültig, sofern Sie die jährlichen Überwachungsaudits bestehen. Ein Rezertifizierungsaudit startet den nächsten Zyklus.
  steps:
    - Tragen Sie Überwachungstermine und Ablaufdatum in den Kalender ein.
accreditation-vs-certification:
  questions:
    - Was ist der Unterschied zwischen Akkreditierung und Zertifizierung?
    - akkreditiert vs. zertifiziert
    - Soll auf unserer Website ISO-akkreditiert oder ISO-zertifiziert stehen, und warum?
  answer: Zertifizierung ist die Bestätigung einer Zertifizierungsstelle, dass Ihr Managementsystem eine Norm erfüllt. Akkreditierung ist die Bestätigung durch eine Stelle wie UKAS oder ANAB, dass der Zertifizierer kompetent und unparteiisch ist; Ihr Unternehmen ist also zertifiziert und Ihr Zertifizierer akkreditiert.
  steps:
    - Verwenden Sie im Marketing „zertifiziert“.
verify-certificate:
  questions:
    - Wie prüfen wir, ob ein ISO-Zertifikat echt ist?
    - ISO-Zertifikat Gültigkeit online prüfen
    - Jemand hat mir sein Zertifikat als PDF geschickt. Woran erkenne ich, ob es echt ist?
  answer: Überprüfen Sie ein ISO-Zertifikat im Register der ausstellenden Stelle, in IAF CertSearch oder durch Nachfrage beim Aussteller und vergewissern Sie sich, dass der Aussteller für diese Norm akkreditiert ist. Prüfen Sie Firmenname, Anwendungsbereich, Standorte, Ausgabe und Ablaufdatum.
  steps:
    - Speichern Sie eine datierte Kopie des Ergebnisses.
group-coverage:
  questions:
    - Deckt das ISO-Zertifikat einer Muttergesellschaft automatisch ihre Tochtergesellschaften ab?
  answer: Ein ISO-Zertifikat deckt nur die Organisationen, Standorte und Tätigkeiten in seinem angegebenen Geltungsbereich ab. Andere Konzerngesellschaften müssen aufgenommen und auditiert oder gesondert zertifiziert werden.
  steps:
    - Lesen Sie die Angabe zum Geltungsbereich und die Standortliste.
internal-finding-disputed:
  questions:
    - Was sollte ein interner Auditor tun, wenn eine Führungskraft eine Feststellung bestreitet?
  answer: Eine Feststellung aus einem internen Audit sollte nur bei neuen Nachweisen oder einem sachlichen Fehler geändert werden, nie auf Druck, und die ISO-Normen verlangen keine Unterschrift des Auditierten. Bleibt die Uneinigkeit, halten Sie an der Feststellung fest, dokumentieren Sie beide Auffassungen und berichten Sie der Leitung.
  steps:
    - Gehen Sie Anforderung und Nachweise gemeinsam durch und eskalieren Sie dann.
missed-internal:
  questions:
    - Was passiert, wenn wir ein geplantes internes Audit versäumen?
  answer: Ein einzelnes verschobenes internes Audit ist selten schwerwiegend, wenn Grund und neuer Termin dokumentiert sind. Wurde im Zeitraum gar keines durchgeführt, gilt das häufig als wesentliche Nichtkonformität, weil ein geforderter Teil des Systems nicht funktioniert.
  steps:
    - Erfassen Sie es als Nichtkonformität und führen Sie das Audit jetzt unter seinem tatsächlichen Datum durch.
refuse-customer-audit:
  questions:
    - Wann können wir ein Kundenaudit ablehnen oder in Rechnung stellen?
  answer: Ob Sie ein Kundenaudit ablehnen oder in Rechnung stellen dürfen, bestimmt Ihr Vertrag; eine Zertifizierung hebt ein Auditrecht nicht auf. Ein Auftragsverarbeiter muss nach der DSGVO Audits ermöglichen, und Entgelte sollten nicht so hoch sein, dass sie davon abschrecken.
  steps:
    - Bieten Sie zuerst vorhandene Berichte an und vereinbaren Sie etwaige Kosten schriftlich.
understate-headcount:
  questions:
    - Welche Risiken bergen Abkürzungen wie eine zu niedrig angegebene Beschäftigtenzahl oder der Kauf eines garantierten ISO-Zertifikats?
  answer: Ein ISO-Zertifikat, das mit falscher Beschäftigtenzahl oder ohne echtes Audit erlangt wurde, kann ausgesetzt oder entzogen werden, und seine Verwendung gegenüber Kunden oder in Ausschreibungen kann eine Täuschung sein. Die Auditzeit hängt von der tatsächlichen Beschäftigtenzahl ab, und akkreditierte Stellen können das Bestehen nicht garantieren.
  steps:
    - Geben Sie wahre Zahlen an und prüfen Sie die Akkreditierung der Stelle selbst.
write-finding:
  questions:
    - Wie sollte ein Auditor eine Nichtkonformität formulieren?
  answer: "Die Beschreibung einer Nichtkonformität hat drei Teile: die Anforderung, die eingesehenen Nachweise und eine klare Aussage, worin beide voneinander abweichen. Benennen Sie die Aufzeichnungen, vermeiden Sie Schuldzuweisungen an Einzelne und überlassen Sie die Lösung dem Prozessverantwortlichen."
  steps:
    - Stimmen Sie den Sachverhalt vor dem Bericht mit dem Verantwortlichen ab.
internal-duration:
  questions:
    - Wie lange dauert ein internes ISO-Audit?
  answer: Ein vollständiges internes Audit einer kleinen Organisation nach einer ISO-Norm dauert typischerweise zwei bis fünf Tage, einschließlich Vorbereitung und Bericht. Mehr Standorte und Prozesse kosten mehr Zeit, und die Arbeit lässt sich auf kurze Termine verteilen.
  steps:
    - Vereinbaren Sie die Gespräche frühzeitig und planen Sie einen Tag für den Bericht ein.
mock-not-internal:
  questions:
    - Ersetzt ein Probeaudit das interne ISO-Audit?
  answer: "Ein Probeaudit ist eine freiwillige Generalprobe für die Zertifizierung und ersetzt für sich genommen nicht das interne ISO-Audit. Es zählt nur, wenn es als solches durchgeführt wird: im Rahmen Ihres Auditprogramms, unparteiisch, mit festgelegtem Umfang und Kriterien und mit berichteten Ergebnissen. Das Voraudit Ihrer Zertifizierungsstelle zählt nie."
  steps:
    - Gleichen Sie die Übung mit Ihrem internen Auditprogramm ab.
no-written-procedure:
  questions:
    - Kann ein Prozess ohne schriftliches Verfahren auditiert werden?
  answer: Ein Prozess ohne schriftliches Verfahren lässt sich durch Gespräche, Beobachtung und Aufzeichnungen anhand der Norm und der beabsichtigten Ergebnisse auditieren. Das fehlende Dokument ist nur dann eine Nichtkonformität, wenn eines gefordert ist oder der Prozess ohne es nicht beherrscht wird.
  steps:
    - Fragen Sie mehrere Personen, wie die Arbeit abläuft, und vergleichen Sie die Antworten mit den Aufzeichnungen.
opening-closing:
  questions:
    - Was geschieht im Eröffnungs- und im Abschlussgespräch eines Audits?
  answer: Das Eröffnungsgespräch bestätigt Umfang, Zeitplan, Methoden und Vertraulichkeit. Im Abschlussgespräch werden die Feststellungen, die Schlussfolgerung oder Empfehlung, die Antwortfristen und die Einspruchsmöglichkeit vorgestellt.
  steps:
    - Laden Sie die Geschäftsleitung und die Prozessverantwortlichen zu beiden ein.
root-cause:
  questions:
    - Wie finden wir die Grundursache einer Nichtkonformität?
  answer: Die Grundursache einer Nichtkonformität finden Sie, indem Sie so lange fragen, warum der Prozess sie zugelassen hat, bis Sie auf etwas Änderbares stoßen, etwa einen fehlenden Auslöser, Verantwortlichen oder Prüfschritt. Die 5-Why-Methode oder ein Fischgrätendiagramm genügt; „menschliches Versagen“ allein weisen Auditoren meist zurück.
  steps:
    - Erarbeiten Sie das mit den Personen, die die Aufgabe ausführen.
surveillance-vs-recertification:
  questions:
    - Wie unterscheidet sich ein ISO-Überwachungsaudit von einem Rezertifizierungsaudit?
  answer: Ein ISO-Überwachungsaudit ist eine kürzere jährliche Prüfung eines Teils des Systems, die das Zertifikat gültig hält. Ein Rezertifizierungsaudit vor Ablauf des dreijährigen Zertifikats prüft das gesamte System und seine Leistung über den Zyklus und führt zu einem neuen Zertifikat.
  steps:
    - Buchen Sie die Rezertifizierung etwa drei Monate vor Ablauf.
system-process-product:
  questions:
    - Wie unterscheiden sich System-, Prozess- und Produktaudits?
  answer: Ein Systemaudit prüft das gesamte Managementsystem anhand einer Norm. Ein Prozessaudit prüft, ob ein Prozess wie geplant abläuft und wirksam ist, und ein Produktaudit prüft fertige Erzeugnisse anhand ihrer Spezifikation.
  steps:
    - Geben Sie die Art in jedem Auditplan an.
tool-replaces-auditor:
  questions:
    - Ersetzt eine Compliance-Plattform wie Vanta oder Drata den Auditor?
  answer: Compliance-Software sammelt Nachweise und verfolgt Aufgaben, doch nur eine Zertifizierungsstelle kann ein ISO-Zertifikat und nur eine CPA-Gesellschaft einen SOC 2-Bericht ausstellen. Auditoren führen weiterhin Gespräche und wählen ihre Stichproben selbst.
  steps:
    - Prüfen Sie, ob Ihr Auditor die Exporte des Tools akzeptiert.
who-closes-finding:
  questions:
    - Wer schließt eine Nichtkonformität aus einem Audit ab?
  answer: Der auditierte Bereich korrigiert eine Nichtkonformität und beseitigt ihre Ursache; der Auditor oder eine andere in Ihrem Verfahren benannte Person verifiziert normalerweise das Ergebnis und schließt sie ab. Feststellungen einer Zertifizierungsstelle kann nur diese Stelle abschließen.
  steps:
    - Benennen Sie die verifizierende Person in Ihrem Verfahren für Korrekturmaßnahmen.
auditor-photos:
  questions:
    - Darf ein Auditor auf unserem Gelände fotografieren?
  answer: Die Auditleitfäden erwarten, dass ein Auditor vor dem Fotografieren um Erlaubnis bittet und Ihre Sicherheit, Vertraulichkeit und die Privatsphäre der Menschen achtet. Sofern kein Vertrag, keine Programmregel und keine gesetzliche Befugnis etwas anderes bestimmt, dürfen Sie Fotos einschränken, müssen den Auditor aber die Nachweise sehen lassen.
  steps:
    - Vereinbaren Sie die Regeln für Fotos im Eröffnungsgespräch.
design-vs-operating:
  questions:
    - Was ist der Unterschied zwischen Angemessenheit der Ausgestaltung und operativer Wirksamkeit?
  answer: Die Angemessenheit der Ausgestaltung fragt, ob eine Kontrolle ihr Ziel erreichen würde, wenn sie wie beschrieben durchgeführt wird. Die operative Wirksamkeit fragt, ob sie im gesamten Zeitraum tatsächlich, durchgängig und von den richtigen Personen durchgeführt wurde.
  steps:
    - Gestalten Sie die Kontrolle bei der ersten Art von Mangel neu; korrigieren Sie bei der zweiten die Ausführung.
every-clause-yearly:
  questions:
    - Muss das interne ISO-Audit jedes Jahr jeden Abschnitt und jede Maßnahme abdecken?
  answer: Ein internes ISO-Auditprogramm darf die Abdeckung zeitlich verteilen und wichtige oder problematische Bereiche häufiger prüfen; üblich ist, alles innerhalb des Dreijahreszyklus abzudecken. Vor der Erstzertifizierung erwarten Zertifizierungsstellen meist einen vollständigen Durchgang.
  steps:
    - Ordnen Sie jedem Abschnitt, jeder Maßnahme und jedem Standort einen Audittermin zu.
expired-certificate:
  questions:
    - Was passiert, wenn unser ISO-Zertifikat vor der Rezertifizierung abläuft?
  answer: Sobald ein ISO-Zertifikat abgelaufen ist, sind Sie nicht zertifiziert. Die Zertifizierungsstelle kann es binnen sechs Monaten wiederherstellen, wenn die ausstehenden Rezertifizierungstätigkeiten abgeschlossen werden; danach ist mindestens ein Audit der Stufe 2 nötig.
  steps:
    - Rufen Sie die Zertifizierungsstelle an und setzen Sie Ihre Hinweise auf die Zertifizierung aus.
finding-vs-conclusion:
  questions:
    - Wie unterscheiden sich in ISO 19011 Auditfeststellungen von Auditschlussfolgerungen?
  answer: Eine Auditfeststellung ist das Ergebnis des Vergleichs bestimmter Nachweise mit den Auditkriterien und zeigt Konformität oder Nichtkonformität. Die Auditschlussfolgerung ist das Gesamtergebnis, das sich aus der Abwägung aller Feststellungen anhand der Auditziele ergibt.
  steps:
    - Prüfen Sie, ob jede Schlussfolgerung durch dokumentierte Feststellungen gestützt ist.
first-second-third-party:
  questions:
    - Was sind Erst-, Zweit- und Drittparteien-Audits?
  answer: Ein Erstparteien-Audit ist Ihr eigenes internes Audit. Ein Zweitparteien-Audit führt jemand mit einem Interesse an Ihnen durch, meist ein Kunde, und ein Drittparteien-Audit eine unabhängige Stelle, etwa eine Zertifizierungsstelle.
  steps:
    - Prüfen Sie, welche Art Ihr Vertrag verlangt.
observation-vs-nonconformity:
  questions:
    - Wie unterscheidet sich eine Beobachtung im Audit von einer Nichtkonformität?
  answer: Eine Nichtkonformität ist die belegte Nichterfüllung einer Anforderung und braucht eine Korrektur und eine Betrachtung ihrer Ursache. Eine Beobachtung vermerkt eine Schwäche oder mögliche Verbesserung, ohne dass ein Verstoß gegen eine Anforderung belegt ist, sodass Maßnahmen freiwillig sind; die Bezeichnungen der Zertifizierungsstellen variieren.
  steps:
    - Dokumentieren Sie vor dem nächsten Audit eine Entscheidung zu jeder Beobachtung.
ofi-meaning:
  questions:
    - Was ist eine Verbesserungsmöglichkeit in einem ISO-Audit?
  answer: "In einem ISO-Audit steht OFI für Verbesserungsmöglichkeit (Opportunity for Improvement): den Hinweis des Auditors, dass etwas die Anforderung erfüllt, aber besser funktionieren könnte. Sie ist keine Nichtkonformität und braucht keine Korrekturmaßnahme."
  steps:
    - Dokumentieren Sie jeweils, ob Sie handeln werden, und warum.
opinions:
  questions:
    - Was bedeuten ein eingeschränktes und ein uneingeschränktes Prüfungsurteil?
  answer: Ein uneingeschränktes Urteil ist ohne Beanstandung. Ein eingeschränktes ist es bis auf einen genannten wesentlichen Sachverhalt, ein versagtes bedeutet, dass die Probleme wesentlich und umfassend sind, und die Nichtabgabe eines Urteils bedeutet, dass dem Prüfer die Nachweise für eine Schlussfolgerung fehlten.
  steps:
    - Lesen Sie den Absatz zur Grundlage des Prüfungsurteils.
programme-vs-plan:
  questions:
    - Was ist der Unterschied zwischen einem Auditprogramm und einem Auditplan?
  answer: "Ein Auditprogramm umfasst alle Audits eines Zeitraums: welche Bereiche, wie oft, mit welcher Methode und durch wen. Ein Auditplan betrifft ein einzelnes Audit: seine Ziele, seinen Umfang, seine Kriterien, den Zeitplan und die Gesprächspartner."
  steps:
    - Führen Sie ein Programm und für jedes Audit einen kurzen Plan.
stage-gap:
  questions:
    - Wie groß ist der Abstand zwischen Stufe 1 und Stufe 2?
  answer: Stufe 2 folgt häufig zwei bis acht Wochen nach Stufe 1, je nachdem, was zu beheben ist. Viele Zertifizierungsstellen wiederholen Stufe 1, wenn mehr als etwa sechs Monate vergehen.
  steps:
    - Klären Sie vor der Buchung die Höchstfrist Ihrer Zertifizierungsstelle.
stage-one-documents:
  questions:
    - Welche Dokumente werden für ein Audit der Stufe 1 benötigt?
  answer: Halten Sie für Stufe 1 Anwendungsbereich, Politik, Ziele, Risikobeurteilung, wichtige Verfahren, rechtliche Anforderungen sowie Aufzeichnungen zu internem Audit und Managementbewertung bereit. Bei ISO 27001 kommen die Erklärung zur Anwendbarkeit und der Risikobehandlungsplan hinzu.
  steps:
    - Bitten Sie die Zertifizierungsstelle um ihre Dokumentenliste.
unaccredited:
  questions:
    - Welches Risiko birgt ein nicht akkreditiertes ISO-Zertifikat?
  answer: Hinter einem nicht akkreditierten ISO-Zertifikat steht keine unabhängige Aufsicht, und viele Kunden und Ausschreibungen lehnen es ab. Es ist grundsätzlich rechtmäßig, doch der Wechsel zu einer akkreditierten Stelle bedeutet ein vollständiges Erstaudit.
  steps:
    - Fragen Sie vor dem Kauf Ihre Kunden, was sie akzeptieren.
build-programme:
  questions:
    - Was sollte ein internes ISO-Auditprogramm enthalten?
  answer: Ein internes ISO-Auditprogramm legt Häufigkeit, Methoden, Verantwortlichkeiten, Planung und Berichterstattung der Audits fest. Es muss die Bedeutung jedes Prozesses und die Ergebnisse früherer Audits berücksichtigen, und jedes Audit braucht einen Umfang und Kriterien.
  steps:
    - Listen Sie die Prozesse auf, ordnen Sie sie nach Rang und geben Sie jedem einen Termin und einen Auditor.
effectiveness-check:
  questions:
    - Wie verifizieren wir, dass eine Korrekturmaßnahme wirksam war?
  answer: Verifizieren Sie eine Korrekturmaßnahme, indem Sie den geänderten Prozess laufen lassen und dann an Stichproben neuer Fälle prüfen, ob das Problem wieder aufgetreten ist. Der Abschluss der Maßnahme beweist nicht, dass sie gewirkt hat.
  steps:
    - Legen Sie die Prüfung und ihren Termin fest, wenn Sie die Maßnahme vereinbaren.
how-many-minors:
  questions:
    - Wie viele Nebenabweichungen sind in einem ISO-Audit erlaubt?
  answer: Die ISO-Zertifizierung kennt keine Bestehensgrenze und keine feste Höchstzahl an Nebenabweichungen. Mehrere zur selben Anforderung können ein systemisches Versagen zeigen und als Hauptabweichung gewertet werden.
  steps:
    - Suchen Sie nach einer gemeinsamen Ursache Ihrer Feststellungen.
integrated-audit:
  questions:
    - Können mehrere ISO-Normen in einem Audit abgedeckt werden?
  answer: Eine für jede Norm akkreditierte Zertifizierungsstelle kann mehrere in einem kombinierten oder integrierten Audit prüfen. Gemeinsame Prozesse wie internes Audit und Managementbewertung werden einmal untersucht, was Audittage sparen kann.
  steps:
    - Bitten Sie um ein integriertes Angebot und angeglichene Ablaufdaten.
interview-conduct:
  questions:
    - Wie sollte ich die Fragen eines Auditors beantworten?
  answer: Antworten Sie einem Auditor wahrheitsgemäß, bleiben Sie bei der Frage und zeigen Sie ein echtes Beispiel. Wissen Sie etwas nicht, sagen Sie es und verweisen Sie auf das Dokument oder die Person mit der Antwort; raten Sie nie und verbergen Sie nie ein Problem.
  steps:
    - Notieren Sie alles, was Sie nachzureichen versprechen, und senden Sie es zügig.
logo-use:
  questions:
    - Wie dürfen wir das Zertifizierungszeichen verwenden?
  answer: Sie dürfen das Zeichen Ihrer Zertifizierungsstelle nach deren Regeln auf Websites und Geschäftspapieren verwenden, und nur für den zertifizierten Geltungsbereich. Ein Managementsystemzeichen darf nicht auf Produkte oder deren Verpackung, und das Logo der ISO selbst darf nicht verwendet werden.
  steps:
    - Holen Sie Vorlagen und Regeln bei Ihrer Zertifizierungsstelle ein.
missing-evidence:
  questions:
    - Was sollten wir tun, wenn wir für eine Kontrolle keinen Nachweis finden?
  answer: Fehlt ein Nachweis, sagen Sie es dem Auditor und suchen Sie nach anderen damals entstandenen Spuren, etwa E-Mails, Kalendereinträgen, Tickets oder Systemprotokollen. Ohne solche gilt die Kontrolle meist als nicht durchgeführt.
  steps:
    - Ändern Sie die Aufgabe so, dass sie eine Aufzeichnung hinterlässt.
own-policy-finding:
  questions:
    - Kann ein Auditor eine Feststellung anhand unserer eigenen Richtlinie treffen?
  answer: ISO-Audits prüfen die Konformität mit Ihren eigenen Anforderungen an das Managementsystem ebenso wie mit der Norm. Eine strengere Regel, die Sie aufstellen und nicht befolgen, ist eine Nichtkonformität.
  steps:
    - Befolgen Sie die Regel oder ändern Sie sie förmlich in eine realistische.
recertification:
  questions:
    - Was geschieht bei einem Rezertifizierungsaudit?
  answer: Ein Rezertifizierungsaudit prüft das gesamte Managementsystem und seine Leistung über den Zyklus, meist in etwa zwei Dritteln der Zeit des Erstaudits. Das Audit und die Behebung jeder wesentlichen Nichtkonformität müssen vor Ablauf des Zertifikats abgeschlossen sein, um eine Lücke zu vermeiden.
  steps:
    - Buchen Sie es etwa drei Monate vor Ablauf.
sample-fails:
  questions:
    - Was passiert, wenn eine Auditstichprobe fehlerhaft ist?
  answer: Ist eine Stichprobe fehlerhaft, fragt der Auditor nach dem Grund, prüft eventuell weitere und beurteilt, ob das Versäumnis ein Einzelfall oder systemisch ist. Ein Einzelfall wird meist zu einer geringfügigen Feststellung oder berichteten Abweichung, nicht zu einem nicht bestandenen Audit.
  steps:
    - Prüfen Sie die anderen Fälle selbst und erläutern Sie die Ursache.
