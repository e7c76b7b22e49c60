- id: Art. 54
  title: Market surveillance, withdrawal and recall
  theme: enforcement
  requirement: A national market surveillance authority that suspects a significant cybersecurity risk must evaluate
    the product and, if it does not comply, order correction, withdrawal or recall.
  points:
    - ref: Art. 52(2)
      text: Each Member State names one or more market surveillance authorities to enforce the Act.
    - ref: Art. 54(4)
      text: Corrective action must reach every affected product that the operator supplied anywhere in the EU.
    - ref: Art. 54(5)
      text: If the operator does not act in time, the authority can itself ban, restrict, withdraw or recall the product.
    - ref: Art. 58
      text: A missing CE marking, declaration or technical file can also end in a sales ban if it is not put right.
  criticality: medium
  questions:
    - Who enforces the product security rules?
    - Can our product be taken off the market?
    - What if our paperwork is incomplete?
    - Does a recall cover the whole EU?
  keywords: [regulator, MSA, inspection]

- id: Art. 64
  title: Fines
  theme: enforcement
  requirement: Breaching Annex I or the manufacturer's duties in Articles 13 and 14 can cost up to EUR 15 million
    or 2.5% of the previous year's worldwide turnover, whichever is higher.
  points:
    - ref: Art. 64(3)
      text: Breaches of importers', distributors', declaration, CE marking, documentation and assessment duties carry
        up to EUR 10 million or 2%, whichever is higher.
    - ref: Art. 64(4)
      text: Wrong, incomplete or misleading replies to an authority or notified body carry up to EUR 5 million or
        1%, whichever is higher.
    - ref: Art. 64(5)
      text: The amount reflects gravity, duration, earlier fines and the firm's size and market share.
    - ref: Art. 64(9)
      text: A fine may come on top of a recall or other corrective order.
    - ref: Art. 64(10)
      text: Micro and small manufacturers are not fined for missing the 24-hour early warning deadline, and open-source
        stewards are not fined at all.
  criticality: high
  questions:
    - What is the largest penalty for an insecure product?
    - How much can an importer be fined?
    - Are small firms spared for a late warning?
    - What if we mislead an authority?
  keywords: [sanctions]
  related: ['nis2:Art. 34']

- id: Art. 69
  title: Products already on the market
  theme: enforcement
  requirement: A product placed on the market before 11 December 2027 must meet the Act's requirements only if it
    is substantially modified from that date. The Article 14 reporting duty applies to it regardless.
  points:
    - ref: Art. 69(1)
      text: Cybersecurity type-examination certificates under other EU product laws last until 11 June 2028, unless
        they expire sooner or that law says otherwise.
    - text: Commission guidance on product law (unconfirmed) treats each hardware unit as placed on the market separately,
        so later units of an old model must comply.
  criticality: high
  questions:
    - Are existing products exempt?
    - Must we report exploits in products sold years ago?
    - Can we sell old stock after 2027?
    - Do our present certificates stay valid?
  keywords: [legacy, grandfathering, transition]

- id: Art. 71
  title: Dates of application
  theme: enforcement
  requirement: The Cyber Resilience Act applies in full from 11 December 2027, and its reporting duty has applied
    since 11 September 2026.
  points:
    - ref: Art. 71(1)
      text: The Act entered into force on 10 December 2024.
    - ref: Art. 71(2)
      text: The rules on notified bodies have applied since 11 June 2026.
  criticality: high
  questions:
    - When do the product security rules start?
    - Which duties already apply?
    - By when do we need the CE mark?
    - When did the Act enter into force?
  keywords: [timeline, deadline, effective date]
