- id: "7.1"
  title: Resources
  theme: support
  requirement: Decide on and provide the resources needed to set up, run and improve the AI management system.
  points:
    - text: The data, tools, computing and people behind each AI system are documented under A.4.
  elements:
    - label: Resources provided
      wording: We provide the budget, staff and tools that the AIMS needs.
      cues: [provide resources, resources needed, budget, adequate resources, allocate resources]
  criticality: medium
  documents: [manual]
  evidence:
    - AI governance budget
    - Time allocated to AIMS roles
  fix: Budget time and money for assessments, monitoring and audits.
  questions:
    - What resources does AI governance need?
    - Do we need a dedicated responsible AI team?
    - Must we buy an AI governance platform?
    - How do we show that the AIMS is funded?
    - Can a small start-up run this part time?
  keywords: [funding, headcount]
  related: ['iso-27001:7.1']

- id: "7.2"
  title: Competence
  theme: support
  requirement: >-
    Define the competence needed by people whose work affects AI performance, ensure they have it through education,
    training or experience, check that gap-closing worked and keep evidence.
  points:
    - text: No particular degree or personal certificate is required.
  elements:
    - label: Competence defined and gaps closed
      wording: We define the competence each AI role needs and provide training to close gaps.
      cues: [competence, competency, AI training, AI literacy, skills matrix, training needs]
    - label: Evidence kept
      wording: We keep training records and evaluate whether training was effective.
      cues: [training records, training effectiveness, completion records, evidence competence]
  criticality: high
  documents: [training-plan]
  mandatory:
    - Evidence of competence
  evidence:
    - Skills matrix for AI roles
    - Training records
  fix: Set skills for developers, reviewers and approvers of AI, and record how each person meets them.
  questions:
    - What training do people working on AI need?
    - Do our data scientists need certificates?
    - How do we prove our AI team is qualified?
    - Is AI literacy training required?
    - Must contractors who build models be assessed too?
  keywords: [upskilling, lead implementer]
  related: ['iso-27001:7.2', 'eu-ai-act:Art. 4', 'nist-ai-rmf:GOVERN 2.2']

- id: "7.3"
  title: Awareness
  theme: support
  requirement: >-
    People working under your control must know the AI policy, how they contribute to the AIMS and what follows
    if they do not keep to it.
  elements:
    - label: Staff made aware
      wording: All personnel are made aware of the AI policy, their part in it and the consequences of breaching
        it.
      cues: [awareness, aware policy, induction, onboarding, acknowledge policy]
  criticality: medium
  documents: [training-plan, ai-policy]
  evidence:
    - Awareness material
    - Policy acknowledgements
  fix: Brief all staff on the AI policy with examples from the tools they use.
  questions:
    - What must all employees know about our AI rules?
    - Do non-technical staff need an AI briefing?
    - What will auditors ask ordinary staff about AI?
    - Should new starters be told about the AI policy?
    - How often should AI awareness be refreshed?
  keywords: [e-learning, campaign]
  related: ['iso-27001:7.3', 'eu-ai-act:Art. 4']

- id: "7.4"
  title: Communication
  theme: support
  requirement: >-
    Decide what you communicate about the AI management system inside and outside the organisation, when, with
    whom and how.
  points:
    - text: Information for users and incident notices have their own controls in A.8.
  elements:
    - label: Communication arranged
      wording: We define what we communicate about AI governance, when, to whom and how.
      cues: [communication plan, internal communication, external communication, communication matrix]
  criticality: low
  documents: [communication-plan]
  evidence:
    - Communication matrix
    - Sample announcements
  fix: List your AI governance messages with audience, timing and channel.
  questions:
    - Do we need a communication plan for AI governance?
    - How should we tell staff about new AI rules?
    - Who speaks to the press about our AI?
    - Which AIMS updates go to outsiders?
    - What goes in an AI communication matrix?
  keywords: [trust centre, newsletter]
  related: ['iso-27001:7.4']

- id: "7.5"
  title: Documented information
  theme: support
  requirement: >-
    Keep the documents and records that the AIMS needs (7.5.1), approve them properly (7.5.2) and control them
    (7.5.3).
  criticality: medium
  questions:
    - What does documented information mean for AI governance?
    - Which requirements deal with AIMS documents?

- id: 7.5.1
  title: Documentation the AIMS needs
  theme: support
  requirement: >-
    The AIMS must hold the documents and records that the standard calls for, plus those you judge necessary.
  points:
    - text: >-
        The core documents are the scope, AI policy, objectives, risk assessment and treatment processes, Statement
        of Applicability and treatment plan; no manual is required.
    - text: >-
        The core records are the results of risk assessments, treatment, impact assessments, monitoring, audits,
        management reviews and corrective actions, and evidence of competence.
  elements:
    - label: Documentation defined
      wording: Our AIMS documentation consists of [policies, procedures and records] listed in [register].
      cues: [documented information, AIMS documentation, document register, master list]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Document register
    - Sampled required records
  fix: List each required document and record with its owner and location.
  questions:
    - Which documents are mandatory for an AI management system?
    - Do we need an AIMS manual?
    - How much paperwork does a small AI company need?
    - Which records will the certification auditor ask for?
    - Must every AI process be written down?
  keywords: [required documents, checklist]
  related: ['iso-27001:7.5.1']

- id: 7.5.2
  title: Creating and updating documents
  theme: support
  requirement: >-
    Give each new or revised AIMS document a clear identity and suitable format, and have it reviewed and approved.
  points:
    - text: A wiki or code repository is acceptable if it shows who approved what.
  elements:
    - label: Documents identified and approved
      wording: AIMS documents carry a title, date and version and are reviewed and approved by [role].
      cues: [reviewed approved, document approval, document owner, version number]
  criticality: low
  documents: [document-control-procedure]
  evidence:
    - Approval history
    - Document template
  fix: Add an owner, version and approval step to AI policies and assessment templates.
  questions:
    - Who approves AI governance documents?
    - Can we keep AIMS documents in Git or a wiki?
    - Does a pull request count as approval?
    - What must a document's header show?
    - Can AI-drafted procedures be used?
  keywords: [Confluence, Markdown]
  related: ['iso-27001:7.5.2']

- id: 7.5.3
  title: Control of documents and records
  theme: support
  requirement: >-
    Keep AIMS documents and records available to those who need them and protected from leaks, misuse and alteration.
    Control access, storage, versions, retention and disposal, including external documents such as a model vendor's.
  points:
    - text: The standard sets no retention period.
  elements:
    - label: Documents controlled
      wording: AIMS documents are version controlled, access restricted and retained for [period].
      cues: [version control, document control, retention period, records retained, obsolete]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Version history
    - Retention schedule
  fix: Store AIMS records in one access-controlled place with versions and retention periods.
  questions:
    - How long must AI governance records be kept?
    - Do AI policies need version control?
    - Who may see our AI risk records?
    - How do we control documents from model vendors?
    - What do we do with superseded procedures?
  keywords: [archive, permissions]
  related: ['iso-27001:7.5.3']
