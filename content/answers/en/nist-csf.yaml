what-is-nist:
  demand: 1
  questions:
    - What is NIST?
    - NIST stands for
    - American customers keep saying NIST. Who or what is that?
  nearMisses:
    - What is NIS2?
  answer: NIST is the National Institute of Standards and Technology, a non-regulatory agency of the US Department of Commerce. In security, people usually mean its publications, chiefly the Cybersecurity Framework, SP 800-53 and SP 800-171.
  steps:
    - Ask which NIST publication and version is meant.
  practice: true
what-is-csf:
  demand: 1
  questions:
    - What is the NIST Cybersecurity Framework?
    - NIST CSF 2.0 explained
    - Our board wants us to follow the American cyber framework. What is it?
  nearMisses:
    - What is the NIST AI RMF?
  answer: The NIST Cybersecurity Framework is free, voluntary guidance for managing cyber risk. Version 2.0, from February 2024, describes outcomes under six functions and leaves each organisation to choose how to achieve them.
  steps:
    - Compare what you do today with its outcomes.
  practice: true
nist-compliant:
  demand: 1
  questions:
    - What does NIST compliant mean?
    - NIST compliance which framework
    - A customer's form asks whether we follow NIST. How should we answer?
  nearMisses:
    - Is there a NIST certificate?
  answer: "NIST compliant has no single meaning: it may refer to the voluntary Cybersecurity Framework, SP 800-171 for controlled government information or SP 800-53 for federal systems. Name the publication, version and scope, and say who assessed you."
  steps:
    - Ask which one the customer needs before making a claim.
  practice: true
mandatory:
  demand: 1
  questions:
    - Is the NIST CSF mandatory?
    - NIST cybersecurity framework required by law
    - Who actually has to follow the American cyber framework?
  nearMisses:
    - Is NIST SP 800-171 mandatory?
  answer: The NIST CSF is voluntary for private organisations and carries no fines of its own, though a contract or regulator can call for it. US federal agencies have been directed to use it since 2017.
  steps:
    - Check your contracts and sector rules.
  practice: true
certification:
  demand: 1
  leads: 'no'
  questions:
    - Is there an official NIST CSF certification?
    - NIST issues CSF certificates?
    - A client wants our certificate for the NIST framework. Does NIST give one?
  opposites:
    - Is the NIST CSF used without any official certificate?
  nearMisses:
    - Is there a CMMC certification?
  answer: NIST offers no certification against the Cybersecurity Framework and accredits no CSF auditors. You can assess yourself or commission an independent assessment.
  steps:
    - Offer an assessment summary, or ISO 27001 if a certificate is needed.
  practice: true
functions:
  demand: 1
  questions:
    - What are the six functions of the NIST CSF?
    - NIST CSF core functions five or six
    - What are the main parts of the American cyber framework's wheel?
  nearMisses:
    - What are the four functions of the NIST AI RMF?
  answer: "NIST CSF 2.0 has six functions: Govern, Identify, Protect, Detect, Respond and Recover. Govern was added to the original five, and all run at the same time rather than in sequence."
  steps:
    - Give each function an owner.
  practice: true
counts:
  demand: 2
  questions:
    - How many categories and subcategories are in NIST CSF 2.0?
    - NIST CSF number of controls
    - How many items would we have to go through in the NIST cyber framework?
  nearMisses:
    - How many controls are in SP 800-53?
  answer: NIST CSF 2.0 has 106 subcategories in 22 categories under six functions. They describe outcomes rather than prescribed controls.
  steps:
    - Download the Core as a spreadsheet from NIST.
  practice: true
changes:
  demand: 1
  questions:
    - What changed in NIST CSF 2.0?
    - CSF 1.1 vs 2.0
    - We used the older NIST cyber framework. What is new in the latest one?
  nearMisses:
    - What changed in SP 800-171 Revision 3?
  answer: NIST CSF 2.0 replaced version 1.1 in February 2024. It added the Govern function, strengthened supply chain risk management, widened the audience to all organisations and added implementation examples and quick-start guides.
  steps:
    - Remap your profile with NIST's crosswalk, starting with Govern.
  practice: true
numbering:
  demand: 3
  questions:
    - How do I read NIST CSF identifiers?
    - PR.AA-01 meaning numbering gaps
    - The NIST codes look like ID.AM-05 and then skip a number. How do they work?
  nearMisses:
    - How are SP 800-53 controls numbered?
  answer: "A NIST CSF identifier gives the function, category and subcategory: PR.AA-01 is the first outcome in Protect's identity and access category. Gaps such as ID.AM-06 mark version 1.1 outcomes that were moved or withdrawn."
  steps:
    - State the version whenever you cite a code.
  practice: true
govern:
  demand: 1
  questions:
    - What is the Govern function in the NIST CSF?
    - CSF 2.0 Govern categories
    - The NIST cyber framework has a new part about leadership. What does it cover?
  nearMisses:
    - What is GOVERN in the NIST AI RMF?
  answer: Govern in NIST CSF 2.0 sets and monitors cyber risk strategy, expectations and policy. Its six categories are organisational context, risk management strategy, roles and responsibilities, policy, oversight and supply chain risk management.
  steps:
    - Agree who owns cyber risk and how much is acceptable.
  practice: true
identify:
  demand: 2
  questions:
    - What is the Identify function in the NIST CSF?
    - CSF Identify categories
    - What does the know-what-you-have part of the NIST framework cover?
  nearMisses:
    - What is the Detect function?
  answer: Identify in NIST CSF 2.0 is about understanding your current cyber risks. Its three categories are asset management, risk assessment and improvement.
  steps:
    - Begin with inventories of hardware, software, services and data.
  practice: true
protect:
  demand: 2
  questions:
    - What is the Protect function in the NIST CSF?
    - CSF Protect categories
    - Which everyday safeguards does the NIST cyber framework group together?
  nearMisses:
    - What is the Respond function?
  answer: "Protect in NIST CSF 2.0 covers safeguards in five categories: identity management, authentication and access control; awareness and training; data security; platform security; and technology infrastructure resilience."
  steps:
    - Check authentication, patching and backups first.
  practice: true
detect:
  demand: 3
  questions:
    - What is the Detect function in the NIST CSF?
    - CSF continuous monitoring adverse event analysis
    - What does the NIST framework expect for spotting attacks?
  nearMisses:
    - What is the Identify function?
  answer: Detect in NIST CSF 2.0 covers monitoring networks, premises, user activity, providers and endpoints, and analysing suspicious events. It ends with declaring an incident when your defined criteria are met.
  steps:
    - Define those criteria and who receives alerts.
  clauses: ["nist-csf:DE.CM-01", "nist-csf:DE.AE-02", "nist-csf:DE.AE-08"]
respond-recover:
  demand: 2
  questions:
    - What is the difference between Respond and Recover in the NIST CSF?
    - CSF Respond vs Recover functions
    - In the NIST framework, where does fighting an attack end and getting back to normal begin?
  nearMisses:
    - Does the NIST CSF set a breach notification deadline?
  answer: In the NIST CSF, Respond covers managing, analysing, reporting, containing and eradicating an incident. Recover covers restoring and verifying systems and communicating progress, and starts when your defined criteria are met.
  steps:
    - Put the handover criteria in your incident plan.
  clauses: ["nist-csf:RS.MA-01", "nist-csf:RS.MA-05", "nist-csf:RC.RP-01"]
tiers:
  demand: 1
  questions:
    - What are the NIST CSF Tiers?
    - CSF implementation tiers 1 to 4
    - Someone asked which of the four NIST levels we are at. What are they?
  nearMisses:
    - What are the SP 800-53 baselines?
  answer: The four NIST CSF Tiers are Partial, Risk Informed, Repeatable and Adaptive. They describe how rigorous your cyber risk governance and management are, from ad hoc to continuously improving.
  steps:
    - Choose a current and a target Tier, with reasons.
  practice: true
tier-four:
  demand: 2
  leads: 'no'
  questions:
    - Must we reach Tier 4 of the NIST CSF?
    - minimum CSF tier required?
    - Does NIST expect every company to get to the top level?
  opposites:
    - Can a lower NIST CSF Tier be the right target?
  nearMisses:
    - What are the four Tiers?
  answer: The NIST CSF requires no particular Tier. NIST encourages moving up where risk, mandates or cost and benefit justify it.
  steps:
    - Have leadership agree a target that fits your risk.
  practice: true
scoring:
  demand: 2
  questions:
    - How is NIST CSF maturity scored?
    - good NIST CSF score
    - A consultant rated us 2.6 out of 5 on NIST. What does that mean?
  nearMisses:
    - How is the SPRS score calculated?
  answer: The NIST CSF has no official scoring method or pass mark. Assessors commonly rate each outcome on their own maturity scale, so scores from different firms are not comparable and are not the same as NIST's Tiers.
  steps:
    - Define the scale and keep it the same each year.
  practice: true
profiles:
  demand: 1
  questions:
    - What are NIST CSF Profiles?
    - current profile vs target profile
    - How does the NIST framework have us describe where we are and where we want to be?
  nearMisses:
    - What are the NIST CSF Tiers?
  answer: A NIST CSF Current Profile records the outcomes you achieve today and a Target Profile those you aim for; the gap becomes your action plan. A Community Profile is a shared baseline for a sector or use case.
  steps:
    - Start from NIST's free profile template.
  practice: true
start:
  demand: 1
  questions:
    - How do we implement the NIST CSF?
    - NIST CSF gap assessment steps
    - I have been asked to line us up with the NIST cyber framework. Where do I begin?
  nearMisses:
    - How do we implement SP 800-171?
  answer: To implement the NIST CSF, set the scope, gather information on your risks and requirements, and write Current and Target Profiles. Then analyse the gaps, carry out a prioritised action plan and update the profile.
  steps:
    - Record evidence and an owner for each outcome.
  practice: true
all-outcomes:
  demand: 2
  leads: 'no'
  questions:
    - Must we implement every NIST CSF subcategory?
    - all 106 CSF outcomes required?
    - Do we have to do everything listed in the NIST cyber framework?
  opposites:
    - Can we choose which NIST CSF outcomes to pursue?
  nearMisses:
    - Must we meet every SP 800-171 requirement?
  answer: "The NIST CSF is not a checklist: you select and prioritise outcomes in a Target Profile according to your mission, risks and obligations."
  steps:
    - Note why any outcome is left out.
  practice: true
small-business:
  demand: 2
  leads: 'yes'
  questions:
    - Is the NIST CSF suitable for small businesses?
    - NIST CSF works for small company?
    - We have 15 staff and no security team. Can we use the NIST framework?
  opposites:
    - Is the NIST CSF only for large or critical organisations?
  nearMisses:
    - Does SP 800-171 apply to small subcontractors?
  answer: NIST CSF 2.0 is designed for organisations of any size or sector, and NIST publishes a free Small Business Quick-Start Guide.
  steps:
    - Start with an asset list, multi-factor authentication, updates and backups.
  practice: true
outside-us:
  demand: 3
  leads: 'yes'
  questions:
    - Can the NIST CSF be used outside the United States?
    - NIST CSF usable in Europe?
    - We are a German firm. Can we base our security on the American framework?
  opposites:
    - Is the NIST CSF only for US organisations?
  nearMisses:
    - Does SP 800-171 apply to contractors outside the United States?
  answer: The NIST CSF is not tied to any country's law and is used and translated worldwide. Following it does not by itself meet local laws such as NIS2.
  steps:
    - Add your legal duties to the Target Profile.
  practice: true
cost-time:
  demand: 2
  questions:
    - How much does the NIST CSF cost to adopt, and how long does it take?
    - NIST CSF free cost timeline
    - What money and time should we plan for the NIST cyber framework?
  nearMisses:
    - How much does CMMC cost?
  answer: The NIST CSF is free to download and use. A first assessment commonly takes a few weeks, while closing the gaps can take months or years and is where most of the cost lies.
  steps:
    - Assess first, then budget by priority.
  practice: true
how-often:
  demand: 3
  questions:
    - How often should we do a NIST CSF assessment?
    - CSF reassessment frequency
    - We measured ourselves against the NIST framework once. When should we repeat it?
  nearMisses:
    - How often is a CMMC assessment needed?
  answer: The NIST CSF sets no assessment interval. Most organisations reassess yearly and after a major incident or change.
  steps:
    - Time the assessment to feed your budget round.
  practice: true
versus-iso:
  demand: 1
  questions:
    - What is the difference between the NIST CSF and ISO 27001?
    - NIST CSF vs ISO 27001
    - Should we follow the American cyber framework or go for the ISO security certificate?
  nearMisses:
    - What is the difference between the NIST AI RMF and ISO 42001?
  answer: The NIST CSF is free guidance on outcomes with no certification, while ISO 27001 sets auditable management system requirements and leads to a certificate. They overlap heavily; choose ISO 27001 when customers want certified proof.
  steps:
    - Map one control set to both.
  practice: true
versus-soc2:
  demand: 2
  questions:
    - What is the difference between the NIST CSF and SOC 2?
    - NIST vs SOC 2
    - We follow the NIST framework but a client wants a SOC 2. How do they differ?
  nearMisses:
    - What is the difference between SOC 2 and ISO 27001?
  answer: The NIST CSF is guidance for organising your security programme, while SOC 2 is an independent accountant's report on your controls against the Trust Services Criteria. CSF work prepares you for SOC 2 but does not replace the report.
  steps:
    - Map your CSF evidence to the criteria.
  practice: true
versus-cis:
  demand: 2
  questions:
    - What is the difference between the NIST CSF and the CIS Controls?
    - NIST CSF vs CIS
    - One adviser says NIST and another says the CIS list. How do they fit together?
  nearMisses:
    - What is the difference between the CSF and SP 800-53?
  answer: The NIST CSF says which outcomes to achieve, while the 18 CIS Controls give prioritised, specific safeguards. Many organisations use CIS to decide what to do and the CSF to govern and report it.
  steps:
    - If resources are tight, start with CIS Implementation Group 1.
  practice: true
mappings:
  demand: 3
  questions:
    - What are NIST CSF informative references and implementation examples?
    - CSF mapping crosswalk to other standards
    - The NIST outcomes are vague. Where do I find what to do for each?
  nearMisses:
    - What is a CSF Profile?
  answer: NIST CSF informative references map each outcome to other sources, such as SP 800-53, and implementation examples suggest concrete actions. Both are free online and optional.
  steps:
    - Export them from NIST's CSF 2.0 Reference Tool.
  practice: true
evidence:
  demand: 2
  questions:
    - What evidence is needed for a NIST CSF assessment?
    - NIST CSF documents and policies list
    - An outside firm will measure us against the NIST framework. What should we gather?
  nearMisses:
    - What is a system security plan?
  answer: The NIST CSF mandates no documents. Assessors usually ask for your profiles, security policy, risk register, asset and supplier inventories, access reviews, scan results, training records, and incident and recovery plans with test results.
  steps:
    - File the evidence by subcategory.
  practice: true
leadership:
  demand: 3
  questions:
    - Who is responsible for cyber risk under the NIST CSF?
    - CSF board accountability CISO
    - Does the NIST framework leave security to IT or to the people at the top?
  nearMisses:
    - What must the board do under NIS2?
  answer: Under the NIST CSF, the organisation's leaders own cyber risk and answer for it. They define roles and provide resources; no particular job title is prescribed.
  steps:
    - Name an accountable executive.
  clauses: ["nist-csf:GV.RR-01", "nist-csf:GV.RR-02", "nist-csf:GV.RR-03"]
appetite:
  demand: 3
  questions:
    - What are risk appetite and risk tolerance in the NIST CSF?
    - cyber risk appetite statement
    - How does NIST want us to say how much cyber risk we can live with?
  nearMisses:
    - How do we assess risk under the CSF?
  answer: In the NIST CSF, risk appetite is how much cyber risk you are willing to take, and tolerance is the measurable limits that follow. Write both down, share them and keep them current.
  steps:
    - Set limits such as maximum downtime for key services.
  clauses: ["nist-csf:GV.RM-02"]
risk-assessment:
  demand: 2
  questions:
    - How do we assess risk under the NIST CSF?
    - NIST risk assessment method 800-30
    - How does NIST suggest we work out our biggest cyber dangers?
  nearMisses:
    - What is the NIST Risk Management Framework?
  answer: The NIST CSF has you identify vulnerabilities and threats, estimate likelihood and impact, then prioritise and track responses. It prescribes no method; NIST SP 800-30 is a common guide.
  steps:
    - Use one rating method and keep a risk register.
  clauses: ["nist-csf:ID.RA-04", "nist-csf:ID.RA-05"]
  practice: true
suppliers:
  demand: 2
  questions:
    - What does the NIST CSF say about suppliers?
    - C-SCRM GV.SC third-party risk
    - How does the NIST framework want us to handle the vendors we rely on?
  nearMisses:
    - What does NIS2 require for suppliers?
  answer: The NIST CSF has you rank suppliers by criticality, check them before signing, put security terms in contracts and monitor them throughout. It also covers involving them in incident plans and planning for the relationship's end.
  steps:
    - Start with suppliers that hold sensitive data or privileged access.
  clauses: ["nist-csf:GV.SC-04", "nist-csf:GV.SC-05", "nist-csf:GV.SC-07"]
inventories:
  demand: 3
  questions:
    - Which inventories does the NIST CSF call for?
    - ID.AM asset management
    - What lists of our stuff does the NIST framework expect us to keep?
  nearMisses:
    - Does the NIST AI RMF call for an AI inventory?
  answer: The NIST CSF calls for current inventories of hardware, software and systems, supplier services and designated data, plus maps of network and data flows. Assets are then ranked by criticality.
  steps:
    - Give each asset an owner.
  clauses: ["nist-csf:ID.AM-01", "nist-csf:ID.AM-02", "nist-csf:ID.AM-07"]
mfa:
  demand: 2
  questions:
    - Does the NIST CSF require multi-factor authentication?
    - NIST CSF MFA PR.AA-03
    - What does the NIST cyber framework say about a second step at login?
  nearMisses:
    - Does SP 800-171 require multi-factor authentication?
  answer: The NIST CSF's outcome is that users, services and devices are authenticated; multi-factor authentication is one of NIST's examples rather than a requirement. Assessors usually expect it for remote and privileged access.
  steps:
    - Turn it on for administrators, email and remote access first.
  clauses: ["nist-csf:PR.AA-03"]
  practice: true
password-length:
  demand: 1
  questions:
    - What are NIST's password guidelines?
    - NIST 800-63B password length complexity
    - How long and complicated does NIST say our passwords should be?
  nearMisses:
    - What password length does PCI DSS require?
  answer: NIST SP 800-63B-4 requires at least 15 characters for a password used alone, or eight within multi-factor authentication. It rules out forced character mixes and calls for screening against common or breached passwords; the CSF itself sets no length.
  steps:
    - Allow long passphrases and password managers.
  practice: true
  unconfirmed: true
password-expiry:
  demand: 1
  leads: 'no'
  questions:
    - Does NIST recommend changing passwords every 90 days?
    - NIST periodic password expiry required?
    - Does NIST want us to make everyone pick a new password every few months?
  opposites:
    - Does NIST advise against routine password changes?
  nearMisses:
    - Does PCI DSS require password changes?
  answer: NIST SP 800-63B says not to force periodic password changes, and to require a change when there is evidence of compromise.
  steps:
    - Check contracts and other standards before removing expiry.
  practice: true
access:
  demand: 3
  questions:
    - What does the NIST CSF say about access reviews?
    - least privilege PR.AA-05
    - How does the NIST framework want us to control who can get into what?
  nearMisses:
    - What does the CSF say about authentication?
  answer: The NIST CSF calls for access rights to be set by policy, enforced and reviewed, with least privilege and separation of duties. It sets no review interval.
  steps:
    - Review privileged access most often and keep the record.
  clauses: ["nist-csf:PR.AA-05"]
encryption:
  demand: 3
  questions:
    - Does the NIST CSF require encryption?
    - PR.DS data at rest in transit
    - What does the NIST cyber framework say about scrambling our data?
  nearMisses:
    - What is FIPS 140 validation?
  answer: The NIST CSF calls for data to be protected at rest, in transit and in use. Encryption is NIST's leading example for stored and travelling data, but the framework names no algorithm.
  steps:
    - Encrypt laptops, backups and external connections first.
  clauses: ["nist-csf:PR.DS-01", "nist-csf:PR.DS-02", "nist-csf:PR.DS-10"]
backups:
  demand: 3
  questions:
    - What does the NIST CSF say about backups?
    - PR.DS-11 restore test
    - How does the NIST framework want us to keep spare copies of our data?
  nearMisses:
    - What does DORA require for backups?
  answer: The NIST CSF calls for backups to be made, protected, maintained and tested, and checked for integrity before restoring. NIST's examples suggest testing restores at least yearly and keeping some copies offline and off site.
  steps:
    - Run a restore test and record the result.
  clauses: ["nist-csf:PR.DS-11", "nist-csf:RC.RP-03"]
patching:
  demand: 3
  questions:
    - How quickly does the NIST CSF expect patching?
    - NIST CSF vulnerability scan patch timeframe
    - Does the NIST framework give a number of days for fixing software holes?
  nearMisses:
    - How quickly does PCI DSS require patching?
  answer: The NIST CSF sets no patch deadline or scan interval. It calls for vulnerabilities to be found and recorded, and for software to be maintained, replaced or removed according to risk.
  steps:
    - Set your own limits, shortest for exploited and exposed flaws.
  clauses: ["nist-csf:PR.PS-02", "nist-csf:ID.RA-01"]
pen-test:
  demand: 3
  leads: 'no'
  questions:
    - Does the NIST CSF require a penetration test?
    - annual pentest mandatory in NIST CSF?
    - Does the NIST cyber framework oblige us to hire someone to break in?
  opposites:
    - Does the NIST CSF let us choose our own tests?
  nearMisses:
    - Does FedRAMP require a penetration test?
  answer: The NIST CSF prescribes no penetration test. It calls for finding vulnerabilities and drawing improvements from tests and exercises, and a penetration test is one common way to do so.
  steps:
    - Choose tests by risk and track the fixes.
  clauses: ["nist-csf:ID.IM-02", "nist-csf:ID.RA-01"]
training:
  demand: 3
  questions:
    - What training does the NIST CSF call for?
    - PR.AT awareness training frequency
    - What should our staff be taught under the NIST cyber framework?
  nearMisses:
    - What training does NIS2 require?
  answer: The NIST CSF calls for awareness training for all personnel and extra training for specialised roles, such as security staff, finance staff and senior leaders. It fixes no frequency; yearly refreshers are usual.
  steps:
    - Keep completion records by role.
  clauses: ["nist-csf:PR.AT-01", "nist-csf:PR.AT-02"]
  practice: true
logs:
  demand: 3
  questions:
    - How long does the NIST CSF say to keep logs?
    - NIST CSF log retention
    - How many months of system records does the NIST framework expect?
  nearMisses:
    - How long does PCI DSS require logs to be kept?
  answer: The NIST CSF sets no log retention period; it calls for logs to be generated and available for continuous monitoring. Choose a period from your legal, contractual and investigation needs.
  steps:
    - Write the period into your logging policy.
  clauses: ["nist-csf:PR.PS-04"]
notification:
  demand: 3
  leads: 'no'
  questions:
    - Does the NIST CSF set a breach notification deadline?
    - NIST CSF 72-hour reporting rule exists?
    - We were hacked. Does the NIST cyber framework itself give us a time limit to tell anyone?
  opposites:
    - Does the NIST CSF leave notification deadlines to laws and contracts?
  nearMisses:
    - How quickly must defence contractors report incidents?
  answer: The NIST CSF calls for notifying the internal and external stakeholders who need to know of an incident, but sets no deadline. Laws and contracts do.
  steps:
    - List the deadlines that bind you in your incident plan.
  clauses: ["nist-csf:RS.CO-02"]
incident-lifecycle:
  demand: 2
  questions:
    - What is the NIST incident response life cycle?
    - NIST 800-61 phases
    - Which steps does NIST lay out for dealing with a cyber attack?
  nearMisses:
    - What are the steps of the NIST RMF?
  answer: The classic NIST phases, from SP 800-61 Revision 2, are preparation; detection and analysis; containment, eradication and recovery; and post-incident activity. Revision 3, from April 2025, reorganises the guidance around the six CSF functions.
  steps:
    - State which revision your plan follows.
  practice: true
zero-trust:
  demand: 3
  questions:
    - What is zero trust according to NIST?
    - NIST 800-207 zero trust
    - What does NIST mean by not trusting anyone just because they are on our network?
  nearMisses:
    - Does the CSF require multi-factor authentication?
  answer: Zero trust, described in NIST SP 800-207, grants no trust based on network location and authenticates and authorises each access to a resource. The CSF mentions it in examples but does not require it.
  steps:
    - Begin with strong identity, device checks and least privilege.
  practice: true
sp-800-53:
  demand: 1
  questions:
    - What is NIST SP 800-53?
    - "800-53 Rev 5 explained"
    - A government customer sent us a huge NIST control catalogue. What is it?
  nearMisses:
    - What is NIST SP 800-171?
  answer: NIST SP 800-53 is the US government's catalogue of security and privacy controls. Revision 5 holds over 1,000 controls and enhancements in 20 families, from which each system selects according to its impact level.
  steps:
    - Ask which baseline applies.
  practice: true
who-800-53:
  demand: 2
  questions:
    - Who must comply with NIST SP 800-53?
    - "800-53 mandatory for private companies"
    - We are a private firm. When would the big federal control catalogue bind us?
  nearMisses:
    - Who must comply with SP 800-171?
  answer: NIST SP 800-53 is mandatory for US federal information systems under FISMA, including those that contractors run for an agency, and underlies FedRAMP. Other organisations follow it voluntarily or by contract.
  steps:
    - Check whether you operate a system on an agency's behalf.
  practice: true
baselines:
  demand: 2
  questions:
    - What are the NIST SP 800-53 baselines?
    - low moderate high baseline FIPS 199
    - How do we know which of the many federal controls our system needs?
  nearMisses:
    - What are the CSF Tiers?
  answer: NIST SP 800-53B defines low, moderate and high security baselines and a privacy baseline. Rate the harm from losing confidentiality, integrity or availability under FIPS 199, take the highest rating, and tailor the matching baseline.
  steps:
    - Agree the categorisation with the agency first.
  practice: true
families:
  demand: 3
  questions:
    - What are the NIST SP 800-53 control families?
    - "800-53 families AC AU CM IR"
    - The federal control codes start with two letters, like AC-2. What do those mean?
  nearMisses:
    - What are the CSF categories?
  answer: NIST SP 800-53 groups controls into 20 families with two-letter codes, such as access control (AC), audit and accountability (AU), configuration management (CM) and incident response (IR). AC-2 is a base control, and AC-2(1) is an enhancement of it.
  steps:
    - Assign an owner to each family.
  practice: true
csf-vs-800-53:
  demand: 1
  questions:
    - What is the difference between the NIST CSF and SP 800-53?
    - CSF vs 800-53
    - NIST has a short framework and a very long control list. Which do we use?
  nearMisses:
    - What is the difference between SP 800-53 and SP 800-171?
  answer: The NIST CSF describes 106 high-level outcomes for any organisation, while SP 800-53 is a detailed catalogue of controls, compulsory for US federal systems. Use the CSF to set priorities and SP 800-53 for ways to achieve them.
  steps:
    - Start with the CSF unless a contract names SP 800-53.
  practice: true
sp-800-171:
  demand: 1
  questions:
    - What is NIST SP 800-171?
    - "800-171 explained"
    - A defence customer says we need to meet NIST 171. What is that?
  nearMisses:
    - What is NIST SP 800-53?
  answer: NIST SP 800-171 sets security requirements for protecting the confidentiality of US controlled unclassified information (CUI) in non-federal systems. Revision 2 has 110 requirements in 14 families, and Revision 3 has 97 in 17.
  steps:
    - Check which revision your contract names.
  practice: true
who-800-171:
  demand: 1
  questions:
    - Who must comply with NIST SP 800-171?
    - "800-171 mandatory subcontractors DFARS 7012"
    - We are a small shop making parts for a US defence contractor. When do the NIST rules bind us?
  nearMisses:
    - Who must comply with SP 800-53?
  answer: NIST SP 800-171 binds organisations whose contract requires it because they handle controlled unclassified information, notably under DFARS 252.204-7012. The duty flows down to subcontractors that handle such information, whatever their size or country.
  steps:
    - Read your contract clauses and ask what CUI you will receive.
  practice: true
  unconfirmed: true
cui:
  demand: 2
  questions:
    - What is CUI in NIST SP 800-171?
    - controlled unclassified information meaning
    - Some drawings from our US government customer are marked CUI. What does that mean?
  nearMisses:
    - What is protected health information?
  answer: Controlled unclassified information (CUI) is US government information that is not classified but that law, regulation or government-wide policy requires to be safeguarded. The National Archives' CUI Registry lists the categories, such as controlled technical information.
  steps:
    - Ask the contracting officer or prime contractor about unclear markings.
  practice: true
"53-vs-171":
  demand: 2
  questions:
    - What is the difference between NIST SP 800-53 and SP 800-171?
    - "800-53 vs 800-171"
    - Two NIST numbers appear in government contracts. How do I tell which is for us?
  nearMisses:
    - What is the difference between SP 800-171 and CMMC?
  answer: NIST SP 800-53 is the full control catalogue for federal systems. SP 800-171 is a much shorter set, derived from its moderate baseline, for protecting controlled unclassified information in contractors' own systems.
  steps:
    - Establish whose system it is and what data it holds.
  practice: true
rev-2-vs-3:
  demand: 3
  questions:
    - What is the difference between NIST SP 800-171 Revision 2 and Revision 3?
    - "800-171 r2 vs r3"
    - There are two editions of the NIST rules for contractors. Which do we follow?
  nearMisses:
    - What changed in CSF 2.0?
  answer: NIST SP 800-171 Revision 3, from May 2024, regroups Revision 2's 110 requirements into 97 and adds organisation-defined parameters and three families. Your contract decides which applies; CMMC Level 2 was built on Revision 2.
  steps:
    - Confirm the current revision with your contracting officer.
  practice: true
  unconfirmed: true
cmmc:
  demand: 1
  questions:
    - How does CMMC relate to NIST SP 800-171?
    - CMMC vs 800-171
    - Defence customers mention both CMMC and NIST. How do they fit together?
  nearMisses:
    - How does FedRAMP relate to SP 800-53?
  answer: NIST SP 800-171 sets the requirements, and CMMC is the US defence programme for verifying them. CMMC Level 2 was built on Revision 2's 110 requirements, checked by self-assessment or an authorised third party as the contract specifies.
  steps:
    - Check the level and assessment type in the current solicitation.
  practice: true
  unconfirmed: true
sprs:
  demand: 2
  questions:
    - How is a NIST SP 800-171 SPRS score calculated?
    - SPRS score 110
    - A defence customer wants our NIST score. How is it worked out?
  nearMisses:
    - How is CSF maturity scored?
  answer: The US defence method for scoring NIST SP 800-171 starts at 110 and deducts one, three or five points for each unmet requirement, down to minus 203. The result is recorded in the Supplier Performance Risk System (SPRS).
  steps:
    - Score only what you can evidence, and check your contract's current reporting clause.
  practice: true
  unconfirmed: true
ssp:
  demand: 2
  questions:
    - What is a system security plan under NIST SP 800-171?
    - SSP meaning contents
    - Our government customer asks for a document describing how our system is secured. What goes in it?
  nearMisses:
    - What is a POA&M?
  answer: A system security plan describes the system's boundary, environment and connections, and how each security requirement is met. NIST SP 800-171 requires one but prescribes no format.
  steps:
    - Describe what is really in place and keep it current.
  practice: true
poam:
  demand: 2
  questions:
    - What is a POA&M in NIST compliance?
    - plan of action and milestones
    - We do not meet some NIST requirements yet. How do we record our plan to fix them?
  nearMisses:
    - What is a system security plan?
  answer: A plan of action and milestones (POA&M) lists unmet requirements or weaknesses, with the planned fix, owner and date. Both NIST SP 800-171 and SP 800-53 call for one, but listing a gap does not make the requirement met.
  steps:
    - Check your programme's limits on what may stay open and for how long.
  practice: true
cui-scope:
  demand: 3
  questions:
    - Which systems are in scope for NIST SP 800-171?
    - CUI enclave scoping
    - Only three of us touch the sensitive defence files. Must the whole company network meet the NIST rules?
  nearMisses:
    - Which systems are in scope for PCI DSS?
  answer: NIST SP 800-171 applies to components that process, store or transmit controlled unclassified information, and those that protect them. Isolating that information in a separate enclave can keep the rest of the network out of scope.
  steps:
    - Map where CUI flows, including email and backups.
  practice: true
"171-mfa":
  demand: 3
  leads: 'yes'
  questions:
    - Does NIST SP 800-171 require multi-factor authentication?
    - "800-171 MFA mandatory?"
    - We hold controlled US defence information. Do network logins need a second step?
  opposites:
    - Are passwords alone enough under SP 800-171?
  nearMisses:
    - Does the NIST CSF require multi-factor authentication?
  answer: NIST SP 800-171 requires multi-factor authentication. Revision 2 demands it for all access to privileged accounts and network access to other accounts, and Revision 3 for access to privileged and non-privileged accounts alike.
  steps:
    - Check workstations and servers as well as cloud logins.
  practice: true
fips:
  demand: 3
  questions:
    - What is FIPS 140 validation, and when does NIST SP 800-171 need it?
    - FIPS-validated encryption CUI
    - We already use strong encryption. Why does our defence customer ask whether it is FIPS validated?
  nearMisses:
    - Does the NIST CSF require encryption?
  answer: FIPS 140 validation means that a cryptographic module has passed laboratory testing under NIST's validation programme; using AES alone is not enough. SP 800-171 Revision 2 requires validated cryptography wherever it protects the confidentiality of controlled unclassified information.
  steps:
    - Record each module's certificate number and run it in its approved mode.
  practice: true
iso-enough-171:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 27001 or SOC 2 satisfy NIST SP 800-171?
    - ISO 27001 accepted instead of 800-171?
    - We have a commercial security certificate. Does that alone meet our US defence contract's NIST clause?
  opposites:
    - Do we need a separate SP 800-171 assessment despite ISO 27001?
  nearMisses:
    - How does the CSF compare with ISO 27001?
  answer: ISO 27001 and SOC 2 overlap with NIST SP 800-171 but do not replace it. You must show each requirement met in the systems that handle controlled unclassified information, with a system security plan.
  steps:
    - Assess against SP 800-171A and reuse evidence where it fits.
  practice: true
rmf:
  demand: 2
  questions:
    - What is the NIST Risk Management Framework?
    - NIST RMF seven steps 800-37 vs CSF
    - What process does a US government system go through to be approved to operate?
  nearMisses:
    - What is the NIST AI RMF?
  answer: "The NIST Risk Management Framework, SP 800-37, is the process for securing and authorising federal systems: prepare, categorise, select, implement, assess, authorise and monitor. It uses SP 800-53 controls and is separate from the CSF and the AI RMF."
  steps:
    - Identify the authorising official early.
  practice: true
fedramp:
  demand: 2
  questions:
    - How does FedRAMP relate to NIST?
    - FedRAMP vs NIST 800-53
    - We want to sell our cloud service to US agencies. Where does NIST come in?
  nearMisses:
    - How does CMMC relate to NIST?
  answer: FedRAMP is the US government programme for assessing cloud services used by federal agencies, and its baselines were built on NIST SP 800-53. Following NIST guidance alone does not give you FedRAMP status.
  steps:
    - Check FedRAMP's current routes, which have been changing.
  practice: true
  unconfirmed: true
fisma:
  demand: 3
  questions:
    - What is FISMA and how does it relate to NIST?
    - FISMA vs NIST
    - Our US agency contract mentions FISMA. What is that?
  nearMisses:
    - What is FedRAMP?
  answer: FISMA, the Federal Information Security Modernization Act, is the US law requiring federal agencies to secure their information and systems, including those that contractors run for them. NIST writes the standards and guidance used to meet it.
  steps:
    - Ask the agency for the system's impact level.
  practice: true
sanitisation:
  demand: 3
  questions:
    - What is NIST SP 800-88?
    - NIST media sanitisation clear purge destroy
    - A client wants old drives wiped to the NIST standard. What does that mean?
  nearMisses:
    - How long should we keep data?
  answer: "NIST SP 800-88 is guidance on making data on storage media unrecoverable, by three methods: clear, purge and destroy. Choose by the data's sensitivity, the type of media and whether it will leave your control."
  steps:
    - Keep a sanitisation record with each serial number.
  practice: true
privacy-framework:
  demand: 3
  questions:
    - What is the NIST Privacy Framework?
    - NIST Privacy Framework vs CSF
    - Does NIST have something like its cyber framework for handling personal information?
  nearMisses:
    - What is the GDPR?
  answer: The NIST Privacy Framework is a voluntary companion to the CSF, with a similar structure, for managing the risks that data processing creates for individuals. Following it does not by itself meet any privacy law.
  steps:
    - Map it to the privacy laws that bind you.
  practice: true
core:
  demand: 2
  questions:
    - What is the NIST CSF Core?
    - CSF function vs category vs subcategory
    - How are the outcomes in the NIST cyber framework organised?
    - What are the levels of the CSF hierarchy?
  nearMisses:
    - What are the NIST CSF Tiers?
  answer: The NIST CSF Core is its set of cybersecurity outcomes, in three levels. Six Functions divide into 22 Categories, which group related outcomes, and those into 106 Subcategories, each a specific outcome that you can assess.
  steps:
    - Start your assessment at Category level.
  practice: true
profile-vs-tier:
  demand: 2
  questions:
    - How does a NIST CSF Profile differ from a Tier?
    - CSF profiles vs tiers
    - We were asked for both our profile and our tier; what is each?
    - Do CSF Tiers measure the same thing as Profiles?
  nearMisses:
    - What is the NIST CSF Core?
  answer: A NIST CSF Profile describes which outcomes you achieve now or aim for. A Tier, from 1 (Partial) to 4 (Adaptive), describes how rigorous your governance and management of cyber risk are.
  steps:
    - Write a Current Profile first, then choose a target Tier.
  practice: true
current-profile-detail:
  demand: 3
  questions:
    - How detailed should a NIST CSF Current Profile be?
    - CSF current profile level of detail
    - How much must we write about where our security stands today?
    - What goes in a CSF as-is assessment?
  nearMisses:
    - What is a CSF Target Profile?
  answer: A NIST CSF Current Profile records which outcomes you achieve today and how far, and NIST prescribes no level of detail. A status, a sentence on practice and a pointer to evidence for each relevant Subcategory is usually enough.
  steps:
    - Start from NIST's free Profile template.
  practice: true
not-hipaa:
  demand: 3
  leads: 'no'
  questions:
    - Does adopting the NIST CSF make us HIPAA compliant?
    - NIST CSF enough for HIPAA?
    - Our hospital follows the NIST framework; does that settle the health privacy rules?
  opposites:
    - Is more than the NIST CSF needed for HIPAA?
  nearMisses:
    - Does HIPAA require the NIST CSF?
  answer: The NIST CSF supports the HIPAA Security Rule but does not make you compliant. You must still meet each HIPAA requirement, including the risk analysis, business associate agreements and the privacy and breach notification rules.
  steps:
    - Map your Profile to HIPAA and close the gaps.
  practice: true
not-enough-cui:
  demand: 3
  leads: 'no'
  questions:
    - Is the NIST CSF enough for a defence contract involving CUI?
    - CSF instead of 800-171 for CUI?
    - We will handle controlled information for the Pentagon; does the general NIST framework do?
  opposites:
    - Do defence subcontractors with CUI need more than the CSF?
  nearMisses:
    - What is CUI?
  answer: The NIST CSF does not satisfy US defence contracts involving CUI. DFARS 252.204-7012 requires NIST SP 800-171 and flows down to subcontractors, and the contract may also set a CMMC level.
  steps:
    - Read the contract's clauses and assess against the revision required.
  practice: true
  unconfirmed: true
ot:
  demand: 3
  leads: 'yes'
  questions:
    - Does the NIST CSF cover operational technology?
    - NIST CSF usable for OT and ICS?
    - Our plant runs on old controllers; can we apply the NIST framework to them?
  opposites:
    - Is the NIST CSF only for office IT?
  nearMisses:
    - What is IEC 62443?
  answer: The NIST CSF applies to operational technology as well as IT. NIST SP 800-82 adds guidance for industrial systems, including compensating controls such as segmentation for equipment that cannot be patched.
  steps:
    - Inventory the plant's devices and build a separate Profile for them.
  practice: true
  unconfirmed: true
move-to-2:
  demand: 3
  leads: 'no'
  questions:
    - Must a NIST CSF 1.1 assessment be redone from scratch for 2.0?
    - CSF 2.0 migration start over?
    - We scored ourselves on the old NIST version; is that work wasted?
  opposites:
    - Can CSF 1.1 results be carried over to 2.0?
  nearMisses:
    - What changed in NIST CSF 2.0?
  answer: Most NIST CSF 1.1 results carry over to 2.0 through NIST's mapping between the versions. Assess the new outcomes, chiefly in Govern and supply chain risk, and refresh evidence that is out of date.
  steps:
    - Map your old scores and list the outcomes left blank.
  practice: true
