what-is-itil:
  demand: 1
  questions:
    - What is ITIL?
    - ITIL meaning
    - Job adverts for IT support keep mentioning ITIL. What is it?
  nearMisses:
    - What is ISO 20000?
  answer: ITIL is a widely used body of guidance on managing IT services, covering practices such as incident, problem, change and service level management. It is voluntary and meant to be adapted.
  steps:
    - Start with incidents, requests and changes.
  practice: true
itil-vs-20000:
  demand: 1
  questions:
    - What is the difference between ITIL and ISO 20000?
    - ITIL vs ISO 20000
    - A tender asks for proof that we run IT services properly. Which of the two frameworks gives us that?
  nearMisses:
    - What is the difference between ISO 20000 and ISO 27001?
  answer: ITIL is guidance, best known for qualifications held by individuals. ISO 20000-1 sets auditable requirements against which an organisation's service management system can be certified.
  steps:
    - Check whether the customer wants qualified staff or a company certificate.
  practice: true
itil-required:
  demand: 2
  leads: 'no'
  questions:
    - Is ITIL required for ISO 20000 certification?
    - ITIL mandatory for ISO 20000?
    - We have our own way of running support. Must we switch to ITIL to get certified?
  opposites:
    - Can we meet ISO 20000 without adopting ITIL?
  nearMisses:
    - Does ISO 20000 require a change advisory board?
  answer: ISO 20000-1 requires neither ITIL nor any particular tool. Any processes that meet its requirements will do.
  steps:
    - Map your present processes to clause 8.
  clauses: ["iso-20000-1:4.4"]
what-is-itsm:
  demand: 2
  questions:
    - What is IT service management?
    - ITSM meaning
    - Our new manager says that we need to manage IT as services. What does she mean?
  nearMisses:
    - What is IT asset management?
  answer: IT service management is the way an organisation designs, delivers, supports and improves IT as services with agreed outcomes for users. It uses repeatable processes for requests, faults, changes and service levels.
  steps:
    - List your services and name an owner for each.
  practice: true
desk-vs-helpdesk:
  demand: 2
  questions:
    - What is the difference between a service desk and a help desk?
    - help desk vs service desk
    - We fix people's computer problems. What would make us a service desk?
  nearMisses:
    - What is a security operations centre?
  answer: A help desk mainly fixes faults. A service desk is the single point of contact for users, handling requests and communication as well as incidents; many organisations use the names interchangeably.
  steps:
    - Publish one clear way to reach support.
  practice: true
support-tiers:
  demand: 2
  questions:
    - What are first-, second- and third-line support?
    - L1 L2 L3 support difference
    - They said my ticket has gone to level two. What do the levels mean?
  nearMisses:
    - What are the three lines of defence?
  answer: First-line support logs contacts and solves common issues, second-line brings deeper technical skill and access, and third-line is the engineers, developers or vendors who can alter the product.
  steps:
    - Define what each line handles and when it hands over.
  practice: true
tool-required:
  demand: 2
  leads: 'no'
  questions:
    - Do ISO standards require a ticketing tool such as ServiceNow or Jira?
    - ITSM tool mandatory for audit?
    - We're tiny and track support in a spreadsheet. Must we buy special software to pass?
  opposites:
    - Can a simple log be enough for an audit?
  nearMisses:
    - Do we have to record every incident?
  answer: ISO 20000-1 and ISO 27001 require records, not any particular tool. A controlled spreadsheet can work at low volume, though a ticketing system makes timestamps and approvals easier to prove.
  steps:
    - Make sure that entries cannot be silently altered.
  clauses: ["iso-20000-1:4.4"]
  practice: true
catalogue:
  demand: 2
  questions:
    - What is a service catalogue?
    - service catalogue contents
    - People don't know what IT offers. What should our list of services say?
  nearMisses:
    - What is a CMDB?
  answer: A service catalogue describes your services, their intended outcomes and the dependencies between them; ISO 20000-1 requires one, with the relevant parts open to users. Most also give the owner, support hours and how to order.
  steps:
    - Write it in users' words.
  clauses: ["iso-20000-1:8.2.4"]
  practice: true
knowledge-base:
  demand: 3
  questions:
    - How do we keep a service desk knowledge base useful?
    - knowledge articles out of date
    - Our how-to pages are stale and nobody trusts them. How do we fix that?
  nearMisses:
    - What is a known error database?
  answer: Write knowledge articles from real tickets, give each an owner and review date, and have agents correct them as they use them. Retire unused ones and keep passwords and personal data out.
  steps:
    - Start with your twenty most common issues.
  practice: true
audit-evidence:
  demand: 1
  questions:
    - What will an auditor check at the service desk?
    - help desk audit evidence tickets
    - I run IT support and the auditor wants an hour with me. What will they look at?
  nearMisses:
    - What will an auditor ask HR for?
  answer: Auditors usually sample incident, access and change tickets for correct priority, approval before action, timestamps and proper closure. They also ask about identity checks, security escalation, major incident reviews and service level reports.
  steps:
    - Sample ten of your own tickets first.
  practice: true
outsourced-desk:
  demand: 3
  questions:
    - How do we keep control of an outsourced service desk?
    - managed service provider help desk oversight
    - An outside firm answers our IT calls. What do we still have to do?
  nearMisses:
    - How do we choose a ticketing tool?
  answer: "Under ISO 20000-1 you stay accountable for an outsourced desk: document what it does, agree targets, name a manager and monitor performance. Also sample its tickets and test its identity checks."
  steps:
    - Secure your right to export the ticket history.
  clauses: ["iso-20000-1:8.2.3", "iso-20000-1:8.3.4"]
  practice: true
what-is-incident:
  demand: 1
  questions:
    - What is an incident in ITIL?
    - IT incident definition
    - The system is slow but not down. What counts as an incident?
  nearMisses:
    - What is a personal data breach?
  answer: In ITIL an incident is an unplanned interruption to a service or a reduction in its quality, so slowness counts. Incident management aims to restore normal service quickly, even by a workaround.
  steps:
    - Log it and set the priority from impact and urgency.
  practice: true
incident-vs-request:
  demand: 1
  questions:
    - What is the difference between an incident and a service request?
    - incident vs request
    - One person's laptop is broken and another wants a new one. How do I log each?
  nearMisses:
    - What is the difference between an incident and a problem?
  answer: An incident is something broken or degraded. A service request asks for something normal and agreed in advance, such as equipment, access or information; keeping them apart keeps targets and fault figures meaningful.
  steps:
    - Give each its own ticket type.
  practice: true
incident-steps:
  demand: 1
  questions:
    - What are the steps of incident management under ISO 20000?
    - incident management process flow
    - A user reports a fault. What should happen from then until it's done?
  nearMisses:
    - What are the steps of security incident response?
  answer: ISO 20000-1 requires each incident to be recorded, classified, prioritised by impact and urgency, escalated if needed, resolved and closed.
  steps:
    - Mirror those steps in your ticket statuses.
  clauses: ["iso-20000-1:8.6.1"]
priority:
  demand: 1
  questions:
    - How should incidents be prioritised?
    - impact urgency priority matrix
    - Everyone says that their issue is urgent. How do we decide what comes first?
  nearMisses:
    - How should vulnerabilities be prioritised?
  answer: Prioritise incidents by impact, meaning how much of the business is affected, and urgency, meaning how quickly the harm grows. A simple matrix lets the desk set the priority consistently, whoever is asking.
  steps:
    - Agree the matrix with the business and add examples.
  clauses: ["iso-20000-1:8.6.1"]
  practice: true
p1-p4:
  demand: 1
  questions:
    - What do P1, P2, P3 and P4 mean?
    - ticket priority levels definitions
    - Support marked my issue as P3. What do those levels stand for?
  nearMisses:
    - What response time should each priority have?
  answer: Typically P1 is a critical service down, P2 is serious degradation or many users affected, P3 is limited impact with a workaround, and P4 is minor. No standard fixes the levels, so your agreement's definitions govern.
  steps:
    - Write the definitions into the SLA.
  practice: true
major-incident:
  demand: 1
  questions:
    - How should a major incident be managed?
    - major incident process
    - Our main system is down for everybody. How should we organise ourselves?
  nearMisses:
    - What is a major nonconformity?
  answer: ISO 20000-1 requires major incidents to be defined in advance and handled by a documented procedure, with a named manager, top management kept informed and a review afterwards. In practice, open one call, separate fixing from communicating and keep a timeline.
  steps:
    - Decide now who may declare one.
  clauses: ["iso-20000-1:8.6.1"]
  practice: true
outage-comms:
  demand: 2
  questions:
    - How should we communicate during an outage?
    - incident status update frequency
    - Customers keep ringing while we're trying to fix things. What do we tell them, and how often?
  nearMisses:
    - When must we notify a regulator of an incident?
  answer: During an outage, say early what is affected, any workaround and when the next update will come, commonly every 30 to 60 minutes. Avoid guessing the cause, and use a channel that does not depend on the failed system.
  steps:
    - Prepare templates and a separately hosted status page.
  practice: true
postmortem:
  demand: 2
  questions:
    - What should a post-incident review contain?
    - blameless postmortem template
    - The outage is over and the boss wants a write-up. What goes in it?
  nearMisses:
    - What is a post-implementation review of a change?
  answer: A post-incident review should record the impact, timeline, causes, what helped or hindered the response, and actions with owners and dates. Hold it within about a week, and examine the system rather than blaming people.
  steps:
    - Track the actions to completion.
  practice: true
escalation:
  demand: 2
  questions:
    - What is the difference between functional and hierarchical escalation?
    - ticket escalation types
    - I can't fix this and time is running out. When do I go to a specialist and when to a manager?
  nearMisses:
    - What is privilege escalation?
  answer: Functional escalation passes a ticket to people with more skill or access. Hierarchical escalation alerts managers when a decision or resources are needed or a target is at risk; one ticket may need both.
  steps:
    - Set time triggers for each priority.
  practice: true
ticket-fields:
  demand: 2
  questions:
    - What should an incident ticket record?
    - mandatory ticket fields
    - Our tickets just say "fixed". What ought to be in them?
  nearMisses:
    - What should a change request record?
  answer: An incident ticket should record who reported it and when, the service affected, symptoms, category, priority, owner, timed actions, the resolution and links to any problem or change.
  steps:
    - Require a resolution note before closure.
  practice: true
log-everything:
  demand: 2
  leads: 'yes'
  questions:
    - Should quick fixes and walk-up requests be logged as tickets?
    - log every support contact?
    - Someone messaged me directly and I sorted it in two minutes. Should I still write it up?
  opposites:
    - Can we skip the ticket when a fix is quick?
  nearMisses:
    - Must every change be approved?
  answer: Incidents and service requests should be recorded however they arrive, and ISO 20000-1 requires it. Unlogged work hides recurring faults and leaves no evidence of who asked for what.
  steps:
    - Provide a one-click way to log quick fixes.
  clauses: ["iso-20000-1:8.6.1", "iso-20000-1:8.6.2"]
resolved-vs-closed:
  demand: 2
  questions:
    - What is the difference between a resolved and a closed ticket?
    - resolved vs closed auto-close
    - We've fixed it but the user hasn't confirmed. When can the ticket be shut?
  nearMisses:
    - When can a problem record be closed?
  answer: Resolved means that the desk believes service is restored; closed means that the user has confirmed it or the waiting period has passed. Automatic closure after three to five working days is common.
  steps:
    - Tell users the period and how to reopen.
  practice: true
no-reply:
  demand: 3
  questions:
    - How should we handle tickets where the user does not respond?
    - three strike rule tickets
    - I asked for more details two weeks ago and heard nothing. What do I do with the ticket?
  nearMisses:
    - When does the SLA clock pause?
  answer: A common rule is three contact attempts on different days, by more than one channel, followed by closure with a note on how to reopen. Do not close a suspected security incident for lack of a reply.
  steps:
    - Record each attempt in the ticket.
  practice: true
reopen:
  demand: 3
  questions:
    - When should a ticket be reopened rather than a new one raised?
    - reopen vs new ticket
    - The fault came back after we shut the case. Which way do I log it?
  nearMisses:
    - When should a problem record be raised?
  answer: Reopen a ticket if the fix never worked and it is within your reopening window. If the fault returns later, raise a new linked ticket; never close and re-raise one just to reset the clock.
  steps:
    - Track the reopen rate as a quality measure.
  practice: true
many-reports:
  demand: 3
  questions:
    - How should many tickets about the same outage be handled?
    - parent child incident duplicates
    - Fifty people have reported the same thing. How do I keep that tidy?
  nearMisses:
    - How do we handle an incident that keeps recurring?
  answer: Link duplicate reports to one parent incident, work and communicate from the parent, and resolve them together. Keep the linked tickets, since they show the scale of the impact.
  steps:
    - Post a notice to head off further reports.
  practice: true
event-vs-incident:
  demand: 3
  questions:
    - What is the difference between an event, an alert and an incident in ITIL?
    - event vs alert vs incident
    - Monitoring sends hundreds of messages a day. Which deserve a ticket?
  nearMisses:
    - When is a security event a security incident?
  answer: An event is any significant change of state, and an alert is a notification that one needs attention. It becomes an incident when a service is interrupted or degraded.
  steps:
    - Tune out alerts that nobody acts on.
  practice: true
security-ticket:
  demand: 1
  questions:
    - What should the service desk do with a suspected security incident?
    - help desk security incident escalation
    - A caller says that her files are suddenly scrambled. What should the agent do?
  nearMisses:
    - What should the desk do with an ordinary outage?
  answer: The service desk should record the time and facts of a suspected security incident, escalate to the security contact at once and take only pre-agreed containment steps, such as disconnecting the device. It should not wipe or rebuild anything, as that destroys evidence.
  steps:
    - Restrict the ticket, and phone rather than wait in a queue.
  practice: true
phishing-report:
  demand: 2
  questions:
    - What should the service desk do when a user has entered a password on a phishing site?
    - user clicked phishing link help desk steps
    - Someone rang to say that he typed his login into a fake page. What do I do first?
  nearMisses:
    - How should we treat staff who fail a phishing test?
  answer: After a phished password, reset it, end all sessions and check for new authentication methods, mailbox rules and app consents. Escalate to security to review sign-ins and find other recipients.
  steps:
    - Thank the user and keep the original message.
  practice: true
lost-device:
  demand: 2
  questions:
    - What should the service desk do when a device is reported lost or stolen?
    - lost laptop help desk procedure
    - A colleague left her work phone on the train. What are my steps?
  nearMisses:
    - What if a leaver keeps a laptop?
  answer: For a lost device, verify the caller, lock or wipe it remotely, end its sessions and record when it went missing and whether it was encrypted. Tell security and privacy staff at once, as reporting deadlines may be running.
  steps:
    - Save proof of encryption and update the asset register.
  practice: true
outage-reportable:
  demand: 3
  questions:
    - When does an IT outage have to be reported to a regulator?
    - outage notifiable NIS2 DORA GDPR
    - Nobody hacked us but the service was down all day. When would the authorities need to know?
  nearMisses:
    - How do we tell customers about an outage?
  answer: "An outage can be reportable without any attack: if NIS2 covers you and it is significant, if DORA covers you and it is major, or if losing personal data or access to it puts people at risk under the GDPR. First reports can be due within hours."
  steps:
    - Add a reporting check to the major incident procedure.
  clauses: ["nis2:Art. 23", "dora:Art. 19", "gdpr:Art. 33"]
backlog:
  demand: 3
  questions:
    - How do we reduce a ticket backlog?
    - ageing tickets backlog
    - We have 600 open cases, some a year old. Where do we begin?
  nearMisses:
    - How do we reduce the number of new incidents?
  answer: Reduce a backlog by merging duplicates, confirming which tickets are still needed, giving each an owner and reserving daily time for the oldest. Pull out security and access tickets first, and avoid silent bulk closure.
  steps:
    - Report ticket age every week.
  practice: true
incident-vs-problem:
  demand: 1
  questions:
    - What is the difference between an incident and a problem in ITIL?
    - incident vs problem
    - We restart the server every week and it works again. Which part is the incident and which the problem?
  nearMisses:
    - What is the difference between an incident and a request?
  answer: An incident is the disruption, and is over once service is restored. A problem is the cause, or potential cause, of one or more incidents, and gets its own record so that it can be removed.
  steps:
    - Link recurring incidents to one problem record.
  practice: true
when-problem:
  demand: 2
  questions:
    - When should a problem record be raised?
    - problem ticket criteria
    - The same fault keeps coming back. At what point do we open a proper investigation?
  nearMisses:
    - When should a major incident be declared?
  answer: Raise a problem record after a major incident, when incidents recur or trend upwards, or when a fault was worked around without finding its cause. No standard sets a number of repeats.
  steps:
    - Write down your triggers and review trends monthly.
  practice: true
problem-steps:
  demand: 2
  questions:
    - What does problem management involve under ISO 20000?
    - problem management process steps
    - We only ever fight fires. What does a process for stopping repeats look like?
  nearMisses:
    - What does incident management involve?
  answer: ISO 20000-1 requires you to analyse incident trends, record and prioritise problems, find root causes and fix them through change management. You must also record known errors and review how well resolution works.
  steps:
    - Start with your three most costly recurring faults.
  clauses: ["iso-20000-1:8.6.3"]
known-error:
  demand: 2
  questions:
    - What is a known error?
    - KEDB meaning
    - We understand the bug but can't fix it yet. How should that be recorded?
  nearMisses:
    - What is a known vulnerability?
  answer: A known error is a problem that has been analysed but not resolved. Record its symptoms, cause and workaround where agents can search for them, often called a known error database.
  steps:
    - Review known errors regularly for a permanent fix.
  practice: true
workaround:
  demand: 2
  leads: 'yes'
  questions:
    - Can an incident be resolved with a workaround?
    - close incident with temporary fix?
    - The user is happily working again, though the underlying bug remains. Can I mark her ticket as solved?
  opposites:
    - Must an incident stay open until the root cause is fixed?
  nearMisses:
    - Can a problem be closed without a fix?
  answer: An incident can be resolved once a workaround restores acceptable service. The underlying cause is then tracked in a problem record.
  steps:
    - Document the workaround and link the two records.
  practice: true
rca-every:
  demand: 2
  leads: 'no'
  questions:
    - Does every IT incident need a root cause analysis?
    - RCA for all tickets required?
    - Do we have to dig into why for each jammed printer and frozen screen?
  opposites:
    - Can root cause analysis be kept for major and recurring incidents?
  nearMisses:
    - Does every audit finding need a root cause?
  answer: Root cause analysis is normally kept for major, recurring or high-risk incidents. Routine ones need only accurate categories so that trends show up.
  steps:
    - Check whether any customer contract promises such reports.
  practice: true
rca-methods:
  demand: 3
  questions:
    - Which techniques help to find the root cause of an outage?
    - IT root cause analysis methods
    - The system crashed and nobody knows why. How do we work it out?
  nearMisses:
    - How do we find the root cause of an audit finding?
  answer: To find an outage's cause, build a timeline from logs, ask what changed, compare affected with unaffected systems and test each theory. Five whys and fault trees help, and there are usually several contributing causes.
  steps:
    - Save the logs before they roll over.
  practice: true
proactive-problem:
  demand: 3
  questions:
    - What is proactive problem management?
    - reactive vs proactive problem management
    - How can we catch faults before users feel them?
  nearMisses:
    - What is capacity management?
  answer: Proactive problem management looks for causes before they produce serious incidents, using ticket trends, monitoring, near misses and vendor notices. Reactive problem management starts from incidents that have already happened.
  steps:
    - Hold a short monthly trend review.
  practice: true
problem-unfixed:
  demand: 3
  questions:
    - What if a problem is too costly to fix or its cause cannot be found?
    - close problem without root cause
    - We've investigated for months and got nowhere. What do we do with the record?
  nearMisses:
    - Can an incident be closed with a workaround?
  answer: If a problem cannot sensibly be fixed, record what was tried and the workaround, and have the service owner accept the remaining risk. Keep it visible as a known error, with monitoring and a review date.
  steps:
    - Reassess it if the incidents become more frequent.
  practice: true
change-types:
  demand: 1
  questions:
    - What are standard, normal and emergency changes in ITIL?
    - types of change
    - The form asks which of three kinds my change is. How do I tell?
  nearMisses:
    - What are the types of release?
  answer: A standard change is low-risk, repeatable and authorised in advance. A normal change is assessed and authorised individually, and an emergency change takes a faster route because waiting would cause serious harm.
  steps:
    - Define the three, with examples, in your change policy.
  practice: true
change-steps:
  demand: 1
  questions:
    - What are the steps of IT change management?
    - change management process flow
    - We just alter live systems whenever we like. What would a proper process look like?
  nearMisses:
    - How do we manage organisational change?
  answer: Record each IT change, assess its risk, test it, plan how to reverse it, get approval and schedule it. Afterwards, check the result and update the records.
  steps:
    - Scale the steps to the risk.
  clauses: ["iso-20000-1:8.5.1", "iso-27001:A.8.32"]
rfc:
  demand: 2
  questions:
    - What should a change request contain?
    - RFC template fields
    - I need permission to upgrade the database. What do I put on the form?
  nearMisses:
    - What should a project change request contain?
  answer: A change request should state what will change and why, the services affected, the risk and security impact, test results, the timing, the implementer, the back-out plan and how success will be checked.
  steps:
    - Attach the evidence before asking for approval.
  practice: true
cab-what:
  demand: 2
  questions:
    - What is a change advisory board?
    - CAB meaning members
    - My change has to go to "the CAB". Who are they and what do they do?
  nearMisses:
    - What is a project steering committee?
  answer: A change advisory board is a group that reviews higher-risk changes and advises whoever authorises them. It usually includes service owners and people from operations, security and the service desk.
  steps:
    - Send it only the changes that need several viewpoints.
  practice: true
cab-required:
  demand: 1
  leads: 'no'
  questions:
    - Do ISO 20000 or ISO 27001 require a change advisory board?
    - CAB mandatory?
    - We're ten engineers. Do we need a weekly committee to approve our changes for the audit?
  opposites:
    - Can we approve changes without a change advisory board?
  nearMisses:
    - Who should sit on a change advisory board?
  answer: Neither ISO 20000-1 nor ISO 27001 requires a change advisory board. Changes must be assessed and authorised, which a peer or service owner can do.
  steps:
    - State who may approve each kind of change.
  clauses: ["iso-20000-1:8.5.1", "iso-27001:A.8.32"]
emergency-change:
  demand: 1
  questions:
    - How should an emergency change be handled?
    - emergency change retrospective approval
    - It's 2 a.m., production is down and the fix can't wait for sign-off. What's the right way?
  nearMisses:
    - How is a major incident managed?
  answer: For an emergency change, get quick approval from a designated person, test what you can and make the fix. Then record it and have it reviewed, commonly within one or two working days.
  steps:
    - Name the out-of-hours approvers in advance.
    - Do not use the route for late planning.
  clauses: ["iso-27001:A.8.32"]
  practice: true
pull-request:
  demand: 1
  leads: 'yes'
  questions:
    - Can a pull request serve as change approval?
    - GitHub PR counts as change record?
    - Each code change is reviewed by a colleague and tested automatically before merging. Can that be our approval trail?
  opposites:
    - Do we need a separate change ticket for every reviewed pull request?
  nearMisses:
    - Can a developer approve their own change?
  answer: A reviewed pull request with automated tests can be both the approval and the record of a change under ISO 27001. Auditors usually check that review is enforced and that deployments trace back to it.
  steps:
    - Turn on branch protection and describe the route in your policy.
  clauses: ["iso-27001:A.8.32"]
  practice: true
self-approval:
  demand: 1
  leads: 'no'
  questions:
    - Should the person making a change also approve it?
    - self-approve own change ok?
    - We have eight engineers and each signs off their own work for release. Is that good enough?
  opposites:
    - Should a change be approved by someone other than its author?
  nearMisses:
    - May a manager approve their own access request?
  answer: Making and approving a change are conflicting duties, so someone else should approve it. Only where a team is too small do auditors accept substitutes such as logging with independent review afterwards.
  steps:
    - Block self-approval in your tools.
  clauses: ["iso-27001:A.5.3", "sox:ITGC-6"]
  practice: true
one-person-it:
  demand: 2
  questions:
    - How does change control work with only one IT person?
    - sole developer segregation of duties
    - I'm the only technical person here, so nobody can check my changes. What do I do?
  nearMisses:
    - Who should approve changes in a large team?
  answer: "With one IT person, use compensating measures: automated tests, logs that they cannot alter, a manager's approval of significant changes and a periodic independent review of what was changed."
  steps:
    - Record the limitation in your risk register.
  clauses: ["iso-27001:A.5.3"]
  practice: true
standard-change:
  demand: 3
  questions:
    - How does a change become a pre-approved standard change?
    - standard change criteria
    - We ask permission for the same harmless task every week. How do we stop having to?
  nearMisses:
    - What is an emergency change?
  answer: A change can become standard once it is low-risk, documented and has a record of success, and the change authority has approved the procedure. Each use is still logged, and the status is reviewed if one fails.
  steps:
    - Keep a list of standard changes and review it yearly.
  practice: true
what-counts-change:
  demand: 2
  questions:
    - What counts as a change that needs change control?
    - scope of change management config changes
    - It's only a settings tweak. How do I know whether it has to go through the process?
  nearMisses:
    - What counts as a change of project scope?
  answer: Adding, altering or removing anything that could affect a live service is a change, including configuration, firewall rules and direct data fixes. ISO 20000-1 has you define in a change policy what is controlled.
  steps:
    - List what is in and out, with examples.
  clauses: ["iso-20000-1:8.5.1"]
  practice: true
patches:
  demand: 2
  questions:
    - How should patches go through change management?
    - patching standard change
    - Raising a form for every monthly update is killing us. How should updates be handled?
  nearMisses:
    - How quickly must patches be applied?
  answer: Routine patches are usually a standard change, rolled out in stages under a pre-approved procedure. Major upgrades go through as normal changes, and urgent fixes for exploited flaws as emergency changes.
  steps:
    - Keep the patch tool's reports as the record.
  practice: true
rollback:
  demand: 2
  questions:
    - What should a rollback plan include?
    - back-out plan change
    - The approver asked what I'll do if the upgrade goes wrong. What should my answer cover?
  nearMisses:
    - What should a disaster recovery plan include?
  answer: A rollback plan should give the trigger, who decides, the steps, the time needed and how data is protected. If a change cannot be reversed, say so and plan how to recover or fix forward.
  steps:
    - Take and check a backup before starting.
  practice: true
unauthorised-change:
  demand: 2
  questions:
    - What should we do about an unauthorised change?
    - change made without approval
    - Someone altered the live system without telling anybody. How do we deal with it?
  nearMisses:
    - How do we handle an emergency change?
  answer: Record an unauthorised change, assess its effect and either reverse it or approve it under today's date. Treat it as a security incident if nobody can explain it, and find out why the process was bypassed.
  steps:
    - Compare deployment logs with approvals regularly.
  practice: true
failed-change:
  demand: 3
  questions:
    - What should happen after a failed change?
    - post-implementation review failed change
    - Our update broke things and we had to undo it. What comes next?
  nearMisses:
    - What goes in a rollback plan?
  answer: After a failed change, restore service, mark the change as failed and link any incidents. Review why the assessment and tests missed the fault, and get fresh approval before trying again.
  steps:
    - Track your change failure rate.
  practice: true
freeze:
  demand: 3
  questions:
    - What is a change freeze?
    - change freeze blackout period
    - We've been told that nothing can be released over Christmas. What does that allow?
  nearMisses:
    - What is a maintenance window?
  answer: A change freeze is a period, such as peak trading or year end, when non-essential changes are barred. Emergency and urgent security fixes should still go ahead with senior approval.
  steps:
    - Publish the dates and the exception route early.
  practice: true
change-risk:
  demand: 3
  questions:
    - How do we assess the risk of an IT change?
    - change risk assessment questions
    - How do I decide whether my change is low or high risk?
  nearMisses:
    - How do we assess a project's risks?
  answer: Rate a change by how critical the service is, how many users it could affect, its novelty and complexity, how well it was tested, its security effect and how easily it can be undone.
  steps:
    - Tie each rating to a level of approval.
  practice: true
change-vs-release:
  demand: 2
  questions:
    - What is the difference between change, release and deployment?
    - change vs release management
    - We use "change", "release" and "deploy" for the same thing. How do they differ?
  nearMisses:
    - What is the difference between a change and a request?
  answer: Change management decides whether and when something may be altered. Deployment moves the components into an environment, and release makes the new version available to users; one release can hold several changes.
  steps:
    - Link each release to its approved changes.
  practice: true
change-audit:
  demand: 2
  questions:
    - How do auditors test change management?
    - change management audit evidence
    - The auditor wants a list of everything that we released this year. What will they do with it?
  nearMisses:
    - How do auditors test access requests?
  answer: Auditors take the full list of changes, preferably from the system rather than from tickets, and sample it for testing and independent approval before release. They also look at emergency changes and who can deploy.
  steps:
    - Check that each deployment traces to an approval.
  clauses: ["sox:ITGC-5", "sox:ITGC-6"]
  practice: true
cmdb-what:
  demand: 2
  questions:
    - What are a CMDB and a configuration item?
    - CMDB CI meaning
    - The ticket form asks which "CI" is affected. What is that?
  nearMisses:
    - What is continuous integration?
  answer: A configuration item is any component that must be managed to deliver a service, such as a server or application. A configuration management database (CMDB) records those items and their relationships, showing what a fault or change will affect.
  steps:
    - Begin with the components of your critical services.
  practice: true
cmdb-required:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 20000 require a CMDB product?
    - CMDB tool mandatory?
    - Must we buy a special database of all our IT components to get certified?
  opposites:
    - Can configuration records be kept without a CMDB product?
  nearMisses:
    - Do we need an asset inventory?
  answer: ISO 20000-1 requires configuration information, not a CMDB product. Record each item's identity, type, description, relationships and status, and verify the records at planned intervals.
  steps:
    - Use the simplest record that you can keep accurate.
  clauses: ["iso-20000-1:8.2.6"]
asset-vs-ci:
  demand: 3
  questions:
    - How does an asset register differ from a CMDB?
    - asset management vs configuration management
    - We already list our equipment. What would a configuration database add?
  nearMisses:
    - What is an information asset?
  answer: An asset register tracks ownership, cost, location and life cycle. A CMDB tracks how components depend on each other to deliver services; many items appear in both.
  steps:
    - Use one identifier across both.
  practice: true
what-is-sla:
  demand: 1
  questions:
    - What is a service level agreement, and what should it contain?
    - SLA contents
    - A customer wants our support promises in writing. What should the document say?
  nearMisses:
    - What is a data processing agreement?
  answer: A service level agreement records a service and its agreed performance; ISO 20000-1 requires targets, workload limits and exceptions. Most also give support hours, priorities, how results are measured, escalation and any remedies.
  steps:
    - Measure present performance before promising a figure.
  clauses: ["iso-20000-1:8.3.3"]
  practice: true
sla-ola:
  demand: 2
  questions:
    - What is the difference between an SLA, an OLA and an underpinning contract?
    - SLA vs OLA
    - We promise customers four hours but rely on other teams and firms. Which agreements cover them?
  nearMisses:
    - What is the difference between an SLA and an SLO?
  answer: An SLA is with the customer, an operational level agreement (OLA) is between internal teams, and an underpinning contract is with an outside supplier. The last two must be tight enough for the SLA to be met.
  steps:
    - Compare suppliers' hours and targets with your own.
  practice: true
sla-slo-sli:
  demand: 2
  questions:
    - What is the difference between an SLA, an SLO and an SLI?
    - SLA vs SLO vs SLI
    - Our engineers talk about objectives and indicators while sales talks about agreements. How do they fit?
  nearMisses:
    - What is the difference between an SLA and an OLA?
  answer: An SLI is the measurement, such as the share of successful requests. An SLO is your target for it, and an SLA is the promise to a customer, usually set looser than the SLO.
  steps:
    - Alert on the SLO so that you act before the SLA fails.
  practice: true
response-vs-resolution:
  demand: 1
  questions:
    - What is the difference between response time and resolution time?
    - response vs resolution SLA
    - They promised one hour but it took two days to fix. What did the hour mean?
  nearMisses:
    - What is the difference between RTO and RPO?
  answer: Response time runs until someone acknowledges the ticket and starts work; resolution time runs until service is restored. Many SLAs guarantee only the first, and automatic replies should not normally count.
  steps:
    - Define when each clock starts and stops.
  practice: true
typical-targets:
  demand: 1
  questions:
    - What are typical SLA targets for each priority?
    - P1 response resolution time benchmark
    - We're setting our first support deadlines. What figures do others use?
  nearMisses:
    - Does ITIL prescribe resolution times?
  answer: Common targets are a 15 to 30 minute response and four-hour resolution for P1, one hour and one working day for P2, and several working days to resolve lower priorities. They are custom, not a rule.
  steps:
    - Choose figures that your staffing and suppliers can meet.
  practice: true
prescribed-times:
  demand: 2
  leads: 'no'
  questions:
    - Do ITIL or ISO 20000 prescribe resolution times?
    - official standard fix time for P1?
    - My manager says the standard demands that critical faults be fixed in four hours. Is that right?
  opposites:
    - Are we free to agree our own resolution targets?
  nearMisses:
    - What are typical resolution targets?
  answer: Neither ITIL nor ISO 20000-1 sets response or resolution times. You agree them with customers, and auditors test you against those.
  steps:
    - Record the agreed targets in the SLA.
  clauses: ["iso-20000-1:8.3.3", "iso-20000-1:8.6.1"]
  practice: true
nines:
  demand: 1
  questions:
    - How much downtime does 99.9% availability allow?
    - three nines downtime per month
    - The contract promises 99.9% uptime. How long can we be down?
  nearMisses:
    - How is availability calculated?
  answer: Measured around the clock, 99.9% availability allows about 43 minutes of downtime in a 30-day month, or 8.8 hours a year. For 99.5% it is 3.6 hours a month, and for 99.99% just over four minutes.
  steps:
    - Check the measurement period and exclusions.
  practice: true
availability-formula:
  demand: 2
  questions:
    - How is service availability calculated?
    - uptime formula planned maintenance
    - I have to report our uptime for last month. How do I work it out?
  nearMisses:
    - How much downtime does 99.9% allow?
  answer: Availability is agreed service time minus downtime, divided by agreed service time, as a percentage. Announced maintenance is left out only if the SLA says so.
  steps:
    - Define whether partial outages count as downtime.
  practice: true
clock-pause:
  demand: 2
  questions:
    - When may the SLA clock be paused?
    - stop the clock pending customer
    - We're waiting for the user to reply and the timer keeps running. When can we stop it?
  nearMisses:
    - When can we close a ticket with no reply?
  answer: Pause the SLA clock only for reasons that the agreement allows, typically waiting for the customer or time outside service hours. Waiting for your own teams or suppliers normally still counts.
  steps:
    - Require a reason for each pause and sample them.
  practice: true
sla-breach:
  demand: 1
  questions:
    - What should we do when an SLA is breached?
    - missed SLA what happens
    - We didn't hit the fix time that we promised. What now?
  nearMisses:
    - What should we do after a data breach?
  answer: When an SLA target is missed, tell the customer, report it accurately, apply any contractual remedy and look for the cause. ISO 20000-1 expects you to seek improvements after a miss, not never to have one.
  steps:
    - Set alerts before tickets reach their deadline.
  clauses: ["iso-20000-1:8.3.3"]
  practice: true
service-credits:
  demand: 3
  questions:
    - What are service credits?
    - SLA credits penalties
    - Our provider was down for a day. What do we get back?
  nearMisses:
    - What is a liability cap?
  answer: Service credits are fee reductions owed when SLA targets are missed, usually a capped percentage of the monthly charge. They often have to be claimed within a deadline and may be the contract's only remedy.
  steps:
    - Check the claim window and keep your own outage records.
  practice: true
internal-sla:
  demand: 3
  leads: 'yes'
  questions:
    - Does an in-house IT team need SLAs under ISO 20000?
    - internal SLA required for ISO 20000?
    - We want the service management certificate but only serve our own colleagues. Do we still need agreed targets?
  opposites:
    - Are SLAs only for paying customers under ISO 20000?
  nearMisses:
    - What targets should an internal SLA set?
  answer: ISO 20000-1 requires one or more SLAs for each service, whether the customer is internal or external. A short document agreed with the business will do, and no penalties are needed.
  steps:
    - Agree one SLA covering your common services.
  clauses: ["iso-20000-1:8.3.3"]
kpis:
  demand: 1
  questions:
    - Which KPIs should a service desk track?
    - help desk metrics
    - The boss wants a monthly dashboard for IT support. What should be on it?
  nearMisses:
    - Which security metrics should we track?
  answer: A service desk should track volume, response and resolution against target, first-contact resolution, backlog age, reopened tickets and user satisfaction. Read them together, as any one can be gamed.
  steps:
    - Show trends and the action taken on them.
  practice: true
mttr:
  demand: 2
  questions:
    - What do MTTR and MTBF mean?
    - MTTR MTBF calculation
    - I've been asked for our mean time to restore and between failures. How do I get those?
  nearMisses:
    - What is a recovery time objective?
  answer: "MTTR is the mean time to restore service: total downtime divided by the number of failures. MTBF is the mean time between failures: total operating time divided by the number of failures."
  steps:
    - State your definition, since the R can also mean repair or respond.
  practice: true
fcr:
  demand: 3
  questions:
    - What is first-contact resolution?
    - FCR rate calculation
    - How do we measure how often we sort things out on the first call?
  nearMisses:
    - What is first response time?
  answer: First-contact resolution is the share of contacts solved in the first interaction, with no escalation or call-back. Define which tickets are eligible and exclude those later reopened.
  steps:
    - Compare it with your own trend rather than others' figures.
  practice: true
watermelon:
  demand: 3
  questions:
    - Why are users unhappy when we meet our SLAs?
    - watermelon SLA XLA
    - All our figures are green but everyone complains about IT. What's going on?
  nearMisses:
    - What should we do when we miss an SLA?
  answer: SLAs that look green while users are unhappy, called the watermelon effect, measure desk activity rather than outcomes. Add measures of experience, such as satisfaction and working time lost, sometimes set out in an experience level agreement.
  steps:
    - Ask users what matters and revise the targets.
  practice: true
service-review:
  demand: 3
  questions:
    - What should a service review meeting cover?
    - monthly service review agenda
    - I'm meeting the customer to go over how support has been. What do we discuss?
  nearMisses:
    - What should a management review cover?
  answer: A service review should cover results against targets, major incidents, problems, changes, complaints, satisfaction, upcoming demand and improvements. ISO 20000-1 requires reviews at planned intervals; monthly or quarterly is usual.
  steps:
    - Keep minutes with actions and owners.
  clauses: ["iso-20000-1:8.3.2"]
  practice: true
complaints:
  demand: 3
  questions:
    - How should service complaints be handled under ISO 20000?
    - IT service complaint procedure
    - A customer is angry about how we dealt with her ticket. What's the proper route?
  nearMisses:
    - How should a ticket be escalated technically?
  answer: ISO 20000-1 requires service complaints to be recorded and managed to closure, with a way to escalate those that are not resolved. Log the complaint separately from the original ticket so that it is not lost when that closes.
  steps:
    - Have someone other than the original agent reply.
  clauses: ["iso-20000-1:8.3.2"]
  practice: true
verify-caller:
  demand: 1
  questions:
    - How should the service desk verify identity before a password reset?
    - help desk caller verification
    - Someone rings saying that they're locked out. How do I know it's really them?
  nearMisses:
    - How do we verify someone making a subject access request?
  answer: "Before a reset, verify the caller through something already registered: their authenticator, a call back to the number on file, or an in-person or live video check against a photo record. Use stronger checks for privileged accounts."
  steps:
    - Record the method in the ticket.
    - Notify the account owner of every reset.
  practice: true
verification-required:
  demand: 2
  leads: 'yes'
  questions:
    - Do PCI DSS and ISO 27001 expect identity checks before a password reset?
    - identity verification before reset required?
    - We reset passwords for anybody who asks. Will a security auditor expect us to check who they are first?
  opposites:
    - Can we reset a password without confirming who is asking?
  nearMisses:
    - Which verification methods are strong enough?
  answer: PCI DSS requires a user's identity to be verified before any authentication factor is reset or changed, and ISO 27001's guidance expects the same. Neither prescribes one method.
  steps:
    - Write the check into the reset procedure.
  clauses: ["pci-dss:8.3", "iso-27001:A.5.17"]
security-questions:
  demand: 2
  leads: 'no'
  questions:
    - Are a date of birth and employee number enough to verify a caller?
    - security questions sufficient for reset?
    - He knew his birthday and his manager's name. Is that good enough to hand over a new password?
  opposites:
    - Do we need more than personal facts to verify a caller?
  nearMisses:
    - Is caller ID enough to verify a caller?
  answer: Facts such as a birth date, staff number or manager's name are easily found or stolen, so they do not prove identity. Use something that the person has already registered, such as an authenticator or phone.
  steps:
    - Remove knowledge-only checks from your script.
  practice: true
caller-id:
  demand: 2
  leads: 'no'
  questions:
    - Is caller ID or a familiar voice enough to verify a caller?
    - trust phone number display for reset?
    - The screen showed her mobile number and it sounded like her. Can I rely on that alone?
  opposites:
    - Should we verify callers even when we recognise the number and voice?
  nearMisses:
    - Are security questions enough?
  answer: Caller ID can be spoofed and voices can be cloned, so neither proves identity. Hang up and call the number on record, or use a registered authenticator.
  steps:
    - Be wary if the number on record changed recently.
  practice: true
mfa-reset:
  demand: 1
  questions:
    - How should the service desk handle an MFA reset?
    - lost phone reset authenticator procedure
    - A user has a new phone and can't get her login codes. How do I help safely?
  nearMisses:
    - How should we send a temporary password?
  answer: "Treat an MFA reset as high-risk: verify the person face to face or by live video with a second, independent confirmation, remove the old factor and issue a short-lived enrolment code. Escalate anyone who asks for password and MFA resets together."
  steps:
    - Alert the user through existing channels.
    - Have users register a backup factor.
  practice: true
vip-pressure:
  demand: 2
  leads: 'no'
  questions:
    - Should identity checks be waived for an executive in a hurry?
    - skip verification for VIP?
    - The caller says that he's the chief executive and is shouting for a reset now. Should I just do it?
  opposites:
    - Must senior staff pass identity checks like everyone else?
  nearMisses:
    - May executives' tickets get a higher priority?
  answer: Urgency and seniority are classic signs of social engineering, and executives' accounts are the most valuable. Keep to the identity check and bring in a supervisor to speed it up.
  steps:
    - Get written backing from management for agents who refuse.
  practice: true
failed-verification:
  demand: 3
  questions:
    - What should an agent do if a caller fails verification?
    - caller cannot prove identity
    - The person on the line can't pass our checks. What do I do?
  nearMisses:
    - How do we verify a caller?
  answer: If a caller fails verification, change nothing, reveal nothing about the account and offer a stronger route, such as attending in person. Log the attempt, and alert the account owner and security if it seems suspicious.
  steps:
    - Flag the account so that a second call is noticed.
  practice: true
social-engineering:
  demand: 2
  questions:
    - How do we protect the service desk from social engineering?
    - help desk vishing defence
    - I read about firms hacked through a phone call to IT support. How do we stop that here?
  nearMisses:
    - How do we protect staff from phishing emails?
  answer: Protect the service desk with identity checks that agents cannot skip, second approval for privileged resets, limited agent rights and alerts on changes to authentication details. Train agents and test them with authorised calls.
  steps:
    - Apply the same rules to outsourced and night staff.
  practice: true
fake-support:
  demand: 3
  questions:
    - How can staff tell that a call from IT support is genuine?
    - fake help desk call Teams
    - Someone claiming to be from IT wants to connect to my computer. How do I check?
  nearMisses:
    - How does the desk verify a user?
  answer: End an unexpected support call and contact the desk through its published number or portal. Genuine support will have a ticket and will not ask for your password or one-time code.
  steps:
    - Report the approach, especially if you gave access.
  practice: true
ask-password:
  demand: 1
  leads: 'no'
  questions:
    - Should support staff ever ask for a user's password?
    - help desk ask for password ok?
    - It would be quicker to set up her laptop if she told me her login. Can I ask for it?
  opposites:
    - Should users keep their passwords secret even from IT?
  nearMisses:
    - May support staff reset a user's password?
  answer: Support staff should never ask for a user's password or authenticator codes, as it destroys accountability and teaches people to fall for scams. Have the user type it, or use your own administrator account.
  steps:
    - Reset any password that has been shared.
  practice: true
temp-password:
  demand: 2
  questions:
    - How should a temporary password be given to a user?
    - send new password securely
    - I've reset his account. How do I get the new login to him?
  nearMisses:
    - How do we verify the user before a reset?
  answer: Send a short-lived reset link or a unique, random temporary password to a contact already on record, and force a change at first use. Never use a standard password or leave it in the ticket.
  steps:
    - Offer self-service reset with strong verification.
  clauses: ["iso-27001:A.5.17"]
  practice: true
access-request:
  demand: 1
  questions:
    - Who should approve an access request at the service desk?
    - access request approval workflow
    - A user asks me to add her to the finance folder. Whose say-so do I need?
  nearMisses:
    - Who should approve a change?
  answer: Access should be approved before it is granted, usually by the line manager and, for sensitive systems, the system or data owner. Neither the requester nor the agent granting it should be the approver.
  steps:
    - Keep the approval in the ticket.
  clauses: ["iso-27001:A.5.18", "iso-27001:A.5.3"]
  practice: true
copy-access:
  demand: 3
  questions:
    - What is wrong with copying another user's access for a new starter?
    - clone user permissions same as colleague
    - The manager's request just says "give him the same as Priya". How should I handle it?
  nearMisses:
    - Who approves an access request?
  answer: Copying a colleague's access passes on every extra right that they have gathered, without anyone approving it. Grant a defined role profile and have additions requested separately.
  steps:
    - Build profiles for your most common roles.
  practice: true
admin-rights:
  demand: 2
  questions:
    - How should the service desk handle requests for local admin rights?
    - user wants administrator rights laptop
    - A user says that he needs to be admin to install something. What should I do?
  nearMisses:
    - What rights should service desk agents have?
  answer: Find out what the user needs, and install approved software for them where possible. Grant administrator rights only individually, with approval and for a limited time.
  steps:
    - Review who still has them.
  clauses: ["iso-27001:A.8.2", "iso-27001:A.8.19"]
  practice: true
agent-rights:
  demand: 3
  questions:
    - What privileges should service desk agents have?
    - help desk domain admin least privilege
    - All our support people are full administrators. What should they have instead?
  nearMisses:
    - Should users have local admin rights?
  answer: Service desk agents should have named accounts with multi-factor authentication and only the delegated rights that their tasks need. They should not be domain or global administrators, or be able to reset those accounts.
  steps:
    - Log and review agents' privileged actions.
  clauses: ["iso-27001:A.8.2"]
  practice: true
remote-control:
  demand: 2
  questions:
    - What rules should apply to remote support sessions?
    - remote desktop support user consent
    - I need to take over someone's screen to fix a fault. What's the proper way?
  nearMisses:
    - How should suppliers' remote access be controlled?
  answer: For remote support, use one approved tool with named accounts, get the user's permission, let them close private material and log the session against a ticket. Restrict unattended access and disconnect when finished.
  steps:
    - Block unapproved remote control tools.
  practice: true
secrets-in-tickets:
  demand: 2
  questions:
    - What should we do when a ticket contains a password or card number?
    - sensitive data in support ticket redact
    - A customer pasted her login and card details into her message. What now?
  nearMisses:
    - How long should tickets be kept?
  answer: Redact a password or card number from the ticket, its attachments and any email copies, and have an exposed password changed. Check who could see it and tell the sender the safe route.
  steps:
    - Turn on automatic redaction and add a warning to the form.
  practice: true
ticket-retention:
  demand: 2
  questions:
    - How long should service desk tickets be kept?
    - ticket retention period
    - We have ten years of old support cases. How many do we need?
  nearMisses:
    - How long should system logs be kept?
  answer: Service desk tickets are commonly kept for one to three years, and longer where they prove approvals or a contract or law requires it. The GDPR bars keeping the personal data in them longer than necessary.
  steps:
    - Set a period for each ticket type and automate deletion.
  clauses: ["gdpr:Art. 5"]
  practice: true
ticket-personal-data:
  demand: 2
  leads: 'yes'
  questions:
    - Do support tickets contain personal data under the GDPR?
    - help desk tickets personal data?
    - Our cases hold users' names, emails and agents' comments about them. Does European privacy law treat that as their data?
  opposites:
    - Are support tickets outside the GDPR's idea of personal data?
  nearMisses:
    - How long may we keep tickets?
  answer: Tickets that identify a person contain personal data under the GDPR, including internal notes about them, and fall within access requests. A hosted ticketing provider is normally your processor.
  steps:
    - Keep notes factual and professional.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 15", "gdpr:Art. 28"]
privacy-request:
  demand: 2
  questions:
    - What should the service desk do with a request to see or delete personal data?
    - GDPR request arrives in support ticket
    - A customer wrote "delete everything you have on me" in a support chat. What should the agent do?
  nearMisses:
    - What should the desk do with an access request for a system?
  answer: Pass a request about personal data to your privacy contact the same day, noting when it arrived. Under the GDPR it needs no special form, and the one-month deadline runs from receipt, even at the service desk.
  steps:
    - Give agents a tag and a standard acknowledgement.
  clauses: ["gdpr:Art. 12"]
  practice: true
mailbox-request:
  demand: 3
  questions:
    - What should the service desk do when a manager asks for an employee's mailbox?
    - manager requests access to staff email ticket
    - A team leader wants me to open up an absent colleague's inbox for her. What's my move as the agent?
  nearMisses:
    - When may an employer lawfully read staff email?
  answer: The service desk should not open someone's mailbox on a manager's word alone. Require a stated reason and approval from HR or the privacy lead, then give the narrowest access for a set time.
  steps:
    - Record the approval and when access was removed.
  practice: true
edit-tickets:
  demand: 3
  leads: 'no'
  questions:
    - May agents alter ticket timestamps to meet an SLA?
    - backdate ticket resolution to hit target ok?
    - We missed the deadline by an hour. Can I change the time so that the report looks right?
  opposites:
    - Must ticket times reflect what really happened?
  nearMisses:
    - When may the SLA clock be paused?
  answer: Altering ticket times to meet a target falsifies the record, and can be fraud where fees or credits depend on it. Correct real errors openly, with a reason and an audit trail.
  steps:
    - Restrict who can edit or delete tickets.
  practice: true
ai-desk:
  demand: 3
  questions:
    - What controls does an AI chatbot on the service desk need?
    - virtual agent help desk risks
    - We want a bot to answer tickets and do resets. What should we watch for?
  nearMisses:
    - What should we ask an AI supplier?
  answer: A service desk chatbot should say that it is automated, see only what the user may see, log its actions and hand over to a person. Resets and access changes must still pass authentication and approval enforced outside the AI model.
  steps:
    - Check whether the vendor trains on your tickets.
  practice: true
out-of-hours:
  demand: 3
  leads: 'no'
  questions:
    - Do ISO 20000 or ISO 27001 require a 24/7 service desk?
    - round-the-clock support mandatory for certification?
    - We only answer calls in office hours. Do the standards make us staff nights and weekends?
  opposites:
    - Can we be certified with office-hours support?
  nearMisses:
    - How should on-call duty be paid?
  answer: Neither ISO 20000-1 nor ISO 27001 sets support hours; they follow from your agreements and risks. You still need a way to deal with serious incidents out of hours if contracts or reporting deadlines demand it.
  steps:
    - State the hours and an emergency contact in the SLA.
  practice: true
self-service:
  demand: 3
  questions:
    - What does shift left mean for a service desk?
    - shift left self-service support
    - We're drowning in simple repeat questions. How do we get them solved earlier?
  nearMisses:
    - What does shift left mean in security testing?
  answer: "Shift left means moving work closer to the user: from specialists to the first line, and from the first line to self-service and automation. Password resets and common software requests are the usual starting points."
  steps:
    - Automate your most frequent request first.
  practice: true
business-hours-sla:
  demand: 3
  questions:
    - How is an SLA deadline counted in business hours?
    - SLA clock over weekend
    - A ticket arrived just before closing on Friday; when is it due?
    - Do nights count towards resolution time?
  nearMisses:
    - When may the SLA clock be paused?
  answer: "A business-hours SLA clock runs only during service hours: with nine-to-five weekdays, a four-hour target starting at 4pm on Friday ends at noon on Monday. A calendar-hours target keeps running, so the SLA's wording decides."
  steps:
    - Check which clock the SLA names.
  practice: true
ownership-escalated:
  demand: 3
  questions:
    - Who owns a ticket after escalation?
    - escalated ticket ownership ITIL
    - We passed it to second line; who keeps the user informed?
    - Does reassignment transfer accountability for an incident?
  nearMisses:
    - When should a ticket be escalated?
  answer: In usual ITIL practice the service desk keeps ownership of an escalated ticket, tracking it and updating the user until closure. The receiving team is responsible for the fix.
  steps:
    - Show owner and assignee separately.
  practice: true
pir:
  demand: 3
  questions:
    - What is a post-implementation review and which changes need one?
    - change PIR
    - Must we look back at every change we make?
    - When is a completed change evaluated?
  nearMisses:
    - What is an incident postmortem?
  answer: A post-implementation review checks whether a change achieved its aim and caused side effects. It is usually held for major, failed and emergency changes, while routine ones get a brief closure check or sampling.
  steps:
    - List the triggers in your change procedure.
  practice: true
vip-priority:
  demand: 3
  questions:
    - How should VIP tickets be prioritised?
    - executive tickets always P1?
    - The boss wants everything treated as an emergency; what do we do?
    - Should seniority set incident priority?
  nearMisses:
    - How do we handle a VIP pressing to skip identity checks?
  answer: Ticket priority should follow impact and urgency, with P1 kept for serious business disruption. Give VIPs a flag or an agreed faster response instead, so that real outages still come first.
  steps:
    - Have management approve the VIP list and its service level.
  practice: true
