- id: A1.1
  title: Managing capacity
  theme: availability
  requirement: >-
    Use of processing capacity must be monitored and demand forecast, so that capacity is added before availability
    commitments are missed.
  points:
    - { text: "No uptime percentage is prescribed; you are measured against your own commitments." }
  elements:
    - label: Capacity monitored
      wording: We monitor and forecast capacity and scale resources before thresholds are reached.
      cues: [capacity, utilization, autoscaling, CPU memory]
  criticality: medium
  documents: [logging-monitoring-policy, continuity-plan]
  evidence: [Utilisation alerts, Capacity reviews]
  fix: Alert on resource thresholds and review forecasts.
  questions:
    - Do we need capacity planning?
    - Is 99.9% uptime required?
    - Does autoscaling count as a control?
    - How do we avoid running out of disk or compute?
  keywords: [load, performance]
  related: ["iso-27001:A.8.6", "nist-csf:PR.IR-04"]

- id: A1.2
  title: Environmental protection, backups and recovery infrastructure
  theme: availability
  requirement: >-
    Environmental protections, data backups and recovery infrastructure must be in place, maintained and monitored so
    that availability commitments can be met.
  elements:
    - label: Backups
      wording: Data is backed up every [interval] to a separate location, and failures raise an alert.
      accepted: every 1 month
      cues: [backup, offsite, snapshots, replication]
    - label: Resilient facilities
      wording: Systems are protected against fire and power loss and can fail over to [alternate site].
      cues: [failover, UPS, fire suppression, availability zones, alternate site]
  criticality: high
  documents: [backup-policy, continuity-plan]
  evidence: [Backup logs, Redundancy design]
  fix: Back up to a second location and monitor the jobs.
  questions:
    - How often should data be backed up?
    - Do we need a second region?
    - Must backups be stored off site?
    - What protects servers from fire or power cuts?
  keywords: [generator, redundancy]
  related: ["iso-27001:A.8.13", "iso-27001:A.7.5", "nist-csf:PR.DS-11", "hipaa:164.308(a)(7)(ii)(A)"]

- id: A1.3
  title: Testing recovery
  theme: availability
  requirement: >-
    Recovery procedures must be tested periodically, including whether backups are complete and can be restored.
  elements:
    - label: Recovery tested
      wording: We test the disaster recovery plan and restore from backup every [interval].
      accepted: every 12 months
      cues: [restore test, recovery test, DR test, failover exercise]
  criticality: high
  documents: [continuity-plan, backup-policy]
  evidence: [Recovery test report, Restore results]
  fix: Restore from backup on a schedule and compare the time taken with your target.
  questions:
    - How often should disaster recovery be tested?
    - Do we have to try restoring backups?
    - What should a DR test report show?
    - We have never failed over, is that a gap?
  keywords: [RTO, RPO]
  related: ["iso-27001:A.5.30", "nist-csf:RC.RP-03", "hipaa:164.308(a)(7)(ii)(D)"]
