# Model-written. docs/decisions.md explains the fields.
laws: [ccpa]
currency: USD
cite: 1798.140(d)
facts:
  inCalifornia: { cite: 1798.140(d), place: US-CA, otherwise: "yes" }
  forProfit:
    cite: 1798.140(d)
    reads: activity
    options: { "yes": [], "no": [charity, centralGovernment, localGovernment] }
    sectors: { public_sector: "no" }
    otherwise: "yes"
  turnover: { cite: 1798.140(d)(1)(A) }
  dataTrade: { cite: 1798.140(d)(1), options: { many: [], half: [], neither: [] }, replies: { "no": neither } }
rules:
  - { when: { inCalifornia: "no" }, says: outside, cite: 1798.140(d) }
  - { when: { forProfit: "no" }, says: nonProfit, cite: 1798.140(d), notes: { indirect: "1798.140" } }
  - { when: { turnover: { over: 26625000 } }, says: "yes", cite: 1798.140(d)(1)(A), notes: { threshold: "1798.140", exempt: "1798.145" } }
  - { when: { dataTrade: [many, half] }, says: "yes", cite: 1798.140(d)(1), notes: { exempt: "1798.145" } }
  - { says: "no", cite: 1798.140(d), notes: { threshold: "1798.140", indirect: "1798.140" } }
