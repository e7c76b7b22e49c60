- id: Art. 5
  title: Principles of processing
  theme: principles
  requirement: >-
    Seven principles govern all processing: lawfulness, fairness and transparency; purpose limitation; data
    minimisation; accuracy; storage limitation; integrity and confidentiality; and accountability. The controller must
    follow them and be able to prove that it does.
  points:
    - ref: Art. 5(1)(a)
      text: Personal data must be handled lawfully, fairly and in a way that is open to the person concerned.
    - ref: Art. 5(1)(b)
      text: Purpose limitation means collecting data for specified, explicit and legitimate purposes and not reusing it in ways incompatible with them.
    - ref: Art. 5(1)(c)
      text: Data minimisation means holding only data that is adequate, relevant and necessary for the purpose.
    - ref: Art. 5(1)(d)
      text: Data must be accurate and kept current where needed, with every reasonable step taken to correct or erase errors without delay.
    - ref: Art. 5(1)(e)
      text: "The GDPR sets no fixed retention period: data may be kept in identifiable form only as long as its purpose needs."
    - ref: Art. 5(1)(e)
      text: Data may be kept longer if it will serve only public interest archiving, scientific or historical research or statistics, with the safeguards of Art. 89(1).
    - ref: Art. 5(1)(f)
      text: Integrity and confidentiality means securing data against unauthorised or unlawful use and accidental loss, destruction or damage.
    - ref: Art. 5(2)
      text: Accountability means that the controller answers for the principles and must be able to demonstrate compliance.
  elements:
    - label: Lawful, fair use for stated purposes
      wording: We process personal data lawfully, fairly and transparently, and only for specified, explicit and legitimate purposes.
      cues: [lawfully fairly, purpose limitation, specified purposes, legitimate purposes, data protection principles]
    - label: Minimal and accurate data
      wording: We collect only the personal data that is necessary, and keep it accurate and up to date.
      cues:
        [
          data minimisation,
          data minimization,
          adequate relevant,
          accurate up to date,
          only necessary data,
          not excessive,
        ]
    - label: Limited storage
      wording: Personal data is kept no longer than necessary, as set out in [retention schedule], and is then deleted or anonymised.
      cues: [longer than necessary, retention period, retention schedule, storage limitation, deleted anonymised]
  criticality: critical
  documents: [data-protection-policy, retention-policy]
  evidence:
    - Retention schedule and deletion logs
    - Review of collected fields against their purposes
    - Data quality checks
  fix: For each purpose, record the data needed and its retention period, drop surplus fields and schedule deletion.
  questions:
    - What are the data protection principles?
    - How long can we keep personal data?
    - Can we collect extra details in case they are useful later?
    - May we keep old customer records or CVs forever?
    - What does data minimisation mean?
    - Do we have to keep our records up to date?
    - What is the accountability principle?
    - What does purpose limitation mean?
    - Is there a maximum retention period?
  keywords: [retention, storage limitation, data minimization, fairness, data quality, excessive data, seven principles]
  related: ["iso-27001:A.5.34", "iso-27001:A.8.10", "pipl:Art. 6", "uae-pdpl:Art. 5"]

- id: Art. 6
  title: Lawful bases for processing
  theme: principles
  requirement: >-
    Processing is lawful only on at least one of six bases: consent, a contract with the individual, a legal
    obligation, vital interests, a public task, or legitimate interests. Every basis except consent requires the
    processing to be necessary for that end.
  points:
    - ref: Art. 6(1)(a)
      text: Consent is only one of the six bases, so it is not always needed; when used, it must relate to specific purposes.
    - ref: Art. 6(1)(b)
      text: The contract basis covers what is necessary to perform a contract with the person, or to take steps they ask for before it.
    - ref: Art. 6(1)(d)
      text: The vital interests basis covers processing needed to protect the life of the individual or someone else.
    - ref: Art. 6(1)(f)
      text: Legitimate interests of the controller or a third party suffice unless the person's interests or rights outweigh them, which is likelier for a child.
    - ref: Art. 6(1)
      text: Public authorities cannot rely on legitimate interests when performing their tasks.
    - ref: Art. 6(3)
      text: A legal obligation or public task must rest on EU or Member State law that serves the public interest and is proportionate.
    - ref: Art. 6(4)
      text: Reuse for a new purpose needs consent, a law that allows it, or a compatibility test weighing the link between the purposes, the context, the kind of data, the consequences and the safeguards.
    - ref: Recital 47
      text: Fraud prevention is a legitimate interest and direct marketing can be one, subject to what people would reasonably expect.
    - { ref: Art. 6(1)(c), text: "The legal obligation basis covers processing that the controller needs in order to obey a law that binds it." }
    - { ref: Art. 6(1)(e), text: "The public task basis covers processing needed for a public interest task or for official authority given to the controller." }
  elements:
    - label: A lawful basis for each purpose
      wording: Before processing personal data we identify and record a lawful basis for each purpose.
      cues:
        [lawful basis, legal basis, legal grounds, lawful grounds, conditions for processing, lawfulness of processing]
    - label: The bases relied on
      wording: We rely on [consent, contract, legal obligation, vital interests, public task or legitimate interests], and weigh any legitimate interest against the individual's rights.
      cues: [legitimate interests, performance contract, legal obligation, vital interests, public task, balancing test]
  criticality: critical
  documents: [data-protection-policy, consent-procedure]
  evidence:
    - Lawful basis for each activity in the processing record
    - Legitimate interests assessments
    - Compatibility tests for new purposes
  fix: Assign and record one basis per purpose, with a written balancing test wherever you rely on legitimate interests.
  questions:
    - What are the lawful bases for using personal data?
    - Do we always need consent?
    - When can we rely on legitimate interests?
    - Can we reuse customer data for a different purpose?
    - May we use an address to deliver an order without asking permission?
    - Can we share or sell customer details to another company?
    - On what ground can we send marketing to existing customers?
    - Can a public body use legitimate interest?
    - The law makes us keep tax records. Is that enough justification?
    - Is it legal to process someone's data without their permission?
  keywords: [legal basis, legal ground, LIA, balancing test, further processing, secondary use, contractual necessity]
  related: ["pipl:Art. 13", "uae-pdpl:Art. 4", "iso-27001:A.5.31"]

- id: Art. 7
  title: Conditions for consent
  theme: principles
  requirement: >-
    A controller that relies on consent must be able to prove it was given, and must let the person withdraw it at any
    time, as easily as they gave it. A request for consent must stand apart from other matters and use clear, plain
    language.
  points:
    - ref: Art. 4(11)
      text: Valid consent is freely given, specific, informed and unambiguous, and takes a statement or a clear positive act.
    - ref: Recital 32
      text: Silence, inactivity and pre-ticked boxes are not consent.
    - ref: Art. 7(2)
      text: Consent cannot be buried in general terms, and any part of a declaration that breaks the GDPR is not binding.
    - ref: Art. 7(3)
      text: Withdrawal does not make earlier processing unlawful, and people must be told of the right to withdraw before they agree.
    - ref: Art. 7(4)
      text: Consent is unlikely to be free if a contract or service depends on agreeing to processing that it does not need.
    - ref: Recital 43
      text: Consent is not a valid basis where there is a clear imbalance of power between the person and the controller.
    - text: The GDPR sets no expiry date for consent and does not require it to be in writing.
  elements:
    - label: Clear and free request
      wording: We ask for consent separately from other terms, in plain language, by an opt-in that is freely given, specific and informed.
      cues: [freely given, opt-in, unambiguous, affirmative action, pre-ticked, informed consent]
    - label: Proof of consent
      wording: We record who consented, when, how and to what.
      cues: [record consent, evidence consent, demonstrate consent, consent log]
    - label: Easy withdrawal
      wording: Individuals can withdraw consent at any time through [method], as easily as they gave it.
      cues: [withdraw consent, revoke consent, withdrawal of consent, unsubscribe]
  onlyIf: consent is relied on as a lawful basis
  criticality: high
  documents: [consent-procedure, data-protection-policy]
  mandatory: [Proof of each consent relied on]
  evidence:
    - Consent log with time and wording shown
    - Copies of consent forms and banners
    - Record of withdrawals acted on
  fix: Replace bundled or pre-ticked consent with separate opt-ins, log each one and offer one-step withdrawal.
  questions:
    - What makes consent valid?
    - Are pre-ticked boxes allowed?
    - Can someone change their mind after agreeing?
    - How do we prove that a subscriber signed up?
    - Can we put consent in our terms and conditions?
    - May we refuse service to people who will not accept tracking?
    - Does consent expire?
    - Does our cookie banner collect proper permission?
    - What happens to past processing when permission is revoked?
  keywords: [opt-in, checkbox, revoke, bundled consent, cookie wall, newsletter sign-up, double opt-in]
  related: ["pipl:Art. 14", "uae-pdpl:Art. 6", "hipaa:164.508(a)"]

- id: Art. 8
  title: Children's consent to online services
  theme: principles
  requirement: >-
    A child can consent to an online service offered directly to them from the age of 16; below that, a parent or
    guardian must give or authorise the consent. Member States may lower the age, but not below 13.
  points:
    - ref: Art. 8(2)
      text: The controller must make reasonable efforts, given available technology, to check that the consent really comes from the holder of parental responsibility.
    - ref: Art. 8(1)
      text: The age rule applies only where consent is the lawful basis for an online service aimed directly at a child.
    - ref: Art. 8(3)
      text: National contract law on agreements with children is unaffected.
  elements:
    - label: Parental consent below the age limit
      wording: For online services we obtain a parent's or guardian's consent for children under [age, 13 to 16].
      cues: [parental consent, parent guardian, under 16, under 13, child consent, parental responsibility]
    - label: Verification
      wording: We make reasonable efforts to verify age and parental authority by [method].
      cues: [verify age, age verification, verify parent, age check]
  onlyIf: an online service is offered directly to children on the basis of consent
  criticality: high
  documents: [consent-procedure]
  evidence:
    - Age limit applied in each country
    - Records of parental consent and its verification
  fix: Add an age check set to each country's limit and a verified parental approval step below it.
  questions:
    - At what age can a child consent online?
    - A 14-year-old wants to join our app. Do we need a parent's permission?
    - How do we verify a parent's approval?
    - Can countries set a different minimum age?
    - What rules apply to kids' data in games and social media?
    - Can teenagers sign up by themselves?
  keywords: [minors, age of digital consent, guardian, age gate, information society services]
  related: ["pipl:Art. 31"]

- id: Art. 9
  title: Special categories of personal data
  theme: principles
  requirement: >-
    Processing special category data is prohibited unless one of ten exceptions applies, such as explicit consent. The
    categories are racial or ethnic origin, political opinions, religious or philosophical beliefs, trade union
    membership, genetic data, biometric data used to identify someone, health, and sex life or sexual orientation.
  points:
    - ref: Art. 9(2)
      text: The ten exceptions are explicit consent; employment and social security law; vital interests; not-for-profit bodies; data the person clearly made public; legal claims; substantial public interest; health or social care; public health; and archiving, research or statistics.
    - ref: Art. 9(2)(a)
      text: Explicit consent must name its purposes, and does not work where a law says that the person cannot lift the ban.
    - ref: Art. 9(2)(b)
      text: An employer may process sensitive data where that is necessary for employment or social security duties and a law or collective agreement with safeguards allows it.
    - ref: Art. 9(2)(c)
      text: The vital interests exception applies only when the person is physically or legally unable to consent.
    - ref: Art. 9(2)(d)
      text: A political, philosophical, religious or trade union not-for-profit may process data of members, former members and regular contacts, but not disclose it outside without consent.
    - ref: Art. 9(3)
      text: Data used for diagnosis, care or occupational medicine must be handled by, or under the responsibility of, someone bound by professional secrecy.
    - ref: Art. 9(2)
      text: The substantial public interest, public health and research exceptions each need a basis in EU or national law with safeguards.
    - ref: Art. 9(4)
      text: Member States may add conditions or limits for genetic, biometric and health data.
    - ref: Art. 9(1)
      text: Financial details and criminal records are not special categories; criminal data has its own rule in Art. 10.
    - ref: Art. 6(1)
      text: An Art. 6 lawful basis is needed as well as the exception.
    - { ref: Art. 9(2)(h), text: "Diagnosis, health or social care, occupational medicine and assessing an employee's fitness for work need no consent if they rest on a law or on a contract with a health professional." }
  elements:
    - label: Special categories recognised
      wording: We identify special category data, such as health, biometric, ethnic, religious or trade union data, and give it extra protection.
      cues:
        [
          special category,
          sensitive personal data,
          racial ethnic origin,
          health data,
          biometric data,
          sensitive information,
        ]
    - label: A condition for processing them
      wording: We process special category data only with explicit consent or under another recorded Art. 9 condition.
      cues: [explicit consent, Article 9, condition special category, substantial public interest, additional condition]
  onlyIf: special category data is processed
  criticality: critical
  documents: [data-protection-policy]
  evidence:
    - Exception recorded for each use of special category data
    - Explicit consent records
    - Access restrictions on the data
  fix: Find where special category data is held, record the exception for each use and stop any use that has none.
  questions:
    - What counts as sensitive personal data?
    - Can we keep employees' sick notes or medical information?
    - May we use fingerprints or face recognition for clocking in?
    - Can we ask about religion or ethnicity in a survey?
    - When is explicit consent needed?
    - Can a hospital process patient records without consent?
    - Is salary or bank data a special category?
    - Can we use political views that someone posted publicly?
    - May we process DNA test results?
  keywords: [sensitive data, medical records, disability, vaccination, race, union, sexuality, biometrics]
  related: ["pipl:Art. 28", "hipaa:164.502(a)", "iso-27001:A.5.12"]

- id: Art. 10
  title: Criminal conviction and offence data
  theme: principles
  requirement: >-
    Data about criminal convictions, offences or related security measures may be processed only under official
    authority's control, or where EU or Member State law with suitable safeguards allows it. An Art. 6 lawful basis is
    needed as well.
  points:
    - text: Only an official authority may control a comprehensive register of convictions.
    - text: The person's consent alone does not permit a criminal record check; a law must authorise it.
  elements:
    - label: Legal authority for criminal data
      wording: We process data on criminal convictions and offences only where [law] authorises it, with the safeguards that it requires.
      cues: [criminal convictions, criminal offence, criminal record, DBS check, offence data]
  onlyIf: data on criminal convictions or offences is processed
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - The legal provision relied on for each check
    - Access and deletion rules for the results
  fix: Name the law that allows each criminal record check, and stop the checks for which there is none.
  questions:
    - Can we run criminal background checks on job applicants?
    - May we keep a list of shoplifters?
    - Who can hold a register of convictions?
    - Is a candidate's consent enough to see their police record?
    - What rules cover data about offences?
    - Can we store a certificate of good conduct?
  keywords: [criminal record, vetting, screening, DBS, blacklist]
  related: ["iso-27001:A.6.1"]

- id: Art. 11
  title: Processing that needs no identification
  theme: principles
  requirement: >-
    A controller whose purposes do not require it to identify people need not keep or obtain extra data just to comply
    with the GDPR. If it can show that it cannot identify a person, the rights in Art. 15 to 20 do not apply unless
    that person supplies identifying details.
  points:
    - ref: Art. 11(2)
      text: Where possible, the controller must tell the person that it cannot identify them.
    - ref: Art. 12(2)
      text: A request may be refused on this ground only if the controller demonstrates that it cannot identify the person.
  criticality: low
  questions:
    - What if we cannot tell which records belong to a requester?
    - Must we collect more data just to answer requests?
    - We hold only device ids without names. Do access rights apply?
    - Do we have to re-identify de-identified records?
    - A user sent extra details so we can find their data. Must we act now?
    - Can we drop identifiers that we no longer need?
  keywords: [unidentifiable, de-identified, re-identification]
