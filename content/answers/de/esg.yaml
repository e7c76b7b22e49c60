what-is-esg:
  questions:
    - Was ist ESG-Berichterstattung?
    - ESG Bedeutung
    - Investoren fragen ständig nach unseren Nachhaltigkeitsinformationen. Was für einen Bericht meinen sie?
  answer: ESG-Berichterstattung zeigt den Lesern, wie ein Unternehmen Umwelt-, Sozial- und Governance-Themen wie Emissionen, Arbeitsbedingungen und Korruption beeinflusst und von ihnen beeinflusst wird. Die CSRD der EU verlangt sie von den größten Unternehmen; andere nutzen freiwillige Standards wie GRI oder den VSME.
  steps:
    - Finden Sie heraus, wer die Informationen will und in welchem Format.
what-is-csrd:
  questions:
    - Was ist die CSRD?
    - Richtlinie zur Nachhaltigkeitsberichterstattung erklärt
    - Ich höre, die EU verpflichtet große Firmen, Nachhaltigkeitsinformationen zu veröffentlichen. Was ist das für ein Gesetz?
  answer: Die Corporate Sustainability Reporting Directive ist das EU-Gesetz, das die größten Unternehmen verpflichtet, im Lagebericht eine Nachhaltigkeitserklärung zu veröffentlichen. Die Erklärung folgt den ESRS, beruht auf einer doppelten Wesentlichkeitsanalyse und ist mit begrenzter Sicherheit zu prüfen.
  steps:
    - Gleichen Sie Beschäftigtenzahl und Umsatz mit den Schwellenwerten ab.
who-reports:
  questions:
    - Wer muss nach der CSRD berichten?
    - CSRD Schwellenwerte Mitarbeiter Umsatz
    - Wie groß muss eine Firma sein, damit die EU-Nachhaltigkeitsberichterstattung Pflicht wird?
  answer: Ab dem Geschäftsjahr 2027 erfasst die CSRD Unternehmen und Konzerne, die sowohl durchschnittlich mehr als 1.000 Beschäftigte als auch über 450 Millionen EUR Nettoumsatz haben. Bis dahin erfasst sie große Unternehmen von öffentlichem Interesse mit über 500 Beschäftigten, sofern nationales Recht nicht jene unter den neuen Schwellen befreit; für Nicht-EU-Konzerne gilt ein eigener Maßstab.
  steps:
    - Prüfen Sie sowohl das Unternehmen als auch den konsolidierten Konzern.
sme:
  questions:
    - Müssen kleine und mittlere Unternehmen nach der CSRD berichten?
    - CSRD Pflicht für KMU?
    - Wir sind eine unabhängige Firma mit 80 Mitarbeitern. Müssen wir nach EU-Recht eine Nachhaltigkeitserklärung veröffentlichen?
  answer: Kleine und mittlere Unternehmen fallen nicht unter die CSRD, die mehr als 1.000 Beschäftigte und über 450 Millionen EUR Umsatz voraussetzt. Kunden und Banken können dennoch Daten anfragen; dafür ist der auf dem VSME beruhende freiwillige Standard gedacht.
  steps:
    - Erwägen Sie bei häufigen Anfragen einen kurzen freiwilligen Bericht.
omnibus:
  questions:
    - Was hat der Omnibus an der CSRD geändert?
    - Omnibus-Richtlinie 2026/470 Zusammenfassung
    - Ich habe gehört, die EU hat die Nachhaltigkeitsberichterstattung zurückgefahren. Was ist jetzt anders?
  answer: Die Richtlinie 2026/470, der Omnibus, hat die CSRD auf Unternehmen mit mehr als 1.000 Beschäftigten und über 450 Millionen EUR Umsatz begrenzt und börsennotierte KMU herausgenommen. Sie hat zudem den Übergang zur Prüfung mit hinreichender Sicherheit gestrichen und gedeckelt, was Berichtspflichtige von kleineren Partnern in der Wertschöpfungskette verlangen dürfen.
  steps:
    - Wiederholen Sie jede vor 2026 erstellte Betroffenheitsprüfung.
when:
  questions:
    - Wann beginnt die Berichterstattung nach der CSRD?
    - CSRD Zeitplan erstes Berichtsjahr
    - Wir sind ein großes EU-Unternehmen, das bisher keine Nachhaltigkeitsinformationen veröffentlichen musste. Wann ist unser erster Bericht fällig?
  answer: Unternehmen mit mehr als 1.000 Beschäftigten und über 450 Millionen EUR Umsatz berichten nach der CSRD für Geschäftsjahre, die am oder nach dem 1. Januar 2027 beginnen, mit ersten Berichten 2028. Große Unternehmen von öffentlichem Interesse mit über 500 Beschäftigten berichten seit dem Geschäftsjahr 2024.
  steps:
    - Sorgen Sie dafür, dass die Datenerhebung ab dem ersten Tag des Geschäftsjahres 2027 läuft.
non-eu:
  questions:
    - Wann gilt die CSRD für ein Unternehmen von außerhalb der EU?
    - CSRD US UK Muttergesellschaft Drittland Schwellenwert
    - Wir sind ein amerikanischer Konzern mit Umsätzen und Büros in Europa. Wodurch würden wir unter die EU-Nachhaltigkeitsberichterstattung fallen?
  answer: Die CSRD erfasst einen Nicht-EU-Konzern mit einem EU-Nettoumsatz von über 450 Millionen EUR in jedem der letzten beiden Geschäftsjahre und einer EU-Tochter oder -Zweigniederlassung mit über 200 Millionen EUR Umsatz. EU-Töchter und Emittenten an geregelten EU-Märkten oberhalb der gewöhnlichen Schwellen sind eigenständig erfasst.
  steps:
    - Berechnen Sie den EU-Umsatz für den Konzern und für jede EU-Gesellschaft.
penalties:
  questions:
    - Welche Sanktionen drohen bei Verstößen gegen die CSRD?
    - CSRD Bußgelder
    - Was passiert, wenn wir den fälligen EU-Nachhaltigkeitsbericht nicht veröffentlichen?
  answer: Die CSRD legt keine EU-weite Geldbuße fest; jeder Mitgliedstaat bestimmt eigene Sanktionen, meist zusammen mit denen für die Finanzberichterstattung. Dazu können Geldbußen und die Haftung der Geschäftsleitung gehören.
  steps:
    - Prüfen Sie das Recht des Landes, in dem das berichtende Unternehmen eingetragen ist.
how-to-start:
  questions:
    - Wie bereiten wir uns auf die CSRD vor?
    - CSRD Umsetzung Schritte
    - Man hat mir unseren ersten EU-Nachhaltigkeitsbericht übertragen. Wo fange ich an?
  answer: Klären Sie zur Vorbereitung auf die CSRD Ihre Betroffenheit und das erste Berichtsjahr, führen Sie die doppelte Wesentlichkeitsanalyse durch und vergleichen Sie die daraus folgenden Angaben mit Ihren vorhandenen Daten. Benennen Sie dann Datenverantwortliche, bauen Sie Kontrollen auf und machen Sie mit Ihrem Prüfer einen Probelauf.
  steps:
    - Beginnen Sie mit der Wesentlichkeitsanalyse.
what-is-esrs:
  questions:
    - Was sind die ESRS, und wie hängen sie mit der CSRD zusammen?
    - CSRD vs. ESRS
    - Eine EU-Richtlinie und eine Reihe von Nachhaltigkeitsstandards werden genannt, als wären sie dasselbe. Wie passt das zusammen?
  answer: Die CSRD ist das Gesetz, das bestimmt, wer wann berichten muss; die European Sustainability Reporting Standards bestimmen, was anzugeben ist. Die ESRS werden von der EFRAG entworfen und von der Europäischen Kommission als delegierte Verordnung erlassen.
  steps:
    - Lesen Sie zuerst ESRS 1 und ESRS 2.
esrs-list:
  questions:
    - Welche Themen decken die ESRS ab?
    - Liste der 12 ESRS-Standards
    - Mit welchen Themen muss sich ein EU-Nachhaltigkeitsbericht möglicherweise befassen?
  answer: Die ESRS umfassen zwei allgemeine und zehn themenbezogene Standards. Diese behandeln Klima (E1), Umweltverschmutzung (E2), Wasser (E3), Biodiversität (E4), Kreislaufwirtschaft (E5), eigene Belegschaft (S1), Arbeitskräfte in der Wertschöpfungskette (S2), Gemeinschaften (S3), Verbraucher (S4) und Unternehmensführung (G1).
  steps:
    - Nutzen Sie die zehn Themen als Ausgangsliste für die Wesentlichkeit.
esrs-revised:
  questions:
    - Ab wann gelten die vereinfachten ESRS?
    - überarbeitete ESRS 2026 delegierter Rechtsakt
    - Ich höre, die EU-Nachhaltigkeitsstandards wurden verschlankt. Welche Fassung verwenden wir?
  answer: Berichten zufolge überarbeitet die Delegierte Verordnung 2026/1563 die ESRS für Geschäftsjahre ab 2027. Clauseway hat das nicht anhand eines amtlichen Textes bestätigt und verwendet die Angabenummern und Einzelheiten der ESRS von 2023.
  steps:
    - Prüfen Sie den überarbeiteten Text, bevor Sie die Datenerhebung für 2027 konzipieren.
always-mandatory:
  questions:
    - Welche ESRS-Angaben sind für jeden Berichtspflichtigen verpflichtend?
    - ESRS 2 immer Pflicht
    - Welche Teile der EU-Nachhaltigkeitsstandards darf man nicht weglassen, egal in welchem Geschäft?
  answer: Die allgemeinen Angaben nach ESRS 2 gelten immer; sie betreffen Grundlagen der Erstellung, Governance, Strategie und den Wesentlichkeitsprozess. Nach den ESRS von 2023 gilt das auch für die themenbezogenen Anforderungen zur Beschreibung dieses Prozesses (IRO-1); andere themenbezogene Angaben gelten nur, wenn das Thema wesentlich ist.
  steps:
    - Beginnen Sie mit dem Entwurf zu ESRS 2, während Sie die Themen bewerten.
double-materiality:
  questions:
    - Was ist doppelte Wesentlichkeit nach der CSRD?
    - doppelte Wesentlichkeit Bedeutung
    - Wir sollen Nachhaltigkeit von innen nach außen und von außen nach innen betrachten. Was heißt das?
  answer: "Doppelte Wesentlichkeit heißt nach der CSRD, über einen Nachhaltigkeitsaspekt zu berichten, wenn er aus einem von zwei Blickwinkeln wesentlich ist: den Auswirkungen des Unternehmens auf Mensch und Umwelt oder der finanziellen Wirkung des Aspekts auf das Unternehmen."
  steps:
    - Bewerten Sie jedes Thema aus beiden Blickwinkeln.
dma-how:
  questions:
    - Wie führen wir eine doppelte Wesentlichkeitsanalyse durch?
    - doppelte Wesentlichkeitsanalyse Schritte ESRS
    - Wie finden wir heraus, welche Nachhaltigkeitsthemen in unseren EU-Bericht gehören?
  answer: Erfassen Sie für eine doppelte Wesentlichkeitsanalyse nach den ESRS Ihr Geschäft, Ihre Wertschöpfungskette und Ihre Interessenträger, listen Sie Auswirkungen, Risiken und Chancen auf und bewerten Sie sie anhand selbst gesetzter Schwellen. Den Prozess müssen Sie samt Methoden, Daten und Konsultation offenlegen.
  steps:
    - Dokumentieren Sie die Gründe für jede Entscheidung.
    - Besprechen Sie die Methode früh mit Ihrem Prüfer.
assurance:
  questions:
    - Muss ein CSRD-Bericht extern geprüft werden?
    - CSRD Prüfungspflicht?
    - Muss jemand Unabhängiges unsere verpflichtende EU-Nachhaltigkeitserklärung prüfen?
  answer: Eine Nachhaltigkeitserklärung nach der CSRD braucht ein Prüfungsurteil mit begrenzter Sicherheit. Es umfasst die Einhaltung der ESRS, den Prozess zur Auswahl der Berichtsinhalte und die Angaben zur EU-Taxonomie.
  steps:
    - Bestellen Sie den Prüfer vor Ende des Berichtsjahres.
where-published:
  questions:
    - Wo muss die Nachhaltigkeitserklärung nach der CSRD veröffentlicht werden?
    - CSRD separater Bericht oder Lagebericht
    - Wir bringen sonst eine Hochglanzbroschüre zur Nachhaltigkeit heraus. Wo will die EU die Informationen stattdessen haben?
  answer: "Die Nachhaltigkeitserklärung nach der CSRD muss ein eigener Abschnitt des jährlichen Lageberichts sein; ein eigenständiger Bericht genügt daher nicht. Sie hat vier Teile: allgemeine, Umwelt-, Sozial- und Governance-Informationen."
  steps:
    - Stimmen Sie ihren Zeitplan mit dem Geschäftsbericht ab.
cap:
  questions:
    - Was ist der Value Chain Cap der CSRD?
    - Value Chain Cap Bedeutung
    - Wie viele Nachhaltigkeitsdaten darf ein Großkunde für seinen Bericht von einem kleineren Lieferanten verlangen?
  answer: Nach dem Value Chain Cap der CSRD darf ein Berichtspflichtiger von Partnern mit höchstens 1.000 Beschäftigten für seinen Nachhaltigkeitsbericht nicht mehr verlangen, als der freiwillige Standard abdeckt. Dieser Standard baut auf dem VSME auf, und die Obergrenze wird über nationales Recht wirksam, das bis zum 19. März 2027 fällig ist.
  steps:
    - Vergleichen Sie jede Anfrage mit dem freiwilligen Standard.
refuse:
  questions:
    - Darf ein Lieferant mit bis zu 1.000 Beschäftigten CSRD-Datenanfragen ablehnen, die über den freiwilligen Standard hinausgehen?
    - Recht kleiner Lieferanten, überzogene CSRD-Fragen abzulehnen
    - Wir haben 60 Mitarbeiter und ein Kunde will für seinen Nachhaltigkeitsbericht weit mehr als den EU-Standard für kleine Firmen. Dürfen wir die Extras ablehnen?
  answer: Nach der geänderten CSRD dürfen Partner in der Wertschöpfungskette mit höchstens 1.000 Beschäftigten es ablehnen, für den Nachhaltigkeitsbericht eines Kunden mehr zu liefern, als der freiwillige Standard abdeckt. Der Schutz wird über nationales Recht wirksam, das bis zum 19. März 2027 fällig ist.
  steps:
    - Bitten Sie den Kunden, die Punkte zu markieren, die über den Standard hinausgehen.
questionnaire:
  questions:
    - Wie sollte ein kleiner Lieferant ESG-Fragebögen von Kunden beantworten?
    - ESG-Fragebogen vom Kunden was tun
    - Drei Großkunden haben unterschiedliche Nachhaltigkeitsformulare geschickt und wir haben nichts vorbereitet. Was nun?
  answer: "Bereiten Sie einen wiederverwendbaren Satz ESG-Daten vor, am besten nach dem VSME: Energie, Emissionen, Abfall, Belegschaft, Arbeitssicherheit und wichtige Richtlinien. Antworten Sie daraus ehrlich, benennen Sie Lücken und Schätzungen und bitten Sie Kunden, ihn anstelle ihrer eigenen Formulare zu akzeptieren."
  steps:
    - Beginnen Sie mit Verbrauchsabrechnungen und Lohndaten.
vsme-what:
  questions:
    - Was ist der VSME?
    - freiwilliger KMU-Nachhaltigkeitsstandard erklärt
    - Was ist das einfache EU-Format für den Nachhaltigkeitsbericht einer kleinen Firma?
  answer: Der VSME ist der freiwillige Standard der EFRAG zur Nachhaltigkeitsberichterstattung kleiner und mittlerer Unternehmen, den die Europäische Kommission im Juli 2025 empfohlen hat. Er bietet ein einziges einfaches Format für Antworten an Banken und Kunden und ist die Grundlage des freiwilligen Standards der CSRD.
  steps:
    - Laden Sie die aktuelle Fassung kostenlos bei der EFRAG herunter.
vsme-mandatory:
  questions:
    - Ist der VSME verpflichtend?
    - VSME gesetzlich vorgeschrieben?
    - Zwingt die EU kleine Firmen, ihren vereinfachten Nachhaltigkeitsbericht zu nutzen?
  answer: Der VSME ist freiwillig, und die CSRD erlegt kleinen Lieferanten keine Berichtspflicht auf. Ein Kunde oder eine Bank kann die Informationen dennoch als Bedingung für die Geschäftsbeziehung verlangen.
  steps:
    - Fragen Sie Ihre wichtigsten Kunden und Ihre Bank, ob sie ihn akzeptieren.
vsme-modules:
  questions:
    - Was ist der Unterschied zwischen dem Basismodul und dem umfassenden Modul des VSME?
    - VSME Basismodul vs. Zusatzmodul
    - Der Nachhaltigkeitsstandard für kleine Firmen hat zwei Stufen. Welche sollen wir wählen?
  answer: Im VSME in der 2025 empfohlenen Fassung hat das Basismodul 11 Angaben und ist der Ausgangspunkt für alle. Das umfassende Modul ergänzt neun, die Banken, Investoren und Großkunden oft wünschen, etwa Strategie, Klimaziele und -risiken sowie Menschenrechte.
  steps:
    - Füllen Sie zuerst das Basismodul aus.
gri-what:
  questions:
    - Was ist GRI?
    - global reporting initiative Standards erklärt
    - Viele Nachhaltigkeitsberichte nennen denselben weltweiten Standard mit drei Buchstaben, der mit G beginnt. Was ist das?
  answer: Die Global Reporting Initiative veröffentlicht weit verbreitete freiwillige Standards für Berichte über die Auswirkungen einer Organisation auf Wirtschaft, Umwelt und Menschen. Sie sind kostenlos herunterzuladen und passen für jede Größe, jede Branche und jedes Land.
  steps:
    - Lesen Sie zuerst GRI 1.
gri-vs-esrs:
  questions:
    - Was ist der Unterschied zwischen GRI und den ESRS?
    - GRI vs. CSRD
    - Wie unterscheidet sich der freiwillige weltweite Nachhaltigkeitsstandard von dem der EU?
  answer: GRI ist freiwillig und weltweit und betrachtet nur die Auswirkungen eines Unternehmens. Die ESRS sind nach der CSRD verpflichtend, ergänzen die finanzielle Wesentlichkeit und erfordern eine Prüfung; viele Angaben sind eng verwandt, aber nicht identisch.
  steps:
    - Nutzen Sie den Interoperabilitätsindex von GRI und ESRS, um Daten wiederzuverwenden.
gri-accordance:
  questions:
    - Was ist der Unterschied zwischen Berichterstattung in Übereinstimmung mit und unter Bezugnahme auf GRI?
    - GRI in Übereinstimmung vs. unter Bezugnahme
    - Wir decken nur einige Punkte der Global Reporting Initiative ab. Was dürfen wir behaupten?
  answer: In Übereinstimmung mit GRI zu berichten heißt, alle neun Anforderungen von GRI 1 zu erfüllen, einschließlich der allgemeinen Angaben und aller wesentlichen Themen. Die Berichterstattung unter Bezugnahme erlaubt ausgewählte Angaben und erfordert nur einen Inhaltsindex, eine Anwendungserklärung und die Benachrichtigung der GRI.
  steps:
    - Verwenden Sie genau die in GRI 1 vorgegebene Anwendungserklärung.
transition-plan:
  questions:
    - Verlangen die ESRS, dass wir einen Klimaübergangsplan beschließen?
    - Transitionsplan nach CSRD Pflicht?
    - Wir haben keinen Fahrplan zur CO2-Senkung. Zwingt uns die EU-Nachhaltigkeitsberichterstattung, einen zu erstellen?
  answer: Die ESRS von 2023 verlangen, einen vorhandenen Klimaübergangsplan offenzulegen, nicht aber, einen zu beschließen. Ist das Klima wesentlich, muss ein Unternehmen ohne Plan angeben, ob und wann es einen beschließen wird.
  steps:
    - Lassen Sie den Vorstand vor dem Bericht seine Position festlegen.
emissions:
  questions:
    - Welche Emissionen müssen nach der CSRD berichtet werden?
    - ESRS E1-6 Scope 1 2 3 Anforderung
    - Welche CO2-Zahlen gehören in eine EU-Nachhaltigkeitserklärung?
  answer: Ist das Klima wesentlich, verlangen die ESRS von 2023 die Bruttoemissionen in Scope 1, Scope 2, Scope 3 und insgesamt sowie die Emissionen je Einheit Nettoumsatz. Scope 2 wird sowohl standortbasiert als auch marktbasiert angegeben, Scope 3 für jede bedeutende Kategorie.
  steps:
    - Prüfen Sie die 15 Scope-3-Kategorien auf ihre Bedeutung.
workforce:
  questions:
    - Welche Belegschaftsdaten verlangt ESRS S1?
    - CSRD HR-Kennzahlen Liste
    - Ich arbeite in der Personalabteilung. Was wird das Nachhaltigkeitsteam für den EU-Bericht von mir brauchen?
  answer: Soweit wesentlich, umfasst ESRS S1 von 2023 die Beschäftigtenzahl nach Geschlecht, Land und Vertragsart, Fluktuation, Tarifbindung, Diversität, angemessene Entlohnung, Sozialschutz, Behinderung, Weiterbildung, Arbeitssicherheit, Freistellung aus familiären Gründen, Lohngefälle und Diskriminierungsvorfälle. Er fragt auch nach Richtlinien, Einbeziehung, Beschwerdewegen, Maßnahmen und Zielen.
  steps:
    - Vereinbaren Sie einheitliche Definitionen für alle Ihre Personalsysteme.
which-framework:
  questions:
    - Welches ESG-Berichtsrahmenwerk sollten wir verwenden?
    - GRI vs. VSME vs. ISSB was wählen
    - Es gibt so viele Nachhaltigkeitsstandards. Wie suchen wir einen aus?
  answer: "Verwenden Sie die ESRS, wenn die CSRD Sie erfasst, und jeden Standard, den Ihr eigenes Land vorschreibt. Wählen Sie sonst nach Zielgruppe: den VSME für EU-Kunden und Banken, GRI für die breite Öffentlichkeit und die ISSB-Standards für Investoren."
  steps:
    - Fragen Sie Ihre drei wichtigsten Leser, was sie brauchen.
esg-certificate:
  questions:
    - Gibt es ein offizielles ESG- oder CSRD-Zertifikat?
  answer: Ein offizielles, allgemeines ESG- oder CSRD-Zertifikat gibt es nicht. Unternehmen stützen sich auf geprüfte Berichte, private Programme wie EcoVadis oder B Corp und Managementsystem-Zertifikate wie ISO 14001.
  steps:
    - Fragen Sie den Kunden, welche Nachweise er akzeptiert.
assurer:
  questions:
    - Wer darf die Prüfung nach der CSRD durchführen?
  answer: Die Prüfung nach der CSRD übernimmt ein Abschlussprüfer oder eine Prüfungsgesellschaft oder, wo nationales Recht es erlaubt, ein unabhängiger Erbringer von Bestätigungsleistungen. Die Gesellschaft, die Ihren Abschluss prüft, kann das tun, wenn sie für Nachhaltigkeitsprüfungen zugelassen ist.
  steps:
    - Prüfen Sie, welche Anbieter Ihr Land zulässt.
gri-vs-issb:
  questions:
    - Wie unterscheiden sich die Standards von GRI und ISSB?
  answer: Die GRI-Standards berichten für alle Interessenträger über die Auswirkungen einer Organisation auf Wirtschaft, Umwelt und Menschen. IFRS S1 und S2 des ISSB berichten für Investoren und Kreditgeber über Nachhaltigkeitsrisiken und -chancen, die die finanziellen Aussichten des Unternehmens beeinflussen. Sie lassen sich gemeinsam nutzen.
  steps:
    - Prüfen Sie, was Ihre Aufsichtsbehörde und Ihre Leser erwarten.
stakeholder-survey:
  questions:
    - Verlangen die ESRS eine Stakeholder-Befragung?
  answer: Die ESRS schreiben weder eine Befragung noch eine andere Methode der Einbeziehung vor. Sie müssen angeben, wer Ihre wichtigsten Interessenträger sind, wie Sie sie einbeziehen und wie die Konsultation in die Wesentlichkeitsanalyse eingeflossen ist.
  steps:
    - Nutzen Sie bestehende Kanäle wie Betriebsräte und Kundenfeedback.
bank:
  questions:
    - Warum fragt unsere Bank nach ESG-Daten, wenn die CSRD für uns nicht gilt?
  answer: EU-Banken müssen Nachhaltigkeitsrisiken in ihrem Kreditgeschäft steuern, und viele berichten über ihre Portfolios, weshalb sie Kreditnehmer um Daten bitten. Dadurch fallen Sie nicht unter die CSRD, und ein VSME-Bericht beantwortet meist vieles davon.
  steps:
    - Fragen Sie, ob die Bank einen VSME-Bericht akzeptiert.
both-thresholds:
  questions:
    - Genügt nach der geänderten CSRD das Überschreiten nur einer Schwelle, um erfasst zu sein?
  answer: Die geänderte CSRD setzt sowohl mehr als 1.000 Beschäftigte als auch Nettoumsatzerlöse über 450 Millionen EUR voraus. Der frühere Test mit zwei von drei Größenkriterien bestimmt ab dem Geschäftsjahr 2027 nicht mehr, wer berichtet.
  steps:
    - Prüfen Sie das jedes Jahr auf Konzernebene erneut.
ratings:
  questions:
    - Wie unterscheiden sich EcoVadis und CDP von der CSRD-Berichterstattung?
  answer: EcoVadis und CDP sind freiwillige private Programme, die Unternehmen anhand von Fragebögen bewerten, meist auf Wunsch eines Kunden oder Investors. Die CSRD ist eine gesetzliche Pflicht, eine geprüfte Erklärung zu veröffentlichen; Daten lassen sich wiederverwenden, doch eine Bewertung ersetzt sie nicht.
  steps:
    - Führen Sie für alle eine gemeinsame Nachweissammlung.
vs-csr:
  questions:
    - Was ist der Unterschied zwischen ESG, CSR und Nachhaltigkeit?
  answer: Nachhaltigkeit ist das übergreifende Ziel, und Corporate Social Responsibility meint meist die freiwilligen Initiativen eines Unternehmens dafür. ESG bezeichnet die Umwelt-, Sozial- und Governance-Themen, die gemessen und berichtet werden, damit Investoren, Kunden und Behörden Unternehmen vergleichen können.
  steps:
    - Ergänzen Sie Ihre bestehenden Initiativen um messbare Daten.
vs-nfrd:
  questions:
    - Wie unterscheidet sich die CSRD von der NFRD?
  answer: Die CSRD hat die Regeln der Richtlinie über die nichtfinanzielle Berichterstattung ersetzt. Sie ergänzt verbindliche Standards (die ESRS), eine Prüfung mit begrenzter Sicherheit und einen festen Platz im Lagebericht, während das frühere Recht Unternehmen ihr Rahmenwerk wählen ließ.
  steps:
    - Vergleichen Sie Ihre alte Erklärung mit den Angaben nach den ESRS.
