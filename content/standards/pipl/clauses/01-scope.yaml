- id: Art. 3
  title: Who is covered
  theme: scope
  requirement: The PIPL applies to handling personal information in China, and to handling abroad that serves to offer
    products or services to people in China or to analyse their behaviour.
  points:
    - ref: Art. 4
      text: Personal information is any recorded information about an identified or identifiable person, unless anonymised.
    - ref: Art. 53
      text: A foreign handler in scope must set up an office or name a representative in China and give the authorities its
        details.
    - ref: Art. 72
      text: Personal and family affairs are exempt.
    - ref: Art. 73
      text: A handler is whoever decides the purposes and means of handling, much like a controller in EU law.
  criticality: high
  questions:
    - Does the law apply to companies outside China?
    - Do we need a local representative?
    - What is a personal information handler?
    - Is anonymised data covered?
  keywords: [extraterritorial]
  related: [gdpr:Art. 3, gdpr:Art. 27]

- id: Art. 6
  title: Purpose, minimisation and retention
  theme: scope
  requirement: Handling needs a clear, reasonable purpose, must affect people as little as possible and may collect only
    the minimum needed for that purpose.
  points:
    - ref: Art. 5
      text: Handling must be lawful, proper, necessary and in good faith, without deceit or coercion.
    - ref: Art. 8
      text: Information must be accurate and complete enough not to harm the person.
    - ref: Art. 19
      text: Information is kept for the shortest time that the purpose needs, unless the law says otherwise.
  elements:
    - label: Minimum for a stated purpose
      wording: We collect only the minimum information needed for specified purposes.
      cues: [minimum necessary, data minimisation, specified purpose, purpose limitation]
    - label: Shortest retention
      wording: We keep information for the shortest period that the purpose requires.
      cues: [retention period, shortest period, no longer than, storage period]
  criticality: high
  documents: [data-protection-policy, retention-policy]
  evidence:
    - Data inventory with purposes
    - Retention schedule
  fix: Tie each field to a purpose and a retention period.
  questions:
    - What are the basic principles for handling data?
    - How long may we keep personal information?
    - Can our app collect extra data just in case?
    - Is excessive collection banned?
  related: [gdpr:Art. 5]
