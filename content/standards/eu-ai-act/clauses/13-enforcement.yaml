- id: Art. 74
  title: Market surveillance
  theme: enforcement
  requirement: National market surveillance authorities enforce the Act under Regulation 2019/1020, with financial supervisors
    covering financial institutions. They may access a high-risk system's documentation and datasets, and its source code
    on reasoned request if
    it is necessary and other checks have proved insufficient.
  criticality: low
  questions:
    - Can regulators demand our source code?
    - Who supervises AI in banks?
    - May inspectors see our training data?

- id: Art. 75
  title: Systems supervised by the AI Office
  theme: enforcement
  requirement: The AI Office alone supervises AI systems built on a general-purpose model from the same provider or group,
    and AI in very large online platforms and search engines. Exceptions to the first group include Annex I products,
    critical infrastructure, justice, and certain police, border and financial systems. Deployers come under it only if they
    are also the provider or in its group.
  criticality: low
  questions:
    - Who supervises a chatbot built on its maker's own model?
    - Who oversees AI in very large platforms?

- id: Art. 75a
  title: Powers of the AI Office
  theme: enforcement
  requirement: For systems it supervises, the AI Office may investigate, demand information and access, inspect and seal
    premises, order data to be retained and recover its costs from non-compliant operators.
  criticality: low
  questions:
    - Can the AI Office raid our premises?
    - What investigative powers does the AI Office have?

- id: Art. 75b
  title: Commitments
  theme: enforcement
  requirement: The AI Office may close a case by making an operator's commitments binding, and reopen it if facts change,
    promises are broken or it was misled.
  criticality: low
  questions:
    - Can we settle with the AI Office?
    - What if we break a commitment?

- id: Art. 75c
  title: AI Office fines and daily penalties
  theme: enforcement
  requirement: The AI Office may find non-compliance, order remedies and fine at the Art. 99 levels. Daily penalties may
    reach 5% of average daily income or worldwide annual turnover for the previous year, and a five-year limitation period
    applies.
  criticality: low
  questions:
    - Can the AI Office impose periodic penalty payments?
    - What is the limitation period for its fines?

- id: Art. 75d
  title: Defence rights before the AI Office
  theme: enforcement
  requirement: Operators have rights of defence and access to the file, except confidential and internal documents. Decisions
    are published with the parties' names and penalties.
  criticality: low
  questions:
    - Can we see the AI Office's case file?
    - Will its decision be made public?

- id: Art. 76
  title: Supervising real-world tests
  theme: enforcement
  requirement: Authorities may change, suspend or end a real-world test after a serious incident or a breach of its conditions,
    giving reasons and a way to challenge the decision.
  criticality: low
  questions:
    - Can a regulator stop our live trial?
    - Who supervises field testing?

- id: Art. 77
  title: Fundamental rights bodies
  theme: enforcement
  requirement: Equality and other fundamental rights bodies may obtain documentation through the market surveillance authority,
    and ask it to test a high-risk system if that is not enough.
  criticality: low
  questions:
    - Can an equality body get our documents?
    - Who can request tests for discrimination?

- id: Art. 78
  title: Confidentiality
  theme: enforcement
  requirement: Authorities and notified bodies must protect trade secrets, source code and other confidential information,
    ask only for what is strictly necessary and delete it when no longer needed.
  criticality: low
  questions:
    - Are our trade secrets safe with regulators?
    - Must authorities delete what we give them?

- id: Art. 79
  title: Systems that present a risk
  theme: enforcement
  requirement: An authority that finds a risky system non-compliant orders it corrected, withdrawn or recalled within
    15 working days at most, and must restrict or ban it if the operator fails to act. The measure stands if unopposed for three months,
    or 30 days for prohibited practices.
  criticality: low
  questions:
    - How long do we get to comply with a regulator's order?
    - Can an authority pull our system off the market?

- id: Art. 80
  title: Wrongly classified systems
  theme: enforcement
  requirement: An authority that finds a system wrongly classed as not high-risk orders compliance by a deadline. Missing
    it, or misclassifying to evade the rules, brings fines.
  criticality: low
  questions:
    - What if the regulator disagrees with our classification?
    - Is misclassification punished?

- id: Art. 81
  title: Union safeguard procedure
  theme: enforcement
  requirement: When a national measure is disputed, the Commission decides whether it is justified within six months,
    or 60 days for prohibited practices. A justified measure is then applied in every Member State.
  criticality: low
  questions:
    - What if countries disagree about a ban?
    - Does one country's restriction spread across the EU?

- id: Art. 82
  title: Compliant systems that still pose a risk
  theme: enforcement
  requirement: An authority must order an operator to remove a risk to health, safety, rights or the public interest even
    though the high-risk system complies.
  criticality: low
  questions:
    - Can regulators act against a compliant system?
    - What if we meet every rule but harm is still likely?

- id: Art. 83
  title: Formal non-compliance
  theme: enforcement
  requirement: Authorities set a deadline to fix a missing or wrong CE marking or declaration, or a missing registration,
    representative or technical file. If the fault persists, the system is restricted, recalled or withdrawn.
  criticality: low
  questions:
    - What happens if the CE mark is missing?
    - What follows from paperwork failures?

- id: Art. 84
  title: Union testing support
  theme: enforcement
  requirement: The Commission designates EU testing structures that support market surveillance and give independent technical
    advice.
  criticality: low
  questions:
    - Who tests AI for the authorities?
    - What are Union testing support structures?

- id: Art. 85
  title: Right to complain
  theme: enforcement
  requirement: Any person or organisation that believes the Act has been broken may complain to the market surveillance
    authority, without losing other remedies.
  criticality: low
  questions:
    - Where can I complain about an AI system?
    - Can a company report a competitor's breach?

- id: Art. 86
  title: Right to an explanation
  theme: enforcement
  requirement: A person who believes that a legal or similarly significant decision based on an Annex III high-risk system
    harms their health, safety or fundamental rights may demand
    from the deployer a clear, meaningful explanation of the AI's role and the decision's main elements.
  points:
    - text: The right does not cover critical infrastructure systems, yields to legal exceptions, and applies only where
        other EU law does not already give it.
  elements:
    - label: Explanations on request
      wording: On request we explain to affected people the role of AI in a decision and its main reasons.
      cues: [explanation, explain decision, reasons decision, contest decision]
  onlyIf: you make significant decisions about people using an Annex III high-risk system
  criticality: high
  documents: [ai-policy, individual-rights-procedure]
  evidence:
    - Request log
    - Explanations sent
  fix: Set up a request channel and an explanation template.
  questions:
    - Can someone ask why an AI rejected them?
    - Must we explain an automated loan refusal?
    - Who owes the explanation, the vendor or us?
    - Are there exceptions to explaining decisions?
  related: ['gdpr:Art. 22', 'gdpr:Art. 15', 'nist-ai-rmf:MEASURE 2.9']

- id: Art. 87
  title: Whistleblowers
  theme: enforcement
  requirement: People who report breaches of the Act are protected by the EU Whistleblower Directive, 2019/1937.
  criticality: low
  questions:
    - Are employees protected if they report AI violations?
    - Does whistleblowing law apply?

- id: Art. 88
  title: Enforcing the general-purpose model rules
  theme: enforcement
  requirement: Only the Commission, acting through the AI Office, supervises and enforces the duties of general-purpose
    model providers.
  criticality: low
  questions:
    - Who polices foundation model providers?
    - Can national regulators enforce the model rules?

- id: Art. 89
  title: Monitoring model providers
  theme: enforcement
  requirement: The AI Office may monitor model providers' compliance, including with codes of practice, and downstream
    providers may send it reasoned complaints.
  criticality: low
  questions:
    - Can we complain about the model we build on?
    - Who checks adherence to the code?

- id: Art. 90
  title: Alerts from the scientific panel
  theme: enforcement
  requirement: The scientific panel may alert the AI Office when it suspects that a model poses a concrete EU-level risk
    or meets the systemic-risk conditions.
  criticality: low
  questions:
    - What is a qualified alert?
    - Who raises the alarm about a dangerous model?

- id: Art. 91
  title: Requests to model providers
  theme: enforcement
  requirement: The Commission may require a model provider's documentation and further information by a set date; wrong,
    incomplete or misleading replies can be fined.
  criticality: low
  questions:
    - Can the Commission demand our model documentation?
    - What must its information request state?

- id: Art. 92
  title: Evaluations of models
  theme: enforcement
  requirement: The AI Office may evaluate a general-purpose model, itself or through independent experts, to check compliance
    when requested information falls short or to investigate systemic risk. The Commission may demand
    access by API or other means, including source code.
  criticality: low
  questions:
    - Can the AI Office test our model?
    - Must we give evaluators API access?

- id: Art. 93
  title: Measures against model providers
  theme: enforcement
  requirement: The Commission may require a model provider to comply, mitigate a systemic risk, or restrict, withdraw
    or recall the model, and may make its commitments binding.
  criticality: low
  questions:
    - Can the Commission force a model off the market?
    - Can it order risk mitigations?

- id: Art. 94
  title: Procedural rights of model providers
  theme: enforcement
  requirement: Model providers have the procedural rights in Article 18 of Regulation 2019/1020, such as being given reasons
    and being heard.
  criticality: low
  questions:
    - Is a model provider heard before a measure?
    - What due process do model makers get?
