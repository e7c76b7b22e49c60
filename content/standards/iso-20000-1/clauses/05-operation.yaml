- id: "8.1"
  title: Operational planning and control
  theme: operation
  requirement: >-
    Run the service processes against performance criteria and keep enough records to show it. Control planned
    changes to the SMS, deal with unintended ones and keep outsourced processes under control.
  elements:
    - label: Processes controlled
      wording: Each service process runs against defined performance criteria and leaves records.
      cues: [operational control, process criteria, process performance]
  criticality: medium
  documents: [service-management-plan]
  mandatory:
    - Records showing that processes ran as planned
  evidence:
    - Process criteria
    - Process records
  fix: Set a performance criterion for each process.
  questions:
    - How do we show that ITSM processes are under control?
    - Does each process need performance criteria?
    - Which records prove that a process ran as planned?
  related: ['iso-27001:8.1']

- id: 8.2.1
  title: Service delivery
  theme: operation
  requirement: >-
    Operate the SMS with its activities and resources coordinated, and do the work needed to deliver the services.
  elements:
    - label: Delivery coordinated
      wording: We coordinate the activities and resources needed to deliver our services each day.
      cues: [service delivery, service operations, daily operations]
  criticality: medium
  documents: [service-management-plan]
  evidence:
    - Operations schedule
    - Shift handovers
  fix: Define routine operational tasks and who coordinates them.
  questions:
    - What does day-to-day service delivery require?
    - How do we coordinate operations across teams?
    - What evidence shows that services are being delivered?
  related: ['iso-9001:8.5.1']

- id: 8.2.2
  title: Planning the services
  theme: operation
  requirement: >-
    Document the requirements for existing, new and changed services, decide how critical each is, and manage
    dependencies and duplication. Propose and prioritise changes to keep services in line with business needs
    and resources.
  elements:
    - label: Requirements and criticality set
      wording: We document each service's requirements, criticality and dependencies.
      cues: [service requirements, service criticality, service portfolio, critical services]
  criticality: high
  documents: [service-management-plan]
  mandatory:
    - Service requirements
  evidence:
    - Service portfolio
    - Criticality ratings
  fix: Rate every service's criticality and record its requirements.
  questions:
    - How do we decide which services are critical?
    - Do we need a service portfolio?
    - How do we prioritise proposals for new services?
  related: ['iso-9001:8.2.2']

- id: 8.2.3
  title: Control of parties in the service life cycle
  theme: operation
  requirement: >-
    You stay accountable for the SMS and the services whoever does the work. Select other parties against criteria,
    document what they provide or operate, coordinate them and measure their processes and services.
  points:
    - text: Other parties cannot provide or operate all the services, components or processes in scope.
  elements:
    - label: Other parties controlled
      wording: >-
        We remain accountable for outsourced services and processes, and record and measure each party that runs
        them.
      cues: [outsourced, other parties, retain accountability, third party providers]
  onlyIf: other parties provide or operate part of your services
  criticality: high
  documents: [supplier-policy, service-management-plan]
  mandatory:
    - Services, components and processes provided by other parties
  evidence:
    - Map of who runs what
    - Performance measures
  fix: List what each party runs and how you measure it.
  questions:
    - Can we be certified if everything is outsourced?
    - Who is accountable when a third party runs our service desk?
    - How do we govern several providers?
  keywords: [SIAM]
  related: ['iso-9001:8.4.1', 'iso-27001:A.5.22']

- id: 8.2.4
  title: Service catalogue management
  theme: operation
  requirement: >-
    Keep one or more service catalogues that describe the services, their intended outcomes and the dependencies
    between them, and give customers and users access to the relevant parts.
  elements:
    - label: Catalogue maintained
      wording: Our service catalogue describes each service, its outcomes and dependencies, and is available to
        users.
      cues: [service catalogue, service catalog, service descriptions]
  criticality: high
  documents: [service-management-plan]
  mandatory:
    - Service catalogue
  evidence:
    - Current catalogue
    - User access to it
  fix: Publish a catalogue in customers' language and update it with each change.
  questions:
    - What must a service catalogue contain?
    - Do customers need access to the catalogue?
    - Can we have more than one catalogue?

- id: 8.2.5
  title: Asset management
  theme: operation
  requirement: >-
    Manage the assets used to deliver services so that service requirements and your legal and contractual obligations
    are met.
  elements:
    - label: Service assets managed
      wording: We manage the hardware, software and licences used to deliver services.
      cues: [asset management, asset register, software licences, asset inventory]
  criticality: medium
  documents: [service-management-plan, asset-management-policy]
  evidence:
    - Asset register
    - Licence checks
  fix: Track service assets with their licences and support dates.
  questions:
    - Do we need IT asset management?
    - Must software licences be tracked?
    - How does an asset differ from a configuration item?
  keywords: [ITAM]
  related: ['iso-27001:A.5.9']

- id: 8.2.6
  title: Configuration management
  theme: operation
  requirement: >-
    Define the types of configuration item (CI), counting services among them, and record each one's unique identity,
    type, description, relationships and status. Keep changes traceable, verify accuracy at planned intervals
    and correct errors.
  points:
    - text: No CMDB product is required.
  elements:
    - label: CIs recorded and verified
      wording: >-
        Configuration items and their relationships are recorded in [CMDB], updated after changes and verified
        [frequency].
      cues: [configuration item, CMDB, configuration management, configuration audit]
  criticality: high
  documents: [service-management-plan, change-management-policy]
  mandatory:
    - Configuration information
  evidence:
    - CI records
    - Accuracy checks
  fix: Record CIs for each service and sample their accuracy on a schedule.
  questions:
    - Do we need a CMDB?
    - What must be recorded for a configuration item?
    - How often should configuration data be verified?
  related: ['iso-27001:A.8.9']

- id: 8.3.1
  title: Relationships and agreements in general
  theme: operation
  requirement: >-
    You may use suppliers to provide or operate services, components or processes. They can be external suppliers,
    internal suppliers or customers acting as suppliers, and are managed under 8.3.4.
  criticality: low
  documents: [supplier-policy, service-management-plan]
  questions:
    - Which kinds of supplier are recognised?
    - What is an internal supplier?
    - Can a customer also be a supplier?

- id: 8.3.2
  title: Business relationship management
  theme: operation
  requirement: >-
    Document your customers and users, assign someone to manage each relationship and agree how you communicate.
    At planned intervals review service performance and measure satisfaction from a representative sample; record
    complaints, manage them to closure and offer escalation.
  elements:
    - label: Relationships reviewed
      wording: A named manager reviews service performance and satisfaction with each customer [frequency].
      cues: [service review, relationship manager, account manager, customer satisfaction]
    - label: Complaints managed
      wording: Service complaints are recorded, managed to closure and escalated if unresolved.
      cues: [complaints, complaint escalation, complaint handling]
  criticality: high
  documents: [customer-procedure, service-management-plan]
  mandatory:
    - Customers, users and other interested parties
    - Service complaints
  evidence:
    - Service review minutes
    - Satisfaction results and complaint log
  fix: Give each customer a contact, regular reviews and a complaint route.
  questions:
    - How should service complaints be handled?
    - Must we measure customer satisfaction?
    - Does each customer need an account manager?
  keywords: [BRM, CSAT]
  related: ['iso-9001:9.1.2']

- id: 8.3.3
  title: Service level management
  theme: operation
  requirement: >-
    Agree one or more service level agreements (SLAs) with the customer for each service, stating targets, workload
    limits and exceptions. At planned intervals report performance and workload against them, and look for improvements
    when targets are missed.
  points:
    - text: The standard sets no target values and requires no penalties.
  elements:
    - label: SLAs agreed
      wording: Each service has an agreed SLA with targets, workload limits and exceptions.
      cues: [service level agreement, SLA, service level targets, response time]
    - label: Performance reviewed
      wording: We monitor and report performance against SLA targets [frequency] and act on misses.
      cues: [SLA report, SLA breach, SLA performance, service level review]
  criticality: critical
  documents: [service-level-agreement, service-management-plan]
  mandatory:
    - Service level agreements
  evidence:
    - Agreed SLAs
    - Performance reports
  fix: Add targets, workload limits and exceptions to each SLA and report against them.
  questions:
    - What must an SLA contain?
    - Does every service need an SLA?
    - What happens when we miss a service level?
    - Are service credits required?
  keywords: [SLO]

- id: 8.3.4
  title: Supplier management
  theme: operation
  requirement: >-
    Give each external supplier a named manager and a written contract covering scope, requirements, targets and
    responsibilities. Check that its targets support your SLAs, monitor performance, review the contract at planned
    intervals and manage disputes.
  points:
    - text: Internal suppliers, and customers acting as suppliers, need a documented agreement and monitoring
        too.
  elements:
    - label: Agreements in place
      wording: Each supplier has a named manager and a contract or agreement whose targets support our SLAs.
      cues: [supplier contract, underpinning contract, OLA, operational level agreement, supplier manager]
    - label: Performance monitored
      wording: We review supplier performance and contracts [frequency].
      cues: [supplier performance, supplier review, vendor performance, contract review]
  criticality: high
  documents: [supplier-policy]
  mandatory:
    - Contracts with external suppliers
    - Agreements with internal suppliers
  evidence:
    - Contracts
    - Supplier reviews
  fix: Compare supplier targets with your SLAs and close the gaps.
  questions:
    - What must a supplier contract cover?
    - Do we need OLAs with internal teams?
    - Our vendor's targets are weaker than our SLA, so what now?
  related: ['iso-27001:A.5.20', 'iso-9001:8.4.1']

- id: 8.4.1
  title: Budgeting and accounting for services
  theme: operation
  requirement: >-
    Budget and account for services, singly or in groups, in line with your financial policies. At planned intervals
    compare actual costs with the budget, review forecasts and manage costs.
  points:
    - text: Charging for services is not required.
  elements:
    - label: Service costs controlled
      wording: We budget for each service and report actual costs against budget [frequency].
      cues: [service budget, service costs, budgeting accounting, cost against budget]
  criticality: medium
  documents: [service-management-plan]
  evidence:
    - Service budgets
    - Variance reports
  fix: Report cost against budget by service or service group.
  questions:
    - Do we need a budget for each service?
    - Is chargeback required?
    - How often should service costs be reviewed?
  keywords: [FinOps]

- id: 8.4.2
  title: Demand management
  theme: operation
  requirement: >-
    At planned intervals, determine current demand for services, forecast future demand, and monitor and report
    on demand and consumption.
  elements:
    - label: Demand forecast
      wording: We monitor service consumption and forecast demand [frequency].
      cues: [demand forecast, demand management, service consumption, usage trends]
  criticality: medium
  documents: [service-management-plan]
  evidence:
    - Demand forecasts
    - Usage reports
  fix: Ask customers about growth and compare it with usage trends.
  questions:
    - How do we forecast demand for services?
    - How does demand management differ from capacity management?
    - Must we report on service usage?

- id: 8.4.3
  title: Capacity management
  theme: operation
  requirement: >-
    Document, plan and provide the human, technical, information and financial capacity that services need. Cover
    current and forecast demand, the effect on targets, and thresholds and timescales for change, and monitor
    usage.
  elements:
    - label: Capacity planned and monitored
      wording: We plan capacity from forecast demand and monitor usage against [thresholds].
      cues: [capacity plan, capacity management, capacity thresholds, utilisation]
  criticality: high
  documents: [service-management-plan]
  mandatory:
    - Capacity requirements
  evidence:
    - Capacity plan
    - Utilisation reports
  fix: Set thresholds and lead times for adding people and infrastructure.
  questions:
    - What goes in a capacity plan?
    - Does capacity include staff?
    - Do we need capacity planning if the cloud scales automatically?
  related: ['iso-27001:A.8.6']

- id: 8.5.1
  title: Change management
  theme: operation
  requirement: >-
    Keep a change policy that defines what is controlled, the categories of change, including emergencies, and
    what counts as major impact. Record, classify, assess, approve, test and schedule changes, plan how to reverse
    or remedy failures, and review results and trends.
  points:
    - text: >-
        New or changed services that could have a major impact, other categories named in your change policy, and
        service removals and transfers go through service design and transition (8.5.2).
    - text: No change advisory board is required.
  elements:
    - label: Categories defined
      wording: Our change policy defines standard, normal, emergency and major changes.
      cues: [emergency change, standard change, change categories, change management policy]
    - label: Changes assessed and approved
      wording: Change requests are recorded, assessed for risk and approved before deployment.
      cues: [change request, change approval, CAB, RFC]
    - label: Tested and reversible
      wording: Changes are tested, have a rollback plan and are reviewed afterwards.
      cues: [rollback, back-out, post implementation review, changes tested]
  criticality: critical
  documents: [change-management-policy]
  mandatory:
    - Change management policy
    - Requests for change
  evidence:
    - Change records
    - Trend analysis
  fix: Define change categories and require approval and a rollback plan for each.
  questions:
    - Do we need a change advisory board?
    - How are emergency changes handled?
    - Does every change need a rollback plan?
    - Can routine changes be pre-approved?
  related: ['iso-27001:A.8.32', 'iso-9001:8.5.6']

- id: 8.5.2
  title: Service design and transition
  theme: operation
  requirement: >-
    Plan, design, build and test new services and major changes against documented requirements and acceptance
    criteria before they go live. Cover resources, skills, SLAs and catalogue updates, and report the outcome
    afterwards.
  points:
    - text: >-
        Removing or transferring a service also needs a plan, with dates and the handling of data, documents and
        components.
  elements:
    - label: Designed and accepted
      wording: New and changed services are planned, designed and tested against acceptance criteria before going
        live.
      cues: [service design, service transition, service acceptance, operational readiness]
  criticality: high
  documents: [design-procedure, change-management-policy]
  mandatory:
    - Designs of new or changed services
  evidence:
    - Design documents
    - Acceptance results
  fix: Use a readiness checklist before any service enters or leaves support.
  questions:
    - How do we bring a new service into operation?
    - What are service acceptance criteria?
    - What is needed to retire or transfer a service?
  related: ['iso-9001:8.3.1']

- id: 8.5.3
  title: Release and deployment management
  theme: operation
  requirement: >-
    Define release types, including emergency releases, and plan each deployment with its dates, contents, method
    and related changes. Verify and approve it against acceptance criteria, take a baseline of affected configuration
    items first, and analyse success or failure.
  elements:
    - label: Releases planned and approved
      wording: Releases are planned, verified against acceptance criteria and approved before deployment.
      cues: [release management, release plan, deployment plan, release approval]
  criticality: high
  documents: [change-management-policy]
  mandatory:
    - Release acceptance criteria
  evidence:
    - Release records
    - Release success figures
  fix: Link each release to its changes, test results and baseline.
  questions:
    - How does a release differ from a change?
    - Can continuous deployment conform?
    - What must be checked before deploying to live?
  keywords: [CI/CD, hotfix]
  related: ['iso-27001:A.8.19']

- id: 8.6.1
  title: Incident management
  theme: operation
  requirement: >-
    Record and classify incidents, prioritise them by impact and urgency, escalate if needed, resolve and close
    them. Define major incidents and handle them by a documented procedure, with a named manager, top management
    kept informed and a review afterwards.
  points:
    - text: Resolution times come from your SLAs, not the standard.
  elements:
    - label: Incidents handled
      wording: Incidents are logged, prioritised by impact and urgency, escalated, resolved and closed.
      cues: [incident management, impact urgency, incident priority, incidents logged, service desk]
    - label: Major incidents managed
      wording: Major incidents have a named manager, are reported to top management and are reviewed afterwards.
      cues: [major incident, P1, severity 1, post incident review]
  criticality: critical
  documents: [incident-response-plan, service-management-plan]
  mandatory:
    - Incident records
    - Major incident procedure
  evidence:
    - Incident tickets
    - Major incident reviews
  fix: Publish a priority matrix and a major incident procedure.
  questions:
    - How should incidents be prioritised?
    - What is required for a major incident?
    - How fast must an outage be resolved?
  keywords: [helpdesk]
  related: ['iso-27001:A.5.26']

- id: 8.6.2
  title: Service request management
  theme: operation
  requirement: >-
    Record, classify, prioritise, fulfil and close service requests, and give those who fulfil them instructions.
  elements:
    - label: Requests handled
      wording: Service requests are logged, prioritised, fulfilled by documented instructions and closed.
      cues: [service request, request fulfilment, request fulfillment]
  criticality: medium
  documents: [service-management-plan]
  mandatory:
    - Service request records
  evidence:
    - Request tickets
    - Fulfilment instructions
  fix: Write fulfilment steps for your commonest requests.
  questions:
    - How does a service request differ from an incident?
    - Is a password reset an incident or a request?
    - Do requests need written fulfilment steps?

- id: 8.6.3
  title: Problem management
  theme: operation
  requirement: >-
    Analyse incident data and trends to find problems, determine root causes and act to prevent incidents. Record,
    prioritise and resolve problems through change management, record known errors, and review how well resolution
    works.
  elements:
    - label: Problems analysed
      wording: We analyse incident trends, find root causes and record known errors with workarounds.
      cues: [problem management, known error, root cause, problem record]
  criticality: high
  documents: [service-management-plan, corrective-action-procedure]
  mandatory:
    - Problem records
    - Known errors
  evidence:
    - Problem records
    - Known error list
  fix: Review incident trends regularly and open a problem for each repeat.
  questions:
    - What is the difference between an incident and a problem?
    - What is a known error?
    - The same outage keeps recurring, so what is expected?
  keywords: [KEDB, RCA]
  related: ['iso-27001:A.5.27']

- id: 8.7.1
  title: Service availability management
  theme: operation
  requirement: >-
    Assess risks to availability at planned intervals and document availability requirements and targets. Monitor
    and record availability against them, and investigate unplanned downtime.
  points:
    - text: No uptime percentage is prescribed.
  elements:
    - label: Availability targeted and monitored
      wording: We monitor availability against a target of [percentage] and investigate unplanned downtime.
      cues: [availability target, uptime, service availability, unplanned downtime]
  criticality: high
  documents: [service-level-agreement, service-management-plan]
  mandatory:
    - Availability risks, requirements, targets and results
  evidence:
    - Uptime reports
    - Downtime investigations
  fix: Set and measure an availability target for each service.
  questions:
    - Is there a minimum uptime?
    - How should availability be measured?
    - Must every unplanned outage be investigated?
  related: ['iso-27001:A.8.14']

- id: 8.7.2
  title: Service continuity management
  theme: operation
  requirement: >-
    Assess continuity risks at planned intervals and keep plans covering invocation, procedures for a major loss
    of service, availability targets, recovery and return to normal. Test them at planned intervals and after
    major changes, record the results and report on any invocation.
  points:
    - text: Plans and contact lists must be reachable when the normal service location is not.
  elements:
    - label: Plan maintained
      wording: Our service continuity plan states when it is invoked and how services are recovered.
      cues: [service continuity, disaster recovery, continuity plan, recovery procedures]
    - label: Plan tested
      wording: The plan is tested [frequency] and after major changes.
      cues: [DR test, continuity test, plan tested, failover test]
  criticality: high
  documents: [continuity-plan]
  mandatory:
    - Service continuity plans
    - Continuity risks and test results
  evidence:
    - Continuity plan
    - Test reports
  fix: Write and test a recovery plan for each critical service.
  questions:
    - What must a service continuity plan include?
    - How often is disaster recovery tested?
    - How does continuity differ from availability?
  related: ['iso-22301:8.4.4', 'iso-27001:A.5.30']

- id: 8.7.3
  title: Information security management
  theme: operation
  requirement: >-
    Approve and communicate an information security policy, assess security risks to the services at planned intervals,
    and operate and review controls, including for outside organisations. Record, prioritise, resolve and analyse
    security incidents.
  points:
    - text: ISO 27001 certification is not required.
  elements:
    - label: Policy, risks and controls
      wording: We maintain an information security policy, assess security risks to services and apply controls.
      cues: [information security policy, security risk assessment, security controls]
    - label: Security incidents handled
      wording: Security incidents are recorded, prioritised, resolved and analysed.
      cues: [security incident, security event, incident analysis]
  criticality: high
  documents: [information-security-policy, service-management-plan]
  mandatory:
    - Information security policy
    - Security risks, control decisions and incident records
  evidence:
    - Security risk assessment
    - Security incident records
  fix: Assess security risks by service and tag security incidents for analysis.
  questions:
    - Which security measures must a service provider have?
    - Do we need a separate security certificate too?
    - Can security incidents use the normal ticket process?
  related: ['iso-27001:5.2', 'iso-27001:6.1.2', 'iso-27001:A.5.26']
