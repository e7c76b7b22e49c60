- id: "10.1"
  title: Nonconformity and corrective action
  theme: improvement
  requirement: >-
    When a continuity requirement is not met, correct it, find and remove the cause, look for similar cases and
    check that the action worked. Record the problem, actions and results.
  elements:
    - label: Causes removed
      wording: Continuity nonconformities are recorded and corrected, and their root causes removed.
      cues: [nonconformity, corrective action, root cause]
  criticality: high
  documents: [corrective-action-procedure]
  mandatory:
    - Records of nonconformities, actions and results
  evidence:
    - Corrective action log
    - Cause analyses
  fix: Log missed recovery times and audit findings, and track each to a verified fix.
  questions:
    - We missed our recovery time in a test, so what now?
    - How do we close a BCMS audit finding?
    - Is an out-of-date plan a nonconformity?
  related: ['iso-27001:10.2']

- id: "10.2"
  title: Continual improvement
  theme: improvement
  requirement: >-
    Keep making the BCMS more suitable, adequate and effective, using qualitative and quantitative measures and
    the results of analysis and management review.
  elements:
    - label: BCMS continually improved
      wording: We continually improve the BCMS using evaluations and reviews.
      cues: [continual improvement, continuous improvement, continually improve]
  criticality: medium
  documents: [corrective-action-procedure, management-review]
  evidence:
    - Improvement log
    - Trend in exercise results
  fix: Track how recovery results change from year to year.
  questions:
    - How do we show that resilience is improving?
    - Must recovery times get shorter every year?
    - Where do continuity improvements come from?
  related: ['iso-27001:10.1']
