- id: Art. 85
  title: Freedom of expression and information
  theme: special-situations
  requirement: >-
    Member States must reconcile data protection with freedom of expression and information by law. They must exempt
    journalistic, academic, artistic and literary processing from most GDPR chapters so far as that balance requires.
  points:
    - ref: Art. 85(2)
      text: The exemptions cannot extend to Chapter VIII on remedies, liability and penalties.
  criticality: low
  questions:
    - Do journalists have to follow data protection rules?
    - Can I name real people in a book or documentary?
    - Is there an exemption for the press and artists?
  keywords: [media, newspaper, free speech, journalism]

- id: Art. 86
  title: Public access to official documents
  theme: special-situations
  requirement: >-
    Public bodies, and private bodies performing a public task, may disclose personal data in official documents under
    the EU or national law that balances public access with data protection.
  criticality: low
  questions:
    - Can personal data be released under a freedom of information request?
    - May a council publish official records that name people?
  keywords: [FOI, public records]

- id: Art. 87
  title: National identification numbers
  theme: special-situations
  requirement: >-
    Member States may set their own conditions for using national identification numbers and similar general
    identifiers. Such numbers may then be used only with appropriate safeguards.
  criticality: low
  questions:
    - Can we collect national ID numbers?
    - Are there special rules for social security or tax numbers?

- id: Art. 88
  title: Processing in employment
  theme: special-situations
  requirement: >-
    Member States may set more specific rules on employees' data, by law or collective agreement, covering everything
    from recruitment to the end of employment.
  points:
    - ref: Art. 88(2)
      text: Those rules must protect workers' dignity, interests and rights, with particular attention to transparency, sharing within a group and workplace monitoring.
  criticality: medium
  questions:
    - Are there special rules for employee data?
    - Can an employer monitor staff at work?
    - Can a works council agreement govern HR data?
  keywords: [HR, workplace surveillance, collective agreement, workers]

- id: Art. 89
  title: Safeguards for archiving, research and statistics
  theme: special-situations
  requirement: >-
    Processing for public interest archiving, scientific or historical research or statistics needs safeguards, above
    all data minimisation, which may include pseudonymisation. Where the purpose can be met with data that identifies
    no one, it must be met that way.
  points:
    - ref: Art. 89(2)
      text: For research and statistics, EU or national law may limit the rights of access, rectification, restriction and objection where they would seriously impair the work and the limit is necessary.
    - ref: Art. 89(3)
      text: For public interest archiving, the law may also limit notification of recipients and portability.
    - ref: Art. 89(4)
      text: The limits do not extend to any other purpose that the same processing serves.
    - ref: Art. 5(1)(b)
      text: With these safeguards, reusing data for research, archiving or statistics is not incompatible with its original purpose.
  elements:
    - label: Safeguards for research use
      wording: Personal data used for research, statistics or archiving is minimised, and anonymised or pseudonymised wherever the purpose allows.
      cues:
        [
          research anonymised,
          research pseudonymised,
          statistical purposes,
          archiving public interest,
          scientific research,
          historical research,
        ]
  onlyIf: personal data is used for public interest archiving, research or statistics
  criticality: medium
  documents: [data-protection-policy]
  evidence:
    - Data management plan for each study
    - Record of why anonymous data would not serve
  fix: Require each study or archive to justify identifiable data and to keep re-identification keys apart.
  questions:
    - Can we use personal data for scientific research?
    - Must study data be anonymised?
    - Do research participants keep all their rights?
    - What safeguards does an archive need?
    - Can our university reuse survey data for statistics?
    - Do research exemptions cover commercial use of the same data?
  keywords: [research exemption, clinical study, academic, archives]
  related: ["hipaa:164.512(i)", "iso-27001:A.8.11"]

- id: Art. 90
  title: Professional secrecy
  theme: special-situations
  requirement: >-
    Member States may adapt an authority's powers to access data and premises where the organisation is bound by
    professional secrecy. Such rules cover only data obtained in the activity that the secrecy protects.
  criticality: low
  questions:
    - Can a regulator see a lawyer's or doctor's confidential files?
    - Does legal privilege limit an inspection?

- id: Art. 91
  title: Churches and religious associations
  theme: special-situations
  requirement: >-
    Churches and religious communities that had comprehensive data protection rules when the GDPR entered into force
    may keep them if they are aligned with it. They must be overseen by an independent authority, which may be their
    own specific one.
  criticality: low
  questions:
    - Can a church keep its own data protection rules?
    - Who supervises religious communities?
