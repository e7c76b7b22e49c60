# Model-written. docs/decisions.md explains the fields.
laws: [cra]
cite: Art. 2(1)
facts:
  inEu: { cite: Art. 2(1), place: EU, otherwise: "yes" }
  product:
    cite: Art. 2
    reads: product
    options:
      connected: [device, installedSoftware]
      reseller: [reseller]
      service: [onlineService]
      excluded: [excludedProduct]
      openSource: [openSource]
      none: [inHouse]
rules:
  - { when: { inEu: "no" }, says: outside, cite: Art. 2(1) }
  - { when: { product: connected }, says: "yes", cite: Art. 2(1), notes: { dates: Art. 71, earlier: Art. 69 } }
  - { when: { product: reseller }, says: reseller, cite: Art. 19, notes: { ownBrand: Art. 21 } }
  - { when: { product: service }, says: service, cite: Art. 3(2) }
  - { when: { product: excluded }, says: excluded, cite: Art. 2 }
  - { when: { product: openSource }, says: openSource, cite: Art. 3(22), notes: { steward: Art. 24 } }
  - { says: "no", cite: Art. 2(1) }
