what-is:
  demand: 1
  questions:
    - What is the UK GDPR?
    - uk gdpr explained
    - I've just been handed privacy at a British company. What is the main law about?
  nearMisses:
    - What is the EU GDPR?
  answer: The UK GDPR is the United Kingdom's main law on personal data, carried over from the EU's GDPR on 1 January 2021. Organisations need a lawful basis for using personal data, and must inform people, honour their rights, keep it secure and report risky breaches to the ICO.
  steps:
    - List the personal data you hold and why.
  clauses: ["uk-gdpr:Art. 5", "uk-gdpr:Art. 6"]
  practice: true
after-brexit:
  demand: 1
  leads: 'yes'
  questions:
    - Does the GDPR still apply in the UK after Brexit?
    - gdpr still law in uk?
    - We only trade in England. Do we still have to follow the data rules now that Britain has left the EU?
  opposites:
    - Did Brexit free British firms from the GDPR?
  nearMisses:
    - Does the EU cookie law still apply in the UK?
  answer: The UK kept the GDPR in its own law as the UK GDPR, which binds every controller and processor established in the UK.
  steps:
    - Update policies and contracts to name the UK GDPR and the ICO.
  clauses: ["uk-gdpr:Art. 3"]
versus-eu:
  demand: 1
  questions:
    - How does the UK GDPR differ from the EU GDPR?
    - uk gdpr vs eu gdpr
    - We already follow the European privacy rules. What is different in Britain?
  nearMisses:
    - How does the UK GDPR differ from the Data Protection Act 2018?
  answer: The UK GDPR keeps the EU's core duties but adds recognised legitimate interests, lets the clock stop on access requests and allows more automated decisions. It also has its own transfer rules, an online consent age of 13 and a single regulator, the ICO.
  steps:
    - If both apply, build one programme and note where the two differ.
  clauses: ["uk-gdpr:Art. 6", "uk-gdpr:Art. 12A", "uk-gdpr:Art. 22C"]
versus-dpa-2018:
  demand: 1
  questions:
    - How do the UK GDPR and the Data Protection Act 2018 fit together?
    - dpa 2018 vs uk gdpr
    - Our contract names two British data laws, one from 2018. Which do we follow?
  nearMisses:
    - What did the Data Protection Act 1998 require?
  answer: The UK GDPR and the Data Protection Act 2018 apply together. The UK GDPR sets the principles, rights and duties; the Act adds exemptions, conditions for sensitive data, the ICO's enforcement powers, offences, and separate regimes for law enforcement and the intelligence services.
  steps:
    - Name both in your policies and contracts.
  practice: true
duaa-changes:
  demand: 1
  questions:
    - What did the Data (Use and Access) Act 2025 change in the UK GDPR?
    - DUAA main changes
    - I hear Britain reformed its data law. What is new for us?
  nearMisses:
    - What does the EU's Digital Omnibus change?
  answer: The Data (Use and Access) Act 2025 added recognised legitimate interests, limited access searches to what is reasonable, and eased the rules on automated decisions, research and transfers. Outside the UK GDPR, it created a duty to handle complaints and raised fines for cookies and marketing.
  steps:
    - Review your request procedure, complaints process and privacy notice.
  clauses: ["uk-gdpr:Art. 6", "uk-gdpr:Art. 22C"]
  practice: true
duaa-replaces:
  demand: 2
  leads: 'no'
  questions:
    - Has the Data (Use and Access) Act replaced the UK GDPR?
    - uk gdpr scrapped by DUAA?
    - My boss says the British reform of 2025 abolished the old data rules. Is that right?
  opposites:
    - Is the UK GDPR still in force after the 2025 Act?
  nearMisses:
    - Did the Data Protection and Digital Information Bill become law?
  answer: The Data (Use and Access) Act 2025 amends the UK GDPR, the Data Protection Act 2018 and PECR. All three remain in force.
  steps:
    - Adjust your existing programme for the amendments.
  practice: true
duaa-dates:
  demand: 2
  questions:
    - When did the Data (Use and Access) Act's changes to the UK GDPR take effect?
    - DUAA commencement dates
    - From when did we have to follow Britain's reformed data rules?
  nearMisses:
    - When did the UK GDPR first apply?
  answer: Most data protection changes in the Data (Use and Access) Act 2025 took effect on 5 February 2026, and the duty to handle complaints on 19 June 2026. The Act became law on 19 June 2025.
  steps:
    - Confirm the date for a particular provision on legislation.gov.uk.
  practice: true
  unconfirmed: true
foreign-company:
  demand: 1
  leads: 'yes'
  questions:
    - Does the UK GDPR apply to a foreign company that targets UK customers?
    - uk gdpr applies to US company selling to UK?
    - We're in Texas and advertise and ship to British shoppers. Do their privacy rules cover us?
  opposites:
    - Are we outside the UK GDPR if we target Britain with no office there?
  nearMisses:
    - Does UK law follow a British citizen who lives abroad?
  answer: The UK GDPR applies to organisations abroad that offer goods or services to people in the UK, paid or free, or monitor their behaviour there.
  steps:
    - Check whether you need a UK representative.
  clauses: ["uk-gdpr:Art. 3"]
both-regimes:
  demand: 1
  questions:
    - Must a UK company follow the EU GDPR as well as the UK GDPR?
    - uk business eu customers which gdpr
    - We're in Leeds and have some buyers in France. Whose privacy rules apply?
  nearMisses:
    - Must a French company with British buyers follow UK law?
  answer: A UK company follows the UK GDPR, and the EU GDPR too for processing tied to an EU establishment, to offering goods or services to people in the EU, or to monitoring them there.
  steps:
    - Mark which activities target people in the EU.
  clauses: ["uk-gdpr:Art. 3", "gdpr:Art. 3"]
small-business:
  demand: 1
  leads: 'yes'
  questions:
    - Does the UK GDPR apply to sole traders and small businesses?
    - uk gdpr applies to small charity?
    - I'm a self-employed plumber in Kent with customers' details on my phone. Do the data rules cover me?
  opposites:
    - Are very small UK businesses exempt from data protection law?
  nearMisses:
    - Does a sole trader have to pay the ICO fee?
  answer: "The UK GDPR has no size threshold: sole traders, clubs and charities that handle personal data are covered. Purely personal or household use is exempt."
  steps:
    - Start with a short privacy notice, a list of your data and basic security.
  clauses: ["uk-gdpr:Art. 3"]
  practice: true
principles:
  demand: 1
  questions:
    - What are the seven principles of the UK GDPR?
    - uk data protection principles list
    - What ground rules must a British firm follow when it handles people's details?
  nearMisses:
    - What are the Caldicott principles?
  answer: The UK GDPR's seven principles are lawfulness, fairness and transparency; purpose limitation; data minimisation; accuracy; storage limitation; integrity and confidentiality; and accountability.
  steps:
    - Check each main use of personal data against all seven.
  clauses: ["uk-gdpr:Art. 5"]
regulator:
  demand: 2
  questions:
    - Who enforces the UK GDPR?
    - what is the ICO and its powers
    - Which British watchdog could come after us over people's data, and what can it do?
  nearMisses:
    - Who enforces the GDPR in Ireland?
  answer: The UK's data protection regulator, known as the ICO, enforces the UK GDPR. It can demand information, audit, issue warnings and reprimands, order changes, ban processing and impose fines.
  steps:
    - Name someone to deal with letters from the ICO.
  clauses: ["uk-gdpr:Art. 58"]
channel-islands:
  demand: 3
  leads: 'no'
  questions:
    - Are Jersey, Guernsey and the Isle of Man part of the UK for the UK GDPR?
    - jersey counts as uk for data protection?
    - Our office is in Guernsey. Is that treated as being in the United Kingdom for privacy law?
  opposites:
    - Do the Crown Dependencies have their own data protection laws?
  nearMisses:
    - Does the UK GDPR apply in Northern Ireland?
  answer: Jersey, Guernsey and the Isle of Man are outside the UK and have their own data protection laws and regulators. The UK GDPR still reaches businesses there that target or monitor people in the UK.
  steps:
    - Check the island's own law and registration duty.
  practice: true
one-stop-shop:
  demand: 3
  leads: 'no'
  questions:
    - Can the ICO be our lead authority under the EU's one-stop shop?
    - ICO still in one-stop shop?
    - A leak hit our British and German customers. Does telling the British regulator cover Europe too?
  opposites:
    - Must we deal with EU regulators separately from the ICO?
  nearMisses:
    - Which EU regulator is our lead authority?
  answer: The ICO left the EU's one-stop shop at the end of 2020. An organisation under both the UK GDPR and the EU GDPR deals with the ICO and the relevant EU authorities separately.
  steps:
    - List both reporting routes in your breach plan.
  practice: true
fee-who:
  demand: 1
  questions:
    - Do we have to register with the ICO and pay the data protection fee?
    - ico registration required?
    - We've just set up a limited company in the UK. Must we sign up with the privacy regulator?
  nearMisses:
    - Must we register our DPO with the ICO?
  answer: UK controllers must pay the ICO a yearly data protection fee unless all their processing is exempt. The duty comes from the Data Protection (Charges and Information) Regulations 2018, not the UK GDPR.
  steps:
    - Take the ICO's online fee self-assessment.
  practice: true
fee-amount:
  demand: 1
  questions:
    - How much is the ICO data protection fee?
    - ico fee tiers
    - What will signing up with the British privacy regulator cost us each year?
  nearMisses:
    - How large can an ICO fine be?
  answer: The yearly ICO fee, as set in February 2025, is £52 for up to 10 staff or £632,000 turnover, £78 for up to 250 staff or £36 million, and £3,763 above that. Charities pay the lowest tier, and direct debit saves £5.
  steps:
    - Confirm your tier and the current amount on the ICO's site.
  practice: true
  unconfirmed: true
fee-exempt:
  demand: 2
  questions:
    - Who is exempt from the ICO data protection fee?
    - ico fee exemptions
    - We only keep payroll and invoices. How do we tell whether we can skip the regulator's yearly charge?
  nearMisses:
    - Who is exempt from the UK GDPR?
  answer: No ICO fee is due if you process personal data only for exempt purposes, such as staff administration, your own marketing, accounts and records, or certain not-for-profit activities. The UK GDPR still applies to exempt organisations.
  steps:
    - Keep the result of the ICO's self-assessment.
  practice: true
fee-unpaid:
  demand: 2
  questions:
    - What happens if we do not pay the ICO fee?
    - penalty for not registering with ico
    - We ignored a letter about a data protection fee. What could it cost us?
  nearMisses:
    - What happens if we do not pay an ICO fine?
  answer: The ICO can fine a controller that does not pay the data protection fee it owes. The legal ceiling is 150% of the highest fee, which is £5,644.50 on the February 2025 fees. The often-quoted £4,350 dates from the earlier fees, so check the ICO's current published penalties.
  steps:
    - Pay, or declare your exemption, through the ICO's own website.
  practice: true
  unconfirmed: true
fee-cctv:
  demand: 3
  leads: 'yes'
  questions:
    - Does a business using CCTV for crime prevention have to pay the ICO fee?
    - shop cctv ico fee needed?
    - We put up cameras in our Bristol café to deter theft. Do we now owe the regulator's yearly charge?
  opposites:
    - Can a shop with security cameras claim the ICO fee exemption?
  nearMisses:
    - Does a home doorbell camera need an ICO fee?
  answer: Business CCTV for crime prevention is not an exempt purpose, so a UK business that records people with it must pay the ICO's data protection fee.
  steps:
    - Pay the fee and put up signs saying who runs the cameras.
  practice: true
fee-not-compliance:
  demand: 3
  leads: 'no'
  questions:
    - Does ICO registration prove UK GDPR compliance?
    - ico certificate means compliant?
    - A supplier sent us its ICO number. Does that show it looks after data properly?
  opposites:
    - Do we still need to vet a supplier that is registered with the ICO?
  nearMisses:
    - How do I look up an ICO registration number?
  answer: An ICO registration shows only that the organisation has paid the data protection fee. The ICO does not assess UK GDPR compliance when it registers anyone.
  steps:
    - Ask for the supplier's security evidence and processing terms.
  practice: true
uk-representative:
  demand: 1
  questions:
    - When do we need a UK representative under the UK GDPR?
    - uk representative article 27
    - We sell to Britain from abroad and have no office there. Must we name a local privacy contact?
  nearMisses:
    - When does a UK company need an EU representative?
  answer: The UK GDPR requires a UK representative if you target or monitor people in the UK without being established there. Public bodies are exempt, as is occasional, low-risk processing with no large-scale special category or criminal data.
  steps:
    - Appoint the representative in writing and name it in your privacy notice.
  clauses: ["uk-gdpr:Art. 27"]
eu-representative:
  demand: 2
  questions:
    - When does a UK company need an EU representative?
    - eu rep after brexit
    - Our Manchester shop ships to Europe every week. Must we name someone over there for privacy matters?
  nearMisses:
    - When does an EU company need a UK representative?
  answer: A UK company with no EU establishment needs an EU representative if it targets or monitors people in the EU, unless the processing is occasional, low-risk and has no large-scale sensitive data. The duty comes from the EU GDPR.
  steps:
    - Choose a representative in a member state where those people are.
  clauses: ["gdpr:Art. 27"]
one-representative:
  demand: 3
  leads: 'no'
  questions:
    - Can a representative based only in the EU act under the UK GDPR?
    - eu-only rep covers uk?
    - Our privacy contact has just a Dublin office. Will that do for Britain too?
  opposites:
    - Must our UK representative be established in the UK?
  nearMisses:
    - Can one DPO cover the UK and the EU?
  answer: A UK GDPR representative must be established in the United Kingdom. An organisation outside both the UK and the EU may need one in each.
  steps:
    - Ask whether your provider has a UK entity.
  clauses: ["uk-gdpr:Art. 27", "uk-gdpr:Art. 4"]
dpo-everyone:
  demand: 1
  leads: 'no'
  questions:
    - Does every organisation need a data protection officer under the UK GDPR?
    - dpo mandatory for all uk companies?
    - We're a ten-person design studio in Glasgow. Must we appoint an official privacy officer?
  opposites:
    - Can an ordinary small UK business do without a DPO?
  nearMisses:
    - Does every organisation have to pay the ICO fee?
  answer: The UK GDPR requires a data protection officer only of public authorities, and where core activities involve large-scale regular and systematic monitoring or large-scale special category or criminal data.
  steps:
    - Record why you do or do not need one.
  clauses: ["uk-gdpr:Art. 37"]
reform-kept-duties:
  demand: 3
  leads: 'no'
  questions:
    - Did the UK's reform abolish DPOs, DPIAs and records of processing?
    - senior responsible individual replaced dpo?
    - I read that Britain dropped privacy officers and impact assessments. Did it?
  opposites:
    - Are DPOs and DPIAs still part of UK law?
  nearMisses:
    - What did the 2025 Act change about automated decisions?
  answer: The UK GDPR still has its duties on data protection officers, impact assessments and records of processing. The plan to replace them was in an earlier bill, which fell in 2024.
  steps:
    - Remove references to a senior responsible individual from old drafts.
  clauses: ["uk-gdpr:Art. 37", "uk-gdpr:Art. 35"]
  practice: true
records-small:
  demand: 2
  questions:
    - Does the UK GDPR require records of processing from firms with under 250 staff?
    - uk ropa small business exemption
    - There are 20 of us in Cardiff. Must we keep a register of what we do with people's details?
  nearMisses:
    - Must a small firm keep a breach log?
  answer: Under the UK GDPR, a firm with fewer than 250 staff must still record any processing that is regular, likely to pose a risk, or involves special category or criminal data. Payroll and customer records are regular, so most firms need a record.
  steps:
    - Start from the ICO's documentation template.
  clauses: ["uk-gdpr:Art. 30"]
certification:
  demand: 2
  leads: 'no'
  questions:
    - Is certification required under the UK GDPR?
    - uk gdpr certificate mandatory?
    - A British client asks for our data protection certificate. Does the law say we must have one?
  opposites:
    - Is UK GDPR certification voluntary?
  nearMisses:
    - Is the ICO fee compulsory?
  answer: An approved certificate is one optional way to show compliance with the UK GDPR. Article 42 makes certification voluntary and limits a certificate to three years, renewable.
  steps:
    - Offer the client your policies and security evidence.
  clauses: ["uk-gdpr:Art. 24"]
  practice: true
documents:
  demand: 2
  questions:
    - Which documents do we need for the UK GDPR?
    - uk gdpr paperwork checklist
    - If the British regulator asked tomorrow, what paperwork should we have ready?
  nearMisses:
    - Which documents does ISO 27001 require?
  answer: The UK GDPR's core documents are privacy notices, a record of processing, processor contracts, a breach log and proportionate policies. Add impact assessments, consent records and transfer agreements where they apply.
  steps:
    - Write the record of processing first, since the others draw on it.
  clauses: ["uk-gdpr:Art. 13", "uk-gdpr:Art. 30", "uk-gdpr:Art. 28"]
lawful-bases:
  demand: 1
  questions:
    - What are the lawful bases under the UK GDPR?
    - how many lawful bases uk
    - What legal reasons can a British business give for using someone's details?
  nearMisses:
    - What are the conditions for special category data?
  answer: "The UK GDPR has seven lawful bases: consent, contract, legal obligation, vital interests, public task, recognised legitimate interests and ordinary legitimate interests. Each purpose needs at least one."
  steps:
    - Record a basis for each purpose and state it in your notice.
  clauses: ["uk-gdpr:Art. 6"]
recognised-interests:
  demand: 1
  questions:
    - What is a recognised legitimate interest under the UK GDPR?
    - recognised legitimate interests list
    - When does British law let us use data without weighing our needs against the person's?
  nearMisses:
    - How do we carry out a legitimate interests assessment?
  answer: "A recognised legitimate interest is a UK GDPR lawful basis that needs necessity but no balancing test. Annex 1 lists the cases: disclosures requested for a public task, national and public security and defence, emergencies, crime, and safeguarding vulnerable people."
  steps:
    - Read the Annex 1 condition and record why the use is necessary.
    - If you are a public authority, use another basis for your own tasks.
  clauses: ["uk-gdpr:Art. 6"]
marketing-not-recognised:
  demand: 2
  leads: 'no'
  questions:
    - Is direct marketing a recognised legitimate interest under the UK GDPR?
    - DUAA marketing exempt from balancing test?
    - Can we skip weighing up customers' interests for our mailshots now that British law mentions marketing?
  opposites:
    - Does marketing on legitimate interests still need a balancing test in the UK?
  nearMisses:
    - Do marketing emails need consent under PECR?
  answer: The UK GDPR names direct marketing only as something that may be an ordinary legitimate interest, so the balancing test still applies. The same goes for sharing within a group and for network security.
  steps:
    - Write a legitimate interests assessment.
    - Check PECR separately for emails, texts and calls.
  clauses: ["uk-gdpr:Art. 6"]
consent-valid:
  demand: 2
  questions:
    - What makes consent valid under the UK GDPR?
    - uk consent requirements
    - How should our British sign-up form ask for permission so that it counts?
  nearMisses:
    - At what age can a child consent?
  answer: UK GDPR consent must be a free, specific, informed and unambiguous positive act, requested separately from other terms. You must be able to prove it, and withdrawing must be as easy as giving it.
  steps:
    - Use unticked boxes and log the wording shown.
  clauses: ["uk-gdpr:Art. 7"]
reuse:
  demand: 3
  questions:
    - When does the UK GDPR allow data to be reused for a new purpose?
    - article 8A further processing
    - Our UK team wants to use old customer records for a different project. What decides whether it can?
  nearMisses:
    - How long may we keep old customer records?
  answer: The UK GDPR allows reuse for a compatible purpose, judged by the link, context, kind of data, consequences and safeguards; a lawful basis is still needed. Data collected on consent normally needs fresh consent.
  steps:
    - Record the assessment and tell people before the new use.
  clauses: ["uk-gdpr:Art. 8A", "uk-gdpr:Art. 5"]
special-category:
  demand: 2
  questions:
    - What do we need to process special category data under the UK GDPR?
    - uk health data conditions schedule 1
    - We keep sick notes for our British staff. What extra rules apply?
  nearMisses:
    - What do we need to process criminal records?
  answer: Special category data, such as health or ethnicity, needs both a lawful basis and an Article 9 condition under the UK GDPR. The employment, health care, public health, research and substantial public interest conditions also need a matching condition in the Data Protection Act 2018.
  steps:
    - Record both conditions in your record of processing.
  clauses: ["uk-gdpr:Art. 9"]
policy-document:
  demand: 3
  questions:
    - What is an appropriate policy document under the Data Protection Act 2018?
    - APD when required
    - A British auditor wants a special policy for our sensitive staff data. What is it?
  nearMisses:
    - What goes in a general data protection policy?
  answer: An appropriate policy document explains how you meet the principles, and how long you keep the data, when using special category or criminal data. The Data Protection Act 2018 requires one for the employment condition and most substantial public interest conditions.
  steps:
    - Keep it until six months after the processing ends.
  practice: true
dbs:
  demand: 3
  questions:
    - When may we hold DBS check results under the UK GDPR?
    - criminal offence data uk employer
    - We want to ask British job applicants about convictions. What must be in place?
  nearMisses:
    - Which jobs qualify for an enhanced DBS check?
  answer: A private employer needs a lawful basis and authority in UK law to hold criminal offence data under the UK GDPR. That authority is normally a condition in Schedule 1 to the Data Protection Act 2018.
  steps:
    - Record the condition, and keep the outcome rather than the certificate.
  clauses: ["uk-gdpr:Art. 10"]
  practice: true
child-age:
  demand: 1
  questions:
    - At what age can a child consent under the UK GDPR?
    - uk digital age of consent
    - How old must British kids be to agree to our app using their data without a parent?
  nearMisses:
    - What is the age of digital consent in Germany?
  answer: A child can consent to an online service's use of their data from 13 under the UK GDPR. Below that, a parent must consent and you must make reasonable efforts to verify it.
  steps:
    - Add an age check and a parental approval step.
  clauses: ["uk-gdpr:Art. 8"]
childrens-code:
  demand: 2
  questions:
    - What does the UK GDPR require of online services that children are likely to use?
    - children's code age appropriate design
    - Our game isn't aimed at kids, but British teenagers play it. What extra must we do?
  nearMisses:
    - What does the Online Safety Act require?
  answer: The UK GDPR makes online services likely to be used by children consider their protection and their needs at different ages in the design. The ICO's Children's Code adds 15 standards for under-18s, including high privacy by default.
  steps:
    - Carry out an impact assessment against the code.
  clauses: ["uk-gdpr:Art. 25"]
  practice: true
retention:
  demand: 1
  questions:
    - How long can we keep personal data under the UK GDPR?
    - uk gdpr retention period
    - When does a British business have to throw away old customer files?
  nearMisses:
    - How long does HMRC require tax records to be kept?
  answer: "The UK GDPR sets no fixed period: keep identifiable data only while its purpose needs it. Many firms keep contract and accounting records for about six years because of tax rules and limitation periods."
  steps:
    - Write a retention schedule with a reason for each period.
  clauses: ["uk-gdpr:Art. 5"]
  practice: true
notice:
  demand: 1
  questions:
    - What must a privacy notice contain under the UK GDPR?
    - uk privacy policy contents
    - I'm writing the privacy page for our British website. What goes on it?
  nearMisses:
    - What must a cookie notice contain?
  answer: A UK GDPR privacy notice gives your identity and contacts, purposes, lawful bases, recipients, overseas transfers, retention periods and people's rights, including how to complain. Where relevant, add the DPO, legitimate interests, consent withdrawal, whether data is compulsory, and automated decisions.
  steps:
    - Link the notice wherever you collect data.
  clauses: ["uk-gdpr:Art. 13"]
sar-deadline:
  demand: 1
  questions:
    - How long do we have to answer a subject access request under the UK GDPR?
    - uk SAR deadline
    - A customer in London asked for everything we hold on her. When is it due?
  nearMisses:
    - How long do we have for a freedom of information request?
  answer: The UK GDPR requires a reply without undue delay and within one month, counted from the latest of receiving the request, any proof of identity you asked for and any permitted fee. Complex or numerous requests allow two more months if you explain why within the first.
  steps:
    - Log the start date and the due date today.
  clauses: ["uk-gdpr:Art. 12A", "uk-gdpr:Art. 12"]
stop-clock:
  demand: 1
  questions:
    - When can we stop the clock on a subject access request under the UK GDPR?
    - SAR stop the clock clarification
    - A British ex-employee's request is very vague. What happens to the deadline while we ask what he means?
  nearMisses:
    - When can we extend the deadline for a complex request?
  answer: The UK GDPR pauses the deadline on an access request from the day you ask for clarification until the day it arrives, if you reasonably need it to identify the information. Holding a large amount about the person is one such case.
  steps:
    - Ask promptly, and record both dates.
  clauses: ["uk-gdpr:Art. 12A"]
sar-search:
  demand: 1
  leads: 'no'
  questions:
    - Does the UK GDPR require an exhaustive search for a subject access request?
    - uk SAR must search everything?
    - A British customer wants all her data. Must we comb every system however much work it takes?
  opposites:
    - Is a reasonable and proportionate search enough in the UK?
  nearMisses:
    - Can we refuse an excessive request altogether?
  answer: The UK GDPR entitles a person only to what a reasonable and proportionate search finds.
  steps:
    - Record the systems and terms searched, and why you left any out.
  clauses: ["uk-gdpr:Art. 15"]
sar-fee:
  demand: 2
  leads: 'no'
  questions:
    - Can we charge a standard fee for subject access under the UK GDPR?
    - "£10 SAR fee still allowed?"
    - Can our UK office bill everyone who asks for a copy of their file?
  opposites:
    - Is an ordinary subject access request free in the UK?
  nearMisses:
    - How much is the ICO's yearly fee?
  answer: Subject access is free under the UK GDPR. A reasonable administrative fee is allowed only for extra copies or a manifestly unfounded or excessive request.
  steps:
    - Remove any standard fee from your forms.
  clauses: ["uk-gdpr:Art. 12", "uk-gdpr:Art. 15"]
sar-refuse:
  demand: 2
  questions:
    - When can we refuse a subject access request under the UK GDPR?
    - uk SAR manifestly unfounded or excessive
    - Someone in Britain sends us the same demand for his data every week. When may we say no?
  nearMisses:
    - When can we refuse to delete data?
  answer: The UK GDPR lets you refuse a request that you can show is manifestly unfounded or excessive, for example because it is repetitive. Give your reasons within the time limit and explain the rights to complain and go to court.
  steps:
    - Record the evidence for the refusal.
  clauses: ["uk-gdpr:Art. 12"]
sar-exemptions:
  demand: 2
  questions:
    - What can we withhold from a UK subject access response?
    - DPA 2018 SAR exemptions
    - An employee's file in our UK office has our solicitor's advice and notes on colleagues. What can we leave out?
  nearMisses:
    - What is exempt from freedom of information requests?
  answer: The UK GDPR lets you withhold what would harm other people's rights. The Data Protection Act 2018 adds exemptions, including legal privilege, confidential references, and management forecasts or negotiations that disclosure would prejudice.
  steps:
    - Apply exemptions item by item and record each reason.
  clauses: ["uk-gdpr:Art. 15"]
  practice: true
sar-tribunal:
  demand: 2
  leads: 'no'
  questions:
    - Can we refuse a UK subject access request just because of an employment tribunal claim?
    - refuse SAR because of tribunal?
    - A worker we dismissed in Leeds is suing and wants her records. Is the dispute reason enough to say no?
  opposites:
    - Must we still deal with an access request during a UK employment dispute?
  nearMisses:
    - What must we disclose under a tribunal order?
  answer: A grievance or tribunal claim does not by itself remove the right of access under the UK GDPR. ICO guidance expects a response, though legally privileged material can be withheld.
  steps:
    - Run the request separately from disclosure in the claim.
  clauses: ["uk-gdpr:Art. 15"]
  practice: true
sar-verbal:
  demand: 3
  leads: 'yes'
  questions:
    - Is a verbal subject access request valid under the UK GDPR?
    - uk SAR by phone or social media valid?
    - A British customer asked for his data on a call and won't use our form. Does that count?
  opposites:
    - Can we insist that UK access requests come on our form?
  nearMisses:
    - Can we give our response verbally?
  answer: ICO guidance treats a subject access request as valid whether it is spoken, written or sent on social media, to any part of the organisation. A form can be offered but not required.
  steps:
    - Teach front-line staff to recognise and log requests.
  practice: true
sar-id:
  demand: 2
  questions:
    - When can we ask for ID for a request under the UK GDPR?
    - uk SAR proof of identity
    - A stranger's email address is asking for a British customer's records. How do we handle not knowing who it is?
  nearMisses:
    - Can a solicitor make a request for a client?
  answer: With reasonable doubt about who is asking, the UK GDPR lets you request what is needed to confirm identity. The one-month period starts when you receive it.
  steps:
    - Ask promptly, and only for what you need.
  clauses: ["uk-gdpr:Art. 12", "uk-gdpr:Art. 12A"]
erasure:
  demand: 1
  leads: 'no'
  questions:
    - Is the right to erasure absolute under the UK GDPR?
    - uk deletion request must delete everything?
    - A British customer wants to be forgotten. Must we wipe even the invoices HMRC makes us keep?
  opposites:
    - Can we keep legally required records after a UK erasure request?
  nearMisses:
    - Is the right to object to marketing absolute?
  answer: The UK GDPR's right to erasure applies only on set grounds, and not to data needed for a legal duty, legal claims, a public task, free expression, public health or safeguarded research.
  steps:
    - Delete the rest, and tell the person what you kept and why.
  clauses: ["uk-gdpr:Art. 17"]
marketing-objection:
  demand: 2
  leads: 'yes'
  questions:
    - Must we stop direct marketing when someone objects under the UK GDPR?
    - uk marketing objection absolute?
    - A man in York told us to stop posting him catalogues. Do we have to?
  opposites:
    - Can our business interests override a UK customer's marketing opt-out?
  nearMisses:
    - Must we stop fraud checks when someone objects?
  answer: An objection to direct marketing is absolute under the UK GDPR, and also ends profiling for that marketing.
  steps:
    - Add the person to your suppression list.
  clauses: ["uk-gdpr:Art. 21"]
automated-decisions:
  demand: 1
  questions:
    - When does the UK GDPR allow solely automated decisions?
    - uk article 22 replaced 22A-22D
    - We want software to turn down British applicants with no human involved. What are the conditions?
  nearMisses:
    - When does the EU GDPR allow solely automated decisions?
  answer: The UK GDPR allows significant automated decisions on any lawful basis except a recognised legitimate interest, if people are informed and can make representations, get human intervention and contest the result. Tighter limits apply when special category data is used.
  steps:
    - Build the route to human review before launch.
  clauses: ["uk-gdpr:Art. 22C"]
automated-sensitive:
  demand: 3
  questions:
    - When may an automated decision use special category data under the UK GDPR?
    - article 22B conditions
    - Our UK system would decide claims by itself from medical details. What do we need?
  nearMisses:
    - When may an automated decision use ordinary data?
  answer: A significant, solely automated decision using special category data needs explicit consent under Article 22B of the UK GDPR. The alternative is a substantial public interest condition combined with contractual necessity or legal authority.
  steps:
    - Obtain explicit consent or add meaningful human involvement.
  practice: true
rights-list:
  demand: 2
  questions:
    - What rights do individuals have under the UK GDPR?
    - uk data subject rights list
    - What can people in Britain ask us to do with their information?
  nearMisses:
    - What powers does the ICO have?
  answer: The UK GDPR gives people rights to be informed, to access, correct, erase, restrict and move their data, and to object to its use. They also have safeguards against significant automated decisions.
  steps:
    - Set up one inbox and one log for all requests.
  clauses: ["uk-gdpr:Art. 13", "uk-gdpr:Art. 22C"]
bought-data-notice:
  demand: 3
  questions:
    - When must we tell people that we got their data elsewhere under the UK GDPR?
    - uk article 14 notice deadline
    - We bought a list of British contacts. By when do they have to hear from us about it?
  nearMisses:
    - May we send marketing emails to a bought list?
  answer: The UK GDPR requires privacy information, including the source, within one month of obtaining data indirectly, or at first contact or first disclosure if sooner. Limited exceptions include disproportionate effort, where you must publish the information instead.
  steps:
    - Put the notice in your first message.
  clauses: ["uk-gdpr:Art. 14"]
breach-deadline:
  demand: 1
  questions:
    - How soon must a breach be reported to the ICO under the UK GDPR?
    - ico breach reporting deadline
    - Our UK customer database was hacked last night. How long do we have to tell the regulator?
  nearMisses:
    - How soon must affected customers be told?
  answer: Report a personal data breach to the ICO without undue delay and, where feasible, within 72 hours of becoming aware of it, unless a risk to people is unlikely. Details can follow in stages.
  steps:
    - Note when you became aware, and report through the ICO's website.
  clauses: ["uk-gdpr:Art. 33"]
breach-every:
  demand: 1
  leads: 'no'
  questions:
    - Must every breach be reported to the ICO under the UK GDPR?
    - report all breaches to ico?
    - Does the British regulator need to hear about every misdirected email, however harmless?
  opposites:
    - Can a harmless breach simply be logged in the UK?
  nearMisses:
    - Must a telecoms provider report every breach?
  answer: The UK GDPR requires no report where a breach is unlikely to put people's rights and freedoms at risk. Every breach must still be logged with its facts, effects and remedy.
  steps:
    - Record why you decided not to report.
  clauses: ["uk-gdpr:Art. 33"]
breach-people:
  demand: 2
  questions:
    - When must we tell individuals about a breach under the UK GDPR?
    - uk breach notify customers threshold
    - British customers' details leaked. How do we decide whether to write to them?
  nearMisses:
    - When must we tell the ICO?
  answer: The UK GDPR requires telling people without undue delay when a breach is likely to put them at high risk, unless the data was unreadable or you have since removed that risk. If contacting each person takes disproportionate effort, make an equally effective public announcement instead.
  steps:
    - Say what happened, what you are doing and whom to contact.
  clauses: ["uk-gdpr:Art. 34"]
breach-processor:
  demand: 3
  questions:
    - Whom does a processor tell about a breach under the UK GDPR?
    - uk processor breach ico or controller
    - We host data for British clients and were hacked. Who do we report that to?
  nearMisses:
    - What must a breach report to the ICO contain?
  answer: A processor must tell the controller without undue delay under the UK GDPR. Reporting to the ICO is the controller's duty.
  steps:
    - Check your contracts for a fixed deadline.
  clauses: ["uk-gdpr:Art. 33"]
cyber-essentials:
  demand: 2
  leads: 'no'
  questions:
    - Does the UK GDPR require Cyber Essentials or ISO 27001?
    - cyber essentials mandatory for uk gdpr?
    - Does British privacy law make us get a security badge?
  opposites:
    - Can we meet the UK GDPR's security duty without a certificate?
  nearMisses:
    - Do government contracts require Cyber Essentials?
  answer: The UK GDPR requires security that matches the risk and prescribes no certificate. Cyber Essentials or ISO 27001 can be useful evidence, but neither proves compliance.
  steps:
    - Assess your risks and record the measures chosen.
  clauses: ["uk-gdpr:Art. 32"]
  practice: true
dpia:
  demand: 1
  questions:
    - When is a DPIA required under the UK GDPR?
    - ico dpia triggers
    - We're launching something in Britain that tracks people. How do we know if it needs a formal privacy assessment?
  nearMisses:
    - When is a transfer risk assessment required?
  answer: The UK GDPR requires a DPIA before processing likely to pose a high risk. That always includes systematic, extensive profiling behind significant decisions, large-scale special category or criminal data, and large-scale systematic monitoring of public places; the ICO's list adds more cases, some only when combined with another risk factor.
  steps:
    - Screen the project against the ICO's list.
  clauses: ["uk-gdpr:Art. 35"]
  practice: true
consult-ico:
  demand: 3
  questions:
    - When must a DPIA be sent to the ICO?
    - ico prior consultation time
    - Our assessment shows a serious risk that we can't reduce. What does the British regulator need from us?
  nearMisses:
    - When must a DPIA be reviewed?
  answer: Article 36 of the UK GDPR requires consulting the ICO before processing only when a DPIA shows a high risk that you do not mitigate. The ICO has eight weeks to advise, extendable by six.
  steps:
    - Hold the launch until you have the advice.
  practice: true
processor-contract:
  demand: 2
  leads: 'yes'
  questions:
    - Does the UK GDPR require a written contract with each processor?
    - uk data processing agreement mandatory?
    - An outside firm runs payroll for our British staff. Do we need data terms in writing?
  opposites:
    - Can a UK controller use a processor on a handshake?
  nearMisses:
    - Do two independent controllers need a sharing agreement?
  answer: The UK GDPR requires a written contract with every processor, covering instructions, confidentiality, security, sub-processors, assistance, deletion or return, and audits.
  steps:
    - Check that the supplier's terms cover UK law as well as the EU's.
  clauses: ["uk-gdpr:Art. 28"]
transfer-routes:
  demand: 1
  questions:
    - How can we transfer personal data abroad under the UK GDPR?
    - uk restricted transfer options
    - We're a British firm hiring a support team in India. How do we lawfully give it customer details?
  nearMisses:
    - How can data be transferred out of the EU?
  answer: "The UK GDPR has three routes for transfers: regulations approving the destination, appropriate safeguards such as the ICO's standard clauses with an assessment, or an exception for a specific situation."
  steps:
    - Check the approved list first, then put a safeguard in place.
  clauses: ["uk-gdpr:Art. 44A", "uk-gdpr:Art. 46"]
residency:
  demand: 2
  leads: 'no'
  questions:
    - Does the UK GDPR require data to be stored in the UK?
    - uk data residency legally required?
    - A client says British privacy law bans servers abroad. Is that true?
  opposites:
    - Can UK personal data be hosted overseas?
  nearMisses:
    - Can a customer's contract require UK hosting?
  answer: The UK GDPR does not require UK hosting. Data may go abroad to an approved destination, with appropriate safeguards, or under a specific exception.
  steps:
    - Check whether your contracts promise UK hosting anyway.
  clauses: ["uk-gdpr:Art. 44A"]
uk-to-eu:
  demand: 2
  leads: 'no'
  questions:
    - Do transfers from the UK to the EU need an IDTA?
    - uk to eea transfer clauses needed?
    - We're in London and our host is in Ireland. Must we sign special export paperwork?
  opposites:
    - Can UK data go to the EEA without transfer clauses?
  nearMisses:
    - Do transfers from the EU to the UK need standard clauses?
  answer: Transfers to a destination that the UK has approved need no transfer clauses, and all EEA countries are approved. A processor there still needs an ordinary processing contract.
  steps:
    - Check whether the supplier passes data on beyond the EEA.
  clauses: ["uk-gdpr:Art. 45A"]
  practice: true
eu-to-uk:
  demand: 1
  leads: 'yes'
  questions:
    - Does the UK still have an EU adequacy decision?
    - eu uk adequacy renewed?
    - Can our German client send us personal data in England without special transfer clauses?
  opposites:
    - Has the UK lost its EU adequacy status?
  nearMisses:
    - Does the UK treat the US as adequate?
  answer: The European Commission renewed the UK's adequacy decision in December 2025, to run until 27 December 2031. Personal data can flow from the EEA to the UK without standard contractual clauses.
  steps:
    - Record the decision as the transfer route, and watch for reviews of it.
  practice: true
  unconfirmed: true
idta-or-addendum:
  demand: 1
  questions:
    - What is the difference between the IDTA and the UK Addendum?
    - idta vs addendum
    - There seem to be two British forms for sending data overseas. Which should we sign?
  nearMisses:
    - Which module of the EU's standard clauses do we need?
  answer: The IDTA is the ICO's stand-alone transfer contract; the UK Addendum adapts the EU's standard contractual clauses for the UK GDPR. Either is valid, and the Addendum is usually simpler if you also export EU data.
  steps:
    - Use the current version from the ICO's website.
  practice: true
eu-sccs-alone:
  demand: 2
  leads: 'no'
  questions:
    - Are the EU standard contractual clauses enough on their own under the UK GDPR?
    - eu sccs valid for uk transfers without addendum?
    - Our vendor's contract has only the European transfer terms. Does that cover our British data?
  opposites:
    - Do the EU's clauses need the UK Addendum for UK data?
  nearMisses:
    - Is the IDTA valid for EU data?
  answer: The UK GDPR recognises standard clauses issued by the ICO or UK ministers. The EU's clauses work for UK transfers only with the ICO's UK Addendum attached.
  steps:
    - Ask the vendor for its UK Addendum.
  clauses: ["uk-gdpr:Art. 46"]
  practice: true
tra:
  demand: 2
  leads: 'yes'
  questions:
    - Do we need a transfer risk assessment when using the IDTA?
    - TRA required with uk addendum?
    - We signed the British export contract with a firm in India. Must we still assess how safe the data will be?
  opposites:
    - Is signing the IDTA enough by itself?
  nearMisses:
    - Is an assessment needed for an approved country?
  answer: A sender relying on safeguards under the UK GDPR must judge, reasonably and proportionately, that protection will not be materially lower than in the UK. The depth depends on the kind and amount of data.
  steps:
    - Record the assessment before the first transfer.
  clauses: ["uk-gdpr:Art. 46"]
data-bridge:
  demand: 1
  questions:
    - How does the UK-US data bridge work?
    - uk extension data privacy framework
    - We're British and want to use an American software supplier. When can we skip the transfer contract?
  nearMisses:
    - How does the EU-US Data Privacy Framework work?
  answer: The UK-US data bridge allows transfers without further safeguards to US organisations certified under the Data Privacy Framework and its UK Extension. Other US recipients need a safeguard such as the IDTA or UK Addendum.
  steps:
    - Check that the supplier's listing shows the UK Extension, and covers HR data if you send any.
  practice: true
  unconfirmed: true
transfer-exceptions:
  demand: 3
  questions:
    - Which exceptions allow a transfer without safeguards under the UK GDPR?
    - uk article 49 derogations
    - Our British travel agency must send one guest's name to a hotel in Peru. What can we rely on?
  nearMisses:
    - Which countries has the UK approved?
  answer: The UK GDPR allows a transfer under an exception where there is neither an approval nor a safeguard. Article 49's exceptions include explicit, informed consent and necessity for a contract with the person, legal claims, vital interests or important public interests.
  steps:
    - Record the exception and why the transfer is necessary.
  clauses: ["uk-gdpr:Art. 44A"]
  practice: true
complaints-process:
  demand: 1
  leads: 'yes'
  questions:
    - Must UK controllers have a way to handle data protection complaints?
    - DUAA complaints procedure mandatory?
    - We're a small British shop. Do we have to give people a way to complain to us about their data?
  opposites:
    - Can we simply send all privacy complaints to the ICO?
  nearMisses:
    - Must we have a whistleblowing procedure?
  answer: Since 19 June 2026, the Data Protection Act 2018 has required controllers to make complaining easy, look into each data protection complaint and tell the person the outcome.
  steps:
    - Offer a complaint form or address, and mention it in your privacy notice.
  practice: true
  unconfirmed: true
complaints-deadline:
  demand: 2
  questions:
    - How quickly must a UK data protection complaint be acknowledged?
    - uk data complaint 30 days
    - A British customer wrote in unhappy about how we used her details. By when must we reply?
  nearMisses:
    - How quickly must a subject access request be answered?
  answer: A UK controller must acknowledge a data protection complaint within 30 days of receiving it, then look into it and give the outcome without undue delay. The duty is in section 164A of the Data Protection Act 2018.
  steps:
    - Log the dates of receipt, acknowledgement and outcome.
  practice: true
  unconfirmed: true
max-fine:
  demand: 1
  questions:
    - What is the maximum fine under the UK GDPR?
    - ico max fine
    - How much could the British regulator make us pay for mishandling data?
  nearMisses:
    - What is the maximum fine under the EU GDPR?
  answer: UK GDPR fines reach £17.5 million or 4% of worldwide annual turnover, whichever is higher. A lower ceiling of £8.7 million or 2% covers duties such as record keeping, processor contracts and breach reporting.
  steps:
    - Fix the gaps that could harm people most first.
  clauses: ["uk-gdpr:Art. 83"]
fine-automatic:
  demand: 2
  leads: 'no'
  questions:
    - Does reporting a breach to the ICO automatically lead to a fine?
    - ico always fines after breach?
    - If we own up to the British regulator about a leak, is a penalty certain?
  opposites:
    - Can the ICO close a breach report without a fine?
  nearMisses:
    - What is the fine for failing to report?
  answer: The ICO decides on fines case by case, weighing gravity, intent, mitigation, cooperation and whether you reported the matter. It can warn, reprimand or order changes instead.
  steps:
    - Record what you did to limit the harm.
  clauses: ["uk-gdpr:Art. 83", "uk-gdpr:Art. 58"]
compensation:
  demand: 2
  leads: 'yes'
  questions:
    - Can people claim compensation for distress under the UK GDPR?
    - uk data breach claim without financial loss?
    - A British customer lost no money in our leak but is very upset. Can she bring a claim?
  opposites:
    - Is UK compensation limited to financial loss?
  nearMisses:
    - Can the ICO award compensation?
  answer: The UK GDPR gives a right to compensation for non-financial as well as financial damage caused by an infringement. Courts require the claimant to prove that damage; an infringement alone is not enough.
  steps:
    - Pass any letter of claim to your insurer and solicitor.
  clauses: ["uk-gdpr:Art. 82"]
  practice: true
personal-offence:
  demand: 3
  leads: 'yes'
  questions:
    - Can an employee be prosecuted for misusing personal data in the UK?
    - section 170 dpa criminal offence?
    - A salesman in our UK office copied the client list for his next job. Could that be a crime?
  opposites:
    - Is snooping on customer records only ever a civil matter in the UK?
  nearMisses:
    - Can directors be fined under the UK GDPR?
  answer: Knowingly or recklessly obtaining, disclosing or keeping personal data without the controller's consent is an offence under section 170 of the Data Protection Act 2018, punishable by a fine. There are defences, such as acting in the public interest.
  steps:
    - Preserve the evidence and assess it as a personal data breach.
  practice: true
commercial-research:
  demand: 3
  leads: 'yes'
  questions:
    - Can commercial research count as scientific research under the UK GDPR?
    - uk research provisions cover private R&D?
    - Our British lab works for profit. Can its studies still use the research rules?
  opposites:
    - Are the UK's research provisions only for universities?
  nearMisses:
    - Does market research count as direct marketing?
  answer: "The UK GDPR treats any research that can reasonably be called scientific as scientific research, whether commercial or privately funded. Safeguards apply: minimise the data, avoid substantial harm and, outside approved medical research, make no decisions about individuals."
  steps:
    - Record why the work is scientific, and pseudonymise where you can.
  clauses: ["uk-gdpr:Art. 4", "uk-gdpr:Art. 84B"]
broad-consent:
  demand: 3
  questions:
    - When is broad consent to research valid under the UK GDPR?
    - uk consent to area of scientific research
    - We can't yet say exactly which studies will use our British volunteers' data. How can they agree now?
  nearMisses:
    - What makes marketing consent valid?
  answer: The UK GDPR accepts consent to an area of scientific research if the purposes cannot yet be fully identified and recognised ethical standards are met. Where possible, people must be able to agree to only part of it.
  steps:
    - Describe the research area and offer separate choices.
  clauses: ["uk-gdpr:Art. 4"]
parish-dpo:
  demand: 3
  leads: 'no'
  questions:
    - Must a parish council appoint a DPO under the UK GDPR just because it is a public body?
    - parish council DPO mandatory?
    - I am clerk to a village council; do we have to name a privacy officer?
  opposites:
    - Are parish councils excused from the public authority DPO duty?
  nearMisses:
    - Does a district council need a DPO?
  answer: The Data Protection Act 2018 excludes parish and community councils from the UK GDPR's definition of public authority, so they need no DPO on that ground. The other data protection duties still apply.
  steps:
    - Name someone to look after data protection anyway.
  clauses: ["uk-gdpr:Art. 37"]
  practice: true
  unconfirmed: true
