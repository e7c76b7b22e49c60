what-is-tprm:
  demand: 1
  questions:
    - What is third-party risk management?
    - TPRM meaning
    - A client asked how we manage the risks from firms we buy from. What are they getting at?
  nearMisses:
    - What is a third-party audit?
  answer: Third-party risk management means knowing which suppliers you depend on, assessing them before you buy, setting requirements by contract, monitoring them and ending the relationship safely. The effort should match the harm that each could cause.
  steps:
    - List your suppliers and pick out the critical ones.
  practice: true
due-diligence-how:
  demand: 1
  questions:
    - How do we carry out supplier due diligence?
    - vendor risk assessment steps
    - We're about to sign with a new provider. What should I check first?
  nearMisses:
    - What is customer due diligence?
  answer: For supplier due diligence, establish what data, access and dependence are involved, then check identity, finances, security, privacy, continuity and ethics in proportion. Get evidence for the important claims, and record the risks and the decision before signing.
  steps:
    - Ask the requester what the supplier will hold or reach.
    - Request existing certificates and reports first.
  practice: true
assess-all:
  demand: 1
  leads: 'no'
  questions:
    - Must every supplier get the same full assessment?
    - full due diligence on all vendors required?
    - Do I really have to send the long security form to the people who deliver our stationery?
  opposites:
    - Can low-risk suppliers get a lighter check?
  nearMisses:
    - Must every supplier appear in our register?
  answer: Supplier checks should be proportionate to risk. One with no access to your data, systems or premises and little effect on your service needs only a recorded low rating and basic commercial checks.
  steps:
    - Use a few screening questions to decide the depth.
  clauses: ["iso-27001:A.5.19", "iso-9001:8.4.2"]
  practice: true
tiering:
  demand: 1
  questions:
    - How should we classify suppliers by risk?
    - vendor tiering criteria
    - We buy from 200 firms. How do I sort out which need the most attention?
  nearMisses:
    - How should we classify information?
  answer: Tier suppliers by the sensitivity of the data they hold, their access to your systems, the effect of their failure and how hard they are to replace. Three tiers usually suffice, each with its own checks and review interval; spend alone is a poor guide.
  steps:
    - Write down the criteria and record each supplier's tier.
  practice: true
critical-supplier:
  demand: 2
  questions:
    - What is a critical supplier?
    - critical vendor definition
    - The form asks which of our providers we couldn't do without. How do I tell?
  nearMisses:
    - What is a critical ICT third-party provider under DORA?
  answer: A critical supplier is one whose failure or compromise would seriously disrupt your services, expose sensitive data or put you in breach of the law. Hosting, identity, payment and sole-source suppliers are typical.
  steps:
    - Ask what would happen after a day and a week without each one.
  practice: true
register:
  demand: 1
  questions:
    - What should a supplier register contain?
    - vendor inventory fields
    - I'm making a spreadsheet of everyone we buy from. Which columns do I need?
  nearMisses:
    - What goes in the DORA register of information?
  answer: A supplier register should show each supplier's legal name, service, internal owner, data and access, locations, risk tier, contract and renewal date, assurance held, and last and next review.
  steps:
    - Build it from payment records and reconcile it yearly.
  practice: true
policy:
  demand: 2
  questions:
    - What should a supplier management policy cover?
    - vendor management policy contents
    - I have to write our rules for choosing and overseeing providers. What goes in?
  nearMisses:
    - What should a supplier code of conduct cover?
  answer: A supplier management policy should cover scope, roles, risk tiers, checks before purchase, required contract terms, monitoring, incidents, exceptions and exit. Promise only reviews that you can actually carry out.
  steps:
    - Have management approve it and brief everyone who buys.
  practice: true
owner:
  demand: 2
  questions:
    - Who should own supplier risk?
    - vendor management responsibility
    - Purchasing, IT and legal all think it's someone else's job to watch our providers. Whose is it?
  nearMisses:
    - Who owns data held by a supplier?
  answer: The manager who uses a supplier's service should own the relationship and its risk. Procurement runs the process, and security, privacy and legal specialists advise and check.
  steps:
    - Name one owner for each supplier in the register.
  practice: true
must-be-certified:
  demand: 1
  leads: 'no'
  questions:
    - Do ISO 27001 or ISO 9001 require our suppliers to be certified?
    - suppliers must have ISO certificate too?
    - We're going for ISO. Does the standard make us drop providers that don't have it themselves?
  opposites:
    - Can an ISO-certified company use uncertified suppliers?
  nearMisses:
    - Can a customer require us to be certified?
  answer: Neither ISO 27001 nor ISO 9001 requires your suppliers to be certified. You must evaluate and control them according to risk, and a certificate is only one kind of evidence.
  steps:
    - Check whether a customer contract or sector scheme is stricter.
  clauses: ["iso-27001:A.5.19", "iso-9001:8.4.1"]
no-certificate:
  demand: 2
  questions:
    - How do we assess a small supplier with no SOC 2 report or certificate?
    - vendor has no SOC 2 alternatives
    - The tool we want is made by a three-person start-up with no audits. How do we get comfortable?
  nearMisses:
    - How do we answer customers when we have no certificate?
  answer: Assess an uncertified supplier with a short questionnaire, a call and direct evidence, such as a penetration test summary, access settings and a restore test. Limit the data and access it gets, and put the key controls in the contract.
  steps:
    - Record the remaining risk and who accepted it.
  practice: true
big-providers:
  demand: 1
  questions:
    - How do we assess large providers such as AWS, Microsoft or Google?
    - due diligence on hyperscaler won't fill questionnaire
    - Our cloud giant is never going to answer my form. What do I do instead?
  nearMisses:
    - How do we configure our cloud account securely?
  answer: "Assess a large provider from what it publishes: certificates, audit reports, data processing terms and its shared responsibility model. Confirm that they cover the services and regions you use, and record your conclusion; auditors do not expect a bespoke questionnaire."
  steps:
    - Download the reports from its trust portal each year.
  practice: true
questionnaire-content:
  demand: 1
  questions:
    - What should a supplier security questionnaire ask?
    - vendor security questions
    - I need to send a new provider some questions about keeping our data safe. Which ones matter?
  nearMisses:
    - How do we answer a customer's security questionnaire?
  answer: A supplier security questionnaire should ask about data locations, access control and multi-factor authentication, encryption, patching, testing, backups, incident history and notice, staff screening, subcontractors, deletion and independent audits.
  steps:
    - Drop questions that would not change your decision.
    - Ask for evidence on the most important answers.
  practice: true
questionnaire-enough:
  demand: 2
  leads: 'no'
  questions:
    - Is a self-completed questionnaire enough assurance for a critical supplier?
    - rely on vendor self-assessment alone for high risk?
    - The firm that will hold all our customer records ticked yes to everything. Should I just take their word?
  opposites:
    - Should we verify a critical supplier's questionnaire answers?
  nearMisses:
    - Is a questionnaire required for every supplier?
  answer: A questionnaire is only the supplier's own claim. For a critical supplier, back it with independent reports, test results, samples of evidence or an audit.
  steps:
    - Verify the five answers that matter most.
  practice: true
sig-caiq:
  demand: 3
  questions:
    - What are the SIG and CAIQ questionnaires?
    - SIG vs CAIQ
    - A buyer asked for our SIG Lite or CAIQ. What are those?
  nearMisses:
    - What is a PCI DSS self-assessment questionnaire?
  answer: SIG is Shared Assessments' licensed questionnaire on third-party risk, with a shorter Lite version. CAIQ is the Cloud Security Alliance's freely available questionnaire for cloud providers; both are self-assessments, not certifications.
  steps:
    - Complete one and offer it in place of bespoke forms.
  practice: true
  unconfirmed: true
answer-questionnaires:
  demand: 1
  questions:
    - How should we answer customers' security questionnaires?
    - respond to vendor assessment faster
    - A prospect sent us 300 questions and we can't say yes to them all. How do we handle it?
  nearMisses:
    - What should we ask our own suppliers?
  answer: Answer customer questionnaires truthfully from a reviewed set of standard answers, attaching certificates and reports. Where you lack a control, say so and give the alternative or a realistic date, since answers can become contractual promises.
  steps:
    - Keep approved answers in one place with an owner.
  practice: true
refuses:
  demand: 2
  questions:
    - What should we do if a supplier refuses to complete our assessment?
    - vendor not responding to questionnaire
    - I've chased our provider three times for answers and got nothing. What next?
  nearMisses:
    - What if a supplier refuses to sign a data processing agreement?
  answer: If a supplier will not complete an assessment, ask for existing reports or a call, and escalate through the contract owner. If assurance is still lacking, reduce what it can access, formally accept the risk or replace it.
  steps:
    - Keep a record of your requests and the decision.
  practice: true
fails-assessment:
  demand: 2
  questions:
    - What should we do when a supplier fails our risk assessment?
    - high risk vendor exception
    - The provider has real gaps but the business wants it anyway. What are the options?
  nearMisses:
    - What if a supplier misses its service levels?
  answer: When a supplier falls short, require fixes by set dates, add your own safeguards, narrow the use or choose another. A manager with the authority can accept the remaining risk for a limited time, but cannot waive a legal requirement.
  steps:
    - Record the decision, its conditions and a review date.
  practice: true
when-to-assess:
  demand: 2
  questions:
    - When should supplier due diligence be done?
    - vendor assessment before or after contract
    - The team wants to start the trial with real data and do the checks later. When should they happen?
  nearMisses:
    - How often should suppliers be reassessed?
  answer: Do supplier due diligence before signing and before any real data or access is given, including in a trial. That is when you can still negotiate or walk away.
  steps:
    - Make approval a condition of the purchase order.
  clauses: ["iso-27001:A.5.19", "nist-csf:GV.SC-06"]
  practice: true
existing-suppliers:
  demand: 2
  questions:
    - How do we deal with existing suppliers that were never assessed?
    - legacy vendors retrospective due diligence
    - We've used these firms for years without checking anything and now an audit is coming. Where do I start?
  nearMisses:
    - How do we assess a new supplier?
  answer: List and tier the suppliers that were never assessed, review the critical ones first and schedule the rest. Use their track record as evidence, date each review truthfully and repair contracts at renewal, or at once where the law requires a term.
  steps:
    - Show the auditor the plan and progress so far.
  practice: true
shadow-it:
  demand: 2
  questions:
    - How do we find suppliers that staff signed up to without approval?
    - shadow IT SaaS discovery
    - People keep buying apps on their cards without telling anyone. How do I get a grip on it?
  nearMisses:
    - How do we stop staff installing software?
  answer: Find unapproved suppliers through card and expense records, single sign-on and app consent lists, and by asking teams. Then assess or retire each, and offer an approval route quick enough that people use it.
  steps:
    - Publish a list of approved tools.
  practice: true
free-tools:
  demand: 2
  leads: 'yes'
  questions:
    - Do free online tools that hold our data count as suppliers?
    - free SaaS holding company data in scope of vendor management?
    - We don't pay for the app but we put customer details in it. Does it need checking like the others?
  opposites:
    - Can we skip supplier checks because a service is free?
  nearMisses:
    - Is open-source software a supplier?
  answer: A free service that holds your data or connects to your systems is a supplier for risk purposes. Free plans often lack data processing terms and admin controls, and may allow reuse of your content.
  steps:
    - Read the plan's terms and add the tool to the register.
  practice: true
open-source:
  demand: 3
  questions:
    - How should open-source software be treated in supplier management?
    - open source vendor assessment
    - There's no company behind this library to send questions to. How do we vet it?
  nearMisses:
    - Do free hosted apps count as suppliers?
  answer: "Manage open-source software as a supply chain component rather than by questionnaire: keep an inventory, check the licence and how actively it is maintained, fetch it from trusted sources and watch for vulnerabilities."
  steps:
    - Add dependency scanning to your build.
  practice: true
freelancers:
  demand: 2
  questions:
    - How should freelancers be handled in supplier management?
    - contractor vendor or staff controls
    - We use a self-employed developer. Which checks apply to a one-person business?
  nearMisses:
    - Is our freelancer legally an employee?
  answer: "Treat a freelancer who works inside your systems much like staff: screening, confidentiality terms, policy briefing, a named account and an end date. Add a contract covering intellectual property and personal data; a corporate questionnaire adds little."
  steps:
    - Put freelancers through your joiner and leaver process.
  practice: true
ai-vendor:
  demand: 1
  questions:
    - What should we check before using an AI supplier?
    - AI vendor due diligence questions
    - The team wants to put company data into an AI tool. What do I ask the maker?
  nearMisses:
    - What must an AI provider do under the EU AI Act?
  answer: Ask an AI supplier whether your inputs train its models, how long they are kept and where, who can read them and which model providers sit behind it. Also check output ownership, accuracy testing, notice of model changes and security assurance.
  steps:
    - Get the answers into the contract for the plan you are buying.
  practice: true
financial-health:
  demand: 3
  questions:
    - How do we check a supplier's financial stability?
    - vendor financial due diligence
    - How can I tell whether this provider will still be trading next year?
  nearMisses:
    - What do we do when a supplier goes bust?
  answer: Check a supplier's finances through filed accounts, a credit report, court and insolvency records and, for a start-up, its funding. Late filings, demands for early payment and dependence on one customer are warning signs.
  steps:
    - Set credit alerts for critical suppliers.
  practice: true
approved-list:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001 require an approved supplier list?
    - approved vendor list mandatory for ISO?
    - Does the quality standard make us keep a formal list of who we're allowed to buy from?
  opposites:
    - Can we meet ISO 9001 without an approved supplier list?
  nearMisses:
    - How often should approved suppliers be re-evaluated?
  answer: ISO 9001 requires criteria for evaluating, selecting, monitoring and re-evaluating suppliers, and records of the results, but no approved supplier list. A list or a flag in the purchasing system is simply a convenient way to show it.
  steps:
    - Keep the evaluation record for each supplier that affects quality.
  clauses: ["iso-9001:8.4.1"]
outsource-responsibility:
  demand: 1
  leads: 'no'
  questions:
    - Does outsourcing transfer our compliance responsibility to the supplier?
    - outsource accountability to vendor?
    - An outside firm runs all of that for us. Are we off the hook if it goes wrong?
  opposites:
    - Do we stay accountable for work that we outsource?
  nearMisses:
    - Can we recover our losses from a supplier?
  answer: "Outsourcing moves the work, not the accountability: ISO 9001, ISO 27001 and DORA, among others, require you to keep control of what suppliers do for you. A contract can only share the cost of failure."
  steps:
    - Write down who does what and check it regularly.
  clauses: ["iso-9001:8.4.2", "iso-27001:8.1", "dora:Art. 28"]
group-company:
  demand: 3
  leads: 'yes'
  questions:
    - Should a sister company outside our management system's scope that provides services to us be managed as a supplier?
    - out-of-scope intra-group provider counts as vendor?
    - Our parent company runs our IT from outside our certified scope. Do we need to oversee it like other providers?
  opposites:
    - Are group companies exempt from supplier controls?
  nearMisses:
    - Does our parent's certificate cover us?
  answer: A group company outside your management system's scope is an external provider; ISO 9001 treats it so. The checks can be lighter, but auditors expect agreed requirements and some monitoring.
  steps:
    - Put a short intra-group service agreement in place.
  clauses: ["iso-9001:8.4.1"]
  practice: true
read-soc-report:
  demand: 1
  questions:
    - How do we review a supplier's SOC 2 report?
    - what to look for in vendor SOC 2
    - A provider sent a 90-page audit report. Which parts do I read?
  nearMisses:
    - How do we get our own SOC 2 report?
  answer: In a supplier's SOC 2 report, check the opinion, type and period, whether your service is in scope, the exceptions, the subservice organisations carved out and the controls that customers must run themselves.
  steps:
    - Write a short dated note of your conclusions.
  practice: true
cuecs:
  demand: 2
  questions:
    - What should we do about complementary user entity controls in a supplier's report?
    - CUECs vendor SOC report
    - The provider's audit report lists things that we are supposed to do. What do I do with that list?
  nearMisses:
    - What is a compensating control?
  answer: Complementary user entity controls are those a supplier's SOC report assumes that you run, such as managing your own users. Match each relevant one to a control of yours and fill the gaps, or the report's assurance does not hold for you.
  steps:
    - Keep the mapping with your review of the report.
  clauses: ["sox:ITGC-10"]
  practice: true
bridge-letter:
  demand: 2
  questions:
    - What should we do when a supplier's SOC report is out of date?
    - vendor bridge letter
    - The provider's audit period ended months ago. How do I cover the time since?
  nearMisses:
    - What if a supplier's ISO certificate has expired?
  answer: Ask for the next SOC report or a bridge letter, in which the supplier states whether its controls have changed since the period ended. The letter is unaudited and is usually accepted for about three months.
  steps:
    - Seek other evidence if the period ended over a year ago.
  practice: true
soc-exceptions:
  demand: 3
  questions:
    - How should we treat exceptions in a supplier's audit report?
    - vendor SOC 2 qualified opinion what to do
    - Our provider's auditor found some failures. How worried should we be?
  nearMisses:
    - How do we respond to exceptions in our own report?
  answer: Judge each exception in a supplier's report by whether it touches your service, what else covers the risk and whether it has been fixed. A qualified opinion or a repeated exception calls for follow-up, but not automatically for leaving.
  steps:
    - Ask for proof of remediation and record your decision.
  practice: true
hosts-certificate:
  demand: 2
  leads: 'no'
  questions:
    - Is a supplier covered by its hosting provider's certificate?
    - vendor sent AWS SOC 2 instead of own, enough?
    - The app maker says it's certified because its data centre is. Does that count?
  opposites:
    - Do we need assurance on the supplier itself as well as its host?
  nearMisses:
    - How do we assess AWS itself?
  answer: A hosting provider's certificate or report covers only the host's own controls. It says nothing about the supplier's software, staff, configuration or handling of your data.
  steps:
    - Ask for the supplier's own evidence.
  practice: true
certificate-enough:
  demand: 2
  questions:
    - How far can we rely on a supplier's ISO 27001 certificate?
    - vendor certified skip questionnaire
    - They've sent a security certificate. How much more checking is left for me?
  nearMisses:
    - How do we verify that a certificate is genuine?
  answer: A valid, accredited ISO 27001 certificate whose scope covers your service is often enough for a moderate-risk supplier. It does not show findings or specific controls, so ask a critical supplier for its Statement of Applicability and answers on your own risks.
  steps:
    - Compare the scope statement with what you buy.
  practice: true
certificate-lapsed:
  demand: 3
  questions:
    - What should we do if a supplier's certificate expires or is withdrawn?
    - vendor lost ISO certification
    - I noticed that our provider's certificate ran out in spring. What now?
  nearMisses:
    - What happens if our own certificate expires?
  answer: If a supplier's certificate lapses, ask why and when it will be restored, check whether the contract requires it and reassess the risk. Get other evidence in the meantime.
  steps:
    - Track expiry dates in the supplier register.
  practice: true
soc1-or-soc2:
  demand: 3
  questions:
    - Should we ask a supplier for a SOC 1 or a SOC 2 report?
    - SOC 1 vs SOC 2 from vendor
    - Our accountants want one report from the payroll firm and IT wants another. Which is for what?
  nearMisses:
    - Does our own company need a SOC 1 report?
  answer: Ask for SOC 1 where the supplier's controls affect your financial reporting, as with payroll or billing. Ask for SOC 2 where the concern is security, availability or confidentiality; some suppliers warrant both.
  steps:
    - Request the Type 2 version, which tests operation over a period.
  clauses: ["sox:ITGC-10"]
  practice: true
ratings:
  demand: 3
  questions:
    - How useful are security ratings such as BitSight or SecurityScorecard?
    - vendor security score reliability
    - A website gives our provider a C for security. How much weight should I put on it?
  nearMisses:
    - How do we score supplier performance?
  answer: Security ratings measure what is visible from the internet, so they are useful alerts but cannot see internal controls and sometimes attribute the wrong systems. Use them to prompt questions, not to replace an assessment.
  steps:
    - Ask the supplier to explain the specific findings.
  practice: true
shared-responsibility:
  demand: 2
  questions:
    - What is the shared responsibility model with cloud suppliers?
    - cloud who is responsible for what
    - Everything is in the cloud. Which parts of security are still down to us?
  nearMisses:
    - What are joint controllers?
  answer: Under shared responsibility, a cloud supplier secures the infrastructure and layers that it runs, while you remain responsible for your data, accounts and configuration. Your share is largest with infrastructure services and smallest with software as a service.
  steps:
    - Record the split for each service, including backups.
  clauses: ["iso-27001:A.5.23"]
  practice: true
fourth-party:
  demand: 2
  questions:
    - What is fourth-party risk?
    - managing suppliers' subcontractors
    - Our provider relies on other firms that we've never heard of. How far down do we look?
  nearMisses:
    - What is a third-party audit?
  answer: Fourth-party risk comes from your suppliers' own suppliers. You usually manage it through the direct supplier, by having it disclose key subcontractors, pass your requirements down and oversee them, rather than assessing each yourself.
  steps:
    - Ask critical suppliers whom they depend on.
  clauses: ["iso-27001:A.5.21"]
  practice: true
auditor-wants:
  demand: 1
  questions:
    - What evidence of supplier management do auditors ask for?
    - vendor management audit evidence
    - The auditor is going to look at how we handle our providers. What should I have ready?
  nearMisses:
    - How do we audit a supplier?
  answer: Auditors usually ask for your supplier policy and register with risk ratings, then sample suppliers for the initial assessment, signed terms, latest review and follow-up of problems. They may also check one that has left.
  steps:
    - Check that the files of your critical suppliers are complete.
  practice: true
security-clauses:
  demand: 1
  questions:
    - Which security clauses should a supplier contract include?
    - vendor contract security terms
    - We're drafting an agreement with a firm that will handle our data. What protections go in?
  nearMisses:
    - What must an employment contract say about security?
  answer: A supplier contract should cover confidentiality, required security controls, incident notification, subcontracting, audit or assurance rights, and the return or deletion of data. Scale the terms to what the supplier can reach or disrupt.
  steps:
    - Keep a standard security schedule for higher-risk suppliers.
  clauses: ["iso-27001:A.5.20"]
  practice: true
dpa-which:
  demand: 1
  questions:
    - Which suppliers need a data processing agreement under the GDPR?
    - DPA with every vendor or only some
    - Which of the firms we use have to sign something about personal data?
  nearMisses:
    - What must a data processing agreement contain?
  answer: The GDPR requires a processing contract with each supplier that handles personal data on your behalf, such as a hosting, payroll or mailing service. Suppliers that handle none, or act as independent controllers, as banks usually do, need none.
  steps:
    - Mark each supplier as processor, controller or neither.
  clauses: ["gdpr:Art. 28"]
  practice: true
nda-not-dpa:
  demand: 2
  leads: 'no'
  questions:
    - Can an NDA replace a data processing agreement under the GDPR?
    - NDA enough for processor?
    - The firm running our mailing list signed a secrecy agreement. Is that all the paperwork EU privacy law needs?
  opposites:
    - Do we need processing terms as well as an NDA?
  nearMisses:
    - When should a supplier sign an NDA?
  answer: A confidentiality agreement lacks most terms that the GDPR requires with a processor, such as documented instructions, security, sub-processor approval, assistance, deletion and audits.
  steps:
    - Add a data processing agreement before sharing personal data.
  clauses: ["gdpr:Art. 28"]
nda-when:
  demand: 2
  questions:
    - When should a supplier sign a non-disclosure agreement?
    - vendor NDA needed when
    - We're about to show our plans to a few bidders. At what point do we get them to promise secrecy?
  nearMisses:
    - Do employees need a separate NDA?
  answer: Have a supplier accept confidentiality terms before it sees any confidential information, including during a tender. A confidentiality clause in the main contract serves as well as a separate NDA once that is signed.
  steps:
    - Check that the terms cover its staff and outlast the contract.
  clauses: ["iso-27001:A.6.6"]
  practice: true
refuses-dpa:
  demand: 2
  questions:
    - What if a processor refuses to sign a data processing agreement under the GDPR?
    - vendor won't sign DPA
    - The firm that will store our customer list won't agree to any privacy terms. What can we do?
  nearMisses:
    - What if a supplier will not answer our questionnaire?
  answer: Under the GDPR you may not use a processor without binding processing terms. Its own standard terms will do if they contain everything in Article 28; otherwise withhold the personal data or choose another supplier.
  steps:
    - Check whether its online terms already include a processing addendum.
  clauses: ["gdpr:Art. 28"]
standard-terms:
  demand: 2
  questions:
    - What do we do when a supplier's terms cannot be negotiated?
    - click-through vendor terms compliance
    - It's take it or leave it with this big software firm. How do we satisfy the auditor?
  nearMisses:
    - Can we make customers accept our standard terms?
  answer: Where a supplier's terms cannot be negotiated, compare them with your requirements and treat each gap as a risk to reduce or accept. Terms that the law requires must still be there.
  steps:
    - Save the version that you accepted, with your review.
  clauses: ["iso-27001:A.5.20"]
  practice: true
audit-right-always:
  demand: 1
  questions:
    - Do we need a right-to-audit clause in every supplier contract?
    - right to audit clause mandatory
    - Which of our providers have to agree to let us inspect them?
  nearMisses:
    - How do we handle a customer auditing us?
  answer: ISO 27001 does not require a right to audit in every supplier contract. The GDPR requires one with processors, and DORA with ICT providers that support critical or important functions; elsewhere it depends on risk.
  steps:
    - Seek audit rights from critical suppliers and reports from the rest.
  clauses: ["iso-27001:A.5.20", "gdpr:Art. 28", "dora:Art. 30"]
audit-clause-content:
  demand: 3
  questions:
    - What should a right-to-audit clause say?
    - audit clause notice frequency cost
    - The provider will let us inspect but wants limits. What's a fair arrangement?
  nearMisses:
    - When is a right to audit legally required?
  answer: A right-to-audit clause should set the scope, notice, frequency, who may audit, confidentiality, costs and a duty to fix findings. Once a year on about 30 days' notice is common, with extra audits after an incident or at a regulator's request.
  steps:
    - Check that the limits do not undercut a legally required right.
  practice: true
breach-notice-time:
  demand: 1
  questions:
    - How quickly should a supplier have to notify us of a breach?
    - vendor breach notification clause hours
    - What deadline should I put in the contract for a provider to tell us it's been hacked?
  nearMisses:
    - How quickly must we notify the regulator?
  answer: Under the GDPR a processor must tell you of a personal data breach without undue delay; no hours are fixed. Contracts commonly add an outer limit of 24 to 72 hours from awareness, chosen to fit your own reporting duties.
  steps:
    - Name a monitored contact address in the contract.
  clauses: ["gdpr:Art. 33"]
  practice: true
subprocessor-approval:
  demand: 2
  leads: 'yes'
  questions:
    - Does a supplier need our authorisation to use a sub-processor under the GDPR?
    - sub-processor authorisation required?
    - Our payroll firm wants to pass our EU staff's data to another company to process. Does it need our permission?
  opposites:
    - Can a processor appoint sub-processors without any authorisation from us?
  nearMisses:
    - Who is liable for a sub-processor's failure?
  answer: Under the GDPR a processor needs your prior written authorisation, specific or general, to use a sub-processor. With a general one it must announce additions and replacements so that you can object.
  steps:
    - Subscribe to each processor's change notices.
  clauses: ["gdpr:Art. 28"]
flow-down:
  demand: 2
  questions:
    - What is a flow-down clause?
    - flow down requirements to subcontractors
    - Our client says its rules must reach the firms that we use too. How does that work?
  nearMisses:
    - What is a data flow map?
  answer: A flow-down clause makes a supplier impose the same relevant obligations on its subcontractors, such as security, confidentiality, audit and ethics terms. The supplier normally stays liable for what they do.
  steps:
    - Compare what you promised customers with what suppliers promised you.
  practice: true
liability-cap:
  demand: 2
  questions:
    - What liability cap is usual in a supplier contract?
    - vendor limitation of liability data breach
    - The provider will only ever pay back a year's fees if it loses our data. How normal is that?
  nearMisses:
    - What is the maximum regulatory fine?
  answer: Supplier liability is commonly capped at 12 months' fees, with a higher separate cap often negotiated for data and confidentiality breaches. Which liabilities may be limited depends on the governing law.
  steps:
    - Compare the cap with your likely loss and take legal advice.
  practice: true
indemnity:
  demand: 3
  questions:
    - What is an indemnity in a supplier contract?
    - vendor indemnity meaning
    - Our lawyer wants the provider to "hold us harmless". What does that get us?
  nearMisses:
    - What is professional indemnity insurance?
  answer: An indemnity is a supplier's promise to cover specified losses, such as third-party claims over intellectual property or a data breach. Its value depends on the liability cap and the supplier's means, and fines may not be recoverable under national law.
  steps:
    - Check whether the indemnity sits inside the cap.
  practice: true
insurance:
  demand: 3
  questions:
    - What insurance should we require from suppliers?
    - vendor cyber insurance requirement
    - What cover should a provider show us before starting work?
  nearMisses:
    - What cyber insurance do we need ourselves?
  answer: "Match supplier insurance to the work: public and employer's liability for work on site, product liability for goods, professional indemnity for advice and software, and cyber cover where data is held. Limits should reflect the likely loss."
  steps:
    - Collect proof of cover at each renewal.
  practice: true
msa-sow:
  demand: 3
  questions:
    - What is the difference between an MSA and a statement of work?
    - MSA vs SOW
    - The agency sent two contracts, a master one and one for the job. Why both?
  nearMisses:
    - What is the difference between an SLA and an OLA?
  answer: A master services agreement sets the lasting legal terms, such as liability, confidentiality and termination. A statement of work sets the deliverables, dates and price of one job under it.
  steps:
    - State which document prevails in a conflict.
  practice: true
data-ownership:
  demand: 2
  questions:
    - How do we keep control of our data in a SaaS contract?
    - vendor use of customer data clause
    - The small print lets the provider use our content "to improve its services". What should it say instead?
  nearMisses:
    - Who owns code written by a supplier?
  answer: A SaaS contract should say that your data stays yours, is used only to provide the service, and can be exported in a usable format. Deal expressly with analytics, aggregated data and AI training.
  steps:
    - Strike out or narrow any broad licence to your content.
  practice: true
code-ownership:
  demand: 2
  questions:
    - Who owns software that a supplier develops for us?
    - outsourced development IP ownership
    - We paid an agency to build our app. Whose code is it?
  nearMisses:
    - Who owns code written by an employee?
  answer: In many countries a supplier keeps the copyright in software that it writes unless a written contract transfers it; paying is not enough. National law differs, so the contract should assign or license the code expressly.
  steps:
    - Cover subcontractors and pre-existing components too.
    - Keep the code in your own repository.
  practice: true
escrow:
  demand: 3
  questions:
    - What is software escrow?
    - source code escrow when needed
    - We depend on a tiny firm's software. How could we get the code if it folds?
  nearMisses:
    - What is key escrow?
  answer: Software escrow places source code and build materials with an independent agent, for release if the supplier fails or stops support. It suits critical software that is hard to replace, and helps only if deposits are current and tested.
  steps:
    - For hosted software, cover the data and deployment set-up too.
  practice: true
overseas-supplier:
  demand: 2
  questions:
    - What does the GDPR require when a supplier is outside the EEA?
    - offshore vendor personal data transfer
    - We want a support team in India to see our European customers' records. What do we need?
  nearMisses:
    - Does the GDPR apply to a company outside the EU?
  answer: Giving a supplier outside the EEA personal data normally needs an adequacy decision or a safeguard such as standard contractual clauses, besides any processing contract. Regulators treat remote access as a transfer and expect a transfer impact assessment where you rely on the clauses.
  steps:
    - Ask where data is stored and from where it is accessed.
  clauses: ["gdpr:Art. 45", "gdpr:Art. 46"]
  practice: true
baa:
  demand: 2
  questions:
    - Which suppliers need a business associate agreement under HIPAA?
    - vendor BAA when required
    - We're a US clinic. Which of the firms we use must sign something about patient records?
  nearMisses:
    - Which suppliers need a GDPR processing agreement?
  answer: HIPAA requires a business associate agreement with any supplier that creates, receives, maintains or transmits protected health information on your behalf, such as a billing, hosting or records service. Sign it before sharing the information; disclosures to another provider for treatment need none.
  steps:
    - Check that the plan you buy is covered by the supplier's agreement.
  clauses: ["hipaa:164.502(e)", "hipaa:164.308(b)(1)", "hipaa:160.103"]
pci-providers:
  demand: 3
  questions:
    - What does PCI DSS require for managing service providers?
    - PCI third-party provider requirements
    - Other firms handle card payments for us. What oversight do we owe?
  nearMisses:
    - What must a service provider give its customers under PCI DSS?
  answer: PCI DSS requires you to list providers that receive or can affect card data, vet them beforehand, hold written agreements, record who meets which requirement and check their compliance status at least every 12 months.
  steps:
    - Collect each provider's attestation and responsibility matrix.
  clauses: ["pci-dss:12.8"]
dora-terms:
  demand: 2
  questions:
    - Why are financial customers sending suppliers DORA addenda?
    - DORA contract addendum vendor
    - We sell software to an EU bank and it suddenly wants lots of new contract terms. Why?
  nearMisses:
    - Which ICT providers are directly overseen under DORA?
  answer: DORA obliges EU financial entities to put set terms in every ICT contract, including locations, service levels, incident help, data return and termination. Services supporting critical or important functions add audit rights, contingency testing and exit support.
  steps:
    - Ask whether your service supports a critical or important function.
  clauses: ["dora:Art. 30"]
nis2-supply:
  demand: 2
  questions:
    - What does NIS2 require for supplier security?
    - NIS2 supply chain obligations
    - We fall under the EU's cyber rules for essential sectors. What must we do about the firms we buy from?
  nearMisses:
    - Does NIS2 apply directly to our small company?
  answer: NIS2 requires essential and important entities to manage the security of their relationships with direct suppliers, weighing each one's vulnerabilities, product quality, security practices and secure development. Suppliers outside its scope are usually affected only through contract terms.
  steps:
    - Check your national law for added detail.
  clauses: ["nis2:Art. 21(2)(d)"]
  practice: true
termination-rights:
  demand: 3
  questions:
    - Which termination rights should a supplier contract give us?
    - vendor termination clause
    - How do we make sure that we can get out of this deal if it goes sour?
  nearMisses:
    - What should an exit plan contain?
  answer: Seek the right to end a supplier contract for material or repeated breach, a serious security or ethics failure, change of control, a regulator's order and, where the law allows, insolvency. Add termination on notice if you can, with transition help.
  steps:
    - Check notice periods and early termination fees.
  practice: true
auto-renewal:
  demand: 3
  questions:
    - How do we avoid unwanted supplier contract renewals?
    - auto-renewal notice tracking
    - We got locked in for another year because nobody saw the date. How do we stop that happening?
  nearMisses:
    - How do we renew our certificate?
  answer: Record each supplier contract's last date for giving notice, not just its end date, and alert the owner about three months earlier. Use that point to review performance, risk and terms.
  steps:
    - Add notice dates to the supplier register.
  practice: true
review-frequency:
  demand: 1
  questions:
    - How often should suppliers be reassessed?
    - vendor review frequency
    - We checked our providers when we signed up. When do we have to look again?
  nearMisses:
    - How often should we review user access?
  answer: Critical suppliers are commonly reassessed yearly, and others every two or three years or at renewal. ISO 27001 sets no interval, while PCI DSS requires a check of providers' compliance status at least every 12 months.
  steps:
    - Set an interval for each tier and keep to it.
  clauses: ["iso-27001:A.5.22", "pci-dss:12.8"]
  practice: true
review-content:
  demand: 2
  questions:
    - What should an annual supplier review cover?
    - ongoing vendor monitoring checklist
    - It's time for the yearly look at our main provider. What do I go through?
  nearMisses:
    - What should we check before signing with a supplier?
  answer: A supplier review should cover performance against the contract, incidents, fresh certificates and reports, open actions, financial health, and changes in ownership, subcontractors or your own use. End with a recorded decision to continue, improve or leave.
  steps:
    - Update the risk tier and next review date.
  practice: true
reassess-triggers:
  demand: 3
  questions:
    - Which events should trigger an early supplier reassessment?
    - vendor acquired reassess triggers
    - Our provider has just been bought. What kinds of news should make us check it again?
  nearMisses:
    - How often are routine reviews due?
  answer: Reassess a supplier early after a breach or long outage, a change of owner, location or key subcontractor, financial trouble or loss of certification. Do the same when you give it more sensitive data or it adds features such as AI.
  steps:
    - Require notice of such changes in the contract.
  practice: true
scorecard:
  demand: 2
  questions:
    - How do we measure supplier performance?
    - supplier scorecard KPIs
    - The auditor asked how we know our providers are doing a good job. What should we track?
  nearMisses:
    - How do we rate a supplier's security risk?
  answer: "Measure suppliers on a few figures that matter to you: on-time delivery, defects, service levels met, responsiveness, incidents and invoice accuracy. Set thresholds and record what you do when they are missed."
  steps:
    - Share the results with key suppliers.
  practice: true
poor-performance:
  demand: 2
  questions:
    - What should we do when a supplier keeps underperforming?
    - supplier corrective action request SCAR
    - Our provider has let us down three months running. How do we deal with it formally?
  nearMisses:
    - What if a supplier fails the initial assessment?
  answer: Send an underperforming supplier a written corrective action request with the evidence, asking for containment, the cause and a dated fix. If that fails, use the contract's escalation, credit and termination terms.
  steps:
    - Follow the contract's notice rules and line up an alternative.
  practice: true
onsite-required:
  demand: 2
  leads: 'no'
  questions:
    - Do ISO 9001 or ISO 27001 require on-site audits of suppliers?
    - supplier site audit mandatory for ISO?
    - Does the ISO standard make us go and visit our providers in person?
  opposites:
    - Can we monitor suppliers for ISO without visiting them?
  nearMisses:
    - Do we need a right-to-audit clause?
  answer: Neither ISO 9001 nor ISO 27001 requires supplier visits; performance data, certificates, reports and delivery checks can be enough. A visit makes sense where risk is high and other assurance is weak.
  steps:
    - Record how you monitor each critical supplier.
  clauses: ["iso-9001:8.4.1", "iso-27001:A.5.22"]
  practice: true
how-audit-supplier:
  demand: 3
  questions:
    - How do we audit a supplier?
    - supplier audit steps
    - I'm visiting a provider next month to inspect how they work. How do I run it?
  nearMisses:
    - How do we host a customer's audit?
  answer: To audit a supplier, confirm your contractual right, send the scope and agenda, then trace your own orders or data through its process, sampling records against the contract. Agree findings and dates before leaving, and verify the fixes.
  steps:
    - Focus on what its certificates do not show.
  practice: true
supplier-breached:
  demand: 1
  questions:
    - What should we do when a supplier has a data breach?
    - vendor breach response
    - A provider just emailed to say it was hacked. What do we do now?
  nearMisses:
    - What do we do when our own systems are breached?
  answer: When a supplier is breached, open your own incident, find out which of your data and systems are affected, and change shared credentials or cut connections. Check at once whether you must notify regulators, customers or your insurer.
  steps:
    - Record when you were told.
    - Ask for written updates and the root cause.
  practice: true
who-notifies:
  demand: 2
  questions:
    - Who notifies the regulator under the GDPR when our processor is breached?
    - supplier breach who reports
    - The leak of our customers' details happened at the firm that hosts them. Whose job is it to tell the authorities?
  nearMisses:
    - How quickly must the supplier tell us?
  answer: Under the GDPR the controller notifies the supervisory authority, without undue delay and where feasible within 72 hours of becoming aware, unless risk to people is unlikely. The processor's duty is to tell the controller.
  steps:
    - Assess the risk yourself and record the decision.
  clauses: ["gdpr:Art. 33"]
remote-access:
  demand: 2
  questions:
    - How should we control suppliers' access to our systems?
    - third-party remote access controls
    - Our IT support firm can log in whenever it likes with one shared password. How should it be set up?
  nearMisses:
    - What access should an auditor have?
  answer: Give supplier staff named accounts with multi-factor authentication and the least access they need, enabled only when needed and logged. Have an internal sponsor review the accounts and remove them when the work ends.
  steps:
    - Require the supplier to tell you when its people leave.
  practice: true
cleaners:
  demand: 3
  questions:
    - What controls apply to cleaners and other on-site suppliers?
    - cleaning company supplier security risk
    - The cleaners have keys and come in after we've left. What should we have in place?
  nearMisses:
    - How should visitors be signed in?
  answer: For cleaners and other on-site suppliers, agree confidentiality and staff vetting in the contract, issue traceable keys or badges and keep them out of sensitive rooms unless escorted. Clear desks and locked cabinets do the rest.
  steps:
    - Keep a current list of who holds keys.
  practice: true
exit-plan:
  demand: 2
  questions:
    - What should a supplier exit plan contain?
    - vendor exit strategy lock-in
    - If we had to leave our main provider, what should we have worked out beforehand?
  nearMisses:
    - What do we do on the day a contract ends?
  answer: A supplier exit plan should set out the triggers, alternatives, how data and knowledge come back, the time and cost, and who does what. Cover both a planned move and a sudden failure.
  steps:
    - Test a full data export from each critical supplier.
  practice: true
offboarding:
  demand: 2
  questions:
    - How do we offboard a supplier?
    - vendor offboarding checklist
    - We've stopped using a provider. What loose ends need tying up?
  nearMisses:
    - How do we offboard an employee?
  answer: To offboard a supplier, retrieve your data and equipment, remove its accounts, keys and integrations, and get written confirmation of deletion, including when backups expire. Then stop payments and update your registers.
  steps:
    - Export the data before the account closes.
  practice: true
concentration:
  demand: 3
  questions:
    - What is supplier concentration risk?
    - single source supplier risk
    - Nearly everything we run depends on one firm. What's the worry, and what can we do?
  nearMisses:
    - What is fourth-party risk?
  answer: Concentration risk is depending so heavily on one supplier, region or shared subcontractor that a single failure stops you. Reduce it with a second source, stock, independent backups or a tested exit plan, or accept it knowingly.
  steps:
    - Check whether your alternatives rely on the same provider.
  practice: true
insolvency:
  demand: 3
  questions:
    - What should we do if a key supplier becomes insolvent?
    - vendor gone bust
    - Our provider has called in administrators. What are the first moves?
  nearMisses:
    - How do we check a supplier's finances beforehand?
  answer: If a supplier becomes insolvent, export your data, identify your property in its hands, contact the insolvency practitioner and start your exit plan. Take advice before terminating or withholding payment, as national law may restrict both.
  steps:
    - Warn customers who may be affected.
  practice: true
code-of-conduct:
  demand: 1
  questions:
    - What should a supplier code of conduct cover?
    - supplier code of conduct contents
    - We want to set out how the firms we buy from should behave. What goes in?
  nearMisses:
    - What should an employee code of conduct cover?
  answer: A supplier code of conduct should cover forced and child labour, pay and hours, safety, discrimination, freedom of association, the environment, bribery, data protection and a way to raise concerns. Say how you check it and what follows a breach.
  steps:
    - Base it on the ILO's core standards and refer to it in contracts.
  practice: true
sign-customer-code:
  demand: 2
  questions:
    - What should we check before signing a customer's supplier code of conduct?
    - client asks us to sign their code
    - A big buyer wants our signature on its ethics rules. What should I look out for?
  nearMisses:
    - How do we get our suppliers to sign our code?
  answer: Before signing a customer's code, check that you can meet it and whether it adds audit rights, flow-down duties, termination rights or one-sided updates. Many buyers accept an equivalent code of your own instead.
  steps:
    - Raise any gaps in writing before signing.
  practice: true
slavery-statement-who:
  demand: 1
  questions:
    - Who must publish a statement under the UK Modern Slavery Act?
    - modern slavery statement threshold
    - A British client asked for our slavery statement. How big must a company be to need one?
  nearMisses:
    - Who must report under Australia's Modern Slavery Act?
  answer: The UK Modern Slavery Act 2015 requires a yearly statement from commercial organisations that supply goods or services, do business in the UK and have a turnover of £36 million or more, including subsidiaries. Smaller ones may publish voluntarily.
  steps:
    - Check your group turnover and the current Home Office guidance.
  practice: true
  unconfirmed: true
slavery-statement-content:
  demand: 2
  questions:
    - What goes in a UK modern slavery statement?
    - modern slavery statement contents approval
    - I've been asked to write our yearly statement on slavery for the UK. What should it say?
  nearMisses:
    - Who has to publish a modern slavery statement?
  answer: A UK modern slavery statement describes the year's steps against slavery in your business and supply chains; guidance suggests structure, policies, due diligence, risk, effectiveness and training. The board approves it, a director signs it and your homepage links to it.
  steps:
    - Aim to publish within six months of the year end.
  practice: true
  unconfirmed: true
forced-labour-signs:
  demand: 2
  questions:
    - What are the warning signs of forced labour at a supplier?
    - modern slavery red flags
    - I'm touring a factory next week. What would suggest that people aren't there freely?
  nearMisses:
    - What do we do after finding forced labour?
  answer: Warning signs of forced labour include confiscated passports, recruitment debts, withheld wages, restricted movement, threats, extreme overtime, poor employer-controlled housing and workers who are not allowed to speak alone.
  steps:
    - Interview workers privately and in their own language.
  practice: true
abuse-found:
  demand: 2
  questions:
    - What should we do if we find forced or child labour at a supplier?
    - labour abuse in supply chain remediation
    - We've learnt that a factory we use is exploiting workers. How should we respond?
  nearMisses:
    - How do we spot forced labour?
  answer: On finding forced or child labour, protect the people first, get specialist help and involve the authorities where safe or required. Press for remedy under a dated plan; leaving abruptly can harm workers, so it is usually the last resort.
  steps:
    - Take legal advice on import bans and reporting duties.
  practice: true
hrdd:
  demand: 2
  questions:
    - What is human rights due diligence in a supply chain?
    - OECD due diligence six steps
    - Investors ask how we make sure that people aren't harmed making our goods. What process do they expect?
  nearMisses:
    - What is supplier security due diligence?
  answer: Human rights due diligence, under the UN Guiding Principles and OECD guidance, means embedding a policy, identifying harms, preventing or reducing them, tracking results, communicating and providing remedy. Start with the most severe risks to people.
  steps:
    - Rank your purchases by country, sector and type of workforce.
  practice: true
csddd:
  demand: 2
  questions:
    - What is the EU Corporate Sustainability Due Diligence Directive?
    - CSDDD CS3D explained
    - Customers mention a new EU law on policing their supply chains. What is it?
  nearMisses:
    - What is the CSRD?
  answer: From 26 July 2029 the Corporate Sustainability Due Diligence Directive requires very large companies to identify and address human rights and environmental harms in their chains of activities. As amended in 2026, its main threshold is over 5,000 employees and EUR 1.5 billion turnover; smaller firms are affected through customers' requests.
  steps:
    - Check Directive 2026/470 for the tests for non-EU companies, groups and franchisors.
  practice: true
lksg:
  demand: 3
  questions:
    - Whom does the German Supply Chain Act cover?
    - LkSG threshold employees
    - A German customer sent us a form citing its supply chain law. Who is actually bound by that?
  nearMisses:
    - Whom does the EU due diligence directive cover?
  answer: Germany's Supply Chain Act (LkSG) has applied since 2024 to companies with at least 1,000 employees in Germany; smaller suppliers are affected only through contracts. The Act is being reformed to make way for the EU directive.
  steps:
    - Check its current status before relying on any detail.
  practice: true
  unconfirmed: true
eu-forced-labour:
  demand: 3
  questions:
    - What does the EU Forced Labour Regulation do?
    - EU forced labour product ban date
    - I hear Europe will ban goods made by coerced workers. When, and whom does it affect?
  nearMisses:
    - What does the US Uyghur Forced Labor Prevention Act do?
  answer: The EU Forced Labour Regulation bans selling in the EU, or exporting from it, products made with forced labour at any stage, from 14 December 2027. It covers companies of every size and products of any origin.
  steps:
    - Trace high-risk products back to their raw materials.
  practice: true
  unconfirmed: true
uflpa:
  demand: 3
  questions:
    - What does the US Uyghur Forced Labor Prevention Act mean for our supply chain?
    - UFLPA importer evidence
    - We ship goods with Chinese materials into America. Why might customs hold them over forced labour?
  nearMisses:
    - What does the EU forced labour ban require?
  answer: The Uyghur Forced Labor Prevention Act presumes that goods made wholly or partly in Xinjiang, or by listed entities, involve forced labour and bars them from the US. Importers must show that it does not apply, or rebut it with clear and convincing evidence.
  steps:
    - Keep tracing documents down to raw materials.
  practice: true
conflict-minerals:
  demand: 3
  questions:
    - What are conflict minerals, and why do customers ask for a CMRT?
    - "3TG CMRT request"
    - A buyer wants to know where the tin and gold in our parts come from. Why?
  nearMisses:
    - What are restricted substances under RoHS?
  answer: Conflict minerals are tin, tantalum, tungsten and gold whose trade may fund armed groups. US-listed manufacturers and larger EU importers must check their sources, so they ask suppliers to name smelters on the Conflict Minerals Reporting Template (CMRT).
  steps:
    - Request the template from your own suppliers.
  practice: true
  unconfirmed: true
social-audit:
  demand: 2
  questions:
    - What is a SMETA or social audit?
    - Sedex SMETA explained
    - A retailer wants an ethical audit of our factory. What does that involve?
  nearMisses:
    - What is a supplier quality audit?
  answer: A social audit checks working conditions through a site tour, records and private worker interviews. SMETA is Sedex's method, covering labour and safety and, in its four-pillar form, the environment and business ethics; it produces a report, not a certificate.
  steps:
    - Ask the customer which version it needs.
  practice: true
ecovadis:
  demand: 3
  questions:
    - What is an EcoVadis assessment?
    - EcoVadis rating explained
    - A client has invited us to get a sustainability scorecard from EcoVadis. What is it?
  nearMisses:
    - What is a SMETA audit?
  answer: EcoVadis is a paid, document-based rating of a company's management of the environment, labour and human rights, ethics and sustainable procurement. It gives a score out of 100 that is valid for a year, and is not a certification.
  steps:
    - Gather existing policies, proof of actions and results.
  practice: true
  unconfirmed: true
esg-requests-cap:
  demand: 2
  questions:
    - How much sustainability data can a customer demand from a small supplier under the CSRD?
    - CSRD value chain cap suppliers
    - We have 80 staff and a big EU client wants endless green data for its annual report. How much must we give?
  nearMisses:
    - Which companies must report under the CSRD?
  answer: For its CSRD report, a company may not require suppliers with 1,000 employees or fewer to provide more than the voluntary standard covers. It must flag anything extra, and the supplier may decline that. The cap does not cover requests for other purposes, and Member States have until 19 March 2027 to enact it.
  steps:
    - Prepare one data set to the voluntary standard and reuse it.
  clauses: ["esg:CSRD-5"]
supplier-emissions:
  demand: 3
  questions:
    - How do we get carbon data from suppliers?
    - supplier emissions data scope 3
    - We need the footprint of what we buy and most providers have no idea. How do we start?
  nearMisses:
    - How do we calculate our own direct emissions?
  answer: Estimate supplier emissions from spend first, then ask the few suppliers that account for most of the total for their own figures and methods. Replace estimates gradually and record which is which.
  steps:
    - Send one short, standard request each year.
  practice: true
sustainable-procurement:
  demand: 3
  questions:
    - How do we build sustainability into supplier selection?
    - sustainable procurement ISO 20400
    - We'd like to favour greener, fairer providers. How do we do that in practice?
  nearMisses:
    - What must we disclose about suppliers in a sustainability report?
  answer: Build sustainability into purchasing by setting minimum requirements, giving relevant environmental and social criteria a stated weight, and comparing whole-life cost. ISO 20400 offers guidance and is not certifiable.
  steps:
    - Start with the categories that have the greatest impact.
  practice: true
sanctions:
  demand: 2
  questions:
    - How do we screen suppliers for sanctions?
    - vendor sanctions check OFAC
    - How do I make sure that we're not paying a blacklisted company?
  nearMisses:
    - How do we screen job candidates?
  answer: Screen a supplier, its owners, directors and bank against the sanctions lists that bind you, such as the UN, EU, UK and US lists, before contracting and as lists change. An unlisted company can be caught through ownership or control by listed persons.
  steps:
    - Stop payment and take advice on any real match.
  practice: true
beneficial-owner:
  demand: 3
  questions:
    - How do we verify who owns a supplier?
    - supplier beneficial ownership KYB
    - The new provider is owned by a chain of holding companies. How do I find who is behind it?
  nearMisses:
    - Who should own a supplier relationship internally?
  answer: Ask the supplier for an ownership chart down to the individuals, and compare it with company registers. Holdings above about 25% are the usual threshold for a beneficial owner; unexplained layers or nominees are warning signs.
  steps:
    - Screen the owners for sanctions and conflicts of interest.
  practice: true
bribery-liability:
  demand: 2
  leads: 'yes'
  questions:
    - Can we be liable for a bribe paid by a supplier or agent?
    - liable for third-party bribery?
    - Our local agent paid off an official to win us a deal. Could that come back on us?
  opposites:
    - Are we safe from bribery laws if an intermediary makes the payment?
  nearMisses:
    - May our staff accept gifts from suppliers?
  answer: Laws such as the UK Bribery Act and the US Foreign Corrupt Practices Act can make you liable for bribes paid on your behalf. The UK Act gives a defence of adequate procedures, which include due diligence on intermediaries.
  steps:
    - Vet agents, add anti-bribery terms and question unusual commissions.
  practice: true
gifts:
  demand: 2
  questions:
    - What gifts and hospitality may staff accept from suppliers?
    - vendor gifts policy limit
    - A provider has offered me tickets to the final. How do I know if I can go?
  nearMisses:
    - What gifts may we give public officials?
  answer: Modest, occasional and openly recorded gifts or hospitality from suppliers are usually acceptable within your policy's limit. Refuse cash, anything lavish and anything offered during a tender or renewal; public bodies and some countries are stricter.
  steps:
    - Ask for approval and enter it in the gifts register.
  practice: true
conflict-of-interest:
  demand: 2
  questions:
    - How should a conflict of interest with a supplier be handled?
    - buying from relative's company
    - One of the bidders is run by my brother-in-law. What should I do?
  nearMisses:
    - When does an auditor have a conflict of interest?
  answer: Anyone with a personal or financial link to a supplier should declare it in writing and stay out of selection, approval and payment. Someone independent should compare alternatives and record the decision.
  steps:
    - Keep a register of declared interests.
  practice: true
bank-change:
  demand: 1
  questions:
    - How should we verify a change to a supplier's bank details?
    - invoice fraud new bank account check
    - I've had an email from a provider asking us to pay into a different account. What do I do?
  nearMisses:
    - How do we verify a caller asking for a password reset?
  answer: Verify new supplier bank details by calling a known contact on a number already in your records, never one from the request. Have a second person approve the change before any payment.
  steps:
    - If money has gone, call your bank immediately.
  practice: true
three-quotes:
  demand: 3
  questions:
    - How many quotes do we need before choosing a supplier?
    - three quotes rule
    - My manager says we always need three prices. Where does that rule come from?
  nearMisses:
    - How do we choose a certification body?
  answer: Private companies set their own rule on quotes; three above a set value is a common policy. Public bodies and grant-funded purchases must follow procurement rules with their own thresholds.
  steps:
    - Record the reason whenever you buy without competition.
  practice: true
three-way-match:
  demand: 3
  questions:
    - Which controls prevent fraudulent supplier payments?
    - three-way match fake vendor controls
    - One person adds providers, approves their bills and pays them. What should we change?
  nearMisses:
    - How do we verify changed bank details?
  answer: Prevent false supplier payments by separating who creates suppliers, approves purchases and releases money, and by matching each invoice to its order and receipt. Review supplier records for duplicates and for details shared with employees.
  steps:
    - In a small team, have a director review each payment run.
  practice: true
sbom:
  demand: 2
  questions:
    - What is an SBOM, and when should we ask a supplier for one?
    - software bill of materials vendor
    - How can we find out which components are inside the software that we buy?
  nearMisses:
    - What is an asset inventory?
  answer: A software bill of materials (SBOM) lists a product's components and versions, so that you can tell whether a new vulnerability affects it. ISO 27001 does not require one, but it is worth requesting for critical software that you install or resell.
  steps:
    - Ask for SPDX or CycloneDX format with each release.
  clauses: ["iso-27001:A.5.21"]
  practice: true
supply-chain-attack:
  demand: 2
  questions:
    - How do we reduce the risk of a supply chain attack?
    - software supply chain attack prevention
    - I've read about firms hacked through a trusted provider's update. How do we protect ourselves?
  nearMisses:
    - What do we do once a supplier has been breached?
  answer: Reduce supply chain attack risk by knowing which software and providers you use, limiting their privileges and network reach, verifying and staging updates, and monitoring their activity. Keep backups that they cannot alter.
  steps:
    - Start with suppliers that hold administrator access.
  practice: true
outsourced-development:
  demand: 2
  questions:
    - How do we control outsourced software development under ISO 27001?
    - development agency security oversight
    - An outside team writes our code. How do we keep an eye on its security?
  nearMisses:
    - Who owns the code that an agency writes?
  answer: ISO 27001 expects you to direct, monitor and review outsourced development, by agencies and freelancers alike. Guidance is to agree secure development requirements, code ownership and acceptance tests in the contract, and check the work against them.
  steps:
    - Keep records of code reviews and security tests.
  clauses: ["iso-27001:A.8.30"]
  practice: true
contractor-safety:
  demand: 3
  questions:
    - What does ISO 45001 require for contractors' safety?
    - contractor health and safety management
    - Outside tradespeople are coming to work on our site. What do we have to do about safety?
  nearMisses:
    - How do we screen contractors' backgrounds?
  answer: ISO 45001 requires you to use health and safety criteria when selecting contractors, and to coordinate with them to control the risks that each side creates for the other and for third parties. National law adds its own duties.
  steps:
    - Review their risk assessments and give a site induction.
  clauses: ["iso-45001:8.1.4.2"]
  practice: true
map-supply-chain:
  demand: 3
  questions:
    - How do we map our supply chain beyond tier 1?
    - tier 1 tier 2 supplier mapping
    - We know who we buy from but not who they buy from. How do we trace our products back?
  nearMisses:
    - How do we tier suppliers by risk?
  answer: Map a supply chain by asking direct (tier 1) suppliers to name their production sites and their own (tier 2) sources, starting with the riskiest products. Check the answers against purchase and shipping records.
  steps:
    - Require disclosure of sites and subcontracting in contracts.
  practice: true
rfp-vs-rfq:
  demand: 2
  questions:
    - How do an RFI, an RFP and an RFQ differ in procurement?
    - request for proposal vs request for quotation
    - Should we ask suppliers for a price or for a solution?
  nearMisses:
    - Do we need three quotes?
  answer: A request for quotation (RFQ) asks suppliers to price something already specified. A request for proposal (RFP) asks how they would meet a need and is judged on quality as well as price; a request for information (RFI) only explores the market.
  steps:
    - Set the evaluation criteria before sending the request.
  practice: true
reseller-or-maker:
  demand: 2
  questions:
    - Who should be assessed when software is bought through a reseller?
    - reseller vs vendor due diligence
    - We pay a middleman for our cloud licences; whose security do we check?
  nearMisses:
    - What is a fourth party?
  answer: For software bought through a reseller, assess the security of whoever builds it and holds your data, usually the maker. The reseller needs only commercial checks unless it also has administrator access, hosts the service or provides support.
  steps:
    - Record both and check whose terms protect your data.
  clauses: ["iso-27001:A.5.19", "iso-27001:A.5.21"]
  practice: true
reversibility:
  demand: 3
  questions:
    - What is a reversibility or exit assistance clause, and what should an exit secure?
    - reversibility clause meaning
    - Our cloud provider is shutting down; what do we need from it first?
    - Transition assistance and data return terms
  nearMisses:
    - When should we write an exit plan?
  answer: A reversibility clause obliges a supplier to return your data in a usable format and help move the service, at an agreed time and cost. In any exit, first secure a complete, tested export, then migrate, then obtain confirmation of deletion.
  steps:
    - Run an export now and check that it can be restored elsewhere.
  clauses: ["iso-27001:A.5.23"]
  practice: true
scar:
  demand: 3
  questions:
    - What is a supplier corrective action request and how long should a reply take?
    - SCAR response time
    - How do we formally make a supplier fix a recurring fault?
    - What deadline suits a supplier 8D?
  nearMisses:
    - What is a supplier scorecard?
  answer: A supplier corrective action request formally asks a supplier to contain a problem, find its cause and prevent recurrence. Common deadlines are one or two days for containment and two to four weeks for the cause and plan.
  steps:
    - State the deadlines in the request.
  practice: true
review-after-signing:
  demand: 3
  questions:
    - What can a vendor review achieve after the contract is signed?
    - retrospective supplier due diligence
    - The deal was done before anyone asked security; what now?
    - How do we handle a bypassed vendor assessment?
  nearMisses:
    - When should due diligence be done?
  answer: A vendor review after signature still lets you limit the data and access given, add your own controls, seek an amendment or plan an exit. Date it truthfully and record the process exception.
  steps:
    - Hold back data and access until it is done.
  practice: true
