what-is-it:
  demand: 1
  questions:
    - What is the EU AI Act?
    - AI Act explained
    - I keep hearing that Europe has a law on artificial intelligence. What does it do?
  nearMisses:
    - What is ISO 42001?
  answer: The EU AI Act, Regulation (EU) 2024/1689, regulates AI by risk. It bans some practices, sets strict duties for high-risk systems, requires openness about chatbots and generated content, and has separate rules for general-purpose models.
  steps:
    - List the AI you build or use, with your role and its risk level.
  clauses: ["eu-ai-act:Art. 1"]
who-is-covered:
  demand: 1
  questions:
    - Who does the EU AI Act apply to?
    - AI Act scope
    - How do I know whether Europe's AI law covers our business?
  nearMisses:
    - Who does ISO 42001 apply to?
  answer: The EU AI Act applies to providers who bring AI systems or general-purpose models to the EU market, deployers who use AI professionally in the EU, and importers and distributors. It also reaches providers and deployers abroad whose system's output is used in the EU.
  steps:
    - Record your role for each AI system.
  clauses: ["eu-ai-act:Art. 2"]
mandatory:
  demand: 2
  leads: 'yes'
  questions:
    - Is the EU AI Act legally binding?
    - AI Act mandatory?
    - We sell an AI product in Europe. Is the AI Act a real law that we must obey?
  opposites:
    - Is the EU AI Act a voluntary code?
  nearMisses:
    - Is the NIST AI RMF mandatory?
  answer: The EU AI Act is a regulation that binds those in scope directly in every Member State and is backed by fines. Its duties start in stages and depend on your role and the system's risk.
  steps:
    - Check which duties already apply to you.
  clauses: ["eu-ai-act:Art. 113", "eu-ai-act:Art. 99"]
timeline:
  demand: 1
  questions:
    - When does the EU AI Act apply?
    - AI Act timeline key dates
    - Which parts of Europe's AI law are already live, and which are still to come?
  nearMisses:
    - When did DORA start to apply?
  answer: The EU AI Act's first bans and AI literacy duty have applied since 2 February 2025, general-purpose model rules since 2 August 2025 and most other rules since 2 August 2026. High-risk duties start on 2 December 2027 for Annex III uses and 2 August 2028 for Annex I products.
  steps:
    - Put the relevant date beside each system in your inventory.
  clauses: ["eu-ai-act:Art. 113"]
high-risk-date:
  demand: 1
  questions:
    - When do the EU AI Act's high-risk rules start?
    - high-risk AI deadline postponed
    - I thought our hiring tool had to meet the AI law by August 2026. What is the date now?
  nearMisses:
    - When did the transparency duties start?
  answer: The EU AI Act's high-risk rules apply from 2 December 2027 for Annex III systems and 2 August 2028 for Annex I products. Regulation 2026/1744 postponed them from 2 August 2026 and 2 August 2027.
  steps:
    - Plan conformity work backwards from your date.
  clauses: ["eu-ai-act:Art. 113"]
omnibus:
  demand: 1
  questions:
    - What did the Digital Omnibus change in the EU AI Act?
    - AI Act 2026 amendment Regulation 2026/1744
    - I heard Europe rewrote parts of its AI law in 2026. What is different?
  nearMisses:
    - What changes to NIS2 have been proposed?
  answer: Regulation 2026/1744, the Digital Omnibus on AI, postponed the high-risk rules to December 2027 and August 2028, softened the AI literacy duty and added bans on non-consensual intimate imagery and child sexual abuse material. It also extended some SME relief to small mid-caps.
  steps:
    - Update plans written before July 2026.
  clauses: ["eu-ai-act:Art. 113", "eu-ai-act:Art. 4", "eu-ai-act:Art. 5"]
all-delayed:
  demand: 2
  leads: 'no'
  questions:
    - Has the whole EU AI Act been postponed?
    - AI Act entirely paused until 2027?
    - My boss says we can ignore Europe's AI law until late 2027. Is he right?
  opposites:
    - Are parts of the EU AI Act already in application?
  nearMisses:
    - When do the high-risk rules start?
  answer: The 2026 amendment postponed the EU AI Act's high-risk rules, not the whole Act. The bans, AI literacy, general-purpose model rules and transparency duties already apply.
  steps:
    - Check now for banned uses, staff guidance and AI disclosures.
  clauses: ["eu-ai-act:Art. 113"]
risk-levels:
  demand: 1
  questions:
    - What are the risk categories in the EU AI Act?
    - AI Act four risk levels pyramid
    - How does Europe sort AI tools from harmless to forbidden?
  nearMisses:
    - What are the NIST CSF tiers?
  answer: "The EU AI Act is usually described in four levels: prohibited practices, high-risk systems with strict duties, limited-risk systems with transparency duties, and minimal-risk systems. One system can have both high-risk and transparency duties, and general-purpose models have their own rules."
  steps:
    - Check each use against the bans, then the high-risk lists, then Article 50.
  clauses: ["eu-ai-act:Art. 5", "eu-ai-act:Art. 6", "eu-ai-act:Art. 50"]
minimal-risk:
  demand: 2
  questions:
    - What does the EU AI Act require for minimal-risk AI?
    - low-risk AI obligations
    - We only use things like spam filters and stock forecasts. What does the AI law want from us?
  nearMisses:
    - What is required for high-risk AI?
  answer: For AI that is not banned, high-risk or subject to transparency duties, the EU AI Act requires only steps to support AI literacy. Codes of conduct for such systems are voluntary.
  steps:
    - Record the classification and revisit it if the use changes.
  clauses: ["eu-ai-act:Art. 4", "eu-ai-act:Art. 95"]
where-to-start:
  demand: 1
  questions:
    - How do we get started with EU AI Act compliance?
    - AI Act checklist first steps
    - I have been told to get us ready for Europe's AI law. What do I do first?
  nearMisses:
    - How do we get started with ISO 42001?
  answer: Start EU AI Act work with an inventory of the AI you build or use, noting your role and each system's risk level. Stop any banned use, give staff guidance, add the required disclosures and then plan for any high-risk duties.
  steps:
    - Ask every team and key vendor which AI features are in use.
  practice: true
ai-definition:
  demand: 1
  questions:
    - What counts as an AI system under the EU AI Act?
    - AI system definition
    - How can we tell whether our software is AI in the eyes of European law?
  nearMisses:
    - What is a general-purpose AI model?
  answer: Under the EU AI Act, an AI system is a machine-based system that works with some autonomy, may adapt once deployed, and infers from its input how to produce predictions, content, recommendations or decisions. The ability to infer is the key test.
  steps:
    - Compare borderline tools with the Commission's guidelines on the definition.
  clauses: ["eu-ai-act:Art. 3"]
rule-based:
  demand: 3
  leads: 'no'
  questions:
    - Is simple rule-based software an AI system under the EU AI Act?
    - ordinary spreadsheet formula counts as AI?
    - Our program just follows fixed if-then steps that we wrote. Does the AI law cover it?
  opposites:
    - Is ordinary fixed-rule software outside the AI Act?
  nearMisses:
    - Is a machine learning model an AI system?
  answer: The EU AI Act covers systems that infer how to produce their output. Its recitals exclude software that only executes rules defined by people, although logic-based systems that reason from encoded knowledge can qualify.
  steps:
    - Record how the software works and why it does not infer.
  clauses: ["eu-ai-act:Art. 3"]
  practice: true
non-eu:
  demand: 1
  leads: 'yes'
  questions:
    - Can the EU AI Act apply to companies outside the EU?
    - AI Act extraterritorial for US and UK companies?
    - We are in California and sell our AI product to European customers. Does their AI law reach us?
  opposites:
    - Is a company safe from the AI Act just because it has no EU office?
  nearMisses:
    - Is the AI Act part of UK law?
  answer: The EU AI Act applies to providers anywhere who bring AI systems or general-purpose models to the EU market. It also covers providers and deployers abroad when the system's output is used in the EU.
  steps:
    - Identify EU customers and where outputs are used.
  clauses: ["eu-ai-act:Art. 2"]
uk-law:
  demand: 3
  leads: 'no'
  questions:
    - Is the EU AI Act part of the law in Great Britain?
    - AI Act adopted in England?
    - We build and use AI only in England, and nothing it produces is used in the EU. Does the EU AI Act bind us?
  opposites:
    - Is purely British use of AI outside the EU AI Act?
  nearMisses:
    - Which UK laws regulate AI?
  answer: The EU AI Act is not law in Great Britain. A British business is caught only through an EU link, such as an EU establishment, supplying AI to the EU market or having its system's output used there.
  steps:
    - Check UK data protection, equality and sector rules instead.
  clauses: ["eu-ai-act:Art. 2"]
  practice: true
small-business:
  demand: 1
  leads: 'no'
  questions:
    - Are small businesses exempt from the EU AI Act?
    - AI Act start-up exemption exists?
    - There are only five of us. Does that take us out of Europe's AI law?
  opposites:
    - Does the AI Act apply to small companies too?
  nearMisses:
    - Are small businesses exempt from NIS2?
  answer: The EU AI Act has no size exemption; duties follow your role and the system's risk. SMEs and start-ups get lower fine caps, simplified documentation and support.
  steps:
    - Classify your systems, as most carry few duties.
  clauses: ["eu-ai-act:Art. 2", "eu-ai-act:Art. 99", "eu-ai-act:Art. 62"]
sme-relief:
  demand: 3
  questions:
    - What help does the EU AI Act give SMEs?
    - AI Act SME simplifications
    - We are a start-up building a high-risk tool. What is made easier for us?
  nearMisses:
    - Are SMEs exempt from the AI Act?
  answer: The EU AI Act gives SMEs and start-ups priority sandbox access, assessment fees scaled to size and a simplified technical documentation form. Those without partner or linked enterprises may also simplify parts of the quality management system.
  steps:
    - Confirm your SME status, counting linked companies.
  clauses: ["eu-ai-act:Art. 62", "eu-ai-act:Art. 11", "eu-ai-act:Art. 63"]
provider-vs-deployer:
  demand: 1
  questions:
    - What is the difference between a provider and a deployer under the EU AI Act?
    - provider vs deployer
    - How do we tell whether the AI law treats us as the maker of a tool or just its user?
  nearMisses:
    - What is the difference between a controller and a processor?
  answer: Under the EU AI Act, a provider develops an AI system, or has it developed, and releases it under its own name. A deployer uses an AI system under its own authority for professional purposes. Providers carry most duties, and you can be both.
  steps:
    - Decide the role system by system.
  clauses: ["eu-ai-act:Art. 3"]
api-wrapper:
  demand: 1
  leads: 'yes'
  questions:
    - Are we a provider under the EU AI Act if we sell our own product built on another company's model?
    - own-brand app on OpenAI API makes us AI system provider?
    - We put our name on an assistant that runs on Claude and sell it in Europe. Do we count as its maker?
  opposites:
    - Are we merely a deployer when we sell our own app built on someone else's model?
  nearMisses:
    - Does fine-tuning a model make us a general-purpose model provider?
  answer: Building a third-party model into an AI system that you release under your own name makes you that system's provider under the EU AI Act. The model's developer keeps the general-purpose model duties.
  steps:
    - Classify your system by its purpose and check the transparency duties.
  clauses: ["eu-ai-act:Art. 3", "eu-ai-act:Art. 53"]
internal-tool:
  demand: 2
  leads: 'yes'
  questions:
    - Does the EU AI Act apply to AI that we build only for internal use?
    - in-house AI tool covered by AI Act?
    - Our EU team made an AI tool for its own daily work and will never sell it. Does the law still count it?
  opposites:
    - Are internal AI tools exempt from the AI Act?
  nearMisses:
    - Does the AI Act apply to prototypes still in development?
  answer: Putting an AI system into service for your own use in the EU makes you its provider under the EU AI Act, and normally its deployer too. The duties depend on its risk level.
  steps:
    - Classify in-house tools as you would products.
  clauses: ["eu-ai-act:Art. 3", "eu-ai-act:Art. 2"]
free-product:
  demand: 3
  leads: 'yes'
  questions:
    - Does the EU AI Act cover AI products offered free of charge?
    - free AI app in scope of AI Act?
    - Our company gives its closed-source AI app away in Europe. Does the law still apply?
  opposites:
    - Does charging nothing take an AI product outside the AI Act?
  nearMisses:
    - Is open-source AI exempt?
  answer: You are a provider under the EU AI Act whether you supply the system for payment or free of charge. A free price is not the same as a free and open-source licence.
  steps:
    - Include free tiers and public betas in your inventory.
  clauses: ["eu-ai-act:Art. 3"]
open-source:
  demand: 2
  questions:
    - Is open-source AI exempt from the EU AI Act?
    - AI Act open source system exemption
    - We publish our AI tool's code for anyone to use. How far does that take us out of the law?
  nearMisses:
    - Which duties apply to open-weight general-purpose models?
  answer: AI systems under free and open-source licences are outside the EU AI Act unless they are high-risk, prohibited or subject to the Article 50 transparency duties. Open general-purpose models have a separate, partial exemption.
  steps:
    - Check the system's purpose before relying on its licence.
  clauses: ["eu-ai-act:Art. 2", "eu-ai-act:Art. 53"]
research:
  demand: 2
  questions:
    - Does the EU AI Act apply to research and development?
    - AI Act R&D prototype exemption
    - Our AI is still an experiment in the lab. When does the law begin to matter?
  nearMisses:
    - What is an AI regulatory sandbox?
  answer: The EU AI Act excludes AI built and used solely for scientific research, and research, testing and development before release. Testing in real-world conditions is not excluded.
  steps:
    - Review the position before any pilot with real users.
  clauses: ["eu-ai-act:Art. 2"]
personal-use:
  demand: 3
  leads: 'no'
  questions:
    - Does the EU AI Act put deployer duties on purely personal use?
    - private hobby use of AI regulated?
    - I use a chatbot at home to plan holidays. Does the AI law give me any duties?
  opposites:
    - Is purely personal use of AI free of deployer duties?
  nearMisses:
    - Does the AI Act apply to freelancers using AI for work?
  answer: People using AI for purely personal, non-professional purposes have no deployer duties under the EU AI Act. Other laws, such as criminal and copyright law, still apply.
  steps:
    - Treat any freelance or business use as professional.
  clauses: ["eu-ai-act:Art. 2"]
military:
  demand: 3
  questions:
    - Does the EU AI Act cover military AI?
    - AI Act defence dual-use exclusion
    - We sell the same AI to the army and to civilian firms. Which part does the law reach?
  nearMisses:
    - Does the AI Act cover police use of AI?
  answer: The EU AI Act excludes AI used exclusively for military, defence or national security purposes. A system also supplied or used for civilian or law enforcement purposes is covered for those purposes.
  steps:
    - Assess every civilian use separately.
  clauses: ["eu-ai-act:Art. 2"]
existing-systems:
  demand: 2
  questions:
    - Does the EU AI Act apply to high-risk systems already on the market?
    - AI Act grandfathering legacy systems
    - Our hiring tool was launched before the high-risk rules start. Must we rework it?
  nearMisses:
    - When must older general-purpose models comply?
  answer: High-risk systems released before the EU AI Act's high-risk rules apply are caught only if their design later changes significantly. Those meant for public authorities must comply by 2 August 2030 regardless, and the bans apply to all systems.
  steps:
    - Record the release date and assess each later design change.
  clauses: ["eu-ai-act:Art. 111"]
versus-gdpr:
  demand: 1
  questions:
    - How does the EU AI Act relate to the GDPR?
    - AI Act vs GDPR
    - We already follow European privacy law. How does the AI law fit with it?
  nearMisses:
    - How does ISO 42001 relate to the GDPR?
  answer: The EU AI Act applies alongside the GDPR and does not replace it. The Act regulates AI systems by risk whether or not they use personal data, while the GDPR governs any personal data used to train or run them.
  steps:
    - Run the AI classification and the privacy assessment together.
  clauses: ["eu-ai-act:Art. 2"]
certification:
  demand: 1
  leads: 'no'
  questions:
    - Is there a general EU AI Act certificate that companies must get?
    - AI Act certification required for all AI?
    - A customer wants proof that our company is AI Act certified. Does every AI business need that?
  opposites:
    - Can most AI be sold in the EU without a certificate?
  nearMisses:
    - How long is a notified body certificate valid?
  answer: The EU AI Act has no general company certificate. Only high-risk systems need a conformity assessment, and providers carry out most Annex III assessments themselves.
  steps:
    - Give customers your role, risk classification and the duties you meet.
  clauses: ["eu-ai-act:Art. 43"]
harmonised-standards:
  demand: 2
  questions:
    - What are harmonised standards under the EU AI Act?
    - AI Act presumption of conformity standards
    - Which technical standards would let us show that our AI meets European law?
  nearMisses:
    - Is ISO 42001 certification mandatory?
  answer: Harmonised standards are European standards cited in the Official Journal; following them gives a presumption of conformity with the EU AI Act requirements that they cover. They are voluntary, and other standards give no such presumption.
  steps:
    - Check which standards have been cited before relying on one.
  clauses: ["eu-ai-act:Art. 40"]
cost:
  demand: 3
  questions:
    - How much does EU AI Act compliance cost?
    - AI Act compliance budget
    - What should we set aside to meet Europe's AI law?
  nearMisses:
    - How large are AI Act fines?
  answer: EU AI Act cost depends on role and risk. Users of everyday tools mainly need an inventory, staff guidance and disclosures, while high-risk providers face a substantial engineering, documentation and quality management project.
  steps:
    - Classify your systems before seeking quotes.
  practice: true
ai-officer:
  demand: 2
  leads: 'no'
  questions:
    - Does the EU AI Act require an AI officer?
    - AI compliance officer mandatory?
    - Must we appoint someone like a data protection officer, but for AI?
  opposites:
    - Can we comply with the AI Act without an AI officer?
  nearMisses:
    - Who must oversee a high-risk system?
  answer: The EU AI Act requires no AI officer or ethics board. High-risk providers must allocate accountability in their quality system, and high-risk deployers must assign competent people to oversight.
  steps:
    - Name an owner for AI compliance anyway.
  clauses: ["eu-ai-act:Art. 17", "eu-ai-act:Art. 26"]
inventory:
  demand: 2
  questions:
    - Does the EU AI Act require an AI inventory or AI policy?
    - AI register internal policy required
    - What paperwork does the AI law expect from a company that only uses ordinary AI tools?
  nearMisses:
    - Must high-risk systems be registered in the EU database?
  answer: The EU AI Act has no general duty to keep an AI inventory or usage policy. Both are the usual way to show that you have checked for banned, high-risk and transparency cases and supported AI literacy.
  steps:
    - Record each tool's purpose, owner, vendor, role and risk level.
  practice: true
literacy:
  demand: 1
  questions:
    - What is the AI literacy requirement in the EU AI Act?
    - Article 4 AI literacy training duty
    - Our staff use AI at work. What does European law say about teaching them?
  nearMisses:
    - What competence does ISO 42001 require?
  answer: Providers and deployers of any AI system must take steps to help their staff, and others operating AI for them, develop AI literacy suited to their knowledge and the setting. This EU AI Act duty has applied since 2 February 2025.
  steps:
    - Give role-based guidance or training and keep a record.
  clauses: ["eu-ai-act:Art. 4", "eu-ai-act:Art. 113"]
literacy-certificate:
  demand: 2
  leads: 'no'
  questions:
    - Does the EU AI Act require an AI literacy certificate or exam?
    - certified AI training mandatory?
    - A training company says that every employee must pass its AI course by law. Is that true?
  opposites:
    - Is in-house AI training without a certificate acceptable?
  nearMisses:
    - What should AI literacy training cover?
  answer: The EU AI Act prescribes no course, exam or certificate for AI literacy. Since the 2026 amendment you must take supporting steps but need not guarantee that any individual reaches a particular level.
  steps:
    - Keep a simple record of what you provided and to whom.
  clauses: ["eu-ai-act:Art. 4"]
literacy-content:
  demand: 3
  questions:
    - What should AI literacy training cover under the EU AI Act?
    - AI literacy course content
    - I have to run a session on AI for our staff. What should be in it?
  nearMisses:
    - Is an AI literacy certificate required?
  answer: "The EU AI Act sets no syllabus: AI literacy steps should suit people's knowledge, the setting and those affected. Useful training covers how your tools work, errors and bias, permitted data, checking output, banned uses and reporting problems."
  steps:
    - Add deeper sessions for developers and overseers.
  clauses: ["eu-ai-act:Art. 4"]
  practice: true
literacy-contractors:
  demand: 3
  leads: 'yes'
  questions:
    - Does the EU AI Act's literacy duty extend to contractors?
    - AI literacy covers freelancers working for us?
    - Agency workers operate our AI tools for us. Should our AI guidance reach them too?
  opposites:
    - Is AI literacy only for employees?
  nearMisses:
    - Must we train our customers in AI?
  answer: The EU AI Act's literacy duty covers staff and other people who operate or use AI systems on your behalf, which includes contractors and service providers.
  steps:
    - Add AI guidance to contractor onboarding.
  clauses: ["eu-ai-act:Art. 4"]
chatgpt-at-work:
  demand: 1
  questions:
    - What does the EU AI Act require if staff use ChatGPT or Copilot?
    - using ChatGPT at work AI Act obligations
    - Our team drafts emails and summaries with a chatbot. What does Europe's AI law ask of us?
  nearMisses:
    - Can we put personal data into ChatGPT under the GDPR?
  answer: Using tools such as ChatGPT at work makes you a deployer under the EU AI Act. For everyday tasks you must support AI literacy, avoid banned uses and disclose deep fakes and certain published text; uses such as ranking job applicants can be high-risk.
  steps:
    - Issue rules on approved tools and uses.
  clauses: ["eu-ai-act:Art. 4", "eu-ai-act:Art. 50", "eu-ai-act:Art. 25"]
vendor-covers-us:
  demand: 2
  leads: 'no'
  questions:
    - Does our vendor's EU AI Act compliance cover our own duties?
    - buying compliant AI removes deployer obligations?
    - The company that sold us the AI says it has dealt with the law. Does that leave us nothing to do?
  opposites:
    - Do we have our own AI Act duties when we buy AI?
  nearMisses:
    - What should we ask an AI vendor?
  answer: The EU AI Act gives deployers their own duties, whatever the provider has done. They include AI literacy, certain disclosures and, for high-risk systems, proper use, oversight, monitoring and logs.
  steps:
    - List your deployer duties for each bought system.
  clauses: ["eu-ai-act:Art. 4", "eu-ai-act:Art. 26", "eu-ai-act:Art. 50"]
vendor-questions:
  demand: 2
  questions:
    - What should we ask an AI vendor about the EU AI Act?
    - AI procurement due diligence questions
    - We are about to buy an AI tool. What should we get from the seller for European law?
  nearMisses:
    - What must an importer of high-risk AI check?
  answer: Ask an AI vendor for the system's intended purpose, EU AI Act classification, limits, data use and content marking. For high-risk systems, also ask for instructions, log access and its plan for the declaration of conformity, CE marking and registration.
  steps:
    - Put notice of changes and incidents in the contract.
  practice: true
agents:
  demand: 3
  questions:
    - How does the EU AI Act treat AI agents?
    - agentic AI regulation EU
    - Our AI books things and sends messages on its own. Which European rules apply?
  nearMisses:
    - How does the AI Act treat general-purpose models?
  answer: "The EU AI Act has no separate risk category for agents: they are AI systems, classified by their purpose. An agent can be high-risk in a listed use, and people dealing with it directly must be told that it is AI unless that is obvious."
  steps:
    - Classify each task that the agent performs.
  clauses: ["eu-ai-act:Art. 3", "eu-ai-act:Art. 6", "eu-ai-act:Art. 50"]
coding-assistant:
  demand: 3
  leads: 'no'
  questions:
    - Does using an AI coding assistant make our software an AI system under the EU AI Act?
    - code written with Copilot makes product AI?
    - Our ordinary accounting app was partly written by a chatbot. Does that turn it into regulated AI?
  opposites:
    - Can software written with AI help be outside the AI Act?
  nearMisses:
    - Does adding a chatbot to our app make us a provider?
  answer: The EU AI Act looks at how a product works, not how its code was written. Software that does not itself infer is not an AI system, though you are a deployer of the coding assistant.
  steps:
    - Include developers in your AI literacy measures.
  clauses: ["eu-ai-act:Art. 3"]
prohibited:
  demand: 1
  questions:
    - Which AI practices does the EU AI Act prohibit?
    - banned AI list unacceptable risk
    - What are we simply not allowed to do with AI in Europe?
  nearMisses:
    - Which AI uses are high-risk?
  answer: "The EU AI Act bans ten practices: harmful manipulation, exploiting vulnerable people, non-consensual intimate imagery, child sexual abuse material, social scoring, predicting crime from profiling alone, untargeted face scraping, emotion recognition at work or in education, biometric sorting by sensitive traits, and most live police biometric identification in public."
  steps:
    - Screen every AI use against Article 5 and stop any that matches.
  clauses: ["eu-ai-act:Art. 5"]
emotion-at-work:
  demand: 1
  leads: 'no'
  questions:
    - Does the EU AI Act allow emotion recognition to assess employees or students?
    - AI mood tracking of staff by webcam legal in EU?
    - Can we use AI on our EU call centre staff's voices to score how cheerful they feel?
  opposites:
    - Is AI emotion recognition for rating staff banned in the EU?
  nearMisses:
    - Can we use emotion recognition on customers?
  answer: The EU AI Act bans using AI to infer people's emotions from biometric data in workplaces and educational institutions, except for medical or safety reasons. The ban has applied since 2 February 2025.
  steps:
    - Switch off such features, including in interview tools.
  clauses: ["eu-ai-act:Art. 5", "eu-ai-act:Art. 3", "eu-ai-act:Art. 113"]
emotion-customers:
  demand: 3
  questions:
    - How does the EU AI Act treat emotion recognition of customers?
    - customer voice emotion detection rules
    - We want AI to tell from callers' voices when they are angry. What applies?
  nearMisses:
    - Is sentiment analysis of written reviews emotion recognition?
  answer: Emotion recognition of customers is not banned as such by the EU AI Act, but it is high-risk under Annex III and the people exposed must be told. It must not also infer your employees' emotions.
  steps:
    - Give notice now, check the GDPR and prepare for the high-risk duties.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 50", "eu-ai-act:Art. 5"]
text-sentiment:
  demand: 3
  leads: 'no'
  questions:
    - Is sentiment analysis of written text emotion recognition under the EU AI Act?
    - text sentiment analysis counts as emotion recognition?
    - Our tool sorts written product reviews into happy and unhappy. Is that the restricted kind of emotion AI?
  opposites:
    - Is sentiment analysis of text outside the emotion recognition rules?
  nearMisses:
    - Is emotion recognition of customers high-risk?
  answer: Emotion recognition under the EU AI Act means inferring emotions or intentions from biometric data, such as a face or voice. Analysing only the content of written text falls outside that definition.
  steps:
    - Check the employment rules if you apply it to staff messages.
  clauses: ["eu-ai-act:Art. 3"]
facial-recognition:
  demand: 1
  questions:
    - Does the EU AI Act ban facial recognition?
    - facial recognition legal in EU AI Act
    - We want cameras that recognise people's faces. What does Europe's AI law say?
  nearMisses:
    - Does the AI Act ban emotion recognition?
  answer: The EU AI Act bans untargeted scraping to build face databases and most live police identification in public, but not all facial recognition. Other remote identification is high-risk, merely verifying a claimed identity is not, and the GDPR restricts both.
  steps:
    - Establish whether you identify or only verify, and find a GDPR basis.
  clauses: ["eu-ai-act:Art. 5", "eu-ai-act:Annex III", "eu-ai-act:Art. 2"]
face-scraping:
  demand: 3
  leads: 'no'
  questions:
    - Does the EU AI Act allow untargeted scraping of faces for a recognition database?
    - mass scraping photos for face search legal in EU?
    - Can we harvest everyone's public photos to build a face-matching service in Europe?
  opposites:
    - Is indiscriminate face scraping for recognition databases banned?
  nearMisses:
    - Can we scrape text to train a language model?
  answer: The EU AI Act bans AI systems that create or expand facial recognition databases by untargeted scraping of the internet or CCTV footage, even where the images are public.
  steps:
    - Check where any supplier's face database came from.
  clauses: ["eu-ai-act:Art. 5"]
social-scoring:
  demand: 2
  questions:
    - What is social scoring under the EU AI Act?
    - social scoring ban private companies
    - We give customers a trust score. When would that be forbidden?
  nearMisses:
    - Is credit scoring high-risk?
  answer: Banned social scoring under the EU AI Act is rating people over time by behaviour or personal traits where the score leads to worse treatment in an unrelated context, or to unjustified or disproportionate treatment. It covers private as well as public bodies.
  steps:
    - Check that each input is relevant and each consequence proportionate.
  clauses: ["eu-ai-act:Art. 5"]
manipulation:
  demand: 3
  questions:
    - When is AI manipulation banned by the EU AI Act?
    - AI dark patterns personalised advertising ban
    - Our AI nudges shoppers to buy more. Where is the legal line?
  nearMisses:
    - Must a chatbot say that it is AI?
  answer: The EU AI Act bans subliminal, manipulative or deceptive AI that distorts people's decisions and is reasonably likely to cause significant harm, and likewise exploiting age, disability or hardship. Ordinary lawful advertising is not banned as such.
  steps:
    - Review persuasive features for deception and for effects on vulnerable users.
  clauses: ["eu-ai-act:Art. 5"]
  practice: true
nudifiers:
  demand: 2
  leads: 'yes'
  questions:
    - Does the EU AI Act ban AI that makes non-consensual intimate images?
    - nudify apps banned in EU?
    - Is an app that undresses real people's photos without their consent forbidden in Europe?
  opposites:
    - Are nudification apps allowed if the output is labelled?
  nearMisses:
    - Must deep fakes be labelled?
  answer: Since 2 December 2026 the EU AI Act has banned AI that makes realistic intimate material of an identifiable person without explicit consent, and child sexual abuse material. Providers are caught where that is the purpose, or is foreseeable and reproducible without adequate safeguards.
  steps:
    - Test and document the safeguards on any image or video generator.
  clauses: ["eu-ai-act:Art. 5", "eu-ai-act:Art. 113"]
biometric-categorisation:
  demand: 3
  leads: 'no'
  questions:
    - Does the EU AI Act let a business infer people's race or sexual orientation from their faces?
    - inferring religion from biometrics allowed in EU?
    - Can our shop cameras in Europe guess each visitor's ethnicity for marketing?
  opposites:
    - Is biometric sorting of customers by sensitive traits banned?
  nearMisses:
    - Is face verification for login allowed?
  answer: The EU AI Act bans using biometric data to infer individuals' race, political views, union membership, beliefs, sex life or sexual orientation. Labelling lawfully obtained datasets and categorising data in law enforcement fall outside the ban.
  steps:
    - Remove such inferences from the system.
  clauses: ["eu-ai-act:Art. 5"]
predictive-policing:
  demand: 3
  questions:
    - Does the EU AI Act ban predictive policing?
    - AI crime prediction ban
    - How far may software go in guessing who will commit a crime?
  nearMisses:
    - When may police use live facial recognition?
  answer: The EU AI Act bans predicting that a person will commit a crime purely from profiling or personality traits. AI that supports a human assessment based on verifiable facts linked to criminal activity is allowed, but police use of it is high-risk.
  steps:
    - Document the facts and human judgement behind each assessment.
  clauses: ["eu-ai-act:Art. 5", "eu-ai-act:Annex III"]
police-live:
  demand: 3
  questions:
    - When may police use live facial recognition under the EU AI Act?
    - real-time remote biometric identification exceptions
    - In what cases can officers scan faces in a European street as people walk past?
  nearMisses:
    - May a shop use facial recognition?
  answer: The EU AI Act allows live police facial recognition in public only where national law permits and it is strictly necessary to find missing people, certain victims or suspects of listed serious crimes, or avert imminent danger to life or a terrorist attack. Each use needs prior judicial or independent approval, except briefly in emergencies.
  steps:
    - Check whether national law authorises it at all; in an emergency, request approval within 24 hours.
  clauses: ["eu-ai-act:Art. 5", "eu-ai-act:Annex II"]
what-is-high-risk:
  demand: 1
  questions:
    - What makes an AI system high-risk under the EU AI Act?
    - high-risk AI classification test
    - How do we find out whether our AI tool falls in the strictly regulated group?
  nearMisses:
    - What makes a model one with systemic risk?
  answer: An AI system is high-risk under the EU AI Act if its use is listed in Annex III, or if it is a product or safety component needing third-party assessment under an Annex I product law. Narrow exceptions exist for Annex III systems.
  steps:
    - Write down the intended purpose and compare it with both annexes.
  clauses: ["eu-ai-act:Art. 6"]
annex-iii:
  demand: 1
  questions:
    - Which uses are listed in Annex III of the EU AI Act?
    - high-risk AI examples areas
    - In which fields does Europe treat AI as especially risky?
  nearMisses:
    - Which AI practices are banned?
  answer: "Annex III of the EU AI Act lists specific high-risk uses in eight areas: biometrics, critical infrastructure, education, employment, essential services such as credit and benefits, law enforcement, migration and borders, and justice and democratic processes."
  steps:
    - Read the listed uses, as not all AI in these areas is high-risk.
  clauses: ["eu-ai-act:Annex III"]
high-risk-banned:
  demand: 2
  leads: 'no'
  questions:
    - Is high-risk AI banned by the EU AI Act?
    - high-risk means prohibited?
    - Our tool turns out to be high-risk. Does that label mean we cannot sell it in Europe?
  opposites:
    - Can high-risk AI lawfully be sold in the EU?
  nearMisses:
    - Which AI practices are banned?
  answer: The EU AI Act allows high-risk systems that meet its requirements and pass conformity assessment. Only the practices in Article 5 are banned.
  steps:
    - Plan for the provider or deployer duties that apply.
  clauses: ["eu-ai-act:Art. 16", "eu-ai-act:Art. 5"]
exception:
  demand: 2
  questions:
    - When is an Annex III system not high-risk under the EU AI Act?
    - Article 6(3) exception narrow procedural task
    - Our AI only tidies up job applications into a standard format. How could it avoid the high-risk label?
  nearMisses:
    - Are high-risk systems already on the market exempt?
  answer: An Annex III system escapes the EU AI Act's high-risk class if it poses no significant risk because it only does a narrow procedural task, improves finished human work, spots decision patterns without replacing human review, or does preparatory work. A system that profiles people never qualifies.
  steps:
    - Document the assessment before release and register the system.
  clauses: ["eu-ai-act:Art. 6"]
human-in-loop:
  demand: 2
  leads: 'no'
  questions:
    - Does a human making the final decision automatically stop AI being high-risk under the EU AI Act?
    - human in the loop avoids high-risk?
    - Our AI ranks candidates but a recruiter has the last word. Does that alone get us off the hook?
  opposites:
    - Can AI be high-risk even when a person makes the final decision?
  nearMisses:
    - What human oversight does high-risk AI need?
  answer: Human review does not by itself take a system out of the EU AI Act's high-risk class; oversight is one of the duties of that class. The exception covers only limited tasks that do not materially influence decisions, and never profiling.
  steps:
    - Classify by intended purpose, then design the oversight.
  clauses: ["eu-ai-act:Art. 6", "eu-ai-act:Art. 14"]
who-classifies:
  demand: 3
  questions:
    - Who decides whether an AI system is high-risk under the EU AI Act?
    - AI risk classification self-assessment wrong
    - Does an official tell us our AI's risk level, and what if we get it wrong?
  nearMisses:
    - Who carries out the conformity assessment?
  answer: The provider classifies its own system under the EU AI Act, by intended purpose. An authority can overrule that and order compliance by a deadline, with fines for missing it or for misclassifying to evade the rules.
  steps:
    - Keep written reasons that match your marketing claims.
  clauses: ["eu-ai-act:Art. 6", "eu-ai-act:Art. 80"]
recruitment:
  demand: 1
  leads: 'yes'
  questions:
    - Is AI that screens or ranks job applicants high-risk under the EU AI Act?
    - CV ranking AI high-risk?
    - Our software scores applicants so that we know whom to interview. Is that in the strictly regulated group?
  opposites:
    - Is AI that ranks candidates treated as low-risk?
  nearMisses:
    - Is using AI to draft a job advert high-risk?
  answer: AI for screening applications, rating candidates or targeting job adverts is high-risk under Annex III of the EU AI Act. The high-risk duties apply from 2 December 2027, to both the provider and the employer; systems released earlier are generally caught only after a significant design change.
  steps:
    - Ask the vendor for its conformity plan and prepare human oversight.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 113", "eu-ai-act:Art. 111"]
worker-management:
  demand: 2
  leads: 'yes'
  questions:
    - Is AI that evaluates employees' performance high-risk under the EU AI Act?
    - AI staff performance monitoring high-risk?
    - We want software to rate our workers and suggest promotions. Is that strictly regulated?
  opposites:
    - Is AI performance scoring of staff minimal-risk?
  nearMisses:
    - Is emotion recognition at work allowed?
  answer: The EU AI Act lists as high-risk AI used for promotion, dismissal or terms of work, for allocating tasks by behaviour or personal traits, and for monitoring or evaluating workers' performance and conduct.
  steps:
    - Check national rules on consulting workers before rollout.
  clauses: ["eu-ai-act:Annex III"]
credit:
  demand: 2
  leads: 'yes'
  questions:
    - Is AI credit scoring of individuals high-risk under the EU AI Act?
    - consumer creditworthiness AI high-risk?
    - Our model decides which people can get a loan. Is that in the strictly regulated group?
  opposites:
    - Is AI consumer credit scoring outside the high-risk list?
  nearMisses:
    - Is fraud detection high-risk?
  answer: AI that evaluates individuals' creditworthiness or sets their credit score is high-risk under the EU AI Act. Its deployers also need a fundamental rights impact assessment once the high-risk rules apply on 2 December 2027; systems released earlier are generally caught only after a significant design change.
  steps:
    - Map the requirements to your model risk controls.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 27", "eu-ai-act:Art. 111"]
fraud:
  demand: 3
  leads: 'no'
  questions:
    - Is a bank's AI for detecting financial fraud high-risk under the EU AI Act?
    - payment fraud detection AI high-risk?
    - Our bank's model only flags suspicious card payments. Is that in the strictly regulated group?
  opposites:
    - Is financial fraud detection left out of the high-risk list?
  nearMisses:
    - Is AI for anti-money laundering checks high-risk?
  answer: The EU AI Act expressly leaves AI used to detect financial fraud out of its high-risk credit scoring category. Using the same system to judge individuals' creditworthiness would be high-risk.
  steps:
    - Document the purpose and keep it apart from lending decisions.
  clauses: ["eu-ai-act:Annex III"]
insurance:
  demand: 3
  questions:
    - Which insurance AI is high-risk under the EU AI Act?
    - AI underwriting pricing high-risk
    - We use AI to set premiums for life and car cover. Which of those is strictly regulated?
  nearMisses:
    - Does DORA apply to insurers?
  answer: The EU AI Act lists AI for risk assessment and pricing of individuals in life and health insurance as high-risk. Pricing for motor, home and other lines is not listed.
  steps:
    - Classify models by line of business.
  clauses: ["eu-ai-act:Annex III"]
education:
  demand: 2
  questions:
    - Which AI in education is high-risk under the EU AI Act?
    - edtech AI grading proctoring high-risk
    - Our school wants AI to mark essays and watch exams. How is that treated?
  nearMisses:
    - Is emotion recognition allowed in schools?
  answer: The EU AI Act treats AI for admissions, evaluating learning outcomes (including to steer learning), deciding a learner's level and detecting cheating in tests as high-risk. Study aids that do none of these are not listed.
  steps:
    - Classify each feature and check that none infers emotions.
  clauses: ["eu-ai-act:Annex III"]
medical:
  demand: 2
  questions:
    - When is medical AI high-risk under the EU AI Act?
    - AI medical device MDR AI Act
    - Our software helps doctors read scans. How does the AI law treat it?
  nearMisses:
    - Does HIPAA cover AI tools?
  answer: Medical AI is high-risk under the EU AI Act if it is a device, or a device's safety component, that needs notified body assessment. Those duties apply from 2 August 2028 within the existing device procedure; emergency triage is listed separately in Annex III.
  steps:
    - Confirm the device class and speak to your notified body.
  clauses: ["eu-ai-act:Art. 6", "eu-ai-act:Art. 43", "eu-ai-act:Annex III"]
machinery-vehicles:
  demand: 3
  questions:
    - How does the EU AI Act treat AI in machinery and vehicles?
    - Annex I Section B machinery cars
    - We put AI safety features into industrial machines. Which law leads?
  nearMisses:
    - How does the AI Act treat medical devices?
  answer: High-risk AI in vehicles, aircraft, rail, marine equipment and, since the 2026 amendment, machinery is mainly left to those products' own laws. They are in Section B of the EU AI Act's Annex I.
  steps:
    - Follow the AI requirements in your sector's product law.
  clauses: ["eu-ai-act:Annex I", "eu-ai-act:Art. 2"]
safety-component:
  demand: 3
  questions:
    - What is a safety component under the EU AI Act?
    - AI safety component definition quality control
    - The AI in our product only saves energy. What would make it count as a safety part?
  nearMisses:
    - What is a serious incident?
  answer: Under the EU AI Act, a safety component is meant to prevent or reduce risks to people or property, or endangers them if it fails. AI used only for non-safety assistance, optimisation, convenience or quality control does not count, unless its failure would endanger health and safety.
  steps:
    - Analyse what happens when the AI fails.
  clauses: ["eu-ai-act:Art. 3", "eu-ai-act:Art. 6"]
biometric-login:
  demand: 3
  leads: 'no'
  questions:
    - Is biometric login high-risk under the EU AI Act?
    - one-to-one face verification high-risk?
    - Our app only checks a selfie to confirm that users are who they claim to be. Is that strictly regulated AI?
  opposites:
    - Is simple identity verification outside the high-risk list?
  nearMisses:
    - Is identifying people in a crowd high-risk?
  answer: Biometric verification whose only purpose is to confirm a claimed identity is excluded from the EU AI Act's high-risk list. The GDPR's rules on biometric data still apply.
  steps:
    - Record the purpose and check your GDPR basis.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 2"]
chatbot-high-risk:
  demand: 1
  leads: 'no'
  questions:
    - Is an ordinary customer service chatbot high-risk under the EU AI Act?
    - FAQ chatbot high-risk?
    - Our website bot answers questions about deliveries. Is it in the strictly regulated group?
  opposites:
    - Is a simple support chatbot outside the high-risk class?
  nearMisses:
    - Are we liable for a chatbot's wrong answers?
  answer: An ordinary support chatbot is not high-risk under the EU AI Act, though people must be told that it is AI unless that is obvious. It becomes high-risk if meant for a listed use, such as assessing job applicants or creditworthiness.
  steps:
    - Add the notice and limit the bot to its purpose.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 50"]
recommender:
  demand: 3
  leads: 'no'
  questions:
    - Are shopping recommendation engines high-risk under the EU AI Act?
    - product recommender AI high-risk?
    - Our online shop uses AI to suggest things that people might buy. Is that strictly regulated?
  opposites:
    - Are product recommendations outside the high-risk list?
  nearMisses:
    - Is targeting job adverts high-risk?
  answer: Product recommendations and ordinary marketing personalisation are not listed as high-risk in the EU AI Act. The ban on harmful manipulation and the GDPR still apply.
  steps:
    - Record the classification and review your privacy notice.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 5", "eu-ai-act:Art. 2"]
provider-duties:
  demand: 1
  questions:
    - What must a provider of a high-risk system do under the EU AI Act?
    - high-risk AI provider obligations
    - We make an AI product that counts as high-risk. What is on our to-do list?
  nearMisses:
    - What must a deployer of a high-risk system do?
  answer: The EU AI Act requires high-risk providers to cover risk management, data governance, documentation, logging, instructions, human oversight, accuracy and security. They must run a quality management system, pass conformity assessment, declare conformity, affix the CE marking, register and correct faults.
  steps:
    - Assess the gaps against Articles 9 to 17.
  clauses: ["eu-ai-act:Art. 16"]
deployer-duties:
  demand: 1
  questions:
    - What must a deployer of a high-risk system do under the EU AI Act?
    - high-risk AI deployer obligations
    - We bought an AI hiring tool from someone else. What will we have to do as its user?
  nearMisses:
    - What must a provider of a high-risk system do?
  answer: The EU AI Act requires high-risk deployers to follow the instructions, assign competent human oversight, check input data they control, monitor the system, keep logs for at least six months and inform affected workers and individuals. For Annex III this starts on 2 December 2027, generally for new or significantly redesigned systems.
  steps:
    - Obtain the instructions and name the overseers.
  clauses: ["eu-ai-act:Art. 26", "eu-ai-act:Art. 113", "eu-ai-act:Art. 111"]
become-provider:
  demand: 2
  questions:
    - When does a deployer become a provider under the EU AI Act?
    - white-label AI rebranding provider Article 25
    - We plan to put our logo on someone else's AI and adapt it. When do the maker's duties become ours?
  nearMisses:
    - When does fine-tuning make us a model provider?
  answer: Under the EU AI Act you become a high-risk system's provider if you put your own name on it, substantially modify it, or repurpose any AI system so that it becomes high-risk. For rebranding alone, a contract may allocate the duties otherwise.
  steps:
    - Review rebranding and new uses before launch.
  clauses: ["eu-ai-act:Art. 25"]
substantial-modification:
  demand: 3
  questions:
    - What is a substantial modification under the EU AI Act?
    - retraining AI new conformity assessment
    - We update our high-risk model every month. When must it be assessed again?
  nearMisses:
    - When does a deployer become a provider?
  answer: A substantial modification under the EU AI Act is a change, unforeseen in the first conformity assessment, that affects compliance or alters the intended purpose, and it needs a new assessment. Learning changes planned and documented at the outset do not count.
  steps:
    - Describe expected updates in the technical documentation.
  clauses: ["eu-ai-act:Art. 3", "eu-ai-act:Art. 43"]
risk-management:
  demand: 2
  questions:
    - What risk management does the EU AI Act require?
    - Article 9 risk management system
    - How must we handle the things that could go wrong with our high-risk AI product?
  nearMisses:
    - What is a fundamental rights impact assessment?
  answer: The EU AI Act requires high-risk providers to run a documented, continuous process over the system's life. It must identify risks to health, safety and fundamental rights, including foreseeable misuse, and reduce them through design, controls and information until the remainder is acceptable.
  steps:
    - Set test metrics and thresholds before testing.
  clauses: ["eu-ai-act:Art. 9"]
data-governance:
  demand: 2
  questions:
    - What does the EU AI Act require of training data?
    - Article 10 data quality bias
    - How good must the data behind our high-risk AI be?
  nearMisses:
    - Must model providers publish a training data summary?
  answer: Under the EU AI Act, training, validation and test data for high-risk systems must be relevant, sufficiently representative and, as far as possible, complete and free of errors. Providers must govern its origin and preparation, and examine and mitigate bias.
  steps:
    - Keep a record of each dataset's source, checks and gaps.
  clauses: ["eu-ai-act:Art. 10"]
sensitive-data-bias:
  demand: 3
  questions:
    - When may sensitive data be used to test AI for bias under the EU AI Act?
    - special category data bias detection Article 4a
    - We need people's ethnicity to check whether our model is fair. On what terms may we use it?
  nearMisses:
    - May AI infer ethnicity from faces?
  answer: The EU AI Act allows special category data to be used for detecting and correcting bias only where strictly necessary and other data would not work. It must be pseudonymised, tightly controlled, kept from other parties and deleted once the bias is corrected or retention ends.
  steps:
    - Explain the need in your processing records.
  clauses: ["eu-ai-act:Art. 4a"]
technical-documentation:
  demand: 1
  questions:
    - What technical documentation does the EU AI Act require?
    - Annex IV technical file contents
    - What do we have to write down about our high-risk AI before selling it?
  nearMisses:
    - What documentation must general-purpose model providers keep?
  answer: The EU AI Act's high-risk technical file covers a general description; design, data and testing; capabilities and limits; metrics; risk management; changes; standards applied; the declaration of conformity; and the monitoring plan. It must exist before release and stay current.
  steps:
    - Use Annex IV as the table of contents.
  clauses: ["eu-ai-act:Art. 11", "eu-ai-act:Annex IV"]
document-retention:
  demand: 3
  questions:
    - How long must documentation be kept under the EU AI Act?
    - AI technical file retention period
    - When may we throw away the design paperwork for our high-risk AI?
  nearMisses:
    - How long must AI logs be kept?
  answer: The EU AI Act requires providers to keep a high-risk system's technical file, quality documents, notified body decisions and declaration of conformity for 10 years after it is placed on the market or put into service.
  steps:
    - Archive the documents for each released version.
  clauses: ["eu-ai-act:Art. 18"]
log-retention:
  demand: 2
  questions:
    - How long must logs be kept under the EU AI Act?
    - high-risk AI log retention
    - For how many months do we have to hold the records that our high-risk AI produces as it runs?
  nearMisses:
    - How long must technical documentation be kept?
  answer: Under the EU AI Act, providers and deployers must keep the high-risk system logs under their control for at least six months, or longer if the purpose calls for it, unless other law such as data protection says otherwise.
  steps:
    - Agree with the other party who holds which logs.
  clauses: ["eu-ai-act:Art. 19", "eu-ai-act:Art. 26"]
logging:
  demand: 3
  questions:
    - What must an AI system log under the EU AI Act?
    - Article 12 automatic event logging
    - What should our high-risk AI record about its own activity?
  nearMisses:
    - How long must logs be kept?
  answer: The EU AI Act requires high-risk systems to be able to log automatically the events needed to spot risks and substantial modifications and to monitor operation. It prescribes specific fields only for remote biometric identification.
  steps:
    - Derive the events to log from your risk assessment.
  clauses: ["eu-ai-act:Art. 12"]
human-oversight:
  demand: 1
  questions:
    - What human oversight does the EU AI Act require?
    - Article 14 human in the loop
    - How much control must a person have over our high-risk AI?
  nearMisses:
    - Does human review stop a system being high-risk?
  answer: The EU AI Act requires high-risk systems to be overseen by competent people who can understand their limits, interpret and override output, and stop them safely. Oversight must fit the risk; there is no general duty to approve every output.
  steps:
    - Give overseers training, time and authority.
  clauses: ["eu-ai-act:Art. 14", "eu-ai-act:Art. 26"]
accuracy:
  demand: 3
  leads: 'no'
  questions:
    - Does the EU AI Act set a minimum accuracy percentage?
    - fixed AI accuracy threshold in AI Act?
    - Does European law name a score, say 95%, that our AI must reach?
  opposites:
    - Do providers choose their own accuracy metrics under the AI Act?
  nearMisses:
    - What must training data be like?
  answer: The EU AI Act sets no accuracy percentage. High-risk systems must reach and keep a level that suits their purpose, and the levels and metrics must be declared in the instructions.
  steps:
    - Justify your metrics and monitor them in use.
  clauses: ["eu-ai-act:Art. 15"]
cybersecurity:
  demand: 3
  questions:
    - What cybersecurity does the EU AI Act require?
    - high-risk AI robustness poisoning adversarial attacks
    - What must we do to stop people tampering with our high-risk AI?
  nearMisses:
    - What security measures does NIS2 require?
  answer: The EU AI Act requires high-risk systems to withstand errors, faults and attempts to alter their use or output. Defences should address data and model poisoning, adversarial inputs, confidentiality attacks and model flaws.
  steps:
    - Add AI-specific attacks to your threat model and tests.
  clauses: ["eu-ai-act:Art. 15"]
instructions:
  demand: 3
  questions:
    - What must instructions for use contain under the EU AI Act?
    - Article 13 information for deployers
    - What should the manual for our high-risk AI tell customers?
  nearMisses:
    - What must chatbot users be told?
  answer: Under the EU AI Act, a high-risk system's instructions state the provider's contact details, purpose, accuracy, robustness and security levels, known risks, input needs, planned changes, oversight measures, hardware, lifetime, maintenance and how to handle logs.
  steps:
    - Test the instructions on a real deployer.
  clauses: ["eu-ai-act:Art. 13"]
explainability:
  demand: 3
  leads: 'no'
  questions:
    - Does the EU AI Act ban black-box models?
    - AI Act requires fully explainable algorithms?
    - We cannot trace every step inside our neural network. Does that alone make it illegal?
  opposites:
    - Can deep learning be used in high-risk systems?
  nearMisses:
    - Do people have a right to an explanation of an AI decision?
  answer: The EU AI Act bans no model type. A high-risk system must be transparent enough for deployers to interpret and use its output properly, and for people to oversee it.
  steps:
    - Provide interpretation aids and state the limits.
  clauses: ["eu-ai-act:Art. 13", "eu-ai-act:Art. 14"]
qms:
  demand: 2
  questions:
    - What quality management system does the EU AI Act require?
    - Article 17 QMS
    - What company procedures must stand behind our high-risk AI product?
  nearMisses:
    - What does ISO 9001 require?
  answer: The EU AI Act requires high-risk providers to keep a written quality management system, proportionate to their size. It covers compliance strategy, design, development, testing, standards, data, risk, post-market monitoring, incidents, communication, records, resources and accountability.
  steps:
    - Extend any existing quality system to cover these parts.
  clauses: ["eu-ai-act:Art. 17"]
conformity-assessment:
  demand: 1
  questions:
    - What is a conformity assessment under the EU AI Act?
    - AI conformity assessment procedure
    - What check must our high-risk AI pass before we can launch it?
  nearMisses:
    - What is a fundamental rights impact assessment?
  answer: Conformity assessment is the check, before release, that a high-risk system meets the EU AI Act. It examines the quality management system and technical documentation, and is done by the provider itself or, in some cases, by a notified body.
  steps:
    - Identify your route early.
  clauses: ["eu-ai-act:Art. 43", "eu-ai-act:Annex VI", "eu-ai-act:Annex VII"]
notified-body:
  demand: 2
  questions:
    - When is a notified body needed under the EU AI Act?
    - high-risk AI third-party audit or self-assessment
    - Must an outsider approve our AI hiring tool, or can we check it ourselves?
  nearMisses:
    - Who can certify us to ISO 42001?
  answer: The EU AI Act needs a notified body for high-risk biometric systems unless harmonised standards or common specifications are fully applied, and for Annex I products whose own law requires one. Other Annex III systems, such as hiring or credit tools, are self-assessed.
  steps:
    - If you need one, check that its designation covers your system.
  clauses: ["eu-ai-act:Art. 43"]
ce-marking:
  demand: 2
  questions:
    - Which AI needs a CE marking under the EU AI Act?
    - CE mark for AI software
    - Does our AI app need that CE logo, and where would it go?
  nearMisses:
    - Must AI-generated content be marked?
  answer: Under the EU AI Act only high-risk systems carry the CE marking, after conformity assessment. Systems supplied digitally use a digital marking that is easy to reach from the interface or a machine-readable code.
  steps:
    - Sign the declaration of conformity before affixing it.
  clauses: ["eu-ai-act:Art. 48", "eu-ai-act:Art. 16"]
declaration:
  demand: 3
  questions:
    - What is the EU declaration of conformity under the AI Act?
    - AI declaration of conformity contents
    - What statement do we have to sign for our high-risk AI?
  nearMisses:
    - What is a Statement of Applicability?
  answer: The declaration of conformity is the provider's signed statement that a high-risk system meets the EU AI Act and, where relevant, data protection law. It identifies the system, standards and any notified body, and is kept for 10 years.
  steps:
    - Draft it from Annex V and arrange translations.
  clauses: ["eu-ai-act:Art. 47", "eu-ai-act:Annex V"]
certificate-validity:
  demand: 3
  questions:
    - How long is a notified body certificate valid under the EU AI Act?
    - AI Act certificate expiry
    - An official assessor approved our high-risk AI. When does that run out?
  nearMisses:
    - How long is an ISO 42001 certificate valid?
  answer: EU AI Act notified body certificates last at most four years for Annex III systems and five years for Annex I systems, and can be renewed after reassessment.
  steps:
    - Book reassessment well before expiry.
  clauses: ["eu-ai-act:Art. 44"]
registration:
  demand: 2
  questions:
    - Which AI systems must be registered under the EU AI Act?
    - EU AI database registration
    - Do we have to put our AI tool on some official European list?
  nearMisses:
    - Do we need an internal AI inventory?
  answer: The EU AI Act requires providers to register Annex III high-risk systems, and those claiming the Article 6(3) exception, in the EU database before release; critical infrastructure systems are registered nationally. Among deployers, only public authorities and those acting for them register.
  steps:
    - Prepare the Annex VIII details if you are covered.
  clauses: ["eu-ai-act:Art. 49"]
fria-who:
  demand: 1
  questions:
    - Who must do a fundamental rights impact assessment under the EU AI Act?
    - FRIA required for whom
    - We are a private firm using high-risk AI. When would we have to assess its effect on people's rights?
  nearMisses:
    - Who must do a data protection impact assessment?
  answer: The EU AI Act requires a fundamental rights impact assessment from public bodies and private providers of public services that deploy Annex III systems, and from deployers of credit scoring or life and health insurance pricing. It comes before first use; critical infrastructure systems are excepted.
  steps:
    - Check whether you fall in one of these groups before December 2027.
  clauses: ["eu-ai-act:Art. 27"]
fria-content:
  demand: 3
  questions:
    - What goes in a fundamental rights impact assessment under the EU AI Act?
    - FRIA template contents
    - Our council must assess how an AI tool affects people's rights. What do we write?
  nearMisses:
    - Who must do a fundamental rights impact assessment?
  answer: An EU AI Act fundamental rights impact assessment describes the process, duration and frequency of use, who is affected, the risks of harm, human oversight and the response to harm, including complaints. The results go to the market surveillance authority.
  steps:
    - Use the AI Office's template and update it when things change.
  clauses: ["eu-ai-act:Art. 27"]
fria-vs-dpia:
  demand: 2
  questions:
    - How does an EU AI Act FRIA differ from a DPIA?
    - FRIA vs DPIA
    - We already did a privacy assessment for this AI. How much of it counts towards the rights assessment?
  nearMisses:
    - How does an ISO 42001 impact assessment differ from a risk assessment?
  answer: A DPIA addresses risks from processing personal data, while the EU AI Act's fundamental rights impact assessment addresses a high-risk system's effect on all fundamental rights. It may reuse or cross-refer to the DPIA but must fill the gaps.
  steps:
    - Run both as one exercise.
  clauses: ["eu-ai-act:Art. 27", "gdpr:Art. 35"]
tell-workers:
  demand: 2
  leads: 'yes'
  questions:
    - Does the EU AI Act require employers to tell workers before using high-risk AI?
    - inform works council about high-risk AI required?
    - Once the high-risk rules apply, must we tell staff before a newly released AI starts rating them?
  opposites:
    - Can an employer introduce high-risk AI without telling staff?
  nearMisses:
    - Must job applicants be told about AI screening?
  answer: The EU AI Act requires employers to inform affected workers and their representatives before using a high-risk system at work. For Annex III this starts on 2 December 2027, generally for new or significantly redesigned systems; national law may already require consultation.
  steps:
    - Put the notice in your rollout plan.
  clauses: ["eu-ai-act:Art. 26", "eu-ai-act:Art. 113", "eu-ai-act:Art. 111"]
tell-individuals:
  demand: 3
  leads: 'yes'
  questions:
    - Does the EU AI Act require telling people that high-risk AI helps decide about them?
    - notify candidates of AI screening required under high-risk rules?
    - Once the high-risk rules apply, must loan applicants be told that our new AI scores them?
  opposites:
    - Can a lender keep its use of high-risk AI secret from applicants?
  nearMisses:
    - Can applicants demand an explanation?
  answer: The EU AI Act requires deployers to tell people when an Annex III high-risk system makes or helps make decisions about them. The duty applies from 2 December 2027; systems released earlier are generally caught only after a significant design change.
  steps:
    - Add the notice to application forms, and check existing GDPR duties.
  clauses: ["eu-ai-act:Art. 26", "eu-ai-act:Art. 113", "eu-ai-act:Art. 111"]
right-to-explanation:
  demand: 2
  questions:
    - What is the right to an explanation under the EU AI Act?
    - Article 86 explanation of AI decision
    - An AI helped turn down my loan. What can I make the lender tell me under the AI law?
  nearMisses:
    - What does the GDPR say about automated decisions?
  answer: Under the EU AI Act, a person adversely affected by a legal or similarly significant decision based on an Annex III high-risk system may demand a clear explanation from the deployer. It covers the AI's role and the decision's main elements; critical infrastructure systems are excepted.
  steps:
    - Check the high-risk start date, and the GDPR rights that already apply.
  clauses: ["eu-ai-act:Art. 86"]
incident-deadline:
  demand: 2
  questions:
    - How quickly must serious incidents be reported under the EU AI Act?
    - AI incident reporting deadline 15 days
    - Our high-risk AI has badly harmed someone. How long do we have to tell the authorities?
  nearMisses:
    - How quickly must NIS2 incidents be reported?
  answer: The EU AI Act requires high-risk providers to report a serious incident as soon as a link is reasonably likely, and within 15 days of awareness. The limit is 10 days for a death, and two for widespread infringements or serious, irreversible critical infrastructure disruption.
  steps:
    - Report to the market surveillance authority where it happened, or to the AI Office if that supervises your system; an incomplete first report is allowed.
  clauses: ["eu-ai-act:Art. 73", "eu-ai-act:Art. 75"]
serious-incident:
  demand: 3
  questions:
    - What is a serious incident under the EU AI Act?
    - AI serious incident definition
    - How bad must an AI mistake be before it has to be reported?
  nearMisses:
    - What is a major incident under DORA?
  answer: A serious incident under the EU AI Act is one leading to death or serious harm to health, serious and irreversible disruption of critical infrastructure, a breach of EU fundamental rights duties, or serious damage to property or the environment.
  steps:
    - Add these four tests to incident triage.
  clauses: ["eu-ai-act:Art. 3"]
deployer-incident:
  demand: 3
  questions:
    - What must a deployer do if a high-risk system goes wrong under the EU AI Act?
    - deployer suspend AI report to provider
    - The high-risk AI we bought seems to be harming people. What do we do?
  nearMisses:
    - What must a provider do about a non-compliant system?
  answer: Under the EU AI Act, a deployer must suspend a high-risk system that presents a risk and tell the provider or distributor and the authority without undue delay. Report a serious incident immediately, to the provider first, then the importer or distributor and the authority.
  steps:
    - Preserve the logs and switch to a manual process.
  clauses: ["eu-ai-act:Art. 26"]
post-market:
  demand: 3
  questions:
    - What is post-market monitoring under the EU AI Act?
    - Article 72 monitoring plan
    - Our high-risk AI is on sale. How must we keep watching it?
  nearMisses:
    - What is market surveillance?
  answer: The EU AI Act requires high-risk providers to collect and analyse performance data throughout a system's life, to check that it still complies. The monitoring plan forms part of the technical documentation.
  steps:
    - Agree with customers what data you will receive.
  clauses: ["eu-ai-act:Art. 72"]
corrective-action:
  demand: 3
  questions:
    - What must a provider do about a non-compliant system under the EU AI Act?
    - high-risk AI recall corrective action
    - We found that the high-risk AI we sell breaks the rules. What now?
  nearMisses:
    - What must a deployer do when a system goes wrong?
  answer: The EU AI Act requires the provider immediately to fix, withdraw, disable or recall a non-compliant high-risk system and tell distributors, deployers, importers and its representative. If it presents a risk, investigate and inform the authority and any notified body.
  steps:
    - Keep a customer list and a way to disable the system.
  clauses: ["eu-ai-act:Art. 20"]
representative:
  demand: 2
  questions:
    - Who needs an authorised representative under the EU AI Act?
    - AI Act EU representative non-EU provider
    - We sell AI into Europe from abroad. When must we appoint someone there?
  nearMisses:
    - Who needs an EU representative under the GDPR?
  answer: The EU AI Act requires non-EU providers of high-risk systems or general-purpose models to appoint an EU authorised representative in writing before supplying them. Open-source models without systemic risk are exempt, and other AI systems need none.
  steps:
    - Sign the mandate before the EU launch.
  clauses: ["eu-ai-act:Art. 22", "eu-ai-act:Art. 54"]
importer:
  demand: 3
  questions:
    - What must importers do under the EU AI Act?
    - AI importer obligations
    - We bring an American firm's high-risk AI to the European market. What must we check?
  nearMisses:
    - What must distributors do?
  answer: Under the EU AI Act, an importer must verify a high-risk system's conformity assessment, documentation, CE marking, declaration, instructions and authorised representative before marketing it. It adds its own name and address and keeps key documents for 10 years.
  steps:
    - Make these documents a condition of supply.
  clauses: ["eu-ai-act:Art. 23"]
distributor:
  demand: 3
  questions:
    - What must distributors do under the EU AI Act?
    - AI reseller obligations
    - We just resell another European company's high-risk AI. What are our duties?
  nearMisses:
    - What must importers do?
  answer: Under the EU AI Act, a distributor must check a high-risk system's CE marking, declaration and instructions before supplying it. It must hold back non-compliant systems, see that any already supplied are corrected or recalled, and report risks.
  steps:
    - Avoid rebranding the system, which would make you its provider.
  clauses: ["eu-ai-act:Art. 24"]
supplier-agreement:
  demand: 3
  questions:
    - Which supplier contracts does the EU AI Act require?
    - AI value chain written agreement
    - Our high-risk product uses another firm's model. What must we agree with them?
  nearMisses:
    - What should we ask an AI vendor as a buyer?
  answer: The EU AI Act requires a high-risk provider and its suppliers of systems, models, tools, services or components to agree in writing the information and assistance needed for compliance. Open-source suppliers are exempt, except for general-purpose models.
  steps:
    - Check that the supplier's terms permit high-risk use.
  clauses: ["eu-ai-act:Art. 25"]
transparency-overview:
  demand: 1
  questions:
    - What are the transparency obligations in the EU AI Act?
    - Article 50 limited-risk AI duties
    - When does European law make us tell people that AI is involved?
  nearMisses:
    - What must a high-risk system's instructions say?
  answer: Under the EU AI Act, providers must disclose AI interaction and mark generated content in machine-readable form. Deployers must disclose deep fakes, emotion recognition, biometric categorisation and unreviewed AI text on matters of public interest. These duties have applied since 2 August 2026.
  steps:
    - Check each customer-facing AI feature against Article 50.
  clauses: ["eu-ai-act:Art. 50", "eu-ai-act:Art. 113"]
chatbot-disclosure:
  demand: 1
  leads: 'yes'
  questions:
    - Does the EU AI Act require a chatbot to make clear that it is AI?
    - AI chatbot disclosure mandatory in EU?
    - Our support bot sounds just like a person. Must European customers be told that it is a machine?
  opposites:
    - Can our chatbot pass itself off as human?
  nearMisses:
    - Is a chatbot high-risk?
  answer: The EU AI Act requires providers to ensure that people are told when they deal directly with an AI system, including by voice, unless that is obvious. The duty has applied since 2 August 2026.
  steps:
    - Show or speak a notice at the start of the conversation.
  clauses: ["eu-ai-act:Art. 50", "eu-ai-act:Art. 113"]
notice-how:
  demand: 3
  questions:
    - How and when must an AI notice be given under the EU AI Act?
    - AI disclosure wording placement
    - Where should the message saying that this is an AI go, and how should it read?
  nearMisses:
    - Which content must be watermarked?
  answer: The EU AI Act requires AI notices to be clear, distinguishable and accessible, and given no later than the first interaction or exposure. It prescribes no wording, but a line buried in your terms is unlikely to be clear enough.
  steps:
    - Place a plain notice where the interaction or content begins.
  clauses: ["eu-ai-act:Art. 50"]
  practice: true
label-everything:
  demand: 1
  leads: 'no'
  questions:
    - Does the EU AI Act require a visible label on all AI-generated content?
    - must label everything made with AI?
    - Do we have to put a notice on every email and product description that a chatbot helped write?
  opposites:
    - Can ordinary AI-assisted business text go without a visible label?
  nearMisses:
    - How must a deep fake label be worded?
  answer: The EU AI Act makes deployers disclose only deep fakes and unreviewed AI text published to inform the public on matters of public interest. Machine-readable marking of other generated content is the tool provider's duty.
  steps:
    - Tell content teams which two cases need a label.
  clauses: ["eu-ai-act:Art. 50"]
deepfake-label:
  demand: 1
  leads: 'yes'
  questions:
    - Must deep fakes be disclosed under the EU AI Act?
    - deepfake labelling mandatory in EU?
    - Our European advert uses a lifelike AI video of a real person. Do we have to say that it is artificial?
  opposites:
    - Can a business publish a deep fake without disclosure?
  nearMisses:
    - Must AI-written text be labelled?
  answer: The EU AI Act requires deployers to disclose AI images, audio or video that resemble real people, things, places or events and would wrongly pass as genuine. In clearly artistic, satirical or fictional work, the disclosure need not spoil the work.
  steps:
    - Add a clear label and obtain any personal permissions separately.
  clauses: ["eu-ai-act:Art. 50", "eu-ai-act:Art. 3"]
published-text:
  demand: 2
  questions:
    - When must AI-written articles be labelled under the EU AI Act?
    - AI text public interest editorial review exception
    - Our news site drafts stories with AI and an editor checks them. What must we tell readers?
  nearMisses:
    - Must AI images be labelled?
  answer: The EU AI Act requires disclosure of AI text published to inform the public on matters of public interest, unless it has had human review or editorial control and someone holds editorial responsibility.
  steps:
    - Record who reviews and answers for each article.
  clauses: ["eu-ai-act:Art. 50"]
watermarking:
  demand: 2
  questions:
    - Who must watermark AI output under the EU AI Act?
    - machine-readable marking of synthetic content
    - Our app generates pictures and text for users. What has to be built into the output?
  nearMisses:
    - Who must put a visible label on a deep fake?
  answer: Under the EU AI Act, providers of systems that generate audio, images, video or text must mark the output in machine-readable form so that it is detectable as artificial. No single technique is prescribed.
  steps:
    - Check that any marking from your model supplier survives in your product.
  clauses: ["eu-ai-act:Art. 50"]
marking-deadline:
  demand: 2
  questions:
    - When did the EU AI Act's content marking duty start?
    - AI watermarking deadline grace period
    - Our image generator launched in 2025. By when did its output have to be marked?
  nearMisses:
    - When do the high-risk rules start?
  answer: The EU AI Act's duty to mark generated content has applied since 2 August 2026. Generators already on the market before that date had until 2 December 2026, which has now passed.
  steps:
    - Add marking at once if it is missing.
  clauses: ["eu-ai-act:Art. 50", "eu-ai-act:Art. 111"]
editing-exception:
  demand: 3
  leads: 'no'
  questions:
    - Does the EU AI Act require marking for standard editing such as spell-checking?
    - AI grammar correction needs watermark?
    - Our tool only fixes typos in what people write. Must its output be marked as AI-made?
  opposites:
    - Is standard editing help exempt from AI marking?
  nearMisses:
    - Must fully generated text be marked?
  answer: The EU AI Act's marking duty does not apply where AI only assists with standard editing or does not substantially alter the input or its meaning.
  steps:
    - Assess rewriting and generation features separately.
  clauses: ["eu-ai-act:Art. 50"]
gpai-definition:
  demand: 1
  questions:
    - What is a general-purpose AI model under the EU AI Act?
    - GPAI foundation model definition
    - What does European law call big models like GPT, and which ones count?
  nearMisses:
    - What is an AI system?
  answer: A general-purpose AI model under the EU AI Act is one general enough to perform many different tasks competently and be built into many downstream systems, such as a large language model. Pre-release research models and prototypes are excluded.
  steps:
    - Establish whether you provide the model or only a system built on it.
  clauses: ["eu-ai-act:Art. 3"]
gpai-duties:
  demand: 1
  questions:
    - What must general-purpose model providers do under the EU AI Act?
    - GPAI obligations Article 53
    - We train and release our own large language model. What does Europe require?
  nearMisses:
    - What must high-risk providers do?
  answer: The EU AI Act requires general-purpose model providers to keep technical documentation, inform downstream providers, have a policy for complying with EU copyright law and publish a summary of training content. Models with systemic risk carry extra duties.
  steps:
    - Use Annexes XI and XII and the AI Office's summary template.
  clauses: ["eu-ai-act:Art. 53", "eu-ai-act:Art. 55"]
gpai-dates:
  demand: 3
  questions:
    - When must general-purpose models comply with the EU AI Act?
    - GPAI deadline existing models
    - We released our language model in 2024. How long do we have?
  nearMisses:
    - When must existing high-risk systems comply?
  answer: The EU AI Act's general-purpose model duties have applied since 2 August 2025, with fines possible since 2 August 2026. Models released before 2 August 2025 have until 2 August 2027.
  steps:
    - Record each model's release date.
  clauses: ["eu-ai-act:Art. 113", "eu-ai-act:Art. 111"]
systemic-threshold:
  demand: 2
  questions:
    - When does a model have systemic risk under the EU AI Act?
    - "10^25 FLOPs threshold"
    - How big must a model be before Europe's toughest model rules apply?
  nearMisses:
    - When is an AI system high-risk?
  answer: The EU AI Act presumes systemic risk when a general-purpose model's training used more than 10^25 floating-point operations, and the Commission may designate others. The provider must notify the Commission within two weeks of meeting the threshold or knowing that it will.
  steps:
    - Estimate total compute before training starts.
  clauses: ["eu-ai-act:Art. 51", "eu-ai-act:Art. 52"]
systemic-duties:
  demand: 3
  questions:
    - What extra duties do systemic-risk models have under the EU AI Act?
    - frontier model obligations red teaming Article 55
    - What more must the makers of the very largest AI models do in Europe?
  nearMisses:
    - What must all general-purpose model providers do?
  answer: The EU AI Act requires providers of systemic-risk models to evaluate and adversarially test them, assess and mitigate systemic risks, report serious incidents to the AI Office without undue delay, and secure the model and its infrastructure.
  steps:
    - Compare your safety framework with the code of practice.
  clauses: ["eu-ai-act:Art. 55"]
fine-tuning:
  demand: 2
  questions:
    - Does fine-tuning make us a model provider under the EU AI Act?
    - fine-tuning LLM GPAI provider one third compute
    - We trained an existing language model a little more on our own data. When do the model maker's duties become ours?
  nearMisses:
    - Does building an app on a model make us a system provider?
  answer: Light fine-tuning does not normally make you a general-purpose model provider under the EU AI Act. Commission guidelines use an indicative threshold of more than a third of the original training compute; you may still be the provider of the resulting AI system.
  steps:
    - Record the compute used and classify the system that you build.
  practice: true
  unconfirmed: true
open-models:
  demand: 3
  questions:
    - Which EU AI Act duties apply to open-source general-purpose models?
    - open-weight model exemption
    - We publish our language model's weights under an open licence. What must we still do?
  nearMisses:
    - Are open-source AI systems exempt?
  answer: Under the EU AI Act, open-source models with public weights, architecture and usage information are spared the two documentation duties, but still need a copyright policy and training summary. Models with systemic risk get no exemption.
  steps:
    - Check that your licence is truly free and open-source.
  clauses: ["eu-ai-act:Art. 53"]
copyright:
  demand: 2
  questions:
    - What does the EU AI Act say about copyright?
    - AI training copyright opt-out text and data mining
    - We train our model on material from the web. What does the AI law require about authors' rights?
  nearMisses:
    - Who owns AI-generated content?
  answer: The EU AI Act requires general-purpose model providers to have a policy for complying with EU copyright law, including detecting and honouring text and data mining opt-outs. It grants no licence to train and does not decide who owns AI output.
  steps:
    - Make crawlers respect opt-outs and record your sources.
  clauses: ["eu-ai-act:Art. 53"]
training-summary:
  demand: 3
  leads: 'no'
  questions:
    - Does the EU AI Act require us to publish our training data itself?
    - full AI training dataset disclosure mandatory?
    - Must we put every file that our model learned from online?
  opposites:
    - Is a summary of training content enough under the AI Act?
  nearMisses:
    - Must we publish our source code?
  answer: The EU AI Act requires general-purpose model providers to publish a sufficiently detailed summary of training content on the AI Office's template, not the data itself.
  steps:
    - Complete the template before release.
  clauses: ["eu-ai-act:Art. 53"]
code-of-practice:
  demand: 2
  leads: 'no'
  questions:
    - Is the General-Purpose AI Code of Practice mandatory under the EU AI Act?
    - GPAI code signing compulsory?
    - Do we have to sign Europe's code for big AI models?
  opposites:
    - Is the General-Purpose AI Code of Practice voluntary?
  nearMisses:
    - What does the General-Purpose AI Code of Practice contain?
  answer: The code of practice is a voluntary way to show compliance with the EU AI Act's general-purpose model duties. Providers who do not follow it must demonstrate other adequate means.
  steps:
    - Decide whether to sign, or document your alternative.
  clauses: ["eu-ai-act:Art. 56", "eu-ai-act:Art. 53"]
downstream-info:
  demand: 3
  questions:
    - What must a model provider tell downstream providers under the EU AI Act?
    - Annex XII model information
    - We build on another company's language model. What details are we owed?
  nearMisses:
    - What must a high-risk provider tell deployers?
  answer: Under the EU AI Act, those who integrate a general-purpose model must be told its tasks, acceptable use, architecture, licence, integration needs, input and output formats, and the type and origin of its data. Qualifying open-source models are exempt.
  steps:
    - Request the documentation and keep it with your own.
  clauses: ["eu-ai-act:Art. 53", "eu-ai-act:Annex XII"]
fines:
  demand: 1
  questions:
    - What are the fines under the EU AI Act?
    - AI Act maximum penalty
    - How much could breaking Europe's AI law cost us?
  nearMisses:
    - What are the fines under the GDPR?
  answer: EU AI Act fines reach EUR 35 million or 7% of worldwide annual turnover for prohibited practices, EUR 15 million or 3% for breaching high-risk or transparency duties, and EUR 7.5 million or 1% for misleading authorities. The higher figure is the cap, except for smaller companies.
  steps:
    - Rule out prohibited practices first.
  clauses: ["eu-ai-act:Art. 99"]
sme-fines:
  demand: 2
  questions:
    - How are EU AI Act fines capped for SMEs?
    - AI Act start-up fine lower amount
    - We are a tiny company. What is the most that we could be fined under the AI law?
  nearMisses:
    - Are SMEs exempt from the AI Act?
  answer: For SMEs and start-ups, each EU AI Act fine is capped at the lower of the fixed amount and the turnover percentage, so at most 7% of turnover for a prohibited practice. Small mid-caps get the lower cap except for prohibited practices.
  steps:
    - Confirm your size, counting linked companies.
  clauses: ["eu-ai-act:Art. 99"]
transparency-fine:
  demand: 3
  questions:
    - What is the fine for not disclosing AI under the EU AI Act?
    - Article 50 penalty unlabelled deepfake
    - What could we pay if our chatbot never admits to being a machine?
  nearMisses:
    - What is the fine for a prohibited practice?
  answer: Breaching the EU AI Act's transparency duties can cost up to EUR 15 million or 3% of worldwide annual turnover, whichever is higher. For SMEs and small mid-caps the lower figure is the cap.
  steps:
    - Add missing notices and record when you did.
  clauses: ["eu-ai-act:Art. 99"]
gpai-fines:
  demand: 3
  questions:
    - What fines do general-purpose model providers face under the EU AI Act?
    - GPAI penalty Article 101
    - How much can Brussels fine the maker of a large language model?
  nearMisses:
    - What fines do deployers face?
  answer: Under the EU AI Act, the Commission may fine a general-purpose model provider up to EUR 15 million or 3% of worldwide annual turnover, whichever is higher, for an intentional or negligent breach. The power has applied since 2 August 2026.
  steps:
    - Answer AI Office requests fully and on time.
  clauses: ["eu-ai-act:Art. 101", "eu-ai-act:Art. 113"]
who-enforces:
  demand: 1
  questions:
    - Who enforces the EU AI Act?
    - AI Act regulator competent authority
    - Which watchdog would come after us over our AI in Europe?
  nearMisses:
    - Who enforces the GDPR?
  answer: National market surveillance authorities enforce most of the EU AI Act, with financial supervisors covering financial institutions. The Commission's AI Office supervises general-purpose models and certain systems, including many built on the provider's own model.
  steps:
    - Find the single point of contact in each country you serve.
  clauses: ["eu-ai-act:Art. 74", "eu-ai-act:Art. 88", "eu-ai-act:Art. 75"]
ai-office:
  demand: 2
  questions:
    - What is the AI Office under the EU AI Act?
    - European AI Office role
    - What does the Commission's AI unit in Brussels actually do?
  nearMisses:
    - Does the AI Act require an AI officer?
  answer: The AI Office is the European Commission's centre of AI expertise. Under the EU AI Act it supervises general-purpose models, many systems built on a provider's own model and AI in very large online platforms, and facilitates codes of practice.
  steps:
    - Follow its guidance and templates.
  clauses: ["eu-ai-act:Art. 64", "eu-ai-act:Art. 88", "eu-ai-act:Art. 75"]
withdrawal:
  demand: 3
  leads: 'yes'
  questions:
    - Can authorities take an AI system off the market under the EU AI Act?
    - AI product recall order possible?
    - Apart from fining us, could a European regulator make us stop selling our AI?
  opposites:
    - Are fines the only sanction under the AI Act?
  nearMisses:
    - Can authorities demand our source code?
  answer: An authority that finds a risky system non-compliant with the EU AI Act can order it corrected, withdrawn or recalled within 15 working days at most, and must restrict or ban it if the operator fails to act.
  steps:
    - Keep a plan for disabling or withdrawing each system.
  clauses: ["eu-ai-act:Art. 79"]
source-code:
  demand: 3
  questions:
    - When can regulators see our source code under the EU AI Act?
    - AI Act source code access trade secrets
    - We worry about handing over our AI's secrets. What may inspectors demand?
  nearMisses:
    - Must we publish our training data?
  answer: Under the EU AI Act, authorities may see a high-risk system's documentation and datasets, and its source code on a reasoned request only if necessary and other checks were insufficient. They must protect trade secrets, and you need not publish the code.
  steps:
    - Mark confidential material in any response.
  clauses: ["eu-ai-act:Art. 74", "eu-ai-act:Art. 78"]
complaints:
  demand: 3
  questions:
    - Who can complain about a breach of the EU AI Act?
    - report AI Act violation whistleblower
    - I think my employer is using forbidden AI. Where can I take that?
  nearMisses:
    - Can I demand an explanation of an AI decision?
  answer: Any person or organisation may complain about an EU AI Act breach to the market surveillance authority. Workers who report breaches are protected by the EU Whistleblower Directive.
  steps:
    - Note the system, its use and the dates, and contact the national authority.
  clauses: ["eu-ai-act:Art. 85", "eu-ai-act:Art. 87"]
compensation:
  demand: 3
  questions:
    - Does the EU AI Act give compensation for harm caused by AI?
    - AI liability damages who pays
    - Our AI's mistake cost a customer money. Which law decides whether we owe them?
  nearMisses:
    - What fines can regulators impose under the AI Act?
  answer: The EU AI Act creates no general right to compensation. Claims for harm rest on contract, national liability law, product liability rules or the GDPR, where a breach of the Act may be used as evidence.
  steps:
    - Review your contracts and insurance, and take local advice.
  practice: true
sandbox:
  demand: 2
  questions:
    - What is a regulatory sandbox under the EU AI Act?
    - AI sandbox start-ups
    - Is there somewhere we can try out our AI with the regulator's help before launch?
  nearMisses:
    - Is research exempt from the AI Act?
  answer: An EU AI Act sandbox lets providers develop and test AI under an authority's supervision for a limited time. Each Member State must have one by 2 August 2027, and access is free for SMEs and start-ups apart from exceptional costs.
  steps:
    - Ask your national authority whether applications are open.
  clauses: ["eu-ai-act:Art. 57", "eu-ai-act:Art. 58"]
real-world-testing:
  demand: 3
  questions:
    - How can high-risk AI be tested in real conditions under the EU AI Act?
    - real-world testing pilot six months
    - We want to pilot our high-risk AI on real people before launch. What are the rules?
  nearMisses:
    - What is a regulatory sandbox?
  answer: The EU AI Act allows real-world tests of high-risk systems under an approved plan for up to six months, extendable once by six months. They need registration, informed consent, qualified oversight and outputs that can be reversed.
  steps:
    - Submit the testing plan to the market surveillance authority first.
  clauses: ["eu-ai-act:Art. 60", "eu-ai-act:Art. 61"]
prior-approval:
  demand: 2
  leads: 'no'
  questions:
    - Does the EU AI Act require a regulator's approval before every AI launch?
    - licence needed for all AI products in EU?
    - Must we get government permission before releasing our AI writing app in Europe?
  opposites:
    - Can ordinary AI be launched in the EU without official approval?
  nearMisses:
    - Does real-world testing of high-risk AI need approval?
  answer: The EU AI Act has no general licence or prior approval for AI. High-risk systems need conformity assessment and usually registration, while other systems can launch if they avoid the bans and meet any transparency duties.
  steps:
    - Record your classification before launch.
  clauses: ["eu-ai-act:Art. 43", "eu-ai-act:Art. 49", "eu-ai-act:Art. 50"]
intended-purpose:
  demand: 3
  questions:
    - What does intended purpose mean in the EU AI Act?
    - intended purpose definition marketing claims
    - Customers might use our general tool for hiring. What decides the use that we are judged on?
  nearMisses:
    - What is a substantial modification?
  answer: Under the EU AI Act, intended purpose is the use that the provider states in its instructions, sales material and technical documentation, and it drives high-risk classification. A customer who repurposes the system for a high-risk use becomes its provider.
  steps:
    - Keep marketing, terms and documentation consistent.
  clauses: ["eu-ai-act:Art. 3", "eu-ai-act:Art. 6", "eu-ai-act:Art. 25"]
placing-on-market:
  demand: 3
  questions:
    - What do placing on the market and putting into service mean in the EU AI Act?
    - placing on the market vs putting into service
    - At what moment does the law treat our AI as launched in Europe?
  nearMisses:
    - When does the AI Act start to apply?
  answer: Under the EU AI Act, placing on the market is supplying a system or model in the EU for the first time. Putting into service is supplying a system for first use directly to a deployer, or for your own use, in the EU.
  steps:
    - Record the date for each system.
  clauses: ["eu-ai-act:Art. 3"]
data-residency:
  demand: 3
  leads: 'no'
  questions:
    - Does the EU AI Act require AI to be hosted in the EU?
    - AI Act data residency rule exists?
    - Does Europe's AI law forbid running our model on American servers?
  opposites:
    - Does the AI Act allow hosting outside the EU?
  nearMisses:
    - Does the GDPR restrict transfers to the US?
  answer: The EU AI Act has no general rule on where models or data are hosted. The GDPR's transfer rules still apply to personal data.
  steps:
    - Check transfer safeguards with your model host.
  clauses: ["eu-ai-act:Art. 2"]
  practice: true
meeting-notes:
  demand: 3
  questions:
    - How does the EU AI Act treat AI meeting note-takers?
    - AI transcription tool risk level
    - We want a bot to transcribe and summarise our calls. Where does it sit under the AI law?
  nearMisses:
    - Do we need consent to record a call?
  answer: Plain transcription and summarising are not high-risk under the EU AI Act. Features that evaluate employees' performance are high-risk, and inferring their emotions from voice or face is banned.
  steps:
    - Turn off scoring and emotion features, and check privacy and recording law.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 5"]
legal-ai:
  demand: 3
  questions:
    - Is legal AI high-risk under the EU AI Act?
    - law firm AI contract review risk level
    - Our lawyers use AI for research and drafting. How does the AI law class that?
  nearMisses:
    - Is AI used by the police high-risk?
  answer: The EU AI Act lists as high-risk AI that helps judges or arbitrators research and apply the law. Research, drafting and contract review tools used by law firms or in-house teams are not listed.
  steps:
    - Train users to verify output and protect client information.
  clauses: ["eu-ai-act:Annex III"]
critical-infrastructure:
  demand: 3
  questions:
    - When is AI in critical infrastructure high-risk under the EU AI Act?
    - utility AI high-risk safety component
    - We are a water company using AI for billing and for pressure control. Which is strictly regulated?
  nearMisses:
    - Does NIS2 cover water companies?
  answer: The EU AI Act treats AI as high-risk when it is a safety component in critical digital infrastructure, road traffic or the supply of water, gas, heating or electricity. Billing and other non-safety uses are not in that category.
  steps:
    - Identify the systems whose failure would endanger people or property.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 6"]
financial-firms:
  demand: 3
  questions:
    - How does the EU AI Act fit with banks' existing rules?
    - AI Act financial institutions governance overlap
    - Our bank is already heavily regulated. How much of that counts for high-risk AI?
  nearMisses:
    - Does DORA cover AI services?
  answer: Financial institutions meet the EU AI Act's quality management duty through their EU governance rules, except for risk management, post-market monitoring and incident reporting. The other high-risk duties remain, normally enforced by the financial supervisor.
  steps:
    - Map the AI requirements to your model governance.
  clauses: ["eu-ai-act:Art. 17", "eu-ai-act:Art. 74"]
environment:
  demand: 3
  questions:
    - What does the EU AI Act require on energy use?
    - AI Act environmental reporting
    - Who has to record how much electricity their AI uses under European AI law?
  nearMisses:
    - What does the CSRD require on energy?
  answer: The EU AI Act requires general-purpose model providers to record known or estimated energy consumption in their technical documentation, unless the open-source exemption applies. It sets no energy limit, and for other AI it encourages sustainability through voluntary codes.
  steps:
    - Record compute and energy while training.
  clauses: ["eu-ai-act:Annex XI", "eu-ai-act:Art. 53", "eu-ai-act:Art. 95"]
list-changes:
  demand: 3
  leads: 'yes'
  questions:
    - Can the EU AI Act's high-risk list change?
    - Annex III can be amended?
    - Our AI is not high-risk today. Could Europe add it to the list later?
  opposites:
    - Is the high-risk list fixed for good?
  nearMisses:
    - What did the Digital Omnibus change?
  answer: The Commission may add, alter or remove use cases within the Annex III areas by delegated act, and reviews the EU AI Act's high-risk list and bans every year.
  steps:
    - Recheck your classifications yearly.
  clauses: ["eu-ai-act:Art. 7", "eu-ai-act:Art. 112"]
job-adverts:
  demand: 3
  questions:
    - Is AI that drafts job advertisements high-risk under the EU AI Act?
    - AI-written vacancy text risk class
    - HR uses a chatbot to word our job postings; which category is that?
  nearMisses:
    - Is AI that ranks applicants high-risk?
  answer: Merely drafting a job advertisement's wording for a person to review is unlikely to be high-risk under the EU AI Act. The listed recruitment uses include targeting job advertisements, analysing and filtering applications and evaluating candidates.
  steps:
    - Record the intended use and check drafts for discriminatory wording.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 6"]
  practice: true
emergency-triage:
  demand: 3
  leads: 'yes'
  questions:
    - Is AI for emergency calls or triage high-risk under the EU AI Act?
    - ambulance dispatch AI high-risk?
    - Our model decides which 112 calls are handled first; is that in the high-risk list?
  opposites:
    - Is emergency dispatch AI minimal-risk under the EU AI Act?
  nearMisses:
    - Is AI that routes customer service calls high-risk?
  answer: The EU AI Act lists as high-risk any AI intended to evaluate and classify emergency calls, to dispatch or prioritise emergency first responders, or to triage patients in emergency healthcare.
  steps:
    - Establish whether you are the provider or deployer and when the duties apply.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 6"]
input-data:
  demand: 3
  leads: 'yes'
  questions:
    - Are deployers of high-risk AI responsible for input data that they control under the EU AI Act?
    - deployer input data duty for high-risk AI?
    - We load our own records into a vendor's high-risk tool; must we make sure that they are suitable?
  opposites:
    - Is input data solely the provider's concern under the EU AI Act?
  nearMisses:
    - Who is responsible for training data?
  answer: Once the EU AI Act's high-risk rules apply, a deployer must ensure that input data under its control is relevant and sufficiently representative for the system's intended purpose.
  steps:
    - Check your inputs against the provider's instructions for use.
  clauses: ["eu-ai-act:Art. 26"]
gpai-system:
  demand: 3
  questions:
    - What is a general-purpose AI system under the EU AI Act?
    - GPAI system vs GPAI model
    - Is a chatbot product the same thing in law as the model behind it?
  nearMisses:
    - What is a model with systemic risk?
  answer: Under the EU AI Act, a general-purpose AI system is one built on a general-purpose AI model and able to serve many purposes, directly or within other systems. The model is the underlying component; the system is the usable product, such as a chat assistant.
  steps:
    - Record whether you provide the model, the system or neither.
  clauses: ["eu-ai-act:Art. 3"]
user-technical-documentation:
  demand: 3
  leads: 'no'
  questions:
    - Must a company that only uses AI write technical documentation under the EU AI Act?
    - deployer technical file required?
    - We just use a vendor's AI tool as supplied; must we write the technical dossier?
    - Does Annex IV documentation fall on users?
  opposites:
    - Is technical documentation the provider's job under the EU AI Act?
  nearMisses:
    - What must a deployer of high-risk AI do?
  answer: Under the EU AI Act, technical documentation is the provider's duty, not a deployer's. Deployers of high-risk systems have their own duties, such as following the instructions and keeping logs, and become providers if they rebrand or substantially modify one, or repurpose a system to be high-risk.
  steps:
    - Get the instructions for use and keep to them.
  clauses: ["eu-ai-act:Art. 11", "eu-ai-act:Art. 26", "eu-ai-act:Art. 25"]
profiling-no-exception:
  demand: 3
  leads: 'no'
  questions:
    - Can an Annex III system that profiles people use the EU AI Act's Article 6(3) exception?
    - profiling AI exempt from high-risk?
    - The vendor says its hiring tool profiles candidates but is not high-risk; can we rely on that?
  opposites:
    - Is an Annex III system that profiles people always high-risk?
  nearMisses:
    - Is all profiling high-risk under the EU AI Act?
  answer: Under the EU AI Act, an Annex III system that profiles individuals is always high-risk, so the Article 6(3) exception is unavailable. A provider's contrary self-assessment does not change that.
  steps:
    - Challenge the classification in writing and plan for deployer duties.
  clauses: ["eu-ai-act:Art. 6"]
