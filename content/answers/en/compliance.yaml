which-framework:
  demand: 1
  questions:
    - Which compliance framework does our company need?
    - which compliance standard to choose
    - There are dozens of standards and laws. How do I tell which ones are for us?
  nearMisses:
    - Which compliance software do we need?
  answer: Start with the laws that follow from your locations, sector and data, then add what your contracts demand. Choose a voluntary framework, such as ISO 27001 or SOC 2, only after that, by what your customers ask for.
  steps:
    - List your countries, data types and the last ten customer requests.
  practice: true
saas-startup:
  demand: 1
  questions:
    - What compliance does a B2B SaaS startup need?
    - startup compliance roadmap
    - We sell software to other businesses and have twelve staff. What do we need to have in place?
  nearMisses:
    - What compliance does an online shop need?
  answer: A business software startup needs privacy law compliance, customer data processing terms and basic security from its first customer. SOC 2 or ISO 27001 usually follows when larger buyers ask; health, card or financial data brings further rules.
  steps:
    - Ask your best prospects what they need before signing.
  practice: true
when-to-start:
  demand: 2
  questions:
    - When should a startup get its first security certification?
    - too early for SOC 2 or ISO 27001
    - We have three customers. At what point is a security audit worth the money?
  nearMisses:
    - How long does a first security certification take?
  answer: Start a first security audit when deals in your pipeline depend on it, allowing roughly six to twelve months before you need the result. Until then, put the basic controls in place, since they are cheaper to adopt early.
  steps:
    - Track the revenue that is waiting on a report or certificate.
  practice: true
health-app:
  demand: 2
  questions:
    - Which compliance rules apply to a health tech company?
    - digital health app compliance frameworks
    - We're building an app that holds people's medical details. What rules should we look at?
  nearMisses:
    - Which rules apply to a fintech?
  answer: HIPAA applies if you handle patient data for US providers or health plans that it covers; the GDPR treats health data as a special category in the EU. US consumer health apps face FTC and state rules, and software that diagnoses or treats may be a medical device.
  steps:
    - Establish who your customer is and whether the product has a medical purpose.
  clauses: ["gdpr:Art. 9"]
  practice: true
fintech:
  demand: 2
  questions:
    - Which compliance rules apply to a fintech?
    - fintech compliance frameworks
    - We're launching a payments product. What rules should we look at?
  nearMisses:
    - Which rules apply to a health app?
  answer: A fintech should first establish whether it needs a licence, which usually brings anti-money-laundering and consumer protection duties. Then come privacy law, PCI DSS for card data and DORA for EU financial entities; bank partners usually want SOC 2 or ISO 27001.
  steps:
    - Get regulatory advice for each country before launch.
  clauses: ["dora:Art. 2"]
  practice: true
online-shop:
  demand: 2
  questions:
    - Which compliance rules apply to an online shop?
    - ecommerce compliance requirements
    - We sell things through our website and take cards. What do we have to comply with?
  nearMisses:
    - Which rules apply to a business software company?
  answer: An online shop must follow privacy, cookie and marketing rules, consumer and product safety law and, in some markets, accessibility law. Taking cards brings PCI DSS, although a hosted payment page greatly reduces the work.
  steps:
    - Check the rules of each country that you sell to.
  practice: true
ai-company:
  demand: 2
  questions:
    - Which compliance frameworks apply to an AI company?
    - AI startup compliance frameworks
    - Our product is built on a language model. What will regulators and buyers expect?
  nearMisses:
    - How can staff use AI tools securely?
  answer: An AI company must follow privacy, copyright and sector law, plus the EU AI Act if its system or output is used in the EU. Buyers usually ask for SOC 2 or ISO 27001 first; ISO 42001 and the NIST AI RMF are voluntary additions.
  steps:
    - List your AI uses and your role in each.
  clauses: ["eu-ai-act:Art. 2"]
  practice: true
selling-to-eu:
  demand: 2
  questions:
    - What compliance do we need to sell into Europe?
    - US company expanding to EU compliance
    - We're American and have our first German customer. What changes?
  nearMisses:
    - What compliance do we need to sell into the US?
  answer: Selling into the EU usually brings the GDPR, directly or through a processing contract, with rules on data transfers. Depending on the product, check NIS2, the AI Act, the Cyber Resilience Act and consumer law; business buyers often ask for ISO 27001.
  steps:
    - Prepare a data processing agreement and a transfer mechanism.
  clauses: ["gdpr:Art. 3"]
  practice: true
selling-to-us:
  demand: 2
  questions:
    - What compliance do we need to sell into the United States?
    - European company entering US market compliance
    - We're based in Europe and starting to win American clients. What will they expect?
  nearMisses:
    - What compliance do we need to sell into Europe?
  answer: US business buyers usually ask for a SOC 2 Type 2 report. The legal duties come from state privacy and breach laws, such as the CCPA, and from sector laws such as HIPAA for health data and the Gramm-Leach-Bliley Act for finance.
  steps:
    - Ask whether your prospects accept ISO 27001 in the meantime.
  practice: true
us-government:
  demand: 3
  questions:
    - What is the difference between FedRAMP and CMMC?
    - FedRAMP vs CMMC vs NIST 800-171
    - We want US government work. Which security scheme is for which kind of supplier?
  nearMisses:
    - What is the difference between NIST CSF and ISO 27001?
  answer: FedRAMP assesses cloud services used by US federal agencies and is based on NIST SP 800-53. CMMC covers defence contractors that hold federal contract information or controlled unclassified information, and its Level 2 is based on NIST SP 800-171.
  steps:
    - Read the contract's clauses and check each programme's current rules.
  practice: true
  unconfirmed: true
manufacturer:
  demand: 3
  questions:
    - Which ISO standards does a manufacturer need?
    - ISO 9001 vs 14001 vs 45001
    - We run a factory and tenders list several ISO numbers. Which does what?
  nearMisses:
    - Which ISO standards does a software company need?
  answer: Manufacturers usually start with ISO 9001 for quality, then add ISO 14001 for the environment and ISO 45001 for worker safety. Some sectors expect their own version, such as IATF 16949 for vehicles or ISO 13485 for medical devices.
  steps:
    - Check which ones your tenders really require.
  practice: true
law-vs-standard:
  demand: 1
  questions:
    - What is the difference between a regulation, a standard and a framework?
    - law vs standard vs framework
    - Which of these compliance things are compulsory and which are a choice?
  nearMisses:
    - What is the difference between a policy and a standard?
  answer: A law or regulation, such as the GDPR, binds everyone in its scope. A standard, such as ISO 27001, sets auditable requirements, and a framework, such as NIST CSF, offers guidance; both are voluntary unless a law or contract requires them.
  steps:
    - Mark each obligation as legal, contractual or voluntary.
  practice: true
soc2-vs-iso:
  demand: 1
  questions:
    - What is the difference between SOC 2 and ISO 27001?
    - SOC 2 vs ISO 27001
    - One client wants the American security report and another the international certificate. How do they differ?
  nearMisses:
    - What is the difference between SOC 1 and SOC 2?
  answer: ISO 27001 certifies a security management system, with a certificate that lasts three years subject to yearly audits. SOC 2 is an accounting firm's detailed report on your controls, usually renewed yearly. The underlying controls overlap heavily.
  steps:
    - Build one set of controls that can serve both.
  practice: true
soc2-or-iso-first:
  demand: 1
  questions:
    - Should we get SOC 2 or ISO 27001 first?
    - SOC 2 or ISO which first
    - We can afford only one security audit this year. How do we pick?
  nearMisses:
    - Should we get SOC 2 Type 1 or Type 2 first?
  answer: Choose SOC 2 first if most of your buyers are in North America, and ISO 27001 first if they are in Europe, the Middle East or Asia. A firm request from a major customer outweighs that rule of thumb.
  steps:
    - Ask your five most valuable prospects which they accept.
  practice: true
substitute:
  demand: 2
  questions:
    - Will a customer accept ISO 27001 instead of SOC 2?
    - ISO certificate in place of SOC 2 report
    - A buyer asks for one security audit and we have the other. What can we do?
  nearMisses:
    - Does ISO 27001 satisfy the GDPR?
  answer: Accepting ISO 27001 in place of SOC 2, or the reverse, is the customer's choice; there is no formal equivalence. Many agree if the scope covers the service and you add a control mapping and a recent penetration test summary.
  steps:
    - Ask their security team directly and record the agreement in the contract.
  practice: true
iso-vs-nist:
  demand: 1
  questions:
    - What is the difference between ISO 27001 and NIST CSF?
    - NIST CSF vs ISO 27001
    - Should we follow the free American cyber framework or the international standard, and how do they differ?
  nearMisses:
    - What is the difference between NIST CSF and NIST 800-53?
  answer: ISO 27001 sets requirements for a management system and can be certified. NIST CSF is free guidance that lists outcomes under six functions and has no certification. Use NIST CSF to plan and explain security, and ISO 27001 when customers want independent proof.
  steps:
    - Decide whether you need a certificate before choosing.
  practice: true
cert-not-gdpr:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 or SOC 2 make us GDPR compliant?
    - security certification covers GDPR?
    - We passed our security audit. Does that take care of European privacy law too?
  opposites:
    - Is there more GDPR work to do after ISO 27001 or SOC 2?
  nearMisses:
    - Is there an official GDPR certification?
  answer: ISO 27001 supports the GDPR's security duties but does not cover lawful basis, privacy notices or individuals' rights. A SOC 2 report is likewise no proof of GDPR compliance.
  steps:
    - Run a separate GDPR gap assessment.
  practice: true
gdpr-vs-ccpa:
  demand: 1
  questions:
    - What is the difference between the GDPR and the CCPA?
    - GDPR vs CCPA
    - We follow the European privacy rules. How is California's law different?
  nearMisses:
    - What is the difference between the GDPR and the UK GDPR?
  answer: The GDPR covers organisations of any size and requires a lawful basis before personal data is used. The CCPA covers only for-profit businesses above set thresholds, and relies mainly on notice and a right to opt out of sale or sharing.
  steps:
    - Check California's notices, opt-out links and contract terms separately.
  clauses: ["gdpr:Art. 6", "ccpa:1798.140", "ccpa:1798.120"]
gdpr-vs-hipaa:
  demand: 2
  questions:
    - What is the difference between HIPAA and the GDPR?
    - HIPAA vs GDPR
    - We meet the US patient privacy rules. How do Europe's rules differ?
  nearMisses:
    - What is the difference between HIPAA and HITRUST?
  answer: HIPAA covers health information held by US health plans, clearinghouses, most providers and their business associates. The GDPR covers all personal data in every sector and adds duties such as a lawful basis and erasure. Meeting one does not satisfy the other.
  steps:
    - Map which data falls under each law.
  practice: true
soc2-vs-hipaa:
  demand: 2
  questions:
    - What is the difference between SOC 2 and HIPAA?
    - SOC 2 vs HIPAA
    - A hospital asks about both our audit report and the patient privacy law. How do they relate?
  nearMisses:
    - What is the difference between SOC 2 and PCI DSS?
  answer: HIPAA is a US law that binds you if you are a covered entity or business associate, and it has no official certification. SOC 2 is a voluntary audit report that can evidence many of the same safeguards, but does not replace HIPAA's contracts, risk analysis or breach duties.
  steps:
    - Ask your auditor about adding HIPAA criteria to the examination.
  practice: true
pci-vs-others:
  demand: 2
  leads: 'no'
  questions:
    - Can SOC 2 or ISO 27001 replace PCI DSS?
    - ISO 27001 instead of PCI validation?
    - We have a general security certificate. Does that let us skip the card industry's assessment?
  opposites:
    - Do we still need PCI DSS if we have SOC 2 or ISO 27001?
  nearMisses:
    - Which PCI DSS self-assessment questionnaire applies to us?
  answer: PCI DSS has its own detailed requirements and validation documents, which card brands and acquiring banks require by contract. SOC 2 or ISO 27001 work can supply some of the evidence but does not replace them.
  steps:
    - Ask your acquiring bank which validation it needs.
  practice: true
nis2-vs-iso:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 certification automatically satisfy NIS2?
    - ISO 27001 equals NIS2 compliance?
    - We hold the ISO security certificate. Is that everything the EU's cybersecurity directive asks?
  opposites:
    - Does NIS2 require more than an ISO 27001 certificate?
  nearMisses:
    - Does NIS2 require ISO 27001 certification?
  answer: ISO 27001 covers much of NIS2's security measures, but NIS2 adds management duties and incident reports starting within 24 hours, as well as registration with the authorities. Some countries accept a suitably scoped certificate as evidence for the measures.
  steps:
    - Compare your certificate's scope and controls with the national law.
  clauses: ["nis2:Art. 20", "nis2:Art. 23"]
  practice: true
nis2-vs-dora:
  demand: 2
  questions:
    - What is the difference between NIS2 and DORA?
    - NIS2 vs DORA
    - There are two EU cyber laws and we work in finance. Which one governs?
  nearMisses:
    - What is the difference between NIS2 and the GDPR?
  answer: NIS2 is a cybersecurity directive for many critical sectors, applied through national law; DORA is a directly applicable regulation for the financial sector. For financial entities, DORA takes precedence on the matters that it covers.
  steps:
    - If you supply IT to banks, check both NIS2 and your DORA contract terms.
  clauses: ["nis2:Art. 4", "dora:Art. 1"]
nis2-vs-gdpr:
  demand: 3
  questions:
    - What is the difference between NIS2 and the GDPR?
    - NIS2 vs GDPR
    - We already handle EU privacy rules. What is different about the EU cyber directive?
  nearMisses:
    - What is the difference between NIS2 and DORA?
  answer: The GDPR protects personal data in every sector; NIS2 protects the systems and services of organisations in listed critical sectors, whatever data they hold. One incident can need a report under each, with a 24-hour early warning for NIS2 and 72 hours for the GDPR.
  steps:
    - Put both reporting routes in your incident plan.
  clauses: ["nis2:Art. 2", "nis2:Art. 23", "gdpr:Art. 33"]
sox-vs-soc:
  demand: 2
  questions:
    - What is the difference between SOX and SOC?
    - SOX vs SOC 1 vs SOC 2
    - Two audit acronyms sound the same, one ending in X and one in C. Which is which?
  nearMisses:
    - What is the difference between SOC 2 Type 1 and Type 2?
  answer: "SOX is the US law that makes companies reporting to the SEC assess their controls over financial reporting. SOC reports are voluntary audits of service providers: SOC 1 covers controls relevant to customers' financial reporting, and SOC 2 covers security."
  steps:
    - If a customer's financial auditor is asking, they probably want SOC 1.
  clauses: ["sox:Section 404"]
  practice: true
"9001-vs-27001":
  demand: 2
  questions:
    - What is the difference between ISO 9001 and ISO 27001?
    - ISO 9001 vs 27001
    - We have the quality certificate. How different is the security one?
  nearMisses:
    - What is the difference between ISO 27001 and ISO 27002?
  answer: ISO 9001 manages the quality of products and services; ISO 27001 manages information security risk. They share a clause structure, so audits, reviews and document control can be reused, but ISO 27001 adds a formal risk assessment and a Statement of Applicability.
  steps:
    - Extend your existing management system instead of building a second one.
  clauses: ["iso-27001:6.1.3"]
  practice: true
ai-frameworks:
  demand: 2
  questions:
    - What is the difference between ISO 42001, the NIST AI RMF and the EU AI Act?
    - ISO 42001 vs NIST AI RMF vs AI Act
    - There are three big sets of AI rules. How do they relate?
  nearMisses:
    - What is the difference between ISO 42001 and ISO 27001?
  answer: The EU AI Act is binding law, ISO 42001 is a voluntary management system standard that can be certified, and the NIST AI RMF is voluntary guidance with no certificate. The latter two help to organise the work but do not prove compliance with the Act.
  steps:
    - Establish your legal duties first, then choose a framework.
  practice: true
cyber-essentials:
  demand: 2
  questions:
    - What is the difference between Cyber Essentials and ISO 27001?
    - Cyber Essentials Plus vs ISO 27001
    - A British tender mentions a basic government cyber badge. How does it compare with the ISO one?
  nearMisses:
    - What is the difference between Essential Eight and NIST CSF?
  answer: Cyber Essentials is a UK scheme covering five technical controls, renewed yearly by self-assessment, with a hands-on test for the Plus level. ISO 27001 is a much broader, risk-based international standard. Holding one does not give you the other.
  steps:
    - Check which one the tender names.
  practice: true
cis-controls:
  demand: 3
  questions:
    - What are the CIS Controls?
    - CIS Controls implementation groups
    - Someone recommended a ranked list of 18 security measures. What is it?
  nearMisses:
    - What are the CIS Benchmarks?
  answer: The CIS Controls are 18 prioritised groups of security safeguards from the Center for Internet Security. Implementation Group 1 is the basic set for small organisations, and a practical start where no customer demands a certificate.
  steps:
    - Assess yourself against Implementation Group 1.
  practice: true
csf-vs-80053:
  demand: 3
  questions:
    - What is the difference between NIST CSF, SP 800-53 and SP 800-171?
    - NIST 800-53 vs 800-171 vs CSF
    - A client just says "follow NIST". Which documents could they mean?
  nearMisses:
    - What is the difference between NIST CSF and the NIST AI RMF?
  answer: NIST CSF is a high-level, voluntary set of cybersecurity outcomes. SP 800-53 is the detailed control catalogue for US federal systems, and SP 800-171 is a smaller set for contractors that hold controlled unclassified information.
  steps:
    - Ask the client to name the publication and revision.
  practice: true
hitrust:
  demand: 3
  questions:
    - What is HITRUST?
    - HITRUST vs HIPAA
    - A US health insurer wants a certification that we've never heard of, starting "HIT". What is it?
  nearMisses:
    - What is the HITECH Act?
  answer: HITRUST is a private security certification popular in US healthcare, with e1, i1 and r2 assessments of increasing depth. HIPAA does not require it, so it is worth pursuing mainly when customers do.
  steps:
    - Ask which level the customer needs and whether SOC 2 would do.
  practice: true
tisax:
  demand: 3
  questions:
    - What is the difference between TISAX and ISO 27001?
    - TISAX vs ISO 27001
    - A German car maker wants its industry's own security assessment. How does it compare with ISO?
  nearMisses:
    - What is IATF 16949?
  answer: TISAX is the automotive industry's security assessment, run by the ENX Association on the VDA's catalogue, and yields labels shared through a portal. It draws on ISO 27001 but adds maturity levels and topics such as prototype protection; an ISO certificate does not replace it.
  steps:
    - Ask the customer which labels and sites it requires.
  practice: true
iso-family:
  demand: 3
  questions:
    - What are ISO 27017, ISO 27018 and ISO 27701?
    - "27017 vs 27018 vs 27701"
    - A buyer lists several more numbers after the main ISO security standard. What are they for?
  nearMisses:
    - What is ISO 27002?
  answer: ISO 27017 gives guidance on cloud security controls, ISO 27018 covers personal data handled by public cloud processors, and ISO 27701 sets requirements for a privacy management system. The first two are usually assessed as additions to ISO 27001.
  steps:
    - Add them only if customers ask.
  practice: true
cert-vs-attestation:
  demand: 2
  questions:
    - What is the difference between certification, attestation and accreditation?
    - certified vs attested vs accredited
    - People use three words for passing an audit. Which means what?
  nearMisses:
    - What is the difference between an audit and an assessment?
  answer: Certification is an independent body's confirmation that you meet a standard, as with ISO 27001. Attestation is an auditor's opinion in a report, as with SOC 2. Accreditation is the approval of the certification body itself.
  steps:
    - Use the right term on your website and in contracts.
  practice: true
compliant-vs-certified:
  demand: 1
  leads: 'no'
  questions:
    - Is being compliant with a standard the same as being certified?
    - aligned with ISO means certified?
    - We follow the standard but nobody has audited us. Can we say that we're certified?
  opposites:
    - Does claiming certification require an independent audit?
  nearMisses:
    - Can we say that certification is in progress?
  answer: Compliant or aligned is your own claim; certified means that an independent body has audited you and issued a certificate. Claiming a certificate that you do not hold is misrepresentation.
  steps:
    - Say exactly what has been assessed, and by whom.
  practice: true
multi-framework:
  demand: 1
  questions:
    - How do we manage several compliance frameworks at once?
    - control mapping common control framework
    - We're doing the same work three times for three audits. How do we stop?
  nearMisses:
    - Which framework should we do first?
  answer: Keep one set of controls and map each to the requirements of every framework, so that evidence is collected once and reused. Where requirements differ, meet the strictest, and track separately whatever is unique to one framework.
  steps:
    - Start from a published mapping and check it against your own controls.
  practice: true
combined-audit:
  demand: 2
  leads: 'yes'
  questions:
    - Can audits for several ISO standards be combined?
    - integrated management system single audit possible?
    - We hold quality, environment and safety certificates. Can the auditors do them all in one visit?
  opposites:
    - Must each ISO standard be audited separately?
  nearMisses:
    - Can one policy cover several standards?
  answer: A certification body accredited for each standard can audit an integrated management system in one visit, often in fewer days overall. Shared processes such as internal audit and management review are examined once, but each standard's own requirements still apply.
  steps:
    - Ask for a combined quote and align the certificate dates.
  practice: true
compliance-vs-security:
  demand: 2
  leads: 'no'
  questions:
    - Does being compliant mean that we are secure?
    - compliance equals security?
    - We passed the audit. Does that mean we won't be hacked?
  opposites:
    - Can a certified company still be breached?
  nearMisses:
    - Does being secure mean that we are compliant?
  answer: Compliance shows that set requirements were met within a scope and period, usually from samples. Security depends on how well your defences meet real threats every day, and certified companies are still breached.
  steps:
    - Let your risk assessment, as well as the audit, set your priorities.
  practice: true
grc:
  demand: 1
  questions:
    - What is GRC?
    - governance risk and compliance meaning
    - A job advert talks about "GRC". What does that work involve?
  nearMisses:
    - What is ESG?
  answer: "GRC stands for governance, risk and compliance: how an organisation sets direction and accountability, manages what could go wrong, and meets its legal and contractual duties. Treating them together lets one set of controls and reports serve all three."
  steps:
    - Begin with a list of obligations, a risk register and named owners.
  practice: true
programme-elements:
  demand: 1
  questions:
    - What are the elements of an effective compliance programme?
    - build compliance program from scratch
    - We have nothing formal for staying within the rules. What pieces do we need?
  nearMisses:
    - What are the elements of a security awareness programme?
  answer: An effective compliance programme has leadership oversight, a risk assessment, written policies, training, a safe way to raise concerns, checks on third parties, monitoring and audit, and consistent investigation and correction. Scale each to your size and risks.
  steps:
    - Name an owner and start with your three greatest risks.
  practice: true
first-90-days:
  demand: 2
  questions:
    - What should a new compliance lead do first?
    - compliance manager first 90 days
    - I've just been handed compliance and don't know where to begin. What are my first moves?
  nearMisses:
    - What does a compliance officer do?
  answer: A new compliance lead should first learn the business, list its legal and contractual duties and find any deadlines or open findings. Then assess the largest gaps, fix the urgent ones and agree a twelve-month plan with management.
  steps:
    - Read the last audit reports and your five largest contracts.
  practice: true
officer-needed:
  demand: 2
  questions:
    - Does our company need a compliance officer?
    - compliance officer mandatory when to hire
    - We're forty people. At what point must someone be officially in charge of following the rules?
  nearMisses:
    - Does our company need a data protection officer?
  answer: A compliance officer is mandatory mainly in regulated sectors such as financial services, and some laws require particular roles, such as a data protection officer. Other companies need a named owner with time and access to leadership, often part-time at first.
  steps:
    - Check your licences and sector rules for required roles.
  practice: true
officer-reports-to:
  demand: 3
  questions:
    - Who should the compliance officer report to?
    - compliance function reporting line independence
    - Our compliance person sits under the head of sales. Where should the role be?
  nearMisses:
    - What should the compliance officer report to the board?
  answer: A compliance officer should report to the chief executive or another senior leader free of conflicting targets, with direct access to the board or its audit committee. Regulated sectors often have stricter rules on independence.
  steps:
    - Schedule a regular private session with the board.
  practice: true
outsource:
  demand: 2
  questions:
    - Can we outsource compliance to a consultant or virtual CISO?
    - outsourced compliance vCISO accountability
    - We'd like to pay someone to handle all this. How much can we hand over?
  nearMisses:
    - Can our consultant also be our certification auditor?
  answer: You can outsource compliance work, such as drafting, advice and internal audits, but accountability stays with your management. Your own people must still make the risk decisions, run the daily controls and answer the auditor.
  steps:
    - Name an internal owner and keep all documents in your own systems.
  practice: true
three-lines:
  demand: 2
  questions:
    - What is the three lines model?
    - three lines of defence explained
    - The bank asked about our first, second and third line. What do they mean?
  nearMisses:
    - What is defence in depth?
  answer: In the three lines model, operational managers own risks and run controls, risk and compliance functions advise and monitor, and internal audit gives the board independent assurance. Small organisations often combine roles and buy in the third line.
  steps:
    - Check that nobody audits their own work.
  practice: true
control-what:
  demand: 1
  questions:
    - What is a control in compliance?
    - internal control meaning example
    - The auditor keeps asking about our "controls". What are they?
  nearMisses:
    - What is a data controller?
  answer: A control is a measure that reduces a risk or meets a requirement, such as approving payments or reviewing access. A well-written control says who does what, how often and what evidence it leaves.
  steps:
    - Give every control one named owner.
  practice: true
control-types:
  demand: 3
  questions:
    - What are preventive, detective and corrective controls?
    - types of controls
    - I'm asked to label each safeguard by whether it stops, spots or fixes problems. How does that work?
  nearMisses:
    - What is a compensating control?
  answer: Preventive controls stop a problem, such as an approval step; detective controls find one, such as a reconciliation or alert; corrective controls repair it, such as restoring a backup. Serious risks usually need a mix.
  steps:
    - Check that each top risk has a way to be detected.
  practice: true
compensating:
  demand: 2
  questions:
    - What is a compensating control?
    - compensating control meaning
    - We can't do exactly what the rule says. What is the alternative safeguard that auditors talk about?
  nearMisses:
    - What is a corrective control?
  answer: A compensating control is an alternative that addresses the same risk when the expected control is not feasible, such as independent review where duties cannot be split. Document the constraint and why the alternative is as effective.
  steps:
    - Agree it with your auditor before relying on it.
  practice: true
design-vs-operating:
  demand: 3
  questions:
    - What is the difference between design and operating effectiveness?
    - test of design vs test of effectiveness
    - The auditor liked our process on paper but now wants samples. What are the two checks?
  nearMisses:
    - What is the difference between inherent and residual risk?
  answer: A control is effective in design if it would address the risk when performed as described. It is effective in operation if it really was performed that way throughout the period, which auditors test by sampling.
  steps:
    - Sample your own key controls before the audit.
  practice: true
sod:
  demand: 2
  questions:
    - What is segregation of duties?
    - separation of duties small team
    - The same person sets up and approves our payments. Why is that a problem?
  nearMisses:
    - What is least privilege?
  answer: Segregation of duties splits conflicting tasks, such as requesting and approving, so that nobody can commit and hide fraud or error alone. Where a team is too small, activity logs and independent review are accepted instead.
  steps:
    - List the conflicts in payments, access and software releases.
  clauses: ["iso-27001:A.5.3"]
  practice: true
gap-analysis:
  demand: 1
  questions:
    - What is a compliance gap analysis?
    - gap assessment vs risk assessment
    - A consultant proposes checking how far we are from the standard. What does that involve?
  nearMisses:
    - What is an internal audit?
  answer: A gap analysis compares what you do now with each requirement of a law or standard and lists what is missing, with owners and dates. It differs from a risk assessment, which asks what could go wrong and how badly.
  steps:
    - Fix the scope first, and ask for evidence of each claimed control.
  practice: true
obligations-register:
  demand: 2
  questions:
    - What is a compliance obligations register?
    - legal register contents
    - The auditor wants a list of the laws that apply to us. What should it look like?
  nearMisses:
    - What is a risk register?
  answer: An obligations register lists the laws, licences and contract terms that apply to you, with what each requires, its owner, how you meet it and when it was last checked. ISO 27001 expects such a record for information security.
  steps:
    - List only what really applies, and review it at least yearly.
  clauses: ["iso-27001:A.5.31"]
  practice: true
regulatory-change:
  demand: 3
  questions:
    - How do we keep up with regulatory changes?
    - horizon scanning regulatory change management
    - New rules keep catching us by surprise. How do we see them coming?
  nearMisses:
    - How do we manage changes to our IT systems?
  answer: Give each area of law an owner who follows the regulator's, trade body's and advisers' updates. Log each relevant change with its start date and impact, assign the actions and review the log quarterly.
  steps:
    - Add a check whenever you enter a new country or launch a product.
  practice: true
calendar:
  demand: 2
  questions:
    - How do we stay compliant between audits?
    - compliance calendar continuous compliance
    - Every year we panic the month before the auditor comes. How do we avoid that?
  nearMisses:
    - How do we prepare for a first audit?
  answer: Put every recurring control on a compliance calendar with an owner, a due date and a place for the evidence. Save proof as the work is done, automate checks where you can and review overdue items monthly.
  steps:
    - Go through your policies and list every promised frequency.
  practice: true
tool-needed:
  demand: 1
  leads: 'no'
  questions:
    - Do we need a GRC tool such as Vanta or Drata to pass an audit?
    - compliance automation platform required?
    - Must we buy special software to get through our security audit?
  opposites:
    - Can we pass an audit using spreadsheets and shared folders?
  nearMisses:
    - How much does a compliance platform cost?
  answer: Spreadsheets, tickets and shared folders are enough for ISO 27001 or SOC 2. A compliance platform saves time in collecting evidence and tracking several frameworks, but it neither runs your controls nor replaces the independent auditor.
  steps:
    - Compare the subscription with the hours that it would really save.
  practice: true
cost-drivers:
  demand: 2
  questions:
    - What should a compliance budget include?
    - compliance costs breakdown
    - Finance wants to know what getting certified will really cost. Which items do I count?
  nearMisses:
    - How much does a penetration test cost?
  answer: A compliance budget should cover staff time, fixing gaps, audit fees, advisers, tools, testing and training. Staff time and fixes often exceed the audit fee, and most costs recur every year.
  steps:
    - Get quotes on the same scope and budget for three years.
  practice: true
business-case:
  demand: 3
  questions:
    - How do we get management support for compliance?
    - compliance business case buy-in
    - The founders see all this as paperwork. How do I persuade them to fund it?
  nearMisses:
    - What should we report to the board?
  answer: "Make the case for compliance in business terms: deals waiting on it, hours lost to questionnaires, legal duties and the likely cost of failure. Ask for one specific decision, with a cost, a date and the risk of declining."
  steps:
    - Collect the figures from sales before the meeting.
  practice: true
maturity:
  demand: 3
  questions:
    - What is a compliance maturity model?
    - maturity levels 1 to 5
    - A consultant scored us two out of five. What do such levels mean?
  nearMisses:
    - What is a risk score?
  answer: A maturity model rates how well established a process is, typically from level 1, ad hoc, through repeatable, defined and measured, to level 5, continually improving. The right target depends on risk; few processes need the top level.
  steps:
    - Set a target level for each area and ask for the evidence behind each score.
  practice: true
policy-vs-procedure:
  demand: 1
  questions:
    - What is the difference between a policy, a standard and a procedure?
    - policy vs procedure vs guideline
    - Our documents have all sorts of names. Which kind says what?
  nearMisses:
    - What is the difference between a law and a standard?
  answer: A policy states what must happen and why, a standard sets the specific rules or settings, and a procedure gives the steps and who takes them. A guideline is advice that people may depart from.
  steps:
    - Keep details that change often out of the policy.
  practice: true
which-policies:
  demand: 1
  questions:
    - Which compliance policies does a small company need?
    - essential company policies list
    - We have no written rules at all. Which documents should we create first?
  nearMisses:
    - Which training does a small company need?
  answer: Most small companies need a code of conduct and policies on information security, acceptable use, access, data protection and retention, incidents, continuity and suppliers. Add health and safety, anti-bribery, whistleblowing and employment policies as local law and your risks require.
  steps:
    - Write first the ones that a law or customer requires.
  practice: true
write-policy:
  demand: 1
  questions:
    - How do we write a good compliance policy?
    - policy structure sections length
    - I have a blank page and need a company policy by Friday. How should it be laid out?
  nearMisses:
    - How do we write a risk statement?
  answer: A good policy states its purpose, who it covers, the rules, who is responsible, how exceptions work and what follows a breach, with an owner, version and approval date. Keep it to a few pages and promise only what you do.
  steps:
    - Ask someone who must follow it to read the draft.
  practice: true
templates:
  demand: 1
  leads: 'yes'
  questions:
    - Can we use templates or AI to draft our policies?
    - policy templates acceptable to auditors?
    - Is it all right to start from downloaded or ChatGPT-written policies and adapt them?
  opposites:
    - Must policies be written from scratch?
  nearMisses:
    - Can we use AI to answer security questionnaires?
  answer: Templates and AI drafts are acceptable starting points for policies if you adapt, check and approve them. Auditors test you against what the policy says, so every borrowed promise that you do not keep can become a finding.
  steps:
    - Delete any role, tool or frequency that is not true of you.
  practice: true
policy-review:
  demand: 1
  questions:
    - How often should policies be reviewed?
    - policy review frequency
    - Our company rules were last touched three years ago. How often should we revisit them?
  nearMisses:
    - How often should the risk register be reviewed?
  answer: Review policies once a year and after significant change; that is the usual practice. PCI DSS requires the security policy to be reviewed at least every 12 months, while ISO 27001 lets you choose the interval.
  steps:
    - Record each review even when nothing changes.
  clauses: ["pci-dss:12.1", "iso-27001:A.5.1"]
  practice: true
policy-approver:
  demand: 2
  questions:
    - Who should approve company policies?
    - policy approval authority
    - I've written the new rules. Whose sign-off do they need?
  nearMisses:
    - Who should acknowledge company policies?
  answer: The board or top management should approve top-level policies, and the responsible executive can approve detailed ones. For ISO 27001, a recorded electronic approval is enough and no wet signature is needed.
  steps:
    - Record the approver, date and version.
  clauses: ["iso-27001:7.5.2"]
  practice: true
acknowledgement:
  demand: 2
  questions:
    - How should employees acknowledge policies?
    - policy attestation sign-off staff
    - How do we show that everyone has read and accepted the rules?
  nearMisses:
    - Who should approve policies?
  answer: Have staff acknowledge the policies relevant to them on joining and after major changes, and commonly once a year. An electronic confirmation showing the person, version and date is enough.
  steps:
    - Chase missing acknowledgements before the audit.
  practice: true
exceptions:
  demand: 2
  questions:
    - How should we handle exceptions to a policy?
    - policy exception waiver process
    - One team can't follow a rule for a few months. How do we allow that properly?
  nearMisses:
    - How should we handle a breach of policy?
  answer: Record each policy exception with its reason, risk, compensating measures, approver and expiry date. Someone with authority over the risk should approve it in advance; frequent exceptions suggest that the policy needs changing.
  steps:
    - Keep an exceptions log and review it quarterly.
  practice: true
policy-not-followed:
  demand: 2
  questions:
    - What should we do when our policy does not match what we really do?
    - policy vs practice mismatch audit
    - Our document says monthly checks but we do them twice a year. What now?
  nearMisses:
    - What should we do when one employee breaks a policy?
  answer: Either bring practice up to the policy or formally change the policy, provided that law, contracts and risk allow it. A change works only from its approval date, so record the past gap honestly.
  steps:
    - Compare each policy with reality before your next audit.
  practice: true
policy-breach:
  demand: 3
  questions:
    - What should happen when an employee breaks a company policy?
    - policy violation handling
    - A colleague ignored one of our written rules. How should we deal with it?
  nearMisses:
    - What should happen when a team needs an exception?
  answer: Establish the facts first, then respond to a policy breach in proportion to intent, harm and history, treating senior and junior staff alike. Use the ordinary disciplinary procedure and follow local employment law.
  steps:
    - Record the outcome and ask whether the rule was clear and workable.
  clauses: ["iso-27001:A.6.4"]
  practice: true
version-control:
  demand: 3
  questions:
    - How should we store and version our policies?
    - document control Confluence Notion SharePoint
    - Several copies of each policy are floating around. How do we get that under control?
  nearMisses:
    - How long should we keep business records?
  answer: Keep one current, approved copy of each policy where staff can find it, with restricted editing and a history of versions. A wiki or shared drive is fine if approvals are recorded and old versions are archived.
  steps:
    - Link to the master copy instead of sending attachments.
  clauses: ["iso-27001:7.5.2", "iso-27001:7.5.3"]
  practice: true
code-of-conduct:
  demand: 2
  questions:
    - What should a code of conduct contain?
    - code of ethics contents
    - A client asks for our written rules on ethical behaviour. What should be in them?
  nearMisses:
    - What should an acceptable use policy contain?
  answer: A code of conduct should cover obeying the law, respect at work, conflicts of interest, bribery and gifts, fair competition, confidentiality and honest records. It should say how to raise a concern, ban retaliation and state the consequences of a breach.
  steps:
    - Have the board approve it and staff acknowledge it.
  practice: true
aup:
  demand: 2
  questions:
    - What should an acceptable use policy contain?
    - AUP contents
    - We need rules for what staff may do on work computers. What should they cover?
  nearMisses:
    - What should a code of conduct contain?
  answer: An acceptable use policy says what is allowed, what is forbidden and what is monitored when people use company information and equipment. It usually covers personal use, software, cloud and AI tools, personal devices and reporting losses.
  steps:
    - Have people accept it before they get access.
  clauses: ["iso-27001:A.5.10"]
  practice: true
combine-policies:
  demand: 3
  leads: 'yes'
  questions:
    - Can we combine several policies into one document?
    - single security handbook instead of many policies ok?
    - Twenty separate policies seems silly for ten people. Can we have one handbook?
  opposites:
    - Does each topic need its own policy document?
  nearMisses:
    - Can one group policy cover all our subsidiaries?
  answer: Policies can be combined, since auditors look for the topics to be covered, approved and communicated; ISO 27001 fixes no number of documents. Keep separate anything that you publish or that only a few people should see.
  steps:
    - Add an index showing where each required topic is covered.
  clauses: ["iso-27001:A.5.1"]
  practice: true
group-policies:
  demand: 3
  questions:
    - Can a subsidiary use its parent company's policies?
    - group policies local entity adoption
    - Head office abroad has written all the rules. What do we need to do to rely on them?
  nearMisses:
    - Does a parent's certificate cover its subsidiaries?
  answer: A subsidiary can use group policies if its own management adopts them, its staff can read them and they match local practice. Add a local supplement where national law differs.
  steps:
    - Minute the adoption and list the local differences.
  practice: true
conflict-of-interest:
  demand: 3
  questions:
    - How should we manage conflicts of interest?
    - conflict of interest register disclosure
    - A manager wants to hire her brother's firm. How do we handle that?
  nearMisses:
    - How should we handle gifts from suppliers?
  answer: Require people to declare a conflict of interest as soon as it arises, record it and remove them from the decision. Someone independent should compare the alternatives and approve the outcome.
  steps:
    - Collect declarations on joining and yearly from managers and buyers.
  practice: true
risk-register:
  demand: 1
  questions:
    - What should a risk register contain?
    - risk register columns template
    - I've been asked for a list of what could go wrong for us. What should each line show?
  nearMisses:
    - What should an asset register contain?
  answer: A risk register records each risk's description, owner, likelihood, impact and existing controls, the rating that remains, the chosen treatment with actions and dates, and when it was last reviewed. A spreadsheet is enough.
  steps:
    - Start with the ten risks that worry management most.
  practice: true
risk-assessment-how:
  demand: 1
  questions:
    - How do we carry out a risk assessment?
    - risk assessment steps
    - I've never assessed risks before. How do I go about it?
  nearMisses:
    - How do we carry out a gap analysis?
  answer: Set the scope and scoring criteria, then identify risks with the people who do the work. Give each an owner, rate its likelihood and impact, compare it with what you are willing to accept and decide the treatment.
  steps:
    - Hold a two-hour workshop using past incidents as prompts.
  clauses: ["iso-27001:6.1.2"]
  practice: true
risk-statement:
  demand: 2
  questions:
    - How do we write a good risk statement?
    - risk description cause event consequence
    - Our list just says things like "cyber" and "staff". How should risks be worded?
  nearMisses:
    - How do we write a risk appetite statement?
  answer: "Write each risk as a cause, an event and a consequence: because backups are untested, a server failure could lose orders and halt trading for days. A bare topic or a missing control is too vague to score."
  steps:
    - Reword your top risks in that form.
  practice: true
risk-scoring:
  demand: 1
  questions:
    - How do we score risks?
    - "5x5 risk matrix likelihood impact"
    - How do I decide whether a risk is red, amber or green?
  nearMisses:
    - How are software vulnerabilities scored?
  answer: The usual method rates likelihood and impact from 1 to 5 and multiplies them, with set bands for low, medium and high. Define each level in concrete terms, such as money lost or times per year, so that different people score alike.
  steps:
    - Review very severe but unlikely risks separately, since multiplying hides them.
  practice: true
inherent-residual:
  demand: 1
  questions:
    - What is the difference between inherent and residual risk?
    - inherent vs residual risk
    - Why does the template have a score before and a score after?
  nearMisses:
    - What is the difference between risk appetite and tolerance?
  answer: Inherent risk is the level before controls are taken into account; residual risk is what remains with them working. Residual risk is the figure that you compare with your appetite and ask the owner to accept.
  steps:
    - Give credit only for controls that really operate.
  practice: true
appetite:
  demand: 1
  questions:
    - What is the difference between risk appetite and risk tolerance?
    - risk appetite statement meaning
    - The board is asked how much risk it's willing to live with. How is that expressed?
  nearMisses:
    - What is the difference between inherent and residual risk?
  answer: Risk appetite is how much risk, and of what kinds, an organisation is willing to take to meet its goals. Risk tolerance turns that into measurable limits, such as no outage longer than four hours.
  steps:
    - Have the board approve a short statement for each main kind of risk.
  practice: true
treatment:
  demand: 1
  questions:
    - What are the options for treating a risk?
    - mitigate accept transfer avoid
    - We've listed our risks. What can we actually do about each one?
  nearMisses:
    - What are the types of control?
  answer: "There are four usual ways to treat a risk: reduce it with controls, avoid it by stopping the activity, share it through insurance or contract, or accept it knowingly. Sharing moves some of the cost but not your accountability."
  steps:
    - Record the option, owner and deadline for each risk above your appetite.
  practice: true
acceptance:
  demand: 2
  questions:
    - How do we formally accept a risk?
    - risk acceptance sign-off
    - Fixing this would cost more than it's worth. How do we record that we'll live with it?
  nearMisses:
    - How do we approve a policy exception?
  answer: To accept a risk, record its level, the reason, the options considered and a review date, and have it approved by an owner with enough authority. The higher the risk, the more senior the approver should be.
  steps:
    - Set out who may accept each level of risk.
  clauses: ["iso-27001:6.1.3"]
  practice: true
accept-illegal:
  demand: 3
  leads: 'no'
  questions:
    - Does accepting a risk excuse us from a legal requirement?
    - risk acceptance instead of complying with law?
    - Can the boss sign a form saying that we'll live with breaking a rule, and make it all right?
  opposites:
    - Does a legal duty still apply after we accept the risk?
  nearMisses:
    - Can we accept a risk instead of applying an optional control?
  answer: Risk acceptance is an internal decision and does not remove a legal or contractual duty. A record showing that you knowingly chose not to comply can increase the penalty.
  steps:
    - Log it as a non-compliance with a dated fix, and take legal advice.
  practice: true
risk-owner:
  demand: 2
  questions:
    - Who should be a risk owner?
    - risk owner vs control owner
    - My name is next to every risk because I keep the list. Whose should be there?
  nearMisses:
    - Who should be an asset owner?
  answer: A risk owner should be the manager who answers for the affected activity and has the authority to fund treatment or accept the risk. A control owner runs a particular safeguard, and the compliance lead only coordinates.
  steps:
    - Name one person per risk and get their agreement.
  practice: true
risk-review:
  demand: 2
  questions:
    - How often should the risk register be reviewed?
    - risk assessment frequency
    - We made our list of risks last year. When do we need to look at it again?
  nearMisses:
    - How often should policies be reviewed?
  answer: Review the top risks quarterly and the whole register at least yearly, as well as after a major change or incident; that is common practice. ISO 27001 requires reassessment at planned intervals and on significant change, but fixes no frequency.
  steps:
    - Record the date and what changed at each review.
  clauses: ["iso-27001:8.2"]
  practice: true
how-many-risks:
  demand: 3
  questions:
    - How many risks should a risk register have?
    - typical number of risks in register
    - Our list has three hundred lines and nobody reads it. What's a sensible size?
  nearMisses:
    - How many policies should we have?
  answer: A small organisation's risk register commonly holds 20 to 50 risks, with about ten reported to the board; no standard sets a number. Merge risks that share a cause, owner and treatment.
  steps:
    - Move tasks and individual technical findings to a separate tracker.
  practice: true
risk-vs-issue:
  demand: 3
  questions:
    - What is the difference between a risk and an issue?
    - risk vs issue log
    - Something has already gone wrong. Which list does it belong on?
  nearMisses:
    - What is the difference between a threat and a risk?
  answer: A risk is something that might happen; an issue has already happened or exists now. Issues need an owner and a fix, and should prompt you to rescore the related risk.
  steps:
    - Keep an issue log linked to the risk register.
  practice: true
quantitative:
  demand: 3
  questions:
    - What is the difference between qualitative and quantitative risk assessment?
    - FAIR vs risk matrix
    - The finance director wants risks in money, not colours. What is that approach?
  nearMisses:
    - What is the difference between inherent and residual risk?
  answer: Qualitative assessment ranks risks on scales such as low to high; quantitative assessment estimates frequency and loss in money, for example with the FAIR method. ISO 27001 accepts either, and the second helps most with large spending decisions.
  steps:
    - Try estimating a range of loss for your top three risks.
  clauses: ["iso-27001:6.1.2"]
  practice: true
erm-frameworks:
  demand: 3
  questions:
    - What is the difference between ISO 31000 and COSO ERM?
    - enterprise risk management frameworks
    - We want one approach to risk across the whole company. What are the main guides?
  nearMisses:
    - What is ISO 27005?
  answer: ISO 31000 is a short, general guide to managing any risk; COSO's enterprise risk management framework is longer and ties risk to strategy and performance. Both are voluntary, and neither offers certification for organisations.
  steps:
    - Pick one vocabulary and scoring scale for all departments.
  practice: true
kri-kpi:
  demand: 3
  questions:
    - What is the difference between a KRI and a KPI?
    - key risk indicator examples
    - We're asked for early warning numbers as well as performance numbers. How do they differ?
  nearMisses:
    - What is the difference between RTO and RPO?
  answer: A key performance indicator shows how well you are meeting a goal; a key risk indicator warns that a risk is growing, such as a rise in overdue critical patches. Each risk indicator needs a threshold that triggers action.
  steps:
    - Choose one or two for each top risk.
  practice: true
board-report:
  demand: 1
  questions:
    - What should a compliance report to the board contain?
    - board pack risk and compliance contents
    - I have ten minutes with the directors. What should I tell them?
  nearMisses:
    - What must an ISO management review cover?
  answer: A board compliance report should lead with the decisions needed, then give the top risks against appetite, significant incidents, audit findings and overdue actions, and coming legal changes. Keep it to a few pages, with trends and in business terms.
  steps:
    - Use the same layout each time and include the bad news.
  practice: true
board-frequency:
  demand: 2
  questions:
    - How often should compliance be reported to the board?
    - board risk reporting frequency
    - How regularly should the directors hear about risk and security?
  nearMisses:
    - How often should the risk register be reviewed?
  answer: Quarterly reporting to the board or its audit or risk committee is usual, with a fuller review once a year. Serious incidents and contact from a regulator should be escalated at once.
  steps:
    - Agree in writing what triggers an immediate report.
  practice: true
compliance-kpis:
  demand: 2
  questions:
    - Which compliance metrics should we track?
    - compliance KPIs dashboard
    - How can I show in numbers that our compliance work is going well?
  nearMisses:
    - Which training metrics should we track?
  answer: Useful compliance metrics are controls performed on time, open and overdue findings, repeat findings, risks above appetite, incidents and time to resolve them, training completion and supplier reviews. Very few reported concerns can signal fear instead of good conduct.
  steps:
    - Pick fewer than ten, each with a target and a trend.
  practice: true
cyber-to-board:
  demand: 2
  questions:
    - How do we explain cyber risk to the board?
    - cybersecurity board presentation non-technical
    - The directors glaze over when I talk about firewalls. How do I get through?
  nearMisses:
    - What cyber training do board members need?
  answer: "Explain cyber risk to a board through a few business scenarios: what could stop, for how long, at what cost and how ready you are. Offer options with prices, and leave out counts of blocked attacks."
  steps:
    - Use the result of your last recovery test as evidence.
  practice: true
board-role:
  demand: 2
  questions:
    - What is the board's responsibility for compliance?
    - board oversight of risk and compliance
    - Our directors think this is all the compliance team's job. What is theirs?
  nearMisses:
    - Can directors be personally fined?
  answer: The board sets the tone and risk appetite, makes sure that compliance has resources, and questions management's reports and acts on warnings. Its legal duties vary by country; NIS2 and DORA expressly make it approve and oversee cyber risk measures.
  steps:
    - Make compliance a standing agenda item.
  clauses: ["nis2:Art. 20", "dora:Art. 5"]
  practice: true
board-evidence:
  demand: 3
  questions:
    - How do we prove board oversight to an auditor?
    - board minutes evidence of oversight
    - The auditor wants to see that our directors pay attention to risk. What do I show?
  nearMisses:
    - What should the board report contain?
  answer: Prove board oversight with terms of reference, agendas, the papers presented and minutes that record questions, decisions and follow-up. Auditors usually accept extracts with unrelated or privileged matters removed.
  steps:
    - Ask the minute-taker to record challenge as well as approval.
  practice: true
no-board:
  demand: 3
  questions:
    - How does a startup without a formal board show governance?
    - no board of directors audit oversight
    - It's just two founders running things. Who is supposed to oversee compliance?
  nearMisses:
    - Does a startup need a compliance officer?
  answer: Without a formal board, the founders or leadership team can provide oversight through regular, minuted meetings on risk and compliance. An investor or outside adviser adds the independent challenge that some auditors look for.
  steps:
    - Write a one-page charter and meet quarterly.
  practice: true
questionnaire-what:
  demand: 1
  questions:
    - How should we answer a customer's security questionnaire?
    - vendor security questionnaire tips
    - A prospect sent three hundred questions about our security. How do I tackle it?
  nearMisses:
    - What should we ask our own suppliers?
  answer: Confirm which service and data a security questionnaire concerns, and offer your existing reports first. Answer briefly and truthfully from current practice, explain anything that does not apply and have the control owners check it, since the answers may become contract terms.
  steps:
    - Save the approved answers for next time.
  practice: true
questionnaire-no:
  demand: 1
  questions:
    - What should we say on a questionnaire when we lack a control?
    - answering no on security questionnaire
    - They ask whether we do something and we don't. How do I answer without losing the deal?
  nearMisses:
    - When may we answer not applicable?
  answer: When you lack a control, say so, describe what reduces the risk instead and give a date only if the work is really planned. Buyers usually accept explained gaps, whereas a false answer can be misrepresentation.
  steps:
    - Ask which gaps would block the purchase.
  practice: true
questionnaire-binding:
  demand: 2
  leads: 'yes'
  questions:
    - Can security questionnaire answers create legal liability?
    - liable for wrong questionnaire answers?
    - Sales ticked "yes" to things we don't do. Could that come back on us?
  opposites:
    - Are questionnaire answers free of legal consequences?
  nearMisses:
    - Are our internal policies legally binding?
  answer: A customer that relied on false questionnaire answers may claim misrepresentation, and many contracts turn the answers into warranties. The remedies depend on the governing law and can include termination and damages.
  steps:
    - Correct wrong answers in writing and require a review before sending.
  practice: true
questionnaire-faster:
  demand: 2
  questions:
    - How can we spend less time on security questionnaires?
    - questionnaire answer library automation
    - We answer the same customer questions every week. How do we speed this up?
  nearMisses:
    - How can we spend less time on audits?
  answer: Keep a library of approved questionnaire answers, each with an owner and review date, and offer a standard pack of reports up front. AI tools can draft from the library, but a person should check every answer before it goes out.
  steps:
    - Build the library from your last five questionnaires.
  practice: true
sig-caiq:
  demand: 2
  questions:
    - What are the SIG and CAIQ questionnaires?
    - SIG vs CAIQ vs HECVAT
    - A buyer asks whether we have a standard industry security form filled in. Which ones exist?
  nearMisses:
    - What is a PCI self-assessment questionnaire?
  answer: The SIG is Shared Assessments' licensed questionnaire on third-party risk, in shorter and longer versions. The CAIQ is the Cloud Security Alliance's free questionnaire for cloud providers, and the HECVAT serves higher education. None is a certification.
  steps:
    - Complete the one that your market uses and offer it first.
  practice: true
trust-centre:
  demand: 3
  questions:
    - What should a trust centre contain?
    - trust center security page contents
    - We want a web page that answers buyers' security questions. What goes on it?
  nearMisses:
    - What should a privacy notice contain?
  answer: A trust centre should show your certificates, a security overview, subprocessors, data locations, privacy terms and a security contact. Put audit reports and test summaries behind a confidentiality agreement.
  steps:
    - Give the page an owner and check every statement quarterly.
  practice: true
no-cert-yet:
  demand: 1
  questions:
    - What can we offer a customer if we have no certification yet?
    - no SOC 2 yet close the deal
    - A big prospect wants an audit report and we don't have one. What can we do?
  nearMisses:
    - Will a customer accept ISO 27001 instead of SOC 2?
  answer: Without a certificate, offer a completed questionnaire, key policies, a recent penetration test summary and a call with your security lead. An auditor's engagement letter and a realistic date in the contract often bridge the gap.
  steps:
    - Commit only to a date that your auditor has confirmed.
  practice: true
share-docs:
  demand: 3
  questions:
    - Which internal compliance documents should we share with customers?
    - customer asks for policies and risk register
    - A client wants copies of all our internal security paperwork. How much do we hand over?
  nearMisses:
    - Which documents must we give a regulator?
  answer: Share certificates and summaries freely, and audit reports and main policies under a confidentiality agreement. Keep back risk registers, raw scan results, staff records and anything on other customers, or show them on screen, unless the contract requires more.
  steps:
    - Set a sharing level for each document.
  practice: true
tprm:
  demand: 1
  questions:
    - How do we assess the risk of our vendors?
    - third-party risk management process
    - We use eighty suppliers. How do we check them without drowning?
  nearMisses:
    - How do we answer a customer's assessment of us?
  answer: List your vendors and rank them by the data they can reach and how much you depend on them. Check the critical ones before signing and usually yearly, through audit reports or questionnaires, and put requirements in the contract; low-risk ones need little.
  steps:
    - Start with the ten that could hurt you most.
  clauses: ["iso-27001:A.5.19", "iso-27001:A.5.22"]
  practice: true
vendor-refuses:
  demand: 2
  questions:
    - What should we do when a vendor will not complete our questionnaire?
    - large supplier refuses security questionnaire
    - Microsoft and Google are never going to fill in our form. How do we assess them?
  nearMisses:
    - Can we refuse a customer's questionnaire?
  answer: When a vendor declines your questionnaire, review its published audit reports, certificates and terms instead; auditors accept that for large providers. If a vendor offers no evidence at all, limit its access, accept the risk formally or replace it.
  steps:
    - Record what you reviewed, its scope and your conclusion.
  practice: true
vendor-questions:
  demand: 2
  questions:
    - What should we ask in a vendor security questionnaire?
    - supplier due diligence questions
    - We're about to give a new supplier our customer data. What should we find out first?
  nearMisses:
    - How do we answer a security questionnaire?
  answer: Ask a vendor what data it will hold and where, who can reach it, which subcontractors it uses and what independent audits it has. Cover MFA, encryption, testing, backups, past incidents, breach notice, use of your data for AI and deletion at exit.
  steps:
    - Ask for evidence on the few answers that matter most.
  practice: true
verify-cert:
  demand: 3
  questions:
    - How do we check that a supplier's ISO certificate is genuine?
    - verify ISO certificate validity scope
    - A vendor sent a PDF with a logo on it. How do I know that it means anything?
  nearMisses:
    - How do we read a supplier's SOC 2 report?
  answer: Check that an ISO certificate is in date, names the right legal entity and has a scope covering the service that you buy. Confirm it with the issuing body or in the IAF CertSearch database, and check that the issuer is accredited.
  steps:
    - Diarise the expiry date.
  practice: true
  unconfirmed: true
found-noncompliance:
  demand: 2
  questions:
    - What should we do when we discover that we are not compliant?
    - found compliance breach next steps
    - I've just realised that we've been breaking a rule for a year. What now?
  nearMisses:
    - What should we do when an auditor raises a finding?
  answer: Stop any continuing harm, preserve the records and establish the facts. Check promptly, with legal advice if it is serious, whether a regulator, customer or insurer must be told, then fix the cause and confirm that the fix worked.
  steps:
    - Escalate to management in writing today.
  practice: true
risk-avoidance:
  demand: 3
  questions:
    - What is risk avoidance in risk management?
    - examples of avoiding a risk
    - Can we get rid of a risk by simply not doing the thing?
  nearMisses:
    - What is risk acceptance?
  answer: Risk avoidance means stopping or not starting the activity that creates the risk. Examples are withdrawing an insecure old service, not collecting sensitive data or staying out of a market; adding controls is reduction instead.
  steps:
    - Record the decision and check that the activity has ended.
  practice: true
team-as-risk-owner:
  demand: 3
  questions:
    - Can a team or committee be a risk owner?
    - "risk owner: group or individual"
    - Our register lists departments as owners; is that acceptable?
  nearMisses:
    - What does a risk owner do?
  answer: ISO vocabulary allows a risk owner to be a person or an entity with the accountability and authority to manage the risk. One named manager or role is better practice, since auditors will ask who approved the treatment and accepted the remainder.
  steps:
    - Name the team's head as the owner.
  clauses: ["iso-27001:6.1.2"]
  practice: true
  unconfirmed: true
risk-control-matrix:
  demand: 2
  questions:
    - What is a risk and control matrix?
    - RCM RACM meaning
    - The auditor wants a table linking what could go wrong to our checks; what is it?
    - Which columns does a controls matrix need?
  nearMisses:
    - What is a risk heat map?
  answer: A risk and control matrix lists a process's risks beside the controls that address them, with each control's owner, frequency, type, evidence and test. It shows gaps and is the usual basis for SOX and internal audit testing.
  steps:
    - Build one for your most important process.
  practice: true
likelihood-no-history:
  demand: 3
  questions:
    - How do we estimate risk likelihood without incident data?
    - risk likelihood no history
    - It has never happened to us; how do we score the chance?
    - What can replace loss data in a risk assessment?
  nearMisses:
    - How do we score impact?
  answer: Without incident history, estimate likelihood from sector reports, near misses, your exposure and the strength of your controls. Have several informed people score against a defined scale; never having happened does not make a risk unlikely.
  steps:
    - Record the reasoning beside each score.
  practice: true
