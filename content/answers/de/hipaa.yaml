what-is:
  questions:
    - Was ist HIPAA?
    - hipaa Bedeutung
    - Im amerikanischen Gesundheitswesen reden alle von diesem Datenschutzgesetz. Worum geht es da?
  answer: HIPAA, der Health Insurance Portability and Accountability Act von 1996, ist das US-Bundesgesetz zu Datenschutz und Sicherheit von Gesundheitsdaten. Es bindet Krankenversicherungspläne, Clearingstellen, Leistungserbringer, die Standardtransaktionen elektronisch abwickeln, und deren Business Associates.
  steps:
    - Klären Sie, ob Sie eine Covered Entity oder ein Business Associate sind.
who-must-comply:
  questions:
    - Wer muss HIPAA einhalten?
    - Covered Entity Definition
    - Woran erkenne ich, ob die amerikanischen Datenschutzregeln für Gesundheitsdaten für meine Organisation gelten?
  answer: "HIPAA gilt für Covered Entities: Krankenversicherungspläne, Clearingstellen im Gesundheitswesen und Leistungserbringer, die Standardtransaktionen wie Abrechnungen elektronisch senden. Es bindet auch die Business Associates, die für sie geschützte Gesundheitsdaten verarbeiten."
  steps:
    - Prüfen Sie, ob Sie elektronisch mit Versicherern abrechnen oder für jemanden tätig sind, der das tut.
main-rules:
  questions:
    - Was sind die wichtigsten HIPAA-Regeln?
    - drei Regeln von hipaa
    - Was verlangt das amerikanische Gesetz zum Schutz von Gesundheitsdaten im Großen und Ganzen von uns?
  answer: Die Privacy Rule von HIPAA begrenzt Nutzung und Offenlegung von Gesundheitsdaten und gibt Patienten Rechte. Die Security Rule verlangt Schutzmaßnahmen für elektronische Daten, die Breach Notification Rule die Benachrichtigung der Betroffenen.
  steps:
    - Benennen Sie für jede Regel eine zuständige Person.
phi:
  questions:
    - Was sind geschützte Gesundheitsdaten nach HIPAA?
    - PHI Definition
    - Welche unserer Angaben über Patienten gelten als geschützt?
  answer: Geschützte Gesundheitsdaten (PHI) sind nach HIPAA individuell identifizierbare Informationen in jeder Form über Gesundheit, Versorgung oder Bezahlung der Versorgung einer Person, die bei einer Covered Entity oder einem Business Associate liegen. Personalunterlagen und Bildungsunterlagen nach FERPA sind ausgenommen.
  steps:
    - Listen Sie auf, wo Sie sie erstellen, empfangen, speichern und versenden.
all-health-data:
  questions:
    - Erfasst HIPAA alle Gesundheitsdaten?
    - gilt hipaa für jeden mit Gesundheitsdaten?
    - Fällt jede Firma, die etwas Medizinisches über eine Person erfährt, unter HIPAA?
  answer: Gesundheitsdaten zu haben, genügt nicht für die Anwendung von HIPAA. Ein Arbeitgeber, ein Lebensversicherer oder eine Verbraucher-App fällt nicht darunter, außer als Covered Entity oder als Business Associate einer solchen.
  steps:
    - Prüfen Sie das Datenschutzrecht der Bundesstaaten und die FTC-Regeln, wenn HIPAA nicht gilt.
health-app:
  questions:
    - Gilt HIPAA für unsere Gesundheits-App?
    - Fitness Wellness App hipaa
    - Wir entwickeln eine App, in der Leute ihre Symptome festhalten. Woher wissen wir, ob das Gesetz zum Schutz von Gesundheitsdaten für uns gilt?
  answer: HIPAA gilt für eine App nur, wenn Sie eine Covered Entity sind oder die Daten als Business Associate für eine solche verarbeiten. Eine App, die Verbraucher selbst auswählen, fällt meist nicht darunter, doch FTC-Regeln und Gesetze der Bundesstaaten zu Gesundheitsdaten können gelten.
  steps:
    - Fragen Sie, in wessen Auftrag Sie die Daten erheben.
small-practice:
  questions:
    - Sind kleine Praxen von HIPAA ausgenommen?
    - hipaa Ausnahme nach Größe Einzelpraxis?
    - Ich habe eine Ein-Personen-Praxis und rechne online mit Versicherern ab. Bin ich zu klein, als dass die Regeln gelten?
  answer: "HIPAA kennt für Leistungserbringer keine Ausnahme nach Größe: Wer Standardtransaktionen elektronisch sendet, ist erfasst. Die Größe beeinflusst aber, welche Sicherheitsmaßnahmen vernünftig und angemessen sind."
  steps:
    - Passen Sie Richtlinien und Risikoanalyse an die Größe Ihrer Praxis an.
employer-records:
  questions:
    - Erfasst HIPAA Gesundheitsdaten in Personalunterlagen?
    - Personalakten Krankschreibungen unter hipaa?
    - Die Personalabteilung bewahrt Atteste auf, die Mitarbeiter abgeben. Fallen die unter HIPAA?
  answer: HIPAA erfasst keine Personalunterlagen, auch nicht solche, die eine Covered Entity als Arbeitgeber führt. Der Americans with Disabilities Act und Gesetze der Bundesstaaten haben eigene Vertraulichkeitsregeln.
  steps:
    - Bewahren Sie medizinische Informationen getrennt von den allgemeinen Personalakten auf.
certification:
  questions:
    - Gibt es eine offizielle HIPAA-Zertifizierung?
    - gibt es staatliches hipaa-Zertifikat?
    - Ein Kunde will unser HIPAA-Zertifikat sehen. Gibt es ein anerkanntes von der Behörde, das wir uns holen sollten?
  answer: HIPAA sieht keine offizielle Zertifizierung von Organisationen oder Produkten vor. Das HHS erkennt private Zertifikate nicht an, und eines zu besitzen, verhindert nicht die Feststellung eines Verstoßes.
  steps:
    - Bieten Sie stattdessen die Zusammenfassung Ihrer Risikoanalyse oder eine unabhängige Bewertung an.
prove-compliance:
  questions:
    - Wie weisen wir Kunden die Einhaltung von HIPAA nach?
    - hipaa Bescheinigung für Dienstleister
    - Ein Krankenhauseinkäufer will Belege, dass wir ordentlich mit Patientendaten umgehen. Was schicken wir?
  answer: Dienstleister belegen die Einhaltung von HIPAA meist mit einem unterzeichneten Business Associate Agreement, einer Zusammenfassung ihrer Risikoanalyse, Richtlinien und Schulungsnachweisen. Größere Kunden wollen oft auch eine unabhängige Bestätigung, etwa einen SOC 2-Bericht, der HIPAA abdeckt, oder eine HITRUST-Zertifizierung.
  steps:
    - Fragen Sie den Kunden, welche Nachweise er akzeptiert.
get-started:
  questions:
    - Wie werden wir HIPAA-konform?
    - hipaa Compliance Checkliste
    - Wir werden bald zum ersten Mal mit Patientendaten arbeiten. Wo fangen wir an?
  answer: "Beginnen Sie die HIPAA-Umsetzung mit einer Risikoanalyse aller elektronischen Gesundheitsdaten und behandeln Sie die gefundenen Risiken. Vervollständigen Sie dann die Grundlagen: benannte Beauftragte, schriftliche Richtlinien, Schulungen, Business Associate Agreements und Verfahren für Datenschutzverletzungen und Patientenrechte."
  steps:
    - Erfassen Sie, wo Patientendaten liegen und wer sie erhält.
cost:
  questions:
    - Was kostet die Einhaltung von HIPAA?
    - hipaa Compliance Preis Kleinunternehmen
    - Was sollten wir für die Erfüllung der Regeln zum Schutz von Gesundheitsdaten einplanen?
  answer: HIPAA kennt keine Registrierungs- oder Zertifikatsgebühr; die Kosten entstehen durch Risikoanalyse, Schulungen, Tools und Beratung. Eine kleine Praxis gibt oft einige Tausend US-Dollar im Jahr aus, ein Softwareanbieter mit externen Bewertungen Zehntausende, bei großer Streuung.
  steps:
    - Führen Sie die Risikoanalyse durch, bevor Sie Tools kaufen.
vs-gdpr:
  questions:
    - Was ist der Unterschied zwischen HIPAA und der DSGVO?
    - hipaa vs. dsgvo
    - Wir halten schon das europäische Datenschutzrecht ein. Was ist am amerikanischen für Gesundheitsdaten anders?
  answer: HIPAA erfasst nur Gesundheitsdaten bei US-amerikanischen Covered Entities und deren Business Associates, die DSGVO dagegen personenbezogene Daten in jeder Branche. HIPAA kennt kein Recht auf Löschung und lässt bis zu 60 Tage für Benachrichtigungen über Verletzungen zu, und wer das eine Gesetz erfüllt, genügt damit nicht dem anderen.
  steps:
    - Beurteilen Sie jedes Gesetz getrennt und nutzen Sie die Sicherheitsmaßnahmen für beide.
security-rule-proposal:
  questions:
    - Welche Änderungen an der HIPAA Security Rule sind vorgeschlagen?
    - neue hipaa security rule 2026 Stand
    - Ich habe gehört, die Sicherheitsregeln für Gesundheitsdaten werden strenger. Wie ist da der Stand?
  answer: Im Januar 2025 hat das HHS vorgeschlagen, Verschlüsselung, Multi-Faktor-Authentifizierung, Asset-Inventare und regelmäßige Tests in der HIPAA Security Rule verpflichtend zu machen. Am 23. April 2026 standen diese Änderungen nicht im Verordnungstext, und ihr späterer Stand ist zu prüfen.
  steps:
    - Suchen Sie im Federal Register nach einer endgültigen Regel und dem Stichtag für die Einhaltung.
business-associate:
  questions:
    - Was ist ein Business Associate nach HIPAA?
    - Business Associate vs. Covered Entity
    - Wir liefern Software an Kliniken, in der deren Patientendaten liegen. Was sind wir damit?
  answer: Ein Business Associate nach HIPAA ist eine externe Partei, die für eine Covered Entity geschützte Gesundheitsdaten erstellt, empfängt, speichert oder versendet, etwa ein Abrechnungsdienst oder Software-Hoster. Seine Subunternehmer, die mit den Daten umgehen, sind ebenfalls Business Associates.
  steps:
    - Schließen Sie ein Business Associate Agreement, bevor Daten fließen.
baa-what:
  questions:
    - Was ist ein Business Associate Agreement nach HIPAA, und wann braucht man eines?
    - BAA Bedeutung
    - Eine Klinik hat uns vor dem Start ein „BAA“ zum Unterschreiben geschickt. Wozu dient das?
  answer: Ein Business Associate Agreement (BAA) ist der schriftliche Vertrag, in dem sich ein Dienstleister zum Schutz geschützter Gesundheitsdaten verpflichtet. HIPAA verlangt eines, bevor eine Covered Entity oder ein Business Associate einen Dienstleister diese Daten im Auftrag verarbeiten lässt.
  steps:
    - Listen Sie die Dienstleister auf, die mit PHI in Berührung kommen, und prüfen Sie, ob jeder unterschrieben hat.
baa-contents:
  questions:
    - Was muss ein Business Associate Agreement nach HIPAA enthalten?
    - baa Pflichtklauseln
    - Ich entwerfe den Datenschutzvertrag für einen Dienstleister, der Patientendaten sehen wird. Was muss drinstehen?
  answer: Ein Business Associate Agreement nach HIPAA muss die erlaubten Nutzungen festlegen und den Dienstleister verpflichten, die Daten zu schützen, die Security Rule zu befolgen, Vorfälle und Verletzungen zu melden, Subunternehmer zu binden, Patientenrechte zu unterstützen, dem HHS Einsicht in seine Unterlagen zu geben und die Daten am Ende zurückzugeben oder zu vernichten. Es muss die Kündigung bei einem wesentlichen Verstoß erlauben.
  steps:
    - Vergleichen Sie Ihren Entwurf mit den Musterklauseln des HHS.
subcontractor-baa:
  questions:
    - Braucht ein Business Associate ein BAA mit Subunternehmern, die PHI verarbeiten?
    - baa mit Subunternehmer Pflicht?
    - Wir haben Patientendaten von Kliniken und geben sie an unseren eigenen Hoster. Brauchen wir mit ihm einen Vertrag zum Schutz von Gesundheitsdaten?
  answer: HIPAA verlangt von einem Business Associate eine schriftliche Vereinbarung mit denselben Pflichtinhalten mit jedem Subunternehmer, der für ihn PHI verarbeitet. Die Covered Entity muss mit diesen Subunternehmern nicht selbst Verträge schließen.
  steps:
    - Prüfen Sie Ihre Tools für Hosting, E-Mail, Protokollierung und Support.
cloud:
  questions:
    - Dürfen wir PHI nach HIPAA in AWS, Azure oder Google Cloud speichern?
    - ist aws hipaa-konform
    - Wir wollen Patientenakten bei einem großen Cloud-Anbieter hosten. Was braucht es dafür?
  answer: HIPAA erlaubt Cloud-Hosting, wenn der Anbieter ein Business Associate Agreement unterzeichnet und Sie den Dienst in Ihrer Risikoanalyse berücksichtigen. AWS, Azure und Google Cloud bieten Vereinbarungen für gelistete Dienste an; diese sicher zu konfigurieren, ist Ihre Aufgabe.
  steps:
    - Akzeptieren Sie die Vereinbarung und beschränken Sie PHI auf die gelisteten Dienste.
gmail:
  questions:
    - Ist Gmail oder Microsoft 365 HIPAA-konform?
    - google workspace outlook hipaa
    - Unsere Praxis läuft mit gewöhnlicher Büro-E-Mail und geteilten Laufwerken. Was brauchen wir, bevor wir sie für Patientendaten nutzen?
  answer: Die Geschäftsversionen von Google Workspace und Microsoft 365 können für PHI genutzt werden, sobald das Business Associate Agreement des Anbieters nach HIPAA gilt und die Dienste sicher konfiguriert sind. Für kostenlose Privatkonten gibt es keine solche Vereinbarung.
  steps:
    - Vergewissern Sie sich, dass die Vereinbarung besteht und welche Dienste sie abdeckt.
telehealth:
  questions:
    - Dürfen wir Zoom oder Teams nach HIPAA für Telemedizin nutzen?
    - hipaa-konforme Videosprechstunde
    - Ich möchte Patienten per Video behandeln. Was für eine App darf ich nutzen?
  answer: Nutzen Sie für Telemedizin nach HIPAA einen Videodienst und Tarif, für den der Anbieter ein Business Associate Agreement unterzeichnet, wie Zoom und Microsoft es bei bestimmten Bezahltarifen tun. Die pandemiebedingte Nachsicht bei Verbraucher-Apps endete im August 2023.
  steps:
    - Vergewissern Sie sich der Vereinbarung und prüfen Sie die Aufzeichnungseinstellungen.
chatgpt:
  questions:
    - Dürfen Beschäftigte PHI ohne BAA in ChatGPT oder ein anderes KI-Tool eingeben?
    - Patientendaten in KI-Chatbot ohne baa ok?
    - Ist es in Ordnung, wenn die Pflegekräfte unserer Klinik Patientennotizen mit Namen in einen kostenlosen Online-KI-Assistenten kopieren?
  answer: Ein KI-Dienst, der für Sie PHI verarbeitet, ist ein Business Associate; HIPAA verlangt daher vorab eine Vereinbarung. Gewöhnliche Privatkonten enthalten keine, manche Unternehmens- und API-Angebote dagegen schon.
  steps:
    - Geben Sie den Beschäftigten ein freigegebenes Tool und eine klare Regel.
    - Beurteilen Sie bereits eingegebene PHI als mögliche Datenschutzverletzung.
texting:
  questions:
    - Sind Textnachrichten an Patienten nach HIPAA erlaubt?
    - sms whatsapp hipaa
    - Patienten bekommen gern Nachrichten aufs Handy. Was dürfen wir auf diesem Weg schicken?
  answer: HIPAA verbietet Textnachrichten nicht, verlangt aber angemessene Schutzmaßnahmen, und gewöhnliche SMS sind unverschlüsselt. Üblich ist, Nachrichten aufs Nötigste zu beschränken, Patienten zu warnen und ihren Wunsch zu dokumentieren und für klinische Einzelheiten einen sicheren Dienst mit Business Associate Agreement zu nutzen.
  steps:
    - Dokumentieren Sie für jeden Patienten den gewünschten Kontaktweg und die Einwilligung in Textnachrichten.
email-patient:
  questions:
    - Dürfen wir einem Patienten, der es nach einer Warnung wünscht, unverschlüsselte E-Mails senden?
    - normale E-Mail erlaubt, wenn Patient Risiko akzeptiert?
    - Eine Patientin versteht das Risiko und will ihre Befunde trotzdem per normaler E-Mail. Dürfen wir sie schicken?
  answer: Die HHS-Leitlinien zu HIPAA erlauben unverschlüsselte E-Mails an einen Patienten, der vor dem Risiko gewarnt wurde und sie dennoch bevorzugt. Diese Wahl erstreckt sich nicht auf Ihre E-Mails mit anderen Organisationen.
  steps:
    - Dokumentieren Sie Warnung und Entscheidung und prüfen Sie die Adresse.
de-identify:
  questions:
    - Wie de-identifizieren wir Daten nach HIPAA?
    - Safe Harbor vs. Expert Determination
    - Wir wollen Patientenakten so weit anonymisieren, dass wir sie weitergeben können. Welche Wege sind anerkannt?
  answer: "HIPAA erlaubt zwei Methoden der De-Identifizierung: Ein qualifizierter Experte dokumentiert, dass das Identifizierungsrisiko sehr gering ist, oder Sie entfernen 18 Arten von Identifikatoren (Safe Harbor) und haben keine tatsächliche Kenntnis davon, dass der Rest jemanden identifizieren könnte."
  steps:
    - Prüfen Sie neben strukturierten Feldern auch Freitexte und Bilder.
eighteen-identifiers:
  questions:
    - Was sind die 18 HIPAA-Identifikatoren?
    - Liste phi-Identifikatoren
    - Welche Angaben müssen aus einer Patientenakte entfernt werden, damit sie anonym ist?
  answer: Die 18 Identifikatoren von HIPAA sind Namen; Orte unterhalb der Ebene eines Bundesstaats; Datumsangaben außer dem Jahr sowie Altersangaben über 89; Telefonnummern; Faxnummern; E-Mail-Adressen; Sozialversicherungs-, Patientenakten-, Krankenversicherungs-, Konto- und Lizenznummern; Fahrzeugkennungen; Gerätekennungen; URLs; IP-Adressen; biometrische Merkmale; Aufnahmen des ganzen Gesichts; und jede andere eindeutige Nummer, Eigenschaft oder Codierung.
  steps:
    - Entfernen Sie auch die von Angehörigen, Arbeitgebern und Haushaltsmitgliedern.
safeguards:
  questions:
    - Welche Schutzmaßnahmen verlangt die HIPAA Security Rule?
    - administrative physische technische Schutzmaßnahmen
    - Welche Arten von Schutz brauchen wir für elektronische Patientenakten?
  answer: Die HIPAA Security Rule verlangt administrative, physische und technische Schutzmaßnahmen, die elektronische PHI vertraulich, unversehrt und verfügbar halten. Sie umfassen 18 Standards mit 36 Umsetzungsvorgaben, von denen 14 verpflichtend („required“) und 22 „addressable“ sind.
  steps:
    - Dokumentieren Sie, wie Sie jeden Standard erfüllen.
addressable:
  questions:
    - Bedeutet „addressable“ bei HIPAA optional?
    - addressable vs. required kann man addressable einfach ignorieren?
    - Einige der Sicherheitspunkte sind nicht als verpflichtend markiert. Können wir die einfach auslassen?
  answer: Nach HIPAA müssen Sie eine als „addressable“ eingestufte Vorgabe umsetzen, wenn sie vernünftig und angemessen ist, oder andernfalls dokumentieren, warum nicht, und eine gleichwertige Alternative einführen, soweit diese vernünftig und angemessen ist. Eine verpflichtende Vorgabe ist immer umzusetzen.
  steps:
    - Halten Sie Ihre Entscheidung zu jedem als „addressable“ eingestuften Punkt schriftlich fest.
risk-analysis-required:
  questions:
    - Verlangt HIPAA eine Sicherheitsrisikoanalyse?
    - hipaa Risikoanalyse Pflicht?
    - Wir sind eine winzige Praxis und fallen unter HIPAA. Müssen wir wirklich aufschreiben, was mit unseren Patientendaten schiefgehen könnte?
  answer: Jede Covered Entity und jeder Business Associate muss nach HIPAA die Risiken für alle vorhandenen elektronischen PHI genau und gründlich beurteilen. Eine fehlende oder unvollständige Analyse gehört zu den häufigsten Feststellungen in Durchsetzungsverfahren.
  steps:
    - Beziehen Sie neben dem Aktensystem auch E-Mail, Laptops und Cloud-Dienste ein.
risk-analysis-frequency:
  questions:
    - Wie oft muss eine HIPAA-Risikoanalyse durchgeführt werden?
    - hipaa Risikoanalyse jährlich
    - Die Risiken für Patientendaten haben wir uns zuletzt vor drei Jahren angesehen. Wann ist das nächste Mal fällig?
  answer: HIPAA legt für die Risikoanalyse kein festes Intervall fest, doch sie muss zutreffend bleiben. Gängige Praxis ist, sie jährlich und nach größeren Änderungen zu wiederholen.
  steps:
    - Aktualisieren Sie sie, wann immer ein System hinzukommt oder es einen Vorfall gibt.
encryption-at-rest:
  questions:
    - Verlangt HIPAA die Verschlüsselung gespeicherter Daten?
    - hipaa Verschlüsselung ruhender Daten
    - Was sagen die Regeln zum Verschlüsseln der Patientendaten auf unseren Laptops und Servern?
  answer: "Die Verschlüsselung gespeicherter elektronischer PHI ist nach HIPAA „addressable“: Sie müssen sie einsetzen, wenn sie vernünftig und angemessen ist, oder dokumentieren, warum nicht, und soweit vernünftig eine gleichwertige Maßnahme einführen. In der Praxis ist es sehr schwer zu rechtfertigen, Laptops, Handys oder Cloud-Speicher unverschlüsselt zu lassen."
  steps:
    - Aktivieren Sie die Verschlüsselung und bewahren Sie für jedes Gerät einen Nachweis auf.
encryption-in-transit:
  questions:
    - Verlangt HIPAA, dass E-Mails und andere Übertragungen verschlüsselt werden?
    - hipaa Transportverschlüsselung tls
    - Wir schicken Patientendaten übers Internet an andere Kliniken. Wie müssen sie geschützt sein?
  answer: "HIPAA verlangt, elektronische PHI bei der Übertragung zu schützen, und Verschlüsselung ist „addressable“: Setzen Sie sie ein, wo sie vernünftig und angemessen ist, oder dokumentieren Sie, warum nicht und was Sie stattdessen tun. Im Internet sind TLS, ein VPN oder verschlüsselte E-Mail die übliche Wahl."
  steps:
    - Erzwingen Sie Verschlüsselung für Nachrichten, die Ihre Organisation verlassen.
mfa:
  questions:
    - Verlangt HIPAA Multi-Faktor-Authentifizierung?
    - hipaa mfa 2fa Anforderung
    - Was sagen die Regeln zu einem zweiten Anmeldeschritt für unser Patientensystem?
  answer: Die HIPAA Security Rule verlangt nach dem Stand vom April 2026, die Identität der Nutzer zu überprüfen, fordert aber nicht ausdrücklich Multi-Faktor-Authentifizierung. Die Risikoanalyse macht sie oft erforderlich, und das HHS hat im Januar 2025 vorgeschlagen, sie verpflichtend zu machen.
  steps:
    - Aktivieren Sie sie für E-Mail, Fern- und Administratorzugriffe.
passwords:
  questions:
    - Welche Passwortanforderungen stellt HIPAA?
    - hipaa Passwortlänge Wechsel 90 Tage
    - Wie lang müssen Mitarbeiterpasswörter in einer Klinik sein, und wie oft müssen sie geändert werden?
  answer: HIPAA legt für Passwörter weder Länge noch Komplexität oder Ablauffrist fest; ein Wechsel alle 90 Tage ist also nicht vorgeschrieben. Es sieht als „addressable“ eingestufte Vorgabe Verfahren zum Erstellen, Ändern und Schützen von Passwörtern vor.
  steps:
    - Stützen Sie Ihre Richtlinie auf die aktuellen NIST-Empfehlungen.
training-frequency:
  questions:
    - Wie oft sind HIPAA-Schulungen vorgeschrieben?
    - hipaa Schulung jährlich
    - Die Mitarbeiter haben ihren Datenschutzkurs vor zwei Jahren gemacht. Wann müssen sie ihn wiederholen?
  answer: HIPAA verlangt eine Datenschutzschulung in angemessener Zeit nach dem Eintritt und nach einer wesentlichen Richtlinienänderung, dazu ein laufendes Programm zur Sicherheitssensibilisierung. Einen Jahresrhythmus legt es nicht fest, doch Schulungen bei der Einstellung und jährlich sind gängige Praxis.
  steps:
    - Bewahren Sie datierte Schulungsnachweise sechs Jahre auf.
officers:
  questions:
    - Wer muss nach HIPAA einen Datenschutz- und einen Sicherheitsbeauftragten benennen?
    - hipaa Compliance-Beauftragter Pflicht
    - Wem müssen wir förmlich die Verantwortung für Datenschutz und Sicherheit der Patientendaten übertragen?
  answer: Nach HIPAA muss eine Covered Entity einen Datenschutzbeauftragten, eine Anlaufstelle für Beschwerden und einen Sicherheitsbeauftragten benennen. Ein Business Associate muss einen Sicherheitsbeauftragten benennen und bestimmt oft auch einen Datenschutzkoordinator.
  steps:
    - Halten Sie die Benennungen schriftlich fest.
document-retention:
  questions:
    - Wie lange müssen HIPAA-Compliance-Dokumente aufbewahrt werden?
    - hipaa sechs Jahre Aufbewahrung
    - Wann dürfen wir alte Datenschutzrichtlinien, Schulungsnachweise und unterschriebene Formulare wegwerfen?
  answer: Die HIPAA-Dokumentation ist sechs Jahre ab ihrer Erstellung oder ab ihrem letzten Geltungstag aufzubewahren, je nachdem, was später ist. Das umfasst Richtlinien, Risikoanalysen, Schulungsnachweise, Autorisierungen und Business Associate Agreements.
  steps:
    - Archivieren Sie abgelöste Fassungen mit ihrem Enddatum.
medical-record-retention:
  questions:
    - Wie lange müssen Patientenakten nach HIPAA aufbewahrt werden?
    - Patientenakten Aufbewahrung hipaa 7 Jahre
    - Wann dürfen wir die Akten von Patienten vernichten, die nicht mehr zu uns kommen?
  answer: Die Aufbewahrungsfrist für Patientenakten legt nicht HIPAA fest, sondern das Recht der Bundesstaaten und anderes Recht. Seine Sechsjahresregel gilt nur für Compliance-Dokumente.
  steps:
    - Prüfen Sie die Fristen Ihres Bundesstaats, auch die längeren für Minderjährige.
breach-definition:
  questions:
    - Was gilt nach HIPAA als Datenschutzverletzung?
    - hipaa Breach Definition
    - Mit Patientendaten ist etwas schiefgelaufen. Wann wird daraus ein meldepflichtiges Datenleck?
  answer: Nach HIPAA wird bei jeder von der Privacy Rule nicht erlaubten Erlangung, Einsichtnahme, Nutzung oder Offenlegung von PHI eine Verletzung vermutet, außer es greift eine Ausnahme oder eine Risikobeurteilung zeigt eine geringe Wahrscheinlichkeit der Kompromittierung. Zu benachrichtigen ist nur bei ungesicherten Daten.
  steps:
    - Dokumentieren Sie den Sachverhalt und das Datum der Entdeckung.
breach-first-steps:
  questions:
    - Was sollten wir nach einer HIPAA-Datenschutzverletzung tun?
    - hipaa Datenpanne Vorgehen Schritte
    - Wir haben gerade erfahren, dass Patientenakten abgeflossen sind. Was tun wir jetzt?
  answer: Bei Verdacht auf eine HIPAA-Verletzung dämmen Sie sie ein, begrenzen den Schaden, dokumentieren sie und beurteilen, ob PHI kompromittiert wurden. Ist das der Fall, benachrichtigt eine Covered Entity die Betroffenen, das HHS und manchmal die Medien, ein Business Associate dagegen die Covered Entity.
  steps:
    - Notieren Sie das Datum der Entdeckung, denn ab dann läuft die 60-Tage-Frist.
    - Prüfen Sie das Recht der Bundesstaaten und Verträge auf kürzere Fristen.
breach-deadline:
  questions:
    - Wie viel Zeit haben wir, um Patienten über eine HIPAA-Datenschutzverletzung zu informieren?
    - hipaa Datenpanne Benachrichtigungsfrist
    - Patientenakten wurden gestohlen. Bis wann müssen wir die Betroffenen informieren?
  answer: HIPAA verlangt, Betroffene ohne unangemessene Verzögerung und spätestens 60 Kalendertage nach Entdeckung der Verletzung zu benachrichtigen. Das ist die äußerste Grenze, und eine 72-Stunden-Frist kennt diese Regel nicht.
  steps:
    - Prüfen Sie das Recht der Bundesstaaten und Verträge auf kürzere Fristen.
notify-hhs:
  questions:
    - Wann muss eine HIPAA-Datenschutzverletzung dem HHS gemeldet werden?
    - ocr Meldung Datenpanne Frist 500
    - Bis wann müssen wir den Staat über abgeflossene Patientenakten informieren?
  answer: Eine HIPAA-Verletzung mit 500 oder mehr Betroffenen ist dem HHS zeitgleich mit der Benachrichtigung der Betroffenen zu melden, binnen 60 Tagen ab Entdeckung. Kleinere sind binnen 60 Tagen nach Ende des Kalenderjahres der Entdeckung zu melden.
  steps:
    - Melden Sie über das Meldeportal auf der Website des HHS.
one-person:
  questions:
    - Muss eine HIPAA-Verletzung ungesicherter PHI gemeldet werden, wenn sie nur eine Person betrifft?
    - Datenpanne mit einem Patienten meldepflichtig?
    - Wir haben eine bestätigte Datenpanne mit der unverschlüsselten Akte nur eines Patienten. Müssen wir trotzdem jemanden informieren?
  answer: HIPAA kennt für meldepflichtige Verletzungen keine Mindestgröße. Die Covered Entity muss die Person ohne unangemessene Verzögerung und binnen 60 Tagen ab Entdeckung benachrichtigen und das HHS binnen 60 Tagen nach Ende dieses Kalenderjahres.
  steps:
    - Versenden Sie die Benachrichtigung und tragen Sie den Fall in Ihr Datenpannenregister ein.
ba-breach-deadline:
  questions:
    - Wie schnell muss ein Business Associate eine HIPAA-Datenschutzverletzung melden?
    - Meldung Dienstleister an Covered Entity Frist
    - Wir hosten Daten für Kliniken und wurden gehackt. Bis wann müssen wir es ihnen sagen?
  answer: Ein Business Associate muss nach HIPAA die Covered Entity ohne unangemessene Verzögerung und binnen 60 Kalendertagen nach Entdeckung einer Verletzung informieren und die Betroffenen so weit wie möglich benennen. Vereinbarungen setzen oft eine viel kürzere Frist.
  steps:
    - Prüfen Sie die Frist in der Vereinbarung mit jedem Kunden.
wrong-recipient:
  questions:
    - Ist der Versand von PHI an die falsche Person eine HIPAA-Datenschutzverletzung?
    - fehlgeleitete E-Mail oder Fax phi
    - Ich habe die Befunde eines Patienten aus Versehen an jemand anderen gemailt. Was passiert jetzt?
  answer: Werden ungesicherte PHI an eine falsche externe Person gesendet, wird eine HIPAA-Verletzung vermutet, außer Ihre Beurteilung zeigt eine geringe Wahrscheinlichkeit der Kompromittierung. Das lässt sich leichter belegen, wenn der Empfänger selbst an HIPAA gebunden ist und die Löschung bestätigt.
  steps:
    - Informieren Sie sofort Ihren Datenschutzbeauftragten.
    - Bitten Sie den Empfänger, die Löschung schriftlich zu bestätigen.
snooping:
  questions:
    - Dürfen Beschäftigte nach HIPAA aus Neugier eine Patientenakte ansehen?
    - Akte von Kollegen oder Angehörigen ohne dienstlichen Grund ansehen ok?
    - Mein Ex wurde in dem Krankenhaus behandelt, in dem ich arbeite. Darf ich kurz in die Akte schauen, wenn ich es niemandem sage?
  answer: HIPAA erlaubt Beschäftigten, eine Akte nur für einen zulässigen dienstlichen Zweck zu nutzen. Schnüffeln ist eine unzulässige Nutzung, wird auch ohne Weitergabe als Verletzung vermutet und erfordert Sanktionen.
  steps:
    - Prüfen Sie das Zugriffsprotokoll und beurteilen Sie jeden Fall als Datenschutzverletzung.
fines:
  questions:
    - Welche Bußgelder drohen bei Verstößen gegen HIPAA?
    - hipaa Strafen Höhe Stufen
    - Was könnte es uns kosten, wenn wir falsch mit Patientendaten umgehen?
  answer: Die zivilrechtlichen Geldstrafen nach HIPAA sind nach Verschulden in vier Stufen gestaffelt, mit Basismindestbeträgen von 100 $ bis 50.000 $ je Verstoß und einer Basisobergrenze von 1,5 Millionen $ pro Jahr für identische Verstöße. Diese Beträge werden jährlich an die Inflation angepasst, sodass die geltenden höher liegen.
  steps:
    - Schlagen Sie die aktuellen Beträge in 45 CFR 102.3 nach.
sue:
  questions:
    - Kann ein Patient nach HIPAA klagen?
    - hipaa Klagerecht für Privatpersonen?
    - Bei meiner Klinik sind meine Unterlagen nach außen gelangt. Kann ich sie nach HIPAA selbst auf Geld verklagen?
  answer: HIPAA gibt Einzelpersonen kein Recht, auf Schadenersatz zu klagen, sondern nur, sich beim HHS zu beschweren. Patienten können oft Ansprüche nach dem Recht der Bundesstaaten geltend machen, etwa wegen Fahrlässigkeit oder Bruchs der Vertraulichkeit.
  steps:
    - Fragen Sie einen Anwalt nach Ansprüchen nach dem Recht des Bundesstaats.
complain:
  questions:
    - Wie melde ich einen HIPAA-Verstoß?
    - hipaa Beschwerde einreichen Frist
    - Ich glaube, meine Arztpraxis hat meine Daten unzulässig weitergegeben. Wohin wende ich mich, und bis wann?
  answer: Jeder kann beim HHS schriftlich eine HIPAA-Beschwerde einreichen, binnen 180 Tagen, nachdem er von der Handlung wusste oder hätte wissen müssen, unter Nennung der Organisation und ihres Verhaltens. Das HHS kann aus triftigem Grund von der Frist absehen.
  steps:
    - Nutzen Sie das Online-Beschwerdeportal des Office for Civil Rights.
patient-rights:
  questions:
    - Welche Rechte haben Patienten nach HIPAA?
    - hipaa Betroffenenrechte Liste
    - Was können Leute in Bezug auf ihre Gesundheitsakten von uns verlangen?
  answer: HIPAA gibt Menschen das Recht, ihre Akten einzusehen und zu kopieren, Änderungen zu beantragen, eine Aufstellung der Offenlegungen zu erhalten, Einschränkungen und vertrauliche Kommunikation zu beantragen und Datenschutzhinweise zu bekommen. Sie können sich außerdem beschweren.
  steps:
    - Richten Sie für jedes Recht ein Verfahren und ein Protokoll ein.
access-deadline:
  questions:
    - Wie viel Zeit haben wir nach HIPAA, um einen Antrag auf Akteneinsicht zu beantworten?
    - Einsichtsrecht Frist Tage
    - Eine Patientin hat eine Kopie ihrer Akte verlangt. Bis wann müssen wir sie herausgeben?
  answer: HIPAA verlangt, über einen Antrag auf Akteneinsicht binnen 30 Tagen nach Eingang zu befinden. Sie dürfen einmal um bis zu 30 Tage verlängern, wenn Sie innerhalb der ersten Frist Grund und Erledigungsdatum schriftlich mitteilen.
  steps:
    - Prüfen Sie, ob Ihr Bundesstaat eine kürzere Frist setzt.
access-fees:
  questions:
    - Wie viel dürfen wir nach HIPAA für Aktenkopien berechnen?
    - Patientenakte Gebühr 6,50 $
    - Ein Patient will seine eigene Akte. Was dürfen wir ihm dafür berechnen?
  answer: HIPAA erlaubt für die eigene Kopie eines Patienten nur eine angemessene, kostenbasierte Gebühr, die Kopieraufwand, Material und Porto deckt, nicht aber Suche oder Heraussuchen. Die HHS-Leitlinien bieten für elektronische Kopien eine Pauschale von bis zu 6,50 $ als Option an, nicht als Obergrenze.
  steps:
    - Nennen Sie dem Patienten die Gebühr vorab.
tpo:
  questions:
    - Verlangt HIPAA die Einwilligung des Patienten für Behandlung, Bezahlung oder Betrieb?
    - hipaa Freigabe nötig für Aktenversand an behandelnden Arzt?
    - Ein Facharzt, der unsere Patientin behandelt, will ihre Laborwerte. Müssen wir laut HIPAA erst ihre Unterschrift einholen?
  answer: HIPAA erlaubt einer Covered Entity, PHI für Behandlung, Bezahlung und den Betrieb der Gesundheitsversorgung ohne Einwilligung oder Autorisierung zu nutzen und offenzulegen. Psychotherapienotizen sind eine Ausnahme, und das Recht der Bundesstaaten oder Regeln zu Suchterkrankungen können strenger sein.
  steps:
    - Prüfen Sie, ob die Akte in eine besonders geschützte Kategorie fällt.
authorisation-when:
  questions:
    - Wann verlangt HIPAA eine schriftliche Autorisierung?
    - hipaa Freigabeformular wann nötig
    - In welchen Situationen brauchen wir die Unterschrift des Patienten, bevor wir Informationen weitergeben?
  answer: HIPAA verlangt eine schriftliche Autorisierung für jede Nutzung oder Offenlegung, die seine Regeln nicht anderweitig erlauben, etwa den Versand von Akten an einen Lebensversicherer. Ausdrücklich vorgeschrieben ist sie für Marketing, den Verkauf von PHI und die meisten Nutzungen von Psychotherapienotizen.
  steps:
    - Bestimmen Sie vor jeder Offenlegung, was sie erlaubt.
minimum-necessary:
  questions:
    - Was ist die Minimum-Necessary-Regel von HIPAA?
    - Minimum-Necessary-Standard Ausnahmen
    - Wie viel von einer Patientenakte dürfen wir ansehen oder verschicken?
  answer: HIPAA verlangt angemessene Bemühungen, die PHI, die Sie nutzen, offenlegen oder anfordern, auf das für den Zweck nötige Minimum zu begrenzen. Das gilt nicht für Offenlegungen an Leistungserbringer zur Behandlung, an den Patienten, aufgrund einer Autorisierung oder soweit gesetzlich vorgeschrieben.
  steps:
    - Legen Sie fest, welche Informationen jede Rolle braucht.
family:
  questions:
    - Dürfen wir nach HIPAA mit der Familie eines Patienten sprechen?
    - Auskunft an Ehepartner hipaa
    - Die Tochter eines Patienten hat angerufen und gefragt, wie es ihm geht. Was dürfen wir ihr sagen?
  answer: HIPAA erlaubt, unmittelbar Relevantes mit Angehörigen oder Freunden zu teilen, die an der Versorgung des Patienten oder deren Bezahlung beteiligt sind, wenn der Patient zustimmt oder nicht widerspricht. Ist der Patient abwesend oder nicht entscheidungsfähig, beurteilen Sie nach fachlichem Ermessen, was seinem Wohl dient; ein Formular ist nicht nötig.
  steps:
    - Fragen Sie Patienten, mit wem Sie sprechen dürfen, und vermerken Sie es.
parents:
  questions:
    - Dürfen Eltern nach HIPAA die Patientenakte ihres Kindes einsehen?
    - Akte Minderjähriger Einsicht Eltern
    - Ein Vater will die Akte seines 16-jährigen Kindes. Wie entscheiden wir?
  answer: Nach HIPAA ist ein Elternteil in der Regel der persönliche Vertreter eines Minderjährigen und darf die Akte einsehen. Ausnahmen sind unter anderem Behandlungen, in die der Minderjährige rechtmäßig allein eingewilligt hat, und der Verdacht auf Misshandlung oder Gefährdung; das Recht des Bundesstaats zur Einsicht durch Eltern geht vor.
  steps:
    - Prüfen Sie das Recht Ihres Bundesstaats zur Einwilligung Minderjähriger und etwaige Sorgerechtsbeschlüsse.
police:
  questions:
    - Wann dürfen wir PHI nach HIPAA an die Polizei geben?
    - Anfrage Ermittlungsbehörde Patientendaten
    - Ein Polizist steht am Empfang und fragt nach einem Patienten. Was dürfen wir ihm sagen?
  answer: HIPAA erlaubt die Offenlegung an die Polizei aufgrund eines richterlichen Befehls, eines Gerichtsbeschlusses, eines anderen anerkannten rechtlichen Verfahrens oder eines Meldegesetzes sowie in begrenzten Fällen bei Opfern, verdächtigen Todesfällen, Straftaten vor Ort oder Notfällen. Zum Auffinden eines Verdächtigen oder Vermissten dürfen nur grundlegende Identifikationsangaben gemacht werden.
  steps:
    - Überprüfen Sie die Identität des Beamten und leiten Sie die Anfrage an Ihren Datenschutzbeauftragten weiter.
social-media:
  questions:
    - Dürfen wir Fotos oder Geschichten erkennbarer Patienten ohne HIPAA-Autorisierung posten?
    - Patientenstimme auf instagram ohne schriftliche Einwilligung?
    - Eine Patientin hat gesagt, sie habe nichts dagegen. Reicht das, damit unsere Klinik ihre Vorher-nachher-Bilder posten darf?
  answer: HIPAA verlangt eine schriftliche Autorisierung, bevor Sie Fotos, Geschichten oder Erfahrungsberichte identifizierbarer Patienten veröffentlichen. Eine mündliche Erlaubnis genügt nicht, und den Namen wegzulassen, hilft nicht, wenn die Person erkennbar ist.
  steps:
    - Holen Sie eine unterschriebene Autorisierung ein, die nennt, wo das Material erscheinen wird.
exposed-by-mistake:
  questions:
    - Ist die versehentliche Offenlegung von PHI in einer Postsendung, einem Foto oder einer privaten E-Mail eine Datenschutzverletzung nach HIPAA?
  answer: Die Offenlegung von PHI durch ein Umschlagfenster, ein gepostetes Foto oder ein nicht freigegebenes privates Konto ist normalerweise unzulässig, und HIPAA vermutet dann eine Verletzung. Sofern keine Ausnahme greift und keine dokumentierte Vier-Faktoren-Bewertung eine geringe Wahrscheinlichkeit der Kompromittierung zeigt, benachrichtigen Sie die Betroffenen ohne unangemessene Verzögerung, binnen 60 Tagen nach Entdeckung.
  steps:
    - Beenden Sie die Offenlegung, sichern Sie die Nachweise und beginnen Sie die Bewertung.
voicemail:
  questions:
    - Erlaubt HIPAA Terminerinnerungen und Sprachnachrichten?
  answer: HIPAA erlaubt Terminerinnerungen ohne Genehmigung, als Teil der Behandlung. Halten Sie Nachrichten kurz, lassen Sie klinische Angaben weg und folgen Sie jedem Wunsch nach einem anderen Kontaktweg.
  steps:
    - Geben Sie den Beschäftigten einen Standardtext vor.
waiting-room:
  questions:
    - Erlaubt HIPAA Anmeldelisten und das namentliche Aufrufen von Patienten?
  answer: HIPAA erlaubt beiläufige Offenlegungen, etwa einen im Wartezimmer gehörten oder auf einer Anmeldeliste gesehenen Namen, wenn Sie angemessene Schutzmaßnahmen und den Grundsatz des erforderlichen Minimums anwenden. Lassen Sie den Grund des Besuchs weg.
  steps:
    - Beschränken Sie Anmeldelisten auf Name und Uhrzeit.
cash-only:
  questions:
    - Gilt HIPAA für eine reine Selbstzahlerpraxis?
  answer: Ein Leistungserbringer, der weder selbst noch über einen Abrechnungsdienst jemals eine Standardtransaktion wie eine Abrechnung oder Anspruchsprüfung elektronisch durchführt, ist keine Covered Entity nach HIPAA. Das Vertraulichkeitsrecht der Bundesstaaten und die Berufsregeln gelten weiterhin.
  steps:
    - Vergewissern Sie sich, dass niemand solche Transaktionen für Sie sendet.
directory:
  questions:
    - Darf ein Krankenhaus nach HIPAA Anrufern sagen, dass jemand Patient ist?
  answer: Nach HIPAA darf eine Einrichtung jedem, der namentlich fragt, Aufenthaltsort und Allgemeinzustand eines Patienten nennen, sofern dieser nicht widersprochen hat, nachdem er Gelegenheit dazu hatte. Die Religion darf nur Geistlichen mitgeteilt werden.
  steps:
    - Prüfen Sie vor der Antwort den Widerspruchsvermerk.
outside-us:
  questions:
    - Gilt HIPAA für Unternehmen außerhalb der Vereinigten Staaten?
  answer: Ein ausländisches Unternehmen, das PHI für eine Covered Entity in den Vereinigten Staaten verarbeitet, ist nach HIPAA Business Associate und muss ein Business Associate Agreement unterzeichnen und einhalten. Die bloße Behandlung eines Amerikaners im Ausland macht eine Klinik nicht zur Covered Entity.
  steps:
    - Prüfen Sie den Vertrag auf Beschränkungen des Zugriffs aus dem Ausland.
phi-vs-pii:
  questions:
    - Was ist der Unterschied zwischen PHI und PII?
  answer: PII ist ein allgemeiner Begriff für alle Informationen, die eine Person identifizieren. PHI ist der engere HIPAA-Begriff für identifizierbare Informationen über Gesundheit, Behandlung oder Zahlung, die eine Covered Entity oder ein Business Associate besitzt.
  steps:
    - Klassifizieren Sie Daten danach, wer sie wozu besitzt, nicht nur nach ihren Feldern.
access-scope:
  questions:
    - Welche Unterlagen kann ein Patient nach HIPAA erhalten?
  answer: "Das Auskunftsrecht nach HIPAA umfasst das Designated Record Set: Behandlungs- und Abrechnungsunterlagen und alle anderen, die für Entscheidungen über die Person genutzt werden, auch die anderer Leistungserbringer. Psychotherapienotizen und für Gerichtsverfahren zusammengestelltes Material sind ausgenommen."
  steps:
    - Dokumentieren Sie, welche Systeme Ihren Unterlagenbestand bilden.
attorney-request:
  questions:
    - Was verlangt HIPAA, wenn der Anwalt eines Patienten Unterlagen anfordert?
  answer: "Ein Anwaltsschreiben allein genügt nach HIPAA nicht: Sie brauchen die unterschriebene Genehmigung des Patienten, seine unterschriebene Anweisung im Rahmen des Auskunftsrechts oder eine gültige gerichtliche Anforderung. Die kostenbasierte Gebührengrenze von HIPAA gilt für eigene Kopien der Patienten; Gebühren für die Anfrage eines Anwalts richten sich grundsätzlich nach dem Recht des Bundesstaats."
  steps:
    - Verlangen Sie eine unterschriebene Genehmigung und prüfen Sie die Gebührenordnung Ihres Bundesstaats.
ba-own-use:
  questions:
    - Darf ein Business Associate PHI nutzen, um KI zu trainieren oder sein Produkt zu verbessern?
  answer: Ein Business Associate darf PHI nach HIPAA nur nutzen, wie sein Vertrag es erlaubt oder das Gesetz es verlangt, und hat kein allgemeines Recht, sie für eigene Produkte zu verwenden. Der übliche Weg ist die vertragliche Erlaubnis, die Daten zuvor zu de-identifizieren.
  steps:
    - Lesen Sie vor dem Start die erlaubten Nutzungen jeder Vereinbarung.
conduit:
  questions:
    - Was ist die Conduit-Ausnahme nach HIPAA?
  answer: Die Leitlinien des HHS behandeln Dienste, die PHI nur befördern, etwa Post, Kuriere und Internetanbieter, als bloße Übermittler, die kein Business Associate Agreement nach HIPAA brauchen. Ein Dienst, der die Informationen mehr als nur flüchtig speichert, ist kein bloßer Übermittler.
  steps:
    - Prüfen Sie, ob der Dienst Kopien von Nachrichten oder Dateien behält.
incidental-what:
  questions:
    - Was ist eine beiläufige Offenlegung nach HIPAA?
  answer: Eine beiläufige Offenlegung ist ein begrenztes Nebenprodukt einer erlaubten Nutzung, etwa ein mitgehörter oder auf einer Akte erblickter Name. HIPAA erlaubt sie nur, wenn Sie angemessene Schutzmaßnahmen und den Grundsatz des erforderlichen Minimums anwenden, indem Sie etwa Akten beaufsichtigt und außer Reichweite von Besuchern halten.
  steps:
    - Prüfen Sie, was Besucher sehen, hören und erreichen können.
names-only:
  questions:
    - Ist die Namensliste der Patienten eines erfassten Leistungserbringers auch ohne Diagnose PHI?
  answer: Namen und Kontaktdaten, die ein erfasster Leistungserbringer über seine Patienten hat, sind PHI nach HIPAA, weil sie Personen als behandelt ausweisen. Eine Diagnose ist nicht nötig.
  steps:
    - Schützen Sie Kontaktlisten und Terminpläne wie die übrige Akte.
npp-delivery:
  questions:
    - Wann müssen wir den Datenschutzhinweis nach HIPAA (Notice of Privacy Practices) aushändigen?
  answer: Nach HIPAA händigt ein Leistungserbringer, der Patienten direkt behandelt, seinen Hinweis spätestens bei der ersten Leistung aus, veröffentlicht ihn vor Ort und auf seiner Website und stellt ihn auf Anfrage bereit. Eine jährliche Neuausgabe gibt es nicht; Krankenversicherungen erinnern Mitglieder alle drei Jahre.
  steps:
    - Prüfen Sie, ob die ausgehängte und die Onlinefassung aktuell sind.
personal-devices:
  questions:
    - Dürfen Beschäftigte nach HIPAA private Telefone oder Laptops für PHI nutzen?
  answer: HIPAA verbietet private Geräte nicht, doch sie müssen von Ihrer Risikoanalyse und Ihren Schutzmaßnahmen erfasst sein. Üblich sind Verschlüsselung, Bildschirmsperre, Fernlöschung und das Fernhalten von PHI aus privaten Apps und Fotosicherungen.
  steps:
    - Führen Sie eine Richtlinie für private Geräte ein und registrieren Sie jedes Gerät.
restrict-treatment-sharing:
  questions:
    - Kann ein Patient uns nach HIPAA daran hindern, Unterlagen für Behandlung oder Abrechnung weiterzugeben?
  answer: Nach HIPAA können Patienten Sie bitten, die Weitergabe für Behandlung oder Zahlung zu beschränken; Sie dürfen ablehnen, sind nach einer Zustimmung aber gebunden, außer bei Notfallbehandlung. Auf Wunsch dürfen Sie eine Krankenversicherung nicht über vollständig selbst bezahlte Leistungen informieren, sofern das Gesetz die Offenlegung nicht verlangt.
  steps:
    - Dokumentieren Sie den Antrag und Ihre Entscheidung und kennzeichnen Sie ihn für die Abrechnung.
service-firms:
  questions:
    - Brauchen externe IT-, Abrechnungs-, Aktenvernichtungs- oder Anwaltsfirmen, die unsere PHI verarbeiten, ein BAA?
  answer: Eine externe Firma, deren Arbeit für Sie das Empfangen, Aufbewahren oder Senden von PHI umfasst, ist Business Associate nach HIPAA und braucht eine Vereinbarung. Dazu gehören IT-Support, Abrechnungs-, Aktenvernichtungs- und Telefondienste, Anwälte und Buchprüfer.
  steps:
    - Gehen Sie Ihre Lieferantenliste durch und markieren Sie, wer PHI verarbeitet.
tell-employer:
  questions:
    - Darf ein Leistungserbringer nach HIPAA PHI an den Arbeitgeber eines Patienten geben?
  answer: HIPAA verlangt grundsätzlich die schriftliche Genehmigung des Patienten, bevor ein Leistungserbringer einem Arbeitgeber etwas mitteilt. Die wichtigsten Ausnahmen sind gesetzlich vorgeschriebene Offenlegungen, die Arbeitsunfallversicherung und bestimmte auf Wunsch des Arbeitgebers erhobene Befunde zu Arbeitsunfällen oder arbeitsmedizinischer Überwachung.
  steps:
    - Bitten Sie den Arbeitgeber, eine unterschriebene Genehmigung einzuholen.
