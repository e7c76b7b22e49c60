- id: "9.1"
  title: Monitoring, measurement, analysis and evaluation
  theme: evaluation
  requirement: >-
    Decide what to monitor and measure, by which valid methods, and when to measure and analyse. Evaluate how
    well the AIMS performs and keep the results.
  points:
    - text: No metrics are prescribed; watching an individual model in production falls under A.6.2.6.
  elements:
    - label: AIMS performance measured
      wording: We measure [indicators] at [frequency] to evaluate the AIMS and retain the results.
      cues: [monitoring measurement, KPI, performance indicators, governance metrics, AIMS effectiveness]
  criticality: high
  documents: [objectives-plan]
  mandatory:
    - Monitoring and measurement results
  evidence:
    - Indicator definitions
    - Recent results and their analysis
  fix: Track a few measures, such as systems assessed, incidents and overdue treatments.
  questions:
    - Which KPIs show that AI governance works?
    - Are any metrics compulsory?
    - How do we measure the effectiveness of the AIMS?
    - How often should governance metrics be analysed?
    - What belongs on an AI governance dashboard?
  keywords: [KRI, scorecard]
  related: ['iso-27001:9.1', 'nist-ai-rmf:MEASURE 1.1']

- id: "9.2"
  title: Internal audit
  theme: evaluation
  requirement: Audit the AIMS at planned intervals (9.2.1) under a programme with impartial auditors (9.2.2).
  criticality: high
  questions:
    - What do the internal audit requirements cover?
    - Which clauses govern auditing our own AIMS?

- id: 9.2.1
  title: Purpose of internal audits
  theme: evaluation
  requirement: >-
    Audit the AIMS at planned intervals to learn whether it meets the standard and your own rules and is effectively
    run.
  points:
    - text: A bias audit or red-team test of a model is no substitute, and no yearly frequency is set.
  elements:
    - label: Internal audits held
      wording: We audit the AIMS [frequency] for conformity with the standard and our own requirements.
      accepted: every 12 months
      cues: [internal audit, AIMS audit, audit conformity, audited annually]
  criticality: high
  documents: [internal-audit-procedure]
  evidence:
    - Internal audit reports
    - Coverage of clauses and controls
  fix: Audit the whole AIMS before certification and at planned intervals afterwards.
  questions:
    - How often must the AIMS be audited internally?
    - Do we need an internal audit before certification?
    - Does a model bias audit count as an internal audit?
    - What does an internal AI audit check?
    - Can the certification audit replace our own?
  keywords: [first-party audit]
  related: ['iso-27001:9.2.1']

- id: 9.2.2
  title: Internal audit programme
  theme: evaluation
  requirement: >-
    Keep an audit programme covering frequency, methods, responsibilities and reporting, shaped by process importance
    and past results. Set each audit's objectives, criteria and scope, choose impartial auditors, report to managers
    and keep evidence.
  points:
    - text: Auditors may be staff or outsiders and need no certificate.
  elements:
    - label: Programme defined
      wording: Our audit programme sets the frequency, methods, scope and criteria of AIMS audits.
      cues: [audit programme, audit program, audit schedule, audit plan, audit criteria]
    - label: Impartial auditors report results
      wording: Auditors are independent of the work audited and report results to management.
      cues: [impartial, independent auditor, objectivity, audit report, audit findings]
  criticality: high
  documents: [internal-audit-procedure]
  mandatory:
    - Audit programme records and audit results
  evidence:
    - Audit schedule
    - Auditor assignments and reports
  fix: Schedule the riskiest AI systems first and assign auditors who did not build them.
  questions:
    - Who may audit our AI management system?
    - Can the ML team audit its own work?
    - What goes in an AIMS audit plan?
    - Can we outsource the internal audit?
    - Which audit records must be kept?
  keywords: [ISO 19011, audit checklist]
  related: ['iso-27001:9.2.2']

- id: "9.3"
  title: Management review
  theme: evaluation
  requirement: >-
    Top management must review the AIMS at planned intervals (9.3.1), consider set inputs (9.3.2) and record its
    decisions (9.3.3).
  criticality: high
  questions:
    - What is a management review of the AIMS?
    - Which requirements make up the management review?

- id: 9.3.1
  title: Holding management reviews
  theme: evaluation
  requirement: >-
    Top management must review the AIMS at planned intervals to confirm that it is still suitable, adequate and
    effective.
  points:
    - text: No frequency is set, and the review may be combined with that of another management system.
  elements:
    - label: Review held
      wording: Top management reviews the AIMS [frequency] for suitability, adequacy and effectiveness.
      accepted: every 12 months
      cues: [management review, review meeting, leadership review, suitability adequacy]
  criticality: high
  documents: [management-review]
  evidence:
    - Review schedule
    - Attendance by top management
  fix: Put an AIMS review in the leadership calendar.
  questions:
    - How often must leadership review AI governance?
    - Who must attend the review?
    - Can we combine it with the ISMS review?
    - Does our AI committee meeting count as management review?
    - Is a review needed before the certification audit?
  keywords: [MRM]
  related: ['iso-27001:9.3.1']

- id: 9.3.2
  title: Management review inputs
  theme: evaluation
  requirement: >-
    The review must cover earlier actions, changes in issues and in interested parties' needs, AIMS performance
    and openings to improve. Performance includes trends in nonconformities, corrective actions, measurements
    and audit results.
  elements:
    - label: Required inputs covered
      wording: >-
        The review considers previous actions, changes in context, nonconformities, monitoring and audit results,
        and improvements.
      cues: [review inputs, review agenda, previous actions, audit results, previous reviews]
  criticality: medium
  documents: [management-review]
  evidence:
    - Agenda
    - Review data pack
  fix: Use a standing agenda with every required input, including new AI laws.
  questions:
    - What must be on the AIMS review agenda?
    - Which data should we present to leadership?
    - Should new AI laws be discussed at the review?
    - Must audit results go to the review?
    - Do we revisit actions from the last review?
  keywords: [agenda template]
  related: ['iso-27001:9.3.2']

- id: 9.3.3
  title: Management review results
  theme: evaluation
  requirement: >-
    The review must produce decisions on improvements and on any changes the AIMS needs, and you must keep evidence
    of them.
  elements:
    - label: Decisions recorded
      wording: Review minutes record decisions on improvements and changes to the AIMS.
      cues: [review minutes, decisions actions, meeting minutes, review outputs, action items]
  criticality: medium
  documents: [management-review]
  mandatory:
    - Results of management reviews
  evidence:
    - Minutes
    - Action log
  fix: Minute each decision with an owner and a date.
  questions:
    - What must the AIMS review minutes show?
    - Which decisions should the review produce?
    - Are slides enough evidence of the review?
    - Do we have to keep minutes?
    - How do we track what leadership decided about AI?
  keywords: [action tracker]
  related: ['iso-27001:9.3.3']
