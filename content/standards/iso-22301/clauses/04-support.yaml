- id: "7.1"
  title: Resources
  theme: support
  requirement: Decide on and provide the resources needed to set up, run and improve the BCMS.
  points:
    - text: Resources for recovery itself fall under 8.3.4.
  elements:
    - label: Resources provided
      wording: We provide the budget and staff time that the BCMS needs.
      cues: [provide resources, adequate resources, budget]
  criticality: medium
  documents: [manual]
  evidence:
    - Continuity budget
    - Time allocated
  fix: Budget for analysis, plan upkeep and exercises.
  questions:
    - What does it take to run a continuity programme?
    - Do we need a continuity budget?
    - Is continuity software required?
  related: ['iso-27001:7.1']

- id: "7.2"
  title: Competence
  theme: support
  requirement: >-
    Define the competence needed by people whose work affects continuity, ensure they have it, check that gap-closing
    worked and keep evidence.
  elements:
    - label: Competence ensured
      wording: People with continuity roles are trained and assessed, and records are kept.
      cues: [continuity training, competence, training records, team trained]
  criticality: medium
  documents: [training-plan]
  mandatory:
    - Evidence of competence
  evidence:
    - Competence requirements
    - Training records
  fix: Train response team members and their deputies.
  questions:
    - What training does a crisis team need?
    - Must continuity staff be certified?
    - How do we prove that plan owners are competent?
  related: ['iso-27001:7.2']

- id: "7.3"
  title: Awareness
  theme: support
  requirement: >-
    People working under your control must know the continuity policy, their contribution, the consequences of
    not conforming and their own role before, during and after a disruption.
  elements:
    - label: Staff know their role
      wording: All staff are made aware of the policy and what to do in a disruption.
      cues: [continuity awareness, awareness, induction, staff briefed]
  criticality: medium
  documents: [training-plan, continuity-plan]
  evidence:
    - Awareness material
    - Briefing records
  fix: Tell all staff how they will be contacted and what to do.
  questions:
    - What must all staff know about continuity?
    - Should new starters be told what to do in an outage?
    - How do we raise continuity awareness?
  related: ['iso-27001:7.3']

- id: "7.4"
  title: Communication
  theme: support
  requirement: >-
    Decide what you communicate about the BCMS inside and outside the organisation, when, with whom, how and by
    whom.
  points:
    - text: Communication during a disruption falls under 8.4.3.
  elements:
    - label: Communication arranged
      wording: We define what we communicate about the BCMS, when, to whom, how and by whom.
      cues: [communication plan, communication matrix, internal external communication]
  criticality: low
  documents: [communication-plan]
  evidence:
    - Communication matrix
    - Sample updates
  fix: List routine continuity updates with audience and sender.
  questions:
    - Which routine continuity updates should we send?
    - Who answers customers' resilience questionnaires?
    - Do we need a BCMS communication matrix?
  related: ['iso-27001:7.4']

- id: 7.5.1
  title: Documentation the BCMS needs
  theme: support
  requirement: >-
    The BCMS must hold the documents and records that the standard calls for, plus those you judge necessary.
  points:
    - text: >-
        The core documents are the scope, legal requirements, policy, objectives, and continuity plans and procedures;
        no manual is required.
  elements:
    - label: Documentation defined
      wording: Our BCMS documents and records are listed in [register].
      cues: [documented information, BCMS documentation, document register]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Document list
    - Sampled records
  fix: List the required continuity documents and their owners.
  questions:
    - Which continuity documents are mandatory?
    - Do we need a BCMS manual?
    - How much continuity paperwork does a small firm need?
  related: ['iso-27001:7.5.1']

- id: 7.5.2
  title: Creating and updating documents
  theme: support
  requirement: >-
    Give each BCMS document a clear identity and suitable format, and have it reviewed and approved when it is
    created or changed.
  elements:
    - label: Documents approved
      wording: Continuity documents carry a title, date and version and are approved by [role].
      cues: [reviewed approved, document approval, version number]
  criticality: low
  documents: [document-control-procedure]
  evidence:
    - Approval history
    - Plan template
  fix: Name an approver for each plan.
  questions:
    - Who signs off a continuity plan?
    - Do plans need version numbers?
    - Can a plan be a checklist or an app?
  related: ['iso-27001:7.5.2']

- id: 7.5.3
  title: Control of documents and records
  theme: support
  requirement: >-
    Keep BCMS documents available when and where needed and protected, and control their distribution, storage,
    versions, retention and disposal.
  elements:
    - label: Documents controlled
      wording: Current plans are version controlled, protected and reachable when our systems are down.
      cues: [version control, document control, offline copies, distribution list]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Distribution list
    - Offline copies
  fix: Keep controlled copies of plans outside the systems they recover.
  questions:
    - Where should continuity plans be stored?
    - Do we need printed copies of plans?
    - How do we protect contact details in plans?
  related: ['iso-27001:7.5.3']
