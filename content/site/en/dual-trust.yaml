title: Dual Trust
description: Two safeguards. Technology checks every answer, and on Enterprise a person decides the risky ones.
sections:
  - id: components
    title: Seven components
    items:
      - { tag: NE-01 NERSE, title: Finds personal data, text: "Names, addresses, contact details and identity numbers, in seven languages." }
      - { tag: NT-02 NTSA, title: Swaps it for placeholders, text: "The real values stay on this server, and are put back in the answer." }
      - { tag: NG-03 NGRH, title: Guards the only way out, text: "Only masked text can reach a provider. If masking fails, nothing is sent." }
      - { tag: NF-04 NAIFE, title: Checks the answer, text: "Unsupported clauses and figures are removed, and the risk is scored." }
      - { tag: NH-05 NSCM, title: Holds it for people, text: "A risky answer waits for your reviewer, and then if need be for an expert." }
      - { tag: NS-06 EBOSC, title: Encrypts per organisation, text: "AES-256-GCM, under a key that is destroyed when the organisation is erased." }
      - { tag: NA-07 EACL, title: Chains the audit log, text: "Each entry is hashed to the one before, and the chain is signed." }
  - id: risks
    title: Risks that it reduces
    items:
      - { title: Personal data reaching a provider, text: "Detected identifiers are replaced first, and you can see what was sent. Detection can miss some." }
      - { title: Invented citations, text: A clause that was not among the sources never reaches you. }
      - { title: Acting on a risky answer, text: "Incidents, disputes and decisions about people wait for a reviewer on Enterprise, and carry a warning on other plans. Detection can miss some." }
  - id: industries
    title: Industries
    items:
      - { title: Health care, text: "HIPAA and GDPR questions, without sending detected patient details to a provider." }
      - { title: Financial services, text: "DORA, SOX and PCI DSS, with a record of who approved what." }
      - { title: Manufacturing and technology, text: "ISO management systems, SOC 2, NIS2 and the EU AI Act." }
  - id: standards
    title: Built with ISO standards in mind
    text: These features support your own management system. They are not certificates.
    items:
      - { tag: ISO 27001, title: Information security, text: "Access by role, encryption and a protected log." }
      - { tag: ISO 42001, title: AI management, text: "Human oversight, traceable sources and records of decisions." }
      - { tag: ISO 9001, title: Quality management, text: Review before release and measured review times. }
