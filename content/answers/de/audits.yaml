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
