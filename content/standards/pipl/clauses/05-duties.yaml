- id: Art. 51
  title: Security and management measures
  theme: duties
  requirement: Handlers must protect personal information with internal rules, classification, encryption or
    de-identification, limited access rights, regular staff training and an incident response plan.
  points:
    - ref: Art. 58
      text: Very large platforms also need an independent oversight body of mostly outside members, fair platform rules, the
        removal of serious offenders and regular public reports.
  elements:
    - label: Technical safeguards
      wording: We classify, encrypt or de-identify personal information and restrict access to it.
      cues: [encryption, de-identification, access control, classification]
    - label: Training and incident plan
      wording: We train staff regularly and maintain an incident response plan.
      cues: [staff training, incident response, emergency plan]
  criticality: critical
  documents: [data-protection-policy, information-security-policy]
  mandatory:
    - Internal management rules and procedures
    - Incident response plan
  evidence:
    - Access lists
    - Training records
  fix: Document each of the required measures and name its owner.
  questions:
    - Which security measures are required?
    - Is encryption mandatory?
    - Must we train staff on privacy?
    - What extra duties do big internet platforms have?
  related: [gdpr:Art. 32, iso-27001:A.5.34]

- id: Art. 52
  title: Personal information protection officer (DPO)
  theme: duties
  requirement: A handler above the volume set by the Cyberspace Administration of China must appoint a personal
    information protection officer, publish the contact details and file the name and details with the authorities.
  points:
    - text: The 2025 audit measures, not the law itself, set that volume at information on 1 million people.
  elements:
    - label: Named officer
      wording: Our personal information protection officer can be reached at [contact].
      cues: [protection officer, DPO, privacy officer, person in charge]
  onlyIf: the handler exceeds the official volume threshold
  criticality: high
  documents: [data-protection-policy, roles-and-responsibilities]
  evidence:
    - Appointment letter
    - Filing receipt
  fix: Appoint the officer, publish the contact and file it.
  questions:
    - Do we need a data protection officer?
    - How many users trigger the appointment?
    - Must the officer be registered with the regulator?
    - Do we publish the officer's contact details?
  keywords: [PIPO, DPO]
  related: [gdpr:Art. 37]

- id: Art. 54
  title: Compliance audits
  theme: duties
  requirement: Every handler must regularly audit whether its handling of personal information complies with the law.
  points:
    - ref: Art. 64
      text: After an incident or on finding high risk, the authorities may order an audit by a professional firm.
    - text: The 2025 audit measures, not the law itself, require an audit at least every two years from handlers with
        information on more than 10 million people.
  elements:
    - label: Regular audit
      wording: We audit our handling of personal information every [period].
      cues: [compliance audit, privacy audit, regular audit]
  criticality: medium
  documents: [data-protection-policy, internal-audit-procedure]
  evidence:
    - Audit reports
    - Remediation records
  fix: Schedule a recurring privacy compliance audit.
  questions:
    - Are privacy audits compulsory?
    - How often must we audit?
    - Can the regulator order an outside audit?
    - Does a small company have to audit too?

- id: Art. 55
  title: Impact assessments
  theme: duties
  requirement: An impact assessment is required before handling sensitive information, making automated decisions,
    entrusting, sharing, publishing or exporting information, or any other handling with a major effect on people.
  points:
    - ref: Art. 56
      text: It covers lawfulness and necessity, the effects and risks for people, and whether safeguards are adequate.
    - ref: Art. 56
      text: Assessment reports and handling records must be kept for at least three years.
  elements:
    - label: Prior assessment
      wording: We assess necessity, risks and safeguards before high-impact handling and keep the report for three years.
      cues: [impact assessment, PIPIA, DPIA, privacy risk assessment]
  criticality: high
  documents: [impact-assessment, data-protection-policy]
  mandatory:
    - Impact assessment reports and handling records
  evidence:
    - Completed assessments
  fix: Add the triggers to project approval and keep reports for three years.
  questions:
    - When is an impact assessment required?
    - How long must assessment reports be kept?
    - Does using a vendor trigger an assessment?
    - What must a PIPIA cover?
  related: [gdpr:Art. 35]

- id: Art. 57
  title: Breach notification
  theme: duties
  requirement: When personal information is or may have been leaked, altered or lost, the handler must immediately take
    remedial action and notify the authorities and the people affected. The PIPL sets no 72-hour period.
  points:
    - text: The notice gives the types of information, the cause, possible harm, remedies taken, what people can do and the
        handler's contact details.
    - text: People need not be told if the measures taken effectively prevent harm, unless the authorities order it.
  elements:
    - label: Immediate remedy and notice
      wording: After an actual or suspected leak we act immediately and notify the authorities and affected people.
      cues: [notify authorities, notify individuals, data breach, remedial measures]
  criticality: critical
  documents: [breach-notification-procedure, incident-response-plan]
  evidence:
    - Breach log
    - Notices sent
  fix: Prepare notice templates and name who contacts the authorities.
  questions:
    - How fast must a data breach be reported?
    - Do we always have to tell affected users?
    - What goes in a breach notice?
    - Must a suspected leak be reported?
  related: [gdpr:Art. 33, gdpr:Art. 34]
