# Model-written. docs/decisions.md explains the fields.
laws: [gdpr, uk-gdpr]
cite: Art. 3
facts:
  reach:
    cite: Art. 3
    reads: reach
    placed: [active, none]
    replies: { "yes": active, "no": none }
    options: { active: [activeHere], none: [absentHere] }
    fromProfileCountries: active
rules:
  - { when: { reach: active }, says: "yes", cite: Art. 3, notes: { representative: Art. 27 } }
  - { says: "no", cite: Art. 3, notes: { viaClients: Art. 28 } }
