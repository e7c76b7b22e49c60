what-is-it:
  demand: 1
  questions:
    - What is ISO 20000-1?
    - iso 20000 meaning
    - A tender asks for a certified IT service management system. What is that?
  nearMisses:
    - What is ISO 22000?
  answer: ISO/IEC 20000-1:2018 is the international standard for a service management system, most often used for IT services. It covers how services are planned, designed, changed, delivered and improved, including service levels, suppliers, incidents, problems, availability and security.
  steps:
    - List your services and compare your processes with clause 8.
  clauses: ["iso-20000-1:4.4"]
  practice: true
mandatory:
  demand: 2
  leads: 'no'
  questions:
    - Is ISO 20000-1 a legal requirement for IT providers in general?
    - iso 20000 mandatory by law?
    - Does every managed IT firm have to hold the service management certificate?
  opposites:
    - Is ISO 20000-1 voluntary?
  nearMisses:
    - Does NIS2 apply to managed service providers?
  answer: ISO 20000-1 is voluntary. It is mostly demanded by contract, especially in government and large outsourcing tenders.
  steps:
    - Check whether your target tenders ask for it.
  practice: true
vs-itil:
  demand: 1
  questions:
    - What is the difference between ISO 20000-1 and ITIL?
    - iso 20000 vs itil
    - Our service desk staff have passed their IT service exams. How is the company certificate different?
  nearMisses:
    - How does ISO 20000-1 differ from ISO 27001?
  answer: ISO 20000-1 is a set of auditable requirements to which an organisation can be certified. ITIL is a body of guidance in which individuals take qualifications; it can help you meet the standard but is not required.
  steps:
    - Map your ITIL practices to the standard's clauses.
  clauses: ["iso-20000-1:4.4"]
  practice: true
vs-27001:
  demand: 1
  questions:
    - How does ISO 20000-1 differ from ISO 27001?
    - iso 20000 vs 27001
    - We hold the security certificate. What does the IT service one add?
  nearMisses:
    - How does ISO 20000-1 differ from ITIL?
  answer: ISO 20000-1 is about delivering services to agreed levels, while ISO 27001 is about managing information security risk. They share a structure and overlap on change, incidents, suppliers and continuity, but neither requires or replaces the other.
  steps:
    - Run them as one integrated system.
  clauses: ["iso-20000-1:8.7.3"]
  practice: true
vs-9001:
  demand: 3
  questions:
    - How does ISO 20000-1 differ from ISO 9001?
    - iso 20000 vs 9001
    - We're an IT firm with the general quality certificate. How is the service management one different?
  nearMisses:
    - How does ISO 20000-1 differ from ISO 27001?
  answer: ISO 9001 is a general quality standard that leaves you to define your processes. ISO 20000-1 prescribes specific service processes, such as service level, incident, problem, change and configuration management, and requires more named documents.
  steps:
    - Reuse your audit, review and corrective action processes.
  practice: true
how-to-certify:
  demand: 1
  questions:
    - How do we get ISO 20000-1 certified, and how long does it take?
    - iso 20000 certification steps timeline
    - We need the IT service certificate for a bid. What's involved?
  nearMisses:
    - How do I get an ITIL qualification?
  answer: "ISO 20000-1 typically takes six to twelve months: set the scope, write the service management plan, run all the required processes, then complete an internal audit and management review. An accredited certification body then carries out a two-stage audit."
  steps:
    - Start with a gap analysis of clause 8.
  practice: true
cost:
  demand: 2
  questions:
    - How much does ISO 20000-1 certification cost?
    - iso 20000 price
    - What should a small managed IT provider budget for the service management certificate?
  nearMisses:
    - How much does ITIL training cost?
  answer: A small provider typically pays several thousand pounds, euros or dollars for the initial ISO 20000-1 audit, plus yearly surveillance. Fees depend on headcount, sites and services; staff time, tooling and consultancy usually cost more.
  steps:
    - Get three accredited quotes for the full cycle.
  practice: true
  unconfirmed: true
validity:
  demand: 3
  questions:
    - How long is an ISO 20000-1 certificate valid?
    - iso 20000 renewal
    - We've passed the IT service audit. When do we go through it again?
  nearMisses:
    - How often must SLAs be reviewed?
  answer: An ISO 20000-1 certificate lasts three years, subject to yearly surveillance audits and a recertification audit before expiry.
  steps:
    - Book recertification a few months early.
  practice: true
who-can:
  demand: 2
  leads: 'yes'
  questions:
    - Can an internal IT department be certified to ISO 20000-1?
    - iso 20000 for in-house IT possible
    - Our team only supports colleagues and sells nothing. Can we get the service management certificate?
  opposites:
    - Is ISO 20000-1 only for commercial service providers?
  nearMisses:
    - Can an individual be certified?
  answer: ISO 20000-1 suits internal and commercial service providers of any size. An internal team treats the business units it serves as its customers and agrees service levels with them.
  steps:
    - Identify your internal customers and services.
  clauses: ["iso-20000-1:4.3", "iso-20000-1:8.3.3"]
tools:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 20000-1 require a particular ITSM tool?
    - servicenow or jira required for iso 20000
    - Do we have to buy an expensive help desk platform to get certified?
  opposites:
    - Can we meet ISO 20000-1 with a simple ticketing system?
  nearMisses:
    - What must a configuration record contain?
  answer: ISO 20000-1 requires no particular tool, and no tool makes you compliant by itself. Any system that records and tracks incidents, requests, problems, changes and configuration items can serve.
  steps:
    - Check that your tool can report against your service targets.
  clauses: ["iso-20000-1:4.4"]
auditor-wants:
  demand: 2
  questions:
    - What does an ISO 20000-1 auditor look for?
    - iso 20000 audit checklist
    - The IT service auditor is due. What should we get ready?
  nearMisses:
    - Which documents does ISO 20000-1 require?
  answer: ISO 20000-1 auditors usually examine the service management plan, catalogue, SLAs and service reports, then sample incident, problem, change and configuration records. They also check supplier reviews, continuity tests, internal audits and management review.
  steps:
    - Trace one major incident through to its problem and change records.
  practice: true
exclusions:
  demand: 2
  leads: 'no'
  questions:
    - Can we exclude requirements from ISO 20000-1?
    - iso 20000 clause exclusions allowed?
    - We don't do budgeting or capacity planning for our IT services. Can we skip those parts and still be certified?
  opposites:
    - Must we meet every ISO 20000-1 requirement?
  nearMisses:
    - Can we exclude requirements from ISO 9001?
  answer: Every requirement of ISO 20000-1 applies, whatever your size. You can narrow which services are covered and keep each process simple.
  steps:
    - Find an owner and evidence for every process in clause 8.
  clauses: ["iso-20000-1:4.3"]
scope:
  demand: 2
  leads: 'yes'
  questions:
    - Can ISO 20000-1 cover only some of our services?
    - iso 20000 scope single service allowed
    - Only our managed hosting needs the service certificate. Can we limit it to that?
  opposites:
    - Must ISO 20000-1 cover every service we offer?
  nearMisses:
    - Can we exclude a process from ISO 20000-1?
  answer: An ISO 20000-1 scope may cover only some services. It must be written and name those services and the organisation that manages and delivers them.
  steps:
    - Agree the scope wording with your certification body early.
  clauses: ["iso-20000-1:4.3"]
documents:
  demand: 1
  questions:
    - Which documents does ISO 20000-1 require?
    - iso 20000 mandatory documents
    - What do we have to write down for the IT service certificate?
  nearMisses:
    - What goes in the service management plan?
  answer: ISO 20000-1 requires the scope, policy, objectives, service management plan, change and information security policies, continuity plans, processes, service requirements, catalogues, SLAs and supplier contracts and agreements. You also need its required procedures and records proving conformity.
  steps:
    - Index what you already have against this list.
  clauses: ["iso-20000-1:7.5.4"]
plan:
  demand: 2
  questions:
    - What must an ISO 20000-1 service management plan contain?
    - service management plan contents
    - The auditor wants one overall plan for how we run our IT services. What goes in it?
  nearMisses:
    - What must a service continuity plan contain?
  answer: An ISO 20000-1 service management plan gives or points to the list of services, known limitations, obligations, authorities, resources, the approach to other parties and supporting technology. It also says how the system and services are measured, audited, reported and improved.
  steps:
    - Link to existing documents rather than copying them.
  clauses: ["iso-20000-1:6.3"]
outsourcing:
  demand: 2
  questions:
    - How much can we outsource and still meet ISO 20000-1?
    - iso 20000 outsourced processes cloud providers
    - Other firms run our help desk and hosting. How does that affect our service certificate?
  nearMisses:
    - What must a supplier contract contain?
  answer: ISO 20000-1 lets other parties provide some, but not all, of the services, components or processes in scope. You stay accountable, and must select them against criteria, document their part, coordinate them and measure their performance.
  steps:
    - Map who operates each process and component.
  clauses: ["iso-20000-1:8.2.3"]
catalogue:
  demand: 1
  questions:
    - What must a service catalogue contain under ISO 20000-1?
    - service catalogue requirements
    - We need a list of the IT services we offer. What should it say?
  nearMisses:
    - What must a CMDB contain?
  answer: An ISO 20000-1 service catalogue describes the services, their intended outcomes and the dependencies between them. Customers and users must have access to the relevant parts.
  steps:
    - Describe each service in the customer's words.
  clauses: ["iso-20000-1:8.2.4"]
sla:
  demand: 1
  questions:
    - What must an SLA contain under ISO 20000-1?
    - iso 20000 service level agreement requirements
    - What do we need to agree in writing with customers about how well our IT services perform?
  nearMisses:
    - What must a supplier contract contain?
  answer: ISO 20000-1 requires each service to be covered by one or more SLAs agreed with the customer, stating targets, workload limits and exceptions. You report performance and workload against them at planned intervals; penalties are not required.
  steps:
    - Check that every service in scope is covered.
  clauses: ["iso-20000-1:8.3.3"]
targets:
  demand: 1
  questions:
    - What uptime and resolution times does ISO 20000-1 require?
    - iso 20000 99.9% P1 response time
    - How fast does the IT service standard say we must fix things, and how much downtime is allowed?
  nearMisses:
    - What must an SLA contain?
  answer: ISO 20000-1 prescribes no uptime percentage or resolution time. You agree targets with customers in SLAs, then monitor and report against them.
  steps:
    - Set targets that your data shows you can meet.
  clauses: ["iso-20000-1:8.3.3", "iso-20000-1:8.7.1", "iso-20000-1:8.6.1"]
sla-missed:
  demand: 2
  leads: 'no'
  questions:
    - Is a missed SLA automatically an ISO 20000-1 nonconformity?
    - SLA breach automatic audit finding?
    - We fell short of our response target last quarter. Does that alone fail the service audit?
  opposites:
    - Can we keep ISO 20000-1 after missing a service target?
  nearMisses:
    - Do we owe service credits for a missed SLA?
  answer: A missed service target is not in itself an ISO 20000-1 nonconformity. You must report it and look for improvements; ignoring it can be one.
  steps:
    - Record the cause and the improvement planned.
  clauses: ["iso-20000-1:8.3.3"]
sla-ola:
  demand: 3
  questions:
    - How do SLAs, OLAs and supplier contracts differ under ISO 20000-1?
    - SLA vs OLA vs underpinning contract
    - We make promises to clients, between our own teams and with vendors. What is each agreement called?
  nearMisses:
    - What must an SLA contain?
  answer: In ISO 20000-1, an SLA is agreed with the customer, a contract binds an external supplier, and a documented agreement covers an internal supplier, often called an OLA. Suppliers' targets need to support those in your SLAs.
  steps:
    - Check that no customer promise exceeds what your suppliers commit to.
  clauses: ["iso-20000-1:8.3.3", "iso-20000-1:8.3.4"]
suppliers:
  demand: 2
  questions:
    - What does ISO 20000-1 require for external suppliers?
    - iso 20000 supplier management
    - How should we manage the vendors behind our IT services for the audit?
  nearMisses:
    - How much can we outsource?
  answer: ISO 20000-1 requires each external supplier to have a named manager on your side and a written contract covering scope, requirements, targets and responsibilities. Monitor performance, review the contract at planned intervals and manage disputes.
  steps:
    - Keep a record of each supplier review.
  clauses: ["iso-20000-1:8.3.4"]
customers:
  demand: 3
  questions:
    - What does business relationship management require in ISO 20000-1?
    - iso 20000 service reviews satisfaction complaints
    - What contact with clients does the IT service standard expect beyond tickets?
  nearMisses:
    - What must an SLA contain?
  answer: ISO 20000-1 requires you to document customers and users, assign someone to each relationship, and review performance and measure satisfaction at planned intervals. Complaints must be recorded, managed to closure and open to escalation.
  steps:
    - Schedule service reviews and keep the notes.
  clauses: ["iso-20000-1:8.3.2"]
charging:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 20000-1 require us to charge for services?
    - chargeback mandatory iso 20000
    - Must our IT team bill other departments to get certified?
  opposites:
    - Can we meet ISO 20000-1 without charging users?
  nearMisses:
    - How much do certification bodies charge for ISO 20000-1?
  answer: ISO 20000-1 does not require charging. It requires you to budget and account for services, singly or in groups, and compare actual costs with the budget at planned intervals.
  steps:
    - Use your existing finance reports as evidence.
  clauses: ["iso-20000-1:8.4.1"]
incident-vs-problem:
  demand: 1
  questions:
    - What is the difference between an incident and a problem in ISO 20000-1?
    - incident vs problem management
    - The same outage keeps returning and we keep closing tickets. How is fixing it now different from fixing it for good?
  nearMisses:
    - How does an incident differ from a service request?
  answer: In ISO 20000-1, an incident is an unplanned interruption or drop in service, handled by restoring it; a problem is the cause of one or more incidents. Problem management analyses trends, finds root causes and acts to prevent recurrence.
  steps:
    - Open a problem record for repeated or major incidents.
  clauses: ["iso-20000-1:8.6.1", "iso-20000-1:8.6.3"]
  practice: true
incident-vs-request:
  demand: 2
  questions:
    - What is the difference between an incident and a service request in ISO 20000-1?
    - incident vs service request
    - One user's laptop is broken and another wants new software. How should we log each?
  nearMisses:
    - How does an incident differ from a problem?
  answer: In ISO 20000-1, an incident is something broken or degraded, while a service request asks for something routine, such as access, information or a pre-approved change. Both must be recorded, classified, prioritised and closed.
  steps:
    - Give them separate ticket types and targets.
  clauses: ["iso-20000-1:8.6.1", "iso-20000-1:8.6.2"]
  practice: true
incident-process:
  demand: 2
  questions:
    - How must incidents be handled and prioritised under ISO 20000-1?
    - iso 20000 incident management priority
    - What does the service standard expect our help desk to do with each fault ticket?
  nearMisses:
    - How must a major incident be handled?
  answer: ISO 20000-1 requires incidents to be recorded, classified, prioritised by impact and urgency, escalated if needed, resolved and closed. You define the priority levels yourself.
  steps:
    - Publish a simple impact and urgency matrix.
  clauses: ["iso-20000-1:8.6.1"]
major-incident:
  demand: 2
  questions:
    - What does ISO 20000-1 require for major incidents?
    - major incident procedure iso 20000
    - When a whole service goes down, what extra does the standard expect of us?
  nearMisses:
    - What is a major incident under DORA?
  answer: ISO 20000-1 requires you to define what counts as a major incident and handle it by a documented procedure. Each needs a named manager, top management kept informed and a review afterwards.
  steps:
    - Write down the criteria and who takes charge.
  clauses: ["iso-20000-1:8.6.1"]
known-error:
  demand: 3
  questions:
    - What is a known error in ISO 20000-1?
    - known error database requirement
    - We know why a fault happens but can't fix it yet. How do we record that?
  nearMisses:
    - What is a major incident?
  answer: A known error in ISO 20000-1 is a problem with an identified root cause or a way to reduce its impact. Known errors must be recorded and made available to those who need them; no separate database is prescribed.
  steps:
    - Link the workaround to related incident tickets.
  clauses: ["iso-20000-1:8.6.3"]
  practice: true
change:
  demand: 1
  questions:
    - What does ISO 20000-1 require for change management?
    - iso 20000 change process
    - What steps must we follow before altering a live IT service?
  nearMisses:
    - How does release management differ from change management?
  answer: ISO 20000-1 requires a change policy defining what is controlled, the categories of change and what counts as major impact. Changes are recorded, classified, assessed, approved, tested and scheduled, with a plan to reverse or remedy failure, and results are reviewed.
  steps:
    - Sample recent changes for approval and test evidence.
  clauses: ["iso-20000-1:8.5.1"]
cab:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 20000-1 require a change advisory board?
    - CAB mandatory iso 20000
    - We deploy many times a day. Must a committee meet to approve each release for the service certificate?
  opposites:
    - Can peer review and automated pipelines handle change approval under ISO 20000-1?
  nearMisses:
    - How are emergency changes handled?
  answer: ISO 20000-1 requires no change advisory board. Changes must be assessed and approved as your change policy defines, which can allow peer review or pre-approved categories in an automated pipeline.
  steps:
    - State who or what approves each category.
  clauses: ["iso-20000-1:8.5.1"]
emergency-change:
  demand: 3
  questions:
    - How are emergency changes handled under ISO 20000-1?
    - emergency change process iso 20000
    - We had to patch a live system at midnight. How does that fit the service standard?
  nearMisses:
    - How are major incidents handled?
  answer: ISO 20000-1 requires your change policy to define emergency changes and how they are managed. The usual approach is quick approval by a named person, with the record completed and reviewed soon afterwards.
  steps:
    - Name out-of-hours approvers.
  clauses: ["iso-20000-1:8.5.1"]
  practice: true
release:
  demand: 3
  questions:
    - How does release management differ from change management in ISO 20000-1?
    - change vs release and deployment
    - We approve alterations and then roll them out in bundles. What does the standard want for the rollout?
  nearMisses:
    - What is an emergency change?
  answer: In ISO 20000-1, change management decides whether a change goes ahead; release and deployment management puts it live. Each release is planned, verified against acceptance criteria and approved, with a baseline of affected configuration items taken first.
  steps:
    - Link each release to its change records.
  clauses: ["iso-20000-1:8.5.3", "iso-20000-1:8.5.1"]
new-service:
  demand: 3
  questions:
    - When does ISO 20000-1 require service design and transition?
    - clause 8.5.2 new or changed services
    - We're launching one IT service and retiring another. When is an ordinary change ticket not enough?
  nearMisses:
    - How are routine changes handled?
  answer: ISO 20000-1 requires service design and transition for new or changed services that could have a major impact, other categories in your change policy, and service removals and transfers. New services must be planned, designed, built and tested against acceptance criteria.
  steps:
    - Define major impact in your change policy.
  clauses: ["iso-20000-1:8.5.1", "iso-20000-1:8.5.2"]
cmdb:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 20000-1 require a CMDB product?
    - CMDB tool mandatory iso 20000
    - Do we have to buy a special database of our IT components to get certified?
  opposites:
    - Can a spreadsheet hold configuration records for ISO 20000-1?
  nearMisses:
    - How does an asset differ from a configuration item?
  answer: ISO 20000-1 requires configuration records but no CMDB product. For each configuration item, including services, record its unique identity, type, description, relationships and status, and verify accuracy at planned intervals.
  steps:
    - Start with the components that each service depends on.
  clauses: ["iso-20000-1:8.2.6"]
asset-vs-ci:
  demand: 3
  questions:
    - What is the difference between an asset and a configuration item in ISO 20000-1?
    - asset vs CI
    - We have an equipment inventory. How is that different from tracking the parts of each service?
  nearMisses:
    - Do we need a CMDB?
  answer: In ISO 20000-1, assets are things of value used to deliver services, managed to meet requirements and obligations such as licences. Configuration items are the elements you must control to deliver a service, recorded with their relationships; something can be both.
  steps:
    - Define which types of asset are also configuration items.
  clauses: ["iso-20000-1:8.2.5", "iso-20000-1:8.2.6"]
  practice: true
capacity:
  demand: 3
  questions:
    - What does ISO 20000-1 require for capacity and demand?
    - capacity plan iso 20000
    - How do we show the auditor that our services can cope with growth?
  nearMisses:
    - What does availability management require?
  answer: ISO 20000-1 requires you to forecast demand at planned intervals, and to plan and provide the human, technical, information and financial capacity to meet it. Cover the effect on targets and the thresholds and timescales for adding capacity, and monitor usage.
  steps:
    - Include staffing as well as infrastructure.
  clauses: ["iso-20000-1:8.4.2", "iso-20000-1:8.4.3"]
continuity:
  demand: 2
  questions:
    - How often must service continuity plans be tested under ISO 20000-1?
    - iso 20000 continuity test frequency
    - How regularly should we rehearse losing an IT service for the service certificate?
  nearMisses:
    - How often does ISO 22301 require exercises?
  answer: ISO 20000-1 requires service continuity plans to be tested at planned intervals and after major changes, with results recorded. It sets no frequency; yearly is usual.
  steps:
    - Keep plans and contact lists reachable away from the normal location.
  clauses: ["iso-20000-1:8.7.2"]
  practice: true
security:
  demand: 3
  questions:
    - What does ISO 20000-1 require for information security?
    - iso 20000 clause 8.7.3
    - We have no security certificate. What security work does the IT service standard expect?
  nearMisses:
    - What does ISO 27001 require?
  answer: ISO 20000-1 requires an approved information security policy, risk assessments at planned intervals, controls that extend to outside organisations, and the recording, resolution and analysis of security incidents. ISO 27001 certification is not required.
  steps:
    - Assess security risks for each service in scope.
  clauses: ["iso-20000-1:8.7.3"]
reporting:
  demand: 3
  questions:
    - What service reports does ISO 20000-1 require?
    - iso 20000 service reporting
    - What should we be reporting about our IT services, and to whom?
  nearMisses:
    - What must a management review cover?
  answer: ISO 20000-1 lets you decide which reports are needed and why, but they must show the performance of the system and services, including trends. Base decisions on them and communicate the agreed actions; SLA performance is reported at planned intervals.
  steps:
    - List each report with its audience and frequency.
  clauses: ["iso-20000-1:9.4", "iso-20000-1:8.3.3"]
availability-vs-continuity:
  demand: 3
  questions:
    - How do availability and continuity management differ in ISO 20000-1?
    - service availability vs service continuity
    - Isn't keeping the service up the same as disaster planning?
    - Uptime management compared with recovery planning
  nearMisses:
    - How often must continuity plans be tested?
  answer: In ISO 20000-1, availability management sets and monitors targets for normal running and investigates unplanned downtime. Continuity management prepares and tests plans for restoring service after a major loss; both start from a risk assessment.
  steps:
    - Agree an availability target and recovery requirements for each service.
  clauses: ["iso-20000-1:8.7.1", "iso-20000-1:8.7.2"]
