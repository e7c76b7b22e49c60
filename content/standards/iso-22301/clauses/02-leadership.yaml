- id: "5.1"
  title: Leadership and commitment
  theme: leadership
  requirement: >-
    Top management must lead the BCMS: align continuity policy and objectives with strategy, build them into the
    business, provide resources and see that the system delivers and improves.
  elements:
    - label: Top management leads
      wording: Top management sponsors business continuity and provides its resources.
      cues: [top management, senior management, executive sponsor, leadership commitment]
  criticality: high
  documents: [continuity-plan]
  evidence:
    - Leadership minutes
    - Executives' part in exercises
  fix: Name an executive sponsor who approves priorities and joins exercises.
  questions:
    - What must executives do for business continuity?
    - Can the board leave continuity to IT?
    - How do we show leadership support for resilience?
  related: ['iso-27001:5.1']

- id: 5.2.1
  title: Establishing the continuity policy
  theme: leadership
  requirement: >-
    Top management must set a business continuity policy that suits the organisation's purpose, frames objectives,
    and commits to meeting applicable requirements and to continual improvement.
  elements:
    - label: Policy with commitments
      wording: >-
        Our business continuity policy frames our objectives and commits us to applicable requirements and continual
        improvement.
      cues: [continuity policy, BCM policy, committed continuity]
  criticality: high
  documents: [continuity-plan]
  mandatory:
    - Business continuity policy
  evidence:
    - Approved policy
    - Objectives traced to it
  fix: Approve a short continuity policy with both commitments.
  questions:
    - What must a business continuity policy say?
    - How does the policy differ from the plan?
    - Who approves the continuity policy?
  related: ['iso-27001:5.2']

- id: 5.2.2
  title: Communicating the continuity policy
  theme: leadership
  requirement: >-
    Keep the continuity policy in writing, communicate it internally and make it available to interested parties
    as appropriate.
  elements:
    - label: Policy communicated
      wording: The continuity policy is communicated to staff and available to interested parties.
      cues: [policy communicated, policy available, policy published]
  criticality: low
  documents: [continuity-plan]
  evidence:
    - Published policy
    - Staff notice
  fix: Publish the policy internally and keep a version for customers.
  questions:
    - Must we share our continuity policy with customers?
    - Do all staff need to see the policy?
    - Does the continuity policy have to be public?
  related: ['iso-27001:5.2']

- id: "5.3"
  title: Roles, responsibilities and authorities
  theme: leadership
  requirement: >-
    Top management must assign and communicate continuity roles, including who ensures that the BCMS conforms
    and who reports on its performance.
  elements:
    - label: Continuity roles assigned
      wording: '[Role] maintains the BCMS and reports on it to top management.'
      cues: [continuity manager, continuity coordinator, roles responsibilities, plan owner]
  criticality: medium
  documents: [roles-and-responsibilities, continuity-plan]
  evidence:
    - Responsibility matrix
    - Reports to top management
  fix: Appoint a BCMS owner and a plan owner in each unit.
  questions:
    - Do we need a business continuity manager?
    - Who should own the BCMS?
    - Who reports on continuity to leadership?
  related: ['iso-27001:5.3']
