- id: Art. 13
  title: Right to information
  theme: rights
  requirement: People may ask, free of charge, what data is processed and why, who receives it, how long it is kept, which
    automated decisions are made and how to use their rights or complain.
  points:
    - ref: Art. 13(2)
      text: Before processing starts, the controller must state the purposes, the recipients inside and outside the UAE and
        the safeguards for transfers.
    - ref: Art. 13(3)
      text: A request may be refused if it is irrelevant or excessively repeated, or would harm an investigation, information
        security or others' privacy.
    - ref: Art. 19
      text: The controller must offer clear ways to get in touch and use these rights.
  elements:
    - label: Advance notice
      wording: We process data for [purposes] and share it with [recipients], with [safeguards] abroad.
      cues: [purposes, share with, recipients, how we use]
    - label: Information on request
      wording: You may ask us at [contact], free of charge, about the data we hold.
      cues: [right to access, request information, free of charge, your rights]
  criticality: critical
  documents: [privacy-notice, individual-rights-procedure]
  evidence:
    - Privacy notice
    - Request log
  fix: Publish purposes, recipients and transfer safeguards, with a contact for requests.
  questions:
    - What must we tell people before collecting their data?
    - Can we charge for an access request?
    - When may we refuse to give information?
    - What belongs in a privacy notice?
  related: [gdpr:Art. 13, gdpr:Art. 15]

- id: Art. 14
  title: Data portability
  theme: rights
  requirement: People may receive the data they supplied in a structured, machine-readable form where processing is
    automated and rests on consent or a contract.
  points:
    - ref: Art. 14(2)
      text: They may have it sent to another controller where technically feasible.
  elements:
    - label: Portability
      wording: You may receive your data in machine-readable form or have it sent to another controller.
      cues: [portability, machine-readable, transfer another controller]
  criticality: medium
  documents: [individual-rights-procedure, privacy-notice]
  evidence:
    - Sample export
  fix: Provide a structured export of customer-supplied data.
  questions:
    - Can customers take their data to a competitor?
    - Which format must an export have?
    - Must we send data straight to another company?
    - Does portability cover paper files?
  related: [gdpr:Art. 20]

- id: Art. 15
  title: Correction and erasure
  theme: rights
  requirement: People may have inaccurate data corrected or completed without undue delay. They may have data erased when
    it is no longer needed, consent is withdrawn, they object or the processing is unlawful.
  points:
    - ref: Art. 15(3)
      text: Erasure is not available for public health data held by private establishments, or where it would affect
        investigations or legal claims or conflict with other law.
  elements:
    - label: Correction and erasure
      wording: You may ask us to correct or erase your data, subject to legal exceptions.
      cues: [erasure, rectification, correct data, delete data]
  criticality: high
  documents: [individual-rights-procedure, privacy-notice]
  evidence:
    - Request log
  fix: Define how requests are checked against the exceptions and carried out.
  questions:
    - Is there a right to be forgotten?
    - When can we refuse to delete?
    - Must we fix wrong customer details?
    - Do we erase data once consent is withdrawn?
  related: [gdpr:Art. 16, gdpr:Art. 17]

- id: Art. 16
  title: Restricting processing
  theme: rights
  requirement: People may require processing to be restricted when they dispute the data's accuracy, or when it departs
    from the agreed purposes or breaks the law.
  points:
    - ref: Art. 16(2)
      text: They may ask for data to be kept beyond its purpose for a legal claim.
    - ref: Art. 16(3)
      text: Restricted data may still be stored, or used for legal claims, others' rights or the public interest.
    - ref: Art. 16(4)
      text: The controller must tell the person when it lifts a restriction.
  elements:
    - label: Restriction
      wording: You may ask us to restrict processing, and we will tell you if we lift the restriction.
      cues: [restrict processing, restriction, suspend processing]
  criticality: medium
  documents: [individual-rights-procedure, privacy-notice]
  evidence:
    - Restriction log
  fix: Add a flag that freezes a record's use.
  questions:
    - Can someone make us freeze their data?
    - What may we do with restricted records?
    - Must we say when a restriction ends?
    - Can a person ask us to keep data for a lawsuit?
  related: [gdpr:Art. 18]

- id: Art. 17
  title: Stopping processing and marketing
  theme: rights
  requirement: People may object to and stop processing for direct marketing and related profiling, for statistical
    surveys not needed in the public interest, or in breach of the processing principles.
  elements:
    - label: Right to object
      wording: You may object to direct marketing and related profiling at any time.
      cues: [object, direct marketing, unsubscribe, opt out]
  criticality: high
  documents: [individual-rights-procedure, privacy-notice]
  evidence:
    - Suppression list
  fix: Put an opt-out in every marketing message and honour it.
  questions:
    - Can customers opt out of marketing?
    - When must we stop processing on objection?
    - Can people refuse statistical surveys?
    - Does an objection cover advertising profiles?
  related: [gdpr:Art. 21]

- id: Art. 18
  title: Automated decisions
  theme: rights
  requirement: People may object to automated decisions, including profiling, that have legal or serious effects on them,
    and may ask for human review.
  points:
    - ref: Art. 18(2)
      text: They cannot object where the automated processing is part of their contract, required by other law or covered by
        their prior consent.
  elements:
    - label: Objection and human review
      wording: You may object to automated decisions and ask for a person to review them.
      cues: [automated decision, human review, profiling, human intervention]
  onlyIf: automated decisions are made about people
  criticality: medium
  documents: [individual-rights-procedure, ai-policy]
  evidence:
    - Human review records
  fix: Give each automated decision a route to a human reviewer.
  questions:
    - Can people challenge an algorithm's decision?
    - Must we offer human review?
    - Is automated credit scoring allowed?
    - When is there no right to object to profiling?
  related: [gdpr:Art. 22]
