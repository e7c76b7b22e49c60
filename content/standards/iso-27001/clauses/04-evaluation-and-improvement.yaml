- id: "9.1"
  title: Monitoring, measurement, analysis and evaluation
  theme: evaluation
  requirement: >-
    Decide which security processes and controls to measure, by what method, when and by whom, and who analyses the
    results and when. Keep the results and use them to judge security performance and whether the ISMS is effective.
  points:
    - text: No metrics are prescribed and not every control has to be measured; methods should give results that can be
        compared and reproduced.
  elements:
    - label: Measures defined
      wording: We measure security performance through [metrics], each with a method, frequency and owner.
      cues: [metrics, KPI, performance indicators, monitor measure, measurement]
    - label: Results evaluated
      wording: Results are recorded and analysed to evaluate the effectiveness of the ISMS and its controls.
      cues: [evaluate effectiveness, analyse results, analyze results, control effectiveness, trend analysis, dashboard]
  criticality: high
  documents: [objectives-plan, management-review]
  mandatory:
    - Monitoring and measurement results
  evidence:
    - Metric definitions
    - Dashboards with commentary on trends
  fix: Choose a few measures, such as patch time and training completion, and record the target, source, owner and
    analysis for each.
  questions:
    - Which security KPIs should we track?
    - How do we measure whether the ISMS is effective?
    - Do we need a metric for every control?
    - Who should analyse our security metrics?
  keywords: [KRI, scorecard, performance indicators, ISO 27004]
  related: [nist-csf:GV.OV-03, soc-2:CC4.1, iso-9001:9.1, iso-42001:9.1]

- id: "9.2"
  title: Internal audit
  theme: evaluation
  requirement: >-
    Audit your own ISMS at planned intervals to learn whether it conforms and works (9.2.1), under a programme with
    impartial auditors, defined scope and criteria, and results reported to management (9.2.2).
  points:
    - text: The standard sets no audit interval; a yearly audit is common practice rather than a rule.
  criticality: critical
  questions:
    - What is required for internal audits?
    - Are internal audits mandatory?
  related: [iso-9001:9.2, iso-42001:9.2, iso-22301:9.2.1]

- id: 9.2.1
  title: "Internal audit: general"
  theme: evaluation
  requirement: >-
    Run internal audits at planned intervals to find out whether the ISMS meets both the standard and your own rules,
    and whether it is really implemented and kept up.
  points:
    - text:
        The standard does not require internal audits every year; you choose the interval, although most organisations
        audit annually.
    - text:
        The certification body's audit does not replace the internal audit, and certification bodies expect to see one
        before they certify.
  elements:
    - label: Audits at planned intervals
      wording: Internal audits of the ISMS are conducted at least [frequency].
      accepted: every 12 months
      cues: [internal audit, audit annually, planned intervals, periodic audit, ISMS audit]
    - label: Conformity and effectiveness checked
      wording: Audits check that the ISMS conforms to ISO 27001 and our own policies and is effectively implemented.
      cues: [audit conformity, audit compliance, effectively implemented, audit effectiveness, conforms requirements]
  criticality: critical
  documents: [internal-audit-procedure]
  evidence:
    - Internal audit reports
    - Working papers showing samples tested
  fix: Complete an internal audit of clauses 4 to 10 and the applicable controls, and set the date of the next.
  questions:
    - How often do we need an internal audit?
    - Must we audit ourselves before certification?
    - Does the external audit count as our internal one?
    - What should an internal audit check?
  keywords: [first-party audit, self-audit, audit frequency]
  related: [soc-2:CC4.1, nist-csf:ID.IM-01, iso-9001:9.2, hipaa:164.308(a)(8)]

- id: 9.2.2
  title: Internal audit programme
  theme: evaluation
  requirement: >-
    Keep an audit programme that sets frequency, methods, responsibilities and reporting, weighted by how important each
    process is and by earlier findings. Give each audit a scope and criteria, use objective and impartial auditors,
    report to the relevant managers and keep the records.
  points:
    - text:
        Internal auditors may be employees or consultants and need no certificate, but impartiality means they should not
        audit their own work.
    - text: Not every control has to be audited every year; programmes commonly cover everything across the three-year
        certification cycle.
  elements:
    - label: Programme planned
      wording: An audit programme sets the schedule, scope, criteria and methods, based on risk and previous results.
      cues: [audit programme, audit program, audit schedule, audit plan, audit scope, audit criteria]
    - label: Impartial auditors
      wording: Auditors are objective and independent and do not audit their own work.
      cues: [impartial, independent auditor, objectivity, own work, auditor independence]
    - label: Results reported and kept
      wording: Audit findings are reported to management and audit records are retained.
      cues: [audit report, audit findings, audit results, audit records]
  criticality: high
  documents: [internal-audit-procedure]
  mandatory:
    - Internal audit programme and results
  evidence:
    - Audit schedule and plans
    - Reports sent to management
    - Proof of auditor independence
  fix: Publish a risk-based audit schedule and give each area an auditor who does not run it.
  questions:
    - Who is allowed to perform our internal audit?
    - Can the ISMS manager audit their own work?
    - Can we outsource the internal audit to a consultant?
    - Must every control be audited each year?
    - What goes in an audit schedule?
  keywords: [auditor independence, audit plan, ISO 19011, audit checklist]
  related: [iso-9001:9.2, iso-42001:9.2, iso-22301:9.2.2, soc-2:CC4.1]

- id: "9.3"
  title: Management review
  theme: evaluation
  requirement: >-
    Top management must review the ISMS at planned intervals (9.3.1), considering a set list of inputs (9.3.2) and
    recording decisions on improvements and changes (9.3.3).
  points:
    - text: The standard sets no interval for management reviews; at least once a year is common practice.
  criticality: critical
  questions:
    - What is a management review?
    - Are management reviews mandatory?
  related: [iso-9001:9.3, iso-42001:9.3, iso-22301:9.3.1]

- id: 9.3.1
  title: "Management review: general"
  theme: evaluation
  requirement: >-
    Top management must review the ISMS at planned intervals to confirm that it still fits the organisation, is
    sufficient and works.
  points:
    - text:
        No frequency is fixed for management reviews; annual is the customary minimum, and the review may be spread over
        regular leadership meetings.
    - text: A review held by the security team without top management does not meet the clause.
  elements:
    - label: Review by top management at intervals
      wording: Top management reviews the ISMS at least [frequency] for suitability, adequacy and effectiveness.
      accepted: every 12 months
      cues:
        [management review, management reviews ISMS, suitability adequacy, review meeting, steering committee review]
  criticality: critical
  documents: [management-review]
  evidence:
    - Review schedule
    - Minutes showing that top management attended
  fix: Book a recurring ISMS review with top management and record attendance.
  questions:
    - How often must leadership review the ISMS?
    - Who has to attend the management review?
    - Can the review be part of a normal board meeting?
    - Is one management review a year enough?
  keywords: [MRM, steering committee, executive review]
  related: [nist-csf:GV.OV-01, iso-9001:9.3, iso-42001:9.3, nis2:Art. 20]

- id: 9.3.2
  title: Management review inputs
  theme: evaluation
  requirement: >-
    The review must consider seven inputs, namely earlier actions, changes in context, changes in stakeholder needs, security performance,
    stakeholder feedback, risk assessment results with the state of the treatment plan, and opportunities to improve.
  points:
    - ref: 9.3.2(d)
      text: "Performance input means trends in four things: nonconformities and corrective actions, measurements, audit
        results and progress on objectives."
    - ref: 9.3.2(c)
      text: Changes in what interested parties need and expect became a required input in 2022.
  elements:
    - label: Earlier actions and changes
      wording:
        The review covers actions from previous reviews and changes in internal and external issues and stakeholder
        needs.
      cues: [previous reviews, previous actions, changes issues, interested parties, action status]
    - label: Performance
      wording: The review considers audit results, metrics, nonconformities, objectives and feedback.
      cues: [audit results, nonconformities, measurement results, objectives progress, feedback]
    - label: Risks and improvements
      wording: The review considers risk assessment results, treatment plan status and opportunities for improvement.
      cues: [risk assessment results, treatment plan status, opportunities improvement, risk status]
  criticality: high
  documents: [management-review]
  evidence:
    - Agenda covering every input
    - Review pack
  fix: Use a standing agenda with one item for each required input.
  questions:
    - What must be on the management review agenda?
    - Which data do we present to leadership at the review?
    - Can we skip an agenda topic if nothing changed?
    - Do audit results go to the management review?
  keywords: [agenda template, review pack, slide deck]
  related: [iso-9001:9.3, iso-42001:9.3, nist-csf:GV.OV-02]

- id: 9.3.3
  title: Management review results
  theme: evaluation
  requirement: >-
    The review must end in decisions about improvements and any changes that the ISMS needs, and you must keep a record
    of them.
  points:
    - text: Slides alone show only what was presented; the record has to show what was decided.
  elements:
    - label: Decisions recorded
      wording: Decisions on improvements and ISMS changes are recorded in minutes, with owners and due dates.
      cues: [minutes, decisions recorded, review outputs, action items, decisions actions]
  criticality: high
  documents: [management-review]
  mandatory:
    - Management review results
  evidence:
    - Minutes with decisions
    - Action log
  fix: Minute each decision with an owner and date, and open the next review with them.
  questions:
    - What should management review minutes record?
    - What outputs must come from the leadership review?
    - Are slides enough proof of the review?
    - How do we follow up review decisions?
  keywords: [outputs, meeting minutes, action log]
  related: [iso-9001:9.3, iso-42001:9.3, iso-22301:9.3.3]

- id: "10.1"
  title: Continual improvement
  theme: improvement
  requirement: >-
    Keep making the ISMS better suited to the organisation, more complete and more effective over time.
  points:
    - text: "The 2022 edition swapped the order of clause 10: continual improvement is now 10.1 and corrective action 10.2."
    - text: No improvement method or yearly quota is prescribed.
  elements:
    - label: ISMS continually improved
      wording: We continually improve the ISMS using audit results, metrics, incidents and suggestions.
      cues:
        [continual improvement, continuous improvement, continually improve, improvement opportunities, improvement log]
  criticality: medium
  documents: [corrective-action-procedure, information-security-policy]
  evidence:
    - Improvement log
    - Examples of completed improvements
  fix: Keep a log of improvement ideas with their source, decision and outcome.
  questions:
    - How do we show that the ISMS gets better over time?
    - Do we need an improvement log?
    - Must we act on an opportunity for improvement?
    - What counts as improving the ISMS?
  keywords: [OFI, continuous improvement, maturity, kaizen]
  related: [nist-csf:ID.IM-03, iso-9001:10.3, iso-42001:10.1]

- id: "10.2"
  title: Nonconformity and corrective action
  theme: improvement
  requirement: >-
    When a requirement is not met, correct the problem and handle its consequences, then find the cause, look for
    similar cases and act to stop it recurring. Check that the action worked, change the ISMS if needed, and record the
    nonconformity, the actions and the results.
  points:
    - text: A correction fixes the instance; a corrective action removes its cause.
    - text:
        The standard sets no deadline for closing nonconformities and does not grade them; major and minor grades and
        their time limits come from the certification body.
    - text: A separate preventive action procedure is not required, since risk planning serves that purpose.
  elements:
    - label: Nonconformities recorded and corrected
      wording: Nonconformities are logged, contained and corrected promptly.
      cues: [nonconformity, non-conformity, non-conformance, nonconformance, finding logged]
    - label: Cause removed
      wording: We analyse the root cause and take corrective action to prevent recurrence.
      cues: [root cause, prevent recurrence, corrective action, five whys]
    - label: Effectiveness verified
      wording: The effectiveness of each corrective action is verified and recorded before closure.
      cues: [verify effectiveness, effectiveness review, action effective, closure verified]
  criticality: critical
  documents: [corrective-action-procedure]
  mandatory:
    - Records of nonconformities, actions taken and their results
  evidence:
    - Corrective action log
    - Root cause analyses and effectiveness checks
  fix: Log each nonconformity with its correction, root cause, action, owner and a later check that it worked.
  questions:
    - What do we do after an audit finding?
    - How does a correction differ from a corrective action?
    - Is root cause analysis required?
    - How long do we have to close a major or minor nonconformity?
  keywords: [NC, CAPA, NCR, non-conformance, 5 whys, audit finding]
  related: [soc-2:CC4.2, iso-9001:10.2, iso-42001:10.2, iso-22301:10.1]
