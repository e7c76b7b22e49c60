- id: "5.1"
  title: Leadership and commitment
  theme: leadership
  requirement: >-
    Top management is accountable for whether the EMS works. It must align environmental policy and objectives
    with strategy, build them into the business, provide resources and support people in improving.
  elements:
    - label: Top management accountable
      wording: Top management is accountable for the EMS and provides the resources it needs.
      cues: [top management, senior management, managing director, leadership commitment, board]
  criticality: high
  documents: [environmental-policy]
  evidence:
    - Leadership minutes on the environment
    - Investment decisions
  fix: Bring environmental results into business planning and investment decisions.
  questions:
    - What must directors do for the environment?
    - Can leadership delegate the EMS to a coordinator?
    - What will the environmental auditor ask our CEO?
  keywords: [executive sponsor]
  related: ['iso-9001:5.1.1']

- id: "5.2"
  title: Environmental policy
  theme: leadership
  requirement: >-
    Top management must set a written environmental policy with three commitments: to protect the environment,
    including preventing pollution; to meet compliance obligations; and to keep improving the EMS. It must suit
    your impacts, frame objectives, be communicated internally and be available to interested parties.
  points:
    - text: >-
        Commitments on resource use, climate or biodiversity are added where relevant; a net-zero pledge is not
        required.
  elements:
    - label: Protection of the environment
      wording: We are committed to protecting the environment and preventing pollution.
      cues: [prevent pollution, protect environment, pollution prevention, minimise environmental impact]
    - label: Compliance commitment
      wording: We fulfil our environmental compliance obligations.
      cues: [compliance obligations, environmental legislation, legal requirements, environmental laws]
    - label: Improvement and objectives
      wording: We set environmental objectives and continually improve the EMS to enhance our performance.
      cues: [continual improvement, continually improve, continuous improvement, environmental objectives]
  criticality: critical
  documents: [environmental-policy]
  mandatory:
    - Environmental policy
  evidence:
    - Approved policy
    - Proof that it is communicated and available
  fix: Write a policy with all three commitments and make it available.
  questions:
    - What must an environmental policy say?
    - Does the policy have to be public?
    - Must we commit to net zero?
    - Which three commitments are compulsory?
  keywords: [green policy, policy statement]
  related: ['iso-9001:5.2.1', 'iso-45001:5.2']

- id: "5.3"
  title: Roles, responsibilities and authorities
  theme: leadership
  requirement: >-
    Top management must assign and communicate environmental roles, including who ensures that the EMS conforms
    and who reports on it and on environmental performance.
  points:
    - text: No management representative is required.
  elements:
    - label: Environmental roles assigned
      wording: '[Role] ensures that the EMS conforms and reports environmental performance to top management.'
      cues: [environmental manager, roles responsibilities, responsibilities authorities, environmental coordinator]
  criticality: medium
  documents: [roles-and-responsibilities]
  evidence:
    - Responsibility matrix
    - Reports to top management
  fix: Name owners for permits, waste, monitoring and EMS reporting.
  questions:
    - Do we need an environmental manager?
    - Who should be responsible for permits and waste?
    - Who reports environmental results to leadership?
  keywords: [green champion]
  related: ['iso-9001:5.3']
