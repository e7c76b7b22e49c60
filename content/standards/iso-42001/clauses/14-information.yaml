- id: A.8.2
  title: System documentation and information for users
  theme: information
  requirement: Decide what users need to know about an AI system and tell them.
  points:
    - text: >-
        Annex B suggests its purpose, the fact that it is AI, how to use and override it, its accuracy and limits,
        oversight needs, relevant impacts and a contact, in an accessible form.
  elements:
    - label: Users informed
      wording: >-
        We tell users that they are interacting with AI, what it is for, its limitations and how to get human
        help.
      cues: [inform users, interacting AI, AI disclosure, instructions use, transparency notice, AI-generated]
  criticality: high
  documents: [ai-technical-documentation, ai-policy]
  evidence:
    - User notices and guides
    - Screenshots of disclosures
  fix: Give users a plain notice of purpose, limits and how to reach a person.
  questions:
    - Must we tell people that they are talking to an AI?
    - What should users be told about a system's limits?
    - Does AI-generated content need a label?
    - Do we have to explain how the system reaches its results?
    - What goes in a user guide for an AI feature?
  keywords: [transparency, explainability, disclaimer]
  related: ['eu-ai-act:Art. 13', 'eu-ai-act:Art. 50']

- id: A.8.3
  title: External reporting of adverse impacts
  theme: information
  requirement: Give interested parties a way to report harm caused by an AI system.
  points:
    - text: This control concerns reports coming in from users and outsiders; staff concerns fall under A.3.3.
  elements:
    - label: Outside reporting channel
      wording: Users and affected people can report adverse impacts of our AI through [channel].
      cues: [report adverse, feedback mechanism, report harm, complaint, appeal, user feedback]
  criticality: medium
  documents: [ai-policy, ai-lifecycle-procedure]
  evidence:
    - Public reporting channel
    - Reports and responses
  fix: Publish a contact for AI harms and route reports to the system owner.
  questions:
    - How can the public report harm from our AI?
    - Do we need a complaints channel for AI outputs?
    - A customer says the algorithm treated them unfairly, so where does that go?
    - Is a thumbs-down button enough?
    - Must non-customers be able to complain?
  keywords: [redress, grievance]
  related: ['nist-ai-rmf:MEASURE 3.3', 'nist-ai-rmf:GOVERN 5.1']

- id: A.8.4
  title: Communication of incidents
  theme: information
  requirement: Decide on and document a plan for telling an AI system's users about incidents.
  points:
    - text: >-
        The standard sets no notification deadline; laws and contracts may fix which incidents are reported, how
        fast and to whom.
    - text: The plan can be part of general incident management if it allows for AI-specific failures.
  elements:
    - label: Incident communication planned
      wording: We notify affected users of AI incidents within [time] through [channel].
      cues: [AI incident, incident communication, notify users, incident notification, incident reporting]
  criticality: high
  documents: [incident-response-plan, ai-policy]
  evidence:
    - Incident communication plan
    - Notices sent
  fix: Add AI failures to the incident plan, with who tells users and how soon.
  questions:
    - Who must be told when an AI system goes wrong?
    - Is there a deadline for reporting AI incidents?
    - Can we use our security incident plan for AI?
    - Our model gave harmful advice, so must we notify users?
    - What should an AI incident notice say?
  keywords: [outage, malfunction]
  related: ['eu-ai-act:Art. 73', 'nist-ai-rmf:MANAGE 4.3', 'iso-27001:A.5.24']

- id: A.8.5
  title: Information for interested parties
  theme: information
  requirement: >-
    Determine and document your obligations to report information about AI systems to interested parties, such
    as regulators and customers.
  points:
    - text: >-
        What is owed may include technical documentation, risks, impact assessment results and logs, depending
        on the jurisdiction.
  elements:
    - label: Reporting obligations documented
      wording: We record what information about our AI systems we must give to regulators and customers.
      cues: [reporting obligations, regulatory reporting, disclose regulators, information authorities, disclosure
          obligations]
  criticality: medium
  documents: [legal-compliance-procedure, ai-policy]
  evidence:
    - List of reporting duties by jurisdiction
    - Submissions made
  fix: List who is owed which AI information, when and under which law or contract.
  questions:
    - What must we report to regulators about our AI?
    - How do we keep track of AI disclosure duties?
    - An authority asked for our model records, so what do we share?
    - Do contracts oblige us to report on AI to clients?
    - Do reporting duties differ by country?
  keywords: [supervisory authority, filings]
  related: ['eu-ai-act:Art. 21', 'nist-ai-rmf:GOVERN 1.1']
