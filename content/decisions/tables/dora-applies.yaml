# Model-written. docs/decisions.md explains the fields.
laws: [dora]
cite: Art. 2
facts:
  inEu: { cite: Art. 2, place: EU, otherwise: "yes" }
  doraKind:
    cite: Art. 2(1)
    reads: activity
    options:
      financial: [bank, paymentsOrInvestment, insurer, healthInsurer]
      intermediary: [insuranceBroker]
      provider: [financeVendor]
      other: [energy, water, transport, hospital, practice, pharma, listedManufacturing, otherManufacturing, chemicalsOrFood, retail, hospitality, construction, school]
    sectors: { finance: financial, retail: other, manufacturing: other, education: other }
  employees: { cite: Art. 2(3)(e) }
  turnover: { cite: Art. 2(3)(e) }
  balanceSheet: { cite: Art. 2(3)(e) }
rules:
  - { when: { inEu: "no" }, says: outside, cite: Art. 2 }
  - { when: { doraKind: financial }, says: "yes", cite: Art. 2(1), notes: { exemptions: Art. 2(3), simplified: Art. 16 } }
  - { when: { doraKind: provider }, says: provider, cite: Art. 30, notes: { critical: Art. 31 } }
  - { when: { doraKind: other }, says: "no", cite: Art. 2(1) }
  - { when: { employees: { atLeast: 250 } }, says: "yes", cite: Art. 2(1)(o) }
  - { when: { turnover: { over: 50000000 }, balanceSheet: { over: 43000000 } }, says: "yes", cite: Art. 2(1)(o) }
  - { says: smallIntermediary, cite: Art. 2(3)(e) }
