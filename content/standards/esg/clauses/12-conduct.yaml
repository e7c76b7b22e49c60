- id: G1-1
  title: Conduct policies and culture
  theme: conduct
  requirement: Describe the business conduct policies and how the company fosters its culture, including how concerns are
    reported and investigated and how whistleblowers are protected.
  points:
    - text: A company without anti-corruption or whistleblower policies must say so, and whether and when it plans them.
    - text: Also cover conduct training, the functions most exposed to bribery and, where relevant, animal welfare.
    - text: The closest GRI counterparts of G1-1 are GRI 2-23 (commitments), GRI 2-24 (embedding commitments) and GRI 2-26
        (advice and raising concerns).
  elements:
    - label: Code and culture
      wording: Our code of conduct sets our ethical standards and all staff are trained on it.
      cues: [code of conduct, business ethics, corporate culture, code of ethics]
    - label: Whistleblower protection
      wording: Concerns can be reported through [channel] without retaliation and are investigated independently.
      cues: [whistleblowing, whistleblower, ethics hotline, retaliation]
  onlyIf: business conduct is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Code of conduct
    - Whistleblowing procedure
  fix: Describe the code, the reporting channel and the protection given.
  questions:
    - What must we report on business ethics?
    - Do we describe whistleblower protection?
    - What if we have no anti-corruption policy?

- id: G1-2
  title: Supplier relationships
  theme: conduct
  requirement: Explain how supplier relationships and supply chain risks are managed, whether social and environmental
    criteria affect selection, and the policy on avoiding late payment, especially to SMEs.
  points:
    - text: The closest GRI counterparts of G1-2 are GRI 308-1 (environmental supplier screening), GRI 414-1 (social supplier
        screening) and GRI 204-1 (local supplier spending).
  elements:
    - label: Supplier management
      wording: We select suppliers using social and environmental criteria and treat them fairly.
      cues: [supplier selection, sustainable procurement, supplier screening, responsible sourcing]
  onlyIf: business conduct is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Procurement policy
    - Screening records
  fix: State the sustainability criteria used to choose suppliers.
  questions:
    - Must we screen suppliers on sustainability criteria?
    - What do we disclose about procurement?
    - Do we need a policy against paying late?

- id: G1-3
  title: Preventing corruption and bribery
  theme: conduct
  requirement: Describe how corruption and bribery are prevented, detected and investigated, whether investigators are
    independent of the managers involved, and how results reach the board.
  points:
    - text: Report the percentage of at-risk functions covered by training, and the training given to the board.
    - text: The closest GRI counterparts of G1-3 are GRI 205-1 (corruption risk assessment) and GRI 205-2 (anti-corruption
        training).
  elements:
    - label: Anti-corruption system
      wording: We prevent and independently investigate bribery, and trained [share] of at-risk staff.
      cues: [anti-corruption, anti-bribery, corruption training, gifts hospitality]
  onlyIf: business conduct is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Anti-bribery procedure
    - Training coverage
  fix: Describe the controls and give training coverage for at-risk roles.
  questions:
    - Which anti-bribery measures must we describe?
    - Do we report anti-corruption training rates?
    - Must investigators be independent?

- id: G1-4
  title: Corruption incidents
  theme: conduct
  requirement: Report the number of convictions and the amount of fines for corruption or bribery, and the action taken on breaches.
  points:
    - text: Giving the number of confirmed incidents, dismissals and ended contracts is optional.
    - text: The closest GRI counterpart of G1-4 is GRI 205-3 (corruption incidents).
  elements:
    - label: Convictions and fines
      wording: We had [number] convictions and paid [amount] in fines for corruption or bribery.
      cues: [corruption incidents, bribery convictions, corruption fines, cases of corruption]
  onlyIf: business conduct is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Legal case register
  fix: State convictions and fines, even when zero.
  questions:
    - Must we disclose bribery convictions?
    - Do we publish corruption fines?
    - Are dismissals for corruption reported?

- id: G1-5
  title: Political influence and lobbying
  theme: conduct
  requirement: Report political contributions in money and in kind, the main lobbying topics and positions, who oversees
    them and any entry in a transparency register.
  points:
    - text: Disclose newly appointed board members who held a comparable public post in the previous 2 years.
    - text: The closest GRI counterparts of G1-5 are GRI 415-1 (political contributions) and GRI 2-28 (memberships).
  elements:
    - label: Contributions and lobbying
      wording: We gave [amount] in political contributions and lobbied on [topics].
      cues: [political contributions, lobbying, transparency register, political donations]
  onlyIf: business conduct is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Donations ledger
    - Register entry
  fix: Publish contributions and lobbying positions.
  questions:
    - Do we have to disclose political donations?
    - What must we say about lobbying?
    - What if a new director was a regulator?

- id: G1-6
  title: Payment practices
  theme: conduct
  requirement: Report the average number of days taken to pay invoices, standard payment terms by supplier category, the
    percentage of payments that meet them and open legal cases over late payment.
  points:
    - text: G1-6 has no close counterpart among the GRI disclosures.
  elements:
    - label: Payment times
      wording: We pay invoices in [number] days on average, and [share] within our terms.
      cues: [payment terms, days to pay, late payment, invoices paid]
  onlyIf: business conduct is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Accounts payable analysis
  fix: Calculate average days to pay and on-time share.
  questions:
    - Must we report how fast we pay suppliers?
    - Do late payments to SMEs have to be disclosed?
    - Which invoice metrics are required?
