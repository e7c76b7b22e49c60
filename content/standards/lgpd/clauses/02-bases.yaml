- id: Art. 7
  title: The ten legal bases
  theme: bases
  requirement: 'Processing needs one of ten legal bases: consent, a legal or regulatory duty, public policy, studies
    by a research body, a contract, exercising rights in proceedings, protecting life, health care, legitimate interests
    or credit protection.'
  points:
    - ref: Art. 7(I)
      text: Consent is one basis among ten and does not outrank the others.
    - ref: Art. 7(V)
      text: The contract basis includes preliminary steps that the person asks for.
    - ref: Art. 7 §§3-4
      text: Publicly available data stays protected; data that the person plainly made public needs no consent, but
        the principles and rights still apply.
    - ref: Art. 7 §5
      text: A controller relying on consent needs specific consent to share the data with another controller, unless
        another basis applies.
  elements:
    - label: A basis for each purpose
      wording: We identify and record a legal basis under the LGPD for each purpose before processing begins.
      cues: [legal basis, lawful basis, base legal, legal obligation]
  criticality: critical
  documents: [data-protection-policy, processing-records]
  evidence:
    - Processing record showing each basis
    - Approvals of new processing
  fix: Assign one of the ten bases to each purpose in the processing record.
  questions:
    - On what grounds may we use personal data?
    - Do we always need permission?
    - Can we run a credit check without asking?
    - May we scrape public profiles?
  keywords: [credit bureau, Serasa, hipóteses legais]
  related: ['gdpr:Art. 6']

- id: Art. 8
  title: Consent
  theme: bases
  requirement: Consent must be given in writing or another way that shows the person's will, for specified purposes,
    and the controller must be able to prove it. It can be withdrawn at any time, easily and free.
  points:
    - ref: Art. 8 §1
      text: Written consent must sit in a clause that stands out from the rest of the contract.
    - ref: Art. 8 §4
      text: A blanket authorisation is void.
    - ref: Art. 8 §5
      text: Processing done before withdrawal stays valid as long as the person does not ask for deletion.
    - ref: Art. 9 §1
      text: Consent is void if the information behind it was misleading, abusive or not clearly given beforehand.
  elements:
    - label: Specific, recorded consent
      wording: We ask for consent separately for each specified purpose and keep proof of it.
      cues: [consent record, opt in, separate clause, consentimento]
    - label: Easy withdrawal
      wording: People can withdraw consent at any time, free, through [channel].
      cues: [withdraw consent, revoke, unsubscribe, revogação]
  onlyIf: You rely on consent.
  criticality: high
  documents: [consent-procedure]
  evidence:
    - Consent logs
    - Consent wording and withdrawal screens
  fix: Take consent out of the general terms, log each choice and offer a free way to withdraw.
  questions:
    - What makes a person's permission valid?
    - Can we put consent in our terms?
    - Who has to prove that someone agreed?
    - What happens when a customer opts out?
  keywords: [checkbox, cookie banner]
  related: ['gdpr:Art. 7']

- id: Art. 10
  title: Legitimate interests
  theme: bases
  requirement: Legitimate interests can support processing only for a legitimate purpose in a concrete situation,
    using strictly necessary data and respecting the person's expectations and rights.
  points:
    - ref: Art. 10(I)
      text: Supporting and promoting the controller's activities is a named example of a legitimate purpose.
    - ref: Art. 10 §2
      text: The controller must be open about processing that rests on its legitimate interests.
    - ref: Art. 10 §3
      text: The ANPD may ask for an impact report on such processing.
    - text: ANPD guidance of 2024 (unconfirmed) recommends a recorded balancing test of purpose, necessity and safeguards.
  criticality: high
  questions:
    - When can we rely on our own business interest?
    - May we market to customers without asking?
    - Is a balancing test needed?
    - Can the regulator ask us to justify this basis?
  keywords: [LIA, legítimo interesse, direct marketing]
  related: ['gdpr:Art. 6']

- id: Art. 11
  title: Sensitive data
  theme: bases
  requirement: Sensitive data needs specific, prominent consent unless it is indispensable for a legal duty, public
    policy, a research body's study, exercising rights, protecting life, health care, or preventing fraud in electronic
    identification.
  points:
    - ref: Art. 11(II)
      text: Legitimate interests and credit protection are not bases for sensitive data.
    - ref: Art. 11(II)(g)
      text: The fraud prevention basis covers identification and authentication in electronic systems, and gives way
        where the person's fundamental rights prevail.
    - ref: Art. 11 §4
      text: Controllers may not share health data for economic gain, apart from health and pharmacy services in the
        person's interest, with related portability and billing.
    - ref: Art. 11 §5
      text: Private health plans may not use health data to select risks or to admit or exclude members.
  elements:
    - label: A special basis
      wording: We process sensitive data only with specific, prominent consent or on another ground in Article 11.
      cues: [sensitive data, health data, biometric, dados sensíveis]
  onlyIf: You process sensitive data.
  criticality: critical
  documents: [data-protection-policy]
  evidence:
    - List of sensitive data with its basis
    - Separate consent forms
  fix: Find all sensitive data and move any that rests on legitimate interests to an Article 11 ground.
  questions:
    - When may we use health or biometric data?
    - Can we use face recognition at log-in?
    - Does legitimate interest cover medical records?
    - May patient data be sold?
  keywords: [special category, fingerprint]
  related: ['gdpr:Art. 9']

- id: Art. 14
  title: Children and adolescents
  theme: bases
  requirement: Data on children and adolescents must be processed in their best interests, and the text calls for
    specific, prominent consent from a parent or guardian for a child's data.
  points:
    - text: Brazil's child statute (unconfirmed) treats under-12s as children and those from 12 to 18 as adolescents.
    - text: ANPD Statement 1/2023 (unconfirmed) allows the other bases in Articles 7 and 11 too, if the minor's best
        interests prevail.
    - ref: Art. 14 §3
      text: A child's data may be collected without consent to protect the child, or to contact a parent once without
        storing it.
    - ref: Art. 14 §4
      text: A game or app may not demand more of a child's data than the activity strictly needs.
    - ref: Art. 14 §5
      text: The controller must make all reasonable efforts to check that consent came from the responsible adult.
  elements:
    - label: Best interests
      wording: We assess and record the best interests of minors before processing their data.
      cues: [best interests, children, adolescent, minors]
    - label: Verified parental consent
      wording: Where we rely on consent for a child's data, we obtain and verify it from a parent or guardian.
      cues: [parental consent, guardian, age verification, responsável legal]
  onlyIf: You process data on children or adolescents.
  criticality: high
  documents: [data-protection-policy, consent-procedure]
  evidence:
    - Best-interests assessment
    - Parental consent records
  fix: Add an age check and a verified parental consent step, and trim what you ask of minors.
  questions:
    - Do we need a parent's permission for a child's data?
    - Up to what age is someone a child?
    - What may a kids' game collect?
    - Are teenagers treated differently?
  related: ['gdpr:Art. 8']

- id: Art. 15
  title: End of processing and deletion
  theme: bases
  requirement: Processing must end when its purpose is met, the data is no longer needed, the set period runs out,
    the person validly asks for it or the ANPD orders it. The data must then be deleted.
  points:
    - ref: Art. 16
      text: Data may be kept afterwards for a legal or regulatory duty, a research body's study, a lawful transfer
        to a third party, or the controller's sole use once anonymised.
    - ref: Art. 15
      text: The LGPD sets no fixed retention periods.
  elements:
    - label: Deletion when processing ends
      wording: We delete or anonymise personal data once its purpose or retention period ends, unless a legal duty
        requires us to keep it.
      cues: [retention period, delete, anonymise, eliminação]
  criticality: high
  documents: [retention-policy, data-protection-policy]
  evidence:
    - Retention schedule
    - Deletion logs
  fix: Set a period and a reason for each kind of record, and schedule its deletion.
  questions:
    - How long may we hold on to personal data?
    - Must we erase a former customer's file?
    - Can we keep invoices for tax?
    - May we keep an anonymised copy?
  keywords: [storage limitation]
  related: ['gdpr:Art. 5', 'gdpr:Art. 17']
