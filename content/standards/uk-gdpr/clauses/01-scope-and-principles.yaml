- id: Art. 3
  title: Who and what is covered
  theme: scope
  requirement: The UK GDPR binds controllers and processors established in the UK, and those abroad that offer goods
    or services to people in the UK or monitor their behaviour there.
  points:
    - ref: Art. 3(1)
      text: A UK establishment is covered wherever in the world its processing happens.
    - ref: Art. 3(2)
      text: A free service aimed at people in the UK counts as much as a paid one, and their nationality is irrelevant.
    - ref: Art. 2(1)
      text: Computerised data and organised paper files are covered, with no exemption for small businesses or charities.
    - ref: Art. 2(2)
      text: Purely personal or household use is outside the UK GDPR; law enforcement and the intelligence services
        follow Parts 3 and 4 of the Data Protection Act 2018 instead.
  criticality: high
  questions:
    - Does British privacy law reach a company based abroad?
    - Do the rules still apply after Brexit?
    - We sell online to customers in England from the US. Are we caught?
    - Are sole traders and charities exempt?
  keywords: [extraterritorial, Brexit, Scotland, Wales, Northern Ireland, household exemption]
  related: ["gdpr:Art. 2", "gdpr:Art. 3"]

- id: Art. 4
  title: Definitions
  theme: scope
  requirement: Under the UK GDPR, personal data is any information about a person who can be identified, directly
    or indirectly. A controller decides why and how it is used, and a processor handles it on a controller's behalf.
  points:
    - ref: Art. 4(1)
      text: Pseudonymised data can be tied to a person only with extra information that is held apart and protected.
    - ref: Art. 4(1)
      text: A third country is anywhere outside the United Kingdom, which includes the EU's member states.
    - ref: Art. 4(1)
      text: Direct marketing is advertising or marketing material aimed at particular individuals, through any channel.
    - ref: Art. 4(2)
      text: Scientific research can be commercial and privately funded, provided that it can reasonably be called
        scientific.
  criticality: medium
  questions:
    - What counts as information about a person in Britain?
    - Are we a controller or a processor?
    - Is an online identifier personal data?
    - Is France a third country for us?
  keywords: [data subject, IP address, pseudonymisation, meaning]
  related: ["gdpr:Art. 4"]

- id: Art. 5
  title: The seven principles
  theme: principles
  requirement: "The UK GDPR has seven principles: lawfulness, fairness and transparency; purpose limitation; data minimisation; accuracy; storage limitation; security; and accountability."
  points:
    - ref: Art. 5(1)(e)
      text: "No retention period is fixed: identifiable data may be held only while its purpose needs it."
    - ref: Art. 5(2)
      text: The controller must be able to prove that it follows the principles.
    - ref: Art. 5(3)
      text: A new use is not lawful merely because it is compatible with the original purpose.
  elements:
    - label: Only what stated purposes need
      wording: We collect only the personal data that our stated purposes need.
      cues: [data minimisation, minimum necessary, specified purposes, purpose limitation]
    - label: Keeping data accurate
      wording: We keep personal data accurate and promptly correct or delete what is wrong.
      cues: [accurate, up to date, data quality, correct errors]
    - label: Limited retention
      wording: We delete or anonymise personal data when the period in [retention schedule] ends.
      cues: [retention period, retention schedule, no longer than, storage limitation]
  criticality: critical
  documents: [data-protection-policy, retention-policy]
  evidence:
    - Retention schedule
    - Deletion logs
  fix: Give each kind of data a purpose and a retention period, and delete on schedule.
  questions:
    - What are the basic rules for handling people's data?
    - How long may we keep customer records?
    - May we collect extra details just in case?
    - What does accountability mean?
  related: ["gdpr:Art. 5"]

- id: Art. 6
  title: Lawful bases and recognised legitimate interests
  theme: principles
  requirement: "The UK GDPR requires one of seven lawful bases for each use of personal data: consent, contract, legal obligation, vital interests, public task, a recognised legitimate interest, or ordinary legitimate interests."
  points:
    - ref: Art. 6(1)(ea)
      text: A recognised legitimate interest needs no balancing test, but the processing must be necessary and meet
        a condition in Annex 1.
    - text: "Annex 1 covers disclosures requested for a public task, national and public security and defence, emergencies, crime, and safeguarding vulnerable people (unconfirmed: the annex was not at hand)."
    - ref: Art. 6(11)
      text: Direct marketing, sharing within a group for administration, and network security may be ordinary legitimate
        interests, so they still need the balancing test.
    - ref: Art. 6(1)
      text: A public authority performing its tasks can use neither kind of legitimate interest.
  elements:
    - label: A basis for each purpose
      wording: We record a lawful basis for each purpose in [register] before processing starts.
      cues: [lawful basis, legal basis, legal obligation, performance of contract]
    - label: Weighing legitimate interests
      wording: Before relying on ordinary legitimate interests we weigh them against people's rights and record the
        result.
      cues: [legitimate interests, balancing test, LIA, interests assessment]
  criticality: critical
  documents: [data-protection-policy]
  evidence:
    - Register of purposes and lawful bases
    - Legitimate interests assessments
  fix: Assign a basis to each purpose, and write a balancing test wherever it is Article 6(1)(f).
  questions:
    - Do we always need permission to use someone's data?
    - When can we skip the balancing test?
    - Can marketing rest on our business interests?
    - May we share staff data with a sister company?
  keywords: [RLI, LIA, DUAA, legal grounds]
  related: ["gdpr:Art. 6"]

- id: Art. 7
  title: Conditions for consent
  theme: principles
  requirement: A controller that relies on consent must be able to prove it, and must let people withdraw it at any
    time with no more effort than giving it took.
  points:
    - ref: Art. 4(1)
      text: Consent takes a statement or clear positive act, and must be free, specific, informed and unambiguous.
    - ref: Art. 7(2)
      text: A consent request inside a longer document must stand out and use plain words.
    - ref: Art. 7(3)
      text: Withdrawal does not make earlier processing unlawful.
    - ref: Art. 7(4)
      text: Tying a service to consent for data that it does not need weighs heavily against the consent being free.
  elements:
    - label: Proof of consent
      wording: We record who consented, when, how and to what.
      cues: [consent record, consent log, opt-in, evidence of consent]
    - label: Easy withdrawal
      wording: People can withdraw consent at any time through [method], as easily as they gave it.
      cues: [withdraw consent, revoke, unsubscribe, preference centre]
  onlyIf: The organisation relies on consent.
  criticality: high
  documents: [consent-procedure]
  evidence:
    - Consent log
    - Dated copies of consent forms
  fix: Use unticked boxes, log each choice and offer a simple way to withdraw.
  questions:
    - What makes someone's permission valid?
    - Can a box be ticked in advance?
    - What if a customer changes their mind?
    - Can we bury agreement in our terms?
  related: ["gdpr:Art. 7"]

- id: Art. 8
  title: Children's consent online
  theme: principles
  requirement: In the UK a child can consent to an online service's use of their data from the age of 13. For a younger
    child, consent must come from someone with parental responsibility.
  points:
    - ref: Art. 8(1)
      text: The age rule applies only where consent is the lawful basis for a service offered directly to children.
    - ref: Art. 8(2)
      text: The controller must make reasonable efforts to check that a parent really gave the consent.
    - ref: Art. 8(4)
      text: Preventive and counselling services are outside the parental consent rule.
  elements:
    - label: Parental consent under 13
      wording: For users under 13 we obtain a parent's consent and verify it by [method].
      cues: [parental consent, under 13, age verification, guardian]
  onlyIf: An online service is offered directly to children on the basis of consent.
  criticality: high
  documents: [consent-procedure]
  evidence:
    - Design of the age check
    - Records of parental consent
  fix: Add an age check and a parental approval step for under-13s.
  questions:
    - How old must a user be to sign up without a parent?
    - Is the age limit 13 or 16?
    - Does a helpline for children need a parent's approval?
    - How do we verify a parent?
  keywords: [minors, teenagers, digital age of consent]
  related: ["gdpr:Art. 8"]
