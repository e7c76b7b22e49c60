- id: A.8.1
  title: User endpoint devices
  theme: technological
  requirement: >-
    Protect the information that laptops, phones, tablets and desktops hold or can reach. Usual measures are
    registration, disk encryption, updates, locking and remote wipe.
  points:
    - text:
        Personal devices are allowed if you set rules for them, such as separating work data and being able to erase it;
        MDM software is not compulsory.
  elements:
    - label: Devices securely configured
      wording: Laptops and mobile devices are centrally managed, encrypted, kept updated and locked with a passcode.
      cues:
        [disk encryption, MDM, device management, devices encrypted, BitLocker, FileVault, passcode, endpoint security]
    - label: Lost devices handled
      wording: Lost or stolen devices are reported at once and remotely locked or wiped.
      cues: [remote wipe, lost stolen, remotely wiped, lost device]
    - label: Personal devices governed
      wording: Personal devices may access company data only if approved and compliant with our security requirements.
      cues: [BYOD, personal devices, personally owned, own device]
  criticality: high
  documents: [endpoint-policy, remote-work-policy]
  evidence:
    - Device compliance report
    - Signed BYOD terms
  fix: Enrol every device that reaches company data, enforce encryption and updates, and set rules for personal devices.
  questions:
    - Can employees use their own phones for work?
    - Do laptops have to be encrypted?
    - Is mobile device management required?
    - How do we secure company laptops and smartphones?
  keywords: [BYOD, MDM, Intune, Jamf, workstation, mobile device policy]
  related: [hipaa:164.310(c), pci-dss:1.5, soc-2:CC6.7, nist-csf:PR.PS-01]

- id: A.8.2
  title: Privileged access rights
  theme: technological
  requirement: >-
    Limit who gets administrator-level access and manage how it is used. Grant it individually, for a need and ideally
    for a limited time, and keep it apart from everyday accounts.
  points:
    - text: A privileged access management tool is not required, and no cap on the number of administrators is set.
  elements:
    - label: Privileges restricted and approved
      wording: Privileged access is limited to those who need it and approved by [role].
      cues: [privileged access, admin rights, administrator access, elevated privileges, root access, superuser]
    - label: Separate admin accounts
      wording: Administrators use separate named accounts for privileged tasks and never for everyday work.
      cues: [separate account, dedicated admin, just in time, break glass, standard account, PAM]
    - label: Use logged and reviewed
      wording: Privileged activity is logged and privileged accounts are reviewed at least [frequency].
      accepted: every 12 months
      cues: [privileged reviewed, privileged logged, admin activity, privileged monitored, administrator reviewed]
  criticality: critical
  documents: [access-control-policy]
  evidence:
    - List of privileged accounts with approvals
    - Privileged access review
  fix: List all admin accounts, remove those not needed, separate the rest from daily accounts and review them regularly.
  questions:
    - How should we control administrator accounts?
    - Do admins need a separate login?
    - Do we have to buy a PAM tool?
    - Can all our developers have root on production?
    - How do we handle break-glass access?
  keywords: [PAM, sudo, domain admin, just-in-time, emergency account]
  related: [nist-csf:PR.AA-05, soc-2:CC6.3, pci-dss:7.2, hipaa:164.308(a)(4)]

- id: A.8.3
  title: Information access restriction
  theme: technological
  requirement: >-
    Configure systems so that they enforce your access policy: each user can read, change or delete only the data and
    functions allowed to them.
  points:
    - text: Guidance is to allow anonymous or public access only to places that hold nothing sensitive.
  elements:
    - label: Restrictions enforced in systems
      wording:
        Systems restrict access to data and functions through permissions, so that only authorised users can read or
        change them.
      cues:
        [
          restrict access,
          permissions,
          access control lists,
          read write,
          authorised users only,
          authorized users only,
          security groups,
        ]
  criticality: high
  documents: [access-control-policy]
  evidence:
    - Permission settings of key systems
    - Report of public links and open storage
  fix: Review permissions on shared drives, databases and storage, and remove open or anonymous access.
  questions:
    - Everyone can open the HR folder; is that a problem?
    - How do we enforce permissions inside applications?
    - Are public sharing links acceptable?
    - How do we limit who can read or edit sensitive data?
  keywords: [ACL, file permissions, open S3 bucket, row-level security]
  related: [nist-csf:PR.AA-05, pci-dss:7.3, hipaa:164.312(a)(1), soc-2:CC6.1]

- id: A.8.4
  title: Access to source code
  theme: technological
  requirement: >-
    Manage who can read and who can change source code, development tools and software libraries, to prevent
    unauthorised changes and the loss of intellectual property.
  points:
    - text: Broad read access within the company, or open-source code, can conform as long as write access is controlled.
  elements:
    - label: Repository access controlled
      wording:
        Read and write access to source code repositories is limited to authorised developers, and main branches are
        protected.
      cues: [source code access, repository access, branch protection, protected branch, code repository, commit access]
  criticality: medium
  documents: [secure-development-policy, access-control-policy]
  evidence:
    - Repository member lists
    - Branch protection settings
  fix: Restrict repository and pipeline permissions by team and protect release branches.
  questions:
    - Who should have access to our Git repositories?
    - Do we need branch protection?
    - Can contractors see all of our code?
    - Are public repositories allowed?
  keywords: [GitHub, GitLab, Bitbucket, write access, repo]
  related: [nist-csf:PR.AA-05, soc-2:CC8.1, pci-dss:6.5]

- id: A.8.5
  title: Secure authentication
  theme: technological
  requirement: >-
    Use log-in methods whose strength matches the sensitivity of what they protect, and design the log-in process to
    resist guessing and hijacking.
  points:
    - text: The control does not name multi-factor authentication as mandatory, but guidance recommends it for critical
        systems and auditors expect it for remote, cloud and administrator access.
    - text: No lockout threshold or session timeout is fixed.
  elements:
    - label: Strong authentication
      wording: Multi-factor authentication is required for [remote, privileged and cloud] access.
      cues: [MFA, multi-factor, two-factor, 2FA, multifactor, single sign-on, authenticator]
    - label: Log-in protected
      wording: Accounts lock after [number] failed attempts and idle sessions end after [time].
      accepted: at most 10 attempts
      cues: [lockout, failed attempts, session timeout, brute force, failed login, idle session]
  criticality: critical
  documents: [access-control-policy, password-policy]
  evidence:
    - MFA coverage report
    - Lockout and session settings
  fix: Enforce MFA on email, remote access and admin accounts, and set lockout and session limits.
  questions:
    - Is multi-factor authentication mandatory?
    - After how many failed logins should an account lock?
    - Do we need single sign-on?
    - How do we protect the login page from brute force?
    - Are passkeys or biometrics acceptable?
  keywords: [MFA, 2FA, SSO, OTP, FIDO2, secure log-on]
  related: [nist-csf:PR.AA-03, pci-dss:8.4, hipaa:164.312(d), soc-2:CC6.1]

- id: A.8.6
  title: Capacity management
  theme: technological
  requirement: >-
    Watch how much of your resources is in use and adjust them for present and forecast demand. That means computing,
    storage and bandwidth, and also people and space.
  points:
    - text: Cloud auto-scaling helps but does not remove the need to watch quotas and forecast growth.
  elements:
    - label: Capacity monitored and planned
      wording: We monitor CPU, storage and network use against thresholds and forecast future capacity needs.
      cues: [capacity, utilisation, utilization, disk space, auto-scaling, resource usage]
  criticality: medium
  documents: [operations-procedure, logging-monitoring-policy]
  evidence:
    - Usage dashboards and alerts
    - Capacity forecast
  fix: Set usage alerts on critical systems and review growth forecasts on a schedule.
  questions:
    - How do we avoid running out of disk or compute?
    - Is auto-scaling enough?
    - Do we need a capacity plan?
    - How do we prepare systems for peak load?
  keywords: [performance, scaling, load testing, quota]
  related: [nist-csf:PR.IR-04, soc-2:A1.1, iso-20000-1:8.4.3]

- id: A.8.7
  title: Protection against malware
  theme: technological
  requirement: >-
    Defend systems against malicious software and back the technology with user awareness. Combine up-to-date detection
    with scanning of email and downloads and limits on what can run.
  points:
    - text:
        No product is prescribed and no operating system is exempt; where anti-malware cannot be installed, justify that
        and use other controls.
  elements:
    - label: Anti-malware deployed
      wording: Anti-malware software runs on all endpoints and servers and cannot be disabled by users.
      cues: [antivirus, anti-virus, anti-malware, EDR, malware protection, endpoint protection]
    - label: Updated and scanning
      wording: Malware definitions update automatically, and files, email and downloads are scanned.
      cues: [definitions updated, signatures, real-time scanning, virus scan, malware scan, attachments scanned]
    - label: Users aware
      wording: Users are taught not to open suspicious attachments or links.
      cues: [suspicious attachments, suspicious links, phishing, malware awareness, unknown senders]
  criticality: critical
  documents: [endpoint-policy]
  evidence:
    - Coverage and update report
    - Records of detections handled
  fix: Deploy centrally managed anti-malware with tamper protection and chase devices that stop reporting.
  questions:
    - Do we need antivirus on every machine?
    - Do Macs and Linux servers need anti-malware?
    - How do we defend against ransomware?
    - Is the built-in Windows Defender enough?
  keywords: [EDR, XDR, virus, trojan, spyware]
  related: [pci-dss:5.2, soc-2:CC6.8, hipaa:164.308(a)(5), nist-csf:DE.CM-09]

- id: A.8.8
  title: Management of technical vulnerabilities
  theme: technological
  requirement: >-
    Find out about technical weaknesses in the systems that you use, judge how exposed you are and act in time, by
    patching or by other mitigation.
  points:
    - text: The standard sets no patching deadline or scan frequency; you define timescales by severity and are audited
        against them.
    - text:
        Penetration testing is not explicitly mandatory, yearly or otherwise, but it is a common way to meet this control
        and A.8.29.
  elements:
    - label: Vulnerabilities identified
      wording: We identify vulnerabilities through scans every [frequency], vendor advisories and penetration tests.
      accepted: every 12 months
      cues: [vulnerability scan, penetration test, vendor advisories, vulnerability assessment, CVE, pen test]
    - label: Exposure evaluated
      wording: Each vulnerability is rated by severity and by our exposure to it.
      cues: [CVSS, severity, prioritise vulnerabilities, prioritize vulnerabilities, risk rating, exploitability]
    - label: Fixed in set times
      wording: Critical vulnerabilities are patched within [days], and any exception is approved and mitigated.
      accepted: within 90 days
      cues: [patched within, remediation, security patches, patch management, security updates, remediate days]
  criticality: critical
  documents: [vulnerability-management-policy]
  evidence:
    - Scan and penetration test reports
    - Time-to-fix figures against your deadlines
    - Approved exceptions
  fix: Scan all systems on a schedule, set fix deadlines by severity and track overdue items.
  questions:
    - How quickly must critical patches be applied?
    - Is a penetration test mandatory?
    - How often should we run vulnerability scans?
    - What if a system cannot be patched?
    - How do we deal with a zero-day?
  keywords: [patching, CVE, CVSS, pentest, end-of-life software, Nessus, bug bounty]
  related: [nist-csf:ID.RA-01, pci-dss:6.3, pci-dss:11.3, soc-2:CC7.1]

- id: A.8.9
  title: Configuration management
  theme: technological
  requirement: >-
    Define and document secure settings for hardware, software, services and networks, apply them, and monitor and
    review them so that drift is caught.
  points:
    - text: Configuration management is one of the 11 controls new in 2022.
    - text: CIS Benchmarks and vendor baselines are common starting points but are not required.
  elements:
    - label: Baselines defined and applied
      wording: Systems are built to documented hardening baselines, with default accounts and unneeded services disabled.
      cues:
        [
          hardening,
          baseline configuration,
          CIS benchmark,
          secure configuration,
          configuration standards,
          unnecessary services,
          standard build,
        ]
    - label: Drift monitored
      wording: Configurations are checked against the baseline [frequency] and deviations are corrected.
      accepted: every 12 months
      cues:
        [configuration drift, configuration review, configuration monitoring, baseline deviation, configuration audit]
  criticality: high
  documents: [change-management-policy, network-security-policy, endpoint-policy]
  mandatory:
    - Documented configurations, where this control applies
  evidence:
    - Baseline documents or code
    - Drift reports
  fix: Adopt a hardening baseline for each platform, deploy it automatically and alert on drift.
  questions:
    - Do we need hardening standards for servers?
    - Are CIS Benchmarks required?
    - How do we detect configuration drift?
    - How do we prevent cloud misconfiguration?
  keywords: [golden image, infrastructure as code, Terraform, CSPM, default settings]
  related: [nist-csf:PR.PS-01, pci-dss:2.2, soc-2:CC7.1]

- id: A.8.10
  title: Information deletion
  theme: technological
  requirement: >-
    Delete information from systems, devices and media once it is no longer needed, using a method that suits its
    sensitivity.
  points:
    - text: Information deletion is one of the 11 controls new in 2022.
    - text:
        No deletion deadline is set; your retention rules decide, and they should reach backups, copies and data held by
        cloud providers.
  elements:
    - label: Deleted when no longer needed
      wording: Information is deleted when its retention period ends or it is no longer required.
      cues: [no longer required, no longer needed, deleted retention, data deletion, purge, end of retention]
    - label: Deleted securely and recorded
      wording: Deletion uses secure methods, extends to backups and suppliers, and is recorded.
      cues:
        [
          secure deletion,
          securely erased,
          deletion log,
          cryptographic erasure,
          deletion confirmation,
          permanently deleted,
        ]
  criticality: high
  documents: [retention-policy, media-disposal-policy]
  evidence:
    - Automated deletion settings
    - Deletion logs and supplier confirmations
  fix: Turn retention periods into scheduled deletion jobs and keep proof that they ran.
  questions:
    - When must we delete data that we no longer need?
    - What happens to customer data after a contract ends?
    - How do we prove that data was erased?
    - Can we keep old data forever?
  keywords: [erasure, purge, data minimisation, expiry]
  related: [gdpr:Art. 17, soc-2:C1.2, pci-dss:3.2, nist-csf:ID.AM-08]

- id: A.8.11
  title: Data masking
  theme: technological
  requirement: >-
    Hide sensitive data, especially personal data, from those who do not need the real values, by masking,
    pseudonymising or anonymising it as your access policy, business needs and the law require.
  points:
    - text: Data masking is one of the 11 controls new in 2022.
    - text: Pseudonymised data can be linked back to a person with extra information, whereas properly anonymised data cannot.
  elements:
    - label: Sensitive data masked
      wording: Sensitive data is masked, pseudonymised or anonymised wherever the full values are not needed.
      cues: [masking, pseudonymise, pseudonymize, anonymise, anonymize, tokenization, redact, de-identified]
  criticality: medium
  documents: [data-protection-policy, data-classification-policy]
  evidence:
    - Masking rules by data field
    - Screens or extracts showing masked values
  fix: Identify where sensitive fields are displayed or exported and mask them for roles that do not need them.
  questions:
    - When should we anonymise or pseudonymise data?
    - Should support staff see full account numbers?
    - How do we hide personal details in reports and logs?
    - Does tokenisation count?
  keywords: [obfuscation, redaction, tokenisation, de-identification]
  related: [pci-dss:3.4, gdpr:Art. 32, gdpr:Art. 25, nist-csf:PR.DS-01]

- id: A.8.12
  title: Data leakage prevention
  theme: technological
  requirement: >-
    Apply measures that detect and stop sensitive information from leaving through systems, networks and devices, such
    as by email, uploads or portable storage.
  points:
    - text: Data leakage prevention is one of the 11 controls new in 2022.
    - text:
        A dedicated DLP product is not required; sharing limits, blocked ports and export alerts can meet the control if
        they match the risk.
  elements:
    - label: Leaks detected and blocked
      wording: We monitor email, uploads and devices and block unauthorised transfers of sensitive data.
      cues: [DLP, data loss prevention, data leakage, exfiltration, block transfer, external sharing restricted]
  criticality: medium
  documents: [data-classification-policy, endpoint-policy]
  evidence:
    - DLP or sharing rules
    - Alerts and their follow-up
  fix: Identify the routes by which sensitive data could leave and put a block or alert on each.
  questions:
    - Do we have to buy a DLP tool?
    - How do we stop staff from sending files to personal email?
    - How can we detect data exfiltration?
    - A leaver downloaded the customer list; what would have prevented it?
  keywords: [DLP, CASB, insider threat, auto-forwarding]
  related: [nist-csf:PR.DS-01, soc-2:CC6.7]

- id: A.8.13
  title: Information backup
  theme: technological
  requirement: >-
    Keep backups of information, software and systems as your backup policy lays down, and test regularly that they can
    be restored.
  points:
    - text:
        The standard fixes no backup frequency, retention period or test interval, and the 3-2-1 rule is good practice
        rather than a requirement.
    - text:
        Data in cloud and SaaS services is included, and replication alone is no backup because it copies deletions and
        corruption.
  elements:
    - label: Backups scheduled
      wording: "[Data and systems] are backed up [frequency] and the copies are kept for [period]."
      accepted: every 1 month
      cues: [backed up, backup schedule, daily backup, incremental, backup retention, snapshots, backup frequency]
    - label: Copies protected
      wording: Backups are encrypted and stored apart from production, off site or in another region.
      cues: [offsite, off-site, backups encrypted, immutable, separate location, another region]
    - label: Restores tested
      wording: Restoration from backup is tested at least [frequency] and the result recorded.
      accepted: every 12 months
      cues: [restore test, backups tested, restoration tested, recovery test, verify backup]
  criticality: critical
  documents: [backup-policy, continuity-plan]
  mandatory:
    - Backup policy, where this control applies
  evidence:
    - Backup job reports
    - Restore test records
  fix: Set frequency and retention for each system, keep a separate protected copy and run a recorded restore test.
  questions:
    - How often must we back up our data?
    - Do we have to test restores?
    - Must backups be kept off site?
    - Do we need to back up Microsoft 365 or other SaaS data?
    - How long should backups be kept?
  keywords: [3-2-1, snapshot, air gap, immutable copy, data recovery]
  related: [nist-csf:PR.DS-11, soc-2:A1.2, hipaa:164.308(a)(7), gdpr:Art. 32]

- id: A.8.14
  title: Redundancy of information processing facilities
  theme: technological
  requirement: >-
    Build in enough duplicate components, connections or sites to meet your availability requirements.
  points:
    - text:
        A second data centre or region is not compulsory and no uptime figure is set; redundancy should match what you
        have promised and be tested by failing over.
  elements:
    - label: Redundancy in place
      wording: Critical systems run on redundant components across [zones or sites] with tested failover.
      cues:
        [
          redundancy,
          redundant,
          high availability,
          failover,
          availability zones,
          single point of failure,
          load balancer,
          secondary site,
        ]
  criticality: medium
  documents: [continuity-plan]
  evidence:
    - Architecture diagram
    - Failover test results
  fix: Find the single points of failure in critical services, then duplicate them or accept the risk.
  questions:
    - Do we need a second data centre or region?
    - How do we remove single points of failure?
    - Is high availability required?
    - Should we have two internet connections?
  keywords: [multi-AZ, clustering, replication, uptime, hot standby]
  related: [nist-csf:PR.IR-03, soc-2:A1.2, dora:Art. 12]

- id: A.8.15
  title: Logging
  theme: technological
  requirement: >-
    Produce logs of activity, exceptions, faults and other relevant events, store and protect them, and analyse them.
  points:
    - text: The standard sets no log retention period; 12 months is a common choice, and laws or contracts may fix one.
    - text: Guidance is that nobody, administrators included, should be able to alter or delete the logs of their own
        activity.
  elements:
    - label: Events logged
      wording: Systems log sign-ins, administrator actions, changes and errors with the user, time and source.
      cues: [audit logs, events logged, audit trail, login attempts, logging enabled, event logs]
    - label: Logs protected and kept
      wording: Logs are stored centrally, protected from alteration and retained for [period].
      accepted: at least 30 days
      cues:
        [log retention, logs retained, logs protected, tamper, centralised logging, centralized logging, logs stored]
    - label: Logs analysed
      wording: Logs are reviewed [frequency] for signs of misuse or failure.
      accepted: every 3 months
      cues: [log review, logs reviewed, log analysis, SIEM, logs monitored]
  criticality: critical
  documents: [logging-monitoring-policy]
  mandatory: ["Event logs, where this control applies"]
  evidence:
    - Logging and retention settings
    - Records of log review
  fix: Define the events to log, send them to a protected central store with a set retention and review them.
  questions:
    - How long must we keep logs?
    - Which events have to be logged?
    - Can administrators delete the audit trail?
    - How often should logs be reviewed?
  keywords: [audit trail, syslog, CloudTrail, log management]
  related: [nist-csf:PR.PS-04, pci-dss:10.2, hipaa:164.312(b), soc-2:CC7.2]

- id: A.8.16
  title: Monitoring activities
  theme: technological
  requirement: >-
    Watch networks, systems and applications for abnormal behaviour, and follow it up to see whether it is a security
    incident.
  points:
    - text: Monitoring activities is one of the 11 controls new in 2022.
    - text:
        Neither a SIEM nor a round-the-clock security operations centre is required; coverage should match your risk,
        starting from a picture of normal behaviour.
  elements:
    - label: Anomalies detected
      wording: Networks, systems and applications are monitored for anomalous behaviour using [tools].
      cues:
        [anomalous, SIEM, intrusion detection, suspicious activity, continuous monitoring, unusual activity, anomalies]
    - label: Alerts followed up
      wording: Alerts are investigated by [role] within [time] and escalated if they indicate an incident.
      accepted: within 7 days
      cues: [alerts investigated, alert triage, alerts escalated, respond alerts, on-call, alerts reviewed]
  criticality: high
  documents: [logging-monitoring-policy]
  evidence:
    - Detection rules
    - Alert tickets with outcomes
  fix: Define alerts for your likeliest attacks, route them to a named responder and record each outcome.
  questions:
    - Do we need a SIEM or a 24/7 security operations centre?
    - How do we detect an intruder in our systems?
    - What unusual behaviour should raise an alert?
    - How does monitoring differ from logging?
  keywords: [IDS, IPS, MDR, UEBA, anomaly detection]
  related: [nist-csf:DE.CM-01, nist-csf:DE.CM-09, soc-2:CC7.2, pci-dss:10.4]

- id: A.8.17
  title: Clock synchronisation
  theme: technological
  requirement: >-
    Synchronise system clocks with approved time sources, so that events in different logs can be lined up and relied on
    as evidence.
  points:
    - text: No accuracy or time zone is prescribed; a cloud provider's time service is acceptable if you have approved it.
  elements:
    - label: Clocks synchronised
      wording: All systems synchronise their clocks with [approved time source].
      cues: [NTP, clock synchronisation, clock synchronization, time source, time server, time sync]
  criticality: low
  documents: [logging-monitoring-policy]
  evidence:
    - Time service settings
    - Clock drift check
  fix: Name an approved time source and point every system at it, including cameras and door controllers.
  questions:
    - Do all servers need to use NTP?
    - Why must log timestamps agree?
    - Which time source should we use?
    - Must logs be in UTC?
  keywords: [NTP, PTP, time drift, timestamps]
  related: [pci-dss:10.6, nist-csf:PR.PS-04]

- id: A.8.18
  title: Use of privileged utility programs
  theme: technological
  requirement: >-
    Restrict and closely control tools that can bypass system or application controls, such as debuggers, disk and
    registry editors, packet sniffers and direct database clients.
  points:
    - text: This control concerns the tools, whereas A.8.2 concerns the accounts that hold privileges.
  elements:
    - label: Utilities restricted
      wording: Utility programs that can override controls are limited to authorised administrators and their use is logged.
      cues:
        [
          utility programs,
          system utilities,
          privileged utilities,
          administrative tools,
          override controls,
          diagnostic tools,
        ]
  criticality: medium
  documents: [access-control-policy]
  evidence:
    - List of permitted utilities and users
    - Usage logs
  fix: List the tools that can bypass controls, remove them where unneeded and log their use elsewhere.
  questions:
    - What counts as a privileged utility?
    - Should ordinary users have PowerShell or a registry editor?
    - Who may run packet sniffers?
    - How do we control tools that bypass application security?
  keywords: [Wireshark, PsExec, admin tools, debugger]
  related: [nist-csf:PR.AA-05, soc-2:CC6.1, pci-dss:7.2]

- id: A.8.19
  title: Installation of software on operational systems
  theme: technological
  requirement: >-
    Control what software is installed on live systems and user devices, and by whom. Installations should be
    authorised, tested and reversible.
  points:
    - text: Local administrator rights are not expressly forbidden, but you must show how installations are kept under
        control.
  elements:
    - label: Installation controlled
      wording: Only approved software may be installed, and only by authorised personnel.
      cues:
        [
          install software,
          approved software,
          unauthorised software,
          unauthorized software,
          allowlist,
          whitelist,
          software installation,
        ]
  criticality: medium
  documents: [endpoint-policy, acceptable-use-policy, change-management-policy]
  evidence:
    - Approved software list
    - Installed software report
  fix: Publish an approved software list with a request route, and remove installation rights that are not needed.
  questions:
    - Can users install their own software?
    - Do we need an application allowlist?
    - Must we remove local admin rights?
    - Who may install packages on production servers?
  keywords: [whitelisting, browser extensions, unapproved apps]
  related: [nist-csf:PR.PS-05, soc-2:CC6.8, pci-dss:2.2]

- id: A.8.20
  title: Networks security
  theme: technological
  requirement: >-
    Secure, manage and control networks and network devices, to protect the information that passes through them.
    Typical measures are firewalls, hardened devices, authenticated connections and current diagrams.
  points:
    - text: Virtual networks in the cloud are included, and no interval is set for reviewing firewall rules.
  elements:
    - label: Traffic controlled
      wording: Firewalls deny traffic by default and allow only approved connections, with rules reviewed [frequency].
      accepted: every 12 months
      cues: [firewall, deny by default, inbound traffic, security groups, intrusion prevention, traffic filtering]
    - label: Devices and connections managed
      wording: Routers, switches and wireless networks are securely configured, documented and managed by authorised staff.
      cues: [routers switches, network devices, network diagram, wireless security, WPA2, WPA3, network access control]
  criticality: high
  documents: [network-security-policy]
  evidence:
    - Network diagram
    - Firewall rules and their last review
  fix: Document the network, set firewalls to deny by default and review the rules on a schedule.
  questions:
    - Do we need a firewall?
    - How often should firewall rules be reviewed?
    - How do we secure office Wi-Fi and routers?
    - Is a network diagram required?
  keywords: [NAC, 802.1X, open ports, WLAN, switches]
  related: [nist-csf:PR.IR-01, pci-dss:1.2, soc-2:CC6.6, hipaa:164.312(e)(1)]

- id: A.8.21
  title: Security of network services
  theme: technological
  requirement: >-
    For each network service, in-house or bought in, identify the security features, service levels and requirements it
    must meet, put them in place and monitor them.
  points:
    - text: Network services include internet links, VPNs, DNS, content delivery and managed firewalls.
  elements:
    - label: Service requirements set and monitored
      wording: Security features and service levels for network services are agreed with each provider and monitored.
      cues: [network services, network provider, ISP, service levels network, managed firewall, telecom provider]
  criticality: medium
  documents: [network-security-policy]
  evidence:
    - Network service agreements
    - Provider performance reports
  fix: List your network services and record the security features and service levels agreed for each.
  questions:
    - What should we agree with our internet provider about security?
    - How do we oversee a managed firewall or VPN service?
    - Do network services need SLAs?
    - Are DNS and CDN providers covered?
  keywords: [ISP, SD-WAN, MPLS, carrier, DDoS protection]
  related: [nist-csf:PR.IR-01, nist-csf:ID.AM-03, soc-2:CC6.6]

- id: A.8.22
  title: Segregation of networks
  theme: technological
  requirement: >-
    Divide the network so that different groups of services, users and systems are kept apart, and control the traffic
    between the parts.
  points:
    - text:
        Separation may be physical or logical, such as VLANs or cloud virtual networks; guest Wi-Fi should be kept from
        internal systems.
  elements:
    - label: Network segmented
      wording: The network is segmented into zones, such as production, office and guest, with traffic between them filtered.
      cues: [segmentation, segmented, VLAN, DMZ, guest network, network segregation, subnets, network zones]
  criticality: high
  documents: [network-security-policy]
  evidence:
    - Diagram of zones
    - Rules between zones and a test of them
  fix: Separate guest, office, management and production networks and allow only the flows that are needed.
  questions:
    - Does guest Wi-Fi have to be separate?
    - Is a flat network a finding?
    - Are VLANs enough for segmentation?
    - How do we limit an attacker's lateral movement?
  keywords: [microsegmentation, VPC, DMZ, isolation]
  related: [nist-csf:PR.IR-01, pci-dss:1.3, pci-dss:1.4, soc-2:CC6.6]

- id: A.8.23
  title: Web filtering
  theme: technological
  requirement: >-
    Manage which outside websites people can reach, to cut their exposure to malicious content such as phishing and
    malware sites.
  points:
    - text: Web filtering is one of the 11 controls new in 2022.
    - text:
        Social media need not be blocked; DNS, browser or endpoint filtering can meet the control and also covers remote
        staff.
  elements:
    - label: Harmful sites blocked
      wording: Access to malicious and prohibited websites is blocked by [web or DNS filter].
      cues: [web filtering, block websites, DNS filtering, content filtering, URL filtering, web proxy, malicious sites]
  criticality: medium
  documents: [network-security-policy, acceptable-use-policy]
  evidence:
    - Filter categories and settings
    - Approved exceptions
  fix: Turn on filtering of malicious sites for all devices, on and off the office network.
  questions:
    - Do we have to block websites?
    - Which site categories should be blocked?
    - How do we filter browsing for remote staff?
    - Is DNS filtering enough?
  keywords: [secure web gateway, proxy, blocklist, safe browsing]
  related: [nist-csf:PR.IR-01, pci-dss:5.4, soc-2:CC6.8]

- id: A.8.24
  title: Use of cryptography
  theme: technological
  requirement: >-
    Set and apply rules for when and how encryption and other cryptography are used, including how keys are managed from
    creation to destruction.
  points:
    - text:
        The standard names no algorithm, key length or rotation period and does not demand that everything be encrypted;
        AES-256 and TLS 1.2 or later are common choices.
    - text: Keys managed by a cloud provider are acceptable if your risk assessment supports that.
  elements:
    - label: When to encrypt
      wording: Confidential data is encrypted at rest and in transit.
      cues: [encrypted at rest, encrypted in transit, encryption required, must be encrypted, data encryption]
    - label: Approved algorithms
      wording: Only approved algorithms and protocols are used, such as [algorithms and minimum key lengths].
      accepted: at least TLS 1.2
      cues: [AES, TLS, RSA, approved algorithms, key length, cipher]
    - label: Keys managed
      wording: Keys are generated, stored, rotated, revoked and destroyed securely, with access limited to [role].
      cues: [key management, key rotation, KMS, HSM, keys stored, key revocation, private keys]
  criticality: critical
  documents: [cryptography-policy]
  evidence:
    - Cryptography policy
    - Encryption settings
    - Key and certificate inventory
  fix: State what must be encrypted and with which algorithms, and define the life cycle of keys.
  questions:
    - Is encryption at rest and in transit mandatory?
    - Which encryption algorithms must we use?
    - How often should keys be rotated?
    - What should a key management procedure cover?
  keywords: [TLS, AES, PKI, certificates, HSM, digital signature]
  related: [nist-csf:PR.DS-02, nist-csf:PR.DS-01, pci-dss:3.7, gdpr:Art. 32]

- id: A.8.25
  title: Secure development life cycle
  theme: technological
  requirement: >-
    Set and follow rules that build security into every stage of developing software and systems, from requirements and
    design through coding and testing to release.
  points:
    - text: No methodology is prescribed, so agile and DevOps conform; an organisation that develops nothing can justify
        excluding the control.
  elements:
    - label: Security in each phase
      wording: Software is developed under a secure life cycle with security activities in design, build, test and release.
      cues: [SDLC, development lifecycle, development life cycle, secure development, security checkpoints, DevSecOps]
  criticality: high
  documents: [secure-development-policy]
  evidence:
    - Secure development policy
    - A recent release traced through its security steps
  fix: Write down the security step required at each stage of development and enforce it in the pipeline.
  questions:
    - What does a secure SDLC need to include?
    - Can agile teams comply?
    - Do the development controls apply if we write no software?
    - How do we build security into CI/CD?
  keywords: [SSDLC, DevSecOps, shift left, pipeline]
  related: [nist-csf:PR.PS-06, pci-dss:6.2, soc-2:CC8.1]

- id: A.8.26
  title: Application security requirements
  theme: technological
  requirement: >-
    Identify, specify and approve security requirements whenever you build or buy an application. They typically cover
    authentication, authorisation, data protection, logging and the integrity of transactions.
  points:
    - text:
        Bought and SaaS applications are included, and online payments or orders need extra requirements against fraud and
        alteration.
  elements:
    - label: Requirements specified and approved
      wording: Security requirements are documented and approved before an application is developed or acquired.
      cues:
        [
          security requirements,
          requirements specification,
          ASVS,
          non-functional requirements,
          abuse cases,
          requirements approved,
        ]
  criticality: medium
  documents: [secure-development-policy]
  evidence:
    - Approved requirements for a recent application
    - Security criteria used in a purchase
  fix: Keep a baseline list of security requirements and tailor and approve it for each new application.
  questions:
    - Which security features should we specify for a new app?
    - Do requirements apply to software that we buy?
    - How do we protect online transactions?
    - Should user stories include security criteria?
  keywords: [OWASP ASVS, e-commerce, API security, specification]
  related: [nist-csf:PR.PS-06, pci-dss:6.2, gdpr:Art. 25]

- id: A.8.27
  title: Secure system architecture and engineering principles
  theme: technological
  requirement: >-
    Write down the principles by which you engineer secure systems, keep them current and apply them to all development.
    Examples are defence in depth, secure defaults, least privilege and failing safely.
  points:
    - text: Zero trust is suggested in guidance as a principle to consider; it is not required.
  elements:
    - label: Principles documented and applied
      wording:
        Systems are designed to documented principles, such as defence in depth and secure defaults, checked in design
        reviews.
      cues:
        [
          secure by design,
          defence in depth,
          defense in depth,
          threat modelling,
          threat modeling,
          architecture review,
          engineering principles,
          zero trust,
        ]
  criticality: medium
  documents: [secure-development-policy]
  mandatory:
    - Secure engineering principles, where this control applies
  evidence:
    - Engineering principles
    - Design reviews or threat models
  fix: Publish a page of design principles and check each significant design against it.
  questions:
    - What are secure engineering principles?
    - Is zero trust required?
    - Do we need threat modelling?
    - How do we show security by design?
  keywords: [STRIDE, layered defence, attack surface, design review]
  related: [nist-csf:PR.IR-03, nist-csf:PR.PS-06, gdpr:Art. 25]

- id: A.8.28
  title: Secure coding
  theme: technological
  requirement: >-
    Apply secure coding principles when writing software, so that fewer vulnerabilities get in. That extends to
    reviewing code and to the open-source and third-party components that it uses.
  points:
    - text: Secure coding is one of the 11 controls new in 2022.
    - text: OWASP guidance is a common basis, but no coding standard or tool is prescribed.
  elements:
    - label: Coding standards followed
      wording: Developers follow secure coding standards, such as OWASP, including input validation and no hard-coded secrets.
      cues: [secure coding, OWASP, coding standards, input validation, injection, hard-coded]
    - label: Code and components checked
      wording: Code is peer reviewed and scanned, with its dependencies, before it is merged.
      cues: [code review, peer review, pull request, static analysis, dependency scanning, SAST]
  criticality: high
  documents: [secure-development-policy]
  evidence:
    - Coding standard
    - Reviewed pull requests and scan results
  fix: Adopt a coding standard for each language and require review and dependency checks before merging.
  questions:
    - Do developers have to follow OWASP?
    - Is code review required?
    - How do we prevent SQL injection and cross-site scripting?
    - How should we manage open-source libraries?
  keywords: [OWASP Top 10, XSS, SCA, linting, hard-coded secrets]
  related: [nist-csf:PR.PS-06, pci-dss:6.2, soc-2:CC8.1]

- id: A.8.29
  title: Security testing in development and acceptance
  theme: technological
  requirement: >-
    Define security tests and run them during development and before new or changed systems are accepted, to confirm
    that the security requirements are met.
  points:
    - text:
        No kind of test is prescribed; static and dynamic analysis, scans and penetration tests are chosen in proportion
        to the system and the change.
  elements:
    - label: Security tests run
      wording: Applications undergo security testing, such as static, dynamic and penetration tests, before release.
      cues: [security testing, SAST, DAST, penetration test, vulnerability scan release, security tests]
    - label: Acceptance criteria
      wording: A release is accepted only when it meets the security criteria and serious findings are fixed.
      cues:
        [acceptance criteria, acceptance testing, fixed before release, release gate, resolved before production, UAT]
  criticality: high
  documents: [secure-development-policy]
  evidence:
    - Test results for recent releases
    - Acceptance sign-offs
  fix: Add security tests to the pipeline and define which findings block a release.
  questions:
    - What security tests are needed before go-live?
    - Do we need SAST and DAST?
    - Can we release with open security findings?
    - Should a new application be pen tested before launch?
  keywords: [fuzzing, QA, release gate, pre-production testing]
  related: [nist-csf:PR.PS-06, pci-dss:6.2, pci-dss:11.4, soc-2:CC8.1]

- id: A.8.30
  title: Outsourced development
  theme: technological
  requirement: >-
    When others develop systems for you, direct, monitor and review their work. Agree secure development requirements,
    code ownership and acceptance tests in the contract.
  points:
    - text: The control can be excluded if all development is in-house, but agencies and freelancers count as outsourcing.
  elements:
    - label: Outside developers supervised
      wording:
        External developers are contractually bound to our secure development rules, and their work is reviewed before
        acceptance.
      cues:
        [
          outsourced development,
          external developers,
          third party developers,
          development contractor,
          escrow,
          vendor code,
        ]
  onlyIf: some development is outsourced
  criticality: medium
  documents: [secure-development-policy, supplier-policy]
  evidence:
    - Development contract
    - Review and acceptance records of deliverables
  fix: Put secure coding, testing and code ownership terms in development contracts and review each delivery.
  questions:
    - An agency builds our app; what must we control?
    - How do we oversee offshore developers?
    - What belongs in a software development contract?
    - Do we have to review freelancers' code?
  keywords: [software house, offshore, escrow, nearshore]
  related: [nist-csf:GV.SC-05, soc-2:CC9.2, pci-dss:6.2]

- id: A.8.31
  title: Separation of development, test and production environments
  theme: technological
  requirement: >-
    Keep development, test and production environments apart and secure each of them, so that development work cannot
    harm live systems or data.
  points:
    - text:
        Separation may be logical, such as different cloud accounts; developer access to production is not banned outright
        but should be limited, approved and logged.
  elements:
    - label: Environments separated
      wording: Development, test and production environments are separated, with their own access rights and credentials.
      cues:
        [
          separate environments,
          development production,
          staging,
          test environment,
          non-production,
          environments segregated,
        ]
  criticality: high
  documents: [secure-development-policy, change-management-policy]
  evidence:
    - Diagram of environments
    - Access lists for production
  fix: Put production in its own account or network with separate credentials and a controlled route for deployment.
  questions:
    - Can developers have access to production?
    - Do we need a staging environment?
    - May dev and prod share a cloud account?
    - Is testing in production allowed?
  keywords: [sandbox, dev, UAT, prod, staging]
  related: [pci-dss:6.5, soc-2:CC8.1, nist-csf:PR.PS-06]

- id: A.8.32
  title: Change management
  theme: technological
  requirement: >-
    Put changes to systems and IT facilities through a change procedure: assess the impact, authorise, test, plan a way
    back and keep a record.
  points:
    - text:
        A change advisory board is not required; a reviewed pull request with automated tests can be the approval and the
        record.
    - text: Emergency changes may take a faster route if they are recorded and reviewed afterwards.
  elements:
    - label: Assessed and approved
      wording: Each change is recorded, assessed for risk and impact, and approved by [role] before implementation.
      cues: [change request, change approval, changes approved, CAB, change advisory, impact assessment]
    - label: Tested with a way back
      wording: Changes are tested before deployment and have a rollback plan.
      cues: [rollback, back-out, changes tested, roll back, tested before deployment]
    - label: Emergency changes
      wording: Emergency changes follow an expedited approval and are reviewed afterwards.
      cues: [emergency change, urgent change, hotfix, retrospective approval]
  criticality: critical
  documents: [change-management-policy]
  evidence:
    - Sample of change records with approval and test results
    - Emergency change reviews
  fix: Require a recorded approval, test result and rollback plan for every production change.
  questions:
    - Does every production change need approval?
    - Do we need a change advisory board?
    - How do we handle emergency fixes?
    - Does a pull request count as a change record?
  keywords: [CAB, RFC, change control, deployment, release management]
  related: [soc-2:CC8.1, pci-dss:6.5, nist-csf:ID.RA-07, iso-20000-1:8.5.1]

- id: A.8.33
  title: Test information
  theme: technological
  requirement: >-
    Choose, protect and manage the data used for testing. Prefer synthetic or masked data, and treat any copy of live
    data as carefully as the original.
  points:
    - text:
        Production data in tests is not forbidden, but guidance expects each copy to be authorised, logged, protected and
        deleted afterwards.
  elements:
    - label: Test data controlled
      wording: Production data is not used for testing unless it is approved, masked and deleted afterwards.
      cues: [test data, production data testing, synthetic data, live data, dummy data, anonymised testing]
  criticality: medium
  documents: [secure-development-policy]
  evidence:
    - Test data rules
    - Approvals and masking records for copies of live data
  fix: Use synthetic data by default and require approval and masking for any copy of production.
  questions:
    - Can we use real customer data for testing?
    - May developers copy the production database to staging?
    - When must test data be deleted?
    - Do we need synthetic data?
  keywords: [database dump, fixtures, seed data, dummy data]
  related: [pci-dss:6.5, soc-2:CC8.1, gdpr:Art. 25]

- id: A.8.34
  title: Protection of information systems during audit testing
  theme: technological
  requirement: >-
    Plan audits and other assurance tests that touch live systems, and agree them between the tester and the responsible
    managers, so that they disrupt nothing and expose no data.
  points:
    - text: Guidance favours read-only access, and running tests that could affect availability outside business hours.
  elements:
    - label: Tests agreed beforehand
      wording: The scope, timing and access for audits and tests of live systems are agreed with management in advance.
      cues: [rules of engagement, audit testing, auditor access, read-only access, testing window, scope agreed]
  criticality: low
  documents: [internal-audit-procedure, vulnerability-management-policy]
  evidence:
    - Signed rules of engagement
    - Records of temporary tester accounts
  fix: Agree scope, timing and access in writing before any audit or penetration test of production.
  questions:
    - Should auditors get access to live systems?
    - Do we need rules of engagement for a pen test?
    - How do we stop an audit scan from disrupting production?
    - Who authorises testing on operational systems?
  keywords: [testing window, read-only account, authorisation letter]
  related: [pci-dss:11.4, soc-2:CC4.1]
