- id: PR.AA-01
  title: Managing identities and credentials
  theme: protect
  requirement: >-
    Issue, track and revoke the identities and credentials of authorised people, services and devices.
  elements:
    - label: Identities managed
      wording: Unique accounts and credentials are issued on approval and revoked when no longer needed.
      cues: [provisioning, unique ID, credentials issued, accounts revoked, identity management]
  criticality: critical
  documents: [access-control-policy]
  evidence: [Account requests, Revocation records]
  fix: Run all accounts, keys and certificates through one issue and revoke process.
  questions:
    - How should user accounts be created and removed?
    - Who manages service accounts and certificates?
    - Do devices need their own identity?
  keywords: [IAM, Zero Trust, joiner leaver]
  related: ["iso-27001:A.5.16"]

- id: PR.AA-02
  title: Proving identity
  theme: protect
  requirement: >-
    Confirm that people are who they claim to be, as rigorously as the interaction calls for, and tie each credential to
    that identity.
  elements:
    - label: Identity verified
      wording: We verify a person's identity before issuing credentials, which are never shared.
      cues: [verify identity, identity proofing, government ID, credentials not shared]
  criticality: medium
  documents: [access-control-policy]
  evidence: [Enrolment records, Help desk verification steps]
  fix: Check identity documents at enrolment.
  questions:
    - How do we confirm a new user is really who they say?
    - Should we check ID before issuing a login?
    - Can two people share one credential?
  keywords: [enrolment, impersonation]
  related: ["iso-27001:A.5.16", "pci-dss:8.2"]

- id: PR.AA-03
  title: Authentication
  theme: protect
  requirement: >-
    Make people, services and devices prove their identity before they get access.
  points:
    - { text: "NIST's examples include multi-factor authentication, minimum password strength and risk-based reauthentication as in Zero Trust; the framework sets no password length." }
  elements:
    - label: Strong authentication
      wording: Users authenticate with a strong password and multi-factor authentication, and services and devices with keys or certificates.
      cues: [MFA, multi-factor, authentication, password]
  criticality: critical
  documents: [password-policy, access-control-policy]
  evidence: [MFA coverage, Password settings]
  fix: Enforce MFA, starting with remote and privileged access.
  questions:
    - Should we require MFA?
    - How strong must passwords be?
    - When should users be made to log in again?
  keywords: ["2FA", Zero Trust, passkeys]
  related: ["iso-27001:A.8.5", "pci-dss:8.3"]

- id: PR.AA-04
  title: Protecting identity assertions
  theme: protect
  requirement: >-
    Protect the tokens that carry proof of identity between systems, as in single sign-on and federation, and verify
    them on receipt.
  elements:
    - label: Assertions protected
      wording: Single sign-on tokens are signed, encrypted in transit and validated by the receiving system.
      cues: [SAML, OIDC, single sign-on, tokens signed, federation]
  criticality: medium
  documents: [access-control-policy]
  evidence: [Federation settings, Token validation tests]
  fix: Sign assertions and check issuer, audience and expiry.
  questions:
    - How do we secure single sign-on?
    - Should SAML or JWT tokens be signed?
    - How do we trust logins from a federated partner?
  keywords: [SSO, OAuth, Zero Trust]
  related: ["iso-27001:A.5.16"]

- id: PR.AA-05
  title: Least privilege and access reviews
  theme: protect
  requirement: >-
    Set access rights by policy, enforce them and review them, giving each user the least privilege needed and keeping
    conflicting duties apart.
  points:
    - { text: "NIST's examples link this to Zero Trust: grant only the minimum, and weigh context such as location, time and device health in each decision." }
  elements:
    - label: Least privilege
      wording: Access is granted by role on the basis of least privilege and separation of duties.
      cues: [least privilege, need to know, role-based, separation of duties]
    - label: Rights reviewed
      wording: Access rights are reviewed every [interval] and on a change of role.
      accepted: every 12 months
      cues: [access review, rights reviewed, recertification, privileges reviewed]
  criticality: critical
  documents: [access-control-policy]
  evidence: [Role matrix, Access reviews]
  fix: Define roles and review who holds them.
  questions:
    - Who should have admin rights?
    - How often should permissions be reviewed?
    - An employee changed jobs and kept their old access, is that a problem?
    - How does Zero Trust affect authorisation?
  keywords: [RBAC, Zero Trust, just-in-time]
  related: ["iso-27001:A.5.15", "iso-27001:A.5.18", "pci-dss:7.2"]

- id: PR.AA-06
  title: Physical access
  theme: protect
  requirement: >-
    Control and monitor who can physically reach your assets, more tightly where the risk is higher.
  elements:
    - label: Entry controlled
      wording: Entry to facilities is limited by badge or lock, and visitors are escorted.
      cues: [badge, visitor, locked, physical access]
  criticality: high
  documents: [physical-security-policy]
  evidence: [Badge lists, Visitor logs]
  fix: Restrict high-risk areas and escort guests.
  questions:
    - How should the server room be secured?
    - Do visitors need an escort?
    - Do we need guards or door badges?
  keywords: [building, premises]
  related: ["iso-27001:A.7.2", "pci-dss:9.2"]

- id: PR.AT-01
  title: Awareness training for everyone
  theme: protect
  requirement: >-
    Train all personnel so that they can do their ordinary work with cyber risks in mind.
  elements:
    - label: All staff trained
      wording: All personnel complete security awareness training on joining and every [interval].
      accepted: every 12 months
      cues: [awareness training, phishing, annual training, security awareness]
  criticality: high
  documents: [training-plan, hr-security-policy]
  evidence: [Completion records, Course content]
  fix: Train everyone at onboarding and refresh it yearly.
  questions:
    - What security training do employees need?
    - How do we teach staff to spot phishing?
    - Should contractors take the awareness course?
  keywords: [social engineering, cyber hygiene]
  related: ["iso-27001:A.6.3", "pci-dss:12.6"]

- id: PR.AT-02
  title: Training for specialised roles
  theme: protect
  requirement: >-
    Give people in specialised roles, such as security staff, finance staff and senior leaders, the extra training that
    their tasks need.
  elements:
    - label: Role-based training
      wording: People in specialised or privileged roles receive additional role-specific security training.
      cues: [role-based training, role-specific, specialized training, administrator training]
  criticality: medium
  documents: [training-plan]
  evidence: [Training matrix, Completion records by role]
  fix: List the high-risk roles and assign courses to each.
  questions:
    - Do administrators need extra security training?
    - What should executives and finance staff be taught?
    - Is the general course enough for developers?
  keywords: [certifications]
  related: ["iso-27001:A.6.3", "pci-dss:12.10"]

- id: PR.DS-01
  title: Protecting stored data
  theme: protect
  requirement: >-
    Keep stored data confidential, intact and available, for example with encryption, signatures and limits on removable
    media.
  elements:
    - label: Data at rest protected
      wording: Sensitive data is encrypted at rest on servers, laptops and removable media.
      cues: [at rest, disk encryption, AES, stored encrypted]
  criticality: critical
  documents: [cryptography-policy, data-classification-policy]
  evidence: [Encryption settings, Device encryption report]
  fix: Turn on encryption for databases, disks and backups.
  questions:
    - Should databases be encrypted at rest?
    - Do laptops need full disk encryption?
    - How do we protect files on USB drives?
  keywords: [BitLocker, Zero Trust]
  related: ["iso-27001:A.8.24", "pci-dss:3.6"]

- id: PR.DS-02
  title: Protecting data in transit
  theme: protect
  requirement: >-
    Keep data confidential, intact and available while it travels, for example by encrypting connections and blocking
    sensitive outbound messages.
  elements:
    - label: Data in transit protected
      wording: Data is encrypted in transit with [protocol].
      cues: [in transit, TLS, HTTPS, VPN, encrypted email]
  criticality: critical
  documents: [cryptography-policy, network-security-policy]
  evidence: [TLS scan, Email protection rules]
  fix: Enforce encryption on every connection that carries sensitive data.
  questions:
    - Must network traffic be encrypted?
    - How do we send sensitive files by email safely?
    - Should personal file sharing sites be blocked?
  keywords: [DLP, Zero Trust]
  related: ["iso-27001:A.8.24", "iso-27001:A.5.14"]

- id: PR.DS-10
  title: Protecting data in use
  theme: protect
  requirement: >-
    Keep data confidential, intact and available while it is being processed, by shielding it from other users and
    processes and clearing it from memory when done.
  elements:
    - label: Data in use protected
      wording: Sensitive data is isolated from other processes while in use and cleared from memory afterwards.
      cues: [data in use, memory, process isolation, confidential computing]
  criticality: medium
  documents: [data-classification-policy, secure-development-policy]
  evidence: [Isolation settings, Design reviews]
  fix: Isolate sensitive workloads and clear secrets after use.
  questions:
    - How do we protect data in memory?
    - Can other processes on the same host read our secrets?
    - Where does confidential computing fit?
  keywords: [enclave, RAM]
  related: ["iso-27001:A.8.11"]

- id: PR.DS-11
  title: Backups
  theme: protect
  requirement: >-
    Make backups, protect them, keep them current and test that they restore.
  points:
    - { text: "NIST's examples suggest testing restores at least once a year and keeping some copies offline and off site." }
  elements:
    - label: Backups made and protected
      wording: Data is backed up every [interval], with a protected copy kept offline or off site.
      accepted: every 1 month
      cues: [backup, offsite, offline copy, immutable]
    - label: Restores tested
      wording: We test restoring from backup every [interval].
      accepted: every 12 months
      cues: [restore test, backups tested, restoration verified]
  criticality: critical
  documents: [backup-policy]
  evidence: [Backup logs, Restore test results]
  fix: Keep an offline copy and test a restore.
  questions:
    - How often should we test restores?
    - Do we need an offline copy of our data?
    - How do we make sure ransomware cannot destroy our backups?
  keywords: ["3-2-1", snapshots]
  related: ["iso-27001:A.8.13", "pci-dss:9.4"]

- id: PR.PS-01
  title: Configuration management
  theme: protect
  requirement: >-
    Define how systems are to be configured and apply it, typically through hardened baselines that allow only essential
    functions.
  elements:
    - label: Baselines applied
      wording: Systems are built to hardened baselines and checked for deviations.
      cues: [baseline, hardening, secure configuration, CIS benchmark]
  criticality: high
  documents: [endpoint-policy, change-management-policy]
  evidence: [Baselines, Drift reports]
  fix: Adopt a baseline for each platform and monitor drift.
  questions:
    - How should servers be hardened?
    - Should default settings be changed?
    - How do we catch configuration drift?
  keywords: [least functionality, golden image]
  related: ["iso-27001:A.8.9", "pci-dss:2.2"]

- id: PR.PS-02
  title: Patching and retiring software
  theme: protect
  requirement: >-
    Patch, replace and remove software according to the risk that it poses.
  elements:
    - label: Software kept current
      wording: Patches are applied within [time] by severity, and unsupported software is replaced or removed.
      accepted: within 90 days
      cues: [patch, security updates, end-of-life software, unsupported]
  criticality: critical
  documents: [vulnerability-management-policy]
  evidence: [Patch reports, End-of-life plan]
  fix: Set patch deadlines and retire unsupported versions.
  questions:
    - How quickly should we apply updates?
    - What do we do with an end-of-life operating system?
    - Should unused programs be uninstalled?
  keywords: [legacy, patch management]
  related: ["iso-27001:A.8.8", "pci-dss:6.3"]

- id: PR.PS-03
  title: Maintaining and retiring hardware
  theme: protect
  requirement: >-
    Maintain, replace and remove hardware according to risk, including when it can no longer support the security you
    need.
  elements:
    - label: Hardware kept fit
      wording: Hardware is maintained, replaced before support ends and disposed of securely.
      cues: [hardware maintenance, hardware replaced, equipment disposal, refresh cycle]
  criticality: medium
  documents: [asset-management-policy]
  evidence: [Refresh plan, Maintenance and disposal records]
  fix: Track end-of-support dates and budget for replacements.
  questions:
    - When should old equipment be replaced?
    - Our routers no longer get firmware support, what now?
    - How should obsolete devices be retired?
  keywords: [obsolescence]
  related: ["iso-27001:A.7.13"]

- id: PR.PS-04
  title: Generating logs
  theme: protect
  requirement: >-
    Have systems produce logs, and make them available for continuous monitoring.
  elements:
    - label: Logs produced
      wording: Systems, applications and cloud services generate logs and send them to [central platform].
      cues: [audit logs, logging enabled, central log, events logged]
  criticality: high
  documents: [logging-monitoring-policy]
  evidence: [Logging settings, List of log sources]
  fix: Enable logging everywhere and forward it centrally.
  questions:
    - Which systems should produce logs?
    - Do cloud services need audit trails turned on?
    - Is there a required log retention period?
  keywords: [syslog, Zero Trust]
  related: ["iso-27001:A.8.15", "pci-dss:10.3"]

- id: PR.PS-05
  title: Blocking unauthorised software
  theme: protect
  requirement: >-
    Stop unapproved software from being installed or run.
  elements:
    - label: Only approved software
      wording: Only approved software can be installed or run on our devices.
      cues: [approved software, unauthorized software, allowlist, whitelist, install software]
  criticality: high
  documents: [endpoint-policy, acceptable-use-policy]
  evidence: [Allowlist settings, Blocked execution reports]
  fix: Remove local admin rights and enforce an allowlist.
  questions:
    - How do we stop employees installing their own apps?
    - Should we use application allowlisting?
    - Can we block known malicious domains and programs?
  keywords: [application control]
  related: ["iso-27001:A.8.19"]

- id: PR.PS-06
  title: Secure software development
  theme: protect
  requirement: >-
    Build security into each stage of software development, and monitor how well those practices work.
  elements:
    - label: Secure life cycle
      wording: Secure design, code review and security testing are part of our development life cycle.
      cues: [secure development, SDLC, code review, secure coding, security testing]
  onlyIf: the organisation develops software
  criticality: high
  documents: [secure-development-policy]
  evidence: [Development standard, Pipeline scan results]
  fix: Add review and security tests to the pipeline.
  questions:
    - How do we build security into our code?
    - What does DevSecOps need to cover?
    - How do we protect source code from tampering?
  keywords: [SSDF, SAST]
  related: ["iso-27001:A.8.25", "pci-dss:6.2"]

- id: PR.IR-01
  title: Protecting and segmenting networks
  theme: protect
  requirement: >-
    Keep unauthorised users and traffic out of your networks and environments, for example by segmenting them and
    allowing only required communication.
  points:
    - { text: "NIST's examples include Zero Trust architecture, which limits network access to each resource to the minimum, and checking a device's health before it connects." }
  elements:
    - label: Networks protected
      wording: Networks are segmented by trust level, and firewalls allow only required traffic.
      cues: [segmentation, firewall, VLAN, zero trust, network access control]
  criticality: critical
  documents: [network-security-policy]
  evidence: [Segmentation design, Firewall rules]
  fix: Separate networks by trust and deny traffic by default.
  questions:
    - Should we segment our network?
    - How do we limit lateral movement?
    - Where does Zero Trust architecture fit?
    - Should guest and factory networks be kept apart?
  keywords: [Zero Trust, ZTNA, microsegmentation]
  related: ["iso-27001:A.8.20", "iso-27001:A.8.22"]

- id: PR.IR-02
  title: Environmental threats
  theme: protect
  requirement: >-
    Shield technology from environmental hazards such as fire, flood, wind, heat and humidity.
  elements:
    - label: Hazards guarded against
      wording: Equipment rooms are protected against fire, water and excess heat.
      cues: [fire suppression, flood, temperature, humidity, environmental]
  criticality: medium
  documents: [physical-security-policy]
  evidence: [Site assessment, Maintenance records]
  fix: Fit and test fire, leak and temperature protection.
  questions:
    - How do we protect servers from fire or flooding?
    - Does the data centre need climate control?
    - Should hosting providers guard against natural disasters?
  keywords: [HVAC]
  related: ["iso-27001:A.7.5"]

- id: PR.IR-03
  title: Resilience mechanisms
  theme: protect
  requirement: >-
    Put in place what is needed to meet your resilience requirements in both normal and adverse conditions, such as
    redundancy and load balancing.
  elements:
    - label: Redundancy
      wording: Critical systems use redundant components and failover so that no single failure stops them.
      cues: [redundant, failover, high availability, load balancing, single point failure]
  criticality: high
  documents: [continuity-plan]
  evidence: [Architecture diagrams, Failover tests]
  fix: Remove single points of failure from critical services.
  questions:
    - How do we avoid single points of failure?
    - Do we need high availability?
    - How can services stay up during an attack or outage?
  keywords: [UPS, clustering]
  related: ["iso-27001:A.8.14"]

- id: PR.IR-04
  title: Enough capacity
  theme: protect
  requirement: >-
    Keep enough storage, compute, power and bandwidth for services to stay available.
  elements:
    - label: Capacity managed
      wording: We monitor resource use and scale capacity ahead of forecast demand.
      cues: [capacity, utilization, scaling, bandwidth]
  criticality: medium
  documents: [continuity-plan, logging-monitoring-policy]
  evidence: [Usage reports, Forecasts]
  fix: Alert on usage thresholds and forecast demand.
  questions:
    - How do we avoid running out of storage or bandwidth?
    - Should we forecast demand on our systems?
    - Can we cope with traffic peaks?
  keywords: [autoscaling]
  related: ["iso-27001:A.8.6"]
