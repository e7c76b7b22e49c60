- id: "7.1"
  title: Resources
  theme: support
  requirement: >-
    Decide on and provide the people, money, technology and infrastructure needed to run and improve the EMS.
  elements:
    - label: Resources provided
      wording: We provide the staff, budget and equipment that the EMS needs.
      cues: [provide resources, adequate resources, budget, necessary resources]
  criticality: medium
  documents: [manual]
  evidence:
    - Environmental budget
    - Upkeep of abatement equipment
  fix: Budget for monitoring, permits and pollution control equipment.
  questions:
    - What resources does an EMS need?
    - Do we need an environmental budget?
    - Is unfunded pollution control a finding?
  keywords: [funding]
  related: ['iso-9001:7.1.1']

- id: "7.2"
  title: Competence
  theme: support
  requirement: >-
    Make sure people whose work affects environmental performance or compliance are competent. Identify training
    needs linked to your aspects, close gaps, check that this worked and keep evidence.
  elements:
    - label: Competence ensured and recorded
      wording: Staff whose work can affect the environment are trained and assessed, and records are kept.
      cues: [environmental training, competence, training needs, training records]
  criticality: high
  documents: [training-plan]
  mandatory:
    - Evidence of competence
  evidence:
    - Training needs analysis
    - Training records
  fix: Train and assess those who handle waste, chemicals and permits.
  questions:
    - Who needs environmental training?
    - Must waste handlers be qualified?
    - Which environmental training records do we keep?
  keywords: [skills matrix]
  related: ['iso-9001:7.2']

- id: "7.3"
  title: Awareness
  theme: support
  requirement: >-
    People working under your control must know the environmental policy, the significant aspects and impacts
    of their work, their contribution and the consequences of not conforming or breaching obligations.
  elements:
    - label: Staff made aware
      wording: Staff and contractors are made aware of the policy and the environmental impacts of their work.
      cues: [environmental awareness, induction, toolbox talk, aware policy]
  criticality: medium
  documents: [training-plan]
  evidence:
    - Induction content
    - Briefing records
  fix: Tell each team which significant aspects its work touches.
  questions:
    - What must employees know about our environmental impacts?
    - Do contractors need an environmental induction?
    - What will auditors ask staff about recycling and spills?
  keywords: [posters]
  related: ['iso-9001:7.3']

- id: 7.4.1
  title: Communication process
  theme: support
  requirement: >-
    Set up processes for what you communicate about the EMS, when, with whom and how. Information must be reliable
    and match what the EMS shows; respond to relevant messages and keep evidence as appropriate.
  elements:
    - label: Communication process defined
      wording: We define how environmental information is communicated, check that it is reliable and answer enquiries.
      cues: [communication plan, environmental communication, communication procedure, environmental complaints]
  criticality: medium
  documents: [communication-plan]
  mandatory:
    - Evidence of communications, as appropriate
  evidence:
    - Communication log
    - Data behind public claims
  fix: Log environmental enquiries and check claims against data before release.
  questions:
    - Must our environmental claims be backed by data?
    - Do we have to answer a neighbour's noise complaint?
    - Which environmental communications must be recorded?
  keywords: [greenwashing]
  related: ['iso-9001:7.4']

- id: 7.4.2
  title: Internal communication
  theme: support
  requirement: >-
    Share EMS information, including changes, across levels and functions, and let workers contribute to improvement.
  elements:
    - label: Two-way internal communication
      wording: Environmental information is shared with all staff, who can suggest improvements through [channel].
      cues: [internal communication, staff suggestions, team briefings, noticeboard]
  criticality: low
  documents: [communication-plan]
  evidence:
    - Briefings
    - Staff suggestions
  fix: Share results regularly and open a route for ideas.
  questions:
    - How do we share environmental results with staff?
    - Must employees be able to suggest green ideas?
    - Who needs to hear about EMS changes?
  keywords: [green team]
  related: ['iso-45001:7.4.2']

- id: 7.4.3
  title: External communication
  theme: support
  requirement: Communicate EMS information to outsiders as your own process and your compliance obligations require.
  points:
    - text: The standard does not itself require a public environmental report.
  elements:
    - label: External communication made
      wording: '[Role] reports environmental information to regulators and other external parties as required.'
      cues: [external communication, report regulator, regulatory reporting, environmental report]
  criticality: medium
  documents: [communication-plan]
  evidence:
    - Returns to regulators
    - Published statements
  fix: Keep a calendar of reports owed to authorities and customers.
  questions:
    - Must we publish an environmental report?
    - What do we have to send to the environmental regulator?
    - Must we disclose our significant aspects?
  keywords: [permit returns]
  related: ['iso-45001:7.4.3']

- id: 7.5.1
  title: Documentation the EMS needs
  theme: support
  requirement: The EMS must hold the documents and records that the standard calls for, plus those you judge necessary.
  points:
    - text: >-
        No manual is required; the core documents cover scope, policy, risks and opportunities, aspects, obligations,
        objectives, and operational and emergency processes.
  elements:
    - label: Documentation defined
      wording: Our EMS documents and records are listed in [register].
      cues: [documented information, EMS documentation, environmental manual, master list]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Document list
    - Sampled required records
  fix: List the required EMS documents and where each is kept.
  questions:
    - Which environmental documents are mandatory?
    - Is an environmental manual required?
    - How much paperwork does a small site need?
  keywords: [required records]
  related: ['iso-9001:7.5.1']

- id: 7.5.2
  title: Creating and updating documents
  theme: support
  requirement: >-
    Give each EMS document a clear identity and suitable format, and have it reviewed and approved when it is
    created or changed.
  elements:
    - label: Documents approved
      wording: EMS documents carry a title, date and version and are approved by [role].
      cues: [reviewed approved, document approval, revision number, document number]
  criticality: low
  documents: [document-control-procedure]
  evidence:
    - Approval history
    - Template
  fix: Name an approver for environmental procedures and registers.
  questions:
    - Who approves environmental procedures?
    - Does the aspects register need a version and date?
    - Can EMS documents be electronic?
  related: ['iso-9001:7.5.2']

- id: 7.5.3
  title: Control of documents and records
  theme: support
  requirement: >-
    Keep EMS documents available and protected, and control their access, storage, versions, retention and disposal,
    including external ones such as permits.
  points:
    - text: The standard sets no retention period, but waste and permit law often does.
  elements:
    - label: Documents controlled
      wording: EMS documents are version controlled and records are retained for [period].
      cues: [document control, version control, retention period, records retained]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Retention schedule
    - Current permits on file
  fix: Set retention periods for waste and monitoring records from the law.
  questions:
    - How long do we keep waste transfer notes?
    - Are permits controlled documents?
    - What do we do with outdated environmental procedures?
  keywords: [archive]
  related: ['iso-9001:7.5.3']
