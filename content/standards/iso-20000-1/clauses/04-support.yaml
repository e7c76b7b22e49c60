- id: "7.1"
  title: Resources
  theme: support
  requirement: >-
    Provide the human, technical, information and financial resources needed to run and improve the SMS and to
    deliver the services as required.
  elements:
    - label: Resources provided
      wording: We provide the people, technology, information and funds that our services need.
      cues: [provide resources, resources needed, staffing, budget]
  criticality: medium
  documents: [service-management-plan]
  evidence:
    - Resource plan
    - Support rota
  fix: Compare staffing and tooling with service commitments.
  questions:
    - Which resources must a service provider supply?
    - Is an understaffed service desk a finding?
    - Do we need an ITSM tool?
  related: ['iso-27001:7.1']

- id: "7.2"
  title: Competence
  theme: support
  requirement: >-
    Define the competence needed by people whose work affects the SMS and the services, ensure they have it, check
    that gap-closing worked and keep evidence.
  elements:
    - label: Competence ensured
      wording: Service staff are trained and assessed for their roles, and records are kept.
      cues: [competence, skills matrix, training records, training plan]
  criticality: medium
  documents: [training-plan]
  mandatory:
    - Evidence of competence
  evidence:
    - Skills matrix
    - Training records
  fix: Set the skills for each support tier and record who has them.
  questions:
    - Do staff need ITIL certificates?
    - How do we prove that support engineers are competent?
    - What training does a service desk need?
  related: ['iso-27001:7.2']

- id: "7.3"
  title: Awareness
  theme: support
  requirement: >-
    People working under your control must know the service management policy and objectives, the services relevant
    to their work, their contribution and the consequences of not conforming.
  elements:
    - label: Staff made aware
      wording: Staff are made aware of the policy, objectives and the services they support.
      cues: [awareness, induction, onboarding]
  criticality: low
  documents: [training-plan]
  evidence:
    - Onboarding content
    - Briefings
  fix: Cover services and their targets in onboarding.
  questions:
    - What must IT staff know about the SMS?
    - Should engineers know which services they support?
    - What will auditors ask service desk agents?
  related: ['iso-27001:7.3']

- id: "7.4"
  title: Communication
  theme: support
  requirement: Decide what you communicate about the SMS and the services, when, with whom, how and who is responsible.
  elements:
    - label: Communication arranged
      wording: We define what service information is communicated, when, to whom, how and by whom.
      cues: [communication plan, communication matrix, service announcements]
  criticality: low
  documents: [communication-plan]
  evidence:
    - Communication matrix
    - Sample notices
  fix: List service notices with audience, timing and sender.
  questions:
    - Do we need a service communication plan?
    - How should maintenance windows be announced?
    - Who sends service updates to users?
  related: ['iso-27001:7.4']

- id: 7.5.1
  title: Documentation the SMS needs
  theme: support
  requirement: >-
    The SMS must hold the documents and records that the standard calls for, plus those you judge necessary; their
    extent depends on your size, services and people.
  elements:
    - label: Documentation defined
      wording: Our SMS documents and records are listed in [register].
      cues: [documented information, SMS documentation, document register]
  criticality: low
  documents: [document-control-procedure]
  evidence:
    - Document list
    - Sampled records
  fix: Decide which documents you need beyond the required set.
  questions:
    - How much ITSM documentation is enough?
    - Do we need a service management manual?
    - Can tool workflows count as documentation?
  related: ['iso-27001:7.5.1']

- id: 7.5.2
  title: Creating and updating documents
  theme: support
  requirement: >-
    Give each SMS document a clear identity and suitable format, and have it reviewed and approved when it is
    created or changed.
  elements:
    - label: Documents approved
      wording: Service documents carry a title, date and version and are approved by [role].
      cues: [reviewed approved, document approval, version number]
  criticality: low
  documents: [document-control-procedure]
  evidence:
    - Approval history
    - Template
  fix: Name an approver for process documents and runbooks.
  questions:
    - Who approves ITSM process documents?
    - Can runbooks live in a wiki?
    - Do service documents need versions?
  related: ['iso-27001:7.5.2']

- id: 7.5.3
  title: Control of documents and records
  theme: support
  requirement: >-
    Keep SMS documents available and protected, and control their access, storage, versions, retention and disposal,
    including external ones such as supplier manuals.
  elements:
    - label: Documents controlled
      wording: Service documents are version controlled and records are retained for [period].
      cues: [version control, document control, retention period]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Version history
    - Retention settings
  fix: Set retention for tickets and keep one current copy of each runbook.
  questions:
    - How long must tickets be kept?
    - How do we retire outdated runbooks?
    - Are vendor manuals controlled documents?
  related: ['iso-27001:7.5.3']

- id: 7.5.4
  title: Required service management documents
  theme: support
  requirement: >-
    The SMS documentation must include the scope, policy, objectives and service management plan; the change and
    information security policies and continuity plans; processes; service requirements; catalogues; SLAs; supplier
    contracts and agreements; required procedures; and records that prove conformity.
  elements:
    - label: Required set held
      wording: We maintain the required policies, plans, processes, service catalogue, SLAs and supplier agreements.
      cues: [required documents, SMS documentation, document list, documented processes]
  criticality: high
  documents: [document-control-procedure, service-management-plan]
  mandatory:
    - SMS processes
    - Required procedures and records
  evidence:
    - Index of required documents
    - Sampled items
  fix: Check your documents against the required list and fill the gaps.
  questions:
    - Which service management documents are mandatory?
    - Which policies must a service provider have?
    - Must every ITSM process be documented?

- id: "7.6"
  title: Knowledge
  theme: support
  requirement: >-
    Identify and maintain the knowledge needed to run the SMS and the services, and keep it relevant, usable and
    available to the right people.
  elements:
    - label: Knowledge maintained
      wording: We keep support knowledge current and available in [knowledge base].
      cues: [knowledge base, knowledge management, knowledge articles, runbooks]
  criticality: medium
  documents: [service-management-plan]
  evidence:
    - Knowledge articles
    - Review dates
  fix: Give knowledge articles owners and review dates.
  questions:
    - Do we need a knowledge base?
    - How do we keep support articles current?
    - What if only one engineer knows a system?
  related: ['iso-9001:7.1.6']
