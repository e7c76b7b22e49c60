what-is-it:
  demand: 1
  questions:
    - What is China's PIPL?
    - personal information protection law China explained
    - We're starting to sell in China and were told it has its own privacy law. What is it about?
  nearMisses:
    - What is China's Data Security Law?
  answer: The Personal Information Protection Law (PIPL) is China's general privacy law, in force since 1 November 2021. It relies heavily on consent, demands separate consent for sensitive data, sharing and export, and restricts transfers out of China.
  steps:
    - Map what you collect in China and where it goes.
  clauses: ["pipl:Art. 3", "pipl:Art. 14", "pipl:Art. 38"]
foreign-companies:
  demand: 1
  leads: 'yes'
  questions:
    - Can the PIPL apply to companies outside China?
    - PIPL extraterritorial?
    - We have no office in China but sell online to people there. Could its privacy law reach us?
  opposites:
    - Is a company with no presence in China automatically outside the PIPL?
  nearMisses:
    - Does the PIPL apply in Hong Kong?
  answer: The PIPL applies to handling abroad that serves to offer products or services to people in China, or to analyse their behaviour, as well as to all handling within China. What matters is where the people are, not their nationality.
  steps:
    - Check whether you target or track people in mainland China.
  clauses: ["pipl:Art. 3"]
representative:
  demand: 2
  leads: 'yes'
  questions:
    - Must a foreign company covered by the PIPL have a representative in China?
    - PIPL local representative required for overseas handlers?
    - We serve Chinese consumers from Europe. Do we need someone on the ground there for privacy matters?
  opposites:
    - Can an overseas handler under the PIPL do without any office or representative in China?
  nearMisses:
    - Does the PIPL require a data protection officer?
  answer: A foreign handler within the PIPL's reach must set up a dedicated office or name a representative in China for personal information matters, and give the authorities its name and contact details.
  steps:
    - Appoint the representative in writing and file the details.
  clauses: ["pipl:Art. 3"]
hong-kong:
  demand: 2
  leads: 'no'
  questions:
    - Is the PIPL the data protection law of Hong Kong?
    - PIPL in force in Hong Kong and Macao?
    - All our customers and operations are in Hong Kong. Is mainland China's privacy law the one we follow?
  opposites:
    - Does Hong Kong have its own privacy law instead of the PIPL?
  nearMisses:
    - Does the PIPL apply to foreign companies?
  answer: Hong Kong and Macao have their own privacy laws; Hong Kong's is the Personal Data (Privacy) Ordinance. The PIPL still reaches businesses there that serve people in mainland China, and sending data from the mainland to either counts as an export.
  steps:
    - Treat mainland data separately in your data map.
  practice: true
vs-gdpr:
  demand: 1
  questions:
    - How does the PIPL differ from the GDPR?
    - PIPL vs GDPR
    - We already follow Europe's privacy rules. What more does China ask?
  nearMisses:
    - How does the PIPL differ from China's Cybersecurity Law?
  answer: Unlike the GDPR, the PIPL has no legitimate interests basis and needs separate consent for sensitive data, sharing and export. It has its own export mechanisms, makes some handlers store data in China, requires immediate breach notice and can fine managers personally.
  steps:
    - Review your legal bases, consent screens and transfers for China.
  clauses: ["pipl:Art. 13", "pipl:Art. 14", "pipl:Art. 38"]
three-laws:
  demand: 2
  questions:
    - How does the PIPL relate to China's Cybersecurity Law and Data Security Law?
    - PIPL vs CSL vs DSL
    - China seems to have three data laws. Which does what?
  nearMisses:
    - How does the PIPL compare with the GDPR?
  answer: China's PIPL protects personal information, the Cybersecurity Law governs network security and critical infrastructure, and the Data Security Law covers all data, with stricter rules for important data. They apply together, supplemented since January 2025 by the Network Data Security Management Regulations.
  steps:
    - Check your systems and data against all three laws.
  practice: true
regulator:
  demand: 2
  questions:
    - Who enforces the PIPL?
    - China data protection authority
    - Which Chinese officials would we deal with over people's personal details?
  nearMisses:
    - What are the fines under the PIPL?
  answer: The Cyberspace Administration of China (CAC) leads and coordinates PIPL enforcement and runs the export procedures. Its local offices, the police, and the industry, market and sector regulators also enforce the law in their own fields.
  steps:
    - Identify your provincial CAC office and sector regulator.
  practice: true
handler:
  demand: 2
  questions:
    - What is a personal information handler under the PIPL?
    - PIPL handler vs controller vs entrusted party
    - A Chinese contract calls us the personal information processor although we make all the decisions. What does the term mean there?
  nearMisses:
    - What is a processor under the GDPR?
  answer: A PIPL handler, sometimes translated as processor, is whoever decides the purposes and means of handling, much like a GDPR controller. A vendor acting on its instructions is called an entrusted party.
  steps:
    - Check the role behind each translated term in your contracts.
  clauses: ["pipl:Art. 3", "pipl:Art. 21"]
personal-information:
  demand: 2
  questions:
    - What counts as personal information under the PIPL?
    - PIPL anonymised vs de-identified data
    - We swapped our Chinese customers' names for codes. How do we tell whether the law still covers the records?
  nearMisses:
    - What is sensitive personal information under the PIPL?
  answer: Under the PIPL, personal information is any recorded information about an identified or identifiable person. Only irreversibly anonymised information is excluded; de-identified data that can be linked back with extra information is still covered.
  steps:
    - Treat coded data as personal information while a key exists.
  clauses: ["pipl:Art. 3"]
getting-started:
  demand: 1
  questions:
    - How do we comply with the PIPL?
    - PIPL compliance checklist
    - We're opening in Shanghai. Where do we start on privacy?
  nearMisses:
    - How do we file China's standard contract?
  answer: For the PIPL, map your data, choose a legal basis, give notice and collect separate consent where needed. Then carry out impact assessments, settle the route for any export, sign vendor contracts and set up security, rights handling, incident response and regular audits.
  steps:
    - Start with sensitive data and anything that leaves China.
  clauses: ["pipl:Art. 13", "pipl:Art. 55", "pipl:Art. 51"]
legal-bases:
  demand: 1
  questions:
    - What are the legal bases under the PIPL?
    - PIPL exceptions to consent
    - When can we use someone's details in China without asking permission?
  nearMisses:
    - What are the lawful bases under the GDPR?
  answer: "The PIPL has seven bases: consent; necessity for a contract or for HR management under lawful labour rules; a legal duty; a public health or other emergency; public-interest reporting; reasonable use of lawfully public information; and other grounds in law. Consent is not needed where one of the other six applies."
  steps:
    - Record a basis for each purpose.
  clauses: ["pipl:Art. 13"]
legitimate-interests:
  demand: 1
  leads: 'no'
  questions:
    - Can we rely on legitimate interests under the PIPL?
    - legitimate interest basis available China?
    - In Europe we justify analytics by our own business needs without asking. Does that justification exist in China?
  opposites:
    - Is legitimate interests missing from the PIPL's legal bases?
  nearMisses:
    - Can we rely on contract necessity under the PIPL?
  answer: The PIPL has no legitimate interests basis. Activities that rest on it in Europe, such as marketing and analytics, usually need consent in China unless another listed basis fits.
  steps:
    - Reassign every purpose that relies on legitimate interests.
  clauses: ["pipl:Art. 13"]
valid-consent:
  demand: 2
  questions:
    - What makes consent valid under the PIPL?
    - PIPL consent requirements
    - How should we ask users in China for permission so that it counts?
  nearMisses:
    - When is separate consent needed under the PIPL?
  answer: PIPL consent must be fully informed, voluntary and explicit, and must be obtained again if the purpose, method or types of information change. People must have an easy way to withdraw it, though earlier handling stays valid.
  steps:
    - Use unticked boxes and log each consent.
  clauses: ["pipl:Art. 14"]
separate-consent:
  demand: 1
  questions:
    - When does the PIPL require separate consent?
    - PIPL separate consent meaning
    - Our Chinese app has one tick box for the whole privacy policy. Which things need a box of their own?
  nearMisses:
    - When does the PIPL require parental consent?
  answer: Where consent is the basis, the PIPL requires separate consent for sharing with another handler, publishing, handling sensitive information, export and non-security use of public camera images. In practice that means a distinct opt-in for that activity, not bundled with general acceptance of a privacy policy.
  steps:
    - Add a separate prompt for each of these activities.
  clauses: ["pipl:Art. 14"]
  practice: true
refuse-service:
  demand: 3
  leads: 'no'
  questions:
    - Can we refuse service to someone who declines non-essential data use under the PIPL?
    - China app block users who refuse optional data?
    - Our Chinese app doesn't need people's contacts. Can we lock out those who won't share them?
  opposites:
    - Must we still serve users in China who refuse unnecessary data collection?
  nearMisses:
    - Can we refuse a deletion request under the PIPL?
  answer: The PIPL forbids refusing a product or service because someone withholds or withdraws consent, unless the information is necessary to provide it. Collection must also be the minimum needed for the purpose.
  steps:
    - Make the core service work without optional permissions.
  clauses: ["pipl:Art. 14", "pipl:Art. 6"]
employee-data:
  demand: 1
  questions:
    - Do we need employee consent under the PIPL?
    - PIPL HR management basis
    - What lets us hold payroll and attendance records on our staff in China?
  nearMisses:
    - Can we send Chinese employee data to headquarters abroad?
  answer: The PIPL allows handling without consent where it is necessary for the employment contract, or for HR management under lawfully adopted labour rules or a collective contract. Staff must still be given notice, and uses beyond that necessity need consent or another basis.
  steps:
    - Describe HR data uses in a properly adopted staff handbook.
  clauses: ["pipl:Art. 13", "pipl:Art. 17"]
notice:
  demand: 2
  questions:
    - What must a PIPL privacy notice contain?
    - China privacy policy requirements
    - What do we have to tell people in China before taking their details?
  nearMisses:
    - What must people be told before their data is exported from China?
  answer: Before handling, the PIPL requires you to tell people prominently and plainly your name and contact details, the purposes and methods, the types of information, the retention period and how to use their rights. Changes must be notified too.
  steps:
    - Publish a Chinese-language notice that is easy to read and save.
  clauses: ["pipl:Art. 17"]
sensitive:
  demand: 1
  questions:
    - What is sensitive personal information under the PIPL?
    - China sensitive data categories and rules
    - Which kinds of personal details need extra care in China?
  nearMisses:
    - What is important data under China's Data Security Law?
  answer: Sensitive information under the PIPL includes biometrics, religion, specific identity, health, financial accounts, whereabouts and any information on children under 14. Handling it needs a specific purpose, real necessity, strict safeguards, a prior impact assessment and, where consent is the basis, separate consent.
  steps:
    - Flag these categories and tell people why you need them.
  clauses: ["pipl:Art. 28", "pipl:Art. 55"]
children:
  demand: 2
  questions:
    - What is the age of consent for children's data under the PIPL?
    - China parental consent age personal information
    - Children in China use our game. Below what age must we ask a parent?
  nearMisses:
    - What is the age of digital consent under the GDPR?
  answer: Under the PIPL, handling the information of a child under 14 needs a parent's or guardian's consent and a dedicated set of handling rules. All such information counts as sensitive.
  steps:
    - Add an age check and a children's privacy policy.
  clauses: ["pipl:Art. 31", "pipl:Art. 28"]
cameras:
  demand: 3
  questions:
    - What does the PIPL say about CCTV and facial recognition in public places?
    - China shop cameras face recognition rules
    - We'd like the cameras in our Beijing store to recognise shoppers for marketing. What are the conditions?
  nearMisses:
    - What does the GDPR say about CCTV?
  answer: Under the PIPL, cameras and identification devices in public places must be necessary for public security and clearly signposted. Using the images or identities for anything else, such as marketing, needs separate consent, and facial data is sensitive information.
  steps:
    - Check China's 2025 facial recognition measures before installing anything.
  clauses: ["pipl:Art. 28", "pipl:Art. 14"]
public-information:
  demand: 3
  questions:
    - Can we use publicly available personal information under the PIPL?
    - PIPL scraping public data
    - We want to collect details that people in China have posted openly. What are the limits?
  nearMisses:
    - Can we publish personal information under the PIPL?
  answer: The PIPL allows reasonable use of information that the person made public or that is otherwise lawfully public, unless they expressly object. Use with a major effect on them needs consent.
  steps:
    - Record the source and offer a way to object.
  clauses: ["pipl:Art. 13"]
sharing:
  demand: 2
  questions:
    - What does the PIPL require before sharing data with another company?
    - PIPL providing data to another handler
    - A partner in China wants our customer list for its own use. What must we do first?
  nearMisses:
    - What does the PIPL require when we use a vendor?
  answer: Before giving personal information to another handler, the PIPL requires an impact assessment and notice of the recipient's name, contact details, purposes, methods and the types of information. Separate consent is also needed, unless a legal basis other than consent applies.
  steps:
    - Keep a list of recipients that users can see.
  clauses: ["pipl:Art. 23", "pipl:Art. 55"]
merger:
  demand: 3
  questions:
    - What does the PIPL require when personal information moves in a merger?
    - PIPL merger bankruptcy data transfer
    - Our Chinese company is merging into another. What must customers be told about their records?
  nearMisses:
    - What does the PIPL require for transfers abroad?
  answer: In a merger, split or bankruptcy, the PIPL requires people to be told the name and contact details of whoever receives their information. The recipient takes over the duties, and needs new consent to change the purpose or method.
  steps:
    - Put the notice in the deal's completion plan.
  clauses: ["pipl:Art. 23"]
export-routes:
  demand: 1
  questions:
    - How can we transfer personal information out of China under the PIPL?
    - China cross-border data transfer mechanisms
    - Our Shanghai office wants to send customer records to head office in Europe. What are the legal routes?
  nearMisses:
    - How can we transfer EU personal data to China?
  answer: "Unless an exemption applies, the PIPL requires one of three routes for export: a security assessment by the Cyberspace Administration of China, its standard contract or a certification. You also need an impact assessment, notice and, where consent is the basis, separate consent."
  steps:
    - Count the people whose data you have exported since 1 January to choose the route.
  clauses: ["pipl:Art. 38", "pipl:Art. 55"]
localisation:
  demand: 1
  leads: 'no'
  questions:
    - Does the PIPL require every company to store personal information in China?
    - China data localisation mandatory for all?
    - Does having any Chinese customers at all mean that we must have servers there?
  opposites:
    - Can some companies keep Chinese personal information abroad under the PIPL?
  nearMisses:
    - Do we need a representative in China?
  answer: The PIPL requires storage in China from critical information infrastructure operators and handlers above the volume set by the Cyberspace Administration of China. Others may export if they meet the transfer conditions, although some sectors have their own localisation rules.
  steps:
    - Check your volumes and your sector's rules.
  clauses: ["pipl:Art. 40", "pipl:Art. 38"]
  practice: true
security-assessment:
  demand: 1
  questions:
    - When is a CAC security assessment required for data exports?
    - China security assessment thresholds
    - At what volume does the Chinese government have to approve our sending data abroad?
  nearMisses:
    - When is a PIPL impact assessment required?
  answer: Under China's 2024 provisions, a CAC security assessment is needed to export personal information on 1 million or more people, or sensitive information on 10,000 or more, counted from 1 January each year. Critical infrastructure operators and exporters of important data need one too, unless an exemption applies.
  steps:
    - Track cumulative exports and apply well before reaching a threshold.
  practice: true
  unconfirmed: true
export-exemptions:
  demand: 1
  questions:
    - Which transfers are exempt from China's data export mechanisms?
    - PIPL cross-border exemptions 100,000
    - We send only a few thousand Chinese customers' names and emails abroad each year. What relief is there for small volumes?
  nearMisses:
    - Which organisations are exempt from the PIPL?
  answer: China's 2024 provisions waive the security assessment, standard contract and certification for necessary contract, HR and emergency transfers, and for non-sensitive data on fewer than 100,000 people a year unless you run critical infrastructure. The PIPL's notice, consent and impact assessment duties still apply.
  steps:
    - Record which exemption you rely on and your yearly count.
    - Check that none of it is classed as important data, which these exemptions do not cover.
  clauses: ["pipl:Art. 55"]
  practice: true
  unconfirmed: true
standard-contract:
  demand: 2
  questions:
    - When can we use China's standard contract for data exports?
    - China SCC volume thresholds
    - We send details of 300,000 Chinese customers abroad a year, none sensitive. Which route fits?
  nearMisses:
    - When must China's standard contract be filed?
  answer: Under China's 2024 provisions, the standard contract or certification suits non-exempt exports of ordinary personal information on 100,000 to under 1 million people a year, or sensitive information on fewer than 10,000. Critical infrastructure operators cannot use these routes.
  steps:
    - Complete the impact assessment and sign the official text unchanged.
  practice: true
  unconfirmed: true
contract-filing:
  demand: 2
  questions:
    - When must China's standard contract be filed?
    - China SCC filing deadline
    - We've signed the Chinese government's template for sending data abroad. Who gets a copy, and how soon?
  nearMisses:
    - Who may use China's standard contract?
  answer: China's standard contract must be filed with the provincial office of the Cyberspace Administration of China within 10 working days of taking effect, together with the impact assessment report.
  steps:
    - Finish the impact assessment before signing.
  practice: true
  unconfirmed: true
eu-sccs:
  demand: 2
  leads: 'no'
  questions:
    - Can we use the EU standard contractual clauses in place of China's standard contract?
    - EU SCCs valid as PIPL export mechanism?
    - Our group already has the European transfer clauses. Do they count as the contract China requires for sending data out?
  opposites:
    - Does the PIPL's contract route need China's own template?
  nearMisses:
    - Can we use the EU clauses to send European data to China?
  answer: The PIPL's contract route requires the standard contract issued by the Cyberspace Administration of China; EU clauses and binding corporate rules do not replace it. You may add terms only if they do not conflict with it.
  steps:
    - Check for an exemption, then sign the Chinese template if needed.
  clauses: ["pipl:Art. 38"]
  practice: true
hr-export:
  demand: 2
  questions:
    - Can we send Chinese employee data to headquarters abroad under the PIPL?
    - China HR data export exemption Workday
    - We want our staff in China on the global HR system hosted overseas. What does that take?
  nearMisses:
    - Do we need consent to hold employee data in China?
  answer: China's 2024 provisions exempt employee data from the three export mechanisms where the transfer is truly necessary for cross-border HR management under lawful labour rules and collective contracts. The PIPL still requires notice to staff and an impact assessment.
  steps:
    - Justify each field sent and cover the transfer in your labour rules.
  clauses: ["pipl:Art. 55"]
  practice: true
  unconfirmed: true
remote-access:
  demand: 2
  leads: 'yes'
  questions:
    - Does remote access from abroad count as a data export under the PIPL?
    - overseas access to China servers is cross-border transfer?
    - The data stays in Shanghai but our team in London can view it. Is that treated as sending it out of China?
  opposites:
    - Do we avoid China's export rules if overseas staff only view the data?
  nearMisses:
    - Must personal information be stored in China?
  answer: Guidance from the Cyberspace Administration of China treats data stored in China as exported when an overseas organisation or person can query, retrieve or download it. That includes access by a parent company or overseas support team.
  steps:
    - List overseas accounts with access and include them in your export count.
  practice: true
export-notice:
  demand: 3
  questions:
    - What must people be told before their data is exported under the PIPL?
    - PIPL overseas recipient notice contents
    - What should the screen say when we ask Chinese users about sending their details abroad?
  nearMisses:
    - What must a general PIPL privacy notice contain?
  answer: Before export, the PIPL requires you to tell people the overseas recipient's name and contact details, its purposes and methods, the types of information and how to use their rights against it, and, where consent is the basis, to obtain their separate consent.
  steps:
    - Name each overseas recipient in the notice.
  clauses: ["pipl:Art. 38"]
foreign-authorities:
  demand: 3
  leads: 'no'
  questions:
    - Can we give personal information stored in China to a foreign court without Chinese approval?
    - answer US subpoena with China data without approval?
    - Police abroad want records held by our Beijing office. Can we just hand them over?
  opposites:
    - Does the PIPL require official approval before data goes to foreign law enforcement?
  nearMisses:
    - Can we send data to our parent company under the PIPL?
  answer: The PIPL forbids giving personal information stored in China to foreign judicial or law enforcement bodies without the approval of the competent Chinese authorities.
  steps:
    - Take Chinese legal advice before responding.
  clauses: ["pipl:Art. 38"]
rights:
  demand: 2
  questions:
    - What rights do individuals have under the PIPL?
    - China data subject rights
    - What can people in China ask us to do with their details?
  nearMisses:
    - How quickly must we answer a PIPL request?
  answer: The PIPL lets people see, copy, correct and delete their information, restrict or refuse its handling, have the handling rules explained and, where official conditions are met, have it sent to another handler. Refusals need reasons and can be challenged in court.
  steps:
    - Offer a convenient request channel in Chinese.
  clauses: ["pipl:Art. 45", "pipl:Art. 47"]
request-deadline:
  demand: 2
  questions:
    - How long do we have to answer an access request under the PIPL?
    - PIPL data subject request deadline
    - A user in China wants a copy of her data. How many days have we got?
  nearMisses:
    - How soon must a breach be reported under the PIPL?
  answer: The PIPL requires access requests to be met promptly and sets no number of days. Businesses commonly work to 15 working days, the period used in China's rules for apps.
  steps:
    - Set an internal deadline and state it in your privacy policy.
  clauses: ["pipl:Art. 45"]
  practice: true
deceased:
  demand: 3
  leads: 'yes'
  questions:
    - Does the PIPL give relatives rights over a dead person's information?
    - China deceased user data family rights?
    - A late customer's son in China wants to see her account records. Does the law give family a way to ask?
  opposites:
    - Do all PIPL rights end at death?
  nearMisses:
    - Does the GDPR apply to dead people?
  answer: The PIPL lets close relatives access, copy, correct or delete a dead person's information in their own lawful and legitimate interest, unless that person arranged otherwise.
  steps:
    - Verify the relationship and check for the person's own instructions.
  clauses: ["pipl:Art. 45"]
deletion:
  demand: 2
  questions:
    - When must personal information be deleted under the PIPL?
    - PIPL retention period and deletion
    - How long may we hang on to old Chinese customer records?
  nearMisses:
    - How long must PIPL impact assessments be kept?
  answer: The PIPL allows retention only for the shortest time that the purpose needs. Delete unprompted once the purpose, service or retention period ends, consent is withdrawn or handling was unlawful; if the law requires retention or deletion is technically hard, do nothing beyond storing and securing it.
  steps:
    - Set a retention period for each purpose.
  clauses: ["pipl:Art. 47", "pipl:Art. 6"]
automated-decisions:
  demand: 2
  questions:
    - What does the PIPL require for automated decisions and personalisation?
    - China algorithmic pricing recommendation opt-out PIPL
    - Our Chinese app tailors offers and prices to each user. What rules apply?
  nearMisses:
    - What does the GDPR require for automated decisions?
  answer: Under the PIPL, automated decisions must be transparent and fair, with no unreasonable differences in price, and personalised marketing must offer a non-personalised option or easy refusal. For decisions with a major effect, people may demand an explanation and refuse a purely automated decision.
  steps:
    - Add a switch for personalisation and complete an impact assessment.
  clauses: ["pipl:Art. 24"]
vendors:
  demand: 2
  questions:
    - What must a contract with an entrusted party contain under the PIPL?
    - PIPL data processing agreement terms
    - A supplier in China will handle customer data for us. What goes in the agreement?
  nearMisses:
    - What does China's standard contract for exports contain?
  answer: A PIPL entrustment contract sets the purpose, duration, method, types of information, safeguards and each side's duties, and you must supervise the vendor. It may not subcontract without your consent, and must return or delete the information at the end.
  steps:
    - Complete an impact assessment before the vendor starts.
  clauses: ["pipl:Art. 21"]
officer:
  demand: 1
  questions:
    - When does the PIPL require a personal information protection officer?
    - China DPO threshold
    - How many Chinese users can we have before we must name someone in charge of privacy?
  nearMisses:
    - When does the PIPL require a local representative?
  answer: The PIPL requires a personal information protection officer above a volume that China's 2025 audit measures set at information on 1 million people. The officer's contact details must be published, and the name and details filed with the authorities.
  steps:
    - Count the people in China whose information you hold.
  clauses: ["pipl:Art. 52"]
  practice: true
  unconfirmed: true
audits:
  demand: 2
  questions:
    - How often does the PIPL require a compliance audit?
    - China personal information compliance audit frequency
    - How regularly must we check our own handling of personal details in China?
  nearMisses:
    - When is a CAC security assessment required?
  answer: The PIPL requires every handler to audit its compliance regularly. China's 2025 audit measures set at least every two years for handlers with information on more than 10 million people, and the authorities may order an outside audit after an incident or on finding high risk.
  steps:
    - Set an audit interval and keep the reports.
  clauses: ["pipl:Art. 54"]
  practice: true
  unconfirmed: true
impact-assessment:
  demand: 1
  questions:
    - When does the PIPL require an impact assessment?
    - China PIPIA triggers
    - Which uses of personal details in China need a written risk check first?
  nearMisses:
    - When does the GDPR require a DPIA?
  answer: The PIPL requires an impact assessment before handling sensitive information, making automated decisions, entrusting, sharing, publishing or exporting information, or any other handling with a major effect on people.
  steps:
    - Build the assessment into project and vendor approval.
  clauses: ["pipl:Art. 55"]
assessment-records:
  demand: 3
  questions:
    - What must a PIPL impact assessment cover, and how long is it kept?
    - PIPIA report contents and retention
    - We're writing up the privacy risks of a Chinese project. What goes in, and when can we discard it?
  nearMisses:
    - When is a PIPL impact assessment needed?
  answer: A PIPL impact assessment covers whether the handling is lawful and necessary, its effects and risks for people, and whether the safeguards are adequate. The report and handling records must be kept for at least three years.
  steps:
    - File each report with its date and approver.
  clauses: ["pipl:Art. 55"]
security:
  demand: 2
  questions:
    - What security measures does the PIPL require?
    - PIPL technical and organisational measures
    - How are we expected to protect the personal details we hold in China?
  nearMisses:
    - What is China's multi-level protection scheme?
  answer: The PIPL requires internal rules, classification of personal information, measures such as encryption or de-identification, limited access rights, regular staff training and an incident response plan, all suited to the risk.
  steps:
    - Keep evidence of each measure for your compliance audit.
  clauses: ["pipl:Art. 51"]
joint-handlers:
  demand: 3
  questions:
    - Who is liable when two companies handle data jointly under the PIPL?
    - PIPL joint handlers liability
    - We and a Chinese partner decide together how to use campaign data. Who pays if people are harmed?
  nearMisses:
    - What must a PIPL vendor contract contain?
  answer: Joint handlers under the PIPL are jointly and severally liable for harm, so a person can claim in full from either. They must agree their respective rights and duties between themselves.
  steps:
    - Sign an agreement on roles and on sharing any liability.
  clauses: ["pipl:Art. 21"]
breach:
  demand: 1
  questions:
    - How soon must a data breach be reported under the PIPL?
    - China breach notification deadline
    - Our Chinese customers' details have leaked. Who must we tell, and when?
  nearMisses:
    - How soon must a breach be reported under the GDPR?
  answer: The PIPL requires immediate remedial action and notice to the authorities and the people affected when information is or may have been leaked, altered or lost; it sets no 72-hour period. China's separate incident reporting rules set deadlines of a few hours for more serious incidents.
  steps:
    - Contact Chinese counsel at once and prepare the notice.
  clauses: ["pipl:Art. 57"]
  practice: true
  unconfirmed: true
breach-individuals:
  demand: 3
  questions:
    - When can we skip notifying individuals of a breach under the PIPL?
    - PIPL breach notice to individuals exception
    - We contained a leak in China before anyone could be hurt. Must customers still hear about it?
  nearMisses:
    - How soon must the Chinese authorities be told of a breach?
  answer: Under the PIPL, people need not be told of a breach if the measures taken effectively prevent harm. The authorities must still be notified, and can order you to tell people.
  steps:
    - Record why you consider that harm was prevented.
  clauses: ["pipl:Art. 57"]
fines:
  demand: 1
  questions:
    - What are the fines under the PIPL?
    - China privacy law maximum penalty
    - What could it cost the company if we mishandle personal details in China?
  nearMisses:
    - Can managers be fined personally under the PIPL?
  answer: Serious PIPL violations carry fines of up to RMB 50 million or 5% of the previous year's turnover, and possible suspension of business or loss of licences. Ordinary violations bring a correction order, a warning and confiscation of gains, with up to RMB 1 million for refusing to correct.
  steps:
    - Act on any correction order immediately.
  clauses: ["pipl:Art. 66"]
personal-liability:
  demand: 2
  leads: 'yes'
  questions:
    - Can managers be personally fined under the PIPL?
    - PIPL individual liability for directors and DPO?
    - I'm in charge of privacy at our Chinese company. Could a penalty come out of my own pocket?
  opposites:
    - Do PIPL fines fall only on the company?
  nearMisses:
    - What is the maximum company fine under the PIPL?
  answer: Directly responsible individuals face PIPL fines of RMB 10,000 to 100,000 where an ordinary violation is not corrected as ordered. In serious cases that rises to between RMB 100,000 and 1 million, with a possible temporary ban from senior posts.
  steps:
    - Record the risks you raise and the decisions taken.
  clauses: ["pipl:Art. 66"]
anonymised-vs-deidentified:
  demand: 2
  questions:
    - How does anonymisation differ from de-identification under China's PIPL?
    - PIPL de-identified vs anonymised
    - We masked the names in our Chinese customer data; is it still covered?
  nearMisses:
    - How does the GDPR define pseudonymisation?
  answer: Under Articles 4 and 73 of the PIPL, de-identified information cannot identify someone without additional information, and remains personal information. Anonymised information cannot identify anyone and cannot be restored, so it falls outside the law.
  steps:
    - Treat masked or tokenised data as still covered.
  practice: true
group-sharing:
  demand: 3
  leads: 'yes'
  questions:
    - Does the PIPL treat an affiliate using our data as a separate handler?
    - intra-group sharing counts as provision under PIPL?
    - Our sister company in China wants our customer list for its own use; do the sharing rules apply?
  opposites:
    - Does the PIPL exempt sharing within a corporate group?
  nearMisses:
    - Can HR data be exported to a parent company?
  answer: "The PIPL has no group exemption: giving personal information to an affiliate for its own purposes is provision to another handler, needing notice, an impact assessment and normally separate consent. An affiliate acting only on your instructions is an entrusted party and needs a contract."
  steps:
    - Settle each group company's role before sharing.
  clauses: ["pipl:Art. 23", "pipl:Art. 21", "pipl:Art. 55"]
  practice: true
entrusted-consent:
  demand: 3
  leads: 'no'
  questions:
    - Does the PIPL require separate consent to use an entrusted processor in China?
    - PIPL entrusted handling extra consent?
    - A local vendor handles customer data only on our instructions; must users agree to that separately?
  opposites:
    - Can we entrust handling within China without separate consent?
  nearMisses:
    - Does sharing with another handler need separate consent?
  answer: The PIPL requires no separate consent for entrusting handling to a vendor, provided the handling itself has a legal basis. You need a contract, supervision and a prior impact assessment; sharing with an independent handler or exporting has further rules.
  steps:
    - Confirm that the vendor has no purposes of its own.
  clauses: ["pipl:Art. 21", "pipl:Art. 23", "pipl:Art. 55"]
  practice: true
face-only-option:
  demand: 3
  leads: 'no'
  questions:
    - Can facial recognition be the only way to verify identity in China where another method would work?
    - China face scan compulsory for entry allowed?
    - May our Shanghai office make everyone scan their face with no badge option?
  opposites:
    - Must we offer an alternative to facial recognition in China?
  nearMisses:
    - What does the PIPL say about CCTV?
  answer: China's 2025 facial recognition measures forbid making it the only means of verification where another would work. Face data is sensitive under the PIPL, and must normally stay on the device unless the law provides otherwise or the person separately consents.
  steps:
    - Offer a badge or code and do an impact assessment.
  clauses: ["pipl:Art. 28", "pipl:Art. 55"]
  practice: true
  unconfirmed: true
assessment-in-house:
  demand: 3
  questions:
    - Who may carry out a PIPL impact assessment?
    - PIPL impact assessment in-house or third party
    - Must we hire an outside firm for the Chinese privacy assessment?
    - Is a self-assessed PIPIA acceptable?
  nearMisses:
    - Who may carry out a PIPL compliance audit?
  answer: The PIPL puts the impact assessment on the handler and does not require a third party, so you may do it yourself. Keep the report and handling records for at least three years.
  steps:
    - Assign legal, security and business staff to it.
  clauses: ["pipl:Art. 55"]
  practice: true
