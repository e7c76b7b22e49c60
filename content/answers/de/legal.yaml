e-signature:
  questions:
    - Sind elektronische Signaturen rechtsgültig?
    - DocuSign rechtsverbindlich
    - Können wir Verträge online unterschreiben, statt sie auszudrucken, und wann nicht?
  answer: Elektronische Signaturen sind für die meisten Geschäftsverträge in der EU, im Vereinigten Königreich, in den USA und vielerorts sonst gültig. Manche Dokumente, etwa Testamente, Grundstücksübertragungen und bestimmte arbeitsrechtliche Papiere, brauchen nach nationalem Recht eine qualifizierte Signatur, einen Zeugen oder Papier.
  steps:
    - Bewahren Sie das Signaturzertifikat beim Vertrag auf.
review-checklist:
  questions:
    - Was sollten wir prüfen, bevor wir einen Vertrag unterschreiben?
    - Vertragsprüfung Checkliste Warnsignale
    - Ein Kunde hat vierzig Seiten Bedingungen geschickt. Welche Teile sind am wichtigsten?
  answer: Prüfen Sie vor der Unterschrift Parteien, Leistungen, Preis, Laufzeit, Verlängerung und Ausstieg, dann Haftungsobergrenze, Freistellungen, geistiges Eigentum, Daten- und Sicherheitspflichten, Exklusivität und anwendbares Recht. Lesen Sie jedes Dokument, das der Vertrag per Link einbezieht.
  steps:
    - Lassen Sie jede Zusage von denen bestätigen, die sie erfüllen müssen.
msa-sow:
  questions:
    - Was ist der Unterschied zwischen einem Rahmenvertrag (MSA) und einer Leistungsbeschreibung (SOW)?
    - MSA vs. SOW vs. Bestellformular
    - Der Kunde will einen Rahmenvertrag und dann ein Papier für jedes Projekt. Wie passt das zusammen?
  answer: Ein Dienstleistungsrahmenvertrag legt die rechtlichen Bedingungen für die gesamte Beziehung fest; eine Leistungsbeschreibung oder ein Bestellformular legt Leistungen, Termine und Preis eines einzelnen Auftrags fest. Eine Rangfolgeklausel bestimmt, was bei Widersprüchen vorgeht.
  steps:
    - Prüfen Sie, dass kein Auftrag versehentlich Ihre Haftungsobergrenze aushebelt.
nda-what:
  questions:
    - Was ist ein NDA?
    - Geheimhaltungsvereinbarung Bedeutung wann nötig
    - Jemand will, dass wir vor dem Gespräch ein Papier zur Verschwiegenheit unterschreiben. Was bewirkt das?
  answer: Eine Geheimhaltungsvereinbarung (NDA) ist ein Vertrag darüber, bestimmte Informationen vertraulich zu behandeln und nur für einen genannten Zweck zu nutzen. Sie wird in der Regel unterzeichnet, bevor Geschäftspläne, Quellcode, Auditberichte oder anderes nicht öffentliches Material geteilt werden.
  steps:
    - Unterzeichnen Sie sie vor der Weitergabe und teilen Sie trotzdem nur das Nötige.
nda-contents:
  questions:
    - Was sollte ein NDA enthalten?
    - NDA wichtigste Klauseln Checkliste
    - Ich sehe gerade eine Vertraulichkeitsvereinbarung durch. Was sollte drinstehen?
  answer: Ein NDA sollte die vertraulichen Informationen, den erlaubten Zweck, den berechtigten Personenkreis, die Ausnahmen, die Dauer der Pflicht, Rückgabe oder Vernichtung und das anwendbare Recht festlegen. Achten Sie auf Zusätze wie Wettbewerbsverbote, Freistellungen oder Übertragungen geistigen Eigentums.
  steps:
    - Prüfen Sie, ob es mündliche Informationen und bereits Geteiltes abdeckt.
nda-duration:
  questions:
    - Wie lange sollte ein NDA gelten?
    - NDA Laufzeit Jahre
    - Wie viele Jahre sollte die Gegenseite unsere Geheimnisse wahren müssen?
  answer: Für die Vertraulichkeitspflicht in einem geschäftlichen NDA sind zwei bis fünf Jahre üblich. Geschäftsgeheimnisse sollten geschützt bleiben, solange sie geheim sind, denn ein festes Enddatum kann diesen Schutz untergraben.
  steps:
    - Unterscheiden Sie den Zeitraum des Austauschs von der Dauer der Vertraulichkeit.
nda-vs-dpa:
  questions:
    - Kann ein NDA einen Auftragsverarbeitungsvertrag nach der DSGVO ersetzen?
    - reicht NDA statt AVV?
    - Der Anbieter, der unsere europäische Kundenliste bearbeitet, hat eine Geheimhaltungsvereinbarung unterschrieben. Sind das alle Unterlagen, die wir brauchen?
  answer: Ein NDA regelt nur die Vertraulichkeit. Die DSGVO verlangt, dass der Vertrag mit einem Auftragsverarbeiter auch Weisungen, Sicherheit, Unterauftragsverarbeiter, Unterstützung, Löschung oder Rückgabe und Audits regelt.
  steps:
    - Schließen Sie einen Auftragsverarbeitungsvertrag, bevor Sie personenbezogene Daten weitergeben.
liability-cap:
  questions:
    - Wie sieht eine typische Haftungsbeschränkung in einem Geschäftsvertrag aus?
    - Haftungsobergrenze Vergütung 12 Monate
    - Wie begrenzen wir, was ein Kunde von uns fordern könnte, und welcher Betrag ist üblich?
  answer: Eine Haftungsbeschränkungsklausel deckelt, was eine Partei von der anderen ersetzt verlangen kann; in Software- und Dienstleistungsverträgen ist die Vergütung von zwölf Monaten die häufigste Obergrenze. Ihre Durchsetzbarkeit hängt vom anwendbaren Recht ab und davon, wie die Klausel vereinbart wurde.
  steps:
    - Lesen Sie die Ausnahmen von der Obergrenze so genau wie den Betrag.
indemnity:
  questions:
    - Was ist eine Freistellung (Indemnity)?
    - freistellen und schadlos halten Bedeutung
    - Im Vertrag steht, wir müssten den Kunden „freistellen“. Was versprechen wir da?
  answer: Eine Freistellung ist das Versprechen, bestimmte Verluste einer anderen Partei zu tragen, typischerweise Ansprüche Dritter, etwa wegen Verletzung geistigen Eigentums. Sie kann weiter reichen als gewöhnlicher Schadenersatz und wird oft von der Haftungsobergrenze ausgenommen.
  steps:
    - Beschränken Sie sie auf das, was Sie kontrollieren, und prüfen Sie, ob die Obergrenze gilt.
director-liability:
  questions:
    - Können Geschäftsführer für Compliance-Verstöße persönlich haften?
    - persönliche Haftung Geschäftsführer möglich?
    - Wenn die Firma gegen die Regeln verstößt, könnte man mich als Geschäftsführer selbst belangen?
  answer: Geschäftsführer können persönlich haften für eigenes Fehlverhalten, für die Vernachlässigung ihrer Aufsichtspflicht und nach besonderen Gesetzen etwa zu Arbeitssicherheit, Bestechung und Steuern. Auch NIS2 sieht eine Haftung der Leitung vor. Maßstäbe und Sanktionen hängen vom nationalen Recht ab.
  steps:
    - Protokollieren Sie Ihre Aufsicht und prüfen Sie Ihre D&O-Versicherung.
retention-how-long:
  questions:
    - Wie lange müssen wir Geschäftsunterlagen aufbewahren?
    - Aufbewahrungsfristen Dokumente
    - Unser Archiv quillt über. Woher weiß ich, was wir wie lange behalten müssen?
  answer: Aufbewahrungsfristen hängen von der Unterlage und vom Land ab. Bewahren Sie jede Art so lange auf, wie es die längste Frist aus Steuer-, Gesellschafts-, Arbeits- oder Branchenrecht verlangt oder solange ein Anspruch realistisch möglich ist, und löschen Sie sie dann, vor allem wenn sie personenbezogene Daten enthält.
  steps:
    - Erstellen Sie für jedes Land einen Aufbewahrungsplan.
retention-schedule:
  questions:
    - Wie erstellen wir einen Aufbewahrungs- und Löschplan?
    - Löschkonzept Inhalt
    - Der Auditor will eine Tabelle, wann wir was löschen. Wie erstelle ich die?
  answer: Ein Aufbewahrungsplan nennt jede Art von Unterlagen mit zuständiger Person, Ablageort, Aufbewahrungsfrist, dem fristauslösenden Ereignis, dem Grund und der Entsorgungsmethode. Er sollte auch festhalten, dass ein Legal Hold die Löschung aussetzt.
  steps:
    - Beginnen Sie mit Finanz-, Personal- und Kundendaten und automatisieren Sie die Löschung, wo es geht.
tax-records:
  questions:
    - Wie lange müssen Buchhaltungs- und Steuerunterlagen aufbewahrt werden?
    - Rechnungen Aufbewahrung Jahre
    - Wann dürfen wir alte Rechnungen und Belege schreddern?
  answer: Buchhaltungs- und Steuerunterlagen sind in den meisten Ländern fünf bis zehn Jahre aufzubewahren. Britische Unternehmen bewahren sie im Allgemeinen sechs Jahre auf, und die Fristen der US-Steuerbehörde IRS liegen meist zwischen drei und sieben; prüfen Sie, wann die Frist vor Ort beginnt.
  steps:
    - Klären Sie die Frist in jedem Land mit Ihrem Steuerberater.
hold-what:
  questions:
    - Was ist ein Legal Hold?
    - Litigation Hold Bedeutung
    - Unser Anwalt hat gesagt, wir sollen nichts mehr zu einem bestimmten Kunden löschen. Was ist das für eine Anweisung?
  answer: Ein Legal Hold ist die Anweisung, alle Dokumente und Daten zu erhalten, die für einen Streit oder eine Untersuchung relevant sein können. Er geht dem Aufbewahrungsplan und der automatischen Löschung vor, bis er förmlich aufgehoben wird.
  steps:
    - Setzen Sie die automatische Löschung für die betroffenen Personen und Systeme aus.
hold-when:
  questions:
    - Wann müssen wir einen Legal Hold anordnen?
    - Beweissicherungspflicht Auslöser
    - Ein Kunde droht mit Klage, hat aber nichts eingereicht. Ab wann müssen wir alles aufbewahren?
  answer: In den USA, England und ähnlichen Rechtsordnungen beginnt die Pflicht zur Beweissicherung, sobald ein Rechtsstreit oder eine Untersuchung vernünftigerweise zu erwarten ist, was lange vor Klageerhebung sein kann. In Ländern mit kontinentaleuropäischem Recht sind die Pflichten enger, doch das Vernichten von Beweisen kann Ihnen auch dort schaden.
  steps:
    - Fragen Sie einen Anwalt, sobald eine ernst zu nehmende Drohung eingeht, und notieren Sie das Datum.
regulator-letter:
  questions:
    - Wie sollten wir auf ein Schreiben einer Aufsichtsbehörde reagieren?
    - Auskunftsverlangen Behörde beantworten
    - Eine Behörde hat uns schriftlich Fragen über uns gestellt. Was tun wir?
  answer: Prüfen Sie, ob das Schreiben der Behörde echt ist, notieren Sie die Frist und ob eine Antwort Pflicht ist, sichern Sie die Unterlagen und lassen Sie sich rechtlich beraten. Antworten Sie zutreffend über einen einzigen Ansprechpartner und fragen Sie früh, wenn Sie mehr Zeit brauchen.
  steps:
    - Bewahren Sie von allem Versandten eine Kopie auf und prüfen Sie, ob Ihr Versicherer zu informieren ist.
whistleblowing-channel:
  questions:
    - Braucht unser Unternehmen einen Meldekanal für Hinweisgeber?
    - Hinweisgeber-Hotline Pflicht 50 Mitarbeiter
    - Ab welcher Größe müssen wir Mitarbeitern einen vertraulichen Weg bieten, Fehlverhalten zu melden?
  answer: In der EU brauchen private Arbeitgeber mit 50 oder mehr Beschäftigten einen internen Meldekanal, ebenso viele Finanzunternehmen jeder Größe. In den USA börsennotierte Unternehmen brauchen ein Beschwerdeverfahren für Fragen der Rechnungslegung; anderswo hängt es vom nationalen Recht und vom Branchenrecht ab.
  steps:
    - Prüfen Sie die Regeln jedes Landes, auch die zu anonymen Meldungen.
bribe-what:
  questions:
    - Was gilt als Bestechung?
    - Bestechung Definition Kickback
    - Wo liegt die Grenze zwischen Kundenpflege und Korruption?
  answer: Bestechung liegt vor, wenn etwas von Wert angeboten, gewährt, gefordert oder angenommen wird, damit jemand in seiner Funktion pflichtwidrig handelt. Das kann Geld, ein Geschenk, eine Reise, eine Stelle für einen Verwandten oder eine Spende sein, und ein Angebot genügt, auch wenn es abgelehnt wird.
  steps:
    - Fragen Sie sich, ob es Ihnen recht wäre, wenn der Arbeitgeber des Empfängers davon wüsste.
fcpa-vs-ukba:
  questions:
    - Was ist der Unterschied zwischen dem FCPA und dem UK Bribery Act?
    - FCPA vs. UKBA
    - Wir sind in Amerika und in Großbritannien tätig. Wie unterscheiden sich deren Korruptionsgesetze?
  answer: Der US-amerikanische FCPA verbietet die Bestechung ausländischer Amtsträger und verlangt von in den USA börsennotierten Unternehmen eine korrekte Buchführung. Der UK Bribery Act erfasst auch Bestechung im Privatsektor und Bestechlichkeit, erlaubt keine Beschleunigungszahlungen und lässt Unternehmen haften, wenn sie Bestechung nicht verhindern, sofern sie keine angemessenen Verfahren hatten.
  steps:
    - Schreiben Sie eine einzige Richtlinie nach dem strengeren Maßstab.
gifts:
  questions:
    - Welche Geschenke und Einladungen sind im Geschäftsleben zulässig?
    - Geschenke Wertgrenze geschäftliche Einladungen
    - Ein Lieferant hat mir Karten für ein Spiel angeboten. Woher weiß ich, ob ich annehmen darf?
  answer: Geschäftliche Geschenke und Einladungen sind im Allgemeinen zulässig, wenn sie bescheiden, gelegentlich und offen sind und keine Entscheidung beeinflussen sollen. Die wichtigsten Antikorruptionsgesetze nennen keinen sicheren Betrag; Unternehmensgrenzen von etwa 50 bis 150 Dollar, Euro oder Pfund sind üblich. Lehnen Sie Bargeld ab und alles während einer Ausschreibung.
  steps:
    - Prüfen Sie die Richtlinien beider Organisationen und dokumentieren Sie das Angebot.
erasure-vs-retention:
  questions:
    - Was gilt, wenn ein Löschantrag mit einer Aufbewahrungspflicht kollidiert?
  answer: Nach der DSGVO dürfen Sie personenbezogene Daten behalten, die Sie nach EU-Recht oder nationalem Recht aufbewahren müssen oder für Rechtsansprüche brauchen. Löschen Sie den Rest, nutzen Sie das Verbleibende nur für diesen Zweck und nennen Sie der Person den Grund.
  steps:
    - Dokumentieren Sie, was Sie behalten haben und wann es gelöscht wird.
force-majeure:
  questions:
    - Was ist höhere Gewalt?
  answer: Höhere Gewalt entlastet eine Partei, die durch Ereignisse außerhalb ihres zumutbaren Einflusses an der Leistung gehindert ist. In Common-Law-Ländern kommt es auf den Wortlaut der Klausel an, während viele Zivilgesetzbücher sie gesetzlich vorsehen. Höhere Kosten oder ein vermeidbarer Cyberangriff fallen oft nicht darunter.
  steps:
    - Prüfen Sie die aufgeführten Ereignisse und die Anzeigepflicht.
mou:
  questions:
    - Ist ein Memorandum of Understanding rechtlich bindend?
  answer: Ob ein Memorandum of Understanding oder eine Absichtserklärung bindet, hängt vom Wortlaut und vom Verhalten der Parteien ab, nicht vom Titel. Vertraulichkeits- und Exklusivitätsklauseln sollen oft binden, und viele Länder des kontinentalen Rechtskreises verpflichten zu Verhandlungen nach Treu und Glauben.
  steps:
    - Legen Sie ausdrücklich fest, welche Klauseln bindend sind.
vendor-breach-liability:
  questions:
    - Wer haftet, wenn unser Lieferant eine Datenschutzverletzung verursacht?
  answer: Nach der DSGVO können Betroffene Sie als Verantwortlichen in Anspruch nehmen, sofern Sie nicht nachweisen, dass Sie keinerlei Verantwortung tragen, und ebenso einen Auftragsverarbeiter, der seine eigenen Pflichten verletzt hat. Was Sie vom Lieferanten zurückfordern können, hängt weitgehend vom Vertrag und seiner Haftungsobergrenze ab.
  steps:
    - Erfüllen Sie Ihre eigenen Meldepflichten und behalten Sie sich Ihre Rechte schriftlich vor.
applicant-records:
  questions:
    - Wie lange sollten wir erfolglose Bewerbungen aufbewahren?
  answer: "Die Aufbewahrungsfrist für erfolglose Bewerbungen hängt vom Land ab: Im Vereinigten Königreich und in Deutschland sind etwa sechs Monate üblich, in den Niederlanden vier Wochen, während US-Bundesvorschriften grundsätzlich mindestens ein Jahr verlangen. In Europa braucht eine längere Aufbewahrung für künftige Stellen eine Information und oft eine Einwilligung."
  steps:
    - Richten Sie in Ihrem Bewerbersystem eine automatische Löschung ein.
cannot-exclude:
  questions:
    - Welche Haftung lässt sich vertraglich nicht ausschließen?
  answer: Die Haftung für Arglist lässt sich in den meisten Rechtsordnungen nicht ausschließen, und viele sagen dasselbe für vorsätzliche Schädigung, grobe Fahrlässigkeit sowie Tod oder Körperverletzung. Auch Verbraucherrechte sind geschützt, und eine zu weit gefasste Klausel kann insgesamt unwirksam sein.
  steps:
    - Lassen Sie die Klausel nach dem auf den Vertrag anwendbaren Recht prüfen.
customer-data-exit:
  questions:
    - Was müssen wir bei Vertragsende mit Kundendaten tun?
  answer: Folgen Sie dem Vertrag, der häufig etwa 30 Tage für den Export gewährt und dann die Löschung verlangt, wobei Sicherungen später auslaufen. Nach der DSGVO muss ein Auftragsverarbeiter personenbezogene Daten nach Wahl des Verantwortlichen löschen oder zurückgeben, sofern das Gesetz nicht ihre Aufbewahrung verlangt.
  steps:
    - Bestätigen Sie die Löschung schriftlich, auch bei Ihren Unterauftragnehmern.
indemnity-vs-cap:
  questions:
    - Wie unterscheidet sich in einem Vertrag eine Freistellung von einer Haftungsbeschränkung?
  answer: Eine Freistellung ist die Zusage, bestimmte Schäden zu tragen, oft aus Ansprüchen Dritter. Eine Haftungsbeschränkung begrenzt oder schließt aus, was eine Partei zahlen muss. Ob die Obergrenze auch die Freistellung begrenzt, hängt vom Wortlaut und vom anwendbaren Recht ab.
  steps:
    - Regeln Sie ausdrücklich, ob jede Freistellung unter die Obergrenze fällt.
keep-forever:
  questions:
    - Dürfen wir nach der DSGVO personenbezogene Daten vorsorglich unbegrenzt speichern?
  answer: Die DSGVO erlaubt die Speicherung personenbezogener Daten in identifizierbarer Form nur so lange, wie ihr Zweck es erfordert. Überflüssige Daten verteuern zudem Datenschutzverletzungen, Auskunftsanträge und Rechtsstreitigkeiten.
  steps:
    - Legen Sie je Zweck eine Frist fest und löschen oder anonymisieren Sie danach.
liquidated:
  questions:
    - Was ist pauschalierter Schadenersatz?
  answer: Pauschalierter Schadenersatz ist ein im Voraus vereinbarter Betrag für eine bestimmte Vertragsverletzung, etwa Verzug. Common-Law-Gerichte setzen Beträge nicht durch, die auf eine Strafe hinauslaufen, während kontinentale Rechtsordnungen Vertragsstrafen grundsätzlich zulassen, überhöhte aber herabsetzen können.
  steps:
    - Begrenzen Sie den Gesamtbetrag und regeln Sie, ob er der einzige Rechtsbehelf ist.
police-request:
  questions:
    - Was sollten wir tun, wenn die Polizei Kundendaten anfordert?
  answer: Überprüfen Sie eine polizeiliche Anfrage auf amtlichem Weg und klären Sie, ob sie Sie rechtlich verpflichtet. Legen Sie nur offen, was eine gültige Anordnung erfasst oder das Datenschutzrecht erlaubt, dokumentieren Sie es und informieren Sie den Kunden, wenn Ihr Vertrag das verlangt und das Gesetz es zulässt.
  steps:
    - Leiten Sie alle solchen Anfragen an eine geschulte Person und lassen Sie sich zu ausländischen Anordnungen beraten.
termination:
  questions:
    - Was ist der Unterschied zwischen einer Kündigung aus wichtigem Grund und einer ordentlichen Kündigung?
  answer: Die Kündigung aus wichtigem Grund beendet einen Vertrag wegen einer schweren Verletzung, meist nach einer Abhilfefrist; die ordentliche Kündigung braucht nur eine fristgerechte Erklärung, muss bei einem befristeten Vertrag aber meist vereinbart sein. Eine Kündigung ohne wirksames Recht kann selbst eine Vertragsverletzung sein.
  steps:
    - Befolgen Sie die Kündigungsklausel genau und prüfen Sie, ob Ausstiegsgebühren anfallen.
verbal:
  questions:
    - Kann eine E-Mail oder mündliche Abrede ein bindender Vertrag sein?
  answer: In den meisten Ländern lassen sich gewöhnliche Geschäftsverträge per E-Mail, mündlich oder durch schlüssiges Verhalten schließen. Manche Arten, etwa Grundstückskäufe und Bürgschaften, brauchen oft die Schriftform, und ungeschriebene Bedingungen sind schwer zu beweisen.
  steps:
    - Kennzeichnen Sie Verhandlungen als bis zur Unterzeichnung unverbindlich und bestätigen Sie Telefonate schriftlich.
hr-records:
  questions:
    - Wie lange sollten wir Unterlagen ehemaliger Beschäftigter aufbewahren?
  answer: Bewahren Sie die Kernakte eines ehemaligen Beschäftigten für die örtliche Frist für Rechtsansprüche auf, oft drei bis sechs Jahre, und Lohnunterlagen so, wie das Steuerrecht es verlangt. Unterlagen zu Altersversorgung und gefährlichen Expositionen können Jahrzehnte nötig sein, während etwa Notfallkontakte zügig gelöscht werden sollten.
  steps:
    - Teilen Sie die Akte nach Unterlagenart und prüfen Sie das nationale Arbeitsrecht.
