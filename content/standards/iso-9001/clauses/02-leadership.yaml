- id: "5.1"
  title: Leadership and commitment
  theme: leadership
  requirement: >-
    Top management must lead the QMS in person and answer for its results (5.1.1), and keep the organisation focused
    on customers (5.1.2).
  criticality: high
  questions:
    - What do the leadership requirements cover?
    - Which duties fall on the directors?

- id: 5.1.1
  title: Top management's commitment
  theme: leadership
  requirement: >-
    Top management is accountable for whether the QMS works. It must align policy and objectives with strategy,
    build the QMS into everyday business, provide resources, promote process and risk thinking, and back the people
    who contribute and improve.
  points:
    - text: >-
        Tasks can be handed to a quality manager, but accountability cannot; auditors normally interview top management.
    - text: >-
        Top management means whoever directs and controls the organisation, or the part in scope, at the highest
        level.
  elements:
    - label: Top management accountable
      wording: >-
        Top management is accountable for the effectiveness of the QMS and integrates it into our business processes.
      cues: [top management, management commitment, senior management, managing director, leadership commitment,
        CEO]
    - label: Resources and support provided
      wording: Management provides the resources the QMS needs and encourages staff to contribute to it.
      cues: [provide resources, resources available, necessary resources, management support, adequate resources]
  criticality: high
  documents: [quality-policy]
  evidence:
    - Leadership meeting minutes on quality
    - Approved quality budget
  fix: Have the chief executive chair reviews, approve quality objectives and record resource decisions.
  questions:
    - What must the CEO do for the quality system?
    - Can the boss leave everything to the quality manager?
    - What will the auditor ask our directors?
    - How do we prove senior management is involved?
    - Who is ultimately accountable for quality?
  keywords: [executives, board, buy-in, management responsibility]
  related: ['iso-27001:5.1', 'iso-14001:5.1']

- id: 5.1.2
  title: Customer focus
  theme: leadership
  requirement: >-
    Top management must see that customer and legal requirements are known, understood and consistently met. It
    must also see that risks to conformity are handled and that raising customer satisfaction stays a priority.
  points:
    - text: This is a leadership duty; measuring what customers think falls under 9.1.2.
  elements:
    - label: Customer requirements and satisfaction put first
      wording: >-
        Management ensures that customer, statutory and regulatory requirements are understood and met, with the
        aim of enhancing customer satisfaction.
      cues: [customer focus, customer satisfaction, customer requirements, customer expectations, customer needs,
        client requirements]
  criticality: high
  documents: [quality-policy]
  evidence:
    - Customer measures reviewed by leadership
    - Decisions taken on customer issues
  fix: Put delivery performance, complaints and customer risks on the leadership agenda.
  questions:
    - How do leaders show that they put customers first?
    - What does being customer focused mean in practice?
    - What evidence shows that directors care about client needs?
    - Who must make sure customer and legal requirements are met?
    - How do we build a customer-centred culture?
  keywords: [customer orientation, customer centric]

- id: "5.2"
  title: Quality policy
  theme: leadership
  requirement: >-
    Top management must set a quality policy (5.2.1), and have it written down, understood and applied (5.2.2).
  criticality: high
  questions:
    - What is a quality policy?
    - Which requirements deal with the quality policy?

- id: 5.2.1
  title: Establishing the quality policy
  theme: leadership
  requirement: >-
    Top management must set a quality policy that suits the organisation's purpose, context and strategy and gives
    a frame for quality objectives. It must make two commitments: to meet applicable requirements and to keep
    improving the QMS.
  points:
    - text: >-
        No signature, fixed length or yearly reissue is required, although a signature is an easy way to show
        approval.
  elements:
    - label: Commitment to meet requirements
      wording: Our quality policy commits us to satisfying customer, legal and other applicable requirements.
      cues: [quality policy, applicable requirements, meet requirements, committed quality, regulatory requirements]
    - label: Commitment to continual improvement
      wording: We are committed to continually improving our quality management system.
      cues: [continual improvement, continually improve, continuous improvement, continuously improve]
    - label: Framework for objectives
      wording: This policy provides the framework for setting and reviewing our quality objectives.
      cues: [quality objectives, framework objectives, setting objectives, quality goals, quality targets]
  criticality: critical
  documents: [quality-policy]
  mandatory:
    - Quality policy
  evidence:
    - Approved quality policy
    - Objectives traced to it
  fix: Write a one-page policy tied to your strategy, with both commitments and a link to objectives.
  questions:
    - What must a quality policy contain?
    - Does the managing director have to sign the policy?
    - How do I write a quality statement?
    - Which commitments are compulsory in the policy?
    - Can we use a generic policy template?
  keywords: [policy statement, mission]
  related: ['iso-27001:5.2', 'iso-14001:5.2']

- id: 5.2.2
  title: Communicating the quality policy
  theme: leadership
  requirement: >-
    Keep the quality policy in writing, make sure people in the organisation understand and apply it, and offer
    it to relevant interested parties where appropriate.
  points:
    - text: >-
        Staff need not recite the policy, and it need not be on a wall or website; they should be able to say
        what it means for their work.
  elements:
    - label: Policy communicated internally
      wording: The quality policy is communicated to all employees and is understood and applied.
      cues: [policy communicated, policy displayed, policy understood, policy induction, communicated employees]
    - label: Policy available externally
      wording: The policy is available to interested parties on [our website or request].
      cues: [available interested parties, policy available, available request, policy website, publicly available]
  criticality: medium
  documents: [quality-policy]
  evidence:
    - Induction material
    - Published copy of the policy
  fix: Explain the policy at induction and say how outsiders can get a copy.
  questions:
    - Do employees have to memorise the quality policy?
    - Must the policy be on our website?
    - Does the policy have to be displayed on the wall?
    - A customer asked for our policy, so must we share it?
    - How do we roll the policy out to staff?
  keywords: [noticeboard, intranet, poster]
  related: ['iso-27001:5.2']

- id: "5.3"
  title: Roles, responsibilities and authorities
  theme: leadership
  requirement: >-
    Top management must assign and communicate who does and decides what in the QMS. Someone must answer for conformity
    to the standard, process results, reporting on performance, promoting customer focus and keeping the system
    intact during change.
  points:
    - text: >-
        A management representative is no longer required since the 2015 edition, and neither is a quality manager;
        the duties may be shared.
    - text: Organisation charts and job descriptions are useful but not compulsory.
  elements:
    - label: Responsibilities and authorities assigned
      wording: >-
        Quality responsibilities and authorities are assigned and communicated through [job descriptions and the
        organisation chart].
      cues: [responsibilities authorities, roles responsibilities, job descriptions, organisation chart, organization
          chart, RACI]
    - label: Reporting on the QMS assigned
      wording: '[Role] ensures that the QMS conforms to the standard and reports on its performance to top management.'
      cues: [quality manager, management representative, reports performance, quality director, head quality]
  criticality: high
  documents: [roles-and-responsibilities]
  evidence:
    - Responsibility matrix
    - Job descriptions
  fix: Name an owner for each of the five QMS duties and tell staff who they are.
  questions:
    - Do we still need a management representative?
    - Must we employ a quality manager?
    - Are job descriptions and an org chart mandatory?
    - Who reports on the quality system to the directors?
    - Can a consultant or several people share the quality role?
  keywords: [MR, organogram, QMR]
  related: ['iso-27001:5.3', 'iso-14001:5.3']
