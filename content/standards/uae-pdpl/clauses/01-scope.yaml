- id: Art. 2
  title: Who is covered
  theme: scope
  requirement: The law covers controllers and processors in the UAE, wherever their data subjects are, and those abroad
    that process the data of people in the UAE.
  points:
    - ref: Art. 2(2)
      text: It excludes government data and bodies, data held by security and judicial authorities, personal use, and health,
        banking and credit data that have their own legislation.
    - ref: Art. 2(2)
      text: Companies in free zones with their own data protection law, such as the DIFC and ADGM, are excluded.
    - ref: Art. 3
      text: The UAE Data Office may exempt businesses that process little personal data.
  criticality: high
  questions:
    - Who has to comply in the Emirates?
    - Does it apply in the DIFC or ADGM?
    - Are foreign companies with customers in Dubai covered?
    - Are health and bank data excluded?
  keywords: [Abu Dhabi, free zone]
  related: [gdpr:Art. 3]

- id: Art. 4
  title: Consent and its exceptions
  theme: scope
  requirement: Processing personal data without consent is prohibited unless a listed exception applies, such as a
    contract, a legal obligation, employment law, legal claims or the public interest.
  points:
    - text: Other exceptions cover data that the person made public, occupational medicine and health care, public health,
        archiving and research, and protecting the person's own interests.
    - text: There is no general legitimate interests basis.
  elements:
    - label: Stated basis
      wording: We process data with your consent or where needed for a contract, a legal obligation or another statutory
        exception.
      cues: [legal basis, your consent, perform contract, legal obligation]
  criticality: critical
  documents: [data-protection-policy, privacy-notice]
  evidence:
    - Record of the basis for each purpose
  fix: Match each purpose to consent or a listed exception.
  questions:
    - When can we process data without consent?
    - Can we rely on legitimate interests?
    - Do we need employees' consent for payroll?
    - Is a contract a valid ground?
  related: [gdpr:Art. 6]

- id: Art. 5
  title: Processing principles
  theme: scope
  requirement: Processing must be fair, transparent and lawful, for a specific purpose, and limited to data that is
    necessary, accurate and kept secure.
  points:
    - ref: Art. 5(2)
      text: Data may be reused for a purpose similar or close to the original one.
    - ref: Art. 5(7)
      text: Data may not be kept once its purpose is spent, unless it is anonymised.
  elements:
    - label: Purpose and minimisation
      wording: We process only the accurate data needed for specific purposes, fairly and transparently.
      cues: [purpose limitation, data minimisation, fair transparent, specific purpose]
    - label: Limited retention
      wording: We delete or anonymise data once its purpose is fulfilled.
      cues: [retention, anonymise, no longer necessary, delete data]
  criticality: high
  documents: [data-protection-policy, retention-policy]
  evidence:
    - Data inventory
    - Retention schedule
  fix: Record a purpose and a retention period for each data set.
  questions:
    - What are the core data protection principles?
    - How long may we keep personal data?
    - Can we reuse data for a new purpose?
    - May we keep anonymised records?
  related: [gdpr:Art. 5]

- id: Art. 6
  title: Valid consent
  theme: scope
  requirement: Consent must be provable, requested in clear, simple and accessible terms on paper or electronically, and
    must mention the right to withdraw easily.
  points:
    - ref: Art. 6(2)
      text: Consent can be withdrawn at any time, without making earlier processing unlawful.
    - ref: Art. 1
      text: Consent takes a specific, unambiguous statement or positive action.
  elements:
    - label: Provable, revocable consent
      wording: We record your clear consent, which you may withdraw at any time through [method].
      cues: [withdraw consent, record consent, obtain consent, opt in]
  onlyIf: consent is the basis for processing
  criticality: high
  documents: [consent-procedure, privacy-notice]
  evidence:
    - Consent records
    - Consent wording
  fix: State the right to withdraw in each request and log the answer.
  questions:
    - What makes consent valid?
    - Can customers withdraw their agreement?
    - Is electronic consent accepted?
    - Is a pre-ticked box enough?
  related: [gdpr:Art. 7]
