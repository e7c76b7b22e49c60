- id: "9.1"
  title: Monitoring, measurement, analysis and evaluation
  theme: evaluation
  requirement: >-
    Decide what to measure about the SMS and the services, how and when. Evaluate the SMS against its objectives
    and the services against their requirements, and keep the results.
  elements:
    - label: Performance measured
      wording: We measure [service and process indicators] at [frequency] and retain the results.
      cues: [monitoring measurement, KPI, service metrics]
  criticality: medium
  documents: [objectives-plan, service-management-plan]
  mandatory:
    - Monitoring and measurement results
  evidence:
    - Indicator list
    - Recent results
  fix: Define a few measures for each service and process.
  questions:
    - Which ITSM metrics should we track?
    - How do we judge whether the SMS is effective?
    - Are any service KPIs compulsory?
  keywords: [MTTR, first contact resolution]
  related: ['iso-27001:9.1']

- id: "9.2"
  title: Internal audit
  theme: evaluation
  requirement: >-
    Audit the SMS at planned intervals under a programme shaped by process importance, changes and past results.
    Use impartial auditors, report to management and keep evidence.
  elements:
    - label: Audits held impartially
      wording: Impartial auditors audit the SMS under a programme and report to management.
      cues: [internal audit, audit programme, audit program, audit schedule]
  criticality: high
  documents: [internal-audit-procedure]
  mandatory:
    - Audit programme records and audit results
  evidence:
    - Audit schedule
    - Audit reports
  fix: Audit every service process over a planned cycle.
  questions:
    - How often must the SMS be audited?
    - Can a process owner audit their own process?
    - What does an ITSM audit sample?
  related: ['iso-27001:9.2.2']

- id: "9.3"
  title: Management review
  theme: evaluation
  requirement: >-
    Top management must review the SMS and the services at planned intervals and record its decisions. Inputs
    include earlier actions, changes, performance, audits, feedback, resources and their forecasts, suppliers,
    risks, objectives and improvements.
  elements:
    - label: Review held and recorded
      wording: Top management reviews the SMS and service performance [frequency] and records its decisions.
      cues: [management review, review minutes, review agenda]
  criticality: high
  documents: [management-review]
  mandatory:
    - Results of management reviews
  evidence:
    - Agenda
    - Minutes
  fix: Hold a minuted review that includes supplier performance and resource forecasts.
  questions:
    - What must the SMS management review cover?
    - Is a customer service review the same as management review?
    - How often should leadership review services?
  related: ['iso-27001:9.3.2']

- id: "9.4"
  title: Service reporting
  theme: evaluation
  requirement: >-
    Decide which reports are needed and why, and produce reports, including trends, on the performance of the
    SMS and the services. Base decisions on them and communicate the agreed actions.
  elements:
    - label: Reports produced and used
      wording: We report service performance and trends to [audience] [frequency] and act on the findings.
      cues: [service report, monthly report, performance report, service dashboard]
  criticality: medium
  documents: [service-level-agreement, service-management-plan]
  evidence:
    - Service reports
    - Actions from them
  fix: Define each report's audience and purpose, and show trends.
  questions:
    - What should a service report include?
    - Are monthly reports compulsory?
    - Can a dashboard replace service reports?
