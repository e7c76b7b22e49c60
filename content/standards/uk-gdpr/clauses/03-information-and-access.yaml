- id: Art. 12
  title: Handling rights requests
  theme: rights
  requirement: Controllers must make it easy for people to use their rights, reply in plain language and normally
    charge nothing.
  points:
    - ref: Art. 12(5)
      text: A request that the controller can show to be manifestly unfounded or excessive may be refused or met for
        a reasonable fee.
    - ref: Art. 12(6)
      text: With reasonable doubt about who is asking, the controller may seek proof of identity and wait for it.
    - ref: Art. 12(4)
      text: A refusal must come within the time limit, with reasons and word of the routes to the regulator and the
        courts.
  elements:
    - label: Free handling
      wording: We handle rights requests free of charge unless they are manifestly unfounded or excessive.
      cues: [free of charge, no fee, manifestly unfounded, excessive]
    - label: Explained refusals
      wording: If we refuse a request we give our reasons and explain how to complain or go to court.
      cues: [refuse request, reasons for refusal, right to complain, judicial remedy]
  criticality: high
  documents: [individual-rights-procedure]
  evidence:
    - Request log
    - Refusal letters
  fix: Write down who handles requests, how identity is checked and when a refusal is allowed.
  questions:
    - Can we charge someone who asks for their data?
    - When may we turn a request down?
    - May we ask for ID first?
    - Is there still a ten pound fee?
  keywords: [vexatious, repeat requests]
  related: ["gdpr:Art. 12"]

- id: Art. 12A
  title: Time limit for requests
  theme: rights
  requirement: A UK rights request must be answered within one month, counted from the latest of receiving it, receiving
    any proof of identity asked for, and payment of any permitted fee.
  points:
    - ref: Art. 12A(3)
      text: Complex or numerous requests allow two more months, if the person is told why within the first month.
    - ref: Art. 12A(5)
      text: The clock on an access request stops while the controller waits for clarification that it reasonably needs.
    - ref: Art. 12A(6)
      text: Holding a large amount of information about the person is one reason to seek clarification.
  elements:
    - label: Reply within one month
      wording: We answer rights requests without undue delay and within one month.
      limit: within 1 month
      cues: [one month, calendar month, respond to request, response deadline]
    - label: Notice of an extension
      wording: If a complex request needs up to two further months, we tell the person why within the first month.
      cues: [extension, two further months, complex request, reasons for delay]
  criticality: critical
  documents: [individual-rights-procedure]
  evidence:
    - Log of receipt, pause and reply dates
    - Extension notices
  fix: Track the start, any pause and the due date of every request.
  questions:
    - How long do we have to answer a subject access request?
    - Can we stop the clock?
    - Can the deadline be extended?
    - Does the month start before we have seen ID?
  keywords: [SAR deadline, DSAR, 30 days, applicable time period]
  related: ["gdpr:Art. 12"]

- id: Art. 13
  title: Privacy information at collection
  theme: rights
  requirement: When collecting data from someone, a controller must tell them who it is, its purposes and lawful bases,
    the recipients, any transfers abroad, the retention period and their rights, including that of complaining to
    the ICO.
  points:
    - ref: Art. 13(1)
      text: The notice also gives the contact details of any representative or data protection officer, and any ordinary
        legitimate interests relied on.
    - ref: Art. 13(2)
      text: The notice says whether providing the data is compulsory, that consent can be withdrawn, and how significant
        automated decisions are made.
    - ref: Art. 13(3)
      text: People must hear of a new purpose before their data is used for it.
    - ref: Art. 13(5)
      text: Reuse for safeguarded research, archiving or statistics needs no individual notice where that is impossible
        or disproportionate, but the information must be published.
  elements:
    - label: Identity and contact
      wording: "[Organisation] is the controller and can be reached at [contact details]."
      cues: [controller, contact us, who we are, registered office]
    - label: Purposes and lawful bases
      wording: We use your data for [purposes] on the basis of [lawful bases].
      cues: [lawful basis, legal basis, purposes, how we use]
    - label: Recipients and transfers
      wording: We share your data with [recipients] and send it to [countries] under [safeguard].
      cues: [share, recipients, third parties, outside the UK]
    - label: Retention
      wording: We keep your data for [period or criteria].
      cues: [how long, retention, keep your data, stored for]
    - label: Rights and complaints
      wording: You may access, correct, erase, restrict, move or object to the use of your data, and complain to us
        or the ICO.
      cues: [your rights, complain, ICO, Information Commissioner]
  criticality: critical
  documents: [privacy-notice]
  mandatory:
    - Privacy information for individuals
  evidence:
    - Published notice with its version history
    - Forms that link to the notice
  fix: Check the notice against each item and link it wherever data is collected.
  questions:
    - What has to go in a privacy notice?
    - Must our policy mention the ICO?
    - When do we show people the notice?
    - Can we reuse our EU privacy policy in Britain?
  keywords: [fair processing notice, right to be informed]
  related: ["gdpr:Art. 13"]

- id: Art. 14
  title: Privacy information for data from other sources
  theme: rights
  requirement: A controller that obtains personal data from another source must give people its privacy information
    within one month at most, adding the kinds of data and where they came from.
  points:
    - ref: Art. 14(3)
      text: The information is due sooner if the person is contacted, or the data is disclosed, before the month ends.
    - ref: Art. 14(5)
      text: No notice is due where the person already knows, law prescribes the collection, professional secrecy applies,
        or telling them is impossible, disproportionate or would seriously harm the purpose.
    - ref: Art. 14(7)
      text: A controller that pleads impossibility, disproportionate effort or harm to the purpose must publish the
        information instead.
  criticality: high
  questions:
    - We bought a contact list. Must we tell the people on it?
    - Do we owe a notice for details found online?
    - What is disproportionate effort?
    - Must we reveal our source?
  keywords: [data broker, scraping, indirect collection]
  related: ["gdpr:Art. 14"]

- id: Art. 15
  title: Subject access
  theme: rights
  requirement: People are entitled to a copy of their personal data and an explanation of its use, limited to what
    a reasonable and proportionate search finds.
  points:
    - ref: Art. 15(1)
      text: The reply covers purposes, kinds of data, recipients, retention, source, rights and significant automated
        decisions.
    - ref: Art. 15(3)
      text: An electronic request gets an electronic copy unless the person prefers otherwise, and extra copies may
        carry a reasonable fee.
    - ref: Art. 15(4)
      text: Supplying the copy must not harm other people's rights.
    - text: Schedule 2 to the Data Protection Act 2018 has exemptions for legal privilege, confidential references,
        management forecasts and negotiations, among others (unconfirmed).
  elements:
    - label: Search and copy
      wording: On request we make a reasonable and proportionate search and supply a copy of the person's data with
        details of its use.
      cues: [subject access, copy of data, proportionate search, SAR, DSAR]
    - label: Protecting other people
      wording: We review the copy and withhold what would harm other people's rights.
      cues: [redact, third party data, rights of others, exemptions]
  criticality: critical
  documents: [individual-rights-procedure]
  evidence:
    - Records of searches
    - Replies with reasons for redactions
  fix: List the systems to search, and record the scope and redactions for each request.
  questions:
    - What must we hand over when someone asks for their data?
    - Do we have to search every mailbox?
    - A former employee wants all emails about them. What now?
    - Can we withhold a reference?
  keywords: [SAR, DSAR, right of access]
  related: ["gdpr:Art. 15"]
