- id: CC7.1
  title: Detecting vulnerabilities and configuration drift
  theme: operations
  requirement: >-
    The organisation must detect configuration changes that introduce vulnerabilities, and its exposure to newly
    discovered ones. Baselines, change detection and periodic scans with timely fixes are the usual means.
  elements:
    - label: Scanning and fixing
      wording: We scan for vulnerabilities every [interval] and fix them within deadlines set by severity.
      accepted: every 12 months
      cues: [vulnerability scan, patch, remediation severity, CVE]
    - label: Configuration monitored
      wording: Systems are monitored for deviations from the hardened baseline.
      cues: [baseline, configuration drift, hardening, file integrity]
  criticality: high
  documents: [vulnerability-management-policy]
  evidence: [Scan reports, Remediation tickets]
  fix: Scan on a schedule and set a fix deadline for each severity.
  questions:
    - How often should we scan for vulnerabilities?
    - How fast must we patch?
    - How do we catch cloud misconfigurations?
    - Do we need hardening baselines?
  keywords: [CSPM, dependency scanning]
  related: ["iso-27001:A.8.8", "iso-27001:A.8.9", "nist-csf:ID.RA-01"]

- id: CC7.2
  title: Monitoring for anomalies
  theme: operations
  requirement: >-
    System components must be monitored for anomalies that point to attacks, natural disasters or errors, and the
    anomalies analysed to see whether they are security events.
  points:
    - { text: "No log retention period is prescribed, but a Type 2 audit needs evidence for the whole period." }
  elements:
    - label: Logging and alerting
      wording: System activity is logged and monitored, and alerts on unusual behaviour are investigated.
      cues: [SIEM, alerts, logs monitored, intrusion detection, anomalies]
  criticality: high
  documents: [logging-monitoring-policy]
  evidence: [Alert rules, Investigated alerts]
  fix: Centralise logs and send alerts to a named responder.
  questions:
    - Do we need a SIEM?
    - How long should logs be kept?
    - What should trigger an alert?
    - How would we notice suspicious activity?
  keywords: [IDS, audit trail]
  related: ["iso-27001:A.8.16", "nist-csf:DE.CM-09", "hipaa:164.312(b)"]

- id: CC7.3
  title: Evaluating security events
  theme: operations
  requirement: >-
    Security events must be evaluated to decide whether they have caused, or could cause, a failure to meet objectives.
    Those that do are incidents and need action.
  elements:
    - label: Triage
      wording: Each reported event is assessed for impact, classified by severity and declared an incident if it meets our criteria.
      cues: [triage, severity, classified incident, events evaluated]
  criticality: high
  documents: [incident-response-plan]
  evidence: [Triage records, Severity definitions]
  fix: Define severity levels and record the decision on each event.
  questions:
    - When does an event become an incident?
    - How should alerts be triaged?
    - Do we need severity levels?
    - Must we check whether personal data was affected?
  keywords: [false positive]
  related: ["iso-27001:A.5.25", "nist-csf:DE.AE-08"]

- id: CC7.4
  title: Responding to incidents
  theme: operations
  requirement: >-
    Security incidents must be handled under a defined response programme that assigns roles and covers understanding,
    containing, remedying and communicating them.
  points:
    - { text: "The criterion sets no notification deadline; your contracts and the law do." }
  elements:
    - label: Roles and steps
      wording: The incident response team investigates, contains and eradicates incidents under this plan.
      cues: [containment, response team, eradication, incident commander]
    - label: Communication
      wording: We notify affected customers and authorities within [time].
      cues: [notify customers, notification, incident communication, inform affected]
  criticality: critical
  documents: [incident-response-plan]
  evidence: [Response plan, Tickets for sampled incidents]
  fix: Write a plan with roles, containment steps and notification duties.
  questions:
    - What must an incident response plan contain?
    - How soon must we tell customers about a breach?
    - We were hacked, what will the auditor look at?
    - Who should lead during an incident?
  keywords: [playbook, CSIRT]
  related: ["iso-27001:A.5.26", "nist-csf:RS.MA-01", "hipaa:164.308(a)(6)"]

- id: CC7.5
  title: Recovering from incidents
  theme: operations
  requirement: >-
    The organisation must be able to recover from security incidents: restore systems, find the root cause, prevent a
    repeat and test its recovery plan periodically.
  elements:
    - label: Restore and learn
      wording: After an incident we restore affected systems and hold a review of the root cause and lessons learned.
      cues: [root cause, lessons learned, post-mortem, restore systems]
    - label: Plan tested
      wording: We exercise the incident recovery plan every [interval].
      accepted: every 12 months
      cues: [tabletop, plan tested, exercise, simulation]
  criticality: high
  documents: [incident-response-plan, continuity-plan]
  evidence: [Post-incident reviews, Exercise report]
  fix: Run an exercise and review every serious incident.
  questions:
    - Do we need a tabletop exercise?
    - Is a post-mortem required?
    - How do we return to normal after an attack?
    - We had no incidents this year, what do we show?
  keywords: [RCA]
  related: ["iso-27001:A.5.27", "nist-csf:RC.RP-01"]
