- id: Art. 13(1)(a)
  title: Identity and contact details of the controller
  theme: who
  requirement: >-
    The notice must name the controller and say how to contact it. A controller that has an EU representative must
    give the same details for the representative.
  points:
    - { ref: Art. 13(1), text: "This and every other Art. 13 item must be given at the moment the data is collected." }
  elements:
    - label: Who the controller is
      wording: "[Legal name], a company registered at [address], is the data controller responsible for your personal data."
      cues: [data controller, controller is, responsible for your data, who we are, registered office, operated by, operates website, company number, registered in]
    - label: How to contact the controller
      wording: If you have questions about this notice or your personal data, contact us at [email], [phone] or [postal address].
      cues: [contact us, email us, write to us, contact details, reach us, get in touch, questions privacy, questions policy, postal address]
  criticality: critical
  documents: [privacy-notice]
  evidence:
    - Published notice showing the legal name and a working contact
    - Mandate of the EU representative, if any
  fix: Open the notice with your full legal name, postal address and a monitored email, and add your EU representative if you have one.
  questions:
    - Must a privacy notice name the company behind it?
    - Is a brand name and a web form enough?
    - Where do we mention our EU representative?
    - Which contact details go in the notice?
  related: ["gdpr:Art. 13", "gdpr:Art. 27"]

- id: Art. 13(1)(b)
  title: Contact details of the data protection officer
  theme: who
  requirement: >-
    If the controller has a data protection officer, the notice must say how to reach them. The officer's name is not
    required.
  elements:
    - label: How to reach the officer
      wording: You can contact our data protection officer at [email or postal address].
      cues: [data protection officer, DPO, privacy officer, data privacy officer, data protection manager]
  onlyIf: the organisation has a data protection officer or must appoint one
  criticality: medium
  documents: [privacy-notice]
  evidence:
    - Published notice with the officer's contact
    - Appointment record, or the reasons why no officer is required
  fix: If you have a data protection officer, add an address that reaches them directly.
  questions:
    - Must the notice give the DPO's contact details?
    - Do we have to publish the DPO's name?
    - We have no DPO. Is the notice incomplete?
    - Is a shared mailbox enough for the privacy officer?
  related: ["gdpr:Art. 37"]

- id: Art. 13(1)(c)
  title: Purposes and legal basis
  theme: use
  requirement: >-
    The notice must say what the personal data will be used for and which legal basis supports each use.
  points:
    - ref: Art. 9(2)
      text: For special category data, the exception relied on belongs with the legal basis.
  elements:
    - label: Purposes
      wording: We use your personal data to [provide our services, process your orders, communicate with you and improve our products].
      cues: [we use information, we use data, we use your, we process your, following purposes, purpose of processing, to provide services, used to, why we collect, in order to]
    - label: Legal basis
      wording: Our legal basis for each purpose is [your consent, performance of our contract with you, a legal obligation or our legitimate interests].
      cues: [legal basis, lawful basis, legal grounds, performance contract, legitimate interest, based on consent, legal obligation, Art. 6]
  criticality: critical
  documents: [privacy-notice]
  evidence:
    - Notice that pairs each purpose with a basis
    - Matching entries in the record of processing
  fix: Add a table with one row per purpose and the legal basis beside it.
  questions:
    - How should a privacy notice explain why we use data?
    - Do we have to state a lawful basis for every purpose?
    - Is saying that we improve our services specific enough?
    - Can we list all six bases without linking them to uses?
  related: ["gdpr:Art. 6", "gdpr:Art. 5"]

- id: Art. 13(1)(d)
  title: Legitimate interests relied on
  theme: use
  requirement: >-
    Where processing rests on legitimate interests, the notice must say what those interests are, whether they are the
    controller's or a third party's.
  elements:
    - label: The interests named
      wording: We rely on our legitimate interests in [preventing fraud, securing and improving our services and marketing to customers].
      cues: [legitimate interest, legitimate business interest, legitimate business purposes, our interest in, Art. 6(1)(f)]
  onlyIf: legitimate interests are relied on as a lawful basis
  criticality: medium
  documents: [privacy-notice]
  evidence:
    - Notice naming each interest
    - Legitimate interests assessment behind it
  fix: Wherever the notice cites legitimate interests, name the actual interest, such as fraud prevention.
  questions:
    - Must the notice spell out our legitimate interests?
    - Is it enough to write that we have a legitimate interest?
    - Do we mention a partner's interests too?
    - Must we publish our balancing test?
  related: ["gdpr:Art. 6"]

- id: Art. 13(1)(e)
  title: Recipients of the data
  theme: use
  requirement: >-
    The notice must name the recipients of the personal data, or their categories, if there are any.
  points:
    - ref: Art. 4(9)
      text: Recipients include processors and group companies, not only independent third parties.
  elements:
    - label: Who receives the data
      wording: We share your personal data with [service providers, group companies, business partners and public authorities].
      cues: [share information with, share data with, disclose to, service providers, third parties, recipients, passed to, payment processors, business partners, affiliates]
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Notice listing recipients or their categories
    - Supplier list that matches it
  fix: List who receives the data by name or by specific category, including processors and group companies.
  questions:
    - Must the notice say who we share data with?
    - Do we have to name every vendor?
    - Does our hosting provider count as a recipient?
    - Is a mention of trusted partners enough?
  related: ["gdpr:Art. 28"]

- id: Art. 13(1)(f)
  title: Transfers outside the EEA
  theme: use
  requirement: >-
    If data will go to a third country or international organisation, the notice must say so and state whether an
    adequacy decision exists. Where safeguards are used instead, it must identify them and say how to get a copy or
    where to find them.
  elements:
    - label: The fact of the transfer
      wording: Your personal data may be transferred to and stored in [countries] outside the European Economic Area.
      cues: [outside EEA, outside European, international transfer, third country, transferred other countries, transferred United States, outside your country, transfer overseas, servers located]
    - label: Adequacy or safeguards
      wording: These transfers are protected by [an adequacy decision or standard contractual clauses], and you can get a copy of the safeguards from [contact].
      cues: [standard contractual clauses, adequacy decision, appropriate safeguards, adequate level protection, model clauses, Data Privacy Framework, binding corporate rules, copy safeguards]
  onlyIf: personal data is transferred outside the EEA or to an international organisation
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Notice naming destinations and mechanisms
    - Copy of the safeguards offered on request
  fix: State where data goes, the mechanism for each destination and how a reader can get a copy of it.
  questions:
    - What must the notice say about sending data abroad?
    - Our servers are in the US. Do we have to disclose that?
    - Must readers be able to get our standard clauses?
    - Do we mention whether a country is adequate?
  related: ["gdpr:Art. 45", "gdpr:Art. 46"]

- id: Art. 13(2)(a)
  title: Storage period
  theme: use
  requirement: >-
    The notice must say how long the personal data will be kept or, if that is not possible, the criteria that decide
    the period.
  elements:
    - label: Period or criteria
      wording: We keep your personal data for [period], or for as long as [criteria, such as your account being open], and then delete it.
      cues: [retain, retention period, how long keep, as long as necessary, stored for, keep for years, kept years, while account active, deleted after, no longer needed]
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Notice with periods or criteria for each kind of data
    - Retention schedule that matches it
  fix: Give a period, or a concrete rule for working it out, for each kind of data.
  questions:
    - Must the notice say how long we keep data?
    - Is as long as necessary an acceptable statement?
    - What if we cannot give an exact retention time?
    - Do we need a period for each type of data?
  related: ["gdpr:Art. 5"]

- id: Art. 13(2)(b)
  title: The individual's rights
  theme: rights
  requirement: >-
    The notice must tell people of six rights: access, rectification, erasure, restriction, objection and data
    portability.
  points:
    - ref: Art. 21(4)
      text: The right to object must be shown clearly and apart from other information.
  elements:
    - label: Access
      wording: You have the right to access the personal data we hold about you and to receive a copy.
      cues: [right access, request access, see your records, request copy, copy of information, subject access, access your data, information we hold]
    - label: Rectification
      wording: You can ask us to correct or update personal data that is inaccurate or incomplete.
      cues: [rectification, rectify, correct inaccurate, request correction, update your information, right correct, amend, correct your data]
    - label: Erasure
      wording: You can ask us to delete your personal data.
      cues: [erasure, erase, request deletion, delete your data, delete your information, right delete, be forgotten, ask remove]
    - label: Restriction
      wording: You can ask us to restrict the processing of your personal data.
      cues: [restrict processing, restriction, right restrict, limit processing, suspend processing, restrict use, blocking]
    - label: Objection
      wording: You have the right to object to our processing of your personal data, including for direct marketing.
      cues: [right object, object processing, objection, object use, oppose processing, object marketing]
    - label: Portability
      wording: You can receive your data in a portable, machine-readable format and have it transferred to another provider.
      cues: [portability, portable, machine-readable, transfer another controller, transmit another, export your data, commonly used format]
  criticality: critical
  documents: [privacy-notice]
  evidence:
    - Notice listing all six rights
    - Working channel for requests
  fix: List all six rights in plain words and say how to use them.
  questions:
    - Which rights must a privacy notice list?
    - Our notice mentions only access and deletion. Is that enough?
    - Do we have to mention portability?
    - How should the right to object be presented?
  related: ["gdpr:Art. 15", "gdpr:Art. 17", "gdpr:Art. 20", "gdpr:Art. 21"]

- id: Art. 13(2)(c)
  title: Right to withdraw consent
  theme: rights
  requirement: >-
    Where processing rests on consent, the notice must say that it can be withdrawn at any time, and that withdrawal
    does not make earlier processing unlawful.
  elements:
    - label: Withdrawal at any time
      wording: Where we rely on your consent, you may withdraw it at any time by [method], without affecting the lawfulness of earlier processing.
      cues: [withdraw consent, revoke consent, withdrawal of consent, take back consent, retract consent, withdraw permission, change your mind]
  onlyIf: consent is relied on as a lawful basis
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Notice stating the right and the method
    - Working withdrawal link or setting
  fix: Say that consent can be withdrawn at any time, how to do it, and that earlier use stays lawful.
  questions:
    - Must the notice say that consent can be withdrawn?
    - Is an unsubscribe link enough without a statement?
    - We never rely on consent. Do we need this wording?
    - What do we say about processing before the withdrawal?
  related: ["gdpr:Art. 7"]

- id: Art. 13(2)(d)
  title: Right to complain to an authority
  theme: rights
  requirement: >-
    The notice must tell people that they can complain to a supervisory authority. Offering only the controller's own
    complaints address does not meet this.
  elements:
    - label: Complaint to an authority
      wording: You have the right to lodge a complaint with a data protection supervisory authority, such as [authority and contact].
      cues: [lodge complaint, supervisory authority, data protection authority, complain regulator, Information Commissioner, complaint authority, ICO, CNIL]
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Notice stating the right to complain
    - Current link to the authority
  fix: Add the right to complain to a supervisory authority, with a link to yours.
  questions:
    - Must the notice mention complaints to the regulator?
    - Do we have to name a specific authority?
    - Can we ask people to come to us first?
    - Is our own complaints mailbox enough?
  related: ["gdpr:Art. 77"]

- id: Art. 13(2)(e)
  title: Whether providing data is required
  theme: rights
  requirement: >-
    The notice must say whether the law or a contract requires the data, or it is needed to enter a contract, whether
    the person has to provide it, and what may happen if they do not.
  elements:
    - label: Obligation and consequences
      wording: Providing [data] is required by [law or our contract with you]; if you do not provide it, we may be unable to [provide the service].
      cues: [if not provide, fail to provide, choose not provide, contractual requirement, obliged to provide, mandatory fields, unable to provide, cannot without, refuse provide]
  criticality: medium
  documents: [privacy-notice]
  evidence:
    - Notice explaining required data and the consequences
    - Forms that mark required and optional fields
  fix: Say which data is compulsory and why, and what the reader loses by withholding it.
  questions:
    - Must the notice say which data is compulsory?
    - Do we explain what happens if someone refuses to give details?
    - Should forms mark optional fields?
    - How do we word a statutory or contractual requirement?
  related: ["gdpr:Art. 13"]

- id: Art. 13(2)(f)
  title: Automated decisions and profiling
  theme: use
  requirement: >-
    The notice must disclose any solely automated decisions, including profiling, that have legal or similarly
    significant effects. It must give meaningful information about their logic, their significance and the likely
    consequences for the person.
  elements:
    - label: Automated decisions disclosed and explained
      wording: We [do not] make automated decisions about you, including profiling; where we do, they are based on [logic] and may result in [consequences].
      cues: [automated decision, profiling, solely automated, automatic decision, logic involved, without human, credit scoring, rejected automatically, algorithm decision]
  onlyIf: solely automated decisions with legal or similarly significant effects are made
  criticality: medium
  documents: [privacy-notice]
  evidence:
    - Notice explaining each automated decision, or saying there are none
    - Inventory of automated decisions
  fix: Describe each significant automated decision, its main factors and its effects, or state that you make none.
  questions:
    - What must the notice say about automated decisions?
    - Do we have to explain how our scoring works?
    - Must profiling be disclosed?
    - Should we say so if no decisions are automated?
  related: ["gdpr:Art. 22"]

- id: Art. 13(3)
  title: Notice before use for a new purpose
  theme: use
  requirement: >-
    Before using personal data for a purpose other than the one it was collected for, the controller must tell the
    person the new purpose and any relevant further information, such as retention and rights.
  points:
    - text: The duty arises when a new use is planned; a promise in the notice is good practice but not itself required.
  elements:
    - label: New purposes announced first
      wording: If we intend to use your personal data for a new purpose, we will tell you before we do.
      cues: [new purpose, another purpose, different purpose, unrelated purpose, further processing, change of purpose]
  onlyIf: the data is to be used for a new purpose
  criticality: low
  documents: [privacy-notice]
  evidence:
    - Messages sent before each new use
    - Version history of the notice
  fix: Commit to telling people before any new use, and make that a step in approving it.
  questions:
    - Must we tell people before using their data for something new?
    - Is quietly updating the web page enough for a new use?
    - What goes in a change of purpose message?
    - We want to train a model on old customer data. What do we announce?
  related: ["gdpr:Art. 6"]

- id: Art. 13(4)
  title: Information the person already has
  theme: use
  requirement: >-
    A controller collecting data directly need not repeat information that the person already has. Art. 13 has no
    exception for disproportionate effort.
  criticality: low
  questions:
    - Must we show the notice again to a returning customer?
    - Can we skip the notice at collection if it is too much effort?
  related: ["gdpr:Art. 13"]
