- id: Art. 26
  title: Jurisdiction and EU representative
  theme: registration
  requirement: An entity generally answers to the Member State where it is established. Telecoms providers answer where
    they provide services, and cloud, data centre, DNS, domain, content delivery, managed service and platform providers
    where their main EU establishment is.
  points:
    - ref: Art. 26(2)
      text: The main establishment is where cybersecurity decisions are mostly taken; failing that, where security
        operations run; failing that, where its EU establishment with the most employees is.
    - ref: Art. 26(3)
      text: Such digital providers from outside the EU must name a representative in a Member State they serve, or any
        Member State they serve may take action against them.
  elements:
    - label: Representative named
      wording: '[Name] in [Member State] is our designated representative in the EU.'
      cues: [EU representative, designated representative, representative Union]
  onlyIf: you offer cloud, data centre, DNS, domain, content delivery, managed or platform services in the EU without
    being established there
  criticality: medium
  documents: [legal-compliance-procedure]
  evidence:
    - Designation letter
    - Jurisdiction analysis
  fix: Designate a representative in a Member State where you offer services.
  questions:
    - Which country's authority supervises us?
    - Does a non-EU cloud provider need a representative?
    - How is the main establishment determined?
    - What if we operate in several Member States?
  related: ['gdpr:Art. 27']

- id: Art. 27
  title: Registry of digital providers
  theme: registration
  requirement: Cloud, data centre, DNS, domain, content delivery, managed service, marketplace, search and social network
    providers had to give their authority their details by 17 January 2025, for a registry kept by ENISA. Changes must be
    reported without delay, within three months at most.
  points:
    - ref: Art. 27(2)
      text: The details are name, sector, EU establishments or representative, contacts, countries served and IP ranges.
  elements:
    - label: Details filed
      wording: We have filed our details with [authority] and report changes within three months.
      cues: [registry, IP ranges, registration details, three months]
  onlyIf: you provide cloud, data centre, DNS, domain, content delivery, managed, marketplace, search or social network
    services
  criticality: medium
  documents: [legal-compliance-procedure]
  evidence:
    - Filing confirmation
    - Change notices
  fix: File the details and review them every quarter.
  questions:
    - Must cloud and managed service providers register?
    - What goes into ENISA's registry?
    - When was the digital providers' registration deadline?
    - How soon must a digital provider update its entry?

- id: Art. 28
  title: Domain registration data
  theme: registration
  requirement: Top-level domain registries, registrars and their agents, such as resellers, must keep accurate, verified
    registration data and publish the non-personal part promptly. They must answer every access request within 72 hours,
    and grant lawful, substantiated ones from legitimate requesters.
  points:
    - ref: Art. 28(2)
      text: The data includes the domain, registration date, the registrant's name, email and phone number, and any separate
        administrative contact.
    - text: The verification and disclosure policies must be public.
  elements:
    - label: Data verified and disclosed
      wording: We verify domain registration data and answer all access requests within 72 hours.
      limit: within 72 hours
      cues: [registration data, WHOIS, registrant, verify domain]
  onlyIf: you run a top-level domain registry or provide domain name registration services
  criticality: medium
  documents: [operations-procedure]
  mandatory:
    - Public verification and disclosure policies
  evidence:
    - Published policies
    - Request log
  fix: Publish verification and disclosure policies and track requests against 72 hours.
  questions:
    - What WHOIS data must a registrar keep?
    - How fast must a registry answer an access request?
    - Do domain owners have to be verified?
    - Which domain data must be public?

- id: Art. 29
  title: Information-sharing arrangements
  theme: registration
  requirement: Entities may voluntarily share threat, vulnerability and attack information in trusted communities. Essential
    and important entities must tell their authority when they join or leave such an arrangement.
  criticality: low
  questions:
    - Is sharing threat intelligence compulsory?
    - Must we tell the regulator that we joined an ISAC?

- id: Art. 30
  title: Voluntary notification
  theme: registration
  requirement: Entities may voluntarily report lesser incidents, threats and near misses, and organisations outside the
    Directive may report significant incidents, threats and near misses. Doing so brings no extra obligations.
  criticality: low
  questions:
    - Do near misses have to be reported?
    - Can we report an incident if we are out of scope?
