- id: Art. 8
  title: Meeting the high-risk requirements
  theme: high-risk
  requirement: High-risk systems must meet Art. 9 to 15, judged by their intended purpose and the state of the art. Providers
    of Annex I Section A products may fold the testing and paperwork into their existing product procedures.
  criticality: low
  questions:
    - Which requirements must a high-risk system meet?
    - Can AI paperwork be merged with existing product files?

- id: Art. 9
  title: Risk management system
  theme: high-risk
  requirement: Providers must run a documented, continuous risk management process over a high-risk system's whole life.
    It identifies and evaluates risks to health, safety and fundamental rights, including foreseeable misuse, and reduces
    them until the residual risk is acceptable.
  points:
    - ref: Art. 9(5)
      text: First design risks out, then add controls for what remains, then inform and train deployers.
    - ref: Art. 9(8)
      text: Test before release against metrics and probabilistic thresholds set in advance.
    - ref: Art. 9(9)
      text: Consider adverse effects on people under 18 and other vulnerable groups.
    - ref: Art. 9(10)
      text: The process may be combined with risk management required by other EU law.
  elements:
    - label: Risks assessed over the lifecycle
      wording: We identify and evaluate each AI system's risks to health, safety and fundamental rights, including misuse,
        throughout its lifecycle.
      cues: [risk assessment, risk management, foreseeable misuse, identify risks]
    - label: Mitigation and residual risk
      wording: Risks are mitigated until the residual risk is judged acceptable.
      cues: [residual risk, mitigation, risk treatment, acceptable risk]
    - label: Testing before release
      wording: Systems are tested against predefined metrics and thresholds before release.
      cues: [tested before, thresholds, acceptance criteria, validation]
  onlyIf: you provide a high-risk AI system
  criticality: critical
  documents: [risk-management-procedure, ai-lifecycle-procedure]
  mandatory:
    - Risk management system documentation
  evidence:
    - Risk file
    - Pre-release test reports
  fix: Keep a risk file per system with hazards, measures, test results and residual-risk sign-off.
  questions:
    - How must we assess the risks of a high-risk system?
    - Do we have to consider misuse?
    - What residual risk is acceptable?
    - Must we test before launch?
    - Do effects on children matter?
  keywords: [hazard analysis]
  related: ['iso-42001:6.1.2', 'iso-42001:6.1.3', 'nist-ai-rmf:MANAGE 1.3']

- id: Art. 10
  title: Data and data governance
  theme: high-risk
  requirement: Training, validation and test data for a high-risk system must be relevant, sufficiently representative
    and, as far as possible, complete and free of errors. Providers must govern its origin and preparation and examine
    it for bias.
  points:
    - ref: Art. 10(2)
      text: Governance covers design choices, collection and origin, labelling and cleaning, assumptions, suitability,
        bias checks and mitigation, and data gaps.
    - ref: Art. 10(4)
      text: As far as the intended purpose calls for it, data must reflect the geographical, contextual, behavioural or
        functional setting of use.
    - ref: Art. 10(6)
      text: For systems that involve no model training, only the test data must meet these rules.
    - ref: Art. 4a
      text: The permission to use sensitive data for bias correction has moved from Art. 10(5) to Art. 4a.
  elements:
    - label: Data quality criteria
      wording: Training, validation and test data are checked for relevance, representativeness, errors and completeness.
      cues: [data quality, representative, training data, completeness]
    - label: Origin and preparation
      wording: We record where each dataset came from and how it was labelled and cleaned.
      cues: [provenance, data source, lineage, labelling, cleaning]
    - label: Bias examined and reduced
      wording: Datasets are examined for bias, and bias found is mitigated.
      cues: [bias, discrimination, fairness, imbalance]
  onlyIf: you provide a high-risk AI system
  criticality: critical
  documents: [ai-data-governance]
  evidence:
    - Datasheets
    - Bias analyses
  fix: Write a datasheet for each dataset covering origin, preparation, quality checks and bias findings.
  questions:
    - What quality must training data have?
    - Do datasets have to be error-free?
    - Must we check our data for bias?
    - Do we need to record where data came from?
  keywords: [dataset, annotation]
  related: ['iso-42001:A.7.4', 'iso-42001:A.7.5', 'nist-ai-rmf:MEASURE 2.11']

- id: Art. 11
  title: Technical documentation
  theme: high-risk
  requirement: Providers must write technical documentation before releasing a high-risk system and keep it current. It
    must demonstrate compliance and hold at least the Annex IV items.
  points:
    - ref: Art. 11(1)
      text: SMEs, start-ups and small mid-caps may use the Commission's simplified form, which notified bodies must accept.
    - ref: Art. 11(2)
      text: For Annex I Section A products, one combined file serves both laws.
  elements:
    - label: Technical file kept current
      wording: Technical documentation of the system's purpose, design, data and testing is prepared before release and
        kept up to date.
      cues: [technical documentation, technical file, model card, Annex IV, system description]
  onlyIf: you provide a high-risk AI system
  criticality: high
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  mandatory:
    - Technical documentation
  evidence:
    - Technical file
    - Its version history
  fix: Build a technical file on the Annex IV headings and update it at every release.
  questions:
    - When must the technical file be ready?
    - Can a start-up use simplified documentation?
    - What paperwork shows that our system complies?
    - Do we need two files for a medical device?
  related: ['iso-42001:A.6.2.7']

- id: Art. 12
  title: Automatic event logging
  theme: high-risk
  requirement: High-risk systems must be able to log events automatically throughout their life, so that risks and substantial
    modifications can be spotted and operation can be monitored.
  points:
    - ref: Art. 12(3)
      text: Remote biometric identification systems must log the start and end of each use, the reference database, the
        inputs that matched and who verified the results.
  elements:
    - label: Logging built in
      wording: The system automatically logs events so that its operation can be traced.
      cues: [event logs, logging, audit trail, traceability]
  onlyIf: you provide a high-risk AI system
  criticality: high
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  evidence:
    - Logging specification
    - Sample logs
  fix: Specify the events to log and test that the system records them.
  questions:
    - What must a high-risk system record while it runs?
    - Is an audit trail required?
    - What must a face identification system log?
    - How is traceability ensured?
  keywords: [record-keeping]
  related: ['iso-42001:A.6.2.8', 'iso-27001:A.8.15']

- id: Art. 13
  title: Transparency and instructions for deployers
  theme: high-risk
  requirement: A high-risk system must be transparent enough for deployers to interpret and use its output properly, and
    must come with clear, complete instructions for use.
  points:
    - ref: Art. 13(3)
      text: Instructions state the provider's contact details, purpose, accuracy, robustness and security levels, known
        risks, input needs, planned changes, oversight measures, hardware, lifetime, maintenance and how to handle logs.
  elements:
    - label: Instructions for use
      wording: Deployers receive instructions covering the system's intended purpose, accuracy, limitations and how to
        interpret its output.
      cues: [instructions for use, user guide, limitations, intended purpose, interpret output]
  onlyIf: you provide a high-risk AI system
  criticality: high
  documents: [ai-technical-documentation]
  mandatory:
    - Instructions for use
  evidence:
    - Instructions for use
    - Proof of delivery to deployers
  fix: Check the user documentation against each item of Art. 13(3).
  questions:
    - What must we tell customers who use our high-risk system?
    - What goes in the user manual?
    - Must outputs be interpretable?
    - Do we have to disclose limitations?
  keywords: [explainability, black box]
  related: ['iso-42001:A.8.2', 'nist-ai-rmf:MAP 2.2']

- id: Art. 14
  title: Human oversight
  theme: high-risk
  requirement: High-risk systems must be designed so that people can oversee them effectively while in use, to a degree
    that fits the risk, autonomy and context.
  points:
    - ref: Art. 14(4)
      text: Overseers must be able to understand the system's limits, notice anomalies, stay alert to automation bias,
        interpret output, override it and stop the system safely.
    - ref: Art. 14(5)
      text: At least two competent people must separately confirm a remote biometric identification before anyone acts
        on it, unless the law finds that disproportionate for policing, migration, borders or asylum.
  elements:
    - label: Oversight designed in
      wording: Trained people monitor the system and review its output while it is in use.
      cues: [human oversight, human review, human loop, automation bias]
    - label: Override and stop
      wording: The overseer can override the output or stop the system safely.
      cues: [override, stop button, intervene, kill switch, reverse decision]
  onlyIf: you provide a high-risk AI system
  criticality: critical
  documents: [ai-lifecycle-procedure, ai-policy, ai-technical-documentation]
  evidence:
    - Oversight design
    - Override and stop test records
  fix: Design and test review, override and stop controls for each system.
  questions:
    - Must a person be able to override the AI?
    - Is a stop button required?
    - How many people must verify a biometric match?
    - How do we guard against over-reliance on outputs?
  keywords: [human in the loop, four eyes]
  related: ['nist-ai-rmf:MAP 3.5', 'gdpr:Art. 22']

- id: Art. 15
  title: Accuracy, robustness and cybersecurity
  theme: high-risk
  requirement: High-risk systems must reach and keep a suitable level of accuracy, robustness and cybersecurity throughout
    their life. No percentage is set, but accuracy levels and metrics must be declared in the instructions.
  points:
    - ref: Art. 15(4)
      text: Systems must withstand errors and faults, for example through backups or fail-safes, and those that keep learning
        must limit biased feedback loops.
    - ref: Art. 15(5)
      text: Defences should address data poisoning, model poisoning, adversarial inputs, confidentiality attacks and model
        flaws.
  elements:
    - label: Accuracy and robustness
      wording: Accuracy and robustness are measured against defined metrics and declared to users.
      cues: [accuracy, robustness, performance metrics, fail-safe]
    - label: Defence against attacks
      wording: The system is protected against data poisoning, adversarial inputs and other attacks.
      cues: [poisoning, adversarial, cybersecurity, prompt injection, security testing]
  onlyIf: you provide a high-risk AI system
  criticality: high
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  evidence:
    - Accuracy results
    - Adversarial test reports
  fix: Set accuracy targets and test for faults and AI-specific attacks before each release.
  questions:
    - How accurate must a high-risk system be?
    - Must we defend against data poisoning?
    - What about feedback loops in self-learning systems?
    - What security does the model need?
  keywords: [resilience, evasion]
  related: ['iso-42001:A.6.2.4', 'nist-ai-rmf:MEASURE 2.5', 'nist-ai-rmf:MEASURE 2.7']
