- id: Art. 31
  title: Supervision in general
  theme: enforcement
  requirement: Authorities must supervise compliance effectively and, if their Member State allows, may prioritise by
    risk. They work closely with data protection authorities on incidents that involve personal data.
  criticality: low
  questions:
    - How do regulators choose whom to supervise?
    - Is supervision risk-based?

- id: Art. 32
  title: Supervision of essential entities
  theme: enforcement
  requirement: Essential entities can be inspected, audited, scanned and asked for evidence at any time, without any sign
    of a breach. Authorities can warn, give binding orders, appoint a monitoring officer, require publicity and fine.
  points:
    - ref: Art. 32(2)
      text: The entity normally pays for a targeted audit by an independent body.
    - ref: Art. 32(5)
      text: If orders are ignored past a deadline, a certification or authorisation can be suspended and the chief executive
        or legal representative temporarily barred from management; this does not apply to public administration.
    - ref: Art. 32(6)
      text: Those who represent or control the entity can be held personally liable for failing to ensure compliance.
    - ref: Art. 32(7)
      text: Repeat violations, failing to report or remedy significant incidents, ignoring binding instructions,
        obstructing audits ordered after an infringement was found, and giving false or grossly inaccurate information
        always count as serious.
  criticality: high
  questions:
    - Can the regulator audit an essential entity without cause?
    - Can our CEO be banned from managing?
    - Who pays for a security audit ordered by the authority?
    - Can our licence be suspended?
    - What counts as a serious infringement?
  keywords: [ex ante, inspection, enforcement powers]

- id: Art. 33
  title: Supervision of important entities
  theme: enforcement
  requirement: Important entities are supervised only after the fact, when there is evidence or an indication of non-compliance.
    Authorities can then inspect, audit, scan, warn, give binding orders and fine.
  points:
    - text: The monitoring officer, suspension of authorisations and management bans available against essential entities
        are not provided for here.
    - ref: Art. 33(5)
      text: Personal liability of those who represent or control the entity applies to important entities too.
  criticality: medium
  questions:
    - Are important entities audited routinely?
    - What does ex post supervision mean?
    - What triggers an inspection of an important entity?
    - Can an important entity's managers be barred?

- id: Art. 34
  title: Administrative fines
  theme: enforcement
  requirement: For breaching the security or reporting duties, essential entities face a maximum fine of at least EUR
    10 million or 2% of worldwide annual turnover, and important entities at least EUR 7 million or 1.4%, whichever is
    higher. National law may set higher ceilings.
  points:
    - ref: Art. 34(4)
      text: Turnover is that of the whole undertaking to which the entity belongs, in the previous financial year.
    - ref: Art. 34(5)
      text: For important entities, the maximum is at least EUR 7 million or 1.4% of worldwide annual turnover, whichever
        is higher.
    - ref: Art. 34(2)
      text: Fines come on top of other enforcement measures.
    - ref: Art. 34(6)
      text: Member States may add periodic penalty payments.
    - ref: Art. 34(7)
      text: Each Member State decides whether public administration can be fined.
  criticality: critical
  questions:
    - What is the maximum fine?
    - How much can an important entity be fined?
    - What is the penalty for not reporting an incident?
    - Is the fine based on group turnover?
    - Can public bodies be fined?
  keywords: [sanctions]
  related: ['gdpr:Art. 83', 'eu-ai-act:Art. 99']

- id: Art. 35
  title: Breaches that involve personal data
  theme: enforcement
  requirement: Cyber authorities must tell the data protection authority without undue delay when an infringement may
    involve a notifiable personal data breach. If that authority imposes a GDPR fine, no NIS2 fine follows for the same
    conduct, though other measures may.
  criticality: low
  questions:
    - Can we be fined twice for the same breach?
    - Will the cyber regulator inform the privacy regulator?

- id: Art. 36
  title: National penalties
  theme: enforcement
  requirement: Member States set effective, proportionate and dissuasive penalties for breaches of their national rules,
    and had to notify them to the Commission by 17 January 2025.
  criticality: low
  questions:
    - Who sets the national penalty rules?
    - When did countries have to notify their penalties?

- id: Art. 37
  title: Mutual assistance
  theme: enforcement
  requirement: Where an entity's services or systems span several Member States, their authorities must consult and assist
    each other, including with inspections and audits.
  criticality: low
  questions:
    - How do regulators cooperate across borders?
    - Can one country ask another to inspect us?
