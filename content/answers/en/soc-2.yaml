what-is:
  demand: 1
  questions:
    - What is SOC 2?
    - soc 2 meaning
    - A customer keeps asking for our SOC 2 and I have never heard of it. What are they after?
  nearMisses:
    - What is a security operations centre?
  answer: SOC 2 is a voluntary attestation report in which a licensed CPA firm gives its opinion on a service organisation's controls against the AICPA's Trust Services Criteria. It covers security and, by choice, availability, confidentiality, processing integrity and privacy.
  steps:
    - Ask the customer which report type and categories it needs.
  practice: true
stands-for:
  demand: 2
  questions:
    - What do the letters in SOC 2 stand for?
    - SOC acronym audit report
    - My boss asked what the S, O and C in this audit's name spell out. What do I say?
  nearMisses:
    - What does AICPA stand for?
  answer: SOC stands for System and Organization Controls, the AICPA's family of reports on controls. Older material uses the earlier name, Service Organization Controls.
  steps:
    - Use the current name in your documents.
  practice: true
mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is SOC 2 required by law?
    - soc 2 legally mandatory?
    - We sell software to American firms. Are we breaking the law by not having a SOC 2?
  opposites:
    - Is SOC 2 voluntary?
  nearMisses:
    - Is HIPAA required by law?
  answer: SOC 2 is voluntary, and the pressure to have it comes from customers. It becomes binding when you promise it in a contract.
  steps:
    - Check your contracts and open deals for a SOC 2 clause.
  practice: true
certification:
  demand: 1
  leads: 'no'
  questions:
    - Is SOC 2 a certification?
    - soc 2 certificate issued?
    - Will the auditor hand us a certificate that says we are SOC 2 certified?
  opposites:
    - Is it wrong to call ourselves SOC 2 certified?
  nearMisses:
    - Is ISO 27001 a certification?
  answer: "SOC 2 is an attestation: you receive a report containing a CPA firm's opinion, and there is no official certificate. The accurate wording is that you have completed a SOC 2 examination or hold a SOC 2 report."
  steps:
    - Replace "SOC 2 certified" in your sales material.
  practice: true
who-needs:
  demand: 1
  questions:
    - Who needs a SOC 2 report?
    - soc 2 applies to which companies
    - We host other businesses' data in our app. How do I tell whether SOC 2 is meant for us?
  nearMisses:
    - Who needs a SOC 1 report?
  answer: SOC 2 suits organisations that hold data or run systems for business customers, such as SaaS, hosting, managed IT and data processing firms. You need it when customers ask for it, most often larger ones in North America.
  steps:
    - Count the deals and renewals that depend on it.
  practice: true
type-1-vs-type-2:
  demand: 1
  questions:
    - What is the difference between SOC 2 Type 1 and Type 2?
    - type I vs type II report
    - The auditor quoted for two kinds of SOC 2 report. How do they differ?
  nearMisses:
    - What is the difference between SOC 1 and SOC 2?
  answer: A SOC 2 Type 1 report covers the design of controls at one date. A Type 2 report also tests whether they operated effectively over a period, commonly three to twelve months.
  steps:
    - Ask your customers which type they accept.
  practice: true
skip-type-1:
  demand: 1
  leads: 'yes'
  questions:
    - Can we go straight to a SOC 2 Type 2 without a Type 1?
    - skip type 1 allowed?
    - We only want to pay for one audit. Can we start with the one that covers several months?
  opposites:
    - Must we get a Type 1 before a Type 2?
  nearMisses:
    - Can we stop at Type 1 and never do a Type 2?
  answer: A SOC 2 Type 1 report is not a prerequisite for a Type 2. Going straight there saves one audit fee, but you have nothing to show until the period ends and the report is issued.
  steps:
    - Check your controls work before the period starts.
  practice: true
which-type-first:
  demand: 1
  questions:
    - Should we start with SOC 2 Type 1 or Type 2?
    - which soc 2 type first for a startup
    - A deal is waiting on our first audit report. Which kind should we go for?
  nearMisses:
    - Should we get SOC 1 or SOC 2?
  answer: Start with a SOC 2 Type 1 if a deal needs a report soon and the customer will accept it. Otherwise go for a Type 2 with a short first period, since most large customers want a Type 2 in the end.
  steps:
    - Get the customer's requirement in writing.
  practice: true
type-1-enough:
  demand: 2
  questions:
    - Will customers accept a SOC 2 Type 1 report?
    - is type 1 enough for enterprise buyers
    - We only have the report that looks at a single day. How far will that get us with big clients?
  nearMisses:
    - Will customers accept a SOC 3?
  answer: Many customers accept a SOC 2 Type 1 as a first step if you commit to a date for a Type 2. Large and regulated buyers often insist on a Type 2, because a Type 1 does not show that controls operated over time.
  steps:
    - Offer the Type 1 together with your Type 2 dates.
  practice: true
vs-soc-1:
  demand: 1
  questions:
    - What is the difference between SOC 1 and SOC 2?
    - soc 1 vs soc 2
    - One client's finance team wants SOC 1 and their IT team wants SOC 2. How are they different?
  nearMisses:
    - What is the difference between Type 1 and Type 2?
  answer: SOC 1 covers controls that affect your customers' financial reporting, as in payroll or fund administration, and is written for them and their financial auditors. SOC 2 covers security and related controls against the Trust Services Criteria; each comes in Type 1 and Type 2.
  steps:
    - Ask whether your service feeds the customer's accounts.
  practice: true
soc-1-first:
  demand: 3
  leads: 'no'
  questions:
    - Do we need a SOC 1 before we can get a SOC 2?
    - soc 1 prerequisite for soc 2?
    - Are the numbered SOC reports levels that we have to climb in order?
  opposites:
    - Can we get a SOC 2 without ever having a SOC 1?
  nearMisses:
    - Do we need a Type 1 before a Type 2?
  answer: SOC 1, SOC 2 and SOC 3 are different kinds of report, not levels. You can obtain a SOC 2 without ever having a SOC 1.
  steps:
    - Choose the report by what your customers need assurance on.
  practice: true
vs-soc-3:
  demand: 1
  questions:
    - What is the difference between SOC 2 and SOC 3?
    - what is a soc 3 report
    - We want a version of our audit report that anyone can download. What is that called and how does it differ?
  nearMisses:
    - What is a Type 2 report?
  answer: A SOC 3 is a short general-use report against the same criteria as SOC 2, without the detailed description, tests and results, so you can publish it. It is usually issued alongside a SOC 2 Type 2.
  steps:
    - Ask your auditor to quote for adding a SOC 3.
  practice: true
vs-iso-27001:
  demand: 1
  questions:
    - What is the difference between SOC 2 and ISO 27001?
    - soc 2 vs iso 27001
    - Some clients ask for the ISO security certificate and others for SOC 2. How do the two differ?
  nearMisses:
    - How does ISO 27001 differ from ISO 27002?
  answer: SOC 2 produces a detailed, confidential report with a CPA firm's opinion on your controls, usually renewed yearly. ISO 27001 produces a certificate for your information security management system, valid for three years with yearly surveillance audits.
  steps:
    - Map one set of controls to both.
  practice: true
soc-2-or-iso-first:
  demand: 1
  questions:
    - Should we get SOC 2 or ISO 27001 first?
    - soc 2 or iso which to choose
    - We can afford only one security audit this year. How do we pick?
  nearMisses:
    - Can SOC 2 and ISO 27001 be audited together?
  answer: "Choose by where your customers are: North American buyers usually ask for SOC 2, while buyers in Europe and much of Asia usually ask for ISO 27001. Most of the control work carries over to the other."
  steps:
    - Ask your five largest prospects which they require.
  practice: true
iso-replaces:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 certification automatically give us SOC 2?
    - iso 27001 counts as soc 2 report?
    - We already hold the ISO security certificate. Can we tell clients we have SOC 2 too?
  opposites:
    - Do we need a separate examination for SOC 2 if we hold ISO 27001?
  nearMisses:
    - Does ISO 27001 certification make us GDPR compliant?
  answer: A SOC 2 report needs its own examination by a CPA firm, whatever ISO 27001 certificate you hold. Much of the evidence can be reused, and some customers will accept either.
  steps:
    - Ask whether the customer would take your ISO certificate.
  practice: true
combined-audit:
  demand: 3
  leads: 'yes'
  questions:
    - Can SOC 2 and ISO 27001 be audited together?
    - combined soc 2 iso audit possible?
    - We hate sending the same evidence twice. Can both security audits be run in one go?
  opposites:
    - Must SOC 2 and ISO 27001 audits be run at separate times?
  nearMisses:
    - Does one audit automatically give us both?
  answer: SOC 2 and ISO 27001 fieldwork can be combined and share evidence. The report must still come from a CPA firm and the certificate from a certification body, and some audit groups have both.
  steps:
    - Align your SOC 2 period with your ISO audit dates.
  practice: true
covers-gdpr:
  demand: 1
  leads: 'no'
  questions:
    - Does SOC 2 make us GDPR compliant?
    - soc 2 covers gdpr?
    - We have our SOC 2 report. Does that settle European privacy law as well?
  opposites:
    - Do we still need separate GDPR work after SOC 2?
  nearMisses:
    - Does the GDPR require SOC 2?
  answer: A SOC 2 report is useful evidence of security but does not establish GDPR compliance, even with the privacy category. Lawful bases, processor contracts, international transfers and individuals' rights need their own work.
  steps:
    - Run a separate GDPR gap check.
  practice: true
covers-hipaa:
  demand: 1
  leads: 'no'
  questions:
    - Does SOC 2 make us HIPAA compliant?
    - soc 2 satisfies hipaa?
    - A hospital wants to use our app. Is our SOC 2 report all we need for American health privacy law?
  opposites:
    - Do we still have HIPAA work to do after SOC 2?
  nearMisses:
    - Does HIPAA require a SOC 2 report?
  answer: SOC 2 controls overlap with the HIPAA Security Rule, but a report does not establish HIPAA compliance. You still need business associate agreements, a risk analysis covering electronic health information, and breach notification procedures.
  steps:
    - Map your controls to HIPAA and close the gaps.
  practice: true
covers-pci:
  demand: 2
  leads: 'no'
  questions:
    - Can a SOC 2 report replace PCI DSS validation?
    - soc 2 instead of pci?
    - We handle card numbers. Can we send the bank our SOC 2 in place of its card security forms?
  opposites:
    - Do we need PCI DSS validation as well as SOC 2 if we handle cards?
  nearMisses:
    - Which PCI DSS Self-Assessment Questionnaire applies to us?
  answer: SOC 2 does not replace PCI DSS, which has its own prescriptive requirements and is validated by a Self-Assessment Questionnaire or Report on Compliance. Evidence on access, logging and change can serve both.
  steps:
    - Ask your acquirer which PCI DSS validation it needs.
  practice: true
vs-sox:
  demand: 2
  questions:
    - What is the difference between SOC 2 and SOX?
    - soc vs sox
    - Finance talks about SOX and sales talks about SOC. How are the two related?
  nearMisses:
    - What is the difference between SOC 1 and SOC 2?
  answer: SOX is a United States law on financial reporting by public companies, while SOC 2 is a voluntary report on a service provider's security controls. A customer asking for SOX purposes usually needs a SOC 1 Type 2.
  steps:
    - Ask what the customer's auditors will use the report for.
  practice: true
vs-nist-csf:
  demand: 3
  questions:
    - How does SOC 2 differ from the NIST Cybersecurity Framework?
    - soc 2 vs nist csf
    - We already organise our security around NIST. What would SOC 2 add?
  nearMisses:
    - How does NIST CSF differ from NIST 800-53?
  answer: The NIST Cybersecurity Framework is guidance for organising a security programme and has no audit of its own. SOC 2 adds an independent CPA firm's opinion that you can give to customers.
  steps:
    - Map your existing controls to the Trust Services Criteria.
  practice: true
vs-hitrust:
  demand: 3
  questions:
    - How does SOC 2 differ from HITRUST?
    - soc 2 vs hitrust
    - A health insurer asked for HITRUST but we have SOC 2. What is the difference?
  nearMisses:
    - How does HITRUST differ from HIPAA?
  answer: HITRUST is a certification against prescribed, scored requirements, asked for mainly in United States health care. SOC 2 is a CPA firm's opinion on controls that you choose, and is used across industries.
  steps:
    - Ask which HITRUST assessment the customer means and whether SOC 2 will do.
  practice: true
vs-fedramp:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 replace FedRAMP?
    - soc 2 equals fedramp authorisation?
    - A US federal agency says our cloud service needs FedRAMP. Does our SOC 2 mean we already have that?
  opposites:
    - Is FedRAMP a separate process from SOC 2?
  nearMisses:
    - How long does FedRAMP authorisation take?
  answer: FedRAMP is the United States government's own programme for cloud services, with separate requirements and its own approval. A SOC 2 report does not confer that approval, though the work helps.
  steps:
    - Ask the agency which FedRAMP route applies.
  practice: true
who-created:
  demand: 2
  questions:
    - Who created and governs SOC 2?
    - aicpa role soc 2
    - Which body is behind this audit and writes its rules?
  nearMisses:
    - Who can perform a SOC 2 audit?
  answer: The American Institute of Certified Public Accountants (AICPA) publishes the SOC 2 criteria and the attestation standards that auditors follow. It does not audit companies or issue reports itself.
  steps:
    - Get the Trust Services Criteria from the AICPA's website.
  practice: true
trust-services-criteria:
  demand: 1
  questions:
    - What are the five SOC 2 Trust Services Criteria?
    - five trust principles list
    - The auditor asked which of the five areas we want covered. What are they?
  nearMisses:
    - Which categories should we choose?
  answer: The five SOC 2 categories are security, availability, confidentiality, processing integrity and privacy. Security underlies every report, and the other four are added by choice.
  steps:
    - Compare the categories with what your contracts promise.
  practice: true
how-many-criteria:
  demand: 2
  questions:
    - How many criteria are there in SOC 2?
    - number of trust services criteria
    - I am building a tracker with a row for each official SOC 2 criterion. How many rows is that?
  nearMisses:
    - How many controls does a typical report have?
  answer: "SOC 2 has 61 Trust Services Criteria: 33 common criteria for security, 3 for availability, 2 for confidentiality, 5 for processing integrity and 18 for privacy."
  steps:
    - Start with the 33 common criteria.
  practice: true
common-criteria:
  demand: 2
  questions:
    - What are the SOC 2 common criteria?
    - CC1 to CC9 explained
    - Our audit list is full of codes starting with CC. What do the groups cover?
  nearMisses:
    - What is the Common Criteria product certification?
  answer: "The 33 SOC 2 common criteria form nine groups: control environment (CC1), communication and information (CC2), risk assessment (CC3), monitoring (CC4), control activities (CC5), logical and physical access (CC6), system operations (CC7), change management (CC8) and risk mitigation (CC9)."
  steps:
    - Map at least one control to every criterion.
  practice: true
control-list:
  demand: 1
  leads: 'no'
  questions:
    - Is there an official list of required SOC 2 controls?
    - official soc 2 controls checklist exists?
    - Does someone publish the exact measures that every company must have for this audit?
  opposites:
    - Do we choose our own SOC 2 controls?
  nearMisses:
    - Is there an official list of SOC 2 criteria?
  answer: SOC 2 prescribes no list of controls. The criteria state outcomes, you choose controls that bring your risks to an acceptable level, and the auditor tests those.
  steps:
    - Write down what you already do and map it to the criteria.
  clauses: ["soc-2:CC5.1"]
  practice: true
how-many-controls:
  demand: 2
  questions:
    - How many controls does a SOC 2 report need?
    - typical number of soc 2 controls
    - Our tool lists well over a hundred things to do. How many do companies usually end up with?
  nearMisses:
    - How many Trust Services Criteria are there?
  answer: "SOC 2 sets no number of controls: you need enough to meet each criterion in scope. In practice most reports have somewhere between about 50 and 150."
  steps:
    - Remove duplicate controls before the period starts.
  clauses: ["soc-2:CC5.1"]
  practice: true
points-of-focus:
  demand: 2
  leads: 'no'
  questions:
    - Do we have to meet every SOC 2 point of focus?
    - points of focus mandatory?
    - Under each criterion there is a long list of bullet points. Must we tick off all of them?
  opposites:
    - Can we leave some points of focus unaddressed?
  nearMisses:
    - What changed in the points of focus in 2022?
  answer: SOC 2 points of focus are guidance on what to consider under each criterion, and not every one has to be addressed. It is the criterion itself that must be met.
  steps:
    - Use the points of focus to look for gaps.
  practice: true
current-version:
  demand: 2
  questions:
    - What is the current version of the SOC 2 criteria?
    - soc 2 2022 revision what changed
    - I found documents dated 2017 and 2022. Which set of SOC 2 rules do we follow?
  nearMisses:
    - What changed in ISO 27001 in 2022?
  answer: SOC 2 uses the 2017 Trust Services Criteria, with points of focus revised in 2022. That revision updated the guidance and left the criteria themselves unchanged.
  steps:
    - Work from the edition with the 2022 points of focus.
  practice: true
ssae-18:
  demand: 3
  questions:
    - How does SSAE 18 relate to SOC 2?
    - ssae 18 vs soc 2
    - A questionnaire asks for our "SSAE 18 report". What does it mean?
  nearMisses:
    - What is ISAE 3402?
  answer: SSAE 18, as since amended, is the AICPA attestation standard that auditors follow for SOC 1 and SOC 2; it is not a separate report. Requests for SAS 70 or SSAE 16 use the older names for what is now SOC 1.
  steps:
    - Ask whether they want a SOC 1 or a SOC 2.
  practice: true
isae:
  demand: 3
  questions:
    - How does SOC 2 relate to ISAE 3000 and ISAE 3402?
    - isae 3402 vs soc 2
    - A European client asked for an ISAE report. Which one matches our SOC 2?
  nearMisses:
    - How does SOC 2 relate to SSAE 18?
  answer: ISAE 3000 is the international assurance standard under which SOC 2-style reports are issued outside the United States. ISAE 3402 is the counterpart of SOC 1, on controls relevant to financial reporting.
  steps:
    - Ask your auditor whether it can report under both AICPA and international standards.
  practice: true
coso:
  demand: 3
  questions:
    - How does COSO relate to SOC 2?
    - coso principles in soc 2
    - Why does a security audit ask so much about ethics, boards and reporting lines?
  nearMisses:
    - How does COSO relate to SOX?
  answer: The first five groups of SOC 2 common criteria, CC1 to CC5, are the 17 principles of the 2013 COSO internal control framework. That is why the audit covers governance and people as well as technology.
  steps:
    - Involve HR and leadership early.
  practice: true
outside-us:
  demand: 2
  leads: 'yes'
  questions:
    - Can a company outside the United States get a SOC 2 report?
    - soc 2 available to non-US companies?
    - We are based in Berlin and an American client wants SOC 2. Can we get one?
  opposites:
    - Is SOC 2 only for American companies?
  nearMisses:
    - Can a non-US auditor sign a SOC 2 report?
  answer: An organisation in any country can obtain a SOC 2 report. It needs no United States entity or hosting, and much of the audit is normally done remotely.
  steps:
    - Pick an audit firm that can work in your time zone.
  practice: true
small-company:
  demand: 1
  leads: 'yes'
  questions:
    - Can a very small startup get a SOC 2 report?
    - soc 2 possible with under 5 employees?
    - There are only three of us. Can we still go through this audit?
  opposites:
    - Is there a minimum company size for SOC 2?
  nearMisses:
    - Does a small startup need SOC 2?
  answer: SOC 2 has no minimum headcount or revenue, and controls scale to your size. The hard parts for a tiny team are separating duties and showing independent oversight.
  steps:
    - Agree with the auditor how reviews will work in a small team.
  practice: true
when-to-start:
  demand: 2
  questions:
    - When should a startup begin SOC 2?
    - right time to get soc 2
    - We have a few customers and little cash. At what point is this audit worth it?
  nearMisses:
    - When should the observation period start?
  answer: Begin SOC 2 when customers start asking for it, or six to twelve months before you plan to sell to larger companies. Before then, basic security controls and good questionnaire answers are usually better value.
  steps:
    - Compare the revenue waiting on SOC 2 with its yearly cost.
  practice: true
fines:
  demand: 2
  leads: 'no'
  questions:
    - Are there fines for not complying with SOC 2?
    - soc 2 penalties from a regulator?
    - If our SOC 2 audit goes badly, will some authority fine us for that?
  opposites:
    - Is SOC 2 free of regulatory fines?
  nearMisses:
    - What are the fines for not complying with HIPAA?
  answer: "SOC 2 has no regulator and no fines. The cost of a missing or poor report is commercial: lost deals, closer customer scrutiny, or breach of a contract that promised one."
  steps:
    - Check what your contracts promise about SOC 2.
  practice: true
guarantees-security:
  demand: 2
  leads: 'no'
  questions:
    - Does a SOC 2 report guarantee that a company is secure?
    - soc 2 means no breaches?
    - Our supplier has a clean audit report. Can we assume it won't get hacked?
  opposites:
    - Can a company with a clean SOC 2 still be breached?
  nearMisses:
    - What should we check in a vendor's report?
  answer: A SOC 2 report gives reasonable, not absolute, assurance about a defined system at a past date or over a past period. It rests largely on samples and says nothing certain about the future.
  steps:
    - Read the scope and the exceptions, not just the opinion.
  practice: true
soc-2-plus:
  demand: 3
  questions:
    - What is a SOC 2+ report?
    - soc 2 plus meaning
    - Can you explain the version of SOC 2 that folds in another framework such as HIPAA?
  nearMisses:
    - What is a SOC 3 report?
  answer: A SOC 2+ is a SOC 2 examination in which the auditor also gives an opinion against additional criteria, such as the HIPAA Security Rule. A mere mapping table at the back of a report carries no such opinion.
  steps:
    - Ask whether customers need an opinion or only a mapping.
  practice: true
audit-cost:
  demand: 1
  questions:
    - How much does a SOC 2 audit cost?
    - soc 2 price
    - I need a number for the budget. What do auditors charge for SOC 2?
  nearMisses:
    - How much does compliance software cost?
  answer: For a small or mid-sized company, SOC 2 audit fees commonly run to about US$5,000 to $25,000 for a Type 1 and $10,000 to $50,000 for a Type 2. Large firms and wide scopes cost much more, and quotes vary widely.
  steps:
    - Get three quotes for the same scope.
  practice: true
  unconfirmed: true
other-costs:
  demand: 2
  questions:
    - What does SOC 2 cost beyond the audit fee?
    - soc 2 hidden costs
    - We have the auditor's quote. What else should we set money aside for?
  nearMisses:
    - What is the audit fee for a Type 2?
  answer: Beyond the SOC 2 audit fee, budget for staff time, a penetration test, any compliance platform or consultant, device management, training and background checks. Together these often exceed the fee, and most recur yearly.
  steps:
    - Budget for two years rather than one.
  practice: true
how-long:
  demand: 1
  questions:
    - How long does it take to get SOC 2?
    - soc 2 timeline from scratch
    - We are starting from nothing. When could we have a report in a customer's hands?
  nearMisses:
    - How long is a SOC 2 report valid?
  answer: From a standing start, a SOC 2 Type 1 usually takes two to six months and a first Type 2 six to fifteen. The time goes on preparation, the observation period for a Type 2, and the auditor's testing and reporting.
  steps:
    - Plan backwards from the date your customer needs.
  practice: true
steps:
  demand: 1
  questions:
    - What are the steps to get a SOC 2 report?
    - soc 2 process how to start
    - I have just been handed the SOC 2 project. Where do I begin?
  nearMisses:
    - What are the steps to ISO 27001 certification?
  answer: For SOC 2, set the scope and report type, assess risks and gaps, put policies and controls in place, and engage a CPA firm. Then run the controls while keeping evidence, write the system description and go through the audit.
  steps:
    - Name one owner for the project.
    - Start with a gap assessment.
  practice: true
observation-period:
  demand: 1
  questions:
    - How long is the SOC 2 Type 2 observation period?
    - minimum audit window type 2
    - For how many months do we have to run everything before the auditor can report on it?
  nearMisses:
    - How long does audit fieldwork take?
  answer: A SOC 2 Type 2 period is commonly three to twelve months. The AICPA fixes no minimum, but few auditors accept less than three; first reports often cover three or six months and later ones twelve.
  steps:
    - Ask whether your customers accept a three-month period.
  practice: true
period-start:
  demand: 2
  questions:
    - When should we start our SOC 2 Type 2 period?
    - choosing audit window start date
    - We are still fixing a few things. How do we know when to start the clock?
  nearMisses:
    - When should a startup begin SOC 2?
  answer: Start a SOC 2 Type 2 period once every control is in place and producing evidence. Anything missing after the first day can appear as an exception; the dates need not match your financial year.
  steps:
    - Do a dry run of evidence collection first.
  practice: true
type-2-in-weeks:
  demand: 2
  leads: 'no'
  questions:
    - Can we get a credible SOC 2 Type 2 from scratch in two weeks?
    - soc 2 type 2 in days realistic?
    - We have nothing in place and a vendor promises a Type 2 within a fortnight. Is that believable?
  opposites:
    - Does a first Type 2 take months?
  nearMisses:
    - How quickly can we get a Type 1?
  answer: A SOC 2 Type 2 reports on controls that have operated over a period, in practice at least three months. Offers of days or weeks can honestly cover only preparation or a Type 1.
  steps:
    - Ask which CPA firm signs and what period is covered.
  practice: true
report-delivery:
  demand: 2
  questions:
    - How long after the period ends is the SOC 2 report issued?
    - soc 2 fieldwork and report turnaround
    - Our audit window closed yesterday. When will we get the final document?
  nearMisses:
    - How long should the audit window be?
  answer: A SOC 2 report usually arrives one to three months after the period ends. That covers a few weeks of testing, the audit firm's quality review and your comments on the draft.
  steps:
    - Put a delivery date in the engagement letter.
  practice: true
validity:
  demand: 1
  questions:
    - How long is a SOC 2 report valid?
    - soc 2 expiry
    - Our report is from last spring. When will clients stop accepting it?
  nearMisses:
    - How long is the observation period?
  answer: A SOC 2 report has no formal expiry, but customers generally treat it as current for about twelve months after the end of the period it covers.
  steps:
    - Schedule the next audit so that the periods join up.
  practice: true
how-often:
  demand: 1
  questions:
    - How often do we need a SOC 2 audit?
    - soc 2 renewal frequency
    - We just finished our first audit. When do we have to go through it again?
  nearMisses:
    - How often are ISO 27001 surveillance audits?
  answer: Most organisations have a SOC 2 audit every year, because customers expect it, although no rule sets the interval. Each one is a full examination of a new period, with no lighter surveillance version.
  steps:
    - Keep controls running from the day the last period ended.
  practice: true
gap-between-periods:
  demand: 3
  questions:
    - What happens if there is a gap between our SOC 2 periods?
    - gap in soc 2 coverage
    - We let four months slip before starting the next audit window. How bad is that?
  nearMisses:
    - What is a bridge letter?
  answer: A gap between SOC 2 periods breaks no AICPA rule, but those months have no independent assurance. Customers may ask why, and a contract that promises continuous coverage may be breached.
  steps:
    - Ask whether your evidence lets the next period start earlier.
  practice: true
who-audits:
  demand: 1
  questions:
    - Who can perform a SOC 2 audit?
    - soc 2 auditor must be cpa
    - What kind of firm do we have to hire to sign off our SOC 2?
  nearMisses:
    - Who can perform a PCI DSS audit?
  answer: A SOC 2 report must come from an independent, licensed CPA firm, or outside the United States a suitably licensed equivalent. Consultants and software vendors can help you prepare but cannot issue the opinion.
  steps:
    - Check the firm's licence and peer review.
  practice: true
self-certify:
  demand: 1
  leads: 'no'
  questions:
    - Can we self-certify for SOC 2?
    - soc 2 self-assessment counts as report?
    - We have checked everything ourselves. Can we issue our own SOC 2?
  opposites:
    - Do we need an outside auditor to have a SOC 2 report?
  nearMisses:
    - Can we prepare for SOC 2 without a consultant?
  answer: "SOC 2 has no self-certification route: the report is an independent CPA firm's opinion. A self-assessment is useful preparation but is not a SOC 2 report."
  steps:
    - Use your self-assessment as the gap list for an audit.
  practice: true
choose-auditor:
  demand: 1
  questions:
    - How do we choose a SOC 2 auditor?
    - picking soc 2 audit firm
    - We have three very different quotes. What should we compare besides price?
  nearMisses:
    - How do we choose a SOC 2 consultant?
  answer: Choose a SOC 2 auditor on its CPA licence, peer review result, experience with firms like yours, reputation with your customers and delivery dates. Be wary of a guaranteed clean opinion or a price too low to pay for real testing.
  steps:
    - Ask for references and the latest peer review report.
  practice: true
big-four:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require a Big Four auditor?
    - big 4 needed for soc 2?
    - Must we hire one of the giant accounting firms for the report to count?
  opposites:
    - Can a small CPA firm issue a valid SOC 2 report?
  nearMisses:
    - What does a Big Four firm charge for SOC 2?
  answer: Any competent, independent, licensed CPA firm can issue a SOC 2 report, under the same standards as the largest firms. Most customers accept a reputable specialist.
  steps:
    - Ask key customers whether they have a preference.
  practice: true
auditor-independence:
  demand: 2
  leads: 'no'
  questions:
    - Can our SOC 2 auditor run our controls for us and then audit them?
    - auditor operates and audits same controls allowed?
    - Can we just pay the audit firm to manage our security and also sign the report?
  opposites:
    - Must the SOC 2 auditor stay out of running our controls?
  nearMisses:
    - Must our internal auditor be independent?
  answer: A SOC 2 auditor must be independent, so it cannot operate your controls or make management's decisions. It may point out gaps and make recommendations, including in a readiness assessment.
  steps:
    - Use your own staff or a separate firm for implementation.
  practice: true
change-auditor:
  demand: 3
  leads: 'yes'
  questions:
    - Can we change SOC 2 auditors between years?
    - switch soc 2 audit firm allowed?
    - We were unhappy with last year's audit firm. Can we use someone else next time?
  opposites:
    - Are we tied to the same SOC 2 auditor?
  nearMisses:
    - Must we rotate auditors?
  answer: You may use a different CPA firm for any SOC 2 period, subject to your contract with the current one. The new firm will read the last report and do its own testing.
  steps:
    - Appoint the new firm before the next period starts.
  practice: true
readiness-what:
  demand: 1
  questions:
    - What is a SOC 2 readiness assessment?
    - soc 2 gap analysis meaning
    - The audit firm is offering a practice run first. What does that involve?
  nearMisses:
    - What is a SOC 2 risk assessment?
  answer: A SOC 2 readiness assessment is an optional review that compares your controls with the criteria and lists the gaps before the real audit. It gives no opinion, and you, a consultant or a CPA firm can do it.
  steps:
    - Leave time to fix the gaps before the period starts.
  practice: true
platform-required:
  demand: 1
  leads: 'no'
  questions:
    - Do we need Vanta, Drata or a similar tool for SOC 2?
    - compliance automation software required soc 2?
    - Must we buy one of those compliance platforms to get through the audit?
  opposites:
    - Can we do SOC 2 with spreadsheets and shared folders?
  nearMisses:
    - Does a compliance platform issue the report?
  answer: SOC 2 requires no compliance platform; documents, tickets and spreadsheets can be enough. Tools such as Vanta, Drata or Secureframe save time by collecting evidence and flagging lapses.
  steps:
    - Compare the subscription with the staff time it would save.
  practice: true
platform-equals-report:
  demand: 2
  leads: 'no'
  questions:
    - Does a 100% score in our compliance tool mean we have SOC 2?
    - green vanta dashboard equals soc 2?
    - Every check in our compliance app is ticked. Does that mean we are finished?
  opposites:
    - Do we still need an audit once the dashboard is green?
  nearMisses:
    - Do we need a compliance tool at all?
  answer: A compliance platform's score shows only that its own checks pass. You have SOC 2 when an independent CPA firm has tested your controls and issued its report.
  steps:
    - Book the audit and confirm which tool evidence the auditor accepts.
  practice: true
consultant:
  demand: 2
  leads: 'no'
  questions:
    - Do we have to hire a consultant for SOC 2?
    - soc 2 consultant required?
    - Is paying an outside adviser a must before the auditors come?
  opposites:
    - Can we prepare for SOC 2 on our own?
  nearMisses:
    - What does a SOC 2 consultant charge?
  answer: You can prepare for SOC 2 entirely in-house; only the examination needs an outside firm. A consultant helps most where nobody has the time or audit experience.
  steps:
    - Check whether an internal owner can spare time every week.
  practice: true
who-owns:
  demand: 2
  questions:
    - Who should own SOC 2 inside the company?
    - soc 2 project owner role
    - We have no compliance team. Whose job should this audit be?
  nearMisses:
    - Who signs the SOC 2 opinion?
  answer: SOC 2 requires management to assign responsibilities but names no role. In small firms the CTO or head of operations usually leads, with control owners in engineering, IT and HR.
  steps:
    - Put a named owner against every control.
  clauses: ["soc-2:CC1.3"]
  practice: true
scope:
  demand: 1
  questions:
    - How do we define our SOC 2 scope?
    - soc 2 system boundary
    - We have lots of tools and teams. How do we decide what the audit covers?
  nearMisses:
    - How do we define an ISO 27001 scope?
  answer: SOC 2 scope is the service that customers want assurance on, with the infrastructure, software, people, procedures and data that deliver it. Include supporting tools that can affect it, such as identity, source control and deployment systems.
  steps:
    - Trace where customer data goes, and agree the boundary with the auditor.
  practice: true
one-product:
  demand: 2
  leads: 'yes'
  questions:
    - Can a SOC 2 report cover just one product?
    - limit soc 2 to a single service?
    - We sell three apps but clients only ask about one. Can we audit only that one?
  opposites:
    - Must SOC 2 cover the whole company?
  nearMisses:
    - Can we leave out some of the common criteria?
  answer: A SOC 2 report covers a defined system, which can be a single product or service. Shared functions that support it, such as HR and IT, are still tested, and you must not imply that other products are covered.
  steps:
    - Name the product clearly in the system description.
  practice: true
all-five:
  demand: 1
  leads: 'no'
  questions:
    - Do we need all five Trust Services Criteria for SOC 2?
    - all 5 categories required?
    - Must our first audit cover privacy, uptime and the rest as well as security?
  opposites:
    - Can a SOC 2 report cover security alone?
  nearMisses:
    - Can we leave out security?
  answer: A SOC 2 report can cover security alone, through the 33 common criteria. Availability, confidentiality, processing integrity and privacy are optional additions.
  steps:
    - Start with security unless a customer asks for more.
  practice: true
which-categories:
  demand: 1
  questions:
    - Which SOC 2 categories should we include?
    - choosing trust services criteria saas
    - How do we decide which of the optional areas to add to our audit?
  nearMisses:
    - What are the five categories?
  answer: "Add the SOC 2 categories that match your promises: availability for uptime commitments, confidentiality for restricted business data, processing integrity for transactions or calculations, and privacy for commitments about personal information. SaaS firms commonly choose security, availability and confidentiality."
  steps:
    - Read your contracts and service levels before choosing.
  practice: true
add-category-later:
  demand: 3
  leads: 'yes'
  questions:
    - Can we add SOC 2 categories in a later year?
    - expand soc 2 scope at renewal?
    - If we cover only security now, can we bring in availability next time?
  opposites:
    - Are we stuck with the categories in our first report?
  nearMisses:
    - Can we add a category to a report already issued?
  answer: SOC 2 scope is set afresh for each examination, so you can add categories or products later. For a Type 2, the extra controls should be running from the start of the new period.
  steps:
    - Tell the auditor before the next period begins.
  practice: true
availability-category:
  demand: 2
  questions:
    - What does the SOC 2 availability category cover?
    - availability criteria A1
    - If we add the part about keeping the service up, what will we have to show?
  nearMisses:
    - What does the confidentiality category cover?
  answer: "The SOC 2 availability category has three criteria: managing capacity; maintaining environmental protections, backups and recovery infrastructure; and testing recovery. They are judged against your own availability commitments."
  steps:
    - Gather capacity alerts, backup records and recovery test results.
  clauses: ["soc-2:A1.1", "soc-2:A1.2", "soc-2:A1.3"]
confidentiality-vs-privacy:
  demand: 2
  questions:
    - What is the difference between confidentiality and privacy in SOC 2?
    - confidentiality vs privacy criteria
    - Two of the optional areas both sound like keeping data secret. How do they differ?
  nearMisses:
    - What is the difference between security and availability?
  answer: SOC 2 confidentiality covers any information that you agree to restrict, such as business data, from identification to disposal. Privacy covers only personal information, and adds duties such as notice and consent.
  steps:
    - List the kinds of data you hold and what you promise about each.
  clauses: ["soc-2:C1.1", "soc-2:P1.1", "soc-2:P2.1"]
processing-integrity:
  demand: 2
  questions:
    - What is processing integrity in SOC 2?
    - processing integrity criteria meaning
    - We calculate payroll for clients. Which part of the audit shows that our results are right?
  nearMisses:
    - What is file integrity monitoring?
  answer: SOC 2 processing integrity means that processing is complete, valid, accurate, timely and authorised. Its five criteria cover specifications, inputs, processing, outputs and storage.
  steps:
    - List your input checks, reconciliations and error handling.
  clauses: ["soc-2:PI1.1", "soc-2:PI1.2", "soc-2:PI1.3"]
privacy-needed:
  demand: 2
  leads: 'no'
  questions:
    - Must we include the SOC 2 privacy category if we hold personal data?
    - privacy criteria mandatory with PII?
    - Our app stores names and emails. Does that force us to add the privacy part to the audit?
  opposites:
    - Can we leave privacy out of SOC 2 although we hold personal data?
  nearMisses:
    - Do privacy laws apply if we hold personal data?
  answer: The SOC 2 privacy category is optional even if you hold personal data. It suits firms that deal directly with individuals; those that only process data for business customers often choose confidentiality instead.
  steps:
    - Ask whether any customer actually requires it.
  practice: true
not-applicable:
  demand: 3
  questions:
    - When can a SOC 2 criterion be marked not applicable?
    - exclude soc 2 criteria
    - One requirement does not seem to fit our business. When may we drop it?
  nearMisses:
    - Can we skip a point of focus?
  answer: Every criterion in a chosen SOC 2 category must be addressed unless it is not relevant to the system, which is rare. The system description must say why; outsourcing an activity does not make its criterion irrelevant.
  steps:
    - Agree any exclusion with the auditor in advance.
  practice: true
service-commitments:
  demand: 3
  questions:
    - What are service commitments and system requirements in SOC 2?
    - principal service commitments meaning
    - The auditor wants a list of what we promise customers. What is it for?
  nearMisses:
    - What is a management assertion?
  answer: SOC 2 service commitments are your promises to customers, and system requirements are what the system must do to keep them and meet other obligations. They are the objectives against which risks and controls are judged.
  steps:
    - Collect them from contracts, service levels and published policies.
  clauses: ["soc-2:CC3.1"]
  practice: true
no-report-yet:
  demand: 1
  questions:
    - What can we give a customer while our SOC 2 is in progress?
    - customer wants soc 2 we don't have one
    - A big prospect wants our audit report and we won't have it for months. How do we save the deal?
  nearMisses:
    - What covers the months since our last report?
  answer: Until your SOC 2 report is ready, offer a letter from the auditor confirming the engagement, a dated plan, a completed security questionnaire and a penetration test summary. Many customers accept a contractual commitment to deliver by a set date.
  steps:
    - Promise only a date that the auditor has confirmed.
  practice: true
claim-before-report:
  demand: 2
  leads: 'no'
  questions:
    - Should we say we are SOC 2 compliant before the report is issued?
    - claim soc 2 compliant without audit ok?
    - The audit has not finished. Is it fine to tell prospects that we already have SOC 2?
  opposites:
    - Should we wait for the report before claiming SOC 2?
  nearMisses:
    - How long may we display the SOC logo after the report is issued?
  answer: Buyers read "SOC 2 compliant" as meaning that an auditor has issued a report, so saying it earlier risks misrepresentation. Say that the examination is in progress, if it is, and give the expected date.
  steps:
    - Give the sales team approved wording.
  practice: true
remote-audit:
  demand: 3
  leads: 'yes'
  questions:
    - Can a SOC 2 audit be done remotely?
    - virtual soc 2 audit possible?
    - Can the auditors do their work over video calls and shared files?
  opposites:
    - Does SOC 2 always require a site visit?
  nearMisses:
    - Can a company without an office get SOC 2?
  answer: SOC 2 audits are commonly done remotely, through video walkthroughs and uploaded evidence. The auditor may choose to visit if you run your own data centre or other sensitive premises.
  steps:
    - Confirm any visit and travel cost in the quote.
  practice: true
remote-company:
  demand: 2
  leads: 'yes'
  questions:
    - Can a fully remote company get SOC 2?
    - soc 2 with no office possible?
    - Everyone works from home and everything is in the cloud. Can we still get the report?
  opposites:
    - Do we need an office for SOC 2?
  nearMisses:
    - Can the audit itself be done remotely?
  answer: SOC 2 does not require an office. The hosting provider's physical controls are usually carved out, and auditors look instead at laptops, remote access and your review of that provider's report.
  steps:
    - Write down your rules for home working and devices.
  practice: true
tool-change-mid-period:
  demand: 3
  leads: 'yes'
  questions:
    - Can we change tools or controls during a SOC 2 period?
    - migrate systems mid audit window allowed?
    - We want to switch hosting halfway through the audit months. Is that allowed?
  opposites:
    - Must we freeze our systems during the observation period?
  nearMisses:
    - Can we change auditors between years?
  answer: SOC 2 allows change during the period, provided you assess its effect on your controls. Auditors test both the old and new arrangements, and significant changes go in the system description.
  steps:
    - Export evidence from the old system before closing it.
  clauses: ["soc-2:CC3.4"]
  practice: true
ai-companies:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 have separate criteria for AI?
    - soc 2 ai-specific requirements exist?
    - Our product runs on language models. Is there a special AI section that we must add to SOC 2?
  opposites:
    - Are AI products audited under the same SOC 2 criteria as others?
  nearMisses:
    - What does ISO 42001 require?
  answer: SOC 2 has no AI category. Models, training data and model providers fall under the ordinary criteria on risk, access, change and vendors, and a report does not vouch for a model's fairness.
  steps:
    - Add AI providers to your vendor list and risk assessment.
  practice: true
questionnaires:
  demand: 2
  leads: 'no'
  questions:
    - Will a SOC 2 report end all security questionnaires?
    - soc 2 eliminates vendor questionnaires?
    - Once we have the report, can we count on never filling in a client's security spreadsheet again?
  opposites:
    - Will some customers still send questionnaires after SOC 2?
  nearMisses:
    - Can a questionnaire replace a vendor's SOC 2?
  answer: A SOC 2 report shortens many security reviews and replaces some, but large or regulated customers often still send their own questions.
  steps:
    - Send the report first and keep a set of standard answers.
  practice: true
report-sections:
  demand: 1
  questions:
    - What is in a SOC 2 report?
    - soc 2 report sections
    - I have been sent an 80-page audit report. What are its main parts?
  nearMisses:
    - What should I check in a vendor's report?
  answer: A SOC 2 report contains the auditor's opinion, management's assertion and the system description, and for a Type 2 the auditor's tests and their results. An optional last section holds unaudited information from management.
  steps:
    - Read the opinion first, then the test results.
  practice: true
fail:
  demand: 1
  questions:
    - Can you fail a SOC 2 audit?
    - soc 2 pass or fail
    - What happens if the auditors don't like what they find?
  nearMisses:
    - What is a SOC 2 exception?
  answer: "SOC 2 has no pass mark: the auditor gives an unqualified (clean), qualified or adverse opinion, or disclaims one for lack of evidence. You still get a report, but customers may treat anything other than a clean opinion as a failure."
  steps:
    - Ask the auditor to raise problems as soon as it finds them.
  practice: true
unqualified:
  demand: 2
  questions:
    - What is an unqualified SOC 2 opinion?
    - unqualified opinion good or bad
    - Our report says "unqualified", which sounds bad. What does it mean?
  nearMisses:
    - What is a qualified opinion?
  answer: An unqualified, or unmodified, SOC 2 opinion is the best result. The auditor found that, in all material respects, the description is fair, the controls are suitably designed and, in a Type 2, they operated effectively.
  steps:
    - Check the test results too, since a clean report can list exceptions.
  practice: true
qualified:
  demand: 1
  questions:
    - What is a qualified SOC 2 opinion?
    - qualified opinion meaning soc
    - The auditor's letter says everything was fine "except for" one matter. What does that mean?
  nearMisses:
    - What is an unqualified opinion?
  answer: A qualified SOC 2 opinion means that the auditor found a material problem confined to particular areas, typically controls that did not meet one or more criteria. The rest of the opinion stands.
  steps:
    - Fix the cause and prepare an explanation for customers.
  practice: true
adverse-disclaimer:
  demand: 3
  questions:
    - What is the difference between an adverse SOC 2 opinion and a disclaimer?
    - adverse vs disclaimer of opinion
    - One supplier's auditor gave a negative verdict and another's gave none. What does each mean?
  nearMisses:
    - What is a qualified opinion?
  answer: An adverse SOC 2 opinion means that the problems are both material and pervasive. A disclaimer means that the auditor could not get enough evidence to give an opinion at all.
  steps:
    - Do not rely on either report without other assurance.
  practice: true
exception-what:
  demand: 1
  questions:
    - What is an exception in a SOC 2 report?
    - soc 2 exception or deviation meaning
    - The auditor wrote "exception noted" next to one of our checks. What is that?
  nearMisses:
    - What is a policy exception?
  answer: A SOC 2 exception, or deviation, is an instance in which a tested control did not work as described, such as one leaver removed late. A Type 2 report lists it in the test results.
  steps:
    - Confirm the facts, fix the cause and write a response.
  practice: true
exception-qualifies:
  demand: 1
  leads: 'no'
  questions:
    - Does one exception automatically mean a qualified SOC 2 opinion?
    - single exception fails soc 2?
    - The auditor found one person who missed training. Is our report bound to be ruined?
  opposites:
    - Can a SOC 2 report have exceptions and still be clean?
  nearMisses:
    - Can an exception be removed from the report?
  answer: An exception does not by itself qualify a SOC 2 opinion. What matters is whether the criterion is still met, taking your other controls into account.
  steps:
    - Show the auditor any other control that covered the risk.
  practice: true
exceptions-how-many:
  demand: 2
  questions:
    - How many exceptions are allowed in a SOC 2 report?
    - acceptable number of soc 2 exceptions
    - We have four findings so far. At what count does it become a real problem?
  nearMisses:
    - How many samples will the auditor take?
  answer: SOC 2 sets no permitted number of exceptions. The auditor weighs their cause, frequency and effect, so several minor ones can leave the opinion clean while one serious failure qualifies it.
  steps:
    - Ask whether any criterion is at risk.
  practice: true
exception-removed:
  demand: 3
  leads: 'no'
  questions:
    - Will fixing a SOC 2 exception remove it from the Type 2 report?
    - remediated exception deleted from report?
    - We corrected the slip as soon as the auditor spotted it. Does it disappear from the results?
  opposites:
    - Does a fixed exception still appear in the report?
  nearMisses:
    - Does an exception qualify the opinion?
  answer: A SOC 2 Type 2 report records what happened during the period, so a confirmed exception stays even after it is fixed. You can describe the fix in a management response.
  steps:
    - Keep dated evidence of the fix.
  practice: true
management-response:
  demand: 3
  questions:
    - How do we write a management response to a SOC 2 exception?
    - management response wording
    - We get to add our side of the story next to a finding. What should it say?
  nearMisses:
    - What is the management assertion?
  answer: A SOC 2 management response should briefly state what happened, why, what the impact was, and what you changed and when. It often sits in the unaudited section of the report.
  steps:
    - Keep it factual and avoid promises that you cannot evidence next year.
  practice: true
missed-control:
  demand: 2
  questions:
    - What should we do if we missed a control during the SOC 2 period?
    - forgot quarterly review during audit window
    - I just realised that we skipped a check we were meant to do in June. What now?
  nearMisses:
    - What if the evidence exists but is in an old tool?
  answer: SOC 2 expects a missed control to be evaluated, reported to those responsible and tracked until corrected. Do it now under its true date and tell the auditor; backdating turns a small exception into a question of honesty.
  steps:
    - Record the cause and check whether any harm resulted.
  clauses: ["soc-2:CC4.2"]
  practice: true
bridge-letter:
  demand: 1
  questions:
    - What is a SOC 2 bridge letter?
    - gap letter soc 2
    - Our report ended in September and a client wants something covering the months since. What do we send?
  nearMisses:
    - What is an engagement letter?
  answer: A SOC 2 bridge letter is management's statement on whether controls have materially changed since the last report's period ended. It is unaudited, and customers usually accept it for up to about three months.
  steps:
    - State the dates covered, any changes and when the next report is due.
  practice: true
bridge-letter-signer:
  demand: 2
  leads: 'no'
  questions:
    - Does the auditor issue the SOC 2 bridge letter?
    - bridge letter signed by cpa firm?
    - Should the audit firm be the one to write the note covering the months since our report?
  opposites:
    - Do we write the bridge letter ourselves?
  nearMisses:
    - How long can a bridge letter cover?
  answer: Your own management writes and signs a SOC 2 bridge letter, on your letterhead. The auditor has not tested those months and gives no assurance on them.
  steps:
    - Have an executive confirm the facts and sign.
  practice: true
publish-report:
  demand: 1
  leads: 'no'
  questions:
    - Should we publish our SOC 2 report openly on our website?
    - soc 2 report public document?
    - Is it fine to post the whole audit report where anyone can download it?
  opposites:
    - Is a SOC 2 report restricted in who may use it?
  nearMisses:
    - Should we publish our penetration test report?
  answer: A SOC 2 report is a restricted-use document for customers, prospects, their auditors, regulators and others who understand the system. For open publication, obtain a SOC 3.
  steps:
    - Put the report behind a request form or trust portal.
  practice: true
share-nda:
  demand: 1
  questions:
    - How should we share our SOC 2 report with prospects?
    - nda for soc 2 report
    - Someone who is not yet a client has asked for our audit report. How do we hand it over safely?
  nearMisses:
    - How do we get a vendor's report?
  answer: Share a SOC 2 report with genuine prospects under a non-disclosure agreement or existing confidentiality terms. The NDA is custom rather than an AICPA rule, and many firms also watermark and log each copy.
  steps:
    - Set up a standard NDA and a record of recipients.
  practice: true
logo:
  demand: 2
  questions:
    - How can we use the AICPA SOC logo?
    - soc 2 badge on website rules
    - We got our report and marketing wants the blue badge on our home page. What are the conditions?
  nearMisses:
    - Can we publish the report itself?
  answer: You may display the AICPA's SOC logo for service organisations once a CPA firm has issued your report, under the AICPA's logo terms. Use is limited to twelve months from the report date unless a new report follows.
  steps:
    - Read the AICPA's current logo terms before using it.
  practice: true
  unconfirmed: true
public-register:
  demand: 2
  leads: 'no'
  questions:
    - Is there an official public register of companies with SOC 2?
    - official soc 2 lookup database?
    - Can I look up a supplier on an official list to see if it really has the report?
  opposites:
    - Do we have to ask the vendor itself to verify its SOC 2?
  nearMisses:
    - Is there a public register of ISO 27001 certificates?
  answer: SOC 2 has no official register of reports. To verify a claim, get the report from the company and check the signing firm's licence with its state board of accountancy.
  steps:
    - Request the full report rather than a badge or summary.
  practice: true
system-description:
  demand: 2
  questions:
    - What is the SOC 2 system description?
    - section 3 soc 2 contents
    - The auditor says we must write a long narrative about our service. What goes in it?
  nearMisses:
    - What is the management assertion?
  answer: The SOC 2 system description is management's account of the services, commitments, system components, controls, subservice organisations and customer responsibilities, with significant incidents and changes. You are responsible for it, and it must follow the AICPA's description criteria.
  steps:
    - Draft it early and leave out marketing claims.
  practice: true
assertion:
  demand: 2
  questions:
    - What is the management assertion in SOC 2?
    - soc 2 assertion letter
    - Our CEO has been asked to put her name to a statement inside the report. What is it?
  nearMisses:
    - What is a bridge letter?
  answer: The SOC 2 management assertion is your written statement that the system description meets the description criteria, the controls are suitably designed and, for a Type 2, they operated effectively. It is included in the report.
  steps:
    - Check that it reflects any known failures.
  practice: true
representation-letter:
  demand: 3
  questions:
    - What is the representation letter in a SOC 2 audit?
    - management rep letter soc 2
    - The auditors won't release the report until we sign a letter addressed to them. What is it?
  nearMisses:
    - What is the engagement letter?
  answer: The SOC 2 representation letter is management's written confirmation to the auditor that it has supplied all relevant information and disclosed known deficiencies, fraud and later events. It is required before the report is issued and is not part of it.
  steps:
    - Check with control owners before signing.
  practice: true
cuec:
  demand: 1
  questions:
    - What are complementary user entity controls in SOC 2?
    - CUEC meaning
    - Our supplier's report lists things that we as the customer must do. What are those?
  nearMisses:
    - What are complementary subservice organisation controls?
  answer: Complementary user entity controls (CUECs) are controls that customers must run for the service's commitments to hold, such as removing their own leavers' accounts. They are listed in the SOC 2 report.
  steps:
    - Match each CUEC in a vendor's report to a control of your own.
  practice: true
csoc:
  demand: 3
  questions:
    - What are complementary subservice organisation controls in SOC 2?
    - CSOC meaning
    - Our report has to list what we assume our hosting company does. What is that list?
  nearMisses:
    - What are complementary user entity controls?
  answer: Complementary subservice organisation controls (CSOCs) are the controls that a SOC 2 report assumes a carved-out provider runs, such as data centre security. Your auditor does not test them but does test how you monitor the provider.
  steps:
    - Check each one against the provider's own report.
  practice: true
subservice:
  demand: 2
  questions:
    - What is a subservice organisation in SOC 2?
    - subservice organization vs vendor
    - We use dozens of suppliers. Which ones have to be called out in our report?
  nearMisses:
    - What is a subprocessor under the GDPR?
  answer: In SOC 2, a subservice organisation is a vendor whose controls you need in order to meet your commitments, typically your hosting provider. Other vendors are handled through ordinary vendor risk management.
  steps:
    - Mark the vendors whose controls you depend on.
  practice: true
carve-out:
  demand: 2
  questions:
    - What is the difference between the carve-out and inclusive methods in SOC 2?
    - carve-out vs inclusive
    - The auditor asks whether our hosting firm should be tested as part of our audit or left out. What does each option mean?
  nearMisses:
    - What is a subservice organisation?
  answer: The SOC 2 carve-out method leaves a provider's controls out of the audit and states what you rely on it for. The inclusive method tests them too and needs the provider's own assertion, so carve-out is far more common.
  steps:
    - Carve out large cloud providers and review their reports.
  practice: true
inherit-from-cloud:
  demand: 1
  leads: 'no'
  questions:
    - Does AWS's SOC 2 report make us SOC 2 compliant?
    - inherit soc 2 from cloud provider?
    - We run on Azure, which already has the report. Does that count as ours?
  opposites:
    - Do we need our own SOC 2 even though our host has one?
  nearMisses:
    - Can we rely on our host for physical security?
  answer: A cloud provider's SOC 2 report covers only its own controls. Your application, configuration, access, people and processes need your own examination.
  steps:
    - Check the provider's shared responsibility model.
  practice: true
get-vendor-report:
  demand: 2
  questions:
    - How do we get a vendor's SOC 2 report?
    - download aws soc 2 report
    - The auditor wants our cloud supplier's report. Where do I find it?
  nearMisses:
    - How do we share our own report?
  answer: Request a SOC 2 report from the vendor's trust centre or your account manager, usually under confidentiality terms. AWS offers its reports in AWS Artifact, Microsoft in the Service Trust Portal and Google Cloud in Compliance Reports Manager.
  steps:
    - Download the latest report and any bridge letter.
  practice: true
  unconfirmed: true
review-vendor-report:
  demand: 1
  questions:
    - How do we review a vendor's SOC 2 report?
    - what to look for in supplier soc 2
    - A supplier sent its audit report and I have to sign it off. What should I check?
  nearMisses:
    - What sections does a SOC 2 report have?
  answer: In a vendor's SOC 2 report, check that it covers the service you buy, the type and period, the audit firm, the opinion and any exceptions. Then note the carved-out providers and the controls that you are expected to run.
  steps:
    - Record your conclusion with a name and date.
  practice: true
vendors-need-soc-2:
  demand: 1
  leads: 'no'
  questions:
    - Do all our vendors need SOC 2 for us to get it?
    - every supplier must have soc 2?
    - One small supplier has no audit report. Does that rule out our own?
  opposites:
    - Can we use a vendor that has no SOC 2 report?
  nearMisses:
    - How often must our vendors be reviewed?
  answer: SOC 2 requires you to assess and manage vendor risk, not to use only vendors with a report. Auditors usually accept other evidence in proportion to the risk, such as an ISO 27001 certificate or a questionnaire.
  steps:
    - Record how you assessed the vendor and who accepted the risk.
  clauses: ["soc-2:CC9.2"]
  practice: true
vendor-management:
  demand: 1
  questions:
    - What does SOC 2 require for vendor management?
    - third party risk CC9.2
    - What do we have to show about the outside companies we rely on?
  nearMisses:
    - What do our customers have to do about us?
  answer: SOC 2 requires you to assess and manage vendor risk from contract terms through periodic review to termination. Auditors usually ask for a risk-rated vendor list, the agreements and evidence of reviews.
  steps:
    - List your vendors and the data each can reach.
  clauses: ["soc-2:CC9.2"]
  practice: true
vendor-review-frequency:
  demand: 2
  questions:
    - How often must vendors be reviewed for SOC 2?
    - vendor reassessment frequency
    - We checked our suppliers when we signed up. When do we need to look again?
  nearMisses:
    - How often must user access be reviewed?
  answer: SOC 2 calls for periodic vendor review and sets no interval. Most organisations review critical vendors yearly and low-risk ones less often.
  steps:
    - Set an interval for each risk tier.
  clauses: ["soc-2:CC9.2"]
  practice: true
vendor-qualified:
  demand: 3
  questions:
    - What should we do if a vendor's SOC 2 report is qualified?
    - supplier report has exceptions next steps
    - Our hosting company's auditor found serious problems. What do we do about it?
  nearMisses:
    - What if our own report is qualified?
  answer: When a vendor's SOC 2 report is qualified, assess whether the failed controls affect you and manage that risk. It does not automatically affect your own opinion; auditors look for a recorded review, the vendor's fix and any extra controls of yours.
  steps:
    - Ask the vendor for its remediation plan and dates.
  clauses: ["soc-2:CC9.2"]
  practice: true
evidence:
  demand: 1
  questions:
    - What evidence do SOC 2 auditors ask for?
    - soc 2 evidence request list
    - The auditors start next month. What should I have ready to show them?
  nearMisses:
    - Which policies does SOC 2 need?
  answer: SOC 2 auditors usually ask for approved policies, the risk assessment, staff and vendor lists, joiner and leaver records, access reviews, change approvals, system settings, scan results, training records and incident tickets. For a Type 2 these must span the period.
  steps:
    - Ask for the request list before the period starts.
  practice: true
sampling:
  demand: 2
  questions:
    - How do SOC 2 auditors choose samples?
    - soc 2 sample size
    - We made two thousand code changes this year. How many will the auditors look at?
  nearMisses:
    - How many exceptions are allowed?
  answer: SOC 2 auditors pick samples from your complete list for the period, sized by the control's frequency and risk. Typical sizes are one for a yearly control, two for a quarterly one and about 25 to 60 for very frequent ones; firms differ.
  steps:
    - Be ready to export complete lists of changes, joiners and leavers.
  practice: true
population:
  demand: 3
  questions:
    - What does a SOC 2 auditor mean by completeness and accuracy of a population?
    - IPE information produced by entity
    - I sent a list of leavers and now they want proof of how I made it. Why?
  nearMisses:
    - How large will the sample be?
  answer: A SOC 2 population is the full list from which the auditor samples, and the auditor must be satisfied that nothing is missing or altered. Expect to show the source system, the query or filters, the date and the row count.
  steps:
    - Capture the export settings along with each list.
  practice: true
screenshots:
  demand: 2
  leads: 'yes'
  questions:
    - Are screenshots accepted as SOC 2 evidence?
    - screenshots ok for auditors?
    - Can I show a setting is switched on by sending a picture of the screen?
  opposites:
    - Do SOC 2 auditors reject screenshots?
  nearMisses:
    - Is a verbal explanation enough?
  answer: SOC 2 auditors commonly accept screenshots that show the system, the setting and the date. A screenshot proves only one moment, so recurring controls also need logs or tickets from across the period.
  steps:
    - Capture the full window with the address and clock.
  practice: true
verbal-evidence:
  demand: 2
  leads: 'no'
  questions:
    - Is telling the SOC 2 auditor that we did something enough evidence?
    - inquiry alone sufficient?
    - We did the review but wrote nothing down. Will they just take our word?
  opposites:
    - Do we need records to prove that a control ran?
  nearMisses:
    - How long must audit evidence be kept?
  answer: In a SOC 2 audit, asking questions is not enough on its own to show that a control operated. The auditor needs something to inspect, observe or reperform, such as a ticket, log or dated message.
  steps:
    - Look for records made at the time, and never create backdated ones.
  practice: true
no-occurrence:
  demand: 3
  questions:
    - What happens in SOC 2 if a control never had to operate during the period?
    - no incidents or new hires to sample
    - Nobody joined or left during our audit months. How do they test that part?
  nearMisses:
    - What if we forgot to perform a control?
  answer: If nothing triggered a control, the SOC 2 report says that it did not operate during the period and so was not tested. That is not an exception, though the auditor will confirm that there really were no cases.
  steps:
    - Keep a system export showing that there were none.
  practice: true
common-findings:
  demand: 2
  questions:
    - What are the most common SOC 2 exceptions?
    - typical soc 2 audit findings
    - Where do companies like ours usually slip up in this audit?
  nearMisses:
    - How many exceptions are allowed?
  answer: Common SOC 2 exceptions are leavers removed late, missed access reviews, changes without recorded approval, unfinished training or policy acknowledgements, skipped vendor reviews and overdue vulnerability fixes.
  steps:
    - Spot-check these every month of the period.
  practice: true
auditor-access:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require giving the auditor a login to production?
    - auditor needs direct access to customer data?
    - Must we let the auditors into our live systems on their own?
  opposites:
    - Can we show SOC 2 evidence without giving the auditor production access?
  nearMisses:
    - Can developers have a login to production?
  answer: SOC 2 auditors normally work from exports, screenshots and supervised screen sharing, and rarely need customer data. You must still give them enough evidence to test each control.
  steps:
    - Agree how sensitive evidence will be viewed or redacted.
  practice: true
compensating:
  demand: 3
  questions:
    - What is a compensating control in SOC 2?
    - soc 2 compensating or mitigating control
    - One of our checks failed but another would have caught the problem. How does that help us?
  nearMisses:
    - What is a compensating control in PCI DSS?
  answer: In SOC 2, a compensating control is another control that covers the same risk when one is missing or fails. If the auditor tests it and finds it effective, the criterion can still be met; there is no special worksheet.
  steps:
    - Give the auditor evidence that the other control ran.
  practice: true
pen-test:
  demand: 1
  leads: 'no'
  questions:
    - Does SOC 2 strictly require a penetration test?
    - pen test mandatory soc 2?
    - Do the SOC 2 rules force us to pay someone to try to hack us?
  opposites:
    - Is it possible to get SOC 2 without a penetration test?
  nearMisses:
    - Does PCI DSS require a penetration test?
  answer: No SOC 2 criterion makes a penetration test compulsory. It is a named example of evaluating controls, and most auditors and customers expect one.
  steps:
    - Ask your auditor and key customers before deciding to skip it.
  clauses: ["soc-2:CC4.1"]
pen-test-timing:
  demand: 2
  questions:
    - How often should we run a penetration test for SOC 2?
    - pen test timing audit window
    - When should the hired hackers come in for it to count towards our report?
  nearMisses:
    - How often should we run vulnerability scans?
  answer: SOC 2 sets no interval for penetration tests. Yearly is the usual commitment, and auditors prefer a test inside the report period with evidence that the findings were followed up.
  steps:
    - Book it early enough to fix what it finds.
  clauses: ["soc-2:CC4.1"]
  practice: true
pen-test-findings:
  demand: 3
  leads: 'no'
  questions:
    - Do penetration test findings automatically cause a SOC 2 exception?
    - pen test must be clean for soc 2?
    - The testers found several holes. Does that alone spoil our audit?
  opposites:
    - Can we get a clean SOC 2 despite penetration test findings?
  nearMisses:
    - Is a penetration test required?
  answer: SOC 2 expects weaknesses to be found, evaluated and tracked until corrected. Auditors usually raise an exception when findings are ignored or miss your own deadlines, not because they exist.
  steps:
    - Open a ticket with an owner and date for each finding.
  clauses: ["soc-2:CC4.2"]
  practice: true
vuln-scans:
  demand: 1
  questions:
    - How often does SOC 2 require vulnerability scans?
    - soc 2 scan frequency
    - How regularly do we need to check our servers for known weaknesses?
  nearMisses:
    - How often do we need a penetration test?
  answer: SOC 2 requires you to detect new vulnerabilities but sets no scan interval. Quarterly, monthly or continuous scanning are common commitments, and the auditor tests the one you made.
  steps:
    - Keep scan results and fix records for the whole period.
  clauses: ["soc-2:CC7.1"]
  practice: true
patch-deadline:
  demand: 2
  questions:
    - How quickly must we patch vulnerabilities for SOC 2?
    - soc 2 remediation sla
    - The scanner flagged a serious flaw. How many days will the auditor allow?
  nearMisses:
    - How quickly must we patch under PCI DSS?
  answer: SOC 2 expects timely fixes but sets no number of days. You set deadlines by severity, often 7 to 30 days for critical findings, and the auditor tests whether you met them.
  steps:
    - Choose deadlines you can meet and record approved exceptions.
  clauses: ["soc-2:CC7.1"]
  practice: true
mfa:
  demand: 1
  questions:
    - Does SOC 2 require multi-factor authentication?
    - soc 2 mfa requirement
    - Where will the auditor expect a second login step?
  nearMisses:
    - Does PCI DSS require MFA?
  answer: SOC 2 expects multi-factor authentication where risk calls for it, rather than as a blanket rule. In practice auditors look for it on production, administrator and remote access, and on email and source control.
  steps:
    - Enforce it in your identity provider and list any gaps.
  clauses: ["soc-2:CC6.1", "soc-2:CC6.6"]
  practice: true
password-rules:
  demand: 1
  questions:
    - What are the SOC 2 password requirements?
    - soc 2 minimum password length
    - How long and complicated do staff passwords need to be for the audit?
  nearMisses:
    - What password length does PCI DSS require?
  answer: SOC 2 sets no password length or complexity. You define rules that suit the risk, and auditors check that each system's settings match your policy.
  steps:
    - Compare your policy with the real settings.
  clauses: ["soc-2:CC6.1"]
  practice: true
password-rotation:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 require changing passwords every 90 days?
    - password expiry mandatory soc 2?
    - Do the SOC 2 rules make us force new passwords on staff each quarter?
  opposites:
    - Can we drop routine password expiry under SOC 2?
  nearMisses:
    - Does PCI DSS require 90-day password changes?
  answer: The SOC 2 criteria set no password expiry period. Auditors generally accept long passwords with multi-factor authentication and a change on compromise, provided your policy says so.
  steps:
    - Update the policy before changing the setting.
  clauses: ["soc-2:CC6.1"]
  practice: true
sso:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require single sign-on?
    - okta or sso mandatory soc 2?
    - Must we buy a central login system for all our apps before the audit?
  opposites:
    - Can we meet SOC 2 without single sign-on?
  nearMisses:
    - Does SOC 2 require MFA?
  answer: SOC 2 requires users to be authenticated and access restricted, but does not require single sign-on. Without it you must show joiner, leaver and login controls in each system separately.
  steps:
    - List the systems that have their own logins.
  clauses: ["soc-2:CC6.1", "soc-2:CC6.2"]
password-manager:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require a password manager?
    - "1password mandatory for soc 2?"
    - Do the audit rules say that everyone must keep logins in a vault app?
  opposites:
    - Can we meet SOC 2 without a password manager?
  nearMisses:
    - What password length does SOC 2 require?
  answer: SOC 2 requires credentials to be protected but names no tool. A password manager is a common way to do it, and is tested if you list it as a control.
  steps:
    - Decide where staff may store passwords and write it down.
  clauses: ["soc-2:CC6.1"]
  practice: true
access-review-frequency:
  demand: 1
  questions:
    - How often does SOC 2 require access reviews?
    - user access review frequency
    - How regularly do we need to go through who can get into what?
  nearMisses:
    - How often must policies be reviewed?
  answer: SOC 2 expects periodic access reviews but prescribes no interval. Quarterly is a common commitment, and the auditor tests the one you chose.
  steps:
    - Put the reviews in the calendar with a named owner.
  clauses: ["soc-2:CC6.3"]
  practice: true
access-review-evidence:
  demand: 2
  questions:
    - What evidence of an access review does a SOC 2 auditor want?
    - how to document user access review
    - We looked through the user lists and tidied up. What should we keep to prove it?
  nearMisses:
    - How often must access be reviewed?
  answer: For a SOC 2 access review, auditors usually want the dated user list for each system, the reviewer's name, a decision on each account and proof that removals were made. Reviewers should not approve their own access.
  steps:
    - Save the exports and removal tickets together.
  practice: true
offboarding:
  demand: 1
  questions:
    - How quickly must we remove a leaver's access for SOC 2?
    - offboarding deadline 24 hours soc 2
    - Someone left on Friday. By when do their accounts need to be shut?
  nearMisses:
    - How quickly must access be removed under PCI DSS?
  answer: SOC 2 requires credentials to be removed once access is no longer authorised, but sets no deadline; the auditor tests the one in your policy. Within 24 hours or one working day is common.
  steps:
    - Keep timestamps showing when each account was disabled.
  clauses: ["soc-2:CC6.2"]
  practice: true
access-approval:
  demand: 2
  leads: 'yes'
  questions:
    - Must new user access be authorised first under SOC 2?
    - approval needed before creating accounts?
    - A new hire needs logins. Does someone have to OK that before we set them up?
  opposites:
    - Can we hand out accounts without any authorisation?
  nearMisses:
    - Must existing access be reviewed?
  answer: SOC 2 requires users to be registered and authorised before they receive credentials. Auditors usually accept a dated ticket, or standard access approved in advance for the role.
  steps:
    - Record the approval in your onboarding checklist.
  clauses: ["soc-2:CC6.2"]
  practice: true
least-privilege:
  demand: 2
  questions:
    - What does least privilege mean for SOC 2?
    - admin rights soc 2 rbac
    - Nearly everyone here is an administrator. What will the auditor expect instead?
  nearMisses:
    - How often must access be reviewed?
  answer: SOC 2 requires access to follow roles and responsibilities, with each person given only what the job needs. Auditors usually ask for the list of administrators and a business reason for each.
  steps:
    - Remove administrator rights that nobody can justify.
  clauses: ["soc-2:CC6.3"]
  practice: true
shared-accounts:
  demand: 2
  questions:
    - How does SOC 2 treat shared accounts?
    - shared login root account audit
    - Three of us use the same admin login. What will the auditor make of that?
  nearMisses:
    - Does SOC 2 require single sign-on?
  answer: SOC 2 requires users to be identified and authenticated, so auditors expect individual accounts. Where a shared one is unavoidable, they usually want it held in a vault, limited to named people, logged and changed when someone leaves.
  steps:
    - Replace shared logins where you can and list the rest.
  clauses: ["soc-2:CC6.1"]
  practice: true
developer-production:
  demand: 2
  leads: 'yes'
  questions:
    - Can developers have production access under SOC 2?
    - engineers prod access allowed soc 2?
    - The people who write our code also fix the live system. Can that be acceptable?
  opposites:
    - Does SOC 2 ban developers from production?
  nearMisses:
    - Can developers approve their own changes?
  answer: SOC 2 does not ban developers from production, but requires least privilege and attention to segregation of duties. Auditors usually expect that access to be approved, limited, logged and reviewed.
  steps:
    - Limit it to those who need it, ideally for a set time.
  clauses: ["soc-2:CC6.3"]
  practice: true
segregation-small-team:
  demand: 2
  questions:
    - How can a tiny team handle segregation of duties for SOC 2?
    - solo developer code review soc 2
    - I am the only engineer, so nobody can check my work. What do I do for the audit?
  nearMisses:
    - Is there a minimum company size for SOC 2?
  answer: Where a team is too small to separate duties, SOC 2 lets you choose other controls that reduce the risk. Auditors often accept automated tests, protected deployment logs and a regular after-the-fact review by a founder or outside adviser.
  steps:
    - Agree the arrangement with the auditor before the period.
  clauses: ["soc-2:CC5.1"]
  practice: true
encryption-at-rest:
  demand: 1
  questions:
    - Does SOC 2 require encryption at rest?
    - soc 2 database encryption
    - What will the auditor expect about scrambling the customer data we store?
  nearMisses:
    - Does SOC 2 require encryption in transit?
  answer: SOC 2 expects stored data to be encrypted where risk calls for it, and names no algorithm. In practice auditors look for it on databases, storage and backups holding customer data, and usually accept the cloud provider's built-in encryption.
  steps:
    - Check the setting on every data store.
  clauses: ["soc-2:CC6.1"]
  practice: true
encryption-in-transit:
  demand: 2
  leads: 'yes'
  questions:
    - Does SOC 2 require data to be protected in transit?
    - must protect data in transit soc 2?
    - Do we have to secure customer information as it travels over the internet?
  opposites:
    - Can we send customer data unprotected under SOC 2?
  nearMisses:
    - Does SOC 2 require encryption at rest?
  answer: SOC 2 requires information to be protected as it is sent or moved. It names no protocol, but auditors usually expect TLS 1.2 or later over public networks.
  steps:
    - Check your public endpoints for old protocols.
  clauses: ["soc-2:CC6.7"]
  practice: true
keys:
  demand: 3
  questions:
    - What does SOC 2 require for encryption keys?
    - key rotation soc 2
    - How are we meant to look after the secrets that unlock our data?
  nearMisses:
    - Does SOC 2 require password rotation?
  answer: SOC 2 expects encryption keys to be protected, and sets no rotation interval. Auditors usually look for a managed key service, few people with access and evidence that you follow your own policy.
  steps:
    - Review who can use or delete your keys.
  clauses: ["soc-2:CC6.1"]
  practice: true
laptop-controls:
  demand: 2
  questions:
    - What laptop controls do SOC 2 auditors expect?
    - endpoint requirements soc 2
    - What needs to be switched on in everyone's computer before the audit?
  nearMisses:
    - Can staff use their own laptops?
  answer: SOC 2 requires information on devices to be protected and malicious software controlled. Auditors usually look for disk encryption, a screen lock, current updates and malware protection on laptops that reach in-scope systems.
  steps:
    - Run a report of these settings for every device.
  clauses: ["soc-2:CC6.7", "soc-2:CC6.8"]
  practice: true
mdm:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 require mobile device management?
    - mdm mandatory soc 2?
    - Do the rules force us to install remote management software on everyone's machines?
  opposites:
    - Can we meet SOC 2 without an MDM?
  nearMisses:
    - Does SOC 2 require antivirus?
  answer: SOC 2 requires devices and their data to be protected but does not require an MDM product. Small teams often use a monitoring agent or documented manual checks instead.
  steps:
    - Decide how you will prove each device's settings.
  clauses: ["soc-2:CC6.7"]
  practice: true
byod:
  demand: 2
  leads: 'yes'
  questions:
    - Can staff use personal devices under SOC 2?
    - byod allowed soc 2?
    - Some of our team work on their own laptops. Can we keep that arrangement?
  opposites:
    - Does SOC 2 require company-owned devices?
  nearMisses:
    - Does SOC 2 require an MDM?
  answer: SOC 2 does not ban personal devices, provided the information they reach is protected. Auditors usually expect the same safeguards as on company devices, or access limited so that data does not reach them.
  steps:
    - Write a personal device policy and check that it is followed.
  clauses: ["soc-2:CC6.7"]
  practice: true
antivirus:
  demand: 2
  questions:
    - Does SOC 2 require antivirus on Macs and Linux?
    - antivirus edr soc 2
    - We all use MacBooks. What do we need in the way of virus protection for the audit?
  nearMisses:
    - Does PCI DSS require antivirus?
  answer: SOC 2 requires controls that prevent, or detect and act on, malicious software, whatever the operating system, and names no product. Some auditors accept built-in protection if you can show that it is on and up to date.
  steps:
    - Agree the approach for each platform with your auditor.
  clauses: ["soc-2:CC6.8"]
  practice: true
usb:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require blocking USB drives?
    - removable media ban mandatory soc 2?
    - Do the audit rules make us disable memory sticks on every laptop?
  opposites:
    - Can we allow USB drives under SOC 2?
  nearMisses:
    - Does SOC 2 require laptop encryption?
  answer: SOC 2 requires information on removable media to be protected and moved only by authorised users. Blocking drives is one way; restricting and encrypting them is another.
  steps:
    - State your rule on removable media in a policy.
  clauses: ["soc-2:CC6.7"]
dlp:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require a data loss prevention tool?
    - dlp mandatory soc 2?
    - Must we buy software that stops staff sending files outside the company?
  opposites:
    - Can we meet SOC 2 without DLP software?
  nearMisses:
    - Does SOC 2 require data classification?
  answer: SOC 2 requires the sending and removal of information to be limited to authorised users and processes, but requires no particular product. Access limits, sharing restrictions and logging can serve, depending on your risks.
  steps:
    - List the ways in which customer data could leave.
  clauses: ["soc-2:CC6.7"]
firewall:
  demand: 2
  questions:
    - What network security does SOC 2 require?
    - firewall waf ids soc 2
    - What do we need between our servers and the internet to satisfy the auditor?
  nearMisses:
    - How often does PCI DSS require firewall reviews?
  answer: SOC 2 requires protection against threats from outside the system boundary, such as firewalls, closed ports and extra authentication for remote access. It mandates no product, and auditors usually accept cloud security groups as firewalls.
  steps:
    - Review which ports are open to the internet.
  clauses: ["soc-2:CC6.6"]
  practice: true
vpn:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require a VPN?
    - vpn mandatory soc 2?
    - Do the rules say that home workers must connect through a company tunnel?
  opposites:
    - Can we use zero trust access instead of a VPN for SOC 2?
  nearMisses:
    - Does SOC 2 require MFA for remote access?
  answer: SOC 2 requires remote access to be protected but names no technology. Encrypted connections with strong authentication can meet the criteria without a VPN.
  steps:
    - Document how people reach production remotely.
  clauses: ["soc-2:CC6.6", "soc-2:CC6.7"]
logging:
  demand: 1
  questions:
    - What logging and monitoring does SOC 2 require?
    - soc 2 monitoring alerts CC7.2
    - What do we need to keep an eye on in our systems for the audit?
  nearMisses:
    - How long must logs be kept?
  answer: SOC 2 requires system components to be monitored for anomalies, and those anomalies analysed to see whether they are security events. Auditors usually want to see logging switched on, alert rules and examples of alerts followed up.
  steps:
    - Record what was done about each significant alert.
  clauses: ["soc-2:CC7.2"]
  practice: true
log-retention:
  demand: 1
  questions:
    - How long must logs be kept for SOC 2?
    - soc 2 log retention period
    - Our tool deletes activity records after 30 days. How long should we hold them for the audit?
  nearMisses:
    - How long must logs be kept under PCI DSS?
  answer: SOC 2 prescribes no log retention period, but a Type 2 audit needs evidence for the whole period. Keeping security logs for at least twelve months is common.
  steps:
    - Check the default retention in each tool now.
  clauses: ["soc-2:CC7.2"]
  practice: true
siem:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 require a SIEM or a 24/7 security team?
    - siem mandatory soc 2?
    - Do we have to buy a big log analysis product and watch it round the clock?
  opposites:
    - Can cloud-native alerts be enough for SOC 2?
  nearMisses:
    - How long must logs be kept for SOC 2?
  answer: SOC 2 requires you to detect and analyse anomalies, but does not require a SIEM or a staffed operations centre. Small firms often use their cloud provider's alerts sent to someone on call.
  steps:
    - Make sure that each alert reaches a named person.
  clauses: ["soc-2:CC7.2"]
  practice: true
change-management:
  demand: 1
  questions:
    - What does SOC 2 require for change management?
    - CC8.1 change control
    - What has to happen before we put new code live, as far as the auditor is concerned?
  nearMisses:
    - How do we handle emergency changes?
  answer: SOC 2 requires changes to infrastructure, data, software and procedures to be authorised, designed, documented, tested and approved before they are implemented. Auditors also expect a defined route for emergencies.
  steps:
    - Link each deployment to its review and test result.
  clauses: ["soc-2:CC8.1"]
pull-requests:
  demand: 2
  leads: 'yes'
  questions:
    - Can pull request reviews count as SOC 2 change approval?
    - github pr approval valid change evidence?
    - A colleague approves each merge in GitHub. Can that serve as our sign-off?
  opposites:
    - Does SOC 2 require a change advisory board?
  nearMisses:
    - How are emergency changes approved?
  answer: SOC 2 requires changes to be tested and approved but prescribes no committee or form. Auditors commonly accept a pull request approved by someone other than the author, with passing tests and enforced branch protection.
  steps:
    - Check who can bypass branch protection.
  clauses: ["soc-2:CC8.1"]
  practice: true
continuous-deployment:
  demand: 3
  leads: 'yes'
  questions:
    - Is continuous deployment compatible with SOC 2?
    - ci/cd allowed under soc 2?
    - We release twenty times a day. Can we keep doing that and still get the report?
  opposites:
    - Does SOC 2 force us into scheduled releases?
  nearMisses:
    - Do pull requests count as approval?
  answer: SOC 2 sets no limit on how often you release. An automated pipeline can meet the criterion if it ensures that each change is authorised, tested, approved and recorded.
  steps:
    - Restrict who can alter the pipeline.
  clauses: ["soc-2:CC8.1"]
emergency-changes:
  demand: 2
  questions:
    - How should emergency changes be handled for SOC 2?
    - hotfix without approval audit
    - The site went down at night and we pushed a fix with no review. What do we do for the auditor?
  nearMisses:
    - What does SOC 2 require for ordinary changes?
  answer: SOC 2 expects a defined route for emergency changes. Auditors usually accept a fix deployed first if the reason is recorded and someone else reviews it soon afterwards, as your policy sets out.
  steps:
    - Record the change and get it reviewed now.
  clauses: ["soc-2:CC8.1"]
  practice: true
prod-data-in-test:
  demand: 3
  questions:
    - Can we use production data in test environments under SOC 2?
    - customer data in staging soc 2
    - Our developers copy the live database to try things out. How will the auditor see that?
  nearMisses:
    - Can live card numbers be used in testing?
  answer: SOC 2 has no outright ban, but customer data needs its access protections wherever it is copied. Auditors usually expect masked or synthetic test data, or a test environment secured like production.
  steps:
    - Check what your policy and contracts say about test data.
  clauses: ["soc-2:CC6.1"]
  practice: true
asset-inventory:
  demand: 2
  questions:
    - What asset inventory does SOC 2 expect?
    - asset register soc 2
    - The auditor asked for a list of all our equipment and systems. What should be on it?
  nearMisses:
    - What vendor list does SOC 2 expect?
  answer: SOC 2 expects you to know the information assets that you are protecting. Auditors usually want a current list of in-scope laptops, servers, cloud resources, applications and data stores, each with an owner.
  steps:
    - Export it from your cloud and device tools.
  clauses: ["soc-2:CC6.1", "soc-2:CC2.1"]
  practice: true
physical-security:
  demand: 2
  questions:
    - What physical security does SOC 2 require?
    - soc 2 office badges cameras visitor log
    - We rent desks in a shared office. What do we need in the way of locks and sign-in books?
  nearMisses:
    - Can a company with no office get SOC 2?
  answer: SOC 2 requires physical access to facilities and protected assets to be limited to authorised people, without prescribing cameras or badges. If a cloud provider hosts the system, its physical controls are usually carved out and you review its report.
  steps:
    - Agree with the auditor whether your office is in scope.
  clauses: ["soc-2:CC6.4"]
  practice: true
device-disposal:
  demand: 3
  leads: 'yes'
  questions:
    - Must data on devices be made unrecoverable before disposal under SOC 2?
    - wipe or destroy old laptops required soc 2?
    - We are selling our old work computers. Do we have to make the data unrecoverable first?
  opposites:
    - Can we dispose of laptops with readable data still on them?
  nearMisses:
    - Must customer data be deleted when a contract ends?
  answer: SOC 2 lets you stop protecting a device only once its data and software can no longer be read or recovered. Auditors usually ask for a wipe record or destruction certificate.
  steps:
    - Record the serial number, method and date.
  clauses: ["soc-2:CC6.5"]
  practice: true
policies-needed:
  demand: 1
  questions:
    - Which policies do we need for SOC 2?
    - soc 2 policy list
    - We have nothing written down. What documents will the auditor expect?
  nearMisses:
    - Which documents does ISO 27001 require?
  answer: SOC 2 requires policies and procedures behind your controls but gives no list. Auditors usually expect ones on information security, access, change, risk, incidents, vendors, continuity, data handling, acceptable use and conduct.
  steps:
    - Write short policies that describe what you really do.
  clauses: ["soc-2:CC5.3"]
  practice: true
policy-templates:
  demand: 2
  leads: 'yes'
  questions:
    - Can we use policy templates for SOC 2?
    - template policies acceptable to auditors?
    - Is it all right to start from ready-made documents and adapt them?
  opposites:
    - Must SOC 2 policies be written from scratch?
  nearMisses:
    - Are policies alone enough for SOC 2?
  answer: Templates are a normal starting point for SOC 2 policies. Edit them to match what you actually do, because the auditor can hold you to the promises left in them.
  steps:
    - Delete any commitment that you do not keep.
  practice: true
policies-enough:
  demand: 3
  leads: 'no'
  questions:
    - Are written policies alone enough for SOC 2?
    - just documentation gets soc 2?
    - If we have all the documents signed off, is that all the auditor needs?
  opposites:
    - Do we have to show that our policies are put into practice?
  nearMisses:
    - Which policies do we need?
  answer: SOC 2 requires controls to be put into effect, not just written down. Even for a Type 1, the auditor checks that they have been implemented.
  steps:
    - Find one real record for each control.
  clauses: ["soc-2:CC5.3"]
  practice: true
policy-review:
  demand: 2
  questions:
    - How often must policies be reviewed for SOC 2?
    - policy review frequency soc 2
    - We wrote our security documents two years ago. How regularly should we revisit them?
  nearMisses:
    - How often must access be reviewed?
  answer: SOC 2 expects policies and procedures to be reassessed periodically and sets no interval. Yearly review and approval is the usual commitment.
  steps:
    - Record the reviewer and date even if nothing changes.
  clauses: ["soc-2:CC5.3"]
  practice: true
policy-acknowledgement:
  demand: 2
  questions:
    - Do employees have to sign policies for SOC 2?
    - policy acknowledgement evidence
    - How do we prove that staff have read our rules?
  nearMisses:
    - Do employees have to sign an NDA?
  answer: SOC 2 requires staff to be told their control responsibilities, without prescribing a signature. Auditors usually sample dated acknowledgements, taken at hire and often yearly; electronic acceptance is fine.
  steps:
    - Add policy acceptance to onboarding.
  clauses: ["soc-2:CC2.2"]
  practice: true
risk-assessment-required:
  demand: 1
  leads: 'yes'
  questions:
    - Does SOC 2 require a risk assessment?
    - risk assessment mandatory soc 2?
    - Do we have to sit down and work out what could go wrong before the audit?
  opposites:
    - Can we get SOC 2 without assessing risks?
  nearMisses:
    - Is a readiness assessment required?
  answer: SOC 2 requires you to identify risks to your objectives, analyse them and decide how each is managed, including fraud and significant change. The method is your choice.
  steps:
    - Keep a risk register with ratings, owners and treatments.
  clauses: ["soc-2:CC3.2", "soc-2:CC3.3", "soc-2:CC3.4"]
risk-assessment-frequency:
  demand: 2
  questions:
    - How often must the SOC 2 risk assessment be done?
    - risk assessment interval soc 2
    - We listed our risks last year. When do we have to redo it?
  nearMisses:
    - How often is the SOC 2 audit?
  answer: SOC 2 sets no interval for risk assessment; yearly is the common commitment. You must also assess changes that could significantly affect your controls.
  steps:
    - Schedule it to fall inside each report period.
  clauses: ["soc-2:CC3.2", "soc-2:CC3.4"]
  practice: true
fraud-risk:
  demand: 3
  leads: 'yes'
  questions:
    - Does SOC 2 require us to consider fraud risk?
    - fraud risk assessment needed CC3.3?
    - We are only a software firm. Do we really have to think about staff cheating or stealing?
  opposites:
    - Can we leave fraud out of our SOC 2 risk assessment?
  nearMisses:
    - Does a SOC 2 audit detect fraud?
  answer: A SOC 2 risk assessment must consider fraud, including false reporting, theft, corruption and misuse of IT access, and the incentives and opportunities behind them.
  steps:
    - Add fraud scenarios to your risk register.
  clauses: ["soc-2:CC3.3"]
background-checks:
  demand: 1
  questions:
    - Does SOC 2 require background checks?
    - employee screening soc 2
    - What vetting of new hires will the auditor expect?
  nearMisses:
    - Does PCI DSS require background checks?
  answer: SOC 2 requires competent people and usually involves checking backgrounds and skills before hire, but prescribes no particular check. Where local law limits criminal checks, auditors usually accept references and identity or qualification checks.
  steps:
    - Define the checks for each role and country.
  clauses: ["soc-2:CC1.4"]
  practice: true
training:
  demand: 1
  questions:
    - What security training does SOC 2 require?
    - security awareness training frequency soc 2
    - What course do staff need to take for the audit, and how often?
  nearMisses:
    - What training does HIPAA require?
  answer: SOC 2 requires staff to know their control responsibilities, usually through security awareness training, and names no course or interval. Training at hire and yearly, with completion records, is the usual commitment.
  steps:
    - Check that everyone in scope has a completion date.
  clauses: ["soc-2:CC2.2"]
  practice: true
phishing-tests:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require phishing simulations?
    - phishing tests mandatory soc 2?
    - Do the rules make us send fake scam emails to our staff?
  opposites:
    - Can we meet SOC 2 without phishing simulations?
  nearMisses:
    - Does SOC 2 expect awareness training?
  answer: No SOC 2 criterion requires phishing simulations. They are an optional addition to awareness training, and are tested if you list them as a control.
  steps:
    - List them only if you will run them on schedule.
  practice: true
contractors:
  demand: 2
  questions:
    - Are contractors in scope for SOC 2?
    - freelancers soc 2 controls
    - Half our developers are freelancers abroad. How does the audit treat them?
  nearMisses:
    - Are vendors in scope for SOC 2?
  answer: Contractors who can reach in-scope systems or data fall under your SOC 2 controls, including standards of conduct and the granting and removal of access. Auditors usually expect screening, training and device safeguards too, from you or their agency.
  steps:
    - Add contractors to your joiner and leaver process.
  clauses: ["soc-2:CC1.1", "soc-2:CC6.2"]
  practice: true
offshore:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require data or staff to be in the United States?
    - soc 2 data residency requirement?
    - Do the SOC 2 rules stop us using servers and engineers in other countries?
  opposites:
    - Can we host data anywhere under SOC 2?
  nearMisses:
    - Does the GDPR restrict transfers abroad?
  answer: SOC 2 has no rule on where data or staff are located. Any location promise that you make to customers, and any law on transfers, still applies.
  steps:
    - Check your contracts for residency commitments.
  practice: true
board:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 always require a formal board of directors?
    - formal board mandatory soc 2?
    - We are a small founder-run firm. Is setting up a proper board the only way through the audit?
  opposites:
    - Can a small company meet SOC 2 without a formal board?
  nearMisses:
    - What should the board review for SOC 2?
  answer: SOC 2 requires oversight of internal control that is independent of management. A small company without a formal board can often rely on owners or an advisory body that gives equivalent oversight.
  steps:
    - Agree the arrangement with the auditor and keep minutes.
  clauses: ["soc-2:CC1.2"]
  practice: true
board-evidence:
  demand: 3
  questions:
    - What evidence of board oversight do SOC 2 auditors want?
    - board minutes soc 2
    - The auditor asked for notes of our directors' meetings. What do they need to show?
  nearMisses:
    - Do we need a formal board?
  answer: SOC 2 requires the board to oversee internal control with enough independence and expertise. Auditors usually want its membership, its remit and minutes showing that security and risk were discussed; unrelated matters can be redacted.
  steps:
    - Put security on the board's agenda within the period.
  clauses: ["soc-2:CC1.2"]
  practice: true
ciso:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 require a CISO?
    - dedicated security officer mandatory soc 2?
    - Must we hire a full-time head of security to get the report?
  opposites:
    - Can our CTO hold the security role for SOC 2?
  nearMisses:
    - Does HIPAA require a security officer?
  answer: SOC 2 requires clear responsibilities and reporting lines but no particular job title. An existing manager or a part-time adviser can hold the security role.
  steps:
    - Record who is responsible in the organisation chart and job description.
  clauses: ["soc-2:CC1.3"]
code-of-conduct:
  demand: 3
  leads: 'yes'
  questions:
    - Does SOC 2 require standards of conduct?
    - code of conduct needed soc 2?
    - Do we have to set out how we expect our people to behave for a security audit?
  opposites:
    - Can we skip conduct and ethics rules for SOC 2?
  nearMisses:
    - Does SOC 2 require performance reviews?
  answer: SOC 2 requires a commitment to integrity and ethics, with standards of conduct for staff and contractors and prompt action on departures. A short code or handbook section is the usual evidence.
  steps:
    - Publish the code and collect acknowledgements.
  clauses: ["soc-2:CC1.1"]
  practice: true
performance-reviews:
  demand: 3
  questions:
    - Why do SOC 2 auditors ask for performance reviews?
    - performance evaluations soc 2
    - What have staff appraisals got to do with a security audit?
  nearMisses:
    - Why do auditors ask for access reviews?
  answer: SOC 2 requires people to be competent and held to account for their control responsibilities. Yearly performance reviews are a common, not compulsory, way to show it, and auditors usually need only proof that they happened.
  steps:
    - Provide completion dates and redact the content.
  clauses: ["soc-2:CC1.4", "soc-2:CC1.5"]
  practice: true
whistleblowing:
  demand: 3
  questions:
    - Does SOC 2 require a whistleblower hotline?
    - anonymous reporting channel soc 2
    - What route do staff need for raising concerns, as far as the audit goes?
  nearMisses:
    - Does EU law require a whistleblowing channel?
  answer: SOC 2 requires staff to know how to report failures, incidents and concerns, and a confidential line is the usual means. A paid hotline is not required; small firms often use an anonymous form.
  steps:
    - Tell staff where the channel is and test it.
  clauses: ["soc-2:CC2.2"]
  practice: true
nda-staff:
  demand: 3
  questions:
    - Do staff need to sign confidentiality agreements for SOC 2?
    - employee nda soc 2
    - The auditor wants proof that our people promised to keep client data secret. What will do?
  nearMisses:
    - Do prospects need an NDA to see our report?
  answer: No SOC 2 criterion prescribes a staff confidentiality agreement, but it is a very common control. Auditors usually accept a clause in a signed employment or contractor agreement.
  steps:
    - Check that everyone with access has signed one.
  practice: true
internal-audit:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 require a formal internal audit?
    - internal audit mandatory soc 2?
    - Must we run our own full audit before the outside auditors arrive?
  opposites:
    - Can ongoing monitoring replace internal audit for SOC 2?
  nearMisses:
    - Does ISO 27001 require an internal audit?
  answer: SOC 2 requires you to check that controls exist and work, through ongoing monitoring, separate evaluations or both. Internal audit is one option, alongside self-assessments and penetration tests.
  steps:
    - Keep records of your checks and what you fixed.
  clauses: ["soc-2:CC4.1"]
incident-plan:
  demand: 1
  leads: 'yes'
  questions:
    - Does SOC 2 require an incident response plan?
    - incident response programme needed soc 2?
    - Do we need a set procedure for what happens when we get hacked?
  opposites:
    - Can we get SOC 2 without a defined incident process?
  nearMisses:
    - Does SOC 2 set a breach notification deadline?
  answer: SOC 2 requires a defined incident response programme that assigns roles and covers understanding, containing, remedying and communicating incidents, followed by recovery.
  steps:
    - Write a short plan and keep an incident log.
  clauses: ["soc-2:CC7.4", "soc-2:CC7.5"]
tabletop:
  demand: 2
  questions:
    - How often must we test incident response for SOC 2?
    - tabletop exercise soc 2
    - We have never had a real attack. How do we show the auditor that our plan works?
  nearMisses:
    - How often must backups be tested?
  answer: SOC 2 expects the incident recovery plan to be tested periodically and sets no interval. A yearly tabletop exercise, with the scenario, attendees and lessons recorded, is what auditors usually see.
  steps:
    - Hold the exercise inside the report period.
  clauses: ["soc-2:CC7.5"]
  practice: true
notification-deadline:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 set a deadline for notifying a breach?
    - soc 2 72 hour notification rule?
    - Do the SOC 2 rules give us a fixed number of hours to tell clients about a hack?
  opposites:
    - Is the breach notification deadline left to our contracts and the law?
  nearMisses:
    - What is the GDPR's breach deadline?
  answer: SOC 2 requires incidents to be communicated but sets no deadline. Your contracts and the law do, and the auditor can test whether you kept to them.
  steps:
    - List your contractual and legal deadlines in the incident plan.
  clauses: ["soc-2:CC7.4"]
breach-during-period:
  demand: 2
  leads: 'no'
  questions:
    - Does a security incident automatically mean a qualified SOC 2 opinion?
    - breach during audit period means fail?
    - We were hacked halfway through our audit months. Is a bad report certain?
  opposites:
    - Can we still get a clean SOC 2 after an incident?
  nearMisses:
    - Must we tell customers about an incident?
  answer: An incident does not automatically qualify a SOC 2 opinion; the auditor asks whether controls failed and how you responded. The system description must disclose significant incidents, such as those caused by ineffective controls or that seriously broke your service commitments.
  steps:
    - Tell the auditor early and keep the investigation record.
  practice: true
event-vs-incident:
  demand: 3
  questions:
    - What is the difference between a security event and an incident in SOC 2?
    - event vs incident CC7.3
    - We get alerts every day. Which ones count as real incidents for the audit?
  nearMisses:
    - What counts as a breach under HIPAA?
  answer: Under SOC 2 you evaluate each security event to decide whether it has caused, or could cause, a failure to meet your objectives. Those that do are incidents and need action.
  steps:
    - Define severity levels and record triage decisions.
  clauses: ["soc-2:CC7.3"]
continuity-plan:
  demand: 1
  questions:
    - Does SOC 2 require a business continuity or disaster recovery plan?
    - bcp dr soc 2
    - We are only covering security. What do we need to show about coping with a major outage?
  nearMisses:
    - How often must recovery be tested?
  answer: Every SOC 2 report requires you to plan for business disruption and be able to recover from incidents, so auditors usually expect a written plan. The availability category adds specific criteria on backups and recovery infrastructure.
  steps:
    - Write down how you would restore the service and who would do it.
  clauses: ["soc-2:CC9.1", "soc-2:A1.2"]
  practice: true
recovery-testing:
  demand: 2
  questions:
    - How often must we test backups and disaster recovery for SOC 2?
    - restore test frequency soc 2
    - We have never tried bringing our data back from a copy. How regularly should we?
  nearMisses:
    - How often must backups be taken?
  answer: The SOC 2 availability criteria require periodic recovery tests, including whether backups can be restored, and set no interval. At least yearly is the usual commitment.
  steps:
    - Record the date, time taken and result of each test.
  clauses: ["soc-2:A1.3"]
  practice: true
backups:
  demand: 2
  questions:
    - How often does SOC 2 require backups?
    - soc 2 backup frequency and retention
    - How regularly should we copy our database to satisfy the auditor?
  nearMisses:
    - How often must restores be tested?
  answer: The SOC 2 availability criteria require backups that are maintained and monitored well enough to meet your commitments, with no set frequency or retention. Daily automated backups with failure alerts are common.
  steps:
    - Match the schedule to the data loss that you can tolerate.
  clauses: ["soc-2:A1.2"]
  practice: true
uptime:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 require a specific uptime percentage?
    - "99.9% uptime required soc 2?"
    - Do the audit rules set a figure for how much of the time our service must be up?
  opposites:
    - Do we set our own availability target for SOC 2?
  nearMisses:
    - Must we test disaster recovery?
  answer: SOC 2 prescribes no uptime percentage. Under the availability category you are measured against your own commitments to customers.
  steps:
    - Check that your service levels are ones that you can evidence.
  clauses: ["soc-2:A1.1"]
multi-region:
  demand: 3
  leads: 'no'
  questions:
    - Does SOC 2 require multi-region failover?
    - second region or fixed rto mandatory soc 2?
    - Do the rules make us run a spare copy of everything in another location?
  opposites:
    - Can a single-region service get SOC 2?
  nearMisses:
    - How often must failover be tested?
  answer: SOC 2 prescribes no architecture or recovery time. The availability criteria require backups and recovery infrastructure sufficient for the commitments that you have made.
  steps:
    - Set recovery targets and test that your design meets them.
  clauses: ["soc-2:A1.2"]
cyber-insurance:
  demand: 2
  leads: 'no'
  questions:
    - Does SOC 2 require cyber insurance?
    - cyber liability cover mandatory soc 2?
    - Must we buy a policy against hacking losses to get the report?
  opposites:
    - Can we get SOC 2 without cyber insurance?
  nearMisses:
    - Will SOC 2 lower our insurance premium?
  answer: SOC 2 treats insurance as something to consider when planning for business disruption, not as a requirement. Customer contracts may demand it separately.
  steps:
    - Record your decision in the risk assessment.
  clauses: ["soc-2:CC9.1"]
data-classification:
  demand: 2
  questions:
    - What data classification does SOC 2 expect?
    - data classification policy soc 2
    - How should we sort our information by sensitivity for the audit?
  nearMisses:
    - How long must data be kept?
  answer: SOC 2 prescribes no classification levels, but its confidentiality category requires confidential information to be identified when received or created. Three or four levels with handling rules are usual.
  steps:
    - State which level customer data falls in.
  clauses: ["soc-2:C1.1"]
  practice: true
data-retention:
  demand: 2
  questions:
    - How long must customer data be kept under SOC 2?
    - soc 2 data retention period
    - How many years does the audit expect us to hold on to clients' information?
  nearMisses:
    - How long must logs be kept?
  answer: SOC 2 sets no retention period. Its confidentiality criteria require you to set one, and its privacy criteria require personal information to be kept no longer than its purposes or the law need.
  steps:
    - Build a retention schedule from your contracts and legal duties.
  clauses: ["soc-2:C1.1", "soc-2:P4.2"]
customer-data-deletion:
  demand: 2
  questions:
    - What does SOC 2 require when a customer leaves and wants its data deleted?
    - data disposal after contract ends soc 2
    - A client cancelled last month. What must we show about wiping their information?
  nearMisses:
    - How must old laptops be wiped?
  answer: The SOC 2 confidentiality criteria require information to be erased or destroyed when its retention period ends. Auditors usually sample departed customers and compare deletion records with the deadline that you promised.
  steps:
    - Keep a ticket or log for each deletion, including backups.
  clauses: ["soc-2:C1.2"]
  practice: true
customer-communication:
  demand: 3
  questions:
    - What must we communicate to customers under SOC 2?
    - external communication CC2.3
    - What does the auditor expect us to tell the people who use our service?
  nearMisses:
    - What must we tell staff?
  answer: SOC 2 requires you to tell customers about your commitments, their own responsibilities and system changes that affect them, and to give them a way to report problems. Terms, release notes and a support channel are the usual evidence.
  steps:
    - Publish a contact for security reports.
  clauses: ["soc-2:CC2.3"]
  practice: true
privacy-category:
  demand: 2
  questions:
    - What does the SOC 2 privacy category cover?
    - privacy criteria P1 to P8
    - If we add the part about personal information, what will we be tested on?
  nearMisses:
    - Must we include the privacy category?
  answer: The 18 SOC 2 privacy criteria cover notice; choice and consent; collection; use, retention and disposal; access and correction; disclosure and breach notification; data quality; and complaints and monitoring.
  steps:
    - Compare your privacy notice with what you actually do.
  practice: true
privacy-requests:
  demand: 3
  leads: 'yes'
  questions:
    - Do the SOC 2 privacy criteria require letting people see and correct their data?
    - access and correction rights in soc 2 privacy?
    - Our audit includes privacy. Do we need a way for users to get a copy of their details and fix errors?
  opposites:
    - Can we meet the privacy criteria with no process for access requests?
  nearMisses:
    - What is the GDPR deadline for access requests?
  answer: The SOC 2 privacy criteria require that people, once identified, can see, copy and correct their personal information. A refusal must be explained.
  steps:
    - Log each request and its outcome.
  clauses: ["soc-2:P5.1", "soc-2:P5.2"]
privacy-vendors:
  demand: 3
  questions:
    - What do the SOC 2 privacy criteria require of vendors that handle personal information?
    - vendor privacy commitments P6.4
    - Our audit includes privacy and we pass user details to suppliers. What do we need from them?
  nearMisses:
    - What must a GDPR processor contract contain?
  answer: The SOC 2 privacy criteria require vendors with access to personal information to give privacy commitments and to report actual or suspected unauthorised disclosures. You must assess their compliance periodically.
  steps:
    - Check that each vendor contract has both terms.
  clauses: ["soc-2:P6.4", "soc-2:P6.5"]
maintain:
  demand: 2
  questions:
    - How do we maintain SOC 2 between audits?
    - soc 2 ongoing compliance calendar
    - We have our first report. What do we need to keep doing through the year?
  nearMisses:
    - How often is the SOC 2 audit?
  answer: To maintain SOC 2, keep every control running at the frequency that you committed to and save the evidence as you go. That usually means joiner, leaver and change records, periodic access reviews and scans, and yearly risk, policy, vendor and recovery exercises.
  steps:
    - Put each recurring control in a calendar with an owner.
  practice: true
bounty-vs-pentest:
  demand: 3
  questions:
    - Can a bug bounty replace a penetration test for SOC 2?
    - bug bounty instead of pentest
    - Researchers already probe our product for rewards; will the auditor accept that?
    - Is crowdsourced testing enough evidence?
  nearMisses:
    - Does SOC 2 require a penetration test?
  answer: "SOC 2 prescribes neither, so the wording of your own control decides: if it promises a penetration test, a bug bounty does not meet it. A bounty can count as an ongoing evaluation but has no assured coverage, and customers often still want a test report."
  steps:
    - Agree the control's wording with your auditor before the period starts.
  clauses: ["soc-2:CC4.1"]
  practice: true
org-chart:
  demand: 3
  questions:
    - Does SOC 2 require an organisation chart and job descriptions?
    - org chart SOC 2 evidence
    - We have never written down who reports to whom; will the auditor ask?
    - How do we evidence structure and responsibilities?
  nearMisses:
    - Does SOC 2 require a board?
  answer: SOC 2 requires established structures, reporting lines and responsibilities but names no document. A current organisation chart and job descriptions for key roles are the usual evidence, and most auditors ask for them.
  steps:
    - Export a dated chart and describe the roles with security duties.
  clauses: ["soc-2:CC1.3", "soc-2:CC1.4"]
  practice: true
type-3:
  demand: 3
  leads: 'no'
  questions:
    - Is there a SOC 2 Type 3?
    - SOC 2 Type III exists?
    - A customer asked for type three; is that a real report?
  opposites:
    - Are Type 1 and Type 2 the only kinds of SOC 2?
  nearMisses:
    - What is SOC 3?
  answer: SOC 2 has only Type 1 and Type 2. People who say Type 3 usually mean SOC 3, a short general-use report without the detailed tests.
  steps:
    - Ask which report is meant.
  practice: true
europe:
  demand: 2
  questions:
    - How far is SOC 2 accepted in Europe?
    - SOC 2 recognition EU
    - Will European customers take our American audit report?
    - Do EU buyers prefer ISO 27001 to SOC 2?
  nearMisses:
    - Can a non-US company get SOC 2?
  answer: Many European buyers accept SOC 2 as security evidence, especially in technology, but ISO 27001 is asked for more often. SOC 2 has no legal status in the EU and does not prove GDPR compliance.
  steps:
    - Ask your target customers which they require.
  practice: true
soc-3-vendor:
  demand: 3
  questions:
    - How much can we rely on a vendor's SOC 3 instead of its SOC 2?
    - SOC 3 for vendor approval
    - The supplier only gives us its public summary report; what does that show?
    - What is missing from SOC 3 for due diligence?
  nearMisses:
    - What is the difference between SOC 1 and SOC 2?
  answer: A SOC 3 gives the auditor's opinion but omits the detailed controls, tests and exceptions. It may do for a low-risk vendor; for one holding customer data, get the SOC 2 or equivalent evidence.
  steps:
    - Offer to sign an NDA for the full report.
  clauses: ["soc-2:CC9.2"]
  practice: true
redact:
  demand: 3
  questions:
    - How should we handle sensitive parts of a SOC 2 report when sharing it?
    - redact SOC 2 report
    - Can we black out pages before sending our audit report?
    - May we share only an extract of SOC 2?
  nearMisses:
    - Can we publish our SOC 2 report?
  answer: A SOC 2 report is meant to be shared whole, because the opinion covers the complete document, and audit firms' terms commonly forbid altered copies. Use an NDA, or offer a SOC 3 or your own summary.
  steps:
    - Ask your auditor before removing anything.
  practice: true
for-cybersecurity:
  demand: 3
  questions:
    - What is SOC for Cybersecurity?
    - SOC for Cybersecurity vs SOC 2
    - Is there an accountant's report on our whole security programme?
    - What is the AICPA cyber risk management examination?
  nearMisses:
    - What is a security operations centre?
  answer: SOC for Cybersecurity is a CPA's examination of an organisation's cybersecurity risk management programme, for general readers such as boards and investors. Unlike SOC 2, it is not tied to a service and omits detailed test results.
  steps:
    - Check whether the requester really wants SOC 2.
  practice: true
coso-mapping:
  demand: 3
  questions:
    - How do the COSO principles map to SOC 2 CC1 to CC5?
    - COSO to common criteria mapping
    - Which of the 17 principles sits in which SOC 2 group?
    - Which COSO component does each CC series cover?
  nearMisses:
    - What do CC6 to CC9 cover?
  answer: In SOC 2, CC1 holds COSO principles 1 to 5 (control environment), CC2 13 to 15 (information and communication), CC3 6 to 9 (risk assessment), CC4 16 and 17 (monitoring) and CC5 10 to 12 (control activities).
  steps:
    - Add the principle numbers to your control matrix.
  practice: true
control-started-late:
  demand: 2
  questions:
    - How does a control introduced mid-period appear in a SOC 2 Type 2 report?
    - control implemented during audit window
    - We only switched a safeguard on partway through; what will the report say?
    - What if a SOC 2 control covers only part of the period?
  nearMisses:
    - When should the SOC 2 period start?
  answer: A control introduced partway through a SOC 2 Type 2 period is normally disclosed with its start date and tested from then. The earlier gap may be an exception, and can qualify the opinion if no other control met the criterion.
  steps:
    - Ask the auditor whether to move the period's start.
  practice: true
period-vs-fieldwork:
  demand: 3
  questions:
    - How does the SOC 2 audit period differ from fieldwork?
    - observation window vs fieldwork
    - Will the auditors be with us for the whole six months?
    - When does SOC 2 testing take place?
  nearMisses:
    - How long should the SOC 2 period be?
  answer: The SOC 2 period is the span that the report covers, commonly three to twelve months. Fieldwork is the few weeks in which the auditor tests evidence from it, usually near or after its end.
  steps:
    - Book fieldwork when you fix the period.
  practice: true
subsequent-events:
  demand: 3
  questions:
    - How are subsequent events handled in a SOC 2 examination?
    - SOC 2 events after period end
    - Something major happened before our report was signed; must it be mentioned?
    - What must the service auditor ask about up to the report date?
  nearMisses:
    - What is a bridge letter?
  answer: A SOC 2 auditor asks management about significant events between the period's end and the report date, and obtains written representations. If management does not disclose one whose omission would mislead readers, the auditor must act, for example by disclosing it or modifying the opinion.
  steps:
    - Tell the auditor promptly about incidents and major changes.
  practice: true
  unconfirmed: true
rotation:
  demand: 3
  leads: 'no'
  questions:
    - Must SOC 2 audit firms be rotated?
    - SOC 2 mandatory auditor rotation?
    - We have used the same firm for years; do we have to switch?
  opposites:
    - Can we keep the same SOC 2 auditor indefinitely?
  nearMisses:
    - Can we change SOC 2 auditors?
  answer: SOC 2 has no rule requiring rotation of the audit firm. The firm must stay independent and manage the risk of over-familiarity.
  steps:
    - Review quality and price every few years.
  practice: true
skip-year:
  demand: 3
  questions:
    - What happens if we skip a year of SOC 2?
    - missed annual SOC 2
    - Money is tight; what if we have no audit this year?
    - What follows from letting SOC 2 lapse?
  nearMisses:
    - How long is a SOC 2 report valid?
  answer: Skipping a SOC 2 year brings no official penalty, but customers usually treat a report over twelve months old as stale, and contracts may require one annually. A bridge letter customarily covers only about three months.
  steps:
    - Check your customer contracts first.
  practice: true
acquired:
  demand: 3
  questions:
    - What happens to a SOC 2 report after an acquisition?
    - SOC 2 change of ownership
    - We have been bought; can we keep handing out our report?
    - Does a merger invalidate SOC 2?
  nearMisses:
    - What happens to an ISO certificate after an acquisition?
  answer: A SOC 2 report still stands for the system and period examined after an acquisition, but does not extend to the buyer's systems. Disclose the change in any bridge letter and the next report.
  steps:
    - Tell your auditor and agree the next scope.
  practice: true
reduce-controls:
  demand: 3
  leads: 'yes'
  questions:
    - Can we reduce the number of SOC 2 controls next year?
    - remove SOC 2 controls allowed?
    - Our list is far too long; may we trim it before the next audit?
  opposites:
    - Must we keep every control from last year's SOC 2?
  nearMisses:
    - Can we drop a SOC 2 category?
  answer: You choose your SOC 2 controls, so you can merge or drop them as long as every criterion in scope and your service commitments remain covered. Make the change between periods.
  steps:
    - Agree the shorter list with your auditor beforehand.
  practice: true
criterion-vs-control:
  demand: 3
  questions:
    - What is the difference between a criterion and a control in SOC 2?
    - SOC 2 criteria vs controls
    - Which part is fixed and which do we write ourselves?
    - Are the Trust Services Criteria a control list?
  nearMisses:
    - What are points of focus?
  answer: A SOC 2 criterion is an outcome set by the AICPA, such as restricting access. A control is what you choose to do to meet it, such as a quarterly access review; one control can serve several criteria.
  steps:
    - Map each criterion to your controls.
  practice: true
cuec-vs-csoc:
  demand: 3
  questions:
    - What is the difference between CUECs and CSOCs in SOC 2?
    - user entity vs subservice organisation controls
    - The report lists things that others must do; who does which?
    - Which complementary controls fall to customers and which to providers?
  nearMisses:
    - What is the carve-out method?
  answer: In SOC 2, CUECs are controls that the customer must operate, such as removing its own leavers. CSOCs are those expected of a carved-out provider, such as data centre security. The auditor tests neither.
  steps:
    - Assign an owner to each CUEC in your vendors' reports.
  practice: true
cloud-not-audited:
  demand: 2
  leads: 'no'
  questions:
    - Must our SOC 2 auditor audit our cloud provider too?
    - SOC 2 auditor visits cloud data centres?
    - Everything runs on a big public cloud; does that company have to be examined with us?
  opposites:
    - Can our cloud host be carved out of SOC 2?
  nearMisses:
    - Does our cloud provider's report make us compliant?
  answer: A cloud provider is normally carved out of your SOC 2, so your auditor does not test it. The auditor tests your own configuration and how you monitor the provider, usually by reviewing its report.
  steps:
    - Record a yearly review of the provider's report.
  clauses: ["soc-2:CC9.2"]
  practice: true
inclusive-when:
  demand: 3
  questions:
    - When should the inclusive method be used in SOC 2?
    - inclusive method use cases
    - A key partner has no audit report; should ours cover it?
    - When is carving out a subservice organisation a poor choice?
  nearMisses:
    - What is a subservice organisation?
  answer: The SOC 2 inclusive method suits a provider that runs much of your service and has no report of its own, often a sister company. It must agree to be tested and give its own assertion and representations.
  steps:
    - Get the provider's agreement before the period starts.
  practice: true
staging-scope:
  demand: 3
  questions:
    - When is a staging environment in SOC 2 scope?
    - SOC 2 dev and test environments
    - Our test system holds only made-up data; can we leave it out?
    - Does SOC 2 cover non-production?
  nearMisses:
    - Can production data be used in testing?
  answer: Staging can usually stay outside SOC 2 scope if it holds no customer data and cannot reach production. The auditor will still examine that separation and the testing and deployment steps in change management.
  steps:
    - Document the separation in your system description.
  clauses: ["soc-2:CC8.1"]
  practice: true
impersonation:
  demand: 3
  questions:
    - What does a SOC 2 auditor expect when support staff can log in as customers?
    - SOC 2 user impersonation controls
    - Our helpdesk can open any client's account; what safeguards do we need?
    - How should support access to tenants be controlled?
  nearMisses:
    - Does SOC 2 allow shared accounts?
  answer: For support impersonation, SOC 2 auditors usually expect access limited to approved roles, a ticket or customer approval, time-limited sessions, logs naming the agent and regular review.
  steps:
    - Log each session with the agent and reason.
  clauses: ["soc-2:CC6.1", "soc-2:CC6.3"]
  practice: true
cc6-1-evidence:
  demand: 3
  questions:
    - What evidence supports SOC 2 CC6.1?
    - CC6.1 audit artefacts
    - What do we show the auditor for logical access security?
    - Which screenshots prove access controls for SOC 2?
  nearMisses:
    - What evidence is needed for access reviews?
  answer: Typical evidence for SOC 2 CC6.1 is an asset inventory, the access policy, user and administrator lists, MFA and password settings, network segmentation rules, and encryption and key settings.
  steps:
    - Export each with its date and source visible.
  clauses: ["soc-2:CC6.1"]
  practice: true
serverless-network:
  demand: 3
  questions:
    - How do we show SOC 2 network security with no servers of our own?
    - SOC 2 serverless firewall evidence
    - Everything runs on hosted platforms; what do we show instead of firewall rules?
    - What boundary controls apply on PaaS?
  nearMisses:
    - Does SOC 2 require a VPN?
  answer: "On managed platforms, show the SOC 2 boundary controls that you configure: enforced TLS, database access restrictions, any web firewall and MFA on consoles. The provider's network is carved out and covered by reviewing its report."
  steps:
    - Export those settings and draw a data flow diagram.
  clauses: ["soc-2:CC6.6", "soc-2:CC9.2"]
  practice: true
backups-security-only:
  demand: 3
  questions:
    - What does a security-only SOC 2 expect for backups?
    - backups without availability category
    - We chose only security; will the auditor still ask about restoring data?
    - Do the common criteria cover recovery?
  nearMisses:
    - How often does SOC 2 require backups?
  answer: SOC 2's explicit backup criteria belong to the availability category, but the security criteria cover recovering from incidents and preparing for disruption. Most auditors therefore expect backups even in a security-only report.
  steps:
    - Keep evidence of backups and a restore test.
  clauses: ["soc-2:CC7.5", "soc-2:CC9.1"]
  practice: true
availability-optional:
  demand: 3
  leads: 'no'
  questions:
    - Does an uptime SLA oblige us to add availability to SOC 2?
    - availability category mandatory with SLA?
    - We promise customers uptime; are we forced to widen the audit?
  opposites:
    - Is the SOC 2 availability category optional even with an SLA?
  nearMisses:
    - Does SOC 2 require an uptime percentage?
  answer: The SOC 2 availability category is optional even if you promise uptime, unless a contract requires it. Customers who rely on that promise often expect it.
  steps:
    - Check your contracts and ask key customers.
  practice: true
