- id: Art. 58
  title: The ICO and its powers
  theme: enforcement
  requirement: The ICO can demand information, audit, enter premises, warn, reprimand, order changes, ban processing,
    suspend transfers and fine.
  points:
    - ref: Art. 31
      text: Controllers, processors and their representatives must cooperate with the ICO when asked.
    - text: Separate regulations make controllers pay the ICO a yearly data protection fee of GBP 52, GBP 78 or GBP
        3,763 by size, unless exempt (unconfirmed).
    - text: The Data (Use and Access) Act 2025 provides for an Information Commission to take over the Commissioner's
        functions (unconfirmed).
  criticality: medium
  questions:
    - What can the British regulator do to us?
    - Can the ICO audit us?
    - Do we have to register and pay a fee?
    - What is a reprimand?
  keywords: [enforcement notice, information notice, ICO registration, ICO fee]
  related: ["gdpr:Art. 58"]

- id: Art. 77
  title: Complaints
  theme: enforcement
  requirement: People who think that their data was mishandled can complain to the ICO, which must tell them of progress
    and the outcome. From 19 June 2026 that right lies in the Data Protection Act 2018 instead, beside a new right
    to complain to the controller (unconfirmed).
  points:
    - text: Under section 164A of the Data Protection Act 2018, a controller must make complaining easy, acknowledge
        a complaint within 30 days and respond without undue delay (unconfirmed).
    - ref: Art. 79
      text: A person may go to court whether or not they have complained.
    - ref: Art. 80(1)
      text: A qualifying organisation may complain or claim for someone who authorises it.
  criticality: high
  questions:
    - Where can someone complain about our use of their data?
    - Do we need a complaints procedure?
    - How soon must we acknowledge a complaint?
    - Can a campaign group act for a customer?
  keywords: [DUAA, complaint form, section 164A]
  related: ["gdpr:Art. 77"]

- id: Art. 82
  title: Compensation
  theme: enforcement
  requirement: Anyone who suffers financial or non-financial damage from a breach of the UK GDPR can claim compensation
    from the controller or processor.
  points:
    - ref: Art. 82(2)
      text: A processor is liable only if it broke its own duties or departed from lawful instructions.
    - ref: Art. 82(3)
      text: An organisation escapes liability by proving that it bears no responsibility at all for the event.
    - ref: Art. 82(4)
      text: Where several are responsible, each is liable for the whole loss and may recover the others' shares.
  criticality: medium
  questions:
    - Can people sue us over a leak?
    - Is distress enough for damages?
    - Can a supplier be sued directly?
    - Who pays when two companies are at fault?
  related: ["gdpr:Art. 82"]

- id: Art. 83
  title: Fines
  theme: enforcement
  requirement: UK GDPR fines reach GBP 17.5 million or 4% of worldwide annual turnover, whichever is higher, for breaking
    the principles, people's rights, the transfer rules or an ICO order.
  points:
    - ref: Art. 83(4)
      text: A lower ceiling of GBP 8.7 million or 2%, whichever is higher, covers duties such as records, security,
        breach reports, processor contracts and impact assessments.
    - ref: Art. 83(2)
      text: The amount reflects gravity, duration, intent, mitigation, past conduct, cooperation and the kind of data.
    - ref: Art. 83(3)
      text: Several infringements in linked processing cannot together exceed the ceiling for the gravest.
  criticality: high
  questions:
    - How much can the ICO fine us?
    - What is the penalty for reporting a breach late?
    - How is a penalty worked out?
    - Is the cap based on global revenue?
  keywords: [monetary penalty, penalty notice, pounds]
  related: ["gdpr:Art. 83"]

- id: Art. 84B
  title: Safeguards for research
  theme: research
  requirement: Using personal data for research, public interest archiving or statistics requires safeguards. Beyond
    collecting or anonymising it, identifiable data may be used only if the purpose cannot be met otherwise.
  points:
    - ref: Art. 84C(2)
      text: The processing must not be likely to cause anyone substantial damage or distress.
    - ref: Art. 84C(3)
      text: The data must not drive decisions about a particular person, except in approved medical research.
    - ref: Art. 84C(4)
      text: The safeguards must minimise the data, for example by pseudonymising it.
    - ref: Art. 4(6)
      text: People may consent to a whole area of scientific research where its purposes cannot yet be fully stated,
        ethical standards are met and, where possible, they can agree to only part.
  criticality: medium
  questions:
    - Can we use customer data for a study?
    - Does commercial R&D count as scientific?
    - Is broad consent allowed?
    - What replaced Article 89?
  keywords: [RAS purposes, university, clinical trial]
  related: ["gdpr:Art. 89"]
