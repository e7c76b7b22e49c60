- id: Art. 22
  title: Transfers with adequate protection
  theme: transfers
  requirement: With the UAE Data Office's approval, personal data may go to a country that has adequate data protection
    law and enforcement, or that shares a data protection agreement with the UAE.
  elements:
    - label: Adequate destinations
      wording: We transfer data to countries that the UAE Data Office recognises as adequate.
      cues: [adequate protection, adequacy, outside UAE, cross-border transfer]
  onlyIf: personal data is transferred out of the UAE
  criticality: high
  documents: [transfer-policy, data-protection-policy]
  evidence:
    - Transfer register
  fix: List each destination and confirm its status.
  questions:
    - Can we send personal data outside the Emirates?
    - What makes a country adequate?
    - Must data be hosted locally?
    - Who approves destination countries?
  keywords: [data residency]
  related: [gdpr:Art. 45]

- id: Art. 23
  title: Transfers without adequate protection
  theme: transfers
  requirement: Data may go to a country without adequate protection under a contract that binds the recipient to this
    law's standards and names a regulator or court there to enforce them, or with the person's express consent.
  points:
    - ref: Art. 23(1)
      text: Transfers are also allowed where necessary for legal claims, a contract with or for the person, international
        judicial cooperation or the public interest.
    - ref: Art. 23(1)
      text: Consent cannot justify a transfer that conflicts with the UAE's public or security interests.
  elements:
    - label: Contract or exception
      wording: Other transfers rest on a contract imposing UAE standards, express consent or a statutory exception.
      cues: [contractual clauses, transfer agreement, express consent, appropriate safeguards]
  onlyIf: personal data is transferred to a country without adequate protection
  criticality: high
  documents: [transfer-policy, data-protection-policy]
  evidence:
    - Transfer contracts
    - Consent records
  fix: Sign transfer clauses with each recipient in such a country.
  questions:
    - How do we transfer data to a country with no privacy law?
    - Can we rely on contractual clauses?
    - Is consent enough for an overseas transfer?
    - May we send data abroad for a court case?
  related: [gdpr:Art. 46, gdpr:Art. 49]
