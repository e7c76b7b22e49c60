# Model-written. docs/decisions.md explains the fields.
laws: [esg]
cite: CSRD-1
facts:
  euCompany: { cite: CSRD-1, place: EU, everyPlace: true, otherwise: "yes" }
  employees: { cite: CSRD-1 }
  turnover: { cite: CSRD-1 }
rules:
  - { when: { euCompany: "no", turnover: { over: 450000000 } }, says: abroad }
  - { when: { euCompany: "no" }, says: abroadSmall }
  - when: { employees: { over: 1000 }, turnover: { over: 450000000 } }
    says: "yes"
    cite: CSRD-1
    notes: { start: CSRD-2, subsidiary: CSRD-1 }
  - { says: "no", cite: CSRD-1, notes: { group: CSRD-1, firstWave: CSRD-2 } }
