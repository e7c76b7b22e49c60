- id: Art. 17
  title: Incident management process
  theme: incidents
  requirement: Financial entities need a process to detect, manage and notify ICT incidents, and must record every
    incident and significant cyber threat, not only major ones.
  points:
    - ref: Art. 17(2)
      text: Root causes must be found, documented and dealt with.
    - ref: Art. 17(3)
      text: The process includes early warning indicators, classification, roles, communication and escalation plans, and
        response procedures.
    - ref: Art. 17(3)
      text: Major incidents go to senior management and the management body, with their impact, the response and extra
        controls.
  elements:
    - label: Logging and root cause
      wording: We log and categorise all incidents and significant threats and address their root causes.
      cues: [incident log, record incidents, root cause, incident register, ticket]
    - label: Roles and escalation
      wording: The response team contains incidents and escalates major ones to senior management and the board.
      cues: [response team, escalate, senior management, containment]
  criticality: critical
  documents: [incident-response-plan]
  mandatory:
    - Record of ICT incidents and significant cyber threats
  evidence:
    - Incident register
    - Escalation records
  fix: Log every incident with its root cause and define escalation to the board.
  questions:
    - Do we have to log minor ICT incidents?
    - What must our incident handling procedure include?
    - When is the board told about an outage?
    - Is root cause analysis required?
  related: [iso-27001:A.5.24, iso-27001:A.5.26]

- id: Art. 18
  title: Classifying incidents and threats
  theme: incidents
  requirement: "ICT incidents are classified on six criteria: clients, transactions and reputation affected; duration and
    downtime; geographical spread; data losses; criticality of the services; and economic impact."
  points:
    - ref: Art. 18(2)
      text: A cyber threat is rated significant by the criticality of the services at risk, the clients or counterparties
        targeted and its geographical reach.
    - text: Under a technical standard (Regulation 2024/1772), an incident is major if it affects critical services and either
        involves successful malicious access that may cause data loss or meets two or more other thresholds (not
        confirmed against an official text).
    - text: The thresholds in the technical standard on classification include over 10% of a service's clients or over 100,000
        clients, a duration over 24 hours, downtime over 2 hours for critical or important functions, impact in two or
        more Member States and costs over EUR 100,000 (not confirmed against an official text).
  elements:
    - label: Classification criteria
      wording: We classify incidents by clients affected, downtime, spread, data loss, service criticality and cost.
      cues: [severity, classify incidents, major incident, clients affected, downtime]
  criticality: high
  documents: [incident-response-plan]
  evidence:
    - Classification matrix
    - Completed classifications
  fix: Build the six criteria and their thresholds into incident triage.
  questions:
    - When does an incident count as major?
    - Which thresholds make an outage reportable?
    - Online banking was down for three hours, so how do we rate it?
    - What makes a cyber threat significant?
  keywords: [materiality thresholds]
  related: [iso-27001:A.5.25]

- id: Art. 19
  title: Reporting major incidents
  theme: incidents
  requirement: A major ICT incident must be reported to the competent authority in three stages; under the technical
    standards, the initial notification is due within 4 hours of classifying it as major and no later than 24 hours
    after becoming aware of it. Those standards then allow 72 hours from that notification for the intermediate report,
    and one month from the latest intermediate report for the final one.
  points:
    - text: The limits of 4 hours, 24 hours, 72 hours and one month are set by a technical standard (Regulation 2025/301), not
        by DORA itself, and were not confirmed against an official text.
    - text: Under Regulation 2025/301, a report due on a weekend or bank holiday may wait until noon on the next working day,
        except the initial and intermediate reports of banks, central counterparties, trading venues and NIS2 essential
        or important entities (not confirmed against an official text).
    - ref: Art. 19(2)
      text: Notifying significant cyber threats to the authority is voluntary.
    - ref: Art. 19(3)
      text: Clients whose financial interests are affected must be told without undue delay about the incident and the
        mitigation.
    - ref: Art. 19(3)
      text: Where applicable, clients exposed to a significant cyber threat must be told how they can protect themselves.
    - ref: Art. 19(5)
      text: Reporting may be outsourced, but the entity stays fully responsible.
  elements:
    - label: Staged reports to the supervisor
      wording: We notify [authority] within 4 hours of classifying an incident as major and 24 hours of awareness, then send
        intermediate and final reports.
      limit: within 24 hours
      cues: [initial notification, competent authority, notify regulator, 4 hours, final report]
    - label: Telling clients
      wording: We promptly tell affected clients about the incident and our mitigation.
      cues: [inform clients, notify customers, affected clients, customer notification]
  criticality: critical
  documents: [incident-response-plan, breach-notification-procedure]
  mandatory:
    - Initial, intermediate and final reports on each major incident
  evidence:
    - Submitted reports with timestamps
    - Client notices
  fix: Write the three reporting deadlines, their owner and client notices into the incident plan.
  questions:
    - How quickly must a major ICT incident be reported?
    - When is the final report due?
    - Do we have to tell customers about an outage?
    - Is reporting cyber threats mandatory?
    - Ransomware hit our bank, so whom do we notify?
  keywords: [timeline]
  related: [nis2:Art. 23, gdpr:Art. 33]

- id: Art. 20
  title: Report templates and time limits
  theme: incidents
  requirement: The European Supervisory Authorities had to draft the content, time limits and standard forms for incident
    reports by 17 July 2024.
  points:
    - text: The resulting technical standards are Regulations 2025/301 (content and deadlines) and 2025/302 (templates), not
        confirmed against an official text.
  criticality: low
  questions:
    - Is there a standard form for incident reports?
    - Who designs the reporting templates?

- id: Art. 21
  title: Study of a single EU reporting hub
  theme: incidents
  requirement: The European Supervisory Authorities had to report by 17 January 2025 on whether one EU hub for major
    incident reports is feasible.
  criticality: low
  questions:
    - Will there be a central EU hub for incident reports?
    - Who studies centralised reporting?

- id: Art. 22
  title: Supervisory feedback
  theme: incidents
  requirement: The authority acknowledges each incident report and may offer feedback, but the entity remains responsible
    for handling the incident. The European Supervisory Authorities report anonymised figures on major incidents yearly.
  criticality: low
  questions:
    - Will the supervisor respond to our report?
    - Are incident statistics published?

- id: Art. 23
  title: Payment-related incidents
  theme: incidents
  requirement: Banks, payment institutions, e-money institutions and account information providers must apply the incident
    rules to operational or security incidents in payments too, whether or not ICT caused them.
  elements:
    - label: Payment incidents covered
      wording: We classify and report operational and security payment incidents under this procedure.
      cues: [payment incident, payment-related, payment services, PSD2]
  onlyIf: the entity is a bank, payment or e-money institution, or account information provider
  criticality: medium
  documents: [incident-response-plan]
  evidence:
    - Payment incident records
  fix: Extend incident classification and reporting to payment failures of any cause.
  questions:
    - Are payment failures reportable when IT was not the cause?
    - What happened to PSD2 incident reporting?
    - Must an e-money firm report a processing error?
    - Do card payment disruptions count?
