- id: Art. 7
  title: Controller duties and records
  theme: duties
  requirement: A controller must protect data by design and by default, use only processors that give sufficient
    guarantees, and keep a record of its processing for the UAE Data Office to see on request.
  points:
    - ref: Art. 7(4)
      text: The record covers the controller and its data protection officer, data categories, who has access, periods and
        limits, erasure methods, purposes, cross-border transfers and security measures.
  elements:
    - label: Record of processing
      wording: We keep a record of data categories, purposes, access, retention, transfers and safeguards.
      cues: [record of processing, ROPA, data inventory, processing register]
    - label: Design, defaults and processors
      wording: We build in privacy by design and default and appoint only processors with sufficient guarantees.
      cues: [privacy by design, by default, sufficient guarantees, processor due diligence]
  criticality: critical
  documents: [data-protection-policy, processing-records]
  mandatory:
    - Record of personal data processing
  evidence:
    - Record of processing
    - Processor assessments
  fix: Build the record, including who may access each data set.
  questions:
    - What are a controller's obligations?
    - Do we need a record of processing activities?
    - Is privacy by design required?
    - How must we choose a processor?
  related: [gdpr:Art. 24, gdpr:Art. 25, gdpr:Art. 30]

- id: Art. 8
  title: Processor duties
  theme: duties
  requirement: A processor must follow the controller's instructions and contract, keep to the agreed purpose and period,
    secure the data, and erase or hand it back at the end.
  points:
    - ref: Art. 8(1)
      text: The contract sets the scope, subject, purpose and nature of processing, the types of data and the categories of
        people.
    - ref: Art. 8(7)
      text: The processor keeps its own record of processing and must be able to prove compliance.
    - ref: Art. 8(10)
      text: Several processors working together need a written agreement on their roles, or they are jointly liable.
  elements:
    - label: Instructions
      wording: The processor acts only on the controller's instructions, for the agreed purpose and period.
      cues: [controller instructions, processing agreement, documented instructions]
    - label: End of processing
      wording: The processor erases or returns the data when processing ends.
      cues: [return or delete, erase data, termination]
  onlyIf: the organisation is a processor or uses one
  criticality: high
  documents: [processing-agreement]
  mandatory:
    - Processor's record of processing
  evidence:
    - Signed contracts
    - Erasure certificates
  fix: Put instructions, duration and erasure in each processor contract.
  questions:
    - What must a data processor do?
    - What goes into a processing contract?
    - What happens to data when a vendor's work ends?
    - Are co-processors jointly liable?
  related: [gdpr:Art. 28]

- id: Art. 9
  title: Reporting breaches
  theme: duties
  requirement: On learning of a breach that would harm the privacy, confidentiality or security of personal data, a
    controller must report it to the UAE Data Office and tell the people affected. The law itself sets no 72-hour limit
    and leaves the period to the Executive Regulations.
  points:
    - ref: Art. 9(1)
      text: The report gives the breach's nature, causes and approximate size, the data protection officer's details, likely
        effects and corrective measures.
    - ref: Art. 9(3)
      text: A processor must tell the controller as soon as it knows of a breach.
  elements:
    - label: Report to the Data Office
      wording: We report breaches to the UAE Data Office on becoming aware of them, with causes, effects and remedies.
      cues: [data office, notify regulator, report breach, notify authority]
    - label: Telling people
      wording: We tell affected people about the breach and the measures taken.
      cues: [notify data subjects, affected individuals, inform customers]
  criticality: critical
  documents: [breach-notification-procedure, incident-response-plan]
  evidence:
    - Breach register
    - Reports sent
  fix: Prepare a report template and send it as soon as a breach is known.
  questions:
    - How quickly must we report a data breach?
    - Whom do we notify after a hack?
    - Must customers be told of a leak?
    - What must a processor do when it finds a breach?
  related: [gdpr:Art. 33, gdpr:Art. 34]

- id: Art. 10
  title: Data protection officer (DPO)
  theme: duties
  requirement: Controllers and processors must appoint a data protection officer (DPO) if new technology or data volume
    creates high risk, if they systematically evaluate sensitive data, including by profiling, or if they process large
    amounts of sensitive data.
  points:
    - ref: Art. 10(2)
      text: The officer may be an employee or an outsider, inside or outside the UAE.
    - ref: Art. 10(3)
      text: The officer's contact details must be notified to the UAE Data Office.
    - ref: Art. 11
      text: The officer checks compliance, receives requests and complaints, advises on assessments and liaises with the Data
        Office.
    - ref: Art. 12
      text: The officer must be involved early, properly resourced, free of conflicts and protected from dismissal for doing
        the job.
  elements:
    - label: Appointed officer
      wording: Our data protection officer, reachable at [contact], monitors compliance independently.
      cues: [data protection officer, DPO, privacy officer]
  onlyIf: processing is high-risk or involves systematic evaluation or large amounts of sensitive data
  criticality: high
  documents: [data-protection-policy, roles-and-responsibilities]
  evidence:
    - Appointment letter
    - Notice to the Data Office
  fix: Test the three triggers and, if one is met, appoint and notify an officer.
  questions:
    - When must we appoint a DPO?
    - Does our company need a data protection officer?
    - Can the officer be based abroad or outsourced?
    - What are the officer's tasks?
    - Can the officer be dismissed for their advice?
  related: [gdpr:Art. 37, gdpr:Art. 38, gdpr:Art. 39]

- id: Art. 20
  title: Security of personal data
  theme: duties
  requirement: Controllers and processors must secure personal data in proportion to the risk and in line with
    international best practice.
  points:
    - ref: Art. 20(1)
      text: Measures may include encryption, pseudonymisation, resilient systems, timely recovery after a failure and testing
        of controls.
  elements:
    - label: Risk-based safeguards
      wording: We protect data with measures suited to the risk, including encryption, backups and regular testing.
      cues: [encryption, pseudonymisation, security measures, technical organisational]
  criticality: critical
  documents: [data-protection-policy, information-security-policy]
  evidence:
    - Security risk assessment
    - Test results
  fix: Choose safeguards from a risk assessment and test them.
  questions:
    - Which security measures are required?
    - Is encryption compulsory?
    - Must we be able to restore data after a failure?
    - Do we have to test our safeguards?
  related: [gdpr:Art. 32, iso-27001:A.5.34]

- id: Art. 21
  title: Impact assessments
  theme: duties
  requirement: A controller must carry out a data protection impact assessment (DPIA) before using modern technology that
    poses a high risk to privacy.
  points:
    - ref: Art. 21(2)
      text: An assessment is always needed for systematic automated evaluation with legal or serious effects, and for large
        amounts of sensitive data.
    - ref: Art. 21(6)
      text: The UAE Data Office must publish a list of processing that needs no impact assessment.
    - ref: Art. 21(3)
      text: It describes the processing and its purpose, and weighs necessity, risks and mitigation.
    - text: One assessment may cover similar operations; it is coordinated with the data protection officer and reviewed
        periodically.
  elements:
    - label: Prior assessment
      wording: Before high-risk processing we assess its necessity, risks and safeguards with our data protection officer.
      cues: [impact assessment, DPIA, high risk processing]
  onlyIf: processing poses a high risk to privacy
  criticality: high
  documents: [impact-assessment, data-protection-policy]
  mandatory:
    - Data protection impact assessment
  evidence:
    - Completed assessments
    - Review dates
  fix: Screen new projects for the triggers before launch.
  questions:
    - When is a DPIA required?
    - What must the assessment contain?
    - Does AI profiling need a privacy review?
    - Can one assessment cover several projects?
  related: [gdpr:Art. 35]
