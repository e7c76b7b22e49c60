- id: incident-response-plan
  title: Building an incident response plan
  managers: [cybersecurity, itservice]
  lead:
    text: Decide in advance who leads, how incidents are rated, how they are contained and who must be told, then rehearse it.
    cites: ["iso-27001:A.5.24", "iso-27001:A.5.26", "nist-csf:ID.IM-02"]
  steps:
    - text: Assign the response roles, and give staff one quick way to report events.
      cites: ["iso-27001:A.5.24", "iso-27001:A.6.8"]
    - text: Set criteria for declaring, prioritising and escalating an incident.
      cites: ["nist-csf:DE.AE-08", "nist-csf:RS.MA-03", "nist-csf:RS.MA-04"]
    - text: Write procedures to contain and eradicate the threat while preserving evidence.
      cites: ["nist-csf:RS.MI-01", "nist-csf:RS.MI-02", "iso-27001:A.5.28"]
    - text: List your notification deadlines, such as 72 hours for a reportable GDPR breach and 24 hours for a NIS2 early warning.
      cites: ["gdpr:Art. 33", "nis2:Art. 23"]
    - text: Verify restored systems before you return to normal operation.
      cites: ["nist-csf:RC.RP-05"]
    - text: Exercise the plan, and improve it after each exercise and incident.
      cites: ["nist-csf:ID.IM-02", "iso-27001:A.5.27"]
  practice:
    - Keep the plan, the contact list and a chat channel available outside your own systems.
  questions:
    - How do we build an incident response plan?
    - What are the phases of incident response?
    - What should an incident response playbook contain?
    - How do we get ready for a cyber attack?
  keywords: [IR plan, playbook, tabletop]

- id: ransomware
  title: Preparing for ransomware
  managers: [cybersecurity]
  lead:
    text: Make it hard to get in and to spread, and keep protected backups that you have proved you can restore.
    cites: ["nist-csf:PR.AA-03", "nist-csf:PR.IR-01", "nist-csf:PR.DS-11"]
  steps:
    - text: Keep backups out of an attacker's reach, and test restoring them.
      cites: ["nist-csf:PR.DS-11", "iso-27001:A.8.13"]
    - text: Require multi-factor authentication, and restrict administrator rights.
      cites: ["nist-csf:PR.AA-03", "iso-27001:A.8.2"]
    - text: Patch exposed systems promptly, and run malware protection.
      cites: ["iso-27001:A.8.8", "iso-27001:A.8.7"]
    - text: Segment the network, and monitor it for unusual behaviour.
      cites: ["iso-27001:A.8.22", "iso-27001:A.8.16"]
    - text: Rehearse containment, and check the integrity of backups before restoring from them.
      cites: ["nist-csf:ID.IM-02", "nist-csf:RS.MI-01", "nist-csf:RC.RP-03"]
    - text: Plan for notification, because losing access to personal data can itself be a reportable breach.
      cites: ["gdpr:Art. 4", "gdpr:Art. 33"]
  practice:
    - Time a full restore that includes your identity system.
    - Agree your position on ransom payments with counsel and your insurer beforehand, since sanctions law may forbid paying.
  questions:
    - How do we prepare for ransomware?
    - How do we protect the company against ransomware?
    - What belongs in a ransomware playbook?
    - How do we limit the damage of a ransomware attack?
  keywords: [ransomware, extortion, immutable backup]

- id: vulnerability-management
  title: Setting up vulnerability management
  managers: [cybersecurity, itservice]
  lead:
    text: Know what you run, find its weaknesses continually, and fix them in order of risk within deadlines that you have set.
    cites: ["iso-27001:A.8.8", "nist-csf:ID.RA-01"]
  steps:
    - text: Keep an inventory of hardware and software.
      cites: ["nist-csf:ID.AM-01", "nist-csf:ID.AM-02"]
    - text: Scan for vulnerabilities, follow threat intelligence and accept reports from outsiders.
      cites: ["nist-csf:ID.RA-01", "nist-csf:ID.RA-02", "nist-csf:ID.RA-08"]
    - text: Rank each finding by its likelihood of exploitation and its impact.
      cites: ["nist-csf:ID.RA-04", "nist-csf:ID.RA-05"]
    - text: Patch through change control, and replace software that is no longer supported.
      cites: ["iso-27001:A.8.32", "nist-csf:PR.PS-02"]
    - text: Record and track each exception together with its risk.
      cites: ["nist-csf:ID.RA-07"]
    - text: Rescan to confirm fixes; PCI DSS, where it applies, requires scans every three months.
      cites: ["pci-dss:11.3"]
  practice:
    - Fix actively exploited flaws on internet-facing systems first, whatever their severity score.
  questions:
    - How do we set up vulnerability management?
    - How do we build a patch management process?
    - How do we prioritise vulnerabilities?
    - What does a vulnerability management programme include?
  keywords: [patching, CVE, scanning]
