- id: RC.RP-01
  title: Carrying out the recovery plan
  theme: recover
  requirement: >-
    When the response process calls for recovery, carry out the recovery part of the incident plan, with everyone
    involved aware of their tasks and authority.
  elements:
    - label: Recovery procedures
      wording: The recovery team follows documented procedures to restore affected services.
      cues: [recovery procedures, recovery plan, recovery team, restore services]
  criticality: high
  documents: [incident-response-plan, continuity-plan]
  evidence: [Recovery runbooks, Records of their use]
  fix: Write recovery runbooks and brief those who will run them.
  questions:
    - How do we get back to business after a cyberattack?
    - Who runs the recovery?
    - Do we need runbooks for rebuilding systems?
  keywords: [disaster recovery]
  related: ["iso-27001:A.5.26", "iso-27001:A.5.29", "pci-dss:12.10"]

- id: RC.RP-02
  title: Choosing and ordering recovery actions
  theme: recover
  requirement: >-
    Choose the recovery actions, set their scope and order, and carry them out, adjusting as needs and resources change.
  elements:
    - label: Priorities set
      wording: Systems are restored in the order of priority set in [plan].
      cues: [recovery priority, order restoration, restore first, recovery sequence]
  criticality: medium
  documents: [continuity-plan, incident-response-plan]
  evidence: [Priority list, Recovery task log]
  fix: Agree the restoration order before it is needed.
  questions:
    - Which systems should be restored first?
    - Should we rebuild or restore?
    - What if we lack the people to recover everything at once?
  keywords: [RTO]
  related: ["iso-27001:A.5.30", "pci-dss:12.10"]

- id: RC.RP-03
  title: Checking backups before restoring
  theme: recover
  requirement: >-
    Before restoring from backups or other recovery assets, check that they are intact and free of compromise.
  elements:
    - label: Backups verified first
      wording: Backups are checked for corruption and malware before they are used to restore.
      cues: [backup integrity, verify backup, clean backup, known good]
  criticality: high
  documents: [backup-policy, incident-response-plan]
  evidence: [Verification records, Scan results]
  fix: Scan and verify each backup in isolation before restoring.
  questions:
    - How do we know our backup is not infected?
    - Could restoring bring the malware back?
    - Should images be checked for corruption before use?
  keywords: [clean room]
  related: ["iso-27001:A.8.13", "pci-dss:9.4"]

- id: RC.RP-04
  title: Settling into normal operations
  theme: recover
  requirement: >-
    Decide what normal operation looks like after an incident, in light of critical mission functions and cyber risk.
  elements:
    - label: New normal agreed
      wording: System owners confirm that essential services are back and agree any changed controls or monitoring.
      cues: [normal operations, post-incident monitoring, essential services restored, business as usual]
  criticality: medium
  documents: [continuity-plan, incident-response-plan]
  evidence: [Owner confirmations, Post-incident monitoring records]
  fix: Agree post-incident service levels and monitoring with owners.
  questions:
    - What should business as usual look like after a breach?
    - Should restored systems be watched more closely?
    - Do we go back to working exactly as before?
  keywords: [new normal]
  related: ["iso-27001:A.5.29"]

- id: RC.RP-05
  title: Verifying restored systems
  theme: recover
  requirement: >-
    Check that restored assets are sound, bring systems and services back, and confirm that they are working normally.
  elements:
    - label: Restoration verified
      wording: Restored systems are tested and confirmed clean before they return to production.
      cues: [verify restored, return to production, validate systems, confirm functioning]
  criticality: high
  documents: [incident-response-plan, continuity-plan]
  evidence: [Go-live checks, Sign-offs]
  fix: Require a clean check and sign-off before reconnecting.
  questions:
    - How do we know a rebuilt server is safe to reconnect?
    - What checks come before going back online?
    - Who confirms that the root cause is fixed in restored systems?
  keywords: [validation]
  related: ["iso-27001:A.5.26"]

- id: RC.RP-06
  title: Closing the recovery
  theme: recover
  requirement: >-
    Declare recovery finished when set criteria are met, and complete the incident's records.
  elements:
    - label: Closure and report
      wording: "[Role] closes the incident when [criteria] are met and completes an after-action report."
      cues: [after-action, incident closed, post-incident report, post-mortem, closure]
  criticality: medium
  documents: [incident-response-plan]
  evidence: [Closure decisions, After-action reports]
  fix: Define closure criteria and a report template.
  questions:
    - When is an incident officially over?
    - What goes in an after-action report?
    - Who signs off the end of recovery?
  keywords: [stand down]
  related: ["iso-27001:A.5.27", "pci-dss:12.10"]

- id: RC.CO-03
  title: Reporting recovery progress
  theme: recover
  requirement: >-
    Keep designated people inside and outside the organisation informed of recovery work and how restoration is going.
  elements:
    - label: Progress updates
      wording: We update leadership, customers and suppliers on recovery progress every [interval].
      cues: [recovery status, progress updates, restoration updates, stakeholders informed]
  criticality: medium
  documents: [continuity-plan, incident-response-plan]
  evidence: [Status updates, Contact lists]
  fix: Set an update rhythm for each audience.
  questions:
    - How do we keep customers informed while services are restored?
    - How often should leaders get outage updates?
    - Do suppliers need to hear how recovery is going?
  keywords: [status page]
  related: ["iso-27001:7.4"]

- id: RC.CO-04
  title: Public statements on recovery
  theme: recover
  requirement: >-
    Give public updates on recovery only through approved channels and with approved messages.
  elements:
    - label: Approved public messages
      wording: Only [spokesperson] issues public statements about an incident, after approval by [role].
      cues: [media, spokesperson, public statement, press, public relations]
  criticality: medium
  documents: [incident-response-plan, communication-plan]
  evidence: [Approved statements, Message templates]
  fix: Name a spokesperson and prepare holding statements.
  questions:
    - Who talks to the press after a cyberattack?
    - What should we say publicly about our recovery?
    - Can staff post about the outage on social media?
  keywords: [PR, reputation]
  related: ["iso-27001:7.4", "pci-dss:12.10"]
