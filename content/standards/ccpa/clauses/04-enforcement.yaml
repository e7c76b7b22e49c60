- id: "1798.150"
  title: Lawsuits over security breaches
  theme: enforcement
  requirement: Consumers whose unencrypted, unredacted data or account login is exposed through a lack of reasonable
    security may sue for USD 100 to 750 each per incident (adjusted for inflation), or actual damages if greater.
  points:
    - text: The range was adjusted to USD 107 to 799 in January 2025 (not confirmed against an official text).
    - ref: 1798.150(b)
      text: A claim for statutory damages needs 30 days' written notice and a chance to cure; improving security after the
        breach is not a cure.
    - ref: 1798.150(c)
      text: Consumers cannot sue over other CCPA violations.
    - text: The duty to notify people of a breach is in a separate California law, Civil Code 1798.82.
  criticality: high
  questions:
    - Can consumers sue us after a data breach?
    - How much are statutory damages?
    - Is there a private right of action for any violation?
    - Does encryption protect us from a class action?
  related: [gdpr:Art. 82]

- id: "1798.155"
  title: Administrative fines
  theme: enforcement
  requirement: Fines reach USD 2,500 per violation, or USD 7,500 if it is intentional or involves a consumer known to be
    under 16; both amounts are adjusted for inflation.
  points:
    - text: The amounts were adjusted to USD 2,663 and USD 7,988 in January 2025 (not confirmed against an official text).
    - ref: 1798.199.45
      text: "There is no automatic 30-day cure period: the California Privacy Protection Agency chooses whether to allow
        time."
    - ref: 1798.199.70
      text: An administrative action must generally start within five years of the violation.
  criticality: high
  questions:
    - What are the fines per violation?
    - Are penalties higher for children's data?
    - Do we get 30 days to cure?
    - How far back can the agency go?
  keywords: [CPPA]
  related: [gdpr:Art. 83]

- id: 1798.199.90
  title: Civil penalties sought by the Attorney General
  theme: enforcement
  requirement: Besides the California Privacy Protection Agency, the Attorney General enforces the CCPA, and may seek
    court injunctions and civil penalties of up to USD 2,500 per violation, or USD 7,500 if it is
    intentional or involves a minor's data; both amounts are adjusted for inflation.
  points:
    - ref: 1798.199.100
      text: Good-faith cooperation counts in setting the amount, and nobody pays both a fine and a civil penalty for one
        violation.
  criticality: medium
  questions:
    - Who enforces the law?
    - Can the Attorney General take us to court?
    - Can we be penalised twice for one violation?
    - Does cooperating lower the penalty?
