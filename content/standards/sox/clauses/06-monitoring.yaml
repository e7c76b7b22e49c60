- id: COSO-16
  title: Evaluating controls
  theme: monitoring
  requirement: >-
    Ongoing monitoring, separate evaluations or both confirm that each part of internal control exists and works.
  points:
    - { text: "The Act sets no sample sizes; they depend on a control's frequency and risk, and are best agreed with the auditor." }
  elements:
    - label: Controls tested
      wording: "[Internal audit] tests the design and operation of key controls every [interval]."
      accepted: every 12 months
      cues: [internal audit, control testing, walkthrough, operating effectiveness]
  criticality: high
  documents: [financial-controls, internal-audit-procedure]
  evidence: [Test plan, Test workpapers]
  fix: Test key controls early enough to fix and retest before year end.
  questions:
    - How should key controls be tested?
    - What is a walkthrough?
    - How many samples do we need?
    - How does design differ from operating effectiveness?
  keywords: [roll-forward, self-assessment]
  related: ["soc-2:CC4.1", "iso-27001:9.2.1"]

- id: COSO-17
  title: Evaluating and reporting deficiencies
  theme: monitoring
  requirement: >-
    Control deficiencies are evaluated and reported promptly to those who must fix them, and to senior management and
    the board as their severity warrants, then tracked until corrected.
  points:
    - { text: "A significant deficiency is less severe than a material weakness but still merits the audit committee's attention; only a material weakness must be disclosed publicly." }
  elements:
    - label: Deficiencies rated and fixed
      wording: Deficiencies are rated for severity, reported to the audit committee and tracked until remediated and retested.
      cues: [deficiency, material weakness, remediation, corrective action]
  criticality: high
  documents: [financial-controls, corrective-action-procedure]
  evidence: [Deficiency log, Retest results]
  fix: Rate each deficiency alone and together with others, then retest the fix.
  questions:
    - How does a significant deficiency differ from a material weakness?
    - What do we do when a control fails testing?
    - Can small failures add up to a big one?
    - When does a weakness count as remediated?
  keywords: [aggregation, exception]
  related: ["soc-2:CC4.2", "iso-27001:10.2"]
