certification-audit:
  title: Vorbereitung auf ein Zertifizierungsaudit
  lead: Sie müssen mit Aufzeichnungen zeigen können, dass das Managementsystem so läuft, wie Sie es beschreiben, und dass Sie es selbst auditiert und bewertet haben.
  steps:
    - Prüfen Sie, ob Anwendungsbereich, Politik und Ziele aktuell sind.
    - Stellen Sie für ISO 27001 sicher, dass Risikobeurteilung, Behandlungsplan und Erklärung zur Anwendbarkeit übereinstimmen.
    - Sammeln Sie die Aufzeichnungen zu jeder Anforderung und ziehen Sie veraltete Dokumente zurück.
    - Führen Sie ein unparteiliches internes Audit durch.
    - Halten Sie eine Managementbewertung ab und dokumentieren Sie ihre Entscheidungen.
    - Korrigieren Sie Nichtkonformitäten und bewahren Sie Nachweise der Maßnahmen auf.
    - Sorgen Sie dafür, dass die Beschäftigten die Politik und ihren eigenen Beitrag dazu kennen.
  practice:
    - Proben Sie, indem Sie zufällig einen Austritt, eine Änderung und einen Vorfall auswählen und jeweils die Aufzeichnungen nachverfolgen.
    - Datieren Sie Nachweise nie zurück; eine bekannte Lücke mit einem Plan schadet weit weniger.
  questions:
    - Wie bereiten wir uns auf ein Zertifizierungsaudit vor?
    - Was gehört auf eine Checkliste zur Auditvorbereitung?
    - Wonach wird der externe Auditor fragen?
    - Wie machen wir uns bereit für ein ISO-Audit?
iso-certification-process:
  title: Ablauf einer ISO-Zertifizierung
  lead: Sie bauen ein normkonformes Managementsystem auf, betreiben es und prüfen es selbst; auch nach Erteilung des Zertifikats muss es weiterlaufen und sich verbessern.
  steps:
    - Legen Sie den Anwendungsbereich fest, der zertifiziert werden soll.
    - Erstellen Sie die Dokumente, die die Norm und Ihr eigener Betrieb erfordern.
    - Betreiben Sie die Prozesse und zeichnen Sie die Ergebnisse auf.
    - Führen Sie ein internes Audit und eine Managementbewertung durch.
    - Reagieren Sie auf jede Nichtkonformität mit einer Korrektur und einer Maßnahme gegen ihre Ursache.
  practice:
    - 'Eine akkreditierte Zertifizierungsstelle, nicht die ISO selbst, auditiert in zwei Stufen: Stufe 1 prüft die Bereitschaft, Stufe 2 das System im Betrieb.'
    - Ein Zertifikat gilt in der Regel drei Jahre, mit jährlichen Überwachungsaudits und anschließender Rezertifizierung.
  questions:
    - Wie läuft eine ISO-Zertifizierung ab?
    - Was sind Audits der Stufe 1 und Stufe 2?
    - Was ist ein Überwachungsaudit?
    - Wer stellt ISO-Zertifikate aus?
internal-audit-programme:
  title: Ein internes Auditprogramm planen
  lead: Planen Sie Audits so, dass wichtige Prozesse und frühere Schwachpunkte die meiste Aufmerksamkeit erhalten, und setzen Sie objektive und unparteiliche Auditoren ein.
  steps:
    - Legen Sie Häufigkeit, Methoden, Verantwortlichkeiten und Berichterstattung des Programms fest.
    - Gewichten Sie es nach der Bedeutung jedes Prozesses, jüngsten Änderungen und früheren Ergebnissen.
    - Bestimmen Sie Kriterien und Umfang jedes Audits.
    - Wählen Sie kompetente Auditoren, die dem Bereich unparteilich gegenüberstehen.
    - Prüfen Sie sowohl die Konformität als auch, ob das System in der Praxis wirkt.
    - Berichten Sie den zuständigen Führungskräften, bewahren Sie die Aufzeichnungen auf und verfolgen Sie Korrekturmaßnahmen nach.
  practice:
    - Decken Sie das ganze System vor der Erstzertifizierung ab und danach in jedem Zertifizierungszyklus erneut.
    - Ein kleines Unternehmen kann Auditoren zwischen Teams tauschen oder einen externen beauftragen.
  questions:
    - Wie planen wir ein internes Auditprogramm?
    - Wie führen wir ein internes Audit durch?
    - Wie erstellen wir einen risikobasierten Auditplan?
    - Was sollte ein Jahresauditplan enthalten?
audit-finding:
  title: Auf eine Auditfeststellung reagieren
  lead: Beheben Sie den Einzelfall, finden und beseitigen Sie seine Ursache und belegen Sie, dass die Abhilfe gewirkt hat.
  steps:
    - Grenzen Sie die Nichtkonformität ein, korrigieren Sie sie und gehen Sie mit ihren Folgen um.
    - Ermitteln Sie, warum sie aufgetreten ist.
    - Prüfen Sie, ob derselbe Fehler anderswo besteht oder auftreten könnte.
    - Ergreifen Sie Korrekturmaßnahmen, die den Auswirkungen angemessen sind, und ändern Sie bei Bedarf das System.
    - Überprüfen Sie die Wirksamkeit der Maßnahme und bewahren Sie den Nachweis auf.
    - Berichten Sie in der Managementbewertung über den Stand der Korrekturmaßnahmen.
  practice:
    - Klären Sie Anforderung, Nachweis und Antwortfrist, bevor das Abschlussgespräch endet.
    - Eine Hauptabweichung verhindert das Zertifikat meist, bis die Abhilfe verifiziert ist; für eine Nebenabweichung ist ein akzeptierter Plan nötig.
  questions:
    - Wie reagieren wir auf eine Auditfeststellung?
    - Wie schließen wir eine vom Auditor festgestellte Nichtkonformität?
    - Wie schreiben wir nach einem Audit einen Korrekturmaßnahmenplan?
    - Was ist der Unterschied zwischen Haupt- und Nebenabweichung?
soc-2-preparation:
  title: Vorbereitung auf ein SOC 2-Audit
  lead: Legen Sie fest, was Sie Kunden zusagen, gestalten Sie Kontrollen für die Risiken dieser Zusagen und bewahren Sie Nachweise auf, dass die Kontrollen funktionieren.
  steps:
    - Beschreiben Sie Ihre Servicezusagen und die Grenzen des Systems.
    - Beurteilen Sie die Risiken, einschließlich Betrug und wesentlicher Änderungen.
    - Führen Sie Richtlinien ein und benennen Sie für jede Kontrolle Verantwortliche.
    - Bewahren Sie Nachweise darüber auf, wie Zugriffe gewährt, überprüft und entzogen werden.
    - Bewahren Sie Nachweise über Änderungsfreigaben, Überwachung und die Reaktion auf Vorfälle auf.
    - Beurteilen und überwachen Sie Ihre Dienstleister.
    - Testen Sie die Kontrollen selbst und beheben Sie Mängel vorab.
  practice:
    - Beginnen Sie mit der Kategorie Sicherheit und ergänzen Sie weitere nur, wenn Kunden sie brauchen.
    - Vereinbaren Sie Umfang und Zeitraum mit einer zugelassenen CPA-Gesellschaft; sie zieht Stichproben aus vollständigen Listen der Eintritte, Austritte und Änderungen.
  questions:
    - Wie bereiten wir uns auf ein SOC 2-Audit vor?
    - Wie erhalten wir einen SOC 2-Bericht?
    - Was gehört auf eine Checkliste zur SOC 2-Vorbereitung?
    - Wie werden wir SOC 2-konform?
soc-2-report-types:
  title: SOC 2 Typ 1 und Typ 2
  lead: 'Beide Berichte nutzen dieselben Kriterien: Typ 1 betrachtet die Ausgestaltung der Kontrollen zu einem Stichtag, Typ 2 prüft zusätzlich, ob sie über einen Zeitraum funktioniert haben.'
  steps:
    - Gestalten Sie für beide Berichte Kontrollen, die Ihre beurteilten Risiken abdecken.
    - Setzen Sie sie durch Richtlinien und Verfahren um.
    - Bewahren Sie für Typ 2 Protokolle sowie Zugriffs- und Änderungsnachweise für den gesamten Zeitraum auf.
    - Prüfen Sie laufend, ob die Kontrollen vorhanden sind und funktionieren.
    - Melden und beheben Sie Mängel zeitnah.
  practice:
    - Die Berichtstypen stammen aus den Prüfungsregeln des AICPA, nicht aus den Kriterien; ein Zeitraum für Typ 2 dauert meist drei bis zwölf Monate.
    - Die meisten Großkunden verlangen Typ 2; wählen Sie Typ 1 daher nur, wenn ein Abschluss nicht warten kann.
  questions:
    - Was ist der Unterschied zwischen SOC 2 Typ 1 und Typ 2?
    - Brauchen wir einen SOC 2-Bericht Typ I oder Typ II?
    - Wie lang ist der Beobachtungszeitraum bei SOC 2?
    - Können wir direkt einen Bericht Typ 2 anstreben?
iso-27001-and-soc-2:
  title: ISO 27001 und SOC 2 im Vergleich
  lead: ISO 27001 stellt Anforderungen an ein Sicherheitsmanagementsystem, während SOC 2 die Kontrollen hinter Ihren Kundenzusagen prüft; dieselben Kontrollen können beiden dienen.
  steps:
    - Führen Sie eine Risikobeurteilung für beide durch.
    - Nutzen Sie dieselben Zugriffskontrollen und Überprüfungen.
    - Verwenden Sie gemeinsame Änderungs- und Vorfallprozesse.
    - Führen Sie ein einziges Lieferantenprogramm.
    - Ergänzen Sie für ISO 27001 die Erklärung zur Anwendbarkeit, das interne Audit und die Managementbewertung.
    - Ergänzen Sie für SOC 2 die Überwachung durch das Aufsichtsorgan und eine Beurteilung des Betrugsrisikos.
  practice:
    - ISO 27001 endet mit dem Zertifikat einer Zertifizierungsstelle, SOC 2 mit dem ausführlichen Prüfbericht einer CPA-Gesellschaft.
    - 'Richten Sie die Reihenfolge nach Ihren Kunden: SOC 2 ist in Nordamerika üblicher, ISO 27001 anderswo.'
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und SOC 2?
    - Sollten wir ISO 27001 oder SOC 2 anstreben?
    - Können wir unsere Arbeit für ISO 27001 für SOC 2 wiederverwenden?
    - Wie betreiben wir SOC 2 und ISO 27001 gemeinsam?
sox-compliance:
  title: SOX-Compliance aufbauen
  lead: Die Geschäftsleitung muss die interne Kontrolle der Finanzberichterstattung jährlich bewerten, und CEO und CFO müssen jeden periodischen Bericht bestätigen.
  steps:
    - Ermitteln Sie die Risiken wesentlicher falscher Darstellungen, einschließlich Betrug.
    - Wählen Sie Kontrollen für diese Risiken und dokumentieren Sie, wer sie wie durchführt.
    - Kontrollieren Sie Zugriffe auf die Finanzsysteme und Änderungen daran.
    - Holen Sie Prüfungsnachweise über die Dienstleister ein, auf die Sie sich stützen.
    - Testen Sie die Kontrollen, bewerten Sie Mängel und melden Sie sie denen, die handeln müssen.
    - Veröffentlichen Sie die Bewertung der Geschäftsleitung, wo vorgeschrieben mit dem Testat des Abschlussprüfers.
  practice:
    - Testen Sie bis zur Jahresmitte, damit eine nachgebesserte Kontrolle vor dem Jahresende noch wirken kann.
  questions:
    - Wie werden wir SOX-konform?
    - Wie bereiten wir uns auf eine SOX-Prüfung vor?
    - Wie bauen wir vor einem Börsengang ein SOX-Programm auf?
    - In welchen Schritten laufen SOX-Tests ab?
iso-certification-time:
  title: Dauer einer ISO-Zertifizierung
  lead: Die Normen legen keine Dauer fest; Sie sind bereit, wenn das Managementsystem lange genug läuft, um Aufzeichnungen zu liefern, und Sie ein internes Audit und eine Managementbewertung abgeschlossen haben.
  steps:
    - Legen Sie den Anwendungsbereich fest, denn seine Größe bestimmt den Großteil des Aufwands.
    - Beurteilen Sie die Risiken und planen Sie ihre Behandlung mit Verantwortlichen und Terminen.
    - Planen Sie Zeit ein, um die Prozesse zu betreiben und ihre Ergebnisse zu sammeln.
    - Planen Sie Zeit ein, um die Feststellungen des internen Audits zu beheben.
  practice:
    - Viele Organisationen rechnen für das erste Zertifikat mit sechs bis zwölf Monaten; vereinbaren Sie früh einen Termin mit der Zertifizierungsstelle.
  questions:
    - Wie lange dauert eine Zertifizierung nach ISO 27001?
    - Wie lange dauert es, bis wir zertifiziert sind?
    - Wie viele Monate brauchen wir für die Einführung von ISO 27001?
    - Welcher Zeitplan ist für eine ISO-Zertifizierung realistisch?
iso-certificate-validity:
  title: Ein ISO-Zertifikat aufrechterhalten
  lead: Die Normen verlangen, das Managementsystem ohne Unterbrechung aufrechtzuerhalten; die Laufzeit des Zertifikats legen sie nicht fest, in der Praxis sind es meist drei Jahre mit jährlichen Überwachungsaudits.
  steps:
    - Halten Sie zwischen den externen Audits das interne Auditprogramm ein.
    - Führen Sie Managementbewertungen in den geplanten Abständen durch.
    - Schließen Sie jede Nichtkonformität ab und bewahren Sie Nachweise auf, dass die Maßnahme gewirkt hat.
  practice:
    - Setzen Sie das Rezertifizierungsaudit einige Monate vor Ablauf an, damit sich Feststellungen rechtzeitig abschließen lassen.
  questions:
    - Wie lange ist ein ISO-Zertifikat gültig?
    - Wann läuft unser ISO 27001-Zertifikat ab?
    - Wie oft ist eine Rezertifizierung nötig?
    - Wie oft finden Überwachungsaudits statt?
iso-27001-compliance:
  title: Konformität mit ISO 27001 erreichen
  lead: Bauen Sie ein Informationssicherheitsmanagementsystem (ISMS) auf, in dem eine Risikobeurteilung die Maßnahmen bestimmt, und betreiben und auditieren Sie es, bis Ihre Aufzeichnungen seine Wirksamkeit zeigen.
  steps:
    - 'Legen Sie den Anwendungsbereich fest: Geschäftsbereiche, Standorte, Systeme und ihre Schnittstellen nach außen.'
    - Lassen Sie die oberste Leitung die Sicherheitspolitik festlegen, Verantwortung zuweisen und Ressourcen bereitstellen.
    - Beurteilen Sie Informationssicherheitsrisiken nach schriftlichen Kriterien und geben Sie jedem Risiko einen Eigentümer.
    - Wählen Sie Maßnahmen, gleichen Sie sie in einer Erklärung zur Anwendbarkeit mit Anhang A ab und lassen Sie die Risikoeigentümer den Behandlungsplan genehmigen.
    - Setzen Sie die Maßnahmen um, schulen Sie die Zuständigen und führen Sie Aufzeichnungen.
    - Führen Sie ein internes Audit und eine Managementbewertung durch und beheben Sie die Feststellungen.
  practice:
    - Sammeln Sie vor dem Zertifizierungsaudit etwa drei Monate Betriebsnachweise.
    - Beauftragen Sie nur eine akkreditierte Zertifizierungsstelle, und zwar frühzeitig.
  questions:
    - Wie erreichen wir Konformität mit ISO 27001?
    - Wie werden wir nach ISO 27001 zertifiziert?
    - In welchen Schritten führt man ein ISMS ein?
gdpr-main-requirements:
  title: Die wichtigsten Anforderungen der DSGVO
  lead: Nutzen Sie personenbezogene Daten nur mit Rechtsgrundlage, für festgelegte Zwecke und im nötigen Umfang; sichern Sie sie und halten Sie all dies nachweisbar.
  steps:
    - Führen Sie ein Verarbeitungsverzeichnis und klären Sie für jeden Zweck die Rechtsgrundlage.
    - Sagen Sie den Betroffenen, wer Sie sind, wozu und wie lange Sie ihre Daten nutzen und welche Rechte sie haben.
    - Beantworten Sie Anträge etwa auf Auskunft und Löschung binnen eines Monats, sofern keine Verlängerung gerechtfertigt ist.
    - Bauen Sie Datenschutz von Anfang an ein, sichern Sie die Daten risikogerecht und führen Sie vor Verarbeitungen mit hohem Risiko eine Folgenabschätzung durch.
    - Binden Sie Auftragsverarbeiter vertraglich und übermitteln Sie Daten nur mit Angemessenheitsbeschluss oder anderer gültiger Grundlage aus dem EWR hinaus.
    - Melden Sie eine Verletzung binnen 72 Stunden ab Kenntnis der Behörde, sofern ein Risiko nicht unwahrscheinlich ist, und benachrichtigen Sie bei hohem Risiko die Betroffenen.
    - Benennen Sie einen Datenschutzbeauftragten, wenn Sie eine öffentliche Stelle sind oder Ihre Kerntätigkeit umfangreiche systematische Überwachung oder die umfangreiche Nutzung sensibler Daten umfasst.
  practice:
    - Beginnen Sie mit der Datenübersicht, denn Hinweise, Speicherfristen und Verträge folgen daraus.
  questions:
    - Was sind die wichtigsten Anforderungen der DSGVO?
    - Wie werden wir DSGVO-konform?
    - Was gehört auf eine DSGVO-Checkliste?
zero-trust:
  title: Zero Trust einführen
  lead: 'Vertrauen Sie dem internen Netz nicht länger: Authentisieren Sie jeden Benutzer, Dienst und jedes Gerät, gewähren Sie nur den nötigen Zugriff und überwachen Sie seine Nutzung.'
  steps:
    - Inventarisieren Sie Geräte, Anwendungen und Datenflüsse, um zu wissen, was zuerst zu schützen ist.
    - Geben Sie jeder Person und jedem Dienst eine verwaltete Identität und verlangen Sie Multi-Faktor-Authentisierung.
    - Vergeben Sie minimale Rechte, überprüfen Sie sie regelmäßig und beschränken Sie Administratorzugriffe am strengsten.
    - Halten Sie Laptops und Telefone in einer sicheren, überwachten Konfiguration.
    - Segmentieren Sie das Netz, damit ein kompromittiertes System die übrigen nicht erreicht.
    - Verschlüsseln Sie Daten bei Übertragung und Speicherung.
    - Protokollieren Sie Zugriffe und korrelieren Sie Ereignisse quellenübergreifend, um Missbrauch zu erkennen.
  practice:
    - Beginnen Sie mit Identitäten und einer kritischen Anwendung und lassen Sie neue Zugriffsregeln erst im Berichtsmodus laufen, bevor Sie sie durchsetzen.
    - Zero Trust ist eine Architektur, beschrieben in NIST SP 800-207; kein einzelnes Produkt liefert sie.
  questions:
    - Wie führen wir eine Zero-Trust-Architektur ein?
    - Was ist Zero Trust?
hipaa-compliance:
  title: HIPAA-konform werden
  lead: Analysieren Sie die Risiken für Ihre elektronischen Gesundheitsinformationen, treffen Sie Schutzmaßnahmen dagegen und nutzen oder offenbaren Sie geschützte Gesundheitsinformationen nur, soweit die Privacy Rule es erlaubt.
  steps:
    - Klären Sie, ob Sie Covered Entity oder Business Associate sind.
    - Benennen Sie einen Sicherheitsverantwortlichen und als Covered Entity auch einen Datenschutzverantwortlichen.
    - Führen Sie eine gründliche Risikoanalyse durch und senken Sie die Risiken auf ein vernünftiges und angemessenes Maß.
    - Steuern und protokollieren Sie Systemzugriffe und schulen Sie die gesamte Belegschaft.
    - Schließen Sie ein Business Associate Agreement, bevor ein Dienstleister geschützte Gesundheitsinformationen für Sie verarbeitet.
    - Veröffentlichen Sie als Covered Entity einen Datenschutzhinweis, gewähren Sie Patienten Zugang zu ihren Unterlagen und benachrichtigen Sie sie bei Verletzungen ungesicherter Informationen.
    - Bewahren Sie Richtlinien und vorgeschriebene Aufzeichnungen sechs Jahre ab Erstellung oder letzter Geltung auf, je nachdem, was später liegt.
  practice:
    - Ein staatlich anerkanntes HIPAA-Zertifikat gibt es nicht; Ihre eigenen Aufzeichnungen sind daher der Nachweis.
  questions:
    - Wie werden wir HIPAA-konform?
    - Was gehört auf eine HIPAA-Checkliste?
    - Was sind die wichtigsten Anforderungen von HIPAA?
    - Wo sollte ein Gesundheitstechnologie-Unternehmen mit HIPAA anfangen?
pci-dss-scoping:
  title: Geltungsbereich und Validierung nach PCI DSS
  lead: Ermitteln Sie alle Stellen, an denen Kartendaten gespeichert, verarbeitet oder übertragen werden, samt den Systemen, die damit verbunden sind oder ihre Sicherheit beeinflussen; das ist Ihr Geltungsbereich, und je weniger Daten Sie behalten, desto kleiner ist er.
  steps:
    - Bilden Sie die Flüsse der Kontodaten ab, inventarisieren Sie die betroffenen Systeme und bestätigen Sie den Geltungsbereich jährlich.
    - Löschen Sie nicht benötigte Kontodaten und bewahren Sie nach der Autorisierung keine Prüfnummern auf.
    - Beschränken Sie den Verkehr in die Kartenumgebung und aus ihr heraus und belegen Sie jede Segmentierung durch Penetrationstests.
    - Machen Sie gespeicherte Kartennummern unlesbar und verlangen Sie Multi-Faktor-Authentisierung für den Zugang zur Kartenumgebung.
    - Führen Sie alle drei Monate interne und externe Schwachstellenscans durch.
    - Halten Sie fest, welche Anforderungen jeder Dienstleister für Sie erfüllt, und prüfen Sie seine Konformität jährlich.
  practice:
    - Fragen Sie Ihren Acquirer, ob Sie per Selbstbewertungsfragebogen (SAQ) oder per Report on Compliance validieren.
    - Eine gehostete Zahlungsseite verkleinert den Geltungsbereich stark, beseitigt ihn aber nicht.
  questions:
    - Wie werden wir PCI DSS-konform?
    - Wie verkleinern wir unseren PCI DSS-Geltungsbereich?
    - Wie wird die Konformität mit PCI DSS validiert?
    - Brauchen wir einen SAQ oder einen Report on Compliance?
iso-42001-adoption:
  title: ISO 42001 einführen
  lead: Bauen Sie ein KI-Managementsystem auf, das sowohl KI-Risiken als auch die Auswirkungen Ihrer KI-Systeme auf Menschen und Gesellschaft beurteilt, und wählen Sie dann passende Maßnahmen.
  steps:
    - Bestimmen Sie für jedes KI-System Ihre Rolle, etwa Anbieter oder Nutzer, und legen Sie den Anwendungsbereich fest.
    - Verabschieden Sie eine KI-Politik und weisen Sie die Verantwortung für KI zu.
    - Führen Sie die KI-Risikobeurteilung und die Folgenabschätzung für KI-Systeme durch.
    - Wählen Sie Maßnahmen und begründen Sie Ein- und Ausschlüsse in einer Erklärung zur Anwendbarkeit.
    - Steuern Sie die Datenqualität, validieren Sie Systeme vor der Freigabe und überwachen Sie sie im Einsatz.
    - Auditieren Sie das System, bewerten Sie es mit der obersten Leitung und korrigieren Sie Nichtkonformitäten.
  practice:
    - Nutzen Sie die Audit-, Bewertungs- und Dokumentenprozesse eines bestehenden Systems nach ISO 27001 mit.
    - Ein Zertifikat allein belegt keine Konformität mit der KI-Verordnung der EU.
  questions:
    - Wie führen wir ISO 42001 ein?
    - Wie werden wir nach ISO 42001 zertifiziert?
    - Wie richten wir eine KI-Governance ein?
    - Wie bauen wir ein KI-Managementsystem auf?
writing-a-policy:
  title: Eine Richtlinie schreiben
  lead: Eine gute Richtlinie sagt, was die Leitung erwartet, ist genehmigt und den Verpflichteten bekannt und wird bei Veränderungen überprüft.
  steps:
    - Gehen Sie von den Risiken und den gesetzlichen und vertraglichen Pflichten aus, die die Richtlinie abdecken muss.
    - Nennen Sie für jede Regel den Verantwortlichen.
    - Verlagern Sie Schritt-für-Schritt-Angaben in Betriebsverfahren.
    - Kennzeichnen Sie das Dokument eindeutig, lassen Sie es genehmigen und lenken Sie seine Versionen.
    - Veröffentlichen Sie es und lassen Sie die Betroffenen die Kenntnisnahme bestätigen.
    - Prüfen Sie die Einhaltung und überprüfen Sie es in geplanten Abständen und nach wesentlichen Änderungen.
  practice:
    - Schreiben Sie nur, was Sie wirklich tun, denn Auditoren messen Sie an Ihren eigenen Worten.
    - 'Nutzen Sie durchgehend eine Gliederung: Zweck, Geltungsbereich, Regeln, Rollen, Ausnahmen und Überprüfungsdatum.'
  questions:
    - Wie schreiben wir eine gute Richtlinie?
    - Wie sollte eine Richtlinie aufgebaut sein?
    - Was ist der Unterschied zwischen einer Richtlinie und einem Verfahren?
    - Wie entwerfen wir eine neue Richtlinie und führen sie ein?
pci-dss-4-changes:
  title: Was sich mit PCI DSS 4 geändert hat
  lead: Version 4 weitet die Multi-Faktor-Authentisierung aus, verlangt längere Passwörter und ergänzt Maßnahmen für Skripte auf Zahlungsseiten.
  steps:
    - Verlangen Sie Multi-Faktor-Authentisierung für jeden Nicht-Konsolenzugriff auf die Karteninhaberdatenumgebung.
    - Erhöhen Sie die Mindestlänge von Passwörtern von sieben auf 12 Zeichen.
    - Genehmigen und inventarisieren Sie die Skripte auf Zahlungsseiten und erkennen Sie Manipulationen dieser Seiten.
    - Führen Sie interne Schwachstellenscans mit Authentisierung durch.
    - Schützen Sie das Personal mit automatisierten Mechanismen vor Phishing.
    - Führen Sie eine gezielte Risikoanalyse durch, wo eine Anforderung sie verlangt, und bestätigen Sie den Geltungsbereich mindestens alle 12 Monate.
  practice:
    - Diese Änderungen machen meist die größte Arbeit, sind aber nicht die einzigen; das PCI SSC veröffentlicht eine vollständige Übersicht.
  questions:
    - Was hat sich mit PCI DSS 4.0 geändert?
    - Wie steigen wir von PCI DSS 3.2.1 auf Version 4 um?
    - Welche PCI DSS-Anforderungen mit Übergangsfrist sind jetzt Pflicht?
    - Was ist neu in der aktuellen Version von PCI DSS?
incident-response-plan:
  title: Einen Plan zur Reaktion auf Sicherheitsvorfälle erstellen
  lead: Legen Sie vorab fest, wer führt, wie Vorfälle eingestuft und eingedämmt werden und wer zu informieren ist, und üben Sie das.
  steps:
    - Weisen Sie die Rollen für die Reaktion zu und geben Sie den Beschäftigten einen schnellen Meldeweg für Ereignisse.
    - Legen Sie Kriterien fest, nach denen ein Vorfall ausgerufen, priorisiert und eskaliert wird.
    - Schreiben Sie Verfahren, um die Bedrohung einzudämmen und zu beseitigen und dabei Beweise zu sichern.
    - Listen Sie Ihre Meldefristen auf, etwa 72 Stunden für eine meldepflichtige Verletzung nach der DSGVO und 24 Stunden für eine Frühwarnung nach NIS2.
    - Verifizieren Sie wiederhergestellte Systeme, bevor Sie zum Normalbetrieb zurückkehren.
    - Üben Sie den Plan und verbessern Sie ihn nach jeder Übung und jedem Vorfall.
  practice:
    - Halten Sie den Plan, die Kontaktliste und einen Chatkanal außerhalb Ihrer eigenen Systeme verfügbar.
  questions:
    - Wie erstellen wir einen Plan zur Reaktion auf Sicherheitsvorfälle?
    - Welche Phasen hat die Reaktion auf Sicherheitsvorfälle?
    - Was sollte ein Incident-Response-Playbook enthalten?
    - Wie bereiten wir uns auf einen Cyberangriff vor?
ransomware:
  title: Vorbereitung auf Ransomware
  lead: Erschweren Sie das Eindringen und die Ausbreitung und halten Sie geschützte Datensicherungen vor, deren Wiederherstellung Sie erprobt haben.
  steps:
    - Bewahren Sie Datensicherungen außerhalb der Reichweite von Angreifern auf und testen Sie die Wiederherstellung.
    - Verlangen Sie Multi-Faktor-Authentisierung und beschränken Sie Administratorrechte.
    - Patchen Sie exponierte Systeme zügig und setzen Sie Schutz vor Schadsoftware ein.
    - Segmentieren Sie das Netz und überwachen Sie es auf ungewöhnliches Verhalten.
    - Üben Sie die Eindämmung und prüfen Sie die Integrität der Sicherungen, bevor Sie sie einspielen.
    - Planen Sie die Meldung ein, denn schon der Verlust des Zugangs zu personenbezogenen Daten kann eine meldepflichtige Verletzung sein.
  practice:
    - Messen Sie die Dauer einer vollständigen Wiederherstellung einschließlich Ihres Identitätssystems.
    - Klären Sie Ihre Haltung zu Lösegeld vorab mit Rechtsberatung und Versicherer, da das Sanktionsrecht eine Zahlung verbieten kann.
  questions:
    - Wie bereiten wir uns auf Ransomware vor?
    - Wie schützen wir das Unternehmen vor Ransomware?
    - Was gehört in ein Ransomware-Playbook?
    - Wie begrenzen wir den Schaden eines Ransomware-Angriffs?
vulnerability-management:
  title: Ein Schwachstellenmanagement aufbauen
  lead: Kennen Sie Ihre Systeme, suchen Sie laufend nach ihren Schwachstellen und beheben Sie diese nach Risiko geordnet innerhalb selbst gesetzter Fristen.
  steps:
    - Führen Sie ein Inventar der Hardware und Software.
    - Scannen Sie auf Schwachstellen, verfolgen Sie Bedrohungsinformationen und nehmen Sie Meldungen von außen entgegen.
    - Stufen Sie jeden Befund nach der Wahrscheinlichkeit der Ausnutzung und nach seiner Auswirkung ein.
    - Spielen Sie Patches über die Änderungssteuerung ein und ersetzen Sie nicht mehr unterstützte Software.
    - Erfassen und verfolgen Sie jede Ausnahme samt ihrem Risiko.
    - Bestätigen Sie Behebungen durch erneute Scans; PCI DSS verlangt, wo er gilt, Scans alle drei Monate.
  practice:
    - Beheben Sie aktiv ausgenutzte Lücken in aus dem Internet erreichbaren Systemen zuerst, unabhängig vom Schweregrad.
  questions:
    - Wie bauen wir ein Schwachstellenmanagement auf?
    - Wie bauen wir einen Patch-Management-Prozess auf?
    - Wie priorisieren wir Schwachstellen?
    - Was umfasst ein Programm zum Schwachstellenmanagement?
iso-27001-2022-changes:
  title: Was sich mit der Ausgabe 2022 von ISO 27001 geändert hat
  lead: Die Ausgabe 2022 hat Anhang A neu geordnet, von 114 Maßnahmen in 14 Bereichen zu 93 in vier Themen, 11 davon neu, und einen Abschnitt zur Planung von Änderungen ergänzt.
  steps:
    - Schreiben Sie die Erklärung zur Anwendbarkeit auf die neuen Maßnahmennummern um.
    - Prüfen Sie die neuen organisatorischen Maßnahmen zu Bedrohungsinformationen, Cloud-Diensten und IKT-Bereitschaft für Business Continuity.
    - Prüfen Sie die neuen Maßnahmen zu physischer Sicherheitsüberwachung, Konfigurationsmanagement und Überwachung von Aktivitäten.
    - Prüfen Sie die neuen Maßnahmen zu Löschung von Informationen, Datenmaskierung und Verhinderung von Datenabfluss.
    - Prüfen Sie die neuen Maßnahmen zu Webfilterung und sicherem Programmieren.
    - Gehen Sie bei Änderungen am Managementsystem nach Plan vor.
  practice:
    - Fragen Sie hier mit der Nummer nach einer alten Maßnahme, etwa A.12.4.1, um zu erfahren, wo ihr Thema jetzt steht.
  questions:
    - Was hat sich mit ISO 27001:2022 geändert?
    - Was sind die 11 neuen Controls in Anhang A?
    - Wie stellen wir von der Version 2013 auf die Version 2022 um?
    - Welche Maßnahmen sind 2022 neu dazugekommen?
iso-27001-and-27002:
  title: ISO 27001 und ISO 27002
  lead: ISO 27001 legt die Anforderungen fest, nach denen Sie zertifiziert werden, und listet die Maßnahmen in Anhang A auf; ISO 27002 gibt Hinweise zur Umsetzung derselben Maßnahmen und hat kein eigenes Zertifikat.
  steps:
    - Leiten Sie aus Ihrer Risikobeurteilung ab, welche Maßnahmen Sie brauchen.
    - Gleichen Sie diese mit Anhang A ab und begründen Sie jede Aufnahme und jeden Ausschluss in der Erklärung zur Anwendbarkeit.
    - Setzen Sie den Behandlungsplan um und bewahren Sie die Ergebnisse auf.
  practice:
    - Maßnahme 5.15 in ISO 27002 ist A.5.15 in ISO 27001, und so bei allen anderen. Einen Katalog der Hinweise aus ISO 27002 selbst führen wir nicht.
  questions:
    - Was ist der Unterschied zwischen ISO 27001 und ISO 27002?
    - ISO 27001 vs. ISO 27002
    - Was ist ISO 27002?
    - Kann man sich nach ISO 27002 zertifizieren lassen?
nist-csf-2-changes:
  title: Was sich mit NIST CSF 2.0 geändert hat
  lead: Version 2.0 ergänzt Govern (Steuern) als sechste Funktion, die Strategie, Rollen, Richtlinien, Aufsicht und Lieferkettenrisiken umfasst.
  steps:
    - Vereinbaren Sie Ziele für den Umgang mit Risiken und halten Sie Ihre Risikobereitschaft und Risikotoleranz fest.
    - Machen Sie die Leitung für Cyberrisiken verantwortlich und überprüfen Sie, was die Strategie bewirkt.
    - Betreiben Sie ein Programm für Lieferkettenrisiken und ordnen Sie Lieferanten nach Kritikalität.
    - Ziehen Sie in der neuen Kategorie Improvement (Verbesserung) Lehren aus Bewertungen und Tests.
  practice:
    - Fragen Sie hier mit der Kennung nach einer Unterkategorie der Version 1.1, um zu erfahren, wo ihr Thema jetzt steht.
  questions:
    - Was hat sich mit NIST CSF 2.0 geändert?
    - Wie steigen wir von CSF 1.1 auf 2.0 um?
    - Was ist der Unterschied zwischen NIST CSF 1.1 und 2.0?
    - Warum wurde die Funktion Govern eingeführt?
csrd-scope:
  title: Wer nach der CSRD berichtet
  lead: Seit ihrer Änderung von 2026 erfasst die CSRD Unternehmen und Konzerne, die sowohl durchschnittlich mehr als 1.000 Beschäftigte als auch Nettoumsatzerlöse von über 450 Millionen EUR haben.
  steps:
    - Prüfen Sie beide Schwellen für das Unternehmen und für seinen Konzern; börsennotierte KMU müssen nicht mehr berichten.
    - Prüfen Sie, ob der konsolidierte Bericht eines Mutterunternehmens Sie als Tochterunternehmen befreit.
    - Prüfen Sie als Drittlandkonzern, ob Sie in jedem der letzten beiden Geschäftsjahre in der EU Nettoumsatzerlöse von über 450 Millionen EUR erzielt haben und in der EU ein Tochterunternehmen oder eine Zweigniederlassung mit über 200 Millionen EUR Umsatz besteht.
    - Sind Sie als EU-Unternehmen neu erfasst, berichten Sie für Geschäftsjahre, die am oder nach dem 1. Januar 2027 beginnen.
    - Berichten Sie bereits, liegen aber unter den neuen Schwellen, prüfen Sie, ob Ihr Mitgliedstaat Sie für 2025 und 2026 befreit.
    - Mit höchstens 1.000 Beschäftigten dürfen Sie CSRD-Datenanfragen eines Kunden ablehnen, die über den freiwilligen Standard hinausgehen.
  practice:
    - Gleichen Sie das Ergebnis mit Ihrem nationalen Recht ab und dokumentieren Sie es.
  questions:
    - Welche Unternehmen müssen nach der CSRD berichten?
    - Gilt die CSRD für uns?
    - Wie ermitteln wir, ob wir in den Anwendungsbereich der CSRD fallen?
    - Wer muss nach dem Omnibus noch berichten?
double-materiality:
  title: Eine doppelte Wesentlichkeitsanalyse durchführen
  lead: 'Beurteilen Sie jeden Nachhaltigkeitsaspekt aus zwei Blickwinkeln: Ihre Auswirkungen auf Mensch und Umwelt und seine finanziellen Effekte auf Sie. Über einen Aspekt, der aus einem der beiden wesentlich ist, muss berichtet werden.'
  steps:
    - Beschreiben Sie Ihr Geschäftsmodell und Ihre vor- und nachgelagerte Wertschöpfungskette.
    - Holen Sie die Sicht der Interessenträger ein und listen Sie Auswirkungen, Risiken und Chancen auf.
    - Bewerten Sie negative Auswirkungen nach Schweregrad und, wenn sie nur potenziell sind, nach Wahrscheinlichkeit.
    - Bewerten Sie Risiken und Chancen nach Wahrscheinlichkeit und Ausmaß ihrer finanziellen Effekte.
    - Wenden Sie Ihre Schwellenwerte an, dokumentieren Sie die Methode und informieren Sie das Leitungsorgan über die Ergebnisse.
    - Geben Sie die wesentlichen Aspekte an und listen Sie die daraus folgenden Angaben auf.
  practice:
    - Zeigen Sie die Methode vor der Bewertung Ihrem Prüfer und halten Sie für jedes ausgelassene Thema die Gründe fest.
  questions:
    - Wie führen wir eine doppelte Wesentlichkeitsanalyse durch?
    - Welche Schritte hat eine Wesentlichkeitsanalyse?
    - Wie entscheiden wir, über welche ESG-Themen wir berichten?
    - Wie erstellen wir eine Wesentlichkeitsmatrix?
carbon-footprint:
  title: Den CO2-Fußabdruck messen
  lead: Erfassen Sie Treibhausgasemissionen in Tonnen CO2-Äquivalent für Scope 1 (direkt), Scope 2 (bezogene Energie) und Scope 3 (Wertschöpfungskette).
  steps:
    - 'Legen Sie die Bilanzgrenze fest: welche Einheiten und wie viel der Wertschöpfungskette einbezogen werden.'
    - Erheben Sie den Brennstoff- und Energieverbrauch nach Quellen.
    - Berechnen Sie Scope 1 sowie Scope 2 nach der standortbezogenen und der marktbezogenen Methode.
    - Schätzen Sie jede signifikante Scope-3-Kategorie und geben Sie an, wo Sie sich auf Schätzungen stützen.
    - Weisen Sie Entnahmen und Emissionsgutschriften getrennt von den Bruttoemissionen aus.
    - Wählen Sie ein Basisjahr und setzen Sie darauf bezogene Reduktionsziele.
  practice:
    - Beginnen Sie Scope 3 mit ausgabenbasierten Schätzungen und holen Sie dann für die größten Kategorien Lieferantendaten ein.
    - Notieren Sie Quelle und Jahr jedes Emissionsfaktors.
  questions:
    - Wie beginnen wir, unseren CO2-Fußabdruck zu messen?
    - Wie erstellen wir eine Treibhausgasbilanz?
    - Wie berechnen wir die Emissionen unseres Unternehmens?
    - Wo fangen wir mit der CO2-Bilanzierung an?
environmental-management-system:
  title: Ein Umweltmanagementsystem aufbauen
  lead: Nach ISO 14001 bestimmen Sie Ihre bedeutenden Umweltaspekte und bindenden Verpflichtungen, steuern sie und verbessern Ihre Umweltleistung.
  steps:
    - Legen Sie den Anwendungsbereich fest und lassen Sie die oberste Leitung eine Umweltpolitik verabschieden.
    - Listen Sie Ihre Umweltaspekte mit Blick auf den Lebensweg auf und entscheiden Sie, welche bedeutend sind.
    - Ermitteln Sie die Gesetze, Genehmigungen und sonstigen Verpflichtungen, die Sie binden.
    - Setzen Sie Umweltziele mit Maßnahmen, Verantwortlichen und Terminen.
    - Führen Sie betriebliche Steuerungsmaßnahmen ein und testen Sie Ihre Gefahrenabwehr.
    - Bewerten Sie die Einhaltung der Verpflichtungen, auditieren Sie das System und halten Sie eine Managementbewertung ab.
  practice:
    - Begehen Sie den Standort, bevor Sie das Verzeichnis der Umweltaspekte schreiben, und achten Sie auf Abflüsse, Lager und Abfallbereiche.
  questions:
    - Wie bauen wir ein Umweltmanagementsystem auf?
    - Wie werden wir nach ISO 14001 zertifiziert?
    - In welchen Schritten führt man ISO 14001 ein?
    - Wo fangen wir mit einem Umweltmanagementsystem an?
csrd-report:
  title: Einen CSRD-Bericht erstellen
  lead: Berichten Sie die allgemeinen Angaben und Ihre wesentlichen Themen nach den ESRS in einem Abschnitt des Lageberichts, der mit begrenzter Sicherheit geprüft wird.
  steps:
    - Klären Sie, ob Sie erfasst sind und welches Ihr erstes Berichtsjahr ist.
    - Weisen Sie die Überwachungsaufgaben des Aufsichtsorgans und der Geschäftsleitung zu.
    - Führen Sie die doppelte Wesentlichkeitsanalyse durch und listen Sie die dadurch ausgelösten Angaben auf.
    - Richten Sie interne Kontrollen für die zu berichtenden Daten ein.
    - Beschränken Sie Anfragen an kleinere Partner der Wertschöpfungskette auf den freiwilligen Standard.
    - Entwerfen Sie die Erklärung, erläutern Sie Ihre Schätzungen und holen Sie das Prüfungsurteil ein.
  practice:
    - Machen Sie ein Jahr vorher einen Probelauf, mit einem Verantwortlichen und einem Prüfpfad für jede Kennzahl.
  questions:
    - Wie erstellen wir einen CSRD-Bericht?
    - Wie schreiben wir unseren ersten Nachhaltigkeitsbericht?
    - Wie bereiten wir uns auf die Berichterstattung nach ESRS vor?
    - Wo fangen wir mit der ESG-Berichterstattung an?
digital-transformation:
  title: Eine Strategie für die digitale Transformation entwickeln
  lead: Gehen Sie von den gewünschten Geschäftsergebnissen aus, machen Sie daraus messbare Ziele und setzen Sie sie als geplante Änderungen um, mit Sicherheit und Datenschutz von Anfang an.
  steps:
    - Klären Sie, was sich in Ihrem Markt ändert und was Kunden und Behörden erwarten.
    - Erfassen Sie die heutigen Prozesse, Systeme und Daten als Ausgangslage.
    - Setzen Sie messbare Ziele, jeweils mit Zuständigkeit, Ressourcen und Termin.
    - Vereinbaren Sie, wie viel Risiko Sie eingehen, und wägen Sie die Chancen mit ab.
    - Legen Sie Sicherheits- und Datenschutzanforderungen fest, bevor Sie Cloud-Dienste wählen oder Systeme entwerfen.
    - Planen Sie jede Änderung zusammen mit den dafür nötigen Fähigkeiten.
    - Bewerten Sie die Ergebnisse mit der obersten Leitung und lenken Sie die Ressourcen entsprechend um.
  practice:
    - Ordnen Sie Vorhaben nach Nutzen und Aufwand, erproben Sie einige und finanzieren Sie die nächste Stufe nur bei gemessenen Ergebnissen.
    - Vereinfachen Sie einen Prozess, bevor Sie ihn automatisieren.
  questions:
    - Wie entwickeln wir eine Strategie für die digitale Transformation?
    - Wie digitalisieren wir unser Unternehmen sicher?
board-oversight:
  title: Die Rolle des Vorstands bei Compliance und Cyberrisiken
  lead: 'Der Vorstand steht für Cyberrisiken ein: Er legt die Risikobereitschaft fest, stellt die Mittel bereit und prüft die Ergebnisse. Nach NIS2 müssen Leitungsorgane die Maßnahmen billigen und überwachen und können dafür haftbar gemacht werden.'
  steps:
    - Kennen Sie die gesetzlichen, regulatorischen und vertraglichen Pflichten des Unternehmens.
    - Legen Sie die Risikobereitschaft fest und behandeln Sie Cyberrisiken als Teil der Unternehmensrisiken.
    - Weisen Sie klare Verantwortung und entsprechende Ressourcen zu.
    - Nehmen Sie selbst an Schulungen teil, wie es NIS2 und DORA von den erfassten Leitungsorganen verlangen.
    - Überprüfen Sie regelmäßig die Leistung und passen Sie die Strategie an.
    - Holen Sie unabhängige Prüfungen ein und verfolgen Sie Mängel bis zur Behebung.
  practice:
    - 'Verlangen Sie jedes Quartal eine Seite: größte Risiken, Vorfälle, überfällige Maßnahmen und anstehende Entscheidungen.'
    - Protokollieren Sie die Fragen der Organmitglieder, denn sie belegen die Überwachung.
  questions:
    - Was muss der Vorstand bei Compliance und Cyberrisiken tun?
    - Was sollten wir dem Vorstand zur Sicherheit berichten?
    - Wie sollte die Geschäftsleitung die Compliance überwachen?
    - Wie sieht gute Cyber-Governance aus?
first-certification:
  title: Die erste Zertifizierung wählen
  lead: 'Wählen Sie die, nach der Ihre Kunden und Aufsichtsbehörden fragen: ISO 27001, wenn es ihnen um Informationssicherheit geht, ISO 9001, wenn um gleichbleibende Qualität.'
  steps:
    - Listen Sie auf, was Kunden, Verträge und Gesetze von Ihnen verlangen.
    - Vertrauen Kunden Ihnen ihre Daten an, beginnen Sie mit einem Informationssicherheitsmanagementsystem nach ISO 27001.
    - Wollen sie Nachweise über die Kontrollen ihrer Dienstleister, erwägen Sie einen SOC 2-Bericht.
    - Messen sie Sie an anforderungsgerechten Produkten und Dienstleistungen, beginnen Sie mit ISO 9001.
    - Liegt Ihr größtes Risiko bei Umweltauswirkungen, Arbeitssicherheit oder KI, sehen Sie sich entsprechend ISO 14001, ISO 45001 oder ISO 42001 an.
    - Ziehen Sie den ersten Anwendungsbereich um die Leistungen, die diese Kunden kaufen.
  practice:
    - Nordamerikanische Softwarekunden fragen eher nach SOC 2, Kunden anderswo nach ISO 27001.
    - Gesetzliche Pflichten wie die DSGVO gehen vor, und kein Zertifikat ersetzt sie.
  questions:
    - Welche Zertifizierung sollten wir zuerst anstreben?
    - Welches Compliance-Rahmenwerk passt zu uns?
    - Mit welcher Norm sollte ein Start-up beginnen?
    - Wie wählen wir zwischen den ISO-Normen?
risk-assessment:
  title: Eine Risikobeurteilung durchführen
  lead: Vereinbaren Sie zuerst die Kriterien, ermitteln Sie dann, was schiefgehen kann, bewerten Sie Wahrscheinlichkeit und Folgen und lassen Sie für jedes Risiko einen Eigentümer über den Umgang entscheiden.
  steps:
    - Halten Sie die Bewertungskriterien und das Risikoniveau, das Sie akzeptieren, schriftlich fest.
    - Listen Sie die Werte im Anwendungsbereich mit ihren Bedrohungen und Schwachstellen auf.
    - Geben Sie jedem Risiko einen Eigentümer, schätzen Sie Wahrscheinlichkeit und Folgen ab und stufen Sie es anhand der Kriterien ein.
    - Wählen Sie für jedes Risiko eine Behandlung und die dafür nötigen Maßnahmen.
    - Lassen Sie die Eigentümer den Behandlungsplan genehmigen und das Restrisiko akzeptieren.
    - Wiederholen Sie die Beurteilung in geplanten Abständen und bei wesentlichen Änderungen und bewahren Sie die Ergebnisse auf.
  practice:
    - Formulieren Sie jedes Risiko als Ursache, Ereignis und Folge und bewerten Sie es mit denen, die die Arbeit tun.
  questions:
    - Wie führen wir eine Risikobeurteilung durch?
    - Wie erstellen wir ein Risikoregister?
    - Welche Schritte hat das Risikomanagement?
    - Wie bewerten und priorisieren wir Risiken?
business-impact-analysis:
  title: Eine Business-Impact-Analyse durchführen
  lead: Ermitteln Sie, wie der Schaden durch den Ausfall jeder Tätigkeit mit der Zeit wächst, und leiten Sie daraus ab, was zuerst, wie schnell und mit welchen Ressourcen wieder anlaufen muss.
  steps:
    - Legen Sie die Arten von Auswirkungen und die Kriterien für ihre Bewertung fest.
    - Listen Sie die Tätigkeiten hinter Ihren Produkten und Dienstleistungen auf und beurteilen Sie die Auswirkungen ihrer Unterbrechung im Zeitverlauf.
    - Bestimmen Sie, ab wann die Auswirkung untragbar wird, und setzen Sie innerhalb dieser Grenze eine Wiederanlaufzeit fest.
    - Ermitteln Sie Ressourcen, Lieferanten und sonstige Abhängigkeiten jeder priorisierten Tätigkeit.
    - Beurteilen Sie die Unterbrechungsrisiken und wählen Sie Strategien, die die Wiederanlaufzeiten einhalten.
    - Überprüfen Sie die Analyse in geplanten Abständen und nach wesentlichen Änderungen.
  practice:
    - Lassen Sie die Leitung die Ergebnisse gemeinsam ordnen, denn jede Abteilung hält sich für kritisch.
  questions:
    - Wie führen wir eine Business-Impact-Analyse durch?
    - Wie beginnen wir mit der Planung der Geschäftsfortführung?
    - Wie entscheiden wir, welche Tätigkeiten zuerst wiederhergestellt werden?
    - Welche Schritte hat eine BIA?
nis2-readiness:
  title: Vorbereitung auf NIS2
  lead: Fallen Sie unter NIS2, muss die Leitung eine Reihe von Cybersicherheitsmaßnahmen billigen und überwachen, und Sie müssen erhebliche Sicherheitsvorfälle binnen kurzer Fristen melden.
  steps:
    - Prüfen Sie Ihren Sektor und Ihre Größe und ob Sie eine wesentliche oder eine wichtige Einrichtung sind.
    - Ermitteln Sie den zuständigen Mitgliedstaat und übermitteln Sie seiner Behörde Ihre Registrierungsangaben.
    - Lassen Sie das Leitungsorgan die Maßnahmen billigen und an Schulungen teilnehmen.
    - Schließen Sie Lücken bei den Mindestmaßnahmen, darunter Vorfallbewältigung, Aufrechterhaltung des Betriebs und Multi-Faktor-Authentifizierung.
    - Beurteilen Sie die Sicherheit Ihrer unmittelbaren Anbieter.
    - Seien Sie bereit, binnen 24 Stunden eine Frühwarnung, binnen 72 Stunden eine Meldung und binnen eines Monats nach dieser Meldung einen Abschlussbericht zu übermitteln.
  practice:
    - Arbeiten Sie mit Ihrem nationalen Gesetz, denn Registrierung und Meldewege unterscheiden sich je nach Land.
  questions:
    - Wie bereiten wir uns auf NIS2 vor?
    - Wie werden wir NIS2-konform?
    - Was gehört auf eine Checkliste zur NIS2-Vorbereitung?
    - Wo fangen wir mit NIS2 an?
onboarding-offboarding:
  title: Onboarding und Offboarding
  lead: Überprüfen, verpflichten und schulen Sie neue Beschäftigte und geben Sie ihnen nur den Zugriff, den die Rolle braucht; entziehen Sie beim Austritt den Zugriff und holen Sie die Betriebsmittel zurück.
  steps:
    - Führen Sie vor dem Eintritt Hintergrundprüfungen durch, die rechtmäßig und der Rolle angemessen sind.
    - Lassen Sie die Person Bedingungen unterschreiben, die Sicherheitspflichten und Vertraulichkeit abdecken.
    - Legen Sie ein persönliches Konto an und gewähren Sie nur genehmigte Zugriffe.
    - Geben Sie eine Sicherheitsschulung und händigen Sie die Nutzungsregeln und die Datenschutzhinweise für Beschäftigte aus.
    - Entziehen Sie bei einem Rollenwechsel die nicht mehr benötigten Rechte.
    - Sperren Sie beim Austritt die Zugriffe, sammeln Sie die Geräte ein und erinnern Sie an fortbestehende Pflichten.
  practice:
    - Führen Sie für jede Person, auch für Externe, ein datiertes Ticket, denn Auditoren vergleichen Austrittsdaten mit Kontosperrungen.
  questions:
    - Was gehört in eine Checkliste für Onboarding und Offboarding?
    - Wie richten wir einen Prozess für Eintritt, Wechsel und Austritt ein?
    - Wie arbeiten wir neue Beschäftigte sicher ein?
    - Welche Schritte hat das Offboarding von Beschäftigten?
employee-data:
  title: Umgang mit personenbezogenen Daten von Beschäftigten
  lead: Erheben Sie mit Rechtsgrundlage nur, was das Beschäftigungsverhältnis erfordert, und prüfen Sie das nationale Arbeitsrecht, das die DSGVO ergänzen kann.
  steps:
    - Dokumentieren Sie jeden Zweck der Personalarbeit und seine Grundlage, meist den Vertrag, eine rechtliche Verpflichtung oder berechtigte Interessen.
    - Stützen Sie sich nur dann auf eine Einwilligung, wenn Beschäftigte sie wirklich frei verweigern können.
    - Geben Sie Beschäftigten und Bewerbern Datenschutzhinweise.
    - Nutzen Sie Gesundheits-, biometrische oder Gewerkschaftsdaten nur unter einer Ausnahme für besondere Kategorien und beschränken Sie den Zugriff darauf.
    - Führen Sie vor einer Überwachung mit voraussichtlich hohem Risiko eine Datenschutz-Folgenabschätzung durch.
    - Schließen Sie mit Anbietern von Lohnabrechnung und Personalsoftware Auftragsverarbeitungsverträge.
    - Löschen Sie nicht mehr benötigte Unterlagen und erfüllen Sie Auskunftsanträge.
  practice:
    - Prüfen Sie, ob vor der Einführung einer Überwachung ein Betriebsrat zu beteiligen ist.
  questions:
    - Wie sollten wir mit personenbezogenen Daten von Beschäftigten umgehen?
    - Wie gilt die DSGVO im Personalwesen?
    - Wie schützen wir Personalunterlagen?
    - Welche Datenschutzregeln gelten für Personalakten?
ai-in-recruitment:
  title: KI in der Personalauswahl
  lead: KI, die Bewerbungen filtert oder Bewerber bewertet, gilt nach der KI-Verordnung der EU in der Regel als hochriskant, und die DSGVO beschränkt ausschließlich automatisierte Einstellungsentscheidungen.
  steps:
    - Setzen Sie keine Emotionserkennung am Arbeitsplatz ein; sie ist außer aus medizinischen oder Sicherheitsgründen verboten.
    - Prüfen Sie, ab wann die Hochrisikopflichten gelten und ob Sie durch eigene Kennzeichnung oder Veränderung des Werkzeugs zum Anbieter werden.
    - Befolgen Sie die Betriebsanleitung des Anbieters, übertragen Sie die menschliche Aufsicht kompetenten Personen und bewahren Sie die Protokolle auf.
    - Führen Sie vor dem Einsatz eine Datenschutz-Folgenabschätzung durch.
    - Informieren Sie Bewerber über den Einsatz des Systems und seien Sie bereit, seine Rolle bei einer Entscheidung zu erläutern.
    - Ist eine ausschließlich automatisierte Entscheidung zulässig, ermöglichen Sie dem Bewerber, das Eingreifen einer Person zu erwirken und sie anzufechten.
  practice:
    - Verlangen Sie vom Anbieter Ergebnisse von Bias-Tests und prüfen Sie Ihre eigenen Auswahlquoten, denn auch das Antidiskriminierungsrecht gilt.
  questions:
    - Welche Regeln gelten für KI in der Personalauswahl?
    - Dürfen wir Lebensläufe mit KI vorsortieren?
    - Wie nutzen wir KI-Werkzeuge im Recruiting rechtmäßig?
    - Was sollte die Personalabteilung vor dem Kauf eines KI-Werkzeugs prüfen?
health-and-safety-programme:
  title: Ein Arbeitsschutzprogramm aufbauen
  lead: Ermitteln Sie Gefährdungen gemeinsam mit Ihren Beschäftigten, beseitigen Sie sie, wo es geht, und beherrschen Sie das verbleibende Risiko.
  steps:
    - Lassen Sie die oberste Leitung die Rechenschaftspflicht übernehmen und eine Arbeitsschutzpolitik erlassen.
    - Konsultieren Sie die Beschäftigten und beseitigen Sie Hindernisse für ihre Beteiligung.
    - Ermitteln Sie Gefährdungen, bewerten Sie die Risiken und bestimmen Sie Ihre rechtlichen Pflichten.
    - 'Wenden Sie die Maßnahmenhierarchie an: beseitigen, ersetzen, technische Maßnahmen, organisatorische Maßnahmen und zuletzt Schutzausrüstung.'
    - Schulen Sie die Beschäftigten, stimmen Sie sich mit Auftragnehmern ab und üben Sie für Notfälle.
    - Untersuchen Sie Vorfälle, messen Sie die Leistung und bewerten Sie sie mit der obersten Leitung.
  practice:
    - Erfassen Sie neben Verletzungen auch Beinaheunfälle und erledigte Maßnahmen und belohnen Sie nie eine niedrige Zahl von Meldungen.
  questions:
    - Wie bauen wir ein Arbeitsschutzprogramm auf?
    - Wie werden wir nach ISO 45001 zertifiziert?
    - In welchen Schritten führt man ISO 45001 ein?
    - Wie organisieren wir die Sicherheit am Arbeitsplatz?
service-level-agreement:
  title: Ein Service Level Agreement schreiben
  lead: Vereinbaren Sie mit dem Kunden den erfassten Service, seine messbaren Ziele, Auslastungsgrenzen und Ausnahmen und berichten Sie dann daran gemessen.
  steps:
    - Beschreiben Sie den Service und seine beabsichtigten Ergebnisse wie in Ihrem Servicekatalog.
    - Vereinbaren Sie Ziele für die Verfügbarkeit und für die Lösung von Störungen und Anfragen.
    - Nennen Sie die Auslastungsgrenzen und die Ausnahmen.
    - Prüfen Sie, ob die Zusagen Ihrer Lieferanten die Ziele tragen.
    - Berichten Sie in geplanten Abständen über die tatsächliche Leistung und Auslastung.
    - Besprechen Sie die Ergebnisse mit dem Kunden und suchen Sie bei verfehlten Zielen nach Verbesserungen.
  practice:
    - Definieren Sie für jedes Ziel die Formel, die Datenquelle, die Servicezeiten und wann die Uhr anhält.
    - Sagen Sie nur zu, was Sie nach eigener Messung bereits erreichen.
  questions:
    - Wie schreiben wir ein Service Level Agreement?
    - Wie sieht ein gutes SLA aus?
    - Wie legen wir Service-Level-Ziele fest?
    - Wie verhandeln wir ein SLA mit einem Kunden?
it-change-management:
  title: Ein IT-Änderungsmanagement aufbauen
  lead: Erfassen Sie jede Änderung, bewerten und genehmigen Sie sie nach ihrem Risiko, testen Sie sie und halten Sie für den Fehlschlag einen Rückweg bereit.
  steps:
    - Schreiben Sie eine Richtlinie, die festlegt, was der Änderungssteuerung unterliegt, und die Kategorien einschließlich Notfalländerungen definiert.
    - Erfassen Sie jeden Antrag und wägen Sie vor der Genehmigung Risiko, Nutzen und Auswirkungen auf andere Services ab.
    - Testen Sie außerhalb der Produktion und trennen Sie unvereinbare Aufgaben wie das Umsetzen und das Genehmigen einer Änderung.
    - Terminieren Sie die Bereitstellung und planen Sie, wie sie zurückgenommen oder nachgebessert wird.
    - Aktualisieren Sie nach der Bereitstellung die Konfigurationsdaten.
    - Überprüfen Sie die Ergebnisse und werten Sie die Änderungsaufzeichnungen auf Trends aus.
  practice:
    - Genehmigen Sie risikoarme Routineänderungen vorab; ein geprüfter Pull Request mit Pipeline-Protokoll kann als Nachweis dienen.
  questions:
    - Wie bauen wir ein IT-Änderungsmanagement auf?
    - Welche Schritte hat ein Prozess zur Änderungssteuerung?
    - Brauchen wir ein Change Advisory Board?
    - Wie steuern wir Änderungen, ohne die Auslieferung zu bremsen?
incident-and-problem:
  title: Incident- und Problem-Management im Vergleich
  lead: Das Incident-Management stellt den Service wieder her; das Problem-Management findet und beseitigt die Ursache, damit Störungen nicht wiederkehren.
  steps:
    - Erfassen Sie jede Störung, priorisieren Sie sie nach Auswirkung und Dringlichkeit und lösen oder eskalieren Sie sie.
    - Behandeln Sie schwerwiegende Störungen nach einem eigenen Verfahren und werten Sie sie danach aus.
    - Analysieren Sie Störungsdaten und Trends, um Probleme zu erkennen.
    - Finden Sie die Grundursache und erfassen Sie einen bekannten Fehler, solange keine dauerhafte Lösung besteht.
    - Setzen Sie die dauerhafte Lösung über das Änderungsmanagement um und prüfen Sie ihre Wirkung.
  practice:
    - Der Neustart eines abgestürzten Servers schließt die Störung; das Beheben des zugrunde liegenden Speicherlecks schließt das Problem.
  questions:
    - Was ist der Unterschied zwischen Incident- und Problem-Management?
    - Wann wird aus einer Störung ein Problem?
    - Wie hängen Störungen, Probleme und bekannte Fehler zusammen?
    - Wie verhindern wir, dass derselbe Ausfall wiederkehrt?
disaster-recovery-plan:
  title: Einen Notfallwiederherstellungsplan schreiben
  lead: Legen Sie fest, wer welche Systeme in welcher Reihenfolge und wie wiederherstellt, um die Ziele aus der Business-Impact-Analyse zu erreichen, und belegen Sie es durch Tests.
  steps:
    - Vereinbaren Sie, wie schnell jeder Service wieder laufen muss und wie viel Datenverlust er verkraftet.
    - Wählen Sie Datensicherungen und Redundanzen, die diese Ziele erreichen können.
    - Legen Sie fest, wann der Plan ausgelöst wird, wer führt und wie informiert wird.
    - Schreiben Sie die Wiederherstellungsverfahren samt ihren Ressourcen und Abhängigkeiten.
    - Verifizieren Sie wiederhergestellte Systeme und beschreiben Sie die Rückkehr zum Normalbetrieb.
    - Testen Sie in geplanten Abständen und nach größeren Änderungen und beheben Sie, was scheitert.
  practice:
    - Bewahren Sie den Plan und die Notfallzugangsdaten außerhalb der Systeme auf, die damit wiederhergestellt werden.
    - Lassen Sie den Test von jemand anderem als dem Verfasser durchführen.
  questions:
    - Wie schreiben wir einen Notfallwiederherstellungsplan?
    - Was sollte ein Disaster-Recovery-Plan enthalten?
    - Wie planen wir für einen großen IT-Ausfall?
    - Wie richten wir die Notfallwiederherstellung ein und testen sie?
applicable-privacy-laws:
  title: Die anwendbaren Datenschutzgesetze ermitteln
  lead: Es kommt darauf an, wo Sie niedergelassen sind, wessen Daten Sie verarbeiten und in welcher Branche Sie tätig sind; mehrere Gesetze erfassen auch Unternehmen im Ausland, sodass mehr als eines gelten kann.
  steps:
    - Die DSGVO gilt, wenn Sie in der EU niedergelassen sind, Personen dort Waren oder Dienstleistungen anbieten oder ihr Verhalten beobachten.
    - Der CCPA gilt für gewinnorientierte Unternehmen, die in Kalifornien tätig sind und eine Schwelle bei Umsatz, Datenmenge oder Einnahmen aus deren Verkauf oder Weitergabe erreichen.
    - HIPAA gilt für US-Krankenversicherungspläne, Clearingstellen, Leistungserbringer mit elektronischen Standardtransaktionen und deren Business Associates.
    - Das PIPL gilt für die Verarbeitung in China und für Verarbeitungen im Ausland, die Personen in China bedienen oder analysieren.
    - Das PDPL der VAE erfasst Unternehmen in den VAE und solche im Ausland, die Daten dortiger Personen verarbeiten, abgesehen von Ausnahmen wie Freizonen mit eigenem Recht.
    - Dokumentieren Sie die für Sie geltenden Gesetze und halten Sie die Liste aktuell.
  practice:
    - 'Diese Liste ist nicht vollständig: Prüfen Sie das Vereinigte Königreich, weitere US-Bundesstaaten und jeden anderen Ort, an dem Sie Kunden oder Beschäftigte haben.'
  questions:
    - Welche Datenschutzgesetze gelten für unser Unternehmen?
    - Welche Datenschutzgesetze muss ein weltweit tätiges Unternehmen befolgen?
    - Wie ermitteln wir, welche Datenschutzvorschriften uns erfassen?
    - Gelten ausländische Datenschutzgesetze für uns?
international-transfers:
  title: Personenbezogene Daten ins Ausland übermitteln
  lead: Nach der DSGVO braucht jede Übermittlung aus dem EWR hinaus einen Angemessenheitsbeschluss, eine geeignete Garantie wie Standardvertragsklauseln oder ausnahmsweise einen Ausnahmetatbestand.
  steps:
    - Listen Sie die beteiligten Empfänger und Länder auf, einschließlich Weiterübermittlungen.
    - Prüfen Sie zuerst, ob ein Angemessenheitsbeschluss den Empfänger erfasst.
    - Nutzen Sie andernfalls Standardvertragsklauseln oder im Konzern genehmigte verbindliche interne Datenschutzvorschriften.
    - Prüfen Sie in einer Transfer-Folgenabschätzung, ob die Garantie im Zielland wirkt.
    - Behalten Sie Ausnahmen wie die ausdrückliche Einwilligung Sonderfällen vor.
    - Informieren Sie in Ihren Datenschutzhinweisen über die Übermittlung und ihre Garantie.
    - Erfüllen Sie für Daten, die China oder die VAE verlassen, die eigenen Ausfuhrbedingungen dieser Länder.
  practice:
    - Behandeln Sie den Fernzugriff durch das Supportteam eines Lieferanten im Ausland als Übermittlung.
  questions:
    - Wie übermitteln wir personenbezogene Daten rechtmäßig ins Ausland?
    - Wie steuern wir grenzüberschreitende Datenübermittlungen?
    - Welches Übermittlungsinstrument sollten wir nutzen?
    - Was brauchen wir, bevor wir einen Cloud-Anbieter im Ausland nutzen?
data-subject-request:
  title: Eine Betroffenenanfrage bearbeiten
  lead: Handeln Sie unverzüglich, spätestens binnen eines Monats und in der Regel unentgeltlich; lehnen Sie ab, nennen Sie die Gründe und die Beschwerdemöglichkeit.
  steps:
    - Notieren Sie das Eingangsdatum und verlangen Sie einen Identitätsnachweis nur bei begründeten Zweifeln.
    - Klären Sie, welches Recht ausgeübt wird, etwa Auskunft, Löschung oder Widerspruch.
    - Suchen Sie die Daten mithilfe Ihrer Auftragsverarbeiter.
    - Verlängern Sie die Frist um bis zu zwei weitere Monate, wenn Komplexität oder Anzahl es erfordern, und teilen Sie das im ersten Monat mit.
    - Wenden Sie etwaige Ausnahmen an und schützen Sie in der Kopie die Rechte anderer Personen.
    - Antworten Sie in klarer Sprache und teilen Sie Berichtigungen und Löschungen den Empfängern der Daten mit.
  practice:
    - Bringen Sie Beschäftigten mit Kundenkontakt bei, einen Antrag zu erkennen, und protokollieren Sie jeden mit Suchen und Entscheidungen.
  questions:
    - Wie bearbeiten wir eine Betroffenenanfrage von Anfang bis Ende?
    - Wie richten wir einen Prozess für Auskunftsanträge ein?
    - In welchen Schritten beantworten wir eine Datenschutzanfrage?
    - Was sollte ein Verfahren für Betroffenenrechte enthalten?
ai-act-readiness:
  title: Vorbereitung auf die KI-Verordnung der EU
  lead: Listen Sie Ihre KI-Systeme auf und bestimmen Sie für jedes Ihre Rolle und die Risikoklasse, denn beides entscheidet über Ihre Pflichten.
  steps:
    - Beenden Sie jede verbotene Praktik, etwa soziale Bewertung oder Emotionserkennung am Arbeitsplatz.
    - Prüfen Sie jedes System anhand der Hochrisikoregeln und notieren Sie, ab wann seine Pflichten gelten.
    - Richten Sie als Anbieter eines Hochrisiko-KI-Systems Risikomanagement, technische Dokumentation und Konformitätsbewertung ein.
    - Befolgen Sie als Betreiber die Betriebsanleitung, übertragen Sie die menschliche Aufsicht und prüfen Sie, ob Sie eine Grundrechte-Folgenabschätzung schulden.
    - Erfüllen Sie die Transparenzpflichten für Chatbots, synthetische Inhalte und Deepfakes.
    - Bieten Sie ein Modell mit allgemeinem Verwendungszweck an, erstellen Sie Dokumentation, Urheberrechtsstrategie und Zusammenfassung der Trainingsinhalte.
    - Ergreifen Sie Maßnahmen zur Förderung der KI-Kompetenz des Personals, das mit KI arbeitet.
  practice:
    - Beziehen Sie KI-Funktionen in bereits gekaufter Software ein, die in Inventaren oft fehlen.
  questions:
    - Wie bereiten wir uns auf den EU AI Act vor?
    - Wie erfüllen wir die KI-Verordnung?
    - Was gehört auf eine Checkliste zur KI-Verordnung?
    - Wo fangen wir mit der KI-Regulierung in Europa an?
ai-act-risk-levels:
  title: Die Risikostufen der KI-Verordnung der EU
  lead: Die Verordnung verbietet einige Praktiken, knüpft an Hochrisiko-KI-Systeme umfangreiche Pflichten, verlangt bei bestimmten anderen Transparenz und überlässt den Rest weitgehend freiwilligen Kodizes.
  steps:
    - Stellen Sie zuerst sicher, dass die Verwendung nicht zu den verbotenen Praktiken gehört.
    - Prüfen Sie, ob das System hochriskant ist, als Teil eines regulierten Produkts oder wegen einer aufgelisteten Verwendung.
    - Prüfen Sie, ob es mit Menschen kommuniziert oder Inhalte erzeugt, was Transparenzpflichten auslöst.
    - Fördern Sie auf jeder Stufe die KI-Kompetenz Ihres Personals; erwägen Sie für Systeme ohne hohes Risiko einen freiwilligen Verhaltenskodex.
    - Behandeln Sie Modelle mit allgemeinem Verwendungszweck gesondert, denn für sie gelten eigene Regeln.
  practice:
    - Die vier Stufen werden üblicherweise unannehmbares, hohes, begrenztes und minimales Risiko genannt.
  questions:
    - Welche Risikokategorien gibt es im EU AI Act?
    - Was sind die vier Risikostufen der KI-Verordnung?
    - Welche Risikoklassen hat die KI-Verordnung?
    - Was bedeuten begrenztes und minimales Risiko?
data-subject-rights:
  title: Die Betroffenenrechte nach der DSGVO
  lead: Betroffene haben das Recht auf Information, Auskunft, Berichtigung, Löschung, Einschränkung der Verarbeitung, Datenübertragbarkeit und Widerspruch sowie das Recht, bestimmten automatisierten Entscheidungen nicht unterworfen zu werden.
  steps:
    - Informieren Sie Betroffene, wie ihre Daten verwendet werden, und geben Sie ihnen auf Antrag eine Kopie.
    - Berichtigen Sie unrichtige Daten, und löschen Sie Daten oder schränken Sie ihre Verarbeitung ein, wenn einer der vorgesehenen Gründe vorliegt.
    - Geben Sie in maschinenlesbarem Format die Daten heraus, die Betroffene bereitgestellt haben und die Sie automatisiert aufgrund einer Einwilligung oder eines Vertrags verarbeiten.
    - Prüfen Sie jeden Widerspruch und stellen Sie Direktwerbung nach einem Widerspruch immer ein.
    - Treffen Sie keine ausschließlich automatisierte Entscheidung mit rechtlicher oder ähnlich erheblicher Wirkung, sofern keine Ausnahme greift.
    - Beantworten Sie Anträge unverzüglich und in der Regel binnen eines Monats.
  questions:
    - Welche Betroffenenrechte gibt es?
    - Was sind die acht Rechte nach der DSGVO?
    - Welche Rechte haben betroffene Personen nach der DSGVO?
    - Liste der Betroffenenrechte
project-governance:
  title: Eine Projekt-Governance einrichten
  lead: Stellen Sie klar, wer entscheidet, was das Projekt erreichen muss und an welchen Punkten es vor der Fortsetzung überprüft wird.
  steps:
    - Weisen Sie Verantwortung und Befugnisse für das Projekt zu und machen Sie sie bekannt.
    - Setzen Sie messbare Ziele mit Ressourcen und Terminen.
    - Teilen Sie die Arbeit in Phasen mit je einer Überprüfung.
    - Beurteilen Sie Risiken, auch Sicherheitsrisiken, zu Beginn und fortlaufend.
    - Prüfen und genehmigen Sie Änderungen und dokumentieren Sie die Entscheidungen.
    - Validieren Sie das Ergebnis gegen den beabsichtigten Gebrauch und halten Sie die Erkenntnisse fest.
  practice:
    - Benennen Sie einen verantwortlichen Auftraggeber und einen kleinen Lenkungsausschuss, der das Projekt stoppen kann.
    - Vereinbaren Sie Toleranzen für Kosten, Zeit und Umfang, ab denen die Projektleitung eskalieren muss.
  questions:
    - Wie richten wir eine Projekt-Governance ein?
    - Was sollte ein Lenkungsausschuss tun?
    - Wie richten wir Phasenfreigaben ein?
    - Was gehört in ein Rahmenwerk für Projekt-Governance?
iso-implementation-project:
  title: Ein ISO-Einführungsprojekt planen
  lead: 'Planen Sie in der Reihenfolge, in der die Arbeiten aufeinander aufbauen: Anwendungsbereich und Führung, dann Risiken, dann Maßnahmen und zuletzt eine Betriebsphase mit Audit und Bewertung.'
  steps:
    - Sichern Sie sich die Verpflichtung der obersten Leitung, die Ressourcen und benannte Verantwortliche.
    - Bestimmen Sie den Anwendungsbereich und die Anforderungen interessierter Parteien.
    - Beurteilen Sie die Risiken und überführen Sie die Behandlung in einen Plan mit Zielen, Verantwortlichen und Terminen.
    - Erstellen Sie die nötigen Dokumente und schulen Sie alle, die sie nutzen werden.
    - Betreiben Sie die Prozesse und messen Sie die Ergebnisse.
    - Lassen Sie Zeit für internes Audit, Managementbewertung und Korrekturmaßnahmen.
  practice:
    - Führen Sie eine Gap-Analyse durch, bevor Sie einen Termin zusagen; für kleine und mittlere Unternehmen sind sechs bis zwölf Monate üblich.
    - Planen Sie Budget für Arbeitszeit, Nachbesserungen und die Gebühren der Zertifizierungsstelle ein.
  questions:
    - Wie planen wir ein ISO-Einführungsprojekt?
    - Wie lange dauert die Einführung einer ISO-Norm?
    - Welche Meilensteine hat ein Zertifizierungsprojekt?
    - Welche Ressourcen braucht ein ISO-Projekt?
security-and-privacy-by-design:
  title: Sicherheit und Datenschutz in einem Projekt verankern
  lead: Behandeln Sie Sicherheit und Datenschutz von Anfang an als Anforderungen und prüfen Sie sie in jeder Phase bis zum Start.
  steps:
    - Klassifizieren Sie zu Beginn die betroffenen Informationen und beurteilen Sie die Risiken.
    - Hat die Verarbeitung voraussichtlich ein hohes Risiko, führen Sie vorher eine Datenschutz-Folgenabschätzung durch.
    - Spezifizieren und genehmigen Sie die Sicherheitsanforderungen, bevor Sie entwickeln oder kaufen.
    - Gestalten Sie für möglichst wenige personenbezogene Daten, mit datenschutzfreundlichen Voreinstellungen.
    - Befolgen Sie Regeln für sicheren Entwurf und sichere Programmierung und schützen Sie Testdaten.
    - Vereinbaren Sie Bedingungen mit Lieferanten und Auftragsverarbeitern, bevor Sie Daten weitergeben.
    - Bestehen Sie vor der Abnahme die Sicherheitstests.
  practice:
    - Ergänzen Sie den Projektantrag um einige Filterfragen, damit nur riskante Projekte eine volle Prüfung brauchen.
  questions:
    - Wie verankern wir Sicherheit und Datenschutz in einem Projekt?
    - Wie setzen wir Datenschutz durch Technikgestaltung praktisch um?
    - Welche Sicherheitsprüfungen braucht ein neues Produkt vor dem Start?
    - Wann sollte ein Projekt die Sicherheits- und Datenschutzteams einbinden?
gap-analysis:
  title: Eine Gap-Analyse durchführen
  lead: Vergleichen Sie jede Anforderung mit Nachweisen dessen, was Sie wirklich tun, und machen Sie aus den Lücken einen nach Risiko geordneten Plan.
  steps:
    - Legen Sie den Anwendungsbereich fest und listen Sie die geltenden Anforderungen auf.
    - Sammeln Sie die vorhandenen Richtlinien, Verfahren und Aufzeichnungen.
    - Prüfen Sie für jede Anforderung, ob sie sowohl geregelt ist als auch in der Praxis befolgt wird.
    - Vergleichen Sie für ISO 27001 Ihre Maßnahmen mit Anhang A, damit nichts Notwendiges fehlt.
    - Ordnen Sie die Lücken nach Risiko und planen Sie jede Maßnahme mit Verantwortlichem, Ressourcen und Termin.
    - Prüfen Sie, ob jede Abhilfe gewirkt hat.
  practice:
    - Bewerten Sie jede Anforderung als erfüllt, teilweise erfüllt oder nicht erfüllt, und als erfüllt nur, wenn Sie den Nachweis gesehen haben.
    - Eine Gap-Analyse ersetzt weder die Risikobeurteilung noch das interne Audit.
  questions:
    - Wie führen wir eine Gap-Analyse durch?
    - Sind wir compliant?
    - Wie finden wir heraus, wie weit wir von der Konformität entfernt sind?
    - Was sollte der Bericht einer Gap-Analyse enthalten?
    - Wie priorisieren wir Compliance-Lücken?
iso-9001-certification:
  title: Nach ISO 9001 zertifiziert werden
  lead: Führen Sie Ihre Arbeit als festgelegte, gemessene Prozesse, die Kundenanforderungen erfüllen, und zeigen Sie durch Audit und Bewertung, dass Sie sie verbessern.
  steps:
    - Bestimmen Sie Ihren Kontext, Ihre interessierten Parteien und den Anwendungsbereich.
    - Lassen Sie die oberste Leitung die Qualitätspolitik und messbare Ziele festlegen.
    - Legen Sie Ihre Prozesse und deren Eigner fest und behandeln Sie ihre Risiken.
    - Steuern Sie Aufträge, Lieferanten und Leistungserbringung.
    - Halten Sie die Beschäftigten kompetent und die Dokumente gelenkt.
    - Überwachen Sie die Kundenzufriedenheit und korrigieren Sie Nichtkonformitäten.
    - Führen Sie ein internes Audit und eine Managementbewertung durch.
  practice:
    - Beauftragen Sie eine akkreditierte Zertifizierungsstelle mit dem zweistufigen Audit, sobald Aufzeichnungen einiger Monate vorliegen.
  questions:
    - Wie werden wir nach ISO 9001 zertifiziert?
    - Wie bauen wir ein Qualitätsmanagementsystem auf?
    - In welchen Schritten führt man ISO 9001 ein?
    - Wo fangen wir mit ISO 9001 an?
root-cause-analysis:
  title: Eine Ursachenanalyse durchführen
  lead: Arbeiten Sie sich von den Belegen zu der Ursache zurück, deren Beseitigung die Wiederholung des Problems verhindert, und prüfen Sie dann, ob es ausbleibt.
  steps:
    - Grenzen Sie das Problem ein und halten Sie fest, was schiefging.
    - Untersuchen Sie die Daten auf Muster.
    - Bestimmen Sie die Ursachen und suchen Sie dieselbe Schwäche an anderer Stelle.
    - Ergreifen Sie Maßnahmen, die der Schwere der Auswirkungen entsprechen.
    - Überprüfen Sie die Wirkung der Maßnahmen und aktualisieren Sie Ihre Risiken und Prozesse.
    - Halten Sie das Gelernte für andere verfügbar.
  practice:
    - Nutzen Sie bei einfachen Fehlern die Fünf-Warum-Methode und bei mehreren Ursachen ein Ishikawa-Diagramm; fragen Sie, warum es geschah und warum es nicht entdeckt wurde.
    - Bleiben Sie nicht bei menschlichem Versagen stehen; fragen Sie, was im Prozess es zugelassen hat.
  questions:
    - Wie führen wir eine Ursachenanalyse durch?
    - Wie wenden wir die 5-Why-Methode an?
    - Welche Methode der Ursachenanalyse sollten wir nutzen?
    - Wie verhindern wir, dass ein Fehler wiederkehrt?
process-mapping:
  title: Prozesse abbilden
  lead: Halten Sie für jeden Prozess Eingaben, Ergebnisse, Eigner und Kennzahlen fest und zeigen Sie, wie er mit den anderen zusammenhängt.
  steps:
    - Listen Sie die benötigten Prozesse auf und bringen Sie sie in eine Abfolge.
    - Bestimmen Sie ausgehend von den Kundenanforderungen jeweils die Eingaben und erwarteten Ergebnisse.
    - Weisen Sie für jeden Prozess Verantwortung und Befugnisse zu.
    - Markieren Sie die Risiken, die Kontrollen und die ausgelagerten Schritte.
    - Wählen Sie Kennzahlen, die zeigen, ob der Prozess funktioniert.
    - Dokumentieren Sie nur so viel, wie der Prozess braucht, und halten Sie es aktuell.
  practice:
    - Verfolgen Sie mit den Beteiligten einen echten Auftrag von Anfang bis Ende und achten Sie besonders auf die Übergaben.
    - Nutzen Sie eine Seite für den Überblick und je Prozess ein SIPOC- oder Swimlane-Diagramm.
  questions:
    - Wie bilden wir unsere Prozesse ab?
    - Wie zeichnen wir eine Prozesslandkarte?
    - Wie dokumentieren wir unsere Geschäftsprozesse?
    - Wozu dient ein SIPOC- oder Turtle-Diagramm?
customer-complaints:
  title: Kundenbeschwerden bearbeiten
  lead: Machen Sie Beschwerden leicht, bringen Sie die Sache für den Kunden in Ordnung und beseitigen Sie die Ursache, wenn sie sich wiederholen könnte.
  steps:
    - Geben Sie Kunden einen klaren Weg für Rückmeldungen und Beschwerden.
    - Erfassen Sie jede Beschwerde, führen Sie sie zum Abschluss und bieten Sie eine Eskalation an.
    - Sperren Sie nichtkonforme Produkte oder Dienstleistungen und korrigieren Sie sie.
    - Entscheiden Sie, ob die Ursache eine Korrekturmaßnahme erfordert, und prüfen Sie deren Wirkung.
    - Überwachen Sie die Kundenzufriedenheit und analysieren Sie die Trends.
    - Bringen Sie die Ergebnisse in die Managementbewertung ein.
  practice:
    - Bestätigen Sie den Eingang binnen eines Arbeitstags, nennen Sie einen Ansprechpartner und sagen Sie, wann der Kunde wieder von Ihnen hört.
  questions:
    - Wie bearbeiten wir Kundenbeschwerden?
    - Was sollte ein Beschwerdeverfahren enthalten?
    - Wie gehen wir mit einem unzufriedenen Kunden um?
    - Wie lernen wir aus Beschwerden?
integrated-management-system:
  title: Ein integriertes Managementsystem aufbauen
  lead: Die ISO-Managementsystemnormen haben dieselbe Struktur; betreiben Sie die gemeinsamen Prozesse daher einmal und trennen Sie nur die Facharbeit.
  steps:
    - Analysieren Sie Ihren Kontext einmal und nennen Sie den Anwendungsbereich für jede Norm.
    - Schreiben Sie eine Politik, die die von jeder Norm geforderten Verpflichtungen enthält.
    - Behalten Sie eigene Methoden für Sicherheitsrisiken, Umweltaspekte und Gefährdungen bei der Arbeit.
    - Nutzen Sie gemeinsame Prozesse für Kompetenz und Dokumentenlenkung.
    - Führen Sie ein einziges Auditprogramm und einen einzigen Prozess für Korrekturmaßnahmen.
    - Halten Sie eine Managementbewertung ab, die die Eingaben aller Normen abdeckt.
  practice:
    - Führen Sie eine Tabelle, die jedem Abschnitt den erfüllenden Prozess zuordnet, und bitten Sie Ihre Zertifizierungsstelle um ein kombiniertes Audit.
  questions:
    - Wie bauen wir ein integriertes Managementsystem auf?
    - Können wir ISO 9001, ISO 14001 und ISO 45001 kombinieren?
    - Wie steuern wir mehrere ISO-Normen zugleich?
    - Was ist die harmonisierte Struktur der ISO-Normen?
quality-principles:
  title: Die Grundsätze des Qualitätsmanagements
  lead: 'Die Einleitung von ISO 9001 nennt sieben Grundsätze: Kundenorientierung, Führung, Engagement von Personen, prozessorientierter Ansatz, Verbesserung, faktengestützte Entscheidungsfindung und Beziehungsmanagement; die Abschnitte der Norm machen daraus Anforderungen.'
  steps:
    - Lassen Sie die oberste Leitung das System führen und den Blick auf die Bedürfnisse der Kunden richten.
    - Sorgen Sie dafür, dass die Beschäftigten kompetent sind und ihren eigenen Beitrag kennen.
    - Steuern Sie die Arbeit als verknüpfte Prozesse und verbessern Sie diese fortlaufend.
    - Entscheiden Sie anhand ausgewerteter Daten.
    - Verstehen Sie die interessierten Parteien und steuern Sie, was externe Anbieter liefern.
  questions:
    - Was sind die sieben Grundsätze des Qualitätsmanagements?
    - Was sind die 7 Grundsätze der ISO 9001?
    - Auf welchen Prinzipien beruht ISO 9001?
    - Welche QM-Grundsätze gibt es?
plan-do-check-act:
  title: Der PDCA-Zyklus (Planen-Durchführen-Prüfen-Handeln)
  lead: 'Planen-Durchführen-Prüfen-Handeln (PDCA) ist der Zyklus, auf dem ISO 9001 aufbaut: Sie planen die Arbeit, führen sie aus, bewerten die Ergebnisse und verbessern.'
  steps:
    - Planen Sie, indem Sie Risiken und Chancen behandeln und Ziele festlegen.
    - Führen Sie die Arbeit unter geplanten und beherrschten Bedingungen durch.
    - Prüfen Sie, indem Sie messen, auditieren und bewerten.
    - Handeln Sie, indem Sie die Ursachen von Nichtkonformitäten beseitigen und das System verbessern.
  questions:
    - Was ist PDCA?
    - Was ist der Plan-Do-Check-Act-Zyklus?
    - Wie lassen sich die Normkapitel dem PDCA-Zyklus zuordnen?
    - Was ist der Demingkreis?
supplier-due-diligence:
  title: Due Diligence bei Lieferanten
  lead: Prüfen Sie jeden Lieferanten im Verhältnis zum möglichen Schaden, vor der Unterschrift und solange Sie auf ihn angewiesen sind.
  steps:
    - Listen Sie Ihre Lieferanten auf und ordnen Sie sie nach Kritikalität.
    - Legen Sie Auswahlkriterien fest und dokumentieren Sie, wie jeder Kandidat sie erfüllt.
    - Untersuchen Sie die Sicherheit eines Lieferanten und seiner eigenen Lieferkette, bevor Sie sich binden.
    - Soll er personenbezogene Daten für Sie verarbeiten, holen Sie hinreichende Garantien und einen schriftlichen Vertrag ein.
    - Berücksichtigen Sie soziale und ökologische Kriterien.
    - Schreiben Sie Ihre Anforderungen in den Vertrag und bewerten Sie den Lieferanten regelmäßig und bei Änderungen seiner Leistung neu.
  practice:
    - Drei Risikostufen genügen den meisten Unternehmen.
    - Lesen Sie Geltungsbereich, Daten und Ausnahmen eines Zertifikats oder SOC 2-Berichts und prüfen Sie auch Finanzen, Eigentümer und Sanktionen.
  questions:
    - Wie führen wir eine Due Diligence bei Lieferanten durch?
    - Wie prüfe ich einen neuen Lieferanten?
    - Wie bauen wir ein Drittparteien-Risikomanagement auf?
    - Was sollte eine Risikobewertung von Lieferanten abdecken?
supplier-contract:
  title: Sicherheitsklauseln im Lieferantenvertrag
  lead: Nehmen Sie jede Sicherheitspflicht, auf die Sie sich verlassen, in den Vertrag auf, abgestuft nach Zugriff und Kritikalität des Lieferanten.
  steps:
    - Legen Sie fest, auf welche Informationen der Lieferant zugreifen darf, welche Maßnahmen er anwenden muss und dass er Vertraulichkeit schuldet.
    - Verpflichten Sie ihn, Vorfälle zu melden und bei ihrer Behandlung zu helfen.
    - Lassen Sie ihn Ihre Anforderungen an seine Unterauftragnehmer weitergeben.
    - Behalten Sie sich das Recht vor, zu auditieren und Konformitätsnachweise zu erhalten.
    - Regeln Sie die Rückgabe oder Löschung der Daten bei Vertragsende.
    - Ergänzen Sie für personenbezogene Daten die Auftragsverarbeitungsklauseln der DSGVO und als Finanzunternehmen, das IKT-Dienstleistungen bezieht, die DORA-Klauseln.
  practice:
    - Bemessen Sie die Meldefrist für Vorfälle in Stunden, kurz genug, um Ihre eigenen Fristen zu halten.
    - Prüfen Sie, dass die Haftungsobergrenze diese Zusagen nicht aushöhlt.
  questions:
    - Welche Sicherheitsklauseln gehören in einen Lieferantenvertrag?
    - Was sollte ein Sicherheitsanhang für Lieferanten enthalten?
    - Welche Bedingungen sollten wir mit einem IT-Dienstleister verhandeln?
    - Wie prüfen wir einen Outsourcing-Vertrag auf Sicherheit?
supplier-monitoring:
  title: Die Leistung von Lieferanten überwachen
  lead: Messen Sie jeden Lieferanten an den Zusagen des Vertrags, überprüfen Sie die Ergebnisse regelmäßig und handeln Sie, wenn er dahinter zurückbleibt.
  steps:
    - Entscheiden Sie anhand der Kritikalität, wie eng Sie jeden Lieferanten überwachen.
    - Vereinbaren Sie Ziele im Vertrag und benennen Sie, wer die Beziehung steuert.
    - Verifizieren Sie, dass Lieferungen Ihre Anforderungen erfüllen, und analysieren Sie die Ergebnisse.
    - Prüfen Sie Serviceberichte, Auditergebnisse, Vorfälle und Änderungen der Leistung.
    - Lassen Sie die Ursachen von Fehlern beheben und prüfen Sie die Wirkung.
    - Bewerten Sie Lieferanten neu und bringen Sie die Ergebnisse in die Managementbewertung ein.
  practice:
    - Eine kurze Scorecard zu Qualität, Lieferung, Vorfällen und Reaktionszeit genügt; überprüfen Sie kritische Lieferanten vierteljährlich.
  questions:
    - Wie überwachen wir die Leistung von Lieferanten?
    - Wie erstellen wir eine Lieferanten-Scorecard?
    - Welche Kennzahlen sollten wir bei Lieferanten verfolgen?
    - Was tun wir bei einem leistungsschwachen Lieferanten?
supplier-exit:
  title: Den Ausstieg bei einem kritischen Lieferanten planen
  lead: Planen Sie den Ausstieg, solange die Beziehung gut ist, damit Sie die Leistung und Ihre Daten ohne Unterbrechung verlagern können. DORA verlangt das von Finanzunternehmen für IKT-Dienstleistungen, die kritische oder wichtige Funktionen unterstützen.
  steps:
    - Ermitteln Sie, welche Tätigkeiten vom Lieferanten abhängen und wie lange sie ausfallen dürfen.
    - Beurteilen Sie, wie schwer der Lieferant zu ersetzen wäre.
    - Sichern Sie sich vertraglich Kündigungsrechte, einen Übergangszeitraum und die Rückgabe Ihrer Daten.
    - Bestimmen Sie einen anderen Anbieter oder eine interne Lösung und schreiben Sie den Übergangsplan.
    - Testen Sie den Plan und überprüfen Sie ihn regelmäßig.
    - Entziehen Sie dem Lieferanten beim Ausstieg den Zugriff und lassen Sie personenbezogene Daten zurückgeben oder löschen.
  practice:
    - Decken Sie den geordneten Ausstieg ebenso ab wie den plötzlichen Ausfall und erproben Sie einen echten Datenexport.
  questions:
    - Wie planen wir den Ausstieg bei einem kritischen Lieferanten?
    - Was gehört in einen Ausstiegsplan für Dienstleister?
    - Wie vermeiden wir die Abhängigkeit von einem Anbieter?
    - Was ist, wenn ein wichtiger Lieferant ausfällt?
dora-readiness:
  title: Vorbereitung auf DORA
  lead: Ein Finanzunternehmen braucht einen IKT-Risikomanagementrahmen, für den sein Leitungsorgan einsteht, gestützt auf Vorfallmeldungen, Resilienztests und die Steuerung der IKT-Dienstleister.
  steps:
    - Klären Sie, ob Sie erfasst sind und ob der vereinfachte Rahmen gilt.
    - Lassen Sie das Leitungsorgan den IKT-Risikomanagementrahmen genehmigen und überwachen.
    - Ordnen Sie Ihren Unternehmensfunktionen die IKT-Assets und Dienstleister zu, die sie unterstützen.
    - Pflegen und testen Sie die Vorkehrungen für Geschäftsfortführung, Datensicherung und Wiederherstellung.
    - Klassifizieren Sie IKT-bezogene Vorfälle und melden Sie die schwerwiegenden Ihrer Behörde.
    - Betreiben Sie ein Testprogramm, mit bedrohungsorientierten Penetrationstests, wenn Ihre Behörde Sie dafür benennt.
    - Führen Sie das Informationsregister der IKT-Verträge und ergänzen Sie jeden um die Pflichtbestimmungen.
  practice:
    - Beginnen Sie mit den Verträgen, denn ihre Nachverhandlung dauert am längsten.
  questions:
    - Wie bereiten wir uns auf DORA vor?
    - Wie werden wir DORA-konform?
    - Was gehört auf eine Checkliste zur DORA-Vorbereitung?
    - Was sind die wichtigsten Anforderungen von DORA?
annual-training-plan:
  title: Einen jährlichen Schulungsplan erstellen
  lead: Ermitteln Sie, was jede Rolle wissen muss, schließen Sie die Lücken durch Schulung und bewahren Sie Nachweise der Wirkung auf.
  steps:
    - Listen Sie die gesetzlichen und vertraglichen Pflichten auf, die Schulungen erfordern.
    - Bestimmen Sie die für jede Rolle nötige Kompetenz und vergleichen Sie sie mit der vorhandenen.
    - Sensibilisieren Sie alle beim Eintritt und frischen Sie das regelmäßig auf.
    - Ergänzen Sie vertiefte Schulungen für Fachrollen.
    - Beziehen Sie das Leitungsorgan ein, dessen Schulung Pflicht ist, wo NIS2 oder DORA gilt.
    - Bewerten Sie die Ergebnisse und bewahren Sie die Aufzeichnungen auf.
  practice:
    - Führen Sie den Plan als eine Tabelle mit Zielgruppe, Thema, Format, Termin, Verantwortlichem und Messgröße.
    - Verteilen Sie kurze Einheiten über das Jahr und wählen Sie Themen aus den Vorfällen und Feststellungen des Vorjahres.
  questions:
    - Wie erstellen wir einen jährlichen Compliance-Schulungsplan?
    - Wie führen wir eine Schulungsbedarfsanalyse durch?
    - Welche Compliance-Schulungen brauchen unsere Beschäftigten?
    - Wie erstellen wir eine Schulungsmatrix?
security-awareness:
  title: Inhalte einer Security-Awareness-Schulung
  lead: Vermitteln Sie allen die Sicherheitspolitik, die Bedrohungen in ihrer eigenen Arbeit und wie sie ein Problem schnell melden.
  steps:
    - Zeigen Sie, wie man Phishing und Social Engineering erkennt.
    - Erklären Sie, wie Passwörter und andere Zugangsdaten geschützt werden.
    - Behandeln Sie, wie Informationen klassifiziert, gehandhabt und weitergegeben werden.
    - Behandeln Sie Geräte, mobiles Arbeiten sowie aufgeräumte Schreibtische und gesperrte Bildschirme.
    - Sorgen Sie dafür, dass alle wissen, was wo zu melden ist.
    - Erklären Sie die Folgen von Regelverstößen.
  practice:
    - Nutzen Sie Beispiele aus Ihrem Geschäft, etwa die Bitte, die Bankverbindung eines Lieferanten zu ändern, oder das Einfügen von Daten in ein KI-Werkzeug.
    - Danken Sie denen, die eigene Fehler melden.
  questions:
    - Was sollte eine Security-Awareness-Schulung abdecken?
    - Wie bauen wir ein Security-Awareness-Programm auf?
    - Welche Cybersicherheitsthemen sollten alle Beschäftigten lernen?
    - Wie schaffen wir eine Sicherheitskultur?
training-effectiveness:
  title: Die Wirkung von Schulungen messen
  lead: Prüfen Sie, ob die Teilnehmenden nun können, was die Rolle verlangt; die Teilnahme allein belegt keine Wirksamkeit.
  steps:
    - Bestimmen Sie die Kompetenz, die die Schulung schaffen soll.
    - Entscheiden Sie vorab, was Sie wie und wann messen.
    - Bewerten Sie danach die Kompetenz jeder Person und bewahren Sie den Nachweis auf.
    - Prüfen Sie, ob die Regeln im Arbeitsalltag befolgt werden.
    - Verbessern Sie die Schulung mit den Erkenntnissen aus Vorfällen.
    - Bringen Sie die Trends in die Managementbewertung ein.
  practice:
    - Erheben Sie einen Ausgangswert und messen Sie dann das Wissen direkt danach und das Verhalten einige Monate später.
    - Bei Phishing-Simulationen sagt mehr als die Klickrate aus, wie viele melden und wie schnell.
  questions:
    - Wie messen wir, ob Schulungen wirken?
    - Welche Kennzahlen zeigen die Wirksamkeit von Schulungen?
    - Wie weisen wir einem Auditor nach, dass eine Schulung wirksam war?
    - Wie bewerten wir ein Awareness-Programm?
ai-literacy:
  title: Schulungen zur KI-Kompetenz einrichten
  lead: Richten Sie die Schulung am Vorwissen, an den genutzten KI-Systemen und an den Betroffenen aus; die KI-Verordnung der EU erwartet von Anbietern und Betreibern Maßnahmen zur KI-Kompetenz.
  steps:
    - Ermitteln Sie die Beschäftigten und anderen Personen, die in Ihrem Auftrag KI betreiben oder nutzen.
    - Bestimmen Sie die Kompetenz, die jede Rolle braucht.
    - Vermitteln Sie allen die KI-Politik und die Zweckbestimmung jedes Systems.
    - Erklären Sie die verbotenen Praktiken und wie man Bedenken meldet.
    - Schulen Sie die Aufsichtspersonen von Hochrisiko-KI-Systemen darin, deren Grenzen zu kennen, ihnen nicht übermäßig zu vertrauen und einzugreifen.
    - Bewerten Sie die Schulung und bewahren Sie Kompetenznachweise auf.
  practice:
    - 'Üben Sie an echten Aufgaben: erfundene Fakten erkennen, auf Verzerrungen prüfen und vertrauliche Daten aus Prompts heraushalten.'
  questions:
    - Wie richten wir Schulungen zur KI-Kompetenz ein?
    - Was sollte eine KI-Schulung für Beschäftigte abdecken?
    - Wie bringen wir Beschäftigten den verantwortungsvollen Umgang mit KI bei?
    - Wie bauen wir ein Programm zur KI-Kompetenz auf?
