- id: COSO-10
  title: Choosing control activities
  theme: controls
  requirement: >-
    Controls such as approvals, reconciliations and reviews are chosen to bring reporting risks down to an acceptable
    level, with incompatible duties separated or other controls making up for it.
  elements:
    - label: Key controls
      wording: Journal entries and payments are approved, and accounts are reconciled and reviewed every [interval].
      cues: [reconciliation, journal entries, key controls, three-way match, control matrix]
    - label: Duties separated
      wording: No one person may initiate, approve and record the same transaction.
      cues: [segregation of duties, separation of duties, preparer reviewer, dual approval]
  criticality: critical
  documents: [financial-controls]
  evidence: [Risk and control matrix, Signed reconciliations]
  fix: Map each risk to a key control with a separate preparer and reviewer.
  questions:
    - What is a key control?
    - Can the same person prepare and approve a journal entry?
    - Do we need monthly account reconciliations?
    - What is the difference between preventive and detective controls?
  keywords: [RCM, SoD, month-end close]
  related: ["soc-2:CC5.1", "iso-27001:A.5.3"]

- id: COSO-11
  title: General controls over technology
  theme: controls
  requirement: >-
    General controls cover the technology on which reporting depends: its infrastructure, its security, and how it is
    acquired, developed and maintained.
  points:
    - { text: "IT general controls usually fall into four areas: access to programs and data, program changes, program development and computer operations. If they fail, automated controls and system reports cannot be relied on without more testing." }
  elements:
    - label: IT controls in scope
      wording: IT general controls over access, change and operations apply to every financially significant system.
      cues: [IT general controls, ITGC, in-scope systems, financial systems]
  criticality: high
  documents: [financial-controls]
  evidence: [List of in-scope systems, IT control matrix]
  fix: List the systems behind key controls and apply general controls to each.
  questions:
    - What are IT general controls?
    - Which systems are in scope for the financial controls audit?
    - How do application controls differ from general ones?
    - Why do financial auditors care about IT?
  keywords: [ITGC, ITAC, ERP, COBIT]
  related: ["soc-2:CC5.2"]

- id: COSO-12
  title: Policies and procedures
  theme: controls
  requirement: >-
    Controls are put into practice through policies that set expectations and procedures that competent people carry out
    on time, with both reassessed periodically.
  elements:
    - label: Documented procedures
      wording: Accounting policies and control procedures state who does what and when, and are reviewed every [interval].
      accepted: every 3 years
      cues: [accounting policies, procedures documented, policy reviewed, close checklist]
  criticality: medium
  documents: [financial-controls]
  evidence: [Accounting manual, Narratives with review dates]
  fix: Document each control's owner, frequency and evidence.
  questions:
    - How should controls be documented?
    - Do we need an accounting policy manual?
    - Are process narratives and flowcharts expected?
    - How often should finance procedures be updated?
  keywords: [desk procedures]
  related: ["soc-2:CC5.3"]
