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
france-hds:
  questions:
    - Wann ist in Frankreich eine HDS-Zertifizierung erforderlich?
  answer: Das französische Gesetzbuch über das öffentliche Gesundheitswesen verlangt eine HDS-Zertifizierung von jedem, der im Auftrag eines anderen personenbezogene Gesundheitsdaten hostet, die bei Prävention, Diagnose, Behandlung oder medizinisch-sozialer Betreuung erhoben wurden. Das System baut auf ISO 27001 auf und gilt zusätzlich zur DSGVO.
  steps:
    - Prüfen Sie, welche Hosting-Tätigkeiten das Zertifikat Ihres Anbieters abdeckt und welche Sie selbst ausüben.
spain-dpo:
  questions:
    - Welche Organisationen müssen in Spanien einen DSB benennen?
  answer: Über die Fälle der DSGVO hinaus verlangt Spaniens LOPDGDD einen DSB in aufgelisteten Branchen, darunter Schulen und Hochschulen, Banken, Versicherer, Energieversorger, Gesundheitszentren, private Sicherheitsunternehmen und Online-Glücksspielanbieter. Benennungen müssen der AEPD binnen zehn Tagen mitgeteilt werden.
  steps:
    - Gleichen Sie Ihre Tätigkeit mit der vollständigen Liste in Artikel 34 ab.
austria-age:
  questions:
    - Ab welchem Alter ist in Österreich die digitale Einwilligung möglich?
  answer: Das österreichische Datenschutzgesetz setzt das Alter für die digitale Einwilligung auf 14 Jahre fest. Darunter muss ein Elternteil oder Vormund die Einwilligung für einen dem Kind direkt angebotenen Onlinedienst erteilen oder ihr zustimmen.
  steps:
    - Stellen Sie die Altersprüfung für Österreich auf 14 ein.
france-age:
  questions:
    - Ab welchem Alter ist in Frankreich die digitale Einwilligung möglich?
  answer: Das Alter für die digitale Einwilligung liegt in Frankreich bei 15 Jahren. Darunter muss die Einwilligung in die Datenverarbeitung eines Onlinedienstes nach französischem Recht vom Kind und einem Inhaber der elterlichen Sorge gemeinsam erteilt werden.
  steps:
    - Stellen Sie die Altersprüfung für Frankreich auf 15 ein und prüfen Sie, ob es neuere Regeln für soziale Medien gibt.
france-monitoring:
  questions:
    - Was muss ein Arbeitgeber in Frankreich tun, bevor er Beschäftigte überwacht?
  answer: In Frankreich verlangt das Arbeitsgesetzbuch, dass die Überwachung gerechtfertigt und verhältnismäßig ist und die Beschäftigten vorher informiert werden. Unternehmen mit 50 oder mehr Beschäftigten müssen zudem den Sozial- und Wirtschaftsausschuss (CSE) unterrichten und anhören, bevor sie die Einführung beschließen.
  steps:
    - Hören Sie den Ausschuss an und prüfen Sie, ob eine DSFA nötig ist.
germany-double-opt-in:
  questions:
    - Ist Double-Opt-in für E-Mail-Werbung in Deutschland vorgeschrieben?
  answer: Double-Opt-in ist in Deutschland nicht gesetzlich vorgeschrieben, aber der anerkannte Weg, die vorherige ausdrückliche Einwilligung nachzuweisen, die das Gesetz gegen den unlauteren Wettbewerb für Werbe-E-Mails verlangt. Dieses Einwilligungserfordernis gilt auch für geschäftliche Empfänger, mit einer engen Ausnahme für Bestandskunden.
  steps:
    - Protokollieren Sie die Anmeldung, die Bestätigung und den angezeigten Wortlaut.
portugal-age:
  questions:
    - Ab welchem Alter ist in Portugal die digitale Einwilligung möglich?
  answer: Portugals Gesetz 58/2019 hat das Alter für die digitale Einwilligung auf 13 Jahre festgesetzt, das niedrigste nach der DSGVO zulässige; darunter müssen die gesetzlichen Vertreter des Kindes einwilligen. Es gab Vorschläge, das Alter für soziale Medien anzuheben; prüfen Sie daher die aktuelle Regel für solche Dienste.
  steps:
    - Prüfen Sie die aktuellen Leitlinien der CNPD, bevor Sie Ihre Altersprüfung einstellen.
spain-age:
  questions:
    - Ab welchem Alter ist in Spanien die digitale Einwilligung möglich?
  answer: Spaniens LOPDGDD von 2018 hat das Alter, ab dem ein Kind in die Datenverarbeitung einwilligen kann, auf 14 Jahre festgesetzt; darunter muss ein Elternteil oder Vormund einwilligen. 2025 wurde ein Gesetzentwurf zur Anhebung auf 16 eingebracht; prüfen Sie daher den aktuellen Wert.
  steps:
    - Prüfen Sie die aktuellen Leitlinien der AEPD, bevor Sie Ihre Altersprüfung einstellen.
france-registration:
  questions:
    - Müssen wir in Frankreich noch routinemäßige Meldungen bei der CNIL einreichen?
  answer: Frankreich hat die routinemäßigen Meldungen an die CNIL mit Geltungsbeginn der DSGVO im Mai 2018 abgeschafft; stattdessen führen Sie Ihr eigenes Verarbeitungsverzeichnis. Für manche Verarbeitungen, vor allem in der Gesundheitsforschung, bleiben Formalitäten bestehen.
  steps:
    - Entfernen Sie alte CNIL-Meldenummern aus Ihren Datenschutzerklärungen.
germany-dpo-dismissal:
  questions:
    - Hat ein verpflichtend benannter interner DSB in Deutschland besonderen Kündigungsschutz?
  answer: In Deutschland kann einem Beschäftigten, der verpflichtend benannter Datenschutzbeauftragter ist, nur aus wichtigem Grund gekündigt werden, der eine fristlose Kündigung rechtfertigt. Das BDSG verlängert diesen Schutz um ein Jahr nach Ende der Tätigkeit.
  steps:
    - Lassen Sie sich zum deutschen Arbeitsrecht beraten, bevor Sie die Funktion oder das Arbeitsverhältnis beenden.
spain-blocking:
  questions:
    - Was ist die Pflicht zur Sperrung von Daten in Spanien?
  answer: "Nach Spaniens LOPDGDD müssen Daten, die berichtigt oder gelöscht werden, zunächst gesperrt werden: abgesondert, nicht nutzbar und nur für Gerichte, Staatsanwaltschaft und zuständige Behörden verfügbar, solange Haftungsansprüche möglich bleiben. Mit Ablauf dieser Verjährungsfristen müssen sie vernichtet werden."
  steps:
    - Ergänzen Sie Ihren Löschprozess für Spanien um einen Sperrstatus.
germany-employee-consent:
  questions:
    - Wann ist die Einwilligung von Beschäftigten in Deutschland wirksam?
  answer: In Deutschland beurteilt das BDSG die Freiwilligkeit einer Einwilligung von Beschäftigten im Licht ihrer Abhängigkeit; sie kann vorliegen, wenn die Person einen Vorteil erlangt oder beide Seiten gleichgelagerte Interessen verfolgen. Sie sollte normalerweise schriftlich oder elektronisch erfolgen, mit Aufklärung über Zweck und Widerrufsrecht in Textform.
  steps:
    - Stellen Sie sicher, dass eine Ablehnung keinen Nachteil bringt.
italy-monitoring:
  questions:
    - Was muss ein Arbeitgeber in Italien tun, bevor er Kameras oder Überwachungstools installiert?
  answer: In Italien verlangt Artikel 4 des Arbeitnehmerstatuts eine Vereinbarung mit der Gewerkschaft oder eine Genehmigung der Arbeitsaufsicht, bevor Geräte installiert werden, die Beschäftigte aus der Ferne überwachen können; die Einwilligung der Beschäftigten ist kein Ersatz. Für die Arbeit nötige Arbeitsmittel und Anwesenheitserfassungsgeräte sind ausgenommen, doch die Beschäftigten müssen dennoch informiert werden.
  steps:
    - Holen Sie die Vereinbarung oder Genehmigung vor der Installation ein.
