- id: Art. 3
  title: Who is covered
  theme: scope
  requirement: The LGPD applies, wherever an organisation or its data is located, if the processing happens in Brazil,
    the data was collected there, or the aim is to offer goods or services to people there or process their data.
  points:
    - ref: Art. 3 §1
      text: Data counts as collected in Brazil if the person was there at the time, whatever their nationality.
    - ref: Art. 1
      text: The law covers paper and digital data and both private and public bodies, with no size threshold.
    - ref: Art. 61
      text: A foreign company can be served through whoever runs its branch or office in Brazil.
  criticality: high
  questions:
    - Does Brazil's law reach companies abroad?
    - We have Brazilian users but no office there. Are we caught?
    - Is there a minimum company size?
    - Are tourists in Brazil protected?
  keywords: [extraterritorial, applicability]
  related: ['gdpr:Art. 3']

- id: Art. 4
  title: Exemptions
  theme: scope
  requirement: The LGPD does not cover an individual's private, non-economic use of data, or processing solely for
    journalism, art, public safety, defence, state security or criminal investigation.
  points:
    - ref: Art. 4(II)
      text: Purely academic processing is exempt but still needs a legal basis under Article 7 or 11.
    - ref: Art. 4(IV)
      text: Data from an adequately protective country is exempt if it is neither shared with Brazilian agents nor
        sent on to a third country.
    - ref: Art. 4 §2
      text: A private body may process data for policing or security purposes only under a public body's supervision.
  criticality: medium
  questions:
    - Which uses of data are left out?
    - Is my personal address book covered?
    - Are journalists exempt?
    - Does university research have to comply?
  related: ['gdpr:Art. 2']

- id: Art. 5
  title: Definitions
  theme: scope
  requirement: Personal data is any information about an identified or identifiable individual. The controller (controlador)
    takes the decisions on processing, and the processor (operador) acts on its behalf.
  points:
    - ref: Art. 5(II)
      text: Sensitive data concerns race or ethnicity, religion, political opinion, membership of a union or a religious,
        philosophical or political body, health, sex life, genetics or biometrics.
    - ref: Art. 5(V)
      text: The data subject (titular) is always an individual, never a company.
    - ref: Art. 5(IX)
      text: Controllers and processors are together called processing agents.
    - ref: Art. 5(X)
      text: Processing is any operation on personal data, from collection and access to storage and deletion.
  criticality: medium
  questions:
    - What counts as personal data in Brazil?
    - What is an operador?
    - Is a CPF number sensitive?
    - Are business contacts covered?
  keywords: [agente de tratamento, operator, CNPJ]
  related: ['gdpr:Art. 4']

- id: Art. 6
  title: The ten principles
  theme: scope
  requirement: 'Processing must be in good faith and follow ten principles: purpose, suitability, necessity, free
    access, data quality, transparency, security, prevention, non-discrimination and accountability.'
  points:
    - ref: Art. 6(I)
      text: Data may not later be used in a way that conflicts with the specific purposes that the person was told
        of.
    - ref: Art. 6(III)
      text: Only the least data that the purpose needs may be processed.
    - ref: Art. 6(X)
      text: An organisation must be able to prove both that it has compliance measures and that they work.
  elements:
    - label: Stated purposes
      wording: We process personal data only for specific, legitimate purposes that we have told people about.
      cues: [specific purpose, purpose limitation, compatible, finalidade]
    - label: Minimum data
      wording: We limit personal data to what each purpose needs.
      cues: [minimum necessary, data minimisation, not excessive, necessidade]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Data inventory with purposes
    - Reviews of collection forms
  fix: Give every data field a stated purpose and drop those that have none.
  questions:
    - What basic rules govern all use of personal data?
    - May we collect extra details just in case?
    - Can we reuse data for something new?
    - How do we prove accountability?
  related: ['gdpr:Art. 5']

- id: Art. 12
  title: Anonymised data
  theme: scope
  requirement: Anonymised data is outside the LGPD unless the anonymisation is reversed with the organisation's own
    means or could be reversed with reasonable effort.
  points:
    - ref: Art. 12 §1
      text: Reasonable effort is judged objectively, by cost, time and available technology.
    - ref: Art. 12 §2
      text: Data used to build a behavioural profile of an identified person may count as personal data.
    - ref: Art. 13 §4
      text: Pseudonymised data can still be linked to a person through information that the controller holds separately.
  criticality: low
  questions:
    - When does data stop being personal?
    - Is hashing enough to leave the law's scope?
    - How does pseudonymisation differ?
    - Are behavioural profiles covered?
  keywords: [de-identification, re-identification]
  related: ['gdpr:Art. 4']
