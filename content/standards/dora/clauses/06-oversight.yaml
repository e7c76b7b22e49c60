- id: Art. 31
  title: Designating critical providers
  theme: oversight
  requirement: The European Supervisory Authorities designate ICT providers as critical by their systemic impact, the
    importance and reliance of their clients and how hard they are to replace, and give each a Lead Overseer. Financial
    entities, intra-group providers, providers under central bank oversight and those serving only domestic firms in one
    Member State cannot be designated.
  points:
    - ref: Art. 31(5)
      text: A provider has 6 weeks to respond to the assessment.
    - ref: Art. 31(12)
      text: Financial entities may use a critical provider from outside the EU only if it sets up an EU subsidiary within 12
        months of designation.
  criticality: medium
  questions:
    - Who decides that a cloud provider is critical?
    - Does a US critical provider need an EU subsidiary?
  keywords: [CTPP]

- id: Art. 32
  title: The Oversight Forum
  theme: oversight
  requirement: An Oversight Forum of European and national supervisors prepares joint positions and assesses the oversight
    of critical providers each year.
  criticality: low
  questions:
    - What does the Oversight Forum do?
    - How is provider oversight structured?

- id: Art. 33
  title: Tasks of the Lead Overseer
  theme: oversight
  requirement: The Lead Overseer assesses how each critical provider manages the ICT risk it poses and adopts a yearly
    oversight plan, on whose draft the provider may comment within 15 calendar days.
  criticality: low
  questions:
    - What does the Lead Overseer assess?
    - What is an individual oversight plan?

- id: Art. 34
  title: Coordination between Lead Overseers
  theme: oversight
  requirement: The three Lead Overseers coordinate through a Joint Oversight Network and a common protocol.
  criticality: low
  questions:
    - What is the Joint Oversight Network?
    - How do the overseers stay consistent?

- id: Art. 35
  title: Powers and penalty payments
  theme: oversight
  requirement: The Lead Overseer may demand information, investigate, inspect and issue recommendations. It must charge a
    critical provider that fails to comply with an information demand, investigation, inspection or request for a
    follow-up report up to 1% of its average daily worldwide turnover per day for at most six months.
  points:
    - ref: Art. 35(6)
      text: Penalty payments can start only after at least 30 calendar days from notice of the measure; declining a
        recommendation does not itself trigger them.
  criticality: medium
  questions:
    - Can a critical ICT provider be fined?
    - What powers does the Lead Overseer have?

- id: Art. 36
  title: Oversight outside the EU
  theme: oversight
  requirement: Where necessary, the Lead Overseer may inspect a critical provider's premises outside the EU if the
    provider consents and the local authority does not object.
  criticality: low
  questions:
    - Can overseers visit a data centre in a third country?
    - Does oversight reach beyond the Union?

- id: Art. 37
  title: Requests for information
  theme: oversight
  requirement: The Lead Overseer may obtain documents and information from a critical provider by simple request or
    binding decision.
  criticality: low
  questions:
    - Which documents can the overseer demand?
    - Must a provider answer a simple request?

- id: Art. 38
  title: Investigations
  theme: oversight
  requirement: The Lead Overseer may investigate a critical provider by examining records, summoning representatives and
    requesting telephone and data traffic records.
  criticality: low
  questions:
    - How is a critical provider investigated?
    - Can the overseer summon its staff?

- id: Art. 39
  title: Inspections
  theme: oversight
  requirement: The Lead Overseer may inspect a critical provider on or off site and seal premises or records, normally
    after reasonable notice.
  criticality: low
  questions:
    - Can the overseer enter a provider's premises?
    - Are inspections announced?

- id: Art. 40
  title: Ongoing oversight
  theme: oversight
  requirement: A joint examination team supports the oversight of each critical provider, and recommendations follow
    within 3 months of an investigation or inspection.
  criticality: low
  questions:
    - What is a joint examination team?
    - When do recommendations follow an inspection?

- id: Art. 41
  title: Technical standards on oversight
  theme: oversight
  requirement: The European Supervisory Authorities had to draft standards on providers' submissions and on examination
    teams by 17 July 2024.
  criticality: low
  questions:
    - Which standards govern oversight activities?
    - Who specifies what critical providers submit?

- id: Art. 42
  title: Following up recommendations
  theme: oversight
  requirement: A critical provider has 60 calendar days to accept the Lead Overseer's recommendations or explain why not.
    As a last resort, supervisors may order financial entities to suspend or end their use of it.
  criticality: medium
  questions:
    - What if a provider ignores the overseer's recommendations?
    - Can a supervisor force us to drop a vendor?

- id: Art. 43
  title: Oversight fees
  theme: oversight
  requirement: Critical providers pay the full cost of their oversight through fees proportionate to turnover.
  criticality: low
  questions:
    - Who pays for oversight?
    - How are oversight fees set?

- id: Art. 44
  title: International cooperation
  theme: oversight
  requirement: The European Supervisory Authorities may agree cooperation on ICT third-party risk with authorities outside
    the EU, and report on it every five years.
  criticality: low
  questions:
    - Do EU supervisors work with foreign regulators?
    - Are there arrangements with third-country authorities?
