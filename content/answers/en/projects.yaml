where-to-start:
  demand: 1
  questions:
    - How do we start a compliance project?
    - compliance project first steps
    - I've been told to get us compliant and have no idea where to begin. What comes first?
  nearMisses:
    - How do we prepare for next week's audit?
  answer: Start a compliance project by pinning down which requirement applies, who is asking and by when. Then get a sponsor, define the scope, run a gap analysis and turn the gaps into a plan with owners and a budget.
  steps:
    - Get the customer's or regulator's requirement in writing.
  practice: true
phases:
  demand: 1
  questions:
    - What are the phases of a certification project?
    - ISO implementation roadmap
    - What order do we do things in between now and getting the certificate?
  nearMisses:
    - What are the stages of the certification audit?
  answer: A certification project runs through scoping, gap analysis, risk assessment, building controls and documents, training, a period of operation, internal audit, management review and the external audit.
  steps:
    - Plan backwards from the date on which you need the certificate.
  practice: true
duration:
  demand: 1
  questions:
    - How long does a compliance certification project take?
    - ISO implementation timeline small company
    - The boss wants to know when we could have the certificate. What's realistic?
  nearMisses:
    - How long does the certification audit take?
  answer: A first certification project typically takes three to six months in a small, well-run organisation and six to eighteen in a larger or less prepared one. Scope, staff time and auditor availability decide it.
  steps:
    - Commit to a date only after the gap analysis.
  practice: true
gap-analysis:
  demand: 1
  questions:
    - How do we carry out a gap analysis?
    - compliance gap assessment steps
    - How do I find out how far we are from meeting the rules?
  nearMisses:
    - How do we carry out a risk assessment?
  answer: For a gap analysis, list each requirement, ask the owner to show what happens today and mark it met, partly met or missing. Give each gap an action, an owner and an estimate of effort.
  steps:
    - Mark a requirement as met only when you have seen evidence.
  practice: true
prioritise-gaps:
  demand: 2
  questions:
    - How should we prioritise compliance gaps?
    - remediation plan priorities
    - We've found 90 things to fix. Which do we do first?
  nearMisses:
    - How do we prioritise incidents?
  answer: Fix first the gaps that break the law or carry serious risk, then those that block the audit or need months of records. Start long-lead items early and fit quick wins around them.
  steps:
    - Have the sponsor approve the order.
  practice: true
which-framework:
  demand: 1
  questions:
    - Which compliance framework should we tackle first?
    - which certification first
    - Customers mention several different standards and we can only afford one. How do we pick?
  nearMisses:
    - Which project method should we use?
  answer: Meet the laws that bind you first, then choose the framework that your most valuable customers require. For security, US buyers tend to ask for SOC 2 and buyers elsewhere for ISO 27001.
  steps:
    - Count the deals that depend on each.
  practice: true
several-frameworks:
  demand: 2
  questions:
    - How do we implement several frameworks in one project?
    - common control framework mapping
    - We need three different standards. How do we avoid doing everything three times?
  nearMisses:
    - Can several standards be covered in one audit?
  answer: Build one set of controls, policies and evidence, and map each framework's requirements to it. Meet the strictest version where they overlap, and handle each framework's unique demands separately.
  steps:
    - Keep one control list with a column per framework.
  practice: true
scope-choice:
  demand: 2
  questions:
    - How narrow should the scope of a first compliance project be?
    - start with small certification scope
    - Should we do the whole company or just one product to begin with?
  nearMisses:
    - How do we stop scope creep?
  answer: Choose the smallest scope that covers what customers rely on and has a clear boundary, and extend it later. Carving up a small company rarely saves work, and you cannot scope your way out of a law.
  steps:
    - Test the draft scope on a key customer.
  practice: true
who-leads:
  demand: 1
  questions:
    - Who should lead a compliance project?
    - compliance project owner
    - We have no compliance person. Who should run this?
  nearMisses:
    - Who should be our data protection officer?
  answer: A compliance project needs one organised insider who knows the business, has protected time and can reach top management. They need not be a lawyer or an engineer, but must have a senior sponsor.
  steps:
    - Name the lead in writing and take other work off them.
  practice: true
team:
  demand: 2
  questions:
    - Which departments should be involved in a compliance project?
    - compliance project team members
    - Everyone thinks this is just an IT job. Who else do I need?
  nearMisses:
    - Who sits on a steering committee?
  answer: A compliance project usually needs top management, IT, HR, legal, purchasing, facilities and the teams that deliver the service. Each should own the controls that it will run afterwards.
  steps:
    - Get a named contact and agreed hours from each.
  practice: true
staff-time:
  demand: 2
  questions:
    - How much staff time does a certification project need?
    - internal effort ISO implementation
    - Can I do this alongside my day job, and how many hours will it eat?
  nearMisses:
    - How many days does the audit take?
  answer: In a small organisation, the lead of a first certification project commonly needs one to three days a week for several months, and control owners a few hours a week. A consultant or tool reduces that but does not remove it.
  steps:
    - Estimate from the gap list and book the time.
  practice: true
consultant-required:
  demand: 1
  leads: 'no'
  questions:
    - Do we need a consultant to get certified?
    - consultant mandatory for ISO?
    - Money is tight. Are we obliged to hire an outside expert for this?
  opposites:
    - Can we run a certification project ourselves?
  nearMisses:
    - Do we need an external auditor to get certified?
  answer: A consultant is optional for both ISO certification and SOC 2. One can save time where you lack experience, and a few days' advice or an outsourced internal audit is a cheaper middle way.
  steps:
    - Do a first gap analysis before deciding.
  practice: true
choose-consultant:
  demand: 2
  questions:
    - How do we choose a compliance consultant?
    - hiring ISO consultant what to look for
    - Several advisers have pitched to us. How do I tell the good ones?
  nearMisses:
    - How do we choose a certification body?
  answer: Choose a consultant with references from similar organisations, a named person doing the work, clear deliverables and a plan to hand over knowledge. Be wary of a guaranteed certificate from their own certifier.
  steps:
    - Make sure that you will own editable copies of everything.
  practice: true
platform:
  demand: 2
  questions:
    - When is compliance software worth buying?
    - GRC tool vs spreadsheets
    - Should we pay for something like Vanta or manage with spreadsheets?
  nearMisses:
    - Does compliance software replace the auditor?
  answer: Compliance software pays off when you have several frameworks, many cloud systems or heavy evidence collection. It is never required, and spreadsheets with a shared drive are enough for many small organisations.
  steps:
    - Check integrations, renewal prices and data export before signing.
  practice: true
templates:
  demand: 2
  questions:
    - How should we use policy templates in a compliance project?
    - ISO toolkit templates or AI-written policies
    - I've downloaded a pack of ready-made policies. What do I need to do with them?
  nearMisses:
    - Which policies are mandatory?
  answer: "Treat templates and AI drafts as a starting point: cut what does not apply and rewrite the rest to match what you really do. Auditors hold you to every promise left in them."
  steps:
    - Have each process owner read their policy before approval.
  practice: true
buy-in:
  demand: 1
  questions:
    - How do we get management buy-in for a compliance project?
    - convince leadership to fund compliance
    - The directors see this as red tape. How do I win them over?
  nearMisses:
    - What does the standard require of top management?
  answer: "Win management over with their own concerns: revenue that depends on compliance, legal exposure and the cost of an incident. Present options with costs and ask for a specific decision on money, people and a date."
  steps:
    - Bring examples of deals delayed or lost.
  practice: true
resistance:
  demand: 2
  questions:
    - How do we overcome staff resistance to new compliance processes?
    - employees ignore new procedures adoption
    - People see the new rules as a nuisance and work around them. What helps?
  nearMisses:
    - How do we discipline staff who break policy?
  answer: Involve the people who do the work in designing each control, explain the reason and build it into tools that they already use. Pilot it, remove needless steps and have leaders follow it visibly.
  steps:
    - Ask those who bypass it what gets in their way.
  practice: true
why-fail:
  demand: 2
  questions:
    - Why do compliance projects fail?
    - common implementation mistakes
    - What traps should we avoid on the way to certification?
  nearMisses:
    - Why do companies fail audits?
  answer: Compliance projects usually fail through an absent sponsor, a lead with no time, unclear scope, documents that nobody follows or leaving evidence until the end.
  steps:
    - Check your plan against those five each month.
  practice: true
customer-deadline:
  demand: 1
  questions:
    - What can we do if a customer wants certification sooner than we can get it?
    - deal blocked no certificate yet
    - A big prospect needs the certificate next month and we haven't started. What can we offer?
  nearMisses:
    - What if we will miss a legal deadline?
  answer: Offer the customer a dated plan, the auditor's confirmation once you have booked, and existing evidence such as policies and test results. Many accept a contractual commitment to certify by a realistic date; never claim a certificate that you lack.
  steps:
    - Leave slack in any date that you sign up to.
  practice: true
legal-deadline:
  demand: 2
  questions:
    - What should we do if we will miss a regulatory deadline?
    - not compliant by effective date
    - The new law starts next month and we won't be ready. What now?
  nearMisses:
    - What if we will miss a customer's certification date?
  answer: If you will miss a legal deadline, tell top management, tackle the duties with the greatest potential harm first and pause activities that would be unlawful. A documented plan may soften enforcement but does not suspend the law.
  steps:
    - Take advice on whether to tell the regulator.
  practice: true
book-auditor:
  demand: 2
  questions:
    - When in the project should we book the external auditor?
    - certification body lead time
    - We're halfway through getting ready. When do I contact the certifier?
  nearMisses:
    - When should we run the internal audit?
  answer: Get audit quotes once the scope is settled, and book about three to six months ahead. Auditors' diaries fill up, and early contact tests your scope and timetable.
  steps:
    - Check the fees for moving the date.
  practice: true
ready:
  demand: 2
  questions:
    - How do we know that the project is ready for the external audit?
    - audit readiness criteria
    - How can I tell when we've done enough to call the auditor in?
  nearMisses:
    - What should we do in the week before the audit?
  answer: You are ready when every requirement has an owner, the controls have produced real records, staff can explain their part and no serious gap is open. For ISO standards, the internal audit and management review must also be done.
  steps:
    - Hold a go or no-go meeting before the cancellation date.
  practice: true
measure-progress:
  demand: 2
  questions:
    - How should we measure progress on a compliance project?
    - compliance project KPIs percent complete
    - We've written all the policies, so how far along are we really?
  nearMisses:
    - How do we measure whether controls are effective?
  answer: "Measure compliance progress by counting controls at each stage: designed, operating and evidenced. Add open high-risk gaps and milestone dates, since a percentage of documents written overstates readiness."
  steps:
    - Report the same few figures each time.
  practice: true
after-certification:
  demand: 1
  questions:
    - How do we keep compliance going after the project ends?
    - compliance business as usual after certification
    - We passed and everyone has gone back to their day jobs. How do we stop it sliding?
  nearMisses:
    - What happens at a surveillance audit?
  answer: Give every control a permanent owner and put recurring tasks, such as reviews, training, tests and internal audits, in a calendar. Keep a yearly budget and a short regular meeting to chase what is overdue.
  steps:
    - Hand over formally before closing the project.
  practice: true
stalled:
  demand: 3
  questions:
    - How do we rescue a stalled project?
    - project recovery inherited failing project
    - I've inherited a project that has drifted for a year. How do I get it moving?
  nearMisses:
    - When should a project be cancelled?
  answer: To rescue a stalled project, establish what is really finished, confirm that it is still wanted and find what blocked it. Then agree a smaller scope, named people and a new baseline with the sponsor.
  steps:
    - Deliver one visible result within a month.
  practice: true
new-law:
  demand: 3
  questions:
    - How do we plan a project for a new regulation?
    - regulatory change project
    - A new law is coming and the details keep shifting. How do we prepare?
  nearMisses:
    - How do we keep a legal register?
  answer: For a new regulation, confirm whether and in what role it applies, list the duties by start date and compare them with what you do. Begin with work that is useful whatever changes, and plan on enacted dates rather than proposed delays.
  steps:
    - Name someone to track guidance and amendments.
  practice: true
charter:
  demand: 1
  questions:
    - What should a project charter contain?
    - project initiation document contents
    - I need a short paper to get the project officially started. What goes in it?
  nearMisses:
    - What should a business case contain?
  answer: A project charter states the purpose, measurable objectives, what is in and out of scope, the sponsor and manager, milestones, budget, main risks and who may decide what. One or two pages suit a small project.
  steps:
    - Have the sponsor approve it before work starts.
  practice: true
business-case:
  demand: 2
  questions:
    - What should a business case contain?
    - business case template
    - Finance wants a written justification before releasing any money. What do I cover?
  nearMisses:
    - What should a project charter contain?
  answer: A business case sets out the problem, the options including doing nothing, whole-life costs, benefits, risks and a recommendation. For mandatory work, compare ways of complying rather than whether to comply.
  steps:
    - State your assumptions and revisit them at each stage.
  practice: true
sponsor-vs-pm:
  demand: 2
  questions:
    - What is the difference between a project sponsor and a project manager?
    - sponsor role vs project manager
    - I've been named sponsor. What's my job, and what's the manager's?
  nearMisses:
    - What is the difference between a risk owner and a control owner?
  answer: The sponsor owns the business case, provides the resources and makes the big decisions. The project manager plans and runs the daily work within limits that the sponsor sets.
  steps:
    - Agree what must be escalated.
  practice: true
steering:
  demand: 2
  questions:
    - What does a project steering committee do?
    - steering group role members
    - We've been told to set up a project board. Who's on it and what's it for?
  nearMisses:
    - What does a change advisory board do?
  answer: A steering committee, chaired by the sponsor with senior user and delivery representatives, approves plans, major changes and stage decisions and resolves escalations. It commonly meets monthly; a small project may need only the sponsor.
  steps:
    - Bring decisions to it and minute them.
  practice: true
raci:
  demand: 2
  questions:
    - What is a RACI matrix?
    - RACI responsible vs accountable
    - Nobody knows who does what on our project. How does that chart with four letters work?
  nearMisses:
    - What is a risk matrix?
  answer: A RACI matrix shows, for each task, who is responsible for doing it, accountable for the result, consulted beforehand and informed. Each task should have exactly one accountable person.
  steps:
    - Confirm it with the people named.
  practice: true
plan-contents:
  demand: 1
  questions:
    - What should a project plan include?
    - project plan contents
    - I've never planned a project before. What do I need to write down?
  nearMisses:
    - What should a risk treatment plan include?
  answer: A project plan lists the deliverables, tasks, owners, dates, dependencies, milestones and budget, and says how risks, changes and reporting are handled. Plan the next few weeks in detail and later work in outline.
  steps:
    - Build it with the people who will do the work.
  practice: true
kickoff:
  demand: 3
  questions:
    - What should a project kick-off meeting cover?
    - kick-off agenda
    - We're getting everyone together to launch the project. What do we talk about?
  nearMisses:
    - What happens at an audit's opening meeting?
  answer: A kick-off meeting should cover why the project matters, its scope, roles, timetable, main risks and ways of working. Have the sponsor open it, and end with first actions and owners.
  steps:
    - Send the charter beforehand.
  practice: true
stakeholders:
  demand: 3
  questions:
    - How do we identify and manage project stakeholders?
    - stakeholder analysis
    - People keep popping up late with objections. How do I get ahead of that?
  nearMisses:
    - Who are interested parties under ISO standards?
  answer: List everyone who is affected by the project or can block it, rate their influence and interest, and decide how and when to involve each. Security, legal, support and staff representatives are often forgotten.
  steps:
    - Meet the most influential ones individually.
  practice: true
wbs:
  demand: 3
  questions:
    - What is a work breakdown structure?
    - WBS meaning
    - The job is too big to get my head round. How do I split it up?
  nearMisses:
    - What is a Gantt chart?
  answer: A work breakdown structure divides a project's whole scope into deliverables and then into pieces small enough to estimate and give to one owner. It shows what must be produced, not the order.
  steps:
    - Include testing, training and handover.
  practice: true
critical-path:
  demand: 2
  questions:
    - What is the critical path of a project?
    - critical path meaning
    - How do I know which late tasks will actually move our end date?
  nearMisses:
    - What is a critical supplier?
  answer: The critical path is the longest chain of dependent tasks, so any delay on it delays the finish. In compliance projects it often runs through the period of gathering evidence and the auditor's availability.
  steps:
    - Check those tasks every week.
  practice: true
milestone:
  demand: 3
  questions:
    - What is the difference between a milestone and a deliverable?
    - milestone vs deliverable
    - The template wants milestones and deliverables listed separately. Which is which?
  nearMisses:
    - What is a stage gate?
  answer: A deliverable is something that the project produces, such as a policy or system. A milestone is a point in time marking an achievement, such as that policy's approval.
  steps:
    - Word each milestone so that it is plainly met or not.
  practice: true
estimating:
  demand: 2
  questions:
    - How do we estimate project time and effort?
    - project estimation techniques
    - Our guesses at how long things take are always too low. How do we do better?
  nearMisses:
    - How much contingency should a budget have?
  answer: Estimate small pieces with the people who will do them, compare with similar past work and give a range from best to worst case. Allow for day jobs, holidays and waiting for approvals.
  steps:
    - Compare actual effort with estimates and adjust.
  practice: true
scope-creep:
  demand: 1
  questions:
    - How do we control scope creep?
    - project change control scope creep
    - People keep adding little extras to the project. How do I stop it ballooning?
  nearMisses:
    - How do we control changes to live systems?
  answer: Control scope creep by agreeing in writing what is in and out, then logging each new request with its effect on time, cost and risk. The sponsor accepts it, swaps it for something else or defers it.
  steps:
    - Keep a visible list for a later phase.
  practice: true
status-report:
  demand: 2
  questions:
    - What should a project status report include?
    - RAG status report
    - The directors want a regular one-page update. What do I put in it?
  nearMisses:
    - What should a closure report include?
  answer: "A status report should give the overall rating, progress against milestones, spend and forecast, top risks and issues, and decisions needed. Define the colours: commonly green is on track, amber is recoverable and red needs the sponsor's help."
  steps:
    - Lead with what has changed and what you need.
  practice: true
running-late:
  demand: 2
  questions:
    - What should we do when a project falls behind schedule?
    - project delayed options
    - We're six weeks behind and the date hasn't moved. What are my choices?
  nearMisses:
    - What should we do when a project is over budget?
  answer: "When a project slips, find the cause and give the sponsor options early: cut scope, reorder work, add help or move the date. Extra people rarely help at the last minute, and cutting tests only moves the risk."
  steps:
    - Get the revised plan approved.
  practice: true
agile-vs-waterfall:
  demand: 2
  questions:
    - Should a compliance project be agile or waterfall?
    - agile vs waterfall
    - Do we plan everything up front or work in short cycles?
  nearMisses:
    - Do auditors accept agile development?
  answer: Waterfall suits fixed requirements and sequence, while agile suits work in which you learn as you go. Compliance projects usually mix them, with fixed milestones for audits and deadlines and short cycles for closing gaps.
  steps:
    - Use the method that your teams already know.
  practice: true
agile-allowed:
  demand: 2
  leads: 'yes'
  questions:
    - Can agile projects satisfy ISO 27001 and SOC 2 auditors?
    - Scrum compatible with compliance?
    - We work in two-week sprints with few formal documents. Can we keep that and still pass?
  opposites:
    - Do auditors require waterfall projects?
  nearMisses:
    - Which method is better for a compliance project?
  answer: ISO 27001 and SOC 2 prescribe no project method. Backlog items, a definition of done, code reviews and test results can be the evidence, provided that they show security requirements and approvals.
  steps:
    - Add security and privacy checks to your definition of done.
  practice: true
method-required:
  demand: 3
  leads: 'no'
  questions:
    - Do ISO standards require PRINCE2 or a certified project manager?
    - PMP needed to run ISO project?
    - I have no project management qualification. Does the standard bar me from leading this?
  opposites:
    - Can someone without a project qualification lead a certification project?
  nearMisses:
    - Do internal auditors need a certificate?
  answer: ISO management system standards require competent people and planned work, but no named project method or qualification.
  steps:
    - Use a simple plan, risk log and regular review.
  practice: true
prince2-pmbok:
  demand: 3
  questions:
    - What is the difference between PRINCE2 and PMBOK?
    - PRINCE2 vs PMP
    - Two project management schools keep coming up. How do they differ?
  nearMisses:
    - What is the difference between ITIL and ISO 20000?
  answer: PRINCE2 is a method with defined roles, stages and decision points, common in the UK and Europe. The PMBOK Guide is the Project Management Institute's body of knowledge, associated with its PMP qualification; both are voluntary.
  steps:
    - Follow whichever your customers use, scaled to the project.
  practice: true
project-vs-programme:
  demand: 3
  questions:
    - What is the difference between a project, a programme and a portfolio?
    - project vs programme
    - Some call our work a project and others a programme. What's the distinction?
  nearMisses:
    - What is an audit programme?
  answer: A project is temporary work to deliver a defined result. A programme coordinates related projects towards a shared benefit, and a portfolio is all the projects and programmes among which an organisation divides its resources.
  steps:
    - Treat continuing compliance as operations, with its own budget.
  practice: true
pmo:
  demand: 3
  questions:
    - What does a project management office do?
    - PMO meaning
    - We've been told to report to the PMO. What is it for?
  nearMisses:
    - What does a steering committee do?
  answer: A project management office sets common methods and templates, supports project managers and gives leaders one view of progress, resources and risks. It is a good place to build in security and privacy checks.
  steps:
    - Ask which approvals and reports it requires.
  practice: true
stage-gate:
  demand: 3
  questions:
    - What is a stage gate review?
    - project gate review
    - We can't start building until we pass "gate two". What happens there?
  nearMisses:
    - What is a stage 1 audit?
  answer: A stage gate is a checkpoint at which the sponsor or board reviews results, risks and the business case against agreed criteria. It decides to continue, continue with conditions, rework or stop.
  steps:
    - Agree the criteria at the start of the stage.
  practice: true
requirements:
  demand: 3
  questions:
    - How do we gather and prioritise project requirements?
    - MoSCoW requirements
    - Everyone has a wish list for the new system. How do we decide what it must do?
  nearMisses:
    - How do we set security requirements?
  answer: Gather requirements from users, operators and legal duties, write each so that it can be tested, and rank them as must, should, could or won't have this time. Legal obligations are always musts.
  steps:
    - Link each requirement to its source and its test.
  practice: true
decision-log:
  demand: 3
  questions:
    - How should project decisions be recorded?
    - decision log
    - Months later nobody remembers who agreed to what. How do we prevent that?
  nearMisses:
    - How should project risks be recorded?
  answer: Keep a decision log giving the date, the decision, the options considered, the reason and who made it. Confirm spoken decisions in writing the same day.
  steps:
    - Keep it with the plan, where the team can find it.
  practice: true
cancel:
  demand: 3
  questions:
    - When should a project be stopped?
    - kill project sunk cost
    - We've spent a fortune and it still doesn't work. How do we decide whether to give up?
  nearMisses:
    - How do we rescue a stalled project?
  answer: Stop a project when the benefits still to come no longer justify the remaining cost and risk; money already spent is irrelevant. If it serves a legal duty, you still need another way to comply.
  steps:
    - Check contract exit costs and close it down properly.
  practice: true
risk-register:
  demand: 1
  questions:
    - What should a project risk register contain?
    - project risk log fields
    - I need to list what could go wrong with the project. Which columns do I use?
  nearMisses:
    - What should an information security risk register contain?
  answer: A project risk register should give each risk's cause, event and effect, its likelihood and impact, an owner, the response, actions with dates and the current status.
  steps:
    - Review the top risks at every progress meeting.
  practice: true
risk-vs-issue:
  demand: 1
  questions:
    - What is the difference between a risk and an issue?
    - risk vs issue
    - Our supplier might be late, or maybe already is. Which list does that go on?
  nearMisses:
    - What is the difference between an incident and a problem?
  answer: A risk is something uncertain that may affect the project; an issue has already happened or is certain. Risks get responses in advance, while issues need action or a decision now.
  steps:
    - Move a risk to the issue log when it occurs.
  practice: true
raid:
  demand: 2
  questions:
    - What is a RAID log?
    - RAID project meaning
    - The project manager keeps saying "put it on the RAID". What's that?
  nearMisses:
    - What is RAID disk storage?
  answer: A RAID log is one list of a project's risks, assumptions, issues and dependencies, each with an owner and date. Some teams use the A and D for actions and decisions.
  steps:
    - Review it weekly and close stale entries.
  practice: true
identify-risks:
  demand: 2
  questions:
    - How do we identify project risks?
    - pre-mortem risk workshop
    - My list of what could go wrong is empty. How do I fill it sensibly?
  nearMisses:
    - How do we score project risks?
  answer: Identify project risks by asking the team to imagine that the project has failed and explain why. Then test each assumption and dependency, and read the lessons from similar projects.
  steps:
    - Include users, suppliers and security in the session.
  practice: true
score-risks:
  demand: 2
  questions:
    - How do we score project risks?
    - probability impact matrix project
    - We have thirty worries on the list. How do we rank them?
  nearMisses:
    - How do we score information security risks?
  answer: Score each project risk for likelihood and for impact on time, cost and results, using defined scales such as one to five. Rank by the combination, but look separately at imminent risks and at rare, severe ones.
  steps:
    - Define each impact level in days and money.
  practice: true
risk-responses:
  demand: 2
  questions:
    - What are the ways of responding to a project risk?
    - avoid reduce transfer accept
    - We know what might go wrong. What can we actually do about each thing?
  nearMisses:
    - How do we handle an issue that has already happened?
  answer: You can avoid a project risk by changing the plan, reduce its likelihood or impact, transfer or share it by contract or insurance, or accept it. Prepare a fallback and a trigger for serious risks that remain.
  steps:
    - Put the response actions in the plan and budget.
  practice: true
accept-risk:
  demand: 2
  questions:
    - Who may accept a security risk in a project?
    - project risk acceptance sign-off
    - The project manager wants to wave through a security gap. Whose call is it?
  nearMisses:
    - Who approves the project budget?
  answer: A security risk should be accepted by its owner, the manager who will bear the consequences and has the authority, rather than by the project team. ISO 27001 requires risk owners to accept residual risks.
  steps:
    - Record the acceptance with an expiry date.
  clauses: ["iso-27001:6.1.3"]
  practice: true
project-vs-security-risk:
  demand: 3
  questions:
    - How do project risks differ from information security risks?
    - project risk register vs ISMS risk register
    - We have a project risk list and a company one. What goes where?
  nearMisses:
    - What is the difference between a risk and an issue?
  answer: Project risks threaten delivery, such as delay or overspend, and end with the project. Security and privacy risks concern information and people, often outlast it, and belong in the organisation's own register.
  steps:
    - Transfer open risks to permanent owners at closure.
  practice: true
key-person:
  demand: 3
  questions:
    - How do we manage key person risk in a project?
    - project depends on one person
    - Only one colleague understands any of this. What if she leaves?
  nearMisses:
    - How do we offboard a leaver?
  answer: Reduce key person risk by naming a deputy, sharing the work and keeping documents, decisions and credentials in company systems. Test it by having the deputy cover a holiday.
  steps:
    - List the tasks that only one person can do.
  practice: true
escalate:
  demand: 3
  questions:
    - When should a project manager escalate?
    - project tolerances escalation
    - Things are going wrong and I'm not sure whether to bother the sponsor. When should I?
  nearMisses:
    - When should a ticket be escalated?
  answer: Escalate as soon as you forecast going beyond the agreed limits on time, cost, scope or risk, or need a decision outside your authority. Raise legal or safety concerns immediately.
  steps:
    - Bring options and a recommendation.
  practice: true
budget-items:
  demand: 1
  questions:
    - What should a compliance project budget include?
    - compliance budget line items hidden costs
    - I have to put a number on getting certified. Which costs do people forget?
  nearMisses:
    - How much does the certification audit cost?
  answer: A compliance budget should cover staff time, advice, tools, fixing gaps, training, testing, legal review, audit fees and contingency. Staff time and remediation, including software licence upgrades, are the most often underestimated.
  steps:
    - Show one-off and yearly costs separately over three years.
  practice: true
contingency:
  demand: 2
  questions:
    - How much contingency should a project budget have?
    - project contingency percentage
    - How much extra should I add for surprises?
  nearMisses:
    - What is a contingency plan?
  answer: A contingency of 10% to 20% is common for a well-understood project, and more while the scope is uncertain. Base it on the risk register and agree who may release it.
  steps:
    - Show it as a separate line.
  practice: true
ongoing-costs:
  demand: 2
  questions:
    - Which costs continue after a compliance project?
    - annual cost of maintaining certification
    - Once we have the certificate, what will we still be paying for?
  nearMisses:
    - What does the initial project cost?
  answer: Continuing compliance costs include yearly external and internal audits, tool subscriptions, testing, training and the staff time to run the controls. ISO certificates add a larger recertification audit every third year.
  steps:
    - Get them into the operating budget before the project closes.
  practice: true
small-budget:
  demand: 2
  questions:
    - How can we run a compliance project on a small budget?
    - cheapest way to get compliant startup
    - We're a start-up with almost no money for this. Where can we save?
  nearMisses:
    - Is a cheap unaccredited certificate worthwhile?
  answer: Save on a compliance project by keeping the scope tight, using features that you already pay for and regulators' free guidance, and buying advice by the day. Do not economise by choosing an auditor whom customers will not accept.
  steps:
    - Buy tools only for gaps that you have confirmed.
  practice: true
over-budget:
  demand: 2
  questions:
    - What should we do when a project is over budget?
    - project cost overrun
    - The money will run out before we finish. What do I do?
  nearMisses:
    - What should we do when a project is late?
  answer: When a project overspends, find the cause, re-estimate the remaining work and tell the sponsor before committing more. The choices are to use contingency, reduce scope, add funds or stop.
  steps:
    - Record the decision and the new baseline.
  practice: true
track-budget:
  demand: 3
  questions:
    - How do we track a project budget?
    - actual vs forecast project costs
    - Invoices arrive late, so I never know where we stand. How do I keep track?
  nearMisses:
    - How do we set the budget in the first place?
  answer: Each month, add actual spend, commitments not yet invoiced and the estimated cost of the remaining work, and compare that total with the budget. Spend to date alone hides overruns.
  steps:
    - Reconcile your figures with finance.
  practice: true
earned-value:
  demand: 3
  questions:
    - What is earned value management?
    - CPI SPI meaning
    - We've spent half the money. How can I tell whether we've had half the work?
  nearMisses:
    - What is return on investment?
  answer: Earned value is the budgeted cost of the work actually completed. Divide it by actual cost for the cost performance index, and by planned value for the schedule performance index; below one means over budget or behind schedule.
  steps:
    - Count work as complete only against clear criteria.
  practice: true
roi:
  demand: 2
  questions:
    - How do we show the return on a compliance project?
    - compliance ROI
    - Finance asks what we get back for all this spending. How do I work it out?
  nearMisses:
    - What should a compliance budget include?
  answer: Show a compliance project's return by comparing its full cost with the margin on deals won or kept, time saved on questionnaires and the expected reduction in losses. Use ranges, and do not count the maximum fine as a saving.
  steps:
    - Have sales tag the deals that required it.
  practice: true
fixed-vs-tm:
  demand: 2
  questions:
    - Should a project contract be fixed price or time and materials?
    - fixed price vs T&M
    - The consultant offers a set fee or a day rate. Which suits us?
  nearMisses:
    - How do we choose a consultant?
  answer: A fixed price suits well-defined deliverables, though it includes a risk premium and changes cost extra. Time and materials suits uncertain work, but needs a cap and close tracking.
  steps:
    - Tie payments to accepted deliverables.
  practice: true
capex-opex:
  demand: 3
  questions:
    - Are project costs capital or operating expenditure?
    - capex vs opex IT project
    - Finance asks which of our project costs can be capitalised. How is that decided?
  nearMisses:
    - What is total cost of ownership?
  answer: Costs that create a lasting asset that you control, such as hardware or qualifying software development, may be capital. Training, audits and most subscriptions are normally operating costs; your accounting standards decide.
  steps:
    - Agree the treatment with finance before spending.
  practice: true
build-vs-buy:
  demand: 3
  questions:
    - How do we decide whether to build or buy a system?
    - build vs buy total cost of ownership
    - We could write it ourselves or pay for a product. How do we compare the two?
  nearMisses:
    - How do we assess a supplier's security?
  answer: Compare building and buying on total cost over three to five years, including integration, support, security, compliance and exit. Buying usually wins for common needs, and building where the capability sets you apart.
  steps:
    - Include the staff needed to maintain it.
  practice: true
security-in-projects:
  demand: 1
  questions:
    - What does ISO 27001 require for security in project management?
    - information security in project management control
    - The auditor asked how security fits into our projects. What should we be doing?
  nearMisses:
    - How do we run an ISO 27001 implementation project?
  answer: "ISO 27001 expects security to be part of how projects are run: assess the risks and set security requirements at the start, and check them through to delivery."
  steps:
    - Add security questions to your project template and closing review.
  clauses: ["iso-27001:A.5.8"]
non-it-projects:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 27001's project security control apply to non-IT projects?
    - security review for non-IT projects too?
    - We're only moving office, not building software. Should security still be considered in that project?
  opposites:
    - Is security in project management only for IT projects?
  nearMisses:
    - Does every project need a DPIA?
  answer: ISO 27001's control on security in project management covers every kind of project, including office moves and process changes. The depth should match the risk to information.
  steps:
    - Use a short screening checklist for all projects.
  clauses: ["iso-27001:A.5.8"]
project-audit-evidence:
  demand: 2
  questions:
    - What evidence shows that security was considered in a project?
    - project security audit evidence
    - The auditor picked one of last year's projects. What should I be able to show?
  nearMisses:
    - What evidence shows that a change was approved?
  answer: Auditors usually look for a project's early risk assessment, its security requirements, reviews or tests against them, and sign-off before launch with any accepted risks. Tickets and meeting notes can serve.
  steps:
    - Gather these for one recent project before the audit.
  practice: true
when-involve:
  demand: 1
  questions:
    - When should security and privacy teams be involved in a project?
    - involve DPO early in project
    - We launch next week and have only just told the privacy officer. When should that have happened?
  nearMisses:
    - When must we appoint a data protection officer?
  answer: Involve security and privacy specialists at the idea stage, before the design or supplier is chosen. The GDPR requires a data protection officer, where you have one, to be involved in good time.
  steps:
    - Make their screening a condition of funding.
  clauses: ["iso-27001:A.5.8", "gdpr:Art. 38"]
  practice: true
privacy-by-design:
  demand: 1
  questions:
    - How do we apply privacy by design in a project under the GDPR?
    - privacy by design in practice
    - We're building something that uses customer details. How do we bake privacy in?
  nearMisses:
    - When is a DPIA required?
  answer: The GDPR requires data protection to be built in from the design stage, with only necessary data processed by default. In practice, justify each field, restrict access, pseudonymise where possible, and build deletion and rights handling before launch.
  steps:
    - Turn each of those into a testable requirement.
  clauses: ["gdpr:Art. 25"]
  practice: true
dpia-every:
  demand: 1
  leads: 'no'
  questions:
    - Does every project need a DPIA under the GDPR?
    - DPIA for all projects mandatory?
    - Must we do a full privacy assessment for each little thing we launch?
  opposites:
    - Can a low-risk project go ahead without a DPIA?
  nearMisses:
    - When in a project should the DPIA be done?
  answer: The GDPR requires a DPIA only for processing likely to put people at high risk, such as large-scale use of sensitive data or profiling that drives significant decisions. Screen each project and record why one is or is not needed.
  steps:
    - Check your supervisory authority's list of cases.
  clauses: ["gdpr:Art. 35"]
  practice: true
dpia-timing:
  demand: 2
  questions:
    - When in a project should the DPIA be done?
    - DPIA before go-live timing
    - We know that we need a privacy assessment. At what point do we do it?
  nearMisses:
    - Does every project need a DPIA?
  answer: Under the GDPR a required DPIA must be carried out before the processing starts, including a pilot with real data. Begin it while the design can still change, and review it when the risk changes.
  steps:
    - Put its actions in the project plan.
  clauses: ["gdpr:Art. 35"]
  practice: true
dpia-who:
  demand: 3
  questions:
    - Who should write the DPIA in a project?
    - DPIA project manager or DPO
    - The team assumes that the privacy officer will fill in the assessment. Whose job is it?
  nearMisses:
    - Who may accept a security risk?
  answer: Under the GDPR the controller is responsible for the DPIA and must seek its data protection officer's advice, if it has one. In practice the project or business owner drafts it, with input from security and suppliers.
  steps:
    - Record the advice and any reason for not following it.
  clauses: ["gdpr:Art. 35"]
  practice: true
consultation-delay:
  demand: 3
  questions:
    - How much time should a project allow for prior consultation under the GDPR?
    - DPIA high residual risk delay launch
    - Our privacy assessment shows a serious risk that we can't reduce. How long could the regulator hold us up?
  nearMisses:
    - How long does it take to write a DPIA?
  answer: If a DPIA leaves a high risk unmitigated, the GDPR requires you to consult the supervisory authority before processing. Allow eight weeks, extendable by six, and more if it asks for information.
  steps:
    - Try redesigning to lower the risk first.
  clauses: ["gdpr:Art. 36"]
pilot-exempt:
  demand: 2
  leads: 'no'
  questions:
    - Is a pilot or proof of concept exempt from the GDPR?
    - privacy rules waived for pilot?
    - It's only a small trial with real customers' details. Can we leave the privacy work until later?
  opposites:
    - Does the GDPR apply to a pilot that uses real personal data?
  nearMisses:
    - May we use production data for testing?
  answer: "The GDPR has no exemption for pilots: real personal data needs a lawful basis, transparency, security and any processor contract from the first day."
  steps:
    - Use invented data, or limit the pilot and set a deletion date.
  clauses: ["gdpr:Art. 2", "gdpr:Art. 5", "gdpr:Art. 28"]
test-data:
  demand: 1
  questions:
    - May we use production data for testing in a project?
    - live data in test environment
    - The developers want a copy of the real customer database to try things on. What are the rules?
  nearMisses:
    - May we test in the production environment?
  answer: Prefer synthetic or masked test data. ISO 27001 does not forbid live data, but guidance expects each copy to be authorised, protected like the original and deleted afterwards; personal data also needs a justification under privacy law.
  steps:
    - Record why invented data would not do.
  clauses: ["iso-27001:A.8.33"]
  practice: true
security-requirements:
  demand: 2
  questions:
    - Which security requirements should a new system project define?
    - security requirements checklist new application
    - We're writing the specification for a new system. What should it say about security?
  nearMisses:
    - Which security clauses belong in the supplier's contract?
  answer: Define requirements for authentication, permissions, encryption, logging, backup and recovery, retention and patching, scaled to the data involved. ISO 27001 expects them to be specified and approved whether you build or buy.
  steps:
    - Give each requirement an acceptance test.
  clauses: ["iso-27001:A.8.26"]
  practice: true
threat-model:
  demand: 3
  questions:
    - What is threat modelling, and when should a project do it?
    - threat modelling STRIDE design stage
    - How do we think through how our design could be attacked before we build it?
  nearMisses:
    - What is threat intelligence?
  answer: Threat modelling means drawing the system and its data flows, asking what could go wrong and deciding what to do about it. Do it during design and after major changes; prompts such as STRIDE help.
  steps:
    - Turn the results into backlog items.
  practice: true
pentest-launch:
  demand: 2
  questions:
    - When should a project schedule a penetration test?
    - pen test before go-live timing
    - We launch in two months. When do we bring the security testers in?
  nearMisses:
    - How often should we run penetration tests?
  answer: Schedule a penetration test once the system is stable and close to its live configuration, leaving several weeks to fix and retest before launch. ISO 27001 expects security testing before acceptance but does not prescribe the kind.
  steps:
    - Book the testers early and agree the scope in writing.
  clauses: ["iso-27001:A.8.29"]
  practice: true
go-live:
  demand: 1
  questions:
    - What should a go-live checklist include?
    - go no-go criteria
    - We switch the new system on next week. What has to be true first?
  nearMisses:
    - How do we know that we are ready for an audit?
  answer: Before go-live, confirm that acceptance and security tests have passed, privacy actions are done, data is reconciled, backups and monitoring work, users and support are ready, and rollback is possible. A named owner then records the decision.
  steps:
    - Agree the criteria well before the day.
  practice: true
launch-with-findings:
  demand: 2
  questions:
    - Can a project go live with open security findings?
    - launch with known vulnerabilities
    - The testers found problems and the launch date is fixed. How do we decide?
  nearMisses:
    - Can we be certified with open nonconformities?
  answer: Critical and high security findings should normally be fixed before launch. Lesser ones can remain if the risk owner accepts them in writing, with interim protection and a fix date; acceptance cannot excuse breaking the law or a contract.
  steps:
    - Consider launching without the affected feature.
  practice: true
uat:
  demand: 2
  questions:
    - What is user acceptance testing?
    - UAT sign-off
    - The supplier says it's finished and wants our signature. How do we check first?
  nearMisses:
    - What is a penetration test?
  answer: User acceptance testing has real users run realistic tasks against criteria agreed beforehand. Record the results and open defects, and have the business owner sign off, since acceptance often triggers payment.
  steps:
    - Check the contract for a deadline after which acceptance is assumed.
  practice: true
migration:
  demand: 2
  questions:
    - Which controls does a data migration need?
    - data migration reconciliation evidence
    - We're moving all our records to a new system. How do we prove that nothing got lost?
  nearMisses:
    - What are the rules on transferring data abroad?
  answer: A data migration needs an agreed mapping, a backup, trial runs, secure transfer and a reconciliation of counts and totals to the source, signed off by the data owner. SOX auditors expect that evidence for financial systems.
  steps:
    - Leave behind data past its retention period, and delete staging copies.
  clauses: ["sox:ITGC-7"]
  practice: true
cloud-move:
  demand: 3
  questions:
    - What compliance checks does a cloud migration project need?
    - moving to cloud compliance checklist
    - We're shifting our servers to a cloud provider. What must we sort out on the compliance side?
  nearMisses:
    - How do we reconcile migrated data?
  answer: Before a cloud migration, assess the provider, agree contract and data locations, settle who runs which controls and plan an exit. Check whether customers, regulators or your certification body must be told.
  steps:
    - Set up identity, logging and backups before moving data.
  clauses: ["iso-27001:A.5.23"]
  practice: true
cutover:
  demand: 3
  questions:
    - Should we use a big bang or a phased rollout?
    - big bang vs phased vs parallel run
    - Do we switch everybody over in one weekend or a bit at a time?
  nearMisses:
    - What belongs on a go-live checklist?
  answer: A phased rollout limits the damage from faults but means running two systems for longer. A big bang is quicker and riskier, and a parallel run gives most assurance at most cost, which suits payroll and finance.
  steps:
    - Rehearse the switch and set a point for turning back.
  practice: true
ai-project:
  demand: 2
  questions:
    - What extra checks does an AI project need?
    - AI project compliance checklist
    - We're adding an AI feature. What should we look at that we wouldn't for ordinary software?
  nearMisses:
    - What should we ask an AI supplier?
  answer: An AI project should check its role and risk category under laws such as the EU AI Act, its rights to use the data, and the impact on people. It also needs accuracy and bias testing, human oversight and monitoring after launch.
  steps:
    - Screen for prohibited and high-risk uses before building.
  practice: true
reuse-data:
  demand: 3
  questions:
    - May a project reuse existing customer data for a new purpose under the GDPR?
    - repurpose personal data new project
    - We already hold the data, and the new project wants it for something else. What do we check?
  nearMisses:
    - May we use production data for testing?
  answer: Under the GDPR, reuse must be compatible with the original purpose, judged by the link, context, type of data, consequences and safeguards, unless it rests on consent or a law. Tell people before the new use begins.
  steps:
    - Record the compatibility assessment.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
update-records:
  demand: 3
  questions:
    - Which compliance records must be updated when a project goes live?
    - new system update ROPA asset register
    - The new system is in. Which of our lists and documents are now out of date?
  nearMisses:
    - Which project records should we keep?
  answer: When a project goes live, update the asset and supplier registers, record of processing, privacy notices, risk register, retention schedule and continuity plans. Add the system to access reviews and check your audit scope.
  steps:
    - Make the updates a condition of closing the project.
  practice: true
project-access:
  demand: 3
  questions:
    - How should temporary project access be managed?
    - consultant access during project
    - Lots of outsiders were given logins for the project. How do we keep that under control?
  nearMisses:
    - How should permanent staff access be reviewed?
  answer: Give project members and consultants named accounts with the least access needed and an expiry date, under confidentiality terms. Remove elevated rights at go-live and the rest at closure.
  steps:
    - Check shared folders, guest accounts and test keys too.
  practice: true
handover:
  demand: 2
  questions:
    - What should a project hand over to operations?
    - service transition handover checklist
    - The project team is about to disband. What does support need from us?
  nearMisses:
    - What goes in a closure report?
  answer: A project should hand operations a named service owner, documentation, training, monitoring and backups, supplier contacts, known defects, open risks and a running budget. Agree a period of extra support after launch.
  steps:
    - Have operations formally accept the service.
  practice: true
decommission:
  demand: 2
  questions:
    - How do we decommission an old system safely?
    - legacy system retirement checklist
    - The replacement is live. What do we do with the old one?
  nearMisses:
    - How do we offboard a supplier?
  answer: To retire a system, check what depends on it, archive the records that you must keep in readable form, and securely erase the rest. Then remove its accounts, connections and DNS entries, end licences and update the inventory.
  steps:
    - Check for legal holds and keep proof of erasure.
  practice: true
closure:
  demand: 2
  questions:
    - How do we close a project properly?
    - project closure report checklist
    - The work is basically done. How do we wrap it up formally?
  nearMisses:
    - When should a project be cancelled?
  answer: To close a project, get the deliverables accepted, pass open actions and risks to named owners, settle contracts and costs, and archive the records. A short report compares the results with the objectives.
  steps:
    - Have the sponsor confirm closure in writing.
  practice: true
lessons:
  demand: 2
  questions:
    - How do we run a lessons learned review?
    - project retrospective
    - We keep making the same mistakes on each project. How do we actually learn?
  nearMisses:
    - How do we run a post-incident review?
  answer: Hold a lessons review soon after each major stage, asking what was expected, what happened and why, without blame. Turn the few most useful lessons into changes to templates or processes, each with an owner.
  steps:
    - Read past lessons at the next kick-off.
  practice: true
benefits:
  demand: 3
  questions:
    - How do we check that a project delivered its benefits?
    - benefits realisation review
    - We finished on time, but how do we know whether it was worth it?
  nearMisses:
    - How do we estimate the return beforehand?
  answer: Give each benefit a measure, a starting value and a business owner before the project begins. Measure again some months after launch, commonly three to twelve, and compare with the business case.
  steps:
    - Book the review before the team disbands.
  practice: true
project-records:
  demand: 3
  questions:
    - Which project records should we keep, and for how long?
    - project documentation retention
    - The project folder is enormous. What do we need to hold on to?
  nearMisses:
    - Which registers need updating at go-live?
  answer: Keep a project's approvals, contracts, requirements, risk and privacy assessments, test results and acceptance, usually for the life of what it delivered plus any legal or contractual period. Delete drafts and working copies of personal data.
  steps:
    - Move the records to a permanent owner.
  practice: true
isms-change:
  demand: 3
  questions:
    - How should a project that changes our management system be planned under ISO standards?
    - planning of changes clause 6.3
    - A reorganisation will alter how our certified system works. What does the standard want from us?
  nearMisses:
    - How should a change to an IT system be approved?
  answer: ISO 9001 and ISO 27001 require changes to the management system to be planned. ISO 9001:2015 has you weigh the purpose and consequences, the system's integrity, resources and responsibilities.
  steps:
    - Record the plan and check whether your certification body must be told.
  clauses: ["iso-9001:6.3", "iso-27001:6.3"]
data-mapping:
  demand: 3
  questions:
    - How do we map data flows for a project?
    - data flow diagram new project
    - I've been asked to show where the information goes in our new service. How do I do that?
  nearMisses:
    - How do we map controls between frameworks?
  answer: Map a project's data flows by following each type of data from collection through storage, use and sharing to deletion, noting the systems, people, suppliers and countries. Include logs, backups, analytics and exports.
  steps:
    - Check the diagram with the engineers who built it.
  practice: true
acquisition:
  demand: 3
  questions:
    - How do we bring an acquired company into our compliance programme?
    - post-merger compliance integration
    - We've just bought a smaller firm. How do we get it up to our standard?
  nearMisses:
    - How do we extend the scope of our certificate?
  answer: Inventory an acquired company's systems, data, suppliers and obligations, assess the gaps and check for existing compromise before connecting networks. Fix access and incident reporting first, then align the other controls in phases.
  steps:
    - Do not claim that your certificate covers it until the scope is extended.
  practice: true
baseline:
  demand: 2
  questions:
    - What is a project baseline and who can change it?
    - rebaseline approval
    - Can I just move the dates in the agreed plan?
    - What are scope, schedule and cost baselines?
  nearMisses:
    - What is a security baseline?
  answer: A project baseline is the approved scope, schedule and budget against which progress is measured. It changes only through change control, approved by the sponsor, steering group or someone they delegate to.
  steps:
    - Keep each approved version.
  practice: true
reserves:
  demand: 3
  questions:
    - How does contingency reserve differ from management reserve?
    - project reserves compared
    - Which pot of money pays for surprises?
    - Which budget covers known and unknown risks?
  nearMisses:
    - How much contingency should a project have?
  answer: Contingency reserve covers identified risks, sits inside the cost baseline and is usually controlled by the project manager. Management reserve covers unforeseen work, sits outside the baseline and needs senior approval.
  steps:
    - Record who may release each.
  practice: true
tolerance:
  demand: 3
  questions:
    - What is tolerance in project management?
    - PRINCE2 tolerances
    - How far may I slip before I must tell the sponsor?
    - What does manage by exception mean?
  nearMisses:
    - What is risk appetite?
  answer: A project tolerance is the deviation in time, cost, scope or another target that a manager may handle without escalating. Escalate as soon as a forecast exceeds it.
  steps:
    - Agree tolerances with the sponsor at the start.
  practice: true
wbs-vs-gantt:
  demand: 3
  questions:
    - How does a work breakdown structure differ from a Gantt chart?
    - WBS or Gantt first
    - Do I need both the tree of work and the timeline?
    - Which project tool shows scope and which shows schedule?
  nearMisses:
    - What is the critical path?
  answer: A work breakdown structure shows what must be delivered, split into parts with no dates. A Gantt chart shows when the tasks happen and how they depend on each other.
  steps:
    - Build the breakdown first.
  practice: true
go-live-decision:
  demand: 3
  questions:
    - Who decides whether to go live with open defects?
    - go/no-go decision owner
    - Testing still shows bugs and launch is days away; whose call is it?
    - Who accepts the risk of a release?
  nearMisses:
    - What should a go-live checklist include?
  answer: The sponsor or business owner makes the go-live decision, advised by the project, test and operations leads. Judge open defects by severity and workaround against agreed criteria, not by their number.
  steps:
    - Record the decision and each accepted defect.
  practice: true
