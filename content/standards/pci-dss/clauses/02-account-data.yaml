- id: "3.1"
  title: Procedures and roles for stored account data
  theme: account-data
  requirement: >-
    Policies and procedures for protecting stored account data must be written down, current, followed and known
    (3.1.1), with responsibilities assigned and understood (3.1.2).
  points:
    - { text: "Account data means cardholder data (the primary account number or PAN, plus name, expiry date and service code) and sensitive authentication data (full track data, card verification codes and PINs)." }
  elements:
    - label: Owner of stored card data
      wording: "[Role] is responsible for protecting stored cardholder data and keeps these procedures current."
      cues: [responsible cardholder data, data owner, responsibilities card data, policy owner]
  criticality: low
  documents: [cardholder-data-policy]
  evidence: [Card data handling procedures, Responsibility matrix for storage tasks]
  fix: Name an owner for every place where card data is kept.
  questions:
    - What counts as cardholder data?
    - Who is accountable for the card numbers we keep?
    - Do we need a written card handling procedure?
    - What governance does Requirement 3 expect?
  keywords: [Requirement 3, CHD]
  related: ["iso-27001:A.5.37"]

- id: "3.2"
  title: Keeping as little account data as possible
  theme: account-data
  requirement: >-
    Account data may be kept only as long as legal, regulatory or business needs justify, and at least once every three
    months you must verify that expired data has been securely deleted (3.2.1).
  points:
    - { ref: "3.2.1", text: "PCI DSS sets no fixed retention period for card data: your policy must define and justify one, covering every storage location." }
  elements:
    - label: Justified retention period
      wording: Cardholder data is kept for no longer than [period], for [legal or business reason].
      cues: [retention period, retained only, cardholder data retention, no longer needed]
    - label: Quarterly deletion check
      wording: Every three months we verify that cardholder data past its retention period has been securely deleted.
      limit: every 3 months
      cues: [quarterly deletion, securely delete, purge, exceeds retention]
  criticality: critical
  documents: [cardholder-data-policy, retention-policy]
  mandatory: [Data retention and disposal policy]
  evidence: [Retention schedule, Quarterly deletion records]
  fix: Set a retention period for each card data store and check deletion quarterly.
  questions:
    - How long can we keep card numbers?
    - How often must old card data be purged?
    - Can we keep customers' cards on file indefinitely?
    - What goes in a card data retention policy?
  keywords: [data minimisation]
  related: ["iso-27001:A.8.10", "soc-2:C1.2", "nist-csf:ID.AM-08"]

- id: "3.3"
  title: No security codes, track data or PINs after authorisation
  theme: account-data
  requirement: >-
    Card verification codes (CVV), full track data and PINs must not be stored after authorisation, even if encrypted
    (3.3.1). They must be made unrecoverable once authorisation completes.
  points:
    - { ref: "3.3.1.2", text: "The three- or four-digit verification code cannot be kept for recurring payments or in call recordings, even with the customer's permission." }
    - { ref: "3.3.2", text: "Sensitive authentication data held electronically before authorisation completes must be strongly encrypted." }
    - { ref: "3.3.3", text: "Only issuers and companies supporting issuing may keep such data, limited to a legitimate issuing need and encrypted." }
  elements:
    - label: No storage after authorisation
      wording: We never store card verification codes, full track data or PINs after authorisation, even in encrypted form.
      cues: [sensitive authentication data, CVV, verification code, track data, magnetic stripe, PIN block]
  criticality: critical
  documents: [cardholder-data-policy]
  evidence: [Data discovery scans, Samples of logs and recordings]
  fix: Search logs, databases and recordings for security codes, erase them and stop the capture.
  questions:
    - Can we store the CVV?
    - May we keep the security code if it is encrypted?
    - Our call recordings capture the three digits on the back, is that allowed?
    - What is sensitive authentication data?
  keywords: [SAD, CVC, CVV2, CID]
  related: ["iso-27001:A.8.10"]

- id: "3.4"
  title: Masking and copying of card numbers
  theme: account-data
  requirement: >-
    A displayed card number must be masked so that at most the BIN and the last four digits show, except to people with
    a legitimate business need to see more (3.4.1).
  points:
    - { ref: "3.4.1", text: "The BIN is the first six or eight digits, depending on the card; masking applies to screens, receipts and printouts." }
    - { ref: "3.4.2", text: "Technical controls must stop card numbers being copied or moved over remote access, except by people with documented authorisation and a business need." }
  elements:
    - label: Masked display
      wording: The PAN is masked when displayed, showing at most the BIN and last four digits.
      cues: [mask, last four, first six, last 4 digits]
    - label: No copying over remote access
      wording: Copying or moving card numbers during remote access is blocked unless explicitly authorised.
      cues: [copy remote access, clipboard, local hard drives, relocate PAN]
  criticality: high
  documents: [cardholder-data-policy]
  evidence: [Screenshots and receipts, List of roles that see full numbers]
  fix: Mask numbers by default and disable clipboard and drive mapping in remote sessions.
  questions:
    - How many digits of a card number can be shown?
    - Can support agents see the full PAN?
    - What may be printed on a receipt?
    - Can remote staff paste card numbers to their own PC?
  keywords: [first 6 last 4, redaction]
  related: ["iso-27001:A.8.11", "iso-27001:A.8.12"]

- id: "3.5"
  title: Making stored card numbers unreadable
  theme: account-data
  requirement: >-
    A stored card number (PAN) must be unreadable wherever it is kept, by strong encryption, truncation, index tokens or
    a one-way hash of the whole number (3.5.1). This includes backups and logs.
  points:
    - { ref: "3.5.1.1", text: "Hashes of card numbers must be keyed cryptographic hashes with managed keys." }
    - { ref: "3.5.1.2", text: "Disk or partition encryption is enough only on removable media; elsewhere the number must also be made unreadable another way." }
    - { ref: "3.5.1.3", text: "Access to an encrypted disk must be managed apart from operating system logins, with keys not tied to user accounts." }
  elements:
    - label: PAN unreadable at rest
      wording: Stored PANs are rendered unreadable by [encryption, tokenisation, truncation or keyed hashing].
      cues: [unreadable, PAN token, card token, PAN encrypted, truncation, stored encrypted, encrypted at rest]
  criticality: critical
  documents: [cardholder-data-policy, cryptography-policy]
  evidence: [Database and backup samples, Description of the method]
  fix: Tokenise or encrypt card numbers at field level in every store.
  questions:
    - Must card numbers be encrypted in the database?
    - Is full disk encryption enough for PAN?
    - Can we hash card numbers with plain SHA-256?
    - Is tokenisation acceptable?
  keywords: [HMAC, AES, BitLocker]
  related: ["iso-27001:A.8.24", "nist-csf:PR.DS-01", "soc-2:CC6.1"]

- id: "3.6"
  title: Protecting encryption keys
  theme: account-data
  requirement: >-
    Keys that protect stored account data must be guarded against disclosure and misuse, open to the fewest custodians
    and kept in the fewest places (3.6.1).
  points:
    - { ref: "3.6.1.1", text: "Service providers must document their cryptographic architecture and not use the same keys in production and test." }
    - { ref: "3.6.1.2", text: "Secret and private keys are held under a separately stored key-encrypting key that is at least as strong, inside a secure device such as an HSM, or as at least two full-length components or shares." }
  elements:
    - label: Keys stored securely
      wording: Encryption keys are stored in an HSM or under a separate key-encrypting key, with access limited to the fewest custodians.
      cues: [key custodian, key-encrypting key, HSM, keys stored securely, access keys restricted, key vault]
  criticality: high
  documents: [cryptography-policy]
  evidence: [Custodian list, Key store configuration]
  fix: Move keys into an HSM or key service and cut the custodian list.
  questions:
    - Where should encryption keys be kept?
    - Can the key sit beside the data it encrypts?
    - Do we need an HSM?
    - How many people may have access to keys?
  keywords: [KEK, DEK, KMS]
  related: ["iso-27001:A.8.24", "nist-csf:PR.DS-01"]

- id: "3.7"
  title: The life cycle of encryption keys
  theme: account-data
  requirement: >-
    Documented procedures must cover generating strong keys, distributing and storing them securely, changing them at
    the end of their cryptoperiod and preventing unauthorised substitution.
  points:
    - { ref: "3.7.4", text: "There is no fixed annual rotation: the key owner or vendor defines each key's cryptoperiod from industry guidance." }
    - { ref: "3.7.5", text: "Keys are retired or replaced when weakened or possibly compromised, including when someone who knows a cleartext component leaves." }
    - { ref: "3.7.6", text: "Manual handling of cleartext keys needs split knowledge and dual control." }
    - { ref: "3.7.8", text: "Key custodians must formally acknowledge their duties." }
    - { ref: "3.7.9", text: "Service providers that share keys with customers must give them guidance on handling those keys." }
  elements:
    - label: Generation, rotation and retirement
      wording: Keys are securely generated and distributed, rotated every [cryptoperiod] and replaced on suspected compromise.
      cues: [key rotation, cryptoperiod, key generation, keys replaced, key management]
    - label: Custodian controls
      wording: Manual key operations use split knowledge and dual control, and custodians sign for their duties.
      cues: [split knowledge, dual control, custodian sign, custodian acknowledge]
  criticality: high
  documents: [cryptography-policy]
  mandatory: [Key management procedures, Custodian acknowledgements]
  evidence: [Rotation records, Signed custodian forms]
  fix: Define a cryptoperiod for each key and record every rotation.
  questions:
    - How often must encryption keys be rotated?
    - What are split knowledge and dual control?
    - A key may have leaked, what do we do?
    - Must key custodians sign anything?
  keywords: [key ceremony]
  related: ["iso-27001:A.8.24"]

- id: "4.1"
  title: Procedures and roles for card data in transit
  theme: account-data
  requirement: >-
    Policies and procedures for encrypting cardholder data on open, public networks must be written down, current,
    followed and known (4.1.1), with responsibilities assigned and understood (4.1.2).
  elements:
    - label: Owner of transmission security
      wording: "[Role] is responsible for encryption in transit and keeps the certificate procedures current."
      cues: [responsible encryption, responsible certificates, transmission procedure, encryption policy owner]
  criticality: low
  documents: [cryptography-policy]
  evidence: [Transmission procedures, Named certificate owners]
  fix: Name who maintains TLS settings and certificates.
  questions:
    - Who should look after our TLS certificates?
    - Do we need a written procedure for transmitting card data?
    - What governance does Requirement 4 expect?
    - Nobody owns certificate renewal, is that a finding?
  keywords: [Requirement 4]
  related: ["iso-27001:A.5.37"]

- id: "4.2"
  title: Encrypting card numbers in transit
  theme: account-data
  requirement: >-
    Card numbers sent over open, public networks must be protected by strong cryptography, with trusted keys, valid
    certificates and no fallback to insecure protocol versions (4.2.1).
  points:
    - { ref: "4.2.1", text: "SSL and early TLS do not count as strong cryptography; in practice, use TLS 1.2 or later." }
    - { ref: "4.2.1.1", text: "Keep an inventory of the trusted keys and certificates that protect card numbers in transit." }
    - { ref: "4.2.1.2", text: "Wireless networks that carry card numbers or connect to the cardholder data environment need strong authentication and encryption." }
    - { ref: "4.2.2", text: "Card numbers sent by email, SMS or chat must be strongly encrypted." }
  elements:
    - label: Strong encryption on public networks
      wording: Cardholder data sent over public networks is encrypted with TLS 1.2 or later and valid certificates.
      cues: [TLS, public networks, encrypted transit, encrypted transmission, IPsec]
    - label: No plain card numbers in messages
      wording: Unencrypted card numbers are never sent by email, SMS or chat.
      cues: [messaging, email card, PAN email, instant message]
  criticality: critical
  documents: [cryptography-policy, cardholder-data-policy]
  mandatory: [Inventory of trusted keys and certificates]
  evidence: [TLS scan results, Certificate inventory]
  fix: Disable old protocol versions and forbid card numbers in email and chat.
  questions:
    - Can we send card numbers by email?
    - Which TLS version is required?
    - Is SSL still allowed on the checkout?
    - Do we need a list of certificates?
  keywords: [HTTPS, WhatsApp, WEP]
  related: ["iso-27001:A.8.24", "iso-27001:A.5.14", "nist-csf:PR.DS-02", "soc-2:CC6.7"]
