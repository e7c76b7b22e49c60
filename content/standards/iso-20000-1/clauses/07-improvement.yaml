- id: "10.1"
  title: Nonconformity and corrective action
  theme: improvement
  requirement: >-
    When an SMS requirement is not met, correct it, find and remove the cause, look for similar cases and check
    that the action worked. Record the problem, actions and results.
  elements:
    - label: Causes removed
      wording: SMS nonconformities are recorded and corrected, and their root causes removed.
      cues: [nonconformity, nonconformance, corrective action]
  criticality: high
  documents: [corrective-action-procedure]
  mandatory:
    - Records of nonconformities, actions and results
  evidence:
    - Corrective action log
    - Cause analyses
  fix: Log process breaches apart from incidents and track each to a verified fix.
  questions:
    - How does a nonconformity differ from an incident?
    - Someone bypassed the change process, so what now?
    - How do we close an SMS audit finding?
  related: ['iso-27001:10.2']

- id: "10.2"
  title: Continual improvement
  theme: improvement
  requirement: >-
    Keep improving the SMS and the services. Document opportunities, evaluate them against set criteria, and prioritise,
    plan, measure and report the approved ones against targets.
  elements:
    - label: Improvements managed
      wording: Improvement opportunities are recorded, evaluated against criteria, given targets and measured.
      cues: [continual improvement, improvement register, service improvement, CSI]
  criticality: medium
  documents: [corrective-action-procedure, service-management-plan]
  mandatory:
    - Opportunities for improvement
  evidence:
    - Improvement register
    - Measured results
  fix: Keep an improvement register with a target and a result for each item.
  questions:
    - Do we need a service improvement register?
    - How do we choose which improvements to make?
    - Must the benefit of an improvement be measured?
  related: ['iso-9001:10.3']
