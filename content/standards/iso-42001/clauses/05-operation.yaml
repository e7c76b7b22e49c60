- id: "8.1"
  title: Operational planning and control
  theme: operation
  requirement: >-
    Run the processes and controls chosen in planning against set criteria, and monitor whether the controls work.
    Control planned changes, deal with unintended ones, control relevant external provision and keep enough records
    to show it all happened.
  elements:
    - label: Controls operated against criteria
      wording: We operate our AI life cycle controls against defined criteria and monitor their effectiveness.
      cues: [operational control, operational planning, control effectiveness, implement controls, operating procedures]
    - label: Changes controlled
      wording: Changes to AI systems are reviewed and approved, and unintended changes are assessed.
      cues: [change control, change management, model changes, unintended changes, change approval]
  criticality: high
  documents: [ai-lifecycle-procedure]
  mandatory:
    - Records showing that processes ran as planned
  evidence:
    - Control records for sampled systems
    - Change approvals
  fix: Build the chosen controls into development and purchasing workflows so that each leaves a record.
  questions:
    - How do we put AI controls into daily operation?
    - How do we prove that our controls really run?
    - Do model or prompt changes need change control?
    - What if a control is not achieving its aim?
    - Our vendor swapped the model without notice, so what must we do?
  keywords: [operationalise, workflow]
  related: ['iso-27001:8.1']

- id: "8.2"
  title: Performing AI risk assessments
  theme: operation
  requirement: >-
    Assess AI risks at planned intervals and whenever a significant change is proposed or happens, and keep the
    results of every assessment.
  points:
    - text: No yearly frequency is set; a new model, data source or purpose is a typical trigger.
  elements:
    - label: Assessments repeated
      wording: AI risk assessments are repeated [frequency] and on significant change, and the results are retained.
      accepted: every 12 months
      cues: [reassess risks, risk assessment annually, significant change, risk review, planned intervals]
  criticality: high
  documents: [risk-management-procedure]
  mandatory:
    - Results of AI risk assessments
  evidence:
    - Dated assessments
    - Reassessment after a change
  fix: Set a reassessment interval and list the changes that trigger one sooner.
  questions:
    - How often must AI risks be reassessed?
    - Does retraining a model trigger a new risk assessment?
    - What counts as a significant change?
    - Do we keep old versions of the risk register?
    - Is one risk assessment at launch enough?
  keywords: [periodic review]
  related: ['iso-27001:8.2', 'nist-ai-rmf:MEASURE 3.1']

- id: "8.3"
  title: Carrying out AI risk treatment
  theme: operation
  requirement: >-
    Carry out the AI risk treatment plan, verify that it works and keep the results. Treat newly found risks,
    and revisit any treatment that proves ineffective and update the plan.
  elements:
    - label: Treatment carried out and verified
      wording: We implement the AI risk treatment plan, verify its effectiveness and record the results.
      cues: [implement treatment, treatment effectiveness, treatment status, mitigation tracked, verify mitigation]
  criticality: high
  documents: [risk-management-procedure]
  mandatory:
    - Results of AI risk treatment
  evidence:
    - Treatment tracker
    - Tests showing that mitigations work
  fix: Track each mitigation to completion and test that it lowers the risk.
  questions:
    - How do we show that AI risk mitigations were implemented?
    - What if a safeguard turns out not to work?
    - Must we test the effect of each treatment?
    - What happens when a new AI risk appears?
    - Are overdue treatment actions a nonconformity?
  keywords: [remediation, guardrails]
  related: ['iso-27001:8.3', 'nist-ai-rmf:MANAGE 1.3']

- id: "8.4"
  title: Performing AI system impact assessments
  theme: operation
  requirement: >-
    Carry out AI system impact assessments at planned intervals and when a significant change is proposed, and
    keep the results of each.
  points:
    - text: No fixed interval is set, but a single assessment at launch is not enough.
  elements:
    - label: Impact assessments repeated
      wording: >-
        Impact assessments are repeated [frequency] and before significant changes, and the results are retained.
      accepted: every 3 years
      cues: [impact assessment reviewed, impact assessment updated, significant change, reassess impact, planned
          intervals]
  criticality: high
  documents: [impact-assessment]
  mandatory:
    - Results of AI system impact assessments
  evidence:
    - Dated impact assessments for each system
    - Update made before a major change
  fix: Give each impact assessment a next review date and make an update part of major changes.
  questions:
    - How often must an impact assessment be repeated?
    - We are launching in a new country, so must we reassess the impact?
    - Does a new use case need a fresh impact assessment?
    - Is a one-off impact assessment enough?
    - When does an impact assessment go out of date?
  keywords: [refresh, review cycle]
  related: ['eu-ai-act:Art. 27', 'gdpr:Art. 35']
