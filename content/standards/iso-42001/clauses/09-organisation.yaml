- id: A.3.2
  title: AI roles and responsibilities
  theme: organisation
  requirement: Define and allocate responsibilities for AI to suit the organisation's needs.
  points:
    - text: >-
        Annex B points to areas such as risk, impact assessment, security, safety, privacy, development, human
        oversight, suppliers and data quality.
  elements:
    - label: AI responsibilities allocated
      wording: >-
        Each AI system has a named owner, and responsibilities for risk, data, development and oversight are assigned.
      cues: [system owner, model owner, roles responsibilities, RACI, accountable AI, AI responsibilities]
  criticality: high
  documents: [roles-and-responsibilities, ai-policy]
  evidence:
    - Responsibility matrix
    - Named owner for each system
  fix: Name an owner for each AI system and for each life cycle duty.
  questions:
    - Who is accountable for each AI system?
    - Does every model need an owner?
    - Which duties belong in an AI RACI?
    - Can one person hold several AI roles?
    - How do we divide AI duties between product, legal and engineering?
  keywords: [data steward, accountability]
  related: ['iso-27001:A.5.2', 'nist-ai-rmf:GOVERN 2.1']

- id: A.3.3
  title: Reporting of concerns
  theme: organisation
  requirement: >-
    Set up a way for people to raise concerns about the organisation's part in an AI system at any stage of its
    life.
  points:
    - text: >-
        Annex B suggests confidential or anonymous reporting, open to staff and contractors, with qualified handlers,
        timely escalation and protection from reprisal.
    - text: An existing whistleblowing channel can be used.
  elements:
    - label: Channel for concerns
      wording: >-
        Staff and contractors can raise AI concerns confidentially through [channel] without fear of retaliation.
      cues: [report concerns, raise concerns, whistleblowing, anonymous, retaliation, speak up]
  criticality: medium
  documents: [ai-policy, whistleblowing-policy]
  evidence:
    - Published channel
    - Log of concerns and responses
  fix: Extend your speak-up channel to AI and name who investigates.
  questions:
    - How can employees raise ethical worries about AI?
    - Must reports be anonymous?
    - Can we use our existing whistleblowing hotline?
    - An engineer thinks our model is unsafe, so where should that go?
    - Are people who speak up about AI protected?
  keywords: [ethics hotline, reprisal]
  related: ['eu-ai-act:Art. 87', 'iso-27001:A.6.8']
