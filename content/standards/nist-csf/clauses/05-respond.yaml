- id: RS.MA-01
  title: Carrying out the response plan
  theme: respond
  requirement: >-
    Once an incident is declared, put the response plan into action, working with the third parties concerned.
  elements:
    - label: Plan activated
      wording: On declaration, an incident lead activates this plan and engages the relevant outside parties.
      cues: [activate plan, incident lead, response team, incident commander]
  criticality: critical
  documents: [incident-response-plan]
  evidence: [Incident timelines, Retainer contacts]
  fix: Name a lead for each incident and keep outside contacts at hand.
  questions:
    - We have been hacked, what do we do first?
    - Who takes charge during an attack?
    - When do we call in an outside response firm?
  keywords: [CSIRT, retainer]
  related: ["iso-27001:A.5.26", "pci-dss:12.10"]

- id: RS.MA-02
  title: Triaging reports
  theme: respond
  requirement: >-
    Give each incident report a first review, to confirm that it is a real security matter and judge its severity.
  elements:
    - label: Reports triaged
      wording: Each incident report is triaged to confirm it and estimate its severity.
      cues: [triage, validate report, initial assessment, false positive]
  criticality: high
  documents: [incident-response-plan]
  evidence: [Triage records, Triage checklist]
  fix: Set a checklist and a time limit for first review.
  questions:
    - An employee reported something odd, how do we check it is real?
    - Who screens incoming incident reports?
    - How do we weed out false alarms?
  keywords: [intake]
  related: ["iso-27001:A.5.25", "pci-dss:12.10"]

- id: RS.MA-03
  title: Categorising and prioritising incidents
  theme: respond
  requirement: >-
    Sort incidents by type, and rank them by scope, likely impact and urgency.
  elements:
    - label: Incidents ranked
      wording: Incidents are categorised by type and given a priority by impact and urgency.
      cues: [severity levels, incident priority, categorized, classification]
  criticality: high
  documents: [incident-response-plan]
  evidence: [Severity matrix, Classified tickets]
  fix: Define incident types and severity levels.
  questions:
    - How should incident severity levels be set?
    - Which of several incidents do we handle first?
    - Should ransomware and DDoS be classed differently?
  keywords: [P1, SEV]
  related: ["iso-27001:A.5.25", "pci-dss:12.10"]

- id: RS.MA-04
  title: Escalating incidents
  theme: respond
  requirement: >-
    When an incident calls for it, bring in more resources (escalation) or higher management (elevation).
  elements:
    - label: Escalation path
      wording: Incidents of [severity] are escalated to [role] within [time].
      cues: [escalate, escalation, senior management informed, crisis team]
  criticality: high
  documents: [incident-response-plan]
  evidence: [Escalation matrix, Escalation times]
  fix: Set triggers and contacts for each escalation level.
  questions:
    - When should the CEO be woken up about an attack?
    - What if responders cannot cope?
    - Do we need an escalation matrix?
  keywords: [crisis management]
  related: ["iso-27001:A.5.26", "pci-dss:12.10"]

- id: RS.MA-05
  title: Deciding when to start recovery
  theme: respond
  requirement: >-
    Use defined criteria to decide when recovery should begin, allowing for the disruption that recovery itself may
    cause.
  elements:
    - label: Recovery criteria
      wording: Recovery starts when [role] confirms that [criteria] are met.
      cues: [recovery criteria, begin recovery, invoke recovery, activation criteria]
  criticality: medium
  documents: [incident-response-plan]
  evidence: [Criteria in the plan, Recorded decisions]
  fix: State the conditions for moving from response to recovery.
  questions:
    - When is it safe to begin restoring?
    - Who decides to invoke disaster recovery?
    - Could rebuilding too early make things worse?
  keywords: [trigger]
  related: ["iso-27001:A.5.25", "pci-dss:12.10"]

- id: RS.AN-03
  title: Finding what happened and why
  theme: respond
  requirement: >-
    Investigate each incident to establish the sequence of events and its root cause.
  elements:
    - label: Root cause found
      wording: We analyse each incident to establish its timeline and root cause.
      cues: [root cause, timeline, forensic analysis, investigation]
  criticality: high
  documents: [incident-response-plan]
  evidence: [Investigation reports, Timelines]
  fix: Record a timeline and root cause for each significant incident.
  questions:
    - How did the attacker get in?
    - Do we need a root cause analysis after a breach?
    - How do we reconstruct the sequence of events?
  keywords: [RCA, forensics]
  related: ["iso-27001:A.5.27", "pci-dss:10.2"]

- id: RS.AN-06
  title: Recording the investigation
  theme: respond
  requirement: >-
    Record what responders do during an investigation, and protect those records so that their content and origin can be
    trusted.
  elements:
    - label: Actions recorded
      wording: Responders record every action with its time in a log that cannot be altered.
      cues: [actions recorded, incident log, document actions, investigation record]
  criticality: medium
  documents: [incident-response-plan]
  evidence: [Responder logs, Protection of the record]
  fix: Keep a timestamped, tamper-proof log for each incident.
  questions:
    - Should responders write down each step they take?
    - How do we keep investigation notes trustworthy?
    - Who keeps the incident diary?
  keywords: [scribe]
  related: ["iso-27001:A.5.28", "pci-dss:10.3"]

- id: RS.AN-07
  title: Preserving evidence
  theme: respond
  requirement: >-
    Collect incident data and its metadata, and preserve them so that their integrity and origin can be shown.
  elements:
    - label: Evidence preserved
      wording: Evidence is collected and preserved under a chain of custody.
      cues: [chain of custody, preserve evidence, forensic image, evidence collected]
  criticality: high
  documents: [incident-response-plan]
  evidence: [Custody forms, Hashes of collected data]
  fix: Capture images and logs before rebuilding, and record custody.
  questions:
    - How do we keep evidence usable in court?
    - Should we image a hacked machine before wiping it?
    - What is chain of custody?
  keywords: [digital forensics]
  related: ["iso-27001:A.5.28", "pci-dss:10.2"]

- id: RS.AN-08
  title: Sizing an incident
  theme: respond
  requirement: >-
    Estimate how big an incident is and confirm it, by searching other possible targets for signs of compromise or
    persistence.
  elements:
    - label: Extent confirmed
      wording: We search other systems for indicators of compromise to confirm the incident's full extent.
      cues: [indicators of compromise, magnitude, extent incident, scope compromise]
  criticality: medium
  documents: [incident-response-plan]
  evidence: [Sweep results, Final scope statement]
  fix: Sweep similar systems before closing the scope.
  questions:
    - How do we know whether the attacker spread further?
    - How big is this breach?
    - Should we search other machines for backdoors?
  keywords: [IOC sweep]
  related: ["iso-27001:A.5.25"]

- id: RS.CO-02
  title: Notifying stakeholders
  theme: respond
  requirement: >-
    Tell the people inside and outside who need to know about an incident, such as affected customers, partners,
    regulators and law enforcement.
  points:
    - { text: "The framework sets no notification deadline; laws and contracts do." }
  elements:
    - label: Notifications made
      wording: We notify affected customers, partners and authorities within the times that law and contract require.
      cues: [notify customers, breach notification, law enforcement, notify regulators]
  criticality: critical
  documents: [incident-response-plan, breach-notification-procedure]
  evidence: [Notification matrix, Copies of notices]
  fix: List who must be told, by whom and by when.
  questions:
    - Who must be told about a breach?
    - Should we report an attack to the police?
    - Is there a deadline for informing customers?
  keywords: [disclosure]
  related: ["iso-27001:A.5.26", "iso-27001:A.5.5", "gdpr:Art. 33"]

- id: RS.CO-03
  title: Sharing information during response
  theme: respond
  requirement: >-
    Share incident information with the internal and external parties that you have designated, in line with your plans
    and agreements.
  elements:
    - label: Information shared
      wording: During an incident we give status updates to leadership and share threat details with [designated parties].
      cues: [information sharing, status updates, ISAC, share indicators]
  criticality: medium
  documents: [incident-response-plan]
  evidence: [Sharing agreements, Situation reports]
  fix: Decide in advance what is shared with whom.
  questions:
    - Should we share attacker details with industry peers?
    - How do we keep leaders updated while an attack is under way?
    - Should HR be told about a malicious insider?
  keywords: [TLP]
  related: ["iso-27001:A.5.6"]

- id: RS.MI-01
  title: Containing incidents
  theme: respond
  requirement: >-
    Stop an incident from spreading, automatically or by hand, for example by isolating affected systems.
  elements:
    - label: Containment
      wording: Responders contain an incident by isolating affected systems and accounts.
      cues: [containment, isolate, quarantine, disconnect]
  criticality: critical
  documents: [incident-response-plan]
  evidence: [Containment playbooks, Times to contain]
  fix: Authorise responders in advance to isolate systems.
  questions:
    - How do we stop ransomware from spreading?
    - Should we unplug an infected computer?
    - Can tools quarantine a device automatically?
  keywords: [limit damage]
  related: ["iso-27001:A.5.26"]

- id: RS.MI-02
  title: Eradicating incidents
  theme: respond
  requirement: >-
    Remove what caused and sustains an incident, such as malware, breached accounts and exploited weaknesses.
  elements:
    - label: Eradication
      wording: After containment we remove malware, reset compromised credentials and close the exploited weakness.
      cues: [eradication, remove malware, reimage, reset credentials]
  criticality: high
  documents: [incident-response-plan]
  evidence: [Eradication checklists, Clean scan results]
  fix: List the clean-up steps for each common incident type.
  questions:
    - How do we get the attacker out for good?
    - What comes after containment?
    - How should an infected server be cleaned?
  keywords: [persistence]
  related: ["iso-27001:A.5.26"]
