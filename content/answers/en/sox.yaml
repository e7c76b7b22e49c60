what-is-it:
  demand: 1
  questions:
    - What is SOX?
    - sarbanes-oxley act explained
    - My new employer is listed in New York and everyone talks about financial controls compliance. What law is that?
  nearMisses:
    - What is SOC 2?
  answer: The Sarbanes-Oxley Act of 2002 is the US law that makes companies reporting to the SEC answer for their financial reports and the controls behind them. The CEO and CFO certify each annual and quarterly report, and management assesses internal control over financial reporting every year.
  steps:
    - Find out your company's filer status and which controls you own.
  clauses: ["sox:Section 302", "sox:Section 404"]
who-covered:
  demand: 1
  questions:
    - Who must comply with SOX?
    - sox applicability
    - How do I know whether the US financial controls law covers our company?
  nearMisses:
    - Who is exempt from the auditor attestation?
  answer: SOX applies to companies that file periodic reports with the SEC, including foreign companies listed in the United States and those with registered debt, and to their auditors. Its ban on destroying records to obstruct a federal matter applies to anyone.
  steps:
    - Check whether you or your parent file with the SEC.
  clauses: ["sox:Section 302", "sox:Section 404", "sox:Section 802"]
private:
  demand: 1
  questions:
    - How does SOX apply to private companies and non-profits?
    - sox private company requirements
    - We aren't on any stock market. Which parts of Sarbanes-Oxley still touch us?
  nearMisses:
    - When must a company planning an IPO comply?
  answer: SOX's certifications and internal control reports do not apply to private companies or non-profits that do not report to the SEC. Its crimes of destroying records to obstruct a federal matter and retaliating against federal informants do, and its whistleblower rules reach contractors of public companies.
  steps:
    - Adopt a legal hold process and a non-retaliation policy.
  clauses: ["sox:Section 802", "sox:Section 806"]
  practice: true
foreign:
  demand: 2
  leads: 'yes'
  questions:
    - Does SOX apply to foreign companies that report to the SEC?
    - sox foreign private issuer covered?
    - We're a European company listed on Nasdaq. Do the US financial controls rules cover us?
  opposites:
    - Are non-US companies listed in New York exempt from SOX?
  nearMisses:
    - Does SOX apply to a company listed only in London?
  answer: SOX applies to foreign companies that report to the SEC. Under SEC rules, foreign private issuers give their certifications and internal control report with the annual report, usually Form 20-F, rather than quarterly.
  steps:
    - Confirm your filer status with US counsel.
  clauses: ["sox:Section 302", "sox:Section 404"]
  practice: true
  unconfirmed: true
subsidiary:
  demand: 2
  questions:
    - How does SOX affect a subsidiary of a US-listed company?
    - sox overseas subsidiary in scope
    - Our American parent is on the stock market. Why is it testing controls in our little office abroad?
  nearMisses:
    - Does SOX apply to our suppliers?
  answer: A listed parent's SOX assessment covers its consolidated financial reporting, so subsidiaries anywhere can be in scope. How much is tested depends on each one's size and risk of material misstatement.
  steps:
    - Ask group finance which of your processes and systems are in scope.
  clauses: ["sox:Section 404"]
  practice: true
vendor:
  demand: 2
  questions:
    - What does SOX mean for a vendor to a public company?
    - customer asks if our SaaS is sox compliant
    - A listed client says our billing software affects its financial audit. What does it need from us?
  nearMisses:
    - What must we do about our own service providers?
  answer: SOX's control duties fall on the listed customer, not on its vendor. If your service affects its financial reporting, it will usually ask for a SOC 1 Type 2 report or the right to test your controls.
  steps:
    - Ask which of your controls the customer relies on.
  clauses: ["sox:ITGC-10"]
  practice: true
certificate:
  demand: 2
  leads: 'no'
  questions:
    - Is there a SOX certificate for companies or software?
    - get company sox certified?
    - Can we get an official badge saying our product meets Sarbanes-Oxley?
  opposites:
    - Is SOX compliance shown through SEC filings rather than a certificate?
  nearMisses:
    - What do the CEO and CFO certify?
  answer: SOX has no official certificate for a company or product. Compliance is shown in SEC filings, through officers' certifications, management's internal control report and, where required, the auditor's attestation.
  steps:
    - Offer customers a SOC 1 report if they need assurance.
  clauses: ["sox:Section 302", "sox:Section 404"]
  practice: true
vs-soc:
  demand: 1
  questions:
    - What is the difference between SOX and SOC?
    - sox vs soc 1 vs soc 2
    - Two audits with almost the same name keep coming up, one for listed firms and one for vendors. Which is which?
  nearMisses:
    - What is the difference between SOC 2 Type 1 and Type 2?
  answer: SOX is a US law on public companies' financial reporting; SOC reports are voluntary auditors' reports on a service provider's controls. SOC 1 covers controls relevant to customers' financial reporting and supports their SOX work, while SOC 2 covers security and related criteria.
  steps:
    - Ask whether the request concerns financial reporting or security.
  practice: true
iso-enough:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 or SOC 2 make us SOX compliant?
    - iso 27001 satisfies sox?
    - We've passed a security audit. Does that take care of our financial controls as a listed company?
  opposites:
    - Do we need separate SOX work if we hold ISO 27001?
  nearMisses:
    - Can we rely on a vendor's SOC 1 report?
  answer: ISO 27001 and SOC 2 address security, whereas SOX requires an assessment of internal control over financial reporting. Access and change controls can often be reused, but must be tested for the financial systems and period concerned.
  steps:
    - Map shared controls and collect their evidence once.
  clauses: ["sox:Section 404"]
  practice: true
ipo:
  demand: 1
  questions:
    - When must a newly public company comply with SOX?
    - sox timeline after IPO
    - We're listing next year. When do the financial control rules start to bite?
  nearMisses:
    - How long does emerging growth company status last?
  answer: SOX officer certifications start with the first periodic report after listing. Under SEC rules, management's first internal control report is due in the second annual report, and so is the auditor's attestation unless the company is exempt.
  steps:
    - Start preparing 18 to 24 months before your first assessment.
  clauses: ["sox:Section 302", "sox:Section 404"]
  practice: true
  unconfirmed: true
egc:
  demand: 2
  questions:
    - What SOX relief does an emerging growth company get?
    - EGC 404(b) exemption five years
    - We floated recently and are still fairly small. How long before the auditors must report on our controls?
  nearMisses:
    - What relief does a non-accelerated filer get?
  answer: An emerging growth company is exempt from the SOX auditor attestation, but not from management's assessment. The status lasts up to the fiscal year end after the IPO's fifth anniversary, and ends sooner if revenue, public float or debt issued passes set limits.
  steps:
    - Check your status with counsel every year.
  clauses: ["sox:Section 404"]
  practice: true
  unconfirmed: true
attestation-threshold:
  demand: 1
  questions:
    - Which companies need a SOX 404(b) auditor attestation?
    - "404(b) threshold public float"
    - We're a small listed company. At what size must our auditor give an opinion on our controls?
  nearMisses:
    - Which companies must make a management assessment?
  answer: SOX requires the auditor's attestation for accelerated and large accelerated filers, except emerging growth companies. Under SEC rules that status generally starts at a $75 million public float, leaving out smaller reporting companies with revenue under $100 million; these thresholds may have changed.
  steps:
    - Confirm the current SEC thresholds and your status with counsel.
  clauses: ["sox:Section 404"]
  practice: true
  unconfirmed: true
small-still:
  demand: 2
  leads: 'yes'
  questions:
    - Must small public companies still assess internal control under SOX?
    - non-accelerated filer 404(a) required?
    - Our auditor needn't report on our controls because we're tiny. Do we still have to check them ourselves each year?
  opposites:
    - Does exemption from 404(b) also remove management's assessment?
  nearMisses:
    - Do small companies need an auditor attestation?
  answer: Exemption from the SOX auditor attestation does not remove management's yearly assessment of internal control or the officers' certifications. Management needs evidence to support its conclusion.
  steps:
    - Keep documented, risk-based tests of your key controls.
  clauses: ["sox:Section 404", "sox:Section 302"]
cost:
  demand: 2
  questions:
    - How much does SOX compliance cost?
    - sox programme annual cost
    - What should we budget for financial controls work once we're listed?
  nearMisses:
    - What are the fines under SOX?
  answer: SOX commonly costs from a few hundred thousand dollars a year at smaller companies to several million at large ones. The main drivers are the number of locations, systems and key controls, and whether an auditor attestation is required.
  steps:
    - Budget extra for the first year and the first attestation.
  practice: true
  unconfirmed: true
how-to-start:
  demand: 1
  questions:
    - How do we set up a SOX compliance programme?
    - sox readiness steps checklist
    - I've been told to get our financial controls ready for life as a listed company. Where do I start?
  nearMisses:
    - When does SOX apply after an IPO?
  answer: A SOX programme starts by scoping material accounts, processes and systems, then documenting the risks and key controls. You walk through and test those controls, fix deficiencies and conclude on effectiveness at the fiscal year end.
  steps:
    - Agree the scope with your auditor early.
  clauses: ["sox:Section 404"]
  practice: true
enforcer:
  demand: 3
  questions:
    - Who enforces SOX?
    - SEC vs PCAOB role
    - Which authorities would come after us over Sarbanes-Oxley?
  nearMisses:
    - What are the penalties for false certification?
  answer: The SEC enforces SOX against companies and officers, and the Department of Justice prosecutes its crimes. The PCAOB sets standards for and inspects audit firms, and the Department of Labor handles retaliation complaints.
  steps:
    - Involve securities counsel on any regulator contact.
  practice: true
other-countries:
  demand: 3
  questions:
    - How do J-SOX and UK SOX relate to the US Sarbanes-Oxley Act?
    - sox equivalents other countries
    - We're listed outside America. What is our version of the US financial controls law?
  nearMisses:
    - Does SOX apply to foreign companies listed in the US?
  answer: J-SOX is Japan's own internal control reporting regime, and Canada has officer certification rules. UK SOX is a nickname for Provision 29 of the UK Corporate Governance Code, a board declaration on material controls; none of these replaces US SOX for an SEC registrant.
  steps:
    - Check the rules of each market in which you are listed.
  practice: true
section-302:
  demand: 1
  questions:
    - What does SOX Section 302 require?
    - "302 certification content"
    - What are our chief executive and finance chief vouching for when they sign each quarter?
  nearMisses:
    - What does Section 906 require?
  answer: SOX Section 302 requires the CEO and CFO to certify each annual and quarterly report. They confirm that they reviewed it, that to their knowledge it is not materially misleading and fairly presents the finances, and that they are responsible for and have evaluated the controls.
  steps:
    - Gather confirmations from process owners before each signing.
  clauses: ["sox:Section 302"]
section-404:
  demand: 1
  questions:
    - What does SOX Section 404 require?
    - sox 404 explained
    - What do we have to say about our financial controls in the annual report?
  nearMisses:
    - What does Section 302 require?
  answer: SOX Section 404 requires each annual report to include management's acceptance of responsibility for internal control over financial reporting and its assessment of effectiveness at the fiscal year end. The external auditor must attest to it unless the company is exempt.
  steps:
    - Finish testing early enough to fix failures before year end.
  clauses: ["sox:Section 404"]
"302-vs-404":
  demand: 1
  questions:
    - What is the difference between SOX Sections 302 and 404?
    - "302 vs 404"
    - We sign something about controls every quarter and do a big assessment every year. How do they differ?
  nearMisses:
    - How do 404(a) and 404(b) differ?
  answer: SOX Section 302 is the CEO's and CFO's personal certification of every annual and quarterly report and the disclosure controls behind it. Section 404 is the yearly assessment of internal control over financial reporting, with an auditor's attestation for larger companies.
  steps:
    - Put both cycles on one calendar.
  clauses: ["sox:Section 302", "sox:Section 404"]
"404a-vs-404b":
  demand: 1
  questions:
    - What is the difference between SOX 404(a) and 404(b)?
    - "404a vs 404b"
    - What changes when the auditors start reporting on our controls as well as us?
  nearMisses:
    - At what size does 404(b) apply?
  answer: SOX 404(a) is management's own yearly assessment of internal control over financial reporting. Section 404(b) is the external auditor's attestation on it, from which emerging growth companies and non-accelerated filers are exempt.
  steps:
    - Do a dry run in the year before 404(b) applies.
  clauses: ["sox:Section 404"]
"302-vs-906":
  demand: 3
  questions:
    - How do the SOX Section 302 and 906 certifications differ?
    - "302 vs 906"
    - Why do our top two officers sign two separate statements with each filing?
  nearMisses:
    - How do Sections 302 and 404 differ?
  answer: The SOX Section 302 certification is civil and covers the report and the controls behind it. The Section 906 statement carries criminal penalties and says that the report complies with the Exchange Act and fairly presents the finances; both are required.
  steps:
    - Check that both accompany each periodic report.
  clauses: ["sox:Section 302", "sox:Section 906"]
penalties:
  demand: 1
  questions:
    - What are the penalties for a false SOX certification?
    - sox fines prison CEO CFO
    - What could happen to our finance chief for signing accounts he knows are wrong?
  nearMisses:
    - What is the penalty for destroying records?
  answer: Under SOX Section 906, an officer who knowingly certifies a non-compliant report faces a fine of up to $1 million, up to 10 years in prison, or both. Doing so wilfully raises this to $5 million and 20 years.
  steps:
    - Escalate any doubts to counsel before signing.
  clauses: ["sox:Section 906"]
delegate:
  demand: 3
  leads: 'no'
  questions:
    - Can the CEO or CFO delegate signing the SOX certification?
    - controller sign 302 on behalf of CFO?
    - Our chief executive is travelling on filing day. Can someone else vouch for the accounts on her behalf?
  opposites:
    - Must the CEO and CFO sign SOX certifications personally?
  nearMisses:
    - Are sub-certifications required?
  answer: SOX requires the principal executive and principal financial officers, or those performing their functions, each to certify. SEC rules do not allow someone else to sign for them under a power of attorney.
  steps:
    - Schedule review and signing time before each filing.
  clauses: ["sox:Section 302"]
  practice: true
sub-certification:
  demand: 3
  leads: 'no'
  questions:
    - Does SOX itself require sub-certifications from managers?
    - sox sub-certification legally required?
    - I'm a department head asked to sign a quarterly controls letter. Is that letter prescribed by law?
  opposites:
    - Are SOX sub-certifications just company practice?
  nearMisses:
    - What is the penalty for a false CFO certification?
  answer: SOX requires certifications only from the CEO and CFO. Many companies collect sub-certifications from managers to support them, and your employer may require one as part of your job.
  steps:
    - Note any exceptions in writing before you sign.
  clauses: ["sox:Section 302"]
  practice: true
icfr:
  demand: 2
  questions:
    - What is internal control over financial reporting under SOX?
    - ICFR meaning
    - Which of our many checks and approvals count as financial controls for the law?
  nearMisses:
    - What are disclosure controls and procedures?
  answer: Internal control over financial reporting is the process that gives reasonable assurance that financial statements are reliable and follow accounting standards. It covers accurate records, authorised transactions and protecting assets from misuse that could materially affect the statements; purely operational controls fall outside it.
  steps:
    - Link each control to a financial statement risk.
  practice: true
disclosure-controls:
  demand: 3
  questions:
    - What are disclosure controls and procedures under SOX?
    - disclosure controls vs ICFR
    - How are we meant to make sure important news reaches the people who sign our filings?
  nearMisses:
    - What is internal control over financial reporting?
  answer: SOX disclosure controls ensure that material information, financial or not, reaches the certifying officers in time to be reported. The officers must evaluate them for each annual and quarterly report and publish their conclusions.
  steps:
    - Consider a disclosure committee that meets before each filing.
  clauses: ["sox:Section 302"]
  practice: true
fraud-disclosure:
  demand: 3
  leads: 'yes'
  questions:
    - Under SOX, must even a small fraud by management be disclosed to the auditors?
    - immaterial management fraud report to audit committee required
    - Our financial controller fiddled a few hundred dollars of expenses. Do the auditors and audit committee have to be told?
  opposites:
    - Can we keep an immaterial fraud by a senior finance manager from the auditors?
  nearMisses:
    - Must a small fraud be disclosed publicly?
  answer: SOX Section 302 requires the CEO and CFO to tell the auditors and audit committee of any fraud, however small, involving management or staff with a significant role in internal control.
  steps:
    - Report it before the next certification is signed.
  clauses: ["sox:Section 302"]
material-weakness:
  demand: 1
  questions:
    - What is a material weakness under SOX?
    - material weakness definition
    - The auditors say a control gap may be the most serious kind. What does that mean?
  nearMisses:
    - What is a significant deficiency?
  answer: Under the SEC rules implementing SOX, a material weakness is a deficiency, or combination of deficiencies, that leaves a reasonable possibility of a material misstatement not being prevented or detected in time. It can exist even though no misstatement has occurred.
  steps:
    - Assess how large an error could have got through, and how likely that was.
  practice: true
deficiency-levels:
  demand: 1
  questions:
    - What is the difference between a deficiency, a significant deficiency and a material weakness under SOX?
    - significant deficiency vs material weakness
    - Our control failures get sorted into three levels. What are they and who hears about each?
  nearMisses:
    - How do we remediate a material weakness?
  answer: Under SOX, a deficiency is a flaw in a control's design or operation; a significant deficiency is serious enough to merit the audit committee's attention. A material weakness leaves a reasonable possibility of material misstatement, and is the only level that must be disclosed publicly.
  steps:
    - Evaluate deficiencies both singly and together.
  clauses: ["sox:COSO-17"]
  practice: true
fail:
  demand: 1
  questions:
    - What happens if we fail a SOX audit?
    - consequences of material weakness
    - It looks as if our financial controls won't pass this year. What follows?
  nearMisses:
    - What is the penalty for a false certification?
  answer: With a SOX material weakness at year end, management must disclose it and report that internal control is not effective, and any auditor attestation is adverse. There is no automatic fine, but expect higher audit fees, investor concern and SEC attention if it persists.
  steps:
    - Brief the audit committee and prepare a remediation plan.
  practice: true
clean-accounts:
  demand: 3
  leads: 'yes'
  questions:
    - Can we get a clean financial statement opinion despite a SOX material weakness?
    - unqualified opinion with adverse ICFR possible
    - Our controls failed but the numbers are right. Can the auditor still sign off the accounts?
  opposites:
    - Does a material weakness automatically mean a qualified opinion on the accounts?
  nearMisses:
    - Can management call controls effective with a material weakness?
  answer: Under SOX, the opinions on the financial statements and on internal control are separate. An auditor can give a clean opinion on the statements despite a material weakness, usually after extra substantive testing.
  steps:
    - Allow more time and budget for the audit.
  practice: true
remediation:
  demand: 2
  questions:
    - How do we remediate a SOX deficiency before year end?
    - material weakness remediation how long must control operate
    - We've fixed a broken financial control in October. What does it take for that to count this year?
  nearMisses:
    - How do we classify a deficiency?
  answer: SOX assesses controls at the fiscal year end, so a fixed control counts if it has operated long enough by then to be tested as effective. No period is prescribed; auditors often want two or three occurrences of a monthly control and two of a quarterly one.
  steps:
    - Agree the retest period with your auditor.
  clauses: ["sox:Section 404"]
  practice: true
one-exception:
  demand: 2
  leads: 'no'
  questions:
    - Is one failed sample automatically a SOX material weakness?
    - single control exception equals material weakness?
    - The tester found one invoice with no approval. Does that alone mean we've failed for the year?
  opposites:
    - Can SOX controls be effective overall despite an exception?
  nearMisses:
    - What is a material weakness?
  answer: A SOX exception is evaluated before it is graded. Severity depends on the likelihood and size of the misstatement that could result, any compensating controls and related deficiencies.
  steps:
    - Find the cause and check whether it happened elsewhere.
  clauses: ["sox:COSO-17"]
  practice: true
coso-what:
  demand: 1
  questions:
    - What is the COSO framework used for SOX?
    - COSO five components 17 principles
    - The auditors keep mapping our financial controls to a model with five parts. What is it?
  nearMisses:
    - What is COBIT?
  answer: "COSO's 2013 framework is the model most companies use to assess SOX controls. Its 17 principles sit in five components: control environment, risk assessment, control activities, information and communication, and monitoring; all must be present, functioning and working together."
  steps:
    - Map your controls to the 17 principles.
  clauses: ["sox:COSO-1"]
coso-required:
  demand: 3
  leads: 'no'
  questions:
    - Does SOX mandate the COSO framework by name?
    - COSO legally required for sox?
    - Does the law force us to use one particular model to judge our financial controls?
  opposites:
    - May we use another recognised control framework for SOX?
  nearMisses:
    - What are COSO's five components?
  answer: SOX names no framework; SEC rules require a suitable, recognised one, identified in management's report. Nearly all US companies choose COSO 2013.
  steps:
    - Use COSO unless you have a strong reason not to.
  practice: true
control-list:
  demand: 1
  questions:
    - Which controls does SOX require, and how many?
    - list of sox controls
    - Where is the official checklist of financial controls that we must have?
  nearMisses:
    - What are IT general controls?
  answer: SOX lists no controls and sets no number; you choose those that address your risks of material misstatement. Typical ones are approvals, reconciliations, management reviews, segregation of duties and IT general controls.
  steps:
    - Start from your risks rather than a generic list.
  clauses: ["sox:COSO-10", "sox:Section 404"]
key-control:
  demand: 2
  questions:
    - What is a key control under SOX?
    - key vs non-key controls
    - We have hundreds of financial checks. Which ones actually get tested?
  nearMisses:
    - What is an entity-level control?
  answer: A SOX key control is one you rely on to prevent or detect a material misstatement, so its failure would leave a risk uncovered. Key controls are tested; others may still run but usually are not.
  steps:
    - Remove key status from controls that duplicate others.
  practice: true
scoping:
  demand: 2
  questions:
    - How do we decide what is in scope for SOX?
    - sox scoping materiality
    - Which accounts, offices and processes do our financial control tests need to cover?
  nearMisses:
    - Which IT systems are in scope?
  answer: "SOX scoping works from the top down: set materiality, identify the significant accounts and assertions, then the processes, locations and systems that feed them. Risk matters as well as size, and the Act sets no percentage."
  steps:
    - Refresh the scope yearly and after major changes.
  clauses: ["sox:COSO-6", "sox:COSO-7"]
  practice: true
entity-level:
  demand: 3
  questions:
    - What are entity-level controls in SOX?
    - ELC examples
    - The auditors ask about our ethics code and board, not just transactions. Why?
  nearMisses:
    - What is a key control?
  answer: Entity-level controls operate across the company and set the conditions for all other SOX controls. Examples are the code of conduct, audit committee oversight, limits of authority, risk assessment and the whistleblowing channel.
  steps:
    - Keep evidence that each one operated during the year.
  clauses: ["sox:COSO-1", "sox:COSO-2", "sox:COSO-3"]
walkthrough:
  demand: 2
  questions:
    - What is a SOX walkthrough?
    - walkthrough vs control testing
    - The auditor wants to sit with me and follow one invoice from start to finish. What is that for?
  nearMisses:
    - How many samples are tested?
  answer: A SOX walkthrough follows one transaction from its start to the financial records, to confirm how the process works and that controls are well designed and in place. Later sample testing shows whether they operated consistently.
  steps:
    - Pick a recent transaction and have its evidence ready.
  practice: true
design-vs-operating:
  demand: 2
  questions:
    - What is the difference between design and operating effectiveness in SOX?
    - test of design vs test of effectiveness
    - Why do auditors check the same financial control twice in different ways?
  nearMisses:
    - What is a walkthrough?
  answer: In SOX testing, design effectiveness asks whether a control would prevent or detect a material misstatement if performed as described. Operating effectiveness asks whether a competent, authorised person actually performed it that way over time.
  steps:
    - Fix design gaps before testing samples.
  practice: true
samples:
  demand: 1
  questions:
    - What sample sizes does SOX testing require?
    - sox sample size daily monthly quarterly
    - How many examples of each financial control will the tester pull?
  nearMisses:
    - How often must controls be tested?
  answer: SOX sets no sample sizes; they depend on a control's frequency and risk. Common practice is one for annual controls, two for quarterly, two to five for monthly, five to 15 for weekly and 20 to 60 for daily or more frequent ones.
  steps:
    - Agree sample sizes with your auditor.
  clauses: ["sox:COSO-16"]
  practice: true
test-timing:
  demand: 2
  questions:
    - How often must SOX controls be tested?
    - sox testing cycle interim roll-forward
    - When in the year do our financial controls get checked?
  nearMisses:
    - How many samples are needed?
  answer: SOX requires an assessment every year, as at the fiscal year end, so key controls need evidence each year. Companies usually do walkthroughs early, test at an interim date and roll the results forward to year end.
  steps:
    - Leave time after interim testing to fix failures.
  clauses: ["sox:Section 404", "sox:COSO-16"]
  practice: true
who-tests:
  demand: 3
  questions:
    - Who can perform SOX testing for management?
    - internal audit or outsourced sox testing
    - We have no in-house audit team. Who should check our financial controls?
  nearMisses:
    - Who gives the 404(b) attestation?
  answer: Management may use internal audit, other competent and objective staff or an outside firm for SOX testing, but remains responsible for the assessment. The company's external auditor may not do that work for it.
  steps:
    - Keep testers separate from the controls they test.
  practice: true
evidence:
  demand: 1
  questions:
    - What evidence do SOX auditors expect for a control?
    - sox control evidence sign-off email screenshot
    - I review a report every month. What should I keep to prove it to the auditors?
  nearMisses:
    - How long must audit records be kept?
  answer: "SOX auditors expect dated evidence of who performed the control, what they examined and how exceptions were resolved. Emails and system logs can serve, but for a review a bare signature is seldom enough: show the thresholds used and the questions followed up."
  steps:
    - Save the evidence when you perform the control.
  practice: true
backdating:
  demand: 2
  leads: 'no'
  questions:
    - Can we backdate a missed SOX sign-off?
    - backdate control evidence allowed?
    - I forgot to approve March's reconciliation. Can I sign it now with the March date?
  opposites:
    - Must a late SOX review carry its true date?
  nearMisses:
    - Is one missed control a material weakness?
  answer: Backdating SOX evidence is falsification and turns a small lapse into an integrity issue; done to obstruct a federal matter, it is a crime. Perform the control now, date it truthfully and report the exception.
  steps:
    - Tell your SOX lead about the missed control.
  clauses: ["sox:Section 802", "sox:COSO-17"]
  practice: true
documentation:
  demand: 2
  questions:
    - What documentation does a SOX programme need?
    - risk and control matrix RCM narratives flowcharts
    - What should we write down about each finance process for the auditors?
  nearMisses:
    - What evidence is needed for a single control?
  answer: SOX prescribes no format, but management needs evidence to support its assessment. The usual set is a scoping memo, process narratives or flowcharts, a risk and control matrix linking each risk to its control and owner, test records and a deficiency log.
  steps:
    - Have owners confirm their descriptions each year.
  practice: true
ipe:
  demand: 2
  questions:
    - What is IPE in SOX?
    - information produced by the entity completeness and accuracy
    - Why do auditors want screenshots of how I ran a report?
  nearMisses:
    - What are IT general controls?
  answer: IPE is information produced by the entity, such as a system report used in a SOX control, and it must be complete and accurate. Auditors usually want the source, parameters, run date and record counts or totals.
  steps:
    - Capture the parameters each time you run a key report.
  clauses: ["sox:COSO-13"]
  practice: true
spreadsheets:
  demand: 3
  leads: 'yes'
  questions:
    - Can we use spreadsheets in SOX controls?
    - excel allowed under sox
    - Our month-end close runs on Excel. Can that pass a listed-company controls audit?
  opposites:
    - Does SOX ban spreadsheets?
  nearMisses:
    - What is IPE?
  answer: SOX allows spreadsheets, provided those used in controls or reporting are complete and accurate. Auditors usually expect restricted access, version control, checked formulas and inputs tied to their source.
  steps:
    - List the spreadsheets that feed the financial statements.
  clauses: ["sox:COSO-13"]
  practice: true
sod:
  demand: 1
  questions:
    - What is segregation of duties under SOX?
    - SoD conflicts examples
    - Why can't the same person add a supplier and pay it?
  nearMisses:
    - What if our team is too small to separate duties?
  answer: Segregation of duties means that no one person can both make and conceal an error or fraud. For SOX, separate authorising, recording, holding assets and reconciling, such as creating vendors and paying them, and make system roles enforce it.
  steps:
    - List conflicting duties and check who holds both.
  clauses: ["sox:COSO-10", "sox:ITGC-3"]
small-team:
  demand: 2
  questions:
    - How can a small team meet SOX without full segregation of duties?
    - compensating controls for SoD
    - There are only two of us in finance and we both do everything. What can we do?
  nearMisses:
    - What is segregation of duties?
  answer: Where duties cannot be separated, SOX practice accepts compensating controls. Typically someone independent reviews the transactions, logs or reconciliations in enough detail to catch a material error or fraud, and keeps evidence.
  steps:
    - Document each conflict and the review that covers it.
  clauses: ["sox:COSO-10"]
  practice: true
fraud-risk:
  demand: 3
  questions:
    - What must a SOX fraud risk assessment cover?
    - COSO principle 8 management override
    - How do we show the auditors that we've thought about someone cooking the books?
  nearMisses:
    - Must a small fraud be reported to the auditors?
  answer: A SOX fraud risk assessment under COSO considers fraudulent reporting, theft of assets, corruption and management override, and the pressures, opportunities and excuses behind them. Auditors usually focus on journal entries, estimates and revenue.
  steps:
    - Map each plausible scheme to a control.
  clauses: ["sox:COSO-8"]
  practice: true
acquisition:
  demand: 3
  questions:
    - How long can an acquired business be left out of the SOX assessment?
    - sox acquisition exclusion one year
    - We bought a company in the autumn. When must its financial controls be included in ours?
  nearMisses:
    - When must a newly public company comply?
  answer: SEC staff guidance lets management leave an acquired business out of its SOX assessment for up to one year from the acquisition, and for only one annual report. The exclusion and the business's significance must be disclosed.
  steps:
    - Start assessing its controls straight after closing.
  practice: true
itgc:
  demand: 1
  questions:
    - What are IT general controls under SOX?
    - ITGC meaning domains
    - I work in IT. What do the financial auditors want from my team?
  nearMisses:
    - What is an application control?
  answer: "SOX IT general controls protect the systems behind financial reporting, usually in four areas: access to programs and data, program changes, program development and computer operations. Automated controls and system reports depend on them."
  steps:
    - List the financial systems and name an owner for each area.
  clauses: ["sox:COSO-11"]
systems-scope:
  demand: 2
  questions:
    - Which IT systems are in scope for SOX?
    - sox in-scope applications salesforce netsuite workday
    - We run a hundred apps. Which ones do the financial auditors care about?
  nearMisses:
    - Which accounts are in scope?
  answer: A system is in SOX scope if financial reporting relies on its data, reports or automated controls, typically the ERP, billing, payroll and consolidation tools. Supporting databases, infrastructure and identity and deployment tools usually come with it.
  steps:
    - Trace each key control and report to its system.
  clauses: ["sox:COSO-11"]
  practice: true
application-controls:
  demand: 3
  questions:
    - How do application controls differ from IT general controls in SOX?
    - ITAC vs ITGC
    - Our system blocks invoices that don't match the order. How is that different from controlling who can change the system?
  nearMisses:
    - What are the four ITGC areas?
  answer: Application controls are automated checks within a process, such as a three-way match. IT general controls over access and change keep those checks working; if they fail, automated controls and reports cannot be relied on for SOX without more testing.
  steps:
    - Link each automated control to its system's general controls.
  clauses: ["sox:COSO-11"]
access-grant:
  demand: 2
  questions:
    - What does SOX expect when granting system access?
    - sox user provisioning approval
    - A new starter needs a login to the accounting system. What must happen first?
  nearMisses:
    - How often must access be reviewed?
  answer: SOX auditors expect new or changed access to financial systems to be approved before it is granted and to match the person's job.
  steps:
    - Keep the request, the approval and the roles granted in one ticket.
  clauses: ["sox:ITGC-1"]
access-review:
  demand: 1
  questions:
    - How often does SOX require user access reviews?
    - sox UAR frequency quarterly
    - How regularly must we check who can get into the finance systems?
  nearMisses:
    - How quickly must a leaver's access be removed?
  answer: SOX sets no interval for access reviews; you are tested against your own, and quarterly is common. Auditors expect owners to review all access and unneeded rights to be removed.
  steps:
    - Keep the full user list, the decisions and proof of removals.
  clauses: ["sox:ITGC-2"]
leavers:
  demand: 2
  questions:
    - How quickly must a leaver's access be removed under SOX?
    - sox termination access 24 hours
    - Someone left last week and can still log in to the ledger. How fast should that have been cut off?
  nearMisses:
    - How often must access be reviewed?
  answer: SOX sets no deadline; auditors expect prompt removal and test you against your own policy, commonly one to a few business days. For a late removal, they usually ask whether the account was used after the person left.
  steps:
    - Disable the account and check its activity log.
  clauses: ["sox:ITGC-2"]
  practice: true
admin:
  demand: 2
  questions:
    - What does SOX expect for administrator access?
    - sox privileged access controls
    - Our finance director has full admin rights in the accounting system. What will the auditors make of that?
  nearMisses:
    - Can developers have production access?
  answer: SOX auditors expect administrator rights over financial applications, databases and servers to be limited to a few authorised people and monitored. Admin rights held by someone who also processes or approves transactions are a conflict of duties.
  steps:
    - Move admin rights out of finance or have their use independently reviewed.
  clauses: ["sox:ITGC-3"]
passwords:
  demand: 2
  questions:
    - What are the SOX password and MFA requirements?
    - sox password length rotation
    - What login rules does the financial controls law set for our accounting systems?
  nearMisses:
    - What password length does PCI DSS require?
  answer: SOX prescribes no password length or rotation and does not name multi-factor authentication. Auditors expect financial systems to enforce your own authentication policy, identify each user uniquely and control shared and default accounts.
  steps:
    - Compare each system's settings with your policy.
  clauses: ["sox:ITGC-4"]
change:
  demand: 1
  questions:
    - What does SOX require for IT change management?
    - sox change control evidence
    - What do we have to show the auditors for each update to our billing system?
  nearMisses:
    - What does SOX expect of a new ERP implementation?
  answer: SOX auditors expect changes to financial applications, their configuration and their data to be requested, tested and approved before release. Emergency changes should be reviewed soon afterwards.
  steps:
    - Make sure you can produce a complete list of changes from the system.
  clauses: ["sox:ITGC-5"]
developers:
  demand: 2
  questions:
    - How does SOX treat developer access to production?
    - sox devops CI/CD segregation
    - Our engineers deploy their own code to the billing platform. What do the auditors need?
  nearMisses:
    - Who may have administrator rights?
  answer: SOX has no explicit ban on developer access, but auditors expect nobody to release their own change without independent approval or review. A pipeline with enforced peer approval and logged, restricted emergency access usually meets that.
  steps:
    - Block self-approval and monitor changes to branch protection.
  clauses: ["sox:ITGC-6"]
  practice: true
new-erp:
  demand: 3
  questions:
    - What does SOX expect when we implement a new ERP?
    - sox system implementation data migration controls
    - We're replacing our accounting system this year. What will the auditors ask for?
  nearMisses:
    - What is expected for routine changes?
  answer: SOX auditors expect a new financial system to be authorised, tested and approved before go-live, and migrated data to be reconciled to its source. The effect on existing controls must also be assessed.
  steps:
    - Avoid going live too near year end to test the new controls.
  clauses: ["sox:ITGC-7", "sox:COSO-9"]
jobs:
  demand: 3
  questions:
    - What does SOX expect for batch jobs and interfaces?
    - sox job monitoring control
    - Sales data flows into our ledger overnight and sometimes fails. What do the auditors want?
  nearMisses:
    - What does SOX expect for backups?
  answer: SOX auditors expect jobs and interfaces carrying financial data to be monitored, failures to be logged and resolved, and changes to the schedule to be restricted.
  steps:
    - Keep the alert and resolution record for each failure.
  clauses: ["sox:ITGC-8"]
backup-dr:
  demand: 3
  leads: 'no'
  questions:
    - Does SOX require a business continuity plan?
    - disaster recovery plan in sox scope?
    - Do we need a full plan for surviving disasters to pass the financial controls audit?
  opposites:
    - Is business continuity planning outside SOX internal control?
  nearMisses:
    - Does ISO 22301 require a continuity plan?
  answer: Business continuity planning lies outside internal control over financial reporting. SOX auditors do expect financial data to be backed up on schedule, failures to be followed up and restoration to be tested.
  steps:
    - Keep evidence of a successful restore.
  clauses: ["sox:ITGC-9"]
providers:
  demand: 1
  questions:
    - How do we handle cloud and outsourced providers under SOX?
    - SOC 1 report review for sox
    - Another company runs our payroll. What do the financial auditors need from us about it?
  nearMisses:
    - What does SOX mean for us as a vendor?
  answer: Outsourcing does not shift SOX responsibility. Auditors expect you to review an assurance report, usually SOC 1 Type 2, for each provider that affects financial reporting, and to run the complementary controls that it assumes of customers.
  steps:
    - Check each report's period, opinion and exceptions.
  clauses: ["sox:ITGC-10"]
bridge-letter:
  demand: 3
  questions:
    - What is a bridge letter in SOX?
    - SOC 1 gap letter year end
    - Our payroll provider's audit report stops in September but our year ends in December. What covers the gap?
  nearMisses:
    - What if a provider has no SOC 1 report?
  answer: A bridge letter is a provider's own statement on whether its controls have changed since its SOC report period ended. It is unaudited, and SOX auditors usually accept it only for a gap of about three months.
  steps:
    - Request it just after your year end.
  clauses: ["sox:ITGC-10"]
  practice: true
no-soc1:
  demand: 3
  questions:
    - What do we do for SOX if a provider has no SOC 1 report?
    - vendor without SOC 1 sox alternative
    - Our billing vendor has never had its financial controls audited. What are our options?
  nearMisses:
    - What is a bridge letter?
  answer: Without a SOC 1 report, you can test the provider's controls yourself or run your own controls over what goes in and comes out, such as reconciliations and recalculations. A SOC 2 report may help with IT controls but seldom covers financial processing.
  steps:
    - Agree the approach with your auditor early.
  practice: true
retention:
  demand: 1
  questions:
    - How long must records be kept under SOX?
    - sox seven year retention emails
    - I've heard listed companies must keep every email for seven years. What is the real rule?
  nearMisses:
    - What is the penalty for destroying records?
  answer: SOX makes auditors keep audit and review workpapers for five years, which an SEC rule extends to seven. That period binds the auditor; Section 802 does not make a company keep every email for seven years.
  steps:
    - Set your own retention schedule and suspend deletion when an investigation is foreseeable.
  clauses: ["sox:Section 802"]
  practice: true
destruction:
  demand: 2
  questions:
    - What is the SOX penalty for destroying records?
    - section 802 shredding penalty
    - What could happen to someone who deletes files to keep them from a federal investigation?
  nearMisses:
    - How long must records be kept?
  answer: Under SOX Section 802, knowingly altering, destroying, hiding or falsifying a record to obstruct a federal matter or bankruptcy case carries a fine, up to 20 years in prison, or both. It applies to anyone, even if the matter is only contemplated.
  steps:
    - Issue a legal hold as soon as an inquiry is foreseeable.
  clauses: ["sox:Section 802"]
whistleblower:
  demand: 1
  questions:
    - How does SOX protect whistleblowers?
    - section 806 retaliation
    - I told my manager at a listed company that our revenue looks faked. What protects me from being sacked?
  nearMisses:
    - Does SOX require a hotline?
  answer: SOX Section 806 bans public companies and their contractors from penalising an employee for reporting what they reasonably believe is mail, wire, bank, securities or shareholder fraud, or a breach of SEC rules. Reports to a supervisor, federal agency or Congress are protected.
  steps:
    - Keep a dated record of what you reported and take legal advice.
  clauses: ["sox:Section 806"]
whistleblower-deadline:
  demand: 3
  questions:
    - What is the deadline for a SOX retaliation complaint?
    - sox whistleblower statute of limitations
    - I was demoted after raising accounting concerns. How long do I have to complain, and to whom?
  nearMisses:
    - What remedies can a whistleblower get?
  answer: A SOX retaliation complaint must reach the Secretary of Labor within 180 days of the retaliation or of learning of it. If there is no final decision within 180 days of filing, through no bad faith of theirs, the employee may sue in federal district court.
  steps:
    - File with OSHA, which receives these complaints, well before the deadline.
  clauses: ["sox:Section 806"]
whistleblower-remedies:
  demand: 3
  questions:
    - What remedies can a SOX whistleblower get?
    - sox retaliation damages
    - If I prove I was fired for reporting accounting fraud, what can I win?
  nearMisses:
    - What is the deadline to complain?
  answer: SOX remedies for retaliation include reinstatement with seniority, back pay with interest, and special damages such as legal costs and expert fees. These rights cannot be waived by contract or policy, or forced into arbitration by an earlier agreement.
  steps:
    - Keep records of lost pay and costs.
  clauses: ["sox:Section 806"]
hotline:
  demand: 2
  leads: 'yes'
  questions:
    - Does SOX require listed companies to offer anonymous reporting?
    - sox whistleblower hotline or channel required
    - We're on a US stock exchange. Must staff have a way to raise accounting worries without giving their name?
  opposites:
    - Can a US-listed company do without an anonymous channel for accounting concerns?
  nearMisses:
    - How does SOX protect whistleblowers from dismissal?
  answer: SOX Section 301 requires a listed company's audit committee to set up procedures for accounting and auditing complaints, including confidential, anonymous submission by employees. A telephone hotline is one option; no technology is prescribed.
  steps:
    - Test that reports reach the audit committee.
  practice: true
section-409:
  demand: 2
  questions:
    - What does SOX Section 409 require?
    - sox real-time disclosure 8-K deadline
    - Something big has just hit our finances. How fast must we tell investors?
  nearMisses:
    - How quickly must a cyber incident be disclosed?
  answer: SOX Section 409 requires rapid, plain-English public disclosure of material changes in financial condition or operations, as SEC rules specify. The section sets no number of days; under SEC rules, US domestic registrants report most events on Form 8-K within four business days.
  steps:
    - Ask securities counsel at once whether a filing is triggered.
  clauses: ["sox:Section 409"]
  practice: true
cyber:
  demand: 3
  questions:
    - How quickly must a company subject to SOX disclose a cyber incident?
    - SEC cyber incident four business days
    - We're listed in the US and have been hacked. When must we tell the market?
  nearMisses:
    - How quickly must a data breach be reported under the GDPR?
  answer: Under SEC rules, a US domestic registrant reports a material cybersecurity incident on Form 8-K within four business days of deciding that it is material, a decision due without unreasonable delay after discovery. Foreign private issuers use Form 6-K promptly after disclosing the incident elsewhere.
  steps:
    - Assess materiality promptly and confirm the current rule with counsel.
  practice: true
  unconfirmed: true
audit-committee:
  demand: 2
  questions:
    - What does SOX require of the audit committee?
    - sox audit committee independence financial expert
    - We're forming a board committee to oversee the accounts before listing. What rules apply?
  nearMisses:
    - What must the CEO and CFO certify?
  answer: SOX Section 301 requires a listed company's audit committee to consist of independent directors, appoint and oversee the external auditor and handle accounting complaints. Section 407 requires disclosure of whether it includes a financial expert and, if not, why.
  steps:
    - Check your exchange's additional rules and IPO phase-in periods.
  practice: true
auditor-independence:
  demand: 3
  leads: 'no'
  questions:
    - Can our external auditor design and run our SOX controls?
    - audit firm provide internal audit outsourcing to SEC audit client allowed?
    - The firm that audits our listed company knows us best. Can it build our financial controls too?
  opposites:
    - Must we use someone other than our auditor to set up SOX controls?
  nearMisses:
    - Who gives the 404(b) attestation?
  answer: SOX Section 201 bars the external auditor from management functions, bookkeeping, financial systems design and internal audit outsourcing for an audit client. Permitted other services need the audit committee's advance approval.
  steps:
    - Use your own staff or a different firm.
  practice: true
roll-forward:
  demand: 3
  questions:
    - What is roll-forward testing in SOX?
    - SOX interim to year-end update testing
    - We tested controls in summer; what is needed at year end?
    - How are interim SOX results extended?
  nearMisses:
    - How often must SOX controls be tested?
  answer: SOX roll-forward testing extends interim results to the year end, the date of management's assessment. Enquiry may do for low-risk, unchanged controls; higher risk, changes or a long gap call for further samples.
  steps:
    - Agree the approach with your auditor.
  practice: true
covers-cyber:
  demand: 2
  questions:
    - How far does SOX cover cybersecurity?
    - SOX cyber security scope
    - Will the financial controls audit look at our defences against hackers?
    - Is SOX an information security law?
  nearMisses:
    - When must a cyber incident be reported to the SEC?
  answer: SOX covers cybersecurity only as far as it affects financial reporting and disclosure, chiefly through access, change and operations controls on financial systems. Separate SEC rules require disclosure of material cyber incidents and cyber risk management.
  steps:
    - List the systems that feed your financial statements.
  practice: true
  unconfirmed: true
