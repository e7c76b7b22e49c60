# Model-written. How people describe each kind of thing that a table asks about. The encoder compares across languages, so
# most are in English. Mend a misreading with another wording of its kind, then run `npm run vectors`.
# A part of a message that is `unclear` is passed over. A kind that no option of a fact lists makes the table ask.

# Ways of asking that state nothing. What they have in common with a message or a wording is taken out of both.
frames:
  any: [Does it apply to us?, Are we in scope?, Are we covered?, Do we have to comply?, Does it apply to our company?, Do we need one?,
    Are we an essential or important entity?, Do we need a data protection officer?, Do we need a DPO?, Do we need an impact assessment?, Do we need a DPIA?,
    Which class is it?, Is our AI system high-risk?, Is it high-risk?, We use AI, Is that allowed?, Which SAQ do we need?,
    When is it due?, We are a company, We are a small business, We have, We are a, Does it apply to our product?]

activity:
  unclear: [We are a startup, We are a medium-sized firm, We are a large group, We have employees and turnover, We have customers, We are a supplier, We are an SME]
  energy: [We are an electricity supplier, an energy company, We run a gas network, We operate wind farms and power plants, Wir sind ein Energieversorger]
  water: [We are a water utility, a drinking water supplier, We treat waste water]
  transport: [We are an airline, We run an airport, a railway operator, We operate a port, a shipping line]
  haulage: [We are a logistics company, a trucking firm, a taxi company, a transport company, a freight forwarder, a travel agency]
  hospital: [We are a hospital, Does it apply to a hospital?, a private hospital group, a general hospital, We run a chain of clinics, Wir sind ein Krankenhaus, 我们是一家医院, نحن مستشفى]
  practice: [We are a dental practice, a small medical clinic, a doctor's surgery, I am a therapist in private practice, a physiotherapy clinic, We are a healthcare provider, Wir sind eine Arztpraxis]
  otherCare: [We are a veterinary clinic, a care home, a health tech startup, a telemedicine app, an app for online doctor visits, a gym, We work in healthcare]
  pharma: [We are a pharmaceutical manufacturer, We develop and make medicines]
  bank: [We are a bank, Does it apply to a bank?, a credit institution, a savings bank, 我们是一家银行, نحن بنك]
  paymentsOrInvestment: [We are a payment institution, an e-money institution, We are an investment firm, an asset manager, a crypto exchange, a licensed payment service provider, Wir sind ein Zahlungsinstitut]
  otherFinance: [We are a fintech, a fintech startup, a leasing company, a debt collection agency, a mortgage broker]
  insurer: [We are an insurance company, a life insurer, a reinsurer]
  healthInsurer: [We are a health insurer, We run a health plan]
  insuranceBroker: [We are an insurance broker, an insurance intermediary, an insurance agency, Wir sind Versicherungsmakler, Nous sommes courtier en assurance]
  financeVendor: [We sell software to banks, We are an IT supplier to banks and insurers, Our customers are banks, a SaaS vendor with financial clients, We host systems for a bank, We provide cloud services to insurance companies, We develop software for insurers, a software platform for financial institutions]
  healthVendor: [We sell software to hospitals that stores patient data, We host patient records for clinics, a medical billing company working for doctors, Our SaaS handles patient data for healthcare providers, We process health records on behalf of hospitals]
  otherVendor: [We are a supplier to an energy company, Our customers are hospitals, We sell to the government, We clean offices for banks, We supply car makers, We sell software to manufacturers, We make software for restaurants and hotels, Our customers are shops, We make software for construction firms, We sell software to law firms, We make software for the aviation industry, A bank sent us a contract,
    We provide services to pharmaceutical companies, We do marketing for drug makers, We are a contractor for water and power utilities, We work for telecoms operators,
    We advise food and chemical producers, We do cleaning and catering for hospitals, We are a contractor to railways and airports,
    We are consultants to the energy sector, We are advisers to banks and insurers, a consultancy for the healthcare sector, We recruit staff for manufacturers]
  wellnessApp: [We make a fitness app for consumers, a wellness app that people download themselves, We sell a fitness tracker]
  cloud: [We are a cloud provider, We run data centres, Wir sind ein Rechenzentrumsbetreiber, a cloud hosting company, a content delivery network]
  saas: [We are a SaaS company, a B2B SaaS startup, We offer software as a service]
  managedIt: [We are a managed service provider, an MSP, We manage IT systems for our clients, a managed security service provider]
  software: [We are a software company, We develop apps, an IT consultancy, a tech startup, a games studio, an IT company]
  telecoms: [We are a telecoms operator, an internet service provider, a broadband provider, a mobile network operator]
  dns: [We are a DNS provider, We run a top-level domain registry, a qualified trust service provider]
  registrar: [We are a domain registrar, We offer electronic signatures]
  centralGovernment: [We are a government ministry, a federal government agency]
  localGovernment: [We are a municipality, a city council, a town hall, Somos un ayuntamiento, a local public authority, a public body]
  school: [We are a school, a university, a training provider]
  listedManufacturing: [We manufacture machinery, We are a machine builder, We make electronics, a car parts manufacturer, We manufacture medical devices, We make electrical equipment, Wir sind ein Maschinenbauer]
  otherManufacturing: [We are a manufacturer, a manufacturing company, We make furniture, a clothing factory, We make packaging, We produce steel]
  chemicalsOrFood: [We are a chemical manufacturer, We are an industrial food producer, a food processing plant, a food wholesaler]
  postOrWaste: [We are a courier company, a postal and parcel service, a parcel delivery company, a waste management company]
  platform: [We run an online marketplace, a social network, a search engine]
  tracking: [We are an adtech company that tracks users across websites, Our business is behavioural advertising and profiling, We track the location of millions of app users, We are a credit reference agency]
  retail: [We are a retailer, We run an online shop, a chain of clothing stores, an e-commerce shop]
  hospitality: [We run a restaurant, a hotel, We are a small bakery, a café, a hair salon]
  professional: [We are a law firm, a marketing agency, an accounting firm, a management consultancy, a recruitment agency, an estate agency, an architecture firm]
  construction: [We are a construction company, a plumbing business, a carpentry workshop]
  charity: [We are a charity, a non-profit organisation, Does it apply to a nonprofit?, an NGO]

# Places are rewritten before comparing: those under the law become "Europe", and all others "Canada".
reach:
  activeHere: [We are based in Europe, We are a Europe company, We have an office in Europe, We have customers in Europe, We sell to people in Europe,
    We are a Canada company with customers in Europe, We ship to Europe, Our app has users in Europe, We have employees in Europe, We track visitors from Europe,
    Does it apply to a Canada company selling to Europe?, Does it apply to a small business in Europe?, Does it apply to a club or a shop in Europe?, We offer our service in Europe]
  absentHere: [We have no customers or offices in Europe, We have no presence and no users in Europe, We are a Canada company with no customers or staff in Europe]
  unclear: [We are a Canada company, We are based in Canada, We have customers in Canada, Does it apply to a Canada company?, Does it apply in Canada?,
    We have no office in Europe, We are not based in Europe, Does it apply outside Europe?, We are based outside Europe]
  depends: [We have no customers in Europe, Our servers are in Europe, We are in Canada and host our data in a cloud region in Europe, We use a supplier in Europe, Our website can be reached from Europe, A Europe citizen who lives in Canada, Europe tourists visit our shop in Canada,
    We only sell in Canada, Does it apply to data about companies in Europe?]

listing:
  listedInUs: [We are listed on the Nasdaq, Our shares trade on the NYSE, We are a US public company, We file reports with the SEC, a foreign company listed in the US]
  listedElsewhere: [We are a listed company, We are a public company, We are listed on the London Stock Exchange, Our shares trade in Frankfurt, We are listed on Euronext in Paris,
    We are listed in Hong Kong, Our customer is a US public company, We are a US company, We are a subsidiary of a US company, We are owned by a private equity fund]
  subsidiaryOfListed: [We are a subsidiary of a US-listed company, Our parent company is listed on the NYSE, We were acquired by a Nasdaq-listed group, Our parent is on the Nasdaq, Our owner is a US public company]
  goingPublic: [We are preparing for an IPO in the US, We plan to go public on the Nasdaq next year]
  private: [We are a private company, Does it apply to a privately held business?, We are not listed, We are not a public company, a family-owned firm, a family business that is not listed on any exchange, We are a nonprofit]

product:
  device: [We make smart home devices, We sell IoT sensors, smart appliances controlled by an app, We manufacture routers, a connected thermostat, We build machines with a network connection, a Bluetooth gadget, Wi-Fi cameras]
  installedSoftware: [We sell desktop software, We publish a mobile app, We license software that customers install on premises, We sell firmware, We sell a commercial software library]
  reseller: [We import electronics made by others, We distribute other manufacturers' devices, We are a reseller of hardware]
  onlineService: [We are a pure SaaS company, We offer a web application used in the browser, We only run a website, a cloud service with nothing to install]
  excludedProduct: [We make medical devices, a certified medical device, We manufacture cars, certified aircraft equipment, products made only for the military]
  openSource: [I maintain a free open-source project as a hobby, a non-commercial open-source library]
  inHouse: [We build software only for our own internal use, an in-house tool, We do not sell any hardware or software]
  mixed: [We are a software company, We are a manufacturer, We sell support for our open-source product, a SaaS with a mobile app and a desktop agent, We make furniture, Does it apply to open source?]

processing:
  automatedDecisions: [automated credit scoring that decides on loans, An algorithm automatically rejects job applicants, profiling customers to decide who gets insurance]
  sensitiveAtScale: [a hospital's patient record system, We process health data of thousands of people, a large genetic database, large-scale processing of criminal records]
  publicMonitoring: [CCTV across a shopping centre, cameras monitoring public streets, video surveillance of a railway station]
  intrusive: [monitoring employees' emails and activity, GPS tracking of our drivers, fingerprint scanners for staff attendance, facial recognition at the entrance,
    tracking the location of app users, profiling children online, using AI to screen CVs, software that records workers' screens]
  routine: [sending a newsletter to subscribers, ordinary payroll, a contact form on our website, a list of customers for invoicing]
  depends: [installing a CCTV camera, a camera at our office door, a new CRM, a new HR system, moving to the cloud, using an AI tool, a chatbot, We hold some health data, sick notes of staff, website analytics, a new app]

aiUse:
  banned: [AI that detects the emotions of employees at work, emotion recognition of students in class, social scoring of citizens by their behaviour,
    scraping faces from the internet to build a facial recognition database, subliminal manipulation of people, inferring sexual orientation or race from faces]
  employment: [AI that screens CVs, It ranks job applicants, It sorts applications for a job, an AI recruitment tool that shortlists candidates, AI that evaluates employee performance, It decides on promotions and dismissals,
    KI zur Vorauswahl von Bewerbungen, 用人工智能筛选简历, ذكاء اصطناعي لفرز السير الذاتية]
  education: [AI that grades students' exams, It decides on university admissions, AI proctoring that detects cheating in exams]
  essentialServices: [AI for credit scoring of individuals, It decides who gets a loan, It assesses the creditworthiness of consumers, pricing life or health insurance, It decides eligibility for welfare benefits, triage of emergency calls]
  biometricsOrState: [AI that identifies people remotely by facial recognition, AI that controls the safety of the power grid, assessing visa and asylum applications, AI that helps judges decide cases, AI for police to assess evidence]
  productSafety: [AI in a medical device, It diagnoses diseases from medical images, AI that is a safety component of a machine, the braking system of a self-driving car]
  chatOrContent: [a customer service chatbot, a chatbot on our website that answers questions, a voice assistant that talks to callers, It generates images and videos, AI that writes marketing text, It makes deepfakes]
  generalModel: [We train our own large language model and release it, We provide a general-purpose foundation model]
  everyday: [a spam filter, AI that recommends products in our shop, forecasting demand and stock, predictive maintenance, detecting payment fraud, AI that reads invoices, AI in a video game, optimising delivery routes]
  unclear: [We use AI, We have a machine learning model, We built an AI tool]
  depends: [We use ChatGPT, AI in HR, an AI tool for healthcare, AI for education, AI in a bank, unlocking a phone with your face, analysing customers' emotions in calls,
    sentiment analysis of reviews, pricing car insurance, credit scoring of companies, a chatbot that interviews job candidates, AI that writes job adverts, an AI tutor for pupils, live facial recognition by police, scoring sales leads, a chatbot that gives medical advice]

cards:
  hostedPage: [Customers are redirected to the provider's hosted payment page, We use Stripe Checkout, The payment form is in the provider's iframe, All payments are outsourced to PayPal, We use Shopify's checkout]
  ownForm: [Our own payment form posts card data directly to the processor, Our site builds the card form with JavaScript and direct post]
  ownServer: [Card numbers pass through our own web server, Our backend receives the card data and calls the gateway's API]
  onlineSomehow: [We take card payments online, We have an online shop, We use Stripe, We accept cards on our website]
  dialTerminal: [a dial-up card terminal on a phone line, We use imprint machines]
  internetTerminal: [a standalone card terminal connected to the internet, standalone terminals over IP]
  encryptedTerminal: [We use a validated P2PE solution, terminals with point-to-point encryption]
  till: [Our point-of-sale till system is connected to the internet, an integrated POS system]
  terminalSomehow: [We take cards in our shop, We have a card machine, Cobramos con datáfono, We use card terminals in our restaurant]
  virtualTerminal: [Staff type card numbers into a virtual terminal, We key in phone orders on the provider's web page]
  storedCards: [We store card numbers in our database, We keep customers' card details on our systems]
  serviceProvider: [We are a payment gateway that serves merchants, We are a service provider that processes cards for other businesses]
  unclear: [We accept credit cards, We are a small merchant, We store only tokens, We do not store card numbers, We never see card data]
  depends: [We take payments by phone, We take cards online and in our shops]

event:
  unclear: [What is the deadline?, By when must we reply?, By when must we report it?, We found out, It arrived]
  breach: [We discovered a data breach, Personal data was leaked, When must we notify the breach?, A laptop with customer data was stolen, We emailed personal data to the wrong person, Patient records were exposed,
    When do the 72 hours for the breach end?, Wir haben eine Datenpanne entdeckt, une violation de données, una brecha de datos, um vazamento de dados, 发现数据泄露, اكتشفنا تسرب بيانات]
  incident: [We detected a security incident, We were hit by ransomware, a cyberattack, Our systems had a major outage, a significant incident, When is the early warning due?]
  vulnerability: [A vulnerability in our product is being actively exploited, Attackers are exploiting a flaw in our firmware]
  aiIncident: [Our high-risk AI system caused a serious incident, Someone was injured by our AI system]
  access: [We received a subject access request, We got a DSAR, A customer asked for a copy of their data, A patient requested their medical records, a request to know, a data subject request,
    Ein Auskunftsersuchen ist eingegangen, une demande d'accès, una solicitud de acceso, um pedido de acesso, 收到查阅个人信息的请求, استلمنا طلب اطلاع على البيانات]
  correction: [Someone asked us to correct their data, a rectification request, A patient asked to amend their record]
  erasure: [A customer asked us to delete their data, We received an erasure request, a deletion request, the right to be forgotten]
  objection: [A consumer opted out of the sale of their data, Someone objected to our processing, an opt-out request]
  other: [Our certificate expires, The audit took place, We signed a contract, We received a letter from the regulator, The auditor raised a nonconformity, We received a complaint]
