- id: "6.1"
  title: Actions to address risks and opportunities
  theme: planning
  requirement: >-
    Plan the ISMS around risk in three steps: identify risks and opportunities for the system itself (6.1.1), assess
    information security risks by a defined method (6.1.2), and treat them (6.1.3). Treatment produces the Statement of
    Applicability and the risk treatment plan.
  criticality: critical
  questions:
    - How does risk management fit together in an ISMS?
    - What does a risk-based approach mean?
  related: [iso-9001:6.1, iso-42001:6.1, nis2:Art. 21]

- id: 6.1.1
  title: "Risks and opportunities: general"
  theme: planning
  requirement: >-
    From your context and stakeholder requirements, identify the risks and opportunities that could affect whether the
    ISMS succeeds. Plan actions for them, build those into ISMS processes and decide how you will judge whether they
    worked.
  points:
    - text:
        These are risks to the management system, such as losing its only expert or its funding; risks to information are
        assessed under 6.1.2.
  elements:
    - label: Risks and opportunities addressed
      wording: We identify risks and opportunities for the ISMS, plan actions for them and evaluate whether the actions worked.
      cues: [risks opportunities, opportunities identified, intended outcomes, undesired effects]
  criticality: medium
  documents: [risk-management-procedure]
  evidence:
    - List of ISMS risks and opportunities with actions
    - Evaluation of completed actions
  fix: Add management-system risks and opportunities to the risk register, each with an action and a test of success.
  questions:
    - Do we have to record opportunities as well as risks?
    - What is a risk to the ISMS itself?
    - How do context issues turn into actions?
    - What are examples of security opportunities?
  keywords: [positive risk, strategic risk, opportunity register]
  related: [nist-csf:GV.RM-01, nist-csf:GV.RM-07, iso-9001:6.1, iso-22301:6.1.1]

- id: 6.1.2
  title: Information security risk assessment
  theme: planning
  requirement: >-
    Define and use a documented risk assessment method that has acceptance criteria and gives consistent, comparable
    results. Identify risks to confidentiality, integrity and availability, give each an owner, rate its consequences
    and likelihood, and rank it against your criteria for treatment.
  points:
    - text:
        "No method is prescribed: asset-based or scenario-based, qualitative or quantitative all conform, and ISO 27005
        and the 5 by 5 matrix are optional."
    - ref: 6.1.2(a)
      text: "You need two sets of criteria: which risks are acceptable, and when and how assessments are performed."
    - ref: 6.1.2(c)
      text: Every risk needs a risk owner, meaning someone with the accountability and authority to manage it.
  elements:
    - label: Risk criteria defined
      wording: "Our risk methodology defines scoring scales and acceptance criteria: risks above [threshold] must be treated."
      cues: [acceptance criteria, risk appetite, risk tolerance, risk criteria, acceptable risk, risk methodology]
    - label: Risks identified
      wording: We identify threats, vulnerabilities and risks to the confidentiality, integrity and availability of information.
      cues: [identify risks, risk identification, threats vulnerabilities, risk register, identify threats]
    - label: Risks analysed and ranked
      wording: Each risk is scored for likelihood and impact and prioritised by its risk level.
      cues: [likelihood impact, likelihood consequence, probability impact, risk score, risk matrix, risk rating]
    - label: Risk owners named
      wording: Every risk is assigned to a named risk owner.
      cues: [risk owner, risk ownership, owner assigned, accountable risk]
  criticality: critical
  documents: [risk-management-procedure]
  mandatory:
    - Risk assessment process
  evidence:
    - Risk methodology with scales and acceptance criteria
    - Risk register with owners and scores
  fix: Write a method with likelihood and impact scales and an acceptance threshold, then score every risk and name its
    owner.
  questions:
    - How do we carry out a security risk assessment?
    - Which risk methodology must we use?
    - What are risk acceptance criteria?
    - Who should be a risk owner?
    - Does the risk register have to be asset-based?
  keywords: [risk analysis, risk evaluation, heat map, risk appetite, ISO 27005, inherent risk, likelihood and impact]
  related: [nist-csf:ID.RA-05, soc-2:CC3.2, hipaa:164.308(a)(1), pci-dss:12.3]

- id: 6.1.3
  title: Risk treatment and the Statement of Applicability
  theme: planning
  requirement: >-
    Choose how to treat each risk, determine the controls needed, check them against Annex A for omissions and record
    the outcome in a Statement of Applicability (SoA). Then draw up a risk treatment plan and have the risk owners
    approve it and accept the residual risk.
  points:
    - ref: 6.1.3(d)
      text:
        The Statement of Applicability lists the necessary controls, why each is included, whether it is implemented, and
        the reason for every Annex A control that is excluded.
    - text:
        "Not all 93 Annex A controls are mandatory: you may exclude any that your risks and obligations do not call for,
        if you justify it, and you may add controls from other sources."
    - text: "Annex A has 93 controls in four themes: 37 organisational, 8 people, 14 physical and 34 technological."
    - text:
        The 11 controls new in 2022 are A.5.7, A.5.23, A.5.30, A.7.4, A.8.9, A.8.10, A.8.11, A.8.12, A.8.16, A.8.23 and
        A.8.28.
    - text: The usual treatment options are to reduce, avoid, share or accept a risk.
    - text:
        ISO 27002 gives guidance on implementing the Annex A controls; it is not compulsory and you cannot be certified
        against it.
    - text: "The 2013 edition had 114 Annex A controls in 14 domains; the 2022 edition merged and regrouped them and added 11, which gives 93."
  elements:
    - label: Treatment options and controls chosen
      wording: For each risk we decide to mitigate, avoid, transfer or accept it and select the controls needed.
      cues: [treatment options, mitigate transfer, avoid accept, risk response, select controls, risk mitigation]
    - label: Statement of Applicability
      wording:
        Our Statement of Applicability lists each Annex A control, its status and the justification for including or
        excluding it.
      cues: [statement of applicability, SoA, Annex A, justification exclusion]
    - label: Treatment plan
      wording: A risk treatment plan records the actions, owners and due dates.
      cues: [treatment plan, mitigation plan, remediation plan, risk action plan]
    - label: Residual risk accepted
      wording: Risk owners approve the treatment plan and formally accept residual risks.
      cues: [residual risk, owner approval, risk acceptance, accept risk, remaining risk]
  criticality: critical
  documents: [risk-management-procedure]
  mandatory:
    - Risk treatment process
    - Statement of Applicability
    - Risk treatment plan
  evidence:
    - Current Statement of Applicability
    - Treatment plan with the risk owners' sign-off of residual risk
  fix: Go through all 93 controls recording applicability, reason and status, and have risk owners sign the treatment plan.
  questions:
    - What goes into a Statement of Applicability?
    - Do we have to implement every Annex A control?
    - Who signs off residual risk?
    - Can we just accept a risk instead of fixing it?
    - How many controls are in Annex A?
    - Which controls are new in the 2022 edition?
  keywords: [SoA, RTP, control exclusion, not applicable, risk transfer, cyber insurance, mitigation]
  related: [nist-csf:ID.RA-06, nist-csf:GV.RM-04, soc-2:CC5.1, iso-42001:6.1]

- id: "6.2"
  title: Information security objectives and plans
  theme: planning
  requirement: >-
    Set written security objectives for the relevant functions and levels, measurable where practicable and in keeping
    with the policy, your obligations and your risks. Monitor, communicate and update them, and plan for each the
    actions, resources, owner, deadline and way of judging the result.
  points:
    - text: No number of objectives is prescribed, and the SMART format is a convention rather than a requirement.
    - text: The duty to monitor objectives was made explicit in the 2022 edition.
  elements:
    - label: Measurable objectives set
      wording: We set measurable information security objectives, such as [objective and target], and track progress.
      cues: [security objectives, measurable objectives, security goals, objective target, ISMS objectives]
    - label: Plans to achieve them
      wording: Each objective has an owner, actions, resources, a due date and a way to evaluate the result.
      cues: [objective owner, target date, achieve objectives, objectives plan, objectives reviewed]
  criticality: high
  documents: [objectives-plan, information-security-policy]
  mandatory:
    - Information security objectives
  evidence:
    - Objectives with targets, owners and dates
    - Progress reports
  fix: Set a handful of objectives tied to your top risks, each with a figure, an owner and a date.
  questions:
    - What are good examples of security objectives?
    - Do our security goals have to be measurable?
    - How many objectives do we need?
    - What must the plan for reaching a target include?
  keywords: [SMART goals, targets, OKRs]
  related: [iso-9001:6.2, iso-42001:6.2, iso-22301:6.2.1, soc-2:CC3.1]

- id: "6.3"
  title: Planning of changes
  theme: planning
  requirement: >-
    When the ISMS itself has to change, make the change according to a plan rather than ad hoc. Examples are a wider
    scope, a merger, a new risk method or reassigned roles.
  points:
    - text: Clause 6.3 is new in the 2022 edition and demands no particular document.
    - text: Changes to IT systems fall under control A.8.32; this clause concerns the management system.
  elements:
    - label: ISMS changes planned
      wording: Changes to the ISMS are planned, with their purpose, consequences, resources and responsibilities agreed
        beforehand.
      cues: [ISMS changes, planned manner, management system changes, scope change, organisational change]
  criticality: medium
  documents: [change-management-policy]
  evidence:
    - Plan or minutes for a recent ISMS change
    - ISMS change log
  fix: Record the reason, impact, owner and timing of each ISMS change before making it.
  questions:
    - How should we handle a change to the ISMS itself?
    - We are acquiring a company; how do we extend the ISMS?
    - Which planning clause was added in 2022?
    - Does a reorganisation need an ISMS change plan?
  keywords: [merger, restructuring, scope extension, transition plan]
  related: [iso-9001:6.3, iso-42001:6.3, iso-22301:6.3, soc-2:CC3.4]
