- id: Art. 45
  title: Sharing cyber threat information
  theme: sharing
  requirement: Financial entities may, but need not, exchange cyber threat intelligence within trusted communities, under
    arrangements that respect confidentiality, data protection and competition law.
  points:
    - ref: Art. 45(2)
      text: The arrangement must set the conditions for taking part, including any role for authorities and ICT providers.
    - ref: Art. 45(3)
      text: An entity must tell its competent authority when it joins or leaves such an arrangement.
  elements:
    - label: Governed sharing
      wording: We share threat intelligence in [community] under confidentiality rules and tell [authority] when we join or
        leave.
      cues: [threat intelligence sharing, ISAC, information sharing, traffic light protocol]
  onlyIf: the entity takes part in an arrangement for sharing threat information
  criticality: low
  documents: [information-security-policy]
  evidence:
    - Membership terms
    - Notice to the authority
  fix: Record the sharing rules and notify your authority of membership.
  questions:
    - Is sharing threat intelligence compulsory?
    - Can we swap indicators of compromise with other banks?
    - Must we tell the supervisor that we joined an ISAC?
    - Which safeguards apply to exchanging attack data?
  keywords: [IOC]
  related: [iso-27001:A.5.7, nis2:Art. 29]
