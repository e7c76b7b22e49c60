# Model-written. docs/decisions.md explains the fields.
laws: [nis2]
cite: Art. 2
facts:
  inEu: { cite: Art. 2(1), place: EU, otherwise: "yes" }
  nis2Sector:
    cite: Art. 2
    reads: activity
    options:
      critical: [energy, water, transport, hospital, practice, pharma]
      cloud: [cloud, saas, managedIt]
      bank: [bank]
      telecoms: [telecoms]
      anySize: [dns, centralGovernment]
      making: [listedManufacturing, chemicalsOrFood]
      services: [postOrWaste, platform]
      other: [retail, hospitality, professional, construction]
    sectors: { energy_or_utilities: critical, cloud_or_managed_services: cloud, retail: other, professional_services: other }
  employees: { cite: Art. 2(1) }
  turnover: { cite: Art. 2(1) }
  balanceSheet: { cite: Art. 2(1) }
rules:
  - { when: { inEu: "no" }, says: outside, cite: Art. 2(1) }
  - { when: { nis2Sector: other }, says: unlisted, cite: Art. 2(1), notes: { supplier: Art. 21(2)(d), national: Art. 5 } }
  - { when: { nis2Sector: anySize }, says: essential, cite: Art. 3(1), notes: &national { national: Art. 5 } }
  - { when: { nis2Sector: telecoms, employees: { atLeast: 50 } }, says: essential, cite: Art. 3(1)(c), notes: *national }
  - when: { nis2Sector: telecoms, turnover: &medium { over: 10000000 }, balanceSheet: *medium }
    says: essential
    cite: Art. 3(1)(c)
    notes: *national
  - { when: { nis2Sector: telecoms }, says: important, cite: Art. 3(2), notes: &group { group: Art. 2(1), national: Art. 5 } }
  - when: { nis2Sector: &annexOne [critical, cloud, bank], employees: { atLeast: 250 } }
    says: essential
    cite: Art. 3(1)(a)
    notes: *national
  - when: { nis2Sector: *annexOne, turnover: { over: 50000000 }, balanceSheet: { over: 43000000 } }
    given: turnover
    says: essential
    cite: Art. 3(1)(a)
    notes: *national
  - { when: { nis2Sector: *annexOne, employees: { atLeast: 50 } }, says: importantUnlessLarge, cite: Art. 3, notes: *group }
  - { when: { nis2Sector: *annexOne, turnover: *medium, balanceSheet: *medium }, says: importantUnlessLarge, cite: Art. 3, notes: *group }
  - { when: { employees: { atLeast: 50 } }, says: important, cite: Art. 3(2), notes: *national }
  - { when: { turnover: *medium, balanceSheet: *medium }, says: important, cite: Art. 3(2), notes: *national }
  - { says: small, cite: Art. 2, notes: { group: Art. 2(1), supplier: Art. 21(2)(d) } }
remarks:
  - { when: { nis2Sector: bank }, say: dora, cite: Art. 4 }
