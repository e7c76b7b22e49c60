- id: "6.1"
  title: Actions to address risks and opportunities
  theme: planning
  requirement: >-
    Set AI risk criteria (6.1.1) and define processes to assess AI risks (6.1.2), treat them (6.1.3) and assess
    impacts on people and society (6.1.4).
  criticality: critical
  questions:
    - What does AI risk planning cover?
    - Which requirements make up AI risk management?

- id: 6.1.1
  title: AI risk criteria, risks and opportunities
  theme: planning
  requirement: >-
    Set and maintain AI risk criteria that separate acceptable from unacceptable risk and support risk assessment,
    risk treatment and the assessment of impacts. Identify risks and opportunities in the light of each system's
    domain and intended use, plan actions and record them.
  points:
    - text: The standard sets no risk tiers or prohibited uses; you choose the thresholds.
  elements:
    - label: AI risk criteria set
      wording: Our AI risk criteria define which levels of risk are acceptable.
      cues: [risk criteria, risk appetite, risk tolerance, acceptable risk, risk threshold]
    - label: Risks and opportunities addressed
      wording: We identify AI risks and opportunities for each intended use and plan actions to address them.
      cues: [risks opportunities, AI opportunities, address risks, planned actions]
  criticality: high
  documents: [risk-management-procedure]
  mandatory:
    - Actions taken on AI risks and opportunities
  evidence:
    - Approved risk criteria
    - List of risks and opportunities with actions
  fix: Agree which harms and likelihoods are unacceptable before assessing any system.
  questions:
    - How do we decide how much AI risk is acceptable?
    - What are AI risk criteria?
    - Does the standard define high-risk or banned AI?
    - Must we record the opportunities of AI too?
    - How do we set a risk appetite for AI?
  keywords: [risk tiers, red lines]
  related: ['iso-27001:6.1.1', 'nist-ai-rmf:MAP 1.5']

- id: 6.1.2
  title: AI risk assessment process
  theme: planning
  requirement: >-
    Define a repeatable process, aligned with your AI policy and objectives, to identify, analyse and evaluate
    AI risks. Assess consequences for the organisation, individuals and society, with likelihood where applicable,
    then compare each risk level with your criteria and set priorities.
  points:
    - text: No method is prescribed; ISO/IEC 23894 is optional guidance, and Annex C suggests risk sources.
    - text: A security risk assessment alone is not enough, because harm to people and society must be weighed
        too.
  elements:
    - label: Risks identified by a defined method
      wording: >-
        We identify AI risks, such as bias, error and misuse, by a documented method that gives comparable results.
      cues: [AI risk assessment, identify AI risks, risk methodology, risk identification, AI risk register]
    - label: Risks analysed and prioritised
      wording: >-
        Each risk is rated for likelihood and consequences to us, individuals and society, and prioritised against
        our criteria.
      cues: [likelihood, risk level, risk score, risk matrix, severity, risk rating]
  criticality: critical
  documents: [risk-management-procedure]
  mandatory:
    - AI risk assessment process
  evidence:
    - Risk assessment method
    - A completed assessment
  fix: >-
    Write a method with scales for harm to the business, individuals and society, and trial it on one system.
  questions:
    - How do we carry out an AI risk assessment?
    - Can we reuse our information security risk method?
    - Which AI risks should we consider?
    - How do we score the risk of hallucination or bias?
    - Is a particular risk methodology required?
  keywords: [ISO 23894, Annex C, risk sources]
  related: ['iso-27001:6.1.2', 'eu-ai-act:Art. 9', 'nist-ai-rmf:MAP 5.1']

- id: 6.1.3
  title: AI risk treatment and Statement of Applicability
  theme: planning
  requirement: >-
    Choose how to treat each AI risk, determine the controls needed and compare them with Annex A so that none
    is overlooked. Produce a Statement of Applicability that justifies inclusions and exclusions, and a treatment
    plan; designated management must approve the plan and accept the residual risks.
  points:
    - text: Annex A has 38 controls in nine groups; they are not all compulsory, and you may add your own.
    - text: >-
        You must consider the implementation guidance in Annex B, but need not justify each departure from it
        in the Statement of Applicability.
  elements:
    - label: Treatment plan with controls
      wording: For each unacceptable AI risk we select treatment options and controls in a risk treatment plan.
      cues: [risk treatment, treatment plan, risk mitigation, mitigation measures, select controls]
    - label: Statement of Applicability
      wording: Our Statement of Applicability lists the necessary controls and justifies each inclusion and exclusion.
      cues: [statement applicability, SoA, Annex A controls]
    - label: Residual risk approved
      wording: '[Role] approves the treatment plan and accepts residual AI risks.'
      cues: [residual risk, risk acceptance, accept risk, approves treatment]
  criticality: critical
  documents: [risk-management-procedure]
  mandatory:
    - AI risk treatment process
    - Statement of Applicability
    - AI risk treatment plan
  evidence:
    - Statement of Applicability
    - Signed treatment plan and risk acceptances
  fix: Map each risk to controls, check them against all 38 in Annex A and get management's sign-off.
  questions:
    - Are all the Annex A controls mandatory?
    - Do we need a Statement of Applicability for AI?
    - How many controls are there?
    - Is Annex B compulsory?
    - Who signs off residual AI risk?
    - Can we exclude development controls if we only buy AI?
  keywords: [SoA, control objectives, avoid transfer accept]
  related: ['iso-27001:6.1.3', 'nist-ai-rmf:MANAGE 1.3']

- id: 6.1.4
  title: AI system impact assessment
  theme: planning
  requirement: >-
    Define a process to assess what developing, providing or using an AI system could do to individuals, groups
    and society. Cover deployment, intended use and foreseeable misuse in the system's technical, social and legal
    setting, record the result and feed it into the risk assessment.
  points:
    - text: >-
        The impact assessment looks outward at consequences for people; the risk assessment rates and prioritises
        risks to your AI objectives. Both are required.
    - text: >-
        A data protection impact assessment can contribute but does not replace it, as it leaves out wider social
        effects.
    - text: >-
        Results may be shared with interested parties but need not be published; ISO/IEC 42005 is optional guidance.
  elements:
    - label: Impacts assessed
      wording: >-
        We assess each AI system's potential consequences for individuals, groups and society, including foreseeable
        misuse.
      cues: [impact assessment, AIIA, foreseeable misuse, consequences individuals, algorithmic impact]
    - label: Results feed risk assessment
      wording: Impact assessment results are documented and used in the AI risk assessment.
      cues: [impact results, inform risk assessment, input risk assessment, impact findings]
  criticality: critical
  documents: [impact-assessment, risk-management-procedure]
  mandatory:
    - Results of AI system impact assessments
  evidence:
    - Impact assessment method
    - Risk entries traced to impacts
  fix: >-
    Adopt a template that covers affected people, misuse and jurisdictions, and link its findings to the risk
    register.
  questions:
    - What is an AI system impact assessment?
    - How does an impact assessment differ from a risk assessment?
    - Is a DPIA enough for an AI system?
    - Must we consider how the system could be misused?
    - Do we have to publish impact assessments?
  keywords: [ISO 42005, AISIA]
  related: ['gdpr:Art. 35', 'eu-ai-act:Art. 27', 'nist-ai-rmf:MAP 5.1']

- id: "6.2"
  title: AI objectives and plans to achieve them
  theme: planning
  requirement: >-
    Set written AI objectives for the relevant functions and levels, consistent with the AI policy and measurable
    where practicable, then monitor, communicate and update them. Plan the actions, resources, owner, date and
    evaluation for each.
  points:
    - text: >-
        Annex C suggests themes such as fairness, privacy, robustness, safety and explainability, but none is
        compulsory.
  elements:
    - label: Objectives set
      wording: We set measurable AI objectives, such as [target], consistent with the AI policy.
      cues: [AI objectives, measurable objectives, AI goals, AIMS objectives]
    - label: Plans made
      wording: Each objective has actions, resources, an owner and a due date.
      cues: [action plan, objective owner, target date, achieve objectives]
  criticality: high
  documents: [objectives-plan]
  mandatory:
    - AI objectives
  evidence:
    - Objectives with targets
    - Progress reports
  fix: Turn each policy principle into a target with an owner and a date.
  questions:
    - What are good examples of AI objectives?
    - Must AI goals be measurable?
    - How do we turn ethical principles into targets?
    - How many AI objectives do we need?
    - What must the plan for each objective say?
  keywords: [OKR, Annex C]
  related: ['iso-27001:6.2', 'iso-9001:6.2']

- id: "6.3"
  title: Planning of changes
  theme: planning
  requirement: When the AI management system needs to change, make the change in a planned way.
  points:
    - text: This concerns the management system; changes to a model fall under 8.1 and A.6.2.6.
  elements:
    - label: AIMS changes planned
      wording: Changes to the AIMS are planned and approved before they are made.
      cues: [AIMS changes, planned manner, planning changes, change plan]
  criticality: low
  documents: [change-management-policy]
  evidence:
    - Plan for a recent AIMS change
    - Its approval
  fix: Record the reason, effects and owner before changing AIMS scope, roles or processes.
  questions:
    - How do we manage changes to our AI governance?
    - We are adding a product to the AIMS, so what must we plan?
    - Does a reorganisation affect the AI management system?
    - Is a change procedure for the AIMS required?
    - How should we adapt the AIMS to a new law?
  keywords: [scope extension]
  related: ['iso-27001:6.3', 'iso-9001:6.3']
