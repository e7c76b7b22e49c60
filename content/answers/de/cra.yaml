what-is:
  questions:
    - Was ist der Cyber Resilience Act?
    - CRA Cyberresilienz-Verordnung erklärt
    - Ein Kunde redet ständig von einem neuen EU-Sicherheitsgesetz für Software und Geräte. Worum geht es da?
  answer: Der Cyber Resilience Act, Verordnung (EU) 2024/2847, stellt verbindliche Sicherheitsregeln für vernetzbare Hardware und Software auf, die in der EU gewerblich bereitgestellt wird. Hersteller müssen sicher entwickeln, Schwachstellen über einen Unterstützungszeitraum beheben, ausgenutzte Lücken melden und die CE-Kennzeichnung anbringen.
  steps:
    - Listen Sie die Produkte auf, die Sie in der EU bereitstellen, und Ihre jeweilige Rolle.
dates:
  questions:
    - Ab wann gilt der Cyber Resilience Act?
    - CRA Fristen Zeitplan
    - Wie viel Zeit haben wir noch, bis unsere Geräte die neuen EU-Sicherheitsregeln erfüllen müssen?
  answer: Der Cyber Resilience Act gilt ab dem 11. Dezember 2027 vollständig. Seine Pflicht, aktiv ausgenutzte Schwachstellen und schwerwiegende Vorfälle zu melden, gilt seit dem 11. September 2026, und in Kraft getreten ist er am 10. Dezember 2024.
  steps:
    - Richten Sie das Meldewesen jetzt ein und planen Sie die Konformitätsarbeit rückwärts von Dezember 2027.
manufacturer-duties:
  questions:
    - Was müssen Hersteller nach dem Cyber Resilience Act tun?
    - CRA Herstellerpflichten
    - Wir stellen ein vernetztes Thermostat für Europa her. Was erwartet das neue Sicherheitsgesetz von uns?
  answer: Ab dem 11. Dezember 2027 verlangt der Cyber Resilience Act von einem Hersteller, die Risiken jedes Produkts zu beurteilen, es nach Anhang I zu bauen, Komponenten zu prüfen, die technische Dokumentation zu erstellen, die Konformität zu bewerten und die CE-Kennzeichnung anzubringen. Danach muss er über den Unterstützungszeitraum Schwachstellen behandeln; die Meldung ausgenutzter Schwachstellen und schwerwiegender Vorfälle gilt bereits.
  steps:
    - Führen Sie für ein Produkt eine Gap-Analyse zu Anhang I durch.
versus-nis2:
  questions:
    - Was ist der Unterschied zwischen dem Cyber Resilience Act und NIS2?
    - CRA vs. NIS2
    - Wir halten schon die EU-Richtlinie zur Netzsicherheit ein. Was ist am Produktgesetz anders?
  answer: Der Cyber Resilience Act regelt die Sicherheit von Hardware- und Softwareprodukten, NIS2 dagegen, wie Organisationen in bestimmten Sektoren ihre eigenen Systeme und Dienste sichern. Ein Unternehmen kann unter beide fallen, und wer das eine erfüllt, genügt damit nicht dem anderen.
  steps:
    - Prüfen Sie die Betroffenheit für Ihre Produkte und Ihre Organisation getrennt.
products-covered:
  questions:
    - Welche Produkte erfasst der Cyber Resilience Act?
    - Produkte mit digitalen Elementen Bedeutung
    - Woran erkenne ich, ob das, was wir verkaufen, unter das EU-Gesetz zur Cybersicherheit von Produkten fällt?
  answer: Der Cyber Resilience Act erfasst in der EU gewerblich bereitgestellte Hardware und Software, bei der eine direkte oder indirekte Verbindung zu einem Gerät oder Netz zu erwarten ist. Dazu gehören Apps, Firmware, separat verkaufte Komponenten und die Fernverarbeitung des Herstellers, auf die ein Produkt angewiesen ist.
  steps:
    - Dokumentieren Sie für jedes Produkt eine Entscheidung zur Betroffenheit.
saas:
  questions:
    - Gilt der Cyber Resilience Act für SaaS?
    - CRA Cloud-Dienste im Anwendungsbereich?
    - Kunden nutzen unseren Dienst nur im Browser. Erfasst uns das EU-Gesetz zur Cybersicherheit von Produkten?
  answer: "Ein Cloud-Dienst fällt nur als Datenfernverarbeitung eines Produkts unter den Cyber Resilience Act: vom oder für den Hersteller entwickelt und für eine Produktfunktion nötig. Reines Browser-SaaS gilt im Allgemeinen als nicht erfasst, doch NIS2 kann gelten, und installierte Apps oder Agenten sind Produkte."
  steps:
    - Listen Sie alles auf, was Kunden installieren, und die dafür nötigen Backends.
non-eu:
  questions:
    - Gilt der Cyber Resilience Act für Nicht-EU-Hersteller, die in der EU verkaufen?
    - gilt CRA für US- oder UK-Anbieter mit Verkauf nach Europa?
    - Wir sitzen in Texas und liefern smarte Sensoren nach Deutschland. Trifft uns das EU-Gesetz zur Cybersicherheit von Produkten?
  answer: Der Cyber Resilience Act gilt für Produkte, die gewerblich auf dem EU-Markt bereitgestellt werden, gleich wo der Hersteller sitzt. Ein Hersteller von außerhalb der EU hat dieselben Entwicklungs-, Unterstützungs- und Meldepflichten wie einer aus der EU.
  steps:
    - Ermitteln Sie Ihre EU-Einführer und das CSIRT, an das Sie melden würden.
small-firms:
  questions:
    - Sind kleine Unternehmen vom Cyber Resilience Act ausgenommen?
    - CRA Ausnahme für Start-ups?
    - Wir verkaufen zu dritt ein Desktop-Programm in Europa. Sind wir zu klein für das Gesetz zur Cybersicherheit von Produkten?
  answer: "Der Cyber Resilience Act kennt keine Größenschwelle. Kleinst- und Kleinunternehmen erhalten nur Erleichterungen: ein vereinfachtes Formular für die technische Dokumentation, ermäßigte Bewertungsgebühren und keine Geldbuße bei Versäumen der 24-Stunden-Frist für die Frühwarnung."
  steps:
    - Prüfen Sie, ob Ihr Produkt selbst bewertet werden kann.
existing-products:
  questions:
    - Wie behandelt der Cyber Resilience Act Produkte, die schon auf dem Markt sind?
    - CRA Altprodukte Bestandsschutz
    - Was passiert mit den Geräten, die wir vor Ende 2027 verkauft haben?
  answer: Vor dem 11. Dezember 2027 in Verkehr gebrachte Produkte müssen den Cyber Resilience Act nur erfüllen, wenn sie ab diesem Datum wesentlich geändert werden; seine Meldepflicht erfasst sie aber in jedem Fall. Die Leitlinien der Kommission zählen jedes Hardware-Exemplar einzeln, sodass spätere Exemplare eines alten Modells konform sein müssen.
  steps:
    - Entscheiden Sie, welche Modelle Sie nach diesem Datum noch ausliefern werden.
open-source:
  questions:
    - Gilt der Cyber Resilience Act für Open-Source-Software?
    - CRA Open Source Ausnahme
    - Ich veröffentliche in meiner Freizeit eine freie Bibliothek. Wo stehe ich nach dem EU-Gesetz zur Cybersicherheit von Produkten?
  answer: Für Open-Source-Software, die außerhalb jeder Geschäftstätigkeit bereitgestellt wird, gelten nach dem Cyber Resilience Act keine Herstellerpflichten. Wer sie gewerblich unter eigenem Namen bereitstellt, ist Hersteller, und Organisationen, die für gewerbliche Nutzung bestimmte Projekte dauerhaft tragen, haben als Verwalter leichtere Pflichten.
  steps:
    - Dokumentieren Sie, ob und wie Sie mit jedem Projekt Geld verdienen.
components:
  questions:
    - Sind Hersteller nach dem Cyber Resilience Act für Open-Source-Komponenten verantwortlich?
    - CRA Hersteller verantwortlich für Drittbibliotheken?
    - Der Fehler steckt in einer freien Bibliothek in dem Produkt, das wir verkaufen. Ist es nach den neuen EU-Regeln künftig unsere Aufgabe, uns darum zu kümmern?
  answer: Nach dem Cyber Resilience Act steht der Hersteller für das gesamte Produkt ein. Ab dem 11. Dezember 2027 muss er bei Drittkomponenten, auch bei Open Source, die gebotene Sorgfalt walten lassen und deren Schwachstellen über den gesamten Unterstützungszeitraum behandeln.
  steps:
    - Scannen Sie Abhängigkeiten laufend und ersetzen Sie nicht mehr gepflegte.
reporting-deadlines:
  questions:
    - Welche Meldefristen gelten nach dem Cyber Resilience Act?
    - CRA 24 Stunden 72 Stunden 14 Tage
    - Angreifer nutzen eine Lücke in unserem Produkt aus. Wie schnell müssen wir die EU-Behörden informieren?
  answer: Der Cyber Resilience Act verlangt eine Frühwarnung binnen 24 Stunden nach Kenntnis und eine Meldung binnen 72, beides unverzüglich. Der Abschlussbericht ist bei einer ausgenutzten Schwachstelle 14 Tage nach Verfügbarkeit einer Korrektur oder Minderungsmaßnahme fällig, bei einem schwerwiegenden Vorfall einen Monat nach der Meldung.
  steps:
    - Halten Sie fest, wann Sie Kenntnis erlangt haben, und senden Sie zuerst die Frühwarnung.
report-to-whom:
  questions:
    - Wer erhält die Meldungen nach dem Cyber Resilience Act?
    - CRA einheitliche Meldeplattform welches CSIRT
    - Unser Produkt wird in zwölf EU-Ländern verkauft und wird gerade angegriffen. Wo melden wir das?
  answer: Meldungen nach dem Cyber Resilience Act gehen einmalig über die einheitliche Meldeplattform der ENISA an die ENISA und das koordinierende CSIRT des Mitgliedstaats, in dem Sie überwiegend über die Produktsicherheit entscheiden. Dieses CSIRT leitet sie an die anderen betroffenen Länder weiter.
  steps:
    - Ermitteln Sie Ihr CSIRT und prüfen Sie, wie Sie Zugang zur Plattform erhalten.
every-vulnerability:
  questions:
    - Muss nach dem Cyber Resilience Act jede Schwachstelle der ENISA gemeldet werden?
    - CRA alle CVEs melden?
    - Ein wohlmeinender Forscher hat einen Fehler gefunden, den kein Angreifer genutzt hat. Müssen wir die Behörden informieren?
  answer: Der Cyber Resilience Act macht die Meldung nur bei aktiv ausgenutzten Schwachstellen und schwerwiegenden Vorfällen mit Auswirkung auf die Sicherheit eines Produkts zur Pflicht. In Tests oder von gutgläubigen Forschern gefundene Lücken ohne böswillige Nutzung können freiwillig gemeldet werden.
  steps:
    - Halten Sie bei der Ersteinschätzung fest, ob es Belege für eine Ausnutzung gibt.
support-period:
  questions:
    - Wie lang ist der Unterstützungszeitraum nach dem Cyber Resilience Act?
    - CRA Sicherheitsupdates mindestens wie viele Jahre
    - Wie lange werden wir ein Gerät patchen müssen, das wir in Europa verkaufen?
  answer: Der Unterstützungszeitraum nach dem Cyber Resilience Act beträgt mindestens fünf Jahre, außer das Produkt wird voraussichtlich kürzer genutzt. Er muss die erwartete Nutzung widerspiegeln; ein langlebiges Produkt braucht daher mehr als fünf Jahre.
  steps:
    - Legen Sie für jedes Produkt einen Zeitraum fest und dokumentieren Sie Ihre Gründe.
sbom-required:
  questions:
    - Verlangt der Cyber Resilience Act eine SBOM?
    - SBOM Pflicht CRA?
    - Müssen wir nach EU-Recht künftig eine Liste der Bibliotheken in unserer verkauften Software führen?
  answer: Ab dem 11. Dezember 2027 verlangt der Cyber Resilience Act von Herstellern für jedes Produkt eine maschinenlesbare Software-Stückliste, die mindestens die Abhängigkeiten der obersten Ebene erfasst.
  steps:
    - Erzeugen Sie in jedem Release-Build eine SBOM.
essential-requirements:
  questions:
    - Was sind die grundlegenden Anforderungen des Cyber Resilience Act?
    - CRA Anhang I Zusammenfassung
    - Welche Sicherheitsfunktionen wird unser Gerät brauchen, um in Europa verkauft zu werden?
  answer: Soweit seine Risiken es erfordern, muss ein Produkt nach dem Cyber Resilience Act frei von bekannten ausnutzbaren Schwachstellen sein und braucht sichere Voreinstellungen, Updates, Zugriffskontrolle, Vertraulichkeit und Integrität der Daten, Datenminimierung, Widerstandsfähigkeit, eine kleine Angriffsfläche, Protokollierung und sicheres Löschen. Anhang I Teil II ergänzt die Behandlung von Schwachstellen.
  steps:
    - Kennzeichnen Sie jede Anforderung als erfüllt oder begründet nicht anwendbar.
classes:
  questions:
    - Welche Produktklassen gibt es nach dem Cyber Resilience Act?
    - CRA Kategorien Standard wichtig kritisch
    - Wie finden wir heraus, zu welcher Risikogruppe unser Produkt gehört?
  answer: "Der Cyber Resilience Act teilt Produkte nach ihrer Kernfunktion ein: wichtig der Klasse I (etwa Router, VPNs, Passwortmanager und Betriebssysteme), wichtig der Klasse II (etwa Firewalls und Hypervisoren) und kritisch (etwa Chipkarten und Smart-Meter-Gateways). Alles nicht Aufgeführte gehört zur Standardkategorie."
  steps:
    - Vergleichen Sie die Kernfunktion Ihres Produkts mit den Anhängen III und IV.
self-assessment:
  questions:
    - Dürfen wir nach dem Cyber Resilience Act selbst bewerten?
    - CRA notifizierte Stelle nötig oder Selbstzertifizierung
    - Müssen wir ein externes Labor für die Abnahme der Sicherheit unseres Produkts bezahlen, oder können wir sie selbst abzeichnen?
  answer: Produkte der Standardkategorie dürfen nach dem Cyber Resilience Act selbst bewertet werden. Für Klasse I gilt das nur, wenn harmonisierte Normen, gemeinsame Spezifikationen oder ein geeignetes Zertifizierungsschema vollständig angewandt werden; Klasse II und kritische Produkte brauchen eine Drittstelle. Open-Source-Produkte der Klasse I oder II dürfen bei öffentlicher Dokumentation selbst bewertet werden.
  steps:
    - Stufen Sie das Produkt ein und buchen Sie dann bei Bedarf früh eine notifizierte Stelle.
ce-software:
  questions:
    - Braucht kommerzielle Software nach dem Cyber Resilience Act eine CE-Kennzeichnung?
    - CE-Zeichen für Softwareprodukte CRA?
    - Wir bringen 2028 in Europa ein kostenpflichtiges Desktop-Programm heraus. Braucht es das CE-Zeichen?
  answer: Software, die unter den Cyber Resilience Act fällt, braucht die CE-Kennzeichnung, wenn sie ab dem 11. Dezember 2027 in Verkehr gebracht wird. Das Zeichen kommt auf die Konformitätserklärung oder in einen leicht erreichbaren Bereich der Produktwebsite.
  steps:
    - Schließen Sie Konformitätsbewertung und -erklärung ab, bevor Sie das Zeichen verwenden.
fines:
  questions:
    - Welche Bußgelder gibt es nach dem Cyber Resilience Act?
    - CRA Höchststrafe
    - Was könnte es uns kosten, die EU-Regeln zur Cybersicherheit von Produkten zu ignorieren?
  answer: Geldbußen nach dem Cyber Resilience Act reichen bei Verstößen gegen die grundlegenden Anforderungen oder zentrale Hersteller- und Meldepflichten bis 15 Millionen EUR oder 2,5 % des weltweiten Umsatzes; maßgeblich ist der höhere Betrag. Für die meisten anderen Verstöße gelten bis zu 10 Millionen EUR oder 2 %, für irreführende Antworten an Behörden 5 Millionen EUR oder 1 %.
  steps:
    - Kümmern Sie sich zuerst um Meldungen und Anhang I, für die die höchste Stufe gilt.
white-label:
  questions:
    - Werden wir nach dem Cyber Resilience Act zum Hersteller, wenn wir ein White-Label-Produkt unter unserer Marke verkaufen?
  answer: Wer ein Produkt unter eigenem Namen oder eigener Marke vermarktet, ist nach dem Cyber Resilience Act dessen Hersteller, mit allen Pflichten zu Konzeption, Unterstützung und Meldung, auch wenn ein anderes Unternehmen es gebaut hat.
  steps:
    - Sichern Sie sich vertraglich die SBOM, Testnachweise, Patches und rasche Schwachstellenwarnungen.
existing-ce-mark:
  questions:
    - Braucht ein CE-gekennzeichnetes Produkt, das unter den Cyber Resilience Act fällt, trotzdem dessen Konformitätsbewertung?
  answer: Eine CE-Kennzeichnung nach anderen Vorschriften belegt keine Konformität mit dem Cyber Resilience Act. Erfasste Produkte, die ab dem 11. Dezember 2027 in Verkehr gebracht werden, brauchen auch dessen Konformitätsbewertung, oft eine Selbstbewertung; eine Kennzeichnung und eine Erklärung decken dann alle Vorschriften ab.
  steps:
    - Stufen Sie das Produkt ein und erweitern Sie seine technische Dokumentation.
known-cves:
  questions:
    - Darf ein Produkt nach dem Cyber Resilience Act mit bekannten CVEs ausgeliefert werden?
  answer: Der Cyber Resilience Act verbietet bekannte ausnutzbare Schwachstellen, also solche, die ein Angreifer unter realen Betriebsbedingungen wirksam nutzen könnte. Eine gelistete CVE, die sich in Ihrem Produkt nicht ausnutzen lässt, muss eine Veröffentlichung nicht aufhalten, doch dokumentieren Sie den Grund.
  steps:
    - Dokumentieren Sie für jeden Befund eine Entscheidung zur Ausnutzbarkeit.
sbom-format:
  questions:
    - Welches SBOM-Format verlangt der Cyber Resilience Act?
  answer: Der Cyber Resilience Act nennt kein SBOM-Format; er verlangt ein gängiges, maschinenlesbares. Üblich sind CycloneDX und SPDX.
  steps:
    - Wählen Sie das Format, das Ihre Build-Tools unterstützen, und achten Sie auf eine Festlegung der Kommission.
smart-home-class:
  questions:
    - In welche Klasse des Cyber Resilience Act fallen Smart-Home-Sicherheitsprodukte?
  answer: Smart-Home-Produkte mit Sicherheitsfunktionen, darunter intelligente Türschlösser, Sicherheitskameras, Babyfone und Alarmanlagen, sind nach dem Cyber Resilience Act wichtige Produkte der Klasse I. Eine Selbstbewertung setzt grundsätzlich die vollständige Anwendung harmonisierter Normen, gemeinsamer Spezifikationen oder eines geeigneten Zertifizierungsschemas voraus; andernfalls ist eine notifizierte Stelle nötig.
  steps:
    - Prüfen Sie, welche harmonisierten Normen für Ihr Produkt verfügbar sind.
