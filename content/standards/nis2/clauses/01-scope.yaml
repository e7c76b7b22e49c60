- id: Art. 1
  title: Subject matter
  theme: scope
  requirement: The Directive seeks a high common level of cybersecurity in the EU. It requires national strategies and
    authorities, sets security and reporting duties for entities in critical sectors, and provides for information sharing
    and enforcement.
  criticality: low
  questions:
    - Why was the cybersecurity directive adopted?
    - What are the directive's objectives?

- id: Art. 2
  title: Scope
  theme: scope
  requirement: NIS2 covers public and private entities of a type listed in Annex I or II that operate in the EU and are
    medium-sized or larger. In general that means at least 50 staff, or both annual turnover and balance sheet total above
    EUR 10 million.
  points:
    - ref: Art. 2(1)
      text: Size is judged under Recommendation 2003/361, which also counts partner and linked enterprises.
    - ref: Art. 2(2)
      text: Size does not matter for public telecoms providers, trust service providers, top-level domain registries and
        DNS providers.
    - ref: Art. 2(2)
      text: A small entity is also covered if it is a country's sole provider of an essential service, is of special national
        or regional importance, or its disruption could significantly affect public safety, security or health or cause
        systemic risk.
    - ref: Art. 2(2)(f)
      text: Central government is covered, as are regional bodies whose disruption would be significant.
    - ref: Art. 2(3)
      text: Entities identified as critical under Directive 2022/2557 are covered at any size.
    - ref: Art. 2(4)
      text: Domain name registration services are covered at any size.
    - ref: Art. 2(5)
      text: Member States may add local government and educational institutions.
    - ref: Art. 2(7)
      text: Public bodies working in national security, public security, defence or law enforcement are excluded, unless
        they act as trust service providers.
  criticality: critical
  questions:
    - Does the directive apply to my company?
    - Are small businesses exempt?
    - What are the employee and turnover thresholds?
    - Who is covered regardless of size?
    - Are municipalities and universities in scope?
  keywords: [applicability, size cap, SME, headcount]

- id: Art. 3
  title: Essential and important entities
  theme: scope
  requirement: Large entities in Annex I sectors are essential; most other entities in scope are important. Both have
    the same security and reporting duties, but essential entities face closer supervision and higher fines.
  points:
    - ref: Art. 3(1)(a)
      text: 'Large means beyond the medium-sized ceilings: 250 or more staff, or turnover above EUR 50 million together
        with a balance sheet above EUR 43 million.'
    - ref: Art. 3(1)
      text: Qualified trust service providers, top-level domain registries, DNS providers, central government and critical
        entities are essential at any size, public telecoms providers from medium size, and Member States may name others.
    - ref: Art. 3(3)
      text: Member States had to list their entities by 17 April 2025 and must review the list at least every two years.
    - ref: Art. 3(4)
      text: Entities give the authority their name, address, contacts, IP ranges, sector and countries served, and report
        changes without delay, within two weeks at most.
  elements:
    - label: Status and registration
      wording: We are registered with [authority] as an [essential or important] entity and report changes to our details
        within two weeks.
      cues: [essential entity, important entity, registered authority, registration details]
  criticality: high
  documents: [legal-compliance-procedure]
  evidence:
    - Classification note
    - Registration confirmation
  fix: Record your classification, register with the national authority and name who keeps the entry current.
  questions:
    - What is the difference between essential and important entities?
    - Which category is a medium-sized energy company in?
    - Do we have to register with the authority?
    - How soon must changed contact details be reported?
    - When were the national lists due?

- id: Art. 4
  title: Sector-specific EU laws
  theme: scope
  requirement: Where an EU sector law imposes security or incident reporting duties at least equivalent in effect, it
    applies instead of the matching NIS2 rules, including their supervision. Entities that the sector law does not reach
    stay under NIS2.
  points:
    - text: DORA is such a law for financial entities.
  criticality: medium
  questions:
    - Do banks follow DORA or this directive?
    - Which law wins when sector rules overlap?
    - What is lex specialis here?
  related: ['dora:Art. 1']

- id: Art. 5
  title: Minimum harmonisation
  theme: scope
  requirement: Member States may adopt or keep stricter cybersecurity rules, provided that these are consistent with EU
    law.
  criticality: low
  questions:
    - Can national law go further than the directive?
    - Are the rules the same in every country?

- id: Art. 6
  title: Definitions
  theme: scope
  requirement: An incident is an event that compromises the availability, authenticity, integrity or confidentiality of
    data, or of services provided through network and information systems. The article defines 41 terms in all.
  points:
    - ref: Art. 6(1)
      text: Network and information systems are communications networks, devices that process digital data automatically,
        and the data they hold or carry.
    - ref: Art. 6(5)
      text: A near miss is an event that could have compromised data or services but was prevented or did not come about.
    - ref: Art. 6(7)
      text: A large-scale incident is one that a Member State cannot cope with alone or that significantly affects at
        least two Member States.
    - ref: Art. 6(8)
      text: Incident handling means preventing, detecting, analysing, containing, responding to and recovering from incidents.
    - ref: Art. 6(11)
      text: A significant cyber threat is one that could severely affect an entity's systems or its users by causing considerable
        damage.
    - ref: Art. 6(30)
      text: A cloud computing service gives on-demand, broad remote access to a scalable, elastic pool of shared computing
        resources.
    - ref: Art. 6(39)
      text: A managed service provider installs, manages, operates or maintains customers' ICT, on site or remotely; a
        managed security service provider does so for cybersecurity risk management.
  criticality: medium
  questions:
    - What counts as an incident?
    - What is a near miss?
    - How is a managed service provider defined?
    - What does cloud computing service mean?
  keywords: [meaning, glossary]
