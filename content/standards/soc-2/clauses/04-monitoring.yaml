- id: CC4.1
  title: Evaluating whether controls work
  theme: monitoring
  requirement: >-
    The organisation must check that its controls exist and work, through ongoing monitoring, separate evaluations or
    both. Internal audits, control self-assessments and penetration tests are typical.
  points:
    - { text: "No criterion makes a penetration test compulsory, but it is a named example of an evaluation and most auditors and customers expect one." }
  elements:
    - label: Controls evaluated
      wording: We evaluate our controls every [interval] through internal audit, self-assessment or independent penetration testing.
      accepted: every 12 months
      cues: [internal audit, penetration test, self-assessment, control testing, independent assessment]
  criticality: high
  documents: [internal-audit-procedure, vulnerability-management-policy]
  evidence: [Evaluation reports, Evaluation schedule]
  fix: Schedule a review of every control and keep the results.
  questions:
    - Is a penetration test required?
    - Do we need an internal audit?
    - How do we check controls between audits?
    - Does continuous monitoring count?
  keywords: [pen test, readiness assessment]
  related: ["sox:COSO-16", "iso-27001:9.2.1", "iso-27001:A.5.35", "nist-csf:ID.IM-01"]

- id: CC4.2
  title: Reporting and fixing deficiencies
  theme: monitoring
  requirement: >-
    Control deficiencies must be evaluated and reported in good time to those who can fix them, including senior
    management and the board where appropriate, and tracked until corrected.
  points:
    - { text: "An exception in a test does not by itself qualify the auditor's opinion; that depends on whether the criterion is still met." }
  elements:
    - label: Deficiencies tracked
      wording: Control deficiencies are reported to management, assigned an owner and tracked to closure.
      cues: [deficiencies, corrective action, findings tracked, remediation plan]
  criticality: high
  documents: [corrective-action-procedure, internal-audit-procedure]
  evidence: [Findings log, Reports to management]
  fix: Log each finding with an owner and due date.
  questions:
    - What do we do when a control fails?
    - Does one exception mean a qualified opinion?
    - Who must hear about audit findings?
    - How should remediation be tracked?
  keywords: [nonconformity, management response]
  related: ["sox:COSO-17", "iso-27001:10.2", "nist-csf:ID.IM-01"]
