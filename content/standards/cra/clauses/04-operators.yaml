- id: Art. 18
  title: Authorised representatives
  theme: operators
  requirement: A manufacturer may appoint an EU authorised representative by written mandate, but this Act does not
    oblige it to.
  points:
    - ref: Art. 18(2)
      text: Secure design, risk assessment, vulnerability handling and writing the technical documentation cannot
        be handed to the representative.
    - ref: Art. 18(3)
      text: The mandate must let the representative hold the declaration and technical documentation for 10 years
        or the longer support period, answer authorities and cooperate with them.
  criticality: low
  questions:
    - Does a non-EU maker need someone in Europe?
    - What goes into the mandate?
    - Can an agent take over our duties?
    - Who holds our file for EU authorities?
  keywords: [EU rep, EC REP]
  related: ['gdpr:Art. 27']

- id: Art. 19
  title: Duties of importers
  theme: operators
  requirement: An importer may place only compliant products on the EU market. It must first make sure of the conformity
    assessment, technical documentation, CE marking, declaration, user instructions and support end date.
  points:
    - ref: Art. 3(16)
      text: An importer is an EU-based party that places on the market a product branded by someone based outside
        the EU.
    - ref: Art. 19(4)
      text: The importer's name and contact details go on the product, its packaging or an accompanying document.
    - ref: Art. 19(5)
      text: An importer passes vulnerabilities to the manufacturer without undue delay, and tells authorities at once
        of a significant cybersecurity risk.
    - ref: Art. 19(6)
      text: An importer keeps the declaration for 10 years, or for the support period if longer.
  elements:
    - label: Checks before import
      wording: '[Role] verifies the assessment, technical documentation, CE marking and declaration before we place
        an imported product on the market.'
      cues: [importer, CE marking, declaration of conformity, verify manufacturer]
    - label: Passing on vulnerabilities
      wording: We tell the manufacturer promptly of vulnerabilities, and the authorities of significant risks.
      cues: [inform manufacturer, market surveillance, significant risk, recall]
  onlyIf: You import products with digital elements into the EU.
  criticality: high
  documents: [supplier-policy]
  evidence:
    - Import checklist for each product
    - Copies of declarations
  fix: Make the declaration and access to the technical file conditions of every purchase order.
  questions:
    - We bring in devices from Asia. What must we check?
    - Does our name go on the box?
    - What if an imported product has a flaw?
    - Which papers must an importer keep?
  related: ['iso-27001:A.5.21']

- id: Art. 20
  title: Duties of distributors
  theme: operators
  requirement: Before supplying a product, a distributor must check that it has the CE marking, identification, maker's
    and importer's details, instructions, support end date and declaration.
  points:
    - ref: Art. 20(3)
      text: A distributor with reason to doubt compliance must hold the product back until it is put right.
    - ref: Art. 20(4)
      text: A distributor passes vulnerabilities to the manufacturer without undue delay, and tells authorities at
        once of a significant cybersecurity risk.
    - ref: Art. 23
      text: Every economic operator must be able, for 10 years, to name who supplied it and, where known, the operators
        that it supplied.
  criticality: medium
  questions:
    - What must a reseller check?
    - We only run a shop. Do we have duties?
    - Can we keep selling a product that we suspect is non-compliant?
    - How long do we keep supplier and buyer details?
  keywords: [retailer, wholesaler, traceability]

- id: Art. 21
  title: Rebranding or modifying a product
  theme: operators
  requirement: An importer or distributor takes on the manufacturer's duties, reporting included, if it markets a
    product under its own name or brand or substantially modifies one.
  points:
    - ref: Art. 22(1)
      text: Anyone else who substantially modifies a product and then supplies it commercially also becomes a manufacturer.
    - ref: Art. 22(2)
      text: Such a modifier answers for the changed part, or for the whole product if the change affects its overall
        security.
  criticality: high
  questions:
    - Who is responsible for a white-label product?
    - We put our logo on another firm's device. What follows?
    - Does reflashing firmware make us the maker?
    - Is a system integrator a manufacturer?
  keywords: [OEM, ODM, private label, refurbisher]

- id: Art. 24
  title: Open-source software stewards
  theme: operators
  requirement: An open-source steward must keep a verifiable cybersecurity policy that promotes secure development
    and vulnerability handling, and must cooperate with market surveillance authorities.
  points:
    - ref: Art. 3(14)
      text: A steward is a legal person, not the manufacturer, that gives sustained support to open-source products
        meant for commercial use and keeps them viable.
    - ref: Art. 3(22)
      text: Open-source software supplied outside any commercial activity is not made available on the market, so
        manufacturers' duties do not attach to it.
    - ref: Art. 24(3)
      text: A steward must report exploited vulnerabilities in so far as it takes part in development, and severe
        incidents that hit the development systems it provides.
    - ref: Art. 64(10)
      text: Stewards are exempt from administrative fines.
  criticality: medium
  questions:
    - Are open-source projects covered?
    - What must a software foundation do?
    - Is a hobby maintainer affected?
    - Can a steward be fined?
  keywords: [FOSS, OSS, GitHub, contributor]
