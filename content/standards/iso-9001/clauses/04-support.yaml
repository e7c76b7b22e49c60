- id: "7.1"
  title: Resources
  theme: support
  requirement: >-
    Provide what the QMS needs: people, infrastructure, a suitable working environment, reliable measuring equipment
    and organisational knowledge (7.1.1 to 7.1.6).
  criticality: medium
  questions:
    - Which kinds of resource does a quality system need?
    - What do the resource requirements cover?

- id: 7.1.1
  title: Resources in general
  theme: support
  requirement: >-
    Decide on and supply the resources needed to set up, run and improve the QMS. Consider what your own resources
    can and cannot do, and what must be bought in.
  elements:
    - label: Resources determined and provided
      wording: >-
        We determine and provide the resources the QMS needs, considering internal capability and what we obtain
        externally.
      cues: [provide resources, resources needed, resource planning, budget, resource requirements]
  criticality: medium
  documents: [manual]
  evidence:
    - Budget
    - Capacity or make-or-buy decisions
  fix: Review resource needs during budgeting and record what will be bought in.
  questions:
    - Do we need a budget for quality?
    - How do we show that the QMS is adequately funded?
    - Must we assess our capacity limits?
    - How do we decide what to do in house and what to buy in?
    - What if there is no money to run the system?
  keywords: [funding, make or buy]
  related: ['iso-27001:7.1']

- id: 7.1.2
  title: People
  theme: support
  requirement: >-
    Work out how many people, in which roles, are needed to run the QMS and control its processes, and provide
    them.
  points:
    - text: This clause is about having enough people; their skills fall under 7.2.
  elements:
    - label: Enough people provided
      wording: We determine and provide the personnel needed to operate and control our processes.
      cues: [staffing, sufficient personnel, persons necessary, workforce planning, headcount, human resources]
  criticality: medium
  documents: [training-plan]
  evidence:
    - Staffing plan
    - Shift and holiday cover
  fix: Compare staffing with workload for each process and arrange cover for key posts.
  questions:
    - How do we show that we have enough staff?
    - Can being understaffed be a nonconformity?
    - Is there a minimum headcount?
    - Do we need cover for holidays and sickness?
    - Can agency workers fill staffing gaps?
  keywords: [manpower, recruitment, rota]

- id: 7.1.3
  title: Infrastructure
  theme: support
  requirement: >-
    Identify, provide and maintain the buildings, utilities, equipment, software, transport and IT that your processes
    need to produce conforming work.
  points:
    - text: >-
        A preventive maintenance schedule is the usual proof, but no particular maintenance method is prescribed.
  elements:
    - label: Infrastructure provided and maintained
      wording: We provide and maintain the buildings, equipment and IT our processes need under [maintenance schedule].
      cues: [infrastructure, preventive maintenance, equipment maintenance, maintenance schedule, facilities maintained,
        planned maintenance]
  criticality: medium
  documents: [operations-procedure]
  evidence:
    - Equipment list
    - Maintenance and breakdown records
  fix: List the equipment and systems that affect quality and schedule their upkeep.
  questions:
    - Do we need a preventive maintenance programme?
    - Are machine service records required?
    - Do IT systems and software count as infrastructure?
    - Our machines keep breaking down, so is that a finding?
    - Must company vehicles and buildings be maintained?
  keywords: [PPM, TPM, machinery, tooling]

- id: 7.1.4
  title: Environment for the operation of processes
  theme: support
  requirement: >-
    Provide and maintain the working conditions that your processes need to produce conforming work. These can
    be physical (temperature, light, hygiene, noise), social or psychological.
  points:
    - text: >-
        The clause reaches only conditions that affect quality; it does not call for a safety or environmental
        management system.
  elements:
    - label: Suitable working conditions
      wording: >-
        We maintain a suitable work environment, controlling [temperature, cleanliness and lighting] where they
        affect quality.
      cues: [work environment, working conditions, temperature humidity, housekeeping, cleanliness, process environment]
  criticality: low
  documents: [operations-procedure]
  evidence:
    - Temperature or cleanliness logs
    - Workplace inspections
  fix: Set limits for the conditions that affect your output and check them.
  questions:
    - What working conditions do we have to control?
    - Does the standard cover stress and burnout?
    - Must we monitor temperature and humidity in production?
    - Is health and safety part of a quality audit?
    - Is 5S or housekeeping required?
  keywords: [cleanroom, ESD, ergonomics]
  related: ['iso-45001:6.1.2.1']

- id: 7.1.5
  title: Monitoring and measuring resources, and calibration
  theme: support
  requirement: >-
    Whatever you use to check conformity must suit the measurement and be kept fit for it, with records to prove
    that. Where traceability is required or essential, calibrate or verify equipment at set intervals or before
    use against national or international standards, show its status and protect it.
  points:
    - text: >-
        Not every instrument needs calibration; no yearly interval is set and no ISO 17025 laboratory is demanded.
    - ref: 7.1.5.2
      text: If equipment proves unfit, decide whether earlier results were affected and act on that.
    - ref: 7.1.5.2
      text: Where no measurement standard exists, record the basis used to calibrate or verify.
  elements:
    - label: Equipment calibrated or verified
      wording: >-
        Measuring equipment is calibrated or verified at [interval] against traceable national or international
        standards.
      cues: [calibration, calibrated, measuring equipment, traceable standards, gauge]
    - label: Status shown and records kept
      wording: Each instrument is labelled with its calibration status, and calibration records are retained.
      cues: [calibration status, calibration label, calibration records, calibration certificate, calibration
          register]
    - label: Earlier results reassessed
      wording: >-
        If equipment is found out of tolerance, we assess the validity of previous results and act on affected
        product.
      cues: [out tolerance, previous results, previous measurement, validity results, fails calibration]
  onlyIf: you use monitoring or measuring resources to verify products or services
  criticality: high
  documents: [calibration-procedure]
  mandatory:
    - Evidence that measuring resources are fit for purpose
    - Basis of calibration where no standard exists
  evidence:
    - Calibration register and certificates
    - Out-of-tolerance assessments
  fix: >-
    Register each instrument used for acceptance, with its interval and status, and define what happens when one
    fails.
  questions:
    - How often must measuring equipment be calibrated?
    - Does a tape measure need calibration?
    - Can we calibrate in house or must we use an accredited lab?
    - A gauge was out of tolerance, so what now?
    - What is measurement traceability?
    - Are calibration stickers required?
  keywords: [callipers, micrometer, scales, metrology, ISO 17025]
  related: ['iso-14001:9.1.1']

- id: 7.1.6
  title: Organisational knowledge
  theme: support
  requirement: >-
    Identify the know-how your processes depend on, keep it up and make it available to those who need it. When
    needs or trends change, work out how to gain what you lack.
  points:
    - text: >-
        Knowledge can come from experience, lessons learned, standards, customers or suppliers; no knowledge management
        software is required.
  elements:
    - label: Knowledge captured and shared
      wording: >-
        We capture the organisational knowledge our processes need, including lessons learned, and make it available
        through [method].
      cues: [organisational knowledge, organizational knowledge, lessons learned, knowledge sharing, knowledge
          base, succession, mentoring]
  criticality: medium
  documents: [training-plan]
  evidence:
    - Lessons-learned log
    - Handover or succession plans
  fix: Find the know-how that only one person holds and capture it in instructions or mentoring.
  questions:
    - How do we keep know-how when people leave?
    - Our only expert is retiring, so what should we do?
    - Do we need a knowledge management system?
    - How does organisational knowledge differ from competence?
    - Must we record lessons learned?
  keywords: [tribal knowledge, wiki, key person]
  related: ['iso-20000-1:7.6']

- id: "7.2"
  title: Competence
  theme: support
  requirement: >-
    Define the competence needed by everyone whose work under your control affects quality, and make sure they
    have it through education, training or experience. Close gaps, check that the action worked and keep evidence.
  points:
    - text: Contractors and temporary staff are included.
    - text: >-
        Training is only one remedy, beside mentoring, reassignment and hiring; an attendance sheet alone does
        not show that it was effective.
  elements:
    - label: Competence defined
      wording: We define the education, training and experience needed for each role that affects quality.
      cues: [competence, competency, skills matrix, training needs, qualifications]
    - label: Gaps closed and effectiveness checked
      wording: We provide training to close gaps and evaluate its effectiveness.
      cues: [training effectiveness, training plan, provide training, job training, evaluate training]
    - label: Records kept
      wording: Training and competence records are retained for each person.
      cues: [training records, competence records, evidence competence, training certificates, personnel file]
  criticality: high
  documents: [training-plan]
  mandatory:
    - Evidence of competence
  evidence:
    - Skills matrix
    - Training records with effectiveness checks
  fix: Set the skills for each role, assess people against them and record the result of each training.
  questions:
    - Which training records do we need?
    - Is a skills matrix mandatory?
    - How do we evaluate whether training worked?
    - Can experience replace a formal qualification?
    - How do we prove that temps and operators are qualified?
  keywords: [training matrix, CV, sign-off]
  related: ['iso-27001:7.2', 'iso-14001:7.2']

- id: "7.3"
  title: Awareness
  theme: support
  requirement: >-
    People working under your control must know the quality policy, the objectives relevant to them, how they
    contribute to the QMS and what follows if its rules are not met.
  points:
    - text: No awareness record is compulsory; auditors test this by talking to staff and contractors.
  elements:
    - label: Staff made aware
      wording: >-
        All personnel are made aware of the quality policy, relevant objectives, their contribution and the consequences
        of not conforming.
      cues: [awareness, aware policy, induction, aware contribution, toolbox talk, onboarding]
  criticality: medium
  documents: [training-plan]
  evidence:
    - Induction content
    - Team briefing notes
  fix: Brief each team on its objectives and on what its mistakes cost customers.
  questions:
    - What must every employee know about quality?
    - What will the auditor ask shop-floor workers?
    - What should a quality induction cover?
    - Do contractors need a quality briefing?
    - How does awareness differ from training?
  keywords: [new starters, orientation]
  related: ['iso-27001:7.3']

- id: "7.4"
  title: Communication
  theme: support
  requirement: >-
    Decide what you communicate about the QMS inside and outside the organisation, when, to whom, how and by whom.
  points:
    - text: No written communication plan is compulsory; dealings with customers have their own clause, 8.2.1.
  elements:
    - label: Communication arranged
      wording: >-
        We define what quality information is communicated internally and externally, when, to whom, how and by
        whom.
      cues: [internal communication, external communication, communication plan, communication matrix, team meetings,
        briefings]
  criticality: low
  documents: [communication-plan]
  evidence:
    - Communication matrix
    - Meeting notes or bulletins
  fix: Tabulate your regular quality messages with audience, timing, channel and sender.
  questions:
    - Do we need a communication plan?
    - How should quality results be shared with staff?
    - What goes in a communication matrix?
    - Do team meetings count as evidence?
    - Who should speak to outside bodies about our QMS?
  keywords: [newsletter, huddle]
  related: ['iso-27001:7.4']

- id: "7.5"
  title: Documented information
  theme: support
  requirement: >-
    Keep the documents and records that the standard and your own processes need (7.5.1), approve them properly
    (7.5.2) and control them (7.5.3).
  criticality: medium
  questions:
    - What does documented information mean?
    - Which requirements deal with documents and records?

- id: 7.5.1
  title: Documentation the QMS needs
  theme: support
  requirement: >-
    The QMS must hold the documents and records that the standard calls for, plus whatever you judge necessary
    for it to work. The amount depends on your size, complexity and people's competence.
  points:
    - text: >-
        A quality manual is not required by the 2015 edition, and neither are the six documented procedures of
        the 2008 edition.
    - text: >-
        The documents to maintain are the scope, the quality policy, the quality objectives and whatever supports
        your processes.
    - text: >-
        To "maintain" documented information means keeping a document current; to "retain" it means keeping a
        record.
  elements:
    - label: Documentation defined
      wording: >-
        Our QMS documentation consists of [policy, procedures, work instructions and records] required by the
        standard or by us.
      cues: [documented information, QMS documentation, quality manual, document hierarchy, master list, documentation
          structure]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Master list of documents
    - List of required records
  fix: List the compulsory documents and records, and add only those your processes need.
  questions:
    - Is a quality manual still required?
    - Which documents are mandatory?
    - Do we still need the six documented procedures?
    - What is the difference between maintain and retain?
    - Must every process have a written procedure?
  keywords: [SOP, paperwork, required records]
  related: ['iso-27001:7.5.1']

- id: 7.5.2
  title: Creating and updating documents
  theme: support
  requirement: >-
    Give each new or revised document a suitable identity, such as a title, date, author or number, and a suitable
    format and medium, and have it reviewed and approved.
  points:
    - text: No numbering scheme or handwritten signature is prescribed; electronic approval is acceptable.
  elements:
    - label: Documents identified
      wording: Each document carries a title, reference number, date and revision.
      cues: [document number, reference number, document title, revision number, document identification]
    - label: Reviewed and approved
      wording: Documents are reviewed and approved by [role] before issue.
      cues: [reviewed approved, document approval, approved before issue, approved prior, authorised issue]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Approval history of sampled procedures
    - Document template
  fix: Use one template and name who approves each kind of document.
  questions:
    - Who has to approve a procedure before it is issued?
    - Do documents need numbers?
    - Are electronic signatures acceptable?
    - Can a video or photo be a work instruction?
    - What must appear in a document header?
  keywords: [template, naming convention]
  related: ['iso-27001:7.5.2']

- id: 7.5.3
  title: Control of documents and records
  theme: support
  requirement: >-
    Documents and records must be available where they are needed and protected from loss, misuse and unintended
    change. Control their distribution, access, storage, versions, retention and disposal, including external
    documents such as standards and customer drawings.
  points:
    - text: The standard sets no retention period; you choose one in the light of law, contracts and product life.
    - ref: 7.5.3.2
      text: Records that prove conformity must be protected against accidental alteration.
  elements:
    - label: Versions and access controlled
      wording: Only current versions are available at the point of use, and obsolete documents are withdrawn.
      cues: [version control, obsolete, current version, controlled copy, document control, revision control]
    - label: Records stored and retained
      wording: Records are stored securely, kept legible for [period] and then disposed of.
      cues: [retention period, records retained, record retention, records stored, disposal records]
    - label: External documents controlled
      wording: Documents of external origin, such as standards and customer drawings, are identified and controlled.
      cues: [external origin, external documents, customer drawings, external standards]
  criticality: high
  documents: [document-control-procedure]
  evidence:
    - Revision history
    - Retention schedule
  fix: Keep one master copy of each document, withdraw old versions and set a retention period for each record.
  questions:
    - How long must we keep quality records?
    - An operator was using an outdated instruction, so is that a finding?
    - How do we handle obsolete versions?
    - Do customer drawings and external standards need controlling?
    - Can we keep everything electronically?
  keywords: [document control, SharePoint, archive, uncontrolled copy]
  related: ['iso-27001:7.5.3']
