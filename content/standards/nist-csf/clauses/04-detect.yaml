- id: DE.CM-01
  title: Monitoring networks
  theme: detect
  requirement: >-
    Watch networks and network services, such as DNS, for signs of harmful activity.
  elements:
    - label: Network watched
      wording: Network traffic is continuously monitored for intrusions and unusual flows.
      cues: [network monitoring, IDS, intrusion detection, traffic monitored]
  criticality: high
  documents: [logging-monitoring-policy, network-security-policy]
  evidence: [Sensor coverage, Network alerts]
  fix: Monitor traffic at the edge and between segments.
  questions:
    - Do we need intrusion detection?
    - How do we spot unusual traffic?
    - How would we notice a rogue device or Wi-Fi network?
  keywords: [NDR, NetFlow, Zero Trust]
  related: ["iso-27001:A.8.16"]

- id: DE.CM-02
  title: Monitoring premises
  theme: detect
  requirement: >-
    Watch the physical environment for signs of harmful activity, using door logs, visitor records, cameras and alarms.
  elements:
    - label: Premises watched
      wording: Facilities are monitored by cameras and alarms, and entry logs are reviewed.
      cues: [CCTV, cameras, alarm, badge logs, surveillance]
  criticality: medium
  documents: [physical-security-policy]
  evidence: [Entry log reviews, Alarm tests]
  fix: Review door logs for unusual entries.
  questions:
    - Do we need CCTV?
    - Should badge records be checked for odd patterns?
    - How would we notice a break-in or a forced lock?
  keywords: [guards]
  related: ["iso-27001:A.7.4"]

- id: DE.CM-03
  title: Monitoring user activity
  theme: detect
  requirement: >-
    Watch what personnel do and how they use technology, for signs of harmful activity.
  elements:
    - label: User activity watched
      wording: User activity and access logs are monitored for unusual behaviour.
      cues: [user activity, usage monitored, behavior analytics, insider]
  criticality: medium
  documents: [logging-monitoring-policy, acceptable-use-policy]
  evidence: [Behaviour alerts, Monitoring notice to staff]
  fix: Alert on unusual logins and bulk downloads.
  questions:
    - How do we detect insider threats?
    - Should we watch what employees do on our systems?
    - Would we notice someone downloading everything before they quit?
  keywords: [UEBA, Zero Trust]
  related: ["iso-27001:A.8.16"]

- id: DE.CM-06
  title: Monitoring service providers
  theme: detect
  requirement: >-
    Watch the activities and services of outside providers for signs of harm, including their remote maintenance and
    your cloud services.
  elements:
    - label: Provider activity watched
      wording: Activity of external providers on our systems is logged and monitored.
      cues: [vendor access monitored, third-party activity, provider monitoring, remote maintenance]
  criticality: medium
  documents: [logging-monitoring-policy, supplier-policy]
  evidence: [Provider session logs, Cloud alerts]
  fix: Record and review providers' remote sessions.
  questions:
    - Should we log what our IT provider does remotely?
    - How do we spot odd behaviour in a cloud service?
    - Who watches contractors' maintenance sessions?
  keywords: [MSP]
  related: ["iso-27001:A.5.22"]

- id: DE.CM-09
  title: Monitoring endpoints and software
  theme: detect
  requirement: >-
    Watch computers, software, runtime environments and their data for signs of harm, such as malware, credential
    attacks and tampering.
  elements:
    - label: Hosts watched
      wording: Endpoints and servers are monitored for malware, tampering and unauthorised changes.
      cues: [EDR, antivirus, malware, file integrity, endpoint monitoring]
  criticality: high
  documents: [logging-monitoring-policy, endpoint-policy]
  evidence: [Agent coverage, Endpoint alerts]
  fix: Deploy endpoint detection on all hosts.
  questions:
    - How do we detect malware on laptops and servers?
    - Do we need EDR?
    - How would we notice a tampered application or container?
  keywords: [XDR, Zero Trust, device posture]
  related: ["iso-27001:A.8.16", "iso-27001:A.8.7", "pci-dss:5.2"]

- id: DE.AE-02
  title: Analysing suspicious events
  theme: detect
  requirement: >-
    Examine events that may be harmful, to understand what activity lies behind them.
  elements:
    - label: Events analysed
      wording: Analysts investigate alerts and review logs for suspicious activity.
      cues: [alerts investigated, log review, events analyzed, suspicious activity]
  criticality: high
  documents: [logging-monitoring-policy, incident-response-plan]
  evidence: [Investigation notes, Log review records]
  fix: Assign each alert to someone who records a conclusion.
  questions:
    - What should we do with a suspicious alert?
    - Do logs need manual review?
    - Who looks into strange activity?
  keywords: [SOC analyst]
  related: ["iso-27001:A.5.25"]

- id: DE.AE-03
  title: Correlating sources
  theme: detect
  requirement: >-
    Bring together information from several sources so that related events can be seen as one.
  elements:
    - label: Events correlated
      wording: Logs from multiple sources are aggregated and correlated in [SIEM].
      cues: [SIEM, correlation, aggregated, centralized logs]
  criticality: medium
  documents: [logging-monitoring-policy]
  evidence: [Source list, Correlation rules]
  fix: Send logs to one platform and write cross-source rules.
  questions:
    - Do we need a SIEM?
    - How do we connect alerts from different tools?
    - Should logs be gathered in one place?
  keywords: [log aggregation]
  related: ["iso-27001:A.8.16"]

- id: DE.AE-04
  title: Estimating an event's reach
  theme: detect
  requirement: >-
    Estimate how far a harmful event reaches and how much damage it may do.
  elements:
    - label: Impact estimated
      wording: For each event we estimate the systems, data and users affected.
      cues: [impact scope, systems affected, assess impact, extent]
  criticality: medium
  documents: [incident-response-plan]
  evidence: [Impact estimates in tickets, Assessment guide]
  fix: Add scope and impact fields to event tickets.
  questions:
    - How do we tell how serious an alert is?
    - Which systems might this event have touched?
    - Who makes the first estimate of damage?
  keywords: [blast radius]
  related: ["iso-27001:A.5.25"]

- id: DE.AE-06
  title: Getting alerts to the right people
  theme: detect
  requirement: >-
    Deliver information about harmful events to the staff and tools authorised to act on it.
  elements:
    - label: Alerts routed
      wording: Alerts are sent automatically to the security team and create a ticket.
      cues: [alerts sent, on-call, ticket created, notify security team]
  criticality: medium
  documents: [logging-monitoring-policy, incident-response-plan]
  evidence: [Routing rules, Sample tickets]
  fix: Route each alert to a monitored queue.
  questions:
    - Who should receive security alerts?
    - Should detections open tickets automatically?
    - Our warnings go to an inbox nobody reads, is that a gap?
  keywords: [paging, SOAR]
  related: ["iso-27001:A.5.26"]

- id: DE.AE-07
  title: Adding context to analysis
  theme: detect
  requirement: >-
    Use threat intelligence and other context, such as asset records and vulnerability notices, when analysing events.
  elements:
    - label: Alerts enriched
      wording: Threat intelligence and asset context are fed into our detection and analysis.
      cues: [threat intelligence, enrichment, indicators of compromise, threat feeds]
  criticality: medium
  documents: [logging-monitoring-policy]
  evidence: [Feed integrations, Enriched alerts]
  fix: Connect intelligence feeds and the asset list to detection tools.
  questions:
    - How do we use threat feeds in detection?
    - Should alerts show which asset is involved?
    - How do we match our logs against known bad indicators?
  keywords: [IOC, MITRE ATT&CK]
  related: ["iso-27001:A.5.7"]

- id: DE.AE-08
  title: Declaring an incident
  theme: detect
  requirement: >-
    Declare an incident whenever a harmful event meets the criteria that you have defined.
  elements:
    - label: Criteria applied
      wording: "[Role] declares an incident when an event meets these criteria: [criteria]."
      cues: [declare incident, incident criteria, incident definition, considered incident]
  criticality: high
  documents: [incident-response-plan]
  evidence: [Incident criteria, Declaration records]
  fix: Write down what counts as an incident and who declares it.
  questions:
    - When does an event become an incident?
    - Who decides that we have an incident?
    - Do we need thresholds for calling one?
  keywords: [false positive]
  related: ["iso-27001:A.5.25", "pci-dss:12.10"]
