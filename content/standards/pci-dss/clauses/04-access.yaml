- id: "7.1"
  title: Procedures and roles for need-to-know access
  theme: access
  requirement: >-
    Policies and procedures for limiting access by business need must be written down, current, followed and known
    (7.1.1), with responsibilities assigned and understood (7.1.2).
  elements:
    - label: Owner of access decisions
      wording: "[Role] is responsible for granting access and keeps the access control procedures current."
      cues: [responsible access, system owner, access control procedure, access responsibilities]
  criticality: low
  documents: [access-control-policy]
  evidence: [Access control policy, List of approvers]
  fix: Name who approves and who grants access to each card system.
  questions:
    - Who should own the granting of permissions?
    - Do we need a written access control policy?
    - What governance does Requirement 7 expect?
    - Our approvers are not recorded anywhere, is that a gap?
  keywords: [Requirement 7]
  related: ["iso-27001:A.5.15"]

- id: "7.2"
  title: Assigning and reviewing access
  theme: access
  requirement: >-
    Access must follow job function and least privilege, and be approved by authorised people. All user accounts and
    their privileges, third parties' included, are reviewed at least once every six months (7.2.4).
  points:
    - { ref: "7.2.5.1", text: "Application and system accounts get least privilege too, and are reviewed as often as a targeted risk analysis decides." }
    - { ref: "7.2.6", text: "Only the responsible administrators may query stored cardholder data directly; others go through applications that enforce their role." }
  elements:
    - label: Least privilege, approved
      wording: Access is approved by [role] and limited to the least privilege that each job needs.
      cues: [least privilege, need to know, role-based, access approved]
    - label: Six-monthly review
      wording: User accounts and privileges are reviewed at least every six months.
      limit: every 6 months
      cues: [access review, privileges reviewed, recertification, accounts reviewed]
  criticality: critical
  documents: [access-control-policy]
  evidence: [Role matrix, The last two access reviews]
  fix: Run an access review every six months and have management sign it off.
  questions:
    - How often must user access be reviewed?
    - Who may see card data?
    - Can analysts run SQL directly on the card database?
    - Do service account permissions need a review?
  keywords: [RBAC, UAR, entitlements]
  related: ["iso-27001:A.5.18", "nist-csf:PR.AA-05", "soc-2:CC6.3"]

- id: "7.3"
  title: Enforcing access with a system
  theme: access
  requirement: >-
    An access control system must cover all system components (7.3.1), enforce the permissions given to each person,
    application and system (7.3.2) and deny everything by default (7.3.3).
  elements:
    - label: Deny by default
      wording: An access control system enforces permissions on all systems and denies access unless it is explicitly granted.
      cues: [deny all, default deny, access control system, explicitly granted]
  criticality: high
  documents: [access-control-policy]
  evidence: [Directory and permission settings, Test of a new account's rights]
  fix: Remove open default permissions so that new accounts start with none.
  questions:
    - Should permissions default to deny?
    - Must access rules be technically enforced?
    - New accounts can read everything, is that a problem?
    - Does every component need to be under the access system?
  keywords: [IAM, Active Directory]
  related: ["iso-27001:A.8.3", "nist-csf:PR.AA-05", "soc-2:CC6.1"]

- id: "8.1"
  title: Procedures and roles for identity and authentication
  theme: access
  requirement: >-
    Policies and procedures for identifying and authenticating users must be written down, current, followed and known
    (8.1.1), with responsibilities assigned and understood (8.1.2).
  points:
    - { text: "The account and authentication rules cover staff, administrators and third parties, but not the accounts of consumers (cardholders)." }
  elements:
    - label: Owner of account administration
      wording: "[Role] is responsible for administering accounts and keeps the authentication procedures current."
      cues: [responsible accounts, responsible passwords, account administration, authentication procedures]
  criticality: low
  documents: [access-control-policy, password-policy]
  evidence: [Authentication procedures, Named account administrators]
  fix: Name who creates accounts and who resets credentials.
  questions:
    - Do the login rules apply to our shoppers' accounts?
    - Who should administer user IDs?
    - Must authentication procedures be documented?
    - What governance does Requirement 8 expect?
  keywords: [Requirement 8]
  related: ["iso-27001:A.5.16"]

- id: "8.2"
  title: User IDs, leavers and idle sessions
  theme: access
  requirement: >-
    Every user needs a unique ID (8.2.1), and a leaver's access must be revoked immediately (8.2.5). Inactive accounts
    are removed or disabled within 90 days (8.2.6), and a session idle for more than 15 minutes needs a fresh login
    (8.2.8).
  points:
    - { ref: "8.2.2", text: "Shared or generic accounts are allowed only as a justified, approved and time-limited exception, with every action traceable to one person." }
    - { ref: "8.2.3", text: "Service providers with remote access to customer premises use different authentication factors for each customer." }
    - { ref: "8.2.6", text: "Inactive user accounts must be removed or disabled within 90 days of inactivity." }
    - { ref: "8.2.7", text: "Third parties' remote access accounts are enabled only while needed and monitored for unexpected activity." }
    - { ref: "8.2.8", text: "Users must authenticate again after a session has been idle for more than 15 minutes." }
  elements:
    - label: Unique IDs
      wording: Every user has a unique ID, and shared accounts are prohibited except by approved exception.
      cues: [unique ID, shared accounts, generic accounts, unique user]
    - label: Leavers and dormant accounts
      wording: Access is revoked immediately on termination, and accounts inactive for 90 days are disabled.
      cues: [terminated revoked, inactive accounts, leaver, termination access]
    - label: Idle timeout
      wording: Sessions idle for more than 15 minutes require re-authentication.
      limit: at most 15 minutes
      cues: [idle, session timeout, screen lock, inactivity minutes]
  criticality: critical
  documents: [access-control-policy]
  evidence: [Leaver tickets, Last-login report, Timeout settings]
  fix: Automate disabling of leavers and dormant accounts and set a 15-minute lock.
  questions:
    - When must unused accounts be disabled?
    - What is the session timeout?
    - Can staff share a login?
    - How fast must a leaver lose access?
    - Can a vendor's remote account stay on permanently?
  keywords: [offboarding, dormant]
  related: ["iso-27001:A.5.16", "nist-csf:PR.AA-01", "soc-2:CC6.2"]

- id: "8.3"
  title: Passwords and other authentication factors
  theme: access
  requirement: >-
    Passwords must be at least 12 characters long and contain both letters and numbers (8.3.6). All access needs at
    least one authentication factor, kept unreadable by strong cryptography in storage and in transit.
  points:
    - { ref: "8.3.3", text: "A user's identity is verified before any authentication factor is reset or changed." }
    - { ref: "8.3.4", text: "An account locks after no more than 10 failed attempts, for at least 30 minutes or until the user's identity is confirmed." }
    - { ref: "8.3.5", text: "First-time and reset passwords are unique to the user and must be changed straight after first use." }
    - { ref: "8.3.6", text: "The minimum password length is 12 characters, or eight if the system cannot support 12; seven was the rule in version 3.2.1." }
    - { ref: "8.3.7", text: "A new password may not match any of the last four." }
    - { ref: "8.3.9", text: "Where a password is the only factor, it is changed at least every 90 days, unless the account's security posture is analysed dynamically to decide access." }
    - { ref: "8.3.11", text: "Tokens, smart cards and certificates belong to one user and are not shared." }
  elements:
    - label: Length and complexity
      wording: Passwords have at least 12 characters and contain both letters and numbers.
      limit: at least 12 characters
      cues: ["12 characters", minimum length, password characters, complexity]
    - label: Lockout
      wording: Accounts lock for at least 30 minutes after no more than 10 failed attempts.
      limit: at most 10 attempts
      cues: [lockout, failed attempts, account locked, invalid logon]
    - label: History and change
      wording: The last four passwords cannot be reused, and a password used as the only factor changes every 90 days.
      cues: [password history, reuse, "90 days", password expire]
    - label: Factors kept unreadable
      wording: Passwords are stored only as strong hashes and are encrypted whenever they are transmitted.
      cues: [password hashed, password encrypted, salted, credentials encrypted]
  criticality: critical
  documents: [password-policy, access-control-policy]
  evidence: [Password and lockout settings, Reset procedure]
  fix: Enforce 12 characters, a history of four and lockout by the tenth failure.
  questions:
    - What is the minimum password length?
    - How many failed logins before lockout?
    - Do passwords still have to change every 90 days?
    - Can an old password be reused?
    - What must the help desk check before a reset?
  keywords: [passphrase, brute force, expiry]
  related: ["iso-27001:A.5.17", "iso-27001:A.8.5", "nist-csf:PR.AA-03", "soc-2:CC6.1"]

- id: "8.4"
  title: Where multi-factor authentication is required
  theme: access
  requirement: >-
    Multi-factor authentication is required for all non-console access into the cardholder data environment, by
    administrators (8.4.1) and everyone else (8.4.2), and for all remote access from outside that could reach or affect
    it (8.4.3).
  points:
    - { ref: "8.4.2", text: "The rule for all users does not cover automated system accounts, till accounts that see one card number at a time, or accounts that use only phishing-resistant authentication." }
    - { ref: "8.4.3", text: "MFA for remote access covers vendors too, and does not replace the MFA needed to enter the cardholder data environment." }
  elements:
    - label: MFA for card systems and remote access
      wording: Multi-factor authentication is required for all non-console access to the cardholder data environment and all remote access.
      cues: [multi-factor, MFA, two-factor, "2FA"]
  criticality: critical
  documents: [access-control-policy, password-policy]
  evidence: [MFA settings, Observed logins]
  fix: Enforce MFA on the VPN and on every way into card systems.
  questions:
    - Who has to use MFA?
    - Is two-factor login only for administrators?
    - Do vendors need 2FA on the VPN?
    - Do cashiers need a second factor at the till?
  keywords: [passkey, FIDO2]
  related: ["iso-27001:A.8.5", "nist-csf:PR.AA-03", "soc-2:CC6.6"]

- id: "8.5"
  title: Configuring MFA against misuse
  theme: access
  requirement: >-
    MFA must use at least two different types of factor, require all of them to succeed, and resist replay (8.5.1).
    Nobody, administrators included, may bypass it without a documented, time-limited exception from management.
  elements:
    - label: MFA cannot be bypassed
      wording: MFA uses two different factor types, resists replay and cannot be bypassed without an approved, time-limited exception.
      cues: [MFA bypass, replay, different factors, something you have]
  criticality: high
  documents: [access-control-policy, password-policy]
  evidence: [MFA configuration, Exception records]
  fix: Remove standing MFA exemptions and make one-time codes single-use.
  questions:
    - Do two passwords count as multi-factor?
    - Can an administrator skip the second factor?
    - Must one-time codes resist replay?
    - Can we grant a temporary MFA exemption?
  keywords: [OTP, break glass]
  related: ["iso-27001:A.8.5", "nist-csf:PR.AA-03"]

- id: "8.6"
  title: Application and system accounts
  theme: access
  requirement: >-
    Interactive login with an application or system account is allowed only as an approved, time-limited exception
    traceable to a person (8.6.1). Passwords of accounts that allow such login must not be hard-coded in scripts,
    configuration files or source code (8.6.2).
  points:
    - { ref: "8.6.3", text: "These passwords change on suspected compromise and as often as a targeted risk analysis decides, with complexity to match." }
  elements:
    - label: Service accounts controlled
      wording: Service accounts are barred from interactive login, and their passwords are rotated and never hard-coded.
      cues: [service account, hard-coded, interactive login, system accounts, secrets manager]
  criticality: high
  documents: [access-control-policy, password-policy]
  evidence: [Service account list, Secret scan results]
  fix: Move service credentials to a vault and block interactive login.
  questions:
    - Can passwords be stored in scripts?
    - How often must service account passwords change?
    - May an engineer log in as the application user?
    - We found credentials in Git, is that a violation?
  keywords: [API keys, non-human identity]
  related: ["iso-27001:A.5.17", "iso-27001:A.8.2", "nist-csf:PR.AA-01"]

- id: "9.1"
  title: Procedures and roles for physical security
  theme: access
  requirement: >-
    Policies and procedures for restricting physical access to cardholder data must be written down, current, followed
    and known (9.1.1), with responsibilities assigned and understood (9.1.2).
  elements:
    - label: Owner of site security
      wording: "[Role] is responsible for physical security and keeps its procedures current."
      cues: [responsible physical security, facilities manager, facilities responsible, site security procedure]
  criticality: low
  documents: [physical-security-policy]
  evidence: [Site security procedures, Named owner for each site]
  fix: Name who is in charge of physical security at each site.
  questions:
    - Who should be in charge of building security?
    - Do shops need written site security procedures?
    - What governance does Requirement 9 expect?
    - Nobody owns premises security at our branches, is that a gap?
  keywords: [Requirement 9]
  related: ["iso-27001:A.5.37"]

- id: "9.2"
  title: Entry controls and cameras
  theme: access
  requirement: >-
    Entry controls must restrict physical access to systems in the cardholder data environment. Access to sensitive
    areas is monitored by cameras, access control mechanisms or both, and the data is kept for at least three months
    unless the law restricts it (9.2.1.1).
  points:
    - { ref: "9.2.2", text: "Use of network jacks in public areas must be restricted, as must physical access to access points, network hardware and lines (9.2.3)." }
    - { ref: "9.2.4", text: "Consoles in sensitive areas are locked when not in use." }
  elements:
    - label: Entry controls
      wording: Badge readers or locks restrict entry to areas that hold card systems.
      cues: [badge, locked, entry controls, key card]
    - label: Monitored sensitive areas
      wording: Entry to sensitive areas is recorded by cameras or access logs, kept for at least three months.
      cues: [CCTV, camera, video, door logs]
  criticality: high
  documents: [physical-security-policy]
  evidence: [Door logs, Three months of recordings]
  fix: Monitor every server room door and keep the records three months.
  questions:
    - How long must CCTV footage be kept?
    - Does the server room need cameras?
    - Can network sockets in the lobby stay live?
    - Must the data centre be locked?
  keywords: [surveillance, "90 days"]
  related: ["iso-27001:A.7.2", "iso-27001:A.7.4", "nist-csf:PR.AA-06", "soc-2:CC6.4"]

- id: "9.3"
  title: Staff and visitor access to premises
  theme: access
  requirement: >-
    Physical access for personnel must be authorised, and access to sensitive areas withdrawn immediately when they
    leave. Visitors must be authorised, escorted at all times and given a distinct badge that expires (9.3.2).
  points:
    - { ref: "9.3.3", text: "Visitor badges are handed in or deactivated on departure or expiry." }
    - { ref: "9.3.4", text: "The visitor log records name, organisation, date, time and who authorised the visit, and is kept for at least three months unless the law restricts it." }
  elements:
    - label: Visitors controlled
      wording: Visitors are authorised, badged, escorted and recorded in a log kept for at least three months.
      cues: [visitor, escorted, visitor log, sign in]
    - label: Staff access authorised
      wording: Physical access is granted by job need, and badges and keys are recovered on termination.
      cues: [badge revoked, keys returned, physical access authorized, physical access authorised]
  criticality: medium
  documents: [physical-security-policy]
  mandatory: [Visitor log]
  evidence: [Visitor log, Badge holder list]
  fix: Log and escort all visitors and collect badges from leavers.
  questions:
    - How long do we keep the visitor log?
    - Must guests be escorted?
    - What goes in the sign-in book?
    - What happens to a leaver's door pass?
  keywords: [reception, contractors]
  related: ["iso-27001:A.7.2", "nist-csf:PR.AA-06", "soc-2:CC6.4"]

- id: "9.4"
  title: Storing, moving and destroying media
  theme: access
  requirement: >-
    Paper and electronic media with cardholder data must be physically secured, classified, tracked when moved and
    destroyed beyond recovery once no longer needed.
  points:
    - { ref: "9.4.1.2", text: "The security of offline backup locations is reviewed at least once every 12 months." }
    - { ref: "9.4.3", text: "Media sent off site is logged and goes by secure courier or another trackable method, with management approval (9.4.4)." }
    - { ref: "9.4.5.1", text: "Electronic media is inventoried at least once every 12 months." }
    - { ref: "9.4.6", text: "Paper is cross-cut shredded, incinerated or pulped, and kept in secure containers until then." }
    - { ref: "9.4.7", text: "Electronic media is destroyed, or its cardholder data made unrecoverable." }
  elements:
    - label: Media secured and tracked
      wording: Media with cardholder data is locked away, inventoried yearly and sent only by tracked courier with approval.
      cues: [media inventory, courier, media secured, media stored, locked cabinet]
    - label: Destruction
      wording: Paper is cross-cut shredded and electronic media wiped or destroyed when no longer needed.
      cues: [shred, incinerate, degauss, wiped, media destroyed]
  criticality: high
  documents: [media-disposal-policy, cardholder-data-policy]
  mandatory: [Media inventory logs]
  evidence: [Media inventory, Destruction certificates]
  fix: Lock up card media, count it yearly and record its destruction.
  questions:
    - How do we dispose of paper with card numbers?
    - Can backup tapes go by ordinary post?
    - How often must media be inventoried?
    - What do we do with old hard drives?
  keywords: [order forms, sanitisation]
  related: ["iso-27001:A.7.10", "iso-27001:A.7.14", "soc-2:CC6.5"]

- id: "9.5"
  title: Protecting card terminals from tampering
  theme: access
  requirement: >-
    Terminals that read cards in person must be listed, inspected periodically for tampering or substitution, and used
    by staff trained to spot and report it (9.5.1).
  points:
    - { ref: "9.5.1.1", text: "The device list gives make, model, location and serial number or another unique identifier." }
    - { ref: "9.5.1.2.1", text: "A targeted risk analysis sets how often and how terminals are inspected; there is no fixed interval." }
    - { ref: "9.5.1.3", text: "Staff must verify the identity of anyone who claims to be there to repair or replace a device." }
  elements:
    - label: Terminals listed and inspected
      wording: We keep a list of payment terminals and inspect them every [interval] for tampering or substitution.
      cues: [tampering, terminal inspection, skimming, serial number, POS device]
  onlyIf: cards are accepted in person on payment terminals
  criticality: high
  documents: [cardholder-data-policy, physical-security-policy]
  mandatory: [List of point-of-interaction devices]
  evidence: [Device list, Inspection logs]
  fix: List terminals by serial number and log each inspection.
  questions:
    - How often should card readers be checked for skimmers?
    - Do we need a list of PIN pads?
    - A technician turned up to swap our terminal, what should staff do?
    - What training do cashiers need on devices?
  keywords: [POI, POS, card machine]
  related: ["iso-27001:A.7.8", "nist-csf:DE.CM-02"]
