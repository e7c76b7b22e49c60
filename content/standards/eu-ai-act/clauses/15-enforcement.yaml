- id: Art. 99
  title: Penalties
  theme: enforcement
  requirement: Fines reach EUR 35 million or 7% of worldwide annual turnover for prohibited practices, EUR 15 million
    or 3% for breaching operator or transparency duties, and EUR 7.5 million or 1% for misleading authorities. The higher
    figure is the cap, except for smaller companies.
  points:
    - ref: Art. 99(4)
      text: The EUR 15 million or 3% tier covers providers, representatives, importers, distributors, deployers, notified
        bodies, value-chain cooperation under Art. 25 and transparency under Art. 50.
    - ref: Art. 99(5)
      text: Giving authorities or notified bodies wrong, incomplete or misleading information in reply to a request costs up to EUR 7.5 million or
        1% of turnover.
    - ref: Art. 99(6)
      text: For SMEs and start-ups, the lower of the amount and the percentage is the cap in every tier.
    - ref: Art. 99(6a)
      text: Small mid-caps get the lower cap too, but not for prohibited practices.
    - ref: Art. 99(7)
      text: The amount reflects gravity, duration, harm, company size, intent, gains, cooperation, self-reporting, mitigation
        and other fines.
    - ref: Art. 99(8)
      text: Each Member State decides how far public bodies can be fined.
  criticality: critical
  questions:
    - What is the maximum fine?
    - How much could using a banned system cost?
    - Are fines lower for start-ups?
    - What is the penalty for breaking high-risk obligations?
    - What if we give a regulator false information?
  keywords: [sanctions, administrative fines]
  related: ['gdpr:Art. 83', 'nis2:Art. 34']

- id: Art. 100
  title: Fines for EU institutions
  theme: enforcement
  requirement: The European Data Protection Supervisor may fine EU institutions and agencies up to EUR 1.5 million for
    prohibited practices and EUR 750,000 for other breaches.
  criticality: low
  questions:
    - Can an EU agency be fined?
    - Who penalises Union bodies?

- id: Art. 101
  title: Fines for general-purpose model providers
  theme: enforcement
  requirement: The Commission may fine a general-purpose model provider up to EUR 15 million or 3% of worldwide annual
    turnover, whichever is higher, for intentional or negligent breaches, or for ignoring requests for information, access
    or measures. This power applies from 2 August 2026, subject to review by the Court of Justice.
  criticality: low
  questions:
    - How much can a foundation model provider be fined?
    - What if a GPAI provider refuses access to its model?
    - Since when can model makers be fined?
