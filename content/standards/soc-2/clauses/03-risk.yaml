- id: CC3.1
  title: Clear objectives
  theme: risk
  requirement: >-
    Objectives must be stated clearly enough for the risks to them to be identified and assessed. For a service
    organisation these are its service commitments and system requirements.
  elements:
    - label: Objectives stated
      wording: We document our service commitments, security objectives and risk tolerance as the basis of risk assessment.
      cues: [objectives, service commitments, risk tolerance, system requirements]
  criticality: medium
  documents: [risk-management-procedure, objectives-plan]
  evidence: [Documented commitments, Risk assessment that refers to them]
  fix: List what contracts promise customers and assess risks against that list.
  questions:
    - What are principal service commitments?
    - What should we define before assessing risk?
    - Do we need written security goals?
    - Where do system requirements come from?
  keywords: [risk appetite]
  related: ["sox:COSO-6", "iso-27001:6.2", "nist-csf:GV.RM-01"]

- id: CC3.2
  title: Identifying and analysing risks
  theme: risk
  requirement: >-
    The organisation must identify risks to its objectives across the business, including threats and vulnerabilities
    from vendors, and analyse them to decide how each is managed.
  points:
    - { text: "The criterion sets no interval; a yearly assessment is the common commitment." }
  elements:
    - label: Risks assessed
      wording: Every [interval] we identify threats and vulnerabilities and rate each risk by likelihood and impact.
      accepted: every 12 months
      cues: [risk assessment, likelihood impact, risk register, threats vulnerabilities]
    - label: Responses decided
      wording: Each risk has an owner and a decision to mitigate, accept, transfer or avoid it.
      cues: [risk treatment, risk owner, mitigate accept, risk response]
  criticality: critical
  documents: [risk-management-procedure]
  evidence: [Latest risk assessment, Risk register]
  fix: Score each risk and record its owner and treatment.
  questions:
    - How often do we need a risk assessment?
    - What goes in the risk register?
    - How should risks be scored?
    - Can we simply accept a risk?
  keywords: [heat map]
  related: ["sox:COSO-7", "iso-27001:6.1.2", "nist-csf:ID.RA-05"]

- id: CC3.3
  title: Considering fraud
  theme: risk
  requirement: >-
    Risk assessment must consider fraud: false reporting, theft of assets, corruption and misuse of IT access, along
    with the incentives, opportunities and attitudes behind them.
  elements:
    - label: Fraud assessed
      wording: Our risk assessment considers fraud, including incentives, opportunities and misuse of system access.
      cues: [fraud, misappropriation, corruption, insider abuse]
  criticality: medium
  documents: [risk-management-procedure]
  evidence: [Fraud scenarios in the risk register, Minutes of the discussion]
  fix: Add fraud scenarios to the risk assessment.
  questions:
    - Must a software company assess fraud risk?
    - Does insider abuse belong in the risk register?
    - What is the fraud triangle?
    - Our assessment only covers hackers, is that enough?
  keywords: [embezzlement, bribery]
  related: ["sox:COSO-8", "iso-27001:A.5.3"]

- id: CC3.4
  title: Assessing significant change
  theme: risk
  requirement: >-
    The organisation must spot and assess changes that could significantly affect its controls, in its environment,
    business model, leadership, technology or vendors.
  elements:
    - label: Reassessment on change
      wording: We reassess risks after significant changes to our business, leadership, technology, vendors or regulation.
      cues: [significant change, reassess, major changes, regulatory changes]
  criticality: medium
  documents: [risk-management-procedure, change-management-policy]
  evidence: [Assessments triggered by change, List of triggers]
  fix: Define which events trigger a fresh risk assessment.
  questions:
    - When must risks be reassessed?
    - Does an acquisition affect our controls?
    - We are switching cloud provider, what should we evaluate?
    - Does a new CEO count as a risk event?
  keywords: [merger, reorganisation]
  related: ["sox:COSO-9", "iso-27001:6.3", "nist-csf:ID.RA-07"]
