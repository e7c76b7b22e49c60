- id: "10.1"
  title: Improvement in general
  theme: improvement
  requirement: >-
    Use performance evaluation to find ways to improve, and act on them so that the OH&S system achieves its intended
    outcomes.
  elements:
    - label: Improvements identified
      wording: We identify and act on opportunities to improve health and safety.
      cues: [opportunities improvement, safety improvements, safety initiatives]
  criticality: low
  documents: [corrective-action-procedure]
  evidence:
    - Improvement list
    - Completed actions
  fix: Turn inspection and audit trends into improvement actions.
  questions:
    - Where do safety improvement ideas come from?
    - Must we act on audit recommendations?
    - What counts as a safety improvement?
  related: ['iso-9001:10.1']

- id: "10.2"
  title: Incidents, nonconformity and corrective action
  theme: improvement
  requirement: >-
    Report, control and investigate incidents and nonconformities promptly, with workers taking part, and remove
    their root causes using the hierarchy of controls. Review risk assessments, assess new hazards before acting,
    check that actions worked, and record and share the results with workers.
  points:
    - text: Incidents include near misses, where nobody was hurt but could have been.
  elements:
    - label: Incidents reported
      wording: All accidents, near misses and nonconformities are reported and recorded promptly.
      cues: [incident reporting, near miss, accident report, report accidents, accident book]
    - label: Causes investigated and removed
      wording: Incidents are investigated with workers to find root causes, and corrective actions are verified.
      cues: [incident investigation, accident investigation, root cause, corrective action]
  criticality: critical
  documents: [corrective-action-procedure, health-safety-policy]
  mandatory:
    - Records of incidents, nonconformities, actions and their effectiveness
  evidence:
    - Incident log
    - Investigation reports
  fix: Investigate injuries and near misses with the workers involved and track actions to closure.
  questions:
    - What must we do after a workplace accident?
    - Do near misses have to be investigated?
    - Who should take part in an investigation?
    - Which incident records must be kept?
  keywords: [NC, injury, close call]
  related: ['iso-9001:10.2']

- id: "10.3"
  title: Continual improvement
  theme: improvement
  requirement: >-
    Keep improving the OH&S system by raising performance, promoting a supportive culture and involving workers.
    Tell workers the results and keep evidence.
  elements:
    - label: System continually improved
      wording: We continually improve health and safety with workers and share the results.
      cues: [continual improvement, continuous improvement, continually improve]
  criticality: medium
  documents: [corrective-action-procedure, management-review]
  mandatory:
    - Evidence of continual improvement
  evidence:
    - Multi-year trends
    - Updates to workers
  fix: Record improvements and tell workers what changed.
  questions:
    - How do we show that safety keeps improving?
    - Must we keep evidence of improvement?
    - We have had no accidents, so what is left to improve?
  related: ['iso-9001:10.3']
