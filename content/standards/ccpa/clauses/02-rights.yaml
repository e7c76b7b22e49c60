- id: "1798.105"
  title: Right to delete
  theme: rights
  requirement: On a verified request, a business must delete the personal information that it collected from the consumer
    and tell its service providers and contractors to do the same.
  points:
    - ref: 1798.105(c)
      text: Third parties to whom the data was sold or shared must be told too, unless that is impossible or disproportionate.
    - ref: 1798.105(d)
      text: Data may be kept where reasonably necessary for a transaction or warranty, security, debugging, free speech,
        consented research, expected internal uses or a legal obligation.
    - ref: 1798.105(c)
      text: A confidential record of deletion requests may be kept.
  elements:
    - label: Deletion on request
      wording: You may ask us to delete your personal information, and we will direct our service providers to do so, subject
        to legal exceptions.
      cues: [right to delete, request deletion, delete personal information, erase]
  criticality: critical
  documents: [privacy-notice, individual-rights-procedure]
  evidence:
    - Deletion log
    - Notices to service providers
  fix: Describe the right and pass each deletion on to vendors and recipients.
  questions:
    - Must we erase a customer's data when asked?
    - When can we refuse a deletion request?
    - Do our vendors have to delete it too?
    - Can we keep records needed for a warranty?
  related: [gdpr:Art. 17]

- id: "1798.106"
  title: Right to correct
  theme: rights
  requirement: Consumers may ask a business to correct inaccurate personal information. The business must disclose this
    right and make commercially reasonable efforts to fix the data on a verified request.
  elements:
    - label: Correction on request
      wording: You may ask us to correct inaccurate personal information.
      cues: [right to correct, inaccurate information, correction, rectify]
  criticality: high
  documents: [privacy-notice, individual-rights-procedure]
  evidence:
    - Correction request log
  fix: Add correction to the privacy policy and the request form.
  questions:
    - Can consumers make us fix wrong data?
    - How hard must we try to correct a record?
    - Must our policy mention correction?
    - A customer says her address is wrong, so what do we do?
  related: [gdpr:Art. 16]

- id: "1798.110"
  title: Right to know what is collected
  theme: rights
  requirement: On a verified request, a business must tell a consumer the categories and specific pieces of personal
    information it collected, the kinds of source, the purposes and the categories of third parties that receive it.
  points:
    - ref: 1798.130(a)(3)
      text: Specific pieces must be supplied in an understandable and, where feasible, machine-readable form that can be
        passed to another organisation.
  elements:
    - label: Access on request
      wording: You may request the categories and specific pieces of information we hold, with their sources, purposes and
        recipients.
      cues: [right to know, specific pieces, request access, categories sources]
  criticality: critical
  documents: [privacy-notice, individual-rights-procedure]
  evidence:
    - Access responses
    - Data map
  fix: Prepare an export that covers data, sources, purposes and recipients.
  questions:
    - What can a consumer ask to see?
    - Must we hand over a copy of someone's data?
    - Do we reveal where we got the information?
    - Is there a right to portability?
  related: [gdpr:Art. 15, gdpr:Art. 20]

- id: "1798.115"
  title: Right to know what is sold or shared
  theme: rights
  requirement: Consumers may ask which categories of their personal information a business sold, shared or disclosed for a
    business purpose, and to which categories of recipient.
  points:
    - ref: 1798.115(c)
      text: A business that has not sold, shared or disclosed information must say so.
    - ref: 1798.115(d)
      text: A third party may not resell or reshare the data unless the consumer had explicit notice and a chance to opt out.
  elements:
    - label: Sales and disclosures
      wording: In the past 12 months we sold, shared or disclosed [categories] to [recipients], or none.
      cues: [sold or shared, disclosed business purpose, categories third parties, not sold]
  criticality: high
  documents: [privacy-notice, individual-rights-procedure]
  evidence:
    - Table of disclosures by recipient
  fix: List what goes to each kind of recipient, or state that nothing is sold.
  questions:
    - Must we tell people who bought their data?
    - Do we have to say that we sell nothing?
    - Can a buyer resell personal information?
    - Do we name each recipient or only categories?

- id: "1798.120"
  title: Right to opt out of sale or sharing
  theme: rights
  requirement: Consumers may at any time tell a business to stop selling or sharing their personal information. Data of a
    consumer known to be under 16 may be sold or shared only with opt-in consent.
  points:
    - ref: 1798.120(c)
      text: Children aged 13 to 15 may opt in themselves; under 13, a parent or guardian must.
    - ref: 1798.120(c)
      text: A business that wilfully ignores a consumer's age is treated as knowing it.
    - ref: 1798.120(a)
      text: A company that acquires the data in a merger or bankruptcy must honour earlier opt-outs.
  elements:
    - label: Opt-out right
      wording: You may opt out of the sale or sharing of your personal information at any time.
      cues: [opt out sale, right to opt-out, opt out sharing]
    - label: Minors
      wording: We do not sell or share data of consumers under 16 without opt-in consent.
      cues: [under 16, minors, parental consent, affirmative authorization]
  onlyIf: the business sells or shares personal information
  criticality: critical
  documents: [privacy-notice, consent-procedure]
  evidence:
    - Opt-out records
    - Consent records for minors
  fix: Stop sales and advertising sharing on opt-out, and get opt-in for under-16s.
  questions:
    - Can people stop us selling their data?
    - Can we sell teenagers' information?
    - At what age is parental consent needed?
    - Do adults have to opt in before a sale?
  related: [gdpr:Art. 21, gdpr:Art. 8]

- id: "1798.121"
  title: Right to limit use of sensitive information
  theme: rights
  requirement: Consumers may tell a business to use their sensitive personal information only as needed for the goods or
    services they expect and a few permitted purposes, such as security.
  points:
    - ref: 1798.121(d)
      text: The right does not cover sensitive data handled without the aim of inferring characteristics about a consumer.
    - ref: 1798.140(ae)
      text: Sensitive information includes government ID numbers, account credentials, precise location, race, immigration
        status, religion, union membership, message contents, and genetic, neural, biometric, health and sex life data.
  elements:
    - label: Right to limit
      wording: You may limit our use and disclosure of your sensitive personal information.
      cues: [limit use, sensitive personal information, right to limit]
  onlyIf: the business uses or discloses sensitive information beyond the permitted purposes
  criticality: high
  documents: [privacy-notice, consent-procedure]
  evidence:
    - Inventory of sensitive data uses
    - Limit request log
  fix: Identify secondary uses of sensitive data and let consumers switch them off.
  questions:
    - What counts as sensitive personal information?
    - Can users restrict our use of precise location?
    - Is opt-in consent needed for health data?
    - Is neural data protected?
  related: [gdpr:Art. 9]
