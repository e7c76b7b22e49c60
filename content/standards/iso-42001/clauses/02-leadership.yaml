- id: "5.1"
  title: Leadership and commitment
  theme: leadership
  requirement: >-
    Top management must lead the AIMS: align the AI policy and objectives with strategy, build the system into
    business processes, provide resources, explain why it matters and see that it delivers and improves.
  points:
    - text: Modelling a responsible approach to AI is one way for leaders to show this commitment.
  elements:
    - label: Top management leads
      wording: Top management sponsors the AIMS, aligns it with strategy and provides its resources.
      cues: [top management, executive sponsor, leadership commitment, senior management, board oversight, management
          commitment]
  criticality: high
  documents: [ai-policy]
  evidence:
    - Leadership minutes on AI
    - Approved AI governance budget
  fix: Give AI governance an executive sponsor and a standing place on the leadership agenda.
  questions:
    - What must executives do for AI governance?
    - Can the board leave AI oversight to the data science team?
    - What will the auditor ask our CEO about AI?
    - How do we evidence leadership support for responsible AI?
    - Who is ultimately answerable for the AIMS?
  keywords: [tone at the top, C-suite]
  related: ['iso-27001:5.1', 'nist-ai-rmf:GOVERN 2.3']

- id: "5.2"
  title: AI policy
  theme: leadership
  requirement: >-
    Top management must set a written AI policy that suits the organisation's purpose, frames AI objectives, and
    commits to meeting applicable requirements and to continual improvement. Communicate it internally and make
    it available to interested parties as appropriate.
  points:
    - text: The policy must refer to other organisational policies where relevant, and need not be public.
    - text: >-
        Staff rules for chatbots alone are not enough, as they lack the commitments and the frame for objectives.
  elements:
    - label: Policy with a frame for objectives
      wording: This AI policy, approved by top management, provides the framework for our AI objectives.
      cues: [AI policy, responsible AI policy, AI objectives, artificial intelligence policy]
    - label: Commitments made
      wording: We commit to meeting applicable AI requirements and to continually improving the AIMS.
      cues: [continual improvement, continually improve, applicable requirements, comply applicable, continuous
          improvement]
    - label: Policy communicated
      wording: The policy is communicated to all staff and available to interested parties.
      cues: [policy communicated, policy available, policy published, acknowledge policy]
  criticality: critical
  documents: [ai-policy]
  mandatory:
    - AI policy
  evidence:
    - Approved AI policy
    - Proof that staff received it
  fix: Have top management approve an AI policy with both commitments and send it to all staff.
  questions:
    - What must an AI policy contain?
    - Who has to approve the AI policy?
    - Do we have to publish our AI policy?
    - Is an acceptable use policy for chatbots enough?
    - Which commitments are compulsory in the policy?
  keywords: [AI charter, policy statement]
  related: ['iso-27001:5.2', 'nist-ai-rmf:GOVERN 1.2']

- id: "5.3"
  title: Roles, responsibilities and authorities
  theme: leadership
  requirement: >-
    Top management must assign and communicate the relevant roles, including who ensures that the AIMS conforms
    to the standard and who reports on its performance.
  points:
    - text: No chief AI officer, AI committee or ethics board is required.
  elements:
    - label: AIMS authority assigned
      wording: '[Role] ensures that the AIMS conforms to the standard and reports on its performance to top management.'
      cues: [AI officer, AI governance committee, AIMS manager, responsibilities authorities, AI governance lead,
        roles responsibilities]
  criticality: high
  documents: [roles-and-responsibilities]
  evidence:
    - Appointment of the AIMS owner
    - Reports to top management
  fix: Appoint an AIMS owner with authority and a reporting line to top management.
  questions:
    - Do we need a chief AI officer?
    - Is an AI ethics committee mandatory?
    - Who should own the AI management system?
    - Can our CISO or DPO also run AI governance?
    - Who reports on the AIMS to leadership?
  keywords: [CAIO, steering committee]
  related: ['iso-27001:5.3', 'nist-ai-rmf:GOVERN 2.1']
