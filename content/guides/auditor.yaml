- id: certification-audit
  title: Preparing for a certification audit
  managers: [auditor, compliance, quality]
  lead:
    text: Be able to show, with records, that the management system runs as you describe it, and that you have audited and reviewed it yourselves.
    cites: ["iso-27001:8.1", "iso-27001:9.2", "iso-27001:9.3"]
  steps:
    - text: Check that the scope, policy and objectives are current.
      cites: ["iso-27001:4.3", "iso-27001:5.2", "iso-27001:6.2"]
    - text: For ISO 27001, make sure that the risk assessment, treatment plan and Statement of Applicability agree.
      cites: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
    - text: Gather the records for each requirement, and withdraw outdated documents.
      cites: ["iso-27001:7.5.3", "iso-27001:8.1"]
    - text: Complete an impartial internal audit.
      cites: ["iso-27001:9.2.2"]
    - text: Hold a management review, and record its decisions.
      cites: ["iso-27001:9.3.2", "iso-27001:9.3.3"]
    - text: Correct nonconformities, and keep evidence of the action taken.
      cites: ["iso-27001:10.2"]
    - text: Make sure that staff know the policy and their own part in it.
      cites: ["iso-27001:7.3"]
  practice:
    - Rehearse by picking a leaver, a change and an incident at random and tracing the records of each.
    - Never backdate evidence; a known gap with a plan does far less harm.
  questions:
    - How do we prepare for a certification audit?
    - What belongs on an audit readiness checklist?
    - What will the external auditor ask for?
    - How do we get ready for an ISO audit?

- id: iso-certification-process
  title: How ISO certification runs
  managers: [auditor, general]
  lead:
    text: You build and operate a management system that meets the standard and check it yourselves, and it must keep running and improving after the certificate is issued.
    cites: ["iso-27001:4.4", "iso-27001:9.2", "iso-27001:10.1"]
  steps:
    - text: Define the scope that you want certified.
      cites: ["iso-27001:4.3"]
    - text: Write the documents that the standard and your own operations need.
      cites: ["iso-27001:7.5.1"]
    - text: Operate the processes, and keep records of the results.
      cites: ["iso-27001:8.1", "iso-27001:9.1"]
    - text: Complete an internal audit and a management review.
      cites: ["iso-27001:9.2", "iso-27001:9.3"]
    - text: Answer each nonconformity with a correction and action on its cause.
      cites: ["iso-27001:10.2"]
  practice:
    - "An accredited certification body, not ISO itself, audits in two stages: Stage 1 checks readiness and Stage 2 tests the system in operation."
    - A certificate normally lasts three years, with yearly surveillance audits and then recertification.
  questions:
    - How does ISO certification work?
    - What are Stage 1 and Stage 2 audits?
    - What is a surveillance audit?
    - Who issues ISO certificates?

- id: internal-audit-programme
  title: Planning an internal audit programme
  managers: [auditor, quality]
  lead:
    text: Schedule audits so that important processes and past trouble spots get the most attention, and use auditors who are objective and impartial.
    cites: ["iso-27001:9.2.2", "iso-9001:9.2"]
  steps:
    - text: Set the frequency, methods, responsibilities and reporting for the programme.
      cites: ["iso-27001:9.2.2"]
    - text: Weight it by the importance of each process, recent changes and earlier results.
      cites: ["iso-9001:9.2"]
    - text: Define the criteria and scope of each audit.
      cites: ["iso-27001:9.2.2"]
    - text: Choose competent auditors who can be impartial about the area.
      cites: ["iso-27001:9.2.2", "iso-27001:7.2"]
    - text: Test both conformity and whether the system works in practice.
      cites: ["iso-27001:9.2.1"]
    - text: Report to the relevant managers, keep the records and follow up corrective action.
      cites: ["iso-9001:9.2", "iso-9001:10.2"]
  practice:
    - Cover the whole system before first certification, and again within each certification cycle.
    - A small company can swap auditors between teams or hire one.
  questions:
    - How do we plan an internal audit programme?
    - How do we carry out an internal audit?
    - How do we build a risk-based audit schedule?
    - What should an annual audit plan include?

- id: audit-finding
  title: Responding to an audit finding
  managers: [auditor, quality]
  lead:
    text: Fix the instance, find and remove its cause, and show with evidence that the fix worked.
    cites: ["iso-27001:10.2", "iso-9001:10.2"]
  steps:
    - text: Contain and correct the nonconformity, and deal with its consequences.
      cites: ["iso-27001:10.2"]
    - text: Determine why it happened.
      cites: ["iso-27001:10.2"]
    - text: Check whether the same fault exists, or could arise, elsewhere.
      cites: ["iso-27001:10.2"]
    - text: Take corrective action in proportion to the effects, changing the system where needed.
      cites: ["iso-9001:10.2"]
    - text: Review whether the action was effective, and keep the record.
      cites: ["iso-27001:10.2"]
    - text: Report the status of corrective actions at management review.
      cites: ["iso-27001:9.3.2"]
  practice:
    - Confirm the requirement, the evidence and the response deadline before the closing meeting ends.
    - A major finding normally blocks a certificate until the fix is verified, while a minor one needs an accepted plan.
  questions:
    - How do we respond to an audit finding?
    - How do we close a nonconformity raised by an auditor?
    - How do we write a corrective action plan after an audit?
    - What is the difference between a major and a minor finding?

- id: soc-2-preparation
  title: Preparing for a SOC 2 audit
  managers: [auditor, compliance]
  lead:
    text: Define what you promise customers, design controls for the risks to those promises, and keep evidence that the controls operate.
    cites: ["soc-2:CC3.1", "soc-2:CC5.1", "soc-2:CC4.1"]
  steps:
    - text: Set out your service commitments and the boundaries of the system.
      cites: ["soc-2:CC3.1", "soc-2:CC2.3"]
    - text: Assess the risks, including fraud and significant change.
      cites: ["soc-2:CC3.2", "soc-2:CC3.3", "soc-2:CC3.4"]
    - text: Put policies in place, with people accountable for each control.
      cites: ["soc-2:CC5.3", "soc-2:CC1.5"]
    - text: Keep evidence of how access is granted, reviewed and removed.
      cites: ["soc-2:CC6.2", "soc-2:CC6.3"]
    - text: Keep evidence of change approvals, monitoring and incident response.
      cites: ["soc-2:CC8.1", "soc-2:CC7.2", "soc-2:CC7.4"]
    - text: Assess and monitor your vendors.
      cites: ["soc-2:CC9.2"]
    - text: Test the controls yourselves, and fix deficiencies first.
      cites: ["soc-2:CC4.1", "soc-2:CC4.2"]
  practice:
    - Start with the Security category, and add others only where customers need them.
    - Agree the scope and period with a licensed CPA firm, which samples from complete lists of hires, leavers and changes.
  questions:
    - How do we prepare for a SOC 2 audit?
    - How do we get a SOC 2 report?
    - What belongs on a SOC 2 readiness checklist?
    - How do we become SOC 2 compliant?

- id: soc-2-report-types
  title: SOC 2 Type 1 and Type 2
  managers: [auditor]
  lead:
    text: "Both reports use the same criteria: a Type 1 looks at how controls are designed at one date, and a Type 2 also tests whether they functioned over a period."
    cites: ["soc-2:CC5.1", "soc-2:CC4.1"]
  steps:
    - text: For either report, design controls that address your assessed risks.
      cites: ["soc-2:CC3.2", "soc-2:CC5.1"]
    - text: Put them into effect through policies and procedures.
      cites: ["soc-2:CC5.3"]
    - text: For a Type 2, keep logs and the records of access and changes for the whole period.
      cites: ["soc-2:CC7.2", "soc-2:CC6.2", "soc-2:CC8.1"]
    - text: Check as you go that the controls are present and functioning.
      cites: ["soc-2:CC4.1"]
    - text: Report and correct deficiencies promptly.
      cites: ["soc-2:CC4.2"]
  practice:
    - The report types come from the AICPA's attestation rules rather than the criteria; a Type 2 period usually runs for three to twelve months.
    - Most enterprise buyers want a Type 2, so take a Type 1 only if a deal cannot wait.
  questions:
    - What is the difference between SOC 2 Type 1 and Type 2?
    - Do we need a SOC 2 Type I or Type II report?
    - How long is the SOC 2 observation period?
    - Can we go straight to a Type 2 report?

- id: iso-27001-and-soc-2
  title: ISO 27001 and SOC 2 compared
  managers: [auditor, compliance, general]
  lead:
    text: ISO 27001 sets requirements for a security management system, while SOC 2 examines the controls behind your commitments to customers; one set of controls can serve both.
    cites: ["iso-27001:4.4", "soc-2:CC3.1", "soc-2:CC5.1"]
  steps:
    - text: Run one risk assessment for both.
      cites: ["iso-27001:6.1.2", "soc-2:CC3.2"]
    - text: Use the same access controls and reviews.
      cites: ["iso-27001:A.5.18", "soc-2:CC6.2", "soc-2:CC6.3"]
    - text: Share the change and incident processes.
      cites: ["iso-27001:A.8.32", "soc-2:CC8.1", "soc-2:CC7.4"]
    - text: Keep one supplier programme.
      cites: ["iso-27001:A.5.19", "soc-2:CC9.2"]
    - text: For ISO 27001, add the Statement of Applicability, internal audit and management review.
      cites: ["iso-27001:6.1.3", "iso-27001:9.2", "iso-27001:9.3"]
    - text: For SOC 2, add board oversight and an assessment of fraud risk.
      cites: ["soc-2:CC1.2", "soc-2:CC3.3"]
  practice:
    - ISO 27001 ends in a certificate from a certification body; SOC 2 ends in a detailed attestation report from a CPA firm.
    - "Let your customers decide the order: SOC 2 is more usual in North America, and ISO 27001 elsewhere."
  questions:
    - What is the difference between ISO 27001 and SOC 2?
    - Should we get ISO 27001 or SOC 2?
    - Can we reuse our ISO 27001 work for SOC 2?
    - How do we run SOC 2 and ISO 27001 together?

- id: sox-compliance
  title: Setting up SOX compliance
  managers: [auditor]
  lead:
    text: Management must assess internal control over financial reporting every year, and the chief executive and chief financial officer must certify each periodic report.
    cites: ["sox:Section 404", "sox:Section 302"]
  steps:
    - text: Identify the risks of material misstatement, including fraud.
      cites: ["sox:COSO-6", "sox:COSO-7", "sox:COSO-8"]
    - text: Choose controls for those risks, and document who performs them and how.
      cites: ["sox:COSO-10", "sox:COSO-12"]
    - text: Control access and changes to the financial systems.
      cites: ["sox:ITGC-1", "sox:ITGC-2", "sox:ITGC-5"]
    - text: Obtain assurance over the service providers that you rely on.
      cites: ["sox:ITGC-10"]
    - text: Test the controls, evaluate deficiencies and report them to those who must act.
      cites: ["sox:COSO-16", "sox:COSO-17"]
    - text: Publish management's assessment, with the auditor's attestation where it is required.
      cites: ["sox:Section 404"]
  practice:
    - Test by mid-year, so that a repaired control has time to operate before year end.
  questions:
    - How do we become SOX compliant?
    - How do we prepare for a SOX audit?
    - How do we build a SOX programme before an IPO?
    - What are the steps of SOX testing?

- id: iso-certification-time
  title: How long ISO certification takes
  managers: [auditor, project]
  lead:
    text: The standards fix no duration; you are ready once the management system has run long enough to leave records, and you have completed an internal audit and a management review.
    cites: ["iso-27001:8.1", "iso-27001:9.2", "iso-27001:9.3"]
  steps:
    - text: Define the scope, since its size decides most of the effort.
      cites: ["iso-27001:4.3"]
    - text: Assess the risks, and plan their treatment with owners and dates.
      cites: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
    - text: Allow time to operate the processes and gather their results.
      cites: ["iso-27001:8.1", "iso-27001:9.1"]
    - text: Allow time to correct what the internal audit finds.
      cites: ["iso-27001:9.2", "iso-27001:10.2"]
  practice:
    - Many organisations plan on six to twelve months for a first certificate; book the certification body early.
  questions:
    - How long does ISO 27001 certification take?
    - How long does it take to get certified?
    - How many months do we need to implement ISO 27001?
    - What is a realistic timeline for ISO certification?

- id: iso-certificate-validity
  title: Keeping an ISO certificate
  managers: [auditor]
  lead:
    text: The standards require the management system to be maintained without a break; they do not set the certificate's term, which in practice is normally three years with yearly surveillance audits.
    cites: ["iso-27001:4.4"]
  steps:
    - text: Keep to the internal audit programme between external audits.
      cites: ["iso-27001:9.2.2"]
    - text: Hold management reviews at the planned intervals.
      cites: ["iso-27001:9.3.1"]
    - text: Close each nonconformity, and keep evidence that the action worked.
      cites: ["iso-27001:10.2"]
  practice:
    - Book the recertification audit some months before expiry, so that findings can be closed in time.
  questions:
    - How long is an ISO certificate valid?
    - When does our ISO 27001 certificate expire?
    - How often is recertification needed?
    - How often are surveillance audits held?
