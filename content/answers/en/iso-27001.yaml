what-is-it:
  demand: 1
  questions:
    - What is ISO 27001?
    - iso 27001 meaning
    - A customer keeps mentioning 27001 and I have no idea what it is. Can you explain it simply?
  nearMisses:
    - What is ISO 27002?
  answer: "ISO 27001 is the international standard for an information security management system: a way to find the risks to your information, treat them and check that the treatment works. Organisations of any size can be certified against it by an independent certification body."
  steps:
    - Ask who wants it from you, for which service and by when.
  practice: true
what-is-isms:
  demand: 1
  questions:
    - What is an ISMS under ISO 27001?
    - ISMS meaning
    - People say we need a security management system. Is that software, a binder or something else?
  nearMisses:
    - Which ISMS software should we buy?
  answer: An information security management system (ISMS) is the set of policies, roles, processes and records by which an organisation manages security risk. ISO 27001 requires you to set one up, run it and keep improving it; it is a way of working rather than a product.
  steps:
    - List the security routines you already run and who owns each.
  clauses: ["iso-27001:4.4"]
mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is ISO 27001 a general legal requirement?
    - iso 27001 mandatory for all companies?
    - Does every business that holds customer data have to get this security certificate by law?
  opposites:
    - Is ISO 27001 a voluntary standard?
  nearMisses:
    - Are all the Annex A controls mandatory?
  answer: ISO 27001 is a voluntary standard. It binds you only where a contract, a tender or a specific national or sector rule calls for it.
  steps:
    - Check your customer contracts and sector rules for a certification clause.
  practice: true
who-needs-it:
  demand: 1
  questions:
    - Who needs ISO 27001?
    - which companies need 27001
    - We sell software to other businesses. How do I tell whether this security certificate is something we need?
  nearMisses:
    - Who in the company should run the ISMS?
  answer: "ISO 27001 is most needed by organisations whose customers trust them with data or systems: software and cloud providers, IT services, outsourcers and suppliers to finance, health or government. The usual trigger is a customer or tender asking for the certificate."
  steps:
    - Count the deals in the past year in which buyers asked for it.
  practice: true
small-company:
  demand: 1
  leads: 'yes'
  questions:
    - Can a small business be certified to ISO 27001?
    - "27001 possible for small startup?"
    - There are only six of us. Can we still get the security certificate?
  opposites:
    - Is there a minimum company size for ISO 27001?
  nearMisses:
    - How much does certification cost a small business?
  answer: ISO 27001 sets no minimum headcount, turnover or company age. A small business must meet the same clauses as a large one, but its documents and controls can be far simpler.
  steps:
    - Name one owner and keep the documents short.
  practice: true
one-person:
  demand: 3
  leads: 'yes'
  questions:
    - Can a one-person company get ISO 27001?
    - sole trader 27001 certification possible?
    - I'm a freelancer with no staff. Could I get certified on my own?
  opposites:
    - Do you need employees to be certified to ISO 27001?
  nearMisses:
    - Does a freelancer fall under a client's certificate?
  answer: A sole trader or one-person company can be certified to ISO 27001. The hard parts are impartial internal audit, which usually means hiring an outsider, and compensating for duties that cannot be split.
  steps:
    - Line up an outside internal auditor early.
  practice: true
benefits:
  demand: 1
  questions:
    - What are the benefits of ISO 27001?
    - why get 27001 certified
    - My boss asks what we would actually gain from this security certificate. What do I say?
  nearMisses:
    - What are the drawbacks of ISO 27001?
  answer: ISO 27001 certification gives customers independent evidence that you manage security, which opens tenders and shortens security reviews. Internally it brings clear ownership, spending based on risk and better preparation for incidents.
  steps:
    - Build the case from deals delayed and hours spent on questionnaires.
  practice: true
worth-it-startup:
  demand: 1
  questions:
    - Is ISO 27001 worth it for an early-stage startup?
    - when should a startup get 27001
    - We have just launched and money is tight. Should we go for the certificate now or wait?
  nearMisses:
    - Is a startup eligible for certification?
  answer: ISO 27001 pays for a startup once the deals that depend on it outweigh the cost and several months of part-time work. Before then, put basic controls in place and keep records, so that certification is quicker when buyers ask.
  steps:
    - Ask your top prospects whether they need the certificate to sign.
  practice: true
requirements:
  demand: 1
  questions:
    - What are the main requirements of ISO 27001?
    - "27001 requirements summary"
    - In a nutshell, what does a company have to do to meet this security standard?
  nearMisses:
    - Which documents are mandatory?
  answer: ISO 27001 requires a defined scope, leadership and a policy, risk assessment and treatment, objectives, competent people, controlled documents, measurement, internal audit, management review and corrective action. You also apply the controls your risks call for and justify any Annex A exclusions.
  steps:
    - Run a gap analysis against clauses 4 to 10 first.
  clauses: ["iso-27001:4.4", "iso-27001:6.1.3"]
  practice: true
clause-structure:
  demand: 1
  questions:
    - What are the clauses of ISO 27001?
    - "27001 clauses 4-10 list"
    - I opened the standard and got lost. How are its numbered sections laid out?
  nearMisses:
    - What are the four control themes?
  answer: "ISO 27001 has seven clauses of requirements: 4 context, 5 leadership, 6 planning, 7 support, 8 operation, 9 performance evaluation and 10 improvement. Clauses 0 to 3 are introductory, and Annex A lists the reference controls."
  steps:
    - Assign an owner to each of clauses 4 to 10.
  practice: true
annex-a:
  demand: 1
  questions:
    - What is Annex A of ISO 27001?
    - annex a explained
    - Everyone talks about the list at the back of the standard. What is it for?
  nearMisses:
    - What is Annex SL?
  answer: Annex A of ISO 27001 is a reference list of information security controls. You compare the controls chosen in your risk treatment against it to check that nothing necessary is missing, and record the result in the Statement of Applicability.
  steps:
    - Assess your risks first, then go through the list.
  clauses: ["iso-27001:6.1.3"]
control-count:
  demand: 1
  questions:
    - How many controls are there in ISO 27001?
    - annex a number of controls 93 or 114
    - One website says 114 security measures and another says 93. Which is right today?
  nearMisses:
    - How many controls must we implement?
  answer: ISO 27001:2022 has 93 controls in Annex A. The figure of 114 belongs to the superseded 2013 edition.
  steps:
    - Check that your templates use the 2022 list.
  clauses: ["iso-27001:6.1.3"]
four-themes:
  demand: 1
  questions:
    - What are the four control themes in ISO 27001?
    - annex a categories
    - How are the security measures in the standard grouped, and how many are in each group?
  nearMisses:
    - What are control attributes?
  answer: "ISO 27001:2022 groups Annex A into four themes: organisational (A.5, 37 controls), people (A.6, 8), physical (A.7, 14) and technological (A.8, 34)."
  steps:
    - Share the themes out among management, HR, facilities and IT.
  clauses: ["iso-27001:6.1.3"]
clauses-vs-controls:
  demand: 1
  questions:
    - What is the difference between clauses and controls in ISO 27001?
    - clauses vs annex a
    - Why are there two sets of numbers in the standard, some with an A in front and some without?
  nearMisses:
    - What is the difference between a policy and a control?
  answer: ISO 27001 clauses 4 to 10 describe the management system and are all compulsory. Annex A controls, numbered with an A, are individual safeguards that you apply or exclude according to your risks and obligations.
  steps:
    - Track clauses and controls as separate lists.
  clauses: ["iso-27001:6.1.3"]
  practice: true
current-version:
  demand: 1
  questions:
    - What is the current version of ISO 27001?
    - latest 27001 edition
    - I'm about to buy the security standard. Which year's edition should I get?
  nearMisses:
    - When is our next recertification due?
  answer: The current edition is ISO/IEC 27001:2022, published in October 2022, together with Amendment 1:2024 on climate change. It replaced the 2013 edition.
  steps:
    - Get the 2022 text and its amendment.
  practice: true
changes-2022:
  demand: 1
  questions:
    - What changed between ISO 27001:2013 and ISO 27001:2022?
    - "27001 2013 vs 2022"
    - I last worked with this standard years ago. What is different now?
  nearMisses:
    - What did the 2024 amendment change?
  answer: ISO 27001:2022 regrouped Annex A from 114 controls in 14 domains to 93 in four themes, 11 of them new. The clauses changed lightly, adding planned ISMS changes (6.3), process criteria and a decision on which stakeholder requirements the ISMS addresses.
  steps:
    - Check older documents for 2013 control numbers.
  clauses: ["iso-27001:6.1.3", "iso-27001:6.3", "iso-27001:4.2"]
eleven-new:
  demand: 1
  questions:
    - What are the 11 new controls in ISO 27001:2022?
    - new annex a controls 2022 list
    - Which security measures were added when the standard was last rewritten?
  nearMisses:
    - Which controls were merged in 2022?
  answer: The 11 controls new in ISO 27001:2022 are threat intelligence, cloud services security, ICT readiness for business continuity, physical security monitoring, configuration management, information deletion, data masking, data leakage prevention, monitoring activities, web filtering and secure coding.
  steps:
    - Confirm that each appears in your Statement of Applicability.
  clauses: ["iso-27001:6.1.3"]
transition-deadline:
  demand: 1
  questions:
    - When was the deadline to move to ISO 27001:2022?
    - "27001 transition deadline"
    - By what date were companies meant to switch over from the old edition?
  nearMisses:
    - When was the 2022 edition published?
  answer: The transition to ISO 27001:2022 ended on 31 October 2025, three years after the edition was published.
  steps:
    - Check which edition your certificate names.
  practice: true
old-certificate-valid:
  demand: 1
  leads: 'no'
  questions:
    - Is an ISO 27001:2013 certificate still valid?
    - "27001:2013 cert still accepted as current?"
    - A supplier sent a certificate for the 2013 edition showing a date in 2026. Does it still count?
  opposites:
    - Have accredited ISO 27001:2013 certificates all lapsed?
  nearMisses:
    - Can we still use policies written for the 2013 edition?
  answer: Accredited ISO 27001:2013 certificates expired or were withdrawn when the transition ended on 31 October 2025, whatever date is printed on them. Only certificates to the 2022 edition are current.
  steps:
    - Ask for a certificate that names ISO/IEC 27001:2022.
  practice: true
missed-transition:
  demand: 2
  questions:
    - What happens if we missed the ISO 27001:2022 transition?
    - missed 27001 transition what now
    - We never upgraded from the old edition. How do we get our certificate back?
  nearMisses:
    - What happens if we miss a surveillance audit?
  answer: An organisation that missed the ISO 27001:2022 transition is no longer certified and normally needs a new initial audit, with stages 1 and 2. Most of the existing ISMS can be reused once it is updated.
  steps:
    - Stop claiming certification.
    - Update the risk treatment and Statement of Applicability, then book the audit.
  practice: true
climate-amendment:
  demand: 2
  questions:
    - What does the climate change amendment to ISO 27001 require?
    - "27001 amendment 1 2024"
    - The auditor asked about climate change in a security audit. What are we supposed to have done?
  nearMisses:
    - Must we report our carbon emissions?
  answer: Amendment 1:2024 to ISO 27001 requires you to decide whether climate change is a relevant issue for the ISMS, and notes that interested parties may have requirements about it. A reasoned conclusion that it is not relevant is acceptable.
  steps:
    - Record your decision, considering floods, heat and power cuts.
  clauses: ["iso-27001:4.1", "iso-27001:4.2"]
version-2017:
  demand: 3
  questions:
    - What is ISO 27001:2017?
    - "27001 2017 vs 2013"
    - I found a copy of the standard dated 2017. Was that a separate edition?
  nearMisses:
    - What is ISO 27017?
  answer: EN ISO/IEC 27001:2017 was the European adoption of the 2013 edition with its two corrigenda, and added no new requirements. It has been superseded by the 2022 text.
  steps:
    - Replace it with the 2022 edition.
  practice: true
iso-iec-name:
  demand: 3
  leads: 'yes'
  questions:
    - Is ISO/IEC 27001 the same as ISO 27001?
    - iso iec 27001 and iso 27001 same thing?
    - The contract has the letters IEC in the name and our paperwork doesn't. Is it the same standard?
  opposites:
    - Is ISO/IEC 27001 a different standard from ISO 27001?
  nearMisses:
    - Is ISO 27001 the same as ISO 27002?
  answer: ISO/IEC 27001 is the full name of ISO 27001. It is published jointly by the International Organization for Standardization and the International Electrotechnical Commission.
  steps:
    - Use the full name and year in contracts.
  practice: true
get-a-copy:
  demand: 1
  questions:
    - Where can I get a copy of ISO 27001?
    - "27001 pdf free download"
    - I'd like to read the actual text of the standard. Where do I find it, and do I have to pay?
  nearMisses:
    - Where can I get a copy of a supplier's certificate?
  answer: ISO 27001 is a copyright document sold by ISO and national standards bodies such as BSI, DIN and ANSI. Only a preview is free on ISO's site, and full copies posted elsewhere are usually unlicensed.
  steps:
    - Buy a licensed copy and check how many people may use it.
  practice: true
compliant-vs-certified:
  demand: 1
  questions:
    - What is the difference between ISO 27001 compliant and ISO 27001 certified?
    - "27001 aligned vs certified"
    - A vendor says it follows the standard but doesn't mention a certificate. What's the difference?
  nearMisses:
    - What is the difference between certified and accredited?
  answer: ISO 27001 'compliant' or 'aligned' is an organisation's own claim. 'Certified' means that an independent certification body has audited the ISMS and issued a certificate with a stated scope and expiry date.
  steps:
    - Ask for the certificate whenever the claim matters.
  practice: true
use-without-certifying:
  demand: 2
  leads: 'yes'
  questions:
    - Can we implement ISO 27001 without being certified?
    - use 27001 without external audit?
    - We like the framework but don't want to pay an auditor. May we just follow it?
  opposites:
    - Does ISO 27001 oblige its users to get certified?
  nearMisses:
    - How long does it take to implement ISO 27001?
  answer: Anyone may implement ISO 27001 without certification, which the standard itself does not require. A claim of conformity still means meeting all of clauses 4 to 10, and you must not describe yourself as certified.
  steps:
    - Check whether your customers will accept a self-declaration.
  practice: true
fines:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 impose fines for non-compliance?
    - "27001 has its own fines?"
    - Can the auditor fine us if we break the standard's rules?
  opposites:
    - Is ISO 27001 free of fines of its own?
  nearMisses:
    - How large are fines for non-compliance with the GDPR?
  answer: ISO 27001 carries no fines, and neither ISO nor a certification body can impose one. Failing to conform can cost you the certificate and breach contracts that require it, while laws such as the GDPR have their own penalties.
  steps:
    - Check what your contracts say about losing certification.
  practice: true
guarantee-security:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 certification guarantee that a company is secure?
    - "27001 means no breaches?"
    - If we get the certificate, does it mean we can't be hacked?
  opposites:
    - Can a certified company still be breached?
  nearMisses:
    - Do we lose the certificate after a breach?
  answer: An ISO 27001 certificate shows that a sample-based audit found a working system for managing security risk within a stated scope. It does not guarantee freedom from vulnerabilities or breaches.
  steps:
    - Keep testing your defences between audits.
  practice: true
only-it:
  demand: 2
  leads: 'no'
  questions:
    - Is ISO 27001 only about IT?
    - "27001 just an IT project?"
    - Can we hand the whole thing to the tech team and leave everyone else out?
  opposites:
    - Does ISO 27001 involve people outside IT?
  nearMisses:
    - Can the scope be limited to the IT department?
  answer: ISO 27001 covers people, premises, suppliers and management as well as technology; only 34 of its 93 controls are in the technological theme. Top management must lead it.
  steps:
    - Bring HR, legal, facilities and procurement into the project.
  clauses: ["iso-27001:5.1", "iso-27001:6.1.3"]
cia:
  demand: 2
  questions:
    - What do confidentiality, integrity and availability mean in ISO 27001?
    - CIA triad
    - What are the three basic things that information security is meant to protect?
  nearMisses:
    - What are the four Annex A themes?
  answer: Confidentiality means that only authorised people see information, integrity that it stays accurate and complete, and availability that it can be used when needed. ISO 27001 risk assessments must consider the loss of all three.
  steps:
    - Check that your risks cover outages and errors as well as leaks.
  clauses: ["iso-27001:6.1.2"]
  practice: true
individual-certified:
  demand: 2
  questions:
    - Can an individual be ISO 27001 certified?
    - personal 27001 certification vs company
    - One of our staff passed a 27001 exam. What does that mean for the company's status?
  nearMisses:
    - Can a one-person company be certified?
  answer: ISO 27001 certification applies to an organisation's management system. Individuals earn training qualifications such as Lead Implementer or Lead Auditor, which show personal knowledge and do not certify their employer.
  steps:
    - Describe staff qualifications separately from company certification.
  practice: true
implementer-vs-auditor:
  demand: 2
  questions:
    - What is the difference between ISO 27001 Lead Implementer and Lead Auditor?
    - lead auditor or lead implementer course
    - I've been put in charge of getting us certified. Which of the two courses suits me?
  nearMisses:
    - Must our internal auditor hold a certificate?
  answer: An ISO 27001 Lead Implementer course teaches you to build and run an ISMS, while a Lead Auditor course teaches you to audit one. Each usually takes about five days with an exam, and the standard requires neither.
  steps:
    - Choose the implementer course if you will run the project.
  practice: true
product-certified:
  demand: 2
  leads: 'no'
  questions:
    - Can a software product itself be ISO 27001 certified?
    - "27001 is a product certification?"
    - Can we say that our app, rather than our company, holds the certificate?
  opposites:
    - Is ISO 27001 certification limited to management systems?
  nearMisses:
    - How is a software product certified under Common Criteria?
  answer: ISO 27001 certifies an organisation's management system, never a product. You may say that the product is developed and operated under a certified ISMS if the certificate's scope covers that work.
  steps:
    - Check marketing wording against your certification body's rules.
  practice: true
recognised-worldwide:
  demand: 2
  leads: 'yes'
  questions:
    - Is ISO 27001 recognised internationally?
    - "27001 certificate recognised abroad?"
    - We were certified in Britain by an accredited firm. Is that recognised in America and Asia too?
  opposites:
    - Is an accredited ISO 27001 certificate good only in the country of issue?
  nearMisses:
    - Does our certificate cover our overseas offices?
  answer: Accredited ISO 27001 certificates are recognised worldwide through mutual recognition among national accreditation bodies. An individual buyer may still ask for something else as well, such as SOC 2 in the United States.
  steps:
    - Ask buyers in each new market what assurance they expect.
  practice: true
pdca:
  demand: 3
  questions:
    - How does Plan-Do-Check-Act relate to ISO 27001?
    - PDCA in ISMS
    - My course keeps showing a four-step wheel. Where does that fit in the standard?
  nearMisses:
    - What is the three-year certification cycle?
  answer: "ISO 27001 does not require Plan-Do-Check-Act. Its clauses are commonly mapped to that cycle: 4 to 7 plan, 8 does, 9 checks and 10 acts."
  steps:
    - Use the cycle as a teaching aid if it helps.
  clauses: ["iso-27001:4.4"]
  practice: true
family:
  demand: 3
  questions:
    - What is the ISO 27000 family of standards?
    - "27000 series overview"
    - There seem to be dozens of standards starting with 27. How do they fit together?
  nearMisses:
    - What are the clauses of ISO 27001?
  answer: The ISO 27000 family is built around ISO 27001, which holds the ISMS requirements. ISO 27000 gives an overview, 27002 control guidance, 27003 implementation guidance, 27004 measurement, 27005 risk management, and 27017 and 27018 cloud guidance.
  steps:
    - Start with 27001 and 27002.
  practice: true
paper-information:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 27001 cover paper records?
    - "27001 applies to hard copy?"
    - We keep client files in cabinets. Does the security standard care about those?
  opposites:
    - Is ISO 27001 limited to digital information?
  nearMisses:
    - Must ISMS documents be printed?
  answer: ISO 27001 covers information in any form within your scope, including paper and the spoken word. Its controls on transfer, clear desks and storage media all reach paper records.
  steps:
    - Add paper files to your asset inventory.
  clauses: ["iso-27001:A.5.14", "iso-27001:A.7.7", "iso-27001:A.7.10"]
levels:
  demand: 3
  leads: 'no'
  questions:
    - Are there levels or grades of ISO 27001 certification?
    - "27001 has type 1 and type 2?"
    - Is there a bronze or basic tier of the certificate that we could start with?
  opposites:
    - Is there just one level of ISO 27001 certification?
  nearMisses:
    - What are the CMMC certification levels?
  answer: "ISO 27001 certification has no levels, scores or types: an organisation is either certified for a stated scope or it is not. Stages 1 and 2 are parts of one audit, and Types 1 and 2 belong to SOC reports."
  steps:
    - Narrow the scope if you need a smaller first step.
  practice: true
attributes:
  demand: 3
  questions:
    - What are control attributes, and does ISO 27001 require them?
    - "27002 attributes hashtags"
    - Our template tags each measure as preventive, detective and so on. What are those tags for?
  nearMisses:
    - What are the four control themes?
  answer: Control attributes are optional tags from ISO 27002:2022 for sorting controls by type, security property, cybersecurity concept, operational capability and security domain. ISO 27001 does not require them.
  steps:
    - Keep them only if they help your reporting.
  practice: true
what-is-control:
  demand: 3
  questions:
    - What is a control in ISO 27001?
    - security control definition
    - The consultant keeps saying we need more controls. What does that word actually mean?
  nearMisses:
    - How many controls are in Annex A?
  answer: In ISO 27001 a control is any measure that changes or holds down a risk, such as a rule, a process, a lock or a technical setting. Access reviews, backups and staff screening are examples.
  steps:
    - For each control, note its owner and the record it leaves.
  practice: true
total-cost:
  demand: 1
  questions:
    - How much does ISO 27001 certification cost?
    - "27001 total cost small company"
    - We're about 25 people. What should I budget, all in, to get the security certificate?
  nearMisses:
    - What does the certification body alone charge?
  answer: A small organisation commonly spends roughly £10,000 to £40,000 in its first ISO 27001 year on the audit, outside help and tools, plus staff time. Prices vary widely with headcount, scope, country and how much you do yourself.
  steps:
    - Get three certification quotes and price outside help separately.
  practice: true
  unconfirmed: true
audit-fee:
  demand: 1
  questions:
    - How much does the ISO 27001 certification audit itself cost?
    - "27001 auditor fees stage 1 and 2"
    - Leaving aside preparation, what will the firm that issues the certificate charge us?
  nearMisses:
    - What does the whole project cost?
  answer: ISO 27001 audit fees are audit days multiplied by a day rate, plus administration and travel. For a small organisation, stages 1 and 2 together commonly cost roughly £5,000 to £15,000, varying by country and certification body.
  steps:
    - Ask for a quote covering all three years.
  practice: true
  unconfirmed: true
ongoing-cost:
  demand: 1
  questions:
    - What does it cost to maintain ISO 27001 each year?
    - "27001 surveillance audit cost"
    - Once we have the certificate, what will we keep paying for?
  nearMisses:
    - What does the first certification cost?
  answer: Each ISO 27001 surveillance audit usually costs about a third of the initial audit, and recertification about two thirds. Add internal audit, training, any testing and tools, and the time of whoever runs the ISMS.
  steps:
    - Budget across the full three-year cycle.
  practice: true
reduce-cost:
  demand: 2
  questions:
    - How can we reduce the cost of ISO 27001?
    - cheapest way to get 27001
    - We have almost no budget. Where can we save without ending up with a worthless certificate?
  nearMisses:
    - How can we reduce the cost of a penetration test?
  answer: The best savings on ISO 27001 come from a focused scope, using tools you already have, writing short documents yourself and comparing accredited certification bodies. An unaccredited certificate is a false saving if customers reject it.
  steps:
    - Buy outside help only for the gaps, such as internal audit.
  practice: true
how-long:
  demand: 1
  questions:
    - How long does it take to get ISO 27001 certified?
    - "27001 implementation timeline"
    - We're starting from nothing. When could we realistically have the certificate in hand?
  nearMisses:
    - How long does the certificate last?
  answer: ISO 27001 certification typically takes three to six months for a small, well-organised company and six to twelve months or more for a larger one. Existing controls, staff time and auditor availability decide the pace.
  steps:
    - Run a gap analysis and book audit dates early.
  practice: true
two-weeks:
  demand: 2
  leads: 'no'
  questions:
    - Is it realistic to get accredited ISO 27001 certification from scratch in two weeks?
    - "27001 from zero in 14 days realistic?"
    - We have nothing in place and an advert promises a certificate in a fortnight. Should I believe it?
  opposites:
    - Does ISO 27001 from scratch normally take months?
  nearMisses:
    - Can the policies be written in two weeks?
  answer: Accredited ISO 27001 certification needs an ISMS that is really operating, an internal audit, a management review, two audit stages and an independent decision. Two-week offers usually mean draft documents or an unaccredited certificate.
  steps:
    - Ask the seller which accredited body would issue the certificate.
  practice: true
steps:
  demand: 1
  questions:
    - What are the steps to ISO 27001 certification?
    - "27001 roadmap checklist"
    - Walk me through the journey from nothing to having the certificate.
  nearMisses:
    - What happens during stage 2?
  answer: To reach ISO 27001 certification, set the scope, assess risks, choose controls and write the Statement of Applicability, then run the controls and keep records. Hold an internal audit and a management review, and pass the stage 1 and stage 2 audits.
  steps:
    - Turn those steps into a plan with owners and dates.
  practice: true
where-to-start:
  demand: 1
  questions:
    - Where should we start with ISO 27001?
    - "27001 first step"
    - This landed on my desk today and I've never done it. What do I do in the first week?
  nearMisses:
    - What are all the steps to certification?
  answer: Start ISO 27001 by finding out what customers need the certificate to cover, securing an executive sponsor and drafting the scope. Then read the standard and compare it with what you already do, before buying tools or writing policies.
  steps:
    - Book an hour with your sponsor to agree scope, budget and date.
  practice: true
gap-analysis:
  demand: 1
  questions:
    - What is an ISO 27001 gap analysis?
    - "27001 gap assessment meaning"
    - A consultant wants to begin by checking how far off we are. What does that involve?
  nearMisses:
    - What is an internal audit?
  answer: An ISO 27001 gap analysis compares what you do today with clauses 4 to 10 and Annex A, and lists what is missing. It is optional, and replaces neither the risk assessment nor the internal audit.
  steps:
    - Give every gap an owner and a date.
  practice: true
consultant-needed:
  demand: 1
  leads: 'no'
  questions:
    - Do we need a consultant for ISO 27001?
    - "27001 consultant required?"
    - Do we have to pay an outside expert to get us ready for the certificate?
  opposites:
    - Can we implement ISO 27001 ourselves?
  nearMisses:
    - Do we need an external certification body?
  answer: ISO 27001 does not require a consultant, and many organisations implement it themselves. Outside help is most useful where nobody has the time or experience, or for an impartial internal audit.
  steps:
    - Check whether someone in-house can give it regular time each week.
  practice: true
choose-consultant:
  demand: 3
  questions:
    - How do we choose an ISO 27001 consultant?
    - picking 27001 consultant red flags
    - Three advisers have pitched to get us ready. How do I tell the good from the bad?
  nearMisses:
    - How do we choose a certification body?
  answer: Choose an ISO 27001 consultant who has taken similar organisations through accredited certification, fits documents to how you work and leaves you able to run the ISMS. Be wary of anyone who also issues the certificate.
  steps:
    - Call two recent clients and agree deliverables in writing.
  practice: true
platform-needed:
  demand: 1
  leads: 'no'
  questions:
    - Do we need a compliance platform such as Vanta or Drata for ISO 27001?
    - GRC tool required for 27001?
    - Do we have to buy special software to run our security programme and pass?
  opposites:
    - Can we run an ISMS with ordinary documents and spreadsheets?
  nearMisses:
    - Does a platform issue the certificate?
  answer: ISO 27001 requires no software tool. Platforms can save time collecting evidence, but documents, spreadsheets and a ticket system are enough for many small organisations.
  steps:
    - Compare the subscription with the hours it would save.
  clauses: ["iso-27001:4.4"]
  practice: true
platform-green:
  demand: 2
  leads: 'no'
  questions:
    - Does a 100% score in Vanta, Drata or Secureframe make us ISO 27001 certified?
    - compliance dashboard all green equals certified?
    - Our tool says every check passes. Can we now tell customers we have the certificate?
  opposites:
    - Do we still need a certification audit when the platform shows 100%?
  nearMisses:
    - Will auditors accept evidence from a platform?
  answer: Only a certification body's audit and decision make you ISO 27001 certified. A platform score tracks that platform's own checks, and cannot show that leadership, risk decisions and internal audit really work.
  steps:
    - Complete your internal audit and management review, then book stage 1.
  practice: true
templates:
  demand: 1
  leads: 'yes'
  questions:
    - Can we use templates for ISO 27001 documents?
    - "27001 policy toolkit allowed?"
    - I found a pack of ready-made security policies. Can we use them as a starting point?
  opposites:
    - Must ISO 27001 documents be written from scratch?
  nearMisses:
    - Is there an official ISO template?
  answer: Templates are an acceptable starting point for ISO 27001 documents. Auditors test you against what your documents say, so every rule must be edited to match what you really do.
  steps:
    - Delete any promise you cannot evidence before approving a template.
  practice: true
ai-written-policies:
  demand: 2
  leads: 'yes'
  questions:
    - Can we use AI to draft ISO 27001 policies?
    - chatgpt drafted ISMS documents allowed?
    - Is it all right to have a chatbot write the first version of our security rules?
  opposites:
    - Does ISO 27001 forbid AI-drafted documents?
  nearMisses:
    - May staff use AI tools with customer data?
  answer: ISO 27001 does not restrict who or what drafts a document, but it must be reviewed and approved as suitable. Auditors usually spot generic text that describes roles and tools you do not have.
  steps:
    - Have the process owner check each statement against reality.
  clauses: ["iso-27001:7.5.2"]
  practice: true
staff-effort:
  demand: 2
  questions:
    - How much staff time does ISO 27001 take?
    - "27001 internal effort hours"
    - I have a day job as well. How much of my week will this project eat?
  nearMisses:
    - How many days does the audit take?
  answer: In a small organisation, the ISO 27001 lead commonly spends one to three days a week during implementation and a few days a month afterwards. IT, HR and management also need time, especially before audits.
  steps:
    - Agree protected time with your manager.
  practice: true
operating-period:
  demand: 1
  questions:
    - How long must the ISMS run before the ISO 27001 audit?
    - months of evidence needed before stage 2
    - We only just switched our new processes on. How much history will the auditor want?
  nearMisses:
    - How long is a SOC 2 observation period?
  answer: ISO 27001 sets no minimum operating period. Certification bodies commonly look for about three months of records, along with a completed internal audit and management review.
  steps:
    - Ask your certification body what it expects before fixing dates.
  practice: true
ready-for-audit:
  demand: 1
  questions:
    - How do we know we are ready for the ISO 27001 audit?
    - "27001 readiness checklist"
    - What should be finished before I invite the outside auditor in?
  nearMisses:
    - What happens on the day of the audit?
  answer: You are ready for ISO 27001 certification when the scope, policy, objectives, risk assessment, treatment plan and Statement of Applicability are approved and controls are producing records. An internal audit and management review should be complete, with findings being addressed.
  steps:
    - Pick ten controls at random and try to find their evidence.
  practice: true
how-hard:
  demand: 2
  questions:
    - How hard is ISO 27001 to achieve?
    - is 27001 difficult
    - We're reasonably careful with security but not at all formal. How much of a struggle will this be?
  nearMisses:
    - How long does certification take?
  answer: ISO 27001 is more a test of organisation than of technical skill. Teams with sound basic security mostly struggle with risk assessment, keeping records and doing recurring tasks on time.
  steps:
    - Start recording the checks that you already carry out.
  practice: true
project-mistakes:
  demand: 2
  questions:
    - What are the most common mistakes when implementing ISO 27001?
    - "27001 project pitfalls"
    - What do first-timers usually regret about how they went about it?
  nearMisses:
    - What are the most common audit findings?
  answer: Common ISO 27001 mistakes are writing policies nobody follows, choosing controls before assessing risk, setting a scope that misses what customers buy, leaving it all to one person and booking the internal audit too late.
  steps:
    - Check your plan against each of these.
  practice: true
who-leads:
  demand: 2
  questions:
    - Who should lead an ISO 27001 project?
    - best owner for 27001 implementation
    - We have no security team. Should this go to our tech lead, our operations manager or someone else?
  nearMisses:
    - Who counts as top management?
  answer: An ISO 27001 project is best led by an organised person with authority across teams and direct access to top management. In small firms that is often the technology or operations lead, backed by an executive sponsor.
  steps:
    - Name the lead and sponsor in writing.
  practice: true
outsource-isms:
  demand: 2
  leads: 'yes'
  questions:
    - Can we outsource the ISO 27001 security manager role?
    - vCISO allowed for 27001?
    - Can a part-time outside expert run our security programme for us?
  opposites:
    - Must the ISMS manager be an employee?
  nearMisses:
    - Can our consultant also certify us?
  answer: ISO 27001 lets an outside specialist, such as a virtual CISO, hold the duties of running the ISMS and reporting on it. Top management must still lead and review the system itself.
  steps:
    - Put the duties and authority in the contract.
  clauses: ["iso-27001:5.3", "iso-27001:5.1"]
management-buy-in:
  demand: 3
  questions:
    - How do I get management support for ISO 27001?
    - "27001 leadership buy-in"
    - The directors see this as paperwork and won't give me time. How do I win them over?
  nearMisses:
    - What does the standard require of top management?
  answer: Win support for ISO 27001 by tying it to revenue at stake, contract promises and the cost of a plausible incident. Tell directors that the auditor will interview them, and that absent leadership can block certification.
  steps:
    - Bring a one-page case with a budget and one decision to make.
  practice: true
when-to-book:
  demand: 2
  questions:
    - When should we book the ISO 27001 certification body?
    - "27001 audit booking lead time"
    - Should I contact the auditors now or wait until we've finished preparing?
  nearMisses:
    - When is the first surveillance audit due?
  answer: Approach ISO 27001 certification bodies as soon as your scope and headcount are known. Audit dates are often booked two to three months ahead, so waiting until you are ready adds delay.
  steps:
    - Reserve dates and check the rescheduling terms.
  practice: true
customer-deadline:
  demand: 1
  questions:
    - What can we do if a customer wants ISO 27001 before we have it?
    - client requires 27001 not certified yet
    - A big deal depends on a security certificate that is months away. What can we offer meanwhile?
  nearMisses:
    - Can we advertise that we are certified before the audit?
  answer: Customers asking for ISO 27001 often accept a dated plan, a letter confirming booked audits, a completed questionnaire and a recent penetration test summary. Many will sign against a contractual commitment to certify by an agreed date.
  steps:
    - Ask what interim evidence would let them sign.
    - Leave slack in any date you promise.
  practice: true
pre-assessment:
  demand: 3
  leads: 'no'
  questions:
    - Is a pre-assessment required before ISO 27001 certification?
    - "27001 mock audit mandatory?"
    - We've been offered a paid dry run before the real audit. Do we have to take it?
  opposites:
    - Can we go straight to stage 1 without a pre-assessment?
  nearMisses:
    - Is an internal audit required before certification?
  answer: A pre-assessment or mock audit is optional for ISO 27001. It can reassure a first-time team, but one done by the certification body does not count as your internal audit.
  steps:
    - Spend first on a thorough internal audit.
  practice: true
evidence-types:
  demand: 1
  questions:
    - What evidence do ISO 27001 auditors want to see?
    - "27001 audit evidence examples"
    - What sort of proof should I be collecting to show that we really do these things?
  nearMisses:
    - Which documents are mandatory?
  answer: "ISO 27001 auditors want dated records showing that processes ran as described: risk reviews, minutes, tickets, approvals, training records, access reviews, restore tests and supplier checks. They confirm these through interviews and live views of your systems."
  steps:
    - Keep an index of where each control's evidence lives.
  practice: true
screenshots:
  demand: 3
  leads: 'yes'
  questions:
    - Do screenshots count as ISO 27001 evidence?
    - screenshots ok as audit evidence?
    - Can I show a picture of a settings page as proof for the auditor?
  opposites:
    - Do ISO 27001 auditors reject screenshots as a rule?
  nearMisses:
    - Must we screenshot every control each month?
  answer: Screenshots are accepted ISO 27001 evidence when they show the system, the setting and the date. They prove one moment only, so auditors often ask for a live view or an export as well.
  steps:
    - Capture the whole window, including the date.
  practice: true
backdating:
  demand: 2
  leads: 'no'
  questions:
    - Can we backdate records for an ISO 27001 audit?
    - backdate missed review evidence ok?
    - We skipped a check in March. Can I write it up now with March's date on it?
  opposites:
    - Must late ISO 27001 records carry their true date?
  nearMisses:
    - How long must audit records be kept?
  answer: Backdating is falsifying evidence and can cost you ISO 27001 certification. A missed task that you record, complete late and correct is usually a minor finding at worst.
  steps:
    - Do the task now with today's date and log a nonconformity.
  practice: true
pass-mark:
  demand: 2
  questions:
    - What is the pass mark for ISO 27001?
    - "27001 percentage needed to pass"
    - What score do we have to reach for the auditor to pass us?
  nearMisses:
    - What is the pass mark for the Lead Auditor exam?
  answer: An ISO 27001 audit has no score or percentage. Certification is granted when no major nonconformity remains open and the certification body has accepted your plans for any minor ones.
  steps:
    - Look first for requirements that are missing altogether.
  practice: true
maturity:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a particular maturity level?
    - "27001 minimum maturity score required?"
    - Do all our security processes have to be rated three out of five or better?
  opposites:
    - Can simple, manual controls satisfy ISO 27001?
  nearMisses:
    - Does TISAX use maturity levels?
  answer: ISO 27001 has no maturity scale. Auditors judge whether each requirement is met and whether controls are effective for your risks, so simple manual controls can conform.
  steps:
    - Use maturity scores only if they help you plan.
  practice: true
grants-insurance:
  demand: 3
  questions:
    - Does ISO 27001 lower cyber insurance premiums?
    - "27001 insurance discount"
    - Will our insurer charge us less once we are certified?
  nearMisses:
    - Does ISO 27001 require cyber insurance?
  answer: ISO 27001 certification can help with cyber insurance underwriting, but no discount is automatic. Insurers usually price on specific controls, such as multi-factor authentication, backups and endpoint detection, and on claims history.
  steps:
    - Give your broker the certificate before renewal.
  practice: true
cost-drivers:
  demand: 3
  questions:
    - Why do ISO 27001 certification quotes differ so much?
    - compare 27001 audit quotes
    - One audit firm wants twice as much as another. What explains that?
  nearMisses:
    - What is the typical audit fee?
  answer: ISO 27001 quotes differ by day rate, assumed headcount and complexity, travel, administration fees and whether later audits are included. Accredited bodies use the same rules for audit time, so a very low day count deserves a question.
  steps:
    - Compare days, rates and accreditation across three years.
  practice: true
buy-27002:
  demand: 3
  leads: 'no'
  questions:
    - Do we have to buy and follow ISO 27002 to pass ISO 27001?
    - "27002 guidance mandatory?"
    - Must we do everything that the longer companion book suggests?
  opposites:
    - Is ISO 27002 optional?
  nearMisses:
    - Are the Annex A controls optional?
  answer: ISO 27002 is optional guidance on implementing the Annex A controls, and ISO 27001 does not require you to follow it. Auditors often use it to understand a control's intent, so it is worth reading.
  steps:
    - Consult it when a control's wording is unclear.
  practice: true
priority-controls:
  demand: 2
  questions:
    - Which ISO 27001 controls should we implement first?
    - most important annex a controls
    - We can't do everything at once. Which security measures come first?
  nearMisses:
    - Which controls are new in 2022?
  answer: ISO 27001 does not rank its controls; your highest risks set the order. Most organisations begin with an asset inventory, access control with multi-factor authentication, patching, backups, incident response and staff awareness.
  steps:
    - Start recurring controls early so that records build up.
  practice: true
pre-revenue:
  demand: 3
  questions:
    - Can we get ISO 27001 before our product is live?
    - "27001 pre-launch no customers"
    - We haven't launched yet. What could a certificate cover at this point?
  nearMisses:
    - Is certification worth it for a startup?
  answer: An ISO 27001 certificate can cover only activities that an auditor can see operating. Before launch that may be design and development, with operation of the live service added to the scope later.
  steps:
    - Discuss the scope wording with a certification body.
  practice: true
platform-auditor:
  demand: 3
  leads: 'no'
  questions:
    - Must we use our compliance platform's partner auditor for ISO 27001?
    - "27001 requires vendor's recommended auditor?"
    - Our software vendor suggests an audit firm. Does the standard tie us to that one?
  opposites:
    - Are we free under ISO 27001 to choose our own certification body?
  nearMisses:
    - Can the platform vendor certify us?
  answer: ISO 27001 leaves the choice of certification body to you. A platform's partner may know the tool well, but check its accreditation and independence as you would any other's.
  steps:
    - Check for bundling terms and get an independent quote.
  practice: true
inherited-isms:
  demand: 3
  questions:
    - How do I take over an existing ISO 27001 ISMS?
    - new ISMS manager handover checklist
    - The person who looked after our certificate has left and now it's mine. What do I look at first?
  nearMisses:
    - How do we start from scratch?
  answer: When taking over an ISO 27001 ISMS, first read the certificate, the last audit report and its open findings, and confirm the next audit date. Then review the risk register, Statement of Applicability, last management review and overdue tasks.
  steps:
    - Tell the certification body that you are the new contact.
  practice: true
control-owners:
  demand: 3
  questions:
    - What does a control owner do in ISO 27001?
    - control owner vs risk owner
    - My name has been put next to five security measures. What is expected of me?
  nearMisses:
    - What does an asset owner do?
  answer: A control owner makes sure that one safeguard operates, keeps its evidence and explains it to the auditor. The title is a convention; the risk owner, whom ISO 27001 does require, decides whether the remaining risk is acceptable.
  steps:
    - Put each recurring task in your calendar.
  practice: true
cyber-insurance-required:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require cyber insurance?
    - cyber insurance mandatory for 27001?
    - Do we have to take out a hacking insurance policy before we can be certified?
  opposites:
    - Can we be certified without cyber insurance?
  nearMisses:
    - Will certification lower our premium?
  answer: ISO 27001 does not require insurance. It is one optional way to share the financial part of a risk, and leaves you responsible for the controls.
  steps:
    - Check whether customer contracts demand cover.
  clauses: ["iso-27001:6.1.3"]
  practice: true
who-certifies:
  demand: 1
  questions:
    - Who issues ISO 27001 certificates?
    - who can certify 27001
    - Do we apply to ISO for the certificate, or to someone else?
  nearMisses:
    - Who accredits certification bodies?
  answer: ISO 27001 certificates are issued by independent certification bodies, ideally ones accredited by a recognised accreditation body such as UKAS, ANAB or DAkkS. ISO publishes the standard but certifies nobody.
  steps:
    - Shortlist bodies from an accreditation body's directory.
  practice: true
choose-cb:
  demand: 1
  questions:
    - How do we choose an ISO 27001 certification body?
    - best 27001 registrar how to pick
    - There are lots of audit firms offering the certificate. What should I look for?
  nearMisses:
    - How do we choose a consultant?
  answer: Choose a certification body whose accreditation specifically covers ISO 27001. Then compare experience of your sector, recognition among your customers, available dates and the price over three years.
  steps:
    - Verify the accreditation in the accreditation body's own directory.
  practice: true
accreditation-vs-certification:
  demand: 2
  questions:
    - What is the difference between accreditation and certification for ISO 27001?
    - "27001 accredited vs certified"
    - Should our website say that we are accredited or that we are certified?
  nearMisses:
    - Is an unaccredited certificate worth having?
  answer: Organisations are certified to ISO 27001; the certification bodies that audit them are accredited. Accreditation is a check on the auditor's competence and impartiality by a body such as UKAS or ANAB.
  steps:
    - Describe your organisation as certified.
  practice: true
unaccredited:
  demand: 1
  questions:
    - Is a non-accredited ISO 27001 certificate worth having?
    - non UKAS 27001 certificate
    - A firm offers a much cheaper certificate but nobody official oversees it. What's the catch?
  nearMisses:
    - What is the difference between accreditation and certification?
  answer: An unaccredited ISO 27001 certificate comes with no recognised check on the issuer's competence or impartiality. Many large customers and public tenders reject it, so you may end up paying for certification twice.
  steps:
    - Ask your key customers whether they require accredited certification.
  practice: true
self-certify:
  demand: 2
  leads: 'no'
  questions:
    - Can we issue our own ISO 27001 certification?
    - "27001 self certification counts as certified?"
    - If we check ourselves against the standard, can we call ourselves certified?
  opposites:
    - Does ISO 27001 certification need an independent body?
  nearMisses:
    - Can we self-certify for Cyber Essentials?
  answer: ISO 27001 certification comes only from an independent certification body. You may declare your own conformity, but it must be presented as a self-assessment.
  steps:
    - Word any self-declaration so that nobody mistakes it for a certificate.
  practice: true
consultant-certifies:
  demand: 2
  leads: 'no'
  questions:
    - Can the consultant who built our ISMS also give us accredited ISO 27001 certification?
    - same firm implement and certify 27001?
    - Can the people who wrote our policies also be the official auditors who pass us?
  opposites:
    - Must the certification body be independent of our consultant?
  nearMisses:
    - Can a consultant do our internal audit?
  answer: Accreditation rules bar a certification body from certifying an ISO 27001 management system on which it has consulted. Implementation help and the certification audit must come from independent parties.
  steps:
    - Contract with the certification body directly.
  practice: true
stage-one:
  demand: 1
  questions:
    - What happens in an ISO 27001 stage 1 audit?
    - stage 1 audit what to expect
    - The auditor's first visit is next month. What will they look at?
  nearMisses:
    - What happens in stage 2?
  answer: An ISO 27001 stage 1 audit checks the design of your ISMS and your readiness for stage 2. The auditor reads the scope, policy, risk assessment, Statement of Applicability and other core documents, and lists concerns to fix.
  steps:
    - Have the core documents approved and in one place.
  practice: true
stage-two:
  demand: 1
  questions:
    - What happens in an ISO 27001 stage 2 audit?
    - stage 2 audit what to expect
    - We got through the document check. What does the main audit involve?
  nearMisses:
    - What happens in stage 1?
  answer: An ISO 27001 stage 2 audit tests whether the ISMS works in practice, through interviews, observation and samples of records. It ends with a closing meeting that gives the findings and the auditor's recommendation on certification.
  steps:
    - Match a person and evidence to each slot in the audit plan.
  practice: true
stage-difference:
  demand: 1
  questions:
    - What is the difference between stage 1 and stage 2 in ISO 27001?
    - stage 1 vs stage 2
    - Why does the auditor need to come twice before we get the certificate?
  nearMisses:
    - What is the difference between SOC 2 Type 1 and Type 2?
  answer: In ISO 27001 certification, stage 1 asks whether the ISMS is properly designed and ready, and stage 2 whether it is implemented and effective. Both are needed for a first certificate; stage 1 alone confers no status.
  steps:
    - Leave time between them to fix concerns.
  practice: true
stage-gap:
  demand: 1
  questions:
    - How long is the gap between ISO 27001 stage 1 and stage 2?
    - time between stage 1 and 2
    - How soon after the first visit should the main audit be?
  nearMisses:
    - How many days does each stage take?
  answer: The gap between ISO 27001 stages 1 and 2 is usually two to eight weeks, depending on what needs fixing. Certification bodies commonly repeat stage 1 if more than about six months pass.
  steps:
    - Confirm your certification body's maximum gap.
  practice: true
audit-days:
  demand: 1
  questions:
    - How many days does an ISO 27001 certification audit take?
    - "27001 audit duration by headcount"
    - How much time should I block out for the outside auditors?
  nearMisses:
    - How long does implementation take?
  answer: An initial ISO 27001 audit starts from about five auditor days for up to ten people, and about ten days for around fifty, across both stages. The certification body adjusts this for complexity and sites under ISO/IEC 27006-1.
  steps:
    - Ask for the audit time calculation with your quote.
  practice: true
headcount-contractors:
  demand: 3
  leads: 'yes'
  questions:
    - Do contractors count in the headcount for an ISO 27001 audit?
    - freelancers included in audit time calculation?
    - The quote form asks how many people we have. Should I include freelancers who work in the certified part of the business?
  opposites:
    - Is ISO 27001 audit time based on payroll employees alone?
  nearMisses:
    - Do contractors need background checks?
  answer: ISO 27001 audit time is based on everyone working under your control within the scope, including contractors. Certification bodies can adjust the figure for part-time work and for many people doing the same simple job.
  steps:
    - Give the certification body numbers by role and hours.
  practice: true
remote-audit:
  demand: 1
  leads: 'yes'
  questions:
    - Can an ISO 27001 audit be done remotely?
    - virtual 27001 audit possible?
    - We have no office. Is it possible for the auditor to do it by video call?
  opposites:
    - Must every ISO 27001 audit be on site?
  nearMisses:
    - Can a fully remote company exclude physical controls?
  answer: ISO 27001 audits can be carried out remotely where the certification body judges that effective, which is common for organisations without premises. Offices or data centres that matter to the scope may still need a visit.
  steps:
    - Agree the method when you ask for a quote.
  practice: true
major-vs-minor:
  demand: 1
  questions:
    - What is the difference between a major and a minor nonconformity in ISO 27001?
    - major vs minor NC
    - The auditor graded some problems as big and some as small. What decides that?
  nearMisses:
    - What is an opportunity for improvement?
  answer: A major nonconformity undermines the ability of the ISMS to achieve its results, such as having no internal audit at all. A minor one is an isolated lapse in a working process. The grades come from certification rules rather than from ISO 27001.
  steps:
    - Ask which requirement and evidence each finding rests on.
  practice: true
pass-with-minors:
  demand: 1
  leads: 'yes'
  questions:
    - Can we be ISO 27001 certified with minor nonconformities?
    - pass 27001 with minor findings?
    - The auditor found three small problems. Can we still get the certificate?
  opposites:
    - Must an ISO 27001 audit be free of findings to pass?
  nearMisses:
    - Can we be certified with an open major nonconformity?
  answer: Minor nonconformities do not prevent ISO 27001 certification once the certification body has accepted your plan for correction and corrective action. It normally checks the result at the next audit.
  steps:
    - Send the plan, with causes and dates, by the deadline.
  practice: true
fail-audit:
  demand: 1
  questions:
    - What happens if we fail the ISO 27001 certification audit?
    - major nonconformity at stage 2 what next
    - If the auditor finds something serious the first time, do we have to start all over again?
  nearMisses:
    - What happens after a major finding at a surveillance audit?
  answer: A major nonconformity at ISO 27001 stage 2 holds back the certificate until you fix it and the certification body verifies the fix. If that cannot be done within six months of the audit's last day, stage 2 must be repeated.
  steps:
    - Agree the evidence needed and a follow-up date.
  practice: true
nc-deadline:
  demand: 1
  questions:
    - How long do we have to fix an ISO 27001 nonconformity?
    - deadline to close audit findings
    - The auditor wrote us up last week. When does it all have to be sorted?
  nearMisses:
    - How long do we have to patch a vulnerability?
  answer: ISO 27001 sets no deadline for closing nonconformities; the certification body does. Commonly it wants a plan within about 30 days, majors fixed within about 90 days and minors by the next audit.
  steps:
    - Take the exact dates from your audit report.
  clauses: ["iso-27001:10.2"]
  practice: true
ofi:
  demand: 2
  leads: 'no'
  questions:
    - Must we act on an opportunity for improvement from an ISO 27001 audit?
    - OFI mandatory to fix?
    - The auditor made some suggestions that weren't failures. Are we obliged to carry them out?
  opposites:
    - May we decline an auditor's opportunity for improvement?
  nearMisses:
    - Must we act on a minor nonconformity?
  answer: An opportunity for improvement is a suggestion rather than a breach of ISO 27001, so acting on it is optional. Auditors usually ask next time whether you considered it.
  steps:
    - Record a decision on each one.
  practice: true
how-many-minors:
  demand: 3
  questions:
    - How many minor nonconformities are allowed in an ISO 27001 audit?
    - maximum number of minors
    - We got seven small findings. At what number does that become a fail?
  nearMisses:
    - Can we pass with a major nonconformity?
  answer: ISO 27001 certification rules set no maximum number of minor nonconformities. Several on the same requirement can show a systemic failure and be graded together as a major.
  steps:
    - Look for a shared cause among your findings.
  practice: true
common-findings:
  demand: 1
  questions:
    - What are the most common ISO 27001 nonconformities?
    - top 27001 audit findings
    - What do companies usually get caught out on by the auditor?
  nearMisses:
    - What are the commonest project mistakes?
  answer: Frequent ISO 27001 findings are incomplete internal audits, management reviews missing required inputs, stale risk assessments, a Statement of Applicability that does not match reality, unmeasured objectives, leavers with live accounts and unreviewed suppliers.
  steps:
    - Check each of these a month before the audit.
  practice: true
dispute-finding:
  demand: 3
  leads: 'yes'
  questions:
    - Can we challenge an ISO 27001 audit finding?
    - appeal nonconformity possible?
    - I think the auditor got it wrong. Is there a way to push back?
  opposites:
    - Is an ISO 27001 auditor's finding beyond challenge?
  nearMisses:
    - Can we change certification body?
  answer: You can dispute an ISO 27001 finding during the audit and then through the certification body's appeals process. A nonconformity must rest on objective evidence and a specific requirement, not on the auditor's preference.
  steps:
    - Ask which requirement was breached, ideally before the closing meeting.
  practice: true
who-interviewed:
  demand: 2
  questions:
    - Who gets interviewed in an ISO 27001 audit?
    - who needs to attend 27001 audit
    - Whose diaries do I need to book for the auditor's visit?
  nearMisses:
    - What will the auditor ask staff?
  answer: ISO 27001 auditors usually interview top management, the ISMS lead and the people who run IT, development, HR, facilities and suppliers. They may also pick ordinary staff to test awareness.
  steps:
    - Get the audit plan early and name a deputy for each session.
  practice: true
staff-questions:
  demand: 1
  questions:
    - What questions do ISO 27001 auditors ask employees?
    - "27001 staff interview questions"
    - I'm not in IT and I may be picked to talk to the auditor. What will I be asked?
  nearMisses:
    - What will the auditor ask the chief executive?
  answer: ISO 27001 auditors usually ask staff where to find the security policy, what it means for their job, how they handle sensitive information and how they would report an incident. Nobody has to recite the policy.
  steps:
    - Answer from what you really do, and say so if you do not know.
  clauses: ["iso-27001:7.3"]
  practice: true
ceo-questions:
  demand: 2
  questions:
    - What will the ISO 27001 auditor ask top management?
    - CEO interview questions 27001
    - Our managing director has half an hour with the auditor. How should she prepare?
  nearMisses:
    - What will the auditor ask ordinary staff?
  answer: ISO 27001 auditors usually ask top management why security matters to the business, what the main risks and objectives are, how resources are decided and what came out of the last management review.
  steps:
    - Go through the top risks and latest review decisions together.
  clauses: ["iso-27001:5.1"]
  practice: true
sampling:
  demand: 2
  questions:
    - How do ISO 27001 auditors sample evidence?
    - "27001 audit sample size"
    - Will the auditor go through every new starter and every change, or only some?
  nearMisses:
    - Does every surveillance audit cover all controls?
  answer: ISO 27001 auditors choose a sample, often a handful of joiners, leavers, changes or suppliers from a full list, and widen it if they find problems. The standard fixes no sample size.
  steps:
    - Prepare complete lists for the auditor to pick from.
  practice: true
auditor-hacks:
  demand: 3
  leads: 'no'
  questions:
    - Is a penetration test part of the ISO 27001 certification audit itself?
    - "27001 auditor scans our systems?"
    - Will the auditor try to break into our network during the visit?
  opposites:
    - Is the certification audit limited to interviews, observation and records?
  nearMisses:
    - Do we need a penetration test before the audit?
  answer: An ISO 27001 certification audit examines your management system through interviews, records and observation; it is not a penetration test. The auditor may ask to see settings and the results of your own security tests.
  steps:
    - Have your latest test reports and fixes ready.
  practice: true
auditor-access:
  demand: 3
  questions:
    - Must we show the ISO 27001 auditor confidential information?
    - withhold sensitive records from auditor
    - The auditor wants to see staff files and client data. How do we handle that?
  nearMisses:
    - Must we share our audit report with customers?
  answer: ISO 27001 certification bodies are bound by confidentiality, and you can usually show records on screen or redacted. Declare anything you cannot show beforehand, because the audit cannot go ahead if essential evidence is unavailable.
  steps:
    - Agree restricted records with the auditor in advance.
  practice: true
certificate-arrival:
  demand: 2
  questions:
    - How soon after stage 2 is the ISO 27001 certificate issued?
    - wait for certificate after audit
    - The audit went well. When do we get the actual piece of paper?
  nearMisses:
    - How long is the certificate valid?
  answer: An ISO 27001 certificate usually arrives two to eight weeks after stage 2. The certification body must first accept your response to any findings and have someone outside the audit team make the decision.
  steps:
    - Return corrective action plans promptly.
  practice: true
announce-early:
  demand: 3
  leads: 'no'
  questions:
    - Can we say we are ISO 27001 certified as soon as the auditor recommends us?
    - recommended for certification equals certified?
    - The auditor said we passed but nothing has been issued. Can we announce that we're certified today?
  opposites:
    - Must we wait for the certification decision before claiming it?
  nearMisses:
    - Can we say we are working towards certification?
  answer: An auditor's recommendation is not ISO 27001 certification, which begins only with the certification body's formal decision. Until then you can say that you have been recommended for certification.
  steps:
    - Ask for a letter confirming the recommendation.
  practice: true
consultant-attends:
  demand: 3
  questions:
    - Can our consultant attend the ISO 27001 audit?
    - consultant present during certification audit
    - We'd feel safer with our adviser in the room. What are they allowed to do?
  nearMisses:
    - Can our consultant certify us?
  answer: A consultant can normally attend an ISO 27001 audit as an observer if the certification body agrees, but should not answer for your staff. Someone who formally holds an ISMS role can speak to that role.
  steps:
    - Tell the auditor beforehand who will attend and why.
  practice: true
auditor-advice:
  demand: 3
  leads: 'no'
  questions:
    - Can the ISO 27001 certification auditor design our fixes for us?
    - certification auditor allowed to consult?
    - Can we get the outside auditor who will pass us to write the solution to the problem she found?
  opposites:
    - Must the certification auditor avoid consultancy?
  nearMisses:
    - Can an internal auditor suggest fixes?
  answer: An ISO 27001 certification auditor may explain a finding and point out opportunities to improve, but must not supply specific solutions. That would be consultancy and would compromise impartiality.
  steps:
    - Ask the auditor to clarify the requirement, then choose your own fix.
  practice: true
stage-one-concerns:
  demand: 2
  questions:
    - What happens if ISO 27001 stage 1 finds problems?
    - fail stage 1 audit
    - The first visit left us with a list of worries. What does that mean for us?
  nearMisses:
    - What happens if we fail stage 2?
  answer: Problems at ISO 27001 stage 1 are reported as areas of concern, which may become nonconformities at stage 2 if left unfixed. Serious gaps can mean postponing stage 2 or repeating stage 1.
  steps:
    - Close each concern and keep the evidence.
  practice: true
audit-before-cert:
  demand: 1
  leads: 'yes'
  questions:
    - Do we need an internal audit and management review before ISO 27001 certification?
    - internal audit required before stage 2?
    - Do we really have to check ourselves and hold a leadership review before the main outside audit?
  opposites:
    - Can the first internal audit wait until after certification?
  nearMisses:
    - Do we need a pre-assessment before certification?
  answer: Certification bodies expect a completed internal audit and management review before they grant ISO 27001 certification. Missing either is normally a major nonconformity, and many bodies want both done by stage 1.
  steps:
    - Audit first, so that the review can consider the results.
  clauses: ["iso-27001:9.2.1", "iso-27001:9.3.1"]
  practice: true
audit-day-tips:
  demand: 2
  questions:
    - How should we behave during an ISO 27001 audit?
    - "27001 audit day tips"
    - It's my first audit tomorrow and I'm nervous. Any advice for the day?
  nearMisses:
    - What documents are needed for the audit?
  answer: In an ISO 27001 audit, answer the question asked, tell the truth and show the record. If you do not know, say so and fetch the person who does, and keep a list of requests and emerging findings.
  steps:
    - Test your log-ins and screen sharing beforehand.
  practice: true
multi-site-sampling:
  demand: 3
  questions:
    - Will the ISO 27001 auditor visit every site?
    - multi-site sampling 27001
    - We have fifteen branches. How many will the auditor want to see?
  nearMisses:
    - Can we leave a site out of scope?
  answer: ISO 27001 certification bodies may sample similar sites that run under one centrally managed ISMS, while auditing the central function regularly. Sites with distinct activities or high risks are likely to be audited individually.
  steps:
    - List each site's activities and headcount for the certification body.
  practice: true
change-auditor:
  demand: 3
  leads: 'yes'
  questions:
    - Can we ask for a different ISO 27001 auditor?
    - object to assigned auditor possible?
    - The person assigned to audit us used to work for a rival. Can we request someone else?
  opposites:
    - Must we accept any auditor without objection?
  nearMisses:
    - Can we move to a different certification body?
  answer: You may object to a member of an ISO 27001 audit team, and the certification body must change the team if the objection is valid, as with a conflict of interest.
  steps:
    - Put your reasons in writing as soon as the team is named.
  practice: true
audit-types:
  demand: 2
  questions:
    - What is the difference between internal and external ISO 27001 audits?
    - first second third party audit
    - Why do we have to audit ourselves when we also pay an outside firm to do it?
  nearMisses:
    - What is the difference between stage 1 and stage 2?
  answer: An ISO 27001 internal audit is your own check, run by staff or a hired auditor, and the standard requires it. An external audit is made by a certification body or customer, and does not replace the internal one.
  steps:
    - Schedule the internal audit well before the external one.
  clauses: ["iso-27001:9.2.1"]
  practice: true
respond-to-finding:
  demand: 2
  questions:
    - How do we respond to an ISO 27001 audit nonconformity?
    - corrective action plan for certification body
    - The auditor sent a form to fill in for each problem. What should I write?
  nearMisses:
    - How long do we have to respond?
  answer: A response to an ISO 27001 nonconformity should state the immediate correction, the cause, whether similar cases exist, the action to prevent recurrence and how you will check that it worked. Certification bodies also expect owners and dates.
  steps:
    - Attach evidence for whatever is already done.
  clauses: ["iso-27001:10.2"]
  practice: true
own-policy-finding:
  demand: 2
  leads: 'yes'
  questions:
    - Can an ISO 27001 auditor raise a nonconformity against our own policy?
    - finding for breaking own rule stricter than standard?
    - We wrote that we'd check monthly but did it quarterly. Can we be marked down even though the standard gives no figure?
  opposites:
    - Are ISO 27001 findings limited to the wording of the standard?
  nearMisses:
    - Can an auditor raise a finding against ISO 27002?
  answer: An ISO 27001 audit tests you against both the standard and your own ISMS rules. Missing a frequency or step that you set yourself is a nonconformity, even where the standard asks for less.
  steps:
    - Formally revise any rule that you cannot keep.
  clauses: ["iso-27001:9.2.1"]
  practice: true
repeat-finding:
  demand: 3
  questions:
    - What happens if an ISO 27001 minor nonconformity is not fixed by the next audit?
    - repeat finding escalated
    - We never got round to last year's small finding. What will the auditor do?
  nearMisses:
    - What happens if we ignore an improvement suggestion?
  answer: An ISO 27001 minor nonconformity that remains open or recurs is often raised to a major, because it shows that corrective action is not working. That can put the certificate at risk.
  steps:
    - Fix it now and record why it slipped.
  practice: true
validity:
  demand: 1
  questions:
    - How long is an ISO 27001 certificate valid?
    - "27001 certificate expiry period"
    - Once we've passed, how many years does it last?
  nearMisses:
    - How long does certification take to get?
  answer: An ISO 27001 certificate is valid for three years, provided you pass surveillance audits in the years between. A recertification audit before expiry starts the next cycle.
  steps:
    - Put the expiry and surveillance dates in your calendar.
  practice: true
surveillance:
  demand: 1
  questions:
    - What is an ISO 27001 surveillance audit?
    - surveillance audit what is checked
    - We passed last year and the auditor is coming back. What will this visit cover?
  nearMisses:
    - What is a recertification audit?
  answer: An ISO 27001 surveillance audit is a shorter check that the ISMS is still working. It covers internal audit, management review, earlier findings, changes, progress on objectives and use of the certification mark, plus a sample of controls.
  steps:
    - Start with evidence that last year's findings are closed.
  practice: true
audit-frequency:
  demand: 1
  questions:
    - How often are ISO 27001 external audits?
    - "27001 surveillance frequency"
    - After we're certified, how often does the outside auditor come back?
  nearMisses:
    - How often are internal audits required?
  answer: "ISO 27001 external audits take place at least once each calendar year: surveillance in the two years after certification, then recertification in the third. The first surveillance audit must fall within 12 months of the certification decision."
  steps:
    - Book the next audit at the end of each one.
  practice: true
recertification:
  demand: 1
  questions:
    - How does ISO 27001 recertification work?
    - renew 27001 certificate
    - Our three years are nearly up. What do we have to do to renew?
  nearMisses:
    - What is a surveillance audit?
  answer: ISO 27001 recertification is an audit of the whole ISMS and its performance over the cycle, usually without a new stage 1. The audit and the closure of any major nonconformity should be complete before the certificate expires.
  steps:
    - Book it about three months before expiry.
  practice: true
expired:
  demand: 1
  questions:
    - What happens if our ISO 27001 certificate expires?
    - lapsed 27001 certificate restore
    - We missed the renewal date. Can it be rescued, and how?
  nearMisses:
    - What happens if the certificate is suspended?
  answer: Once an ISO 27001 certificate expires you are not certified. The certification body can restore it within six months if the outstanding recertification work is completed; after that, at least a stage 2 audit is needed.
  steps:
    - Call the certification body and pause all claims of certification.
  practice: true
lose-certificate:
  demand: 1
  leads: 'yes'
  questions:
    - Can we lose our ISO 27001 certification?
    - "27001 certificate can be revoked?"
    - Once we have the certificate, can it be taken away before it runs out?
  opposites:
    - Is an ISO 27001 certificate guaranteed for the full three years?
  nearMisses:
    - Does a breach automatically cancel the certificate?
  answer: A certification body can suspend or withdraw an ISO 27001 certificate for unresolved major nonconformities, missed surveillance audits, misuse of the mark or unpaid fees. Suspension normally comes first, with time to put things right.
  steps:
    - Read the suspension terms in your certification agreement.
  practice: true
suspension:
  demand: 3
  questions:
    - What does suspension of an ISO 27001 certificate mean?
    - suspended vs withdrawn certificate
    - We've had a letter saying our certificate is on hold. Where does that leave us?
  nearMisses:
    - What happens when a certificate expires?
  answer: A suspended ISO 27001 certificate is temporarily invalid, so you must not promote it. Suspension usually lasts no more than six months, after which the certificate is restored, reduced in scope or withdrawn.
  steps:
    - Agree the conditions for restoration.
    - Check whether contracts require you to tell customers.
  practice: true
postpone-surveillance:
  demand: 3
  questions:
    - Can we postpone an ISO 27001 surveillance audit?
    - delay or skip surveillance audit
    - The yearly visit falls at a terrible time. How far can we move it?
  nearMisses:
    - Can we postpone an internal audit?
  answer: "An ISO 27001 surveillance audit can be moved only within the certification body's window: one in each calendar year, and the first within 12 months of the certification decision. Skipping it normally leads to suspension."
  steps:
    - Ask early for the latest permitted date.
  practice: true
major-at-surveillance:
  demand: 2
  questions:
    - What happens after a major nonconformity at an ISO 27001 surveillance audit?
    - major NC during surveillance
    - We're already certified and this year's check found something serious. What now?
  nearMisses:
    - What happens after a major at the first certification audit?
  answer: After a major nonconformity at surveillance, an ISO 27001 certificate normally stays valid while you correct the problem by the certification body's deadline. A follow-up check verifies the fix, and missing the deadline leads to suspension.
  steps:
    - Escalate it to top management and submit a plan.
  practice: true
breach-loses-cert:
  demand: 1
  leads: 'no'
  questions:
    - Does a data breach automatically cancel ISO 27001 certification?
    - hacked means 27001 certificate lost?
    - We've just had a ransomware attack. Does that by itself mean our certificate is gone?
  opposites:
    - Can we stay certified after a breach?
  nearMisses:
    - Must we tell the certification body about a breach?
  answer: A security incident is not itself an ISO 27001 nonconformity; failing to follow your procedures is. Certification bodies look at how you responded and learned, and may hold a special audit after a serious breach.
  steps:
    - Keep a full record of the response and the lessons.
  clauses: ["iso-27001:A.5.26"]
  practice: true
tell-cb-breach:
  demand: 3
  questions:
    - Must we tell our ISO 27001 certification body about a breach?
    - notify registrar of incident
    - We had a serious security incident. Does the firm that certified us need to know?
  nearMisses:
    - Must we tell the data protection regulator?
  answer: Your certification agreement decides whether an incident must be reported to the certification body; ISO 27001 itself does not say. Many agreements require prompt notice of serious incidents or those reported to a regulator.
  steps:
    - Check the agreement and add any duty to your incident plan.
  practice: true
tell-cb-changes:
  demand: 2
  questions:
    - Which changes must we report to our ISO 27001 certification body?
    - notify certification body office move or name change
    - We're moving premises and doubling in size. What does the audit firm need to hear about?
  nearMisses:
    - How do we plan changes to the ISMS?
  answer: Tell your ISO 27001 certification body promptly about changes to legal status, ownership, key management, addresses and sites, scope or major processes, including large shifts in headcount. It decides whether an extra audit or a reissued certificate is needed.
  steps:
    - Write to it before the change takes effect.
  practice: true
transfer:
  demand: 2
  leads: 'yes'
  questions:
    - Can we switch ISO 27001 certification body mid-cycle?
    - transfer 27001 certificate to another registrar?
    - We're unhappy with our audit firm. Is it possible to move without starting over?
  opposites:
    - Are we tied to one certification body for three years?
  nearMisses:
    - Can the certificate be transferred to another company?
  answer: A valid accredited ISO 27001 certificate can be transferred to another accredited body after it reviews your audit reports and open findings. The existing cycle normally continues, but a suspended certificate cannot be transferred.
  steps:
    - Keep the old contract until the new certificate is issued.
  practice: true
extend-scope:
  demand: 2
  questions:
    - How do we extend the scope of our ISO 27001 certificate?
    - add product or site to certificate
    - We've launched a second service. How do we get it covered too?
  nearMisses:
    - How do we define the first scope?
  answer: To extend an ISO 27001 certificate, update the scope, risk assessment and Statement of Applicability, run the controls in the new area and apply to the certification body. It audits the extension, often alongside a surveillance visit.
  steps:
    - Include the new area in an internal audit first.
  practice: true
acquisition:
  demand: 3
  questions:
    - What happens to an ISO 27001 certificate after a merger or acquisition?
    - "27001 change of ownership"
    - We're being bought. What becomes of our certificate?
  nearMisses:
    - What security checks should we make before an acquisition?
  answer: An ISO 27001 certificate can usually continue after a change of ownership if the certified operations and ISMS carry on and the certification body is told. It does not spread to the buyer or to acquired businesses without a scope extension.
  steps:
    - Notify the certification body and reassess your risks.
  practice: true
parent-covers:
  demand: 2
  leads: 'no'
  questions:
    - Does a parent company's ISO 27001 certificate automatically cover subsidiaries?
    - group certificate covers all entities by default?
    - Our head office is certified. Does that by itself mean our sister company is too?
  opposites:
    - Must a subsidiary be within the certified scope to claim the certificate?
  nearMisses:
    - Can several companies share one certificate?
  answer: An ISO 27001 certificate covers only the entities, sites and activities within its stated scope. A subsidiary is covered only if it is part of that ISMS and included in the certification.
  steps:
    - Read the certificate and its schedule of sites.
  clauses: ["iso-27001:4.3"]
  practice: true
group-certificate:
  demand: 3
  leads: 'yes'
  questions:
    - Can several legal entities share one ISO 27001 certificate?
    - one 27001 certificate for group of companies?
    - We have companies in three countries run by one team. Is a single certificate possible?
  opposites:
    - Must each group company have its own ISO 27001 certificate?
  nearMisses:
    - Are subsidiaries covered automatically?
  answer: Related legal entities can share one ISO 27001 certificate if they operate a single ISMS under central control. The certification documents identify what is covered, and a major failure at one site can affect them all.
  steps:
    - Send the certification body your group structure.
  practice: true
verify-certificate:
  demand: 1
  questions:
    - How do I verify that an ISO 27001 certificate is genuine?
    - check if company is 27001 certified
    - A supplier emailed us a PDF of its certificate. How do I know it's real?
  nearMisses:
    - What should I look for in the certificate's scope?
  answer: Verify an ISO 27001 certificate in the issuing body's register or a database such as IAF CertSearch, or by asking the issuer. Then confirm with the accreditation body that the issuer is accredited for ISO 27001. ISO keeps no register.
  steps:
    - Save a dated copy of the result.
  practice: true
  unconfirmed: true
read-certificate:
  demand: 2
  questions:
    - What should I check on a supplier's ISO 27001 certificate?
    - what does 27001 certificate show
    - The vendor's certificate is real, but how do I tell whether it covers what we're buying?
  nearMisses:
    - How do I check that a certificate is genuine?
  answer: On an ISO 27001 certificate, check the legal entity, scope wording, sites, edition, expiry date, accreditation mark and Statement of Applicability version. The scope must include the service that you buy.
  steps:
    - Ask for the Statement of Applicability to see exclusions.
  practice: true
iso-logo:
  demand: 2
  leads: 'no'
  questions:
    - Can we use ISO's own logo once we are ISO 27001 certified?
    - official ISO logo on website allowed?
    - We passed. Can we put the ISO organisation's globe emblem on our homepage?
  opposites:
    - Is ISO's own logo off limits to certified companies?
  nearMisses:
    - Can we use the AICPA's SOC logo?
  answer: ISO does not allow certified organisations to use its logo. Use the ISO 27001 mark supplied by your certification body, under its rules.
  steps:
    - Ask the certification body for its artwork and usage guide.
  practice: true
advertise:
  demand: 2
  questions:
    - How may we advertise our ISO 27001 certification?
    - "27001 badge usage rules"
    - Marketing wants to shout about the certificate. What can they say and where?
  nearMisses:
    - Can we use ISO's own logo?
  answer: You may show your certification body's mark on websites and sales material and say 'certified to ISO/IEC 27001:2022'. Do not imply that ISO certified you, that a product is certified or that activities outside the scope are covered.
  steps:
    - Give marketing one approved sentence that includes the scope.
  practice: true
working-towards:
  demand: 3
  leads: 'yes'
  questions:
    - Can we say we are working towards ISO 27001?
    - "27001 in progress claim allowed?"
    - We've started the project but haven't been audited. May we tell prospects it's under way?
  opposites:
    - Must we stay silent about ISO 27001 until certified?
  nearMisses:
    - Can we say we are certified after stage 1?
  answer: You may say that you are working towards ISO 27001 certification if it is true. It is not a recognised status, so use no certification mark and give only dates that you can support.
  steps:
    - State the milestone you have reached.
  practice: true
false-claim:
  demand: 3
  questions:
    - What happens if a company falsely claims ISO 27001 certification?
    - fake 27001 certificate consequences
    - A vendor told us it was certified and it isn't. What could follow?
  nearMisses:
    - Are there fines for failing an audit?
  answer: A false claim of ISO 27001 certification can amount to misrepresentation, breach of contract, misleading advertising or fraud, depending on national law. It can also bring exclusion from tenders and action by the owner of the mark.
  steps:
    - Keep the evidence and tell the certification body named.
  practice: true
share-report:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require us to share our audit report with customers?
    - "27001 audit report must be public?"
    - A client wants the auditor's full write-up. Does the standard oblige us to hand it over?
  opposites:
    - Can we keep our ISO 27001 audit report confidential?
  nearMisses:
    - Should we share the Statement of Applicability?
  answer: ISO 27001 does not require you to share audit reports; the certificate is the public evidence. A contract may require more, and some organisations offer a summary under a confidentiality agreement.
  steps:
    - Check the contract and the certification body's terms before sharing.
  practice: true
share-soa:
  demand: 2
  questions:
    - Should we share our ISO 27001 Statement of Applicability with customers?
    - is SoA public or confidential
    - A prospect wants the list of which security measures we apply. How should we handle that?
  nearMisses:
    - Should we share the audit report?
  answer: ISO 27001 does not require you to publish the Statement of Applicability, but customers reasonably ask for it because the certificate refers to it. Most organisations share it, or a version without sensitive detail, under a confidentiality agreement.
  steps:
    - Prepare a customer copy with the same version number.
  practice: true
questionnaires:
  demand: 2
  leads: 'no'
  questions:
    - Will ISO 27001 certification end all security questionnaires?
    - "27001 replaces every vendor questionnaire?"
    - Once we're certified, can we count on never filling in those long customer forms again?
  opposites:
    - Will some customers still send questionnaires after certification?
  nearMisses:
    - Must we send questionnaires to our suppliers?
  answer: ISO 27001 certification usually shortens customer security reviews but does not end them. Large and regulated buyers still ask about their own data and your specific controls.
  steps:
    - Keep a standard pack with the certificate and stock answers.
  practice: true
maintain:
  demand: 1
  questions:
    - What must we do each year to maintain ISO 27001?
    - "27001 annual activities calendar"
    - We've got the certificate. What keeps it alive from here?
  nearMisses:
    - What does maintenance cost?
  answer: A typical ISO 27001 year includes a risk review, internal audit, management review, policy review, staff training, access and supplier reviews, recovery tests and the external audit. The standard leaves most intervals to you, and auditors expect records throughout.
  steps:
    - Spread the tasks across a calendar with owners.
  practice: true
neglected:
  demand: 3
  questions:
    - What should we do if our ISO 27001 ISMS has been neglected before a surveillance audit?
    - ISMS not maintained audit soon
    - Nobody has touched any of this since we passed, and the auditor is due in a month. Help?
  nearMisses:
    - How do we restore an expired certificate?
  answer: To recover a neglected ISO 27001 ISMS, update the risk assessment, close earlier findings, run an internal audit and hold a management review. Record the lapse as your own nonconformity and restart overdue controls with honest dates.
  steps:
    - Book the internal audit and management review today.
  practice: true
surveillance-all-controls:
  demand: 3
  leads: 'no'
  questions:
    - Must every ISO 27001 surveillance audit cover all controls?
    - surveillance audit always checks all 93?
    - Is the yearly visit always a full rerun of the first audit?
  opposites:
    - Does a surveillance audit normally sample controls?
  nearMisses:
    - Must each internal audit cover all controls?
  answer: An ISO 27001 surveillance audit covers the core management processes and a sample of controls, with coverage building across the cycle. Every applicable control must still keep operating.
  steps:
    - Ask for the audit plan to see this year's focus.
  practice: true
bridge-letter:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 need a bridge letter between audits?
    - "27001 gap letter required?"
    - Our last audit was eight months ago. Do we need a letter to keep the certificate good for the time since?
  opposites:
    - Does an ISO 27001 certificate stay valid between audits without a bridge letter?
  nearMisses:
    - Who signs a SOC 2 bridge letter?
  answer: Bridge letters belong to SOC reports, which cover a past period. An ISO 27001 certificate stays valid until it expires unless suspended or withdrawn, and the certification body can confirm its status.
  steps:
    - Send the customer the certificate and a way to verify it.
  practice: true
soa-change-after:
  demand: 3
  leads: 'yes'
  questions:
    - Can we change the Statement of Applicability after ISO 27001 certification?
    - update SoA between audits allowed?
    - Our certificate quotes version 3 of our list of measures. May we still edit the list?
  opposites:
    - Is the Statement of Applicability frozen once we are certified?
  nearMisses:
    - Can we change the certified scope ourselves?
  answer: The Statement of Applicability should change as your risks and controls do. Tell the certification body when the controls covered change, since it may need to review them and reissue the ISO 27001 certificate.
  steps:
    - Keep a version history with reasons.
  practice: true
unannounced:
  demand: 3
  questions:
    - Can an ISO 27001 auditor turn up unannounced?
    - short notice audit 27001
    - Might the certificate people just appear one day without warning?
  nearMisses:
    - Can a customer audit us without notice?
  answer: Routine ISO 27001 audits are scheduled in advance. Certification bodies reserve the right to audit at short notice or unannounced, to investigate complaints, respond to major changes or follow up a suspension.
  steps:
    - Read the special audit terms in your agreement.
  practice: true
complain-certified:
  demand: 3
  questions:
    - How do I complain about an ISO 27001 certified company?
    - report certified supplier to certification body
    - A certified vendor is plainly ignoring basic security. Who can I tell?
  nearMisses:
    - How do we appeal our own audit finding?
  answer: Complain first to the ISO 27001 certified organisation, then to the certification body named on its certificate. If that body mishandles the complaint, go to its accreditation body.
  steps:
    - Include the certificate number and dated facts.
  practice: true
tender-equivalent:
  demand: 3
  questions:
    - What does 'ISO 27001 or equivalent' mean in a tender?
    - "27001 or equivalent what counts"
    - The bid asks for the certificate or something equal to it. What could we put forward?
  nearMisses:
    - Is SOC 2 the same as ISO 27001?
  answer: The buyer decides what is equivalent to ISO 27001, as no official equivalent exists. Some accept a SOC 2 Type 2 report or independent evidence of a comparable management system, while others accept only a certificate.
  steps:
    - Ask a written clarification question before bidding.
  practice: true
reduce-scope:
  demand: 3
  leads: 'yes'
  questions:
    - Can we reduce the scope of an ISO 27001 certificate?
    - remove site from certificate possible?
    - We've closed a division. Can it be taken off the certificate?
  opposites:
    - Is the certified scope fixed for three years?
  nearMisses:
    - Can we exclude a clause of the standard?
  answer: An ISO 27001 scope can be reduced by agreement with the certification body, provided that what remains is a coherent ISMS. The certificate is reissued and your marketing must be amended to match.
  steps:
    - Check that no customer contract relies on the part removed.
  practice: true
give-up:
  demand: 3
  questions:
    - What happens if we give up ISO 27001 certification?
    - cancel 27001 certificate voluntarily
    - We're thinking of not renewing. What would we need to do?
  nearMisses:
    - What happens if the certificate is suspended?
  answer: You may end ISO 27001 certification on the notice terms in your agreement, and must then stop using the mark and claiming it. Contracts that promise certification may be breached, and returning later normally means a new initial audit.
  steps:
    - Search customer contracts before giving notice.
  practice: true
customer-audit-right:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 certification remove a customer's contractual right to audit us?
    - certificate overrides right to audit clause?
    - Our contract lets a client inspect us. Does being certified cancel that automatically?
  opposites:
    - Can a customer with audit rights still audit a certified supplier?
  nearMisses:
    - Must we have audit rights over our suppliers?
  answer: An ISO 27001 certificate does not override audit rights in a contract or in law. Many customers will agree to accept it in place of routine audits if the contract says so.
  steps:
    - Negotiate wording that looks to the certificate first.
  practice: true
scope-statement:
  demand: 1
  questions:
    - How should the scope statement on an ISO 27001 certificate be worded?
    - "27001 scope statement example"
    - We need one sentence for the certificate saying what it covers. What should it look like?
  nearMisses:
    - How do we decide what is in scope?
  answer: An ISO 27001 scope statement should name the activities and services covered in plain, unpromotional words. An example is 'the development, operation and support of the Acme payroll service, in accordance with Statement of Applicability version 2'.
  steps:
    - Check that a customer would recognise the service it buys.
  practice: true
combined-audit:
  demand: 3
  leads: 'yes'
  questions:
    - Can ISO 27001 be audited together with ISO 9001?
    - integrated audit 27001 and 9001 possible?
    - We hold a quality certificate too. Can one visit deal with both?
  opposites:
    - Must each ISO standard have a separate audit visit?
  nearMisses:
    - Does ISO 9001 cover information security?
  answer: A certification body accredited for both standards can audit ISO 27001 and ISO 9001 together. Shared processes are examined once, which can reduce audit time, but each standard must be met in full.
  steps:
    - Ask for a quote that aligns the two cycles.
  practice: true
foreign-accreditation:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a certification body accredited in our own country?
    - UK company must use UKAS body under 27001?
    - Does the standard stop us using an audit firm that was approved abroad?
  opposites:
    - Can we use a certification body accredited in another country?
  nearMisses:
    - Is an unaccredited certificate acceptable?
  answer: ISO 27001 does not tie you to a local certification body, and accreditation bodies in the international mutual recognition arrangement treat each other's work as equivalent. Some tenders and national rules still name a particular one.
  steps:
    - Check the wording of the tenders that you care about.
  practice: true
soc2-to-iso:
  demand: 2
  questions:
    - What extra work does ISO 27001 need if we already have SOC 2?
    - soc 2 to 27001 gap
    - We already get a yearly SOC report. How much more is there to do for the ISO certificate?
  nearMisses:
    - What extra does SOC 2 need after ISO 27001?
  answer: "Most SOC 2 controls carry over to ISO 27001. The usual additions are the management system: context and scope, a defined risk method, the Statement of Applicability, objectives, internal audit, management review and corrective action."
  steps:
    - Map your controls to Annex A, then work through clauses 4 to 10.
  practice: true
iso-to-soc2:
  demand: 3
  questions:
    - What extra work does SOC 2 need if we already have ISO 27001?
    - "27001 to soc 2 gap"
    - We're ISO certified and an American client wants a SOC report too. What will be new for us?
  nearMisses:
    - What extra does ISO 27001 need after SOC 2?
  answer: Going from ISO 27001 to SOC 2 means mapping controls to the Trust Services Criteria, writing a system description and engaging a CPA firm. A Type 2 report also needs evidence that each control operated throughout the period.
  steps:
    - Check that recurring controls leave a record every time.
  practice: true
vs-27002:
  demand: 1
  questions:
    - What is the difference between ISO 27001 and ISO 27002?
    - "27001 vs 27002"
    - There are two standards with nearly the same number. Which one do we get audited on?
  nearMisses:
    - What is the difference between ISO 27001 and ISO 27701?
  answer: ISO 27001 holds the requirements and is the standard you are certified against. ISO 27002 gives guidance on implementing the same Annex A controls and cannot be certified.
  steps:
    - Use 27001 as the test and 27002 as the handbook.
  practice: true
gdpr-compliant:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 make us GDPR compliant?
    - "27001 covers all of gdpr?"
    - If we have the security certificate, is European privacy law taken care of?
  opposites:
    - Is there more to GDPR compliance than ISO 27001?
  nearMisses:
    - Does the GDPR require ISO 27001?
  answer: ISO 27001 supports the GDPR's security duties but does not cover lawful basis, privacy notices or individuals' rights. Certification is not proof of GDPR compliance.
  steps:
    - Run a separate privacy gap analysis.
  clauses: ["iso-27001:A.5.34"]
gdpr-requires:
  demand: 2
  leads: 'no'
  questions:
    - Does the GDPR require ISO 27001?
    - "27001 mandatory under gdpr?"
    - We handle Europeans' personal details. Does their privacy law force us to get the security certificate?
  opposites:
    - Can we comply with the GDPR without ISO 27001?
  nearMisses:
    - Does ISO 27001 make us GDPR compliant?
  answer: The GDPR requires security appropriate to the risk and names no standard. ISO 27001 is one common way to organise and evidence that security.
  steps:
    - Record why your security measures fit the risk to individuals.
  clauses: ["gdpr:Art. 32"]
  practice: true
nis2-compliant:
  demand: 1
  leads: 'no'
  questions:
    - Is ISO 27001 enough by itself for NIS2?
    - "27001 automatically meets all of nis2?"
    - We're certified. Can we assume that the EU cybersecurity directive needs nothing more from us?
  opposites:
    - Does NIS2 ask for more than ISO 27001?
  nearMisses:
    - Does NIS2 require ISO 27001?
  answer: NIS2 adds duties that ISO 27001 lacks, including an early warning of significant incidents within 24 hours and notification within 72. The standard covers much of the required risk management, but national law decides what weight a certificate carries.
  steps:
    - Compare your scope and controls with your national NIS2 law.
  clauses: ["nis2:Art. 23", "nis2:Art. 21"]
  practice: true
nis2-requires:
  demand: 2
  leads: 'no'
  questions:
    - Does the NIS2 Directive itself require ISO 27001 certification?
    - "27001 certificate mandatory in nis2 directive?"
    - Does the text of the EU cybersecurity directive say we must hold the ISO certificate?
  opposites:
    - Does the NIS2 Directive leave ISO 27001 certification optional?
  nearMisses:
    - Is ISO 27001 enough for NIS2?
  answer: The NIS2 Directive requires risk-management measures but does not require ISO 27001 certification. National laws can go further, or recognise certification as a way to show conformity.
  steps:
    - Check the rules of each country that supervises you.
  clauses: ["nis2:Art. 21"]
  practice: true
dora:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 make us DORA compliant?
    - "27001 enough for dora?"
    - We're a certified payments firm. Does that take care of the EU's financial resilience rules?
  opposites:
    - Does DORA ask for more than ISO 27001?
  nearMisses:
    - Do banks require ISO 27001 of their suppliers?
  answer: ISO 27001 is a useful base for DORA but does not satisfy it. DORA adds prescribed incident classification and reporting, resilience testing, a register of ICT contracts, mandatory contract terms and specific duties for the management body.
  steps:
    - Map your ISMS against DORA and its technical standards.
  practice: true
hipaa:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 make us HIPAA compliant?
    - "27001 enough for hipaa?"
    - We're certified and now handle American patient records. Are we covered for their health privacy law?
  opposites:
    - Does HIPAA ask for more than ISO 27001?
  nearMisses:
    - Does HIPAA require ISO 27001?
  answer: ISO 27001 overlaps heavily with the HIPAA Security Rule but does not establish HIPAA compliance. HIPAA has its own rules on business associate agreements, use and disclosure of health information, and breach notification.
  steps:
    - Add HIPAA to your legal register and map the gaps.
  practice: true
pci:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 replace PCI DSS?
    - "27001 instead of pci?"
    - We take card payments. Can our ISO certificate stand in for the card industry's checks?
  opposites:
    - Do we still need PCI DSS if we are ISO 27001 certified and handle cards?
  nearMisses:
    - Does PCI DSS require ISO 27001?
  answer: PCI DSS sets specific controls for payment card data and has its own validation, which an ISO 27001 certificate does not replace. Many policies and records can serve both.
  steps:
    - Ask your acquirer which PCI DSS validation it needs.
  practice: true
vs-nist-csf:
  demand: 1
  questions:
    - What is the difference between ISO 27001 and the NIST Cybersecurity Framework?
    - "27001 vs nist csf"
    - Our board is torn between the ISO standard and the free American framework. How do they compare?
  nearMisses:
    - How does ISO 27001 differ from NIST 800-53?
  answer: ISO 27001 sets auditable requirements and leads to a certificate. The NIST Cybersecurity Framework is a free set of outcomes for assessing and describing your security, with no official certification; many organisations use both.
  steps:
    - Choose ISO 27001 if customers want independent proof.
  practice: true
vs-800-53:
  demand: 3
  questions:
    - How does ISO 27001 differ from NIST SP 800-53?
    - "27001 vs 800-53"
    - A US agency sent us a huge catalogue of security measures. How does it compare with our ISO list?
  nearMisses:
    - How does ISO 27001 differ from the NIST CSF?
  answer: NIST SP 800-53 is a far more detailed control catalogue, used mainly for US federal systems. ISO 27001 is a certifiable management system standard with 93 broadly worded reference controls.
  steps:
    - Use a published mapping and check the detail line by line.
  practice: true
vs-cyber-essentials:
  demand: 1
  questions:
    - What is the difference between ISO 27001 and Cyber Essentials?
    - "27001 vs cyber essentials plus"
    - We're a British firm choosing between the government's basic security badge and the ISO one. How do they compare?
  nearMisses:
    - What is the difference between Cyber Essentials and Cyber Essentials Plus?
  answer: Cyber Essentials is a UK scheme that checks five fixed technical controls and is renewed yearly. ISO 27001 is an international, risk-based standard that also covers management, people, premises and suppliers. Holding one does not give you the other.
  steps:
    - Check which one your contracts name; some need both.
  practice: true
vs-9001:
  demand: 1
  questions:
    - What is the difference between ISO 27001 and ISO 9001?
    - "27001 vs 9001"
    - We have the quality certificate already. How is the security one different?
  nearMisses:
    - Can the two be audited together?
  answer: ISO 9001 manages the quality of products and services, while ISO 27001 manages information security. They share a clause structure, but ISO 27001 adds security risk assessment and treatment, Annex A and the Statement of Applicability.
  steps:
    - Reuse your audit, review and document processes.
  practice: true
"9001-prerequisite":
  demand: 3
  leads: 'no'
  questions:
    - Do we need ISO 9001 before ISO 27001?
    - "9001 prerequisite for 27001?"
    - Must we get the quality certificate first, before the security one?
  opposites:
    - Can ISO 27001 be our first certification?
  nearMisses:
    - Do we need ISO 27001 before ISO 27701?
  answer: ISO 27001 stands alone and has no prerequisite certification. An existing ISO 9001 system merely gives you processes to reuse.
  steps:
    - Start with the standard that customers ask for.
  practice: true
vs-27701:
  demand: 1
  questions:
    - What is the difference between ISO 27001 and ISO 27701?
    - "27001 vs 27701"
    - A client mentioned a privacy version of the security standard. How does it relate to ours?
  nearMisses:
    - What is ISO 27018?
  answer: ISO 27001 manages information security, while ISO 27701 manages privacy for controllers and processors of personal data. The 2019 edition of ISO 27701 was an extension to ISO 27001; the 2025 edition can stand alone.
  steps:
    - Ask whether customers want privacy certification as well.
  practice: true
vs-27017-27018:
  demand: 2
  questions:
    - How do ISO 27017 and ISO 27018 relate to ISO 27001?
    - "27017 27018 vs 27001"
    - Big cloud companies list two extra numbers next to the main certificate. What are those?
  nearMisses:
    - What is ISO 27701?
  answer: ISO 27017 adds guidance on cloud security, and ISO 27018 on protecting personal data as a public cloud processor. Both are optional and are usually assessed as additions to an ISO 27001 audit.
  steps:
    - Add them only if you provide cloud services and buyers ask.
  practice: true
vs-42001:
  demand: 1
  questions:
    - What is the difference between ISO 27001 and ISO 42001?
    - "27001 vs 42001"
    - We build AI products and have the security certificate. What would the AI one add?
  nearMisses:
    - Does ISO 27001 ban AI tools?
  answer: ISO 27001 manages information security, including that of AI systems in scope. ISO 42001 manages AI more widely, including impacts on people and society, transparency and data quality. They share a structure but are certified separately.
  steps:
    - Extend your existing risk and audit processes if you add ISO 42001.
  practice: true
vs-22301:
  demand: 2
  questions:
    - What is the difference between ISO 27001 and ISO 22301?
    - "27001 vs 22301"
    - Our security certificate mentions continuity. Why is there a separate standard for that?
  nearMisses:
    - Does ISO 27001 require a disaster recovery test?
  answer: ISO 27001 covers staying secure during disruption and recovering IT, and does not require ISO 22301 certification. ISO 22301 is a full management system for keeping all of an organisation's priority activities going.
  steps:
    - Consider ISO 22301 if customers depend on more than your IT.
  clauses: ["iso-27001:A.5.29", "iso-27001:A.5.30"]
  practice: true
vs-20000:
  demand: 3
  questions:
    - What is the difference between ISO 27001 and ISO 20000-1?
    - "27001 vs 20000"
    - We run IT for other firms. How does the service management certificate compare with the security one?
  nearMisses:
    - What is the difference between ISO 20000-1 and ITIL?
  answer: ISO 20000-1 covers how services are planned, delivered and supported, while ISO 27001 covers how information is protected. They overlap on change, incident, capacity and supplier management.
  steps:
    - Run one shared process for each overlap.
  practice: true
vs-tisax:
  demand: 3
  questions:
    - What is the difference between ISO 27001 and TISAX?
    - "27001 vs tisax"
    - A carmaker wants its own industry's security label although we have the ISO certificate. Why?
  nearMisses:
    - Does ISO 27001 use maturity levels?
  answer: TISAX is the automotive industry's assessment scheme, which draws on ISO 27001 but scores maturity and can add prototype and data protection requirements. It yields labels shared through the ENX portal, and an ISO 27001 certificate does not replace it.
  steps:
    - Ask the customer which TISAX labels it requires.
  practice: true
vs-cis:
  demand: 3
  questions:
    - How does ISO 27001 compare with the CIS Controls?
    - "27001 vs cis controls"
    - Our engineers prefer a practical top-18 security list. How does that sit with the ISO standard?
  nearMisses:
    - Are CIS Benchmarks required for hardening?
  answer: The CIS Controls are a prioritised list of specific safeguards, while ISO 27001 is a certifiable system for deciding on and managing safeguards. You can use CIS Controls within an ISMS, provided you still compare them with Annex A.
  steps:
    - Map them to Annex A in your Statement of Applicability.
  clauses: ["iso-27001:6.1.3"]
  practice: true
fedramp-cmmc:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 satisfy FedRAMP or CMMC?
    - "27001 replaces cmmc or fedramp?"
    - Can our ISO certificate stand in for the US government's own supplier security approvals?
  opposites:
    - Do FedRAMP and CMMC need their own assessments?
  nearMisses:
    - How does ISO 27001 differ from the NIST CSF?
  answer: FedRAMP and CMMC are US government programmes with their own requirements and assessments, and ISO 27001 certification substitutes for neither. Your ISMS can supply part of the evidence.
  steps:
    - Confirm which programme and level the contract names.
  practice: true
vs-hitrust:
  demand: 3
  questions:
    - What is the difference between ISO 27001 and HITRUST?
    - "27001 vs hitrust"
    - An American hospital group asks for a different security certificate from our ISO one. How do they compare?
  nearMisses:
    - Does ISO 27001 make us HIPAA compliant?
  answer: HITRUST is a proprietary scheme with prescriptive, scored requirements, asked for mainly in US healthcare. ISO 27001 is an international standard for any sector, in which your risks decide the controls.
  steps:
    - Ask whether the customer accepts ISO 27001 instead.
  practice: true
vs-27005:
  demand: 3
  questions:
    - What is ISO 27005, and do we need it for ISO 27001?
    - "27005 vs 27001 risk"
    - There's a separate ISO guide on security risk. What part does it play in getting certified?
  nearMisses:
    - What is ISO 31000?
  answer: "ISO 27005 is guidance on managing information security risk. ISO 27001 does not require it: any defined method that gives consistent, comparable results will do."
  steps:
    - Consult it for ideas when designing your method.
  clauses: ["iso-27001:6.1.2"]
  practice: true
vs-grundschutz:
  demand: 3
  questions:
    - How does ISO 27001 differ from BSI IT-Grundschutz?
    - "27001 vs grundschutz"
    - A German authority mentions its national security method. How does it relate to the ISO certificate?
  nearMisses:
    - What is BSI C5?
  answer: IT-Grundschutz is the German federal cyber security office's more prescriptive method for building an ISMS. It has its own certificate, ISO 27001 on the basis of IT-Grundschutz, which ordinary ISO 27001 certification does not give you.
  steps:
    - Ask which of the two certificates the buyer means.
  practice: true
vs-c5:
  demand: 3
  questions:
    - How does ISO 27001 differ from BSI C5?
    - "27001 vs c5"
    - German buyers want a cloud security report on top of our ISO certificate. What is different about it?
  nearMisses:
    - What is IT-Grundschutz?
  answer: C5 is Germany's catalogue of security criteria for cloud services, examined by auditors in an attestation report. It draws on ISO 27001 but is more detailed and specific to cloud, so it needs its own audit.
  steps:
    - Check whether the buyer needs a Type 1 or Type 2 report.
  practice: true
vs-csa-star:
  demand: 3
  questions:
    - How does CSA STAR relate to ISO 27001?
    - csa star vs 27001
    - We've been asked to join a cloud security registry. How does that connect with our ISO certificate?
  nearMisses:
    - What is ISO 27017?
  answer: CSA STAR is the Cloud Security Alliance's assurance programme. Level 1 is a published self-assessment, while STAR Certification at Level 2 combines an ISO 27001 audit with the Cloud Controls Matrix.
  steps:
    - Ask whether Level 1 is enough for the customer.
  practice: true
vs-essential-eight:
  demand: 3
  questions:
    - How does ISO 27001 differ from Australia's Essential Eight?
    - "27001 vs essential eight"
    - Our Australian client talks about eight security basics. How does that compare with the ISO standard?
  nearMisses:
    - How does ISO 27001 differ from Cyber Essentials?
  answer: The Essential Eight is a set of specific technical mitigations from the Australian Signals Directorate, assessed by maturity level. ISO 27001 is a broader management system and does not by itself show any Essential Eight level.
  steps:
    - Ask which maturity level the client expects.
  practice: true
sox:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 satisfy SOX IT control requirements?
    - "27001 replaces sox itgc testing?"
    - We're listing in America. Can our security certificate replace the testing of IT for the financial audit?
  opposites:
    - Do SOX IT controls need testing even with ISO 27001?
  nearMisses:
    - Is SOC 2 the same as SOX?
  answer: SOX concerns internal control over financial reporting, and its IT controls must be assessed for that purpose whatever ISO 27001 certificate you hold. Access, change and backup controls can often serve both.
  steps:
    - Agree shared controls with your finance team.
  practice: true
ai-act:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 show compliance with the EU AI Act?
    - "27001 enough for ai act?"
    - We're certified for security. Does that deal with Europe's AI law too?
  opposites:
    - Does the EU AI Act ask for more than ISO 27001?
  nearMisses:
    - How does ISO 27001 differ from ISO 42001?
  answer: ISO 27001 certification does not show compliance with the EU AI Act. It helps with cybersecurity, but not with the Act's rules on prohibited practices, risk classification, transparency or human oversight.
  steps:
    - Work out your role and risk class under the Act separately.
  practice: true
cra:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 satisfy the EU Cyber Resilience Act?
    - "27001 enough for CRA?"
    - We make connected devices. Does our company's security certificate cover Europe's product security law?
  opposites:
    - Does the Cyber Resilience Act ask for more than ISO 27001?
  nearMisses:
    - Is ISO 27001 enough for NIS2?
  answer: The Cyber Resilience Act regulates products with digital elements, whereas ISO 27001 certifies an organisation's management system. The Act's product requirements, vulnerability reporting and conformity assessment must be met separately.
  steps:
    - Check which of your products fall under the Act.
  practice: true
vs-62443:
  demand: 3
  questions:
    - What is the difference between ISO 27001 and IEC 62443?
    - "27001 vs 62443 OT security"
    - We run factory control systems. How does the industrial security standard compare with the general one?
  nearMisses:
    - What is ISO 27017?
  answer: IEC 62443 is a series of standards for securing industrial automation and control systems and their components. ISO 27001 provides the organisation-wide management system, and can use IEC 62443 as a source of controls for plant.
  steps:
    - Decide whether operational technology is in your ISMS scope.
  practice: true
integrated-system:
  demand: 3
  leads: 'yes'
  questions:
    - Can ISO 27001 share a management system with other ISO standards?
    - integrated management system with 27001 allowed?
    - Can we use the same review meeting and document process for security, quality and environment?
  opposites:
    - Must the ISMS be kept separate from our other management systems?
  nearMisses:
    - Can one certification body audit several standards together?
  answer: ISO 27001 uses the same harmonised structure, often called Annex SL, as ISO 9001 and ISO 14001. Document control, internal audit, management review and corrective action can be shared if each standard's specific requirements are covered.
  steps:
    - Add security inputs to your existing review agenda.
  practice: true
uk-public-sector:
  demand: 3
  questions:
    - Is ISO 27001 required for UK government contracts?
    - "27001 public sector tender uk"
    - We want to sell to British public bodies. Which security certificate will they ask for?
  nearMisses:
    - How does ISO 27001 differ from Cyber Essentials?
  answer: UK public contracts carry no blanket ISO 27001 requirement; each buyer or framework sets its own terms. Cyber Essentials is the more common baseline, with ISO 27001 often added for sensitive data or hosted services.
  steps:
    - Read the selection criteria of the tenders you are targeting.
  practice: true
  unconfirmed: true
vs-isae3402:
  demand: 3
  questions:
    - What is the difference between ISO 27001 and ISAE 3402 or SOC 1?
    - "27001 vs isae 3402"
    - Our client's accountants want a controls report and say our security certificate won't do. Why?
  nearMisses:
    - What is the difference between ISO 27001 and SOC 2?
  answer: ISAE 3402 and SOC 1 reports give financial auditors assurance over a service provider's controls that affect customers' financial reporting. ISO 27001 certifies security management and does not report the test results that those auditors need.
  steps:
    - Ask which of your services affect the client's accounts.
  practice: true
vs-cobit-itil:
  demand: 3
  questions:
    - How does ISO 27001 differ from COBIT and ITIL?
    - "27001 vs cobit vs itil"
    - Our IT department already follows governance and service frameworks. Where does the security standard fit?
  nearMisses:
    - How does ISO 27001 differ from ISO 20000-1?
  answer: COBIT is a framework for governing enterprise IT and ITIL is guidance on managing services. ISO 27001 is a requirements standard for information security against which an organisation can be certified, and it can reuse processes from both.
  steps:
    - Point to your existing change and incident processes in the ISMS.
  practice: true
define-scope:
  demand: 1
  questions:
    - How do we define the scope for ISO 27001?
    - determine ISMS scope
    - How do I decide which parts of the business this should cover?
  nearMisses:
    - How should the certificate's scope sentence be worded?
  answer: Base the ISO 27001 scope on your context, your stakeholders' requirements and your interfaces with other organisations, and put it in writing. In practice, start from the services customers care about and include the people, systems and sites behind them.
  steps:
    - Draw the boundary and mark what crosses it.
  clauses: ["iso-27001:4.3"]
  practice: true
partial-scope:
  demand: 1
  leads: 'yes'
  questions:
    - Can ISO 27001 cover only part of a company?
    - "27001 scope one product or department allowed?"
    - Could we certify just our cloud service and leave the rest of the business out?
  opposites:
    - Must ISO 27001 cover the whole organisation?
  nearMisses:
    - Can we leave out some of the clauses?
  answer: An ISO 27001 scope may be one product, site or department, but the certificate then covers only that part. You must still account for its dependencies on the rest of the business.
  steps:
    - Check that the narrower scope will satisfy your customers.
  clauses: ["iso-27001:4.3"]
exclude-clauses:
  demand: 2
  leads: 'no'
  questions:
    - Can we exclude any of clauses 4 to 10 of ISO 27001?
    - skip a main clause as not applicable?
    - We're tiny. Can we drop the parts about self-audits and leadership reviews?
  opposites:
    - Are all of clauses 4 to 10 compulsory?
  nearMisses:
    - Can we exclude clauses of ISO 9001?
  answer: Clause 1 of ISO 27001 bars anyone who claims conformity from excluding any of clauses 4 to 10, whatever their size. Only Annex A controls can be excluded, with a justification.
  steps:
    - Meet each clause in the simplest way that works.
  clauses: ["iso-27001:6.1.3"]
  practice: true
support-functions:
  demand: 3
  questions:
    - Must HR and IT be in the ISO 27001 scope?
    - shared services in or out of ISMS scope
    - We're certifying one product team, but head office does its hiring and laptops. How do we treat that?
  nearMisses:
    - Can we certify only one department?
  answer: Support functions may sit outside an ISO 27001 scope, but your dependence on them must be taken into account. Auditors usually expect them either to be included or to be managed like suppliers, with evidence of the controls they run.
  steps:
    - List which controls each support team performs.
  clauses: ["iso-27001:4.3"]
  practice: true
cloud-in-scope:
  demand: 2
  questions:
    - How does cloud hosting fit into an ISO 27001 scope?
    - is AWS in ISMS scope
    - Everything we run sits on someone else's servers. Where does our responsibility stop?
  nearMisses:
    - Does our cloud provider's certificate cover us?
  answer: Your cloud accounts, configuration and data belong in your ISO 27001 scope. The provider's own facilities stay outside it, as a dependency that you manage through supplier and cloud controls.
  steps:
    - Show the provider and the split of duties in your scope document.
  clauses: ["iso-27001:4.3", "iso-27001:A.5.23"]
whole-or-part:
  demand: 3
  questions:
    - Is a narrow or a whole-company ISO 27001 scope better?
    - narrow scope pros and cons
    - We're forty people sharing the same tools. What would we gain by leaving some teams out?
  nearMisses:
    - How should the scope be worded on the certificate?
  answer: A whole-company ISO 27001 scope is usually simpler for a small firm, because shared people and systems make internal boundaries hard to defend. A narrow scope helps larger organisations with clearly separate units.
  steps:
    - Compare the audit days saved with the work of policing the boundary.
  practice: true
context:
  demand: 1
  questions:
    - What does 'context of the organisation' mean in ISO 27001?
    - clause 4.1 internal and external issues examples
    - I've been told to list the things inside and outside the company that affect security. What goes on that list?
  nearMisses:
    - Who are interested parties?
  answer: Context in ISO 27001 means the internal and external issues that affect what your ISMS can achieve. Typical ones are regulation, threats, customer markets, technology, culture and staffing.
  steps:
    - List the main issues and link them to your risks.
  clauses: ["iso-27001:4.1"]
  practice: true
swot:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a SWOT or PESTLE analysis?
    - pestle mandatory clause 4.1?
    - Do we have to fill in a strengths and weaknesses grid for the auditor?
  opposites:
    - Can we determine our context without a SWOT analysis?
  nearMisses:
    - Must we consider climate change?
  answer: ISO 27001 requires you to determine relevant issues but prescribes no SWOT, PESTLE or separate context document. A short written record is the easiest proof.
  steps:
    - Note the issues in your scope document or review minutes.
  clauses: ["iso-27001:4.1"]
interested-parties:
  demand: 1
  questions:
    - Who are interested parties in ISO 27001?
    - clause 4.2 interested parties examples
    - I need to list who cares about our security and what they want. Who goes on it?
  nearMisses:
    - What are internal and external issues?
  answer: Interested parties in ISO 27001 are those with a stake in your information security, usually customers, regulators, staff, owners and suppliers. You must identify them, their relevant requirements and which of those the ISMS will address.
  steps:
    - Make a table of each party, its requirements and how you meet them.
  clauses: ["iso-27001:4.2"]
  practice: true
context-review:
  demand: 3
  questions:
    - How often should context and interested parties be reviewed under ISO 27001?
    - clause 4 review frequency
    - We wrote down our business issues and stakeholders two years ago. When do they need another look?
  nearMisses:
    - How often should risks be reassessed?
  answer: ISO 27001 makes changes in context and in interested parties' needs an input to management review. Most organisations therefore revisit both at least yearly and after major business changes.
  steps:
    - Minute the review even if nothing changed.
  clauses: ["iso-27001:9.3.2"]
  practice: true
manual:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require an ISMS manual?
    - ISMS manual mandatory?
    - Do we have to write one big handbook describing the whole security system?
  opposites:
    - Can we be certified without an ISMS manual?
  nearMisses:
    - Is a written security policy required?
  answer: ISO 27001 does not require an ISMS manual. A short overview that links to your real documents can help staff and auditors, but is optional.
  steps:
    - Keep a one-page index of ISMS documents.
  clauses: ["iso-27001:4.4"]
process-interactions:
  demand: 3
  questions:
    - How do we show ISMS processes and their interactions for ISO 27001?
    - clause 4.4 process map
    - The auditor asked how our security activities feed into one another. What should I show?
  nearMisses:
    - Do we need a network diagram?
  answer: ISO 27001 requires you to know which processes make up the ISMS and how they feed one another. No format is set; a simple diagram or table linking risk, controls, measurement, audit and review is usual.
  steps:
    - Sketch each process with its inputs, outputs and owner.
  clauses: ["iso-27001:4.4"]
  practice: true
top-management-duties:
  demand: 1
  questions:
    - What does ISO 27001 require of top management?
    - clause 5.1 leadership requirements
    - I'm the chief executive. What do I personally have to do for this?
  nearMisses:
    - Who counts as top management?
  answer: ISO 27001 requires top management to set the policy and objectives, provide resources, assign responsibilities, build security into business processes and review the ISMS. They can delegate tasks but must show the commitment themselves.
  steps:
    - Put the management review in the leadership calendar.
  clauses: ["iso-27001:5.1", "iso-27001:5.3", "iso-27001:9.3.1"]
who-top-management:
  demand: 3
  questions:
    - Who counts as top management in ISO 27001?
    - top management definition
    - Only our division is being certified. Which bosses does the standard mean?
  nearMisses:
    - What must top management do?
  answer: Top management in ISO 27001 means the person or group who directs the organisation within the ISMS scope at its highest level. For a single division, that can be the division's leaders.
  steps:
    - Name them in your roles document.
  clauses: ["iso-27001:5.1"]
  practice: true
leadership-evidence:
  demand: 3
  questions:
    - What evidence shows leadership commitment for ISO 27001?
    - prove management commitment audit
    - Our boss signed the policy. What else shows that the directors are involved?
  nearMisses:
    - What will the auditor ask the chief executive?
  answer: Auditors test ISO 27001 leadership by interviewing executives, so a signed policy alone is not enough. They usually also look for review minutes with decisions, approved budgets, risk acceptances and messages to staff.
  steps:
    - Keep a note of security decisions made in leadership meetings.
  clauses: ["iso-27001:5.1"]
  practice: true
ciso-required:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require a CISO?
    - dedicated security officer mandatory 27001?
    - Do we have to hire a full-time head of security to get certified?
  opposites:
    - Can an existing employee run the ISMS part time?
  nearMisses:
    - Does ISO 27001 require a data protection officer?
  answer: ISO 27001 requires no CISO or full-time post. Top management must assign someone to keep the ISMS in conformity and to report on its performance, and an existing employee can do both.
  steps:
    - Record who holds the two duties.
  clauses: ["iso-27001:5.3"]
roles:
  demand: 2
  questions:
    - Which roles and responsibilities does ISO 27001 require?
    - ISMS roles list
    - Which security jobs do we need to put names against?
  nearMisses:
    - Do we need a CISO?
  answer: ISO 27001 needs top management, someone responsible for ISMS conformity and reporting, risk owners and impartial internal auditors, plus owners for assets and security tasks. One person may hold several roles where they do not conflict.
  steps:
    - Publish a short table of roles and names.
  clauses: ["iso-27001:5.3", "iso-27001:A.5.2", "iso-27001:6.1.2"]
committee:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a security steering committee?
    - ISMS committee mandatory?
    - Do we have to set up a special security board that meets regularly?
  opposites:
    - Can our existing leadership meeting oversee the ISMS?
  nearMisses:
    - How often is a management review required?
  answer: ISO 27001 requires assigned responsibilities and review by top management, but no committee. An existing leadership meeting can do the job.
  steps:
    - Add security as a standing agenda item.
  clauses: ["iso-27001:5.3", "iso-27001:9.3.1"]
cto-as-isms-lead:
  demand: 3
  leads: 'yes'
  questions:
    - Can the CTO or IT manager also be the ISO 27001 security lead?
    - IT manager as ISMS manager allowed?
    - Our head of tech builds the systems. Can she be in charge of security too?
  opposites:
    - Must the security lead be separate from IT?
  nearMisses:
    - Can the CTO also be the data protection officer?
  answer: ISO 27001 lets the CTO or IT manager lead the ISMS. Conflicting duties need separation or a compensating check, and someone else should audit that person's work.
  steps:
    - Have another director approve her access and exceptions.
  clauses: ["iso-27001:5.3", "iso-27001:A.5.3", "iso-27001:9.2.2"]
raci:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a RACI matrix?
    - RACI mandatory for ISMS?
    - Do we have to draw one of those who-does-what grids for security?
  opposites:
    - Can responsibilities be set out in policies or job descriptions instead of a RACI?
  nearMisses:
    - Does ISO 27001 require a risk matrix?
  answer: ISO 27001 requires security responsibilities to be defined, allocated and communicated, but prescribes no format. Job descriptions, policies or a simple list serve as well as a RACI matrix.
  steps:
    - Check that each named person knows their duties.
  clauses: ["iso-27001:5.3", "iso-27001:A.5.2"]
policy-content:
  demand: 1
  questions:
    - What must the ISO 27001 information security policy contain?
    - clause 5.2 policy contents
    - I'm writing our main security statement. What has to be in it?
  nearMisses:
    - Which topic policies do we need?
  answer: The ISO 27001 information security policy must suit your organisation, state security objectives or how they are set, and commit to meeting applicable requirements and to continual improvement. It must be written and communicated, and has no set length.
  steps:
    - Draft a page or two for top management to approve.
  clauses: ["iso-27001:5.2"]
policy-public:
  demand: 3
  leads: 'no'
  questions:
    - Must the ISO 27001 security policy be published on our website?
    - security policy must be public?
    - Do we have to put our main security statement online for anyone to read?
  opposites:
    - Can we provide the security policy only on request?
  nearMisses:
    - Must our privacy notice be published on our website?
  answer: ISO 27001 requires the security policy to be communicated internally and available to interested parties where appropriate. It need not be on your website.
  steps:
    - Keep a version that you are happy to send to customers.
  clauses: ["iso-27001:5.2"]
policy-approver:
  demand: 2
  questions:
    - Who must approve policies under ISO 27001?
    - who signs off security policy
    - Does every security document need the chief executive's name on it, or who else can approve?
  nearMisses:
    - Must staff sign the policies?
  answer: Under ISO 27001, top management issues the overall information security policy. Topic policies need approval by management, which can be the manager responsible for the subject.
  steps:
    - Record the approver and date on each policy.
  clauses: ["iso-27001:5.2", "iso-27001:A.5.1"]
objectives:
  demand: 1
  questions:
    - What does ISO 27001 require for information security objectives?
    - clause 6.2 requirements
    - We've been told to set security goals. What rules do they have to meet?
  nearMisses:
    - What are good examples of security objectives?
  answer: ISO 27001 objectives must be written, consistent with the policy, informed by your obligations and risks, measurable where practicable, monitored, communicated and updated. Each needs a plan giving the actions, resources, owner, deadline and way of judging the result.
  steps:
    - Put the objectives and their plans in one table.
  clauses: ["iso-27001:6.2"]
objective-examples:
  demand: 1
  questions:
    - What are good examples of ISO 27001 security objectives?
    - ISMS objectives examples
    - I can't think what our security goals for the year should be. Any ideas?
  nearMisses:
    - Which metrics should we track?
  answer: Typical ISO 27001 objectives are 99.9% service availability, fixing critical vulnerabilities within 14 days, removing leavers' access within one working day and training every joiner in their first month. Choose ones that address your own main risks.
  steps:
    - Pick targets for which you already have data.
  practice: true
objective-count:
  demand: 3
  questions:
    - How many security objectives does ISO 27001 require?
    - minimum number of ISMS objectives
    - We've come up with three security goals. How many does the auditor expect?
  nearMisses:
    - How many policies do we need?
  answer: ISO 27001 prescribes no number of objectives, only that they are set at the relevant functions and levels. Three to six is common in a small organisation.
  steps:
    - Keep only those that management will really track.
  clauses: ["iso-27001:6.2"]
  practice: true
objective-missed:
  demand: 3
  leads: 'no'
  questions:
    - Is missing a security objective automatically an ISO 27001 nonconformity?
    - missed target always a finding?
    - We fell short of one of our security goals. Does that alone fail us?
  opposites:
    - Can we miss an objective and still conform?
  nearMisses:
    - Is having no objectives a nonconformity?
  answer: Missing an objective does not by itself breach ISO 27001, which requires objectives to be monitored and their progress reviewed. Auditors usually raise a finding when nobody noticed or acted.
  steps:
    - Record the cause and management's decision.
  clauses: ["iso-27001:6.2", "iso-27001:9.3.2"]
  practice: true
planning-changes:
  demand: 2
  questions:
    - What does clause 6.3 of ISO 27001 require?
    - planning of changes ISMS
    - We're reshuffling who runs security and widening what's covered. How should that be handled?
  nearMisses:
    - How should changes to IT systems be managed?
  answer: Clause 6.3 of ISO 27001 requires changes to the ISMS itself, such as a wider scope, a new risk method or reassigned roles, to be made in a planned way. It demands no particular document.
  steps:
    - Note the purpose, effects, owner and date of each change.
  clauses: ["iso-27001:6.3"]
risks-opportunities:
  demand: 3
  questions:
    - What are 'risks and opportunities' in ISO 27001 clause 6.1.1?
    - "6.1.1 vs 6.1.2"
    - The auditor wants risks to the security programme itself, and opportunities too. What does that mean?
  nearMisses:
    - How do we assess information security risks?
  answer: Clause 6.1.1 of ISO 27001 concerns what could help or hinder the management system itself, such as losing its only expert or its funding. Risks to information are assessed separately under 6.1.2.
  steps:
    - List a few of each, with an action and a way to judge it.
  clauses: ["iso-27001:6.1.1"]
budget-minimum:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 set a minimum security budget?
    - required security spend 27001?
    - Is there a set amount we have to show that we spend on security?
  opposites:
    - Do we decide for ourselves what resources the ISMS needs?
  nearMisses:
    - How much does certification cost?
  answer: ISO 27001 sets no minimum budget or headcount; you must work out what the ISMS needs and provide it. Auditors infer a shortage from overdue actions and missed audits or reviews.
  steps:
    - Minute resource decisions at management review.
  clauses: ["iso-27001:7.1"]
  practice: true
competence-evidence:
  demand: 2
  questions:
    - How do we show competence for ISO 27001?
    - clause 7.2 evidence skills matrix
    - The auditor wants proof that our people know how to do their security jobs. What do I give?
  nearMisses:
    - How do we show staff awareness?
  answer: ISO 27001 requires you to define the competence that security-relevant roles need and keep proof of education, training or experience. A skills table backed by CVs and training records, with actions for any gaps, is the usual evidence.
  steps:
    - Start with the ISMS lead, administrators and internal auditor.
  clauses: ["iso-27001:7.2"]
  practice: true
qualifications:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require staff to hold qualifications such as CISSP?
    - lead implementer certificate required?
    - Does the person running our security need to pass an exam first?
  opposites:
    - Can experience alone show competence under ISO 27001?
  nearMisses:
    - Which course should I take?
  answer: ISO 27001 requires competence, not certificates such as CISSP or Lead Implementer. Experience can be enough if you keep evidence of it.
  steps:
    - Record the person's relevant experience against the role.
  clauses: ["iso-27001:7.2"]
competence-vs-awareness:
  demand: 3
  questions:
    - What is the difference between competence and awareness in ISO 27001?
    - clause 7.2 vs 7.3
    - Everyone did the security video. Why is the auditor still asking about skills?
  nearMisses:
    - How often is awareness training needed?
  answer: "In ISO 27001, competence is the proven ability to do a job that affects security. Awareness is what everyone must know: the policy, how their work helps the ISMS and what follows from not conforming."
  steps:
    - Keep separate evidence for each.
  clauses: ["iso-27001:7.2", "iso-27001:7.3"]
communication-plan:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require a written communication plan?
    - clause 7.4 document mandatory?
    - Must we have a formal document on who tells whom what about security?
  opposites:
    - Can we meet clause 7.4 without a formal plan?
  nearMisses:
    - Must the incident plan cover communication?
  answer: ISO 27001 requires you to decide what to communicate about the ISMS, when, to whom and how. A written plan is not compulsory, though a simple table is the usual proof.
  steps:
    - List your regular internal and external security messages.
  clauses: ["iso-27001:7.4"]
  practice: true
operational-control:
  demand: 3
  questions:
    - What does clause 8.1 of ISO 27001 require?
    - operational planning and control evidence
    - There's a section about operating to set criteria. What does that mean day to day?
  nearMisses:
    - What are documented operating procedures?
  answer: Clause 8.1 of ISO 27001 requires you to set criteria for security processes, run them accordingly and keep enough records to show it. You must also control changes and whatever outside providers supply to the ISMS.
  steps:
    - Keep a schedule of recurring tasks linked to their records.
  clauses: ["iso-27001:8.1"]
segregation:
  demand: 2
  questions:
    - What does segregation of duties mean in ISO 27001?
    - A.5.3 conflicting duties examples
    - Which jobs shouldn't be done by the same person?
  nearMisses:
    - What is segregation of networks?
  answer: Segregation of duties in ISO 27001 means splitting conflicting tasks so that nobody can commit and conceal fraud or error alone. Typical conflicts are requesting and approving access, or writing and releasing a change.
  steps:
    - List your conflicting pairs and who holds each side.
  clauses: ["iso-27001:A.5.3"]
  practice: true
segregation-small:
  demand: 2
  questions:
    - How can a small team meet ISO 27001 segregation of duties?
    - segregation of duties startup compensating controls
    - There are three of us and everyone does everything. How do we deal with splitting up jobs?
  nearMisses:
    - What does segregation of duties mean?
  answer: ISO 27001 expects conflicting duties to be separated. Where a team is too small for that, auditors usually accept compensating measures such as activity logs and independent review.
  steps:
    - Record the conflict as a risk and have a second person review the logs.
  clauses: ["iso-27001:A.5.3"]
  practice: true
line-managers:
  demand: 3
  questions:
    - What does ISO 27001 expect of line managers?
    - A.5.4 management responsibilities
    - I lead a sales team. What is my part in security?
  nearMisses:
    - What does the standard require of top management?
  answer: ISO 27001 expects managers at every level to require their people to follow security policies. In practice they brief people before access is given, allow time for training and act on lapses.
  steps:
    - Check your team's training and tell IT promptly about leavers.
  clauses: ["iso-27001:A.5.4"]
projects:
  demand: 3
  questions:
    - What does ISO 27001 require for security in project management?
    - A.5.8 evidence
    - We're planning an office move and a new billing system. Where does security come into projects like those?
  nearMisses:
    - What is a secure development life cycle?
  answer: ISO 27001 expects security risks to be assessed and requirements set at the start of a project, then checked through to delivery. This applies to every kind of project, not only IT.
  steps:
    - Add a few security questions to your project template.
  clauses: ["iso-27001:A.5.8"]
remote-staff-scope:
  demand: 3
  questions:
    - How are remote workers' homes treated in an ISO 27001 scope?
    - home addresses on 27001 certificate
    - All our staff work from home. What location goes on the certificate?
  nearMisses:
    - Must we inspect employees' homes?
  answer: Remote workers fall within an ISO 27001 scope through their activities, and their homes are not normally listed as sites. The certificate usually shows a registered or head office address and may state that work is done remotely.
  steps:
    - Describe remote working in your scope document.
  practice: true
risk-how:
  demand: 1
  questions:
    - How do we carry out an ISO 27001 risk assessment?
    - "27001 risk assessment steps"
    - I have to work out what could go wrong with our information. How do I go about it?
  nearMisses:
    - How do we treat the risks afterwards?
  answer: For an ISO 27001 risk assessment, set your criteria, identify risks to confidentiality, integrity and availability, and give each an owner. Rate consequences and likelihood, then compare the result with your criteria to rank risks for treatment.
  steps:
    - Write down the method, then hold a workshop with team leads.
  clauses: ["iso-27001:6.1.2"]
risk-required:
  demand: 2
  leads: 'yes'
  questions:
    - Is a risk assessment mandatory for ISO 27001?
    - risk assessment required even if all controls applied?
    - We plan to adopt every measure on the list. Do we still have to analyse our risks?
  opposites:
    - Can we skip the risk assessment by applying all 93 controls?
  nearMisses:
    - Is a particular risk method mandatory?
  answer: ISO 27001 always requires a risk assessment with recorded results. Controls are determined from risk treatment, so adopting all of Annex A is no substitute.
  steps:
    - Link each chosen control to a risk or obligation.
  clauses: ["iso-27001:6.1.2", "iso-27001:6.1.3", "iso-27001:8.2"]
risk-method:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 prescribe a risk assessment method?
    - specific risk methodology mandatory?
    - Is there one official way that we have to score our risks?
  opposites:
    - Can we choose our own risk assessment method?
  nearMisses:
    - How often must the risk assessment be repeated?
  answer: ISO 27001 accepts any documented risk method that gives consistent, comparable results, whether qualitative or quantitative. The 5 by 5 matrix is optional.
  steps:
    - Choose the simplest method that managers will understand.
  clauses: ["iso-27001:6.1.2"]
asset-based:
  demand: 2
  leads: 'no'
  questions:
    - Must an ISO 27001 risk assessment be asset-based?
    - asset threat vulnerability approach required?
    - Do we have to list threats against every laptop and server one by one?
  opposites:
    - Can we use a scenario-based risk assessment?
  nearMisses:
    - Do we need an asset inventory?
  answer: ISO 27001 does not require risks to be identified asset by asset. Scenario-based assessment, such as considering ransomware or a supplier outage, conforms equally.
  steps:
    - Use your asset inventory to check that the scenarios miss nothing.
  clauses: ["iso-27001:6.1.2"]
risk-frequency:
  demand: 1
  questions:
    - How often does ISO 27001 require a risk assessment?
    - risk assessment review frequency
    - We did our list of risks last spring. When do we have to redo it?
  nearMisses:
    - How often is an internal audit needed?
  answer: ISO 27001 requires risk assessments at intervals you plan and whenever a significant change is proposed or happens. Once a year is common practice rather than a rule, and you are held to the interval you set.
  steps:
    - State the interval and triggers in your method.
  clauses: ["iso-27001:8.2"]
  practice: true
significant-change:
  demand: 3
  questions:
    - What counts as a significant change for ISO 27001 risk assessment?
    - triggers for reassessing risk
    - Which kinds of business change should send us back to our risk list?
  nearMisses:
    - Which changes must we report to the certification body?
  answer: ISO 27001 requires reassessment on significant change but leaves you to define it. Usual triggers are a new product, site, key supplier or law, a major migration, an acquisition or a serious incident.
  steps:
    - Write your triggers into the risk method.
  clauses: ["iso-27001:8.2"]
  practice: true
risk-register:
  demand: 1
  questions:
    - What should an ISO 27001 risk register contain?
    - risk register columns
    - I'm building a spreadsheet of security risks. What headings do I need?
  nearMisses:
    - What should the risk treatment plan contain?
  answer: ISO 27001 needs a record of each risk, its owner, consequences, likelihood, level and priority. Registers usually add existing controls, the treatment chosen, residual risk and the owner's acceptance; a spreadsheet is fine.
  steps:
    - Keep a dated copy of each assessment.
  clauses: ["iso-27001:6.1.2", "iso-27001:8.2"]
  practice: true
risk-count:
  demand: 2
  questions:
    - How many risks should an ISO 27001 risk register have?
    - typical number of risks
    - We've listed twenty things that could go wrong. How many does the auditor expect?
  nearMisses:
    - How many controls must we apply?
  answer: ISO 27001 sets no number of risks. Small organisations often have a few dozen; auditors care that the obvious risks to your scope are present and really managed.
  steps:
    - Merge risks that share an owner and treatment.
  practice: true
risk-examples:
  demand: 2
  questions:
    - What are typical information security risks for ISO 27001?
    - ISMS risk examples
    - I'm staring at an empty risk spreadsheet. What do other companies put in theirs?
  nearMisses:
    - How should a risk be worded?
  answer: Typical ISO 27001 risks include phishing and account takeover, ransomware, cloud misconfiguration, unpatched software, lost devices, misdirected data, insider misuse, supplier failure, failed backups and reliance on one key person.
  steps:
    - Rewrite each in terms of your own systems and data.
  practice: true
risk-wording:
  demand: 3
  questions:
    - What is the difference between a threat, a vulnerability and a risk in ISO 27001?
    - threat vs vulnerability vs risk
    - I wrote 'hackers' as a risk and was told that it isn't one. How should it be put?
  nearMisses:
    - What are typical security risks?
  answer: "A threat is a possible cause of harm, a vulnerability is a weakness it could exploit, and a risk combines the likelihood and consequence. An ISO 27001 risk might read: criminals exploit an unpatched server and steal customer data."
  steps:
    - Word each risk as cause, event and consequence.
  practice: true
risk-scoring:
  demand: 1
  questions:
    - How do we score risks for ISO 27001?
    - likelihood x impact matrix
    - How do I turn a worry into a number that I can compare with the others?
  nearMisses:
    - Which risk level is acceptable?
  answer: ISO 27001 requires each risk's level to be determined from its consequences and realistic likelihood. Most organisations rate both from 1 to 5 and multiply them, with a written meaning for each rating.
  steps:
    - Define the scales in money, downtime and frequency.
  clauses: ["iso-27001:6.1.2"]
  practice: true
risk-owner:
  demand: 1
  questions:
    - Who should be a risk owner in ISO 27001?
    - risk owner meaning
    - Every risk needs a name next to it. Whose should it be?
  nearMisses:
    - Who should be an asset owner?
  answer: An ISO 27001 risk owner is someone with the accountability and authority to manage the risk, usually the manager of the affected activity. Risk owners approve the treatment plan and accept the residual risk.
  steps:
    - Avoid naming the security lead for everything.
  clauses: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
  practice: true
acceptance-criteria:
  demand: 2
  questions:
    - What are risk acceptance criteria in ISO 27001?
    - risk appetite threshold ISMS
    - How do we decide which risks are small enough to live with?
  nearMisses:
    - Who signs off residual risk?
  answer: Risk acceptance criteria are your own rules for which risks can be tolerated; ISO 27001 requires them but sets no threshold. A common form accepts low scores routinely and sends higher ones for treatment or senior approval.
  steps:
    - Agree the threshold with top management before scoring.
  clauses: ["iso-27001:6.1.2"]
  practice: true
treatment-options:
  demand: 1
  questions:
    - What are the risk treatment options in ISO 27001?
    - four ways to treat risk
    - We've found our risks. What choices do we have for each one?
  nearMisses:
    - What goes in the risk treatment plan?
  answer: The usual ISO 27001 treatment options are to reduce a risk with controls, avoid it by stopping the activity, share it through insurance or contract, or accept it knowingly.
  steps:
    - Record the option and reason for each risk.
  clauses: ["iso-27001:6.1.3"]
  practice: true
treatment-plan:
  demand: 1
  questions:
    - What is an ISO 27001 risk treatment plan?
    - RTP contents
    - The auditor wants our plan for dealing with the risks. What should it look like?
  nearMisses:
    - What is the Statement of Applicability?
  answer: The ISO 27001 risk treatment plan sets out how the chosen treatments will be put in place, and the risk owners must approve it. It usually lists each action with its risk, owner, deadline and status.
  steps:
    - Get the owners' approval in writing.
  clauses: ["iso-27001:6.1.3"]
  practice: true
accept-risk:
  demand: 1
  leads: 'yes'
  questions:
    - Can we accept a risk instead of fixing it under ISO 27001?
    - risk acceptance allowed?
    - One fix would cost more than the harm it prevents. Is deciding to live with it an option?
  opposites:
    - Must every risk be reduced under ISO 27001?
  nearMisses:
    - Where should we set our risk acceptance threshold?
  answer: ISO 27001 allows a risk to be accepted if the decision follows your acceptance criteria and the risk owner makes it. Acceptance does not release you from legal or contractual duties.
  steps:
    - Record who accepted it, why and when it will be reviewed.
  clauses: ["iso-27001:6.1.3", "iso-27001:6.1.2", "iso-27001:A.5.31"]
accept-high:
  demand: 3
  questions:
    - Can we pass ISO 27001 with high risks still open?
    - red risks on register at audit
    - A few of our risks are still red. How will the auditor see that?
  nearMisses:
    - Can we pass with open nonconformities?
  answer: High risks do not breach ISO 27001 if they are assessed, owned and either under planned treatment or accepted in line with your criteria. Auditors usually object to high risks that nobody has decided on.
  steps:
    - Give each one a dated action or a senior acceptance.
  clauses: ["iso-27001:6.1.3", "iso-27001:8.3"]
  practice: true
residual:
  demand: 1
  questions:
    - What is residual risk in ISO 27001?
    - residual risk meaning and sign-off
    - Even after our fixes some danger remains. What do we do about that part?
  nearMisses:
    - What is inherent risk?
  answer: Residual risk is what remains after treatment. ISO 27001 requires the risk owner to accept it.
  steps:
    - Rescore each treated risk and record the owner's acceptance.
  clauses: ["iso-27001:6.1.3"]
inherent:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require inherent risk scores?
    - inherent risk mandatory?
    - Must we also score each risk as if we had no protections at all?
  opposites:
    - Can we score risks with existing controls taken into account?
  nearMisses:
    - Who signs off residual risk?
  answer: ISO 27001 does not ask for inherent risk, meaning the level with no controls. You may score risks as they stand today, so long as the method is consistent and residual risk is accepted.
  steps:
    - Say in your method which basis you use.
  clauses: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
soa:
  demand: 1
  questions:
    - What is the Statement of Applicability in ISO 27001?
    - SoA meaning and contents
    - I keep hearing about a document listing which security measures apply to us. What goes in it?
  nearMisses:
    - What is the scope statement?
  answer: The ISO 27001 Statement of Applicability lists your necessary controls, why each is included and whether it is implemented. It also gives the reason for every Annex A control that you exclude.
  steps:
    - Build a table with a row for each Annex A control and any of your own.
  clauses: ["iso-27001:6.1.3"]
soa-mandatory:
  demand: 1
  leads: 'yes'
  questions:
    - Is the Statement of Applicability mandatory for ISO 27001?
    - SoA required?
    - Do we really need the table of which measures we use and which we don't?
  opposites:
    - Can we be certified without a Statement of Applicability?
  nearMisses:
    - Must the Statement of Applicability be published?
  answer: Every organisation claiming conformity with ISO 27001 must produce a Statement of Applicability. Certification bodies read it at stage 1 and refer to its version on the certificate.
  steps:
    - Give it a version number, date and approver.
  clauses: ["iso-27001:6.1.3"]
  practice: true
all-controls:
  demand: 1
  leads: 'no'
  questions:
    - Are all 93 Annex A controls mandatory in ISO 27001?
    - must implement every annex a control?
    - Do we have to do every single measure on the list, even ones that don't fit us?
  opposites:
    - Can we exclude Annex A controls that we do not need?
  nearMisses:
    - Are all of clauses 4 to 10 mandatory?
  answer: ISO 27001 requires you to consider all 93 Annex A controls but to implement only those that your risks and obligations call for. Each exclusion must be justified in the Statement of Applicability.
  steps:
    - Write a specific reason for each exclusion.
  clauses: ["iso-27001:6.1.3"]
justify-exclusion:
  demand: 1
  questions:
    - How do we justify excluding an ISO 27001 control?
    - SoA exclusion justification examples
    - What should I write next to a measure that we don't think applies to us?
  nearMisses:
    - How do we justify including a control?
  answer: Justify an ISO 27001 exclusion by showing that no risk, law or contract calls for the control, as in 'all development is in-house' for outsourced development. Auditors usually reject a bare 'not applicable' or 'too small'.
  steps:
    - Check each reason against your risk register and contracts.
  clauses: ["iso-27001:6.1.3", "iso-27001:A.8.30"]
  practice: true
exclusion-limit:
  demand: 3
  questions:
    - How many controls can we exclude from ISO 27001?
    - maximum SoA exclusions
    - We've marked fifteen measures as not for us. How many is too many?
  nearMisses:
    - How do we word an exclusion?
  answer: ISO 27001 sets no limit on exclusions, provided that each is justified. Most organisations exclude only a handful, typically physical or development controls, so auditors look closely at a long list.
  steps:
    - Recheck any exclusion that rests on outsourcing.
  clauses: ["iso-27001:6.1.3"]
  practice: true
justify-inclusion:
  demand: 3
  questions:
    - How do we justify including a control in the ISO 27001 Statement of Applicability?
    - SoA reason for inclusion
    - The table asks why we use each measure. What sort of reason is wanted?
  nearMisses:
    - How do we justify an exclusion?
  answer: ISO 27001 requires a reason for including each necessary control. The usual reasons are a named risk that it treats, a law, a contract term or a business requirement.
  steps:
    - Refer to risk numbers or legal register entries.
  clauses: ["iso-27001:6.1.3"]
  practice: true
soa-vs-rtp:
  demand: 2
  questions:
    - What is the difference between the Statement of Applicability and the risk treatment plan in ISO 27001?
    - SoA vs RTP
    - We have a list of measures and a list of actions. Why are both needed?
  nearMisses:
    - What is the difference between risk assessment and gap analysis?
  answer: In ISO 27001, the Statement of Applicability says which controls you need, why and whether they are in place. The risk treatment plan says how the chosen treatments will be carried out. Both are mandatory.
  steps:
    - Check that each unimplemented control appears in the plan.
  clauses: ["iso-27001:6.1.3"]
own-controls:
  demand: 3
  leads: 'yes'
  questions:
    - Can we add controls that are not in Annex A of ISO 27001?
    - custom controls in SoA allowed?
    - We use some safeguards of our own that aren't on the official list. Can they count?
  opposites:
    - Are we limited to the controls in Annex A?
  nearMisses:
    - Can we leave out Annex A controls?
  answer: ISO 27001 lets you design controls or take them from any source. List the necessary ones in the Statement of Applicability and compare the set with Annex A for omissions.
  steps:
    - Give your own controls reference numbers.
  clauses: ["iso-27001:6.1.3"]
unfinished-controls:
  demand: 1
  leads: 'no'
  questions:
    - Must every risk treatment be finished before ISO 27001 certification?
    - all treatment actions complete before stage 2?
    - A few planned improvements won't be done by audit day. Do they all have to be?
  opposites:
    - Can we be certified with some treatments still in progress?
  nearMisses:
    - Can the internal audit wait until after certification?
  answer: Not every ISO 27001 risk treatment has to be finished before certification. Auditors expect progress to match the plan and delays to be accepted by the risk owner, and they usually need most controls to be operating.
  steps:
    - Show the true status in the Statement of Applicability.
  clauses: ["iso-27001:8.3"]
  practice: true
outsourced-control:
  demand: 2
  questions:
    - How do we show outsourced controls in the ISO 27001 Statement of Applicability?
    - SoA control performed by supplier applicable or not
    - Our hosting company handles some of the measures. How do I mark those?
  nearMisses:
    - How do we justify an exclusion?
  answer: A control that your risks call for remains necessary under ISO 27001 even when a supplier runs it. Auditors usually expect it to be shown as applicable and supplier-operated, or clearly covered by your supplier controls.
  steps:
    - Keep the supplier's assurance report as evidence.
  clauses: ["iso-27001:6.1.3", "iso-27001:8.1"]
  practice: true
soa-review:
  demand: 3
  questions:
    - How often should the ISO 27001 Statement of Applicability be reviewed?
    - SoA update frequency
    - When do we need to refresh our table of which measures apply?
  nearMisses:
    - Must we tell the certification body when it changes?
  answer: ISO 27001 sets no review interval for the Statement of Applicability. It should be updated whenever risk treatment, scope or control status changes, and most organisations check it after each yearly risk assessment.
  steps:
    - Check it against reality before every external audit.
  practice: true
gap-vs-risk:
  demand: 2
  questions:
    - What is the difference between a gap analysis and a risk assessment in ISO 27001?
    - gap assessment vs risk assessment
    - We've already ticked off what we're missing from the standard. How is assessing risks any different?
  nearMisses:
    - What is the difference between a gap analysis and an internal audit?
  answer: An ISO 27001 risk assessment asks what could harm your information and how badly, and is mandatory. A gap analysis asks which requirements you do not yet meet, and is optional.
  steps:
    - Let the risks decide which control gaps matter.
  clauses: ["iso-27001:6.1.2"]
  practice: true
risk-before-soa:
  demand: 3
  questions:
    - Which comes first in ISO 27001, the risk assessment or the Statement of Applicability?
    - order of risk assessment and SoA
    - Should I pick our security measures first or list the dangers first?
  nearMisses:
    - Which comes first, internal audit or management review?
  answer: In ISO 27001 the risk assessment comes first. You then choose treatments and controls, compare them with Annex A and record the outcome in the Statement of Applicability.
  steps:
    - Revisit any early draft once the risks are agreed.
  clauses: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
risk-participants:
  demand: 3
  questions:
    - Who should take part in an ISO 27001 risk assessment?
    - risk workshop attendees
    - I was going to fill in the risk list on my own. Who else should be involved?
  nearMisses:
    - Who should own each risk?
  answer: "An ISO 27001 risk assessment works best with the people who know each activity: technology, operations, HR, legal and a senior manager, guided by the ISMS lead. Risk owners need enough involvement to explain their risks."
  steps:
    - Hold a short workshop for each business area.
  practice: true
erm:
  demand: 3
  leads: 'yes'
  questions:
    - Can we use our enterprise risk framework for ISO 27001?
    - corporate risk register for ISMS allowed?
    - The company already has a way of scoring business risks. Can security use the same one?
  opposites:
    - Does ISO 27001 need its own separate risk method?
  nearMisses:
    - Is ISO 27005 required?
  answer: An enterprise risk method can serve for ISO 27001 if it has acceptance criteria, covers confidentiality, integrity and availability, assigns owners and gives comparable results. It must be detailed enough to choose controls.
  steps:
    - Add security examples to the corporate scales.
  clauses: ["iso-27001:6.1.2"]
dpia-vs-risk:
  demand: 3
  leads: 'no'
  questions:
    - Does an ISO 27001 risk assessment replace a DPIA?
    - ISMS risk assessment counts as DPIA by itself?
    - We've assessed our security risks. Does that alone cover the privacy impact check for a new project?
  opposites:
    - Is a DPIA a different exercise from an ISO 27001 risk assessment?
  nearMisses:
    - Does ISO 27001 make us GDPR compliant?
  answer: An ISO 27001 risk assessment looks at risks to information. A data protection impact assessment under the GDPR also weighs necessity, proportionality and risks to people's rights, so the first can only feed into it.
  steps:
    - Screen new projects for both.
  clauses: ["iso-27001:6.1.2", "gdpr:Art. 35"]
map-risks-controls:
  demand: 3
  questions:
    - How do we link risks to controls for ISO 27001?
    - map risks to annex a
    - The auditor wants to trace from a danger to what we do about it. How do I show that?
  nearMisses:
    - How do we map ISO 27001 to SOC 2?
  answer: ISO 27001 requires you to determine the controls that each risk treatment needs. The usual proof is a column of control numbers in the risk register; one risk can need several controls, and one control can serve many risks.
  steps:
    - Test the trail in both directions for your top risks.
  clauses: ["iso-27001:6.1.3"]
  practice: true
too-expensive:
  demand: 3
  questions:
    - Can we skip an ISO 27001 control because it is too expensive?
    - cost as reason not to implement control
    - We can't afford one of the measures this year. What are our options?
  nearMisses:
    - How can we cut the cost of certification?
  answer: Cost alone does not make a needed ISO 27001 control irrelevant. You can meet it in a cheaper way, schedule it in the treatment plan, or have the risk owner accept the risk within your criteria.
  steps:
    - Record the alternatives considered and the decision.
  clauses: ["iso-27001:6.1.3", "iso-27001:8.3"]
exceptions:
  demand: 2
  questions:
    - How should policy exceptions be handled under ISO 27001?
    - security exception process
    - One team can't follow a security rule because of an old system. What do we do?
  nearMisses:
    - How do we exclude an Annex A control?
  answer: Auditors expect an ISO 27001 policy exception to be recorded with its reason, risk, compensating measures, approver and expiry date. An unapproved departure from your own policy is a nonconformity.
  steps:
    - Keep an exceptions log and review it regularly.
  practice: true
risk-method-document:
  demand: 3
  leads: 'yes'
  questions:
    - Must the ISO 27001 risk assessment method be documented?
    - written risk methodology required?
    - We have the list of risks. Do we also need to write down how we scored them?
  opposites:
    - Is a risk register alone enough, with no written method?
  nearMisses:
    - Does the standard prescribe a method?
  answer: ISO 27001 requires documented information about the risk assessment and treatment processes as well as their results. A few pages covering the criteria, scales and steps are usually enough.
  steps:
    - Check that the register really follows the written method.
  clauses: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
  practice: true
overdue-treatment:
  demand: 3
  questions:
    - What if our ISO 27001 risk treatment actions are overdue?
    - late risk treatment plan audit
    - Several fixes we promised ourselves have slipped past their dates. What should we do before the audit?
  nearMisses:
    - What if an audit finding is overdue?
  answer: ISO 27001 requires the risk treatment plan to be carried out, so unexplained overdue actions invite a finding. Auditors expect delays to be accepted by the risk owner, with realistic new dates.
  steps:
    - Record the reason, interim protection and owner's approval.
  clauses: ["iso-27001:8.3"]
  practice: true
mandatory-documents:
  demand: 1
  questions:
    - Which documents are mandatory for ISO 27001?
    - "27001 required documents list"
    - What is the bare minimum that we have to write down?
  nearMisses:
    - Which records must we keep?
  answer: ISO 27001 requires a documented scope, security policy, risk assessment and treatment processes, Statement of Applicability, risk treatment plan and objectives. It also requires certain records, and applicable Annex A controls add items such as an asset inventory and incident procedures.
  steps:
    - Write these before any optional documents.
  clauses: ["iso-27001:7.5.1"]
mandatory-records:
  demand: 1
  questions:
    - Which records are mandatory for ISO 27001?
    - "27001 required records list"
    - Apart from policies, what proof of activity are we obliged to keep?
  nearMisses:
    - Which documents must we write?
  answer: ISO 27001 requires records of competence, operation of processes, risk assessment and treatment results, monitoring, internal audits, management reviews, and nonconformities with their corrective actions. Applicable controls add others, such as logs.
  steps:
    - Give each type of record a home and an owner.
  clauses: ["iso-27001:7.5.1"]
policy-per-control:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 need a policy for every control?
    - "93 controls 93 documents?"
    - Do I have to write a separate document for each security measure?
  opposites:
    - Can one policy cover many controls?
  nearMisses:
    - Which policies do we need?
  answer: ISO 27001 does not require a separate policy for each Annex A control. One document can cover many, and the amount you write can reflect your size and complexity.
  steps:
    - Group rules by who has to read them.
  clauses: ["iso-27001:7.5.1"]
wiki:
  demand: 2
  leads: 'yes'
  questions:
    - Can ISO 27001 documents be kept in Confluence, Notion or SharePoint?
    - wiki for ISMS documents ok?
    - Can our security policies just be pages on the company intranet?
  opposites:
    - Must ISMS documents be Word files or PDFs?
  nearMisses:
    - Do we need a compliance platform?
  answer: ISO 27001 accepts any medium, including a wiki, if documents are identified, approved, version-controlled, available to those who need them and protected from unauthorised change.
  steps:
    - Restrict editing and record approvals on each page.
  clauses: ["iso-27001:7.5.2", "iso-27001:7.5.3"]
signatures:
  demand: 3
  leads: 'no'
  questions:
    - Do ISO 27001 documents need handwritten signatures?
    - wet signature on policies required?
    - Does the boss have to print and sign each policy?
  opposites:
    - Is electronic approval enough for ISMS documents?
  nearMisses:
    - Must staff acknowledge policies?
  answer: ISO 27001 requires documents to be reviewed and approved, not physically signed. A recorded approval in a workflow, email or meeting minute conforms.
  steps:
    - Make sure the approval shows who, when and which version.
  clauses: ["iso-27001:7.5.2"]
document-control:
  demand: 2
  questions:
    - What does ISO 27001 require for document control?
    - clause 7.5 version control
    - How do we have to manage our security paperwork so that people use the right version?
  nearMisses:
    - Which documents are mandatory?
  answer: ISO 27001 requires documents to be clearly identified, reviewed and approved, available where needed and protected. You must control their distribution, access, storage, versions, retention and disposal; no numbering scheme is required.
  steps:
    - Keep one master location and archive old versions.
  clauses: ["iso-27001:7.5.2", "iso-27001:7.5.3"]
record-retention:
  demand: 2
  questions:
    - How long must ISO 27001 records be kept?
    - ISMS record retention period
    - When can we throw away old audit reports and review minutes?
  nearMisses:
    - How long must system logs be kept?
  answer: ISO 27001 fixes no retention period for ISMS records; you set one from legal, contractual and business needs. Keeping them for at least the three-year certification cycle is common.
  steps:
    - Add ISMS records to your retention schedule.
  clauses: ["iso-27001:7.5.3"]
  practice: true
policy-vs-procedure:
  demand: 3
  questions:
    - What is the difference between a policy, a procedure and a record in ISO 27001?
    - policy vs procedure vs record
    - I'm confused by all the types of paperwork. Which is which?
  nearMisses:
    - Which documents are mandatory?
  answer: A policy states the rule, a procedure says how to carry it out, and a record shows that it was done. ISO 27001 calls all three documented information.
  steps:
    - Check that each important rule leaves a record.
  practice: true
language:
  demand: 3
  leads: 'no'
  questions:
    - Must ISO 27001 documents be in English?
    - ISMS documentation english only?
    - Our team works in Polish. Do we have to translate our policies into English?
  opposites:
    - Can ISMS documents be in our own language?
  nearMisses:
    - Can the audit be done remotely?
  answer: ISO 27001 prescribes no language, only a suitable format. Use one that your staff understand, and agree the audit language with the certification body.
  steps:
    - Name the master version if you keep translations.
  clauses: ["iso-27001:7.5.2"]
  practice: true
measurement:
  demand: 2
  questions:
    - What does ISO 27001 require us to monitor and measure?
    - clause 9.1 requirements
    - How are we meant to show with numbers that our security is working?
  nearMisses:
    - What does network monitoring require?
  answer: ISO 27001 lets you choose what to measure, but you must decide the method, timing and people responsible, keep the results and use them to judge the ISMS. Not every control has to be measured.
  steps:
    - Make a table of measure, source, frequency, target and owner.
  clauses: ["iso-27001:9.1"]
kpi-examples:
  demand: 1
  questions:
    - What are good KPIs for ISO 27001?
    - ISMS metrics examples
    - Which security figures should I report to management each quarter?
  nearMisses:
    - What are good security objectives?
  answer: Useful ISO 27001 metrics include patches applied on time, leavers removed on time, training completion, multi-factor authentication coverage, successful restore tests, time to resolve incidents and overdue corrective actions. The standard prescribes none.
  steps:
    - Start with a handful that would change a decision.
  clauses: ["iso-27001:9.1"]
  practice: true
internal-audit:
  demand: 1
  questions:
    - What is an ISO 27001 internal audit?
    - clause 9.2 internal audit purpose
    - We've been told that we must audit ourselves. What does that mean?
  nearMisses:
    - What is a certification audit?
  answer: An ISO 27001 internal audit is your own impartial check that the ISMS meets the standard and your rules, and is really implemented and maintained. It is mandatory, with results recorded and reported to management.
  steps:
    - Choose an impartial auditor and set a date.
  clauses: ["iso-27001:9.2.1", "iso-27001:9.2.2"]
internal-audit-frequency:
  demand: 1
  questions:
    - How often does ISO 27001 require internal audits?
    - internal audit frequency annual?
    - How regularly do we have to check our own security system?
  nearMisses:
    - How often does the certification body visit?
  answer: ISO 27001 requires internal audits at planned intervals that you choose. Most organisations audit at least yearly, and certification bodies usually expect to see audit activity between their visits.
  steps:
    - Set the interval in your audit programme and keep to it.
  clauses: ["iso-27001:9.2.1"]
  practice: true
internal-auditor-who:
  demand: 1
  questions:
    - Who can perform an ISO 27001 internal audit?
    - internal auditor requirements
    - We're a small team with no audit department. Who can do our self-check?
  nearMisses:
    - Who can issue the certificate?
  answer: Any competent, objective and impartial person can perform an ISO 27001 internal audit, whether an employee or a consultant. They should not audit their own work.
  steps:
    - Train a colleague from another team or hire an outside auditor.
  clauses: ["iso-27001:9.2.2", "iso-27001:7.2"]
audit-own-work:
  demand: 1
  leads: 'no'
  questions:
    - Should the person who runs the ISMS be its only ISO 27001 internal auditor?
    - ISMS manager audit own work ok?
    - I wrote all the policies and run everything. Can I do the whole self-audit too?
  opposites:
    - Should someone else audit the ISMS manager's work?
  nearMisses:
    - Can the IT manager be the ISMS lead?
  answer: ISO 27001 requires internal audits to be objective and impartial, so people should not audit their own work. The ISMS manager can audit areas run by others, but someone else should cover what the manager built and operates.
  steps:
    - Split the audit between two people.
  clauses: ["iso-27001:9.2.2"]
outsource-internal-audit:
  demand: 1
  leads: 'yes'
  questions:
    - Can the ISO 27001 internal audit be outsourced?
    - external consultant for internal audit allowed?
    - Can we pay someone from outside to do our self-check?
  opposites:
    - Must the internal auditor be an employee?
  nearMisses:
    - Can our certification body do our internal audit?
  answer: An outside auditor can carry out your ISO 27001 internal audit if competent and impartial. A consultant should not audit what they themselves built, and the programme and follow-up remain your responsibility.
  steps:
    - Keep the auditor's CV with the report.
  clauses: ["iso-27001:9.2.2"]
cb-internal-audit:
  demand: 3
  leads: 'no'
  questions:
    - Can our ISO 27001 certification body do our internal audit?
    - same registrar internal and external audit?
    - To save hassle, can the firm that certifies us do our self-check too?
  opposites:
    - Must the internal audit be done by someone other than our certification body?
  nearMisses:
    - How much does an outsourced internal audit cost?
  answer: Impartiality rules forbid an accredited certification body to provide internal audits to its ISO 27001 clients. Use your own staff or an unconnected provider.
  steps:
    - Check that the provider has no link to your certification body.
  practice: true
auditor-certificate:
  demand: 2
  leads: 'no'
  questions:
    - Does an ISO 27001 internal auditor need a Lead Auditor certificate?
    - internal auditor qualification mandatory?
    - Must my colleague pass an official course before checking our security system?
  opposites:
    - Can someone without an audit certificate be our internal auditor?
  nearMisses:
    - Must the internal auditor be independent?
  answer: ISO 27001 internal auditors need no certificate. They must be competent, through training or experience, and you must keep evidence of that.
  steps:
    - Record their knowledge of the standard and of auditing.
  clauses: ["iso-27001:9.2.2", "iso-27001:7.2"]
audit-all-yearly:
  demand: 2
  leads: 'no'
  questions:
    - Must the ISO 27001 internal audit cover every control every year?
    - audit all 93 controls annually?
    - Do we have to go through the entire list in each year's self-check?
  opposites:
    - Can internal audits be spread over the three-year cycle?
  nearMisses:
    - Does each surveillance audit cover all controls?
  answer: ISO 27001 does not require every control to be audited yearly; programmes commonly cover everything across the three-year cycle, weighted by importance and earlier findings. Certification bodies usually expect broad coverage before the first certificate.
  steps:
    - Keep a table showing when each clause and control is audited.
  clauses: ["iso-27001:9.2.2"]
  practice: true
audit-programme:
  demand: 3
  questions:
    - What is an ISO 27001 internal audit programme?
    - audit programme vs audit plan
    - The auditor asked for our schedule of self-checks and not just the report. What should it show?
  nearMisses:
    - What should the audit report contain?
  answer: An ISO 27001 audit programme sets the frequency, methods, responsibilities and reporting for all your internal audits, reflecting importance and earlier findings. An audit plan covers one audit, with its scope and criteria.
  steps:
    - Draft a three-year schedule on one page.
  clauses: ["iso-27001:9.2.2"]
audit-how:
  demand: 2
  questions:
    - How do we carry out an ISO 27001 internal audit?
    - internal audit steps checklist
    - I've been asked to check our security system and have never audited anything. How do I do it?
  nearMisses:
    - Who can be the internal auditor?
  answer: To run an ISO 27001 internal audit, set the scope and criteria, read the documents, interview the people responsible and sample records against each requirement. Note the evidence, report findings to management and follow up the corrective actions.
  steps:
    - Ask people to show you, and note what you saw.
  clauses: ["iso-27001:9.2.2"]
  practice: true
audit-report:
  demand: 3
  questions:
    - What should an ISO 27001 internal audit report contain?
    - internal audit report contents
    - I've finished our self-check. What goes in the write-up?
  nearMisses:
    - What should management review minutes contain?
  answer: ISO 27001 requires audit results to be recorded and reported but sets no format. A good report gives the scope, criteria, dates, auditor, evidence sampled, findings with the requirement concerned, and a conclusion.
  steps:
    - Record evidence for what conformed as well as what did not.
  clauses: ["iso-27001:9.2.2"]
  practice: true
internal-findings-bad:
  demand: 3
  leads: 'no'
  questions:
    - Do internal audit findings that we are correcting count against us in ISO 27001 certification?
    - corrected internal nonconformities look bad to external auditor?
    - Our self-check found ten problems and we're fixing them. Will having found them be held against us?
  opposites:
    - Do certification auditors see properly handled internal findings as a good sign?
  nearMisses:
    - Can we be certified with external minor findings?
  answer: Internal findings that are being properly corrected show an ISO 27001 auditor that the ISMS works. Findings left unaddressed, or a clean report that missed obvious gaps, cause more concern.
  steps:
    - Give each finding an owner, cause and date.
  practice: true
management-review:
  demand: 1
  questions:
    - What is an ISO 27001 management review?
    - clause 9.3 meaning
    - I'm told the directors must hold a security review. What is it for?
  nearMisses:
    - What is an internal audit?
  answer: An ISO 27001 management review is top management's planned check that the ISMS still fits the organisation, is sufficient and works. It considers a set list of inputs and ends in recorded decisions on improvements and changes.
  steps:
    - Book it soon after the internal audit.
  clauses: ["iso-27001:9.3"]
review-frequency:
  demand: 1
  questions:
    - How often does ISO 27001 require a management review?
    - management review frequency
    - How many times a year must the leadership sit down and go over security?
  nearMisses:
    - How often must policies be reviewed?
  answer: ISO 27001 requires management reviews at planned intervals and fixes no frequency. Once a year is the customary minimum.
  steps:
    - Choose an interval that the leaders will keep.
  clauses: ["iso-27001:9.3.1"]
  practice: true
review-agenda:
  demand: 1
  questions:
    - What must an ISO 27001 management review cover?
    - management review agenda inputs
    - I'm preparing the directors' yearly security meeting. What has to be on the agenda?
  nearMisses:
    - What must the minutes record?
  answer: "An ISO 27001 management review must cover earlier actions, changes in context and stakeholder needs, stakeholder feedback, risk results and treatment status, and opportunities to improve. It must also cover performance: trends in nonconformities and corrective actions, measurements, audit results and objectives."
  steps:
    - Use these as the headings of the agenda and minutes.
  clauses: ["iso-27001:9.3.2"]
review-attendees:
  demand: 2
  questions:
    - Who must attend the ISO 27001 management review?
    - management review attendees CEO
    - The directors are busy and suggest that the security team meets without them. Who really has to be there?
  nearMisses:
    - Who is interviewed in the certification audit?
  answer: Top management for the ISMS scope must carry out the ISO 27001 management review; one held by the security team alone does not meet the clause. The ISMS lead and main risk owners usually join.
  steps:
    - List attendees and their roles in the minutes.
  clauses: ["iso-27001:9.3.1"]
  practice: true
review-minutes:
  demand: 2
  questions:
    - What records does an ISO 27001 management review need?
    - management review minutes or slides
    - We showed the directors a slide deck. What else do we have to keep from that meeting?
  nearMisses:
    - What must be on the agenda?
  answer: ISO 27001 requires a record of the management review's results, meaning its decisions on improvements and changes to the ISMS. Slides alone show only what was presented.
  steps:
    - Minute each decision with an owner and date.
  clauses: ["iso-27001:9.3.3"]
review-in-other-meetings:
  demand: 3
  leads: 'yes'
  questions:
    - Can the ISO 27001 management review be part of regular leadership meetings?
    - split management review across meetings?
    - Could we cover a few security topics in each monthly directors' meeting instead of one long session?
  opposites:
    - Must the management review be a single dedicated meeting?
  nearMisses:
    - Can the security team hold the review alone?
  answer: An ISO 27001 management review may be spread over regular leadership meetings. Every required input must be covered within your planned interval and the decisions recorded.
  steps:
    - Track which meeting covered which input.
  clauses: ["iso-27001:9.3.1", "iso-27001:9.3.2", "iso-27001:9.3.3"]
audit-vs-review:
  demand: 3
  questions:
    - What is the difference between internal audit and management review in ISO 27001?
    - "9.2 vs 9.3"
    - We've done the self-check. Why do the directors need a separate review, and which goes first?
  nearMisses:
    - What is the difference between internal and external audit?
  answer: An ISO 27001 internal audit gathers impartial evidence on whether the ISMS conforms and works. Management review is where leaders use that and other inputs to make decisions, so it normally follows the audit.
  steps:
    - Leave a few weeks between the two.
  clauses: ["iso-27001:9.2.1", "iso-27001:9.3.2"]
nonconformity:
  demand: 1
  questions:
    - What is a nonconformity in ISO 27001?
    - nonconformity meaning examples
    - The report says we have an 'NC'. What does that mean?
  nearMisses:
    - What is a security incident?
  answer: An ISO 27001 nonconformity is a failure to meet a requirement, whether from the standard or your own ISMS, such as a skipped access review. You must correct it, consider its cause and keep a record.
  steps:
    - Log those you find yourself as well as audit findings.
  clauses: ["iso-27001:10.2"]
correction-vs-ca:
  demand: 2
  questions:
    - What is the difference between correction and corrective action in ISO 27001?
    - correction vs corrective action
    - We closed the forgotten account, but the auditor says that isn't enough. What more is wanted?
  nearMisses:
    - Is preventive action required?
  answer: In ISO 27001 a correction fixes the instance, such as closing a leaver's account. Corrective action removes the cause, such as making HR notify IT of every departure.
  steps:
    - Record both, and look for similar cases.
  clauses: ["iso-27001:10.2"]
root-cause:
  demand: 3
  questions:
    - How do we do root cause analysis for ISO 27001?
    - "5 whys nonconformity"
    - I put 'human error' as the reason and the auditor sent it back. What should I write?
  nearMisses:
    - How do we review an incident?
  answer: ISO 27001 requires you to find the cause of a nonconformity but prescribes no method. Asking why repeatedly until you reach a fixable weakness in the process is usually enough; auditors rarely accept 'human error' alone.
  steps:
    - Ask what allowed the mistake and why nobody noticed.
  clauses: ["iso-27001:10.2"]
  practice: true
ca-effectiveness:
  demand: 3
  questions:
    - How do we verify that a corrective action worked under ISO 27001?
    - corrective action effectiveness review
    - We've made the fix. When can we mark the problem as closed?
  nearMisses:
    - How long do we have to fix a finding?
  answer: ISO 27001 requires you to check that a corrective action worked and record the result. The usual way is to sample fresh cases after the process has run for a while and confirm that the problem has not recurred.
  steps:
    - Set the check date when you agree the action.
  clauses: ["iso-27001:10.2"]
  practice: true
preventive-action:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a preventive action procedure?
    - preventive action still required?
    - Our old template has a form for heading off problems before they happen. Is that still compulsory?
  opposites:
    - Does risk planning take the place of preventive action?
  nearMisses:
    - How long do we have to complete a corrective action?
  answer: ISO 27001 needs no separate preventive action procedure, because risk planning serves that purpose. Corrective action is still required when something has gone wrong.
  steps:
    - Move open preventive actions into your risk treatment plan.
  clauses: ["iso-27001:10.2"]
continual-improvement:
  demand: 2
  questions:
    - How do we show continual improvement for ISO 27001?
    - clause 10.1 evidence
    - The auditor wants to see that we're getting better each year. What do I show?
  nearMisses:
    - What is corrective action?
  answer: ISO 27001 requires the ISMS to keep improving but sets no method or quota. A log of improvements arising from audits, incidents, metrics and reviews, with their outcomes, is the usual evidence.
  steps:
    - Record the improvements you already make.
  clauses: ["iso-27001:10.1"]
  practice: true
incident-vs-nc:
  demand: 3
  questions:
    - What is the difference between an incident and a nonconformity in ISO 27001?
    - incident vs nonconformity
    - Something went wrong. How do I know whether it goes in the attack log or the broken-rules log?
  nearMisses:
    - What is the difference between an event and an incident?
  answer: In ISO 27001 an incident is an event that can harm assets or operations, while a nonconformity is an unmet requirement. Either can occur alone; a breach caused by a skipped control is both.
  steps:
    - After each incident, ask whether a rule was missed.
  clauses: ["iso-27001:A.5.25", "iso-27001:10.2"]
independent-review:
  demand: 3
  questions:
    - What is the independent review of information security in ISO 27001?
    - A.5.35 vs internal audit
    - One measure asks for an independent look at our security. Who can do that?
  nearMisses:
    - Is a penetration test required?
  answer: ISO 27001 control A.5.35 asks for someone independent of the area to review how you manage security, at planned intervals and after significant change. The reviewer need not be external; internal audit or a competent manager from another area will do.
  steps:
    - State in your audit programme how it meets this control.
  clauses: ["iso-27001:A.5.35"]
compliance-checks:
  demand: 3
  questions:
    - How do we check compliance with our own policies under ISO 27001?
    - A.5.36 evidence
    - Between audits, who is meant to make sure that people follow the security rules?
  nearMisses:
    - Who can do the internal audit?
  answer: Under ISO 27001, managers and system owners regularly check that security rules are followed in their own areas and correct what is not. These checks need not be independent and do not replace internal audit.
  steps:
    - Keep brief notes of spot checks and automated reports.
  clauses: ["iso-27001:A.5.36"]
operating-procedures:
  demand: 3
  questions:
    - Which operating procedures must be documented for ISO 27001?
    - A.5.37 runbooks
    - How much of what our IT team does has to be written down step by step?
  nearMisses:
    - Which policies do we need?
  answer: ISO 27001 expects procedures for operating IT to be written and available to those who need them. Guidance points to tasks that many people do, that are rare, new or risky, or that are being handed over.
  steps:
    - Start with restores, releases and account set-up.
  clauses: ["iso-27001:A.5.37"]
  practice: true
policies-needed:
  demand: 1
  questions:
    - Which policies do we need for ISO 27001?
    - "27001 policy list how many"
    - What set of security rules should a company like ours have in writing?
  nearMisses:
    - Which documents are mandatory under the clauses?
  answer: ISO 27001 needs an overall security policy plus topic policies that suit your risks, with no fixed number. Common topics are access control, acceptable use, classification, backup, cryptography, suppliers and incidents.
  steps:
    - Derive the list from your Statement of Applicability.
  clauses: ["iso-27001:A.5.1"]
policy-review:
  demand: 1
  questions:
    - How often must policies be reviewed under ISO 27001?
    - policy review frequency annual?
    - Our security rules were written eighteen months ago. When are they due another look?
  nearMisses:
    - How often is a management review needed?
  answer: ISO 27001 requires policies to be reviewed at planned intervals and after significant change. A yearly review is usual but not prescribed, and you must keep to the interval you choose.
  steps:
    - Record each review even when nothing changes.
  clauses: ["iso-27001:A.5.1"]
  practice: true
policy-acknowledge:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 27001 expect staff to acknowledge security policies?
    - policy acknowledgement needed?
    - Do we need people to confirm that they've read the security rules that affect them?
  opposites:
    - Is publishing the policies enough without acknowledgement?
  nearMisses:
    - Must management sign the policies by hand?
  answer: ISO 27001 control A.5.1 expects policies to be communicated to, and acknowledged by, the staff and outside parties they concern. Auditors usually accept an electronic confirmation.
  steps:
    - Collect acknowledgements at joining and after major changes.
  clauses: ["iso-27001:A.5.1"]
  practice: true
inventory:
  demand: 1
  questions:
    - What should an ISO 27001 asset inventory include?
    - asset register contents A.5.9
    - I have a list of our laptops. What else belongs on the list of things we need to protect?
  nearMisses:
    - What should a risk register include?
  answer: "An ISO 27001 asset inventory covers your information and what supports it: data, hardware, software, cloud services and virtual resources. Each entry needs an owner, and the inventory must be accurate and current."
  steps:
    - Start with your main data sets and the systems that hold them.
  clauses: ["iso-27001:A.5.9"]
cmdb:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require a CMDB or asset management tool?
    - asset tool mandatory?
    - Must we buy software to keep track of our kit and systems?
  opposites:
    - Is a spreadsheet acceptable as an asset inventory?
  nearMisses:
    - How often must the asset inventory be reconciled?
  answer: ISO 27001 requires no CMDB or other asset tool. A spreadsheet, or several lists and consoles taken together, is acceptable if accurate and current.
  steps:
    - Note which source is the master for each type of asset.
  clauses: ["iso-27001:A.5.9"]
asset-owner:
  demand: 2
  questions:
    - Who is the asset owner in ISO 27001?
    - asset owner responsibilities
    - Whose name goes next to each system or data set, and what are they signing up for?
  nearMisses:
    - Who is the risk owner?
  answer: An ISO 27001 asset owner is the person who answers for an asset's classification, access and protection throughout its life. The owner need not be its user.
  steps:
    - Name the manager who decides who may use it.
  clauses: ["iso-27001:A.5.9"]
inventory-detail:
  demand: 3
  questions:
    - How detailed must an ISO 27001 asset inventory be?
    - list every mouse and container in asset register
    - Where do I stop? We have keyboards, cables and cloud servers that last ten minutes.
  nearMisses:
    - Do we need a CMDB?
  answer: ISO 27001 sets no level of detail for the asset inventory. Organisations usually list devices that hold data individually, group short-lived cloud resources by service and leave out accessories that pose no information risk.
  steps:
    - Write down your rule for what is listed.
  clauses: ["iso-27001:A.5.9"]
  practice: true
inventory-review:
  demand: 3
  questions:
    - How often should the ISO 27001 asset inventory be updated?
    - asset register review frequency
    - When do we need to recheck our list of devices and systems?
  nearMisses:
    - How often are access reviews needed?
  answer: ISO 27001 expects the asset inventory to stay accurate but sets no interval. Common practice is to update it as assets arrive or leave and reconcile it at least yearly.
  steps:
    - Tie updates to purchasing, joining and leaving.
  clauses: ["iso-27001:A.5.9"]
  practice: true
acceptable-use:
  demand: 2
  questions:
    - What should an ISO 27001 acceptable use policy cover?
    - AUP contents A.5.10
    - I need to write the dos and don'ts for staff using company kit. What goes in?
  nearMisses:
    - What should the main security policy contain?
  answer: An ISO 27001 acceptable use policy says what people may and may not do with company information and equipment, and what is monitored. It usually covers email, internet use, software, personal devices, cloud storage and AI tools.
  steps:
    - Keep it short enough for every joiner to read.
  clauses: ["iso-27001:A.5.10"]
  practice: true
personal-use:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 ban personal use of work laptops?
    - personal use of company devices forbidden?
    - Does the standard force us to stop staff doing their shopping on work computers?
  opposites:
    - Can we allow personal use of work devices?
  nearMisses:
    - Can staff use personal devices for work?
  answer: ISO 27001 does not ban personal use of company equipment. You decide the limits and make them known in your acceptable use rules.
  steps:
    - Say what is allowed and what is monitored.
  clauses: ["iso-27001:A.5.10"]
ai-tools:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 ban ChatGPT and other AI tools?
    - generative AI prohibited under 27001?
    - Do we have to stop staff using chatbots to keep our certificate?
  opposites:
    - Can staff use AI tools in a certified company?
  nearMisses:
    - Can AI write our policies?
  answer: ISO 27001 does not ban AI tools. Set rules on which tools and data are allowed, and assess each provider as you would any cloud supplier.
  steps:
    - Approve specific tools and check their retention and training terms.
  clauses: ["iso-27001:A.5.10", "iso-27001:A.5.23"]
return-assets:
  demand: 3
  questions:
    - What does ISO 27001 require when a leaver has company equipment?
    - return of assets A.5.11
    - Someone is leaving and still has a laptop, a badge and some files. What must we do?
  nearMisses:
    - How fast must a leaver's access be removed?
  answer: ISO 27001 expects all company assets, including devices, keys, badges and papers, to be returned when a job or contract ends. If the leaver keeps a device, company information should be handed over and securely removed.
  steps:
    - Tick off returns against the asset inventory.
  clauses: ["iso-27001:A.5.11"]
classification-levels:
  demand: 1
  questions:
    - Which classification levels does ISO 27001 require?
    - data classification scheme levels
    - How many categories of sensitivity should we sort our information into, and what are they called?
  nearMisses:
    - Must every document be labelled?
  answer: ISO 27001 prescribes no number of classification levels and no names. Public, internal, confidential and restricted is a common scheme; what matters is that protection matches each class.
  steps:
    - Define three or four levels with examples and handling rules.
  clauses: ["iso-27001:A.5.12"]
  practice: true
label-everything:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require every document to be labelled?
    - label all files and emails mandatory?
    - Do we have to stamp 'confidential' or 'internal' on everything we've ever written?
  opposites:
    - Can unlabelled information take a default classification?
  nearMisses:
    - Must information be classified?
  answer: ISO 27001 expects a labelling procedure, but not a label on every item. Your procedure may exempt public information or give anything unmarked a default class.
  steps:
    - Set a default and label only what is more sensitive.
  clauses: ["iso-27001:A.5.13"]
who-classifies:
  demand: 3
  questions:
    - Who classifies information under ISO 27001?
    - responsible for data classification
    - Who gets to decide how sensitive a file or database is?
  nearMisses:
    - Which classification levels are needed?
  answer: Under ISO 27001 the asset's owner answers for its classification. The decision rests on how much confidentiality, integrity and availability the information needs and on what stakeholders require.
  steps:
    - Record the class in the asset inventory.
  clauses: ["iso-27001:A.5.9", "iso-27001:A.5.12"]
email-sensitive:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 forbid sending confidential data by email?
    - emailing sensitive files prohibited?
    - Does the standard stop us from ever emailing a client's private documents?
  opposites:
    - Can confidential data be emailed with suitable protection?
  nearMisses:
    - Must all data be encrypted at rest?
  answer: ISO 27001 does not forbid email for sensitive data. Your transfer rules must give protection that matches the classification, for example encryption or an access-controlled link.
  steps:
    - List the approved channels for each class.
  clauses: ["iso-27001:A.5.14"]
transfer-rules:
  demand: 3
  questions:
    - What does ISO 27001 require for information transfer?
    - A.5.14 transfer policy
    - We swap files with partners in all sorts of ways. What rules do we need?
  nearMisses:
    - What does the GDPR require for international transfers?
  answer: ISO 27001 expects rules, procedures or agreements for every way that information moves, internally and to outsiders. They should cover electronic transfer, physical delivery and the spoken word.
  steps:
    - List your regular exchanges and how each is protected.
  clauses: ["iso-27001:A.5.14"]
access-policy:
  demand: 1
  questions:
    - What does ISO 27001 require for access control?
    - access control policy A.5.15
    - What rules do we need on who can get into which systems?
  nearMisses:
    - How often must access be reviewed?
  answer: ISO 27001 expects rules on who may reach information, physically and logically, based on business and security needs. Rights should be approved, reviewed and removed under those rules, usually on need-to-know and least privilege.
  steps:
    - Write down who approves access to each main system.
  clauses: ["iso-27001:A.5.15", "iso-27001:A.5.18"]
  practice: true
rbac:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require role-based access control?
    - RBAC mandatory?
    - Do we have to organise permissions by job title?
  opposites:
    - Can we choose our own access model?
  nearMisses:
    - Is single sign-on required?
  answer: ISO 27001 prescribes no access model. Role-based, attribute-based and individually granted access all conform if they follow your rules and business need.
  steps:
    - Use groups where they make reviews easier.
  clauses: ["iso-27001:A.5.15"]
least-privilege:
  demand: 3
  questions:
    - What do least privilege and need-to-know mean in ISO 27001?
    - least privilege vs need to know
    - Everyone here can open every folder. What principle are we supposed to follow instead?
  nearMisses:
    - How should administrator accounts be managed?
  answer: Need-to-know gives people only the information that their job requires, and least privilege only the permissions. They are the usual basis of ISO 27001 access rules, which systems must be configured to enforce.
  steps:
    - Restrict your most sensitive folders first.
  clauses: ["iso-27001:A.5.15", "iso-27001:A.8.3"]
  practice: true
access-review-frequency:
  demand: 1
  questions:
    - How often does ISO 27001 require access reviews?
    - user access review frequency quarterly?
    - How regularly must we check who still has a log-in to what?
  nearMisses:
    - How quickly must a leaver's access be removed?
  answer: ISO 27001 sets no frequency for access reviews. Quarterly for privileged access and once or twice a year for the rest is common practice.
  steps:
    - Put the intervals in your policy and calendar.
  clauses: ["iso-27001:A.5.18"]
  practice: true
access-review-evidence:
  demand: 2
  questions:
    - What evidence of access reviews do ISO 27001 auditors want?
    - how to document user access review
    - We looked through the user lists and they seemed fine. What should we keep to prove it?
  nearMisses:
    - How often should access be reviewed?
  answer: ISO 27001 auditors usually want the dated user list that was reviewed, the reviewer's name, the decision on each account and proof that removals were made. The reviewer should know who needs the access.
  steps:
    - Save the export and decisions in one ticket.
  clauses: ["iso-27001:A.5.18"]
  practice: true
leaver-deadline:
  demand: 1
  questions:
    - How quickly must a leaver's access be removed under ISO 27001?
    - offboarding deadline 24 hours?
    - Someone left on Friday. By when should their accounts be shut?
  nearMisses:
    - When must a leaver return equipment?
  answer: ISO 27001 fixes no deadline for removing a leaver's access; auditors test you against your own policy. The last working day or within 24 hours is common, and immediately for a dismissal.
  steps:
    - Keep time-stamped proof of each removal.
  clauses: ["iso-27001:A.5.18"]
  practice: true
leaver-missed:
  demand: 2
  questions:
    - What should we do if a leaver's account is still active before an ISO 27001 audit?
    - found ex-employee account still enabled
    - I've just noticed that someone who left months ago can still log in. What now?
  nearMisses:
    - How quickly must access be removed?
  answer: Disable the account, check the logs for use since the departure and look for similar accounts. Under ISO 27001, record it as a nonconformity and fix the cause, and treat any unauthorised use as an incident.
  steps:
    - Compare every system's users with the HR list.
  clauses: ["iso-27001:A.5.18", "iso-27001:10.2", "iso-27001:A.5.25"]
movers:
  demand: 3
  questions:
    - What does ISO 27001 expect when someone changes role?
    - movers access privilege creep
    - A colleague moved from finance to sales and kept all her old log-ins. What should have happened?
  nearMisses:
    - What happens when someone leaves?
  answer: ISO 27001 expects access rights to be adjusted when someone changes role, with old rights removed as well as new ones approved. Any security duties they held should be handed over.
  steps:
    - Have HR trigger an access check on every transfer.
  clauses: ["iso-27001:A.5.18", "iso-27001:A.6.5"]
access-approval:
  demand: 3
  questions:
    - How should new access be approved under ISO 27001?
    - access request evidence joiners
    - People just message IT when they need a log-in. What does the auditor expect instead?
  nearMisses:
    - How often must access be reviewed?
  answer: ISO 27001 expects access to be approved before it is given, in line with your access rules. Auditors usually accept a ticket or retained message showing who asked, who approved and what was granted.
  steps:
    - Pre-approve a standard set of access for each role.
  clauses: ["iso-27001:A.5.18"]
  practice: true
shared-accounts:
  demand: 2
  questions:
    - Are shared accounts allowed under ISO 27001?
    - generic shared login 27001
    - Four of us use the same log-in for one tool. How will the auditor take that?
  nearMisses:
    - How should service accounts be managed?
  answer: ISO 27001 does not ban shared accounts outright, but guidance allows them only for a business reason, with approval and a record. One identity should normally belong to one person so that actions can be traced.
  steps:
    - Keep unavoidable shared passwords in a vault and change them when people leave.
  clauses: ["iso-27001:A.5.16"]
  practice: true
service-accounts:
  demand: 3
  questions:
    - How should service accounts be managed under ISO 27001?
    - non-human identities machine accounts
    - We have log-ins used by scripts and bots rather than people. What do we need to do about them?
  nearMisses:
    - Are shared accounts allowed?
  answer: Under ISO 27001, service accounts and other non-human identities need an owner and the same life cycle as people's accounts. Limit their rights, protect their secrets and remove them when unused.
  steps:
    - Include them in access reviews.
  clauses: ["iso-27001:A.5.16", "iso-27001:A.5.17"]
password-length:
  demand: 1
  questions:
    - What are the ISO 27001 password requirements?
    - "27001 minimum password length complexity"
    - How long and complicated do our passwords have to be to pass?
  nearMisses:
    - Must passwords be changed every 90 days?
  answer: ISO 27001 fixes no minimum password length or complexity rule; you set them from your risks. A common choice is at least 12 to 15 characters, with known breached passwords blocked and multi-factor authentication added.
  steps:
    - Check that system settings match your policy.
  clauses: ["iso-27001:A.5.17"]
  practice: true
password-expiry:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require password changes every 90 days?
    - password rotation mandatory?
    - Do we have to make everyone pick a new password every few months?
  opposites:
    - Can we drop scheduled password expiry under ISO 27001?
  nearMisses:
    - What minimum password length is required?
  answer: ISO 27001 sets no password expiry period. Guidance calls for a change when a password may have been compromised.
  steps:
    - Update your policy before switching expiry off.
  clauses: ["iso-27001:A.5.17"]
  practice: true
password-manager:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a password manager?
    - "1Password or Bitwarden mandatory?"
    - Must we buy everyone a password vault to get certified?
  opposites:
    - Is a password manager optional under ISO 27001?
  nearMisses:
    - Is multi-factor authentication required?
  answer: ISO 27001 requires passwords and other secrets to be managed properly but names no tool. A password manager is a common and well-accepted way to do it.
  steps:
    - Tell staff where passwords may and may not be stored.
  clauses: ["iso-27001:A.5.17"]
  practice: true
password-reset:
  demand: 3
  questions:
    - What does ISO 27001 expect for password resets and default passwords?
    - temporary and default password rules
    - How should our help desk hand out first passwords and deal with forgotten ones?
  nearMisses:
    - How long must passwords be?
  answer: Guidance for ISO 27001 expects identity to be verified before a reset, temporary passwords to be changed at first use and vendor default passwords to be replaced.
  steps:
    - Write down how the help desk confirms who is calling.
  clauses: ["iso-27001:A.5.17"]
  practice: true
mfa:
  demand: 1
  questions:
    - Does ISO 27001 require multi-factor authentication?
    - MFA 2FA mandatory 27001
    - Where do we need a second step at log-in to satisfy the auditor?
  nearMisses:
    - Does PCI DSS require multi-factor authentication?
  answer: ISO 27001 does not name multi-factor authentication as mandatory, but log-in strength must match the sensitivity of what it protects. Auditors expect it for remote, cloud and administrator access.
  steps:
    - Turn it on for email, cloud consoles and administrators first.
  clauses: ["iso-27001:A.8.5"]
  practice: true
sso:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require single sign-on?
    - SSO Okta mandatory?
    - Do we have to pay for the expensive plans so that every app uses one company log-in?
  opposites:
    - Can we be certified with separate log-ins for each app?
  nearMisses:
    - Is multi-factor authentication required?
  answer: ISO 27001 does not require single sign-on. Separate accounts conform if you authenticate them securely and reliably create, review and remove them.
  steps:
    - List apps with separate log-ins on your leaver checklist.
  clauses: ["iso-27001:A.8.5", "iso-27001:A.5.16"]
lockout:
  demand: 3
  questions:
    - What account lockout and session timeout does ISO 27001 require?
    - failed login attempts limit
    - After how many wrong passwords should we block someone, and when should apps log people out?
  nearMisses:
    - What screen lock time is required?
  answer: ISO 27001 fixes no lockout threshold or session timeout. The log-in process should resist guessing and hijacking, with limits that you choose according to the system's sensitivity.
  steps:
    - Record your values and apply them consistently.
  clauses: ["iso-27001:A.8.5"]
privileged-access:
  demand: 1
  questions:
    - What does ISO 27001 require for privileged access?
    - admin accounts A.8.2
    - Several of us have all-powerful log-ins. How should those be handled?
  nearMisses:
    - Can staff have local admin rights on laptops?
  answer: ISO 27001 expects administrator access to be restricted and managed. Grant it individually, for a need and ideally for a limited time, and keep it apart from everyday accounts; no cap on numbers is set.
  steps:
    - List all administrators and remove those without a current need.
  clauses: ["iso-27001:A.8.2"]
pam-tool:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a PAM tool?
    - privileged access management software mandatory?
    - Must we buy a special product to control our administrators' log-ins?
  opposites:
    - Can privileged access be managed without a dedicated tool?
  nearMisses:
    - How many administrators may we have?
  answer: ISO 27001 does not require a privileged access management tool. Named administrator accounts with approval, strong authentication, logging and regular review can meet the control.
  steps:
    - Use the features already in your identity and cloud platforms.
  clauses: ["iso-27001:A.8.2"]
break-glass:
  demand: 3
  questions:
    - How should root and break-glass accounts be handled for ISO 27001?
    - emergency admin account control
    - We keep one master log-in for emergencies. How do we make that acceptable?
  nearMisses:
    - Are shared accounts allowed?
  answer: Root and emergency accounts are privileged access that ISO 27001 expects you to restrict. Usual practice is to lock the credentials away, protect them with strong authentication, alert on every use and review it afterwards.
  steps:
    - Test the emergency route and record who may use it.
  clauses: ["iso-27001:A.8.2"]
  practice: true
third-party-access:
  demand: 3
  questions:
    - How should contractors' and vendors' access be controlled under ISO 27001?
    - third party remote access accounts
    - Our outside IT firm needs to get into our systems. How do we set that up properly?
  nearMisses:
    - Do contractors need background checks?
  answer: ISO 27001 applies the same access rules to outsiders as to staff, backed by agreed security terms. Usual practice is named accounts, minimum rights, multi-factor authentication, an expiry date and an internal sponsor.
  steps:
    - Include outside accounts in each access review.
  clauses: ["iso-27001:A.5.18", "iso-27001:A.5.20"]
  practice: true
public-links:
  demand: 3
  questions:
    - What does ISO 27001 say about public sharing links and open storage buckets?
    - anyone with the link sharing A.8.3
    - Staff share files so that anyone with the link can open them. What should the rule be?
  nearMisses:
    - Can confidential data be emailed?
  answer: ISO 27001 expects systems to enforce your access policy. Guidance is to allow anonymous or public access only to places that hold nothing sensitive.
  steps:
    - Make named-person sharing the default and review existing public links.
  clauses: ["iso-27001:A.8.3"]
  practice: true
supplier-requirements:
  demand: 1
  questions:
    - What does ISO 27001 require for supplier management?
    - third party vendor risk 27001
    - We rely on lots of outside companies. What are we meant to do about their security?
  nearMisses:
    - What must a supplier contract say?
  answer: ISO 27001 expects you to know your suppliers, rate them by what they can reach or disrupt and assess them before relying on them. You then agree security terms and keep checking that they deliver.
  steps:
    - Build a supplier list with an owner and risk tier for each.
  clauses: ["iso-27001:A.5.19", "iso-27001:A.5.20", "iso-27001:A.5.22"]
suppliers-certified:
  demand: 1
  leads: 'no'
  questions:
    - Must our suppliers be ISO 27001 certified?
    - vendors need 27001 too?
    - One of our providers has no security certificate. Does the standard make us drop them?
  opposites:
    - Can we use uncertified suppliers and still be certified?
  nearMisses:
    - Does our supplier's certificate cover us?
  answer: ISO 27001 does not require suppliers to be certified. A certificate is one form of assurance, alongside questionnaires and audit reports, and the depth of checking should match the risk.
  steps:
    - Record how you assessed each uncertified supplier that matters.
  clauses: ["iso-27001:A.5.19"]
supplier-tiers:
  demand: 2
  questions:
    - Which suppliers must be assessed for ISO 27001?
    - critical supplier tiering
    - We pay two hundred companies, including the coffee people. Which ones need a security check?
  nearMisses:
    - How often must suppliers be reviewed?
  answer: ISO 27001 concerns suppliers that can reach your information or disrupt your services, with effort in proportion to the risk. Hosting and IT providers usually need a full assessment, while those with no access need little or none.
  steps:
    - Sort suppliers into two or three tiers.
  clauses: ["iso-27001:A.5.19"]
  practice: true
supplier-review:
  demand: 2
  questions:
    - How often must suppliers be reviewed under ISO 27001?
    - vendor review frequency
    - We checked our providers when we signed up. When do we need to look again?
  nearMisses:
    - Which suppliers need assessing?
  answer: ISO 27001 sets no supplier review interval. Reviewing critical suppliers yearly and others less often is common, with an extra look when their service changes.
  steps:
    - Time reviews to contract renewals.
  clauses: ["iso-27001:A.5.22"]
  practice: true
supplier-contract:
  demand: 2
  questions:
    - Which security clauses does ISO 27001 expect in supplier contracts?
    - supplier agreement security terms A.5.20
    - We're signing with a firm that will hold our data. What should the agreement say about security?
  nearMisses:
    - What must a GDPR data processing agreement contain?
  answer: ISO 27001 expects security terms scaled to each supplier relationship. Usual terms cover confidentiality, controls, incident notification, subcontracting, audit rights and the return or deletion of data.
  steps:
    - Keep a standard security schedule for new contracts.
  clauses: ["iso-27001:A.5.20"]
right-to-audit:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a right to audit in every supplier contract?
    - right to audit clause mandatory?
    - Must every provider agree to let us inspect them?
  opposites:
    - Can we use a supplier that refuses audit rights?
  nearMisses:
    - Can our customers audit us?
  answer: ISO 27001 does not make a right-to-audit clause compulsory in every contract. Independent certificates or reports can give assurance instead, with any gap treated as a risk.
  steps:
    - Seek audit rights from high-risk suppliers with no independent assurance.
  clauses: ["iso-27001:A.5.20", "iso-27001:A.5.19"]
big-providers:
  demand: 2
  questions:
    - How do we assess large suppliers such as Microsoft or Google for ISO 27001?
    - hyperscaler won't answer questionnaire
    - The tech giants won't fill in our form or change their terms. What do we do?
  nearMisses:
    - Does our cloud provider's certificate make us certified?
  answer: For ISO 27001, review a large provider's standard terms and treat any gap as a risk. Auditors usually accept a recorded review of its certificates and assurance reports in place of a questionnaire.
  steps:
    - Download the reports and note your conclusion.
  clauses: ["iso-27001:A.5.20", "iso-27001:A.5.19"]
  practice: true
supply-chain:
  demand: 3
  questions:
    - What does ISO 27001 require for the ICT supply chain?
    - fourth party subcontractor risk A.5.21
    - Our providers use other providers. How far down do we have to look?
  nearMisses:
    - What should a direct supplier's contract say?
  answer: ISO 27001 expects you to manage the risks behind your direct technology suppliers, in their subcontractors and components. This is normally done by having them pass your requirements down rather than by auditing each tier.
  steps:
    - Ask critical suppliers who their key subcontractors are.
  clauses: ["iso-27001:A.5.21"]
  practice: true
sbom:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a software bill of materials?
    - SBOM mandatory 27001?
    - Do we have to produce an ingredients list for our software to be certified?
  opposites:
    - Is an SBOM optional under ISO 27001?
  nearMisses:
    - Does the Cyber Resilience Act require an SBOM?
  answer: A software bill of materials is not compulsory under ISO 27001, though it is a good way to know which components a product holds.
  steps:
    - Check whether customers or product laws ask for one.
  clauses: ["iso-27001:A.5.21"]
provider-certificate:
  demand: 1
  leads: 'no'
  questions:
    - Are we ISO 27001 certified because AWS or Azure is?
    - inherit cloud provider's 27001 certificate?
    - Our hosting company has the certificate. Can we tell customers that we have it too?
  opposites:
    - Do we need our own certificate even though our host is certified?
  nearMisses:
    - Where do we download AWS's ISO 27001 certificate?
  answer: A cloud provider's ISO 27001 certificate does not make you certified or cover your configuration, accounts and data. It is evidence only for the controls that the provider runs.
  steps:
    - Say that you host with a certified provider, and no more.
  clauses: ["iso-27001:A.5.23"]
cloud-control:
  demand: 1
  questions:
    - What does ISO 27001 require for cloud services?
    - A.5.23 cloud security
    - Nearly everything we use is an online service. What do we need to have in place for that?
  nearMisses:
    - What is ISO 27017?
  answer: ISO 27001 expects you to define how cloud services are chosen, used, managed and left. You should be clear about which controls each provider runs and which remain yours.
  steps:
    - List your cloud services with their owner, data and split of duties.
  clauses: ["iso-27001:A.5.23"]
cloud-exit:
  demand: 3
  questions:
    - What does ISO 27001 expect for leaving a cloud provider?
    - cloud exit plan
    - The auditor asked what we'd do if we had to quit our hosting company. What should we have ready?
  nearMisses:
    - What does DORA require of a cloud exit strategy?
  answer: ISO 27001 expects your cloud process to cover exit. For important services, a short plan for exporting data, moving to an alternative and confirming deletion is usually enough; running two providers is not required.
  steps:
    - Check export formats and notice periods.
  clauses: ["iso-27001:A.5.23"]
  practice: true
shadow-it:
  demand: 3
  questions:
    - How should we deal with shadow IT for ISO 27001?
    - unapproved SaaS apps audit
    - Teams sign up for online tools on their own cards. What do we do about it?
  nearMisses:
    - Can staff use AI tools?
  answer: ISO 27001 expects cloud services to be acquired through a defined process and listed in your inventory. Find unapproved tools, then assess and adopt them or close them down.
  steps:
    - Check expense claims and offer a quick approval route.
  clauses: ["iso-27001:A.5.23", "iso-27001:A.5.9"]
data-location:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 itself require data to stay in a particular country?
    - "27001 has data residency rule?"
    - Does the security standard itself stop us storing data on servers abroad?
  opposites:
    - Does ISO 27001 itself leave the choice of hosting country to us?
  nearMisses:
    - Does the GDPR restrict transfers abroad?
  answer: ISO 27001 has no data residency rule of its own. It requires you to identify and meet any location limits that laws and contracts impose.
  steps:
    - Record where each provider stores your data.
  clauses: ["iso-27001:A.5.31"]
msp:
  demand: 2
  questions:
    - Can we get ISO 27001 if our IT is outsourced?
    - "27001 with managed service provider"
    - An outside firm runs all our computers. How does certification work for us?
  nearMisses:
    - Can we outsource the security manager role?
  answer: An organisation with outsourced IT can be certified to ISO 27001, but remains responsible for controlling the provider. You need agreed security terms, regular reviews and evidence of the controls that it runs for you.
  steps:
    - Ask the provider for regular patching, backup and access reports.
  clauses: ["iso-27001:8.1", "iso-27001:A.5.20", "iso-27001:A.5.22"]
supplier-breach:
  demand: 3
  questions:
    - What does ISO 27001 expect when a supplier has a breach?
    - vendor security incident what to do
    - One of our providers says it was hacked. What should we do on our side?
  nearMisses:
    - What if we ourselves have a breach?
  answer: Under ISO 27001, assess a supplier's breach as a security event of your own and follow your incident procedure if your information or services are affected. Then review the supplier and the related risks.
  steps:
    - Ask what data was involved and check your own notification duties.
  clauses: ["iso-27001:A.5.25", "iso-27001:A.5.26", "iso-27001:A.5.22"]
incident-plan:
  demand: 1
  questions:
    - What does ISO 27001 require for incident management?
    - incident response plan contents
    - What do we need to have ready in case we get hacked?
  nearMisses:
    - How quickly must an incident be reported?
  answer: ISO 27001 expects a documented incident process with named roles, running from reporting and triage through escalation and communication to recovery. You should also preserve evidence and learn from what happened.
  steps:
    - Write a short plan and keep a copy outside your main systems.
  clauses: ["iso-27001:A.5.24", "iso-27001:A.5.26", "iso-27001:A.5.27"]
incident-72-hours:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 itself require breaches to be reported within 72 hours?
    - "72 hour rule comes from 27001?"
    - Is it the security standard that gives us three days to tell the authorities about a leak?
  opposites:
    - Do breach reporting deadlines come from laws and contracts rather than ISO 27001?
  nearMisses:
    - What must a GDPR breach report contain?
  answer: ISO 27001 sets no deadline for reporting incidents. Deadlines such as 72 hours come from laws like the GDPR and NIS2 and from contracts, which your ISMS must identify.
  steps:
    - List the deadlines that bind you in the incident plan.
  clauses: ["iso-27001:A.5.26", "iso-27001:A.5.5", "iso-27001:A.5.31"]
event-vs-incident:
  demand: 2
  questions:
    - What is the difference between a security event and an incident in ISO 27001?
    - event vs incident
    - We get odd alerts and dodgy emails daily. When does one count as the real thing?
  nearMisses:
    - What is the difference between an incident and a nonconformity?
  answer: In ISO 27001 an event is a sign that security may have been breached or a control has failed. An incident is one or more events that can harm assets or operations, judged against your agreed criteria.
  steps:
    - Write criteria with examples and record each decision.
  clauses: ["iso-27001:A.5.25"]
  practice: true
incident-log:
  demand: 2
  questions:
    - What should an ISO 27001 incident log record?
    - incident register fields
    - We had a security scare. What details do I need to write down?
  nearMisses:
    - What should system logs record?
  answer: ISO 27001 expects the assessment of events and the response to incidents to be recorded. A log usually shows dates, what happened, what was affected, severity, actions, who was told, the cause and the lessons.
  steps:
    - Use a restricted ticket type with those fields.
  clauses: ["iso-27001:A.5.25", "iso-27001:A.5.26"]
  practice: true
no-incidents:
  demand: 2
  questions:
    - What do we show the ISO 27001 auditor if we have had no incidents?
    - empty incident log audit
    - Nothing bad has happened to us yet. How do we prove that our response process works?
  nearMisses:
    - Will an incident fail our audit?
  answer: With no incidents to show, give the ISO 27001 auditor your procedure, records of minor events assessed and the results of an exercise. A completely empty log often suggests that staff are not reporting.
  steps:
    - Run a tabletop exercise and log near misses.
  practice: true
incident-exercise:
  demand: 2
  questions:
    - How often must the incident response plan be tested for ISO 27001?
    - tabletop exercise frequency
    - How regularly should we rehearse what we'd do in a cyber attack?
  nearMisses:
    - How often must disaster recovery be tested?
  answer: ISO 27001 prescribes no frequency for incident exercises. A yearly tabletop exercise is the usual proof that the team is prepared.
  steps:
    - Record the scenario, attendees and follow-up actions.
  clauses: ["iso-27001:A.5.24"]
  practice: true
post-mortem:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a post-mortem for every incident?
    - lessons learned report for each minor incident?
    - Do we have to hold a full review each time something small goes wrong?
  opposites:
    - Can minor incidents be reviewed together?
  nearMisses:
    - Must every nonconformity be recorded?
  answer: ISO 27001 expects you to learn from incidents, but not to hold a full post-mortem for each minor one. Reviewing small incidents together for trends is enough.
  steps:
    - Set the severity that triggers a full review.
  clauses: ["iso-27001:A.5.27"]
forensics:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require an in-house forensics capability?
    - forensic team mandatory A.5.28?
    - Do we need our own digital detectives on the staff?
  opposites:
    - Can we rely on an outside forensic specialist?
  nearMisses:
    - Must logs be protected from tampering?
  answer: ISO 27001 expects procedures for identifying, gathering and preserving evidence, but no in-house forensics team. Staff need to know what not to touch and which specialist to call.
  steps:
    - Add a specialist's number to the incident plan.
  clauses: ["iso-27001:A.5.28"]
staff-reporting:
  demand: 2
  questions:
    - How should staff report security events under ISO 27001?
    - event reporting channel A.6.8
    - How should our people tell us when they spot something suspicious, and how fast?
  nearMisses:
    - When must we report to a regulator?
  answer: ISO 27001 expects an easy, well-known way for people to report suspected security events promptly, including weaknesses and near misses. It fixes no time limit, and staff should not test a weakness themselves.
  steps:
    - Publicise one address or chat channel.
  clauses: ["iso-27001:A.6.8"]
lost-laptop:
  demand: 2
  questions:
    - What does ISO 27001 expect when a laptop is lost or stolen?
    - lost laptop incident steps
    - A colleague left her work computer on a train. What should we do?
  nearMisses:
    - Must laptops be encrypted?
  answer: Under ISO 27001 a lost laptop should be reported promptly, assessed and handled under your incident procedure. Usual steps are to revoke sessions, lock or wipe it, confirm that it was encrypted and check for legal notification duties.
  steps:
    - Save the proof of encryption with the incident record.
  clauses: ["iso-27001:A.6.8", "iso-27001:A.5.26"]
  practice: true
authorities:
  demand: 3
  questions:
    - What does 'contact with authorities' mean in ISO 27001?
    - A.5.5 evidence
    - We've never had to call the police or a regulator. What do we show for that measure?
  nearMisses:
    - What are special interest groups?
  answer: ISO 27001 expects you to know which authorities you may need, such as regulators, police and national cyber agencies, and who contacts them and when. A current contact list in the incident plan is the usual evidence.
  steps:
    - Check the contact details once a year.
  clauses: ["iso-27001:A.5.5"]
  practice: true
interest-groups:
  demand: 3
  questions:
    - What counts as a special interest group for ISO 27001?
    - A.5.6 examples paid membership
    - We're supposed to keep in touch with security communities. Which ones count?
  nearMisses:
    - What is threat intelligence?
  answer: Security forums, professional bodies and industry groups all count as special interest groups for ISO 27001. Paid membership is not needed; free communities and mailing lists will do if someone really follows them.
  steps:
    - List the groups and who follows each.
  clauses: ["iso-27001:A.5.6"]
threat-intel:
  demand: 1
  questions:
    - How do we meet the ISO 27001 threat intelligence control?
    - A.5.7 small company evidence
    - We're small and can't afford fancy feeds. How do we show that we keep up with what attackers are doing?
  nearMisses:
    - How do we manage vulnerabilities?
  answer: For ISO 27001 threat intelligence, gather information on threats that could affect you, analyse it and feed the result into risks and defences. Free sources will do, but subscribing without analysing is not enough.
  steps:
    - Keep a monthly note of relevant advisories and what you did.
  clauses: ["iso-27001:A.5.7"]
continuity:
  demand: 1
  questions:
    - Does ISO 27001 require a business continuity plan?
    - BCP disaster recovery requirements 27001
    - What do we need to have planned for a major outage?
  nearMisses:
    - What does ISO 22301 require?
  answer: ISO 27001 expects plans for staying secure during disruption and tested plans for recovering IT to meet your continuity objectives. It does not require a full business continuity management system or ISO 22301 certification.
  steps:
    - Write a recovery plan for your most critical services first.
  clauses: ["iso-27001:A.5.29", "iso-27001:A.5.30"]
dr-test:
  demand: 1
  questions:
    - How often must disaster recovery be tested for ISO 27001?
    - DR test frequency
    - How regularly do we have to prove that we can get our systems back after a disaster?
  nearMisses:
    - How often must the incident plan be exercised?
  answer: ISO 27001 expects IT recovery to be tested but sets no frequency. At least once a year and after major changes is common practice.
  steps:
    - Record the time taken against your recovery targets.
  clauses: ["iso-27001:A.5.30"]
  practice: true
rto-rpo:
  demand: 2
  questions:
    - Which RTO and RPO does ISO 27001 require?
    - RTO vs RPO
    - How fast do we have to be back up after an outage, and how much data can we lose?
  nearMisses:
    - How often must we take backups?
  answer: ISO 27001 sets no RTO or RPO; you derive them from business need. The recovery time objective is how soon a service must be back, and the recovery point objective is how much data you can afford to lose.
  steps:
    - Check your targets against customer contracts.
  clauses: ["iso-27001:A.5.30"]
bia:
  demand: 3
  questions:
    - Does ISO 27001 need a business impact analysis?
    - BIA for A.5.30
    - How do we work out which systems have to come back first?
  nearMisses:
    - How do we do a risk assessment?
  answer: ISO 27001 does not name a business impact analysis as a required document, but IT recovery must meet continuity objectives, which usually come from one. A table of services, outage effects and recovery targets is often enough.
  steps:
    - Ask each service owner what an hour, a day and a week down would cost.
  clauses: ["iso-27001:A.5.30"]
  practice: true
security-in-disruption:
  demand: 3
  questions:
    - What is the difference between A.5.29 and A.5.30 in ISO 27001?
    - security during disruption vs ICT readiness
    - Two of the measures both seem to be about crises. How do they differ?
  nearMisses:
    - How does ISO 27001 differ from ISO 22301?
  answer: ISO 27001 control A.5.29 is about staying secure during a disruption, including what replaces controls that cannot run. A.5.30 is about recovering IT in time to meet continuity objectives.
  steps:
    - Add fallback security measures to your recovery plan.
  clauses: ["iso-27001:A.5.29", "iso-27001:A.5.30"]
legal-register:
  demand: 1
  questions:
    - What is the legal register in ISO 27001?
    - A.5.31 legal and contractual requirements list
    - The auditor wants a list of the laws and promises that affect our security. What goes on it?
  nearMisses:
    - Does certification prove that we comply with the law?
  answer: ISO 27001 expects a current record of the laws, regulations and contract terms that bear on your information security and of how you meet them. It should cover every country in which you operate, including rules on cryptography.
  steps:
    - Start with privacy law, sector rules and your largest contracts.
  clauses: ["iso-27001:A.5.31"]
licences:
  demand: 3
  questions:
    - What does ISO 27001 require for software licences and intellectual property?
    - A.5.32 licence compliance open source
    - Why is a security auditor asking whether we've paid for our software?
  nearMisses:
    - Who may access our source code?
  answer: ISO 27001 expects procedures that protect intellectual property and keep you within the licences of software and content that you use. Open-source licence terms count just as commercial ones do.
  steps:
    - Compare installations with licences and check your dependencies' terms.
  clauses: ["iso-27001:A.5.32"]
retention-schedule:
  demand: 2
  questions:
    - What data retention periods does ISO 27001 set?
    - retention schedule A.5.33
    - How many years does the security standard tell us to keep customer and business files?
  nearMisses:
    - How long must audit reports and review minutes be kept?
  answer: ISO 27001 fixes no retention period for business records; a retention schedule should take periods from law, contracts and business need. Records must stay protected and readable for the whole period.
  steps:
    - List each type of record with its period and the reason.
  clauses: ["iso-27001:A.5.33"]
pii-control:
  demand: 2
  questions:
    - What does ISO 27001 require for personal data?
    - A.5.34 privacy and PII
    - We hold details about customers and staff. What will the security auditor ask about that?
  nearMisses:
    - Does ISO 27001 make us GDPR compliant?
  answer: ISO 27001 expects you to identify the privacy laws and contract terms that apply to the personal data you hold, and to meet them. Auditors usually ask for a privacy policy, a record of processing and a named person responsible.
  steps:
    - Add the privacy laws to your legal register.
  clauses: ["iso-27001:A.5.34"]
  practice: true
dpo:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 itself require a data protection officer?
    - DPO is a 27001 requirement?
    - Does the security standard by itself make us appoint a privacy officer?
  opposites:
    - Is a DPO needed only where privacy law or a contract calls for one?
  nearMisses:
    - Does the GDPR require a data protection officer?
  answer: ISO 27001 does not require a data protection officer, although the privacy law that applies to you may.
  steps:
    - Check the legal test and record your conclusion.
  clauses: ["iso-27001:A.5.34"]
ransomware:
  demand: 3
  questions:
    - Which ISO 27001 controls protect against ransomware?
    - "27001 ransomware controls"
    - The board is worried about criminals locking our files. Which parts of the standard deal with that?
  nearMisses:
    - Do we lose our certificate after a ransomware attack?
  answer: ISO 27001 has no single ransomware control. The main defences are malware protection, prompt patching and tested backups, supported by strong authentication, limited administrator rights, network segregation and a rehearsed incident plan.
  steps:
    - Keep one backup that a compromised administrator account cannot delete.
  clauses: ["iso-27001:A.8.7", "iso-27001:A.8.13"]
  practice: true
screening:
  demand: 1
  questions:
    - Which background checks does ISO 27001 require?
    - employee screening A.6.1
    - What do we have to check about people before we hire them?
  nearMisses:
    - Which background checks does PCI DSS require?
  answer: ISO 27001 expects background checks before people join, within the law and in proportion to the role and risk. Identity, references and qualifications are the usual base, with more for sensitive roles.
  steps:
    - Define checks by role and confirm what local law allows.
  clauses: ["iso-27001:A.6.1"]
  practice: true
criminal-checks:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require criminal record checks for all staff?
    - DBS or credit check mandatory for everyone?
    - Do we have to run a police check on every single hire?
  opposites:
    - Can we be certified without criminal record checks on everyone?
  nearMisses:
    - How long may we keep criminal record check results?
  answer: ISO 27001 does not require a criminal record or credit check for everyone. Reserve them for sensitive roles, and only where national law permits.
  steps:
    - Check whether a customer contract demands more.
  clauses: ["iso-27001:A.6.1"]
existing-staff:
  demand: 3
  questions:
    - Must existing employees be screened retrospectively for ISO 27001?
    - background checks for current staff
    - Most of our team joined before we checked anyone. What do we do about them?
  nearMisses:
    - Which checks are needed for new hires?
  answer: ISO 27001 expects screening before joining and over time, in proportion to risk. For existing staff, auditors usually accept a recorded, risk-based decision, such as checking those in sensitive roles and applying the full process to new hires.
  steps:
    - Record the decision and the date the process began.
  clauses: ["iso-27001:A.6.1"]
  practice: true
rescreening:
  demand: 3
  questions:
    - How often must background checks be repeated under ISO 27001?
    - rescreening frequency
    - We vetted people when they joined. When do we need to do it again?
  nearMisses:
    - How often is training needed?
  answer: ISO 27001 expects screening to continue over time but sets no interval. Organisations commonly recheck on a move to a sensitive role, and periodically for the most critical roles where lawful.
  steps:
    - State the triggers in your screening procedure.
  clauses: ["iso-27001:A.6.1"]
  practice: true
contractor-screening:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 27001 screening apply to contractors?
    - background checks cover freelancers and temps?
    - We bring in agency people who see our systems. Should they be vetted too?
  opposites:
    - Is ISO 27001 screening only for employees?
  nearMisses:
    - Do contractors count in the audit headcount?
  answer: ISO 27001 screening covers contractors as well as employees, in proportion to the risk. For agency or supplier staff it is usually arranged through a term in the supplier's contract.
  steps:
    - Get written confirmation that the checks were done.
  clauses: ["iso-27001:A.6.1"]
  practice: true
check-pending:
  demand: 3
  questions:
    - Can someone start work before their ISO 27001 background check is complete?
    - start date before screening finished
    - Our new hire starts on Monday and the references aren't back. What should we do?
  nearMisses:
    - Must existing staff be screened?
  answer: ISO 27001 expects checks to be made before a person joins. If one is late, limit their access until it is done.
  steps:
    - Record the restriction and who approved the start.
  clauses: ["iso-27001:A.6.1"]
  practice: true
employment-contract:
  demand: 2
  questions:
    - What must employment contracts say for ISO 27001?
    - security clause in employment contract A.6.2
    - HR asks what wording about security needs to go in job offers. What do I tell them?
  nearMisses:
    - Do we need a separate NDA?
  answer: ISO 27001 expects employment contracts to set out the security responsibilities of both the worker and the organisation. They may refer to policies or a handbook, and should be agreed before access is given.
  steps:
    - Add a clause on confidentiality and following security policies.
  clauses: ["iso-27001:A.6.2"]
nda:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require a separate NDA for every employee?
    - standalone NDA mandatory?
    - Our job contracts already say to keep things secret. Must people sign another form too?
  opposites:
    - Is a confidentiality clause in the employment contract enough?
  nearMisses:
    - What must supplier contracts say?
  answer: ISO 27001 expects signed confidentiality terms, and a clause in the employment contract can serve. It requires no separate NDA and sets no duration.
  steps:
    - Check that contractors have equivalent terms.
  clauses: ["iso-27001:A.6.6"]
training-frequency:
  demand: 1
  questions:
    - How often does ISO 27001 require security awareness training?
    - security training annual requirement?
    - How regularly do staff have to sit through the security course?
  nearMisses:
    - What should the training cover?
  answer: ISO 27001 expects regular security training but prescribes no frequency. Training at induction with a yearly refresher is common practice.
  steps:
    - Set the interval in your policy and track completion.
  clauses: ["iso-27001:A.6.3"]
  practice: true
training-content:
  demand: 2
  questions:
    - What should ISO 27001 awareness training cover?
    - security awareness topics
    - I'm putting together a security session for all staff. What should be in it?
  nearMisses:
    - How often is training needed?
  answer: ISO 27001 awareness must cover your security policy, each person's part in the ISMS and the consequences of not conforming. Usual topics are phishing, passwords, handling data, remote working and reporting incidents.
  steps:
    - Add your own rules to any off-the-shelf course.
  clauses: ["iso-27001:7.3", "iso-27001:A.6.3"]
  practice: true
training-who:
  demand: 2
  questions:
    - Who must take security training under ISO 27001?
    - awareness training for contractors and executives
    - Which people need the security course? We have directors, interns and freelancers.
  nearMisses:
    - Who needs a background check?
  answer: ISO 27001 awareness applies to everyone working under your control within the scope, including executives, temporary staff and contractors. Training should fit each job, with more for technical roles.
  steps:
    - Compare training records with the full list of people who have access.
  clauses: ["iso-27001:7.3", "iso-27001:A.6.3"]
training-evidence:
  demand: 2
  questions:
    - What evidence of training do ISO 27001 auditors want?
    - training records audit quiz
    - We covered security at a team meeting. How do we prove that it happened and sank in?
  nearMisses:
    - How do we show competence for specialist roles?
  answer: ISO 27001 auditors usually want the training content, dated completion records and proof that absentees were chased. Guidance also expects understanding to be assessed, for example by a short quiz.
  steps:
    - Keep an attendance list and the results.
  clauses: ["iso-27001:A.6.3"]
  practice: true
phishing-tests:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require phishing simulations?
    - phishing test mandatory?
    - Do we have to send fake scam emails to our own staff?
  opposites:
    - Can we be certified without phishing simulations?
  nearMisses:
    - Is awareness training required?
  answer: ISO 27001 does not prescribe phishing simulations. They are one optional way to build and measure awareness.
  steps:
    - If you run them, track how many people report as well as click.
  clauses: ["iso-27001:A.6.3"]
training-platform:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a paid or accredited awareness course?
    - KnowBe4 or similar training platform required?
    - Must we buy an official course rather than teach staff ourselves?
  opposites:
    - Can we deliver security awareness training in-house?
  nearMisses:
    - Does the ISMS lead need a qualification?
  answer: ISO 27001 names no training provider or format. In-house sessions conform if they fit people's jobs and cover the policies that affect them.
  steps:
    - Keep the slides and a record of who attended.
  clauses: ["iso-27001:A.6.3"]
disciplinary:
  demand: 2
  questions:
    - What disciplinary process does ISO 27001 require?
    - A.6.4 disciplinary process
    - What do we need in place for when someone breaks the security rules?
  nearMisses:
    - What should we do after someone clicks a phishing link?
  answer: ISO 27001 expects a formal process, known to staff, that establishes the facts and responds in proportion to a security violation. Your ordinary HR procedure is enough if it covers such violations, and dismissal is not a required outcome.
  steps:
    - Mention security breaches in the staff handbook.
  clauses: ["iso-27001:A.6.4"]
after-leaving:
  demand: 3
  questions:
    - Which security duties continue after employment ends under ISO 27001?
    - A.6.5 post-employment responsibilities
    - What should we tell departing staff about keeping our secrets?
  nearMisses:
    - How fast must a leaver's access be removed?
  answer: ISO 27001 expects you to define which duties, such as confidentiality, continue after someone leaves, tell them so and enforce those duties.
  steps:
    - Put a reminder in the leaving letter and keep a copy.
  clauses: ["iso-27001:A.6.5"]
onboarding:
  demand: 2
  questions:
    - What should an ISO 27001 onboarding checklist include?
    - new starter security checklist
    - Someone joins next week. Which security steps should be ticked off?
  nearMisses:
    - What should an offboarding checklist include?
  answer: An ISO 27001 onboarding checklist usually covers screening, a signed contract with confidentiality terms, policy acknowledgement, security training, approved access and a recorded, secured device. Auditors often compare the dates with the start date.
  steps:
    - Use one dated ticket for each joiner.
  clauses: ["iso-27001:A.6.1", "iso-27001:A.6.2"]
  practice: true
offboarding:
  demand: 2
  questions:
    - What should an ISO 27001 offboarding checklist include?
    - leaver security checklist
    - An employee has resigned. Which security steps do we need to go through?
  nearMisses:
    - By when must access be removed?
  answer: ISO 27001 offboarding should remove access, recover equipment and badges, hand over any security roles and remind the leaver of continuing duties. Shared secrets that they knew are usually changed too.
  steps:
    - Keep the completed checklist with dates.
  clauses: ["iso-27001:A.5.18", "iso-27001:A.5.11"]
  practice: true
remote-working:
  demand: 1
  questions:
    - What does ISO 27001 require for remote working?
    - work from home policy A.6.7
    - Half our team works from home. What do we need in place?
  nearMisses:
    - Can a company with no office be certified?
  answer: ISO 27001 expects information to be protected when people work away from your premises, covering the workplace, the connection and the device. Usual measures are encrypted devices, strong authentication and rules on privacy and paper.
  steps:
    - Write a one-page remote working rule.
  clauses: ["iso-27001:A.6.7"]
  practice: true
vpn:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require a VPN?
    - VPN mandatory for remote staff?
    - Must people at home connect through a company tunnel to use our online tools?
  opposites:
    - Can remote staff work without a VPN under ISO 27001?
  nearMisses:
    - Is multi-factor authentication required for remote access?
  answer: ISO 27001 does not name a VPN as a requirement. Any secure access method that fits the risk will do, such as encrypted connections with strong authentication.
  steps:
    - Describe your chosen method in the remote working policy.
  clauses: ["iso-27001:A.6.7"]
home-inspection:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require us to inspect employees' homes?
    - home office inspection required?
    - Do we have to visit people's houses to check where they work?
  opposites:
    - Can home working be controlled without inspections?
  nearMisses:
    - Are homes listed on the certificate?
  answer: ISO 27001 does not require home inspections. Clear rules, secured devices and training are the usual controls, sometimes with a self-assessment.
  steps:
    - Give staff a short home working checklist.
  clauses: ["iso-27001:A.6.7"]
  practice: true
cafes-travel:
  demand: 3
  questions:
    - What does ISO 27001 say about working in cafés or while travelling?
    - public wifi travel laptop rules
    - Our salespeople work from trains and hotels. What rules should they follow?
  nearMisses:
    - What is required for home working?
  answer: ISO 27001 allows work in public places but expects devices and information to be protected from theft, loss and snooping. Usual rules are encrypted devices and connections, shielded screens and never leaving equipment unattended.
  steps:
    - Add travel rules to your remote working policy.
  clauses: ["iso-27001:A.7.9", "iso-27001:A.6.7"]
  practice: true
no-office:
  demand: 1
  leads: 'yes'
  questions:
    - Can a fully remote company get ISO 27001?
    - "27001 without an office possible?"
    - We have no premises at all. Can we still be certified?
  opposites:
    - Do we need a physical office for ISO 27001?
  nearMisses:
    - Can the audit itself be done remotely?
  answer: A company with no premises can be certified to ISO 27001 and can justify excluding some physical controls. It must still address equipment off site and treat its hosting providers' sites as a supplier matter.
  steps:
    - Go through the 14 physical controls one by one.
  clauses: ["iso-27001:A.7.1", "iso-27001:A.7.9"]
remote-physical:
  demand: 2
  questions:
    - Which ISO 27001 physical controls apply if we have no office?
    - A.7 controls for cloud-only remote company
    - We're all at home with laptops. Which of the building-related measures still matter?
  nearMisses:
    - Can the audit be done remotely if we have no office?
  answer: Without an office, the ISO 27001 controls on off-site assets, clear desk and screen, storage media, equipment maintenance and secure disposal normally still apply. Perimeter, entry, utility and cabling controls are often excluded or assigned to hosting providers.
  steps:
    - Give a specific reason for each exclusion.
  clauses: ["iso-27001:A.7.1", "iso-27001:A.7.9"]
  practice: true
coworking:
  demand: 2
  questions:
    - How does ISO 27001 work in a coworking space or serviced office?
    - WeWork shared office physical security
    - We rent desks in a shared building and don't control the doors. How do we handle that?
  nearMisses:
    - What applies if we have no office at all?
  answer: In a shared office, define your own perimeter for ISO 27001 and treat the operator as a supplier of building security. With open desks, most organisations treat the space as public and apply remote working rules.
  steps:
    - Get the operator's security arrangements in writing.
  clauses: ["iso-27001:A.7.1", "iso-27001:A.5.19"]
  practice: true
physical-overview:
  demand: 1
  questions:
    - What physical security does ISO 27001 require for an office?
    - office physical security requirements
    - What will the auditor look for when walking round our building?
  nearMisses:
    - Is CCTV required?
  answer: ISO 27001 expects a defined perimeter, controlled entry and monitoring for intruders, in proportion to what the office holds. On a tour, auditors usually check visitor handling, locked equipment rooms, desks, screens and confidential waste.
  steps:
    - Walk round the office yourself before the audit.
  clauses: ["iso-27001:A.7.1", "iso-27001:A.7.2"]
  practice: true
cctv:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require CCTV?
    - cameras mandatory A.7.4?
    - Do we have to put up security cameras in the office?
  opposites:
    - Can an intruder alarm meet the physical monitoring control?
  nearMisses:
    - How long must CCTV footage be kept?
  answer: ISO 27001 expects premises to be monitored for unauthorised entry, but CCTV is not compulsory. Intruder alarms or guards can meet the control.
  steps:
    - Record how the premises are watched out of hours.
  clauses: ["iso-27001:A.7.4"]
cctv-retention:
  demand: 3
  questions:
    - How long must CCTV footage be kept for ISO 27001?
    - cctv retention period
    - How many days of camera recordings do we need to hold on to?
  nearMisses:
    - Is CCTV required?
  answer: ISO 27001 sets no retention period for CCTV footage, and any recording must respect privacy and employment law. About 30 days is a common choice, though some countries expect much less.
  steps:
    - Check your privacy regulator's guidance.
  clauses: ["iso-27001:A.7.4"]
  practice: true
visitors:
  demand: 2
  questions:
    - What does ISO 27001 require for visitors?
    - visitor log requirements
    - People drop in to our office for meetings. How should we handle them?
  nearMisses:
    - Do staff need ID badges?
  answer: ISO 27001 expects entry to secure areas to be controlled, including for visitors and deliveries. Signing visitors in and escorting them is the usual practice, and no retention period is set for the log.
  steps:
    - Sign the auditor in like any other visitor.
  clauses: ["iso-27001:A.7.2"]
  practice: true
badges:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require swipe cards, biometrics or guards?
    - electronic door access mandatory?
    - Our small office has ordinary keys. Must we install a card entry system?
  opposites:
    - Can ordinary locks and keys satisfy ISO 27001?
  nearMisses:
    - Must visitors be signed in?
  answer: ISO 27001 expects only authorised people to get in but prescribes no technology, biometrics or guards. Keys can be enough for a low-risk office if you control who holds them.
  steps:
    - Keep a list of key holders.
  clauses: ["iso-27001:A.7.2"]
clear-desk:
  demand: 1
  questions:
    - What is the ISO 27001 clear desk and clear screen rule?
    - clean desk policy A.7.7
    - How tidy do our desks really have to be for the auditor?
  nearMisses:
    - What screen lock timeout is required?
  answer: ISO 27001 expects rules for putting away sensitive papers and removable media and for locking screens when people step away. They should cover printers, whiteboards and home offices; desks need not be bare.
  steps:
    - Do an occasional spot check and note the result.
  clauses: ["iso-27001:A.7.7"]
screen-lock:
  demand: 1
  questions:
    - What screen lock timeout does ISO 27001 require?
    - auto lock minutes
    - After how long should an idle computer lock itself?
  nearMisses:
    - After how many failed log-ins must an account lock?
  answer: ISO 27001 fixes no screen lock timeout. Between 5 and 15 minutes is a common choice.
  steps:
    - Enforce the figure in your policy through device settings.
  clauses: ["iso-27001:A.7.7"]
  practice: true
server-room:
  demand: 3
  questions:
    - What does ISO 27001 require for a server room?
    - comms room secure area requirements
    - We keep a server and network gear in a cupboard. What protection does it need?
  nearMisses:
    - Do we need a generator?
  answer: ISO 27001 expects critical rooms to be kept from public access and equipment to be sited safe from damage and interference. If you designate the room a secure area, set rules for working in it and lock it when empty.
  steps:
    - Limit key holders and clear out anything flammable.
  clauses: ["iso-27001:A.7.3", "iso-27001:A.7.8", "iso-27001:A.7.6"]
ups:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a UPS or generator?
    - backup power mandatory?
    - Must we buy batteries or a generator in case the electricity goes off?
  opposites:
    - Can we do without backup power if downtime is tolerable?
  nearMisses:
    - Do we need a second data centre?
  answer: ISO 27001 does not make a UPS or generator compulsory. Protection from power and other utility failures depends on how much downtime you can tolerate.
  steps:
    - Test whatever protection you rely on.
  clauses: ["iso-27001:A.7.11"]
fire-flood:
  demand: 3
  questions:
    - What does ISO 27001 require against fire and flood?
    - environmental threats A.7.5
    - Why is a security auditor asking about smoke alarms and leaking pipes?
  nearMisses:
    - What does the climate change amendment require?
  answer: ISO 27001 expects you to assess and protect against physical threats such as fire, flood and storms, because they can destroy information and systems. No particular suppression system is prescribed.
  steps:
    - Keep each site's assessment and alarm service records.
  clauses: ["iso-27001:A.7.5"]
cabling:
  demand: 3
  questions:
    - What does ISO 27001 require for cabling security?
    - A.7.12 cabling
    - We mostly use Wi-Fi. What are we meant to do about wires?
  nearMisses:
    - How should Wi-Fi be secured?
  answer: ISO 27001 expects power and data cables to be protected from tapping, disturbance and damage, for example with conduits and locked patch panels. In a small office that mainly concerns the incoming line and network cabinet.
  steps:
    - Find out which cabling is your landlord's responsibility.
  clauses: ["iso-27001:A.7.12"]
  practice: true
repairs:
  demand: 3
  questions:
    - What does ISO 27001 require when equipment is maintained or repaired?
    - A.7.13 laptop sent for repair
    - A broken laptop has to go to the repair shop. What should we do first?
  nearMisses:
    - How should old equipment be disposed of?
  answer: Under ISO 27001, use authorised repairers, remove or protect the data before equipment leaves and check for tampering when it returns. Keep a record of faults and repairs.
  steps:
    - Confirm that the disk is encrypted and do not hand over passwords.
  clauses: ["iso-27001:A.7.13"]
  practice: true
disposal:
  demand: 1
  questions:
    - How must old equipment be disposed of under ISO 27001?
    - secure disposal wipe standard
    - We have a pile of old laptops to sell or scrap. What must we do to them first?
  nearMisses:
    - How should paper be destroyed?
  answer: ISO 27001 expects you to verify that sensitive data and licensed software are gone before equipment is discarded, sold or reissued. Overwriting, cryptographic erasure and destruction are all used; ordinary deletion or a quick format is not enough.
  steps:
    - Record the serial number, method and date, with any destruction certificate.
  clauses: ["iso-27001:A.7.14"]
usb:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 ban USB drives?
    - must block USB ports?
    - Does the standard force us to stop everyone using memory sticks?
  opposites:
    - Can we allow USB drives under ISO 27001?
  nearMisses:
    - Is a DLP tool required?
  answer: ISO 27001 does not ban USB drives. Guidance is to enable them only where there is a business reason and to encrypt sensitive content.
  steps:
    - Decide who needs them and write the rule down.
  clauses: ["iso-27001:A.7.10"]
  practice: true
shredding:
  demand: 3
  questions:
    - How should paper be destroyed under ISO 27001?
    - shredding requirements confidential waste
    - What do we do with printouts that have client details on them?
  nearMisses:
    - How should old laptops be wiped?
  answer: ISO 27001 treats paper as storage media, to be disposed of according to its classification, and prescribes no shredder grade. Cross-cut shredding or locked bins emptied by a vetted contractor are usual.
  steps:
    - Keep the contractor's destruction certificates.
  clauses: ["iso-27001:A.7.10"]
  practice: true
pentest:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 explicitly require a penetration test?
    - pen test mandatory for 27001?
    - Does the standard say that we must hire ethical hackers before we can be certified?
  opposites:
    - Is it possible to be certified without a penetration test?
  nearMisses:
    - Does PCI DSS require a penetration test?
  answer: Penetration testing is not explicitly mandatory under ISO 27001, but it is a common way to meet the controls on vulnerabilities and security testing. Auditors and customers often expect one if you run internet-facing software.
  steps:
    - Decide from your risks and contracts, and record the reason.
  clauses: ["iso-27001:A.8.8", "iso-27001:A.8.29"]
  practice: true
pentest-frequency:
  demand: 2
  questions:
    - How often should we run penetration tests for ISO 27001?
    - pen test frequency annual
    - We had ethical hackers in last year. When should they come back?
  nearMisses:
    - How often should we scan for vulnerabilities?
  answer: ISO 27001 sets no penetration test frequency. Once a year and after major changes is the common choice, and customer contracts often require it.
  steps:
    - State your interval in policy and keep to it.
  clauses: ["iso-27001:A.8.8"]
  practice: true
pentest-open-findings:
  demand: 3
  questions:
    - Must all penetration test findings be fixed before the ISO 27001 audit?
    - open pentest findings at audit
    - Our security test turned up issues that we haven't all fixed. How will the auditor react?
  nearMisses:
    - Is a penetration test required?
  answer: ISO 27001 expects vulnerabilities to be evaluated and acted on in time, not to be absent. Auditors usually accept open findings that have an owner and are within your deadlines or formally accepted.
  steps:
    - Fix the serious ones first and keep the retest results.
  clauses: ["iso-27001:A.8.8"]
  practice: true
vulnerability-management:
  demand: 1
  questions:
    - What does ISO 27001 require for vulnerability management?
    - A.8.8 requirements evidence
    - How are we meant to keep on top of security holes in our systems?
  nearMisses:
    - How quickly must patches be applied?
  answer: ISO 27001 expects you to find out about technical weaknesses in your systems, judge your exposure and act in time by patching or other mitigation. Scan results and tickets showing fixes are the usual evidence.
  steps:
    - Check that every system in your inventory is covered.
  clauses: ["iso-27001:A.8.8"]
  practice: true
scan-frequency:
  demand: 2
  questions:
    - How often does ISO 27001 require vulnerability scans?
    - vulnerability scan frequency
    - How regularly should we run the tool that looks for security holes?
  nearMisses:
    - How often is a penetration test needed?
  answer: ISO 27001 sets no scan frequency. Monthly or continuous scanning is common for internet-facing systems, and at least quarterly for others.
  steps:
    - Choose a frequency at which you can act on the results.
  clauses: ["iso-27001:A.8.8"]
  practice: true
patch-deadline:
  demand: 1
  questions:
    - How quickly must we patch under ISO 27001?
    - patching SLA critical vulnerabilities
    - An urgent security update has come out. How many days do we have to install it?
  nearMisses:
    - How fast does Cyber Essentials require patching?
  answer: ISO 27001 sets no patching deadline; you define timescales by severity and are audited against them. Common choices are 7 to 14 days for critical flaws and 30 for high, with faster action on those being exploited.
  steps:
    - Set deadlines that you can meet and record exceptions.
  clauses: ["iso-27001:A.8.8"]
  practice: true
legacy:
  demand: 2
  questions:
    - Can we pass ISO 27001 with unsupported software?
    - end of life systems legacy audit
    - We have an old server that no longer gets updates. What does that mean for the audit?
  nearMisses:
    - How quickly must we patch?
  answer: ISO 27001 does not ban unsupported software, but its vulnerabilities must be assessed and mitigated. Auditors usually expect isolation, restricted access, the risk owner's acceptance and a replacement plan.
  steps:
    - Put the system on your risk register with a retirement date.
  clauses: ["iso-27001:A.8.8", "iso-27001:6.1.3"]
  practice: true
endpoints:
  demand: 1
  questions:
    - What does ISO 27001 require for laptops and phones?
    - endpoint security A.8.1
    - How do we need to set up the computers that we give to staff?
  nearMisses:
    - Can staff use their own devices?
  answer: ISO 27001 expects information on or reachable from user devices to be protected. Usual measures are registration, disk encryption, updates, screen locking and remote wipe.
  steps:
    - Keep a report showing each device's status.
  clauses: ["iso-27001:A.8.1"]
byod:
  demand: 1
  leads: 'yes'
  questions:
    - Does ISO 27001 allow BYOD?
    - personal devices allowed for work?
    - Does the standard let staff use their own phones and laptops for the job?
  opposites:
    - Must all work devices be company-owned under ISO 27001?
  nearMisses:
    - Can staff use work laptops for personal things?
  answer: ISO 27001 allows personal devices if you set rules for them, such as separating work data and being able to erase it.
  steps:
    - Have users agree to minimum settings before they connect.
  clauses: ["iso-27001:A.8.1"]
mdm:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require MDM?
    - Intune or Jamf mandatory?
    - Do we have to install remote management software on everyone's devices?
  opposites:
    - Can we secure devices without MDM under ISO 27001?
  nearMisses:
    - Are personal devices allowed?
  answer: Device management software is not compulsory under ISO 27001. Without it you need another way to show that devices are secure, such as recorded periodic checks.
  steps:
    - Consider it once manual checks become unreliable.
  clauses: ["iso-27001:A.8.1"]
  practice: true
disk-encryption:
  demand: 2
  questions:
    - Does ISO 27001 require laptops to be encrypted?
    - BitLocker FileVault full disk encryption
    - Some of our laptops don't have scrambled drives. How will the auditor see that?
  nearMisses:
    - Must databases be encrypted?
  answer: ISO 27001 does not name disk encryption as compulsory, but it is a usual measure for protecting devices. Auditors expect it on portable devices that hold sensitive data, and its absence is hard to justify.
  steps:
    - Turn on built-in encryption and store the recovery keys centrally.
  clauses: ["iso-27001:A.8.1"]
  practice: true
antivirus:
  demand: 1
  questions:
    - What antivirus does ISO 27001 require?
    - antivirus or EDR requirement
    - Which kind of virus protection do we need to pass, and will the built-in one do?
  nearMisses:
    - Do Macs and Linux machines need antivirus?
  answer: ISO 27001 requires protection against malware, backed by user awareness, but prescribes no product or EDR. Built-in protection can be enough if it fits your risks and you can show that it is on and up to date.
  steps:
    - Keep evidence of coverage across all devices.
  clauses: ["iso-27001:A.8.7"]
  practice: true
mac-linux:
  demand: 2
  leads: 'no'
  questions:
    - Are Macs and Linux exempt from ISO 27001 malware protection?
    - mac linux exempt from A.8.7?
    - We only use Apple computers. Can we ignore the part about viruses?
  opposites:
    - Does malware protection apply to Macs and Linux too?
  nearMisses:
    - Which antivirus product is required?
  answer: ISO 27001 exempts no operating system from malware protection. Where anti-malware cannot be installed, justify that and use other controls, such as limits on what can run.
  steps:
    - Write down the protections used on each platform.
  clauses: ["iso-27001:A.8.7"]
local-admin:
  demand: 2
  questions:
    - Can staff have local admin rights under ISO 27001?
    - developers local administrator laptops
    - Our engineers want full control of their own machines. How can we allow that?
  nearMisses:
    - How should cloud administrator accounts be managed?
  answer: ISO 27001 does not expressly forbid local administrator rights, but you must show how software installation is kept under control. Limiting them to approved roles and monitoring what is installed is the usual approach.
  steps:
    - Record who has them and why.
  clauses: ["iso-27001:A.8.19", "iso-27001:A.8.2"]
  practice: true
software-install:
  demand: 3
  questions:
    - What does ISO 27001 require for installing software?
    - approved software list A.8.19
    - People download whatever apps and browser add-ons they like. What should we change?
  nearMisses:
    - Can staff have local admin rights?
  answer: ISO 27001 expects you to control what software is installed on live systems and user devices, and by whom. An approved list with a simple request route is common; technical blocking is not prescribed.
  steps:
    - Review installed software periodically.
  clauses: ["iso-27001:A.8.19"]
  practice: true
backup-frequency:
  demand: 1
  questions:
    - How often does ISO 27001 require backups?
    - backup frequency and retention
    - How regularly do we need to copy our data, and how long do we keep the copies?
  nearMisses:
    - How often must restores be tested?
  answer: ISO 27001 fixes no backup frequency or retention period; your backup policy sets them. Base the frequency on how much data you can afford to lose, which for most business data means at least daily.
  steps:
    - Check that real backup settings match the policy.
  clauses: ["iso-27001:A.8.13"]
  practice: true
restore-test:
  demand: 1
  questions:
    - How often must backups be tested for ISO 27001?
    - restore test frequency evidence
    - Our backups report success every night. How regularly should we actually try getting data back?
  nearMisses:
    - How often must backups be taken?
  answer: ISO 27001 expects regular tests that backups can be restored but sets no interval. Quarterly for critical systems and at least yearly for others is common; a successful backup job is not a restore test.
  steps:
    - Record what was restored, how long it took and the result.
  clauses: ["iso-27001:A.8.13"]
  practice: true
three-two-one:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require the 3-2-1 backup rule?
    - "3-2-1 backups mandatory?"
    - Must we keep three copies on two kinds of storage with one elsewhere?
  opposites:
    - Is the 3-2-1 rule only good practice under ISO 27001?
  nearMisses:
    - Must backups be tested?
  answer: The 3-2-1 rule is good practice rather than an ISO 27001 requirement. Your backups must follow your own policy and be restorable.
  steps:
    - Keep at least one copy apart from the live system.
  clauses: ["iso-27001:A.8.13"]
  practice: true
saas-backup:
  demand: 2
  questions:
    - Must Microsoft 365 or Google Workspace data be backed up for ISO 27001?
    - SaaS backup requirement
    - Our email and files are online. What do we need to do about backing them up?
  nearMisses:
    - Is replication a backup?
  answer: Data in SaaS services falls within the ISO 27001 backup control. Compare the provider's recovery features and time limits with your needs, then add a separate backup or have the risk owner accept the gap.
  steps:
    - Try recovering a deleted mailbox or folder.
  clauses: ["iso-27001:A.8.13", "iso-27001:6.1.3"]
replication:
  demand: 3
  leads: 'no'
  questions:
    - Does replication alone count as backup for ISO 27001?
    - multi-AZ replica enough as backup?
    - Our database is mirrored live to a second location. Is that all the backup we need?
  opposites:
    - Do we need backups as well as replication?
  nearMisses:
    - Do we need a second region?
  answer: Replication alone is no backup for ISO 27001, because it copies deletions and corruption. You also need copies from which an earlier state can be restored.
  steps:
    - Enable snapshots or point-in-time recovery and test them.
  clauses: ["iso-27001:A.8.13"]
  practice: true
second-region:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a second data centre or cloud region?
    - multi-region mandatory?
    - Must we run a duplicate of everything in another location?
  opposites:
    - Can we be certified while running in a single region?
  nearMisses:
    - Do we need off-site backups?
  answer: ISO 27001 makes no second data centre or region compulsory and sets no uptime figure. Redundancy should match the availability that you have promised and be tested by failing over.
  steps:
    - Compare your design with your service commitments.
  clauses: ["iso-27001:A.8.14"]
log-retention:
  demand: 1
  questions:
    - How long must logs be kept for ISO 27001?
    - log retention period
    - How many months of system activity history do we need to store?
  nearMisses:
    - How long must ISMS records be kept?
  answer: ISO 27001 sets no log retention period. Twelve months is a common choice, and laws or contracts may fix one.
  steps:
    - Check that each service's default retention matches your policy.
  clauses: ["iso-27001:A.8.15"]
  practice: true
what-to-log:
  demand: 2
  questions:
    - What must be logged for ISO 27001?
    - logging requirements A.8.15
    - Which kinds of activity should our systems be keeping a trail of?
  nearMisses:
    - How long must logs be kept?
  answer: ISO 27001 expects logs of activity, exceptions, faults and other relevant events to be produced, protected and analysed. Usual items are log-ins and failures, administrator actions, permission and configuration changes, and access to sensitive data.
  steps:
    - Start with your identity provider and production systems.
  clauses: ["iso-27001:A.8.15"]
  practice: true
log-review:
  demand: 2
  questions:
    - How often must logs be reviewed for ISO 27001?
    - log review frequency
    - We collect activity records but nobody reads them. How much looking is expected?
  nearMisses:
    - How long must logs be kept?
  answer: ISO 27001 expects logs to be analysed but sets no frequency. Automated alerts with recorded follow-up, plus a periodic check of administrator activity, usually satisfy auditors; collecting logs that nobody examines does not.
  steps:
    - Define a few alerts and who responds to them.
  clauses: ["iso-27001:A.8.15", "iso-27001:A.8.16"]
  practice: true
log-protection:
  demand: 3
  questions:
    - How must logs be protected under ISO 27001?
    - tamper proof logs admin access
    - Our administrators could erase the record of what they did. What should we do about that?
  nearMisses:
    - What must be logged?
  answer: ISO 27001 expects logs to be protected, and guidance is that nobody, administrators included, should be able to alter or delete the logs of their own activity. A separate account or write-once storage is the usual solution.
  steps:
    - Send logs somewhere with different administrators.
  clauses: ["iso-27001:A.8.15"]
  practice: true
siem:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require a SIEM?
    - SIEM mandatory?
    - Do we have to buy a central tool that collects and analyses all our security alerts?
  opposites:
    - Can we meet the monitoring control without a SIEM?
  nearMisses:
    - Must logs be reviewed?
  answer: ISO 27001 does not require a SIEM. You need to watch systems for abnormal behaviour and follow it up, which built-in cloud and endpoint alerts can achieve if they match your risk.
  steps:
    - Keep examples of alerts that you investigated.
  clauses: ["iso-27001:A.8.16"]
round-the-clock:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a 24/7 security operations centre?
    - round the clock SOC mandatory?
    - Must someone be watching our systems all night and at weekends?
  opposites:
    - Can we be certified without round-the-clock security staff?
  nearMisses:
    - Is a SIEM required?
  answer: ISO 27001 does not require a round-the-clock security operations centre. Coverage should match your risk and commitments; small firms often send critical alerts to someone on call.
  steps:
    - Decide which alerts cannot wait until morning.
  clauses: ["iso-27001:A.8.16"]
  practice: true
staff-surveillance:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require employee surveillance software?
    - keystroke or screen monitoring required?
    - Do we have to record what staff type and look at in order to be certified?
  opposites:
    - Can we meet ISO 27001 without watching employees' screens?
  nearMisses:
    - Is covert employee surveillance lawful in Germany?
  answer: ISO 27001 expects systems to be monitored for security anomalies, not keystrokes or productivity. Tell staff what is monitored and stay within privacy and employment law, which differs by country.
  steps:
    - Describe your monitoring in the acceptable use policy.
  clauses: ["iso-27001:A.8.16", "iso-27001:A.5.10", "iso-27001:A.5.31"]
clock:
  demand: 3
  questions:
    - What does ISO 27001 require for clock synchronisation?
    - NTP A.8.17 evidence
    - Why does the auditor care what time our servers think it is?
  nearMisses:
    - What must be logged?
  answer: ISO 27001 expects clocks to be synchronised with approved time sources so that events in different logs can be lined up. No accuracy is prescribed, and a cloud provider's time service is acceptable.
  steps:
    - Name your time sources and keep a sample of the settings.
  clauses: ["iso-27001:A.8.17"]
encrypt-everything:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require all data to be encrypted?
    - encryption of everything mandatory?
    - Does the standard say that every file and database has to be scrambled?
  opposites:
    - Do we decide what to encrypt under ISO 27001?
  nearMisses:
    - Which encryption algorithms are required?
  answer: ISO 27001 expects rules on when and how cryptography is used, but does not demand that everything be encrypted. Auditors usually expect sensitive data to be encrypted in transit and at rest.
  steps:
    - Tie your encryption rules to classification levels.
  clauses: ["iso-27001:A.8.24"]
  practice: true
algorithms:
  demand: 2
  questions:
    - Which encryption algorithms does ISO 27001 require?
    - AES-256 TLS version FIPS requirement
    - How strong does our encryption have to be to pass?
  nearMisses:
    - Must all data be encrypted?
  answer: ISO 27001 names no algorithm or key length and does not require FIPS validation. AES-256 and TLS 1.2 or later are common choices.
  steps:
    - List approved algorithms and disable outdated protocols.
  clauses: ["iso-27001:A.8.24"]
  practice: true
key-management:
  demand: 2
  questions:
    - What does ISO 27001 require for key management?
    - encryption key rotation period
    - How should we look after our encryption keys, and how often must they change?
  nearMisses:
    - Can our cloud provider manage the keys?
  answer: ISO 27001 expects rules for managing keys from creation to destruction, but sets no rotation period. They usually cover storage, access, rotation, backup and what to do after a compromise.
  steps:
    - List your keys and certificates with owners and expiry dates.
  clauses: ["iso-27001:A.8.24"]
  practice: true
provider-keys:
  demand: 3
  leads: 'yes'
  questions:
    - Can we use cloud-managed encryption keys under ISO 27001?
    - AWS KMS default keys acceptable?
    - Does the standard let our hosting company look after the encryption keys?
  opposites:
    - Must we hold our own keys in an HSM for ISO 27001?
  nearMisses:
    - How often must keys be rotated?
  answer: Keys managed by a cloud provider are acceptable under ISO 27001 if your risk assessment supports that.
  steps:
    - Check whether any contract requires customer-held keys.
  clauses: ["iso-27001:A.8.24"]
dlp:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require a DLP tool?
    - data leakage prevention software mandatory?
    - Must we buy a product that stops files leaving the company?
  opposites:
    - Can we meet A.8.12 without a DLP product?
  nearMisses:
    - Is data masking required?
  answer: ISO 27001 does not require a dedicated DLP product. Sharing limits, blocked ports and export alerts can meet the data leakage prevention control if they match the risk.
  steps:
    - Identify your sensitive data and the ways it could leave.
  clauses: ["iso-27001:A.8.12"]
masking:
  demand: 2
  questions:
    - What does the ISO 27001 data masking control require?
    - A.8.11 data masking examples
    - Support staff can see customers' full details. What are we expected to hide?
  nearMisses:
    - Can production data be used in testing?
  answer: ISO 27001 expects sensitive data to be masked, pseudonymised or anonymised for those who do not need the real values, as your access policy, business needs and the law require. Showing only the last digits of an account number is an example.
  steps:
    - Check support screens, logs and analytics first.
  clauses: ["iso-27001:A.8.11"]
deletion:
  demand: 2
  questions:
    - What does the ISO 27001 information deletion control require?
    - A.8.10 deletion evidence
    - We never delete anything, even for former customers. What needs to change?
  nearMisses:
    - How must old laptops be wiped?
  answer: ISO 27001 expects information to be deleted once it is no longer needed, by a method that suits its sensitivity. Your retention rules set the timing, and they should reach backups, copies and cloud providers.
  steps:
    - Automate deletion where you can and keep a record of it.
  clauses: ["iso-27001:A.8.10"]
configuration:
  demand: 2
  questions:
    - What does ISO 27001 require for configuration management?
    - A.8.9 secure baseline hardening
    - Every server here is set up a bit differently. What does the auditor want to see?
  nearMisses:
    - What does change management require?
  answer: ISO 27001 expects secure settings for hardware, software, services and networks to be documented, applied, monitored and reviewed so that drift is caught. Device profiles and infrastructure code are common evidence.
  steps:
    - Write a baseline for each main type of system.
  clauses: ["iso-27001:A.8.9"]
  practice: true
cis-benchmarks:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require CIS Benchmarks?
    - CIS hardening mandatory?
    - Must we apply every setting in those long published lockdown guides?
  opposites:
    - Can we define our own secure baselines?
  nearMisses:
    - How does ISO 27001 compare with the CIS Controls?
  answer: CIS Benchmarks and vendor baselines are common starting points but are not required by ISO 27001. You define the secure settings that suit your risks.
  steps:
    - Note which baseline you began with and where you depart from it.
  clauses: ["iso-27001:A.8.9"]
  practice: true
web-filtering:
  demand: 2
  questions:
    - How do we meet the ISO 27001 web filtering control?
    - A.8.23 web filtering remote staff
    - Which websites do we have to block, and how, when people work from home?
  nearMisses:
    - Must we monitor what staff browse?
  answer: ISO 27001 expects you to cut exposure to malicious websites, such as phishing and malware sites. DNS, browser or endpoint filtering can meet the control and covers remote staff; social media need not be blocked.
  steps:
    - Enforce malicious site blocking on all work devices.
  clauses: ["iso-27001:A.8.23"]
capacity:
  demand: 3
  questions:
    - What does ISO 27001 require for capacity management?
    - A.8.6 capacity cloud autoscaling
    - Our hosting grows automatically. What is left to show about not running out of room?
  nearMisses:
    - Do we need redundancy?
  answer: ISO 27001 expects you to watch resource use and adjust it for present and forecast demand, including people and space. Auto-scaling helps but does not remove the need to watch quotas and forecast growth.
  steps:
    - Keep threshold alerts and a short periodic forecast.
  clauses: ["iso-27001:A.8.6"]
sdlc:
  demand: 1
  questions:
    - What does ISO 27001 require for secure software development?
    - secure SDLC A.8.25
    - We build our own app. What will the auditor expect of our engineers?
  nearMisses:
    - What does secure coding require?
  answer: ISO 27001 expects rules that build security into every stage of development, from requirements and design through coding and testing to release. Auditors usually trace a few recent changes through those stages.
  steps:
    - Write down your existing workflow and its security checks.
  clauses: ["iso-27001:A.8.25"]
  practice: true
agile:
  demand: 2
  leads: 'yes'
  questions:
    - Is ISO 27001 compatible with agile and continuous deployment?
    - CI/CD devops allowed under 27001?
    - We release ten times a day. Can we keep doing that once we're certified?
  opposites:
    - Does ISO 27001 require slow, scheduled releases?
  nearMisses:
    - Is a change advisory board required?
  answer: ISO 27001 prescribes no development method, so agile and DevOps conform. Changes still need to be authorised, tested and recorded, which a pipeline can do.
  steps:
    - Make reviews and tests required steps in the pipeline.
  clauses: ["iso-27001:A.8.25", "iso-27001:A.8.32"]
no-development:
  demand: 2
  leads: 'yes'
  questions:
    - Can we exclude the ISO 27001 secure development controls if we develop nothing?
    - no software development exclude A.8.25?
    - Nobody writes code here or for us. Can we leave out the programming measures?
  opposites:
    - Must a company that develops nothing apply the secure coding control?
  nearMisses:
    - What must a contract for outsourced development say?
  answer: An organisation that neither develops nor commissions software can justify excluding the ISO 27001 development controls. Security requirements for applications that you buy still apply.
  steps:
    - Check for scripts, low-code apps and website work first.
  clauses: ["iso-27001:A.8.25", "iso-27001:A.8.26", "iso-27001:6.1.3"]
secure-coding:
  demand: 2
  questions:
    - What does the ISO 27001 secure coding control require?
    - A.8.28 evidence
    - How do we show that our programmers write safe code?
  nearMisses:
    - Which security tests are required?
  answer: ISO 27001 expects secure coding principles to be applied, extending to code review and third-party components. Short coding guidelines, reviewed pull requests, scan results and developer training are the usual evidence.
  steps:
    - Put the guidelines where developers already work.
  clauses: ["iso-27001:A.8.28"]
  practice: true
owasp:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require OWASP?
    - OWASP top 10 mandatory?
    - Do our developers have to follow that one well-known list of web security flaws?
  opposites:
    - Can we choose our own secure coding standard?
  nearMisses:
    - What is in the OWASP Top 10?
  answer: ISO 27001 prescribes no coding standard or tool. OWASP guidance is a common basis, but any principles that suit your technology will do.
  steps:
    - Name the guidance that you follow.
  clauses: ["iso-27001:A.8.28"]
  practice: true
code-review:
  demand: 2
  questions:
    - Does ISO 27001 require peer review of every code change?
    - four eyes pull request approval
    - How much of our code needs a second person to look at it before it goes live?
  nearMisses:
    - How does a sole developer meet change control?
  answer: ISO 27001 does not say that every change needs a second reviewer, but expects changes to be authorised and conflicting duties separated. Peer review before merging is the usual way, with any low-risk exemptions defined in advance.
  steps:
    - Enforce the rule with branch protection.
  clauses: ["iso-27001:A.8.32", "iso-27001:A.5.3"]
  practice: true
sole-developer:
  demand: 3
  questions:
    - How does a sole developer meet ISO 27001 change control?
    - one developer no code reviewer
    - I'm our only programmer, so nobody can check my work. What do I do?
  nearMisses:
    - Can a sole trader be certified?
  answer: A sole developer can meet ISO 27001 through compensating measures, such as required automated tests and scans, protected deployment logs and periodic review by someone else. Record the lack of separation as a risk.
  steps:
    - Have a director approve high-risk releases.
  clauses: ["iso-27001:A.5.3", "iso-27001:A.8.32"]
  practice: true
security-testing:
  demand: 2
  questions:
    - Which security testing does ISO 27001 require in development?
    - SAST DAST required A.8.29
    - What checks should our software go through for security before release?
  nearMisses:
    - How much does a penetration test cost?
  answer: ISO 27001 expects defined security tests during development and before acceptance, but prescribes no kind. Static and dynamic analysis, scans and penetration tests are chosen in proportion to the system and the change.
  steps:
    - Decide which results block a release.
  clauses: ["iso-27001:A.8.29"]
open-source:
  demand: 2
  leads: 'yes'
  questions:
    - Can we use open-source software under ISO 27001?
    - open source libraries allowed?
    - Our product is built on free community code. Does the standard permit that?
  opposites:
    - Does ISO 27001 forbid open-source components?
  nearMisses:
    - Can we publish our own source code?
  answer: ISO 27001 allows open-source components. You should know which you use, keep track of their vulnerabilities and comply with their licences.
  steps:
    - Turn on dependency scanning.
  clauses: ["iso-27001:A.8.28", "iso-27001:A.8.8", "iso-27001:A.5.32"]
ai-code:
  demand: 3
  questions:
    - How does ISO 27001 treat AI-generated code?
    - GitHub Copilot coding assistant 27001
    - Our developers let an AI write some of their code. What do we need in place?
  nearMisses:
    - Does ISO 27001 ban ChatGPT?
  answer: ISO 27001 has no special rule for AI-generated code, so your normal secure coding, review and testing apply. The assistant's provider should be assessed as a cloud service that sees your source code.
  steps:
    - Keep a person accountable for each merged change.
  clauses: ["iso-27001:A.8.28", "iso-27001:A.8.29", "iso-27001:A.5.23"]
source-access:
  demand: 2
  questions:
    - What does ISO 27001 require for access to source code?
    - A.8.4 repository permissions
    - All our engineers can see every code project. How tight does that need to be?
  nearMisses:
    - Can developers access production?
  answer: ISO 27001 expects you to manage who can read and change source code, development tools and libraries. Broad read access, or even open-source code, can conform as long as write access is controlled.
  steps:
    - Protect main branches and review repository members.
  clauses: ["iso-27001:A.8.4"]
secrets-in-code:
  demand: 3
  questions:
    - How should API keys and secrets be handled for ISO 27001?
    - secrets in git repository
    - We found live passwords saved inside our code. What should we be doing instead?
  nearMisses:
    - How should encryption keys be managed?
  answer: ISO 27001 expects keys, tokens and other secrets to be issued and stored under control. Usual practice is to keep them in a secrets manager, out of source code, and to replace any that have been exposed.
  steps:
    - Replace the exposed secrets and enable secret scanning.
  clauses: ["iso-27001:A.5.17"]
  practice: true
environments:
  demand: 2
  questions:
    - How must development, test and production be separated under ISO 27001?
    - A.8.31 environment separation
    - Our trial version and live system share one cloud account. How far apart should they be?
  nearMisses:
    - Can we use live data in testing?
  answer: ISO 27001 expects development, test and production to be kept apart and each secured, so that development cannot harm live systems or data. Logical separation, such as different cloud accounts, is enough.
  steps:
    - Use different credentials for each environment.
  clauses: ["iso-27001:A.8.31"]
dev-prod-access:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 ban developers from accessing production?
    - developer production access forbidden?
    - Does the standard make us lock our programmers out of the live system completely?
  opposites:
    - Can developers have controlled access to production?
  nearMisses:
    - Can developers use production data in tests?
  answer: ISO 27001 does not ban developer access to production outright. It should be limited, approved and logged.
  steps:
    - Grant it for a limited time where you can.
  clauses: ["iso-27001:A.8.31"]
prod-data-test:
  demand: 2
  questions:
    - Can production data be used for testing under ISO 27001?
    - live data in test environment
    - We copy the real customer database to try out new features. What are the rules?
  nearMisses:
    - Must test and production be separate?
  answer: ISO 27001 does not forbid production data in tests, but synthetic or masked data is preferred. Guidance expects each live copy to be authorised, logged, protected like the original and deleted afterwards.
  steps:
    - Check that privacy law and customer contracts allow the use.
  clauses: ["iso-27001:A.8.33"]
  practice: true
change-management:
  demand: 1
  questions:
    - What does ISO 27001 require for change management?
    - A.8.32 change control
    - What process do we need before altering our live systems?
  nearMisses:
    - How should changes to the ISMS be planned?
  answer: "ISO 27001 expects changes to systems to follow a procedure: assess the impact, authorise, test, plan a way back and keep a record. It covers infrastructure and configuration as well as code."
  steps:
    - Define routine, normal and emergency changes.
  clauses: ["iso-27001:A.8.32"]
cab:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require a change advisory board?
    - CAB mandatory?
    - Must a committee meet to approve each release?
  opposites:
    - Can a reviewed pull request serve as change approval?
  nearMisses:
    - Do emergency changes need approval?
  answer: ISO 27001 does not require a change advisory board. A reviewed pull request with automated tests can be both the approval and the record.
  steps:
    - Say so in your change procedure.
  clauses: ["iso-27001:A.8.32"]
emergency-change:
  demand: 3
  questions:
    - How should emergency changes be handled under ISO 27001?
    - hotfix without approval
    - The site went down at night and we pushed a fix with no sign-off. How do we square that?
  nearMisses:
    - Is a change advisory board needed?
  answer: ISO 27001 expects emergency changes to go through your change procedure too. Auditors usually accept a faster route if the change is recorded and reviewed afterwards.
  steps:
    - Log the change and its review now.
    - Define who may declare an emergency.
  clauses: ["iso-27001:A.8.32"]
  practice: true
outsourced-dev:
  demand: 2
  questions:
    - What does ISO 27001 require for outsourced development?
    - A.8.30 offshore agency freelancers
    - An outside agency writes our software. What do we have to do about that?
  nearMisses:
    - Can we exclude development controls if we develop nothing?
  answer: ISO 27001 expects you to direct, monitor and review development done for you, including by agencies and freelancers. Agree secure development requirements, code ownership and acceptance tests in the contract.
  steps:
    - Keep the code in your own repository and record your reviews.
  clauses: ["iso-27001:A.8.30"]
app-requirements:
  demand: 3
  questions:
    - What are application security requirements in ISO 27001?
    - A.8.26 examples
    - We're about to build or buy a new system. What security needs should we spell out first?
  nearMisses:
    - What are secure engineering principles?
  answer: ISO 27001 expects security requirements to be specified and approved whenever you build or buy an application, including SaaS. They typically cover authentication, authorisation, data protection, logging and the integrity of transactions.
  steps:
    - Keep a reusable list for tickets and purchases.
  clauses: ["iso-27001:A.8.26"]
  practice: true
engineering-principles:
  demand: 3
  questions:
    - What are secure engineering principles in ISO 27001?
    - A.8.27 secure architecture examples
    - The auditor asked for our ground rules for designing safe systems. What would those be?
  nearMisses:
    - What is secure coding?
  answer: ISO 27001 expects you to write down, maintain and apply principles for engineering secure systems. Examples are defence in depth, secure defaults, least privilege and failing safely.
  steps:
    - Write one page and refer to it in design reviews.
  clauses: ["iso-27001:A.8.27"]
zero-trust:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require zero trust?
    - zero trust architecture mandatory?
    - A salesman says we must rebuild our network to trust nothing, or fail. Is he right?
  opposites:
    - Is zero trust optional under ISO 27001?
  nearMisses:
    - Is network segregation required?
  answer: Zero trust is suggested in guidance as a principle to consider; ISO 27001 does not require it.
  steps:
    - Adopt the parts that address your own risks.
  clauses: ["iso-27001:A.8.27"]
  practice: true
threat-modelling:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require threat modelling?
    - STRIDE threat model mandatory?
    - Must we hold a formal session imagining attacks for every new feature?
  opposites:
    - Is formal threat modelling optional under ISO 27001?
  nearMisses:
    - Does ISO 27001 require threat intelligence?
  answer: ISO 27001 does not name threat modelling as a requirement. It is a common way to identify security requirements and build security into design.
  steps:
    - Use it for changes that touch authentication or sensitive data.
  clauses: ["iso-27001:A.8.25", "iso-27001:A.8.26"]
  practice: true
developer-training:
  demand: 3
  questions:
    - What security training do developers need for ISO 27001?
    - secure coding training requirement
    - Our programmers did the same security video as everyone else. What more should they get?
  nearMisses:
    - What should general awareness training cover?
  answer: ISO 27001 expects training to fit the job, so developers should learn secure coding for the technology that they use. No course or number of hours is prescribed.
  steps:
    - Record workshops and courses for each developer.
  clauses: ["iso-27001:A.6.3", "iso-27001:A.8.28"]
network-security:
  demand: 2
  questions:
    - What does ISO 27001 require for network security?
    - A.8.20 firewall requirements
    - What protection does our network need for the audit?
  nearMisses:
    - Must the network be segmented?
  answer: ISO 27001 expects networks and their devices to be secured and managed, including virtual networks in the cloud. Typical measures are firewalls, hardened devices, authenticated connections and current diagrams.
  steps:
    - Update your network diagram and close unneeded ports.
  clauses: ["iso-27001:A.8.20"]
  practice: true
firewall-review:
  demand: 3
  questions:
    - How often must firewall rules be reviewed for ISO 27001?
    - firewall rule review frequency
    - How regularly should we go through what our network lets in and out?
  nearMisses:
    - How often does PCI DSS require firewall reviews?
  answer: ISO 27001 sets no interval for reviewing firewall rules. Every six or twelve months is common, including cloud security groups.
  steps:
    - Record the rules removed at each review.
  clauses: ["iso-27001:A.8.20"]
  practice: true
segmentation:
  demand: 2
  questions:
    - What network segregation does ISO 27001 require?
    - A.8.22 VLAN segmentation
    - Everything in our office is on one network. What should be split off?
  nearMisses:
    - What is segregation of duties?
  answer: ISO 27001 expects different groups of services, users and systems to be kept apart on the network, with traffic between them controlled. Logical separation, such as VLANs or cloud virtual networks, is acceptable.
  steps:
    - Separate production from office systems first.
  clauses: ["iso-27001:A.8.22"]
guest-wifi:
  demand: 3
  questions:
    - What does ISO 27001 expect for guest Wi-Fi?
    - guest wireless network separate
    - Visitors ask for our wireless password. How should we give them internet access?
  nearMisses:
    - Can staff use public Wi-Fi?
  answer: Under the ISO 27001 control on network segregation, guest Wi-Fi should be kept apart from internal systems.
  steps:
    - Set up a guest network and check that it cannot reach office devices.
  clauses: ["iso-27001:A.8.22"]
  practice: true
network-services:
  demand: 3
  questions:
    - What does 'security of network services' mean in ISO 27001?
    - A.8.21 vs A.8.20
    - One measure seems to be about our internet and similar providers. What does it want?
  nearMisses:
    - What does general network security require?
  answer: ISO 27001 expects you to identify, put in place and monitor the security features and service levels of each network service, in-house or bought in. Examples are internet links, VPNs, DNS, content delivery and managed firewalls.
  steps:
    - List these services with their agreed service levels.
  clauses: ["iso-27001:A.8.21"]
ids-waf:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require an intrusion detection system or web application firewall?
    - IDS IPS WAF mandatory?
    - Does the standard make us buy a special box that spots and blocks attacks on our site?
  opposites:
    - Can we be certified without an IDS or WAF?
  nearMisses:
    - Is a SIEM required?
  answer: ISO 27001 names neither an intrusion detection system nor a web application firewall as a requirement. It expects networks to be secured and anomalies detected, by means that match your risk.
  steps:
    - Record how attacks on public services would be noticed.
  clauses: ["iso-27001:A.8.20", "iso-27001:A.8.16"]
utility-programs:
  demand: 3
  questions:
    - What are privileged utility programs in ISO 27001?
    - A.8.18 examples
    - One measure mentions powerful tools that override the system. Which tools does it mean?
  nearMisses:
    - What are privileged access rights?
  answer: Privileged utility programs are tools that can bypass system or application controls, such as debuggers, registry editors, packet sniffers and direct database clients. ISO 27001 expects their use to be restricted and closely controlled.
  steps:
    - List the tools and who may run them.
  clauses: ["iso-27001:A.8.18"]
audit-testing:
  demand: 3
  questions:
    - What does ISO 27001 require to protect systems during audit testing?
    - A.8.34 evidence rules of engagement
    - Testers are going to probe our live service. What should be agreed first?
  nearMisses:
    - Is a penetration test required?
  answer: ISO 27001 expects tests that touch live systems to be planned and agreed between the tester and the responsible managers. Guidance favours read-only access, and running risky tests outside business hours.
  steps:
    - Keep the signed scope and rules for each test.
  clauses: ["iso-27001:A.8.34"]
  practice: true
bug-bounty:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a bug bounty programme?
    - bug bounty mandatory?
    - Do we have to pay outsiders rewards for finding flaws in our product?
  opposites:
    - Is a bug bounty optional under ISO 27001?
  nearMisses:
    - How much should a bug bounty pay?
  answer: ISO 27001 does not require a bug bounty. It expects you to learn of vulnerabilities and act on them, and a public contact for reports is a cheap way to help.
  steps:
    - Publish a security contact address.
  clauses: ["iso-27001:A.8.8"]
  practice: true
email-authentication:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 specifically require SPF, DKIM and DMARC?
    - DMARC mandatory for 27001?
    - Does the standard name the settings that stop people faking our email address?
  opposites:
    - Does ISO 27001 leave the choice of email protections to us?
  nearMisses:
    - Can confidential data be sent by email?
  answer: ISO 27001 does not name SPF, DKIM or DMARC. They are common ways to protect electronic messages under its information transfer control, and customers often check for them.
  steps:
    - Check the records for every domain that you own.
  clauses: ["iso-27001:A.5.14"]
  practice: true
aws-evidence:
  demand: 2
  questions:
    - What do ISO 27001 auditors check in AWS, Azure or Google Cloud?
    - cloud console audit evidence
    - The auditor wants to look at our hosting account. What will they want to see?
  nearMisses:
    - Does our cloud provider's certificate cover us?
  answer: In a cloud account, ISO 27001 auditors usually look at administrator lists, multi-factor authentication, audit logging, network rules, public storage, encryption, backups and separation of environments. They compare the settings with your own policies.
  steps:
    - Clear or explain the provider's high-severity security alerts first.
  practice: true
workspace-evidence:
  demand: 2
  questions:
    - How should Microsoft 365 or Google Workspace be set up for ISO 27001?
    - M365 settings for 27001
    - Our email and documents are all in one online office suite. Which settings matter for the audit?
  nearMisses:
    - Must that data be backed up?
  answer: ISO 27001 prescribes no settings or licence tier for Microsoft 365 or Google Workspace. Auditors usually look for enforced multi-factor authentication, few administrators, limited external sharing, audit logs, phishing protection and prompt removal of leavers.
  steps:
    - Record your chosen settings as a baseline.
  practice: true
github-evidence:
  demand: 3
  questions:
    - What do ISO 27001 auditors check in GitHub or GitLab?
    - github audit evidence branch protection
    - The auditor has asked to see where we keep our code. What should be in order?
  nearMisses:
    - Who may read our source code?
  answer: In GitHub or GitLab, ISO 27001 auditors usually check who has access, multi-factor authentication, branch protection, a sample of approved changes with test results, and how dependency and secret alerts are handled.
  steps:
    - Remove former staff and check who can bypass reviews.
  practice: true
messaging-apps:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 ban WhatsApp or Slack for work?
    - messaging apps prohibited?
    - Does the standard stop our staff chatting with clients on their phones' message apps?
  opposites:
    - Can we allow messaging apps under ISO 27001?
  nearMisses:
    - Are personal phones allowed?
  answer: ISO 27001 bans no messaging app. Your acceptable use and transfer rules should say which are approved and what information may be sent through them.
  steps:
    - Consider how you would retrieve or remove messages when someone leaves.
  clauses: ["iso-27001:A.5.10", "iso-27001:A.5.14"]
approved-tools:
  demand: 3
  leads: 'no'
  questions:
    - Is there an official list of ISO 27001 approved tools?
    - ISO approved software list exists?
    - A vendor says its product is officially approved for the standard. Is there such a thing?
  opposites:
    - Are we free to choose our own tools under ISO 27001?
  nearMisses:
    - Must our suppliers be certified?
  answer: ISO approves no products, and no tool makes you conform to ISO 27001. A vendor's certificate covers its own management system; you still have to assess the tool and configure it securely.
  steps:
    - Ask the vendor exactly what is certified, and by whom.
  practice: true
jira-tickets:
  demand: 3
  leads: 'yes'
  questions:
    - Can we use Jira tickets as ISO 27001 records?
    - ticket system for ISMS records ok?
    - Can we track security problems and fixes in the same task board we use for everything else?
  opposites:
    - Does ISO 27001 require special forms for its records?
  nearMisses:
    - Can policies be kept in a wiki?
  answer: Tickets can serve as ISO 27001 records of risks, changes, incidents and corrective actions. They must be identifiable, retrievable, protected from improper change and kept for your retention period.
  steps:
    - Use labels and restrict sensitive tickets.
  clauses: ["iso-27001:7.5.2", "iso-27001:7.5.3"]
topic-specific-policy:
  demand: 2
  questions:
    - What does topic-specific policy mean in ISO 27001?
    - topic-specific policies examples
    - What are the smaller policies beneath our main security policy?
  nearMisses:
    - What must the information security policy contain?
  answer: In ISO 27001, a topic-specific policy sets management's rules for one subject, such as access control, backup or cryptography, beneath the overall information security policy. It must be approved, communicated, acknowledged by those concerned and reviewed.
  steps:
    - Choose the topics from your risks and applicable controls.
  clauses: ["iso-27001:A.5.1"]
  practice: true
risk-vs-asset-owner:
  demand: 2
  questions:
    - How does a risk owner differ from an asset owner in ISO 27001?
    - asset owner versus risk owner
    - One person looks after the system and another signs off its risks; who is who?
  nearMisses:
    - What is a control owner?
  answer: In ISO 27001, an asset owner looks after a particular asset, including its classification and access. A risk owner has the authority to manage a risk, approves its treatment and accepts what remains. One person may be both.
  steps:
    - Name each in the asset inventory and risk register.
  clauses: ["iso-27001:6.1.2", "iso-27001:6.1.3", "iso-27001:A.5.9"]
  practice: true
several-roles:
  demand: 2
  leads: 'yes'
  questions:
    - Can one person hold several ISO 27001 roles?
    - ISMS manager also risk owner allowed?
    - In our tiny company the boss runs security, owns the risks and administers IT; is that acceptable?
  opposites:
    - Does ISO 27001 require a different person for every role?
  nearMisses:
    - Can I audit my own work?
  answer: ISO 27001 lets one person hold several roles, such as top management, ISMS manager and risk owner, if they have the authority. Conflicting duties should be separated or, where that is impracticable, independently checked, and internal audit must remain impartial.
  steps:
    - Record the combined roles and who checks that person's work.
  clauses: ["iso-27001:5.3", "iso-27001:A.5.3", "iso-27001:9.2.2"]
  practice: true
risks-not-all-green:
  demand: 2
  leads: 'no'
  questions:
    - Must all risks be low before an ISO 27001 audit?
    - risk register must be all green?
    - We still have red and amber risks; do they have to disappear before the auditor comes?
  opposites:
    - Can we pass ISO 27001 with high risks on the register?
  nearMisses:
    - Must all controls be implemented before the audit?
  answer: ISO 27001 does not require every risk to be low. It requires consistent, valid assessment, a treatment plan and the risk owners' acceptance of residual risk; lowering scores without evidence invites a finding.
  steps:
    - Give each high risk an owner and a dated plan or recorded acceptance.
  clauses: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
  practice: true
group-assets:
  demand: 2
  leads: 'yes'
  questions:
    - Can assets be grouped in an ISO 27001 risk assessment?
    - assess risks by asset class allowed?
    - Our register has hundreds of near-identical lines; may we merge them?
  opposites:
    - Does ISO 27001 require a separate risk for every asset?
  nearMisses:
    - Can group companies share a certificate?
  answer: ISO 27001 does not require risks to be assessed asset by asset. You may group assets with similar threats and controls, such as all laptops, or assess scenarios, provided that results are consistent and each risk has an owner.
  steps:
    - Merge duplicates and update your written method.
  clauses: ["iso-27001:6.1.2"]
  practice: true
access-policy-content:
  demand: 2
  questions:
    - What goes in an ISO 27001 access control policy?
    - access control policy contents
    - I have to write the rules on who gets into which system; what should they include?
  nearMisses:
    - How often should access be reviewed?
  answer: An access control policy usually covers least privilege and need to know, who approves access, joiners, movers and leavers, authentication, privileged and third-party access, physical access and regular reviews. ISO 27001 requires rules based on business and security needs but prescribes no headings.
  steps:
    - Write down what you really do under each heading.
  clauses: ["iso-27001:A.5.15", "iso-27001:A.5.18"]
  practice: true
crypto-policy:
  demand: 2
  questions:
    - What should an ISO 27001 cryptography policy contain?
    - encryption policy contents
    - The auditor wants our rules on encryption and keys; what do we write?
  nearMisses:
    - Which encryption algorithms are acceptable?
  answer: Where its cryptography control applies, ISO 27001 requires defined and implemented rules, including key management. A policy usually states what must be encrypted, approved algorithms and protocols, who is responsible, and how keys and certificates are created, stored, rotated, recovered and destroyed.
  steps:
    - List where you use encryption and who holds the keys.
  clauses: ["iso-27001:A.8.24"]
  practice: true
identity-vs-access:
  demand: 3
  questions:
    - How do ISO 27001's identity management and access rights controls differ?
    - A.5.16 vs A.5.18
    - Is creating someone's account a different control from giving them permissions?
  nearMisses:
    - How does authentication differ from authorisation?
  answer: In ISO 27001, identity management covers who or what an account represents, from its creation to its removal. Access rights cover what that identity may do, and how permissions are granted, reviewed, changed and withdrawn.
  steps:
    - Cover both in your joiner, mover and leaver process.
  clauses: ["iso-27001:A.5.16", "iso-27001:A.5.18"]
  practice: true
risk-612-vs-82:
  demand: 3
  questions:
    - How do ISO 27001 clauses 6.1.2 and 8.2 differ?
    - "6.1.2 vs 8.2 risk assessment"
    - Risk assessment appears twice in the standard; do we need two?
    - Planning versus operational risk assessment in an ISMS
  nearMisses:
    - How often must risks be assessed?
  answer: ISO 27001 clause 6.1.2 has you define and apply the risk assessment process, including its criteria. Clause 8.2 has you carry out that same process at planned intervals and on significant change, and keep the results.
  steps:
    - Keep one method document and dated results of each assessment.
  clauses: ["iso-27001:6.1.2", "iso-27001:8.2"]
logging-vs-monitoring:
  demand: 2
  questions:
    - How do ISO 27001 controls A.8.15 and A.8.16 differ?
    - logging vs monitoring activities
    - We collect logs already; what more does the monitoring control want?
    - Recording events compared with detecting anomalies in Annex A
  nearMisses:
    - Does ISO 27001 require a SIEM?
  answer: ISO 27001 control A.8.15 is about producing, storing, protecting and analysing logs of events. A.8.16 is about watching networks, systems and applications for abnormal behaviour and acting to evaluate possible incidents; logs are one of its inputs.
  steps:
    - Show log settings for the first and handled alerts for the second.
  clauses: ["iso-27001:A.8.15", "iso-27001:A.8.16"]
app-requirements-vs-principles:
  demand: 3
  questions:
    - How do ISO 27001 controls A.8.26 and A.8.27 differ?
    - application security requirements vs secure architecture principles
    - Two development controls look alike to me; which evidence goes where?
    - Per-application needs compared with engineering rules in Annex A
  nearMisses:
    - What does secure coding require?
  answer: ISO 27001 control A.8.26 covers the security requirements identified and approved for each application that you build or buy. A.8.27 covers the standing engineering principles, such as least privilege, that you document and apply to all system development.
  steps:
    - Keep one set of principles and a requirements list for each application.
  clauses: ["iso-27001:A.8.26", "iso-27001:A.8.27"]
every-control-a-risk:
  demand: 2
  leads: 'no'
  questions:
    - Must every Annex A control link to a risk under ISO 27001?
    - each SoA control needs a risk?
    - Some controls are there only because a customer wants them; must I invent risks for them?
    - Is a risk reference compulsory for all applicable controls?
  opposites:
    - Can a control be justified by law or contract?
  nearMisses:
    - Must every risk treatment have controls?
  answer: ISO 27001 requires a justification for each included control and each Annex A exclusion, not a risk for every control. Most trace to risk treatment, but auditors also accept legal, contractual or business requirements as reasons.
  steps:
    - Give the true reason for each control in the Statement of Applicability.
  clauses: ["iso-27001:6.1.3"]
  practice: true
annex-a-normative:
  demand: 3
  questions:
    - Is Annex A of ISO 27001 normative or informative?
    - Annex A status normative
    - Is the list of controls at the back a real requirement or just advice?
    - What does normative mean for the ISO 27001 control list?
  nearMisses:
    - How many controls are in Annex A?
  answer: "Annex A of ISO 27001 is normative: you must compare your chosen controls with it and justify any exclusion in the Statement of Applicability. That does not make each control compulsory."
  steps:
    - Record a decision on all 93 controls.
  clauses: ["iso-27001:6.1.3"]
any-industry:
  demand: 2
  leads: 'no'
  questions:
    - Is ISO 27001 only for technology companies?
    - ISO 27001 just for IT firms?
    - We are a law firm with no software product; is the standard closed to us?
    - Is information security certification limited to the tech sector?
  opposites:
    - Can an organisation in any industry use ISO 27001?
  nearMisses:
    - Is ISO 27001 only a job for the IT department?
  answer: ISO 27001 is written for organisations of any type, size or sector, including manufacturers, law firms, hospitals and public bodies. You set the scope and choose controls to suit the information that you hold.
  steps:
    - List the information that your customers rely on you to protect.
  clauses: ["iso-27001:4.3"]
  practice: true
nda-control-number:
  demand: 3
  questions:
    - Which ISO 27001 control covers non-disclosure agreements?
    - NDA Annex A reference
    - Where in the standard do our confidentiality agreements belong?
    - Control number for secrecy undertakings
  nearMisses:
    - Does ISO 27001 require a separate NDA?
  answer: ISO 27001:2022 covers confidentiality and non-disclosure agreements in control A.6.6. They should reflect your protection needs, be documented and reviewed, and be signed by staff and other relevant parties.
  steps:
    - Map your signed agreements to A.6.6.
  clauses: ["iso-27001:A.6.6"]
no-provisional-certificate:
  demand: 2
  questions:
    - What proof can we give before ISO 27001 certification is complete?
    - provisional ISO 27001 certificate or letter of engagement
    - A buyer wants evidence that we are on the way to certification; what can we send?
    - Is there an interim certificate for a tender?
  nearMisses:
    - May we say that we are working towards ISO 27001?
  answer: There is no provisional ISO 27001 certificate. Until the certification decision you can offer the certification body's letter confirming booked audits, a stage 1 result and your dated plan; the buyer decides whether that is enough.
  steps:
    - Ask the buyer in writing what it will accept.
  practice: true
national-schemes:
  demand: 2
  questions:
    - Does a national security scheme such as ENS, MLPS or the Saudi ECC count as ISO 27001?
    - ENS or MLPS 2.0 vs ISO 27001
    - We already meet our country's cybersecurity rules; do we get the international certificate with that?
    - How do state security baselines differ from ISMS certification?
  nearMisses:
    - How does ISO 27001 compare with IT-Grundschutz?
  answer: Spain's ENS, China's MLPS and Saudi Arabia's Essential Cybersecurity Controls are national rules that prescribe measures for those in scope. ISO 27001 is a voluntary, international, risk-based management standard with its own certification audit; neither automatically gives you the other, though much evidence can be reused.
  steps:
    - Map your existing controls and check which one each customer or law requires.
  practice: true
  unconfirmed: true
named-method:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a named risk method such as EBIOS or MAGERIT?
    - EBIOS RM or ISO 27005 mandatory?
    - Our consultant says we must use the national agency's risk method to be certified; is that so?
    - Is a particular risk methodology prescribed for an ISMS?
  opposites:
    - May we choose our own risk method under ISO 27001?
  nearMisses:
    - Must the risk method be documented?
  answer: ISO 27001 prescribes no risk method. Any documented process will do if it sets criteria, identifies risks and their owners, analyses and evaluates them, and gives consistent, valid and comparable results.
  steps:
    - Check whether a customer or regulator demands a particular method.
  clauses: ["iso-27001:6.1.2"]
event-vs-asset-approach:
  demand: 3
  questions:
    - How do event-based and asset-based risk identification differ for ISO 27001?
    - ISO 27005 event-based vs asset-based, primary and supporting assets
    - Should we start our risks from scenarios or from a list of systems?
    - What is a supporting asset in risk analysis?
  nearMisses:
    - Does ISO 27001 require an asset inventory?
  answer: Event-based identification starts from risk sources, scenarios and their business consequences. Asset-based identification examines threats and vulnerabilities for primary assets, meaning information and processes, and the supporting assets they rely on, such as systems, people and sites; ISO 27005 describes both, and ISO 27001 accepts either.
  steps:
    - Start with scenarios and add asset detail for critical systems.
  clauses: ["iso-27001:6.1.2"]
  practice: true
  unconfirmed: true
inventory-still-needed:
  demand: 3
  questions:
    - Do we need an asset inventory for ISO 27001 if our risk assessment is not asset-based?
    - process-based risks skip asset register?
    - We assess risks by scenario; can we drop the list of assets?
    - Is A.5.9 independent of the risk method?
  nearMisses:
    - Must risks be identified asset by asset?
  answer: The inventory in ISO 27001 control A.5.9 is separate from your risk method. Assessing risks by process or scenario does not remove it, and an exclusion is very hard to justify because access, patching and classification all depend on knowing your assets.
  steps:
    - Keep a grouped inventory with owners.
  clauses: ["iso-27001:A.5.9", "iso-27001:6.1.3"]
  practice: true
asset-money-value:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 require a monetary value for each asset?
    - asset valuation in money mandatory?
    - Must I put a price on every database and laptop in the register?
    - Is financial valuation needed for information assets?
  opposites:
    - Are qualitative ratings enough for assets under ISO 27001?
  nearMisses:
    - What should an asset inventory contain?
  answer: ISO 27001 requires no monetary value for assets. It expects an inventory with owners and an assessment of each risk's consequences, for which a scale such as low, medium and high is enough.
  steps:
    - Define what each impact level means.
  clauses: ["iso-27001:6.1.2", "iso-27001:A.5.9"]
  practice: true
customer-requirements:
  demand: 2
  questions:
    - Must customers' security requirements go into an ISO 27001 ISMS?
    - contractual security requirements in ISMS
    - A client sent a long security schedule; where does it fit in our system?
    - How are customer-imposed controls handled?
  nearMisses:
    - Must we answer security questionnaires once certified?
  answer: ISO 27001 has you determine interested parties' relevant requirements and decide which the ISMS will address. Security terms that you have agreed by contract should be identified, documented and met; a list that you have not accepted only needs considering.
  steps:
    - Add agreed terms to your obligations register and map them to controls.
  clauses: ["iso-27001:4.2", "iso-27001:A.5.31"]
  practice: true
share-risk-assessment:
  demand: 3
  questions:
    - Must we give customers our ISO 27001 risk assessment?
    - share risk register with client
    - A customer wants our full list of security risks; can we refuse?
    - Is the risk analysis disclosable to third parties?
  nearMisses:
    - Should we share our Statement of Applicability?
  answer: ISO 27001 does not require you to give customers your risk assessment; only a contract or law could. Because it lists your weaknesses, usual practice is to offer the certificate, a summary or a supervised viewing under a confidentiality agreement.
  steps:
    - Check the contract's audit clause before replying.
  practice: true
everyone-every-policy:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require every employee to read every policy?
    - all staff all policies?
    - Must our receptionist sign off the cryptography rules?
    - Is acknowledgement of the full policy set compulsory for everyone?
  opposites:
    - Can policies be assigned by role under ISO 27001?
  nearMisses:
    - Must staff acknowledge policies?
  answer: ISO 27001 requires everyone to be aware of the information security policy, their own contribution and the consequences of not conforming. Topic-specific policies need reach, and be acknowledged by, only the people to whom they are relevant.
  steps:
    - Map each policy to the roles that need it.
  clauses: ["iso-27001:7.3", "iso-27001:A.5.1"]
staff-unaware-finding:
  demand: 3
  questions:
    - How serious is it if an employee does not know the security policy in an ISO 27001 audit?
    - awareness finding minor or major
    - The auditor asked a colleague about our policy and got a blank look; will we fail?
    - How is a lapse in staff awareness graded?
  nearMisses:
    - Must staff memorise the policy?
  answer: ISO 27001 requires people to be aware of the security policy, though not to recite it. One person who has never heard of it is usually a minor nonconformity at most; the same gap across many staff can be a major one.
  steps:
    - Find out why the person was missed and check others in similar roles.
  clauses: ["iso-27001:7.3"]
  practice: true
deputy:
  demand: 3
  questions:
    - Does ISO 27001 require a deputy for the security lead?
    - ISMS manager absence cover
    - Our only security person will be away for months; what does the standard expect?
    - Is a stand-in for the CISO needed?
  nearMisses:
    - Does ISO 27001 require a CISO?
  answer: ISO 27001 names no deputy, but responsibilities must stay assigned to competent people and the ISMS must keep running. A long absence therefore needs named cover, internal or external.
  steps:
    - Record the handover, with the recurring tasks and their dates.
  clauses: ["iso-27001:5.3", "iso-27001:7.1", "iso-27001:7.2"]
  practice: true
secure-area-what:
  demand: 3
  questions:
    - What is a secure area in ISO 27001?
    - secure area meaning Annex A
    - Which of our rooms count as needing restricted entry?
    - Definition of a physically protected zone
  nearMisses:
    - Does ISO 27001 require CCTV?
  answer: In ISO 27001 a secure area is a space that you protect with a defined perimeter and entry controls because of the information or equipment in it, such as a server room or records store. You decide which areas qualify and set rules for working there.
  steps:
    - Mark the areas on a floor plan and list who may enter.
  clauses: ["iso-27001:A.7.1", "iso-27001:A.7.2", "iso-27001:A.7.6"]
  practice: true
backup-same-place:
  demand: 2
  questions:
    - Are backups in the same room or cloud account acceptable under ISO 27001?
    - backup next to production audit finding
    - Our copies sit right beside the live system; will the auditor object?
    - Must backups be off site or isolated?
  nearMisses:
    - How often must restores be tested?
  answer: ISO 27001 prescribes no backup location, but its guidance expects copies to survive a disaster at the main site. Backups kept only in the same room or cloud account can be lost to the same fire or attacker, so auditors commonly raise a finding.
  steps:
    - Add a copy in another location or a separate, locked-down account.
  clauses: ["iso-27001:A.8.13"]
  practice: true
  unconfirmed: true
backup-policy-content:
  demand: 2
  questions:
    - What should an ISO 27001 backup policy contain?
    - backup policy contents
    - I have to write our rules for copies of data; what goes in?
    - Headings for a backup and restore standard
  nearMisses:
    - How often should we back up?
  answer: ISO 27001 expects backups to be kept and tested under an agreed policy but sets no contents. It usually states what is backed up, how often, where, for how long, how copies are protected, who handles failures and how restores are tested against recovery targets.
  steps:
    - Set frequency and retention for each system from its recovery targets.
  clauses: ["iso-27001:A.8.13"]
  practice: true
shared-secrets-leavers:
  demand: 2
  questions:
    - Must shared passwords and door codes change when people leave under ISO 27001?
    - rotate shared credentials after leaver
    - Former staff still know our codes and admin logins; where do we start?
    - Does offboarding include keypad codes and common secrets?
  nearMisses:
    - Are shared accounts allowed?
  answer: "ISO 27001 expects leavers' access to be removed, which means changing shared passwords and door codes that they knew; auditors commonly raise unchanged ones. Start with anything reachable from the internet or highly privileged: identity, email, cloud, remote access, domain and backup accounts."
  steps:
    - Change them now, review the logs and add this to your leaver checklist.
  clauses: ["iso-27001:A.5.17", "iso-27001:A.5.18", "iso-27001:A.7.2"]
  practice: true
pentest-in-house:
  demand: 2
  questions:
    - Can a penetration test for ISO 27001 be done in-house?
    - internal pentest accepted ISO 27001
    - May our own engineer do the hacking test instead of an outside firm?
    - Does security testing need a third party?
  nearMisses:
    - How often should we run a penetration test?
  answer: ISO 27001 requires neither a penetration test nor an outside tester. An in-house test can serve as evidence if the tester is competent, authorised and preferably independent of the system's builders; customers' contracts often insist on a third party.
  steps:
    - Record the scope, method, tester's competence and fixes.
  clauses: ["iso-27001:A.8.8", "iso-27001:A.8.29"]
  practice: true
security-vs-privacy:
  demand: 2
  questions:
    - How does data protection differ from information security?
    - privacy vs infosec
    - Aren't keeping data safe and following privacy law the same thing?
    - Do the privacy officer and the security officer cover the same ground?
  nearMisses:
    - Does ISO 27001 make us GDPR compliant?
  answer: Information security protects the confidentiality, integrity and availability of all information, personal or not. Data protection protects people, by governing whether and how their personal data may be used; security is one of its requirements, alongside lawfulness, transparency and individual rights.
  steps:
    - Give each an owner and share one inventory between them.
  practice: true
network-diagram:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 explicitly require a network diagram?
    - network diagram mandatory document ISO 27001?
    - Does the standard itself say we must draw our network?
  opposites:
    - Is a network diagram optional under ISO 27001's wording?
  nearMisses:
    - Does PCI DSS require a network diagram?
  answer: ISO 27001 does not name a network diagram as a required document. Auditors commonly ask for one as evidence of scope and network security, and ISO 27002 recommends keeping it current.
  steps:
    - Keep one simple, dated diagram.
  clauses: ["iso-27001:A.8.20"]
  practice: true
  unconfirmed: true
paper-off-site:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 forbid taking paper files home?
    - ISO 27001 bans documents off site?
    - Our staff carry client folders home; must that end before certification?
  opposites:
    - Can staff take files home under ISO 27001?
  nearMisses:
    - Does ISO 27001 require a clear desk?
  answer: ISO 27001 does not forbid taking files home. It expects you to assess the risk and protect them off site, for example with sign-out records, secure storage and prompt reporting of loss.
  steps:
    - Add paper to your remote working rules.
  clauses: ["iso-27001:A.7.9", "iso-27001:A.6.7"]
  practice: true
prefilled-risks:
  demand: 2
  questions:
    - How do auditors treat a pre-filled risk register under ISO 27001?
    - template risk register unchanged
    - Our compliance tool supplied the risks and we left them as they were; is that a problem?
    - Is a stock risk library a risk assessment?
  nearMisses:
    - Can we use policy templates?
  answer: An unchanged template risk register is likely to draw a finding, because ISO 27001 requires you to identify, analyse and assign owners to your own risks. A library is acceptable as a starting point.
  steps:
    - Have owners remove, add and rescore the risks.
  clauses: ["iso-27001:6.1.2"]
  practice: true
other-control-set:
  demand: 3
  leads: 'yes'
  questions:
    - Can we use another control set, such as NIST SP 800-53, for ISO 27001?
    - own control framework instead of Annex A?
    - We already run NIST controls; may we keep them and just compare with the ISO list?
  opposites:
    - Must ISO 27001 controls be taken from Annex A?
  nearMisses:
    - How does ISO 27001 differ from SP 800-53?
  answer: ISO 27001 lets you take controls from any source. You must compare them with Annex A to check that nothing necessary is missing, and justify Annex A exclusions in the Statement of Applicability.
  steps:
    - Add the mapping to your Statement of Applicability.
  clauses: ["iso-27001:6.1.3"]
legacy-password:
  demand: 3
  questions:
    - How do we handle a system that cannot meet our password policy under ISO 27001?
    - legacy system password exception
    - An old application only takes short passwords; what do we tell the auditor?
    - How is a technical policy deviation documented?
  nearMisses:
    - What password length does PCI DSS require?
  answer: For ISO 27001, record a time-limited exception with the risk assessed, the risk owner's approval and compensating controls such as MFA, lockout or restricted network access. An undocumented departure from your own policy is a nonconformity.
  steps:
    - Log the exception before the audit.
  clauses: ["iso-27001:A.5.17", "iso-27001:6.1.3"]
  practice: true
uptime-promise:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 certification guarantee any uptime?
    - ISO 27001 promises availability level?
    - A client thinks our certificate means we will never be down; does it?
  opposites:
    - Must uptime be agreed separately from ISO 27001?
  nearMisses:
    - Does ISO 27001 require redundancy?
  answer: An ISO 27001 certificate promises no availability level. It shows that you manage security risks, including availability, against requirements that you determine; uptime commitments belong in a contract.
  steps:
    - Agree an SLA that you can measure.
  practice: true
access-review-scope:
  demand: 2
  leads: 'no'
  questions:
    - Must ISO 27001 access reviews cover every application equally?
    - same access review for all SaaS apps?
    - We use dozens of online tools; does each need the full check?
  opposites:
    - Can access reviews be prioritised by risk?
  nearMisses:
    - How often should access be reviewed?
  answer: ISO 27001 lets you set the depth and frequency of access reviews by risk. Review critical systems, sensitive data and privileged accounts most often, and cover low-risk tools more lightly.
  steps:
    - Tier your applications and record the rule.
  clauses: ["iso-27001:A.5.18"]
  practice: true
