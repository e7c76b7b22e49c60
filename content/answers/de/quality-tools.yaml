root-cause-analysis:
  questions:
    - Wie führen wir eine Ursachenanalyse durch?
    - Ursachenanalyse Schritte
    - Derselbe Fehler kommt immer wieder. Wie gehen wir ihm auf den Grund?
  answer: Beschreiben Sie für eine Ursachenanalyse das Problem mit Fakten, sehen Sie sich an, wo es auftritt, listen Sie mögliche Ursachen auf und prüfen Sie sie anhand von Belegen. Machen Sie weiter, bis Sie eine Prozessursache erreichen, deren Beseitigung die Wiederholung verhindern würde.
  steps:
    - Beziehen Sie die Menschen ein, die die Arbeit machen.
    - Bewahren Sie auch die Belege zu ausgeschlossenen Ursachen auf.
five-whys:
  questions:
    - Wie funktioniert die 5-Why-Methode?
    - "5 Why erklärt mit Beispiel"
    - Mein Chef sagt, ich soll so lange warum fragen, bis ich den Grund für einen Fehler finde. Wie macht man das richtig?
  answer: "Bei der 5-Why-Methode fragen Sie, warum das Problem auftrat, dann, warum das wiederum geschah, und prüfen jede Antwort anhand von Belegen, bis Sie eine Prozessursache erreichen. Zum Beispiel: falsches Teil versandt, weil der Behälter falsch beschriftet war, weil nach Umlagerungen niemand die Etiketten prüft."
  steps:
    - Lesen Sie die Kette mit „deshalb“ rückwärts, um ihre Logik zu prüfen.
fishbone:
  questions:
    - Was ist ein Fischgrätendiagramm?
    - Ishikawa-Diagramm 6M Kategorien
    - Wie kann ein Team alle möglichen Gründe für einen Fehler auf einer Seite darstellen?
  answer: Ein Fischgräten- oder Ishikawa-Diagramm setzt das Problem an den Kopf und ordnet mögliche Ursachen entlang von Ästen, oft Mensch, Maschine, Methode, Material, Messung und Umwelt. Es liefert Verdachtsfälle, die dann mit Daten zu prüfen sind.
  steps:
    - Wählen Sie die wahrscheinlichsten Ursachen und legen Sie für jede eine Prüfung fest.
human-error:
  questions:
    - Ist menschliches Versagen als Grundursache akzeptabel?
    - Bedienfehler als Ursache vom Auditor abgelehnt
    - Wir haben geschrieben, der Werker sei unachtsam gewesen, und der Kunde hat unseren Bericht zurückgeschickt. Was will er stattdessen?
  answer: Menschliches Versagen wird selten als Grundursache akzeptiert, weil es nicht erklärt, warum der Prozess den Fehler zuließ oder nicht entdeckte. Betrachten Sie Anweisungen, Arbeitsplatzgestaltung, Werkzeuge, Arbeitslast, Schulung und Prüfungen.
  steps:
    - Fragen Sie, ob einer anderen fähigen Person derselbe Fehler passieren könnte.
pareto:
  questions:
    - Wofür wird ein Pareto-Diagramm verwendet?
    - Pareto-Analyse 80/20 Fehler
    - Wir haben Dutzende Fehlerarten. Wie zeigen wir, welche zuerst dran sind?
  answer: Ein Pareto-Diagramm ordnet Problemkategorien nach Häufigkeit oder Kosten, mit einer Summenlinie, um die wenigen zu zeigen, die den Großteil des Verlusts ausmachen. Die 80/20-Verteilung ist eine Faustregel, und ein seltener, aber gefährlicher Fehler braucht dennoch Vorrang.
  steps:
    - Ordnen Sie nach Kosten ebenso wie nach Anzahl.
seven-tools:
  questions:
    - Was sind die sieben grundlegenden Qualitätswerkzeuge?
    - Q7 Qualitätswerkzeuge Liste
    - Ich bin neu in der Qualität. Welche einfachen Diagramme und Techniken sollte ich zuerst lernen?
  answer: Die sieben grundlegenden Qualitätswerkzeuge sind Ursache-Wirkungs-Diagramm, Fehlersammelliste, Regelkarte, Histogramm, Pareto-Diagramm, Streudiagramm und Stratifizierung. Manche Listen ersetzen die Stratifizierung durch ein Flussdiagramm oder Verlaufsdiagramm.
  steps:
    - Beginnen Sie mit einer Fehlersammelliste und einem Pareto-Diagramm der Fehler eines Monats.
capa:
  questions:
    - Was ist CAPA?
    - CAPA Bedeutung und Prozess
    - Ein Kunde fragt nach unserem System, mit dem wir Probleme beheben und ihre Wiederkehr verhindern. Wie sieht so etwas aus?
  answer: "CAPA steht für Korrektur- und Vorbeugungsmaßnahmen (Corrective and Preventive Action): ein Prozess, um die Ursachen tatsächlicher und möglicher Probleme zu beseitigen. Sie erfassen das Problem, beurteilen sein Risiko, dämmen es ein, finden die Ursache, handeln und prüfen dann, ob die Maßnahme gewirkt hat."
  steps:
    - Führen Sie eine einzige Liste mit Zuständigen, Terminen und Wirksamkeitsprüfungen.
corrective-vs-preventive:
  questions:
    - Was ist der Unterschied zwischen Korrektur- und Vorbeugungsmaßnahme?
    - Korrekturmaßnahme vs. Vorbeugungsmaßnahme Beispiele
    - Unser Formular hat ein Feld gegen Wiederholung und eines für Vorbeugung. Ist das nicht dasselbe?
  answer: Eine Korrekturmaßnahme beseitigt die Ursache eines eingetretenen Problems, damit es nicht wieder auftritt. Eine Vorbeugungsmaßnahme beseitigt die Ursache eines noch nicht eingetretenen, etwa nach einem bedenklichen Trend oder einer Risikoanalyse.
  steps:
    - Erfinden Sie keine Vorbeugungsmaßnahme, nur um das Feld zu füllen.
when-capa:
  questions:
    - Wann sollten wir eine CAPA eröffnen?
    - CAPA Auslöser Kriterien
    - Wir erfassen viele kleine Patzer. Welche verdienen eine vollständige Untersuchung?
  answer: Eröffnen Sie eine CAPA, wenn ein Problem schwerwiegend, wiederkehrend oder systemisch ist, etwa bei einem Sicherheits- oder Regulierungsproblem, einer größeren Reklamation, einer Auditabweichung oder einem negativen Trend. Vereinzelte risikoarme Probleme lassen sich meist korrigieren, erfassen und im Trend verfolgen.
  steps:
    - Schreiben Sie Ihre Kriterien auf und dokumentieren Sie den Grund, wenn Sie sich dagegen entscheiden.
effectiveness-check:
  questions:
    - Wie formulieren wir eine CAPA-Wirksamkeitsprüfung?
    - CAPA Wirksamkeitskriterien Beispiele
    - Wir haben den Fehler behoben. Wie zeigen wir, dass es wirklich gewirkt hat?
  answer: Eine CAPA-Wirksamkeitsprüfung legt vorab fest, was gemessen wird, das Bestehenskriterium und den Zeitraum, etwa keine falsch etikettierten Kartons in den nächsten 20 Chargen. Wählen Sie einen Zeitraum, in dem das Problem sonst wieder aufgetreten wäre; der Abschluss der Maßnahme ist kein Beweis.
  steps:
    - Lassen Sie die Daten von jemand anderem als dem Maßnahmenverantwortlichen prüfen.
eight-d:
  questions:
    - Was sind die Schritte von 8D?
    - "8D-Report acht Disziplinen"
    - Ein Kunde verlangt zu einem Fehler einen Problembericht in acht Schritten. Was gehört hinein?
  answer: "Die 8D-Schritte sind: D1 Team bilden, D2 Problem beschreiben, D3 es eindämmen, D4 Grundursachen finden, D5 Korrekturmaßnahmen auswählen und verifizieren, D6 sie umsetzen und validieren, D7 Wiederholung verhindern und D8 das Team würdigen. Viele ergänzen D0 für Vorbereitung und Notfallmaßnahmen."
  steps:
    - Fragen Sie, ob der Kunde eine eigene Vorlage und eigene Fristen hat.
fmea:
  questions:
    - Was ist eine FMEA?
    - Fehlermöglichkeits- und Einflussanalyse erklärt
    - Wie können wir vorab herausfinden, was bei einem Produkt oder Prozess schiefgehen könnte?
  answer: Die Fehlermöglichkeits- und Einflussanalyse (FMEA) ist eine Teammethode, um aufzulisten, wie ein Produkt oder Prozess versagen könnte, mit Folgen, Ursachen und Maßnahmen zu jedem Fehler. Die Bewertung von Bedeutung, Auftreten und Entdeckung zeigt, wo zuerst zu handeln ist.
  steps:
    - Gehen Sie von einem Prozessablauf oder einer Funktionsliste aus und halten Sie frühere Fehler bereit.
dfmea-pfmea:
  questions:
    - Was ist der Unterschied zwischen DFMEA und PFMEA?
    - Design-FMEA vs. Prozess-FMEA
    - Der Kunde will zwei Fehleranalysen, eine für die Zeichnung und eine für die Fertigung. Worin unterscheiden sie sich?
  answer: Eine Design-FMEA untersucht, wie das Produkt wegen seiner Konstruktion versagen könnte, und liegt bei dem, der diese Konstruktion verantwortet. Eine Prozess-FMEA untersucht, was bei Fertigung oder Montage schiefgehen könnte, und fließt in den Produktionslenkungsplan ein.
  steps:
    - Übernehmen Sie Bedeutungsbewertungen und besondere Merkmale aus der Design-FMEA in die Prozess-FMEA.
rpn:
  questions:
    - Wie wird die Risikoprioritätszahl in einer FMEA berechnet?
    - RPZ Formel
    - Unser Fehlerarbeitsblatt hat in jeder Zeile drei Bewertungen. Wie wird daraus eine?
  answer: Die Risikoprioritätszahl (RPZ) ist Bedeutung mal Auftreten mal Entdeckung. Jede wird in der Regel von 1 bis 10 bewertet, was 1 bis 1.000 ergibt; ein hoher Entdeckungswert bedeutet, dass der Fehler wahrscheinlich nicht entdeckt wird.
  steps:
    - Stimmen Sie die Bewertungstabellen ab, bevor Sie bewerten.
control-plan:
  questions:
    - Was ist ein Produktionslenkungsplan (Control Plan)?
    - Control Plan Inhalt und Bezug zur PFMEA
    - Der Kunde will eine Tabelle mit allem, was wir in der Produktion prüfen. Was sollte sie zeigen?
  answer: Ein Produktionslenkungsplan nennt für jeden Prozessschritt die zu lenkenden Merkmale, Spezifikation, Messmethode, Stichprobengröße und -häufigkeit, Lenkungsmethode und Reaktionsplan. Er setzt die in der Prozess-FMEA gewählten Maßnahmen in die Praxis um.
  steps:
    - Prüfen Sie, ob Prozessablauf, FMEA und Produktionslenkungsplan Schritt für Schritt übereinstimmen.
ppap:
  questions:
    - Was ist PPAP?
    - Produktionsteil-Abnahmeverfahren erklärt
    - Ein Kunde nimmt keine Serienteile an, bis wir ein Freigabepaket schicken. Was ist das?
  answer: Das Produktionsteil-Abnahmeverfahren (PPAP) zeigt einem Kunden, dass Ihr tatsächlicher Produktionsprozess beständig konforme Teile herstellen kann. Es hat bis zu 18 Elemente, darunter FMEAs, einen Produktionslenkungsplan, Messsystem- und Fähigkeitsuntersuchungen, Maßergebnisse und eine Teilevorlagebestätigung.
  steps:
    - Fragen Sie den Kunden, welche Vorlagestufe er will.
spc:
  questions:
    - Was ist statistische Prozesslenkung?
    - SPC und Regelkarten erklärt
    - Wie erkennen wir an Messwerten, dass ein Prozess wegläuft, bevor er Ausschuss produziert?
  answer: Die statistische Prozesslenkung (SPC) trägt Prozessmesswerte in zeitlicher Folge gegen Grenzen auf, die aus der eigenen Streuung des Prozesses berechnet sind. Ein Punkt außerhalb der Grenzen oder ein nicht zufälliges Muster signalisiert eine zu untersuchende Veränderung, oft bevor Fehler entstehen.
  steps:
    - Beginnen Sie mit einem wichtigen Merkmal und einem Messmittel, dem Sie vertrauen.
control-vs-spec:
  questions:
    - Sind Eingriffsgrenzen dasselbe wie Spezifikationsgrenzen?
    - Toleranzgrenzen als Eingriffsgrenzen verwenden?
    - Können wir einfach die Toleranzen der Zeichnung als Regelgrenzen in unsere Prozesskarte einzeichnen?
  answer: Eingriffsgrenzen werden aus Prozessdaten berechnet, meist drei Standardabweichungen beiderseits der Mittellinie, und zeigen, ob der Prozess stabil ist. Spezifikationsgrenzen kommen vom Kunden oder aus der Konstruktion und zeigen, was zulässig ist; auch ein stabiler Prozess kann schlechte Teile erzeugen.
  steps:
    - Berechnen Sie die Grenzen aus Ihren Daten und beurteilen Sie die Fähigkeit dann gesondert.
cp-cpk:
  questions:
    - Was ist der Unterschied zwischen Cp und Cpk?
    - Cp Cpk Formel
    - Unser Bericht zeigt zwei Zahlen zur Prozessfähigkeit und eine ist viel niedriger. Was sagt uns jede?
  answer: Cp ist die Toleranzbreite geteilt durch sechs Standardabweichungen und lässt die Zentrierung außer Acht. Cpk ist der Abstand vom Mittelwert zur näheren Spezifikationsgrenze geteilt durch drei Standardabweichungen; ein Cpk deutlich unter Cp bedeutet also, dass der Prozess nicht mittig liegt.
  steps:
    - Vergewissern Sie sich, dass der Prozess stabil ist, bevor Sie einem der Werte trauen.
good-cpk:
  questions:
    - Was ist ein guter Cpk-Wert?
    - Cpk 1,33 vs. 1,67 Minimum
    - Welchen Fähigkeitswert erwarten Kunden von unserem Prozess?
  answer: Ein Cpk von mindestens 1,33 ist das übliche Minimum, und 1,67 wird oft für kritische Merkmale oder Erstuntersuchungen in der Automobilbranche verlangt. Unter 1,0 reicht die Prozessstreuung über eine Spezifikationsgrenze hinaus; maßgeblich ist die Anforderung des Kunden.
  steps:
    - Ist er zu niedrig, zentrieren Sie zuerst den Prozess und verringern Sie dann die Streuung.
aql:
  questions:
    - Was bedeutet AQL bei der Stichprobenprüfung?
    - AQL 2,5 Bedeutung
    - Die Fabrik sagt, sie prüfe nach 2,5. Was sagt uns diese Zahl?
  answer: Die annehmbare Qualitätsgrenzlage (AQL) ist das schlechteste noch tolerierbare mittlere Fehlerniveau über eine fortlaufende Serie von Losen. Bei AQL 2,5 werden Lose mit 2,5 % fehlerhaften Einheiten meistens angenommen; das garantiert nicht, dass ein angenommenes Los so gut ist.
  steps:
    - Vereinbaren Sie getrennte Grenzen für kritische Fehler, Haupt- und Nebenfehler.
calibration-vs-verification:
  questions:
    - Was ist der Unterschied zwischen Kalibrierung, Verifizierung und Justierung?
    - Kalibrierung vs. Verifizierung
    - Unsere Waage kam mit einem Blatt voller Messwerte zurück, aber niemand hat etwas an ihr verstellt. Was genau wurde gemacht?
  answer: Die Kalibrierung vergleicht ein Messgerät mit einem Bezugsnormal und hält seine Abweichung und die Messunsicherheit fest. Die Verifizierung bestätigt, dass es eine festgelegte Anforderung wie eine Toleranz erfüllt, und die Justierung verändert es, um die Abweichung zu verringern; die Kalibrierung allein ändert nichts.
  steps:
    - Sagen Sie dem Labor, welches der drei Sie wollen.
calibration-intervals:
  questions:
    - Wie legen wir Kalibrierintervalle fest?
    - Kalibrierintervall verlängern Begründung
    - Unsere Messmittel bestehen jedes Jahr. Wie entscheiden wir, ob wir sie seltener prüfen?
  answer: Gehen Sie beim Kalibrierintervall von der Herstellerempfehlung, der Beanspruchung des Messgeräts und den Kosten eines falschen Messwerts aus; zwölf Monate sind eine übliche erste Wahl. Verlängern Sie es nach mehreren Ergebnissen innerhalb der Toleranz mit geringer Drift und verkürzen Sie es nach einem Nichtbestehen.
  steps:
    - Dokumentieren Sie die Historie, die jede Änderung stützt.
gauge-rr:
  questions:
    - Was ist eine Gage-R&R-Studie?
    - Gage R&R Wiederholpräzision Vergleichspräzision Anleitung
    - Zwei Prüfer messen am selben Teil unterschiedliche Werte. Wie finden wir heraus, wie viel davon am Messen liegt?
  answer: Eine Gage-R&R-Studie misst die Wiederholpräzision, also die Streuung, wenn eine Person ein Teil erneut misst, und die Vergleichspräzision, die Streuung zwischen Personen. Typischerweise messen drei Prüfer zehn Teile je zwei- oder dreimal in zufälliger Reihenfolge.
  steps:
    - Wählen Sie Teile, die den normalen Prozessbereich abdecken.
write-sop:
  questions:
    - Wie schreiben wir eine gute Standardarbeitsanweisung?
    - SOP Aufbau und Inhalt
    - Ich muss aufschreiben, wie eine Arbeit gemacht wird, damit alle sie gleich machen. Was sollte das Dokument enthalten?
  answer: Eine Standardarbeitsanweisung (SOP) nennt Zweck, Geltungsbereich und Verantwortlichkeiten, dann nummerierte Schritte als einfache Anweisungen, mit Annahmekriterien und den zu führenden Aufzeichnungen. Ergänzen Sie Titel, Version und Freigabe und schreiben Sie sie mit denen, die die Arbeit machen.
  steps:
    - Lassen Sie einen Neuling nach dem Entwurf arbeiten, bevor Sie ihn freigeben.
quality-kpis:
  questions:
    - Welche Qualitäts-KPIs sollten wir verfolgen?
    - Qualitätskennzahlen Beispiele
    - Der Chef will monatlich eine Seite mit Zahlen dazu, wie gut unsere Arbeit ist. Was sollte darauf stehen?
  answer: Gängige Qualitäts-KPIs sind Erstausbeute (First Pass Yield), Ausschuss- und Nacharbeitskosten, Kundenreklamationen oder Retouren, Liefertreue, Lieferantenfehler und überfällige Korrekturmaßnahmen. Wählen Sie eine Handvoll mit Bezug zu den Kundenbedürfnissen, jeweils mit Definition, zuständiger Person und Zielwert.
  steps:
    - Zeigen Sie Trends im Zeitverlauf statt eines einzelnen Monats.
cost-of-quality:
  questions:
    - Was sind Qualitätskosten?
    - Kosten schlechter Qualität COPQ Kategorien
    - Wie zeige ich der Leitung in Geld, was unsere Fehler und Prüfungen kosten?
  answer: "Qualitätskosten haben vier Teile: Fehlerverhütung, Prüfung, interne Fehler wie Ausschuss und Nacharbeit und externe Fehler wie Retouren und Gewährleistung. Die beiden Fehlerkategorien zusammen sind die Kosten schlechter Qualität."
  steps:
    - Beginnen Sie mit Ausschuss, Nacharbeit und Gutschriften in Prozent vom Umsatz.
complaint-process:
  questions:
    - Wie sollten wir eine Kundenreklamation bearbeiten?
    - Reklamationsbearbeitung Ablauf Schritte
    - Ein verärgerter Kunde sagt, unser Produkt sei fehlerhaft. Wie sollte es jetzt weitergehen?
  answer: Erfassen und bestätigen Sie die Reklamation, beurteilen Sie ihre Schwere einschließlich etwaiger Sicherheits- oder Meldepflichten und schaffen Sie dem Kunden Abhilfe. Untersuchen Sie dann dem Risiko entsprechend, erläutern Sie das Ergebnis, beseitigen Sie, wo nötig, die Ursache und werten Sie Trends aus.
  steps:
    - Nennen Sie dem Kunden einen festen Ansprechpartner und einen Termin für die nächste Rückmeldung.
dmaic:
  questions:
    - Was ist DMAIC?
    - six sigma DMAIC Phasen
    - Wir haben seit Langem ein Ausbeuteproblem und sollen ein datengestütztes Verbesserungsprojekt durchführen. Welche Phasen gibt es?
  answer: "DMAIC ist die Projektmethode von Six Sigma: das Problem definieren, die aktuelle Leistung messen, die Ursachen analysieren, den Prozess verbessern und ihn steuern, um den Erfolg zu halten. Sie eignet sich für chronische Probleme mit unbekannter Ursache."
  steps:
    - Schreiben Sie einen einseitigen Projektauftrag mit messbarem Ziel.
first-article:
  questions:
    - Was ist eine Erstmusterprüfung?
  answer: Eine Erstmusterprüfung prüft jede Zeichnungsanforderung an einem Teil aus dem ersten Produktionslauf, um zu zeigen, dass der Prozess es korrekt herstellen kann. Nach Änderungen oder einer langen Produktionspause wird sie ganz oder teilweise wiederholt; die Luft- und Raumfahrt nutzt das Format AS9102.
  steps:
    - Nummerieren Sie jedes Merkmal auf der Zeichnung und dokumentieren Sie sein Ergebnis.
five-w-two-h:
  questions:
    - Was ist 5W2H und wann wird es eingesetzt?
  answer: "5W2H fragt was, warum, wer, wo, wann, wie und wie viel; das französische QQOQCP folgt derselben Idee. Nutzen Sie es, um ein Problem vor der Ursachensuche zu beschreiben oder jede Maßnahme eines Plans zu konkretisieren."
  steps:
    - Übernehmen Sie die Fragen als Spalten in Ihren Plan.
kaizen:
  questions:
    - Was ist Kaizen?
  answer: Kaizen, im deutschsprachigen Raum KVP oder kontinuierlicher Verbesserungsprozess genannt, ist die Verbesserung der Arbeit durch häufige kleine Änderungen derjenigen, die sie ausführen. Ein Kaizen-Workshop konzentriert dies einige Tage lang auf einen Prozess.
  steps:
    - Erproben Sie eine kleine Änderung und messen Sie das Ergebnis.
poka-yoke:
  questions:
    - Was ist Poka-Yoke?
  answer: Poka-Yoke oder Fehlervermeidung gestaltet eine Aufgabe so, dass ein Fehler nicht passieren kann oder sofort auffällt. Beispiele sind eine Vorrichtung, die ein Teil nur in einer Lage aufnimmt, ein Sensor, der die Linie stoppt, und ein Formular, das ungültige Eingaben abweist.
  steps:
    - Testen Sie jede Vorrichtung regelmäßig mit einem bekannten Schlechtteil.
containment:
  questions:
    - Was ist eine Sofortmaßnahme?
  answer: "Eine Sofortmaßnahme schützt den Kunden vorübergehend, während die Ursache gesucht wird: Versand stoppen, Bestände sperren und sortieren oder zusätzlich prüfen. Erfassen Sie Umlaufbestände, Lager, Ware auf dem Transportweg und den Bestand des Kunden und behalten Sie sie bei, bis die dauerhafte Lösung nachgewiesen ist."
  steps:
    - Dokumentieren Sie geprüfte und zurückgewiesene Mengen und kennzeichnen Sie die erste fehlerfreie Lieferung.
containment-vs-corrective:
  questions:
    - Wie unterscheidet sich in 8D die Sofortmaßnahme von der Korrekturmaßnahme?
  answer: In 8D schützt die Sofortmaßnahme (D3) den Kunden vorübergehend, etwa durch Sortieren oder Sperren von Beständen. Die Korrekturmaßnahme (D5 und D6) beseitigt die Grundursache, damit das Problem nicht wiederkehrt.
  steps:
    - Behalten Sie die Sofortmaßnahme bei, bis die Lösung nachweislich wirkt.
core-tools:
  questions:
    - Was sind die fünf Automotive Core Tools?
  answer: Die fünf Automotive Core Tools sind die Produktqualitätsvorausplanung (APQP), das Produktionsteil-Freigabeverfahren (PPAP), die Fehlermöglichkeits- und Einflussanalyse (FMEA), die Messsystemanalyse (MSA) und die statistische Prozesslenkung (SPC). Auch der Produktionslenkungsplan hat inzwischen ein eigenes Handbuch.
  steps:
    - Prüfen Sie, welche Handbücher und Ausgaben Ihr Kunde verlangt.
eight-d-timing:
  questions:
    - Wie schnell ist ein 8D-Report fällig?
  answer: Die 8D-Fristen setzt der Kunde. Typisch sind Sofortmaßnahmen binnen 24 bis 48 Stunden, Grundursache und Maßnahmenplan binnen etwa zwei Wochen und der Abschluss binnen 30 bis 60 Tagen.
  steps:
    - Prüfen Sie das Lieferantenhandbuch des Kunden und senden Sie Zwischenstände.
five-s:
  questions:
    - Was ist 5S?
  answer: "5S ordnet einen Arbeitsplatz in fünf Schritten: Sortieren, Systematisieren, Säubern, Standardisieren und Selbstdisziplin. Ziel ist, dass alles Fehlende, Verlegte oder Ungewöhnliche auf einen Blick auffällt."
  steps:
    - Erproben Sie es in einem Bereich mit den Menschen, die dort arbeiten.
rpn-threshold:
  questions:
    - Gibt es in einer FMEA einen Standard-RPZ-Grenzwert für Maßnahmen?
  answer: Einen Standard-RPZ-Grenzwert gibt es nicht, und von festen Grenzen wie 100 wird abgeraten, weil ein schwerer Fehler einen niedrigen Gesamtwert haben kann. Betrachten Sie zuerst die Bedeutung, dann Auftreten und Entdeckung, und folgen Sie etwaigen Kundenvorgaben.
  steps:
    - Prüfen Sie jede Bedeutung von 9 oder 10 unabhängig von der RPZ.
five-s-required:
  questions:
    - Verlangt ISO 9001 5S?
  answer: ISO 9001 verlangt nicht 5S, die Methode, einen Arbeitsplatz zu sortieren, zu ordnen, zu säubern, zu standardisieren und so zu erhalten. Die Norm verlangt eine geeignete Arbeitsumgebung, zu der 5S beitragen kann.
  steps:
    - Führen Sie es nur ein, wo es hilft.
histogram:
  questions:
    - Wozu dient ein Histogramm im Qualitätswesen?
  answer: Ein Histogramm zeigt, wie oft Messwerte in jeden Bereich fallen, und macht so Lage, Streuung und Form eines Prozesses gegenüber der Spezifikation sichtbar. Veränderungen im Zeitverlauf zeigt es nicht.
  steps:
    - Tragen Sie mindestens 50 Messwerte mit eingezeichneten Grenzen auf.
limits-data:
  questions:
    - Wie viele Daten brauchen wir, um Eingriffsgrenzen festzulegen?
  answer: Der übliche Richtwert für Eingriffsgrenzen sind 20 bis 25 Untergruppen oder etwa 100 Messwerte, in zeitlicher Reihenfolge unter normalen Bedingungen erhoben. Grenzen aus weniger Daten können vorläufig verwendet werden.
  steps:
    - Untersuchen Sie alle Signale im Vorlauf, bevor Sie die Grenzen festschreiben.
verbal-complaints:
  questions:
    - Sollten mündliche Beschwerden erfasst werden?
  answer: Gute Praxis ist, jede Äußerung von Unzufriedenheit zu erfassen, auf die eine Antwort erwartet wird, ob telefonisch, persönlich oder online. Wer die sofort erledigten weglässt, verdeckt wiederkehrende Probleme.
  steps:
    - Geben Sie Beschäftigten mit Kundenkontakt einen schnellen Weg, sie zu erfassen.
