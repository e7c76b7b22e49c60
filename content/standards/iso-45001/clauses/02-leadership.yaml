- id: "5.1"
  title: Leadership and commitment
  theme: leadership
  requirement: >-
    Top management is accountable overall for preventing work-related injury and ill health and for safe workplaces.
    It must provide resources, lead a safety culture, support worker participation and safety committees, and
    protect those who report hazards or incidents from reprisal.
  elements:
    - label: Top management accountable
      wording: Top management takes overall accountability for health and safety and provides the resources needed.
      cues: [top management, overall responsibility, managing director, senior management, safety culture]
  criticality: high
  documents: [health-safety-policy]
  evidence:
    - Leadership safety tours
    - Board minutes on safety
  fix: Have directors own safety results and state that reporting carries no penalty.
  questions:
    - What must directors do for health and safety?
    - Can the CEO delegate accountability for safety?
    - How should leaders build a safety culture?
  keywords: [just culture]
  related: ['iso-9001:5.1.1']

- id: "5.2"
  title: OH&S policy
  theme: leadership
  requirement: >-
    Top management must set a written policy committing to safe and healthy conditions, meeting legal and other
    requirements, eliminating hazards and reducing risks, continual improvement, and worker consultation and participation.
    It must frame objectives, be communicated internally and be available to others as appropriate.
  elements:
    - label: Safe conditions and hazard elimination
      wording: >-
        We provide safe and healthy working conditions, eliminate hazards and reduce risks to prevent injury and
        ill health.
      cues: [safe healthy, prevent injury, eliminate hazards, safe working]
    - label: Compliance and improvement
      wording: We fulfil legal requirements and continually improve our OH&S system.
      cues: [legal requirements, safety legislation, continual improvement, continually improve]
    - label: Consultation
      wording: We consult workers and their representatives and enable them to take part.
      cues: [consultation, consult employees, worker participation, consult workers]
  criticality: critical
  documents: [health-safety-policy]
  mandatory:
    - OH&S policy
  evidence:
    - Approved policy
    - Proof of communication
  fix: Check the policy for all five commitments and consult workers on it.
  questions:
    - What must a health and safety policy contain?
    - Which commitments are compulsory in the safety policy?
    - Must workers see the policy?
  keywords: [statement of intent]
  related: ['iso-14001:5.2']

- id: "5.3"
  title: Roles, responsibilities and authorities
  theme: leadership
  requirement: >-
    Top management must assign, communicate and document OH&S responsibilities at all levels, including who ensures
    conformity and who reports on performance. Workers are responsible for the parts they control.
  elements:
    - label: Safety roles documented
      wording: The safety responsibilities of managers, supervisors and workers are documented and communicated.
      cues: [safety responsibilities, safety officer, roles responsibilities, employees responsible, safety manager]
  criticality: medium
  documents: [roles-and-responsibilities, health-safety-policy]
  mandatory:
    - OH&S responsibilities and authorities
  evidence:
    - Responsibility matrix
    - Job descriptions
  fix: Write down safety duties for each level.
  questions:
    - Do we need a safety officer?
    - What are supervisors' safety duties?
    - Must safety responsibilities be in writing?
  related: ['iso-9001:5.3']

- id: "5.4"
  title: Consultation and participation of workers
  theme: leadership
  requirement: >-
    Consult workers and their representatives, and involve them in developing, running and improving the OH&S
    system. Give them time, training and clear information, and remove barriers such as language or fear of reprisal.
  points:
    - text: Consultation means seeking views before deciding; participation means involvement in the decision.
    - text: >-
        Non-managerial workers are consulted on matters such as policy, objectives and audits, and take part in
        identifying hazards, choosing controls and investigating incidents.
  elements:
    - label: Workers consulted and involved
      wording: >-
        Workers are consulted on safety and take part in risk assessments and investigations through [committee
        or representatives].
      cues: [safety committee, worker consultation, worker participation, safety representatives, consult employees]
  criticality: critical
  documents: [health-safety-policy, communication-plan]
  evidence:
    - Committee minutes
    - Workers named in assessments
  fix: Set up a regular forum with frontline workers and record what it changes.
  questions:
    - How must workers be involved in safety decisions?
    - What is the difference between consultation and participation?
    - Is a safety committee mandatory?
    - How do we involve staff who speak another language?
  keywords: [union, works council]
