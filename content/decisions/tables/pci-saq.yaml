# Model-written. docs/decisions.md explains the fields.
# The questionnaires are no part of the standard's clauses, and none was at hand: so nothing here is cited.
laws: [pci-dss]
unconfirmed: true
facts:
  channel:
    reads: cards
    options:
      online: [hostedPage, ownForm, ownServer, onlineSomehow]
      inPerson: [dialTerminal, internetTerminal, encryptedTerminal, till, terminalSomehow]
      keyed: [virtualTerminal]
      stored: [storedCards]
      provider: [serviceProvider]
  paymentPage: { reads: cards, options: { hosted: [hostedPage], own: [ownForm], server: [ownServer] } }
  terminal: { reads: cards, options: { dial: [dialTerminal], internet: [internetTerminal], encrypted: [encryptedTerminal], till: [till] } }
rules:
  - { when: { channel: provider }, says: providers, notes: &acquirer { acquirer: null } }
  - { when: { channel: stored }, says: saq, values: { type: D }, notes: *acquirer }
  - { when: { channel: keyed }, says: saq, values: { type: C-VT }, notes: { isolated: null, assumes: null, acquirer: null } }
  - { when: { channel: online, paymentPage: hosted }, says: saq, values: { type: A }, notes: &assumes { assumes: null, acquirer: null } }
  - { when: { channel: online, paymentPage: own }, says: saq, values: { type: A-EP }, notes: *assumes }
  - { when: { channel: online }, says: saq, values: { type: D }, notes: *acquirer }
  - { when: { terminal: dial }, says: saq, values: { type: B }, notes: *assumes }
  - { when: { terminal: internet }, says: saq, values: { type: B-IP }, notes: { isolated: null, assumes: null, acquirer: null } }
  - { when: { terminal: encrypted }, says: saq, values: { type: P2PE }, notes: *assumes }
  - { says: saq, values: { type: C }, notes: { isolated: null, assumes: null, acquirer: null } }
