- id: MANAGE 4.2
  title: Continual improvement
  theme: manage
  requirement: Build measurable improvement work into system updates, and engage regularly with interested parties, including
    relevant AI actors, as part of it.
  elements:
    - label: Improvement built into updates
      wording: System updates include measurable improvements drawn from lessons learned and stakeholder input.
      cues: [continual improvement, continuous improvement, lessons learned, improvement actions]
  criticality: medium
  documents: [ai-lifecycle-procedure, ai-policy]
  evidence:
    - Improvement log
    - Release reviews
  fix: Set an improvement target for each release and review it with stakeholders.
  questions:
    - How do we keep improving an AI system?
    - To what extent are measurable improvements part of each update?
    - How will you involve interested parties in planning new versions?
    - Are lessons from errors and near misses built into releases?
    - Is the basis for trade-offs in an update documented?
    - How are changes communicated to stakeholders?
    - Does the entity use a maturity model or improvement cycle?
    - How is user feedback reflected in the next iteration?
  related: ['iso-42001:10.1']

- id: MANAGE 4.3
  title: Communicating and tracking incidents
  theme: manage
  requirement: Tell relevant AI actors, including affected communities, about incidents and errors. Follow and document
    processes for tracking them, responding and recovering.
  elements:
    - label: Incidents communicated
      wording: We inform affected people and other stakeholders of AI incidents and errors.
      cues: [notify affected, communicate incidents, inform users, incident notification]
    - label: Incidents tracked
      wording: AI incidents and errors are logged, investigated and resolved.
      cues: [incident log, incident response, track incidents, root cause]
  criticality: critical
  documents: [incident-response-plan, ai-policy]
  evidence:
    - Incident log
    - Notices sent
  fix: Keep an AI incident log and prepare notices for those affected.
  questions:
    - Who must be told when our AI makes a mistake?
    - To what extent are incidents and errors communicated to affected communities?
    - Does the entity keep a database of reported errors and how they were handled?
    - How will you track an incident through to recovery?
    - What corrective actions were taken and recorded?
    - Is there a history of system changes made in response to failures?
    - How are users and regulators informed of a malfunction?
    - Are date, severity and impact logged for each incident?
  related: ['iso-42001:A.8.4', 'eu-ai-act:Art. 73']
