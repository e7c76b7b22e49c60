what-is-it:
  demand: 1
  questions:
    - What is ISO 14001?
    - "14001 EMS meaning"
    - A customer asks if we have a certified environmental management system. What is that?
  nearMisses:
    - What is ISO 14064?
  answer: ISO 14001 is the international standard for an environmental management system. It has you find how your activities, products and services affect the environment, control the significant effects, meet your compliance obligations and keep improving.
  steps:
    - Start by listing how your work affects the environment.
  clauses: ["iso-14001:4.4"]
  practice: true
mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is ISO 14001 a legal requirement for businesses in general?
    - iso 14001 mandatory by law?
    - Does every factory have to hold the environmental certificate?
  opposites:
    - Is ISO 14001 voluntary?
  nearMisses:
    - Do we need an environmental permit?
  answer: ISO 14001 is voluntary, although customers and tenders often demand it and some permits require a management system. Environmental law applies whether or not you are certified.
  steps:
    - Check your contracts and permit conditions.
  practice: true
benefits:
  demand: 2
  questions:
    - What are the benefits of ISO 14001?
    - why get 14001 certified
    - How do I convince the directors that the environmental certificate is worth having?
  nearMisses:
    - What does ISO 14001 cost?
  answer: ISO 14001 helps with tenders and customer assessments, lowers the risk of pollution incidents and legal breaches, and often cuts energy, material and waste costs. It also produces data useful for sustainability reporting.
  steps:
    - Total your energy and waste bills and the bids that asked for it.
  practice: true
how-to-certify:
  demand: 1
  questions:
    - How do we get ISO 14001 certified?
    - "14001 implementation steps"
    - I've been handed the job of getting the environmental certificate. Where do I begin?
  nearMisses:
    - How do we register for EMAS?
  answer: For ISO 14001, identify your environmental aspects and legal obligations, set a policy, objectives and controls, and run them. After a compliance evaluation, internal audit and management review, an accredited certification body carries out a two-stage audit.
  steps:
    - Begin with a site walk and a gap analysis.
  practice: true
cost:
  demand: 1
  questions:
    - How much does ISO 14001 certification cost?
    - "14001 price"
    - What should a 30-person firm budget for the environmental certificate?
  nearMisses:
    - How long does ISO 14001 take?
  answer: A small, low-impact site typically pays a few thousand pounds, euros or dollars for the initial ISO 14001 audit, plus yearly surveillance. Fees rise with headcount, sites and environmental complexity; consultancy and fixing legal gaps are extra.
  steps:
    - Get three accredited quotes for the full cycle.
  practice: true
  unconfirmed: true
time:
  demand: 1
  questions:
    - How long does it take to get ISO 14001?
    - "14001 certification timeline"
    - A client wants us to have the environmental certificate. How soon can we get there?
  nearMisses:
    - How long does an ISO 14001 certificate last?
  answer: ISO 14001 typically takes three to six months for a small, low-impact organisation and up to a year or more for complex sites. An existing ISO 9001 system shortens it; missing permits lengthen it.
  steps:
    - Check legal compliance first, as it takes longest to fix.
  practice: true
validity:
  demand: 2
  questions:
    - How long is an ISO 14001 certificate valid?
    - "14001 recertification cycle"
    - We've just got our environmental certificate. When do the auditors come back?
  nearMisses:
    - How often must we do internal environmental audits?
  answer: An ISO 14001 certificate lasts three years, with a surveillance audit in each of the two years between and a recertification audit before expiry.
  steps:
    - Put all three audit dates in the calendar.
  practice: true
edition:
  demand: 1
  questions:
    - What is the latest edition of ISO 14001, and when must we move to it?
    - iso 14001:2026 transition deadline
    - Our environmental certificate says 2015 and I hear there's a new version. How long have we got?
  nearMisses:
    - When was the new ISO 9001 published?
  answer: A new edition of ISO 14001 is reported to have been published on 15 April 2026, with a transition of about three years. Clauseway has not checked this against an official text, and its answers describe the 2015 edition.
  steps:
    - Ask your certification body for its transition deadline.
  practice: true
  unconfirmed: true
vs-9001:
  demand: 1
  questions:
    - What is the difference between ISO 14001 and ISO 9001?
    - "14001 vs 9001"
    - We already have the quality certificate. What extra does the environmental one involve?
  nearMisses:
    - How does ISO 14001 differ from ISO 45001?
  answer: ISO 9001 manages quality for customers; ISO 14001 manages effects on the environment. They share document control, audits and reviews, but ISO 14001 adds environmental aspects, compliance obligations and their evaluation, a life cycle perspective and emergency preparedness.
  steps:
    - Extend your existing system rather than building a second one.
  clauses: ["iso-14001:6.1.2", "iso-14001:6.1.3"]
  practice: true
vs-emas:
  demand: 3
  questions:
    - How does EMAS differ from ISO 14001?
    - emas vs 14001
    - A German customer mentions the EU's own eco-audit scheme. What does it add to our environmental certificate?
  nearMisses:
    - How does ISO 50001 differ from ISO 14001?
  answer: EMAS is the EU's voluntary scheme that includes ISO 14001's requirements and adds an initial environmental review, verified legal compliance, employee involvement and a validated public environmental statement. Participants are entered in an official register.
  steps:
    - Ask whether the customer accepts ISO 14001 as equivalent.
  practice: true
vs-50001:
  demand: 3
  questions:
    - How does ISO 50001 differ from ISO 14001?
    - "14001 vs 50001 energy"
    - Our main impact is electricity. How do the energy and environmental certificates compare?
  nearMisses:
    - How does EMAS differ from ISO 14001?
  answer: ISO 14001 covers all environmental aspects, including waste, water and emissions. ISO 50001 covers only energy but goes deeper, requiring an energy review, baselines and demonstrated improvement in energy performance.
  steps:
    - Check whether national energy law favours ISO 50001 at your consumption level.
  practice: true
office:
  demand: 2
  leads: 'yes'
  questions:
    - Can a small office-based company get ISO 14001?
    - "14001 for service company in rented office possible"
    - We're ten people with laptops and no chimney. Can we still get the environmental certificate?
  opposites:
    - Is ISO 14001 only for industrial sites?
  nearMisses:
    - Which aspects are significant for a factory?
  answer: ISO 14001 suits any organisation. An office's aspects are usually energy, travel, purchasing, IT equipment and waste, including those it can only influence, such as a landlord's heating.
  steps:
    - Ask your landlord for energy and waste information.
  clauses: ["iso-14001:6.1.2"]
  practice: true
csrd:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 14001 certification satisfy the CSRD?
    - "14001 replaces ESG reporting?"
    - We have the environmental certificate. Does that take the place of a legally required sustainability report?
  opposites:
    - Is CSRD reporting separate from ISO 14001?
  nearMisses:
    - Does ISO 14001 require a public report?
  answer: ISO 14001 certifies an environmental management system, whereas the CSRD requires an assured report on environmental, social and governance matters. The system can supply data and controls for that report but does not replace it.
  steps:
    - Reuse your aspects assessment as an input to materiality.
  practice: true
auditor-wants:
  demand: 1
  questions:
    - What does an ISO 14001 auditor look for?
    - "14001 audit preparation checklist"
    - The environmental auditor is coming next month. What should I have ready?
  nearMisses:
    - What does an environmental regulator inspect?
  answer: ISO 14001 auditors usually examine your aspects assessment, legal obligations and compliance evaluation, objectives, permits, waste records, emergency tests, internal audits and management review. They also walk the site, looking at waste areas, chemical stores and drains.
  steps:
    - Walk the site yourself and check that permits and waste papers are current.
  practice: true
limits:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 14001 set emission limits or reduction targets?
    - "14001 minimum recycling rate or performance level?"
    - Does the environmental standard tell us by what percentage to cut our waste?
  opposites:
    - Do we choose our own targets under ISO 14001?
  nearMisses:
    - Does our permit set emission limits?
  answer: ISO 14001 sets no emission limits or reduction percentages. Limits come from law and permits, and you choose your own objectives and pace of improvement.
  steps:
    - Set targets for your significant aspects.
  clauses: ["iso-14001:6.2.1", "iso-14001:10.3"]
carbon-footprint:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 14001 itself require a carbon footprint or net zero target?
    - net zero mandatory for 14001
    - Do we have to go carbon neutral to get the environmental certificate?
  opposites:
    - Can we be certified to ISO 14001 without a net zero pledge?
  nearMisses:
    - How do we calculate a carbon footprint?
  answer: ISO 14001 requires no carbon footprint, net zero pledge or offsetting. If greenhouse gas emissions are a significant aspect or the subject of a compliance obligation, you must manage and monitor them.
  steps:
    - Assess energy and travel among your aspects.
  clauses: ["iso-14001:5.2", "iso-14001:6.1.2", "iso-14001:9.1.1"]
climate:
  demand: 2
  questions:
    - What does the climate change amendment to ISO 14001 require?
    - "14001 amendment 1 2024"
    - Our environmental auditor says we now have to consider global warming. What do we need to do?
  nearMisses:
    - Does ISO 14001 require net zero?
  answer: Amendment 1:2024 requires you to decide whether climate change is a relevant issue for your ISO 14001 system, and notes that interested parties may have climate requirements. Consider both your effect on the climate and its effect on you, such as flooding.
  steps:
    - Record the conclusion in your context review.
  clauses: ["iso-14001:4.1", "iso-14001:4.2"]
scope:
  demand: 2
  questions:
    - How do we set the scope of an ISO 14001 system?
    - EMS scope exclude site or activity
    - We'd like to leave our dirtiest process off the environmental certificate. How far can we narrow things?
  nearMisses:
    - What are scope 1, 2 and 3 emissions?
  answer: An ISO 14001 scope can be limited to certain sites or units, but everything you do within that boundary must be included. It should not be drawn to avoid significant aspects or compliance obligations, and must be written and available to interested parties.
  steps:
    - Mark the physical and organisational boundary.
  clauses: ["iso-14001:4.3"]
interested-parties:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 14001 make every stakeholder expectation binding?
    - all interested party needs become compliance obligations?
    - A local group wants us to go beyond the law. Does the environmental standard force us to agree?
  opposites:
    - Can we choose which non-legal expectations to adopt under ISO 14001?
  nearMisses:
    - Must we respond to neighbours' complaints?
  answer: Under ISO 14001 you identify relevant interested parties and their expectations, then decide which become compliance obligations. An expectation that is not law binds you only once you adopt it.
  steps:
    - Record which expectations you have adopted.
  clauses: ["iso-14001:4.2"]
policy:
  demand: 1
  questions:
    - What must an ISO 14001 environmental policy contain?
    - environmental policy commitments
    - I'm writing our statement on the environment. What has to be in it?
  nearMisses:
    - What must a quality policy contain?
  answer: An ISO 14001 policy must commit to protecting the environment, including preventing pollution, meeting compliance obligations and continually improving the system. Top management sets it in writing, suited to your impacts and framing your objectives.
  steps:
    - Add commitments specific to your main impacts.
  clauses: ["iso-14001:5.2"]
policy-available:
  demand: 3
  leads: 'yes'
  questions:
    - Must the ISO 14001 policy be available to outsiders?
    - environmental policy available to interested parties required
    - A neighbour asked to see our environmental statement of intent. Does the standard expect us to share it?
  opposites:
    - Can we keep our environmental policy confidential?
  nearMisses:
    - Must we publish our aspects register?
  answer: ISO 14001 requires the environmental policy to be communicated internally and available to interested parties. A website is the usual route, but supplying it on request also works.
  steps:
    - Publish the current version.
  clauses: ["iso-14001:5.2"]
  practice: true
manager:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 14001 require an environmental manager?
    - EMS management representative mandatory
    - Do we need to hire someone specially to run the environmental system?
  opposites:
    - Can existing staff share ISO 14001 duties?
  nearMisses:
    - What must top management do under ISO 14001?
  answer: ISO 14001 requires no environmental manager or management representative. Top management must assign who ensures that the system conforms and who reports on performance, and stays accountable itself.
  steps:
    - Name the people and give them time for the role.
  clauses: ["iso-14001:5.3", "iso-14001:5.1"]
objectives:
  demand: 1
  questions:
    - How do we set environmental objectives for ISO 14001?
    - environmental objectives and targets examples
    - What kind of green goals does the auditor expect us to have?
  nearMisses:
    - Does ISO 14001 set reduction targets?
  answer: ISO 14001 objectives must be written, fit the policy, take account of significant aspects and obligations, and be measurable where practicable, such as cutting waste per unit by 10%. Each needs actions, resources, an owner, a date and indicators.
  steps:
    - Measure a baseline before fixing the target.
  clauses: ["iso-14001:6.2.1", "iso-14001:6.2.2"]
objective-each-aspect:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 14001 require an objective for every significant aspect?
    - target for each significant aspect mandatory
    - We have twelve important environmental issues. Must each have its own improvement goal?
  opposites:
    - Can a significant aspect be managed by controls alone?
  nearMisses:
    - How do we decide which aspects are significant?
  answer: ISO 14001 requires planned action on every significant aspect, but that can be an operating control, monitoring or emergency planning. Objectives must take significant aspects into account without covering each one.
  steps:
    - Note beside each significant aspect how it is managed.
  clauses: ["iso-14001:6.1.4", "iso-14001:6.2.1"]
aspect-impact:
  demand: 1
  questions:
    - What is the difference between an environmental aspect and an impact in ISO 14001?
    - aspect vs impact examples
    - Our environmental spreadsheet has a column for causes and one for effects, and I mix them up. Which is which?
  nearMisses:
    - How do we decide which aspects are significant?
  answer: In ISO 14001, an aspect is the part of an activity, product or service that interacts with the environment, such as burning fuel. An impact is the resulting change, good or bad, such as air pollution.
  steps:
    - Write each line as activity, aspect, impact.
  clauses: ["iso-14001:6.1.2"]
identify-aspects:
  demand: 1
  questions:
    - How do we identify environmental aspects for ISO 14001?
    - build aspects and impacts register
    - How do I list all the ways our business affects the environment?
  nearMisses:
    - How do we identify safety hazards?
  answer: For ISO 14001, go through each activity, product and service and note emissions, discharges, waste, land contamination and resource use, from a life cycle perspective. Include changes, abnormal conditions and foreseeable emergencies, and document the aspects and their impacts.
  steps:
    - Walk the site and review utility bills and waste records.
  clauses: ["iso-14001:6.1.2"]
significance:
  demand: 1
  questions:
    - How do we decide which aspects are significant under ISO 14001?
    - significant environmental aspect scoring criteria
    - We've listed fifty ways we affect the environment. How do we pick the ones that matter?
  nearMisses:
    - How do we decide materiality under the CSRD?
  answer: ISO 14001 requires you to set, document and apply your own significance criteria, and prescribes no scoring method. Common criteria are severity, scale, likelihood, legal requirements and stakeholder concern.
  steps:
    - Define the threshold before you score.
  clauses: ["iso-14001:6.1.2"]
  practice: true
aspects-review:
  demand: 3
  questions:
    - How often must ISO 14001 aspects be reviewed?
    - aspects register update frequency
    - When do we need to redo our list of environmental effects?
  nearMisses:
    - How often must legal compliance be evaluated?
  answer: ISO 14001 sets no interval, but aspects must be kept current and reflect new or changed activities, products and services. Most organisations also check them yearly before management review.
  steps:
    - Add an aspects check to your change process.
  clauses: ["iso-14001:6.1.2"]
  practice: true
life-cycle:
  demand: 1
  questions:
    - What does life cycle perspective mean in ISO 14001?
    - "14001 life cycle perspective examples"
    - The auditor asked what happens to our product before and after it's with us. What are we meant to consider?
  nearMisses:
    - Is a full life cycle assessment required?
  answer: A life cycle perspective in ISO 14001 means considering the stages you can control or influence, from raw materials and design to transport, use and disposal. Apply it when identifying aspects, designing, buying and giving information to customers.
  steps:
    - Add upstream and downstream stages to your aspects assessment.
  clauses: ["iso-14001:6.1.2", "iso-14001:8.1"]
lca:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 14001 require a full life cycle assessment?
    - LCA mandatory 14001
    - Do we need a detailed cradle-to-grave study of each product for the environmental certificate?
  opposites:
    - Is thinking through life cycle stages enough without a formal LCA?
  nearMisses:
    - What is a life cycle perspective?
  answer: ISO 14001 does not require a life cycle assessment. Careful consideration of the stages that you can control or influence is enough.
  steps:
    - Record the stages considered for each product family.
  clauses: ["iso-14001:6.1.2"]
indirect-aspects:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 14001 cover aspects we can only influence?
    - indirect environmental aspects included?
    - Our hauliers and landlord cause most of our pollution. Do we have to consider that?
  opposites:
    - Can we ignore environmental aspects outside our direct control?
  nearMisses:
    - Must suppliers be certified to ISO 14001?
  answer: ISO 14001 covers aspects that you can influence as well as those you control, such as contracted transport or product use. You determine how much influence you have.
  steps:
    - Mark each aspect as controlled or influenced.
  clauses: ["iso-14001:6.1.2"]
risks:
  demand: 2
  questions:
    - What are risks and opportunities in ISO 14001?
    - "14001 risks and opportunities vs aspects"
    - We've listed our environmental effects. What else does the auditor mean by risks?
  nearMisses:
    - How are significant aspects scored?
  answer: In ISO 14001, risks and opportunities are possible bad or good effects arising from your aspects, obligations and context, such as flooding, tighter law or energy savings. Document those that need action; no formal method is required.
  steps:
    - Add the main ones to your action plan.
  clauses: ["iso-14001:6.1.1"]
obligations:
  demand: 1
  questions:
    - What are compliance obligations in ISO 14001?
    - "14001 legal and other requirements meaning"
    - Which rules are we supposed to keep track of for the environmental certificate?
  nearMisses:
    - How do we evaluate compliance?
  answer: Compliance obligations in ISO 14001 are the laws and permits linked to your environmental aspects, plus commitments you adopt, such as contracts and industry codes. You must identify them, have access to them and work out how they apply.
  steps:
    - Start from your aspects and permits.
  clauses: ["iso-14001:6.1.3"]
legal-register:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 14001 require a written record of our legal obligations?
    - environmental legal register or equivalent needed
    - Do we have to write down which environmental laws apply to us for the audit?
  opposites:
    - Can we pass ISO 14001 without documenting the laws that apply?
  nearMisses:
    - Does ISO 9001 require a legal register?
  answer: ISO 14001 requires documented, current information on your compliance obligations. A legal register is the usual form, though neither that format nor a paid update service is prescribed.
  steps:
    - Record what each law requires of you and who watches for changes.
  clauses: ["iso-14001:6.1.3"]
  practice: true
evaluate-compliance:
  demand: 1
  questions:
    - How and how often do we evaluate compliance under ISO 14001?
    - "14001 evaluation of compliance 9.1.2"
    - We have a list of environmental laws, but the auditor says that isn't enough. What more is needed?
  nearMisses:
    - What are compliance obligations?
  answer: ISO 14001 requires you to check, at a frequency you set, that each compliance obligation is actually met, act on shortfalls and keep the results. A list of laws is not enough; you need evidence such as monitoring results and waste records.
  steps:
    - Record evidence and a status against each obligation.
  clauses: ["iso-14001:9.1.2"]
breach:
  demand: 2
  questions:
    - What happens to our ISO 14001 certificate if we breach environmental law?
    - permit exceedance effect on 14001
    - We went over our discharge limit last month. What does that mean for our environmental certificate?
  nearMisses:
    - What is the fine for breaching a permit?
  answer: "ISO 14001 requires you to act on a legal breach: limit the harm, correct it, remove the cause and make any report the law demands. A well-handled breach seldom costs the certificate, but deliberate or persistent non-compliance can lead to suspension."
  steps:
    - Check your duty to notify the regulator and your certification body.
  clauses: ["iso-14001:9.1.2", "iso-14001:10.2"]
  practice: true
proof-of-compliance:
  demand: 3
  leads: 'no'
  questions:
    - Does an ISO 14001 certificate prove legal compliance?
    - "14001 guarantees environmental law compliance?"
    - Our supplier has the environmental certificate. Does that guarantee it breaks no pollution laws?
  opposites:
    - Can an ISO 14001 certified company still be in breach of the law?
  nearMisses:
    - Must we evaluate our own legal compliance?
  answer: An ISO 14001 certificate shows that a system for managing compliance was audited by sampling. It is no guarantee of legal compliance and does not replace permits or inspections.
  steps:
    - Ask to see the permits that matter to you.
  practice: true
operational-control:
  demand: 2
  questions:
    - What are operational controls in ISO 14001?
    - "14001 operational control examples"
    - We know our main environmental effects. What day-to-day measures does the standard expect?
  nearMisses:
    - What emergency plans does ISO 14001 need?
  answer: ISO 14001 requires operating criteria and controls for the processes linked to significant aspects and obligations, including changes and outsourced work. Typical controls are bunded storage, waste segregation, equipment maintenance and purchasing rules.
  steps:
    - Match at least one control to each significant aspect.
  clauses: ["iso-14001:8.1"]
  practice: true
waste:
  demand: 2
  questions:
    - What waste records does an ISO 14001 auditor expect?
    - "14001 waste management evidence"
    - A contractor takes our skips away. What paperwork should we have for the environmental audit?
  nearMisses:
    - What waste data does the CSRD require?
  answer: ISO 14001 requires waste to be controlled in line with your compliance obligations, which vary by country. Auditors usually check transfer and hazardous waste documents, carriers' and disposal sites' authorisations, and correct labelling and storage.
  steps:
    - Check that your waste contractors' licences are current.
  clauses: ["iso-14001:8.1", "iso-14001:9.1.2"]
  practice: true
suppliers:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 14001 require suppliers and contractors to be certified?
    - suppliers need 14001?
    - Must everyone we buy from hold the environmental certificate too?
  opposites:
    - Can we use uncertified contractors under ISO 14001?
  nearMisses:
    - Must our waste contractor hold a licence?
  answer: ISO 14001 does not require certified suppliers. You must set environmental requirements for purchasing as appropriate, tell suppliers and contractors about them, and control or influence outsourced processes.
  steps:
    - Put relevant environmental terms in orders and site inductions.
  clauses: ["iso-14001:8.1"]
emergency:
  demand: 2
  questions:
    - What does ISO 14001 require for emergency preparedness?
    - environmental emergency plan requirements
    - What do we need in place in case of a chemical leak or fire, for the environmental audit?
  nearMisses:
    - What emergency planning does ISO 45001 require?
  answer: ISO 14001 requires you to identify potential environmental emergencies, such as spills or contaminated firewater, and plan how to prevent or limit the harm. Train those concerned, test the response where practicable and review it after tests and real events.
  steps:
    - Write a short response for each credible scenario.
  clauses: ["iso-14001:8.2", "iso-14001:6.1.1"]
drills:
  demand: 2
  questions:
    - How often does ISO 14001 require spill drills?
    - environmental emergency test frequency
    - How regularly should we practise dealing with an oil leak?
  nearMisses:
    - How often does the law require fire drills?
  answer: ISO 14001 requires emergency responses to be tested periodically where practicable, but sets no frequency. Yearly is common, and permits or local law may set their own interval.
  steps:
    - Schedule a drill and record what you learned.
  clauses: ["iso-14001:8.2"]
  practice: true
spill-kits:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 14001 specifically prescribe spill kits and bunds?
    - spill kit named requirement in 14001?
    - Does the environmental standard itself list the drip trays and absorbents we must buy?
  opposites:
    - Do we choose our own spill controls under ISO 14001?
  nearMisses:
    - What does oil storage law require?
  answer: ISO 14001 names no equipment; it requires controls and emergency arrangements that suit your risks and obligations. Where oils or chemicals are stored, local law often requires containment and auditors expect suitable spill kits.
  steps:
    - Check local storage rules and where your drains lead.
  clauses: ["iso-14001:8.1", "iso-14001:8.2"]
  practice: true
after-spill:
  demand: 3
  questions:
    - What does ISO 14001 require after an environmental incident?
    - spill corrective action 14001
    - Diesel leaked in our yard yesterday. What do we need to do for our environmental system?
  nearMisses:
    - How do we prepare for a spill?
  answer: After an incident, ISO 14001 requires you to limit the environmental harm, find and remove the cause, check that this worked and keep records. Review your emergency plan and make any report that your compliance obligations require.
  steps:
    - Check at once whether the regulator must be told.
  clauses: ["iso-14001:10.2", "iso-14001:8.2", "iso-14001:7.4.3"]
documents:
  demand: 1
  questions:
    - Which documents does ISO 14001 require?
    - "14001 mandatory documents list"
    - What do we have to put in writing for the environmental certificate?
  nearMisses:
    - Which documents does ISO 9001 require?
  answer: ISO 14001:2015 requires a documented scope, policy, risks and opportunities, aspects and significance criteria, compliance obligations, objectives, and operational and emergency processes. Records must cover competence, communications, monitoring, compliance evaluation, audits, management reviews and corrective actions.
  steps:
    - Check your existing files against this list.
  clauses: ["iso-14001:7.5.1"]
  practice: true
manual:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 14001 require an environmental manual?
    - EMS manual mandatory
    - Do we need a single handbook describing our environmental system?
  opposites:
    - Can we be certified to ISO 14001 without a manual?
  nearMisses:
    - Must the environmental policy be written?
  answer: ISO 14001 requires no manual. The required documents can sit in any format, including within an existing quality or safety system.
  steps:
    - Keep a simple index of where each document lives.
  clauses: ["iso-14001:7.5.1"]
retention:
  demand: 3
  questions:
    - How long must ISO 14001 records be kept?
    - environmental records retention period
    - When can we throw out old waste notes and monitoring results?
  nearMisses:
    - Which records does ISO 14001 require?
  answer: ISO 14001 sets no retention period, so you define your own. Waste and permit law often sets minimum periods, which differ by country.
  steps:
    - Build the legal periods into a retention schedule.
  clauses: ["iso-14001:7.5.3"]
  practice: true
awareness:
  demand: 2
  questions:
    - What must employees know for ISO 14001?
    - environmental awareness training content
    - What might the environmental auditor ask our shop-floor staff?
  nearMisses:
    - Who needs specialist environmental competence?
  answer: Under ISO 14001, everyone working under your control must know the environmental policy, the significant aspects and impacts of their work, how they contribute and the consequences of not conforming, including breaching obligations. Contractors are included.
  steps:
    - Give short, job-specific briefings on waste, spills and energy.
  clauses: ["iso-14001:7.3"]
competence:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 14001 require a formal environmental qualification?
    - environmental degree or diploma needed to run EMS
    - I have no green credentials. Does the standard say I need a diploma to look after our system?
  opposites:
    - Can experience and training make someone competent for ISO 14001?
  nearMisses:
    - What must all staff be aware of?
  answer: ISO 14001 names no qualification. People whose work affects environmental performance or compliance must be competent, with evidence kept; local law may require licences for particular tasks.
  steps:
    - Identify training needs from your aspects and obligations.
  clauses: ["iso-14001:7.2"]
public-report:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 14001 itself require a public environmental report?
    - must publish environmental data for 14001
    - Does holding the environmental certificate mean putting our waste and energy figures online?
  opposites:
    - Can we keep performance data internal under ISO 14001?
  nearMisses:
    - Does EMAS require a public statement?
  answer: ISO 14001 does not itself require a public report. You communicate externally as your own process and compliance obligations require, and what you say must be reliable.
  steps:
    - Check permits and contracts for reporting duties.
  clauses: ["iso-14001:7.4.3", "iso-14001:7.4.1"]
complaints:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 14001 require us to respond to relevant environmental complaints?
    - must answer neighbour noise complaint 14001
    - People next door wrote in about the smell from our site. Does our environmental system need us to reply?
  opposites:
    - Can we ignore neighbours' environmental complaints under ISO 14001?
  nearMisses:
    - Must we adopt every stakeholder demand?
  answer: ISO 14001 requires you to respond to relevant communications about your environmental system and keep evidence as appropriate. Complaints must also be considered at management review.
  steps:
    - Log the complaint, your checks and your reply.
  clauses: ["iso-14001:7.4.1", "iso-14001:9.3"]
monitoring:
  demand: 2
  questions:
    - What must we monitor under ISO 14001?
    - environmental KPIs 14001
    - Which environmental numbers should we be collecting?
  nearMisses:
    - Which metrics does ESRS E1 require?
  answer: ISO 14001 lets you decide what to monitor, how, when and against which indicators, so that you can evaluate environmental performance. Typical measures are energy, water, waste and permit parameters, tied to significant aspects and objectives.
  steps:
    - Start with meter readings, bills and waste weights.
  clauses: ["iso-14001:9.1.1"]
  practice: true
calibration:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 14001 cover calibration of monitoring equipment?
    - environmental meters calibrated or verified required
    - We test our own wastewater with a pH meter. Do we have to check it reads true?
  opposites:
    - Can we rely on unchecked instruments for permit monitoring?
  nearMisses:
    - Which gauges need calibration under ISO 9001?
  answer: ISO 14001 requires calibrated or verified monitoring equipment to be used and maintained as appropriate. That matters most where readings show compliance with a permit.
  steps:
    - Keep check records for your own and contractors' instruments.
  clauses: ["iso-14001:9.1.1"]
internal-audit:
  demand: 2
  questions:
    - How often does ISO 14001 require internal audits?
    - EMS internal audit frequency
    - How regularly must we check our own environmental system?
  nearMisses:
    - How often is the certification audit?
  answer: ISO 14001 requires internal audits at planned intervals, shaped by each process's environmental importance, changes and past results, using impartial auditors. It sets no frequency, though a yearly programme is usual.
  steps:
    - Audit high-impact areas most often.
  clauses: ["iso-14001:9.2.1", "iso-14001:9.2.2"]
  practice: true
audit-vs-compliance:
  demand: 3
  questions:
    - How does an ISO 14001 internal audit differ from the evaluation of compliance?
    - EMS audit vs legal compliance audit
    - We already audit our environmental system. Why does the certifier want a separate check on the law?
  nearMisses:
    - How does an internal audit differ from a certification audit?
  answer: An ISO 14001 internal audit tests whether the system meets the standard and works; the evaluation of compliance checks whether each legal and adopted obligation is met. Both are required, and one does not replace the other.
  steps:
    - If you do them together, record both sets of results.
  clauses: ["iso-14001:9.2.1", "iso-14001:9.1.2"]
review:
  demand: 2
  questions:
    - What must an ISO 14001 management review cover?
    - environmental management review agenda
    - What should the directors discuss at their meeting on our environmental system?
  nearMisses:
    - What does an ISO 9001 management review cover?
  answer: An ISO 14001:2015 management review considers earlier actions, changes in issues, obligations, aspects and risks, objectives, performance, compliance, audits, resources, complaints and improvements. Top management holds it at planned intervals and records its conclusions and decisions.
  steps:
    - Use these topics as the agenda.
  clauses: ["iso-14001:9.3"]
leadership:
  demand: 3
  questions:
    - What must top management do under ISO 14001?
    - "14001 leadership requirements"
    - Our chief executive wants to know her own part in the environmental system. What is it?
  nearMisses:
    - Do we need an environmental manager?
  answer: ISO 14001 makes top management accountable for whether the environmental system works. It must set the policy, align objectives with strategy, build the system into the business, provide resources and review results.
  steps:
    - Brief leaders on significant aspects and compliance status.
  clauses: ["iso-14001:5.1", "iso-14001:5.2", "iso-14001:9.3"]
improve-every-year:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 14001 require every indicator to improve each year?
    - must reduce all impacts annually 14001
    - Our energy use rose because we grew. Does that alone cost us the environmental certificate?
  opposites:
    - Can we keep ISO 14001 if one measure gets worse?
  nearMisses:
    - Must we set environmental objectives?
  answer: ISO 14001 requires continual improvement of the system so that environmental performance improves, but you choose the pace and extent. Not every indicator must improve at once.
  steps:
    - Explain adverse trends and track figures per unit of output too.
  clauses: ["iso-14001:10.3"]
green-claims:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 14001 certify our products as environmentally friendly?
    - "14001 is an eco-label for products?"
    - We've got the environmental certificate. Does it entitle us to label our goods as certified green?
  opposites:
    - Does ISO 14001 certification cover only the management system?
  nearMisses:
    - May we mention certification on our website?
  answer: ISO 14001 certifies a management system, not a product or a level of environmental performance. The certification mark may not go on products, and green claims need their own evidence.
  steps:
    - Say that your environmental management system is certified, and state its scope.
  practice: true
common-findings:
  demand: 3
  questions:
    - What are the most common ISO 14001 nonconformities?
    - typical environmental audit findings
    - Where do firms usually slip up in an environmental audit?
  nearMisses:
    - What should we prepare for the audit?
  answer: Frequent ISO 14001 findings are an outdated legal register, no real evaluation of compliance, aspects missing life cycle stages or emergencies, untested spill plans, poor chemical storage and incomplete waste paperwork.
  steps:
    - Cover these in your next internal audit.
  practice: true
permit-missing:
  demand: 2
  questions:
    - Can we be certified to ISO 14001 with an environmental permit missing or under renewal?
    - expired environmental licence certification
    - Our site approval has not come through yet; will the auditor pass us?
    - Does a pending authorisation block an EMS certificate?
  nearMisses:
    - Does ISO 14001 prove legal compliance?
  answer: Operating without a required environmental permit normally blocks ISO 14001 certification, although some bodies accept a plan agreed with the regulator. A pending renewal is usually acceptable if local law keeps the old permit in force meanwhile and you can prove it.
  steps:
    - Get the regulator's written confirmation and tell the certification body before the audit.
  clauses: ["iso-14001:6.1.3", "iso-14001:9.1.2"]
  practice: true
