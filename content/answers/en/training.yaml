what-is-awareness-training:
  demand: 1
  questions:
    - What is security awareness training?
    - security awareness training meaning
    - A customer asks whether our staff get "awareness training". What do they mean by that?
  nearMisses:
    - What is a phishing simulation?
  answer: Security awareness training teaches everyone in an organisation to recognise everyday threats, such as phishing and payment fraud, to follow the security rules and to report problems. It is usually a short course on joining, followed by refreshers and reminders.
  steps:
    - List everyone with access to your systems and give them a short first session.
  practice: true
is-it-mandatory:
  demand: 1
  questions:
    - Is security awareness training a legal requirement?
    - cyber security training mandatory by law?
    - Does any law force us to teach our staff about online safety at work?
  nearMisses:
    - Is fire safety training a legal requirement?
  answer: Security training is a legal duty for organisations covered by HIPAA, NIS2 or DORA, among other sector laws. Elsewhere it usually comes from contracts and standards, or from a general duty to keep personal data secure.
  steps:
    - List the laws and contracts that bind you and note what each says on training.
  clauses: ["hipaa:164.308(a)(5)", "nis2:Art. 21(2)(g)", "dora:Art. 13"]
how-often:
  demand: 1
  questions:
    - How often should staff take security awareness training?
    - security training frequency
    - Everyone did the online safety course last spring. When should they do it again?
  nearMisses:
    - How often should we send phishing simulations?
  answer: Security awareness training on joining and once a year afterwards is the usual baseline. PCI DSS requires it on hire and at least every 12 months, while ISO 27001 asks for regular updates and fixes no interval.
  steps:
    - Write the interval into your policy and set automatic reminders.
  clauses: ["pci-dss:12.6", "iso-27001:A.6.3"]
iso-annual:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 say that awareness training must be annual?
    - ISO 27001 yearly training compulsory?
    - Our consultant says the ISO security standard itself orders a course every twelve months. Is that right?
  opposites:
    - Can we choose our own training interval under ISO 27001?
  nearMisses:
    - Does PCI DSS require annual training?
  answer: ISO 27001 requires training that fits each job, with regular updates, and leaves the interval to you. Induction plus a yearly refresher is common practice, and auditors hold you to whatever your own policy says.
  steps:
    - Check that your records match the interval in your policy.
  clauses: ["iso-27001:A.6.3"]
  practice: true
topics:
  demand: 1
  questions:
    - What topics should security awareness training cover?
    - awareness training content list
    - I have to put together a staff session on staying safe online. What goes in it?
  nearMisses:
    - What should secure coding training cover?
  answer: Security awareness training should cover phishing and other scams, passwords and multi-factor authentication, handling sensitive data, devices and remote work, acceptable use including AI tools, physical security, and how to report an incident.
  steps:
    - Use examples from your own tools and incidents.
    - End with one clear way to report a concern.
  practice: true
who-needs:
  demand: 1
  questions:
    - Who needs to take security awareness training?
    - security training which employees
    - Is the security course just for the IT team, or who else should be on the list?
  nearMisses:
    - Who should deliver security training?
  answer: Everyone who can reach your information or systems needs security awareness training, including executives, part-time staff and relevant contractors. People in specialised roles, such as finance and security staff, need extra training on top.
  steps:
    - Compare the training list with your HR roster and user directory.
  clauses: ["nist-csf:PR.AT-01", "nist-csf:PR.AT-02", "iso-27001:A.6.3"]
contractors:
  demand: 1
  leads: 'yes'
  questions:
    - Do contractors with access to our systems need security awareness training?
    - freelancers with system access need security training?
    - Two outside developers log in to our tools every day. Should they be taught our security rules too?
  opposites:
    - Can we leave contractors with system access out of security training?
  nearMisses:
    - Do contractors need background checks?
  answer: Under ISO 27001, everyone working under your control must know the security policy, and relevant outsiders need training that fits their job. Auditors usually accept equivalent training from the contractor's employer if you hold proof and brief them on your own rules.
  steps:
    - Add training and policy acceptance to contractor onboarding.
  clauses: ["iso-27001:7.3", "iso-27001:A.6.3"]
  practice: true
new-hire-deadline:
  demand: 1
  questions:
    - How soon must new employees complete security training?
    - new hire security training deadline
    - Someone starts on Monday. How long do they have to finish the security course?
  nearMisses:
    - How soon must a leaver's access be removed?
  answer: Within 30 days of starting is the most common company rule for security training, ideally before access to sensitive data. PCI DSS says on hire, and the HIPAA Privacy Rule says within a reasonable time of joining; neither fixes a number of days.
  steps:
    - Set a deadline that you can always meet and put it in the onboarding checklist.
  clauses: ["pci-dss:12.6", "hipaa:164.530(b)"]
  practice: true
length:
  demand: 2
  questions:
    - How long should a security awareness course be?
    - awareness training minimum hours
    - Staff are busy. How many minutes does the yearly security session need to last?
  nearMisses:
    - How long should training records be kept?
  answer: Most yearly security awareness courses take 30 to 60 minutes, or the same time split into short modules. ISO 27001, SOC 2 and PCI DSS set no minimum length.
  steps:
    - Cover your main risks first and cut material that does not apply to your staff.
  practice: true
executives:
  demand: 2
  leads: 'no'
  questions:
    - Can senior executives be exempted from security awareness training?
    - CEO exempt from security training?
    - Our founder says she is too busy for the security course. Can we just leave her off?
  opposites:
    - Do senior executives have to take security training like everyone else?
  nearMisses:
    - What cyber training does NIS2 require of the board?
  answer: Executives need security training like everyone else, and are prime targets for impersonation and fraud. HIPAA and DORA expressly include management, and auditors often check leaders' records.
  steps:
    - Offer a short live briefing and record it like any other completion.
  clauses: ["hipaa:164.308(a)(5)", "dora:Art. 13"]
  practice: true
board-cyber:
  demand: 2
  questions:
    - What cybersecurity training do board members need?
    - directors cyber training requirement
    - Our directors are not technical. What are they expected to learn about cyber risk?
  nearMisses:
    - What should a cyber report to the board contain?
  answer: Board members must take cybersecurity training where NIS2 applies, and keep their ICT risk knowledge current through regular training where DORA applies. A usual session covers the main threats, directors' duties, reading risk reports and decisions in a crisis.
  steps:
    - Book a board session and minute who attended.
  clauses: ["nis2:Art. 20", "dora:Art. 5"]
  practice: true
in-house:
  demand: 1
  leads: 'yes'
  questions:
    - Can we create and deliver security awareness training ourselves?
    - in-house security training acceptable for audit?
    - Can I just make some slides on security and talk the team through them myself?
  opposites:
    - Must security awareness training come from an accredited outside provider?
  nearMisses:
    - Can we do our own internal audit?
  answer: In-house security awareness training is acceptable for ISO 27001, SOC 2, HIPAA and PCI DSS, none of which requires an accredited provider. It must cover the relevant topics, and you need proof of who took it and when.
  steps:
    - Keep the dated slides, attendance list and quiz results.
  practice: true
platform-needed:
  demand: 2
  leads: 'no'
  questions:
    - Do we need a learning management system to pass an audit?
    - KnowBe4 or LMS required for compliance?
    - There are eight of us. Do we have to buy a training platform to satisfy the auditor?
  opposites:
    - Is a spreadsheet enough to track training?
  nearMisses:
    - How do we choose a training platform?
  answer: A spreadsheet backed by attendance lists or quiz results is enough to track training for an audit. A learning platform saves effort as headcount grows, by assigning courses, chasing people and exporting records.
  steps:
    - Track name, course, due date and completion date in one place.
  practice: true
choose-platform:
  demand: 3
  questions:
    - How do we choose a security awareness training provider?
    - awareness platform selection criteria
    - Three companies have pitched us their staff security courses. What should I compare?
  nearMisses:
    - How do we choose a certification body?
  answer: Compare awareness providers on relevance of content, languages, accessibility, syncing with your staff directory, phishing simulation and exportable records. Check how the provider handles your employees' personal data.
  steps:
    - Pilot with a small mixed group and try exporting the audit report.
  practice: true
cost:
  demand: 2
  questions:
    - How much does security awareness training cost?
    - awareness training price per user
    - What should I budget to put fifty people through an online security course?
  nearMisses:
    - How much does a lead auditor course cost?
  answer: Online security awareness platforms typically cost some tens of dollars or euros per person per year, often with a minimum order. Prices vary with headcount and features, and staff time is often the larger cost.
  steps:
    - Check whether your insurer or compliance tool already includes courses.
    - Get two or three quotes.
  practice: true
  unconfirmed: true
free-material:
  demand: 2
  leads: 'yes'
  questions:
    - Can free courses be used for security awareness training?
    - free security training ok for compliance?
    - We have no budget. Can we teach the team using free government videos on cyber safety?
  opposites:
    - Does awareness training have to be a paid product?
  nearMisses:
    - How much does awareness training cost?
  answer: Free security material, such as that from the UK NCSC, CISA or ENISA, is acceptable if it fits your risks. Add your own policies and reporting route, and record who completed it.
  steps:
    - Pair the free course with a short company briefing and quiz.
  practice: true
small-company:
  demand: 2
  leads: 'yes'
  questions:
    - Does a very small company need awareness training for ISO 27001 or SOC 2?
    - tiny startup security training needed for audit?
    - We're four engineers who all know security. Will the auditor still expect us to have done training?
  opposites:
    - Can a tiny technical team skip awareness training before its audit?
  nearMisses:
    - Can a very small company get ISO 27001 certified?
  answer: ISO 27001 and SOC 2 expect staff to be made aware of their security duties whatever the headcount. For a small team, one recorded session with a few questions is usually enough.
  steps:
    - Hold a team session and keep the date, content and names.
  clauses: ["iso-27001:7.3", "soc-2:CC2.2"]
  practice: true
start-programme:
  demand: 1
  questions:
    - How do we set up a security awareness programme?
    - build awareness programme from scratch
    - We've never trained anyone on security and now it's my job. Where do I begin?
  nearMisses:
    - How do we measure an awareness programme?
  answer: Start a security awareness programme by naming an owner and picking the few behaviours that matter most. Give everyone a baseline course, add it to onboarding, schedule reminders and role-specific sessions, record completion and review the results yearly.
  steps:
    - Draft a one-page plan for the next twelve months.
  practice: true
owner:
  demand: 2
  questions:
    - Who should be responsible for compliance training?
    - training owner HR or security
    - HR and IT each think the other runs the staff security course. Whose job is it?
  nearMisses:
    - Who needs to take compliance training?
  answer: The subject owner, such as the security or privacy lead, usually answers for the content of compliance training. HR handles enrolment and records, and line managers make sure that their people finish it.
  steps:
    - Name one accountable owner in the training policy.
  practice: true
training-policy:
  demand: 2
  questions:
    - What should a training and awareness policy contain?
    - training policy contents
    - I need to write down our rules for staff courses. Which points should I cover?
  nearMisses:
    - What should a training record contain?
  answer: A training policy should say who is trained, on what, how soon after joining and how often. It should also name the owner and cover checks of understanding, records, long absences and what happens when someone is overdue.
  steps:
    - Promise only deadlines that you can prove you meet.
  practice: true
annual-plan:
  demand: 3
  questions:
    - What goes into an annual training plan?
    - yearly training calendar contents
    - My boss wants next year's staff courses mapped out. What should the schedule show?
  nearMisses:
    - What goes into an annual audit plan?
  answer: An annual training plan lists each course with its audience, reason, format, owner, date and budget, and how its effect will be checked. Build it from legal duties, competence gaps, incidents and planned changes.
  steps:
    - Have management approve the plan and review progress quarterly.
  practice: true
refuses:
  demand: 1
  questions:
    - What should we do when an employee does not complete mandatory training?
    - overdue training escalation
    - One colleague has ignored five reminders to do the course. What now?
  nearMisses:
    - What should we do when an employee fails the quiz?
  answer: "Escalate overdue mandatory training in steps: a reminder, then the line manager, then restricted access or the disciplinary process. Check first for leave, workload or accessibility problems, and follow local employment law."
  steps:
    - Set a final date in writing and keep the trail of reminders.
  practice: true
on-leave:
  demand: 2
  questions:
    - How do we handle training for employees on long-term leave?
    - training overdue maternity or sick leave
    - A colleague is away having a baby and will miss the course deadline. What do we tell the auditor?
  nearMisses:
    - How do we handle system access during long-term leave?
  answer: Record long-term leave as an approved exception and have the person complete the training soon after returning, commonly within 30 days. Auditors usually accept this when the absence dates are documented; they do not need the medical reason.
  steps:
    - Pause the assignment and set a new due date for the return.
  practice: true
temps-interns:
  demand: 2
  leads: 'yes'
  questions:
    - Do temporary staff and interns need compliance training?
    - interns seasonal workers training needed?
    - A student is joining for six weeks and will see customer files. Should she get the security briefing?
  opposites:
    - Can short-term staff skip compliance training?
  nearMisses:
    - Do visitors need a safety induction?
  answer: Temporary staff, interns and volunteers need training that matches their work and access, however short their stay. A condensed briefing on the first day is usually enough for low-risk roles.
  steps:
    - Prepare a short induction and record each completion.
  practice: true
no-computer:
  demand: 3
  questions:
    - How do we give security training to staff who do not use computers?
    - awareness training frontline deskless workers
    - Our warehouse crew and cleaners have no email. How do we teach them the security rules?
  nearMisses:
    - How do we train remote workers?
  answer: "Train staff without computers through short spoken briefings at shift meetings, backed by posters and a sign-in sheet. Cover what they really meet: visitors, tailgating, papers, phone scams and whom to tell."
  steps:
    - Give supervisors a five-minute script and an attendance form.
  practice: true
remote:
  demand: 3
  questions:
    - What extra security training do remote workers need?
    - home working awareness topics
    - Half the team works from home or cafes. What should we teach them in particular?
  nearMisses:
    - Do remote workers need a VPN?
  answer: Remote workers need training on home and public networks, keeping devices from family and thieves, private calls and screens, approved file storage, and checking unusual requests through a second channel. They also need a way to report problems when locked out.
  steps:
    - Add a remote working module to induction.
  practice: true
language:
  demand: 3
  questions:
    - What language should compliance training be delivered in?
    - translate mandatory training for staff
    - Several of our workers have little English. What do we do about the course?
  nearMisses:
    - What language should a privacy notice be in?
  answer: Deliver compliance training in a language and format that each worker understands, using translation, an interpreter or demonstration. Some national laws require the local language, particularly for safety training.
  steps:
    - Check understanding by asking people to explain or show the task.
  practice: true
paid-time:
  demand: 3
  questions:
    - Must employees be paid for time spent on mandatory training?
    - mandatory training working time pay
    - Can we tell staff to do the required course at home in the evening, unpaid?
  nearMisses:
    - Can we recover course fees from someone who leaves?
  answer: Training that an employer requires generally counts as working time, but pay rules depend on national employment law and the contract. The safe course is to schedule mandatory training within paid hours.
  steps:
    - Confirm the local rule with HR before assigning out-of-hours training.
  practice: true
online-ok:
  demand: 2
  leads: 'yes'
  questions:
    - Is e-learning acceptable for security and privacy awareness training?
    - online awareness course accepted by auditors?
    - Can people just take the security course on their laptops, with no classroom?
  opposites:
    - Does security awareness training have to be in person?
  nearMisses:
    - Is online training enough for forklift drivers?
  answer: Auditors accept e-learning, live video and classroom sessions alike for security and privacy awareness. What counts is relevant content, a record of completion and some check of understanding.
  steps:
    - Export completion records and give staff a contact for questions.
  practice: true
same-course:
  demand: 3
  questions:
    - How often should training content be updated?
    - review awareness material frequency
    - We've shown the same security video for three years. When does it need replacing?
  nearMisses:
    - How often should staff repeat the training?
  answer: Review training content at least yearly and after significant changes or incidents. PCI DSS requires the awareness programme to be reviewed at least every 12 months and updated for new threats.
  steps:
    - Record the review date and what changed.
  clauses: ["pci-dss:12.6"]
  practice: true
policy-signing-not-training:
  demand: 2
  leads: 'no'
  questions:
    - Is signing the security policy the same as awareness training?
    - policy acknowledgement replaces training?
    - Everyone ticked a box saying they read the handbook. Is that all the training we need?
  opposites:
    - Do we need training as well as policy acknowledgements?
  nearMisses:
    - Do staff have to sign every policy?
  answer: A policy acknowledgement shows that someone received and accepted the rules; training teaches them to apply the rules. Auditors usually ask for both, and PCI DSS requires each at least every 12 months.
  steps:
    - Keep separate records of acknowledgements and training.
  clauses: ["pci-dss:12.6"]
  practice: true
role-based:
  demand: 2
  questions:
    - What is role-based security training?
    - role-specific training meaning
    - The auditor says one course for everybody is not enough for some jobs. What is she after?
  nearMisses:
    - What is role-based access control?
  answer: Role-based training is extra teaching for jobs with particular risks, on top of general awareness. Typical groups are developers, administrators, finance staff, help desks and senior leaders.
  steps:
    - List your high-risk roles and assign one relevant module to each.
  clauses: ["nist-csf:PR.AT-02"]
  practice: true
developers:
  demand: 2
  questions:
    - What security training do software developers need?
    - secure coding training requirement
    - What should our programmers learn beyond the course that everyone takes?
  nearMisses:
    - What security training do system administrators need?
  answer: Developers need secure design and coding training for the languages they use, usually covering the OWASP Top 10, secrets and dependencies. PCI DSS requires it at least every 12 months for those who build in-scope software.
  steps:
    - Base the exercises on findings from your own tests and reviews.
  clauses: ["pci-dss:6.2"]
  practice: true
finance-staff:
  demand: 3
  questions:
    - What fraud awareness training does the finance team need?
    - accounts payable scam training
    - What should we teach the people who pay our invoices so that they don't get conned?
  nearMisses:
    - What do we do after paying a fake invoice?
  answer: "Train finance staff on fake invoices, changed bank details and urgent requests that imitate executives, including cloned voices and video. Drill two habits: call back on a number already on file, and get a second approver."
  steps:
    - Rehearse a fake request to change bank details.
  practice: true
admins-helpdesk:
  demand: 3
  questions:
    - What security training do administrators and help desk staff need?
    - privileged user training topics
    - Our IT support people can reset anyone's password. What extra should they be taught?
  nearMisses:
    - What security training do developers need?
  answer: Administrators and help desk staff need training on verifying identity before password or MFA resets, resisting pressure from callers, using separate privileged accounts, safe configuration and preserving evidence in an incident.
  steps:
    - Write an identity check for resets and practise it.
  practice: true
privacy-content:
  demand: 1
  questions:
    - What should data protection training for staff cover?
    - privacy training topics employees
    - Our team handles customer details all day. What do they need to be taught about privacy?
  nearMisses:
    - What training does a data protection officer need?
  answer: Data protection training should teach staff what personal data is, to use only what the job needs, to share and delete it safely, to recognise a request from an individual and to report a possible breach at once.
  steps:
    - Add deeper sessions for HR, marketing and customer support.
  practice: true
gdpr-frequency:
  demand: 2
  questions:
    - How often does GDPR training have to be repeated?
    - GDPR refresher interval
    - Staff had a session on the European privacy rules two years ago. When is the next one due?
  nearMisses:
    - How often must HIPAA training be repeated?
  answer: The GDPR sets no interval for staff training. Regulators expect it at induction and at regular intervals as part of an organisation's security and accountability measures, and a yearly refresher is the usual practice.
  steps:
    - Set an interval in your policy and keep completion records.
  practice: true
hipaa-when:
  demand: 2
  questions:
    - When does HIPAA require staff to be trained?
    - HIPAA training timing
    - We run a US clinic. At what points must our people be taught the patient privacy rules?
  nearMisses:
    - How long must HIPAA training records be kept?
  answer: HIPAA requires covered entities to give privacy training within a reasonable time of joining and after a material change in policies. They and business associates also need a security awareness programme for the whole workforce. HIPAA sets no annual cycle, though yearly refreshers are common practice.
  steps:
    - Tie training to onboarding and to policy changes.
  clauses: ["hipaa:164.530(b)", "hipaa:164.308(a)(5)"]
  practice: true
ai-literacy:
  demand: 1
  questions:
    - What AI training does the EU AI Act require for staff?
    - AI literacy training duty
    - Our people in Europe use ChatGPT and Copilot at work. What training do we owe them?
  nearMisses:
    - What rules apply to the data used to train an AI model?
  answer: The EU AI Act requires providers and deployers to take steps that help staff develop AI literacy, suited to their knowledge and the setting. Since the 2026 amendment you need not guarantee any individual's level, and no certificate is prescribed.
  steps:
    - Brief users on approved tools, confidential data and checking output, and record it.
  clauses: ["eu-ai-act:Art. 4"]
bribery-training:
  demand: 3
  questions:
    - Who should receive anti-bribery training?
    - anti-corruption training audience
    - Which of our people need teaching about backhanders and improper gifts?
  nearMisses:
    - What counts as a bribe?
  answer: Give everyone a short briefing on the anti-bribery policy, and deeper scenario training to sales, procurement, finance, senior managers and anyone who deals with public officials. Include agents and distributors in higher-risk markets.
  steps:
    - Pick the audience from your bribery risk assessment.
  practice: true
safety-induction:
  demand: 3
  questions:
    - What should a health and safety induction cover under ISO 45001?
    - safety induction contents
    - A new worker starts on the shop floor tomorrow. What must we tell him about staying safe?
  nearMisses:
    - What should a security induction cover?
  answer: Under ISO 45001, workers must know the safety policy, the hazards and incidents relevant to them, and that they may leave work that poses imminent and serious danger. Inductions usually add emergency procedures, protective equipment and how to report; national law may require more.
  steps:
    - Use a checklist signed by the worker and supervisor.
  clauses: ["iso-45001:7.3"]
  practice: true
which-mandatory:
  demand: 1
  questions:
    - Which compliance training courses are mandatory for employees?
    - list of required staff training
    - I'm setting up onboarding. Which courses does every company have to give?
  nearMisses:
    - Which compliance policies are mandatory?
  answer: Mandatory training depends on country, sector and role. Workplace safety training is required almost everywhere; security and data protection are widely expected; harassment prevention, anti-money-laundering and anti-bribery training depend on local law and the business.
  steps:
    - Build a table of courses by country and role, with the source of each duty.
  practice: true
one-course-many:
  demand: 2
  leads: 'yes'
  questions:
    - Can one awareness course serve several frameworks, such as ISO 27001 and SOC 2?
    - same training for multiple audits?
    - We face three different security audits. Can staff sit a single course for all of them?
  opposites:
    - Do we need a separate awareness course for each framework?
  nearMisses:
    - Can one audit cover several frameworks?
  answer: One awareness course can serve several frameworks if it covers each one's topics and runs at the strictest interval. Add short modules for people who handle card data, health data or other regulated information.
  steps:
    - Map the modules to each framework's requirements.
  practice: true
what-is-phishing-test:
  demand: 1
  questions:
    - What is a phishing simulation?
    - simulated phishing test meaning
    - IT wants to send staff fake scam emails on purpose. What is that about?
  nearMisses:
    - What is phishing?
  answer: A phishing simulation is a harmless imitation of a scam message, sent with the organisation's approval to its own staff. It gives practice in spotting and reporting scams and measures who reports, clicks or tries to log in.
  steps:
    - Set up an easy way to report messages before the first test.
  practice: true
phishing-required:
  demand: 1
  leads: 'no'
  questions:
    - Do ISO 27001 or SOC 2 require phishing simulations?
    - phishing tests mandatory for ISO 27001?
    - Do we have to send staff fake scam emails to get our ISO security certificate?
  opposites:
    - Can we pass ISO 27001 or SOC 2 without phishing simulations?
  nearMisses:
    - Must PCI DSS training cover phishing?
  answer: Neither ISO 27001 nor SOC 2 prescribes phishing simulations. They are a common way to test awareness, and auditors will expect them if your own policy or a customer contract promises them.
  steps:
    - Check what your policies, contracts and insurance application say.
  clauses: ["iso-27001:A.6.3"]
  practice: true
phishing-frequency:
  demand: 1
  questions:
    - How often should we run phishing simulations?
    - phishing test frequency
    - How many fake scam emails a year should each person get?
  nearMisses:
    - How often should staff take the awareness course?
  answer: Most organisations run phishing simulations monthly or quarterly. Vary the timing and the message; one test a year says little, and very frequent tests breed fatigue.
  steps:
    - Start quarterly and adjust from the results.
  practice: true
click-rate:
  demand: 1
  questions:
    - What is a good click rate in a phishing simulation?
    - phishing click rate benchmark
    - Twelve per cent of our people fell for the fake email. How bad is that?
  nearMisses:
    - What is a good training completion rate?
  answer: Many mature programmes aim for a phishing click rate below about 5%, and first tests are often several times higher. No standard sets a pass mark, and the rate depends heavily on how hard the message is to spot.
  steps:
    - Compare tests of similar difficulty and track reporting as well.
  practice: true
report-rate:
  demand: 2
  questions:
    - Which phishing simulation metrics matter besides clicks?
    - phishing report rate metric
    - We only count who clicked the fake email. What else should we look at?
  nearMisses:
    - What is a good click rate?
  answer: Track the share of people who report a simulated phish, the time to the first report, the share who enter credentials and the number of repeat clickers. Fast reporting matters most, because one report lets you protect everyone else.
  steps:
    - Show the reporting rate beside the click rate in each summary.
  practice: true
failed-phish:
  demand: 1
  questions:
    - What should happen when an employee fails a phishing test?
    - clicked simulated phishing follow-up
    - A colleague fell for our fake scam email for the first time. How should we respond?
  nearMisses:
    - What should we do when someone clicks a real phishing link?
  answer: Give someone who fails a phishing test prompt, private feedback on the signs they missed, with a short refresher if useful. Avoid punishment, which teaches people to hide real mistakes.
  steps:
    - Record the follow-up and thank anyone who reported after clicking.
  practice: true
repeat-clickers:
  demand: 2
  questions:
    - How should we deal with people who repeatedly fail phishing tests?
    - repeat clickers what to do
    - The same person has fallen for four fake emails in a row. What can we do?
  nearMisses:
    - What click rate should we expect in a first phishing test?
  answer: Talk to repeat clickers one to one to find the cause, since some jobs involve opening strangers' attachments all day. Coach them and add technical protection, such as passkeys, tighter filtering and reduced privileges.
  steps:
    - Agree a short support plan with the person and their manager.
  practice: true
fire-for-clicking:
  demand: 2
  questions:
    - Can an employee be dismissed for failing phishing simulations?
    - discipline for failed phishing test
    - A manager wants to sack someone for clicking our test emails. Where do we stand?
  nearMisses:
    - Can an employee be dismissed for stealing data?
  answer: Whether dismissal for failed phishing tests is lawful depends on national employment law, and for honest mistakes it is rarely proportionate. Security guidance advises against punishing clicks; keep discipline for deliberate or reckless breaches of known rules.
  steps:
    - Take HR and local legal advice before any sanction.
  practice: true
announce-tests:
  demand: 2
  questions:
    - How much should staff be told in advance about phishing simulations?
    - announce phishing test or not
    - We're about to start sending fake scam emails. What do we say to the team beforehand?
  nearMisses:
    - Do staff have to consent to phishing simulations?
  answer: Tell staff that phishing simulations take place, why, what is recorded and who sees the results, but do not announce the date or content of each test. Warn the help desk and security team before each one.
  steps:
    - Send a launch note and add the programme to the staff privacy notice.
  practice: true
phishing-gdpr:
  demand: 2
  questions:
    - What does the GDPR mean for phishing simulations?
    - phishing test employee consent lawful basis
    - We'd be recording which of our European staff click a fake email. What privacy rules apply?
  nearMisses:
    - Is a real phishing attack a reportable breach?
  answer: Named phishing test results are personal data, so the GDPR requires a lawful basis and notice to staff. Private employers usually rely on legitimate interests rather than consent; some countries, such as Germany, also require works council involvement.
  steps:
    - Record a legitimate interests assessment and limit who sees names.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
name-and-shame:
  demand: 3
  leads: 'no'
  questions:
    - Should we publish the names of people who fail phishing tests?
    - name and shame phishing clickers?
    - The boss wants a wall of shame for everyone who fell for the fake email. Is that a good idea?
  opposites:
    - Should individual phishing results be kept private?
  nearMisses:
    - How long should phishing test results be kept?
  answer: Publishing the names of people who fail phishing tests discourages reporting and can breach privacy and employment rules. Share totals or team trends, and limit individual results to those who give the follow-up.
  steps:
    - Praise people who report instead.
  practice: true
bonus-lures:
  demand: 3
  leads: 'no'
  questions:
    - Should phishing simulations use fake bonuses or redundancy notices as bait?
    - fake pay rise phishing test good idea?
    - Is it wise to test staff with an email promising a Christmas bonus that doesn't exist?
  opposites:
    - Should we avoid upsetting themes in phishing tests?
  nearMisses:
    - Should phishing tests vary in difficulty?
  answer: Phishing tests built on pay, job losses or health scares damage trust more than they teach. Use ordinary work themes, such as shared documents and deliveries, and explain the crueller tricks in training.
  steps:
    - Have HR review the themes before use.
  practice: true
first-campaign:
  demand: 2
  questions:
    - How do we run our first phishing simulation?
    - phishing test setup steps
    - I've been asked to test our own staff with a fake scam email. What are the steps?
  nearMisses:
    - How do we respond to a real phishing campaign?
  answer: For a first phishing simulation, get management and HR approval, tell staff about the programme and provide a report button. Pilot a moderately difficult message through a simulation tool, send it to everyone, give instant feedback and keep the results as a baseline.
  steps:
    - Write down the scope, approver and who may see the results.
  practice: true
false-clicks:
  demand: 3
  questions:
    - Why does our phishing simulation show clicks that nobody made?
    - phishing test false positives bot clicks
    - People swear they never opened the link, but the test says they did. What happened?
  nearMisses:
    - Why do real phishing emails get past our filter?
  answer: False clicks in phishing simulations usually come from mail filters, link scanners or previews that open links automatically. Signs are clicks within seconds of delivery or from a security vendor's network addresses.
  steps:
    - Follow the vendor's guide to excluding scanner traffic, and correct the records.
  practice: true
capture-passwords:
  demand: 3
  leads: 'no'
  questions:
    - Should a phishing simulation store the passwords that people type in?
    - record real passwords in phishing test?
    - Our fake login page could save what staff enter. Should we keep it?
  opposites:
    - Should a phishing test discard any password entered?
  nearMisses:
    - How should our application store passwords?
  answer: A phishing simulation should record only that someone submitted the form, never the password. Storing real passwords creates a new risk and adds nothing to the lesson.
  steps:
    - Turn off credential capture, and reset any passwords already collected.
  practice: true
brand-lures:
  demand: 3
  questions:
    - What are the risks of using real brands in phishing simulations?
    - phishing test company logo trademark
    - Our test email copies a bank's or tax office's logo. What could go wrong?
  nearMisses:
    - What do we do when criminals copy our brand?
  answer: Using a real brand or public body in a phishing test can raise trade mark or impersonation complaints and send worried staff to the real organisation. Invented brands, or your own internal systems, are safer.
  steps:
    - Get permission before imitating an outside organisation.
  practice: true
phishing-test-not-training:
  demand: 2
  leads: 'no'
  questions:
    - Can phishing simulations replace awareness training?
    - phishing tests alone enough as training?
    - We send fake scam emails every month. Can we drop the security course?
  opposites:
    - Do we still need awareness training if we run phishing tests?
  nearMisses:
    - Can awareness training replace email filtering?
  answer: Phishing simulations practise one skill. Staff still need training on your policies, data handling, passwords, devices and incident reporting, and auditors usually ask for those records separately.
  steps:
    - Use simulation results to choose topics for the course.
  practice: true
training-not-enough:
  demand: 2
  leads: 'no'
  questions:
    - Is training alone enough to stop phishing?
    - awareness training sufficient against phishing?
    - Everyone has done the scam email course. Can we rely on that to keep us safe?
  opposites:
    - Do we need technical phishing defences as well as training?
  nearMisses:
    - Is a phishing test enough to count as training?
  answer: Some phishing will fool even trained people, so you also need filtering, email authentication and strong multi-factor authentication. PCI DSS requires automated anti-phishing mechanisms, which training alone does not satisfy.
  steps:
    - Check what an attacker could do with one stolen password.
  clauses: ["pci-dss:5.4"]
  practice: true
spot-phishing:
  demand: 1
  questions:
    - How can employees recognise a phishing email?
    - signs of phishing
    - What should I tell my team to look out for in a dodgy message?
  nearMisses:
    - How do we block phishing emails?
  answer: The main signs of phishing are an unexpected request, pressure or secrecy, a demand for a login, code or payment, and a sender or link that does not match. Good spelling proves nothing, so check through a channel you already trust.
  steps:
    - Tell staff to report anything doubtful without replying or clicking.
  practice: true
vishing-deepfake:
  demand: 3
  questions:
    - How do we train staff against phone scams and deepfakes?
    - vishing smishing deepfake awareness
    - Someone rang sounding exactly like our boss. How do we prepare people for that?
  nearMisses:
    - Must deepfakes be labelled?
  answer: "Teach staff to verify the request instead of judging the voice or face: end the call, ring back on a known number and never share codes. Leaders should say openly that nobody will be blamed for checking."
  steps:
    - Rehearse a call-back with finance and help desk staff.
  practice: true
encourage-reporting:
  demand: 2
  questions:
    - How do we get employees to report security mistakes and suspicious emails?
    - encourage incident reporting no-blame
    - People here keep quiet when they've clicked something bad. How do we change that?
  nearMisses:
    - When must we report an incident to a regulator?
  answer: "People report security problems when it is easy and safe: offer one well-known route, reply quickly, thank them for false alarms and do not punish honest mistakes. ISO 27001 expects a simple reporting channel that staff know about."
  steps:
    - Add a report button and share examples of reports that helped.
  clauses: ["iso-27001:A.6.8"]
  practice: true
phishing-evidence:
  demand: 3
  questions:
    - What evidence of phishing simulations do auditors want?
    - phishing campaign audit evidence
    - The auditor asked about our fake email tests. What should I hand over?
  nearMisses:
    - What evidence of awareness courses do auditors want?
  answer: For phishing simulations, auditors usually want the dates, the audience, a sample message, the results and proof of follow-up. They check that tests ran as often as your policy says, rather than that nobody clicked.
  steps:
    - Export a report after each campaign.
  practice: true
evidence:
  demand: 1
  questions:
    - What training evidence do auditors ask for?
    - proof of training for audit
    - The audit is next week. How do I show that our people did their courses?
  nearMisses:
    - What evidence shows that someone is competent?
  answer: Auditors usually ask for the training material, a full list of staff with start dates, and dated completion records, then sample new joiners and existing staff. They also look for quiz results and follow-up of anyone overdue.
  steps:
    - Reconcile the completion report with the HR list before sending it.
  practice: true
record-contents:
  demand: 2
  questions:
    - What should a training record contain?
    - training log fields
    - I'm making a sheet of who did which course. What columns do I need?
  nearMisses:
    - What should a training policy contain?
  answer: A training record should show the person, the course and its version, the date, the trainer or provider, any assessment result and when a refresher is due. Keep a copy of the material with it.
  steps:
    - Use one format across all teams.
  practice: true
record-retention:
  demand: 1
  questions:
    - How long should training records be kept?
    - training record retention period
    - Our course attendance files go back years. When can we throw them out?
  nearMisses:
    - How long should audit logs be kept?
  answer: Training records are commonly kept for the length of employment plus the local period for legal claims. ISO 27001 fixes no period, HIPAA requires six years for privacy training documentation, and some safety laws set their own.
  steps:
    - Put the period and its reason in your retention schedule.
  clauses: ["iso-27001:7.5.3", "hipaa:164.530(j)"]
  practice: true
signatures:
  demand: 3
  leads: 'no'
  questions:
    - Do security training records need a handwritten signature?
    - wet signature needed on awareness training log?
    - Our online security course logs who finished. Must people sign a paper sheet as well?
  opposites:
    - Is an electronic completion record enough for security training?
  nearMisses:
    - Do contracts need a handwritten signature?
  answer: An electronic record that ties a named person to a course and a date is enough for security and privacy audits. Platform logs, submitted quizzes and video call attendance reports all serve.
  steps:
    - Make sure that people use their own accounts and cannot edit the log.
  practice: true
certificates:
  demand: 3
  leads: 'no'
  questions:
    - Does each employee need a certificate for awareness training?
    - awareness training certificates required?
    - Must I print a diploma for everyone who sat the security course?
  opposites:
    - Is a completion report enough without individual certificates?
  nearMisses:
    - Does an internal auditor need a certificate?
  answer: Individual certificates are not needed for awareness training; a dated report of who completed which course is enough. Certificates matter where law or a scheme requires a qualification, such as first aid or operating certain machinery.
  steps:
    - Save the completion report at the end of each cycle.
  practice: true
completion-rate:
  demand: 1
  questions:
    - What training completion rate do auditors expect?
    - is 100% training completion needed
    - We're at 94 per cent on the staff course. What number do we have to reach?
  nearMisses:
    - What pass mark should the quiz have?
  answer: Auditors test against your policy, which usually means that everyone in scope is trained on time; there is no official tolerance such as 95%. A few gaps are easier to defend when they are explained, chased and closed.
  steps:
    - List everyone outstanding, with the reason and a new date.
  practice: true
missed-before-audit:
  demand: 1
  questions:
    - What happens in an audit if some employees missed their training?
    - late training audit finding
    - I just found that two new starters did the course months late. How will the auditor treat it?
  nearMisses:
    - What should we do about someone who refuses training?
  answer: An isolated missed or late training is usually a minor nonconformity in an ISO audit or an exception in a SOC 2 report, and rarely changes the overall result. Widespread or repeated gaps can be treated as a failed control.
  steps:
    - Train the people now, record the true date and fix the cause.
  practice: true
backdate:
  demand: 2
  leads: 'no'
  questions:
    - Can we backdate training records before an audit?
    - backdating training log ok?
    - Someone did the course today but it was due in March. Can I put March on the sheet?
  opposites:
    - Must training records show the true completion date?
  nearMisses:
    - Can we record a past session that really took place?
  answer: Backdating a training record is falsifying evidence, which is far more serious than late training and can cost a certificate or bring legal liability. Record the real date and explain the delay.
  steps:
    - Log the lapse and the corrective action.
  practice: true
no-records:
  demand: 3
  questions:
    - What can we do if training took place but was never recorded?
    - lost training records reconstruct
    - We ran the session in May but nobody took names. How do we prove it?
  nearMisses:
    - Can we backdate a course that was taken late?
  answer: Rebuild the training record from real traces, such as calendar invitations, call logs, slides and attendees' confirmations, and mark it with the date on which you compiled it. If the proof is thin, repeat the session.
  steps:
    - Make taking attendance part of every session.
  practice: true
leavers-records:
  demand: 3
  leads: 'yes'
  questions:
    - Should we keep training records of people who left during the audit period?
    - keep ex-employee training records for audit?
    - Someone quit in June. Might the auditor still want proof that she did the course?
  opposites:
    - Can we delete training records as soon as someone leaves?
  nearMisses:
    - Should we keep a leaver's mailbox?
  answer: Auditors can sample anyone who worked for you during the period, including people who have since left. Some platforms erase history with the account, so export training records first and keep them for your set retention period.
  steps:
    - Archive leavers in the training platform instead of deleting them.
  practice: true
previous-employer:
  demand: 3
  questions:
    - Does training from a previous employer count?
    - accept prior training new hire
    - Our new colleague did a security course at her last job. Does she need ours?
  nearMisses:
    - Does a contractor's training from their own employer count?
  answer: Earlier training can count towards general skills and qualifications if you verify it and it is still current. It cannot cover your own policies, systems and reporting routes, so new joiners still need your induction.
  steps:
    - File the earlier certificate and assign the company-specific part.
  practice: true
staff-interviews:
  demand: 2
  questions:
    - What do auditors ask employees to test their awareness?
    - auditor staff interview awareness questions
    - The auditor may stop people at their desks. What will they be asked?
  nearMisses:
    - What do auditors ask top management?
  answer: Auditors usually ask staff where to find the policy, what it means for their job, how they would report a problem and what happens if rules are broken. They want answers in people's own words, with no recital.
  steps:
    - Send a one-page reminder and tell people to answer honestly.
  clauses: ["iso-27001:7.3"]
  practice: true
informal-counts:
  demand: 3
  leads: 'yes'
  questions:
    - Can team meetings and toolbox talks count as training?
    - lunch and learn counts as training?
    - We spent fifteen minutes on scams at the all-hands. Can I log that as training?
  opposites:
    - Does training have to be a formal course to count?
  nearMisses:
    - Can a management review be held in a team meeting?
  answer: Team briefings and toolbox talks count as training when they have a clear topic and you record the date, presenter and attendees. They do not replace a course or qualification that a law specifically requires.
  steps:
    - Save the notes and catch up anyone who was absent.
  practice: true
records-personal:
  demand: 3
  leads: 'yes'
  questions:
    - Are training records personal data under the GDPR?
    - quiz scores personal data?
    - Does our list of who passed which course fall under European privacy rules?
  opposites:
    - Are named training records outside the GDPR?
  nearMisses:
    - Is AI training data personal data?
  answer: Named training records and quiz scores relate to identifiable people, so they are personal data under the GDPR. An outside training platform is normally your processor and needs a processing contract.
  steps:
    - Cover training in the staff privacy notice and restrict access to scores.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 28"]
customer-asks:
  demand: 3
  questions:
    - How do we prove our staff training to a customer?
    - customer wants training evidence
    - A client wants proof that our people get security lessons. What is safe to send?
  nearMisses:
    - How do we check a supplier's training?
  answer: Give a customer the course outline, the frequency and the overall completion rate, or an audit report that covers training. Avoid sending named records unless the contract calls for them, and then only for the staff on that account.
  steps:
    - Keep a one-page training summary ready.
  practice: true
competence-vs-awareness:
  demand: 1
  questions:
    - What is the difference between competence, training and awareness?
    - competence vs awareness 7.2 7.3
    - The standard talks about people being "competent" and also "aware". How do those differ?
  nearMisses:
    - What is the difference between a policy and a procedure?
  answer: Competence is the ability to do a particular job properly; awareness is knowing the policy, your part in it and the consequences of ignoring it. Training is one way to build either. ISO management standards require evidence of competence.
  steps:
    - Define competence by role and run awareness for everyone.
  clauses: ["iso-9001:7.2", "iso-9001:7.3", "iso-27001:7.2"]
prove-competence:
  demand: 1
  questions:
    - How do we demonstrate competence to an ISO auditor?
    - evidence of competence examples
    - How do I prove that our people actually know how to do their jobs?
  nearMisses:
    - How do we show that staff attended awareness training?
  answer: Define what each role needs, then keep evidence that the holder has it through education, training or experience. Usual evidence is a CV, qualifications, observed work, test results or a supervisor's sign-off, with actions for any gap.
  steps:
    - Compare each key role's requirements with its holder's file.
  clauses: ["iso-9001:7.2", "iso-27001:7.2"]
  practice: true
matrix-what:
  demand: 1
  questions:
    - What is a competence matrix?
    - skills matrix training matrix how to make
    - Someone suggested a grid of who can do what. How does that work?
  nearMisses:
    - What is a risk matrix?
  answer: A competence or skills matrix lists people against the skills their roles need, showing required and actual levels, such as learning, supervised, independent and able to teach. It reveals gaps, expiring qualifications and tasks that only one person can do.
  steps:
    - Start with the tasks where a mistake matters most.
  practice: true
matrix-required:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 9001 or ISO 27001 require a training matrix?
    - skills matrix mandatory ISO?
    - The consultant says we can't be certified without a grid of everyone's skills. Is that so?
  opposites:
    - Can we meet the ISO competence clause without a matrix?
  nearMisses:
    - Does ISO 9001 require a yearly training plan?
  answer: ISO 9001 and ISO 27001 require you to define the competence needed and keep evidence of it, in any format. A matrix is convenient, but role descriptions with personnel records work too.
  steps:
    - Choose the format that you will really keep current.
  clauses: ["iso-9001:7.2", "iso-27001:7.2"]
  practice: true
experience-counts:
  demand: 2
  leads: 'yes'
  questions:
    - Can experience alone show competence under ISO standards?
    - experience instead of qualifications ISO 7.2?
    - Our best technician has twenty years on the job and no diplomas. Can that satisfy the ISO auditor?
  opposites:
    - Do ISO standards insist on formal qualifications?
  nearMisses:
    - How many years of experience does a certification body's auditor need?
  answer: ISO management standards accept competence based on education, training or experience, so experience can be enough if you keep evidence of it. Any licence that the law requires for the task is still needed.
  steps:
    - Record the work history and a manager's dated assessment.
  clauses: ["iso-9001:7.2", "iso-27001:7.2"]
  practice: true
security-lead-cert:
  demand: 2
  leads: 'no'
  questions:
    - Does the person running ISO 27001 need a CISSP or Lead Implementer certificate?
    - security manager certification required for ISO 27001?
    - I've been put in charge of our ISO security project. Must I pass an exam first?
  opposites:
    - Can someone without security certificates run our ISMS?
  nearMisses:
    - Which security qualification is worth taking?
  answer: ISO 27001 requires competence but no personal certificate such as CISSP or Lead Implementer. Experience, mentoring and courses all count, provided that you keep evidence.
  steps:
    - Write down what the role needs and how you meet it.
  clauses: ["iso-27001:7.2"]
internal-auditor-training:
  demand: 2
  questions:
    - What training does an internal auditor need for ISO audits?
    - internal auditor course requirement
    - I've been asked to check our own departments against the standard. What do I need to learn?
  nearMisses:
    - What qualifications does a certification auditor need?
  answer: An ISO internal auditor needs to know the standard, audit technique and the area audited, but needs no certificate. A one- or two-day course followed by a supervised audit is the usual route.
  steps:
    - Shadow an experienced auditor and keep a log of your audits.
  clauses: ["iso-9001:9.2"]
  practice: true
lead-auditor-vs-implementer:
  demand: 2
  questions:
    - What is the difference between Lead Auditor and Lead Implementer courses?
    - lead auditor vs lead implementer
    - There are two five-day ISO courses on offer. Which suits someone building the system?
  nearMisses:
    - What is the difference between an internal and an external audit?
  answer: A Lead Implementer course teaches you to build and run a management system; a Lead Auditor course teaches you to plan and lead audits of one. Each usually takes up to five days with an exam, and neither certifies your organisation.
  steps:
    - Choose the implementer course if you are preparing your own organisation.
  practice: true
which-qualification:
  demand: 2
  questions:
    - Which professional qualification suits a compliance or security career?
    - CISSP vs CISM vs CISA vs CIPP
    - I'm new to compliance work and want letters after my name. Which exam fits?
  nearMisses:
    - Which certification should our company get?
  answer: "Choose by role: CISA for IT audit, CISM for security management, CISSP for broad security, CRISC for IT risk, and CIPP or CIPM for privacy. The first four need years of experience, so beginners often start with Security+ or a foundation course."
  steps:
    - Check job adverts in your market and each body's entry rules.
  practice: true
dpo-qualification:
  demand: 3
  questions:
    - What qualifications does a data protection officer need under the GDPR?
    - DPO training certificate requirement
    - We want to make a colleague our official privacy officer. What must she have studied?
  nearMisses:
    - What privacy training do ordinary staff need?
  answer: The GDPR requires a data protection officer to have expert knowledge of data protection law and practice, but prescribes no certificate. The organisation must provide the resources to keep that knowledge current.
  steps:
    - Record the person's experience and budget for continuing training.
  clauses: ["gdpr:Art. 37", "gdpr:Art. 38"]
needs-analysis:
  demand: 2
  questions:
    - How do we carry out a training needs analysis?
    - identify training needs
    - How do I work out who needs which course instead of guessing?
  nearMisses:
    - How do we carry out a compliance gap analysis?
  answer: A training needs analysis compares what each role must know and do with what its holders can do now. Draw on legal duties, risks, incidents, audit findings and planned changes, then rank the gaps by the harm they could cause.
  steps:
    - Ask each manager for the three gaps that matter most.
  practice: true
on-the-job:
  demand: 3
  questions:
    - How do we document on-the-job training?
    - OJT sign-off record
    - New people here learn by shadowing a colleague. How do we put that on paper?
  nearMisses:
    - How do we document an online course?
  answer: Document on-the-job training with a task checklist showing the trainee, trainer, dates and procedure used. A competent person signs each task off after watching it done correctly without help.
  steps:
    - Keep trainees supervised until the sign-off.
  practice: true
competence-gap:
  demand: 3
  questions:
    - What must we do when someone is not yet competent for their role?
    - close competence gap ISO
    - We promoted someone who can't do part of the job yet. What does the standard expect?
  nearMisses:
    - What do we do when someone misses a course deadline?
  answer: ISO management standards require you to close a competence gap, check that the action worked and keep evidence. Training is one remedy; mentoring, reassigning the task and hiring are others.
  steps:
    - Agree a dated plan and supervise the work meanwhile.
  clauses: ["iso-9001:7.2", "iso-27001:7.2"]
trainer-qualification:
  demand: 3
  questions:
    - Who is qualified to deliver internal training?
    - internal trainer qualification
    - A senior colleague teaches our new starters. What credentials should he have?
  nearMisses:
    - Who should own the training programme?
  answer: Anyone who knows the subject and can explain it may deliver most internal training; ISO management standards require no teaching certificate. Some regulated subjects, such as first aid or certain machinery, need an approved trainer under national law.
  steps:
    - Note why each trainer is competent for the topic.
  practice: true
retrain-triggers:
  demand: 2
  questions:
    - When is retraining needed outside the regular cycle?
    - retraining triggers role or procedure change
    - Apart from the yearly course, what events mean that people need teaching again?
  nearMisses:
    - How often is the regular refresher due?
  answer: Retrain when someone changes role, when a procedure, system or law changes materially, after a long absence, or when an incident or audit reveals a gap in knowledge. Small edits usually need only a notice.
  steps:
    - Add a training question to your change and incident forms.
  practice: true
effectiveness:
  demand: 1
  questions:
    - How do we measure whether training is effective?
    - training effectiveness evaluation methods
    - People finish the course, but how can I tell whether it made any difference?
  nearMisses:
    - How do we measure training completion?
  answer: "Measure training by what people can do afterwards: a test at the end, observation or interviews some weeks later, and trends in errors, incidents and reports. Decide the expected change beforehand and compare it with a baseline."
  steps:
    - Pick one behaviour per course and check it after one to three months.
  practice: true
attendance-not-effective:
  demand: 2
  leads: 'no'
  questions:
    - Does an attendance sheet prove that training was effective?
    - sign-in sheet enough for effectiveness?
    - Everybody signed the register. Does that show the course worked?
  opposites:
    - Do we need more than attendance to show that training worked?
  nearMisses:
    - How long must attendance sheets be kept?
  answer: An attendance sheet shows only who was there. ISO 9001 requires you to check that action taken to build competence worked, which is usually done by a test, observed work or a review of results.
  steps:
    - Add a dated effectiveness check to the training record.
  clauses: ["iso-9001:7.2"]
  practice: true
quiz-pass-mark:
  demand: 2
  questions:
    - What pass mark should a compliance training quiz have?
    - awareness quiz passing score
    - We're adding questions at the end of the course. How many should people have to get right?
  nearMisses:
    - What completion rate do auditors expect?
  answer: A pass mark of 80% is the most common choice for compliance quizzes; ISO 27001, SOC 2 and HIPAA set none. Use questions about real situations, and require full marks on anything critical to safety.
  steps:
    - State the pass mark in your training procedure.
  practice: true
failed-quiz:
  demand: 3
  questions:
    - What should happen when someone fails a training assessment?
    - failed compliance quiz retake
    - A colleague has flunked the end-of-course test twice. What next?
  nearMisses:
    - What should happen when someone fails a phishing test?
  answer: Let someone who fails a training assessment review the material and retake it, with personal coaching after repeated failures. Keep them from unsupervised high-risk tasks until they pass, and review any question that many people get wrong.
  steps:
    - Record the attempts and the support given.
  practice: true
kpis:
  demand: 2
  questions:
    - Which training metrics should we report to management?
    - awareness programme KPIs
    - The leadership team wants one slide on staff training. Which numbers go on it?
  nearMisses:
    - Which phishing test metrics matter?
  answer: Report on-time completion, overdue people by team, coverage of high-risk roles, assessment results and one or two behaviour measures, such as scam reports or incidents caused by error. Show each against a target and over time.
  steps:
    - Add the decision or support that you need from management.
  practice: true
kirkpatrick:
  demand: 3
  questions:
    - What is the Kirkpatrick model of training evaluation?
    - Kirkpatrick four levels
    - Someone mentioned four levels for judging a course. What are they?
  nearMisses:
    - What are the levels of a maturity model?
  answer: "The Kirkpatrick model evaluates training at four levels: learners' reaction, what they learned, how their behaviour changed, and the results for the organisation. It is optional, and the last two levels give the strongest evidence that training worked."
  steps:
    - Use the higher levels for your riskiest topics.
  practice: true
engagement:
  demand: 2
  questions:
    - How do we make compliance training more engaging?
    - staff bored by mandatory training
    - Everyone clicks through the course without reading. How can we make it stick?
  nearMisses:
    - How do we chase people who have not started the course?
  answer: Keep compliance training short, specific to the job and based on real cases, and spread it across the year. Let people practise decisions, have managers discuss it and let those who pass a first test skip optional basics.
  steps:
    - Replace one generic module with a story from your own organisation.
  practice: true
culture:
  demand: 3
  questions:
    - How do we build a security culture?
    - improve security culture champions
    - People see security as IT's problem. How do we get them to care?
  nearMisses:
    - How do we set up an awareness course?
  answer: A security culture grows when leaders follow the rules themselves, the safe way is also the easy way and people are thanked for speaking up. Volunteer champions in each team help by answering questions and passing back what gets in the way.
  steps:
    - Ask staff which rule they most often work around, and fix it.
  practice: true
retraining-as-fix:
  demand: 3
  questions:
    - Why do auditors reject retraining as a corrective action?
    - operator retrained human error root cause
    - We answered a finding with "staff were reminded" and it bounced. Why?
  nearMisses:
    - When is retraining needed after a change?
  answer: Retraining fixes a problem only when lack of knowledge caused it. Auditors expect you to ask why the error was possible, such as an unclear procedure, workload or poor design, and to remove that cause.
  steps:
    - Redo the root cause analysis and look for a change to the process.
  clauses: ["iso-27001:10.2"]
  practice: true
tabletop-training:
  demand: 3
  questions:
    - How should the incident response team be trained?
    - incident responder training exercises
    - We've named people to handle a cyber attack. How do we get them ready?
  nearMisses:
    - What should an incident response plan contain?
  answer: Train incident responders on their own roles in the plan, then rehearse with a realistic tabletop exercise, usually at least yearly and including deputies. Under PCI DSS, a targeted risk analysis sets how often responders are trained.
  steps:
    - Record who took part and what you changed afterwards.
  clauses: ["pci-dss:12.10"]
  practice: true
online-attendance-evidence:
  demand: 2
  leads: 'yes'
  questions:
    - Can an online meeting's attendance report serve as training evidence?
    - Teams or Zoom attendee log valid training record?
    - We ran awareness training by video call with no sign-in sheet; can the participant list be used?
  opposites:
    - Does ISO 27001 require signed attendance sheets?
  nearMisses:
    - Is attendance enough to prove competence?
  answer: A video meeting's attendance report is normally accepted as evidence that people attended training; ISO 27001 requires no signatures. It does not show understanding, so keep the date, the material and any quiz results with it.
  steps:
    - Export the report now and follow up absentees.
  clauses: ["iso-27001:7.2", "iso-27001:A.6.3"]
  practice: true
security-champion:
  demand: 3
  questions:
    - What is a security champion and how many are needed?
    - security champions ratio
    - Should each team have someone who looks out for security?
    - What does a security ambassador do?
  nearMisses:
    - Do we need a CISO?
  answer: A security champion is a team member who promotes secure practice and links colleagues to the security function. Mainstream standards set no number; one per team or site is usual.
  steps:
    - Recruit volunteers and give them time for it.
  practice: true
test-out:
  demand: 3
  questions:
    - When can staff test out of annual awareness training?
    - pre-test instead of refresher
    - Our veterans know it all; may they just take the quiz?
    - Is a knowledge check an acceptable substitute for the course?
  nearMisses:
    - What pass mark should a quiz have?
  answer: Staff can test out of awareness training where your policy allows it and no law, standard or contract requires the training itself. ISO 27001 prescribes no format, but everyone should still receive what has changed.
  steps:
    - Write the option into your policy and keep the results.
  practice: true
