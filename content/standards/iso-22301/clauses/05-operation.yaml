- id: "8.1"
  title: Operational planning and control
  theme: operation
  requirement: >-
    Run the continuity processes against set criteria and keep enough records to show it. Control planned changes,
    deal with unintended ones, and keep outsourced processes and the supply chain under control.
  elements:
    - label: Processes and supply chain controlled
      wording: We run our continuity processes to defined criteria and control outsourced processes and suppliers.
      cues: [operational control, outsourced processes, supply chain, supplier continuity]
  criticality: medium
  documents: [continuity-plan]
  mandatory:
    - Records showing that processes ran as planned
  evidence:
    - Continuity calendar
    - Supplier continuity terms
  fix: Put continuity tasks on a calendar and continuity terms in key contracts.
  questions:
    - How do we keep continuity running day to day?
    - Are outsourced services covered by our BCMS?
    - How do we keep business changes from breaking recovery?
  related: ['iso-27001:8.1']

- id: 8.2.1
  title: Impact analysis and risk assessment processes
  theme: operation
  requirement: >-
    Keep systematic processes for analysing business impact and assessing the risk of disruption. Review both
    at planned intervals and after significant change.
  points:
    - text: You may do the two in either order, and no yearly interval is set.
  elements:
    - label: Analyses kept current
      wording: The impact analysis and risk assessment are reviewed [frequency] and after significant change.
      accepted: every 3 years
      cues: [BIA reviewed, impact analysis updated, significant change, BIA annually]
  criticality: high
  documents: [continuity-plan, risk-management-procedure]
  evidence:
    - Methods
    - Review dates
  fix: Set a review interval and change triggers for both analyses.
  questions:
    - How often must the BIA be updated?
    - Which comes first, the BIA or the risk assessment?
    - Does a reorganisation mean redoing the analysis?

- id: 8.2.2
  title: Business impact analysis
  theme: operation
  requirement: >-
    Assess how the impact of disrupting each activity grows over time, find when it becomes unacceptable and set
    an earlier target for resuming at a minimum capacity. Use this to identify prioritised activities, their resources
    and their dependencies, including suppliers.
  points:
    - text: >-
        The maximum tolerable period of disruption (MTPD) is when impact becomes unacceptable; the recovery time
        objective (RTO) must fall within it.
    - text: >-
        The standard sets no recovery times; a recovery point objective (RPO), the tolerable loss of data, is
        commonly set alongside them.
  elements:
    - label: Impacts analysed
      wording: Our business impact analysis assesses impacts over time and identifies prioritised activities.
      cues: [business impact analysis, BIA, critical activities, critical functions, prioritised activities]
    - label: Recovery times set
      wording: Each prioritised activity has a maximum tolerable period of disruption and a recovery time objective.
      cues: [RTO, recovery time objective, MTPD, maximum tolerable]
    - label: Dependencies identified
      wording: We record the resources, suppliers and other activities that each prioritised activity depends
        on.
      cues: [dependencies, interdependencies, critical suppliers, critical resources]
  criticality: critical
  documents: [continuity-plan]
  evidence:
    - Impact analysis
    - Approved recovery times
  fix: Rate each activity's impact over hours, days and weeks, then set recovery times and dependencies.
  questions:
    - How do we do a business impact analysis?
    - What is the difference between RTO and MTPD?
    - How do we decide which activities are critical?
    - How fast must we recover?
  keywords: [RPO, MAO, MBCO, downtime]
  related: ['iso-27001:A.5.30', 'hipaa:164.308(a)(7)', 'dora:Art. 11']

- id: 8.2.3
  title: Disruption risk assessment
  theme: operation
  requirement: >-
    Identify the risks of disruption to your prioritised activities and their resources, analyse and evaluate
    them, and decide which need treatment.
  elements:
    - label: Disruption risks assessed
      wording: We assess the likelihood and impact of threats to prioritised activities and decide which to treat.
      cues: [risk assessment, threat assessment, disruption risks, single point failure]
  criticality: high
  documents: [risk-management-procedure, continuity-plan]
  evidence:
    - Disruption risk register
    - Treatment decisions
  fix: Assess loss of people, premises, technology and suppliers for each prioritised activity.
  questions:
    - Which threats should a continuity risk assessment cover?
    - How does it differ from a BIA?
    - How do we find single points of failure?
  keywords: [flood, pandemic, power cut]
  related: ['iso-27001:6.1.2']

- id: 8.3.1
  title: Basis of continuity strategies
  theme: operation
  requirement: >-
    Base your continuity strategies on the impact analysis and risk assessment, with options for before, during
    and after a disruption. Each strategy consists of one or more solutions.
  elements:
    - label: Strategies follow from analysis
      wording: Our continuity strategies are based on the impact analysis and risk assessment.
      cues: [continuity strategy, recovery strategy, continuity solutions]
  criticality: medium
  documents: [continuity-plan]
  evidence:
    - Strategy paper
    - Link to recovery times
  fix: Trace each strategy to the requirement it meets.
  questions:
    - What is a business continuity strategy?
    - How does a strategy differ from a solution?
    - What should recovery strategies be based on?

- id: 8.3.2
  title: Identifying strategies and solutions
  theme: operation
  requirement: >-
    Identify options by how far they would recover prioritised activities in time and at the agreed capacity,
    protect them, make disruption less likely, shorter and less harmful, and secure enough resources.
  elements:
    - label: Options identified
      wording: We identify recovery options such as [alternate sites, remote work and second suppliers].
      cues: [alternate site, recovery options, failover, alternative supplier, remote working]
  criticality: high
  documents: [continuity-plan]
  evidence:
    - Options by activity
    - Recovery time each would achieve
  fix: List options for losing each key resource.
  questions:
    - What recovery options should we consider?
    - Do we need a second site?
    - Can working from home be our continuity solution?
  keywords: [hot site, redundancy]
  related: ['iso-27001:A.8.14']

- id: 8.3.3
  title: Selecting strategies and solutions
  theme: operation
  requirement: >-
    Select the strategies and solutions that meet your recovery times and capacity, fit the risk you are willing
    to take and are justified by cost and benefit.
  elements:
    - label: Choice justified
      wording: We select solutions that meet recovery times, considering risk appetite, cost and benefit.
      cues: [selected strategy, cost benefit, strategy selection, strategy approved]
  criticality: medium
  documents: [continuity-plan]
  evidence:
    - Options appraisal
    - Approval
  fix: Record why each chosen solution is fast enough and worth its cost.
  questions:
    - How do we choose between recovery options?
    - May cost decide our continuity strategy?
    - What if we cannot afford to meet a recovery time?

- id: 8.3.4
  title: Resource requirements
  theme: operation
  requirement: >-
    Determine the resources that your chosen solutions need. Consider at least people, information and data, buildings
    and utilities, equipment and consumables, ICT, transport and logistics, finance, and partners and suppliers.
  elements:
    - label: Recovery resources listed
      wording: We list the people, data, premises, equipment, IT, transport, funds and suppliers needed for recovery.
      cues: [resource requirements, recovery resources, minimum staff, vital records]
  criticality: high
  documents: [continuity-plan]
  evidence:
    - Resource lists
    - Standby contracts
  fix: Quantify what each activity needs on day one and in week one.
  questions:
    - Which resources do we need to recover?
    - How do we work out minimum staffing in a disruption?
    - Must we plan emergency funding?
  related: ['iso-27001:A.5.30']

- id: 8.3.5
  title: Implementing solutions
  theme: operation
  requirement: >-
    Put the chosen continuity solutions in place and maintain them, so that they can be activated when needed.
  elements:
    - label: Solutions ready
      wording: Our [standby systems, backups and alternate sites] are in place and kept ready for activation.
      cues: [standby, backups maintained, recovery site, replication, ready activation]
  criticality: high
  documents: [continuity-plan]
  evidence:
    - Standby contracts
    - Readiness checks
  fix: Confirm that each solution on paper exists and is kept current.
  questions:
    - Must recovery arrangements be in place in advance?
    - Our standby site exists only on paper, so is that a finding?
    - How do we keep fallback systems ready?
  related: ['iso-27001:A.8.14', 'iso-27001:A.8.13']

- id: 8.4.1
  title: Plans and procedures in general
  theme: operation
  requirement: >-
    Keep a response structure and documented plans, based on your chosen solutions, to warn people and manage
    a disruption. Procedures must give specific first steps, adapt to changing conditions, focus on impact and
    assign roles.
  elements:
    - label: Immediate steps documented
      wording: Our procedures set out the immediate steps and responsibilities when a disruption occurs.
      cues: [immediate actions, response procedures, initial response, continuity procedures]
  criticality: high
  documents: [continuity-plan]
  mandatory:
    - Continuity plans and procedures
  evidence:
    - Set of procedures
    - First-hour checklists
  fix: Write first-hour checklists around what is lost, whatever the cause.
  questions:
    - Do we need a plan for every scenario?
    - How detailed should continuity procedures be?
    - What should happen in the first hour of a disruption?
  related: ['iso-27001:A.5.29']

- id: 8.4.2
  title: Response structure
  theme: operation
  requirement: >-
    Set up one or more teams with clear roles to assess a disruption against set thresholds, activate the response,
    set priorities and communicate. Each team needs competent members, alternates and documented procedures.
  points:
    - text: The safety of life is the first priority.
  elements:
    - label: Teams with alternates
      wording: >-
        The crisis management team consists of [roles], each with a deputy and authority to activate the response.
      cues: [crisis management team, response team, recovery team, incident commander, deputy]
  criticality: critical
  documents: [continuity-plan]
  mandatory:
    - Procedures for response teams
  evidence:
    - Team list with alternates
    - Activation thresholds
  fix: Name team members and deputies and the thresholds for calling them.
  questions:
    - Who should be on a crisis management team?
    - Do team members need deputies?
    - Who decides that an incident is a crisis?
  keywords: [CMT, gold silver bronze]
  related: ['iso-27001:A.5.24']

- id: 8.4.3
  title: Warning and communication
  theme: operation
  requirement: >-
    Document how you will communicate with staff, other interested parties, emergency responders and the media
    in a disruption, and keep the means to do so available. Receive and answer official warnings, log events and
    decisions, and exercise these procedures.
  elements:
    - label: Crisis communication planned
      wording: >-
        In a disruption, [role] alerts staff, customers, authorities and media through [primary and backup channels].
      cues: [crisis communication, call tree, contact list, spokesperson, emergency notification]
  criticality: high
  documents: [continuity-plan, communication-plan]
  mandatory:
    - Warning and communication procedures
  evidence:
    - Contact lists
    - Call tree tests
  fix: Prepare contact lists, holding statements and a channel that works without your IT.
  questions:
    - How do we reach staff when email is down?
    - Who talks to the media in a crisis?
    - Must decisions be logged during a disruption?
  related: ['dora:Art. 14']

- id: 8.4.4
  title: Business continuity plans
  theme: operation
  requirement: >-
    Keep documented plans that tell teams how to continue or recover prioritised activities in time, and that
    are usable when and where needed. Each states its purpose, scope, objectives, roles, actions, activation criteria,
    dependencies, resources, reporting and how to stand down.
  points:
    - text: >-
        Together the plans must also address people's welfare, the prevention of further loss and effects on the
        environment.
  elements:
    - label: Activation defined
      wording: '[Role] activates this plan when [criteria] are met and stands it down when [criteria].'
      cues: [plan activation, invoke plan, activation criteria, invocation, stand down]
    - label: Recovery actions stated
      wording: >-
        The plan lists the actions, roles and resources to resume each prioritised activity within its recovery
        time.
      cues: [continuity plan, recovery procedures, recovery steps, BCP, workaround]
  criticality: critical
  documents: [continuity-plan]
  mandatory:
    - Business continuity plans
  evidence:
    - Current plans
    - Proof that teams can reach them
  fix: Check each plan for activation, actions, resources, reporting and stand-down.
  questions:
    - What must a business continuity plan contain?
    - When should the plan be invoked?
    - Can one plan cover the whole company?
    - How do we stand down after an incident?
  keywords: [BCP, disaster recovery, runbook]
  related: ['iso-27001:A.5.29', 'hipaa:164.308(a)(7)', 'dora:Art. 11']

- id: 8.4.5
  title: Recovery
  theme: operation
  requirement: Document how you will move from temporary measures back to normal business after a disruption.
  elements:
    - label: Return to normal documented
      wording: After a disruption we restore normal operations and withdraw temporary measures by [steps].
      cues: [return normal, normal operations, failback, restoration]
  criticality: medium
  documents: [continuity-plan]
  mandatory:
    - Processes for returning to normal
  evidence:
    - Return-to-normal procedure
    - Records of its use
  fix: Add steps for moving back, clearing backlogs and reconciling data.
  questions:
    - How do we return to normal after a disruption?
    - Do we need a failback procedure?
    - What happens to manual workarounds afterwards?
  related: ['nist-csf:RC.RP-04']

- id: "8.5"
  title: Exercise programme
  theme: operation
  requirement: >-
    Exercise and test at planned intervals and after significant change, using well-planned scenarios that over
    time validate all your strategies and solutions. Write a report with outcomes, recommendations and actions
    after each, and act on it.
  points:
    - text: No yearly frequency or full live test is prescribed.
  elements:
    - label: Exercises held
      wording: We exercise our continuity plans [frequency] using realistic scenarios.
      accepted: every 12 months
      cues: [tabletop, continuity exercise, plan tested, simulation, recovery test]
    - label: Results acted on
      wording: Each exercise ends in a report whose actions are tracked.
      cues: [exercise report, lessons learned, test results, debrief]
  criticality: critical
  documents: [continuity-plan]
  mandatory:
    - Post-exercise reports
  evidence:
    - Exercise schedule
    - Reports and actions
  fix: Schedule exercises that cover every plan over time and report on each.
  questions:
    - How often must continuity plans be tested?
    - Is a tabletop exercise enough?
    - What goes in a post-exercise report?
    - Does a failed test count against us?
  keywords: [drill, DR test]
  related: ['iso-27001:A.5.30', 'dora:Art. 11']

- id: "8.6"
  title: Evaluating continuity documentation and capability
  theme: operation
  requirement: >-
    Evaluate whether your analyses, strategies, solutions and plans are still adequate, at planned intervals,
    after an incident or activation and on significant change. Include key suppliers' continuity capability and
    legal compliance, and update documents promptly.
  elements:
    - label: Arrangements evaluated
      wording: We review our continuity arrangements, including suppliers', [frequency] and after each incident.
      accepted: every 3 years
      cues: [plan review, post-incident review, plan maintenance, supplier continuity, reviewed annually]
  criticality: high
  documents: [continuity-plan]
  evidence:
    - Review records
    - Supplier continuity assessments
  fix: Review plans after every activation and ask key suppliers for test evidence.
  questions:
    - When must continuity plans be reviewed?
    - Do we have to check suppliers' continuity arrangements?
    - What should follow a real invocation?
  related: ['iso-27001:A.5.22']
