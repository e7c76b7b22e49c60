what-is-it:
  demand: 1
  questions:
    - What is the NIST AI RMF?
    - NIST AI Risk Management Framework explained
    - A US customer asks about the American framework for AI risk. What is it?
  nearMisses:
    - What is the NIST Risk Management Framework in SP 800-37?
  answer: The NIST AI Risk Management Framework is free, voluntary US guidance for identifying and managing the risks of AI to people, organisations and society. Version 1.0 was published in January 2023.
  steps:
    - List your AI systems and try the framework on one.
  practice: true
mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is the NIST AI RMF mandatory?
    - NIST AI RMF a legal requirement with fines?
    - Is NIST's AI framework a law that our company has to obey?
  opposites:
    - Is the NIST AI RMF voluntary?
  nearMisses:
    - Is the EU AI Act mandatory?
  answer: The NIST AI RMF is voluntary and carries no fines. A contract can require it, and some US state laws refer to it as a recognised framework.
  steps:
    - Check your contracts and the current law in the states where you operate.
  practice: true
  unconfirmed: true
certification:
  demand: 1
  leads: 'no'
  questions:
    - Is there an official NIST AI RMF certification?
    - NIST certifies AI RMF compliance?
    - Can our company get a certificate from NIST for following its AI framework?
  opposites:
    - Is the NIST AI RMF used without an official certificate?
  nearMisses:
    - How much does ISO 42001 certification cost?
  answer: NIST offers no certification against the AI RMF. You can assess yourself or commission an independent review, and ISO 42001 is the usual route to a certificate.
  steps:
    - Describe yourself as aligned with it only where you have evidence.
  practice: true
who-for:
  demand: 2
  questions:
    - Who is the NIST AI RMF for?
    - AI RMF small business non-US AI users
    - We are a small firm outside America that only buys AI. Is NIST's AI framework meant for us?
  nearMisses:
    - Who does the EU AI Act apply to?
  answer: The NIST AI RMF is for any organisation that designs, builds, buys or uses AI, of any size, sector or country. You apply the parts that fit your role and risks.
  steps:
    - If you only buy AI, start with governance and third-party risk.
  practice: true
functions:
  demand: 1
  questions:
    - What are the four functions of the NIST AI RMF?
    - govern map measure manage
    - What are the main parts of NIST's framework for AI?
  nearMisses:
    - What are the six functions of the NIST CSF?
  answer: The NIST AI RMF's four functions are GOVERN, which sets policy and culture; MAP, which establishes context and risks; MEASURE, which tests and tracks them; and MANAGE, which acts on them. They hold 19 categories and 72 subcategories.
  steps:
    - Set up GOVERN once and repeat the other three for each system.
  practice: true
govern:
  demand: 2
  questions:
    - What is the GOVERN function in the NIST AI RMF?
    - AI RMF Govern meaning
    - What company-wide groundwork does NIST's AI framework expect?
  nearMisses:
    - What is Govern in the NIST CSF?
  answer: GOVERN in the NIST AI RMF covers policies, legal requirements, accountability, training, diverse teams, risk culture, outside feedback and third-party risk. It applies across the organisation and supports the other three functions.
  steps:
    - Adopt an AI policy and name owners.
  clauses: ["nist-ai-rmf:GOVERN 1.2", "nist-ai-rmf:GOVERN 2.1", "nist-ai-rmf:GOVERN 6.1"]
map:
  demand: 2
  questions:
    - What is the MAP function in the NIST AI RMF?
    - AI RMF Map context impact assessment
    - What does NIST want us to understand about an AI tool before we test it?
  nearMisses:
    - How does the AI RMF map to ISO 42001?
  answer: MAP in the NIST AI RMF establishes a system's purpose, context, limits, components, benefits and costs, and the likelihood and size of its impacts. It informs the first decision on whether to proceed.
  steps:
    - Write a short context and impact record for each system.
  clauses: ["nist-ai-rmf:MAP 1.1", "nist-ai-rmf:MAP 5.1"]
measure:
  demand: 2
  questions:
    - What is the MEASURE function in the NIST AI RMF?
    - AI RMF Measure metrics
    - How does NIST expect us to check how risky our AI really is?
  nearMisses:
    - What is the MANAGE function?
  answer: MEASURE in the NIST AI RMF has you choose methods and metrics for the mapped risks, test the system's trustworthiness and track risks over time. It prescribes no metrics, and asks you to document what cannot be measured.
  steps:
    - Start with the most significant risks.
  clauses: ["nist-ai-rmf:MEASURE 1.1", "nist-ai-rmf:MEASURE 3.1"]
manage:
  demand: 2
  questions:
    - What is the MANAGE function in the NIST AI RMF?
    - AI RMF Manage risk treatment
    - We have found the risks in our AI. What does NIST say to do about them?
  nearMisses:
    - What is the GOVERN function?
  answer: MANAGE in the NIST AI RMF has you decide whether to proceed, prioritise risks and mitigate, transfer, avoid or accept them. It also covers residual risk, third parties, monitoring and incident response.
  steps:
    - Give each high-priority risk an owner and a response.
  clauses: ["nist-ai-rmf:MANAGE 1.1", "nist-ai-rmf:MANAGE 1.3", "nist-ai-rmf:MANAGE 4.1"]
trustworthy:
  demand: 1
  questions:
    - What are the characteristics of trustworthy AI in the NIST AI RMF?
    - seven trustworthy AI characteristics
    - What qualities does NIST say a good AI system should have?
  nearMisses:
    - What are the SOC 2 trust services criteria?
  answer: "The NIST AI RMF names seven characteristics. The base is being valid and reliable, and on it rest being safe, secure and resilient, explainable and interpretable, privacy-enhanced, and fair with harmful bias managed, while being accountable and transparent spans them all. They can conflict and must be balanced in context."
  steps:
    - Record the trade-offs for each system.
  practice: true
start:
  demand: 1
  questions:
    - How do we implement the NIST AI RMF?
    - AI RMF first steps
    - I have to line us up with NIST's AI framework. Where do I begin?
  nearMisses:
    - How do we implement the NIST CSF?
  answer: To implement the NIST AI RMF, name an accountable executive, adopt a policy and list your AI systems. Then take the riskiest system through MAP, MEASURE and MANAGE before extending the process to the rest.
  steps:
    - Pick suitable actions from NIST's Playbook.
  practice: true
versus-iso:
  demand: 1
  questions:
    - What is the difference between the NIST AI RMF and ISO 42001?
    - NIST AI RMF vs ISO 42001
    - Should we follow the American AI framework or get the ISO certificate for AI?
  nearMisses:
    - What is the difference between the NIST CSF and ISO 27001?
  answer: The NIST AI RMF is free, flexible guidance with no certification, while ISO 42001 sets auditable management system requirements and leads to a certificate. They work well together; choose ISO 42001 when customers want independent proof.
  steps:
    - Map one set of AI controls to both.
  practice: true
versus-ai-act:
  demand: 1
  leads: 'no'
  questions:
    - Does following the NIST AI RMF make us compliant with the EU AI Act?
    - NIST AI RMF enough for AI Act?
    - We use the American AI framework. Does that take care of Europe's AI law?
  opposites:
    - Does the EU AI Act ask for more than the NIST AI RMF?
  nearMisses:
    - Does ISO 42001 make us compliant with the AI Act?
  answer: The NIST AI RMF is voluntary guidance and gives no presumption of conformity with the EU AI Act. Its risk work is reusable, but the Act adds binding bans, classifications, disclosures and conformity assessment.
  steps:
    - Classify each system under the Act separately.
  clauses: ["eu-ai-act:Art. 40"]
  practice: true
versus-csf:
  demand: 2
  questions:
    - How does the NIST AI RMF differ from the NIST CSF?
    - AI RMF vs CSF
    - We already use NIST's cyber framework. What does its AI one add?
  nearMisses:
    - How does the CSF differ from SP 800-53?
  answer: The NIST CSF addresses cybersecurity risk, while the AI RMF addresses AI risks more widely, including wrong output, bias, safety, explainability and privacy. Security is only one of its seven trustworthiness characteristics.
  steps:
    - Feed both into one enterprise risk process.
  practice: true
playbook:
  demand: 2
  questions:
    - What is the NIST AI RMF Playbook?
    - AI RMF Playbook suggested actions
    - NIST's AI framework is abstract. Where are the practical tips?
  nearMisses:
    - What is the Generative AI Profile?
  answer: The NIST AI RMF Playbook is a free online companion that suggests actions, documentation questions and references for each subcategory. It is voluntary and not a checklist.
  steps:
    - Select the actions that fit your systems.
  practice: true
genai-profile:
  demand: 1
  questions:
    - What is the NIST Generative AI Profile?
    - NIST AI 600-1 LLM risks
    - What does NIST offer for chatbots and other AI that creates content?
  nearMisses:
    - What is the AI RMF Playbook?
  answer: NIST AI 600-1, from July 2024, applies the AI RMF to generative AI. It describes 12 risks, including confabulation, data privacy, information security and intellectual property, and suggests voluntary actions for them.
  steps:
    - Screen each generative use against those risks.
  practice: true
  unconfirmed: true
profiles:
  demand: 3
  questions:
    - What is a profile in the NIST AI RMF?
    - AI RMF current target use-case profile
    - How do we tailor NIST's AI framework to our own situation?
  nearMisses:
    - What is a NIST CSF Profile?
  answer: A NIST AI RMF profile applies the framework to a particular setting, such as hiring, or describes your current or target state. NIST prescribes no template.
  steps:
    - Compare current and target profiles to find the gaps.
  practice: true
all-subcategories:
  demand: 3
  leads: 'no'
  questions:
    - Must we meet all 72 NIST AI RMF subcategories?
    - AI RMF every item required?
    - Do we have to do everything in NIST's AI framework for every little tool?
  opposites:
    - Can we apply only the relevant parts of the NIST AI RMF?
  nearMisses:
    - Are all ISO 42001 controls mandatory?
  answer: The NIST AI RMF lets you select the outcomes that fit your needs and resources. It asks for a set way of deciding how much risk management each system needs.
  steps:
    - Use a light review for low-risk tools.
  clauses: ["nist-ai-rmf:GOVERN 1.3"]
  practice: true
version:
  demand: 3
  questions:
    - Which version of the NIST AI RMF is current?
    - AI RMF 1.0 revision update
    - I heard NIST's AI framework was being rewritten. Which edition do we use?
  nearMisses:
    - Which version of the NIST CSF is current?
  answer: NIST AI RMF 1.0, published as NIST AI 100-1 in January 2023, is the version covered here. A revision was called for in 2025, and its outcome is not confirmed here.
  steps:
    - Check NIST's website before citing a version in a contract.
  practice: true
  unconfirmed: true
evidence:
  demand: 2
  questions:
    - How do we show alignment with the NIST AI RMF?
    - AI RMF evidence documents
    - A customer wants proof that we follow NIST's AI framework. What do we send?
  nearMisses:
    - What does an ISO 42001 auditor want to see?
  answer: Show NIST AI RMF alignment with a mapping of its subcategories to your evidence. That usually means an AI policy, named owners, an inventory, impact and risk records, test results, and monitoring and incident plans.
  steps:
    - Share a summary that states its scope and open gaps.
  practice: true
risk-tolerance:
  demand: 2
  leads: 'no'
  questions:
    - Does the NIST AI RMF set risk tiers or an acceptable level of risk?
    - AI RMF defines high-risk categories?
    - Does NIST tell us which AI is too risky to use?
  opposites:
    - Does the NIST AI RMF leave risk tolerance to us?
  nearMisses:
    - What are the EU AI Act's risk categories?
  answer: The NIST AI RMF prescribes no risk tiers or tolerance. Each organisation decides and documents how much AI risk it will bear, following any rules for its sector.
  steps:
    - Define your own levels and who may accept each.
  clauses: ["nist-ai-rmf:MAP 1.5"]
  practice: true
inventory:
  demand: 2
  leads: 'yes'
  questions:
    - Does the NIST AI RMF call for an AI inventory?
    - AI system inventory part of AI RMF?
    - Does NIST's AI framework expect us to keep a list of the AI we use?
  opposites:
    - Does the NIST AI RMF leave out AI inventories?
  nearMisses:
    - Does the EU AI Act require an inventory?
  answer: The NIST AI RMF calls for an inventory of AI systems, resourced according to your risk priorities.
  steps:
    - Record purpose, owner, model, data and risk level, including for bought tools.
  clauses: ["nist-ai-rmf:GOVERN 1.6"]
responsibility:
  demand: 3
  questions:
    - Who is responsible for AI risk under the NIST AI RMF?
    - AI RMF accountability roles
    - Who in our company should answer for AI decisions, according to NIST?
  nearMisses:
    - Who are AI actors?
  answer: Under the NIST AI RMF, senior executives take responsibility for decisions on AI risk, and roles and reporting lines are documented. It prescribes no chief AI officer or committee.
  steps:
    - Name an executive sponsor and an owner for each system.
  clauses: ["nist-ai-rmf:GOVERN 2.3", "nist-ai-rmf:GOVERN 2.1"]
actors:
  demand: 3
  questions:
    - Who are AI actors in the NIST AI RMF?
    - AI actors definition
    - NIST's AI framework keeps talking about actors. Whom does it mean?
  nearMisses:
    - What is a deployer under the EU AI Act?
  answer: AI actors in the NIST AI RMF are the people and organisations that play an active part in an AI system's life cycle, such as designers, developers, deployers, operators and evaluators.
  steps:
    - List the actors for each system, including suppliers.
  practice: true
tevv:
  demand: 2
  questions:
    - What is TEVV in the NIST AI RMF?
    - TEVV meaning
    - NIST's AI guidance uses a four-letter term for testing. What does it cover?
  nearMisses:
    - What is TLPT?
  answer: TEVV stands for test, evaluation, verification and validation. The NIST AI RMF calls for documenting the test sets, metrics and tools used, and for testing under conditions like those of deployment.
  steps:
    - Keep versioned test results for each release.
  clauses: ["nist-ai-rmf:MEASURE 2.1", "nist-ai-rmf:MEASURE 2.3"]
bias:
  demand: 2
  questions:
    - How does the NIST AI RMF address bias?
    - NIST three types of AI bias
    - What does NIST want us to do about our AI treating people unfairly?
  nearMisses:
    - Does ISO 42001 require bias testing?
  answer: "The NIST AI RMF calls for fairness and bias to be evaluated and the results documented. It names three kinds of bias: systemic, computational and statistical, and human-cognitive."
  steps:
    - Compare results across affected groups and review how people use the output.
  clauses: ["nist-ai-rmf:MEASURE 2.11"]
  practice: true
explainability:
  demand: 3
  questions:
    - How do explainability and interpretability differ in the NIST AI RMF?
    - explainability vs interpretability
    - NIST uses two words for understanding an AI's answers. What is the difference?
  nearMisses:
    - Is there a right to an explanation under the EU AI Act?
  answer: In the NIST AI RMF, explainability concerns how a system reached its output, and interpretability concerns what that output means for its purpose.
  steps:
    - Tailor explanations to the people who act on them.
  practice: true
oversight:
  demand: 3
  questions:
    - What does the NIST AI RMF say about human oversight?
    - AI RMF human in the loop
    - How much should people supervise our AI, according to NIST?
  nearMisses:
    - What oversight does the EU AI Act require?
  answer: The NIST AI RMF calls for human roles and oversight processes to be defined, assessed and documented for each system. It does not demand human review of every output.
  steps:
    - Match the oversight to the possible harm.
  clauses: ["nist-ai-rmf:MAP 3.5", "nist-ai-rmf:GOVERN 3.2"]
third-party:
  demand: 2
  questions:
    - How does the NIST AI RMF treat third-party AI?
    - AI RMF vendor pre-trained model risk
    - We build on another company's model. What does NIST expect us to do about that?
  nearMisses:
    - How does ISO 42001 treat suppliers?
  answer: The NIST AI RMF calls for policies on third-party AI risks, including intellectual property, and contingency plans for high-risk dependencies. Pre-trained models should be part of your regular monitoring.
  steps:
    - Retest whenever the supplier changes the model.
  clauses: ["nist-ai-rmf:GOVERN 6.1", "nist-ai-rmf:GOVERN 6.2", "nist-ai-rmf:MANAGE 3.2"]
independent:
  demand: 3
  leads: 'no'
  questions:
    - Does the NIST AI RMF require an external audit?
    - third-party assessor mandatory for AI RMF?
    - Must we hire outsiders to check our AI to follow NIST's framework?
  opposites:
    - Can internal experts assess AI under the NIST AI RMF?
  nearMisses:
    - Is there a NIST AI RMF certificate?
  answer: The NIST AI RMF calls for regular assessments involving either independent assessors or internal experts who did not build the system, so no external audit is needed.
  steps:
    - Choose reviewers from outside the development team.
  clauses: ["nist-ai-rmf:MEASURE 1.3"]
security:
  demand: 3
  questions:
    - Does the NIST AI RMF call for red teaming?
    - AI RMF security testing prompt injection
    - What does NIST expect us to do about people attacking our AI?
  nearMisses:
    - Does the EU AI Act require adversarial testing?
  answer: The NIST AI RMF calls for security and resilience to be evaluated and documented, without prescribing a method. Its Playbook and Generative AI Profile suggest red teaming.
  steps:
    - Test for prompt injection, data leakage and poisoning where relevant.
  clauses: ["nist-ai-rmf:MEASURE 2.7"]
  practice: true
monitoring:
  demand: 2
  questions:
    - What does the NIST AI RMF say about monitoring after deployment?
    - AI RMF production monitoring drift
    - Our AI is live. What does NIST expect us to keep doing?
  nearMisses:
    - What is post-market monitoring under the EU AI Act?
  answer: The NIST AI RMF calls for monitoring a system's behaviour in production under a plan covering user input, appeal and override, incident response, recovery, change management and decommissioning. You set the frequency.
  steps:
    - Set thresholds that trigger a review.
  clauses: ["nist-ai-rmf:MEASURE 2.4", "nist-ai-rmf:MANAGE 4.1", "nist-ai-rmf:GOVERN 1.5"]
incidents:
  demand: 3
  questions:
    - What does the NIST AI RMF say about AI incidents?
    - AI RMF incident response reporting
    - Our AI made a harmful mistake. What does NIST's framework have us do?
  nearMisses:
    - How quickly must incidents be reported under the EU AI Act?
  answer: The NIST AI RMF calls for incidents and errors to be tracked, responded to and communicated to relevant AI actors, including affected communities. It sets no deadline and needs no report to NIST.
  steps:
    - Check laws and contracts for reporting duties.
  clauses: ["nist-ai-rmf:MANAGE 4.3"]
switch-off:
  demand: 3
  questions:
    - What does the NIST AI RMF say about shutting down an AI system?
    - AI kill switch decommissioning
    - How does NIST want us to be ready to turn our AI off?
  nearMisses:
    - What does the AI RMF say about human oversight?
  answer: The NIST AI RMF calls for mechanisms and assigned responsibilities to replace, disengage or shut down a system that departs from its intended use, and procedures for retiring systems safely.
  steps:
    - Test the off switch and the fallback.
  clauses: ["nist-ai-rmf:MANAGE 2.4", "nist-ai-rmf:GOVERN 1.7"]
appeals:
  demand: 3
  questions:
    - What does the NIST AI RMF say about user feedback and appeals?
    - AI RMF appeal contest outcome
    - Someone disagrees with our AI's decision. What route does NIST expect us to offer?
  nearMisses:
    - Who can complain under the EU AI Act?
  answer: The NIST AI RMF calls for ways for end users and affected communities to report problems and appeal outcomes, with what they say fed into the system's evaluation.
  steps:
    - Offer a visible reporting route and track the results.
  clauses: ["nist-ai-rmf:MEASURE 3.3"]
