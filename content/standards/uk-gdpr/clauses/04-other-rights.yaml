- id: Art. 16
  title: Correction
  theme: rights
  requirement: People can have inaccurate data about them corrected without undue delay, and incomplete data completed.
  points:
    - ref: Art. 19
      text: Those who received the data must be told of a correction, erasure or restriction, unless that is impossible
        or disproportionate.
    - ref: Art. 18(1)
      text: While accuracy is being checked, the person can have use of the data restricted.
  elements:
    - label: Correcting on request
      wording: We correct inaccurate data on request and tell those we shared it with.
      cues: [rectification, correct data, inaccurate, update details]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - Log of corrections
    - Messages to recipients
  fix: Give people a way to report errors, and pass corrections on to recipients.
  questions:
    - A customer says our records are wrong. What must we do?
    - Must we pass a correction on?
    - Can someone add a statement to their file?
    - Can we use data while it is disputed?
  related: ["gdpr:Art. 16", "gdpr:Art. 18", "gdpr:Art. 19"]

- id: Art. 17
  title: Erasure
  theme: rights
  requirement: A controller must erase someone's data without undue delay on set grounds, chiefly that it is no longer
    needed, consent is withdrawn, an objection succeeds or its use was unlawful.
  points:
    - ref: Art. 17(3)
      text: Data may be kept where needed for a legal duty, a public task, legal claims, free expression, public health
        or safeguarded research.
    - ref: Art. 17(1)(g)
      text: A person can have an investigated and closed allegation erased if its maker was convicted of stalking
        or harassing them, or is under a stalking protection order for their protection.
    - ref: Art. 17(2)
      text: A controller that published the data must take reasonable steps to tell other controllers of the request.
  elements:
    - label: Erasing on request
      wording: We erase personal data on a valid request unless an exception applies, which we record.
      cues: [erasure, delete data, right to be forgotten, deletion request]
  criticality: high
  documents: [individual-rights-procedure]
  evidence:
    - Deletion confirmations
    - Recorded reasons for keeping data
  fix: Map where data must be deleted and list what the law makes you keep.
  questions:
    - Must we delete everything when someone asks?
    - Can we keep invoices after a deletion request?
    - Is the right to be forgotten absolute?
    - Can a malicious allegation be removed from a file?
  related: ["gdpr:Art. 17"]

- id: Art. 20
  title: Portability
  theme: rights
  requirement: People can take data that they provided in a common machine-readable format, where it is processed
    by automated means on the basis of consent or a contract.
  points:
    - ref: Art. 20(2)
      text: The data must go straight to another controller on request if that is technically feasible.
    - ref: Art. 20(3)
      text: Portability does not cover processing for a public task.
  criticality: low
  questions:
    - Can a customer take their data to a competitor?
    - What format should an export have?
    - Are paper files portable?
    - Must we send data directly to a new provider?
  keywords: [CSV, export, switching]
  related: ["gdpr:Art. 20"]

- id: Art. 21
  title: Objection
  theme: rights
  requirement: People can stop the use of their data for direct marketing at any time, without exception. They may
    also object to processing based on a public task or either kind of legitimate interest.
  points:
    - ref: Art. 21(1)
      text: Outside marketing, processing may continue only for compelling overriding grounds or for legal claims.
    - ref: Art. 21(2)
      text: A marketing objection also ends the profiling done for that marketing.
    - ref: Art. 21(4)
      text: The right to object must be pointed out, clearly and separately, no later than the first contact.
  elements:
    - label: Ending marketing
      wording: We stop direct marketing, and profiling for it, when a person objects.
      cues: [object to marketing, opt out, suppression list, unsubscribe]
    - label: Weighing other objections
      wording: After any other objection we stop unless we record compelling grounds to continue.
      cues: [right to object, compelling grounds, objection, stop processing]
  criticality: high
  documents: [individual-rights-procedure]
  evidence:
    - Suppression list
    - Decisions on objections
  fix: Feed every marketing objection into one suppression list.
  questions:
    - Someone told us to stop sending offers. Must we?
    - Can we overrule an objection?
    - Does an opt-out cover postal mailings?
    - When must we mention the right to say no?
  related: ["gdpr:Art. 21", "eprivacy:Art. 13"]

- id: Art. 22C
  title: Automated decisions
  theme: rights
  requirement: The UK GDPR allows significant decisions to be fully automated if people are told about them and can
    make representations, obtain human intervention and contest the result. Articles 22A to 22D have replaced Article
    22.
  points:
    - ref: Art. 22A(1)
      text: A decision is solely automated when no human is meaningfully involved, and significant when its effect
        is legal or similarly weighty.
    - ref: Art. 22B
      text: With special category data, such a decision needs explicit consent, or else a substantial public interest
        together with contractual necessity or legal authority.
    - ref: Art. 22B(4)
      text: A significant automated decision cannot rest on a recognised legitimate interest.
  elements:
    - label: Telling people
      wording: We tell people when a significant decision about them was solely automated.
      cues: [automated decision, solely automated, profiling, algorithm]
    - label: Human review and challenge
      wording: People can put their case, contest the decision and have [role] review it.
      cues: [human intervention, human review, contest decision, representations]
  onlyIf: Significant decisions about people are made without meaningful human involvement.
  criticality: high
  documents: [individual-rights-procedure]
  evidence:
    - List of automated decisions
    - Records of human reviews
  fix: Add a notice and a route to human review to each significant automated decision.
  questions:
    - Can software reject an applicant with no human involved?
    - What happened to Article 22?
    - May we automate credit decisions?
    - What safeguards does AI screening need?
  keywords: [ADM, Article 22, Article 22A, Article 22B, DUAA]
  related: ["gdpr:Art. 22"]
