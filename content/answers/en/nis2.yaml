what-is-nis2:
  demand: 1
  questions:
    - What is NIS2?
    - NIS 2 directive explained
    - My boss keeps mentioning a European cyber law called NIS2. What is it about?
  nearMisses:
    - What is NIST?
  answer: NIS2, Directive (EU) 2022/2555, is the EU's cybersecurity law for mainly medium-sized and large organisations in 18 critical sectors. It requires security measures overseen by management and prompt reporting of significant incidents.
  steps:
    - Check your sector and size against your national NIS2 law.
  clauses: ["nis2:Art. 2", "nis2:Art. 20", "nis2:Art. 23"]
name-meaning:
  demand: 3
  questions:
    - What does NIS2 stand for?
    - NIS2 abbreviation meaning
    - I have to spell out the letters NIS on a slide. What are they short for?
  nearMisses:
    - What does DORA stand for?
  answer: NIS stands for network and information systems. NIS2 is the second EU directive on their security, following the first in 2016.
  steps:
    - Cite it as Directive (EU) 2022/2555.
  practice: true
who-is-covered:
  demand: 1
  questions:
    - Who does NIS2 apply to?
    - NIS2 scope applicability
    - How do I work out whether our company falls under the EU cybersecurity directive?
  nearMisses:
    - Who does DORA apply to?
  answer: NIS2 applies to public and private entities of a type listed in Annex I or II that operate in the EU and are at least medium-sized. Some, such as telecoms, DNS and trust service providers, are covered at any size.
  steps:
    - Match each legal entity's activities to the annexes.
    - Record your conclusion and the size figures behind it.
  clauses: ["nis2:Art. 2"]
mandatory:
  demand: 1
  leads: 'yes'
  questions:
    - Is NIS2 mandatory for organisations in scope?
    - NIS2 compulsory for covered entities?
    - We fit the sector and size rules and our country has its NIS2 law in force. Must we follow it?
  opposites:
    - Is NIS2 just voluntary guidance for organisations in scope?
  nearMisses:
    - Is ISO 27001 mandatory?
  answer: NIS2 is binding on organisations in scope through each Member State's national law, and is backed by inspections, orders and fines.
  steps:
    - Find the national law and authority that apply to you.
  clauses: ["nis2:Art. 46", "nis2:Art. 41", "nis2:Art. 34"]
start-date:
  demand: 1
  questions:
    - When did NIS2 start to apply?
    - NIS2 compliance deadline
    - By what date were we supposed to be ready for the EU cybersecurity directive?
  nearMisses:
    - When did DORA start to apply?
  answer: Member States had to apply NIS2 from 18 October 2024, after it entered into force on 16 January 2023. Several passed their laws late, so your own start date depends on the country.
  steps:
    - Check your national law's start date and any transition periods.
  clauses: ["nis2:Art. 41", "nis2:Art. 45"]
  practice: true
main-requirements:
  demand: 1
  questions:
    - What are the main requirements of NIS2?
    - NIS2 obligations summary
    - We have just learned that NIS2 covers us. What does it make us do, in short?
  nearMisses:
    - What are the main requirements of DORA?
  answer: NIS2 requires covered entities to take ten kinds of security measure, have management approve and oversee them and take training, and report significant incidents, starting within 24 hours. They must also register with their national authority.
  steps:
    - Compare current practice with each duty and give every gap an owner.
  clauses: ["nis2:Art. 21", "nis2:Art. 20", "nis2:Art. 23"]
where-to-start:
  demand: 1
  questions:
    - How do we get started with NIS2 compliance?
    - NIS2 implementation roadmap first steps
    - I have been handed NIS2 and have no idea where to begin. What comes first?
  nearMisses:
    - How do we get started with the GDPR?
  answer: Start NIS2 work by confirming your scope, category and country, then register and brief the board. Next set up 24-hour incident reporting, assess your risks and close the gaps against the ten required measures, highest risk first.
  steps:
    - Write a one-page scope decision and book a board briefing.
  practice: true
versus-nis1:
  demand: 2
  questions:
    - What is the difference between NIS2 and the first NIS Directive?
    - NIS1 vs NIS2 changes
    - We followed the old 2016 network security rules. What is new in the second version?
  nearMisses:
    - What changed in NIST CSF 2.0?
  answer: NIS2 replaced the 2016 NIS Directive on 18 October 2024. It covers more sectors, brings entities in by size rather than individual designation, and adds management accountability, supply chain duties, fixed reporting deadlines and higher fines.
  steps:
    - Reassess scope for the whole group, including entities never designated before.
  clauses: ["nis2:Art. 44"]
  practice: true
directive-or-regulation:
  demand: 2
  questions:
    - Is NIS2 a directive or a regulation?
    - NIS2 transposition meaning
    - Should we be reading the European NIS2 text or our own country's version?
  nearMisses:
    - Is DORA a directive or a regulation?
  answer: NIS2 is a directive, so it binds organisations through the national law that each Member State passes to transpose it. Work from that national law, which sets your authority, procedures and penalties.
  steps:
    - Obtain the national act and its secondary rules.
  clauses: ["nis2:Art. 46", "nis2:Art. 41"]
stricter-national-rules:
  demand: 2
  leads: 'yes'
  questions:
    - Can a Member State go further than NIS2?
    - national NIS2 laws stricter than directive allowed?
    - Our Italian office says its cyber rules ask for more than the EU text does. Is that possible?
  opposites:
    - Are the NIS2 rules identical in every EU country?
  nearMisses:
    - Can a Member State go further than the GDPR?
  answer: NIS2 sets a minimum, and Member States may adopt or keep stricter cybersecurity rules. National laws differ on sectors, registration, audits and penalties.
  steps:
    - Keep a table of differences for each country in which you are covered.
  clauses: ["nis2:Art. 5"]
  practice: true
late-transposition:
  demand: 2
  questions:
    - What happens if our country has not transposed NIS2?
    - NIS2 national law delayed what applies
    - Our parliament missed the date for the new cyber law. Where does that leave us?
  nearMisses:
    - What happens if we miss the NIS2 registration deadline?
  answer: Until a national NIS2 law takes effect, the Directive cannot itself be enforced against a private company, and earlier national rules continue. Establishments in other countries and customer contracts may already bind you, and late laws may allow little time.
  steps:
    - Check the current position with the national cyber authority.
    - Prepare against Articles 21 and 23 meanwhile.
  practice: true
certificate-required:
  demand: 1
  leads: 'no'
  questions:
    - Does the NIS2 Directive itself require certification?
    - official EU NIS2 certificate exists?
    - A customer wants our NIS2 certificate. Is there an official EU one that we must get?
  opposites:
    - Can we meet the NIS2 Directive without a certificate?
  nearMisses:
    - How do we get an ISO 27001 certificate?
  answer: The NIS2 Directive requires no certificate and creates no general NIS2 certification. Member States or the Commission may require European cybersecurity certification in particular cases, and some national laws require audits.
  steps:
    - Check your national law for an audit or certification duty.
    - Offer customers a summary of your measures and any independent reports.
  clauses: ["nis2:Art. 24"]
  practice: true
iso-27001-enough:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 certification automatically make us NIS2 compliant?
    - ISO 27001 alone enough for NIS2?
    - We already passed our ISO security audit. Can we tick off NIS2 with no more work?
  opposites:
    - Is there more to do for NIS2 once we hold ISO 27001?
  nearMisses:
    - Is ISO 27001 enough for DORA?
  answer: The NIS2 Directive gives no standard a presumption of compliance. ISO 27001 covers much of the security work and some countries accept it as evidence, but registration, reporting deadlines and management duties remain, and your certificate's scope may be too narrow.
  steps:
    - Map your controls to Article 21 and add the legal duties.
  clauses: ["nis2:Art. 25"]
  practice: true
standard-required:
  demand: 2
  leads: 'no'
  questions:
    - Does the NIS2 Directive require ISO 27001?
    - specific security standard compulsory under NIS2 directive?
    - We use the NIST framework. Does the EU directive force us to switch to ISO?
  opposites:
    - Does the NIS2 Directive leave us free to choose a security framework?
  nearMisses:
    - Does an ISO 27001 certificate prove NIS2 compliance?
  answer: The NIS2 Directive encourages European and international standards but makes none compulsory. National rules may name frameworks that their authority expects or accepts.
  steps:
    - Ask which frameworks your authority recognises.
  clauses: ["nis2:Art. 25"]
  practice: true
versus-iso-27001:
  demand: 1
  questions:
    - What is the difference between NIS2 and ISO 27001?
    - NIS2 vs ISO 27001
    - People mention NIS2 and the ISO security certificate together. How do they compare?
  nearMisses:
    - What is the difference between ISO 27001 and SOC 2?
  answer: NIS2 is EU law, with regulators, reporting deadlines and fines, while ISO 27001 is a voluntary, certifiable standard whose scope you choose. Their security measures overlap heavily, so many organisations use ISO 27001 to organise their NIS2 work.
  steps:
    - Keep one control set mapped to both.
  practice: true
versus-gdpr:
  demand: 1
  questions:
    - What is the difference between NIS2 and the GDPR?
    - NIS2 vs GDPR
    - We have done all our EU privacy work. What does the cybersecurity directive cover that it does not?
  nearMisses:
    - What is the difference between DORA and the GDPR?
  answer: The GDPR protects personal data in almost every organisation, whereas NIS2 protects the systems and services of listed sectors, whether or not personal data is involved. Both can apply at once, with different regulators and reporting deadlines.
  steps:
    - Put both reporting tests in one incident procedure.
  practice: true
versus-cra:
  demand: 2
  questions:
    - How does NIS2 differ from the Cyber Resilience Act?
    - NIS2 vs CRA
    - We make connected devices and hear of two EU cyber laws, one for firms and one for products. Which is which?
  nearMisses:
    - How does NIS2 differ from the CER Directive?
  answer: NIS2 regulates how organisations secure their own systems and services; the Cyber Resilience Act regulates the security of hardware and software products placed on the EU market. A manufacturer can fall under both.
  steps:
    - Assess the company under NIS2 and each product under the Cyber Resilience Act.
  practice: true
versus-cer:
  demand: 3
  questions:
    - How does NIS2 relate to the Critical Entities Resilience Directive?
    - NIS2 vs CER directive
    - The government has named us a critical entity. What does that mean for our cyber duties?
  nearMisses:
    - What is a critical ICT provider under DORA?
  answer: An entity identified as critical under the CER Directive, 2022/2557, is an essential entity under NIS2 whatever its size. CER deals with physical and other non-cyber resilience, and NIS2 with cybersecurity.
  steps:
    - Coordinate the two risk assessments.
  clauses: ["nis2:Art. 2", "nis2:Art. 3"]
  practice: true
cost:
  demand: 2
  questions:
    - How much does NIS2 compliance cost?
    - NIS2 budget
    - Finance wants a figure for meeting the EU cyber directive. What drives it?
  nearMisses:
    - How large are NIS2 fines?
  answer: "NIS2 has no standard price: cost depends on your size, the number of countries and the gap between current security and the required measures. Staff time, monitoring, backups, authentication and supplier checks are usually the main items."
  steps:
    - Run a gap assessment and price each gap, including running costs.
  practice: true
time-needed:
  demand: 2
  questions:
    - How long does it take to comply with NIS2?
    - NIS2 implementation duration
    - We have basic IT security and little paperwork. How many months should we plan for NIS2?
  nearMisses:
    - How long do we have to report a NIS2 incident?
  answer: NIS2 projects commonly take six to eighteen months from a basic starting point, and less with a working security management system. Legal deadlines do not wait for the project.
  steps:
    - Do registration and incident reporting first.
  practice: true
implementing-regulation:
  demand: 2
  questions:
    - What is NIS2 Implementing Regulation 2024/2690?
    - "2024/2690 who is covered"
    - We run a hosting firm and hear that there is a more detailed EU cyber rulebook for us. What is it?
  nearMisses:
    - What are the DORA technical standards?
  answer: Implementing Regulation 2024/2690 sets detailed NIS2 security requirements and incident thresholds for cloud, data centre, DNS, managed service, online platform, trust service and similar digital providers.
  steps:
    - If you are such a provider, use its annex as your control list.
  clauses: ["nis2:Art. 21", "nis2:Art. 23"]
amendments:
  demand: 3
  questions:
    - What changes to NIS2 have been proposed?
    - NIS2 amendments omnibus review
    - I read that Brussels wants to simplify its cybersecurity directive. Where does that stand?
  nearMisses:
    - What did the Digital Omnibus change in the AI Act?
  answer: The Commission must review NIS2 by 17 October 2027. It also proposed amendments in November 2025 and January 2026, whose outcome is not confirmed here; existing national law applies until it is changed.
  steps:
    - Check the Official Journal and your authority's notices before relying on a change.
  clauses: ["nis2:Art. 40"]
  practice: true
  unconfirmed: true
sectors:
  demand: 1
  questions:
    - Which sectors does NIS2 cover?
    - NIS2 18 sectors list
    - What lines of business are caught by the EU cybersecurity directive?
  nearMisses:
    - Which financial firms does DORA cover?
  answer: NIS2 Annex I covers energy, transport, banking, financial market infrastructure, health, drinking water, waste water, digital infrastructure, ICT service management, public administration and space. Annex II adds postal and courier services, waste management, chemicals, food, certain manufacturing, digital providers and research.
  steps:
    - Read the entity types under your sector, as not every business in it is listed.
  clauses: ["nis2:Annex I", "nis2:Annex II"]
size-threshold:
  demand: 1
  questions:
    - What is the size threshold for NIS2?
    - NIS2 50 employees 10 million turnover
    - How many people or how much revenue can we have before the EU cyber directive catches us?
  nearMisses:
    - At what size does a NIS2 entity become essential?
  answer: NIS2 generally applies from 50 staff, or where annual turnover and balance sheet total both exceed EUR 10 million, provided the entity is in a listed sector. Partner and linked enterprises count towards the figures.
  steps:
    - Work out staff, turnover and balance sheet with group figures included.
  clauses: ["nis2:Art. 2"]
small-business:
  demand: 1
  questions:
    - Does NIS2 apply to small businesses?
    - NIS2 small company exemption
    - We are a 20-person start-up. Could the EU cybersecurity directive still catch us?
  nearMisses:
    - Does DORA apply to microenterprises?
  answer: Small and micro businesses are generally outside NIS2. Exceptions include public telecoms, trust service, DNS and domain providers, critical entities, sole providers of an essential service and others whose disruption would matter greatly; group ownership can also lift you over the size limit.
  steps:
    - Check the exceptions and your group's size, and record the result.
  clauses: ["nis2:Art. 2"]
essential-vs-important:
  demand: 1
  questions:
    - What is the difference between essential and important entities under NIS2?
    - essential vs important entity
    - The cyber authority's form offers two categories, essential and important. What changes between them?
  nearMisses:
    - What is a critical or important function under DORA?
  answer: Essential and important entities have the same NIS2 security and reporting duties. Essential entities, mainly large ones in Annex I sectors, can be inspected at any time and face higher fines; important entities are supervised only after signs of non-compliance.
  steps:
    - Record each legal entity's category and the reason.
  clauses: ["nis2:Art. 3", "nis2:Art. 32", "nis2:Art. 33"]
who-is-essential:
  demand: 1
  questions:
    - Who counts as an essential entity under NIS2?
    - essential entity definition threshold
    - We are an energy company with 300 staff. How do we tell whether we are in the top NIS2 category?
  nearMisses:
    - Who counts as an important entity?
  answer: NIS2 essential entities are mainly Annex I entities with 250 or more staff, or turnover above EUR 50 million and a balance sheet above EUR 43 million. Central government, critical entities, DNS providers, top-level domain registries and qualified trust providers qualify at any size, and public telecoms from medium size.
  steps:
    - Check whether your Member State has named further essential entities.
  clauses: ["nis2:Art. 3"]
who-is-important:
  demand: 2
  questions:
    - Who counts as an important entity under NIS2?
    - important entity definition
    - We run a big food factory. Which NIS2 category would we normally be in?
  nearMisses:
    - Who counts as an essential entity?
  answer: "An important entity under NIS2 is one in scope that is not essential: normally a medium-sized entity in an Annex I sector, or a medium-sized or large entity in an Annex II sector such as food or manufacturing."
  steps:
    - Confirm the category under your national law.
  clauses: ["nis2:Art. 3", "nis2:Annex II"]
group-size:
  demand: 2
  leads: 'yes'
  questions:
    - Do linked group companies normally count towards NIS2 size?
    - parent company headcount normally included NIS2 threshold?
    - We have 30 staff but a big group owns and runs us. Do its numbers count for the cyber directive?
  opposites:
    - Is NIS2 size always judged on the subsidiary alone?
  nearMisses:
    - Does our parent company fall under NIS2 because we do?
  answer: NIS2 measures size under Recommendation 2003/361, which adds linked enterprises in full and partner enterprises in proportion. Some national laws make an exception for a subsidiary whose systems and services are independent of the group.
  steps:
    - Draw the ownership chart and check the national rule on independence.
  clauses: ["nis2:Art. 2"]
  practice: true
whole-group:
  demand: 3
  leads: 'no'
  questions:
    - Does one subsidiary in NIS2 scope automatically bring in the whole group?
    - NIS2 automatically applies to all sister companies?
    - One of our five companies is covered by the cyber directive. Does that alone catch the other four?
  opposites:
    - Is NIS2 scope assessed for each legal entity separately?
  nearMisses:
    - Whose turnover is used to calculate a NIS2 fine?
  answer: NIS2 applies entity by entity, according to each one's own activities, although group figures count for size. A company that runs IT for the rest of the group may itself be covered as a managed service provider.
  steps:
    - Assess every legal entity, including shared service companies.
  clauses: ["nis2:Art. 2", "nis2:Art. 6"]
  practice: true
non-eu:
  demand: 1
  questions:
    - Does NIS2 apply to companies outside the EU?
    - NIS2 US company extraterritorial
    - We are based in America and have European customers. Does the EU cyber directive reach us?
  nearMisses:
    - Does the GDPR apply outside the EU?
  answer: NIS2 reaches non-EU cloud, data centre, content delivery, managed service and platform providers that serve the EU and are at least medium-sized, and DNS, domain and telecoms providers there at any size. Other non-EU companies are generally covered only through an EU establishment in a listed sector.
  steps:
    - List your EU services and establishments, then apply the size test.
  clauses: ["nis2:Art. 26", "nis2:Art. 2"]
uk:
  demand: 1
  leads: 'no'
  questions:
    - Is NIS2 part of UK law?
    - NIS2 adopted in UK?
    - We trade only in Britain. Does the EU's NIS2 bind us?
  opposites:
    - Is a business that operates only in the UK outside NIS2?
  nearMisses:
    - Does the GDPR apply in the UK?
  answer: NIS2 is not UK law; the UK has its own regime, built on the NIS Regulations 2018. A UK company can still be caught through EU establishments or listed digital services offered in the EU, or by customers' contracts.
  steps:
    - Check the current UK rules and any EU operations separately.
  practice: true
  unconfirmed: true
representative:
  demand: 3
  questions:
    - Who needs an EU representative under NIS2?
    - NIS2 representative non-EU provider
    - We sell cloud hosting into Europe with no office there. Whom must we appoint for the cyber rules?
  nearMisses:
    - Who needs an EU representative under the GDPR?
  answer: Cloud, data centre, DNS, domain, content delivery, managed service and platform providers covered by NIS2 but not established in the EU must name a representative in a Member State that they serve. Without one, any Member State they serve may act against them.
  steps:
    - Appoint the representative in writing and register in that country.
  clauses: ["nis2:Art. 26"]
several-countries:
  demand: 2
  questions:
    - Which country's NIS2 law applies if we operate in several?
    - NIS2 jurisdiction multiple member states
    - We have plants in Germany, Poland and Spain. Whose cyber authority do we answer to?
  nearMisses:
    - Which is our lead authority under the GDPR?
  answer: Under NIS2 you generally answer to each Member State in which you are established. Telecoms providers answer wherever they provide services, while cloud, managed service and similar digital providers answer only to the country of their main EU establishment.
  steps:
    - List the law, authority and reporting portal for each country.
  clauses: ["nis2:Art. 26"]
main-establishment:
  demand: 3
  questions:
    - How is the main establishment decided under NIS2?
    - NIS2 main establishment test
    - Our cloud firm has offices in three EU countries. Which one counts as home for the cyber rules?
  nearMisses:
    - How is the main establishment decided under the GDPR?
  answer: A digital provider's main establishment under NIS2 is where in the EU its cybersecurity decisions are mostly taken. Failing that, it is where security operations run, and failing that, the EU establishment with the most employees.
  steps:
    - Record where security decisions are really made.
  clauses: ["nis2:Art. 26"]
saas:
  demand: 1
  questions:
    - Does NIS2 apply to SaaS companies?
    - SaaS cloud provider NIS2 scope
    - We sell subscription software that customers use in a browser. Are we under the EU cyber directive?
  nearMisses:
    - Does DORA apply to SaaS companies?
  answer: "A SaaS company is covered by NIS2 if it is at least medium-sized and its service is cloud computing: on-demand remote access to a scalable, elastic pool of shared resources. The Directive's recitals name software as a service as a cloud model."
  steps:
    - Test your service against the definition and your authority's guidance.
  clauses: ["nis2:Art. 6", "nis2:Annex I"]
  practice: true
msp:
  demand: 1
  questions:
    - Does NIS2 apply to managed service providers?
    - MSP MSSP NIS2 scope
    - We look after other companies' computers and networks. Does the EU cyber directive cover us?
  nearMisses:
    - Can we outsource NIS2 compliance to our IT provider?
  answer: Managed service and managed security service providers are listed in NIS2 Annex I, so they are covered once medium-sized. The definition takes in installing, managing, operating or maintaining customers' ICT, on site or remotely.
  steps:
    - Check your size, then read Implementing Regulation 2024/2690.
  clauses: ["nis2:Annex I", "nis2:Art. 6", "nis2:Art. 2"]
software-vendor:
  demand: 3
  questions:
    - Does NIS2 cover software development companies?
    - on-premise software vendor NIS2
    - We write programs that customers install and run themselves. Are we under the cyber directive?
  nearMisses:
    - Does NIS2 cover SaaS?
  answer: Developing or licensing software is not itself a NIS2 sector. A medium-sized or large software company is covered if it also provides a listed service, such as cloud hosting or remote management and maintenance of customers' systems.
  steps:
    - Review your hosting and support contracts.
    - Check your products against the Cyber Resilience Act.
  clauses: ["nis2:Annex I", "nis2:Annex II", "nis2:Art. 6"]
manufacturing:
  demand: 2
  questions:
    - Which manufacturers does NIS2 cover?
    - NIS2 manufacturing sector scope
    - We build industrial machines with 120 staff. Is our kind of factory on the EU cyber list?
  nearMisses:
    - Which products does the Cyber Resilience Act cover?
  answer: NIS2 covers medium-sized and large makers of medical devices, computers, electronics and optics, electrical equipment, machinery, motor vehicles and other transport equipment, normally as important entities. Chemicals, food and medicines are listed separately.
  steps:
    - Compare your actual activities with the NACE divisions in Annex II.
  clauses: ["nis2:Annex II", "nis2:Annex I"]
healthcare:
  demand: 2
  questions:
    - Does NIS2 apply to hospitals and healthcare providers?
    - NIS2 health sector scope
    - We run a private clinic with 90 staff. Are we under the EU cyber directive?
  nearMisses:
    - Does HIPAA apply to European hospitals?
  answer: Healthcare providers are covered by NIS2 once medium-sized, and large ones are essential entities. The health sector also includes EU reference laboratories, medicines research and manufacture, and makers of devices critical in a public health emergency.
  steps:
    - Confirm your size and include networked medical equipment in the risk assessment.
  clauses: ["nis2:Annex I", "nis2:Art. 2", "nis2:Art. 3"]
food:
  demand: 3
  questions:
    - Which food businesses does NIS2 cover?
    - NIS2 food sector wholesale restaurants
    - We supply groceries in bulk to shops. Is that on the EU cyber list?
  nearMisses:
    - Does NIS2 cover drinking water suppliers?
  answer: NIS2 covers medium-sized and large food businesses engaged in wholesale distribution or industrial production and processing. Restaurants and purely retail shops are not listed.
  steps:
    - Check for any wholesale or industrial activity alongside retail.
  clauses: ["nis2:Annex II"]
public-bodies:
  demand: 2
  questions:
    - Does NIS2 apply to public authorities and municipalities?
    - NIS2 local government scope
    - I work at a town council. Do the EU cyber rules include us?
  nearMisses:
    - Can public bodies be fined under NIS2?
  answer: NIS2 covers central government and regional bodies whose disruption would be significant, while each Member State decides on local government. Public bodies working in national security, public security, defence or law enforcement are excluded.
  steps:
    - Check national law, and assess municipal utilities under their own sectors.
  clauses: ["nis2:Art. 2"]
universities:
  demand: 3
  questions:
    - Does NIS2 apply to universities?
    - NIS2 education research organisations
    - Is our college covered by the EU cyber directive because it does research?
  nearMisses:
    - Does the AI Act apply to university research?
  answer: Each Member State decides whether NIS2 covers universities and other educational institutions. The Directive's research sector covers only organisations doing mainly applied research for commercial use, and leaves out educational institutions.
  steps:
    - Check whether your national law adds education.
  clauses: ["nis2:Art. 2", "nis2:Annex II"]
online-shop:
  demand: 3
  questions:
    - Does NIS2 apply to online shops?
    - NIS2 e-commerce marketplace scope
    - We sell our own clothes on our website. Does that make us a digital provider under the cyber directive?
  nearMisses:
    - Does PCI DSS apply to online shops?
  answer: NIS2 lists online marketplaces, where consumers contract with other sellers, but not shops selling only their own goods. A medium-sized or large retailer can be covered by opening its site to other sellers or by another listed activity.
  steps:
    - Check whether third parties sell through your site.
  clauses: ["nis2:Annex II", "nis2:Art. 6"]
transport:
  demand: 3
  questions:
    - Which transport and logistics businesses does NIS2 cover?
    - NIS2 road haulage courier scope
    - We run a fleet of lorries. Are we on the EU cyber list?
  nearMisses:
    - Does NIS2 cover vehicle manufacturers?
  answer: NIS2 lists air, rail and water transport, road traffic authorities, intelligent transport systems, and postal and courier services. The Directive does not list ordinary road haulage, though courier work, or waste management as the principal activity, can bring a haulier in.
  steps:
    - Check each service you offer against national law.
  clauses: ["nis2:Annex I", "nis2:Annex II"]
energy:
  demand: 3
  questions:
    - Which energy businesses does NIS2 cover?
    - NIS2 energy sector EV charging
    - We operate wind farms and car chargers. Is that on the EU cyber list?
  nearMisses:
    - Does NIS2 cover water companies?
  answer: The NIS2 energy sector covers electricity, including producers and charging point operators, district heating and cooling, oil, gas and hydrogen. The usual size threshold applies unless the entity is specially identified.
  steps:
    - Check your entity type and your group's size.
  clauses: ["nis2:Annex I", "nis2:Art. 2"]
any-size-digital:
  demand: 3
  leads: 'yes'
  questions:
    - Does NIS2 cover small telecoms, DNS and trust service providers?
    - small ISP in NIS2 scope?
    - We sell internet access to the public in the EU with only eight staff. Does the cyber directive apply?
  opposites:
    - Are small internet providers exempt from NIS2?
  nearMisses:
    - Does NIS2 cover small managed service providers?
  answer: NIS2 covers public telecoms providers, trust service providers, DNS providers, top-level domain registries and domain registration services regardless of size.
  steps:
    - Confirm your category and register with the authority.
  clauses: ["nis2:Art. 2"]
banks:
  demand: 2
  questions:
    - Do banks follow NIS2 or DORA?
    - NIS2 lex specialis financial entities
    - We are a bank and appear in both EU cyber laws. Which one wins?
  nearMisses:
    - Can a cloud provider be subject to both NIS2 and DORA?
  answer: Banks and other financial entities covered by DORA follow it instead of the NIS2 rules on security measures, incident reporting and related supervision. National NIS2 registration may still be required.
  steps:
    - Build on DORA and check for a national registration duty.
  clauses: ["nis2:Art. 4", "dora:Art. 1"]
  practice: true
supplier-automatically:
  demand: 1
  leads: 'no'
  questions:
    - Does supplying a NIS2 entity automatically put us under NIS2?
    - suppliers automatically in NIS2 scope?
    - A power company buys from us and says that alone makes the cyber directive apply to us. Is that right?
  opposites:
    - Can a supplier to an essential entity be outside NIS2?
  nearMisses:
    - What should our own supplier contracts say for NIS2?
  answer: A supplier falls under NIS2 only if it meets the scope rules itself. Covered customers must manage supply chain security, however, so they commonly pass requirements on by contract.
  steps:
    - Check your own scope, and negotiate terms that fit the service.
  clauses: ["nis2:Art. 2", "nis2:Art. 21(2)(d)"]
  practice: true
customer-questionnaire:
  demand: 2
  questions:
    - How should a supplier answer a NIS2 questionnaire?
    - prove NIS2 readiness to customers
    - A client sent us a long NIS2 form to fill in. What should we send back?
  nearMisses:
    - What should we ask our own suppliers under NIS2?
  answer: Answer a NIS2 questionnaire by stating whether the law covers you directly, then describing your real controls for access, patching, backups, incidents and subcontractors. Attach any ISO 27001 certificate or SOC 2 report, and promise only what you can evidence.
  steps:
    - Keep a reusable answer pack with an incident contact.
  practice: true
wait-for-letter:
  demand: 2
  leads: 'no'
  questions:
    - Can we assume NIS2 does not apply until an authority contacts us?
    - no letter from regulator means outside NIS2?
    - Nobody from the government has written to us about the cyber directive. Does that prove we are not covered?
  opposites:
    - Should we work out our own NIS2 status without waiting to be told?
  nearMisses:
    - Will we be told before a NIS2 inspection?
  answer: NIS2 scope follows from sector and size, and entities must give the authority their details. Most countries expect organisations to identify themselves, although some send designation notices.
  steps:
    - Use your authority's self-assessment tool, if it has one.
  clauses: ["nis2:Art. 2", "nis2:Art. 3"]
  practice: true
which-systems:
  demand: 2
  questions:
    - Which of our systems does NIS2 cover?
    - NIS2 scope whole company or critical systems OT
    - Do the cyber rules reach only our control room, or office computers and factory equipment too?
  nearMisses:
    - How do we set the scope for ISO 27001?
  answer: NIS2 security duties cover the network and information systems that an entity uses for its operations or to provide its services. That includes office IT and industrial control systems, with protection proportionate to each one's risk.
  steps:
    - Inventory IT, operational technology and cloud services together.
  clauses: ["nis2:Art. 21", "nis2:Art. 6"]
board-duties:
  demand: 1
  questions:
    - What must the board do under NIS2?
    - NIS2 management body responsibilities
    - Our directors think cyber is IT's job. What does the EU directive expect of them?
  nearMisses:
    - What must the board do under DORA?
  answer: Under NIS2 the management body must approve the cybersecurity risk-management measures, oversee their implementation and take training. It can be held liable if the entity breaches its security duties.
  steps:
    - Minute the approval and put cybersecurity on the regular board agenda.
  clauses: ["nis2:Art. 20"]
personal-liability:
  demand: 1
  leads: 'yes'
  questions:
    - Can directors be personally liable under NIS2?
    - NIS2 personal liability for management?
    - I am the managing director. Could I be held to account myself if we ignore the cyber directive?
  opposites:
    - Does NIS2 liability stop at the company?
  nearMisses:
    - Can directors be personally liable under DORA?
  answer: NIS2 requires that management bodies, and those who represent or control an essential or important entity, can be held liable for failing to ensure compliance. National law sets the form and extent of that liability.
  steps:
    - Take advice on the national rule and keep records of board oversight.
  clauses: ["nis2:Art. 20", "nis2:Art. 32", "nis2:Art. 33"]
board-training:
  demand: 1
  leads: 'yes'
  questions:
    - Does NIS2 require management to take cybersecurity training?
    - NIS2 board training mandatory?
    - Our directors say they are too busy for a security course. Does the EU directive make them do one?
  opposites:
    - Can board members skip training under NIS2?
  nearMisses:
    - Must ordinary employees be trained under NIS2?
  answer: NIS2 requires members of the management body to take training, so that they can identify risks and assess cybersecurity practices. The Directive sets no hours, interval or certificate, though national law may.
  steps:
    - Schedule a session and keep the content and attendance record.
  clauses: ["nis2:Art. 20"]
staff-training:
  demand: 2
  leads: 'yes'
  questions:
    - Does NIS2 require cybersecurity training for staff?
    - NIS2 security awareness training required?
    - We are under the cyber directive. Do we have to teach our employees about things like phishing?
  opposites:
    - Can a NIS2 entity do without staff security training?
  nearMisses:
    - Must the board be trained under NIS2?
  answer: Cybersecurity training and basic cyber hygiene are among the minimum NIS2 measures. The Directive sets no frequency; training on joining and yearly afterwards is usual.
  steps:
    - Train by role and keep completion records.
  clauses: ["nis2:Art. 21(2)(g)"]
  practice: true
ciso:
  demand: 2
  leads: 'no'
  questions:
    - Does the NIS2 Directive require a CISO?
    - security officer mandatory in NIS2 directive?
    - Does the EU cyber directive itself make us hire a head of security?
  opposites:
    - Can we meet the NIS2 Directive without a CISO title?
  nearMisses:
    - Does the GDPR require a data protection officer?
  answer: The NIS2 Directive prescribes no CISO and places responsibility on the management body. Some national laws require a named security officer, and digital providers under Regulation 2024/2690 need someone who reports directly to management on security.
  steps:
    - Name a security lead and check your national rule.
  clauses: ["nis2:Art. 20"]
  practice: true
outsource-responsibility:
  demand: 2
  leads: 'no'
  questions:
    - Can we transfer our NIS2 responsibility to an IT provider?
    - outsourcing removes NIS2 liability?
    - An outside firm runs all our computers. Does that make the cyber directive their problem instead of ours?
  opposites:
    - Do we stay responsible under NIS2 when IT is outsourced?
  nearMisses:
    - Is our IT provider itself covered by NIS2?
  answer: A NIS2 entity can outsource security work but keeps its legal duties. Its management must still approve and oversee the measures, and the provider becomes a supply chain risk to manage.
  steps:
    - Agree tasks, evidence and incident notice times in the contract.
  clauses: ["nis2:Art. 20", "nis2:Art. 21(2)(d)"]
ten-measures:
  demand: 1
  questions:
    - What are the ten security measures in NIS2 Article 21?
    - NIS2 minimum measures checklist
    - What protections does the EU cyber directive expect us to have in place?
  nearMisses:
    - What are the five pillars of DORA?
  answer: NIS2 requires risk and security policies; incident handling; continuity and backups; supply chain security; secure acquisition, development and vulnerability handling; effectiveness checks; cyber hygiene and training; cryptography; personnel, access and asset controls; and, where appropriate, multi-factor authentication and secure communications.
  steps:
    - Record an owner and evidence for each of the ten.
  clauses: ["nis2:Art. 21"]
proportionate:
  demand: 2
  questions:
    - What does appropriate and proportionate mean in NIS2?
    - NIS2 proportionality how much is enough
    - We have 60 staff. How far must we go on security compared with a national grid operator?
  nearMisses:
    - How does proportionality work in DORA?
  answer: NIS2 measures must fit your risk exposure, size, and the likelihood and severity of incidents, taking account of the state of the art and cost. Proportionality changes how deeply you address each of the ten measures, not whether you consider it.
  steps:
    - Write down why each measure is enough for your risks.
  clauses: ["nis2:Art. 21"]
risk-assessment:
  demand: 2
  leads: 'yes'
  questions:
    - Does NIS2 require a risk assessment?
    - NIS2 risk analysis mandatory?
    - Under the EU cyber directive, do we have to work out what could go wrong with our systems?
  opposites:
    - Can we choose NIS2 measures without analysing risk?
  nearMisses:
    - Does the GDPR require an impact assessment?
  answer: NIS2 requires policies on risk analysis and measures that match the risks found. The Directive prescribes no method; a review each year and after major change is usual.
  steps:
    - Keep a risk register with owners and treatment decisions.
  clauses: ["nis2:Art. 21(2)(a)", "nis2:Art. 21"]
  practice: true
documents:
  demand: 1
  questions:
    - Which policies and documents do we need for NIS2?
    - NIS2 required documentation list
    - What paperwork should we write for the EU cyber directive?
  nearMisses:
    - Which documents does ISO 27001 require?
  answer: NIS2 expressly calls for policies on risk analysis, information system security, assessing effectiveness, cryptography and access control. Supervisors usually also expect a risk register, asset inventory, incident and continuity plans, supplier assessments, training records and board approval.
  steps:
    - Index existing documents against the ten measures before writing more.
  clauses: ["nis2:Art. 21"]
  practice: true
mfa:
  demand: 1
  questions:
    - Does NIS2 require multi-factor authentication?
    - NIS2 MFA 2FA requirement
    - Under the EU cyber directive, where do our people need a second step when logging in?
  nearMisses:
    - Does PCI DSS require multi-factor authentication?
  answer: NIS2 requires multi-factor or continuous authentication where appropriate, which is judged by risk. Supervisors usually expect it at least for remote access, administrator accounts and critical systems.
  steps:
    - Turn it on for those accounts and justify any exception.
  clauses: ["nis2:Art. 21(2)(j)"]
  practice: true
encryption:
  demand: 2
  questions:
    - Does NIS2 require encryption?
    - NIS2 cryptography requirements
    - Do we have to scramble all our stored data for the EU cyber directive?
  nearMisses:
    - Does the GDPR require encryption?
  answer: NIS2 requires policies and procedures on cryptography, and encryption where appropriate to the risk. The Directive names no algorithm and does not demand that everything be encrypted.
  steps:
    - Set rules for data in transit, data at rest and key management.
  clauses: ["nis2:Art. 21(2)(h)"]
backups:
  demand: 2
  leads: 'yes'
  questions:
    - Does NIS2 require business continuity and backup arrangements?
    - NIS2 disaster recovery required?
    - Under the cyber directive, must we have a way to get running again if our servers are wiped?
  opposites:
    - Can a NIS2 entity do without continuity planning?
  nearMisses:
    - What does DORA require for backups?
  answer: NIS2 requires business continuity measures, such as backup management and disaster recovery, and crisis management. The Directive fixes no recovery times or backup frequency.
  steps:
    - Set recovery targets for each service and test a restore.
  clauses: ["nis2:Art. 21(2)(c)"]
supply-chain:
  demand: 1
  questions:
    - What does NIS2 require for supply chain security?
    - NIS2 supplier risk assessment
    - What checks must we make on the firms we buy IT from under the cyber directive?
  nearMisses:
    - Does NIS2 apply to us because we are a supplier?
  answer: NIS2 requires you to manage the security of relationships with direct suppliers and service providers. Weigh each one's vulnerabilities, product quality, security practices and secure development, and any EU-level supply chain risk assessment.
  steps:
    - Rank suppliers by access and impact, and assess the highest first.
  clauses: ["nis2:Art. 21(2)(d)", "nis2:Art. 22"]
supplier-clauses:
  demand: 2
  questions:
    - What should supplier contracts say for NIS2?
    - NIS2 contract clauses
    - We are renewing our IT support deal. What wording should we add for the cyber directive?
  nearMisses:
    - Which contract terms does DORA require?
  answer: The NIS2 Directive prescribes no contract wording. Usual clauses cover security requirements, prompt incident notice, audit rights or reports, vulnerability handling, subcontracting and return of data, and Regulation 2024/2690 expects such terms from digital providers.
  steps:
    - Add a security schedule to your highest-risk contracts first.
  practice: true
sub-suppliers:
  demand: 3
  leads: 'no'
  questions:
    - Does NIS2 make us audit every tier of our supply chain?
    - NIS2 audit all subcontractors required?
    - Must we inspect all our suppliers' own suppliers for the cyber directive?
  opposites:
    - Can NIS2 supplier checks concentrate on direct suppliers?
  nearMisses:
    - What does DORA require on subcontracting?
  answer: The NIS2 supply chain duty centres on direct suppliers and service providers, in proportion to risk. Deeper tiers are usually handled by asking key suppliers how they control their own.
  steps:
    - Require critical suppliers to pass on your security terms.
  clauses: ["nis2:Art. 21(2)(d)"]
  practice: true
pen-test:
  demand: 2
  questions:
    - Does NIS2 require penetration testing?
    - NIS2 pentest frequency
    - Do we have to pay someone to try to break in every year for the cyber directive?
  nearMisses:
    - Does DORA require threat-led penetration testing?
  answer: The NIS2 Directive requires procedures for assessing whether your measures work, but does not prescribe penetration tests or an interval. Yearly tests of exposed and critical systems are common evidence, and national or sector rules may ask for more.
  steps:
    - Set a risk-based test plan and track the fixes.
  clauses: ["nis2:Art. 21(2)(f)"]
  practice: true
vulnerabilities:
  demand: 2
  questions:
    - What does NIS2 require for patching and vulnerability management?
    - NIS2 patch deadline
    - How fast must we fix known software holes under the EU cyber directive?
  nearMisses:
    - How quickly must we report a NIS2 incident?
  answer: NIS2 requires vulnerability handling and disclosure as part of securely buying, developing and maintaining systems. The Directive sets no patching deadline, so set your own by severity and exposure.
  steps:
    - Define patch times and publish a contact for vulnerability reports.
  clauses: ["nis2:Art. 21(2)(e)"]
soc-siem:
  demand: 2
  leads: 'no'
  questions:
    - Does the NIS2 Directive require a SOC or SIEM?
    - "24/7 security operations centre mandatory in NIS2 directive?"
    - A salesman says the EU cyber directive obliges us to buy a particular monitoring product. Is he right?
  opposites:
    - Does the NIS2 Directive let us choose our own detection tools?
  nearMisses:
    - Does NIS2 require a SOC 2 report?
  answer: The NIS2 Directive names no tool and does not prescribe a security operations centre. You need proportionate means to detect and handle incidents, and national rules may be more specific.
  steps:
    - Decide who receives and acts on alerts outside office hours.
  clauses: ["nis2:Art. 21(2)(b)", "nis2:Art. 21"]
log-retention:
  demand: 3
  questions:
    - How long must logs be kept under NIS2?
    - NIS2 log retention period
    - How many months of system records does the EU cyber directive want us to hold?
  nearMisses:
    - How long must logs be kept under the AI Act?
  answer: The NIS2 Directive sets no log retention period. Choose one long enough to investigate incidents, commonly six to twelve months or more, and check national rules and data protection limits.
  steps:
    - Write the period down and protect logs from alteration.
  practice: true
incident-plan:
  demand: 2
  leads: 'yes'
  questions:
    - Does NIS2 require an incident response process?
    - NIS2 incident handling plan required?
    - Under the cyber directive, must we work out beforehand what to do when we are attacked?
  opposites:
    - Can a NIS2 entity simply improvise when an incident happens?
  nearMisses:
    - When must a NIS2 incident be reported?
  answer: NIS2 requires incident handling measures that cover prevention, detection, analysis, containment, response and recovery.
  steps:
    - Write a plan with roles and reporting deadlines, and rehearse it.
  clauses: ["nis2:Art. 21(2)(b)", "nis2:Art. 6"]
cyber-hygiene:
  demand: 3
  questions:
    - What does basic cyber hygiene mean in NIS2?
    - cyber hygiene examples
    - The EU directive asks for good everyday security habits. Which ones?
  nearMisses:
    - What is Cyber Essentials?
  answer: NIS2 requires basic cyber hygiene without defining it in the articles. Its recitals give examples such as software updates, secure configuration, network segmentation, identity and access management, limited administrator accounts, backups and user awareness.
  steps:
    - Set a short baseline and measure coverage.
  clauses: ["nis2:Art. 21(2)(g)"]
  practice: true
assets-access:
  demand: 3
  questions:
    - What does NIS2 require for access control and asset management?
    - NIS2 asset inventory access policy
    - Under the cyber directive, how should we keep track of our equipment and who can use it?
  nearMisses:
    - Does NIS2 require multi-factor authentication?
  answer: NIS2 requires access control policies, asset management and human resources security. Usual evidence is a current inventory with owners, least-privilege rights, periodic access reviews and a process for joiners and leavers.
  steps:
    - Reconcile accounts with the staff list and devices with the inventory.
  clauses: ["nis2:Art. 21(2)(i)"]
  practice: true
background-checks:
  demand: 3
  questions:
    - Does NIS2 require employee background checks?
    - NIS2 staff screening vetting
    - Do we have to look into new hires' pasts because of the cyber directive?
  nearMisses:
    - Does SOC 2 require background checks?
  answer: The NIS2 Directive requires human resources security but does not itself prescribe background checks. Regulation 2024/2690 expects digital providers to check sensitive roles where feasible, and national employment and privacy law limits what you may ask.
  steps:
    - Decide which roles justify screening.
  clauses: ["nis2:Art. 21(2)(i)"]
  practice: true
physical:
  demand: 3
  leads: 'yes'
  questions:
    - Does NIS2 cover physical security?
    - NIS2 all-hazards includes fire and flood?
    - Does the cyber directive care about break-ins and power cuts in our server room?
  opposites:
    - Is NIS2 only about hacking?
  nearMisses:
    - What does the CER Directive require?
  answer: NIS2 takes an all-hazards approach that protects systems and their physical environment, so theft, fire, flood and power failure belong in your measures.
  steps:
    - Add physical and utility risks to the risk assessment.
  clauses: ["nis2:Art. 21"]
emergency-comms:
  demand: 3
  questions:
    - What does NIS2 require for secure and emergency communications?
    - NIS2 out-of-band communication
    - If our email and chat go down in an attack, what does the cyber directive expect us to use?
  nearMisses:
    - What must we tell customers after an incident?
  answer: NIS2 requires secured voice, video and text communications and secured emergency communication systems where appropriate. It names no product; a separate channel that works without your main systems is the usual answer.
  steps:
    - Set up a fallback channel and an offline contact list.
  clauses: ["nis2:Art. 21(2)(j)"]
  practice: true
data-location:
  demand: 3
  leads: 'no'
  questions:
    - Does the NIS2 Directive require data to stay in the EU?
    - NIS2 directive bans US cloud?
    - Does the EU cyber directive itself stop us using AWS or Microsoft 365?
  opposites:
    - Does the NIS2 Directive allow non-EU cloud providers?
  nearMisses:
    - Does the GDPR restrict transfers outside the EU?
  answer: The NIS2 Directive has no data localisation rule and bans no provider. You must assess cloud providers as suppliers, and national security rules or GDPR transfer rules may restrict your choice.
  steps:
    - Record the supplier assessment and data locations.
  clauses: ["nis2:Art. 21(2)(d)"]
  practice: true
gap-found:
  demand: 3
  questions:
    - What must we do if we find that we do not meet NIS2?
    - NIS2 gap corrective measures
    - Our own review shows that we fall short of the cyber directive's security rules. What now?
  nearMisses:
    - What happens if the authority finds a NIS2 breach?
  answer: An entity that finds it does not meet the NIS2 security measures must take all necessary, appropriate and proportionate corrective action without undue delay.
  steps:
    - Have management approve a dated plan, with interim safeguards.
  clauses: ["nis2:Art. 21"]
reporting-deadlines:
  demand: 1
  questions:
    - What are the NIS2 incident reporting deadlines?
    - NIS2 24 hours 72 hours one month
    - We have been hacked and fall under the EU cyber directive. How long do we have to tell the authorities?
  nearMisses:
    - What are the DORA incident reporting deadlines?
  answer: NIS2 requires an early warning within 24 hours of becoming aware of a significant incident, a notification within 72 hours, and a final report within one month of that notification. The first two are due sooner where possible.
  steps:
    - Note when you became aware and send the early warning to your CSIRT or authority.
  clauses: ["nis2:Art. 23"]
significant-incident:
  demand: 1
  questions:
    - What is a significant incident under NIS2?
    - NIS2 reportable incident threshold
    - How bad does an IT problem have to be before the cyber directive makes us report it?
  nearMisses:
    - What is a major incident under DORA?
  answer: An incident is significant under NIS2 if it has caused or could cause severe disruption of your services or financial loss to you, or considerable material or non-material damage to others.
  steps:
    - Add any national or sector thresholds to your incident procedure.
  clauses: ["nis2:Art. 23"]
report-to-whom:
  demand: 1
  questions:
    - Who do we report a NIS2 incident to?
    - NIS2 incident notification recipient
    - Our systems are down after an attack. Which office gets the report under the cyber directive?
  nearMisses:
    - Who do we report a personal data breach to?
  answer: Report a significant NIS2 incident to the national CSIRT or competent authority, as your country's law directs, rather than to ENISA or the Commission.
  steps:
    - Find the national reporting portal and arrange access in advance.
  clauses: ["nis2:Art. 23"]
early-warning:
  demand: 2
  questions:
    - What goes in the NIS2 early warning?
    - "24-hour early warning content"
    - It is day one of an attack and we know very little. What must our first message to the cyber authority say?
  nearMisses:
    - What goes in the NIS2 final report?
  answer: The NIS2 early warning need only flag the significant incident and say, where applicable, whether a malicious or unlawful cause is suspected and whether other countries could be affected. It does not wait for an investigation.
  steps:
    - Send what you know within 24 hours and update it later.
  clauses: ["nis2:Art. 23"]
notification-content:
  demand: 2
  questions:
    - What goes in the NIS2 72-hour notification?
    - NIS2 incident notification content
    - We sent the first alert about an attack yesterday. What does the cyber authority need in the second message?
  nearMisses:
    - What goes in a GDPR 72-hour breach notification?
  answer: The NIS2 72-hour notification updates the early warning with a first assessment of the incident's severity and impact, and any available indicators of compromise.
  steps:
    - Count the 72 hours from awareness, not from the early warning.
  clauses: ["nis2:Art. 23"]
final-report:
  demand: 2
  questions:
    - What goes in the NIS2 final report?
    - NIS2 one-month report content
    - The attack is over. What must our closing write-up for the cyber authority contain?
  nearMisses:
    - What goes in the early warning?
  answer: The NIS2 final report describes the incident, its severity and impact, the likely threat or root cause, the mitigation and any cross-border effect. It is due one month after the incident notification.
  steps:
    - Hold the root cause review well before the deadline.
  clauses: ["nis2:Art. 23"]
ongoing-incident:
  demand: 3
  questions:
    - What if a NIS2 incident is still going on after one month?
    - NIS2 progress report ongoing incident
    - Our closing report to the cyber authority is due but we are still cleaning up. What do we send?
  nearMisses:
    - When is a NIS2 intermediate report due?
  answer: If an incident is still going on when the NIS2 final report is due, send a progress report then, and the final report within one month of dealing with it.
  steps:
    - Tell the CSIRT when you expect to close the incident.
  clauses: ["nis2:Art. 23"]
intermediate-report:
  demand: 3
  questions:
    - When is an intermediate report due under NIS2?
    - NIS2 interim status update
    - Between day three and the closing report, when must we update the cyber authority?
  nearMisses:
    - When is the DORA intermediate report due?
  answer: A NIS2 intermediate report is due only when the CSIRT or competent authority asks for a status update.
  steps:
    - Keep a running incident timeline so that you can reply quickly.
  clauses: ["nis2:Art. 23"]
clock-start:
  demand: 2
  questions:
    - When does the NIS2 24-hour clock start?
    - NIS2 becoming aware meaning
    - Intruders got in weeks ago but we only found out today. From when does the cyber directive count?
  nearMisses:
    - When does the GDPR 72-hour clock start?
  answer: The NIS2 clock starts when you become aware of a significant incident, not when it began. Official guidance treats you as aware once a prompt first assessment gives reasonable certainty that one has occurred.
  steps:
    - Record the times of the alert, assessment and decision.
  clauses: ["nis2:Art. 23"]
  practice: true
weekends:
  demand: 3
  leads: 'yes'
  questions:
    - Do NIS2 reporting deadlines run over weekends?
    - NIS2 24 hours includes public holidays?
    - We found a serious attack on Friday night. Does the cyber directive's clock keep ticking on Saturday?
  opposites:
    - Can a NIS2 early warning wait until the next working day?
  nearMisses:
    - Do DORA deadlines run over weekends?
  answer: The NIS2 limits of 24 and 72 hours run from awareness, and the Directive makes no exception for weekends or public holidays.
  steps:
    - Give an on-call person the authority and access to report.
  clauses: ["nis2:Art. 23"]
every-incident:
  demand: 2
  leads: 'no'
  questions:
    - Must every incident be reported under the NIS2 Directive?
    - report all phishing emails NIS2?
    - Our filter blocked a scam email and nothing happened. Does the EU cyber directive make us report it?
  opposites:
    - Can minor incidents go unreported under the NIS2 Directive?
  nearMisses:
    - Must every personal data breach be reported?
  answer: The NIS2 Directive makes reporting compulsory only for significant incidents. Lesser incidents, threats and near misses may be reported voluntarily without extra obligations, though national law can ask for more.
  steps:
    - Log the event and why it was not significant.
  clauses: ["nis2:Art. 23", "nis2:Art. 30"]
outage-no-attack:
  demand: 2
  leads: 'yes'
  questions:
    - Can an outage with no cyber attack be reportable under NIS2?
    - NIS2 covers accidental IT failure?
    - A bad software update stopped our service for a day. Could the cyber directive require a report?
  opposites:
    - Are only malicious incidents reportable under NIS2?
  nearMisses:
    - Is planned maintenance reportable?
  answer: A NIS2 incident is any event that compromises the availability, authenticity, integrity or confidentiality of data or services, whatever its cause. An accidental failure must be reported if it is significant.
  steps:
    - Apply the significance test to operational outages too.
  clauses: ["nis2:Art. 6", "nis2:Art. 23"]
ransomware:
  demand: 2
  questions:
    - Must ransomware be reported under NIS2?
    - NIS2 ransomware notification
    - Criminals have locked our files and want money. What does the cyber directive require?
  nearMisses:
    - Is it legal to pay a ransom?
  answer: Ransomware must be reported under NIS2 if it has caused or could cause severe disruption, financial loss or considerable damage to others, as it usually can. The early warning is due within 24 hours of awareness, whether or not you pay.
  steps:
    - Contain the attack, preserve evidence and warn your CSIRT.
    - Check for a personal data breach.
  clauses: ["nis2:Art. 23"]
tell-customers:
  demand: 2
  questions:
    - When must we tell customers about an incident under NIS2?
    - NIS2 notify service recipients
    - An attack is affecting our service. What does the cyber directive say about warning our clients?
  nearMisses:
    - When must individuals be told of a GDPR breach?
  answer: NIS2 requires you, where appropriate, to tell service recipients without undue delay about significant incidents likely to affect their service. Those exposed to a significant cyber threat must be told what they can do about it.
  steps:
    - Prepare customer notices and check contractual deadlines.
  clauses: ["nis2:Art. 23"]
gdpr-report-too:
  demand: 2
  leads: 'no'
  questions:
    - Does a NIS2 incident report replace a GDPR breach notification?
    - NIS2 report counts as GDPR notification?
    - Customer details were stolen and we told the cyber authority. Does that by itself settle our duty to the privacy regulator?
  opposites:
    - Can one incident need notifying under both NIS2 and the GDPR?
  nearMisses:
    - Can we be fined under both NIS2 and the GDPR?
  answer: NIS2 and GDPR notifications are separate duties with different tests. An incident involving personal data may need a NIS2 early warning within 24 hours and a notification to the data protection authority within 72 hours.
  steps:
    - Run both assessments as soon as you learn of the incident.
  clauses: ["nis2:Art. 23", "gdpr:Art. 33"]
supplier-incident:
  demand: 3
  questions:
    - Who reports under NIS2 when the incident is at our supplier?
    - NIS2 third-party incident reporting
    - Our hosting company was attacked and our service is down. Is telling the cyber authority their job or ours?
  nearMisses:
    - Who reports a processor's breach under the GDPR?
  answer: You must report under NIS2 if a supplier's incident has a significant impact on your own services. A supplier that is itself covered reports separately, and its report does not discharge your duty.
  steps:
    - Require suppliers to alert you promptly.
  clauses: ["nis2:Art. 23"]
digital-thresholds:
  demand: 3
  questions:
    - What financial loss makes an incident significant under NIS2 Regulation 2024/2690?
    - NIS2 EUR 500,000 5% incident threshold
    - We are a managed IT provider. How costly must an incident be before we have to report it?
  nearMisses:
    - What cost threshold does DORA use for incidents?
  answer: Under Regulation 2024/2690, a NIS2 incident at a cloud, managed service or similar digital or trust provider is significant if direct loss could exceed EUR 500,000 or 5% of the previous year's turnover, whichever is lower. Other tests, such as stolen trade secrets or harm to health, apply regardless of cost.
  steps:
    - Work out your figure and list the other tests for your service.
  clauses: ["nis2:Art. 23"]
cloud-outage:
  demand: 3
  questions:
    - How long must a cloud outage last to be reportable under NIS2?
    - NIS2 cloud downtime 30 minutes maintenance
    - The cloud service we sell was completely down for 45 minutes. Where is the line for telling the authority?
  nearMisses:
    - How much downtime makes a DORA incident major?
  answer: A cloud provider's complete outage of more than 30 minutes is a significant NIS2 incident under Regulation 2024/2690; scheduled maintenance is not. Partial outages and data compromise have their own tests.
  steps:
    - Link uptime alerts to your reporting procedure.
  clauses: ["nis2:Art. 23"]
trust-provider-deadline:
  demand: 3
  questions:
    - What is the NIS2 notification deadline for trust service providers?
    - trust service incident 24 hours
    - We issue electronic signature certificates. How much sooner than others must we file our incident notification?
  nearMisses:
    - When is a trust service provider's final report due?
  answer: Trust service providers must send the NIS2 incident notification within 24 hours of awareness, instead of 72, where a significant incident affects their trust services.
  steps:
    - Prepare to send the warning and the notification on the same day.
  clauses: ["nis2:Art. 23"]
reporting-liability:
  demand: 3
  leads: 'no'
  questions:
    - Does reporting an incident increase our liability under NIS2?
    - NIS2 notification means automatic fine?
    - Will we be punished simply for telling the cyber authority that we were hacked?
  opposites:
    - Does NIS2 protect us from extra liability for the mere act of notifying?
  nearMisses:
    - What is the penalty for failing to report?
  answer: NIS2 says that merely notifying an incident does not increase your liability. The authority can still act on poor security that it finds, while failing to report counts as a serious infringement.
  steps:
    - Report on time and keep to known facts.
  clauses: ["nis2:Art. 23", "nis2:Art. 32"]
after-report:
  demand: 3
  questions:
    - What happens after we send a NIS2 early warning?
    - CSIRT response to incident report
    - We have alerted the national cyber team. What help can we expect back?
  nearMisses:
    - What must we send after the early warning?
  answer: The CSIRT or authority should answer a NIS2 early warning within 24 hours where possible, with first feedback and, on request, advice on mitigation. If a crime is suspected, it also gives guidance on reporting to the police.
  steps:
    - Say in the warning what help you need.
  clauses: ["nis2:Art. 23"]
made-public:
  demand: 3
  leads: 'yes'
  questions:
    - Can authorities make our NIS2 incident public?
    - NIS2 public disclosure of incident possible?
    - Could the cyber authority tell the world that we were attacked?
  opposites:
    - Is a NIS2 incident guaranteed to stay confidential?
  nearMisses:
    - Must we tell our customers about an incident?
  answer: Under NIS2 the CSIRT or authority may inform the public, or require you to, where that is needed to prevent or handle a significant incident or is otherwise in the public interest. It must consult you first.
  steps:
    - Have a public statement ready.
  clauses: ["nis2:Art. 23"]
csirt:
  demand: 2
  questions:
    - What is a CSIRT under NIS2?
    - CSIRT meaning
    - The cyber rules keep mentioning a national response team. What does it do?
  nearMisses:
    - Does NIS2 require our own security operations centre?
  answer: A CSIRT is a computer security incident response team, which every Member State must have under NIS2. It monitors threats, issues warnings and helps organisations with incidents, and must be reachable at all times.
  steps:
    - Save your CSIRT's contact details offline and subscribe to its alerts.
  clauses: ["nis2:Art. 10", "nis2:Art. 11"]
register:
  demand: 1
  leads: 'yes'
  questions:
    - Do entities covered by NIS2 have to register?
    - NIS2 registration mandatory?
    - We fall under the EU cyber directive. Must we give our details to an authority?
  opposites:
    - Can a NIS2 entity stay off the authority's list?
  nearMisses:
    - Must high-risk AI systems be registered?
  answer: NIS2 entities must give their national authority their name, address, contact details, IP ranges, sector and the countries they serve. Each country sets its own procedure.
  steps:
    - Register through the national portal and keep the confirmation.
  clauses: ["nis2:Art. 3"]
registration-deadline:
  demand: 2
  questions:
    - What is the NIS2 registration deadline?
    - NIS2 register by when missed deadline
    - We have not signed up with the cyber authority yet. When was that due?
  nearMisses:
    - What is the NIS2 incident reporting deadline?
  answer: NIS2 registration deadlines are set nationally, and many have passed. The Directive required cloud, managed service and similar digital providers to submit details by 17 January 2025, and Member States to list entities by 17 April 2025.
  steps:
    - Check your national date and register at once if you are late.
  clauses: ["nis2:Art. 3", "nis2:Art. 27"]
  practice: true
update-details:
  demand: 3
  questions:
    - How soon must changes to NIS2 registration details be reported?
    - NIS2 update registration two weeks
    - Our address and security contact have changed. When must we tell the cyber authority?
  nearMisses:
    - When must we first register under NIS2?
  answer: Report changes to NIS2 registration details without delay and within two weeks. The separate registry of digital providers allows three months at most.
  steps:
    - Give one person the job of keeping the entry current.
  clauses: ["nis2:Art. 3", "nis2:Art. 27"]
fines:
  demand: 1
  questions:
    - What are the fines under NIS2?
    - NIS2 maximum penalty
    - How much could ignoring the EU cybersecurity directive cost us?
  nearMisses:
    - What are the fines under DORA?
  answer: NIS2 maximum fines are at least EUR 10 million or 2% of worldwide annual turnover for essential entities, and EUR 7 million or 1.4% for important entities, whichever is higher. National law may set higher ceilings.
  steps:
    - Confirm your category and the national ceiling.
  clauses: ["nis2:Art. 34"]
fine-turnover:
  demand: 3
  questions:
    - Whose turnover is used to calculate a NIS2 fine?
    - NIS2 fine group or subsidiary turnover
    - We are a small part of a global group. Which revenue would a cyber penalty be based on?
  nearMisses:
    - Does group turnover count towards the NIS2 size threshold?
  answer: The NIS2 fine ceiling uses the total worldwide turnover, in the previous financial year, of the whole undertaking to which the entity belongs.
  steps:
    - Use group turnover when estimating exposure.
  clauses: ["nis2:Art. 34"]
minimum-fine:
  demand: 3
  leads: 'no'
  questions:
    - Is EUR 10 million the minimum fine under NIS2?
    - every NIS2 fine at least 10 million?
    - I read that any slip under the cyber directive costs at least ten million euros. Is that true?
  opposites:
    - Can a NIS2 fine be lower than EUR 10 million?
  nearMisses:
    - What is the maximum NIS2 fine for an important entity?
  answer: EUR 10 million is the lowest ceiling that national NIS2 law may set for essential entities, not a minimum fine. Actual fines must be proportionate, reflecting gravity, duration, harm, fault, mitigation and cooperation.
  steps:
    - Keep evidence of your efforts to comply and to limit harm.
  clauses: ["nis2:Art. 34", "nis2:Art. 32"]
other-sanctions:
  demand: 2
  questions:
    - What can authorities do under NIS2 besides fining?
    - NIS2 enforcement powers non-compliance consequences
    - Apart from money, what happens if we ignore the cyber directive?
  nearMisses:
    - How large are NIS2 fines?
  answer: NIS2 authorities can issue warnings and binding orders, require audit recommendations to be carried out and make you publicise a breach. Essential entities can also be given a monitoring officer and, as a last resort, have an authorisation suspended.
  steps:
    - Answer any order within its deadline and keep proof of the fix.
  clauses: ["nis2:Art. 32", "nis2:Art. 33"]
management-ban:
  demand: 2
  questions:
    - When can a CEO be banned under NIS2?
    - NIS2 temporary management ban
    - In what case could our chief executive be removed over the cyber rules?
  nearMisses:
    - Can directors be made to pay under NIS2?
  answer: Under NIS2 an essential entity's chief executive or legal representative can be temporarily barred from management if earlier enforcement has failed and a deadline to comply is missed. The Directive does not provide this for important entities or public administration.
  steps:
    - Take every order from the authority straight to the board.
  clauses: ["nis2:Art. 32", "nis2:Art. 33"]
prison:
  demand: 3
  leads: 'no'
  questions:
    - Does the NIS2 Directive itself set prison sentences?
    - jail time in NIS2 directive?
    - Does the EU cyber directive say that managers go to prison for poor security?
  opposites:
    - Does the NIS2 Directive leave criminal penalties to national law?
  nearMisses:
    - Can managers be personally liable under NIS2?
  answer: The NIS2 Directive creates no criminal offence or prison sentence. It requires administrative fines and enforcement powers, and leaves any further penalties to each Member State.
  steps:
    - Check the penalties in your national law.
  clauses: ["nis2:Art. 34", "nis2:Art. 36"]
double-fine:
  demand: 3
  leads: 'no'
  questions:
    - Can a NIS2 fine follow a GDPR fine for the same conduct behind a data breach?
    - NIS2 fine on top of earlier GDPR fine for same breach conduct?
    - The privacy regulator has fined us over a hack that exposed customer details. Can the cyber authority add its own fine for the same failing?
  opposites:
    - Does a GDPR fine rule out a NIS2 fine for the same conduct?
  nearMisses:
    - Must we report under both NIS2 and the GDPR?
  answer: Once a data protection authority has imposed a GDPR fine, no NIS2 fine may follow for an infringement that entails a personal data breach and arises from the same conduct. The cyber authority can still use other measures, such as binding orders.
  steps:
    - Tell each authority about the other's proceedings.
  clauses: ["nis2:Art. 35"]
public-fines:
  demand: 3
  questions:
    - Can public bodies be fined under NIS2?
    - NIS2 fines public administration
    - We are a government agency. Do the cyber directive's penalties reach us?
  nearMisses:
    - Does NIS2 apply to municipalities?
  answer: Each Member State decides whether and how far public administration can be fined under NIS2. The security and reporting duties and binding orders apply either way.
  steps:
    - Check the public sector provisions of your national law.
  clauses: ["nis2:Art. 34", "nis2:Art. 32"]
who-enforces:
  demand: 2
  questions:
    - Who enforces NIS2?
    - NIS2 competent authority regulator
    - Which body would come and check us under the EU cyber directive?
  nearMisses:
    - Who enforces DORA?
  answer: NIS2 is enforced by the national competent authorities that each Member State names, either one cyber agency or several sector regulators. Examples are the BSI in Germany, the ACN in Italy and the CCB in Belgium.
  steps:
    - Identify the authority for your sector in each country.
  clauses: ["nis2:Art. 8"]
  practice: true
enisa:
  demand: 3
  questions:
    - What is ENISA's role under NIS2?
    - ENISA NIS2 tasks
    - What does the EU's own cybersecurity agency have to do with companies like ours?
  nearMisses:
    - Which national authority enforces NIS2?
  answer: ENISA, the EU cybersecurity agency, keeps the European vulnerability database and the NIS2 registry of digital providers, and reports on the state of EU cybersecurity. It publishes guidance but does not supervise or fine companies.
  steps:
    - Use ENISA's guidance alongside your national authority's.
  clauses: ["nis2:Art. 12", "nis2:Art. 27", "nis2:Art. 18"]
audit-frequency:
  demand: 1
  questions:
    - How often are NIS2 audits required?
    - NIS2 audit frequency
    - Will someone come to check us every year under the EU cyber directive?
  nearMisses:
    - How often are ISO 27001 surveillance audits?
  answer: The NIS2 Directive sets no audit interval. Essential entities can be audited regularly or at any time, and important entities only after signs of non-compliance; some national laws add a fixed audit cycle.
  steps:
    - Check your national law for a first audit deadline.
  clauses: ["nis2:Art. 32", "nis2:Art. 33"]
  practice: true
inspection-without-cause:
  demand: 3
  leads: 'yes'
  questions:
    - Can an essential entity be inspected under NIS2 without any incident?
    - NIS2 random checks on essential entities allowed?
    - We are in the top NIS2 category and nothing has gone wrong. Can inspectors still turn up?
  opposites:
    - Does the authority need a suspicion before inspecting an essential entity?
  nearMisses:
    - When can an important entity be inspected?
  answer: NIS2 authorities may inspect, audit, scan and demand evidence from essential entities at any time, including by random checks, without any sign of a breach.
  steps:
    - Keep evidence current and name someone to receive inspectors.
  clauses: ["nis2:Art. 32"]
important-supervision:
  demand: 3
  questions:
    - What triggers NIS2 supervision of an important entity?
    - ex post supervision meaning
    - We are in the lower NIS2 category. What would make the authority look at us?
  nearMisses:
    - When can an essential entity be inspected?
  answer: NIS2 authorities supervise important entities after the fact, when they have evidence, an indication or information suggesting non-compliance. An incident report or a complaint can be enough to prompt an inspection or audit.
  steps:
    - Keep the evidence that you would need after an incident.
  clauses: ["nis2:Art. 33"]
  practice: true
audit-evidence:
  demand: 2
  questions:
    - What evidence does a NIS2 auditor want to see?
    - NIS2 inspection preparation evidence
    - The cyber authority is visiting next month. What should we have ready?
  nearMisses:
    - Which policies must we write for NIS2?
  answer: NIS2 authorities may demand your documented policies and proof that they are implemented, such as audit results. Inspectors usually sample board minutes, risk assessments, training records, incident logs, restore tests, access reviews and supplier checks.
  steps:
    - Collect a recent, dated example for each required measure.
  clauses: ["nis2:Art. 32", "nis2:Art. 33"]
  practice: true
audit-cost:
  demand: 3
  questions:
    - Who pays for an audit ordered under NIS2?
    - NIS2 targeted audit costs
    - The cyber authority has told us to undergo an outside audit. Who gets the bill?
  nearMisses:
    - How much does NIS2 compliance cost?
  answer: The audited entity pays for a targeted NIS2 security audit by an independent body, unless the authority decides otherwise in a justified case.
  steps:
    - Confirm the scope with the authority before seeking quotes.
  clauses: ["nis2:Art. 32", "nis2:Art. 33"]
serious-infringements:
  demand: 3
  questions:
    - Which NIS2 infringements count as serious?
    - NIS2 aggravating factors failure to report
    - How badly would the cyber authority view it if we kept quiet about a big attack?
  nearMisses:
    - What is a significant incident?
  answer: "NIS2 always treats as serious: repeated violations, failing to report or remedy significant incidents, ignoring binding instructions, obstructing audits ordered after an infringement, and giving false or grossly inaccurate information."
  steps:
    - If a report is overdue, send it now and explain the delay.
  clauses: ["nis2:Art. 32"]
threat-sharing:
  demand: 3
  leads: 'no'
  questions:
    - Does NIS2 make us share threat intelligence with other companies?
    - NIS2 ISAC membership mandatory?
    - Must we join an industry group that swaps attack information because of the cyber directive?
  opposites:
    - Is sharing threat information with peers voluntary under NIS2?
  nearMisses:
    - Must we report incidents to the CSIRT?
  answer: Sharing threat information with peers is voluntary under NIS2. Essential and important entities must tell their authority when they join or leave a sharing arrangement.
  steps:
    - Notify the authority if you join one.
  clauses: ["nis2:Art. 29"]
domain-data:
  demand: 3
  questions:
    - What does NIS2 require of domain registrars?
    - NIS2 WHOIS verification Article 28
    - We resell web addresses. What must we do with buyers' details under the cyber directive?
  nearMisses:
    - Must we register with the NIS2 authority?
  answer: NIS2 requires top-level domain registries, registrars and resellers to keep accurate, verified registration data and promptly publish the non-personal part. They must answer access requests within 72 hours and grant lawful, substantiated ones from legitimate requesters.
  steps:
    - Publish your verification and disclosure policies.
  clauses: ["nis2:Art. 28"]
vulnerability-disclosure:
  demand: 3
  questions:
    - How does coordinated vulnerability disclosure work under NIS2?
    - NIS2 CVD coordinator
    - I found a security hole in another company's product. Who in the EU can help me report it?
  nearMisses:
    - How quickly must we patch under NIS2?
  answer: Under NIS2 each Member State names a CSIRT to act as intermediary between people who report vulnerabilities and the vendors concerned. Reports may be made anonymously.
  steps:
    - Read the national coordinator's disclosure policy before reporting.
  clauses: ["nis2:Art. 12"]
blocked-phishing:
  demand: 2
  leads: 'no'
  questions:
    - Must a phishing email that nobody acted on be reported under NIS2?
    - failed phishing attempt NIS2 notification?
    - We got a scam email and no one clicked; must we tell the cyber authority?
    - Are near misses subject to mandatory reporting?
  opposites:
    - Is reporting a failed phishing attempt voluntary under NIS2?
  nearMisses:
    - Is a successful phishing attack a GDPR breach?
  answer: NIS2 requires reports only of significant incidents, and an ordinary phishing email that compromised nothing is not one. Near misses and threats may be reported voluntarily; check whether national law asks for more.
  steps:
    - Confirm that nobody interacted with it, then log and block it.
  clauses: ["nis2:Art. 23", "nis2:Art. 30"]
missed-registration:
  demand: 2
  questions:
    - What should we do if we missed the NIS2 registration deadline?
    - late NIS2 registration
    - We have only now realised that we should have signed up with the cyber authority; what next?
    - Overdue entity registration with the national authority
  nearMisses:
    - When is the NIS2 registration deadline?
  answer: Register straight away through the national authority's procedure, since the NIS2 duty continues after the deadline and national law may penalise lateness. Your security and incident reporting duties do not wait for registration.
  steps:
    - Register now and record when and why you found that you were in scope.
  practice: true
headcount:
  demand: 2
  questions:
    - How are staff counted for the NIS2 size threshold?
    - NIS2 headcount part-time apprentices
    - Many of our people work half days; how do we tell whether we reach 50?
    - Does NIS2 use full-time equivalents?
  nearMisses:
    - What is the size threshold for NIS2?
  answer: "NIS2 uses the EU SME definition, which counts annual work units: part-time and seasonal staff count as fractions. Apprentices and students on vocational training contracts are left out, as is time on maternity or parental leave."
  steps:
    - Calculate last year's units, including partner and linked enterprises.
  clauses: ["nis2:Art. 2"]
  practice: true
  unconfirmed: true
crossing-threshold:
  demand: 2
  questions:
    - When does NIS2 start to apply after we cross the size threshold?
    - NIS2 two-year rule growth
    - We have just hired our fiftieth person; when are we covered?
    - How soon does a growing company become medium-sized under NIS2?
  nearMisses:
    - What is the size threshold for NIS2?
  answer: NIS2 follows the EU SME definition, under which size status normally changes only after a threshold is crossed in two consecutive accounting periods. Takeover by a larger group can change it at once, and you must also be in a listed sector.
  steps:
    - Check how your national law applies this rule.
  clauses: ["nis2:Art. 2"]
  practice: true
  unconfirmed: true
waste:
  demand: 3
  questions:
    - Which waste businesses does NIS2 cover?
    - NIS2 waste management scope
    - We collect and treat rubbish with 80 staff; where do we stand under the EU cyber law?
    - Are recycling firms important entities?
  nearMisses:
    - Does NIS2 cover waste water?
  answer: NIS2 covers medium-sized and large undertakings whose principal economic activity is waste management, normally as important entities. That generally means 50 or more staff, or turnover and balance sheet both above EUR 10 million, counting partner and linked enterprises.
  steps:
    - Check your national law and its registration duty.
  clauses: ["nis2:Annex II", "nis2:Art. 2", "nis2:Art. 3"]
  practice: true
  unconfirmed: true
hotels-retail:
  demand: 3
  questions:
    - Where do hotels and retailers stand under NIS2?
    - NIS2 hospitality and shops scope
    - We run a chain of hotels; is our sector on the EU cyber list?
    - Are high street stores a listed NIS2 sector?
  nearMisses:
    - Does NIS2 apply to online shops?
  answer: Hotels and ordinary retail are not listed NIS2 sectors. Such a business can still be covered through another activity, such as food wholesale, running an online marketplace or managed IT services, or by wider national law.
  steps:
    - Check each of your activities against the two annexes.
  clauses: ["nis2:Annex I", "nis2:Annex II", "nis2:Art. 2"]
non-profit:
  demand: 3
  questions:
    - When does NIS2 apply to a non-profit or research institute?
    - NIS2 charities and associations
    - We make no profit; does that keep us out of the EU cyber law?
    - Which research organisations does NIS2 cover?
  nearMisses:
    - Does NIS2 apply to universities?
  answer: "NIS2 has no exemption for non-profits: sector and size decide. Research organisations are covered if their primary goal is applied research or experimental development with a view to commercial exploitation, and they are not educational institutions."
  steps:
    - Check your activities and size against national law.
  clauses: ["nis2:Art. 2", "nis2:Art. 6", "nis2:Annex II"]
audit-every-supplier:
  demand: 2
  leads: 'no'
  questions:
    - Does NIS2 require us to audit every supplier?
    - NIS2 audit all vendors mandatory?
    - We have hundreds of suppliers; does the EU cyber law make us inspect each one?
  opposites:
    - Can supplier checks under NIS2 be risk-based?
  nearMisses:
    - Does NIS2 require supplier contract clauses?
  answer: NIS2 requires proportionate management of the security risks from direct suppliers, not an audit of each. The depth follows the risk they pose to your systems and services, whatever their size.
  steps:
    - Tier suppliers by access and criticality.
  clauses: ["nis2:Art. 21(2)(d)", "nis2:Art. 21"]
  practice: true
small-supplier-asks:
  demand: 2
  questions:
    - What does NIS2 mean for a small supplier to a regulated customer?
    - NIS2 demands on small vendors
    - A big client sent us NIS2 terms and a long form; what do we really owe it?
    - Are NIS2 supplier assessments a legal or a contractual duty?
  nearMisses:
    - Does NIS2 apply directly to small businesses?
  answer: NIS2 makes covered customers weigh the security of direct suppliers of any size, in proportion to risk. A supplier outside its scope owes only what it agrees by contract, commonly questionnaires, basic controls, incident notice and audit rights, though refusing may cost it the business.
  steps:
    - Negotiate specific measures instead of a blanket promise to comply with NIS2.
  clauses: ["nis2:Art. 21(2)(d)", "nis2:Art. 21"]
  practice: true
ransom-payment:
  demand: 3
  leads: 'no'
  questions:
    - Does the NIS2 Directive ban ransom payments?
    - NIS2 ransom payment prohibited?
    - Attackers want money; does the EU cyber directive itself stop us paying?
  opposites:
    - Is NIS2 silent on paying ransoms?
  nearMisses:
    - Must ransomware be reported under NIS2?
  answer: The NIS2 Directive does not prohibit paying a ransom, but sanctions and national criminal law may. A significant incident must be reported whether or not you pay.
  steps:
    - Take legal advice and contact your CSIRT first.
  clauses: ["nis2:Art. 23"]
  practice: true
ex-ante-ex-post:
  demand: 3
  questions:
    - What is the difference between ex ante and ex post supervision under NIS2?
    - NIS2 Article 32 vs Article 33
    - Can the authority check on us before anything has gone wrong?
    - How does proactive NIS2 oversight differ from reactive?
  nearMisses:
    - What are the NIS2 fines?
  answer: Under NIS2, essential entities can be supervised in advance, through regular audits and random checks without any suspicion. Important entities are supervised only after the event, when there is evidence, an indication or information suggesting non-compliance.
  steps:
    - Confirm which category you are in.
  clauses: ["nis2:Art. 32", "nis2:Art. 33"]
sbom:
  demand: 3
  leads: 'no'
  questions:
    - Does the NIS2 Directive require an SBOM?
    - NIS2 software bill of materials mandatory?
    - Does the EU cyber directive make us list every component in our software?
  opposites:
    - Can we meet the NIS2 Directive without an SBOM?
  nearMisses:
    - Does the Cyber Resilience Act require an SBOM?
  answer: The NIS2 Directive does not require a software bill of materials, though one helps with its supply chain and vulnerability handling duties. The Cyber Resilience Act requires one of manufacturers from 11 December 2027.
  steps:
    - Ask critical software suppliers for component information.
  clauses: ["nis2:Art. 21(2)(d)", "nis2:Art. 21(2)(e)", "cra:Annex I Part II"]
  practice: true
transition-period:
  demand: 3
  leads: 'no'
  questions:
    - Does the NIS2 Directive give a transition period for its security measures?
    - NIS2 grace period in the Directive?
    - Does the EU cyber directive itself give us extra time to put controls in place?
  opposites:
    - Do NIS2 measures apply once national law takes effect, unless it says otherwise?
  nearMisses:
    - How long does it take to comply with NIS2?
  answer: The NIS2 Directive gives entities no transition period. Its security duties apply when the national law takes effect, unless that law phases them in, as some countries' laws do.
  steps:
    - Check the dates in your national law.
  clauses: ["nis2:Art. 41", "nis2:Art. 21"]
  practice: true
