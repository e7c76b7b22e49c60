what-is-it:
  demand: 1
  questions:
    - What is ISO 42001?
    - ISO/IEC 42001 explained
    - A customer asked about the ISO standard for AI. What is it?
  nearMisses:
    - What is ISO 27001?
  answer: ISO/IEC 42001, published in December 2023, is the international standard for an AI management system. It sets certifiable requirements for governing how an organisation develops, provides or uses AI, including assessing risks and impacts on people.
  steps:
    - List your AI systems and decide whether you need a certificate.
  clauses: ["iso-42001:4.4"]
  practice: true
aims:
  demand: 2
  questions:
    - What is an AI management system under ISO 42001?
    - AIMS meaning
    - We are told to build a management system for AI. Is that software or something else?
  nearMisses:
    - What is an AI system under the EU AI Act?
  answer: An AI management system (AIMS) is the set of policies, roles, processes and records with which an organisation governs its AI. ISO 42001 requires you to set it up, run, document and improve it; it is not a software product.
  steps:
    - Build on the processes that you already run.
  clauses: ["iso-42001:4.4"]
mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is ISO 42001 mandatory?
    - ISO 42001 legally required for AI companies?
    - We sell an AI product. Does the law make us get the ISO certificate for AI?
  opposites:
    - Is ISO 42001 voluntary?
  nearMisses:
    - Is the EU AI Act mandatory?
  answer: ISO 42001 is a voluntary standard, and the EU AI Act does not require it. It becomes an obligation when a contract or tender demands it.
  steps:
    - Ask key customers whether they expect it.
  practice: true
who-for:
  demand: 1
  questions:
    - Who is ISO 42001 for, and is it worth it?
    - ISO 42001 benefits who needs it
    - How do we decide whether an AI certificate is worth the effort for our company?
  nearMisses:
    - Who does the EU AI Act apply to?
  answer: ISO 42001 suits any organisation that develops, provides or uses AI. Certification pays off mainly when you sell AI to large or regulated customers who want independent assurance; light users often just borrow its practices.
  steps:
    - Count the deals and questionnaires that ask for it.
  practice: true
users-only:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 42001 work for organisations that only use AI?
    - ISO 42001 possible without building models?
    - We only use other companies' AI through an API. Can we still be certified?
  opposites:
    - Is ISO 42001 only for AI developers?
  nearMisses:
    - Does our supplier's ISO 42001 certificate cover us?
  answer: ISO 42001 applies to organisations that only use AI made by others. You determine your role for each system, and may exclude development controls that your risks do not call for, with reasons.
  steps:
    - Concentrate on responsible use, suppliers and impact assessment.
  clauses: ["iso-42001:4.1", "iso-42001:6.1.3"]
small-company:
  demand: 2
  leads: 'yes'
  questions:
    - Can a small company get ISO 42001 certified?
    - ISO 42001 feasible for start-ups?
    - There are ten of us. Is the AI certificate open to a firm our size?
  opposites:
    - Is ISO 42001 only for large organisations?
  nearMisses:
    - Are small companies exempt from the EU AI Act?
  answer: ISO 42001 has no minimum size, and its processes scale to your AI risks. One person can hold several roles, provided that internal audits stay impartial.
  steps:
    - Start with one product in scope.
  practice: true
how-to-certify:
  demand: 1
  questions:
    - How do we get ISO 42001 certified?
    - ISO 42001 certification steps
    - We have decided to go for the AI certificate. What happens from here?
  nearMisses:
    - How do we pass an AI Act conformity assessment?
  answer: For ISO 42001, set the scope and AI policy, assess risks and impacts, put controls in place, then complete an internal audit and management review. A certification body follows with a stage 1 readiness audit and a stage 2 audit of practice.
  steps:
    - Run a gap assessment and get quotes from accredited bodies.
  practice: true
time:
  demand: 1
  questions:
    - How long does ISO 42001 certification take?
    - ISO 42001 timeline
    - A client wants our AI certificate soon. How many months should we allow?
  nearMisses:
    - How long is an ISO 42001 certificate valid?
  answer: ISO 42001 certification commonly takes six to twelve months, or about three to six with a working ISO 27001 system and a narrow scope. You need enough records to show the system operating before stage 2.
  steps:
    - Book the auditor early.
  practice: true
cost:
  demand: 1
  questions:
    - How much does ISO 42001 certification cost?
    - ISO 42001 price
    - What should a small firm budget for the AI certificate?
  nearMisses:
    - How much does ISO 27001 cost?
  answer: A small organisation's first ISO 42001 audit typically costs from several thousand to a few tens of thousands of euros or dollars, depending on headcount, AI roles and complexity. Staff time, consultancy and yearly surveillance audits are extra.
  steps:
    - Get three quotes for the full three-year cycle.
  practice: true
  unconfirmed: true
validity:
  demand: 2
  questions:
    - How long is an ISO 42001 certificate valid?
    - ISO 42001 surveillance recertification cycle
    - We just got our AI certificate. When will the auditors be back?
  nearMisses:
    - How long does ISO 42001 certification take?
  answer: An ISO 42001 certificate lasts three years, subject to surveillance audits in each of the two years between. A recertification audit is needed before it expires.
  steps:
    - Schedule the internal audit and management review ahead of each visit.
  practice: true
who-certifies:
  demand: 2
  questions:
    - Who can issue an ISO 42001 certificate?
    - accredited ISO 42001 certification body
    - How do we pick an auditor whose AI certificate customers will accept?
  nearMisses:
    - Who can do our internal audit?
  answer: Independent certification bodies issue ISO 42001 certificates; ISO itself does not. Choose one accredited specifically for ISO 42001 by a recognised accreditation body, such as UKAS or ANAB.
  steps:
    - Check the body's scope in the accreditor's directory.
  practice: true
certifies-model:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 42001 certify an AI product or model?
    - ISO 42001 certificate proves model is safe?
    - Can we advertise our chatbot itself as ISO certified and free of bias?
  opposites:
    - Does an ISO 42001 certificate cover only the management system?
  nearMisses:
    - Does high-risk AI need a CE marking?
  answer: An ISO 42001 certificate covers an organisation's management system within a stated scope. It does not certify that any model or product is safe, accurate or unbiased.
  steps:
    - Word marketing claims to match the certificate's scope.
  practice: true
ai-act-compliance:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 42001 certification make us compliant with the EU AI Act?
    - ISO 42001 gives AI Act presumption of conformity?
    - If we get the AI certificate, can we tick off Europe's AI law?
  opposites:
    - Is there more to do for the AI Act after ISO 42001?
  nearMisses:
    - Does the EU AI Act require ISO 42001?
  answer: ISO 42001 certification gives no presumption of conformity with the EU AI Act. It supplies useful governance, but the Act's bans, transparency duties and high-risk requirements must be met separately for each system.
  steps:
    - Classify each system under the Act and add its duties to your requirements.
  clauses: ["eu-ai-act:Art. 40"]
  practice: true
versus-ai-act:
  demand: 1
  questions:
    - What is the difference between ISO 42001 and the EU AI Act?
    - ISO 42001 vs AI Act
    - There is an AI standard and an AI law. How do they compare?
  nearMisses:
    - What is the difference between ISO 42001 and the NIST AI RMF?
  answer: ISO 42001 is a voluntary standard for how an organisation manages AI, using its own risk criteria. The EU AI Act is binding law that classifies individual systems, bans some uses and carries fines.
  steps:
    - Use the standard to organise the work that the law requires.
  practice: true
versus-27001:
  demand: 1
  questions:
    - What is the difference between ISO 42001 and ISO 27001?
    - ISO 42001 vs 27001
    - We have the security certificate. What does the AI one add?
  nearMisses:
    - What is the difference between ISO 27001 and ISO 27701?
  answer: ISO 27001 manages information security, while ISO 42001 manages responsible AI, including fairness, transparency and effects on people. They share a clause structure, but ISO 42001 adds impact assessments and its own 38 controls.
  steps:
    - Reuse your management processes and add the AI-specific parts.
  clauses: ["iso-42001:4.4", "iso-42001:6.1.4", "iso-42001:6.1.3"]
needs-27001:
  demand: 1
  leads: 'no'
  questions:
    - Do we need ISO 27001 before ISO 42001?
    - ISO 27001 prerequisite for 42001?
    - Must we hold the security certificate before going for the AI one?
  opposites:
    - Can ISO 42001 be certified on its own?
  nearMisses:
    - Can the two standards be audited together?
  answer: ISO 42001 stands alone and does not require ISO 27001 certification. Having ISO 27001 saves work because the two share a structure.
  steps:
    - Ask customers which certificate they want first.
  clauses: ["iso-42001:4.4"]
integrate:
  demand: 2
  leads: 'yes'
  questions:
    - Can ISO 42001 be integrated with ISO 27001?
    - combined 27001 and 42001 audit possible?
    - Can we run security and AI under one set of procedures and meetings?
  opposites:
    - Must the AI management system be kept separate from the ISMS?
  nearMisses:
    - Is ISO 27001 a prerequisite?
  answer: ISO 42001 and ISO 27001 can run as one system, sharing document control, internal audit, management review and corrective action. A certification body accredited for both can usually combine the audits.
  steps:
    - Make sure that AI risks, impacts and controls stay visible.
  clauses: ["iso-42001:4.4"]
  practice: true
versus-soc2:
  demand: 2
  questions:
    - How does ISO 42001 differ from SOC 2?
    - ISO 42001 vs SOC 2
    - We have a SOC 2 report. Why would a customer want an AI certificate too?
  nearMisses:
    - How does ISO 27001 differ from SOC 2?
  answer: SOC 2 is an accountant's report on controls for security and related criteria, with no AI-specific criteria. ISO 42001 certifies a management system for AI, covering impacts, data, life cycle and responsible use.
  steps:
    - Reuse SOC 2 evidence for suppliers, changes and incidents.
  practice: true
requirements:
  demand: 1
  questions:
    - What are the main requirements of ISO 42001?
    - ISO 42001 clauses 4 to 10 structure
    - In short, what does the AI standard make us do?
  nearMisses:
    - What are the ISO 42001 Annex A controls?
  answer: ISO 42001 clauses 4 to 10 require a defined scope, leadership and an AI policy, risk and impact assessments, risk treatment, objectives, competent people, controlled operation, monitoring, internal audit, management review and improvement. Controls are selected with reference to Annex A.
  steps:
    - Assess your gaps clause by clause.
  clauses: ["iso-42001:4.4", "iso-42001:6.1"]
  practice: true
controls-count:
  demand: 1
  questions:
    - How many controls does ISO 42001 have?
    - ISO 42001 Annex A controls list
    - What does the list of safeguards at the back of the AI standard cover?
  nearMisses:
    - How many controls does ISO 27001 have?
  answer: "ISO 42001 Annex A has 38 controls in nine groups: policies, internal organisation, resources, impact assessment, the AI life cycle, data, information for interested parties, use of AI, and third parties and customers."
  steps:
    - Compare your risk treatment with all 38.
  clauses: ["iso-42001:6.1.3"]
all-controls:
  demand: 1
  leads: 'no'
  questions:
    - Are all ISO 42001 Annex A controls mandatory?
    - must implement all 38 AI controls?
    - We do not train models. Must we still apply every safeguard in the AI standard?
  opposites:
    - Can we exclude ISO 42001 controls with a reason?
  nearMisses:
    - Can we exclude any of clauses 4 to 10?
  answer: ISO 42001 requires the controls that your risk treatment needs, checked against Annex A. You may exclude others with a justification in the Statement of Applicability, and add your own.
  steps:
    - Give a specific reason for each exclusion.
  clauses: ["iso-42001:6.1.3"]
soa:
  demand: 2
  questions:
    - What is the Statement of Applicability in ISO 42001?
    - AIMS SoA contents
    - The AI auditor wants a list of which safeguards we use and why. What is that document?
  nearMisses:
    - What is an EU declaration of conformity?
  answer: The ISO 42001 Statement of Applicability lists the controls you need and justifies each inclusion and each exclusion from Annex A. It follows from your AI risk treatment.
  steps:
    - Link each control to a risk or requirement.
  clauses: ["iso-42001:6.1.3"]
annexes:
  demand: 3
  questions:
    - What are Annexes B, C and D of ISO 42001?
    - ISO 42001 Annex B mandatory or guidance
    - The AI standard has several appendices after the control list. How much do they bind us?
  nearMisses:
    - What is in Annex A?
  answer: ISO 42001 Annex B gives implementation guidance that you must consider, without having to justify each departure. Annex C suggests objectives and risk sources, and Annex D discusses use across sectors; both are informative.
  steps:
    - Read Annex B beside each control that you select.
  clauses: ["iso-42001:6.1.3", "iso-42001:6.1.2"]
  practice: true
related-standards:
  demand: 3
  questions:
    - Which standards go with ISO 42001?
    - ISO 23894 42005 42006 22989 difference
    - There are several ISO numbers about AI. Which one does what?
  nearMisses:
    - Which harmonised standards support the AI Act?
  answer: ISO 42001 is the certifiable standard. ISO/IEC 23894 gives guidance on AI risk, 42005 on impact assessment and 22989 on terms, while 42006 sets requirements for certification bodies.
  steps:
    - Buy ISO 42001 first and add guidance as needed.
  practice: true
get-a-copy:
  demand: 3
  questions:
    - Where can I get a copy of ISO 42001?
    - ISO 42001 PDF free download
    - How do I get hold of the actual text of the AI standard?
  nearMisses:
    - Where can I get the NIST AI RMF?
  answer: ISO 42001 is a copyrighted standard sold by ISO, the IEC and national standards bodies. Summaries are free, but you need a licensed copy for the exact requirements.
  steps:
    - Check that the licence covers everyone who needs it.
  practice: true
personal-certificate:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 42001 require a lead implementer or lead auditor qualification?
    - personal certificate needed to implement ISO 42001?
    - Must someone on our team pass an exam before we can get the AI certificate?
  opposites:
    - Can we implement ISO 42001 without certified staff?
  nearMisses:
    - How do I become an ISO 42001 lead auditor?
  answer: ISO 42001 requires evidence of competence through education, training or experience, but no personal certificate. A lead implementer course qualifies a person and does not certify the organisation.
  steps:
    - Record each key person's relevant experience.
  clauses: ["iso-42001:7.2"]
audit-evidence:
  demand: 1
  questions:
    - What does an ISO 42001 auditor want to see?
    - ISO 42001 audit evidence preparation
    - The AI certification audit is next month. What should we have ready?
  nearMisses:
    - Which documents does ISO 42001 make mandatory?
  answer: ISO 42001 auditors usually pick a few AI systems and trace each through its risk and impact assessments, data records, tests, release approval and monitoring. They also interview leaders and check the internal audit and management review.
  steps:
    - Rehearse that trail for your riskiest system.
  practice: true
common-findings:
  demand: 3
  questions:
    - What are common ISO 42001 audit findings?
    - ISO 42001 typical mistakes
    - Where do companies usually trip up in the AI certification audit?
  nearMisses:
    - How do we handle a nonconformity?
  answer: Typical ISO 42001 weaknesses are undefined AI roles, an incomplete list of systems, a security risk register relabelled as AI, impact assessments that ignore society, unchecked model suppliers and policies with no records behind them.
  steps:
    - Aim your internal audit at these points.
  practice: true
scope:
  demand: 1
  questions:
    - How do we define the scope for ISO 42001?
    - AIMS scope one product
    - Must the AI certificate cover everything we do, or can we choose?
  nearMisses:
    - What is the scope of the EU AI Act?
  answer: The ISO 42001 scope is a written boundary based on your context and interested parties' requirements. It may be limited to certain products, units or AI systems, but all of clauses 4 to 10 apply within it.
  steps:
    - Name the AI systems, your roles and the teams involved.
  clauses: ["iso-42001:4.3"]
ai-roles:
  demand: 2
  questions:
    - What are the AI roles in ISO 42001?
    - AI provider producer customer role
    - The auditor asks whether we make, supply or merely use AI. How do we answer?
  nearMisses:
    - What is a deployer under the EU AI Act?
  answer: ISO 42001 requires you to determine your role for each AI system, such as provider, producer, customer or partner, and you can hold several. These differ from the EU AI Act's legal roles of provider and deployer.
  steps:
    - Record the roles beside each system.
  clauses: ["iso-42001:4.1"]
interested-parties:
  demand: 3
  questions:
    - Who are the interested parties in ISO 42001?
    - AIMS stakeholders examples
    - Whose expectations do we have to think about for the AI standard?
  nearMisses:
    - What must we tell users about our AI?
  answer: Interested parties in ISO 42001 are those with a stake in your AI, such as customers, users, regulators, staff and people affected by its decisions. Identify what they require and which requirements your management system will address.
  steps:
    - Include affected people who are not your customers.
  clauses: ["iso-42001:4.2"]
climate:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 42001 require us to consider climate change?
    - climate change in ISO 42001 context required?
    - Will the AI auditor expect us to have thought about global warming?
  opposites:
    - Can we ignore climate change for ISO 42001?
  nearMisses:
    - Does the EU AI Act require reporting of energy use?
  answer: ISO 42001 requires you to decide whether climate change is a relevant issue for your AI management system. It sets no emissions target or carbon report.
  steps:
    - Record the decision, considering the computing that your AI uses.
  clauses: ["iso-42001:4.1"]
policy:
  demand: 1
  questions:
    - What must an ISO 42001 AI policy contain?
    - AI policy requirements template
    - We have a page of rules on using chatbots. What more does the AI standard want in a policy?
  nearMisses:
    - Does the EU AI Act require an AI policy?
  answer: An ISO 42001 AI policy must suit your purpose, frame AI objectives, and commit to meeting applicable requirements and to continual improvement. Top management sets it and it is communicated internally; staff rules for chatbots alone are not enough.
  steps:
    - Add guiding principles and references to related policies.
  clauses: ["iso-42001:5.2", "iso-42001:A.2.2"]
policy-review:
  demand: 3
  questions:
    - How often must the AI policy be reviewed under ISO 42001?
    - AI policy review frequency
    - We wrote our AI rules last year. When do they need another look?
  nearMisses:
    - How often must AI risks be assessed?
  answer: ISO 42001 calls for the AI policy to be reviewed at planned intervals and whenever needed, without fixing a period. Yearly is usual.
  steps:
    - Name an owner and record each review.
  clauses: ["iso-42001:A.2.4"]
  practice: true
leadership:
  demand: 3
  questions:
    - What must top management do under ISO 42001?
    - ISO 42001 leadership commitment
    - What will the AI auditor expect from our chief executive?
  nearMisses:
    - Does ISO 42001 require a chief AI officer?
  answer: ISO 42001 requires top management to set the AI policy, align it with strategy, provide resources, assign roles and see that the management system delivers and improves.
  steps:
    - Keep records of leaders' AI decisions.
  clauses: ["iso-42001:5.1", "iso-42001:5.2", "iso-42001:5.3"]
ai-officer:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 42001 require a chief AI officer or ethics committee?
    - AI governance board mandatory for ISO 42001?
    - Must we set up a special AI committee to get certified?
  opposites:
    - Can existing managers hold the ISO 42001 roles?
  nearMisses:
    - Does the EU AI Act require an AI officer?
  answer: ISO 42001 requires no chief AI officer, committee or ethics board. Top management must assign and communicate responsibilities, including who ensures conformity and who reports on performance.
  steps:
    - Name an owner for the management system and for each AI system.
  clauses: ["iso-42001:5.3", "iso-42001:A.3.2"]
documents:
  demand: 1
  questions:
    - Which documents are mandatory for ISO 42001?
    - ISO 42001 required documentation list
    - What paperwork do we have to write for the AI certificate?
  nearMisses:
    - What technical documentation does the EU AI Act require?
  answer: ISO 42001 requires a scope, AI policy, objectives, risk assessment and treatment processes, Statement of Applicability and treatment plan. Keep records of risk and impact assessments, competence, monitoring, audits, management reviews and corrective actions, plus what your chosen controls call for.
  steps:
    - Index what you already have before writing more.
  clauses: ["iso-42001:7.5.1"]
  practice: true
objectives:
  demand: 3
  questions:
    - What are AI objectives in ISO 42001?
    - ISO 42001 objectives examples
    - The AI standard wants us to set goals. What should they look like?
  nearMisses:
    - Which metrics does ISO 42001 require?
  answer: ISO 42001 AI objectives must be written, consistent with the AI policy and measurable where practicable, each with actions, an owner and a date. Annex C suggests themes such as fairness, privacy, robustness and explainability.
  steps:
    - Set a few, such as every release passing a bias test.
  clauses: ["iso-42001:6.2"]
risk-assessment:
  demand: 1
  questions:
    - How do we do an AI risk assessment for ISO 42001?
    - ISO 42001 risk methodology
    - How should we work out what could go wrong with our AI for the certificate?
  nearMisses:
    - How do we do an AI system impact assessment?
  answer: For ISO 42001, set risk criteria, identify AI risks, assess their consequences for the organisation, individuals and society, with likelihood where applicable, and prioritise them. Any repeatable method will do.
  steps:
    - Use the risk sources in Annex C as prompts.
  clauses: ["iso-42001:6.1.2", "iso-42001:6.1.1"]
reuse-security-risk:
  demand: 3
  leads: 'no'
  questions:
    - Is our ISO 27001 risk assessment enough for ISO 42001?
    - security risk register sufficient for AIMS?
    - Can we hand the AI auditor our existing security risk list unchanged?
  opposites:
    - Does ISO 42001 need more than a security risk assessment?
  nearMisses:
    - Can ISO 42001 and ISO 27001 be integrated?
  answer: A security risk assessment alone does not meet ISO 42001, which also weighs harm to individuals and society. You can keep the same method and register if you extend the criteria and risks.
  steps:
    - Add risks such as bias, wrong output, misuse and drift.
  clauses: ["iso-42001:6.1.2"]
impact-assessment:
  demand: 1
  questions:
    - What is an AI system impact assessment in ISO 42001?
    - AI impact assessment contents
    - The AI standard wants us to look at how our product affects people. What does that involve?
  nearMisses:
    - What is a fundamental rights impact assessment?
  answer: An ISO 42001 impact assessment examines what an AI system could do to individuals, groups and society through its deployment, intended use and foreseeable misuse. You must record the result and feed it into the risk assessment.
  steps:
    - Record who is affected, benefits, harms, mitigations and oversight.
  clauses: ["iso-42001:6.1.4", "iso-42001:A.5.3"]
risk-vs-impact:
  demand: 1
  questions:
    - How do risk assessment and impact assessment differ in ISO 42001?
    - AI risk vs impact assessment
    - The AI standard asks for two assessments that sound the same. Why both?
  nearMisses:
    - How does a FRIA differ from a DPIA?
  answer: In ISO 42001 the impact assessment looks outward at consequences for people and society, while the risk assessment rates and prioritises risks to your AI objectives. Both are required, and the first feeds the second.
  steps:
    - Carry each significant impact into the risk register.
  clauses: ["iso-42001:6.1.4", "iso-42001:6.1.2"]
dpia-enough:
  demand: 2
  leads: 'no'
  questions:
    - Does a DPIA replace the ISO 42001 impact assessment?
    - DPIA enough for AI impact assessment?
    - We did a privacy assessment for our AI. Will that alone satisfy the AI auditor?
  opposites:
    - Does ISO 42001 ask for more than a DPIA?
  nearMisses:
    - Does the GDPR require a DPIA for AI?
  answer: A data protection impact assessment can contribute to the ISO 42001 impact assessment but does not replace it, because it leaves out wider effects on groups and society.
  steps:
    - Extend your template to cover fairness, safety and societal effects.
  clauses: ["iso-42001:6.1.4"]
assessment-frequency:
  demand: 2
  questions:
    - How often must risk and impact assessments be repeated under ISO 42001?
    - AI reassessment frequency triggers
    - We assessed our AI at launch and are now switching models. When do we do it again?
  nearMisses:
    - How often are ISO 42001 internal audits needed?
  answer: ISO 42001 requires risk and impact assessments at planned intervals and when a significant change is proposed, such as a new model, data source or purpose. It fixes no interval; yearly is usual.
  steps:
    - Add a reassessment check to your change process.
  clauses: ["iso-42001:8.2", "iso-42001:8.4"]
  practice: true
societal:
  demand: 3
  questions:
    - What are societal impacts in ISO 42001?
    - A.5.5 societal impact examples
    - We make a small business tool. What could we say about its effect on society?
  nearMisses:
    - What are impacts on individuals?
  answer: Societal impacts in ISO 42001 are good or bad effects beyond individual users. Annex B points to the environment, the economy and jobs, government and democracy, health and safety, and culture and values.
  steps:
    - Consider each area and note why any is negligible.
  clauses: ["iso-42001:A.5.5"]
publish-assessment:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 42001 require us to publish impact assessments?
    - AI impact assessment must be public?
    - Do we have to put our write-up of our AI's possible harms on our website to be certified?
  opposites:
    - Can ISO 42001 impact assessments stay internal?
  nearMisses:
    - Must a FRIA be sent to the authority?
  answer: ISO 42001 requires impact assessment results to be documented and kept, not published. You may share them where appropriate, and laws or contracts may require that.
  steps:
    - Prepare a summary for customers who ask.
  clauses: ["iso-42001:6.1.4", "iso-42001:A.8.5"]
treatment:
  demand: 3
  questions:
    - Who approves AI risk treatment under ISO 42001?
    - AI residual risk acceptance treatment plan
    - Some risks in our AI cannot be removed. Who signs them off?
  nearMisses:
    - Who approves the AI policy?
  answer: Under ISO 42001, designated management must approve the AI risk treatment plan and accept the residual risks. You must then carry out the plan and verify that it works.
  steps:
    - Record each acceptance with a name and date.
  clauses: ["iso-42001:6.1.3", "iso-42001:8.3"]
banned-uses:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 42001 ban any AI uses or set risk tiers?
    - prohibited AI list in ISO 42001?
    - Does the AI standard itself tell us which kinds of AI are off limits?
  opposites:
    - Does ISO 42001 let us set our own risk thresholds?
  nearMisses:
    - Which practices does the EU AI Act ban?
  answer: ISO 42001 has no prohibited uses or fixed risk tiers. You set criteria separating acceptable from unacceptable risk, taking account of the laws that apply to you.
  steps:
    - Write legal bans into your criteria.
  clauses: ["iso-42001:6.1.1", "iso-42001:4.2"]
training:
  demand: 2
  questions:
    - What training does ISO 42001 require?
    - ISO 42001 competence and awareness
    - What do our staff need to know for the AI certificate?
  nearMisses:
    - What is AI literacy under the EU AI Act?
  answer: ISO 42001 requires people whose work affects AI performance to be competent, with evidence. Everyone working under your control must know the AI policy, their contribution and the consequences of not conforming.
  steps:
    - Define competence by role and keep training records.
  clauses: ["iso-42001:7.2", "iso-42001:7.3"]
internal-audit:
  demand: 2
  questions:
    - How often does ISO 42001 require an internal audit?
    - AIMS internal audit frequency
    - When do we have to check our own AI processes before the outside auditor comes?
  nearMisses:
    - How often are surveillance audits?
  answer: ISO 42001 requires internal audits at planned intervals under an audit programme, without fixing a frequency. Certification bodies expect one before certification and usually every year; a bias test of a model is no substitute.
  steps:
    - Cover all clauses and selected controls in the programme.
  clauses: ["iso-42001:9.2.1", "iso-42001:9.2.2"]
  practice: true
internal-auditor:
  demand: 3
  questions:
    - Who can do the ISO 42001 internal audit?
    - AIMS internal auditor independence
    - I built our AI procedures myself. Who should check them?
  nearMisses:
    - Who can issue the certificate?
  answer: An ISO 42001 internal auditor may be an employee or an outsider, provided the audit is objective and impartial. No certificate is needed, but people should not audit their own work.
  steps:
    - Use a competent colleague from another team or a contractor.
  clauses: ["iso-42001:9.2.2"]
  practice: true
management-review:
  demand: 2
  questions:
    - What must an ISO 42001 management review cover?
    - AIMS management review agenda
    - Our leaders have to meet about the AI management system. What do they discuss?
  nearMisses:
    - What does the internal audit cover?
  answer: An ISO 42001 management review covers earlier actions, changes in context and stakeholder needs, trends in nonconformities, measurements and audits, and openings to improve. Top management holds it at planned intervals and records its decisions.
  steps:
    - Use these inputs as the agenda and minute the outcome.
  clauses: ["iso-42001:9.3.2", "iso-42001:9.3.1", "iso-42001:9.3.3"]
metrics:
  demand: 3
  questions:
    - Which metrics does ISO 42001 require?
    - AIMS KPIs examples
    - What should we measure to show that our AI governance works?
  nearMisses:
    - How must we monitor a model in production?
  answer: "ISO 42001 prescribes no metrics: you decide what to measure, how and when, and keep the results. Common choices are systems with current assessments, releases passing tests, incidents, complaints and overdue actions."
  steps:
    - Tie each measure to an AI objective.
  clauses: ["iso-42001:9.1"]
  practice: true
nonconformity:
  demand: 3
  questions:
    - How do we handle a nonconformity under ISO 42001?
    - AIMS corrective action
    - The AI auditor found that we skipped one of our own steps. What now?
  nearMisses:
    - Is a hallucination a nonconformity?
  answer: ISO 42001 requires you to correct the problem, deal with its consequences, find the cause, look for similar cases and prevent recurrence. Check that the action worked and keep a record.
  steps:
    - Send the auditor your plan by the deadline given.
  clauses: ["iso-42001:10.2"]
hallucination:
  demand: 3
  leads: 'no'
  questions:
    - Is every wrong AI output a nonconformity under ISO 42001?
    - hallucination automatically a nonconformity?
    - Our chatbot sometimes makes things up. Does that alone fail the AI standard?
  opposites:
    - Can an AI system make mistakes and still conform to ISO 42001?
  nearMisses:
    - Must AI incidents be reported to users?
  answer: Under ISO 42001 a wrong output is a nonconformity only if it breaches a requirement, including one you set yourself. Define acceptable error rates and act when they are exceeded.
  steps:
    - Track errors against your criteria.
  clauses: ["iso-42001:10.2", "iso-42001:A.6.2.4"]
inventory:
  demand: 2
  questions:
    - Does ISO 42001 require an AI inventory?
    - AI system register fields
    - What should our list of AI tools record for the certificate?
  nearMisses:
    - Must AI be registered in the EU database?
  answer: ISO 42001 does not name an inventory, but its controls call for documenting each AI system's data, tools, computing and people. An inventory with purpose, owner and role is the usual record, and auditors expect one.
  steps:
    - Include AI features inside software that you buy.
  clauses: ["iso-42001:A.4.2"]
  practice: true
life-cycle:
  demand: 2
  questions:
    - What does ISO 42001 require across the AI life cycle?
    - A.6 AI development controls
    - What steps must our engineers document from idea to live AI?
  nearMisses:
    - What does ISO 42001 require for data?
  answer: ISO 42001's life cycle controls cover responsible development objectives and processes, requirements, design records, verification and validation, deployment, operation and monitoring, technical documentation and event logs. They prescribe no development method.
  steps:
    - Add these checkpoints to your existing workflow.
  clauses: ["iso-42001:A.6.1.3", "iso-42001:A.6.2.2", "iso-42001:A.6.2.4"]
bias:
  demand: 2
  questions:
    - Does ISO 42001 require bias testing?
    - ISO 42001 fairness metric
    - What must we do about our AI treating some groups worse, to be certified?
  nearMisses:
    - What does the EU AI Act require on bias?
  answer: ISO 42001 prescribes no bias test or fairness metric. Its controls call for assessing impacts on individuals and groups and defining your own validation, so bias testing is expected wherever unfairness is a real risk.
  steps:
    - Choose measures that fit the use and keep the results.
  clauses: ["iso-42001:A.5.4", "iso-42001:A.6.2.4"]
red-team:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 42001 require red teaming?
    - AI penetration test mandatory for ISO 42001?
    - Does the AI standard oblige us to hire people to attack our model?
  opposites:
    - Can we choose our own test methods under ISO 42001?
  nearMisses:
    - Must systemic-risk models be adversarially tested?
  answer: ISO 42001 prescribes no red-team exercise. You define how each AI system is verified and validated, and adversarial testing belongs there if your risks call for it.
  steps:
    - Consider prompt injection tests for public-facing systems.
  clauses: ["iso-42001:A.6.2.4"]
deployment:
  demand: 3
  questions:
    - What does ISO 42001 require before an AI system goes live?
    - AI deployment plan release criteria
    - What sign-off do we need before launching a new AI feature under the standard?
  nearMisses:
    - What must we monitor after launch?
  answer: ISO 42001's deployment control calls for a written plan and confirmation that requirements are met before release. Annex B suggests criteria such as passed tests, performance targets, user testing and management sign-off.
  steps:
    - Keep a completed checklist for each release.
  clauses: ["iso-42001:A.6.2.5"]
monitoring:
  demand: 2
  questions:
    - What does ISO 42001 require for monitoring AI in production?
    - model drift monitoring control
    - Our AI is live. How does the standard expect us to look after it?
  nearMisses:
    - Which management system metrics are required?
  answer: ISO 42001's operation control calls for documented system and performance monitoring, repairs, updates and support. Annex B notes that drift or continuous learning can shift performance and call for retraining.
  steps:
    - Set thresholds and name who acts on alerts.
  clauses: ["iso-42001:A.6.2.6"]
logs:
  demand: 3
  questions:
    - What logging does ISO 42001 require?
    - ISO 42001 event log retention prompts
    - What records of our AI's activity must we keep for the standard, and for how long?
  nearMisses:
    - How long must logs be kept under the EU AI Act?
  answer: ISO 42001's logging control calls for event logs at least while an AI system is in use. It sets no retention period, so follow the intended use, your retention policy and the law.
  steps:
    - Decide what to log, allowing for personal data in prompts.
  clauses: ["iso-42001:A.6.2.8"]
model-cards:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 42001 require model cards?
    - model card mandatory for AI certification?
    - Must we describe our AI in one particular fact-sheet format for the standard?
  opposites:
    - Can we choose our own format for AI technical documentation?
  nearMisses:
    - What must the AI Act technical file contain?
  answer: ISO 42001 calls for technical documentation suited to each group of interested parties, in any suitable form. Model cards are one option, and you need not disclose source code or weights.
  steps:
    - Cover purpose, instructions, assumptions and limits.
  clauses: ["iso-42001:A.6.2.7"]
data:
  demand: 2
  questions:
    - What does ISO 42001 require for data?
    - A.7 AI data controls quality
    - How must we look after the data that our AI learns from, for the certificate?
  nearMisses:
    - What does the EU AI Act require of training data?
  answer: ISO 42001's data controls cover managing development data and documenting its acquisition, quality, provenance and preparation. Quality requirements apply to production data as well as training and test data.
  steps:
    - Keep a record of source, rights and checks for each dataset.
  clauses: ["iso-42001:A.7.2", "iso-42001:A.7.3", "iso-42001:A.7.4"]
provenance:
  demand: 3
  questions:
    - What is data provenance in ISO 42001?
    - AI data lineage control
    - The auditor asks where our AI's data came from. What should we be able to show?
  nearMisses:
    - What is data quality in ISO 42001?
  answer: Data provenance in ISO 42001 is the record of where AI data came from and what happened to it. It can include creation, updates, transformation, validation, sharing and transfers of control.
  steps:
    - Version datasets and link them to the models that used them.
  clauses: ["iso-42001:A.7.5"]
human-review:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 42001 require a human to review every AI output?
    - human in the loop always mandatory ISO 42001?
    - Must a person check everything that our AI produces for us to be certified?
  opposites:
    - Does ISO 42001 let us decide where human oversight is needed?
  nearMisses:
    - What human oversight does the EU AI Act require?
  answer: ISO 42001 does not require review of every output. Its guidance suggests deciding where human oversight is needed, including reviewers with authority to override the AI.
  steps:
    - Base the level of oversight on the impact assessment.
  clauses: ["iso-42001:A.9.3"]
user-information:
  demand: 2
  questions:
    - What must we tell users about our AI under ISO 42001?
    - ISO 42001 transparency to users
    - What should customers be told about our AI feature to satisfy the standard?
  nearMisses:
    - Must a chatbot disclose itself under the EU AI Act?
  answer: ISO 42001's control has you decide what users need to know and tell them. Annex B suggests the system's purpose, the fact that it is AI, how to use and override it, its accuracy and limits, and a contact.
  steps:
    - Put the information in the product and its help pages.
  clauses: ["iso-42001:A.8.2"]
incidents:
  demand: 3
  questions:
    - What does ISO 42001 require for AI incidents?
    - ISO 42001 incident notification deadline
    - Our AI went badly wrong for some customers. What does the standard say about telling them?
  nearMisses:
    - How quickly must incidents be reported under the EU AI Act?
  answer: ISO 42001's control calls for a documented plan for telling users about incidents, but sets no deadline; laws and contracts do that. Your general incident process can serve if it allows for AI-specific failures.
  steps:
    - Add harmful output and model failure to your incident types.
  clauses: ["iso-42001:A.8.4"]
concerns:
  demand: 3
  questions:
    - How should concerns about AI be reported under ISO 42001?
    - AI whistleblowing channel A.3.3
    - How should staff or outsiders be able to tell us that our AI is doing harm?
  nearMisses:
    - Must we tell users about incidents?
  answer: ISO 42001's controls call for a way for your people to raise concerns about AI, and a way for outsiders to report adverse impacts. Existing whistleblowing and support channels can serve.
  steps:
    - Publicise both routes and record the follow-up.
  clauses: ["iso-42001:A.3.3", "iso-42001:A.8.3"]
staff-use:
  demand: 2
  questions:
    - How does ISO 42001 deal with staff using ChatGPT?
    - shadow AI acceptable use ISO 42001
    - Employees try all sorts of AI tools on their own. What does the standard expect?
  nearMisses:
    - What does the EU AI Act require if staff use ChatGPT?
  answer: For AI tools in scope, ISO 42001's controls call for documented processes for responsible use and for keeping each system to its intended use. That usually means approved tools, rules on data and output checks, and a way to request new tools.
  steps:
    - Find out which tools are already in use.
  clauses: ["iso-42001:A.9.2", "iso-42001:A.9.4"]
  practice: true
suppliers:
  demand: 2
  questions:
    - How do we manage AI suppliers under ISO 42001?
    - third-party model vendor assessment
    - Our product depends on OpenAI's models. What checks does the standard want?
  nearMisses:
    - Must our suppliers be certified?
  answer: ISO 42001's supplier control calls for a process ensuring that supplied models, data and services fit your approach to responsible AI. Scale checks to risk, obtain documentation and allocate responsibilities between you.
  steps:
    - Review data use terms, evaluations and notice of model changes.
  clauses: ["iso-42001:A.10.3", "iso-42001:A.10.2"]
supplier-certificate:
  demand: 2
  leads: 'no'
  questions:
    - Does our model provider's ISO 42001 certificate cover us?
    - inherit ISO 42001 from AWS or Microsoft?
    - The company whose AI we build on is certified. Can we say that we are too?
  opposites:
    - Do we need our own ISO 42001 certificate to claim certification?
  nearMisses:
    - Must our suppliers hold ISO 42001?
  answer: A supplier's ISO 42001 certificate covers its own management system, not your product or use. It is useful evidence in your supplier assessment.
  steps:
    - Check that its scope includes the service you use.
  clauses: ["iso-42001:A.10.3"]
suppliers-certified:
  demand: 3
  leads: 'no'
  questions:
    - Must our suppliers be ISO 42001 certified?
    - ISO 42001 requires certified vendors?
    - We use an open-source model with no certificate. Does that block our own certification?
  opposites:
    - Can we use uncertified AI suppliers under ISO 42001?
  nearMisses:
    - Does a supplier's certificate cover us?
  answer: ISO 42001 does not require suppliers to be certified. You must satisfy yourself, in proportion to risk, that their models, datasets and services fit your approach to responsible AI.
  steps:
    - Use documentation, licences and your own tests as evidence.
  clauses: ["iso-42001:A.10.3"]
customers:
  demand: 3
  questions:
    - What does ISO 42001 require towards customers?
    - AI shared responsibility A.10.4
    - Clients configure our AI themselves. How does the standard want duties split?
  nearMisses:
    - What does ISO 42001 require for suppliers?
  answer: ISO 42001's controls call for taking account of customers' needs and dividing responsibilities across the AI life cycle. Annex B suggests making clear what the customer must do and the limits within which the system is valid.
  steps:
    - Put a responsibility table in your contract or documentation.
  clauses: ["iso-42001:A.10.4", "iso-42001:A.10.2"]
exclude-clauses:
  demand: 3
  leads: 'no'
  questions:
    - Can we exclude any of ISO 42001 clauses 4 to 10?
    - ISO 42001 main clauses optional?
    - We are tiny. Can we skip the internal audit or the leadership review and still get the AI certificate?
  opposites:
    - Are all of ISO 42001 clauses 4 to 10 compulsory for certification?
  nearMisses:
    - Can we exclude a product from the ISO 42001 scope?
  answer: Every requirement in ISO 42001 clauses 4 to 10 applies within your chosen scope, whatever your size. Only Annex A controls may be excluded, with a justification.
  steps:
    - Keep each process short rather than leaving it out.
  clauses: ["iso-42001:4.3", "iso-42001:6.1.3"]
