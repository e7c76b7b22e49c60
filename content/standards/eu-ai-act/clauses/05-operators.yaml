- id: Art. 26
  title: Duties of deployers of high-risk systems
  theme: operators
  requirement: Deployers must use a high-risk system as instructed, put competent people in charge of oversight, monitor
    it, keep its logs for at least six months and inform affected workers and individuals.
  points:
    - ref: Art. 26(4)
      text: Input data that you control must be relevant and sufficiently representative.
    - ref: Art. 26(5)
      text: If the system presents a risk, suspend it and tell the provider or distributor and the authority without undue
        delay; report a serious incident immediately, to the provider first, then the importer or distributor and the authority.
    - ref: Art. 26(5)
      text: A deployer that cannot reach the provider must itself report a serious incident within the Art. 73 deadlines.
    - ref: Art. 26(6)
      text: The six-month minimum covers only logs under the deployer's control, and yields to other law such as data protection.
    - ref: Art. 26(7)
      text: Employers must tell workers and their representatives before using a high-risk system at work.
    - ref: Art. 26(8)
      text: Public authorities and EU bodies must register their use of Annex III systems under Art. 49 and may not use
        an unregistered one.
    - ref: Art. 26(9)
      text: Use the provider's information for any data protection impact assessment.
    - ref: Art. 26(10)
      text: Police using after-the-fact remote biometric identification to find a suspect must seek authorisation beforehand
        or within 48 hours, except for first identification on verifiable facts, and report yearly.
    - ref: Art. 26(11)
      text: People must be told when an Annex III system makes or helps make decisions about them.
  elements:
    - label: Use as instructed, with oversight
      wording: High-risk AI is used according to the provider's instructions and overseen by trained staff with authority
        to intervene.
      cues: [instructions for use, human oversight, provider instructions, human review]
    - label: Monitoring and logs
      wording: We monitor the system, suspend it if it presents a risk and keep its logs for at least six months.
      cues: [monitor operation, suspend use, six months, logs kept]
    - label: People informed
      wording: Workers and affected people are told before a high-risk AI system is used on them.
      cues: [inform workers, inform employees, affected persons, notify individuals, works council]
  onlyIf: you deploy a high-risk AI system
  criticality: critical
  documents: [ai-policy]
  mandatory:
    - Logs, for at least six months
  evidence:
    - Oversight assignments
    - Logs
    - Notices to workers
  fix: Give each bought-in high-risk system an overseer, a monitoring routine, log retention and notices.
  questions:
    - What must we do if we only use a high-risk system bought from a vendor?
    - Must employees be told about AI at work?
    - How long does a deployer keep logs?
    - When must we suspend use?
    - Must applicants know that AI assessed them?
  keywords: [user obligations, employer]
  related: ['iso-42001:A.9.2', 'iso-42001:A.9.4', 'gdpr:Art. 35']

- id: Art. 27
  title: Fundamental rights impact assessment
  theme: operators
  requirement: Public bodies, private providers of public services, and deployers of credit scoring or life and health
    insurance pricing systems must assess the impact on fundamental rights before first using an Annex III high-risk system.
    Critical infrastructure systems are excepted.
  points:
    - ref: Art. 27(1)
      text: It describes the process, duration and frequency of use, who is affected, the risks of harm, human oversight,
        and the response if harm occurs, including complaints.
    - ref: Art. 27(2)
      text: You may rely on an earlier assessment in similar cases, and must update it when things change.
    - ref: Art. 27(3)
      text: Send the results to the market surveillance authority on the AI Office's template; an exceptional authorisation under
        Art. 46(1) may lift this duty.
    - ref: Art. 27(4)
      text: It may cross-refer to or reuse parts of a data protection impact assessment.
  elements:
    - label: Rights assessed before use
      wording: Before first use we assess who is affected, the risks to their fundamental rights and the safeguards.
      cues: [fundamental rights, FRIA, human rights impact, affected groups]
    - label: Authority notified
      wording: We send the results to the market surveillance authority.
      cues: [notify authority, market surveillance, submit results]
  onlyIf: you deploy an Annex III system as a public body or public service provider, or for credit scoring or life or
    health insurance pricing
  criticality: high
  documents: [impact-assessment, ai-policy]
  mandatory:
    - Fundamental rights impact assessment
  evidence:
    - Completed assessment
    - Notification to the authority
  fix: Complete and file the assessment before go-live.
  questions:
    - Who has to carry out a FRIA?
    - Does a DPIA cover the rights assessment?
    - Must a bank assess the impact of credit scoring?
    - Who receives the results?
  related: ['gdpr:Art. 35', 'iso-42001:A.5.4', 'nist-ai-rmf:MAP 5.1']
  keywords: [FRIA]

