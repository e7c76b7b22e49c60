- id: "4.1"
  title: Understanding the organisation and its context
  theme: context
  requirement: >-
    Work out the internal and external issues that bear on the EMS, including environmental conditions that you
    affect or that could affect you.
  points:
    - text: Since Amendment 1:2024 you must decide whether climate change is a relevant issue.
  elements:
    - label: Issues and environmental conditions identified
      wording: We identify internal and external issues, including climate change and local environmental conditions.
      cues: [internal external issues, environmental conditions, PESTLE, SWOT, organisation context]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Context analysis
    - Conclusion on climate change
  fix: List issues such as flooding, water scarcity, nearby habitats and regulation.
  questions:
    - Which outside conditions matter to an environmental system?
    - Do we have to consider climate change?
    - Does flood risk to our site belong in the context analysis?
  keywords: [biodiversity, drought]
  related: ['iso-9001:4.1', 'iso-45001:4.1']

- id: "4.2"
  title: Needs and expectations of interested parties
  theme: context
  requirement: >-
    Identify the parties relevant to the EMS and what they expect, and decide which expectations become compliance
    obligations.
  points:
    - text: An expectation that is not law binds you only once you choose to adopt it.
  elements:
    - label: Parties and obligations identified
      wording: >-
        We record interested parties, their environmental expectations and which we adopt as compliance obligations.
      cues: [interested parties, stakeholders, needs expectations, local community]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Stakeholder table
    - Expectations adopted as obligations
  fix: List regulators, neighbours, customers and investors, and mark which demands you accept.
  questions:
    - Who has a stake in our environmental performance?
    - Do neighbours count as interested parties?
    - When does a customer's green demand become binding?
  keywords: [NGO, residents]
  related: ['iso-9001:4.2']

- id: "4.3"
  title: Determining the scope of the EMS
  theme: context
  requirement: >-
    Write down the boundaries of the EMS, considering your context, obligations, sites, activities and ability
    to control and influence. Everything you do within that boundary must be included, and the scope must be available
    to interested parties.
  points:
    - text: The scope should not be drawn to avoid significant aspects or compliance obligations.
  elements:
    - label: Scope documented
      wording: Our EMS covers all activities, products and services at [sites].
      cues: [EMS scope, scope environmental, system covers, boundaries]
  criticality: high
  documents: [scope-statement]
  mandatory:
    - Scope of the EMS
  evidence:
    - Scope statement
    - Site plan
  fix: State the sites and activities covered and make the statement available.
  questions:
    - Can we leave a polluting activity out of scope?
    - Can we certify only one site?
    - Must the EMS scope be available to outsiders?
  keywords: [exclusions]
  related: ['iso-9001:4.3']

- id: "4.4"
  title: The environmental management system
  theme: context
  requirement: >-
    Set up, run and keep improving an EMS and its linked processes in order to raise environmental performance,
    using what you learned about context and interested parties.
  elements:
    - label: EMS established
      wording: We operate and continually improve an environmental management system made up of [processes].
      cues: [environmental management system, EMS, EMS processes]
  criticality: medium
  documents: [manual]
  evidence:
    - Overview of EMS processes
    - Records showing that they run
  fix: Describe how aspects, obligations, controls and reviews connect.
  questions:
    - What is an environmental management system?
    - Can we merge the EMS with our quality system?
    - Where do we start with environmental management?
  keywords: [integrated management system, PDCA]
  related: ['iso-9001:4.4']
