screening-what:
  demand: 1
  questions:
    - What background checks does ISO 27001 expect?
    - pre-employment screening checks
    - We're hiring and the auditor wants new people vetted. What should we check?
  nearMisses:
    - What checks should we run on a supplier?
  answer: ISO 27001 expects screening that is lawful and proportionate to the role and the information involved. Identity, references and qualifications are the usual base, with more for sensitive roles where national law allows.
  steps:
    - Define the checks for each type of role.
  clauses: ["iso-27001:A.6.1"]
  practice: true
criminal-everyone:
  demand: 1
  leads: 'no'
  questions:
    - Does ISO 27001 require a criminal record check for every employee?
    - DBS check mandatory for all staff for ISO?
    - Do we have to run police checks on the whole team to get our security certificate?
  opposites:
    - Can we meet ISO 27001 without criminal record checks on everyone?
  nearMisses:
    - May we lawfully run a criminal record check?
  answer: ISO 27001 does not require criminal record checks for everyone. Screening must fit the role's risk and stay within the law, and many countries restrict such checks.
  steps:
    - Record which roles need one and why.
  clauses: ["iso-27001:A.6.1"]
criminal-lawful:
  demand: 2
  questions:
    - When may an employer check criminal records under the GDPR?
    - criminal background check legal EU
    - A client wants police checks on our European staff, and they've agreed. Where do we stand?
  nearMisses:
    - Does ISO 27001 require criminal record checks?
  answer: Under the GDPR an employer may process criminal record data only where EU or national law authorises it, and needs a lawful basis too. A client's demand or the candidate's consent is not enough by itself.
  steps:
    - Check the rule for the country and role before asking.
  clauses: ["gdpr:Art. 10", "gdpr:Art. 6"]
credit-checks:
  demand: 3
  questions:
    - When is a credit check on a candidate justified?
    - employee credit check allowed
    - We're hiring a bookkeeper and wonder about looking at her debts. When is that reasonable?
  nearMisses:
    - How do we check a supplier's credit?
  answer: A credit check on a candidate is usually justified only for roles with real financial authority or where sector rules expect it. National law differs, and some countries and US states restrict or ban it.
  steps:
    - Check local law and tell the candidate first.
  practice: true
screening-existing:
  demand: 2
  questions:
    - What should we do about existing staff who were never screened?
    - retrospective background checks current employees
    - Half the team joined before we did any vetting. How do we handle them for the audit?
  nearMisses:
    - How often should screening be repeated?
  answer: Auditors usually test screening on people hired since your policy began. For earlier staff, record a risk-based decision and check those in sensitive roles, with notice and within national law.
  steps:
    - State the start date in your screening policy.
  practice: true
rescreening:
  demand: 3
  questions:
    - How often should employees be re-screened?
    - repeat background checks frequency
    - We vetted everyone when they joined. When should we do it again?
  nearMisses:
    - What about staff who were never screened?
  answer: ISO 27001 expects screening to continue over time in proportion to risk, but sets no interval. Employers commonly repeat it on a move into a sensitive role, and every few years for the most sensitive, where lawful.
  steps:
    - Put the triggers in your policy and tell staff.
  clauses: ["iso-27001:A.6.1"]
  practice: true
start-before-check:
  demand: 2
  questions:
    - What if a new hire starts before the background check is complete?
    - start date screening pending
    - She begins on Monday and her references haven't come back. What should we do?
  nearMisses:
    - What if a background check reveals a problem?
  answer: If screening is late, delay the start or limit the person's access until it is done, and record an approved exception. Checks that the law requires before work begins, such as the UK right-to-work check, cannot wait.
  steps:
    - Make offers conditional on satisfactory checks.
  clauses: ["iso-27001:A.6.1"]
  practice: true
screen-contractors:
  demand: 2
  leads: 'yes'
  questions:
    - Does ISO 27001 screening apply to contractors and temps?
    - vet contractors too?
    - An agency worker will use our systems for three months. Should she be checked like an employee?
  opposites:
    - Are contractors exempt from screening?
  nearMisses:
    - Do contractors need security training?
  answer: ISO 27001 screening covers contractors and temporary staff as well as employees, in proportion to their access. The agency or supplier can do the checks under its contract with you.
  steps:
    - Get written confirmation that the checks were done.
  clauses: ["iso-27001:A.6.1"]
adverse-result:
  demand: 2
  questions:
    - What should we do if a background check reveals a problem?
    - failed background check next steps
    - An old conviction came up for our preferred candidate. How do we decide?
  nearMisses:
    - When may we ask about convictions?
  answer: Confirm that an adverse result is accurate, let the candidate explain, and weigh its relevance, seriousness and age against the role. National law may bar you from considering spent convictions or require notices before you withdraw an offer.
  steps:
    - Record the reasoning and restrict who sees it.
  practice: true
fcra:
  demand: 3
  questions:
    - What does the US Fair Credit Reporting Act require for background checks?
    - FCRA employer disclosure adverse action
    - We're using a vetting company for an American hire. What must we tell the candidate?
  nearMisses:
    - What does the GDPR require for background checks?
  answer: The US Fair Credit Reporting Act requires a stand-alone disclosure and written authorisation before you order a report from a screening company. Before rejecting someone over it, give them the report, a summary of their rights and time to respond, then a final notice.
  steps:
    - Check state and city rules as well.
  practice: true
screening-evidence:
  demand: 2
  questions:
    - What evidence of background checks do auditors want?
    - proof of screening for audit
    - The auditor picked five recent hires and asked about their vetting. What do I show?
  nearMisses:
    - How long may we keep a criminal record certificate?
  answer: Auditors usually want a dated record, for each sampled hire, of which checks were done, by whom and that the outcome was reviewed. They rarely need the detailed results.
  steps:
    - Show a completion record or a redacted report.
  practice: true
screening-retention:
  demand: 3
  questions:
    - How long should background check results be kept?
    - DBS certificate retention
    - We've got copies of people's police checks going back years. How long should we hold them?
  nearMisses:
    - How long should we keep rejected candidates' CVs?
  answer: Keep detailed background check results only until the hiring decision and any dispute are settled, commonly no more than six months, unless national or sector law says otherwise. After that, keep just the date, type and outcome.
  steps:
    - Destroy old copies securely.
  practice: true
social-media-candidates:
  demand: 2
  questions:
    - May we check candidates' social media under the GDPR?
    - social media screening applicants
    - I'd like to look up an applicant's Instagram before the interview. What are the limits?
  nearMisses:
    - May we monitor employees' social media?
  answer: A public profile is still personal data under the GDPR, so checking it needs a lawful basis. Regulators' guidance limits checks to what is relevant to the job, usually professional profiles, with candidates told beforehand.
  steps:
    - Never ask for passwords or connect under a false name.
  clauses: ["gdpr:Art. 6"]
  practice: true
right-to-work:
  demand: 2
  questions:
    - What is a right-to-work check?
    - right to work verification employer
    - How do we make sure that a new hire is legally allowed to work for us?
  nearMisses:
    - What is a criminal record check?
  answer: "A right-to-work check confirms that a person may lawfully do the job in that country. National law sets the method and timing: the UK check comes before work starts, while US employers complete Form I-9 within three business days of the start."
  steps:
    - Check every hire alike and diarise visa expiry dates.
  practice: true
remote-identity:
  demand: 2
  questions:
    - How do we verify the identity of a remote hire?
    - fake remote worker detection
    - We've never met our new developer in person. How do we know that he's who he claims?
  nearMisses:
    - How do we verify a caller to the help desk?
  answer: Verify a remote hire by checking an identity document against the live person, confirming past jobs through contacts that you find yourself, and making sure that the same person attends interviews and onboarding. Query mismatched delivery, bank or login locations.
  steps:
    - Send equipment only to the verified address.
  practice: true
health-questions:
  demand: 3
  questions:
    - When may we ask candidates about their health?
    - pre-employment medical questions
    - Our application form asks about past illnesses. What are we allowed to ask?
  nearMisses:
    - What may we record about an employee's sickness?
  answer: Ask candidates about health only where the job truly requires it or to arrange adjustments. National law differs; Great Britain and the US bar most health questions before a job offer.
  steps:
    - Remove general health questions from application forms.
  practice: true
drug-testing:
  demand: 3
  questions:
    - When may an employer test staff for drugs or alcohol?
    - workplace drug testing legal
    - We're thinking of random breath tests at work. What decides whether we can?
  nearMisses:
    - When may we ask candidates about their health?
  answer: Drug and alcohol testing depends on national law; in Europe it is generally justifiable only for safety-critical roles, under a clear policy. The results are health data and need strict confidentiality.
  steps:
    - Take local advice and consult staff before starting.
  practice: true
cv-retention:
  demand: 1
  questions:
    - How long may we keep unsuccessful candidates' CVs under the GDPR?
    - rejected applicant data retention
    - We filled the job and still have 80 applications. When must they go?
  nearMisses:
    - How long do we keep a former employee's file?
  answer: The GDPR allows applications to be kept only as long as needed and sets no figure. About six months, to cover discrimination claims, is common, though national guidance differs; a talent pool usually needs the candidate's agreement.
  steps:
    - State the period in your candidate privacy notice.
  clauses: ["gdpr:Art. 5"]
  practice: true
ai-recruitment:
  demand: 2
  leads: 'yes'
  questions:
    - Is AI that ranks job candidates high-risk under the EU AI Act?
    - AI CV ranking high-risk in EU?
    - Our Paris office uses an AI tool to score applicants and pick the best. Does that fall in the EU's high-risk group?
  opposites:
    - Does AI ranking of candidates escape the EU AI Act's high-risk category?
  nearMisses:
    - May a candidate be rejected with no human involved?
  answer: The EU AI Act lists AI for filtering applications and evaluating candidates as high-risk, with those duties starting on 2 December 2027. Data protection and discrimination law already apply.
  steps:
    - Ask the vendor for its bias testing and plan human oversight.
  clauses: ["eu-ai-act:Annex III", "eu-ai-act:Art. 113"]
auto-reject:
  demand: 3
  questions:
    - When may candidates be rejected automatically under the GDPR?
    - automated rejection applicants human review
    - Our hiring system turns people down without anyone reading their application. What are the rules in Europe?
  nearMisses:
    - Is recruitment AI high-risk under the EU AI Act?
  answer: The GDPR allows a solely automated rejection only if it is necessary for entering a contract, authorised by law or based on explicit consent. Under the contract or consent route, candidates must be able to get human intervention and contest the result.
  steps:
    - Have a person genuinely review rejections.
  clauses: ["gdpr:Art. 22"]
giving-references:
  demand: 3
  questions:
    - What may we say in a reference for a former employee?
    - giving employment reference rules
    - Another company is asking about someone who left us. How much should I tell them?
  nearMisses:
    - Which references should we take up for a new hire?
  answer: A reference should be accurate, fair and given with the person's knowledge; many employers confirm only dates and job title. National law differs, with Germany giving a right to a written reference and some regulated sectors prescribing the content.
  steps:
    - Route requests through HR and leave out health details.
  practice: true
jml:
  demand: 1
  questions:
    - What is a joiners, movers and leavers process?
    - JML process meaning
    - The auditor asked how we handle people arriving, changing jobs and going. What do they expect?
  nearMisses:
    - What is a user access review?
  answer: A joiners, movers and leavers process links each HR event to granting, changing or removing access and equipment. HR triggers it, a manager approves, IT acts, and a dated record shows each step.
  steps:
    - Use one checklist or ticket per person, contractors included.
  clauses: ["iso-27001:A.5.18"]
  practice: true
onboarding:
  demand: 1
  questions:
    - What should a compliance onboarding checklist include?
    - new starter security checklist
    - Someone joins next week. What has to be done to keep the auditor happy?
  nearMisses:
    - How do we onboard a supplier?
  answer: An onboarding checklist should cover completed screening, a signed contract with confidentiality terms, policy acknowledgement, the privacy notice, initial training, approved role-based access and a record of equipment issued.
  steps:
    - Date each step and keep the finished checklist.
  practice: true
contract-terms:
  demand: 2
  questions:
    - What must employment contracts say about security under ISO 27001?
    - information security clause employment contract
    - What do we need to add to our staff contracts about looking after information?
  nearMisses:
    - Which security clauses belong in a supplier contract?
  answer: ISO 27001 expects employment contracts to state the security responsibilities of both worker and organisation. They may refer to policies or a handbook rather than repeat them, and should be agreed before access is given.
  steps:
    - Take local advice before changing existing contracts.
  clauses: ["iso-27001:A.6.2"]
separate-nda:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require employees to sign a separate NDA?
    - standalone staff NDA mandatory?
    - Our job contracts already have a secrecy clause. Does the auditor need a second document as well?
  opposites:
    - Is a confidentiality clause in the employment contract enough?
  nearMisses:
    - Can an NDA stop someone from whistleblowing?
  answer: A confidentiality clause in the employment contract satisfies ISO 27001 if it meets your needs and is reviewed regularly. A separate agreement is useful for people who have no such clause, such as interns.
  steps:
    - Check that the clause continues after employment ends.
  clauses: ["iso-27001:A.6.6"]
policy-acknowledgement:
  demand: 2
  questions:
    - How should staff acknowledge policies?
    - policy sign-off evidence employees
    - How do we prove that everyone has read the rules?
  nearMisses:
    - Who must approve a policy?
  answer: Record each person's name, the policy version and the date; an electronic tick is enough. Collect it on joining and after significant changes, and yearly where a framework such as PCI DSS requires.
  steps:
    - Compare acknowledgements with the current staff list.
  clauses: ["pci-dss:12.6"]
  practice: true
training-frequency:
  demand: 1
  questions:
    - How often must staff have security awareness training?
    - compliance training frequency employees
    - Everyone did the security course when they joined. When do they need it again?
  nearMisses:
    - How often should staff be re-screened?
  answer: Security training on joining and once a year is the usual practice, and PCI DSS requires it. ISO 27001 asks for regular updates without fixing an interval.
  steps:
    - Set the interval in your policy and track completion.
  clauses: ["iso-27001:A.6.3", "pci-dss:12.6"]
  practice: true
training-records:
  demand: 2
  questions:
    - Which training and competence records do auditors want?
    - training matrix evidence
    - How do I show that our people are up to their jobs?
  nearMisses:
    - How often is training required?
  answer: ISO standards require you to define the competence that each role needs and keep evidence of it. Auditors usually accept job descriptions or a skills matrix, with CVs, certificates, dated training records and some check that the training worked.
  steps:
    - Note the gaps and how each will be closed.
  clauses: ["iso-27001:7.2", "iso-9001:7.2"]
  practice: true
training-overdue:
  demand: 3
  questions:
    - What should we do when staff do not complete mandatory training?
    - employee refuses compliance training
    - Three people, including a director, keep ignoring the course. How do we deal with that?
  nearMisses:
    - What if someone fails a phishing test?
  answer: Remind people who miss training, give them work time for it, then escalate to their manager and, if needed, restrict access or use the disciplinary process. Record long absences as exceptions, and apply the same rule to senior staff.
  steps:
    - Keep the reminders as evidence of follow-up.
  practice: true
contractor-training:
  demand: 3
  leads: 'yes'
  questions:
    - Do contractors and interns with system access need security training?
    - awareness training for temps required?
    - A summer student will have a login for eight weeks. Should she get the security briefing?
  opposites:
    - Can we leave temporary staff with system access out of awareness training?
  nearMisses:
    - Do contractors need background checks?
  answer: ISO 27001 expects everyone working under your control to know the security policy and their part in it, whatever their contract. A shorter briefing suited to the role can be enough.
  steps:
    - Record it as you would for an employee.
  clauses: ["iso-27001:7.3", "iso-27001:A.6.3"]
movers:
  demand: 2
  questions:
    - What should happen to access when an employee changes role?
    - internal transfer privilege creep
    - She moved from finance to sales and can still open the accounts. What should have happened?
  nearMisses:
    - What should happen when an employee leaves?
  answer: When someone changes role, remove the access that the old job needed as well as approving access for the new one. Give any handover overlap an end date.
  steps:
    - Have HR notify IT of every transfer.
  clauses: ["iso-27001:A.5.18"]
  practice: true
offboarding:
  demand: 1
  questions:
    - What should an employee offboarding checklist include?
    - leaver checklist
    - Someone's last day is Friday. What do we need to do?
  nearMisses:
    - How do we offboard a supplier?
  answer: For a leaver, disable accounts and sessions, change shared secrets, recover devices, keys and badges, hand over files and responsibilities, and remind them of continuing confidentiality duties. Record when each step was done.
  steps:
    - Check the apps that sit outside single sign-on.
  clauses: ["iso-27001:A.5.18", "iso-27001:A.5.11", "iso-27001:A.6.5"]
leaver-deadline:
  demand: 1
  questions:
    - How quickly must a leaver's access be removed?
    - deprovision terminated employee 24 hours
    - He left yesterday and his login still works. How long do we have?
  nearMisses:
    - How long may we keep a leaver's mailbox?
  answer: Remove a leaver's access by the end of their last day; policies commonly allow 24 hours at most. PCI DSS requires immediate revocation, while ISO 27001 fixes no deadline and auditors test you against your own.
  steps:
    - Keep the system timestamp as evidence.
  clauses: ["pci-dss:8.2", "iso-27001:A.5.18"]
  practice: true
dismissal-access:
  demand: 2
  questions:
    - How should access be handled when an employee is dismissed?
    - high-risk termination IT steps
    - We're letting our system administrator go tomorrow and it may turn nasty. How do we protect ourselves?
  nearMisses:
    - What procedure makes a dismissal fair?
  answer: "For a dismissal, arrange confidentially for access to end as the person is told: disable accounts, end sessions, collect devices and change any shared or administrator secrets that they knew. Preserve logs and confirm beforehand that someone else controls each system."
  steps:
    - Agree the exact time between HR and IT.
  practice: true
leaver-still-active:
  demand: 2
  questions:
    - What should we do on finding a former employee's account still active?
    - orphaned account found before audit
    - I've just seen that someone who left in May can still log in. What now?
  nearMisses:
    - How quickly should access be removed?
  answer: Disable the former employee's account, then check the logs for use since they left and treat any as a security incident. Compare all other leavers with active accounts, and record the lapse and its cause.
  steps:
    - Keep the log review to show the auditor.
  practice: true
equipment-unreturned:
  demand: 2
  questions:
    - What can we do if a leaver does not return company equipment?
    - ex-employee kept laptop
    - A remote worker quit and won't send the computer back. What are our options?
  nearMisses:
    - May a leaver buy their laptop?
  answer: Lock or wipe unreturned company equipment remotely, ask for it in writing with a prepaid collection, and assess whether data is at risk. Deducting its value from pay is restricted in many countries, so check national law first.
  steps:
    - Record the outcome in the asset register.
  practice: true
leaver-mailbox:
  demand: 1
  questions:
    - What should we do with a former employee's mailbox?
    - leaver email forwarding retention
    - She left last month and customers still write to her. How should we handle her inbox?
  nearMisses:
    - May we read a current employee's email?
  answer: Block sign-in to a leaver's mailbox, set an automatic reply naming a new contact, move needed business records and close it after a short period, commonly one to three months. Several European regulators object to automatic forwarding, and some expect faster closure.
  steps:
    - Let the person remove private messages before leaving.
  practice: true
long-leave:
  demand: 3
  questions:
    - What should happen to access during long-term leave?
    - disable account maternity leave sabbatical
    - A colleague will be away for nine months. What do we do with her logins?
  nearMisses:
    - What happens to access when someone leaves for good?
  answer: During long leave, suspend privileged and sensitive access and keep only what the person needs to stay in touch and see their pay. Apply one rule to all long absences, to avoid discrimination.
  steps:
    - Agree it beforehand and restore access for the return date.
  practice: true
leaver-took-data:
  demand: 2
  questions:
    - What should we do if a departing employee takes company data?
    - employee downloaded client list before leaving
    - Our salesman emailed himself the customer file and then resigned. How do we respond?
  nearMisses:
    - What if a leaver keeps the laptop?
  answer: If a leaver takes data, cut their access, preserve logs and devices, and establish what went. Take legal advice on demanding its return and deletion, and assess whether it is a personal data breach that you must report.
  steps:
    - Do not log in to their personal accounts.
  practice: true
hr-audit-evidence:
  demand: 1
  questions:
    - What will an auditor ask HR for?
    - HR evidence ISO 27001 SOC 2 audit
    - I run personnel and I'm on the audit timetable. What should I bring?
  nearMisses:
    - How do we audit payroll?
  answer: Auditors usually ask HR for lists of current staff, joiners and leavers, then sample screening, contracts, policy acknowledgements, training and exit checklists. They also ask for the organisation chart, job descriptions and disciplinary procedure.
  steps:
    - Reconcile leaving dates with IT's records beforehand.
  practice: true
separate-disciplinary:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 require a separate disciplinary process for security breaches?
    - dedicated security disciplinary policy needed?
    - Our handbook's misconduct procedure already covers breaking IT rules. Do we need a second one for the audit?
  opposites:
    - Can our ordinary HR disciplinary procedure satisfy ISO 27001?
  nearMisses:
    - Must we dismiss someone who breaks security policy?
  answer: The ordinary HR disciplinary procedure satisfies ISO 27001 if it is formal, known to staff and covers security violations.
  steps:
    - Name security breaches among its examples of misconduct.
  clauses: ["iso-27001:A.6.4"]
disciplinary-steps:
  demand: 1
  questions:
    - What are the steps of a fair disciplinary process?
    - disciplinary procedure steps
    - An employee has broken our rules. How do we deal with it properly?
  nearMisses:
    - How should a grievance be handled?
  answer: A fair disciplinary process investigates first, puts the allegation in writing, hears the employee, decides proportionately and allows an appeal. National law adds time limits and rights to be accompanied or to involve a works council.
  steps:
    - Check local rules before starting and keep notes.
  practice: true
must-dismiss:
  demand: 2
  leads: 'no'
  questions:
    - Do ISO 27001 or HIPAA require dismissal for a security violation?
    - must fire employee for policy breach?
    - Someone broke our data rules. Do the security standards force us to sack him?
  opposites:
    - Can a warning or retraining be enough for a security violation?
  nearMisses:
    - What procedure makes a dismissal for misconduct fair?
  answer: Neither ISO 27001 nor HIPAA demands dismissal for a security violation. They expect a suitable response, which can range from retraining to dismissal according to intent, harm and history, within employment law.
  steps:
    - Record the reasons and treat similar cases alike.
  clauses: ["iso-27001:A.6.4", "hipaa:164.308(a)(1)(ii)(C)"]
phishing-discipline:
  demand: 2
  questions:
    - How should we treat staff who fail a phishing test?
    - punish employees for clicking phishing
    - The same person clicked our fake scam email again. What should we do about her?
  nearMisses:
    - How often should we run phishing simulations?
  answer: Respond to failed phishing tests with coaching and better technical protection, since punishment discourages people from reporting real mistakes. Keep discipline for deliberate or reckless conduct, or a refusal to train.
  steps:
    - Track how many people report the test, as well as clicks.
  practice: true
snooping:
  demand: 2
  questions:
    - What should we do if an employee looks at records without a work reason?
    - staff snooping customer records
    - A receptionist looked up her neighbour's file out of curiosity. How serious is it?
  nearMisses:
    - May we look at an employee's files?
  answer: "Looking at personal records without a work reason is unauthorised access: preserve the logs, restrict the account and investigate it as misconduct. Assess it as a data breach too; in some countries it is also a crime."
  steps:
    - Decide promptly whether the regulator or the person must be told.
  practice: true
investigation:
  demand: 2
  questions:
    - How should a workplace investigation be run?
    - internal misconduct investigation steps
    - There's an allegation against a manager and I have to find out what happened. How do I go about it?
  nearMisses:
    - How do we investigate a security incident?
  answer: Appoint an impartial investigator, define the allegation, secure the evidence, interview the witnesses and the person accused, and report the facts. Keep it confidential and, where possible, have someone else decide the outcome.
  steps:
    - Take legal advice early if a crime may be involved.
  practice: true
suspension:
  demand: 3
  questions:
    - When should an employee be suspended during an investigation?
    - suspension pending investigation
    - We suspect someone of fraud. How do we decide whether to send him home while we look?
  nearMisses:
    - When should an account be suspended?
  answer: Suspend an employee only where needed to protect people, evidence or the business, after considering other duties or reduced access. Keep it short and normally paid; national law and the contract decide what is allowed.
  steps:
    - Confirm in writing that it implies no guilt.
  practice: true
warning-retention:
  demand: 3
  questions:
    - How long should disciplinary warnings stay on file?
    - written warning expiry
    - He was told off formally three years ago. How long does that count against him?
  nearMisses:
    - How long do we keep personnel files?
  answer: Your policy and national law set how long a warning lasts; six to twelve months is common in the UK. Once it expires, disregard it and keep the record only if you have a stated reason.
  steps:
    - Put the expiry date in the warning letter.
  practice: true
no-cases:
  demand: 3
  questions:
    - How do we evidence a disciplinary process that has never been used?
    - no disciplinary cases audit evidence
    - Nobody here has ever been in trouble. What do I show the auditor about discipline?
  nearMisses:
    - How do we evidence background checks?
  answer: With no disciplinary cases, show the approved procedure, proof that staff have been told about it and a confirmation that none arose in the period. Auditors may compare that with your incident log.
  steps:
    - Make sure that managers can explain the steps.
  practice: true
code-of-conduct:
  demand: 2
  questions:
    - What should an employee code of conduct cover?
    - staff code of ethics contents
    - We need to write down how our people should behave. What goes in?
  nearMisses:
    - What should a supplier code of conduct cover?
  answer: An employee code of conduct should cover honesty, respect and harassment, conflicts of interest, gifts and bribery, confidentiality, use of company property, how to raise concerns and the consequences of a breach.
  steps:
    - Have leadership approve it and staff acknowledge it.
  practice: true
monitoring-lawful:
  demand: 1
  questions:
    - When may an employer monitor staff under the GDPR?
    - employee monitoring legal
    - The boss wants to keep an eye on what people do on their work computers. What are the rules?
  nearMisses:
    - Must we monitor our networks for attacks?
  answer: Under the GDPR, staff monitoring needs a specific purpose and a lawful basis, must go no further than necessary and must be explained to staff. National employment law often adds conditions, such as works council agreement.
  steps:
    - Consider less intrusive options and assess the impact first.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 88"]
monitoring-notice:
  demand: 1
  leads: 'yes'
  questions:
    - Must we tell employees about routine monitoring under the GDPR?
    - notify EU staff of monitoring required?
    - We log what our European staff do on our systems. Do they have to be told?
  opposites:
    - May routine staff monitoring be kept secret under the GDPR?
  nearMisses:
    - Do we need employees' consent to monitor them?
  answer: The GDPR requires you to tell staff beforehand what monitoring data you collect, why, on what basis, who receives it and how long it is kept.
  steps:
    - Describe it in the staff privacy notice and acceptable use policy.
  clauses: ["gdpr:Art. 13", "gdpr:Art. 5"]
employee-consent:
  demand: 1
  questions:
    - Can we rely on employees' consent under the GDPR?
    - employee consent valid lawful basis HR
    - Our contracts say that staff agree to any use of their data. How far does that get us?
  nearMisses:
    - Do we need consent to use staff photos?
  answer: GDPR consent must be freely given, and regulators consider that employees can rarely refuse freely. Rely on the contract, legal obligations or legitimate interests for most HR data, and keep consent for truly optional things.
  steps:
    - Replace blanket consent clauses with a privacy notice.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 7"]
  practice: true
read-email:
  demand: 1
  questions:
    - When may an employer read an employee's work email?
    - access staff mailbox legal
    - A colleague is off sick and we need something from his inbox. How do we do that properly?
  nearMisses:
    - What should we do with a former employee's mailbox?
  answer: Open an employee's mailbox only for a specific, necessary reason, under a policy that they know about, searching narrowly and leaving private messages unread. National law differs, and some European countries are much stricter.
  steps:
    - Get written approval, log the access and tell the employee.
  practice: true
chat-messages:
  demand: 2
  questions:
    - When may managers read staff messages in Slack or Teams?
    - employer access private Teams chats
    - A manager wants me to export two colleagues' direct messages. What should I do?
  nearMisses:
    - When may we read an employee's email?
  answer: Being technically able to export staff chats does not make it lawful. Require a specific reason, such as an investigation or legal duty, approval from HR or legal, and a search limited by people, dates and terms, within national law.
  steps:
    - Refuse informal requests and record approved ones.
  practice: true
keyloggers:
  demand: 2
  questions:
    - Are keyloggers and screenshot tools lawful for monitoring staff?
    - bossware keystroke webcam monitoring remote workers
    - We want software that snaps home workers' screens every few minutes. How risky is that?
  nearMisses:
    - May we keep security logs of staff activity?
  answer: Continuous keystroke, screenshot or webcam monitoring is rarely proportionate in the EU and UK, and regulators have fined employers for it. US law is generally more permissive, though some states require notice.
  steps:
    - Measure results instead, and take local advice before any trial.
  practice: true
covert:
  demand: 2
  questions:
    - When is covert monitoring of an employee allowed?
    - secret surveillance staff suspected theft
    - Stock keeps vanishing and we'd like to hide a camera. When is that permitted?
  nearMisses:
    - May we use visible CCTV at work?
  answer: "In Europe covert monitoring is allowed only exceptionally: on reasonable suspicion of a crime or serious misconduct, where nothing milder would work, and narrowly limited in time and place. Some countries prohibit it."
  steps:
    - Get legal advice and senior written approval first.
  practice: true
cctv:
  demand: 2
  questions:
    - What are the rules for CCTV in the workplace?
    - cameras watching employees
    - We want cameras in the office and warehouse. What do we need to get right?
  nearMisses:
    - May we hide a camera to catch a thief?
  answer: In Europe workplace CCTV needs a real purpose such as security, clear signs, restricted access and short retention. Keep cameras out of toilets, changing rooms and rest areas, avoid constant filming of desks and check national rules.
  steps:
    - Record why each camera is needed and turn off audio.
  practice: true
gps:
  demand: 2
  questions:
    - When may we track employees' location or vehicles?
    - GPS tracking company van staff
    - We'd like trackers in the vans that drivers take home. What are the limits?
  nearMisses:
    - May we track the location of a lost laptop?
  answer: In Europe location tracking needs a stated purpose, such as dispatch or safety, and prior notice to staff. It should stop outside working hours, with a way to switch it off during permitted private use; national rules differ.
  steps:
    - Assess the impact and keep the data briefly.
  practice: true
biometric-clock:
  demand: 2
  questions:
    - May we use fingerprints or face scans for staff attendance under the GDPR?
    - biometric time clock legal
    - We want people to clock in with a thumbprint. What's the problem?
  nearMisses:
    - May staff unlock their own phones with a fingerprint?
  answer: Biometric data used to identify staff is special category data under the GDPR and needs an Article 9 condition. Regulators usually find it unnecessary for attendance, and accept consent, if at all, only with a real alternative.
  steps:
    - Use a card or PIN unless national law clearly allows biometrics.
  clauses: ["gdpr:Art. 9"]
  practice: true
monitoring-dpia:
  demand: 2
  questions:
    - When does employee monitoring need a DPIA under the GDPR?
    - impact assessment staff monitoring tool
    - We're about to roll out software that tracks staff activity. What assessment comes first?
  nearMisses:
    - When must a works council be consulted?
  answer: The GDPR requires a DPIA before processing that is likely to be high-risk. Regulators treat systematic monitoring of employees as usually meeting that test, because of the imbalance of power.
  steps:
    - Complete it before buying, and seek staff representatives' views.
  clauses: ["gdpr:Art. 35"]
  practice: true
works-council:
  demand: 3
  questions:
    - When must a works council be involved in staff monitoring?
    - works council approval IT tools Germany
    - Our German office says that it can't use the new software until staff representatives agree. Why?
  nearMisses:
    - When must we consult the data protection authority?
  answer: National law decides when a works council is involved. In Germany, Austria and the Netherlands its agreement is generally needed for systems that can monitor staff, and in France the employee committee must be consulted first.
  steps:
    - Build the consultation into the roll-out plan.
  practice: true
byod-privacy:
  demand: 2
  questions:
    - What may an employer see or wipe on an employee's personal phone?
    - BYOD MDM employee privacy
    - Staff worry that our app on their own phones lets us see everything. Where should the line be?
  nearMisses:
    - What may we monitor on company laptops?
  answer: On a personal phone an employer should manage and wipe only the work apps and data, using a separate work profile. Tell staff exactly what you can see, and offer a company device to those who decline.
  steps:
    - Put the terms in a policy accepted before enrolment.
  practice: true
call-recording:
  demand: 3
  questions:
    - What are the rules on recording employees' calls and meetings?
    - record staff calls training purposes
    - We'd like to record the team's phone calls for quality. What must we do first?
  nearMisses:
    - May we read staff chat messages?
  answer: Tell staff and the other participants before recording, state the purpose, record no more than needed and exclude private calls. Some countries and US states require everyone's consent.
  steps:
    - Set a short retention period and restrict playback.
  practice: true
emotion-ai:
  demand: 3
  leads: 'no'
  questions:
    - May we use AI to read emotions from employees' faces or voices to rate performance under the EU AI Act?
    - emotion recognition to rate staff allowed in EU?
    - A vendor's tool scores our Madrid agents' mood from their faces and voices for appraisals. Can we use it?
  opposites:
    - Does the EU AI Act ban emotion recognition for managing staff?
  nearMisses:
    - Is AI for ranking candidates allowed?
  answer: The EU AI Act has banned AI that infers people's emotions in the workplace since 2 February 2025, except for medical or safety reasons. Commission guidelines apply this to inference from biometric data, such as faces and voices; employees' consent does not lift the ban.
  steps:
    - Switch off such features in call and meeting tools.
  clauses: ["eu-ai-act:Art. 5", "eu-ai-act:Art. 113"]
  practice: true
reuse-logs:
  demand: 3
  questions:
    - May security logs be used to check staff performance under the GDPR?
    - badge data for attendance purpose limitation
    - A manager wants the door-entry records to see who comes in late. What should we consider?
  nearMisses:
    - How long should we keep security logs?
  answer: Under the GDPR, data collected for security may not be reused for an incompatible purpose, and staff must be told before any new use. Regulators generally object to turning security logs into performance monitoring without a fresh justification.
  steps:
    - Assess the new purpose before releasing the logs.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 13"]
  practice: true
standards-require-surveillance:
  demand: 3
  leads: 'no'
  questions:
    - Do ISO 27001 or SOC 2 require us to monitor employees' productivity?
    - staff surveillance software required for certification?
    - Do we need to install something that watches our people's screens to pass the security audit?
  opposites:
    - Can we pass a security audit without staff surveillance tools?
  nearMisses:
    - How long must we keep security logs?
  answer: Neither ISO 27001 nor SOC 2 requires productivity tracking or screen surveillance. They expect systems to be logged and monitored for security events, within privacy law.
  steps:
    - Tell staff what your security tools collect.
  clauses: ["iso-27001:A.8.16", "soc-2:CC7.2"]
  practice: true
staff-social-media:
  demand: 3
  questions:
    - When can we act on an employee's personal social media posts?
    - discipline for Facebook post
    - One of our people posted something awful on her own account. What can we do?
  nearMisses:
    - May we check candidates' social media?
  answer: Acting on a personal post generally needs a real link to work, such as harassing colleagues or leaking confidential information, and a fair process. National law may protect political views, union activity, discussion of pay and whistleblowing.
  steps:
    - Save the post and take local advice.
  practice: true
whistle-what:
  demand: 1
  questions:
    - What is whistleblowing, and how does it differ from a grievance?
    - whistleblowing vs grievance
    - Someone has complained and I can't tell which procedure to use. What makes it a whistleblowing case?
  nearMisses:
    - How do staff report a security incident?
  answer: Whistleblowing is reporting wrongdoing learnt of through work that affects others or the public, such as fraud or a safety risk. A grievance concerns the person's own treatment; one complaint can be both, and national law defines what is protected.
  steps:
    - If in doubt, give the person whistleblower confidentiality.
  practice: true
whistle-threshold:
  demand: 1
  questions:
    - Who must have a reporting channel under the EU Whistleblowing Directive?
    - whistleblowing hotline mandatory 50 employees
    - We've grown to 60 people in Europe. At what size do we need a way to report wrongdoing?
  nearMisses:
    - Must UK employers have a whistleblowing policy?
  answer: The EU Whistleblowing Directive requires an internal reporting channel in private organisations with 50 or more workers and in most public bodies. Most financial services firms and those under anti-money-laundering rules need one whatever their size; national laws add detail.
  steps:
    - Count workers for each legal entity and check its country's law.
  practice: true
whistle-deadlines:
  demand: 1
  questions:
    - What are the response deadlines under the EU Whistleblowing Directive?
    - whistleblower acknowledge 7 days feedback 3 months
    - A report of wrongdoing came in at our EU office today. How fast must we reply?
  nearMisses:
    - How long does a whistleblower have to bring a claim?
  answer: Under the EU Whistleblowing Directive you must acknowledge a report within seven days and give feedback within three months of the acknowledgement. Feedback covers action taken or planned; the investigation need not be finished.
  steps:
    - Log both dates on receipt and check national law.
  practice: true
whistle-anonymous:
  demand: 2
  questions:
    - Must we accept anonymous whistleblowing reports?
    - anonymous reporting required
    - We got an unsigned tip about fraud. What are our duties when there's no name?
  nearMisses:
    - Must we keep a named whistleblower's identity confidential?
  answer: The EU Whistleblowing Directive leaves each country to decide whether anonymous reports must be accepted, while US-listed companies must allow them on accounting matters. Good practice is to assess every report on its merits.
  steps:
    - Offer a way to exchange messages without a name.
  practice: true
whistle-retaliation:
  demand: 1
  leads: 'no'
  questions:
    - May we penalise an employee for a protected whistleblowing report?
    - dismiss someone for whistleblowing allowed?
    - She honestly reported fraud to the regulator and the boss is furious. Can we demote her for it?
  opposites:
    - Are whistleblowers protected from retaliation?
  nearMisses:
    - May we discipline someone for a knowingly false report?
  answer: Dismissing, demoting or otherwise penalising someone for a protected report is unlawful under EU and UK whistleblowing law and, for US-listed companies, Sarbanes-Oxley. In the EU the employer must prove that any detriment was unrelated to the report.
  steps:
    - Have an independent person review any decision affecting the reporter.
  clauses: ["sox:Section 806"]
  practice: true
whistle-identity:
  demand: 2
  questions:
    - Who may know a whistleblower's identity?
    - whistleblower confidentiality accused asks name
    - The manager who was accused demands to know who reported him. What do we say?
  nearMisses:
    - Must we accept anonymous reports?
  answer: Under the EU Whistleblowing Directive only the authorised case handlers may know a reporter's identity, unless the reporter expressly consents or the law requires disclosure in an investigation or proceedings. That includes details from which it could be worked out.
  steps:
    - Give the accused the substance of the allegation without the source.
  practice: true
whistle-handler:
  demand: 2
  questions:
    - Who should handle whistleblowing reports?
    - whistleblowing officer who
    - We're setting up a speak-up line. Whose desk should it land on?
  nearMisses:
    - Who should handle a grievance?
  answer: Whistleblowing reports should go to a trained, impartial person or team, such as compliance, legal or an outside ombudsperson. Provide an alternative route, such as a non-executive director, for reports about the handler or top management.
  steps:
    - Name a deputy so that deadlines survive absences.
  practice: true
whistle-outsource:
  demand: 3
  leads: 'yes'
  questions:
    - Can we outsource our whistleblowing channel?
    - external hotline provider allowed?
    - We'd rather an outside firm took the calls about wrongdoing. Is that permitted?
  opposites:
    - Must a whistleblowing channel be operated in-house?
  nearMisses:
    - Can a group share one channel?
  answer: A third party may operate your whistleblowing channel, including under the EU Directive, if it guarantees independence and confidentiality. You stay responsible for following up and giving feedback.
  steps:
    - Sign data processing terms and test the channel.
  practice: true
whistle-policy:
  demand: 1
  questions:
    - What should a whistleblowing policy include?
    - speak-up policy contents
    - I need to write down how people can report wrongdoing here. What goes in?
  nearMisses:
    - What should a grievance policy include?
  answer: A whistleblowing policy should say who can report what, through which channels, who handles it and how quickly. It should promise confidentiality and no retaliation, and explain how to go to the authorities.
  steps:
    - Publish it where contractors and former staff can find it too.
  practice: true
whistle-external:
  demand: 2
  leads: 'no'
  questions:
    - Must a whistleblower report internally before going to a regulator?
    - internal report first required?
    - Our employee went straight to the authorities. Was she obliged to come to us first?
  opposites:
    - May a worker go directly to the regulator?
  nearMisses:
    - May a whistleblower go to the press?
  answer: EU, UK and US whistleblowing laws protect reports made directly to the competent authority. You may encourage people to raise concerns internally first, but cannot require it.
  steps:
    - Remove any "internal first" rule from your policy.
  practice: true
whistle-nda:
  demand: 2
  leads: 'no'
  questions:
    - Can an NDA stop an employee from whistleblowing?
    - confidentiality clause blocks report to regulator?
    - He signed a settlement promising silence. Does that prevent him from reporting our wrongdoing to the authorities?
  opposites:
    - Does whistleblower protection override a confidentiality clause?
  nearMisses:
    - Does confidentiality continue after employment ends?
  answer: A confidentiality clause cannot prevent a legally protected report in the EU, UK or US. The US Securities and Exchange Commission has fined companies merely for wording that discourages one.
  steps:
    - Add an express exception to contracts and settlement agreements.
  practice: true
whistle-mistaken:
  demand: 2
  questions:
    - What if a whistleblower's report turns out to be wrong?
    - false whistleblowing allegation consequences
    - We looked into the accusation and it wasn't true. Where does that leave the person who made it?
  nearMisses:
    - What if a whistleblower suffers retaliation?
  answer: A whistleblower who reasonably believed the report was true stays protected even if it proves mistaken. Someone who knowingly reports false information is not protected and can be disciplined.
  steps:
    - Do not treat an unproven report as a malicious one.
  practice: true
whistle-who:
  demand: 3
  questions:
    - Who is protected by the EU Whistleblowing Directive?
    - whistleblower protection contractors former employees
    - The person reporting us in Europe is a freelancer, not an employee. Who counts as a whistleblower?
  nearMisses:
    - Which employers need a reporting channel?
  answer: The EU Whistleblowing Directive protects employees, former employees, applicants, the self-employed, volunteers, trainees, shareholders, board members and suppliers' staff. It also protects those who help them, and connected colleagues and relatives.
  steps:
    - Extend your no-retaliation rule to all of them.
  practice: true
whistle-received:
  demand: 2
  questions:
    - What should we do on receiving a whistleblowing report?
    - handle whistleblower complaint first steps
    - An employee just told me that her boss is faking invoices. What do I do now?
  nearMisses:
    - What are the legal deadlines for replying to a whistleblower?
  answer: On receiving a whistleblowing report, record it securely, acknowledge it and pass it only to the designated impartial handler. Protect the reporter and the evidence before anyone accused is approached, then decide whether to investigate.
  steps:
    - Do not confront the person named or hunt for the source.
  practice: true
whistle-uk:
  demand: 3
  questions:
    - What does UK law require of employers on whistleblowing?
    - UK whistleblowing policy legal requirement PIDA
    - We only operate in Britain. What do we have to do about people speaking up?
  nearMisses:
    - What does the EU Whistleblowing Directive require?
  answer: UK law protects workers from dismissal and detriment for protected disclosures from their first day, with no cap on compensation. It imposes no general duty to have a policy, though some regulated sectors, such as banking, must have arrangements.
  steps:
    - Adopt a short policy anyway and train managers.
  practice: true
  unconfirmed: true
whistle-sox-deadline:
  demand: 3
  questions:
    - How long does an employee have to bring a retaliation claim under Sarbanes-Oxley?
    - SOX whistleblower complaint deadline
    - I was pushed out of a US-listed firm after reporting accounting fraud. How long do I have to complain?
  nearMisses:
    - How quickly must an employer answer a whistleblower in the EU?
  answer: Under Sarbanes-Oxley an employee has 180 days from the retaliation, or from learning of it, to complain to the US Secretary of Labor. Remedies include reinstatement, back pay with interest and legal costs.
  steps:
    - Take legal advice well before the deadline.
  clauses: ["sox:Section 806"]
whistle-records:
  demand: 3
  questions:
    - How long should whistleblowing records be kept?
    - whistleblower case file retention
    - We closed a speak-up case last year. When do we delete the file?
  nearMisses:
    - How long do we keep disciplinary warnings?
  answer: The EU Whistleblowing Directive requires a record of every report, kept no longer than is necessary and proportionate. National laws set different periods, such as three years after closure in Germany.
  steps:
    - Store case files apart from personnel files.
  practice: true
harassment-complaint:
  demand: 2
  questions:
    - How should we handle a harassment complaint?
    - bullying harassment report employer steps
    - Someone says that a colleague keeps making sexual remarks to her. What should we do?
  nearMisses:
    - How should we handle a fraud report?
  answer: "Act promptly on a harassment complaint: listen, protect the complainant without disadvantaging them, have an impartial person investigate, hear the accused and tell both the outcome. Many countries also require preventive steps and a set procedure."
  steps:
    - Check national law and watch for retaliation afterwards.
  practice: true
file-retention:
  demand: 1
  questions:
    - How long should personnel records be kept after an employee leaves?
    - ex-employee file retention period
    - We have files on people who left ten years ago. When can they be destroyed?
  nearMisses:
    - How long may we keep rejected candidates' CVs?
  answer: National tax, pension and employment law and the time limits for claims set how long personnel records are kept; six years after leaving is common in the UK. Set a period for each record type, and delete things like emergency contacts much sooner.
  steps:
    - Write a retention schedule for each country.
  practice: true
file-contents:
  demand: 2
  questions:
    - What belongs in a personnel file?
    - employee file contents
    - I'm setting up staff folders from scratch. What should be in them, and what shouldn't?
  nearMisses:
    - How long do we keep personnel files?
  answer: A personnel file should hold the contract and changes, screening confirmation, pay and role history, training, appraisals and live warnings. Keep medical, diversity and whistleblowing records separately, with tighter access.
  steps:
    - Remove anything that you have no reason to hold.
  practice: true
file-access:
  demand: 2
  questions:
    - Who should have access to personnel files?
    - HR records access managers IT
    - All our managers can open everyone's staff folder. Who really should be able to?
  nearMisses:
    - May employees see their own file?
  answer: Limit personnel files to HR staff who need them, giving line managers only the relevant parts for their own team and payroll only pay data. Restrict and log IT administrators' access too.
  steps:
    - Review permissions on the HR system and shared folders.
  practice: true
employee-access:
  demand: 1
  leads: 'yes'
  questions:
    - Can employees ask for a copy of their HR data under the GDPR?
    - employee right to see personnel file EU?
    - A former worker in Ireland wants the information we hold on him. Is he entitled to ask for it?
  opposites:
    - Is HR data exempt from GDPR access requests?
  nearMisses:
    - Can an employee have their file deleted?
  answer: Current and former employees have the GDPR right to a copy of their personal data, normally free and within one month. Complex requests can take two months more, and other people's rights can justify redaction.
  steps:
    - Log the date and search beyond the HR system.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 12"]
dsar-emails:
  demand: 2
  questions:
    - Which emails must we disclose in an employee's GDPR access request?
    - employee DSAR all emails mentioning me
    - In the middle of a dispute she wants every message with her name in it. How much do we hand over?
  nearMisses:
    - How long do we have to answer an access request?
  answer: A GDPR access request covers the employee's personal data within emails, including opinions about them, not automatically every whole message. Protect other people's rights and privileged advice; a dispute is not in itself a reason to refuse.
  steps:
    - Invite them to narrow the search, and delete nothing relevant.
  clauses: ["gdpr:Art. 15"]
  practice: true
  unconfirmed: true
interview-notes:
  demand: 3
  leads: 'yes'
  questions:
    - Do interview notes fall under a candidate's GDPR right of access?
    - interview notes disclosable in subject access request?
    - A rejected applicant in Europe asked for the comments we saved about her. Do those count as her data?
  opposites:
    - Are filed interview notes outside the right of access?
  nearMisses:
    - How long may we keep interview notes?
  answer: Interview notes and scores held electronically or in a filing system are the candidate's personal data under the GDPR and fall within an access request. Information about other candidates should be removed.
  steps:
    - Train interviewers to write factual, job-related notes.
  clauses: ["gdpr:Art. 15", "gdpr:Art. 4"]
erase-file:
  demand: 2
  questions:
    - Must we delete a former employee's data on request under the GDPR?
    - ex-employee right to be forgotten
    - Someone who left wants everything about him wiped. How much do we have to remove?
  nearMisses:
    - Must we give a former employee a copy of their data?
  answer: Under the GDPR you must erase a former employee's data that you no longer need, but may keep what the law requires or what is needed for legal claims, such as payroll and contract records.
  steps:
    - Reply within a month, saying what you keep and why.
  clauses: ["gdpr:Art. 17"]
staff-notice:
  demand: 1
  leads: 'yes'
  questions:
    - Do we need a privacy notice for employees under the GDPR?
    - staff privacy notice required EU?
    - Our website notice only covers customers. Must we also tell our European staff how we use their details?
  opposites:
    - Can we skip privacy information for our own staff?
  nearMisses:
    - Do employees have to consent to HR processing?
  answer: The GDPR requires you to tell employees and candidates what you use their data for, on what basis, who receives it, how long you keep it and their rights. Give the notice when you collect the data.
  steps:
    - Link it from job adverts and the onboarding pack.
  clauses: ["gdpr:Art. 13"]
sickness-records:
  demand: 2
  questions:
    - How should sickness records be handled under the GDPR?
    - sick notes health data HR
    - Doctors' notes are sitting in our shared drive. How should we be treating them?
  nearMisses:
    - May we ask candidates about their health?
  answer: Sickness records are health data under the GDPR and need an Article 9 condition, usually employment law obligations. Keep them separate and restricted; managers normally need only dates and adjustments, and some countries forbid asking for the diagnosis.
  steps:
    - Show only "absent" in shared calendars.
  clauses: ["gdpr:Art. 9"]
  practice: true
tell-colleagues:
  demand: 3
  questions:
    - What may we tell colleagues about an employee's absence or dismissal?
    - announce reason employee left or off sick
    - The team keeps asking why he's not here. How much can I say?
  nearMisses:
    - What may we say in a reference?
  answer: Tell colleagues only that the person is away or has left, and who is covering. Health details and disciplinary reasons should stay confidential unless the person agrees or someone truly needs to know.
  steps:
    - Agree the wording with the person where possible.
  practice: true
diversity-data:
  demand: 3
  questions:
    - May we collect diversity data on staff under the GDPR?
    - ethnicity monitoring employees legal
    - We'd like to survey our people's ethnic background and sexuality. What are the conditions?
  nearMisses:
    - Must we report our gender pay gap?
  answer: Ethnicity, religion, health and sexual orientation are special category data under the GDPR, so collecting them needs a condition such as a national equality law or explicit consent. Countries differ sharply, and a voluntary, truly anonymous survey is safest.
  steps:
    - Suppress results for small groups.
  clauses: ["gdpr:Art. 9"]
  practice: true
staff-photos:
  demand: 2
  questions:
    - When may we use employees' photos under the GDPR?
    - staff photos on website consent
    - Marketing wants everyone's face on our site. What do we need from them?
  nearMisses:
    - May we use face recognition for attendance?
  answer: Staff photos need a GDPR lawful basis. Legitimate interests usually covers security badges, while websites and marketing normally rest on consent that the person can refuse or withdraw without penalty.
  steps:
    - Remove published photos when people leave or withdraw consent.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 7"]
  practice: true
emergency-contacts:
  demand: 3
  questions:
    - How should we handle employees' emergency contact details?
    - next of kin data HR
    - We hold phone numbers for people's partners and parents. What are we meant to do about those?
  nearMisses:
    - May we give out an employee's home number?
  answer: Collect only a name and number for an emergency contact, use it only in emergencies and delete it when the employee leaves. Ask employees to tell the contact, and give them your privacy information to pass on.
  steps:
    - Ask staff to confirm the details yearly.
  practice: true
payslip-wrong:
  demand: 2
  leads: 'yes'
  questions:
    - Is sending a payslip to the wrong person a personal data breach under the GDPR?
    - misdirected payslip data breach?
    - I emailed one worker's salary details to another by mistake and he opened it. Does that count as a breach?
  opposites:
    - Is an accidental disclosure to a colleague outside the definition of a breach?
  nearMisses:
    - Must every breach be reported to the regulator?
  answer: A payslip disclosed to the wrong person is a personal data breach under the GDPR, even inside the company. Record it, and notify the authority without undue delay, where feasible within 72 hours, unless a risk to the employee is unlikely.
  steps:
    - Ask the recipient to delete it and confirm.
  clauses: ["gdpr:Art. 4", "gdpr:Art. 33"]
group-sharing:
  demand: 3
  questions:
    - May we share HR data with our parent company abroad under the GDPR?
    - intra-group employee data transfer
    - Head office in America wants our European staff records. What do we need first?
  nearMisses:
    - May we share HR data with a payroll provider?
  answer: Sharing HR data within a group needs a GDPR lawful basis, often legitimate interests, and staff must be told. Sending it outside the EEA normally also needs an adequacy decision or a safeguard such as standard contractual clauses.
  steps:
    - Sign an intra-group agreement and share only what is needed.
  clauses: ["gdpr:Art. 6", "gdpr:Art. 45", "gdpr:Art. 46"]
ccpa-employees:
  demand: 3
  leads: 'yes'
  questions:
    - Does the CCPA apply to a covered business's employee data?
    - CCPA applies to HR data?
    - Our business falls under California's privacy law. Do our staff there get the rights too?
  opposites:
    - Is employee data still exempt from the CCPA?
  nearMisses:
    - Does the CCPA apply to our business at all?
  answer: The CCPA's exemption for employee data ended on 1 January 2023. A covered business must give California employees, applicants and contractors notices and honour their rights.
  steps:
    - Issue a notice at collection for staff and applicants.
  clauses: ["ccpa:1798.145"]
hipaa-hr:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA cover health information in an employer's personnel files?
    - HIPAA applies to sick notes held by HR?
    - A US employee handed her manager a doctor's note. Is our copy governed by HIPAA?
  opposites:
    - Are employment records outside HIPAA?
  nearMisses:
    - Does HIPAA cover our group health plan?
  answer: HIPAA excludes employment records that an organisation holds as an employer. The employer's health plan is covered, and other US laws, such as the Americans with Disabilities Act, require medical records to be kept confidential.
  steps:
    - Keep medical papers apart from the personnel file.
  clauses: ["hipaa:160.103"]
  practice: true
payroll-diversion:
  demand: 3
  questions:
    - How should HR verify a change to an employee's bank details?
    - payroll diversion fraud
    - I got an email from a colleague asking for her wages to go to a new account. What do I do?
  nearMisses:
    - How do we verify a supplier's new bank details?
  answer: Never change salary bank details on an email alone. Use a self-service portal with multi-factor authentication, or confirm in person or on a number already held, and alert the employee to the change.
  steps:
    - Have a second person review changes before each pay run.
  practice: true
hr-data-in-ai:
  demand: 2
  questions:
    - What are the risks of putting HR data into ChatGPT or similar tools?
    - AI chatbot employee data appraisals
    - A manager pastes staff reviews into a public AI to tidy them up. What should we do about it?
  nearMisses:
    - May we use AI to rank candidates?
  answer: Putting HR data into an AI tool discloses it to the provider, which may keep it or train on it. Allow only approved business tools under processing terms, leave out names and health details, and have a person check the output.
  steps:
    - Assess any past use of personal accounts as a possible breach.
  practice: true
working-abroad:
  demand: 3
  questions:
    - What should we check before an employee works from another country?
    - remote work abroad compliance
    - Someone wants to do her job from Thailand for three months. What could go wrong?
  nearMisses:
    - What security rules apply to home working?
  answer: Before approving work abroad, check immigration, tax, social security, local employment rights and insurance. Also check whether customer contracts, export controls or sanctions restrict access to data from that country.
  steps:
    - Require written approval with dates and a location.
  practice: true
appraisals-audit:
  demand: 3
  questions:
    - Do auditors expect employee performance reviews?
    - performance evaluations SOC 2 evidence
    - Why does our security audit ask about staff appraisals?
  nearMisses:
    - Which training records do auditors want?
  answer: SOC 2 expects competent people who are held accountable, and many companies choose yearly performance reviews as the control. If yours does, the auditor samples proof that they took place, not the ratings.
  steps:
    - Keep a dated record of each completed review.
  clauses: ["soc-2:CC1.4", "soc-2:CC1.5"]
  practice: true
after-employment:
  demand: 2
  questions:
    - Which security duties continue after employment ends?
    - confidentiality after leaving job
    - What can we still hold someone to once they've left us?
  nearMisses:
    - Can we enforce a non-compete clause?
  answer: Confidentiality and intellectual property duties usually continue after employment, as the contract and national law provide. ISO 27001 expects you to define the continuing duties, tell the leaver and enforce them.
  steps:
    - Restate them in the leaving letter.
  clauses: ["iso-27001:A.6.5"]
  practice: true
insider-risk:
  demand: 3
  questions:
    - How can HR help to reduce insider threat?
    - insider risk controls employees
    - We worry about damage from our own people. What helps, short of spying on them?
  nearMisses:
    - When is covert monitoring allowed?
  answer: Reduce insider risk with proportionate screening, least-privilege access, separated duties, prompt notice of moves and departures, and a trusted way to raise concerns. Fair treatment matters too, since grievances often come before deliberate harm.
  steps:
    - Agree how HR and security alert each other.
  practice: true
grievance:
  demand: 2
  questions:
    - How should an employee grievance be handled?
    - grievance procedure steps
    - Someone has put in a written complaint about how her manager treats her. What's the process?
  nearMisses:
    - How should a whistleblowing report be handled?
  answer: Acknowledge a grievance, have an uninvolved manager meet the employee and look into it, give a written outcome and allow an appeal. National law and collective agreements may add deadlines and a right to be accompanied.
  steps:
    - Check whether it also raises wrongdoing that counts as whistleblowing.
  practice: true
references-without-asking:
  demand: 3
  questions:
    - May we contact a candidate's employer without telling them under the GDPR?
    - backdoor reference check
    - A manager wants a quiet word with an applicant's current boss; is that allowed?
    - Do informal references need the applicant's knowledge?
  nearMisses:
    - What may we say when giving a reference?
  answer: Secretly contacting a candidate's employer is unlikely to meet the GDPR's fairness and transparency rules, and could put their current job at risk. Tell candidates which checks you make and approach a current employer only with their agreement.
  steps:
    - Ask the candidate to name referees and say when you may call.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 14"]
  practice: true
interview-family-plans:
  demand: 2
  leads: 'no'
  questions:
    - May an employer in the EU or UK ask candidates whether they plan to have children?
    - pregnancy question at interview allowed?
    - Can I ask an applicant if she is thinking of starting a family?
    - Are family planning questions acceptable in recruitment?
  opposites:
    - Should interviewers avoid questions about family plans?
  nearMisses:
    - May we ask candidates about their health?
  answer: Questions about pregnancy or plans for children are irrelevant to hiring, so they fail the GDPR's minimisation rule and are evidence of sex discrimination in the EU and UK. Ask every candidate instead whether they can meet the job's hours and travel.
  steps:
    - Give interviewers a fixed list of job-related questions.
  clauses: ["gdpr:Art. 5"]
  practice: true
  unconfirmed: true
pay-history:
  demand: 2
  questions:
    - What do EU pay transparency rules say about salary history and pay secrecy?
    - ask current salary or ban pay discussions
    - Can we ask applicants what they earn, or tell staff to keep their wages private?
    - Are pay confidentiality clauses and previous pay questions allowed?
  nearMisses:
    - Is a payslip sent to the wrong person a breach?
  answer: The EU Pay Transparency Directive, due in national law by 7 June 2026, bars asking applicants about current or past pay and preventing workers from disclosing their pay to enforce equal pay. Implementation varies by country, and many places outside the EU have similar rules.
  steps:
    - Check local law and ask about pay expectations instead.
  practice: true
  unconfirmed: true
confidential-harassment-report:
  demand: 2
  questions:
    - What should we do when an employee reports harassment but asks for no action?
    - harassment told in confidence investigate?
    - Someone told me her boss is harassing her and begged me to keep it quiet; what now?
    - Can HR promise secrecy about a complaint?
  nearMisses:
    - How do we handle a formal harassment complaint?
  answer: Once an employer knows of alleged harassment it may have a legal duty to act, so do not promise secrecy. Record it, explain the options and respect the person's wishes where you can, but investigate if it is serious or others are at risk; national law varies.
  steps:
    - Agree protective steps with the person and tell them before escalating.
  practice: true
gross-misconduct:
  demand: 3
  questions:
    - How does gross misconduct differ from misconduct?
    - gross misconduct meaning
    - Which behaviour is bad enough for dismissal without a warning?
    - What counts as a serious disciplinary offence?
  nearMisses:
    - What are the steps of a disciplinary process?
  answer: Misconduct, such as lateness, normally leads to warnings. Gross misconduct, such as theft or violence, is serious enough to destroy trust and can justify dismissal without notice for a first offence, though still after a fair process; national employment law sets the test.
  steps:
    - List examples of each in your disciplinary policy.
  practice: true
absent-colleague-mailbox:
  demand: 2
  questions:
    - May we open an absent employee's mailbox under the GDPR?
    - access sick colleague's email private use allowed
    - A teammate is off ill and orders are sitting in her inbox; can we go in?
    - Rules for mailbox access during unplanned absence
  nearMisses:
    - What should happen to a leaver's mailbox?
  answer: The GDPR allows access to an absent employee's mailbox only for a real business need that an auto-reply cannot meet, limited to work messages, with the employee informed. Where private use is permitted, national law may be much stricter, so seek their agreement or local advice first.
  steps:
    - Have access approved, witnessed and logged, and leave private messages unopened.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6"]
  practice: true
work-phone-search:
  demand: 2
  questions:
    - May an employer search a company phone and its messaging apps?
    - check WhatsApp on work mobile
    - We own the handset; can we read the chats on it?
    - Can a corporate device be inspected in an investigation?
  nearMisses:
    - When may an employer read work email?
  answer: Owning a phone does not entitle an employer to read everything on it. Under the GDPR and similar laws, a search needs a specific reason, prior notice in a policy and the narrowest scope; private chats are normally off limits, and reading them can be an offence.
  steps:
    - Take local advice and limit the search to work accounts.
  clauses: ["gdpr:Art. 5", "gdpr:Art. 6", "gdpr:Art. 13"]
  practice: true
witness-statements:
  demand: 3
  questions:
    - Can an employee see witness statements from an investigation about them?
    - access request witness statements disciplinary
    - The person we are investigating wants to read what colleagues said; must we show him?
    - Can complainants' accounts be withheld or redacted?
  nearMisses:
    - Must a whistleblower's identity be protected?
  answer: What witnesses say about an employee is that employee's personal data under the GDPR, but access must be balanced against the witnesses' rights, so redaction or a summary may be justified. A fair disciplinary process usually requires sharing the evidence relied on; whistleblowers' identities have extra protection.
  steps:
    - Ask witnesses about disclosure and record the reason for each redaction.
  clauses: ["gdpr:Art. 15"]
  practice: true
union-membership-use:
  demand: 3
  questions:
    - May an employer use payroll data to identify union members under the GDPR?
    - list of trade union members from deductions
    - Management wants to know who is in the union before a strike; can HR tell them?
    - Can union dues records be reused?
  nearMisses:
    - Can we collect diversity data?
  answer: Trade union membership is special category data under the GDPR. Details held to deduct dues may be used for that purpose, and reusing them to list members or plan for a strike is very unlikely to be lawful; it may also break labour law.
  steps:
    - Decline the request and restrict the field to payroll staff.
  clauses: ["gdpr:Art. 9", "gdpr:Art. 5"]
  practice: true
