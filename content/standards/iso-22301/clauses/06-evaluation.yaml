- id: "9.1"
  title: Monitoring, measurement, analysis and evaluation
  theme: evaluation
  requirement: >-
    Decide what to measure about the BCMS, how, when and by whom, evaluate its performance and keep the results.
  elements:
    - label: BCMS measured
      wording: We measure [continuity indicators] at [frequency] and retain the results.
      cues: [monitoring measurement, KPI, continuity metrics]
  criticality: medium
  documents: [objectives-plan]
  mandatory:
    - Monitoring and measurement results
  evidence:
    - Indicators
    - Recent results
  fix: Track plans in date, exercises held and recovery times achieved.
  questions:
    - Which continuity KPIs should we track?
    - How do we measure readiness?
    - Must BCMS metrics be kept?
  related: ['iso-27001:9.1']

- id: 9.2.1
  title: Purpose of internal audits
  theme: evaluation
  requirement: >-
    Audit the BCMS at planned intervals to learn whether it meets the standard and your own rules and is effectively
    run.
  points:
    - text: An exercise does not replace an audit.
  elements:
    - label: Internal audits held
      wording: We audit the BCMS [frequency] for conformity and effectiveness.
      accepted: every 12 months
      cues: [internal audit, BCMS audit, continuity audit]
  criticality: high
  documents: [internal-audit-procedure]
  evidence:
    - Audit reports
    - Coverage of clauses
  fix: Audit the whole BCMS over a planned cycle.
  questions:
    - How often must the BCMS be audited?
    - Does an exercise count as an audit?
    - What does a continuity audit check?
  related: ['iso-27001:9.2.1']

- id: 9.2.2
  title: Internal audit programme
  theme: evaluation
  requirement: >-
    Keep an audit programme shaped by process importance and past results, with set criteria and impartial auditors.
    Report to managers, keep evidence, correct findings without undue delay and verify the fixes.
  elements:
    - label: Programme with impartial auditors
      wording: Our audit programme uses impartial auditors and follows up findings.
      cues: [audit programme, audit program, audit schedule, impartial]
  criticality: medium
  documents: [internal-audit-procedure]
  mandatory:
    - Audit programme records and audit results
  evidence:
    - Audit schedule
    - Follow-up records
  fix: Assign auditors who did not write the plans.
  questions:
    - Can the continuity manager audit the BCMS?
    - What goes in a BCMS audit schedule?
    - Must audit findings be followed up?
  related: ['iso-27001:9.2.2']

- id: 9.3.1
  title: Holding management reviews
  theme: evaluation
  requirement: >-
    Top management must review the BCMS at planned intervals to confirm that it is still suitable, adequate and
    effective.
  elements:
    - label: Review held
      wording: Top management reviews the BCMS [frequency].
      accepted: every 12 months
      cues: [management review, review meeting, leadership review]
  criticality: high
  documents: [management-review]
  evidence:
    - Review schedule
    - Attendance
  fix: Put a continuity review in the leadership calendar.
  questions:
    - How often must leadership review continuity?
    - Who attends the BCMS review?
    - Can it be combined with other management reviews?
  related: ['iso-27001:9.3.1']

- id: 9.3.2
  title: Management review inputs
  theme: evaluation
  requirement: >-
    The review must consider earlier actions, changes, performance and audits, feedback, the impact analysis and
    risk assessment, capability evaluations, unaddressed risks, lessons from near misses and disruptions, and
    needed changes or improvements.
  elements:
    - label: Required inputs covered
      wording: The review considers audits, the impact analysis, evaluations and lessons from disruptions.
      cues: [review inputs, review agenda, previous actions, audit results]
  criticality: medium
  documents: [management-review]
  evidence:
    - Agenda
    - Review pack
  fix: Use a standing agenda that includes disruptions and near misses.
  questions:
    - What must be on the BCMS review agenda?
    - Should near misses go to management review?
    - Do executives need to see BIA results?
  related: ['iso-27001:9.3.2']

- id: 9.3.3
  title: Management review outputs
  theme: evaluation
  requirement: >-
    The review must decide on improvements and changes, such as to scope, analyses, strategies, plans and measures.
    Keep the results, communicate them to relevant parties and act on them.
  elements:
    - label: Decisions recorded
      wording: Review decisions are minuted, communicated and acted on.
      cues: [review minutes, decisions actions, review outputs]
  criticality: medium
  documents: [management-review]
  mandatory:
    - Results of management reviews
  evidence:
    - Minutes
    - Action log
  fix: Minute decisions and send them to plan owners.
  questions:
    - What must the BCMS review decide?
    - Who is told the review's results?
    - Do we need minutes of the continuity review?
  related: ['iso-27001:9.3.3']
