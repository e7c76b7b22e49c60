# The clauses for which an approved copy of a register, or approved minutes, count as a record. Model-written.
# A rule holds once one complete entry meets it:
#   when    fields, or `state`, with one of the listed values
#   has     fields that are filled in; `acceptance` is the owner's
#   recent  a field, or `changedAt`, that lies within the last year
#   linked  it serves only frameworks of which that entry names a clause, since an audit is an audit of one standard
# `omit` names the columns that the copy leaves out, because an auditor gets it and they tell of private people.
risks:
  rules:
    - has: [likelihood, impact, scoreReason]
      clauses: ["iso-27001:6.1.2", "iso-27001:8.2", "soc-2:CC3.2"]
    - has: [treatment, acceptance]
      clauses: ["iso-27001:6.1.3"]
    - when: { state: [treated] }
      has: [acceptance]
      clauses: ["iso-27001:8.3"]
suppliers:
  omit: [contact]
  rules:
    - when: { state: [active] }
      has: [tier, dataAccess]
      clauses: ["iso-27001:A.5.19", "soc-2:CC9.2"]
    - when: { state: [active] }
      has: [agreementSignedOn]
      clauses: ["iso-27001:A.5.20"]
incidents:
  omit: [description, contact]
  rules:
    - has: [severity, decision]
      recent: awareAt
      clauses: ["iso-27001:A.5.25", "soc-2:CC7.3"]
    - when: { state: [contained, closed] }
      has: [measures]
      recent: awareAt
      clauses: ["iso-27001:A.5.26", "soc-2:CC7.4"]
    - has: [cause, lessons]
      recent: awareAt
      clauses: ["iso-27001:A.5.27"]
findings:
  rules:
    - has: [audit, result, evidence]
      recent: changedAt
      linked: true
      clauses:
        ["iso-27001:9.2.1", "iso-27001:9.2.2", "iso-42001:9.2.1", "iso-42001:9.2.2", "iso-14001:9.2.1", "iso-14001:9.2.2",
         "iso-45001:9.2.1", "iso-45001:9.2.2", "iso-22301:9.2.1", "iso-22301:9.2.2", "iso-9001:9.2", "iso-20000-1:9.2"]
    - when: { result: [minor, major] }
      has: [cause, action]
      recent: changedAt
      linked: true
      clauses:
        ["iso-27001:10.2", "iso-42001:10.2", "iso-14001:10.2", "iso-45001:10.2", "iso-9001:10.2", "iso-22301:10.1",
         "iso-20000-1:10.1"]
processing:
  rules:
    - when: { state: [in_use] }
      clauses: ["gdpr:Art. 30", "uk-gdpr:Art. 30"]
requests:
  omit: [title, requester, description, extensionReason, outcome]
  rules:
    - when: { state: [answered], frameworks: [gdpr] }
      recent: answeredOn
      clauses: ["gdpr:Art. 12"]
    - when: { state: [answered], frameworks: [uk-gdpr] }
      recent: answeredOn
      clauses: ["uk-gdpr:Art. 12"]
# The minutes follow the inputs of ISO 27001. Other standards ask for further ones.
minutes:
  rules:
    - clauses: ["iso-27001:9.3.1", "iso-27001:9.3.2", "iso-27001:9.3.3"]
