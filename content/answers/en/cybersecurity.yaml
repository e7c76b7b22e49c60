basics-first:
  demand: 1
  questions:
    - What are the most important cybersecurity measures for a small business?
    - cyber hygiene basics checklist
    - We have no security person and little money. What should we do first to avoid being hacked?
  nearMisses:
    - Which security framework should a small business choose?
  answer: Start with multi-factor authentication, a password manager, automatic updates, tested backups that attackers cannot reach, and encrypted devices with malware protection. Then limit administrator rights, remove leavers promptly and teach staff to report scams.
  steps:
    - Turn on multi-factor authentication for email and administrator accounts today.
  practice: true
mfa-what:
  demand: 1
  questions:
    - What is multi-factor authentication?
    - MFA vs 2FA meaning
    - People keep telling us to add a second step to our logins. What does that mean?
  nearMisses:
    - What is single sign-on?
  answer: "Multi-factor authentication (MFA) requires at least two different kinds of proof at login: something you know, something you have or something you are. Two-factor authentication is MFA with exactly two, so a stolen password alone does not get an attacker in."
  steps:
    - Enforce it in your identity provider instead of leaving it optional.
  practice: true
mfa-required:
  demand: 1
  questions:
    - Which compliance frameworks require MFA?
    - is MFA mandatory
    - Which rules actually force us to use a second login step?
  nearMisses:
    - Which frameworks require encryption?
  answer: PCI DSS requires MFA for access into the card data environment and for remote access, and NIS2 requires it, or continuous authentication, where appropriate. ISO 27001 does not make it mandatory by name, but auditors and insurers expect it for remote, cloud and administrator access.
  steps:
    - List the accounts that lack MFA and close the gaps by risk.
  clauses: ["pci-dss:8.4", "nis2:Art. 21(2)(j)"]
  practice: true
mfa-where:
  demand: 1
  questions:
    - Which accounts should have MFA?
    - MFA rollout priority
    - We can't switch on two-step login everywhere at once. Where do we begin?
  nearMisses:
    - Which MFA method is best?
  answer: Put MFA first on email, the identity provider, administrator accounts and remote access, then on cloud consoles, code repositories, banking, backups and the domain registrar. The goal is every account that can be reached from the internet.
  steps:
    - Disable old sign-in protocols that bypass MFA.
  practice: true
mfa-sms:
  demand: 1
  questions:
    - Is SMS good enough as a second factor?
    - text message 2FA secure?
    - Our login codes arrive by text. How safe is that?
  nearMisses:
    - Is an emailed code a second factor?
  answer: SMS codes are much better than a password alone and are generally accepted as MFA, but they can be phished or stolen by SIM swapping. Authenticator apps are stronger, and passkeys or security keys are the strongest common choice.
  steps:
    - Move administrators and finance staff off SMS first.
  practice: true
phishing-resistant:
  demand: 2
  questions:
    - What is phishing-resistant MFA?
    - FIDO2 security key vs authenticator app
    - The insurer wants a second login step that a fake website can't steal. What qualifies?
  nearMisses:
    - What is a phishing simulation?
  answer: Phishing-resistant MFA ties the login cryptographically to the real service, so a fake site gets nothing it can reuse. FIDO2 security keys, passkeys and smart cards qualify; text codes, app codes and push approvals do not.
  steps:
    - Give administrators two security keys each and remove weaker fallbacks.
  practice: true
passkeys:
  demand: 2
  questions:
    - Do passkeys count as multi-factor authentication?
    - passwordless passkey counts as MFA
    - We log in with a fingerprint and no password at all. How will that be judged?
  nearMisses:
    - Is a password manager a second factor?
  answer: A passkey unlocked with a PIN or biometric combines something you have with something you know or are, so it is generally accepted as MFA. A passkey synced between devices is only as safe as the account that syncs it.
  steps:
    - Require user verification, and consider device-bound keys for administrators.
  practice: true
two-passwords:
  demand: 3
  leads: 'no'
  questions:
    - Does a password plus a security question count as MFA?
    - two passwords equal two factors?
    - We ask for a password and then a mother's maiden name. Is that proper two-factor login?
  opposites:
    - Must MFA use two different kinds of factor?
  nearMisses:
    - Which accounts should have MFA first?
  answer: A password and a security question are both things you know, so together they are one kind of factor. MFA needs at least two different kinds, as PCI DSS spells out.
  steps:
    - Replace the question with an authenticator app or passkey.
  clauses: ["pci-dss:8.5"]
  practice: true
mfa-bypass:
  demand: 2
  leads: 'yes'
  questions:
    - Can attackers get into an account that has MFA?
    - hacked despite 2FA possible?
    - Could someone break into a mailbox even though we use login codes?
  opposites:
    - Does MFA make an account impossible to break into?
  nearMisses:
    - Can administrators be exempted from MFA?
  answer: MFA stops most password attacks, but criminals can relay codes through fake sites, steal session cookies, wear users down with prompts or trick a help desk into a reset. Phishing-resistant methods and managed devices reduce those risks.
  steps:
    - Turn on number matching and alerts for newly registered MFA devices.
  practice: true
mfa-personal-phone:
  demand: 2
  questions:
    - What if an employee will not use a personal phone for MFA?
    - staff refuse authenticator app
    - A colleague won't put the login app on her own mobile. What can we offer?
  nearMisses:
    - What if an employee loses their MFA device?
  answer: Offer a hardware security key, a code token or a company phone to anyone who will not use a personal phone for MFA. Whether you can insist on a personal device depends on local employment law.
  steps:
    - Keep spare keys instead of granting exemptions.
  practice: true
mfa-unsupported:
  demand: 3
  questions:
    - What should we do about a system that does not support MFA?
    - legacy app no MFA compensating control
    - One old program only takes a password. How do we protect it?
  nearMisses:
    - What should we do about a system that cannot be patched?
  answer: Put a system that lacks MFA behind a gateway, VPN or single sign-on service that has it. Failing that, restrict where it can be reached from, use long unique passwords, monitor logins and record a time-limited exception.
  steps:
    - Set a date to upgrade or replace the system.
  practice: true
mfa-lost:
  demand: 3
  questions:
    - How should we handle a lost MFA device?
    - MFA reset procedure
    - Someone rang to say that his phone is gone and he can't log in. What should IT do?
  nearMisses:
    - How should we handle a lost laptop?
  answer: Verify the person's identity through an independent route, such as a video call or a number on file, before resetting MFA. Then remove the old device, end active sessions, enrol a new one and log the reset.
  steps:
    - Have everyone register a backup method.
  practice: true
password-length:
  demand: 1
  questions:
    - How long should passwords be?
    - minimum password length best practice
    - I'm setting the login rules. How many characters should we demand?
  nearMisses:
    - How often should passwords be changed?
  answer: NIST's guidance is at least 15 characters where a password is the only factor, and at least 8 with MFA. PCI DSS requires 12, with letters and numbers; ISO 27001 leaves the length to you.
  steps:
    - Set the strictest minimum that applies to you and allow long passphrases.
  clauses: ["pci-dss:8.3", "iso-27001:A.5.17"]
  practice: true
password-expiry:
  demand: 1
  questions:
    - Do passwords have to be changed every 90 days?
    - password rotation still required?
    - Staff hate picking a new password every three months. Can we stop making them?
  nearMisses:
    - How often should encryption keys be rotated?
  answer: Current NIST and UK NCSC guidance is to change passwords only when they may be compromised, and ISO 27001 sets no expiry. PCI DSS requires a change every 90 days where a password is the only factor, unless account security is analysed dynamically.
  steps:
    - Enforce MFA, check your contracts, then update the policy.
  clauses: ["iso-27001:A.5.17", "pci-dss:8.3"]
  practice: true
password-complexity:
  demand: 2
  leads: 'no'
  questions:
    - Does NIST recommend requiring symbols and capital letters in passwords?
    - password complexity rules still best practice?
    - Is it still good advice to make people put a symbol and a capital in every password?
  opposites:
    - Does current guidance favour length over complexity rules?
  nearMisses:
    - Does NIST recommend changing passwords regularly?
  answer: NIST's guidance rejects composition rules because they produce predictable passwords; it favours length and blocking common or breached ones. PCI DSS still requires both letters and numbers for systems in its scope.
  steps:
    - Turn on a breached-password check and encourage passphrases.
  clauses: ["pci-dss:8.3"]
  practice: true
password-policy:
  demand: 2
  questions:
    - What should a password policy contain?
    - password policy contents
    - I need to write the rules for staff logins. What should they say?
  nearMisses:
    - What should an access control policy contain?
  answer: A password policy should set a minimum length, ban reuse and sharing, require MFA and an approved password manager, and block known breached passwords. It should also cover failed attempts, resets, default passwords and what to do after a suspected compromise.
  steps:
    - Check that your system settings match what the policy says.
  practice: true
password-manager:
  demand: 1
  leads: 'yes'
  questions:
    - Should a business use a password manager?
    - password managers recommended for companies?
    - Is it a good idea to keep all our logins in something like 1Password or Bitwarden?
  opposites:
    - Are password managers too risky for business use?
  nearMisses:
    - Is a spreadsheet of passwords acceptable?
  answer: A reputable password manager is recommended by national cyber agencies because it makes long, unique passwords practical. A business version adds controlled sharing and removal of leavers; protect it with MFA and a strong master passphrase.
  steps:
    - Move passwords out of spreadsheets and chat, and change any that were exposed there.
  practice: true
password-storage:
  demand: 2
  questions:
    - How should an application store user passwords?
    - hash or encrypt passwords bcrypt Argon2
    - We're building a login page. How do we keep customers' passwords in the database?
  nearMisses:
    - Where should staff keep their own passwords?
  answer: Store user passwords only as salted hashes made with a slow password algorithm, such as Argon2id, scrypt, bcrypt or PBKDF2. Never use plain text, reversible encryption or a fast hash such as MD5 or plain SHA-256.
  steps:
    - Use a maintained library with OWASP's current settings.
  practice: true
lockout:
  demand: 3
  questions:
    - After how many failed logins should an account lock?
    - account lockout threshold
    - How many wrong password guesses should we allow?
  nearMisses:
    - After how many idle minutes should a screen lock?
  answer: Five to ten failed attempts is the usual lockout threshold, or you can slow repeated attempts instead. PCI DSS requires a lock after no more than 10, lasting at least 30 minutes or until identity is confirmed.
  steps:
    - Alert on failed logins spread across many accounts too.
  clauses: ["pci-dss:8.3"]
  practice: true
leaked-password:
  demand: 2
  questions:
    - What should we do when a work password appears in a data breach?
    - leaked credentials dark web response
    - We got an alert that a colleague's login is for sale online. What now?
  nearMisses:
    - What should we do when an API key leaks?
  answer: Change a leaked password at once, everywhere it was reused, and end active sessions. Check sign-in history for misuse, confirm that MFA is on and examine the person's device for password-stealing malware.
  steps:
    - Open an incident if you find any unfamiliar login.
  practice: true
shared-accounts:
  demand: 2
  questions:
    - Are shared accounts allowed?
    - generic login shared credentials audit
    - Three of us use the same admin login. How much of a problem is that?
  nearMisses:
    - Are shared mailboxes backed up?
  answer: Shared accounts should be rare exceptions, because actions cannot be traced to a person. ISO 27001 guidance and PCI DSS allow them only with a business reason and approval, and PCI DSS also requires a time limit and individual traceability.
  steps:
    - Create named accounts, and keep any unavoidable shared login in a vault that logs use.
  clauses: ["iso-27001:A.5.16", "pci-dss:8.2"]
sso:
  demand: 2
  questions:
    - What is single sign-on?
    - SSO meaning benefits
    - A customer asks whether staff use one central login for all our apps. What is that?
  nearMisses:
    - What is multi-factor authentication?
  answer: Single sign-on (SSO) lets people reach many applications through one identity provider, usually by SAML or OpenID Connect. It gives you one place to enforce MFA and disable leavers, but is not itself a second factor.
  steps:
    - Connect your most sensitive applications first and list those left outside.
  practice: true
least-privilege:
  demand: 1
  questions:
    - What is the principle of least privilege?
    - least privilege need to know meaning
    - The auditor says people have more access than they need. What idea is she applying?
  nearMisses:
    - What is segregation of duties?
  answer: Least privilege means giving each person or system only the access needed for its task, for only as long as needed. It limits the damage from mistakes and stolen accounts, and is usually applied by granting permissions to roles.
  steps:
    - Start by cutting the number of administrators.
  practice: true
access-reviews:
  demand: 1
  questions:
    - How often should user access be reviewed?
    - access review frequency
    - How regularly do we need to check who can get into what?
  nearMisses:
    - How often should logs be reviewed?
  answer: Quarterly for privileged access and once or twice a year for the rest is common practice. PCI DSS requires a review of user accounts at least every six months, while ISO 27001 sets no frequency.
  steps:
    - Keep the user list, the reviewer's decisions and proof of removals.
  clauses: ["iso-27001:A.5.18", "pci-dss:7.2"]
  practice: true
leavers:
  demand: 1
  questions:
    - How quickly should a leaver's access be removed?
    - offboarding access removal deadline
    - Someone's last day is Friday. When must their logins stop working?
  nearMisses:
    - How quickly must a leaver return their laptop?
  answer: Remove a leaver's access by the end of their last day, or at the moment of a dismissal; many policies say within 24 hours. PCI DSS requires immediate revocation, while ISO 27001 fixes no deadline.
  steps:
    - Include apps outside single sign-on, tokens and shared passwords.
  clauses: ["pci-dss:8.2", "iso-27001:A.5.18"]
  practice: true
admin-accounts:
  demand: 2
  questions:
    - How should administrator accounts be protected?
    - privileged access management basics
    - A few of us can change anything in our systems. How do we keep that safe?
  nearMisses:
    - How should service accounts be protected?
  answer: Give administrator rights to few named people, on accounts separate from everyday email and browsing, with strong MFA and logging. Grant them for a limited time where possible; ISO 27001 does not require a dedicated privileged access tool.
  steps:
    - List every administrator and confirm that each is still needed.
  clauses: ["iso-27001:A.8.2"]
  practice: true
break-glass:
  demand: 3
  questions:
    - What is a break-glass account?
    - emergency access account
    - What do we set up in case all our admins get locked out?
  nearMisses:
    - What is a service account?
  answer: A break-glass account is an emergency administrator account for use when normal sign-in fails. Keep it independent of single sign-on, protect it with a securely stored hardware key, alert on every use and test it regularly.
  steps:
    - Record who may use it and review each use afterwards.
  practice: true
local-admin:
  demand: 3
  questions:
    - Should employees have administrator rights on their laptops?
    - local admin rights developers
    - Our engineers want to install whatever they like. What is the sensible rule?
  nearMisses:
    - Who should have administrator rights in the cloud?
  answer: Most staff should work without local administrator rights, since malware inherits them. ISO 27001 does not forbid them, but you must show how software installation is controlled; temporary elevation is a common compromise for developers.
  steps:
    - Record who has the rights and why.
  clauses: ["iso-27001:A.8.19"]
  practice: true
secrets:
  demand: 2
  questions:
    - How should API keys and service account secrets be managed?
    - secrets management best practice
    - Our programs need passwords to talk to each other. Where should we keep them?
  nearMisses:
    - What should we do when a secret leaks?
  answer: Keep API keys and service passwords in a secrets manager, never in source code or chat. Give each an owner and minimal permissions, prefer short-lived credentials and rotate the rest on a schedule and after any exposure.
  steps:
    - Turn on secret scanning in your repositories.
  practice: true
secret-leaked:
  demand: 3
  leads: 'no'
  questions:
    - Is deleting the commit enough after an API key is pushed to GitHub?
    - leaked key removed from repo, safe now?
    - A developer published a cloud password by accident and took it down minutes later. Are we fine?
  opposites:
    - Must a leaked key be revoked even after it is removed from the code?
  nearMisses:
    - Is a private repository a safe place for secrets?
  answer: Treat a published key as stolen, because automated scanners find secrets within minutes and copies survive in history and forks. Revoke it, issue a new one and check the logs for any use.
  steps:
    - Revoke the key before cleaning the repository.
  practice: true
screen-lock:
  demand: 3
  questions:
    - After how long should an idle screen or session lock?
    - screen lock timeout minutes
    - How long may a computer sit untouched before it asks for the password again?
  nearMisses:
    - After how many failed logins should an account lock?
  answer: Five to 15 minutes is the usual idle time before a screen locks. PCI DSS requires a fresh login after more than 15 idle minutes, while ISO 27001 fixes no figure.
  steps:
    - Enforce the setting centrally.
  clauses: ["iso-27001:A.7.7", "pci-dss:8.2"]
  practice: true
authn-authz:
  demand: 3
  questions:
    - What is the difference between authentication and authorisation?
    - authn vs authz
    - Logging in and having permission sound alike to me. How do they differ?
  nearMisses:
    - What is the difference between MFA and SSO?
  answer: Authentication proves who you are, for example with a password or passkey. Authorisation decides what you may then see or do, usually through roles and permissions.
  steps:
    - Test both whenever you review an application.
  practice: true
rest-transit:
  demand: 1
  questions:
    - What is the difference between encryption at rest and in transit?
    - at rest vs in transit
    - A form asks whether data is scrambled when stored and when sent. What do the two mean?
  nearMisses:
    - What is end-to-end encryption?
  answer: Encryption at rest protects stored data on disks, in databases and in backups, commonly with AES-256. Encryption in transit protects data crossing a network, usually with TLS. Sensitive data normally needs both.
  steps:
    - List your data stores and connections and confirm the setting for each.
  practice: true
encryption-required:
  demand: 1
  questions:
    - Is encryption legally required?
    - encryption mandatory which regulations
    - Which rules say that we have to scramble the data we hold?
  nearMisses:
    - Is MFA legally required?
  answer: The GDPR names encryption as a measure to use where the risk makes it appropriate. PCI DSS requires stored card numbers to be unreadable. In practice, regulators expect encryption on laptops and for sensitive data sent over the internet.
  steps:
    - Encrypt by default and record the reason for any exception.
  clauses: ["gdpr:Art. 32", "pci-dss:3.5"]
  practice: true
algorithms:
  demand: 2
  questions:
    - Which encryption algorithms are considered secure?
    - AES-256 RSA key length recommended
    - The contract says "industry-standard encryption". What should we be using?
  nearMisses:
    - Which TLS version should we use?
  answer: AES with 128- or 256-bit keys, RSA of at least 2,048 bits, 256-bit elliptic curves and SHA-256 or stronger are widely accepted, though some agencies want RSA of 3,000 bits or more. Avoid DES, 3DES, RC4, MD5, SHA-1 and home-made schemes.
  steps:
    - List the approved algorithms in your cryptography policy.
  practice: true
tls-version:
  demand: 2
  questions:
    - Which TLS version should we use?
    - TLS 1.2 vs 1.3 minimum
    - A scan says our website accepts old secure connection versions. Which should stay on?
  nearMisses:
    - How long is a TLS certificate valid?
  answer: Use TLS 1.2 as the minimum, with modern cipher suites, and prefer TLS 1.3. SSL, TLS 1.0 and TLS 1.1 are deprecated and should be switched off.
  steps:
    - Check your own endpoints' settings and automate certificate renewal.
  practice: true
laptop-encryption:
  demand: 1
  leads: 'yes'
  questions:
    - Should company laptops have full-disk encryption?
    - BitLocker FileVault needed on work laptops?
    - Our laptops already ask for a password. Do we need to encrypt the drives as well?
  opposites:
    - Is a login password enough to protect the data on a laptop?
  nearMisses:
    - Should laptops have antivirus?
  answer: Without full-disk encryption, a thief can read a laptop's drive regardless of the login password. Built-in tools such as BitLocker, FileVault and LUKS are sufficient, and auditors usually ask for proof that they are on.
  steps:
    - Store recovery keys centrally and keep a report of each device's status.
  practice: true
hashing-vs-encryption:
  demand: 2
  questions:
    - What is the difference between encryption, hashing and tokenisation?
    - hashing vs encryption vs tokenization
    - Our developer says the data is "hashed", not "encrypted". How is that different?
  nearMisses:
    - What is the difference between pseudonymisation and anonymisation?
  answer: Encryption can be reversed with a key. Hashing makes a one-way fingerprint, although predictable inputs can be guessed. Tokenisation swaps the value for a stand-in and keeps the original in a separate vault. Encoding, such as Base64, gives no protection.
  steps:
    - Hash passwords, and encrypt or tokenise data that you must read again.
  practice: true
e2ee:
  demand: 3
  leads: 'no'
  questions:
    - Is HTTPS the same as end-to-end encryption?
    - TLS counts as end-to-end encrypted?
    - Our site has the padlock. Can we advertise that it's encrypted end to end?
  opposites:
    - Is end-to-end encryption different from HTTPS?
  nearMisses:
    - Does HTTPS count as encryption in transit?
  answer: HTTPS protects data between the user and the server, where the provider can read it. End-to-end encryption means that only the communicating users hold the keys, so even the provider cannot read the content.
  steps:
    - Say "encrypted in transit" unless you really cannot read the data.
  practice: true
key-management:
  demand: 2
  questions:
    - How should encryption keys be stored and managed?
    - key management KMS HSM basics
    - We encrypt our database. Where should the key live?
  nearMisses:
    - How often should encryption keys be rotated?
  answer: Keep encryption keys apart from the data, in a key management service or hardware security module, with tightly limited and logged access. Define how keys are created, recovered, replaced and destroyed, because losing a key loses the data.
  steps:
    - List your keys with their purpose and owner.
  clauses: ["iso-27001:A.8.24"]
  practice: true
key-rotation:
  demand: 3
  questions:
    - How often should encryption keys be rotated?
    - key rotation period
    - We've used the same encryption key for years. When should it be replaced?
  nearMisses:
    - How often should passwords be changed?
  answer: Yearly rotation of encryption keys is common, with immediate replacement after a suspected compromise. Neither ISO 27001 nor PCI DSS fixes a period; PCI DSS has you define each key's lifetime from industry guidance.
  steps:
    - Turn on automatic rotation where your key service offers it.
  clauses: ["iso-27001:A.8.24", "pci-dss:3.7"]
  practice: true
provider-keys:
  demand: 3
  questions:
    - Is the cloud provider's default encryption enough?
    - provider-managed vs customer-managed keys BYOK
    - Our host encrypts everything automatically. When would we need our own keys?
  nearMisses:
    - Is the cloud provider's own backup enough?
  answer: Provider-managed encryption keys are acceptable for ISO 27001 if your risk assessment supports them, and satisfy most audits. Customer-managed keys add control over access and revocation, which some contracts demand; PCI DSS needs more than disk encryption for stored card numbers.
  steps:
    - Check contracts for key requirements and confirm that snapshots are encrypted.
  clauses: ["iso-27001:A.8.24", "pci-dss:3.5"]
  practice: true
email-sensitive:
  demand: 2
  questions:
    - How should we send sensitive files securely?
    - is email secure for confidential documents
    - I need to get payroll details to our accountant. What's the safe way?
  nearMisses:
    - How do we stop people spoofing our email?
  answer: Send sensitive files through a portal or an expiring link limited to named recipients, or encrypt them and pass the password by another channel. Ordinary email is not always encrypted between servers and cannot reliably be recalled if misaddressed.
  steps:
    - Give staff one approved sharing method.
  practice: true
post-quantum:
  demand: 3
  questions:
    - What should we do about post-quantum cryptography?
    - quantum-safe encryption preparation
    - A client asks how we'll cope when quantum computers break encryption. What's a sensible answer?
  nearMisses:
    - Which encryption algorithms are secure today?
  answer: List where you use public-key cryptography such as RSA and elliptic curves, and plan to move to the post-quantum standards that NIST published in 2024, starting with long-lived secrets. AES-256 is considered safe against quantum attack.
  steps:
    - Ask your key suppliers for their migration plans.
  practice: true
encryption-limits:
  demand: 3
  leads: 'no'
  questions:
    - Does encryption at rest protect data from an attacker with a stolen login?
    - disk encryption stops account takeover data theft?
    - Our database is encrypted. Does that keep it safe if someone steals an admin's password?
  opposites:
    - Can someone with valid credentials read data that is encrypted at rest?
  nearMisses:
    - Which algorithm should we use for encryption at rest?
  answer: Storage encryption protects against stolen disks and media; a running system decrypts data for anyone who appears to be authorised. Stolen logins and application flaws call for MFA, least privilege and monitoring.
  steps:
    - Consider field-level encryption with separate keys for the most sensitive data.
  practice: true
patch-deadline:
  demand: 1
  questions:
    - How quickly should security patches be applied?
    - patching SLA critical high medium
    - A serious software fix has come out. How long do we have to install it?
  nearMisses:
    - How often should we scan for vulnerabilities?
  answer: Common targets are 7 to 14 days for critical patches, 30 for high and 90 for medium, and a day or two for exposed flaws under active attack. PCI DSS allows one month for critical patches; ISO 27001 has you set your own timescales.
  steps:
    - Write deadlines that you can meet and track overdue items.
  clauses: ["pci-dss:6.3", "iso-27001:A.8.8"]
  practice: true
vuln-management:
  demand: 2
  questions:
    - What is vulnerability management?
    - vulnerability management vs patch management
    - A customer asks about our process for finding and fixing security holes. What should it involve?
  nearMisses:
    - What is a penetration test?
  answer: Vulnerability management is the continuing cycle of knowing your assets, finding their weaknesses, ranking them, fixing them and checking the fix. Patching is one remedy, alongside changing settings, isolating a system or accepting the risk.
  steps:
    - Give each finding an owner and a due date.
  clauses: ["iso-27001:A.8.8"]
  practice: true
prioritise-vulns:
  demand: 2
  questions:
    - How should we prioritise vulnerabilities?
    - too many scan findings triage KEV EPSS
    - The scanner found four thousand problems. Which do we fix first?
  nearMisses:
    - How should we prioritise business risks?
  answer: Fix first the vulnerabilities that are known to be exploited, reachable from the internet or on critical systems. Combine the severity score with CISA's Known Exploited Vulnerabilities list and your own exposure, instead of relying on the score alone.
  steps:
    - Group findings by fix, since one update often closes hundreds.
  practice: true
cve-cvss:
  demand: 2
  questions:
    - What are CVE and CVSS?
    - CVSS score severity ranges
    - The report lists code numbers with marks out of ten. What do they mean?
  nearMisses:
    - What is the OWASP Top 10?
  answer: A CVE is the public identifier of a known vulnerability, and CVSS scores its severity from 0 to 10. Scores of 9.0 and above are critical, 7.0 to 8.9 high, 4.0 to 6.9 medium and 0.1 to 3.9 low.
  steps:
    - Weigh each score against how exposed your system is.
  practice: true
zero-day:
  demand: 3
  questions:
    - What is a zero-day vulnerability?
    - zero day meaning what to do
    - The news says a product we use has a hole with no fix yet. What does that mean for us?
  nearMisses:
    - What is zero trust?
  answer: A zero-day is a vulnerability that attackers know of or exploit before the vendor has a fix. Apply the vendor's workaround or take the system off the internet, look for signs of compromise and patch as soon as you can.
  steps:
    - Subscribe to security advisories for your exposed products.
  practice: true
end-of-life:
  demand: 2
  questions:
    - What should we do about software that is no longer supported?
    - end-of-life system cannot patch audit
    - A machine runs an old Windows that gets no updates. How do we deal with it?
  nearMisses:
    - What should we do about a system without MFA?
  answer: Replace unsupported software or buy extended security updates. Until then, isolate it from the internet and other systems, restrict access, monitor it and record the risk with a retirement date; auditors and insurers look for that plan.
  steps:
    - Add end-of-support dates to your asset inventory.
  practice: true
auto-updates:
  demand: 3
  questions:
    - Should we turn on automatic updates or test patches first?
    - auto update vs staged patching
    - We're scared that updates will break things. How do we roll them out safely?
  nearMisses:
    - How quickly must critical patches be applied?
  answer: Use automatic updates for laptops, phones and browsers. For servers and critical systems, release patches to a small test group first, keep a way to roll back and have a faster route for emergencies.
  steps:
    - Check monthly that updates really installed, including restarts.
  practice: true
scan-frequency:
  demand: 1
  questions:
    - How often should we run vulnerability scans?
    - vulnerability scan frequency
    - How regularly should the automatic check for security holes be run?
  nearMisses:
    - How often should we have a penetration test?
  answer: Monthly vulnerability scans are common practice, with weekly or continuous scans for internet-facing systems. PCI DSS requires internal and external scans at least every three months and after significant change, the quarterly external ones by an Approved Scanning Vendor.
  steps:
    - Schedule the scans and keep the reports with proof of fixes.
  clauses: ["pci-dss:11.3"]
  practice: true
pentest-what:
  demand: 1
  questions:
    - What is a penetration test?
    - pentest VAPT meaning
    - A client wants us to hire someone to try to hack us. What does that involve?
  nearMisses:
    - What is a security audit?
  answer: A penetration test is an authorised, time-limited attempt by skilled testers to find and exploit weaknesses in agreed systems. It ends in a report that rates each finding and explains how to fix it.
  steps:
    - Agree the scope, dates and rules in writing first.
  practice: true
pentest-vs-scan:
  demand: 1
  leads: 'no'
  questions:
    - Is a vulnerability scan the same as a penetration test?
    - automated scan counts as pentest?
    - A customer wants proof that someone tried to hack us. Will the report from our scanning tool do?
  opposites:
    - Is a penetration test different from a vulnerability scan?
  nearMisses:
    - Is a red team exercise the same as a penetration test?
  answer: A vulnerability scan is an automated search for known weaknesses; in a penetration test, a person exploits and combines weaknesses, including logic flaws that scanners miss. PCI DSS requires both, separately.
  steps:
    - Ask any vendor how many days of manual testing the price includes.
  clauses: ["pci-dss:11.3", "pci-dss:11.4"]
  practice: true
pentest-frequency:
  demand: 1
  questions:
    - How often should we have a penetration test?
    - pentest frequency
    - We had ethical hackers in eighteen months ago. When should they come back?
  nearMisses:
    - How often should we run vulnerability scans?
  answer: Once a year and after significant changes is the usual frequency for penetration tests, and what most customers expect. PCI DSS makes that a requirement for both internal and external tests.
  steps:
    - Book the test early enough to fix the findings before your audit.
  clauses: ["pci-dss:11.4"]
  practice: true
pentest-required:
  demand: 1
  questions:
    - Which frameworks require a penetration test?
    - is pentest mandatory for compliance
    - Which rules actually oblige us to pay someone to attack our systems?
  nearMisses:
    - Which frameworks require an internal audit?
  answer: PCI DSS requires yearly penetration tests, and DORA requires threat-led tests of selected financial entities at least every three years. ISO 27001 does not expressly require one, and nor does SOC 2, but auditors and customers commonly expect it.
  steps:
    - Check your customer contracts and your own policy for a commitment.
  clauses: ["pci-dss:11.4", "dora:Art. 26"]
  practice: true
pentest-cost:
  demand: 1
  questions:
    - How much does a penetration test cost?
    - pentest price and duration
    - What should I budget to have our web app attacked by professionals?
  nearMisses:
    - How much does a vulnerability scanner cost?
  answer: A penetration test of one small application or network typically costs about USD 5,000 to 20,000 and takes one to two weeks. Price follows the number of tester days, so it varies widely with scope and country.
  steps:
    - Get three quotes on the same scope, including a retest.
  practice: true
  unconfirmed: true
pentest-boxes:
  demand: 3
  questions:
    - What are black box, grey box and white box tests?
    - black vs grey vs white box pentest
    - The testers ask how much inside information we'll give them. What are the options?
  nearMisses:
    - What are red, blue and purple teams?
  answer: In a black box test the testers get no inside knowledge; in a grey box test they get accounts and some documentation; in a white box test they also see the code and design. Grey or white box usually finds more for the money.
  steps:
    - Provide test accounts for each user role.
  practice: true
pentest-scope:
  demand: 2
  questions:
    - What should be in the scope of a penetration test?
    - pentest scope rules of engagement
    - The security firm asks what we want tested. What do we tell them?
  nearMisses:
    - What should be in the scope of our ISO certificate?
  answer: Scope a penetration test around the systems that hold sensitive data or face the internet, including APIs, user roles and separation between customers. The rules of engagement should fix targets, exclusions, dates, emergency contacts and written permission from the systems' owner.
  steps:
    - If you test a staging copy, make sure that it matches production.
  practice: true
pentest-who:
  demand: 2
  questions:
    - Who should carry out our penetration test?
    - choose pentest provider internal or external
    - Can one of our own engineers do the hacking test, or how do we pick a firm?
  nearMisses:
    - Who should carry out our internal audit?
  answer: A penetration tester should be qualified and independent of the systems tested; PCI DSS allows an employee who meets both conditions. Customers usually want an outside firm, judged on a sample report and credentials such as CREST or OSCP.
  steps:
    - Ask who will actually do the work.
  clauses: ["pci-dss:11.4"]
  practice: true
pentest-findings:
  demand: 2
  questions:
    - What should we do with penetration test findings?
    - pentest remediation retest before audit
    - The hackers' report came back full of red. What happens now?
  nearMisses:
    - What should we do with audit nonconformities?
  answer: Give each penetration test finding an owner and a deadline by severity, fix critical and high ones first and have them retested. Auditors expect findings; they look for timely fixes and recorded acceptance of whatever remains.
  steps:
    - Keep the retest letter with the report.
  practice: true
pentest-share:
  demand: 2
  questions:
    - Should we share our penetration test report with customers?
    - pentest executive summary attestation letter
    - A prospect wants the full write-up of our hacking test. What should we hand over?
  nearMisses:
    - Should we share our SOC 2 report with customers?
  answer: Most companies share a summary or the tester's attestation letter, showing scope, date, findings by severity and their status. Release the full penetration test report only under a confidentiality agreement and once serious findings are fixed.
  steps:
    - Ask the tester for a version meant for customers.
  practice: true
pentest-cloud:
  demand: 3
  questions:
    - Do we need the cloud provider's permission for a penetration test?
    - AWS Azure pentest approval
    - Our app runs on rented servers. Whose say-so do we need before testing it?
  nearMisses:
    - Does the cloud provider's own pentest cover us?
  answer: AWS, Azure and Google Cloud allow most penetration testing of your own resources without prior approval, within their published rules. Those rules restrict denial-of-service tests and forbid attacking other customers; testing a supplier's software service needs its permission.
  steps:
    - Read the provider's current testing policy before you start.
  practice: true
  unconfirmed: true
red-team:
  demand: 3
  questions:
    - What is the difference between a red team exercise and a penetration test?
    - red team vs pentest
    - A vendor is pitching a secret full-scale mock attack. How is it different from our yearly test?
  nearMisses:
    - What is the difference between a scan and a penetration test?
  answer: A penetration test finds as many weaknesses as it can in a set scope. A red team covertly pursues a goal, as a real attacker would, to test whether your defenders detect and stop it, so it suits organisations that already have monitoring.
  steps:
    - Fix the basics found by penetration tests first.
  practice: true
researcher-report:
  demand: 3
  questions:
    - How should we respond when a stranger reports a vulnerability?
    - vulnerability disclosure policy vs bug bounty
    - Someone emailed to say they found a hole in our site and asked for a reward. What do we do?
  nearMisses:
    - How should we respond to a ransom demand?
  answer: Acknowledge a vulnerability report, verify it, fix it by severity and avoid threatening a researcher who acted in good faith. A disclosure policy tells people how to report; a reward is normally due only if you offered a bug bounty.
  steps:
    - Publish a security contact, for example in a security.txt file.
  practice: true
sast-dast:
  demand: 3
  questions:
    - What are SAST, DAST and SCA?
    - SAST vs DAST vs SCA
    - A questionnaire lists three kinds of automatic code security check. What does each do?
  nearMisses:
    - What is a penetration test?
  answer: SAST analyses your source code for flaws, DAST probes the running application from outside, and SCA checks third-party components for known vulnerabilities and licence problems. They find different things and usually run in the build pipeline.
  steps:
    - Start with dependency scanning, which is the quickest to adopt.
  practice: true
sbom:
  demand: 3
  questions:
    - What is a software bill of materials?
    - SBOM meaning
    - A buyer wants an ingredients list for our software. What is that?
  nearMisses:
    - What is an asset inventory?
  answer: A software bill of materials (SBOM) lists the components and versions inside a piece of software, usually in SPDX or CycloneDX format. It lets you and your customers see quickly whether a new vulnerability affects the product.
  steps:
    - Generate one automatically for each release.
  practice: true
owasp:
  demand: 3
  questions:
    - What is the OWASP Top 10?
    - OWASP Top Ten explained
    - A client asks whether our app is protected against the ten best-known web flaws. What list is that?
  nearMisses:
    - What are the CIS Controls?
  answer: The OWASP Top 10 is a free, periodically updated list of the most serious kinds of web application risk, such as broken access control and injection. It is an awareness document with no certification; OWASP's ASVS gives testable requirements.
  steps:
    - Use the current edition in developer training and test scopes.
  practice: true
ransomware-what:
  demand: 2
  questions:
    - What is ransomware?
    - ransomware double extortion meaning
    - I keep hearing about criminals locking up companies' files. How does that work?
  nearMisses:
    - What is a denial-of-service attack?
  answer: Ransomware is an attack in which criminals encrypt your systems and demand payment, usually after stealing data that they also threaten to publish. They mostly get in through stolen logins, phishing or unpatched internet-facing systems.
  steps:
    - Check those three routes in your own organisation.
  practice: true
ransomware-first:
  demand: 1
  questions:
    - What should we do first in a ransomware attack?
    - ransomware immediate response steps
    - Our files are locked and there's a note demanding money. What do we do right now?
  nearMisses:
    - How do we prevent ransomware?
  answer: Disconnect affected systems from the network without wiping them, protect your backups and switch to communications that the attacker cannot read. Call your incident responders, insurer and lawyer, report it to the police, and check notification deadlines, which can be a few hours to three days.
  steps:
    - Start a timed log and keep the ransom note.
    - Restore only after the way in has been closed.
  practice: true
ransom-pay:
  demand: 1
  questions:
    - Should we pay a ransomware demand?
    - paying ransom legal or not
    - The hackers want money to give our data back. What should we weigh before deciding?
  nearMisses:
    - Does insurance cover a ransom?
  answer: "Police and cyber agencies advise against paying a ransom: it guarantees neither recovery nor deletion of stolen data, and removes no reporting duty. Paying a sanctioned group can be illegal, and some countries restrict payments or require them to be reported."
  steps:
    - Take legal advice and speak to your insurer before contacting the attacker.
  practice: true
ransomware-prevent:
  demand: 1
  questions:
    - How do we protect against ransomware?
    - ransomware prevention controls
    - A competitor was shut down by file-locking criminals. How do we avoid the same?
  nearMisses:
    - What do we do during a ransomware attack?
  answer: The main defences against ransomware are MFA on all remote access, fast patching of internet-facing systems, monitored endpoint detection, limited administrator rights and network segmentation. Offline or immutable backups, with tested restores, let you recover if those fail.
  steps:
    - Close any remote desktop service that is open to the internet.
  practice: true
ransomware-breach:
  demand: 2
  leads: 'yes'
  questions:
    - Is ransomware that encrypts personal data a breach under the GDPR even if nothing was stolen?
    - ransomware without exfiltration still a GDPR breach?
    - Attackers locked our European customer records but copied nothing. Does that count as a data breach?
  opposites:
    - Must data be stolen for ransomware to be a GDPR breach?
  nearMisses:
    - Is a blocked phishing email a data breach?
  answer: Regulators treat losing access to personal data through ransomware as a personal data breach under the GDPR. The controller must report it to the authority, where feasible within 72 hours, unless it is unlikely to put people at risk.
  steps:
    - Record the breach and your risk assessment even if you do not report it.
  clauses: ["gdpr:Art. 33"]
  practice: true
ir-plan:
  demand: 1
  questions:
    - What should an incident response plan contain?
    - cyber incident plan contents
    - We need a written plan for the day we get hacked. What goes in it?
  nearMisses:
    - What should a business continuity plan contain?
  answer: An incident response plan should name roles, deputies and contacts, define severity levels, and set out the steps to detect, contain, remove and recover. It should also cover evidence, who must be notified and by when, and a review afterwards.
  steps:
    - Keep an offline copy and rehearse it yearly.
  clauses: ["iso-27001:A.5.24"]
  practice: true
event-incident-breach:
  demand: 2
  questions:
    - What is the difference between a security event, an incident and a breach?
    - event vs incident vs breach
    - Something odd happened on our network. What decides which label it gets?
  nearMisses:
    - What is the difference between a threat and a vulnerability?
  answer: A security event is a sign that something may be wrong, and an incident is one or more events that can harm assets or operations. A data breach is an incident in which protected data is exposed, lost or altered, as the relevant law defines it.
  steps:
    - Write down your criteria and who makes the call.
  clauses: ["iso-27001:A.5.25"]
  practice: true
clicked-link:
  demand: 1
  questions:
    - What should someone do after clicking a phishing link?
    - entered password on phishing site next steps
    - I think I just typed my work password into a fake page. What now?
  nearMisses:
    - What happens when someone fails a phishing test?
  answer: Report a phishing click to IT at once. If a password was entered, change it from a clean device and have all sessions ended; if a file was run, disconnect the device. IT should check sign-ins, MFA devices and mailbox forwarding rules.
  steps:
    - Keep the message so that others who received it can be found.
  practice: true
bec:
  demand: 2
  questions:
    - What should we do after paying a fraudulent invoice?
    - business email compromise money sent
    - An email said our supplier had changed banks, and we paid a crook. What now?
  nearMisses:
    - How do we train finance staff against fraud?
  answer: Ring your bank immediately and ask it to recall the payment, because the chance of recovery falls by the hour. Then report it to the police and your insurer, phone the real supplier and check whether either side's mailbox was broken into.
  steps:
    - Confirm all future changes of bank details by calling a known number.
  practice: true
lost-laptop:
  demand: 2
  questions:
    - What should we do when a work laptop or phone is lost or stolen?
    - stolen laptop response steps
    - A colleague left her computer on the train. What are the steps?
  nearMisses:
    - How do we dispose of an old laptop?
  answer: Lock or wipe the lost device remotely, end its sessions and change the user's passwords. Confirm whether it was encrypted and what it held, since that largely decides whether you must notify anyone.
  steps:
    - Log the incident with proof of encryption, and report any theft to the police.
  practice: true
tabletop:
  demand: 2
  questions:
    - What is a tabletop exercise?
    - incident response tabletop how to run
    - The auditor wants us to rehearse a cyber attack round a table. How does that work?
  nearMisses:
    - What is a disaster recovery failover test?
  answer: A tabletop exercise is a discussion, usually of one to two hours, in which the response team works through a realistic incident using its plan. Keep the scenario, attendees, lessons and actions as evidence; once a year is usual.
  steps:
    - Start with a ransomware scenario and invite an executive.
  practice: true
ddos:
  demand: 3
  questions:
    - What is a DDoS attack?
    - denial of service meaning protection
    - Our site went down under a flood of fake traffic. What was that?
  nearMisses:
    - What is ransomware?
  answer: A distributed denial-of-service (DDoS) attack floods a service with traffic from many sources so that real users cannot reach it. The usual defences are a content delivery network or filtering service in front of it, and rate limits.
  steps:
    - Ask your host what protection is included and whom to call.
  practice: true
phishing-what:
  demand: 2
  questions:
    - What are phishing and social engineering?
    - spear phishing smishing vishing meaning
    - What do you call it when crooks trick staff into handing over passwords or money?
  nearMisses:
    - What is a phishing simulation?
  answer: Social engineering is manipulating people into giving access, information or money, and phishing does it with deceptive messages. Spear phishing targets a particular person, smishing uses text messages and vishing uses phone calls.
  steps:
    - Have staff verify unusual requests through a second channel.
  practice: true
backup-321:
  demand: 1
  questions:
    - What is the 3-2-1 backup rule?
    - "3-2-1 backups explained"
    - How many copies of our data should we keep, and where?
  nearMisses:
    - How often should we back up?
  answer: The 3-2-1 rule is to keep three copies of your data, on two kinds of storage, with one off site. It is good practice and not an ISO 27001 requirement; against ransomware, one copy should also be offline or immutable.
  steps:
    - Check that no single account can delete every copy.
  clauses: ["iso-27001:A.8.13"]
  practice: true
backup-frequency:
  demand: 1
  questions:
    - How often should we back up our data?
    - backup frequency
    - We copy our files once a week. How do I know whether that's enough?
  nearMisses:
    - How often should we test restores?
  answer: Back up as often as needed to keep any loss within what the business can bear. Daily is the usual minimum for working data, with hourly or continuous backup for busy databases; ISO 27001 fixes no frequency.
  steps:
    - Ask each system owner how many hours of work they could afford to lose.
  clauses: ["iso-27001:A.8.13"]
  practice: true
restore-tests:
  demand: 1
  questions:
    - How often should we test restoring from backups?
    - backup restore test frequency evidence
    - The backup job says "success" every night. How often should we really try getting data back?
  nearMisses:
    - How often should we take backups?
  answer: Test restores at least once a year, and quarterly for critical systems, because a successful backup job does not prove that data can be recovered. Record what was restored, how long it took and whether it was complete.
  steps:
    - Restore one whole system to a separate environment and time it.
  clauses: ["nist-csf:PR.DS-11"]
  practice: true
immutable:
  demand: 2
  questions:
    - What is an immutable or air-gapped backup?
    - immutable vs offline backup
    - The insurer asks whether hackers could delete our backups. What kind can't they touch?
  nearMisses:
    - What is an incremental backup?
  answer: An immutable backup cannot be changed or deleted for a set period, even by an administrator; an air-gapped backup is disconnected from your network. Both defeat ransomware gangs' habit of destroying backups first.
  steps:
    - Turn on a retention lock and use separate credentials for backups.
  practice: true
sync-not-backup:
  demand: 2
  leads: 'no'
  questions:
    - Is file sync or replication a backup?
    - OneDrive Dropbox sync or RAID counts as backup?
    - Our files are mirrored to a second place automatically. Is that all the backup we need?
  opposites:
    - Do we need backups as well as replication?
  nearMisses:
    - Are snapshots in a separate account a backup?
  answer: Sync and replication copy deletions, corruption and ransomware damage along with everything else, so alone they are no backup. You need separate point-in-time copies from which an earlier state can be restored.
  steps:
    - Check how far back version history goes and who can erase it.
  clauses: ["iso-27001:A.8.13"]
  practice: true
saas-backup:
  demand: 2
  questions:
    - Do we need to back up Microsoft 365 or Google Workspace?
    - SaaS backup needed
    - Our email and documents are all online. Who is looking after copies of them?
  nearMisses:
    - Do we need to back up laptops?
  answer: Microsoft 365 and Google Workspace protect against their own failures but by default keep deleted items only for a limited time. If you must recover from older deletions or a hijacked administrator account, add a backup; ISO 27001's backup control includes SaaS data.
  steps:
    - Compare each service's recovery window with your needs.
  clauses: ["iso-27001:A.8.13"]
  practice: true
  unconfirmed: true
backup-retention:
  demand: 2
  questions:
    - How long should backups be kept?
    - backup retention period
    - Old backup copies are piling up. How far back do we need to go?
  nearMisses:
    - How long should logs be kept?
  answer: Thirty to 90 days of daily backups, often with monthly copies for a year, is a common pattern, and ISO 27001 fixes no period. Keep enough to go back before an unnoticed intrusion, and use an archive for long-term records.
  steps:
    - Align the period with the deletion promises in your contracts.
  clauses: ["iso-27001:A.8.13"]
  practice: true
rto-rpo:
  demand: 1
  questions:
    - What is the difference between RTO and RPO?
    - RTO vs RPO
    - A customer asks for our recovery time and recovery point. What are those?
  nearMisses:
    - What is the difference between an SLA and an SLO?
  answer: The recovery time objective (RTO) is how soon a service must be running again after a failure. The recovery point objective (RPO) is how much data you can afford to lose, measured in time, and so sets how often you back up.
  steps:
    - Promise only figures that you have met in a test.
  clauses: ["iso-27001:A.5.30"]
  practice: true
dr-vs-bcp:
  demand: 2
  questions:
    - What is the difference between disaster recovery and business continuity?
    - DRP vs BCP
    - We're asked for two plans for when things go down. How are they different?
  nearMisses:
    - What is the difference between an incident and a breach?
  answer: Business continuity keeps the organisation's essential work going during a disruption, covering people, premises and suppliers. Disaster recovery is the part that restores IT systems and data. A small company can cover both in one document.
  steps:
    - Identify your critical activities first, then the systems behind them.
  practice: true
backup-encrypt:
  demand: 3
  leads: 'yes'
  questions:
    - Should backups be encrypted?
    - encrypt backup copies?
    - We take a drive with a copy of everything off site. Does it need encrypting?
  opposites:
    - Is it fine to leave backups unencrypted?
  nearMisses:
    - Should backups be immutable?
  answer: Backups hold the same sensitive data as live systems and should be encrypted in storage and in transit. Keep a copy of the key somewhere that will survive the loss of your main systems.
  steps:
    - Include retrieving the key in your restore test.
  practice: true
what-to-log:
  demand: 1
  questions:
    - What should we log for security?
    - audit log events to capture
    - We're told to keep a record of what happens in our systems. Which things?
  nearMisses:
    - How long should logs be kept?
  answer: Log sign-ins and failures, administrator actions, changes to permissions and settings, access to sensitive data and security alerts. Each entry should show who did what, when, from where and whether it succeeded.
  steps:
    - Start with your identity provider, email and cloud console.
  clauses: ["pci-dss:10.2"]
  practice: true
log-retention:
  demand: 1
  questions:
    - How long should security logs be kept?
    - log retention period
    - Storing system records is getting expensive. How many months do we need?
  nearMisses:
    - How long should backups be kept?
  answer: Twelve months is the common choice for security logs. PCI DSS requires at least 12 months, with the latest three immediately available, while ISO 27001 sets no period; national laws and contracts may fix their own.
  steps:
    - Check your cloud services' default retention, which is often much shorter.
  clauses: ["pci-dss:10.5", "iso-27001:A.8.15"]
  practice: true
log-review:
  demand: 2
  questions:
    - How often should logs be reviewed?
    - log review frequency
    - We collect system records but nobody reads them. How often should someone look?
  nearMisses:
    - How often should user access be reviewed?
  answer: Most organisations rely on automatic alerts handled as they arrive, plus a weekly or monthly review. PCI DSS requires security events and critical systems' logs to be reviewed daily with automated tools.
  steps:
    - Keep tickets showing that alerts were investigated.
  clauses: ["pci-dss:10.4"]
  practice: true
siem-what:
  demand: 2
  questions:
    - What is a SIEM?
    - SIEM meaning
    - A questionnaire asks whether we have a system that gathers and analyses security logs. What is that?
  nearMisses:
    - What is EDR?
  answer: A SIEM, or security information and event management system, collects logs from many sources, makes them searchable and raises alerts on suspicious patterns. It is useful only if someone tunes it and responds.
  steps:
    - Decide which attacks you need to detect before choosing a tool.
  practice: true
siem-required:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require a SIEM or a 24/7 security operations centre?
    - SIEM mandatory for ISO certification?
    - Must a small firm have people watching screens all night to get the ISO security certificate?
  opposites:
    - Can we meet ISO 27001 with built-in cloud alerts instead of a SIEM?
  nearMisses:
    - Does ISO 27001 require logging?
  answer: ISO 27001 requires monitoring that matches your risk, but neither a SIEM nor a round-the-clock operations centre. Built-in cloud and endpoint alerts sent to a named responder are often enough for a small company.
  steps:
    - Decide who responds to serious alerts out of hours.
  clauses: ["iso-27001:A.8.16"]
  practice: true
log-secrets:
  demand: 3
  questions:
    - What should never be written to logs?
    - sensitive data in logs
    - Our app records whole requests for debugging. What must we strip out?
  nearMisses:
    - What should we log for security?
  answer: Keep passwords, session tokens, keys, full card numbers and card security codes out of logs, and include as little personal data as you can. Logs are widely copied and read, so mask such values before they are written.
  steps:
    - Search existing logs for secrets and replace any that you find.
  practice: true
log-protect:
  demand: 3
  questions:
    - How do we protect logs from tampering?
    - tamper-proof audit logs
    - What stops an admin or intruder from erasing their tracks?
  nearMisses:
    - How do we protect backups from ransomware?
  answer: Send logs promptly to a separate, central store that the administrators of the source systems cannot alter. Limit who can read them, and alert when existing entries change or logging stops.
  steps:
    - Use write-once storage in a separate account.
  clauses: ["pci-dss:10.3", "iso-27001:A.8.15"]
  practice: true
soc-mdr:
  demand: 3
  questions:
    - What is the difference between a SOC, an MSSP and MDR?
    - security operations centre vs managed detection and response
    - Vendors offer to watch our systems for attacks under several names. What are we choosing between?
  nearMisses:
    - What is a SOC 2 report?
  answer: A security operations centre (SOC) is a team that monitors for attacks and responds. A managed security service provider (MSSP) runs security tools and usually passes alerts to you, while managed detection and response (MDR) also investigates and contains threats.
  steps:
    - Ask what the provider will do at night without your approval.
  practice: true
shared-responsibility:
  demand: 1
  questions:
    - What is the shared responsibility model in cloud security?
    - cloud shared responsibility explained
    - We run everything on Amazon's servers. Which parts of security are theirs and which ours?
  nearMisses:
    - What is a shared account?
  answer: The cloud provider secures the data centres and underlying platform; you remain responsible for your data, accounts, permissions and settings. With virtual servers you also patch the operating system and applications, whereas with SaaS the provider does.
  steps:
    - Write down the split for each important service.
  clauses: ["iso-27001:A.5.23"]
  practice: true
cloud-inherit:
  demand: 1
  leads: 'no'
  questions:
    - Does hosting on a certified cloud provider make us compliant?
    - AWS is ISO 27001 certified so are we?
    - Our host has all the security badges. Can we tell customers that we have them too?
  opposites:
    - Do we need our own audit even though our cloud provider is certified?
  nearMisses:
    - How do we obtain our cloud provider's audit report?
  answer: A cloud provider's certificate covers its own services and does not extend to your configuration, accounts, data or staff. You can rely on it for matters such as data centre security, but need your own audit to claim certification.
  steps:
    - Describe the provider's certificates as the provider's.
  clauses: ["iso-27001:A.5.23"]
  practice: true
cloud-baseline:
  demand: 2
  questions:
    - How do we secure a new cloud account?
    - AWS Azure GCP security baseline
    - We've just moved to the cloud. Which settings should we fix first?
  nearMisses:
    - How do we choose a cloud provider?
  answer: In a new cloud account, lock away the root login, enforce MFA and least privilege, turn on audit logging and threat alerts, block public storage and open management ports, and keep production in its own account.
  steps:
    - Check the account against the CIS benchmark for your provider.
  practice: true
cloud-vs-onprem:
  demand: 3
  questions:
    - Is the cloud more secure than our own servers?
    - cloud vs on-premises security
    - My partner thinks our data is safer in the office cupboard than online. Who's right?
  nearMisses:
    - Is a private cloud required for health data?
  answer: Large cloud providers usually secure infrastructure better than a small organisation can, but most cloud breaches come from customers' own weak logins and wrong settings. Security depends more on how a system is run than on where it sits.
  steps:
    - Compare the options on patching, access control, backup and recovery.
  practice: true
saas-paas-iaas:
  demand: 3
  questions:
    - What is the difference between SaaS, PaaS and IaaS?
    - IaaS vs PaaS vs SaaS
    - The form asks which kind of cloud service we are. What are the three kinds?
  nearMisses:
    - What is the difference between public and private cloud?
  answer: Infrastructure as a service (IaaS) rents you servers and storage, platform as a service (PaaS) runs your code on a managed platform, and software as a service (SaaS) gives you a finished application. The provider takes on more of the security at each step.
  steps:
    - Note the type of each cloud service in your supplier list.
  practice: true
public-bucket:
  demand: 3
  questions:
    - What should we do if cloud storage was left public?
    - exposed S3 bucket response
    - We found a folder of customer files open to anyone online. What now?
  nearMisses:
    - How do we secure a new cloud account?
  answer: Close public access to the storage at once and preserve its logs. Establish what was exposed, for how long and who fetched it, replace any secrets inside and assess notification duties; without logs, you cannot assume that nobody looked.
  steps:
    - Block public access for the whole account and alert on changes.
  practice: true
shadow-it:
  demand: 2
  questions:
    - What is shadow IT?
    - shadow IT unapproved apps meaning
    - Teams keep signing up for online tools without telling anyone. What is that called, and what do we do?
  nearMisses:
    - What is an insider threat?
  answer: Shadow IT is software, cloud services or devices used for work without approval, which puts data beyond your controls. Find it through expense records and sign-in logs, and reduce it with a quick approval route and good approved tools.
  steps:
    - Ask teams to list their tools, with no blame attached.
  practice: true
ai-tools:
  demand: 1
  questions:
    - How can staff use AI tools like ChatGPT securely?
    - generative AI data leakage controls
    - People are pasting work documents into chatbots. How do we make that safe?
  nearMisses:
    - What does the EU AI Act require of chatbots?
  answer: Provide approved business AI accounts whose terms rule out training on your data, and say which information may be entered. Keep secrets and customer data out of personal accounts, limit what connected assistants can reach and have people check the output.
  steps:
    - Add AI tools to your acceptable use policy and supplier reviews.
  practice: true
residency:
  demand: 3
  questions:
    - What is the difference between data residency and data sovereignty?
    - data residency vs sovereignty
    - A client wants their data to stay in their country. Is picking a local server the whole story?
  nearMisses:
    - What is an international data transfer under the GDPR?
  answer: Data residency is where data is physically stored; data sovereignty is whose laws can reach it. Choosing a local cloud region settles neither support access from abroad nor legal demands on a foreign-owned provider.
  steps:
    - Check where backups, logs, support staff and subcontractors are.
  practice: true
edr:
  demand: 1
  questions:
    - What is the difference between antivirus and EDR?
    - EDR vs antivirus vs XDR
    - Our insurer wants more than ordinary virus protection on computers. What do they mean?
  nearMisses:
    - What is the difference between EDR and MDM?
  answer: Antivirus blocks malicious files. Endpoint detection and response (EDR) also records behaviour on the device, spots attacks in progress and lets you isolate the machine; XDR extends that to email, identity and cloud.
  steps:
    - Decide who will act on the alerts before you buy.
  practice: true
mac-antivirus:
  demand: 2
  questions:
    - Do Macs and Linux machines need antivirus for compliance?
    - macOS built-in protection enough for audit
    - We all use Apple laptops. What will the auditor expect for virus protection?
  nearMisses:
    - Do Macs need disk encryption?
  answer: ISO 27001 exempts no operating system from malware protection but prescribes no product. Auditors often accept built-in protection if you can prove that it is on and current, while customers and insurers may insist on EDR.
  steps:
    - Record your decision and keep a report covering all devices.
  clauses: ["iso-27001:A.8.7"]
  practice: true
mdm:
  demand: 2
  questions:
    - What is mobile device management?
    - MDM meaning Intune Jamf
    - How do companies control and wipe all their laptops and phones from one place?
  nearMisses:
    - What is managed detection and response?
  answer: Mobile device management (MDM) enforces settings such as encryption, screen lock and updates on laptops and phones, and can wipe them remotely. ISO 27001 does not make it compulsory, but it is the easiest way to prove that devices are secure.
  steps:
    - Enrol company devices before handing them out.
  clauses: ["iso-27001:A.8.1"]
  practice: true
byod:
  demand: 1
  questions:
    - How can staff use personal devices for work securely?
    - BYOD rules
    - People read work email on their own phones. What should we require?
  nearMisses:
    - How do we secure company-owned laptops?
  answer: "Allow personal devices only under written rules: a supported and updated system, screen lock, encryption, and work data kept in a separate profile or app that you can erase. ISO 27001 permits them on such terms."
  steps:
    - Tell staff exactly what you can see and wipe.
  clauses: ["iso-27001:A.8.1"]
  practice: true
vpn:
  demand: 2
  questions:
    - Do remote workers need a VPN?
    - VPN required for home working or public wifi
    - Staff work from home and cafes using online apps. When is a private tunnel necessary?
  nearMisses:
    - Do remote workers need extra training?
  answer: Remote workers need a VPN or similar gateway to reach private internal systems. For cloud services over HTTPS, MFA and a secure device matter more, and ISO 27001 does not name a VPN as a requirement.
  steps:
    - If you run a VPN, patch it promptly and put MFA on it.
  clauses: ["iso-27001:A.6.7"]
  practice: true
zero-trust:
  demand: 2
  questions:
    - What is zero trust?
    - zero trust architecture meaning
    - Vendors keep saying "never trust, always verify". What does that mean in practice?
  nearMisses:
    - What is a zero-day?
  answer: "Zero trust is a design approach in which being on the company network earns no trust: each request is checked against the user's identity, the device's health and the minimum access needed. It is not a single product."
  steps:
    - Begin with single sign-on, MFA and device checks.
  practice: true
firewall-waf:
  demand: 2
  questions:
    - What is the difference between a firewall and a WAF?
    - web application firewall vs network firewall
    - We already block unwanted connections. Why are we asked for a second shield on the website?
  nearMisses:
    - What is the difference between IDS and IPS?
  answer: A network firewall decides which connections are allowed, mainly by address and port. A web application firewall (WAF) inspects the web requests that are let through and blocks attacks such as SQL injection; neither replaces secure code.
  steps:
    - Deny traffic by default and put a WAF in front of public applications.
  practice: true
ids-ips:
  demand: 3
  questions:
    - What is the difference between IDS and IPS?
    - intrusion detection vs prevention
    - One product spots break-ins and another prevents them. How do they differ?
  nearMisses:
    - What is the difference between a firewall and a WAF?
  answer: An intrusion detection system (IDS) watches traffic or hosts and alerts on signs of attack; an intrusion prevention system (IPS) also blocks them. In the cloud, the provider's threat detection service often plays the detection role.
  steps:
    - Send the alerts to someone who will investigate.
  practice: true
segmentation:
  demand: 2
  questions:
    - What is network segmentation?
    - network segregation VLAN meaning
    - We're told that guests, tills and servers shouldn't share one network. What is the idea?
  nearMisses:
    - What is segregation of duties?
  answer: Network segmentation divides a network into zones and controls the traffic between them, so that one compromised device cannot reach everything. The separation may be physical or logical, and guest Wi-Fi should be kept from internal systems.
  steps:
    - Separate guests, office devices, production and backups, then test the rules.
  clauses: ["iso-27001:A.8.22"]
dmarc:
  demand: 2
  questions:
    - What are SPF, DKIM and DMARC?
    - stop email spoofing DMARC
    - Crooks are sending mail that looks as if it's from our address. What stops that?
  nearMisses:
    - How do we encrypt email?
  answer: SPF lists the servers allowed to send your email, DKIM signs each message, and DMARC tells receivers what to do with mail that passes neither for your domain. A DMARC policy of reject curbs spoofing of your exact domain, but not lookalike domains.
  steps:
    - Start DMARC in monitoring mode, fix your real senders, then enforce it.
  practice: true
dlp:
  demand: 2
  questions:
    - What is data loss prevention?
    - DLP meaning
    - How do companies stop staff sending confidential files outside?
  nearMisses:
    - What is a backup?
  answer: Data loss prevention (DLP) means detecting and stopping sensitive information from leaving through email, uploads or portable storage. ISO 27001 requires no dedicated product; sharing limits, blocked ports and export alerts can be enough.
  steps:
    - Decide which data matters most and begin with alerts before blocking.
  clauses: ["iso-27001:A.8.12"]
hardening:
  demand: 3
  questions:
    - What is system hardening?
    - secure baseline configuration CIS Benchmarks
    - The auditor asks how we lock down new servers. What does that involve?
  nearMisses:
    - What is patching?
  answer: Hardening reduces a system's exposure by changing default passwords, removing unneeded services and applying secure settings. The chosen settings form a baseline, often drawn from the CIS Benchmarks or vendor guides, which you check for drift.
  steps:
    - Build the baseline into your images or deployment code.
  clauses: ["pci-dss:2.2", "iso-27001:A.8.9"]
asset-inventory:
  demand: 2
  questions:
    - What should an IT asset inventory include?
    - asset register contents
    - I need a list of all our tech for the audit. What belongs on it?
  nearMisses:
    - What should a risk register include?
  answer: An asset inventory should list your data, hardware, software and cloud services, each with an owner. A spreadsheet is acceptable for ISO 27001; useful extra columns are location, sensitivity and end-of-support date.
  steps:
    - Reconcile it with device management and billing records.
  clauses: ["iso-27001:A.5.9"]
  practice: true
classification:
  demand: 2
  questions:
    - How should we classify our data?
    - data classification levels
    - We're asked to sort our information by how secret it is. What groups should we use?
  nearMisses:
    - How should we classify incidents?
  answer: Three or four levels of data classification are usual, such as public, internal, confidential and restricted, each with simple rules for storing and sharing. ISO 27001 prescribes no number or names.
  steps:
    - Give examples for each level and set a default for unmarked data.
  clauses: ["iso-27001:A.5.12"]
  practice: true
disposal:
  demand: 2
  questions:
    - How do we securely dispose of old computers and drives?
    - wipe laptop before selling or recycling
    - We have a cupboard of old laptops to get rid of. What about the data on them?
  nearMisses:
    - How do we deal with a stolen laptop?
  answer: Before disposal, erase drives by verified overwriting or cryptographic erasure, or have them destroyed; deleting files or a quick format is not enough. Keep a record by serial number, and remember phones and printers.
  steps:
    - Get a certificate of destruction from any disposal firm.
  clauses: ["iso-27001:A.7.14"]
  practice: true
usb:
  demand: 3
  questions:
    - Should we ban USB drives?
    - removable media policy
    - Staff carry files around on memory sticks. What rule should we set?
  nearMisses:
    - Should we ban personal phones?
  answer: Block USB storage by default and allow encrypted, company-issued drives where there is a business reason. ISO 27001 does not ban them, but they are easily lost and can carry malware.
  steps:
    - Offer an approved file-sharing service instead.
  clauses: ["iso-27001:A.7.10"]
  practice: true
cia:
  demand: 2
  questions:
    - What is the CIA triad?
    - confidentiality integrity availability meaning
    - Security people keep mentioning three things that we're protecting. What are they?
  nearMisses:
    - What are the SOC 2 trust services categories?
  answer: "The CIA triad names the three aims of information security: confidentiality, so that only authorised people see information; integrity, so that it stays accurate and complete; and availability, so that it is there when needed."
  steps:
    - Rate each important system against all three.
  practice: true
threat-vuln-risk:
  demand: 2
  questions:
    - What is the difference between a threat, a vulnerability and a risk?
    - threat vs vulnerability vs risk
    - I keep mixing up the danger, the weakness and the risk. Which is which?
  nearMisses:
    - What is the difference between a risk and an issue?
  answer: A threat is something that could cause harm, such as a ransomware gang; a vulnerability is a weakness that it could use, such as an unpatched server. Risk combines how likely that is with how bad the result would be.
  steps:
    - Name all three when you describe a security risk.
  practice: true
supply-chain-attack:
  demand: 3
  questions:
    - What is a supply chain attack?
    - software supply chain attack meaning
    - How can we be hacked through a company or product that we trust?
  nearMisses:
    - What is supply chain due diligence on human rights?
  answer: A supply chain attack reaches you through something you trust, such as a software update, an open-source package or an IT provider's access. Reduce it by vetting suppliers, limiting their access and tracking and pinning your software dependencies.
  steps:
    - List the suppliers that have administrator access to your systems.
  practice: true
test-data:
  demand: 3
  questions:
    - Can we use production data in test environments?
    - live customer data in staging
    - Developers want a copy of the real database to try things on. What's the rule?
  nearMisses:
    - Can we run a penetration test in production?
  answer: Use synthetic or masked data for testing wherever possible. ISO 27001 allows live data only if it is protected like the original, and PCI DSS bars live card numbers unless the test environment is fully protected as part of the card data environment.
  steps:
    - Approve, log and delete each copy, and check privacy law and contracts.
  clauses: ["iso-27001:A.8.33", "pci-dss:6.5"]
too-small:
  demand: 2
  leads: 'no'
  questions:
    - Are small businesses too small to be targeted by cyber attacks?
    - hackers only go after big companies?
    - We're ten people with nothing worth stealing. Are we safe from hackers?
  opposites:
    - Are small businesses at risk of cyber attack?
  nearMisses:
    - Are small businesses exempt from NIS2?
  answer: Most attacks are automated and hit whichever organisation has a weak password or an unpatched system. A small business has money, mailboxes and access to customers, and fewer resources with which to recover.
  steps:
    - Start with MFA, updates and backups.
  practice: true
insurer-controls:
  demand: 2
  questions:
    - Which security controls do cyber insurers require?
    - cyber insurance requirements checklist
    - We're applying for cover against hacking. What will they expect us to have in place?
  nearMisses:
    - What does cyber insurance cover?
  answer: Cyber insurers usually ask for MFA on email, remote and administrator access, endpoint detection, tested offline or immutable backups, prompt patching, staff training and an incident plan. A wrong answer on the application can put a claim at risk.
  steps:
    - Have IT verify each answer before anyone signs.
  practice: true
credential-stuffing:
  demand: 2
  questions:
    - How do we defend against credential stuffing?
    - credential stuffing meaning and prevention
    - Bots are trying stolen passwords on our login page; what can we do?
  nearMisses:
    - What is phishing?
  answer: Credential stuffing is the automated trying of usernames and passwords leaked from other services. Multi-factor authentication or passkeys are the strongest defence, supported by blocking known leaked passwords, rate limiting and alerts on unusual logins.
  steps:
    - Turn on MFA and reset any accounts that were entered.
  clauses: ["iso-27001:A.8.5"]
  practice: true
pwned-not-hacked:
  demand: 2
  leads: 'no'
  questions:
    - Does a Have I Been Pwned listing mean that our company was hacked?
    - work email in breach database means we are compromised?
    - A leak checker found my office address; does that prove someone broke in?
  opposites:
    - Can a work address appear in a leak without our systems being hacked?
  nearMisses:
    - What should we do about a leaked password?
  answer: A work address in a breach database usually means that another service holding it leaked data, not that your systems were entered. The danger is a reused password or, if the source is a stealer log, an infected device.
  steps:
    - Check the source, change reused passwords and review sign-ins.
  practice: true
privileged-access-meaning:
  demand: 2
  questions:
    - What counts as privileged access in information security?
    - privileged account definition
    - Which of our logins count as admin-level?
  nearMisses:
    - What is least privilege?
  answer: Privileged access is any right beyond an ordinary user's that can change systems, security settings or other people's access, such as root, domain, database or cloud administrator rights. Service accounts can hold it too, and ISO 27001 expects it to be restricted and managed.
  steps:
    - List every privileged account and its owner.
  clauses: ["iso-27001:A.8.2"]
  practice: true
symmetric-vs-asymmetric:
  demand: 2
  questions:
    - How do symmetric and asymmetric encryption differ?
    - secret key vs public key cryptography
    - Why does some encryption use one key and some a pair?
  nearMisses:
    - How does encryption differ from hashing?
  answer: Symmetric encryption, such as AES, uses one shared secret key and is fast enough for bulk data. Asymmetric cryptography, such as RSA, uses a public and a private key, mainly for key exchange and signatures. TLS combines the two.
  steps:
    - Record which keys you hold and how each is protected.
  practice: true
https-not-safe:
  demand: 2
  leads: 'no'
  questions:
    - Does HTTPS prove that a website is trustworthy?
    - padlock means safe site?
    - The link shows a lock in my browser; can I assume that it is genuine?
  opposites:
    - Can a phishing site use HTTPS?
  nearMisses:
    - Is HTTPS end-to-end encryption?
  answer: HTTPS shows only that the connection to the domain in the address bar is encrypted. It says nothing about whether the site is honest or secure, and most phishing sites use it too.
  steps:
    - Check the domain name or use a saved bookmark.
  practice: true
backup-types:
  demand: 2
  questions:
    - How do full, incremental and differential backups differ?
    - differential vs incremental backup
    - Should the nightly job copy changes since yesterday or since the last complete copy?
  nearMisses:
    - What is the 3-2-1 backup rule?
  answer: An incremental backup copies changes since the last backup of any kind, so it is small but a restore needs the whole chain. A differential copies all changes since the last full backup, so it grows but restores from just two sets.
  steps:
    - Choose by your recovery time, then test a restore.
  practice: true
siem-vs-soc:
  demand: 2
  questions:
    - How does a SIEM differ from a security operations centre?
    - SOC versus SIEM
    - One vendor sells a log tool and another a monitoring team; are they the same?
  nearMisses:
    - What is SOC 2?
  answer: A SIEM is software that collects logs and raises alerts. A security operations centre (SOC) is the team, in-house or outsourced, that investigates and responds to alerts, often using a SIEM.
  steps:
    - Decide who will act on alerts before buying a tool.
  practice: true
firewall-not-enough:
  demand: 2
  leads: 'no'
  questions:
    - Is a firewall alone sufficient cybersecurity?
    - firewall only, adequate protection?
    - Our little office has a firewall; does that have us covered?
  opposites:
    - Does a small business need more than a firewall?
  nearMisses:
    - How does a firewall differ from a WAF?
  answer: A firewall alone does not protect a business, since phishing, stolen passwords and attacks on cloud accounts bypass it. You also need multi-factor authentication, prompt updates, malware protection, tested backups and staff awareness.
  steps:
    - Start with MFA on email and remote access.
  practice: true
attack-surface:
  demand: 2
  questions:
    - What does attack surface mean in cybersecurity?
    - attack surface definition
    - What do we call all the ways in which a hacker could get in?
  nearMisses:
    - What is a vulnerability?
  answer: "An attack surface is every point at which an attacker could try to get in or take data: exposed services, applications, accounts, devices, people and supplier connections. Removing what you do not need shrinks it."
  steps:
    - List what is reachable from the internet and close the unnecessary.
  practice: true
browser-extensions:
  demand: 2
  questions:
    - How should browser extensions be controlled at work?
    - browser add-on allowlist
    - Employees add plug-ins that can see everything they browse; what should we do?
  nearMisses:
    - Should staff have local admin rights?
  answer: Browser extensions that can read every page can capture company data and sessions, and may turn malicious in an update. Usual practice is to block extensions by default in managed browsers and allow a reviewed list.
  steps:
    - Inventory those installed and offer a quick approval route.
  clauses: ["iso-27001:A.8.19"]
  practice: true
scan-permission:
  demand: 3
  leads: 'no'
  questions:
    - May we run vulnerability scans on a supplier without its permission?
    - scan third-party website without authorisation?
    - Can I just point a security scanner at our vendor's servers?
  opposites:
    - Do we need permission to scan a supplier's systems?
  nearMisses:
    - May we test our own cloud systems?
  answer: Scanning or testing someone else's systems for vulnerabilities needs their authorisation; being a customer does not give it. Without it you may break the contract and computer misuse law, which varies by country.
  steps:
    - Get written permission with a scope, or ask for their test report.
  practice: true
ransomware-again:
  demand: 3
  questions:
    - Why does ransomware return after a restore from backup?
    - ransomware reinfection causes
    - We recovered our servers and were encrypted a second time; why?
  nearMisses:
    - How do we prevent ransomware?
  answer: "Ransomware usually returns because the attacker was never removed: the way in stayed open, stolen credentials still worked or the backup held their back door. Find the entry point, reset credentials and rebuild clean systems before reconnecting."
  steps:
    - Isolate the systems, keep the logs and call in incident responders.
  practice: true
ioc:
  demand: 3
  questions:
    - What is an indicator of compromise?
    - IOC definition cybersecurity
    - An advisory lists file hashes and IP addresses to look for; what are they?
  nearMisses:
    - What is a CVE?
  answer: An indicator of compromise (IOC) is a trace suggesting that a system has been attacked, such as a malicious file hash, domain or IP address. A match needs investigating, and finding none does not prove that you are safe.
  steps:
    - Search your logs and devices for indicators in relevant advisories.
  practice: true
sim-swap:
  demand: 3
  questions:
    - What is SIM swapping?
    - SIM swap fraud explained
    - Can a criminal take over my phone number to get my login codes?
  nearMisses:
    - Is SMS acceptable for MFA?
  answer: In a SIM swap, a criminal gets a mobile operator to move your number to a SIM that they control. They then receive your calls and text codes and can use them to take over accounts.
  steps:
    - Set an operator account PIN and replace text codes with passkeys or an authenticator app.
  practice: true
ddos-not-theft:
  demand: 3
  leads: 'no'
  questions:
    - Does a DDoS attack mean that data was stolen?
    - denial of service equals data theft?
    - Junk traffic took our site down; does that show they got our customer records?
  opposites:
    - Can a DDoS attack happen without any data being stolen?
  nearMisses:
    - How do we stop a DDoS attack?
  answer: A denial-of-service attack overloads a service and does not itself give access to data, though it can distract from an intrusion. Losing access to personal data may still need assessing as a GDPR breach.
  steps:
    - Check the logs for other suspicious activity and record the incident.
  clauses: ["gdpr:Art. 4"]
  practice: true
mailbox-forwarding-rule:
  demand: 2
  questions:
    - What should we do on finding a suspicious forwarding rule in a mailbox?
    - unknown auto-forward to external address
    - Our director's email is being copied to an outside account; what comes first?
    - Response to a malicious inbox rule
  nearMisses:
    - What should we do after paying a fake invoice?
  answer: Treat an unexplained forwarding rule as an account compromise. Capture the rule and logs, then remove it, reset the password, end all sessions and check MFA methods and connected apps; warn finance, search other mailboxes and assess whether the forwarded mail makes it a reportable breach.
  steps:
    - Open an incident and reach the mailbox owner by phone.
  practice: true
unexpected-mfa-prompts:
  demand: 2
  questions:
    - What do unexpected MFA prompts mean?
    - MFA fatigue push bombing
    - My phone keeps asking me to approve sign-ins that I never started; what is going on?
    - Repeated login approval requests at night
  nearMisses:
    - What is phishing-resistant MFA?
  answer: A run of MFA prompts that the user did not trigger usually means that an attacker has the password and hopes for an approval. Deny them, change the password, end all sessions and check the sign-in logs for any success or newly added device.
  steps:
    - Report it as an incident and turn on number matching or passkeys.
  practice: true
unknown-usb-plugged:
  demand: 3
  questions:
    - What should we do after someone plugs in an unknown USB stick?
    - found USB drive connected to laptop
    - A colleague tried a memory stick that he picked up outside; what now?
    - Response to a possible USB drop attack
  nearMisses:
    - Should we block USB drives?
  answer: Disconnect the computer from the network but leave it on, and hand it and the stick to whoever handles security. They should check endpoint logs, reset the user's credentials from a clean device and rebuild the machine if compromise cannot be ruled out.
  steps:
    - Log the incident and do not try the stick in another computer.
  practice: true
password-by-email:
  demand: 2
  leads: 'no'
  questions:
    - Is it safe to send a password by email?
    - emailing credentials ok?
    - Can I just mail a new colleague her login and password?
    - Is ordinary email a suitable way to share secrets?
  opposites:
    - Should we avoid sending passwords by email?
  nearMisses:
    - Is email safe for sensitive documents?
  answer: Ordinary email is a poor way to send passwords, because it stays in mailboxes and backups and is easily forwarded. Use a password manager's sharing feature or an expiring link that lets the person set their own.
  steps:
    - Change any lasting password that has been emailed.
  clauses: ["iso-27001:A.5.17"]
  practice: true
defence-in-depth:
  demand: 2
  questions:
    - What is defence in depth?
    - layered security meaning
    - Why do we need several protections if one is good?
    - Defense in depth explained
  nearMisses:
    - What is zero trust?
  answer: Defence in depth means using several independent layers of protection, so that one failing does not expose everything. For example, email filtering, MFA, limited privileges, monitoring and backups each catch what the layer before missed.
  steps:
    - Take your worst scenario and list what would stop it at each stage.
  practice: true
bastion-host:
  demand: 3
  questions:
    - What is a bastion host for?
    - jump server purpose
    - Why should admins go through one gateway to reach the servers?
    - What does a jump box do?
  nearMisses:
    - What is a VPN for?
  answer: A bastion host, or jump server, is a hardened gateway through which administrators reach internal systems. It gives one place to enforce MFA, limit who reaches what and record sessions, so servers need not be exposed directly.
  steps:
    - Block direct administrative access that bypasses it.
  practice: true
sso-single-point:
  demand: 3
  questions:
    - Does single sign-on weaken security?
    - SSO single point of failure
    - If one login opens everything, aren't we worse off?
    - Risks of centralising authentication
  nearMisses:
    - What is single sign-on?
  answer: Single sign-on usually improves security, because it means fewer passwords and one place to enforce MFA and remove leavers. It does concentrate risk, so the identity provider needs phishing-resistant MFA, few administrators, monitoring and an emergency account.
  steps:
    - Harden the identity provider's administrator accounts first.
  practice: true
rdp-exposed:
  demand: 2
  leads: 'no'
  questions:
    - Is it safe to expose RDP to the internet?
    - open port 3389 OK with strong password?
    - Can we leave remote desktop reachable from anywhere?
  opposites:
    - Should RDP be kept behind a VPN or gateway?
  nearMisses:
    - Do we need a VPN for cloud apps?
  answer: Remote Desktop exposed to the internet is a leading way in for ransomware, and a strong password does not stop stolen credentials or software flaws. Put it behind a VPN or gateway with multi-factor authentication.
  steps:
    - Close the port and review past logins.
  practice: true
lateral-movement:
  demand: 3
  questions:
    - What is lateral movement in cybersecurity?
    - lateral movement meaning
    - How do attackers get from one laptop to our servers?
    - What is pivoting inside a network?
  nearMisses:
    - What is privilege escalation?
  answer: Lateral movement is an attacker spreading from the first compromised system to others, usually with stolen credentials. Segmentation, least privilege, unique administrator passwords and monitoring limit it.
  steps:
    - Separate administrator accounts from everyday ones.
  practice: true
after-late-patch:
  demand: 3
  questions:
    - What should follow patching a critical flaw in an internet-facing device?
    - VPN patched check for compromise
    - Our firewall was vulnerable for days before we updated it; what else is needed?
    - Does a patch remove an intruder?
  nearMisses:
    - How quickly should patches be applied?
  answer: A patch does not remove an attacker who is already in. Check the vendor's indicators of compromise, logs, accounts and configuration, end active sessions, and change credentials that the device held if exploitation was possible.
  steps:
    - Start incident response if you find any sign.
  practice: true
executive-mfa-exception:
  demand: 3
  questions:
    - How risky is exempting an executive from MFA?
    - CEO MFA exception
    - The boss refuses the second login step; how bad is that?
    - Should senior managers be excused two-factor authentication?
  nearMisses:
    - What if a system does not support MFA?
  answer: Exempting an executive from MFA is a high risk, because their accounts are prime targets for payment fraud and data theft. It can also breach insurance conditions and draw audit findings.
  steps:
    - Offer a passkey or security key instead.
  practice: true
