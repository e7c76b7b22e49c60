- id: iso-27001-compliance
  title: Achieving ISO 27001 compliance
  managers: [compliance, cybersecurity]
  lead:
    text: Build an information security management system (ISMS) in which a risk assessment decides the controls, then run it and audit it until your records show that it works.
    cites: ["iso-27001:4.4", "iso-27001:6.1.3", "iso-27001:9.2"]
  steps:
    - text: "Define the scope: the business units, sites and systems covered, and their interfaces with the outside."
      cites: ["iso-27001:4.3"]
    - text: Have top management set the security policy, assign responsibilities and provide the resources.
      cites: ["iso-27001:5.1", "iso-27001:5.2", "iso-27001:5.3"]
    - text: Assess information security risks against written criteria, and give each risk an owner.
      cites: ["iso-27001:6.1.2"]
    - text: Choose controls, check them against Annex A in a Statement of Applicability, and have risk owners approve the treatment plan.
      cites: ["iso-27001:6.1.3"]
    - text: Put the controls to work, train the people who run them and keep the records.
      cites: ["iso-27001:8.3", "iso-27001:7.2", "iso-27001:8.1"]
    - text: Complete an internal audit and a management review, and correct what they find.
      cites: ["iso-27001:9.2", "iso-27001:9.3", "iso-27001:10.2"]
  practice:
    - Gather about three months of operating records before the certification audit.
    - Buy only from an accredited certification body, and book it early.
  questions:
    - How do we achieve ISO 27001 compliance?
    - How do we get ISO 27001 certified?
    - What are the steps to implement an ISMS?
    - Where do we start with ISO 27001?

- id: gdpr-main-requirements
  title: The main GDPR requirements
  managers: [compliance, legal]
  lead:
    text: Use personal data only on a lawful basis, for stated purposes and no more than you need; keep it secure, and be able to prove all of this.
    cites: ["gdpr:Art. 5", "gdpr:Art. 6"]
  steps:
    - text: Keep a record of processing activities, and settle the lawful basis for each purpose.
      cites: ["gdpr:Art. 30", "gdpr:Art. 6"]
    - text: Tell people who you are, why you use their data, how long you keep it and what their rights are.
      cites: ["gdpr:Art. 13", "gdpr:Art. 14"]
    - text: Answer requests such as access and erasure within one month, unless an extension is justified.
      cites: ["gdpr:Art. 12", "gdpr:Art. 15", "gdpr:Art. 17"]
    - text: Build in data protection by design, secure the data in line with the risk, and run an impact assessment before high-risk processing.
      cites: ["gdpr:Art. 25", "gdpr:Art. 32", "gdpr:Art. 35"]
    - text: Bind processors by contract, and send data outside the EEA only under an adequacy decision or another valid transfer ground.
      cites: ["gdpr:Art. 28", "gdpr:Art. 44", "gdpr:Art. 45"]
    - text: Report a breach to the authority within 72 hours of becoming aware of it unless risk is unlikely, and tell the people affected if the risk is high.
      cites: ["gdpr:Art. 33", "gdpr:Art. 34"]
    - text: Appoint a data protection officer if you are a public body, or if your core work involves large-scale systematic monitoring or large-scale use of sensitive data.
      cites: ["gdpr:Art. 37"]
  practice:
    - Start with the data map, because notices, retention periods and contracts all follow from it.
  questions:
    - What are the main GDPR requirements?
    - How do we become GDPR compliant?
    - What belongs on a GDPR compliance checklist?
    - Where should a small company start with the GDPR?

- id: zero-trust
  title: Implementing Zero Trust
  managers: [cybersecurity, compliance]
  lead:
    text: "Stop treating the internal network as trusted: authenticate every user, service and device, grant the least access needed, and watch how it is used."
    cites: ["nist-csf:PR.AA-03", "nist-csf:PR.AA-05", "nist-csf:DE.CM-03"]
  steps:
    - text: Inventory your devices, applications and data flows, so that you know what to protect first.
      cites: ["nist-csf:ID.AM-01", "nist-csf:ID.AM-02", "nist-csf:ID.AM-03"]
    - text: Give every person and service a managed identity, and require multi-factor authentication.
      cites: ["nist-csf:PR.AA-01", "nist-csf:PR.AA-03"]
    - text: Grant least privilege, review rights regularly and restrict administrator access most tightly.
      cites: ["nist-csf:PR.AA-05", "iso-27001:A.8.2"]
    - text: Hold laptops and phones to a secure, monitored configuration.
      cites: ["iso-27001:A.8.1", "iso-27001:A.8.9"]
    - text: Segment the network, so that one compromised system cannot reach the rest.
      cites: ["iso-27001:A.8.22", "nist-csf:PR.IR-01"]
    - text: Encrypt data in transit and at rest.
      cites: ["nist-csf:PR.DS-02", "nist-csf:PR.DS-01"]
    - text: Log access, and correlate events across sources to spot misuse.
      cites: ["nist-csf:PR.PS-04", "nist-csf:DE.AE-03"]
  practice:
    - Begin with identity and one critical application, and run new access rules in report-only mode before you enforce them.
    - Zero Trust is an architecture, described in NIST SP 800-207; no single product delivers it.
  questions:
    - How do we implement a Zero Trust architecture?
    - What is Zero Trust?
    - What does a Zero Trust roadmap look like?
    - How do we move away from perimeter security?

- id: hipaa-compliance
  title: Becoming HIPAA compliant
  managers: [compliance, legal]
  lead:
    text: Analyse the risks to the electronic health information you hold, put safeguards in place against them, and use or disclose protected health information only as the Privacy Rule allows.
    cites: ["hipaa:164.308(a)(1)(ii)(A)", "hipaa:164.306", "hipaa:164.502(a)"]
  steps:
    - text: Confirm whether you are a covered entity or a business associate.
      cites: ["hipaa:160.102", "hipaa:160.103"]
    - text: Name a security official and, in a covered entity, a privacy official.
      cites: ["hipaa:164.308(a)(2)", "hipaa:164.530(a)"]
    - text: Carry out a thorough risk analysis, and reduce the risks to a reasonable and appropriate level.
      cites: ["hipaa:164.308(a)(1)(ii)(A)", "hipaa:164.308(a)(1)(ii)(B)"]
    - text: Control and log access to systems, and train the whole workforce.
      cites: ["hipaa:164.312(a)(1)", "hipaa:164.312(b)", "hipaa:164.308(a)(5)"]
    - text: Sign a business associate agreement before a vendor handles protected health information for you.
      cites: ["hipaa:164.502(e)", "hipaa:164.504(e)"]
    - text: As a covered entity, publish a privacy notice, give patients access to their records and notify them of breaches of unsecured information.
      cites: ["hipaa:164.520(a)", "hipaa:164.524(a)", "hipaa:164.404(a)"]
    - text: Keep policies and required records for six years from their creation or last effective date, whichever is later.
      cites: ["hipaa:164.316(b)(2)(i)"]
  practice:
    - No government-recognised HIPAA certificate exists, so your own records are the proof.
  questions:
    - How do we become HIPAA compliant?
    - What belongs on a HIPAA compliance checklist?
    - What are the main HIPAA requirements?
    - Where should a health technology company start with HIPAA?

- id: pci-dss-scoping
  title: Scoping and validating PCI DSS
  managers: [compliance, auditor]
  lead:
    text: Find everywhere card data is stored, processed or transmitted, along with the systems that connect to it or affect its security; that is your scope, and the less data you keep, the smaller it is.
    cites: ["pci-dss:12.5", "pci-dss:3.2"]
  steps:
    - text: Map the flows of account data, inventory the systems in scope and confirm the scope every year.
      cites: ["pci-dss:12.5", "pci-dss:1.2"]
    - text: Delete account data that you do not need, and keep no security codes after authorisation.
      cites: ["pci-dss:3.2", "pci-dss:3.3"]
    - text: Restrict traffic into and out of the card environment, and prove any segmentation by penetration testing.
      cites: ["pci-dss:1.3", "pci-dss:11.4"]
    - text: Make stored card numbers unreadable, and require multi-factor authentication for access to the card environment.
      cites: ["pci-dss:3.5", "pci-dss:8.4"]
    - text: Run internal and external vulnerability scans every three months.
      cites: ["pci-dss:11.3"]
    - text: Record which requirements each service provider meets for you, and check its compliance every year.
      cites: ["pci-dss:12.8"]
  practice:
    - Ask your acquirer whether you validate by self-assessment questionnaire (SAQ) or by a Report on Compliance.
    - A hosted payment page shrinks the scope greatly, but does not remove it.
  questions:
    - How do we become PCI DSS compliant?
    - How do we reduce our PCI DSS scope?
    - How is PCI DSS compliance validated?
    - Do we need an SAQ or a Report on Compliance?

- id: iso-42001-adoption
  title: Adopting ISO 42001
  managers: [compliance, project]
  lead:
    text: Set up an AI management system that assesses both AI risks and the impact of your AI systems on people and society, then choose controls to match.
    cites: ["iso-42001:4.4", "iso-42001:6.1.2", "iso-42001:6.1.4"]
  steps:
    - text: Decide your role for each AI system, such as provider or user, and set the scope.
      cites: ["iso-42001:4.1", "iso-42001:4.3"]
    - text: Adopt an AI policy, and assign responsibility for AI.
      cites: ["iso-42001:5.2", "iso-42001:A.3.2"]
    - text: Run the AI risk assessment and the AI system impact assessment.
      cites: ["iso-42001:6.1.2", "iso-42001:6.1.4"]
    - text: Select controls, and justify inclusions and exclusions in a Statement of Applicability.
      cites: ["iso-42001:6.1.3"]
    - text: Control data quality, validate systems before release and monitor them in use.
      cites: ["iso-42001:A.7.4", "iso-42001:A.6.2.4", "iso-42001:A.6.2.6"]
    - text: Audit the system, review it with top management and correct nonconformities.
      cites: ["iso-42001:9.2", "iso-42001:9.3", "iso-42001:10.2"]
  practice:
    - Reuse the audit, review and document processes of an existing ISO 27001 system.
    - A certificate does not in itself show conformity with the EU AI Act.
  questions:
    - How do we implement ISO 42001?
    - How do we get ISO 42001 certified?
    - How do we set up AI governance?
    - How do we build an AI management system?

- id: writing-a-policy
  title: Writing a policy
  managers: [compliance, trainer, hr]
  lead:
    text: A good policy states what management expects, is approved and made known to those it binds, and is reviewed as things change.
    cites: ["iso-27001:A.5.1", "iso-27001:5.2"]
  steps:
    - text: Start from the risks and the legal and contractual duties that the policy must address.
      cites: ["iso-27001:6.1.3", "iso-27001:A.5.31"]
    - text: Say who is responsible for each rule.
      cites: ["iso-27001:A.5.2"]
    - text: Put step-by-step detail into operating procedures.
      cites: ["iso-27001:A.5.37"]
    - text: Identify the document clearly, have it approved and control its versions.
      cites: ["iso-27001:7.5.2", "iso-27001:7.5.3"]
    - text: Publish it, and have the people it applies to acknowledge it.
      cites: ["iso-27001:A.5.1"]
    - text: Check that it is followed, and review it at planned intervals and after significant change.
      cites: ["iso-27001:A.5.36", "iso-27001:A.5.1"]
  practice:
    - Write only what you really do, because auditors test you against your own words.
    - "Use one layout throughout: purpose, scope, rules, roles, exceptions and review date."
  questions:
    - How do we write a good policy?
    - How should a policy document be structured?
    - What is the difference between a policy and a procedure?
    - How do we draft and roll out a new policy?

- id: pci-dss-4-changes
  title: What changed in PCI DSS 4
  managers: [compliance, cybersecurity]
  lead:
    text: Version 4 widens multi-factor authentication, lengthens passwords, and adds controls on payment page scripts.
    cites: ["pci-dss:8.4", "pci-dss:8.3", "pci-dss:6.4"]
  steps:
    - text: Require multi-factor authentication for all non-console access into the cardholder data environment.
      cites: ["pci-dss:8.4"]
    - text: Raise the minimum password length from seven characters to 12.
      cites: ["pci-dss:8.3"]
    - text: Authorise and list the scripts on payment pages, and detect tampering with those pages.
      cites: ["pci-dss:6.4", "pci-dss:11.6"]
    - text: Run internal vulnerability scans with authentication.
      cites: ["pci-dss:11.3"]
    - text: Protect personnel from phishing with automated mechanisms.
      cites: ["pci-dss:5.4"]
    - text: Make a targeted risk analysis where a requirement calls for one, and confirm the scope at least every 12 months.
      cites: ["pci-dss:12.3", "pci-dss:12.5"]
  practice:
    - These are the changes that usually take most work, and not all of them; the Council publishes a full summary.
  questions:
    - What changed in PCI DSS 4.0?
    - How do we move from PCI DSS version 3.2.1 to version 4?
    - Which future-dated PCI DSS requirements are now in force?
    - What does the latest PCI DSS add to the old one?
