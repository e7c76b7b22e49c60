"Art. 28(3)":
  elements:
    - ["Gegenstand und Dauer", "Gegenstand der Verarbeitung sind [die Leistungen]; sie dauert für die Laufzeit des Vertrags an."]
    - ["Art und Zweck", "Art und Zweck der Verarbeitung bestehen in [Verarbeitungsvorgängen] zur Erbringung der Leistungen für den Verantwortlichen."]
    - ["Arten personenbezogener Daten", "Die verarbeiteten personenbezogenen Daten umfassen [Datenarten, einschließlich etwaiger besonderer Kategorien]."]
    - ["Kategorien betroffener Personen", "Betroffene Personen sind [Kunden und Beschäftigte des Verantwortlichen sowie weitere Kategorien]."]
    - ["Pflichten und Rechte des Verantwortlichen", "Der Verantwortliche steht für die Rechtmäßigkeit der Verarbeitung ein und ist berechtigt, dazu Weisungen zu erteilen."]
  fix: "Ergänzen Sie eine Anlage mit Gegenstand, Dauer, Art, Zweck, Datenarten und betroffenen Personen sowie eine Klausel zu den Pflichten und Rechten des Verantwortlichen."
  evidence: ["Unterzeichneter Vertrag", "Ausgefüllte Anlage zur Beschreibung der Verarbeitung"]
"Art. 28(3)(a)":
  elements:
    - ["Nur auf Weisung", "Der Auftragsverarbeiter hält sich bei der Verarbeitung personenbezogener Daten ausschließlich an die dokumentierten Weisungen des Verantwortlichen."]
    - ["Übermittlungen nur auf Weisung", "Der Auftragsverarbeiter übermittelt personenbezogene Daten nur dann an ein Drittland oder eine internationale Organisation, wenn der Verantwortliche dies anweist oder genehmigt."]
    - ["Hinweis auf gesetzlich verlangte Verarbeitung", "Verlangt ein Gesetz eine andere Verarbeitung, informiert der Auftragsverarbeiter den Verantwortlichen vorab, sofern dieses Gesetz es nicht untersagt."]
  fix: "Binden Sie Verarbeitung und Übermittlungen an dokumentierte Weisungen und verlangen Sie einen Vorabhinweis auf gesetzlich vorgeschriebene Verarbeitungen."
  evidence: ["Weisungsklausel im unterzeichneten Vertrag", "Dokumentation der erteilten Weisungen"]
"Art. 28(3)(b)":
  elements:
    - ["Personal zur Vertraulichkeit verpflichtet", "Der Auftragsverarbeiter stellt sicher, dass sein Personal, das personenbezogene Daten verarbeiten darf, vertraglich oder gesetzlich zur Vertraulichkeit verpflichtet ist."]
  fix: "Verlangen Sie eine Vertraulichkeitsverpflichtung von allen Beschäftigten und Auftragnehmern des Auftragsverarbeiters, die Zugriff auf die Daten haben."
  evidence: ["Klausel zur Vertraulichkeit des Personals", "Beispiele unterzeichneter Verpflichtungserklärungen von Beschäftigten des Auftragsverarbeiters"]
"Art. 28(3)(c)":
  elements:
    - ["Dem Risiko angemessene Sicherheit", "Der Auftragsverarbeiter trifft und unterhält zum Schutz personenbezogener Daten geeignete technische und organisatorische Maßnahmen, wie sie Artikel 32 verlangt und [Anlage] beschreibt."]
  fix: "Verpflichten Sie den Auftragsverarbeiter auf Art. 32 und fügen Sie seine tatsächlichen Maßnahmen als Anlage bei."
  evidence: ["Sicherheitsklausel und Anlage mit den Maßnahmen", "Jüngster Sicherheitsbericht des Auftragsverarbeiters"]
"Art. 28(3)(d)":
  elements:
    - ["Vorherige Genehmigung", "Der Auftragsverarbeiter setzt Unterauftragsverarbeiter nur ein, wenn der Verantwortliche dies zuvor im Einzelfall oder allgemein schriftlich genehmigt hat."]
    - ["Mitteilung von Änderungen und Einspruch", "Der Auftragsverarbeiter informiert den Verantwortlichen [Frist] vor dem Hinzuziehen oder Ersetzen eines Unterauftragsverarbeiters; der Verantwortliche kann Einspruch erheben."]
    - ["Dieselben Pflichten weitergegeben", "Der Auftragsverarbeiter bindet jeden Unterauftragsverarbeiter durch schriftlichen Vertrag an dieselben Datenschutzpflichten."]
    - ["Haftung für Unterauftragsverarbeiter", "Der Auftragsverarbeiter haftet dem Verantwortlichen weiterhin in vollem Umfang für die Leistung seiner Unterauftragsverarbeiter."]
  fix: "Verlangen Sie eine Genehmigung, eine Vorabmitteilung mit Einspruchsrecht, gleiche Bedingungen in der gesamten Kette und die volle Haftung für Unterauftragsverarbeiter."
  evidence: ["Klausel zu Unterauftragsverarbeitern und aktuelle Liste", "Änderungsmitteilungen", "Beispiel eines Unterauftragsvertrags"]
"Art. 28(3)(e)":
  elements:
    - ["Unterstützung bei Betroffenenanträgen", "Der Auftragsverarbeiter unterstützt den Verantwortlichen mit geeigneten Maßnahmen bei der Beantwortung von Anträgen, mit denen betroffene Personen ihre Rechte ausüben."]
  fix: "Verpflichten Sie den Auftragsverarbeiter, Anträge umgehend weiterzuleiten und Daten so rechtzeitig zu finden, zu exportieren, zu berichtigen oder zu löschen, dass Sie Ihre Monatsfrist einhalten."
  evidence: ["Unterstützungsklausel", "Dokumentation weitergeleiteter und erledigter Anträge"]
"Art. 28(3)(f)":
  elements:
    - ["Unterstützung bei Sicherheit und Datenschutzverletzungen", "Der Auftragsverarbeiter meldet dem Verantwortlichen eine Datenschutzverletzung unverzüglich und unterstützt ihn bei seinen Sicherheits-, Melde- und Benachrichtigungspflichten."]
    - ["Unterstützung bei Folgenabschätzung und Konsultation", "Der Auftragsverarbeiter unterstützt den Verantwortlichen bei Datenschutz-Folgenabschätzungen und der vorherigen Konsultation der Aufsichtsbehörde."]
  fix: "Ergänzen Sie eine Unterstützungspflicht für Art. 32 bis 36 mit einer Meldefrist, die kurz genug für Ihre eigenen 72 Stunden ist."
  evidence: ["Melde- und Unterstützungsklauseln", "Vom Auftragsverarbeiter erhaltene Meldungen und Zuarbeiten zu Folgenabschätzungen"]
"Art. 28(3)(g)":
  elements:
    - ["Löschen oder zurückgeben", "Bei Beendigung der Leistungen löscht der Auftragsverarbeiter alle personenbezogenen Daten oder gibt sie zurück; die Wahl trifft der Verantwortliche."]
    - ["Kopien gelöscht", "Der Auftragsverarbeiter löscht alle vorhandenen Kopien, sofern das geltende Recht nicht ihre Speicherung verlangt."]
  fix: "Lassen Sie dem Verantwortlichen die Wahl zwischen Rückgabe und Löschung, setzen Sie eine Frist und verlangen Sie eine schriftliche Bestätigung, dass keine Kopien mehr bestehen."
  evidence: ["Beendigungsklausel", "Löschbestätigung oder Rückgabebeleg für beendete Verträge"]
"Art. 28(3)(h)":
  elements:
    - ["Nachweis der Einhaltung", "Der Auftragsverarbeiter liefert dem Verantwortlichen alle Informationen, die nötig sind, um die Erfüllung seiner Pflichten zu belegen."]
    - ["Audits und Inspektionen", "Der Auftragsverarbeiter lässt Audits einschließlich Inspektionen durch den Verantwortlichen oder einen von ihm bestellten Prüfer zu und wirkt daran mit."]
    - ["Hinweis auf rechtswidrige Weisungen", "Hält der Auftragsverarbeiter eine Weisung für datenschutzwidrig, weist er den Verantwortlichen sofort darauf hin."]
  fix: "Ergänzen Sie Informations- und Auditrechte, auch vor Ort, sowie die Pflicht, sofort auf rechtswidrige Weisungen hinzuweisen."
  evidence: ["Auditklausel", "Erhaltene Auditberichte oder Fragebögen", "Erteilte Warnhinweise zu Weisungen"]
