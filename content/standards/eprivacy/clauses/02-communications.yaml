- id: Art. 4
  title: Security and breaches at providers
  theme: communications
  requirement: A provider of a public electronic communications service must secure it in line with the risk, and
    report every personal data breach to the national authority without undue delay.
  points:
    - ref: Art. 4(1a)
      text: The provider must at least limit access to authorised staff, protect stored and transmitted data, and
        apply a security policy.
    - ref: Art. 4(2)
      text: Subscribers must be warned of a particular risk to the network's security.
    - ref: Art. 4(3)
      text: People likely to be adversely affected must be told too, unless the authority is satisfied that the data
        was unintelligible.
    - ref: Art. 4(4)
      text: The provider keeps an inventory of breaches, with their facts, effects and remedies.
    - text: Regulation 611/2013 sets the deadline for telling the authority at 24 hours from detection, where feasible;
        under the UK's PECR it is now 72 hours.
  elements:
    - label: Reporting every breach
      wording: "[Role] reports each personal data breach to [authority] within 24 hours of detection."
      limit: within 24 hours
      cues: [24 hours, notify authority, report breach, competent authority]
    - label: Breach inventory
      wording: We record the facts, effects and remedy of each breach.
      cues: [breach inventory, breach log, breach register, remedial action]
  onlyIf: The organisation provides a public electronic communications service in the EU.
  criticality: high
  documents: [breach-notification-procedure]
  mandatory:
    - Inventory of personal data breaches
    - Security policy for personal data
  evidence:
    - Breach inventory
    - Copies of notifications
  fix: Add a 24-hour route for breaches of subscriber data to the incident procedure.
  questions:
    - How fast must a telecoms operator report a leak?
    - Does an internet provider report minor breaches too?
    - When must subscribers be warned?
    - What security must a carrier have?
  keywords: [ISP, telco, Regulation 611/2013]
  related: ["gdpr:Art. 33", "nis2:Art. 23"]

- id: Art. 5(1)
  title: Confidentiality of communications
  theme: communications
  requirement: Nobody but the users may listen to, tap, store or monitor a communication on a public network, or its
    traffic data, without their consent or legal authority.
  points:
    - ref: Art. 5(1)
      text: Technical storage needed to carry a message is allowed.
    - ref: Art. 5(2)
      text: Recording that the law authorises as evidence of a transaction or other business communication is allowed
        in lawful business practice.
    - ref: Art. 15(1)
      text: Member states may restrict confidentiality by law where necessary and proportionate for purposes such
        as national security or fighting crime.
  criticality: high
  questions:
    - May we record customer calls?
    - Can a provider read its users' messages?
    - When is interception lawful?
    - Can we scan chats for advertising?
  keywords: [wiretapping, call recording, secrecy]
  related: ["gdpr:Art. 5"]

- id: Art. 6
  title: Traffic data
  theme: communications
  requirement: Communications providers must erase or anonymise traffic data once it is no longer needed to transmit
    the communication, with limited exceptions such as billing.
  points:
    - ref: Art. 2
      text: Traffic data is what is processed to carry or bill a communication, such as numbers, times and duration.
    - ref: Art. 6(2)
      text: Billing data may be used only until the bill can no longer be challenged or payment pursued.
    - ref: Art. 6(3)
      text: Using traffic data to market communications services or provide value-added ones needs prior consent,
        which can be withdrawn.
    - ref: Art. 6(5)
      text: Only people who need it for tasks such as billing, traffic management, enquiries or fraud detection may
        handle traffic data.
    - ref: Art. 15(1)
      text: National law may require retention for a limited period; the Court of Justice has rejected blanket retention
        of traffic and location data for fighting crime.
  elements:
    - label: Erasing traffic data
      wording: We erase or anonymise traffic data after transmission, keeping billing data only for [dispute period].
      cues: [traffic data, call records, billing data, communications metadata]
  onlyIf: The organisation provides a public communications network or service.
  criticality: high
  documents: [retention-policy]
  evidence:
    - Retention schedule for traffic data
    - Deletion logs
  fix: Set a deletion rule for each kind of traffic data and note the law behind any longer period.
  questions:
    - How long may an operator keep call records?
    - What is communications metadata?
    - Can we use calling patterns to offer tariffs?
    - Must providers retain logs for the police?
  keywords: [CDR, data retention]
  related: ["gdpr:Art. 5"]

- id: Art. 8
  title: Caller identification
  theme: communications
  requirement: Where caller identification is offered, callers must be able to withhold their number simply and for
    free, and subscribers must be able to reject anonymous calls.
  points:
    - ref: Art. 10
      text: A withheld number may be overridden to trace nuisance calls and for emergency services.
    - ref: Art. 7
      text: Subscribers may choose bills that are not itemised.
    - ref: Art. 11
      text: Subscribers must be able to stop, for free, calls that a third party forwards to them automatically.
  criticality: low
  questions:
    - Can a caller hide their number?
    - Can malicious calls be traced?
    - May a customer refuse an itemised bill?
    - Can anonymous calls be blocked?
  keywords: [CLI, caller ID]

- id: Art. 9
  title: Location data
  theme: communications
  requirement: Location data from a public communications network or service, beyond traffic data, may be used only
    anonymously or with consent, and only as far as a value-added service needs it.
  points:
    - ref: Art. 9(1)
      text: Before consenting, people must be told the kind of data, the purpose, the duration and whether a third
        party will receive it.
    - ref: Art. 9(2)
      text: Someone who has consented must still be able to switch location use off temporarily, simply and for free.
    - ref: Art. 10
      text: Emergency services may receive a caller's location without consent.
    - text: An app that reads a phone's GPS generally falls under Article 5(3) and the GDPR instead.
  elements:
    - label: Consent for location
      wording: We use network location data only anonymously or with consent, which users can suspend or withdraw
        at any time.
      cues: [location data, location consent, geolocation, anonymised location]
  onlyIf: A communications provider uses location data beyond what transmission needs.
  criticality: high
  documents: [consent-procedure]
  evidence:
    - Location consent records
    - Description of the anonymisation method
  fix: Ask before enabling a location service, and provide a free switch to pause it.
  questions:
    - Can a mobile network track where its customers are?
    - May we sell footfall figures from phone masts?
    - Can users pause location services?
    - Do emergency calls need consent to be located?
  keywords: [cell site, GPS]
  related: ["gdpr:Art. 7"]
