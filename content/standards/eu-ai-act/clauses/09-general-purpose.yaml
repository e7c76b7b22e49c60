- id: Art. 51
  title: General-purpose models with systemic risk
  theme: general-purpose
  requirement: A general-purpose model is presumed to carry systemic risk when its training used more than 10^25 floating-point
    operations in total. It also qualifies if evaluation shows high-impact capabilities, or if the Commission designates
    it on the Annex XIII criteria.
  points:
    - ref: Art. 51(3)
      text: The Commission can change the threshold by delegated act.
  criticality: high
  questions:
    - When does a model count as having systemic risk?
    - What is the compute threshold?
    - How many FLOPs trigger the extra rules?
    - Is our large language model a frontier model?
  keywords: [GPAI, LLM]

- id: Art. 52
  title: Notifying a systemic-risk model
  theme: general-purpose
  requirement: A provider must notify the Commission without delay, and within two weeks, once its model meets the high-impact
    condition or is known to be going to.
  points:
    - ref: Art. 52(2)
      text: The provider may argue in the notification that the model exceptionally poses no systemic risk.
    - ref: Art. 52(5)
      text: A designated provider may seek reassessment, with new reasons, six months after the decision at the earliest.
    - ref: Art. 52(6)
      text: The Commission publishes a list of systemic-risk models.
  elements:
    - label: Commission notified
      wording: We track training compute and notify the Commission within two weeks of knowing that a model will pass
        the threshold.
      cues: [notify Commission, two weeks, training compute, FLOP]
  onlyIf: your general-purpose model has or will have high-impact capabilities
  criticality: high
  documents: [ai-lifecycle-procedure]
  evidence:
    - Compute estimates
    - Notification
  fix: Estimate compute before each training run and name who notifies.
  questions:
    - How soon must we tell the Commission that a model crossed the threshold?
    - Can we contest a systemic-risk designation?
    - When can we ask for reassessment?
    - Is there a public list of designated models?

- id: Art. 53
  title: Duties of general-purpose model providers
  theme: general-purpose
  requirement: Providers of general-purpose models must keep technical documentation, inform downstream providers, have
    a policy for complying with EU copyright law and publish a summary of the training content.
  points:
    - ref: Art. 53(1)(c)
      text: The copyright policy must detect and honour rightholders' text and data mining opt-outs.
    - ref: Art. 53(1)(d)
      text: The training summary follows the AI Office's template.
    - ref: Art. 53(2)
      text: Open-source models with public weights, architecture and usage information are spared the two documentation
        duties unless they carry systemic risk; the copyright policy and summary still apply.
    - ref: Art. 53(4)
      text: Providers may show compliance through a code of practice until a harmonised standard is published, through
        that standard, or else by other adequate means.
    - ref: Art. 111(3)
      text: These duties have applied since 2 August 2025; models released earlier have until 2 August 2027.
  elements:
    - label: Model documentation
      wording: We document each model's training, testing, capabilities and limits for authorities and downstream providers.
      cues: [model documentation, model card, downstream providers, technical documentation]
    - label: Copyright policy
      wording: Our copyright policy respects rights reservations when we collect training data.
      cues: [copyright, opt-out, robots.txt, rights reservation]
    - label: Public training summary
      wording: We publish a summary of the content used for training.
      cues: [training summary, summary content, publish training data]
  onlyIf: you provide a general-purpose AI model
  criticality: critical
  documents: [ai-technical-documentation, ai-data-governance]
  mandatory:
    - Model documentation
    - Copyright policy
    - Public summary of training content
  evidence:
    - Model documentation
    - Copyright policy
    - Published summary
  fix: Write the Annex XI and XII documents, adopt a copyright policy and publish the summary.
  questions:
    - What must the maker of a foundation model do?
    - Do we have to disclose what we trained on?
    - Are open-weight models exempt?
    - How must copyright be respected in training?
  keywords: [GPAI, LLM]
  related: ['iso-42001:A.7.5', 'nist-ai-rmf:MAP 4.1']

- id: Art. 54
  title: EU representative for general-purpose models
  theme: general-purpose
  requirement: A provider outside the EU must appoint an EU authorised representative in writing before marketing a
    general-purpose model there. Open-source models with public weights, architecture and usage information are exempt
    unless they carry systemic risk.
  points:
    - ref: Art. 54(3)
      text: The representative verifies compliance, keeps the documentation for 10 years and deals with the AI Office.
    - ref: Art. 54(5)
      text: It must resign and tell the AI Office immediately if it believes the provider is in breach.
  elements:
    - label: Representative appointed
      wording: '[Name] is our EU authorised representative for general-purpose models.'
      cues: [authorised representative, authorized representative, written mandate, EU representative]
  onlyIf: you provide a general-purpose AI model from outside the EU
  criticality: medium
  documents: [ai-policy]
  evidence:
    - Signed mandate
    - Documentation held by the representative
  fix: Sign the mandate before offering the model in the EU.
  questions:
    - Does a US model developer need an EU representative?
    - Do open-source model makers need one?
    - What does a model's representative keep?
    - Who speaks to the AI Office for a foreign lab?

- id: Art. 55
  title: Extra duties for systemic-risk models
  theme: general-purpose
  requirement: Providers of systemic-risk models must also evaluate and adversarially test the model, assess and mitigate
    systemic risks, report serious incidents to the AI Office without undue delay, and secure the model and its infrastructure.
  points:
    - ref: Art. 55(2)
      text: A harmonised standard, or a code of practice until one is published, can show compliance; otherwise the
        provider must prove adequate alternatives.
  elements:
    - label: Evaluation and mitigation
      wording: We evaluate and red-team each model, and assess and mitigate its systemic risks.
      cues: [adversarial testing, red teaming, model evaluation, systemic risk]
    - label: Incidents reported
      wording: Serious incidents are recorded and reported to the AI Office without undue delay.
      cues: [AI Office, serious incident, report incident]
    - label: Model secured
      wording: Model weights and infrastructure are protected against theft and attack.
      cues: [model weights, cybersecurity, infrastructure security]
  onlyIf: you provide a general-purpose AI model with systemic risk
  criticality: critical
  documents: [ai-lifecycle-procedure, risk-management-procedure]
  evidence:
    - Red-team reports
    - Systemic risk assessment
  fix: Adopt a safety framework covering evaluations, mitigations, incident reports and weight security.
  questions:
    - What extra duties fall on the most powerful models?
    - Is red teaming compulsory?
    - Who hears about a frontier model incident?
    - Must model weights be protected?
  keywords: [GPAI]
  related: ['nist-ai-rmf:MEASURE 2.6', 'nist-ai-rmf:MEASURE 2.7']

- id: Art. 56
  title: Codes of practice
  theme: general-purpose
  requirement: The AI Office facilitates voluntary codes of practice covering the general-purpose model duties of Art.
    53 and 55; they were due by 2 May 2025. The Commission publishes its view of their adequacy and may impose common
    rules if they fall short.
  criticality: low
  questions:
    - Must model providers sign the code of practice?
    - Who draws up the GPAI code?
