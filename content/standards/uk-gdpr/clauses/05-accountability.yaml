- id: Art. 24
  title: Responsibility of the controller
  theme: accountability
  requirement: A controller needs measures, scaled to its risks, that both achieve and prove compliance, including
    data protection policies where proportionate.
  points:
    - ref: Art. 26
      text: Joint controllers must agree who does what and make the essence known; people can use their rights against
        any of them.
    - ref: Art. 42(3)
      text: Certification is voluntary.
    - ref: Art. 42(7)
      text: A certificate under an ICO-approved scheme lasts three years at most and can be renewed.
  elements:
    - label: Owned and reviewed measures
      wording: "[Role] is responsible for our data protection measures and reviews them every [period]."
      cues: [accountability, responsible for, policy review, demonstrate compliance]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Approved policy
    - Review and training records
  fix: Name an owner for data protection and set a review date for the policy.
  questions:
    - How do we prove that we comply?
    - Do we need a written policy?
    - Is there an official certificate?
    - What must joint controllers agree?
  related: ["gdpr:Art. 24", "gdpr:Art. 26", "gdpr:Art. 42"]

- id: Art. 25
  title: Protection by design and by default
  theme: accountability
  requirement: Controllers must build the principles into systems from the design stage, and by default process only
    the data that each purpose needs.
  points:
    - ref: Art. 25(1A)
      text: An online service that children are likely to use must consider how best to protect and support them,
        given their lower awareness of risk and their needs at different ages.
    - ref: Art. 25(2)
      text: By default, a person's data must not be open to the public at large without their own action.
    - text: The ICO's Children's Code sets 15 standards for online services likely to be used by under-18s (unconfirmed).
  elements:
    - label: Privacy in design
      wording: We consider data protection, including the needs of any child users, when designing or changing a system.
      cues: [privacy by design, protection by design, design stage, design review]
    - label: Protective defaults
      wording: Our default settings collect and share the least data needed.
      cues: [by default, default settings, private by default, least data]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Design reviews
    - Record of default settings
  fix: Add a privacy check to project approval and ask whether children will use the service.
  questions:
    - When in a project should privacy be considered?
    - Teenagers use our app. What extra must we do?
    - Can profiles be public from the start?
    - What is the Children's Code?
  keywords: [Age Appropriate Design Code, AADC, higher protection matters]
  related: ["gdpr:Art. 25"]

- id: Art. 27
  title: UK representative
  theme: accountability
  requirement: An organisation with no UK establishment that targets or monitors people in the UK must appoint a UK
    representative in writing.
  points:
    - ref: Art. 27(2)
      text: Public bodies are exempt, as is occasional processing that is unlikely to pose a risk and has no large-scale
        special category or criminal data.
    - ref: Art. 4(1)
      text: The representative must be established in the UK, so one based only in the EU does not qualify.
    - ref: Art. 27(5)
      text: Having a representative does not shield the organisation from legal action.
  criticality: high
  questions:
    - We have no office in Britain. Do we need someone there?
    - Does our EU representative cover the UK?
    - Who is exempt from naming a local contact?
    - What does a representative do?
  related: ["gdpr:Art. 27"]

- id: Art. 28
  title: Processors and their contracts
  theme: accountability
  requirement: A controller may use only processors that offer sufficient guarantees, under a written contract describing
    the processing and imposing eight set duties.
  points:
    - ref: Art. 28(3)
      text: The eight duties concern instructions, confidentiality, security, sub-processors, help with rights, help
        with breaches and assessments, deletion or return, and audits.
    - ref: Art. 28(2)
      text: A sub-processor needs the controller's prior written authorisation, specific or general.
    - ref: Art. 28(4)
      text: A processor passes the same duties to its sub-processors and stays fully liable for them.
    - ref: Art. 28(10)
      text: A processor that sets its own purposes and means becomes a controller for that processing.
  elements:
    - label: Instructions and confidentiality
      wording: The processor acts only on documented instructions and binds its staff to confidentiality.
      cues: [documented instructions, written instructions, confidentiality, authorised persons]
    - label: Security and assistance
      wording: The processor secures the data and helps with rights requests, breaches and impact assessments.
      cues: [assist controller, security measures, data subject requests, breach]
    - label: Sub-processors
      wording: The processor engages sub-processors only with written authorisation and on the same terms.
      cues: [sub-processor, subcontractor, prior authorisation, same obligations]
    - label: Exit and audit
      wording: The processor allows audits and deletes or returns the data when the service ends.
      cues: [delete or return, audit, inspection, termination]
  criticality: critical
  documents: [processing-agreement]
  mandatory:
    - Written contract with each processor
  evidence:
    - Signed processing agreements
    - List of approved sub-processors
  fix: Check each supplier's contract for the eight duties and for a reference to UK law.
  questions:
    - What must a contract with a supplier that handles our data say?
    - Do we need an agreement with our payroll bureau?
    - Can a vendor subcontract?
    - Who is liable for a sub-processor?
  keywords: [DPA, data processing addendum]
  related: ["gdpr:Art. 28"]

- id: Art. 30
  title: Records of processing
  theme: accountability
  requirement: Controllers and processors must keep a written record of their processing and show it to the ICO on
    request.
  points:
    - ref: Art. 30(1)
      text: A controller records its contacts, purposes, kinds of people and data, recipients and transfers and, where
        possible, retention periods and security measures.
    - ref: Art. 30(2)
      text: A processor records its controllers, the kinds of processing, transfers and, where possible, security
        measures.
    - ref: Art. 30(5)
      text: With fewer than 250 staff, only processing that is occasional, unlikely to pose a risk and free of special
        category or criminal data is exempt.
  elements:
    - label: A record of activities
      wording: Our record lists the purposes, people, data, recipients, transfers, retention and security for each
        activity.
      cues: [record of processing, ROPA, data inventory, processing activities]
  criticality: high
  documents: [processing-records]
  mandatory:
    - Record of processing activities
  evidence:
    - Current record of processing
    - Its review history
  fix: List each regular activity in one register and give it an owner.
  questions:
    - Do we need a register of what we do with data?
    - Are small firms let off record keeping?
    - What goes in a ROPA?
    - Was the register abolished by the reform?
  related: ["gdpr:Art. 30"]

- id: Art. 37
  title: Data protection officer
  theme: accountability
  requirement: A data protection officer is compulsory in the UK for public authorities, and where core activities
    involve large-scale regular and systematic monitoring or large-scale special category or criminal data.
  points:
    - ref: Art. 37(6)
      text: The officer may be an employee or a contractor.
    - ref: Art. 37(7)
      text: The officer's contact details must be published and given to the ICO.
    - ref: Art. 38
      text: The officer reports to top management, takes no instructions on the role and may hold other duties only
        if they do not conflict.
    - ref: Art. 39(1)
      text: The officer advises, monitors compliance and is the ICO's point of contact.
  elements:
    - label: An independent officer
      wording: "[Name] is our data protection officer, acts independently and reports to [top management]."
      cues: [data protection officer, DPO, reports to board, independent]
  onlyIf: The organisation is a public authority, or its core activities involve large-scale monitoring or sensitive
    data.
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Letter of appointment
    - Notification to the ICO
  fix: Record whether you need an officer and, if so, appoint one and tell the ICO.
  questions:
    - Must we appoint someone to oversee privacy?
    - Can the DPO be outsourced?
    - Can our managing director take the role?
    - Did a senior responsible individual replace the DPO?
  related: ["gdpr:Art. 37", "gdpr:Art. 38", "gdpr:Art. 39"]
