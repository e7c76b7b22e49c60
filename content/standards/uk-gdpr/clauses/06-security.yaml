- id: Art. 32
  title: Security
  theme: security
  requirement: Controllers and processors must secure personal data with technical and organisational measures that
    match the risk, allowing for cost and current technology.
  points:
    - ref: Art. 32(1)
      text: Encryption, pseudonymisation, resilient systems, timely recovery and regular testing are expected where
        appropriate; no product or certificate is prescribed.
    - ref: Art. 32(4)
      text: Staff with access must be kept to the controller's instructions.
  elements:
    - label: Measures that match the risk
      wording: We protect personal data with [encryption, access control and other measures] chosen by risk.
      cues: [encryption, access control, security measures, technical and organisational]
    - label: Recovery and testing
      wording: We can restore personal data after an incident and test our measures every [period].
      cues: [restore, backup, penetration test, regular testing]
  criticality: critical
  documents: [information-security-policy, data-protection-policy]
  evidence:
    - Security risk assessment
    - Results of restore and security tests
  fix: Assess the risks to personal data, close the gaps and schedule tests.
  questions:
    - How well must we protect people's information?
    - Is encryption compulsory?
    - Is Cyber Essentials enough?
    - Do we have to test our defences?
  keywords: [MFA, TOMs, Cyber Essentials]
  related: ["gdpr:Art. 32", "iso-27001:A.5.34"]

- id: Art. 33
  title: Reporting a breach to the ICO
  theme: security
  requirement: A controller must report a personal data breach to the ICO without undue delay and, where feasible,
    within 72 hours of learning of it. No report is due if a risk to people is unlikely.
  points:
    - ref: Art. 33(1)
      text: A late report must give the reasons for the delay.
    - ref: Art. 33(2)
      text: A processor tells its controller without undue delay.
    - ref: Art. 33(3)
      text: The report says what happened, roughly how many people and records are affected, whom to contact, the
        likely effects and the response.
    - ref: Art. 33(4)
      text: Details that are not yet known may follow in stages.
    - ref: Art. 33(5)
      text: Every breach must be logged, whether or not it is reported.
  elements:
    - label: Report within 72 hours
      wording: "[Role] reports notifiable breaches to the ICO within 72 hours of our becoming aware of them."
      limit: within 72 hours
      cues: [72 hours, notify ICO, Information Commissioner, report breach]
    - label: Breach log
      wording: We log the facts, effects and remedy of every personal data breach.
      cues: [breach log, breach register, record breaches, incident record]
  criticality: critical
  documents: [breach-notification-procedure, incident-response-plan]
  mandatory:
    - Record of personal data breaches
  evidence:
    - Breach log with times of awareness and reporting
    - Copies of reports to the ICO
  fix: Name who decides on reporting, and start a 72-hour clock at awareness.
  questions:
    - How quickly must the ICO hear about a leak?
    - We emailed a file to the wrong person. Is that reportable?
    - Do minor incidents need recording?
    - Can we report before we know everything?
  keywords: [hacked, ransomware, lost laptop]
  related: ["gdpr:Art. 33"]

- id: Art. 34
  title: Telling people about a breach
  theme: security
  requirement: People must be told of a breach without undue delay when it is likely to put them at high risk.
  points:
    - ref: Art. 34(2)
      text: The message explains in plain words what happened, the likely effects, the response and whom to contact.
    - ref: Art. 34(3)
      text: No message is due if the data was unreadable, as with encryption, or the high risk has been removed; a
        public notice serves where individual contact is disproportionate.
    - ref: Art. 34(4)
      text: The ICO can order a controller to tell those affected.
  elements:
    - label: Warning those at high risk
      wording: We tell affected people without undue delay when a breach is likely to put them at high risk.
      cues: [notify individuals, high risk, inform affected, data subjects]
  criticality: high
  documents: [breach-notification-procedure]
  evidence:
    - Risk assessment of each breach
    - Copies of messages sent
  fix: Set a test for high risk and prepare a template message.
  questions:
    - Do customers have to hear that we were hacked?
    - What should a breach letter say?
    - The stolen laptop was encrypted. Must we warn anyone?
    - Is a website notice enough?
  related: ["gdpr:Art. 34"]

- id: Art. 35
  title: Impact assessments
  theme: accountability
  requirement: A controller must complete a data protection impact assessment before any processing that is likely
    to pose a high risk to people.
  points:
    - ref: Art. 35(3)
      text: An assessment is always needed for extensive automated evaluation behind significant decisions, large-scale
        special category or criminal data, and large-scale monitoring of public places.
    - ref: Art. 35(4)
      text: The ICO publishes a list of further operations that need an assessment.
    - ref: Art. 35(7)
      text: The assessment describes the processing, tests its necessity and proportionality, and sets out the risks
        and the measures against them.
    - ref: Art. 36
      text: If a high risk cannot be mitigated, the ICO must be consulted first; it has eight weeks to advise and
        may add six.
  elements:
    - label: Description and necessity
      wording: This assessment describes [processing] and why it is necessary and proportionate.
      cues: [description of processing, necessity, proportionality, DPIA]
    - label: Risks and measures
      wording: We assess each risk to people, record its mitigation and consult the ICO if a high risk remains.
      cues: [risks to individuals, mitigation, residual risk, prior consultation]
  onlyIf: Processing is likely to pose a high risk to people.
  criticality: high
  documents: [impact-assessment]
  mandatory:
    - Data protection impact assessment for high-risk processing
  evidence:
    - Screening decisions
    - Completed assessments
  fix: Screen new projects against the ICO's list and assess those that match before launch.
  questions:
    - When do we need a DPIA?
    - Must we assess facial recognition before installing it?
    - Do we send the assessment to the regulator?
    - How long does prior consultation take?
  keywords: [PIA, CCTV, employee monitoring]
  related: ["gdpr:Art. 35", "gdpr:Art. 36"]
