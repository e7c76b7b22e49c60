- id: Art. 46
  title: Security measures
  theme: security
  requirement: Controllers and processors must use technical and administrative measures able to protect personal
    data from unauthorised access and from accidental or unlawful destruction, loss, change or disclosure.
  points:
    - ref: Art. 46 §1
      text: The law names no particular technology, but the ANPD may set minimum standards.
    - ref: Art. 46 §2
      text: Security measures apply from the design of a product or service onwards.
    - ref: Art. 47
      text: Everyone involved in processing must keep the data secure, even after the processing ends.
  elements:
    - label: Technical and administrative measures
      wording: We protect personal data with [technical and administrative measures] suited to its risk.
      cues: [security measures, access control, encryption, medidas de segurança]
    - label: Security from design
      wording: We build data protection into products and services from their design.
      cues: [privacy by design, design stage, new projects, concepção]
  criticality: critical
  documents: [information-security-policy, data-protection-policy]
  evidence:
    - Risk assessment with chosen controls
    - Design reviews
  fix: Choose controls from a risk assessment and add a privacy check to project design.
  questions:
    - How well must we protect personal data?
    - Is encryption compulsory?
    - Is privacy by design required?
    - Do duties last after a contract ends?
  related: ['gdpr:Art. 32', 'gdpr:Art. 25']

- id: Art. 48
  title: Reporting security incidents
  theme: security
  requirement: A controller must tell both the ANPD and the people affected of a security incident that may cause
    them relevant risk or harm, within the time that the ANPD sets. Resolution 15/2024 (unconfirmed) sets three business
    days from learning that personal data was affected.
  points:
    - ref: Art. 48 §1
      text: The notice describes the data, the people, the protections in place, the risks, the reasons for any delay
        and the remedial steps.
    - ref: Art. 48 §2
      text: The ANPD may order wide publicity and steps to limit the harm.
    - ref: Art. 48 §3
      text: Proof that the data was unreadable to outsiders counts when the ANPD judges gravity.
    - text: Under Resolution 15/2024 (unconfirmed) an incident is reportable if it may significantly affect fundamental
        rights and involves sensitive, financial, log-in, legally secret or large-scale data, or data on minors or
        the elderly.
    - text: Resolution 15/2024 (unconfirmed) allows 20 business days to complete a report, and doubles the deadlines
        for small processing agents.
    - text: Resolution 15/2024 (unconfirmed) requires a record of every incident, reported or not, to be kept for
        five years.
  elements:
    - label: Reporting to the ANPD
      wording: '[Role] reports incidents that may cause relevant risk or harm to the ANPD within three business days.'
      cues: [ANPD, three business days, notify authority, incidente de segurança]
    - label: Telling the people affected
      wording: We tell affected people what data was involved, the risks and what we are doing.
      cues: [notify data subjects, affected individuals, inform customers, titulares]
  criticality: critical
  documents: [breach-notification-procedure, incident-response-plan]
  evidence:
    - Incident register with risk decisions
    - Copies of notices
  fix: Add the ANPD's test and deadline to the incident plan, with notice templates in Portuguese.
  questions:
    - How soon must we report a data leak in Brazil?
    - Does every breach have to be reported?
    - Must customers be told too?
    - What if the stolen data was encrypted?
  keywords: [breach notification, vazamento, ransomware]
  related: ['gdpr:Art. 33', 'gdpr:Art. 34']

- id: Art. 50
  title: Privacy governance programmes
  theme: security
  requirement: Controllers and processors may adopt good-practice and governance rules, alone or through associations.
    Doing so is voluntary and counts in their favour when sanctions are set.
  points:
    - ref: Art. 50 §2
      text: A governance programme covers all personal data held, fits the organisation's scale, rests on risk assessment,
        and includes oversight, incident plans and continual updating.
    - ref: Art. 50 §3
      text: Such rules must be published and updated periodically, and the ANPD may recognise them.
  criticality: low
  questions:
    - Is a formal privacy programme compulsory?
    - What should a governance programme include?
    - Can our trade body write a code?
    - Does good practice reduce a fine?
  keywords: [boas práticas, code of conduct, training]
  related: ['gdpr:Art. 24', 'gdpr:Art. 40']
