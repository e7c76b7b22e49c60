germany-bdsg:
  questions:
    - Was ergänzt das deutsche BDSG zur DSGVO?
    - BDSG vs. DSGVO Deutschland
    - Wir halten die EU-Datenschutzregeln ein und starten in Deutschland. Welche zusätzlichen nationalen Regeln gibt es?
  answer: Das deutsche Bundesdatenschutzgesetz (BDSG) ergänzt die DSGVO um Regeln zu Datenschutzbeauftragten und Beschäftigtendaten, einige Beschränkungen der Betroffenenrechte und Straftatbestände. Jedes Bundesland hat zudem ein eigenes Gesetz für seine öffentlichen Stellen.
  steps:
    - Prüfen Sie zuerst die deutschen Regeln zu Datenschutzbeauftragten und Betriebsräten.
germany-dpo-threshold:
  questions:
    - Wann muss ein Unternehmen in Deutschland einen Datenschutzbeauftragten benennen?
    - Deutschland DSB-Schwelle 20 Mitarbeiter
    - Unser Büro in Deutschland wächst. Ab wie vielen Mitarbeitern brauchen wir einen Datenschutzbeauftragten?
  answer: In Deutschland setzt § 38 BDSG die Schwelle seit 2019 bei 20 oder mehr Personen an, die ständig personenbezogene Daten automatisiert verarbeiten. Unabhängig von der Größe ist ein DSB zudem bei Verarbeitungen nötig, die eine DSFA erfordern, oder bei geschäftsmäßiger Verarbeitung zur Übermittlung oder Marktforschung.
  steps:
    - Zählen Sie alle, die regelmäßig mit personenbezogenen Daten arbeiten, auch Teilzeitkräfte.
    - Prüfen Sie den aktuellen Wortlaut von § 38, denn seine Aufhebung wurde vorgeschlagen.
germany-works-council:
  questions:
    - Hat ein bestehender Betriebsrat in Deutschland ein Mitbestimmungsrecht bei Software, die Beschäftigte überwachen kann?
    - Deutschland Mitbestimmung Betriebsrat bei Einführung von Microsoft 365?
    - Wir führen in Deutschland ein Tool ein, das Mitarbeiteraktivitäten protokolliert. Darf unser Betriebsrat mitreden?
  answer: In Deutschland gibt § 87 des Betriebsverfassungsgesetzes dem Betriebsrat ein Mitbestimmungsrecht bei technischen Einrichtungen, die Verhalten oder Leistung überwachen können, auch wenn Sie keine Überwachung beabsichtigen. Das erfasst die meiste Unternehmenssoftware, und kommt keine Einigung zustande, entscheidet die Einigungsstelle.
  steps:
    - Verhandeln Sie vor der Einführung eine Betriebsvereinbarung.
germany-regulator:
  questions:
    - Welche Datenschutzbehörde beaufsichtigt ein Unternehmen in Deutschland?
    - Deutschland Datenschutzaufsicht BfDI oder Land
    - Unsere Firma sitzt in Deutschland. An welche Datenschutzaufsicht melden wir?
  answer: In Deutschland werden private Unternehmen im Allgemeinen von der Datenschutzbehörde des Bundeslandes beaufsichtigt, in dem sie niedergelassen sind, etwa vom BayLDA in Bayern. Die Bundesbehörde BfDI beaufsichtigt Bundesstellen sowie Telekommunikations- und Postdienstleister.
  steps:
    - Hinterlegen Sie die Meldeseite Ihrer Landesbehörde für Datenpannen in Ihrem Vorfallplan.
france-regulator:
  questions:
    - Wer setzt die DSGVO in Frankreich durch, und nach welchem nationalen Gesetz?
    - Frankreich Datenschutzbehörde CNIL
    - Mit welcher Datenschutzaufsicht hätten wir es in Frankreich zu tun?
  answer: Frankreichs Datenschutzbehörde ist die CNIL, die Commission nationale de l'informatique et des libertés. Sie setzt die DSGVO, das nationale Loi Informatique et Libertés von 1978 in geänderter Fassung und die französischen Cookie-Regeln durch.
  steps:
    - Nutzen Sie die Online-Dienste der CNIL, um einen DSB oder eine Datenpanne zu melden.
france-cookies:
  questions:
    - Was verlangt die CNIL in Frankreich von Cookie-Bannern?
    - Frankreich Cookie-Banner Ablehnen-Button Regeln
    - Unsere Website hat Besucher in Frankreich. Wie muss das Tracking-Pop-up dort funktionieren?
  answer: In Frankreich verlangt die CNIL eine vorherige Einwilligung in nicht notwendige Cookies, wobei Ablehnen so leicht sein muss wie Akzeptieren; Weitersurfen ist keine Einwilligung. Sie empfiehlt, die Wahl etwa sechs Monate zu speichern, und nimmt nur eng begrenzte Reichweitenmessung und unbedingt erforderliche Cookies aus.
  steps:
    - Platzieren Sie auf der ersten Ebene des Banners einen Ablehnen-Button.
spain-regulator:
  questions:
    - Wer setzt die DSGVO in Spanien durch, und nach welchem nationalen Gesetz?
    - Spanien Datenschutzbehörde AEPD LOPDGDD
    - Welche Datenschutzaufsicht und welches örtliche Gesetz gelten für unsere Firma in Spanien?
  answer: Spaniens Datenschutzbehörde ist die AEPD, die Agencia Española de Protección de Datos, und das nationale Gesetz ist das Organgesetz 3/2018, das LOPDGDD. Katalonien, das Baskenland und Andalusien haben regionale Behörden, vor allem für ihren öffentlichen Sektor.
  steps:
    - Prüfen Sie die Regeln des LOPDGDD zu Datenschutzbeauftragten, Datensperrung und digitalen Rechten von Beschäftigten.
ireland-regulator:
  questions:
    - Wer setzt die DSGVO in Irland durch, und nach welchem nationalen Gesetz?
    - Irland Datenschutzbehörde DPC
    - Unsere Europazentrale ist in Irland. Welcher Datenschutzaufsicht unterstehen wir?
  answer: Irlands Datenschutzbehörde ist die Data Protection Commission (DPC), und der Data Protection Act 2018 ergänzt dort die DSGVO. Die DPC ist federführende Behörde für die grenzüberschreitende Verarbeitung von Organisationen, deren EU-Hauptniederlassung in Irland liegt.
  steps:
    - Dokumentieren Sie, wo Ihre Entscheidungen über die Verarbeitung tatsächlich fallen.
