- id: Art. 13
  title: Legal bases
  theme: rules
  requirement: "Handling needs one of seven bases: consent; a contract or HR management under lawful labour rules; a legal
    duty; a health or other emergency; public-interest reporting; reasonable use of lawfully public information; or
    another ground in law."
  points:
    - text: There is no legitimate interests basis.
    - text: Consent is not needed where one of the other six bases applies.
    - ref: Art. 27
      text: Public information may not be used if the person expressly objects, and use with a major effect on them needs
        consent.
  elements:
    - label: Stated legal basis
      wording: We handle information with your consent or where needed for a contract, HR management or a legal duty.
      cues: [legal basis, your consent, perform contract, legal obligation]
  criticality: critical
  documents: [data-protection-policy, privacy-notice]
  evidence:
    - Record of the basis for each purpose
  fix: Assign each purpose one of the seven bases.
  questions:
    - Which legal grounds allow us to process data?
    - Can we rely on legitimate interests?
    - Do we need employees' consent for HR data?
    - May we use publicly available information?
  related: [gdpr:Art. 6]

- id: Art. 14
  title: Valid consent and withdrawal
  theme: rules
  requirement: Consent must be fully informed, voluntary and explicit, and must be obtained again if the purpose, method
    or types of information change.
  points:
    - ref: Art. 15
      text: People may withdraw consent and must have an easy way to do so; earlier handling stays valid.
    - ref: Art. 16
      text: Service may not be refused for lack of consent unless the information is necessary for it.
    - text: Separate consent is needed for sharing with another handler, publishing, sensitive information, export and
        non-security use of public camera images.
  elements:
    - label: Informed consent
      wording: We obtain informed, explicit consent and ask again when the purpose changes.
      cues: [explicit consent, informed consent, separate consent, obtain consent]
    - label: Easy withdrawal
      wording: You can withdraw consent at any time through [method].
      cues: [withdraw consent, revoke consent, withdrawal]
  onlyIf: consent is the basis for handling
  criticality: critical
  documents: [consent-procedure, privacy-notice]
  evidence:
    - Consent records
    - Withdrawal screens
  fix: Record each consent and add a simple withdrawal control.
  questions:
    - What makes consent valid?
    - When is separate consent required?
    - Can we deny service to users who refuse?
    - Can people take their consent back?
  related: [gdpr:Art. 7]

- id: Art. 17
  title: Notice before handling
  theme: rules
  requirement: Before handling, tell people prominently and plainly the handler's name and contact details, the purposes
    and methods, the types of information, the retention period and how to use their rights.
  points:
    - text: Changes must be notified, and a privacy policy must be public and easy to read and save.
    - ref: Art. 18
      text: Notice may be skipped where the law requires secrecy or waives it; in an emergency threatening life, health or
        property, it must follow promptly once the emergency ends.
  elements:
    - label: Identity, purposes and types
      wording: "[Company], reachable at [contact], handles [types] of information for [purposes]."
      cues: [information we collect, purposes, contact us, how we use]
    - label: Retention and rights
      wording: We keep information for [period], and you can exercise your rights through [method].
      cues: [retention period, your rights, exercise rights, storage period]
  criticality: critical
  documents: [privacy-notice]
  mandatory:
    - Privacy notice
  evidence:
    - Published notice
    - Change notifications
  fix: Put all the required items in a notice shown before collection.
  questions:
    - What must our privacy notice say?
    - When do we have to inform users?
    - Must we announce changes to the policy?
    - Can notice be skipped in an emergency?
  related: [gdpr:Art. 13]

- id: Art. 21
  title: Entrusted handling
  theme: rules
  requirement: A handler that entrusts handling to another party must agree the purpose, duration, method, types of
    information, safeguards and each side's duties, and must supervise that party.
  points:
    - text: The entrusted party must return or delete the information when the contract ends, and may not subcontract without
        consent.
    - ref: Art. 59
      text: The entrusted party must secure the information and help the handler to comply.
    - ref: Art. 20
      text: Joint handlers must agree their duties and are jointly and severally liable for harm.
  elements:
    - label: Contract and supervision
      wording: The entrusted party handles information only for the agreed purpose and period, under our supervision.
      cues: [entrusted, processing agreement, documented instructions, audit processor]
    - label: Return and subcontracting
      wording: It returns or deletes the information at the end and does not subcontract without consent.
      cues: [return or delete, sub-processor, subcontract]
  onlyIf: handling is entrusted to another party
  criticality: high
  documents: [processing-agreement, supplier-policy]
  mandatory:
    - Entrustment agreement
  evidence:
    - Signed agreements
    - Supervision records
  fix: Sign an agreement with each vendor and check its performance.
  questions:
    - What must a contract with a data processor contain?
    - Can our vendor subcontract?
    - What happens to the data when the contract ends?
    - Who is liable among joint controllers?
  related: [gdpr:Art. 28, gdpr:Art. 26]

- id: Art. 23
  title: Sharing with other handlers
  theme: rules
  requirement: Giving personal information to another handler needs the person's separate consent, after telling them the
    recipient's name, contact details, purposes, methods and the types of information.
  points:
    - ref: Art. 22
      text: In a merger, split or bankruptcy, people must be told who receives their information, and a change of purpose
        needs new consent.
    - ref: Art. 25
      text: Publishing personal information needs separate consent.
  elements:
    - label: Named recipients and separate consent
      wording: We name each recipient and obtain your separate consent before sharing.
      cues: [separate consent, share third parties, recipient name, sharing list]
  onlyIf: personal information is given to another handler
  criticality: high
  documents: [privacy-notice, data-protection-policy]
  evidence:
    - List of recipients
    - Separate consent records
  fix: Publish the list of recipients and ask for consent on its own.
  questions:
    - Can we share customer data with a partner?
    - Must we name the third parties?
    - What happens to user data in a merger?
    - May we publish someone's details?

- id: Art. 24
  title: Automated decisions
  theme: rules
  requirement: Automated decisions must be transparent and fair, and must not impose unreasonable differences in price or
    other terms.
  points:
    - text: Personalised marketing and feeds must offer a non-personalised option or an easy way to refuse.
    - text: For a decision with a major effect, people may demand an explanation and refuse a purely automated decision.
  elements:
    - label: Explanation and opt-out
      wording: You can turn off personalised recommendations and ask us to explain or review automated decisions.
      cues: [automated decision, personalised recommendations, profiling, algorithm]
  onlyIf: personal information is used for automated decisions or personalisation
  criticality: high
  documents: [privacy-notice, ai-policy]
  evidence:
    - Opt-out control
    - Fairness checks on pricing
  fix: Add a switch for personalisation and a route to human review.
  questions:
    - Is algorithmic price discrimination allowed?
    - Must users be able to turn off recommendations?
    - Can someone demand an explanation of an AI decision?
    - What are the rules on targeted advertising?
  related: [gdpr:Art. 22]

- id: Art. 28
  title: Sensitive personal information
  theme: rules
  requirement: Sensitive personal information may be handled only for a specific purpose, where truly necessary and under
    strict safeguards. It includes biometrics, religion, specific identity, health, financial accounts, whereabouts and
    any information on children under 14.
  points:
    - ref: Art. 29
      text: Handling it needs separate consent, in writing where other laws say so.
    - ref: Art. 30
      text: People must also be told why it is necessary and how it affects them.
    - ref: Art. 26
      text: Cameras and identification devices in public places must be necessary for public security and clearly signposted.
  elements:
    - label: Necessity and separate consent
      wording: We handle sensitive information only where necessary, with your separate consent and strict safeguards.
      cues: [sensitive personal information, separate consent, biometric, health data]
  onlyIf: sensitive personal information is handled
  criticality: critical
  documents: [data-protection-policy, privacy-notice]
  evidence:
    - Inventory of sensitive data
    - Separate consent records
  fix: Justify each sensitive field and collect consent for it separately.
  questions:
    - Which data counts as sensitive?
    - Can we use facial recognition?
    - Are bank details and location sensitive?
    - What consent is needed for health information?
  keywords: [CCTV]
  related: [gdpr:Art. 9]

- id: Art. 31
  title: Children under 14
  theme: rules
  requirement: Handling the information of a child under 14 needs a parent's or guardian's consent and a dedicated set of
    handling rules.
  elements:
    - label: Guardian consent and special rules
      wording: For children under 14 we obtain a guardian's consent and apply our children's privacy rules.
      cues: [under 14, guardian consent, parental consent, children privacy]
  onlyIf: information on children under 14 is handled
  criticality: high
  documents: [privacy-notice, consent-procedure]
  mandatory:
    - Handling rules for children's information
  evidence:
    - Guardian consent records
    - Children's privacy policy
  fix: Add an age check, guardian consent and a children's policy.
  questions:
    - Below what age is parental consent needed?
    - Do we need a separate privacy policy for children?
    - Can a 13-year-old sign up alone?
    - What applies to a game aimed at kids?
  keywords: [minors]
  related: [gdpr:Art. 8]
