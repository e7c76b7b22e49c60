- id: 6.1.1
  title: Risks and opportunities for the BCMS
  theme: planning
  requirement: >-
    Identify the risks and opportunities that affect whether the BCMS itself achieves its outcomes and improves.
  points:
    - text: >-
        These are risks to the management system, such as lost sponsorship; risks of disruption fall under 8.2.3.
  elements:
    - label: System risks identified
      wording: We identify risks and opportunities that affect the effectiveness of the BCMS.
      cues: [risks opportunities, BCMS risks, programme risks]
  criticality: medium
  documents: [risk-management-procedure]
  evidence:
    - List of BCMS risks
    - Link to context
  fix: List what could make the continuity programme itself fail.
  questions:
    - What could undermine the continuity programme itself?
    - How do BCMS risks differ from disruption risks?
    - What is an opportunity in business continuity?
  related: ['iso-27001:6.1.1']

- id: 6.1.2
  title: Addressing risks and opportunities
  theme: planning
  requirement: >-
    Plan actions on the BCMS's risks and opportunities, build them into its processes and evaluate whether they
    worked.
  elements:
    - label: Actions planned
      wording: Each BCMS risk has an action whose effectiveness we evaluate.
      cues: [address risks, risk actions, action plan]
  criticality: medium
  documents: [risk-management-procedure]
  evidence:
    - Action list
    - Effectiveness reviews
  fix: Give each programme risk an action and a review date.
  questions:
    - How do we act on risks to the continuity programme?
    - Must we check that those actions worked?
    - What if only one person understands our BCMS?
  related: ['iso-27001:6.1.1']

- id: 6.2.1
  title: Business continuity objectives
  theme: planning
  requirement: >-
    Set written continuity objectives for the relevant functions and levels. They must fit the policy, be measurable
    where practicable, reflect applicable requirements and be monitored, communicated and updated.
  elements:
    - label: Objectives set
      wording: We set measurable business continuity objectives, such as [target].
      cues: [continuity objectives, BCMS objectives, measurable objectives]
  criticality: high
  documents: [objectives-plan]
  mandatory:
    - Business continuity objectives
  evidence:
    - Objectives
    - Progress reports
  fix: Set targets such as the share of plans exercised each year.
  questions:
    - What are good business continuity objectives?
    - Are continuity objectives the same as recovery times?
    - Must resilience goals be measurable?
  related: ['iso-27001:6.2']

- id: 6.2.2
  title: Plans to achieve continuity objectives
  theme: planning
  requirement: >-
    For each continuity objective, decide the actions, resources, owner, completion date and way of judging the
    result.
  elements:
    - label: Plans made
      wording: Each continuity objective has actions, resources, an owner and a date.
      cues: [action plan, target date, achieve objectives]
  criticality: medium
  documents: [objectives-plan]
  evidence:
    - Continuity work plan
    - Status reports
  fix: Turn each objective into dated, owned tasks.
  questions:
    - What goes in a continuity work plan?
    - Who should own each continuity goal?
    - How do we judge whether a resilience target was met?
  related: ['iso-27001:6.2']

- id: "6.3"
  title: Planning changes to the BCMS
  theme: planning
  requirement: >-
    Plan any change to the BCMS, weighing its purpose and consequences, the system's integrity, resources and
    responsibilities.
  elements:
    - label: Changes planned
      wording: Changes to the BCMS are planned with their consequences, resources and responsibilities.
      cues: [BCMS changes, planned manner, planning changes]
  criticality: low
  documents: [change-management-policy]
  evidence:
    - Change plan
    - Its approval
  fix: Plan BCMS changes alongside mergers and site moves.
  questions:
    - How do we manage changes to the BCMS?
    - We acquired a company, so how do we extend continuity to it?
    - What must we weigh before reorganising continuity roles?
  related: ['iso-9001:6.3']
