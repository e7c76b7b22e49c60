- id: Art. 24
  title: Responsibility of the controller
  theme: accountability
  requirement: >-
    A controller must put in place technical and organisational measures that make its processing comply with the GDPR
    and let it prove so. The measures must fit the processing and its risks to people, and be reviewed and updated
    when needed.
  points:
    - ref: Art. 24(2)
      text: Data protection policies are required wherever they are proportionate to the processing.
    - ref: Art. 24(3)
      text: Following an approved code of conduct or holding an approved certification can help to show compliance, but is only one piece of evidence.
    - ref: Art. 24(1)
      text: No review interval is fixed for the measures; they are revisited whenever necessary.
  elements:
    - label: Responsibility for compliance and its proof
      wording: "[Organisation], as controller, is responsible for complying with data protection law and keeps policies and measures that demonstrate it."
      cues: [demonstrate compliance, overall responsibility, responsible compliance, accountability, data protection policy, compliance framework]
    - label: Review of the measures
      wording: This policy and our data protection measures are reviewed every [period] and updated when the processing or the law changes.
      accepted: every 3 years
      cues: [policy reviewed, reviewed annually, review update, regular review, next review, compliance audit]
  criticality: high
  documents: [data-protection-policy]
  mandatory: ["Data protection policies, where proportionate"]
  evidence:
    - Approved data protection policy with its review history
    - Compliance audit reports and follow-up actions
  fix: Adopt a data protection policy that names an accountable executive, lists the measures and sets a review date.
  questions:
    - What must a controller do to prove it complies?
    - Do we need an internal data protection policy?
    - Who in the end answers for how personal data is handled?
    - How often should our privacy programme be reviewed?
    - What are the general obligations of a data controller?
    - An auditor wants evidence of our privacy governance. What should we show?
  keywords: [accountability, privacy management programme, governance, internal policies, controller duties]
  related: ["iso-27001:A.5.34", "iso-27001:A.5.1", "pipl:Art. 51"]

- id: Art. 25
  title: Data protection by design and by default
  theme: accountability
  requirement: >-
    A controller must build data protection into processing from the moment it chooses the means, and keep it there
    while the processing runs. By default, only the personal data needed for each purpose may be processed.
  points:
    - ref: Art. 25(1)
      text: Design measures, such as pseudonymisation and data minimisation, are chosen in view of current technology, cost, the processing itself and its risks to people.
    - ref: Art. 25(2)
      text: "The default rule covers four things: how much data is collected, how far it is processed, how long it is stored and who can reach it."
    - ref: Art. 25(2)
      text: Personal data must not be open to an unlimited number of people unless the individual chooses that, so profiles should start private.
    - ref: Art. 25(3)
      text: An approved certification can be part of the evidence for design and default measures.
  elements:
    - label: Protection built in at design
      wording: "Privacy by design applies to every new system, product and process: safeguards such as minimisation and pseudonymisation are built in from the start."
      cues: [privacy by design, protection by design, design stage, new systems privacy, built in privacy]
    - label: Protective defaults
      wording: By default, our systems collect, keep and expose only the personal data needed for each purpose.
      cues: [by default, default settings, privacy default, most private setting]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Privacy requirements and sign-off in project records
    - Record of default settings for each product
  fix: Add a privacy check to project approval and set each product's defaults to the least collection, storage and visibility.
  questions:
    - What does privacy by design mean in practice?
    - We are building a new app. When should we think about privacy?
    - Can user profiles be public unless people change the setting?
    - What must developers build into software that handles personal data?
    - May optional tracking or sharing be switched on from the start?
    - Which settings should a new account have?
  keywords: [privacy by default, privacy engineering, product development, system architecture, PbD]
  related: ["iso-27001:A.8.25", "iso-27001:A.8.27", "iso-27001:A.5.8"]

- id: Art. 26
  title: Joint controllers
  theme: accountability
  requirement: >-
    Organisations that decide together why and how personal data is processed are joint controllers, and must agree
    transparently who carries out which GDPR duty. The arrangement must settle in particular who handles people's
    rights and who gives the privacy information.
  points:
    - ref: Art. 26(2)
      text: The arrangement has to mirror the parties' real roles, and its essence must be available to the individuals.
    - ref: Art. 26(3)
      text: Whatever the arrangement says, a person can exercise their rights against any of the joint controllers.
    - ref: Art. 26(1)
      text: The parties may name one contact point, and need no arrangement so far as EU or national law already divides their duties.
  elements:
    - label: Agreed division of duties
      wording: Where we decide purposes and means together with another organisation, a joint controller arrangement sets out who informs individuals and who answers their requests.
      cues: [joint controller, jointly determine, joint controllership, co-controller]
    - label: Essence available to individuals
      wording: The essence of each joint controller arrangement is made available to individuals at [location].
      cues: [essence arrangement, summary arrangement, joint contact point]
  onlyIf: purposes and means are decided together with another controller
  criticality: medium
  documents: [processing-agreement]
  mandatory: [Joint controller arrangement]
  evidence:
    - Signed arrangement with its allocation of duties
    - Published summary of the arrangement
  fix: List the processing you decide with partners, sign an allocation of duties for each and summarise it in the privacy notice.
  questions:
    - Who is responsible when two companies decide together how data is used?
    - We run a shared customer database with a partner. What agreement do we need?
    - Which of two co-organisers must answer an access request?
    - What goes into a joint controller agreement?
    - Can a customer pursue either partner in a joint campaign?
    - Must we tell people how we split duties with our partner?
  keywords: [joint controllership, co-controllers, shared responsibility, data sharing agreement, joint venture]
  related: []

- id: Art. 27
  title: EU representative of organisations based elsewhere
  theme: accountability
  requirement: >-
    A controller or processor with no EU establishment that offers goods or services to people in the EU, or monitors
    their behaviour there, must appoint a representative in the EU in writing.
  points:
    - ref: Art. 27(2)
      text: No representative is needed by a public authority, or where the processing is occasional, unlikely to create a risk and involves no large-scale special category or criminal data.
    - ref: Art. 27(3)
      text: The representative must be based in one of the Member States where the people concerned are.
    - ref: Art. 27(4)
      text: The representative's mandate must let authorities and individuals address it on any processing matter, alongside or instead of the organisation.
    - ref: Art. 27(5)
      text: Appointing a representative does not shield the controller or processor from legal action.
  elements:
    - label: Representative appointed in writing
      wording: We have appointed [name, address, Member State] in writing as our EU representative, whom authorities and individuals may contact.
      cues: [EU representative, representative Union, European representative, EEA representative, appointed representative]
  onlyIf: the organisation has no EU establishment but targets or monitors people in the EU
  criticality: medium
  documents: [data-protection-policy]
  mandatory: ["Written designation of the EU representative, where one is required"]
  evidence:
    - Signed mandate of the representative
    - Privacy notice naming the representative
  fix: If you target the EU from outside it, sign a mandate with a representative in a country where your users are and publish its address.
  questions:
    - Does a company outside Europe need a local contact in the EU?
    - We are a US business with EU customers and no office there. Must we appoint someone?
    - In which country must our representative be?
    - Who is exempt from naming a representative?
    - Does a representative take over our liability?
    - What does an EU rep do?
  keywords: [EU rep, non-EU company, foreign company, local agent, no European office]
  related: ["eu-ai-act:Art. 22"]

- id: Art. 28
  title: Processors and processing contracts
  theme: accountability
  requirement: >-
    A controller may use only processors that give sufficient guarantees of compliance, and must bind each by a
    written contract or other legal act. The processor must follow documented instructions, ensure confidentiality and
    security, assist the controller, delete or return the data at the end and allow audits.
  points:
    - ref: Art. 28(3)
      text: The contract must state the subject matter, duration, nature and purpose of the processing, the kinds of data and of individuals, and the controller's rights and duties.
    - ref: Art. 28(2)
      text: A processor needs the controller's prior written authorisation, specific or general, to use a sub-processor; under a general one it must announce additions or replacements so that the controller can object.
    - ref: Art. 28(4)
      text: A sub-processor must be bound to the same data protection duties, and the first processor stays fully liable to the controller for its failures.
    - ref: Art. 28(3)(e)
      text: The processor must help the controller to answer individuals' requests and, under point (f), with security, breach notices, impact assessments and prior consultation.
    - ref: Art. 28(3)(g)
      text: When the service ends the processor deletes or returns the data, as the controller chooses, and deletes copies unless EU or national law requires storage.
    - ref: Art. 28(3)(h)
      text: The processor must supply proof of compliance, take part in audits and inspections, and warn the controller at once of an instruction that it thinks unlawful.
    - ref: Art. 28(5)
      text: An approved code of conduct or certification can help a processor to show sufficient guarantees.
    - ref: Art. 28(6)
      text: The contract may rest on standard clauses from the Commission or a supervisory authority.
    - ref: Art. 28(9)
      text: The contract must be written, and electronic form counts.
    - ref: Art. 28(10)
      text: A processor that decides purposes and means for itself is treated as the controller of that processing.
    - { ref: Art. 28(2), text: "The GDPR fixes no notice period for a change of sub-processor; the contract sets it." }
  elements:
    - label: Written contract with each processor
      wording: Every supplier that processes personal data on our behalf signs a data processing agreement binding it to our documented instructions.
      cues: [processing agreement, written contract processor, processor contract, DPA, contract third party, documented instructions]
    - label: Sufficient guarantees
      wording: We use only processors that give sufficient guarantees of security and compliance, and check them before engagement.
      cues: [sufficient guarantees, due diligence, assess processor, vendor assessment, supplier checks]
    - label: Control of sub-processors
      wording: A processor may engage a sub-processor only with prior written authorisation and on the same data protection terms.
      cues: [sub-processor, subprocessor, subcontractor, another processor, prior written authorisation]
  criticality: critical
  documents: [processing-agreement, data-protection-policy, supplier-policy]
  mandatory: [Written contract with each processor]
  evidence:
    - Signed processing agreements
    - Due diligence records for processors
    - List of authorised sub-processors
  fix: List every supplier that handles personal data for you, check its safeguards and sign a contract with all the Art. 28(3) terms.
  questions:
    - What must a data processing agreement contain?
    - We outsource payroll. What do we need in place with the provider?
    - Can our vendor subcontract without asking us?
    - Do we need a contract with our cloud host?
    - What are a processor's obligations?
    - What happens to our data when the supplier's service ends?
    - May we audit a service provider?
    - Our supplier uses our customer data for its own ends. What is its status?
    - Who answers for a subcontractor's mistakes?
  keywords: [DPA, vendor, outsourcing, SaaS, third-party service provider, subprocessor, supplier due diligence]
  related: ["iso-27001:A.5.20", "iso-27001:A.5.19", "hipaa:164.308(b)(1)", "soc-2:CC9.2"]

- id: Art. 29
  title: Processing only on the controller's instructions
  theme: accountability
  requirement: >-
    A processor, and anyone working under a controller or processor who has access to personal data, may process it
    only as the controller instructs. The sole exception is processing that EU or Member State law requires.
  points:
    - text: The rule reaches employees, temporary staff and contractors alike, so looking at records out of curiosity or for private ends is outside it.
  elements:
    - label: Staff and processors act on instructions
      wording: Employees, contractors and processors may access and use personal data only as instructed and for their authorised duties.
      cues: [only on instructions, documented instructions, authorised purposes, authorised duties, staff must only, unauthorised purposes]
  criticality: medium
  documents: [data-protection-policy, processing-agreement]
  evidence:
    - Written handling instructions for staff
    - Signed staff acknowledgements
  fix: Give everyone with access written instructions on what they may do with personal data, and record their acknowledgement.
  questions:
    - May staff use personal data in ways they were not told to?
    - An employee looked up a neighbour in our database. Is that allowed?
    - Whose directions must a contractor with data access follow?
    - When may a processor depart from what the client directed?
    - Do temporary workers need rules for handling records?
    - Can a provider's staff act on their own initiative with our data?
  keywords: [snooping, acting under authority, employee misuse, staff instructions]
  related: ["iso-27001:A.5.10", "iso-27001:A.6.2"]

- id: Art. 30
  title: Records of processing activities
  theme: accountability
  requirement: >-
    Controllers and processors must keep a written record of their processing activities and show it to the
    supervisory authority on request. Organisations with fewer than 250 employees are exempt only for processing that
    is occasional, unlikely to create a risk and free of special category and criminal data.
  points:
    - ref: Art. 30(1)
      text: A controller's record gives its contact details (and those of any joint controller, representative and data protection officer), the purposes, the categories of people, data and recipients, transfers abroad and, where possible, erasure time limits and an outline of security measures.
    - ref: Art. 30(2)
      text: A processor's record names itself, each controller it serves and any representative and data protection officer, with the categories of processing for each controller, transfers abroad and, where possible, an outline of security measures.
    - ref: Art. 30(3)
      text: The record may be electronic; no template is prescribed.
    - ref: Art. 30(4)
      text: The record is produced when the authority asks; it need not be filed or published.
    - ref: Art. 30(5)
      text: "Having fewer than 250 employees is no blanket exemption: routine processing such as payroll or customer management is not occasional and must be recorded."
    - { ref: Art. 30(1), text: "The EU representative of a controller or processor based elsewhere must keep the record too." }
  elements:
    - label: Record kept
      wording: "[Role] maintains a written record of processing activities, keeps it current and gives it to the supervisory authority on request."
      cues: [record processing activities, ROPA, processing register, data inventory, information asset register, data mapping]
    - label: Content of the record
      wording: For each activity the record states the purposes, categories of individuals, data and recipients, transfers, retention periods and security measures.
      cues: [categories recipients, categories data subjects, record purposes, register retention, categories personal data]
  criticality: high
  documents: [processing-records, data-protection-policy]
  mandatory: [Record of processing activities]
  evidence:
    - Current record of processing activities
    - Dated reviews by the owner of each activity
  fix: Build a register with one row per activity and every Art. 30 field, and give each row an owner.
  questions:
    - What must our record of processing contain?
    - We have 40 employees. Do we need a processing register?
    - Must we keep an inventory of the personal data we hold?
    - Do processors have to document what they do for clients?
    - Is a spreadsheet enough for the ROPA?
    - Do we have to register our processing with the regulator?
    - Are small businesses excused from record keeping?
  keywords: [ROPA, data map, data inventory, register, SME exemption, documentation]
  related: ["iso-27001:A.5.9", "nist-csf:ID.AM-07"]

- id: Art. 31
  title: Cooperating with the supervisory authority
  theme: accountability
  requirement: >-
    Controllers, processors and their representatives must cooperate with the supervisory authority whenever it asks
    them to in the course of its tasks.
  points:
    - ref: Art. 83(4)
      text: Failing to cooperate can be fined up to EUR 10 million or 2% of worldwide annual turnover, whichever is higher.
  elements:
    - label: Cooperation on request
      wording: We cooperate with the supervisory authority on request, and [role] answers its enquiries.
      cues: [cooperate supervisory authority, cooperate regulator, liaise authority, cooperate commissioner, regulator enquiries]
  criticality: medium
  documents: [data-protection-policy]
  evidence:
    - Log of authority requests and replies
    - Named contact for the authority
  fix: Name who answers the authority, and log each request with its due date and reply.
  questions:
    - Do we have to answer the regulator's questions?
    - The data protection authority has written to us. Can we ignore it?
    - Must a processor help with a regulator's enquiry?
    - What if we refuse to work with an investigation?
    - Does our EU representative have to respond to the authority?
    - Who should handle letters from the regulator?
  keywords: [regulator enquiry, information request, cooperation duty]
  related: ["iso-27001:A.5.5"]

- id: Art. 32
  title: Security of processing
  theme: security
  requirement: >-
    Controllers and processors must protect personal data with technical and organisational measures that match the
    risk. As appropriate, these include pseudonymisation and encryption, lasting confidentiality, integrity,
    availability and resilience, timely recovery after an incident, and regular testing.
  points:
    - ref: Art. 32(1)
      text: The right level of security depends on current technology, cost, the processing itself and how likely and severe the harm to people could be.
    - ref: Art. 32(1)(a)
      text: "Encryption is not compulsory in every case: it is a named measure to use where the risk makes it appropriate."
    - ref: Art. 32(1)(c)
      text: Organisations should be able to restore access to personal data promptly after a physical or technical incident.
    - ref: Art. 32(1)(d)
      text: Security measures should be tested and evaluated regularly; no frequency or method is fixed.
    - ref: Art. 32(2)
      text: The risks to weigh are accidental or unlawful destruction, loss and alteration, and unauthorised disclosure or access.
    - ref: Art. 32(3)
      text: An approved code of conduct or certification can be part of the proof of adequate security.
    - ref: Art. 32(4)
      text: Steps must be taken so that staff with access handle the data only on the controller's instructions, unless the law requires otherwise.
  elements:
    - label: Measures that match the risk
      wording: We protect personal data against loss and unauthorised access with technical and organisational measures appropriate to the risk.
      cues: [technical organisational measures, technical organizational measures, security measures, unauthorised access, kept secure, access controls]
    - label: Encryption or pseudonymisation
      wording: Personal data is encrypted in transit and at rest, and pseudonymised where the purpose allows.
      cues: [encryption, encrypted, pseudonymisation, pseudonymization, TLS]
    - label: Recovery after an incident
      wording: Personal data is backed up so that access can be restored within [time] after an incident.
      cues: [backup, backed up, restore availability, disaster recovery, resilience]
    - label: Regular testing
      wording: We test and evaluate the effectiveness of our security measures every [period].
      accepted: every 12 months
      cues: [regularly test, penetration test, security audit, evaluate effectiveness, vulnerability scan]
  criticality: critical
  documents: [data-protection-policy, information-security-policy, processing-agreement]
  evidence:
    - Risk assessment behind the chosen measures
    - Encryption and access settings
    - Reports of restore and security tests
  fix: Assess the risk to people for each system, record the measures chosen for it and schedule restore and security tests.
  questions:
    - What security measures does personal data need?
    - Is encryption mandatory?
    - How do we keep customer information safe from hackers?
    - Do we have to run penetration tests?
    - Are backups required?
    - Can we email a spreadsheet of client details unprotected?
    - How should passwords and access to records be protected?
    - What are appropriate technical and organisational measures?
    - Is a processor responsible for security too?
  keywords: [TOMs, cybersecurity, access control, MFA, secure storage, disaster recovery, state of the art]
  related: ["iso-27001:A.8.24", "iso-27001:A.8.13", "nis2:Art. 21", "hipaa:164.306"]

- id: Art. 33
  title: Notifying the supervisory authority of a breach
  theme: security
  requirement: >-
    A controller must report a personal data breach to its supervisory authority without undue delay and, where
    feasible, within 72 hours of becoming aware of it. No report is due if the breach is unlikely to put people's
    rights and freedoms at risk.
  points:
    - ref: Art. 33(1)
      text: A report made after 72 hours must explain the delay.
    - ref: Art. 33(2)
      text: A processor that discovers a breach must tell the controller without undue delay; the 72 hours apply to the controller, not the processor.
    - ref: Art. 33(3)
      text: The report describes the breach, with the categories and rough numbers of people and records where possible, and gives a contact point, the likely consequences and the measures taken or planned.
    - ref: Art. 33(4)
      text: If the facts are not all known yet, they can be supplied in stages without further undue delay.
    - ref: Art. 33(5)
      text: Every breach, reported or not, must be documented with its facts, its effects and the remedy applied.
    - ref: Art. 33(1)
      text: The 72 hours run from awareness, not from the incident, and the article makes no allowance for weekends.
  elements:
    - label: Reporting to the authority within 72 hours
      wording: "[Role] reports personal data breaches to the supervisory authority within 72 hours of our becoming aware of them, unless a risk to people is unlikely."
      limit: within 72 hours
      cues: ["72 hours", notify supervisory authority, report breach regulator, breach data protection authority, report breach ICO, notify controller breach]
    - label: Content of the report
      wording: The report states the nature of the breach, the people and records affected, a contact point, the likely consequences and the measures taken.
      cues: [nature of breach, likely consequences, approximate number, measures taken breach, number affected]
    - label: Record of all breaches
      wording: We record every personal data breach, its effects and the remedial action in a breach register, whether or not it is reported.
      cues: [breach register, breach log, record breaches, document breach, incident log]
  criticality: critical
  documents: [breach-notification-procedure, incident-response-plan, data-protection-policy]
  mandatory: [Record of personal data breaches]
  evidence:
    - Breach register with the time of awareness and of reporting
    - Copies of reports sent to the authority
    - Reasons for each decision not to report
  fix: Name who decides whether a breach is reportable, start a 72-hour clock at awareness and keep a report template ready.
  questions:
    - How quickly must the regulator hear about a data breach?
    - A laptop with customer records was stolen. Do we have to tell anyone?
    - We sent an email to the wrong person. Is it reportable?
    - What goes into a breach report?
    - What if we miss the 72-hour deadline?
    - Our supplier was hacked. When must it tell us?
    - Do we log minor incidents that we do not report?
    - Can we notify before the investigation is finished?
    - What should we do after a ransomware attack?
  keywords: [data leak, hacked, ransomware, ICO, CNIL, breach log, security incident, breach notification deadline]
  related: ["iso-27001:A.5.26", "nis2:Art. 23", "hipaa:164.408", "dora:Art. 19"]

- id: Art. 34
  title: Telling individuals about a breach
  theme: security
  requirement: >-
    When a personal data breach is likely to put people at high risk, the controller must tell them without undue
    delay. The message must explain the breach in plain language and give a contact point, the likely consequences and
    the measures taken or planned.
  points:
    - ref: Art. 34(3)(a)
      text: People need not be told if the affected data was protected, for example by encryption that makes it unreadable to outsiders.
    - ref: Art. 34(3)(b)
      text: People need not be told if later action means that the high risk is no longer likely to come about.
    - ref: Art. 34(3)(c)
      text: Where contacting everyone would take disproportionate effort, an equally effective public announcement replaces individual messages.
    - ref: Art. 34(4)
      text: The supervisory authority can order the controller to tell people, or decide that an exception applies.
    - ref: Art. 34(1)
      text: There is no 72-hour limit for telling individuals; that limit is for the report to the authority.
  elements:
    - label: Telling people at high risk
      wording: Where a breach is likely to result in a high risk to individuals, we inform them without undue delay.
      cues: [notify affected individuals, inform data subjects breach, high risk breach, notify individuals, communicate breach, inform those affected]
    - label: Content of the message
      wording: The message explains in plain language what happened, the likely consequences, what we are doing and whom to contact.
      cues: [plain language breach, likely consequences, what happened, protect themselves, notification letter]
  criticality: critical
  documents: [breach-notification-procedure, incident-response-plan, data-protection-policy]
  evidence:
    - Risk rating of each breach
    - Copies of the messages sent, with dates
  fix: Define what counts as high risk, and keep a plain-language letter and a way to send it ready.
  questions:
    - When must we tell customers that their data was exposed?
    - Passwords and card numbers leaked. Do we contact the users?
    - The lost drive was encrypted. Must we still inform people?
    - What should a breach letter to victims say?
    - Can we post a public notice instead of writing to everyone?
    - Will I be told if a company loses my data?
  keywords: [affected individuals, customer notification, victims, breach letter, identity theft]
  related: ["hipaa:164.404(a)", "iso-27001:A.5.26", "pipl:Art. 57"]

- id: Art. 35
  title: Data protection impact assessment
  theme: assessment
  requirement: >-
    A controller must carry out a data protection impact assessment (DPIA) before starting processing that is likely
    to put people at high risk, especially with new technology. It must describe the processing and its purposes,
    assess necessity, proportionality and the risks, and set out measures to address them.
  points:
    - ref: Art. 35(3)
      text: "A DPIA is always required in three cases: systematic, extensive automated evaluation or profiling that drives decisions with legal or similarly significant effects; large-scale use of special category or criminal data; and large-scale systematic monitoring of a public area."
    - ref: Art. 35(1)
      text: One DPIA can cover several similar operations with similar high risks.
    - ref: Art. 35(2)
      text: The controller must ask its data protection officer, if it has one, for advice on the DPIA.
    - ref: Art. 35(4)
      text: Each supervisory authority publishes a list of processing that needs a DPIA.
    - ref: Art. 35(9)
      text: Where appropriate, the people affected or their representatives must be asked for their views.
    - ref: Art. 35(10)
      text: Processing under a legal obligation or public task needs no new DPIA if the law governing it was assessed on adoption, unless the Member State requires one.
    - ref: Art. 35(11)
      text: The controller must check the processing against the DPIA where necessary, and at least when the risk changes.
    - { ref: Art. 35(5), text: "A supervisory authority may also publish a list of processing that needs no DPIA." }
    - { ref: Art. 35(7), text: "A DPIA has at least four parts: a description of the processing and its purposes, a test of necessity and proportionality, an assessment of the risks to people, and the measures against those risks." }
    - { ref: Art. 35(11), text: "The GDPR sets no fixed interval for repeating a DPIA and does not require it to be published." }
  elements:
    - label: Assessment before high-risk processing
      wording: We carry out a data protection impact assessment before any processing that is likely to result in a high risk to individuals.
      cues: [impact assessment, DPIA, PIA, high risk processing]
    - label: Description, necessity and proportionality
      wording: The assessment describes the processing and its purposes and evaluates whether it is necessary and proportionate.
      cues: [necessity proportionality, necessary proportionate, describe processing, description of processing]
    - label: Risks and measures
      wording: The assessment rates the risks to individuals and records the measures that reduce them.
      cues: [risks to individuals, mitigate risk, residual risk, likelihood severity, risks rights freedoms]
    - label: Advice and review
      wording: The data protection officer advises on each assessment, which is reviewed when the risk changes.
      cues: [DPO advice, advice protection officer, review DPIA, consult DPO, review assessment]
  criticality: critical
  documents: [impact-assessment, data-protection-policy]
  mandatory: [Data protection impact assessment for high-risk processing]
  evidence:
    - Screening decisions for new projects
    - Completed DPIAs with the officer's advice and sign-off
  fix: Screen each new project for high risk and block launch until the DPIA is signed off.
  questions:
    - When is a DPIA required?
    - What must a privacy impact assessment include?
    - We plan CCTV across a shopping centre. What must we do first?
    - Do we need a risk assessment before using AI or facial recognition on customers?
    - Who carries out the DPIA and who advises?
    - Can one assessment cover several projects?
    - When must a DPIA be updated?
    - We want to monitor employees with new software. Must we assess it beforehand?
  keywords: [DPIA, PIA, privacy risk assessment, video surveillance, new technology, high-risk processing]
  related: ["eu-ai-act:Art. 27", "iso-42001:6.1.4", "pipl:Art. 55", "uae-pdpl:Art. 21"]

- id: Art. 36
  title: Prior consultation of the authority
  theme: assessment
  requirement: >-
    A controller must consult the supervisory authority before processing if its impact assessment shows a high risk
    that it has not mitigated. An authority that thinks the processing would break the GDPR gives written advice
    within eight weeks, extendable by six weeks for complex cases.
  points:
    - ref: Art. 36(2)
      text: The authority must announce an extension, with reasons, within one month of the request, and the clock can stop while it awaits information.
    - ref: Art. 36(2)
      text: During consultation the authority may use any of its powers, including a ban on the processing.
    - ref: Art. 36(3)
      text: The request includes the parties' responsibilities, the purposes and means, the safeguards, the data protection officer's contact details, the impact assessment and anything else the authority asks for.
    - ref: Art. 36(4)
      text: Member States must consult the authority when preparing legislation about processing.
    - ref: Art. 36(5)
      text: National law may demand prior authorisation for public interest tasks such as social protection and public health.
  elements:
    - label: Consulting on unmitigated high risk
      wording: If an impact assessment shows a high risk that we cannot reduce, we consult the supervisory authority before processing begins.
      cues: [prior consultation, consult supervisory authority, consult regulator, consult ICO, residual high risk]
  onlyIf: an impact assessment leaves a high risk unmitigated
  criticality: high
  documents: [impact-assessment]
  evidence:
    - Residual risk decision in each DPIA
    - Consultation request and the authority's advice
  fix: Add a step to the DPIA that halts the project and refers it to the authority when the remaining risk is high.
  questions:
    - What if a DPIA shows a high risk that we cannot reduce?
    - Do we need the regulator's approval before launching?
    - How long does the authority take to answer a consultation?
    - What do we send when we consult the regulator?
    - Can the authority stop a project before it starts?
    - Must every impact assessment be submitted to the authority?
  keywords: [residual risk, pre-approval, written advice, prior authorisation]

- id: Art. 37
  title: Appointing a data protection officer
  theme: assessment
  requirement: >-
    A controller or processor must appoint a data protection officer (DPO) in three cases: it is a public authority or
    body; its core activities need regular, systematic, large-scale monitoring of people; or its core activities are
    large-scale processing of special category or criminal data.
  points:
    - ref: Art. 37(1)
      text: The GDPR sets no headcount or turnover threshold for a DPO, and courts acting judicially are exempt.
    - ref: Art. 37(2)
      text: A group of companies may share one DPO who is easy to reach from every establishment.
    - ref: Art. 37(3)
      text: Several public bodies may share a DPO, allowing for their structure and size.
    - ref: Art. 37(4)
      text: Others may appoint a DPO voluntarily, and EU or national law can require one in further cases.
    - ref: Art. 37(5)
      text: The DPO is chosen for professional qualities, above all expertise in data protection law and practice; no particular certificate is prescribed.
    - ref: Art. 37(6)
      text: The DPO can be an employee or an outside provider under a service contract.
    - ref: Art. 37(7)
      text: The DPO's contact details must be published and given to the supervisory authority.
  elements:
    - label: Officer designated
      wording: We have designated [name or role] as data protection officer on the basis of expert knowledge, or recorded why none is required.
      cues: [data protection officer, DPO, appointed officer privacy, designated officer privacy]
    - label: Contact details published
      wording: The data protection officer can be reached at [contact]; these details are published and notified to the supervisory authority.
      cues: [contact DPO, contact protection officer, DPO email, officer contact details]
  onlyIf: the organisation is a public body, its core work is large-scale monitoring or large-scale use of special category or criminal data, or another law requires an officer
  criticality: high
  documents: [data-protection-policy, roles-and-responsibilities]
  evidence:
    - Appointment letter, or the analysis of why no DPO is needed
    - Notice of the DPO's details to the authority
  fix: Test your activities against the three triggers, record the result and, if one applies, appoint a DPO and notify the authority.
  questions:
    - When do we need a data protection officer?
    - Does a small company have to have a DPO?
    - Can we outsource the DPO role?
    - Can one person be DPO for the whole group?
    - What qualifications must a DPO hold?
    - We run a clinic chain holding many patient files. Must we appoint a privacy officer?
    - Do we have to tell the regulator who our DPO is?
  keywords: [DPO, privacy officer, external DPO, mandatory appointment, designation]
  related: ["hipaa:164.530(a)", "pipl:Art. 52", "uae-pdpl:Art. 10", "iso-27001:A.5.2"]

- id: Art. 38
  title: Position of the data protection officer
  theme: assessment
  requirement: >-
    The data protection officer (DPO) must be independent: they report directly to top management, take no
    instructions on their tasks and cannot be dismissed or penalised for doing them. They must be involved in good
    time in all personal data matters and given the resources and access they need.
  points:
    - ref: Art. 38(2)
      text: The organisation must also support the DPO in keeping their expertise current.
    - ref: Art. 38(4)
      text: Individuals may contact the DPO about anything to do with their data or their rights.
    - ref: Art. 38(5)
      text: The DPO is bound to secrecy or confidentiality about their work.
    - ref: Art. 38(6)
      text: The DPO may hold other duties only if they cause no conflict of interests.
  elements:
    - label: Independence and reporting line
      wording: The data protection officer acts independently, has no conflicting duties and reports directly to the highest level of management.
      cues: [DPO independent, officer independently, reports highest management, DPO reports, officer conflict interest]
    - label: Involvement and resources
      wording: The data protection officer is involved early in all personal data matters and has the resources, access and training needed.
      cues: [DPO involved, officer involved, DPO resources, officer resources, consult DPO]
  onlyIf: the organisation has a data protection officer or must appoint one
  criticality: medium
  documents: [data-protection-policy, roles-and-responsibilities]
  evidence:
    - Organisation chart showing the DPO's reporting line
    - Conflict of interest check
    - DPO budget and training record
  fix: Give the DPO a charter with a direct line to the board, a budget and no role that decides how data is used.
  questions:
    - Who should the DPO report to?
    - Can our head of IT or CEO also be the DPO?
    - Can a DPO be fired for giving unwelcome advice?
    - What support must we give our privacy officer?
    - May management tell the DPO what to conclude?
    - Can customers go straight to the DPO?
  keywords: [DPO independence, conflict of interest, dismissal protection, reporting line]
  related: ["iso-27001:A.5.3"]

- id: Art. 39
  title: Tasks of the data protection officer
  theme: assessment
  requirement: >-
    The data protection officer (DPO) has at least five tasks: advising the organisation and its staff, monitoring
    compliance, advising on impact assessments, cooperating with the supervisory authority and acting as its contact
    point.
  points:
    - ref: Art. 39(1)(b)
      text: Monitoring by the DPO extends to internal policies, the allocation of responsibilities, staff awareness and training, and audits.
    - ref: Art. 39(2)
      text: The DPO must give weight to the risk of each processing operation in doing the job.
    - ref: Art. 24(1)
      text: The DPO advises and monitors; responsibility for compliance stays with the organisation.
  elements:
    - label: Advising and monitoring
      wording: The data protection officer advises staff, monitors compliance, including training and audits, and advises on impact assessments.
      cues: [monitor compliance, inform and advise, DPO responsible, officer advises, data protection training]
    - label: Contact point for the authority
      wording: The data protection officer cooperates with the supervisory authority and is its point of contact.
      cues: [contact point authority, contact supervisory authority, liaise regulator, cooperate authority, liaise ICO]
  onlyIf: the organisation has a data protection officer or must appoint one
  criticality: medium
  documents: [data-protection-policy, roles-and-responsibilities]
  evidence:
    - DPO job description
    - DPO monitoring plan and reports to management
  fix: Write the five tasks into the DPO's job description and agree a yearly monitoring plan ranked by risk.
  questions:
    - What does a data protection officer do?
    - Who oversees staff privacy training and awareness?
    - Is the DPO personally responsible if we break the rules?
    - What belongs in a DPO job description?
    - Who is the regulator's contact inside the company?
    - Does the DPO run compliance audits?
  keywords: [DPO duties, DPO role, DPO responsibilities, employee training]
  related: ["iso-27001:A.6.3"]

- id: Art. 40
  title: Codes of conduct
  theme: certification
  requirement: >-
    Trade associations and similar bodies may write voluntary codes of conduct that spell out how the GDPR applies in
    their sector. The supervisory authority approves a code if its safeguards are sufficient.
  points:
    - ref: Art. 40(4)
      text: A code must provide for compulsory monitoring of those who sign up to it.
    - ref: Art. 40(7)
      text: A code covering several Member States needs the Board's opinion, after which the Commission can give it EU-wide validity.
    - ref: Art. 40(3)
      text: Organisations outside the GDPR's reach can join an approved, generally valid code, with binding commitments, as a safeguard for transfers.
    - ref: Art. 40(11)
      text: The Board keeps a public register of approved codes.
  criticality: low
  questions:
    - Can our industry write its own data protection code?
    - Who approves a sector code?
    - Is joining a code compulsory?
  keywords: [sector code, trade association, self-regulation]

- id: Art. 41
  title: Monitoring approved codes of conduct
  theme: certification
  requirement: >-
    An independent, expert body accredited by the supervisory authority may monitor whether members keep to an
    approved code of conduct. It must act on infringements, up to suspending or excluding the member, and tell the
    authority why.
  points:
    - ref: Art. 41(2)
      text: A monitoring body needs procedures for checking members and handling complaints, and must have no conflict of interests.
    - ref: Art. 41(5)
      text: The authority revokes accreditation if the body stops meeting the requirements or breaks the GDPR.
    - ref: Art. 41(6)
      text: Monitoring bodies do not oversee processing by public authorities.
  criticality: low
  questions:
    - Who checks that members follow a code of conduct?
    - Can we be expelled from an industry code?
    - How is a monitoring body accredited?

- id: Art. 42
  title: Certification, seals and marks
  theme: certification
  requirement: >-
    GDPR certification is voluntary, lasts at most three years and can be renewed. An accredited certification body or
    the supervisory authority issues it against approved criteria, and it does not lessen the holder's responsibility
    to comply.
  points:
    - ref: Art. 42(5)
      text: Criteria approved by the Board can lead to the common European Data Protection Seal.
    - ref: Art. 42(6)
      text: An applicant must give the certifier the information and access it needs.
    - ref: Art. 42(7)
      text: A certificate is withdrawn once its criteria are no longer met.
    - ref: Art. 42(2)
      text: With binding commitments, certification of a recipient abroad can be a safeguard for transfers.
    - ref: Art. 42(5)
      text: Only schemes with criteria approved by an authority or the Board count, so an ISO 27001 certificate is not a GDPR certification.
  criticality: low
  questions:
    - Can a company be certified as compliant?
    - How long is a data protection certificate valid?
    - Is certification mandatory?
    - Does a privacy seal protect us from liability?
  keywords: [privacy seal, trust mark, certificate]

- id: Art. 43
  title: Certification bodies
  theme: certification
  requirement: >-
    Bodies that issue GDPR certificates must be accredited by the supervisory authority, the national accreditation
    body or both. Accreditation lasts at most five years and can be renewed.
  points:
    - ref: Art. 43(2)
      text: A certification body must show independence, expertise and freedom from conflicts, and have procedures for issuing, reviewing and withdrawing certificates and for complaints.
    - ref: Art. 43(1)(b)
      text: National accreditation bodies apply ISO/IEC 17065 together with the authority's extra requirements.
    - ref: Art. 43(5)
      text: The body must tell the authority why it grants or withdraws a certificate.
  criticality: low
  questions:
    - Who may issue data protection certificates?
    - How long does a certifier's accreditation last?
    - What must a certifier prove to be accredited?
