- id: Art. 20
  title: Management responsibility and training
  theme: measures
  requirement: The management body must approve the cybersecurity risk measures and oversee their implementation, and
    can be held liable if the entity breaches them. Its members must take cybersecurity training.
  points:
    - ref: Art. 20(2)
      text: This article only encourages regular training for employees, but Art. 21(2)(g) makes cybersecurity training
        a required measure.
    - ref: Art. 20(1)
      text: National rules on the liability of public bodies and officials are unaffected.
  elements:
    - label: Management approves and oversees
      wording: The board approves our cybersecurity measures and oversees their implementation.
      cues: [board approves, management body, management oversight, approved by management, senior management]
    - label: Management trained
      wording: Members of the management body receive regular cybersecurity training.
      cues: [board training, management training, directors trained, executive training]
  criticality: critical
  documents: [information-security-policy, roles-and-responsibilities]
  evidence:
    - Minutes approving the measures
    - Directors' training records
  fix: Have the board approve the measures, review them regularly and attend training.
  questions:
    - What must the board do about cybersecurity?
    - Can directors be held personally liable?
    - Do executives need cyber training?
    - Can management leave security to the IT department?
    - Who has to approve the security measures?
  keywords: [governance, CEO, accountability]
  related: ['iso-27001:5.1', 'dora:Art. 5', 'nist-csf:GV.RR-01']

- id: Art. 21
  title: Cybersecurity risk-management measures
  theme: measures
  requirement: 'Entities must take appropriate, proportionate technical, operational and organisational measures against
    all hazards to their network and information systems. Ten are the minimum: risk and security policies, incident handling,
    continuity, supply chain security, secure acquisition and development, effectiveness checks, hygiene and training,
    cryptography, personnel, access and asset controls, and strong authentication with secure communications.'
  points:
    - ref: Art. 21(1)
      text: What is proportionate depends on risk exposure, size, the likelihood and severity of incidents, the state
        of the art and cost.
    - ref: Art. 21(2)
      text: The all-hazards approach covers the systems' physical environment as well.
    - ref: Art. 21(4)
      text: An entity that finds it falls short must correct that without undue delay.
    - ref: Art. 21(5)
      text: Implementing Regulation 2024/2690 sets detailed requirements for cloud, data centre, DNS, managed service,
        platform, trust service and similar digital providers.
  elements:
    - label: Measures matched to risk
      wording: We apply technical, operational and organisational security measures in proportion to the risks to our
        systems.
      cues: [security measures, proportionate, risk-based, technical organisational, all-hazards]
    - label: Shortfalls corrected
      wording: Any non-compliance with our security measures is corrected without undue delay.
      cues: [corrective action, non-compliance, remediate, corrective measures]
  criticality: critical
  documents: [information-security-policy, risk-management-procedure]
  evidence:
    - Gap assessment against the ten measures
    - Corrective action log
  fix: Assess yourself against the ten measures and give each gap an owner and date.
  questions:
    - Which security measures are mandatory?
    - What are the ten minimum measures?
    - What does an all-hazards approach mean?
    - How do we judge what is proportionate?
    - What if we discover that we fall short?
  keywords: [baseline controls, duty of care]
  related: ['iso-27001:6.1.3', 'dora:Art. 6', 'gdpr:Art. 32']

- id: Art. 21(2)(a)
  title: Risk analysis and security policies
  theme: measures
  requirement: Entities must have policies for analysing risk and for securing their information systems.
  elements:
    - label: Risk analysis
      wording: We regularly identify, assess and treat risks to our network and information systems.
      cues: [risk assessment, risk analysis, risk register, risk treatment]
    - label: Security policy
      wording: An approved information security policy sets the rules for protecting our systems.
      cues: [security policy, policy approved, security objectives]
  criticality: critical
  documents: [information-security-policy, risk-management-procedure]
  mandatory:
    - Risk analysis policy
    - Information system security policy
  evidence:
    - Security policy
    - Risk assessment
  fix: Approve a security policy and a risk method, and run the assessment.
  questions:
    - Do we need a written security policy?
    - Is a cyber risk assessment required?
    - Must we have a method for analysing threats to our systems?
    - Which policy comes first?
  related: ['iso-27001:5.2', 'iso-27001:6.1.2']

- id: Art. 21(2)(b)
  title: Incident handling
  theme: measures
  requirement: 'Entities must have measures for handling incidents: preventing, detecting, analysing and containing them,
    responding and recovering.'
  elements:
    - label: Incident procedure
      wording: Security incidents are detected, analysed, contained and recovered from under a documented procedure.
      cues: [incident response, incident handling, containment, incident management, triage]
  criticality: critical
  documents: [incident-response-plan]
  evidence:
    - Incident response plan
    - Incident log
  fix: Write and rehearse an incident response plan.
  questions:
    - Do we need an incident response plan?
    - Must we be able to detect and contain attacks?
    - What must we have in place for handling ransomware?
    - Is a recovery procedure for security events required?
  related: ['iso-27001:A.5.24', 'iso-27001:A.5.26', 'dora:Art. 17']

- id: Art. 21(2)(c)
  title: Continuity, backups and crisis management
  theme: measures
  requirement: Entities must provide for business continuity, such as backups and disaster recovery, and for crisis management.
  elements:
    - label: Backups and recovery
      wording: We back up critical data and maintain tested continuity and disaster recovery plans.
      cues: [backup, disaster recovery, business continuity, restore]
    - label: Crisis management
      wording: A crisis team with defined roles leads the response to major disruption.
      cues: [crisis management, crisis team, crisis communication, emergency team]
  criticality: critical
  documents: [continuity-plan, backup-policy]
  evidence:
    - Continuity plan
    - Restore test records
  fix: Set recovery targets, test restores and name a crisis team.
  questions:
    - Are backups required?
    - Do we need a disaster recovery plan?
    - Must we have a crisis team?
    - How do we keep services running after an attack?
  keywords: [BCP]
  related: ['iso-27001:A.5.30', 'iso-27001:A.8.13', 'dora:Art. 11']

- id: Art. 21(2)(d)
  title: Supply chain security
  theme: measures
  requirement: Entities must manage supply chain security, including the security of their relationships with direct suppliers
    and service providers.
  points:
    - ref: Art. 21(3)
      text: Weigh each direct supplier's vulnerabilities, product quality, security practices and secure development,
        and the results of EU-level supply chain risk assessments.
  elements:
    - label: Suppliers assessed
      wording: We assess each direct supplier's vulnerabilities and security practices.
      cues: [supplier assessment, vendor risk, due diligence, supply chain]
    - label: Security terms agreed
      wording: Supplier contracts include security requirements.
      cues: [contract security, supplier agreement, security clauses, right audit]
  criticality: critical
  documents: [supplier-policy]
  evidence:
    - Supplier assessments
    - Contract clauses
  fix: Rate direct suppliers by risk and put security terms in their contracts.
  questions:
    - Must we assess our suppliers' security?
    - Do the duties reach subcontractors or only direct suppliers?
    - Why is our customer sending us a security questionnaire?
    - What should we check about a vendor?
  keywords: [third-party risk]
  related: ['iso-27001:A.5.19', 'iso-27001:A.5.21', 'dora:Art. 28']

- id: Art. 21(2)(e)
  title: Secure acquisition, development and vulnerabilities
  theme: measures
  requirement: Entities must build security into buying, developing and maintaining their systems, including how vulnerabilities
    are handled and disclosed.
  elements:
    - label: Security through the lifecycle
      wording: Security requirements apply when systems are acquired, developed and maintained.
      cues: [secure development, security requirements, secure coding, acquisition, maintenance]
    - label: Vulnerabilities handled
      wording: Vulnerabilities are identified, fixed and disclosed under a defined process.
      cues: [vulnerability, patching, disclosure, scanning]
  criticality: high
  documents: [secure-development-policy, vulnerability-management-policy]
  evidence:
    - Development standard
    - Patch records
  fix: Set secure development rules, patch deadlines and a channel for vulnerability reports.
  questions:
    - Is patch management required?
    - Do we need a secure development process?
    - Must we have a vulnerability disclosure policy?
    - What applies when we buy new software?
  keywords: [SDLC]
  related: ['iso-27001:A.8.25', 'iso-27001:A.8.8']

- id: Art. 21(2)(f)
  title: Assessing effectiveness
  theme: measures
  requirement: Entities must have policies and procedures for judging whether their cybersecurity measures work.
  elements:
    - label: Measures tested
      wording: We assess the effectiveness of our security measures through audits, tests and metrics.
      cues: [effectiveness, internal audit, penetration test, security metrics, security review]
  criticality: high
  documents: [internal-audit-procedure, information-security-policy]
  mandatory:
    - Policies and procedures for assessing effectiveness
  evidence:
    - Audit and test plan
    - Reports of results
  fix: Schedule audits and tests and report the results to management.
  questions:
    - Must we test whether our controls work?
    - Are penetration tests or internal audits required?
    - How do we measure our security?
    - Do we need a review procedure for controls?
  related: ['iso-27001:9.1', 'iso-27001:A.5.35']

- id: Art. 21(2)(g)
  title: Cyber hygiene and training
  theme: measures
  requirement: Entities must practise basic cyber hygiene and provide cybersecurity training.
  elements:
    - label: Staff trained
      wording: All staff receive regular cybersecurity training.
      cues: [security training, awareness, phishing simulation, trained]
    - label: Basic hygiene
      wording: Staff follow basic practices such as installing updates, using strong passwords and reporting phishing.
      cues: [cyber hygiene, software updates, strong passwords, phishing, malware]
  criticality: high
  documents: [training-plan, information-security-policy]
  evidence:
    - Training records
    - Hygiene rules
  fix: Publish basic hygiene rules and train all staff on them.
  questions:
    - Do employees need security awareness training?
    - What is basic cyber hygiene?
    - Must we teach staff about phishing?
    - Are everyday good practices mandatory?
  related: ['iso-27001:A.6.3', 'nist-csf:PR.AT-01']

- id: Art. 21(2)(h)
  title: Cryptography
  theme: measures
  requirement: Entities must have policies and procedures on using cryptography and, where appropriate, encryption.
  elements:
    - label: Cryptography rules
      wording: Our policy sets out when data is encrypted and how keys are managed.
      cues: [encryption, cryptography, key management, TLS]
  criticality: high
  documents: [cryptography-policy]
  mandatory:
    - Cryptography policies and procedures
  evidence:
    - Cryptography policy
    - Encryption settings
  fix: State what must be encrypted, with which algorithms, and who manages the keys.
  questions:
    - Is encryption mandatory?
    - Do we need a cryptography policy?
    - Must data be encrypted at rest and in transit?
    - Are particular algorithms prescribed?
  related: ['iso-27001:A.8.24']
