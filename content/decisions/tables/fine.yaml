# Model-written. docs/decisions.md explains the fields.
laws: [gdpr, uk-gdpr, nis2, eu-ai-act, cra, lgpd, pipl]
needs: turnover
facts:
  turnover: {}
  employees: {}
rules:
  - when: { law: gdpr }
    says: highest
    cite: Art. 83(5)
    fines:
      - { for: principles, amount: 20000000, percent: 4, cite: Art. 83(5) }
      - { for: duties, amount: 10000000, percent: 2, cite: Art. 83(4) }
    notes: { ceiling: Art. 83(2) }
  - when: { law: uk-gdpr }
    says: highest
    cite: Art. 83(5)
    fines:
      - { for: principles, amount: 17500000, currency: GBP, percent: 4, cite: Art. 83(5) }
      - { for: duties, amount: 8700000, currency: GBP, percent: 2, cite: Art. 83(4) }
    notes: { ceiling: Art. 83(2) }
  - when: { law: nis2 }
    says: nis2
    cite: Art. 34
    fines:
      - { for: essential, amount: 10000000, percent: 2, cite: Art. 34(4) }
      - { for: important, amount: 7000000, percent: 1.4, cite: Art. 34(5) }
    notes: { ceiling: Art. 34 }
  - when: { law: eu-ai-act, turnover: { atMost: 50000000 }, employees: { under: 250 } }
    says: highest
    cite: Art. 99(6)
    fines:
      - { for: bannedAi, amount: 35000000, percent: 7, takes: lower, cite: Art. 99(3) }
      - { for: aiDuties, amount: 15000000, percent: 3, takes: lower, cite: Art. 99(4) }
      - { for: misleading, amount: 7500000, percent: 1, takes: lower, cite: Art. 99(5) }
    notes: { sme: Art. 99(6), ceiling: Art. 99(7) }
  - when: { law: eu-ai-act }
    says: highest
    cite: Art. 99(3)
    fines:
      - { for: bannedAi, amount: 35000000, percent: 7, cite: Art. 99(3) }
      - { for: aiDuties, amount: 15000000, percent: 3, cite: Art. 99(4) }
      - { for: misleading, amount: 7500000, percent: 1, cite: Art. 99(5) }
    notes: { notSme: Art. 99(6), ceiling: Art. 99(7) }
  - when: { law: cra }
    says: highest
    cite: Art. 64(2)
    fines:
      - { for: manufacturer, amount: 15000000, percent: 2.5, cite: Art. 64(2) }
      - { for: otherDuties, amount: 10000000, percent: 2, cite: Art. 64(3) }
      - { for: misleading, amount: 5000000, percent: 1, cite: Art. 64(4) }
    notes: { ceiling: Art. 64(5) }
  - when: { law: lgpd }
    says: highest
    cite: Art. 52(II)
    fines:
      - { for: each, amount: 50000000, currency: BRL, percent: 2, takes: lower, cite: Art. 52(II) }
    notes: { brazil: Art. 52(II) }
  - says: highest
    cite: Art. 66
    fines:
      - { for: serious, amount: 50000000, currency: CNY, percent: 5, takes: either, cite: Art. 66 }
