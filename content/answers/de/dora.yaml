what-is-dora:
  questions:
    - Was ist DORA?
    - Digital Operational Resilience Act Bedeutung
    - Eine Bank, mit der wir arbeiten, redet ständig von DORA. Worum geht es da?
  answer: DORA, der Digital Operational Resilience Act, ist die Verordnung (EU) 2022/2554 dazu, wie der Finanzsektor Technikausfällen und Cyberangriffen standhält. Sie gilt seit dem 17. Januar 2025 und regelt IKT-Risiken, Vorfallmeldungen, Tests und IKT-Dienstleister.
  steps:
    - Klären Sie, ob Sie ein Finanzunternehmen oder dessen Dienstleister sind.
who-is-covered:
  questions:
    - Für wen gilt DORA?
    - DORA Anwendungsbereich Finanzunternehmen Liste
    - Welche Arten von Finanzfirmen müssen das EU-Gesetz zur IT-Resilienz einhalten?
  answer: DORA gilt für 20 Arten von EU-Finanzunternehmen, darunter Banken, Zahlungs- und E-Geld-Institute, Wertpapierfirmen, Fondsverwalter, Versicherer, Einrichtungen der betrieblichen Altersversorgung, Handelsplätze und Anbieter von Kryptowerte-Dienstleistungen. Als kritisch eingestufte IKT-Dienstleister werden direkt überwacht.
  steps:
    - Gleichen Sie jede Ihrer Zulassungen mit Artikel 2 ab.
start-date:
  questions:
    - Seit wann gilt DORA?
    - DORA Umsetzungsfrist Schonfrist
    - Bis wann mussten Finanzfirmen für die EU-Regeln zur IT-Resilienz bereit sein?
  answer: DORA gilt seit dem 17. Januar 2025, zwei Jahre nach dem Inkrafttreten am 16. Januar 2023. Eine weitere Übergangsfrist gibt es nicht, auch nicht für bestehende Verträge.
  steps:
    - Nehmen Sie verbleibende Lücken in einen vom Vorstand genehmigten Plan mit Terminen auf.
mandatory:
  questions:
    - Ist DORA für Finanzunternehmen im Anwendungsbereich verpflichtend?
    - DORA ohne nationales Gesetz unmittelbar bindend?
    - Wir sind ein zugelassener EU-Zahlungsdienstleister. Müssen wir DORA einhalten?
  answer: DORA ist eine EU-Verordnung und bindet Finanzunternehmen im Anwendungsbereich daher in jedem Mitgliedstaat unmittelbar, ohne dass eine nationale Umsetzung nötig ist.
  steps:
    - Prüfen Sie die DORA-Meldevorgaben Ihrer Aufsicht.
five-pillars:
  questions:
    - Was sind die fünf Säulen von DORA?
    - DORA wichtigste Anforderungen Überblick
    - "Kurz gesagt: Was verlangt das EU-Gesetz zur IT-Resilienz von einer Finanzfirma?"
  answer: Die fünf Säulen von DORA sind IKT-Risikomanagement, Behandlung und Meldung von Vorfällen, Resilienztests, Management des IKT-Drittparteienrisikos und Informationsaustausch. Die letzte ist freiwillig.
  steps:
    - Benennen Sie für jede Säule eine zuständige Person und beurteilen Sie die Lücken.
versus-nis2:
  questions:
    - Was ist der Unterschied zwischen DORA und NIS2?
    - DORA vs. NIS2
    - Es gibt wohl zwei EU-Cybergesetze, eines davon für die Finanzbranche. Wie unterscheiden sie sich?
  answer: DORA ist eine unmittelbar geltende Verordnung für den Finanzsektor, NIS2 eine Richtlinie für 18 Sektoren, die über nationales Recht wirkt. DORA ist detaillierter und hat für Finanzunternehmen in den von ihr geregelten Fragen Vorrang.
  steps:
    - Bestimmen Sie, welches Gesetz für welche Konzerngesellschaft gilt.
iso-enough:
  questions:
    - Reicht ISO 27001 für DORA?
    - ISO 27001 oder SOC 2 gleich DORA-konform?
    - Unsere Zahlungsfirma hat schon ein Sicherheitszertifikat. Ist DORA damit erledigt?
  answer: ISO 27001 oder SOC 2 unterstützt die DORA-Umsetzung, belegt aber nicht die Einhaltung. DORA verlangt zusätzlich besondere Pflichten des Leitungsorgans, Vorfallklassifizierung und Meldefristen, ein Informationsregister, verpflichtende Vertragsklauseln und Resilienztests.
  steps:
    - Ordnen Sie bestehende Maßnahmen DORA und den zugehörigen technischen Standards zu.
certification:
  questions:
    - Gibt es eine offizielle DORA-Zertifizierung?
    - DORA-Zertifikat erforderlich?
    - Eine Bank fragt, ob wir DORA-zertifiziert sind. Gibt es dafür ein offizielles Siegel?
  answer: DORA kennt keine offizielle Zertifizierung für Finanzunternehmen oder ihre Dienstleister. Die Aufsicht beurteilt Finanzunternehmen direkt, und private DORA-Zertifikate haben keine rechtliche Bedeutung.
  steps:
    - Bieten Sie Kunden stattdessen Prüfberichte, Testzusammenfassungen und DORA-Vertragsklauseln an.
small-firms:
  questions:
    - Kann DORA auch für kleine Finanzunternehmen gelten?
    - kann kleines lizenziertes Fintech unter DORA fallen?
    - Wir sind ein zugelassenes EU-Zahlungsinstitut mit acht Mitarbeitern. Gilt das Gesetz zur IT-Resilienz trotzdem?
  answer: DORA kennt keine allgemeine Größenschwelle; kleine Unternehmen sind daher erfasst, sofern keine besondere Ausnahme passt. Die Regeln gelten im Verhältnis zu Größe und Risiko, und Kleinstunternehmen sind von mehreren Pflichten befreit.
  steps:
    - Prüfen Sie die Ausnahmen, die Definition des Kleinstunternehmens und den vereinfachten Rahmen.
non-eu:
  questions:
    - Gilt DORA für britische oder US-Unternehmen?
    - DORA außerhalb EU Drittland
    - Wir sitzen in London und haben europäische Finanzkunden. Wie betrifft uns das EU-Gesetz zur IT-Resilienz?
  answer: DORA erreicht britische, US-amerikanische und andere Nicht-EU-Konzerne über deren in der EU zugelassene Finanzunternehmen. Technologieanbieter von außerhalb der EU trifft sie über Verträge mit EU-Finanzkunden oder, bei Einstufung als kritisch, über direkte Überwachung.
  steps:
    - Listen Sie Ihre EU-Zulassungen und EU-Finanzkunden auf.
fines:
  questions:
    - Welche Bußgelder gibt es nach DORA?
    - DORA Höchststrafe 2 % Umsatz
    - Wie viel müsste unsere Finanzfirma bei einem Verstoß gegen die Regeln zur IT-Resilienz zahlen?
  answer: "DORA legt für Finanzunternehmen keine EU-weite Höchstgeldbuße fest: Jeder Mitgliedstaat bestimmt eigene Sanktionen, und die oft zitierten 2 % des Umsatzes stehen nicht in der Verordnung. Die Aufsicht kann außerdem die Unterlassung anordnen und den Verursacher öffentlich nennen."
  steps:
    - Schlagen Sie die Sanktionen im Recht Ihres Herkunftslandes nach.
critical-function:
  questions:
    - Was ist eine kritische oder wichtige Funktion nach DORA?
    - kritische oder wichtige Funktion Definition DORA
    - Wie entscheiden wir, welche Teile unseres Finanzgeschäfts wichtig genug für die strengeren IT-Regeln sind?
  answer: Eine Funktion ist nach DORA kritisch oder wichtig, wenn ihre Störung die finanzielle Leistung des Unternehmens, die Solidität oder Kontinuität seiner Dienste oder die Einhaltung seiner Zulassung und des Finanzrechts erheblich beeinträchtigen würde. Diese Beurteilung nimmt das Finanzunternehmen vor.
  steps:
    - Beurteilen Sie jede Geschäftsfunktion und dokumentieren Sie die Gründe.
ict-service:
  questions:
    - Was gilt nach DORA als IKT-Dienstleistung?
    - DORA IKT-Dienstleistungen Definition
    - Was von dem, was unsere Bank einkauft, etwa Cloud-Tools oder Datenfeeds, zählt als Technologiedienstleistung?
  answer: IKT-Dienstleistungen sind nach DORA digitale Dienste und Datendienste, die fortlaufend über IKT-Systeme erbracht werden, einschließlich Hardware as a Service, aber ohne analoge Telefonie. Cloud, SaaS, Datenfeeds und IT-Support fallen typischerweise darunter, ob es sich um eine Auslagerung handelt oder nicht.
  steps:
    - Prüfen Sie Ihre gesamte Lieferantenliste anhand der Definition.
board-duties:
  questions:
    - Was muss der Vorstand nach DORA tun?
    - DORA Leitungsorgan Verantwortlichkeiten
    - Wer an der Spitze unserer Finanzfirma steht für IT-Risiken gerade, und was muss er absegnen?
  answer: Nach DORA trägt das Leitungsorgan die Letztverantwortung für das IKT-Risiko. Es legt Rollen, Risikotoleranz und Budget fest und genehmigt und überwacht die Resilienzstrategie, Geschäftsfortführungs- und Wiederherstellungspläne, IKT-Revisionspläne und die Leitlinie zu IKT-Dienstleistern.
  steps:
    - Tragen Sie jede Genehmigung in den Vorstandskalender ein und protokollieren Sie sie.
risk-framework:
  questions:
    - Was muss ein IKT-Risikomanagementrahmen nach DORA enthalten?
    - IKT-Risikomanagementrahmen Anforderungen
    - Welche Dokumente zu IT-Risiken erwartet die EU von einer Finanzfirma?
  answer: Ein IKT-Risikomanagementrahmen nach DORA ist die dokumentierte Gesamtheit der Strategien, Richtlinien, Verfahren und Tools, die Ihre Informations- und IKT-Assets schützt. Er enthält eine Resilienzstrategie und deckt Identifizierung, Schutz, Erkennung, Reaktion, Wiederherstellung, Lernen und Kommunikation ab.
  steps:
    - Ordnen Sie Ihre Dokumente den Artikeln 5 bis 14 und der Verordnung 2024/1774 zu.
reporting-deadlines:
  questions:
    - Welche Meldefristen gelten nach DORA für Vorfälle?
    - DORA 4 Stunden 24 Stunden 72 Stunden
    - Unsere Bank hatte einen schweren IT-Ausfall. Wie schnell müssen wir die Aufsicht informieren?
  answer: Nach den technischen Standards zu DORA melden Sie einen schwerwiegenden Vorfall binnen 4 Stunden nach seiner Einstufung und spätestens 24 Stunden nach Kenntnis. Die Zwischenmeldung folgt binnen 72 Stunden nach dieser Meldung, die Abschlussmeldung binnen eines Monats nach der letzten Zwischenmeldung.
  steps:
    - Halten Sie die Zeitpunkte von Kenntnis und Einstufung fest und reichen Sie die Erstmeldung ein.
major-incident:
  questions:
    - Was ist ein schwerwiegender IKT-Vorfall nach DORA?
    - DORA schwerwiegender Vorfall Definition
    - Woran erkennen wir, ob ein IT-Problem in unserer Finanzfirma groß genug für eine Meldung ist?
  answer: Ein schwerwiegender Vorfall nach DORA hat starke nachteilige Auswirkungen auf Systeme hinter kritischen oder wichtigen Funktionen. Nach dem technischen Standard muss er kritische Dienste betreffen und entweder mit einem erfolgreichen böswilligen Zugriff einhergehen, der zu Datenverlust führen kann, oder mindestens zwei andere Schwellen erreichen.
  steps:
    - Bauen Sie die Prüfung aus der Verordnung 2024/1772 in die Ersteinschätzung von Vorfällen ein.
annual-testing:
  questions:
    - Wie oft müssen Systeme nach DORA getestet werden?
    - DORA Resilienztests Häufigkeit
    - Wie regelmäßig muss unsere Finanzfirma prüfen, ob ihre wichtigsten Systeme Störungen standhalten?
  answer: DORA verlangt mindestens jährlich angemessene Tests aller IKT-Systeme und -Anwendungen hinter kritischen oder wichtigen Funktionen, im Rahmen eines risikobasierten Testprogramms. Kleinstunternehmen planen Tests stattdessen, indem sie Risiko und Ressourcen abwägen.
  steps:
    - Führen Sie einen Testkalender, der jedes kritische System erfasst.
tlpt:
  questions:
    - Was sind bedrohungsorientierte Penetrationstests nach DORA?
    - TLPT Bedeutung vs. normaler Pentest
    - Die Aufsicht hat einen realistischen Scheinangriff auf unsere Bank erwähnt. Was ist das?
  answer: Ein bedrohungsorientierter Penetrationstest nach DORA ist eine kontrollierte Red-Team-Übung, die auf Basis von Bedrohungsinformationen echte Angreifer nachahmt. Anders als ein gewöhnlicher Penetrationstest zielt er auf Live-Systeme hinter kritischen oder wichtigen Funktionen, wobei die Behörde den Umfang validiert.
  steps:
    - Fragen Sie Ihre Behörde, ob Sie dafür bestimmt wurden.
tlpt-everyone:
  questions:
    - Muss sich nach DORA jedes Finanzunternehmen einem TLPT unterziehen?
    - TLPT für alle Unternehmen Pflicht?
    - Muss jede kleine Finanzfirma einen kompletten Scheinangriff bezahlen?
  answer: DORA verlangt bedrohungsorientierte Penetrationstests nur von Unternehmen, die ihre Behörde anhand von Auswirkungen, Bedenken zur Finanzstabilität und IKT-Risiko bestimmt. Kleinstunternehmen und Unternehmen unter dem vereinfachten Rahmen sind ausgenommen.
  steps:
    - Führen Sie die gewöhnlichen Resilienztests fort, ob Sie ausgewählt werden oder nicht.
vendors:
  questions:
    - Gilt DORA für SaaS-Anbieter und andere IKT-Dienstleister?
    - DORA Pflichten für Softwareanbieter
    - Wir verkaufen Software an europäische Banken. Was bedeutet deren Gesetz zur IT-Resilienz für uns?
  answer: DORA erreicht die meisten IKT-Dienstleister nur über die Vertragsklauseln und Prüfungen, die ihre Finanzkunden ihnen auferlegen müssen. Direkt überwacht werden nur Dienstleister, die die Europäischen Aufsichtsbehörden als kritisch eingestuft haben.
  steps:
    - Fragen Sie jeden Kunden, ob Sie eine kritische oder wichtige Funktion unterstützen.
register:
  questions:
    - Was ist das Informationsregister nach DORA?
    - Informationsregister RoI DORA Bedeutung
    - Die Aufsicht will eine Liste der Technologieverträge unserer Bank. Was ist das für eine Liste?
  answer: Das DORA-Informationsregister erfasst alle Verträge eines Finanzunternehmens über IKT-Dienstleistungen und kennzeichnet jene, die kritische oder wichtige Funktionen unterstützen. Es folgt einheitlichen EU-Vorlagen und muss der Aufsicht zur Verfügung stehen.
  steps:
    - Tragen Sie Verträge, Dienstleisterkennungen und unterstützte Funktionen in den amtlichen Vorlagen zusammen.
contract-terms:
  questions:
    - Welche Vertragsklauseln verlangt DORA für IKT-Dienstleistungen?
    - DORA Artikel 30 Pflichtklauseln
    - Was muss in jedem Technologievertrag stehen, den unsere Bank unterschreibt?
  answer: Jeder IKT-Vertrag muss nach DORA schriftlich sein und Leistungen, Standorte, Datenschutz, Rückgabe von Daten, Service-Level, Unterstützung bei Vorfällen, Zusammenarbeit mit Behörden, Kündigung und die Teilnahme an Schulungen regeln. Kritische oder wichtige Funktionen erfordern weitere Klauseln.
  steps:
    - Prüfen Sie jeden Vertrag anhand von Artikel 30(2).
critical-contract-terms:
  questions:
    - Welche zusätzlichen Klauseln verlangt DORA für kritische oder wichtige Funktionen?
    - DORA Artikel 30(3) erweiterte Vertragsklauseln
    - Dieser Dienstleister betreibt unser Kernbankensystem. Was muss in seinem Vertrag mehr stehen als in den anderen?
  answer: DORA-Verträge für kritische oder wichtige Funktionen enthalten zusätzlich messbare Leistungsziele, Kündigungsfristen und Berichtspflichten, getestete Notfallpläne, Sicherheitsmaßnahmen, die Teilnahme an TLPT, uneingeschränkte Prüfrechte und eine Übergangszeit beim Ausstieg.
  steps:
    - Passen Sie diese Verträge zuerst an.
exit-plan:
  questions:
    - Welche Ausstiegsstrategie verlangt DORA?
    - DORA Exit-Plan Anforderungen
    - Wie muss sich unsere Bank darauf vorbereiten, einen wichtigen Technologieanbieter zu verlassen?
  answer: DORA verlangt Ausstiegsstrategien für IKT-Dienstleistungen hinter kritischen oder wichtigen Funktionen. Die Pläne müssen dokumentiert, ausreichend getestet und regelmäßig überprüft werden und Alternativen benennen sowie darlegen, wie sich Dienste und Daten ohne Störung des Geschäfts verlagern lassen.
  steps:
    - Erstellen Sie für jede solche Dienstleistung einen Plan, der auch einen plötzlichen Ausfall abdeckt.
ctpp:
  questions:
    - Was ist ein kritischer IKT-Drittdienstleister nach DORA?
    - CTPP Einstufung Kriterien
    - Welche Technologiefirmen werden direkt von der EU-Finanzaufsicht überwacht, und wer wählt sie aus?
  answer: Ein kritischer IKT-Drittdienstleister ist einer, den die Europäischen Aufsichtsbehörden nach DORA wegen seiner systemischen Auswirkungen, der Bedeutung und Abhängigkeit seiner Kunden und seiner schweren Ersetzbarkeit so einstufen. Jeder erhält eine federführende Überwachungsbehörde.
  steps:
    - Gleichen Sie Ihre Dienstleister mit der veröffentlichten Liste der Behörden ab.
incident-thresholds:
  questions:
    - Welche Kriterien und Schwellenwerte gelten nach DORA für die Klassifizierung von Vorfällen?
  answer: DORA klassifiziert Vorfälle nach betroffenen Kunden und Transaktionen, Dauer, geografischer Ausbreitung, Datenverlusten, Kritikalität und Kosten. Zu den Schwellenwerten des technischen Standards gehören mehr als 10 % der Kunden eines Dienstes oder 100.000 Kunden, 24 Stunden Dauer, zwei Stunden kritische Ausfallzeit, Auswirkungen in zwei Mitgliedstaaten und 100.000 EUR.
  steps:
    - Prüfen Sie die vollständige Liste in der Verordnung 2024/1772.
microenterprise:
  questions:
    - Was ist ein Kleinstunternehmen nach DORA?
  answer: Ein Kleinstunternehmen nach DORA hat weniger als 10 Beschäftigte und einen Umsatz oder eine Bilanzsumme von höchstens 2 Millionen EUR; bestimmte Marktinfrastrukturen fallen nie darunter. Es ist von Pflichten wie einer unabhängigen IKT-Kontrollfunktion, regelmäßigen internen IKT-Revisionen und bedrohungsorientierten Tests befreit.
  steps:
    - Dokumentieren Sie Ihre Zahlen und überprüfen Sie sie jährlich.
register-deadline:
  questions:
    - Wann muss das DORA-Informationsregister eingereicht werden?
  answer: DORA verlangt mindestens jährlich eine Meldung zu IKT-Verträgen und auf Verlangen das vollständige Register. Die Aufsichtsbehörden erheben das Register jedes Jahr, meist im ersten Quartal, zu Terminen, die jede selbst festlegt.
  steps:
    - Klären Sie Termin und Dateiformat Ihrer Aufsichtsbehörde und validieren Sie die Datei frühzeitig.
board-training:
  questions:
    - Verlangt DORA IKT-Schulungen für Mitglieder des Leitungsorgans?
  answer: Nach DORA müssen die Mitglieder des Leitungsorgans ausreichende Kenntnisse und Fähigkeiten aktuell halten, um IKT-Risiken zu verstehen, auch durch regelmäßige spezielle Schulungen.
  steps:
    - Planen Sie Schulungen für das Leitungsorgan und dokumentieren Sie die Teilnahme.
data-location:
  questions:
    - Verlangt DORA, dass Daten in der EU gespeichert werden?
  answer: DORA enthält keine Pflicht zur Datenlokalisierung. Verträge müssen angeben, wo Dienste erbracht und Daten verarbeitet werden, mit Vorabinformation über Änderungen, und bei kritischen Funktionen müssen Sie Datenschutz und Durchsetzbarkeit außerhalb der EU berücksichtigen.
  steps:
    - Dokumentieren Sie die Standorte und prüfen Sie die Übermittlungsregeln der DSGVO.
exemptions:
  questions:
    - Wer ist von DORA ausgenommen?
  answer: DORA nimmt Versicherungsvermittler aus, die Kleinstunternehmen, kleine oder mittlere Unternehmen sind, ferner Verwalter alternativer Fonds unterhalb der Schwellenwerte, für Solvency II zu kleine Versicherer, von MiFID II ausgenommene Personen, Einrichtungen der betrieblichen Altersversorgung mit höchstens 15 Versorgungsanwärtern und Postgiroämter.
  steps:
    - Dokumentieren Sie die Ausnahme und prüfen Sie, ob nationale Regeln DORA ausweiten.
framework-review:
  questions:
    - Wie oft muss der IKT-Risikomanagementrahmen nach DORA überprüft werden?
  answer: Nach DORA muss der IKT-Risikomanagementrahmen mindestens jährlich, nach schwerwiegenden Vorfällen und nach Feststellungen aus Aufsicht, Tests oder Audits überprüft werden. Kleinstunternehmen und Unternehmen mit vereinfachtem Rahmen dürfen ihn regelmäßig statt jährlich überprüfen.
  steps:
    - Halten Sie einen Überprüfungsbericht für Ihre Aufsichtsbehörde bereit.
intra-group:
  questions:
    - Erfasst DORA IKT-Dienstleistungen aus unserer eigenen Gruppe?
  answer: DORA behandelt ein Gruppenunternehmen, das IKT-Dienstleistungen erbringt, als IKT-Drittdienstleister, sodass die Regeln zu Vertrag, Register und Risiko gelten. Gruppeninterne Dienstleister können jedoch nicht für die direkte EU-Überwachung eingestuft werden.
  steps:
    - Halten Sie die Vereinbarung schriftlich fest und nehmen Sie sie in das Register auf.
multi-cloud:
  questions:
    - Verlangt DORA eine Multi-Cloud-Strategie?
  answer: DORA schreibt weder mehrere Anbieter vor noch begrenzt es die Abhängigkeit von einem. Bei kritischen oder wichtigen Funktionen müssen Sie das Konzentrationsrisiko bewerten, Alternativen abwägen und einen praktikablen Ausstiegsplan haben.
  steps:
    - Dokumentieren Sie, warum die Konzentration vertretbar ist.
report-to-whom:
  questions:
    - Wer erhält nach DORA die Meldungen schwerwiegender Vorfälle?
  answer: Schwerwiegende Vorfälle nach DORA werden der zuständigen Behörde des Finanzunternehmens gemeldet, die sie an andere Stellen weiterleitet. Bedeutende Banken melden über ihre nationale Aufsichtsbehörde, und ein Mitgliedstaat kann zudem eine Kopie für sein CSIRT verlangen.
  steps:
    - Richten Sie den Zugang zum Portal Ihrer Aufsichtsbehörde vorab ein.
stay-responsible:
  questions:
    - Geht die Verantwortung nach DORA durch eine Auslagerung auf den Dienstleister über?
  answer: Ein Finanzunternehmen bleibt nach DORA für zugekaufte IKT-Dienstleistungen voll verantwortlich, selbst bei einem Dienstleister unter direkter EU-Überwachung.
  steps:
    - Dokumentieren Sie, welche Kontrollen bei Ihnen liegen, und überwachen Sie die des Dienstleisters.
subcontracting:
  questions:
    - Was verlangt DORA zur Unterauftragsvergabe?
  answer: Verträge nach DORA müssen angeben, ob und unter welchen Bedingungen Dienste für kritische oder wichtige Funktionen untervergeben werden dürfen, und Sie müssen die Risiken der Kette bewerten. Der technische Standard ergänzt eine Vorabinformation über wesentliche Änderungen mit Widerspruchsmöglichkeit.
  steps:
    - Beschaffen Sie die Liste der Unterauftragnehmer, auf denen jeder kritische Dienst beruht.
tell-clients:
  questions:
    - Wann müssen Kunden nach DORA über einen Vorfall informiert werden?
  answer: Nach DORA müssen Sie Kunden unverzüglich informieren, wenn ein schwerwiegender IKT-Vorfall ihre finanziellen Interessen berührt, und erläutern, was Sie zur Begrenzung der Folgen getan haben.
  steps:
    - Senden Sie die Mitteilung über einen Kanal, der noch funktioniert.
versus-outsourcing:
  questions:
    - Wie unterscheidet sich DORA von den EBA-Leitlinien zu Auslagerungen?
  answer: DORA ist bindendes Recht für alle IKT-Dienstleistungen, ob sie eine Auslagerung sind oder nicht, während die EBA-Leitlinien von 2019 Auslagerungen jeder Art betrafen. DORA ergänzt ein standardisiertes Register und Klauseln etwa zu Unterstützung bei Vorfällen, Schulungen und TLPT-Teilnahme.
  steps:
    - Bewerten Sie Verträge neu, die Sie früher nicht als Auslagerung eingestuft haben.
encryption:
  questions:
    - Was verlangt DORA zur Verschlüsselung?
  answer: DORA verlangt, Daten bei Speicherung, Verwendung und Übermittlung zu schützen und kryptografische Schlüssel zu sichern. Der technische Standard fordert eine Verschlüsselungsrichtlinie auf Grundlage von Datenklassifizierung und Risiko, ohne Algorithmen zu nennen.
  steps:
    - Dokumentieren Sie die Verschlüsselungsregeln und den Lebenszyklus der Schlüssel.
outsource-reporting:
  questions:
    - Darf die Meldung von Vorfällen nach DORA ausgelagert werden?
  answer: Nach DORA darf ein Finanzunternehmen die Meldung von Vorfällen an einen Dienstleister auslagern, bleibt aber für Meldungen und Fristen voll verantwortlich.
  steps:
    - Informieren Sie Ihre Aufsichtsbehörde vorab über die Vereinbarung.
proportionality:
  questions:
    - Wie funktioniert die Verhältnismäßigkeit nach DORA?
  answer: Die IKT-Risikoregeln von DORA gelten im Verhältnis zu Ihrer Größe, Ihrem Risikoprofil sowie Art, Umfang und Komplexität Ihres Geschäfts. Die Regeln zu Vorfällen, Tests und Dienstleistern sind nur so weit abgestuft, wie ihre eigenen Kapitel es vorsehen.
  steps:
    - Dokumentieren Sie die Gründe, wo immer Sie eine Kontrolle abschwächen.
record-all:
  questions:
    - Muss nach DORA jeder IKT-Vorfall der Aufsichtsbehörde gemeldet werden?
  answer: Nach DORA sind nur schwerwiegende Vorfälle zu melden, doch jeder IKT-Vorfall und jede erhebliche Cyberbedrohung muss erfasst und die Grundursachen müssen behandelt werden. Wiederholte Vorfälle mit derselben Ursache können nach dem technischen Standard zusammen als schwerwiegend gelten.
  steps:
    - Erfassen Sie den Vorfall mit Klassifizierung und Ursache.
