what-is-gdpr:
  demand: 1
  questions:
    - What is the GDPR?
    - GDPR explained simply
    - Everyone keeps mentioning this European privacy law; what is it all about?
  nearMisses:
    - What is the ePrivacy Directive?
  answer: The GDPR, or General Data Protection Regulation, is the European Union's law on personal data. It sets rules for how organisations collect, use, share and protect information about people, and gives those people rights over it.
  steps:
    - Check whether it applies to you, then list the personal data you hold.
  clauses: ["gdpr:Art. 1"]
stands-for:
  demand: 2
  questions:
    - What does GDPR stand for?
    - GDPR full name and regulation number
    - I have to cite the European privacy law in a contract; what is it officially called?
  nearMisses:
    - What does DPIA stand for?
  answer: GDPR stands for General Data Protection Regulation, formally Regulation (EU) 2016/679. It is called DSGVO in German, RGPD in French and Spanish, and AVG in Dutch.
  steps:
    - Cite it as Regulation (EU) 2016/679.
  practice: true
who-it-applies-to:
  demand: 1
  questions:
    - Who does the GDPR apply to?
    - who must comply with GDPR
    - How do I tell whether the European privacy rules cover my company?
  nearMisses:
    - Who must appoint a data protection officer?
  answer: The GDPR applies to organisations that process personal data in connection with an establishment in the EU, and to those elsewhere that offer goods or services to people in the EU or monitor their behaviour there. Size and sector make no difference.
  steps:
    - List where you have offices, staff, customers and tracked users.
  clauses: ["gdpr:Art. 3", "gdpr:Art. 2"]
main-requirements:
  demand: 1
  questions:
    - What are the main requirements of the GDPR?
    - GDPR key obligations summary
    - We have just learnt that the European privacy law covers us; what does it make us do?
  nearMisses:
    - What are the main requirements of NIS2?
  answer: The GDPR requires a lawful basis for each use of personal data, clear information for the people concerned, respect for their rights, suitable security, contracts with processors, reporting of risky breaches and safeguards for transfers abroad. You must also be able to prove that you comply.
  steps:
    - Map your personal data and check each use against these duties.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 24"]
start-date:
  demand: 1
  questions:
    - When did the GDPR come into effect?
    - GDPR effective date
    - Since when have companies had to follow the European privacy rules?
  nearMisses:
    - When did the EU AI Act come into effect?
  answer: The GDPR has applied since 25 May 2018. It entered into force on 24 May 2016, which gave organisations two years to prepare.
  steps:
    - Treat any gap as a present duty, since the transition has ended.
  clauses: ["gdpr:Art. 99"]
mandatory:
  demand: 1
  leads: 'yes'
  questions:
    - Is the GDPR mandatory for organisations within its scope?
    - GDPR legally binding?
    - We run a shop in Spain and keep customer details; do we really have to follow the EU privacy rules?
  opposites:
    - Is the GDPR just a voluntary standard?
  nearMisses:
    - Is GDPR certification mandatory?
  answer: The GDPR is binding law, directly applicable in every EU Member State. An organisation within its scope cannot opt out, and regulators can enforce it with orders and fines.
  steps:
    - Name someone to own compliance and start with a data map.
  clauses: ["gdpr:Art. 99", "gdpr:Art. 58"]
small-business:
  demand: 1
  leads: 'yes'
  questions:
    - Does the GDPR apply to small businesses?
    - GDPR covers small companies and startups too?
    - There are only four of us in our Dublin firm; do the privacy rules still cover our customer list?
  opposites:
    - Are small businesses exempt from the GDPR?
  nearMisses:
    - Do small businesses need a record of processing?
  answer: The GDPR has no general exemption for small businesses and no headcount or turnover threshold. The measures expected scale with the risk, so a small firm with ordinary data needs far less paperwork than a large one.
  steps:
    - Start with a short data inventory, a privacy notice and basic security.
  clauses: ["gdpr:Art. 2", "gdpr:Art. 24"]
sole-trader:
  demand: 2
  leads: 'yes'
  questions:
    - Does the GDPR apply to sole traders and freelancers?
    - self-employed covered by GDPR?
    - I work alone as a photographer in Italy and keep client details on my laptop; do the privacy rules cover me?
  opposites:
    - Are one-person businesses exempt from the GDPR?
  nearMisses:
    - Is information about a sole trader personal data?
  answer: The GDPR covers sole traders and freelancers who handle personal data for their work. Only purely personal or household activity is exempt, and professional activity is neither.
  steps:
    - Write a short privacy notice and secure the devices you work on.
  clauses: ["gdpr:Art. 2"]
charities:
  demand: 2
  leads: 'yes'
  questions:
    - Does the GDPR apply to charities and clubs?
    - non-profits covered by GDPR?
    - I volunteer for a sports club in Belgium with a members list; do the privacy rules cover us?
  opposites:
    - Are not-for-profit organisations exempt from the GDPR?
  nearMisses:
    - Can a church keep records of its members' religion?
  answer: The GDPR applies to charities, clubs and associations just as it does to businesses. Records of members, donors, volunteers and beneficiaries are all personal data, whether or not anyone is paid or makes a profit.
  steps:
    - List the records you keep and limit which volunteers can see them.
  clauses: ["gdpr:Art. 2", "gdpr:Art. 4"]
us-company:
  demand: 1
  questions:
    - Does the GDPR apply to US companies?
    - GDPR applicability for companies outside the EU
    - We're based in Texas with no European office; could their privacy law reach us?
  nearMisses:
    - Can we send personal data to a US company?
  answer: The GDPR applies to a US or other non-EU company if it offers goods or services to people in the EU, monitors their behaviour there, or processes data in connection with an EU establishment. With none of those links it does not apply directly.
  steps:
    - Check your sales, marketing and tracking for an EU audience.
    - If it applies, check whether you need an EU representative.
  clauses: ["gdpr:Art. 3"]
website-accessible:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR apply just because our website can be reached from Europe?
    - EU visitors alone trigger GDPR?
    - Our Ohio bakery's site tracks nobody, but someone in France could open it; does that put us under their law?
  opposites:
    - Can a non-EU website be visible in Europe and still be outside the GDPR?
  nearMisses:
    - Must our website meet EU accessibility rules?
  answer: A non-EU website does not fall under the GDPR merely by being accessible in the EU. It must offer goods or services to people there or monitor their behaviour, for example through tracking and profiling.
  steps:
    - Check the site for EU targeting and for tracking tools.
  clauses: ["gdpr:Art. 3"]
targeting-signs:
  demand: 2
  questions:
    - What counts as offering goods or services to people in the EU under the GDPR?
    - GDPR targeting test factors
    - How would a regulator decide that our Canadian online shop is aimed at Europeans?
  nearMisses:
    - What counts as monitoring behaviour in the EU?
  answer: Offering goods or services under the GDPR means showing an intention to serve people in the EU. Regulators' guidance looks at signs such as prices in euros, EU languages, delivery to EU countries, advertising aimed there, EU domain names and references to EU customers.
  steps:
    - Review your site and campaigns for those signs and record your conclusion.
  clauses: ["gdpr:Art. 3"]
  practice: true
monitoring-scope:
  demand: 2
  leads: 'yes'
  questions:
    - Does tracking and profiling people in the EU bring a non-EU company under the GDPR?
    - behavioural tracking of EU users triggers GDPR?
    - We sell nothing in Europe but build advertising profiles of visitors from there; are we covered?
  opposites:
    - Can we profile people in the EU and stay outside the GDPR by not selling to them?
  nearMisses:
    - Do we need a cookie banner?
  answer: Monitoring the behaviour of people in the EU brings an organisation under the GDPR wherever it is based, even if it sells nothing there. Online tracking and profiling count, as far as the behaviour takes place in the EU.
  steps:
    - List your tracking tools, then comply or switch them off for people in the EU.
  clauses: ["gdpr:Art. 3"]
free-service:
  demand: 3
  leads: 'yes'
  questions:
    - Does the GDPR apply to free services offered to people in the EU?
    - free app for EU users covered by GDPR?
    - We promote our app in Germany but charge nothing for it; do their privacy rules still count?
  opposites:
    - Is a service outside the GDPR because nobody pays for it?
  nearMisses:
    - Must access requests be answered for free?
  answer: An offer of goods or services to people in the EU falls under the GDPR whether or not payment is required. Free apps, trials and communities are covered like paid products.
  steps:
    - Include free users in your data map and privacy notice.
  clauses: ["gdpr:Art. 3"]
citizens-abroad:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR follow EU citizens wherever they live?
    - GDPR based on EU citizenship?
    - A German who lives in Chicago uses our US-only gym; does her passport put us under European privacy law?
  opposites:
    - Can an EU citizen's data fall outside the GDPR when they live abroad?
  nearMisses:
    - Can we transfer an EU citizen's data abroad?
  answer: The GDPR does not depend on citizenship. For an organisation with no EU establishment, the test is whether it targets or monitors people who are in the EU, so serving an EU citizen who lives elsewhere does not trigger it.
  steps:
    - Assess scope by where you operate and where the people are.
  clauses: ["gdpr:Art. 3"]
non-citizens-in-eu:
  demand: 3
  leads: 'yes'
  questions:
    - Does the GDPR protect non-EU citizens who are in the EU?
    - GDPR rights for foreigners living in Europe?
    - An American studying in Madrid uses our Spanish service; does she have the same privacy rights as locals?
  opposites:
    - Are GDPR rights reserved for EU nationals?
  nearMisses:
    - Does the GDPR cover EU citizens living in America?
  answer: The GDPR protects people whatever their nationality or residence status. Anyone whose data is processed within its scope has the same rights, including foreign students, workers and visitors in the EU.
  steps:
    - Do not ask for proof of nationality before honouring a request.
  clauses: ["gdpr:Art. 3", "gdpr:Art. 1"]
eu-company-foreign-customers:
  demand: 2
  leads: 'yes'
  questions:
    - Does the GDPR apply to an EU company's data about people outside the EU?
    - EU business with only non-EU customers covered by GDPR?
    - We're based in Estonia but all our users are in Brazil; must we still follow the European rules?
  opposites:
    - Can an EU company ignore the GDPR for its overseas customers?
  nearMisses:
    - Does the GDPR apply to a Brazilian company?
  answer: The GDPR covers all processing in the context of an EU establishment's activities, wherever the people concerned live. Overseas customers of an EU company therefore have GDPR rights too.
  steps:
    - Apply your GDPR controls to all customers and check their local law too.
  clauses: ["gdpr:Art. 3"]
servers-abroad-scope:
  demand: 3
  leads: 'no'
  questions:
    - Can we avoid the GDPR by hosting our data outside the EU?
    - offshore servers escape GDPR?
    - If our French company moves its database to Singapore, do the European rules stop applying?
  opposites:
    - Does the GDPR still apply when our servers are outside Europe?
  nearMisses:
    - Must personal data be stored in the EU?
  answer: Server location does not decide whether the GDPR applies. An organisation established in the EU, or targeting people there, is covered wherever it processes the data, and hosting with a provider abroad adds the transfer rules.
  steps:
    - Put a transfer mechanism in place before moving the data.
  clauses: ["gdpr:Art. 3", "gdpr:Art. 44"]
countries:
  demand: 1
  questions:
    - Which countries does the GDPR apply in?
    - GDPR countries list
    - Which parts of Europe use this privacy law, and are Norway and Iceland among them?
  nearMisses:
    - Which countries have an adequacy decision?
  answer: The GDPR applies in all 27 EU Member States and, through the EEA Agreement, in Iceland, Liechtenstein and Norway. Switzerland and the United Kingdom have their own laws.
  steps:
    - Match that list against your offices and markets.
  practice: true
switzerland:
  demand: 3
  questions:
    - How does the GDPR affect Swiss companies?
    - Switzerland GDPR or FADP
    - Our firm is in Zurich; which privacy law do we follow?
  nearMisses:
    - Can we transfer personal data to Switzerland?
  answer: A Swiss company falls under the GDPR when it has an EU establishment, offers goods or services to people in the EU or monitors them there. Switzerland is outside the EU and EEA and has its own Federal Act on Data Protection, so many firms follow both.
  steps:
    - Check whether you target the EU and need a representative there.
  clauses: ["gdpr:Art. 3"]
  practice: true
b2b:
  demand: 1
  leads: 'yes'
  questions:
    - Does the GDPR apply to B2B companies?
    - business contact data covered by GDPR?
    - Our Dutch firm only sells to other companies; do the privacy rules cover the contacts we keep?
  opposites:
    - Is business-to-business data exempt from the GDPR?
  nearMisses:
    - Is a company's registration number personal data?
  answer: The GDPR has no business-to-business exemption. The names, work email addresses and direct numbers of people at your customers and suppliers are personal data, as are your own staff records.
  steps:
    - Cover business contacts in your privacy notice and record of processing.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 2"]
paper:
  demand: 2
  leads: 'yes'
  questions:
    - Does the GDPR apply to organised paper records?
    - paper filing systems covered by GDPR?
    - We keep client cards in a cabinet in alphabetical order; do the privacy rules cover those?
  opposites:
    - Is the GDPR only about digital data?
  nearMisses:
    - How should we destroy paper records?
  answer: The GDPR covers paper records that form part of a filing system, or are meant to, meaning that they can be searched by set criteria such as name or date. Personnel files and client cards are typical examples.
  steps:
    - Add paper files to your inventory and lock them away.
  clauses: ["gdpr:Art. 2", "gdpr:Art. 4"]
household:
  demand: 2
  leads: 'no'
  questions:
    - Does the GDPR apply to purely personal or household use?
    - private address book covered by GDPR?
    - I keep friends' numbers and family photos on my phone; do I have to follow data protection rules?
  opposites:
    - Is purely private use of personal data exempt from the GDPR?
  nearMisses:
    - Does the GDPR apply to a home camera that films the street?
  answer: "The GDPR does not apply to an individual's purely personal or household activity, such as a private address book or family album. Case law reads the exemption narrowly: business use and publishing to the world at large fall outside it."
  steps:
    - Keep private and business contacts apart.
  clauses: ["gdpr:Art. 2"]
  practice: true
public-sector:
  demand: 3
  leads: 'yes'
  questions:
    - Does the GDPR apply to public authorities?
    - government bodies and schools covered by GDPR?
    - I work at a town hall in Portugal; do the same privacy rules bind us?
  opposites:
    - Is the public sector exempt from the GDPR?
  nearMisses:
    - Can public authorities be fined under the GDPR?
  answer: The GDPR applies to national and local public bodies, including councils, schools and hospitals. The main exceptions are national security and criminal law enforcement by competent authorities, while EU institutions follow a separate regulation.
  steps:
    - Identify the law behind each public task and appoint a data protection officer.
  clauses: ["gdpr:Art. 2"]
exemptions:
  demand: 2
  questions:
    - What is exempt from the GDPR?
    - GDPR exemptions list
    - Are there any kinds of activity that the European privacy rules leave alone, and which?
  nearMisses:
    - What are the exemptions from the right to erasure?
  answer: The GDPR does not cover purely personal or household activity, matters outside EU law such as national security, common foreign and security policy, or criminal law enforcement by competent authorities. Anonymous information and unstructured paper notes not meant for filing are also outside it.
  steps:
    - Record your reasoning before relying on an exemption.
  clauses: ["gdpr:Art. 2", "gdpr:Art. 4"]
few-eu-customers:
  demand: 2
  leads: 'no'
  questions:
    - Is there a minimum number of EU customers before the GDPR applies?
    - GDPR revenue or user threshold exists?
    - We market to Europe but have only ten buyers there; is that few enough to be let off?
  opposites:
    - Does the GDPR apply even if we have only a handful of the EU customers we target?
  nearMisses:
    - What are the CCPA's thresholds?
  answer: The GDPR has no threshold of customers, records or revenue. If you offer goods or services to people in the EU, it applies to their data from the first customer.
  steps:
    - Decide whether to serve the EU market, and comply if you do.
  clauses: ["gdpr:Art. 3"]
establishment:
  demand: 3
  questions:
    - What counts as an establishment in the EU under the GDPR?
    - GDPR establishment meaning
    - We have one salesperson living in Paris and no company there; how does that affect whether we are covered?
  nearMisses:
    - What is a main establishment?
  answer: Under case law and regulators' guidance, a GDPR establishment is any real and effective activity carried on through stable arrangements in the EU, whatever its legal form. A branch, or even one employee or agent, can be enough if the processing is linked to their activities.
  steps:
    - List your EU staff, agents and offices and what each does.
  practice: true
non-eu-processor:
  demand: 2
  questions:
    - How does the GDPR affect a non-EU vendor that processes data for EU clients?
    - GDPR duties of offshore service provider
    - We're an Indian outsourcing firm handling a German client's customer records; what do we have to sign up to?
  nearMisses:
    - What must an EU processor do for a non-EU client?
  answer: A non-EU vendor handling personal data for an EU client must accept GDPR processor terms by contract, plus a transfer safeguard unless an adequacy decision covers it. It is also directly bound where its processing relates to offering goods or services to, or monitoring, people in the EU.
  steps:
    - Prepare a processing agreement, standard contractual clauses and a security summary.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 46", "gdpr:Art. 3"]
article-count:
  demand: 3
  questions:
    - How many articles does the GDPR have?
    - GDPR number of articles, chapters and recitals
    - I've been told to read the European privacy law; how long is it?
  nearMisses:
    - How many principles does the GDPR have?
  answer: The GDPR has 99 articles in 11 chapters, preceded by 173 recitals. Most duties of organisations are in Articles 5 to 49.
  steps:
    - Read Articles 5, 6, 12 to 22 and 24 to 39 first.
  practice: true
recitals:
  demand: 3
  leads: 'no'
  questions:
    - Are the GDPR's recitals legally binding on their own?
    - recitals binding like articles?
    - Do the numbered paragraphs at the front of the privacy law create duties by themselves?
  opposites:
    - Are the GDPR's recitals only an aid to interpretation?
  nearMisses:
    - Are EDPB guidelines binding?
  answer: The GDPR's recitals create no duties of their own and cannot override its articles. Courts and regulators use them to interpret the articles, so they carry real weight.
  steps:
    - Cite the article first and the recital in support.
  practice: true
replaced-directive:
  demand: 3
  questions:
    - Which law did the GDPR replace?
    - GDPR predecessor Directive 95/46
    - An old contract mentions a 1995 European data directive; what happened to that?
  nearMisses:
    - What does the ePrivacy Directive cover?
  answer: The GDPR replaced the Data Protection Directive 95/46/EC on 25 May 2018. Legal references to that directive are now read as references to the GDPR.
  steps:
    - Update old contracts, which usually lack the required processor terms.
  clauses: ["gdpr:Art. 94"]
national-differences:
  demand: 2
  leads: 'no'
  questions:
    - Are data protection rules identical in every EU country under the GDPR?
    - GDPR exactly the same in all member states?
    - We comply in Ireland; can we assume that nothing differs when we open in Germany?
  opposites:
    - Can Member States add their own rules to the GDPR?
  nearMisses:
    - Can one regulator handle all our EU business?
  answer: The GDPR applies directly everywhere in the EU, but leaves some matters to national law. Countries differ on employee data, the age of children's consent, health and criminal data, and when a data protection officer is required.
  steps:
    - Check the national data protection act of each country where you operate.
  clauses: ["gdpr:Art. 88", "gdpr:Art. 8", "gdpr:Art. 37"]
digital-omnibus:
  demand: 2
  questions:
    - What does the Digital Omnibus mean for the GDPR?
    - GDPR reform and simplification status
    - I heard that Brussels wants to loosen the privacy rules; what should we do about it?
  nearMisses:
    - What does the Digital Omnibus mean for the AI Act?
  answer: The European Commission proposed GDPR amendments in its Digital Omnibus of November 2025. Clauseway has not confirmed their outcome and its answers follow the existing text; a proposal changes no duty until it is adopted and applies.
  steps:
    - Check the Official Journal for adopted amendments before changing any procedure.
  practice: true
  unconfirmed: true
vs-ccpa:
  demand: 1
  questions:
    - What is the difference between the GDPR and the CCPA?
    - GDPR vs CCPA
    - We follow California's privacy law already; how is the European one different?
  nearMisses:
    - What is the difference between the GDPR and HIPAA?
  answer: The GDPR covers organisations of any size and requires a lawful basis before personal data is used. California's CCPA covers for-profit businesses above set thresholds and works mainly through notice and a right to opt out of sale and sharing.
  steps:
    - Use one data map for both and assess each law's duties separately.
  practice: true
vs-hipaa:
  demand: 2
  questions:
    - What is the difference between the GDPR and HIPAA?
    - GDPR vs HIPAA
    - Our health app meets the US medical privacy rules; how do Europe's differ?
  nearMisses:
    - Is health data a special category?
  answer: The GDPR covers all personal data in every sector, while HIPAA covers health information held by US covered entities and their business associates. The GDPR adds lawful bases, erasure rights, transfer rules and 72-hour breach reporting, so HIPAA compliance does not satisfy it.
  steps:
    - Run a GDPR gap assessment before serving patients in the EU.
  practice: true
vs-nis2:
  demand: 3
  questions:
    - What is the difference between the GDPR and NIS2?
    - GDPR vs NIS2
    - We have heard of two European laws on security incidents, one for privacy and one for cyber; how do they relate?
  nearMisses:
    - What is the difference between NIS2 and DORA?
  answer: The GDPR protects personal data in any organisation, while NIS2 requires cybersecurity of essential and important entities in listed sectors, whether or not personal data is involved. Both can apply, and one incident can need a report under each.
  steps:
    - Put both reporting routes in your incident plan.
  practice: true
vs-ai-act:
  demand: 2
  leads: 'no'
  questions:
    - Does the EU AI Act replace the GDPR for AI systems?
    - AI Act overrides GDPR?
    - If our model meets Europe's AI rules, can we skip the privacy ones?
  opposites:
    - Does the GDPR still apply alongside the AI Act?
  nearMisses:
    - Can we train AI on personal data?
  answer: The EU AI Act applies alongside the GDPR and does not displace it. Whenever an AI system is trained or run on personal data, the GDPR's rules on lawful basis, transparency, rights and impact assessments still apply.
  steps:
    - Assess each AI system under both laws.
  practice: true
geoblocking:
  demand: 3
  questions:
    - Can a non-EU company stay outside the GDPR by blocking EU users?
    - geoblocking Europe to avoid GDPR
    - Would shutting European visitors out of our American site keep us clear of their privacy law?
  nearMisses:
    - Can we avoid the GDPR by hosting abroad?
  answer: A company with no EU establishment stays outside the GDPR if it neither offers goods or services to people in the EU nor monitors them there. Blocking EU traffic is good evidence of that, but does not by itself end duties for EU data already collected.
  steps:
    - Stop EU marketing and tracking, and review the EU data you still hold.
  clauses: ["gdpr:Art. 3"]
  practice: true
old-data:
  demand: 3
  leads: 'yes'
  questions:
    - Does the GDPR apply to data collected before May 2018?
    - legacy data covered by GDPR?
    - We still hold customer files from 2012; do today's privacy rules cover them?
  opposites:
    - Is data gathered before the GDPR began exempt from it?
  nearMisses:
    - Is consent obtained before 2018 still valid?
  answer: The GDPR applies to all personal data still held or used, whenever it was collected, because storing it is processing. Old records need a lawful basis and a justified retention period like any others.
  steps:
    - Review your archives and delete what you no longer need.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 5"]
journalism:
  demand: 3
  questions:
    - How does the GDPR apply to journalism?
    - GDPR journalistic exemption
    - We publish news stories that name people; how far do the privacy rules bind us?
  nearMisses:
    - How does the GDPR apply to scientific research?
  answer: The GDPR requires each Member State to exempt journalistic, academic, artistic and literary processing so far as is needed to reconcile data protection with freedom of expression. The extent of the exemption therefore depends on national law.
  steps:
    - Check your national exemption, and apply the normal rules to subscriber and staff data.
  clauses: ["gdpr:Art. 85"]
personal-data:
  demand: 1
  questions:
    - What is personal data under the GDPR?
    - personal data definition and examples
    - Which bits of information about our customers do the European privacy rules cover?
  nearMisses:
    - What is special category data?
  answer: Personal data under the GDPR is any information about a living person who is identified or can be identified, directly or indirectly. It includes names, contact details, identification numbers, location data, online identifiers, photos and opinions about someone.
  steps:
    - List every system that holds information you can link to a person.
  clauses: ["gdpr:Art. 4"]
pii-vs-personal-data:
  demand: 2
  questions:
    - How does personal data under the GDPR differ from PII?
    - PII vs personal data
    - Our American engineers say we hold nothing identifying because there are no names; how does Europe see it?
  nearMisses:
    - How does personal data differ from special category data?
  answer: Personal data under the GDPR covers any information relating to an identifiable person, including device identifiers and pseudonymised records. PII is a mainly US term that is often used more narrowly, so a system with no PII can still hold personal data.
  steps:
    - Recheck systems labelled free of PII against the GDPR definition.
  clauses: ["gdpr:Art. 4"]
  practice: true
ip-address:
  demand: 1
  questions:
    - Is an IP address personal data under the GDPR?
    - IP addresses personal data
    - Our server logs record visitors' network addresses; do the privacy rules cover those?
  nearMisses:
    - How long can we keep server logs?
  answer: An IP address is personal data under the GDPR whenever it can be linked to a person, which is usually the case. The Court of Justice's Breyer ruling includes dynamic addresses where the operator has lawful means of identifying the user through others.
  steps:
    - Treat logged IP addresses as personal data and set a retention period.
  clauses: ["gdpr:Art. 4"]
  practice: true
work-email:
  demand: 1
  leads: 'yes'
  questions:
    - Is a named work email address personal data under the GDPR?
    - firstname.lastname company email personal data?
    - We only hold people's names and office email addresses; does that count as personal information?
  opposites:
    - Are named business email addresses outside the GDPR?
  nearMisses:
    - Can we send cold emails to work addresses?
  answer: A work email address that identifies someone, such as one containing their name, is personal data under the GDPR. A generic address such as info@ usually is not, unless it can be tied to one person.
  steps:
    - Include work contact details in your data inventory.
  clauses: ["gdpr:Art. 4"]
company-data:
  demand: 2
  leads: 'no'
  questions:
    - Does the GDPR protect information about companies themselves?
    - legal entities count as data subjects?
    - We store corporations' turnover and registration numbers; is that personal information?
  opposites:
    - Is purely corporate information outside the GDPR?
  nearMisses:
    - Does the GDPR apply to small companies?
  answer: The GDPR protects natural persons only, so information purely about a company is not personal data. Details of its directors, staff or owners are, and so is information about a sole trader.
  steps:
    - Separate company fields from fields that identify people.
  clauses: ["gdpr:Art. 4"]
deceased:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR apply to data about people who have died?
    - deceased persons covered by GDPR?
    - One of our customers passed away; does the EU-wide privacy law still protect her records?
  opposites:
    - Is data about the dead outside the GDPR?
  nearMisses:
    - Can someone make an access request for another person?
  answer: The GDPR does not cover data about people who have died, although national law may. A dead person's file can still contain personal data about living relatives.
  steps:
    - Check national law and confidentiality duties before releasing the records.
  clauses: ["gdpr:Art. 4"]
public-data:
  demand: 1
  leads: 'yes'
  questions:
    - Does the GDPR apply to personal data that is publicly available?
    - public profile data still covered by GDPR?
    - We copied names and job titles from open websites; do privacy rules still cover them?
  opposites:
    - Is personal data free to use once it is public?
  nearMisses:
    - Can we publish personal data on our website?
  answer: Personal data stays under the GDPR even when it is public. Collecting it needs a lawful basis, and you must normally tell the people concerned within one month, including where it came from.
  steps:
    - Record your lawful basis and plan how to inform people.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 6", "gdpr:Art. 14"]
anonymous:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR apply to truly anonymous data?
    - fully anonymised data covered by GDPR?
    - We keep only totals that nobody could trace back to a person; do the privacy rules cover them?
  opposites:
    - Is properly anonymised data outside the GDPR?
  nearMisses:
    - Does the GDPR apply to pseudonymised data?
  answer: "Truly anonymous information is outside the GDPR. The test is strict: nobody may be identifiable by any means reasonably likely to be used, including combination with other data."
  steps:
    - Test and record the risk of re-identification before calling data anonymous.
  clauses: ["gdpr:Art. 4"]
pseudonymised:
  demand: 1
  leads: 'yes'
  questions:
    - Is pseudonymised data still personal data under the GDPR for the organisation holding the key?
    - coded data still personal if we keep the lookup table?
    - We swapped names for numbers and keep the list that matches them; do privacy rules still apply?
  opposites:
    - Does replacing names with codes take our data outside the GDPR?
  nearMisses:
    - Is fully anonymised data covered by the GDPR?
  answer: Pseudonymised data remains personal data under the GDPR for anyone who holds, or can reasonably obtain, the information needed to re-identify people. Pseudonymisation lowers the risk but leaves the duties in place.
  steps:
    - Keep the key apart from the data and restrict access to it.
  clauses: ["gdpr:Art. 4"]
anon-vs-pseudo:
  demand: 1
  questions:
    - What is the difference between anonymisation and pseudonymisation under the GDPR?
    - anonymised vs pseudonymised
    - How does hiding names behind codes differ from making data untraceable?
  nearMisses:
    - What is the difference between encryption and hashing?
  answer: Under the GDPR, pseudonymised data can be tied to a person only with extra information kept separately and securely, and stays personal data for anyone who can reasonably obtain that information. Anonymisation removes any reasonable means of identifying people, which takes the data outside the law.
  steps:
    - Label each data set accurately and record the technique used.
  clauses: ["gdpr:Art. 4"]
hashed:
  demand: 3
  leads: 'no'
  questions:
    - Does hashing email addresses make them anonymous under the GDPR?
    - hashed identifiers anonymous?
    - We scramble each email into a fixed code so that we can match customers later; is that no longer personal?
  opposites:
    - Are hashed email addresses still personal data?
  nearMisses:
    - Must passwords be hashed?
  answer: Regulators' guidance treats hashing an email address as pseudonymisation under the GDPR, not anonymisation. The same address always gives the same value, so people can still be matched and singled out.
  steps:
    - Apply the same lawful basis and retention rules to hashed identifiers.
  practice: true
encrypted-data:
  demand: 3
  leads: 'yes'
  questions:
    - Is encrypted data still personal data under the GDPR when we hold the key?
    - own encrypted database still in GDPR scope?
    - Our customer files are locked with a key that we keep; do the privacy rules still cover them?
  opposites:
    - Does encrypting our data take it outside the GDPR?
  nearMisses:
    - Does the GDPR require encryption?
  answer: Encrypted data is still personal data under the GDPR for an organisation that can decrypt it. Encryption is a security measure, so lawful basis, retention and individuals' rights apply as before.
  steps:
    - Keep encrypted stores in your inventory and retention schedule.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 32"]
device-ids:
  demand: 2
  questions:
    - Are user IDs, device IDs and location data personal data under the GDPR?
    - online identifiers personal data
    - Our app records a random number for each phone and where it goes, but no names; is that covered?
  nearMisses:
    - Do we need consent to set cookies?
  answer: User IDs, device identifiers and location data are personal data under the GDPR whenever they can be linked to a person or used to single one out. Knowing the person's name is not necessary.
  steps:
    - Include telemetry and analytics data in your data map.
  clauses: ["gdpr:Art. 4"]
  practice: true
photos-personal:
  demand: 2
  leads: 'yes'
  questions:
    - Are photos and videos of recognisable people personal data under the GDPR?
    - identifiable photo personal data?
    - We have pictures in which you can tell who our customers are; do privacy rules cover them?
  opposites:
    - Are images of recognisable people outside the GDPR?
  nearMisses:
    - Are photos biometric data?
  answer: A photo or video in which someone can be identified is personal data under the GDPR. An organisation needs a lawful basis to take, keep or publish it, and must tell people how it will be used.
  steps:
    - Decide your lawful basis before the pictures are taken.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 6", "gdpr:Art. 13"]
photos-biometric:
  demand: 3
  leads: 'no'
  questions:
    - Is an ordinary photograph biometric data under the GDPR?
    - every face photo special category biometric?
    - We put headshots on staff badges with no face matching; is that biometric information?
  opposites:
    - Can we hold ordinary photos without treating them as biometric data?
  nearMisses:
    - Can we use facial recognition for building entry?
  answer: A photograph becomes biometric data under the GDPR only through specific technical processing that allows a person to be uniquely identified, such as creating a facial recognition template. An ordinary picture is ordinary personal data.
  steps:
    - Check whether any of your tools run face matching on stored images.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 9"]
processing:
  demand: 2
  questions:
    - What does processing mean under the GDPR?
    - data processing definition
    - We only store the records and never look at them; what counts as using data under the privacy rules?
  nearMisses:
    - What is a processor?
  answer: Processing under the GDPR is anything done with personal data, by hand or by machine. It includes collecting, storing, viewing, changing, sharing and deleting it, so merely holding data counts.
  steps:
    - Include archives and backups when you list your processing.
  clauses: ["gdpr:Art. 4"]
data-subject:
  demand: 2
  questions:
    - What is a data subject under the GDPR?
    - data subject meaning
    - Who exactly are the people that the European privacy law protects?
  nearMisses:
    - What is a data subject access request?
  answer: A data subject under the GDPR is the living, identified or identifiable person whom personal data is about. Customers, employees, applicants, website visitors and business contacts can all be data subjects.
  steps:
    - List the groups of people whose data you hold.
  clauses: ["gdpr:Art. 4"]
third-party-recipient:
  demand: 3
  questions:
    - What is the difference between a recipient and a third party under the GDPR?
    - recipient vs third party
    - Our hosting firm gets our customer data; what does the privacy law call it as opposed to an outsider?
  nearMisses:
    - What is a third country?
  answer: Under the GDPR a recipient is anyone to whom personal data is disclosed, including a processor. A third party is anyone other than the individual, the controller, the processor and people working under their direct authority.
  steps:
    - Count processors among the recipients in your privacy notice.
  clauses: ["gdpr:Art. 4"]
special-categories:
  demand: 1
  questions:
    - What are the special categories of personal data under the GDPR?
    - sensitive personal data list
    - Which kinds of information about people get extra protection in Europe?
  nearMisses:
    - What is sensitive personal information under the CCPA?
  answer: The GDPR's special categories are racial or ethnic origin, political opinions, religious or philosophical beliefs, trade union membership, genetic data, biometric data used to identify someone, health data, and data on sex life or sexual orientation.
  steps:
    - Flag these categories in your data inventory.
  clauses: ["gdpr:Art. 9"]
special-conditions:
  demand: 1
  questions:
    - When can we process special category data under the GDPR?
    - Article 9 conditions
    - We need to hold some health and religion details about people; what makes that allowed?
  nearMisses:
    - When can we process criminal record data?
  answer: "Special category data needs both a GDPR lawful basis and one of ten exceptions: explicit consent, employment or social security law, vital interests, not-for-profit membership, data the person clearly made public, legal claims, substantial public interest, health or social care, public health, or archiving, research and statistics."
  steps:
    - Record the basis and the exception, and check national conditions.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 6"]
financial-data:
  demand: 2
  leads: 'no'
  questions:
    - Is financial data a special category under the GDPR?
    - bank details or salary special category?
    - We hold card numbers and pay figures; are they on Europe's list of specially protected information?
  opposites:
    - Are bank details ordinary personal data under the GDPR?
  nearMisses:
    - Does PCI DSS apply to card numbers?
  answer: Bank details, card numbers and salaries are not special category data under the GDPR. Their misuse can still do serious harm, so they need strong security, and a leak will often be reportable.
  steps:
    - Restrict and encrypt financial data according to its risk.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 32", "gdpr:Art. 33"]
age-gender:
  demand: 3
  leads: 'no'
  questions:
    - Are date of birth, gender and home address special category data under the GDPR?
    - age or gender on the Article 9 list?
    - Our form asks for birthday, address and Mr or Ms; are those in the specially protected group?
  opposites:
    - Are age and address ordinary personal data?
  nearMisses:
    - Must we verify our users' age?
  answer: Date of birth, gender and address are ordinary personal data under the GDPR, not special categories. They need a lawful basis and may be collected only where necessary, and they become sensitive if they reveal something such as health or sexual orientation.
  steps:
    - Drop form fields that you have no use for.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 5"]
health-data:
  demand: 2
  questions:
    - What counts as health data under the GDPR?
    - data concerning health definition
    - We note customers' allergies and staff sick days; what falls under medical information?
  nearMisses:
    - What is protected health information under HIPAA?
  answer: Health data under the GDPR is any personal data that reveals something about physical or mental health, including care received. Diagnoses, sick notes, allergies, disabilities and pregnancy all count, and fitness readings do where they reveal a state of health.
  steps:
    - Identify an Article 9 exception for each use of health data.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 9"]
  practice: true
inferred-sensitive:
  demand: 3
  leads: 'yes'
  questions:
    - Can data that indirectly reveals a sensitive trait be special category data under the GDPR?
    - inferred sensitive data under Article 9?
    - We work out from purchases who is probably pregnant; does that count as specially protected information?
  opposites:
    - Does special category data cover only what people tell us outright?
  nearMisses:
    - What is profiling?
  answer: The Court of Justice has held that data which indirectly reveals a special category, such as health or sexual orientation, falls under the GDPR's stricter rules. Inferences and audience segments about those traits therefore need an Article 9 exception.
  steps:
    - Review your segments and models for sensitive inferences.
  practice: true
criminal-data:
  demand: 2
  questions:
    - When can we process criminal conviction data under the GDPR?
    - criminal record checks GDPR Article 10
    - We'd like to ask job candidates for a police certificate; when is that allowed?
  nearMisses:
    - Is health data a special category?
  answer: Criminal conviction and offence data may be processed under the GDPR only under official authority's control or where EU or national law with safeguards allows it. A lawful basis is needed too, and the person's consent alone is not enough.
  steps:
    - Find the national law that permits a check for the particular role.
  clauses: ["gdpr:Art. 10"]
national-id:
  demand: 3
  questions:
    - How does the GDPR treat national identification numbers?
    - passport or social security number GDPR rules
    - We want to use people's government ID number as their account number; what rules apply?
  nearMisses:
    - Can we ask for ID before answering an access request?
  answer: National identification numbers are personal data but not a special category under the GDPR. Each Member State may set its own conditions for using them, and some allow it only where a law says so.
  steps:
    - Check the national rule and use your own identifier where you can.
  clauses: ["gdpr:Art. 87", "gdpr:Art. 9"]
  practice: true
seven-principles:
  demand: 1
  questions:
    - What are the seven principles of the GDPR?
    - data protection principles Article 5
    - What are the basic ground rules for handling people's information in Europe?
  nearMisses:
    - What are the six lawful bases?
  answer: The GDPR's seven principles are lawfulness, fairness and transparency; purpose limitation; data minimisation; accuracy; storage limitation; integrity and confidentiality; and accountability.
  steps:
    - Test each of your processing activities against all seven.
  clauses: ["gdpr:Art. 5"]
minimisation:
  demand: 1
  questions:
    - What is data minimisation under the GDPR?
    - data minimisation meaning
    - How much information are we allowed to ask people for on our forms?
  nearMisses:
    - What is storage limitation?
  answer: Data minimisation under the GDPR means holding only personal data that is adequate, relevant and limited to what the purpose needs. If you can achieve the purpose without a detail, you should not collect it.
  steps:
    - Write down why each form field is needed and remove the rest.
  clauses: ["gdpr:Art. 5"]
just-in-case:
  demand: 2
  leads: 'no'
  questions:
    - Can we collect personal data in case it is useful later under the GDPR?
    - gather data without a defined purpose allowed?
    - Our product team wants to record everything about users now and find a use afterwards; is that all right?
  opposites:
    - Must we have a specific purpose before collecting personal data?
  nearMisses:
    - Can we reuse existing data for a new purpose?
  answer: The GDPR requires a specified, explicit and legitimate purpose at the time personal data is collected, and limits collection to what that purpose needs. Possible future usefulness is not a purpose.
  steps:
    - Define the purpose first, then choose the data.
  clauses: ["gdpr:Art. 5"]
purpose-limitation:
  demand: 2
  questions:
    - What is purpose limitation under the GDPR?
    - purpose limitation principle meaning
    - What is the rule about sticking to the reason for which we gathered people's details?
  nearMisses:
    - What is data minimisation?
  answer: Purpose limitation under the GDPR means collecting personal data for specified, explicit and legitimate purposes and not using it later in ways that are incompatible with them.
  steps:
    - State each purpose in your record of processing and privacy notice.
  clauses: ["gdpr:Art. 5"]
new-purpose:
  demand: 1
  questions:
    - Can we reuse personal data for a new purpose under the GDPR?
    - further processing compatibility test
    - We gathered details to deliver orders and now want them for something else; can we?
  nearMisses:
    - Can we switch lawful basis for the same purpose?
  answer: Reusing personal data under the GDPR needs consent, a law that allows it, or a new purpose compatible with the original. Compatibility depends on the link between the purposes, the context, the kind of data, the consequences and the safeguards, and people must be told first.
  steps:
    - Record the compatibility test and update your notice before starting.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
accuracy:
  demand: 3
  questions:
    - What does the GDPR's accuracy principle require?
    - keeping personal data accurate and up to date
    - Our contact database is full of old addresses; how far must we go to keep it right?
  nearMisses:
    - How quickly must we answer a correction request?
  answer: The GDPR requires personal data to be accurate and, where necessary, kept up to date, with every reasonable step taken to correct or erase errors without delay. The more a mistake could harm someone, the more checking is reasonable.
  steps:
    - Let people update their own details and check records before important decisions.
  clauses: ["gdpr:Art. 5"]
accountability:
  demand: 1
  questions:
    - What is the accountability principle in the GDPR?
    - accountability principle meaning
    - We think we handle data properly; why do we also have to prove it?
  nearMisses:
    - Who inside a company is responsible for GDPR compliance?
  answer: Accountability under the GDPR means that the controller is responsible for following the principles and must be able to demonstrate that it does. That takes evidence, such as records, policies, assessments and contracts, in proportion to the risk.
  steps:
    - Keep dated evidence of your decisions in one place.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 24"]
fairness:
  demand: 3
  questions:
    - What does fairness mean under the GDPR?
    - fair processing principle
    - Our plan is technically in the small print but would surprise customers; what does the rule on treating people fairly say?
  nearMisses:
    - What does lawfulness mean under the GDPR?
  answer: The GDPR requires personal data to be handled fairly as well as lawfully and transparently. Regulators' guidance reads fairness as not using data in ways that are misleading, unexpected, discriminatory or unjustifiably harmful, including through manipulative design.
  steps:
    - Ask whether people would reasonably expect the use before you launch it.
  clauses: ["gdpr:Art. 5"]
  practice: true
integrity-confidentiality:
  demand: 3
  questions:
    - What is the integrity and confidentiality principle of the GDPR?
    - Article 5(1)(f) meaning
    - Which of the basic privacy ground rules is about keeping information safe, and what does it say?
  nearMisses:
    - Which security measures does Article 32 list?
  answer: The GDPR's integrity and confidentiality principle requires personal data to be secured against unauthorised or unlawful use and against accidental loss, destruction or damage. As a basic principle, it carries the higher tier of fines.
  steps:
    - Assess the risks to your data and record the measures chosen.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 83"]
profiling:
  demand: 2
  questions:
    - What is profiling under the GDPR?
    - profiling definition
    - Our software scores customers by how they are likely to behave; what does privacy law call that?
  nearMisses:
    - When are solely automated decisions allowed?
  answer: Profiling under the GDPR is automated use of personal data to evaluate or predict things about a person, such as work performance, finances, health, interests, behaviour or movements. It needs a lawful basis and must be explained to the people concerned.
  steps:
    - List where you score or segment people and what follows from it.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 6", "gdpr:Art. 5"]
opinions-notes:
  demand: 3
  leads: 'yes'
  questions:
    - Are opinions and internal notes about a person personal data under the GDPR?
    - subjective comments count as personal data?
    - Staff type remarks about named customers into our system; are those covered by privacy rules?
  opposites:
    - Does personal data cover only hard facts?
  nearMisses:
    - Can someone have an opinion about them corrected?
  answer: Personal data under the GDPR is any information relating to an identifiable person, including opinions, assessments and internal comments about them. The person can ask to see such notes through an access request.
  steps:
    - Train staff to write notes that they would be willing to show the person.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 15"]
how-to-anonymise:
  demand: 3
  questions:
    - How do we anonymise data to the GDPR's standard?
    - anonymisation test singling out linkability inference
    - We removed the names from our spreadsheet; what more does it take before nobody can be traced?
  nearMisses:
    - How do we pseudonymise data?
  answer: Regulators' guidance tests GDPR anonymisation by asking whether anyone can still be singled out, linked across records or have facts inferred about them. Removing names is rarely enough; it usually takes aggregation, generalisation or added noise, with rare values suppressed.
  steps:
    - Try to re-identify a sample and record the result.
  practice: true
research:
  demand: 3
  questions:
    - How does the GDPR treat scientific research and statistics?
    - GDPR research safeguards Article 89
    - We'd like to use records we already hold for a study; what special rules are there?
  nearMisses:
    - Can we use customer data to train AI?
  answer: The GDPR treats reuse for scientific or historical research or statistics as compatible with the original purpose, provided that safeguards such as minimisation and pseudonymisation apply. Anonymous data must be used where it would do, and national law may limit some individual rights.
  steps:
    - Check national research rules and document your safeguards.
  clauses: ["gdpr:Art. 89", "gdpr:Art. 5"]
data-ownership:
  demand: 3
  questions:
    - Who owns personal data under the GDPR?
    - personal data ownership
    - A customer says that her details are her property; whose are they?
  nearMisses:
    - Who is the controller of personal data?
  answer: The GDPR gives nobody ownership of personal data. It gives individuals rights over data about them and puts duties on the organisations that use it, whatever a contract says about who owns the database.
  steps:
    - Define controller and processor roles in contracts, not only ownership.
  practice: true
six-bases:
  demand: 1
  questions:
    - What are the six lawful bases under the GDPR?
    - legal bases for processing list
    - What reasons does European law accept for using someone's details?
  nearMisses:
    - What are the seven principles?
  answer: The GDPR's six lawful bases are consent, a contract with the individual, a legal obligation, vital interests, a public task and legitimate interests. Every use of personal data needs at least one.
  steps:
    - Assign a basis to each purpose in your record of processing.
  clauses: ["gdpr:Art. 6"]
consent-always:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR always require consent to process personal data?
    - consent needed for all processing?
    - Do we have to get people's permission every time we use their details?
  opposites:
    - Can we process personal data without consent?
  nearMisses:
    - Do we need consent for cookies?
  answer: Consent is only one of the GDPR's six lawful bases. Much everyday processing rests instead on a contract, a legal obligation or legitimate interests, and needs no consent.
  steps:
    - Use consent only where people have a real choice.
  clauses: ["gdpr:Art. 6"]
choose-basis:
  demand: 1
  questions:
    - How do we choose a lawful basis under the GDPR?
    - which legal basis to use
    - How do I work out which justification fits each thing we do with people's details?
  nearMisses:
    - How do we choose a transfer mechanism?
  answer: "Choose a GDPR lawful basis for each purpose before you start: contract for what the person's agreement needs, legal obligation for what the law demands, legitimate interests for proportionate uses they would expect, and consent for optional extras. None ranks above the others."
  steps:
    - Record the choice and state it in your privacy notice.
  clauses: ["gdpr:Art. 6"]
legitimate-interests:
  demand: 1
  questions:
    - What is legitimate interest under the GDPR?
    - legitimate interests meaning and examples
    - When can we use people's details for a sensible business reason without asking them?
  nearMisses:
    - What is the vital interests basis?
  answer: Legitimate interests is the GDPR basis for processing that is necessary for a real interest of yours or a third party's, unless the person's interests or rights outweigh it. Fraud prevention, network security and managing business contacts are common examples.
  steps:
    - Record a balancing test and name the interest in your privacy notice.
  clauses: ["gdpr:Art. 6"]
  practice: true
lia-how:
  demand: 1
  questions:
    - How do we carry out a legitimate interests assessment under the GDPR?
    - LIA three-part test
    - How do we show that our business reason outweighs people's privacy?
  nearMisses:
    - How do we carry out a DPIA?
  answer: "A GDPR legitimate interests assessment asks three questions: is there a lawful, real interest; is the processing necessary for it; and do the person's interests or rights outweigh it? Weigh their reasonable expectations, the impact on them and your safeguards."
  steps:
    - Write down the answers, date them and review them when the use changes.
  clauses: ["gdpr:Art. 6"]
lia-written:
  demand: 3
  questions:
    - Does the GDPR require a written legitimate interests assessment?
    - LIA document mandatory
    - We weighed up the privacy impact in a meeting; must that be on paper?
  nearMisses:
    - Must a DPIA be written down?
  answer: The GDPR prescribes no document called a legitimate interests assessment, but requires the balancing itself and proof of compliance. Regulators therefore expect a written record made before the processing starts.
  steps:
    - Keep a one-page assessment for each purpose that relies on legitimate interests.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 5"]
  practice: true
consent-vs-li:
  demand: 1
  questions:
    - What is the difference between consent and legitimate interests under the GDPR?
    - consent vs legitimate interest
    - Should we ask people first or rely on having a good business reason?
  nearMisses:
    - What is the difference between consent and explicit consent?
  answer: With GDPR consent the person opts in beforehand and can stop the processing at any time by withdrawing. With legitimate interests you need no opt-in, but must pass a balancing test and, if someone objects, stop unless you have compelling grounds.
  steps:
    - Prefer consent for uses that are intrusive or unexpected.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 7", "gdpr:Art. 21"]
commercial-interest:
  demand: 3
  leads: 'yes'
  questions:
    - Can a purely commercial interest be a legitimate interest under the GDPR?
    - profit motive can qualify as legitimate interest?
    - Our only reason is to grow sales; can that kind of reason qualify at all?
  opposites:
    - Must a legitimate interest be laid down in law?
  nearMisses:
    - Can we sell our customer list?
  answer: The Court of Justice held in its 2024 KNLTB ruling that a lawful commercial interest can be a legitimate interest under the GDPR. The processing must still be necessary and must not be outweighed by people's rights.
  steps:
    - Record why no less intrusive way would work.
  practice: true
contract-basis:
  demand: 2
  questions:
    - When can we rely on contract as a lawful basis under the GDPR?
    - contractual necessity Article 6(1)(b)
    - Which uses of a customer's details are covered simply because they signed up with us?
  nearMisses:
    - When do we need a data processing agreement?
  answer: The GDPR's contract basis covers processing necessary to perform a contract with the individual, or to take steps they request beforehand, such as a quote. Regulators' guidance reads necessity strictly, so writing advertising or analytics into your terms does not make them necessary.
  steps:
    - Find a separate basis for anything the service could run without.
  clauses: ["gdpr:Art. 6"]
  practice: true
order-consent:
  demand: 2
  leads: 'no'
  questions:
    - Do we need GDPR consent to use a customer's address to fulfil their order?
    - consent checkbox required for order processing?
    - Must shoppers tick a permission box before we can take payment and post their parcel?
  opposites:
    - Can we process an order without asking for consent?
  nearMisses:
    - Can we add buyers to our newsletter?
  answer: Taking payment and delivering an order rest on the GDPR's contract basis, so no consent is needed, even to pass the address to a courier. The customer must still be given your privacy information.
  steps:
    - Replace the checkout consent box with a link to your privacy notice.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
legal-obligation:
  demand: 2
  questions:
    - What is the legal obligation basis under the GDPR?
    - Article 6(1)(c) legal obligation
    - The tax office makes us keep and report people's details; what justifies that under privacy law?
  nearMisses:
    - What is the contract basis?
  answer: The GDPR's legal obligation basis covers processing that you need in order to obey EU or Member State law, such as tax, payroll or anti-money-laundering rules. A contractual promise or a non-EU law does not count.
  steps:
    - Note the specific law beside each purpose that relies on it.
  clauses: ["gdpr:Art. 6"]
vital-interests:
  demand: 3
  questions:
    - When does the vital interests basis apply under the GDPR?
    - vital interests meaning
    - A colleague has collapsed; what lets us tell the paramedics about her condition?
  nearMisses:
    - When does legitimate interests apply?
  answer: The GDPR's vital interests basis covers processing needed to protect someone's life, as in a medical emergency. For health or other special category data, it applies only when the person is physically or legally unable to consent.
  steps:
    - Share what the emergency needs and make a note afterwards.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 9"]
public-task:
  demand: 3
  questions:
    - What is the public task basis under the GDPR?
    - Article 6(1)(e) public interest task
    - We're a local council; what justifies using residents' details for our official work?
  nearMisses:
    - Must public bodies appoint a DPO?
  answer: The GDPR's public task basis covers processing necessary for a task in the public interest or for official authority, laid down in EU or national law. Public authorities cannot rely on legitimate interests when performing their tasks.
  steps:
    - Identify the law that gives you each task.
  clauses: ["gdpr:Art. 6"]
switch-basis:
  demand: 3
  leads: 'no'
  questions:
    - Can we fall back on legitimate interests to carry on the same processing after GDPR consent is withdrawn?
    - swap lawful basis retrospectively when consent fails?
    - We asked permission and he took it back; can we just pick another justification and continue as before?
  opposites:
    - Must we stop consent-based processing once consent is withdrawn?
  nearMisses:
    - Does withdrawing consent make earlier processing unlawful?
  answer: Regulators' guidance says that you cannot swap to another GDPR lawful basis to rescue processing for which consent was withdrawn or invalid. Separate purposes that had their own basis from the start, such as keeping tax records, can continue.
  steps:
    - Choose the right basis before collecting the data.
  practice: true
multiple-bases:
  demand: 3
  leads: 'yes'
  questions:
    - Can the same personal data have different GDPR lawful bases for different purposes?
    - more than one legal basis for the same data?
    - We use an address for delivery and also keep it for tax; can each use have its own justification?
  opposites:
    - Must we pick one lawful basis for everything we do?
  nearMisses:
    - Can we change lawful basis after the event?
  answer: A GDPR lawful basis attaches to a purpose, not to a piece of data. The same address can rest on contract for delivery and on legal obligation for accounting, and your notice must give the basis for each purpose.
  steps:
    - Organise your record of processing by purpose.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
valid-consent:
  demand: 1
  questions:
    - What makes consent valid under the GDPR?
    - GDPR consent requirements
    - What does it take for someone's permission to really count?
  nearMisses:
    - What makes a contract with a processor valid?
  answer: Valid GDPR consent is freely given, specific, informed and unambiguous, shown by a statement or clear positive act. The request must be in plain language and separate from other terms, and you must be able to prove the consent and let it be withdrawn easily.
  steps:
    - Check each consent form against these conditions.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 4"]
pre-ticked:
  demand: 1
  leads: 'no'
  questions:
    - Are pre-ticked boxes valid consent under the GDPR?
    - pre-checked box counts as consent?
    - Our form has the permission box already filled in and people can untick it; is that good enough?
  opposites:
    - Must people tick the consent box themselves?
  nearMisses:
    - Do we need a checkbox for our privacy notice?
  answer: A pre-ticked box is not consent under the GDPR. The person must take a clear positive step, such as ticking an empty box or switching a setting on.
  steps:
    - Leave consent boxes empty, and do not rely on consents gathered the old way.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 4"]
implied-consent:
  demand: 2
  leads: 'no'
  questions:
    - Does silence or failing to opt out count as consent under the GDPR?
    - opt-out consent valid?
    - We told people we'd assume they agree unless they reply; does that count as permission?
  opposites:
    - Does GDPR consent have to be opt-in?
  nearMisses:
    - Can people opt out of legitimate interests processing?
  answer: Silence and inactivity are not consent under the GDPR. Telling people that you will assume agreement unless they object gives you no consent, because it takes a statement or a clear affirmative action.
  steps:
    - Ask for an active opt-in or check whether another basis fits.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 4"]
consent-in-terms:
  demand: 1
  leads: 'no'
  questions:
    - Can we get GDPR consent through acceptance of our terms and conditions?
    - consent bundled in T&Cs valid?
    - Our small print says that by signing up you agree to all our uses of your details; does that work?
  opposites:
    - Must a consent request be separate from our terms?
  nearMisses:
    - Can we rely on contract to deliver our service?
  answer: Consent cannot be buried in general terms under the GDPR. The request must be clearly distinguishable from other matters and in plain language, so accepting terms and conditions is not consent to processing.
  steps:
    - Move each consent to its own unticked box.
  clauses: ["gdpr:Art. 7"]
conditional-consent:
  demand: 2
  questions:
    - Can we make consent a condition of using our service under the GDPR?
    - forced consent tied to service
    - Can we turn people away unless they agree to extra uses of their details?
  nearMisses:
    - Can we refuse service if someone withholds data that the contract needs?
  answer: GDPR consent is unlikely to be valid if a service depends on agreeing to processing that the service does not need, because it is not freely given. Processing that the service really needs should rest on the contract basis instead.
  steps:
    - Let people decline optional uses and still get the service.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 6"]
granular:
  demand: 2
  leads: 'no'
  questions:
    - Can one GDPR consent box cover several unrelated purposes?
    - single blanket consent for everything valid?
    - Can we have one tick for research, sharing with partners and publishing photos all together?
  opposites:
    - Do unrelated purposes need separate consents?
  nearMisses:
    - Can one DPIA cover several projects?
  answer: GDPR consent must be specific and freely given, so a single all-or-nothing box for unrelated purposes is not valid. Regulators' guidance expects a separate choice for each purpose.
  steps:
    - Split the form into one choice for each purpose.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 7"]
  practice: true
withdraw:
  demand: 1
  leads: 'yes'
  questions:
    - Can people withdraw their consent at any time under the GDPR?
    - consent revocable anytime?
    - A customer gave us permission last year and has changed her mind; is she allowed to?
  opposites:
    - Can we make consent irrevocable?
  nearMisses:
    - Can people object to legitimate interests processing?
  answer: People can withdraw GDPR consent at any time, and must be told so before they give it. You must then stop the processing that relied on it, and erase the data unless another lawful basis covers keeping it.
  steps:
    - Record the withdrawal and apply it in every system.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 17"]
withdraw-easy:
  demand: 2
  leads: 'no'
  questions:
    - Can we make withdrawing consent harder than giving it under the GDPR?
    - require a letter or call to revoke online consent?
    - People agree with one click; can we make them phone us to undo it?
  opposites:
    - Must withdrawing consent be as easy as giving it?
  nearMisses:
    - Can we require a form for access requests?
  answer: The GDPR requires withdrawing consent to be as easy as giving it. If people agreed with a click online, they must be able to withdraw in a similarly simple way.
  steps:
    - Add a withdrawal control wherever consent is collected.
  clauses: ["gdpr:Art. 7"]
withdraw-retroactive:
  demand: 3
  leads: 'no'
  questions:
    - Does withdrawing GDPR consent make earlier processing unlawful?
    - consent withdrawal retroactive?
    - Someone took back permission today; are we in trouble for what we did while we had it?
  opposites:
    - Does past processing stay lawful after consent is withdrawn?
  nearMisses:
    - Must we delete data after consent is withdrawn?
  answer: Withdrawal of GDPR consent works only for the future. Processing carried out while valid consent was in place remains lawful.
  steps:
    - Keep the dates on which consent was given and withdrawn.
  clauses: ["gdpr:Art. 7"]
consent-proof:
  demand: 1
  questions:
    - How do we prove consent under the GDPR?
    - consent records what to keep
    - An auditor asked how we know that people agreed; what should we be able to show?
  nearMisses:
    - What goes in a record of processing?
  answer: The GDPR requires you to be able to demonstrate consent but prescribes no format. Regulators usually expect a record of who agreed, when, how, to which purposes and with what wording in front of them, plus any withdrawal.
  steps:
    - Log each consent with a timestamp and the version of the form.
  clauses: ["gdpr:Art. 7"]
  practice: true
consent-expiry:
  demand: 2
  questions:
    - How long does consent last under the GDPR?
    - consent expiry and renewal period
    - People gave us permission three years ago; when do we have to ask again?
  nearMisses:
    - How long can we keep personal data?
  answer: The GDPR sets no expiry date for consent. Regulators' guidance says that its life depends on the context and people's expectations, recommends refreshing it at suitable intervals, and requires new consent when the processing changes considerably.
  steps:
    - Set and record a refresh period that suits the relationship.
  clauses: ["gdpr:Art. 7"]
  practice: true
verbal-consent:
  demand: 2
  leads: 'no'
  questions:
    - Does GDPR consent have to be in writing?
    - signature required for consent?
    - A customer agreed over the phone; must we get it on paper as well?
  opposites:
    - Can consent be given orally?
  nearMisses:
    - Must a processing agreement be in writing?
  answer: GDPR consent need not be written or signed; a spoken statement or other clear positive act is valid. You must still be able to prove that it was given.
  steps:
    - Note the date, the words used and who took the consent.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 4"]
explicit-consent:
  demand: 2
  questions:
    - What is explicit consent under the GDPR?
    - explicit consent vs ordinary consent
    - We're told that we need a stronger kind of permission for medical details; what does that look like?
  nearMisses:
    - What is parental consent?
  answer: Explicit consent is one of the GDPR's routes to special category data, significant automated decisions and exceptional transfers abroad. Regulators' guidance says that it takes an express statement, such as a signature or a ticked declaration naming the data and purpose, not agreement inferred from conduct.
  steps:
    - Use a separate statement that names the data and the purpose.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 22"]
  practice: true
consent-wording:
  demand: 2
  questions:
    - What should a GDPR consent form say?
    - consent request wording contents
    - I'm drafting a permission slip for using people's details; what goes on it?
  nearMisses:
    - What should a privacy notice say?
  answer: A GDPR consent request must be in clear, plain language and mention the right to withdraw. Regulators' guidance also expects it to name the controller, each purpose and the kinds of data, and any automated decisions or risky transfers involved.
  steps:
    - Keep the wording short and link to the full privacy notice.
  clauses: ["gdpr:Art. 7"]
  practice: true
employee-consent:
  demand: 1
  questions:
    - Can an employer rely on employee consent under the GDPR?
    - staff consent valid at work
    - Can we just have everyone on the payroll sign a form agreeing to our use of their details?
  nearMisses:
    - Can we rely on customers' consent?
  answer: Employee consent is rarely valid under the GDPR, because the imbalance of power means that it is seldom freely given. It works only for truly optional things that staff can refuse without disadvantage; otherwise use contract, legal obligation or legitimate interests.
  steps:
    - Replace consent clauses in employment contracts with a staff privacy notice.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 6"]
  practice: true
old-consent:
  demand: 3
  questions:
    - Is consent collected before the GDPR still valid?
    - pre-2018 consent re-permission
    - People agreed back in 2016; can we still count on that?
  nearMisses:
    - Does the GDPR apply to data collected before 2018?
  answer: Consent collected before May 2018 remains valid only if it already met the GDPR's conditions and you can prove it. Consent from pre-ticked boxes, silence or bundled terms does not carry over.
  steps:
    - Check the old wording and records, and stop relying on any that fall short.
  clauses: ["gdpr:Art. 7"]
  practice: true
third-party-consent:
  demand: 3
  questions:
    - Can we rely on GDPR consent that another company collected?
    - consent obtained by partner on our behalf
    - A partner says its users agreed to sharing with selected third parties; does that cover us?
  nearMisses:
    - Does a processor need its own consent?
  answer: You can rely on GDPR consent gathered by someone else only if it validly covers your purpose and you can prove it. Regulators' guidance expects your organisation to have been named; a reference to unspecified partners is not enough.
  steps:
    - Get the wording and the consent records before using the data.
  clauses: ["gdpr:Art. 7"]
  practice: true
consent-incentive:
  demand: 3
  questions:
    - Can we offer a reward for giving consent under the GDPR?
    - incentives for consent
    - Can we give a small discount to people who let us study their purchases?
  nearMisses:
    - Can we make consent a condition of service?
  answer: The GDPR does not ban incentives for consent, but the choice must remain free. Regulators' guidance requires you to show that people can refuse or withdraw without detriment, so the reward must not amount to pressure or a penalty for saying no.
  steps:
    - Keep the reward modest and the core service the same for everyone.
  practice: true
waive-rights:
  demand: 3
  leads: 'no'
  questions:
    - Can people sign away their GDPR rights in a contract?
    - waiver of data subject rights enforceable?
    - Can our terms say that users give up any right to see or delete their information?
  opposites:
    - Do GDPR rights apply whatever our terms say?
  nearMisses:
    - Can a contract cap liability between controller and processor?
  answer: GDPR rights cannot be removed by terms and conditions, and any part of a consent declaration that breaks the Regulation is not binding. Beyond the GDPR's own exceptions, only EU or national legislation can restrict those rights.
  steps:
    - Remove waiver wording from your terms.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 23"]
child-age:
  demand: 1
  questions:
    - What is the age of consent for children under the GDPR?
    - GDPR digital age of consent
    - How old must a teenager be to agree to our app using their details without a parent?
  nearMisses:
    - What age does COPPA cover?
  answer: The GDPR age for consenting to an online service is 16, and Member States may lower it to no less than 13. Below the national age, a parent or guardian must give or authorise the consent.
  steps:
    - Check the age set in each country that you serve.
  clauses: ["gdpr:Art. 8"]
parental-verify:
  demand: 2
  questions:
    - How do we verify parental consent under the GDPR?
    - parental consent verification methods
    - How can we tell that it was really a parent who said yes for a child?
  nearMisses:
    - How do we verify the identity of someone making an access request?
  answer: "The GDPR requires reasonable efforts, given available technology, to check that consent comes from the holder of parental responsibility. Regulators' guidance scales this to risk: an email confirmation may do for low-risk uses, while riskier ones need stronger proof."
  steps:
    - Record why your method fits the risk, and keep little verification data.
  clauses: ["gdpr:Art. 8"]
  practice: true
parental-always:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR require parental consent for every use of a child's data?
    - parent's consent always needed for minors' data?
    - Must our school get a parent's permission just to keep the attendance register?
  opposites:
    - Can children's data be processed on a basis other than parental consent?
  nearMisses:
    - At what age can a child consent to an online service?
  answer: The GDPR's parental consent rule applies only where consent is the basis for an online service offered directly to a child. Other bases, such as legal obligation or public task, can cover children's data, with extra weight given to the child's interests.
  steps:
    - Choose a basis for each purpose and ask parents about optional ones.
  clauses: ["gdpr:Art. 8", "gdpr:Art. 6"]
children-protection:
  demand: 2
  questions:
    - What extra protection does the GDPR give children?
    - children's data GDPR requirements
    - We're building an app for kids; what must we do differently with their information?
  nearMisses:
    - What is the age of digital consent?
  answer: The GDPR requires information that children can understand, gives their interests extra weight against legitimate interests, and needs parental authorisation for younger children's consent to online services. Data collected through a child's consent to such a service can be erased on request.
  steps:
    - Write a child-friendly notice, default to private settings and screen for a DPIA.
  clauses: ["gdpr:Art. 8", "gdpr:Art. 12", "gdpr:Art. 17"]
li-special:
  demand: 3
  leads: 'no'
  questions:
    - Is legitimate interests alone enough for special category data under the GDPR?
    - health data on legitimate interest only?
    - We have a good business reason to use customers' medical details; is that sufficient by itself?
  opposites:
    - Do we need an Article 9 exception on top of legitimate interests for sensitive data?
  nearMisses:
    - Can legitimate interests cover ordinary contact details?
  answer: Legitimate interests is not among the GDPR's exceptions for special category data. It can serve as the lawful basis, but you also need an Article 9 exception, such as explicit consent or legal claims.
  steps:
    - Identify the exception before collecting the data.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 6"]
fraud-security-basis:
  demand: 3
  questions:
    - Which GDPR lawful basis covers fraud prevention and security logging?
    - legal basis for security logs and fraud checks
    - What justifies recording sign-ins and screening orders to catch criminals?
  nearMisses:
    - How long can we keep security logs?
  answer: Fraud prevention and network security normally rest on legitimate interests under the GDPR, so far as the processing is strictly necessary and proportionate. Where a law requires the checks, the basis is legal obligation.
  steps:
    - Record the balancing test and mention these purposes in your notice.
  clauses: ["gdpr:Art. 6"]
  practice: true
notice-required:
  demand: 1
  leads: 'yes'
  questions:
    - Does the GDPR require a controller to have a privacy notice?
    - privacy policy mandatory under GDPR?
    - Our little Austrian website collects names and emails; must we explain what we do with them?
  opposites:
    - Can we collect personal data without giving any privacy information?
  nearMisses:
    - Do we need an internal data protection policy?
  answer: The GDPR requires every controller that collects personal data to tell people who it is, what it does with the data and what rights they have. A privacy notice is the normal way to do so, whatever your size.
  steps:
    - Publish a notice and link to it wherever you collect data.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 12"]
notice-contents:
  demand: 1
  questions:
    - What must a GDPR privacy notice include?
    - privacy policy required contents checklist
    - I'm writing the page that explains how we use people's details; what has to be on it?
  nearMisses:
    - What must a processing agreement include?
  answer: A GDPR privacy notice gives your identity and contact details, any data protection officer's contact, purposes, lawful bases, legitimate interests, recipients, transfers abroad and retention periods. It also covers people's rights, withdrawing consent, complaining to a regulator, whether the data is required, and significant automated decisions.
  steps:
    - Check your notice item by item against Article 13.
  clauses: ["gdpr:Art. 13"]
notice-when:
  demand: 2
  questions:
    - When must we give people a privacy notice under the GDPR if we collect data from them directly?
    - privacy notice timing at collection
    - At what point in our sign-up do we have to explain how details will be used?
  nearMisses:
    - When must we inform people whose data we got elsewhere?
  answer: When you collect personal data from the person, the GDPR requires the privacy information at the moment of collection. Sending it afterwards is too late.
  steps:
    - Put a short explanation and a link beside each form.
  clauses: ["gdpr:Art. 13"]
notice-indirect:
  demand: 1
  questions:
    - When must we inform people whose data we got from another source under the GDPR?
    - Article 14 notice deadline
    - We got people's details from a partner, not from them; how soon must we let them know?
  nearMisses:
    - When must we inform people of a breach?
  answer: The GDPR gives you a reasonable time, and one month at most, to inform people whose data came from another source. If you contact them or disclose the data sooner, the information is due by that first contact or disclosure.
  steps:
    - Include the privacy information in your first message.
  clauses: ["gdpr:Art. 14"]
art13-vs-14:
  demand: 3
  questions:
    - What is the difference between Articles 13 and 14 of the GDPR?
    - Article 13 vs Article 14
    - What extra must we tell people when their details did not come from them?
  nearMisses:
    - What is the difference between Articles 33 and 34?
  answer: GDPR Article 13 covers data collected from the person, and Article 14 data obtained elsewhere. Article 14 adds the categories of data and their source, including whether it was public, allows up to one month and has more exceptions.
  steps:
    - Add a section on sources to your notice if you obtain data indirectly.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 14"]
notice-exceptions:
  demand: 3
  questions:
    - When can we skip informing people about indirectly obtained data under the GDPR?
    - disproportionate effort exemption Article 14
    - We hold details on thousands of people we never met; when are we excused from telling each one?
  nearMisses:
    - When can we skip telling people about a breach?
  answer: The GDPR excuses notice of indirectly obtained data where the person already has the information, giving it is impossible, disproportionate or would seriously undermine the purpose, a law expressly provides for the disclosure, or professional secrecy applies. Regulators read disproportionate effort narrowly.
  steps:
    - Record your reasoning and publish the information instead.
  clauses: ["gdpr:Art. 14"]
  practice: true
notice-accept:
  demand: 1
  leads: 'no'
  questions:
    - Do users have to accept our privacy notice under the GDPR?
    - I agree to the privacy policy checkbox required?
    - Must people tick a box saying that they agree to our privacy page?
  opposites:
    - Is it enough to show the privacy notice without getting agreement to it?
  nearMisses:
    - Do users have to tick a box to give consent?
  answer: A GDPR privacy notice is information that you give, not something that people must accept or sign. Ticking a box to agree to it does not create valid consent for the processing that it describes.
  steps:
    - Link to the notice and ask separately for any consent you need.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 7"]
notice-vs-policy:
  demand: 2
  questions:
    - What is the difference between a privacy notice and a data protection policy under the GDPR?
    - privacy notice vs privacy policy
    - We have a privacy page for the public and a rulebook for staff; how do they differ?
  nearMisses:
    - What is the difference between a privacy notice and a processing agreement?
  answer: A privacy notice, often called a privacy policy on websites, tells individuals how their data is used, as the GDPR requires. A data protection policy is an internal document that tells staff how to handle personal data.
  steps:
    - Keep the two as separate documents that agree with each other.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 24"]
notice-template:
  demand: 2
  questions:
    - Can we use a template or generator for our GDPR privacy notice?
    - copy another company's privacy policy
    - Can I borrow the privacy page from a similar business and change the name?
  nearMisses:
    - Is there a template for the record of processing?
  answer: A template is an acceptable starting point, but a GDPR privacy notice must describe your own purposes, lawful bases, recipients, transfers and retention periods. A copied notice that does not match what you do fails the transparency duty.
  steps:
    - Map your data first, then fill in the template from the map.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 12"]
notice-language:
  demand: 2
  questions:
    - Which languages must a GDPR privacy notice be in?
    - translate privacy policy for EU countries
    - We sell in French and German but our privacy page is only in English; what is expected?
  nearMisses:
    - Which language must a breach report be in?
  answer: The GDPR names no language but requires privacy information to be intelligible to its readers. Regulators' guidance expects a translation into each language in which you target people.
  steps:
    - Offer the notice in every language in which you offer the service.
  clauses: ["gdpr:Art. 12"]
  practice: true
notice-plain:
  demand: 3
  questions:
    - How clear does a privacy notice have to be under the GDPR?
    - layered privacy notice plain language
    - Our privacy page is twenty pages of legal wording; how should it be presented?
  nearMisses:
    - What must a privacy notice include?
  answer: The GDPR requires privacy information to be concise, transparent, intelligible and easy to find, in clear and plain language. Regulators' guidance recommends layers, with the key points first and links to the detail, and warns against vague words such as may and might.
  steps:
    - Put a short summary on top and test it on a non-lawyer.
  clauses: ["gdpr:Art. 12"]
  practice: true
notice-where:
  demand: 2
  questions:
    - Where should we display our GDPR privacy notice?
    - privacy policy link placement website and app
    - Where on our site and app do we need to put the page about people's details?
  nearMisses:
    - Where should CCTV signs go?
  answer: The GDPR requires privacy information to be easily accessible when data is collected. Regulators' guidance expects a clear link on every web page and beside each form, and for apps, in the store listing and within the app itself.
  steps:
    - Check every collection point for a working link.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 13"]
  practice: true
notice-offline:
  demand: 3
  questions:
    - How do we give GDPR privacy information by phone or in person?
    - offline privacy notice paper forms and calls
    - We take people's details over the counter and on calls; how do we explain their use?
  nearMisses:
    - Can we record phone calls?
  answer: "GDPR privacy information is due however data is collected. Regulators' guidance accepts a layered approach: give your identity, the purposes and the existence of rights by script, sign or form, and point people to the full notice."
  steps:
    - Write a short script and keep printed notices to hand.
  clauses: ["gdpr:Art. 13"]
  practice: true
notice-changes:
  demand: 2
  questions:
    - Must we tell people when our GDPR privacy notice changes?
    - notify users of privacy policy update
    - We're rewriting our privacy page; can we just swap it quietly?
  nearMisses:
    - Must we tell customers about a new sub-processor?
  answer: The GDPR requires you to tell people before using their data for a new purpose. Regulators' guidance also expects direct notice of other substantial changes, such as a new controller, though not of minor edits; telling people to check back is not enough.
  steps:
    - Announce material changes in advance and keep earlier versions.
  clauses: ["gdpr:Art. 13"]
  practice: true
notice-review:
  demand: 3
  questions:
    - How often should a GDPR privacy notice be updated?
    - privacy policy review frequency
    - Our privacy page dates from 2018; when are we meant to refresh it?
  nearMisses:
    - How often should a DPIA be reviewed?
  answer: The GDPR sets no review interval for a privacy notice; it has to be accurate whenever it is given. Most organisations review it yearly and whenever purposes, suppliers, transfers or retention periods change.
  steps:
    - Compare the notice with your record of processing once a year.
  practice: true
notice-name-vendors:
  demand: 2
  questions:
    - Must a GDPR privacy notice name every vendor?
    - list recipients or categories in privacy policy
    - Do we have to list each company that gets our customers' details on our privacy page?
  nearMisses:
    - Must we name recipients in reply to an access request?
  answer: A GDPR privacy notice must give the recipients or the categories of recipients, including processors. Regulators' guidance prefers names, and expects any categories to be as specific as possible about the recipients' activity, sector and location.
  steps:
    - Use precise categories and keep a named list ready.
  clauses: ["gdpr:Art. 13"]
  practice: true
notice-retention:
  demand: 2
  leads: 'no'
  questions:
    - Is it enough for a GDPR privacy notice to say that data is kept as long as necessary?
    - vague retention wording in privacy policy acceptable?
    - Can our privacy page just say that we hold details for as long as we need them?
  opposites:
    - Must a privacy notice give retention periods or the criteria for them?
  nearMisses:
    - How long may we keep customer data?
  answer: A GDPR privacy notice must state how long data is kept or, if that is not possible, the criteria for deciding. Regulators' guidance says that a bare statement that data is kept as long as necessary is not enough.
  steps:
    - Give a period or a concrete trigger for each kind of data.
  clauses: ["gdpr:Art. 13"]
  practice: true
notice-transfers:
  demand: 3
  questions:
    - What must a GDPR privacy notice say about international transfers?
    - privacy policy third country transfer wording
    - Some of our suppliers are overseas; what do we have to tell customers about that?
  nearMisses:
    - Which safeguards allow an international transfer?
  answer: A GDPR privacy notice must say that data goes outside the EEA and whether an adequacy decision exists. Where safeguards such as standard contractual clauses are used, it must identify them and say how to get a copy.
  steps:
    - List the destinations and the mechanism for each.
  clauses: ["gdpr:Art. 13"]
notice-complaint:
  demand: 3
  leads: 'yes'
  questions:
    - Must a GDPR privacy notice mention the right to complain to a regulator?
    - supervisory authority complaint right required in privacy policy?
    - Our privacy page gives our own complaints address; must it also say that people can go to the watchdog?
  opposites:
    - Can our notice leave out the right to complain to an authority?
  nearMisses:
    - How does someone complain to a regulator?
  answer: A GDPR privacy notice must tell people that they can lodge a complaint with a supervisory authority. Giving only your own complaints address does not meet the requirement.
  steps:
    - Add the right, ideally with a link to your authority.
  clauses: ["gdpr:Art. 13"]
notice-employees:
  demand: 1
  leads: 'yes'
  questions:
    - Do we need a GDPR privacy notice for employees?
    - staff privacy notice required?
    - We explain data use to customers; must we do the same for our own workers?
  opposites:
    - Can we skip privacy information for our own staff?
  nearMisses:
    - Do employees have to consent to HR processing?
  answer: Employees and job applicants are entitled to GDPR privacy information like anyone else. It must cover your HR purposes, lawful bases, recipients, retention and any monitoring, which a customer notice rarely does.
  steps:
    - Give applicants a notice when they apply and staff one when they join.
  clauses: ["gdpr:Art. 13"]
notice-processor:
  demand: 3
  questions:
    - Does a processor need its own privacy notice under the GDPR?
    - SaaS vendor privacy notice for customer data
    - Our clients upload their customers' details to our platform; who has to explain that to those people?
  nearMisses:
    - Does a processor need a record of processing?
  answer: Under the GDPR the controller, not the processor, must inform people about data processed on its behalf. A processor still needs its own notice for data that it controls, such as website visitors, account contacts and staff.
  steps:
    - Say in your notice which data you handle only for clients.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 4"]
notice-only:
  demand: 2
  leads: 'no'
  questions:
    - Is having a privacy policy enough to comply with the GDPR?
    - privacy policy alone makes us compliant?
    - We've put a privacy page on our site; are we done?
  opposites:
    - Does GDPR compliance take more than a privacy notice?
  nearMisses:
    - What must a privacy policy include?
  answer: A privacy notice meets only the GDPR's duty to inform. You also need lawful bases, security, retention limits, processor contracts, records, and working procedures for requests and breaches.
  steps:
    - Run a gap assessment against the remaining duties.
  clauses: ["gdpr:Art. 24", "gdpr:Art. 5"]
contact-form:
  demand: 2
  questions:
    - What does the GDPR require of a website contact form?
    - contact form consent checkbox needed
    - We have a get-in-touch box on our site; what do we need around it?
  nearMisses:
    - What does a newsletter sign-up form need?
  answer: A contact form under the GDPR needs privacy information at the point of collection, only the fields that you need and secure transmission. Replying can normally rest on pre-contract steps or legitimate interests, so a consent box is usually unnecessary.
  steps:
    - Link the notice beside the form and set a deletion period for enquiries.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 5"]
  practice: true
notice-lawyer:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR require a lawyer to write or approve our privacy notice?
    - solicitor sign-off mandatory for privacy policy?
    - Must I pay a legal professional to draft our privacy page?
  opposites:
    - Can we write our own privacy notice?
  nearMisses:
    - Must a DPO be a lawyer?
  answer: The GDPR does not require a privacy notice to be drafted or approved by a lawyer or a regulator. It must be complete, accurate and plain; legal advice is most useful for sensitive data, profiling or complex sharing.
  steps:
    - Draft from your regulator's template and check it against Article 13.
  practice: true
retention-how-long:
  demand: 1
  questions:
    - How long can we keep personal data under the GDPR?
    - GDPR data retention period
    - When do we have to get rid of the details we hold on people?
  nearMisses:
    - How long do we have to answer a deletion request?
  answer: "The GDPR sets no fixed retention period: personal data may be kept in identifiable form only as long as its purpose needs. You set and justify the periods yourself, taking account of laws that require certain records to be kept."
  steps:
    - Set a period for each kind of record and delete on schedule.
  clauses: ["gdpr:Art. 5"]
retention-forever:
  demand: 1
  leads: 'no'
  questions:
    - Can we keep customer data indefinitely for business use under the GDPR?
    - store personal data forever just in case?
    - Storage is cheap, so can we simply never delete old customers' details?
  opposites:
    - Must we delete personal data once we no longer need it?
  nearMisses:
    - Can we keep anonymous statistics indefinitely?
  answer: The GDPR's storage limitation principle requires personal data to be deleted or anonymised once its purpose has ended. Longer storage is allowed only for public interest archiving, research or statistics, with safeguards.
  steps:
    - Find your oldest records and decide what still has a purpose.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 89"]
retention-seven-years:
  demand: 2
  leads: 'no'
  questions:
    - Does the GDPR require records to be kept for seven years?
    - GDPR sets a six or seven year retention rule?
    - Someone told me that the privacy law makes us hold everything for seven years; is that right?
  opposites:
    - Do fixed retention periods come from laws other than the GDPR?
  nearMisses:
    - How long does SOX require records to be kept?
  answer: The GDPR sets no minimum retention period, whether seven years or any other. Such figures come from national tax, accounting or limitation laws and apply only to the records that those laws cover.
  steps:
    - Note the source of each period in your retention schedule.
  clauses: ["gdpr:Art. 5"]
  practice: true
retention-schedule:
  demand: 1
  questions:
    - How do we build a GDPR retention schedule?
    - data retention policy contents
    - I need to write down how long we keep each kind of record; how do I go about it?
  nearMisses:
    - How do we build a record of processing?
  answer: A GDPR retention schedule usually lists each kind of record with its purpose, period, starting trigger, justification, owner and disposal method. Start from legal minimums and limitation periods, then add only what a real business need supports.
  steps:
    - Begin with HR, customer and finance records.
    - Automate deletion where you can.
  practice: true
retention-policy-required:
  demand: 2
  questions:
    - Is a data retention policy mandatory under the GDPR?
    - retention policy required
    - Do we have to have a written document on when we delete things?
  nearMisses:
    - Is a privacy notice mandatory?
  answer: The GDPR names no retention policy, but requires you to limit storage, tell people the periods or criteria, and record erasure time limits where possible. A written schedule is the usual way to prove that you do.
  steps:
    - Write a short schedule and keep evidence of deletions.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 13", "gdpr:Art. 30"]
retention-cv:
  demand: 1
  questions:
    - How long can we keep unsuccessful applicants' CVs under the GDPR?
    - candidate data retention period
    - We didn't hire her; when must we throw away her application?
  nearMisses:
    - How long can we keep former employees' files?
  answer: The GDPR allows rejected applicants' data to be kept only as long as needed, usually until the time for challenging the decision has passed. National practice varies from about four weeks to several months, and keeping a CV for future vacancies usually rests on consent.
  steps:
    - Check your regulator's guidance and set automatic deletion.
  clauses: ["gdpr:Art. 5"]
  practice: true
retention-employees:
  demand: 1
  questions:
    - How long can we keep former employees' records under the GDPR?
    - HR file retention after leaving
    - Someone left us two years ago; how long do we hold on to his personnel file?
  nearMisses:
    - How long can we keep a leaver's mailbox?
  answer: The GDPR sets no period for former employees' records; national tax, pension, employment and limitation laws decide, and they differ by record. Keep what those laws or possible claims require, and delete the rest, such as emergency contacts, soon after the person leaves.
  steps:
    - Split the personnel file by record type and set a period for each.
  clauses: ["gdpr:Art. 5"]
  practice: true
retention-invoices:
  demand: 2
  questions:
    - How long should we keep invoices that contain personal data under the GDPR?
    - invoice retention tax law vs GDPR
    - The accountant says keep the bills and the privacy person says delete; how long do they stay?
  nearMisses:
    - What details must a VAT invoice show?
  answer: Keep invoices for as long as national tax and accounting law requires, commonly five to ten years; the GDPR permits this as a legal obligation. That covers the accounting records only, not the customer's whole profile.
  steps:
    - Confirm the national period and archive invoices with restricted access.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 5"]
  practice: true
retention-inactive:
  demand: 2
  questions:
    - How long can we keep inactive customer accounts under the GDPR?
    - dormant account deletion period
    - Thousands of our users haven't signed in for years; when should we remove them?
  nearMisses:
    - Must we delete an account on request?
  answer: The GDPR sets no period for inactive accounts, so you must choose and justify one. Many organisations use two to three years without activity, warn the user, and then delete or anonymise everything that no law requires them to keep.
  steps:
    - Define inactivity and automate the warning and deletion.
  clauses: ["gdpr:Art. 5"]
  practice: true
retention-logs:
  demand: 2
  questions:
    - How long can we keep server and security logs under the GDPR?
    - log retention period personal data
    - Our systems record who signed in and from where; how long may that history stay?
  nearMisses:
    - How long does PCI DSS require logs to be kept?
  answer: The GDPR sets no period for logs; keep them only as long as security or troubleshooting needs. Six to twelve months is common for security logs and much less for debugging logs, unless another rule requires longer.
  steps:
    - Set a period for each log type and keep unnecessary personal data out.
  clauses: ["gdpr:Art. 5"]
  practice: true
retention-email:
  demand: 2
  questions:
    - How long can we keep emails under the GDPR?
    - email retention period
    - Our inboxes go back fifteen years; when should old messages go?
  nearMisses:
    - Must we search emails for an access request?
  answer: The GDPR has no set period for emails; each may be kept as long as its content is needed or a law requires. Organisations usually file important messages with the relevant record and delete the rest automatically after a fixed time.
  steps:
    - Check national rules on business correspondence, then set a mailbox limit.
  clauses: ["gdpr:Art. 5"]
  practice: true
retention-backups:
  demand: 3
  questions:
    - How long can backups containing personal data be kept under the GDPR?
    - backup retention period GDPR
    - We have nightly copies of everything going back years; how long should they stay?
  nearMisses:
    - Must we erase one person's data from backups on request?
  answer: Backups fall under the GDPR's storage limitation principle and may be kept only as long as recovery needs. Most organisations use a fixed rotation of weeks or months and hold legally required records in a separate archive.
  steps:
    - Document the rotation and check that old backups really expire.
  clauses: ["gdpr:Art. 5"]
  practice: true
archive-not-delete:
  demand: 3
  leads: 'no'
  questions:
    - Does archiving or soft-deleting data count as deletion under the GDPR?
    - soft delete flag enough for erasure?
    - We hide old records from the screen but they stay in the database; have we deleted them?
  opposites:
    - Is archived or deactivated data still subject to the GDPR?
  nearMisses:
    - Does anonymising data count as erasure?
  answer: Data that is archived, hidden or flagged as deleted is still stored, and storage is processing under the GDPR. Erasure means that the data is destroyed or irreversibly anonymised.
  steps:
    - Follow each soft delete with a scheduled permanent purge.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 17"]
  practice: true
legal-hold:
  demand: 3
  leads: 'yes'
  questions:
    - Can we keep personal data past its retention date under the GDPR if we need it for a legal claim?
    - litigation hold allowed under GDPR?
    - A former client is suing us and the relevant file is due for deletion; may we hold on to it?
  opposites:
    - Must we delete data even when it is evidence in a dispute?
  nearMisses:
    - Can someone bring a legal claim under the GDPR?
  answer: The GDPR lets you keep personal data that is necessary to establish, exercise or defend legal claims, even against an erasure request. Keep only what is relevant to the dispute, and delete it when the need ends.
  steps:
    - Record the hold, restrict access and set a review date.
  clauses: ["gdpr:Art. 17", "gdpr:Art. 6"]
disposal:
  demand: 2
  questions:
    - How should we destroy personal data under the GDPR?
    - secure disposal shredding and wiping
    - We're clearing out old files and laptops; how do we get rid of them safely?
  nearMisses:
    - When must we delete personal data?
  answer: The GDPR prescribes no disposal method but requires personal data to stay secure until it is destroyed. Usual practice is cross-cut shredding for paper and secure wiping or physical destruction for drives, with a processing contract for any disposal firm.
  steps:
    - Keep a disposal log and the contractor's certificates.
  clauses: ["gdpr:Art. 32", "gdpr:Art. 28"]
  practice: true
retention-compliance-records:
  demand: 3
  questions:
    - How long should we keep GDPR compliance records such as request and breach logs?
    - retention of DSAR log and consent evidence
    - How long do we hang on to the proof that we handled privacy matters properly?
  nearMisses:
    - How long do we have to answer an access request?
  answer: The GDPR sets no period for request logs, breach logs or consent evidence. Organisations usually keep them while the processing continues and then for the national limitation period for claims or fines, holding as little personal data in them as possible.
  steps:
    - Add compliance records to your retention schedule.
  practice: true
eight-rights:
  demand: 1
  questions:
    - What rights do individuals have under the GDPR?
    - eight data subject rights list
    - What can people ask us to do with the information we hold on them?
  nearMisses:
    - What rights do consumers have under the CCPA?
  answer: The GDPR gives individuals rights to information, access, rectification, erasure, restriction, portability and objection, and rights over solely automated decisions. They can also withdraw consent and complain to a supervisory authority.
  steps:
    - Write one procedure that covers every kind of request.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 7", "gdpr:Art. 77"]
dsar-what:
  demand: 1
  questions:
    - What is a data subject access request under the GDPR?
    - DSAR meaning
    - A customer wrote asking for everything we hold on her; what kind of request is that?
  nearMisses:
    - What is a freedom of information request?
  answer: A data subject access request, or DSAR, is a person's use of their GDPR right to learn whether you process their personal data, get a copy of it and be told how it is used.
  steps:
    - Log the date of receipt, because the one-month deadline is running.
  clauses: ["gdpr:Art. 15"]
dsar-deadline:
  demand: 1
  questions:
    - How long do we have to respond to a subject access request under the GDPR?
    - DSAR deadline
    - Someone asked for a copy of their information today; by when must we send it?
  nearMisses:
    - How long do we have to report a breach?
  answer: You must answer a GDPR access request without undue delay and within one month of receiving it. You may take two further months for complex or numerous requests if you tell the person why within the first month.
  steps:
    - Diarise the deadline and start searching now.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 15"]
month-count:
  demand: 2
  questions:
    - How is the one-month deadline for GDPR requests counted?
    - DSAR 30 days or calendar month
    - A request arrived on 5 March; which day is our last, and what if it is a Sunday?
  nearMisses:
    - How are the 72 hours for a breach counted?
  answer: The GDPR's deadline is one calendar month from receipt, not 30 days. Under regulators' guidance a request received on 5 March is due by 5 April; a month without that date ends on its last day, and a weekend or public holiday moves it to the next working day.
  steps:
    - Set an internal target of 28 days or less.
  clauses: ["gdpr:Art. 12"]
  practice: true
extension:
  demand: 1
  questions:
    - When can we extend the deadline for a GDPR request?
    - DSAR two-month extension conditions
    - We can't pull everything together for this person within the month; how do we get more time?
  nearMisses:
    - Can we report a breach late?
  answer: You can extend the GDPR's one month by up to two further months where the complexity or number of requests makes it necessary. Tell the person, with reasons, within the first month; regulators' guidance treats extension as the exception, not a remedy for understaffing.
  steps:
    - Send the extension notice now and supply what is already to hand.
  clauses: ["gdpr:Art. 12"]
  practice: true
dsar-fee:
  demand: 1
  leads: 'no'
  questions:
    - Can we charge for an ordinary subject access request under the GDPR?
    - standard DSAR fee allowed?
    - A customer has asked for his information for the first time; can we bill him for our hours?
  opposites:
    - Must the first copy of someone's data be free?
  nearMisses:
    - Can a processor charge us for helping with an access request?
  answer: An ordinary GDPR access request must be answered free of charge, including the first copy. A reasonable fee is allowed only for further copies or for a request that you can show is manifestly unfounded or excessive.
  steps:
    - Remove any standard fee from your forms and notice.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 15"]
dsar-extra-copies:
  demand: 3
  leads: 'yes'
  questions:
    - Can we charge for additional copies of the same data under the GDPR?
    - fee for second DSAR copy allowed?
    - We sent her everything and now she wants three more sets of the same; may we ask her to pay?
  opposites:
    - Must every further copy be free?
  nearMisses:
    - In what format must we provide the copy?
  answer: The GDPR allows a reasonable fee, based on administrative costs, for further copies of the same data. Regulators' guidance treats a fresh request after a reasonable interval, or after the data has changed, as a new request, which is free.
  steps:
    - Tell the person the fee before doing the work.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 12"]
  practice: true
dsar-contents:
  demand: 1
  questions:
    - What must a response to a GDPR access request include?
    - DSAR response contents
    - Apart from the records themselves, what do we have to tell someone who asks what we hold?
  nearMisses:
    - What must a privacy notice include?
  answer: A GDPR access response gives a copy of the personal data plus the purposes, data categories, recipients, retention period, source and the person's rights, including complaint. It also explains any significant automated decisions and the safeguards for transfers abroad.
  steps:
    - Use a covering letter with a heading for each item.
  clauses: ["gdpr:Art. 15"]
dsar-steps:
  demand: 1
  questions:
    - How do we handle a subject access request under the GDPR?
    - DSAR process step by step
    - We've just had our first demand for someone's records; what do we do now?
  nearMisses:
    - How do we handle a deletion request?
  answer: To handle a GDPR access request, log the date, confirm identity if in doubt, search your systems and processors, and redact what would harm other people's rights. Then send the copy and the required explanations securely within one month.
  steps:
    - Name an owner and pause deletion of the person's data.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 12"]
  practice: true
dsar-refuse:
  demand: 1
  questions:
    - When can we refuse a subject access request under the GDPR?
    - grounds to reject a DSAR
    - On what grounds can we say no to someone who wants their records?
  nearMisses:
    - When can we refuse an erasure request?
  answer: You can refuse a GDPR access request only if you prove it manifestly unfounded or excessive, cannot identify the person, or an exemption in EU or national law applies. Harm to other people's rights justifies withholding parts, not refusing outright.
  steps:
    - Record the ground and send a reasoned reply within one month.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 15", "gdpr:Art. 23"]
refusal-letter:
  demand: 3
  questions:
    - What must we tell someone when we refuse their GDPR request?
    - DSAR refusal letter contents
    - We've decided not to do what this person asked with her data; what goes in our reply?
  nearMisses:
    - On what grounds can we refuse a request?
  answer: When refusing a GDPR request, tell the person your reasons without delay and within one month at most. You must also say that they can complain to a supervisory authority and go to court.
  steps:
    - Keep the letter and your reasoning in the request log.
  clauses: ["gdpr:Art. 12"]
excessive:
  demand: 2
  questions:
    - What makes a request manifestly unfounded or excessive under the GDPR?
    - vexatious or repeated DSAR
    - The same man demands his records every week; when does that become too much?
  nearMisses:
    - What makes a request complex enough to extend?
  answer: "A GDPR request may be excessive if it is repetitive or abusive, and you bear the burden of proving it before charging or refusing. Regulators' guidance reads this narrowly: a large workload or a rude tone is not enough."
  steps:
    - Record the history of requests and whether the data has changed between them.
  clauses: ["gdpr:Art. 12"]
  practice: true
dsar-form:
  demand: 1
  leads: 'no'
  questions:
    - Can we insist that people use our form for GDPR requests?
    - DSAR only valid through official portal?
    - She emailed support instead of filling in our web page; can we ignore it until she does?
  opposites:
    - Is a request valid even if it does not use our form?
  nearMisses:
    - Can we ask for proof of identity?
  answer: The GDPR prescribes no form for a request and requires you to make rights easy to exercise. You may offer a form or portal, but under regulators' guidance a request sent through your other normal contact channels still counts.
  steps:
    - Train customer-facing staff to recognise requests and pass them on.
  clauses: ["gdpr:Art. 12"]
  practice: true
dsar-verbal:
  demand: 2
  leads: 'yes'
  questions:
    - Can a GDPR request be made verbally?
    - oral DSAR valid?
    - A customer asked on the phone for a copy of her details, without mentioning any law; does that count?
  opposites:
    - Must a request be in writing and cite the GDPR?
  nearMisses:
    - Can consent be given verbally?
  answer: The GDPR prescribes no form or wording for a request. Regulators generally accept a spoken one that mentions no law, as long as the person is clearly asking about their own personal data.
  steps:
    - Write down the request and its date, and confirm it with the person.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 15"]
  practice: true
dsar-identity:
  demand: 1
  questions:
    - How do we verify identity for a GDPR request?
    - DSAR identity verification
    - How can we be sure that the person asking for these records is who he says he is?
  nearMisses:
    - How do we verify parental consent?
  answer: The GDPR lets you ask for extra information to confirm identity where you have reasonable doubts. Regulators' guidance favours the least intrusive check that fits the risk, such as signing in to the account or replying from the registered email address.
  steps:
    - Ask promptly and use details that you already hold.
  clauses: ["gdpr:Art. 12"]
  practice: true
dsar-passport:
  demand: 2
  leads: 'no'
  questions:
    - Can we demand a passport copy for every GDPR request?
    - routine photo ID for all DSARs allowed?
    - Can we make everyone, even signed-in users, send an identity card before we answer?
  opposites:
    - Must identity checks be limited to cases of reasonable doubt?
  nearMisses:
    - Can we copy a new employee's passport?
  answer: The GDPR allows extra identity checks only where there is reasonable doubt, and only so far as necessary. Demanding identity documents from everyone obstructs people's rights and breaches data minimisation.
  steps:
    - Reserve document checks for real doubt, and delete the copy afterwards.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 5"]
dsar-clock-id:
  demand: 3
  questions:
    - Does the GDPR request deadline pause while we confirm identity?
    - DSAR stop the clock for ID check
    - We asked him to prove who he is and he hasn't replied; is our month still running?
  nearMisses:
    - Can we extend the deadline for a complex request?
  answer: The GDPR's month runs from receipt of the request. Regulators' guidance allows the time to be suspended while you wait for information that you really need to confirm identity, provided that you asked for it without undue delay.
  steps:
    - Record when you asked and when the answer came.
  clauses: ["gdpr:Art. 12"]
  practice: true
dsar-reason:
  demand: 2
  leads: 'no'
  questions:
    - Does a person have to give a reason for a GDPR access request?
    - DSAR justification required?
    - Can we make her explain why she wants her records before we hand them over?
  opposites:
    - Can someone ask for their data without saying why?
  nearMisses:
    - Does a person have to give a reason for objecting?
  answer: A person need not give any reason for a GDPR access request, and you cannot make your reply conditional on one.
  steps:
    - Remove any compulsory reason field from your form.
  clauses: ["gdpr:Art. 15"]
dsar-dispute:
  demand: 2
  leads: 'no'
  questions:
    - Can we refuse a GDPR access request just because the person is in a dispute with us?
    - litigation motive alone defeats DSAR?
    - A dismissed worker only wants his records to build a case against us; is that enough to say no?
  opposites:
    - Must we answer an access request from someone who is suing us?
  nearMisses:
    - Can we withhold legally privileged documents?
  answer: "A dispute alone does not make a GDPR access request unfounded or excessive: the Court of Justice accepts requests made for other purposes, such as preparing a claim. You may still refuse one that you can prove abusive, and national exemptions, including legal privilege, may protect particular documents."
  steps:
    - Handle the request on time and have your lawyer review what is withheld.
  clauses: ["gdpr:Art. 12"]
  practice: true
  unconfirmed: true
dsar-third-parties:
  demand: 1
  questions:
    - How do we handle other people's data in a GDPR access request?
    - DSAR redaction of third-party information
    - The records she wants also mention her colleagues; what do we do about their details?
  nearMisses:
    - Can a third party make an access request for someone?
  answer: The copy given under a GDPR access request must not harm other people's rights and freedoms. Weigh the interests case by case, redact or extract where needed, and supply the rest.
  steps:
    - Use redaction that cannot be reversed and record your reasons.
  clauses: ["gdpr:Art. 15"]
dsar-emails:
  demand: 1
  leads: 'yes'
  questions:
    - Are internal emails and chat messages about a person within a GDPR access request?
    - Slack and Teams messages in scope of DSAR?
    - Managers discussed her in private work messages; can her request for her information reach those?
  opposites:
    - Are internal messages automatically exempt from access requests?
  nearMisses:
    - Can we read an employee's emails?
  answer: Personal data in work emails and chat messages falls within the GDPR right of access, subject to other people's rights and legal exemptions. The person is entitled to the information about them, not automatically to every whole message.
  steps:
    - Search the likely mailboxes and channels and record the terms used.
  clauses: ["gdpr:Art. 15"]
dsar-documents:
  demand: 2
  questions:
    - Must we provide whole documents in response to a GDPR access request?
    - DSAR copy of documents or just data
    - He wants every file that has his name in it; do we hand over the files themselves?
  nearMisses:
    - Which file format is required for portability?
  answer: The GDPR gives a right to a copy of the personal data, not to documents as such. The Court of Justice requires a faithful, intelligible reproduction, which means extracts or whole documents where they are essential for the person to understand the data and use their rights.
  steps:
    - Give the document where an extract would lose the meaning.
  clauses: ["gdpr:Art. 15"]
  practice: true
dsar-narrow:
  demand: 2
  questions:
    - Can we ask someone to narrow their GDPR access request?
    - DSAR clarify scope
    - She wants everything from ten years with us; can we ask what she is really after?
  nearMisses:
    - Can we refuse an excessive request?
  answer: Regulators' guidance lets you ask a person to specify a GDPR access request where you hold a large amount of data about them. They need not narrow it, and if they confirm that they want everything you must provide it.
  steps:
    - Ask early, explain what you hold, and keep searching meanwhile.
  practice: true
dsar-search:
  demand: 2
  questions:
    - How far must we search for a GDPR access request?
    - DSAR search scope systems
    - Where do we have to look when someone wants all their information?
  nearMisses:
    - How far must we go to erase data from backups?
  answer: A GDPR access request covers all the person's data that you control, including data held by processors and in structured paper files. Regulators' guidance expects searches of every relevant system, using the identifiers under which the data is stored; effort alone is no excuse.
  steps:
    - Work from your data map and log each system searched.
  clauses: ["gdpr:Art. 15"]
  practice: true
dsar-format:
  demand: 2
  questions:
    - In what format must we answer a GDPR access request?
    - DSAR response format PDF or paper
    - He asked by email; how should we deliver his records?
  nearMisses:
    - In what format must ported data be given?
  answer: A GDPR access request made electronically must be answered in a commonly used electronic format, unless the person asks otherwise. The reply must be intelligible and sent securely, for example through a protected download.
  steps:
    - Explain any codes and double-check the recipient's address.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 12", "gdpr:Art. 32"]
dsar-employee:
  demand: 1
  leads: 'yes'
  questions:
    - Can employees make a subject access request under the GDPR?
    - staff and ex-staff DSAR rights?
    - Someone who used to work here wants to see her personnel file; is she entitled to ask?
  opposites:
    - Are HR records exempt from access requests?
  nearMisses:
    - Can an employer see an employee's medical records?
  answer: Current and former employees have the same GDPR right of access as customers. It covers their personal data in personnel files, appraisals, pay records and messages, subject to other people's rights and national exemptions.
  steps:
    - Have someone outside any dispute coordinate the search.
  clauses: ["gdpr:Art. 15"]
dsar-interview:
  demand: 3
  leads: 'yes'
  questions:
    - Can a job applicant get their interview notes under the GDPR?
    - filed interview scores disclosable in DSAR?
    - A candidate we rejected wants what the panel recorded about him in our system; is he entitled to it?
  opposites:
    - Can we keep all interview notes secret from the candidate?
  nearMisses:
    - How long can we keep interview notes?
  answer: Interview notes and scores held electronically or in a filing system are the applicant's personal data and fall within the GDPR right of access. Information about other candidates should be removed.
  steps:
    - Ask interviewers to keep notes factual and related to the job.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 4"]
dsar-on-behalf:
  demand: 2
  leads: 'yes'
  questions:
    - Can an authorised person make a GDPR request on someone else's behalf?
    - DSAR through lawyer or agent allowed?
    - A solicitor with a signed authority wants her client's records; can she ask for him?
  opposites:
    - Must people always make their requests personally?
  nearMisses:
    - Can a company make an access request about itself?
  answer: Regulators' guidance accepts GDPR requests made through a lawyer, relative or service that the person has authorised. Check the authority and the person's identity before disclosing anything; national law governs the form of the authority.
  steps:
    - Ask for evidence of authority, or send the reply directly to the person.
  practice: true
dsar-parent:
  demand: 3
  questions:
    - Can a parent make a GDPR access request for their child?
    - parent DSAR for child's data
    - A father wants the records we hold on his 15-year-old; should we give them to him?
  nearMisses:
    - When is parental consent needed?
  answer: The GDPR right of access belongs to the child. Under regulators' guidance a parent may use it on the child's behalf where that serves the child's best interests, taking account of the child's maturity and national law.
  steps:
    - Confirm parental responsibility and seek an older child's view.
  practice: true
dsar-privilege:
  demand: 3
  questions:
    - Can we withhold legally privileged material from a GDPR access request?
    - DSAR legal privilege exemption
    - Must we show him the advice our lawyers gave us about his case?
  nearMisses:
    - Can we refuse a request because the person is suing us?
  answer: Legal privilege is protected through national laws that restrict the GDPR right of access, so its reach differs by country. Where it applies, withhold only the privileged material and supply the rest.
  steps:
    - Confirm the national exemption and list what you withheld under it.
  clauses: ["gdpr:Art. 23"]
  practice: true
dsar-trade-secrets:
  demand: 3
  questions:
    - Can we withhold trade secrets from a GDPR access request?
    - DSAR confidential business information
    - Her records would reveal how our pricing method works; do we have to show that?
  nearMisses:
    - Must we explain the logic of automated decisions?
  answer: The copy given under the GDPR must not harm others' rights and freedoms, which include trade secrets and intellectual property. You may withhold the parts that would really cause such harm, but cannot use that as a reason to refuse everything.
  steps:
    - Record the specific harm and disclose the remaining data.
  clauses: ["gdpr:Art. 15"]
  practice: true
dsar-recipients:
  demand: 3
  questions:
    - Must we name the actual recipients in reply to a GDPR access request?
    - DSAR specific recipients or categories
    - He wants to know exactly which companies got his details; is a general description enough?
  nearMisses:
    - Must a privacy notice name every vendor?
  answer: The GDPR right of access covers the recipients of a person's data. The Court of Justice requires you to name them on request, unless identifying them is impossible or the request is manifestly unfounded or excessive.
  steps:
    - Keep a record of who receives which data.
  clauses: ["gdpr:Art. 15"]
  practice: true
dsar-no-data:
  demand: 2
  leads: 'yes'
  questions:
    - Must we reply to a GDPR access request if we hold no data on the person?
    - nil response to DSAR required?
    - We searched and found nothing about her; do we still have to write back?
  opposites:
    - Can we ignore a request from someone we have no record of?
  nearMisses:
    - Must we collect extra data to identify a requester?
  answer: The GDPR entitles a person to confirmation of whether you process their data, so you must reply within one month even if you hold none.
  steps:
    - Say which details you searched for and log the reply.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 12"]
dsar-delete-first:
  demand: 3
  leads: 'no'
  questions:
    - Can we delete data to avoid disclosing it in a GDPR access request?
    - purge records after receiving DSAR allowed?
    - He has asked for his records and some are embarrassing; can we wipe them first?
  opposites:
    - Must we preserve data once an access request arrives?
  nearMisses:
    - Must we delete data when the person asks us to?
  answer: Deleting or altering data to avoid disclosure infringes the GDPR right of access. Regulators' guidance says that the reply must reflect the data held when the request arrived, even if it is inaccurate or unlawfully held.
  steps:
    - Tell the staff involved to preserve the records.
  clauses: ["gdpr:Art. 15"]
  practice: true
dsar-missed:
  demand: 2
  questions:
    - What happens if we miss the deadline for a GDPR request?
    - late DSAR response consequences
    - We found a customer's request for her records from three months ago, unanswered; what now?
  nearMisses:
    - What happens if we miss the 72-hour breach deadline?
  answer: Missing the deadline infringes the GDPR, and the duty to answer continues. The person can complain or sue, and the regulator can order compliance, issue a reprimand or impose a fine in the higher tier.
  steps:
    - Answer at once with an apology, then fix the cause.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 58", "gdpr:Art. 83"]
dsar-processor:
  demand: 2
  questions:
    - What should a processor do with a GDPR request from its customer's end user?
    - DSAR received by processor
    - Someone asked us for her details, but we only host them for a client; what do we do?
  nearMisses:
    - What should a processor do after a breach?
  answer: Under the GDPR the controller answers individuals' requests and the processor must assist it. A processor should pass the request on promptly and not disclose or delete anything unless the controller instructs it.
  steps:
    - Forward the request and check the time limit in your contract.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 29"]
dsar-cctv:
  demand: 2
  leads: 'yes'
  questions:
    - Does the GDPR right of access cover CCTV footage?
    - video recordings in scope of DSAR?
    - A shopper wants the clip of himself from our security camera; is he entitled to ask?
  opposites:
    - Is CCTV footage exempt from access requests?
  nearMisses:
    - Can we give CCTV footage to the police?
  answer: Footage in which a person can be identified is their personal data, and the GDPR entitles them to a copy if you still hold it. Protect other people in the picture, usually by blurring them.
  steps:
    - Ask for the date and time, and save the clip before it is overwritten.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 4"]
dsar-self-service:
  demand: 3
  questions:
    - Is a self-service download enough to answer GDPR access requests?
    - download my data button satisfies DSAR
    - Users can export their account themselves; can we just point them there?
  nearMisses:
    - Must we build an export feature for portability?
  answer: Regulators' guidance welcomes self-service tools for GDPR access, but they are enough only if they supply all the person's data and the required explanations. Anything missing, such as support tickets or internal notes, must still be provided, and other request channels must stay open.
  steps:
    - Compare the export with your data map.
  practice: true
cannot-identify:
  demand: 3
  leads: 'no'
  questions:
    - Must we collect extra data just to identify people for GDPR requests?
    - Article 11 duty to keep identifiers for rights requests?
    - Our records carry no names and we don't need any; must we start gathering them in case someone asks?
  opposites:
    - Can we keep data unidentified even though that makes requests hard to match?
  nearMisses:
    - Can we ask a requester to confirm their identity?
  answer: The GDPR does not make you keep or obtain identifying data solely to comply with it. If you can show that you cannot identify someone, tell them; the rights from access to portability then apply only if they supply details that identify them.
  steps:
    - Tell requesters which identifier would let you find their data.
  clauses: ["gdpr:Art. 11"]
request-log:
  demand: 2
  questions:
    - What records should we keep of GDPR rights requests?
    - DSAR log fields audit evidence
    - The auditor wants proof that we answer people's privacy requests on time; what do we show?
  nearMisses:
    - What goes in a breach log?
  answer: Auditors usually expect a GDPR request log showing the date received, type, identity check, deadline, any extension, outcome and date answered, with reasons for refusals. If you have had no requests, show the procedure and a test run.
  steps:
    - Keep the log in one place and review overdue items weekly.
  practice: true
erasure-what:
  demand: 1
  questions:
    - What is the right to be forgotten under the GDPR?
    - right to erasure grounds
    - When can someone make us wipe their details?
  nearMisses:
    - What is the right to restriction?
  answer: The GDPR's right to erasure requires you to delete a person's data when it is no longer needed, consent is withdrawn with no other basis, they successfully object, the processing was unlawful, a law requires it, or it came from a child's consent to an online service.
  steps:
    - Check which ground applies and whether any exception covers part of the data.
  clauses: ["gdpr:Art. 17"]
erasure-absolute:
  demand: 1
  leads: 'no'
  questions:
    - Is the GDPR right to erasure absolute?
    - must always delete everything on request?
    - A customer says that we have to wipe every trace of him whatever the circumstances; is he right?
  opposites:
    - Can we ever refuse an erasure request?
  nearMisses:
    - Is the right to object to marketing absolute?
  answer: The GDPR right to erasure is not absolute. You may keep data so far as it is needed for a legal obligation or public task, legal claims, freedom of expression, public health, or archiving, research or statistics that erasure would seriously impair.
  steps:
    - Delete what no exception covers and explain what you kept and why.
  clauses: ["gdpr:Art. 17"]
erasure-deadline:
  demand: 1
  questions:
    - How long do we have to respond to an erasure request under the GDPR?
    - deletion request deadline
    - A user told us to delete her account today; how quickly must it be done?
  nearMisses:
    - How long can we keep data when nobody has asked for deletion?
  answer: The GDPR requires erasure without undue delay, and you must tell the person what you have done within one month of the request. Two further months are allowed for complex or numerous requests if you explain why within the first month.
  steps:
    - Log the date and instruct your processors straight away.
  clauses: ["gdpr:Art. 17", "gdpr:Art. 12"]
erasure-steps:
  demand: 1
  questions:
    - How do we handle a deletion request under the GDPR?
    - erasure request process steps
    - Someone emailed saying delete all my data; what do we do?
  nearMisses:
    - How do we handle an access request?
  answer: For a GDPR erasure request, confirm who is asking, find their data, and decide whether a ground for erasure and any exception apply. Delete what must go, tell processors and other recipients, and confirm the outcome within one month.
  steps:
    - Use a checklist of every system that holds personal data.
  clauses: ["gdpr:Art. 17", "gdpr:Art. 19", "gdpr:Art. 12"]
erasure-invoices:
  demand: 1
  leads: 'no'
  questions:
    - Must we erase invoices that tax law requires us to keep when someone makes a GDPR deletion request?
    - right to be forgotten overrides tax retention?
    - A buyer wants everything wiped, but the law says we must keep his bills; do we delete them?
  opposites:
    - Can we keep legally required records despite an erasure request?
  nearMisses:
    - Must we erase a marketing profile on request?
  answer: The GDPR right to erasure does not reach records that EU or national law obliges you to keep, such as invoices within their tax retention period. Use them only for that purpose, and erase the person's other data where a ground applies.
  steps:
    - Tell the person what you kept, under which law and until when.
  clauses: ["gdpr:Art. 17", "gdpr:Art. 5"]
erasure-backups:
  demand: 1
  questions:
    - Do we have to delete personal data from backups under the GDPR?
    - right to erasure backups
    - We removed her from the live system, but she is still in our nightly copies; what now?
  nearMisses:
    - How often should we test backups?
  answer: The GDPR right to erasure has no exception for backups. Where selective deletion is impracticable, regulators commonly accept keeping the backup out of use until it expires on a short, fixed cycle and reapplying the erasure after any restore, though national expectations vary.
  steps:
    - Tell the person when the backups expire.
    - Keep a list of erasures to replay after a restore.
  clauses: ["gdpr:Art. 17"]
  practice: true
erasure-anonymise:
  demand: 2
  questions:
    - Can we anonymise data instead of deleting it under the GDPR?
    - anonymisation as erasure
    - Can we strip out who the customer was but keep the order figures when she asks to be forgotten?
  nearMisses:
    - Is soft deletion enough for erasure?
  answer: Irreversible anonymisation is generally accepted as meeting a GDPR erasure request, because the result is no longer personal data. Replacing a name with an identifier is not enough if the remaining record can still be linked to the person.
  steps:
    - Check free text, addresses and linked identifiers before relying on it.
  clauses: ["gdpr:Art. 4"]
  practice: true
erasure-recipients:
  demand: 2
  questions:
    - Must we tell third parties about an erasure or correction under the GDPR?
    - Article 19 notify recipients
    - We deleted his details, but we had already passed them to partners; do we need to contact them?
  nearMisses:
    - Must we tell people when their data is breached?
  answer: The GDPR requires you to pass every erasure, correction or restriction on to each recipient of the data, unless that is impossible or takes disproportionate effort. You must tell the person who the recipients are if they ask.
  steps:
    - Notify each recipient and keep their confirmations.
  clauses: ["gdpr:Art. 19"]
erasure-published:
  demand: 3
  questions:
    - What must we do under the GDPR when erasing data that we made public?
    - right to be forgotten copies and links online
    - We published his profile and other sites copied it; how far must we go now that he wants it gone?
  nearMisses:
    - How does someone get a search result removed?
  answer: If you made the data public, the GDPR requires reasonable steps, given technology and cost, to tell other controllers that the person wants links and copies erased. You need not guarantee that every copy disappears.
  steps:
    - Remove the page, ask search engines to refresh it and contact known republishers.
  clauses: ["gdpr:Art. 17"]
erasure-proof:
  demand: 2
  leads: 'yes'
  questions:
    - Can we keep a record of a GDPR erasure request after deleting the data?
    - retain deletion log allowed?
    - We wiped her details; may we keep a note showing that she asked and we did it?
  opposites:
    - Must we erase the evidence of an erasure request too?
  nearMisses:
    - Must we give the person a certificate of erasure?
  answer: You may keep a minimal record of an erasure request, because the GDPR requires you to be able to demonstrate compliance. Limit it to an identifier, the dates and the action taken, without a copy of the erased data.
  steps:
    - Restrict access to the log and give it a retention period.
  clauses: ["gdpr:Art. 5"]
  practice: true
suppression-list:
  demand: 2
  leads: 'yes'
  questions:
    - Can we keep someone on a suppression list after they object under the GDPR?
    - do-not-contact list lawful?
    - He told us never to contact him again; may we keep his address purely to make sure that we don't?
  opposites:
    - Does keeping a do-not-contact entry breach the GDPR?
  nearMisses:
    - Must we screen calls against a national do-not-call register?
  answer: Regulators generally accept keeping the minimum details needed to honour a GDPR objection, so that the person is not added again. The suppression list must be used for nothing else.
  steps:
    - Keep only the identifier and date, and tell the person why.
  practice: true
erasure-debt:
  demand: 3
  leads: 'no'
  questions:
    - Must we erase the details needed to collect a debt when the debtor makes a GDPR request?
    - right to be forgotten wipes unpaid debt records?
    - A customer who still owes us money says delete me; must we lose the records of what he owes?
  opposites:
    - Can we keep a debtor's details despite an erasure request?
  nearMisses:
    - Can we pass a debtor's details to a collection agency?
  answer: The GDPR lets you keep data that is still needed to perform a contract or to establish, exercise or defend a legal claim, including an unpaid debt. Data that the debt does not need may still have to be erased.
  steps:
    - Explain the refusal within one month and review it once the debt is settled.
  clauses: ["gdpr:Art. 17"]
erasure-active-customer:
  demand: 3
  questions:
    - How do we handle a GDPR erasure request from a customer with a live contract?
    - deletion request active subscription
    - She wants her details wiped but is still subscribed; what do we do?
  nearMisses:
    - How long can we keep inactive accounts?
  answer: The GDPR does not require erasure of data that is still necessary to perform a live contract. Erase anything optional, explain what the service needs, and delete the rest when the contract ends unless an exception applies.
  steps:
    - Ask whether the customer wants to end the contract.
  clauses: ["gdpr:Art. 17", "gdpr:Art. 6"]
erasure-employee:
  demand: 2
  questions:
    - Can a former employee have their HR file erased under the GDPR?
    - ex-employee right to be forgotten
    - Someone who left last month wants us to wipe everything about her; must we?
  nearMisses:
    - Can a former employee see their HR file?
  answer: A former employee can have data erased under the GDPR once it is no longer needed, such as a website profile or emergency contacts. You may keep what payroll, tax and employment laws require and what you need for legal claims.
  steps:
    - Go through the file by record type and explain what stays.
  clauses: ["gdpr:Art. 17"]
erasure-posts:
  demand: 3
  questions:
    - Must we delete a user's posts and comments on a GDPR erasure request?
    - forum posts right to erasure
    - A member is leaving our community and wants all her messages gone; what has to go?
  nearMisses:
    - Must we remove a news article about someone?
  answer: Posts fall under the GDPR right to erasure so far as they identify their author, subject to freedom of expression and information. Many services detach posts from the account, which works only if the content itself no longer identifies the person.
  steps:
    - Remove the profile and review the posts for identifying details.
  clauses: ["gdpr:Art. 17"]
  practice: true
erasure-search:
  demand: 3
  questions:
    - How does the GDPR right to be forgotten apply to search engines?
    - Google delisting request
    - An old story appears whenever people search my name; how can I get it taken out of the results?
  nearMisses:
    - How do I get a company to delete my account?
  answer: Under the GDPR a person can ask a search engine to remove results shown for their name, and it must weigh their privacy against the public's interest in the information. Under case law, delisting covers EU versions of the search engine and leaves the original page online.
  steps:
    - Use the search engine's removal form, and complain to a regulator if refused.
  clauses: ["gdpr:Art. 17"]
  practice: true
erasure-certificate:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR require us to give individuals a certificate of deletion?
    - formal proof of erasure certificate mandatory?
    - He wants an official document and screenshots proving that we wiped his account; must we produce those?
  opposites:
    - Is a plain written confirmation of erasure enough?
  nearMisses:
    - Must a processor delete data at the end of the contract?
  answer: The GDPR requires you to tell the person what action you took on an erasure request, but prescribes no certificate or technical proof. You must still be able to demonstrate the erasure to a regulator.
  steps:
    - Confirm in writing what was erased and what was kept.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 5"]
erasure-technical:
  demand: 2
  leads: 'no'
  questions:
    - Can we refuse GDPR erasure because our system cannot delete records?
    - technical difficulty valid exception to erasure?
    - Our old software has no delete function; is that a good enough reason to say no?
  opposites:
    - Must our systems be able to erase personal data?
  nearMisses:
    - Can we refuse erasure because of a legal obligation?
  answer: Technical difficulty is not among the GDPR's exceptions to erasure. Controllers must choose and design systems so that personal data can be deleted or irreversibly anonymised.
  steps:
    - Overwrite the identifying fields manually and plan a lasting fix.
  clauses: ["gdpr:Art. 17", "gdpr:Art. 25"]
blockchain:
  demand: 3
  questions:
    - How does the GDPR right to erasure apply to a blockchain?
    - immutable ledger and GDPR
    - We want to write customer records to a ledger that can never be changed; what is the privacy problem?
  nearMisses:
    - How does erasure apply to backups?
  answer: The GDPR's rights to erasure and correction apply to blockchains too. Regulators' guidance is to keep personal data off the chain, noting that hashes and wallet addresses can themselves be personal data.
  steps:
    - Store personal data off-chain and carry out a DPIA first.
  clauses: ["gdpr:Art. 17"]
  practice: true
erasure-app-button:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR require a delete-account button?
    - self-service account deletion mandatory under GDPR?
    - Does European privacy law make us build a screen where users wipe their own accounts?
  opposites:
    - Can we handle erasure requests manually?
  nearMisses:
    - Must withdrawing consent be as easy as giving it?
  answer: The GDPR requires you to make erasure easy to request, but prescribes no button; a simple email route can do. App stores have their own account deletion rules.
  steps:
    - Publish a clear route for requests and check your app store's rules.
  clauses: ["gdpr:Art. 12", "gdpr:Art. 17"]
  practice: true
access-and-erase:
  demand: 3
  questions:
    - How do we handle a combined GDPR access and erasure request?
    - DSAR and deletion in the same request order
    - She wants a copy of everything and then wants it all wiped; which comes first?
  nearMisses:
    - Can we extend the deadline for a complex request?
  answer: With a combined GDPR request, provide the copy first and erase afterwards, since erasing first would defeat the right of access. Both parts fall under the same one-month deadline.
  steps:
    - Check that the person has received the copy before you delete.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 17", "gdpr:Art. 12"]
other-requests-free:
  demand: 3
  leads: 'no'
  questions:
    - Can we charge for an ordinary GDPR erasure or correction request?
    - admin fee for deleting or correcting data allowed?
    - Can we bill a customer ten euros for fixing our typo in his name or wiping his details?
  opposites:
    - Must erasure and correction normally be free?
  nearMisses:
    - Can we charge for extra copies of data?
  answer: Erasure, correction and the other GDPR rights must be provided free of charge. A reasonable fee is possible only where you prove that a request is manifestly unfounded or excessive.
  steps:
    - Remove any administration charge for these requests.
  clauses: ["gdpr:Art. 12"]
rectification:
  demand: 2
  questions:
    - What is the right to rectification under the GDPR?
    - correct inaccurate data request deadline
    - A customer says that we have her details wrong; what must we do, and how fast?
  nearMisses:
    - What is the right to erasure?
  answer: The GDPR right to rectification lets people have inaccurate data corrected and incomplete data completed without undue delay. You must tell them what you have done within one month, extendable by two for complex or numerous requests.
  steps:
    - Correct the data in every system and tell its recipients.
  clauses: ["gdpr:Art. 16", "gdpr:Art. 12"]
rectify-opinion:
  demand: 3
  questions:
    - Must we change an opinion that someone disputes under the GDPR?
    - rectification of appraisal or opinion
    - An employee disagrees with his manager's review and wants it rewritten; do we have to?
  nearMisses:
    - Can an employee see his appraisal?
  answer: The GDPR requires inaccurate personal data to be corrected. Regulators generally treat an opinion as accurate if it is clearly recorded as someone's opinion, so correct any wrong facts behind it and add the person's own statement.
  steps:
    - Attach the person's comments and explain your decision.
  clauses: ["gdpr:Art. 16"]
  practice: true
restriction:
  demand: 2
  questions:
    - What is the right to restriction of processing under the GDPR?
    - restrict processing Article 18 grounds
    - A customer wants us to freeze her details without deleting them; when can she insist?
  nearMisses:
    - What is the right to object?
  answer: "The GDPR lets people have their data frozen in four cases: while its accuracy is checked, while an objection is weighed, when processing is unlawful but they do not want erasure, and when they need data for legal claims that you no longer need."
  steps:
    - Confirm the restriction within one month.
  clauses: ["gdpr:Art. 18"]
restriction-effect:
  demand: 3
  questions:
    - What can we do with restricted data under the GDPR?
    - how to implement restriction of processing
    - We've agreed to freeze his record; what are we still allowed to do with it?
  nearMisses:
    - When can someone ask for restriction?
  answer: Under the GDPR restricted data may be stored, but otherwise used only with consent, for legal claims, to protect another person's rights or for an important public interest. You must tell the person before lifting the restriction.
  steps:
    - Flag the record and exclude it from automated jobs, including deletion.
  clauses: ["gdpr:Art. 18"]
portability:
  demand: 1
  questions:
    - What is the right to data portability under the GDPR?
    - data portability meaning and when it applies
    - A user wants to take her information with her to another service; what is she entitled to?
  nearMisses:
    - What is the right of access?
  answer: The GDPR right to portability lets people receive the data they provided in a structured, commonly used, machine-readable format and take it elsewhere. It applies only to automated processing based on consent or a contract.
  steps:
    - Identify which data qualifies and supply it within one month.
  clauses: ["gdpr:Art. 20"]
portability-format:
  demand: 2
  questions:
    - Which file format does GDPR data portability require?
    - portability CSV JSON or PDF
    - What kind of file should our export produce so that people can move their details elsewhere?
  nearMisses:
    - In what format must we answer an access request?
  answer: The GDPR requires a structured, commonly used, machine-readable format for portability but names none. Regulators' guidance suggests open formats such as CSV, JSON or XML; a scan or a PDF is unlikely to do.
  steps:
    - Export in an open format with clear field names.
  clauses: ["gdpr:Art. 20"]
  practice: true
portability-inferred:
  demand: 3
  leads: 'no'
  questions:
    - Does GDPR portability cover data that we inferred about a person?
    - derived scores included in portability?
    - Must the file a user takes to a rival include the risk rating that we calculated?
  opposites:
    - Is portability limited to data that the person provided?
  nearMisses:
    - Which file format does portability require?
  answer: GDPR portability covers data that the person provided. Regulators' guidance includes data observed from their use of the service but excludes your own inferences and scores, although those remain open to an access request.
  steps:
    - Separate provided and observed data from derived data in your export.
  clauses: ["gdpr:Art. 20"]
  practice: true
portability-direct:
  demand: 3
  questions:
    - Must we send data directly to a competitor under GDPR portability?
    - controller to controller direct transmission
    - A customer wants us to pass her records straight to our rival; do we have to?
  nearMisses:
    - Can we sell customer data to a competitor?
  answer: Where GDPR portability applies, the person can have the data sent directly to another controller, including a competitor, if that is technically feasible. You must not hinder the move, but need not build compatible systems.
  steps:
    - Confirm the destination and use a secure channel.
  clauses: ["gdpr:Art. 20"]
access-vs-portability:
  demand: 3
  questions:
    - What is the difference between access and portability under the GDPR?
    - DSAR vs portability request
    - One person wants to see his records and another wants to move hers; how do the two differ?
  nearMisses:
    - What is the difference between erasure and restriction?
  answer: GDPR access covers all of a person's data, on any lawful basis, with an explanation of its use. Portability covers only data they provided that is processed automatically under consent or contract, and it must come in a machine-readable format.
  steps:
    - Ask which the person wants if the request is unclear.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 20"]
object:
  demand: 1
  questions:
    - What is the right to object under the GDPR?
    - objection to legitimate interests processing
    - Someone has told us to stop using his details for our own business purposes; must we?
  nearMisses:
    - What is the right to withdraw consent?
  answer: The GDPR lets people object, for reasons of their own situation, to processing based on legitimate interests or a public task. You must then stop unless you show compelling grounds that override their interests, or need the data for legal claims.
  steps:
    - Weigh the person's reasons and reply within one month.
  clauses: ["gdpr:Art. 21"]
object-marketing:
  demand: 2
  leads: 'no'
  questions:
    - Can we override a GDPR objection to direct marketing?
    - legitimate interest beats marketing objection?
    - She told us to stop using her details for promotions; can we carry on if we have a strong business case?
  opposites:
    - Is the right to object to direct marketing absolute?
  nearMisses:
    - Do we need consent to send marketing emails?
  answer: The GDPR right to object to direct marketing has no exception and needs no reason. You must stop using the person's data for marketing, including any profiling linked to it.
  steps:
    - Apply the objection across every channel and list.
  clauses: ["gdpr:Art. 21"]
object-highlight:
  demand: 3
  questions:
    - How must we tell people about their GDPR right to object?
    - right to object presented separately
    - Where do we have to mention that people can tell us to stop using their details?
  nearMisses:
    - How must we tell people about withdrawing consent?
  answer: The GDPR requires the right to object to be brought explicitly to people's attention, clearly and separately from other information, no later than your first communication with them.
  steps:
    - Give the right its own heading in your notice.
  clauses: ["gdpr:Art. 21"]
automated-decisions:
  demand: 1
  questions:
    - When does the GDPR allow automated decision-making?
    - Article 22 automated decisions rules
    - Our software approves or rejects applications with no person involved; when is that allowed?
  nearMisses:
    - What is profiling?
  answer: The GDPR allows a solely automated decision with legal or similarly significant effects only if it is necessary for a contract, authorised by law or explicitly consented to; special category data faces tighter limits. Under contract or consent, people must be able to get human intervention, give their view and contest it.
  steps:
    - Record which exception applies, carry out a DPIA and set up an appeal route.
  clauses: ["gdpr:Art. 22"]
profiling-banned:
  demand: 2
  leads: 'no'
  questions:
    - Does the GDPR ban all profiling?
    - customer profiling prohibited outright?
    - Is it simply illegal in Europe to have software sort customers by their behaviour?
  opposites:
    - Can profiling be lawful under the GDPR?
  nearMisses:
    - Does profiling need a DPIA?
  answer: The GDPR permits profiling that has a lawful basis, is explained to people and respects their right to object. Its special restriction reaches only solely automated decisions with legal or similarly significant effects.
  steps:
    - Check what effect each profile has on the people concerned.
  clauses: ["gdpr:Art. 22", "gdpr:Art. 6", "gdpr:Art. 21"]
significant-effect:
  demand: 3
  questions:
    - What is a legal or similarly significant effect under the GDPR?
    - Article 22 significant effect examples
    - Which computer-made decisions are serious enough for the special rules?
  nearMisses:
    - What counts as high risk for a DPIA?
  answer: Regulators' guidance treats a decision as significant under the GDPR if it affects someone's legal rights or seriously affects their circumstances, such as access to credit, work, education or healthcare. Routine product recommendations usually do not qualify.
  steps:
    - List your automated decisions and rate their effect on people.
  practice: true
human-in-loop:
  demand: 2
  leads: 'no'
  questions:
    - Does a human rubber stamp take a decision outside the GDPR's automated decision rules?
    - token human review avoids Article 22?
    - A clerk clicks approve on whatever the software says; does that make it a human decision?
  opposites:
    - Must human involvement in a decision be meaningful?
  nearMisses:
    - What human oversight does the AI Act require?
  answer: Regulators' guidance treats a decision as solely automated under the GDPR unless human involvement is meaningful. The reviewer must consider the relevant information and have the authority and competence to change the outcome.
  steps:
    - Train reviewers and track how often they depart from the system.
  practice: true
explanation:
  demand: 2
  questions:
    - What must we explain about an automated decision under the GDPR?
    - right to explanation algorithm logic
    - Our system turned her down and she wants to know why; how much do we have to reveal?
  nearMisses:
    - When are automated decisions allowed?
  answer: The GDPR entitles people to meaningful information about the logic, significance and expected consequences of a significant automated decision. The Court of Justice requires an intelligible account of the procedure and principles actually applied to their data; handing over a formula is neither required nor enough.
  steps:
    - Prepare plain explanations of the main factors behind each outcome.
  clauses: ["gdpr:Art. 15"]
  practice: true
credit-scoring:
  demand: 3
  questions:
    - How does the GDPR apply to credit scoring?
    - SCHUFA ruling automated credit score
    - We only calculate scores and lenders make the call; do the rules on computer decisions reach us?
  nearMisses:
    - Is credit scoring high-risk under the AI Act?
  answer: The Court of Justice held in its 2023 SCHUFA ruling that generating a credit score is itself an automated decision under the GDPR where a lender draws strongly on it. The scoring company then needs an Article 22 exception and safeguards.
  steps:
    - Find out how heavily your clients rely on the score.
  practice: true
controller-vs-processor:
  demand: 1
  questions:
    - What is the difference between a controller and a processor under the GDPR?
    - controller vs processor
    - How do we tell whether we are in charge of the data or just handling it for someone else?
  nearMisses:
    - What is the difference between a processor and a sub-processor?
  answer: Under the GDPR a controller decides why and how personal data is processed, and a processor handles it on the controller's behalf and instructions. The role is decided for each activity by who really makes those decisions.
  steps:
    - Record your role for each processing activity.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 28"]
controller-what:
  demand: 1
  questions:
    - What is a data controller under the GDPR?
    - data controller definition
    - A form asks who our controller is; does that mean the company or one of our managers?
  nearMisses:
    - What is a data protection officer?
  answer: A GDPR controller is the person or organisation that decides, alone or with others, why and how personal data is processed. In a business it is normally the legal entity itself, not an employee or director.
  steps:
    - Name the correct legal entity in your notices and contracts.
  clauses: ["gdpr:Art. 4"]
processor-what:
  demand: 1
  questions:
    - What is a data processor under the GDPR?
    - data processor definition and examples
    - What does privacy law call a supplier that handles our customers' details for us?
  nearMisses:
    - What does processing mean?
  answer: A GDPR processor is a separate person or organisation that processes personal data on a controller's behalf. Hosting companies, payroll bureaux, email platforms and outsourced call centres are typical examples.
  steps:
    - List your processors and check that each has a contract.
  clauses: ["gdpr:Art. 4"]
saas-role:
  demand: 1
  questions:
    - Is a SaaS company a controller or a processor under the GDPR?
    - SaaS provider GDPR role both
    - Businesses put their customers' details into our software; which role do we have?
  nearMisses:
    - Does a SaaS company need a DPO?
  answer: "A business SaaS provider is usually both under the GDPR: a processor for the data that customers put into the service, and a controller for its own billing, marketing, account management and staff data."
  steps:
    - Offer a processing agreement for the first and a privacy notice for the second.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 28"]
processor-duties:
  demand: 1
  questions:
    - What are a processor's obligations under the GDPR?
    - processor direct duties
    - We only handle data for our clients; what does the law itself require of us?
  nearMisses:
    - What are a controller's obligations?
  answer: A GDPR processor must follow the controller's instructions under a written contract, secure the data, get authorisation for sub-processors, keep records and report breaches to the controller without undue delay. It must also respect the transfer rules and appoint a DPO or representative where required.
  steps:
    - Check each duty against your contracts and procedures.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 32", "gdpr:Art. 33"]
dpa-what:
  demand: 1
  questions:
    - What is a data processing agreement under the GDPR?
    - DPA contract meaning
    - A client sent us a privacy addendum to sign before we touch their data; what is it for?
  nearMisses:
    - What is a data protection authority?
  answer: A data processing agreement, or DPA, is the written contract that the GDPR requires between a controller and a processor. It describes the processing and binds the processor to follow instructions, protect the data and help the controller comply.
  steps:
    - Check it against Article 28(3) before signing.
  clauses: ["gdpr:Art. 28"]
dpa-required:
  demand: 1
  leads: 'yes'
  questions:
    - Does the GDPR require a contract with every processor?
    - DPA mandatory with all processors?
    - A small outside firm runs our payroll; do we really need data protection terms in writing with them?
  opposites:
    - Can we use a processor without a processing agreement?
  nearMisses:
    - Do we need a processing agreement with another controller?
  answer: The GDPR requires a written contract or other legal act with every processor, however small the supplier or the amount of data. Both the controller and the processor can be fined for working without one.
  steps:
    - Put the agreement in place before any data is shared.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 83"]
dpa-contents:
  demand: 1
  questions:
    - What must a GDPR data processing agreement include?
    - Article 28 mandatory clauses
    - I'm checking a supplier's privacy contract; which terms have to be there?
  nearMisses:
    - What must a joint controller arrangement include?
  answer: "A GDPR processing agreement states the subject matter, duration, nature, purpose, data types, categories of people and the controller's rights and duties. It imposes eight duties: documented instructions, confidentiality, security, sub-processor conditions, help with rights, help with security, breaches and DPIAs, deletion or return, and audits."
  steps:
    - Tick off all eight duties and complete the description annex.
  clauses: ["gdpr:Art. 28"]
dpa-every-vendor:
  demand: 2
  leads: 'no'
  questions:
    - Do we need a GDPR processing agreement with every supplier?
    - DPA needed for vendors that process no personal data for us?
    - Must the firm that delivers our office furniture sign a privacy contract too?
  opposites:
    - Are processing agreements needed only with suppliers that process data on our behalf?
  nearMisses:
    - What must a processing agreement include?
  answer: A GDPR processing agreement is needed only with suppliers that process personal data on your behalf. Suppliers that merely hold your contact details, or that act as controllers in their own right, do not need one.
  steps:
    - Sort your suppliers into processors, controllers and neither.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 4"]
dpa-signature:
  demand: 2
  leads: 'no'
  questions:
    - Does a GDPR processing agreement need a handwritten signature?
    - wet signature required on DPA?
    - Our provider's privacy terms are accepted online with its main contract; must we also sign on paper?
  opposites:
    - Can a processing agreement be concluded electronically as part of online terms?
  nearMisses:
    - Does consent need a signature?
  answer: A GDPR processing agreement must be written and binding, and electronic form counts. It can be part of online terms or an annex to the main contract.
  steps:
    - Save the version that you accepted, with the date.
  clauses: ["gdpr:Art. 28"]
dpa-who-drafts:
  demand: 2
  questions:
    - Who should provide the data processing agreement under the GDPR?
    - DPA controller's or processor's template
    - Our client and we each want to use our own privacy contract; whose job is it to supply one?
  nearMisses:
    - Who should sign standard contractual clauses?
  answer: The GDPR lets either party draft the processing agreement, and both are responsible for having one. In practice, providers with many customers use their own standard terms, and the controller must still check that those are sufficient.
  steps:
    - Compare the offered terms with Article 28(3).
  clauses: ["gdpr:Art. 28"]
  practice: true
dpa-template:
  demand: 3
  leads: 'yes'
  questions:
    - Is there an official template for a GDPR processing agreement?
    - Commission standard Article 28 clauses available?
    - Has the EU published ready-made wording for a contract with a supplier that handles our data?
  opposites:
    - Must we draft a processing agreement from scratch?
  nearMisses:
    - Which clauses cover transfers outside the EEA?
  answer: The GDPR allows a processing agreement to rest on official standard clauses, and the Commission published a set in Decision (EU) 2021/915. They are optional and are separate from the clauses for international transfers.
  steps:
    - Download the clauses and complete their annexes.
  clauses: ["gdpr:Art. 28"]
  practice: true
nda-not-dpa:
  demand: 2
  leads: 'no'
  questions:
    - Is an NDA enough instead of a GDPR processing agreement?
    - confidentiality agreement replaces DPA?
    - The supplier handling our customer records has promised secrecy in writing; does that cover us?
  opposites:
    - Do we need a processing agreement even if we have an NDA?
  nearMisses:
    - Must staff sign confidentiality agreements?
  answer: A non-disclosure agreement covers only confidentiality. The GDPR also requires a processor's contract to cover instructions, security, sub-processors, assistance, deletion and audits.
  steps:
    - Add a processing agreement alongside the NDA.
  clauses: ["gdpr:Art. 28"]
dpa-refused:
  demand: 2
  questions:
    - What should we do if a vendor refuses to sign a GDPR processing agreement?
    - processor won't sign DPA
    - A tool we like won't agree to any privacy terms; what are our options?
  nearMisses:
    - What if a vendor refuses an audit?
  answer: If a processor will not accept binding Article 28 terms, the GDPR does not let you give it personal data. First check whether its standard terms already contain them or whether it is really a controller; otherwise change supplier.
  steps:
    - Hold back personal data until the terms are settled.
  clauses: ["gdpr:Art. 28"]
subprocessor-what:
  demand: 1
  questions:
    - What is a sub-processor under the GDPR?
    - subprocessor meaning and examples
    - A client wants to know which of our own suppliers count as touching their data; which do?
  nearMisses:
    - What is a joint controller?
  answer: A GDPR sub-processor is a supplier that a processor engages to process the controller's personal data, such as its hosting or support platform. Suppliers used only for the processor's own data, such as its payroll, are not sub-processors.
  steps:
    - Trace where customer data goes and list each supplier that handles it.
  clauses: ["gdpr:Art. 28"]
subprocessor-approval:
  demand: 1
  leads: 'yes'
  questions:
    - Does a processor need the controller's authorisation to use a sub-processor under the GDPR?
    - customer permission required for subprocessors?
    - We want to put our client's data with another supplier; do we need their say-so, at least in the contract?
  opposites:
    - Can a processor bring in sub-processors without any authorisation?
  nearMisses:
    - Do individuals have to consent to our use of a processor?
  answer: The GDPR requires the controller's prior written authorisation for sub-processors, either specific or general. Under a general authorisation, the processor must announce each addition or replacement in advance so that the controller can object.
  steps:
    - Check which kind of authorisation each customer contract gives.
  clauses: ["gdpr:Art. 28"]
subprocessor-notice:
  demand: 2
  questions:
    - How much notice of a new sub-processor does the GDPR require?
    - subprocessor change notice period
    - We're switching hosting firms; how far ahead must we warn our clients?
  nearMisses:
    - How quickly must a processor report a breach?
  answer: The GDPR fixes no notice period for a new sub-processor; the controller must be told beforehand and have a real chance to object. The contract sets the period, and 14 to 30 days is common.
  steps:
    - Work to the longest period in your customer contracts.
  clauses: ["gdpr:Art. 28"]
  practice: true
subprocessor-list:
  demand: 2
  questions:
    - Must we publish a list of sub-processors under the GDPR?
    - public subprocessor page requirement
    - Other software firms list their suppliers on a web page; is that compulsory, and is it enough?
  nearMisses:
    - Must a privacy notice list our vendors?
  answer: The GDPR does not require a public sub-processor list, only that controllers authorise sub-processors and are told of changes. Regulators' guidance expects active notification, so silently updating a web page is not enough.
  steps:
    - Keep a list with each supplier's role and location, and email changes to customers.
  clauses: ["gdpr:Art. 28"]
  practice: true
subprocessor-objection:
  demand: 3
  questions:
    - What happens if a customer objects to a sub-processor under the GDPR?
    - subprocessor objection consequences
    - One client doesn't want us to use our new supplier; what now?
  nearMisses:
    - What happens if an individual objects to processing?
  answer: The GDPR gives the controller a chance to object to a sub-processor but leaves the consequences to the contract. Usually the parties look for an alternative, and the customer may end the affected service if none is found.
  steps:
    - Keep that customer's data from the new supplier until the objection is resolved.
  clauses: ["gdpr:Art. 28"]
  practice: true
subprocessor-liability:
  demand: 2
  leads: 'yes'
  questions:
    - Is a processor liable for its sub-processors under the GDPR?
    - processor answerable to controller for subprocessor failure?
    - Our hosting supplier mishandled our client's data; do we have to answer to the client for it?
  opposites:
    - Can a processor escape liability by blaming its sub-processor?
  nearMisses:
    - Is a controller liable for its processor?
  answer: Under the GDPR a processor remains fully liable to the controller for its sub-processors' failures. It must also bind each of them by contract to the same data protection duties that it has accepted.
  steps:
    - Check that your supplier contracts match what you promise customers.
  clauses: ["gdpr:Art. 28"]
outsource-liability:
  demand: 1
  leads: 'no'
  questions:
    - Does outsourcing to a processor pass our GDPR responsibility to it?
    - using a compliant vendor removes controller responsibility?
    - Our software supplier says it follows all the privacy rules; does that mean we are off the hook?
  opposites:
    - Does a controller stay responsible when it uses a processor?
  nearMisses:
    - Can a processor be fined directly?
  answer: A controller stays responsible under the GDPR for processing done on its behalf. You must choose a reliable processor, contract properly and still handle lawful basis, notices, retention and rights yourself.
  steps:
    - Review your own settings and use of the service as well as the supplier.
  clauses: ["gdpr:Art. 24", "gdpr:Art. 28", "gdpr:Art. 82"]
vendor-diligence:
  demand: 1
  questions:
    - How do we vet a processor under the GDPR?
    - vendor due diligence sufficient guarantees
    - What should we check before trusting a new supplier with our customers' details?
  nearMisses:
    - How do we assess a transfer to a third country?
  answer: The GDPR allows only processors that give sufficient guarantees of compliance. Usual checks, scaled to the risk, cover security measures, independent audit reports, sub-processors, data locations, breach history and the processing agreement.
  steps:
    - Record the assessment and repeat it periodically for risky suppliers.
  clauses: ["gdpr:Art. 28"]
  practice: true
audit-right:
  demand: 2
  questions:
    - What audit rights must a processor give under the GDPR?
    - DPA audit clause SOC 2 report instead
    - A client wants to inspect us; can we just send our security report?
  nearMisses:
    - Can a regulator audit us?
  answer: A GDPR processor must supply proof of compliance and allow audits and inspections by the controller or its auditor. Contracts often start with an independent report and set notice, frequency and cost, but they cannot remove the right to audit.
  steps:
    - Offer your reports first and agree the terms of any visit.
  clauses: ["gdpr:Art. 28"]
  practice: true
audit-frequency:
  demand: 3
  questions:
    - How often must we audit our processors under the GDPR?
    - processor audit frequency
    - Are we meant to inspect every supplier that holds our data each year, or how often?
  nearMisses:
    - How often must we test our own security?
  answer: The GDPR sets no frequency for auditing processors and does not demand site visits. Most organisations review high-risk processors yearly, usually through reports or questionnaires, and others less often or after an incident.
  steps:
    - Tier your processors by risk and set a review cycle for each tier.
  clauses: ["gdpr:Art. 28"]
  practice: true
end-of-contract:
  demand: 2
  questions:
    - What must a processor do with personal data when the contract ends under the GDPR?
    - return or delete data on termination deadline
    - A client is leaving us; what happens to the records that we hold for them, and by when?
  nearMisses:
    - What must a controller do when an individual asks for erasure?
  answer: When the service ends, a GDPR processor must delete or return the data, as the controller chooses, and delete its copies unless EU or national law requires storage. The GDPR sets no number of days; the contract does.
  steps:
    - Get the controller's choice in writing and confirm the deletion.
  clauses: ["gdpr:Art. 28"]
processor-own-use:
  demand: 1
  leads: 'no'
  questions:
    - Can a processor use customer data for its own purposes without the controller's agreement under the GDPR?
    - processor free to reuse client data for product development?
    - Can we train our own models on what clients upload without asking them?
  opposites:
    - Must a processor stick to the controller's instructions?
  nearMisses:
    - Can a controller reuse its own data for a new purpose?
  answer: A GDPR processor may use the data only on the controller's instructions. If it uses the data for its own ends, such as training its models, it breaches that duty and is treated as a controller, with a controller's full duties and liability.
  steps:
    - Agree any reuse in writing, and identify your own lawful basis for it.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 29"]
instructions:
  demand: 3
  questions:
    - What are documented instructions under the GDPR?
    - controller's documented instructions meaning
    - Our contract says that we act only as the client directs in writing; what counts as a direction?
  nearMisses:
    - What documentation does a controller need?
  answer: Documented instructions under the GDPR are the controller's recorded directions on what a processor may do with the data, including transfers abroad. In practice they consist of the contract, the customer's settings in the service and later written requests.
  steps:
    - Define instructions in the contract and keep later ones on file.
  clauses: ["gdpr:Art. 28"]
  practice: true
unlawful-instruction:
  demand: 3
  questions:
    - What must a processor do about an unlawful instruction under the GDPR?
    - processor thinks instruction infringes GDPR
    - Our client has told us to do something with their data that looks illegal; what should we do?
  nearMisses:
    - What should a DPO do if management ignores advice?
  answer: A GDPR processor must tell the controller immediately if it thinks that an instruction breaks data protection law. Contracts commonly let it suspend that instruction until the controller confirms or changes it.
  steps:
    - Raise the concern in writing and keep the reply.
  clauses: ["gdpr:Art. 28"]
  practice: true
processor-basis:
  demand: 3
  leads: 'no'
  questions:
    - Does a processor need its own GDPR lawful basis for work done on a controller's instructions?
    - processor must obtain end users' consent itself?
    - We only store records for our client as told; must we get permission from their customers ourselves?
  opposites:
    - Is the lawful basis the controller's responsibility?
  nearMisses:
    - Does a processor need its own record of processing?
  answer: Under the GDPR the controller is responsible for the lawful basis, and a processor acting on its instructions needs no separate one. The processor needs its own basis only for purposes that it decides itself.
  steps:
    - Have the contract confirm that the controller has a lawful basis.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 5", "gdpr:Art. 6"]
processor-consent:
  demand: 2
  leads: 'no'
  questions:
    - Do we need individuals' consent to use a processor under the GDPR?
    - customer consent required to outsource processing?
    - Must we ask each customer before storing their details with a European cloud supplier?
  opposites:
    - Can we use a processor without asking the people concerned?
  nearMisses:
    - Does a processor need our consent to use a sub-processor?
  answer: Using a processor needs no separate consent under the GDPR, because it acts under your own lawful basis. You need a processing agreement and must mention the recipient or its category in your privacy notice.
  steps:
    - Update the recipients section of your notice.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 13"]
joint-controllers:
  demand: 1
  questions:
    - What are joint controllers under the GDPR?
    - joint controllership meaning
    - We run a shared project with a partner and decide together how sign-ups are used; what does that make us?
  nearMisses:
    - What is a sub-processor?
  answer: Joint controllers under the GDPR are organisations that together decide why and how personal data is processed. Case law adds that their roles need not be equal and that one of them may never see the data.
  steps:
    - Identify which stages of the processing you decide together.
  clauses: ["gdpr:Art. 26"]
  practice: true
joint-arrangement:
  demand: 2
  questions:
    - What must a joint controller agreement cover under the GDPR?
    - Article 26 arrangement contents
    - We share responsibility for a database with a partner; what do we need to agree?
  nearMisses:
    - What must a processing agreement cover?
  answer: GDPR joint controllers must agree who carries out which duty, especially handling rights and giving privacy information, and make the essence available to individuals. People can still exercise their rights against either of them.
  steps:
    - Write the arrangement down and summarise it in both privacy notices.
  clauses: ["gdpr:Art. 26"]
controller-sharing:
  demand: 2
  questions:
    - What does the GDPR require when we share data with another independent controller?
    - controller to controller data sharing agreement
    - We want to pass customer details to a partner who will use them for its own ends; what do we need?
  nearMisses:
    - What does the GDPR require when we use a processor?
  answer: Sharing with an independent controller needs a GDPR lawful basis, a compatible purpose or consent, and notice to the people concerned. No contract is prescribed, but a data sharing agreement is usual evidence of accountability.
  steps:
    - Record the basis and agree purposes, security and onward sharing in writing.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
group-sharing:
  demand: 2
  leads: 'no'
  questions:
    - Can group companies share personal data freely under the GDPR?
    - intra-group exemption exists?
    - Can we pass staff and customer records to our sister company with no formalities because we have the same owner?
  opposites:
    - Does sharing within a group need a lawful basis?
  nearMisses:
    - Can a group share one DPO?
  answer: The GDPR treats each group company as a separate organisation. Sharing needs a lawful basis, often legitimate interests for internal administration, or a processing agreement, plus a transfer mechanism for companies outside the EEA.
  steps:
    - Put an intra-group data agreement in place.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 28", "gdpr:Art. 44"]
employees-processors:
  demand: 3
  leads: 'no'
  questions:
    - Are our employees processors under the GDPR?
    - DPA needed with own staff?
    - Does each person on our payroll need to sign the same data contract as our suppliers?
  opposites:
    - Do employees act as part of the controller?
  nearMisses:
    - Is a freelancer a processor?
  answer: Employees are not processors under the GDPR; they act under their employer's authority as part of the organisation. They need instructions, access limits and confidentiality duties, not a processing agreement.
  steps:
    - Cover confidentiality in employment terms and training.
  clauses: ["gdpr:Art. 29", "gdpr:Art. 4"]
freelancer-role:
  demand: 2
  questions:
    - Is a freelancer or contractor a processor under the GDPR?
    - DPA for freelancers
    - We've hired a self-employed developer who will work with customer records; what paperwork does she need?
  nearMisses:
    - Does the GDPR apply to a freelancer's own business?
  answer: A freelancer who handles personal data for you as an independent business is usually a GDPR processor and needs a processing agreement. One who works like staff, under your direct authority, can be treated as part of your organisation.
  steps:
    - Record which applies and sign confidentiality terms either way.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 29"]
  practice: true
professionals-role:
  demand: 2
  questions:
    - Are accountants and lawyers controllers or processors under the GDPR?
    - DPA with auditor or law firm
    - Do we need a supplier privacy contract with the firms that do our audit and legal work?
  nearMisses:
    - Is a hosting provider a processor?
  answer: Regulators' guidance usually treats lawyers and statutory auditors as independent GDPR controllers, because they act on their own professional judgement and duties. An accountant who only runs payroll or bookkeeping on your instructions is usually a processor.
  steps:
    - Decide the role for each service and record it in the engagement letter.
  practice: true
host-no-access:
  demand: 2
  leads: 'yes'
  questions:
    - Is a cloud host a GDPR processor even if it never looks at our data?
    - storage-only provider counts as processor?
    - The company renting us server space says that it only stores our customer files; do we still need privacy terms with it?
  opposites:
    - Can a hosting provider avoid being a processor because it does not read the data?
  nearMisses:
    - Is an office cleaner a processor?
  answer: Storage is processing under the GDPR, so a provider that hosts personal data for you is a processor whether or not it reads the data. A processing agreement is required.
  steps:
    - Find and accept the provider's processing terms.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 28"]
role-by-contract:
  demand: 3
  leads: 'no'
  questions:
    - Can we choose our GDPR role simply by stating it in a contract?
    - contract label decides controller or processor?
    - We decide what happens to the data, but can we call ourselves a mere processor in the paperwork to lighten our duties?
  opposites:
    - Do the facts decide who is a controller?
  nearMisses:
    - Can a contract cap liability between controller and processor?
  answer: "GDPR roles follow the facts: whoever really decides the purposes and means is a controller, whatever the contract says. Wrong labels leave the real duties unmet."
  steps:
    - Work out who decides what, then draft the contract to match.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 28"]
liability-cap:
  demand: 3
  questions:
    - Can a processing agreement limit liability under the GDPR?
    - DPA liability cap and indemnity
    - Our supplier wants a ceiling on what it pays if it loses our data; is that allowed?
  nearMisses:
    - Is there a cap on GDPR fines?
  answer: Controllers and processors can negotiate caps and indemnities between themselves, subject to national contract law. Those terms cannot reduce individuals' GDPR right to compensation or a regulator's power to fine.
  steps:
    - Check that any cap does not contradict standard contractual clauses you have signed.
  clauses: ["gdpr:Art. 82"]
  practice: true
security-required:
  demand: 1
  questions:
    - What security measures does the GDPR require?
    - Article 32 security requirements
    - How well do we have to protect the customer details we hold under European law?
  nearMisses:
    - What security measures does NIS2 require?
  answer: The GDPR requires security that matches the risk, with no fixed checklist. As appropriate, it names encryption and pseudonymisation, lasting confidentiality, integrity, availability and resilience, timely recovery after incidents, and regular testing.
  steps:
    - Assess the risks to people and record the measures you chose.
  clauses: ["gdpr:Art. 32"]
toms:
  demand: 1
  questions:
    - What are technical and organisational measures under the GDPR?
    - TOMs examples annex
    - A client wants a document describing how we keep their data safe; what goes in it?
  nearMisses:
    - What is a Statement of Applicability?
  answer: Technical and organisational measures, or TOMs, are the controls with which you meet the GDPR and secure data. A TOMs annex usually describes access control, encryption, logging, backups, patching, physical security, training, supplier management and incident response.
  steps:
    - Describe specifically what you do today, not what you plan.
  clauses: ["gdpr:Art. 32"]
  practice: true
encryption:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR require encryption in every case?
    - encryption always mandatory under GDPR?
    - Does European privacy law say that every record we hold must be scrambled, whatever the risk?
  opposites:
    - Is encryption under the GDPR a matter of risk?
  nearMisses:
    - Does a breach of encrypted data have to be reported?
  answer: The GDPR names encryption as a measure to use where the risk makes it appropriate, not as a universal rule. Regulators usually expect it for laptops, portable media, data sent over the internet and sensitive data, so going without needs a good reason.
  steps:
    - Encrypt by default and record any exception.
  clauses: ["gdpr:Art. 32"]
  practice: true
encryption-standard:
  demand: 3
  questions:
    - Which encryption standard does the GDPR require?
    - GDPR AES-256 TLS version
    - How strong does our scrambling need to be to satisfy European privacy law?
  nearMisses:
    - Which encryption does PCI DSS require?
  answer: The GDPR names no algorithm or key length; it requires you to take account of the state of the art. Common choices are AES for stored data and TLS 1.2 or later in transit, with keys managed separately.
  steps:
    - Follow your national cybersecurity agency's current recommendations.
  clauses: ["gdpr:Art. 32"]
  practice: true
mfa:
  demand: 2
  questions:
    - Does the GDPR require multi-factor authentication?
    - MFA 2FA GDPR requirement
    - Do our people need a second sign-in step to satisfy European privacy law?
  nearMisses:
    - Does PCI DSS require multi-factor authentication?
  answer: The GDPR does not name multi-factor authentication, but requires security appropriate to the risk and the state of the art. Regulators commonly expect it for remote access, administrators and sensitive data, and cite its absence after breaches.
  steps:
    - Turn it on for email, remote access and administrator accounts first.
  clauses: ["gdpr:Art. 32"]
  practice: true
passwords:
  demand: 2
  questions:
    - What are the GDPR's password requirements?
    - GDPR password length and rotation
    - How long must passwords be, and how often changed, under European privacy law?
  nearMisses:
    - What are the PCI DSS password requirements?
  answer: The GDPR sets no password length or change interval, only security appropriate to the risk. Regulators usually expect strong, unique passwords, limits on failed attempts and storage with a salted, slow hash; they have fined storage in plain text.
  steps:
    - Base your password rules on current national guidance.
  clauses: ["gdpr:Art. 32"]
  practice: true
pentest:
  demand: 2
  questions:
    - Does the GDPR require penetration testing?
    - GDPR security testing frequency
    - Must we hire someone to try to break into our systems, and how often?
  nearMisses:
    - How often does PCI DSS require penetration tests?
  answer: The GDPR calls for regular testing and evaluation of security measures, as appropriate to the risk, but fixes no method or frequency. A yearly penetration test with routine vulnerability scanning is common for internet-facing systems.
  steps:
    - Set a risk-based testing schedule and keep evidence of the fixes.
  clauses: ["gdpr:Art. 32"]
  practice: true
backups-required:
  demand: 3
  questions:
    - What does the GDPR require for backups and disaster recovery?
    - GDPR restore availability requirement
    - If our server died, what would privacy law expect us to have ready?
  nearMisses:
    - Must we erase data from backups?
  answer: The GDPR expects you, as appropriate to the risk, to be able to restore access to personal data in a timely way after an incident. It sets no backup frequency or recovery time.
  steps:
    - Set recovery targets and test a restore regularly.
  clauses: ["gdpr:Art. 32"]
access-control:
  demand: 2
  questions:
    - Who in our company may access personal data under the GDPR?
    - GDPR need-to-know access control and logging
    - Everyone in the office can open the customer database; how should that be limited?
  nearMisses:
    - Who can make an access request?
  answer: Under the GDPR staff should reach only the personal data that their work needs, and use it only as instructed. Auditors usually look for individual accounts, role-based rights, periodic reviews, prompt removal of leavers and logs of access to sensitive records.
  steps:
    - Review who has access and remove what is not needed.
  clauses: ["gdpr:Art. 25", "gdpr:Art. 32"]
  practice: true
email-personal-data:
  demand: 2
  questions:
    - Can we send personal data by email under the GDPR?
    - emailing personal data encryption needed
    - Is it all right to attach payslips or customer lists to ordinary messages?
  nearMisses:
    - Can we send marketing emails?
  answer: The GDPR does not ban emailing personal data, but the protection must match the risk. Transport encryption usually suffices for routine details, while sensitive or bulk data calls for an encrypted attachment or a secure link.
  steps:
    - Use expiring links for sensitive files and check recipients before sending.
  clauses: ["gdpr:Art. 32"]
  practice: true
test-data:
  demand: 2
  questions:
    - Can we use real personal data for software testing under the GDPR?
    - production data in test environment
    - Our developers copy the live customer database to try out changes; is that allowed?
  nearMisses:
    - Can we use personal data for research?
  answer: Under the GDPR real data may be used for testing only where that is necessary, compatible with its original purpose and properly secured. Use synthetic or anonymised data wherever it would do, and delete any real copy when the test ends.
  steps:
    - Mask data before it leaves production and record any exception.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 32"]
breach-what:
  demand: 1
  questions:
    - What is a personal data breach under the GDPR?
    - data breach definition and examples
    - Nobody hacked us, but something went wrong with customer records; what counts as a breach?
  nearMisses:
    - What is a significant incident under NIS2?
  answer: A GDPR personal data breach is a security failure through which personal data is accidentally or unlawfully destroyed, lost, altered, disclosed or accessed. It includes misdirected emails, lost devices and accidental deletion as well as attacks.
  steps:
    - Give staff one simple route for reporting anything suspicious.
  clauses: ["gdpr:Art. 4"]
breach-deadline:
  demand: 1
  questions:
    - How long do we have to report a data breach under the GDPR?
    - GDPR breach notification deadline
    - Customer details have leaked; how soon must we tell the European regulator?
  nearMisses:
    - How soon must we tell the affected individuals?
  answer: A controller must report a breach to its supervisory authority without undue delay and, where feasible, within 72 hours of becoming aware of it. The GDPR excuses the report only if the breach is unlikely to put people at risk.
  steps:
    - Note when you became aware and start the risk assessment now.
  clauses: ["gdpr:Art. 33"]
breach-clock:
  demand: 1
  questions:
    - When do the GDPR's 72 hours start?
    - breach awareness meaning clock start
    - The break-in happened last month but we only found out today; when does our time begin?
  nearMisses:
    - When does the month for an access request start?
  answer: The GDPR's 72 hours run from when the controller becomes aware of the breach, not from when it happened. Regulators' guidance puts awareness at a reasonable degree of certainty that personal data was compromised, allowing only a short, prompt initial investigation.
  steps:
    - Record the times of the first alert and of confirmation.
  clauses: ["gdpr:Art. 33"]
  practice: true
breach-weekend:
  demand: 2
  leads: 'yes'
  questions:
    - Do the GDPR's 72 hours include weekends and holidays?
    - breach clock runs over the weekend?
    - We discovered a leak on Friday evening; do Saturday and Sunday count towards our time?
  opposites:
    - Does the 72-hour deadline count only working days?
  nearMisses:
    - Does the one-month request deadline move if it ends on a weekend?
  answer: The GDPR's 72 hours make no allowance for weekends or public holidays. If you become aware on Friday evening, report by Monday evening.
  steps:
    - Arrange out-of-hours cover for breach decisions.
  clauses: ["gdpr:Art. 33"]
  practice: true
breach-all:
  demand: 1
  leads: 'no'
  questions:
    - Must every data breach be reported to the regulator under the GDPR?
    - all breaches notifiable even if harmless?
    - Do we have to tell the watchdog about every tiny slip with someone's details?
  opposites:
    - Can a harmless breach go unreported?
  nearMisses:
    - Must every breach be recorded internally?
  answer: The GDPR requires no report to the authority where a breach is unlikely to put people's rights and freedoms at risk. Every other breach must be reported, and you must be able to justify a decision not to.
  steps:
    - Record the breach and your reasons in the breach log.
  clauses: ["gdpr:Art. 33"]
breach-first-steps:
  demand: 1
  questions:
    - What should we do after a data breach under the GDPR?
    - data breach response steps
    - We've just found that customer information got out; what do we do first?
  nearMisses:
    - How do we prevent data breaches?
  answer: Contain the breach, establish what data and people are affected, and assess the risk. The GDPR then requires a report to the authority within 72 hours unless risk is unlikely, prompt notice to individuals if the risk is high, and an internal record in every case.
  steps:
    - Start a timeline and preserve the evidence.
    - If you are a processor, tell the controller at once.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 34"]
breach-risk:
  demand: 1
  questions:
    - How do we assess the risk of a data breach under the GDPR?
    - breach severity assessment risk or high risk
    - How do we decide whether this leak is serious enough to tell anyone?
  nearMisses:
    - How do we assess risk in a DPIA?
  answer: Regulators' guidance judges a GDPR breach by the likelihood and severity of harm to people. Weigh the sensitivity and volume of the data, how easily people can be identified, who now has it, how vulnerable they are, and consequences such as fraud or discrimination.
  steps:
    - Write down the assessment, and report if in doubt.
  practice: true
breach-individuals:
  demand: 1
  questions:
    - When must we tell individuals about a data breach under the GDPR?
    - notify affected customers threshold and deadline
    - Do our customers need to hear about this leak, and how fast?
  nearMisses:
    - What must a breach notice to individuals say?
  answer: The GDPR requires you to tell individuals without undue delay when a breach is likely to put them at high risk. The 72-hour limit applies to the report to the authority, not to this message.
  steps:
    - Warn people as soon as they can act to protect themselves.
  clauses: ["gdpr:Art. 34"]
breach-letter:
  demand: 2
  questions:
    - What must a GDPR breach notice to individuals say?
    - breach letter to customers contents
    - I'm drafting the email telling people that their details leaked; what goes in it?
  nearMisses:
    - What must a breach report to the authority say?
  answer: A GDPR breach notice to individuals must describe the breach in plain language and give a contact point, the likely consequences and the measures taken or planned. Regulators' guidance expects a dedicated message with practical advice on protecting themselves.
  steps:
    - Send it directly and keep it apart from newsletters or promotions.
  clauses: ["gdpr:Art. 34"]
  practice: true
breach-individual-exceptions:
  demand: 3
  questions:
    - When can we avoid contacting each person after a high-risk breach under the GDPR?
    - Article 34 exceptions public announcement
    - We can't reach everyone whose details leaked; what are the alternatives to writing to each one?
  nearMisses:
    - When can we avoid reporting a breach to the authority?
  answer: The GDPR excuses individual breach notices if the data was unintelligible, for example through encryption, or later action has made the high risk unlikely. Where contacting everyone takes disproportionate effort, you must make an equally effective public announcement instead.
  steps:
    - Record which exception applies; the authority can overrule you.
  clauses: ["gdpr:Art. 34"]
breach-report-contents:
  demand: 2
  questions:
    - What must a GDPR breach notification to the authority contain?
    - Article 33 report contents
    - What will the regulator want to know when we report our leak?
  nearMisses:
    - What must we tell affected individuals?
  answer: A GDPR breach report describes the breach, with the categories and rough numbers of people and records where possible. It also gives a contact point, the likely consequences and the measures taken or planned.
  steps:
    - Use your authority's online form and keep a copy.
  clauses: ["gdpr:Art. 33"]
breach-phased:
  demand: 2
  leads: 'yes'
  questions:
    - Can we report a GDPR breach before we know all the facts?
    - phased or preliminary breach notification allowed?
    - Our investigation will take weeks; can we tell the regulator what we know now and add to it later?
  opposites:
    - Must we finish investigating before we notify?
  nearMisses:
    - Can we extend the deadline for an access request?
  answer: The GDPR lets you supply breach information in phases, without further undue delay. An unfinished investigation is no reason to miss the 72 hours.
  steps:
    - File an initial report and say when you will update it.
  clauses: ["gdpr:Art. 33"]
breach-late:
  demand: 2
  questions:
    - What happens if we miss the GDPR's 72-hour breach deadline?
    - late breach notification or failure to report
    - We knew about the leak a week ago and haven't told the regulator; what now?
  nearMisses:
    - What happens if we answer an access request late?
  answer: "Report at once: the GDPR requires a notification made after 72 hours to give the reasons for the delay. An unjustified delay or failure to report is a separate infringement, with fines of up to EUR 10 million or 2% of worldwide turnover, whichever is higher."
  steps:
    - Send the report today with an honest timeline.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 83"]
breach-which-authority:
  demand: 2
  questions:
    - Which authority do we report a GDPR breach to?
    - where to notify cross-border breach
    - Our leak affects people in several European countries; whom do we tell?
  nearMisses:
    - Where can an individual complain?
  answer: Report a GDPR breach to your national supervisory authority or, for cross-border processing, to the lead authority of your main EU establishment. Regulators' guidance requires an organisation with no EU establishment to notify the authority of every country where affected people live.
  steps:
    - Put the right authority's reporting link in your incident plan.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 56"]
  practice: true
breach-processor:
  demand: 1
  questions:
    - How quickly must a processor report a breach under the GDPR?
    - processor breach notice to controller 24 or 72 hours
    - We hold data for clients and were hacked; whom do we tell, and how fast?
  nearMisses:
    - How quickly must a controller report to the authority?
  answer: A GDPR processor must tell the controller of any personal data breach without undue delay, whatever the risk; the controller then decides on reporting to the authority. The law sets no number of hours for processors, but contracts often say 24 or 48.
  steps:
    - Check each customer contract for its time limit.
  clauses: ["gdpr:Art. 33"]
  practice: true
breach-vendor:
  demand: 2
  questions:
    - What must we do under the GDPR when our processor has a breach?
    - vendor breach who notifies regulator
    - Our software supplier says that our customers' details were stolen from it; is reporting their job or ours?
  nearMisses:
    - What must we do as a processor when we have a breach?
  answer: As controller you remain responsible under the GDPR for assessing a processor's breach and notifying the authority and individuals. Regulators' guidance starts your 72 hours when the processor tells you.
  steps:
    - Ask the supplier exactly which of your data was affected.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 34"]
  practice: true
breach-log:
  demand: 1
  leads: 'yes'
  questions:
    - Must we record breaches that we do not report under the GDPR?
    - internal breach register mandatory for minor incidents?
    - We decided that a slip with someone's details was harmless; do we still have to write it down?
  opposites:
    - Can we leave minor breaches out of our records?
  nearMisses:
    - Must we report minor breaches to the regulator?
  answer: The GDPR requires a controller to document every personal data breach, reported or not, with its facts, its effects and the remedy applied. The authority can ask to see that record.
  steps:
    - Keep a breach log that includes your reasons for not reporting.
  clauses: ["gdpr:Art. 33"]
wrong-recipient:
  demand: 1
  leads: 'yes'
  questions:
    - Is sending personal data to the wrong person a breach under the GDPR?
    - misdirected email with personal data a breach?
    - I accidentally emailed one customer's details to another; does that count as a data breach?
  opposites:
    - Is an accidental misdirected message outside the definition of a breach?
  nearMisses:
    - Is sending an unwanted marketing email a breach?
  answer: Sending personal data to the wrong person is a GDPR breach, even by accident. It must be logged, and reported unless risk is unlikely, which depends on the data and on who received it.
  steps:
    - Ask the recipient to delete it and confirm in writing.
    - Assess the risk within 72 hours.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
cc-not-bcc:
  demand: 2
  questions:
    - Must we report using CC instead of BCC under the GDPR?
    - CC instead of BCC data breach
    - I sent a group email with everyone's address showing; how serious is that?
  nearMisses:
    - Is a work email address personal data?
  answer: Exposing addresses to recipients who should not see them is a GDPR breach and must be logged. It must be reported unless risk is unlikely; a large list, or one that reveals something sensitive such as being a patient, points to reporting.
  steps:
    - Ask recipients to delete the message, and use a mailing tool in future.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
  practice: true
lost-laptop:
  demand: 1
  questions:
    - Must we report a lost or stolen laptop under the GDPR?
    - lost encrypted device breach notification
    - An employee left his work computer on a train; do we have to tell the regulator?
  nearMisses:
    - Does the GDPR require laptops to be encrypted?
  answer: A lost device holding personal data must be reported under the GDPR unless risk is unlikely. Regulators' guidance accepts no report where it was strongly encrypted, the key is safe and the data is backed up; an unencrypted device usually needs one.
  steps:
    - Confirm the encryption status, wipe the device remotely and log the incident.
  clauses: ["gdpr:Art. 33"]
  practice: true
ransomware:
  demand: 2
  leads: 'yes'
  questions:
    - Is ransomware that encrypts personal data a GDPR breach even if nothing was stolen?
    - ransomware without exfiltration a personal data breach?
    - Criminals locked our customer files but seem not to have copied them; does that count as a data breach?
  opposites:
    - Is it only a breach if the attackers take the data?
  nearMisses:
    - Is it legal to pay a ransom?
  answer: Ransomware that encrypts personal data is a GDPR breach even without theft. Whether it must be reported depends on the risk; regulators' guidance looks at backups, the length of the outage and whether copying can really be ruled out.
  steps:
    - Preserve the logs and decide on reporting within 72 hours.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
  practice: true
phishing-mailbox:
  demand: 2
  questions:
    - Is a phishing attack a reportable breach under the GDPR?
    - compromised mailbox breach notification
    - A colleague gave her password to a fake site and someone got into her inbox; must we report it?
  nearMisses:
    - How often should we run phishing tests?
  answer: A failed phishing attempt is not a GDPR breach, but an intruder's access to a mailbox holding personal data is. That must be reported unless risk is unlikely, which is hard to show without logs of what was opened.
  steps:
    - Reset the account, remove forwarding rules and review what the mailbox held.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
accidental-deletion:
  demand: 3
  leads: 'yes'
  questions:
    - Is accidentally destroying personal data a breach under the GDPR?
    - permanent data loss without disclosure a breach?
    - We wiped client records by mistake and have no copy, but nobody else saw them; is that a data breach?
  opposites:
    - Does a breach require someone to have seen the data?
  nearMisses:
    - Is planned maintenance downtime a breach?
  answer: Accidental destruction or loss of personal data is a GDPR breach even if nobody else saw it. It must be logged, and reported unless the loss is unlikely to put people at risk.
  steps:
    - Assess what the loss means for the people concerned.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
snooping:
  demand: 2
  leads: 'yes'
  questions:
    - Is an employee looking at records without authorisation a breach under the GDPR?
    - staff snooping a personal data breach?
    - A receptionist looked up her neighbour's file out of curiosity; does that count as a data breach?
  opposites:
    - Is it only a breach when an outsider gets the data?
  nearMisses:
    - Can we monitor employees' use of our systems?
  answer: Staff may use personal data only as instructed, so looking at or taking records for private reasons is unauthorised access and a GDPR breach. Assess and log it like any other, and report it unless risk is unlikely.
  steps:
    - Secure the access logs and suspend the access while you investigate.
  clauses: ["gdpr:Art. 29", "gdpr:Art. 4", "gdpr:Art. 33"]
breach-threshold:
  demand: 2
  leads: 'no'
  questions:
    - Is there a minimum number of people before a GDPR breach must be reported?
    - GDPR breach reporting has a record-count threshold?
    - Only one person's medical file went astray; is that automatically too few to report?
  opposites:
    - Can a breach affecting one person be reportable?
  nearMisses:
    - What is HIPAA's 500-person threshold?
  answer: The GDPR has no minimum number of people or records for breach reporting. The test is risk, so a breach affecting one person must be reported unless it is unlikely to put them at risk.
  steps:
    - Assess the harm to each affected person, not just the count.
  clauses: ["gdpr:Art. 33"]
breach-auto-fine:
  demand: 1
  leads: 'no'
  questions:
    - Does a data breach automatically mean a GDPR fine?
    - reporting a breach always leads to a fine?
    - If we own up to being hacked, are we certain to be penalised?
  opposites:
    - Can we suffer a breach without being fined?
  nearMisses:
    - Can we be fined without having had a breach?
  answer: A breach does not by itself prove a GDPR infringement, because the law requires appropriate security, not perfect security. Regulators look at the measures you had and how you responded, and most reported breaches lead to no fine.
  steps:
    - Gather evidence of your safeguards and your response.
  clauses: ["gdpr:Art. 32", "gdpr:Art. 83"]
  practice: true
breach-plan:
  demand: 2
  questions:
    - What should a GDPR breach response procedure contain?
    - data breach policy contents
    - We want to be ready before a leak happens; what should we have written down?
  nearMisses:
    - What should a business continuity plan contain?
  answer: A GDPR breach procedure usually covers how staff report incidents, who leads, containment, risk assessment, who decides on notification, contacts for the authority and customers, message templates and the breach log. It must work within 72 hours, including at weekends.
  steps:
    - Rehearse it with a tabletop exercise once a year.
  practice: true
breach-police:
  demand: 3
  leads: 'no'
  questions:
    - Does reporting a cyberattack to the police satisfy the GDPR's breach notification duty?
    - police or CSIRT report replaces data protection notification?
    - We told the police about the stolen customer data; can we skip the privacy regulator?
  opposites:
    - Must we notify the supervisory authority even after telling the police?
  nearMisses:
    - Can we give personal data to the police?
  answer: The GDPR requires a reportable breach to go to the data protection supervisory authority. Telling the police, an insurer or a cybersecurity agency does not replace that report.
  steps:
    - List every body that you must notify, with its deadline.
  clauses: ["gdpr:Art. 33"]
breach-vs-infringement:
  demand: 3
  leads: 'no'
  questions:
    - Must we self-report every GDPR infringement to the regulator?
    - duty to report non-compliance that is not a security breach?
    - We found that our privacy page was incomplete for a year; do we have to turn ourselves in?
  opposites:
    - Is the GDPR's duty to notify limited to personal data breaches?
  nearMisses:
    - How quickly must we report a security breach?
  answer: The GDPR's duty to notify covers personal data breaches, meaning security failures, not every infringement. Other failings must be put right, and volunteering them can count in your favour if a fine is considered.
  steps:
    - Fix the failing and record what you did.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 4", "gdpr:Art. 83"]
dpo-for-everyone:
  demand: 1
  leads: 'no'
  questions:
    - Does every company need a data protection officer under the GDPR?
    - DPO mandatory for all?
    - We're a 12-person design studio and a client says that every business has to name a privacy officer; is that so?
  opposites:
    - Can an ordinary small business do without a DPO?
  nearMisses:
    - May we appoint a DPO even though we don't have to?
  answer: The GDPR requires a data protection officer only of public authorities, and of organisations whose core activities are large-scale regular monitoring or large-scale processing of special category or criminal data. National law can add cases.
  steps:
    - Record why you do or do not need one.
    - Check each country in which you are established for a stricter rule.
  clauses: ["gdpr:Art. 37"]
dpo-when:
  demand: 1
  questions:
    - When must we appoint a data protection officer under the GDPR?
    - DPO appointment criteria
    - How do we work out whether our company has to have an official privacy officer?
  nearMisses:
    - When must we appoint an EU representative?
  answer: "A GDPR data protection officer is compulsory in three cases: you are a public body, your core activities need regular and systematic monitoring of people on a large scale, or they consist of large-scale processing of special category or criminal data. National law may add more."
  steps:
    - Test your main activities against the three cases and keep the result.
  clauses: ["gdpr:Art. 37"]
dpo-tasks:
  demand: 1
  questions:
    - What does a data protection officer do under the GDPR?
    - DPO role and responsibilities
    - I've just been made our privacy officer; what is the job?
  nearMisses:
    - What does an EU representative do?
  answer: A GDPR data protection officer advises the organisation and its staff, monitors compliance, advises on impact assessments, cooperates with the supervisory authority and acts as its contact point. Individuals may also contact the officer about their data.
  steps:
    - Write the tasks into a role description and a yearly plan.
  clauses: ["gdpr:Art. 39", "gdpr:Art. 38"]
dpo-headcount:
  demand: 2
  leads: 'no'
  questions:
    - Does the GDPR set an employee threshold for appointing a DPO?
    - GDPR requires DPO at 250 employees?
    - We're about to pass 250 staff; does the EU-wide law make that the trigger for a privacy officer?
  opposites:
    - Does the GDPR's DPO duty depend on activities rather than headcount?
  nearMisses:
    - What is Germany's employee threshold for a DPO?
  answer: The GDPR has no headcount or turnover threshold for a data protection officer; the test is what you do with data. The figure of 250 employees belongs to the rule on records of processing, though national law may set its own DPO threshold.
  steps:
    - Assess your core activities and check national law.
  clauses: ["gdpr:Art. 37", "gdpr:Art. 30"]
dpo-germany:
  demand: 3
  questions:
    - When is a DPO required in Germany on top of the GDPR?
    - BDSG 20 employees DPO
    - We're opening a Berlin office; what is the local rule on naming a privacy officer?
  nearMisses:
    - When does the GDPR itself require a DPO?
  answer: Germany's Federal Data Protection Act goes beyond the GDPR, and since 2019 its threshold for a DPO has been 20 people constantly engaged in automated processing of personal data. Processing that needs a DPIA also triggers it, whatever the headcount.
  steps:
    - Check the current text of section 38 BDSG, since repeal has been proposed.
  practice: true
  unconfirmed: true
large-scale:
  demand: 2
  questions:
    - What does large scale mean under the GDPR?
    - large-scale processing threshold
    - How many people's records do we need before we count as handling a lot?
  nearMisses:
    - What are core activities?
  answer: "The GDPR gives no number for large scale. Regulators' guidance weighs the number of people, the volume and range of data, the duration and the geographical reach: a hospital, bank or insurer qualifies, while a single doctor or lawyer does not."
  steps:
    - Record your figures and reasoning against those four factors.
  practice: true
core-activities:
  demand: 3
  questions:
    - What are core activities for the GDPR's DPO test?
    - core activities meaning DPO
    - We hold sick notes for our own staff; how does that bear on whether we need a privacy officer?
  nearMisses:
    - What does large scale mean?
  answer: Regulators' guidance treats core activities under the GDPR as the key operations by which an organisation achieves its goals, such as a hospital's use of patient records. Support functions such as your own payroll and routine IT are ancillary and do not trigger a DPO.
  steps:
    - Apply the DPO test to what you sell or deliver.
  practice: true
systematic-monitoring:
  demand: 3
  questions:
    - What is regular and systematic monitoring under the GDPR?
    - systematic monitoring examples DPO
    - Our product follows what users do all day; what kinds of tracking count towards needing a privacy officer?
  nearMisses:
    - Can we monitor our employees?
  answer: Regulators' guidance reads regular and systematic monitoring under the GDPR as ongoing or recurring, organised tracking or profiling, online or offline. Examples include behavioural advertising, credit scoring, location tracking, loyalty schemes and wearables.
  steps:
    - Check whether the monitoring is both a core activity and large in scale.
  practice: true
dpo-external:
  demand: 1
  leads: 'yes'
  questions:
    - Can we outsource the data protection officer role under the GDPR?
    - external DPO allowed?
    - Nobody here knows privacy law; can we hire an outside firm as our official privacy officer?
  opposites:
    - Must the DPO be an employee?
  nearMisses:
    - Can we outsource our GDPR responsibility?
  answer: The GDPR allows the data protection officer to be an employee or an outside provider under a service contract. The same rules on expertise, independence and access apply, and responsibility for compliance stays with you.
  steps:
    - Name a lead contact and agree availability in the contract.
  clauses: ["gdpr:Art. 37", "gdpr:Art. 38"]
dpo-ceo:
  demand: 1
  leads: 'no'
  questions:
    - Can the CEO be our data protection officer under the GDPR?
    - founder or managing director as DPO allowed?
    - I run the company; can I just name myself as the official privacy officer?
  opposites:
    - Is it a conflict of interests for the chief executive to be DPO?
  nearMisses:
    - Can the CEO be our privacy contact if we need no DPO?
  answer: The GDPR bars a data protection officer from other duties that create a conflict of interests. Regulators' guidance rules out the chief executive, who decides why and how data is used and would be monitoring their own decisions.
  steps:
    - Choose someone without that power, or an external DPO.
  clauses: ["gdpr:Art. 38"]
  practice: true
dpo-conflict:
  demand: 2
  questions:
    - Can the head of IT, security or HR be the DPO under the GDPR?
    - CISO or CTO as DPO conflict of interest
    - Which of our managers could double as the privacy officer?
  nearMisses:
    - Can a DPO be an outside consultant?
  answer: A GDPR data protection officer may hold another role only if it creates no conflict of interests. Regulators' guidance excludes those who decide the purposes or means of processing, typically heads of IT, HR, marketing, finance or operations; security and compliance heads need a case-by-case check.
  steps:
    - Record a conflict assessment before the appointment.
  clauses: ["gdpr:Art. 38"]
  practice: true
dpo-part-time:
  demand: 3
  leads: 'yes'
  questions:
    - Can a data protection officer work part-time under the GDPR?
    - part-time DPO allowed?
    - Can our privacy officer do the job two days a week if that covers the work?
  opposites:
    - Must a DPO always be full-time?
  nearMisses:
    - Can the head of IT be the DPO?
  answer: The GDPR does not require a full-time data protection officer. The officer must have enough time and resources for the tasks, and any other duties must not conflict with them.
  steps:
    - Agree the hours in writing and review them as the work grows.
  clauses: ["gdpr:Art. 38"]
dpo-qualifications:
  demand: 1
  leads: 'no'
  questions:
    - Does a data protection officer need a certificate or law degree under the GDPR?
    - CIPP/E or other certification mandatory for DPO?
    - Must our privacy officer pass an official exam or be a lawyer?
  opposites:
    - Can someone without formal credentials be a DPO?
  nearMisses:
    - Is GDPR certification mandatory for companies?
  answer: The GDPR prescribes no certificate or degree for a data protection officer. It requires expert knowledge of data protection law and practice and the ability to do the tasks, at a level that suits your processing.
  steps:
    - Keep evidence of the officer's experience and continuing training.
  clauses: ["gdpr:Art. 37"]
dpo-register:
  demand: 2
  leads: 'yes'
  questions:
    - Must we tell the regulator who to contact as our DPO under the GDPR?
    - notify DPO contact details to supervisory authority required?
    - We've just appointed our official privacy officer; does the watchdog need to be told?
  opposites:
    - Can we keep our DPO appointment purely internal?
  nearMisses:
    - Must we register our company with the regulator?
  answer: The GDPR requires you to give your data protection officer's contact details to the supervisory authority and to publish them.
  steps:
    - Use the authority's online form and update it when the officer changes.
  clauses: ["gdpr:Art. 37"]
dpo-name:
  demand: 3
  leads: 'no'
  questions:
    - Must we publish our DPO's name under the GDPR?
    - DPO name required in privacy notice?
    - Our privacy officer would rather not be named on the website; does she have to be?
  opposites:
    - Is a role email address enough for the DPO in our notice?
  nearMisses:
    - Must we give the regulator our DPO's details?
  answer: The GDPR requires the data protection officer's contact details to be published, not their name. A dedicated email or postal address that reaches the officer directly is enough.
  steps:
    - Set up a mailbox that only the officer's team reads.
  clauses: ["gdpr:Art. 37", "gdpr:Art. 13"]
dpo-liable:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR make the DPO personally liable for the company's non-compliance?
    - DPO personally fined for employer's GDPR violations?
    - I'm the privacy officer; does the European law put the penalty on me if my employer breaks the rules?
  opposites:
    - Does responsibility stay with the organisation rather than the DPO?
  nearMisses:
    - Can directors be personally liable?
  answer: The GDPR places responsibility and fines on the controller or processor, not on its data protection officer, who advises and monitors. The officer can still answer for their own misconduct under national employment or contract law.
  steps:
    - Put your advice in writing and record management's decisions.
  clauses: ["gdpr:Art. 24", "gdpr:Art. 39"]
  practice: true
dpo-dismiss:
  demand: 3
  questions:
    - Can a data protection officer be dismissed under the GDPR?
    - DPO dismissal protection
    - Our privacy officer keeps raising awkward points; on what grounds could we let him go?
  nearMisses:
    - Can we dismiss an employee for causing a breach?
  answer: The GDPR forbids dismissing or penalising a data protection officer for performing their tasks. Dismissal for unrelated reasons, such as gross misconduct, remains possible, though some national laws give stronger protection.
  steps:
    - Take local employment advice before acting.
  clauses: ["gdpr:Art. 38"]
  practice: true
dpo-reporting:
  demand: 2
  questions:
    - Who should the DPO report to under the GDPR?
    - DPO reporting line and independence
    - Where does the privacy officer sit in our organisation chart, and who can give her orders?
  nearMisses:
    - Who should a breach be reported to?
  answer: A GDPR data protection officer must report directly to the highest level of management and take no instructions on how to perform their tasks.
  steps:
    - Schedule regular reports to the board and minute them.
  clauses: ["gdpr:Art. 38"]
dpo-resources:
  demand: 3
  questions:
    - What support must we give our DPO under the GDPR?
    - DPO resources and involvement
    - Our privacy officer hears about projects only after launch and has no budget; what do we owe her?
  nearMisses:
    - How much does an external DPO cost?
  answer: The GDPR requires you to involve the data protection officer properly and in good time in all personal data matters. You must provide the resources, access to data and operations, and continuing training that the role needs.
  steps:
    - Add the officer to project and procurement approvals.
  clauses: ["gdpr:Art. 38"]
dpo-advice:
  demand: 3
  leads: 'no'
  questions:
    - Is the DPO's advice binding under the GDPR?
    - DPO has a veto?
    - Our privacy officer opposes a project; does she have the final say?
  opposites:
    - Can management decide against the DPO's advice?
  nearMisses:
    - Is a regulator's order binding?
  answer: A GDPR data protection officer advises and monitors but has no veto; management decides and bears the responsibility. Regulators' guidance recommends recording the reasons whenever the advice is not followed.
  steps:
    - Record the advice, the decision and who took it.
  clauses: ["gdpr:Art. 39", "gdpr:Art. 24"]
  practice: true
dpo-group:
  demand: 3
  leads: 'yes'
  questions:
    - Can a group of companies share one DPO under the GDPR?
    - single DPO for all subsidiaries allowed?
    - We have five companies across Europe; can one easily reached privacy officer serve them all?
  opposites:
    - Must each subsidiary have a different DPO?
  nearMisses:
    - Can group companies share personal data freely?
  answer: The GDPR lets a group appoint a single data protection officer who is easily accessible from each establishment. Regulators' guidance expects the officer, with a team if needed, to communicate in the languages of the people and authorities concerned.
  steps:
    - Have each company designate the officer and tell its authority.
  clauses: ["gdpr:Art. 37"]
  practice: true
dpo-location:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR require the DPO to be based in the EU?
    - DPO must live in Europe?
    - Our privacy officer works from Boston; does the law say that she has to be in Europe?
  opposites:
    - Can a DPO be located outside the EU?
  nearMisses:
    - Must our EU representative be based in the EU?
  answer: The GDPR sets no location for a data protection officer. Regulators' guidance recommends the EU so that the officer is accessible, while accepting that one elsewhere may work better for an organisation with no EU establishment.
  steps:
    - Check that people and regulators can reach the officer in European hours.
  clauses: ["gdpr:Art. 37"]
  practice: true
dpo-voluntary:
  demand: 2
  leads: 'yes'
  questions:
    - Can we appoint a DPO voluntarily under the GDPR?
    - optional DPO appointment allowed?
    - We don't have to have an official privacy officer, but may we name one to reassure clients?
  opposites:
    - Is the DPO role reserved for organisations that must have one?
  nearMisses:
    - Does every company need a DPO?
  answer: The GDPR lets any organisation appoint a data protection officer voluntarily. Regulators' guidance then applies all the rules on independence, tasks and notification, so use another title, such as privacy lead, if you do not want them.
  steps:
    - Choose the title deliberately and use it consistently.
  clauses: ["gdpr:Art. 37"]
  practice: true
dpo-processor:
  demand: 3
  questions:
    - Does a processor need a DPO under the GDPR?
    - DPO requirement for service providers
    - Our client has a privacy officer; does that mean that we, as their supplier, need one too?
  nearMisses:
    - Does a processor need a record of processing?
  answer: A processor needs a GDPR data protection officer if its own activities meet the tests, such as large-scale monitoring or large-scale sensitive data as a core activity. A client's having one does not decide it.
  steps:
    - Assess your processing across all your clients together.
  clauses: ["gdpr:Art. 37"]
representative-needed:
  demand: 1
  questions:
    - When do we need an EU representative under the GDPR?
    - Article 27 representative requirement
    - We sell to Europeans from abroad and have no office there; when must we have a local contact?
  nearMisses:
    - When do we need a data protection officer?
  answer: A controller or processor with no EU establishment must appoint a GDPR representative in writing if it offers goods or services to people in the EU or monitors them there. Only public bodies and occasional, low-risk processing with no large-scale special category or criminal data are exempt.
  steps:
    - Appoint a representative and name it in your privacy notice.
  clauses: ["gdpr:Art. 27"]
representative-exemption:
  demand: 3
  questions:
    - What is the occasional processing exemption from a GDPR representative?
    - Article 27(2) exemption conditions
    - We only have a few European subscribers; what would let us skip a local contact?
  nearMisses:
    - What is the small business exemption from keeping records?
  answer: The GDPR excuses a representative only where processing is occasional, unlikely to create a risk and free of large-scale special category or criminal data. Regulators' guidance says that processing in the regular course of business is not occasional, even with few customers.
  steps:
    - Record how all three conditions are met before relying on the exemption.
  clauses: ["gdpr:Art. 27"]
  practice: true
representative-role:
  demand: 2
  questions:
    - What does an EU representative do under the GDPR?
    - EU representative vs DPO
    - How does the local European contact differ from a privacy officer?
  nearMisses:
    - What does an authorised representative do under the AI Act?
  answer: A GDPR representative is a non-EU organisation's local contact for regulators and individuals, acts under its mandate and keeps its record of processing. A data protection officer, by contrast, independently advises on and monitors compliance.
  steps:
    - Assess the need for each role separately.
  clauses: ["gdpr:Art. 27", "gdpr:Art. 30", "gdpr:Art. 39"]
representative-where:
  demand: 3
  questions:
    - In which country must our GDPR representative be?
    - one EU representative for all member states location
    - We have customers all over Europe; where should our local contact be, and how many do we need?
  nearMisses:
    - Which country's regulator is our lead authority?
  answer: One GDPR representative is enough, and it must be established in a Member State where some of the people concerned are. Regulators' guidance recommends the country where most of them are.
  steps:
    - Choose a representative that can handle your customers' languages.
  clauses: ["gdpr:Art. 27"]
  practice: true
representative-dpo-same:
  demand: 3
  leads: 'no'
  questions:
    - Can our external DPO also be our GDPR representative?
    - same person as DPO and Article 27 representative?
    - To save money, can one consultant be both our independent privacy officer and our European contact?
  opposites:
    - Should the DPO and the EU representative be different people?
  nearMisses:
    - Can one DPO serve several companies?
  answer: Regulators' guidance treats the roles of GDPR representative and external data protection officer as incompatible. The representative acts on your instructions, while the officer must be independent.
  steps:
    - Appoint separate providers for the two roles.
  practice: true
representative-liability:
  demand: 3
  leads: 'no'
  questions:
    - Does appointing a GDPR representative shift our liability to it?
    - EU representative takes over legal responsibility?
    - If we pay a firm to be our European contact, do penalties land on them instead of us?
  opposites:
    - Do we remain liable after appointing a representative?
  nearMisses:
    - Is a DPO personally liable?
  answer: Appointing a GDPR representative does not shield the controller or processor from legal action or reduce its duties. The representative is a point of contact, and the responsibility stays with you.
  steps:
    - Agree how quickly the representative must forward requests and notices.
  clauses: ["gdpr:Art. 27"]
ropa-what:
  demand: 1
  questions:
    - What is a record of processing activities under the GDPR?
    - ROPA meaning
    - A client asked for our register of what we do with personal information; what is that?
  nearMisses:
    - What is a DPIA?
  answer: A record of processing activities, or ROPA, is the written inventory of how you use personal data that Article 30 of the GDPR requires. Controllers and processors each keep one and show it to the supervisory authority on request.
  steps:
    - Start with one row for each purpose, such as payroll or customer support.
  clauses: ["gdpr:Art. 30"]
ropa-contents:
  demand: 1
  questions:
    - What must a controller's record of processing contain under the GDPR?
    - Article 30 ROPA required fields
    - I'm building the spreadsheet of our data uses; which columns do I need?
  nearMisses:
    - What must a processor's record contain?
  answer: A controller's GDPR record gives its contact details and those of any joint controller, representative and DPO, the purposes, the categories of people, data and recipients, and transfers abroad. Where possible, it adds erasure time limits and an outline of security measures.
  steps:
    - Add columns for lawful basis and owner, which are useful though not required.
  clauses: ["gdpr:Art. 30"]
ropa-small:
  demand: 1
  leads: 'yes'
  questions:
    - Do companies with fewer than 250 employees need a GDPR record of their routine processing?
    - ROPA required for small business with regular processing?
    - We have 15 staff, a payroll and a customer list; do we need a register of our data uses?
  opposites:
    - Does having under 250 staff fully exempt us from keeping records?
  nearMisses:
    - Do companies with fewer than 250 employees need a DPO?
  answer: The GDPR exempts organisations with fewer than 250 employees only for processing that is occasional, unlikely to create a risk and free of special category and criminal data. Routine work such as payroll or customer management must be recorded.
  steps:
    - Keep a short record of your regular activities.
    - Check whether the wider exemption that the Commission proposed in 2025 has become law.
  clauses: ["gdpr:Art. 30"]
  unconfirmed: true
ropa-processor:
  demand: 2
  questions:
    - What must a processor's record of processing contain under the GDPR?
    - Article 30(2) processor ROPA
    - We handle data for hundreds of clients; what register do we have to keep of that?
  nearMisses:
    - What must a controller's record contain?
  answer: A processor's GDPR record names itself, each controller it serves and any representative and DPO. It lists the categories of processing for each controller, transfers abroad and, where possible, an outline of security measures.
  steps:
    - Link the record to your customer list, and keep a controller record for your own data.
  clauses: ["gdpr:Art. 30"]
ropa-format:
  demand: 2
  leads: 'yes'
  questions:
    - Can we keep our GDPR record of processing in a spreadsheet?
    - ROPA in Excel acceptable?
    - Is a simple table good enough for our register of data uses?
  opposites:
    - Must the record of processing use an official template or special software?
  nearMisses:
    - Can we keep customer data in a spreadsheet?
  answer: The GDPR requires the record of processing to be in writing, which includes electronic form, and prescribes no template or tool. A spreadsheet with the required fields is enough.
  steps:
    - Start from your regulator's free template.
  clauses: ["gdpr:Art. 30"]
ropa-file:
  demand: 2
  leads: 'no'
  questions:
    - Must we publish or routinely file our GDPR record of processing?
    - submit ROPA to regulator every year?
    - Do we have to send our register of data uses to the watchdog without being asked?
  opposites:
    - Is the record of processing an internal document?
  nearMisses:
    - Must we publish a privacy notice?
  answer: The GDPR record of processing need not be filed or published. You must produce it when the supervisory authority asks.
  steps:
    - Keep it ready to export at short notice.
  clauses: ["gdpr:Art. 30"]
ropa-update:
  demand: 2
  questions:
    - How often must the GDPR record of processing be updated?
    - ROPA review frequency
    - We made our register of data uses three years ago; when should it be refreshed?
  nearMisses:
    - How often must we train staff?
  answer: The GDPR sets no review interval, but the record of processing must reflect what you do now. Most organisations update it whenever a purpose, system or supplier changes and review it in full once a year.
  steps:
    - Give each entry an owner and a last-reviewed date.
  clauses: ["gdpr:Art. 30"]
  practice: true
ropa-detail:
  demand: 3
  questions:
    - How detailed should each activity in a GDPR record of processing be?
    - ROPA granularity processing activity examples
    - Should our register have a line for every system, every field or every business task?
  nearMisses:
    - Which fields must the record contain?
  answer: A GDPR record of processing usually has one entry for each purpose, such as recruitment, payroll, billing or customer support, with systems listed under it. It describes categories of data and people, never the individual records.
  steps:
    - Split an entry where its lawful basis or retention period differs.
  clauses: ["gdpr:Art. 30"]
  practice: true
data-mapping:
  demand: 1
  questions:
    - How do we do data mapping for the GDPR?
    - personal data inventory how to
    - We don't really know what information we hold or where it goes; how do we find out?
  nearMisses:
    - What must a record of processing contain?
  answer: For a GDPR data map, ask each team what personal data it collects, why, where it is stored, who receives it and when it is deleted. Cross-check the answers against your software and supplier lists, then use the result for your record of processing.
  steps:
    - Start with HR, sales, support and your product.
  practice: true
registration:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR require companies to register with a data protection authority?
    - GDPR registration or annual fee required?
    - We're starting a business in the EU; does the European privacy law make us sign up with a regulator first?
  opposites:
    - Can we process personal data without registering under the GDPR?
  nearMisses:
    - Must we notify the regulator of our DPO?
  answer: The GDPR has no general registration or annual fee; you keep your own record of processing instead. You must give the authority any DPO's contact details, and national law may require authorisation for certain processing.
  steps:
    - Check any demand for a registration fee directly with your regulator.
  clauses: ["gdpr:Art. 30", "gdpr:Art. 37", "gdpr:Art. 36"]
dpia-what:
  demand: 1
  questions:
    - What is a DPIA under the GDPR?
    - data protection impact assessment meaning
    - I've been told to do a privacy risk review before we launch; what is that?
  nearMisses:
    - What is a transfer impact assessment?
  answer: A data protection impact assessment, or DPIA, is the GDPR's written analysis of how planned processing could harm people and how you will reduce that risk. It is compulsory before processing that is likely to be high risk.
  steps:
    - Screen each new project to see whether it needs one.
  clauses: ["gdpr:Art. 35"]
dpia-when:
  demand: 1
  questions:
    - When is a DPIA required under the GDPR?
    - DPIA triggers
    - Which projects need a formal privacy risk review?
  nearMisses:
    - When is a data protection officer required?
  answer: The GDPR requires a DPIA for processing likely to put people at high risk. That always includes systematic, extensive automated evaluation driving significant decisions, large-scale special category or criminal data, and large-scale systematic monitoring of public areas, plus anything on your regulator's list.
  steps:
    - Check your national authority's published DPIA list.
  clauses: ["gdpr:Art. 35"]
dpia-every:
  demand: 2
  leads: 'no'
  questions:
    - Does every project that uses personal data need a DPIA under the GDPR?
    - DPIA mandatory for all processing?
    - Must we do a full privacy risk review for every new tool, even a simple room booking app?
  opposites:
    - Can low-risk processing go ahead without a DPIA?
  nearMisses:
    - Does every processing activity need to be recorded?
  answer: The GDPR requires a DPIA only where processing is likely to put people at high risk. For other projects, a short screening note showing why none was needed is usual.
  steps:
    - Add a few screening questions to project approval.
  clauses: ["gdpr:Art. 35"]
  practice: true
dpia-criteria:
  demand: 2
  questions:
    - What are the nine criteria for high-risk processing under the GDPR?
    - EDPB DPIA screening criteria
    - How do we judge whether a project is risky enough for a full privacy review?
  nearMisses:
    - What makes an AI system high-risk?
  answer: Regulators' GDPR guidance lists scoring, significant automated decisions, systematic monitoring, sensitive or highly personal data, large scale, combining data sets, vulnerable people, innovative technology, and blocking access to a right or service. Meeting two usually calls for a DPIA, and sometimes one does.
  steps:
    - Score the project against all nine and keep the result.
  practice: true
dpia-contents:
  demand: 1
  questions:
    - What must a DPIA contain under the GDPR?
    - how to do a DPIA steps and template
    - I have to write up the privacy risks of our project; which sections do I need?
  nearMisses:
    - What must a legitimate interests assessment contain?
  answer: "A GDPR DPIA has at least four parts: a description of the processing and its purposes, a test of necessity and proportionality, an assessment of the risks to people, and the measures against those risks. No template is prescribed in the Regulation."
  steps:
    - Use your regulator's template and record the remaining risk.
  clauses: ["gdpr:Art. 35"]
dpia-timing:
  demand: 2
  leads: 'no'
  questions:
    - Can a required GDPR DPIA wait until after launch?
    - do mandatory DPIA after go-live allowed?
    - Our project is high risk but we're in a hurry; can we switch it on and do the privacy review later?
  opposites:
    - Must a DPIA be done before the processing starts?
  nearMisses:
    - Must a DPIA be reviewed after launch?
  answer: The GDPR requires a DPIA before the high-risk processing begins, including any pilot with real data. Skipping it is an infringement even if nobody is harmed.
  steps:
    - Start it during design; if you are already live, do it now.
  clauses: ["gdpr:Art. 35", "gdpr:Art. 83"]
dpia-who:
  demand: 2
  questions:
    - Who is responsible for carrying out a DPIA under the GDPR?
    - who writes and signs off the DPIA
    - Is the privacy risk review a job for the project lead, the privacy officer or our supplier?
  nearMisses:
    - Who is responsible for reporting a breach?
  answer: The controller is responsible for a GDPR DPIA; it must seek its data protection officer's advice, if it has one, and processors must assist. In practice the project owner drafts it and a senior manager signs it off.
  steps:
    - Record the officer's advice and the final decision in the DPIA.
  clauses: ["gdpr:Art. 35", "gdpr:Art. 28"]
  practice: true
dpia-review:
  demand: 3
  questions:
    - How often must a DPIA be reviewed under the GDPR?
    - DPIA review frequency
    - We assessed this system's privacy risks two years ago; when do we have to look again?
  nearMisses:
    - How often must the record of processing be updated?
  answer: The GDPR sets no fixed interval for reviewing a DPIA. You must review it where necessary, and at least when the risk changes, as with new data, purposes or technology.
  steps:
    - Set a review date and link the DPIA to change management.
  clauses: ["gdpr:Art. 35"]
dpia-publish:
  demand: 3
  leads: 'no'
  questions:
    - Must every DPIA be published or sent to the regulator under the GDPR?
    - DPIA routine submission or publication required?
    - We finished our privacy review and the risks are under control; do we have to send it anywhere?
  opposites:
    - Can a DPIA normally stay internal?
  nearMisses:
    - Must our record of processing be published?
  answer: The GDPR does not require a DPIA to be published or routinely submitted. You give it to the supervisory authority when asked, or when an unmitigated high risk requires prior consultation.
  steps:
    - File it with your compliance records.
  clauses: ["gdpr:Art. 35", "gdpr:Art. 36", "gdpr:Art. 58"]
prior-consultation:
  demand: 2
  questions:
    - What must we do under the GDPR if a DPIA shows a high risk that we cannot reduce?
    - prior consultation Article 36 timeline
    - Our privacy review still shows serious danger to people after all our fixes; what next?
  nearMisses:
    - What must we do if a breach is high risk?
  answer: The GDPR requires you to consult the supervisory authority before processing if a DPIA shows a high risk that you have not mitigated. The authority has eight weeks, extendable by six, to give written advice, and it can ban the processing.
  steps:
    - Hold the launch and send the authority the DPIA.
  clauses: ["gdpr:Art. 36"]
dpia-several:
  demand: 3
  leads: 'yes'
  questions:
    - Can one DPIA cover several similar processing operations under the GDPR?
    - single DPIA for similar projects allowed?
    - We're putting the same camera system in ten similar sites; will one privacy review do?
  opposites:
    - Does each similar operation need its own DPIA?
  nearMisses:
    - Can one consent cover several purposes?
  answer: The GDPR lets a single DPIA cover a set of similar operations that present similar high risks. Differences that change the risk need their own analysis.
  steps:
    - State the scope and check each new site against it.
  clauses: ["gdpr:Art. 35"]
dpia-views:
  demand: 3
  questions:
    - Must we consult the people affected during a GDPR DPIA?
    - DPIA data subject consultation
    - Do we have to ask staff or customers what they think as part of our privacy review?
  nearMisses:
    - Must we consult the regulator during a DPIA?
  answer: The GDPR requires you, where appropriate, to seek the views of the people affected or their representatives during a DPIA. Regulators' guidance expects you to record why if you do not ask, or if you decide against their views.
  steps:
    - Use a short survey or ask the works council.
  clauses: ["gdpr:Art. 35"]
  practice: true
dpia-vs-risk:
  demand: 3
  questions:
    - How does a GDPR DPIA differ from a security risk assessment?
    - DPIA vs information security risk assessment
    - We already assessed this system's cyber risks; what does a privacy review add?
  nearMisses:
    - How does a DPIA differ from a fundamental rights impact assessment?
  answer: A GDPR DPIA assesses risks to people's rights and whether the processing is necessary and proportionate, even when everything works as intended. A security risk assessment usually looks at threats to the organisation's information, so it is only an input.
  steps:
    - Reuse the security findings and add the harms to individuals.
  clauses: ["gdpr:Art. 35"]
  practice: true
by-design:
  demand: 1
  questions:
    - What is privacy by design under the GDPR?
    - data protection by design Article 25
    - What are our developers supposed to do to build privacy in from the start?
  nearMisses:
    - What is security by design?
  answer: Data protection by design is the GDPR duty to build the principles into processing from the moment you choose how it will work, and to keep them there. Examples are collecting fewer fields, pseudonymising data and automating deletion.
  steps:
    - Add a privacy check to design reviews and keep the decisions.
  clauses: ["gdpr:Art. 25"]
by-default:
  demand: 2
  questions:
    - What is privacy by default under the GDPR?
    - data protection by default settings
    - What should our app's sharing settings be before a user changes anything?
  nearMisses:
    - What is privacy by design?
  answer: Data protection by default under the GDPR means that, unless the person chooses otherwise, you process only what each purpose needs. It limits the amount of data, its use, its storage time and who can see it, so profiles should start private.
  steps:
    - Check what a brand-new account collects and exposes.
  clauses: ["gdpr:Art. 25"]
where-to-start:
  demand: 1
  questions:
    - How do we become GDPR compliant?
    - GDPR compliance checklist first steps
    - We've done nothing about European privacy rules so far; where do we begin?
  nearMisses:
    - How do we get GDPR certified?
  answer: Start GDPR work by naming an owner and mapping your personal data. Then assign lawful bases and retention periods, publish notices, sign processor contracts, check transfers and security, set up request and breach procedures, and train staff.
  steps:
    - List your systems and suppliers this week, and tackle the riskiest data first.
  practice: true
documents:
  demand: 1
  questions:
    - Which documents does the GDPR require?
    - GDPR mandatory documentation list
    - What paperwork do we need to have on file for European privacy law?
  nearMisses:
    - Which documents does ISO 27001 require?
  answer: The core GDPR documents are privacy notices, a record of processing, processor contracts and a breach log. Depending on your processing, add consent records, DPIAs, legitimate interests assessments, transfer safeguards and proportionate policies, including one on retention.
  steps:
    - Check which you have, and give each an owner.
  clauses: ["gdpr:Art. 30", "gdpr:Art. 28", "gdpr:Art. 13"]
policy-required:
  demand: 2
  questions:
    - Does the GDPR require an internal data protection policy?
    - data protection policy mandatory
    - Do we need a written rulebook telling staff how to handle people's details?
  nearMisses:
    - Does the GDPR require a privacy notice?
  answer: The GDPR requires data protection policies wherever they are proportionate to your processing. For most employers that means at least a short policy on responsibilities, handling rules, requests and breaches.
  steps:
    - Have management approve it and staff acknowledge it.
  clauses: ["gdpr:Art. 24"]
  practice: true
who-responsible:
  demand: 2
  questions:
    - Who in a company is responsible for GDPR compliance?
    - GDPR owner when there is no DPO
    - Is privacy a job for IT, legal or the boss?
  nearMisses:
    - Who can be a data protection officer?
  answer: The GDPR makes the organisation itself responsible, which in practice means top management. Day-to-day work is usually given to a named privacy lead, with each department owning its own data.
  steps:
    - Record who leads on privacy and to whom they report.
  clauses: ["gdpr:Art. 24"]
  practice: true
training:
  demand: 1
  questions:
    - Is staff training mandatory under the GDPR?
    - GDPR training requirement
    - Do we have to teach our employees about handling people's details?
  nearMisses:
    - Is AI literacy training mandatory?
  answer: The GDPR prescribes no course, but requires steps to ensure that staff handle data only as instructed, and lists training among the things a DPO monitors. Regulators treat training as an expected measure for everyone who handles personal data.
  steps:
    - Train staff for their roles and keep attendance records.
  clauses: ["gdpr:Art. 32", "gdpr:Art. 39"]
  practice: true
training-frequency:
  demand: 2
  questions:
    - How often should GDPR training be repeated?
    - GDPR refresher training annual
    - Our people did a privacy course three years ago; when is the next one due?
  nearMisses:
    - How often should we audit GDPR compliance?
  answer: The GDPR sets no training interval. Usual practice is training on joining and a refresher every year, with extra sessions after an incident or a change of role.
  steps:
    - Set an interval in your policy and chase anyone overdue.
  practice: true
staff-confidentiality:
  demand: 3
  questions:
    - Must staff sign confidentiality agreements under the GDPR?
    - employee confidentiality undertaking personal data
    - Do the people who handle our records have to promise secrecy in writing?
  nearMisses:
    - Is an NDA enough for a processor?
  answer: A GDPR processor must ensure that everyone authorised to handle the data has promised confidentiality or is bound to it by statute. Controllers must keep staff to their instructions, and usually show it with a clause in the employment contract.
  steps:
    - Check that contracts for staff, temps and interns include the clause.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 32"]
  practice: true
certification-mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is GDPR certification mandatory?
    - GDPR certificate required?
    - A customer says that the law makes us hold an official European privacy certificate; does it?
  opposites:
    - Can we comply with the GDPR without being certified?
  nearMisses:
    - Must a DPO hold a certificate?
  answer: GDPR certification is voluntary, and most organisations have none. You must comply and be able to prove it, but no certificate or licence is needed.
  steps:
    - Offer the customer your processing agreement and security evidence instead.
  clauses: ["gdpr:Art. 42", "gdpr:Art. 5"]
certification-how:
  demand: 1
  questions:
    - How do we get GDPR certified?
    - official GDPR certification schemes Europrivacy
    - Who can give us a recognised European privacy seal?
  nearMisses:
    - How does a person get a DPO certificate?
  answer: Official GDPR certification comes from an accredited body or a supervisory authority, against criteria approved by an authority or the European Data Protection Board. Europrivacy is one approved scheme; it certifies particular processing operations, not a whole company.
  steps:
    - Check the scheme on the Board's register before paying for any badge.
  clauses: ["gdpr:Art. 42"]
  practice: true
certification-length:
  demand: 3
  questions:
    - How long does a GDPR certification last?
    - Article 42 certificate validity period
    - If we earn an official privacy seal, when would we have to renew it?
  nearMisses:
    - How long does an ISO 27001 certificate last?
  answer: A GDPR certification lasts at most three years and can be renewed. It is withdrawn sooner if its criteria are no longer met.
  steps:
    - Plan the renewal assessment well before expiry.
  clauses: ["gdpr:Art. 42"]
certification-immunity:
  demand: 3
  leads: 'no'
  questions:
    - Does GDPR certification make us immune from fines?
    - privacy seal is a safe harbour?
    - If we hold an official privacy seal, is the regulator barred from penalising us?
  opposites:
    - Can a certified organisation still be fined?
  nearMisses:
    - Is GDPR certification voluntary?
  answer: GDPR certification does not lessen your responsibility or limit the regulator's powers. It is evidence of compliance and one factor in setting any fine.
  steps:
    - Keep the certified controls running between assessments.
  clauses: ["gdpr:Art. 42", "gdpr:Art. 83"]
iso27001-enough:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 certification make us GDPR compliant?
    - ISO 27001 enough for GDPR?
    - We passed our information security certification; does that take care of European privacy law?
  opposites:
    - Is there more to the GDPR than ISO 27001 covers?
  nearMisses:
    - Does the GDPR require ISO 27001?
  answer: ISO 27001 is useful evidence for the GDPR's security duty but is not a GDPR certification. It does not establish your lawful bases, notices, handling of individuals' rights or transfer safeguards.
  steps:
    - Reuse your security evidence and assess the privacy duties separately.
  clauses: ["gdpr:Art. 42", "gdpr:Art. 32"]
  practice: true
iso27001-required:
  demand: 2
  leads: 'no'
  questions:
    - Does the GDPR require ISO 27001?
    - security certification mandatory under GDPR?
    - Does European privacy law force us or our suppliers to hold a security certificate?
  opposites:
    - Can we meet the GDPR's security duty without ISO 27001?
  nearMisses:
    - Does ISO 27001 make us GDPR compliant?
  answer: The GDPR requires appropriate security but names no standard or certificate. Customers often ask for ISO 27001 by contract as a convenient way to check a processor.
  steps:
    - Document your measures, and certify if your market expects it.
  clauses: ["gdpr:Art. 32"]
  practice: true
soc2-enough:
  demand: 2
  leads: 'no'
  questions:
    - Does a SOC 2 report prove GDPR compliance?
    - SOC 2 enough for GDPR?
    - We have the American audit report on our controls; does that settle European privacy law too?
  opposites:
    - Do we need separate GDPR work even with SOC 2?
  nearMisses:
    - Can a SOC 2 report answer a customer's audit request?
  answer: A SOC 2 report gives assurance on controls against US trust services criteria, not on compliance with the GDPR. Even with its privacy category, it does not settle lawful bases, processor contracts or international transfers.
  steps:
    - Use the report as security evidence and run a GDPR gap assessment.
  practice: true
iso27701:
  demand: 3
  questions:
    - How does ISO 27701 relate to the GDPR?
    - ISO 27701 vs GDPR
    - Would the international privacy management standard help us with European law?
  nearMisses:
    - How does ISO 27001 relate to the GDPR?
  answer: ISO/IEC 27701 is a voluntary privacy management standard whose controls map to many GDPR duties. A certificate is useful evidence of accountability, but it is not a certification under Article 42 and does not prove legal compliance.
  steps:
    - Consider it if customers want independent assurance on privacy.
  practice: true
codes-of-conduct:
  demand: 3
  questions:
    - What is a code of conduct under the GDPR?
    - approved code of conduct Article 40
    - Our cloud supplier says that it follows an approved industry privacy code; what does that mean?
  nearMisses:
    - What are binding corporate rules?
  answer: A GDPR code of conduct is a voluntary set of sector rules, written by a trade body and approved by a supervisory authority, with compulsory monitoring of its members. Following one is evidence of compliance, not proof of it.
  steps:
    - Check that the code is approved and covers the service you use.
  clauses: ["gdpr:Art. 40", "gdpr:Art. 24"]
prove-to-customers:
  demand: 1
  questions:
    - How do we prove GDPR compliance to customers?
    - GDPR evidence pack for vendor questionnaire
    - A big client wants proof that we follow European privacy rules before signing; what do we send?
  nearMisses:
    - How do we prove that someone consented?
  answer: "Customers usually accept a GDPR evidence pack: your processing agreement, sub-processor list, security measures, data locations and transfer safeguards, privacy notice and privacy contact. Add any independent audit report and a summary of your breach and deletion procedures."
  steps:
    - Assemble the pack once and keep it current.
  practice: true
audit-required:
  demand: 2
  leads: 'no'
  questions:
    - Does the GDPR require an annual external audit?
    - yearly GDPR audit mandatory?
    - Does privacy law make us bring in an outside checker every year?
  opposites:
    - Can we review our GDPR compliance ourselves?
  nearMisses:
    - How often must we audit our processors?
  answer: The GDPR requires no annual or external audit. You must review and update your measures when necessary and evaluate security regularly, and regulators or your controllers can audit you.
  steps:
    - Run an internal review each year and record the actions.
  clauses: ["gdpr:Art. 24", "gdpr:Art. 32", "gdpr:Art. 28"]
auditor-wants:
  demand: 1
  questions:
    - What does an auditor look for in a GDPR audit?
    - GDPR audit evidence checklist
    - Someone is coming to check how we handle personal information; what should I have ready?
  nearMisses:
    - What does an ISO 27001 auditor look for?
  answer: A GDPR auditor usually starts with the record of processing, then samples notices, lawful bases, consents, processor contracts, transfers, DPIAs, request and breach logs, training and deletion evidence. The main test is whether practice matches the documents.
  steps:
    - Trace one activity from collection to deletion as a rehearsal.
  practice: true
common-gaps:
  demand: 2
  questions:
    - What are the most common GDPR compliance mistakes?
    - typical GDPR audit findings
    - Where do companies like ours usually slip up with people's information?
  nearMisses:
    - What are the largest GDPR fines?
  answer: Common GDPR failings are data that is never deleted, missing processor contracts, notices that do not match reality, consent used where it does not fit, late replies to requests, excessive access rights and unrecorded breaches.
  steps:
    - Sample one item in each area and fix the worst first.
  practice: true
cost:
  demand: 1
  questions:
    - How much does GDPR compliance cost?
    - GDPR budget small business
    - What should we expect to spend on meeting the European privacy rules?
  nearMisses:
    - How much is a GDPR fine?
  answer: The GDPR has no set fee, and cost depends on your data and systems. A small, low-risk business may need mainly staff time and a few thousand euros of advice, while complex or sensitive processing can run to tens of thousands or far more.
  steps:
    - Map your data first, then get fixed quotes for the gaps.
  practice: true
  unconfirmed: true
how-long:
  demand: 1
  questions:
    - How long does it take to become GDPR compliant?
    - GDPR implementation timeline
    - A client wants us to meet the European privacy rules soon; how many months should I allow?
  nearMisses:
    - How long do we have to answer a request?
  answer: A small organisation with simple processing can usually put the GDPR basics in place in one to three months; larger or data-heavy ones often take six to twelve or more. The duties apply from the start and need continuing upkeep.
  steps:
    - Deal first with notices, processor contracts and breach handling.
  practice: true
grace-period:
  demand: 3
  leads: 'no'
  questions:
    - Is there a GDPR grace period for new companies?
    - startups get time before GDPR applies?
    - We're only in beta with a few real users; can privacy rules wait until we have revenue?
  opposites:
    - Does the GDPR apply from our first user?
  nearMisses:
    - Are small businesses exempt from the GDPR?
  answer: The GDPR has no grace period for start-ups, pilots or beta products. It applies from the first personal data that you process within its scope, including a waiting list.
  steps:
    - Have a notice, supplier terms and basic security ready before sign-ups open.
  clauses: ["gdpr:Art. 2", "gdpr:Art. 25"]
software-compliant:
  demand: 2
  leads: 'no'
  questions:
    - Does buying compliance software make us GDPR compliant?
    - Vanta, Drata or OneTrust alone enough for GDPR?
    - If our privacy tool shows all green ticks, are we legally in the clear?
  opposites:
    - Can we comply with the GDPR without special software?
  nearMisses:
    - Can we keep our record of processing in a spreadsheet?
  answer: Compliance software can organise GDPR records and evidence, but it is neither required nor sufficient. Compliance depends on what you really do with personal data, and a vendor's badge has no legal status.
  steps:
    - Check the tool's answers against your real systems and practices.
  practice: true
risk-based:
  demand: 3
  questions:
    - What is the GDPR's risk-based approach?
    - GDPR proportionality of measures
    - We hold only basic contact details; how much less is expected of us than of a hospital?
  nearMisses:
    - What is the AI Act's risk-based approach?
  answer: The GDPR scales security, policies, impact assessments and breach reporting to the risk that processing poses to people, not to the business. The principles, the need for a lawful basis and individuals' rights apply however low the risk.
  steps:
    - Rank your activities by possible harm and spend your effort at the top.
  clauses: ["gdpr:Art. 24", "gdpr:Art. 32", "gdpr:Art. 5"]
data-residency:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR require personal data to be stored in the EU?
    - GDPR data residency mandatory?
    - A client says that the law forbids keeping Europeans' details on servers outside Europe; is that true?
  opposites:
    - Can personal data lawfully be stored outside the EU?
  nearMisses:
    - How long may personal data be stored?
  answer: The GDPR does not require data to stay in the EU. It allows transfers outside the EEA under an adequacy decision, appropriate safeguards or a specific derogation, though contracts and sector rules may be stricter.
  steps:
    - Record the transfer mechanism for each location outside the EEA.
  clauses: ["gdpr:Art. 44"]
  practice: true
transfer-how:
  demand: 1
  questions:
    - How can we transfer personal data outside the EU under the GDPR?
    - international transfer mechanisms
    - We need to send customer details to a company on another continent; what are our options?
  nearMisses:
    - How can we share data with another company in the EU?
  answer: "The GDPR offers three routes for transfers outside the EEA: an adequacy decision for the destination; appropriate safeguards, such as standard contractual clauses or binding corporate rules; or, exceptionally, a derogation such as explicit consent."
  steps:
    - Check for an adequacy decision first, then use standard clauses.
  clauses: ["gdpr:Art. 45", "gdpr:Art. 46", "gdpr:Art. 49"]
transfer-what:
  demand: 2
  questions:
    - What counts as an international transfer under the GDPR?
    - restricted transfer definition
    - When exactly are we treated as sending data abroad?
  nearMisses:
    - What is cross-border processing?
  answer: Regulators' guidance finds a GDPR transfer where a controller or processor subject to the GDPR sends personal data, or makes it available, to another controller or processor in a country outside the EEA or to an international organisation.
  steps:
    - List every supplier and group company outside the EEA that can reach your data.
  practice: true
transfer-within-eu:
  demand: 2
  leads: 'no'
  questions:
    - Do we need a GDPR transfer mechanism to send data to another EU country?
    - SCCs needed within the EU?
    - We're in France and our supplier is in Poland; do the rules on sending data abroad apply?
  opposites:
    - Can personal data move within the EU without transfer safeguards?
  nearMisses:
    - Which transfer mechanism should we use for India?
  answer: The GDPR's transfer rules apply only to destinations outside the EU and EEA. Sharing within that area still needs a lawful basis and, with a processor, a processing agreement.
  steps:
    - Check whether the supplier uses sub-processors outside the EEA.
  clauses: ["gdpr:Art. 1", "gdpr:Art. 44", "gdpr:Art. 28"]
remote-access:
  demand: 1
  leads: 'yes'
  questions:
    - Is remote access by a company outside the EEA a transfer under the GDPR?
    - offshore vendor viewing EU-hosted data a transfer?
    - Our data stays in Frankfurt but a support firm in India logs in to see it; are we sending it abroad?
  opposites:
    - Does EU hosting avoid a transfer even when overseas suppliers can log in?
  nearMisses:
    - Is our own employee's business trip a transfer?
  answer: Regulators' guidance treats remote access by a separate organisation outside the EEA as a GDPR transfer, even if the data stays on EU servers and is only viewed on screen. Overseas group companies count as separate organisations.
  steps:
    - Cover support and administrator access with a transfer mechanism.
  practice: true
travelling-employee:
  demand: 3
  leads: 'no'
  questions:
    - Is it a GDPR transfer when our own employee accesses data while travelling outside the EU?
    - staff business trip laptop counts as transfer?
    - Our manager opens the customer system from a hotel in Thailand; do we need overseas transfer paperwork?
  opposites:
    - Can our own travelling staff access data without a transfer mechanism?
  nearMisses:
    - Is access by an overseas contractor a transfer?
  answer: Regulators' guidance finds no GDPR transfer when your own employee accesses data from abroad, because no separate organisation receives it. You must still manage the security risks of the country visited.
  steps:
    - Set travel rules covering encrypted devices and secure connections.
  practice: true
direct-collection:
  demand: 3
  leads: 'no'
  questions:
    - Is it a GDPR transfer when people in the EU give their data directly to a non-EU company?
    - SCCs needed with consumers who sign up directly?
    - Europeans type their own details into our American site; does that step need overseas transfer paperwork?
  opposites:
    - Is direct collection from individuals outside the GDPR's transfer rules?
  nearMisses:
    - Does a non-EU company need an EU representative?
  answer: Regulators' guidance finds no GDPR transfer where individuals give their data directly to a company abroad, because there is no exporter. The GDPR still applies if the company targets the EU, and passing the data to its own non-EEA suppliers is a transfer.
  steps:
    - Tell users where the data is processed and cover your onward suppliers.
  practice: true
adequacy-what:
  demand: 2
  questions:
    - What is an adequacy decision under the GDPR?
    - adequacy decision meaning
    - What does it mean when Brussels has approved a country for receiving personal information?
  nearMisses:
    - What are standard contractual clauses?
  answer: A GDPR adequacy decision is the European Commission's finding that a country, territory, sector or international organisation protects personal data adequately. Transfers that it covers need no further safeguard or authorisation, and it is reviewed at least every four years.
  steps:
    - Check that the decision covers your recipient and kind of data.
  clauses: ["gdpr:Art. 45"]
adequacy-list:
  demand: 1
  questions:
    - Which countries have a GDPR adequacy decision?
    - adequate countries list
    - Which places outside Europe can we send personal details to without extra contracts?
  nearMisses:
    - Which countries does the GDPR apply in?
  answer: The European Commission publishes the current GDPR adequacy list. It has included Andorra, Argentina, Brazil, Canada (commercial organisations), the Faroe Islands, Guernsey, the Isle of Man, Israel, Japan, Jersey, New Zealand, South Korea, Switzerland, the United Kingdom, Uruguay and certified US companies.
  steps:
    - Check the Commission's website, because decisions are added and can be withdrawn.
  clauses: ["gdpr:Art. 45"]
  practice: true
  unconfirmed: true
adequacy-dpa:
  demand: 3
  leads: 'yes'
  questions:
    - Do we still need a GDPR processing agreement with a processor in an adequate country?
    - DPA required despite adequacy decision?
    - Our supplier is in Switzerland, which the EU has approved; do we still need privacy terms with it?
  opposites:
    - Does an adequacy decision remove the need for a processing agreement?
  nearMisses:
    - Do we need standard contractual clauses for an adequate country?
  answer: An adequacy decision deals only with the GDPR's transfer rules. You still need a processing agreement with a processor, a lawful basis and a mention of the transfer in your privacy notice.
  steps:
    - Sign the same Article 28 terms as with an EU supplier.
  clauses: ["gdpr:Art. 44", "gdpr:Art. 28", "gdpr:Art. 13"]
us-transfer:
  demand: 1
  questions:
    - Can we transfer personal data to the United States under the GDPR?
    - EU to US data transfer rules
    - Most of our software suppliers are American; how do we make using them legal?
  nearMisses:
    - Does the GDPR apply to US companies?
  answer: A GDPR transfer to the United States needs either a recipient certified under the EU-US Data Privacy Framework, for as long as that adequacy decision stands, or safeguards such as standard contractual clauses with a transfer assessment.
  steps:
    - Confirm the Framework's current status and the recipient's listing.
  clauses: ["gdpr:Art. 45", "gdpr:Art. 46"]
  practice: true
  unconfirmed: true
dpf-what:
  demand: 1
  questions:
    - What is the EU-US Data Privacy Framework under the GDPR?
    - DPF meaning
    - Our American supplier says that it has signed up to a transatlantic privacy scheme; what is that?
  nearMisses:
    - What was the Privacy Shield?
  answer: The EU-US Data Privacy Framework is a scheme that the Commission found adequate under the GDPR in July 2023. It covers only US organisations that self-certify to the Department of Commerce, and it has been challenged in the EU courts.
  steps:
    - Confirm that the decision still stands and keep standard clauses as a fallback.
  practice: true
  unconfirmed: true
dpf-check:
  demand: 3
  questions:
    - How do we check a vendor's Data Privacy Framework certification for GDPR transfers?
    - DPF list verify active HR data
    - How do I confirm that our American supplier really belongs to the transatlantic privacy scheme?
  nearMisses:
    - How do we join the Data Privacy Framework?
  answer: Search the US Department of Commerce's Data Privacy Framework list before relying on it for a GDPR transfer. Check that the certification is active, names the company you contract with and covers your kind of data, since HR data is listed separately.
  steps:
    - Save a dated copy and recheck yearly, as certification must be renewed.
  practice: true
  unconfirmed: true
dpf-not-compliance:
  demand: 3
  leads: 'no'
  questions:
    - Does Data Privacy Framework certification make a US company GDPR compliant?
    - DPF equals GDPR compliance?
    - We joined the transatlantic privacy scheme; does that settle all our European duties?
  opposites:
    - Must a DPF-certified company still meet the GDPR where it applies?
  nearMisses:
    - Does the Data Privacy Framework replace standard contractual clauses?
  answer: The Data Privacy Framework is only a mechanism for transfers under the GDPR. A US company within the GDPR's scope must still meet its other duties, including lawful basis, notices, processor contracts and any EU representative.
  steps:
    - Assess your direct GDPR duties separately.
  clauses: ["gdpr:Art. 3", "gdpr:Art. 44"]
  practice: true
privacy-shield:
  demand: 2
  leads: 'no'
  questions:
    - Can we still rely on Privacy Shield for GDPR transfers?
    - Privacy Shield or Safe Harbor still valid?
    - A supplier's old contract cites the 2016 EU-US shield scheme; is that good enough?
  opposites:
    - Has the Privacy Shield been invalidated?
  nearMisses:
    - Can we rely on the Data Privacy Framework?
  answer: The Court of Justice invalidated the EU-US Privacy Shield on 16 July 2020, and its predecessor Safe Harbor in 2015. Neither supports a GDPR transfer.
  steps:
    - Replace the reference with a current mechanism in contracts and notices.
  practice: true
schrems:
  demand: 2
  questions:
    - What did the Schrems II ruling mean for the GDPR?
    - Schrems II summary
    - What was the big 2020 court case about sending data to America?
  nearMisses:
    - What did the SCHUFA ruling decide?
  answer: In Schrems II, in July 2020, the Court of Justice struck down the Privacy Shield because of US surveillance law. It upheld standard contractual clauses, but GDPR exporters must check that they work in the destination country and add measures or stop if they do not.
  steps:
    - Keep a transfer impact assessment for transfers that rest on standard clauses.
  practice: true
scc-what:
  demand: 1
  questions:
    - What are standard contractual clauses under the GDPR?
    - SCCs meaning
    - A European client wants us to sign the EU's model contract for sending data overseas; what is it?
  nearMisses:
    - What are binding corporate rules?
  answer: Standard contractual clauses, or SCCs, are model terms adopted by the European Commission that provide a GDPR safeguard for transfers to countries without an adequacy decision. The set adopted in June 2021 is in Decision (EU) 2021/914.
  steps:
    - Choose the right module and complete the annexes.
  clauses: ["gdpr:Art. 46"]
  practice: true
scc-modules:
  demand: 2
  questions:
    - Which SCC module do we need for a GDPR transfer?
    - SCC modules 1 2 3 4
    - The EU's model transfer contract comes in four versions; how do we pick ours?
  nearMisses:
    - Which SAQ do we need?
  answer: "The 2021 standard contractual clauses for GDPR transfers have four modules: one for controller to controller, two for controller to processor, three for processor to sub-processor, and four for processor to controller. Choose by the roles of exporter and importer."
  steps:
    - Settle each party's role first; one contract can use several modules.
  practice: true
scc-change:
  demand: 2
  leads: 'no'
  questions:
    - Can we rewrite the GDPR standard contractual clauses and still rely on them as pre-approved?
    - edit SCC wording allowed without authorisation?
    - Our supplier wants to soften some of the EU's model transfer terms; can we just agree?
  opposites:
    - Must the text of the SCCs stay unchanged?
  nearMisses:
    - Can we negotiate a processing agreement?
  answer: Altered standard clauses become custom clauses, which need a supervisory authority's authorisation under the GDPR. You may choose modules and options, complete the annexes and add commercial terms that do not contradict the clauses.
  steps:
    - Put commercial points in the main contract and let the clauses prevail.
  clauses: ["gdpr:Art. 46"]
  practice: true
scc-old:
  demand: 3
  leads: 'no'
  questions:
    - Are the pre-2021 standard contractual clauses still valid for GDPR transfers?
    - "2010 SCCs still usable?"
    - Our overseas supplier contract uses the EU's model terms from 2010; can we leave it as it is?
  opposites:
    - Must old SCCs be replaced with the 2021 set?
  nearMisses:
    - Is the Privacy Shield still valid?
  answer: The standard contractual clauses of 2001, 2004 and 2010 ceased to support GDPR transfers on 27 December 2022. Contracts that still use them need the 2021 clauses or another mechanism.
  steps:
    - Search older supplier contracts and replace the clauses.
  practice: true
scc-approval:
  demand: 3
  leads: 'no'
  questions:
    - Do we need a regulator's approval to use the GDPR standard contractual clauses?
    - file SCCs with supervisory authority required?
    - We signed the EU's model transfer contract unchanged; must the watchdog sign it off?
  opposites:
    - Can we use unchanged SCCs without authorisation?
  nearMisses:
    - Do binding corporate rules need approval?
  answer: The GDPR lets you use the Commission's standard contractual clauses without any authorisation or filing. Keep them ready to show the supervisory authority on request.
  steps:
    - Store the signed clauses with their annexes and assessment.
  clauses: ["gdpr:Art. 46"]
scc-vs-dpa:
  demand: 2
  questions:
    - What is the difference between a DPA and SCCs under the GDPR?
    - DPA vs SCC need both
    - Our overseas supplier sent a privacy contract and the EU's model transfer terms; why two?
  nearMisses:
    - What is the difference between SCCs and binding corporate rules?
  answer: A GDPR processing agreement governs any processor, while transfer SCCs protect data sent outside the EEA. Modules two and three of the 2021 SCCs also contain the Article 28 terms, and suppliers often attach them to their processing agreement.
  steps:
    - Check that both the processing and the transfer are covered.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 46"]
  practice: true
tia-what:
  demand: 1
  questions:
    - What is a transfer impact assessment under the GDPR?
    - TIA meaning and steps
    - We signed the model contract with an overseas supplier and now hear that we must assess its country; what does that involve?
  nearMisses:
    - What is a data protection impact assessment?
  answer: A transfer impact assessment checks whether a destination's laws and practices would undermine GDPR safeguards such as standard contractual clauses. Required by the Schrems II ruling, it describes the transfer, assesses government access and redress, and records any extra measures and your conclusion.
  steps:
    - Ask the importer for information on local law and access requests.
  practice: true
tia-adequacy:
  demand: 3
  leads: 'no'
  questions:
    - Do we need a transfer impact assessment for a transfer covered by a GDPR adequacy decision?
    - TIA required for adequate country?
    - The EU has approved our supplier's country; must we still study its surveillance laws ourselves?
  opposites:
    - Can we skip the TIA when relying on adequacy?
  nearMisses:
    - Do we need a TIA when using standard contractual clauses?
  answer: A transfer covered by a GDPR adequacy decision needs no transfer impact assessment, because the Commission has assessed the destination. Check that the decision is in force and covers your recipient.
  steps:
    - Note the decision in your record of processing.
  clauses: ["gdpr:Art. 45"]
  practice: true
supplementary:
  demand: 3
  questions:
    - What are supplementary measures for GDPR transfers?
    - supplementary measures encryption keys in EU
    - The destination country's government can demand our data; what extra protection would help?
  nearMisses:
    - What are technical and organisational measures?
  answer: Supplementary measures are protections added where a GDPR transfer safeguard is not enough alone, such as strong encryption with keys kept from the importer, or effective pseudonymisation. Regulators' guidance says that contract promises alone rarely stop government access; if nothing works, the transfer must stop.
  steps:
    - Check whether the importer really needs the data in readable form.
  practice: true
india-transfer:
  demand: 2
  questions:
    - How do we send data to a country with no GDPR adequacy decision, such as India?
    - outsourcing to India or Philippines GDPR transfer
    - We're hiring an offshore team in a country that the EU has not approved; what do we need in place?
  nearMisses:
    - How do we send data to Japan?
  answer: For a country without an adequacy decision, the GDPR requires appropriate safeguards, usually standard contractual clauses, and case law requires a transfer impact assessment. You also need processor terms and must disclose the transfer in your privacy notice.
  steps:
    - Sign the clauses and limit the team's access before work begins.
  clauses: ["gdpr:Art. 46", "gdpr:Art. 28"]
  practice: true
bcr:
  demand: 2
  questions:
    - What are binding corporate rules under the GDPR?
    - BCRs vs SCCs
    - Our multinational moves staff data between its companies worldwide; what is the group-wide option?
  nearMisses:
    - What is a code of conduct?
  answer: Binding corporate rules are a group's own legally binding data protection rules, approved by a supervisory authority, which permit GDPR transfers among its members. Approval often takes years, so most groups use standard contractual clauses instead.
  steps:
    - Start with an intra-group agreement that contains the standard clauses.
  clauses: ["gdpr:Art. 47"]
  practice: true
derogations:
  demand: 3
  questions:
    - What are the GDPR's derogations for international transfers?
    - Article 49 derogations list
    - We have to send one traveller's booking to a hotel abroad with no special contract; what exceptions exist?
  nearMisses:
    - What are the exceptions for special category data?
  answer: Without adequacy or safeguards, a GDPR transfer can rest on explicit consent, necessity for a contract with or for the person, important public interest, legal claims, vital interests, a public register or, as a last resort, compelling legitimate interests. Regulators' guidance treats these as exceptions, unsuited to routine transfers.
  steps:
    - Record the derogation and send only what is necessary.
  clauses: ["gdpr:Art. 49"]
  practice: true
transfer-consent:
  demand: 2
  questions:
    - Can we rely on consent for international transfers under the GDPR?
    - consent instead of SCCs
    - Can we just have users agree that their details go overseas?
  nearMisses:
    - Can we rely on consent for sensitive data?
  answer: A GDPR transfer can rest on consent only if it is explicit and given after a warning of the risks of having no adequacy decision or safeguards. It can be withdrawn at any time, so it is a poor basis for routine hosting or outsourcing.
  steps:
    - Use adequacy or standard clauses for regular transfers.
  clauses: ["gdpr:Art. 49", "gdpr:Art. 7"]
onward:
  demand: 3
  leads: 'yes'
  questions:
    - Do the GDPR's transfer rules cover onward transfers?
    - onward transfer to another third country still regulated?
    - Our overseas supplier passes our data to its own contractor in yet another country; do the rules follow it?
  opposites:
    - Do the transfer rules stop at the first recipient?
  nearMisses:
    - Does a processor need authorisation for sub-processors?
  answer: The GDPR's transfer conditions also cover onward transfers from the first destination to another country or organisation. The protection must not be weakened anywhere along the chain.
  steps:
    - Ask each supplier where its sub-processors are and which mechanism covers them.
  clauses: ["gdpr:Art. 44"]
foreign-order:
  demand: 3
  questions:
    - Can we hand data to a foreign court or authority under the GDPR?
    - US subpoena for EU personal data Article 48
    - An American agency has ordered us to produce European customers' records; what should we do?
  nearMisses:
    - Can we give data to our national police?
  answer: "Under the GDPR a non-EU court or authority's order is enforceable only through an international agreement, such as a mutual legal assistance treaty. The order alone is not enough: disclosure needs both a lawful basis and a transfer ground."
  steps:
    - Take legal advice and refer the requester to the treaty route.
  clauses: ["gdpr:Art. 48", "gdpr:Art. 6"]
eu-region:
  demand: 2
  questions:
    - Does choosing an EU region with a US cloud provider avoid GDPR transfers?
    - CLOUD Act and EU data centre
    - Our American supplier keeps our data in Ireland; is anything left to worry about?
  nearMisses:
    - Must personal data be stored in the EU?
  answer: An EU region avoids GDPR transfers only if no data is sent to, or accessed from, outside the EEA, including for support and telemetry. Regulators' guidance does not treat US ownership alone as a transfer, but expects you to assess the risk of foreign access demands.
  steps:
    - Read the provider's residency terms for exceptions.
  practice: true
aws:
  demand: 1
  questions:
    - Can we use AWS, Azure or Google Cloud under the GDPR?
    - is AWS GDPR compliant
    - We want to put our customer database with one of the big cloud providers; what do we need to do?
  nearMisses:
    - Is AWS HIPAA eligible?
  answer: "The GDPR allows cloud providers such as AWS, Azure and Google Cloud if you have a processing agreement and a valid mechanism for any transfer. No provider makes you compliant: configuration, access, retention and lawful basis remain your job."
  steps:
    - Save the provider's processing terms and choose your regions deliberately.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 44", "gdpr:Art. 32"]
office-suite:
  demand: 2
  questions:
    - Can we use Microsoft 365 or Google Workspace under the GDPR?
    - Office 365 Gmail Dropbox GDPR compliant
    - Our email and shared files are in an online office suite; what does privacy law ask of us?
  nearMisses:
    - Can we use Google Analytics?
  answer: Using Microsoft 365 or Google Workspace under the GDPR takes a business plan with processor terms, covered transfers and sound sharing and retention settings. Some regulators have criticised particular deployments, mainly in schools and public bodies, over the provider's own use of data.
  steps:
    - Review the diagnostic data settings and your regulator's sector guidance.
  clauses: ["gdpr:Art. 28"]
  practice: true
  unconfirmed: true
google-analytics:
  demand: 1
  questions:
    - Can we use Google Analytics under the GDPR?
    - is Google Analytics GDPR compliant
    - We measure our site's visitors with Google's free tool; is that allowed in Europe?
  nearMisses:
    - What must a cookie banner say?
  answer: Google Analytics processes personal data, so the GDPR requires a lawful basis, processor terms, notice and a valid US transfer mechanism. Regulators' 2022 rulings against it concerned transfers before the Data Privacy Framework; separate cookie rules generally require consent.
  steps:
    - Accept the processing terms, shorten retention and confirm the current transfer mechanism.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 44"]
  practice: true
  unconfirmed: true
crm-tools:
  demand: 2
  questions:
    - Can we use HubSpot, Salesforce or Mailchimp under the GDPR?
    - US CRM GDPR compliant
    - We'd like to load our contacts into an American sales tool; what do we have to check?
  nearMisses:
    - Do we need consent to send a newsletter?
  answer: A customer database or mailing tool normally acts as your GDPR processor, so you need its processing agreement and a valid transfer mechanism. You remain responsible for the lawful basis, notice and retention of every contact that you load.
  steps:
    - Check whether enrichment or AI features let the vendor reuse your contacts.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 44", "gdpr:Art. 5"]
google-fonts:
  demand: 3
  questions:
    - Are Google Fonts and other embedded content a problem under the GDPR?
    - Google Fonts GDPR self-host
    - Our site loads typefaces and maps from another company's servers; what is the privacy issue?
  nearMisses:
    - Do embedded videos need cookie consent?
  answer: Loading fonts or other content from a third party discloses visitors' IP addresses, which needs a GDPR lawful basis. A Munich court awarded damages over remotely loaded Google Fonts in 2022; hosting the files yourself avoids the issue.
  steps:
    - Self-host fonts and load other embeds only when the visitor asks.
  clauses: ["gdpr:Art. 6"]
  practice: true
payment-provider:
  demand: 3
  questions:
    - What is a payment provider's role under the GDPR?
    - Stripe PayPal controller or processor
    - We take card payments through an outside service; who is responsible for the buyers' details?
  nearMisses:
    - Does using Stripe take us out of PCI DSS?
  answer: Payment providers are often independent GDPR controllers for fraud checks and financial regulation, and may be processors for other parts of the service. Their terms state the split, and you must still tell customers that their data goes to them.
  steps:
    - Read the provider's data terms and update your privacy notice.
  practice: true
whatsapp:
  demand: 2
  questions:
    - Can we use WhatsApp for business under the GDPR?
    - WhatsApp work chats GDPR
    - Our staff message customers from a chat app on their own phones; what is the privacy problem?
  nearMisses:
    - Can we send marketing by text message?
  answer: The GDPR does not ban WhatsApp, but work chats are your responsibility and must be secured, searchable for requests and deleted on time. Regulators have criticised consumer messaging apps for uploading address books and leaving data on personal phones.
  steps:
    - Use a managed business service with processor terms, and offer another channel.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 32"]
  practice: true
social-page:
  demand: 3
  questions:
    - Are we responsible under the GDPR for our company's Facebook page?
    - fan page joint controller
    - We run a business page on a social network; whose job is the visitors' data?
  nearMisses:
    - Can we check job candidates' social media?
  answer: The Court of Justice has held that a Facebook page operator is a joint controller with the platform for visitor statistics. Under the GDPR you therefore need a joint controller arrangement, a lawful basis and privacy information for visitors.
  steps:
    - Review the platform's joint controller terms and link your notice from the page.
  clauses: ["gdpr:Art. 26"]
  practice: true
max-fine:
  demand: 1
  questions:
    - What is the maximum fine under the GDPR?
    - GDPR fines how much
    - What is the most that we could be made to pay for breaking European privacy rules?
  nearMisses:
    - What is the maximum fine under the AI Act?
  answer: The maximum GDPR fine is EUR 20 million or 4% of total worldwide annual turnover in the preceding financial year, whichever is higher. A lower tier of EUR 10 million or 2% applies to most organisational duties.
  steps:
    - Give priority to lawful basis, individuals' rights and transfers.
  clauses: ["gdpr:Art. 83"]
higher-tier:
  demand: 2
  questions:
    - Which infringements carry the GDPR's higher tier of fines?
    - "4% tier violations list"
    - Which privacy failings attract the heaviest penalties?
  nearMisses:
    - Which infringements fall in the 2% tier?
  answer: The GDPR's higher tier, up to EUR 20 million or 4% of worldwide turnover, whichever is higher, covers the principles, lawful basis, consent, special categories, individuals' rights, international transfers and disobeying a regulator's order.
  steps:
    - Audit those areas first.
  clauses: ["gdpr:Art. 83"]
lower-tier:
  demand: 2
  questions:
    - Which infringements fall in the GDPR's lower tier of fines?
    - fine for no DPO, DPIA, ROPA or DPA
    - What is the penalty for missing privacy paperwork, such as supplier contracts or risk reviews?
  nearMisses:
    - Which infringements fall in the 4% tier?
  answer: The GDPR's lower tier, up to EUR 10 million or 2% of worldwide turnover, whichever is higher, covers children's consent, data protection by design, representatives, processor contracts, records, security, breach notification, impact assessments and the data protection officer.
  steps:
    - Close documentation gaps, which are easy for a regulator to prove.
  clauses: ["gdpr:Art. 83"]
fine-calculation:
  demand: 1
  questions:
    - How are GDPR fines calculated?
    - factors in setting a GDPR fine
    - What decides whether a company gets a small privacy penalty or a huge one?
  nearMisses:
    - How is compensation for individuals calculated?
  answer: A GDPR fine depends on the gravity and duration of the infringement, the people affected and their harm, intent or negligence, the kind of data, safeguards, mitigation, past infringements, cooperation and self-reporting. Regulators' guidance also adjusts the amount for turnover.
  steps:
    - Keep evidence of your precautions and of how quickly you acted.
  clauses: ["gdpr:Art. 83"]
  practice: true
turnover-not-profit:
  demand: 2
  questions:
    - Is the GDPR's 4% based on turnover or profit?
    - "4% global revenue or EU revenue or profit"
    - We make a loss and earn little in Europe; which figure would a privacy penalty be measured against?
  nearMisses:
    - How are NIS2 fines measured?
  answer: The GDPR's 4% ceiling is based on total worldwide annual turnover in the preceding financial year, not on profit or EU revenue. It sets the maximum only where it exceeds EUR 20 million, meaning turnover above EUR 500 million.
  steps:
    - Use last year's worldwide turnover when estimating the ceiling.
  clauses: ["gdpr:Art. 83"]
group-turnover:
  demand: 3
  leads: 'yes'
  questions:
    - Can a parent group's turnover count towards a subsidiary's GDPR fine?
    - group revenue used for fine ceiling?
    - Our small company is wholly owned by a giant; could its sales raise our maximum privacy penalty?
  opposites:
    - Is the fine ceiling always based on the subsidiary's turnover alone?
  nearMisses:
    - Can group companies share data?
  answer: The GDPR's turnover ceilings apply to the undertaking, which the Court of Justice reads as the whole economic unit, as in competition law. A subsidiary's maximum fine can therefore rest on its group's worldwide turnover.
  steps:
    - Include small subsidiaries in the group's privacy programme.
  clauses: ["gdpr:Art. 83"]
  practice: true
minimum-fine:
  demand: 2
  leads: 'no'
  questions:
    - Is there a minimum fine under the GDPR?
    - GDPR fines start at a fixed amount?
    - Is it true that any privacy slip costs at least ten million euros?
  opposites:
    - Can a GDPR fine be small?
  nearMisses:
    - How much is the maximum fine under the GDPR?
  answer: The GDPR sets ceilings but no minimum fine. Each fine must be effective, proportionate and dissuasive, and a regulator may issue a reprimand or order instead.
  steps:
    - Use your regulator's published decisions to gauge realistic amounts.
  clauses: ["gdpr:Art. 83", "gdpr:Art. 58"]
small-fined:
  demand: 1
  leads: 'yes'
  questions:
    - Can small businesses be fined under the GDPR?
    - GDPR fines for small companies happen?
    - We're a tiny shop; could a privacy regulator really penalise us?
  opposites:
    - Are GDPR fines only for big technology companies?
  nearMisses:
    - Do small businesses need a record of processing?
  answer: GDPR fines can be imposed on an organisation of any size. Small firms have typically been fined hundreds or thousands of euros, often after a complaint about cameras, ignored requests or poor security.
  steps:
    - Answer every request and every letter from a regulator on time.
  clauses: ["gdpr:Art. 83"]
  practice: true
largest-fines:
  demand: 2
  questions:
    - What are some of the largest GDPR fines?
    - biggest GDPR fines examples
    - Which companies have been hit hardest under European privacy law?
  nearMisses:
    - What is the maximum possible GDPR fine?
  answer: Among the largest GDPR fines announced are Ireland's EUR 1.2 billion against Meta in 2023 and EUR 530 million against TikTok in 2025, and the Dutch EUR 290 million against Uber in 2024. All three concerned international transfers and were contested.
  steps:
    - Check the outcome of any appeal before quoting a figure.
  practice: true
  unconfirmed: true
non-compliance:
  demand: 1
  questions:
    - What happens if we do not comply with the GDPR?
    - consequences of GDPR non-compliance
    - What do we really risk by ignoring the European privacy rules?
  nearMisses:
    - What happens if we fail an ISO audit?
  answer: Breaking the GDPR can bring reprimands, orders to change or stop processing, and fines of up to EUR 20 million or 4% of worldwide turnover, whichever is higher. Individuals can also claim compensation, and business customers may end their contracts.
  steps:
    - List your gaps and fix those most likely to harm people first.
  clauses: ["gdpr:Art. 58", "gdpr:Art. 83", "gdpr:Art. 82"]
warning-first:
  demand: 2
  leads: 'no'
  questions:
    - Must a regulator warn us before issuing a GDPR fine?
    - first offence always gets only a warning?
    - Are we guaranteed a chance to fix things before any privacy penalty?
  opposites:
    - Can we be fined for a first infringement?
  nearMisses:
    - Can we appeal a fine?
  answer: The GDPR gives no right to a warning or a period to put things right before a fine. Regulators often use reprimands or orders for minor first failings, but that is their choice.
  steps:
    - Fix known gaps now and record the work.
  clauses: ["gdpr:Art. 83", "gdpr:Art. 58"]
  practice: true
fine-without-breach:
  demand: 2
  leads: 'yes'
  questions:
    - Can we be fined under the GDPR without having had a data breach?
    - GDPR fine possible with no leak or harm?
    - Nothing has leaked and nobody was hurt; could we still be penalised for how we use data?
  opposites:
    - Do GDPR fines arise only from data leaks?
  nearMisses:
    - Does a data breach always lead to a fine?
  answer: A GDPR fine needs an infringement, not a leak or proven harm. Lacking a lawful basis, giving poor privacy information, keeping data too long or ignoring requests can each be fined.
  steps:
    - Review lawfulness and transparency as well as security.
  clauses: ["gdpr:Art. 83"]
fine-fault:
  demand: 3
  questions:
    - Can we be fined under the GDPR for an unintentional mistake?
    - GDPR fine intent or negligence required
    - We didn't mean to break the privacy rules; does that protect us?
  nearMisses:
    - Can we be sued for an unintentional mistake?
  answer: The Court of Justice has held that a GDPR fine requires intent or negligence, so a careless mistake can be fined. Negligence is enough where you should have known that the conduct infringed, and management need not have been aware of it.
  steps:
    - Keep records showing the care that you took.
  practice: true
multiple-infringements:
  demand: 3
  leads: 'no'
  questions:
    - Are GDPR fines set at a fixed amount per record or per person?
    - GDPR per-record penalty exists?
    - If 10,000 customers are affected, is our penalty a set sum multiplied by 10,000?
  opposites:
    - Is a GDPR fine assessed for the case as a whole?
  nearMisses:
    - Are CCPA penalties counted per violation?
  answer: The GDPR has no per-record tariff; the number of people affected is one factor in the fine. For several infringements in the same or linked processing, the total cannot exceed the maximum for the gravest one.
  steps:
    - Estimate individuals' compensation claims separately from any fine.
  clauses: ["gdpr:Art. 83"]
processor-fined:
  demand: 2
  leads: 'yes'
  questions:
    - Can a processor be fined directly under the GDPR?
    - processors face GDPR penalties?
    - We only handle data on clients' orders; could the regulator come after us?
  opposites:
    - Are GDPR fines limited to controllers?
  nearMisses:
    - Is a processor liable for its sub-processors?
  answer: Regulators can fine a processor directly for breaking its own GDPR duties, such as security, sub-processor rules, records, transfers and telling the controller of breaches.
  steps:
    - Keep your own evidence of compliance with the processor duties.
  clauses: ["gdpr:Art. 83", "gdpr:Art. 28"]
individual-fined:
  demand: 2
  questions:
    - Can an employee or director be personally fined under the GDPR?
    - personal liability of staff and directors GDPR
    - If my company mishandles data, could the penalty land on me?
  nearMisses:
    - Is the DPO personally liable?
  answer: GDPR fines fall on the controller or processor, normally the organisation. An individual can be fined when acting as a controller, for example by using work data for private ends, and national law may add personal liability for directors.
  steps:
    - Use work data only as instructed and raise concerns in writing.
  clauses: ["gdpr:Art. 83", "gdpr:Art. 4"]
  practice: true
prison:
  demand: 2
  questions:
    - Can you go to prison for breaking the GDPR?
    - GDPR criminal offence jail
    - Could someone be locked up for misusing customers' details?
  nearMisses:
    - Can directors be fined under the GDPR?
  answer: The GDPR itself creates no prison sentences. Member States set further penalties, and some make serious deliberate misuse of personal data a crime that can carry imprisonment.
  steps:
    - Take local legal advice if deliberate misuse is suspected.
  clauses: ["gdpr:Art. 84"]
  practice: true
public-fined:
  demand: 3
  questions:
    - Can public authorities be fined under the GDPR?
    - GDPR fines for government bodies
    - Could our municipality be made to pay a privacy penalty?
  nearMisses:
    - Must public authorities appoint a DPO?
  answer: The GDPR leaves each Member State to decide whether and how far its public bodies can be fined. They remain subject to regulators' orders and to compensation claims everywhere.
  steps:
    - Check your national data protection act.
  clauses: ["gdpr:Art. 83", "gdpr:Art. 58", "gdpr:Art. 82"]
enforce-abroad:
  demand: 2
  leads: 'yes'
  questions:
    - Can EU regulators fine a company outside the EU under the GDPR?
    - GDPR fines against non-EU companies possible?
    - We target Europeans from America with no office there; could their regulators penalise us?
  opposites:
    - Are companies with no EU office beyond GDPR fines?
  nearMisses:
    - Does the GDPR apply to every US company?
  answer: Regulators can fine and issue orders against any organisation within the GDPR's scope, wherever it is based. Collecting a fine abroad can be difficult, but EU assets, customers and expansion plans remain exposed.
  steps:
    - Appoint a representative and answer regulators' letters.
  clauses: ["gdpr:Art. 3", "gdpr:Art. 83"]
  practice: true
fine-insurance:
  demand: 3
  questions:
    - Can we insure against GDPR fines?
    - GDPR fines insurable cyber insurance
    - Would our cyber policy pay a privacy penalty?
  nearMisses:
    - Can a contract cap our liability to a customer?
  answer: Whether a GDPR fine is insurable depends on national law, and many countries bar or doubt it on public policy grounds. Cyber policies more reliably cover investigation, notification, legal costs and compensation claims.
  steps:
    - Ask your broker to confirm the cover in writing for each country.
  practice: true
appeal:
  demand: 3
  leads: 'yes'
  questions:
    - Can we appeal a GDPR fine?
    - challenge supervisory authority decision in court possible?
    - We think that the privacy regulator's ruling against us is wrong; can we fight it?
  opposites:
    - Is a regulator's GDPR decision final and beyond challenge?
  nearMisses:
    - Can an individual appeal an automated decision?
  answer: The GDPR lets you challenge a supervisory authority's binding decision, including a fine, in the courts of that authority's Member State. National law sets the time limit, which can be short.
  steps:
    - Note the appeal deadline as soon as the decision arrives.
  clauses: ["gdpr:Art. 78"]
  practice: true
who-enforces:
  demand: 1
  questions:
    - Who enforces the GDPR?
    - GDPR supervisory authority meaning
    - Which watchdog polices the European privacy rules?
  nearMisses:
    - Who enforces the AI Act?
  answer: Independent national supervisory authorities enforce the GDPR, with at least one in each Member State. Examples are the CNIL in France, the Data Protection Commission in Ireland and the AEPD in Spain; Germany has federal and state authorities.
  steps:
    - Find yours on the European Data Protection Board's list of members.
  clauses: ["gdpr:Art. 51"]
  practice: true
edpb:
  demand: 2
  questions:
    - What is the European Data Protection Board's role under the GDPR?
    - EDPB meaning
    - What does the EU-level committee of privacy regulators do?
  nearMisses:
    - What does a national supervisory authority do?
  answer: The European Data Protection Board, or EDPB, brings together the national authorities and the European Data Protection Supervisor to keep the GDPR consistent. It issues guidelines and opinions and settles disputes between authorities, but does not itself fine organisations.
  steps:
    - Read its guidelines on the topics that affect you.
  clauses: ["gdpr:Art. 68", "gdpr:Art. 70", "gdpr:Art. 65"]
guidelines-binding:
  demand: 3
  leads: 'no'
  questions:
    - Are EDPB guidelines on the GDPR legally binding?
    - EDPB guidance is law?
    - Do the European privacy regulators' advice papers have the force of law?
  opposites:
    - Can a court depart from EDPB guidelines?
  nearMisses:
    - Are the GDPR's recitals binding?
  answer: European Data Protection Board guidelines are not legally binding, and the Court of Justice has the last word on the GDPR. Regulators apply them in practice, so departing from them needs good reasons.
  steps:
    - Record your reasoning wherever you take a different view.
  practice: true
one-stop-shop:
  demand: 2
  questions:
    - What is the GDPR's one-stop shop?
    - lead supervisory authority how to identify
    - We have offices in several EU countries; which privacy regulator is ours?
  nearMisses:
    - Where should our EU representative be?
  answer: Under the GDPR's one-stop shop, the authority of your main EU establishment leads on cross-border processing. That is your central administration in the EU, unless another EU establishment takes and can enforce the decisions about the processing.
  steps:
    - Document where your processing decisions are really taken.
  clauses: ["gdpr:Art. 56", "gdpr:Art. 4"]
no-lead:
  demand: 3
  leads: 'no'
  questions:
    - Does appointing an EU representative give us a lead authority under the GDPR?
    - one-stop shop available without EU establishment?
    - We have no European office, only a contact firm in Dublin; does that mean we deal with just the Irish regulator?
  opposites:
    - Can several national regulators each act against a company with no EU establishment?
  nearMisses:
    - Which authority leads for a company headquartered in the EU?
  answer: An organisation with no EU establishment has no lead authority under the GDPR, and a representative does not create one. Each national authority can act for the people in its own country.
  steps:
    - List the authorities of the countries that you serve.
  clauses: ["gdpr:Art. 56", "gdpr:Art. 55"]
cross-border:
  demand: 3
  questions:
    - What is cross-border processing under the GDPR?
    - cross-border processing vs international transfer
    - We're in one EU country and serve customers in several others; what does privacy law call that?
  nearMisses:
    - What is an international transfer?
  answer: Cross-border processing under the GDPR involves establishments in several Member States, or is likely to affect people substantially in more than one. It decides which regulator leads, and differs from a transfer outside the EEA.
  steps:
    - Identify your lead supervisory authority.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 56"]
regulator-powers:
  demand: 2
  questions:
    - What powers do regulators have under the GDPR?
    - supervisory authority powers besides fines
    - Apart from penalties, what can the privacy watchdog do to us?
  nearMisses:
    - What powers does a DPO have?
  answer: GDPR supervisory authorities can demand information, audit, and access data and premises. They can warn, reprimand, order compliance or erasure, suspend transfers, and limit or ban processing temporarily or permanently, as well as fine.
  steps:
    - Consider what a ban on your main processing would do to the business.
  clauses: ["gdpr:Art. 58"]
inspection:
  demand: 3
  leads: 'yes'
  questions:
    - Can a GDPR regulator inspect us without a complaint?
    - own-initiative data protection audit possible?
    - Nobody has complained about us; could the privacy watchdog still come and check?
  opposites:
    - Must a regulator wait for a complaint before investigating?
  nearMisses:
    - Can a customer inspect us?
  answer: A GDPR supervisory authority can investigate on its own initiative, audit you and enter premises in line with national procedural law. Many run planned checks of chosen sectors or topics.
  steps:
    - Tell reception whom to call if inspectors arrive.
  clauses: ["gdpr:Art. 58", "gdpr:Art. 57"]
  practice: true
investigation-triggers:
  demand: 2
  questions:
    - What triggers a GDPR investigation?
    - how regulators find GDPR violations
    - How would the privacy watchdog ever come to notice us?
  nearMisses:
    - What triggers a DPIA?
  answer: GDPR investigations usually start from a complaint by a customer or employee, a breach report, press coverage or a regulator's sector sweep. Ignored access and erasure requests are a frequent cause of complaints.
  steps:
    - Resolve individuals' concerns quickly and in writing.
  practice: true
regulator-letter:
  demand: 2
  questions:
    - How should we respond to a letter from a GDPR supervisory authority?
    - data protection authority inquiry response
    - The privacy watchdog has written asking questions about a complaint; what do we do?
  nearMisses:
    - How should we respond to an access request?
  answer: The GDPR obliges you to cooperate with the supervisory authority, and failing to do so can itself be fined. Answer accurately by the deadline, preserve the relevant records and explain what you have already put right.
  steps:
    - Involve your privacy lead or lawyer, and ask early if you need more time.
  clauses: ["gdpr:Art. 31", "gdpr:Art. 83"]
complain-how:
  demand: 1
  questions:
    - How does someone make a GDPR complaint?
    - report GDPR violation to authority
    - A company is misusing my details; where can I report it?
  nearMisses:
    - How does a company report a data breach?
  answer: Anyone who believes that processing of their data breaks the GDPR can complain free of charge to a supervisory authority, in particular where they live, work or the infringement happened. Most authorities have an online form.
  steps:
    - Attach your correspondence with the organisation and the relevant dates.
  clauses: ["gdpr:Art. 77", "gdpr:Art. 57"]
complain-first:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR make people complain to us before going to the regulator?
    - GDPR requires contacting controller before complaint?
    - A customer went straight to the watchdog; does the EU law say that she had to try us first?
  opposites:
    - Can someone complain directly to a supervisory authority?
  nearMisses:
    - Must people use our form to make a request?
  answer: The GDPR does not require a person to approach the organisation before complaining to a supervisory authority. Many authorities nevertheless ask complainants to try that first.
  steps:
    - Make your own privacy contact easy to find and quick to answer.
  clauses: ["gdpr:Art. 77"]
  practice: true
complaint-silence:
  demand: 3
  questions:
    - What can someone do if a regulator ignores their GDPR complaint?
    - supervisory authority inaction three months
    - I reported a company to the privacy watchdog months ago and have heard nothing; what now?
  nearMisses:
    - What can someone do if a company ignores their access request?
  answer: The GDPR lets a complainant take the supervisory authority to court if it does not handle the complaint or gives no news of its progress or outcome within three months.
  steps:
    - Ask the authority for a written update first.
  clauses: ["gdpr:Art. 78"]
sue:
  demand: 1
  leads: 'yes'
  questions:
    - Can individuals sue us under the GDPR?
    - GDPR private right of action?
    - Could a customer take us to court herself over how we used her details?
  opposites:
    - Is GDPR enforcement left only to regulators?
  nearMisses:
    - Can we sue our processor?
  answer: The GDPR lets individuals sue a controller or processor, whether or not they also complain to a regulator. They can claim compensation for damage, and can generally sue where they live or where the organisation is established.
  steps:
    - Send any legal claim to your lawyer and insurer promptly.
  clauses: ["gdpr:Art. 79", "gdpr:Art. 82"]
compensation-amount:
  demand: 2
  questions:
    - How much compensation can someone get under the GDPR?
    - GDPR damages amount per person
    - Our customers' details leaked; what might each of them be awarded?
  nearMisses:
    - How much can a regulator fine us?
  answer: The GDPR sets no fixed amount or cap; compensation must cover the material or non-material damage actually suffered. National courts decide, and awards for minor harm have often been in the hundreds of euros, which adds up across many claimants.
  steps:
    - Estimate your exposure by the number of people and sensitivity of the data.
  clauses: ["gdpr:Art. 82"]
  practice: true
compensation-automatic:
  demand: 2
  leads: 'no'
  questions:
    - Does every GDPR infringement entitle people to compensation?
    - damages automatic without harm?
    - We broke a privacy rule but he suffered nothing at all; do we automatically owe him money?
  opposites:
    - Must a claimant show damage to get compensation?
  nearMisses:
    - Can we be fined when nobody was harmed?
  answer: GDPR compensation requires an infringement, damage and a causal link between them. The Court of Justice has held that an infringement alone is not enough, although the damage need not reach any threshold of seriousness.
  steps:
    - Ask the claimant to describe the damage, and take advice before paying.
  clauses: ["gdpr:Art. 82"]
  practice: true
distress:
  demand: 3
  leads: 'yes'
  questions:
    - Can people claim GDPR compensation for distress without financial loss?
    - non-material damage recoverable?
    - She lost no money but has been very anxious since her details leaked; can she claim for that?
  opposites:
    - Is GDPR compensation limited to financial loss?
  nearMisses:
    - Is compensation automatic after a breach?
  answer: The GDPR gives compensation for non-material as well as material damage. The Court of Justice accepts that well-founded fear of misuse or loss of control over data can qualify, if the person shows that they suffered it.
  steps:
    - Support affected people early to limit the harm.
  clauses: ["gdpr:Art. 82"]
  practice: true
joint-liability:
  demand: 3
  questions:
    - Who pays GDPR compensation when both a controller and a processor are at fault?
    - joint and several liability Article 82
    - We and our supplier both contributed to a leak; whom can the victims claim from?
  nearMisses:
    - Who pays the fine when a processor is at fault?
  answer: Where several parties are responsible for the same damage, the GDPR makes each liable for all of it, and one that pays can recover the others' shares. A processor is liable only if it broke processor duties or lawful instructions.
  steps:
    - Agree in the contract how claims will be handled and shared.
  clauses: ["gdpr:Art. 82"]
class-action:
  demand: 3
  leads: 'yes'
  questions:
    - Can a not-for-profit body bring GDPR complaints or claims for individuals?
    - GDPR representative actions possible?
    - Could a privacy campaign group take action against us on behalf of our users?
  opposites:
    - Must each person bring their own GDPR case?
  nearMisses:
    - Can a lawyer make an access request for a client?
  answer: The GDPR lets people authorise a qualifying not-for-profit body to complain and go to court for them. National law decides whether it may also claim compensation or act without any individual's mandate.
  steps:
    - Treat a campaign group's letter as seriously as a regulator's.
  clauses: ["gdpr:Art. 80"]
hr-basis:
  demand: 1
  questions:
    - Which GDPR lawful basis applies to employee data?
    - HR data legal basis payroll
    - What justifies keeping our workers' pay, address and performance records?
  nearMisses:
    - Can an employer rely on consent?
  answer: Under the GDPR, pay and benefits usually rest on the employment contract, tax and social security reporting on legal obligation, and management and IT security on legitimate interests. National law and collective agreements can add more specific rules.
  steps:
    - Set out each HR purpose and its basis in the staff privacy notice.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 88"]
  practice: true
monitoring-staff:
  demand: 1
  questions:
    - Can we monitor employees under the GDPR?
    - workplace monitoring rules
    - We'd like to track what our staff do on their work computers; how far can we go?
  nearMisses:
    - What counts as monitoring behaviour for territorial scope?
  answer: Employee monitoring under the GDPR must be necessary and proportionate for a specific purpose, and staff must be told beforehand. Systematic monitoring usually needs a DPIA, and national law may require works council agreement or forbid it.
  steps:
    - Try less intrusive options first and check local employment law.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 88", "gdpr:Art. 35"]
keylogging:
  demand: 3
  questions:
    - Are keyloggers and screenshot tools allowed under the GDPR?
    - productivity tracking software webcam remote workers
    - Can we record every keystroke and screen of people working from home?
  nearMisses:
    - Can we keep security logs of sign-ins?
  answer: Regulators' guidance treats continuous keystroke logging, screenshots or webcam monitoring of staff as very unlikely to be proportionate under the GDPR. Employees' consent does not cure that, because it is rarely freely given.
  steps:
    - Measure results instead, and carry out a DPIA before any such tool.
  practice: true
read-email:
  demand: 2
  questions:
    - Can an employer read an employee's emails under the GDPR?
    - access staff mailbox investigation or absence
    - A colleague is away and we need something from her inbox; can we go in?
  nearMisses:
    - Can an employee ask for emails that mention her?
  answer: An employer may open a work mailbox under the GDPR only for a specific, legitimate need, in a proportionate way and under rules that staff were told about. Private messages should stay unread, and national law is stricter in several countries.
  steps:
    - Get approval, limit the search and record the access.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 88"]
  practice: true
leaver-mailbox:
  demand: 2
  questions:
    - What should we do with a former employee's mailbox under the GDPR?
    - leaver email account forwarding and deletion
    - Someone left last year and his address still forwards to his manager; is that all right?
  nearMisses:
    - How long can we keep a leaver's HR file?
  answer: Regulators expect a leaver's named mailbox to be closed promptly under the GDPR, with an automatic reply for a short period, commonly one to three months. Several have fined employers for keeping such accounts active or forwarding them indefinitely.
  steps:
    - Move business records to shared storage before the person leaves.
  practice: true
gps:
  demand: 3
  questions:
    - Can we track company vehicles under the GDPR?
    - GPS tracking of employees
    - We want location trackers in our drivers' vans; what are the limits?
  nearMisses:
    - Is location data personal data?
  answer: Vehicle tracking needs a GDPR lawful basis, usually legitimate interests such as dispatch or theft prevention, and drivers must be told. Regulators' guidance expects it to be limited to working hours, with a way to switch it off during private use.
  steps:
    - Carry out a DPIA and check national employment rules.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
fingerprint:
  demand: 2
  questions:
    - Can we use fingerprints or facial recognition for staff attendance under the GDPR?
    - biometric time clock GDPR
    - We want workers to clock in with a finger scan; is that allowed?
  nearMisses:
    - Is a staff photo biometric data?
  answer: Biometric identification is special category processing under the GDPR, so it needs explicit consent or a specific legal authorisation. Regulators usually reject it for attendance, because staff consent is rarely free and a badge would do the job.
  steps:
    - Use cards or codes, or take local advice and do a DPIA first.
  clauses: ["gdpr:Art. 9"]
  practice: true
sick-notes:
  demand: 2
  questions:
    - Can we hold employees' sickness records under the GDPR?
    - sick leave data employer diagnosis
    - What may we record when someone is off ill?
  nearMisses:
    - What counts as health data?
  answer: The GDPR lets an employer process health data that is necessary for duties under employment or social security law, such as sick pay. National law decides how much, and many countries allow the fact and length of absence but not the diagnosis.
  steps:
    - Store medical papers apart from the personnel file, with restricted access.
  clauses: ["gdpr:Art. 9"]
  practice: true
diversity:
  demand: 3
  questions:
    - Can we collect diversity data from staff under the GDPR?
    - ethnicity survey employees GDPR
    - We'd like to ask our people about their background and sexuality for an inclusion report; how can we?
  nearMisses:
    - Can we record employees' sick leave?
  answer: Ethnicity, religion, disability and sexual orientation are special category data under the GDPR, so collecting them needs a legal authorisation or truly voluntary explicit consent. National rules differ sharply, and a properly anonymous survey is the safest route.
  steps:
    - Check each country's law and avoid reporting on small groups.
  clauses: ["gdpr:Art. 9"]
  practice: true
social-screening:
  demand: 3
  questions:
    - Can we check job candidates' social media under the GDPR?
    - background screening online profiles recruitment
    - Is it all right to look applicants up online before an interview?
  nearMisses:
    - Can we ask candidates for a criminal record check?
  answer: Checking candidates online needs a GDPR lawful basis even if their profiles are public. Regulators' guidance allows it only so far as it is necessary and relevant to the job and candidates are told beforehand, which favours professional profiles over private ones.
  steps:
    - Say in the applicant notice which checks you make.
  clauses: ["gdpr:Art. 6"]
  practice: true
references:
  demand: 3
  questions:
    - Can we give an employment reference under the GDPR?
    - job reference personal data disclosure
    - Another company has phoned to ask about someone who used to work here; what can we say?
  nearMisses:
    - Can an applicant see interview notes?
  answer: Giving a reference discloses personal data, so the GDPR requires a lawful basis and accurate, relevant content. Usual practice is to confirm that the person wants it given and to leave out health details; national employment law may add rules.
  steps:
    - Route reference requests through HR and answer in writing.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 5"]
  practice: true
staff-photos:
  demand: 2
  questions:
    - Can we put employees' photos on our website under the GDPR?
    - staff pictures website consent
    - We want a meet-the-team page with everyone's face; what do we need?
  nearMisses:
    - Can we publish photos of event guests?
  answer: Publishing staff photos usually rests on GDPR consent, which is valid only if people can refuse without any disadvantage. Take a photo down when consent is withdrawn or the person leaves.
  steps:
    - Ask separately for the website, social media and print.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 7"]
  practice: true
birthdays:
  demand: 3
  questions:
    - Can we share staff birthdays under the GDPR?
    - office birthday list GDPR
    - Are we still allowed a calendar showing when colleagues were born?
  nearMisses:
    - Is date of birth special category data?
  answer: A staff birthday list is personal data used for a purpose that the job does not need, so under the GDPR it is best run as a voluntary opt-in. Leave out the year and do not copy dates from HR records unasked.
  steps:
    - Let people add and remove their own date.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 5"]
  practice: true
emergency-contacts:
  demand: 3
  leads: 'yes'
  questions:
    - Can we keep employees' emergency contacts under the GDPR?
    - next of kin details lawful to hold?
    - We ask staff for a relative's phone number in case of accidents; is that allowed?
  opposites:
    - Does the GDPR stop us from holding next-of-kin details?
  nearMisses:
    - Can we tell paramedics about an employee's medical condition?
  answer: Emergency contact details can normally be held under the GDPR on legitimate interests. Collect only a name and number, use them only in emergencies, and make sure that the contact is told.
  steps:
    - Give staff a short note to pass on, and delete the details when they leave.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 14"]
  practice: true
home-working:
  demand: 2
  questions:
    - What does the GDPR require for home working and personal devices?
    - BYOD remote work GDPR
    - Our people open customer files at home on their own laptops; what must we do?
  nearMisses:
    - Can we monitor remote workers?
  answer: The GDPR allows home working and personal devices, but you remain responsible for securing the data. Usual measures are encryption, multi-factor sign-in, updates, separating work from private data, a way to wipe work data and rules for paper.
  steps:
    - Keep data in managed systems and set the rules in a short policy.
  clauses: ["gdpr:Art. 32"]
  practice: true
whistleblowing:
  demand: 3
  questions:
    - How does the GDPR apply to whistleblowing reports and internal investigations?
    - accused employee access request whistleblower identity
    - Someone we are investigating wants to know what was reported and by whom; what must we reveal?
  nearMisses:
    - Must we have a whistleblowing channel?
  answer: People named in a report keep their GDPR rights, but access must not harm others' rights, and national whistleblowing laws protect the reporter's identity. Informing the accused can be delayed where it would seriously undermine the investigation.
  steps:
    - Record the reason for each restriction and lift it when it is no longer needed.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 14"]
  practice: true
cctv:
  demand: 1
  questions:
    - Can we use CCTV under the GDPR?
    - CCTV rules for business
    - We want security cameras in our shop; what do we have to do?
  nearMisses:
    - Can someone ask for a copy of CCTV footage?
  answer: CCTV under the GDPR usually rests on legitimate interests and needs a real security purpose, coverage limited to that purpose, clear signs, restricted access and short retention. Large-scale monitoring of public areas requires a DPIA, and national law may add rules.
  steps:
    - Record why each camera is needed and what it can see.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13", "gdpr:Art. 35"]
cctv-retention:
  demand: 2
  questions:
    - How long can we keep CCTV footage under the GDPR?
    - CCTV retention period days
    - When should our security cameras overwrite their recordings?
  nearMisses:
    - How long can we keep call recordings?
  answer: The GDPR sets no period for CCTV footage. European regulators' guidance expects deletion after a few days in most cases, with more justification beyond 72 hours; some countries allow up to a month, and clips of an incident may be kept longer.
  steps:
    - Check your national limit and set automatic overwriting.
  clauses: ["gdpr:Art. 5"]
  practice: true
cctv-signs:
  demand: 2
  questions:
    - What must a CCTV sign say under the GDPR?
    - video surveillance signage requirements
    - Is a picture of a camera on the door enough, or what else goes on it?
  nearMisses:
    - What must a website privacy notice say?
  answer: Regulators' GDPR guidance expects a CCTV sign, visible before people enter the area, giving the controller's identity and contact details, the purposes, people's rights and anything surprising, such as long retention. It should say where to find the full notice.
  steps:
    - Put a sign at each entrance and keep the full notice at reception.
  clauses: ["gdpr:Art. 13"]
  practice: true
cctv-staff:
  demand: 3
  questions:
    - Can we point cameras at employees under the GDPR?
    - workplace CCTV desks break rooms
    - Can we film our staff at their desks or in the canteen?
  nearMisses:
    - How long can we keep workplace CCTV footage?
  answer: Regulators generally find constant filming of workstations or rest areas disproportionate under the GDPR, and cameras in toilets or changing rooms unacceptable. Cameras on entrances, tills or stock can be justified, subject to national employment law.
  steps:
    - Aim cameras at the asset being protected and consult staff representatives.
  practice: true
doorbell:
  demand: 3
  questions:
    - Does the GDPR apply to a home camera or video doorbell?
    - domestic CCTV filming street or neighbour
    - My front door camera catches the pavement; do privacy rules cover me?
  nearMisses:
    - Does the GDPR apply to family photos?
  answer: A home camera confined to your own property normally falls under the GDPR's household exemption. The Court of Justice has held that one which also covers public space does not, and national rules may forbid filming the street or neighbours.
  steps:
    - Angle or mask the camera so that it shows only your property.
  clauses: ["gdpr:Art. 2"]
  practice: true
call-recording:
  demand: 1
  questions:
    - Can we record phone calls under the GDPR?
    - call recording consent or notice
    - We'd like to tape customer calls for training; what do we need to do?
  nearMisses:
    - Can we record card numbers on calls?
  answer: Recording calls under the GDPR needs a specific purpose, a lawful basis, notice at the start and a limited retention period. Some countries require everyone's consent under separate laws, and an announcement alone is not consent.
  steps:
    - Check the national rule and offer an unrecorded option where you can.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
meeting-recording:
  demand: 2
  questions:
    - Can we record meetings or use an AI note-taker under the GDPR?
    - Zoom Teams recording transcription GDPR
    - A bot joins our video calls and writes down what everyone says; what do we need?
  nearMisses:
    - Can we use CCTV in meeting rooms?
  answer: Recording or transcribing a meeting needs a GDPR lawful basis, advance notice to participants, a retention limit and a processing agreement with the tool's provider. National law may also require everyone's consent to recording speech.
  steps:
    - Say so in the invitation, let people decline and turn off vendor training.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13", "gdpr:Art. 28"]
event-photos:
  demand: 2
  questions:
    - Can we take and publish photos at events under the GDPR?
    - event photography consent
    - We want to post pictures of guests at our conference; must everyone sign something?
  nearMisses:
    - Can we put staff photos on our website?
  answer: General event shots can often rest on legitimate interests under the GDPR, with advance notice and an easy way to object. Consent is usually expected for portraits, advertising and children, and national image rights also apply.
  steps:
    - Mention photography in the invitation and on signs at the door.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 21"]
  practice: true
attendee-list:
  demand: 3
  questions:
    - Can we share an attendee list with sponsors under the GDPR?
    - event registrants data to sponsors
    - The companies funding our webinar want the names and emails of everyone who signed up; can we pass them on?
  nearMisses:
    - Can we photograph attendees?
  answer: Passing attendee details to sponsors is a separate GDPR purpose that needs its own lawful basis and advance notice. Where sponsors will use them for marketing, the usual route is optional consent that names each sponsor.
  steps:
    - Add an unticked box at registration and share only those who tick it.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
business-cards:
  demand: 2
  leads: 'yes'
  questions:
    - Can we keep details from a business card handed to us under the GDPR?
    - store business card contacts without consent form allowed?
    - Someone gave me her card at a trade fair; may I save her details to follow up our chat?
  opposites:
    - Do we need written consent to keep a business card?
  nearMisses:
    - Can we keep customers' payment card details?
  answer: Keeping a business contact's details for the follow-up they would expect can rest on legitimate interests under the GDPR. Give them your privacy information; a card is not consent to a mailing list.
  steps:
    - Note where you met and link your notice in your email signature.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
scraping:
  demand: 2
  questions:
    - Is web scraping of personal data allowed under the GDPR?
    - scraping LinkedIn profiles GDPR
    - We want a bot to gather people's profiles from public sites; can we?
  nearMisses:
    - Does scraping a website infringe copyright?
  answer: Scraping personal data needs a GDPR lawful basis, usually a legitimate interest that outweighs people's rights, and they must normally be informed within one month. Regulators have fined indiscriminate scraping and the harvesting of contact details that people had restricted.
  steps:
    - Narrow the collection, exclude sensitive data and carry out a DPIA.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 14"]
  practice: true
bought-data:
  demand: 2
  questions:
    - What does the GDPR require when we buy contact data from a broker?
    - data enrichment Apollo ZoomInfo GDPR
    - A vendor sells profiles of business people and says that they are all legal; what is left for us to do?
  nearMisses:
    - Can we email people on a purchased list?
  answer: Buying contact data makes you a GDPR controller of it, whatever the seller promises. You need your own lawful basis and must tell each person, including the source, within one month or at first contact if that is sooner.
  steps:
    - Ask for evidence of how the data was collected, and check e-marketing rules separately.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 14"]
sell-data:
  demand: 2
  questions:
    - Can we sell personal data under the GDPR?
    - selling customer list legal
    - Another firm has offered to pay for our customers' details; can we accept?
  nearMisses:
    - What counts as a sale under the CCPA?
  answer: Selling personal data needs a GDPR lawful basis and prior notice to the people concerned. Customers rarely expect their details to be sold, so in practice it usually takes specific consent that identifies the buyer.
  steps:
    - Check what people were told at collection before agreeing to anything.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
acquisition:
  demand: 3
  questions:
    - How does the GDPR apply when a business is sold?
    - M&A due diligence customer and employee data
    - A buyer wants to see our staff and customer records before taking us over; what can we share?
  nearMisses:
    - Can we sell our customer list on its own?
  answer: Disclosure in a business sale needs a GDPR lawful basis, usually legitimate interests, and should use aggregated or redacted data until the deal requires more. If the controller changes, people must be told, and the buyer is bound by the original purposes.
  steps:
    - Use a restricted data room and check national guidance on asset sales.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 14"]
  practice: true
police-request:
  demand: 2
  questions:
    - Can we give personal data to the police under the GDPR?
    - law enforcement request for customer data or CCTV
    - An officer has asked for a customer's records; should we hand them over?
  nearMisses:
    - Can we give data to a foreign authority?
  answer: The GDPR permits disclosure to the police where EU or national law obliges you, or where another basis, such as legitimate interests in reporting a crime, applies. Disclose only what is necessary for the particular case.
  steps:
    - Verify the officer, get the request and its legal ground in writing, and log it.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 5"]
debt-collection:
  demand: 3
  leads: 'no'
  questions:
    - Do we need GDPR consent to pass an unpaid debt to a collection agency?
    - debtor's consent required for debt collection?
    - A customer won't pay; must we get his permission before giving his details to collectors?
  opposites:
    - Can we share a debtor's details with a collector without consent?
  nearMisses:
    - Must we erase a debtor's data on request?
  answer: Recovering a real debt can rest on legitimate interests or the contract under the GDPR, so consent is not needed. Share only what collection requires, make sure that it is accurate and tell customers that this may happen.
  steps:
    - Settle whether the agency is your processor or a separate controller.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
id-copies:
  demand: 2
  questions:
    - Can we keep copies of passports or ID cards under the GDPR?
    - photocopy customer ID GDPR
    - Our front desk scans every guest's identity document; is that allowed?
  nearMisses:
    - Can we ask for ID with an access request?
  answer: The GDPR allows a copy of an identity document only where a law requires it or it is really necessary. Seeing the document and noting the check is often enough, and several countries restrict copying.
  steps:
    - Identify the law that requires a copy, or stop taking one.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 87"]
  practice: true
visitor-book:
  demand: 3
  questions:
    - Can we keep a visitor sign-in book under the GDPR?
    - reception visitor log GDPR
    - Guests write their names in an open book at our front desk; what should we change?
  nearMisses:
    - Can we film visitors with CCTV?
  answer: A visitor log can rest on legitimate interests in security and safety under the GDPR. Collect only what you need, stop visitors from reading earlier entries, explain the purpose and destroy old entries after a short, set period.
  steps:
    - Use individual slips or a tablet, with a short notice beside it.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 5"]
  practice: true
testimonials:
  demand: 3
  questions:
    - Can we publish customer testimonials under the GDPR?
    - testimonial with name and photo consent
    - A client sent us a kind email; can we put it on our site with her name?
  nearMisses:
    - Can we reply to an online review?
  answer: Publishing a named testimonial uses personal data for a new purpose, so under the GDPR it normally rests on the person's consent. Remove it if they withdraw.
  steps:
    - Agree the wording, name and picture in writing.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 7"]
  practice: true
chatgpt:
  demand: 1
  questions:
    - Can we put personal data into ChatGPT or similar AI tools under the GDPR?
    - ChatGPT Copilot GDPR compliant
    - Our staff paste customer emails into an AI assistant; is that allowed?
  nearMisses:
    - Does the AI Act apply to using ChatGPT?
  answer: Putting personal data into an AI tool needs a GDPR lawful basis, a processing agreement, covered transfers and notice to the people concerned. Consumer accounts usually lack processor terms and may use inputs for training, so they are unsuitable.
  steps:
    - Approve a business plan with training switched off, and tell staff what they may enter.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 28"]
  practice: true
  unconfirmed: true
ai-training:
  demand: 1
  questions:
    - Can we train an AI model on personal data under the GDPR?
    - AI training legal basis legitimate interest
    - We'd like to use our own users' records to teach a model; what does privacy law need?
  nearMisses:
    - Can a processor train on its customers' data?
  answer: Training AI on personal data needs a GDPR lawful basis, a compatible purpose or consent, and prior notice. The European Data Protection Board's Opinion 28/2024 accepts that legitimate interests can apply, subject to necessity and a balancing test.
  steps:
    - Screen for a DPIA, minimise the data and offer an opt-out.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
ai-model-personal:
  demand: 3
  questions:
    - Is a trained AI model personal data under the GDPR?
    - AI model anonymous EDPB opinion
    - Once our model has learnt from people's records, do privacy rules still reach the model itself?
  nearMisses:
    - Can we train AI on personal data?
  answer: The European Data Protection Board says that a model trained on personal data is not automatically anonymous under the GDPR. It is anonymous only if the likelihood of extracting that data, directly or through queries, is insignificant, judged case by case.
  steps:
    - Test the model for memorised data and keep the results.
  practice: true
ai-recruitment:
  demand: 2
  questions:
    - Can we use AI to screen job applicants under the GDPR?
    - automated CV rejection GDPR
    - Our hiring software turns candidates down before anyone reads their application; is that allowed?
  nearMisses:
    - Is recruitment AI high-risk under the AI Act?
  answer: Rejecting applicants solely by automated means is normally a significant decision under the GDPR, allowed only where necessary for a contract, authorised by law or explicitly consented to. Candidates must be told and be able to get human review, and a DPIA is normally required.
  steps:
    - Have a person meaningfully review rejections, and check the AI Act too.
  clauses: ["gdpr:Art. 22", "gdpr:Art. 13", "gdpr:Art. 35"]
account-takeover-breach:
  demand: 2
  leads: 'yes'
  questions:
    - Is successful credential stuffing a personal data breach under the GDPR?
    - customer account takeover counts as our breach?
    - Criminals entered our users' accounts with reused passwords; do the breach rules apply to us?
  opposites:
    - Can we ignore account takeovers because the passwords leaked elsewhere?
  nearMisses:
    - Is a failed login attempt a breach?
  answer: Unauthorised access to personal data in your customers' accounts is your GDPR breach, even if the passwords leaked elsewhere. Record it, report it within 72 hours unless risk is unlikely, and tell the people affected if the risk is high.
  steps:
    - Reset the accounts and establish what was seen or changed.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33", "gdpr:Art. 34"]
  practice: true
exposed-no-logs:
  demand: 2
  questions:
    - Must exposed data be reported under the GDPR if we cannot tell whether anyone accessed it?
    - open database, no logs, notify?
    - Customer files were reachable online and we have no record of downloads; do we report?
  nearMisses:
    - Is a failed attack a breach?
  answer: "The GDPR excuses reporting only where risk to people is unlikely, and missing logs cannot show that. Treat publicly exposed data as possibly accessed: report within 72 hours unless it is harmless, and tell people if the risk is high, as with identity documents."
  steps:
    - Close the exposure and record your assessment.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 34"]
  practice: true
fraud-blocklist:
  demand: 2
  leads: 'yes'
  questions:
    - Can the GDPR allow an internal blocklist of fraudulent customers?
    - keep banned user's details to prevent re-registration?
    - Someone cheated our shop and now wants to be forgotten; may we keep enough to recognise them?
  opposites:
    - Must we always erase a banned fraudster's details on request?
  nearMisses:
    - Can we share a blacklist with other companies?
  answer: An internal blocklist can rest on GDPR legitimate interests, and preventing proven fraud or abuse can override an erasure request. Keep only the identifiers needed, for a set time, tell people and let them contest an entry; data on offences needs authorisation in law.
  steps:
    - Record the balancing test, listing criteria and review date.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 17", "gdpr:Art. 21"]
  practice: true
dpia-vs-lia:
  demand: 2
  questions:
    - How does a legitimate interests assessment differ from a DPIA under the GDPR?
    - LIA vs DPIA
    - We did the balancing test; is the impact assessment something else?
  nearMisses:
    - How does a DPIA differ from a transfer impact assessment?
  answer: A legitimate interests assessment tests whether that GDPR lawful basis is available, by weighing purpose, necessity and people's interests. A DPIA is a fuller assessment of risks and safeguards, mandatory before likely high-risk processing whatever the basis. A project may need both.
  steps:
    - Screen for a DPIA whenever the balancing test shows significant risk.
  clauses: ["gdpr:Art. 35", "gdpr:Art. 6"]
  practice: true
processor-dpia-help:
  demand: 2
  questions:
    - What help must a processor give with a customer's DPIA under the GDPR?
    - processor DPIA assistance and fees
    - Our client wants input for its impact assessment; must we give it free?
  nearMisses:
    - Who signs off a DPIA?
  answer: A GDPR processing contract must oblige the processor to assist with DPIAs, taking account of the processing and the information available to it. The GDPR is silent on cost, so any charge depends on the contract; the DPIA remains the controller's duty.
  steps:
    - Prepare a standard information pack and check your fee clause.
  clauses: ["gdpr:Art. 28"]
  practice: true
object-vs-withdraw:
  demand: 2
  questions:
    - How does objecting differ from withdrawing consent under the GDPR?
    - withdrawal of consent vs objection
    - Someone told us to stop using their data; which right are they using?
  nearMisses:
    - How does restriction differ from erasure?
  answer: Under the GDPR, withdrawal applies to processing based on consent and always ends it for the future. Objection applies to legitimate interests or public tasks and can be overridden by compelling grounds or legal claims, except that an objection to direct marketing always wins.
  steps:
    - Check the lawful basis before replying.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 21"]
unsubscribe-vs-erase:
  demand: 2
  questions:
    - How does unsubscribing differ from erasure under the GDPR?
    - marketing opt-out vs deletion request
    - A customer wants no more adverts but is keeping the account; what do we remove?
  nearMisses:
    - How fast must we act on an unsubscribe?
  answer: Under the GDPR, unsubscribing stops use of a person's data for marketing; data needed for their account, orders or legal duties stays, with a record of the opt-out. An erasure request is wider and covers all data that you no longer have grounds to keep.
  steps:
    - Suppress the address and delete data held only for marketing.
  clauses: ["gdpr:Art. 21", "gdpr:Art. 17"]
  practice: true
freely-given:
  demand: 2
  questions:
    - What makes consent freely given under the GDPR, and when is it a weak basis?
    - freely given consent meaning
    - What can go wrong if we rely on people's permission for everything?
    - What are the drawbacks of consent as a lawful basis?
  nearMisses:
    - What is explicit consent?
  answer: GDPR consent is freely given only if people can refuse or withdraw without detriment; a power imbalance or tying it to a service that does not need it usually defeats it. You must also prove it and stop on withdrawal, so it is a poor basis for essential processing.
  steps:
    - Use consent only where you can accept a refusal.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 4"]
  practice: true
marketing-consent-condition:
  demand: 2
  leads: 'no'
  questions:
    - Can we make marketing consent a condition of a sale under the GDPR?
    - no marketing opt-in, no service allowed?
    - A buyer will not tick the promotions box; may we turn them away for that?
  opposites:
    - Must customers be able to buy without agreeing to marketing?
  nearMisses:
    - Can we offer a discount for subscribing?
  answer: Marketing is not necessary to supply an ordinary product or service, so GDPR consent demanded as a condition of supply is presumed not to be freely given. People may also object to marketing at any time.
  steps:
    - Make the marketing choice separate and optional.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 21"]
  practice: true
newsletter-in-exchange:
  demand: 2
  questions:
    - Can a newsletter sign-up be required for a prize draw, download or discount under the GDPR?
    - gated content in exchange for marketing consent
    - We want to give a freebie only to people who join our mailing list; is that valid?
  nearMisses:
    - Does a download itself count as consent?
  answer: Regulators differ on trading a perk for marketing consent under the GDPR. A modest discount or clearly stated exchange is often accepted if refusing costs nothing else and withdrawal is easy, but tying consent to a competition or download risks its not being freely given.
  steps:
    - Prefer a separate optional box, and check national guidance.
  clauses: ["gdpr:Art. 7", "eprivacy:Art. 13"]
  practice: true
consent-not-excess:
  demand: 2
  leads: 'no'
  questions:
    - Does consent let us collect unnecessary data under the GDPR?
    - consent overrides data minimisation?
    - Users agreed to everything; may we gather details that we have no use for?
  opposites:
    - Does data minimisation still apply when people consent?
  nearMisses:
    - What is data minimisation?
  answer: Consent gives a GDPR lawful basis but does not lift the principle of data minimisation. You may collect only what is necessary for a specific, stated purpose, whatever the person has agreed to.
  steps:
    - Remove each field or permission that has no purpose.
  clauses: ["gdpr:Art. 5"]
  practice: true
required-form-fields:
  demand: 2
  questions:
    - Which form fields may be compulsory under the GDPR?
    - mandatory date of birth, title or marital status on forms
    - Our sign-up collects birthday and gender although we do not need them for the service; is that excessive?
  nearMisses:
    - Is date of birth special category data?
  answer: The GDPR lets you require, or collect by default, only details necessary for the purpose. Extras such as a title for greetings or a birthday for offers should be optional and explained, and details with no purpose, such as an applicant's marital status, dropped.
  steps:
    - Write down why each required field is needed.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 25"]
  practice: true
consent-records-retention:
  demand: 2
  questions:
    - How long should proof of consent be kept under the GDPR?
    - cookie and newsletter consent log retention
    - Someone has unsubscribed; when do we delete the record of their opt-in?
  nearMisses:
    - How long does consent stay valid?
  answer: The GDPR requires you to be able to prove consent, including for cookies and newsletters, but sets no period. Keep the proof while you rely on it, then only as long as legal duties or claims require, usually by reference to national limitation periods.
  steps:
    - Put a justified period in your retention schedule.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 17"]
  practice: true
prospect-retention:
  demand: 2
  questions:
    - How long may leads and former customers be kept for marketing under the GDPR?
    - CRM prospect retention period
    - Our database is full of people who enquired or left years ago; when must they go?
  nearMisses:
    - How long must invoices be kept?
  answer: The GDPR sets no period for leads or former customers; keep them for marketing only while renewed interest is realistic and they have not objected. France's CNIL suggests three years from a prospect's last contact or the relationship's end, a benchmark that does not bind other countries.
  steps:
    - Set an inactivity limit, state it in your notice and automate deletion.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 21"]
  practice: true
  unconfirmed: true
dpa-vs-sharing-agreement:
  demand: 2
  questions:
    - How does a data sharing agreement differ from a GDPR processing agreement?
    - DPA vs controller-to-controller agreement
    - The other company will use the data for its own ends; which contract do we need?
  nearMisses:
    - How does a DPA differ from an NDA?
  answer: "A processing agreement is mandatory under the GDPR when a supplier handles data on your instructions. A data sharing agreement is between controllers: good practice but not prescribed for independent ones, while joint controllers must have an arrangement. Transfers abroad may need further safeguards."
  steps:
    - Settle each party's role before choosing the contract.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 26"]
  practice: true
overseas-processor-paperwork:
  demand: 2
  questions:
    - What contracts does the GDPR require for a processor in a country without adequacy?
    - "non-EEA supplier: DPA plus SCCs"
    - An overseas contractor will log in to our customer system; what must we sign?
  nearMisses:
    - Which countries have an adequacy decision?
  answer: A supplier or independent freelancer processing your data in a non-EEA country without an adequacy decision needs both GDPR processor terms and a transfer safeguard, even for remote access. The usual route is the controller-to-processor standard contractual clauses, which cover both, plus a transfer impact assessment.
  steps:
    - Sign the clauses before giving access.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 46", "gdpr:Art. 45"]
  practice: true
  unconfirmed: true
it-support-processor:
  demand: 2
  leads: 'yes'
  questions:
    - Is an IT maintenance provider with routine access to personal data a GDPR processor?
    - ongoing remote IT support with access to personal data needs a DPA?
    - An outside firm looks after our servers and can see customer files; is it our processor?
  opposites:
    - Can IT support that routinely accesses personal data do without a processing agreement?
  nearMisses:
    - Is a cleaning company a processor?
  answer: An IT support or maintenance provider whose work involves systematic access to personal data is a GDPR processor, according to European regulators' guidance, and needs a processing contract. A one-off repair with purely incidental access may not make it one.
  steps:
    - Sign a processing agreement, and limit and log its access.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 4"]
  practice: true
  unconfirmed: true
agency-role:
  demand: 2
  questions:
    - Is a marketing agency a controller or a processor under the GDPR?
    - advertising agency GDPR role
    - An outside firm runs our campaigns with our contact list; what is its status?
  nearMisses:
    - Are we liable for emails that an agency sends?
  answer: A marketing agency is a GDPR processor when it runs campaigns with your data on your instructions. It is a controller for its own lists or purposes, and a joint controller where you decide the purposes and essential means together.
  steps:
    - Decide the role for each activity and contract accordingly.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 28", "gdpr:Art. 26"]
  practice: true
erasure-all-tools:
  demand: 2
  leads: 'yes'
  questions:
    - Does GDPR erasure extend to analytics and other third-party tools?
    - deletion request covers SaaS tools too?
    - We removed the account; must we also clear the user from our tracking and support systems?
  opposites:
    - Is deleting from the main database always enough for GDPR erasure?
  nearMisses:
    - Does erasure cover backups?
  answer: A valid GDPR erasure request covers the person's data in all your systems, including analytics and other tools run by your processors. Events tied to a user or device identifier count; truly anonymous totals may stay.
  steps:
    - List each tool and its deletion method in your procedure.
  clauses: ["gdpr:Art. 17", "gdpr:Art. 28"]
  practice: true
number-plate:
  demand: 2
  leads: 'yes'
  questions:
    - Can a vehicle number plate be personal data under the GDPR?
    - car registration number personal data?
    - We log the plates of cars entering our site; do privacy rules apply?
  opposites:
    - Are vehicle registration numbers always anonymous?
  nearMisses:
    - Is a company registration number personal data?
  answer: A number plate is personal data under the GDPR whenever it can reasonably be linked to a keeper or driver, which is usually so. That includes company cars assigned to particular people.
  steps:
    - Set a lawful basis, a notice and a short retention period.
  clauses: ["gdpr:Art. 4"]
  practice: true
voice-recording:
  demand: 2
  questions:
    - When is a voice recording personal or biometric data under the GDPR?
    - voice data vs voiceprint
    - We keep audio of callers; does it count as sensitive?
  nearMisses:
    - May we record calls?
  answer: A voice recording is personal data under the GDPR if the speaker can be identified. It becomes special category biometric data only when technically processed to identify someone uniquely, as with a voiceprint, though what is said may itself be sensitive.
  steps:
    - Check whether any tool performs speaker recognition.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 9"]
  practice: true
cctv-audio:
  demand: 1
  questions:
    - May CCTV record sound under the GDPR?
    - security camera with microphone allowed?
    - We want cameras in our restaurant that also pick up conversations; is a sign enough?
    - Is audio surveillance of staff and customers lawful?
  nearMisses:
    - Can we record phone calls?
  answer: Recording sound on CCTV is rarely lawful under the GDPR, because regulators find capturing conversations disproportionate to ordinary security needs, and a sign does not cure that. It needs an exceptional, documented justification, and national law may ban it or make it an offence.
  steps:
    - Switch microphones off unless local advice supports a specific need.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6"]
  practice: true
disclose-to-relative:
  demand: 2
  questions:
    - May we give an adult's information to their parent or partner under the GDPR?
    - parent pays fees wants adult student's records
    - A mother is asking whether her grown-up son attends; can we tell her?
    - Does a family member have a right to a customer's details?
  nearMisses:
    - Can a parent make an access request for a young child?
  answer: Being a relative or paying the bill gives no GDPR right to another adult's data. Disclosure needs a lawful basis, in practice usually that person's permission, a legal authority to act for them or a real emergency.
  steps:
    - Ask the person concerned before confirming anything.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 5"]
  practice: true
free-online-tools:
  demand: 2
  leads: 'no'
  questions:
    - May staff put customer data into free online tools with no GDPR contract?
    - free translator or file converter with personal data, no DPA?
    - Can I paste client emails into a free translation website?
  opposites:
    - Does an online translator handling our customer data need a processing agreement?
  nearMisses:
    - Can we use a paid AI tool with personal data?
  answer: The GDPR requires a processing contract before an online tool handles personal data for you. Free translators and converters usually offer none and may reuse what is uploaded, so keep personal data out of them.
  steps:
    - Provide a business version with a contract, and assess past uploads as possible breaches.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 32"]
  practice: true
breach-key-compromised:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR's encryption exception apply if the key may have been taken?
    - encrypted data and key both stolen, still exempt from telling people?
    - The thief may have the password to the encrypted files; can we still rely on encryption?
  opposites:
    - Does the GDPR encryption exception depend on the key staying safe?
  nearMisses:
    - Is encrypted data personal data?
  answer: The GDPR's encryption exception to telling people of a breach applies only if the data is unintelligible to anyone unauthorised. If the key may be compromised you cannot rely on it, so assess the risk as for readable data.
  steps:
    - Rotate the keys and tell people if the risk is high.
  clauses: ["gdpr:Art. 34"]
  practice: true
altered-data-breach:
  demand: 3
  leads: 'yes'
  questions:
    - Can accidental alteration of personal data be a GDPR breach?
    - corrupted records count as integrity breach?
    - A faulty import scrambled our customer details; can that be a data breach?
  opposites:
    - Does a GDPR breach always involve disclosure?
  nearMisses:
    - Is an out-of-date address a breach?
  answer: Accidental or unlawful alteration of personal data through a security failure is a GDPR breach, even if nothing leaked. Record it, and report it within 72 hours unless risk to people is unlikely.
  steps:
    - Restore the data and check whether anything went to the wrong person.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
  practice: true
pause-on-objection:
  demand: 3
  questions:
    - Must processing pause while a GDPR objection is considered?
    - restriction pending objection
    - Someone objected and we are still weighing it; can we carry on meanwhile?
  nearMisses:
    - Can we refuse an objection?
  answer: A person who objects under the GDPR can require restriction while you check whether your grounds override theirs, which leaves little beyond storage. Pausing unasked is the safer course, and direct marketing must simply stop.
  steps:
    - Flag the record and decide within one month.
  clauses: ["gdpr:Art. 18", "gdpr:Art. 21"]
  practice: true
basis-to-receive:
  demand: 3
  questions:
    - Does the recipient of personal data need its own GDPR lawful basis?
    - lawful basis for receiving shared data
    - A partner is sending us its list; is the legal ground only their problem?
  nearMisses:
    - Does a processor need a lawful basis?
  answer: Receiving personal data is processing under the GDPR, so a controller needs its own lawful basis to obtain and use it, just as the sender needs one to disclose it. It must normally also inform the people concerned. A processor acts under its controller's basis.
  steps:
    - Record your basis before accepting the data.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 6", "gdpr:Art. 14"]
notice-vs-dpa:
  demand: 3
  questions:
    - How does a privacy policy differ from a data processing agreement under the GDPR?
    - privacy notice vs DPA
    - Our vendor points to its privacy page instead of a contract; are they the same thing?
  nearMisses:
    - How does a privacy notice differ from an internal policy?
  answer: Under the GDPR, a privacy notice tells individuals how a controller uses their data. A data processing agreement is a binding contract that governs how a processor handles data for a controller. Neither replaces the other.
  steps:
    - Publish the notice and sign an agreement with each processor.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 28"]
access-archives:
  demand: 3
  leads: 'yes'
  questions:
    - Does a GDPR access request extend to archived records?
    - DSAR includes archives?
    - Their old files are in long-term storage; do we have to look there too?
  opposites:
    - Is archived data automatically exempt from access requests?
  nearMisses:
    - Does archiving count as deletion?
  answer: Storage is processing, so the GDPR right of access covers archived electronic records and structured paper files as well as live systems. National law can make narrow exceptions, such as for public interest archives or data kept only to meet retention duties.
  steps:
    - Include archives in your search list.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 4"]
  practice: true
extension-own-systems:
  demand: 3
  leads: 'no'
  questions:
    - Do our own disorganised systems justify extending a GDPR request deadline?
    - poor internal processes count as complexity?
    - Our data is scattered and we are short of staff; is that alone enough for two more months?
  opposites:
    - Must a GDPR extension rest on the complexity or number of requests?
  nearMisses:
    - How long is the GDPR extension?
  answer: The GDPR allows two further months only where the complexity or number of requests makes it necessary. Regulators expect you to be organised to answer, so poor systems alone are not a safe ground, although genuinely difficult retrieval can be a factor.
  steps:
    - Record the specific reasons and notify any extension within the first month.
  clauses: ["gdpr:Art. 12"]
  practice: true
email-metadata:
  demand: 3
  leads: 'yes'
  questions:
    - Can email metadata be personal data under the GDPR?
    - email headers and logs personal data?
    - We keep only who wrote to whom and when; do privacy rules still apply?
  opposites:
    - Does the GDPR cover only the content of emails?
  nearMisses:
    - How long may emails be kept?
  answer: Email metadata, such as sender, recipient, time, subject and IP address, is personal data under the GDPR whenever it relates to an identifiable person. It needs a lawful basis and a retention limit just as the content does.
  steps:
    - Check how long your mail system keeps its logs.
  clauses: ["gdpr:Art. 4"]
  practice: true
lia-disclosure:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR require us to give individuals our legitimate interests assessment?
    - must LIA document be disclosed to a data subject on request?
    - Someone wants a copy of our balancing test; are they entitled to the document?
  opposites:
    - Must we tell people which legitimate interests we rely on?
  nearMisses:
    - Must a legitimate interests assessment be written?
  answer: The GDPR requires you to tell people which legitimate interests you pursue, but gives no express right to the assessment document. Regulators' guidance expects information on the balancing test to be available on request, and an authority can demand the whole.
  steps:
    - Offer a summary of the reasoning.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 15"]
  practice: true
  unconfirmed: true
staff-directory:
  demand: 3
  leads: 'no'
  questions:
    - Does an internal staff directory need GDPR consent?
    - employee consent for work phone list?
    - Must colleagues agree before we list their extensions on the intranet?
  opposites:
    - Can an internal staff directory rest on legitimate interests?
  nearMisses:
    - Do staff photos need consent?
  answer: An internal directory of names, roles and work contact details normally rests on legitimate interests under the GDPR, or public task in a public body, without consent. Private numbers and photographs should be optional.
  steps:
    - Mention the directory in the staff privacy notice.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
breach-sensitive-high-risk:
  demand: 1
  questions:
    - Must we tell people when a GDPR breach involves health or other sensitive data?
    - medical data lost high risk tell patients
    - An unencrypted drive with patients' notes has gone missing; do they have to hear about it?
    - Does exposing vulnerable people's details make a breach high risk?
  nearMisses:
    - What must a GDPR breach letter say?
  answer: Under the GDPR, losing or exposing readable health data, or data revealing hardship or vulnerability, is usually a high risk, even for few people. High risk means telling those affected without undue delay, as well as notifying the authority, where feasible within 72 hours.
  steps:
    - Record your risk assessment and prepare both notices today.
  clauses: ["gdpr:Art. 34", "gdpr:Art. 33"]
  practice: true
breach-pasted-into-ai:
  demand: 1
  questions:
    - Is pasting customer data into an unapproved AI tool a GDPR breach?
    - staff put personal data in ChatGPT data breach?
    - A colleague dropped our client list into her own chatbot account; is that an incident?
    - Does uploading records to a public AI assistant count as a leak?
  nearMisses:
    - Can we use an approved AI tool with personal data?
  answer: Putting personal data into an unapproved AI tool is a security incident and normally a GDPR breach, since it reaches an outside provider without authorisation. Log it and notify the authority unless risk is unlikely, considering the data and whether the provider keeps it or trains on it.
  steps:
    - Establish what was entered and under which account, then request deletion.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
  practice: true
breach-personal-account:
  demand: 2
  questions:
    - How does the GDPR treat staff keeping customer files in personal cloud or email accounts?
    - work files in personal Dropbox GDPR
    - Someone saved client records to his private drive but nothing leaked; is that a problem?
    - Employee forwarded customer data to a private mailbox
  nearMisses:
    - Can staff use their own phones for work?
  answer: "Customer files in an employee's personal cloud or email account are outside your controls and processor contracts, which normally falls short of the GDPR's security duty even if nothing leaks. Treat it as a possible breach: assess it, record it and notify the authority unless risk is unlikely."
  steps:
    - Recover the files, get deletion confirmed and provide an approved tool.
  clauses: ["gdpr:Art. 29", "gdpr:Art. 32", "gdpr:Art. 33"]
  practice: true
breach-restored-backup:
  demand: 2
  questions:
    - Is deleted data still a GDPR breach if we restore it from backup?
    - temporary loss of availability breach GDPR
    - We wiped a customer table by mistake and had it back in an hour; must we report it?
    - Does a successful recovery remove the need to notify?
  nearMisses:
    - How often should we take backups?
  answer: Regulators' guidance treats even a temporary accidental loss of personal data as a GDPR breach to be logged. If a backup restores everything promptly, nobody else saw it and the gap harmed no one, risk is usually unlikely and no report is needed.
  steps:
    - Log how long the data was unavailable and why you did or did not report.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
  practice: true
  unconfirmed: true
breach-trusted-recipient:
  demand: 2
  questions:
    - Must a GDPR breach be reported if a trusted recipient confirms deletion?
    - wrong recipient deleted the email still notify?
    - We sent a file to our usual supplier by mistake and they say it is erased; is that the end of it?
    - Does an assurance of destruction lower breach risk?
  nearMisses:
    - What should we do with data sent to us by mistake?
  answer: Regulators' guidance accepts that a trusted recipient's confirmed deletion can make risk unlikely, so that no GDPR report is needed. It remains a breach that you must log, and sensitive data or doubt about the recipient can still make it reportable.
  steps:
    - Get the deletion confirmed in writing and file it with your assessment.
  clauses: ["gdpr:Art. 33"]
  practice: true
  unconfirmed: true
received-by-mistake:
  demand: 2
  questions:
    - What does the GDPR require when we receive personal data by mistake?
    - received someone else's data in error delete?
    - Another firm emailed us its staff list by accident; what do we do with it?
    - May we keep misdirected personal information?
  nearMisses:
    - What if we sent personal data to the wrong person?
  answer: You will normally have no GDPR lawful basis to keep or use personal data sent to you by mistake. Do not read further or pass it on; tell the sender, then return or securely delete it.
  steps:
    - Confirm the deletion to the sender and keep a short note.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6"]
  practice: true
breach-exposed-no-access:
  demand: 2
  questions:
    - Is it a GDPR breach if data was exposed but nobody seems to have looked?
    - data left accessible no evidence of access breach?
    - Staff papers were left out overnight; does that go in the log?
    - Is a flaw that was never exploited a personal data breach?
  nearMisses:
    - Is an employee snooping in records a breach?
  answer: A GDPR breach needs actual loss, alteration, destruction, disclosure or access; a weakness that demonstrably nobody used is a security failing instead. Where you cannot rule access out, treat it as a breach, log it and notify the authority unless risk is unlikely.
  steps:
    - Close the gap and record the evidence of who could and did see the data.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 32", "gdpr:Art. 33"]
  practice: true
breach-plan-required:
  demand: 2
  questions:
    - Does the GDPR require a written breach response plan?
    - breach procedure mandatory GDPR?
    - We have nothing written down for data leaks; is that against the rules?
    - Is an incident playbook a legal obligation under EU data protection law?
  nearMisses:
    - What should a breach procedure contain?
  answer: The GDPR does not name a breach response plan as a required document, but it requires appropriate organisational measures, timely notification and a record of every breach. Regulators therefore expect a procedure for detecting, assessing and reporting breaches.
  steps:
    - Write a short procedure naming who decides and who notifies.
  clauses: ["gdpr:Art. 24", "gdpr:Art. 32", "gdpr:Art. 33"]
  practice: true
breach-police-delay:
  demand: 3
  questions:
    - Can GDPR breach notices to individuals be delayed at the request of the police?
    - law enforcement delay breach notification GDPR
    - Detectives want us to keep quiet about the hack for now; can we hold off telling customers?
    - May a criminal investigation postpone informing data subjects?
  nearMisses:
    - When can HIPAA breach notices be delayed?
  answer: The GDPR's recitals and regulators' guidance allow telling individuals to be delayed where early disclosure would hamper a police investigation, but only for as long as that is justified. It does not postpone your notification to the supervisory authority.
  steps:
    - Get the request in writing and raise it with the supervisory authority.
  clauses: ["gdpr:Art. 34", "gdpr:Art. 33"]
  practice: true
  unconfirmed: true
breach-credit-monitoring:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR require us to offer credit monitoring after a breach?
    - identity protection service mandatory after EU breach?
    - Our European customers' details leaked; must we pay for fraud monitoring?
    - Are we obliged to fund identity theft cover for data subjects?
  opposites:
    - Is offering credit monitoring optional under the GDPR?
  nearMisses:
    - Does HIPAA require credit monitoring?
  answer: The GDPR does not require credit monitoring after a breach. You must describe the measures taken or proposed to address it, including any that soften its effects, and monitoring can be one where identity fraud is a real risk.
  steps:
    - Choose help that fits the data exposed and record why.
  clauses: ["gdpr:Art. 34", "gdpr:Art. 33"]
  practice: true
breach-passwords-reset:
  demand: 2
  questions:
    - Does resetting passwords remove the GDPR duty to tell users about a breach?
    - forced password reset still notify users?
    - Logins were stolen but we have changed them all; must customers be told?
    - Is invalidating leaked credentials enough to avoid informing people?
  nearMisses:
    - How should passwords be stored?
  answer: The GDPR excuses telling people only if your later measures mean that the high risk is no longer likely to materialise. A password reset often falls short, because people reuse passwords elsewhere and other data may have been taken; notifying the authority is a separate test.
  steps:
    - Tell users to change the same password on other services.
  clauses: ["gdpr:Art. 34", "gdpr:Art. 33"]
  practice: true
dpo-vs-privacy-manager:
  demand: 2
  questions:
    - How does a GDPR data protection officer differ from a privacy manager?
    - DPO vs privacy lead operational work
    - Can the person who oversees our privacy also do the daily work, such as answering requests?
    - Is a data protection coordinator the same as a DPO?
  nearMisses:
    - When is a DPO compulsory?
  answer: A GDPR data protection officer is a statutory, independent role that advises and monitors; a privacy manager runs the work on management's instructions. A DPO may take on tasks such as coordinating requests if no conflict of interests results, so decisions like refusals should rest with the business.
  steps:
    - Write down who decides, who does the work and who monitors it.
  clauses: ["gdpr:Art. 38", "gdpr:Art. 39"]
  practice: true
dpo-staff-health:
  demand: 3
  leads: 'no'
  questions:
    - Does holding staff sickness records by itself require a DPO under the GDPR?
    - HR health data triggers DPO?
    - We only keep our own employees' sick notes; does that force us to appoint an officer?
    - Is ordinary personnel administration a core activity for the DPO test?
  opposites:
    - Can we hold ordinary sick leave records without that triggering a DPO?
  nearMisses:
    - Does a hospital need a DPO?
  answer: Ordinary staff sickness records do not by themselves require a GDPR data protection officer. The test is large-scale processing of special category data as a core activity, and regulators' guidance treats HR administration as a support function; national rules, such as Germany's, may still require one.
  steps:
    - Record your assessment against the three GDPR cases and national law.
  clauses: ["gdpr:Art. 37"]
  practice: true
  unconfirmed: true
dpo-vacancy:
  demand: 2
  questions:
    - How long may a mandatory DPO post stay vacant under the GDPR?
    - DPO resigned grace period
    - Our data protection officer has just left; how quickly do we need another?
    - Is an interim DPO needed during recruitment?
  nearMisses:
    - Can a DPO be dismissed?
  answer: The GDPR gives no grace period for a vacancy where a data protection officer is compulsory. Designate a qualified interim or external officer straight away, publish the contact details and give them to the supervisory authority.
  steps:
    - Appoint interim cover and redirect the DPO mailbox.
  clauses: ["gdpr:Art. 37"]
  practice: true
dpo-no-appointment-record:
  demand: 2
  questions:
    - Must we document why we have no DPO under the GDPR?
    - record decision not to appoint DPO
    - We are too small to need a privacy officer; should that be written down somewhere?
    - Is a written DPO assessment expected?
  nearMisses:
    - Can we appoint a DPO voluntarily?
  answer: The GDPR does not expressly require written reasons for having no data protection officer, but you must be able to demonstrate compliance. Regulators' guidance recommends recording the analysis unless it is obvious that none is needed.
  steps:
    - Write a dated note against the three compulsory cases and national law.
  clauses: ["gdpr:Art. 37", "gdpr:Art. 24"]
  practice: true
  unconfirmed: true
dpo-several-clients:
  demand: 3
  leads: 'yes'
  questions:
    - Can one DPO act for several unrelated organisations under the GDPR?
    - external DPO multiple clients allowed?
    - The consultant we want as our officer already does it for ten other firms; is that allowed?
    - May independent businesses share an outsourced data protection officer?
  opposites:
    - Must a DPO work for one organisation only?
  nearMisses:
    - Can a corporate group share one DPO?
  answer: The GDPR lets an external data protection officer serve several unrelated organisations under service contracts and sets no maximum. The officer must have enough time for each, be easy to reach and have no conflict of interests.
  steps:
    - Agree hours, response times and conflict checks in the contract.
  clauses: ["gdpr:Art. 37", "gdpr:Art. 38"]
  practice: true
dpo-large-scale-health:
  demand: 3
  questions:
    - Does a health business need a DPO under the GDPR?
    - pharmacy clinic health app DPO required?
    - We sell medicines online to hundreds of thousands of people; must we appoint an officer?
    - Which healthcare providers need a data protection officer?
  nearMisses:
    - Do staff sick notes trigger a DPO?
  answer: The GDPR requires a data protection officer where core activities involve health data on a large scale, which normally covers hospitals and big pharmacies or health apps. Regulators' guidance does not count a single doctor's practice as large scale, though national law may go further.
  steps:
    - Record how many people's health data you hold and decide on that basis.
  clauses: ["gdpr:Art. 37", "gdpr:Art. 9"]
  practice: true
  unconfirmed: true
dpia-cctv:
  demand: 2
  questions:
    - When do cameras need a DPIA under the GDPR?
    - CCTV ANPR bodycam DPIA
    - We want number plate readers in our customer car park; is an assessment needed first?
    - Do body-worn cameras for guards call for an impact assessment?
  nearMisses:
    - What must a CCTV sign say?
  answer: The GDPR requires a DPIA before large-scale systematic monitoring of a publicly accessible area, and for other camera use likely to be high risk. Number plate recognition and body-worn cameras often qualify, while a few ordinary shop cameras often do not; national regulators' lists add detail.
  steps:
    - Check your regulator's DPIA lists before installing anything.
  clauses: ["gdpr:Art. 35"]
  practice: true
dpia-marketing-profiles:
  demand: 2
  questions:
    - Does customer profiling for marketing need a DPIA under the GDPR?
    - customer scoring single customer view DPIA
    - We want to join till purchases to web behaviour for each shopper; must we assess it first?
    - Does matching datasets for segmentation call for an impact assessment?
  nearMisses:
    - Does the GDPR ban profiling?
  answer: Marketing profiling needs a GDPR DPIA where it is likely to be high risk. Regulators' guidance counts scoring, combining datasets, systematic tracking and large scale among the warning signs, and meeting two usually calls for one, so merged customer profiles commonly do.
  steps:
    - Screen the project against the criteria and your regulator's list.
  clauses: ["gdpr:Art. 35"]
  practice: true
  unconfirmed: true
dpia-whistleblowing:
  demand: 3
  questions:
    - Does a whistleblowing channel need a DPIA under the GDPR?
    - ethics hotline DPIA
    - We are opening a line for staff to report wrongdoing; must we assess the privacy risks first?
    - Is an impact assessment expected for an internal reporting system?
  nearMisses:
    - Who must have a whistleblowing channel?
  answer: A whistleblowing channel usually needs a GDPR DPIA, because it handles serious allegations about employees. Some regulators, including France's CNIL, list it as processing that always needs one.
  steps:
    - Complete the DPIA before the channel opens.
  clauses: ["gdpr:Art. 35"]
  practice: true
  unconfirmed: true
transfer-same-entity:
  demand: 2
  questions:
    - Is moving data abroad within the same legal entity a GDPR transfer?
    - own branch or own server outside EEA transfer?
    - Our own employee works from outside Europe over the VPN; are we exporting data?
    - Do we need standard clauses with our own overseas office?
  nearMisses:
    - Is sending data to a foreign subsidiary a transfer?
  answer: Regulators' guidance finds a GDPR transfer only where a separate controller or processor outside the EEA receives the data, so your own employee or own server abroad is not one, with or without a VPN. A foreign subsidiary, contractor or host is separate; you must still address that country's risks.
  steps:
    - Check which legal entities can reach the data, including the hosting firm.
  clauses: ["gdpr:Art. 44", "gdpr:Art. 32"]
  practice: true
  unconfirmed: true
dpf-no-sccs:
  demand: 1
  leads: 'no'
  questions:
    - Does the GDPR require SCCs with a vendor certified under the Data Privacy Framework?
    - DPF certified still need SCCs?
    - Our American supplier is on the framework list; must we sign the standard clauses too?
    - Are model clauses compulsory on top of DPF certification?
  opposites:
    - Can we rely on an active DPF certification without SCCs?
  nearMisses:
    - Do we need a processing agreement with a DPF vendor?
  answer: While the adequacy decision stands, the GDPR needs no standard contractual clauses for a US recipient whose active Data Privacy Framework certification covers the data. A processor still needs a processing agreement, and many contracts add the clauses as a fallback.
  steps:
    - Check the listing's entity, status and data types.
  clauses: ["gdpr:Art. 45", "gdpr:Art. 28"]
  practice: true
dpf-lapsed:
  demand: 2
  questions:
    - What happens under the GDPR if a vendor's Data Privacy Framework certification lapses?
    - DPF listing inactive what now
    - Our US supplier has dropped off the framework list; can we keep sending data?
    - How often should DPF status be rechecked?
  nearMisses:
    - What is the Data Privacy Framework?
  answer: Once a vendor's Data Privacy Framework certification lapses, further GDPR transfers need another safeguard, such as standard contractual clauses with a transfer assessment, or must stop. Certification is renewed yearly, so a yearly check is sensible, though the GDPR sets no interval.
  steps:
    - Diarise the renewal date and put fallback clauses in the contract.
  clauses: ["gdpr:Art. 44", "gdpr:Art. 45", "gdpr:Art. 46"]
  practice: true
transfer-encryption-alone:
  demand: 2
  leads: 'no'
  questions:
    - Is encryption alone enough for a GDPR transfer to a country without adequacy?
    - encryption replaces SCCs?
    - If we encrypt the files before sending them to our overseas vendor, can we skip the transfer paperwork?
    - Is encrypting data a transfer mechanism in itself?
  opposites:
    - Do we still need a transfer safeguard when the data is encrypted?
  nearMisses:
    - What are supplementary measures?
  answer: Encryption is not a GDPR transfer mechanism. A transfer of personal data to a country without adequacy still needs a safeguard such as standard contractual clauses, or a derogation; strong encryption with keys kept from the recipient is a supplementary measure.
  steps:
    - Put the safeguard in place and describe the encryption in your transfer assessment.
  clauses: ["gdpr:Art. 44", "gdpr:Art. 46"]
  practice: true
scc-docking:
  demand: 3
  questions:
    - What is the docking clause in the GDPR standard contractual clauses?
    - SCC clause 7 meaning
    - Another group company wants to join our transfer clauses; how is it added?
    - How does a new party accede to the SCCs?
  nearMisses:
    - Which SCC module do we need?
  answer: The docking clause, optional Clause 7 of the 2021 standard contractual clauses, lets another organisation join as exporter or importer with the existing parties' agreement. It completes the appendix and signs Annex I.A, and has rights and duties only from then on.
  steps:
    - Keep the clause if affiliates may join later.
  practice: true
  unconfirmed: true
scc-by-reference:
  demand: 2
  questions:
    - Must the GDPR standard contractual clauses be signed separately?
    - SCCs incorporated by reference valid?
    - Our vendor's online terms just link to the transfer clauses; does that count?
    - Do model clauses need both parties' signatures?
  nearMisses:
    - Can we change the wording of the SCCs?
  answer: The GDPR's standard contractual clauses must bind both parties, and national contract law decides how that is formalised. Incorporating them by reference in an agreed contract is common practice, provided the modules and options are specified and the annexes completed.
  steps:
    - Check that the contract names the module and fills in every annex.
  practice: true
  unconfirmed: true
cannot-contract-out:
  demand: 3
  leads: 'no'
  questions:
    - Can a contract exclude the GDPR?
    - clause saying GDPR does not apply valid?
    - We are outside Europe with European customers; can our terms opt us out of their privacy law?
    - Does choosing a foreign governing law switch off the GDPR?
  opposites:
    - Does the GDPR still apply if our contract says that it does not?
  nearMisses:
    - Can individuals waive their GDPR rights?
  answer: "Whether the GDPR applies depends on facts: an EU establishment, or offering goods or services to people in the EU or monitoring them there. A contract term or choice of foreign law cannot change that."
  steps:
    - Test your activities against Article 3 and drop the exclusion.
  clauses: ["gdpr:Art. 3"]
courier-bank-role:
  demand: 1
  questions:
    - Are couriers and banks controllers or processors under the GDPR?
    - DPA needed with parcel carrier or bank?
    - We give customers' addresses to a delivery firm; must it sign a processing agreement?
    - What is a logistics company's data protection role for shipping labels?
  nearMisses:
    - Is our cloud host a processor?
  answer: Postal services, carriers and banks are usually independent GDPR controllers for the data that they need to deliver items or make payments, so no processing agreement is needed for that. Extra services run on your instructions, such as warehouse fulfilment or payroll, can make them processors.
  steps:
    - List them as recipients in your privacy notice and check any extra services.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 28"]
  practice: true
dpa-free-tools:
  demand: 2
  leads: 'yes'
  questions:
    - Does the GDPR require a processing agreement for free software tools that handle personal data for us?
    - free plan SaaS DPA needed?
    - We keep client details in free online apps; do we need data terms with each?
    - Does Article 28 apply to a processor that we do not pay?
  opposites:
    - Are free tools exempt from processing agreements?
  nearMisses:
    - Does a processing agreement need a signature?
  answer: The GDPR requires a processing agreement with every provider that handles personal data on your behalf, whether or not you pay. It is often part of the online terms, but some providers offer it only on business plans.
  steps:
    - Check that each provider's agreement covers your plan and save a copy.
  clauses: ["gdpr:Art. 28"]
  practice: true
dpa-group-companies:
  demand: 3
  questions:
    - Can one GDPR processing agreement cover several group companies?
    - single DPA for affiliates
    - Must each of our subsidiaries sign its own data terms with the vendor?
    - May a parent sign a data processing addendum for the group?
  nearMisses:
    - Can group companies share data freely?
  answer: One GDPR processing agreement can cover several group companies if it binds the processor towards each controller. Usually each is a party, or one signs with authority for named affiliates, and the description of processing covers them all.
  steps:
    - List the covered entities in a schedule and record the signing authority.
  clauses: ["gdpr:Art. 28"]
  practice: true
dpa-precedence:
  demand: 2
  questions:
    - Which prevails if a GDPR processing agreement conflicts with the main contract?
    - DPA MSA order of precedence
    - Our services contract and its data addendum say different things; which wins?
    - Do the SCCs override our commercial terms?
  nearMisses:
    - What must a processing agreement contain?
  answer: The contract's order of precedence clause decides, and it usually puts the processing agreement above the main contract on data protection matters. The EU standard contractual clauses, where used, prevail over both, and no contract term can override the GDPR.
  steps:
    - Check the precedence clause, especially how it treats the liability cap.
  practice: true
  unconfirmed: true
subprocessor-same-terms:
  demand: 3
  questions:
    - Must a sub-processor contract copy the controller's terms word for word under the GDPR?
    - Article 28(4) same obligations verbatim?
    - Our host will only sign its own data terms; can they differ from what we promised our customer?
    - How closely must flow-down terms match?
  nearMisses:
    - Who is liable for a sub-processor?
  answer: The GDPR requires the same data protection obligations to be imposed on a sub-processor. Regulators' guidance reads that as the same in substance, so the wording may differ but the protection must not be weaker.
  steps:
    - Compare the two contracts duty by duty.
  clauses: ["gdpr:Art. 28"]
  practice: true
  unconfirmed: true
fine-both-parties:
  demand: 3
  leads: 'yes'
  questions:
    - Can both controller and processor be fined for one incident under the GDPR?
    - controller and processor both fined?
    - Our vendor was hacked; could the regulator penalise them and us?
    - May one breach lead to separate penalties for customer and supplier?
  opposites:
    - Can only one party be fined for an incident?
  nearMisses:
    - Who pays compensation when both are at fault?
  answer: A regulator can fine both controller and processor under the GDPR over one incident, each for its own infringements. Each fine reflects that party's degree of responsibility and the measures that it had in place.
  steps:
    - Keep evidence of your own security measures and vendor checks.
  clauses: ["gdpr:Art. 83", "gdpr:Art. 58"]
two-tiers:
  demand: 2
  questions:
    - How do the GDPR's two tiers of fines differ?
    - "2% vs 4% GDPR fine"
    - Why do I see both ten and twenty million quoted as the top penalty?
    - Lower and upper GDPR penalty bands compared
  nearMisses:
    - How is a GDPR fine calculated?
  answer: The GDPR's lower tier, up to EUR 10 million or 2% of worldwide annual turnover, covers duties such as security, records and breach notification. The higher tier, up to EUR 20 million or 4%, covers principles, lawful basis, rights, transfers and disobeying orders; in each, the higher figure is the ceiling.
  steps:
    - Identify which article is at stake to find the tier.
  clauses: ["gdpr:Art. 83"]
cctv-street:
  demand: 2
  questions:
    - May a business's CCTV cover the street or neighbouring property under the GDPR?
    - shop camera films pavement
    - Our camera also sees next door's entrance; must we turn it?
    - Can surveillance extend beyond our premises?
  nearMisses:
    - Does the GDPR apply to a home doorbell camera?
  answer: Under regulators' GDPR guidance, a business's cameras should generally stop at its boundary, taking in only the minimum of public space needed to protect the premises. Mask or avoid neighbours' doors and windows; national rules on filming the street can be stricter.
  steps:
    - Re-aim the camera or set privacy masks, and keep a screenshot.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6"]
  practice: true
  unconfirmed: true
cctv-discipline:
  demand: 2
  questions:
    - Can CCTV footage be used to discipline an employee under the GDPR?
    - camera evidence dismissal
    - Our security cameras show someone arriving late or stealing; may we use that against them?
    - Is video surveillance usable in a misconduct case?
  nearMisses:
    - May we hide a camera to catch a thief?
  answer: Under the GDPR, security footage may be used only for purposes compatible with those that staff were told of. Investigating theft usually fits, unlike checking timekeeping or performance; national employment law decides whether footage, especially from unannounced cameras, can support a dismissal.
  steps:
    - Preserve the clip and take local advice before relying on it.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
cctv-publish-suspect:
  demand: 3
  questions:
    - May we post CCTV images of a suspected thief online under the GDPR?
    - name and shame shoplifter footage
    - Someone stole from our shop; can we put the clip on social media to find them?
    - Is publishing surveillance stills to identify an offender lawful?
  nearMisses:
    - Can we give footage to the police?
  answer: "Publishing CCTV images of a suspect is very unlikely to be lawful for a business under the GDPR: it needs its own lawful basis, and data about alleged offences is tightly restricted. It also risks defamation and image rights claims."
  steps:
    - Give the footage to the police and leave any appeal to them.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 10"]
  practice: true
cctv-live-only:
  demand: 3
  leads: 'yes'
  questions:
    - Does live-view CCTV with no recording need signs under the GDPR?
    - camera not recording still need notice?
    - Our cameras only feed a monitor at reception; must we tell people?
    - Is real-time video monitoring processing of personal data?
  opposites:
    - Are cameras that do not record exempt from the GDPR?
  nearMisses:
    - Does the GDPR apply to dummy cameras?
  answer: Live video of identifiable people is processing under the GDPR even when nothing is stored, so you need a lawful basis and must inform people, normally by signs. Not recording makes it less intrusive and easier to justify.
  steps:
    - Put up signs before the monitored area.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 13"]
  practice: true
cctv-damage-request:
  demand: 3
  questions:
    - May we give a customer CCTV footage of someone else under the GDPR?
    - car park damage footage request
    - A visitor's car was hit and she wants the video; can we hand it over?
    - Can surveillance images be released for an insurance claim?
  nearMisses:
    - Can people get footage of themselves?
  answer: The GDPR right of access covers a person's own images, not other people's. Footage of someone else may be disclosed on legitimate interests where needed for a legal claim, limited to the incident; releasing it to the police, insurer or court is usually safer.
  steps:
    - Save the clip before it is overwritten and ask for a written request.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 6"]
  practice: true
dashcams:
  demand: 3
  questions:
    - May company vehicles use dashcams under the GDPR?
    - dashcam continuous recording fleet
    - We want cameras in our vans filming the road all day; is that allowed?
    - Rules for in-vehicle video recorders in business use
  nearMisses:
    - Can we track company cars by GPS?
  answer: Business dashcams need a GDPR lawful basis and notice to drivers and those filmed. Regulators' guidance rejects constant recording of traffic, though short loops saved only when an incident occurs are easier to justify; some countries restrict dashcams further.
  steps:
    - Check national rules, set a short overwrite loop and turn sound off.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
  unconfirmed: true
dsar-call-recording:
  demand: 1
  questions:
    - Can a customer get a copy of their call recording under the GDPR?
    - access request call audio or transcript
    - A caller wants the tape of her conversation with our agent; what must we give her?
    - Does the right of access cover voice recordings that include our employee?
  nearMisses:
    - Can we record phone calls?
  answer: A call recording is the caller's personal data, so the GDPR entitles them to a copy while you hold it, normally within one month. A transcript omits the voice, so supplying the audio is the safer course; your agent's voice rarely justifies refusal.
  steps:
    - Save the recording from deletion and verify the caller's identity.
  clauses: ["gdpr:Art. 15"]
  practice: true
call-recording-retention:
  demand: 2
  questions:
    - How long may call recordings be kept under the GDPR?
    - recorded calls retention limit
    - We have years of customer service calls stored; when should they go?
    - Storage period for telephone audio
  nearMisses:
    - How long can we keep CCTV footage?
  answer: "The GDPR sets no period for call recordings: keep them only as long as their purpose needs. Training and quality recordings are usually kept for weeks or a few months, while those proving a contract or required by financial rules may be kept longer."
  steps:
    - Set a period for each purpose and automate deletion.
  clauses: ["gdpr:Art. 5"]
  practice: true
retention-start:
  demand: 2
  questions:
    - When does a retention period start under the GDPR?
    - retention trigger date
    - Do we count the years from when we got the record or from when the customer left?
    - What event starts the storage clock?
  nearMisses:
    - How long may we keep personal data?
  answer: The GDPR fixes no starting point for retention. Where another law sets the period, it also sets the start, often the end of the financial year; otherwise choose an event tied to the purpose, such as contract end, last activity or leaving date.
  steps:
    - Add a trigger event to each line of your retention schedule.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 13"]
  practice: true
biometric-customer-entry:
  demand: 2
  questions:
    - May we use fingerprints or face recognition for customers' entry under the GDPR?
    - gym biometric access control
    - We want members to scan a finger at the turnstile; must there be another way in?
    - Can a club make facial scanning a condition of entry?
  nearMisses:
    - Can we use fingerprints for staff attendance?
  answer: Biometric entry for customers normally needs explicit consent under the GDPR, which is free only if an equally easy alternative, such as a card, is offered at no extra cost. It must also be proportionate and usually needs a DPIA; some regulators reject it even with consent.
  steps:
    - Use cards or codes unless a DPIA supports biometrics.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 7"]
  practice: true
staff-contact-details-public:
  demand: 2
  questions:
    - May we publish employees' names and work contact details under the GDPR?
    - staff names on website or directory consent?
    - We want to list who does what, with direct lines; must we ask each person?
    - Can a worker object to being named publicly?
  nearMisses:
    - Can we publish employees' photos?
  answer: Under the GDPR, legitimate interests can cover names and work contact details in an internal directory, and publicly for roles that deal with outsiders. Tell staff first and weigh any objection; for optional publicity, such as awards or photos, ask for their agreement.
  steps:
    - Publish only what each role needs and offer a way to object.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 21", "gdpr:Art. 13"]
  practice: true
photo-withdrawn-print:
  demand: 3
  questions:
    - What happens to printed material when someone withdraws photo consent under the GDPR?
    - consent withdrawn brochure already printed
    - A colleague no longer wants her picture in our leaflets; must we bin them?
    - Do we have to recall publications after permission is revoked?
  nearMisses:
    - Can we put staff photos on our website?
  answer: "Withdrawing GDPR consent does not make earlier use unlawful, so copies already distributed need not normally be recalled. Further use that relied on that consent must stop: remove the photo online, leave it out of reprints and stop handing out stock unless the person agrees."
  steps:
    - Withdraw the remaining stock and consider a model contract for future campaigns.
  clauses: ["gdpr:Art. 7", "gdpr:Art. 17"]
  practice: true
child-photos-publish:
  demand: 2
  questions:
    - Whose permission is needed to share children's photos under the GDPR?
    - pupil photos social media parental consent
    - Our nursery wants to send or post pictures of the children; what do we need first?
    - Is a young child's own agreement enough for publishing images?
  nearMisses:
    - What is the GDPR age of digital consent?
  answer: Sharing or publishing children's photos normally rests on GDPR consent, given by a parent or guardian where the child is too young under national law. It should name each channel, be optional and be provable, so get it in writing.
  steps:
    - Use a form with a separate choice for each use.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 7"]
  practice: true
customer-health-forms:
  demand: 2
  questions:
    - What does the GDPR require when a gym or salon asks clients about their health?
    - health questionnaire explicit consent studio spa
    - Our sign-up form asks about injuries and medication; what may we do with the answers?
    - Can wellness intake details be kept or reused for offers?
  nearMisses:
    - Can we hold employees' sickness records?
  answer: Clients' injuries, medication, pregnancy and medical certificates are GDPR health data, so a business that is not a healthcare provider normally needs explicit consent. Ask only what safety requires and keep it no longer than needed; using it for marketing needs separate explicit consent.
  steps:
    - Add a specific consent statement and a deletion date to the form.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 5"]
  practice: true
healthcare-no-consent:
  demand: 2
  questions:
    - Does a medical practice need GDPR consent to keep patient records?
    - doctor lawful basis patient data
    - Must patients sign something before we store their notes or pass them to a billing firm?
    - Which Article 9 condition covers treatment?
  nearMisses:
    - Does a gym need consent for health questions?
  answer: The GDPR lets professionals bound by secrecy process health data needed for care without consent. Uses beyond care need their own basis, and national medical secrecy rules may require consent for disclosures, such as to an outside billing agency.
  steps:
    - Give patients a privacy notice and check national rules before sharing.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 6"]
  practice: true
erasure-medical-records:
  demand: 2
  questions:
    - Must a clinic erase medical records on request under the GDPR?
    - patient right to be forgotten clinical notes
    - A former patient wants her whole file deleted; do we have to?
    - Does erasure override health record retention?
  nearMisses:
    - Must we erase invoices on request?
  answer: The GDPR right to erasure does not apply to records that national law requires a clinic to keep, or that are needed for legal claims. Keep those for the required period, erase the rest, such as marketing data, and explain your decision within one month.
  steps:
    - Check the national retention period and give it in your reply.
  clauses: ["gdpr:Art. 17"]
  practice: true
dsar-deleted-data:
  demand: 2
  questions:
    - Does a GDPR access request cover deleted emails?
    - DSAR deleted items and backups
    - Someone wants messages that we binned months ago; must we dig them out?
    - Must erased records be recovered for subject access?
  nearMisses:
    - Can we delete data after receiving an access request?
  answer: A GDPR access request covers data that you still hold when it arrives, which includes deleted-items folders and archives and can include backups. Data permanently erased beforehand need not be recreated, but do not delete anything to avoid disclosure.
  steps:
    - Pause automatic deletion and record where you searched.
  clauses: ["gdpr:Art. 15"]
  practice: true
dsar-who-viewed:
  demand: 3
  questions:
    - Does the GDPR let someone find out which employees viewed their data?
    - access request audit log staff names
    - A customer wants to know who here opened her account; must we say?
    - Are consultation logs within the right of access?
  nearMisses:
    - Must we name the organisations that received the data?
  answer: The Court of Justice has held that GDPR access covers when and why a person's data was consulted. It does not normally cover the names of employees acting on your instructions, unless that is essential to exercising the person's rights and the employees' own rights are considered.
  steps:
    - Supply dates and purposes from the logs, and assess names separately.
  clauses: ["gdpr:Art. 15"]
  practice: true
  unconfirmed: true
publish-grades:
  demand: 3
  questions:
    - May a school publish pupils' marks with their names under the GDPR?
    - exam results online names ID numbers
    - We want to put the class's grades on our website; is that all right?
    - Can student results be posted publicly?
  nearMisses:
    - Can a school publish pupils' photos?
  answer: Putting named marks on an open website is normally excessive under the GDPR, especially with identity numbers. Give results individually or through a restricted portal; where national rules require a posted list, show the minimum, to a limited audience, for a short time.
  steps:
    - Move results behind a login.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6"]
  practice: true
signature-personal:
  demand: 3
  leads: 'yes'
  questions:
    - Is a signature personal data under the GDPR?
    - handwritten signature personal data?
    - We keep scans of signed delivery notes; does privacy law cover the signatures?
    - Does a person's autograph on a contract count as personal information?
  opposites:
    - Do signatures fall outside the GDPR?
  nearMisses:
    - Is a photo biometric data?
  answer: A signature is personal data under the GDPR, because it relates to an identifiable person. An ordinary image of one is not biometric data, but measuring pressure and speed to identify the signer can be.
  steps:
    - Redact signatures before publishing documents.
  clauses: ["gdpr:Art. 4"]
  practice: true
aggregate-statistics:
  demand: 2
  questions:
    - May we turn customer data into aggregate statistics under the GDPR?
    - internal sales statistics compatible purpose notice
    - We want to total up orders to spot trends; do customers need to be told?
    - Is producing anonymous reports from personal data allowed?
  nearMisses:
    - Is anonymous data covered by the GDPR?
  answer: The GDPR treats further use for statistics as compatible with the original purpose if safeguards such as minimisation apply and the results are not used for decisions about individuals. Producing them is still processing, so your privacy notice must mention it; results that identify nobody are not personal data.
  steps:
    - Add the purpose to your notice and suppress very small groups.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 13", "gdpr:Art. 89"]
  practice: true
custom-audiences:
  demand: 2
  questions:
    - May we upload customer lists to an advertising platform under the GDPR?
    - custom audience customer match consent
    - We want to give our buyers' emails to a social network for targeted ads; must we ask them?
    - Does hashing make list-based ad targeting lawful?
  nearMisses:
    - Do advertising pixels need consent?
  answer: Uploading a customer list for ad targeting needs a GDPR lawful basis, even if hashed. Some regulators, notably in Germany, require consent; European guidance allows legitimate interests only where customers were told beforehand and could object.
  steps:
    - Upload only people who agreed, and remove those who object.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 21", "gdpr:Art. 13"]
  practice: true
  unconfirmed: true
whatsapp-groups:
  demand: 2
  questions:
    - May we add customers or staff to a WhatsApp group under the GDPR?
    - messaging group without consent personal numbers
    - Can we put people in a group chat using their private mobiles without asking?
    - Is showing members' phone numbers in a chat group a disclosure?
  nearMisses:
    - Can we use WhatsApp for one-to-one business messages?
  answer: Adding someone to a chat group can show their number and profile to every member, which needs a GDPR lawful basis. For customers that normally means prior consent; for employees' private numbers, make joining voluntary and offer another channel.
  steps:
    - Send an invitation link instead of adding people.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 5"]
  practice: true
tax-authority-disclosure:
  demand: 3
  questions:
    - May we give personal data to a tax authority under the GDPR?
    - tax office request customer data consent
    - The revenue service wants our client records; must we ask or tell the clients?
    - Does a statutory demand justify disclosure?
  nearMisses:
    - Can we give personal data to the police?
  answer: The GDPR allows disclosure to a tax authority without consent where EU or Member State law requires it. Your privacy notice should mention such disclosures; a separate notice each time is not usually needed, and national law may forbid one.
  steps:
    - Check the legal power cited, send only what it covers and keep a record.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13", "gdpr:Art. 23"]
  practice: true
canada-adequacy:
  demand: 3
  questions:
    - How far does Canada's GDPR adequacy decision reach?
    - Canada adequate employee data PIPEDA
    - Can we send staff files to our Toronto office without extra clauses?
    - Which Canadian recipients are covered by adequacy?
  nearMisses:
    - Which countries have adequacy decisions?
  answer: Canada's GDPR adequacy decision covers only recipients subject to its federal private-sector law, PIPEDA. That law reaches an employer's own staff data only in federally regulated businesses, such as banks and airlines, so other HR transfers often need standard contractual clauses.
  steps:
    - Have the recipient confirm that PIPEDA applies to this data.
  clauses: ["gdpr:Art. 46"]
  practice: true
  unconfirmed: true
deletion-proof-vendor:
  demand: 2
  leads: 'yes'
  questions:
    - Can we require a processor to prove deletion under the GDPR?
    - vendor deletion deadline and certificate allowed?
    - We are leaving a supplier; may we insist on evidence that our data is gone?
    - Can a processing agreement demand written confirmation of erasure within a set period?
  opposites:
    - Must we just take a processor's word that it deleted our data?
  nearMisses:
    - How long may a processor keep its own invoices?
  answer: The GDPR requires a processor to delete or return personal data when the service ends, unless law requires storage, and to give you information demonstrating compliance. It sets no number of days, so agree a deadline and written confirmation in the contract.
  steps:
    - Ask for dated confirmation that covers backups and sub-processors.
  clauses: ["gdpr:Art. 28"]
  practice: true
ex-contractor-copy:
  demand: 3
  questions:
    - What should we do under the GDPR if a former contractor still holds our personal data?
    - ex-supplier kept copy of database
    - A freelancer who finished long ago still has our customer list; what now?
    - How do we handle a processor that failed to delete after the contract?
  nearMisses:
    - What must we do when a leaver keeps a laptop?
  answer: A former processor must delete or return personal data under the GDPR, unless law requires storage. Instruct it in writing to do so, find out whether the copy was used or exposed, and assess it as a possible breach, reportable within 72 hours unless risk is unlikely.
  steps:
    - Revoke remaining access and obtain signed confirmation of deletion.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 33"]
  practice: true
access-after-erasure:
  demand: 3
  questions:
    - How do we answer a GDPR access request after erasing the data?
    - access request for data already deleted
    - Someone had us wipe their account and now wants a copy; what do we say?
    - Must erased records be recreated for a later subject access request?
  nearMisses:
    - What if someone asks for access and erasure together?
  answer: A GDPR access request covers the data you hold when it arrives. Reply within one month, explain that the rest was erased earlier, and provide whatever remains, such as invoices or the record of the erasure request.
  steps:
    - Search for retained records before saying that you hold nothing.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 12"]
  practice: true
marketing-objection-beats-contract:
  demand: 2
  questions:
    - Which prevails under the GDPR, a marketing opt-out or an earlier agreement?
    - conflicting marketing preferences which one applies
    - A customer once agreed to sales calls and now says stop; which counts?
    - Our systems show both opted in and opted out; what do we follow?
  nearMisses:
    - How long does marketing consent last?
  answer: Under the GDPR an objection to direct marketing overrides any earlier consent or contract term. Follow the person's latest clear choice, and if your records conflict and you cannot prove a later opt-in, treat them as opted out.
  steps:
    - Keep one dated preference record that feeds every system.
  clauses: ["gdpr:Art. 21", "gdpr:Art. 7"]
  practice: true
breach-safety-risk:
  demand: 3
  questions:
    - What comes first when a GDPR breach puts someone's physical safety at risk?
    - address disclosed to ex-partner breach
    - We told an impostor where a customer lives; what do we do first?
    - How do we respond to giving a person's location to a possible stalker?
  nearMisses:
    - How should we verify a caller's identity?
  answer: When a breach could endanger someone, warn them at once through a channel that the other person cannot reach, and call the police if danger is imminent. Secure the account, and report to the supervisory authority within the GDPR's 72 hours.
  steps:
    - Replace the account's security checks and record what was disclosed.
  clauses: ["gdpr:Art. 34", "gdpr:Art. 33"]
  practice: true
sanctions-screening-basis:
  demand: 3
  questions:
    - What is the GDPR lawful basis for sanctions screening?
    - sanctions list checks legal basis
    - We check new customers against watchlists; which ground covers that?
    - Is denied-party screening a legal obligation or a legitimate interest?
  nearMisses:
    - Do we need to screen customers against sanctions lists?
  answer: Sanctions screening can rest on the GDPR's legal obligation basis where EU or Member State law requires it of you. Otherwise, including for foreign lists such as OFAC's, legitimate interests with a balancing test is usual; national rules on criminal offence data may also apply.
  steps:
    - Record the basis for each list and mention screening in your notice.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 10"]
  practice: true
li-tell-people:
  demand: 2
  leads: 'yes'
  questions:
    - Must we tell people that we rely on legitimate interests under the GDPR?
    - state legitimate interests in privacy notice?
    - We use customer data without asking because we have a business reason; do we have to say so?
  opposites:
    - Can we leave legitimate interests out of the privacy notice?
  nearMisses:
    - Must we publish our legitimate interests assessment?
  answer: The GDPR requires your privacy notice to name legitimate interests as the basis and say what those interests are. You must also point out the right to object, clearly and separately.
  steps:
    - State the specific interest beside each purpose.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 14", "gdpr:Art. 21"]
dpo-medical-practice:
  demand: 2
  questions:
    - When does a medical or dental practice need a DPO under the GDPR?
    - small doctors' surgery DPO
    - We are a few dentists sharing a clinic; how do we tell whether we must appoint a privacy officer?
    - Is a group practice's patient data large-scale processing?
  nearMisses:
    - Does a hospital need a DPO?
  answer: A private practice needs a GDPR data protection officer if it processes health data on a large scale. A single practitioner does not and a hospital does; small group practices usually fall short, but national law and regulators' thresholds differ.
  steps:
    - Check national guidance against your patient numbers and record the decision.
  clauses: ["gdpr:Art. 37"]
  practice: true
dpo-it-provider:
  demand: 3
  questions:
    - When is an IT provider conflicted as our GDPR data protection officer?
    - MSP as external DPO conflict of interest
    - The firm that runs our computers offers to be our privacy officer too; is that a problem?
    - Can a processor also supply our DPO?
  nearMisses:
    - Can the DPO role be outsourced?
  answer: The GDPR allows an external data protection officer but forbids conflicts of interests. A provider that runs your systems or processes your data would be monitoring its own work, so a conflict is likely.
  steps:
    - Choose a DPO who is independent of your IT suppliers.
  clauses: ["gdpr:Art. 38", "gdpr:Art. 37"]
  practice: true
dpia-send-regulator:
  demand: 2
  leads: 'no'
  questions:
    - Must every DPIA be sent to the supervisory authority under the GDPR?
    - file DPIA with regulator as routine?
    - We finished our impact assessment and the risks are under control; do we have to submit it?
  opposites:
    - Can we keep a DPIA internal when the remaining risk is not high?
  nearMisses:
    - Must a DPIA be published?
  answer: The GDPR does not require DPIAs to be filed routinely. You submit one when a high risk remains unmitigated and you must consult the authority, when national law requires consultation, or when the authority asks for it.
  steps:
    - Record the remaining risk and keep the DPIA ready to show.
  clauses: ["gdpr:Art. 36", "gdpr:Art. 35"]
dpia-vendor-done:
  demand: 2
  leads: 'no'
  questions:
    - Does a vendor's DPIA remove our own duty to do one under the GDPR?
    - supplier's DPIA enough?
    - The software maker has assessed privacy risks already; can we skip ours?
  opposites:
    - Do we still need our own DPIA for high-risk use if the vendor has one?
  nearMisses:
    - Must a processor help with a DPIA?
  answer: The GDPR puts the DPIA duty on the controller wherever its processing is likely to be high risk. A vendor's assessment is useful input but does not cover your purposes, people and configuration.
  steps:
    - Use the vendor's document as an annex to your own.
  clauses: ["gdpr:Art. 35"]
  practice: true
dpia-legacy:
  demand: 3
  questions:
    - When does processing that began before the GDPR need a DPIA?
    - DPIA for pre-2018 systems
    - Our system is older than the privacy rules; must we assess it?
    - Are legacy operations exempt from impact assessments?
  nearMisses:
    - Does the GDPR apply to data collected before 2018?
  answer: Processing that began before May 2018 needs a GDPR DPIA if it is likely to be high risk. Regulators' guidance excuses only operations checked under the earlier law by an authority or data protection official and unchanged since.
  steps:
    - Screen older systems against the high-risk criteria.
  clauses: ["gdpr:Art. 35"]
  practice: true
  unconfirmed: true
age-verification:
  demand: 2
  questions:
    - How can we verify age while respecting GDPR data minimisation?
    - privacy-friendly age assurance
    - We need to know users are old enough without keeping their passports; how?
    - Which age checks are proportionate?
  nearMisses:
    - What is the age of digital consent?
  answer: Under the GDPR, use the least intrusive age check that matches the risk. Self-declaration may do for low risk; for higher risk, prefer a trusted service that returns only an over-or-under result, and keep that result instead of the document.
  steps:
    - Record why the method fits the risk.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 25"]
  practice: true
undue-delay:
  demand: 2
  questions:
    - What does without undue delay mean in the GDPR?
    - undue delay meaning
    - The privacy rules say to act without undue delay; how fast is that?
    - Is undue delay a fixed number of days?
  nearMisses:
    - When does the 72-hour breach clock start?
  answer: In the GDPR, without undue delay means as soon as you reasonably can, with no hold-up that you cannot justify. Where a period is also given, such as 72 hours for breach reports or one month for requests, it is an outer limit.
  steps:
    - Record when you learnt of the matter and the reason for any delay.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 12"]
  practice: true
breach-update:
  demand: 2
  questions:
    - How do we correct a GDPR breach report when new facts emerge?
    - update breach notification more people affected
    - The leak is much bigger than we told the regulator; what now?
    - Is a follow-up or a fresh notification needed for the same breach?
  nearMisses:
    - What if we report a breach late?
  answer: New facts about the same breach go in a follow-up to the original GDPR notification, without undue further delay. Quote the case reference, correct the figures and reassess whether individuals must be told.
  steps:
    - Use the authority's follow-up form and update your breach log.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 34"]
  practice: true
breach-paper:
  demand: 2
  leads: 'yes'
  questions:
    - Do the GDPR's breach rules apply to paper records?
    - lost paper files count as data breach?
    - A folder of customer forms went missing in the post; do the reporting rules cover it?
  opposites:
    - Are GDPR breach rules limited to electronic data?
  nearMisses:
    - How should paper records be destroyed?
  answer: The GDPR's breach rules cover paper records that form, or are meant to form, part of a filing system. Report their loss within 72 hours of becoming aware unless risk is unlikely, and tell the people affected if the risk is high.
  steps:
    - List whose details were in the papers and assess the risk.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 34", "gdpr:Art. 2"]
breach-processor-awareness:
  demand: 3
  questions:
    - When does a controller become aware of its processor's breach under the GDPR?
    - "72 hours start processor detects or notifies"
    - Our supplier knew of the hack days before telling us; when did our clock start?
    - Is a vendor's knowledge of a breach attributed to us?
  nearMisses:
    - How quickly must a processor report a breach?
  answer: Under the EDPB's guidance, a controller becomes aware of a processor's breach once the processor informs it, unless it learnt of it earlier, and the GDPR's 72 hours run from then. The processor must notify without undue delay.
  steps:
    - Log when the notice arrived and set a short deadline in the contract.
  clauses: ["gdpr:Art. 33"]
  practice: true
  unconfirmed: true
breach-unreported-fine:
  demand: 2
  questions:
    - What is the GDPR fine for failing to report a breach?
    - penalty for not notifying data breach
    - What do we risk if we keep quiet about a leak of customer details?
    - What sanction applies to concealing a reportable breach?
  nearMisses:
    - Does a data breach automatically mean a fine?
  answer: Failing to notify a reportable breach can bring a GDPR fine of up to EUR 10 million or 2% of worldwide annual turnover, whichever is higher. Any security failing behind the breach can be penalised too.
  steps:
    - Report now and give the reasons for any delay.
  clauses: ["gdpr:Art. 83", "gdpr:Art. 33"]
breach-order:
  demand: 2
  questions:
    - Who is told first about a GDPR breach, the regulator or individuals?
    - breach notification order customers or authority
    - Should we wait for the regulator before warning our customers?
    - Can both breach notices go out together?
  nearMisses:
    - When must individuals be told about a breach?
  answer: The GDPR sets no order, so you can notify the authority and individuals at the same time. The authority must hear within 72 hours unless risk is unlikely; people at high risk must hear without undue delay, which may mean first.
  steps:
    - Prepare both notices in parallel.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 34"]
breach-costs:
  demand: 3
  questions:
    - Who pays for breach notifications under the GDPR, controller or processor?
    - breach notification costs allocation
    - Our supplier was hacked; who foots the bill for writing to customers?
    - Can we recover incident response expenses from a processor?
  nearMisses:
    - Who notifies the regulator when a processor is breached?
  answer: The GDPR makes the controller responsible for notifying and requires the processor to assist, but does not allocate the cost. The contract decides, and commonly puts it on the party at fault, subject to any liability cap.
  steps:
    - Check the indemnity and cap in your processing agreement.
  clauses: ["gdpr:Art. 28", "gdpr:Art. 33"]
  practice: true
breach-pentest:
  demand: 3
  questions:
    - When is a penetration tester's access to personal data a GDPR breach?
    - pen test reached customer data breach?
    - The ethical hacker we hired saw real records; must we report it?
    - Is authorised security testing a notifiable incident?
  nearMisses:
    - Does the GDPR require penetration tests?
  answer: Access by a hired tester within the agreed scope is authorised, so it is normally not a GDPR personal data breach. It may be one if the tester exceeded that scope, or if someone else exploited the same weakness.
  steps:
    - Fix the flaw, check logs for earlier abuse and have copies deleted.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 32"]
  practice: true
breach-fraud-high-risk:
  demand: 3
  leads: 'yes'
  questions:
    - Is sending payroll or tax data to a fraudster likely to be a high-risk GDPR breach?
    - staff tax records sent to scammer high risk?
    - Someone posing as the boss got our employees' pay and ID details; must we warn them?
  opposites:
    - Can we keep it from staff that a scammer has their tax details?
  nearMisses:
    - Is a payslip sent to the wrong colleague a breach?
  answer: Identity and financial details in a fraudster's hands are very likely a high risk under the GDPR, because misuse is intended. Report within 72 hours of becoming aware and tell the people affected without undue delay.
  steps:
    - Tell them how to guard against identity and tax fraud.
  clauses: ["gdpr:Art. 33", "gdpr:Art. 34"]
  practice: true
dpf-invalidated:
  demand: 2
  questions:
    - What happens under the GDPR if the EU-US Data Privacy Framework is annulled?
    - DPF invalidated fallback
    - If the court throws out the deal with America, can we keep our US suppliers?
    - How do we prepare for a Schrems III ruling?
  nearMisses:
    - What happened to Privacy Shield?
  answer: If the Data Privacy Framework were annulled, transfers relying on it would need another GDPR route, usually standard contractual clauses with a transfer impact assessment, or would have to stop. There was no grace period when Privacy Shield fell in 2020.
  steps:
    - Put fallback clauses in your contracts with US vendors.
  clauses: ["gdpr:Art. 45", "gdpr:Art. 46"]
  practice: true
transfer-no-adequacy:
  demand: 2
  questions:
    - How can we send personal data to China, Mexico or another country without GDPR adequacy?
    - EU data transfer to China rules
    - Our supplier keeps European customer data in Mexico; what do we need?
    - What does the GDPR require for exports to a non-adequate country?
  nearMisses:
    - How do we transfer data out of China under the PIPL?
  answer: The GDPR bans no destination outright, but countries without an adequacy decision, such as China and Mexico, need a safeguard, usually standard contractual clauses with a transfer impact assessment. If local state access undermines them and extra measures cannot fix that, the transfer must not proceed.
  steps:
    - Assess the destination's law before signing the clauses.
  clauses: ["gdpr:Art. 44", "gdpr:Art. 46"]
  practice: true
  unconfirmed: true
forced-account:
  demand: 3
  questions:
    - When may an online shop require an account under the GDPR?
    - guest checkout GDPR
    - Can we make shoppers register before they order?
    - Is mandatory sign-up compatible with data minimisation?
  nearMisses:
    - Do we need consent to fulfil an order?
  answer: Under the GDPR a compulsory account is justified only where it is necessary, as for a subscription. For one-off purchases regulators generally expect a guest checkout.
  steps:
    - Offer guest checkout or record why an account is necessary.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 25"]
  practice: true
source-of-data:
  demand: 2
  leads: 'yes'
  questions:
    - Must we tell people where we got their data under the GDPR?
    - disclose source of personal data?
    - Someone we rang asks how we got their number; do we have to say?
  opposites:
    - Can we routinely keep the source of someone's data from them?
  nearMisses:
    - Must we name the recipients of personal data?
  answer: When personal data did not come from the person, the GDPR requires you to tell them its source, normally within one month or at first contact if sooner. On request you must give any available information about the source.
  steps:
    - Record the source of every contact that you add.
  clauses: ["gdpr:Art. 14", "gdpr:Art. 15"]
rectification-recipients:
  demand: 3
  leads: 'yes'
  questions:
    - Must we tell recipients about a correction under the GDPR?
    - pass rectification on to third parties?
    - We fixed a customer's details after sharing the wrong ones; must our partners hear of it?
  opposites:
    - Is it enough to correct shared data only in our own system?
  nearMisses:
    - Must we correct an opinion?
  answer: The GDPR requires you to pass a correction on to each recipient of the data, unless that is impossible or takes disproportionate effort. You must name those recipients if the person asks.
  steps:
    - Send the correction and log who was told.
  clauses: ["gdpr:Art. 19", "gdpr:Art. 16"]
rectify-historical:
  demand: 3
  questions:
    - How does GDPR rectification apply to data that was correct when recorded?
    - correct historical records GDPR
    - A customer has moved and wants old records changed; which do we update?
    - Is outdated data inaccurate?
  nearMisses:
    - Must we correct an opinion?
  answer: Under the GDPR, data used as current, such as a contact address, must be updated when it changes. A record that is clearly historical, such as where a past order went, remains accurate and normally need not be rewritten.
  steps:
    - Update the live record and date the old entries.
  clauses: ["gdpr:Art. 16", "gdpr:Art. 5"]
  practice: true
complaint-basis:
  demand: 3
  questions:
    - What is the GDPR lawful basis for handling customer complaints?
    - complaints handling legal basis
    - Do we need permission to use someone's details to look into their complaint?
    - Which ground covers a complaints log?
  nearMisses:
    - How does someone complain to a regulator?
  answer: Complaint handling usually rests on the GDPR's contract basis when it concerns what the customer bought, legal obligation where law requires a complaints process, or otherwise legitimate interests. Sensitive data also needs an Article 9 condition.
  steps:
    - Add complaints to your record of processing.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 9"]
  practice: true
erasure-complaint:
  demand: 3
  questions:
    - When must a complaint record be erased under the GDPR?
    - delete complaint file on request
    - A customer wants all trace of their complaint removed; what may we keep?
    - Does the right to be forgotten cover dispute records?
  nearMisses:
    - Must we erase invoices on request?
  answer: The GDPR lets you keep a complaint record despite an erasure request while a legal duty requires it or it is necessary for legal claims. Once no such need or overriding ground remains, erase or anonymise it.
  steps:
    - Tell the person within one month what you keep and why.
  clauses: ["gdpr:Art. 17", "gdpr:Art. 12"]
contract-basis-analytics:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR's contract basis normally cover product improvement analytics?
    - service improvement under Article 6(1)(b)?
    - Our terms say we study usage to improve the app; does that make it necessary for the contract?
  opposites:
    - Does product analytics normally need a basis other than contract?
  nearMisses:
    - Do analytics cookies need consent?
  answer: The GDPR's contract basis covers only what is objectively necessary to deliver the service, whatever the terms say. The EDPB considers that product improvement generally is not, so look to legitimate interests or consent.
  steps:
    - Assess legitimate interests and check the cookie rules.
  clauses: ["gdpr:Art. 6"]
  practice: true
  unconfirmed: true
notice-update-not-basis:
  demand: 2
  leads: 'no'
  questions:
    - Is updating the privacy notice enough to reuse data for advertising under the GDPR?
    - new privacy policy legitimises new purpose?
    - We collected details for deliveries; if we change our policy, does that alone let us market to them?
  opposites:
    - Does a new purpose need more than a notice update?
  nearMisses:
    - Must we tell people when the privacy notice changes?
  answer: Under the GDPR, updating a privacy notice does not by itself make a new use lawful. The use must be compatible with the original purpose or rest on consent or a law, and electronic marketing must also meet the ePrivacy rules.
  steps:
    - Assess compatibility, or ask for consent, before the campaign.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
consent-records-lost:
  demand: 3
  questions:
    - What happens under the GDPR if we lose our consent records?
    - lost proof of opt-in
    - The sign-up history vanished when we changed systems; who can we still email?
    - Can we rely on consent that we cannot evidence?
  nearMisses:
    - How should consent be recorded?
  answer: The GDPR lets you rely on consent only if you can demonstrate it. Pause marketing to those people unless you recover the proof or the existing-customer exception demonstrably applies; an email asking for fresh consent itself counts as marketing.
  steps:
    - Look for the records in backups and the old system.
  clauses: ["gdpr:Art. 7"]
  practice: true
subprocessor-chain:
  demand: 3
  questions:
    - How far must a controller check sub-processors and their contracts under the GDPR?
    - EDPB Opinion 22/2024 sub-processor chain
    - A client wants to see our agreements with our own suppliers; what is it entitled to?
    - Must every sub-processing contract be obtained and verified?
  nearMisses:
    - Does a processor need approval for sub-processors?
  answer: Under EDPB Opinion 22/2024, a GDPR controller should know every sub-processor and verify their guarantees to a depth matching the risk. It need not collect every contract, but the processor should supply a copy on request; the EU standard clauses allow business secrets to be redacted.
  steps:
    - Keep a current list and shareable copies of the data protection terms.
  clauses: ["gdpr:Art. 28"]
  practice: true
  unconfirmed: true
claim-time-limit:
  demand: 3
  questions:
    - What is the time limit for a GDPR compensation claim?
    - GDPR damages limitation period
    - How long after a leak can someone still sue us?
    - When does a data protection claim become time-barred?
  nearMisses:
    - How much compensation is paid under the GDPR?
  answer: The GDPR sets no time limit for compensation claims, so national limitation law decides. Periods and their starting points differ between countries, and commonly run for several years.
  steps:
    - Check the period in each country where you could be sued.
  clauses: ["gdpr:Art. 82"]
  practice: true
applicant-basis:
  demand: 2
  questions:
    - What is the GDPR lawful basis for job applicants' data?
    - recruitment legal basis
    - Do we need candidates' permission to read their CVs?
    - Which ground covers hiring and talent pools?
  nearMisses:
    - How long may we keep CVs?
  answer: Under the GDPR, handling an application usually rests on pre-contract steps at the candidate's request or on legitimate interests, and statutory checks on legal obligation. Consent is mainly used for keeping a CV for future vacancies.
  steps:
    - State the bases in a candidate privacy notice.
  clauses: ["gdpr:Art. 6"]
  practice: true
unsolicited-sensitive:
  demand: 3
  leads: 'yes'
  questions:
    - Is sensitive data that we never asked for still special category data under the GDPR?
    - unsolicited health information covered by Article 9?
    - A candidate told us of a medical condition unprompted and we kept the letter; do the stricter rules apply?
  opposites:
    - Is volunteered health data exempt from the special category rules?
  nearMisses:
    - Can we ask staff for diversity data?
  answer: Storing or using health or other sensitive details is special category processing under the GDPR, even if they were volunteered. You need an Article 9 condition, such as an employment law duty to make adjustments; otherwise remove them.
  steps:
    - Restrict access and redact what you do not need.
  clauses: ["gdpr:Art. 9"]
  practice: true
sensitive-made-public:
  demand: 3
  leads: 'no'
  questions:
    - Does a press report alone let us record someone's health data under the GDPR?
    - sensitive data in the news free to use?
    - We read about a client's illness in the paper; does that allow us to add it to their file?
  opposites:
    - Do the special category rules still apply to health data in the news?
  nearMisses:
    - Is ordinary public data covered by the GDPR?
  answer: The GDPR's exception for public sensitive data applies only when the person themselves manifestly made it public, which a report by others does not show. Even then you need a lawful basis and a real need for it.
  steps:
    - Leave it out unless the person explicitly consents.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 6"]
  practice: true
lead-decisions-outside-eu:
  demand: 3
  leads: 'no'
  questions:
    - Is there a GDPR lead authority if data decisions are all taken outside the EU?
    - one-stop shop with decisions made in US?
    - Our European head office only carries out what America decides; does its regulator lead?
  opposites:
    - Does the one-stop shop need decisions to be taken in the EU?
  nearMisses:
    - Does an EU representative give us a lead authority?
  answer: Under EDPB Opinion 04/2024, an EU headquarters is a controller's main establishment only if it decides the purposes and means of processing and can have them implemented. Where those decisions are taken outside the EU, the GDPR's one-stop shop does not apply.
  steps:
    - Record where decisions are really taken.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 56"]
  practice: true
  unconfirmed: true
compelling-grounds:
  demand: 3
  leads: 'no'
  questions:
    - Is the original balancing test enough to reject a GDPR objection?
    - reuse LIA as compelling legitimate grounds?
    - Someone objects; can we just point to the assessment we did at the start?
  opposites:
    - Does a GDPR objection need a fresh assessment?
  nearMisses:
    - Can we override an objection to direct marketing?
  answer: Compelling legitimate grounds under the GDPR are a higher bar than the original legitimate interests test. You must weigh the person's particular situation afresh and demonstrate overriding grounds, or a need for legal claims, or else stop.
  steps:
    - Record a decision specific to that person.
  clauses: ["gdpr:Art. 21"]
  practice: true
dummy-cameras:
  demand: 3
  questions:
    - How does the GDPR treat dummy cameras?
    - fake CCTV data protection
    - Our cameras are only for show and capture nothing; which rules apply?
    - Are imitation surveillance cameras regulated?
  nearMisses:
    - Does the GDPR cover live CCTV that is not recorded?
  answer: A dummy camera processes no personal data, so the GDPR does not apply, although it does cover a live feed that is not recorded. National employment or privacy law may still restrict making people believe they are watched.
  steps:
    - Check local law before pointing one at staff or neighbours.
  clauses: ["gdpr:Art. 2"]
  practice: true
