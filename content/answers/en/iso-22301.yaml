what-is-it:
  demand: 1
  questions:
    - What is ISO 22301?
    - "22301 BCMS meaning"
    - A customer asks if we have a certified business continuity system. What is that?
  nearMisses:
    - What is ISO 22313?
  answer: ISO 22301:2019 is the international standard for a business continuity management system, which keeps products and services flowing at an acceptable level through a disruption. You analyse business impact, assess risks, choose strategies, write plans and exercise them.
  steps:
    - List the products and services that you could least afford to stop.
  clauses: ["iso-22301:4.4"]
  practice: true
mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is ISO 22301 a legal requirement for businesses in general?
    - "22301 mandatory by law?"
    - Does every company have to get the business continuity certificate?
  opposites:
    - Is ISO 22301 voluntary?
  nearMisses:
    - Does NIS2 require business continuity measures?
  answer: ISO 22301 is voluntary. Customers may demand it by contract, and regulated sectors such as finance and critical infrastructure often have continuity duties of their own, which it helps to organise.
  steps:
    - Check your contracts and sector rules.
  practice: true
who-needs:
  demand: 2
  questions:
    - Who benefits from ISO 22301 certification?
    - is 22301 worth it
    - We have a basic disaster plan. When would the continuity certificate be worth the effort?
  nearMisses:
    - Is ISO 22301 required by law?
  answer: ISO 22301 certification pays off mainly for organisations whose customers depend on uninterrupted service, such as data centres, cloud, finance, logistics and outsourcing providers. If nobody asks for the certificate, following the standard without it gives most of the resilience.
  steps:
    - Ask key customers what proof of continuity they accept.
  practice: true
how-to-certify:
  demand: 1
  questions:
    - How do we get ISO 22301 certified?
    - "22301 implementation steps"
    - I've been asked to get us the continuity certificate. What order do I do things in?
  nearMisses:
    - How do I become a certified continuity professional?
  answer: For ISO 22301, set the scope and policy, do the business impact analysis and risk assessment, choose strategies, write plans and exercise them. After an internal audit and management review, an accredited certification body carries out a two-stage audit.
  steps:
    - Agree the scope with top management first.
  practice: true
cost:
  demand: 2
  questions:
    - How much does ISO 22301 certification cost?
    - "22301 price"
    - What should a small firm budget for the continuity certificate?
  nearMisses:
    - How long does ISO 22301 take?
  answer: A small organisation typically pays several thousand pounds, euros or dollars for the initial ISO 22301 audit, plus yearly surveillance. Staff time and recovery arrangements, such as standby systems, often cost more than the audit.
  steps:
    - Get three accredited quotes and budget separately for recovery solutions.
  practice: true
  unconfirmed: true
time:
  demand: 2
  questions:
    - How long does it take to get ISO 22301?
    - "22301 certification timeline"
    - A bank wants us to have the continuity certificate. How soon could we manage it?
  nearMisses:
    - How long may recovery take under ISO 22301?
  answer: ISO 22301 typically takes four to twelve months, depending on size and what plans already exist. The impact analysis and first exercises usually set the pace, and an existing ISO 27001 system shortens the work.
  steps:
    - Schedule your first exercise well before the audit.
  practice: true
validity:
  demand: 3
  questions:
    - How long is an ISO 22301 certificate valid?
    - "22301 renewal cycle"
    - We've just passed our continuity audit. When does the certificate need renewing?
  nearMisses:
    - How often must continuity plans be reviewed?
  answer: An ISO 22301 certificate lasts three years, with yearly surveillance audits and a recertification audit before expiry.
  steps:
    - Keep exercises and reviews running between audits.
  practice: true
bc-vs-dr:
  demand: 1
  questions:
    - What is the difference between business continuity under ISO 22301 and disaster recovery?
    - BCP vs DRP
    - A client asks for our plan to keep trading and our plan to restore IT. How do the two differ?
  nearMisses:
    - How does crisis management differ from business continuity?
  answer: Business continuity keeps priority products and services going, and covers people, premises and suppliers as well as technology. Disaster recovery restores IT systems and data; it is one part of continuity and does not meet ISO 22301 alone.
  steps:
    - Set IT recovery targets from the business's needs.
  clauses: ["iso-22301:4.4", "iso-22301:8.3.4"]
  practice: true
vs-27001:
  demand: 1
  questions:
    - How does ISO 22301 differ from ISO 27001?
    - "22301 vs 27001"
    - We already have the information security certificate. What does the continuity one add?
  nearMisses:
    - How does ISO 22301 relate to DORA?
  answer: ISO 27001 protects information, and its continuity controls cover security during disruption and ICT readiness. ISO 22301 covers continuity of whole products and services, with a full impact analysis, strategies, plans and exercises; neither certificate requires or replaces the other.
  steps:
    - Share audits, reviews and document control between the two.
  practice: true
dora-nis2:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 22301 certification make us compliant with DORA or NIS2?
    - "22301 enough for DORA NIS2?"
    - We have the continuity certificate. Does that settle the EU's resilience and cyber laws for us?
  opposites:
    - Do DORA and NIS2 require more than ISO 22301?
  nearMisses:
    - Does DORA require ISO 22301?
  answer: ISO 22301 supports the continuity duties in DORA and NIS2 but does not establish compliance with either. Those laws add their own rules on governance, cybersecurity, incident reporting and suppliers.
  steps:
    - Map your system against the law's articles.
  practice: true
crisis-vs-continuity:
  demand: 3
  questions:
    - How do crisis management, incident response and business continuity differ in ISO 22301 practice?
    - crisis management vs business continuity
    - We have three different emergency teams on paper. What is each one for?
  nearMisses:
    - How does disaster recovery differ from business continuity?
  answer: Incident response contains the immediate event, business continuity keeps priority activities running, and crisis management is leadership's handling of strategic decisions and reputation. ISO 22301 lets you cover these with one team or several.
  steps:
    - Define when each team takes charge.
  clauses: ["iso-22301:8.4.2"]
  practice: true
small-business:
  demand: 3
  leads: 'yes'
  questions:
    - Can a small company be certified to ISO 22301?
    - "22301 for startup possible"
    - We're twelve people working remotely. Can we get the continuity certificate?
  opposites:
    - Is ISO 22301 only for large organisations?
  nearMisses:
    - Does ISO 22301 require a second site?
  answer: ISO 22301 suits any size of organisation. A small firm can have one impact analysis, one response team and one short plan, provided it exercises and maintains them.
  steps:
    - Concentrate on key people and critical cloud services.
  practice: true
plan-enough:
  demand: 2
  leads: 'no'
  questions:
    - Is having a continuity plan enough for ISO 22301?
    - BCP alone sufficient for 22301?
    - We've written down what we'd do in a disaster. Will that document alone get us certified?
  opposites:
    - Does ISO 22301 require more than a plan?
  nearMisses:
    - What must a continuity plan contain?
  answer: ISO 22301 requires a whole management system, of which the plan is one output. You also need a policy, impact analysis, risk assessment, strategies, exercises, internal audits and management reviews.
  steps:
    - Run a gap analysis starting with clause 8.
  clauses: ["iso-22301:4.4", "iso-22301:8.2.1", "iso-22301:8.5"]
auditor-wants:
  demand: 1
  questions:
    - What does an ISO 22301 auditor look for?
    - "22301 audit checklist"
    - The continuity auditor is coming. What should I have to hand?
  nearMisses:
    - What should an exercise report contain?
  answer: ISO 22301 auditors usually follow the thread from impact analysis and risk assessment to strategies, plans and exercise reports, checking that recovery times match throughout. They also interview response team members and examine internal audits and management reviews.
  steps:
    - Trace one priority activity through all those documents.
  practice: true
guidance:
  demand: 3
  questions:
    - What is the difference between ISO 22301 and ISO 22313?
    - "22301 vs 22313"
    - There are two continuity standards with nearly the same number. Which do we get audited against?
  nearMisses:
    - How does ISO 22301 differ from ISO 27001?
  answer: ISO 22301 holds the requirements and is the standard you are certified against. ISO 22313 is optional guidance on applying it, and ISO/TS 22317 gives guidance on business impact analysis.
  steps:
    - Buy ISO 22301 first.
  practice: true
scope:
  demand: 2
  leads: 'yes'
  questions:
    - Can ISO 22301 cover only some of our services?
    - BCMS partial scope allowed
    - Only our hosting business needs the continuity certificate. Can we leave the rest out?
  opposites:
    - Must ISO 22301 cover the whole organisation?
  nearMisses:
    - Can we leave a clause of ISO 22301 out?
  answer: An ISO 22301 scope can name particular parts of the organisation, products and services. Exclusions must be documented and explained, and must not undermine the continuity that your impact analysis, risk assessment or the law calls for.
  steps:
    - Include the support functions that those services depend on.
  clauses: ["iso-22301:4.3.2"]
policy:
  demand: 2
  questions:
    - What must an ISO 22301 business continuity policy contain?
    - business continuity policy content
    - I need a short statement from the directors on keeping the business running. What goes in it?
  nearMisses:
    - What must a business continuity plan contain?
  answer: An ISO 22301 policy must suit your purpose, frame continuity objectives, and commit to meeting applicable requirements and to continual improvement. Top management sets it, and it must be written, communicated internally and available to others as appropriate.
  steps:
    - Keep it to a page and leave procedures to the plans.
  clauses: ["iso-22301:5.2.1", "iso-22301:5.2.2"]
owner:
  demand: 2
  questions:
    - Who is responsible for business continuity under ISO 22301?
    - who owns BCMS
    - Everyone assumes keeping the company going in a disaster is IT's job. Whose is it?
  nearMisses:
    - Who can activate the continuity plan?
  answer: Under ISO 22301, top management leads and resources business continuity, and assigns who ensures that the system conforms and who reports on it. No dedicated manager is required, and ownership need not sit with IT.
  steps:
    - Name an executive sponsor and a coordinator.
  clauses: ["iso-22301:5.1", "iso-22301:5.3"]
objectives:
  demand: 3
  questions:
    - What are business continuity objectives in ISO 22301?
    - BCMS objectives examples
    - What sort of goals should our continuity programme have for the year?
  nearMisses:
    - What is a recovery time objective?
  answer: ISO 22301 objectives are written goals for continuity, consistent with the policy and measurable where practicable, such as exercising every plan this year. Each needs actions, resources, an owner, a date and a way to judge the result.
  steps:
    - Base objectives on the gaps found in exercises.
  clauses: ["iso-22301:6.2.1", "iso-22301:6.2.2"]
documents:
  demand: 1
  questions:
    - Which documents does ISO 22301 require?
    - "22301 mandatory documents list"
    - What paperwork do we need for the continuity certificate?
  nearMisses:
    - What goes in a continuity plan?
  answer: ISO 22301's core documents are the scope, legal requirements, policy, objectives, and continuity plans and procedures; no manual is required. Keep records of competence, exercises, monitoring, audits, reviews and corrective actions; auditors also expect the impact analysis and risk assessment in writing.
  steps:
    - Check your files against this list.
  clauses: ["iso-22301:7.5.1"]
  practice: true
legal:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 22301 require us to document legal requirements?
    - continuity legal and regulatory requirements list needed
    - Do we have to write down which laws say our services must keep running?
  opposites:
    - Can we leave continuity laws undocumented under ISO 22301?
  nearMisses:
    - Is ISO 22301 itself a legal requirement?
  answer: ISO 22301 requires a process to identify and assess the laws and regulations on continuity of your products, services, activities and resources. You must document them and keep them current.
  steps:
    - List sector rules alongside contractual recovery promises.
  clauses: ["iso-22301:4.2.2"]
awareness:
  demand: 2
  questions:
    - What must staff know about business continuity under ISO 22301?
    - business continuity awareness training
    - What should ordinary employees be able to tell the auditor about what happens in a disaster?
  nearMisses:
    - What training does the response team need?
  answer: Under ISO 22301, people working under your control must know the continuity policy, their contribution, the consequences of not conforming and their own role before, during and after a disruption.
  steps:
    - Tell everyone how they will be contacted and what to do first.
  clauses: ["iso-22301:7.3"]
climate:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 22301 require us to consider climate change?
    - "22301 climate amendment applies?"
    - Do we have to think about worsening heatwaves and floods for our continuity certificate?
  opposites:
    - Can we ignore climate change under ISO 22301?
  nearMisses:
    - Does ISO 22301 require carbon reporting?
  answer: Since Amendment 1:2024, ISO 22301 requires you to decide whether climate change is a relevant issue. Where it is, effects such as flooding or heat belong in your disruption risk assessment.
  steps:
    - Record your conclusion in the context review.
  clauses: ["iso-22301:4.1", "iso-22301:8.2.3"]
bia-what:
  demand: 1
  questions:
    - What is a business impact analysis in ISO 22301?
    - BIA meaning
    - We've been told to work out what it would hurt most to lose. What is that exercise?
  nearMisses:
    - What is a data protection impact assessment?
  answer: A business impact analysis under ISO 22301 assesses how the harm from disrupting each activity grows over time. It identifies your prioritised activities, how quickly and at what capacity they must resume, and the resources and dependencies they need.
  steps:
    - Do it before choosing recovery solutions.
  clauses: ["iso-22301:8.2.2"]
bia-how:
  demand: 1
  questions:
    - How do we carry out a business impact analysis for ISO 22301?
    - BIA steps and questions
    - I have to interview department heads about outages. What do I need to get from them?
  nearMisses:
    - How do we assess disruption risks?
  answer: For an ISO 22301 impact analysis, define impact types and criteria, list the activities behind your products and services, and rate the impact of losing each over time. Find when it becomes unacceptable, set an earlier recovery target, and record resources and dependencies.
  steps:
    - Use the same time bands for every department.
    - Have top management confirm the priorities.
  clauses: ["iso-22301:8.2.2"]
bia-vs-risk:
  demand: 1
  questions:
    - What is the difference between a BIA and a risk assessment in ISO 22301?
    - BIA vs risk assessment
    - We already list what could go wrong. Why do we also need to study the effect of outages?
  nearMisses:
    - Which comes first, the BIA or the risk assessment?
  answer: In ISO 22301, the business impact analysis asks how much a stoppage hurts over time, whatever its cause, and sets recovery priorities. The risk assessment asks what could disrupt those priority activities and which risks need treatment; both are required.
  steps:
    - Link each risk to the activities it threatens.
  clauses: ["iso-22301:8.2.2", "iso-22301:8.2.3"]
bia-order:
  demand: 3
  questions:
    - Which comes first in ISO 22301, the BIA or the risk assessment?
    - order of BIA and risk assessment
    - Should we start with what matters most or with what could go wrong?
  nearMisses:
    - How does a BIA differ from a risk assessment?
  answer: ISO 22301 lets you do the business impact analysis and risk assessment in either order. Most start with the impact analysis, since it shows which activities the risk assessment should concentrate on.
  steps:
    - Finish both before selecting strategies.
  clauses: ["iso-22301:8.2.1"]
  practice: true
bia-frequency:
  demand: 2
  questions:
    - How often must the BIA be reviewed under ISO 22301?
    - business impact analysis update frequency
    - We ranked our critical activities two years ago. When must we redo that?
  nearMisses:
    - How often must plans be exercised?
  answer: ISO 22301 requires the impact analysis and risk assessment to be reviewed at planned intervals and after significant change. It sets no interval; yearly is common.
  steps:
    - Trigger a review on new services, sites or key suppliers.
  clauses: ["iso-22301:8.2.1"]
  practice: true
rto-rpo:
  demand: 1
  questions:
    - What is the difference between RTO and RPO in ISO 22301?
    - RTO vs RPO
    - A customer's form asks how fast we recover and how much data we could lose. What are those two figures?
  nearMisses:
    - What is the MTPD?
  answer: The recovery time objective (RTO) is the target time for resuming an activity after disruption; the recovery point objective (RPO) is how much data, measured in time, you can afford to lose. The RTO drives recovery arrangements and the RPO drives backup frequency.
  steps:
    - Set both for each priority service and test them.
  clauses: ["iso-22301:8.2.2"]
  practice: true
mtpd:
  demand: 1
  questions:
    - What is the MTPD in ISO 22301, and how does it relate to the RTO?
    - MTPD MAO vs RTO
    - What do you call the longest we could survive an outage, and how does it fit with our recovery target?
  nearMisses:
    - What is the RPO?
  answer: In ISO 22301, the maximum tolerable period of disruption (MTPD) is the time after which the impact of not resuming an activity becomes unacceptable. The recovery time objective must fall within it.
  steps:
    - Leave a margin between the two for delays.
  clauses: ["iso-22301:8.2.2"]
mbco:
  demand: 3
  questions:
    - What is the minimum business continuity objective in ISO 22301 practice?
    - MBCO meaning
    - We can't run at full strength in a disaster. How do we state the reduced level we aim for?
  nearMisses:
    - What is the MTPD?
  answer: The minimum business continuity objective is the lowest level of service acceptable during a disruption, such as half of normal orders. ISO 22301 requires each recovery time to be tied to such a minimum acceptable capacity.
  steps:
    - State a capacity beside each recovery time.
  clauses: ["iso-22301:8.2.2"]
  practice: true
required-rto:
  demand: 1
  questions:
    - What recovery time does ISO 22301 require?
    - standard RTO 4 hours or 24 hours 22301
    - How fast does the continuity standard say we must be back up?
  nearMisses:
    - What does RTO mean?
  answer: ISO 22301 sets no recovery times. You derive each from your business impact analysis, within the point at which harm becomes unacceptable, allowing for contracts and regulation.
  steps:
    - Check your targets against what you have promised customers.
  clauses: ["iso-22301:8.2.2"]
critical-activities:
  demand: 2
  questions:
    - How do we decide which activities are critical under ISO 22301?
    - prioritised activities meaning
    - Every department says it's essential. How do we choose what to bring back first?
  nearMisses:
    - Which suppliers are critical?
  answer: In ISO 22301, prioritised activities are those whose loss would soonest cause unacceptable impact, as shown by the business impact analysis. The test is urgency against common criteria, not a department's general importance.
  steps:
    - Rank activities by how long they can wait.
  clauses: ["iso-22301:8.2.2"]
risk-assessment:
  demand: 2
  questions:
    - What must an ISO 22301 risk assessment cover?
    - business continuity risk assessment threats
    - Which dangers should we look at when planning to keep the business going?
  nearMisses:
    - What does a business impact analysis cover?
  answer: An ISO 22301 risk assessment identifies, analyses and evaluates the risks of disruption to prioritised activities and their resources, and decides which need treatment. Typical risks are cyberattack, power loss, fire, flood, staff absence and supplier failure.
  steps:
    - Look first for single points of failure.
  clauses: ["iso-22301:8.2.3"]
  practice: true
two-risk-clauses:
  demand: 3
  questions:
    - How do clauses 6.1 and 8.2.3 of ISO 22301 differ?
    - "22301 BCMS risks vs disruption risks"
    - Why does the continuity standard ask about risk in two places?
  nearMisses:
    - How does a BIA differ from a risk assessment?
  answer: ISO 22301 clause 6.1 covers risks to the management system itself, such as losing sponsorship or budget. Clause 8.2.3 covers risks of disruption to prioritised activities, such as fire or cyberattack.
  steps:
    - Label the two kinds separately in your records.
  clauses: ["iso-22301:6.1.1", "iso-22301:8.2.3"]
rto-gap:
  demand: 3
  questions:
    - What should we do under ISO 22301 if we cannot meet our RTO?
    - actual recovery time longer than RTO
    - Our test took two days but our target is four hours. What now?
  nearMisses:
    - How do we set an RTO?
  answer: ISO 22301 requires solutions that meet your recovery times, so a shortfall calls for action to improve them. Relax the target only if the impact analysis supports a longer one.
  steps:
    - Record the gap and take costed options to top management.
  clauses: ["iso-22301:8.3.3", "iso-22301:8.5", "iso-22301:8.2.2"]
strategies:
  demand: 2
  questions:
    - What are business continuity strategies and solutions in ISO 22301?
    - continuity strategy examples
    - We know what must be back first. How do we choose the ways of making that happen?
  nearMisses:
    - What must a continuity plan contain?
  answer: ISO 22301 strategies are your chosen approaches to protecting and recovering prioritised activities, each made up of solutions such as remote working, standby systems or second suppliers. Select those that meet recovery times and capacity, fit your risk appetite and justify their cost.
  steps:
    - Choose an option for losing people, premises, IT and suppliers.
  clauses: ["iso-22301:8.3.1", "iso-22301:8.3.3"]
resources:
  demand: 3
  questions:
    - Which recovery resources must we consider under ISO 22301?
    - "22301 resource requirements 8.3.4"
    - Apart from computers, what would we need lined up to get going after a disaster?
  nearMisses:
    - Which documents does ISO 22301 require?
  answer: ISO 22301 requires you to consider at least people, information and data, buildings and utilities, equipment and consumables, ICT, transport and logistics, finance, and partners and suppliers.
  steps:
    - Note the quantity needed and by when for each priority activity.
  clauses: ["iso-22301:8.3.4"]
second-site:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 22301 require a second site?
    - alternate site mandatory 22301
    - Do we have to rent a spare office or data centre to get the continuity certificate?
  opposites:
    - Can remote working be our recovery solution under ISO 22301?
  nearMisses:
    - Does DORA require a secondary processing site?
  answer: ISO 22301 prescribes no second site. Any solution that meets your recovery times and capacity will do, including remote working or cloud recovery, provided it is in place and exercised.
  steps:
    - Test that your chosen option works at the capacity needed.
  clauses: ["iso-22301:8.3.3", "iso-22301:8.3.5"]
backups-enough:
  demand: 2
  leads: 'no'
  questions:
    - Are backups alone enough for ISO 22301?
    - backup equals business continuity?
    - We copy all our data every night. Is that our continuity sorted?
  opposites:
    - Does ISO 22301 need more than backups?
  nearMisses:
    - How often must we back up?
  answer: Backups protect data, but ISO 22301 also requires you to consider the people, premises, equipment and suppliers needed to resume work in time. Plans and exercises must show that recovery works.
  steps:
    - Time a full restore and compare it with your recovery target.
  clauses: ["iso-22301:8.3.4", "iso-22301:8.5"]
cloud:
  demand: 2
  leads: 'yes'
  questions:
    - Do we still need our own continuity plan under ISO 22301 if we run in the cloud?
    - on AWS or Azure still need BCP
    - Our hosting provider is certified for continuity. Do we have to plan for outages ourselves anyway?
  opposites:
    - Does our cloud provider's ISO 22301 certificate cover us?
  nearMisses:
    - Does ISO 22301 require multi-cloud?
  answer: A cloud provider's certificate covers its operations, not yours. ISO 22301 treats the provider as a dependency, so you need your own solutions and plans for its failure, as well as for losing people or data.
  steps:
    - Plan for a region outage and for losing access to your account.
  clauses: ["iso-22301:8.2.2", "iso-22301:8.1", "iso-22301:8.4.4"]
suppliers:
  demand: 2
  questions:
    - What does ISO 22301 require for suppliers?
    - supply chain continuity 22301
    - We'd grind to a halt if one vendor went down. What does the continuity standard expect us to do?
  nearMisses:
    - Must suppliers be certified to ISO 22301?
  answer: ISO 22301 requires you to identify the suppliers that prioritised activities depend on, keep the supply chain under control and evaluate their continuity capability. Common steps are reviewing their test results, contracting for recovery times and lining up alternatives.
  steps:
    - Compare each key supplier's recovery time with your own.
  clauses: ["iso-22301:8.2.2", "iso-22301:8.6"]
  practice: true
suppliers-certified:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 22301 require our suppliers to be certified?
    - vendors need 22301?
    - Must the firms we rely on hold the continuity certificate too?
  opposites:
    - Can we rely on an uncertified supplier under ISO 22301?
  nearMisses:
    - How do we check that a supplier's ISO 22301 certificate is real?
  answer: ISO 22301 does not require certified suppliers. You must evaluate key suppliers' continuity capability, and a certificate is only one kind of evidence.
  steps:
    - Ask for a plan summary and the latest exercise results.
  clauses: ["iso-22301:8.6"]
key-person:
  demand: 3
  questions:
    - How does ISO 22301 deal with dependence on one key person?
    - key person risk continuity
    - Only one colleague can run payroll. How should our continuity planning handle that?
  nearMisses:
    - Who must be on the response team?
  answer: ISO 22301 treats people as a resource, so a sole expert behind a prioritised activity is a disruption risk to assess and treat. Usual solutions are cross-training, named deputies, written procedures and outside cover.
  steps:
    - Have a deputy perform the task once without help.
  clauses: ["iso-22301:8.2.3", "iso-22301:8.3.4"]
  practice: true
insurance:
  demand: 3
  leads: 'no'
  questions:
    - Can insurance replace continuity planning under ISO 22301?
    - business interruption insurance instead of BCP?
    - We're insured against fire and lost income. Can we skip the recovery arrangements?
  opposites:
    - Do insured businesses still need continuity solutions for ISO 22301?
  nearMisses:
    - Does ISO 22301 require insurance?
  answer: Insurance can fund recovery but does not resume activities. ISO 22301 requires solutions that bring prioritised activities back within their recovery times at the agreed capacity.
  steps:
    - Treat insurance as a financial resource within the plan.
  clauses: ["iso-22301:8.3.3"]
plan-content:
  demand: 1
  questions:
    - What must a business continuity plan contain under ISO 22301?
    - BCP contents template
    - I have to write down what we'd do if disaster struck. What sections do I need?
  nearMisses:
    - What must a continuity policy contain?
  answer: Each ISO 22301 plan states its purpose, scope, objectives, roles, actions, activation criteria, dependencies, resources, reporting and how to stand down. Together the plans must also address people's welfare, preventing further loss and effects on the environment.
  steps:
    - Put the first actions and contacts on page one.
  clauses: ["iso-22301:8.4.4"]
plan-per-scenario:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 22301 require a separate plan for every scenario?
    - separate BCP for pandemic flood fire mandatory
    - Must we write a different document for each disaster we can imagine?
  opposites:
    - Can one continuity plan cover many kinds of disruption?
  nearMisses:
    - Must exercises use scenarios?
  answer: ISO 22301 requires procedures that focus on the impact of a disruption and adapt to changing conditions, not a plan for every cause. Many organisations plan for losing people, premises, IT or suppliers.
  steps:
    - Add a specific playbook only where the response really differs.
  clauses: ["iso-22301:8.4.1"]
  practice: true
team:
  demand: 2
  questions:
    - Who should be on the response team under ISO 22301?
    - crisis team roles 22301
    - Which people do we need to name to take charge in a major outage?
  nearMisses:
    - Who owns the continuity programme day to day?
  answer: ISO 22301 requires one or more teams with clear roles, competent members and alternates, able to assess a disruption, activate the response, set priorities and communicate. A typical team has a leader and people from operations, IT, HR and communications.
  steps:
    - Name a deputy for every role.
  clauses: ["iso-22301:8.4.2"]
  practice: true
activation:
  demand: 2
  questions:
    - When should a continuity plan be activated under ISO 22301?
    - BCP invocation criteria
    - How do we know when an outage is bad enough to use the emergency plan, and who decides?
  nearMisses:
    - When do we stand the plan down?
  answer: Under ISO 22301, the response team assesses a disruption against thresholds that you set in advance, and each plan states its activation criteria. A common trigger is an outage likely to threaten a recovery time objective.
  steps:
    - Name who may activate the plan, including out of hours.
  clauses: ["iso-22301:8.4.2", "iso-22301:8.4.4"]
  practice: true
first-priority:
  demand: 3
  questions:
    - What is the first priority in a disruption under ISO 22301?
    - life safety vs recovery priority
    - In an emergency, which comes first, checking on staff or restoring service?
  nearMisses:
    - Which activities should be recovered first?
  answer: ISO 22301 makes the safety of life the first priority in any response. Plans must address people's welfare as well as the recovery of activities.
  steps:
    - Make accounting for people the first step in each plan.
  clauses: ["iso-22301:8.4.2", "iso-22301:8.4.4"]
communication:
  demand: 2
  questions:
    - What does ISO 22301 require for crisis communication?
    - warning and communication procedure 22301
    - How should we plan to keep staff, customers and the press informed in a major outage?
  nearMisses:
    - When must an outage be reported to a regulator?
  answer: ISO 22301 requires documented procedures for communicating with staff, other interested parties, emergency responders and the media in a disruption. You must keep the means of communication available, log events and decisions, and exercise the procedures.
  steps:
    - Set up a channel that works when company email is down.
  clauses: ["iso-22301:8.4.3"]
plan-access:
  demand: 2
  questions:
    - Where should continuity plans be kept under ISO 22301?
    - offline copy of BCP
    - Our emergency plan lives on the server it's meant to rescue. Where should it be?
  nearMisses:
    - How long must continuity records be kept?
  answer: ISO 22301 requires plans to be usable and available when and where they are needed. That usually means controlled copies independent of your main systems and premises, such as printouts or a separate service.
  steps:
    - Try opening the plan without your normal login.
  clauses: ["iso-22301:8.4.4", "iso-22301:7.5.3"]
  practice: true
return-to-normal:
  demand: 3
  leads: 'yes'
  questions:
    - Does ISO 22301 require a process for returning to normal?
    - recovery to business as usual documented required
    - Our plan ends once the workarounds are running. Do we need to cover getting back to normal too?
  opposites:
    - Can our continuity planning stop at temporary measures?
  nearMisses:
    - When should the plan be activated?
  answer: ISO 22301 requires documented processes for moving from temporary measures back to normal business, and each plan must say how to stand down.
  steps:
    - Cover backlogs, data reconciliation and who declares the end.
  clauses: ["iso-22301:8.4.5", "iso-22301:8.4.4"]
ransomware:
  demand: 2
  questions:
    - How does ISO 22301 apply to ransomware?
    - cyberattack in business continuity plan
    - Where does being locked out of all our systems by hackers fit in our continuity planning?
  nearMisses:
    - Should we pay a ransom?
  answer: ISO 22301 covers disruption from any cause, so ransomware belongs in your risk assessment, solutions and exercises. Good practice is to assume that IT, email and online backups are all lost together, and plan isolated backups and manual workarounds.
  steps:
    - Run a ransomware exercise with the security team.
  clauses: ["iso-22301:8.2.3"]
  practice: true
share-plan:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 22301 require us to give customers our full continuity plan?
    - must share BCP with clients under 22301
    - A prospect wants our whole emergency plan, phone numbers and all. Does the standard make us hand it over?
  opposites:
    - Can we keep our continuity plan confidential under ISO 22301?
  nearMisses:
    - May we ask to see a supplier's continuity plan?
  answer: ISO 22301 does not require plans to be disclosed; it is the policy that must be available to interested parties, as appropriate. Unless a contract says otherwise, a summary, your certificate and recent test results usually satisfy customers.
  steps:
    - Prepare a customer summary without sensitive details.
  clauses: ["iso-22301:5.2.2"]
  practice: true
plan-review:
  demand: 2
  questions:
    - How often must continuity plans be reviewed under ISO 22301?
    - BCP update frequency
    - Our emergency plan still names people who left. When are we meant to update it?
  nearMisses:
    - How often must plans be tested?
  answer: ISO 22301 requires plans to be evaluated at planned intervals, after an incident or activation and on significant change, then updated promptly. It sets no interval; yearly is usual, with contact lists checked more often.
  steps:
    - Link plan updates to staff and system changes.
  clauses: ["iso-22301:8.6"]
  practice: true
exercise-frequency:
  demand: 1
  questions:
    - How often does ISO 22301 require exercises?
    - BCP test frequency
    - How regularly do we have to rehearse our disaster plan?
  nearMisses:
    - How often must the BIA be reviewed?
  answer: ISO 22301 requires exercises at planned intervals and after significant change, but sets no frequency. At least yearly is what auditors and customers usually expect.
  steps:
    - Draw up a programme that covers every plan over time.
  clauses: ["iso-22301:8.5"]
  practice: true
tabletop:
  demand: 1
  leads: 'yes'
  questions:
    - Does a tabletop count as an exercise under ISO 22301?
    - desktop walkthrough acceptable as BCP test
    - Can we rehearse a disaster by talking it through in a meeting room?
  opposites:
    - Does ISO 22301 reject discussion-based exercises?
  nearMisses:
    - Does ISO 22301 require a full failover test?
  answer: A tabletop with a planned scenario, aims and a report is a valid ISO 22301 exercise. Over time your programme must validate all strategies and solutions, which discussion alone seldom does for technical recovery.
  steps:
    - Pair tabletops with practical restore tests.
  clauses: ["iso-22301:8.5"]
  practice: true
full-test:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 22301 prescribe a full live test?
    - full failover mandatory 22301
    - Do we have to actually shut down production to prove our recovery works?
  opposites:
    - Can we validate recovery through partial tests under ISO 22301?
  nearMisses:
    - Does a tabletop count as an exercise?
  answer: ISO 22301 prescribes no full live test. Your exercises, taken together over time, must validate your strategies and solutions, which can be done in parts or in a test environment.
  steps:
    - Map each solution to the exercise that proves it.
  clauses: ["iso-22301:8.5"]
exercise-types:
  demand: 3
  questions:
    - What kinds of exercise can we use for ISO 22301?
    - types of business continuity tests
    - What are the different ways to rehearse our disaster plan?
  nearMisses:
    - How often must we exercise?
  answer: Common ISO 22301 exercises are plan walkthroughs, tabletop scenarios, call-out tests, simulations, technical restore or failover tests and full live exercises. The standard leaves the mix to you, so long as it validates your solutions over time.
  steps:
    - Start simple and raise the realism each time.
  clauses: ["iso-22301:8.5"]
  practice: true
exercise-report:
  demand: 2
  questions:
    - What must be recorded after an ISO 22301 exercise?
    - post-exercise report content
    - We rehearsed an outage last week. What proof will the auditor want?
  nearMisses:
    - What must be logged during a real disruption?
  answer: ISO 22301 requires a report after each exercise giving the outcomes, recommendations and actions, and you must act on it. Auditors usually also look for the date, scenario, aims, participants and recovery times achieved.
  steps:
    - Give each action an owner and a date.
  clauses: ["iso-22301:8.5"]
  practice: true
exercise-failed:
  demand: 3
  leads: 'no'
  questions:
    - Is a failed exercise automatically an ISO 22301 nonconformity?
    - failed DR test automatic audit finding?
    - Our rehearsal went badly and exposed gaps. Will that by itself fail the continuity audit?
  opposites:
    - Can we pass an ISO 22301 audit after an exercise that found problems?
  nearMisses:
    - Is never exercising a nonconformity?
  answer: ISO 22301 exercises exist to find weaknesses, so a poor result is not in itself a nonconformity. Failing to report it or act on it is.
  steps:
    - Fix the gaps and retest.
  clauses: ["iso-22301:8.5"]
exercise-before-cert:
  demand: 2
  leads: 'yes'
  questions:
    - Do we need to exercise our plans before ISO 22301 certification?
    - exercise required before 22301 stage 2
    - We've written the disaster plan but never tried it. Must we rehearse before the certifier comes?
  opposites:
    - Can we be certified to ISO 22301 with untested plans?
  nearMisses:
    - Must we do a full live test?
  answer: ISO 22301 requires an exercise programme that is actually running. Certification bodies expect completed exercises with reports before stage 2, and a schedule for the rest.
  steps:
    - Exercise your highest-priority plans first.
  clauses: ["iso-22301:8.5"]
  practice: true
real-incident:
  demand: 3
  questions:
    - How does a real disruption count towards ISO 22301 testing?
    - real incident instead of BCP exercise
    - We used our plan for real during a power cut. What credit do we get for that?
  nearMisses:
    - What must an exercise report contain?
  answer: Auditors often accept a well-documented real activation as evidence for the plans it actually tested. It does not replace the ISO 22301 exercise programme, which must validate your other solutions too.
  steps:
    - Write up what was tested and adjust the programme.
  practice: true
after-incident:
  demand: 2
  questions:
    - What does ISO 22301 require after a disruption?
    - post-incident review continuity
    - The outage is over and we're running again. What follow-up does the continuity standard expect?
  nearMisses:
    - How do we return to normal operations?
  answer: After an incident or activation, ISO 22301 requires you to evaluate whether your analyses, strategies and plans were adequate and update them promptly. Correct any nonconformities and take the lessons to management review.
  steps:
    - Hold a debrief while memories are fresh.
  clauses: ["iso-22301:8.6", "iso-22301:9.3.2", "iso-22301:10.1"]
exercise-vs-audit:
  demand: 3
  leads: 'no'
  questions:
    - Can an exercise replace the ISO 22301 internal audit?
    - BCP test counts as internal audit?
    - We rehearse our disaster plan every year. Can we skip auditing the continuity system?
  opposites:
    - Do we need internal audits as well as exercises?
  nearMisses:
    - How often are internal audits required?
  answer: An exercise tests whether plans work, while an ISO 22301 internal audit checks the whole management system against the standard and your own rules. Both are required.
  steps:
    - Keep separate programmes for each.
  clauses: ["iso-22301:9.2.1", "iso-22301:8.5"]
internal-audit:
  demand: 3
  questions:
    - How often and by whom must ISO 22301 internal audits be done?
    - BCMS internal audit requirements
    - Who checks our own continuity system, and how regularly?
  nearMisses:
    - How often must plans be exercised?
  answer: ISO 22301 requires internal audits at planned intervals by impartial auditors, shaped by process importance and past results. Yearly is usual, and a colleague or outsider should audit the continuity coordinator's own work.
  steps:
    - Appoint an auditor who did not write the plans.
  clauses: ["iso-22301:9.2.1", "iso-22301:9.2.2"]
  practice: true
review:
  demand: 3
  questions:
    - What must an ISO 22301 management review cover?
    - BCMS management review agenda
    - What should the directors discuss when they look at our continuity arrangements?
  nearMisses:
    - What should a post-incident review cover?
  answer: An ISO 22301 management review considers earlier actions, changes, performance and audits, feedback, the impact analysis and risk assessment, capability evaluations, unaddressed risks and lessons from disruptions and near misses. Top management must record, communicate and act on its decisions.
  steps:
    - Use these inputs as the agenda.
  clauses: ["iso-22301:9.3.2", "iso-22301:9.3.3"]
metrics:
  demand: 3
  questions:
    - What should we measure for ISO 22301?
    - business continuity KPIs
    - What numbers show whether our disaster preparations are in good shape?
  nearMisses:
    - What recovery time does ISO 22301 require?
  answer: ISO 22301 lets you decide what to measure, how, when and by whom, and requires you to keep the results. Common measures are exercises completed, recovery times achieved against target, plans reviewed on time and overdue actions.
  steps:
    - Report a few measures at each management review.
  clauses: ["iso-22301:9.1"]
  practice: true
software:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 22301 require continuity software?
    - BCM tool mandatory
    - Do we need to buy a special platform for our disaster plans?
  opposites:
    - Are ordinary documents and spreadsheets enough for ISO 22301?
  nearMisses:
    - Where should plans be stored?
  answer: ISO 22301 requires no particular tool. Ordinary documents and spreadsheets are enough if they are controlled, protected and available during a disruption.
  steps:
    - Consider a tool only when upkeep becomes unmanageable.
  clauses: ["iso-22301:7.5.3"]
common-findings:
  demand: 3
  questions:
    - What are the most common ISO 22301 nonconformities?
    - typical business continuity audit findings
    - Where do companies usually fall down in a continuity audit?
  nearMisses:
    - What should we prepare for the audit?
  answer: Frequent ISO 22301 findings are an outdated impact analysis, recovery targets that IT or suppliers cannot meet, unexercised plans, exercise actions left open, stale contact lists and unevaluated suppliers.
  steps:
    - Check these before the external audit.
  practice: true
single-point-of-failure:
  demand: 2
  questions:
    - What does single point of failure mean in continuity planning?
    - SPOF definition
    - Everything stops if one server or one person is out; what is that called?
  nearMisses:
    - What is a recovery time objective?
  answer: A single point of failure is any one system, person, site or supplier whose loss stops a service because nothing can take over. It is treated with redundancy, cross-training or an alternative source, or knowingly accepted.
  steps:
    - Trace what each critical service depends on.
  clauses: ["iso-27001:A.8.14"]
  practice: true
call-tree:
  demand: 3
  questions:
    - What is a call tree in business continuity?
    - phone cascade meaning
    - How do we reach all staff quickly in an emergency by passing on calls?
  nearMisses:
    - Who activates the continuity plan?
  answer: A call tree is a prearranged chain in which each person contacts a few others, so that an alert reaches everyone quickly. ISO 22301 requires warning and communication procedures but does not prescribe this method.
  steps:
    - Name deputies, keep an offline copy and test it.
  clauses: ["iso-22301:8.4.3"]
  practice: true
bia-everything-urgent:
  demand: 2
  questions:
    - How do we get realistic recovery times in a business impact analysis?
    - BIA everyone says critical
    - Every manager claims their work cannot stop for an hour; how do I challenge that?
    - Avoiding inflated RTOs
  nearMisses:
    - What is a business impact analysis?
  answer: Ask what harm occurs after an hour, a day and a week, scored against common impact criteria, instead of asking how soon people want to be back. Then show the cost of each recovery time and have top management approve one ranking.
  steps:
    - Agree the impact scale before the interviews.
  clauses: ["iso-22301:8.2.2"]
  practice: true
supplier-slower:
  demand: 3
  questions:
    - What if a supplier's recovery time is longer than ours under ISO 22301?
    - supplier RTO exceeds our RTO
    - We must be back in a day but our vendor promises three; what do we do?
    - Mismatch between dependency and recovery objective
  nearMisses:
    - Must suppliers be certified to ISO 22301?
  answer: A supplier that recovers more slowly than you need leaves a gap that your ISO 22301 strategy must address. Contract for faster recovery, add a second source, hold stock or plan a workaround; lengthen your own target only if the impact analysis supports it.
  steps:
    - Put the options and costs to top management and test the one chosen.
  clauses: ["iso-22301:8.2.2", "iso-22301:8.3.2"]
  practice: true
