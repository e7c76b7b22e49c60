- id: "4.1"
  title: Understanding the organisation and its context
  theme: context
  requirement: >-
    Work out the internal and external issues that bear on the BCMS, in the light of your objectives, your products
    and services and how much risk you will take.
  points:
    - text: Since Amendment 1:2024 you must decide whether climate change is a relevant issue.
  elements:
    - label: Issues identified
      wording: We identify the internal and external issues that affect our continuity, including climate change.
      cues: [internal external issues, PESTLE, SWOT, organisation context]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Context analysis
    - Conclusion on climate change
  fix: List the location, supply chain and market factors that shape your resilience.
  questions:
    - Which business issues matter for continuity planning?
    - Is climate change relevant to resilience?
    - Does risk appetite shape the BCMS?
  related: ['iso-27001:4.1']

- id: 4.2.1
  title: Interested parties
  theme: context
  requirement: Identify the parties relevant to the BCMS and what they require of you in a disruption.
  elements:
    - label: Parties and requirements identified
      wording: We record interested parties and their continuity requirements.
      cues: [interested parties, stakeholders, needs expectations]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Stakeholder table
    - Customers' recovery commitments
  fix: List who relies on you and what each expects during an outage.
  questions:
    - Who are the stakeholders in business continuity?
    - How do we capture customers' recovery expectations?
    - Are insurers and emergency services interested parties?
  related: ['iso-27001:4.2']

- id: 4.2.2
  title: Legal and regulatory requirements
  theme: context
  requirement: >-
    Keep a process to identify, access and assess the laws and regulations on continuity of your products, services,
    activities and resources. Take them into account, document them and keep them current.
  elements:
    - label: Requirements documented
      wording: We keep an up-to-date register of legal and regulatory continuity requirements.
      cues: [legal regulatory, legal register, regulatory requirements]
  criticality: high
  documents: [legal-compliance-procedure]
  mandatory:
    - Applicable legal and regulatory requirements
  evidence:
    - Legal register
    - Update records
  fix: List the resilience rules of your sector and assign someone to track them.
  questions:
    - Do we need a register of continuity laws?
    - How do we track resilience regulation?
    - Must regulators' recovery rules be documented?
  related: ['iso-27001:A.5.31']

- id: 4.3.1
  title: Setting the boundaries of the BCMS
  theme: context
  requirement: >-
    Write down the boundaries of the BCMS, considering your context, interested parties' and legal requirements,
    mission, goals and obligations.
  elements:
    - label: Boundaries documented
      wording: The boundaries of our BCMS are [boundaries], based on our obligations and goals.
      cues: [BCMS scope, scope continuity, boundaries]
  criticality: high
  documents: [scope-statement]
  mandatory:
    - Scope of the BCMS
  evidence:
    - Scope statement
    - Reasoning behind it
  fix: Write a scope that follows from your obligations.
  questions:
    - How do we decide the scope of business continuity?
    - Must the BCMS scope be written down?
    - What should influence the boundary?
  related: ['iso-27001:4.3']

- id: 4.3.2
  title: What the scope covers, and exclusions
  theme: context
  requirement: >-
    Name the parts of the organisation and the products and services that the BCMS covers, and document and explain
    exclusions. An exclusion must not undermine the continuity that your impact analysis, risk assessment or the
    law calls for.
  elements:
    - label: Coverage and exclusions stated
      wording: The BCMS covers [products, services and sites]; [exclusion] is left out because [reason].
      cues: [products services covered, exclusions, excluded, in scope services]
  criticality: high
  documents: [scope-statement]
  mandatory:
    - Explanation of exclusions
  evidence:
    - List of covered services and sites
    - Reasons for exclusions
  fix: List covered services and check that nothing they depend on is excluded.
  questions:
    - Can we exclude a site from the BCMS?
    - Can we certify only our critical services?
    - Do exclusions need a justification?
  related: ['iso-9001:4.3']

- id: "4.4"
  title: The business continuity management system
  theme: context
  requirement: Set up, run and keep improving a BCMS, including its processes and how they interact.
  points:
    - text: An IT disaster recovery plan alone is not a BCMS.
  elements:
    - label: BCMS established
      wording: We operate and continually improve a business continuity management system.
      cues: [continuity management system, BCMS, continuity framework, continuity programme]
  criticality: medium
  documents: [manual]
  evidence:
    - Overview of BCMS processes
    - Annual continuity calendar
  fix: Describe the cycle from analysis through plans to exercises and review.
  questions:
    - What is a business continuity management system?
    - Is a disaster recovery plan enough?
    - Can the BCMS be combined with our ISMS?
  related: ['iso-27001:4.4']
