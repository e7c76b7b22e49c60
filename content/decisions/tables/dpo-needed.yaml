# Model-written. docs/decisions.md explains the fields.
laws: [gdpr, uk-gdpr]
cite: Art. 37(1)
facts:
  coreActivity:
    cite: Art. 37(1)
    reads: activity
    replies: { "no": none }
    options:
      public: [centralGovernment, localGovernment]
      monitoring: [tracking, telecoms, bank]
      sensitive: [hospital, healthInsurer]
      none: [hospitality, construction]
    sectors: { public_sector: public }
  inGermany: { place: DE, otherwise: "no" }
  employees: {}
  twentyAtComputers: {}
rules:
  - { when: { coreActivity: [public, monitoring, sensitive] }, says: "yes", cite: Art. 37(1), notes: &appoint { appoint: Art. 37 } }
  - { when: { law: gdpr, inGermany: "yes", employees: { under: 20 } }, given: employees, says: germanySmall, unconfirmed: true }
  - { when: { law: gdpr, inGermany: "yes", twentyAtComputers: "yes" }, says: germany, unconfirmed: true, notes: *appoint }
  - { when: { law: gdpr, inGermany: "yes" }, says: germanySmall, unconfirmed: true }
  - { when: { law: gdpr }, says: "no", cite: Art. 37(1), notes: { national: Art. 37(4) } }
  - { says: "no", cite: Art. 37(1) }
