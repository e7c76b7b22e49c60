- id: P1.1
  title: Privacy notice
  theme: privacy
  requirement: >-
    People must be given a clear notice of the organisation's privacy practices, at or before collection where
    practical, and told in good time when those practices change.
  elements:
    - label: Practices explained
      wording: This notice explains what personal information we collect, why, whom we share it with and how long we keep it.
      cues: [information we collect, privacy notice, how we use, privacy policy]
    - label: Changes announced
      wording: We date this notice and tell you about changes before they take effect.
      cues: [changes to this, last updated, effective date]
  criticality: high
  documents: [privacy-notice]
  evidence: [Published notice, Change announcements]
  fix: Publish a dated notice and link it wherever data is collected.
  questions:
    - What must our privacy policy say?
    - When should users see the notice?
    - Do we have to announce changes to how we use data?
    - Does the notice need a date?
  keywords: [transparency]
  related: ["gdpr:Art. 13", "iso-27001:A.5.34"]

- id: P2.1
  title: Choice and consent
  theme: privacy
  requirement: >-
    People must be told their choices about the collection, use, retention, disclosure and disposal of their
    information, and what each choice means. Explicit consent is obtained where required, for the stated purpose only,
    and the basis for any implied consent is documented.
  elements:
    - label: Choices offered
      wording: We explain your choices and the effect of refusing, and ask for consent before using your information for a new purpose.
      cues: [consent, opt out, opt in, your choices]
  criticality: high
  documents: [consent-procedure, privacy-notice]
  evidence: [Consent screens, Preference records]
  fix: Show the choices at collection and store each decision.
  questions:
    - Do users need a way to opt out?
    - Can we rely on implied consent?
    - Must we ask again for a new purpose?
    - Should we explain what happens if someone refuses?
  keywords: [preferences, unsubscribe]
  related: ["gdpr:Art. 7"]

- id: P3.1
  title: Limiting collection
  theme: privacy
  requirement: >-
    Personal information may be collected only as the organisation's privacy objectives need, by fair and lawful means
    and from reliable sources.
  elements:
    - label: Only what is needed
      wording: We collect only the personal information needed for the stated purposes, by fair and lawful means.
      cues: [collect only, minimization, minimisation, limited necessary]
  criticality: medium
  documents: [data-protection-policy]
  evidence: [Data inventory with purposes, Reviews of forms]
  fix: Remove fields that no stated purpose needs.
  questions:
    - Can we collect data just in case?
    - May we buy personal data from brokers?
    - How much can a signup form ask?
    - Must we check where data came from?
  keywords: [scraping]
  related: ["gdpr:Art. 5"]

- id: P3.2
  title: Explicit consent before collection
  theme: privacy
  requirement: >-
    Where information needs explicit consent, as sensitive information usually does, the need and the consequences of
    refusing must be explained and consent obtained before collection.
  elements:
    - label: Consent first
      wording: We obtain and record explicit consent before collecting sensitive personal information.
      cues: [explicit consent, sensitive information, express consent, consent recorded]
  criticality: high
  documents: [consent-procedure]
  evidence: [Consent records, Wording shown]
  fix: Put a recorded consent step before each sensitive field.
  questions:
    - Do we need permission to collect health data?
    - When is express agreement needed?
    - Must we keep proof of consent?
    - Can we ask after collecting sensitive details?
  keywords: [biometric, checkbox]
  related: ["gdpr:Art. 9"]

- id: P4.1
  title: Limiting use
  theme: privacy
  requirement: >-
    Personal information may be used only for the purposes identified in the organisation's privacy commitments, unless
    the law requires otherwise.
  elements:
    - label: Purpose limits
      wording: We use personal information only for the purposes stated in our notice.
      cues: [only for purposes, purpose limitation, secondary use, intended purpose]
  criticality: high
  documents: [data-protection-policy]
  evidence: [Record of purposes, Reviews of new uses]
  fix: Check each new use against the notice before launch.
  questions:
    - Can we reuse customer data for marketing?
    - May we train models on user data?
    - Who checks new uses of personal data?
    - Is analytics a different purpose?
  keywords: [repurposing]
  related: ["gdpr:Art. 5"]

- id: P4.2
  title: Retaining personal information
  theme: privacy
  requirement: >-
    Personal information must be kept no longer than its stated purposes need, unless the law requires otherwise, and
    protected from loss during that time.
  elements:
    - label: Retention limited
      wording: Personal information is retained for [period], and no longer than its purpose or the law requires.
      cues: [retention period, no longer than, retention schedule]
  criticality: medium
  documents: [retention-policy]
  evidence: [Retention schedule, Ages of sampled records]
  fix: Set a period for each type of personal information.
  questions:
    - How long can we keep personal data?
    - Is there a fixed retention period for user records?
    - Can closed accounts be kept forever?
    - Do legal duties override our schedule?
  keywords: [storage limitation]
  related: ["gdpr:Art. 5", "iso-27001:A.5.33"]

- id: P4.3
  title: Disposing of personal information
  theme: privacy
  requirement: >-
    Personal information must be disposed of securely: deletion requests are captured, and data no longer kept is
    anonymised or destroyed so that it cannot be misused.
  elements:
    - label: Secure deletion
      wording: Personal information is securely erased or anonymised on a valid request or when retention ends.
      cues: [deletion request, anonymized, securely erased, securely destroyed]
  criticality: high
  documents: [retention-policy, media-disposal-policy]
  evidence: [Deletion request log, Erasure records]
  fix: Track deletion requests through every system that holds the data.
  questions:
    - How do we handle a request to delete an account?
    - Is anonymising as good as erasing?
    - How should personal records be destroyed?
    - Must deletion requests be logged?
  keywords: [right to be forgotten]
  related: ["gdpr:Art. 17", "iso-27001:A.8.10"]

- id: P5.1
  title: Access by the individual
  theme: privacy
  requirement: >-
    Once their identity is confirmed, people must be able to see their personal information and get a copy. If access is
    refused, they are told why.
  elements:
    - label: Access on request
      wording: After verifying identity, we provide a copy of a person's information within [time], or explain why we cannot.
      cues: [access request, copy of, verify identity, right to access]
  criticality: high
  documents: [individual-rights-procedure]
  evidence: [Request log, Sample replies]
  fix: Set up a request channel with an identity check.
  questions:
    - Can users ask for a copy of their data?
    - Must we verify who is asking?
    - May we refuse to show someone their record?
    - How fast should we answer a DSAR?
  keywords: [subject access, export]
  related: ["gdpr:Art. 15"]

- id: P5.2
  title: Correction by the individual
  theme: privacy
  requirement: >-
    People must be able to have their information corrected or added to, with changes passed to third parties as
    committed or required. A refusal must be explained.
  elements:
    - label: Corrections made
      wording: We correct personal information on request, tell those we shared it with and explain any refusal.
      cues: [correct, rectification, amend, update your information]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence: [Correction log, Notices to recipients]
  fix: Offer a way to correct data and forward the changes.
  questions:
    - What if a user says their details are wrong?
    - Must we pass corrections on to partners?
    - Can we decline to amend a record?
    - Is self-service profile editing enough?
  keywords: [rectify]
  related: ["gdpr:Art. 16", "gdpr:Art. 19"]

- id: P6.1
  title: Disclosing with consent
  theme: privacy
  requirement: >-
    Personal information may be disclosed to third parties only with the person's explicit consent, obtained beforehand,
    and for the purposes it covers, unless the law requires otherwise.
  elements:
    - label: Disclosure limited
      wording: We disclose personal information to third parties only for stated purposes and with prior consent, unless the law requires it.
      cues: [disclose third parties, share consent, sharing personal, required by law]
  criticality: high
  documents: [data-protection-policy]
  evidence: [List of recipients, Consent records]
  fix: Check consent and purpose before any new sharing.
  questions:
    - Can we share user data with partners?
    - Is permission needed before passing details on?
    - May we sell personal information?
    - What if the law compels disclosure?
  keywords: [data sharing]
  related: ["gdpr:Art. 6"]

- id: P6.2
  title: Recording authorised disclosures
  theme: privacy
  requirement: >-
    The organisation must keep a complete, accurate and timely record of the authorised disclosures of personal
    information that it makes.
  elements:
    - label: Disclosure log
      wording: We record each authorised disclosure with its date, recipient and purpose.
      cues: [disclosure log, record disclosures, sharing register]
  criticality: medium
  documents: [data-protection-policy]
  mandatory: [Record of authorised disclosures]
  evidence: [Disclosure log, Sample traced to approvals]
  fix: Log routine feeds and one-off disclosures in one register.
  questions:
    - Must we log who we share data with?
    - What goes in a disclosure register?
    - Do routine feeds to partners need recording?
    - Should police requests be logged?
  keywords: [recipients]
  related: ["gdpr:Art. 30"]

- id: P6.3
  title: Recording unauthorised disclosures
  theme: privacy
  requirement: >-
    The organisation must keep a complete, accurate and timely record of detected or reported unauthorised disclosures
    of personal information, breaches included.
  elements:
    - label: Breach log
      wording: Every unauthorised disclosure of personal information is recorded in the breach register.
      cues: [breach register, breach log, record breaches, incident log]
  criticality: medium
  documents: [breach-notification-procedure]
  mandatory: [Record of unauthorised disclosures]
  evidence: [Breach register, Linked incident tickets]
  fix: Record every leak, however small.
  questions:
    - Do we need a breach register?
    - Must a misdirected email be recorded?
    - Where do we note accidental leaks?
    - Do minor privacy incidents need a record?
  keywords: [data spill]
  related: ["gdpr:Art. 33"]

- id: P6.4
  title: Privacy commitments from vendors
  theme: privacy
  requirement: >-
    Vendors and other third parties with access to personal information must give privacy commitments. Their compliance
    is assessed periodically and as needed, and failures corrected.
  elements:
    - label: Commitments and checks
      wording: Vendors that handle personal information sign privacy terms, and we assess their compliance every [interval].
      accepted: every 12 months
      cues: [data processing agreement, privacy terms, vendor privacy, subprocessor, audit]
  criticality: high
  documents: [supplier-policy, processing-agreement]
  evidence: [Signed agreements, Vendor assessments]
  fix: Sign privacy terms with each vendor before sharing data.
  questions:
    - Do we need a DPA with each vendor?
    - How do we check subprocessors' privacy practices?
    - What if a supplier misuses personal data?
    - Must partners promise to protect user data?
  keywords: [processor]
  related: ["gdpr:Art. 28", "iso-27001:A.5.20"]

- id: P6.5
  title: Vendors must report leaks
  theme: privacy
  requirement: >-
    Vendors and other third parties with access to personal information must commit to reporting actual or suspected
    unauthorised disclosures, and their reports must feed your incident response.
  elements:
    - label: Vendor notification
      wording: Vendors must notify us within [time] of any actual or suspected breach of personal information.
      cues: [vendor notify, supplier breach, processor notify, notify us]
  criticality: high
  documents: [supplier-policy, processing-agreement]
  evidence: [Contract clauses, Handled vendor notices]
  fix: Add a breach notice clause with a deadline to vendor contracts.
  questions:
    - Must suppliers tell us when they are breached?
    - What notification clause belongs in vendor contracts?
    - A subprocessor reported a leak, what next?
    - Do suspected vendor incidents count?
  keywords: [third-party breach]
  related: ["gdpr:Art. 33", "nist-csf:GV.SC-08"]

- id: P6.6
  title: Notifying breaches
  theme: privacy
  requirement: >-
    Affected people, regulators and others must be notified of breaches and incidents involving personal information, as
    the organisation's commitments and the law require.
  elements:
    - label: Notification
      wording: We notify affected individuals and regulators of a personal information breach within [time].
      cues: [notify affected, notify regulators, breach notification, inform individuals]
  criticality: critical
  documents: [breach-notification-procedure, incident-response-plan]
  evidence: [Notification procedure, Copies of notices]
  fix: List who must be told of a breach and by when.
  questions:
    - Who must be told when personal data leaks?
    - Do we have to inform affected users?
    - Must regulators hear about a privacy incident?
    - Do we need notice templates?
  keywords: [data breach letter]
  related: ["gdpr:Art. 34", "gdpr:Art. 33", "nist-csf:RS.CO-02"]

- id: P6.7
  title: Accounting to the individual
  theme: privacy
  requirement: >-
    On request, people must be given an account of the personal information held about them and of its disclosures.
  elements:
    - label: Account on request
      wording: On request we tell a person what information we hold about them and to whom we have disclosed it.
      cues: [accounting of disclosures, whom disclosed, recipients request, information we hold]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence: [Request log, Sample accounts]
  fix: Make the disclosure log searchable by person.
  questions:
    - Can someone ask who received their data?
    - What is an accounting of disclosures?
    - Must we list everything we hold on a person?
    - How do we trace where one user's details went?
  keywords: [right to know]
  related: ["gdpr:Art. 15"]

- id: P7.1
  title: Keeping personal information accurate
  theme: privacy
  requirement: >-
    Personal information must be accurate, up to date, complete and relevant for the purposes for which it is used.
  elements:
    - label: Data quality
      wording: We keep personal information accurate, complete and up to date.
      cues: [accurate, up to date, data quality, accuracy]
  criticality: medium
  documents: [data-protection-policy]
  evidence: [Validation rules, Data quality checks]
  fix: Validate details at entry and prompt people to confirm them.
  questions:
    - How do we keep customer details current?
    - Are outdated records a privacy problem?
    - Must we verify personal data?
    - Who is responsible for data quality?
  keywords: [stale data]
  related: ["gdpr:Art. 5"]

- id: P8.1
  title: Complaints and privacy monitoring
  theme: privacy
  requirement: >-
    There must be a process to receive, resolve and answer privacy inquiries, complaints and disputes. Compliance with
    privacy commitments is monitored periodically and shortfalls corrected in good time.
  elements:
    - label: Complaints handled
      wording: Privacy questions and complaints go to [contact], and are recorded, resolved and answered.
      cues: [complaint, privacy contact, dispute, inquiries]
    - label: Compliance monitored
      wording: We review compliance with our privacy commitments every [interval].
      accepted: every 12 months
      cues: [privacy review, monitor compliance, privacy audit]
  criticality: medium
  documents: [data-protection-policy, individual-rights-procedure]
  evidence: [Complaint log, Privacy review reports]
  fix: Publish a privacy contact and track each complaint to its answer.
  questions:
    - How should privacy complaints be handled?
    - Do we need a privacy contact address?
    - Must we check that we follow our own notice?
    - What if a user disputes our answer?
  keywords: [grievance]
  related: ["gdpr:Art. 24", "iso-27001:A.5.36"]
