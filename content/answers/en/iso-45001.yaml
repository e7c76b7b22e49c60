what-is-it:
  demand: 1
  questions:
    - What is ISO 45001?
    - "45001 OH&S meaning"
    - A client asks whether we have a certified health and safety system. What is that?
  nearMisses:
    - What is ISO 45003?
  answer: ISO 45001:2018 is the international standard for an occupational health and safety management system, aimed at preventing work-related injury and ill health. It has you identify hazards, reduce risks, involve workers, meet legal duties and learn from incidents.
  steps:
    - Compare your safety arrangements with clauses 4 to 10.
  clauses: ["iso-45001:4.4"]
  practice: true
mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is ISO 45001 a legal requirement for employers in general?
    - "45001 mandatory by law?"
    - Does every employer have to get the international safety certificate?
  opposites:
    - Is ISO 45001 voluntary?
  nearMisses:
    - Are workplace risk assessments a legal requirement?
  answer: ISO 45001 is voluntary, though clients and tenders often require it in construction, energy and manufacturing. Workplace safety law applies whether or not you are certified.
  steps:
    - Check what your clients' prequalification schemes ask for.
  practice: true
vs-ohsas:
  demand: 2
  questions:
    - What is the difference between ISO 45001 and OHSAS 18001?
    - ohsas 18001 still valid or replaced
    - A supplier sent us a safety certificate numbered 18001. How does it relate to the current one?
  nearMisses:
    - How does ISO 45001 relate to OSHA?
  answer: ISO 45001 replaced OHSAS 18001, which is withdrawn; the migration period ended in 2021. ISO 45001 adds organisational context, stronger leadership duties and worker participation, and follows the same structure as ISO 9001 and ISO 14001.
  steps:
    - Ask for a current ISO 45001 certificate.
  practice: true
vs-law:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 45001 certification replace compliance with OSHA or other safety law?
    - "45001 equals legal compliance?"
    - If we get the safety certificate, are we protected from inspectors and prosecution?
  opposites:
    - Does safety law still apply in full to an ISO 45001 certified company?
  nearMisses:
    - Does ISO 45001 require a legal register?
  answer: ISO 45001 does not replace safety law or give immunity from inspection or prosecution. It requires you to identify your legal duties and check that you meet them.
  steps:
    - Evaluate your compliance with each legal duty.
  clauses: ["iso-45001:6.1.3", "iso-45001:9.1.2"]
  practice: true
vs-14001:
  demand: 2
  questions:
    - How does ISO 45001 differ from ISO 14001 and ISO 9001?
    - "45001 vs 14001"
    - We hold the quality and environmental certificates. What more does the safety one need?
  nearMisses:
    - How does ISO 45001 differ from OHSAS 18001?
  answer: ISO 45001 protects workers, while ISO 14001 protects the environment and ISO 9001 serves customers. The structure is shared, but ISO 45001 adds worker consultation and participation, hazard identification, the hierarchy of controls and incident investigation.
  steps:
    - Add these elements to your existing system.
  clauses: ["iso-45001:5.4", "iso-45001:8.1.2"]
  practice: true
how-to-certify:
  demand: 1
  questions:
    - How do we get ISO 45001 certified?
    - "45001 implementation steps"
    - I've been asked to get us the health and safety certificate. Where do I start?
  nearMisses:
    - How do I become a qualified safety officer?
  answer: For ISO 45001, involve workers in identifying hazards and legal duties, put controls and objectives in place and run them. After a compliance evaluation, internal audit and management review, an accredited certification body carries out a two-stage audit.
  steps:
    - Start with a gap analysis and your existing risk assessments.
  practice: true
cost:
  demand: 1
  questions:
    - How much does ISO 45001 certification cost?
    - "45001 price"
    - What should a small contractor budget for the safety certificate?
  nearMisses:
    - How long does ISO 45001 take?
  answer: A small organisation typically pays several thousand pounds, euros or dollars for the initial ISO 45001 audit, plus yearly surveillance. Fees rise with headcount, sites and hazard level; consultancy, training and physical improvements are extra.
  steps:
    - Get three accredited quotes for the three-year cycle.
  practice: true
  unconfirmed: true
time:
  demand: 1
  questions:
    - How long does it take to get ISO 45001?
    - "45001 certification timeline"
    - A tender asks for the safety certificate. How quickly could we have it?
  nearMisses:
    - How long is an ISO 45001 certificate valid?
  answer: ISO 45001 typically takes four to twelve months, depending on size, hazards and how well you already meet safety law. You need operating records, an internal audit and a management review before the final audit.
  steps:
    - Book the certification body once your gap analysis is done.
  practice: true
validity:
  demand: 2
  questions:
    - How long does an ISO 45001 certificate last?
    - "45001 surveillance and renewal"
    - We've passed the safety audit. When do we have to do it again?
  nearMisses:
    - How often must internal safety audits be done?
  answer: An ISO 45001 certificate lasts three years, subject to yearly surveillance audits and a recertification audit before expiry.
  steps:
    - Agree the audit dates with your certification body.
  practice: true
small-office:
  demand: 2
  leads: 'yes'
  questions:
    - Can a small, low-risk business use ISO 45001?
    - "45001 suitable for office company"
    - We're fifteen people at desks. Can we get the safety certificate?
  opposites:
    - Is ISO 45001 only for high-hazard industries?
  nearMisses:
    - Does ISO 45001 cover home workers?
  answer: ISO 45001 suits any size or sector, and the system should be proportionate to the risk. Office hazards typically include workstations, stress, fire, driving and lone working.
  steps:
    - Build on the risk assessments you already have.
  practice: true
benefits:
  demand: 3
  questions:
    - What are the benefits of ISO 45001?
    - why get 45001
    - We already follow safety law. What would the certificate add?
  nearMisses:
    - Does ISO 45001 replace safety law?
  answer: ISO 45001 adds a systematic, independently audited way to find hazards, involve workers and track legal duties, which helps to reduce injuries and lost time. Certification also eases tenders and contractor prequalification.
  steps:
    - Compare its cost with your incident costs and tender needs.
  practice: true
auditor-wants:
  demand: 1
  questions:
    - What does an ISO 45001 auditor look for?
    - "45001 audit checklist"
    - The safety certification auditor is due soon. What should we have ready?
  nearMisses:
    - What does a government safety inspector check?
  answer: ISO 45001 auditors usually examine risk assessments, legal compliance, worker consultation, training, contractor control, drills, incident investigations, internal audits and management review. They watch real work and interview top management, workers and their safety representatives.
  steps:
    - Check that work on the floor matches your risk assessments.
  practice: true
worker-definition:
  demand: 2
  questions:
    - Who counts as a worker under ISO 45001?
    - "45001 worker definition contractors volunteers"
    - We use agency staff, freelancers and unpaid interns. Which of them does our safety system cover?
  nearMisses:
    - Who counts as an employee in employment law?
  answer: A worker under ISO 45001 is anyone doing work under your control, paid or unpaid. That includes employees, managers, top management, agency staff, contractors and volunteers.
  steps:
    - Include them all in inductions and consultation.
  clauses: ["iso-45001:4.2"]
scope:
  demand: 3
  questions:
    - What must an ISO 45001 scope include?
    - OH&S scope statement
    - Our people mostly work at customers' premises. What should our safety system's boundary take in?
  nearMisses:
    - Who counts as a worker?
  answer: An ISO 45001 scope must be written and include the activities, products and services under your control or influence that can affect safety performance. That takes in work your people do away from your own premises.
  steps:
    - List fixed sites, temporary sites and mobile work.
  clauses: ["iso-45001:4.3", "iso-45001:6.1.2.1"]
leadership:
  demand: 1
  questions:
    - What must top management do under ISO 45001?
    - "45001 leadership responsibilities"
    - Our directors think safety is the safety officer's job. What does the standard put on them?
  nearMisses:
    - Does ISO 45001 require a safety manager?
  answer: ISO 45001 makes top management accountable overall for preventing work-related injury and ill health. It must provide resources, lead a safety culture, support worker participation and protect people who report hazards or incidents from reprisal.
  steps:
    - Keep evidence of leaders' site visits and safety decisions.
  clauses: ["iso-45001:5.1"]
safety-manager:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 45001 require a dedicated safety manager?
    - NEBOSH safety officer required by 45001?
    - Does the standard make us hire a full-time health and safety person?
  opposites:
    - Can ISO 45001 roles be given to existing competent staff?
  nearMisses:
    - What does a NEBOSH course cover?
  answer: ISO 45001 requires safety roles to be assigned, documented and held by competent people, but names no post or qualification. National law may require a safety specialist or competent adviser.
  steps:
    - Check local law, then document who does what.
  clauses: ["iso-45001:5.3", "iso-45001:7.2"]
  practice: true
policy:
  demand: 1
  questions:
    - What must an ISO 45001 policy contain?
    - OH&S policy commitments
    - I'm drafting our health and safety statement for certification. What has to be in it?
  nearMisses:
    - What must an environmental policy contain?
  answer: An ISO 45001 policy must commit to safe and healthy conditions, meeting legal and other requirements, eliminating hazards and reducing risks, continual improvement, and worker consultation and participation. It must be written, frame your objectives and be communicated.
  steps:
    - Consult workers on the draft.
  clauses: ["iso-45001:5.2"]
consultation-vs-participation:
  demand: 1
  questions:
    - What is the difference between consultation and participation in ISO 45001?
    - "45001 clause 5.4 consultation vs participation"
    - When do we just ask staff for their views on safety, and when must they help decide?
  nearMisses:
    - Do we need a safety committee?
  answer: In ISO 45001, consultation means seeking views before deciding, and participation means involvement in the decision. Non-managerial workers are consulted on matters such as policy, objectives and audits, and take part in identifying hazards, choosing controls and investigating incidents.
  steps:
    - Decide how workers will be involved in each topic.
  clauses: ["iso-45001:5.4"]
participation-evidence:
  demand: 2
  questions:
    - How do we show worker participation for ISO 45001?
    - evidence of worker consultation
    - How can we prove to the auditor that staff really have a say in safety?
  nearMisses:
    - What is the difference between consultation and participation?
  answer: ISO 45001 requires working arrangements that give workers time, training and information to take part, and remove barriers such as language or fear. Auditors usually look for meeting notes, workers named in risk assessments and investigations, and suggestions acted on, then ask workers themselves.
  steps:
    - Keep examples of changes that came from workers.
  clauses: ["iso-45001:5.4"]
  practice: true
committee:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 45001 itself require a safety committee?
    - safety committee mandatory under 45001
    - We're a small team. Does the standard make us set up a formal safety group?
  opposites:
    - Can we consult workers directly without a committee under ISO 45001?
  nearMisses:
    - Who should sit on a safety committee?
  answer: ISO 45001 requires effective consultation and participation, and top management's support for safety committees, but a small organisation can involve workers directly. National law often requires a committee above a certain headcount.
  steps:
    - Check the threshold in your country.
  clauses: ["iso-45001:5.4", "iso-45001:5.1"]
  practice: true
stop-work:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 45001 let workers walk away from imminent serious danger?
    - right to stop dangerous work 45001
    - A fitter thinks a job is about to get him badly hurt. Can he step away without being punished?
  opposites:
    - Can we discipline a worker for leaving work they believe is imminently and seriously dangerous?
  nearMisses:
    - Are workers protected for reporting hazards?
  answer: ISO 45001 requires workers to know that they can remove themselves from work they believe poses imminent and serious danger to life or health, and to be protected from undue consequences for doing so.
  steps:
    - Cover this right in inductions and supervisor training.
  clauses: ["iso-45001:7.3"]
reprisal:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 45001 allow workers to be penalised for reporting incidents?
    - discipline for reporting near miss allowed
    - A supervisor wants to dock someone's bonus for speaking up about a hazard. Is that acceptable?
  opposites:
    - Must we protect workers who report safety problems?
  nearMisses:
    - Can workers refuse dangerous work?
  answer: ISO 45001 requires top management to protect workers from reprisal when they report incidents, hazards or risks, and to remove barriers that discourage reporting.
  steps:
    - Check that bonus schemes do not reward silence.
  clauses: ["iso-45001:5.1", "iso-45001:5.4"]
objectives:
  demand: 2
  questions:
    - How do we set ISO 45001 objectives?
    - OH&S objectives examples
    - What sort of safety goals should we set for the year?
  nearMisses:
    - Which safety indicators must we monitor?
  answer: ISO 45001 objectives must fit the policy, be measurable or capable of evaluation, and reflect requirements, risk assessments and worker consultation. Each needs documented actions, resources, an owner, a date and indicators; a zero-accident target is not required.
  steps:
    - Aim objectives at your highest risks.
  clauses: ["iso-45001:6.2.1", "iso-45001:6.2.2"]
hazard-vs-risk:
  demand: 1
  questions:
    - What is the difference between a hazard and a risk in ISO 45001?
    - hazard vs risk
    - On our safety form, is the wet floor or the chance of falling the thing I score, and what is each called?
  nearMisses:
    - What is the difference between an incident and an accident?
  answer: In ISO 45001, a hazard is a source with the potential to cause injury or ill health, such as a wet floor. The risk combines how likely the harmful event or exposure is with how severe the harm could be.
  steps:
    - List hazards first, then assess the risk from each.
  practice: true
hazard-identification:
  demand: 1
  questions:
    - How do we identify hazards under ISO 45001?
    - HIRA hazard identification requirements
    - How do I make sure we've spotted everything at work that could hurt someone?
  nearMisses:
    - How do we identify environmental aspects?
  answer: ISO 45001 requires ongoing, proactive hazard identification covering work organisation, social factors, routine and non-routine tasks, human factors, past incidents, emergencies and changes. Consider everyone affected, including contractors, visitors and neighbours, and involve the workers.
  steps:
    - Watch the work, including cleaning and maintenance, with those who do it.
  clauses: ["iso-45001:6.1.2.1", "iso-45001:5.4"]
risk-matrix:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 45001 prescribe a risk matrix?
    - "5x5 matrix mandatory 45001"
    - Do we have to score safety risks with the usual red, amber and green grid?
  opposites:
    - Can we choose our own safety risk assessment method?
  nearMisses:
    - How often must risk assessments be reviewed?
  answer: ISO 45001 prescribes no matrix. You must define and document your own methods and criteria, use them proactively and systematically, and allow for how well existing controls work.
  steps:
    - Write down your method and apply it consistently.
  clauses: ["iso-45001:6.1.2.2"]
risk-review:
  demand: 2
  questions:
    - How often must risk assessments be reviewed under ISO 45001?
    - safety risk assessment review frequency
    - Our workplace risk assessments are two years old. When do they need redoing?
  nearMisses:
    - How often is management review required?
  answer: ISO 45001 sets no interval, but risks must be assessed before planned changes and reviewed after incidents as appropriate. A yearly check is common, and national law may set its own rule.
  steps:
    - Set review triggers as well as dates.
  clauses: ["iso-45001:6.1.2.2", "iso-45001:6.1.1"]
  practice: true
psychosocial:
  demand: 1
  leads: 'yes'
  questions:
    - Does ISO 45001 cover mental health and stress?
    - psychosocial hazards included in 45001
    - Do overwork and bullying belong in our safety risk assessments?
  opposites:
    - Is ISO 45001 limited to physical hazards?
  nearMisses:
    - How do we carry out a stress risk assessment?
  answer: ISO 45001 requires hazard identification to cover psychosocial factors, including workload, working hours, bullying and harassment. ISO 45003 gives optional guidance on managing them.
  steps:
    - Ask workers about sources of stress and assess them.
  clauses: ["iso-45001:6.1.2.1"]
  practice: true
home-working:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 45001 cover remote and home workers?
    - work from home included in 45001
    - Half our staff work from their kitchens or on the road. Do we have to consider their safety?
  opposites:
    - Can we ignore off-site workers under ISO 45001?
  nearMisses:
    - Does ISO 45001 cover visitors?
  answer: ISO 45001 requires hazard identification to include workers at locations outside your direct control, such as homes, vehicles and customer sites. Self-assessments are a common, proportionate method for home working.
  steps:
    - Cover workstations, isolation, hours and driving.
  clauses: ["iso-45001:6.1.2.1"]
  practice: true
visitors:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 45001 cover visitors?
    - visitors and delivery drivers included in 45001
    - Do we have to think about the safety of people who just drop in to our site?
  opposites:
    - Is ISO 45001 only concerned with people on our payroll?
  nearMisses:
    - Does ISO 45001 cover product safety for consumers?
  answer: ISO 45001 requires you to consider hazards to everyone with access to the workplace or nearby, including visitors, and to give visitors relevant safety and emergency information.
  steps:
    - Give a short briefing at sign-in.
  clauses: ["iso-45001:6.1.2.1", "iso-45001:7.4.1", "iso-45001:8.2"]
hierarchy:
  demand: 1
  questions:
    - What is the hierarchy of controls in ISO 45001?
    - hierarchy of controls order
    - We've found a danger at work. In what order should we consider ways of dealing with it?
  nearMisses:
    - How do we score a safety risk?
  answer: "ISO 45001's hierarchy of controls is: eliminate the hazard, substitute something less hazardous, use engineering controls and reorganise work, use administrative controls including training, and lastly use personal protective equipment."
  steps:
    - Record why higher options were not feasible.
  clauses: ["iso-45001:8.1.2"]
ppe-first:
  demand: 2
  leads: 'no'
  questions:
    - Can PPE be our first choice of control under ISO 45001?
    - PPE alone without considering other controls ok
    - Can we just hand out earplugs and not look at making the machine quieter?
  opposites:
    - Must we consider other controls before PPE?
  nearMisses:
    - Who pays for PPE?
  answer: ISO 45001 makes personal protective equipment the last resort. You must first consider elimination, substitution, engineering and administrative controls, using protective equipment for the risk that remains.
  steps:
    - Revisit assessments in which protective equipment is the only control.
  clauses: ["iso-45001:8.1.2"]
ppe-cost:
  demand: 3
  questions:
    - Who pays for PPE under ISO 45001?
    - charge workers for protective equipment
    - Who should bear the cost of our crew's safety boots and gloves?
  nearMisses:
    - When is PPE an acceptable control?
  answer: ISO 45001 requires adequate protective equipment where it is needed and leaves payment to national law. In many countries, including the UK and EU states, the law makes it free to workers.
  steps:
    - Check local law before charging for any item.
  clauses: ["iso-45001:8.1.2"]
  practice: true
change:
  demand: 2
  questions:
    - What is management of change in ISO 45001?
    - MOC requirements 45001
    - We're installing a new machine and changing shifts. What does the safety standard want first?
  nearMisses:
    - What is change management in ISO 20000-1?
  answer: ISO 45001 requires you to assess and control temporary and permanent changes that affect safety before making them, such as new equipment, processes, staffing or laws. You must also review unintended changes and limit any harm.
  steps:
    - Update risk assessments and training before the change goes live.
  clauses: ["iso-45001:8.1.3", "iso-45001:6.1.1"]
opportunities:
  demand: 3
  questions:
    - What are OH&S opportunities in ISO 45001?
    - "45001 opportunities examples"
    - The safety auditor asked about chances to improve, not just dangers. What does he mean?
  nearMisses:
    - What is an auditor's opportunity for improvement?
  answer: OH&S opportunities in ISO 45001 are chances to improve safety performance, such as adapting work to workers or designing out a hazard during a refit. You must assess them, along with opportunities to improve the system itself.
  steps:
    - Ask what could be made safer in each planned investment.
  clauses: ["iso-45001:6.1.2.3"]
permit-to-work:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 45001 specifically require a permit-to-work system?
    - permit to work named in 45001 as mandatory?
    - Does the safety standard itself make every firm use signed permits before jobs?
  opposites:
    - Can we decide from our risks whether permits to work are needed?
  nearMisses:
    - What must a confined space permit contain?
  answer: ISO 45001 requires criteria and controls for safe work but does not prescribe permits. They are the usual control for hot work, confined spaces and isolations, and local law may require them.
  steps:
    - Identify the high-risk tasks that need formal authorisation.
  clauses: ["iso-45001:8.1.1"]
  practice: true
contractors:
  demand: 1
  questions:
    - What does ISO 45001 require for contractors?
    - contractor safety management 45001
    - An outside firm is coming to fix our roof. What do we need to do about safety?
  nearMisses:
    - What does ISO 45001 require when buying equipment?
  answer: ISO 45001 requires you to select contractors using safety criteria, work with them to identify and control the risks each side poses to the other and to third parties, and ensure that they meet your system's requirements.
  steps:
    - Review their method, induct them and check the work.
  clauses: ["iso-45001:8.1.4.2"]
contractors-certified:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 45001 require our contractors to be certified too?
    - subcontractors need 45001?
    - Our electrician has no safety certificate like ours. Does the standard stop us using him?
  opposites:
    - Can we hire contractors who lack ISO 45001?
  nearMisses:
    - How must contractors be controlled on site?
  answer: ISO 45001 does not require certified contractors. You set your own safety selection criteria, such as competence, licences and incident history, and apply them.
  steps:
    - Keep a record of each contractor's assessment.
  clauses: ["iso-45001:8.1.4.2"]
procurement:
  demand: 3
  questions:
    - What does ISO 45001 require for purchasing?
    - "45001 procurement safety"
    - What safety checks should happen before we buy a new chemical or machine?
  nearMisses:
    - How do we select contractors?
  answer: ISO 45001 requires purchases of products and services to be controlled so that they conform to your safety system. In practice that means assessing hazards before buying and checking specifications, safety data sheets and guarding before use.
  steps:
    - Add a safety check to purchase approval.
  clauses: ["iso-45001:8.1.4.1"]
  practice: true
shared-site:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 45001 require coordination with other employers on a shared site?
    - multi-employer workplace coordination required
    - We share a yard with two other companies. Do we have to sort out safety with them?
  opposites:
    - Can we manage safety on a shared site without involving the other employers?
  nearMisses:
    - Are we responsible for outsourced work?
  answer: At workplaces shared by several employers, ISO 45001 requires you to coordinate the relevant parts of your safety system with the others.
  steps:
    - Agree traffic rules, emergency arrangements and contacts.
  clauses: ["iso-45001:8.1.1"]
legal-register:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 45001 require a documented list of legal requirements?
    - health and safety legal register needed 45001
    - Do we have to write down which safety laws apply to us for the audit?
  opposites:
    - Can we pass ISO 45001 without documenting our legal duties?
  nearMisses:
    - How do we evaluate legal compliance?
  answer: ISO 45001 requires current, documented information on the legal and other requirements for your hazards and how they apply. Other requirements include contracts, collective agreements and adopted codes; a register is the usual format.
  steps:
    - Name someone to track changes in the law.
  clauses: ["iso-45001:6.1.3"]
  practice: true
evaluate-compliance:
  demand: 2
  questions:
    - How do we evaluate legal compliance under ISO 45001?
    - "45001 evaluation of compliance frequency"
    - We've listed the safety laws. How do we show that we actually follow them?
  nearMisses:
    - Do we need a legal register?
  answer: ISO 45001 requires you to check each legal and other safety requirement by a method and at a frequency you set, act on shortfalls and keep the results. Typical evidence is statutory inspection reports, licences and exposure measurements.
  steps:
    - Record evidence and a status against each requirement.
  clauses: ["iso-45001:9.1.2"]
  practice: true
emergency:
  demand: 2
  questions:
    - What does ISO 45001 require for emergency preparedness?
    - OH&S emergency plan requirements
    - What do we need ready for a fire or a serious injury to satisfy the safety auditor?
  nearMisses:
    - What does ISO 22301 require in a continuity plan?
  answer: ISO 45001 requires documented responses to potential emergencies, including first aid, with training, periodic tests and revision after tests and real events. Workers, contractors, visitors and emergency services must get the information relevant to them.
  steps:
    - Plan for each credible emergency, not only fire.
  clauses: ["iso-45001:8.2"]
drills:
  demand: 2
  questions:
    - How often does ISO 45001 require emergency drills?
    - fire drill frequency 45001
    - How regularly do we have to practise getting everyone out of the building for our safety certificate?
  nearMisses:
    - How often must continuity plans be exercised?
  answer: ISO 45001 requires emergency responses to be tested periodically but sets no frequency. At least yearly is usual, and local fire or safety law may demand more.
  steps:
    - Cover every shift and record the lessons.
  clauses: ["iso-45001:8.2"]
  practice: true
first-aiders:
  demand: 3
  questions:
    - How many first aiders does ISO 45001 require?
    - first aider ratio 45001
    - We have sixty staff. How many need first aid training for the safety certificate?
  nearMisses:
    - How often are drills required?
  answer: ISO 45001 sets no number of first aiders; it requires first aid to be part of your planned emergency response. The number comes from local law and your own risks, shifts and locations.
  steps:
    - Check national rules and allow for absences.
  clauses: ["iso-45001:8.2"]
incident-definition:
  demand: 2
  questions:
    - What is the difference between an incident, an accident and a near miss in ISO 45001?
    - incident vs accident vs near miss
    - A box fell off a rack and missed everyone. What is that called, compared with someone getting hurt?
  nearMisses:
    - What is an incident in IT service management?
  answer: In ISO 45001, an incident is any work-related event that causes or could cause injury or ill health. One that causes harm is often called an accident; one that could have but did not is a near miss.
  steps:
    - Use one reporting route for all of them.
  clauses: ["iso-45001:10.2"]
  practice: true
near-miss:
  demand: 1
  leads: 'yes'
  questions:
    - Does ISO 45001 require near misses to be reported and investigated?
    - near miss reporting required 45001
    - A forklift almost hit someone but nobody was hurt. Do we have to look into it?
  opposites:
    - Can we ignore incidents in which nobody was injured?
  nearMisses:
    - Must near misses be reported to the regulator?
  answer: ISO 45001 treats near misses as incidents, so your process must cover reporting, investigating and acting on them. The depth should match the harm that could have resulted.
  steps:
    - Make reporting quick and tell people what changed.
  clauses: ["iso-45001:10.2"]
investigation:
  demand: 1
  questions:
    - How must incidents be investigated under ISO 45001?
    - accident investigation steps 45001
    - One of our people was injured today. What does our safety system need us to do next?
  nearMisses:
    - When must an accident be reported to the authorities?
  answer: ISO 45001 requires you to control the situation promptly, investigate with workers taking part and remove root causes using the hierarchy of controls. Review risk assessments, check that actions worked, and record and share the results with workers.
  steps:
    - Care for the person, preserve the evidence and check legal reporting deadlines.
  clauses: ["iso-45001:10.2"]
reporting-deadline:
  demand: 2
  questions:
    - How soon does ISO 45001 require accidents to be reported to the authorities?
    - "45001 accident notification deadline"
    - Someone broke an arm at work. How long does the safety standard give us to tell the regulator?
  nearMisses:
    - How do we investigate an accident?
  answer: ISO 45001 sets no deadline for reporting to authorities; it requires you to follow local law, such as RIDDOR in Great Britain or OSHA rules in the United States. Deaths and serious injuries often must be reported at once or within hours.
  steps:
    - Check your national deadline now.
  clauses: ["iso-45001:7.4.3"]
  practice: true
accident-certificate:
  demand: 2
  leads: 'no'
  questions:
    - Does an accident automatically cost us our ISO 45001 certificate?
    - zero accidents required for 45001?
    - We had a lost-time injury this year. Does that by itself rule out the safety certificate?
  opposites:
    - Can a company that has had accidents hold ISO 45001?
  nearMisses:
    - Must we tell our certification body about a serious accident?
  answer: ISO 45001 does not require an accident-free record; it requires incidents to be investigated and their causes removed. A certification body can suspend the certificate if an incident shows that the system seriously failed.
  steps:
    - Have the investigation and completed actions ready for the auditor.
  clauses: ["iso-45001:10.2"]
  practice: true
tell-certifier:
  demand: 3
  leads: 'yes'
  questions:
    - Must we tell our ISO 45001 certification body about a serious incident reportable to the regulator?
    - notify certifier of workplace fatality required
    - The safety inspectorate is investigating a bad accident here. Do we need to tell the firm that certified us?
  opposites:
    - Can we keep a regulator-investigated accident from our certification body?
  nearMisses:
    - Must we tell the regulator about an accident?
  answer: Accredited ISO 45001 certification agreements require you to report without delay a serious incident or legal breach that involves the regulator. The certification body may then hold a special audit.
  steps:
    - Check your certification contract and notify in writing.
  practice: true
documents:
  demand: 1
  questions:
    - Which documents does ISO 45001 require?
    - "45001 mandatory documents and records"
    - What paperwork do we need for the safety certificate?
  nearMisses:
    - Which documents does ISO 14001 require?
  answer: ISO 45001 requires a documented scope, policy, roles, risks and assessment methods, legal requirements, objectives and emergency plans, but no manual. Records must cover competence, communications, monitoring, compliance evaluation, audits, management reviews, incidents and improvement.
  steps:
    - Map your existing safety files to this list.
  clauses: ["iso-45001:7.5.1"]
  practice: true
retention:
  demand: 3
  questions:
    - How long must ISO 45001 records be kept?
    - health and safety records retention
    - When can we destroy old accident forms and exposure results?
  nearMisses:
    - Which safety records are required?
  answer: ISO 45001 sets no retention period. National law often does, and can require exposure and health records to be kept for decades.
  steps:
    - Check legal periods before destroying any safety record.
  clauses: ["iso-45001:7.5.3"]
  practice: true
training:
  demand: 2
  questions:
    - What training does ISO 45001 require?
    - "45001 competence requirements"
    - Which safety courses do our people need for the certificate?
  nearMisses:
    - What must workers be aware of?
  answer: ISO 45001 lists no courses or refresher intervals. You must define the competence each worker needs for safe work, including spotting hazards, close the gaps, check that this worked and keep evidence; local law may prescribe specific training.
  steps:
    - Derive training needs from risk assessments and legal duties.
  clauses: ["iso-45001:7.2"]
  practice: true
awareness:
  demand: 3
  questions:
    - What must workers be aware of under ISO 45001?
    - "45001 auditor questions for employees"
    - What should our crew be able to tell the safety auditor?
  nearMisses:
    - What training does ISO 45001 require?
  answer: Under ISO 45001, workers must know the policy and objectives, their contribution, the consequences of not conforming, and the hazards, incidents and investigation findings relevant to them. They must also know that they can leave imminently dangerous work.
  steps:
    - Cover these points in toolbox talks.
  clauses: ["iso-45001:7.3"]
language:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 45001 require us to allow for language and literacy in safety communication?
    - safety information for non-native speakers required
    - Several of our packers read little English. Do we have to adapt our safety instructions?
  opposites:
    - Can we ignore language barriers in safety briefings?
  nearMisses:
    - Must documents be in English for the auditor?
  answer: ISO 45001 requires safety communication to take account of language, literacy, culture and disability, and barriers to participation to be removed or minimised. Translation, pictures and demonstration are all options.
  steps:
    - Check understanding by asking workers to show you.
  clauses: ["iso-45001:7.4.1", "iso-45001:5.4"]
indicators:
  demand: 2
  questions:
    - Which safety indicators does ISO 45001 require?
    - leading and lagging indicators 45001
    - What safety numbers should we track besides injuries?
  nearMisses:
    - How do we set safety objectives?
  answer: ISO 45001 names no indicators, but you must monitor legal compliance, hazard and risk activities, progress on objectives and whether controls work. Most organisations pair injury rates with leading measures such as inspections done and actions closed.
  steps:
    - Choose measures for the controls on your worst risks.
  clauses: ["iso-45001:9.1.1"]
  practice: true
inspections-vs-audit:
  demand: 3
  leads: 'no'
  questions:
    - Do workplace inspections count as ISO 45001 internal audits?
    - safety walk replaces internal audit?
    - We walk round with a safety checklist every month. Is that enough to skip auditing the system?
  opposites:
    - Do we need system audits as well as safety inspections?
  nearMisses:
    - How often are internal audits required?
  answer: Workplace inspections check conditions, whereas an ISO 45001 internal audit tests whether the whole system meets the standard and works. Inspections do not replace the audit.
  steps:
    - Plan system audits separately from inspections.
  clauses: ["iso-45001:9.2.1"]
internal-audit:
  demand: 2
  questions:
    - How often does ISO 45001 require internal audits?
    - OH&S internal audit frequency
    - How regularly must we check our own safety system?
  nearMisses:
    - How often must risk assessments be reviewed?
  answer: ISO 45001 requires internal audits at planned intervals, shaped by process importance and past results, and sets no frequency; a yearly programme is usual. Use impartial auditors and share relevant results with workers and their representatives.
  steps:
    - Consult workers on the audit programme.
  clauses: ["iso-45001:9.2.1", "iso-45001:9.2.2"]
  practice: true
review:
  demand: 2
  questions:
    - What must an ISO 45001 management review cover?
    - OH&S management review inputs
    - What goes on the agenda when the directors look at our safety system?
  nearMisses:
    - What does a safety committee discuss?
  answer: An ISO 45001 management review considers earlier actions, changes, objectives, incidents, monitoring, compliance, audits, worker participation, risks, resources, communications and improvements. Top management holds it at planned intervals, records decisions and shares relevant results with workers.
  steps:
    - Plan how you will tell workers the outcome.
  clauses: ["iso-45001:9.3"]
legal-assessment-enough:
  demand: 2
  leads: 'no'
  questions:
    - Is a statutory workplace risk assessment enough by itself for ISO 45001?
    - legal risk assessment sufficient for 45001?
    - We already have the hazard assessment that the law demands; does that cover the standard?
    - Does our mandatory safety risk document satisfy the certification auditor on its own?
  opposites:
    - Does ISO 45001 ask for more than a statutory risk assessment?
  nearMisses:
    - Does ISO 45001 certification prove legal compliance?
  answer: A statutory risk assessment is a good base for ISO 45001 but rarely enough alone. The standard also covers risks and opportunities for the management system, social factors, contractors, change and worker participation, as well as objectives, internal audit and management review.
  steps:
    - Compare your assessment with clause 6.1.2 and fill the gaps.
  clauses: ["iso-45001:6.1.2.1", "iso-45001:6.1.2.2", "iso-45001:5.4"]
  practice: true
other-risks:
  demand: 3
  questions:
    - How do OH&S risks differ from other risks in ISO 45001?
    - "6.1.2.2 other risks meaning"
    - The standard talks of two kinds of risk; which is which?
    - Hazard risks compared with risks to the management system
  nearMisses:
    - How does a hazard differ from a risk?
  answer: In ISO 45001, OH&S risks arise from hazards and concern injury or ill health. Other risks threaten the setting up, running or upkeep of the management system itself, such as a budget cut or losing the only safety specialist.
  steps:
    - Keep a short list of system risks beside the hazard assessments.
  clauses: ["iso-45001:6.1.2.2"]
  practice: true
ltifr:
  demand: 2
  questions:
    - How is the lost time injury frequency rate calculated?
    - LTIFR calculation
    - How do I turn our accidents and hours into the rate that customers ask for?
    - Lost time incident rate per million hours
  nearMisses:
    - Which indicators does ISO 45001 require?
  answer: The lost time injury frequency rate is lost time injuries multiplied by 1,000,000 and divided by hours worked in the same period. US-style rates use 200,000 hours instead; ISO 45001 prescribes no formula.
  steps:
    - State the multiplier and whether contractors are included.
  practice: true
hira:
  demand: 3
  questions:
    - What does HIRA mean in health and safety?
    - HIRA full form
    - A client has asked for our HIRA; what do they want?
    - Hazard identification and risk assessment explained
  nearMisses:
    - What is the hierarchy of controls?
  answer: "HIRA stands for hazard identification and risk assessment: listing what could cause harm in each activity, rating the risk and choosing controls. ISO 45001 requires the process without using the abbreviation."
  steps:
    - Do it task by task with the people who do the work.
  clauses: ["iso-45001:6.1.2.1", "iso-45001:6.1.2.2"]
  practice: true
agency-worker-accident:
  demand: 3
  questions:
    - Who investigates an agency worker's accident under ISO 45001?
    - temp injured host or agency investigates
    - A temp was hurt in our workshop; is it ours to look into?
    - Do incidents involving hired staff belong in our system?
  nearMisses:
    - Who counts as a worker under ISO 45001?
  answer: Under ISO 45001 agency staff working under your control are your workers, so you investigate the incident and act on its causes, ideally with the agency. National law decides who reports it to the authorities or insurer.
  steps:
    - Tell the agency at once and investigate together.
  clauses: ["iso-45001:10.2"]
  practice: true
