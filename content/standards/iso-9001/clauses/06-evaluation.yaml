- id: "9.1"
  title: Monitoring, measurement, analysis and evaluation
  theme: evaluation
  requirement: Decide what to measure (9.1.1), track what customers think (9.1.2) and analyse the results (9.1.3).
  criticality: high
  questions:
    - How is quality performance evaluated?
    - What do the measurement requirements cover?

- id: 9.1.1
  title: What to monitor and measure
  theme: evaluation
  requirement: >-
    Decide what to monitor and measure, by which methods, when, and when to analyse the results. Use them to judge
    how well the QMS performs, and keep the results.
  points:
    - text: No particular indicators are prescribed.
  elements:
    - label: Measures defined and recorded
      wording: We monitor [quality indicators] by defined methods at [frequency] and retain the results.
      cues: [monitoring measurement, KPI, performance indicators, quality metrics, dashboard]
  criticality: high
  documents: [objectives-plan]
  mandatory:
    - Monitoring and measurement results
  evidence:
    - List of indicators with method and frequency
    - Recent results
  fix: Choose a few indicators, such as defects and late deliveries, and fix how and when each is measured.
  questions:
    - Which quality KPIs should we track?
    - Are any metrics compulsory?
    - How often must performance be measured?
    - How do we know whether the QMS is effective?
    - Do we have to keep our KPI results?
  keywords: [first pass yield, OTIF, scrap rate]
  related: ['iso-27001:9.1']

- id: 9.1.2
  title: Customer satisfaction
  theme: evaluation
  requirement: >-
    Monitor how far customers feel their needs and expectations have been met, and decide how you obtain and review
    that information.
  points:
    - text: >-
        Surveys are not compulsory; meetings, reviews, compliments, warranty claims, market share and dealer reports
        can serve.
    - text: No minimum score or frequency is set, and a lack of complaints alone is weak evidence.
  elements:
    - label: Customer perception monitored
      wording: >-
        We monitor customer satisfaction through [surveys, feedback or meetings] and review the results [frequency].
      accepted: every 12 months
      cues: [customer satisfaction, customer survey, customer feedback, customer perception, NPS, client feedback]
  criticality: high
  documents: [customer-procedure]
  evidence:
    - Feedback results and trends
    - Actions taken on them
  fix: Pick two sources of customer opinion and review their trend regularly.
  questions:
    - Do we have to send customer surveys?
    - How can we measure whether clients are happy?
    - Is having no complaints enough?
    - Nobody answers our questionnaire, so what else can we use?
    - Is there a minimum satisfaction score?
  keywords: [CSAT, Net Promoter Score, voice of the customer]
  related: ['iso-20000-1:8.3.2']

- id: 9.1.3
  title: Analysis and evaluation
  theme: evaluation
  requirement: >-
    Analyse your data to judge product conformity, customer satisfaction, QMS performance, whether plans and risk
    actions worked, supplier performance and where to improve.
  points:
    - text: Statistical techniques may be used but are not required.
  elements:
    - label: Data analysed
      wording: >-
        We analyse data on conformity, customers, processes and suppliers to find trends and needed improvements.
      cues: [data analysis, analyse data, analyze data, trend analysis, analysis evaluation, statistical]
  criticality: medium
  documents: [management-review, objectives-plan]
  evidence:
    - Trend charts
    - Conclusions brought to management review
  fix: Turn collected figures into trends with a written conclusion for each.
  questions:
    - What should we do with the quality data we collect?
    - Is statistical process control required?
    - Which trends must we analyse?
    - We collect figures but never look at them, so is that a finding?
    - Do we need Pareto charts?
  keywords: [SPC, statistics]

- id: "9.2"
  title: Internal audit
  theme: evaluation
  requirement: >-
    Audit the QMS at planned intervals to learn whether it meets the standard and your own rules and works in
    practice. Run a programme shaped by process importance, changes and past results, use impartial auditors,
    report to management, fix findings without undue delay and keep records.
  points:
    - text: >-
        The standard does not say audits must be yearly or cover every clause each year, although certification
        bodies expect a full round before first certification.
    - text: >-
        Auditors need competence but no certificate, and may be outsiders; to stay impartial they should not audit
        their own work.
  elements:
    - label: Audit programme
      wording: >-
        Internal audits are held at planned intervals under a programme that sets their frequency, scope and criteria.
      cues: [internal audit, audit programme, audit program, audit schedule, audit plan]
    - label: Impartial auditors
      wording: Auditors are objective and impartial and do not audit their own work.
      cues: [impartial, independent auditor, own work, objectivity, auditors independent]
    - label: Results reported and acted on
      wording: Audit results are recorded and reported to management, and findings are corrected without undue
        delay.
      cues: [audit report, audit findings, audit results, audit records]
  criticality: critical
  documents: [internal-audit-procedure]
  mandatory:
    - Audit programme records and audit results
  evidence:
    - Audit schedule and reports
    - Closed findings
  fix: >-
    Schedule audits of every process by importance, assign independent auditors and track findings to closure.
  questions:
    - How often are internal audits required?
    - Can I audit my own department?
    - Do internal auditors need a certificate?
    - Can a consultant do our internal audit?
    - Must we audit every clause each year?
    - What goes in an audit programme?
  keywords: [ISO 19011, first-party audit, audit checklist]
  related: ['iso-27001:9.2.2', 'iso-14001:9.2.2']

- id: "9.3"
  title: Management review
  theme: evaluation
  requirement: >-
    Top management must review the QMS at planned intervals (9.3.1), consider set inputs (9.3.2) and record its
    decisions (9.3.3).
  criticality: high
  questions:
    - What is a management review?
    - Which requirements make up the management review?

- id: 9.3.1
  title: Holding management reviews
  theme: evaluation
  requirement: >-
    Top management must review the QMS at planned intervals to confirm that it is still suitable, adequate, effective
    and in line with strategy.
  points:
    - text: >-
        No frequency is set; once a year is common practice, and the review may be spread over regular leadership
        meetings.
  elements:
    - label: Review at planned intervals
      wording: Top management reviews the QMS [frequency] for suitability, adequacy and effectiveness.
      accepted: every 12 months
      cues: [management review, review meeting, management reviews QMS, suitability adequacy]
  criticality: high
  documents: [management-review]
  evidence:
    - Review schedule
    - Attendance by top management
  fix: Fix review dates in the leadership calendar.
  questions:
    - How often must management review the quality system?
    - Who has to attend the review?
    - Must the review be a single annual meeting?
    - Can the quality manager hold the review alone?
    - Can our monthly leadership meetings count?
  keywords: [MRM]
  related: ['iso-27001:9.3.1']

- id: 9.3.2
  title: Management review inputs
  theme: evaluation
  requirement: >-
    The review must consider earlier actions, changed issues, QMS performance and trends, resources, how well
    risk actions worked and openings to improve.
  points:
    - ref: 9.3.2(c)
      text: >-
        Performance has seven parts: customer and stakeholder feedback, objectives, process and product conformity,
        nonconformities and corrective actions, measurement results, audit results and supplier performance.
  elements:
    - label: Performance inputs covered
      wording: >-
        The review considers customer feedback, objectives, process performance, nonconformities, audit results
        and supplier performance.
      cues: [review inputs, review agenda, audit results, supplier performance, process performance]
    - label: Actions, changes, resources and risks covered
      wording: The review considers previous actions, changes in issues, adequacy of resources and actions on
        risks.
      cues: [previous actions, previous reviews, adequacy resources, changes issues, matters arising]
  criticality: high
  documents: [management-review]
  evidence:
    - Agenda
    - Data pack for the review
  fix: Use a standing agenda that lists every required input.
  questions:
    - What must be on the management review agenda?
    - Which data do we bring to the review?
    - Must supplier performance be discussed by management?
    - Do all topics have to be covered at every meeting?
    - Our review skipped audit results, so is that a finding?
  keywords: [agenda template]
  related: ['iso-27001:9.3.2']

- id: 9.3.3
  title: Management review outputs
  theme: evaluation
  requirement: >-
    The review must end in decisions and actions on improvements, changes to the QMS and resource needs, and you
    must keep a record of them.
  elements:
    - label: Decisions recorded
      wording: Review minutes record decisions and actions on improvement, QMS changes and resources.
      cues: [review minutes, review outputs, decisions actions, meeting minutes, action items]
  criticality: high
  documents: [management-review]
  mandatory:
    - Results of management reviews
  evidence:
    - Minutes
    - Action log
  fix: Minute each decision with an owner and a date.
  questions:
    - What must management review minutes show?
    - Which decisions should come out of the review?
    - Is a slide deck enough as a record of the review?
    - Do we have to keep minutes?
    - How do we follow up actions from the review?
  keywords: [action tracker]
  related: ['iso-27001:9.3.3']
