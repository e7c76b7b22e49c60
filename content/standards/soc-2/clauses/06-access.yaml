- id: CC6.1
  title: Logical access security
  theme: access
  requirement: >-
    Information assets must be protected by access control software, infrastructure and architecture. That covers
    knowing the assets, authenticating users and systems, restricting access, encrypting data and protecting keys.
  points:
    - { text: "The criteria set no password length and name no algorithm; multi-factor authentication and encryption at rest are expected where risk calls for them." }
  elements:
    - label: Authentication
      wording: Users sign in with a unique ID, a strong password and multi-factor authentication.
      cues: [MFA, multi-factor, unique ID, password, single sign-on]
    - label: Data and keys protected
      wording: Customer data is encrypted at rest, and access to it and to the keys is restricted.
      cues: [encrypted at rest, encryption keys, access restricted, key management]
    - label: Access restricted
      wording: Access to systems and information is limited to authorised users by access controls.
      cues: [authorised users, authorized users, logical access, access limited, access control]
  criticality: critical
  documents: [access-control-policy, password-policy, cryptography-policy]
  evidence: [Authentication settings, Encryption settings]
  fix: Enforce single sign-on with MFA and encrypt production data stores.
  questions:
    - Is MFA required?
    - What password rules do auditors expect?
    - Must data be encrypted at rest?
    - How should production systems be locked down?
  keywords: [SSO, "2FA", KMS]
  related: ["iso-27001:A.5.15", "iso-27001:A.8.5", "nist-csf:PR.AA-03", "hipaa:164.312(a)(1)"]

- id: CC6.2
  title: Granting and removing user accounts
  theme: access
  requirement: >-
    Internal and external users must be registered and authorised before they get credentials, and the credentials
    removed once their access is no longer authorised.
  points:
    - { text: "The criterion sets no deadline for removing a leaver; the auditor tests the one in your own policy." }
  elements:
    - label: Approval before access
      wording: Accounts are created only after a documented request approved by [role].
      cues: [access request, approved before, provisioning, user registration]
    - label: Removal
      wording: Access is revoked within [time] of termination.
      accepted: within 7 days
      cues: [revoked termination, offboarding, deprovision, accounts disabled]
  criticality: critical
  documents: [access-control-policy]
  evidence: [Approvals for sampled joiners, Removal times for sampled leavers]
  fix: Tie account creation and removal to HR events.
  questions:
    - How fast must a leaver's access be removed?
    - Who approves a new account?
    - What evidence is needed for offboarding?
    - A former contractor can still log in, is that an exception?
  keywords: [joiner, onboarding]
  related: ["iso-27001:A.5.16", "nist-csf:PR.AA-01", "hipaa:164.308(a)(3)(ii)(C)"]

- id: CC6.3
  title: Roles, least privilege and access reviews
  theme: access
  requirement: >-
    Access must be granted, changed and removed according to roles and responsibilities, with least privilege and
    segregation of duties, and reviewed periodically.
  points:
    - { text: "No review interval is prescribed; quarterly is a common commitment." }
  elements:
    - label: Least privilege by role
      wording: Access is based on role and least privilege, with conflicting duties separated.
      cues: [least privilege, role-based, need to know, segregation of duties]
    - label: Periodic review
      wording: System owners review access rights every [interval] and remove what is not needed.
      accepted: every 12 months
      cues: [access review, rights reviewed, recertification, quarterly review]
  criticality: critical
  documents: [access-control-policy]
  evidence: [Role matrix, Completed access reviews]
  fix: Review permissions on a schedule and record the removals.
  questions:
    - How often should we run user access reviews?
    - Who may have admin rights?
    - What happens to permissions when someone changes team?
    - Can every engineer access production?
  keywords: [RBAC, UAR, privileged]
  related: ["iso-27001:A.5.18", "iso-27001:A.8.2", "nist-csf:PR.AA-05", "hipaa:164.308(a)(4)"]

- id: CC6.4
  title: Physical access
  theme: access
  requirement: >-
    Only authorised people may physically reach facilities and protected assets, such as data centres, backup media and
    other sensitive places.
  points:
    - { text: "Where a cloud provider hosts the system, its physical controls are usually carved out of your report, and you review its own report instead." }
  elements:
    - label: Entry restricted
      wording: Entry to offices and server rooms is limited to authorised badge holders, and visitors are logged and escorted.
      cues: [badge, visitor, physical access, key card]
  criticality: high
  documents: [physical-security-policy]
  evidence: [Badge lists and reviews, Hosting provider's report]
  fix: Review who holds badges and remove leavers.
  questions:
    - Do we need physical controls if everything is in the cloud?
    - Must visitors sign in?
    - Who may enter the server room?
    - Does a fully remote company need office security?
  keywords: [CCTV, door]
  related: ["iso-27001:A.7.2", "nist-csf:PR.AA-06", "hipaa:164.310(a)(1)"]

- id: CC6.5
  title: Wiping assets before disposal
  theme: access
  requirement: >-
    Protection of a physical asset may end only once its data and software can no longer be read or recovered and are no
    longer needed.
  elements:
    - label: Sanitised before release
      wording: Devices and media are securely wiped or destroyed before disposal or reuse.
      cues: [wiped, sanitized, media disposal, certificate of destruction, destroyed]
  criticality: medium
  documents: [media-disposal-policy, asset-management-policy, retention-policy]
  evidence: [Wipe logs, Destruction certificates]
  fix: Record a verified wipe for every retired device.
  questions:
    - What do we do with old laptops?
    - Do we need certificates of destruction?
    - Can we sell used equipment?
    - Must a leased server be erased before return?
  keywords: [decommission, e-waste]
  related: ["iso-27001:A.7.14", "nist-csf:ID.AM-08", "hipaa:164.310(d)(2)(i)"]

- id: CC6.6
  title: Defending the system boundary
  theme: access
  requirement: >-
    Logical security measures must protect the system from threats outside its boundary, for example firewalls, closed
    ports, protected credentials and extra authentication for remote access.
  elements:
    - label: Boundary protection
      wording: Firewalls and security groups deny inbound traffic that is not explicitly allowed.
      cues: [firewall, security groups, WAF, intrusion prevention]
    - label: Remote access secured
      wording: Remote access needs an encrypted connection and multi-factor authentication.
      cues: [VPN, remote access, bastion, zero trust]
  criticality: critical
  documents: [network-security-policy, remote-work-policy]
  evidence: [Firewall rules, Remote access settings]
  fix: Close unneeded ports and require MFA from outside.
  questions:
    - How do we keep outside attackers out?
    - Do we need a VPN?
    - Can SSH be open to the internet?
    - Should firewall rules be reviewed?
  keywords: [perimeter, DMZ]
  related: ["iso-27001:A.8.20", "nist-csf:PR.IR-01"]

- id: CC6.7
  title: Protecting data in transit and on the move
  theme: access
  requirement: >-
    Only authorised users and processes may send, move or remove information, and it must be protected as it travels,
    including on removable media and mobile devices.
  elements:
    - label: Encrypted in transit
      wording: Data sent over public networks is encrypted with [TLS version].
      cues: [TLS, in transit, HTTPS, encrypted transmission]
    - label: Movement restricted
      wording: Copying data to removable media or unmanaged devices is restricted, and laptops are encrypted.
      cues: [removable media, USB, data loss prevention, MDM, disk encryption]
  criticality: high
  documents: [cryptography-policy, endpoint-policy]
  evidence: [TLS settings, Device management report]
  fix: Enforce TLS and block unapproved removable storage.
  questions:
    - Must data be encrypted in transit?
    - Can staff copy customer data to USB drives?
    - Do we need DLP?
    - Do phones and laptops need device management?
  keywords: [SFTP, exfiltration]
  related: ["iso-27001:A.5.14", "iso-27001:A.8.24", "nist-csf:PR.DS-02", "hipaa:164.312(e)(1)"]

- id: CC6.8
  title: Stopping malicious and unauthorised software
  theme: access
  requirement: >-
    Controls must prevent, or detect and act on, unauthorised or malicious software, for example by limiting
    installation and running up-to-date anti-malware.
  elements:
    - label: Anti-malware
      wording: Endpoints and servers run anti-malware that updates automatically.
      cues: [antivirus, anti-malware, EDR, malware]
    - label: Installation restricted
      wording: Only approved software may be installed.
      cues: [approved software, unauthorized software, install software, allowlist]
  criticality: high
  documents: [endpoint-policy]
  evidence: [Agent coverage report, Installation restrictions]
  fix: Deploy endpoint protection everywhere and limit install rights.
  questions:
    - Do Macs need antivirus?
    - Can employees install their own programs?
    - How do we guard against ransomware?
    - Is EDR expected on servers?
  keywords: [virus, local admin]
  related: ["iso-27001:A.8.7", "nist-csf:PR.PS-05", "hipaa:164.308(a)(5)(ii)(B)"]
