- id: A.6.1.2
  title: Objectives for responsible development
  theme: life-cycle
  requirement: >-
    Document the objectives that guide responsible AI development, and build measures to reach them into the development
    life cycle.
  points:
    - text: An objective such as fairness should show up in requirements, data collection, training and testing.
  elements:
    - label: Development objectives built in
      wording: >-
        Our objectives for responsible development, [fairness, safety and transparency], are built into each development
        stage.
      cues: [responsible development, development objectives, ethics design, fairness objectives, development
          principles]
  onlyIf: you develop AI systems
  criticality: medium
  documents: [ai-lifecycle-procedure, ai-policy]
  evidence:
    - Development objectives
    - Requirements and tests traced to them
  fix: Give each responsible AI objective a check at each development stage.
  questions:
    - What goals should guide how we build AI?
    - How do we build fairness in from the start?
    - What does ethics by design mean for developers?
    - How do we show that principles shaped the product?
    - Should explainability be a development goal?
  keywords: [trustworthy by design]
  related: ['nist-ai-rmf:GOVERN 1.2']

- id: A.6.1.3
  title: Processes for responsible design and development
  theme: life-cycle
  requirement: Define and document your processes for designing and developing AI systems responsibly.
  points:
    - text: >-
        Annex B suggests covering life cycle stages, testing, human oversight, when impacts are assessed, training
        data rules, release criteria, sign-offs and change control.
  elements:
    - label: Development process documented
      wording: AI systems are developed through defined stages with testing, oversight and approval at each gate.
      cues: [AI lifecycle, AI life cycle, development process, stage gate, development lifecycle, MLOps]
  onlyIf: you develop AI systems
  criticality: high
  documents: [ai-lifecycle-procedure]
  evidence:
    - AI development procedure
    - Gate approvals
  fix: Add data, impact, testing and sign-off gates to your development process.
  questions:
    - Do we need a documented AI development life cycle?
    - Is our normal SDLC enough for machine learning?
    - Which approval gates should a model pass?
    - Can we develop AI responsibly with agile methods?
    - Does fine-tuning need a defined process?
  keywords: [SDLC, model governance]
  related: ['iso-27001:A.8.25', 'eu-ai-act:Art. 17']

- id: A.6.2.2
  title: AI system requirements and specification
  theme: life-cycle
  requirement: Specify and document the requirements for each new AI system and each material enhancement.
  points:
    - text: >-
        Annex B suggests recording why the system is being built, how it will be trained and how its data needs
        will be met, and revisiting this if it cannot work as intended.
  elements:
    - label: Requirements specified
      wording: >-
        Before development we document the AI system's purpose and its functional, data and performance requirements.
      cues: [system requirements, requirements specification, business case, performance requirements, functional
          requirements]
  onlyIf: you develop or commission AI systems
  criticality: medium
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - Requirements document
    - Business rationale
  fix: Write down purpose, data needs and performance targets before building.
  questions:
    - What must be specified before building an AI system?
    - Do we have to justify why AI is being used?
    - Does a major model upgrade need new requirements?
    - Is a product requirements document enough?
    - Where do we set accuracy targets for a new model?
  keywords: [PRD, use case definition]
  related: ['nist-ai-rmf:MAP 1.6', 'iso-9001:8.3.3']

- id: A.6.2.3
  title: Documenting design and development
  theme: life-cycle
  requirement: >-
    Document how each AI system was designed and developed, in line with your objectives, requirements and specification.
  points:
    - text: >-
        Annex B suggests covering the learning approach, model choice, training, components, human interaction
        and AI-specific threats such as poisoning, model theft and inversion.
  elements:
    - label: Design documented
      wording: We document each AI system's architecture, model choice, training approach and design decisions.
      cues: [design decisions, system architecture, model architecture, design documentation, model selection]
  onlyIf: you develop AI systems
  criticality: medium
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  evidence:
    - Architecture document
    - Decision and experiment records
  fix: Keep a design record with the final architecture and the reasons for key choices.
  questions:
    - Must we record why we chose a model?
    - What belongs in AI design documents?
    - Do we need architecture diagrams for ML systems?
    - Where do we address data poisoning and prompt injection in design?
    - Should training experiments be recorded?
  keywords: [ADR, threat model, hyperparameters]
  related: ['eu-ai-act:Art. 11', 'iso-9001:8.3.5']

- id: A.6.2.4
  title: Verification and validation
  theme: life-cycle
  requirement: >-
    Define and document how each AI system is verified and validated, and the criteria for applying those measures.
  points:
    - text: >-
        Annex B suggests setting test methods, representative test data and release criteria, including acceptable
        error rates.
    - text: No accuracy threshold, fairness metric or red-team exercise is prescribed.
  elements:
    - label: Tests defined
      wording: AI systems are tested for accuracy, robustness and bias on representative data before release.
      cues: [verification validation, model validation, model evaluation, bias testing, red teaming, model testing]
    - label: Pass criteria set
      wording: Results must meet [acceptance thresholds] and are recorded.
      cues: [acceptance criteria, performance thresholds, release criteria, error rate, test results]
  onlyIf: you develop or commission AI systems
  criticality: critical
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - Evaluation plan
    - Test reports against thresholds
  fix: Set pass marks for accuracy, robustness and fairness and record results for each version.
  questions:
    - How must AI models be tested before release?
    - Is bias testing required?
    - Do we have to red team our LLM?
    - Is there a minimum accuracy?
    - What if a model misses its acceptance criteria?
    - How do we choose test data?
  keywords: [evals, benchmark, TEVV, adversarial testing]
  related: ['eu-ai-act:Art. 15', 'nist-ai-rmf:MEASURE 2.5', 'iso-27001:A.8.29']

- id: A.6.2.5
  title: AI system deployment
  theme: life-cycle
  requirement: >-
    Write a deployment plan, and confirm that the relevant requirements are met before an AI system goes live.
  points:
    - text: >-
        Annex B suggests release criteria such as passed tests, performance targets, user testing and management
        sign-off, and allowing for differences between development and production.
  elements:
    - label: Deployment planned and approved
      wording: >-
        An AI system is deployed under a documented plan only after [role] confirms that the release criteria
        are met.
      cues: [deployment plan, deployment approval, go-live, before deployment, release approval, rollback]
  criticality: high
  documents: [ai-lifecycle-procedure]
  evidence:
    - Deployment plan
    - Signed go-live checklist
  fix: Require a completed release checklist and approval before production.
  questions:
    - What is needed before an AI system goes live?
    - Who signs off a model for production?
    - Do we need a deployment plan?
    - What belongs on an AI launch checklist?
    - Can models be released automatically by a pipeline?
  keywords: [canary, rollout]
  related: ['iso-27001:A.8.32', 'nist-ai-rmf:MANAGE 1.1']

- id: A.6.2.6
  title: AI system operation and monitoring
  theme: life-cycle
  requirement: >-
    Define and document what each AI system needs in operation. At the least, cover system and performance monitoring,
    repairs, updates and support.
  points:
    - text: >-
        Annex B notes that performance can shift through continuous learning or through drift in data or concepts,
        which may call for retraining.
  elements:
    - label: Performance monitored
      wording: We monitor AI systems in production for errors, drift and performance against [thresholds].
      cues: [drift, model monitoring, performance monitoring, monitor production, continuous monitoring]
    - label: Repairs, updates and support defined
      wording: '[Role] repairs, retrains and updates AI systems and supports their users.'
      cues: [retraining, model updates, maintenance, user support, rollback]
  criticality: critical
  documents: [ai-lifecycle-procedure]
  evidence:
    - Monitoring dashboards and alerts
    - Retraining and support records
  fix: Set live metrics, alert thresholds and the response to each for every system.
  questions:
    - How should we monitor a model in production?
    - Do we have to detect model drift?
    - How often must a model be retrained?
    - Our chatbot's answers are getting worse, so what is expected?
    - What support must a live AI system have?
  keywords: [degradation, observability, post-market]
  related: ['eu-ai-act:Art. 72', 'nist-ai-rmf:MEASURE 2.4', 'nist-ai-rmf:MANAGE 4.1']

- id: A.6.2.7
  title: AI system technical documentation
  theme: life-cycle
  requirement: >-
    Decide what technical documentation each group of interested parties needs, such as users, partners and authorities,
    and give it to them in a suitable form.
  points:
    - text: >-
        Annex B suggests covering purpose, usage instructions, assumptions, limitations and monitoring functions.
    - text: >-
        Model cards are one way to do this but are not required, and neither is disclosing source code or weights.
  elements:
    - label: Technical documentation provided
      wording: >-
        We maintain technical documentation of each AI system's purpose, assumptions and limitations for [users,
        partners and authorities].
      cues: [technical documentation, model card, system card, known limitations, technical file]
  criticality: high
  documents: [ai-technical-documentation]
  evidence:
    - Model or system cards
    - List of who receives what
  fix: Produce a technical description for each system and decide which audience gets which parts.
  questions:
    - Are model cards mandatory?
    - What goes into technical documentation for AI?
    - Must we disclose source code or weights?
    - Which technical details should partners and authorities get?
    - Do different audiences need different documents?
  keywords: [factsheet]
  related: ['eu-ai-act:Art. 11', 'eu-ai-act:Annex IV']

- id: A.6.2.8
  title: Recording of event logs
  theme: life-cycle
  requirement: >-
    Decide in which life cycle phases an AI system keeps event logs; at the least, logging must be on while it
    is in use.
  points:
    - text: >-
        Annex B suggests logging when the system was used, on which production data, and outputs outside its intended
        range.
    - text: >-
        No retention period is set; keep logs as long as the intended use, your retention policy and the law call
        for.
  elements:
    - label: Events logged
      wording: AI systems log their use, inputs and outputs while in operation, and logs are kept for [period].
      cues: [event logs, audit trail, logging, log retention, inputs outputs logged]
  criticality: high
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - Sample logs
    - Logging and retention settings
  fix: Turn on logging for each live system and set what is captured and for how long.
  questions:
    - What must an AI system log?
    - Do we have to store prompts and responses?
    - How long must AI logs be kept?
    - Is logging needed during training too?
    - How do we trace a past automated decision?
  keywords: [inference logs, traceability]
  related: ['eu-ai-act:Art. 12', 'iso-27001:A.8.15']
