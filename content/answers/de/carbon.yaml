footprint-what:
  questions:
    - Was ist der CO2-Fußabdruck eines Unternehmens?
    - CO2-Bilanz Treibhausgasinventar Bedeutung
    - Ein Kunde will unseren „Fußabdruck“ wissen. Wonach genau fragt er?
  answer: Der CO2-Fußabdruck oder die Treibhausgasbilanz eines Unternehmens ist die Summe der Emissionen, die sein Betrieb und seine Wertschöpfungskette in einem Jahr verursachen. Er wird in Tonnen CO2-Äquivalent angegeben und in Scope 1, 2 und 3 unterteilt.
  steps:
    - Fragen Sie, welches Jahr und welche Scopes der Leser braucht.
ghg-protocol:
  questions:
    - Was ist das GHG Protocol?
    - Greenhouse Gas Protocol erklärt
    - Alle sagen, wir sollen unsere Emissionen „nach dem Protocol“ zählen. Was ist das?
  answer: Das GHG Protocol ist die meistgenutzte Sammlung von Standards zur Messung von Treibhausgasemissionen, geschaffen vom World Resources Institute und dem World Business Council for Sustainable Development. Es ist kostenlos und freiwillig, doch viele Berichtsgesetze und Zielprogramme bauen darauf auf.
  steps:
    - Beginnen Sie mit dem Corporate Standard und achten Sie auf Überarbeitungen, denn die Standards werden derzeit aktualisiert.
three-scopes:
  questions:
    - Was sind Emissionen in Scope 1, 2 und 3?
    - scope 1 vs. 2 vs. 3
    - Das Formular teilt unsere Emissionen in drei nummerierte Gruppen. Was ist der Unterschied?
  answer: Scope 1 sind direkte Emissionen aus Quellen, die Sie besitzen oder kontrollieren, Scope 2 stammt aus der Energie, die Sie einkaufen, und Scope 3 umfasst den Rest Ihrer Wertschöpfungskette, von den Lieferanten bis zur Nutzung Ihrer Produkte.
  steps:
    - Listen Sie Ihre Emissionsquellen auf und ordnen Sie jede einem Scope zu.
scope-1:
  questions:
    - Was zählt nach dem GHG Protocol zu Scope 1?
    - scope 1 Beispiele
    - Was gehört zu unseren „direkten“ Emissionen?
  answer: "Scope 1 umfasst vier Arten direkter Emissionen aus Quellen, die Sie besitzen oder kontrollieren: vor Ort verbrannte Brennstoffe, in Ihren Fahrzeugen verbrannte Kraftstoffe, industrielle Prozesse und entweichende Gase wie Kältemittel."
  steps:
    - Sammeln Sie Gasrechnungen, Tankkartendaten und Wartungsprotokolle zu Kältemitteln.
scope-2:
  questions:
    - Was zählt nach dem GHG Protocol zu Scope 2?
    - scope 2 Beispiele
    - Wohin gehören die Emissionen hinter unseren Strom- und Fernwärmerechnungen?
  answer: Scope 2 umfasst die Emissionen aus der Erzeugung von Strom, Dampf, Wärme und Kälte, die Sie einkaufen und nutzen. Brennstoff, den Sie selbst verbrennen, etwa Gas in Ihrem Heizkessel, gehört zu Scope 1.
  steps:
    - Erfassen Sie den Jahresverbrauch jedes Standorts in kWh.
scope-3:
  questions:
    - Was sind die 15 Scope-3-Kategorien des GHG Protocol?
    - scope 3 Kategorien Liste vorgelagert nachgelagert
    - Was fällt alles unter die Emissionen unserer Lieferkette und sonstige indirekte Emissionen?
  answer: "Scope 3 hat acht vorgelagerte Kategorien: Einkäufe, Investitionsgüter, brennstoff- und energiebezogene Aktivitäten, Transport, Abfall, Geschäftsreisen, Pendeln und angemietete Anlagen. Die sieben nachgelagerten sind Transport, Verarbeitung, Nutzung und Lebensende verkaufter Produkte, vermietete Anlagen, Franchise und Investitionen."
  steps:
    - Schätzen Sie alle 15 grob ab, um die großen zu finden.
how-calculate:
  questions:
    - Wie berechnen wir unseren CO2-Fußabdruck?
    - Emissionen Unternehmen berechnen Schritte
    - Ich soll unsere Emissionen ermitteln und habe das noch nie gemacht. Wo fange ich an?
  answer: Wählen Sie ein Jahr und eine Bilanzgrenze, listen Sie Ihre Emissionsquellen auf und erheben Sie Aktivitätsdaten wie kWh, Liter, Kilometer und Ausgaben. Multiplizieren Sie jeden Wert mit einem passenden Emissionsfaktor, summieren Sie die Ergebnisse je Scope und dokumentieren Sie Ihre Annahmen.
  steps:
    - Beginnen Sie mit Energierechnungen, Kraftstoff, Reisen und der Kreditorenbuchhaltung.
co2e:
  questions:
    - Was bedeutet CO2e?
    - tCO2e vs. CO2
    - Warum steht hinter den CO2-Zahlen ein kleines „e“?
  answer: CO2e, das Kohlendioxid-Äquivalent, bringt alle Treibhausgase auf eine Einheit, indem jedes mit seinem Treibhauspotenzial multipliziert wird, in der Regel über 100 Jahre. Eine tCO2e ist eine metrische Tonne, also 1.000 kg; eine reine CO2-Zahl lässt die anderen Gase aus.
  steps:
    - Prüfen Sie bei jedem Faktor, ob er in Kilogramm oder Tonnen und in CO2 oder CO2e angegeben ist.
mandatory:
  questions:
    - Ist die CO2-Berichterstattung für unser Unternehmen Pflicht?
    - wer muss laut Gesetz Emissionen berichten
    - Muss eine Firma wie unsere laut Gesetz ihre Emissionen veröffentlichen?
  answer: Pflichten zur CO2-Berichterstattung hängen von Land, Größe, Börsennotierung und Branche ab. Ab dem Geschäftsjahr 2027 erfasst die CSRD der EU Unternehmen mit mehr als 1.000 Beschäftigten und über 450 Millionen EUR Umsatz; das Vereinigte Königreich, Kalifornien, Australien und andere haben eigene Regeln. Kleine Firmen berichten meist, weil Kunden danach fragen.
  steps:
    - Prüfen Sie die Schwellenwerte in jedem Land, in dem Sie tätig sind.
customer-request:
  questions:
    - Wie sollte ein kleiner Lieferant auf die Anfrage eines Kunden nach Emissionsdaten antworten?
    - Kunde fragt nach unseren CO2-Daten
    - Unser größter Kunde will unsere CO2-Zahlen und wir haben keine. Was schicken wir?
  answer: Senden Sie dem Kunden Ihre Summen für Scope 1 und 2 im letzten Jahr, eine etwaige Schätzung für Scope 3 und einen Hinweis zu Methode und Lücken. Will er seinen Anteil, teilen Sie ihn nach gelieferten Einheiten oder Umsatz zu und sagen Sie, wonach.
  steps:
    - Fragen Sie, was er bis wann braucht, und beginnen Sie dann mit Ihren Energierechnungen.
scope-3-required:
  questions:
    - Müssen wir Scope-3-Emissionen berichten?
    - scope 3 Pflicht oder freiwillig
    - Können wir uns auf eigenen Brennstoff und Strom beschränken, oder müssen wir auch Lieferanten mitzählen?
  answer: Ob Scope 3 vorgeschrieben ist, hängt vom Regelwerk ab. Die ESRS verlangen jede bedeutende Kategorie, wenn das Klima wesentlich ist, und auch IFRS S2 und wissenschaftsbasierte Ziele für größere Unternehmen fordern es; manche nationalen Programme gehen kaum über Scope 1 und 2 hinaus.
  steps:
    - Prüfen Sie die Regel oder Anfrage, auf die Sie antworten, und geben Sie an, was Sie ausgelassen haben.
location-market:
  questions:
    - Was ist der Unterschied zwischen standortbasiertem und marktbasiertem Scope 2?
    - standortbasiert vs. marktbasiert
    - Warum sollen wir für denselben Strom zwei verschiedene Zahlen angeben?
  answer: Standortbasiertes Scope 2 nutzt die durchschnittlichen Emissionen des Netzes, in dem Sie Strom verbrauchen; marktbasiertes Scope 2 bildet Ihre Verträge und Herkunftsnachweise ab. Die ESRS verlangen beide Werte, ebenso die Leitlinie des GHG Protocol von 2015 überall dort, wo solche Verträge verfügbar sind.
  steps:
    - Berechnen Sie beide und geben Sie an, welchen Ihr Ziel verwendet.
green-tariff:
  questions:
    - Bringt ein Ökostromtarif unser Scope 2 auf null?
    - Ökostrom null Emissionen
    - Wir zahlen für 100 % Ökostrom. Was tragen wir beim Strom ein?
  answer: Ein Ökostromtarif kann das marktbasierte Scope 2 auf null bringen, wenn er durch Nachweise gedeckt ist, die im selben Markt und Zeitraum für Sie entwertet wurden. Ihr standortbasierter Wert bleibt gleich, und vorgelagerte Energieemissionen verbleiben in Scope 3.
  steps:
    - Lassen Sie sich die Nachweise vom Versorger schriftlich belegen.
flights:
  questions:
    - Wie berechnen wir die Emissionen von Geschäftsflügen?
    - Dienstreisen Flugemissionen Scope
    - Das Team fliegt beruflich viel. Wie geht das in unseren Fußabdruck ein?
  answer: "Geschäftsflüge gehören zu Scope 3, Kategorie 6: Multiplizieren Sie die Passagierkilometer mit einem Faktor für Fluglänge und Beförderungsklasse. Geben Sie an, ob Sie die zusätzliche Erwärmung durch Nicht-CO2-Effekte des Luftverkehrs einbeziehen, den sogenannten Strahlungsantrieb."
  steps:
    - Fragen Sie Ihr Reisebüro nach den geflogenen Strecken und Klassen.
factor-what:
  questions:
    - Was ist ein Emissionsfaktor?
    - CO2-Umrechnungsfaktor Bedeutung
    - Wie werden aus Kilowattstunden und Litern Tonnen CO2?
  answer: Ein Emissionsfaktor ist die Menge Treibhausgas, die je Aktivitätseinheit freigesetzt wird, etwa kg CO2e je kWh. Bei einem Faktor von 0,2 ergeben zum Beispiel 10.000 kWh insgesamt 2.000 kg, also 2 Tonnen CO2e.
  steps:
    - Stimmen Sie Einheit, Land und Jahr jedes Faktors auf Ihre Daten ab.
factor-sources:
  questions:
    - Wo finden wir verlässliche Emissionsfaktoren?
    - Emissionsfaktoren Datenbank DEFRA EPA IEA
    - Unsere Verbrauchszahlen habe ich. Woher bekomme ich die Werte, mit denen ich sie multipliziere?
  answer: Kostenlose Emissionsfaktoren kommen von staatlichen Stellen, darunter die britischen Umrechnungsfaktoren (oft DEFRA-Faktoren genannt), die US-amerikanische EPA und die französische ADEME. Die IEA lizenziert Stromfaktoren nach Ländern, ecoinvent Faktoren für Materialien.
  steps:
    - Bevorzugen Sie den amtlichen Datensatz Ihres eigenen Landes und dokumentieren Sie Quelle und Jahr.
spend-vs-activity:
  questions:
    - Was ist der Unterschied zwischen ausgabenbasierter und aktivitätsbasierter CO2-Bilanzierung?
    - ausgabenbasiert vs. aktivitätsbasiert
    - Ein Tool nutzt unsere Rechnungen, ein anderes will Kilos und Kilometer. Was ist besser?
  answer: Die ausgabenbasierte Bilanzierung multipliziert ausgegebenes Geld mit einem Branchendurchschnitt; die aktivitätsbasierte nutzt physische Mengen wie kWh oder Tonnen. Mit Ausgaben lassen sich Schwerpunkte schnell finden, doch sie schwanken mit den Preisen und können den Vorteil eines saubereren Lieferanten nicht zeigen.
  steps:
    - Sondieren Sie anhand der Ausgaben und stellen Sie dann die größten Quellen auf Aktivitätsdaten um.
org-boundary:
  questions:
    - Wie legen wir die Organisationsgrenze für eine Treibhausgasbilanz fest?
    - operative Kontrolle vs. finanzielle Kontrolle vs. Kapitalanteil
    - Wir sind eine Gruppe aus mehreren Gesellschaften und Standorten. Welche gehen in unseren Fußabdruck ein?
  answer: "Der Corporate Standard des GHG Protocol von 2004 bietet drei Abgrenzungen: Bei operativer Kontrolle zählt alles, was Sie betreiben, bei finanzieller Kontrolle alles, was Sie finanziell beherrschen, und beim Kapitalanteil Ihr Prozentanteil an jedem Betrieb. Operative Kontrolle ist am verbreitetsten, doch ein Berichtsgesetz kann die Wahl vorgeben."
  steps:
    - Listen Sie alle Gesellschaften und Standorte auf und wenden Sie durchgehend einen Ansatz an.
net-zero:
  questions:
    - Was bedeutet Netto-null für ein Unternehmen?
    - Netto-null Unternehmen Definition
    - Der Chef will verkünden, dass wir auf Netto-null gehen. Wozu würden wir uns damit verpflichten?
  answer: Netto-null heißt für ein Unternehmen, die Emissionen entlang der Wertschöpfungskette um etwa 90 % oder mehr zu senken und den Rest dann durch dauerhafte CO2-Entnahmen zu neutralisieren. Die ESRS verlangen von einem Unternehmen mit einem solchen Ziel zu erklären, wie es diese Restemissionen neutralisieren wird.
  steps:
    - Messen Sie alle drei Scopes und setzen Sie ein Zwischenziel, bevor Sie etwas verkünden.
neutral-vs-net-zero:
  questions:
    - Was ist der Unterschied zwischen klimaneutral und Netto-null?
    - klimaneutral vs. Netto-null
    - Manche Firmen nennen sich neutral, andere sprechen von Netto-null. Worin liegt der Unterschied?
  answer: Klimaneutral heißt meist, dass die Emissionen eines Jahres mit CO2-Zertifikaten ausgeglichen wurden, so wenig sie auch gesenkt wurden. Netto-null heißt, zuerst die Emissionen der Wertschöpfungskette um etwa 90 % zu senken und Entnahmen nur für den Rest zu nutzen.
  steps:
    - Sagen Sie genau, was Sie gesenkt und was Sie finanziert haben.
sbti:
  questions:
    - Was ist ein wissenschaftsbasiertes Klimaziel (Science-Based Target)?
    - SBTi erklärt
    - Ein Kunde will, dass wir „wissenschaftlich bestätigte“ Klimaziele haben. Was meint er?
  answer: Ein wissenschaftsbasiertes Ziel senkt die Emissionen eines Unternehmens in einem Tempo, das mit einer Begrenzung der Erwärmung auf 1,5 °C vereinbar ist. Die Science Based Targets initiative (SBTi) veröffentlicht Kriterien und validiert Ziele gegen Gebühr; die Teilnahme ist freiwillig.
  steps:
    - Stellen Sie Ihre Bilanz fertig und lesen Sie dann die aktuell geltenden SBTi-Kriterien.
how-much-cut:
  questions:
    - Wie ehrgeizig sollte unser Ziel zur Emissionsminderung sein?
    - "1,5-Grad-konforme jährliche Reduktionsrate"
    - Wir müssen eine Zahl für unser CO2-Ziel wählen. Was wäre glaubwürdig?
  answer: Ein verbreiteter 1,5-°C-Maßstab ist, die Emissionen in Scope 1 und 2 jährlich um mindestens 4,2 % des Basisjahres oder um 42 % in zehn Jahren zu senken und alle Scopes bis 2050 um etwa 90 %. Validierungsprogramme wenden ihre eigenen aktuellen Pfade an.
  steps:
    - Kalkulieren Sie die Maßnahmen, die die Senkung erreichen würden, bevor Sie sich festlegen.
reduce:
  questions:
    - Wie kann ein Unternehmen seine CO2-Emissionen senken?
    - beste Wege CO2-Fußabdruck Firma senken
    - Wir haben unsere Zahl. Was sollten wir konkret tun, um sie zu drücken?
  answer: Beginnen Sie bei den größten Quellen in Ihrem Fußabdruck. Übliche Maßnahmen sind, weniger Energie zu verbrauchen, Wärme und Fahrzeuge zu elektrifizieren, Ökostrom zu beziehen, weniger zu fliegen sowie Materialien, Produktdesign und Lieferanten zu ändern.
  steps:
    - Ordnen Sie die Optionen nach eingesparten Tonnen und Kosten je Tonne.
credit-what:
  questions:
    - Was ist ein CO2-Zertifikat oder eine Kompensation?
    - CO2-Kompensation erklärt
    - Auf einer Website steht, wir könnten unsere Emissionen gegen Geld ausgleichen. Was würden wir da kaufen?
  answer: Ein CO2-Zertifikat ist eine handelbare Einheit für eine Tonne CO2e, die ein Projekt nach eigener Angabe gemindert oder entnommen hat. Kompensieren heißt, Zertifikate stillzulegen, um Ihre eigenen Emissionen auszugleichen, die dabei unverändert bleiben.
  steps:
    - Senken Sie zuerst Ihre eigenen Emissionen und prüfen Sie die Qualität etwaiger Zertifikate.
offsets-subtract:
  questions:
    - Dürfen CO2-Zertifikate von unseren berichteten Emissionen in Scope 1, 2 oder 3 abgezogen werden?
    - Kompensation mit Fußabdruck verrechnen?
    - Wir haben 500 Tonnen ausgestoßen und 500 Tonnen Kompensation gekauft. Dürfen wir null berichten?
  answer: Emissionen werden brutto berichtet, CO2-Zertifikate gesondert ausgewiesen. Sowohl das GHG Protocol als auch die ESRS halten Zertifikate aus den Summen für Scope 1, 2 und 3 heraus.
  steps:
    - Ergänzen Sie eine eigene Tabelle der stillgelegten Zertifikate.
credit-quality:
  questions:
    - Wie beurteilen wir die Qualität eines CO2-Zertifikats?
    - hochwertige Kompensation Kriterien
    - Ich lese ständig, Kompensationen seien Schrott. Wie finden wir welche, die es nicht sind?
  answer: Ein gutes CO2-Zertifikat ist zusätzlich, konservativ gemessen, dauerhaft, unabhängig verifiziert und nur einmal gezählt, verlagert keine Emissionen anderswohin und schadet keinen Gemeinschaften. Das Label Core Carbon Principles des ICVCM und unabhängige Projektratings helfen bei der Vorauswahl.
  steps:
    - Lesen Sie die Projektdokumente und verteilen Sie Käufe auf mehrere Projekte.
eu-neutral-product:
  questions:
    - Dürfen wir ein Produkt gegenüber EU-Verbrauchern auf Basis von Kompensation als klimaneutral bewerben?
    - Label klimaneutral durch Kompensation in EU erlaubt?
    - Wir kaufen Kompensationen für unseren Kaffee. Darf auf den Packungen in europäischen Läden „klimaneutral“ stehen?
  answer: Seit dem 27. September 2026 verbietet die Richtlinie (EU) 2024/825, gegenüber Verbrauchern auf Basis von Kompensation zu behaupten, ein Produkt oder eine Dienstleistung habe eine neutrale, verringerte oder positive Klimawirkung. Durchgesetzt wird das über das nationale Verbraucherrecht.
  steps:
    - Entfernen Sie solche Aussagen von Verpackungen, Websites und aus der Werbung.
company-neutral-claim:
  questions:
    - Was brauchen wir, bevor wir unser Unternehmen klimaneutral nennen?
    - Aussage klimaneutrales Unternehmen Anforderungen
    - Das Marketing will „Wir sind klimaneutral“ auf der Website. Was muss dahinterstehen?
  answer: Die Aussage, ein Unternehmen sei klimaneutral, braucht einen vollständigen Fußabdruck, echte Minderungen, für den Rest stillgelegte gute Zertifikate und eine gut sichtbare Erläuterung von Umfang und Kompensation. Sie bleibt rechtlich riskant, und auf Kompensation gestützte Neutralitätsaussagen zu Produkten sind in der EU-Verbraucherwerbung verboten.
  steps:
    - Bevorzugen Sie eine konkrete Aussage zu gemessenen Minderungen und lassen Sie sie vor Ort rechtlich prüfen.
greenwashing:
  questions:
    - Was ist Greenwashing?
    - Greenwashing Bedeutung Beispiele
    - Jemand wirft unserer Werbung vor, uns grüner aussehen zu lassen, als wir sind. Was zählt dazu?
  answer: Greenwashing heißt, einen falschen oder unbelegten Eindruck von Umweltvorteilen zu erwecken. Typische Formen sind vage Begriffe, das Hervorheben eines kleinen Vorteils bei Verschweigen eines großen Schadens, erfundene Siegel und das Darstellen von Kompensation als Minderung.
  steps:
    - Listen Sie Ihre öffentlichen Umweltaussagen auf und ordnen Sie jeder einen Beleg zu.
verification-required:
  questions:
    - Muss unser CO2-Fußabdruck unabhängig verifiziert werden?
    - Prüfung der Emissionen Pflicht oder nicht
    - Muss ein Externer unsere CO2-Zahlen prüfen, bevor wir sie weitergeben?
  answer: Ein freiwilliger CO2-Fußabdruck braucht keine externe Verifizierung, sofern kein Kunde oder Programm sie verlangt. Berichte nach der CSRD brauchen eine Prüfung mit begrenzter Sicherheit, und das EU-Emissionshandelssystem verlangt eine akkreditierte Verifizierung.
  steps:
    - Sagen Sie klar, ob Ihre Zahlen verifiziert wurden.
base-year:
  questions:
    - Wie wählen wir ein Basisjahr für Emissionen?
  answer: Wählen Sie als Basisjahr ein nicht lange zurückliegendes, typisches Jahr, für das Sie vollständige und überprüfbare Emissionsdaten haben. Meiden Sie Jahre, die durch Stillstände oder einmalige Spitzen verzerrt sind, und dokumentieren Sie die Gründe Ihrer Wahl.
  steps:
    - Prüfen Sie, ob Ihr Zielsetzungsprogramm die Wahl des Basisjahrs begrenzt.
cbam:
  questions:
    - Was ist das CO2-Grenzausgleichssystem der EU?
  answer: Das CBAM belegt EU-Einfuhren von Eisen und Stahl, Aluminium, Zement, Düngemitteln, Wasserstoff und Strom mit einem CO2-Preis; die Regelphase läuft ab dem 1. Januar 2026. Die Pflicht trifft den Einführer, der amtliche Standardwerte oder nach der CBAM-Methode berechnete Emissionen verwendet, nicht einen Unternehmensfußabdruck.
  steps:
    - Prüfen Sie Ihre Zolltarifnummern und die aktuelle Ausnahme für kleine Einführer.
commuting:
  questions:
    - Wie berechnen wir die Pendelemissionen unserer Beschäftigten?
  answer: Pendeln gehört zu Scope 3, Kategorie 7. Befragen Sie die Beschäftigten zu Entfernung, Verkehrsmittel und Präsenztagen, multiplizieren Sie mit einem Faktor je Verkehrsmittel und rechnen Sie auf die gesamte Belegschaft hoch.
  steps:
    - Führen Sie jährlich eine kurze Umfrage durch und notieren Sie die Rücklaufquote.
product-footprint:
  questions:
    - Wie unterscheidet sich der CO2-Fußabdruck eines Produkts von dem eines Unternehmens?
  answer: Der CO2-Fußabdruck eines Produkts summiert die Emissionen eines einzelnen Produkts, entweder bis zum Werkstor oder über den gesamten Lebensweg, häufig nach ISO 14067. Ein Unternehmensfußabdruck erfasst eine Organisation für ein Jahr, während eine vollständige Ökobilanz weitere Umweltwirkungen einbezieht.
  steps:
    - Stimmen Sie die Bezugseinheit und die Lebenswegabschnitte mit dem Käufer ab.
biogenic:
  questions:
    - Wie werden Emissionen aus Biomasse und Biokraftstoffen berichtet?
  answer: CO2 aus der Verbrennung von Biomasse oder Biokraftstoff wird getrennt von den drei Scopes berichtet. Methan und Lachgas aus der Verbrennung gehören in Scope 1, Emissionen aus der Herstellung des Brennstoffs in Scope 3.
  steps:
    - Weisen Sie biogenes CO2 in einer eigenen Zeile aus.
estimates:
  questions:
    - Dürfen wir schätzen, wenn Emissionsdaten fehlen?
  answer: Schätzungen sind in der CO2-Bilanzierung normal und besser, als eine Quelle wegzulassen. Verwenden Sie eine begründete Methode, etwa angrenzende Monate, den Vorjahreswert oder die Fläche, und legen Sie sie offen.
  steps:
    - Kennzeichnen Sie Schätzwerte und ersetzen Sie die größten im nächsten Jahr durch echte Daten.
recs:
  questions:
    - Was ist der Unterschied zwischen Grünstromzertifikaten und CO2-Kompensationen?
  answer: Ein Grünstromzertifikat oder Herkunftsnachweis steht für eine MWh erneuerbaren Strom und wirkt sich nur auf die marktbasierten Stromwerte aus. Eine CO2-Gutschrift steht für eine Tonne CO2e, die anderswo gemindert oder entnommen wurde, und wird getrennt von Ihrer Bilanz berichtet.
  steps:
    - Führen Sie Zertifikate und Gutschriften in getrennten Registern.
refrigerants:
  questions:
    - Wie bilanzieren wir Kältemittelleckagen?
  answer: Kältemittelverluste aus Anlagen, die Ihnen gehören oder die Sie kontrollieren, sind Scope 1. Setzen Sie die im Jahr nachgefüllten Kilogramm als entwichene Menge an und multiplizieren Sie sie mit dem Treibhauspotenzial des Gases.
  steps:
    - Entnehmen Sie Gasart und Mengen den Wartungsunterlagen.
waste-water:
  questions:
    - Wie gehen Abfall und Wasser in einen CO2-Fußabdruck ein?
  answer: Von anderen behandelter Abfall und behandeltes Abwasser sind Scope 3, Kategorie 5, berechnet nach Menge, Art und Behandlungsverfahren. Die Wasserversorgung ist ein Einkauf in Kategorie 1. Einsparungen durch Recycling werden nicht von der Bilanz abgezogen.
  steps:
    - Bitten Sie Ihren Entsorger um die Gewichte je Entsorgungsweg.
certificates-not-scope-1:
  questions:
    - Können Grünstromzertifikate die Emissionen in Scope 1 senken?
  answer: Nach dem GHG Protocol gelten Grünstromzertifikate für den Stromverbrauch im marktbasierten Wert von Scope 2. Sie lassen sich nicht mit Brennstoff verrechnen, den Sie verbrennen; dieser bleibt in Scope 1.
  steps:
    - Ordnen Sie Zertifikate nur dem verbrauchten Strom zu.
data-needed:
  questions:
    - Welche Daten müssen wir für einen CO2-Fußabdruck erheben?
  answer: Erheben Sie für einen CO2-Fußabdruck ein Jahr an Strom-, Wärme- und Brennstoffverbrauch, Kältemittelnachfüllungen, Reisen, Fracht, Abfall und Einkäufen, dazu Beschäftigtenzahl und Pendelverhalten. Hersteller von Waren brauchen außerdem Materialgewichte und verkaufte Stückzahlen.
  steps:
    - Geben Sie jedem Datensatz eine verantwortliche Person und eine Frist.
electric-cars:
  questions:
    - Zu welchem Scope gehört das Laden elektrischer Firmenwagen?
  answer: Strom für Elektrofahrzeuge, die Ihnen gehören oder die Sie betreiben, ist Scope 2, und sie haben keine Abgasemissionen in Scope 1. Rechnen Sie das Laden zu Hause und an öffentlichen Stationen hinzu, zählen Sie aber nicht erneut, was Ihre Standortzähler bereits erfassen.
  steps:
    - Erheben Sie die kWh aus Ladekarten und Spesenabrechnungen.
iso-14064-vs-14067:
  questions:
    - Wie unterscheidet sich ISO 14067 von ISO 14064?
  answer: ISO 14064 behandelt Treibhausgasbilanzen von Organisationen (Teil 1), Minderungsprojekte (Teil 2) und Verifizierung (Teil 3). ISO 14067 behandelt den CO2-Fußabdruck eines einzelnen Produkts über seinen Lebensweg.
  steps:
    - Fragen Sie, ob der Anfragende einen Unternehmens- oder einen Produktwert möchte.
purchases:
  questions:
    - Wie berechnen wir Emissionen aus eingekauften Waren und Dienstleistungen?
  answer: Gruppieren Sie die Einkäufe des Jahres nach Art, multiplizieren Sie die Ausgaben mit branchendurchschnittlichen Faktoren und ersetzen Sie dann die größten Posten durch Gewichte oder eigene Werte der Lieferanten. Entfernen Sie Löhne, Steuern und alles anderswo Gezählte, etwa Energie und Reisen.
  steps:
    - Exportieren Sie das Kreditorenbuch und beginnen Sie mit den größten Lieferanten.
relevant-categories:
  questions:
    - Wie entscheiden wir, welche Kategorien von Scope 3 wir einbeziehen?
  answer: Schätzen Sie alle 15 Kategorien von Scope 3 grob und beurteilen Sie sie dann nach Größe, Ihrem Einfluss, Risiko und Interesse der Stakeholder. Legen Sie jeden Ausschluss offen und begründen Sie ihn; schwere Messbarkeit ist ein schlechter Grund, eine große Kategorie wegzulassen.
  steps:
    - Führen Sie eine Tabelle der Kategorien mit jeweils einer Schätzung und Entscheidung.
solar:
  questions:
    - Wie bilanzieren wir unsere eigene Solaranlage?
  answer: Solarstrom, den Sie selbst erzeugen und nutzen, hat keine Emissionen in Scope 1 oder 2 und senkt Ihren Strombezug, es sei denn, Sie verkaufen seine Zertifikate. Eingespeister Strom darf nicht von Ihren Emissionen abgezogen werden.
  steps:
    - Messen Sie Erzeugung, Bezug und Einspeisung getrennt.
supplier-data:
  questions:
    - Wie erhalten wir Emissionsdaten von Lieferanten?
  answer: Fragen Sie nur die Lieferanten, auf die der Großteil Ihrer geschätzten Emissionen entfällt, mit einer kurzen Standardanfrage nach Produktfußabdrücken oder Unternehmenswerten und der verwendeten Methode. Nutzen Sie für den Rest Branchendurchschnitte und ergänzen Sie Datenpflichten bei der Vertragsverlängerung.
  steps:
    - Prüfen Sie die veröffentlichten Berichte der Lieferanten, bevor Sie eine Umfrage senden.
trees:
  questions:
    - Macht das Bezahlen von Baumpflanzungen allein ein Unternehmen CO2-neutral?
  answer: Neu gepflanzte Bäume brauchen Jahrzehnte, um Kohlenstoff zu binden, und können absterben oder verbrennen, sodass ihre Pflanzung heutige Emissionen nicht aufhebt. Beschreiben Sie sie als Beitrag für die Natur, ohne Neutralität zu behaupten.
  steps:
    - Geben Sie an, wie viele Bäume wo und von wem gepflanzt wurden.
value-chain-cap:
  questions:
    - Wie viele CO2-Daten darf ein nach der CSRD berichtendes Unternehmen von einem kleinen Lieferanten verlangen?
  answer: Für seinen CSRD-Bericht darf ein Unternehmen von Partnern mit höchstens 1.000 Beschäftigten nicht mehr verlangen, als der freiwillige EU-Standard abdeckt. Zusätzliche Punkte muss es kennzeichnen, und der Partner darf sie ablehnen.
  steps:
    - Fragen Sie den Kunden, welche Fragen über den freiwilligen Standard hinausgehen.
    - "Prüfen Sie das nationale Recht: Die Mitgliedstaaten haben bis zum 19. März 2027 Zeit, diese Grenze einzuführen."
