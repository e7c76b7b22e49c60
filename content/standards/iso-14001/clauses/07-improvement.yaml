- id: "10.1"
  title: Improvement in general
  theme: improvement
  requirement: >-
    Use monitoring, audits and management reviews to find ways to improve, and act on them so that the EMS achieves
    its intended outcomes.
  elements:
    - label: Improvements identified
      wording: We identify and act on opportunities for environmental improvement.
      cues: [opportunities improvement, improvement projects, environmental initiatives]
  criticality: low
  documents: [corrective-action-procedure]
  evidence:
    - Improvement list
    - Completed projects
  fix: Keep a list of environmental improvement ideas and decide on each.
  questions:
    - Where do environmental improvement ideas come from?
    - Must we act on every opportunity?
    - Does an energy-saving project count as improvement?
  related: ['iso-9001:10.1']

- id: "10.2"
  title: Nonconformity and corrective action
  theme: improvement
  requirement: >-
    When a requirement is not met, correct it and limit any environmental harm, then find and remove the cause
    and check that this worked. Match the action to the seriousness of the impact, and record the problem, actions
    and results.
  elements:
    - label: Nonconformities corrected
      wording: Environmental nonconformities are recorded and corrected, and their impacts are mitigated.
      cues: [nonconformity, nonconformance, environmental incident, corrective action]
    - label: Cause removed
      wording: We find the root cause, prevent recurrence and review effectiveness.
      cues: [root cause, prevent recurrence, verify effectiveness]
  criticality: high
  documents: [corrective-action-procedure]
  mandatory:
    - Records of nonconformities, actions and results
  evidence:
    - Corrective action log
    - Cause analyses
  fix: Record clean-up, cause, action and an effectiveness check for each failure.
  questions:
    - What do we do after an environmental nonconformity?
    - Waste keeps going into the wrong skip, so what is expected?
    - Must we find the root cause of a leak?
  keywords: [NC, CAPA]
  related: ['iso-9001:10.2', 'iso-45001:10.2']

- id: "10.3"
  title: Continual improvement
  theme: improvement
  requirement: Keep making the EMS more suitable, adequate and effective so that environmental performance improves.
  points:
    - text: You choose the pace and extent; not every indicator must improve at once.
  elements:
    - label: EMS continually improved
      wording: We continually improve the EMS to enhance environmental performance.
      cues: [continual improvement, continuous improvement, continually improve]
  criticality: medium
  documents: [corrective-action-procedure, management-review]
  evidence:
    - Multi-year trends
    - Improvements from reviews
  fix: Show trends over several years and the changes behind them.
  questions:
    - Must our emissions fall every year?
    - How do we show continual environmental improvement?
    - What if we have used up the easy savings?
  related: ['iso-9001:10.3']
