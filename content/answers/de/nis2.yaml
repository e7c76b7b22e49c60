what-is-nis2:
  questions:
    - Was ist NIS2?
    - NIS-2-Richtlinie erklärt
    - Mein Chef redet ständig von einem europäischen Cybergesetz namens NIS2. Worum geht es da?
  answer: NIS2, die Richtlinie (EU) 2022/2555, ist das Cybersicherheitsgesetz der EU für vor allem mittlere und große Organisationen in 18 kritischen Sektoren. Sie verlangt von der Leitung überwachte Sicherheitsmaßnahmen und die rasche Meldung erheblicher Vorfälle.
  steps:
    - Gleichen Sie Ihren Sektor und Ihre Größe mit Ihrem nationalen NIS2-Gesetz ab.
who-is-covered:
  questions:
    - Für wen gilt NIS2?
    - NIS2 Anwendungsbereich Betroffenheit
    - Wie finde ich heraus, ob unsere Firma unter die EU-Cybersicherheitsrichtlinie fällt?
  answer: NIS2 gilt für öffentliche und private Einrichtungen einer in Anhang I oder II genannten Art, die in der EU tätig und mindestens mittelgroß sind. Manche, etwa Telekommunikations-, DNS- und Vertrauensdiensteanbieter, sind unabhängig von der Größe erfasst.
  steps:
    - Gleichen Sie die Tätigkeiten jeder juristischen Person mit den Anhängen ab.
    - Dokumentieren Sie Ihr Ergebnis und die zugrunde liegenden Größenzahlen.
mandatory:
  questions:
    - Ist NIS2 für Organisationen im Anwendungsbereich verpflichtend?
    - NIS2 Pflicht für betroffene Einrichtungen?
    - Wir erfüllen die Sektor- und Größenkriterien und das NIS2-Gesetz unseres Landes ist in Kraft. Müssen wir es befolgen?
  answer: NIS2 bindet Organisationen im Anwendungsbereich über das nationale Recht jedes Mitgliedstaats und wird mit Kontrollen, Anordnungen und Geldbußen durchgesetzt.
  steps:
    - Ermitteln Sie das nationale Gesetz und die Behörde, die für Sie gelten.
start-date:
  questions:
    - Seit wann gilt NIS2?
    - NIS2 Umsetzungsfrist
    - Bis wann hätten wir für die EU-Cybersicherheitsrichtlinie bereit sein sollen?
  answer: Die Mitgliedstaaten mussten NIS2 ab dem 18. Oktober 2024 anwenden, nachdem sie am 16. Januar 2023 in Kraft getreten war. Mehrere haben ihre Gesetze verspätet verabschiedet, sodass Ihr eigener Starttermin vom Land abhängt.
  steps:
    - Prüfen Sie den Geltungsbeginn Ihres nationalen Gesetzes und etwaige Übergangsfristen.
main-requirements:
  questions:
    - Was sind die wichtigsten Anforderungen von NIS2?
    - NIS2 Pflichten Überblick
    - Wir haben gerade erfahren, dass NIS2 für uns gilt. Was müssen wir kurz gesagt tun?
  answer: NIS2 verlangt von betroffenen Einrichtungen, zehn Arten von Sicherheitsmaßnahmen zu ergreifen, diese von der Leitung billigen und überwachen und die Leitung schulen zu lassen sowie erhebliche Vorfälle zu melden, erstmals binnen 24 Stunden. Sie müssen sich außerdem bei ihrer nationalen Behörde registrieren.
  steps:
    - Vergleichen Sie die heutige Praxis mit jeder Pflicht und benennen Sie für jede Lücke eine zuständige Person.
where-to-start:
  questions:
    - Wie fangen wir mit der Umsetzung von NIS2 an?
    - NIS2 Umsetzung Fahrplan erste Schritte
    - Man hat mir NIS2 übertragen und ich habe keine Ahnung, wo ich anfangen soll. Was kommt zuerst?
  answer: Beginnen Sie die NIS2-Umsetzung, indem Sie Betroffenheit, Kategorie und Land klären, sich dann registrieren und die Geschäftsleitung informieren. Richten Sie danach die Vorfallmeldung binnen 24 Stunden ein, beurteilen Sie Ihre Risiken und schließen Sie die Lücken zu den zehn geforderten Maßnahmen, das höchste Risiko zuerst.
  steps:
    - Halten Sie die Betroffenheitsentscheidung auf einer Seite fest und setzen Sie ein Briefing der Geschäftsleitung an.
certificate-required:
  questions:
    - Verlangt die NIS2-Richtlinie selbst eine Zertifizierung?
    - gibt es offizielles EU-NIS2-Zertifikat?
    - Ein Kunde will unser NIS2-Zertifikat. Gibt es ein offizielles der EU, das wir machen müssen?
  answer: Die NIS2-Richtlinie verlangt kein Zertifikat und schafft keine allgemeine NIS2-Zertifizierung. Die Mitgliedstaaten oder die Kommission können in bestimmten Fällen eine europäische Cybersicherheitszertifizierung verlangen, und manche nationalen Gesetze schreiben Audits vor.
  steps:
    - Prüfen Sie Ihr nationales Recht auf eine Audit- oder Zertifizierungspflicht.
    - Bieten Sie Kunden eine Zusammenfassung Ihrer Maßnahmen und etwaige unabhängige Berichte an.
iso-27001-enough:
  questions:
    - Sind wir mit einer Zertifizierung nach ISO 27001 automatisch NIS2-konform?
    - reicht ISO 27001 allein für NIS2?
    - Wir haben unser ISO-Sicherheitsaudit schon bestanden. Können wir NIS2 ohne weitere Arbeit abhaken?
  answer: Die NIS2-Richtlinie gewährt keiner Norm eine Konformitätsvermutung. ISO 27001 deckt einen großen Teil der Sicherheitsarbeit ab, und manche Länder akzeptieren sie als Nachweis, doch Registrierung, Meldefristen und Pflichten der Leitung bleiben, und der Anwendungsbereich Ihres Zertifikats kann zu eng sein.
  steps:
    - Ordnen Sie Ihre Maßnahmen Artikel 21 zu und ergänzen Sie die gesetzlichen Pflichten.
versus-iso-27001:
  questions:
    - Was ist der Unterschied zwischen NIS2 und ISO 27001?
    - NIS2 vs. ISO 27001
    - NIS2 und das ISO-Sicherheitszertifikat werden oft zusammen genannt. Wie unterscheiden sie sich?
  answer: NIS2 ist EU-Recht, mit Aufsichtsbehörden, Meldefristen und Geldbußen, ISO 27001 dagegen eine freiwillige, zertifizierbare Norm, deren Anwendungsbereich Sie wählen. Ihre Sicherheitsmaßnahmen überschneiden sich stark, weshalb viele Organisationen ihre NIS2-Umsetzung mit ISO 27001 ordnen.
  steps:
    - Führen Sie einen einzigen Maßnahmenkatalog, der beiden zugeordnet ist.
versus-gdpr:
  questions:
    - Was ist der Unterschied zwischen NIS2 und der DSGVO?
    - NIS2 vs. DSGVO
    - Unseren EU-Datenschutz haben wir komplett erledigt. Was deckt die Cybersicherheitsrichtlinie darüber hinaus ab?
  answer: Die DSGVO schützt personenbezogene Daten in fast jeder Organisation, NIS2 dagegen die Systeme und Dienste bestimmter Sektoren, ob personenbezogene Daten betroffen sind oder nicht. Beide können zugleich gelten, mit unterschiedlichen Behörden und Meldefristen.
  steps:
    - Nehmen Sie beide Prüfungen der Meldepflicht in ein einziges Vorfallverfahren auf.
sectors:
  questions:
    - Welche Sektoren erfasst NIS2?
    - NIS2 18 Sektoren Liste
    - Welche Branchen fallen unter die EU-Cybersicherheitsrichtlinie?
  answer: Anhang I von NIS2 erfasst Energie, Verkehr, Bankwesen, Finanzmarktinfrastruktur, Gesundheit, Trinkwasser, Abwasser, digitale Infrastruktur, Verwaltung von IKT-Diensten, öffentliche Verwaltung und Weltraum. Anhang II ergänzt Post- und Kurierdienste, Abfallwirtschaft, Chemie, Lebensmittel, bestimmte Bereiche des verarbeitenden Gewerbes, Anbieter digitaler Dienste und Forschung.
  steps:
    - Lesen Sie die Einrichtungsarten Ihres Sektors, denn nicht jedes Unternehmen darin ist aufgeführt.
size-threshold:
  questions:
    - Wo liegt die Größenschwelle für NIS2?
    - NIS2 50 Mitarbeiter 10 Millionen Umsatz
    - Wie viele Leute oder wie viel Umsatz dürfen wir haben, bevor uns die EU-Cyberrichtlinie erfasst?
  answer: NIS2 gilt im Allgemeinen ab 50 Beschäftigten oder wenn Jahresumsatz und Bilanzsumme beide 10 Millionen EUR übersteigen, sofern die Einrichtung zu einem aufgeführten Sektor gehört. Partnerunternehmen und verbundene Unternehmen zählen mit.
  steps:
    - Ermitteln Sie Beschäftigtenzahl, Umsatz und Bilanzsumme unter Einbeziehung der Konzernzahlen.
small-business:
  questions:
    - Gilt NIS2 für kleine Unternehmen?
    - NIS2 Ausnahme Kleinunternehmen
    - Wir sind ein Start-up mit 20 Leuten. Könnte uns die EU-Cybersicherheitsrichtlinie trotzdem erfassen?
  answer: Klein- und Kleinstunternehmen fallen im Allgemeinen nicht unter NIS2. Ausnahmen sind unter anderem Anbieter öffentlicher Telekommunikation, Vertrauensdienste-, DNS- und Domainanbieter, kritische Einrichtungen, alleinige Anbieter eines wesentlichen Dienstes und andere, deren Störung schwer wiegen würde; auch die Konzernzugehörigkeit kann Sie über die Größenschwelle heben.
  steps:
    - Prüfen Sie die Ausnahmen und die Größe Ihres Konzerns und dokumentieren Sie das Ergebnis.
essential-vs-important:
  questions:
    - Was ist nach NIS2 der Unterschied zwischen wesentlichen und wichtigen Einrichtungen?
    - wesentliche vs. wichtige Einrichtung
    - Das Formular der Cyberbehörde bietet zwei Kategorien, wesentlich und wichtig. Was ist der Unterschied?
  answer: Wesentliche und wichtige Einrichtungen haben nach NIS2 dieselben Sicherheits- und Meldepflichten. Wesentliche Einrichtungen, vor allem große in Sektoren nach Anhang I, können jederzeit kontrolliert werden und müssen mit höheren Geldbußen rechnen; wichtige Einrichtungen werden erst bei Anzeichen für Verstöße beaufsichtigt.
  steps:
    - Dokumentieren Sie für jede juristische Person Kategorie und Begründung.
who-is-essential:
  questions:
    - Wer gilt nach NIS2 als wesentliche Einrichtung?
    - wesentliche Einrichtung Definition Schwellenwert
    - Wir sind ein Energieunternehmen mit 300 Mitarbeitern. Woran erkennen wir, ob wir in der obersten NIS2-Kategorie sind?
  answer: Wesentliche Einrichtungen nach NIS2 sind vor allem Einrichtungen nach Anhang I mit 250 oder mehr Beschäftigten oder mit über 50 Millionen EUR Umsatz und über 43 Millionen EUR Bilanzsumme. Zentralregierung, kritische Einrichtungen, DNS-Anbieter, Top-Level-Domain-Registries und qualifizierte Vertrauensdiensteanbieter zählen unabhängig von der Größe dazu, Anbieter öffentlicher Telekommunikation ab mittlerer Größe.
  steps:
    - Prüfen Sie, ob Ihr Mitgliedstaat weitere wesentliche Einrichtungen benannt hat.
non-eu:
  questions:
    - Gilt NIS2 für Unternehmen außerhalb der EU?
    - NIS2 US-Unternehmen extraterritorial
    - Wir sitzen in Amerika und haben europäische Kunden. Trifft uns die EU-Cyberrichtlinie?
  answer: NIS2 erfasst Cloud-, Rechenzentrums-, Content-Delivery-, Managed-Service- und Plattformanbieter von außerhalb der EU, die die EU bedienen und mindestens mittelgroß sind, sowie dort tätige DNS-, Domain- und Telekommunikationsanbieter jeder Größe. Andere Nicht-EU-Unternehmen sind im Allgemeinen nur über eine EU-Niederlassung in einem aufgeführten Sektor erfasst.
  steps:
    - Listen Sie Ihre EU-Dienste und -Niederlassungen auf und prüfen Sie dann die Größe.
uk:
  questions:
    - Ist NIS2 Teil des britischen Rechts?
    - NIS2 in UK übernommen?
    - Wir sind nur in Großbritannien tätig. Bindet uns die NIS2 der EU?
  answer: NIS2 ist kein britisches Recht; das Vereinigte Königreich hat ein eigenes Regelwerk auf Basis der NIS Regulations 2018. Ein britisches Unternehmen kann dennoch über EU-Niederlassungen, in der EU angebotene aufgeführte digitale Dienste oder über Kundenverträge erfasst werden.
  steps:
    - Prüfen Sie die aktuellen britischen Regeln und etwaige EU-Aktivitäten getrennt.
saas:
  questions:
    - Gilt NIS2 für SaaS-Unternehmen?
    - SaaS Cloud-Anbieter NIS2 Anwendungsbereich
    - Wir verkaufen Abo-Software, die Kunden im Browser nutzen. Fallen wir unter die EU-Cyberrichtlinie?
  answer: "Ein SaaS-Unternehmen fällt unter NIS2, wenn es mindestens mittelgroß ist und sein Dienst Cloud-Computing ist: Fernzugriff auf Abruf auf einen skalierbaren, elastischen Pool gemeinsam genutzter Ressourcen. Die Erwägungsgründe der Richtlinie nennen Software as a Service als Cloud-Modell."
  steps:
    - Prüfen Sie Ihren Dienst anhand der Definition und der Hinweise Ihrer Behörde.
msp:
  questions:
    - Gilt NIS2 für Managed Service Provider?
    - MSP MSSP NIS2 Anwendungsbereich
    - Wir betreuen die Rechner und Netzwerke anderer Firmen. Gilt die EU-Cyberrichtlinie für uns?
  answer: Managed Service Provider und Managed Security Service Provider stehen in Anhang I von NIS2 und sind daher ab mittlerer Größe erfasst. Die Definition umfasst Installation, Verwaltung, Betrieb oder Wartung der IKT von Kunden, vor Ort oder aus der Ferne.
  steps:
    - Prüfen Sie Ihre Größe und lesen Sie dann die Durchführungsverordnung 2024/2690.
supplier-automatically:
  questions:
    - Fallen wir automatisch unter NIS2, wenn wir eine NIS2-Einrichtung beliefern?
    - Lieferanten automatisch von NIS2 betroffen?
    - Ein Stromversorger kauft bei uns und sagt, schon deshalb gelte die Cyberrichtlinie für uns. Stimmt das?
  answer: Ein Lieferant fällt nur unter NIS2, wenn er die Kriterien des Anwendungsbereichs selbst erfüllt. Betroffene Kunden müssen jedoch die Sicherheit ihrer Lieferkette steuern und geben Anforderungen daher häufig vertraglich weiter.
  steps:
    - Prüfen Sie Ihre eigene Betroffenheit und verhandeln Sie zur Leistung passende Bedingungen.
board-duties:
  questions:
    - Was muss die Geschäftsleitung nach NIS2 tun?
    - NIS2 Leitungsorgan Verantwortlichkeiten
    - Unsere Geschäftsführer halten Cybersicherheit für Sache der IT. Was erwartet die EU-Richtlinie von ihnen?
  answer: Nach NIS2 muss das Leitungsorgan die Maßnahmen zum Management von Cybersicherheitsrisiken billigen, ihre Umsetzung überwachen und an Schulungen teilnehmen. Es kann haftbar gemacht werden, wenn die Einrichtung ihre Sicherheitspflichten verletzt.
  steps:
    - Protokollieren Sie die Billigung und setzen Sie Cybersicherheit regelmäßig auf die Tagesordnung der Geschäftsleitung.
personal-liability:
  questions:
    - Können Geschäftsführer nach NIS2 persönlich haften?
    - NIS2 persönliche Haftung Geschäftsleitung?
    - Ich bin der Geschäftsführer. Könnte ich selbst zur Rechenschaft gezogen werden, wenn wir die Cyberrichtlinie ignorieren?
  answer: NIS2 verlangt, dass Leitungsorgane und Personen, die eine wesentliche oder wichtige Einrichtung vertreten oder kontrollieren, haftbar gemacht werden können, wenn sie nicht für die Einhaltung sorgen. Form und Umfang dieser Haftung bestimmt das nationale Recht.
  steps:
    - Lassen Sie sich zur nationalen Regel beraten und dokumentieren Sie die Überwachung durch die Geschäftsleitung.
board-training:
  questions:
    - Verlangt NIS2, dass die Geschäftsleitung an Cybersicherheitsschulungen teilnimmt?
    - NIS2 Geschäftsführerschulung Pflicht?
    - Unsere Geschäftsführer sagen, sie hätten keine Zeit für einen Sicherheitskurs. Verpflichtet sie die EU-Richtlinie dazu?
  answer: NIS2 verlangt, dass Mitglieder des Leitungsorgans an Schulungen teilnehmen, damit sie Risiken erkennen und Cybersicherheitspraktiken beurteilen können. Die Richtlinie legt weder Stunden noch Intervall oder Zertifikat fest, nationales Recht kann das aber tun.
  steps:
    - Setzen Sie eine Schulung an und bewahren Sie Inhalt und Teilnahmenachweis auf.
ten-measures:
  questions:
    - Was sind die zehn Sicherheitsmaßnahmen in Artikel 21 von NIS2?
    - NIS2 Mindestmaßnahmen Checkliste
    - Welche Schutzvorkehrungen erwartet die EU-Cyberrichtlinie von uns?
  answer: NIS2 verlangt Risiko- und Sicherheitskonzepte; Vorfallbewältigung; Betriebskontinuität und Backups; Lieferkettensicherheit; sichere Beschaffung, Entwicklung und Schwachstellenbehandlung; Wirksamkeitsprüfungen; Cyberhygiene und Schulungen; Kryptografie; Maßnahmen zu Personal, Zugriff und Assets; und, wo angemessen, Multi-Faktor-Authentifizierung und sichere Kommunikation.
  steps:
    - Dokumentieren Sie für jede der zehn eine zuständige Person und Nachweise.
documents:
  questions:
    - Welche Richtlinien und Dokumente brauchen wir für NIS2?
    - NIS2 Pflichtdokumentation Liste
    - Welche Unterlagen sollten wir für die EU-Cyberrichtlinie erstellen?
  answer: NIS2 fordert ausdrücklich Konzepte zu Risikoanalyse, Sicherheit der Informationssysteme, Wirksamkeitsbewertung, Kryptografie und Zugriffskontrolle. Die Aufsicht erwartet meist auch ein Risikoregister, ein Asset-Inventar, Vorfall- und Kontinuitätspläne, Lieferantenbewertungen, Schulungsnachweise und die Billigung durch die Geschäftsleitung.
  steps:
    - Ordnen Sie vorhandene Dokumente den zehn Maßnahmen zu, bevor Sie mehr schreiben.
mfa:
  questions:
    - Verlangt NIS2 Multi-Faktor-Authentifizierung?
    - NIS2 MFA 2FA Anforderung
    - Wo brauchen unsere Leute nach der EU-Cyberrichtlinie einen zweiten Schritt beim Anmelden?
  answer: NIS2 verlangt Multi-Faktor- oder kontinuierliche Authentifizierung, wo sie angemessen ist, was sich nach dem Risiko richtet. Die Aufsicht erwartet sie meist zumindest für Fernzugriffe, Administratorkonten und kritische Systeme.
  steps:
    - Aktivieren Sie sie für diese Konten und begründen Sie jede Ausnahme.
supply-chain:
  questions:
    - Was verlangt NIS2 zur Sicherheit der Lieferkette?
    - NIS2 Lieferanten Risikobewertung
    - Wie müssen wir nach der Cyberrichtlinie die Firmen prüfen, bei denen wir IT einkaufen?
  answer: NIS2 verlangt, dass Sie die Sicherheit der Beziehungen zu direkten Lieferanten und Dienstleistern steuern. Berücksichtigen Sie jeweils deren Schwachstellen, Produktqualität, Sicherheitspraktiken und sichere Entwicklung sowie etwaige Risikobewertungen der Lieferkette auf EU-Ebene.
  steps:
    - Ordnen Sie Lieferanten nach Zugriff und Auswirkung und beurteilen Sie die höchsten zuerst.
reporting-deadlines:
  questions:
    - Welche Meldefristen gelten nach NIS2 für Vorfälle?
    - NIS2 24 Stunden 72 Stunden ein Monat
    - Wir wurden gehackt und fallen unter die EU-Cyberrichtlinie. Wie viel Zeit haben wir, um die Behörden zu informieren?
  answer: NIS2 verlangt eine Frühwarnung binnen 24 Stunden nach Kenntnis eines erheblichen Vorfalls, eine Meldung binnen 72 Stunden und einen Abschlussbericht binnen eines Monats nach dieser Meldung. Die ersten beiden sind nach Möglichkeit früher fällig.
  steps:
    - Notieren Sie, wann Sie Kenntnis erlangt haben, und senden Sie die Frühwarnung an Ihr CSIRT oder Ihre Behörde.
significant-incident:
  questions:
    - Was ist ein erheblicher Sicherheitsvorfall nach NIS2?
    - NIS2 meldepflichtiger Vorfall Schwelle
    - Wie schlimm muss ein IT-Problem sein, damit wir es nach der Cyberrichtlinie melden müssen?
  answer: Ein Vorfall ist nach NIS2 erheblich, wenn er eine schwere Störung Ihrer Dienste oder finanzielle Verluste für Sie oder beträchtliche materielle oder immaterielle Schäden für andere verursacht hat oder verursachen könnte.
  steps:
    - Nehmen Sie etwaige nationale oder sektorale Schwellen in Ihr Vorfallverfahren auf.
report-to-whom:
  questions:
    - Wem melden wir einen NIS2-Vorfall?
    - NIS2 Vorfallmeldung Empfänger
    - Unsere Systeme stehen nach einem Angriff still. Welche Stelle bekommt nach der Cyberrichtlinie die Meldung?
  answer: Melden Sie einen erheblichen NIS2-Vorfall dem nationalen CSIRT oder der zuständigen Behörde, wie es das Recht Ihres Landes vorsieht, und nicht der ENISA oder der Kommission.
  steps:
    - Suchen Sie das nationale Meldeportal und richten Sie den Zugang vorab ein.
register:
  questions:
    - Müssen sich von NIS2 betroffene Einrichtungen registrieren?
    - NIS2 Registrierungspflicht?
    - Wir fallen unter die EU-Cyberrichtlinie. Müssen wir einer Behörde unsere Angaben mitteilen?
  answer: NIS2-Einrichtungen müssen ihrer nationalen Behörde Namen, Anschrift, Kontaktdaten, IP-Bereiche, Sektor und die Länder mitteilen, die sie bedienen. Jedes Land legt sein eigenes Verfahren fest.
  steps:
    - Registrieren Sie sich über das nationale Portal und bewahren Sie die Bestätigung auf.
fines:
  questions:
    - Welche Bußgelder gibt es nach NIS2?
    - NIS2 Höchststrafe
    - Was könnte es uns kosten, die EU-Cybersicherheitsrichtlinie zu ignorieren?
  answer: Die Höchstgeldbußen nach NIS2 betragen mindestens 10 Millionen EUR oder 2 % des weltweiten Jahresumsatzes für wesentliche und 7 Millionen EUR oder 1,4 % für wichtige Einrichtungen; maßgeblich ist der höhere Betrag. Nationales Recht kann höhere Obergrenzen festlegen.
  steps:
    - Klären Sie Ihre Kategorie und die nationale Obergrenze.
audit-frequency:
  questions:
    - Wie oft sind NIS2-Audits vorgeschrieben?
    - NIS2 Audit Häufigkeit
    - Kommt nach der EU-Cyberrichtlinie jedes Jahr jemand, um uns zu prüfen?
  answer: Die NIS2-Richtlinie legt kein Auditintervall fest. Wesentliche Einrichtungen können regelmäßig oder jederzeit geprüft werden, wichtige erst bei Anzeichen für Verstöße; manche nationalen Gesetze ergänzen einen festen Auditzyklus.
  steps:
    - Prüfen Sie Ihr nationales Recht auf eine Frist für das erste Audit.
backups:
  questions:
    - Verlangt NIS2 Vorkehrungen zur Aufrechterhaltung des Betriebs und zur Datensicherung?
  answer: NIS2 verlangt Maßnahmen zur Aufrechterhaltung des Betriebs, etwa Backup-Management und Wiederherstellung nach einem Notfall, sowie Krisenmanagement. Die Richtlinie legt weder Wiederherstellungszeiten noch eine Sicherungshäufigkeit fest.
  steps:
    - Legen Sie für jeden Dienst Wiederherstellungsziele fest und testen Sie eine Wiederherstellung.
ciso:
  questions:
    - Verlangt die NIS2-Richtlinie einen CISO?
  answer: Die NIS2-Richtlinie schreibt keinen CISO vor und weist die Verantwortung dem Leitungsorgan zu. Manche nationalen Gesetze verlangen einen benannten Sicherheitsbeauftragten, und digitale Anbieter nach der Verordnung 2024/2690 brauchen eine Person, die der Leitung direkt zur Sicherheit berichtet.
  steps:
    - Benennen Sie eine für Sicherheit zuständige Person und prüfen Sie Ihre nationale Regelung.
food:
  questions:
    - Welche Lebensmittelunternehmen erfasst NIS2?
  answer: NIS2 erfasst mittlere und große Lebensmittelunternehmen, die im Großhandel oder in der industriellen Produktion und Verarbeitung tätig sind. Restaurants und reine Einzelhandelsgeschäfte sind nicht aufgeführt.
  steps:
    - Prüfen Sie, ob Sie neben dem Einzelhandel im Großhandel oder industriell tätig sind.
manufacturing:
  questions:
    - Welche Hersteller erfasst NIS2?
  answer: NIS2 erfasst mittlere und große Hersteller von Medizinprodukten, Computern, elektronischen und optischen Erzeugnissen, elektrischen Ausrüstungen, Maschinen, Kraftwagen und sonstigen Fahrzeugen, normalerweise als wichtige Einrichtungen. Chemikalien, Lebensmittel und Arzneimittel sind gesondert aufgeführt.
  steps:
    - Vergleichen Sie Ihre tatsächlichen Tätigkeiten mit den NACE-Abteilungen in Anhang II.
public-bodies:
  questions:
    - Gilt NIS2 für Behörden und Kommunen?
  answer: NIS2 erfasst die Zentralregierung und regionale Stellen, deren Störung erheblich wäre, während jeder Mitgliedstaat über die kommunale Ebene entscheidet. Öffentliche Stellen in den Bereichen nationale Sicherheit, öffentliche Sicherheit, Verteidigung oder Strafverfolgung sind ausgenommen.
  steps:
    - Prüfen Sie das nationale Recht und beurteilen Sie kommunale Versorger nach ihren eigenen Sektoren.
several-countries:
  questions:
    - Das NIS2-Gesetz welches Landes gilt, wenn wir in mehreren tätig sind?
  answer: Nach NIS2 unterstehen Sie grundsätzlich jedem Mitgliedstaat, in dem Sie niedergelassen sind. Telekommunikationsanbieter unterstehen den Ländern, in denen sie Dienste erbringen, Cloud-, Managed-Service- und ähnliche digitale Anbieter dagegen nur dem Land ihrer Hauptniederlassung in der EU.
  steps:
    - Listen Sie für jedes Land Gesetz, Behörde und Meldeportal auf.
small-supplier-asks:
  questions:
    - Was bedeutet NIS2 für einen kleinen Lieferanten eines regulierten Kunden?
  answer: NIS2 verpflichtet erfasste Kunden, die Sicherheit unmittelbarer Lieferanten jeder Größe risikoangemessen zu berücksichtigen. Ein Lieferant außerhalb des Anwendungsbereichs schuldet nur, was er vertraglich zusagt, häufig Fragebögen, grundlegende Maßnahmen, Vorfallmeldungen und Auditrechte, auch wenn eine Weigerung ihn den Auftrag kosten kann.
  steps:
    - Verhandeln Sie konkrete Maßnahmen statt einer pauschalen Zusage, NIS2 einzuhalten.
staff-training:
  questions:
    - Verlangt NIS2 Cybersicherheitsschulungen für Beschäftigte?
  answer: Cybersicherheitsschulungen und grundlegende Cyberhygiene gehören zu den Mindestmaßnahmen nach NIS2. Die Richtlinie legt keine Häufigkeit fest; üblich ist eine Schulung bei Eintritt und danach jährlich.
  steps:
    - Schulen Sie rollenbezogen und bewahren Sie Teilnahmenachweise auf.
tell-customers:
  questions:
    - Wann müssen wir Kunden nach NIS2 über einen Vorfall informieren?
  answer: Nach NIS2 müssen Sie gegebenenfalls die Empfänger Ihrer Dienste unverzüglich über erhebliche Sicherheitsvorfälle unterrichten, die ihren Dienst voraussichtlich beeinträchtigen. Wer einer erheblichen Cyberbedrohung ausgesetzt ist, muss erfahren, was er dagegen tun kann.
  steps:
    - Bereiten Sie Kundenmitteilungen vor und prüfen Sie vertragliche Fristen.
wait-for-letter:
  questions:
    - Können wir davon ausgehen, dass NIS2 nicht gilt, bis uns eine Behörde kontaktiert?
  answer: Der Anwendungsbereich von NIS2 ergibt sich aus Sektor und Größe, und Einrichtungen müssen der Behörde ihre Angaben übermitteln. Die meisten Länder erwarten, dass Organisationen ihre Betroffenheit selbst feststellen, auch wenn manche Einstufungsbescheide versenden.
  steps:
    - Nutzen Sie die Betroffenheitsprüfung Ihrer Behörde, falls sie eine anbietet.
audit-every-supplier:
  questions:
    - Verlangt NIS2, dass wir jeden Lieferanten auditieren?
  answer: NIS2 verlangt ein verhältnismäßiges Management der Sicherheitsrisiken unmittelbarer Lieferanten, kein Audit bei jedem. Die Tiefe richtet sich nach dem Risiko, das sie für Ihre Systeme und Dienste darstellen, unabhängig von ihrer Größe.
  steps:
    - Stufen Sie Lieferanten nach Zugriff und Kritikalität ein.
banks:
  questions:
    - Gilt für Banken NIS2 oder DORA?
  answer: Banken und andere von DORA erfasste Finanzunternehmen folgen DORA statt den NIS2-Regeln zu Sicherheitsmaßnahmen, Vorfallmeldungen und der zugehörigen Aufsicht. Eine nationale NIS2-Registrierung kann dennoch erforderlich sein.
  steps:
    - Bauen Sie auf DORA auf und prüfen Sie, ob eine nationale Registrierungspflicht besteht.
blocked-phishing:
  questions:
    - Muss eine Phishing-E-Mail, auf die niemand reagiert hat, nach NIS2 gemeldet werden?
  answer: NIS2 verlangt nur die Meldung erheblicher Sicherheitsvorfälle, und eine gewöhnliche Phishing-E-Mail, die nichts kompromittiert hat, ist keiner. Beinahe-Vorfälle und Bedrohungen können freiwillig gemeldet werden; prüfen Sie, ob nationales Recht mehr verlangt.
  steps:
    - Vergewissern Sie sich, dass niemand mit ihr interagiert hat, und protokollieren und blockieren Sie sie dann.
every-incident:
  questions:
    - Muss nach der NIS2-Richtlinie jeder Vorfall gemeldet werden?
  answer: Die NIS2-Richtlinie macht die Meldung nur bei erheblichen Sicherheitsvorfällen zur Pflicht. Geringere Vorfälle, Bedrohungen und Beinahe-Vorfälle können ohne zusätzliche Pflichten freiwillig gemeldet werden, auch wenn nationales Recht mehr verlangen kann.
  steps:
    - Dokumentieren Sie das Ereignis und warum es nicht erheblich war.
final-report:
  questions:
    - Was gehört in den NIS2-Abschlussbericht?
  answer: Der NIS2-Abschlussbericht beschreibt den Vorfall, seinen Schweregrad und seine Auswirkungen, die wahrscheinliche Bedrohung oder Grundursache, die Abhilfemaßnahmen und etwaige grenzüberschreitende Auswirkungen. Er ist einen Monat nach der Meldung des Vorfalls fällig.
  steps:
    - Führen Sie die Ursachenanalyse deutlich vor Fristablauf durch.
headcount:
  questions:
    - Wie werden Beschäftigte für die Größenschwelle von NIS2 gezählt?
  answer: "NIS2 verwendet die KMU-Definition der EU, die Jahresarbeitseinheiten zählt: Teilzeit- und Saisonkräfte zählen anteilig. Auszubildende und Studierende mit Berufsausbildungsvertrag bleiben außer Betracht, ebenso Zeiten des Mutterschafts- oder Elternurlaubs."
  steps:
    - Berechnen Sie die Einheiten des Vorjahres einschließlich Partnerunternehmen und verbundener Unternehmen.
missed-registration:
  questions:
    - Was sollten wir tun, wenn wir die NIS2-Registrierungsfrist versäumt haben?
  answer: Registrieren Sie sich sofort über das Verfahren der nationalen Behörde, denn die NIS2-Pflicht besteht nach Fristablauf fort, und nationales Recht kann die Verspätung ahnden. Ihre Sicherheits- und Meldepflichten warten nicht auf die Registrierung.
  steps:
    - Registrieren Sie sich jetzt und dokumentieren Sie, wann und warum Sie Ihre Betroffenheit festgestellt haben.
outsource-responsibility:
  questions:
    - Können wir unsere Verantwortung nach NIS2 auf einen IT-Dienstleister übertragen?
  answer: Eine NIS2-Einrichtung kann Sicherheitsaufgaben auslagern, behält aber ihre rechtlichen Pflichten. Ihre Leitung muss die Maßnahmen weiterhin billigen und überwachen, und der Dienstleister wird zu einem Lieferkettenrisiko, das zu steuern ist.
  steps:
    - Vereinbaren Sie Aufgaben, Nachweise und Meldefristen für Vorfälle im Vertrag.
ransomware:
  questions:
    - Muss Ransomware nach NIS2 gemeldet werden?
  answer: Ransomware muss nach NIS2 gemeldet werden, wenn sie schwerwiegende Betriebsstörungen, finanzielle Verluste oder erhebliche Schäden für andere verursacht hat oder verursachen kann, was meist der Fall ist. Die Frühwarnung ist binnen 24 Stunden nach Kenntnisnahme fällig, ob Sie zahlen oder nicht.
  steps:
    - Dämmen Sie den Angriff ein, sichern Sie Beweise und warnen Sie Ihr CSIRT.
    - Prüfen Sie, ob eine Datenschutzverletzung vorliegt.
registration-deadline:
  questions:
    - Welche Registrierungsfrist gilt nach NIS2?
  answer: Die NIS2-Registrierungsfristen werden national festgelegt, und viele sind abgelaufen. Nach der Richtlinie mussten Cloud-, Managed-Service- und ähnliche digitale Anbieter ihre Angaben bis zum 17. Januar 2025 einreichen und die Mitgliedstaaten die Einrichtungen bis zum 17. April 2025 auflisten.
  steps:
    - Prüfen Sie Ihren nationalen Termin und registrieren Sie sich bei Verspätung sofort.
versus-nis1:
  questions:
    - Was ist der Unterschied zwischen NIS2 und der ersten NIS-Richtlinie?
  answer: NIS2 hat am 18. Oktober 2024 die NIS-Richtlinie von 2016 abgelöst. Sie erfasst mehr Sektoren, bezieht Einrichtungen nach Größe statt durch Einzelbenennung ein und ergänzt die Verantwortlichkeit der Leitung, Lieferkettenpflichten, feste Meldefristen und höhere Geldbußen.
  steps:
    - Prüfen Sie die Betroffenheit für die gesamte Gruppe neu, auch für bisher nie benannte Einrichtungen.
which-systems:
  questions:
    - Welche unserer Systeme erfasst NIS2?
  answer: Die Sicherheitspflichten nach NIS2 erfassen die Netz- und Informationssysteme, die eine Einrichtung für ihren Betrieb oder zur Erbringung ihrer Dienste nutzt. Dazu gehören Büro-IT und industrielle Steuerungssysteme, mit einem dem jeweiligen Risiko angemessenen Schutz.
  steps:
    - Inventarisieren Sie IT, Betriebstechnik und Cloud-Dienste gemeinsam.
who-is-important:
  questions:
    - Wer gilt nach NIS2 als wichtige Einrichtung?
  answer: "Eine wichtige Einrichtung nach NIS2 ist eine erfasste Einrichtung, die nicht wesentlich ist: normalerweise eine mittlere Einrichtung in einem Sektor des Anhangs I oder eine mittlere oder große Einrichtung in einem Sektor des Anhangs II, etwa Lebensmittel oder verarbeitendes Gewerbe."
  steps:
    - Bestätigen Sie die Kategorie nach Ihrem nationalen Recht.
any-size-digital:
  questions:
    - Erfasst NIS2 kleine Telekommunikations-, DNS- und Vertrauensdiensteanbieter?
  answer: NIS2 erfasst Anbieter öffentlicher Telekommunikation, Vertrauensdiensteanbieter, DNS-Anbieter, Top-Level-Domain-Register und Domain-Registrierungsdienste unabhängig von der Größe.
  steps:
    - Bestätigen Sie Ihre Kategorie und registrieren Sie sich bei der Behörde.
data-location:
  questions:
    - Verlangt die NIS2-Richtlinie, dass Daten in der EU bleiben?
  answer: Die NIS2-Richtlinie enthält keine Pflicht zur Datenlokalisierung und verbietet keinen Anbieter. Sie müssen Cloud-Anbieter als Lieferanten bewerten, und nationale Sicherheitsvorschriften oder die Übermittlungsregeln der DSGVO können Ihre Wahl einschränken.
  steps:
    - Dokumentieren Sie die Lieferantenbewertung und die Datenstandorte.
group-size:
  questions:
    - Zählen verbundene Konzerngesellschaften normalerweise zur Größe nach NIS2?
  answer: NIS2 misst die Größe nach der Empfehlung 2003/361, die verbundene Unternehmen voll und Partnerunternehmen anteilig hinzurechnet. Manche nationalen Gesetze machen eine Ausnahme für eine Tochtergesellschaft, deren Systeme und Dienste vom Konzern unabhängig sind.
  steps:
    - Zeichnen Sie die Beteiligungsstruktur und prüfen Sie die nationale Regel zur Unabhängigkeit.
healthcare:
  questions:
    - Gilt NIS2 für Krankenhäuser und Gesundheitsdienstleister?
  answer: Gesundheitsdienstleister fallen ab mittlerer Größe unter NIS2, und große sind wesentliche Einrichtungen. Zum Gesundheitssektor gehören auch EU-Referenzlaboratorien, Arzneimittelforschung und -herstellung sowie Hersteller von Produkten, die in einer gesundheitlichen Notlage kritisch sind.
  steps:
    - Bestimmen Sie Ihre Größe und beziehen Sie vernetzte Medizingeräte in die Risikobewertung ein.
transition-period:
  questions:
    - Gewährt die NIS2-Richtlinie eine Übergangsfrist für ihre Sicherheitsmaßnahmen?
  answer: Die NIS2-Richtlinie gewährt Einrichtungen keine Übergangsfrist. Ihre Sicherheitspflichten gelten mit Inkrafttreten des nationalen Gesetzes, sofern dieses sie nicht schrittweise einführt, wie es die Gesetze mancher Länder tun.
  steps:
    - Prüfen Sie die Termine in Ihrem nationalen Gesetz.
transport:
  questions:
    - Welche Verkehrs- und Logistikunternehmen erfasst NIS2?
  answer: NIS2 nennt Luft-, Schienen- und Schiffsverkehr, Straßenverkehrsbehörden, intelligente Verkehrssysteme sowie Post- und Kurierdienste. Den gewöhnlichen Straßengüterverkehr nennt die Richtlinie nicht, doch Kurierdienste oder Abfallbewirtschaftung als Haupttätigkeit können ein Fuhrunternehmen in den Anwendungsbereich bringen.
  steps:
    - Prüfen Sie jede Ihrer Leistungen anhand des nationalen Rechts.
waste:
  questions:
    - Welche Abfallunternehmen erfasst NIS2?
  answer: NIS2 erfasst mittlere und große Unternehmen, deren wirtschaftliche Haupttätigkeit die Abfallbewirtschaftung ist, normalerweise als wichtige Einrichtungen. Das bedeutet grundsätzlich 50 oder mehr Beschäftigte oder Umsatz und Bilanzsumme von jeweils über 10 Millionen EUR, einschließlich Partnerunternehmen und verbundener Unternehmen.
  steps:
    - Prüfen Sie Ihr nationales Recht und dessen Registrierungspflicht.
clock-start:
  questions:
    - Wann beginnt die 24-Stunden-Frist nach NIS2?
  answer: Die NIS2-Frist beginnt, wenn Sie von einem erheblichen Sicherheitsvorfall Kenntnis erlangen, nicht wenn er begann. Nach amtlichen Leitlinien haben Sie Kenntnis, sobald eine zügige Erstbewertung hinreichende Gewissheit ergibt, dass einer eingetreten ist.
  steps:
    - Dokumentieren Sie die Zeitpunkte von Alarm, Bewertung und Entscheidung.
crossing-threshold:
  questions:
    - Ab wann gilt NIS2, nachdem wir die Größenschwelle überschritten haben?
  answer: NIS2 folgt der KMU-Definition der EU, nach der sich der Größenstatus normalerweise erst ändert, wenn eine Schwelle in zwei aufeinanderfolgenden Geschäftsjahren überschritten wird. Die Übernahme durch eine größere Gruppe kann ihn sofort ändern, und Sie müssen zudem einem aufgeführten Sektor angehören.
  steps:
    - Prüfen Sie, wie Ihr nationales Recht diese Regel anwendet.
csirt:
  questions:
    - Was ist ein CSIRT nach NIS2?
  answer: Ein CSIRT ist ein Computer-Notfallteam, das nach NIS2 jeder Mitgliedstaat haben muss. Es beobachtet Bedrohungen, gibt Warnungen heraus, hilft Organisationen bei Vorfällen und muss jederzeit erreichbar sein.
  steps:
    - Speichern Sie die Kontaktdaten Ihres CSIRT offline und abonnieren Sie seine Warnungen.
encryption:
  questions:
    - Verlangt NIS2 Verschlüsselung?
  answer: NIS2 verlangt Konzepte und Verfahren zur Kryptografie und Verschlüsselung, wo sie dem Risiko angemessen ist. Die Richtlinie nennt keinen Algorithmus und verlangt nicht, alles zu verschlüsseln.
  steps:
    - Legen Sie Regeln für Daten bei der Übertragung, gespeicherte Daten und die Schlüsselverwaltung fest.
gdpr-report-too:
  questions:
    - Ersetzt eine Vorfallmeldung nach NIS2 die Meldung einer Datenschutzverletzung nach der DSGVO?
  answer: Meldungen nach NIS2 und nach der DSGVO sind getrennte Pflichten mit unterschiedlichen Voraussetzungen. Ein Vorfall mit personenbezogenen Daten kann eine NIS2-Frühwarnung binnen 24 Stunden und eine Meldung an die Datenschutzbehörde binnen 72 Stunden erfordern.
  steps:
    - Führen Sie beide Bewertungen durch, sobald Sie von dem Vorfall erfahren.
implementing-regulation:
  questions:
    - Was ist die NIS2-Durchführungsverordnung 2024/2690?
  answer: Die Durchführungsverordnung 2024/2690 legt detaillierte NIS2-Sicherheitsanforderungen und Vorfallschwellen für Anbieter von Cloud-, Rechenzentrums-, DNS- und verwalteten Diensten, Onlineplattformen, Vertrauensdiensten und ähnliche digitale Anbieter fest.
  steps:
    - Sind Sie ein solcher Anbieter, nutzen Sie ihren Anhang als Maßnahmenliste.
late-transposition:
  questions:
    - Was gilt, wenn unser Land NIS2 nicht umgesetzt hat?
  answer: Bis ein nationales NIS2-Gesetz in Kraft tritt, lässt sich die Richtlinie selbst nicht gegen ein privates Unternehmen durchsetzen, und frühere nationale Regeln gelten fort. Niederlassungen in anderen Ländern und Kundenverträge können Sie bereits binden, und verspätete Gesetze lassen womöglich wenig Zeit.
  steps:
    - Klären Sie den aktuellen Stand mit der nationalen Cybersicherheitsbehörde.
    - Bereiten Sie sich derweil anhand der Artikel 21 und 23 vor.
management-ban:
  questions:
    - Wann kann einem Geschäftsführer nach NIS2 die Leitung untersagt werden?
  answer: Nach NIS2 kann dem Geschäftsführer oder gesetzlichen Vertreter einer wesentlichen Einrichtung die Leitung vorübergehend untersagt werden, wenn frühere Durchsetzungsmaßnahmen erfolglos waren und eine Frist zur Befolgung versäumt wird. Für wichtige Einrichtungen oder die öffentliche Verwaltung sieht die Richtlinie das nicht vor.
  steps:
    - Legen Sie jede Anordnung der Behörde direkt dem Leitungsorgan vor.
other-sanctions:
  questions:
    - Was können Behörden nach NIS2 außer Geldbußen tun?
  answer: NIS2-Behörden können Warnungen und verbindliche Anweisungen erlassen, die Umsetzung von Auditempfehlungen verlangen und Sie verpflichten, einen Verstoß öffentlich bekannt zu machen. Für wesentliche Einrichtungen kann zudem ein Überwachungsbeauftragter benannt und als letztes Mittel eine Genehmigung ausgesetzt werden.
  steps:
    - Beantworten Sie jede Anordnung fristgerecht und bewahren Sie den Nachweis der Behebung auf.
pen-test:
  questions:
    - Verlangt NIS2 Penetrationstests?
  answer: Die NIS2-Richtlinie verlangt Verfahren zur Bewertung, ob Ihre Maßnahmen wirken, schreibt aber weder Penetrationstests noch ein Intervall vor. Jährliche Tests exponierter und kritischer Systeme sind ein üblicher Nachweis, und nationale oder sektorale Regeln können mehr verlangen.
  steps:
    - Legen Sie einen risikobasierten Testplan fest und verfolgen Sie die Korrekturen.
risk-assessment:
  questions:
    - Verlangt NIS2 eine Risikobewertung?
  answer: NIS2 verlangt Konzepte zur Risikoanalyse und Maßnahmen, die den festgestellten Risiken entsprechen. Die Richtlinie schreibt keine Methode vor; üblich ist eine Überprüfung jedes Jahr und nach größeren Änderungen.
  steps:
    - Führen Sie ein Risikoregister mit Eigentümern und Behandlungsentscheidungen.
soc-siem:
  questions:
    - Verlangt die NIS2-Richtlinie ein SOC oder SIEM?
  answer: Die NIS2-Richtlinie nennt kein Tool und schreibt kein Security Operations Center vor. Sie brauchen verhältnismäßige Mittel, um Vorfälle zu erkennen und zu bewältigen, und nationale Regeln können konkreter sein.
  steps:
    - Legen Sie fest, wer Alarme außerhalb der Bürozeiten erhält und darauf reagiert.
stricter-national-rules:
  questions:
    - Darf ein Mitgliedstaat über NIS2 hinausgehen?
  answer: NIS2 legt ein Minimum fest, und die Mitgliedstaaten dürfen strengere Cybersicherheitsregeln erlassen oder beibehalten. Die nationalen Gesetze unterscheiden sich bei Sektoren, Registrierung, Audits und Sanktionen.
  steps:
    - Führen Sie eine Tabelle der Unterschiede für jedes Land, in dem Sie erfasst sind.
