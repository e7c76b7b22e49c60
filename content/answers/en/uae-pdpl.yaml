what-is-it:
  demand: 1
  questions:
    - What is the UAE PDPL?
    - UAE federal data protection law explained
    - We're setting up in the Emirates. What is the national privacy law there?
  nearMisses:
    - What is Saudi Arabia's PDPL?
  answer: The UAE PDPL, Federal Decree-Law No. 45 of 2021, is the Emirates' federal law on personal data, in force since 2 January 2022. It makes consent the default basis, gives people rights over their data and sets duties on security, breaches and transfers abroad.
  steps:
    - Check whether the federal law or a free zone's law governs you.
  clauses: ["uae-pdpl:Art. 2", "uae-pdpl:Art. 4", "uae-pdpl:Art. 29"]
who-is-covered:
  demand: 1
  questions:
    - Who does the UAE PDPL apply to?
    - UAE data protection law scope and exclusions
    - How do we tell whether the Emirates' federal privacy law covers our company?
  nearMisses:
    - Who does the DIFC Data Protection Law apply to?
  answer: The UAE PDPL covers controllers and processors in the UAE, and those abroad that process data on people there. It excludes government data and bodies, personal use, health, banking and credit data with their own legislation, and companies in free zones with their own data protection law.
  steps:
    - Check each entity's place of licence and the types of data it holds.
  clauses: ["uae-pdpl:Art. 2"]
foreign-companies:
  demand: 1
  leads: 'yes'
  questions:
    - Can the UAE PDPL apply to companies outside the UAE?
    - UAE PDPL extraterritorial?
    - We're in India with app users in Dubai. Could the Emirates' privacy law reach us?
  opposites:
    - Is a company with no UAE office automatically outside the UAE PDPL?
  nearMisses:
    - Can we transfer data out of the UAE?
  answer: The UAE PDPL applies to controllers and processors abroad that process the personal data of people in the UAE, even without an office there.
  steps:
    - Identify the data you hold on people in the UAE.
  clauses: ["uae-pdpl:Art. 2"]
difc-adgm:
  demand: 1
  leads: 'no'
  questions:
    - Does the UAE PDPL apply to companies in the DIFC or ADGM?
    - federal PDPL governs DIFC companies?
    - Our only company is in Dubai's financial centre. Is the federal privacy law the one we follow?
  opposites:
    - Do the DIFC and ADGM have their own data protection laws instead of the UAE PDPL?
  nearMisses:
    - What are the fines under the DIFC Data Protection Law?
  answer: The UAE PDPL excludes companies in free zones with their own data protection law. The DIFC has its Data Protection Law of 2020 and the ADGM its Data Protection Regulations of 2021, each with its own regulator; a mainland affiliate remains under the federal law.
  steps:
    - List which regime governs each group company.
  clauses: ["uae-pdpl:Art. 2"]
  practice: true
other-free-zones:
  demand: 2
  leads: 'no'
  questions:
    - Are all free zone companies exempt from the UAE PDPL?
    - any free zone licence exempts from UAE data protection law?
    - We're in an ordinary trading free zone in Dubai. Does that by itself keep us out of the federal privacy law?
  opposites:
    - Can the UAE PDPL apply to a free zone company?
  nearMisses:
    - Who enforces data protection law in the DIFC?
  answer: The UAE PDPL excludes only companies in free zones that have their own data protection legislation, such as the DIFC and ADGM. Companies in free zones without such legislation fall under the federal law.
  steps:
    - Ask your free zone authority whether it has its own data protection law.
  clauses: ["uae-pdpl:Art. 2"]
health-banking:
  demand: 2
  questions:
    - How does the UAE PDPL treat health and banking data?
    - UAE PDPL sector exclusions health bank credit
    - We run a clinic in Abu Dhabi. Which privacy rules cover our patient files and our staff files?
  nearMisses:
    - What counts as sensitive data under the UAE PDPL?
  answer: The UAE PDPL excludes health, banking and credit data that have their own legislation, so sector rules govern those. The exclusion is for the data, so a private clinic's or bank's other records, such as staff files, can still fall under the PDPL.
  steps:
    - Check your sector regulator's rules, particularly on storing data in the UAE.
  clauses: ["uae-pdpl:Art. 2"]
  practice: true
government:
  demand: 3
  leads: 'no'
  questions:
    - Does the UAE PDPL apply to government bodies?
    - UAE PDPL covers government data?
    - I work at a ministry in the Emirates. Does the federal personal data law govern our records?
  opposites:
    - Are government bodies excluded from the UAE PDPL?
  nearMisses:
    - Does the UAE PDPL apply to free zone companies?
  answer: The UAE PDPL excludes government data, government bodies that control or process personal data, and data held by security and judicial authorities.
  steps:
    - Check the federal or emirate-level data rules for your body.
  clauses: ["uae-pdpl:Art. 2"]
small-business:
  demand: 2
  leads: 'no'
  questions:
    - Are small businesses automatically exempt from the UAE PDPL?
    - UAE PDPL automatic SME exemption?
    - We're six people in mainland Dubai. Does being small let us off the privacy law?
  opposites:
    - Can the UAE PDPL apply to a small business?
  nearMisses:
    - Does a small business need a DPO under the UAE PDPL?
  answer: The UAE PDPL has no size or revenue threshold. The UAE Data Office may exempt businesses that process little personal data, but that is not automatic.
  steps:
    - Assume that the law applies unless you hold an exemption.
  clauses: ["uae-pdpl:Art. 2"]
deadline:
  demand: 1
  questions:
    - What is the deadline for complying with the UAE PDPL?
    - UAE PDPL effective date grace period
    - By when must our Dubai company be ready for the federal privacy law?
  nearMisses:
    - What is the deadline for reporting a breach under the UAE PDPL?
  answer: The UAE PDPL took effect on 2 January 2022, and gives organisations six months from the issue of its Executive Regulations to comply. The Cabinet may extend that by another six months.
  steps:
    - Check the official legislation portal for the Executive Regulations and their date.
  clauses: ["uae-pdpl:Art. 29"]
  unconfirmed: true
executive-regulations:
  demand: 1
  questions:
    - What are the UAE PDPL's Executive Regulations?
    - UAE PDPL implementing regulations status
    - People say the details of the Emirates' privacy law come in separate rules. What do those settle?
  nearMisses:
    - What are the ADGM Data Protection Regulations?
  answer: The UAE PDPL leaves many details, such as breach reporting periods, to Executive Regulations, whose issue starts a six-month period to comply. They were due in March 2022 but were delayed, so confirm their current status from an official source.
  steps:
    - Check the UAE's official legislation portal before relying on any quoted deadline.
  clauses: ["uae-pdpl:Art. 29", "uae-pdpl:Art. 9"]
  practice: true
  unconfirmed: true
regulator:
  demand: 2
  questions:
    - Who enforces the UAE PDPL?
    - UAE data protection authority
    - Where would a customer in the Emirates complain about how we use her details?
  nearMisses:
    - Who enforces data protection in the DIFC?
  answer: The UAE PDPL names the UAE Data Office as its regulator, with power to receive complaints, investigate and impose administrative penalties. The DIFC and ADGM have their own regulators.
  steps:
    - Tell people in your notice how to complain.
  clauses: ["uae-pdpl:Art. 26"]
  practice: true
  unconfirmed: true
vs-gdpr:
  demand: 1
  questions:
    - How does the UAE PDPL differ from the GDPR?
    - UAE PDPL vs GDPR
    - We follow Europe's privacy rules already. What is different in the Emirates?
  nearMisses:
    - How does the UAE PDPL differ from the DIFC law?
  answer: Unlike the GDPR, the UAE PDPL makes consent the default and has no general legitimate interests basis. It excludes government bodies and some sectors and free zones, and leaves breach deadlines and fine amounts to later Cabinet rules; its principles and rights are broadly similar.
  steps:
    - Review everything for which you rely on legitimate interests.
  clauses: ["uae-pdpl:Art. 4", "uae-pdpl:Art. 2", "uae-pdpl:Art. 26"]
getting-started:
  demand: 1
  questions:
    - How do we comply with the UAE PDPL?
    - UAE PDPL compliance checklist
    - I've been handed privacy for our Dubai mainland company. Where do I start?
  nearMisses:
    - How do we comply with the DIFC Data Protection Law?
  answer: For the UAE PDPL, build a record of processing, find consent or an exception for each purpose and give people notice. Then secure the data, sign processor contracts, check transfers abroad, prepare for requests and breaches, and decide whether you need a DPO or impact assessments.
  steps:
    - Begin with the record of processing.
  clauses: ["uae-pdpl:Art. 7", "uae-pdpl:Art. 4", "uae-pdpl:Art. 20"]
consent-always:
  demand: 1
  leads: 'no'
  questions:
    - Is consent always required under the UAE PDPL?
    - UAE PDPL consent the only legal basis?
    - Do we need a customer's permission in the Emirates for absolutely everything, even delivering her order?
  opposites:
    - Does the UAE PDPL allow some processing without consent?
  nearMisses:
    - What makes consent valid under the UAE PDPL?
  answer: Consent is the UAE PDPL's default, but it lists exceptions, including a contract, a legal obligation, employment law, legal claims, the public interest, protecting the person's interests and data that the person made public.
  steps:
    - Record consent or a specific exception for each purpose.
  clauses: ["uae-pdpl:Art. 4"]
legitimate-interests:
  demand: 1
  leads: 'no'
  questions:
    - Can we rely on legitimate interests under the UAE PDPL?
    - legitimate interest basis in UAE federal data law?
    - Does the Emirates' federal privacy law let us use data just because we have a good business reason, as Europe's can?
  opposites:
    - Is legitimate interests missing from the UAE PDPL?
  nearMisses:
    - Can we rely on legitimate interests in the DIFC?
  answer: The UAE PDPL has no general legitimate interests basis. You need consent or one of its listed exceptions, such as a contract or a legal obligation; the Executive Regulations may add further exceptions.
  steps:
    - Find another basis for each purpose carried over from a GDPR programme.
  clauses: ["uae-pdpl:Art. 4"]
valid-consent:
  demand: 2
  questions:
    - What makes consent valid under the UAE PDPL?
    - UAE PDPL consent conditions and withdrawal
    - How should our form ask people in the Emirates for permission to use their details?
  nearMisses:
    - When is consent unnecessary under the UAE PDPL?
  answer: UAE PDPL consent needs a specific, unambiguous statement or positive action, requested in clear and simple terms on paper or electronically. You must be able to prove it and must mention the right to withdraw easily, which can be used at any time.
  steps:
    - Use unticked boxes and keep a consent log.
  clauses: ["uae-pdpl:Art. 6"]
employees:
  demand: 2
  questions:
    - Do we need employee consent under the UAE PDPL?
    - UAE PDPL HR data legal basis
    - What allows us to keep payroll and visa records on our Dubai staff?
  nearMisses:
    - Do we need employee consent under China's PIPL?
  answer: The UAE PDPL allows processing without consent where it is necessary for the employment contract or for duties and rights under employment and social security law. Uses beyond that, such as staff photos in advertising, need consent or another exception.
  steps:
    - Give staff a privacy notice and ask separately for optional uses.
  clauses: ["uae-pdpl:Art. 4"]
notice:
  demand: 2
  questions:
    - What must we tell people before processing under the UAE PDPL?
    - UAE PDPL privacy notice requirements
    - What should our privacy page say for customers in the Emirates?
  nearMisses:
    - What must a UAE PDPL record of processing contain?
  answer: Before processing starts, the UAE PDPL requires you to state the purposes, the recipients inside and outside the UAE and the safeguards for transfers abroad. You must also offer clear ways to get in touch and use the rights that it gives.
  steps:
    - Show the notice wherever you collect data.
  clauses: ["uae-pdpl:Art. 13"]
retention:
  demand: 2
  questions:
    - How long can we keep personal data under the UAE PDPL?
    - UAE PDPL retention period
    - When must we clear out old customer files in the Emirates?
  nearMisses:
    - When can people demand erasure under the UAE PDPL?
  answer: "The UAE PDPL sets no fixed period: personal data may not be kept once its purpose is spent, unless it is anonymised. Other UAE laws set minimum periods for records such as tax and employment files."
  steps:
    - Write a retention schedule that cites those laws.
  clauses: ["uae-pdpl:Art. 5"]
  practice: true
reuse:
  demand: 3
  questions:
    - Can we reuse personal data for a new purpose under the UAE PDPL?
    - UAE PDPL purpose limitation
    - We collected details in the Emirates for one thing and now want them for another. What is the test?
  nearMisses:
    - How long can we keep data under the UAE PDPL?
  answer: The UAE PDPL allows reuse for a purpose similar or close to the one for which the data was collected. An unrelated purpose needs fresh consent or a listed exception.
  steps:
    - Record how the new purpose relates to the original.
  clauses: ["uae-pdpl:Art. 5", "uae-pdpl:Art. 4"]
sensitive-data:
  demand: 2
  questions:
    - What extra duties does the UAE PDPL attach to sensitive data?
    - UAE PDPL sensitive personal data requirements
    - We'll hold fingerprints of a great many people in the Emirates. What more does the privacy law ask?
  nearMisses:
    - Does the UAE PDPL cover patient records?
  answer: Under the UAE PDPL, processing large amounts of sensitive data, such as biometric data, requires both a data protection officer and an impact assessment. Systematically and comprehensively evaluating sensitive data, including by profiling, also requires an officer.
  steps:
    - Flag sensitive data in your record of processing and note its volume.
  clauses: ["uae-pdpl:Art. 10", "uae-pdpl:Art. 21"]
dpo:
  demand: 1
  questions:
    - When does the UAE PDPL require a data protection officer?
    - UAE DPO mandatory when
    - How do we know whether our Dubai mainland company must name a privacy officer?
  nearMisses:
    - When does the DIFC require a data protection officer?
  answer: The UAE PDPL requires controllers and processors to appoint a data protection officer if new technology or data volume creates high risk, if they systematically and comprehensively evaluate sensitive data, including by profiling, or if they process large amounts of sensitive data.
  steps:
    - Record your decision, and notify any officer's contact details to the UAE Data Office.
  clauses: ["uae-pdpl:Art. 10"]
dpo-abroad:
  demand: 2
  leads: 'yes'
  questions:
    - Can the DPO be based outside the country under the UAE PDPL?
    - outsourced or overseas DPO allowed UAE PDPL?
    - Can our group privacy officer in London fill the role for our mainland Dubai company?
  opposites:
    - Must a DPO under the UAE PDPL be an employee living in the UAE?
  nearMisses:
    - Who needs a DPO under the UAE PDPL?
  answer: Under the UAE PDPL the data protection officer may be an employee or an outsider, inside or outside the UAE. The officer's contact details must be notified to the UAE Data Office.
  steps:
    - Appoint the officer in writing.
  clauses: ["uae-pdpl:Art. 10"]
dpo-tasks:
  demand: 3
  questions:
    - What does a DPO do under the UAE PDPL?
    - UAE PDPL DPO duties and independence
    - I've been named privacy officer in the Emirates. What is my job?
  nearMisses:
    - What does a DPO do under the GDPR?
  answer: A UAE PDPL data protection officer checks compliance, receives requests and complaints, advises on assessments and liaises with the UAE Data Office. The officer must be involved early, properly resourced, free of conflicts and protected from dismissal for doing the job.
  steps:
    - Put these tasks and protections in the appointment letter.
  clauses: ["uae-pdpl:Art. 10"]
records:
  demand: 2
  leads: 'yes'
  questions:
    - Does the UAE PDPL require a record of processing?
    - ROPA mandatory UAE PDPL?
    - Does the Emirates' federal privacy law make us keep a written list of how we use personal details?
  opposites:
    - Is a record of processing optional under the UAE PDPL?
  nearMisses:
    - Must we register with the UAE Data Office?
  answer: The UAE PDPL requires controllers and processors to keep a record of processing for the UAE Data Office to see on request. It covers the controller and its officer, data categories, who has access, periods, erasure methods, purposes, cross-border transfers and security measures.
  steps:
    - Add access rights and erasure methods to any GDPR-style record.
  clauses: ["uae-pdpl:Art. 7", "uae-pdpl:Art. 8"]
processor-duties:
  demand: 2
  questions:
    - What must a processor do under the UAE PDPL?
    - UAE PDPL processor obligations
    - We handle data for clients in the Emirates. What does the law expect of us as the vendor?
  nearMisses:
    - What must a controller do under the UAE PDPL?
  answer: A UAE PDPL processor must follow the controller's instructions and contract, keep to the agreed purpose and period, secure the data and erase or return it at the end. It keeps its own record of processing and tells the controller as soon as it knows of a breach.
  steps:
    - Agree roles in writing with any other processor involved.
  clauses: ["uae-pdpl:Art. 8", "uae-pdpl:Art. 9"]
processor-contract:
  demand: 2
  questions:
    - What must a processor contract contain under the UAE PDPL?
    - UAE data processing agreement terms
    - We're outsourcing payroll in Dubai. What should the agreement say about personal details?
  nearMisses:
    - What must a contract for transfers out of the UAE contain?
  answer: Under the UAE PDPL, a processor contract sets the scope, subject, purpose and nature of the processing, the types of data and the categories of people. The controller may use only processors that give sufficient guarantees.
  steps:
    - Add terms on security, breach notice and return of the data.
  clauses: ["uae-pdpl:Art. 8", "uae-pdpl:Art. 7"]
security:
  demand: 2
  questions:
    - What security does the UAE PDPL require?
    - UAE PDPL encryption and security measures
    - How well must we protect customer details under the Emirates' privacy law?
  nearMisses:
    - What must we do after a breach under the UAE PDPL?
  answer: The UAE PDPL requires controllers and processors to secure personal data in proportion to the risk and in line with international best practice. Measures may include encryption, pseudonymisation, resilient systems, timely recovery and testing of controls.
  steps:
    - Record the risk assessment behind your controls.
  clauses: ["uae-pdpl:Art. 20"]
dpia:
  demand: 2
  questions:
    - When does the UAE PDPL require an impact assessment?
    - UAE DPIA triggers
    - We're launching automated customer scoring in the Emirates. When is a privacy risk write-up needed?
  nearMisses:
    - When does the UAE PDPL require a DPO?
  answer: The UAE PDPL requires an impact assessment before using modern technology that poses a high risk to privacy. One is always needed for systematic and comprehensive automated evaluation with legal or serious effects, and for large amounts of sensitive data.
  steps:
    - Describe the processing and weigh its necessity, risks and mitigation.
  clauses: ["uae-pdpl:Art. 21"]
rights:
  demand: 1
  questions:
    - What rights do individuals have under the UAE PDPL?
    - UAE data subject rights list
    - What can people in the Emirates ask us to do with their details?
  nearMisses:
    - What rights do people have under the DIFC law?
  answer: The UAE PDPL gives people rights to information about their data, portability, correction and erasure. They may also restrict processing, stop it for direct marketing and object to automated decisions.
  steps:
    - Publish a clear contact point for requests.
  clauses: ["uae-pdpl:Art. 13", "uae-pdpl:Art. 15", "uae-pdpl:Art. 17"]
access-request:
  demand: 2
  questions:
    - How do we handle an access request under the UAE PDPL?
    - UAE PDPL right to information fee and refusal
    - A customer in the Emirates asks what we do with his data. What do we owe him?
  nearMisses:
    - How do we handle an erasure request under the UAE PDPL?
  answer: Under the UAE PDPL, tell the person free of charge what data is processed, why, who receives it, how long it is kept and which automated decisions are made. You may refuse a request that is irrelevant, excessively repeated, or harmful to an investigation, information security or others' privacy.
  steps:
    - Log the request and reply promptly.
  clauses: ["uae-pdpl:Art. 13"]
erasure:
  demand: 2
  questions:
    - When can people have their data erased under the UAE PDPL?
    - UAE right to be forgotten
    - A former customer in Dubai wants her details wiped. When must we agree?
  nearMisses:
    - When can people restrict processing under the UAE PDPL?
  answer: The UAE PDPL allows erasure when data is no longer needed, consent is withdrawn, the person objects or the processing is unlawful. It is unavailable for public health data held by private establishments, or where it would affect investigations or legal claims or conflict with other law.
  steps:
    - Check legal retention duties before deleting.
  clauses: ["uae-pdpl:Art. 15"]
marketing:
  demand: 2
  leads: 'yes'
  questions:
    - Can people stop direct marketing under the UAE PDPL?
    - UAE PDPL right to object to marketing?
    - A customer in the Emirates says to stop using his details for promotions. Do we have to?
  opposites:
    - Can we keep marketing to someone in the UAE after they object?
  nearMisses:
    - Do we need a licence for telemarketing in the UAE?
  answer: The UAE PDPL lets people object to and stop processing for direct marketing, including related profiling. Separate UAE telecoms and telemarketing rules also govern promotional calls and texts.
  steps:
    - Add the person to a suppression list for every channel.
  clauses: ["uae-pdpl:Art. 17"]
  practice: true
automated-decisions:
  demand: 3
  questions:
    - What does the UAE PDPL say about automated decisions?
    - UAE PDPL profiling human review
    - Our software turns down applicants in the Emirates by itself. What can they demand?
  nearMisses:
    - What does China's PIPL say about automated decisions?
  answer: The UAE PDPL lets people object to automated decisions, including profiling, that have legal or serious effects, and ask for human review. They cannot object where the automated processing is part of their contract, required by other law or covered by their prior consent.
  steps:
    - Give people a route to a human reviewer.
  clauses: ["uae-pdpl:Art. 18"]
transfers:
  demand: 1
  questions:
    - How can we transfer personal data abroad under the UAE PDPL?
    - UAE cross-border data transfer rules
    - Our Dubai office wants to send customer records to head office overseas. What are the legal routes?
  nearMisses:
    - How can we transfer EU personal data to the UAE?
  answer: The UAE PDPL allows transfers to countries that the UAE Data Office approves as adequate. Elsewhere you need a contract binding the recipient to the law's standards, the person's express consent, or necessity for a contract, legal claims, judicial cooperation or the public interest.
  steps:
    - Record the route for each destination.
  clauses: ["uae-pdpl:Art. 22", "uae-pdpl:Art. 23"]
localisation:
  demand: 1
  leads: 'no'
  questions:
    - Does the UAE PDPL require all personal data to be stored in the UAE?
    - UAE PDPL general data residency requirement?
    - Does the Emirates' federal privacy law flatly forbid hosting our shop's customer data in a European cloud?
  opposites:
    - Does the UAE PDPL allow personal data to be hosted abroad?
  nearMisses:
    - Which countries has the UAE approved as adequate?
  answer: The UAE PDPL has no general localisation rule; data may be hosted abroad if its transfer conditions are met. Separate rules for health, banking, payment and government data can require storage in the UAE.
  steps:
    - Check sector rules and customer contracts before choosing a region.
  clauses: ["uae-pdpl:Art. 22", "uae-pdpl:Art. 23"]
  practice: true
eu-adequacy:
  demand: 3
  leads: 'no'
  questions:
    - Does the UAE have an EU adequacy decision?
    - UAE adequate country under GDPR?
    - The Emirates has its own privacy law now. Does that let us send European customers' data to Dubai with no safeguards?
  opposites:
    - Do transfers from the EU to the UAE need a safeguard or derogation?
  nearMisses:
    - Can data be sent from the UAE to the EU?
  answer: The European Commission has not recognised the UAE as adequate, and the UAE PDPL does not change that. Transfers from the EU normally need standard contractual clauses and an assessment of the transfer.
  steps:
    - Sign the EU clauses with the UAE recipient.
  practice: true
  unconfirmed: true
breach:
  demand: 1
  questions:
    - How soon must a breach be reported under the UAE PDPL?
    - UAE data breach notification 72 hours?
    - Customer details leaked from our Dubai mainland company. Who do we tell, and when?
  nearMisses:
    - How soon must a breach be reported in the ADGM?
  answer: On learning of a breach that would harm the privacy, confidentiality or security of personal data, a controller must report it to the UAE Data Office and tell the people affected. The UAE PDPL itself sets no 72-hour limit and leaves the period to its Executive Regulations.
  steps:
    - Report promptly, giving the nature, causes, size, likely effects and corrective measures.
  clauses: ["uae-pdpl:Art. 9"]
  unconfirmed: true
fines:
  demand: 1
  questions:
    - What are the fines under the UAE PDPL?
    - UAE data protection law penalty amounts
    - How much could we have to pay for breaking the Emirates' federal privacy law?
  nearMisses:
    - What are the fines under the DIFC Data Protection Law?
  answer: "The UAE PDPL states no fine amounts: it leaves violations and administrative penalties to a Cabinet decision. Misusing or disclosing personal data can also be an offence under the UAE's separate cybercrime and penal laws."
  steps:
    - Check any quoted figure against an official Cabinet decision.
  clauses: ["uae-pdpl:Art. 26"]
  practice: true
  unconfirmed: true
appeal:
  demand: 3
  questions:
    - How do we challenge a decision of the UAE Data Office?
    - UAE PDPL grievance deadline
    - The Emirates' privacy regulator has ruled against us. How long have we got to object?
  nearMisses:
    - How does an individual complain under the UAE PDPL?
  answer: Under the UAE PDPL, file a written grievance within 30 days of being notified of the UAE Data Office's decision. It is decided within 30 days of filing, and must come before any appeal.
  steps:
    - Note the date of notification and take local legal advice.
  clauses: ["uae-pdpl:Art. 26"]
sensitive-definition:
  demand: 2
  questions:
    - What is sensitive personal data under the UAE PDPL?
    - UAE sensitive data categories
    - Is an Emirates ID number on the list of specially protected data?
    - Which special categories does Emirati privacy law recognise?
  nearMisses:
    - What extra duties attach to sensitive data under the UAE PDPL?
  answer: Under the UAE PDPL, sensitive data reveals a person's family, ethnic origin, political or philosophical opinions, religious beliefs, criminal record, biometrics or health, including genetic and sexual information. An identity number is personal data but is not on that list.
  steps:
    - Mark these categories in your record of processing.
  practice: true
