- id: Art. 64
  title: AI Office
  theme: governance
  requirement: The AI Office is the Commission's centre of AI expertise. It must be adequately resourced for enforcement,
    and Member States must help its work.
  criticality: low
  questions:
    - What is the AI Office?
    - Who builds AI expertise at EU level?

- id: Art. 65
  title: European Artificial Intelligence Board
  theme: governance
  requirement: The Board has one representative from each Member State, serving three years, renewable once. The European
    Data Protection Supervisor observes, and the AI Office attends without a vote.
  criticality: low
  questions:
    - Who sits on the AI Board?
    - How long do Board members serve?

- id: Art. 66
  title: Tasks of the Board
  theme: governance
  requirement: The Board helps the Commission and Member States apply the Act consistently by coordinating authorities,
    sharing practice and issuing opinions and recommendations.
  criticality: low
  questions:
    - What does the AI Board do?
    - Who coordinates national AI regulators?

- id: Art. 67
  title: Advisory forum
  theme: governance
  requirement: A balanced forum of industry, SMEs, civil society and academia advises the Board and Commission. Members
    serve two years, extendable by up to four years, and meet at least twice a year.
  criticality: low
  questions:
    - How do stakeholders get a voice?
    - Who belongs to the advisory forum?

- id: Art. 68
  title: Scientific panel
  theme: governance
  requirement: Independent experts chosen by the Commission advise the AI Office on general-purpose models, evaluation
    methods and systemic risks.
  criticality: low
  questions:
    - What does the scientific panel do?
    - Must the panel's experts be independent?

- id: Art. 69
  title: National access to experts
  theme: governance
  requirement: Member States may call on the scientific panel's experts for enforcement, and may be charged the rate that
    the Commission pays.
  criticality: low
  questions:
    - Can a country borrow the panel's experts?
    - Who pays for expert advice?

- id: Art. 70
  title: National competent authorities
  theme: governance
  requirement: Each Member State must name at least one notifying authority and one market surveillance authority, with
    a single point of contact, and publish their details by 2 August 2025.
  criticality: low
  questions:
    - Which national regulator is in charge?
    - When did countries have to name their authorities?

- id: Art. 71
  title: EU database of high-risk systems
  theme: governance
  requirement: The Commission runs a database of registered Annex III systems, filled in by providers and public deployers.
    It is public and machine-readable, apart from restricted policing and migration entries and real-world tests.
  criticality: low
  questions:
    - Can the public look up high-risk systems?
    - Who runs the EU database?
