- id: ITGC-1
  title: Granting access to financial systems
  theme: it-controls
  requirement: >-
    Auditors expect new or changed access to financial systems to be approved before it is granted and to match the
    person's job.
  elements:
    - label: Access approved
      wording: Access to financial systems is granted only on a documented request approved by [owner].
      cues: [access request, access approved, provisioning, new user]
  criticality: high
  documents: [access-control-policy]
  evidence: [Approvals for sampled users, Roles granted compared with roles requested]
  fix: Require the owner's approval of named roles before setup.
  questions:
    - Who approves access to the ERP?
    - What evidence is needed for a new user?
    - Can we copy a colleague's permissions for a new hire?
    - Is approval after the fact acceptable?
  keywords: [joiner, SAP, NetSuite]
  related: ["iso-27001:A.5.18", "soc-2:CC6.2", "sox:COSO-11"]

- id: ITGC-2
  title: Removing and reviewing access
  theme: it-controls
  requirement: >-
    Auditors expect leavers and movers to lose access to financial systems promptly, and owners to review all access
    periodically.
  points:
    - { text: "The Act sets no deadline or interval; you are tested against your own, and quarterly reviews are common." }
  elements:
    - label: Leavers removed
      wording: Access is removed within [time] of termination or transfer.
      accepted: within 7 days
      cues: [termination, access removed, deprovision, access revoked]
    - label: Periodic review
      wording: Owners review user access every [interval] and confirm that removals are made.
      accepted: every 12 months
      cues: [access review, recertification, rights reviewed]
  criticality: critical
  documents: [access-control-policy]
  evidence: [Leaver list with disable dates, Completed reviews]
  fix: Compare HR leavers with active accounts and review access on a schedule.
  questions:
    - How often are user access reviews needed?
    - How quickly must terminated employees lose access?
    - A leaver's ledger account stayed active, is that a deficiency?
    - Can reviewers approve their own access?
  keywords: [UAR, offboarding, lookback]
  related: ["iso-27001:A.5.18", "soc-2:CC6.3", "sox:COSO-11"]

- id: ITGC-3
  title: Privileged access and conflicting duties
  theme: it-controls
  requirement: >-
    Auditors expect administrator rights over financial applications, databases and servers to be limited to a few
    authorised people and monitored, and system roles to keep conflicting duties apart.
  elements:
    - label: Privileged access limited
      wording: Administrator access is restricted to authorised IT staff, and its use is logged and reviewed.
      cues: [privileged access, administrator access, superuser, elevated]
    - label: Conflicts prevented
      wording: System roles are checked for segregation of duties conflicts.
      cues: [segregation of duties, conflicting roles, separation of duties, SoD]
  criticality: critical
  documents: [access-control-policy]
  evidence: [Administrator lists, Conflict reports]
  fix: Take admin rights away from people who post transactions.
  questions:
    - Can the controller be a system administrator?
    - How should superuser activity be monitored?
    - Can one user both create vendors and pay them?
    - Who may edit the ledger database directly?
  keywords: [firefighter, DBA]
  related: ["iso-27001:A.8.2", "iso-27001:A.5.3", "soc-2:CC6.3"]

- id: ITGC-4
  title: Authentication settings
  theme: it-controls
  requirement: >-
    Auditors expect financial systems to identify each user uniquely and to enforce the company's password and
    authentication policy, with shared and default accounts controlled.
  points:
    - { text: "The Act prescribes no password length and does not name multi-factor authentication." }
  elements:
    - label: Authentication enforced
      wording: Financial systems require a unique ID and enforce our password and multi-factor settings.
      cues: [password, unique ID, MFA, single sign-on]
  criticality: high
  documents: [password-policy, access-control-policy]
  evidence: [Settings for each system, List of generic accounts]
  fix: Put financial systems behind single sign-on and vault shared credentials.
  questions:
    - What password rules apply to accounting systems?
    - Is MFA required for finance applications?
    - Can the accounts team share a login?
    - What if a legacy system cannot meet our password policy?
  keywords: [lockout, SSO]
  related: ["iso-27001:A.8.5", "soc-2:CC6.1"]

- id: ITGC-5
  title: Approving and testing changes
  theme: it-controls
  requirement: >-
    Auditors expect changes to financial applications, their configuration and their data to be requested, tested and
    approved before release, and emergency changes to be reviewed soon after.
  elements:
    - label: Changes controlled
      wording: Changes to financial systems are documented, tested and approved before release.
      cues: [change approved, change request, user acceptance testing, change ticket]
    - label: Emergency changes
      wording: Emergency changes are approved retrospectively within [time].
      accepted: within 30 days
      cues: [emergency change, hotfix, retrospective approval]
  criticality: critical
  documents: [change-management-policy]
  evidence: [System-generated change list, Tests and approvals for samples]
  fix: Link each production change to a ticket with test evidence and approval.
  questions:
    - What evidence do auditors want for a system change?
    - Do configuration changes need approval?
    - How are emergency fixes to the billing system handled?
    - Must report changes be tested?
  keywords: [change management, UAT, CAB]
  related: ["iso-27001:A.8.32", "soc-2:CC8.1", "sox:COSO-11"]

- id: ITGC-6
  title: Keeping development apart from production
  theme: it-controls
  requirement: >-
    Auditors expect development and testing to happen outside production, and nobody to be able to release their own
    change without independent approval or review.
  elements:
    - label: Deployment separated
      wording: Developers cannot deploy their own changes to production, which is separate from development and test.
      cues: [developer access production, separate environments, deploy production, independent deployment]
  criticality: high
  documents: [change-management-policy, secure-development-policy]
  evidence: [Deployer and developer lists, Pipeline settings]
  fix: Enforce a second person's approval in the pipeline and remove developers' write access.
  questions:
    - Can developers have access to production?
    - Is DevOps compatible with financial controls?
    - Our team is too small to separate coding and release, what can we do?
    - Do we need a separate test environment?
  keywords: [CI/CD, transports]
  related: ["iso-27001:A.8.31", "soc-2:CC8.1"]

- id: ITGC-7
  title: New systems and data migration
  theme: it-controls
  requirement: >-
    Auditors expect a new financial system to be authorised, tested and approved before go-live, and migrated data to be
    reconciled to its source.
  elements:
    - label: Implementation controlled
      wording: New systems are tested and signed off before go-live, and converted data is reconciled to the source.
      cues: [go-live, data conversion, data migration, acceptance testing]
  onlyIf: a financial system is being implemented or replaced
  criticality: medium
  documents: [secure-development-policy, change-management-policy]
  evidence: [Go-live approval, Conversion reconciliations]
  fix: Reconcile balances and record counts before switching over.
  questions:
    - What controls does an ERP implementation need?
    - How do we prove that data migrated completely?
    - Who signs off go-live?
    - Is it risky to switch ledgers near year end?
  keywords: [SDLC, cutover]
  related: ["iso-27001:A.8.25", "iso-27001:A.8.29", "sox:COSO-9"]

- id: ITGC-8
  title: Scheduled jobs, interfaces and incidents
  theme: it-controls
  requirement: >-
    Auditors expect batch jobs and interfaces that carry financial data to be monitored, failures to be logged and
    resolved, and changes to the schedule to be restricted.
  elements:
    - label: Jobs monitored
      wording: Scheduled jobs and interfaces are monitored, and failures are ticketed and resolved.
      cues: [batch jobs, job failure, interface, scheduler]
  criticality: medium
  documents: [operations-procedure, logging-monitoring-policy]
  evidence: [Job logs, Tickets for failures]
  fix: Alert on failed financial jobs and record each resolution.
  questions:
    - What if the nightly posting job fails?
    - How do we control feeds between billing and the ledger?
    - Who may change the job schedule?
    - Do IT incidents affecting finance need tickets?
  keywords: [computer operations, ETL]
  related: ["iso-27001:A.8.16", "soc-2:PI1.3"]

- id: ITGC-9
  title: Backing up financial data
  theme: it-controls
  requirement: >-
    Auditors expect financial data to be backed up on schedule, failed backups to be followed up and restoration to be
    tested.
  points:
    - { text: "Business continuity planning as such lies outside internal control over financial reporting." }
  elements:
    - label: Backups and restores
      wording: Financial data is backed up every [interval], and restoration is tested every [interval].
      accepted: every 1 month
      cues: [backup, restore test, restoration, recovery]
  criticality: medium
  documents: [backup-policy]
  evidence: [Backup logs, Restore test]
  fix: Monitor ledger backups and test a restore each year.
  questions:
    - Do accounting systems need backups?
    - Must we test restoring the general ledger?
    - Is a disaster recovery plan part of the financial controls audit?
    - What should happen after a failed backup?
  keywords: [DR]
  related: ["iso-27001:A.8.13", "soc-2:A1.2"]

- id: ITGC-10
  title: Relying on service providers
  theme: it-controls
  requirement: >-
    Outsourcing does not shift responsibility for controls. Auditors expect you to review an assurance report, usually
    SOC 1 Type 2, for each provider that affects financial reporting, and to run the controls that it assumes of
    customers.
  points:
    - { text: "A bridge letter is commonly used to cover the gap between the end of the report's period and your year end." }
  elements:
    - label: Provider reports reviewed
      wording: Each year we review providers' SOC 1 reports, assess exceptions and map the user entity controls to our own.
      cues: [SOC 1, user entity controls, bridge letter, service organization]
  onlyIf: a service provider hosts or processes financial data
  criticality: high
  documents: [supplier-policy, financial-controls]
  evidence: [Report reviews, Bridge letters]
  fix: Review each provider's report and assign its customer controls to owners.
  questions:
    - Do we need a SOC 1 report from our payroll provider?
    - What is a bridge letter?
    - Who is responsible for controls in a cloud accounting system?
    - What if a vendor's report has exceptions?
  keywords: [CUEC, SaaS, ISAE 3402]
  related: ["iso-27001:A.5.22", "soc-2:CC9.2"]
