- id: Section 302
  title: Officers' certification of each report
  theme: act
  requirement: >-
    The CEO and CFO must certify in every annual and quarterly report that they have reviewed it and that, to their
    knowledge, it has no material misstatement or omission and fairly presents the company's finances. They also certify
    that they are responsible for internal controls and have evaluated them.
  points:
    - { ref: "Section 302(a)(4)", text: "The officers must design controls so that material information reaches them, evaluate those controls within the 90 days before the report and publish their conclusions; SEC rules fix the evaluation at the end of the period." }
    - { ref: "Section 302(a)(5)", text: "The officers must tell the auditors and the audit committee of all significant control deficiencies, point out material weaknesses to the auditors, and disclose any fraud, however small, by management or staff with a significant control role." }
    - { ref: "Section 302(a)(6)", text: "The report must say whether controls changed significantly after the evaluation, including any corrective action." }
    - { ref: "Section 302(b)", text: "Reincorporating or moving offices outside the United States does not weaken the certification." }
  elements:
    - label: Certification
      wording: The CEO and CFO review and certify each quarterly and annual report.
      cues: [CEO CFO certify, certification, sub-certification, certifying officers]
    - label: Disclosure controls evaluated
      wording: Management evaluates disclosure controls and procedures each quarter.
      cues: [disclosure controls, disclosure committee, quarterly evaluation]
    - label: Deficiencies and fraud disclosed
      wording: Significant deficiencies and any fraud involving management are reported to the auditors and the audit committee.
      cues: [significant deficiencies, fraud audit committee, disclose auditors]
  criticality: critical
  documents: [financial-controls]
  mandatory: [Signed certifications in each annual and quarterly report]
  evidence: [Signed certifications, Disclosure committee minutes]
  fix: Run a quarterly control evaluation with sub-certifications before the officers sign.
  questions:
    - What do the CEO and CFO have to certify each quarter?
    - Who signs off the 10-K and 10-Q?
    - Must a small fraud by a manager be reported to the audit committee?
    - How recently must officers have evaluated controls?
    - Does moving the company abroad avoid certification?
  keywords: [principal executive officer, principal financial officer, DC&P]

- id: Section 404
  title: Annual assessment of internal control
  theme: act
  requirement: >-
    Each annual report must contain an internal control report in which management accepts responsibility for internal
    control over financial reporting and assesses its effectiveness at the end of the fiscal year. The external auditor
    must attest to that assessment, unless the company is exempt.
  points:
    - { ref: "Section 404(b)", text: "Emerging growth companies are exempt from the auditor's attestation, but not from management's assessment." }
    - { ref: "Section 404(b)", text: "The attestation is made by the firm that audits the financial statements, under PCAOB standards, and cannot be a separate engagement." }
    - { ref: "Section 404(c)", text: "Smaller companies that are neither accelerated nor large accelerated filers need no auditor attestation." }
    - { text: "Under SEC rules, accelerated filer status generally starts at a public float of $75 million, and smaller reporting companies with revenue under $100 million are left out of it." }
    - { text: "Under SEC rules, management cannot call internal control effective if there is a material weakness: a deficiency that leaves a reasonable possibility of a material misstatement not being prevented or detected in time." }
    - { text: "Under SEC rules, a newly public company first gives management's report in its second annual report." }
  elements:
    - label: Management's responsibility
      wording: Management is responsible for establishing and maintaining adequate internal control over financial reporting.
      cues: [management responsible, internal control financial reporting, ICFR]
    - label: Yearly assessment
      wording: Management tests key controls and assesses their effectiveness as of each fiscal year end, using [framework].
      cues: [assess effectiveness, control testing, annual assessment, operating effectiveness]
  criticality: critical
  documents: [financial-controls]
  mandatory: [Management's annual internal control report]
  evidence: [Risk and control matrix with test results, Management's report and any attestation]
  fix: Scope the significant accounts, test their key controls and conclude at year end.
  questions:
    - Does the external auditor have to attest to our internal controls?
    - Are small companies exempt from the controls audit?
    - What is a material weakness?
    - What must management say about controls in the annual report?
    - When does a company have to comply after its IPO?
  keywords: [ICFR, "404(a)", "404(b)", EGC, AS 2201, non-accelerated filer]

- id: Section 409
  title: Prompt disclosure of material changes
  theme: act
  requirement: >-
    A reporting company must tell the public rapidly, and in plain English, about material changes in its financial
    condition or operations, as SEC rules specify.
  points:
    - { text: "The section itself sets no number of days; under SEC rules most events are reported on Form 8-K within four business days." }
    - { text: "Under SEC rules, a material cybersecurity incident is reported within four business days of deciding that it is material." }
  elements:
    - label: Material events disclosed
      wording: Material events are escalated to [role] at once and disclosed publicly within the SEC's deadline.
      cues: ["8-K", material event, material change, timely disclosure]
  criticality: high
  documents: [financial-controls]
  evidence: [Escalation procedure, Filings with event dates]
  fix: List the reportable events and name who decides on materiality.
  questions:
    - How quickly must investors be told about a material event?
    - What is real-time disclosure?
    - We lost our largest customer, can the news wait for the next quarterly report?
    - Must announcements be in plain language?
  keywords: [current report, real time]

- id: Section 802
  title: Destroying records and keeping audit papers
  theme: act
  requirement: >-
    Knowingly altering, destroying, hiding or falsifying a record in order to obstruct a federal matter or bankruptcy
    case is a crime carrying a fine, up to 20 years in prison, or both. Auditors must keep audit and review workpapers
    for five years under the statute, which an SEC rule extends to seven.
  points:
    - { ref: "18 U.S.C. 1519", text: "The offence applies to anyone, private companies included, and covers matters that are only contemplated." }
    - { ref: "18 U.S.C. 1520(a)", text: "The statutory five years for audit workpapers run from the end of the fiscal period in which the audit or review was concluded." }
    - { ref: "18 U.S.C. 1520(a)(2)", text: "SEC retention rules reach memos, correspondence and electronic records that hold conclusions, opinions, analyses or financial data about the audit." }
    - { ref: "18 U.S.C. 1520(b)", text: "Knowingly and wilfully breaking the audit retention rules carries a fine, up to 10 years in prison, or both." }
    - { text: "The retention period binds the auditor; the section does not make a company keep every email for seven years." }
  elements:
    - label: No destruction or falsification
      wording: Records must not be altered or destroyed when an investigation is pending or foreseeable, and a legal hold suspends disposal.
      cues: [legal hold, litigation hold, falsify records, suspend destruction]
    - label: Audit records kept
      wording: Audit and supporting financial records are retained for [period].
      cues: [seven years, audit records, workpapers, financial records retained]
  criticality: critical
  documents: [retention-policy, financial-controls]
  evidence: [Retention schedule, Legal hold notices]
  fix: Adopt a legal hold procedure that overrides automatic deletion.
  questions:
    - How long must audit workpapers be kept?
    - What is the penalty for shredding documents during an investigation?
    - Do we have to keep all emails for seven years?
    - Can we delete files before a subpoena arrives?
  keywords: [obstruction, tampering, record retention]
  related: ["iso-27001:A.5.33"]

- id: Section 806
  title: Protecting whistleblowers
  theme: act
  requirement: >-
    A public company may not dismiss, demote, suspend, threaten, harass or otherwise penalise an employee for reporting
    what they reasonably believe is mail, wire, bank, securities or shareholder fraud, or a breach of SEC rules.
    The employee has 180 days from the retaliation, or
    from learning of it, to complain to the Secretary of Labor.
  points:
    - { ref: "18 U.S.C. 1514A(a)", text: "The ban also binds consolidated subsidiaries, recognised credit rating agencies, and officers, employees, contractors, subcontractors and agents." }
    - { ref: "18 U.S.C. 1514A(a)(1)", text: "Reports are protected when made to a federal regulator or law enforcement agency, to Congress, or to a supervisor or internal investigator; so is taking part in proceedings." }
    - { ref: "18 U.S.C. 1514A(b)", text: "If the Secretary of Labor gives no final decision within 180 days, through no bad faith of the employee, the employee may sue in federal district court, with a jury." }
    - { ref: "18 U.S.C. 1514A(c)", text: "Remedies include reinstatement with seniority, back pay with interest, and special damages such as legal costs and expert fees." }
    - { ref: "18 U.S.C. 1514A(e)", text: "These rights cannot be waived by contract or policy, and an arbitration agreement made before the dispute cannot be enforced." }
    - { text: "The duty to offer confidential, anonymous reporting of accounting concerns comes from Section 301 and falls on the audit committee." }
  elements:
    - label: No retaliation
      wording: We prohibit retaliation against anyone who reports suspected fraud or assists an investigation.
      cues: [retaliation, reprisal, good faith, whistleblower protection]
    - label: Reporting routes
      wording: Concerns may be raised with a supervisor, through [hotline] or directly with a government agency.
      cues: [hotline, report concerns, government agency, anonymous]
  criticality: critical
  documents: [whistleblowing-policy, code-of-conduct]
  evidence: [Non-retaliation policy, Case records]
  fix: Ban retaliation in writing and review any adverse action against a reporter.
  questions:
    - Can an employee be fired for reporting accounting fraud?
    - How long does a whistleblower have to file a complaint?
    - What compensation can someone get after retaliation?
    - Can we require arbitration of whistleblower claims?
    - Are contractors' employees protected?
  keywords: [OSHA, Department of Labor, speak up]
  related: ["soc-2:CC2.2"]

- id: Section 906
  title: Criminal liability for false certification
  theme: act
  requirement: >-
    Each periodic report with financial statements must come with a written statement from the CEO and CFO that it fully
    complies with the Exchange Act's reporting rules and fairly presents the company's finances. Knowingly certifying a
    non-compliant report carries up to $1 million and 10 years in prison; doing so wilfully, up to $5 million and 20
    years.
  points:
    - { ref: "18 U.S.C. 1350(c)(1)", text: "An officer who certifies knowing that the report falls short faces a fine of up to $1,000,000, up to 10 years in prison, or both." }
    - { ref: "18 U.S.C. 1350(c)(2)", text: "An officer who does so wilfully faces a fine of up to $5,000,000, up to 20 years in prison, or both." }
    - { text: "This statement is separate from the Section 302 certification, which is civil and also covers controls; both are required." }
  elements:
    - label: Written statement
      wording: The CEO and CFO sign a statement with each periodic report that it complies with the Exchange Act and fairly presents our results.
      cues: ["906", fairly presents, written statement, "1350"]
  criticality: critical
  documents: [financial-controls]
  mandatory: [CEO and CFO statement with each periodic report]
  evidence: [Signed statements, Support reviewed before signing]
  fix: Add the statement and its supporting review to the filing checklist.
  questions:
    - Can a CEO go to prison for signing false financial statements?
    - What is the maximum fine for a false certification?
    - How do knowing and wilful violations differ?
    - Why are there two officer certifications?
  keywords: [jail, criminal penalties, willful, Exhibit 32]
