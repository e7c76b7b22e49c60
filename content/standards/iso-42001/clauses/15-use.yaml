- id: A.9.2
  title: Processes for responsible use
  theme: use
  requirement: Define and document the processes for using AI systems responsibly.
  points:
    - text: >-
        Annex B suggests covering approvals, cost, approved sourcing and legal requirements, whether the system
        is built or bought.
  elements:
    - label: Use approved and governed
      wording: AI tools may be used only after approval by [role] and in line with our acceptable use rules.
      cues: [responsible use, approved AI tools, acceptable use, use case approval, prohibited uses, generative
          AI use]
  criticality: high
  documents: [ai-policy, acceptable-use-policy]
  evidence:
    - Approved tool list
    - Use case approvals
  fix: Set a request and approval route for AI tools and publish what is allowed.
  questions:
    - Can employees use ChatGPT at work?
    - How do we approve a new AI tool?
    - What do we do about shadow AI?
    - Do we need rules for staff using generative AI?
    - May staff paste confidential data into a chatbot?
  keywords: [Copilot, unsanctioned tools]
  related: ['eu-ai-act:Art. 26', 'iso-27001:A.5.10']

- id: A.9.3
  title: Objectives for responsible use, and human oversight
  theme: use
  requirement: >-
    Identify and document the objectives that guide responsible use of AI, such as fairness, accountability, transparency,
    reliability, safety and privacy.
  points:
    - text: >-
        Annex B suggests deciding where human oversight is needed, including reviewers who can override AI decisions.
    - text: The standard does not require a human to review every output.
  elements:
    - label: Objectives for use documented
      wording: Our use of AI is guided by objectives for [fairness, transparency, reliability and human oversight].
      cues: [human oversight, human loop, human review, responsible use objectives, fairness transparency, override]
  criticality: high
  documents: [ai-policy]
  evidence:
    - Stated objectives for use
    - Oversight arrangements by system
  fix: State what responsible use must achieve and where a person must check or override.
  questions:
    - Is human oversight of AI required?
    - Must a person review every AI decision?
    - Which goals should govern how we use AI?
    - Who should be able to override the system?
    - When is fully automated decision-making acceptable?
  keywords: [human in the loop, HITL, automation bias]
  related: ['eu-ai-act:Art. 14', 'nist-ai-rmf:MAP 3.5']

- id: A.9.4
  title: Intended use of the AI system
  theme: use
  requirement: Make sure each AI system is used only as intended and as its documentation describes.
  points:
    - text: >-
        Annex B suggests monitoring use, keeping logs as proof and raising concerns with the supplier if even
        correct use causes harm.
  elements:
    - label: Use kept to intended purpose
      wording: AI systems are used only for their documented intended purpose, and new uses need approval.
      cues: [intended use, intended purpose, misuse, repurposing, out scope use]
  criticality: high
  documents: [ai-policy, ai-lifecycle-procedure]
  evidence:
    - Intended use statements
    - Usage reviews
  fix: Record each system's permitted uses and check actual use against them.
  questions:
    - Can we use an AI system for something it was not designed for?
    - How do we prevent misuse of a model?
    - A team repurposed our chatbot, so is that a problem?
    - Must we follow the vendor's usage instructions?
    - How do we prove a system is used as intended?
  keywords: [function creep, off-label]
  related: ['eu-ai-act:Art. 26', 'nist-ai-rmf:MAP 3.3']
