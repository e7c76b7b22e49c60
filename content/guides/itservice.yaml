- id: service-level-agreement
  title: Writing a service level agreement
  managers: [itservice, supplychain]
  lead:
    text: Agree with the customer which service is covered, its measurable targets, its workload limits and its exceptions, then report against them.
    cites: ["iso-20000-1:8.3.3"]
  steps:
    - text: Describe the service and its intended outcomes, as in your service catalogue.
      cites: ["iso-20000-1:8.2.4"]
    - text: Agree targets for availability and for resolving incidents and requests.
      cites: ["iso-20000-1:8.3.3", "iso-20000-1:8.7.1"]
    - text: State the workload limits and the exceptions.
      cites: ["iso-20000-1:8.3.3"]
    - text: Check that your suppliers' commitments support the targets.
      cites: ["iso-20000-1:8.3.4"]
    - text: Report actual performance and workload at planned intervals.
      cites: ["iso-20000-1:8.3.3", "iso-20000-1:9.4"]
    - text: Review the results with the customer, and look for improvements where a target is missed.
      cites: ["iso-20000-1:8.3.2", "iso-20000-1:8.3.3"]
  practice:
    - For each target, define the formula, the data source, the service hours and when the clock stops.
    - Promise only what you have already measured yourself achieving.
  questions:
    - How do we write a service level agreement?
    - What does a good SLA look like?
    - How do we set service level targets?
    - How do we negotiate an SLA with a customer?

- id: it-change-management
  title: Setting up IT change management
  managers: [itservice, project]
  lead:
    text: Record every change, assess and approve it according to its risk, test it, and have a way back if it fails.
    cites: ["iso-20000-1:8.5.1", "iso-27001:A.8.32"]
  steps:
    - text: Write a policy that says what is under change control, and defines the categories, including emergency changes.
      cites: ["iso-20000-1:8.5.1"]
    - text: Log each request, and weigh its risk, benefit and effect on other services before approval.
      cites: ["iso-20000-1:8.5.1"]
    - text: Test outside production, and keep conflicting duties such as making and approving a change apart.
      cites: ["iso-27001:A.8.31", "iso-27001:A.5.3"]
    - text: Schedule the deployment, and plan how to reverse or remedy it.
      cites: ["iso-20000-1:8.5.1", "iso-20000-1:8.5.3"]
    - text: Update the configuration records after deployment.
      cites: ["iso-20000-1:8.2.6"]
    - text: Review the outcomes, and analyse change records for trends.
      cites: ["iso-20000-1:8.5.1"]
  practice:
    - Pre-approve routine low-risk changes; a reviewed pull request with its pipeline log can be the record.
  questions:
    - How do we set up IT change management?
    - What are the steps of a change control process?
    - Do we need a change advisory board?
    - How do we control changes without slowing delivery?

- id: incident-and-problem
  title: Incident and problem management compared
  managers: [itservice]
  lead:
    text: Incident management restores the service; problem management finds and removes the cause, so that incidents do not recur.
    cites: ["iso-20000-1:8.6.1", "iso-20000-1:8.6.3"]
  steps:
    - text: Record each incident, prioritise it by impact and urgency, and resolve or escalate it.
      cites: ["iso-20000-1:8.6.1"]
    - text: Handle major incidents under their own procedure, and review them afterwards.
      cites: ["iso-20000-1:8.6.1"]
    - text: Analyse incident data and trends to identify problems.
      cites: ["iso-20000-1:8.6.3"]
    - text: Find the root cause, and record a known error while no permanent fix is in place.
      cites: ["iso-20000-1:8.6.3"]
    - text: Make the permanent fix through change management, and review whether it worked.
      cites: ["iso-20000-1:8.6.3", "iso-20000-1:8.5.1"]
  practice:
    - Restarting a crashed server closes the incident; fixing the memory leak behind it closes the problem.
  questions:
    - What is the difference between incident and problem management?
    - When does an incident become a problem?
    - How do incidents, problems and known errors relate?
    - How do we stop the same outage from recurring?

- id: disaster-recovery-plan
  title: Writing a disaster recovery plan
  managers: [itservice, cybersecurity]
  lead:
    text: Set out who restores which systems, in what order and how, to meet recovery targets taken from the business impact analysis, and prove it by testing.
    cites: ["iso-27001:A.5.30", "iso-20000-1:8.7.2"]
  steps:
    - text: Agree how soon each service must be back, and how much data it can afford to lose.
      cites: ["iso-22301:8.2.2", "iso-27001:A.5.30"]
    - text: Choose backups and redundancy that can meet those targets.
      cites: ["iso-27001:A.8.13", "iso-27001:A.8.14"]
    - text: State when the plan is invoked, who leads and how people are informed.
      cites: ["iso-20000-1:8.7.2", "iso-22301:8.4.2", "iso-22301:8.4.3"]
    - text: Write the recovery procedures, with the resources and dependencies of each.
      cites: ["iso-22301:8.4.4"]
    - text: Verify restored systems, and describe the return to normal operation.
      cites: ["nist-csf:RC.RP-05", "iso-22301:8.4.5"]
    - text: Test at planned intervals and after major changes, and fix what fails.
      cites: ["iso-20000-1:8.7.2", "iso-22301:8.5"]
  practice:
    - Keep the plan and emergency credentials outside the systems that they recover.
    - Have someone other than the author run the test.
  questions:
    - How do we write a disaster recovery plan?
    - What should a DR plan contain?
    - How do we plan for a major IT outage?
    - How do we set up and test disaster recovery?
