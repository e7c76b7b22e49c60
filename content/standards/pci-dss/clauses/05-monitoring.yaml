- id: "10.1"
  title: Procedures and roles for logging
  theme: monitoring
  requirement: >-
    Logging and monitoring policies and procedures must be written down, current, followed and known (10.1.1), with
    responsibilities assigned and understood (10.1.2).
  elements:
    - label: Owner of logging
      wording: "[Role] is responsible for logging and monitoring and keeps their procedures current."
      cues: [responsible logs, responsible monitoring, logging procedures, security operations team]
  criticality: low
  documents: [logging-monitoring-policy]
  evidence: [Logging procedures, Monitoring rota]
  fix: Name who configures logging and who watches the alerts.
  questions:
    - Who should own log management?
    - Do we need a written logging policy?
    - What governance does Requirement 10 expect?
    - Monitoring duties are unassigned, is that a finding?
  keywords: [Requirement 10]
  related: ["iso-27001:A.5.37"]

- id: "10.2"
  title: What audit logs must record
  theme: monitoring
  requirement: >-
    Audit logs must be active on all system components and capture individual access to cardholder data, administrator
    actions, access to logs, failed access attempts, credential changes, starting or stopping of logs, and creation or
    deletion of system-level objects (10.2.1).
  points:
    - { ref: "10.2.2", text: "Each entry records the user, event type, date and time, success or failure, origin, and the data or resource affected." }
  elements:
    - label: Events logged
      wording: We log all access to cardholder data, administrator actions, failed logins and account changes.
      cues: [audit logs, audit trail, events logged, failed login]
    - label: Entry details
      wording: Each log entry holds the user, event type, time, outcome, origin and affected resource.
      cues: [date time, timestamp, success failure, type of event]
  criticality: critical
  documents: [logging-monitoring-policy]
  evidence: [Audit settings, Sample entries]
  fix: Enable each required event type on every in-scope system.
  questions:
    - Which events have to be logged?
    - What fields must a log entry contain?
    - Must we record what administrators do?
    - Do we have to track who viewed a card number?
  keywords: [root activity]
  related: ["iso-27001:A.8.15", "nist-csf:PR.PS-04", "soc-2:CC7.2"]

- id: "10.3"
  title: Protecting audit logs
  theme: monitoring
  requirement: >-
    Audit logs may be read only by people with a job need (10.3.1) and must be protected from modification (10.3.2).
  points:
    - { ref: "10.3.3", text: "Logs are promptly copied to a secure central server or other media that is hard to alter." }
    - { ref: "10.3.4", text: "File integrity monitoring or change detection must alert when existing log data is changed." }
  elements:
    - label: Logs safe from change
      wording: Logs are sent to a central server, protected from alteration and readable only by authorised staff.
      cues: [central log, logs protected, log tampering, logs modification, immutable]
  criticality: high
  documents: [logging-monitoring-policy]
  evidence: [Log store permissions, Integrity alerts]
  fix: Forward logs to a store that system administrators cannot edit.
  questions:
    - How do we stop logs being altered?
    - Do we need a central log server?
    - Who may read audit trails?
    - Can an admin delete their own log entries?
  keywords: [WORM, syslog]
  related: ["iso-27001:A.8.15", "nist-csf:PR.PS-04"]

- id: "10.4"
  title: Reviewing audit logs
  theme: monitoring
  requirement: >-
    Security events and the logs of card data systems, critical systems and security systems must be reviewed at least
    once a day (10.4.1), using automated mechanisms (10.4.1.1).
  points:
    - { ref: "10.4.2", text: "Logs of other components are reviewed as often as a targeted risk analysis decides." }
    - { ref: "10.4.3", text: "Exceptions and anomalies that a review finds must be followed up." }
  elements:
    - label: Daily automated review
      wording: Security logs are reviewed daily with automated tools, and anomalies are investigated.
      limit: every 1 day
      cues: [daily review, logs reviewed, SIEM, anomalies investigated]
  criticality: high
  documents: [logging-monitoring-policy]
  evidence: [Daily review records, Alert tickets]
  fix: Feed in-scope logs to automated alerting and record each day's follow-up.
  questions:
    - How often must logs be reviewed?
    - Is a SIEM required?
    - Is a weekly manual look at logs enough?
    - Do we have to check logs at weekends?
  keywords: [SOC, correlation]
  related: ["iso-27001:A.8.16", "nist-csf:DE.AE-02", "soc-2:CC7.2"]

- id: "10.5"
  title: Keeping audit logs
  theme: monitoring
  requirement: >-
    Audit logs must be kept for at least 12 months, with at least the latest three months immediately available for
    analysis (10.5.1).
  elements:
    - label: Twelve months of logs
      wording: Audit logs are retained for at least 12 months, with the latest three months immediately available.
      limit: at least 12 months
      cues: [log retention, logs retained, logs one year, logs 12 months]
  criticality: high
  documents: [logging-monitoring-policy, retention-policy]
  evidence: [Retention settings, A log restored from a year ago]
  fix: Set log retention to 12 months with three months searchable.
  questions:
    - How long must logs be retained?
    - How much log history has to be online?
    - Is 90 days of logs enough?
    - Can older logs go to cold storage?
  keywords: [archive, one year]
  related: ["iso-27001:A.8.15", "nist-csf:PR.PS-04"]

- id: "10.6"
  title: Synchronising clocks
  theme: monitoring
  requirement: >-
    System clocks must be synchronised (10.6.1) through designated time servers that take UTC or International Atomic
    Time from accepted external sources (10.6.2).
  points:
    - { ref: "10.6.3", text: "Access to time settings is restricted, and changes on critical systems are logged and reviewed." }
  elements:
    - label: Common time source
      wording: All system clocks are synchronised with designated NTP servers.
      cues: [NTP, time synchronization, clocks synchronised, time source]
  criticality: medium
  documents: [logging-monitoring-policy]
  evidence: [NTP settings, Logs of time changes]
  fix: Point all systems at designated time servers.
  questions:
    - Do we need NTP?
    - Can each server fetch its own time from the internet?
    - Who may change system time?
    - Our log timestamps disagree, is that a finding?
  keywords: [clock drift]
  related: ["iso-27001:A.8.17"]

- id: "10.7"
  title: When a security control fails
  theme: monitoring
  requirement: >-
    Failures of critical security controls, such as firewalls, intrusion detection, anti-malware, access controls,
    logging and segmentation, must be detected, alerted and dealt with promptly (10.7.2). Since 31 March 2025 this binds
    all entities, not only service providers.
  points:
    - { ref: "10.7.3", text: "The response restores the control, records the duration and cause, deals with any security issue that arose and prevents a repeat." }
  elements:
    - label: Failures alerted and fixed
      wording: A failure of a critical security control raises an alert, and we restore it and record its duration and cause.
      cues: [control failure, failure alert, logging failure, health monitoring]
  criticality: high
  documents: [logging-monitoring-policy, incident-response-plan]
  evidence: [Health alerts, Failure records]
  fix: Alert when a security tool stops reporting.
  questions:
    - What must we do if logging stops working?
    - Do we have to notice when the IDS goes down?
    - What is recorded after a security tool outage?
    - Is failure detection only for service providers?
  keywords: [heartbeat]
  related: ["iso-27001:A.8.16", "soc-2:CC7.2"]

- id: "11.1"
  title: Procedures and roles for security testing
  theme: monitoring
  requirement: >-
    Policies and procedures for regular security testing must be written down, current, followed and known (11.1.1),
    with responsibilities assigned and understood (11.1.2).
  elements:
    - label: Owner of testing
      wording: "[Role] is responsible for scheduling security tests and keeps their procedures current."
      cues: [responsible scanning, responsible testing, testing procedures, responsible vulnerability]
  criticality: low
  documents: [vulnerability-management-policy]
  evidence: [Testing procedures, Test calendar with owners]
  fix: Give each scan and test an owner and a date.
  questions:
    - Who should organise our security tests?
    - Do we need a written testing procedure?
    - What governance does Requirement 11 expect?
    - Nobody owns the scan calendar, is that a gap?
  keywords: [Requirement 11]
  related: ["iso-27001:A.5.37"]

- id: "11.2"
  title: Finding rogue wireless access points
  theme: monitoring
  requirement: >-
    You must test for authorised and unauthorised wireless access points at least once every three months (11.2.1), even
    where policy bans wireless.
  points:
    - { ref: "11.2.2", text: "Keep an inventory of authorised access points with a business reason for each." }
  elements:
    - label: Quarterly wireless check
      wording: We scan for unauthorised wireless access points at least every three months.
      limit: every 3 months
      cues: [rogue, wireless scan, unauthorized wireless, unauthorised wireless]
  criticality: medium
  documents: [network-security-policy, vulnerability-management-policy]
  mandatory: [Inventory of authorised access points]
  evidence: [Quarterly results, Access point inventory]
  fix: Check each site for unknown access points every quarter.
  questions:
    - How often must we look for rogue Wi-Fi?
    - We have no wireless, must we still scan?
    - Do we need a list of access points?
    - How do we spot a hotspot that someone plugged in?
  keywords: [WIDS]
  related: ["iso-27001:A.8.20", "nist-csf:DE.CM-01"]

- id: "11.3"
  title: Internal and external vulnerability scans
  theme: monitoring
  requirement: >-
    Internal and external vulnerability scans must run at least once every three months and after any significant
    change. The quarterly external scan must be done by an Approved Scanning Vendor (ASV) and pass (11.3.2).
  points:
    - { ref: "11.3.1", text: "Critical and high-risk findings of internal scans must be fixed and confirmed by a rescan; others follow a targeted risk analysis (11.3.1.1)." }
    - { ref: "11.3.1.2", text: "Internal scans must be authenticated, and systems that cannot accept credentials documented." }
    - { ref: "11.3.2.1", text: "After a significant change, external findings with a CVSS score of 4.0 or higher must be fixed; that scan need not be by an ASV." }
  elements:
    - label: Quarterly internal scans
      wording: Authenticated internal vulnerability scans run every three months and after significant changes, with rescans until critical and high risks are fixed.
      limit: every 3 months
      cues: [internal scan, quarterly scan, rescan, vulnerability scans]
    - label: ASV scans
      wording: An Approved Scanning Vendor scans our external systems every three months.
      limit: every 3 months
      cues: [ASV, approved scanning vendor, external scan]
  criticality: critical
  documents: [vulnerability-management-policy]
  evidence: [Four quarters of scan reports, Passing ASV attestations]
  fix: Book quarterly ASV and authenticated internal scans, leaving time to rescan.
  questions:
    - How often are vulnerability scans required?
    - What is an ASV?
    - Can we run the external scan ourselves?
    - Must scans use credentials?
    - What score fails a scan?
  keywords: [Nessus, Qualys, "90 days"]
  related: ["iso-27001:A.8.8", "nist-csf:ID.RA-01", "soc-2:CC7.1"]

- id: "11.4"
  title: Penetration testing
  theme: monitoring
  requirement: >-
    Internal and external penetration tests are required at least once every 12 months and after any significant
    infrastructure or application change (11.4.2, 11.4.3). The tester must be qualified and independent, but may be an
    employee and need not be a QSA or ASV.
  points:
    - { ref: "11.4.1", text: "A documented method covers the network and application layers, and results and remediation records are kept for at least 12 months." }
    - { ref: "11.4.4", text: "Exploitable findings are corrected according to risk and retested." }
    - { ref: "11.4.5", text: "Segmentation is tested at least once every 12 months and after it changes; service providers test it at least every six months (11.4.6)." }
    - { ref: "11.4.7", text: "Multi-tenant providers must support their customers' external penetration tests." }
  elements:
    - label: Yearly tests
      wording: An independent tester performs internal and external penetration tests every 12 months and after significant changes.
      limit: every 12 months
      cues: [penetration test, pen test, pentest]
    - label: Findings retested
      wording: Exploitable findings are corrected and retested.
      cues: [retest, exploitable, findings remediated, testing repeated]
  criticality: critical
  documents: [vulnerability-management-policy]
  mandatory: [Penetration testing methodology]
  evidence: [Test and retest reports, Segmentation test results]
  fix: Commission a yearly test that includes segmentation and a retest.
  questions:
    - How often do we need a pen test?
    - Can our own staff do the penetration test?
    - How often is segmentation tested?
    - Must findings be retested?
  keywords: [ethical hacking, red team]
  related: ["iso-27001:A.8.8", "nist-csf:ID.IM-02", "soc-2:CC4.1"]

- id: "11.5"
  title: Detecting intrusions and file changes
  theme: monitoring
  requirement: >-
    Up-to-date intrusion detection or prevention must watch traffic at the perimeter and critical points of the
    cardholder data environment (11.5.1). Change detection must compare critical files at least once a week and alert on
    unauthorised changes (11.5.2).
  points:
    - { ref: "11.5.1.1", text: "Service providers must also detect and deal with covert malware communication channels." }
  elements:
    - label: Intrusion detection
      wording: Intrusion detection or prevention monitors traffic at the perimeter and alerts staff.
      cues: [intrusion detection, IDS, IPS, intrusion prevention]
    - label: File integrity monitoring
      wording: File integrity monitoring compares critical files at least weekly and alerts on changes.
      cues: [file integrity, FIM, change detection]
  criticality: high
  documents: [logging-monitoring-policy, network-security-policy]
  evidence: [Sensor settings, File comparison reports]
  fix: Deploy intrusion detection and weekly file comparison with alerting.
  questions:
    - Do we need an IDS?
    - How often must file integrity checks run?
    - How would we notice altered system files?
    - Must we detect command-and-control traffic?
  keywords: [DNS tunnelling]
  related: ["iso-27001:A.8.16", "nist-csf:DE.CM-01", "nist-csf:DE.CM-09", "soc-2:CC7.2"]

- id: "11.6"
  title: Detecting tampering with payment pages
  theme: monitoring
  requirement: >-
    A mechanism must alert on unauthorised changes to the scripts and security-relevant HTTP headers of payment pages as
    the shopper's browser receives them. It runs at least weekly, or as often as a targeted risk analysis decides
    (11.6.1).
  elements:
    - label: Payment page monitoring
      wording: Payment page scripts and HTTP headers are checked for unauthorised changes at least weekly.
      cues: [payment page, HTTP headers, tamper detection, checkout monitoring]
  onlyIf: payments are taken through web pages
  criticality: high
  documents: [logging-monitoring-policy, secure-development-policy]
  evidence: [Monitor settings, Alerts and their follow-up]
  fix: Monitor the checkout as a browser sees it and route alerts to responders.
  questions:
    - How do we detect web skimming?
    - How often must the checkout be checked for changes?
    - Do HTTP headers need monitoring?
    - What guards against Magecart?
  keywords: [e-skimming, formjacking, iframe]
  related: ["iso-27001:A.8.16", "nist-csf:DE.CM-09"]
