# Model-written. docs/decisions.md explains the fields.
laws: [gdpr, uk-gdpr]
cite: Art. 30(5)
facts:
  employees: { cite: Art. 30(5) }
  routine: { cite: Art. 30(5) }
rules:
  - { when: { employees: { atLeast: 250 } }, given: employees, says: large, cite: Art. 30(5), notes: &contents { contents: Art. 30(1) } }
  # Employing anyone means regular processing. A headcount of one may be the owner alone.
  - { when: { employees: { atLeast: 2 } }, given: employees, says: staff, cite: Art. 30(5), notes: *contents }
  - { when: { routine: "yes" }, says: routine, cite: Art. 30(5), notes: *contents }
  - { says: "no", cite: Art. 30(5) }
