- id: "6.1"
  title: Actions to address risks and opportunities
  theme: planning
  requirement: >-
    Identify the risks and opportunities that could affect the QMS's results, plan actions on them, build those
    into your processes and check that they worked. The effort must be in proportion to the possible effect on
    products and services.
  points:
    - text: No formal risk method, risk register, FMEA or use of ISO 31000 is required.
    - text: Risk-based thinking replaced the separate preventive action clause of the 2008 edition.
    - ref: 6.1.2
      text: >-
        You may avoid, reduce or share a risk, remove its source, take it to pursue an opportunity, or knowingly
        keep it.
  elements:
    - label: Risks and opportunities identified
      wording: We identify the risks and opportunities that affect product conformity and customer satisfaction.
      cues: [risks opportunities, risk register, risk assessment, risk based thinking, FMEA, identify risks]
    - label: Actions planned and evaluated
      wording: >-
        Each significant risk has a proportionate action and an owner, and we evaluate whether the action was
        effective.
      cues: [address risks, mitigation, risk treatment, risk actions, risk owner]
  criticality: critical
  documents: [risk-management-procedure]
  evidence:
    - Risks and opportunities by process
    - Review of whether actions worked
  fix: List the main risks and opportunities for each process, with an action, an owner and a later check.
  questions:
    - What is risk-based thinking?
    - Is a risk register mandatory?
    - What happened to preventive action?
    - Do we have to use FMEA or a formal risk method?
    - What counts as an opportunity?
    - How do we show an auditor that we manage quality risks?
  keywords: [ISO 31000, risk matrix, preventative action]
  related: ['iso-27001:6.1.1', 'iso-14001:6.1.1']

- id: "6.2"
  title: Quality objectives and plans to achieve them
  theme: planning
  requirement: >-
    Set written, measurable quality objectives for the relevant functions, levels and processes, consistent with
    the policy and tied to conformity and customer satisfaction. Monitor, communicate and update them.
  points:
    - ref: 6.2.2
      text: >-
        Each objective needs a plan: the actions, resources, owner, completion date and way of judging the result.
    - text: >-
        No number of objectives is set, and the term SMART is not used; missing a target is not itself a nonconformity
        if you respond to it.
  elements:
    - label: Measurable objectives set
      wording: We set measurable quality objectives, such as [on-time delivery target], and monitor them [frequency].
      accepted: every 12 months
      cues: [quality objectives, measurable objectives, quality targets, quality goals, SMART]
    - label: Plans with owners and dates
      wording: Each objective has an action plan with resources, an owner, a due date and a method of evaluation.
      cues: [action plan, objective owner, target date, achieve objectives, objectives responsible]
  criticality: high
  documents: [objectives-plan]
  mandatory:
    - Quality objectives
  evidence:
    - Objectives with targets and owners
    - Progress reports
  fix: Give each objective a number, a date, an owner and the actions that will reach it.
  questions:
    - What are good examples of quality objectives?
    - How many objectives do we need?
    - Must our goals be SMART?
    - Will we fail the audit if we miss a target?
    - Does every department need its own targets?
  keywords: [on-time delivery, defect rate, goals]
  related: ['iso-27001:6.2', 'iso-14001:6.2.1']

- id: "6.3"
  title: Planning of changes
  theme: planning
  requirement: >-
    Plan any change to the QMS before making it. Weigh its purpose and consequences, whether the system stays
    intact, the resources at hand and who takes on which responsibilities.
  points:
    - text: >-
        This clause concerns the system itself; changed orders fall under 8.2.4, design changes under 8.3.6 and
        production changes under 8.5.6.
  elements:
    - label: System changes planned
      wording: Changes to the QMS are planned, considering their purpose, consequences, resources and responsibilities.
      cues: [planning changes, planned manner, management change, change plan, QMS changes, change impact]
  criticality: medium
  documents: [change-management-policy]
  evidence:
    - Plan for a recent reorganisation or system move
    - Approval of that plan
  fix: Use a short change plan for reorganisations, relocations and new business systems.
  questions:
    - How should we plan a change to the quality system?
    - We are moving to a new site, so what must we consider?
    - What does a restructuring mean for our QMS?
    - Do we need a management of change procedure?
    - We are replacing our ERP, so what will the auditor expect?
  keywords: [MOC, merger, relocation]
  related: ['iso-27001:6.3', 'iso-42001:6.3']
