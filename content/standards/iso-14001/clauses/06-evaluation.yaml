- id: 9.1.1
  title: Monitoring environmental performance
  theme: evaluation
  requirement: >-
    Monitor, measure and evaluate environmental performance, deciding what, how, when and against which criteria
    and indicators. Use calibrated or verified equipment as appropriate, communicate results as required and keep
    evidence.
  elements:
    - label: Performance monitored
      wording: >-
        We monitor [energy, water, waste and emissions] at [frequency] with calibrated equipment and record the
        results.
      cues: [monitoring measurement, environmental performance, emissions monitoring, energy consumption, meter
          readings]
  criticality: high
  documents: [objectives-plan, calibration-procedure]
  mandatory:
    - Monitoring and evaluation results
  evidence:
    - Monitoring data
    - Calibration records
  fix: Set an indicator, method and frequency for each significant aspect.
  questions:
    - Which environmental data must we track?
    - Do we have to measure our carbon footprint?
    - Must emission meters be calibrated?
  keywords: [KPI, sampling]
  related: ['iso-9001:9.1.1']

- id: 9.1.2
  title: Evaluation of compliance
  theme: evaluation
  requirement: >-
    Check at a frequency you set whether you meet each compliance obligation, act on any shortfall, stay aware
    of your compliance status and keep the results.
  points:
    - text: 'A list of laws is not enough: you need evidence that each is met.'
  elements:
    - label: Compliance evaluated
      wording: >-
        We evaluate compliance with each environmental obligation [frequency], record the result and correct shortfalls.
      cues: [evaluation compliance, compliance audit, compliance status, compliance review]
  criticality: critical
  documents: [legal-compliance-procedure]
  mandatory:
    - Results of compliance evaluations
  evidence:
    - Completed evaluation
    - Actions on breaches
  fix: Record evidence and a verdict against each law and permit condition.
  questions:
    - How do we prove that we comply with environmental law?
    - How often must legal compliance be checked?
    - We exceeded a permit limit, so what is expected?
  keywords: [exceedance]
  related: ['iso-45001:9.1.2']

- id: 9.2.1
  title: Purpose of internal audits
  theme: evaluation
  requirement: >-
    Audit the EMS at planned intervals to learn whether it meets the standard and your own rules and is effectively
    run.
  points:
    - text: An internal audit tests the system; it does not replace the evaluation of legal compliance.
  elements:
    - label: Internal audits held
      wording: We audit the EMS [frequency] for conformity and effectiveness.
      cues: [internal audit, EMS audit, environmental audit]
  criticality: high
  documents: [internal-audit-procedure]
  evidence:
    - Audit reports
    - Coverage of sites
  fix: Audit all sites and clauses over a planned cycle.
  questions:
    - How often must the EMS be audited?
    - Is an internal audit the same as a compliance check?
    - What does an environmental audit look at?
  related: ['iso-9001:9.2']

- id: 9.2.2
  title: Internal audit programme
  theme: evaluation
  requirement: >-
    Keep an audit programme shaped by each process's environmental importance, changes and past results. Set criteria
    and scope, use impartial auditors, report to management and keep evidence.
  elements:
    - label: Programme with impartial auditors
      wording: >-
        Our audit programme reflects environmental importance and uses impartial auditors who report to management.
      cues: [audit programme, audit program, audit schedule, impartial, independent auditor]
  criticality: high
  documents: [internal-audit-procedure]
  mandatory:
    - Audit programme records and audit results
  evidence:
    - Audit schedule
    - Auditor assignments
  fix: Audit high-impact processes more often, using people from outside them.
  questions:
    - Who may carry out our environmental audits?
    - Which areas should be audited most often?
    - What goes in an EMS audit schedule?
  keywords: [ISO 19011]
  related: ['iso-9001:9.2']

- id: "9.3"
  title: Management review
  theme: evaluation
  requirement: >-
    Top management must review the EMS at planned intervals and record its conclusions and decisions. It considers
    earlier actions, changes in issues, obligations, aspects and risks, objectives, performance, compliance, audits,
    resources, complaints and improvements.
  points:
    - text: No yearly frequency is set.
  elements:
    - label: Review held with required inputs
      wording: Top management reviews environmental performance, compliance, objectives and audit results [frequency].
      cues: [management review, review meeting, review inputs, review agenda]
    - label: Decisions recorded
      wording: Conclusions, decisions and actions are recorded in minutes.
      cues: [review minutes, decisions actions, review outputs, meeting minutes]
  criticality: high
  documents: [management-review]
  mandatory:
    - Results of management reviews
  evidence:
    - Agenda
    - Minutes
  fix: Hold a minuted review that covers compliance status and progress on objectives.
  questions:
    - What must the environmental management review cover?
    - How often should directors review the EMS?
    - What must the review minutes record?
  related: ['iso-9001:9.3.2']
