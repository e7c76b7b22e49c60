- id: onboarding-offboarding
  title: Onboarding and offboarding
  managers: [hr, cybersecurity]
  lead:
    text: Screen, contract and train joiners, and give them only the access that the role needs; when they leave, remove the access and recover the assets.
    cites: ["iso-27001:A.6.1", "iso-27001:A.5.18", "iso-27001:A.5.11"]
  steps:
    - text: Before the start date, run background checks that are lawful and proportionate to the role.
      cites: ["iso-27001:A.6.1"]
    - text: Have the joiner sign terms that cover security duties and confidentiality.
      cites: ["iso-27001:A.6.2", "iso-27001:A.6.6"]
    - text: Create a personal account, and grant only approved access.
      cites: ["iso-27001:A.5.16", "iso-27001:A.5.18"]
    - text: Give security training, the acceptable use rules and the employee privacy notice.
      cites: ["iso-27001:A.6.3", "iso-27001:A.5.10", "gdpr:Art. 13"]
    - text: On a change of role, remove the rights that are no longer needed.
      cites: ["iso-27001:A.5.18"]
    - text: On leaving, revoke access, collect equipment and remind the person of the duties that continue.
      cites: ["iso-27001:A.5.18", "iso-27001:A.5.11", "iso-27001:A.6.5"]
  practice:
    - Keep a dated ticket for each person, contractors included, because auditors compare leaving dates with account closures.
  questions:
    - What belongs in an onboarding and offboarding checklist?
    - How do we set up a joiner, mover and leaver process?
    - How do we onboard a new employee securely?
    - What are the steps of employee offboarding?

- id: employee-data
  title: Handling employee personal data
  managers: [hr, legal]
  lead:
    text: Collect only what the employment relationship needs, on a lawful basis, and check national employment rules, which can add to the GDPR.
    cites: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 88"]
  steps:
    - text: Record each HR purpose and its basis, usually the contract, a legal duty or legitimate interests.
      cites: ["gdpr:Art. 30", "gdpr:Art. 6"]
    - text: Rely on consent only where the employee is really free to refuse.
      cites: ["gdpr:Art. 7"]
    - text: Give staff and candidates a privacy notice.
      cites: ["gdpr:Art. 13"]
    - text: Use health, biometric or union data only under a special-category condition, and restrict access to it.
      cites: ["gdpr:Art. 9", "gdpr:Art. 32"]
    - text: Carry out an impact assessment before monitoring that is likely to be high risk.
      cites: ["gdpr:Art. 35"]
    - text: Put payroll and HR software providers under processor contracts.
      cites: ["gdpr:Art. 28"]
    - text: Delete records when they are no longer needed, and honour access requests.
      cites: ["gdpr:Art. 5", "gdpr:Art. 15"]
  practice:
    - Check whether a works council must be consulted before you introduce monitoring.
  questions:
    - How should we handle employee personal data?
    - How does the GDPR apply to HR?
    - How do we protect staff records?
    - What privacy rules apply to personnel files?

- id: ai-in-recruitment
  title: Using AI in recruitment
  managers: [hr, legal]
  lead:
    text: AI that filters applications or evaluates candidates is generally high-risk under the EU AI Act, and the GDPR restricts hiring decisions made solely by automated means.
    cites: ["eu-ai-act:Annex III", "eu-ai-act:Art. 6", "gdpr:Art. 22"]
  steps:
    - text: Do not use emotion recognition at work, which is banned except for medical or safety reasons.
      cites: ["eu-ai-act:Art. 5"]
    - text: Check when the high-risk duties apply, and whether rebranding or modifying the tool makes you its provider.
      cites: ["eu-ai-act:Art. 113", "eu-ai-act:Art. 25"]
    - text: Follow the provider's instructions, assign competent human oversight and keep the logs.
      cites: ["eu-ai-act:Art. 26"]
    - text: Complete a data protection impact assessment before use.
      cites: ["gdpr:Art. 35"]
    - text: Tell candidates that the system is used, and be ready to explain its part in a decision.
      cites: ["eu-ai-act:Art. 26", "eu-ai-act:Art. 86"]
    - text: Where a solely automated decision is allowed, let the candidate obtain human intervention and contest it.
      cites: ["gdpr:Art. 22"]
  practice:
    - Ask the vendor for bias test results and check your own selection rates, because discrimination law applies as well.
  questions:
    - What rules apply to using AI in recruitment?
    - Can we use AI to screen CVs?
    - How do we use AI hiring tools lawfully?
    - What should HR check before buying an AI tool?

- id: health-and-safety-programme
  title: Setting up a health and safety programme
  managers: [hr, esg]
  lead:
    text: Identify hazards together with your workers, eliminate them where you can, and control the risk that remains.
    cites: ["iso-45001:6.1.2.1", "iso-45001:5.4", "iso-45001:8.1.2"]
  steps:
    - text: Have top management take accountability and issue a health and safety policy.
      cites: ["iso-45001:5.1", "iso-45001:5.2"]
    - text: Consult workers, and remove barriers to their participation.
      cites: ["iso-45001:5.4"]
    - text: Identify hazards, assess the risks and establish your legal duties.
      cites: ["iso-45001:6.1.2.1", "iso-45001:6.1.2.2", "iso-45001:6.1.3"]
    - text: "Apply the hierarchy of controls: eliminate, substitute, engineer, use administrative controls, and last of all protective equipment."
      cites: ["iso-45001:8.1.2"]
    - text: Train people, coordinate with contractors and practise for emergencies.
      cites: ["iso-45001:7.2", "iso-45001:8.1.4.2", "iso-45001:8.2"]
    - text: Investigate incidents, measure performance and review it with top management.
      cites: ["iso-45001:10.2", "iso-45001:9.1.1", "iso-45001:9.3"]
  practice:
    - Track near misses and closed actions as well as injuries, and never reward a low count of reports.
  questions:
    - How do we set up a health and safety programme?
    - How do we get ISO 45001 certified?
    - What are the steps to implement ISO 45001?
    - How do we manage workplace safety?
