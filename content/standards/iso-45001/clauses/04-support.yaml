- id: "7.1"
  title: Resources
  theme: support
  requirement: Decide on and provide the people, money and equipment needed to run and improve the OH&S system.
  elements:
    - label: Resources provided
      wording: We provide the staff, time, budget and equipment needed for health and safety.
      cues: [provide resources, adequate resources, safety budget, necessary resources]
  criticality: medium
  documents: [manual]
  evidence:
    - Safety budget
    - Time allowed for safety roles
  fix: Budget for controls, training and representatives' time.
  questions:
    - Do we need a safety budget?
    - How do we show that safety is adequately resourced?
    - What if guarding is delayed for lack of money?
  related: ['iso-9001:7.1.1']

- id: "7.2"
  title: Competence
  theme: support
  requirement: >-
    Define the competence workers need for safe work and ensure they have it, including the ability to spot hazards.
    Close gaps, keep skills current, check that this worked and keep evidence.
  elements:
    - label: Competence ensured and recorded
      wording: Workers are trained and assessed as competent for their tasks and hazards, and records are kept.
      cues: [safety training, competence, training records, refresher training, competent person]
  criticality: high
  documents: [training-plan, health-safety-policy]
  mandatory:
    - Evidence of competence
  evidence:
    - Training matrix
    - Operator licences
  fix: Map each task to its required training and track expiry dates.
  questions:
    - What safety training must workers have?
    - How do we prove a forklift driver is competent?
    - Is refresher training required?
  related: ['iso-9001:7.2']

- id: "7.3"
  title: Awareness and the right to stop work
  theme: support
  requirement: >-
    Workers must know the policy and objectives, their contribution, the consequences of not conforming, and the
    hazards, incidents and investigation findings relevant to them. They must know that they can leave work they
    believe poses imminent and serious danger, and be protected for doing so.
  elements:
    - label: Workers made aware
      wording: Workers are told about the policy and the hazards and incidents relevant to them.
      cues: [safety induction, toolbox talk, safety awareness, safety briefing]
    - label: Right to withdraw from danger
      wording: Any worker may leave a situation of imminent and serious danger without penalty.
      cues: [stop work, imminent danger, refuse unsafe, remove themselves]
  criticality: high
  documents: [training-plan, health-safety-policy]
  evidence:
    - Induction content
    - Toolbox talk records
  fix: Cover hazards, recent incidents and the right to stop in every induction.
  questions:
    - Can a worker refuse dangerous work?
    - What should a safety induction cover?
    - Must staff be told the results of accident investigations?
  keywords: [stop work authority]
  related: ['iso-9001:7.3']

- id: 7.4.1
  title: Communication process
  theme: support
  requirement: >-
    Set up processes for what you communicate on OH&S, when, how and with whom, including contractors and visitors.
    Allow for language, literacy, culture and disability, keep information reliable, respond to relevant messages
    and keep evidence as appropriate.
  elements:
    - label: Communication process defined
      wording: We communicate safety information to workers, contractors and visitors in forms they understand.
      cues: [safety communication, communication plan, safety signs, visitor briefing]
  criticality: medium
  documents: [communication-plan]
  mandatory:
    - Evidence of communications, as appropriate
  evidence:
    - Communication plan
    - Translated or pictorial material
  fix: Match safety messages to each audience's language and literacy.
  questions:
    - Must safety information be translated?
    - What should visitors be told?
    - Do we need a safety communication plan?
  related: ['iso-14001:7.4.1']

- id: 7.4.2
  title: Internal communication
  theme: support
  requirement: >-
    Share OH&S information, including changes, across levels and functions, and let workers contribute to improvement.
  elements:
    - label: Two-way internal communication
      wording: Safety updates reach every shift, and workers can suggest improvements.
      cues: [internal communication, safety alerts, safety meetings, noticeboard]
  criticality: low
  documents: [communication-plan]
  evidence:
    - Safety alerts
    - Worker suggestions
  fix: Send safety updates to every shift and collect replies.
  questions:
    - How do we get safety news to every shift?
    - Must workers be able to suggest safety ideas?
    - How should a new safety rule be announced?
  related: ['iso-14001:7.4.2']

- id: 7.4.3
  title: External communication
  theme: support
  requirement: >-
    Communicate OH&S information to outsiders as your own process provides, taking account of legal and other
    requirements.
  points:
    - text: Deadlines for reporting accidents to authorities come from local law, not the standard.
  elements:
    - label: External communication made
      wording: '[Role] reports notifiable incidents and other safety information to authorities and external parties.'
      cues: [external communication, notify authority, reportable incidents, RIDDOR]
  criticality: medium
  documents: [communication-plan]
  evidence:
    - Reports to authorities
    - Client safety returns
  fix: List which events go to which authority and by when.
  questions:
    - When must an accident be reported to the authorities?
    - Who deals with the labour inspector?
    - What safety information goes to outsiders?
  related: ['iso-14001:7.4.3']

- id: 7.5.1
  title: Documentation the OH&S system needs
  theme: support
  requirement: >-
    The OH&S system must hold the documents and records that the standard calls for, plus those you judge necessary.
  points:
    - text: >-
        No manual is required; the core documents cover scope, policy, roles, risks and assessment methods, legal
        requirements, objectives and emergency plans.
  elements:
    - label: Documentation defined
      wording: Our OH&S documents and records are listed in [register].
      cues: [documented information, safety manual, master list, safety documentation]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Document list
    - Sampled required records
  fix: List the required safety documents and where each is kept.
  questions:
    - Which safety documents are mandatory?
    - Do we need a safety manual?
    - How much safety paperwork does a small firm need?
  related: ['iso-9001:7.5.1']

- id: 7.5.2
  title: Creating and updating documents
  theme: support
  requirement: >-
    Give each OH&S document a clear identity and suitable format, and have it reviewed and approved when it is
    created or changed.
  elements:
    - label: Documents approved
      wording: Safety documents carry a title, date and version and are approved by [role].
      cues: [reviewed approved, document approval, revision number, document number]
  criticality: low
  documents: [document-control-procedure]
  evidence:
    - Approval history
    - Template
  fix: Name an approver for safe work procedures.
  questions:
    - Who approves a safe work procedure?
    - Must method statements be dated?
    - Can safety instructions be pictures?
  related: ['iso-9001:7.5.2']

- id: 7.5.3
  title: Control of documents and records
  theme: support
  requirement: >-
    Keep OH&S documents available where needed and protected, and control their access, versions, retention and
    disposal, including external ones such as safety data sheets.
  points:
    - text: The standard sets no retention period, but law often demands long ones for exposure and health records.
  elements:
    - label: Documents controlled
      wording: Current safety documents are available to workers, and records are kept securely for [period].
      cues: [document control, version control, retention period, records retained]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Retention schedule
    - Current safety data sheets
  fix: Put current instructions at the workplace and restrict health records.
  questions:
    - How long must accident records be kept?
    - Are safety data sheets controlled documents?
    - Who may see workers' health records?
  keywords: [SDS]
  related: ['iso-9001:7.5.3']
