what-is-it:
  demand: 1
  questions:
    - What is the CCPA?
    - california consumer privacy act explained
    - A customer keeps mentioning California's privacy law. What is it about, in plain words?
  nearMisses:
    - What is the California Invasion of Privacy Act?
  answer: The California Consumer Privacy Act (CCPA) gives California residents rights to know, delete and correct their personal information and to opt out of its sale or sharing. It binds for-profit businesses operating in California that pass a threshold for revenue, data volume or income from selling data.
  steps:
    - Check whether you meet one of the three thresholds.
  clauses: ["ccpa:1798.140", "ccpa:1798.120", "ccpa:1798.105"]
thresholds:
  demand: 1
  questions:
    - Which businesses does the CCPA apply to?
    - CCPA applicability thresholds
    - We have some customers in California. How big do we have to be before its privacy law catches us?
  nearMisses:
    - Which businesses need a CCPA cybersecurity audit?
  answer: "The CCPA covers for-profit businesses operating in California that meet any one test: yearly gross revenue above USD 25 million (inflation-adjusted to USD 26,625,000 in 2025); buying, selling or sharing data on 100,000 or more consumers or households a year; or earning at least half their revenue from selling or sharing it."
  steps:
    - Record your position against each test every January.
    - "Look up the current revenue figure: the next inflation adjustment is due in January 2027."
  clauses: ["ccpa:1798.140"]
  unconfirmed: true
every-business:
  demand: 1
  leads: 'no'
  questions:
    - Does the CCPA apply to every business with California customers?
    - CCPA mandatory for all small businesses?
    - We're a five-person shop with a few hundred Californian buyers. Does that alone put us under the state's privacy act?
  opposites:
    - Can a small business fall outside the CCPA?
  nearMisses:
    - Does the GDPR apply to small businesses?
  answer: A small business is generally outside the CCPA unless it passes the revenue threshold, buys, sells or shares data on 100,000 or more consumers or households a year, or earns half its revenue from selling or sharing data. Affiliates and service providers of covered businesses can still have duties.
  steps:
    - Check the three thresholds and your customer contracts.
  clauses: ["ccpa:1798.140"]
outside-california:
  demand: 1
  leads: 'yes'
  questions:
    - Can the CCPA apply to a company based outside California?
    - can CCPA cover non-US companies
    - We're in London and sell online to people in Los Angeles. Could California's privacy law reach us?
  opposites:
    - Is a company exempt from the CCPA because it has no office in California?
  nearMisses:
    - Does the CCPA protect people who live outside California?
  answer: The CCPA applies to a for-profit business that does business in California and meets a threshold, wherever it is based. It needs no office or staff in the state.
  steps:
    - Check your California sales and your position against the thresholds.
  clauses: ["ccpa:1798.140"]
revenue-worldwide:
  demand: 2
  leads: 'no'
  questions:
    - Does the CCPA revenue threshold count only California revenue?
    - CCPA 25 million California sales only?
    - We turn over 60 million dollars but just one million comes from California. Is it only that million that counts?
  opposites:
    - Does revenue earned outside California count towards the CCPA threshold?
  nearMisses:
    - How is the CCPA's 100,000 consumer threshold counted?
  answer: The CCPA revenue test looks at a business's yearly gross revenue. It is generally read as total revenue from everywhere in the previous calendar year, not just the part earned in California.
  steps:
    - Compare last year's total gross revenue with the current threshold.
  clauses: ["ccpa:1798.140"]
  practice: true
counting-100000:
  demand: 2
  questions:
    - How is the CCPA's 100,000 consumer threshold counted?
    - do website visitors count towards 100,000 consumers CCPA
    - Our site has lots of Californian traffic but few buyers. Which of those people count towards the hundred thousand?
  nearMisses:
    - How is the CCPA revenue threshold calculated?
  answer: The CCPA counts California consumers or households whose personal information you buy, sell or share in a year; merely collecting it does not count. Website visitors can count when advertising cookies or pixels share their identifiers.
  steps:
    - Estimate yearly California visitors on pages with advertising tags.
  clauses: ["ccpa:1798.140"]
nonprofits:
  demand: 2
  questions:
    - Does the CCPA apply to non-profits?
    - CCPA charity exemption
    - We run a charity with donors in San Diego. Are we under California's consumer privacy law?
  nearMisses:
    - Does the GDPR apply to charities?
  answer: The CCPA covers for-profit businesses, so non-profits and government bodies are generally outside it. A non-profit can still be caught if it shares control, branding and personal information with a covered business, or acts as its service provider.
  steps:
    - Check for-profit affiliates and the contracts you have signed.
  clauses: ["ccpa:1798.140"]
subsidiaries:
  demand: 3
  questions:
    - When does the CCPA cover a subsidiary of a covered business?
    - CCPA parent affiliate common branding
    - Our owner is big enough for California's privacy law but we are tiny. What decides whether we are caught too?
  nearMisses:
    - Does an opt-out survive a merger under the CCPA?
  answer: The CCPA extends to an entity that controls or is controlled by a covered business, shares common branding with it and receives consumers' personal information from it. Such an affiliate need not meet a threshold itself.
  steps:
    - Map ownership, shared brands and data flows across the group.
  clauses: ["ccpa:1798.140"]
employees:
  demand: 1
  leads: 'yes'
  questions:
    - Does the CCPA cover employee data?
    - CCPA applies to HR and job applicant data?
    - We're subject to California's privacy act. Do our own staff in Sacramento get rights under it too?
  opposites:
    - Is employee data still exempt from the CCPA?
  nearMisses:
    - Does the CCPA cover business contact data?
  answer: The CCPA's exemption for workforce data ended on 1 January 2023. Employees, job applicants and contractors who live in California have the same rights against a covered business as its customers, including notice at collection.
  steps:
    - Issue a notice to California staff and applicants.
    - Include HR systems in your request process.
  clauses: ["ccpa:1798.145", "ccpa:1798.140"]
b2b:
  demand: 1
  leads: 'yes'
  questions:
    - Does the CCPA cover business-to-business contact data?
    - CCPA applies to B2B contacts?
    - We only sell to companies. Do the work emails of our Californian buyers count under the state's privacy act?
  opposites:
    - Is B2B data exempt from the CCPA?
  nearMisses:
    - Does the CCPA cover job applicants?
  answer: The CCPA's business-to-business exemption ended on 1 January 2023. Names, work emails and other details of business contacts who live in California are personal information in a covered business's hands.
  steps:
    - Include your CRM and supplier contacts in your data map.
  clauses: ["ccpa:1798.145", "ccpa:1798.140"]
who-is-consumer:
  demand: 2
  questions:
    - Who counts as a consumer under the CCPA?
    - CCPA consumer definition
    - "Whose details does California's privacy law protect: just people who buy from us?"
  nearMisses:
    - What counts as a business under the CCPA?
  answer: Under the CCPA a consumer is any individual who resides in California, whether or not they buy anything. That includes website visitors, staff, job applicants and business contacts, but not companies.
  steps:
    - List every group of California residents whose data you hold.
  clauses: ["ccpa:1798.140"]
other-states-residents:
  demand: 2
  leads: 'no'
  questions:
    - Does the CCPA give rights to residents of other US states?
    - CCPA applies nationwide to all Americans?
    - Someone who lives in Ohio has quoted California's privacy law at us. Does it protect them?
  opposites:
    - Are CCPA rights limited to California residents?
  nearMisses:
    - Can the CCPA apply to a company based in another state?
  answer: The CCPA gives rights only to California residents. Many other states have privacy laws of their own, so some businesses choose to honour requests from everyone in the US.
  steps:
    - Check the law of the requester's state before refusing.
  clauses: ["ccpa:1798.140"]
  practice: true
vs-cpra:
  demand: 1
  questions:
    - What is the difference between the CCPA and the CPRA?
    - CCPA vs CPRA
    - I keep seeing two sets of initials for California's privacy law. Which one do we follow?
  nearMisses:
    - What is the difference between the CCPA and the GDPR?
  answer: The California Privacy Rights Act (CPRA) amended the CCPA from 1 January 2023, so there is one law to follow. It added rights to correct data and limit use of sensitive information, an opt-out from sharing for advertising, retention limits and a dedicated regulator.
  steps:
    - Update any notices and contracts written before 2023.
  clauses: ["ccpa:1798.106", "ccpa:1798.121"]
  practice: true
vs-gdpr:
  demand: 1
  questions:
    - How does the CCPA differ from the GDPR?
    - CCPA vs GDPR
    - We know the European privacy rules. What is different in California?
  nearMisses:
    - How does the CCPA differ from the CPRA?
  answer: The GDPR applies to organisations of any size and needs a lawful basis for every use of personal data. The CCPA covers only for-profit businesses above set thresholds and relies mainly on notice and opt-outs from sale or sharing; its fines are per violation rather than tied to turnover.
  steps:
    - Reuse your data map, then add California's notices, opt-outs and contract terms.
  clauses: ["ccpa:1798.140", "ccpa:1798.120", "gdpr:Art. 6"]
gdpr-enough:
  demand: 1
  leads: 'no'
  questions:
    - Does GDPR compliance automatically make us CCPA compliant?
    - GDPR compliance enough for CCPA?
    - We did all the European privacy work already. Can we assume California is covered?
  opposites:
    - Is extra work needed for the CCPA if we already comply with the GDPR?
  nearMisses:
    - Does CCPA compliance satisfy the GDPR?
  answer: "GDPR work helps, but the CCPA has its own demands: an opt-out from sale or sharing, a limit on using sensitive information, prescribed privacy policy content, set request channels and specific vendor contract terms."
  steps:
    - Run a gap check on your website, privacy policy and vendor contracts.
  clauses: ["ccpa:1798.135", "ccpa:1798.130", "ccpa:1798.100"]
effective-date:
  demand: 2
  questions:
    - When did the CCPA take effect?
    - CCPA effective date
    - Since when have companies had to follow California's consumer privacy law?
  nearMisses:
    - When are the first CCPA cybersecurity audits due?
  answer: The CCPA took effect on 1 January 2020, and the CPRA's amendments on 1 January 2023. Regulations on risk assessments, cybersecurity audits and automated decisions followed on 1 January 2026, with phased deadlines.
  steps:
    - Check that your programme reflects the 2026 regulations.
  practice: true
  unconfirmed: true
hipaa-exemption:
  demand: 2
  questions:
    - Are HIPAA-covered organisations exempt from the CCPA?
    - CCPA HIPAA exemption scope
    - We're a for-profit clinic group that follows the federal health privacy rules. What is left for California's privacy act to cover?
  nearMisses:
    - Are banks exempt from the CCPA?
  answer: The CCPA exempts protected health information governed by HIPAA. Other data that a for-profit healthcare business holds, such as staff records and marketing or website data outside HIPAA, can still be covered.
  steps:
    - Separate HIPAA data from the rest in your data map.
  clauses: ["ccpa:1798.145"]
glba-exemption:
  demand: 3
  leads: 'no'
  questions:
    - Are financial institutions wholly exempt from the CCPA?
    - GLBA blanket exemption from CCPA?
    - We're a lender under the federal financial privacy rules. Can we ignore California's privacy act altogether?
  opposites:
    - Can the CCPA still apply to a bank that follows the Gramm-Leach-Bliley Act?
  nearMisses:
    - Is health data under HIPAA exempt from the CCPA?
  answer: The CCPA exempts data governed by the Gramm-Leach-Bliley Act, not the institution. Staff, business contact and some marketing data stay covered, and consumers can still sue over security breaches of financial data.
  steps:
    - Mark which data sets fall under the federal act.
  clauses: ["ccpa:1798.145", "ccpa:1798.150"]
vs-caloppa:
  demand: 3
  questions:
    - How does CalOPPA differ from the CCPA?
    - CalOPPA vs CCPA
    - We're too small for California's main privacy act. Why are we told our website still needs a privacy policy there?
  nearMisses:
    - What must a CCPA privacy policy contain?
  answer: The California Online Privacy Protection Act (CalOPPA) requires commercial websites and apps that collect personally identifiable information from Californians to post a privacy policy, whatever their size. The CCPA applies only above its thresholds and adds consumer rights and opt-outs.
  steps:
    - Post an accurate privacy policy even if you are below the CCPA thresholds.
  practice: true
lawful-basis:
  demand: 2
  leads: 'no'
  questions:
    - Does the CCPA require opt-in consent for all collection of personal information?
    - CCPA consent always needed to collect data?
    - Do we have to get Californians to tick a box every time we take their details?
  opposites:
    - Can we collect personal information under the CCPA on notice alone?
  nearMisses:
    - Does the CCPA require consent before using sensitive personal information?
  answer: The CCPA generally requires notice at collection rather than consent, with use kept necessary and proportionate. Opt-in consent is needed in particular cases, such as selling or sharing the data of under-16s and joining a financial incentive.
  steps:
    - Give notice wherever you collect data.
  clauses: ["ccpa:1798.100", "ccpa:1798.120", "ccpa:1798.125"]
dpo:
  demand: 2
  leads: 'no'
  questions:
    - Does the CCPA require a data protection officer?
    - CCPA DPO mandatory?
    - Must we appoint an official privacy officer for California's consumer privacy act?
  opposites:
    - Can we comply with the CCPA without a DPO?
  nearMisses:
    - Does the GDPR require a data protection officer?
  answer: The CCPA has no requirement to appoint a data protection officer. Most covered businesses still name an owner for privacy requests, notices and risk assessments.
  steps:
    - Assign an owner and a deputy for privacy requests.
  practice: true
transfers:
  demand: 3
  leads: 'no'
  questions:
    - Does the CCPA restrict international data transfers?
    - CCPA data residency requirement?
    - Does California's privacy act make us keep customer records on servers in the US?
  opposites:
    - Does the CCPA allow personal information to be stored abroad?
  nearMisses:
    - Does the GDPR restrict transfers to California?
  answer: The CCPA has no localisation rule or special mechanism for international transfers. Its contract and security duties apply wherever the recipient is, and separate federal rules restrict some transfers of bulk sensitive data to certain countries.
  steps:
    - Put the CCPA contract terms in place with overseas vendors.
  practice: true
certification:
  demand: 2
  leads: 'no'
  questions:
    - Is there an official CCPA certification?
    - official CCPA compliance certificate available?
    - A client wants our state-issued certificate for California's privacy law. Does one exist?
  opposites:
    - Can we show CCPA compliance without a certificate?
  nearMisses:
    - Who must certify a CCPA cybersecurity audit?
  answer: There is no official certificate of CCPA compliance; badges and attestations are private products. Customers normally accept your privacy policy, contract terms, request procedure and independent security reports as evidence.
  steps:
    - Assemble a short evidence pack for customers.
  practice: true
getting-started:
  demand: 1
  questions:
    - How do we become CCPA compliant?
    - CCPA compliance checklist
    - We've just grown big enough for California's privacy law. Where do we start?
  nearMisses:
    - How do we become GDPR compliant?
  answer: For the CCPA, map your data, publish a privacy policy and notices at collection, set up request channels, and offer opt-outs if you sell or share data. Then fix vendor contracts, set retention periods, train staff and keep security reasonable.
  steps:
    - Start with a scan of your website's advertising tags.
    - Check whether you need risk assessments or a cybersecurity audit.
  clauses: ["ccpa:1798.100", "ccpa:1798.130", "ccpa:1798.135"]
data-map:
  demand: 3
  questions:
    - What role does a data inventory play under the CCPA?
    - CCPA data mapping record of processing
    - Is there any point listing all the personal details we hold for California, as we did for Europe?
  nearMisses:
    - How long must CCPA request records be kept?
  answer: The CCPA has no general equivalent of the GDPR's record of processing. In practice you need a data inventory to write accurate notices, answer requests and know which disclosures are sales or sharing.
  steps:
    - List each data category with its source, purpose, recipients and retention period.
  practice: true
personal-information:
  demand: 1
  questions:
    - What is personal information under the CCPA?
    - CCPA personal information definition
    - Which of the details we hold on Californians does their privacy law care about?
  nearMisses:
    - What is sensitive personal information under the CCPA?
  answer: Under the CCPA, personal information is anything reasonably linkable to a California consumer or household, including contact details, online identifiers, purchases, browsing history, location and inferences. Publicly available, deidentified and aggregate information is excluded.
  steps:
    - Include device identifiers and profiles in your data map.
  clauses: ["ccpa:1798.140"]
ip-address:
  demand: 2
  leads: 'yes'
  questions:
    - Can IP addresses and cookie IDs be personal information under the CCPA?
    - can device identifiers be personal information CCPA
    - We never learn our Californian visitors' names, only their device numbers. Could that still count as personal?
  opposites:
    - Are online identifiers outside the CCPA as long as we have no name?
  nearMisses:
    - Does the CCPA require a cookie banner?
  answer: IP addresses, cookie IDs and device identifiers are personal information under the CCPA when they can reasonably be linked to a consumer or household. A name is not needed.
  steps:
    - Cover online identifiers in your notices and opt-outs.
  clauses: ["ccpa:1798.140"]
sensitive:
  demand: 1
  questions:
    - What is sensitive personal information under the CCPA?
    - CCPA sensitive data categories
    - Which kinds of customer details get extra protection in California?
  nearMisses:
    - What is special category data under the GDPR?
  answer: Sensitive personal information under the CCPA includes government ID numbers, account credentials, precise location, race, immigration status, religion, union membership and message contents, along with genetic, neural, biometric, health and sex life data.
  steps:
    - Flag these categories in your data map and notices.
    - Treat data on known under-16s as sensitive too; the 2026 regulations add it.
  clauses: ["ccpa:1798.121", "ccpa:1798.140"]
deidentified:
  demand: 3
  leads: 'no'
  questions:
    - Is properly deidentified data personal information under the CCPA?
    - aggregate data counts as personal information CCPA?
    - We hold only statistics that cannot be traced to any person or home. Do Californians' privacy rights attach to those?
  opposites:
    - Is deidentified data excluded from personal information under the CCPA?
  nearMisses:
    - Are hashed email addresses personal information under the CCPA?
  answer: The CCPA excludes deidentified and aggregate information. To treat data as deidentified, you must take reasonable measures against linking it to anyone, publicly commit not to reidentify it and bind recipients by contract to the same.
  steps:
    - Test whether the data can be linked back before relying on the exclusion.
  clauses: ["ccpa:1798.140"]
public-information:
  demand: 3
  questions:
    - How does the CCPA treat publicly available information?
    - CCPA public records exclusion
    - We gather details on Californians from government registers. Where does that stand under their privacy act?
  nearMisses:
    - How does the GDPR treat publicly available data?
  answer: The CCPA excludes publicly available information, such as what is lawfully available from government records or what the consumer has made available to the general public. Biometric information collected without the consumer's knowledge does not qualify.
  steps:
    - Record the source of each data set that you treat as public.
  clauses: ["ccpa:1798.140"]
sale-meaning:
  demand: 1
  questions:
    - What counts as selling personal information under the CCPA?
    - CCPA definition of sale
    - We swap customer lists with a partner in California and no money changes hands. Why might that be called selling?
  nearMisses:
    - What counts as sharing under the CCPA?
  answer: Under the CCPA, selling means disclosing personal information to a third party for money or anything else of value, so data swaps and free services paid for with data can count. Disclosure to a service provider under a compliant contract is not a sale.
  steps:
    - Review what you receive in return for each disclosure.
  clauses: ["ccpa:1798.140"]
sharing-meaning:
  demand: 1
  questions:
    - What does sharing mean under the CCPA?
    - CCPA sell vs share difference
    - California's opt-out link says sell or share. What does the share part add?
  nearMisses:
    - What must a CCPA service provider contract say?
  answer: Under the CCPA, sharing means disclosing personal information to a third party for cross-context behavioural advertising, whether or not anything is paid. That is advertising targeted using a person's activity across other businesses' sites and services; selling, by contrast, needs something of value in return.
  steps:
    - List the retargeting tags and audience uploads you use.
  clauses: ["ccpa:1798.140"]
service-provider:
  demand: 1
  questions:
    - What is the difference between a service provider and a third party under the CCPA?
    - CCPA service provider vs third party
    - How do we tell which of our vendors just work for us, and which California treats as outside recipients?
  nearMisses:
    - What is the difference between a controller and a processor under the GDPR?
  answer: A CCPA service provider handles personal information on your behalf under a written contract that bars selling, sharing or using it for other purposes. A recipient without those limits is generally a third party, and disclosure to it may be a sale or sharing.
  steps:
    - Classify each vendor by its contract and its real use of the data.
  clauses: ["ccpa:1798.140"]
contractor:
  demand: 3
  questions:
    - What is a contractor under the CCPA?
    - CCPA contractor vs service provider
    - California's privacy addendum calls us a contractor. What does that label mean?
  nearMisses:
    - Do independent contractors have CCPA rights?
  answer: A CCPA contractor is a party to whom a business makes personal information available for a business purpose under a written contract. Its restrictions largely match a service provider's, and the contract must also include its certification that it understands and will follow them.
  steps:
    - Check that the contract contains the certification.
  clauses: ["ccpa:1798.140"]
service-provider-duties:
  demand: 2
  questions:
    - What must a service provider do under the CCPA?
    - CCPA obligations for SaaS vendors
    - We host data for clients who fall under California's privacy law. What is expected of us?
  nearMisses:
    - What must a data broker do in California?
  answer: A CCPA service provider must use personal information only for the contract's purposes, never sell or share it, protect it to the CCPA's standard and help with consumer requests. It must tell the business if it can no longer comply, and bind its subcontractors to the same terms.
  steps:
    - Prepare a standard CCPA addendum and a way to act on clients' deletion instructions.
  clauses: ["ccpa:1798.140", "ccpa:1798.100", "ccpa:1798.105"]
rights:
  demand: 1
  questions:
    - What rights do consumers have under the CCPA?
    - CCPA consumer rights list
    - What can people in California ask us to do with their details?
  nearMisses:
    - What rights do people have under the GDPR?
  answer: The CCPA lets California residents know what is collected and disclosed, have it deleted or corrected, opt out of its sale or sharing and limit the use of sensitive information. A business may not retaliate against them for using these rights.
  steps:
    - Describe each right in your privacy policy and give it a workflow.
  clauses: ["ccpa:1798.110", "ccpa:1798.105", "ccpa:1798.120"]
response-deadline:
  demand: 1
  questions:
    - How long do we have to respond to a CCPA request?
    - CCPA access deletion request deadline
    - A Californian has asked for a copy of her data. How many days have we got?
  nearMisses:
    - How quickly must we act on a CCPA opt-out?
  answer: A business has 45 calendar days from receipt to answer a CCPA request to know, delete or correct. It may extend once by 45 days where reasonably necessary, if it tells the consumer within the first period.
  steps:
    - Log the date of receipt and set a reminder well before day 45.
  clauses: ["ccpa:1798.130"]
extension:
  demand: 2
  leads: 'yes'
  questions:
    - Can the CCPA's 45-day response period be extended?
    - CCPA request extension allowed?
    - A Californian's data request really needs longer than the first 45 days. Is there a way to get more time?
  opposites:
    - Is 45 days an absolute limit for CCPA access requests?
  nearMisses:
    - Can the CCPA opt-out deadline be extended?
  answer: The CCPA allows one extension of 45 days, making 90 in all, for a request to know, delete or correct where reasonably necessary. You must tell the consumer within the first 45 days.
  steps:
    - Send the extension notice, with your reason, before day 45.
  clauses: ["ccpa:1798.130"]
acknowledge:
  demand: 2
  questions:
    - How soon must we acknowledge a CCPA request?
    - CCPA confirm receipt days
    - A deletion request came in from California. By when do we have to say we got it?
  nearMisses:
    - How long do we have to complete a CCPA deletion?
  answer: The CCPA regulations require receipt of a request to know, delete or correct to be confirmed within 10 business days. The confirmation should explain how you will verify the request and when to expect an answer.
  steps:
    - Set up an automatic acknowledgement.
  practice: true
request-methods:
  demand: 2
  questions:
    - Which methods must we offer for submitting CCPA requests?
    - CCPA request intake channels
    - How must Californians be able to reach us to ask for their data?
  nearMisses:
    - Which links must a CCPA homepage show?
  answer: The CCPA requires at least two methods for requests to know, delete or correct, including a toll-free number and your website if you have one. An online-only business with a direct consumer relationship needs only an email address besides its website.
  steps:
    - List the methods in your privacy policy and test each one.
  clauses: ["ccpa:1798.130"]
toll-free:
  demand: 2
  questions:
    - Does the CCPA require a toll-free number?
    - CCPA 800 number online-only business
    - We're an app with no phone support. Must we open a free phone line for Californians' privacy requests?
  nearMisses:
    - Does the CCPA require a Do Not Sell link?
  answer: A toll-free number is required by the CCPA unless the business operates exclusively online and has a direct relationship with the consumer. Such a business may give an email address instead, alongside a way to make requests on its website.
  steps:
    - Check whether you have any offline operations before dropping the number.
  clauses: ["ccpa:1798.130"]
verify-identity:
  demand: 1
  questions:
    - How do we verify identity for a CCPA request?
    - CCPA verifiable consumer request
    - Someone in California wants their records. How do we check it is really them?
  nearMisses:
    - Must a CCPA opt-out be verified?
  answer: The CCPA regulations call for verification in proportion to the risk, using an existing account login or data you already hold. Without an account, matching two data points may suffice for categories, and three plus a signed declaration for specific pieces of information.
  steps:
    - Write down your verification method and avoid collecting new ID unless necessary.
  practice: true
cannot-verify:
  demand: 3
  questions:
    - What do we do if we cannot verify a CCPA request?
    - CCPA unverified requester next step
    - A Californian wants a copy of his file but his details don't match ours. What now?
  nearMisses:
    - How do we verify an authorised agent under the CCPA?
  answer: Under the CCPA regulations you must not disclose specific pieces of information to someone you cannot verify, and may deny an unverified deletion or correction request. Tell the requester that you could not verify them.
  steps:
    - Record what you tried, and offer the opt-out if you sell or share data.
  practice: true
fee:
  demand: 2
  leads: 'no'
  questions:
    - Can we charge for an ordinary CCPA request?
    - CCPA routine access request fee allowed?
    - A Californian is asking for her data for the first time. May we bill her for our trouble?
  opposites:
    - Must ordinary CCPA requests be handled free of charge?
  nearMisses:
    - Can we charge a different price to people who opt out under the CCPA?
  answer: CCPA requests must be handled free of charge. A business may charge or refuse only if a request is manifestly unfounded or excessive, and must be able to prove that it is.
  steps:
    - Record your reasons before treating any request as excessive.
  clauses: ["ccpa:1798.130", "ccpa:1798.145"]
request-frequency:
  demand: 3
  questions:
    - How often can a consumer make a CCPA access request?
    - CCPA right to know limit per year
    - The same Californian has asked for his data four times this year. How many times must we provide it?
  nearMisses:
    - How often must a CCPA privacy policy be updated?
  answer: The CCPA obliges a business to provide a consumer's information no more than twice in 12 months. That cap concerns requests to know, not opt-outs.
  steps:
    - Check your request log, and reply with the reason if you decline.
  clauses: ["ccpa:1798.130"]
right-to-know:
  demand: 1
  questions:
    - What must we provide in response to a CCPA request to know?
    - CCPA access response contents
    - A Californian asks what we hold on her. What goes in the reply?
  nearMisses:
    - What must a GDPR subject access response contain?
  answer: On a verified CCPA request, give the categories and specific pieces of personal information collected, the kinds of source, the purposes and the categories of recipient, including what was sold or shared. Supply the specific pieces in an understandable and, where feasible, machine-readable form.
  steps:
    - Use a response template and send it securely.
  clauses: ["ccpa:1798.110", "ccpa:1798.115"]
lookback:
  demand: 2
  questions:
    - How far back does a CCPA request to know go?
    - CCPA 12 month lookback
    - A Californian wants everything we have ever collected. How many years must we cover?
  nearMisses:
    - How long may we keep personal information under the CCPA?
  answer: A CCPA disclosure covers the previous 12 months by default. The consumer may ask for older information collected since 1 January 2022, and you must provide it unless that is impossible or involves disproportionate effort.
  steps:
    - Let requesters state the period that they want.
  clauses: ["ccpa:1798.130"]
never-disclose:
  demand: 3
  leads: 'no'
  questions:
    - Should we include a Social Security number in a CCPA access response?
    - disclose passwords and account numbers in CCPA request to know?
    - A Californian wants all her data. Do we send her full driving licence and bank account numbers too?
  opposites:
    - Must Social Security numbers be withheld from a CCPA access response?
  nearMisses:
    - Is a Social Security number sensitive information under the CCPA?
  answer: The CCPA regulations bar disclosing Social Security, government ID, financial account or health insurance numbers, passwords, security answers or biometric data in an access response. Tell the consumer that you hold that type of information instead.
  steps:
    - Mask these fields in your export.
  practice: true
right-to-delete:
  demand: 1
  questions:
    - What must we do when we get a CCPA deletion request?
    - CCPA right to delete steps
    - A customer in California told us to erase her details. What does that involve?
  nearMisses:
    - What must we do when we get a GDPR erasure request?
  answer: On a verified CCPA request, delete the personal information you collected from the consumer within 45 days, unless an exception applies. Tell your service providers and contractors to delete it, and notify third parties to whom you sold or shared it unless that is impossible or disproportionate.
  steps:
    - Tell the consumer what you deleted and what you kept.
  clauses: ["ccpa:1798.105", "ccpa:1798.130"]
delete-exceptions:
  demand: 1
  questions:
    - When can we refuse a CCPA deletion request?
    - CCPA right to delete exceptions
    - A Californian wants everything wiped but we need his invoices for tax. What may we keep?
  nearMisses:
    - When can we refuse a CCPA opt-out?
  answer: The CCPA lets you keep data that is reasonably necessary for a transaction or warranty, security, debugging, free speech, consented research, expected internal uses or a legal obligation such as tax records. The rest must still be deleted.
  steps:
    - Tell the consumer which exception applies, and use the kept data only for that.
  clauses: ["ccpa:1798.105"]
backups:
  demand: 3
  questions:
    - How does a CCPA deletion request apply to backups?
    - CCPA delete from backup archives
    - We erased a Californian from our live system but she is still on last month's tapes. What must we do about those?
  nearMisses:
    - How does GDPR erasure apply to backups?
  answer: The CCPA regulations let you delay deletion from an archive or backup until it is restored to an active system or is next accessed or used for a sale, disclosure or commercial purpose.
  steps:
    - Reapply outstanding deletions after every restore.
  practice: true
deletion-record:
  demand: 3
  leads: 'yes'
  questions:
    - Can we keep a record of a CCPA deletion request?
    - suppression list after CCPA deletion allowed?
    - We wiped a Californian's account. May we keep a note that he asked, so that we don't add him again?
  opposites:
    - Must we erase the CCPA deletion request itself as well?
  nearMisses:
    - How long must CCPA request records be kept?
  answer: The CCPA allows a confidential record of deletion requests, kept to stop the person's information being sold, to comply with the law or for other permitted purposes.
  steps:
    - Keep the record minimal and out of marketing systems.
  clauses: ["ccpa:1798.105"]
correct:
  demand: 2
  leads: 'yes'
  questions:
    - Does the CCPA give a right to correct personal information?
    - CCPA right to rectification exists?
    - A Californian says we have her birth date wrong. Does the state's privacy act let her ask us to fix it?
  opposites:
    - Is correction missing from the rights in the CCPA?
  nearMisses:
    - Does the CCPA give a right to delete?
  answer: The CCPA lets consumers ask a business to correct inaccurate personal information. The business must disclose this right and make commercially reasonable efforts to fix the data on a verified request, responding within 45 days.
  steps:
    - Make sure that later imports do not overwrite the correction.
  clauses: ["ccpa:1798.106", "ccpa:1798.130"]
authorised-agent:
  demand: 2
  leads: 'yes'
  questions:
    - Can an authorised agent make a CCPA request for a consumer?
    - CCPA third-party agent requests valid?
    - A privacy app is sending us deletion demands on behalf of Californians. Is that allowed?
  opposites:
    - Can we ignore CCPA requests just because an agent sent them?
  nearMisses:
    - Can a service provider answer a CCPA request for us?
  answer: Consumers may use an authorised agent for CCPA requests, and the regulations let you ask for the consumer's signed permission. For requests to know, delete or correct you may generally also verify the consumer directly, but you cannot insist on a power of attorney.
  steps:
    - Explain in your privacy policy how agents can submit requests.
  practice: true
request-to-vendor:
  demand: 3
  questions:
    - What should a service provider do with a CCPA request sent directly to it?
    - CCPA service provider receives consumer request
    - One of our client's Californian customers has asked us, the software vendor, to delete her data. What do we do?
  nearMisses:
    - Must we pass a CCPA deletion request on to our vendors?
  answer: Under the CCPA regulations, a service provider either acts on the business's instructions or tells the consumer that it cannot act because it is only a service provider. It must help the business to respond.
  steps:
    - Forward the request to your client promptly.
  practice: true
request-records:
  demand: 2
  questions:
    - How long must we keep records of CCPA requests?
    - CCPA request log retention
    - We've answered some Californians' privacy requests. When can we throw away the paperwork?
  nearMisses:
    - How long may we keep customer data under the CCPA?
  answer: The CCPA regulations require records of consumer requests, and of how you responded, to be kept for at least 24 months. A log of dates, request type, channel, outcome and reasons for any denial is enough.
  steps:
    - Keep the log secure and use it only for compliance.
  practice: true
metrics:
  demand: 3
  questions:
    - Who must publish CCPA request metrics?
    - CCPA annual metrics 10 million consumers
    - Some firms post yearly counts of Californians' privacy requests. When does that become compulsory?
  nearMisses:
    - Who must keep records of CCPA requests?
  answer: The CCPA regulations require metrics from a business that buys, receives, sells or shares the personal information of 10 million or more consumers in a calendar year. By 1 July each year it publishes the previous year's request numbers, outcomes and response times.
  steps:
    - Count the California residents whose data you handle.
  practice: true
training:
  demand: 2
  leads: 'yes'
  questions:
    - Does the CCPA require staff training?
    - CCPA training mandatory?
    - Our support team fields Californians' privacy questions. Do we have to teach them the rules?
  opposites:
    - Is training optional for staff who handle CCPA requests?
  nearMisses:
    - Does the CCPA require a privacy officer?
  answer: The CCPA requires everyone who handles consumer privacy enquiries or the business's compliance to know its rules and how to direct consumers to use their rights. It sets no course or interval.
  steps:
    - Train support, HR and marketing staff and keep a record.
  clauses: ["ccpa:1798.130"]
retaliation:
  demand: 2
  leads: 'no'
  questions:
    - Can we penalise someone for using their CCPA rights?
    - retaliation for CCPA opt-out allowed?
    - A Californian told us not to sell her data. Can we close her account to punish her?
  opposites:
    - Does the CCPA forbid discrimination against people who use their rights?
  nearMisses:
    - Can we refuse a CCPA request that we cannot verify?
  answer: The CCPA forbids denying service, charging more or lowering quality because someone used a privacy right, and forbids retaliation against employees, applicants and contractors. A price or service difference is allowed only if reasonably related to the value of the person's data.
  steps:
    - Check that opting out does not switch off unrelated features.
  clauses: ["ccpa:1798.125"]
loyalty:
  demand: 2
  leads: 'yes'
  questions:
    - Does the CCPA allow loyalty programmes and discounts in exchange for data?
    - CCPA financial incentives permitted?
    - Is there a lawful way to give Californians ten per cent off for joining our mailing list?
  opposites:
    - Does the CCPA ban loyalty schemes?
  nearMisses:
    - Can we charge a fee for a CCPA request?
  answer: The CCPA allows loyalty schemes and other financial incentives if you give notice of the terms and obtain opt-in consent that can be revoked. Any price difference must be reasonably related to the value of the consumer's data.
  steps:
    - Show a notice of financial incentive before sign-up.
  clauses: ["ccpa:1798.125"]
waiver:
  demand: 3
  leads: 'no'
  questions:
    - Can consumers waive their CCPA rights by contract?
    - CCPA waiver clause enforceable?
    - Can our terms of service say that Californians give up their privacy rights by signing up?
  opposites:
    - Is a contract term that waives CCPA rights void?
  nearMisses:
    - Can a consumer opt back in to the sale of their data?
  answer: Any contract term that waives or limits a consumer's CCPA rights or remedies is void. Consumers remain free not to use their rights.
  steps:
    - Remove waivers from your customer and employment terms.
  clauses: ["ccpa:1798.192"]
do-not-sell-link:
  demand: 1
  questions:
    - When does the CCPA require a Do Not Sell or Share link?
    - do not sell my personal information link requirement
    - Other sites have a footer link about not selling data. How do we know whether we need one for California?
  nearMisses:
    - When does the CCPA require a toll-free number?
  answer: A business covered by the CCPA that sells or shares personal information, including through advertising trackers, needs a "Do Not Sell or Share My Personal Information" homepage link, unless it honours opt-out signals in the prescribed frictionless way. One that neither sells nor shares needs no link, but must say so in its privacy policy.
  steps:
    - Check your advertising tags before deciding that you do not sell or share.
  clauses: ["ccpa:1798.135", "ccpa:1798.130"]
combined-link:
  demand: 3
  leads: 'yes'
  questions:
    - Can one link cover both CCPA opt-outs?
    - Your Privacy Choices single link allowed?
    - Our footer is crowded. May we merge California's do-not-sell and sensitive data links into one?
  opposites:
    - Must the two CCPA links always be separate?
  nearMisses:
    - Can a cookie banner replace the CCPA opt-out link?
  answer: The CCPA allows one clearly labelled link for both opting out of sale or sharing and limiting sensitive information. The regulations prescribe the title "Your Privacy Choices" or "Your California Privacy Choices", with the official opt-out icon.
  steps:
    - Point the link to a page that offers both choices.
  clauses: ["ccpa:1798.135"]
  practice: true
gpc:
  demand: 1
  leads: 'yes'
  questions:
    - Must a business that sells or shares data honour Global Privacy Control under the CCPA?
    - GPC signal mandatory for CCPA businesses that sell or share data?
    - We fall under California's privacy act and use ad trackers. Do we have to obey a browser's automatic opt-out setting?
  opposites:
    - Can we ignore Global Privacy Control if we have an opt-out link?
  nearMisses:
    - Must we honour Do Not Track in California?
  answer: The CCPA regulations require a business that sells or shares personal information to treat a signal such as Global Privacy Control as a valid opt-out. It applies to that browser or device and, if you know who the consumer is, to them too.
  steps:
    - Test with the signal switched on that advertising tags stop.
  clauses: ["ccpa:1798.135"]
  practice: true
opt-out-deadline:
  demand: 1
  questions:
    - How quickly must we act on a CCPA opt-out?
    - do not sell request deadline
    - A Californian clicked our do-not-sell link. How long before we have to stop?
  nearMisses:
    - How soon must we acknowledge a CCPA deletion request?
  answer: The CCPA regulations require you to stop selling or sharing as soon as feasibly possible, and within 15 business days at most. The 45-day period for other requests does not apply to opt-outs.
  steps:
    - Make website opt-outs take effect immediately.
  practice: true
opt-out-verification:
  demand: 2
  leads: 'no'
  questions:
    - Can we require identity verification for a CCPA opt-out?
    - require ID or account for do not sell request?
    - Can we make Californians sign up and prove who they are before we stop selling their data?
  opposites:
    - Must CCPA opt-outs be honoured without identity verification?
  nearMisses:
    - Can we require identity verification for a CCPA deletion request?
  answer: The CCPA forbids requiring an account in order to opt out, and its regulations forbid requiring identity verification. You may ask only for what you need to carry out the opt-out.
  steps:
    - Strip ID checks and unnecessary fields from the opt-out form.
  clauses: ["ccpa:1798.135"]
  practice: true
opt-back-in:
  demand: 3
  questions:
    - When can we ask a consumer to opt back in under the CCPA?
    - CCPA re-ask after opt-out waiting period
    - A Californian said no to having her data sold. How long until we may ask again?
  nearMisses:
    - How quickly must a CCPA opt-out take effect?
  answer: The CCPA requires you to wait at least 12 months after an opt-out before asking the consumer to allow sale or sharing again. The opt-out does not expire; it stands until they consent.
  steps:
    - Store the opt-out date and suppress prompts for a year.
  clauses: ["ccpa:1798.135", "ccpa:1798.120"]
cookie-banner:
  demand: 1
  leads: 'no'
  questions:
    - Does the CCPA require a cookie consent banner?
    - cookie banner mandatory CCPA?
    - Does California's privacy act make us show a European-style accept cookies pop-up?
  opposites:
    - Can we comply with the CCPA without a cookie banner?
  nearMisses:
    - Is a cookie banner required in the EU?
  answer: The CCPA requires notice at collection and an opt-out from sale or sharing, not a consent banner, and a banner alone is not a valid opt-out method. Some sites still ask for consent to reduce the risk of claims under California's wiretapping law.
  steps:
    - Provide the opt-out link and honour Global Privacy Control.
  clauses: ["ccpa:1798.100", "ccpa:1798.135"]
  practice: true
  unconfirmed: true
ad-pixels:
  demand: 1
  leads: 'yes'
  questions:
    - Can advertising pixels count as selling or sharing under the CCPA?
    - can Meta Pixel retargeting be a CCPA sale or share
    - We use Facebook and TikTok tags to show ads to past visitors. Could California treat that as handing over their data?
  opposites:
    - Are retargeting pixels outside the CCPA because nobody pays us for the data?
  nearMisses:
    - Is Google Analytics a sale under the CCPA?
  answer: Pixels, cookies and audience uploads that pass identifiers to another company for cross-context behavioural advertising are sharing under the CCPA, and may also be a sale, even when no money is paid. Consumers must be able to opt out.
  steps:
    - Connect every advertising tag to your opt-out.
  clauses: ["ccpa:1798.140", "ccpa:1798.120"]
analytics:
  demand: 2
  questions:
    - Is using Google Analytics a sale under the CCPA?
    - analytics cookies CCPA sale or not
    - We only measure visits to our site with an outside tool. Does California see that as selling data?
  nearMisses:
    - Is Google Analytics lawful under the GDPR?
  answer: Analytics is not a CCPA sale or sharing if the provider acts only as your service provider under a compliant contract. It can become one when the provider uses the data for its own purposes or advertising features are switched on.
  steps:
    - Check the provider's terms, data-sharing settings and links to advertising accounts.
  clauses: ["ccpa:1798.140"]
children:
  demand: 1
  questions:
    - What are the CCPA's rules on children's data?
    - CCPA minors under 16 opt-in age
    - Teenagers in California use our app. Whose permission do we need before passing their data to advertisers?
  nearMisses:
    - What does COPPA require for children under 13?
  answer: "Under the CCPA, the data of a consumer known to be under 16 may be sold or shared only with opt-in consent: the child's own at 13 to 15, and a parent's or guardian's under 13. Wilfully ignoring age counts as knowing it."
  steps:
    - Switch off sale and sharing by default for known minors.
  clauses: ["ccpa:1798.120"]
limit-sensitive:
  demand: 2
  questions:
    - What is the CCPA right to limit the use of sensitive personal information?
    - limit the use of my sensitive personal information link when needed
    - We use Californians' exact location to build marketing profiles. What choice must we give them?
  nearMisses:
    - Which data is sensitive under the CCPA?
  answer: The CCPA lets consumers confine use of their sensitive information to the goods or services they expect and a few permitted purposes, such as security. You need a link for this only if you go beyond those purposes; data handled without the aim of inferring characteristics is not covered.
  steps:
    - Compare each use of sensitive data with the permitted purposes.
  clauses: ["ccpa:1798.121", "ccpa:1798.135"]
dark-patterns:
  demand: 2
  questions:
    - What is a dark pattern under the CCPA?
    - CCPA symmetry in choice
    - Our California pop-up takes one click to accept and four to refuse. What is wrong with that?
  nearMisses:
    - Does the CCPA require a cookie banner?
  answer: Under the CCPA, a dark pattern is an interface that substantially impairs a person's choice, and agreement obtained through one is not consent. The regulations require the more private option to be no longer or harder than the less private one.
  steps:
    - Give accept and decline equal prominence and the same number of steps.
  clauses: ["ccpa:1798.140"]
  practice: true
sell-at-all:
  demand: 2
  leads: 'no'
  questions:
    - Does the CCPA ban selling personal information?
    - selling customer data prohibited by CCPA?
    - Does California's privacy act flatly forbid us from selling our list of adult customers?
  opposites:
    - Does the CCPA allow a business to sell personal information?
  nearMisses:
    - What counts as a sale under the CCPA?
  answer: The CCPA allows sale of personal information if you give notice, offer and honour an opt-out and have the required contract with the buyer. Data of consumers known to be under 16 needs opt-in consent.
  steps:
    - Remove everyone who has opted out before each sale.
  clauses: ["ccpa:1798.120", "ccpa:1798.100"]
merger:
  demand: 3
  leads: 'yes'
  questions:
    - Do CCPA opt-outs survive a merger or acquisition?
    - acquirer must honour CCPA opt-outs?
    - We bought a company along with its Californian customer list. Are we bound by their earlier do-not-sell choices?
  opposites:
    - Do CCPA opt-outs lapse when a business is sold?
  nearMisses:
    - Does the CCPA cover our subsidiaries?
  answer: A company that acquires personal information in a merger, acquisition or bankruptcy must honour the CCPA opt-outs that consumers gave the previous owner.
  steps:
    - Migrate opt-out flags together with the customer data.
  clauses: ["ccpa:1798.120"]
resale:
  demand: 3
  questions:
    - When can a third party resell personal information under the CCPA?
    - CCPA reselling purchased data
    - We bought a list of Californians. On what conditions may we sell it on?
  nearMisses:
    - Who must register as a data broker in California?
  answer: Under the CCPA, a third party may resell or reshare personal information that was sold to or shared with it only if the consumer has had explicit notice and a chance to opt out.
  steps:
    - Obtain proof of the notice, and check whether you are a data broker.
  clauses: ["ccpa:1798.115"]
privacy-policy:
  demand: 1
  questions:
    - What must a CCPA privacy policy contain?
    - CCPA privacy policy requirements
    - What do we have to add to our website's privacy page for California?
  nearMisses:
    - What must a CCPA notice at collection contain?
  answer: A CCPA privacy policy describes consumers' rights and how to use them, and lists the categories of personal information collected, sold, shared and disclosed in the past 12 months, with sources, purposes and categories of recipient. If you sell or share none, it must say so.
  steps:
    - Check the policy against your data map and date it.
  clauses: ["ccpa:1798.130", "ccpa:1798.115"]
policy-update:
  demand: 1
  questions:
    - How often must a CCPA privacy policy be updated?
    - CCPA privacy policy review frequency
    - Our California privacy page is two years old. How regularly should we refresh it?
  nearMisses:
    - How often is a CCPA risk assessment reviewed?
  answer: The CCPA requires the privacy policy to be updated at least once every 12 months. Collecting new categories of information, or using it for incompatible purposes, needs fresh notice first.
  steps:
    - Schedule a yearly review and show the date of the last update.
  clauses: ["ccpa:1798.130", "ccpa:1798.100"]
notice-at-collection:
  demand: 1
  questions:
    - What is a notice at collection under the CCPA?
    - CCPA notice at collection contents
    - What must we tell Californians at the moment they fill in our form?
  nearMisses:
    - What must a CCPA privacy policy contain?
  answer: A CCPA notice at collection tells consumers, at or before collection, which categories of personal and sensitive information you collect, why, whether you sell or share them and how long you keep each.
  steps:
    - Put the notice, or a direct link to it, at each collection point.
  clauses: ["ccpa:1798.100"]
separate-policy:
  demand: 3
  leads: 'no'
  questions:
    - Does the CCPA require a separate California privacy policy?
    - standalone California privacy policy mandatory?
    - We have one privacy page for the whole world. Must California get a document of its own?
  opposites:
    - Can the CCPA disclosures go in our general privacy policy?
  nearMisses:
    - Do we need a CCPA notice for employees?
  answer: The CCPA disclosures may sit in your general online privacy policy, provided that all the required content is there. Many businesses add a California section so that it is easy to find.
  steps:
    - Check the California section against the required content.
  clauses: ["ccpa:1798.130"]
  practice: true
retention:
  demand: 2
  questions:
    - How long can we keep personal information under the CCPA?
    - CCPA data retention period
    - When do we have to get rid of old records about our Californian customers?
  nearMisses:
    - How long must we keep CCPA request logs?
  answer: "The CCPA sets no fixed period: keep personal information no longer than is reasonably necessary for the disclosed purpose. The notice at collection must give the period for each category or, if that is not possible, the criteria used to set it."
  steps:
    - Write a retention schedule by category.
  clauses: ["ccpa:1798.100"]
minimisation:
  demand: 2
  leads: 'yes'
  questions:
    - Does the CCPA require data minimisation?
    - CCPA has purpose limitation rule?
    - Does California's privacy act stop us collecting extra details just in case they come in handy?
  opposites:
    - Can we collect anything we like under the CCPA as long as we disclose it?
  nearMisses:
    - Does the CCPA require consent for collection?
  answer: The CCPA requires collection, use, retention and sharing to be reasonably necessary and proportionate to the purpose for which the data was collected, or a compatible disclosed purpose. Mentioning a use in the privacy policy is not enough by itself.
  steps:
    - Remove fields for which you cannot state a purpose.
  clauses: ["ccpa:1798.100"]
vendor-contract:
  demand: 1
  questions:
    - What must a CCPA service provider contract include?
    - CCPA data processing addendum required terms
    - A vendor will handle our Californian customers' details. What has to be in the agreement?
  nearMisses:
    - What must a GDPR processor contract include?
  answer: A CCPA service provider contract must specify limited purposes, bar selling, sharing and other uses, and require the same level of protection as the CCPA. It must also oblige the vendor to say if it cannot comply, and let you check its use and stop misuse.
  steps:
    - Add these terms to any agreement written only for the GDPR.
  clauses: ["ccpa:1798.100", "ccpa:1798.140"]
third-party-contract:
  demand: 3
  leads: 'yes'
  questions:
    - Does the CCPA require a contract with third parties to whom we sell or share data?
    - CCPA contract needed with ad tech partners?
    - We pass Californians' data to an ad network that uses it for itself. Do we need an agreement with them too?
  opposites:
    - Are CCPA contracts needed only with service providers?
  nearMisses:
    - Is a disclosure to a service provider a sale?
  answer: The CCPA requires a contract with every third party to whom you sell or share personal information. It must limit the purposes, require CCPA-level protection and notice of inability to comply, and let you check and stop misuse.
  steps:
    - Locate the signed terms for each advertising partner.
  clauses: ["ccpa:1798.100"]
vendor-liability:
  demand: 3
  questions:
    - Are we liable under the CCPA for a service provider's violation?
    - CCPA liability for vendor misuse
    - Our vendor misused Californians' data behind our back. Is that on us?
  nearMisses:
    - What must a CCPA service provider contract include?
  answer: A business that disclosed data in line with the CCPA is generally not liable for its service provider's violation if it had no knowledge or reason to believe that one was intended. The regulations warn that never checking the vendor or enforcing the contract can undermine that defence.
  steps:
    - Keep evidence of your vendor checks.
  clauses: ["ccpa:1798.145"]
  practice: true
reasonable-security:
  demand: 2
  questions:
    - What security does the CCPA require?
    - CCPA reasonable security meaning
    - How well do we have to protect Californians' details to satisfy their privacy law?
  nearMisses:
    - Who needs a CCPA cybersecurity audit?
  answer: The CCPA requires reasonable security procedures and practices suited to the nature of the personal information. Businesses commonly use the CIS Controls, the NIST Cybersecurity Framework or ISO 27001 as the benchmark, though none is a safe harbour.
  steps:
    - Assess your controls against one framework and record the results.
  clauses: ["ccpa:1798.100"]
  practice: true
encryption:
  demand: 3
  questions:
    - Why does encryption matter under the CCPA?
    - CCPA encrypted data breach lawsuit
    - A laptop holding Californians' records was stolen, but the disk was scrambled. How does that change our exposure?
  nearMisses:
    - Does HIPAA require encryption?
  answer: The CCPA's right to sue over a breach concerns unencrypted, unredacted personal information and account logins, so effective encryption greatly reduces exposure to statutory damages. The statute's general duty is reasonable security rather than any named technology.
  steps:
    - Confirm that the encryption keys were not exposed too.
  clauses: ["ccpa:1798.150", "ccpa:1798.100"]
changes-2026:
  demand: 1
  questions:
    - What changed in the CCPA regulations in 2026?
    - new CCPA rules 2026
    - I hear California added more privacy duties this year. What are the big ones?
  nearMisses:
    - What did the CPRA change in 2023?
  answer: CCPA regulations effective on 1 January 2026 added risk assessments for high-risk processing, yearly cybersecurity audits for larger or data-heavy businesses, and rights over automated decision-making. The automated decision duties start on 1 January 2027, and first audit certifications fall between April 2028 and April 2030.
  steps:
    - Check which of the three sets of duties apply to you.
  clauses: ["ccpa:1798.185"]
  practice: true
  unconfirmed: true
cyber-audit-who:
  demand: 2
  questions:
    - Which businesses need a CCPA cybersecurity audit?
    - CCPA cybersecurity audit thresholds
    - How do we tell whether California expects a yearly independent check of our security?
  nearMisses:
    - When is the first CCPA cybersecurity audit due?
  answer: Under the CCPA regulations, a covered business needs a yearly cybersecurity audit if it earns at least half its revenue from selling or sharing personal information, or exceeds the revenue threshold and processes data on 250,000 or more consumers or households, or sensitive data on 50,000 or more consumers.
  steps:
    - Count last year's California consumers and sensitive records.
  practice: true
  unconfirmed: true
cyber-audit-when:
  demand: 2
  questions:
    - When is the first CCPA cybersecurity audit due?
    - CCPA cybersecurity audit deadlines by revenue
    - We know California will want a security audit from us. By what date?
  nearMisses:
    - When are CCPA risk assessments due?
  answer: Under the CCPA regulations, the first cybersecurity audit and its certification are due by 1 April 2028 for revenue above USD 100 million, 1 April 2029 for USD 50 to 100 million, and 1 April 2030 below that. Each covers the preceding year.
  steps:
    - Have controls and evidence ready before your audit year starts.
  practice: true
  unconfirmed: true
cyber-audit-internal:
  demand: 3
  leads: 'yes'
  questions:
    - Can an internal auditor perform the CCPA cybersecurity audit?
    - CCPA cybersecurity audit in-house allowed?
    - May our own independent audit team do California's yearly security audit?
  opposites:
    - Must the CCPA cybersecurity audit be done by an outside firm?
  nearMisses:
    - Does a SOC 2 report satisfy the CCPA cybersecurity audit?
  answer: The CCPA regulations allow an internal or external auditor who is qualified, objective and independent. An internal audit lead must report to an executive who has no direct responsibility for the cybersecurity programme.
  steps:
    - Check the auditor's reporting line and that they did not build the controls.
  practice: true
  unconfirmed: true
risk-assessment:
  demand: 2
  questions:
    - When does the CCPA require a risk assessment?
    - CCPA risk assessment triggers DPIA
    - Which uses of Californians' data need a written weighing of the risks first?
  nearMisses:
    - When does the GDPR require a DPIA?
  answer: The CCPA regulations require a risk assessment before selling or sharing personal information, processing sensitive information (with narrow HR exceptions) or using automated technology for significant decisions. Certain profiling, and training such technology or facial recognition, also trigger one.
  steps:
    - Start with targeted advertising and sensitive data.
  clauses: ["ccpa:1798.185"]
  practice: true
  unconfirmed: true
risk-assessment-dates:
  demand: 3
  questions:
    - What are the deadlines for CCPA risk assessments?
    - CCPA risk assessment submission date
    - We were using ad trackers before 2026. By when does California want our risk write-up finished and reported?
  nearMisses:
    - What are the deadlines for CCPA cybersecurity audits?
  answer: The CCPA regulations require new high-risk processing to be assessed before it starts, and processing that began before 2026 by 31 December 2027. An attestation and summary information on assessments from 2026 and 2027 go to the regulator by 1 April 2028.
  steps:
    - Review each assessment at least every three years and after a material change.
  practice: true
  unconfirmed: true
admt:
  demand: 2
  questions:
    - What does the CCPA require for automated decision-making technology?
    - CCPA ADMT rules
    - Software rejects our Californian job applicants with no person involved. What does the state's privacy act ask of us?
  nearMisses:
    - What does the GDPR say about automated decisions?
  answer: From 1 January 2027, the CCPA regulations require a pre-use notice, access to an explanation and, with exceptions, an opt-out when technology replaces or substantially replaces human judgement in significant decisions. Those concern finance or lending, housing, education, work and healthcare.
  steps:
    - List the tools that make such decisions and assess their risks.
  clauses: ["ccpa:1798.185"]
  practice: true
  unconfirmed: true
data-broker:
  demand: 3
  questions:
    - What does California's Delete Act require of data brokers?
    - California data broker registration DROP
    - We sell details of Californians who have never dealt with us. What extra duties come with that?
  nearMisses:
    - What does the CCPA right to delete require?
  answer: Under California's Delete Act, a business that knowingly collects and sells data on consumers with whom it has no direct relationship must register as a data broker by 31 January each year. Since 1 August 2026 it must also process deletion requests from the state's DROP platform at least every 45 days.
  steps:
    - Check whether any product line meets the data broker definition.
  practice: true
  unconfirmed: true
fines:
  demand: 1
  questions:
    - What are the fines under the CCPA?
    - CCPA penalty per violation
    - How much could California make us pay for breaking its privacy law?
  nearMisses:
    - How much can consumers claim after a breach under the CCPA?
  answer: CCPA fines reach USD 2,500 per violation, or USD 7,500 if it is intentional or involves a consumer known to be under 16. Inflation adjustment raised these to USD 2,663 and USD 7,988 in January 2025, and recurs every two years.
  steps:
    - Fix first the faults that affect many consumers, since violations add up.
    - "Look up the current amounts: the next inflation adjustment is due in January 2027."
  clauses: ["ccpa:1798.155", "ccpa:1798.199.90"]
  unconfirmed: true
enforcer:
  demand: 1
  questions:
    - Who enforces the CCPA?
    - CCPA regulator CPPA attorney general
    - Which officials would come after us over Californians' privacy?
  nearMisses:
    - Can consumers sue under the CCPA?
  answer: The California Privacy Protection Agency enforces the CCPA through administrative fines, and the state's Attorney General through court injunctions and civil penalties. Nobody pays both a fine and a civil penalty for the same violation.
  steps:
    - Route any letter from either body to counsel at once.
  clauses: ["ccpa:1798.155", "ccpa:1798.199.90"]
cure-period:
  demand: 2
  leads: 'no'
  questions:
    - Is there still an automatic 30-day cure period before CCPA fines?
    - CCPA guaranteed right to cure enforcement?
    - If California's privacy regulator finds a fault, are we entitled to a month to fix it first?
  opposites:
    - Can we be fined under the CCPA without first getting time to cure?
  nearMisses:
    - Must a consumer give notice before suing under the CCPA?
  answer: The automatic 30-day cure period for CCPA enforcement ended on 1 January 2023. The California Privacy Protection Agency chooses whether to allow time, and good-faith cooperation counts in setting a penalty.
  steps:
    - Fix known gaps now and keep a record of doing so.
  clauses: ["ccpa:1798.155", "ccpa:1798.199.90"]
private-action:
  demand: 1
  questions:
    - When can consumers sue under the CCPA?
    - CCPA private right of action
    - A Californian is threatening to take us to court under the state's privacy act. What can he actually sue over?
  nearMisses:
    - Who enforces the CCPA?
  answer: Consumers can sue under the CCPA only when certain unencrypted, unredacted personal information or an account login is exposed through a lack of reasonable security. Other violations, such as a missed request, are for the regulators to enforce.
  steps:
    - Send any threat of a claim to counsel and your insurer.
  clauses: ["ccpa:1798.150"]
damages:
  demand: 2
  questions:
    - How much can consumers claim for a data breach under the CCPA?
    - CCPA statutory damages per consumer
    - Hackers took our Californian customers' records. What could each of them get in court?
  nearMisses:
    - What fines can the regulator impose under the CCPA?
  answer: CCPA statutory damages are USD 100 to 750 per consumer per incident, adjusted for inflation to USD 107 to 799 in January 2025, or actual damages if greater. The breach must result from a lack of reasonable security.
  steps:
    - Count the California residents affected and tell your insurer.
    - "Look up the current amounts: the next inflation adjustment is due in January 2027."
  clauses: ["ccpa:1798.150"]
  unconfirmed: true
notice-before-suit:
  demand: 3
  leads: 'yes'
  questions:
    - Must a consumer give notice before seeking CCPA statutory damages?
    - CCPA 30-day letter required before statutory damages claim?
    - Does a Californian have to warn us in writing before suing for the fixed per-person amount after a hack?
  opposites:
    - Can a consumer claim CCPA statutory damages without prior notice?
  nearMisses:
    - Must the regulator give us 30 days to cure under the CCPA?
  answer: A claim for CCPA statutory damages needs 30 days' written notice and a chance to cure, though improving security after the breach is not a cure. A claim solely for actual financial loss needs no notice.
  steps:
    - Take legal advice and reply within the 30 days.
  clauses: ["ccpa:1798.150"]
breach-notification:
  demand: 1
  questions:
    - What is the breach notification deadline in California?
    - CCPA data breach notification deadline
    - Californians' account details have leaked from our system. How soon must we tell them?
  nearMisses:
    - What is the breach notification deadline under the GDPR?
  answer: California's breach law, Civil Code 1798.82, which is separate from the CCPA, has since January 2026 required notice to residents within 30 calendar days of discovery, with limited grounds for delay. If more than 500 are notified, a sample goes to the Attorney General within 15 days of that notice.
  steps:
    - Check that the exposed data types trigger notice, and check other states' laws too.
  practice: true
  unconfirmed: true
enforcement-examples:
  demand: 2
  questions:
    - What have companies been fined for under the CCPA?
    - CCPA enforcement cases Sephora Honda
    - Which mistakes really get businesses into trouble with California's privacy regulators?
  nearMisses:
    - What is the maximum CCPA fine per violation?
  answer: CCPA cases have centred on broken opt-outs, ignored Global Privacy Control signals, excessive identity checks and missing vendor contracts. Sephora paid USD 1.2 million in 2022; in 2025 Honda paid USD 632,500 and Healthline USD 1.55 million.
  steps:
    - Test your opt-out from start to finish as a consumer would.
  practice: true
  unconfirmed: true
limitation:
  demand: 3
  questions:
    - How long does the regulator have to bring a CCPA action?
    - CCPA administrative enforcement limitation period
    - We got something wrong in California three years ago. For how long can its privacy agency pursue us?
  nearMisses:
    - How far back does a CCPA access request go?
  answer: An administrative action under the CCPA must generally start within five years of the violation.
  steps:
    - Keep past versions of your notices and evidence of fixes.
  clauses: ["ccpa:1798.155"]
law-enforcement-hold:
  demand: 3
  questions:
    - What does the CCPA say if police ask us not to delete a consumer's data?
    - CCPA law enforcement 90 day hold
    - A Californian wants her account erased but detectives have told us to preserve it. What do we do?
  nearMisses:
    - When can we refuse a CCPA deletion request for tax reasons?
  answer: On a law enforcement direction, the CCPA requires a business to hold the personal information for 90 days while a subpoena, order or warrant is sought, despite a deletion request. The hold can be renewed for good cause; use the data for nothing else unless a deletion exception applies.
  steps:
    - Record the direction, its case number and the date it ends.
  clauses: ["ccpa:1798.145"]
hashed-emails:
  demand: 2
  leads: 'no'
  questions:
    - Does hashing email addresses put them outside the CCPA?
    - hashed identifiers exempt from CCPA?
    - We scramble addresses before uploading them to advertisers; does that avoid California's opt-out?
  opposites:
    - Are hashed emails used for ad matching personal information under the CCPA?
  nearMisses:
    - What is deidentified information under the CCPA?
  answer: A hashed email that can be matched to a consumer is still personal information under the CCPA. Passing it to an advertising network for value or for cross-context behavioural advertising is selling or sharing, with a right to opt out.
  steps:
    - Remove opted-out consumers before each upload.
  clauses: ["ccpa:1798.140", "ccpa:1798.120"]
  practice: true
no-account-needed:
  demand: 2
  leads: 'no'
  questions:
    - Can we make consumers create an account to submit a CCPA request?
    - account required for California privacy request?
    - A guest shopper in California wants her data; must she register first?
  opposites:
    - Can a consumer without an account make a CCPA request?
  nearMisses:
    - Can we verify identity for a CCPA request?
  answer: The CCPA forbids requiring a consumer to create an account in order to make a request or opt out. Someone who already has an account may be required to use it for a request that needs verification.
  steps:
    - Offer a request route that works without signing in.
  clauses: ["ccpa:1798.130", "ccpa:1798.135"]
travelling-resident:
  demand: 3
  leads: 'yes'
  questions:
    - Does the CCPA protect Californians who are temporarily out of state?
    - California resident on holiday still a consumer?
    - Our customer lives in San Diego but is visiting Texas; does she still count as a California consumer?
  opposites:
    - Do Californians lose their CCPA rights when they travel?
  nearMisses:
    - Does the CCPA protect residents of other states?
  answer: "CCPA rights follow California residency, which continues during a temporary absence. A narrow exception covers conduct wholly outside California: the information was collected while the person was away, no part of a sale occurred in California and nothing collected in California is sold."
  steps:
    - Go by residence, not only by IP location.
  clauses: ["ccpa:1798.140", "ccpa:1798.145"]
  practice: true
