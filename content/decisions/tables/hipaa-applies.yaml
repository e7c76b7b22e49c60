# Model-written. docs/decisions.md explains the fields.
laws: [hipaa]
cite: "160.102"
facts:
  hipaaRole:
    cite: "160.103"
    reads: activity
    options:
      provider: [hospital, practice]
      plan: [healthInsurer]
      associate: [healthVendor]
      other: [wellnessApp, hospitality, construction]
  inUs: { cite: "160.103", place: US, otherwise: "yes" }
  billsElectronically: { cite: 160.102(a)(3) }
rules:
  - { when: { hipaaRole: other }, says: "no", cite: "160.102", notes: { staffPlan: "160.103" } }
  - { when: { inUs: "no" }, says: outside, cite: "160.102" }
  - { when: { hipaaRole: associate }, says: associate, cite: 160.102(b), notes: { agreement: 164.504(e) } }
  - { when: { hipaaRole: plan }, says: covered, cite: 160.102(a) }
  - { when: { billsElectronically: "yes" }, says: covered, cite: 160.102(a)(3) }
  - { says: noTransactions, cite: 160.102(a)(3) }
