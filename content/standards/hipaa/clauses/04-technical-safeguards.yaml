- id: "164.312(a)(1)"
  title: Access control
  theme: technical
  requirement: >-
    A covered entity or business associate must configure systems that hold electronic protected health information
    (ePHI) so that only people and programs that have been granted rights can get in. Unique user IDs and an emergency
    access procedure are required; automatic logoff and encryption are addressable.
  elements:
    - label: Systems enforce granted rights
      wording: Systems holding ePHI technically restrict access to the users and programs that have been granted rights.
      cues: [access control, restrict access, authorized users, permissions, role based]
  criticality: critical
  documents: [access-control-policy]
  evidence:
    - Permission settings of each ePHI system
    - Test showing denied access
  fix: Make every ePHI system deny by default and enforce the approved roles, for service accounts too.
  questions:
    - What technical safeguards must our software have?
    - Do API and service accounts need restricted permissions?
    - Has the organization analyzed the access needs of all users and applications?
    - Have the technical access capabilities of each system been identified?
    - Is there a formal access control policy, enforced by hardware and software and explained to users?
    - Are system permissions updated and withdrawn when no longer needed?
  keywords: [ACL, logical access, EHR permissions]
  related: ["iso-27001:A.8.3", "nist-csf:PR.AA-05", "soc-2:CC6.1", "pci-dss:7.3"]

- id: "164.312(a)(2)(i)"
  title: Unique user identification (required)
  theme: technical
  requirement: >-
    A covered entity or business associate must give each user a unique name or number, so that the user can be
    identified and tracked. This specification is required.
  elements:
    - label: One ID for each user
      wording: Each user has a unique ID, and shared or generic accounts are prohibited.
      cues: [unique user, unique ID, shared accounts, individual account, unique username]
  criticality: high
  documents: [access-control-policy]
  evidence:
    - Account list showing no shared logins
    - Naming convention
  fix: Replace shared logins with personal accounts.
  questions:
    - Can staff share a login?
    - The whole front desk uses one account. Is that allowed?
    - Has every user been given their own identifier?
    - Can system activity be traced to one person?
    - Are generic accounts disabled?
    - Is there a standard format for user names?
  keywords: [username, group account, user ID]
  related: ["iso-27001:A.5.16", "nist-csf:PR.AA-01", "pci-dss:8.2"]

- id: "164.312(a)(2)(ii)"
  title: Emergency access procedure (required)
  theme: technical
  requirement: >-
    A covered entity or business associate must have procedures for getting to the electronic protected health
    information (ePHI) that is needed during an emergency. This specification is required.
  elements:
    - label: Access in an emergency
      wording: In an emergency, authorized staff obtain necessary ePHI through [break-glass procedure], and each use is reviewed afterwards.
      cues: [emergency access, break glass, emergency account, access during emergency]
  criticality: medium
  documents: [access-control-policy, continuity-plan]
  evidence:
    - Break-glass procedure
    - Reviews of its use
  fix: Set up a logged break-glass route and say who may use it and when.
  questions:
    - Do we need break-glass accounts?
    - A patient is crashing and the doctor lacks rights to the chart. How does she get in?
    - Is there a procedure for reaching ePHI when normal sign-in fails?
    - Who may activate emergency access?
    - Are the situations that justify it defined?
    - Is each use reviewed afterwards?
  keywords: [override, firecall, urgent access]
  related: ["iso-27001:A.8.2", "iso-27001:A.5.29"]

- id: "164.312(a)(2)(iii)"
  title: Automatic logoff (addressable)
  theme: technical
  requirement: >-
    A covered entity or business associate needs electronic sessions to end after a set period of inactivity. This
    specification is addressable: implement it if reasonable and appropriate, or else record why not and adopt an
    equivalent measure where that is reasonable and appropriate.
  points:
    - text: The rule gives no number of minutes; the entity chooses the timeout from its risk analysis.
  elements:
    - label: Idle sessions end
      wording: Sessions lock or log off automatically after [number] minutes of inactivity.
      accepted: at most 60 minutes
      cues: [automatic logoff, inactivity, session timeout, screen lock, idle, screen saver]
  criticality: medium
  documents: [access-control-policy, endpoint-policy]
  evidence:
    - Timeout settings
    - Approved exceptions
  fix: Enforce an idle timeout centrally, shortest in public areas.
  questions:
    - How many minutes before an idle session must time out?
    - Nurses walk away from open charts. What control is expected?
    - Do applications end sessions after inactivity?
    - Has a timeout period been decided for each system?
    - Are locking screen savers used where an application cannot time out?
    - Can users turn off the lock?
  keywords: [auto-lock, log out, unattended]
  related: ["iso-27001:A.8.5", "pci-dss:8.2"]

- id: "164.312(a)(2)(iv)"
  title: Encryption and decryption of stored data (addressable)
  theme: technical
  requirement: >-
    A covered entity or business associate needs a mechanism to encrypt and decrypt electronic protected health
    information (ePHI). This specification is addressable: implement it if reasonable and appropriate, or else record
    why not and adopt an equivalent measure where that is reasonable and appropriate.
  points:
    - text: The rule names no algorithm or key length, such as AES-256.
    - ref: "164.402"
      text: Losing data encrypted in line with HHS guidance does not trigger breach notification, provided the key was not also compromised.
  elements:
    - label: Stored ePHI encrypted
      wording: We encrypt ePHI at rest on servers, laptops, mobile devices and backups using [algorithm].
      cues: [encrypted at rest, disk encryption, encrypt stored, AES, encrypt laptops, database encryption]
  criticality: high
  documents: [cryptography-policy, endpoint-policy]
  evidence:
    - Device encryption report
    - Key management procedure
  fix: Turn on disk and database encryption wherever ePHI is stored, or document the alternative.
  questions:
    - Is encryption at rest mandatory?
    - Do laptops and phones have to be encrypted?
    - Is there a mechanism to encrypt stored ePHI?
    - Where it is not used, is the reason documented?
    - Are keys protected and recoverable?
    - Which algorithm must we use for our database?
  keywords: [BitLocker, FileVault, FIPS 140, key management]
  related: ["iso-27001:A.8.24", "nist-csf:PR.DS-01", "gdpr:Art. 32", "pci-dss:3.5"]

- id: "164.312(b)"
  title: Audit controls
  theme: technical
  requirement: >-
    A covered entity or business associate must have hardware, software or procedures that record and examine activity
    in the systems that hold or use electronic protected health information (ePHI).
  points:
    - text: The rule does not list the events to log or set a retention period for raw logs; many organizations apply the six years that 164.316(b)(2)(i) sets for required documentation.
  elements:
    - label: Activity recorded
      wording: Systems that contain or use ePHI log user access, changes and administrative actions with the user and time.
      cues: [audit log, audit trail, logging, record activity, events logged]
    - label: Records examined
      wording: Logs are collected in [tool], protected from alteration and examined for inappropriate activity.
      cues: [review logs, SIEM, log analysis, monitor logs, examine activity]
  criticality: high
  documents: [logging-monitoring-policy]
  evidence:
    - Logging settings
    - Sample trail showing who viewed a record
  fix: Log views, changes and exports on each ePHI system and send the logs to a protected store.
  questions:
    - Do we have to log who views a patient record?
    - How long must audit logs be kept?
    - Has the organization decided which activities and events will be tracked?
    - Have tools been selected for recording and examining activity?
    - Do audit records show the user, event type, date and time?
    - Have staff been told that their activity is audited?
    - Are there operating procedures for storing and protecting audit data?
  keywords: [event log, syslog, monitoring tools]
  related: ["iso-27001:A.8.15", "nist-csf:PR.PS-04", "soc-2:CC7.2", "pci-dss:10.2"]

- id: "164.312(c)(1)"
  title: Integrity
  theme: technical
  requirement: >-
    A covered entity or business associate must have policies and procedures that protect electronic protected health
    information (ePHI) from being improperly altered or destroyed. Its one specification, a mechanism to authenticate
    the data, is addressable.
  elements:
    - label: Protection from improper change
      wording: We protect ePHI from improper alteration or destruction by limiting and tracing who can change or delete it.
      cues: [data integrity, improper alteration, unauthorized modification, alteration destruction, tampering]
  criticality: high
  documents: [information-security-policy]
  evidence:
    - Edit and delete permissions
    - Record version history
  fix: Restrict edit and delete rights and keep earlier versions of records.
  questions:
    - How do we stop records from being tampered with or deleted?
    - Someone overwrote a lab result. What should have prevented it?
    - Have all users who can alter or destroy ePHI been identified?
    - Have the possible sources of unauthorized modification been analyzed?
    - Is there a written set of integrity requirements?
    - Are the integrity measures monitored and reassessed?
  keywords: [corruption, versioning, falsified record]
  related: ["iso-27001:A.5.33", "nist-csf:PR.DS-01", "gdpr:Art. 32"]

- id: "164.312(c)(2)"
  title: Mechanism to authenticate ePHI (addressable)
  theme: technical
  requirement: >-
    A covered entity or business associate needs electronic means of confirming that electronic protected health
    information (ePHI) has not been altered or destroyed without authority. This specification is addressable: implement
    it if reasonable and appropriate, or else record why not and adopt an equivalent measure where that is reasonable
    and appropriate.
  elements:
    - label: Changes are detectable
      wording: We use checksums, digital signatures or file integrity monitoring to verify that ePHI has not been altered.
      cues: [checksum, hash, digital signature, file integrity, integrity check]
  criticality: medium
  documents: [cryptography-policy, logging-monitoring-policy]
  evidence:
    - Integrity monitoring reports
    - Checksum results
  fix: Enable integrity checks on stored ePHI and alert on mismatches.
  questions:
    - How can we prove that a stored record has not been changed?
    - Do we need checksums or digital signatures?
    - Are electronic mechanisms used to corroborate that data is intact?
    - Is file integrity monitored?
    - Are mismatches investigated?
    - Would silent disk corruption be noticed?
  keywords: [FIM, SHA-256, error-correcting memory]
  related: ["nist-csf:PR.DS-01", "pci-dss:11.5"]

- id: "164.312(d)"
  title: Person or entity authentication
  theme: technical
  requirement: >-
    A covered entity or business associate must have procedures to verify that a person or entity seeking access to
    electronic protected health information (ePHI) is who they claim to be.
  points:
    - text: The rule in force names no method and does not expressly require multi-factor authentication, though the risk analysis often calls for it.
  elements:
    - label: Identity verified before access
      wording: Users and systems must authenticate with [password and second factor] before accessing ePHI.
      cues: [authentication, multi-factor, MFA, two-factor, verify identity, single sign-on]
  criticality: critical
  documents: [access-control-policy, password-policy]
  evidence:
    - Authentication settings
    - MFA enrollment report
  fix: Require authentication on every route to ePHI, with a second factor for remote and privileged access.
  questions:
    - Is multi-factor authentication required?
    - How do we know that a portal user is really who they say?
    - Has the organization determined which systems need identity verification?
    - Have options such as passwords, tokens and biometrics been evaluated for strength and cost?
    - Has the chosen method been implemented and have users been trained in it?
    - Are outside systems and vendors authenticated before they connect?
  keywords: [2FA, smart card, PIN, SSO, certificate]
  related: ["iso-27001:A.8.5", "nist-csf:PR.AA-03", "soc-2:CC6.1", "pci-dss:8.4"]

- id: "164.312(e)(1)"
  title: Transmission security
  theme: technical
  requirement: >-
    A covered entity or business associate must use technical measures to guard electronic protected health information
    (ePHI) against unauthorized access while it travels over an electronic network. Its two specifications, integrity
    controls and encryption, are addressable.
  elements:
    - label: Data in transit protected
      wording: We send ePHI over networks only through approved secure channels.
      cues: [transmission security, in transit, secure channel, VPN, secure transmission, TLS]
  criticality: critical
  documents: [network-security-policy, cryptography-policy]
  evidence:
    - Diagram of ePHI flows
    - List of approved channels
  fix: Map every route by which ePHI is sent and close or secure the unprotected ones.
  questions:
    - Can we email or text patient information?
    - Is public Wi-Fi safe enough for telehealth?
    - Has the organization identified how data could be intercepted on the way?
    - Are all methods of sending ePHI known and approved?
    - Is there a written policy for sending data over networks?
    - Are staff trained on secure ways to send files?
  keywords: [SMS, messaging, wireless, eavesdropping, file transfer]
  related: ["iso-27001:A.5.14", "nist-csf:PR.DS-02", "soc-2:CC6.7", "pci-dss:4.2"]

- id: "164.312(e)(2)(i)"
  title: Integrity controls in transmission (addressable)
  theme: technical
  requirement: >-
    A covered entity or business associate needs measures ensuring that electronic protected health information (ePHI)
    sent electronically cannot be improperly changed without detection, until it is disposed of. This specification is
    addressable: implement it if reasonable and appropriate, or else record why not and adopt an equivalent measure
    where that is reasonable and appropriate.
  elements:
    - label: Changes in transit are detected
      wording: Transmissions of ePHI use protocols that detect modification, such as TLS or signed messages.
      cues: [integrity transmission, message authentication, modified in transit, TLS, digital signature]
  criticality: medium
  documents: [network-security-policy, cryptography-policy]
  evidence:
    - Protocol settings
    - Transfer checksum logs
  fix: Use authenticated protocols on each interface and reject messages that fail verification.
  questions:
    - How do we know data was not changed on the way?
    - Could a lab feed be altered without our noticing?
    - Are there measures to detect modification during transmission?
    - Are received files verified?
    - Do interfaces use message authentication?
    - Are failed checks followed up?
  keywords: [HMAC, man in the middle, HL7]
  related: ["iso-27001:A.8.24", "nist-csf:PR.DS-02"]

- id: "164.312(e)(2)(ii)"
  title: Encryption in transmission (addressable)
  theme: technical
  requirement: >-
    A covered entity or business associate needs a mechanism to encrypt electronic protected health information (ePHI)
    in transmission whenever that is judged appropriate. This specification is addressable: implement it if reasonable
    and appropriate, or else record why not and adopt an equivalent measure where that is reasonable and appropriate.
  points:
    - text: The rule names no protocol or version; TLS, VPNs and encrypted email are the usual choices.
  elements:
    - label: Transmissions encrypted
      wording: We encrypt ePHI sent over the internet or other open networks using [TLS version or equivalent].
      cues: [encrypted in transit, TLS, HTTPS, encrypt email, encrypt transmission, SFTP]
  criticality: high
  documents: [cryptography-policy, network-security-policy]
  evidence:
    - TLS scan results
    - Email encryption rules
  fix: Enforce encryption on email, web and file transfers that carry ePHI.
  questions:
    - Must email containing patient data be encrypted?
    - Which TLS version do we need?
    - Is ePHI encrypted when sent over the internet?
    - Has the organization assessed whether encrypting transmissions is reasonable and feasible?
    - Are unencrypted protocols disabled?
    - Do staff have the skills to run the encryption tools?
  keywords: [SSL, end-to-end, secure email, in motion]
  related: ["iso-27001:A.8.24", "nist-csf:PR.DS-02", "soc-2:CC6.7", "pci-dss:4.2"]
