- id: "10.1"
  title: Continual improvement
  theme: improvement
  requirement: Keep making the AI management system more suitable, adequate and effective.
  points:
    - text: The duty concerns the management system; it does not demand ever higher model accuracy.
  elements:
    - label: AIMS continually improved
      wording: We continually improve the AIMS using audits, incidents and reviews.
      cues: [continual improvement, continuous improvement, continually improve, lessons learned]
  criticality: medium
  documents: [corrective-action-procedure]
  evidence:
    - Improvement log
    - Completed improvements
  fix: Log improvements from incidents, audits and new AI practice, and track them.
  questions:
    - How do we show that AI governance keeps improving?
    - Do we need an improvement log?
    - Must our models get better every year?
    - How do we keep the AIMS up with new technology?
    - What evidence of maturity do auditors look for?
  keywords: [PDCA]
  related: ['iso-27001:10.1', 'nist-ai-rmf:MANAGE 4.2']

- id: "10.2"
  title: Nonconformity and corrective action
  theme: improvement
  requirement: >-
    When a requirement is not met, correct it and deal with the consequences, then find the cause, look for similar
    cases and act so that it does not recur. Check that the action worked, and record the problem, actions and
    results.
  points:
    - text: >-
        A wrong model output is a nonconformity only if it breaches a requirement, including one you set yourself.
  elements:
    - label: Nonconformities corrected
      wording: AIMS nonconformities are recorded and corrected, and their consequences are dealt with.
      cues: [nonconformity, nonconformance, non-conformity, corrective action, CAPA]
    - label: Cause removed and checked
      wording: We find the root cause, act to prevent recurrence and review effectiveness.
      cues: [root cause, prevent recurrence, verify effectiveness, effectiveness corrective]
  criticality: high
  documents: [corrective-action-procedure]
  mandatory:
    - Records of nonconformities, actions and results
  evidence:
    - Corrective action log
    - Root cause analyses
  fix: Record each failure with its correction, cause, action and an effectiveness check.
  questions:
    - What do we do after an AIMS audit finding?
    - A model went live without approval, so what now?
    - Is every hallucination a nonconformity?
    - Do we need a root cause analysis for AI failures?
    - Which corrective action records must be kept?
  keywords: [post-mortem, RCA]
  related: ['iso-27001:10.2', 'iso-9001:10.2']
