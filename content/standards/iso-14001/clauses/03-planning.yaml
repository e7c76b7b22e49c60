- id: 6.1.1
  title: Environmental risks and opportunities
  theme: planning
  requirement: >-
    Identify and document the risks and opportunities arising from your aspects, obligations and context that
    need action. Also identify potential emergencies, including those that could harm the environment.
  points:
    - text: No formal risk method is required.
  elements:
    - label: Risks and opportunities documented
      wording: We document environmental risks, opportunities and potential emergency situations.
      cues: [risks opportunities, environmental risks, risk register, potential emergency]
  criticality: high
  documents: [risk-management-procedure]
  mandatory:
    - Risks and opportunities to be addressed
    - Planning processes, as far as needed
  evidence:
    - Risk and opportunity list
    - List of potential emergencies
  fix: Derive risks and opportunities from your aspects, obligations and context.
  questions:
    - How do environmental risks differ from aspects?
    - Do we need an environmental risk register?
    - What is an environmental opportunity?
  keywords: [threats]
  related: ['iso-9001:6.1']

- id: 6.1.2
  title: Environmental aspects
  theme: planning
  requirement: >-
    Identify how your activities, products and services interact with the environment, and the resulting impacts,
    from a life cycle perspective. Use set criteria to decide which aspects are significant, allowing for change,
    abnormal conditions and foreseeable emergencies, and communicate those internally.
  points:
    - text: An aspect is the cause, such as burning fuel; an impact is the resulting change, such as air pollution.
    - text: >-
        A full life cycle assessment is not required, but aspects you can only influence count as well as those
        you control.
  elements:
    - label: Aspects and impacts identified
      wording: >-
        We identify the environmental aspects and impacts of our activities, products and services across their
        life cycle.
      cues: [environmental aspects, aspects impacts, aspect register, life cycle perspective]
    - label: Significance determined
      wording: >-
        Aspects are rated against [criteria] under normal, abnormal and emergency conditions to find the significant
        ones.
      cues: [significant aspects, significance criteria, significance, abnormal conditions]
  criticality: critical
  documents: [risk-management-procedure]
  mandatory:
    - Aspects and their impacts
    - Significance criteria
    - Significant aspects
  evidence:
    - Aspects register
    - Scoring criteria
  fix: List emissions, discharges, waste and resource use by activity and score each for significance.
  questions:
    - What is the difference between an aspect and an impact?
    - How do we decide which aspects are significant?
    - Is a life cycle assessment required?
    - What aspects does an office have?
  keywords: [LCA, emissions, effluent, energy use]
  related: ['iso-45001:6.1.2.1']

- id: 6.1.3
  title: Compliance obligations
  theme: planning
  requirement: >-
    Identify, have access to and document the legal and other obligations linked to your environmental aspects,
    and work out how they apply to you.
  points:
    - text: >-
        They include laws and permits, and commitments you choose to adopt, such as contracts and industry codes.
  elements:
    - label: Obligations identified and applied
      wording: We keep a register of environmental laws, permits and other obligations and how each applies to
        us.
      cues: [compliance obligations, legal register, environmental legislation, permits, legal requirements]
  criticality: critical
  documents: [legal-compliance-procedure]
  mandatory:
    - Compliance obligations
  evidence:
    - Legal register
    - Permits and licences
  fix: List each law and permit condition with what it requires of you.
  questions:
    - Do we need a register of environmental laws?
    - What are compliance obligations?
    - How do we keep up with new environmental legislation?
  keywords: [discharge consent, licence]
  related: ['iso-45001:6.1.3', 'iso-27001:A.5.31']

- id: 6.1.4
  title: Planning action
  theme: planning
  requirement: >-
    Plan actions on significant aspects, compliance obligations, risks and opportunities, build them into your
    processes and check that they work. Weigh technology options and financial and operational needs.
  elements:
    - label: Actions planned
      wording: Each significant aspect, obligation and risk has a planned action whose effectiveness we evaluate.
      cues: [action plan, planned actions, address significant aspects, control measures]
  criticality: medium
  documents: [risk-management-procedure, objectives-plan]
  evidence:
    - Actions linked to the aspects register
    - Effectiveness reviews
  fix: Link each significant aspect to a control, an objective or monitoring.
  questions:
    - What do we do once an aspect is rated significant?
    - Does every significant aspect need an objective?
    - Must we use the best available technology?
  keywords: [BAT]
  related: ['iso-45001:6.1.4']

- id: 6.2.1
  title: Environmental objectives
  theme: planning
  requirement: >-
    Set written environmental objectives that take account of significant aspects and obligations. They must fit
    the policy, be measurable where practicable, and be monitored, communicated and updated.
  points:
    - text: The standard prescribes no reduction targets.
  elements:
    - label: Objectives set
      wording: We set measurable environmental objectives, such as reducing [energy, waste or emissions] by [amount].
      cues: [environmental objectives, environmental targets, reduction target, reduce emissions, reduce waste]
  criticality: high
  documents: [objectives-plan]
  mandatory:
    - Environmental objectives
  evidence:
    - Objectives with baselines
    - Progress reports
  fix: Set a target with a baseline for your most significant aspects.
  questions:
    - What are good environmental objectives?
    - Must we set a carbon reduction target?
    - Do green goals have to be measurable?
  keywords: [recycling rate, CO2]
  related: ['iso-9001:6.2']

- id: 6.2.2
  title: Plans to achieve environmental objectives
  theme: planning
  requirement: >-
    For each environmental objective, plan the actions, resources, owner, date and the indicators that will show
    progress, and consider how to build the actions into business processes.
  elements:
    - label: Plans with indicators
      wording: Each environmental objective has actions, resources, an owner, a deadline and an indicator.
      cues: [action plan, environmental programme, target date, achieve objectives]
  criticality: medium
  documents: [objectives-plan]
  evidence:
    - Improvement programme
    - Indicator trends
  fix: Give each target a funded action list and an indicator.
  questions:
    - What goes in an environmental improvement programme?
    - How do we track progress on a waste target?
    - Who should own each environmental goal?
  keywords: [roadmap]
  related: ['iso-9001:6.2']
