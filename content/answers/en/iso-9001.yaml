what-is-it:
  demand: 1
  questions:
    - What is ISO 9001?
    - iso 9001 meaning
    - A customer keeps asking whether we have 9001 and I've no idea what that is. Can you explain?
  nearMisses:
    - What is ISO 9004?
  answer: "ISO 9001 is the international standard for a quality management system: a way of running your processes so that products and services reliably meet customer and legal requirements. It suits any size or sector, and independent bodies certify organisations against it."
  steps:
    - Buy the standard and compare clauses 4 to 10 with how you work.
  practice: true
what-is-qms:
  demand: 1
  questions:
    - What is a quality management system under ISO 9001?
    - QMS definition
    - My boss told me to set up a quality system. What does one actually consist of?
  nearMisses:
    - Which QMS software should we buy?
  answer: A quality management system under ISO 9001 is the set of linked processes by which you meet customer requirements and improve. Each process has defined inputs, outputs, criteria, resources and an owner, with enough documents and records to run it reliably.
  steps:
    - List your main processes from enquiry to delivery and name their owners.
  clauses: ["iso-9001:4.4"]
mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is ISO 9001 a legal requirement for businesses in general?
    - iso 9001 mandatory by law for all?
    - We're opening a workshop. Does every business have to get the quality certificate before trading?
  opposites:
    - Is ISO 9001 voluntary for most businesses?
  nearMisses:
    - Does ISO 9001 make us comply with product law?
  answer: ISO 9001 is voluntary. It becomes a condition only where a customer contract, a tender or a sector-specific rule calls for it.
  steps:
    - Check your contracts and target tenders for a certification requirement.
  practice: true
benefits:
  demand: 1
  questions:
    - What are the benefits of ISO 9001 certification?
    - why get iso 9001
    - The owner thinks the quality certificate is just paperwork. What would we get out of it?
  nearMisses:
    - What does ISO 9001 certification cost?
  answer: ISO 9001 certification opens tenders and supplier lists that demand it, and a well-run system cuts rework, complaints and reliance on individuals. The gain depends on using the system to run the business rather than only to pass audits.
  steps:
    - Count the bids that asked for it and estimate your yearly cost of errors.
  practice: true
main-requirements:
  demand: 1
  questions:
    - What are the main requirements of ISO 9001?
    - iso 9001 clauses overview
    - I've never read the quality standard. In outline, what does it make us do?
  nearMisses:
    - Which documents does ISO 9001 require?
  answer: "ISO 9001:2015 sets requirements in seven of its ten clauses: context (4), leadership (5), planning (6), support (7), operation (8), performance evaluation (9) and improvement (10). Clauses 1 to 3 give scope, references and terms."
  steps:
    - Run a gap analysis against clauses 4 to 10.
  practice: true
seven-principles:
  demand: 2
  questions:
    - What are the seven quality management principles behind ISO 9001?
    - "7 quality principles list"
    - Our trainer mentioned a handful of basic ideas the quality standard is built on. Which are they?
  nearMisses:
    - What are the seven management review performance inputs?
  answer: The seven principles behind ISO 9001 are customer focus, leadership, engagement of people, process approach, improvement, evidence-based decision making and relationship management. ISO 9000 explains them; you are audited against the clauses, not the principles.
  steps:
    - Use the principles in awareness training.
  practice: true
pdca:
  demand: 2
  questions:
    - What is the PDCA cycle in ISO 9001?
    - plan do check act explained
    - The consultant keeps drawing a circle with four steps in it. What does that mean for our quality system?
  nearMisses:
    - What is the 8D method?
  answer: "Plan-Do-Check-Act is the cycle behind ISO 9001: set objectives and processes, carry them out, measure the results and act to improve. It maps roughly to clause 6 (plan), 7 and 8 (do), 9 (check) and 10 (act)."
  steps:
    - Apply the four steps to one troublesome process.
  practice: true
small-business:
  demand: 1
  leads: 'yes'
  questions:
    - Can a very small business be certified to ISO 9001?
    - iso 9001 possible for sole trader
    - There are only three of us. Can we still get the quality certificate?
  opposites:
    - Is there a minimum headcount for ISO 9001?
  nearMisses:
    - How much does ISO 9001 cost a small business?
  answer: ISO 9001 has no minimum size, and even a one-person business can be certified. The system can be very light, though you may need an outsider for impartial internal audits.
  steps:
    - Describe what you already do before writing anything new.
  practice: true
services:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 9001 suit service and software companies?
    - iso 9001 for non-manufacturing possible
    - We're a consultancy and make nothing physical. Can we get certified for quality?
  opposites:
    - Is ISO 9001 only for manufacturers?
  nearMisses:
    - Does the design clause apply to services?
  answer: ISO 9001 covers products and services alike, so consultancies, software firms, schools, charities and public bodies can all use it. Requirements that truly cannot apply, such as instrument calibration, can be justified as not applicable.
  steps:
    - Define your service and what counts as delivering it correctly.
  clauses: ["iso-9001:4.3"]
  practice: true
current-edition:
  demand: 1
  questions:
    - What is the latest version of ISO 9001?
    - iso 9001 2026 revision published?
    - I heard the quality standard has been rewritten. Which edition is the newest?
  nearMisses:
    - What changed between ISO 9001:2008 and 2015?
  answer: A new edition of ISO 9001 is reported to have been published on 16 September 2026, succeeding ISO 9001:2015. Clauseway has not checked that report against an official text, and its answers describe the 2015 edition.
  steps:
    - Confirm the edition with ISO or your national standards body.
  practice: true
  unconfirmed: true
transition:
  demand: 1
  questions:
    - How long do we have to move to ISO 9001:2026?
    - iso 9001 transition deadline
    - Our quality certificate says 2015. By when must we switch to the new edition?
  nearMisses:
    - When does our three-year certificate expire?
  answer: The transition from ISO 9001:2015 is reported to last about three years from the new edition's publication in September 2026, so until about 2029. Clauseway has not confirmed this officially; 2015 certificates normally stay valid during a transition.
  steps:
    - Ask your certification body for its deadline and transition audit dates.
  practice: true
  unconfirmed: true
changes-2008:
  demand: 3
  questions:
    - What changed between ISO 9001:2008 and ISO 9001:2015?
    - "9001 2008 vs 2015"
    - I last worked with the quality standard in 2012. What did the 2015 rewrite alter?
  nearMisses:
    - What is new in ISO 9001:2026?
  answer: ISO 9001:2015 added context, interested parties, risk-based thinking and organisational knowledge, and made top management directly accountable. It dropped the compulsory quality manual, six documented procedures, management representative and separate preventive action clause.
  steps:
    - Remove legacy paperwork that nobody uses.
  clauses: ["iso-9001:7.5.1", "iso-9001:6.1", "iso-9001:5.3"]
vs-9000:
  demand: 2
  questions:
    - What is the difference between ISO 9000, ISO 9001 and ISO 9004?
    - iso 9000 vs 9001
    - One tender says 9000 and another says 9001. How do they differ?
  nearMisses:
    - How does ISO 9001 differ from ISO 14001?
  answer: ISO 9001 holds the requirements and is the one you can be certified to. ISO 9000 explains concepts and vocabulary, and ISO 9004 gives guidance on sustained success; a request for ISO 9000 certification almost always means ISO 9001.
  steps:
    - Ask the buyer to confirm that it means ISO 9001.
  practice: true
vs-27001:
  demand: 2
  questions:
    - How does ISO 9001 differ from ISO 27001?
    - "9001 vs 27001"
    - We sell software and can afford one certificate, quality or security. How do we choose?
  nearMisses:
    - How does ISO 27001 differ from SOC 2?
  answer: ISO 9001 is about consistently meeting customer requirements; ISO 27001 is about managing information security risk and adds a reference list of controls. They share a management structure, but neither certificate stands in for the other.
  steps:
    - Start with the one your customers ask for.
  practice: true
vs-13485:
  demand: 3
  questions:
    - How does ISO 13485 differ from ISO 9001?
    - "13485 vs 9001 medical devices"
    - We're starting to make medical equipment. How does that industry's quality standard compare with the general one?
  nearMisses:
    - How does IATF 16949 differ from ISO 9001?
  answer: ISO 13485 is a separate quality standard for medical devices, aimed at regulatory compliance, with more prescribed documents, risk management and traceability than ISO 9001. An ISO 9001 certificate does not substitute for it.
  steps:
    - Check what device regulators in your markets require.
  practice: true
sector-standards:
  demand: 3
  questions:
    - How do IATF 16949 and AS9100 relate to ISO 9001?
    - as9100 iatf 16949 vs iso 9001
    - We want to supply car and aircraft makers. What do their quality standards add to the general one?
  nearMisses:
    - How does ISO 13485 differ from ISO 9001?
  answer: IATF 16949 (automotive) and AS9100 (aviation, space and defence) build on ISO 9001 and add sector requirements such as product safety and tighter supplier control. Each has its own certification scheme, which an ISO 9001 certificate does not satisfy.
  steps:
    - Ask the customer which certificate it needs at your supply tier.
  practice: true
vs-six-sigma:
  demand: 3
  questions:
    - What is the difference between ISO 9001 and Lean or Six Sigma?
    - iso 9001 vs six sigma
    - We already run lean projects. How is the quality standard different?
  nearMisses:
    - What does continual improvement mean?
  answer: ISO 9001 says what a quality management system must achieve, while Lean and Six Sigma are methods for cutting waste and variation. They are optional ways to deliver the continual improvement that ISO 9001 requires.
  steps:
    - Use existing improvement projects as audit evidence.
  clauses: ["iso-9001:10.3"]
  practice: true
integrated:
  demand: 2
  leads: 'yes'
  questions:
    - Can ISO 9001, ISO 14001 and ISO 45001 be run as one integrated system?
    - integrated management system combined audit allowed
    - Can we have one set of procedures and one audit for quality, environment and safety?
  opposites:
    - Must each ISO standard have its own separate management system?
  nearMisses:
    - Does an ISO 9001 certificate cover environmental management?
  answer: ISO 9001, ISO 14001 and ISO 45001 share a common structure, so policy, document control, internal audit and management review can be combined. Certification bodies can audit them together, but each standard's own requirements must still be met.
  steps:
    - Ask for a quote for an integrated audit.
  practice: true
free-copy:
  demand: 2
  questions:
    - Where can I get a copy of ISO 9001?
    - iso 9001 pdf download free
    - I want to read the quality standard itself. Where do I find the official text?
  nearMisses:
    - Where can I get a copy of a supplier's certificate?
  answer: ISO 9001 is copyrighted and sold by ISO and national standards bodies such as BSI, DIN and ANSI. Free copies circulating online are usually unauthorised and may be drafts or old editions.
  steps:
    - Buy a licensed copy of the edition you will be audited against.
  practice: true
product-not-certified:
  demand: 2
  leads: 'no'
  questions:
    - Can we put the ISO 9001 certification mark on our products?
    - iso 9001 logo on product allowed
    - We've just passed our quality audit. Can we stamp the certifier's badge on the goods we sell?
  opposites:
    - Is it forbidden to mark products with an ISO 9001 certification logo?
  nearMisses:
    - Do our products need a CE marking?
  answer: ISO 9001 certification covers the management system, not the product, so the certification mark may not appear on products or their retail packaging. You may use it on websites and stationery under your certification body's rules, but never ISO's own logo.
  steps:
    - Read your certification body's rules on marks.
  practice: true
how-to-certify:
  demand: 1
  questions:
    - How do we get ISO 9001 certified?
    - iso 9001 certification steps
    - I've been told to get us the quality certificate. Where do I start?
  nearMisses:
    - How do I become an ISO 9001 auditor?
  answer: For ISO 9001 certification, set the scope, close the gaps against the standard, run the system long enough to produce records, and complete an internal audit and management review. An accredited certification body then carries out stage 1 and stage 2 audits.
  steps:
    - Start with a gap analysis.
    - Book a certification body early.
  practice: true
cost:
  demand: 1
  questions:
    - How much does ISO 9001 certification cost?
    - iso 9001 price small business
    - We have 20 staff on one site. What should I budget for the quality certificate?
  nearMisses:
    - How much does a copy of the standard cost?
  answer: A small single-site business typically pays a few thousand pounds, euros or dollars for the initial ISO 9001 audit, and less for each yearly surveillance. Fees follow audit days and vary by country; consultancy and staff time often cost more than the audit.
  steps:
    - Get three accredited quotes covering the whole three-year cycle.
  practice: true
  unconfirmed: true
time:
  demand: 1
  questions:
    - How long does it take to get ISO 9001 certified?
    - iso 9001 implementation timeline
    - A tender needs the quality certificate and we're starting from nothing. How soon could we have it?
  nearMisses:
    - How long is an ISO 9001 certificate valid?
  answer: ISO 9001 certification typically takes three to six months for a small organisation and six to twelve or more for a larger one. The pace depends on existing processes, staff time and the certification body's availability.
  steps:
    - Plan backwards from the date you need the certificate.
  practice: true
validity:
  demand: 1
  questions:
    - How long is an ISO 9001 certificate valid?
    - iso 9001 renewal period
    - We passed our quality audit last spring. When does the certificate run out?
  nearMisses:
    - How long does it take to get certified?
  answer: An ISO 9001 certificate lasts three years, provided you pass surveillance audits in the two years between. A recertification audit must be completed before expiry to keep it unbroken.
  steps:
    - Book recertification about three months before expiry.
  practice: true
who-certifies:
  demand: 1
  questions:
    - Who issues ISO 9001 certificates?
    - does ISO itself certify 9001 or who
    - Who do we contact to come and assess us for the quality certificate?
  nearMisses:
    - Who can do our internal audit?
  answer: Independent certification bodies issue ISO 9001 certificates; ISO writes the standard but certifies nobody. Choose a body accredited for ISO 9001 in your sector by a recognised accreditation body, such as UKAS, ANAB or DAkkS.
  steps:
    - Search your national accreditation body's directory.
  practice: true
unaccredited:
  demand: 2
  questions:
    - What is the difference between accredited and unaccredited ISO 9001 certification?
    - non-UKAS iso 9001 certificate worth
    - A website offers a quality certificate in a week for very little money. What's the catch?
  nearMisses:
    - What is the difference between compliant and certified?
  answer: An accredited ISO 9001 certificate comes from a body whose competence and impartiality a recognised accreditation body has checked. Unaccredited certificates are generally lawful but lack that check, and many customers and public tenders reject them.
  steps:
    - Check what accreditation your customers require before you buy.
  practice: true
verify-certificate:
  demand: 2
  questions:
    - How do I check that a company's ISO 9001 certificate is real?
    - verify iso 9001 certificate
    - A supplier emailed a quality certificate that looks odd. How can I tell if it's fake?
  nearMisses:
    - Must our suppliers be certified?
  answer: Verify an ISO 9001 certificate with the certification body that issued it, or in a database such as IAF CertSearch, then confirm that the body is accredited. Check that the company name, sites, scope and dates cover what you buy.
  steps:
    - Ask the issuer to confirm the certificate number and status.
  practice: true
  unconfirmed: true
compliant-vs-certified:
  demand: 2
  leads: 'yes'
  questions:
    - Can we follow ISO 9001 without being certified?
    - iso 9001 compliant but not certified allowed
    - Can we work to the quality standard and skip paying for an outside audit?
  opposites:
    - Does using ISO 9001 oblige us to get certified?
  nearMisses:
    - Is an unaccredited certificate acceptable?
  answer: You may use ISO 9001 and declare your own conformity without certification. You may not call yourself certified, and customers that ask for a certificate will seldom accept a self-declaration.
  steps:
    - Word any claim so that it cannot be read as certification.
  practice: true
stages:
  demand: 1
  questions:
    - What happens in ISO 9001 stage 1 and stage 2 audits?
    - "9001 stage 1 vs stage 2"
    - The certifier wants to visit twice before giving us the quality certificate. What is each visit for?
  nearMisses:
    - What is a surveillance audit?
  answer: Stage 1 of ISO 9001 certification checks your documents, scope and readiness. Stage 2 tests whether the system works in practice, through interviews, observation and samples of records.
  steps:
    - Resolve stage 1 concerns before stage 2.
  practice: true
surveillance:
  demand: 1
  questions:
    - What is an ISO 9001 surveillance audit?
    - "9001 surveillance audit frequency and content"
    - We're already certified for quality, so why is the auditor coming back this year?
  nearMisses:
    - How often must we do internal audits?
  answer: An ISO 9001 surveillance audit is a shorter yearly check by the certification body between full audits. It covers internal audits, management review, complaints, earlier findings, changes and a sample of processes; the first falls within 12 months of the certification decision.
  steps:
    - Have evidence ready that last year's findings are closed.
  practice: true
audit-days:
  demand: 3
  questions:
    - How many days does an ISO 9001 certification audit take?
    - iso 9001 audit man-days
    - We have 20 people. How long will the quality auditor be with us the first time?
  nearMisses:
    - How long does implementation take?
  answer: An initial ISO 9001 audit takes about two auditor days for ten people, three for 25 and seven for 100, across both stages. The certification body adjusts for risk, sites and complexity; surveillance takes about a third as long.
  steps:
    - Ask for the audit time calculation with your quote.
  practice: true
major-minor:
  demand: 1
  questions:
    - What is the difference between a major and a minor nonconformity in ISO 9001?
    - major vs minor NC quality audit
    - The quality auditor gave us one big finding and two small ones. What do the grades mean?
  nearMisses:
    - What is an opportunity for improvement?
  answer: In ISO 9001 certification, a major nonconformity undermines the system's ability to achieve its results, such as having no internal audits; a minor is a lapse that does not. Majors must be fixed and verified before certification, while minors usually need an accepted action plan.
  steps:
    - Send the correction, cause and action plan by the certification body's deadline.
  practice: true
fail-audit:
  demand: 1
  questions:
    - What happens if we fail an ISO 9001 audit?
    - failed 9001 audit consequences
    - I'm worried the quality auditor will find something serious. What happens then?
  nearMisses:
    - What happens if an internal audit finds a problem?
  answer: A major finding in an ISO 9001 audit delays certification until you fix it and the certification body verifies the fix, commonly within about 90 days. An existing certificate can be suspended and then withdrawn if you do not; the certification body imposes no fine.
  steps:
    - Confirm the deadline and whether a follow-up visit is needed.
  practice: true
ofi:
  demand: 3
  leads: 'no'
  questions:
    - Must we act on an opportunity for improvement from an ISO 9001 audit?
    - OFI mandatory to close?
    - The quality auditor left some suggestions that weren't failures. Do we have to carry them out?
  opposites:
    - May we decline an auditor's improvement suggestion?
  nearMisses:
    - Must we act on a minor nonconformity?
  answer: An opportunity for improvement in an ISO 9001 audit is not a nonconformity, so acting on it is your choice. Auditors often ask at the next visit whether you considered it.
  steps:
    - Note your decision on each suggestion.
  practice: true
auditor-wants:
  demand: 1
  questions:
    - What does an ISO 9001 auditor want to see?
    - prepare for iso 9001 audit checklist
    - The outside quality auditor comes next week. What should I have ready?
  nearMisses:
    - What will the auditor ask top management?
  answer: An ISO 9001 auditor usually wants the scope, policy, objectives and results, internal audits, management review, corrective actions, and competence, supplier and calibration records. Expect real orders to be traced from enquiry to delivery, with staff interviewed on the way.
  steps:
    - Trace two recent jobs yourself and check that the records are there.
  practice: true
common-findings:
  demand: 2
  questions:
    - What are the most common ISO 9001 nonconformities?
    - top 9001 audit findings
    - Where do companies usually trip up in a quality audit?
  nearMisses:
    - How do we write a nonconformity?
  answer: Frequent ISO 9001 findings are weak root cause analysis, incomplete internal audits, missing management review inputs, overdue calibration, unevaluated suppliers, outdated documents in use and missing evidence of competence.
  steps:
    - Check these areas in your next internal audit.
  practice: true
consultant:
  demand: 2
  leads: 'no'
  questions:
    - Do we need a consultant to get ISO 9001?
    - iso 9001 consultant required?
    - Money is tight. Do we have to hire an outside expert to set up our quality system?
  opposites:
    - Can we implement ISO 9001 ourselves?
  nearMisses:
    - Can a consultant do our internal audit?
  answer: ISO 9001 can be implemented without a consultant if someone has the time to learn the standard. A consultant can speed things up, but an accredited certification body may not both build and certify your system.
  steps:
    - Consider buying only a gap analysis or internal audit.
  practice: true
records-before-audit:
  demand: 2
  questions:
    - How long must an ISO 9001 system run before certification?
    - months of records needed before 9001 stage 2
    - Our quality procedures went live last month. How much history does the auditor need?
  nearMisses:
    - How long must we keep quality records?
  answer: ISO 9001 sets no minimum running period, but certification bodies commonly look for about three months of records. They also expect a completed internal audit and management review before stage 2.
  steps:
    - Ask your certification body what it expects.
  practice: true
transfer:
  demand: 3
  leads: 'yes'
  questions:
    - Can we change ISO 9001 certification body mid-cycle?
    - transfer 9001 certificate to new registrar possible
    - We're unhappy with the firm that audits our quality system. Can we move to another?
  opposites:
    - Must we stay with one certification body for all three years?
  nearMisses:
    - Can we ask for a different auditor?
  answer: A valid accredited ISO 9001 certificate can be transferred after the new certification body reviews your reports and open findings. The existing expiry date normally carries over; a suspended certificate cannot be transferred.
  steps:
    - Check the notice terms in your current contract.
  practice: true
appeal:
  demand: 3
  leads: 'yes'
  questions:
    - Can we challenge an ISO 9001 auditor's finding?
    - dispute quality audit nonconformity possible
    - The auditor wrote us up for something the quality standard doesn't say. Can we push back?
  opposites:
    - Do we have to accept every external audit finding without question?
  nearMisses:
    - How do we respond to a valid finding?
  answer: An ISO 9001 nonconformity must rest on a requirement and objective evidence, so you may ask for both and dispute it. Accredited certification bodies must have an appeals process handled by people not involved in the audit.
  steps:
    - Raise it at the closing meeting, then appeal in writing.
  practice: true
multi-site:
  demand: 3
  leads: 'yes'
  questions:
    - Can one ISO 9001 certificate cover several sites?
    - multi-site 9001 certificate possible
    - We have five branches. Can they all go on the same quality certificate?
  opposites:
    - Must every site have its own ISO 9001 certificate?
  nearMisses:
    - Can we certify only one of our sites?
  answer: One ISO 9001 certificate can cover several sites that run a single system under central control. Where sites do similar work, the certification body may audit the central function and a sample of them each year.
  steps:
    - Give the certification body each site's activities and headcount.
  practice: true
individuals:
  demand: 3
  leads: 'no'
  questions:
    - Can an individual be ISO 9001 certified as a personal qualification?
    - is iso 9001 a personal certification
    - Can I sit an exam and put the same quality certificate companies have on my CV?
  opposites:
    - Is ISO 9001 certification only for organisations?
  nearMisses:
    - Can a sole trader's business be certified?
  answer: ISO 9001 certification applies to an organisation's management system, not to a person. Individuals can take internal auditor or lead auditor courses and register with a body such as CQI and IRCA or Exemplar Global.
  steps:
    - Choose a recognised auditor course.
  practice: true
context:
  demand: 1
  questions:
    - What does context of the organisation mean in ISO 9001?
    - "9001 internal and external issues examples"
    - The quality auditor will ask what affects our business from inside and outside. What is she after?
  nearMisses:
    - Who are our interested parties?
  answer: Context in ISO 9001 means the internal and external issues that bear on your purpose, strategy and ability to deliver quality, such as markets, competitors, law, technology, culture and skills. You must identify them and keep them under review.
  steps:
    - List the main issues and revisit them at management review.
  clauses: ["iso-9001:4.1"]
swot:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001 require a SWOT analysis?
    - swot pestle mandatory 9001
    - Do we have to draw up a strengths and weaknesses chart for the quality audit?
  opposites:
    - Can we meet ISO 9001 without a SWOT?
  nearMisses:
    - Does ISO 9001 require a risk register?
  answer: ISO 9001 requires you to identify and review your internal and external issues, but prescribes no SWOT, PESTLE or context document. A short record is simply the easiest proof.
  steps:
    - Use your business plan or leadership minutes as evidence.
  clauses: ["iso-9001:4.1"]
climate:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 9001 require us to consider climate change?
    - "9001 climate amendment 2024 applies to us?"
    - We only hold the quality certificate. Do we really have to think about global warming for it?
  opposites:
    - Can we ignore climate change under ISO 9001?
  nearMisses:
    - Does ISO 14001 require a carbon footprint?
  answer: Since Amendment 1:2024, ISO 9001 requires you to decide whether climate change is a relevant issue, and notes that interested parties may have climate requirements. A reasoned conclusion that it is not relevant is acceptable.
  steps:
    - Add your conclusion and reasons to your context review.
  clauses: ["iso-9001:4.1", "iso-9001:4.2"]
interested-parties:
  demand: 1
  questions:
    - Who are interested parties in ISO 9001?
    - "9001 stakeholders examples"
    - Apart from customers, whose needs does our quality system have to think about?
  nearMisses:
    - What are internal and external issues?
  answer: "Interested parties in ISO 9001 are those who matter to your quality system: usually customers, end users, regulators, suppliers, staff and owners. You decide which parties and requirements are relevant and keep them under review; no register is compulsory."
  steps:
    - Note each relevant party and what it needs from you.
  clauses: ["iso-9001:4.2"]
scope-statement:
  demand: 1
  questions:
    - How do we write an ISO 9001 scope?
    - QMS scope statement content
    - What should go in the sentence describing what our quality certificate covers?
  nearMisses:
    - What is the scope of an internal audit?
  answer: An ISO 9001 scope states in writing the system's boundaries and the kinds of product and service covered, and justifies any requirement treated as not applicable. Base it on your context, interested parties and what you supply.
  steps:
    - Draft one sentence naming activities, products and sites.
  clauses: ["iso-9001:4.3"]
partial-scope:
  demand: 2
  leads: 'yes'
  questions:
    - Can we certify only part of the company to ISO 9001?
    - "9001 scope one site or department allowed"
    - Only one of our product lines needs the quality certificate. Can we leave the rest out?
  opposites:
    - Must ISO 9001 cover the whole company?
  nearMisses:
    - Can we leave out a clause of the standard?
  answer: An ISO 9001 scope may be limited to particular sites or product lines if its boundaries are clear. Parts of the company outside the scope that supply it are controlled as external providers.
  steps:
    - Check that the scope covers what your customers buy.
  clauses: ["iso-9001:4.3", "iso-9001:8.4.1"]
exclusions:
  demand: 2
  questions:
    - Which ISO 9001 requirements can be excluded?
    - "9001 not applicable clauses"
    - Some parts of the quality standard make no sense for us. When may we skip them?
  nearMisses:
    - Can we leave a site out of scope?
  answer: An ISO 9001 requirement may be declared not applicable only if that leaves intact your ability and responsibility to deliver conforming products and services and raise customer satisfaction. The justification must appear in the written scope.
  steps:
    - Write a specific reason for each requirement you do not apply.
  clauses: ["iso-9001:4.3"]
process-approach:
  demand: 1
  questions:
    - What is the process approach in ISO 9001?
    - process approach explained
    - We're told to manage quality by flows of work rather than by departments. What does that involve?
  nearMisses:
    - What is a special process?
  answer: The ISO 9001 process approach means managing work as linked processes that turn inputs into outputs. For each you settle its sequence and interactions, criteria, indicators, resources, owner and risks, then evaluate and improve it.
  steps:
    - Sketch how work passes from sales to delivery.
  clauses: ["iso-9001:4.4"]
process-maps:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001 require process maps or turtle diagrams?
    - turtle diagram mandatory
    - Do we have to draw a flowchart of everything we do for the quality audit?
  opposites:
    - Can we describe our processes without flowcharts?
  nearMisses:
    - Does every task need a work instruction?
  answer: ISO 9001 requires you to determine your processes and how they interact, but prescribes no format. Process maps, flowcharts and turtle diagrams are common options.
  steps:
    - Use the simplest format that staff will recognise.
  clauses: ["iso-9001:4.4"]
process-vs-procedure:
  demand: 3
  questions:
    - What is the difference between a process, a procedure and a work instruction in ISO 9001?
    - process vs procedure vs SOP
    - People here use three different words for how work is done and written down. Which means what?
  nearMisses:
    - What is the difference between a document and a record?
  answer: In ISO 9001 usage, a process is a set of activities turning inputs into a result, and a procedure is the specified way to carry it out. A work instruction gives the detailed steps of one task.
  steps:
    - Write detail only where its absence would cause mistakes.
  practice: true
top-management-duties:
  demand: 1
  questions:
    - What must top management do under ISO 9001?
    - "9001 leadership requirements"
    - Our managing director asks what he personally has to do for the quality system. What do I tell him?
  nearMisses:
    - What does a quality manager do?
  answer: Under ISO 9001:2015, top management is accountable for whether the quality system works. It must set policy and objectives in line with strategy, build the system into the business, provide resources, keep the focus on customers and review performance; it can delegate tasks but not accountability.
  steps:
    - Put quality results on the leadership agenda.
  clauses: ["iso-9001:5.1.1", "iso-9001:5.1.2", "iso-9001:9.3.1"]
ceo-interview:
  demand: 2
  questions:
    - What will an ISO 9001 auditor ask top management?
    - quality audit CEO interview questions
    - Our director has half an hour with the quality auditor. What should she be ready to talk about?
  nearMisses:
    - What will the auditor ask shop-floor staff?
  answer: ISO 9001 auditors usually ask leaders about strategy and main risks, quality objectives and results, customer feedback, resources and decisions from management review. They look for personal involvement rather than knowledge of clause numbers.
  steps:
    - Prepare two recent decisions that were based on quality data.
  practice: true
quality-manager:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 9001 require a quality manager or management representative?
    - management representative still mandatory 9001
    - Do we have to employ someone just to look after quality?
  opposites:
    - Can ISO 9001 duties be shared among existing staff?
  nearMisses:
    - Must top management attend the management review?
  answer: ISO 9001:2015 requires neither a quality manager nor a management representative. Top management must assign and communicate responsibility for conformity, process results, performance reporting and customer focus, and the duties may be shared.
  steps:
    - Name who holds each duty.
  clauses: ["iso-9001:5.3"]
org-chart:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require job descriptions and an organisation chart?
    - org chart mandatory 9001
    - Must we write up everybody's job before the quality audit?
  opposites:
    - Can we pass ISO 9001 without job descriptions?
  nearMisses:
    - Does ISO 9001 require training records?
  answer: ISO 9001 requires responsibilities and authorities to be assigned, communicated and understood, but neither job descriptions nor an organisation chart is compulsory.
  steps:
    - Check that people can say what they are authorised to decide.
  clauses: ["iso-9001:5.3"]
policy-content:
  demand: 1
  questions:
    - What must an ISO 9001 quality policy contain?
    - how to write quality policy
    - I have to draft the company's statement on quality. What needs to be in it?
  nearMisses:
    - What must a quality manual contain?
  answer: An ISO 9001 quality policy must suit your purpose, context and strategy, frame your quality objectives, and commit to meeting applicable requirements and continually improving the system. Top management sets it, and it must be in writing.
  steps:
    - Draft it in plain words specific to your business.
  clauses: ["iso-9001:5.2.1", "iso-9001:5.2.2"]
policy-signature:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require the quality policy to be signed every year?
    - quality policy signature mandatory
    - Does the boss have to sign and redate our quality statement before each audit?
  opposites:
    - Is an unsigned quality policy acceptable?
  nearMisses:
    - Must the quality policy be displayed?
  answer: ISO 9001 requires no signature or yearly reissue of the quality policy. Top management must establish it and keep it suitable, and a signature is just one easy way to show approval.
  steps:
    - Record approval in management review minutes.
  clauses: ["iso-9001:5.2.1"]
policy-memorise:
  demand: 2
  leads: 'no'
  questions:
    - Must employees memorise the quality policy for ISO 9001?
    - staff recite quality policy required
    - Will our warehouse team have to quote the quality statement word for word to the auditor?
  opposites:
    - Is it enough for staff to explain the quality policy in their own words?
  nearMisses:
    - What must the quality policy contain?
  answer: ISO 9001 requires people to know and apply the quality policy, not recite it. They should be able to say what it means for their own work.
  steps:
    - Discuss the policy in team meetings with job-specific examples.
  clauses: ["iso-9001:5.2.2", "iso-9001:7.3"]
policy-display:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require the quality policy to be on our website or wall?
    - must publish quality policy online
    - Do we have to frame our quality statement and hang it in reception?
  opposites:
    - Can we share the quality policy with outsiders only on request?
  nearMisses:
    - Must the environmental policy be available to the public?
  answer: ISO 9001 does not require the quality policy to be displayed or published. It must be communicated inside the organisation and available to relevant interested parties as appropriate.
  steps:
    - Decide how customers can obtain it.
  clauses: ["iso-9001:5.2.2"]
risk-thinking:
  demand: 1
  questions:
    - What is risk-based thinking in ISO 9001?
    - "9001 risks and opportunities how to address"
    - How do we show the quality auditor that we think ahead about what could go wrong?
  nearMisses:
    - How do we do an information security risk assessment?
  answer: Risk-based thinking in ISO 9001:2015 means identifying the risks and opportunities that could affect quality results, building actions on them into your processes and checking that they worked. The effort must be proportionate to the possible effect on products and services.
  steps:
    - Ask each process owner for their top risks and current actions.
  clauses: ["iso-9001:6.1"]
risk-register:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 9001 require a risk register?
    - FMEA or ISO 31000 mandatory for 9001
    - Do we need a scored spreadsheet of everything that could go wrong to get the quality certificate?
  opposites:
    - Can we meet ISO 9001 without a formal risk method?
  nearMisses:
    - Does ISO 27001 require a documented risk assessment?
  answer: ISO 9001 requires no risk register, FMEA or formal risk method. You must be able to show that you identified risks and opportunities, acted on them and evaluated the result.
  steps:
    - Keep a short list if it makes the evidence easier to show.
  clauses: ["iso-9001:6.1"]
preventive-action:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001:2015 still require a preventive action procedure?
    - preventive action clause still in 9001?
    - Our old quality system has a form for problems that haven't happened yet. Must we keep it?
  opposites:
    - Can we drop our preventive action procedure under ISO 9001:2015?
  nearMisses:
    - Does ISO 9001 require corrective action?
  answer: ISO 9001:2015 has no separate preventive action clause or procedure. Prevention is handled through actions to address risks and opportunities.
  steps:
    - Move open preventive actions into your risk planning.
  clauses: ["iso-9001:6.1"]
objectives:
  demand: 1
  questions:
    - What does ISO 9001 require of quality objectives?
    - how to set quality objectives examples
    - I need to come up with goals for our quality system. What should they look like?
  nearMisses:
    - What must the quality policy say?
  answer: ISO 9001 quality objectives must be written, measurable, consistent with the policy and tied to conformity and customer satisfaction, such as 95% on-time delivery. Each needs a plan giving actions, resources, an owner, a date and how the result will be judged.
  steps:
    - Base objectives on what customers complain about or value most.
  clauses: ["iso-9001:6.2"]
objectives-number:
  demand: 3
  questions:
    - How many quality objectives does ISO 9001 require?
    - minimum number of quality objectives
    - We have three quality goals. How many are we supposed to have?
  nearMisses:
    - Which KPIs does ISO 9001 require?
  answer: ISO 9001 sets no number of quality objectives; they must cover the relevant functions, levels and processes. Small organisations commonly manage with three to six.
  steps:
    - Keep only objectives that you will track and act on.
  clauses: ["iso-9001:6.2"]
  practice: true
objective-missed:
  demand: 2
  leads: 'no'
  questions:
    - Is missing a quality objective automatically an ISO 9001 nonconformity?
    - missed quality target automatic audit finding?
    - We aimed for 98% on time and hit 93%. Will that alone fail our quality audit?
  opposites:
    - Can we keep ISO 9001 after missing a target?
  nearMisses:
    - Is having no objectives a nonconformity?
  answer: Missing a quality objective is not in itself an ISO 9001 nonconformity. Failing to monitor it or respond to the shortfall can be.
  steps:
    - Record why you missed it and what you will change.
  clauses: ["iso-9001:6.2"]
system-change:
  demand: 2
  questions:
    - What does ISO 9001 require when we change the quality system?
    - "9001 clause 6.3 planning of changes"
    - We're reorganising and bringing in a new ERP. What does our quality system need us to do first?
  nearMisses:
    - How are design changes controlled?
  answer: ISO 9001:2015 requires changes to the quality system to be planned beforehand. Weigh the purpose and consequences, whether the system stays intact, the resources available and who takes on which responsibilities.
  steps:
    - Keep a short change plan.
    - Tell your certification body about significant changes.
  clauses: ["iso-9001:6.3"]
mandatory-documents:
  demand: 1
  questions:
    - Which documents are mandatory for ISO 9001?
    - iso 9001 required documents list
    - What's the least we have to write down to get the quality certificate?
  nearMisses:
    - Which records must we retain for ISO 9001?
  answer: ISO 9001:2015 requires you to maintain the scope, the quality policy, the quality objectives and whatever documents your processes need to run. It also requires specified records, such as those of competence, internal audits, management reviews and corrective actions.
  steps:
    - Map what you already have before writing more.
  clauses: ["iso-9001:7.5.1", "iso-9001:4.4"]
mandatory-records:
  demand: 1
  questions:
    - Which records does ISO 9001 require?
    - "9001 mandatory records list"
    - What proof do we need to keep on file day to day for the quality auditor?
  nearMisses:
    - How long must quality records be kept?
  answer: ISO 9001:2015 requires records of competence, measuring equipment fitness, order reviews, design, supplier evaluation, production changes, release, nonconforming outputs, monitoring results, internal audits, management reviews and corrective actions. Traceability and damaged customer property need records where they arise.
  steps:
    - List each record with its location and owner.
  clauses: ["iso-9001:7.5.1"]
  practice: true
manual:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 9001 require a quality manual?
    - quality manual still mandatory
    - Do we have to write one big book describing our quality system?
  opposites:
    - Can we be certified to ISO 9001 without a quality manual?
  nearMisses:
    - Does ISO 13485 require a quality manual?
  answer: ISO 9001:2015 does not require a quality manual. You may keep one if it helps staff or a customer asks for it.
  steps:
    - Make sure the scope, policy and objectives are documented somewhere.
  clauses: ["iso-9001:7.5.1"]
six-procedures:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001:2015 require the six documented procedures?
    - six mandatory procedures still required
    - Do we need a written procedure for every section of the quality standard?
  opposites:
    - Can we decide for ourselves which procedures to write?
  nearMisses:
    - Which records does ISO 9001 require?
  answer: ISO 9001:2015 names no compulsory procedures; the six belonged to the 2008 edition. You decide what to document from your size, complexity and people's competence.
  steps:
    - Write procedures where inconsistency would hurt customers.
  clauses: ["iso-9001:7.5.1"]
documented-information:
  demand: 2
  questions:
    - What does documented information mean in ISO 9001?
    - maintain vs retain documented information
    - What's the difference between a document and a record in a quality system?
  nearMisses:
    - How do we control documents?
  answer: Documented information is ISO 9001:2015's term for both documents and records, in any medium. To maintain it means keeping a document current, such as a policy; to retain it means keeping a record of what happened, such as an inspection result.
  steps:
    - Revise documents, but protect records from alteration.
  clauses: ["iso-9001:7.5.1"]
document-control:
  demand: 1
  questions:
    - What does ISO 9001 require for document control?
    - "9001 version control requirements"
    - People keep using old copies of our forms. What does the quality standard expect us to do?
  nearMisses:
    - Which documents are mandatory?
  answer: ISO 9001 requires documents to be identified, reviewed and approved, available where needed and protected. You must control their distribution, access, storage, versions, retention and disposal, so that people use the right edition.
  steps:
    - Keep one master location and withdraw outdated copies.
  clauses: ["iso-9001:7.5.2", "iso-9001:7.5.3"]
retention:
  demand: 1
  questions:
    - How long must records be kept under ISO 9001?
    - quality records retention period
    - We have boxes of old inspection sheets. When can we throw them away?
  nearMisses:
    - How often must documents be reviewed?
  answer: ISO 9001 sets no retention period. You choose one for each kind of record in the light of law, customer contracts and product life, and then follow it.
  steps:
    - Write a retention schedule and check contracts for longer periods.
  clauses: ["iso-9001:7.5.3"]
electronic:
  demand: 2
  leads: 'yes'
  questions:
    - Can ISO 9001 documents be kept and approved electronically?
    - sharepoint google drive confluence ok for QMS
    - Can we run our quality system from shared folders, with no paper, ink signatures or special software?
  opposites:
    - Does ISO 9001 require paper copies or dedicated QMS software?
  nearMisses:
    - Do our e-signatures meet FDA Part 11?
  answer: ISO 9001 accepts any medium and electronic approval, so SharePoint, Google Drive or a wiki can serve. You must still control access, versions and approval, and protect records from loss or unintended change.
  steps:
    - Restrict editing rights and turn on version history.
  clauses: ["iso-9001:7.5.2", "iso-9001:7.5.3"]
numbering:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require document numbers?
    - document numbering system mandatory 9001
    - Must every form we use carry a code that matches the quality standard's sections?
  opposites:
    - Is a title and date enough to identify a document?
  nearMisses:
    - Must documents be approved?
  answer: ISO 9001 prescribes no numbering scheme. Each document needs suitable identification, which can be a title, date, author or number.
  steps:
    - Pick one simple naming convention.
  clauses: ["iso-9001:7.5.2"]
document-review:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require every document to be reviewed annually?
    - annual procedure review mandatory 9001
    - Some of our quality procedures haven't changed in three years. Does the standard make us reissue them yearly?
  opposites:
    - Can we set our own document review interval?
  nearMisses:
    - Must management review be annual?
  answer: ISO 9001 sets no periodic review interval; documents must be reviewed and approved when created or updated, and stay suitable for use. If your own procedure promises a yearly review, auditors will hold you to it.
  steps:
    - Review documents when the process changes.
  clauses: ["iso-9001:7.5.2", "iso-9001:7.5.3"]
  practice: true
external-documents:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 9001 document control cover external documents?
    - customer drawings and standards need control?
    - Do we have to keep track of which version of a client's drawing we're working from?
  opposites:
    - Can we ignore version control for documents we didn't write?
  nearMisses:
    - Is a customer's drawing customer property?
  answer: ISO 9001 requires you to identify and control the external documents that your system needs, such as standards, customer drawings and specifications.
  steps:
    - Name someone to check for new editions.
  clauses: ["iso-9001:7.5.3"]
competence:
  demand: 1
  questions:
    - How do we show competence under ISO 9001?
    - "9001 training records requirements"
    - What proof does the quality auditor need that our people can do their jobs?
  nearMisses:
    - What training does an internal auditor need?
  answer: ISO 9001 requires you to define the competence each role affecting quality needs, ensure people have it through education, training or experience, and keep evidence. Qualifications, work history and signed-off observations can all serve.
  steps:
    - Compare each person with their role's needs and close the gaps.
  clauses: ["iso-9001:7.2"]
skills-matrix:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require a training matrix?
    - skills matrix mandatory
    - Do we have to keep a grid of who is trained on what for the quality audit?
  opposites:
    - Can we evidence competence without a skills matrix?
  nearMisses:
    - How do we check that training was effective?
  answer: ISO 9001 requires evidence of competence but prescribes no training matrix or yearly training plan. A matrix is simply a convenient way to see gaps.
  steps:
    - Use existing HR records if they show competence for each role.
  clauses: ["iso-9001:7.2"]
training-effectiveness:
  demand: 2
  questions:
    - How do we evaluate training effectiveness for ISO 9001?
    - prove training was effective
    - The auditor said our course sign-in sheets aren't enough. What else should we do?
  nearMisses:
    - How often must staff be trained?
  answer: ISO 9001 requires you to check that action taken to build competence worked, and attendance alone does not show that. Usual methods are observing the task, a test, a supervisor's sign-off or a fall in errors.
  steps:
    - Record a short check a few weeks after training.
  clauses: ["iso-9001:7.2"]
  practice: true
experience:
  demand: 3
  leads: 'yes'
  questions:
    - Can experience count as competence under ISO 9001?
    - on-the-job experience instead of certificates ok
    - Our best machinist has 25 years at the job and no qualifications. Can that satisfy the quality auditor?
  opposites:
    - Does ISO 9001 demand formal qualifications for every role?
  nearMisses:
    - Do internal auditors need a certificate?
  answer: ISO 9001 accepts competence based on education, training or experience, so long as you keep evidence. Formal qualifications are needed only where law, a customer or your own criteria demand them.
  steps:
    - Record the experience and a manager's assessment.
  clauses: ["iso-9001:7.2"]
temps:
  demand: 3
  leads: 'yes'
  questions:
    - Do ISO 9001 competence rules cover temporary staff and contractors?
    - agency workers included in 9001 training
    - We bring in temps for the busy season. Do we have to make sure they know how to do the work properly?
  opposites:
    - Can we leave agency staff out of competence checks?
  nearMisses:
    - How do we evaluate subcontracting companies?
  answer: ISO 9001's competence and awareness requirements cover everyone working under your control whose work affects quality, including temporary staff and contractors.
  steps:
    - Give temporary staff a short, recorded induction.
  clauses: ["iso-9001:7.2", "iso-9001:7.3"]
staff-awareness:
  demand: 1
  questions:
    - What must employees know for an ISO 9001 audit?
    - quality auditor questions for staff
    - My team is nervous about being questioned by the quality auditor. What should they be able to say?
  nearMisses:
    - What will the auditor ask directors?
  answer: Under ISO 9001:2015, staff must know the quality policy, the objectives relevant to them, how their work contributes and what follows if the rules are not met. Auditors usually also ask how they know what to do and how they handle a mistake.
  steps:
    - Brief teams to answer honestly and show their real work.
  clauses: ["iso-9001:7.3"]
  practice: true
knowledge:
  demand: 2
  questions:
    - What is organisational knowledge in ISO 9001?
    - clause 7.1.6 examples
    - Only one person knows how to run a key job and she's retiring. What does the quality standard expect?
  nearMisses:
    - How do we show individual competence?
  answer: Organisational knowledge in ISO 9001 is the know-how your processes depend on; you must identify it, keep it up and make it available. Mentoring, lessons learned and written guides all serve, and no special software is required.
  steps:
    - Find the tasks that only one person can do and pass them on.
  clauses: ["iso-9001:7.1.6"]
maintenance:
  demand: 2
  questions:
    - What does ISO 9001 require for equipment maintenance?
    - preventive maintenance 9001 requirement
    - We fix machines when they break. What does the quality standard expect on servicing?
  nearMisses:
    - How often must gauges be calibrated?
  answer: ISO 9001 requires you to provide and maintain the buildings, equipment, software and transport needed for conforming work, but prescribes no method. A preventive maintenance schedule is the usual proof.
  steps:
    - Schedule upkeep for equipment whose failure would affect quality.
  clauses: ["iso-9001:7.1.3"]
  practice: true
safety:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require a health and safety management system?
    - "9001 work environment includes full health and safety?"
    - Do we need a full workplace safety programme just to get the quality certificate?
  opposites:
    - Is ISO 9001's work environment clause limited to conditions that affect quality?
  nearMisses:
    - What does ISO 45001 require?
  answer: ISO 9001 covers only the working conditions needed for conforming work, such as temperature, cleanliness, lighting or stress. It does not call for a safety management system, though safety law applies regardless.
  steps:
    - Identify the conditions that could spoil your product or service.
  clauses: ["iso-9001:7.1.4"]
calibration-which:
  demand: 1
  questions:
    - Which equipment must be calibrated under ISO 9001?
    - calibrate every tape measure and gauge 9001
    - We have dozens of rulers, scales and callipers. Which ones need checking for the quality audit?
  nearMisses:
    - How often must equipment be calibrated?
  answer: ISO 9001 requires calibration or verification where measurement traceability is required, or essential to trusting the result. Anything used to check conformity must be suitable and kept fit for purpose, but not every instrument needs calibration.
  steps:
    - List the instruments used to accept or reject work.
  clauses: ["iso-9001:7.1.5"]
calibration-interval:
  demand: 1
  questions:
    - How often does ISO 9001 require calibration?
    - calibration interval annual?
    - The lab says to send our gauges back every year. How often do we really have to?
  nearMisses:
    - Which instruments need calibration?
  answer: ISO 9001 sets no calibration interval; you calibrate or verify at intervals you specify, or before use. Intervals are usually based on the maker's advice, usage, risk and past drift, and yearly is only a custom.
  steps:
    - Set and justify an interval for each instrument.
  clauses: ["iso-9001:7.1.5"]
  practice: true
calibration-in-house:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 9001 allow in-house calibration?
    - calibrate ourselves without 17025 lab allowed
    - Can we check our own callipers against certified blocks instead of sending them away?
  opposites:
    - Does ISO 9001 require an ISO 17025 laboratory for calibration?
  nearMisses:
    - Does IATF 16949 require accredited calibration laboratories?
  answer: ISO 9001 allows in-house calibration or verification and does not demand an ISO 17025 laboratory. Use competent people and references traceable to national or international standards, and keep records; customers may set stricter rules.
  steps:
    - Keep the certificates for your reference standards.
  clauses: ["iso-9001:7.1.5", "iso-9001:7.2"]
out-of-calibration:
  demand: 2
  questions:
    - What does ISO 9001 require when equipment is found out of calibration?
    - gauge out of tolerance what to do
    - Our scale has been reading wrong, maybe for months. What now?
  nearMisses:
    - What do we do with a faulty product?
  answer: When measuring equipment proves unfit, ISO 9001 requires you to decide whether earlier results were affected and act on that. This can mean rechecking stock, telling customers or recalling product.
  steps:
    - Withdraw the instrument and review what it measured since its last good check.
  clauses: ["iso-9001:7.1.5", "iso-9001:8.7"]
calibration-status:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require a calibration sticker on every instrument?
    - calibration labels mandatory
    - Labels keep falling off our small gauges. Must each one carry a due-date sticker?
  opposites:
    - Can a serial number and a log show calibration status?
  nearMisses:
    - Must we keep calibration records?
  answer: ISO 9001 requires calibrated equipment to be identified so that its status can be determined, but does not prescribe stickers. A serial number linked to a register is enough if users can check it.
  steps:
    - Make the register available where the instruments are used.
  clauses: ["iso-9001:7.1.5"]
communication:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require a written communication plan?
    - communication matrix mandatory 9001
    - Do we need a document listing who tells whom what about quality?
  opposites:
    - Can we meet ISO 9001 clause 7.4 without a communication plan?
  nearMisses:
    - What must we communicate to suppliers?
  answer: ISO 9001 requires you to decide what you communicate about the quality system, when, to whom, how and by whom, but no written plan is compulsory.
  steps:
    - Keep examples such as briefings and meeting notes.
  clauses: ["iso-9001:7.4"]
contract-review:
  demand: 2
  questions:
    - What is contract review in ISO 9001?
    - review of customer requirements before accepting order
    - Sales keeps promising things we can't deliver. What does the quality standard say about checking orders?
  nearMisses:
    - What is management review?
  answer: ISO 9001 requires you to check, before committing to supply, that you can meet the customer's stated and implied requirements, your own and the law's. Resolve differences from the quote, and record the review and any new requirements.
  steps:
    - Add a recorded check to order acceptance.
  clauses: ["iso-9001:8.2.3"]
verbal-orders:
  demand: 3
  leads: 'yes'
  questions:
    - Can we accept verbal orders under ISO 9001?
    - phone orders allowed 9001
    - Regulars just ring up and tell us what they want. Is that all right with a quality certificate?
  opposites:
    - Does ISO 9001 require a written purchase order from every customer?
  nearMisses:
    - Can we give verbal orders to suppliers?
  answer: ISO 9001 allows verbal orders, but you must confirm the customer's requirements before accepting and keep the result of your review.
  steps:
    - Read the order back and send a short confirmation.
  clauses: ["iso-9001:8.2.3"]
order-change:
  demand: 3
  questions:
    - What does ISO 9001 require when a customer changes an order?
    - order amendment control
    - The client altered the spec halfway through the job. What do we have to do?
  nearMisses:
    - What if we change our own production process?
  answer: When requirements for a product or service change, ISO 9001 requires you to update the affected documents and tell the people who need to know. Check that you can meet the new requirements before agreeing.
  steps:
    - Confirm the change in writing and withdraw the old specification.
  clauses: ["iso-9001:8.2.4", "iso-9001:8.2.3"]
legal-register:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require a register of all the laws that apply to us?
    - legal register mandatory 9001
    - Do we have to list tax, employment and every other law for the quality auditor?
  opposites:
    - Are ISO 9001's legal requirements limited to those on our products and services?
  nearMisses:
    - Does ISO 14001 require documented compliance obligations?
  answer: ISO 9001 requires you to identify and meet the legal requirements on your products and services, not every law affecting the business. No legal register is prescribed.
  steps:
    - Note the product rules for each market you sell in.
  clauses: ["iso-9001:8.2.2"]
design-exclusion:
  demand: 1
  questions:
    - When can design and development be excluded from ISO 9001?
    - clause 8.3 not applicable
    - We only make parts to customers' drawings. How does the design section affect us?
  nearMisses:
    - What does the design process have to include?
  answer: ISO 9001's design clause may be declared not applicable only if you truly design nothing, for example when working solely to customers' designs. Outsourcing design does not remove it, and developing your own services or software counts as design.
  steps:
    - Justify the decision in your written scope.
  clauses: ["iso-9001:8.3.1", "iso-9001:4.3"]
design-process:
  demand: 2
  questions:
    - What does ISO 9001 require for design and development?
    - "9001 design control steps"
    - We create our own products. What stages does the quality auditor expect to see?
  nearMisses:
    - Can we exclude design?
  answer: ISO 9001 requires a planned design process with recorded inputs, reviews, verification, validation, outputs and controlled changes. The stages and controls should suit each design's nature, length and complexity.
  steps:
    - Assemble one project's records from brief to release.
  clauses: ["iso-9001:8.3", "iso-9001:8.3.2"]
verification-validation:
  demand: 2
  questions:
    - What is the difference between design verification and validation in ISO 9001?
    - verification vs validation
    - We tested the prototype against the spec, but the auditor asked about real use too. What's the distinction?
  nearMisses:
    - What is process validation?
  answer: In ISO 9001, verification checks that design outputs meet the inputs, while validation checks that the result works for its intended use. Both need records, and they may be done together.
  steps:
    - Plan a specification check and a trial under real conditions.
  clauses: ["iso-9001:8.3.4"]
inputs-outputs:
  demand: 3
  questions:
    - What are design inputs and outputs in ISO 9001?
    - design input vs design output
    - What has to be written down at the start and at the end of developing a new product?
  nearMisses:
    - What are management review inputs and outputs?
  answer: "In ISO 9001, design inputs are the requirements: function, performance, law, standards, earlier lessons and consequences of failure. Outputs are the results, such as drawings and specifications, which must meet the inputs and give acceptance criteria and characteristics essential to safe use."
  steps:
    - Link each requirement to the output that meets it.
  clauses: ["iso-9001:8.3.3", "iso-9001:8.3.5"]
agile:
  demand: 3
  leads: 'yes'
  questions:
    - Is agile development compatible with ISO 9001?
    - scrum and jira ok for 9001
    - We build software in two-week sprints. Can we keep working that way and get the quality certificate?
  opposites:
    - Does ISO 9001 force waterfall development?
  nearMisses:
    - Does ISO 27001 require secure development?
  answer: ISO 9001 prescribes no design method, so agile can conform. Stories, code reviews, tests and acceptance decisions serve as evidence if they show inputs, reviews, verification, validation and change control.
  steps:
    - Map your existing tickets and reviews to the design requirements.
  clauses: ["iso-9001:8.3.2", "iso-9001:8.3.4"]
design-change:
  demand: 3
  questions:
    - What does ISO 9001 require for design changes?
    - engineering change records 9001
    - An engineer wants to alter a drawing for a product already on sale. What must we record?
  nearMisses:
    - What if a customer changes an order?
  answer: ISO 9001 requires design changes to be identified, reviewed and controlled so that they do not harm conformity. Record the change, the review's result, who authorised it and what was done to prevent ill effects.
  steps:
    - Check the effect on stock and delivered products before approving.
  clauses: ["iso-9001:8.3.6"]
supplier-evaluation:
  demand: 1
  questions:
    - How do we evaluate suppliers under ISO 9001?
    - supplier evaluation criteria 9001
    - What do we need to show the quality auditor about how we pick the firms we buy from?
  nearMisses:
    - How do we check supplier information security?
  answer: ISO 9001 requires you to set and apply criteria for evaluating, selecting, monitoring and re-evaluating suppliers, and to record results and actions. Typical criteria are defect rates, on-time delivery, trial orders and certifications.
  steps:
    - Start with the suppliers that most affect your customers.
  clauses: ["iso-9001:8.4.1"]
  practice: true
supplier-certified:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 9001 require our suppliers to be certified?
    - suppliers must have iso 9001?
    - Our best subcontractor has no quality certificate. Does the standard make us drop them?
  opposites:
    - Can we buy from uncertified suppliers under ISO 9001?
  nearMisses:
    - How do we verify a supplier's certificate?
  answer: ISO 9001 does not require suppliers to be certified. You set your own criteria and monitor performance against them, though a customer contract may demand certified sources.
  steps:
    - Record the basis on which you approved the supplier.
  clauses: ["iso-9001:8.4.1"]
approved-list:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001 require an approved supplier list?
    - approved vendor list mandatory
    - Must we keep a separate list of the firms we're allowed to buy from for the quality audit?
  opposites:
    - Can supplier approval simply be recorded in our purchasing system?
  nearMisses:
    - What criteria should we use to approve a supplier?
  answer: ISO 9001 prescribes no approved supplier list. It requires records of supplier evaluation, monitoring and resulting action, which can sit in your purchasing system.
  steps:
    - Make sure buyers can see which suppliers meet your criteria.
  clauses: ["iso-9001:8.4.1"]
supplier-frequency:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001 require yearly supplier audits or questionnaires?
    - annual supplier audit mandatory 9001
    - Do we have to visit or survey everyone we buy from each year for our quality certificate?
  opposites:
    - Can we set our own method and interval for re-evaluating suppliers?
  nearMisses:
    - Does ISO 9001 require yearly internal audits?
  answer: ISO 9001 requires suppliers to be monitored and re-evaluated, but prescribes no audit, questionnaire or yearly interval. Match the method to each supplier's effect on your quality.
  steps:
    - Use delivery and defect data that you already hold.
  clauses: ["iso-9001:8.4.1", "iso-9001:8.4.2"]
which-suppliers:
  demand: 2
  questions:
    - Which suppliers does ISO 9001 require us to control?
    - "9001 external providers which ones count"
    - We buy everything from steel to teabags. Which of those sellers need assessing?
  nearMisses:
    - What criteria should we use for suppliers?
  answer: ISO 9001 covers suppliers of what goes into your products or services, those who deliver directly to your customers on your behalf, and outsourced processes. Purchases with no bearing on those, such as office refreshments, need no evaluation.
  steps:
    - Sort suppliers by their effect on what customers receive.
  clauses: ["iso-9001:8.4.1"]
outsourcing:
  demand: 2
  leads: 'yes'
  questions:
    - Are we still responsible for outsourced processes under ISO 9001?
    - outsourced process stays in QMS?
    - Another firm does our painting. Is its work still our problem in a quality audit?
  opposites:
    - Does outsourcing a process remove it from our ISO 9001 responsibility?
  nearMisses:
    - Must subcontractors be certified?
  answer: Under ISO 9001, an outsourced process stays within your quality system's control and you remain responsible for its result. Define the controls on both the provider and what it delivers.
  steps:
    - Agree specifications and checks with the provider.
  clauses: ["iso-9001:8.4.2"]
incoming-inspection:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require inspection of every delivery?
    - "100% incoming inspection mandatory"
    - Must we measure everything that arrives at goods-in?
  opposites:
    - Can we rely on sampling or supplier certificates for incoming goods?
  nearMisses:
    - Must we check products before dispatch?
  answer: ISO 9001 lets you decide how to verify purchases, in proportion to their effect and the supplier's own controls. Sampling, certificates or supplier audits may be enough.
  steps:
    - Set a checking level for each kind of purchase.
  clauses: ["iso-9001:8.4.2"]
purchase-orders:
  demand: 3
  questions:
    - What must we tell suppliers under ISO 9001?
    - purchase order requirements 9001
    - What details need to go on our orders so that the quality auditor is satisfied?
  nearMisses:
    - What must we check on a customer's order?
  answer: ISO 9001 requires you to check that your requirements are adequate, then tell the supplier what to provide. Where relevant, cover approvals, staff competence, contact arrangements, performance monitoring and any checks at its premises.
  steps:
    - Quote specifications and revision levels on orders.
  clauses: ["iso-9001:8.4.3"]
work-instructions:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001 require a work instruction for every task?
    - SOP for every job mandatory
    - Do we have to write step-by-step guides for things our skilled people do every day?
  opposites:
    - Can competent staff work without written instructions under ISO 9001?
  nearMisses:
    - Does ISO 9001 require a quality manual?
  answer: ISO 9001 requires controlled conditions, including clear specifications and competent people, but not a written instruction for every task. Document a task where the process needs it to give consistent results.
  steps:
    - Write instructions first for rare, complex or error-prone tasks.
  clauses: ["iso-9001:8.5.1", "iso-9001:4.4"]
special-process:
  demand: 3
  questions:
    - What is a special process in ISO 9001?
    - process validation welding 9001
    - We can't test our welds without destroying the part. What does the quality standard expect?
  nearMisses:
    - What is design validation?
  answer: A process whose result cannot be checked afterwards, such as welding or sterilising, is commonly called a special process. ISO 9001 requires it to be validated and periodically revalidated to show that it achieves the planned result.
  steps:
    - Qualify the method, equipment and operators, and record the parameters.
  clauses: ["iso-9001:8.5.1"]
traceability:
  demand: 2
  questions:
    - When does ISO 9001 require traceability?
    - batch lot traceability requirement 9001
    - When do we have to be able to tell which material went into which order?
  nearMisses:
    - What is measurement traceability?
  answer: ISO 9001 requires traceability only where a customer, the law or you yourself demand it; each item or batch then needs a unique identity and records. You must always identify outputs where conformity depends on it and show their inspection status.
  steps:
    - Check contracts and product law for traceability terms.
  clauses: ["iso-9001:8.5.2"]
customer-property:
  demand: 2
  questions:
    - What does ISO 9001 require for customer property?
    - customer property examples 9001
    - We damaged a tool that a client lent us. What does the quality standard say we must do?
  nearMisses:
    - How should we store our own stock?
  answer: ISO 9001 requires you to identify, check and safeguard customers' and suppliers' property, including materials, tools, premises, intellectual property and personal data. If it is lost, damaged or unsuitable, tell the owner and record what happened.
  steps:
    - List what you hold that belongs to others.
  clauses: ["iso-9001:8.5.3"]
preservation:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require first-in, first-out stock rotation?
    - FIFO mandatory 9001
    - Does the quality standard make us always use the oldest stock first?
  opposites:
    - Can we choose our own stock rotation method under ISO 9001?
  nearMisses:
    - Does ISO 9001 require batch traceability?
  answer: ISO 9001 does not prescribe first-in, first-out. It requires handling, packaging, storage and transport that keep outputs conforming, so stock with a shelf life needs some control.
  steps:
    - Check stores for expired or damaged items.
  clauses: ["iso-9001:8.5.4"]
release:
  demand: 2
  questions:
    - What does ISO 9001 require before a product is released?
    - final inspection records 9001
    - What has to be signed off before a job goes out of the door?
  nearMisses:
    - What checks are needed on incoming goods?
  answer: ISO 9001 requires planned checks to be satisfactorily complete before release, with evidence that acceptance criteria were met and of who authorised it. Earlier release needs approval from a relevant authority and, where applicable, the customer.
  steps:
    - Record the result and the releaser's name for each job or batch.
  clauses: ["iso-9001:8.6"]
self-inspection:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 9001 allow operators to inspect their own work?
    - operator self-inspection allowed
    - We have no inspection department. Can the person who made the part also pass it?
  opposites:
    - Does ISO 9001 require an independent inspector?
  nearMisses:
    - Can internal auditors audit their own work?
  answer: ISO 9001 requires neither an independent inspector nor 100% inspection. Operators may check and release their own work if they are competent and authorised and the records show who released it.
  steps:
    - Define who may release each kind of work.
  clauses: ["iso-9001:8.6", "iso-9001:7.2"]
nonconforming-output:
  demand: 1
  questions:
    - How must nonconforming product be handled under ISO 9001?
    - nonconforming outputs 8.7
    - We've found a batch of bad parts, and some have already shipped. What do we do with them?
  nearMisses:
    - How do we stop a fault recurring?
  answer: "ISO 9001 requires nonconforming output to be identified and controlled, even after delivery: correct it, contain or recall it, tell the customer or obtain a concession. Verify it again after correction, and record the fault, the action, any concession and who decided."
  steps:
    - Mark and hold the affected items.
    - Decide whether the cause needs corrective action.
  clauses: ["iso-9001:8.7"]
quarantine:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require a locked quarantine area?
    - quarantine cage mandatory
    - Do we have to build a cage for rejected parts?
  opposites:
    - Is clearly tagging rejects enough if it prevents their use?
  nearMisses:
    - Must we record rejected product?
  answer: ISO 9001 requires nonconforming items to be identified and kept from unintended use or delivery, but prescribes no locked area. Tags, marked bins or a system block can do it.
  steps:
    - Check that a newcomer could not mistake rejects for good stock.
  clauses: ["iso-9001:8.7"]
concession:
  demand: 3
  questions:
    - What is a concession in ISO 9001?
    - use as is concession meaning
    - The parts are slightly off spec but the customer is happy to take them. How do we handle that?
  nearMisses:
    - What is a corrective action?
  answer: A concession in ISO 9001 is authorisation to use or release an output that does not meet its requirements. Record the nonconformity, the concession and who decided.
  steps:
    - Get the customer's acceptance in writing for the specific quantity.
  clauses: ["iso-9001:8.7"]
surveys:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 9001 require customer satisfaction surveys?
    - customer survey mandatory 9001
    - Nobody answers our feedback forms. Do we have to keep sending them for the quality audit?
  opposites:
    - Can we monitor customer satisfaction without surveys?
  nearMisses:
    - Must we record customer complaints?
  answer: ISO 9001 requires you to monitor customers' perceptions but leaves the method and frequency to you. Meetings, reviews, compliments, warranty claims and market share can serve; a lack of complaints alone is weak evidence.
  steps:
    - Pick two sources of feedback and review them regularly.
  clauses: ["iso-9001:9.1.2"]
complaints:
  demand: 1
  questions:
    - How must customer complaints be handled under ISO 9001?
    - "9001 complaint procedure and response time"
    - An angry client has written in about our work. What does the quality system need us to do, and how fast?
  nearMisses:
    - How do we measure customer satisfaction?
  answer: ISO 9001 requires a way to receive complaints and, where one shows a nonconformity, that you correct it, decide whether its cause must be removed and keep a record. The standard sets no response deadline.
  steps:
    - Log the complaint, give it an owner and set your own response time.
  clauses: ["iso-9001:8.2.1", "iso-9001:10.2"]
kpis:
  demand: 2
  questions:
    - Which KPIs does ISO 9001 require?
    - quality metrics for 9001
    - What numbers should we be tracking for the quality auditor?
  nearMisses:
    - How many quality objectives do we need?
  answer: ISO 9001 prescribes no particular indicators; you decide what to measure, how and when. The data must let you judge product conformity, customer satisfaction, process and supplier performance, and whether your plans and risk actions worked.
  steps:
    - Choose one or two useful measures for each main process.
  clauses: ["iso-9001:9.1.1", "iso-9001:9.1.3"]
statistics:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require statistical process control?
    - SPC mandatory 9001
    - Do we need control charts and statistics to pass a quality audit?
  opposites:
    - Is simple trend analysis enough for ISO 9001?
  nearMisses:
    - Does IATF 16949 require statistical tools?
  answer: ISO 9001 requires you to analyse and evaluate your data, but statistical techniques are optional. Simple counts and trends can be enough.
  steps:
    - Note the decisions that your data led to.
  clauses: ["iso-9001:9.1.3"]
internal-audit-how:
  demand: 1
  questions:
    - How do we carry out an ISO 9001 internal audit?
    - "9001 internal audit steps"
    - I've been asked to check our own quality system for the first time. How do I go about it?
  nearMisses:
    - What happens in a certification audit?
  answer: For an ISO 9001 internal audit, set the scope and criteria, then have an impartial auditor test whether the process meets the standard and your own rules and works in practice. Report to management, fix findings without undue delay and keep the programme and results.
  steps:
    - Follow a few real jobs through the process, talking to those who did them.
  clauses: ["iso-9001:9.2"]
internal-audit-frequency:
  demand: 1
  questions:
    - How often does ISO 9001 require internal audits?
    - quality internal audit frequency
    - How regularly are we meant to check our own quality system?
  nearMisses:
    - How often does the certification body audit us?
  answer: ISO 9001 requires internal audits at planned intervals, set by process importance, changes and past results, and names no frequency. Most organisations audit something every year, and certification bodies expect a full round before first certification.
  steps:
    - Write a programme that visits weak or critical processes more often.
  clauses: ["iso-9001:9.2"]
  practice: true
every-clause:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001 require every clause to be internally audited each year?
    - audit all processes annually mandatory 9001
    - Does the standard make us check the whole quality system every twelve months?
  opposites:
    - Can an ISO 9001 audit programme be spread over more than a year?
  nearMisses:
    - Does the certification body audit every site each year?
  answer: ISO 9001 does not require every clause or process to be audited yearly; the programme follows importance, change and past results. Certification bodies usually expect full coverage before first certification and within each three-year cycle.
  steps:
    - Record why each process has the interval it does.
  clauses: ["iso-9001:9.2"]
  practice: true
auditor-certificate:
  demand: 1
  leads: 'no'
  questions:
    - Must ISO 9001 internal auditors hold a certificate?
    - lead auditor course required for internal quality audit
    - Do I have to pass an official course before I can check our own quality system?
  opposites:
    - Can someone trained in-house do ISO 9001 internal audits?
  nearMisses:
    - What qualifications do certification auditors need?
  answer: ISO 9001 requires internal auditors to be competent and impartial, but demands no certificate or lead auditor course. Keep evidence of their competence, such as training, study or supervised audits.
  steps:
    - Define your auditor criteria and record how each person meets them.
  clauses: ["iso-9001:9.2", "iso-9001:7.2"]
own-work:
  demand: 2
  questions:
    - Who can carry out ISO 9001 internal audits impartially?
    - quality manager auditing own work
    - I wrote and run most of our quality system. Who is supposed to audit my part?
  nearMisses:
    - Do internal auditors need a certificate?
  answer: Any competent person who can be objective and impartial may do an ISO 9001 internal audit, so people should not audit their own work. A quality manager can audit other areas, with a colleague or outsider covering theirs.
  steps:
    - Train a second auditor from another function.
  clauses: ["iso-9001:9.2"]
  practice: true
outsource-audit:
  demand: 2
  leads: 'yes'
  questions:
    - Can we outsource ISO 9001 internal audits?
    - consultant do quality internal audit allowed
    - Nobody here has time to check our quality system. Can we pay an outsider to?
  opposites:
    - Must ISO 9001 internal auditors be employees?
  nearMisses:
    - How much does an outsourced internal audit cost?
  answer: ISO 9001 allows competent, impartial outsiders to carry out internal audits; you still own the programme and the fixes. Accreditation rules bar your certification body from doing them.
  steps:
    - Keep the auditor's credentials with the report.
  clauses: ["iso-9001:9.2"]
  practice: true
external-replaces-internal:
  demand: 3
  leads: 'no'
  questions:
    - Can the certification audit count as our ISO 9001 internal audit?
    - external quality audit replaces internal audit?
    - The certifier checks our quality system every year anyway. Can we skip our own checks?
  opposites:
    - Do we still need internal audits once certified to ISO 9001?
  nearMisses:
    - Can a consultant do our internal audit?
  answer: ISO 9001 requires your own internal audit programme, and the certification body's visit does not replace it. Having no internal audits is usually graded a major nonconformity.
  steps:
    - Complete planned internal audits before the next external visit.
  clauses: ["iso-9001:9.2"]
  practice: true
review-what:
  demand: 1
  questions:
    - What must an ISO 9001 management review cover?
    - "9001 management review agenda inputs"
    - I'm organising the directors' meeting on our quality system. What goes on the agenda?
  nearMisses:
    - How often must management review be held?
  answer: An ISO 9001:2015 management review must consider earlier actions, changed issues, resources, how well risk actions worked and improvement opportunities. It must also cover trends in customer and stakeholder feedback, objectives, process and product conformity, corrective actions, measurements, audits and supplier performance.
  steps:
    - Use these inputs as a standing agenda.
  clauses: ["iso-9001:9.3.2"]
review-frequency:
  demand: 1
  questions:
    - How often does ISO 9001 require management review?
    - quality management review frequency
    - How regularly do the bosses have to sit down and look at the quality system?
  nearMisses:
    - How often must internal audits be done?
  answer: ISO 9001 requires management review at planned intervals and sets no frequency. Once a year is common practice, and many organisations review more often.
  steps:
    - Set an interval and keep to it.
  clauses: ["iso-9001:9.3.1"]
  practice: true
review-meeting:
  demand: 3
  leads: 'yes'
  questions:
    - Can ISO 9001 management review be part of our regular meetings?
    - split management review across monthly meetings allowed
    - Our directors already meet monthly. Can that count as reviewing the quality system?
  opposites:
    - Must ISO 9001 management review be one dedicated meeting?
  nearMisses:
    - Which inputs must the management review cover?
  answer: An ISO 9001 management review may be spread over regular leadership meetings, provided top management covers every required input within your planned interval and the decisions are recorded.
  steps:
    - Track which meeting covers each input.
  clauses: ["iso-9001:9.3.1", "iso-9001:9.3.2", "iso-9001:9.3.3"]
review-attendees:
  demand: 2
  questions:
    - Who must take part in an ISO 9001 management review?
    - quality management review attendees
    - The managing director wants to leave the yearly quality meeting to me. Who actually has to be there?
  nearMisses:
    - Who can do internal audits?
  answer: "Top management must carry out the ISO 9001 management review: those who direct and control the organisation, or the part in scope, at the highest level. The standard lists no other attendees, and a quality manager's report alone is not a review."
  steps:
    - Invite process owners and record who took part.
  clauses: ["iso-9001:9.3.1", "iso-9001:5.1.1"]
review-outputs:
  demand: 3
  questions:
    - What must ISO 9001 management review minutes record?
    - management review outputs 9001
    - We've held the directors' quality meeting. What has to be in the notes?
  nearMisses:
    - What inputs must the review consider?
  answer: ISO 9001 management review records must show the decisions and actions on improvement opportunities, changes to the quality system and resource needs. No format is prescribed.
  steps:
    - Give each action an owner and a date.
  clauses: ["iso-9001:9.3.3"]
nonconformity-meaning:
  demand: 2
  questions:
    - What is a nonconformity in ISO 9001?
    - NCR meaning quality
    - People keep telling me to raise a report when something's not right. What actually counts?
  nearMisses:
    - What is the difference between major and minor findings?
  answer: A nonconformity in ISO 9001 is a failure to meet a requirement, whether from the standard, a customer, the law or your own system. You must correct it and record what it was and what you did; that record is often called an NCR.
  steps:
    - State the requirement, the evidence and the gap between them.
  clauses: ["iso-9001:10.2"]
corrective-steps:
  demand: 1
  questions:
    - What are the steps of corrective action under ISO 9001?
    - CAPA process 9001
    - The quality auditor raised a finding. How do we close it out properly?
  nearMisses:
    - What do we do with the faulty items themselves?
  answer: "ISO 9001 corrective action runs as follows: contain and correct the problem, find its cause, look for similar cases, remove the cause and check that this worked. Update risks and the system as needed, and record the problem, actions and result."
  steps:
    - Assign an owner and a date for the effectiveness check.
  clauses: ["iso-9001:10.2"]
correction-vs-corrective:
  demand: 1
  questions:
    - What is the difference between correction and corrective action in ISO 9001?
    - correction vs corrective action
    - We replaced the faulty item, but the auditor says we haven't dealt with the problem. What's missing?
  nearMisses:
    - What happened to preventive action?
  answer: In ISO 9001, a correction fixes the instance, such as replacing a faulty part. Corrective action removes the cause so that it does not recur, such as changing the fixture that produced the fault.
  steps:
    - Record the two separately.
  clauses: ["iso-9001:10.2"]
every-nc:
  demand: 2
  leads: 'no'
  questions:
    - Does every nonconformity need corrective action under ISO 9001?
    - root cause analysis for every defect required
    - Must we run a full investigation for each little slip?
  opposites:
    - Can we simply correct a trivial one-off fault after evaluating it?
  nearMisses:
    - Which root cause method should we use?
  answer: ISO 9001 requires you to correct each nonconformity and evaluate whether its cause needs removing. Corrective action should match the effects, so a trivial one-off may need only a correction and a record.
  steps:
    - Set triggers such as recurrence, cost or customer impact.
  clauses: ["iso-9001:10.2"]
root-cause-method:
  demand: 2
  questions:
    - Which root cause method does ISO 9001 require?
    - "5 whys fishbone 8D which for 9001"
    - What technique are we supposed to use to work out why a quality problem happened?
  nearMisses:
    - When is corrective action needed?
  answer: ISO 9001 prescribes no root cause method; five whys, fishbone diagrams and 8D are all acceptable. Auditors usually challenge an analysis that stops at human error without asking why the process allowed it.
  steps:
    - Check whether your customer specifies a format.
  clauses: ["iso-9001:10.2"]
  practice: true
closing-deadline:
  demand: 2
  questions:
    - How quickly must corrective actions be closed under ISO 9001?
    - CAPA closure deadline 30 days?
    - Some of our quality fixes have been open for months. How long are we allowed?
  nearMisses:
    - How quickly must we answer a complaint?
  answer: ISO 9001 sets no number of days for closing corrective actions, though internal audit findings must be addressed without undue delay. Certification bodies set their own deadlines for their findings, commonly 30 to 90 days.
  steps:
    - Set due dates by risk and record the reason for any extension.
  clauses: ["iso-9001:10.2", "iso-9001:9.2"]
  practice: true
effectiveness:
  demand: 3
  questions:
    - How do we verify that a corrective action was effective under ISO 9001?
    - CAPA effectiveness check
    - We changed the process after a mistake. How do we prove the fix worked?
  nearMisses:
    - How do we check that training was effective?
  answer: ISO 9001 requires you to review whether corrective action worked and record the result. The usual way is to sample later work or re-audit once the problem has had a real chance to recur.
  steps:
    - Define the success measure when you plan the action.
  clauses: ["iso-9001:10.2"]
  practice: true
continual-improvement:
  demand: 2
  questions:
    - How do we show continual improvement for ISO 9001?
    - continual improvement evidence quality
    - The quality auditor will ask how we've got better this year. What counts?
  nearMisses:
    - How does ISO 9001 differ from Six Sigma?
  answer: ISO 9001 requires recurring improvement of the quality system, guided by your analysis and management review. Better results, completed corrective actions, simplified processes and innovations all count; no formal programme is required.
  steps:
    - Keep a few before-and-after examples.
  clauses: ["iso-9001:10.3", "iso-9001:10.1"]
qa-vs-qc:
  demand: 3
  questions:
    - What is the difference between quality assurance and quality control in ISO 9001 terms?
    - QA vs QC
    - One colleague checks finished goods and another looks after how we work. What are the two jobs called, and how do they differ?
  nearMisses:
    - What is the difference between verification and validation?
  answer: Quality control is the work of meeting quality requirements, typically through inspection and testing; quality assurance gives confidence that they will be met, through planned processes and audits. An ISO 9001 system includes both.
  steps:
    - Assign responsibility for each.
  practice: true
post-delivery:
  demand: 3
  questions:
    - What are post-delivery activities in ISO 9001?
    - clause 8.5.5 examples
    - What does the quality standard expect of us once the customer has the goods?
  nearMisses:
    - What must be checked before delivery?
  answer: Post-delivery activities in ISO 9001 are obligations such as warranty, servicing, recycling or disposal. Decide their extent from the law, what could go wrong, the product's nature and life, and customers' requirements and feedback.
  steps:
    - List your after-sales promises and who fulfils them.
  clauses: ["iso-9001:8.5.5"]
production-change:
  demand: 3
  questions:
    - What does ISO 9001 require when a production process changes?
    - clause 8.5.6 control of changes
    - We want to move a job to a different machine. What needs recording for the quality system?
  nearMisses:
    - How are design changes controlled?
  answer: ISO 9001 requires changes to production or service delivery to be reviewed and controlled so that output still conforms. Record the review's result, who authorised the change and any action needed.
  steps:
    - Check whether the customer must approve the change first.
  clauses: ["iso-9001:8.5.6"]
templates:
  demand: 2
  leads: 'yes'
  questions:
    - Can we use templates or a toolkit for ISO 9001?
    - ready-made 9001 documents acceptable
    - I found a pack of quality procedures online. Can we adapt those rather than start from scratch?
  opposites:
    - Must ISO 9001 documents be written from scratch?
  nearMisses:
    - Which documents does ISO 9001 require?
  answer: Templates are acceptable for ISO 9001 if you adapt them to how you really work. Auditors test you against your own documents, so borrowed procedures that nobody follows create findings.
  steps:
    - Delete every step that you do not actually perform.
  practice: true
remote-audit:
  demand: 3
  questions:
    - When can an ISO 9001 certification audit be done remotely?
    - remote 9001 audit rules
    - We have no office and all work from home. How would the quality auditor assess us?
  nearMisses:
    - Can internal audits be outsourced?
  answer: The certification body decides from its risk assessment how much of an ISO 9001 audit can be remote. A business with no physical operations may be audited wholly by video, while factories and warehouses normally need a visit.
  steps:
    - Describe your working arrangements when asking for a quote.
  practice: true
nonconforming-output-meaning:
  demand: 2
  questions:
    - What is a nonconforming output under ISO 9001?
    - nonconforming product or service definition
    - Does a wrong delivery or faulty report count as nonconforming output?
  nearMisses:
    - How is a major nonconformity graded?
  answer: A nonconforming output is a product, service or intermediate result that fails a requirement, such as an out-of-tolerance part or an incorrect report. ISO 9001 requires it to be identified and controlled so that it is not used or delivered unintentionally.
  steps:
    - List typical examples for each process and who decides on them.
  clauses: ["iso-9001:8.7"]
  practice: true
handwritten-changes:
  demand: 3
  questions:
    - Does ISO 9001 allow handwritten changes to drawings or instructions?
    - redline markups shop floor
    - Our fitters correct drawings with a pen; is that a finding?
    - Are manual amendments to controlled documents acceptable?
  nearMisses:
    - How do we correct a mistake in a record?
  answer: ISO 9001 does not ban handwritten changes, but changes to documents and production must be reviewed, authorised and controlled. Mark-ups are acceptable if your rules allow them and they are dated, approved and carried into the master; unapproved ones are a nonconformity.
  steps:
    - Define who may mark up a drawing and how soon it is reissued.
  clauses: ["iso-9001:7.5.3", "iso-9001:8.5.6"]
  practice: true
concession-by-email:
  demand: 3
  questions:
    - Can a customer's email serve as a concession under ISO 9001?
    - deviation approval by email
    - The client wrote back that they will take the out-of-spec batch; is that enough?
    - What form must a waiver for nonconforming product take?
  nearMisses:
    - What is a concession?
  answer: ISO 9001 prescribes no form for a concession, so an email can serve if it comes from someone with authority and identifies the deviation and the batch or quantity. Keep it with the nonconformity record; the customer's contract may require its own form.
  steps:
    - Confirm the sender's authority before shipping.
  clauses: ["iso-9001:8.7"]
  practice: true
indicator-every-process:
  demand: 2
  questions:
    - Does every process need a KPI under ISO 9001?
    - indicator for each process mandatory?
    - Must we invent a number for every box on our process map?
    - How must process performance be monitored?
  nearMisses:
    - Which KPIs does ISO 9001 require?
  answer: ISO 9001 requires the criteria and methods, including monitoring, measurement and related performance indicators, needed to keep each process effective. It sets no number and one indicator may serve several processes, but auditors expect you to show how you know that each works.
  steps:
    - Note beside each process how its performance is judged.
  clauses: ["iso-9001:4.4", "iso-9001:9.1.1"]
  practice: true
effectiveness-vs-efficiency:
  demand: 3
  questions:
    - How do effectiveness and efficiency differ in ISO 9001?
    - effectiveness vs efficiency
    - Is hitting the target the same as doing it cheaply, for the auditor?
    - Results achieved compared with resources used
  nearMisses:
    - How do we check that a corrective action worked?
  answer: Effectiveness is how far planned activities are carried out and planned results achieved; efficiency is the result compared with the resources used. ISO 9001 requires you to evaluate effectiveness and sets no efficiency requirement.
  steps:
    - Check that each process measure shows whether the intended result is reached.
  clauses: ["iso-9001:9.1.1"]
  practice: true
vs-17025:
  demand: 2
  questions:
    - Does a laboratory need ISO 9001 or ISO/IEC 17025?
    - "9001 vs 17025"
    - We run a testing lab; which standard will customers accept?
    - Laboratory accreditation compared with quality certification
  nearMisses:
    - How does ISO 9001 differ from ISO 13485?
  answer: ISO 9001 certifies a quality management system, while ISO/IEC 17025 accreditation attests a laboratory's technical competence for specific tests or calibrations. Where customers or regulators require accredited results, ISO 9001 is not enough.
  steps:
    - Ask your customers and regulator whether results must be accredited.
  practice: true
traders:
  demand: 3
  leads: 'yes'
  questions:
    - Can a trading company with no factory be certified to ISO 9001?
    - ISO 9001 for distributors and resellers?
    - We only buy and resell goods; can we get the certificate?
    - Is a wholesaler eligible for quality certification?
  opposites:
    - Is ISO 9001 only for manufacturers?
  nearMisses:
    - Does ISO 9001 certify products?
  answer: A trader or distributor can be certified to ISO 9001 for what it actually does, such as sourcing, sales and delivery. Control of suppliers becomes central, and requirements that cannot apply, often design, can be justified as not applicable.
  steps:
    - Word the scope as trading or distribution, not manufacture.
  clauses: ["iso-9001:4.3", "iso-9001:8.4"]
  practice: true
turtle-diagram:
  demand: 3
  questions:
    - What is a turtle diagram?
    - turtle diagram explained
    - The auditor mentioned drawing a turtle for each process; what is that?
    - One-page process description with inputs, outputs and resources
  nearMisses:
    - What is a SIPOC diagram?
  answer: "A turtle diagram describes one process on a page: its inputs and outputs, and four legs showing with what, with whom, how and with which measures it runs. It is a handy way to define processes for ISO 9001 but is not required."
  steps:
    - Draw one with the process owner and add the main risks.
  practice: true
concession-approval:
  demand: 2
  questions:
    - Who approves a concession under ISO 9001, and what is recorded?
    - use-as-is approval record
    - The customer said by phone that they will take out-of-spec parts; what do we write down?
    - How is accepting nonconforming product authorised?
  nearMisses:
    - What is the difference between rework and repair?
  answer: Under ISO 9001 a concession needs approval from your designated authority and, where applicable, the customer, normally whenever its specification is missed. Record the nonconformity, the action taken, the concession and who decided.
  steps:
    - Get the customer's acceptance in writing before shipping.
  clauses: ["iso-9001:8.7", "iso-9001:8.6"]
  practice: true
sole-supplier:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 force us to replace or duplicate a sole supplier?
    - second source mandatory ISO 9001?
    - Our only supplier scored badly; does the standard make us drop it?
  opposites:
    - Can we keep a single-source supplier under ISO 9001?
  nearMisses:
    - Must suppliers be ISO 9001 certified?
  answer: ISO 9001 requires neither a second source nor dropping a low-scoring supplier. You must apply your own criteria and control the risk, for example with an improvement plan, extra inspection or safety stock.
  steps:
    - Record the decision and the added controls.
  clauses: ["iso-9001:8.4", "iso-9001:6.1"]
  practice: true
customer-nominated-supplier:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 9001 require control and evaluation of customer-nominated suppliers?
    - customer-directed source still evaluated?
    - Our client told us whom to buy from; must we still check them?
  opposites:
    - Are customer-nominated suppliers exempt under ISO 9001?
  nearMisses:
    - Must every supplier be audited?
  answer: ISO 9001 has no exemption for suppliers chosen by a customer. The nomination can be your reason for selecting them, but you must still monitor performance and verify what they deliver.
  steps:
    - Keep the nomination on file and report problems to the customer.
  clauses: ["iso-9001:8.4"]
  practice: true
