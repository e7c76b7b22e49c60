- id: "4.1"
  title: Understanding the organisation and its context
  theme: context
  requirement: >-
    Work out the internal and external issues that bear on the SMS and your services, such as technology shifts,
    sourcing and customer demand.
  points:
    - text: Since Amendment 1:2024 you must decide whether climate change is a relevant issue.
  elements:
    - label: Issues identified
      wording: We identify the internal and external issues that affect our services, including climate change.
      cues: [internal external issues, PESTLE, SWOT, organisation context]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Context analysis
    - Conclusion on climate change
  fix: List the business and technology factors that shape your services.
  questions:
    - Which business issues matter to a service provider?
    - Does a move to the cloud change our context?
    - Must IT services consider climate change?
  related: ['iso-27001:4.1']

- id: "4.2"
  title: Needs and expectations of interested parties
  theme: context
  requirement: >-
    Identify the parties relevant to the SMS and the services, and their service, performance, legal and contractual
    requirements.
  elements:
    - label: Parties and requirements identified
      wording: We record the interested parties of our services and their requirements.
      cues: [interested parties, stakeholders, needs expectations]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Stakeholder table
    - Contract requirements
  fix: List customers, users, suppliers and regulators with what each requires.
  questions:
    - Who are the stakeholders of an IT service?
    - Are users and customers different parties?
    - Do contract terms count as requirements?
  related: ['iso-27001:4.2']

- id: "4.3"
  title: Determining the scope of the SMS
  theme: context
  requirement: >-
    Write down the scope of the SMS, naming the services covered and the organisation that manages and delivers
    them.
  points:
    - text: The scope may cover only some services, but no requirement of the standard can be excluded.
  elements:
    - label: Scope documented
      wording: The SMS of [organisation] covers the delivery of [services].
      cues: [SMS scope, scope service management, services in scope]
  criticality: high
  documents: [scope-statement]
  mandatory:
    - Scope of the SMS
  evidence:
    - Scope statement
    - List of services
  fix: Name the provider and each service covered.
  questions:
    - Can we certify just one service?
    - Can we exclude a process we do not use?
    - Can an internal IT department be certified?
  related: ['iso-27001:4.3']

- id: "4.4"
  title: The service management system
  theme: context
  requirement: Set up, run and keep improving an SMS, including its processes and how they interact.
  points:
    - text: Neither ITIL nor any particular tool is required.
  elements:
    - label: SMS established
      wording: We operate and continually improve a service management system made up of [processes].
      cues: [service management system, ITSM framework, service management processes]
  criticality: medium
  documents: [manual]
  evidence:
    - Process overview
    - Records showing that processes run
  fix: Map how your service processes hand over to each other.
  questions:
    - What is a service management system?
    - Do we have to follow ITIL?
    - Can we conform while using DevOps?
  related: ['iso-9001:4.4']
