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

- id: iso-27001-2022-changes
  title: What changed in the 2022 edition of ISO 27001
  managers: [cybersecurity, auditor]
  lead:
    text: The 2022 edition regrouped Annex A from 114 controls in 14 sections into 93 in four themes, 11 of them new, and added a clause on planning changes.
    cites: ["iso-27001:6.1.3", "iso-27001:6.3"]
  steps:
    - text: Rewrite the Statement of Applicability against the new control numbers.
      cites: ["iso-27001:6.1.3"]
    - text: Consider the new organisational controls on threat intelligence, cloud services and ICT readiness for business continuity.
      cites: ["iso-27001:A.5.7", "iso-27001:A.5.23", "iso-27001:A.5.30"]
    - text: Consider the new controls on physical security monitoring, configuration management and monitoring activities.
      cites: ["iso-27001:A.7.4", "iso-27001:A.8.9", "iso-27001:A.8.16"]
    - text: Consider the new controls on information deletion, data masking and data leakage prevention.
      cites: ["iso-27001:A.8.10", "iso-27001:A.8.11", "iso-27001:A.8.12"]
    - text: Consider the new controls on web filtering and secure coding.
      cites: ["iso-27001:A.8.23", "iso-27001:A.8.28"]
    - text: Make changes to the management system in a planned way.
      cites: ["iso-27001:6.3"]
  practice:
    - Ask here for an old control by its number, such as A.12.4.1, to learn where its subject went.
  questions:
    - What changed in ISO 27001:2022?
    - What are the 11 new controls in Annex A?
    - How do we transition from the 2013 edition to the 2022 edition?
    - Which controls were added in 2022?

- id: iso-27001-and-27002
  title: ISO 27001 and ISO 27002
  managers: [cybersecurity, auditor]
  lead:
    text: ISO 27001 sets the requirements that you are certified against and lists the controls in Annex A; ISO 27002 advises on implementing those same controls, and has no certificate of its own.
    cites: ["iso-27001:6.1.3"]
  steps:
    - text: Decide from your risk assessment which controls you need.
      cites: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
    - text: Compare them with Annex A, and justify each inclusion and exclusion in the Statement of Applicability.
      cites: ["iso-27001:6.1.3"]
    - text: Implement the treatment plan, and keep the results.
      cites: ["iso-27001:8.3"]
  practice:
    - Control 5.15 of ISO 27002 is A.5.15 of ISO 27001, and so on throughout. We hold no catalogue of ISO 27002's own advice.
  questions:
    - What is the difference between ISO 27001 and ISO 27002?
    - ISO 27001 vs ISO 27002
    - What is ISO 27002?
    - Can we be certified to ISO 27002?

- id: nist-csf-2-changes
  title: What changed in NIST CSF 2.0
  managers: [cybersecurity]
  lead:
    text: Version 2.0 adds Govern as a sixth function, which holds strategy, roles, policy, oversight and supply chain risk.
    cites: ["nist-csf:GV.RM-01", "nist-csf:GV.RR-01", "nist-csf:GV.SC-01"]
  steps:
    - text: Agree risk objectives, and state your risk appetite and tolerance.
      cites: ["nist-csf:GV.RM-01", "nist-csf:GV.RM-02"]
    - text: Make leaders accountable for cyber risk, and review how the strategy performs.
      cites: ["nist-csf:GV.RR-01", "nist-csf:GV.OV-01"]
    - text: Run a supply chain risk programme, and rank suppliers by criticality.
      cites: ["nist-csf:GV.SC-01", "nist-csf:GV.SC-04"]
    - text: Gather lessons from evaluations and tests under the new Improvement category.
      cites: ["nist-csf:ID.IM-01", "nist-csf:ID.IM-02"]
  practice:
    - Ask here for a subcategory of version 1.1 by its id, to learn where its subject went.
  questions:
    - What changed in NIST CSF 2.0?
    - How do we move from CSF 1.1 to 2.0?
    - What is the difference between NIST CSF 1.1 and 2.0?
    - Why was the Govern function added?
