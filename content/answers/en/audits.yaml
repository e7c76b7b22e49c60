what-is-internal-audit:
  demand: 1
  questions:
    - What is an internal audit under an ISO standard?
    - internal audit meaning
    - I've been told we have to audit ourselves. What does that involve?
  nearMisses:
    - What is an internal control?
  answer: An internal audit is an organisation's own impartial check that its management system meets the standard and its own rules, and works in practice. The auditor interviews people, samples records and reports the findings to management.
  steps:
    - Choose an impartial auditor and agree the scope.
  clauses: ["iso-27001:9.2.1", "iso-9001:9.2"]
internal-vs-external:
  demand: 1
  questions:
    - What is the difference between an internal and an external audit?
    - internal vs external audit
    - We check ourselves and then an outside firm checks us too. How do the two differ?
  nearMisses:
    - What is the difference between internal and external issues?
  answer: An internal audit is run by you or on your behalf and reports to your management. An external audit is run by a certification body, audit firm, customer or regulator to give outsiders assurance, and can lead to a certificate or opinion.
  steps:
    - Schedule the internal audit well before the external one.
  practice: true
internal-mandatory:
  demand: 1
  leads: 'yes'
  questions:
    - Is an internal audit mandatory for ISO certification?
    - internal audit required before certification?
    - There are only six of us and the certifier is checking everything anyway. Do we still have to audit ourselves?
  opposites:
    - Can the certification body's audit replace our internal audit?
  nearMisses:
    - Does SOC 2 require an internal audit?
  answer: ISO management system standards such as ISO 27001 and ISO 9001 require internal audits whatever your size, and the certification body's audit does not count as one. Certification bodies expect a completed internal audit before they certify.
  steps:
    - Finish the internal audit and a management review before stage 2.
  clauses: ["iso-27001:9.2.1", "iso-9001:9.2"]
  practice: true
internal-frequency:
  demand: 1
  questions:
    - How often must ISO internal audits be carried out?
    - internal audit frequency
    - We last checked ourselves ten months ago. When is the next round due?
  nearMisses:
    - How often does the certification body visit?
  answer: ISO management system standards require internal audits at planned intervals that you choose, based on the importance of each process and earlier results. Most organisations audit at least once a year, and certification bodies usually expect that.
  steps:
    - Put the intervals in your audit programme and keep to them.
  clauses: ["iso-27001:9.2.1", "iso-27001:9.2.2"]
  practice: true
who-can-audit:
  demand: 1
  questions:
    - Who can carry out an ISO internal audit?
    - who can be internal auditor
    - The boss asked me to pick somebody to check our processes. Who should it be?
  nearMisses:
    - Who can issue an ISO certificate?
  answer: "Anyone competent and impartial can carry out an ISO internal audit: a colleague from another area, someone from a sister company or a consultant. They should know the standard and audit methods, and not be responsible for the work examined."
  steps:
    - Record why the auditor is competent and impartial.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
own-work:
  demand: 1
  leads: 'no'
  questions:
    - Should an ISO internal auditor audit their own work?
    - ok to audit your own work?
    - I wrote all our policies and run the system. Is it fine for me to be the one who checks it?
  opposites:
    - Does the internal auditor need to be impartial towards the work audited?
  nearMisses:
    - May I attend the audit of my own department?
  answer: ISO internal audits must be objective and impartial, so people should not audit work that they designed or run. Small organisations usually swap areas between colleagues or bring in an outsider.
  steps:
    - Give your own areas to another auditor.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
  practice: true
auditor-certificate:
  demand: 1
  leads: 'no'
  questions:
    - Do ISO internal auditors need a lead auditor certificate?
    - internal auditor qualification mandatory?
    - My colleague has never sat an auditing exam. Does she have to pass one before checking our processes?
  opposites:
    - Can someone with no auditing qualification do our internal audit?
  nearMisses:
    - What qualifications does a certification body's auditor need?
  answer: ISO internal auditors need competence, not a certificate. Knowledge of the standard and of audit methods can come from a course, experience or supervised audits.
  steps:
    - Keep a record of each auditor's training and experience.
  clauses: ["iso-9001:9.2", "iso-27001:9.2.2"]
  practice: true
outsource-internal:
  demand: 1
  leads: 'yes'
  questions:
    - Can we outsource our ISO internal audit?
    - external consultant as internal auditor allowed?
    - Nobody here is far enough from the work to check it. Can we pay a freelancer to do our own audit for us?
  opposites:
    - Must internal auditors be our own employees?
  nearMisses:
    - Can our certification body do our internal audit?
  answer: An ISO internal audit may be carried out by a competent, impartial outsider on your behalf. You still own the audit programme and must act on the findings.
  steps:
    - Choose someone who did not build the system.
    - Agree the scope and report format in writing.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
every-clause-yearly:
  demand: 2
  leads: 'no'
  questions:
    - Must the ISO internal audit cover every clause and control each year?
    - audit all controls annually required?
    - We are already certified and short of time. Do we have to check absolutely everything ourselves every year?
  opposites:
    - Can we spread internal audits over the three-year cycle?
  nearMisses:
    - Does a surveillance audit cover every control?
  answer: An ISO internal audit programme may spread coverage over time, visiting important or troubled areas more often; covering everything within the three-year cycle is common. Certification bodies usually expect a full round before first certification.
  steps:
    - Map each clause, control and site to an audit date.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
  practice: true
programme-vs-plan:
  demand: 2
  questions:
    - What is the difference between an audit programme and an audit plan?
    - audit programme vs audit plan
    - The assessor asked for both our programme and our plan of audits. How are they different?
  nearMisses:
    - What is a risk treatment plan?
  answer: "An audit programme covers all the audits in a period: which areas, how often, by what method and by whom. An audit plan covers one audit: its objectives, scope, criteria, timetable and interviewees."
  steps:
    - Keep one programme and a short plan for each audit.
  practice: true
build-programme:
  demand: 2
  questions:
    - What should an ISO internal audit programme contain?
    - how to build internal audit schedule
    - I have to map out next year's checks across the company. What goes into that?
  nearMisses:
    - What should the audit report contain?
  answer: An ISO internal audit programme sets the frequency, methods, responsibilities, planning and reporting of audits. It must reflect how important each process is and what earlier audits found, and each audit needs a scope and criteria.
  steps:
    - List the processes, rank them and give each a date and an auditor.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
how-to-audit:
  demand: 1
  questions:
    - How do I conduct an internal audit?
    - internal audit steps
    - I'm checking another department for the first time next week. How do I go about it?
  nearMisses:
    - How do I prepare for being audited?
  answer: To conduct an internal audit, agree the scope and criteria, read the procedures and past findings, then interview people, watch the work and sample records. Compare the evidence with the requirements, report the findings and follow up the actions.
  steps:
    - Send a short plan in advance.
    - Note exactly which records you examine.
  practice: true
report-contents:
  demand: 1
  questions:
    - What should an internal audit report include?
    - audit report contents
    - I've finished checking the team and have pages of notes. What goes in the write-up?
  nearMisses:
    - What does a SOC 2 report contain?
  answer: An internal audit report should give the objectives, scope, criteria, dates, auditor and participants, the evidence sampled, each finding with its requirement, and an overall conclusion. Note anything planned but not covered.
  steps:
    - Send the report to the responsible managers and log each finding.
  practice: true
checklist-required:
  demand: 3
  leads: 'no'
  questions:
    - Do ISO standards require an internal audit checklist?
    - audit checklist mandatory?
    - I prefer to follow the work and take notes. Do I have to use a tick sheet when I audit?
  opposites:
    - Can we run an internal audit without a checklist?
  nearMisses:
    - What should an internal audit checklist contain?
  answer: ISO management system standards require evidence of the audit programme and its results, but prescribe no checklist. A checklist helps coverage, though ticks alone do not show what was examined.
  steps:
    - Record the samples seen and people interviewed.
  clauses: ["iso-27001:9.2.2"]
  practice: true
internal-duration:
  demand: 2
  questions:
    - How long does an ISO internal audit take?
    - internal audit how many days
    - We're a 30-person firm checking ourselves for the first time. How much time should I set aside?
  nearMisses:
    - How long does a stage 2 audit take?
  answer: A full internal audit of a small organisation against one ISO standard typically takes two to five days, including preparation and reporting. More sites and processes add time, and the work can be split into short sessions.
  steps:
    - Book interviewees early and allow a day for the report.
  practice: true
internal-timing:
  demand: 2
  questions:
    - How long before the certification audit should the internal audit be done?
    - when to do internal audit before stage 2
    - The certifier comes in June. When should we run our own check?
  nearMisses:
    - How long is the gap between stage 1 and stage 2?
  answer: Holding the internal audit about one to two months before the certification audit usually leaves time to fix findings and hold a management review. Many certification bodies want to see both at stage 1.
  steps:
    - Ask your certification body what it expects by stage 1.
  practice: true
missed-internal:
  demand: 2
  questions:
    - What happens if we miss a scheduled internal audit?
    - internal audit overdue consequences
    - We never got round to checking ourselves this year and the certifier is due. What now?
  nearMisses:
    - What happens if we miss a surveillance audit?
  answer: One postponed internal audit, with the reason and new date recorded, is rarely serious. Having carried out none in the period is commonly graded a major nonconformity, because a required part of the system is not operating.
  steps:
    - Log it as a nonconformity and run the audit now, under its true date.
  practice: true
scope-and-criteria:
  demand: 3
  questions:
    - What are audit scope and audit criteria?
    - audit criteria vs scope
    - The form asks for the scope and the criteria of my audit. What goes in each box?
  nearMisses:
    - How do we define the scope of our management system?
  answer: "Audit scope is what is examined: the sites, processes, systems and period. Audit criteria are what it is compared against, such as clauses of a standard, your policies, contracts or laws."
  steps:
    - State both at the top of the plan and the report.
  practice: true
iso-19011:
  demand: 2
  questions:
    - What is ISO 19011?
    - ISO 19011 purpose
    - Our trainer keeps mentioning 19011 for audits. What is it for?
  nearMisses:
    - What is ISO/IEC 17021-1?
  answer: ISO 19011 is guidance on auditing management systems, covering audit principles, programmes, conducting audits and auditor competence. It is voluntary, and organisations cannot be certified to it.
  steps:
    - Use it as a model for your internal audit procedure.
  practice: true
first-second-third-party:
  demand: 3
  questions:
    - What are first-, second- and third-party audits?
    - second party vs third party audit
    - A customer says its visit is a second-party audit. What do the numbers mean?
  nearMisses:
    - What is a fourth-party supplier?
  answer: A first-party audit is your own internal audit. A second-party audit is by someone with an interest in you, usually a customer, and a third-party audit is by an independent body such as a certification body.
  steps:
    - Check which kind your contract calls for.
  practice: true
gap-vs-audit:
  demand: 2
  questions:
    - How does a gap analysis differ from an internal audit?
    - gap assessment vs internal audit
    - A consultant listed what we were missing at the start. How is that different from auditing ourselves?
  nearMisses:
    - How does a gap analysis differ from a risk assessment?
  answer: A gap analysis shows what you still have to build and is optional. An internal audit impartially tests, with evidence, whether the system you have built conforms and works, and ISO management system standards require it.
  steps:
    - Run the internal audit once the controls have produced records.
  practice: true
audit-vs-review:
  demand: 2
  questions:
    - What is the difference between an internal audit and a management review?
    - management review vs internal audit
    - The directors already meet to go over the system. How does that differ from auditing it?
  nearMisses:
    - Who must attend the management review?
  answer: An internal audit is an impartial test of conformity. A management review is top management weighing audit results and other inputs and deciding on changes; ISO management system standards require both.
  steps:
    - Hold the review after the audit so that it can use the results.
  clauses: ["iso-27001:9.2.1", "iso-27001:9.3"]
auditor-questions:
  demand: 2
  questions:
    - What questions do auditors ask employees?
    - typical audit interview questions
    - My team is nervous about being interviewed by the assessor. What will they be asked?
  nearMisses:
    - What should we ask a certification body before hiring it?
  answer: Auditors usually ask employees what their job is, how they were trained, where to find the policies, how those affect their work and how they would report a problem. They then ask to see a recent example.
  steps:
    - Brief staff to answer honestly and in their own words.
  practice: true
hide-internal-findings:
  demand: 2
  leads: 'no'
  questions:
    - Does merely having internal audit findings count against us at certification?
    - fixed internal nonconformities bad for external audit?
    - Our own check turned up eight problems, which we are fixing. Will the certifier mark us down just for having found them?
  opposites:
    - Is it safe to show the certification auditor internal findings that we are dealing with?
  nearMisses:
    - Can we be certified with an open major nonconformity?
  answer: Internal audit findings that are recorded and being dealt with show a certification auditor that the system works. Trouble comes from findings that are ignored or from serious gaps that remain unfixed.
  steps:
    - Give each finding an owner, a cause and a date.
  practice: true
three-lines:
  demand: 3
  questions:
    - What is the three lines model in audit and risk?
    - three lines of defence explained
    - The bank we work with talks about first, second and third line. Who are they?
  nearMisses:
    - What are first-, second- and third-line support?
  answer: In the three lines model, the first line runs the business and owns its risks, the second, such as risk and compliance, advises and monitors, and the third, internal audit, gives the governing body independent assurance.
  steps:
    - Write down who plays each role in your organisation.
  practice: true
stage-one-vs-two:
  demand: 1
  questions:
    - What is the difference between a stage 1 and a stage 2 audit?
    - stage 1 vs stage 2
    - The certifier has quoted for two separate visits. What happens at each?
  nearMisses:
    - What is the difference between SOC 2 Type 1 and Type 2?
  answer: Stage 1 reviews your scope, documents and readiness and plans the main audit. Stage 2 tests through interviews, observation and records whether the management system is implemented and effective, and leads to the certification decision.
  steps:
    - Resolve the stage 1 concerns before stage 2.
  practice: true
stage-one-documents:
  demand: 2
  questions:
    - Which documents are needed for a stage 1 audit?
    - stage 1 audit document list
    - The certifier's first visit is in a fortnight. What paperwork should I have ready?
  nearMisses:
    - What evidence is sampled at stage 2?
  answer: For stage 1, have ready the scope, policy, objectives, risk assessment, key procedures, legal requirements, and internal audit and management review records. ISO 27001 adds the Statement of Applicability and the risk treatment plan.
  steps:
    - Ask the certification body for its document list.
  practice: true
stage-gap:
  demand: 2
  questions:
    - How long is the gap between stage 1 and stage 2?
    - time between stage 1 and 2 audit
    - We've had the paperwork visit. How soon does the main one follow?
  nearMisses:
    - How long does stage 1 take?
  answer: Stage 2 commonly follows two to eight weeks after stage 1, depending on what needs fixing. Many certification bodies repeat stage 1 if more than about six months pass.
  steps:
    - Confirm your certification body's limit before booking.
  practice: true
stage-one-not-ready:
  demand: 2
  questions:
    - What happens if stage 1 finds that we are not ready?
    - failed stage 1 audit
    - The first visit ended with a list of concerns. Where does that leave us?
  nearMisses:
    - What happens if stage 2 finds a major nonconformity?
  answer: Stage 1 lists areas of concern that could become nonconformities at stage 2. If they are serious, the certification body postpones stage 2 or repeats part of stage 1, normally at your cost.
  steps:
    - Fix each concern and agree a realistic stage 2 date.
  practice: true
audit-days:
  demand: 2
  questions:
    - How is the length of a certification audit decided?
    - how are audit days calculated
    - The quote says seven days for our little company. Where does that number come from?
  nearMisses:
    - How long does an internal audit take?
  answer: Certification bodies calculate audit days from accreditation tables based on the number of people in scope, then adjust for risk, complexity and sites. They can reduce the time only within set limits and must justify it.
  steps:
    - Check the headcount used and ask for the calculation.
  practice: true
audit-cost:
  demand: 1
  questions:
    - How much does an ISO certification audit cost?
    - certification audit price
    - I need a figure for the certifier's bill for a small firm. What should I expect?
  nearMisses:
    - How much does an implementation consultant cost?
  answer: An ISO certification audit costs the audit days times a day rate, plus fees and travel. A small organisation typically pays from a few thousand to about fifteen thousand pounds, euros or dollars initially, with ISO 27001 dearer than ISO 9001; country and scope matter.
  steps:
    - Get three quotes covering the whole three-year cycle.
  practice: true
  unconfirmed: true
surveillance-what:
  demand: 1
  questions:
    - What is a surveillance audit?
    - surveillance audit meaning
    - We passed last year and the certifier is coming back for a shorter visit. What will they look at?
  nearMisses:
    - What is a recertification audit?
  answer: A surveillance audit is the certification body's check between certifications, usually about a third as long as the initial audit. It covers internal audits, management review, earlier findings, complaints, changes and use of the mark, and samples the rest.
  steps:
    - Have evidence ready that last year's findings are closed.
  practice: true
surveillance-when:
  demand: 1
  questions:
    - How often do surveillance audits take place?
    - first surveillance audit deadline
    - We've just got our certificate. When does the auditor come back?
  nearMisses:
    - How often must we do internal audits?
  answer: Surveillance audits take place at least once each calendar year, except in recertification years. The first must be held within 12 months of the initial certification decision.
  steps:
    - Book the date several months ahead.
  practice: true
recertification:
  demand: 2
  questions:
    - What happens at a recertification audit?
    - ISO certificate renewal process
    - Our three years are nearly up. How do we get a new certificate?
  nearMisses:
    - What happens at a surveillance audit?
  answer: A recertification audit reviews the whole management system and its performance over the cycle, usually in about two-thirds of the initial audit time. The audit, and the fixing of any major nonconformity, must be finished before the certificate expires to avoid a gap.
  steps:
    - Book it about three months before expiry.
  practice: true
choose-body:
  demand: 1
  questions:
    - How do we choose a certification body?
    - picking an ISO registrar
    - Three firms have offered to certify us at very different prices. How do I decide?
  nearMisses:
    - How do we choose a consultant?
  answer: Choose a certification body that is accredited for your standard by an internationally recognised accreditation body. Then compare sector experience, available dates, acceptance by your customers and the full three-year price.
  steps:
    - Check each one in its accreditation body's directory.
  practice: true
body-consulting:
  demand: 2
  leads: 'no'
  questions:
    - Can our certification body also consult on our management system?
    - same firm ISO consultant and certifier allowed?
    - One company offers to write our procedures and then certify them itself. Is that above board?
  opposites:
    - Must the certification body be separate from our consultant?
  nearMisses:
    - Can a consultant do our internal audit?
  answer: An accredited certification body may not provide management system consultancy, or carry out internal audits for its certified clients, under ISO/IEC 17021-1. It may explain requirements and findings and run general training, but not design your solutions.
  steps:
    - Hire the adviser and the certifier separately.
  practice: true
remote-audit:
  demand: 2
  questions:
    - Can a certification audit be done remotely?
    - remote ISO audit allowed
    - We have no office and all work from home. How would the auditor visit us?
  nearMisses:
    - Do home workers fall within our scope?
  answer: A certification audit can be partly or wholly remote where the certification body judges that video and screen sharing will be effective and the scheme allows it. Factories, warehouses and other physical operations usually need a visit.
  steps:
    - Describe your locations when asking for a quote.
    - Test screen sharing beforehand.
  practice: true
prepare-for-audit:
  demand: 1
  questions:
    - How should we prepare for an external audit?
    - audit preparation checklist
    - The auditor arrives in three weeks and I'm panicking. What should I do first?
  nearMisses:
    - How do I plan an internal audit?
  answer: To prepare for an external audit, get the plan and request list, close earlier findings and check that recurring tasks have records. Confirm that documents match practice, book the process owners and brief staff.
  steps:
    - Pull a few samples yourself to find gaps.
    - Log any gap with a plan to fix it.
  practice: true
integrated-audit:
  demand: 2
  leads: 'yes'
  questions:
    - Can several ISO standards be covered in one audit?
    - combined ISO 9001 and 27001 audit possible?
    - We hold three certificates and are tired of three visits. Could they be done together?
  opposites:
    - Does each ISO standard need its own separate audit visit?
  nearMisses:
    - Does an ISO certificate replace a SOC 2 report?
  answer: A certification body accredited for each standard can audit several in one combined or integrated audit. Shared processes, such as internal audit and management review, are examined once, which can reduce the days.
  steps:
    - Ask for an integrated quote and aligned expiry dates.
  practice: true
multi-site:
  demand: 3
  questions:
    - How are multiple sites audited for ISO certification?
    - multi-site audit sampling
    - We have sixteen similar branches. How many will the certifier visit?
  nearMisses:
    - How many records will the auditor sample?
  answer: "Similar sites under one centrally run management system can be sampled: usually the square root of their number at the initial audit, and fewer at surveillance. The central function is audited every year, and some standards and schemes have their own rules."
  steps:
    - Ask whether you qualify for site sampling.
    - Include every site in your internal audit programme.
  practice: true
major-vs-minor:
  demand: 1
  questions:
    - What is the difference between a major and a minor nonconformity?
    - major vs minor NC
    - The auditor called one problem major and two minor. How do they decide?
  nearMisses:
    - What is a major incident?
  answer: A major nonconformity affects the management system's ability to achieve its intended results, such as a required process that is missing or has broken down. A minor one is a lapse that does not, though several on the same point can amount to a major.
  steps:
    - Ask for the requirement and evidence behind each grade.
  practice: true
what-is-nonconformity:
  demand: 1
  questions:
    - What is a nonconformity in an audit?
    - NCR meaning
    - The report says we have a non-conformance. What does that mean?
  nearMisses:
    - What is a nonconforming product?
  answer: A nonconformity is a failure to meet a requirement, whether it comes from the standard, the law, a contract or your own procedures. An auditor must support it with evidence and name the requirement.
  steps:
    - Log it, correct it and look for the cause.
  practice: true
ofi-mandatory:
  demand: 2
  leads: 'no'
  questions:
    - Must we act on an auditor's opportunities for improvement?
    - OFI mandatory to fix?
    - The auditor left a few suggestions that aren't failures. Are we obliged to carry them out?
  opposites:
    - May we decline an opportunity for improvement?
  nearMisses:
    - Must we fix a minor nonconformity?
  answer: An opportunity for improvement or observation is not a nonconformity, so acting on it is optional. Auditors often revisit it, and a weakness that worsens can become a finding.
  steps:
    - Record your decision on each one.
  practice: true
certified-with-minors:
  demand: 1
  leads: 'yes'
  questions:
    - Can we be certified with minor nonconformities?
    - pass ISO audit with minors?
    - The auditor found three small problems and accepted our plan for them. Can we still get the certificate?
  opposites:
    - Do we need a clean audit with no findings to be certified?
  nearMisses:
    - Can we be certified with a major nonconformity?
  answer: Minor nonconformities do not prevent certification once the certification body has accepted your plan for correction and corrective action. It usually checks the result at the next audit.
  steps:
    - Send the plan by the date in the report.
  practice: true
major-consequence:
  demand: 1
  questions:
    - What happens if we get a major nonconformity?
    - failed certification audit what next
    - The audit went badly and they won't recommend us yet. What happens now?
  nearMisses:
    - What happens if we get a minor nonconformity?
  answer: A major nonconformity blocks a new or renewed certificate until the certification body has verified your correction and corrective action, sometimes by a follow-up visit. An existing certificate can be suspended if you miss the deadline; you rarely have to start again.
  steps:
    - Confirm the deadline and the evidence wanted.
    - Start the root cause analysis at once.
  practice: true
closing-deadline:
  demand: 1
  questions:
    - How long do we have to close a nonconformity?
    - corrective action deadline after audit
    - We got written up yesterday. How much time is there to put it right?
  nearMisses:
    - How long do we have to fix a vulnerability?
  answer: "The certification body sets the deadline for a nonconformity: commonly about 30 days for a plan, up to 90 days to close a major, and the next audit for a minor. The ISO standards themselves fix no number of days."
  steps:
    - Follow the dates in your audit report.
  practice: true
six-month-limit:
  demand: 3
  questions:
    - When does a stage 2 audit have to be repeated?
    - major still open six months after stage 2
    - Our big finding from the first certification attempt has dragged on for months. When do we lose the audit altogether?
  nearMisses:
    - When does stage 1 have to be repeated?
  answer: If the certification body cannot verify the correction and corrective action for a major nonconformity within six months of the last day of stage 2, it must carry out another stage 2 before certifying.
  steps:
    - Submit evidence early enough for it to be reviewed.
  practice: true
how-many-minors:
  demand: 2
  questions:
    - How many minor nonconformities are allowed in an ISO audit?
    - ISO audit pass mark
    - We're on seven small findings so far. How many before we fail?
  nearMisses:
    - How many samples does an auditor take?
  answer: ISO certification has no pass mark and no fixed limit on minor nonconformities. Several against the same requirement can show a systemic failure and be raised as a major.
  steps:
    - Look for a common cause among your findings.
  practice: true
correction-vs-action:
  demand: 1
  questions:
    - What is the difference between correction and corrective action?
    - correction vs corrective action
    - We fixed the record that the auditor flagged, but they say that's only half of it. What's the other half?
  nearMisses:
    - What is preventive action?
  answer: A correction fixes the instance found, such as closing a leaver's account. A corrective action removes the cause so that it does not recur, such as making HR's leaver notice trigger the closure.
  steps:
    - Record the two separately.
  clauses: ["iso-27001:10.2", "iso-9001:10.2"]
respond-to-finding:
  demand: 1
  questions:
    - How do we write a corrective action plan for an audit finding?
    - respond to audit nonconformity
    - The auditor wants our written reply to what they found. What should it say?
  nearMisses:
    - How do I write up a finding as an auditor?
  answer: A response to an audit finding should state the immediate correction, the root cause, whether similar cases exist, the action to stop recurrence and how you will check that it worked. Auditors also expect an owner and a date for each action.
  steps:
    - Use the auditor's form and attach evidence.
  clauses: ["iso-27001:10.2", "iso-9001:10.2"]
  practice: true
root-cause:
  demand: 2
  questions:
    - How do we find the root cause of a nonconformity?
    - root cause analysis audit finding
    - We wrote "human error" as the reason and the auditor sent it back. What do they want?
  nearMisses:
    - How do we find the cause of an IT outage?
  answer: Find a nonconformity's root cause by asking why the process allowed it until you reach something you can change, such as a missing trigger, owner or check. Five whys or a fishbone diagram will do; auditors usually reject "human error" alone.
  steps:
    - Work through it with the people who do the task.
  practice: true
effectiveness-check:
  demand: 2
  questions:
    - How do we verify that a corrective action was effective?
    - corrective action effectiveness check
    - We made the change we promised. How do we know when the finding can be closed?
  nearMisses:
    - How do we measure the effectiveness of training?
  answer: Verify a corrective action by letting the changed process run, then sampling new cases to see whether the problem has recurred. Completing the action is not proof that it worked.
  steps:
    - Set the test and its date when you agree the action.
  practice: true
write-finding:
  demand: 2
  questions:
    - How should an auditor write a nonconformity statement?
    - how to word audit finding
    - I spotted a problem while checking another team. How do I write it up properly?
  nearMisses:
    - How do we reply to a finding?
  answer: "A nonconformity statement has three parts: the requirement, the evidence seen and a plain statement of how the two differ. Identify the records, avoid blaming individuals and leave the solution to the process owner."
  steps:
    - Confirm the facts with the owner before reporting.
  practice: true
appeal-finding:
  demand: 2
  leads: 'yes'
  questions:
    - Can we challenge a certification auditor's finding?
    - appeal nonconformity possible?
    - I think the auditor has got it wrong. Is there a way to dispute it?
  opposites:
    - Is a certification auditor's finding final?
  nearMisses:
    - Can we ask for a different auditor?
  answer: You can dispute a finding with the auditor and then through the certification body's appeals process, which is decided by people not involved in the audit. Appealing must not be held against you.
  steps:
    - Ask which requirement was breached and have your objection recorded.
    - Check the time limit for appeals.
  practice: true
repeat-finding:
  demand: 2
  questions:
    - What happens if the same audit finding recurs?
    - repeat nonconformity escalated
    - We never sorted out last year's small finding. What will the auditor do?
  nearMisses:
    - What happens if the same incident recurs?
  answer: A minor nonconformity that is left unresolved or recurs is often raised to a major, because it shows that corrective action is not working.
  steps:
    - Reopen it, redo the cause analysis and show progress before the audit.
  practice: true
own-policy-finding:
  demand: 2
  leads: 'yes'
  questions:
    - Can an auditor raise a finding against our own policy?
    - nonconformity for not following own procedure?
    - Our rules say monthly reviews, which the standard never asked for, and we do them quarterly. Can we be written up?
  opposites:
    - Are auditors limited to what the standard itself says?
  nearMisses:
    - Can an auditor insist on their preferred tool?
  answer: ISO audits test conformity with your own management system requirements as well as with the standard. A stricter rule that you set and do not follow is a nonconformity.
  steps:
    - Follow the rule, or formally change it to a realistic one.
  clauses: ["iso-27001:9.2.1", "iso-9001:9.2"]
auditor-preference:
  demand: 3
  leads: 'no'
  questions:
    - Can an auditor raise a nonconformity on personal preference or guidance alone?
    - finding valid without a requirement?
    - The auditor likes it done another way but can't point to any rule. Can they fail us for that?
  opposites:
    - Must every nonconformity be tied to a requirement?
  nearMisses:
    - Can we be written up against our own procedure?
  answer: A nonconformity must rest on a requirement in the audit criteria and on evidence that it was not met. Preferences and guidance that you have not adopted can support only a suggestion.
  steps:
    - Politely ask which requirement applies.
  practice: true
fixed-during-audit:
  demand: 3
  questions:
    - What happens to a finding that we fix during the audit?
    - nonconformity corrected on the spot
    - We put it right while the auditor was still in the room. Why is it in the report?
  nearMisses:
    - How long do we have to fix a finding?
  answer: A nonconformity fixed during the audit is normally still recorded, with the correction noted. The quick fix deals with the instance, and you still have to address its cause.
  steps:
    - Give the auditor proof of the fix and follow with the cause.
  practice: true
finding-owner:
  demand: 3
  questions:
    - Who is responsible for fixing audit findings?
    - audit finding owner
    - Everyone assumes that I'll fix the problems because I found them. Whose job is it?
  nearMisses:
    - Who is responsible for the audit programme?
  answer: The manager of the audited process owns its findings and their corrective actions. The auditor or compliance lead tracks and verifies them, and escalates overdue ones to top management.
  steps:
    - Put one named owner and a date against each finding.
  practice: true
what-is-evidence:
  demand: 1
  questions:
    - What counts as audit evidence?
    - objective evidence examples
    - The auditor keeps saying "show me". What sort of proof are they after?
  nearMisses:
    - How do we preserve forensic evidence?
  answer: "Audit evidence is verifiable information that a requirement was met: records, logs, tickets, settings, minutes, observed work and interviews. Good evidence shows what was done, by whom and when, and was produced at the time."
  steps:
    - Name the record that proves each control.
  practice: true
policy-not-enough:
  demand: 1
  leads: 'no'
  questions:
    - Is a written policy enough evidence that a control operates?
    - policies alone pass audit?
    - We've got all the documents written but no records of doing any of it. Will that get us certified?
  opposites:
    - Do auditors need proof that we follow our policies?
  nearMisses:
    - Which policies are mandatory?
  answer: A policy shows only what you intend. Auditors testing operation want records that it was followed, such as approvals, completed reviews and logs.
  steps:
    - Collect a recent example for each promise in your policies.
  practice: true
screenshots:
  demand: 1
  questions:
    - What makes a screenshot acceptable as audit evidence?
    - audit screenshot requirements timestamp
    - The auditor rejected my screen grabs. What should they show?
  nearMisses:
    - May we take screenshots of employees' screens?
  answer: An audit screenshot should show the system, the account or environment, the whole setting or query, and the date and time. It proves only that moment, so operation over a period needs logs or records too.
  steps:
    - Capture the full window with the clock visible.
  practice: true
backdating:
  demand: 1
  leads: 'no'
  questions:
    - Can we backdate records for an audit?
    - backdate evidence ok?
    - We forgot the March review. Can I write it up now and put March on it?
  opposites:
    - Must a late record carry its true date?
  nearMisses:
    - Can we update a policy just before an audit?
  answer: Backdating or inventing audit evidence is falsification, which can cost you the certificate or report and may be fraud. A missed task honestly recorded is usually a far smaller finding.
  steps:
    - Do the task now under today's date.
    - Log the miss and its cause.
  practice: true
missing-evidence:
  demand: 2
  questions:
    - What should we do if we cannot find evidence for a control?
    - missing audit evidence
    - We really did the check but nobody saved anything. What do I tell the auditor?
  nearMisses:
    - What if the control never had a reason to run?
  answer: If evidence is missing, tell the auditor and look for other traces made at the time, such as emails, calendar entries, tickets or system logs. Without any, the control is usually treated as not performed.
  steps:
    - Change the task so that it leaves a record.
  practice: true
sample-size:
  demand: 1
  questions:
    - How many samples will an auditor take?
    - audit sample size
    - We made hundreds of changes this year. How many will they want to see?
  nearMisses:
    - How many sites will the auditor visit?
  answer: Sample size is the auditor's judgement. SOC and SOX testers commonly take one for a yearly control, two for quarterly, two to five for monthly, five to fifteen for weekly and 25 to 60 for daily or more frequent ones; ISO auditors often take a handful.
  steps:
    - Keep evidence for every occurrence, since any may be picked.
  practice: true
choose-samples:
  demand: 2
  leads: 'no'
  questions:
    - Do we get to choose the auditor's samples?
    - can auditee pick samples?
    - Can I just hand over our five tidiest examples as the sample?
  opposites:
    - Does the auditor select the samples?
  nearMisses:
    - Can we choose our auditor?
  answer: The auditor selects samples from the complete list of cases, at random or by risk. Examples that you pick can illustrate a process but do not test it.
  steps:
    - Prepare full lists of joiners, leavers, changes and incidents.
  practice: true
population:
  demand: 2
  questions:
    - What is a population in audit sampling?
    - population completeness and accuracy IPE
    - The auditor wants the full list and proof of how I exported it. Why?
  nearMisses:
    - How large is the sample?
  answer: A population is every occurrence of an event in the audit period, such as all leavers or changes. Auditors must trust that it is complete and accurate before sampling, so they ask for the source, query, filters and row count.
  steps:
    - Export from the source system and capture the parameters.
  practice: true
sample-fails:
  demand: 2
  questions:
    - What happens if one audit sample fails?
    - exception in sample testing
    - One of the 25 cases they picked had no sign-off. How bad is that?
  nearMisses:
    - What is a policy exception?
  answer: When a sample fails, the auditor asks why, may test more and judges whether the lapse is isolated or systemic. An isolated one usually becomes a minor finding or reported exception, not a failed audit.
  steps:
    - Check the other cases yourself and explain the cause.
  practice: true
no-occurrence:
  demand: 3
  questions:
    - How is a control audited if it never had to operate?
    - no occurrences in audit period
    - Nobody left and we had no incidents this year. What do we show for those?
  nearMisses:
    - What if we skipped a control that was due?
  answer: Where nothing triggered a control, the auditor confirms that from another source and reviews the procedure's design. A SOC 2 report then says that it could not be tested, which is not an exception.
  steps:
    - Provide the empty system report and any exercise records.
  practice: true
records-how-far-back:
  demand: 1
  questions:
    - How many months of records are needed before a certification audit?
    - how much evidence history for stage 2
    - We only started working this way in October. How long must it run before the auditor comes?
  nearMisses:
    - How long must we keep audit records?
  answer: ISO management system standards set no minimum history, but certification bodies commonly look for about three months of records, including an internal audit and a management review. Later audits look back to the previous visit.
  steps:
    - Ask your certification body what it expects.
  practice: true
keep-audit-records:
  demand: 2
  questions:
    - How long should we keep audit reports and evidence?
    - audit records retention
    - Our folder of old audit material is huge. When can it go?
  nearMisses:
    - How long should we keep system logs?
  answer: ISO standards leave the retention of audit records to you; keeping at least the current three-year cycle, and often the previous one, is usual. Laws and contracts may require longer.
  steps:
    - Put the period in your retention schedule.
  practice: true
design-vs-operating:
  demand: 2
  questions:
    - What is the difference between design and operating effectiveness?
    - test of design vs test of effectiveness
    - They said our check is well designed but didn't operate. What's the distinction?
  nearMisses:
    - What is privacy by design?
  answer: Design effectiveness asks whether a control would meet its objective if performed as described. Operating effectiveness asks whether it was actually performed, consistently and by the right people, throughout the period.
  steps:
    - Redesign for the first kind of failure; fix execution for the second.
  practice: true
walkthrough:
  demand: 3
  questions:
    - What is an audit walkthrough?
    - walkthrough meaning audit
    - The auditors booked an hour to "walk through" how we release software. What will happen?
  nearMisses:
    - What is a tabletop exercise?
  answer: In an audit walkthrough, the person who runs a process takes the auditor through one real case from start to finish, showing the systems and records. It confirms how the controls are designed before samples are tested.
  steps:
    - Have a recent case and the right access ready.
  practice: true
test-methods:
  demand: 3
  questions:
    - Which methods do auditors use to test controls?
    - inquiry observation inspection reperformance
    - Apart from talking to us, how do auditors find out whether something works?
  nearMisses:
    - Which methods are used in a penetration test?
  answer: Auditors test controls by asking, observing, inspecting records and reperforming the control themselves. Asking is the weakest method and is normally backed by one of the others.
  steps:
    - Be ready to demonstrate each control live.
  practice: true
pbc-list:
  demand: 3
  questions:
    - What is a PBC list in an audit?
    - audit evidence request list
    - The audit firm sent a long spreadsheet marked "provided by client". What is it?
  nearMisses:
    - What is an audit plan?
  answer: A PBC (provided by client) list is the auditor's list of documents, populations and evidence that you must supply, with due dates. Sample requests usually follow once the populations are in.
  steps:
    - Give each line an owner and query unclear ones early.
  practice: true
organise-evidence:
  demand: 2
  questions:
    - How should we organise audit evidence?
    - evidence folder structure
    - Every year we scramble through inboxes for proof. What's a better way?
  nearMisses:
    - How should we control policy versions?
  answer: Organise audit evidence with one index that lists each control, its owner, its frequency and where its records live. Save dated evidence when the task is done, in a restricted location, and link it to every framework it serves.
  steps:
    - Check the index for gaps each quarter.
  practice: true
chat-approval:
  demand: 2
  leads: 'yes'
  questions:
    - Can an email or Slack message count as audit evidence?
    - electronic approval acceptable to auditors?
    - My manager okayed it in a Teams chat and nothing was signed on paper. Can I use that as proof?
  opposites:
    - Do auditors insist on handwritten signatures?
  nearMisses:
    - Is a verbal approval enough?
  answer: An email, chat message or ticket can be audit evidence if it shows who approved what and when, and your procedure allows that route. Chat history often expires, so save it.
  steps:
    - Attach the message to the ticket or record.
  practice: true
sensitive-evidence:
  demand: 2
  questions:
    - How do we share confidential or personal data with an auditor?
    - redact audit evidence
    - The auditor wants to see staff files and customer contracts. How do I show them safely?
  nearMisses:
    - May we share our audit report with customers?
  answer: "Show an auditor only what the test needs: use screen sharing or redacted copies, and a secure portal for anything sent. External auditors are bound by confidentiality, but withholding essential evidence can prevent a conclusion."
  steps:
    - Agree how sensitive material is handled before the audit.
  practice: true
auditor-system-access:
  demand: 3
  questions:
    - What system access should an auditor be given?
    - auditor read-only access production
    - The auditor asked for a login to our live system. What should I give them?
  nearMisses:
    - What access should a supplier's engineer have?
  answer: ISO 27001 expects audit tests on live systems to be planned and agreed with the responsible managers. Guidance favours time-limited, read-only access, or one of your own staff running the queries while the auditor watches.
  steps:
    - Use a named account and remove it afterwards.
  clauses: ["iso-27001:A.8.34"]
  practice: true
interview-conduct:
  demand: 2
  questions:
    - How should I answer an auditor's questions?
    - audit interview tips
    - What do I say if the auditor asks me something I don't know?
  nearMisses:
    - Which questions will the auditor ask?
  answer: Answer an auditor truthfully, keep to the question and show a real example. If you do not know, say so and point to the document or person who does; never guess or hide a problem.
  steps:
    - Note any follow-up that you promise and send it promptly.
  practice: true
certificate-validity:
  demand: 1
  questions:
    - How long is an ISO certificate valid?
    - ISO certificate validity period
    - We've just passed. How long does it last?
  nearMisses:
    - How long is a SOC 2 report accepted?
  answer: An ISO management system certificate is normally valid for three years, provided that you pass the yearly surveillance audits. A recertification audit starts the next cycle.
  steps:
    - Put the surveillance and expiry dates in the calendar.
  practice: true
accreditation-vs-certification:
  demand: 1
  questions:
    - What is the difference between accreditation and certification?
    - accredited vs certified
    - Should our website say that we're ISO accredited or ISO certified, and why?
  nearMisses:
    - What is the difference between certification and attestation?
  answer: Certification is a certification body's confirmation that your management system meets a standard. Accreditation is the confirmation, by a body such as UKAS or ANAB, that the certifier is competent and impartial; so your company is certified and your certifier accredited.
  steps:
    - Use "certified" in your marketing.
  practice: true
iso-issues-certificates:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO itself audit and certify companies?
    - certificate issued by ISO directly?
    - Do we apply to ISO in Geneva to get our certificate?
  opposites:
    - Are ISO certificates issued by bodies other than ISO?
  nearMisses:
    - Where do we buy a copy of the standard?
  answer: ISO writes standards but audits and certifies nobody. Independent certification bodies issue the certificates, and national accreditation bodies oversee those that are accredited.
  steps:
    - Find a certification body in an accreditation body's directory.
  practice: true
unaccredited:
  demand: 2
  questions:
    - What is the risk of an unaccredited ISO certificate?
    - non-accredited certification worth it
    - A website offers a certificate in a week for a few hundred. What's the catch?
  nearMisses:
    - What happens if our certificate is suspended?
  answer: An unaccredited ISO certificate has no independent oversight behind it, and many customers and tenders reject it. It is generally lawful, but moving to an accredited body means a full initial audit.
  steps:
    - Ask your customers what they accept before buying.
  practice: true
verify-certificate:
  demand: 1
  questions:
    - How do we verify that an ISO certificate is genuine?
    - check ISO certificate validity online
    - Someone sent me a PDF of their certificate. How can I tell if it's real?
  nearMisses:
    - How do we read a SOC 2 report?
  answer: Verify an ISO certificate in the issuing body's register or IAF CertSearch, or by asking the issuer, and confirm that the issuer is accredited for that standard. Check the legal name, scope, sites, edition and expiry date.
  steps:
    - Save a dated copy of the result.
  practice: true
  unconfirmed: true
certificate-delay:
  demand: 2
  questions:
    - How soon after the audit is the ISO certificate issued?
    - time from stage 2 to certificate
    - The auditor said we passed. When do we get the actual document?
  nearMisses:
    - How long does it take to prepare for certification?
  answer: An ISO certificate usually arrives two to eight weeks after stage 2, once responses to any nonconformities are accepted and the certification body has made its independent decision.
  steps:
    - Send responses quickly and ask for the decision date.
  practice: true
announce-early:
  demand: 2
  leads: 'no'
  questions:
    - Can we say we are certified as soon as the auditor recommends us?
    - claim certification before decision?
    - The closing meeting went well. Can marketing announce today that we hold the certificate?
  opposites:
    - Must we wait for the certification decision before claiming to be certified?
  nearMisses:
    - How may we use the certification logo?
  answer: The auditor only recommends certification; people who were not on the audit make the decision. Certification cannot start before the date of that decision.
  steps:
    - Ask for a letter confirming the audit if a customer is waiting.
  practice: true
logo-use:
  demand: 2
  questions:
    - How may we use the certification mark?
    - ISO logo on website rules
    - We passed and want a badge on our site and boxes. What's allowed?
  nearMisses:
    - How may we use the CE mark?
  answer: You may use your certification body's mark on websites and stationery under its rules, and only for the certified scope. A management system mark may not go on products or their packaging, and ISO's own logo may not be used.
  steps:
    - Get the artwork and rules from your certification body.
  practice: true
suspension:
  demand: 2
  questions:
    - When can an ISO certificate be suspended or withdrawn?
    - lose ISO certification reasons
    - What would make the certifier take our certificate away?
  nearMisses:
    - What happens when a certificate expires?
  answer: A certificate can be suspended for serious or persistent failures, unresolved major nonconformities, missed audits, misuse of the mark or unpaid fees. It is invalid while suspended, and is withdrawn or narrowed if the cause is not resolved, usually within six months.
  steps:
    - Stop claiming certification during a suspension and check your contracts.
  practice: true
expired-certificate:
  demand: 2
  questions:
    - What happens if our ISO certificate expires before recertification?
    - lapsed certificate grace period
    - We left renewal too late and the date has passed. Where do we stand?
  nearMisses:
    - What should we do if a supplier's certificate expires?
  answer: Once an ISO certificate expires you are not certified. The certification body can restore it within six months if the outstanding recertification work is completed; after that, at least a stage 2 audit is needed.
  steps:
    - Call the certification body and pause your certification claims.
  practice: true
postpone-surveillance:
  demand: 3
  questions:
    - What happens if we postpone a surveillance audit?
    - reschedule surveillance audit
    - The yearly visit clashes with our office move. How far can we push it back?
  nearMisses:
    - What happens if we miss an internal audit?
  answer: A surveillance audit can usually be moved by agreement within the certification body's permitted window, though late changes often carry a fee. Going beyond the required frequency leads to suspension.
  steps:
    - Ask early for the last permitted date in writing.
  practice: true
transfer-body:
  demand: 2
  leads: 'yes'
  questions:
    - Can we change certification body mid-cycle?
    - transfer ISO certificate to another registrar?
    - We're unhappy with our certifier. Can we move to another and keep our valid, accredited certificate?
  opposites:
    - Are we tied to one certification body for the full three years?
  nearMisses:
    - Can we ask for a different auditor from the same body?
  answer: A valid accredited certificate can be transferred after the new body reviews your reports and open findings, and it normally keeps its expiry date. A suspended certificate cannot be transferred.
  steps:
    - Check your notice period and cancel only after the transfer.
  practice: true
object-to-auditor:
  demand: 3
  leads: 'yes'
  questions:
    - Can we object to the auditor that our certification body assigns?
    - request different auditor?
    - The person they're sending used to work for our rival. Can we ask for someone else?
  opposites:
    - Must we accept whichever auditor is assigned without a say?
  nearMisses:
    - Can we appeal a finding?
  answer: A certification body must name the audit team in time for you to object, and must change it if the objection is valid, such as a conflict of interest. Being strict is not a valid ground.
  steps:
    - Send your reasons in writing promptly.
  practice: true
notify-changes:
  demand: 2
  questions:
    - Which changes must we report to our certification body?
    - notify certifier of changes
    - We've been bought and are moving office. What does the certifier need to hear about?
  nearMisses:
    - Which incidents must we report to a regulator?
  answer: Tell your certification body without delay about changes in legal status, ownership, key management, addresses and sites, scope, or major changes to the system and its processes. It decides whether an extra audit is needed.
  steps:
    - Check the notification clause in your certification agreement.
  practice: true
extend-scope:
  demand: 2
  questions:
    - How do we extend the scope of our certificate?
    - add site or service to ISO certificate
    - We've launched a new product and want it covered too. How is that done?
  nearMisses:
    - How do we define our first scope?
  answer: To extend a certificate, bring the new site or service into your management system, audit it internally and apply to the certification body. It audits the addition, often alongside a surveillance visit, and reissues the certificate.
  steps:
    - Do not claim the new scope until it is granted.
  practice: true
group-coverage:
  demand: 2
  leads: 'no'
  questions:
    - Does a parent company's ISO certificate automatically cover its subsidiaries?
    - group certificate covers all entities automatically?
    - Head office is certified but we aren't named anywhere on it. Can we say that we are too?
  opposites:
    - Must a subsidiary be within the certified scope to claim the certificate?
  nearMisses:
    - How do we add a subsidiary to our management system?
  answer: An ISO certificate covers only the organisations, sites and activities within its stated scope. Other group companies must be added and audited, or certified separately.
  steps:
    - Read the scope statement and site schedule.
  practice: true
certificate-not-legal:
  demand: 2
  leads: 'no'
  questions:
    - Does passing a certification audit prove that we comply with the law?
    - ISO certificate guarantees legal compliance?
    - We passed our audit. Does that mean a regulator can't find fault with us?
  opposites:
    - Can a certified company still be breaking the law?
  nearMisses:
    - Is certification required by law?
  answer: A certification audit samples a management system against a standard. It is not a legal compliance audit, does not bind regulators and does not guarantee that nothing was missed.
  steps:
    - Evaluate your legal duties separately.
  practice: true
compliant-vs-certified:
  demand: 2
  questions:
    - What is the difference between being ISO compliant and ISO certified?
    - aligned vs certified
    - We follow the standard but nobody outside has checked. What can we call ourselves?
  nearMisses:
    - What is the difference between accredited and certified?
  answer: "\"Compliant\" or \"aligned\" is your own claim to follow a standard. \"Certified\" means that an independent certification body has audited you and issued a certificate, and must not be claimed otherwise."
  steps:
    - Ask the customer which one it requires.
  practice: true
attestation-vs-certification:
  demand: 2
  questions:
    - What is the difference between a certification and an attestation report?
    - attestation vs certification
    - One client wants a certificate and another an auditor's report. How do they differ?
  nearMisses:
    - What is a policy attestation by staff?
  answer: Certification, as with ISO 27001, yields a short certificate saying that a standard is met. An attestation, such as SOC 2, yields a detailed report with an accountant's opinion on your controls at a date or over a past period.
  steps:
    - Ask which your main customers expect.
  practice: true
opinions:
  demand: 3
  questions:
    - What do qualified and unqualified audit opinions mean?
    - qualified vs unqualified vs adverse opinion
    - The report says the opinion is "qualified". How should I read that?
  nearMisses:
    - What qualifications does an auditor need?
  answer: An unqualified opinion is clean. A qualified one is clean except for a stated material matter, an adverse one means that the problems are material and pervasive, and a disclaimer means that the auditor lacked the evidence to conclude.
  steps:
    - Read the paragraph giving the basis for the opinion.
  practice: true
limited-vs-reasonable:
  demand: 3
  questions:
    - What is the difference between limited and reasonable assurance?
    - limited vs reasonable assurance
    - The auditors offer two levels of comfort at different prices. What separates them?
  nearMisses:
    - What is quality assurance?
  answer: Reasonable assurance is high but not absolute, rests on detailed testing and gives a positive opinion. Limited assurance rests on less work, mainly inquiry and analysis, and says only that nothing came to the auditor's attention suggesting a material misstatement.
  steps:
    - Check which level the law or customer requires.
  practice: true
share-report:
  demand: 2
  questions:
    - Do we have to give customers our ISO audit report?
    - share certification audit report with client
    - A prospect wants the auditor's full write-up, not only the certificate. What should we do?
  nearMisses:
    - Must we show internal audit reports to the certification body?
  answer: An ISO audit report is confidential, and you need share it only if a contract or regulator requires. Most organisations give the certificate and offer a summary or the report under a confidentiality agreement.
  steps:
    - Check your certification body's terms on sharing reports.
  practice: true
opening-closing:
  demand: 3
  questions:
    - What happens at an audit's opening and closing meetings?
    - audit opening meeting agenda
    - The timetable starts and ends with a meeting. What are those for?
  nearMisses:
    - What happens at a management review?
  answer: The opening meeting confirms the scope, timetable, methods and confidentiality. The closing meeting presents the findings, the conclusion or recommendation, the deadlines for responding and how to appeal.
  steps:
    - Invite senior management and the process owners to both.
  practice: true
ceo-interview:
  demand: 2
  questions:
    - What will the auditor ask top management?
    - CEO audit interview
    - Our managing director has half an hour with the assessor. What should she be ready for?
  nearMisses:
    - What will the auditor ask ordinary staff?
  answer: Auditors ask top management about the organisation's direction, main risks, policy and objectives, the resources provided and the decisions from the last management review. They look for real involvement, not clause numbers.
  steps:
    - Give leaders the latest objectives and review minutes.
  practice: true
consultant-present:
  demand: 3
  questions:
    - What may our consultant do during the certification audit?
    - consultant attend ISO audit
    - We'd like our adviser in the room with the auditor. How far can they help?
  nearMisses:
    - Can our consultant certify us?
  answer: A consultant may usually attend a certification audit as an observer if the certification body agrees, but must not influence it or answer for you. Someone contracted to hold a role in your system can speak to that role.
  steps:
    - Tell the certification body beforehand.
  practice: true
pre-assessment:
  demand: 3
  leads: 'no'
  questions:
    - Is a pre-assessment or mock audit required before certification?
    - readiness assessment mandatory?
    - The certifier is offering a paid practice run. Do we have to take it?
  opposites:
    - Can we go straight to stage 1 without a mock audit?
  nearMisses:
    - Is stage 1 required?
  answer: A pre-assessment or mock audit is optional and is not part of certification. It can expose gaps early, but a thorough internal audit often does the same job.
  steps:
    - Buy one only if you doubt your readiness.
  practice: true
unannounced:
  demand: 3
  questions:
    - When can a certification body audit at short notice?
    - unannounced ISO audit
    - In what situations might the certifier turn up outside the yearly visit?
  nearMisses:
    - When can a regulator inspect without warning?
  answer: A certification body may audit at short notice or unannounced to investigate a complaint, respond to changes or follow up a suspension. Routine ISO audits are booked ahead, though some sector schemes, such as food safety, require unannounced ones.
  steps:
    - Read the conditions in your certification agreement.
  practice: true
tool-replaces-auditor:
  demand: 2
  leads: 'no'
  questions:
    - Does a compliance platform such as Vanta or Drata replace the auditor?
    - compliance software issues certificate?
    - Our dashboard is all green. Does that make us certified?
  opposites:
    - Do we still need an independent audit if we use compliance software?
  nearMisses:
    - Do we need compliance software to pass an audit?
  answer: Compliance software collects evidence and tracks tasks, but only a certification body can issue an ISO certificate and only a CPA firm a SOC 2 report. Auditors still interview people and choose their own samples.
  steps:
    - Check that your auditor accepts the tool's exports.
  practice: true
customer-audit:
  demand: 2
  questions:
    - How should we handle a customer's audit of us?
    - client wants to audit us
    - Our biggest client wants to send its people to inspect us. How do we manage that?
  nearMisses:
    - How do we audit one of our suppliers?
  answer: Check what the contract allows a customer to audit, then agree the scope, dates, cost and confidentiality in writing. Offer existing certificates and reports first, escort the auditors and keep other customers' data out of view.
  steps:
    - Name one coordinator and ask to comment on the draft report.
  practice: true
reuse-evidence:
  demand: 2
  leads: 'yes'
  questions:
    - Can the same evidence be used for several audits?
    - reuse evidence across frameworks?
    - We did one access review. Can I show it to both our ISO and SOC 2 auditors?
  opposites:
    - Must we produce separate evidence for every framework?
  nearMisses:
    - Does one audit replace another?
  answer: One record can serve several audits if it falls within each audit's scope and period and meets each requirement. Each auditor still chooses samples and reaches an independent conclusion.
  steps:
    - Map each control to all the frameworks it supports.
  practice: true
audit-vs-pentest:
  demand: 3
  questions:
    - How does a security audit differ from a penetration test?
    - audit vs pen test
    - We had ethical hackers in last month. How is that different from being audited?
  nearMisses:
    - How does a penetration test differ from a vulnerability scan?
  answer: A security audit checks policies, processes and records against set requirements. A penetration test tries to exploit technical weaknesses in agreed systems; its report can be audit evidence, but neither replaces the other.
  steps:
    - Keep the test report and proof of fixes for the auditor.
  practice: true
compensating-control:
  demand: 2
  questions:
    - What is a compensating control in an audit?
    - compensating control meaning
    - We can't do the check in the usual way. How do we get an alternative accepted?
  nearMisses:
    - What is a corrective action?
  answer: A compensating control is a different measure that deals with the same risk when the expected control is impracticable. Auditors want the constraint, the alternative, its approval and proof that it works; PCI DSS has a formal worksheet for it.
  steps:
    - Document it and raise it with the auditor early.
  practice: true
incident-loses-certificate:
  demand: 2
  leads: 'no'
  questions:
    - Does a security incident automatically cost us our certificate?
    - breach means losing ISO certification?
    - We were hacked last month. Is failing the audit now inevitable?
  opposites:
    - Can we stay certified after an incident?
  nearMisses:
    - Must we report a breach to the regulator?
  answer: An incident does not by itself end certification. The auditor examines how you detected, handled and learned from it, and the certificate is at risk if it reveals a serious failure of the management system.
  steps:
    - Keep the incident record and corrective actions.
    - Check whether your certification agreement requires notice.
  practice: true
become-lead-auditor:
  demand: 3
  questions:
    - How do I become an ISO lead auditor?
    - lead auditor course and experience
    - I'd like to audit other companies for a living. What's the route?
  nearMisses:
    - What training does an internal auditor need?
  answer: The usual route to ISO lead auditor is a five-day course with an exam, relevant work experience and a series of supervised audits. The course alone does not let you certify anyone; a certification body must qualify and appoint you.
  steps:
    - Choose a course recognised by a body such as CQI and IRCA or Exemplar Global.
  practice: true
new-edition:
  demand: 3
  questions:
    - What happens to our certificate when the ISO standard is revised?
    - transition audit new version
    - A new edition of our standard has come out. What does that mean for the certificate we hold?
  nearMisses:
    - What happens when we change our scope?
  answer: When an ISO standard is revised, certified organisations get a transition period, commonly about three years. You update the system and pass a transition audit, often at a routine visit; certificates to the old edition lapse when the period ends.
  steps:
    - Ask your certification body for its transition dates.
  practice: true
ofi-meaning:
  demand: 1
  questions:
    - What is an opportunity for improvement in an ISO audit?
    - OFI definition
    - The auditor's report lists three OFIs; what are they?
    - What does an auditor's observation mean?
  nearMisses:
    - What is a minor nonconformity?
  answer: "In an ISO audit, OFI stands for opportunity for improvement: the auditor's note that something meets the requirement but could work better. It is not a nonconformity and needs no corrective action."
  steps:
    - Record whether you will act on each one, and why.
  practice: true
mock-not-internal:
  demand: 2
  leads: 'no'
  questions:
    - Does a mock audit replace the ISO internal audit?
    - dry-run audit instead of internal audit?
    - A consultant gave us a rehearsal before certification; can we skip our own audit?
    - Does a pre-assessment stand in for the internal audit?
  opposites:
    - Is an internal audit still needed after a mock audit?
  nearMisses:
    - Is a pre-assessment mandatory?
  answer: "A mock audit is an optional rehearsal for certification and does not in itself replace the ISO internal audit. It counts only if run as one: within your audit programme, impartial, with defined scope and criteria and reported results. Your certification body's pre-assessment never counts."
  steps:
    - Check the exercise against your internal audit programme.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
  practice: true
certificate-not-yearly:
  demand: 2
  leads: 'no'
  questions:
    - Is an ISO certificate reissued every year?
    - new ISO certificate annually?
    - We passed our surveillance visit; should a fresh certificate arrive?
    - Does each yearly audit produce another certificate?
  opposites:
    - Does the same ISO certificate stay valid after a surveillance audit?
  nearMisses:
    - Is there an ISO audit every year?
  answer: An ISO management system certificate normally runs for three years, and yearly surveillance audits keep the same one valid. A new one is issued at recertification or when details such as scope change, although a few bodies reprint annually.
  steps:
    - Check the expiry date on your certificate.
  practice: true
risk-based-plan:
  demand: 2
  questions:
    - What is risk-based internal audit planning?
    - risk-based audit programme meaning
    - We cannot audit everything equally; how do we decide where to spend the time?
    - How are audits prioritised by risk?
  nearMisses:
    - What is a risk treatment plan?
  answer: A risk-based audit plan gives the most frequent and deepest audits to the areas where failure is likeliest or would matter most. ISO 27001 and ISO 9001 require the programme to reflect the importance of processes and earlier audit results.
  steps:
    - Rank processes by impact, recent change and past findings.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
  practice: true
internal-finding-disputed:
  demand: 2
  questions:
    - What should an internal auditor do when a manager disputes a finding?
    - auditee refuses to sign nonconformity
    - A manager is pressing me to water down my audit report; how do I respond?
    - Should audit findings be toned down on request?
  nearMisses:
    - How do we appeal a certification body's finding?
  answer: An internal audit finding should change only for new evidence or a factual error, never under pressure, and ISO standards do not require the auditee's signature. If disagreement remains, keep the finding, record both views and report it to management.
  steps:
    - Go through the requirement and evidence together, then escalate.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
  practice: true
stages-back-to-back:
  demand: 2
  questions:
    - Can ISO stage 1 and stage 2 audits be held back to back?
    - stage 1 and 2 in the same week
    - We are short of time; can both certification visits run consecutively?
    - Is there a minimum interval between the two stages?
  nearMisses:
    - What is the difference between stage 1 and stage 2?
  answer: ISO certification rules set no minimum gap between stage 1 and stage 2, and some bodies will run them consecutively. That leaves no time to fix stage 1 concerns, which can postpone stage 2, and the certification decision still takes further time.
  steps:
    - Ask the body before booking, and finish the internal audit and management review first.
  practice: true
  unconfirmed: true
surveillance-vs-recertification:
  demand: 2
  questions:
    - How does an ISO surveillance audit differ from a recertification audit?
    - surveillance vs recertification
    - Why is the third-year audit longer than the yearly ones?
    - Is a maintenance audit the same as a renewal audit?
  nearMisses:
    - How does stage 1 differ from stage 2?
  answer: An ISO surveillance audit is a shorter yearly check of part of the system that keeps the certificate valid. A recertification audit, before the three-year certificate expires, reviews the whole system and its performance over the cycle and leads to a new certificate.
  steps:
    - Book recertification about three months before expiry.
  practice: true
evidence-not-provided:
  demand: 2
  questions:
    - What should an auditor do when requested evidence is not provided?
    - auditee ignores evidence requests
    - The department keeps failing to send me its records; does that go in my audit report?
  nearMisses:
    - What if we cannot find evidence for our own control?
  answer: An auditor can raise a nonconformity when a record that a standard or procedure requires cannot be produced. Otherwise report that the control could not be verified, as a limitation of the audit, without claiming that it failed.
  steps:
    - Set a final date, escalate, and note each request in the report.
  practice: true
ukas-vs-anab:
  demand: 2
  questions:
    - What is the difference between UKAS and ANAB accreditation?
    - ANAB or UKAS certificate
    - One certifier is accredited in Britain and another in America; does it matter?
  nearMisses:
    - How does accreditation differ from certification?
  answer: UKAS is the United Kingdom's national accreditation body and ANAB is a United States one. Both belong to the international mutual recognition arrangement, so ISO certificates under either are generally treated as equivalent, though a tender may name one.
  steps:
    - Check your customers' wording and that the body is accredited for your standard.
  practice: true
software-vendor-audits:
  demand: 2
  questions:
    - Can a compliance software vendor also be our auditor?
    - GRC platform and audit bundled independence
    - The firm that supplies our policies and tooling offers to certify us too; is that a conflict?
  nearMisses:
    - Does a compliance platform replace the auditor?
  answer: A vendor that designs or runs your controls and then audits them has a self-review conflict. Accredited ISO certification bodies may not provide management system consultancy, and a SOC 2 report needs an independent CPA firm. A separate partner auditor can be acceptable.
  steps:
    - Ask who signs the audit and what financial ties they have to the vendor.
  practice: true
  unconfirmed: true
special-audit:
  demand: 3
  questions:
    - What is a special audit in ISO certification?
    - special audit meaning
    - Our certification body wants an extra visit outside the normal cycle; what is that?
    - When does a registrar carry out an additional audit?
  nearMisses:
    - What is a surveillance audit?
  answer: A special audit is one that a certification body holds outside the normal ISO cycle. It is used to extend the scope or, at short notice, to investigate a complaint, respond to changes or follow up a suspension.
  steps:
    - Ask the body for the reason, scope and fee in writing.
  practice: true
  unconfirmed: true
combined-vs-joint:
  demand: 3
  questions:
    - What are combined and joint audits under ISO 19011?
    - joint audit vs combined audit
    - Two audit firms are coming together; what is that kind of audit called?
  nearMisses:
    - Can several standards be covered in one audit?
  answer: Under ISO 19011, a combined audit covers two or more management systems of one auditee at the same time. A joint audit is one that two or more auditing organisations carry out together on one auditee.
  steps:
    - Agree each team's responsibilities in the audit plan.
  practice: true
  unconfirmed: true
finding-vs-conclusion:
  demand: 3
  questions:
    - How do audit findings differ from audit conclusions in ISO 19011?
    - finding vs conclusion
    - Our audit report has both findings and a conclusion; what goes in each?
  nearMisses:
    - What is audit evidence?
  answer: An audit finding is the result of comparing particular evidence with the audit criteria, and shows conformity or nonconformity. The audit conclusion is the overall outcome, reached by weighing all the findings against the audit's objectives.
  steps:
    - Check that each conclusion is supported by recorded findings.
  practice: true
  unconfirmed: true
finding-elements:
  demand: 3
  questions:
    - What are the elements of an internal audit finding?
    - criteria condition cause consequence
    - My reviewer wants findings written with the five Cs; what are they?
  nearMisses:
    - How are audit findings graded?
  answer: In an audit finding, the criteria are what should happen, the condition is what was found, the cause is why they differ and the effect is the resulting risk or harm. A recommendation often follows; ISO audits usually leave the cause to the auditee.
  steps:
    - Write one sentence for each element.
  practice: true
judgemental-vs-statistical:
  demand: 3
  questions:
    - How do judgemental and statistical audit sampling differ?
    - judgement-based vs random sampling
    - Should I pick audit samples by risk or by formula?
  nearMisses:
    - How large should an audit sample be?
  answer: Judgemental sampling suits small or varied populations and audits aimed at known risks, so most management system audits use it. Statistical sampling suits large, uniform populations and is needed when you want to project an error rate with stated confidence.
  steps:
    - Record the method and your reason for it.
  practice: true
guide-role:
  demand: 3
  questions:
    - What does a guide do in an ISO audit?
    - audit escort duties
    - I have been asked to accompany the auditor; what is my job?
  nearMisses:
    - May our consultant attend the audit?
  answer: An audit guide is appointed by the auditee to arrange interviews and access, explain safety and security rules and witness the audit. The guide may clarify things when asked, but must not answer for others or influence the audit.
  steps:
    - Give each auditor a guide who knows the site.
  practice: true
  unconfirmed: true
reciprocal-audits:
  demand: 3
  leads: 'yes'
  questions:
    - Can two companies swap ISO internal auditors?
    - reciprocal internal audits allowed?
    - A friendly firm offers to audit us if we audit them; is that acceptable?
  opposites:
    - Must internal auditors be our own employees?
  nearMisses:
    - Can two certification bodies audit together?
  answer: ISO 27001 and ISO 9001 let outsiders perform internal audits, so two companies may audit each other if the auditors are competent, objective and impartial. Each remains responsible for its own programme and follow-up.
  steps:
    - Sign a confidentiality agreement and keep evidence of competence.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2"]
  practice: true
observation-vs-nonconformity:
  demand: 1
  questions:
    - How does an audit observation differ from a nonconformity?
    - observation vs NC
    - The report lists some points as observations; are they as serious as the findings?
    - Audit remark compared with a failure to meet a requirement
  nearMisses:
    - How do major and minor nonconformities differ?
  answer: A nonconformity is an evidenced failure to meet a requirement, and needs correction and a look at its cause. An observation notes a weakness or possible improvement where no requirement is shown to be broken, so action is optional; certification bodies' labels vary.
  steps:
    - Record a decision on each observation before the next audit.
  practice: true
who-closes-finding:
  demand: 2
  questions:
    - Who closes an audit nonconformity?
    - auditor or auditee closes finding
    - We have fixed the problem; can we mark it done ourselves?
    - Who signs off corrective action after an audit?
  nearMisses:
    - Who owns an audit finding?
  answer: The audited area corrects a nonconformity and removes its cause; the auditor, or another person named in your procedure, normally verifies the result and closes it. A certification body's findings can be closed only by that body.
  steps:
    - Name the verifier in your corrective action procedure.
  practice: true
report-recipients:
  demand: 3
  questions:
    - Who should receive an internal audit report under ISO standards?
    - internal audit report distribution
    - I have finished the audit; who do I send it to?
    - To whom are audit results reported?
  nearMisses:
    - What should an audit report contain?
  answer: ISO management system standards require internal audit results to go to relevant management, normally the managers of the audited areas and whoever runs the system. Top management must consider the results at management review.
  steps:
    - Set the distribution list in the audit programme.
  clauses: ["iso-27001:9.2.2", "iso-9001:9.2", "iso-9001:9.3.2"]
  practice: true
technical-expert:
  demand: 3
  questions:
    - What is a technical expert's role in an audit team?
    - technical expert vs auditor ISO 19011
    - Our auditor does not know this technology; can a specialist help or audit it alone?
    - When should a subject specialist join an audit?
  nearMisses:
    - Who can be an internal auditor?
  answer: Under ISO 19011 guidance, a technical expert joins when the audit team lacks specific knowledge of a process, technology, law or language. The expert advises under an auditor's direction and does not act as an auditor or audit alone.
  steps:
    - Name the expert and the supervising auditor in the audit plan.
  practice: true
  unconfirmed: true
no-written-procedure:
  demand: 2
  leads: 'yes'
  questions:
    - Can a process with no written procedure be audited?
    - audit undocumented process possible?
    - Nothing is written down for this team; can I still audit them?
    - Can interviews and observation serve where there is no documented method?
  opposites:
    - Must a process have a written procedure before it can be audited?
  nearMisses:
    - Which documents does ISO 9001 require?
  answer: A process without a written procedure can be audited through interviews, observation and records, against the standard and the intended results. The missing document is a nonconformity only if one is required or its absence leaves the process uncontrolled.
  steps:
    - Ask several people how the work is done and compare their answers with the records.
  clauses: ["iso-9001:4.4", "iso-9001:9.2"]
  practice: true
understate-headcount:
  demand: 2
  questions:
    - What are the risks of shortcuts such as understating headcount or buying a guaranteed ISO certificate?
    - fewer employees declared to cut audit fee, pay to pass
    - An agent promises a cheap certificate with no real audit; is it worth anything?
    - Consequences of false information to a certification body
  nearMisses:
    - How are audit days calculated?
  answer: An ISO certificate obtained with a false headcount or without a real audit can be suspended or withdrawn, and using it with customers or in tenders may be misrepresentation. Audit time depends on true staff numbers, and accredited bodies cannot guarantee a pass.
  steps:
    - Declare true figures and check the body's accreditation yourself.
  practice: true
lapsed-logo:
  demand: 2
  leads: 'no'
  questions:
    - May we keep showing a certification mark after our ISO certificate is withdrawn or expires?
    - keep ISO badge after losing certificate?
    - We are no longer certified but plan to redo it; can the logo stay on our site?
    - Can we advertise a lapsed certification?
  opposites:
    - Must we remove the mark when certification ends?
  nearMisses:
    - How may a certified company use the mark?
  answer: Once an ISO certificate is withdrawn or expires you must stop using the mark and claiming certification, even while working to regain it. Continuing breaches the certification body's terms and can be misleading advertising.
  steps:
    - Remove it from your website, signatures and sales material.
  practice: true
auditor-photos:
  demand: 3
  questions:
    - May an auditor take photos on our premises?
    - audit photography permission
    - The auditor wants pictures of our production line; can we say no?
    - Can images be collected as audit evidence?
  nearMisses:
    - Must we give auditors system access?
  answer: Audit guidance expects an auditor to ask permission before taking photos and to respect your security, confidentiality and people's privacy. Unless a contract, scheme rule or legal power says otherwise, you may restrict photos, but must let the auditor see the evidence.
  steps:
    - Agree the rules on photos at the opening meeting.
  practice: true
follow-up:
  demand: 2
  questions:
    - What is a follow-up audit and where is it done?
    - follow-up audit on site or remote
    - Will the auditor come back to check our fixes?
    - How are corrective actions verified after an audit?
  nearMisses:
    - What is a surveillance audit?
  answer: "A follow-up audit checks that corrective actions were carried out and work. The auditor decides the method: documents or a remote session often suffice, while major nonconformities may need a visit."
  steps:
    - Ask what evidence would close each finding.
  practice: true
system-process-product:
  demand: 2
  questions:
    - How do system, process and product audits differ?
    - process audit vs product audit
    - A customer wants three kinds of quality audit; what does each look at?
    - What are the audit types by subject?
  nearMisses:
    - What are first, second and third-party audits?
  answer: A system audit checks the whole management system against a standard. A process audit checks whether one process runs as planned and is effective, and a product audit checks finished items against their specification.
  steps:
    - State the type in each audit plan.
  practice: true
report-timing:
  demand: 3
  questions:
    - How soon should an audit report be issued?
    - audit report deadline
    - We finished the internal audit; how long may the write-up take?
    - What turnaround is normal for audit results?
  nearMisses:
    - When is the ISO certificate issued?
  answer: ISO 19011 sets no number of days for an audit report, only that it arrives within the agreed time. One to two weeks is usual for internal audits.
  steps:
    - Set the deadline in your audit procedure.
  practice: true
  unconfirmed: true
announce-internal:
  demand: 3
  leads: 'yes'
  questions:
    - Should internal audits normally be announced in advance?
    - give notice of internal audit?
    - Do we warn a team before we come to audit it?
  opposites:
    - Must internal audits be a surprise?
  nearMisses:
    - Can a certification body audit unannounced?
  answer: Internal audits are normally announced, with the plan shared beforehand so that people and records are available. ISO standards set no notice period and do not forbid unannounced checks.
  steps:
    - Send the plan a week or two ahead.
  practice: true
suspected-fraud:
  demand: 3
  questions:
    - What should an auditor do on noticing possible fraud outside the audit scope?
    - suspected fraud during internal audit
    - I came across invoices that look forged while auditing; what now?
    - How are out-of-scope irregularities escalated?
  nearMisses:
    - How do we write an audit finding?
  answer: An auditor who notices possible fraud should note the facts, preserve what was seen and report it promptly and confidentially to the audit manager, legal or the whistleblowing channel. Do not confront anyone or investigate alone.
  steps:
    - Choose a recipient with no link to those involved.
  practice: true
any-employee:
  demand: 3
  leads: 'yes'
  questions:
    - Can an auditor interview any employee within the audit scope?
    - auditor free to pick interviewees?
    - May the auditor stop and question staff we did not put forward?
  opposites:
    - Can we limit the auditor to staff that we choose?
  nearMisses:
    - What questions do auditors ask employees?
  answer: An auditor may choose to speak to anyone working within the audit's scope, including temporary staff and contractors. People need only explain their own work and where to find guidance.
  steps:
    - Tell all staff the audit dates.
  practice: true
refuse-customer-audit:
  demand: 2
  questions:
    - When can we refuse or charge for a customer's audit?
    - customer audit fees and refusal
    - We are certified but clients still want to visit; what are our options?
    - Who pays for a second-party audit?
  nearMisses:
    - How should we prepare for a customer's audit?
  answer: Your contract decides whether you may refuse or charge for a customer's audit; being certified does not cancel an audit right. A GDPR processor must allow audits, and fees should not be so high as to deter them.
  steps:
    - Offer existing reports first and agree any costs in writing.
  clauses: ["gdpr:Art. 28"]
  practice: true
body-loses-accreditation:
  demand: 3
  questions:
    - What happens to our certificate if the certification body loses accreditation?
    - certifier accreditation withdrawn
    - Our certifier is no longer approved; what do we do?
    - Can a certificate be transferred from a de-accredited body?
  nearMisses:
    - Can we change certification body voluntarily?
  answer: If your certification body loses accreditation, your certificate's accredited status is at risk and you should transfer promptly. Transfer rules generally allow up to six months, or until the certificate expires if sooner.
  steps:
    - Ask the accreditation body to confirm your status and deadline.
  practice: true
  unconfirmed: true
