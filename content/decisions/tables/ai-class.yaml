# Model-written. docs/decisions.md explains the fields.
laws: [eu-ai-act]
cite: Art. 6
facts:
  aiUse:
    cite: Art. 6
    reads: aiUse
    options:
      banned: [banned]
      people: [employment, education]
      services: [essentialServices]
      authority: [biometricsOrState]
      product: [productSafety]
      talks: [chatOrContent]
      model: [generalModel]
      other: [everyday]
rules:
  - { when: { aiUse: banned }, says: banned, cite: Art. 5(1), notes: { narrow: Art. 5 } }
  - { when: { aiUse: [people, services, authority] }, says: highRisk, cite: Annex III, notes: { exception: Art. 6(3), from2027: Art. 113 } }
  - { when: { aiUse: product }, says: product, cite: Art. 6(1), notes: { from2028: Art. 113 } }
  - { when: { aiUse: talks }, says: transparency, cite: Art. 50, notes: &general { otherUse: Art. 6, literacy: Art. 4 } }
  - { when: { aiUse: model }, says: model, cite: Art. 53, notes: { systemic: Art. 51 } }
  - { says: minimal, cite: Art. 6, notes: *general }
