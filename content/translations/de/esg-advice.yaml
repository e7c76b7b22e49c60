"CSRD-4":
  elements:
    - ["Unabhängige Prüfung", "[Prüfungsgesellschaft] hat zu dieser Erklärung ein Prüfungsurteil mit begrenzter Sicherheit abgegeben."]
  fix: "Bestellen Sie vor Jahresende einen Prüfer und veröffentlichen Sie sein Urteil."
  evidence: ["Prüfungsvermerk", "Auftragsschreiben"]
"BP-1":
  elements:
    - ["Berichtsgrenze", "Diese Erklärung hat denselben Konsolidierungskreis wie unser Abschluss und umfasst [Stufen der Wertschöpfungskette]."]
  fix: "Beginnen Sie den Bericht mit der Berichtsgrenze und stimmen Sie diese mit dem Abschluss ab."
  evidence: ["Liste der konsolidierten Gesellschaften", "Erläuterung der Berichtsgrenze"]
"BP-2":
  elements:
    - ["Schätzungen und Anpassungen", "Wir kennzeichnen geschätzte Werte und erläutern Methodenänderungen und angepasste Vorjahreswerte."]
  fix: "Ergänzen Sie eine Erläuterung zu Schätzungen, Methodenänderungen und rückwirkenden Anpassungen."
  evidence: ["Erläuterungen zu Schätzungen", "Verzeichnis rückwirkender Anpassungen"]
"GOV-1":
  elements:
    - ["Zusammensetzung der Organe", "Unser Leitungs- und Aufsichtsgremium hat [Anzahl] Mitglieder; davon sind [Anteil] Frauen und [Anteil] unabhängig."]
    - ["Aufsicht und Fachwissen", "[Ausschuss] überwacht die Nachhaltigkeit und verfügt über Fachwissen zu [Themen]."]
  fix: "Veröffentlichen Sie die Zusammensetzung der Organe und benennen Sie, wer die Nachhaltigkeit überwacht."
  evidence: ["Geschäftsordnung des Ausschusses", "Kompetenzmatrix der Organe"]
"GOV-2":
  elements:
    - ["Unterrichtung der Organe", "[Rolle] unterrichtet die Leitungs- und Aufsichtsorgane alle [Zeitraum]; in diesem Jahr befassten sie sich mit [Themen]."]
  fix: "Listen Sie auf, welche Nachhaltigkeitsthemen die Organe wann behandelt haben."
  evidence: ["Tagesordnungen der Organe", "Sitzungsvorlagen"]
"GOV-3":
  elements:
    - ["Bezug zur Vergütung", "[Anteil] der variablen Vergütung der Geschäftsleitung hängen von [Nachhaltigkeitszielen] ab."]
  fix: "Nennen Sie den an Nachhaltigkeit gekoppelten Anteil der variablen Vergütung oder geben Sie an, dass es keinen gibt."
  evidence: ["Vergütungspolitik", "Bonus-Scorecards"]
"GOV-4":
  elements:
    - ["Übersicht zur Sorgfaltspflicht", "Diese Tabelle zeigt, wo die einzelnen Schritte unseres Sorgfaltspflichtprozesses beschrieben sind."]
  fix: "Ergänzen Sie eine Tabelle, die jedem Schritt des Sorgfaltspflichtprozesses seinen Abschnitt zuordnet."
  evidence: ["Zuordnungstabelle zur Sorgfaltspflicht"]
"GOV-5":
  elements:
    - ["Kontrollen der Berichterstattung", "Nachhaltigkeitsdaten durchlaufen [Kontrollen]; Feststellungen gehen an den Prüfungsausschuss."]
  fix: "Weisen Sie jeder Kennzahl eine verantwortliche und eine prüfende Person zu und beschreiben Sie die Kontrollen."
  evidence: ["Kontrollmatrix für die berichteten Daten", "Freigaben nach Prüfung"]
"SBM-1":
  elements:
    - ["Geschäft und Wertschöpfungskette", "Wir liefern [Produkte] an [Märkte]; unsere Wertschöpfungskette reicht von [Lieferanten] bis zu [Kunden]."]
  fix: "Beschreiben Sie das Geschäftsmodell und stellen Sie die Wertschöpfungskette grafisch dar."
  evidence: ["Schaubild der Wertschöpfungskette", "Strategiepapier"]
"SBM-2":
  elements:
    - ["Einbindung der Interessenträger", "Wir binden [Interessengruppen] über [Kanäle] ein und greifen ihre Ansichten durch [Mittel] auf."]
  fix: "Stellen Sie Interessenträger, Kanäle, Anliegen und Ihre Reaktion in einer Tabelle dar."
  evidence: ["Übersicht der Interessenträger", "Aufzeichnungen zur Einbindung"]
"SBM-3":
  elements:
    - ["Wesentliche Themen", "Unsere wesentlichen Auswirkungen, Risiken und Chancen sind [Liste]; sie beeinflussen unsere Strategie durch [Effekte]."]
  fix: "Listen Sie jedes wesentliche Thema mit Verortung, Zeithorizont und strategischer Wirkung auf."
  evidence: ["Verzeichnis der Auswirkungen, Risiken und Chancen"]
"IRO-1":
  elements:
    - ["Analysemethode", "Wir haben eine doppelte Wesentlichkeitsanalyse durchgeführt und dabei Schweregrad, Wahrscheinlichkeit und finanziellen Effekt anhand von [Schwellenwerten] bewertet."]
  fix: "Dokumentieren Sie Schritte, Bewertungen und Schwellenwerte der Analyse."
  evidence: ["Bewertungstabelle", "Aufzeichnungen der Konsultationen"]
"IRO-2":
  elements:
    - ["Verzeichnis der Angaben", "Das Verzeichnis nennt jede enthaltene Angabe mit ihrer Seite."]
  fix: "Ergänzen Sie ein Verzeichnis der Angaben und begründen Sie es, falls Sie das Thema Klima auslassen."
  evidence: ["Verzeichnis der Angaben"]
"E1-1":
  elements:
    - ["Übergangsplan", "Unser vom Leitungsorgan genehmigter Übergangsplan ist durch [Hebel] und [Investitionen] auf 1,5 °C ausgerichtet."]
  fix: "Veröffentlichen Sie den Plan mit Hebeln und Finanzierung oder geben Sie an, wann Sie einen haben werden."
  evidence: ["Genehmigter Übergangsplan", "Investitionsplan"]
"E1-2":
  elements:
    - ["Klimakonzept", "Unser Klimakonzept umfasst Klimaschutz, Anpassung, Energieeffizienz und erneuerbare Energien."]
  fix: "Fassen Sie das Klimakonzept zusammen und nennen Sie Geltungsbereich und Verantwortlichen."
  evidence: ["Genehmigtes Klimakonzept"]
"E1-3":
  elements:
    - ["Klimamaßnahmen", "Wir haben [Betrag] in [Maßnahmen] investiert und die Emissionen damit um [Tonnen] gesenkt."]
  fix: "Nennen Sie für jede Klimamaßnahme Einsparung und Kosten."
  evidence: ["Projektliste mit Einsparungen und Ausgaben"]
"E1-4":
  elements:
    - ["Reduktionsziele", "Wir werden unsere Emissionen in Scope [1, 2, 3] bis 2030 gegenüber [Basisjahr] um [Anteil] senken."]
  fix: "Nennen Sie ein Bruttoziel für 2030 mit Basisjahr und Scopes."
  evidence: ["Zielberechnung", "Bilanz des Basisjahres"]
"E1-5":
  elements:
    - ["Energiekennzahlen", "Wir haben [Anzahl] MWh Energie verbraucht, davon [Anteil] aus erneuerbaren Quellen."]
  fix: "Berichten Sie den Energieverbrauch in MWh nach Quellen."
  evidence: ["Abrechnungen der Versorger", "Energiebuchhaltung"]
"E1-6":
  elements:
    - ["Scope 1 und 2", "Unsere Scope-1-Emissionen betrugen [Anzahl] tCO2e, unsere Scope-2-Emissionen standortbasiert [Anzahl] und marktbasiert [Anzahl]."]
    - ["Scope 3", "Die Scope-3-Emissionen in [Kategorien] betrugen [Anzahl] tCO2e."]
    - ["Intensität", "Die Emissionen betrugen [Anzahl] tCO2e je Million Nettoumsatz."]
  fix: "Erstellen Sie eine Bilanz aller drei Scopes, für Scope 2 nach beiden Methoden."
  evidence: ["Treibhausgasbilanz", "Verwendete Emissionsfaktoren"]
"E1-7":
  elements:
    - ["Zertifikate und Entnahmen", "Wir haben nach [Standard] zertifizierte CO2-Zertifikate über [Anzahl] Tonnen stillgelegt."]
  fix: "Weisen Sie Zertifikate und Entnahmen getrennt von den Bruttoemissionen aus."
  evidence: ["Stilllegungsnachweise der Zertifikate"]
  onlyIf: "Das Unternehmen hat Entnahmeprojekte, kauft CO2-Zertifikate oder macht Aussagen zu Netto-Null oder Klimaneutralität"
"E1-8":
  elements:
    - ["CO2-Preis", "Bei [Entscheidungen] setzen wir einen internen Preis von [Betrag] je Tonne an."]
  fix: "Nennen Sie den Preis, seine Grundlage und seinen Anwendungsbereich."
  evidence: ["Methode der Preisbildung"]
  onlyIf: "Das Unternehmen nutzt einen internen CO2-Preis"
"E1-9":
  elements:
    - ["Gefährdung durch Klimarisiken", "Vermögenswerte von [Betrag] und [Anteil] des Umsatzes sind physischen Risiken oder Übergangsrisiken ausgesetzt."]
  fix: "Schätzen Sie je Szenario die gefährdeten Vermögenswerte und Umsätze."
  evidence: ["Klimarisikomodell", "Überleitung zum Abschluss"]
"E2-1":
  elements:
    - ["Konzept gegen Verschmutzung", "Unser Konzept sieht vor, die Verschmutzung von Luft, Wasser und Boden zu vermeiden und schädliche Stoffe schrittweise aufzugeben."]
  fix: "Nennen Sie die Schadstoffe und Stoffe, die das Konzept erfasst."
  evidence: ["Konzept gegen Verschmutzung"]
  onlyIf: "Umweltverschmutzung ist ein wesentliches Thema"
"E2-2":
  elements:
    - ["Maßnahmen gegen Verschmutzung", "Wir haben [Betrag] für [Maßnahmen] zur Verringerung der Verschmutzung ausgegeben."]
  fix: "Listen Sie die Maßnahmen gegen Verschmutzung mit ihren Kosten auf."
  evidence: ["Unterlagen zu Minderungsprojekten"]
  onlyIf: "Umweltverschmutzung ist ein wesentliches Thema"
"E2-3":
  elements:
    - ["Ziele zur Verschmutzung", "Wir werden [Schadstoff] bis [Jahr] um [Anteil] verringern."]
  fix: "Geben Sie jedem Ziel zur Verschmutzung einen Ausgangswert und einen Termin."
  evidence: ["Übersicht der Zielerreichung"]
  onlyIf: "Umweltverschmutzung ist ein wesentliches Thema"
"E2-4":
  elements:
    - ["Schadstoffmengen", "Wir haben [Tonnen] [Schadstoff] in Luft, Wasser und Boden freigesetzt."]
  fix: "Stellen Sie die Freisetzungen nach Schadstoff und Umweltmedium in einer Tabelle dar."
  evidence: ["Messergebnisse", "Meldungen an Schadstoffregister"]
  onlyIf: "Umweltverschmutzung ist ein wesentliches Thema"
"E2-5":
  elements:
    - ["Stoffmengen", "Wir haben [Tonnen] besorgniserregende Stoffe eingesetzt, darunter [Tonnen] besonders besorgniserregende."]
  fix: "Summieren Sie Ihre Chemikalien nach Gefahrenklasse und kennzeichnen Sie SVHC."
  evidence: ["Chemikalienverzeichnis"]
  onlyIf: "Umweltverschmutzung ist ein wesentliches Thema"
"E2-6":
  elements:
    - ["Kosten der Verschmutzung", "Wir haben Rückstellungen von [Betrag] für Sanierungen gebildet und [Betrag] für Vorfälle aufgewendet."]
  fix: "Beziffern Sie Sanierungsrückstellungen und Kosten von Vorfällen."
  evidence: ["Berechnungen der Rückstellungen"]
  onlyIf: "Umweltverschmutzung ist ein wesentliches Thema"
"E3-1":
  elements:
    - ["Wasserkonzept", "Unser Wasserkonzept umfasst Bezug, Aufbereitung und die Nutzung in Gebieten mit Wasserstress."]
  fix: "Dehnen Sie das Konzept auf jeden Standort mit Wasserstress aus."
  evidence: ["Wasserkonzept"]
  onlyIf: "Wasser- oder Meeresressourcen sind ein wesentliches Thema"
"E3-2":
  elements:
    - ["Wassermaßnahmen", "Wir haben an [Standorten] [Betrag] in die Einsparung und Wiederverwendung von Wasser investiert."]
  fix: "Listen Sie Wasserprojekte nach Standort und Risikostufe auf."
  evidence: ["Unterlagen zu Wasserprojekten"]
  onlyIf: "Wasser- oder Meeresressourcen sind ein wesentliches Thema"
"E3-3":
  elements:
    - ["Wasserziele", "Wir werden den Wasserverbrauch bis [Jahr] um [Anteil] senken."]
  fix: "Setzen Sie für Standorte mit hohem Risiko ein Wasserziel mit Termin."
  evidence: ["Übersicht zur Erreichung der Wasserziele"]
  onlyIf: "Wasser- oder Meeresressourcen sind ein wesentliches Thema"
"E3-4":
  elements:
    - ["Wasserkennzahlen", "Wir haben [Anzahl] m3 Wasser verbraucht, davon [Anzahl] in Gebieten mit Wasserstress, und [Anzahl] wiederverwendet."]
  fix: "Berichten Sie die Wassermengen und kennzeichnen Sie Standorte mit Wasserstress."
  evidence: ["Zählerstände", "Prüfung auf Wasserstress"]
  onlyIf: "Wasser- oder Meeresressourcen sind ein wesentliches Thema"
"E3-5":
  elements:
    - ["Gefährdung durch Wasserrisiken", "Wasserknappheit könnte uns bis [Jahr] [Betrag] kosten."]
  fix: "Schätzen Sie, was Wassermangel kosten könnte."
  evidence: ["Finanzielle Bewertung der Wasserrisiken"]
  onlyIf: "Wasser- oder Meeresressourcen sind ein wesentliches Thema"
"E4-1":
  elements:
    - ["Resilienz gegenüber Naturrisiken", "Wir haben die Resilienz unseres Geschäftsmodells gegenüber dem Biodiversitätsverlust über [Zeithorizont] bewertet."]
  fix: "Bewerten Sie, wie das Geschäft von der Natur abhängt, und veröffentlichen Sie das Ergebnis."
  evidence: ["Resilienzanalyse zu Naturrisiken"]
  onlyIf: "Biodiversität ist ein wesentliches Thema"
"E4-2":
  elements:
    - ["Biodiversitätskonzept", "Unser Biodiversitätskonzept umfasst sensible Standorte, Beschaffung und Entwaldung."]
  fix: "Behandeln Sie im Konzept sensible Standorte und die Beschaffung."
  evidence: ["Biodiversitätskonzept"]
  onlyIf: "Biodiversität ist ein wesentliches Thema"
"E4-3":
  elements:
    - ["Biodiversitätsmaßnahmen", "Wir haben für [Betrag] [Fläche] Lebensraum wiederhergestellt."]
  fix: "Listen Sie Naturprojekte auf und kennzeichnen Sie etwaige Kompensationen."
  evidence: ["Unterlagen zu Renaturierungsprojekten"]
  onlyIf: "Biodiversität ist ein wesentliches Thema"
"E4-4":
  elements:
    - ["Biodiversitätsziele", "Wir streben an [Standorten] bis [Jahr] [Ergebnis für die Natur] an."]
  fix: "Geben Sie jedem Naturziel einen Ort, einen Ausgangswert und einen Termin."
  evidence: ["Übersicht zur Erreichung der Biodiversitätsziele"]
  onlyIf: "Biodiversität ist ein wesentliches Thema"
"E4-5":
  elements:
    - ["Standorte und Landnutzung", "[Anzahl] Standorte mit insgesamt [Hektar] liegen in Schutzgebieten oder in deren Nähe."]
  fix: "Gleichen Sie alle Standorte mit Schutzgebietskarten ab."
  evidence: ["Abgleich der Standorte mit Schutzgebieten"]
  onlyIf: "Biodiversität ist ein wesentliches Thema"
"E4-6":
  elements:
    - ["Gefährdung durch Naturrisiken", "Der Verlust von [Ökosystemleistung] könnte uns [Betrag] kosten."]
  fix: "Schätzen Sie, was der Verlust wichtiger Ökosystemleistungen kosten würde."
  evidence: ["Finanzielle Bewertung der Naturrisiken"]
  onlyIf: "Biodiversität ist ein wesentliches Thema"
"E5-1":
  elements:
    - ["Ressourcenkonzept", "Unser Konzept bevorzugt recycelte und erneuerbare Materialien und vermeidet Abfall."]
  fix: "Erläutern Sie, wie Sie den Einsatz von Primärrohstoffen senken werden."
  evidence: ["Konzept zur Ressourcennutzung"]
  onlyIf: "Ressourcennutzung oder Kreislaufwirtschaft ist ein wesentliches Thema"
"E5-2":
  elements:
    - ["Maßnahmen zur Kreislaufwirtschaft", "Wir betreiben [Programme], um Produkte wiederzuverwenden und Abfall zu vermeiden."]
  fix: "Listen Sie Kreislaufinitiativen mit Ergebnissen und Kosten auf."
  evidence: ["Unterlagen zu Kreislaufprojekten"]
  onlyIf: "Ressourcennutzung oder Kreislaufwirtschaft ist ein wesentliches Thema"
"E5-3":
  elements:
    - ["Ressourcenziele", "Wir werden bis [Jahr] [Anteil] des Abfalls recyceln."]
  fix: "Setzen Sie Ziele mit Termin für Materialien und Abfall."
  evidence: ["Übersicht zur Erreichung der Abfallziele"]
  onlyIf: "Ressourcennutzung oder Kreislaufwirtschaft ist ein wesentliches Thema"
"E5-4":
  elements:
    - ["Eingesetzte Materialien", "Wir haben [Tonnen] Material eingesetzt, davon [Anteil] Recyclingmaterial."]
  fix: "Rechnen Sie Materialeinkäufe in Tonnen um und weisen Sie den Recyclinganteil aus."
  evidence: ["Einkaufsdaten nach Gewicht"]
  onlyIf: "Ressourcennutzung oder Kreislaufwirtschaft ist ein wesentliches Thema"
"E5-5":
  elements:
    - ["Abfallkennzahlen", "Bei uns sind [Tonnen] Abfall angefallen, davon [Tonnen] gefährlicher Abfall; [Anteil] wurden recycelt und [Anteil] deponiert."]
  fix: "Stellen Sie den Abfall nach Gefährlichkeit und Behandlungsweg in einer Tabelle dar."
  evidence: ["Entsorgungsnachweise", "Daten zur Recyclingfähigkeit der Produkte"]
  onlyIf: "Ressourcennutzung oder Kreislaufwirtschaft ist ein wesentliches Thema"
"E5-6":
  elements:
    - ["Gefährdung durch Ressourcenrisiken", "Eine Knappheit von [Material] könnte uns [Betrag] kosten."]
  fix: "Schätzen Sie die Kosten von Materialengpässen und Abfallvorschriften."
  evidence: ["Finanzielle Bewertung der Ressourcenrisiken"]
  onlyIf: "Ressourcennutzung oder Kreislaufwirtschaft ist ein wesentliches Thema"
"S1-1":
  elements:
    - ["Konzepte zur Belegschaft", "Unsere Konzepte schützen die Menschenrechte und die Sicherheit der Beschäftigten und verbieten Diskriminierung sowie Zwangs- und Kinderarbeit."]
  fix: "Fassen Sie die Konzepte und die internationalen Standards zusammen, denen sie folgen."
  evidence: ["Konzepte zu Menschenrechten und Gleichbehandlung"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-2":
  elements:
    - ["Einbindung der Belegschaft", "Wir hören die Beschäftigten alle [Zeitraum] über [Befragungen und Betriebsräte] an."]
  fix: "Beschreiben Sie jeden Beteiligungskanal und was er bewirkt hat."
  evidence: ["Befragungsergebnisse", "Protokolle des Betriebsrats"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-3":
  elements:
    - ["Beschwerdekanal", "Beschäftigte können Anliegen ohne Repressalien über [Kanal] vorbringen; wir verfolgen jedes bis zur Abhilfe."]
  fix: "Beschreiben Sie den Kanal und woran Sie erkennen, dass die Beschäftigten ihm vertrauen."
  evidence: ["Beschwerdeverfahren", "Fallverzeichnis"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-4":
  elements:
    - ["Maßnahmen zur Belegschaft", "Wir führen [Programme] zur Verbesserung der Arbeitsbedingungen durch und messen ihre Wirkung."]
  fix: "Verknüpfen Sie jede Maßnahme zur Belegschaft mit einer Auswirkung und einem Ergebnis."
  evidence: ["Maßnahmenplan zur Belegschaft"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-5":
  elements:
    - ["Ziele zur Belegschaft", "Wir streben bis [Jahr] [Ergebnis für die Belegschaft] an."]
  fix: "Geben Sie jedem Ziel zur Belegschaft einen Ausgangswert und einen Termin."
  evidence: ["Übersicht zur Erreichung der Personalziele"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-6":
  elements:
    - ["Beschäftigtenzahl", "Wir beschäftigen [Anzahl] Personen, aufgeschlüsselt nach Geschlecht, Land und Vertragsart."]
    - ["Fluktuation", "[Anzahl] Beschäftigte sind ausgeschieden; das entspricht einer Fluktuationsquote von [Anteil]."]
  fix: "Veröffentlichen Sie Tabellen zur Beschäftigtenzahl und die Fluktuationsquote."
  evidence: ["Auszug aus dem Personalsystem"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-7":
  elements:
    - ["Nicht angestellte Arbeitskräfte", "Zu unserer Belegschaft gehören [Anzahl] Leiharbeitskräfte und Selbstständige."]
  fix: "Zählen Sie Leiharbeitskräfte und freie Mitarbeitende."
  evidence: ["Unterlagen zu externen Arbeitskräften"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-8":
  elements:
    - ["Tarifbindung", "Für [Anteil] der Beschäftigten gelten Tarifverträge."]
  fix: "Berechnen Sie die Tarifbindung für jedes bedeutende Land."
  evidence: ["Tarifbindung nach Ländern"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-9":
  elements:
    - ["Geschlecht und Alter", "Frauen besetzen [Anteil] der Positionen auf der obersten Führungsebene; unsere Altersstruktur ist [Aufschlüsselung]."]
  fix: "Definieren Sie die oberste Führungsebene und veröffentlichen Sie die Verteilung nach Geschlecht und Alter."
  evidence: ["Diversitätsdaten"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-10":
  elements:
    - ["Angemessene Löhne", "Alle Beschäftigten verdienen mindestens den Referenzwert für einen angemessenen Lohn in ihrem Land."]
  fix: "Vergleichen Sie in jedem Land den niedrigsten Lohn mit dem Referenzwert."
  evidence: ["Vergleich mit den Referenzlöhnen"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-11":
  elements:
    - ["Einkommenssicherung", "Alle Beschäftigten sind staatlich oder betrieblich für Krankheit, Arbeitslosigkeit, Unfall, Elternzeit und Ruhestand abgesichert."]
  fix: "Prüfen Sie die fünf Lebensereignisse für jedes Land."
  evidence: ["Sozialleistungen nach Ländern"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-12":
  elements:
    - ["Anteil der Menschen mit Behinderungen", "[Anteil] unserer Beschäftigten haben eine Behinderung."]
  fix: "Erheben Sie den Wert, soweit es rechtlich zulässig ist."
  evidence: ["Daten aus Selbstauskünften"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-13":
  elements:
    - ["Schulungen und Beurteilungen", "Die Beschäftigten absolvierten im Schnitt [Anzahl] Schulungsstunden; [Anteil] erhielten eine Leistungsbeurteilung."]
  fix: "Berichten Sie Stunden und Beurteilungen nach Geschlecht."
  evidence: ["Weiterbildungsnachweise", "Beurteilungsdaten"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-14":
  elements:
    - ["Unfallkennzahlen", "Wir verzeichneten [Anzahl] Todesfälle und [Anzahl] meldepflichtige Unfälle; das entspricht einer Quote von [Quote] je Million Stunden."]
  fix: "Veröffentlichen Sie Todesfälle, Unfälle, Quoten und Ausfalltage."
  evidence: ["Unfallverzeichnis", "Geleistete Arbeitsstunden"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-15":
  elements:
    - ["Freistellung aus familiären Gründen", "[Anteil] der Beschäftigten haben Anspruch auf Freistellung aus familiären Gründen; [Anteil] haben sie genutzt."]
  fix: "Berichten Sie Anspruch und Inanspruchnahme nach Geschlecht."
  evidence: ["Aufzeichnungen zu Freistellungen"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-16":
  elements:
    - ["Geschlechtsspezifisches Lohngefälle", "Unser geschlechtsspezifisches Lohngefälle beträgt [Anteil]."]
    - ["Vergütungsverhältnis", "Die höchstbezahlte Person verdient das [Anzahl]-Fache des Medians."]
  fix: "Berechnen Sie beide Werte aus den vollständigen Entgeltdaten."
  evidence: ["Entgeltanalyse"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S1-17":
  elements:
    - ["Zahl der Vorfälle", "Wir verzeichneten [Anzahl] Diskriminierungsfälle und [Anzahl] schwerwiegende Menschenrechtsvorfälle, mit Geldbußen von [Betrag]."]
  fix: "Veröffentlichen Sie Fallzahlen und Geldbußen, auch wenn sie bei null liegen."
  evidence: ["Fallverzeichnis"]
  onlyIf: "Die eigene Belegschaft des Unternehmens ist ein wesentliches Thema"
"S2-1":
  elements:
    - ["Arbeitsstandards bei Lieferanten", "Unser Lieferantenkodex verbietet Zwangsarbeit, Kinderarbeit und Menschenhandel."]
  fix: "Verankern Sie Arbeitnehmerrechte im Lieferantenkodex und beschreiben Sie ihn."
  evidence: ["Verhaltenskodex für Lieferanten"]
  onlyIf: "Arbeitskräfte in der Wertschöpfungskette sind ein wesentliches Thema"
"S2-2":
  elements:
    - ["Einbindung der Arbeitskräfte von Lieferanten", "Wir hören die Arbeitskräfte unserer Lieferanten über [Interviews oder Gewerkschaften] an."]
  fix: "Beschreiben Sie, wie die Arbeitskräfte der Lieferanten angehört werden, oder geben Sie an, dass dies nicht geschieht."
  evidence: ["Interviewprotokolle"]
  onlyIf: "Arbeitskräfte in der Wertschöpfungskette sind ein wesentliches Thema"
"S2-3":
  elements:
    - ["Beschwerdekanal in der Lieferkette", "Arbeitskräfte von Lieferanten können Anliegen über [Kanal] melden und Abhilfe erhalten."]
  fix: "Öffnen Sie einen Kanal für die Arbeitskräfte der Lieferanten und machen Sie ihn bekannt."
  evidence: ["Beschwerdeverzeichnis zur Lieferkette"]
  onlyIf: "Arbeitskräfte in der Wertschöpfungskette sind ein wesentliches Thema"
"S2-4":
  elements:
    - ["Maßnahmen in der Lieferkette", "Wir haben bei [Anzahl] Lieferanten die Arbeitsbedingungen auditiert und Korrekturmaßnahmen vereinbart."]
  fix: "Berichten Sie über Audits, Feststellungen und Abhilfemaßnahmen."
  evidence: ["Berichte der Lieferantenaudits"]
  onlyIf: "Arbeitskräfte in der Wertschöpfungskette sind ein wesentliches Thema"
"S2-5":
  elements:
    - ["Ziele in der Lieferkette", "Bis [Jahr] werden [Anteil] der Lieferanten [Arbeitsstandard] erfüllen."]
  fix: "Legen Sie für die Arbeitskräfte der Lieferanten ein Ergebnisziel mit Termin fest."
  evidence: ["Übersicht zur Erreichung der Lieferantenziele"]
  onlyIf: "Arbeitskräfte in der Wertschöpfungskette sind ein wesentliches Thema"
"S3-1":
  elements:
    - ["Konzept zu Gemeinschaften", "Unser Konzept achtet die Rechte lokaler Gemeinschaften und indigener Völker."]
  fix: "Nehmen Sie die Rechte von Gemeinschaften und indigenen Völkern in Ihr Konzept auf."
  evidence: ["Konzept zu Gemeinschaften"]
  onlyIf: "Betroffene Gemeinschaften sind ein wesentliches Thema"
"S3-2":
  elements:
    - ["Anhörung von Gemeinschaften", "Wir hören die Gemeinschaften im Umfeld von [Standorten] vor und während Projekten an."]
  fix: "Beschreiben Sie, wann und wie Anwohner angehört werden."
  evidence: ["Aufzeichnungen der Anhörungen"]
  onlyIf: "Betroffene Gemeinschaften sind ein wesentliches Thema"
"S3-3":
  elements:
    - ["Kanal für Gemeinschaften", "Anwohner können sich über [Kanal] beschweren; wir verfolgen jeden Fall bis zur Abhilfe."]
  fix: "Richten Sie für jeden Standort einen öffentlichen Beschwerdekanal ein."
  evidence: ["Verzeichnis der Beschwerden von Gemeinschaften"]
  onlyIf: "Betroffene Gemeinschaften sind ein wesentliches Thema"
"S3-4":
  elements:
    - ["Maßnahmen zu Gemeinschaften", "Wir begegnen [Auswirkungen] auf Gemeinschaften mit [Programmen] und messen die Ergebnisse."]
  fix: "Verknüpfen Sie jedes Programm mit einer Auswirkung und einem Ergebnis."
  evidence: ["Ergebnisse der Programme für Gemeinschaften"]
  onlyIf: "Betroffene Gemeinschaften sind ein wesentliches Thema"
"S3-5":
  elements:
    - ["Ziele zu Gemeinschaften", "Wir streben bis [Jahr] [Ergebnis für die Gemeinschaften] an."]
  fix: "Vereinbaren Sie mit den betroffenen Gemeinschaften ein Ergebnisziel mit Termin."
  evidence: ["Übersicht zur Erreichung der Ziele zu Gemeinschaften"]
  onlyIf: "Betroffene Gemeinschaften sind ein wesentliches Thema"
"S4-1":
  elements:
    - ["Konzepte zu Verbrauchern", "Unsere Konzepte umfassen Produktsicherheit, Kundendatenschutz und verantwortungsvolles Marketing."]
  fix: "Fassen Sie die Konzepte zusammen und geben Sie an, wen sie schützen."
  evidence: ["Konzepte zu Verbrauchern"]
  onlyIf: "Verbraucher und Endnutzer sind ein wesentliches Thema"
"S4-2":
  elements:
    - ["Einbindung von Verbrauchern", "Wir erheben die Ansichten von Verbrauchern über [Befragungen und Panels]."]
  fix: "Beschreiben Sie, wie die Ansichten von Verbrauchern in Entscheidungen einfließen."
  evidence: ["Verbraucherstudien"]
  onlyIf: "Verbraucher und Endnutzer sind ein wesentliches Thema"
"S4-3":
  elements:
    - ["Kanal für Verbraucher", "Kunden können sich über [Kanal] beschweren; wir verfolgen jeden Fall bis zur Lösung."]
  fix: "Beschreiben Sie Beschwerdekanäle und Ergebnisse."
  evidence: ["Beschwerdestatistik"]
  onlyIf: "Verbraucher und Endnutzer sind ein wesentliches Thema"
"S4-4":
  elements:
    - ["Maßnahmen zu Verbrauchern", "Wir schützen Kunden durch [Tests, Kennzeichnung und Rückrufe] und verfolgen die Ergebnisse."]
  fix: "Berichten Sie zu jeder Auswirkung auf Verbraucher Maßnahmen und Ergebnisse."
  evidence: ["Aufzeichnungen zu Rückrufen und Tests"]
  onlyIf: "Verbraucher und Endnutzer sind ein wesentliches Thema"
"S4-5":
  elements:
    - ["Ziele zu Verbrauchern", "Wir streben bis [Jahr] [Ergebnis für Verbraucher] an."]
  fix: "Legen Sie für jede Auswirkung auf Verbraucher ein Ergebnisziel mit Termin fest."
  evidence: ["Übersicht zur Erreichung der Ziele zu Verbrauchern"]
  onlyIf: "Verbraucher und Endnutzer sind ein wesentliches Thema"
"G1-1":
  elements:
    - ["Kodex und Kultur", "Unser Verhaltenskodex legt unsere ethischen Standards fest; alle Beschäftigten werden dazu geschult."]
    - ["Schutz von Hinweisgebern", "Hinweise können ohne Repressalien über [Kanal] gemeldet werden und werden unabhängig untersucht."]
  fix: "Beschreiben Sie den Kodex, den Meldekanal und den gewährten Schutz."
  evidence: ["Verhaltenskodex", "Hinweisgeberverfahren"]
  onlyIf: "Das Geschäftsverhalten ist ein wesentliches Thema"
"G1-2":
  elements:
    - ["Lieferantenmanagement", "Wir wählen Lieferanten anhand sozialer und ökologischer Kriterien aus und behandeln sie fair."]
  fix: "Nennen Sie die Nachhaltigkeitskriterien für die Lieferantenauswahl."
  evidence: ["Beschaffungsrichtlinie", "Prüfnachweise"]
  onlyIf: "Das Geschäftsverhalten ist ein wesentliches Thema"
"G1-3":
  elements:
    - ["System zur Korruptionsbekämpfung", "Wir beugen Bestechung vor, untersuchen Fälle unabhängig und haben [Anteil] der Beschäftigten in gefährdeten Funktionen geschult."]
  fix: "Beschreiben Sie die Kontrollen und nennen Sie die Schulungsquote für gefährdete Funktionen."
  evidence: ["Verfahren zur Bestechungsprävention", "Schulungsquote"]
  onlyIf: "Das Geschäftsverhalten ist ein wesentliches Thema"
"G1-4":
  elements:
    - ["Verurteilungen und Geldstrafen", "Wegen Korruption oder Bestechung gab es bei uns [Anzahl] Verurteilungen, und wir haben Geldstrafen von [Betrag] gezahlt."]
  fix: "Nennen Sie Verurteilungen und Geldstrafen, auch wenn sie bei null liegen."
  evidence: ["Verzeichnis der Rechtsfälle"]
  onlyIf: "Das Geschäftsverhalten ist ein wesentliches Thema"
"G1-5":
  elements:
    - ["Zuwendungen und Lobbyarbeit", "Wir haben politische Zuwendungen von [Betrag] geleistet und Lobbyarbeit zu [Themen] betrieben."]
  fix: "Veröffentlichen Sie Zuwendungen und Lobbypositionen."
  evidence: ["Spendenverzeichnis", "Registereintrag"]
  onlyIf: "Das Geschäftsverhalten ist ein wesentliches Thema"
"G1-6":
  elements:
    - ["Zahlungsdauer", "Wir begleichen Rechnungen im Schnitt in [Anzahl] Tagen, [Anteil] davon innerhalb unserer Zahlungsziele."]
  fix: "Berechnen Sie die durchschnittliche Zahlungsdauer in Tagen und den Anteil pünktlicher Zahlungen."
  evidence: ["Auswertung der Kreditorenbuchhaltung"]
  onlyIf: "Das Geschäftsverhalten ist ein wesentliches Thema"
