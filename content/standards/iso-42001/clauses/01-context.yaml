- id: "4.1"
  title: Context and the organisation's AI roles
  theme: context
  requirement: >-
    Work out the internal and external issues that bear on your AI management system, consider what your AI systems
    are meant for, and determine your role for each. Roles include AI provider, producer, customer and partner.
  points:
    - text: >-
        The standard also applies to organisations that only use AI made by others, and you can hold several roles
        at once.
    - text: These roles are not the same as the EU AI Act's legal roles of provider and deployer.
    - text: You must also decide whether climate change is a relevant issue.
  elements:
    - label: Issues identified
      wording: >-
        We identify the internal and external issues that affect our use of AI, including regulation, ethics and
        climate change.
      cues: [internal external issues, organisation context, organization context, PESTLE, SWOT, external factors]
    - label: AI roles determined
      wording: >-
        For each AI system we record its intended purpose and whether we act as [provider, producer or customer].
      cues: [AI provider, AI producer, AI customer, AI user, deployer, organisation role]
  criticality: high
  documents: [scope-statement]
  evidence:
    - Context analysis
    - Role recorded for each AI system
  fix: >-
    List your AI systems with their purpose and your role, and note the legal, ethical and market issues around
    them.
  questions:
    - Are we an AI provider, producer or user?
    - Does the standard apply if we only use ChatGPT or Copilot?
    - Which internal and external issues matter for AI?
    - Do we have to consider climate change?
    - We build on someone else's model, so what is our role?
  keywords: [ISO 22989, AI subject, regulatory landscape]
  related: ['iso-27001:4.1', 'nist-ai-rmf:MAP 1.1']

- id: "4.2"
  title: Needs and expectations of interested parties
  theme: context
  requirement: >-
    Identify who has a stake in your AI, what they require and which of those requirements the AIMS will address.
    Think of customers, users, regulators, staff and people affected by AI decisions.
  points:
    - text: >-
        Laws such as the EU AI Act enter the system here as requirements, but certification gives no presumption
        of conformity with that Act.
  elements:
    - label: Parties and requirements identified
      wording: >-
        We record the interested parties of our AI systems, their requirements and which ones the AIMS addresses.
      cues: [interested parties, stakeholders, affected parties, needs expectations, stakeholder requirements]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Stakeholder table
    - List of AI laws and contract terms
  fix: Tabulate those who buy, use, regulate or are affected by your AI, and what each requires.
  questions:
    - Who are the stakeholders of an AI system?
    - Do people affected by our models count even if they are not customers?
    - Does certification make us compliant with AI regulation?
    - How do we capture what regulators expect of our AI?
    - Do we need a stakeholder register?
  keywords: [legal requirements, harmonised standard]
  related: ['iso-27001:4.2', 'nist-ai-rmf:GOVERN 1.1']

- id: "4.3"
  title: Determining the scope of the AIMS
  theme: context
  requirement: >-
    Set down in writing the boundaries of the AI management system, based on your context and your interested
    parties' requirements.
  points:
    - text: >-
        The scope may be limited to certain products, units or AI systems, but no requirement of clauses 4 to
        10 can be dropped within it.
  elements:
    - label: Scope documented
      wording: Our AI management system covers [AI systems, activities, teams and locations].
      cues: [AIMS scope, scope AI, system covers, applies AI systems, boundaries]
  criticality: high
  documents: [scope-statement]
  mandatory:
    - Scope of the AIMS
  evidence:
    - Approved scope statement
    - List of AI systems in and out of scope
  fix: Name the AI systems, activities, roles and sites covered, and explain what is left out.
  questions:
    - Must every AI system be in scope?
    - Can we certify a single AI product?
    - How do I write an AIMS scope statement?
    - Are internal AI tools covered as well as those we sell?
    - Can our scope differ from that of our ISMS?
  keywords: [certification boundary, exclusions]
  related: ['iso-27001:4.3', 'iso-9001:4.3']

- id: "4.4"
  title: The AI management system
  theme: context
  requirement: >-
    Set up, run, maintain, document and keep improving an AI management system, including its processes and how
    they interact.
  points:
    - text: >-
        ISO 27001 certification is not a prerequisite; the two share a structure and can run as one system, but
        security controls alone do not cover fairness, transparency or impact on people.
  elements:
    - label: AIMS established
      wording: We operate, document and continually improve an AI management system made up of [processes].
      cues: [AI management system, AIMS, AI governance framework, AI governance programme]
  criticality: medium
  documents: [manual]
  evidence:
    - Overview of AIMS processes
    - Records showing that they run
  fix: Describe how AI risk, impact, life cycle and review processes fit together and with existing systems.
  questions:
    - What is an AI management system?
    - Do we need an ISMS before we can start?
    - Can we integrate AI governance with our existing management system?
    - Is it the model or the company that gets certified?
    - Where do we begin with AI governance?
  keywords: [integrated management system, PDCA]
  related: ['iso-27001:4.4', 'iso-9001:4.4']
