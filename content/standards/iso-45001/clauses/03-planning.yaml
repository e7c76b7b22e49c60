- id: 6.1.1
  title: Planning for OH&S risks and opportunities
  theme: planning
  requirement: >-
    Determine and document the risks and opportunities that need action, taking account of hazards, legal requirements
    and your context. Assess planned changes, permanent or temporary, before making them.
  elements:
    - label: Risks and opportunities documented
      wording: We document OH&S risks and opportunities and the process for addressing them.
      cues: [risks opportunities, risk register, safety risks]
  criticality: high
  documents: [risk-management-procedure]
  mandatory:
    - Risks and opportunities
    - Processes and actions to address them
  evidence:
    - Risk and opportunity register
    - Planning process
  fix: Bring hazards, legal duties and system risks into one plan.
  questions:
    - What must safety planning take into account?
    - Do we need a safety risk register?
    - Must safety risks and opportunities be documented?
  related: ['iso-9001:6.1']

- id: 6.1.2.1
  title: Hazard identification
  theme: planning
  requirement: >-
    Identify hazards continually and before harm occurs. Cover how work is organised, social factors, routine
    and non-routine tasks, human factors, past incidents, emergencies, changes and everyone who may be affected,
    including contractors, visitors and neighbours.
  points:
    - text: Psychosocial hazards count, including workload, hours, bullying and harassment.
  elements:
    - label: Hazards identified
      wording: We identify hazards in routine and non-routine work, including psychosocial ones, on an ongoing
        basis.
      cues: [hazard identification, identify hazards, HIRA, job safety analysis, hazard reporting]
  criticality: critical
  documents: [risk-management-procedure, health-safety-policy]
  evidence:
    - Hazard register
    - Inspection and hazard reports
  fix: Walk through each task with those who do it, including maintenance and emergencies.
  questions:
    - How do we identify workplace hazards?
    - Are stress and bullying covered?
    - Do we have to consider home workers and visitors?
    - What is the difference between a hazard and a risk?
  keywords: [mental health, JSA, manual handling, working at height]
  related: ['iso-14001:6.1.2']

- id: 6.1.2.2
  title: Assessing OH&S risks
  theme: planning
  requirement: >-
    Assess the risks from identified hazards, allowing for how well existing controls work, and other risks to
    the OH&S system. Define and document methods and criteria that are proactive and used systematically.
  points:
    - text: No particular matrix or review interval is prescribed.
  elements:
    - label: Risks assessed by a defined method
      wording: We assess each hazard's likelihood and severity by [method], taking existing controls into account.
      cues: [risk assessment, likelihood severity, risk matrix, risk rating]
  criticality: critical
  documents: [risk-management-procedure, health-safety-policy]
  mandatory:
    - Risk assessment methods and criteria
  evidence:
    - Method
    - Completed assessments
  fix: Adopt one scoring method and apply it to every hazard.
  questions:
    - How do we do a workplace risk assessment?
    - Is a five by five matrix required?
    - How often should safety risk assessments be reviewed?
  keywords: [HIRA, RAMS]
  related: ['iso-9001:6.1']

- id: 6.1.2.3
  title: Assessing OH&S opportunities
  theme: planning
  requirement: >-
    Assess opportunities to improve safety performance, such as adapting work to workers or removing hazards,
    and other opportunities to improve the system.
  elements:
    - label: Opportunities assessed
      wording: We assess opportunities to adapt work to workers and to eliminate hazards.
      cues: [OH&S opportunities, safety opportunities, adapt work, ergonomic improvements]
  criticality: low
  documents: [risk-management-procedure]
  evidence:
    - Opportunity list
    - Resulting projects
  fix: Look for safer designs whenever equipment or layouts change.
  questions:
    - What is an OH&S opportunity?
    - Does better ergonomics count as an opportunity?
    - How do we record chances to make work safer?

- id: 6.1.3
  title: Legal and other requirements
  theme: planning
  requirement: >-
    Identify and have access to the current legal and other requirements for your hazards and risks, work out
    how they apply and what to communicate, and keep this documented and up to date.
  points:
    - text: Other requirements include contracts, collective agreements and codes that you adopt.
  elements:
    - label: Requirements identified and current
      wording: We keep an up-to-date register of health and safety laws and other requirements and how they apply.
      cues: [legal register, safety legislation, legal requirements, safety regulations]
  criticality: critical
  documents: [legal-compliance-procedure]
  mandatory:
    - Legal and other requirements
  evidence:
    - Legal register
    - Update records
  fix: List applicable safety laws with their duties and assign someone to track changes.
  questions:
    - Do we need a register of safety laws?
    - How do we keep up with changes in safety regulation?
    - Do client site rules count as requirements?
  keywords: [OSHA]
  related: ['iso-14001:6.1.3']

- id: 6.1.4
  title: Planning action
  theme: planning
  requirement: >-
    Plan actions on risks, opportunities, legal requirements and emergencies, build them into your processes and
    check that they work. Take account of the hierarchy of controls, good practice and technology.
  elements:
    - label: Actions planned
      wording: We plan actions on OH&S risks and legal duties and evaluate their effectiveness.
      cues: [action plan, planned actions, further controls, additional controls]
  criticality: medium
  documents: [risk-management-procedure]
  evidence:
    - Risk action plan
    - Effectiveness checks
  fix: Give each needed control an owner, a date and a follow-up check.
  questions:
    - What happens after a risk assessment is finished?
    - How do we prioritise safety actions?
    - May cost influence which safety action we take?
  related: ['iso-14001:6.1.4']

- id: 6.2.1
  title: OH&S objectives
  theme: planning
  requirement: >-
    Set OH&S objectives that fit the policy and can be measured or evaluated, taking account of requirements,
    risk assessments and worker consultation. Monitor, communicate and update them.
  points:
    - text: A zero-accident target is not required.
  elements:
    - label: Objectives set
      wording: We set measurable health and safety objectives, such as [target], in consultation with workers.
      cues: [safety objectives, OH&S objectives, safety targets, safety goals]
  criticality: high
  documents: [objectives-plan]
  evidence:
    - Objectives
    - Consultation records
  fix: Set targets for preventive activity as well as injury rates.
  questions:
    - What are good health and safety objectives?
    - Must we aim for zero accidents?
    - Should workers help set safety targets?
  related: ['iso-9001:6.2']

- id: 6.2.2
  title: Plans to achieve OH&S objectives
  theme: planning
  requirement: >-
    For each OH&S objective, plan the actions, resources, owner, date, indicators and fit with business processes,
    and document both objectives and plans.
  elements:
    - label: Plans documented
      wording: Each safety objective has a documented plan with actions, an owner, a date and an indicator.
      cues: [action plan, safety programme, target date, achieve objectives]
  criticality: medium
  documents: [objectives-plan]
  mandatory:
    - OH&S objectives and plans
  evidence:
    - Annual safety plan
    - Progress reports
  fix: Write a dated, owned plan for each target.
  questions:
    - What goes in an annual safety plan?
    - How do we track progress on safety targets?
    - Must plans for safety goals be written down?
  related: ['iso-9001:6.2']
