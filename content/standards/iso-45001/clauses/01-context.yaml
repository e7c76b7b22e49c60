- id: "4.1"
  title: Understanding the organisation and its context
  theme: context
  requirement: >-
    Work out the internal and external issues that affect your ability to keep people safe and healthy at work,
    such as culture, technology, working patterns and law.
  points:
    - text: Since Amendment 1:2024 you must decide whether climate change is a relevant issue.
  elements:
    - label: Issues identified
      wording: We identify the internal and external issues that affect health and safety, including climate change.
      cues: [internal external issues, PESTLE, SWOT, organisation context]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Context analysis
    - Conclusion on climate change
  fix: List factors such as turnover, shift patterns and heat that shape your safety risks.
  questions:
    - Which business issues affect workplace safety?
    - Is climate change relevant to worker health?
    - Do we need a context analysis for safety?
  keywords: [heatwave]
  related: ['iso-9001:4.1', 'iso-14001:4.1']

- id: "4.2"
  title: Needs of workers and other interested parties
  theme: context
  requirement: >-
    Identify the parties besides workers who matter to the OH&S system, what they and workers need, and which
    needs are or could become legal or other requirements.
  points:
    - text: Workers include managers, contractors, agency staff and unpaid people who work under your control.
  elements:
    - label: Parties and needs identified
      wording: We record the needs and expectations of workers and other interested parties.
      cues: [interested parties, stakeholders, needs expectations, worker needs]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Stakeholder table
    - Worker input to it
  fix: List what workers, unions, regulators and clients expect on safety.
  questions:
    - Who counts as a worker?
    - Are unions and insurers interested parties?
    - How do we capture what staff expect on safety?
  keywords: [volunteers, visitors]
  related: ['iso-9001:4.2']

- id: "4.3"
  title: Determining the scope of the OH&S system
  theme: context
  requirement: >-
    Write down the boundaries of the OH&S system, including the activities, products and services under your control
    or influence that can affect safety performance.
  elements:
    - label: Scope documented
      wording: Our OH&S management system covers [activities and workplaces].
      cues: [scope OH&S, scope safety, system covers, boundaries]
  criticality: high
  documents: [scope-statement]
  mandatory:
    - Scope of the OH&S system
  evidence:
    - Scope statement
    - List of workplaces
  fix: State the workplaces and activities covered, including work off site.
  questions:
    - Can we leave a hazardous activity out of scope?
    - Is work at client sites covered?
    - What goes in a safety scope statement?
  related: ['iso-9001:4.3']

- id: "4.4"
  title: The OH&S management system
  theme: context
  requirement: Set up, run and keep improving an OH&S management system, including its processes and how they
    interact.
  elements:
    - label: System established
      wording: We operate and continually improve an occupational health and safety management system.
      cues: [safety management system, OH&S management system, OHSMS]
  criticality: medium
  documents: [manual]
  evidence:
    - Overview of processes
    - Records showing that they run
  fix: Describe how hazard control, consultation, incidents and review connect.
  questions:
    - What is a health and safety management system?
    - Can we integrate safety with quality and environment?
    - What replaced OHSAS 18001?
  keywords: [QHSE, HSE]
  related: ['iso-9001:4.4']
