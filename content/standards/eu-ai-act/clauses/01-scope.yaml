- id: Art. 1
  title: Subject matter
  theme: scope
  requirement: The Act aims to promote trustworthy, human-centred AI in the single market while protecting health, safety
    and fundamental rights. It does so through bans, high-risk requirements, transparency duties, rules for general-purpose
    models, enforcement and support for innovation.
  criticality: low
  questions:
    - Why did Europe regulate artificial intelligence?
    - What are the law's objectives?

- id: Art. 2
  title: Scope and exclusions
  theme: scope
  requirement: The Act covers providers who bring AI systems or general-purpose models to the EU market, wherever they
    are based, and deployers in the EU. It also reaches providers and deployers abroad whose system's output is used in
    the EU.
  points:
    - ref: Art. 2(1)
      text: Importers, distributors, authorised representatives and manufacturers who sell AI with their own branded product
        are covered too.
    - ref: Art. 2(2)
      text: High-risk systems in Annex I Section B products, such as vehicles, aircraft and machinery, are mainly left
        to their sector laws.
    - ref: Art. 2(3)
      text: AI used only for military, defence or national security purposes is excluded.
    - ref: Art. 2(4)
      text: Foreign public authorities and international organisations are excluded when using AI in police or judicial
        cooperation with the EU or a Member State, given adequate safeguards.
    - ref: Art. 2(6)
      text: Systems and models built and used solely for scientific research and development are excluded.
    - ref: Art. 2(7)
      text: The GDPR still applies to personal data that AI processes.
    - ref: Art. 2(8)
      text: Research, testing and development before release are excluded, but testing in real-world conditions is not.
    - ref: Art. 2(10)
      text: People using AI for purely personal, non-professional ends have no deployer duties.
    - ref: Art. 2(11)
      text: Member States and collective agreements may protect workers more strongly.
    - ref: Art. 2(12)
      text: Free and open-source AI systems are excluded unless they are high-risk, prohibited or subject to the transparency
        duties of Art. 50.
    - ref: Art. 2(13)
      text: Delegated acts, due by 2 August 2027, may limit high-risk duties where an Annex I Section A product law protects
        at least as well.
  criticality: high
  questions:
    - Does the law apply to a company outside Europe?
    - Who has to comply?
    - Is open-source AI exempt?
    - Are military or research systems covered?
    - Am I affected if I use AI privately at home?
  keywords: [extraterritorial, applicability, exemption, third country, US company]
  related: ['gdpr:Art. 3']

- id: Art. 3
  title: Definitions
  theme: scope
  requirement: An AI system is a machine-based system that works with some autonomy, may adapt once deployed, and infers
    from its input how to produce predictions, content, recommendations or decisions that can affect its surroundings.
    A provider develops and releases it under its own name; a deployer uses it professionally.
  points:
    - ref: Art. 3(3)
      text: A provider is whoever develops an AI system or general-purpose model, or has it developed, and markets it
        or puts the system into service under its own name, paid or free.
    - ref: Art. 3(4)
      text: A deployer is any person or body using an AI system under its own authority, other than for private purposes.
    - ref: Art. 3(6)
      text: An importer is an EU-based party that brings to market a system bearing a non-EU name or trademark.
    - ref: Art. 3(7)
      text: A distributor is anyone in the supply chain, besides the provider and importer, who offers the system in the
        EU.
    - ref: Art. 3(8)
      text: Operator is the collective term for providers, product manufacturers, deployers, authorised representatives,
        importers and distributors.
    - ref: Art. 3(9)
      text: Placing on the market means supplying a system or model in the EU for the first time.
    - ref: Art. 3(11)
      text: Putting into service means supplying a system for first use straight to a deployer, or for your own use, in
        the EU.
    - ref: Art. 3(12)
      text: Intended purpose is the use that the provider states in its instructions, sales material and technical documentation.
    - ref: Art. 3(14)
      text: A safety component is meant to prevent or reduce risks to people or property, or endangers them if it fails.
    - ref: Art. 3(23)
      text: A substantial modification is a change after release, unforeseen in the first conformity assessment, that
        affects compliance or alters the intended purpose.
    - ref: Art. 3(34)
      text: Biometric data is personal data technically derived from someone's body or behaviour, such as a face image
        or fingerprint.
    - ref: Art. 3(39)
      text: An emotion recognition system identifies or infers feelings or intentions from biometric data.
    - ref: Art. 3(41)
      text: Remote biometric identification matches people against a database without their taking part, usually at a
        distance; it is real-time if there is no significant delay.
    - ref: Art. 3(49)
      text: A serious incident is one leading to death or serious harm to health, serious and irreversible disruption
        of critical infrastructure, a breach of EU fundamental rights duties, or serious damage to property or the environment.
    - ref: Art. 3(60)
      text: A deep fake is AI-made or AI-altered image, audio or video that resembles real people, things, places or events
        and would wrongly pass as genuine.
    - ref: Art. 3(63)
      text: A general-purpose AI model is one general enough to do many different tasks competently and be built into
        many downstream systems; pre-release research models and prototypes are left out.
    - ref: Art. 3(65)
      text: Systemic risk is a risk peculiar to the most capable general-purpose models that can spread at scale and significantly
        affect the EU market, health, safety, security, rights or society.
    - ref: Art. 3(68)
      text: A downstream provider builds an AI model, its own or another's, into its AI system.
  criticality: high
  questions:
    - What counts as an AI system?
    - What is the difference between a provider and a deployer?
    - How is a deep fake defined?
    - What is meant by a general-purpose model?
    - What does substantial modification mean?
  keywords: [meaning, glossary, terminology, foundation model]
  related: ['gdpr:Art. 4']

- id: Art. 4
  title: AI literacy
  theme: scope
  requirement: Providers and deployers of any AI system must take steps to help their staff, and others who operate AI
    for them, develop AI literacy. The steps should suit those people's knowledge, the setting and the people affected.
  points:
    - ref: Art. 4(1)
      text: Since the 2026 amendment you need not guarantee that any individual reaches a particular level of literacy;
        no certificate is prescribed.
    - ref: Art. 113
      text: The AI literacy duty has applied since 2 February 2025.
  elements:
    - label: AI training for staff
      wording: Staff and contractors who use or operate AI receive training on its capabilities and risks, suited to their
        role.
      cues: [AI literacy, AI training, awareness, trained, education]
  criticality: high
  documents: [ai-policy, training-plan]
  evidence:
    - Training material by role
    - Attendance records
  fix: Run role-based AI training for staff and contractors, and record attendance.
  questions:
    - Do we have to train employees who use AI?
    - Does everyone need a certificate to use ChatGPT at work?
    - Must contractors understand the tools they operate?
    - What skills and knowledge do staff need?
  keywords: [upskilling, competence]
  related: ['iso-42001:7.2', 'iso-42001:7.3', 'nist-ai-rmf:GOVERN 2.2']

- id: Art. 4a
  title: Sensitive data for detecting and correcting bias
  theme: scope
  requirement: Providers of high-risk systems may exceptionally process special categories of personal data where strictly
    necessary to detect and correct bias, and only if other data, including synthetic or anonymised data, would not work.
  points:
    - ref: Art. 4a(1)
      text: The data needs limits on reuse, pseudonymisation and strict, documented access control; it may not go to other
        parties, and your processing records must explain the need.
    - ref: Art. 4a(1)(e)
      text: Delete the data when the bias is corrected or its retention period ends, whichever is sooner.
    - ref: Art. 4a(2)
      text: Deployers, and providers of other systems and models, may do the same under the same safeguards for bias likely
        to harm health, safety or rights, but are not obliged to.
  elements:
    - label: Safeguards for sensitive bias data
      wording: Special category data is used for bias testing only where strictly necessary, is pseudonymised, is not
        shared and is deleted afterwards.
      cues: [special category, sensitive data, pseudonymised, strictly necessary]
  onlyIf: you process special categories of personal data to detect or correct bias
  criticality: medium
  documents: [ai-data-governance]
  evidence:
    - Necessity note in the processing records
    - Access and deletion logs
  fix: Record why no other data will do, restrict access and set a deletion trigger.
  questions:
    - Can we use ethnicity data to test a model for discrimination?
    - May health data be processed for debiasing?
    - When must sensitive fairness data be erased?
    - What safeguards apply to protected attributes in bias audits?
  related: ['gdpr:Art. 9', 'nist-ai-rmf:MEASURE 2.11']
