- id: Art. 44A
  title: The three routes for transfers
  theme: transfers
  requirement: Personal data may leave the UK only under regulations that approve the destination, with appropriate
    safeguards, or under an exception for a specific situation.
  points:
    - ref: Art. 44A(1)
      text: The rule binds processors as well as controllers, and the rest of the UK GDPR still applies to the transfer.
    - ref: Art. 49(1)
      text: The exceptions include explicit informed consent and necessity for a contract with the person, legal claims,
        vital interests or important public interests.
    - ref: Art. 49A
      text: Ministers may restrict transfers to an unapproved destination for important public interest reasons.
  elements:
    - label: A route for each transfer
      wording: We send personal data outside the UK only under approving regulations, appropriate safeguards or a
        recorded exception.
      cues: [outside the UK, restricted transfer, adequacy regulations, international transfer]
  onlyIf: Personal data is sent outside the UK.
  criticality: critical
  documents: [transfer-policy, data-protection-policy]
  evidence:
    - Register of transfers and their routes
    - Suppliers' hosting locations
  fix: List every overseas recipient and record the route that covers it.
  questions:
    - Can we send personal data abroad?
    - Must data be hosted in Britain?
    - Can a customer's consent cover a one-off transfer?
    - What is a restricted transfer?
  keywords: [data residency, derogations, Article 44, Article 49]
  related: ["gdpr:Art. 44", "gdpr:Art. 49"]

- id: Art. 45A
  title: Approved destinations
  theme: transfers
  requirement: Transfers from the UK need no further safeguard when regulations approve the destination, which ministers
    may do if its protection is not materially lower than the UK's.
  points:
    - ref: Art. 45A(4)
      text: An approval may be limited to certain sectors, recipients or kinds of data.
    - ref: Art. 45C
      text: The government must monitor approved destinations and publish a list of them.
    - text: The EEA is approved, as are US organisations certified under the UK Extension to the Data Privacy Framework
        (unconfirmed).
    - text: In the other direction, the EU renewed its adequacy decision for the UK until 27 December 2031 (unconfirmed).
  criticality: high
  questions:
    - Which countries can receive our data without extra paperwork?
    - What is the UK-US data bridge?
    - Can we use servers in Ireland?
    - Who decides that a country is adequate?
  keywords: [adequacy regulations, data protection test, DPF, Article 45]
  related: ["gdpr:Art. 45"]

- id: Art. 46
  title: Transfers with safeguards
  theme: transfers
  requirement: A transfer to an unapproved destination needs a safeguard, such as the ICO's standard clauses, and
    the sender's reasonable and proportionate judgement that protection will not be materially lower than in the UK.
  points:
    - ref: Art. 46(2)
      text: Other safeguards are approved binding corporate rules, binding instruments between public bodies, and
        approved codes or certifications with enforceable commitments.
    - ref: Art. 46(3)
      text: Bespoke contract clauses need the ICO's authorisation.
    - ref: Art. 46(7)
      text: How deep the assessment goes depends on the circumstances, including the kind and amount of data.
    - text: The ICO's clauses are the International Data Transfer Agreement (IDTA) and the UK Addendum to the EU's
        clauses, which do not work for the UK on their own (unconfirmed).
  elements:
    - label: A transfer safeguard
      wording: For unapproved destinations we sign the IDTA or the UK Addendum, or use [other safeguard].
      cues: [IDTA, UK Addendum, standard clauses, binding corporate rules]
    - label: Assessing the transfer
      wording: Before transferring we assess whether protection will be materially lower than in the UK.
      cues: [transfer risk assessment, TRA, data protection test, materially lower]
  onlyIf: Personal data goes to a destination that regulations do not approve.
  criticality: high
  documents: [transfer-policy]
  evidence:
    - Signed IDTAs or Addenda
    - Transfer risk assessments
  fix: Sign the IDTA or Addendum with each such recipient and record your assessment.
  questions:
    - What do we sign to send data to India?
    - Do the EU's standard clauses work in Britain?
    - Is a transfer risk assessment compulsory?
    - Should we use the IDTA or the Addendum?
  keywords: [SCCs, BCRs, TIA]
  related: ["gdpr:Art. 46", "gdpr:Art. 47"]
