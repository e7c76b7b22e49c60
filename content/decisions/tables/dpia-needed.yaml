# Model-written. docs/decisions.md explains the fields.
laws: [gdpr, uk-gdpr]
cite: Art. 35(1)
facts:
  processing:
    cite: Art. 35
    reads: processing
    options:
      decisions: [automatedDecisions]
      sensitive: [sensitiveAtScale]
      publicArea: [publicMonitoring]
      intrusive: [intrusive]
      routine: [routine]
rules:
  - { when: { processing: [decisions, sensitive, publicArea] }, says: "yes", cite: Art. 35(3), notes: &contents { contents: Art. 35(7) } }
  - { when: { processing: intrusive }, says: likely, cite: Art. 35(1), notes: { list: Art. 35(4), contents: Art. 35(7) } }
  - { says: "no", cite: Art. 35(1), notes: { list: Art. 35(4) } }
