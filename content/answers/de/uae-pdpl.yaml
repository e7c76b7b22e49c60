what-is-it:
  questions:
    - Was ist das PDPL der VAE?
    - VAE Bundesdatenschutzgesetz PDPL erklärt
    - Wir lassen uns in den Emiraten nieder. Was ist dort das nationale Datenschutzgesetz?
  answer: Das PDPL der VAE, Bundesgesetzesdekret Nr. 45 von 2021, ist das Bundesgesetz der Emirate über personenbezogene Daten und seit dem 2. Januar 2022 in Kraft. Es macht die Einwilligung zur Regelgrundlage, gibt Menschen Rechte an ihren Daten und legt Pflichten zu Sicherheit, Datenschutzverletzungen und Übermittlungen ins Ausland fest.
  steps:
    - Prüfen Sie, ob für Sie das Bundesgesetz oder das Recht einer Freizone gilt.
who-is-covered:
  questions:
    - Für wen gilt das PDPL der VAE?
    - VAE Datenschutzgesetz Anwendungsbereich und Ausnahmen
    - Woran erkennen wir, ob unsere Firma unter das Datenschutzgesetz der Emirate auf Bundesebene fällt?
  answer: Das PDPL der VAE erfasst Verantwortliche und Auftragsverarbeiter in den VAE und solche im Ausland, die Daten über Menschen dort verarbeiten. Ausgenommen sind staatliche Daten und Stellen, private Nutzung, Gesundheits-, Bank- und Kreditdaten mit eigener Gesetzgebung sowie Unternehmen in Freizonen mit eigenem Datenschutzrecht.
  steps:
    - Prüfen Sie für jede Gesellschaft den Ort ihrer Lizenz und die Datenarten, die sie hat.
foreign-companies:
  questions:
    - Kann das PDPL der VAE für Unternehmen außerhalb der VAE gelten?
    - VAE PDPL extraterritorial?
    - Wir sitzen in Indien und haben App-Nutzer in Dubai. Könnte uns das Datenschutzgesetz der Emirate treffen?
  answer: Das PDPL der VAE gilt für Verantwortliche und Auftragsverarbeiter im Ausland, die personenbezogene Daten von Menschen in den VAE verarbeiten, auch ohne Büro dort.
  steps:
    - Ermitteln Sie, welche Daten Sie über Menschen in den VAE haben.
difc-adgm:
  questions:
    - Gilt das PDPL der VAE für Unternehmen im DIFC oder ADGM?
    - gilt Bundes-PDPL für DIFC-Unternehmen?
    - Unsere einzige Gesellschaft sitzt im Finanzzentrum von Dubai. Ist das Datenschutzgesetz des Bundes das, an das wir uns halten?
  answer: Das PDPL der VAE nimmt Unternehmen in Freizonen mit eigenem Datenschutzrecht aus. Das DIFC hat sein Data Protection Law von 2020 und der ADGM seine Data Protection Regulations von 2021, jeweils mit eigener Aufsichtsbehörde; ein verbundenes Unternehmen außerhalb der Freizonen (Mainland) bleibt dem Bundesgesetz unterworfen.
  steps:
    - Listen Sie auf, welches Regelwerk für welche Konzerngesellschaft gilt.
deadline:
  questions:
    - Bis wann muss das PDPL der VAE umgesetzt sein?
    - VAE PDPL Inkrafttreten Übergangsfrist
    - Bis wann muss unsere Firma in Dubai für das Datenschutzgesetz des Bundes bereit sein?
  answer: Das PDPL der VAE ist am 2. Januar 2022 in Kraft getreten und gibt Organisationen ab Erlass seiner Durchführungsverordnung sechs Monate zur Umsetzung. Das Kabinett kann diese Frist um weitere sechs Monate verlängern.
  steps:
    - Suchen Sie im amtlichen Gesetzesportal nach der Durchführungsverordnung und ihrem Datum.
executive-regulations:
  questions:
    - Was ist die Durchführungsverordnung (Executive Regulations) zum PDPL der VAE?
    - VAE PDPL Durchführungsverordnung Stand
    - Es heißt, die Einzelheiten des Datenschutzgesetzes der Emirate kämen in gesonderten Regeln. Was klären die?
  answer: Das PDPL der VAE überlässt viele Einzelheiten, etwa Meldefristen für Datenschutzverletzungen, einer Durchführungsverordnung, mit deren Erlass eine sechsmonatige Umsetzungsfrist beginnt. Sie war im März 2022 fällig, hat sich aber verzögert; prüfen Sie ihren aktuellen Stand daher anhand einer amtlichen Quelle.
  steps:
    - Sehen Sie im amtlichen Gesetzesportal der VAE nach, bevor Sie sich auf eine genannte Frist verlassen.
vs-gdpr:
  questions:
    - Wie unterscheidet sich das PDPL der VAE von der DSGVO?
    - VAE PDPL vs. DSGVO
    - Wir halten schon die europäischen Datenschutzregeln ein. Was ist in den Emiraten anders?
  answer: Anders als die DSGVO macht das PDPL der VAE die Einwilligung zur Regel und kennt keine allgemeine Rechtsgrundlage der berechtigten Interessen. Es nimmt staatliche Stellen sowie manche Branchen und Freizonen aus und überlässt Meldefristen und Bußgeldhöhen späteren Regeln des Kabinetts; seine Grundsätze und Rechte sind weitgehend ähnlich.
  steps:
    - Überprüfen Sie alles, was Sie auf berechtigte Interessen stützen.
getting-started:
  questions:
    - Wie halten wir das PDPL der VAE ein?
    - VAE PDPL Compliance Checkliste
    - Man hat mir den Datenschutz für unsere Mainland-Gesellschaft in Dubai übertragen. Wo fange ich an?
  answer: Erstellen Sie für das PDPL der VAE ein Verarbeitungsverzeichnis, bestimmen Sie für jeden Zweck eine Einwilligung oder Ausnahme und informieren Sie die Betroffenen. Sichern Sie dann die Daten, schließen Sie Auftragsverarbeitungsverträge, prüfen Sie Übermittlungen ins Ausland, bereiten Sie sich auf Anträge und Datenpannen vor und entscheiden Sie, ob Sie einen DSB oder Folgenabschätzungen brauchen.
  steps:
    - Beginnen Sie mit dem Verarbeitungsverzeichnis.
consent-always:
  questions:
    - Ist nach dem PDPL der VAE immer eine Einwilligung nötig?
    - VAE PDPL Einwilligung einzige Rechtsgrundlage?
    - Brauchen wir in den Emiraten für absolut alles die Erlaubnis einer Kundin, sogar für die Lieferung ihrer Bestellung?
  answer: Die Einwilligung ist nach dem PDPL der VAE die Regel, doch es nennt Ausnahmen, darunter einen Vertrag, eine rechtliche Verpflichtung, das Arbeitsrecht, Rechtsansprüche, das öffentliche Interesse, den Schutz der Interessen der Person und Daten, die die Person selbst veröffentlicht hat.
  steps:
    - Dokumentieren Sie für jeden Zweck eine Einwilligung oder eine konkrete Ausnahme.
legitimate-interests:
  questions:
    - Können wir uns nach dem PDPL der VAE auf berechtigte Interessen stützen?
    - Rechtsgrundlage berechtigtes Interesse im Datenschutzgesetz der VAE?
    - Erlaubt uns das Datenschutzgesetz der Emirate auf Bundesebene, Daten allein aus einem guten geschäftlichen Grund zu nutzen, wie es in Europa möglich ist?
  answer: Das PDPL der VAE kennt keine allgemeine Rechtsgrundlage der berechtigten Interessen. Sie brauchen eine Einwilligung oder eine der aufgeführten Ausnahmen, etwa einen Vertrag oder eine rechtliche Verpflichtung; die Durchführungsverordnung kann weitere Ausnahmen ergänzen.
  steps:
    - Suchen Sie für jeden aus einem DSGVO-Programm übernommenen Zweck eine andere Rechtsgrundlage.
dpo:
  questions:
    - Wann verlangt das PDPL der VAE einen Datenschutzbeauftragten?
    - VAE DSB wann Pflicht
    - Woher wissen wir, ob unsere Mainland-Gesellschaft in Dubai einen Datenschutzbeauftragten benennen muss?
  answer: Das PDPL der VAE verlangt von Verantwortlichen und Auftragsverarbeitern einen Datenschutzbeauftragten, wenn neue Technik oder die Datenmenge ein hohes Risiko schafft, wenn sie sensible Daten systematisch und umfassend bewerten, auch durch Profiling, oder wenn sie große Mengen sensibler Daten verarbeiten.
  steps:
    - Dokumentieren Sie Ihre Entscheidung und melden Sie die Kontaktdaten eines etwaigen Beauftragten dem UAE Data Office.
rights:
  questions:
    - Welche Rechte haben Betroffene nach dem PDPL der VAE?
    - VAE Betroffenenrechte Liste
    - Was können Leute in den Emiraten in Bezug auf ihre Daten von uns verlangen?
  answer: Das PDPL der VAE gibt Betroffenen Rechte auf Information über ihre Daten, Übertragbarkeit, Berichtigung und Löschung. Sie können außerdem die Verarbeitung einschränken, sie für Direktwerbung stoppen und automatisierten Entscheidungen widersprechen.
  steps:
    - Veröffentlichen Sie eine klare Anlaufstelle für Anträge.
transfers:
  questions:
    - Wie können wir personenbezogene Daten nach dem PDPL der VAE ins Ausland übermitteln?
    - VAE grenzüberschreitende Datenübermittlung Regeln
    - Unser Büro in Dubai will Kundendaten an die Zentrale im Ausland schicken. Welche legalen Wege gibt es?
  answer: Das PDPL der VAE erlaubt Übermittlungen in Länder, die das UAE Data Office als angemessen anerkennt. Für andere brauchen Sie einen Vertrag, der den Empfänger an die Standards des Gesetzes bindet, die ausdrückliche Einwilligung der Person oder die Erforderlichkeit für einen Vertrag, Rechtsansprüche, justizielle Zusammenarbeit oder das öffentliche Interesse.
  steps:
    - Dokumentieren Sie den Weg für jedes Zielland.
localisation:
  questions:
    - Verlangt das PDPL der VAE, dass alle personenbezogenen Daten in den VAE gespeichert werden?
    - VAE PDPL allgemeine Pflicht zur Datenhaltung im Land?
    - Verbietet das Datenschutzgesetz der Emirate auf Bundesebene rundweg, die Kundendaten unseres Shops in einer europäischen Cloud zu hosten?
  answer: Das PDPL der VAE kennt keine allgemeine Lokalisierungspflicht; Daten dürfen im Ausland gehostet werden, wenn seine Übermittlungsbedingungen erfüllt sind. Gesonderte Regeln für Gesundheits-, Bank-, Zahlungs- und staatliche Daten können die Speicherung in den VAE verlangen.
  steps:
    - Prüfen Sie Branchenregeln und Kundenverträge, bevor Sie eine Region wählen.
breach:
  questions:
    - Wie schnell muss eine Datenschutzverletzung nach dem PDPL der VAE gemeldet werden?
    - VAE Datenpanne Meldung 72 Stunden?
    - Bei unserer Mainland-Gesellschaft in Dubai sind Kundendaten abgeflossen. Wen informieren wir, und wann?
  answer: Erfährt ein Verantwortlicher von einer Verletzung, die Privatheit, Vertraulichkeit oder Sicherheit personenbezogener Daten beeinträchtigen würde, muss er sie dem UAE Data Office melden und die Betroffenen informieren. Das PDPL der VAE selbst setzt keine 72-Stunden-Frist und überlässt die Frist seiner Durchführungsverordnung.
  steps:
    - Melden Sie umgehend und nennen Sie Art, Ursachen, Umfang, wahrscheinliche Folgen und Abhilfemaßnahmen.
fines:
  questions:
    - Welche Bußgelder gibt es nach dem PDPL der VAE?
    - VAE Datenschutzgesetz Strafen Höhe
    - Wie viel müssten wir bei einem Verstoß gegen das Datenschutzgesetz der Emirate auf Bundesebene zahlen?
  answer: "Das PDPL der VAE nennt keine Bußgeldbeträge: Es überlässt Verstöße und Verwaltungssanktionen einem Kabinettsbeschluss. Der Missbrauch oder die Offenlegung personenbezogener Daten kann zudem nach den gesonderten Cybercrime- und Strafgesetzen der VAE strafbar sein."
  steps:
    - Gleichen Sie jeden genannten Betrag mit einem amtlichen Kabinettsbeschluss ab.
sensitive-definition:
  questions:
    - Was sind sensible personenbezogene Daten nach dem PDPL der VAE?
  answer: Nach dem PDPL der VAE geben sensible Daten Aufschluss über Familie, ethnische Herkunft, politische oder weltanschauliche Ansichten, religiöse Überzeugungen, Vorstrafen, biometrische Merkmale oder Gesundheit einer Person, einschließlich genetischer und sexueller Informationen. Eine Ausweisnummer ist ein personenbezogenes Datum, steht aber nicht auf dieser Liste.
  steps:
    - Kennzeichnen Sie diese Kategorien in Ihrem Verarbeitungsverzeichnis.
dpo-abroad:
  questions:
    - Darf der DSB nach dem PDPL der VAE im Ausland ansässig sein?
  answer: Nach dem PDPL der VAE kann der Datenschutzbeauftragte ein Beschäftigter oder Externer sein, innerhalb oder außerhalb der VAE. Seine Kontaktdaten müssen dem UAE Data Office mitgeteilt werden.
  steps:
    - Benennen Sie den Beauftragten schriftlich.
notice:
  questions:
    - Was müssen wir Betroffenen nach dem PDPL der VAE vor der Verarbeitung mitteilen?
  answer: Vor Beginn der Verarbeitung müssen Sie nach dem PDPL der VAE die Zwecke, die Empfänger innerhalb und außerhalb der VAE und die Garantien für Übermittlungen ins Ausland nennen. Sie müssen zudem klare Wege anbieten, Kontakt aufzunehmen und die gesetzlichen Rechte auszuüben.
  steps:
    - Zeigen Sie den Hinweis überall dort, wo Sie Daten erheben.
small-business:
  questions:
    - Sind kleine Unternehmen automatisch vom PDPL der VAE ausgenommen?
  answer: Das PDPL der VAE kennt keine Größen- oder Umsatzschwelle. Das UAE Data Office kann Unternehmen ausnehmen, die wenige personenbezogene Daten verarbeiten, doch das geschieht nicht automatisch.
  steps:
    - Gehen Sie davon aus, dass das Gesetz gilt, sofern Sie keine Befreiung haben.
eu-adequacy:
  questions:
    - Gibt es für die VAE einen Angemessenheitsbeschluss der EU?
  answer: Die Europäische Kommission hat die VAE nicht als angemessen anerkannt, und das PDPL der VAE ändert daran nichts. Übermittlungen aus der EU brauchen normalerweise Standardvertragsklauseln und eine Bewertung der Übermittlung.
  steps:
    - Unterzeichnen Sie die EU-Klauseln mit dem Empfänger in den VAE.
erasure:
  questions:
    - Wann können Betroffene ihre Daten nach dem PDPL der VAE löschen lassen?
  answer: Das PDPL der VAE erlaubt die Löschung, wenn Daten nicht mehr nötig sind, die Einwilligung widerrufen wird, die Person widerspricht oder die Verarbeitung rechtswidrig ist. Sie ist ausgeschlossen bei Daten zur öffentlichen Gesundheit in privaten Einrichtungen oder wenn sie Ermittlungen oder Rechtsansprüche beeinträchtigen oder anderem Recht widersprechen würde.
  steps:
    - Prüfen Sie vor dem Löschen gesetzliche Aufbewahrungspflichten.
health-banking:
  questions:
    - Wie behandelt das PDPL der VAE Gesundheits- und Bankdaten?
  answer: Das PDPL der VAE nimmt Gesundheits-, Bank- und Kreditdaten mit eigener Gesetzgebung aus, sodass für sie die Branchenregeln gelten. Die Ausnahme gilt für die Daten, sodass andere Unterlagen einer Privatklinik oder Bank, etwa Personalakten, dennoch unter das PDPL fallen können.
  steps:
    - Prüfen Sie die Regeln Ihrer Branchenaufsicht, besonders zur Datenspeicherung in den VAE.
records:
  questions:
    - Verlangt das PDPL der VAE ein Verarbeitungsverzeichnis?
  answer: Nach dem PDPL der VAE müssen Verantwortliche und Auftragsverarbeiter ein Verarbeitungsverzeichnis führen, das das UAE Data Office auf Anfrage einsehen kann. Es umfasst den Verantwortlichen und seinen Beauftragten, Datenkategorien, Zugriffsberechtigte, Fristen, Löschmethoden, Zwecke, grenzüberschreitende Übermittlungen und Sicherheitsmaßnahmen.
  steps:
    - Ergänzen Sie ein Verzeichnis nach DSGVO-Muster um Zugriffsrechte und Löschmethoden.
