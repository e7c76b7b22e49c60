- id: Art. 12
  title: Clear communication and handling of requests
  theme: rights
  requirement: >-
    A controller must answer a request to exercise data rights without undue delay and within one month of receiving
    it, normally free of charge. It may take two further months where requests are complex or numerous. All
    information to individuals must be concise, easy to find and in clear, plain language.
  points:
    - ref: Art. 12(3)
      text: An extension must be announced, with reasons, within the first month.
    - ref: Art. 12(3)
      text: An electronic request is answered electronically where possible, unless the person asks otherwise.
    - ref: Art. 12(4)
      text: A controller that will not act must say why without delay, within one month at most, and mention the rights to complain to an authority and go to court.
    - ref: Art. 12(5)
      text: A reasonable fee or a refusal is allowed only for manifestly unfounded or excessive requests, such as repetitive ones, and the controller must prove this.
    - ref: Art. 12(6)
      text: With reasonable doubts about who is asking, the controller may ask for what it needs to confirm identity.
    - ref: Art. 12(1)
      text: Information is given in writing or electronically, or orally on request once identity is proven, and must be especially clear for children.
    - ref: Art. 12(2)
      text: The controller must make rights easy to exercise; the GDPR prescribes no form for a request.
    - ref: Art. 12(7)
      text: Standard icons may accompany privacy information and must be machine-readable when electronic.
    - ref: Art. 13 to 22
      text: Individuals have rights to information, access, rectification, erasure, restriction, portability and objection, and rights over automated decisions.
  elements:
    - label: Reply within one month
      wording: We answer rights requests within one month, and explain within that month any extension of up to two further months or any refusal.
      limit: within 1 month
      cues: [one month, calendar month, "30 days request", respond request, two further months]
    - label: Free of charge
      wording: Requests are handled free of charge unless they are manifestly unfounded or excessive.
      cues: [free of charge, manifestly unfounded, reasonable fee, no fee, excessive request]
    - label: Identity check
      wording: Where we doubt who is making a request, we ask for the information needed to verify their identity.
      cues: [verify identity, proof of identity, confirm identity, identification requester]
    - label: Plain language
      wording: We communicate with individuals in a concise, transparent and accessible form, in clear and plain language.
      cues: [plain language, concise transparent, easily accessible, easy to understand]
  criticality: critical
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Request log with dates of receipt and reply
    - Extension and refusal letters
  fix: Log each request on arrival with a one-month due date, and prepare templates for identity checks, extensions and refusals.
  questions:
    - How long do we have to answer a data subject request?
    - Can we charge a fee for a request?
    - Can we extend the deadline for a complex access request?
    - Someone sends the same request every week. May we refuse?
    - May we ask for ID before replying?
    - What must we say when we turn a request down?
    - Does our privacy policy have to be easy to read?
    - What rights do individuals have over their data?
    - Can a request be made or answered by phone?
  keywords:
    [DSAR deadline, response time, time limit, data subject rights, identity verification, vexatious, legal jargon]
  related: ["ccpa:1798.130", "hipaa:164.524(b)"]

- id: Art. 13
  title: Information when data is collected from the individual
  theme: rights
  requirement: >-
    When a controller collects personal data from a person, it must tell them at that moment who it is, why and on
    what legal basis it uses the data, who receives it, how long it is kept and what rights they have. This is
    normally done in a privacy notice.
  points:
    - ref: Art. 13(1)
      text: The notice gives contact details for the controller and any representative and data protection officer, the purposes and legal basis, any legitimate interests relied on, and the recipients or their categories.
    - ref: Art. 13(1)(f)
      text: Planned transfers outside the EU must be disclosed, with whether an adequacy decision exists or which safeguards apply and how to get a copy.
    - ref: Art. 13(2)(a)
      text: The notice states the storage period or, if that is not possible, the criteria for setting it.
    - ref: Art. 13(2)
      text: The notice lists the rights of access, rectification, erasure, restriction, objection and portability, the right to withdraw any consent and the right to complain to a supervisory authority.
    - ref: Art. 13(2)(e)
      text: People must be told whether the law or a contract requires the data, and what happens if they withhold it.
    - ref: Art. 13(2)(f)
      text: Solely automated decisions under Art. 22 must be disclosed, with meaningful information on their logic, significance and consequences.
    - ref: Art. 13(3)
      text: Before using the data for a new purpose, the controller must tell the person about that purpose.
    - ref: Art. 13(4)
      text: The only exception in the article is information that the person already has.
  elements:
    - label: Notice at collection
      wording: When we collect personal data from individuals we give them a privacy notice saying who we are and why and on what basis we use it.
      cues:
        [
          privacy notice,
          privacy statement,
          right to be informed,
          time of collection,
          fair processing notice,
          we collect,
        ]
    - label: Recipients, retention and rights explained
      wording: The notice tells individuals who receives their data, how long it is kept, their rights and how to complain.
      cues: [informed recipients, how long kept, your rights, lodge complaint, notice retention, notice rights]
  criticality: critical
  documents: [privacy-notice, data-protection-policy]
  mandatory: [Privacy notice]
  evidence:
    - Dated versions of the privacy notice
    - Screenshots or forms showing the notice at each collection point
  fix: Check the notice against every Art. 13 item and link it from each form where data is collected.
  questions:
    - What must a privacy notice contain?
    - What do we have to tell people when they fill in our form?
    - When must the privacy information be shown?
    - Does our website need a privacy policy?
    - Must we say how long we keep data and who we share it with?
    - Do we have to tell customers before using their data for something new?
    - What should job applicants or callers be told when we record their details?
    - What is the right to be informed?
  keywords: [privacy policy, privacy statement, transparency, notice at collection, fair processing]
  related: ["ccpa:1798.100", "pipl:Art. 17", "hipaa:164.520(b)", "soc-2:P1.1"]

- id: Art. 14
  title: Information when data comes from another source
  theme: rights
  requirement: >-
    A controller that gets personal data from anywhere other than the individual must inform them within a reasonable
    time, and at the latest within one month. Besides the usual privacy information, it must state the categories of
    data and their source.
  points:
    - ref: Art. 14(3)
      text: "The information is due sooner if the data is used to contact the person or is disclosed to someone else: at the latest at that first contact or disclosure."
    - ref: Art. 14(1)
      text: The notice names the controller, any representative and the data protection officer's contact, and gives the purposes, legal basis, data categories, recipients and transfers abroad.
    - ref: Art. 14(2)
      text: The notice also covers retention, legitimate interests, the person's rights, withdrawal of consent, complaints and automated decisions.
    - ref: Art. 14(2)(f)
      text: The person must be told if the data came from publicly accessible sources.
    - ref: Art. 14(4)
      text: A new purpose must be announced before the data is used for it.
    - ref: Art. 14(5)
      text: No notice is due if the person already has the information, a law with safeguards expressly provides for obtaining or disclosing the data, or the data must stay confidential under professional secrecy regulated by law.
    - ref: Art. 14(5)(b)
      text: Where informing people is impossible, takes disproportionate effort or would seriously undermine the purpose, the controller must protect them in other ways, including by publishing the information.
  elements:
    - label: Source and categories disclosed
      wording: Where we obtain personal data from other sources, we tell the individual which categories we hold and where they came from.
      cues:
        [
          other sources,
          source of data,
          obtained third party,
          publicly available sources,
          not obtained directly,
          indirectly,
        ]
    - label: Notice within one month
      wording: We give this information within one month of obtaining the data, or at first contact or first disclosure if sooner.
      limit: within 1 month
      cues: [month obtaining, first communication, first contact, reasonable period obtaining, first disclosed]
  onlyIf: personal data is obtained from a source other than the individual
  criticality: high
  documents: [privacy-notice, data-protection-policy]
  mandatory: [Privacy notice for data obtained indirectly]
  evidence:
    - List of indirect data sources
    - Dated notices sent
    - Reasons for any exemption relied on
  fix: List the data you get from others and trigger a notice naming the source within one month of each intake.
  questions:
    - Must we tell people when we get their data from someone else?
    - We bought a marketing list. What do we owe the people on it?
    - We scrape public profiles. Do we have to notify anyone?
    - How soon must we inform people whose details came from a partner?
    - What if contacting everyone would take disproportionate effort?
    - Do we have to reveal where we got the data?
  keywords: [data broker, indirect collection, third-party data, web scraping, public sources, lead list]
  related: ["pipl:Art. 17", "soc-2:P1.1"]

- id: Art. 15
  title: Right of access
  theme: rights
  requirement: >-
    People have the right to learn whether a controller processes their personal data and to receive a copy of it,
    with an explanation of how it is used. The first copy is free, and under Art. 12 the reply is due within one
    month.
  points:
    - ref: Art. 15(1)
      text: The reply states the purposes, data categories, recipients, storage period or its criteria, the person's rights including complaint, the source if not the person, and any automated decisions with their logic and consequences.
    - ref: Art. 15(2)
      text: If the data goes to a third country, the person may ask which safeguards protect it.
    - ref: Art. 15(3)
      text: Further copies may carry a reasonable fee based on administrative cost.
    - ref: Art. 15(3)
      text: An electronic request is answered in a commonly used electronic format unless the person asks otherwise.
    - ref: Art. 15(4)
      text: The copy must not harm other people's rights and freedoms, so their details may have to be redacted.
    - ref: Art. 15(1)
      text: The person need not give a reason for the request.
    - { ref: Art. 12(3), text: "The one month for an access request can be extended by two further months for complex or numerous requests, if the person is told why within the first month." }
    - { ref: Art. 12(5), text: "An access request can be refused or charged for if the controller shows that it is manifestly unfounded or excessive." }
  elements:
    - label: Access and a copy on request
      wording: Individuals may ask whether we process their personal data and receive a copy with information on its purposes, recipients, retention and source.
      cues: [right of access, subject access request, copy personal data, request access, SAR, DSAR]
  criticality: critical
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Access request log
    - Sample reply with search and redaction notes
  fix: Write down which systems are searched for an access request, who redacts others' data and what the reply must include.
  questions:
    - What must we provide for a subject access request?
    - A customer wants to see everything we hold about them. What do we do?
    - Can a former employee demand copies of emails about them?
    - How can I find out what a company knows about me?
    - The file mentions other people. Must we hand it over?
    - Can we charge for extra copies?
    - Do we have to say who we gave their data to?
    - Can someone ask for CCTV footage or call recordings of themselves?
  keywords: [SAR, DSAR, subject access, copy of data, right to know, redaction]
  related: ["ccpa:1798.110", "hipaa:164.524(a)", "pipl:Art. 45", "uae-pdpl:Art. 13"]

- id: Art. 16
  title: Right to rectification
  theme: rights
  requirement: >-
    People have the right to have inaccurate personal data about them corrected without undue delay. They can also
    have incomplete data completed, for example by adding a statement, so far as the purpose calls for it.
  points:
    - ref: Art. 12(3)
      text: The controller must report what it has done about a correction request within one month, extendable by two months.
    - ref: Art. 18(1)(a)
      text: While disputed data is being checked, the person can have its use restricted.
  elements:
    - label: Correction on request
      wording: We correct inaccurate personal data and complete incomplete data without undue delay when an individual asks.
      cues: [rectification, rectify, correct inaccurate, request correction, incomplete data, amend personal data]
  criticality: high
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Log of correction requests
    - Change history of the corrected records
  fix: Offer a way to request corrections and apply each one in every system that holds the record.
  questions:
    - Can people make us correct wrong data?
    - A customer says their address on file is out of date. Must we change it?
    - How quickly must a mistake in a record be fixed?
    - Can someone add missing information to their file?
    - An employee disputes a fact in their HR record. What now?
    - My name is misspelled in a company's system. What can I do?
  keywords: [correction, update details, amend, error, incorrect]
  related: ["ccpa:1798.106", "hipaa:164.526(a)", "uae-pdpl:Art. 15"]

- id: Art. 17
  title: Right to erasure (right to be forgotten)
  theme: rights
  requirement: >-
    A controller must erase a person's data without undue delay when it is no longer needed, consent is withdrawn and
    no other basis exists, the person successfully objects, the processing was unlawful, a law requires erasure, or it
    was collected from a child for an online service. The right is not absolute.
  points:
    - ref: Art. 17(3)
      text: Erasure can be refused so far as the data is needed for freedom of expression and information, a legal obligation or public task, public health, archiving, research or statistics that erasure would seriously impair, or legal claims.
    - ref: Art. 17(3)(b)
      text: Records that EU or national law obliges the controller to keep, such as tax records, need not be erased.
    - ref: Art. 17(2)
      text: A controller that made the data public must take reasonable steps to tell other controllers that the person wants links and copies erased.
    - ref: Art. 17(1)(c)
      text: An objection to direct marketing is always a ground for erasure; other objections are unless overriding legitimate grounds exist.
    - ref: Art. 12(3)
      text: An erasure request must be answered within one month, extendable by two months.
  elements:
    - label: Erasure on request
      wording: Individuals may ask us to erase their personal data, and we do so without undue delay where a legal ground applies.
      cues: [erasure, right to be forgotten, request deletion, delete personal data, erase]
    - label: Grounds and exceptions
      wording: We erase data that is no longer needed or lacks a lawful basis, unless we must keep it for a legal obligation, legal claims or another exception.
      cues: [no longer necessary, refuse erasure, legal claims, freedom of expression, retain legal obligation]
  criticality: critical
  documents: [individual-rights-procedure, data-protection-policy, retention-policy]
  evidence:
    - Erasure log with the decision and its ground
    - Deletion confirmations from systems and processors
  fix: Write an erasure checklist that tests grounds and exceptions and covers every system, backup and processor.
  questions:
    - When must we delete someone's data on request?
    - A customer wants their account and history wiped. Do we have to?
    - Can we refuse deletion because we must keep invoices?
    - What is the right to be forgotten?
    - Can I get a search engine to remove links about me?
    - What if we already published the data online?
    - Do we have to remove data from backups?
    - What are the exceptions to deletion?
    - Can an adult remove what they posted as a child?
  keywords: [deletion request, RTBF, remove my data, delisting, close account]
  related: ["ccpa:1798.105", "pipl:Art. 47", "iso-27001:A.8.10", "uae-pdpl:Art. 15"]

- id: Art. 18
  title: Right to restriction of processing
  theme: rights
  requirement: >-
    People can have the use of their data frozen in four cases: while its accuracy is checked, when processing is
    unlawful but they do not want erasure, when they need data for legal claims that the controller no longer needs,
    and while their objection is weighed.
  points:
    - ref: Art. 18(2)
      text: Restricted data may be stored, but otherwise used only with consent, for legal claims, to protect another person's rights or for an important public interest.
    - ref: Art. 18(3)
      text: The controller must tell the person before it lifts a restriction.
    - { ref: Art. 12(3), text: "A restriction request must be answered within one month, extendable by two months." }
  elements:
    - label: Restriction on request
      wording: Individuals may ask us to restrict processing; we then only store the data, and tell them before the restriction is lifted.
      cues:
        [
          restrict processing,
          restriction of processing,
          right to restrict,
          suspend processing,
          block processing,
          limit use,
        ]
  criticality: medium
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Log of restrictions and of notices before lifting them
    - System flag that blocks use of a record
  fix: Add a flag that stops a record being used while it stays stored, and notify the person before clearing it.
  questions:
    - Can someone make us pause using their data without deleting it?
    - A customer disputes our figures. Must we freeze the record meanwhile?
    - What may we still do with restricted data?
    - Do we have to warn people before we resume processing?
    - Someone needs their data preserved for a lawsuit. Can they stop us deleting it?
    - When can processing be put on hold?
  keywords: [freeze, block, suspend, limit processing]
  related: ["uae-pdpl:Art. 16", "hipaa:164.522(a)"]

- id: Art. 19
  title: Telling recipients of corrections, erasure and restriction
  theme: rights
  requirement: >-
    A controller must pass on every correction, erasure or restriction to each recipient of the data, unless that is
    impossible or takes disproportionate effort. It must tell the individual who those recipients are if asked.
  elements:
    - label: Changes passed to recipients
      wording: We notify each recipient of any rectification, erasure or restriction, and name those recipients to the individual on request.
      cues: [notify recipients, inform third parties, inform recipients, third parties erasure, disclosed rectification]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - Record of who received which data
    - Notices sent to recipients
  fix: Track who receives each data set and add a step to notify them when a record is corrected, erased or restricted.
  questions:
    - Must we tell third parties when we correct or delete data?
    - We fixed a record that we had already shared. Who else needs to know?
    - Can a person ask which partners were told of the deletion?
    - What if notifying every recipient is impractical?
    - Does a restriction have to be passed downstream?
    - Do our partners need to hear about an erasure request?
  keywords: [downstream, propagate, onward notification]
  related: ["ccpa:1798.105"]

- id: Art. 20
  title: Right to data portability
  theme: rights
  requirement: >-
    People have the right to receive the data they provided in a structured, commonly used, machine-readable format
    and to take it to another controller unhindered. The right applies only to automated processing based on consent
    or a contract.
  points:
    - ref: Art. 20(2)
      text: The person can have the data sent straight to the other controller where that is technically feasible.
    - ref: Art. 20(3)
      text: Portability does not apply to processing for a public task, and using it leaves the right to erasure intact.
    - ref: Art. 20(4)
      text: Porting data must not harm the rights and freedoms of other people.
    - ref: Art. 20(1)
      text: Paper files, and data processed under legitimate interests or a legal obligation, are outside the right; no particular file format is prescribed.
    - { ref: Art. 12(3), text: "A portability request must be answered within one month, extendable by two months." }
  elements:
    - label: Portable copy on request
      wording: On request we give individuals the data they provided in a structured, machine-readable format, or send it to another controller where feasible.
      cues:
        [
          portability,
          machine-readable,
          transmit another controller,
          transfer another organisation,
          structured commonly used,
        ]
  criticality: medium
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Sample export file
    - Log of portability requests
  fix: Build an export of user-provided data in an open format such as CSV or JSON, with a secure way to send it on.
  questions:
    - Can customers take their data to a competitor?
    - In what format must we export someone's data?
    - A user is switching provider and wants their history sent over. Must we?
    - When does portability apply?
    - Is a scanned PDF good enough for a data export?
    - Can I download my data and move it to another service?
  keywords: [export, CSV, JSON, switch provider, interoperability, download my data]
  related: ["pipl:Art. 45", "uae-pdpl:Art. 14", "ccpa:1798.130"]

- id: Art. 21
  title: Right to object
  theme: rights
  requirement: >-
    People may object at any time to direct marketing, and the controller must then stop, with no exception. They may
    also object, for reasons of their own situation, to processing based on legitimate interests or a public task; it
    must then stop unless the controller shows compelling overriding grounds or needs the data for legal claims.
  points:
    - ref: Art. 21(2)
      text: An objection to direct marketing also covers the profiling linked to it.
    - ref: Art. 21(4)
      text: The right to object must be pointed out clearly, apart from other information, no later than the first communication.
    - ref: Art. 21(5)
      text: For online services, people may object by automated technical means.
    - ref: Art. 21(6)
      text: People may object, for reasons of their own situation, to research or statistical use, unless it is necessary for a public interest task.
    - { ref: Art. 12(3), text: "The controller must say what it has done about an objection without undue delay and within one month, extendable by two months." }
  elements:
    - label: Objections honoured
      wording: Individuals may object to processing based on legitimate interests or a public task, and we stop unless we have compelling overriding grounds.
      cues: [right to object, object processing, objection, compelling legitimate grounds]
    - label: Marketing stops on objection
      wording: When someone objects to direct marketing, we stop using their data for it, including related profiling.
      cues: [object direct marketing, opt out marketing, unsubscribe, stop marketing, suppression list]
  criticality: high
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Marketing suppression list
    - Objection log with the reasons for each decision
  fix: Put an opt-out in every marketing message, keep a suppression list and record how other objections are weighed.
  questions:
    - Can people tell us to stop sending marketing?
    - A customer unsubscribed. May we still send offers?
    - Can someone oppose processing based on our legitimate interests?
    - When can we continue despite an objection?
    - How do I stop a company profiling me for ads?
    - When must we mention the right to opt out?
    - Can a person refuse to have their data used in statistics?
  keywords: [opt-out, unsubscribe, spam, advertising, do not contact, promotional emails]
  related: ["ccpa:1798.120", "uae-pdpl:Art. 17"]

- id: Art. 22
  title: Automated decisions and profiling
  theme: rights
  requirement: >-
    People have the right not to be subject to a purely automated decision, including profiling, that has legal or
    similarly significant effects on them. Such a decision is allowed only if it is necessary for a contract,
    authorised by a law with safeguards, or based on explicit consent.
  points:
    - ref: Art. 22(3)
      text: Where a contract or explicit consent is relied on, the person must at least be able to get human intervention, give their view and contest the decision.
    - ref: Art. 22(4)
      text: Automated decisions may use special category data only with explicit consent or for a substantial public interest, and with safeguards.
    - ref: Art. 22(1)
      text: "The article does not ban all profiling: it reaches only decisions made solely by automated means that have a significant effect."
    - ref: Art. 15(1)(h)
      text: People are entitled to meaningful information about the logic, significance and expected consequences of such decisions.
  elements:
    - label: Limits on automated decisions
      wording: We make solely automated decisions with significant effects only where a contract requires it, the law authorises it or the individual explicitly consents.
      cues: [automated decision, solely automated, profiling, automated processing]
    - label: Human review
      wording: Individuals can obtain human intervention, give their point of view and contest an automated decision.
      cues: [human intervention, human review, contest decision, challenge decision, point of view]
  onlyIf: solely automated decisions with legal or similarly significant effects are made
  criticality: high
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Inventory of automated decisions with the exception relied on
    - Records of human reviews
  fix: List the decisions made with no human involvement and give each a legal ground and a reviewer able to overturn it.
  questions:
    - Can an algorithm make decisions about people without a human?
    - Our system rejects loan applications automatically. Is that allowed?
    - May we use AI to screen out job candidates?
    - Can a customer demand that a person reviews a computer's decision?
    - Is there a right to an explanation?
    - Is profiling banned?
    - Can automated scoring use health data?
  keywords: [AI, algorithm, machine learning, credit scoring, human in the loop, ADM]
  related: ["eu-ai-act:Art. 14", "eu-ai-act:Art. 86", "pipl:Art. 24", "uae-pdpl:Art. 18"]

- id: Art. 23
  title: Restrictions on rights by law
  theme: rights
  requirement: >-
    EU or Member State legislation may limit the rights and duties in Art. 12 to 22 and 34, and the matching
    principles in Art. 5. The limit must respect the essence of fundamental rights and be necessary and proportionate
    to protect a listed aim.
  points:
    - ref: Art. 23(1)
      text: The aims are national security, defence, public security, fighting crime, other important public interests such as taxation and public health, judicial independence, professional ethics, related regulatory functions, protecting the individual or others, and enforcing civil claims.
    - ref: Art. 23(2)
      text: The law must specify, where relevant, the purposes, data, extent of the limit, safeguards, controllers, storage periods, risks and people's right to be told of the limit.
    - ref: Art. 23(1)
      text: An organisation cannot create such a restriction itself; it needs a legislative measure.
  criticality: low
  questions:
    - Can a government limit people's data rights?
    - Are there exemptions for national security or tax investigations?
    - May we withhold data that would tip off a suspect?
    - What must a law that curtails rights contain?
    - Can national law override the right of access?
    - For which aims may rights be curtailed?
  keywords: [national exemptions, derogations, crime and taxation]
