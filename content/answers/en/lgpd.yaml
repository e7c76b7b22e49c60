what-is:
  demand: 1
  questions:
    - What is the LGPD?
    - LGPD explained
    - A client in São Paulo asks whether we follow Brazil's privacy law. What is it?
  nearMisses:
    - What is the Marco Civil da Internet?
  answer: The LGPD, Law 13.709/2018, is Brazil's general data protection law. It requires a legal basis for processing personal data, gives people rights over their data, and imposes security and incident reporting duties, enforced by the ANPD.
  steps:
    - Map the personal data that you collect or process in Brazil.
  clauses: ["lgpd:Art. 7", "lgpd:Art. 18", "lgpd:Art. 48"]
foreign:
  demand: 1
  leads: 'yes'
  questions:
    - Does the LGPD apply to foreign companies serving people in Brazil?
    - LGPD extraterritorial?
    - We have no office in Brazil but sell subscriptions to people there. Does its privacy law reach us?
  opposites:
    - Can a company serving Brazil avoid the LGPD by being based abroad?
  nearMisses:
    - Does the LGPD protect Brazilians living abroad?
  answer: The LGPD applies wherever a company is based if it processes data in Brazil, uses data collected there, or offers goods or services to people there. What counts is where the person is, not their nationality.
  steps:
    - Identify which of your users are in Brazil.
  clauses: ["lgpd:Art. 3"]
small-business:
  demand: 1
  leads: 'no'
  questions:
    - Are small businesses exempt from the LGPD?
    - LGPD size threshold exemption?
    - We run a five-person shop in Recife. Are we too small for the data law?
  opposites:
    - Does the LGPD apply even to very small businesses?
  nearMisses:
    - What counts as high-risk processing under the ANPD's rules?
  answer: The LGPD has no size or revenue threshold. ANPD rules give eligible small businesses and start-ups simpler records, longer deadlines and no duty to appoint an officer, unless their processing is high risk.
  steps:
    - Check your eligibility in ANPD Resolution 2/2022.
  clauses: ["lgpd:Art. 3", "lgpd:Art. 55-J"]
  practice: true
  unconfirmed: true
versus-gdpr:
  demand: 1
  questions:
    - How does the LGPD differ from the GDPR?
    - LGPD vs GDPR
    - We know the European privacy rules. What is different in Brazil?
  nearMisses:
    - How does the CCPA differ from the GDPR?
  answer: The LGPD has ten legal bases to the GDPR's six, allows 15 days for access requests rather than a month, and expects controllers generally to appoint an officer. Its fines stop at 2% of Brazilian revenue and BRL 50 million per infringement.
  steps:
    - Compare your deadlines, officer and transfer clauses with Brazil's.
  clauses: ["lgpd:Art. 7", "lgpd:Art. 19", "lgpd:Art. 52"]
gdpr-enough:
  demand: 2
  leads: 'no'
  questions:
    - Does GDPR compliance automatically satisfy the LGPD?
    - GDPR programme enough for Brazil?
    - We did all the European privacy work. Can we launch in Brazil without changing anything?
  opposites:
    - Does a GDPR-compliant company still have work to do for the LGPD?
  nearMisses:
    - Does LGPD compliance satisfy the GDPR?
  answer: A GDPR programme covers much of the LGPD but not all. Brazil needs a publicly named officer, access replies within 15 days, incident reports to the ANPD and its own transfer mechanisms.
  steps:
    - Add a Brazil section to your notice, rights procedure and incident plan.
  clauses: ["lgpd:Art. 41", "lgpd:Art. 19", "lgpd:Art. 33"]
in-force:
  demand: 2
  questions:
    - When did the LGPD come into force?
    - LGPD effective date
    - Since when have companies had to follow Brazil's privacy law?
  nearMisses:
    - When did the GDPR come into force?
  answer: Most of the LGPD has applied since September 2020, and its administrative sanctions since 1 August 2021. The law itself dates from 14 August 2018.
  steps:
    - Treat any open gap as a present breach and plan its closure.
  clauses: ["lgpd:Art. 65"]
  practice: true
exemptions:
  demand: 3
  questions:
    - Which processing is exempt from the LGPD?
    - LGPD exemptions
    - What uses of people's details does Brazil's privacy law leave alone?
  nearMisses:
    - Which businesses get simplified LGPD rules?
  answer: The LGPD exempts an individual's private, non-economic use, and processing solely for journalism, art, public safety, defence, state security or criminal investigation. Purely academic work is exempt but still needs a legal basis. Data from an adequate country is exempt if not shared with Brazilian organisations or sent to a third country.
  steps:
    - Check that the exempt purpose is the only purpose.
  clauses: ["lgpd:Art. 4"]
employees:
  demand: 2
  leads: 'yes'
  questions:
    - Does the LGPD cover employee data?
    - LGPD applies to HR records?
    - We have staff in Brazil but only business customers. Do their personnel files fall under the privacy law?
  opposites:
    - Are HR records exempt from the LGPD?
  nearMisses:
    - How long must payroll records be kept in Brazil?
  answer: The LGPD covers any identifiable individual, including employees, applicants and business contacts. Employers usually rely on the contract, legal duties or legitimate interests rather than consent.
  steps:
    - Add HR processing to your record and give staff a notice.
  clauses: ["lgpd:Art. 5"]
  practice: true
certification:
  demand: 2
  leads: 'no'
  questions:
    - Does the LGPD require certification?
    - LGPD certificate mandatory?
    - A consultant says the law makes us buy a seal to prove we follow Brazil's privacy rules. Does it?
  opposites:
    - Can we comply with the LGPD without any certificate?
  nearMisses:
    - Does the encarregado need a certificate?
  answer: The LGPD requires no certificate or seal. Organisations show compliance through their own records, notices, contracts and controls; private certificates such as ISO 27701 are optional supporting evidence.
  steps:
    - Assemble an evidence pack for customers who ask.
  practice: true
where-to-start:
  demand: 1
  questions:
    - How do we comply with the LGPD?
    - LGPD compliance checklist
    - We are launching in Brazil next quarter. What privacy work should we do first?
  nearMisses:
    - How do we comply with the GDPR?
  answer: Start LGPD work by mapping your data and giving each purpose a legal basis. Then appoint an encarregado, publish a notice in Portuguese, open a rights channel, update vendor and transfer contracts, and prepare security controls and an incident plan.
  steps:
    - Build the processing record first, since the rest depends on it.
  practice: true
personal-data:
  demand: 2
  questions:
    - What is personal data under the LGPD?
    - LGPD personal data definition
    - Which of the details that we hold on Brazilian customers does the law protect?
  nearMisses:
    - What is sensitive data under the LGPD?
  answer: Personal data under the LGPD is any information about an identified or identifiable individual, such as a name, CPF number or email address. Data about companies is not covered, nor is data anonymised beyond reasonable reversal.
  steps:
    - Include indirect identifiers in your data map.
  clauses: ["lgpd:Art. 5", "lgpd:Art. 12"]
sensitive-definition:
  demand: 2
  questions:
    - What is sensitive data under the LGPD?
    - LGPD sensitive categories list
    - Which details get extra protection in Brazil? I am wondering about tax numbers and bank details.
  nearMisses:
    - When may we process sensitive data in Brazil?
  answer: Sensitive data under the LGPD concerns race or ethnicity, religion, political opinion, membership of a union or a religious, philosophical or political body, health, sex life, genetics or biometrics. CPF numbers and financial details are personal data but are not on that list.
  steps:
    - Flag these categories in your processing record.
  clauses: ["lgpd:Art. 5"]
roles:
  demand: 2
  questions:
    - What is the difference between a controller and an operator under the LGPD?
    - controlador vs operador
    - We host data for Brazilian clients and do only what they say. Which role is ours?
  nearMisses:
    - What is an encarregado?
  answer: Under the LGPD the controller (controlador) takes the decisions about processing, and the operator (operador), or processor, handles data on its behalf and must follow its instructions. Both must keep records and secure the data.
  steps:
    - Record your role for each activity.
  clauses: ["lgpd:Art. 5", "lgpd:Art. 39", "lgpd:Art. 37"]
principles:
  demand: 3
  questions:
    - What are the LGPD's principles?
    - LGPD ten principles
    - What ground rules apply to everything we do with people's data in Brazil?
  nearMisses:
    - What are the LGPD's ten legal bases?
  answer: "The LGPD requires good faith and ten principles: purpose, suitability, necessity, free access, data quality, transparency, security, prevention, non-discrimination and accountability."
  steps:
    - Test each new use of data against them.
  clauses: ["lgpd:Art. 6"]
bases:
  demand: 1
  questions:
    - What are the legal bases under the LGPD?
    - LGPD ten legal bases
    - On what grounds are we allowed to use people's details in Brazil?
  nearMisses:
    - What are the GDPR's lawful bases?
  answer: "The LGPD has ten legal bases: consent, a legal or regulatory duty, public policy, studies by a research body, a contract, exercising rights in proceedings, protecting life, health care, legitimate interests and credit protection."
  steps:
    - Record one basis for each purpose.
  clauses: ["lgpd:Art. 7"]
always-consent:
  demand: 1
  leads: 'no'
  questions:
    - Does the LGPD always require consent?
    - consent needed for all processing Brazil?
    - Must Brazilian customers tick a box before we use their address to deliver an order?
  opposites:
    - Can we process data without consent under the LGPD?
  nearMisses:
    - What makes consent valid under the LGPD?
  answer: Consent is only one of the LGPD's ten legal bases and does not outrank the others. Fulfilling a contract, meeting a legal duty or pursuing a legitimate interest needs no consent.
  steps:
    - Keep consent for uses that people can really refuse.
  clauses: ["lgpd:Art. 7"]
valid-consent:
  demand: 2
  questions:
    - What makes consent valid under the LGPD?
    - LGPD consent requirements
    - Our Brazilian terms say that users agree to any use of their data. What should we do instead?
  nearMisses:
    - When is consent needed under the LGPD?
  answer: LGPD consent must be free, informed and unambiguous, given for specified purposes, provable by the controller, and easy to withdraw at no cost. In a written contract it needs a clause that stands out, and blanket authorisations are void.
  steps:
    - Ask separately for each purpose and log the answer.
  clauses: ["lgpd:Art. 8", "lgpd:Art. 5"]
legitimate-interest:
  demand: 2
  questions:
    - When can we rely on legitimate interests under the LGPD?
    - LGPD legitimate interest test
    - We want to use Brazilian customers' data for our own business reasons without asking. What are the conditions?
  nearMisses:
    - When can we rely on legitimate interests under the GDPR?
  answer: The LGPD allows legitimate interests for a concrete, legitimate purpose, using strictly necessary data, openly and within the person's expectations and rights; never for sensitive data. ANPD guidance recommends a recorded balancing test.
  steps:
    - Write the balancing test before you start.
  clauses: ["lgpd:Art. 10", "lgpd:Art. 11"]
  practice: true
cookies:
  demand: 2
  questions:
    - What does the LGPD require for cookies?
    - cookie banner Brazil
    - Our site has Brazilian visitors and uses ad trackers. What should we show them?
  nearMisses:
    - What do EU rules require for cookies?
  answer: The LGPD has no cookie rule as such, but cookies that collect personal data need a legal basis and clear information. ANPD guidance favours consent for advertising cookies, with non-essential ones off by default and an easy way to reject them.
  steps:
    - Offer accept and reject with equal prominence, in Portuguese.
  practice: true
  unconfirmed: true
marketing:
  demand: 2
  questions:
    - Does the LGPD require consent for marketing emails?
    - email marketing Brazil opt-in
    - Can we send offers to our existing Brazilian customers without asking first?
  nearMisses:
    - Do EU rules require consent for marketing emails?
  answer: Marketing under the LGPD can rest on consent or on legitimate interests, which include promoting your business within people's expectations. In practice that suits existing customers given an easy opt-out, and rarely suits bought lists.
  steps:
    - Record the basis for each list and put an unsubscribe link in every message.
  clauses: ["lgpd:Art. 10", "lgpd:Art. 7"]
  practice: true
sensitive-bases:
  demand: 2
  questions:
    - When may sensitive data be processed under the LGPD?
    - LGPD health biometric data legal basis
    - We want to use face scans and medical details in Brazil. What allows that?
  nearMisses:
    - Which data counts as sensitive in Brazil?
  answer: The LGPD allows sensitive data with specific, prominent consent, or where indispensable for a legal duty, public policy, a research body's study, exercising rights, protecting life, health care or fraud prevention in electronic identification. Legitimate interests and credit protection do not qualify.
  steps:
    - Record an Article 11 ground for each use.
  clauses: ["lgpd:Art. 11"]
children:
  demand: 2
  questions:
    - What does the LGPD require for children's data?
    - LGPD parental consent age
    - Kids in Brazil use our game. What must we do about their details?
  nearMisses:
    - What is the GDPR's age of consent?
  answer: The LGPD requires minors' data to be processed in their best interests, and consent for a child must come from a parent or guardian. Brazilian law treats under-12s as children, and ANPD guidance allows other legal bases where the minor's best interests prevail.
  steps:
    - Verify parental consent and collect only what the activity needs.
    - Check Law 15.211/2025 (ECA Digital) if minors use your online service.
  clauses: ["lgpd:Art. 14"]
  practice: true
  unconfirmed: true
public-data:
  demand: 3
  leads: 'yes'
  questions:
    - Does the LGPD protect publicly available personal data?
    - scraped public data covered by LGPD?
    - We copy Brazilians' details from open profiles for our sales team. Does the privacy law still apply?
  opposites:
    - Is public personal data free to use for anything under the LGPD?
  nearMisses:
    - Does the LGPD cover anonymised data?
  answer: Publicly available personal data stays under the LGPD, and its use must respect the purpose for which it was made public. Data that a person plainly made public needs no consent, but the principles and their rights still apply.
  steps:
    - Record the source, purpose and basis before collecting.
  clauses: ["lgpd:Art. 7"]
retention:
  demand: 2
  questions:
    - How long may data be kept under the LGPD?
    - LGPD retention period
    - A Brazilian customer left two years ago. When do we have to get rid of their file?
  nearMisses:
    - How long must incident records be kept in Brazil?
  answer: "The LGPD sets no fixed periods: data must be deleted once its purpose or set period ends. Article 16 lets it be kept after that for a legal duty, a research body's study, a lawful transfer to a third party, or your own use once anonymised."
  steps:
    - Write a retention schedule that reflects Brazilian tax and labour rules.
  clauses: ["lgpd:Art. 15"]
rights:
  demand: 1
  questions:
    - What rights do individuals have under the LGPD?
    - LGPD data subject rights list
    - What can people in Brazil demand that we do with their details?
  nearMisses:
    - What rights does the GDPR give?
  answer: The LGPD gives rights to confirmation, access, correction, portability, deletion of consent-based data, removal or blocking of excessive or unlawful data, information on sharing and on refusing consent, and withdrawal of consent. People may also object to unlawful processing and seek review of automated decisions.
  steps:
    - Open a request channel and name who runs it.
  clauses: ["lgpd:Art. 18", "lgpd:Art. 20"]
access-deadline:
  demand: 1
  questions:
    - How long do we have to answer an access request under the LGPD?
    - LGPD DSAR deadline
    - Someone in Brazil asked for everything that we hold on them. When is our reply due?
  nearMisses:
    - How long do we have under the GDPR?
  answer: The LGPD allows 15 days from the request for a full statement of the data's origin, the criteria used and the purpose. A simplified confirmation or access reply is due immediately. ANPD rules give eligible small businesses longer.
  steps:
    - Log the request date and set a 15-day timer.
  clauses: ["lgpd:Art. 19"]
  practice: true
fee:
  demand: 3
  leads: 'no'
  questions:
    - Can we charge for a rights request under the LGPD?
    - LGPD access request fee allowed?
    - Digging out a Brazilian customer's records will take hours. Can we bill them?
  opposites:
    - Must LGPD requests be handled free?
  nearMisses:
    - Can we charge for an excessive request under the GDPR?
  answer: The LGPD requires requests to exercise data subject rights to be met at no cost to the person.
  steps:
    - Remove any fee from your procedure for Brazil.
  clauses: ["lgpd:Art. 18"]
deletion:
  demand: 2
  leads: 'no'
  questions:
    - Must we always delete data on request under the LGPD?
    - LGPD right to deletion absolute?
    - A Brazilian customer wants everything erased, even invoices that tax law makes us keep. Must we erase those?
  opposites:
    - Can we refuse some deletion requests under the LGPD?
  nearMisses:
    - How quickly must we answer an access request?
  answer: The LGPD's deletion right covers data processed on consent and data that is unnecessary, excessive or unlawfully processed. You may keep what a legal or regulatory duty requires, and must tell the person why.
  steps:
    - Delete what you can and explain what remains.
  clauses: ["lgpd:Art. 18", "lgpd:Art. 15"]
automated:
  demand: 3
  leads: 'no'
  questions:
    - Does the LGPD require a human to review automated decisions?
    - LGPD human review mandatory?
    - Our system refused a Brazilian applicant, who wants it looked at again. Does the privacy law say that a person must do it?
  opposites:
    - Can an LGPD review of an automated decision be done without a human?
  nearMisses:
    - Does the GDPR require human intervention?
  answer: The LGPD gives a right to review of solely automated decisions, but the words requiring a human reviewer were removed by amendment. On request you must still explain the criteria and procedures, subject to trade secrets.
  steps:
    - Offer a review route that can really change the outcome.
  clauses: ["lgpd:Art. 20"]
notice:
  demand: 1
  questions:
    - What must a privacy notice contain under the LGPD?
    - LGPD privacy policy requirements
    - What do we need to tell Brazilian users about how we use their details?
  nearMisses:
    - What must a GDPR privacy notice contain?
  answer: An LGPD notice must clearly give the purposes, manner and duration of processing, the controller's identity and contact details, any sharing and why, each agent's responsibilities and the Article 18 rights. The officer's name and contact must also be public.
  steps:
    - Check your notice against that list and offer it in Portuguese.
  clauses: ["lgpd:Art. 9", "lgpd:Art. 41"]
dpo-required:
  demand: 1
  questions:
    - Who must appoint a DPO under the LGPD?
    - encarregado mandatory?
    - Do we have to name someone in charge of privacy for our Brazilian business?
  nearMisses:
    - Who must appoint a DPO under the GDPR?
  answer: The LGPD requires controllers to appoint a data protection officer (encarregado). ANPD rules excuse eligible small businesses without high-risk processing, which must still offer a contact channel, and make the appointment optional for processors.
  steps:
    - Appoint one in writing, or record why you are excused.
  clauses: ["lgpd:Art. 41"]
  practice: true
  unconfirmed: true
dpo-outsourced:
  demand: 2
  leads: 'yes'
  questions:
    - Can the DPO be outsourced under the LGPD?
    - external encarregado allowed?
    - Could a law firm act as our privacy officer for Brazil?
  opposites:
    - Must the encarregado be an employee?
  nearMisses:
    - Must the encarregado live in Brazil?
  answer: Under the ANPD's rules for the LGPD, the encarregado may be an employee, an outside individual or a company. The officer needs a written appointment, freedom from conflicts of interest and the ability to communicate in Portuguese, but no certificate.
  steps:
    - Check the appointment against ANPD Resolution 18/2024.
  practice: true
  unconfirmed: true
dpo-name:
  demand: 3
  leads: 'yes'
  questions:
    - Must the DPO's name be published under the LGPD?
    - encarregado identity must be public?
    - Our Brazilian site shows only a privacy mailbox. Do we have to say who our appointed officer is?
  opposites:
    - Is an anonymous DPO email address enough under the LGPD?
  nearMisses:
    - Must the DPO's name be published under the GDPR?
  answer: The LGPD requires both the identity and the contact details of the encarregado to be public, clearly and preferably on the controller's website.
  steps:
    - Add the name beside the contact address.
  clauses: ["lgpd:Art. 41"]
records:
  demand: 2
  leads: 'yes'
  questions:
    - Does the LGPD require a record of processing?
    - ROPA mandatory Brazil?
    - We have 40 staff in Brazil. Must we keep a list of what we do with people's data?
  opposites:
    - Are firms under 250 staff excused from LGPD records?
  nearMisses:
    - Must we register our databases with the ANPD?
  answer: The LGPD requires both controllers and processors to record their processing operations, especially those based on legitimate interests, with no headcount threshold. ANPD rules let eligible small businesses use a simplified record.
  steps:
    - List each activity with its purpose, basis, data, recipients and retention.
  clauses: ["lgpd:Art. 37"]
  practice: true
ripd:
  demand: 2
  questions:
    - When is an impact assessment required under the LGPD?
    - RIPD DPIA Brazil when
    - We plan a risky data project in Brazil. When do we need a written privacy risk report?
  nearMisses:
    - When is a DPIA required under the GDPR?
  answer: The LGPD requires an impact report (RIPD) when the ANPD asks for one, including for sensitive data or legitimate interests. ANPD guidance recommends preparing one before any high-risk processing.
  steps:
    - Describe the data, collection, security and risk mitigation before launch.
  clauses: ["lgpd:Art. 38", "lgpd:Art. 10"]
  practice: true
  unconfirmed: true
processor-contract:
  demand: 2
  questions:
    - What does the LGPD require in a processor contract?
    - LGPD DPA clauses
    - A supplier will handle our Brazilian customers' details. What should we sign with it?
  nearMisses:
    - What does GDPR Article 28 require in a contract?
  answer: The LGPD lists no compulsory contract terms, but the processor must follow the controller's instructions and the controller must check that it does. Contracts usually cover instructions, security, incidents, sub-processors, audits and deletion.
  steps:
    - Put instructions and a short incident deadline in writing.
  clauses: ["lgpd:Art. 39"]
  practice: true
representative:
  demand: 3
  leads: 'no'
  questions:
    - Does the LGPD require foreign companies to appoint a local representative?
    - LGPD local representative mandatory?
    - We serve Brazil from abroad. Does its data protection law itself make us hire a local agent?
  opposites:
    - Can a foreign company meet the LGPD without a local representative?
  nearMisses:
    - Does a Brazilian company need an EU representative under the GDPR?
  answer: The LGPD has no general duty to appoint a local representative like the GDPR's. A foreign controller normally still needs an encarregado, and other Brazilian laws can require a legal representative for some online services.
  steps:
    - Ask Brazilian counsel whether platform or child-safety laws require one.
  practice: true
  unconfirmed: true
transfers:
  demand: 1
  questions:
    - How can personal data be transferred out of Brazil under the LGPD?
    - LGPD international transfer mechanisms
    - We want to send Brazilian customer records to our US head office. What do we need?
  nearMisses:
    - How can data be transferred from the EU to Brazil?
  answer: The LGPD allows transfers to adequate countries, or under the ANPD's standard clauses, approved specific clauses or global corporate rules. Other grounds include specific, prominent consent and necessity for a contract, legal duty or proceedings.
  steps:
    - List your transfers and record a mechanism for each.
  clauses: ["lgpd:Art. 33"]
localisation:
  demand: 2
  leads: 'no'
  questions:
    - Does the LGPD require data to be stored in Brazil?
    - LGPD data localisation required?
    - Does Brazil's privacy law force us to move our servers there?
  opposites:
    - Can Brazilian personal data be hosted abroad under the LGPD?
  nearMisses:
    - Do Brazil's banking rules restrict cloud hosting?
  answer: The LGPD has no data localisation rule. Personal data may be hosted abroad if the transfer rests on an Article 33 mechanism, such as adequacy or the ANPD's standard clauses.
  steps:
    - Check your cloud contract for the clauses, and any sector rules.
  clauses: ["lgpd:Art. 33"]
eu-sccs:
  demand: 2
  leads: 'no'
  questions:
    - Can EU standard contractual clauses simply replace Brazil's under the LGPD?
    - EU SCCs automatically valid for Brazil?
    - Our US vendor signed the European transfer terms. Does that by itself cover data from Brazil?
  opposites:
    - Does Brazil have standard clauses of its own, separate from those of the EU?
  nearMisses:
    - Is the EU an adequate destination under the LGPD?
  answer: Standard clauses under the LGPD are those that the ANPD sets. Its rules require them unaltered, and foreign clauses count only if the ANPD recognises them as equivalent.
  steps:
    - Add the clauses from ANPD Resolution 19/2024 to the contract.
  clauses: ["lgpd:Art. 33"]
  practice: true
  unconfirmed: true
scc-deadline:
  demand: 3
  questions:
    - What was the deadline for adopting the ANPD's standard clauses under the LGPD?
    - Brazil SCC deadline
    - By when should our contracts for sending data out of Brazil have been updated?
  nearMisses:
    - What was the deadline for the EU's 2021 clauses?
  answer: ANPD Resolution 19/2024 gave organisations that rely on contractual clauses for LGPD transfers until 23 August 2025 to adopt its standard clauses. That grace period has ended.
  steps:
    - Amend any remaining contracts now.
  practice: true
  unconfirmed: true
breach-deadline:
  demand: 1
  questions:
    - How quickly must a breach be reported under the LGPD?
    - ANPD breach notification deadline
    - Our Brazilian customers' details leaked. How long have we got to tell the regulator?
  nearMisses:
    - How quickly must a breach be reported under the GDPR?
  answer: ANPD Resolution 15/2024 allows three business days from learning that personal data was affected, doubled for eligible small businesses. The LGPD requires the controller to tell both the ANPD and the people affected where there may be relevant risk or harm.
  steps:
    - Record when you learned of it and file what you know in time.
  clauses: ["lgpd:Art. 48"]
  practice: true
  unconfirmed: true
every-breach:
  demand: 2
  leads: 'no'
  questions:
    - Must every security incident be reported under the LGPD?
    - report all breaches to ANPD?
    - A harmless email went to the wrong colleague in our Brazil office. Must the regulator hear of every slip like that?
  opposites:
    - Can low-risk incidents go unreported under the LGPD?
  nearMisses:
    - Must unreported incidents be recorded?
  answer: The LGPD requires a report only where an incident may cause people relevant risk or harm. ANPD rules look for a significant effect on rights together with sensitive, financial, log-in, legally secret or large-scale data, or data on minors or the elderly.
  steps:
    - Record the incident and your reasons for not reporting it.
  clauses: ["lgpd:Art. 48"]
  practice: true
  unconfirmed: true
breach-content:
  demand: 3
  questions:
    - What must an LGPD incident notice contain?
    - ANPD breach report contents
    - We are writing to Brazil's regulator about a leak. What do we have to include?
  nearMisses:
    - When is the notice due?
  answer: An LGPD incident notice must describe the data and people affected, the security measures in place, the risks, the reasons for any delay, and what has been or will be done to limit the harm.
  steps:
    - Use the ANPD's current form, which asks for further details.
  clauses: ["lgpd:Art. 48"]
incident-records:
  demand: 3
  questions:
    - How long must incident records be kept under the LGPD?
    - ANPD incident register retention
    - We logged a small leak in Brazil and did not report it. How long do we keep the notes?
  nearMisses:
    - How long may customer data be kept in Brazil?
  answer: ANPD Resolution 15/2024, made under the LGPD, requires controllers to keep a record of each personal data security incident for at least five years, whether or not it was reported.
  steps:
    - Set five years as the minimum for your incident register.
  practice: true
  unconfirmed: true
security:
  demand: 2
  questions:
    - Which security measures does the LGPD require?
    - LGPD security requirements encryption
    - How well do we have to protect the details that we hold on Brazilians?
  nearMisses:
    - Which security measures does the GDPR require?
  answer: The LGPD requires technical and administrative measures able to prevent unauthorised access, loss, change and disclosure, from the design stage onwards. It names no technology, but making data unreadable, as encryption does, counts when the ANPD judges an incident's gravity.
  steps:
    - Choose controls from a recorded risk assessment.
  clauses: ["lgpd:Art. 46", "lgpd:Art. 48"]
fines:
  demand: 1
  questions:
    - What are the fines under the LGPD?
    - LGPD maximum penalty
    - How much could breaking Brazil's privacy law cost us?
  nearMisses:
    - What are the fines under the GDPR?
  answer: LGPD fines reach 2% of the company's or group's revenue in Brazil for the last financial year, net of taxes, capped at BRL 50 million for each infringement. Daily fines are possible under the same cap.
  steps:
    - Keep evidence of governance and prompt correction, which reduce sanctions.
  clauses: ["lgpd:Art. 52"]
other-sanctions:
  demand: 3
  leads: 'yes'
  questions:
    - Can the ANPD stop our processing under the LGPD?
    - LGPD suspension or ban possible?
    - Could Brazil's regulator shut down our customer database?
  opposites:
    - Are fines the only sanction under the LGPD?
  nearMisses:
    - How large can an LGPD fine be?
  answer: Under the LGPD the ANPD can order data blocked or deleted, suspend part of a database or a processing activity for up to six months, renewable once, or ban processing. As sanctions, suspension and bans come only after another sanction beyond a warning in the same case.
  steps:
    - Meet any corrective deadline that the ANPD sets.
  clauses: ["lgpd:Art. 52"]
lawsuits:
  demand: 2
  leads: 'yes'
  questions:
    - Can individuals sue under the LGPD?
    - LGPD private right of action?
    - Could Brazilian customers take us to court over harm from a leak?
  opposites:
    - Is the ANPD the only one that can act on an LGPD breach?
  nearMisses:
    - Can the ANPD fine a processor?
  answer: The LGPD lets people claim for material or moral damage caused by unlawful processing, individually or collectively, and a judge may shift the burden of proof. A processor is jointly liable if it broke the law or lawful instructions.
  steps:
    - Keep evidence of your safeguards and agree liability with vendors.
  clauses: ["lgpd:Art. 42"]
anpd:
  demand: 2
  questions:
    - Who enforces the LGPD?
    - what is the ANPD
    - Which authority would come after us over privacy in Brazil?
  nearMisses:
    - Who enforces the GDPR in Portugal?
  answer: The ANPD, Brazil's national data protection agency, supervises the LGPD, makes rules under it and alone imposes its administrative sanctions. People can also go to consumer protection bodies and the courts.
  steps:
    - Make sure that messages from the ANPD reach your encarregado.
  clauses: ["lgpd:Art. 55-J", "lgpd:Art. 42"]
foreign-cloud:
  demand: 2
  leads: 'yes'
  questions:
    - Is hosting personal data with a cloud provider abroad an international transfer under the LGPD?
    - US cloud region LGPD transfer?
    - Our Brazilian company keeps its database on a provider's American servers; does that count as sending data abroad?
    - Do the LGPD's transfer rules cover overseas storage by a vendor?
  opposites:
    - Is overseas cloud hosting outside the LGPD's transfer rules?
  nearMisses:
    - Does the LGPD require data to stay in Brazil?
  answer: Storing personal data with a provider outside Brazil is an international transfer under the LGPD. It needs a transfer mechanism, usually the ANPD's standard contractual clauses unless the destination has been recognised as adequate.
  steps:
    - Check that the provider's terms include the Brazilian clauses.
  clauses: ["lgpd:Art. 33", "lgpd:Art. 5"]
  practice: true
  unconfirmed: true
health-insurer-screening:
  demand: 3
  leads: 'no'
  questions:
    - Does the LGPD let health plans use health data to select applicants?
    - LGPD share patient data for insurer risk selection?
    - A Brazilian health plan wants our patients' records to decide whom to accept; may we send them?
  opposites:
    - Does the LGPD ban risk selection by health plans?
  nearMisses:
    - Can health data be shared to provide treatment under the LGPD?
  answer: The LGPD forbids private health plan operators to process health data to select risks or to accept or exclude beneficiaries. Sharing health data between controllers for economic advantage is also banned, with narrow exceptions such as health services in the patient's interest.
  steps:
    - Decline the request and record why.
  clauses: ["lgpd:Art. 11"]
sole-trader-data:
  demand: 3
  questions:
    - When does the LGPD cover data about a MEI or sole trader?
    - LGPD MEI personal data
    - Our Brazilian customers are one-person businesses; are their details protected?
    - Is individual entrepreneur data treated as company data in Brazil?
  nearMisses:
    - Does the LGPD apply to small businesses as controllers?
  answer: The LGPD protects individuals and not legal entities, but data about a MEI or other sole trader usually identifies the person behind it. Treat their name, CPF, address and contact details as personal data.
  steps:
    - Include sole traders in your data inventory.
  clauses: ["lgpd:Art. 5"]
  practice: true
bought-lists:
  demand: 2
  questions:
    - When can a bought contact list be used under the LGPD?
    - LGPD purchased leads
    - A seller says its list of Brazilian phone numbers is compliant; is that enough?
    - What must we check before using a data broker's database in Brazil?
  nearMisses:
    - Does the LGPD require consent for marketing to existing customers?
  answer: Under the LGPD you need your own legal basis to use a bought list, and the seller's assurance is not one. Consent must specifically cover sharing with you, and legitimate interests is hard to justify for people who would not expect your contact.
  steps:
    - Get proof of the source and consent, or leave the list unused.
  clauses: ["lgpd:Art. 7", "lgpd:Art. 8", "lgpd:Art. 10"]
  practice: true
staff-health-display:
  demand: 3
  leads: 'no'
  questions:
    - Does the LGPD allow telling colleagues which illness an employee has?
    - LGPD publish staff sick leave reasons?
    - Can our Brazilian office put up a list of who was off and with what condition?
  opposites:
    - Does the LGPD require staff diagnoses to be kept confidential?
  nearMisses:
    - Can HR keep medical certificates under the LGPD?
  answer: An employee's illness is sensitive data under the LGPD, and displaying it to colleagues fails the necessity principle. Legitimate interests is not available for sensitive data, so limit it to those who need it for a lawful purpose.
  steps:
    - Tell the team only that the person is away.
  clauses: ["lgpd:Art. 11", "lgpd:Art. 6"]
  practice: true
recruitment-data:
  demand: 3
  questions:
    - What may we ask job candidates under the LGPD?
    - LGPD job interview data
    - We are hiring in Brazil; which personal questions are acceptable?
    - Which applicant details can a Brazilian recruiter collect?
  nearMisses:
    - Does the LGPD cover employee data?
  answer: The LGPD limits recruitment data to what the role needs, such as contact details, experience and qualifications, and forbids discriminatory use. Sensitive data, such as health, religion, politics or union membership, needs one of the narrower special bases.
  steps:
    - Remove every question that you cannot link to the job.
  clauses: ["lgpd:Art. 6", "lgpd:Art. 11"]
  practice: true
not-enough-for-gdpr:
  demand: 3
  leads: 'no'
  questions:
    - Is LGPD compliance enough for the GDPR?
    - LGPD compliant means GDPR compliant?
    - We follow Brazil's privacy law and now have European clients; are we covered?
  opposites:
    - Does an LGPD-compliant company need extra work for the GDPR?
  nearMisses:
    - Does GDPR compliance satisfy the LGPD?
  answer: LGPD compliance does not by itself satisfy the GDPR. The GDPR has different lawful bases and deadlines, prescribes the terms of processor contracts, and may require an EU representative.
  steps:
    - Run a gap check, starting with your processing agreements.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 28", "gdpr:Art. 27"]
  practice: true
