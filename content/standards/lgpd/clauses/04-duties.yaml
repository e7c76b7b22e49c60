- id: Art. 23
  title: Public bodies
  theme: duties
  requirement: A public body may process personal data to carry out its legal functions in the public interest, provided
    it publishes the legal ground, purpose and practices and appoints a data protection officer.
  points:
    - ref: Art. 23 §4
      text: Notaries and registries are treated as public bodies.
    - ref: Art. 24
      text: State companies that compete in the market follow the private-sector rules, except when carrying out public
        policy.
    - ref: Art. 26 §1
      text: Public bodies may pass data to private ones only in listed cases, such as delegated services, a law or
        contract, fraud prevention or data already public.
  criticality: low
  questions:
    - Does the government have to comply too?
    - May a city hand data to a contractor?
    - Which rules bind a state-owned company?
    - Are notaries covered?
  keywords: [poder público, municipality, cartório]

- id: Art. 33
  title: International transfers
  theme: duties
  requirement: Personal data may leave Brazil only for a country with adequate protection, under safeguards such as
    standard clauses, specific clauses or global corporate rules, or in another case listed in Article 33.
  points:
    - ref: Art. 33(VIII)
      text: Consent supports a transfer only if it is specific, prominent and given after being told that the data
        will go abroad.
    - ref: Art. 33
      text: Other cases include a legal duty, a contract with the person, legal proceedings, protecting life, official
        cooperation and ANPD authorisation.
    - ref: Art. 35
      text: The ANPD writes the standard clauses and vets specific clauses and global corporate rules.
    - text: Resolution 19/2024 (unconfirmed) requires its standard clauses to be used unaltered, and gave those relying
        on them until 23 August 2025 to update contracts.
    - text: Resolution 32/2026 (unconfirmed) recognised the EU as adequate in January 2026.
  elements:
    - label: A mechanism for each transfer
      wording: We send personal data out of Brazil only under an adequacy decision, the ANPD's standard clauses or
        another Article 33 ground.
      cues: [international transfer, standard contractual clauses, adequacy, transferência internacional]
  onlyIf: You send personal data out of Brazil.
  criticality: high
  documents: [transfer-policy, data-protection-policy]
  evidence:
    - List of transfers with their mechanisms
    - Signed clauses
  fix: Map data leaving Brazil and add the ANPD's clauses where no other ground applies.
  questions:
    - May we store Brazilian data abroad?
    - Do European standard clauses work for Brazil?
    - Is there a data localisation rule?
    - Which countries are adequate?
  keywords: [SCC, BCR, cross-border, cloud hosting]
  related: ['gdpr:Art. 45', 'gdpr:Art. 46']

- id: Art. 37
  title: Records of processing
  theme: duties
  requirement: Both controllers and processors must keep a record of their processing operations, above all those
    based on legitimate interests.
  points:
    - ref: Art. 37
      text: The law prescribes no fields for the record and no headcount threshold.
    - text: Resolution 2/2022 (unconfirmed) lets eligible small processing agents keep a simplified record.
  elements:
    - label: A maintained record
      wording: '[Role] keeps a record of all our personal data processing operations.'
      cues: [record of processing, data inventory, data mapping, ROPA]
  criticality: high
  documents: [processing-records, data-protection-policy]
  mandatory:
    - Record of processing operations
  evidence:
    - Current processing record
    - Its review history
  fix: List each activity with its purpose, basis, data, recipients and retention.
  questions:
    - Do we need a data inventory?
    - Must a processor keep a register too?
    - Are firms under 250 staff excused?
    - Which fields go in the data map?
  related: ['gdpr:Art. 30']

- id: Art. 38
  title: Impact reports
  theme: duties
  requirement: The ANPD may order a controller to produce a data protection impact report (RIPD) on its processing,
    including of sensitive data.
  points:
    - ref: Art. 38
      text: The report must at least describe the kinds of data, how they are collected and secured, and the controller's
        analysis of safeguards and risk mitigation.
    - text: ANPD guidance (unconfirmed) recommends preparing a report before any high-risk processing begins.
  criticality: medium
  questions:
    - When is a privacy impact assessment needed?
    - What is a RIPD?
    - What must the report contain?
    - Do we file it with the regulator unasked?
  keywords: [DPIA, PIA, relatório de impacto]
  related: ['gdpr:Art. 35']

- id: Art. 39
  title: Processors
  theme: duties
  requirement: A processor must follow the controller's instructions, and the controller must check that those instructions
    and the law are observed.
  points:
    - ref: Art. 39
      text: The law lists no compulsory contract terms, though a written agreement is the usual proof of instructions.
  elements:
    - label: Instructions
      wording: The processor handles personal data only as the controller instructs.
      cues: [instructions, on behalf, processor, operador]
    - label: Checking compliance
      wording: The controller verifies the processor's compliance by [audit or review].
      cues: [audit, verify compliance, inspection, vendor review]
  onlyIf: You use a processor or act as one.
  criticality: high
  documents: [processing-agreement]
  evidence:
    - Signed agreements with instructions
    - Vendor review records
  fix: Put instructions and a right to check into every processor contract.
  questions:
    - Do we need a contract with vendors that handle our data?
    - Can a supplier use the data for itself?
    - Must we audit our providers?
    - What does an operador owe its client?
  keywords: [DPA, outsourcing, operator]
  related: ['gdpr:Art. 28']

- id: Art. 41
  title: Data protection officer (encarregado)
  theme: duties
  requirement: A controller must appoint a data protection officer (encarregado) and publish the officer's identity
    and contact details, preferably on its website.
  points:
    - ref: Art. 41 §2
      text: The officer deals with people's complaints and the ANPD's messages, and guides staff and contractors.
    - ref: Art. 41 §3
      text: The ANPD may waive the appointment according to an organisation's nature, size or volume of processing.
    - text: Resolution 2/2022 (unconfirmed) excuses eligible small processing agents, which must still offer a contact
        channel.
    - text: Under Resolution 18/2024 (unconfirmed) the officer may be an employee, an outsider or a company, is appointed
        in writing, needs no certificate and must avoid conflicts of interest.
    - text: Resolution 18/2024 (unconfirmed) makes the appointment optional for processors, and requires the officer
        to be able to communicate in Portuguese.
  elements:
    - label: Officer appointed
      wording: We have appointed [name] as our data protection officer (encarregado).
      cues: [encarregado, data protection officer, DPO, appointed]
    - label: Details published
      wording: The officer's name and contact details are published at [address].
      cues: [DPO contact, published, website, email]
  onlyIf: You are a controller that the ANPD has not excused as a small processing agent.
  criticality: high
  documents: [data-protection-policy, privacy-notice]
  evidence:
    - Signed appointment
    - Web page naming the officer
  fix: Appoint an encarregado in writing and put the name and contact on your website.
  questions:
    - Must we name someone in charge of privacy?
    - Can the DPO be outsourced?
    - Do we have to publish the DPO's name?
    - Does a small business need an encarregado?
  related: ['gdpr:Art. 37', 'gdpr:Art. 39']
