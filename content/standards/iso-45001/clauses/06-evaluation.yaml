- id: 9.1.1
  title: Monitoring safety performance
  theme: evaluation
  requirement: >-
    Monitor and evaluate legal compliance, hazard and risk activities, progress on objectives and whether controls
    work, by set methods, criteria and timing. Calibrate or verify measuring equipment as applicable, and keep
    results and equipment records.
  elements:
    - label: Performance monitored
      wording: We monitor [inspections, exposure and incident rates] at [frequency] and record the results.
      cues: [safety performance, workplace inspections, incident rate, leading indicators, health surveillance,
        exposure monitoring]
  criticality: high
  documents: [objectives-plan]
  mandatory:
    - Monitoring results
    - Maintenance and calibration records of measuring equipment
  evidence:
    - Safety indicators
    - Exposure measurements
  fix: Track whether controls work as well as how many people are hurt.
  questions:
    - Which safety KPIs should we track?
    - What are leading and lagging indicators?
    - Must noise meters and gas detectors be calibrated?
  keywords: [LTIFR, TRIR]
  related: ['iso-9001:9.1.1']

- id: 9.1.2
  title: Evaluation of compliance
  theme: evaluation
  requirement: >-
    Check, by a method and at a frequency you set, whether you meet legal and other OH&S requirements. Act on
    shortfalls, stay aware of your status and keep the results.
  elements:
    - label: Compliance evaluated
      wording: We evaluate compliance with safety law [frequency], record the result and correct shortfalls.
      cues: [evaluation compliance, compliance audit, compliance status, compliance review]
  criticality: high
  documents: [legal-compliance-procedure]
  mandatory:
    - Results of compliance evaluations
  evidence:
    - Completed evaluation
    - Statutory inspection reports
  fix: Record evidence and a verdict against each legal duty.
  questions:
    - How do we prove that we comply with safety law?
    - How often must legal compliance be checked?
    - Is having a legal register enough?
  related: ['iso-14001:9.1.2']

- id: 9.2.1
  title: Purpose of internal audits
  theme: evaluation
  requirement: >-
    Audit the OH&S system at planned intervals to learn whether it meets the standard and your own policy, objectives
    and rules, and is effectively run.
  points:
    - text: Workplace inspections do not replace system audits.
  elements:
    - label: Internal audits held
      wording: We audit the OH&S system [frequency] for conformity and effectiveness.
      cues: [internal audit, safety audit, OH&S audit]
  criticality: high
  documents: [internal-audit-procedure]
  evidence:
    - Audit reports
    - Coverage of sites and shifts
  fix: Audit all sites and shifts over a planned cycle.
  questions:
    - How often are safety audits required?
    - Is a site inspection the same as an audit?
    - What does an internal safety audit check?
  related: ['iso-9001:9.2']

- id: 9.2.2
  title: Internal audit programme
  theme: evaluation
  requirement: >-
    Keep an audit programme, developed with consultation and shaped by process importance and past results, and
    use impartial auditors. Report results to managers and relevant results to workers and their representatives,
    act on findings and keep evidence.
  elements:
    - label: Programme with impartial auditors
      wording: Our audit programme uses impartial auditors, and results are reported to managers and workers.
      cues: [audit programme, audit program, audit schedule, impartial, audit results]
  criticality: high
  documents: [internal-audit-procedure]
  mandatory:
    - Audit programme records and audit results
  evidence:
    - Audit schedule
    - Results shared with workers
  fix: Schedule audits by risk and share findings with worker representatives.
  questions:
    - Must audit results be shared with workers?
    - Who may audit our safety system?
    - What goes in a safety audit schedule?
  related: ['iso-9001:9.2']

- id: "9.3"
  title: Management review
  theme: evaluation
  requirement: >-
    Top management must review the OH&S system at planned intervals, record its decisions and share relevant results
    with workers. It considers earlier actions, changes, objectives, incidents, monitoring, compliance, audits,
    worker participation, risks, resources, communications and improvements.
  elements:
    - label: Review held with required inputs
      wording: Top management reviews incidents, compliance, audits, consultation and objectives [frequency].
      cues: [management review, review meeting, review inputs, review agenda]
    - label: Decisions recorded and shared
      wording: Decisions are minuted and communicated to workers.
      cues: [review minutes, decisions actions, review outputs, meeting minutes]
  criticality: high
  documents: [management-review]
  mandatory:
    - Results of management reviews
  evidence:
    - Minutes
    - Summary given to workers
  fix: Hold a minuted review and brief workers on the outcome.
  questions:
    - What must the safety management review cover?
    - Do workers get to see the review's results?
    - How often should directors review safety?
  related: ['iso-9001:9.3.2']
