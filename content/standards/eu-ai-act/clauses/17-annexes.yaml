- id: Annex I
  title: Product laws that can make AI high-risk
  theme: annexes
  requirement: Annex I lists the product laws behind Art. 6(1). Section A covers toys, recreational craft, lifts, equipment
    for explosive atmospheres, radio and pressure equipment, cableways, protective equipment, gas appliances, and medical
    and in vitro diagnostic devices.
  points:
    - text: Section B, where sector law takes the lead, covers unmanned aircraft, aviation security, road and farm vehicles, marine
        equipment, rail and, since the 2026 amendment, machinery.
  criticality: medium
  questions:
    - Which regulated products are covered?
    - Is AI in a medical device or toy high-risk?
    - Where does machinery fall?

- id: Annex II
  title: Crimes that can justify live biometric identification
  theme: annexes
  requirement: Police may seek suspects by live biometric identification only for listed crimes that carry a maximum sentence
    of four years or more in that country (Art. 5(1)(h)). They include
    terrorism,
    trafficking in people, drugs, weapons, organs or nuclear material, child sexual exploitation, murder, grievous injury,
    kidnapping, rape, hijacking, organised or armed robbery, sabotage, environmental crime and International Criminal
    Court crimes.
  criticality: low
  questions:
    - For which offences may police use real-time face recognition?
    - Is robbery on the list of serious crimes?

- id: Annex III
  title: High-risk use cases
  theme: annexes
  requirement: 'Annex III lists eight high-risk areas: biometrics, critical infrastructure, education, employment, essential
    services, law enforcement, migration and borders, and justice and democratic processes.'
  points:
    - ref: Annex III, point 1
      text: Remote biometric identification, biometric categorisation by sensitive traits and emotion recognition are
        high-risk; merely verifying a claimed identity is not.
    - ref: Annex III, point 2
      text: Safety components for critical digital infrastructure, road traffic and water, gas, heating or electricity
        supply are high-risk.
    - ref: Annex III, point 3
      text: In education, AI for admissions, grading, placement and detecting cheating in exams is high-risk.
    - ref: Annex III, point 4
      text: In employment, AI for targeting job adverts, screening applications, rating candidates, promotion, dismissal,
        terms of work, allocating tasks by behaviour or personal traits and monitoring performance or conduct is high-risk.
    - ref: Annex III, point 5
      text: AI for public benefit eligibility, credit scoring of individuals, life and health insurance pricing, and emergency
        dispatch or triage is high-risk; financial fraud detection is not.
    - ref: Annex III, point 6
      text: Police AI for victim, offending or reoffending risk, lie detection, weighing evidence and profiling is high-risk.
    - ref: Annex III, point 7
      text: Migration AI for lie detection, risk assessment, examining asylum, visa or residence applications and identifying
        people is high-risk; checking travel documents is not.
    - ref: Annex III, point 8
      text: AI that helps judges or arbitrators apply the law, or aims to sway voters, is high-risk; back-office campaign
        tools are not.
  criticality: critical
  questions:
    - Which uses of AI are listed as high-risk?
    - Is a CV screening tool high-risk?
    - Is credit scoring covered?
    - What about exam proctoring or grading?
    - Is fraud detection high-risk?
  keywords: [recruitment, hiring, HR, loans, examples]

- id: Annex IV
  title: Contents of the technical documentation
  theme: annexes
  requirement: 'A high-risk system''s technical file has nine parts: a general description; design, data, development
    and testing; capabilities, limits and control; the choice of metrics; risk management; lifecycle changes; standards
    applied; the declaration of conformity; and the post-market monitoring plan.'
  criticality: low
  questions:
    - What must the technical file contain?
    - Do architecture and test reports go in the documentation?

- id: Annex V
  title: Contents of the declaration of conformity
  theme: annexes
  requirement: The declaration identifies the system and provider, accepts sole responsibility, and states conformity
    with the Act and, where personal data is processed, data protection law. It names the standards used and any notified
    body, and gives the place, date and signatory.
  criticality: low
  questions:
    - What goes into the declaration of conformity?
    - Must the declaration mention data protection?

- id: Annex VI
  title: Assessment by internal control
  theme: annexes
  requirement: The provider itself verifies that its quality system meets Art. 17, that the technical documentation shows
    compliance, and that design, development and post-market monitoring match that documentation.
  criticality: low
  questions:
    - What are the steps of a self-assessment?
    - What does internal control involve?

- id: Annex VII
  title: Assessment by a notified body
  theme: annexes
  requirement: A notified body approves the quality system, examines the technical documentation, issues a certificate
    and audits periodically. It may access datasets, run tests and, as a last resort, see the trained model; it must be
    told of planned changes.
  criticality: low
  questions:
    - What happens in a third-party assessment?
    - Can the notified body see our datasets and weights?

- id: Annex VIII
  title: Information for registration
  theme: annexes
  requirement: Providers of high-risk systems register contact details, the system's name, purpose, inputs, logic, status
    and countries, with any certificate, the declaration and instructions. Those claiming the Art. 6(3) exception file
    a shorter entry naming the condition, and public deployers add summaries of their impact assessments.
  criticality: low
  questions:
    - Which details go into the EU database?
    - What does a public deployer submit on registering?

- id: Annex IX
  title: Information for registering real-world tests
  theme: annexes
  requirement: A real-world test is registered with its unique number, the provider's and deployers' contacts, a system
    description, a summary of the plan and any suspension or termination.
  criticality: low
  questions:
    - What do we file to register a live trial?
    - Does a field test need an identification number?

- id: Annex X
  title: Large-scale EU IT systems
  theme: annexes
  requirement: 'Annex X lists the EU systems with a longer transition: the Schengen and Visa Information Systems, Eurodac,
    the Entry/Exit System, ETIAS, ECRIS-TCN and their interoperability framework.'
  criticality: low
  questions:
    - Which EU border databases get extra time?
    - Is the Schengen Information System listed?

- id: Annex XI
  title: Documentation of general-purpose models
  theme: annexes
  requirement: Model documentation covers tasks, acceptable use, release, architecture, parameters, formats, licence,
    training methods, data, compute and energy use. Systemic-risk models add evaluation results, adversarial testing and
    system architecture.
  criticality: low
  questions:
    - What must a model's technical documentation hold?
    - Must we record training energy consumption?

- id: Annex XII
  title: Information for downstream providers
  theme: annexes
  requirement: Those who integrate a general-purpose model must be told its tasks, acceptable use, release, architecture,
    parameters, licence, integration needs, input and output formats and sizes, and the type, origin and curation of its
    data.
  criticality: low
  questions:
    - What must a model vendor tell integrators?
    - Must the context window be disclosed?

- id: Annex XIII
  title: Criteria for systemic risk
  theme: annexes
  requirement: In designating a model, the Commission weighs parameters, data, compute, modalities, benchmark results,
    autonomy and user numbers. High market impact is presumed from 10,000 registered business users in the EU.
  criticality: low
  questions:
    - Which criteria decide a systemic-risk designation?
    - How many business users indicate high impact?

- id: Annex XIV
  title: Codes for notified body designations
  theme: annexes
  requirement: 'Annex XIV gives the codes that define a notified body''s scope: AIP for regulated products, AIB for biometric
    systems and AIH for technologies, from symbolic and generative to agentic AI.'
  criticality: low
  questions:
    - Which codes describe a certifier's scope?
    - Is there a designation code for agentic AI?
