- id: Art. 38
  title: Conditions for export
  theme: transfers
  requirement: Sending personal information out of China needs a security assessment by the Cyberspace Administration of
    China (CAC), a certification, the CAC's standard contract or another ground in law. The exporter must ensure that
    the recipient meets the PIPL's level of protection.
  points:
    - ref: Art. 39
      text: People must give separate consent after being told the overseas recipient, its purposes and methods, the types of
        information and how to use their rights.
    - ref: Art. 41
      text: Information stored in China may not go to foreign courts or police without Chinese official approval.
    - ref: Art. 38
      text: A treaty that China has joined may set other conditions for export, which may be followed instead.
    - text: The CAC's 2024 provisions, not the law itself, waive the three mechanisms for necessary contract, HR and emergency
        transfers, and for non-sensitive data on fewer than 100,000 people a year unless the exporter runs critical
        infrastructure.
  elements:
    - label: Transfer mechanism
      wording: We export information only under a CAC security assessment, certification or standard contract.
      cues: [standard contract, security assessment, CAC, cross-border transfer]
    - label: Notice and separate consent
      wording: We name the overseas recipient and obtain separate consent.
      cues: [overseas recipient, separate consent, outside China]
  onlyIf: personal information is sent out of mainland China
  criticality: critical
  documents: [transfer-policy, privacy-notice]
  evidence:
    - Filed contract, certificate or assessment result
    - Consent records
  fix: Count the people whose data you export and choose the matching mechanism.
  questions:
    - How can we transfer data out of China?
    - Can we send staff records to our overseas headquarters?
    - When is the standard contract enough?
    - May we hand data to a foreign court?
  keywords: [SCC]
  related: [gdpr:Art. 46]

- id: Art. 40
  title: Storage in China
  theme: transfers
  requirement: Operators of critical information infrastructure, and handlers above a volume set by the Cyberspace
    Administration of China, must store personal information collected in China there, and pass its security assessment
    before any export.
  points:
    - text: The 2024 provisions, not the law itself, require the assessment for exporting data on 1 million or more people, or
        sensitive data on 10,000 or more, counted from 1 January each year.
  elements:
    - label: Local storage
      wording: Information collected in China is stored in China and exported only after a security assessment.
      cues: [stored in China, data localisation, mainland China, local storage]
  onlyIf: the handler operates critical information infrastructure or exceeds the official volume threshold
  criticality: high
  documents: [transfer-policy]
  evidence:
    - Hosting records
    - Assessment result
  fix: Check whether you pass the thresholds and, if so, host in China.
  questions:
    - Must data be stored on servers in China?
    - Who is subject to data localisation?
    - When is a government security assessment required?
    - What applies to critical infrastructure operators?
  keywords: [CIIO, data residency]
