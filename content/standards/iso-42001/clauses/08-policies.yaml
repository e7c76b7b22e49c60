- id: A.2.2
  title: Policy for developing and using AI
  theme: policies
  requirement: Document a policy for how the organisation develops or uses AI systems.
  points:
    - text: >-
        Annex B suggests basing it on strategy, values, risk appetite, law and impact on others, and including
        guiding principles and a way to handle exceptions.
    - text: One document can satisfy both this control and clause 5.2.
  elements:
    - label: Principles for AI documented
      wording: >-
        Our development and use of AI follow these principles: [fairness, transparency, accountability, safety
        and privacy].
      cues: [AI policy, AI principles, responsible AI, ethical AI, trustworthy AI, guiding principles]
  criticality: high
  documents: [ai-policy]
  evidence:
    - Policy with principles
    - Record of approved exceptions
  fix: State the principles that govern your AI and who may approve an exception.
  questions:
    - Which principles should guide our use of AI?
    - Do we need a written policy if we do not build models?
    - How should exceptions to AI rules be handled?
    - What should a responsible AI policy be based on?
    - Do we need separate policies for developing and using AI?
  keywords: [AI ethics, values]
  related: ['iso-27001:A.5.1', 'nist-ai-rmf:GOVERN 1.2']

- id: A.2.3
  title: Alignment with other policies
  theme: policies
  requirement: Work out which of your other policies are affected by, or apply to, your aims for AI.
  points:
    - text: >-
        Security, privacy, quality and safety policies are the usual overlaps; you can update them or cover the
        point in the AI policy.
  elements:
    - label: Related policies identified
      wording: This policy is aligned with our [security, privacy, quality and procurement] policies.
      cues: [related policies, other policies, existing policies, aligned policies, conjunction policy]
  criticality: medium
  documents: [ai-policy]
  evidence:
    - Map of affected policies
    - Resulting updates
  fix: Check existing policies for AI gaps and conflicts, and cross-refer to them.
  questions:
    - Which other policies does AI affect?
    - Must we update our privacy and security policies for AI?
    - What if the AI policy conflicts with another policy?
    - Can AI rules sit inside existing policies?
    - How do we show that our policies are consistent?
  keywords: [policy mapping, cross-reference]
  related: ['iso-27001:A.5.1']

- id: A.2.4
  title: Review of the AI policy
  theme: policies
  requirement: >-
    Review the AI policy at planned intervals, and at other times when needed, to keep it suitable, adequate and
    effective.
  points:
    - text: No yearly interval is set; Annex B suggests a named owner who draws on management review results.
  elements:
    - label: Policy reviewed
      wording: '[Role] reviews this policy [frequency] and after significant legal or technical change.'
      accepted: every 3 years
      cues: [policy review, reviewed annually, next review, review date, policy updated]
  criticality: medium
  documents: [ai-policy]
  evidence:
    - Revision history
    - Record of the last review
  fix: Give the policy an owner, a review date and triggers for an early review.
  questions:
    - How often must the AI policy be reviewed?
    - Who should keep the AI policy up to date?
    - Does a new law mean we must revise the policy?
    - How do we record a review that changed nothing?
    - Our AI policy is two years old, so is that a finding?
  keywords: [policy owner]
  related: ['iso-27001:A.5.1', 'nist-ai-rmf:GOVERN 1.5']
