what-is:
  questions:
    - Was ist SOC 2?
    - soc 2 Bedeutung
    - Ein Kunde fragt ständig nach unserem SOC 2 und ich habe noch nie davon gehört. Was will er?
  answer: SOC 2 ist ein freiwilliger Prüfungsbericht, in dem eine zugelassene CPA-Gesellschaft ihr Urteil zu den Kontrollen eines Dienstleisters anhand der Trust Services Criteria des AICPA abgibt. Er deckt Sicherheit und wahlweise Verfügbarkeit, Vertraulichkeit, Verarbeitungsintegrität und Datenschutz ab.
  steps:
    - Fragen Sie den Kunden, welchen Berichtstyp und welche Kategorien er braucht.
mandatory:
  questions:
    - Ist SOC 2 gesetzlich vorgeschrieben?
    - soc 2 gesetzliche Pflicht?
    - Wir verkaufen Software an amerikanische Firmen. Verstoßen wir gegen das Gesetz, wenn wir kein SOC 2 haben?
  answer: SOC 2 ist freiwillig, und der Druck dazu kommt von Kunden. Verbindlich wird es, wenn Sie es in einem Vertrag zusagen.
  steps:
    - Prüfen Sie Ihre Verträge und laufenden Verhandlungen auf eine SOC 2-Klausel.
certification:
  questions:
    - Ist SOC 2 eine Zertifizierung?
    - wird soc 2 Zertifikat ausgestellt?
    - Gibt uns der Prüfer ein Zertifikat, auf dem steht, dass wir SOC 2-zertifiziert sind?
  answer: "SOC 2 ist ein Testat: Sie erhalten einen Bericht mit dem Urteil einer CPA-Gesellschaft, und ein offizielles Zertifikat gibt es nicht. Korrekt formuliert haben Sie eine SOC 2-Prüfung abgeschlossen oder verfügen über einen SOC 2-Bericht."
  steps:
    - Ersetzen Sie „SOC 2-zertifiziert“ in Ihren Vertriebsunterlagen.
who-needs:
  questions:
    - Wer braucht einen SOC 2-Bericht?
    - soc 2 für welche Unternehmen
    - Wir hosten in unserer App Daten anderer Firmen. Woran erkenne ich, ob SOC 2 für uns gedacht ist?
  answer: SOC 2 passt für Organisationen, die für Geschäftskunden Daten halten oder Systeme betreiben, etwa SaaS-, Hosting-, Managed-IT- und Datenverarbeitungsfirmen. Sie brauchen es, wenn Kunden danach fragen, am häufigsten größere in Nordamerika.
  steps:
    - Zählen Sie die Abschlüsse und Verlängerungen, die davon abhängen.
type-1-vs-type-2:
  questions:
    - Was ist der Unterschied zwischen SOC 2 Typ 1 und Typ 2?
    - Bericht Typ I vs. Typ II
    - Der Prüfer hat zwei Arten von SOC 2-Berichten angeboten. Wie unterscheiden sie sich?
  answer: Ein SOC 2-Bericht Typ 1 betrifft die Ausgestaltung der Kontrollen zu einem Stichtag. Ein Bericht Typ 2 prüft zusätzlich, ob sie über einen Zeitraum wirksam waren, üblicherweise drei bis zwölf Monate.
  steps:
    - Fragen Sie Ihre Kunden, welchen Typ sie akzeptieren.
skip-type-1:
  questions:
    - Können wir ohne Typ 1 direkt zu SOC 2 Typ 2 gehen?
    - Typ 1 überspringen erlaubt?
    - Wir wollen nur ein Audit bezahlen. Können wir mit dem anfangen, das mehrere Monate abdeckt?
  answer: Ein SOC 2-Bericht Typ 1 ist keine Voraussetzung für Typ 2. Der direkte Weg spart ein Prüfungshonorar, doch Sie haben nichts vorzuweisen, bis der Zeitraum endet und der Bericht ausgestellt ist.
  steps:
    - Prüfen Sie vor Beginn des Zeitraums, ob Ihre Kontrollen funktionieren.
which-type-first:
  questions:
    - Sollten wir mit SOC 2 Typ 1 oder Typ 2 beginnen?
    - welcher soc 2 Typ zuerst für Start-up
    - Ein Abschluss wartet auf unseren ersten Prüfbericht. Welche Art sollten wir nehmen?
  answer: Beginnen Sie mit SOC 2 Typ 1, wenn ein Abschluss bald einen Bericht erfordert und der Kunde ihn akzeptiert. Wählen Sie sonst Typ 2 mit einem kurzen ersten Zeitraum, denn die meisten Großkunden wollen am Ende Typ 2.
  steps:
    - Lassen Sie sich die Anforderung des Kunden schriftlich geben.
vs-soc-1:
  questions:
    - Was ist der Unterschied zwischen SOC 1 und SOC 2?
    - soc 1 vs. soc 2
    - Die Finanzabteilung eines Kunden will SOC 1 und seine IT will SOC 2. Worin unterscheiden sie sich?
  answer: SOC 1 betrifft Kontrollen, die sich auf die Finanzberichterstattung Ihrer Kunden auswirken, etwa bei Lohnabrechnung oder Fondsverwaltung, und richtet sich an diese und ihre Abschlussprüfer. SOC 2 betrifft Sicherheits- und verwandte Kontrollen anhand der Trust Services Criteria; beide gibt es als Typ 1 und Typ 2.
  steps:
    - Fragen Sie, ob Ihre Leistung in die Rechnungslegung des Kunden einfließt.
vs-soc-3:
  questions:
    - Was ist der Unterschied zwischen SOC 2 und SOC 3?
    - was ist ein soc 3 Bericht
    - Wir wollen eine Fassung unseres Prüfberichts, die jeder herunterladen kann. Wie heißt die, und was ist anders?
  answer: SOC 3 ist ein kurzer Bericht zur allgemeinen Verwendung nach denselben Kriterien wie SOC 2, ohne die ausführliche Beschreibung, Prüfungshandlungen und Ergebnisse, sodass Sie ihn veröffentlichen können. Er wird meist zusammen mit einem SOC 2 Typ 2 ausgestellt.
  steps:
    - Bitten Sie Ihren Prüfer um ein Angebot für einen zusätzlichen SOC 3.
vs-iso-27001:
  questions:
    - Was ist der Unterschied zwischen SOC 2 und ISO 27001?
    - soc 2 vs. iso 27001
    - Manche Kunden verlangen das ISO-Sicherheitszertifikat, andere SOC 2. Wie unterscheiden sich die beiden?
  answer: SOC 2 führt zu einem ausführlichen, vertraulichen Bericht mit dem Urteil einer CPA-Gesellschaft zu Ihren Kontrollen, der meist jährlich erneuert wird. ISO 27001 führt zu einem Zertifikat für Ihr Informationssicherheitsmanagementsystem, das mit jährlichen Überwachungsaudits drei Jahre gilt.
  steps:
    - Ordnen Sie einen einzigen Kontrollkatalog beiden zu.
soc-2-or-iso-first:
  questions:
    - Sollten wir zuerst SOC 2 oder ISO 27001 machen?
    - soc 2 oder iso was wählen
    - Wir können uns dieses Jahr nur ein Sicherheitsaudit leisten. Wie wählen wir?
  answer: "Entscheiden Sie danach, wo Ihre Kunden sitzen: Nordamerikanische Käufer fragen meist nach SOC 2, Käufer in Europa und großen Teilen Asiens meist nach ISO 27001. Der Großteil der Arbeit an den Kontrollen lässt sich für das jeweils andere übernehmen."
  steps:
    - Fragen Sie Ihre fünf größten Interessenten, was sie verlangen.
covers-gdpr:
  questions:
    - Sind wir mit SOC 2 DSGVO-konform?
    - deckt soc 2 die dsgvo ab?
    - Wir haben unseren SOC 2-Bericht. Ist damit auch das europäische Datenschutzrecht erledigt?
  answer: Ein SOC 2-Bericht ist ein nützlicher Sicherheitsnachweis, belegt aber nicht die Einhaltung der DSGVO, auch nicht mit der Kategorie Datenschutz. Rechtsgrundlagen, Auftragsverarbeitungsverträge, internationale Übermittlungen und Betroffenenrechte erfordern eigene Arbeit.
  steps:
    - Führen Sie eine gesonderte DSGVO-Gap-Analyse durch.
covers-hipaa:
  questions:
    - Sind wir mit SOC 2 HIPAA-konform?
    - erfüllt soc 2 hipaa?
    - Ein Krankenhaus will unsere App nutzen. Ist unser SOC 2-Bericht alles, was wir für das amerikanische Gesetz zum Schutz von Gesundheitsdaten brauchen?
  answer: SOC 2-Kontrollen überschneiden sich mit der HIPAA Security Rule, doch ein Bericht belegt nicht die Einhaltung von HIPAA. Sie brauchen weiterhin Business Associate Agreements, eine Risikoanalyse zu elektronischen Gesundheitsdaten und Verfahren zur Meldung von Verletzungen.
  steps:
    - Ordnen Sie Ihre Kontrollen HIPAA zu und schließen Sie die Lücken.
trust-services-criteria:
  questions:
    - Was sind die fünf Trust Services Criteria von SOC 2?
    - fünf Trust Principles Liste
    - Der Prüfer hat gefragt, welche der fünf Bereiche wir abdecken wollen. Welche sind das?
  answer: Die fünf SOC 2-Kategorien sind Sicherheit, Verfügbarkeit, Vertraulichkeit, Verarbeitungsintegrität und Datenschutz. Sicherheit liegt jedem Bericht zugrunde, die anderen vier kommen wahlweise hinzu.
  steps:
    - Vergleichen Sie die Kategorien mit den Zusagen in Ihren Verträgen.
control-list:
  questions:
    - Gibt es eine offizielle Liste vorgeschriebener SOC 2-Kontrollen?
    - gibt es offizielle soc 2 Controls-Checkliste?
    - Veröffentlicht jemand die genauen Maßnahmen, die jede Firma für dieses Audit haben muss?
  answer: SOC 2 schreibt keine Liste von Kontrollen vor. Die Kriterien nennen Ergebnisse, Sie wählen Kontrollen, die Ihre Risiken auf ein akzeptables Niveau senken, und der Prüfer testet diese.
  steps:
    - Schreiben Sie auf, was Sie schon tun, und ordnen Sie es den Kriterien zu.
small-company:
  questions:
    - Kann ein sehr kleines Start-up einen SOC 2-Bericht bekommen?
    - soc 2 mit unter 5 Mitarbeitern möglich?
    - Wir sind nur zu dritt. Können wir dieses Audit trotzdem durchlaufen?
  answer: SOC 2 kennt kein Minimum bei Beschäftigtenzahl oder Umsatz, und die Kontrollen richten sich nach Ihrer Größe. Schwierig sind für ein winziges Team die Aufgabentrennung und der Nachweis unabhängiger Aufsicht.
  steps:
    - Stimmen Sie mit dem Prüfer ab, wie Überprüfungen in einem kleinen Team ablaufen.
audit-cost:
  questions:
    - Was kostet ein SOC 2-Audit?
    - soc 2 Preis
    - Ich brauche eine Zahl fürs Budget. Was verlangen Prüfer für SOC 2?
  answer: Bei einem kleinen oder mittleren Unternehmen liegen die Honorare für ein SOC 2-Audit häufig bei etwa 5.000 bis 25.000 US-$ für Typ 1 und 10.000 bis 50.000 $ für Typ 2. Große Gesellschaften und weite Prüfungsumfänge kosten viel mehr, und die Angebote schwanken stark.
  steps:
    - Holen Sie drei Angebote für denselben Umfang ein.
how-long:
  questions:
    - Wie lange dauert es bis SOC 2?
    - soc 2 Zeitplan von null
    - Wir fangen bei null an. Wann könnte ein Kunde einen Bericht in der Hand haben?
  answer: Aus dem Stand dauert SOC 2 Typ 1 meist zwei bis sechs Monate und ein erster Typ 2 sechs bis fünfzehn. Die Zeit geht in die Vorbereitung, den Beobachtungszeitraum bei Typ 2 sowie Prüfung und Berichterstattung des Prüfers.
  steps:
    - Planen Sie rückwärts von dem Termin, den Ihr Kunde braucht.
steps:
  questions:
    - Welche Schritte führen zu einem SOC 2-Bericht?
    - soc 2 Ablauf wie anfangen
    - Man hat mir gerade das SOC 2-Projekt übergeben. Wo fange ich an?
  answer: Für SOC 2 legen Sie Umfang und Berichtstyp fest, beurteilen Risiken und Lücken, führen Richtlinien und Kontrollen ein und beauftragen eine CPA-Gesellschaft. Dann betreiben Sie die Kontrollen und sammeln dabei Nachweise, schreiben die Systembeschreibung und durchlaufen das Audit.
  steps:
    - Benennen Sie eine für das Projekt zuständige Person.
    - Beginnen Sie mit einer Gap-Analyse.
observation-period:
  questions:
    - Wie lang ist der Beobachtungszeitraum bei SOC 2 Typ 2?
    - Mindestprüfzeitraum Typ 2
    - Wie viele Monate muss bei uns alles laufen, bevor der Prüfer darüber berichten kann?
  answer: Der Zeitraum bei SOC 2 Typ 2 beträgt üblicherweise drei bis zwölf Monate. Das AICPA legt kein Minimum fest, doch wenige Prüfer akzeptieren weniger als drei; Erstberichte decken oft drei oder sechs Monate ab, spätere zwölf.
  steps:
    - Fragen Sie, ob Ihre Kunden einen Zeitraum von drei Monaten akzeptieren.
validity:
  questions:
    - Wie lange ist ein SOC 2-Bericht gültig?
    - soc 2 Ablauf Gültigkeit
    - Unser Bericht ist vom letzten Frühjahr. Ab wann akzeptieren Kunden ihn nicht mehr?
  answer: Ein SOC 2-Bericht läuft formal nicht ab, doch Kunden behandeln ihn im Allgemeinen etwa zwölf Monate ab Ende des abgedeckten Zeitraums als aktuell.
  steps:
    - Planen Sie das nächste Audit so, dass die Zeiträume aneinander anschließen.
how-often:
  questions:
    - Wie oft brauchen wir ein SOC 2-Audit?
    - soc 2 Erneuerung Häufigkeit
    - Wir haben gerade unser erstes Audit hinter uns. Wann müssen wir da wieder durch?
  answer: Die meisten Organisationen lassen jedes Jahr ein SOC 2-Audit durchführen, weil Kunden das erwarten, obwohl keine Regel das Intervall festlegt. Jedes ist eine vollständige Prüfung eines neuen Zeitraums, ohne leichtere Überwachungsvariante.
  steps:
    - Halten Sie die Kontrollen ab dem Tag in Betrieb, an dem der letzte Zeitraum endete.
who-audits:
  questions:
    - Wer darf ein SOC 2-Audit durchführen?
    - muss soc 2 Prüfer cpa sein
    - Was für eine Firma müssen wir beauftragen, damit sie unser SOC 2 testiert?
  answer: Ein SOC 2-Bericht muss von einer unabhängigen, zugelassenen CPA-Gesellschaft stammen oder außerhalb der USA von einer entsprechend zugelassenen gleichwertigen Gesellschaft. Berater und Softwareanbieter können bei der Vorbereitung helfen, das Urteil aber nicht erteilen.
  steps:
    - Prüfen Sie Zulassung und Peer Review der Gesellschaft.
self-certify:
  questions:
    - Können wir uns für SOC 2 selbst zertifizieren?
    - zählt soc 2 Selbstbewertung als Bericht?
    - Wir haben alles selbst geprüft. Können wir uns unser SOC 2 selbst ausstellen?
  answer: "SOC 2 kennt keine Selbstzertifizierung: Der Bericht ist das Urteil einer unabhängigen CPA-Gesellschaft. Eine Selbstbewertung ist eine nützliche Vorbereitung, aber kein SOC 2-Bericht."
  steps:
    - Nutzen Sie Ihre Selbstbewertung als Lückenliste für ein Audit.
choose-auditor:
  questions:
    - Wie wählen wir einen SOC 2-Prüfer?
    - soc 2 Prüfungsgesellschaft auswählen
    - Wir haben drei sehr unterschiedliche Angebote. Was sollten wir außer dem Preis vergleichen?
  answer: Wählen Sie einen SOC 2-Prüfer nach CPA-Zulassung, Peer-Review-Ergebnis, Erfahrung mit Firmen wie Ihrer, Ruf bei Ihren Kunden und Lieferterminen. Seien Sie misstrauisch bei einem garantierten uneingeschränkten Urteil oder einem Preis, der für eine echte Prüfung zu niedrig ist.
  steps:
    - Bitten Sie um Referenzen und den letzten Peer-Review-Bericht.
readiness-what:
  questions:
    - Was ist ein SOC 2 Readiness Assessment?
    - soc 2 Gap-Analyse Bedeutung
    - Die Prüfungsgesellschaft bietet vorab einen Probelauf an. Was gehört dazu?
  answer: Ein SOC 2 Readiness Assessment ist eine freiwillige Überprüfung, die Ihre Kontrollen vor dem eigentlichen Audit mit den Kriterien vergleicht und die Lücken auflistet. Es enthält kein Prüfungsurteil, und Sie selbst, ein Berater oder eine CPA-Gesellschaft können es durchführen.
  steps:
    - Lassen Sie Zeit, um die Lücken vor Beginn des Zeitraums zu schließen.
platform-required:
  questions:
    - Brauchen wir für SOC 2 Vanta, Drata oder ein ähnliches Tool?
    - Compliance-Automatisierungssoftware Pflicht soc 2?
    - Müssen wir eine dieser Compliance-Plattformen kaufen, um durch das Audit zu kommen?
  answer: SOC 2 verlangt keine Compliance-Plattform; Dokumente, Tickets und Tabellen können genügen. Tools wie Vanta, Drata oder Secureframe sparen Zeit, indem sie Nachweise sammeln und Versäumnisse anzeigen.
  steps:
    - Vergleichen Sie die Abokosten mit der eingesparten Arbeitszeit.
scope:
  questions:
    - Wie legen wir unseren SOC 2-Prüfungsumfang fest?
    - soc 2 Systemgrenze
    - Wir haben viele Tools und Teams. Wie entscheiden wir, was das Audit abdeckt?
  answer: Der SOC 2-Prüfungsumfang ist der Dienst, zu dem Kunden Prüfungssicherheit wollen, samt Infrastruktur, Software, Menschen, Verfahren und Daten, die ihn erbringen. Beziehen Sie unterstützende Tools ein, die ihn beeinflussen können, etwa Identitäts-, Versionsverwaltungs- und Deployment-Systeme.
  steps:
    - Verfolgen Sie, wohin Kundendaten fließen, und stimmen Sie die Grenze mit dem Prüfer ab.
all-five:
  questions:
    - Brauchen wir für SOC 2 alle fünf Trust Services Criteria?
    - alle 5 Kategorien Pflicht?
    - Muss unser erstes Audit neben der Sicherheit auch Datenschutz, Verfügbarkeit und den Rest abdecken?
  answer: Ein SOC 2-Bericht kann allein die Sicherheit abdecken, über die 33 Common Criteria. Verfügbarkeit, Vertraulichkeit, Verarbeitungsintegrität und Datenschutz sind freiwillige Ergänzungen.
  steps:
    - Beginnen Sie mit der Sicherheit, sofern kein Kunde mehr verlangt.
which-categories:
  questions:
    - Welche SOC 2-Kategorien sollten wir aufnehmen?
    - Trust Services Criteria auswählen saas
    - Wie entscheiden wir, welche der optionalen Bereiche wir in unser Audit aufnehmen?
  answer: "Nehmen Sie die SOC 2-Kategorien hinzu, die zu Ihren Zusagen passen: Verfügbarkeit bei Uptime-Zusagen, Vertraulichkeit bei geschützten Geschäftsdaten, Verarbeitungsintegrität bei Transaktionen oder Berechnungen und Datenschutz bei Zusagen zu personenbezogenen Daten. SaaS-Firmen wählen häufig Sicherheit, Verfügbarkeit und Vertraulichkeit."
  steps:
    - Lesen Sie vor der Wahl Ihre Verträge und Service-Levels.
no-report-yet:
  questions:
    - Was können wir einem Kunden geben, solange unser SOC 2 noch läuft?
    - Kunde will soc 2 wir haben keins
    - Ein großer Interessent will unseren Prüfbericht und wir haben ihn erst in Monaten. Wie retten wir den Abschluss?
  answer: Bis Ihr SOC 2-Bericht fertig ist, bieten Sie ein Schreiben des Prüfers zur Bestätigung des Auftrags, einen Plan mit Terminen, einen ausgefüllten Sicherheitsfragebogen und die Zusammenfassung eines Penetrationstests an. Viele Kunden akzeptieren die vertragliche Zusage, bis zu einem festen Datum zu liefern.
  steps:
    - Sagen Sie nur einen Termin zu, den der Prüfer bestätigt hat.
report-sections:
  questions:
    - Was steht in einem SOC 2-Bericht?
    - soc 2 Bericht Abschnitte
    - Man hat mir einen Prüfbericht mit 80 Seiten geschickt. Was sind die Hauptteile?
  answer: Ein SOC 2-Bericht enthält das Urteil des Prüfers, die Erklärung der Geschäftsleitung und die Systembeschreibung, bei Typ 2 außerdem die Prüfungshandlungen und ihre Ergebnisse. Ein optionaler letzter Abschnitt enthält ungeprüfte Angaben der Geschäftsleitung.
  steps:
    - Lesen Sie zuerst das Urteil, dann die Prüfungsergebnisse.
fail:
  questions:
    - Kann man bei einem SOC 2-Audit durchfallen?
    - soc 2 bestehen oder durchfallen
    - Was passiert, wenn den Prüfern nicht gefällt, was sie finden?
  answer: "SOC 2 kennt keine Bestehensgrenze: Der Prüfer erteilt ein uneingeschränktes, eingeschränktes oder negatives Urteil oder gibt mangels Nachweisen keines ab. Sie erhalten trotzdem einen Bericht, doch Kunden werten womöglich alles außer einem uneingeschränkten Urteil als Durchfallen."
  steps:
    - Bitten Sie den Prüfer, Probleme anzusprechen, sobald er sie findet.
qualified:
  questions:
    - Was ist ein eingeschränktes Prüfungsurteil bei SOC 2?
    - Qualified Opinion Bedeutung soc
    - Im Schreiben des Prüfers steht, alles sei in Ordnung „mit Ausnahme“ eines Punkts. Was heißt das?
  answer: Ein eingeschränktes SOC 2-Urteil bedeutet, dass der Prüfer ein wesentliches, auf bestimmte Bereiche begrenztes Problem gefunden hat, typischerweise Kontrollen, die ein oder mehrere Kriterien nicht erfüllten. Im Übrigen hat das Urteil Bestand.
  steps:
    - Beheben Sie die Ursache und bereiten Sie eine Erklärung für Kunden vor.
exception-what:
  questions:
    - Was ist eine Ausnahme (Exception) in einem SOC 2-Bericht?
    - soc 2 Exception oder Abweichung Bedeutung
    - Der Prüfer hat neben eine unserer Kontrollen „exception noted“ geschrieben. Was ist das?
  answer: Eine Ausnahme oder Abweichung ist bei SOC 2 ein Fall, in dem eine geprüfte Kontrolle nicht wie beschrieben funktioniert hat, etwa ein zu spät entfernter Ausgeschiedener. Ein Bericht Typ 2 führt sie in den Prüfungsergebnissen auf.
  steps:
    - Klären Sie den Sachverhalt, beheben Sie die Ursache und verfassen Sie eine Stellungnahme.
exception-qualifies:
  questions:
    - Bedeutet eine einzige Ausnahme automatisch ein eingeschränktes SOC 2-Urteil?
    - wegen einer Exception bei soc 2 durchgefallen?
    - Der Prüfer hat eine Person gefunden, die die Schulung verpasst hat. Ist unser Bericht damit zwangsläufig ruiniert?
  answer: Eine Ausnahme führt für sich genommen nicht zu einem eingeschränkten SOC 2-Urteil. Entscheidend ist, ob das Kriterium unter Berücksichtigung Ihrer übrigen Kontrollen noch erfüllt ist.
  steps:
    - Zeigen Sie dem Prüfer jede andere Kontrolle, die das Risiko abgedeckt hat.
bridge-letter:
  questions:
    - Was ist ein SOC 2 Bridge Letter?
    - Gap Letter soc 2
    - Unser Bericht endete im September und ein Kunde will etwas für die Monate seitdem. Was schicken wir?
  answer: Ein SOC 2 Bridge Letter ist die Erklärung der Geschäftsleitung dazu, ob sich die Kontrollen seit dem Ende des letzten Berichtszeitraums wesentlich geändert haben. Er ist ungeprüft, und Kunden akzeptieren ihn meist für bis zu etwa drei Monate.
  steps:
    - Nennen Sie den abgedeckten Zeitraum, etwaige Änderungen und wann der nächste Bericht fällig ist.
publish-report:
  questions:
    - Sollten wir unseren SOC 2-Bericht offen auf unserer Website veröffentlichen?
    - soc 2 Bericht öffentliches Dokument?
    - Ist es in Ordnung, den ganzen Prüfbericht dort einzustellen, wo ihn jeder herunterladen kann?
  answer: Ein SOC 2-Bericht ist ein Dokument mit beschränkter Verwendung für Kunden, Interessenten, deren Prüfer, Aufsichtsbehörden und andere, die das System verstehen. Für eine offene Veröffentlichung brauchen Sie einen SOC 3.
  steps:
    - Stellen Sie den Bericht hinter ein Anfrageformular oder in ein Trust-Portal.
share-nda:
  questions:
    - Wie sollten wir unseren SOC 2-Bericht an Interessenten weitergeben?
    - nda für soc 2 Bericht
    - Jemand, der noch kein Kunde ist, hat nach unserem Prüfbericht gefragt. Wie geben wir ihn sicher heraus?
  answer: Geben Sie einen SOC 2-Bericht an ernsthafte Interessenten unter einer Geheimhaltungsvereinbarung oder bestehenden Vertraulichkeitsregelungen weiter. Das NDA ist Gepflogenheit und keine Regel des AICPA, und viele Firmen versehen zudem jede Kopie mit einem Wasserzeichen und protokollieren sie.
  steps:
    - Richten Sie ein Standard-NDA und eine Empfängerliste ein.
cuec:
  questions:
    - Was sind Complementary User Entity Controls in SOC 2?
    - CUEC Bedeutung
    - Der Bericht unseres Lieferanten führt Dinge auf, die wir als Kunde tun müssen. Was ist das?
  answer: Complementary User Entity Controls (CUECs) sind Kontrollen, die Kunden betreiben müssen, damit die Zusagen des Dienstes Bestand haben, etwa das Entfernen der Konten ihrer eigenen Ausgeschiedenen. Sie sind im SOC 2-Bericht aufgeführt.
  steps:
    - Ordnen Sie jeder CUEC im Bericht eines Anbieters eine eigene Kontrolle zu.
inherit-from-cloud:
  questions:
    - Sind wir durch den SOC 2-Bericht von AWS SOC 2-konform?
    - soc 2 vom Cloud-Anbieter erben?
    - Wir laufen auf Azure, das den Bericht schon hat. Zählt der als unserer?
  answer: Der SOC 2-Bericht eines Cloud-Anbieters deckt nur dessen eigene Kontrollen ab. Ihre Anwendung, Konfiguration, Zugriffe, Beschäftigten und Prozesse brauchen Ihre eigene Prüfung.
  steps:
    - Prüfen Sie das Modell der geteilten Verantwortung des Anbieters.
review-vendor-report:
  questions:
    - Wie werten wir den SOC 2-Bericht eines Anbieters aus?
    - soc 2 von Lieferant worauf achten
    - Ein Lieferant hat seinen Prüfbericht geschickt und ich muss ihn abzeichnen. Was sollte ich prüfen?
  answer: Prüfen Sie im SOC 2-Bericht eines Anbieters, ob er den von Ihnen gekauften Dienst abdeckt, sowie Typ und Zeitraum, Prüfungsgesellschaft, Urteil und etwaige Ausnahmen. Notieren Sie dann die ausgeklammerten Subdienstleister und die Kontrollen, die von Ihnen erwartet werden.
  steps:
    - Dokumentieren Sie Ihr Ergebnis mit Name und Datum.
vendors-need-soc-2:
  questions:
    - Brauchen alle unsere Lieferanten SOC 2, damit wir es bekommen?
    - muss jeder Lieferant soc 2 haben?
    - Ein kleiner Lieferant hat keinen Prüfbericht. Schließt das unseren eigenen aus?
  answer: SOC 2 verlangt, dass Sie Lieferantenrisiken beurteilen und steuern, nicht, dass Sie nur Lieferanten mit Bericht nutzen. Prüfer akzeptieren meist andere dem Risiko entsprechende Nachweise, etwa ein Zertifikat nach ISO 27001 oder einen Fragebogen.
  steps:
    - Dokumentieren Sie, wie Sie den Lieferanten beurteilt haben und wer das Risiko akzeptiert hat.
vendor-management:
  questions:
    - Was verlangt SOC 2 zum Lieferantenmanagement?
    - Drittparteienrisiko CC9.2
    - Was müssen wir zu den externen Firmen vorweisen, auf die wir angewiesen sind?
  answer: SOC 2 verlangt, Lieferantenrisiken zu beurteilen und zu steuern, von den Vertragsbedingungen über regelmäßige Überprüfungen bis zur Beendigung. Prüfer fragen meist nach einer nach Risiko eingestuften Lieferantenliste, den Vereinbarungen und Nachweisen der Überprüfungen.
  steps:
    - Listen Sie Ihre Lieferanten auf und die Daten, an die jeder gelangt.
evidence:
  questions:
    - Welche Nachweise verlangen SOC 2-Prüfer?
    - soc 2 Anforderungsliste Nachweise
    - Die Prüfer fangen nächsten Monat an. Was sollte ich zum Vorzeigen bereithalten?
  answer: SOC 2-Prüfer verlangen meist genehmigte Richtlinien, die Risikobeurteilung, Personal- und Lieferantenlisten, Aufzeichnungen zu Ein- und Austritten, Berechtigungsprüfungen, Änderungsfreigaben, Systemeinstellungen, Scanergebnisse, Schulungsnachweise und Vorfalltickets. Bei Typ 2 müssen diese den ganzen Zeitraum abdecken.
  steps:
    - Bitten Sie vor Beginn des Zeitraums um die Anforderungsliste.
pen-test:
  questions:
    - Verlangt SOC 2 zwingend einen Penetrationstest?
    - Pentest Pflicht soc 2?
    - Zwingen uns die SOC 2-Regeln, jemanden dafür zu bezahlen, dass er versucht, uns zu hacken?
  answer: Kein SOC 2-Kriterium macht einen Penetrationstest zur Pflicht. Er wird als Beispiel für die Bewertung von Kontrollen genannt, und die meisten Prüfer und Kunden erwarten einen.
  steps:
    - Fragen Sie Ihren Prüfer und wichtige Kunden, bevor Sie darauf verzichten.
vuln-scans:
  questions:
    - Wie oft verlangt SOC 2 Schwachstellenscans?
    - soc 2 Scan Häufigkeit
    - Wie regelmäßig müssen wir unsere Server auf bekannte Schwächen prüfen?
  answer: SOC 2 verlangt, dass Sie neue Schwachstellen erkennen, legt aber kein Scanintervall fest. Übliche Zusagen sind vierteljährliche, monatliche oder kontinuierliche Scans, und der Prüfer testet die, die Sie gemacht haben.
  steps:
    - Bewahren Sie Scanergebnisse und Behebungsnachweise für den gesamten Zeitraum auf.
mfa:
  questions:
    - Verlangt SOC 2 Multi-Faktor-Authentifizierung?
    - soc 2 mfa Anforderung
    - Wo wird der Prüfer einen zweiten Anmeldeschritt erwarten?
  answer: SOC 2 erwartet Multi-Faktor-Authentifizierung dort, wo das Risiko sie erfordert, nicht als pauschale Regel. In der Praxis achten Prüfer bei Produktions-, Administrator- und Fernzugriffen sowie bei E-Mail und Versionsverwaltung darauf.
  steps:
    - Erzwingen Sie sie in Ihrem Identity Provider und listen Sie etwaige Lücken auf.
password-rules:
  questions:
    - Welche Passwortanforderungen stellt SOC 2?
    - soc 2 Passwort Mindestlänge
    - Wie lang und kompliziert müssen Mitarbeiterpasswörter für das Audit sein?
  answer: SOC 2 legt weder Länge noch Komplexität von Passwörtern fest. Sie definieren zum Risiko passende Regeln, und Prüfer kontrollieren, ob die Einstellungen jedes Systems Ihrer Richtlinie entsprechen.
  steps:
    - Vergleichen Sie Ihre Richtlinie mit den tatsächlichen Einstellungen.
access-review-frequency:
  questions:
    - Wie oft verlangt SOC 2 Berechtigungsprüfungen?
    - Überprüfung Benutzerrechte Häufigkeit
    - Wie regelmäßig müssen wir durchgehen, wer worauf Zugriff hat?
  answer: SOC 2 erwartet regelmäßige Berechtigungsprüfungen, schreibt aber kein Intervall vor. Vierteljährlich ist eine übliche Zusage, und der Prüfer testet die, die Sie gewählt haben.
  steps:
    - Tragen Sie die Prüfungen mit einer benannten zuständigen Person in den Kalender ein.
offboarding:
  questions:
    - Wie schnell müssen wir für SOC 2 die Zugänge Ausgeschiedener entziehen?
    - Offboarding Frist 24 Stunden soc 2
    - Am Freitag hat uns jemand verlassen. Bis wann müssen die Konten gesperrt sein?
  answer: SOC 2 verlangt, Zugangsdaten zu entziehen, sobald der Zugriff nicht mehr autorisiert ist, legt aber keine Frist fest; der Prüfer testet die Frist aus Ihrer Richtlinie. Üblich ist binnen 24 Stunden oder eines Arbeitstags.
  steps:
    - Bewahren Sie Zeitstempel auf, die zeigen, wann jedes Konto deaktiviert wurde.
encryption-at-rest:
  questions:
    - Verlangt SOC 2 die Verschlüsselung ruhender Daten?
    - soc 2 Datenbankverschlüsselung
    - Was wird der Prüfer zur Verschlüsselung der Kundendaten erwarten, die wir speichern?
  answer: SOC 2 erwartet, dass gespeicherte Daten verschlüsselt sind, wo das Risiko es erfordert, und nennt keinen Algorithmus. In der Praxis achten Prüfer bei Datenbanken, Speichern und Backups mit Kundendaten darauf und akzeptieren meist die eingebaute Verschlüsselung des Cloud-Anbieters.
  steps:
    - Prüfen Sie die Einstellung bei jedem Datenspeicher.
logging:
  questions:
    - Welche Protokollierung und Überwachung verlangt SOC 2?
    - soc 2 Monitoring Warnungen CC7.2
    - Was müssen wir für das Audit in unseren Systemen im Auge behalten?
  answer: SOC 2 verlangt, Systemkomponenten auf Auffälligkeiten zu überwachen und diese daraufhin zu analysieren, ob sie Sicherheitsereignisse sind. Prüfer wollen meist aktivierte Protokollierung, Warnregeln und Beispiele für nachverfolgte Warnungen sehen.
  steps:
    - Dokumentieren Sie, was bei jeder bedeutenden Warnung unternommen wurde.
log-retention:
  questions:
    - Wie lange müssen Logs für SOC 2 aufbewahrt werden?
    - soc 2 Logs Aufbewahrungsdauer
    - Unser Tool löscht Aktivitätsaufzeichnungen nach 30 Tagen. Wie lange sollten wir sie für das Audit behalten?
  answer: SOC 2 schreibt keine Aufbewahrungsdauer für Protokolle vor, doch ein Audit vom Typ 2 braucht Nachweise für den gesamten Zeitraum. Üblich ist, Sicherheitsprotokolle mindestens zwölf Monate aufzubewahren.
  steps:
    - Prüfen Sie jetzt die Standardaufbewahrung in jedem Tool.
change-management:
  questions:
    - Was verlangt SOC 2 zum Änderungsmanagement?
    - CC8.1 Änderungssteuerung
    - Was muss aus Sicht des Prüfers passieren, bevor wir neuen Code live stellen?
  answer: SOC 2 verlangt, dass Änderungen an Infrastruktur, Daten, Software und Verfahren vor der Umsetzung autorisiert, konzipiert, dokumentiert, getestet und freigegeben werden. Prüfer erwarten außerdem einen festgelegten Weg für Notfälle.
  steps:
    - Verknüpfen Sie jedes Deployment mit seinem Review und Testergebnis.
policies-needed:
  questions:
    - Welche Richtlinien brauchen wir für SOC 2?
    - soc 2 Richtlinien Liste
    - Wir haben nichts Schriftliches. Welche Dokumente wird der Prüfer erwarten?
  answer: SOC 2 verlangt Richtlinien und Verfahren hinter Ihren Kontrollen, gibt aber keine Liste vor. Prüfer erwarten meist solche zu Informationssicherheit, Zugriff, Änderungen, Risiko, Vorfällen, Lieferanten, Kontinuität, Umgang mit Daten, zulässiger Nutzung und Verhalten.
  steps:
    - Schreiben Sie kurze Richtlinien, die beschreiben, was Sie wirklich tun.
risk-assessment-required:
  questions:
    - Verlangt SOC 2 eine Risikobeurteilung?
    - Risikoanalyse Pflicht soc 2?
    - Müssen wir uns vor dem Audit hinsetzen und überlegen, was schiefgehen könnte?
  answer: SOC 2 verlangt, dass Sie Risiken für Ihre Ziele ermitteln, analysieren und entscheiden, wie jedes gesteuert wird, einschließlich Betrug und wesentlicher Änderungen. Die Methode wählen Sie selbst.
  steps:
    - Führen Sie ein Risikoregister mit Bewertungen, Eigentümern und Behandlungen.
background-checks:
  questions:
    - Verlangt SOC 2 Hintergrundprüfungen?
    - Mitarbeiterüberprüfung soc 2
    - Welche Überprüfung neuer Mitarbeiter wird der Prüfer erwarten?
  answer: SOC 2 verlangt kompetentes Personal, wozu meist die Prüfung von Hintergrund und Fähigkeiten vor der Einstellung gehört, schreibt aber keine bestimmte Prüfung vor. Wo das örtliche Recht Vorstrafenprüfungen begrenzt, akzeptieren Prüfer meist Referenzen und Identitäts- oder Qualifikationsprüfungen.
  steps:
    - Legen Sie die Prüfungen je Rolle und Land fest.
training:
  questions:
    - Welche Sicherheitsschulungen verlangt SOC 2?
    - Security-Awareness-Schulung Häufigkeit soc 2
    - Welchen Kurs müssen die Mitarbeiter für das Audit machen, und wie oft?
  answer: SOC 2 verlangt, dass Beschäftigte ihre Verantwortung für Kontrollen kennen, meist durch Security-Awareness-Schulungen, und nennt weder Kurs noch Intervall. Die übliche Zusage ist eine Schulung bei der Einstellung und jährlich, mit Teilnahmenachweisen.
  steps:
    - Prüfen Sie, ob für alle im Prüfungsumfang ein Abschlussdatum vorliegt.
incident-plan:
  questions:
    - Verlangt SOC 2 einen Incident-Response-Plan?
    - Incident-Response-Programm nötig soc 2?
    - Brauchen wir ein festes Verfahren für den Fall, dass wir gehackt werden?
  answer: SOC 2 verlangt ein festgelegtes Programm zur Reaktion auf Vorfälle, das Rollen zuweist und das Verstehen, Eindämmen, Beheben und Kommunizieren von Vorfällen abdeckt, gefolgt von der Wiederherstellung.
  steps:
    - Schreiben Sie einen kurzen Plan und führen Sie ein Vorfallregister.
continuity-plan:
  questions:
    - Verlangt SOC 2 einen Business-Continuity- oder Disaster-Recovery-Plan?
    - bcp dr Notfallplan soc 2
    - Wir decken nur Sicherheit ab. Was müssen wir zur Bewältigung eines großen Ausfalls vorweisen?
  answer: Jeder SOC 2-Bericht verlangt, dass Sie für Betriebsstörungen planen und sich von Vorfällen erholen können; Prüfer erwarten daher meist einen schriftlichen Plan. Die Kategorie Verfügbarkeit ergänzt konkrete Kriterien zu Backups und Wiederherstellungsinfrastruktur.
  steps:
    - Schreiben Sie auf, wie Sie den Dienst wiederherstellen würden und wer das täte.
breach-during-period:
  questions:
    - Führt ein Sicherheitsvorfall automatisch zu einem eingeschränkten SOC 2-Prüfungsurteil?
  answer: Ein Vorfall schränkt ein SOC 2-Prüfungsurteil nicht automatisch ein; der Prüfer fragt, ob Kontrollen versagt haben und wie Sie reagiert haben. Die Systembeschreibung muss erhebliche Vorfälle offenlegen, etwa solche, die auf unwirksame Kontrollen zurückgehen oder Ihre Leistungszusagen schwerwiegend verletzt haben.
  steps:
    - Informieren Sie den Prüfer frühzeitig und bewahren Sie die Untersuchungsunterlagen auf.
cloud-not-audited:
  questions:
    - Muss unser SOC 2-Prüfer auch unseren Cloud-Anbieter prüfen?
  answer: Ein Cloud-Anbieter wird normalerweise per Carve-out aus Ihrem SOC 2 ausgeklammert, sodass Ihr Prüfer ihn nicht prüft. Der Prüfer testet Ihre eigene Konfiguration und wie Sie den Anbieter überwachen, meist durch Durchsicht seines Berichts.
  steps:
    - Dokumentieren Sie eine jährliche Durchsicht des Anbieterberichts.
iso-replaces:
  questions:
    - Verschafft uns eine Zertifizierung nach ISO 27001 automatisch SOC 2?
  answer: Ein SOC 2-Bericht braucht eine eigene Prüfung durch eine CPA-Gesellschaft, gleich welches ISO 27001-Zertifikat Sie besitzen. Viele Nachweise lassen sich wiederverwenden, und manche Kunden akzeptieren das eine wie das andere.
  steps:
    - Fragen Sie, ob der Kunde Ihr ISO-Zertifikat akzeptieren würde.
one-product:
  questions:
    - Kann ein SOC 2-Bericht nur ein Produkt abdecken?
  answer: Ein SOC 2-Bericht deckt ein definiertes System ab, das ein einzelnes Produkt oder ein einzelner Dienst sein kann. Unterstützende Querschnittsfunktionen wie Personal und IT werden dennoch geprüft, und Sie dürfen nicht den Eindruck erwecken, andere Produkte seien abgedeckt.
  steps:
    - Benennen Sie das Produkt in der Systembeschreibung eindeutig.
outside-us:
  questions:
    - Kann ein Unternehmen außerhalb der Vereinigten Staaten einen SOC 2-Bericht erhalten?
  answer: Eine Organisation in jedem Land kann einen SOC 2-Bericht erhalten. Sie braucht weder eine Gesellschaft noch Hosting in den Vereinigten Staaten, und ein Großteil der Prüfung erfolgt normalerweise aus der Ferne.
  steps:
    - Wählen Sie eine Prüfungsgesellschaft, die in Ihrer Zeitzone arbeiten kann.
period-start:
  questions:
    - Wann sollten wir unseren Prüfungszeitraum für SOC 2 Typ 2 beginnen?
  answer: Beginnen Sie einen Zeitraum für SOC 2 Typ 2, sobald jede Kontrolle eingerichtet ist und Nachweise erzeugt. Alles, was nach dem ersten Tag fehlt, kann als Abweichung erscheinen; die Daten müssen nicht Ihrem Geschäftsjahr entsprechen.
  steps:
    - Führen Sie zuerst einen Probelauf der Nachweiserhebung durch.
subservice:
  questions:
    - Was ist eine Subservice-Organisation in SOC 2?
  answer: In SOC 2 ist eine Subservice-Organisation ein Lieferant, dessen Kontrollen Sie brauchen, um Ihre Zusagen zu erfüllen, typischerweise Ihr Hosting-Anbieter. Andere Lieferanten werden über das gewöhnliche Lieferantenrisikomanagement gesteuert.
  steps:
    - Markieren Sie die Lieferanten, auf deren Kontrollen Sie angewiesen sind.
isae:
  questions:
    - Wie verhält sich SOC 2 zu ISAE 3000 und ISAE 3402?
  answer: ISAE 3000 ist der internationale Prüfungsstandard, nach dem Berichte nach Art von SOC 2 außerhalb der Vereinigten Staaten erstellt werden. ISAE 3402 ist das Gegenstück zu SOC 1, für Kontrollen mit Bedeutung für die Finanzberichterstattung.
  steps:
    - Fragen Sie Ihren Prüfer, ob er sowohl nach AICPA- als auch nach internationalen Standards berichten kann.
siem:
  questions:
    - Verlangt SOC 2 ein SIEM oder ein 24/7-Sicherheitsteam?
  answer: SOC 2 verlangt, dass Sie Anomalien erkennen und analysieren, aber weder ein SIEM noch ein besetztes Betriebszentrum. Kleine Firmen nutzen oft die Alarme ihres Cloud-Anbieters, die an eine Rufbereitschaft gehen.
  steps:
    - Stellen Sie sicher, dass jeder Alarm eine benannte Person erreicht.
type-1-enough:
  questions:
    - Akzeptieren Kunden einen SOC 2-Bericht vom Typ 1?
  answer: Viele Kunden akzeptieren SOC 2 Typ 1 als ersten Schritt, wenn Sie einen Termin für Typ 2 zusagen. Große und regulierte Käufer bestehen oft auf Typ 2, weil Typ 1 nicht zeigt, dass die Kontrollen über einen Zeitraum funktioniert haben.
  steps:
    - Bieten Sie Typ 1 zusammen mit Ihren Terminen für Typ 2 an.
claim-before-report:
  questions:
    - Sollten wir uns als SOC 2-konform bezeichnen, bevor der Bericht vorliegt?
  answer: Käufer verstehen „SOC 2-konform“ so, dass ein Prüfer einen Bericht erteilt hat, sodass eine frühere Aussage irreführend sein kann. Sagen Sie, dass die Prüfung läuft, wenn das zutrifft, und nennen Sie den erwarteten Termin.
  steps:
    - Geben Sie dem Vertrieb eine freigegebene Formulierung.
common-criteria:
  questions:
    - Was sind die Common Criteria von SOC 2?
  answer: "Die 33 Common Criteria von SOC 2 bilden neun Gruppen: Kontrollumfeld (CC1), Kommunikation und Information (CC2), Risikobeurteilung (CC3), Überwachung (CC4), Kontrollaktivitäten (CC5), logischer und physischer Zugang (CC6), Systembetrieb (CC7), Änderungsmanagement (CC8) und Risikominderung (CC9)."
  steps:
    - Ordnen Sie jedem Kriterium mindestens eine Kontrolle zu.
data-classification:
  questions:
    - Welche Datenklassifizierung erwartet SOC 2?
  answer: SOC 2 schreibt keine Klassifizierungsstufen vor, doch die Kategorie Vertraulichkeit verlangt, vertrauliche Informationen bei Erhalt oder Erstellung zu identifizieren. Üblich sind drei oder vier Stufen mit Umgangsregeln.
  steps:
    - Geben Sie an, in welche Stufe Kundendaten fallen.
emergency-changes:
  questions:
    - Wie sollten Notfalländerungen für SOC 2 gehandhabt werden?
  answer: SOC 2 erwartet einen festgelegten Weg für Notfalländerungen. Prüfer akzeptieren meist eine zuerst eingespielte Korrektur, wenn der Grund dokumentiert ist und jemand anderes sie bald danach überprüft, wie es Ihre Richtlinie vorsieht.
  steps:
    - Dokumentieren Sie die Änderung und lassen Sie sie jetzt überprüfen.
exceptions-how-many:
  questions:
    - Wie viele Abweichungen sind in einem SOC 2-Bericht erlaubt?
  answer: SOC 2 legt keine zulässige Zahl von Abweichungen fest. Der Prüfer wägt Ursache, Häufigkeit und Wirkung ab, sodass mehrere geringfügige das Urteil uneingeschränkt lassen können, während ein schweres Versagen es einschränkt.
  steps:
    - Fragen Sie, ob ein Kriterium gefährdet ist.
least-privilege:
  questions:
    - Was bedeutet das Prinzip der minimalen Rechte für SOC 2?
  answer: SOC 2 verlangt, dass der Zugriff Rollen und Verantwortlichkeiten folgt und jede Person nur erhält, was ihre Aufgabe erfordert. Prüfer verlangen meist die Liste der Administratoren und für jeden einen geschäftlichen Grund.
  steps:
    - Entziehen Sie Administratorrechte, die niemand begründen kann.
missed-control:
  questions:
    - Was sollten wir tun, wenn wir im SOC 2-Zeitraum eine Kontrolle versäumt haben?
  answer: SOC 2 erwartet, dass eine versäumte Kontrolle bewertet, den Verantwortlichen gemeldet und bis zur Korrektur verfolgt wird. Holen Sie sie jetzt unter dem tatsächlichen Datum nach und informieren Sie den Prüfer; Rückdatieren macht aus einer kleinen Abweichung eine Frage der Ehrlichkeit.
  steps:
    - Dokumentieren Sie die Ursache und prüfen Sie, ob ein Schaden entstanden ist.
policy-acknowledgement:
  questions:
    - Müssen Beschäftigte für SOC 2 Richtlinien unterschreiben?
  answer: SOC 2 verlangt, dass Beschäftigte über ihre Kontrollverantwortung informiert werden, schreibt aber keine Unterschrift vor. Prüfer ziehen meist Stichproben datierter Bestätigungen, die bei Einstellung und oft jährlich eingeholt werden; eine elektronische Annahme genügt.
  steps:
    - Nehmen Sie die Bestätigung der Richtlinien ins Onboarding auf.
privacy-needed:
  questions:
    - Müssen wir die SOC 2-Kategorie Datenschutz einbeziehen, wenn wir personenbezogene Daten haben?
  answer: Die SOC 2-Kategorie Datenschutz ist optional, auch wenn Sie personenbezogene Daten haben. Sie passt zu Firmen, die direkt mit Privatpersonen zu tun haben; wer Daten nur für Geschäftskunden verarbeitet, wählt stattdessen oft Vertraulichkeit.
  steps:
    - Fragen Sie, ob ein Kunde sie tatsächlich verlangt.
public-register:
  questions:
    - Gibt es ein offizielles öffentliches Register der Unternehmen mit SOC 2?
  answer: Für SOC 2 gibt es kein offizielles Berichtsregister. Um eine Angabe zu überprüfen, lassen Sie sich den Bericht vom Unternehmen geben und prüfen Sie die Zulassung der unterzeichnenden Gesellschaft beim Board of Accountancy ihres Bundesstaats.
  steps:
    - Fordern Sie den vollständigen Bericht statt eines Siegels oder einer Zusammenfassung an.
pull-requests:
  questions:
    - Können Pull-Request-Reviews als Änderungsgenehmigung für SOC 2 gelten?
  answer: SOC 2 verlangt, dass Änderungen getestet und genehmigt werden, schreibt aber weder Gremium noch Formular vor. Prüfer akzeptieren häufig einen Pull Request, den jemand anderes als der Autor genehmigt hat, mit bestandenen Tests und erzwungenem Branch-Schutz.
  steps:
    - Prüfen Sie, wer den Branch-Schutz umgehen kann.
system-description:
  questions:
    - Was ist die SOC 2-Systembeschreibung?
  answer: Die SOC 2-Systembeschreibung ist die Darstellung der Leitung zu Diensten, Zusagen, Systemkomponenten, Kontrollen, Subservice-Organisationen und Kundenpflichten, mit erheblichen Vorfällen und Änderungen. Sie sind dafür verantwortlich, und sie muss den Beschreibungskriterien des AICPA folgen.
  steps:
    - Entwerfen Sie sie früh und lassen Sie Werbeaussagen weg.
tabletop:
  questions:
    - Wie oft müssen wir die Vorfallreaktion für SOC 2 testen?
  answer: SOC 2 erwartet, dass der Wiederherstellungsplan für Vorfälle regelmäßig getestet wird, und legt kein Intervall fest. Prüfer sehen meist eine jährliche Tabletop-Übung mit dokumentiertem Szenario, Teilnehmenden und Erkenntnissen.
  steps:
    - Führen Sie die Übung innerhalb des Berichtszeitraums durch.
vs-sox:
  questions:
    - Was ist der Unterschied zwischen SOC 2 und SOX?
  answer: SOX ist ein Gesetz der Vereinigten Staaten zur Finanzberichterstattung börsennotierter Unternehmen, SOC 2 dagegen ein freiwilliger Bericht über die Sicherheitskontrollen eines Dienstleisters. Ein Kunde, der für SOX-Zwecke fragt, braucht meist SOC 1 Typ 2.
  steps:
    - Fragen Sie, wofür die Prüfer des Kunden den Bericht verwenden werden.
add-category-later:
  questions:
    - Können wir SOC 2-Kategorien in einem späteren Jahr ergänzen?
  answer: Der Umfang von SOC 2 wird für jede Prüfung neu festgelegt, sodass Sie Kategorien oder Produkte später ergänzen können. Bei Typ 2 sollten die zusätzlichen Kontrollen ab Beginn des neuen Zeitraums laufen.
  steps:
    - Informieren Sie den Prüfer, bevor der nächste Zeitraum beginnt.
exception-removed:
  questions:
    - Verschwindet eine SOC 2-Abweichung durch ihre Behebung aus dem Bericht vom Typ 2?
  answer: Ein SOC 2-Bericht vom Typ 2 hält fest, was im Zeitraum geschah, sodass eine bestätigte Abweichung auch nach der Behebung stehen bleibt. Sie können die Behebung in einer Stellungnahme der Leitung beschreiben.
  steps:
    - Bewahren Sie datierte Nachweise der Behebung auf.
soc-2-plus:
  questions:
    - Was ist ein SOC 2+-Bericht?
  answer: SOC 2+ ist eine SOC 2-Prüfung, bei der der Prüfer auch ein Urteil anhand zusätzlicher Kriterien abgibt, etwa der HIPAA Security Rule. Eine bloße Zuordnungstabelle am Ende eines Berichts trägt kein solches Urteil.
  steps:
    - Fragen Sie, ob Kunden ein Urteil oder nur eine Zuordnung brauchen.
ssae-18:
  questions:
    - Wie verhält sich SSAE 18 zu SOC 2?
  answer: SSAE 18 in der seither geänderten Fassung ist der Prüfungsstandard des AICPA, dem Prüfer bei SOC 1 und SOC 2 folgen; es ist kein eigener Bericht. Anfragen nach SAS 70 oder SSAE 16 verwenden die älteren Namen für das heutige SOC 1.
  steps:
    - Fragen Sie, ob SOC 1 oder SOC 2 gewünscht ist.
