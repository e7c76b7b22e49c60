- id: "12.1"
  title: The information security policy
  theme: policy
  requirement: >-
    An overall information security policy must be published, given to relevant personnel, vendors and partners
    (12.1.1), and reviewed at least once every 12 months (12.1.2).
  points:
    - { ref: "12.1.3", text: "The policy defines everyone's security responsibilities, and personnel acknowledge them." }
    - { ref: "12.1.4", text: "A CISO or another knowledgeable executive is formally responsible for information security." }
  elements:
    - label: Published and reviewed yearly
      wording: This policy is issued to all personnel and relevant vendors and reviewed at least every 12 months.
      limit: every 12 months
      cues: [reviewed annually, policy published, policy distributed, annual review]
    - label: Responsibilities assigned
      wording: The [CISO] is responsible for information security, and all personnel acknowledge their responsibilities.
      cues: [CISO, security officer, security responsibilities, acknowledge]
  criticality: high
  documents: [information-security-policy]
  mandatory: [Information security policy]
  evidence: [Approved policy with review history, Acknowledgements]
  fix: Name the responsible executive and review the policy yearly.
  questions:
    - How often must the security policy be reviewed?
    - Do we need a CISO?
    - Must staff sign the policy?
    - Do vendors need a copy of our policy?
  keywords: [Requirement 12]
  related: ["iso-27001:A.5.1", "nist-csf:GV.PO-01", "soc-2:CC5.3"]

- id: "12.2"
  title: Acceptable use of end-user technology
  theme: policy
  requirement: >-
    Acceptable use policies for end-user technology must require explicit approval, say which uses are allowed and list
    the approved hardware and software (12.2.1).
  elements:
    - label: Approved uses and products
      wording: Staff may use only approved hardware and software, for the purposes listed here and with authorisation from [role].
      cues: [acceptable use, approved software, approved devices, explicit approval]
  criticality: medium
  documents: [acceptable-use-policy, information-security-policy]
  mandatory: [Acceptable use policies]
  evidence: [Acceptable use policy, Approved product list]
  fix: Publish permitted uses with a list of approved products.
  questions:
    - What must an acceptable use policy say?
    - Do we need a list of approved devices?
    - Can staff use any app they like?
    - Who authorises use of tablets and USB drives?
  keywords: [AUP]
  related: ["iso-27001:A.5.10"]

- id: "12.3"
  title: Targeted risk analyses and technology reviews
  theme: policy
  requirement: >-
    Where a requirement calls for a targeted risk analysis, document the assets, threats, likelihood and impact that
    justify your chosen frequency, and review it at least once every 12 months (12.3.1).
  points:
    - { ref: "12.3.2", text: "Each requirement met by the customized approach needs its own analysis, approved by senior management and repeated at least every 12 months." }
    - { ref: "12.3.3", text: "Cipher suites and protocols in use are inventoried and reviewed at least every 12 months." }
    - { ref: "12.3.4", text: "Hardware and software are reviewed at least every 12 months for vendor support, with an approved plan for end-of-life technology." }
  elements:
    - label: Risk analyses reviewed yearly
      wording: A documented targeted risk analysis justifies each flexible frequency and is reviewed every 12 months.
      limit: every 12 months
      cues: [targeted risk analysis, annual risk assessment, likelihood impact]
    - label: Technology reviews
      wording: Cipher suites and end-of-life technology are reviewed every 12 months.
      limit: every 12 months
      cues: [cipher suites, end of life, vendor support]
  criticality: high
  documents: [risk-management-procedure]
  mandatory: [Targeted risk analyses, Inventory of cipher suites and protocols]
  evidence: [Dated analyses, End-of-life plan]
  fix: Write one short analysis for each frequency that you set yourself.
  questions:
    - What is a targeted risk analysis?
    - What does the customized approach require?
    - Can we keep unsupported software?
    - Do we need a cryptographic inventory?
  keywords: [TRA, EOL, customised approach]
  related: ["iso-27001:6.1.2", "nist-csf:ID.RA-05", "soc-2:CC3.2"]

- id: "12.4"
  title: Managing compliance at service providers
  theme: policy
  requirement: >-
    A service provider's executives must assign accountability for card data protection and set a charter for the
    compliance programme (12.4.1). At least once every three months, someone other than the person doing them checks
    that security tasks are being performed (12.4.2).
  points:
    - { ref: "12.4.2.1", text: "Each review records its results and remediation and is signed off by those responsible for the programme." }
  elements:
    - label: Charter and quarterly checks
      wording: "[Executive] is accountable for PCI DSS compliance under a charter, and security tasks are independently reviewed every three months."
      limit: every 3 months
      cues: [charter, executive accountability, quarterly reviews, compliance program]
  onlyIf: the organisation is a service provider
  criticality: medium
  documents: [cardholder-data-policy]
  evidence: [Charter, Signed quarterly reviews]
  fix: Approve a charter and schedule quarterly checks of routine tasks.
  questions:
    - Do service providers need a compliance charter?
    - What are the quarterly operational reviews?
    - Which executive answers for card compliance?
    - Can people check their own daily tasks?
  keywords: [BAU]
  related: ["iso-27001:A.5.36", "nist-csf:GV.RR-01"]

- id: "12.5"
  title: Documenting and confirming scope
  theme: policy
  requirement: >-
    Scope must be documented and confirmed at least once every 12 months and after significant change (12.5.2), with a
    current inventory of in-scope components (12.5.1).
  points:
    - { ref: "12.5.2", text: "The confirmation covers data flows, every location of account data, connected systems, segmentation and third-party connections." }
    - { ref: "12.5.2.1", text: "Service providers confirm scope at least every six months, and review it after significant organisational change (12.5.3)." }
    - { text: "Network segmentation is not compulsory, but without it the whole network is in scope." }
  elements:
    - label: Scope confirmed
      wording: We document and confirm the scope of the cardholder data environment every 12 months and after significant change.
      limit: every 12 months
      cues: [PCI scope, scope confirmed, in scope, scope review]
    - label: Component inventory
      wording: We keep an inventory of in-scope system components and their functions.
      cues: [inventory, asset register, system components list]
  criticality: high
  documents: [scope-statement, cardholder-data-policy]
  mandatory: [Scope document, Inventory of in-scope components]
  evidence: [Dated scope confirmation, Component inventory]
  fix: Trace each payment channel yearly and update the inventory.
  questions:
    - Which systems are in scope?
    - How often must scope be validated?
    - Is segmentation mandatory?
    - Do we need an asset inventory?
  keywords: [scoping, CDE, scope reduction]
  related: ["iso-27001:4.3", "iso-27001:A.5.9", "nist-csf:ID.AM-01"]

- id: "12.6"
  title: Security awareness training
  theme: policy
  requirement: >-
    Personnel must receive security awareness training on hire and at least once every 12 months, and acknowledge the
    security policy at least every 12 months (12.6.3).
  points:
    - { ref: "12.6.2", text: "The programme itself is reviewed at least every 12 months and updated for new threats." }
    - { ref: "12.6.3.1", text: "Training covers phishing and social engineering, as well as acceptable use of technology (12.6.3.2)." }
  elements:
    - label: Training on hire and yearly
      wording: All personnel complete security awareness training, including phishing, on hire and every 12 months.
      limit: every 12 months
      cues: [awareness training, annual training, upon hire, security awareness]
    - label: Yearly acknowledgement
      wording: Personnel confirm every 12 months that they have read and understood the security policy.
      limit: every 12 months
      cues: [acknowledge, read understood, sign policy]
  criticality: high
  documents: [training-plan, hr-security-policy, information-security-policy]
  evidence: [Completion records, Acknowledgements]
  fix: Train at onboarding and yearly, and collect an acknowledgement each time.
  questions:
    - How often do staff need security training?
    - Must training cover social engineering?
    - When should new hires be trained?
    - Do we have to refresh the course content?
  keywords: [e-learning, induction]
  related: ["iso-27001:A.6.3", "nist-csf:PR.AT-01", "soc-2:CC2.2"]

- id: "12.7"
  title: Screening before hire
  theme: policy
  requirement: >-
    People who will have access to the cardholder data environment must be screened before hire, as far as local law
    allows (12.7.1).
  points:
    - { ref: "12.7.1", text: "For roles such as cashiers, who see one card number at a time, screening is only recommended." }
  elements:
    - label: Pre-hire checks
      wording: Candidates who will access the cardholder data environment pass background checks before hire.
      cues: [background check, screening, criminal record, reference checks]
  criticality: medium
  documents: [hr-security-policy]
  evidence: [Screening records, List of roles screened]
  fix: Make screening a condition of hire for roles with card system access.
  questions:
    - Are background checks required?
    - Must cashiers be vetted?
    - Do we need criminal record checks for engineers?
    - What if local law limits vetting?
  keywords: [recruitment]
  related: ["iso-27001:A.6.1", "nist-csf:GV.RR-04", "soc-2:CC1.4"]

- id: "12.8"
  title: Managing third-party service providers
  theme: policy
  requirement: >-
    You must list the providers that receive account data or can affect its security, vet them before engagement, hold
    written agreements and check their PCI DSS status at least once every 12 months (12.8.4).
  points:
    - { ref: "12.8.2", text: "In the agreement, the provider acknowledges its responsibility for the security of the account data that it handles or can affect." }
    - { ref: "12.8.5", text: "Record which requirements each provider manages, which you manage and which are shared." }
    - { text: "Outsourcing payments reduces scope, but using a compliant provider does not by itself make you compliant." }
  elements:
    - label: List and due diligence
      wording: We keep a list of service providers and perform due diligence before engaging them.
      cues: [list service providers, due diligence, vendor inventory]
    - label: Written agreements
      wording: Each provider acknowledges in writing its responsibility for the security of cardholder data.
      cues: [written agreement, acknowledge responsibility, contract]
    - label: Yearly status check
      wording: We check each provider's PCI DSS compliance every 12 months.
      limit: every 12 months
      cues: [compliance status, attestation of compliance, AOC, annual vendor review]
  criticality: high
  documents: [supplier-policy, information-security-policy]
  mandatory: [List of service providers, Written provider agreements, Record of the split of responsibilities]
  evidence: [Provider list, Current attestations]
  fix: Collect each provider's attestation and responsibility matrix yearly.
  questions:
    - We outsource payments, do we still have to comply?
    - How often must we check a vendor's AOC?
    - What goes in a payment processor's contract?
    - What is a responsibility matrix?
  keywords: [TPSP, payment gateway]
  related: ["iso-27001:A.5.19", "iso-27001:A.5.20", "nist-csf:GV.SC-07", "soc-2:CC9.2"]

- id: "12.9"
  title: What providers owe their customers
  theme: policy
  requirement: >-
    A service provider must acknowledge in written agreements that it is responsible for the security of customers'
    account data (12.9.1), and on request give its compliance status and the split of responsibilities (12.9.2).
  elements:
    - label: Support for customers
      wording: We acknowledge in writing our responsibility for customers' account data and supply our attestation and responsibility matrix on request.
      cues: [acknowledge customers, responsibility matrix, attestation request, customer agreement]
  onlyIf: the organisation is a service provider
  criticality: medium
  documents: [cardholder-data-policy]
  evidence: [Customer contract template, Responsibility matrix]
  fix: Add the acknowledgement to customer terms and keep an attestation ready to share.
  questions:
    - Must we give customers our attestation?
    - What does a hosting provider have to promise merchants?
    - A client asks which requirements we cover, must we answer?
    - Does an AOC replace the written acknowledgement?
  keywords: [TPSP, shared responsibility]
  related: ["iso-27001:A.5.20", "nist-csf:GV.SC-02"]

- id: "12.10"
  title: Responding to incidents
  theme: policy
  requirement: >-
    An incident response plan must be ready to use, and reviewed and tested at least once every 12 months (12.10.2).
    Named people must be available 24/7 to respond (12.10.3).
  points:
    - { ref: "12.10.1", text: "The plan covers roles, containment, recovery, backups, legal reporting duties and notifying the card brands and acquirers, whose own rules set the deadlines." }
    - { ref: "12.10.4", text: "Responders are trained as often as a targeted risk analysis decides." }
    - { ref: "12.10.5", text: "The plan covers alerts from security monitoring, and is improved from lessons learned (12.10.6)." }
    - { ref: "12.10.7", text: "If card numbers turn up where they should not be, delete or relocate them, look for authentication data, trace the source and close the leak." }
  elements:
    - label: Plan with card brand notification
      wording: Our incident response plan sets roles, containment and recovery steps, and notification of the acquirer and card brands.
      cues: [acquirer, card brands, payment brands, incident response plan]
    - label: Yearly test
      wording: The plan is reviewed and tested every 12 months.
      limit: every 12 months
      cues: [tested annually, tabletop, plan tested, exercise]
    - label: Round-the-clock cover
      wording: Designated responders are available 24/7.
      cues: ["24/7", on-call, "24x7", out of hours]
  criticality: critical
  documents: [incident-response-plan, information-security-policy]
  mandatory: [Incident response plan]
  evidence: [Plan with contacts, Latest test report]
  fix: Add acquirer and brand contacts to the plan and rehearse it yearly.
  questions:
    - Who do we notify after a card data breach?
    - How often must the incident plan be tested?
    - Do we need someone on call at night?
    - We found card numbers in a spreadsheet, what now?
  keywords: [compromise, forensic investigator, PFI]
  related: ["iso-27001:A.5.24", "iso-27001:A.5.26", "nist-csf:RS.MA-01", "soc-2:CC7.4"]
