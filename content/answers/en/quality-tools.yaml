root-cause-analysis:
  demand: 1
  questions:
    - How do we carry out a root cause analysis?
    - root cause analysis steps
    - The same defect keeps coming back. How do we get to the bottom of it?
  nearMisses:
    - Does ISO 9001 prescribe a root cause method?
  answer: For a root cause analysis, define the problem with facts, look at where it happens, list possible causes and test them against evidence. Keep going until you reach a process cause whose removal would stop the problem recurring.
  steps:
    - Involve the people who do the work.
    - Keep the evidence for causes you ruled out too.
  practice: true
five-whys:
  demand: 1
  questions:
    - How does the 5 Whys method work?
    - "5 whys explained with example"
    - My boss says to keep asking why until I find the reason for a fault. How is that done properly?
  nearMisses:
    - How does a fishbone diagram work?
  answer: "In the 5 Whys, you ask why the problem happened, then why that happened, checking each answer against evidence until you reach a process cause. For example: wrong part shipped, because the bin was mislabelled, because nobody checks labels after stock moves."
  steps:
    - Read the chain backwards with "therefore" to test its logic.
  practice: true
exactly-five:
  demand: 3
  leads: 'no'
  questions:
    - Must a 5 Whys analysis have exactly five whys?
    - "5 whys always five levels?"
    - We found the real reason after asking why three times. Do we have to invent two more?
  opposites:
    - Can a 5 Whys analysis stop before or after the fifth why?
  nearMisses:
    - Must an 8D have all eight steps?
  answer: Five is only a rule of thumb in the 5 Whys. Stop when you reach a proven cause that you can act on and whose removal prevents recurrence; the chain may be shorter, longer or branched.
  steps:
    - Check that each link has evidence.
  practice: true
fishbone:
  demand: 1
  questions:
    - What is a fishbone diagram?
    - Ishikawa diagram 6M categories
    - How can a team lay out all the possible reasons for a defect on one page?
  nearMisses:
    - What is a turtle diagram?
  answer: A fishbone, or Ishikawa, diagram puts the problem at the head and sorts possible causes along branches, often people, machine, method, material, measurement and environment. It produces suspects, which must then be tested with data.
  steps:
    - Pick the likeliest causes and assign a test for each.
  practice: true
choosing-method:
  demand: 2
  questions:
    - Which root cause analysis tool should we use?
    - "5 whys vs fishbone vs fault tree"
    - There are so many ways to investigate a fault. How do I pick one?
  nearMisses:
    - Which control chart should we use?
  answer: Use the 5 Whys for a simple problem with one chain of causes, a fishbone diagram when many causes are possible, and a fault tree when failures combine. A common approach is a fishbone first, then the 5 Whys on the confirmed branches.
  steps:
    - Match the effort to the problem's risk.
  practice: true
human-error:
  demand: 1
  questions:
    - Is human error an acceptable root cause?
    - operator error root cause rejected by auditor
    - We wrote that the worker was careless and the customer sent our report back. What do they want instead?
  nearMisses:
    - Is retraining enough as a corrective action?
  answer: Human error is rarely accepted as a root cause, because it does not explain why the process allowed the mistake or failed to catch it. Look at instructions, layout, tools, workload, training and checks.
  steps:
    - Ask whether another competent person could make the same mistake.
  practice: true
problem-statement:
  demand: 2
  questions:
    - How do we write a good problem statement?
    - "5W2H problem description"
    - Our defect reports just say bad parts. What should they say?
  nearMisses:
    - How do we write an audit nonconformity?
  answer: A good problem statement says what is wrong with which item, where and when it was found, how many are affected and what the requirement is. It gives measured facts and leaves out causes, blame and solutions.
  steps:
    - Use who, what, where, when, why it matters, how and how many as prompts.
  practice: true
verify-cause:
  demand: 2
  questions:
    - How do we know we have found the true root cause?
    - verify root cause
    - We have a theory about why the parts crack. How do we prove it?
  nearMisses:
    - How do we check that a corrective action was effective?
  answer: A root cause is confirmed when it explains all the facts, including where the problem does not occur. The strongest proof is switching the problem on and off by introducing and removing the cause in a safe trial.
  steps:
    - Record the trial and its results in the report.
  practice: true
no-cause-found:
  demand: 3
  questions:
    - What do we do if no root cause can be found?
    - root cause undetermined inconclusive investigation
    - We've tried everything and cannot reproduce the fault. How do we close the investigation?
  nearMisses:
    - What do we do if a corrective action fails?
  answer: When no root cause can be proven, record what you examined and ruled out, name the most probable causes and act on those in proportion to the risk. Add detection and monitoring so that a recurrence yields better evidence.
  steps:
    - Set a trigger for reopening the investigation.
  practice: true
occurrence-escape:
  demand: 2
  questions:
    - What is the difference between the occurrence cause and the escape cause?
    - three-legged 5 why occurrence detection systemic
    - The customer wants to know both why we made the bad part and why we shipped it. How do we set that out?
  nearMisses:
    - What do occurrence and detection ratings mean in an FMEA?
  answer: "The occurrence cause explains why the defect was made; the escape cause explains why your controls did not catch it. A three-legged 5 Whys analyses both, plus the systemic cause: why planning or management allowed those gaps."
  steps:
    - Give each cause its own action.
  practice: true
pareto:
  demand: 1
  questions:
    - What is a Pareto chart used for?
    - Pareto analysis 80/20 defects
    - We have dozens of kinds of defect. How do we show which to tackle first?
  nearMisses:
    - What is a histogram used for?
  answer: A Pareto chart ranks problem categories by frequency or cost, with a cumulative line, to show the few that account for most of the loss. The 80/20 split is a rule of thumb, and a rare but dangerous defect still needs priority.
  steps:
    - Rank by cost as well as by count.
  practice: true
seven-tools:
  demand: 1
  questions:
    - What are the seven basic quality tools?
    - "7 QC tools list"
    - I'm new to quality. Which simple charts and techniques should I learn first?
  nearMisses:
    - What are the seven quality management principles?
  answer: The seven basic quality tools are the cause-and-effect diagram, check sheet, control chart, histogram, Pareto chart, scatter diagram and stratification. Some lists replace stratification with a flowchart or run chart.
  steps:
    - Start with a check sheet and a Pareto chart of one month's defects.
  practice: true
fault-tree:
  demand: 3
  questions:
    - What is fault tree analysis?
    - FTA vs FMEA
    - Our breakdown needed several things to go wrong together. How can we map that?
  nearMisses:
    - What is a fishbone diagram?
  answer: Fault tree analysis starts from one unwanted event and works down through AND and OR gates to the combinations of failures that cause it. An FMEA works the other way, from single failure modes up to their effects.
  steps:
    - Define the top event precisely before drawing the tree.
  practice: true
is-is-not:
  demand: 3
  questions:
    - What is an is/is-not analysis?
    - is is-not problem solving
    - The fault shows up on one line but never on the other. How do we use that clue?
  nearMisses:
    - What is a gap analysis?
  answer: An is/is-not analysis compares what, where, when and how much a problem occurs with where it could occur but does not. The differences and recent changes point to causes, and rule out theories that cannot explain both sides.
  steps:
    - Test each suspected cause against both columns.
  practice: true
capa:
  demand: 1
  questions:
    - What is CAPA?
    - CAPA meaning and process
    - A customer asks about our system for fixing problems and stopping them from coming back. What does one look like?
  nearMisses:
    - What is an 8D report?
  answer: "CAPA stands for corrective and preventive action: a process for removing the causes of actual and potential problems. You record the issue, assess its risk, contain it, find the cause, act and then check that the action worked."
  steps:
    - Keep one log with owners, due dates and effectiveness checks.
  practice: true
corrective-vs-preventive:
  demand: 1
  questions:
    - What is the difference between corrective and preventive action?
    - corrective vs preventive action examples
    - Our form has one box for stopping a repeat and one for prevention. Aren't they the same thing?
  nearMisses:
    - What is the difference between a correction and a corrective action?
  answer: Corrective action removes the cause of a problem that has happened, so that it does not recur. Preventive action removes the cause of one that has not yet happened, for example after a worrying trend or a risk analysis.
  steps:
    - Do not invent a preventive action just to fill the box.
  practice: true
when-capa:
  demand: 1
  questions:
    - When should we open a CAPA?
    - CAPA trigger criteria
    - We log lots of small slips. Which deserve a full investigation?
  nearMisses:
    - When can we close a CAPA?
  answer: Open a CAPA when a problem is serious, recurring or systemic, such as a safety or regulatory issue, a major complaint, an audit nonconformity or an adverse trend. Isolated low-risk issues can usually be corrected, logged and trended.
  steps:
    - Write down your criteria and record the reason when you decide against one.
  practice: true
ncr-vs-capa:
  demand: 2
  questions:
    - What is the difference between an NCR and a CAPA?
    - nonconformance report vs corrective action request
    - We have one form for rejected parts and another for investigations. Why both?
  nearMisses:
    - What is the difference between a CAPA and an 8D?
  answer: A nonconformance report (NCR) records a specific failure and what was done with the affected item. A CAPA investigates and removes the underlying cause; many NCRs need no CAPA, and one CAPA may address several NCRs.
  steps:
    - Review NCR trends regularly and link them to CAPAs.
  practice: true
capa-form:
  demand: 2
  questions:
    - What should a CAPA form contain?
    - CAPA report template fields
    - I'm designing the sheet we use to track fixes to serious problems. Which boxes does it need?
  nearMisses:
    - What should a complaint record contain?
  answer: A CAPA form should hold the source, problem statement, risk, containment, investigation and root cause, then actions with owners and dates. It ends with evidence of completion, effectiveness criteria and results, and approval to close.
  steps:
    - Set the effectiveness criteria before the actions begin.
  practice: true
capa-time:
  demand: 2
  questions:
    - How long should a CAPA stay open?
    - typical CAPA closure time
    - Some of our fixes have been on the list for months. What is a normal time to finish one?
  nearMisses:
    - How quickly is an 8D due?
  answer: There is no universal limit for a CAPA; many organisations allow about 30 days to investigate and 60 to 90 to implement, with the effectiveness check later. Auditors look for dates that match the risk and are met or properly extended.
  steps:
    - Approve and justify any extension before the due date.
  practice: true
effectiveness-check:
  demand: 1
  questions:
    - How do we write a CAPA effectiveness check?
    - CAPA effectiveness criteria examples
    - We made the fix. How do we show that it really worked?
  nearMisses:
    - How do we confirm a root cause?
  answer: A CAPA effectiveness check states in advance what will be measured, the pass level and the period, such as no mislabelled cartons in the next 20 batches. Choose a period in which the problem would otherwise have recurred; finishing the action is not proof.
  steps:
    - Have someone other than the action's owner review the data.
  practice: true
capa-failed:
  demand: 3
  questions:
    - What should we do when a CAPA proves ineffective?
    - failed effectiveness check next steps
    - We closed the problem and now it is back. What next?
  nearMisses:
    - What should we do when a CAPA is overdue?
  answer: When a CAPA proves ineffective, record the failure, contain the problem again and reopen it or raise a linked one. Establish whether the cause was wrong, the action was weak or it was never fully carried out; do not loosen the criteria to pass.
  steps:
    - Reassess product made since the first fix.
  practice: true
capa-backlog:
  demand: 3
  questions:
    - How do we clear a backlog of overdue CAPAs?
    - overdue CAPA backlog before audit
    - We have sixty late investigations and the auditor comes next month. What do we do?
  nearMisses:
    - How long should a CAPA stay open?
  answer: To clear a CAPA backlog, rank the items by risk, confirm containment, merge those with a common cause and give the rest realistic, approved dates. Treat the backlog as a problem in its own right, and never backdate or close without evidence.
  steps:
    - Take the plan and its resource needs to management.
  practice: true
retraining:
  demand: 2
  questions:
    - Is retraining enough as a corrective action?
    - retrain operator weak corrective action
    - Our answer to every mistake is to remind the staff. Why does the auditor object?
  nearMisses:
    - Is human error an acceptable root cause?
  answer: Retraining is enough only when evidence shows that a lack of knowledge or skill was the cause, and even then the training process needs fixing. Stronger actions remove the step, make the error impossible or detect it automatically.
  steps:
    - Pair any training with a change to the process.
  practice: true
containment:
  demand: 2
  questions:
    - What is a containment action?
    - interim containment examples 8D D3
    - We've just found bad parts and don't know why yet. How do we protect the customer today?
  nearMisses:
    - What is a permanent corrective action?
  answer: "Containment is temporary action that shields the customer while the cause is found: stopping shipment, holding and sorting stock, or adding inspection. Cover work in progress, stores, goods in transit and the customer's stock, and keep it until the permanent fix is proven."
  steps:
    - Record quantities checked and rejected, and identify the first clean shipment.
  practice: true
capa-owner:
  demand: 3
  questions:
    - Who should own a CAPA?
    - CAPA owner quality or process owner
    - Every fix lands on the quality manager's desk. Who should really be doing them?
  nearMisses:
    - Who should be on an FMEA team?
  answer: A CAPA is best owned by the manager of the process where the cause lies, who has the authority to change it. The quality function runs the system, coaches the investigation and checks effectiveness.
  steps:
    - Name one person, not a department, for each action.
  practice: true
eight-d:
  demand: 1
  questions:
    - What are the steps of 8D?
    - "8D report eight disciplines"
    - A customer has asked for an eight-step problem report on a defect. What goes in it?
  nearMisses:
    - What are the steps of DMAIC?
  answer: "The 8D steps are: D1 form a team, D2 describe the problem, D3 contain it, D4 find the root causes, D5 choose and verify corrective actions, D6 implement and validate them, D7 prevent recurrence and D8 recognise the team. Many add D0 for preparation and emergency response."
  steps:
    - Ask whether the customer has its own template and deadlines.
  practice: true
eight-d-timing:
  demand: 2
  questions:
    - How quickly is an 8D report due?
    - "8D response timeline"
    - The customer wants a formal report on our faulty delivery. How long do suppliers normally get?
  nearMisses:
    - How quickly should we acknowledge a consumer complaint?
  answer: The customer sets 8D deadlines. Typical terms are containment within 24 to 48 hours, root cause and an action plan within about two weeks, and closure within 30 to 60 days.
  steps:
    - Check the customer's supplier manual and send interim updates.
  practice: true
eight-d-vs-capa:
  demand: 2
  questions:
    - What is the difference between 8D and CAPA?
    - "8D vs CAPA"
    - We have our own system for fixing problems, but the customer wants its eight-step form. How do the two relate?
  nearMisses:
    - What is the difference between 8D and A3?
  answer: CAPA is the overall system for managing corrective and preventive actions; 8D is one team-based method for solving a particular problem. A completed 8D can serve as the CAPA record if it meets your procedure.
  steps:
    - Log the 8D under a CAPA number rather than writing it twice.
  practice: true
a3:
  demand: 3
  questions:
    - What is A3 problem solving?
    - A3 report sections
    - My manager wants the whole problem and its fix on one big sheet. What goes on it?
  nearMisses:
    - What is 8D problem solving?
  answer: "A3 problem solving tells the story on one sheet: background, current condition, goal, cause analysis, countermeasures, plan and follow-up. It comes from Toyota, follows Plan-Do-Check-Act and suits internal improvement and coaching."
  steps:
    - Observe the work before filling in the current condition.
  practice: true
fmea:
  demand: 1
  questions:
    - What is an FMEA?
    - failure mode and effects analysis explained
    - How can we work out in advance what could go wrong with a product or process?
  nearMisses:
    - Does ISO 9001 require an FMEA?
  answer: Failure mode and effects analysis (FMEA) is a team method for listing how a product or process could fail, with each failure's effects, causes and controls. Rating severity, occurrence and detection shows where to act first.
  steps:
    - Start from a process flow or list of functions, with past defects to hand.
  practice: true
dfmea-pfmea:
  demand: 1
  questions:
    - What is the difference between a DFMEA and a PFMEA?
    - design FMEA vs process FMEA
    - The customer wants two failure analyses, one for the drawing and one for the factory. How do they differ?
  nearMisses:
    - What is the difference between an FMEA and a control plan?
  answer: A design FMEA examines how the product could fail because of its design, and belongs to whoever is responsible for that design. A process FMEA examines how making or assembling it could go wrong, and feeds the control plan.
  steps:
    - Carry severities and special characteristics from the design FMEA into the process FMEA.
  practice: true
rpn:
  demand: 1
  questions:
    - How is the risk priority number calculated in an FMEA?
    - RPN formula
    - Our failure worksheet has three scores on each line. How do they combine into one?
  nearMisses:
    - What RPN requires action?
  answer: The risk priority number (RPN) is severity multiplied by occurrence multiplied by detection. Each is normally rated from 1 to 10, giving 1 to 1,000; a high detection score means that the failure is unlikely to be caught.
  steps:
    - Agree the rating tables before scoring.
  practice: true
rpn-threshold:
  demand: 2
  leads: 'no'
  questions:
    - Is there a standard RPN threshold for action in an FMEA?
    - RPN 100 official cut-off?
    - Is there a universal score below which we can ignore a line in our failure analysis?
  opposites:
    - Can a failure mode with a low RPN still need action?
  nearMisses:
    - How is the RPN calculated?
  answer: There is no standard RPN threshold, and fixed cut-offs such as 100 are discouraged because a severe failure can have a low total. Look at severity first, then occurrence and detection, and follow any customer rule.
  steps:
    - Review every severity of 9 or 10 whatever its RPN.
  practice: true
action-priority:
  demand: 2
  questions:
    - What is action priority in the AIAG-VDA FMEA?
    - action priority vs RPN
    - Our car-industry customer wants high, medium and low instead of a multiplied risk score. What changed?
  nearMisses:
    - What are the seven steps of the AIAG-VDA FMEA?
  answer: Action priority replaced the RPN in the 2019 AIAG-VDA FMEA handbook. A lookup table turns each combination of severity, occurrence and detection into high, medium or low, giving most weight to severity; a high priority needs action or a recorded justification of current controls.
  steps:
    - Ask the customer which FMEA format it requires.
  practice: true
fmea-steps:
  demand: 2
  questions:
    - What are the seven steps of the AIAG-VDA FMEA?
    - FMEA 7 step approach
    - I have to lead a failure analysis workshop for a car-industry customer. What order do we work in?
  nearMisses:
    - What are the steps of 8D?
  answer: "The AIAG-VDA FMEA has seven steps: planning and preparation, structure analysis, function analysis, failure analysis, risk analysis, optimisation and documentation of results."
  steps:
    - Fix the scope and gather a cross-functional team first.
  practice: true
fmea-update:
  demand: 2
  questions:
    - When should an FMEA be updated?
    - FMEA review frequency
    - Our failure analysis hasn't been touched since launch. When are we supposed to revisit it?
  nearMisses:
    - When should an SOP be reviewed?
  answer: Update an FMEA whenever the design, process, material or use changes, and after a complaint or defect shows that a failure was missed or underrated. Many organisations and customers add a yearly review.
  steps:
    - Add an FMEA check to your change and corrective action forms.
  practice: true
fmea-severity:
  demand: 3
  leads: 'no'
  questions:
    - Does extra inspection lower the severity rating in an FMEA?
    - FMEA severity reduced by better detection?
    - We added a camera check for a dangerous defect. Can we now score its effect as less serious?
  opposites:
    - Does FMEA severity stay the same when we only add inspection?
  nearMisses:
    - Which effects deserve a severity rating of 9 or 10?
  answer: Inspection improves only the detection rating in an FMEA. Severity describes the effect if the failure happens and normally falls only through a design change, while prevention controls reduce occurrence.
  steps:
    - Re-rate detection once the new check is proven.
  practice: true
control-plan:
  demand: 1
  questions:
    - What is a control plan?
    - control plan contents and link to PFMEA
    - The customer wants a table of everything we check during production. What should it show?
  nearMisses:
    - What is a control chart?
  answer: A control plan lists, for each process step, the characteristics to control, the specification, measuring method, sample size and frequency, control method and reaction plan. It puts into practice the controls chosen in the process FMEA.
  steps:
    - Check that the process flow, FMEA and control plan match step for step.
  practice: true
core-tools:
  demand: 2
  questions:
    - What are the five automotive core tools?
    - IATF 16949 core tools list
    - A job advert at a car parts maker asks for the core tools. Which are they?
  nearMisses:
    - What are the seven basic quality tools?
  answer: The five automotive core tools are advanced product quality planning (APQP), the production part approval process (PPAP), failure mode and effects analysis (FMEA), measurement systems analysis (MSA) and statistical process control (SPC). The control plan now has its own manual too.
  steps:
    - Check which manuals and editions your customer requires.
  practice: true
apqp:
  demand: 2
  questions:
    - What is APQP?
    - APQP five phases
    - Our customer wants a staged quality plan for launching a new part. What are the stages?
  nearMisses:
    - What is PPAP?
  answer: "Advanced product quality planning (APQP) is a framework for launching a product in five phases: planning, product design, process design, product and process validation, and feedback and corrective action. Its outputs include the FMEAs, control plan and PPAP submission."
  steps:
    - Agree a timing plan and gate reviews with the customer.
  practice: true
ppap:
  demand: 1
  questions:
    - What is PPAP?
    - production part approval process explained
    - A customer won't take production parts until we send an approval package. What is that?
  nearMisses:
    - What is a first article inspection?
  answer: The production part approval process (PPAP) shows a customer that your real production process can consistently make conforming parts. It has up to 18 elements, including FMEAs, a control plan, measurement and capability studies, dimensional results and a part submission warrant.
  steps:
    - Ask the customer which submission level it wants.
  practice: true
ppap-levels:
  demand: 3
  questions:
    - What are the five PPAP submission levels?
    - PPAP level 3 meaning
    - The buyer asked for a level 3 approval package. How does that differ from the other levels?
  nearMisses:
    - What are the five phases of APQP?
  answer: PPAP level 1 is the warrant only; level 2 adds samples and limited data; level 3, the usual default, adds complete data; level 4 is whatever the customer defines; and level 5 is a full review at your site. You keep the full evidence at every level.
  steps:
    - Get the level confirmed in writing.
  practice: true
first-article:
  demand: 2
  questions:
    - What is a first article inspection?
    - FAI AS9102 when needed
    - The customer wants every dimension measured on the first part we make. What is that about?
  nearMisses:
    - What is PPAP?
  answer: A first article inspection checks every drawing requirement on a part from the first production run, to show that the process can make it correctly. It is repeated, fully or partly, after changes or a long break in production; aerospace uses the AS9102 format.
  steps:
    - Number each characteristic on the drawing and record its result.
  practice: true
poka-yoke:
  demand: 2
  questions:
    - What is poka-yoke?
    - mistake-proofing examples
    - How can we make it impossible to fit a part the wrong way round?
  nearMisses:
    - What is kaizen?
  answer: Poka-yoke, or mistake-proofing, designs a task so that an error cannot happen or is noticed at once. Examples are a fixture that accepts a part only one way, a sensor that stops the line and a form that rejects invalid entries.
  steps:
    - Test each device regularly with a known bad part.
  practice: true
spc:
  demand: 1
  questions:
    - What is statistical process control?
    - SPC and control charts explained
    - How can we tell from measurements that a process is drifting before it makes scrap?
  nearMisses:
    - What is acceptance sampling?
  answer: Statistical process control (SPC) plots process measurements in time order against limits calculated from the process's own variation. A point beyond the limits, or a non-random pattern, signals a change to investigate, often before defects are made.
  steps:
    - Start with one important characteristic and a gauge you trust.
  practice: true
control-vs-spec:
  demand: 1
  leads: 'no'
  questions:
    - Are control limits the same as specification limits?
    - use spec limits as control limits?
    - Can we just draw the drawing's tolerances on our process chart as its control lines?
  opposites:
    - Do control limits differ from specification limits?
  nearMisses:
    - How are control limits recalculated?
  answer: Control limits are calculated from process data, usually three standard deviations either side of the centre line, and show whether the process is stable. Specification limits come from the customer or design and show what is acceptable; a stable process can still make bad parts.
  steps:
    - Calculate limits from your data, then assess capability separately.
  practice: true
which-chart:
  demand: 2
  questions:
    - Which control chart should we use?
    - X-bar R vs I-MR vs p chart
    - Some of our checks are measurements and some are pass or fail. Which kind of chart suits each?
  nearMisses:
    - Which root cause tool should we use?
  answer: For measurements, use an individuals (I-MR) chart for single readings, X-bar and R for small subgroups, and X-bar and S for larger ones. For counts, use a p or np chart for defective items and a c or u chart for defects; p and u allow varying sample sizes.
  steps:
    - Prefer measurements to pass or fail data where you can.
  practice: true
out-of-control:
  demand: 2
  questions:
    - What signals that a control chart is out of control?
    - Western Electric rules SPC
    - Which patterns of dots on our process chart should worry us?
  nearMisses:
    - What do we do when a gauge is out of calibration?
  answer: The Western Electric rules signal on one point beyond three sigma; two of three beyond two sigma on one side; four of five beyond one sigma on one side; or eight in a row on one side of the centre. Other rule sets differ slightly and add trends.
  steps:
    - Choose a few rules and write a reaction plan for them.
  practice: true
common-special:
  demand: 2
  questions:
    - What is the difference between common cause and special cause variation?
    - common vs special cause
    - Our operators adjust the machine after every reading. How do we tell normal wobble from a real change?
  nearMisses:
    - What is the difference between a root cause and a contributing cause?
  answer: Common cause variation is the routine noise of a stable process, and falls only if the process itself is changed. Special cause variation comes from a specific event and shows as a control chart signal; adjusting in response to mere noise makes variation worse.
  steps:
    - Investigate signals, and leave the settings alone otherwise.
  practice: true
limits-data:
  demand: 3
  questions:
    - How much data do we need to set control limits?
    - number of subgroups for control chart
    - We're starting a process chart. How many readings should we collect before drawing the lines?
  nearMisses:
    - How many parts does a gauge R&R study need?
  answer: The usual guide for setting control limits is 20 to 25 subgroups, or about 100 readings, taken in time order under normal conditions. Limits from less data can be used as provisional.
  steps:
    - Investigate any signals in the baseline before fixing the limits.
  practice: true
recalculate-limits:
  demand: 3
  questions:
    - When should control limits be recalculated?
    - update SPC limits how often
    - Our software redraws the chart's lines with each new reading. When should they really change?
  nearMisses:
    - When should an FMEA be updated?
  answer: Recalculate control limits only when the process has changed for a known, intended reason and new data shows that the change has lasted. Recalculating automatically or by the calendar can hide drift.
  steps:
    - Lock the limits and record the reason for each revision.
  practice: true
cp-cpk:
  demand: 1
  questions:
    - What is the difference between Cp and Cpk?
    - Cp Cpk formula
    - Our report shows two process capability numbers and one is much lower. What does each tell us?
  nearMisses:
    - What is the difference between Cpk and Ppk?
  answer: Cp is the tolerance width divided by six standard deviations, and ignores centring. Cpk is the distance from the mean to the nearer specification limit divided by three standard deviations, so a Cpk well below Cp means that the process is off centre.
  steps:
    - Confirm that the process is stable before trusting either figure.
  practice: true
cpk-ppk:
  demand: 2
  questions:
    - What is the difference between Cpk and Ppk?
    - Cpk vs Ppk
    - The customer asks for both short-term and overall capability figures. Why do they differ?
  nearMisses:
    - What is the difference between Cp and Cpk?
  answer: Cpk uses variation within subgroups and shows what a stable process could achieve. Ppk uses the overall standard deviation and shows how it really performed; a Ppk well below Cpk points to shifts or drift between subgroups.
  steps:
    - Check which definitions your customer's manual uses.
  practice: true
good-cpk:
  demand: 1
  questions:
    - What is a good Cpk value?
    - Cpk 1.33 vs 1.67 minimum
    - What capability score will customers expect from our process?
  nearMisses:
    - What is a good gauge R&R result?
  answer: A Cpk of at least 1.33 is the usual minimum, and 1.67 is often asked for critical characteristics or initial automotive studies. Below 1.0, the process spread runs past a specification limit; the customer's requirement decides.
  steps:
    - If it is too low, centre the process first and then reduce variation.
  practice: true
non-normal:
  demand: 3
  questions:
    - How do we assess capability with non-normal data?
    - Cpk non-normal distribution
    - Our flatness readings bunch up near zero instead of forming a bell curve. How do we score the process?
  nearMisses:
    - How many samples does a capability study need?
  answer: Ordinary Cpk assumes a stable, roughly normal process, so first check for mixed sources, outliers or poor gauge resolution. If the data is naturally skewed, fit a suitable distribution or transform it, and state the method with the result.
  steps:
    - Plot a histogram and a control chart before calculating.
  practice: true
aql:
  demand: 1
  questions:
    - What does AQL mean in sampling inspection?
    - AQL 2.5 meaning
    - The factory says it inspects to 2.5. What does that number tell us?
  nearMisses:
    - What does ppm mean in quality?
  answer: The acceptance quality limit (AQL) is the worst tolerable average defect level over a continuing series of lots. At AQL 2.5, lots with 2.5% defective items pass most of the time; it does not guarantee that an accepted lot is that good.
  steps:
    - Agree separate limits for critical, major and minor defects.
  practice: true
sample-size:
  demand: 2
  questions:
    - How do we choose a sample size for lot inspection?
    - ISO 2859-1 ANSI Z1.4 sample size
    - A delivery of 5,000 pieces has arrived. How do we decide how many to check?
  nearMisses:
    - How many records should an auditor sample?
  answer: "Use a published plan such as ISO 2859-1 or ANSI/ASQ Z1.4: lot size and inspection level, normally general level II, give the sample size, and the AQL gives the accept and reject numbers. A flat percentage of the lot gives uneven protection."
  steps:
    - Draw the sample at random from across the lot.
  practice: true
full-inspection:
  demand: 3
  leads: 'no'
  questions:
    - Does 100% inspection guarantee zero defects?
    - "100 percent visual inspection catches everything?"
    - If someone looks at every single part, can we be sure no bad ones get out?
  opposites:
    - Can defects escape 100% inspection?
  nearMisses:
    - Does ISO 9001 require 100% inspection?
  answer: Inspecting every item still lets defects through, because people tire, criteria are unclear and gauges have error. It is useful for containment, but preventing the defect or mistake-proofing the process is more reliable.
  steps:
    - Test the inspection with known defective samples.
  practice: true
calibration-vs-verification:
  demand: 1
  questions:
    - What is the difference between calibration, verification and adjustment?
    - calibration vs verification
    - Our scale came back with a sheet of readings but nobody altered it. What exactly was done?
  nearMisses:
    - What is the difference between design verification and validation?
  answer: Calibration compares an instrument with a reference standard and records its error and the uncertainty. Verification confirms that it meets a stated requirement, such as a tolerance, and adjustment alters it to reduce the error; calibration alone changes nothing.
  steps:
    - Tell the laboratory which of the three you want.
  practice: true
calibration-intervals:
  demand: 1
  questions:
    - How do we set calibration intervals?
    - extend calibration interval justification
    - Our gauges pass every year. How do we decide whether to check them less often?
  nearMisses:
    - Does ISO 9001 require yearly calibration?
  answer: Start a calibration interval from the maker's advice, how hard the instrument is used and the cost of a wrong reading; twelve months is a common first choice. Lengthen it after several in-tolerance results with little drift, and shorten it after a failure.
  steps:
    - Record the history that supports each change.
  practice: true
calibration-certificate:
  demand: 2
  questions:
    - What should we check on a calibration certificate?
    - calibration certificate review checklist
    - The paperwork came back with our micrometer. What should I look at before filing it?
  nearMisses:
    - What should a certificate of conformity contain?
  answer: "Check that a calibration certificate identifies your instrument, the date, method and traceable standards, and gives results with their uncertainty over the range you use. Then compare the errors with your own tolerance: a certificate does not by itself mean a pass."
  steps:
    - Sign off the review before returning the instrument to use.
  practice: true
traceability:
  demand: 2
  questions:
    - What is metrological traceability?
    - NIST traceable calibration meaning
    - The auditor asked how our measurements link back to national standards. What does that mean?
  nearMisses:
    - What is product traceability?
  answer: Metrological traceability is a documented, unbroken chain of calibrations, each with a stated uncertainty, linking your measurement to a national or international standard. A certificate from a laboratory accredited to ISO/IEC 17025 for that measurement is the easiest proof.
  steps:
    - Check that the laboratory's accredited scope covers your instrument and range.
  practice: true
as-found:
  demand: 3
  questions:
    - What do as-found and as-left mean in calibration?
    - as found vs as left data
    - The lab's report has two columns of readings, before and after. Why do we need both?
  nearMisses:
    - What is measurement uncertainty?
  answer: As-found readings show an instrument's error on arrival, before any adjustment, and tell you whether past measurements were sound. As-left readings show its state on return and are the baseline for judging future drift.
  steps:
    - Ask for both on the purchase order.
  practice: true
out-of-tolerance:
  demand: 2
  questions:
    - How do we assess the impact of an out-of-tolerance gauge?
    - out of tolerance calibration impact assessment
    - Our calliper failed its yearly check. How do we work out whether we shipped bad parts?
  nearMisses:
    - What do we do about a point outside the control limits?
  answer: Withdraw the out-of-tolerance gauge, list what it measured since its last good check, and compare the size and direction of its error with those products' tolerances and readings. Where bad product could have passed, reinspect it and consider telling the customer.
  steps:
    - Record the assessment even if you find no effect.
  practice: true
test-ratio:
  demand: 3
  questions:
    - What is the 4:1 rule in calibration?
    - test uncertainty ratio TUR
    - How much better than our gauge does the reference we check it against need to be?
  nearMisses:
    - What gauge resolution do we need for a tolerance?
  answer: The 4:1 rule says that the tolerance being checked should be at least four times the uncertainty of the calibration. It is a convention rather than a universal requirement; with a lower ratio, tighten the acceptance limits by a guard band.
  steps:
    - Agree the decision rule with your laboratory.
  practice: true
resolution:
  demand: 3
  questions:
    - What resolution should a gauge have for a given tolerance?
    - "10 to 1 rule gauge resolution"
    - How fine must our measuring tool read to check a tight dimension?
  nearMisses:
    - What is the 4:1 rule in calibration?
  answer: The usual rule is that a gauge should resolve one tenth of the tolerance or better, so a total tolerance of 0.1 mm needs steps of 0.01 mm. Fine resolution alone does not prove accuracy or repeatability.
  steps:
    - Confirm the choice with a gauge R&R study.
  practice: true
uncertainty:
  demand: 3
  questions:
    - What is measurement uncertainty?
    - expanded uncertainty k=2 meaning
    - The lab's result has a plus-or-minus figure beside it. What does that tell us?
  nearMisses:
    - What is a tolerance?
  answer: Measurement uncertainty states how much doubt surrounds a result, given the instrument, reference, method, operator and environment. Certificates usually give expanded uncertainty with k=2, which corresponds to about 95% coverage.
  steps:
    - Allow for it when a result is close to a limit.
  practice: true
gauge-rr:
  demand: 1
  questions:
    - What is a gauge R&R study?
    - gage R&R repeatability reproducibility how to
    - Two inspectors get different readings on the same part. How do we find out how much is down to the measuring?
  nearMisses:
    - What gauge R&R percentage is acceptable?
  answer: A gauge R&R study measures repeatability, the variation when one person remeasures a part, and reproducibility, the variation between people. Typically three operators measure ten parts two or three times each, in random order.
  steps:
    - Choose parts that span the normal process range.
  practice: true
gauge-rr-limits:
  demand: 2
  questions:
    - What gauge R&R result is acceptable?
    - GRR acceptance criteria 10% 30% ndc
    - Our measurement study came out at 22 per cent. How good is that?
  nearMisses:
    - What is a good Cpk?
  answer: By the usual automotive guidance, gauge R&R under 10% is acceptable, 10% to 30% may be acceptable depending on the application, and over 30% is not. The number of distinct categories should be at least five.
  steps:
    - State whether the percentage is of tolerance or of study variation.
  practice: true
msa-vs-calibration:
  demand: 3
  leads: 'no'
  questions:
    - Does calibration replace measurement systems analysis?
    - calibrated gauge makes MSA unnecessary?
    - Our gauge has a valid certificate. Does that prove our people get reliable readings on real parts?
  opposites:
    - Can a calibrated gauge still fail a gauge R&R study?
  nearMisses:
    - Does ISO 9001 require calibration?
  answer: Calibration checks an instrument against a standard under controlled conditions. Measurement systems analysis checks the whole system in use, including operators, parts, fixtures and method, so a calibrated gauge can still be unfit for the job.
  steps:
    - Study the gauges used on critical characteristics first.
  practice: true
accuracy-precision:
  demand: 3
  questions:
    - What is the difference between accuracy and precision?
    - accuracy vs precision measurement
    - Our scale gives the same reading every time but it is always two grams high. What do you call that?
  nearMisses:
    - What is the difference between repeatability and reproducibility?
  answer: Accuracy is how close a reading is to the true value; precision is how close repeated readings are to each other. An instrument that is consistently wrong by the same amount is precise but biased.
  steps:
    - Use calibration to find bias and a repeatability study to find scatter.
  practice: true
attribute-agreement:
  demand: 3
  questions:
    - How do we check that visual inspectors are consistent?
    - attribute agreement analysis
    - One inspector passes scratches that another rejects. How do we measure and fix that?
  nearMisses:
    - How do we run a gauge R&R on a micrometer?
  answer: "Run an attribute agreement study: several inspectors judge the same good, bad and borderline items two or three times, blind and in random order. Compare each with themselves, each other and an expert's answer, then fix gaps with limit samples, lighting and training."
  steps:
    - Include plenty of borderline items.
  practice: true
write-sop:
  demand: 1
  questions:
    - How do we write a good standard operating procedure?
    - SOP format and contents
    - I need to write down how a job is done so that everyone does it alike. What should the document include?
  nearMisses:
    - Which procedures does ISO 9001 require?
  answer: A standard operating procedure (SOP) gives its purpose, scope and responsibilities, then numbered steps in plain commands, with acceptance criteria and the records to keep. Add a title, version and approval, and write it with the people who do the job.
  steps:
    - Have a newcomer follow the draft before approving it.
  practice: true
sop-vs-instruction:
  demand: 2
  questions:
    - What is the difference between an SOP and a work instruction?
    - procedure vs work instruction document hierarchy
    - We have some documents about who does what and others about which button to press. How should we sort them?
  nearMisses:
    - What is the difference between a document and a record?
  answer: A procedure or SOP describes who does what and when across a process; a work instruction gives the detailed steps of one task. In the usual hierarchy, policies sit above both, and forms and records sit below.
  steps:
    - Write work instructions only where their absence risks mistakes.
  practice: true
document-vs-record:
  demand: 2
  questions:
    - What is the difference between a document and a record?
    - form vs record document control
    - Is our checklist treated differently once someone has filled it in, and how?
  nearMisses:
    - What is the difference between an SOP and a work instruction?
  answer: A document says what to do and is revised under version control; a record shows what was done and is preserved, with any correction traceable. A blank form is a document, and becomes a record once completed.
  steps:
    - Give forms a version and records a retention period.
  practice: true
printed-copies:
  demand: 2
  questions:
    - What is the difference between a controlled and an uncontrolled copy?
    - uncontrolled when printed meaning
    - People print procedures and keep them at their benches. How do we stop old versions being used?
  nearMisses:
    - How long should obsolete documents be kept?
  answer: A controlled copy is tracked and replaced whenever the document changes; an uncontrolled copy is not. Marking printouts "uncontrolled when printed" does not excuse working from an old version, so register the paper copies that people rely on.
  steps:
    - Walk the floor and compare printouts with the current versions.
  practice: true
obsolete-documents:
  demand: 2
  questions:
    - What should we do with obsolete documents?
    - superseded SOP archive or destroy
    - We've issued a new version of a procedure. What happens to the old one?
  nearMisses:
    - How often should documents be reviewed?
  answer: Remove obsolete documents from every point of use, and keep one clearly marked archive copy with the dates when it applied. Retain it for as long as you may need to show how past work was done.
  steps:
    - Restrict access to the archive.
  practice: true
document-change:
  demand: 2
  questions:
    - How should a change to a controlled document be handled?
    - document change request workflow
    - Someone has spotted a wrong step in an approved procedure. How do we get it changed properly?
  nearMisses:
    - How should a change to a production process be handled?
  answer: For a controlled document change, record the request and reason, assess the effect on related documents and work, and have the revision reviewed and approved. Brief or train users before its effective date, then withdraw the old version.
  steps:
    - Summarise what changed in the revision history.
  practice: true
master-list:
  demand: 3
  questions:
    - What should a master document list contain?
    - document register columns
    - I want one index of all our procedures and forms. What should it show?
  nearMisses:
    - What should a calibration register contain?
  answer: A master document list shows each document's identifier, title, owner, current version, effective date, next review and location, including any controlled paper copies. A document system that shows the same information makes a separate list unnecessary.
  steps:
    - Include external documents such as standards and customer drawings.
  practice: true
correcting-records:
  demand: 2
  questions:
    - How should a mistake in a quality record be corrected?
    - good documentation practice error correction
    - I wrote the wrong number on a paper inspection sheet. How do I put it right?
  nearMisses:
    - How do we revise a controlled procedure?
  answer: Correct a paper record with a single line that leaves the original readable, then add the right entry, your initials, the date and the reason if it is not obvious. Never use correction fluid or backdate; electronic records need an equivalent audit trail.
  steps:
    - Mark late entries as late, with the true date.
  practice: true
alcoa:
  demand: 3
  questions:
    - What does ALCOA+ stand for?
    - ALCOA data integrity principles
    - A drug company customer asks whether our records meet its data integrity rules. What are they?
  nearMisses:
    - What is 21 CFR Part 11?
  answer: ALCOA means that records are attributable, legible, contemporaneous, original and accurate; the plus adds complete, consistent, enduring and available. Medicines regulators use it as their test of data integrity for paper and electronic records.
  steps:
    - Look for shared logins and results copied from scrap paper.
  practice: true
sharepoint:
  demand: 2
  leads: 'yes'
  questions:
    - Can SharePoint or Google Drive be used for quality document control?
    - document control without eQMS software possible?
    - We're a small firm. Can we manage our procedures in the shared drive we already have?
  opposites:
    - Is dedicated software essential for document control?
  nearMisses:
    - Are electronic signatures acceptable under ISO 9001?
  answer: SharePoint or Google Drive can serve for document control if editing is restricted, approvals are recorded, version history is kept and users see only the current version. Medical device and pharmaceutical rules also expect the system to be validated.
  steps:
    - Separate drafts from a read-only published area.
  practice: true
quality-kpis:
  demand: 1
  questions:
    - Which quality KPIs should we track?
    - quality metrics examples
    - The boss wants a monthly page of numbers on how good our work is. What should be on it?
  nearMisses:
    - Does ISO 9001 prescribe any KPIs?
  answer: Common quality KPIs are first pass yield, scrap and rework cost, customer complaints or returns, on-time delivery, supplier defects and overdue corrective actions. Choose a handful tied to customer needs, each with a definition, owner and target.
  steps:
    - Show trends over time rather than a single month.
  practice: true
leading-lagging:
  demand: 3
  questions:
    - What is the difference between leading and lagging quality indicators?
    - leading quality metrics examples
    - Our numbers only tell us about problems after customers have seen them. What could warn us sooner?
  nearMisses:
    - What is the difference between a KPI and a quality objective?
  answer: Lagging quality indicators report results, such as complaints, returns and scrap. Leading indicators track the conditions that produce them, such as process capability, process audit results and maintenance done on time, so you can act earlier.
  steps:
    - Pair each main result with one leading measure.
  practice: true
first-pass-yield:
  demand: 2
  questions:
    - How is first pass yield calculated?
    - FPY and rolled throughput yield formula
    - How do we work out what share of our products come out right first time?
  nearMisses:
    - How is OEE calculated?
  answer: "First pass yield is the number of units that pass without rework or repair divided by the number that entered the step. Multiply the steps' yields for rolled throughput yield: three steps at 95% give about 86%."
  steps:
    - Count reworked units as failures.
  practice: true
ppm-dpmo:
  demand: 2
  questions:
    - How are PPM and DPMO calculated?
    - defective parts per million formula
    - The customer scores us in bad parts per million. How is that worked out?
  nearMisses:
    - How is first pass yield calculated?
  answer: PPM is defective units divided by total units, times one million, so 5 in 20,000 is 250 PPM. DPMO counts defects instead, dividing by units multiplied by the opportunities for a defect in each, times one million.
  steps:
    - Agree with the customer which parts count as defective.
  practice: true
cost-of-quality:
  demand: 1
  questions:
    - What is the cost of quality?
    - cost of poor quality COPQ categories
    - How do I show management in money what our mistakes and checks are costing?
  nearMisses:
    - How much does ISO 9001 certification cost?
  answer: "The cost of quality has four parts: prevention, appraisal, internal failure such as scrap and rework, and external failure such as returns and warranty. The two failure categories together are the cost of poor quality."
  steps:
    - Start with scrap, rework and credit notes as a percentage of sales.
  practice: true
oee:
  demand: 3
  questions:
    - How is OEE calculated?
    - overall equipment effectiveness formula
    - How do we get one number for how much good output a machine gives against what it could?
  nearMisses:
    - How is on-time delivery calculated?
  answer: Overall equipment effectiveness (OEE) is availability multiplied by performance multiplied by quality. A machine that runs for 90% of planned time at 95% of ideal speed with 99% good parts scores about 85%.
  steps:
    - Track the three factors separately to see where the loss is.
  practice: true
otif:
  demand: 3
  questions:
    - How is on-time in-full delivery measured?
    - OTIF formula
    - We think our deliveries are punctual but the customer's score says otherwise. How should it be counted?
  nearMisses:
    - How is first pass yield measured?
  answer: On-time in-full (OTIF) is the share of orders delivered both complete and within the agreed window. Scores differ according to whether you use the requested or promised date, dispatch or arrival, and orders or lines.
  steps:
    - Use the same definition as your customer.
  practice: true
complaint-process:
  demand: 1
  questions:
    - How should we handle a customer complaint?
    - complaint handling process steps
    - An angry customer says our product is faulty. What should happen from here?
  nearMisses:
    - How do we handle an employee grievance?
  answer: Log and acknowledge a complaint, assess its seriousness, including any safety or reporting duty, and put the customer right. Then investigate in proportion to the risk, explain the outcome, remove the cause where needed and review trends.
  steps:
    - Give the customer a named contact and a date for the next update.
  practice: true
complaint-time:
  demand: 2
  questions:
    - How quickly should we respond to a customer complaint?
    - complaint acknowledgement and resolution targets
    - A buyer wrote in unhappy this morning. How long is it reasonable to take?
  nearMisses:
    - How quickly is an 8D report due?
  answer: Common targets are to acknowledge a complaint within one or two working days and to resolve it, or give a reasoned update, within about ten. Contracts and regulated sectors such as finance and medical devices set their own deadlines, which come first.
  steps:
    - Publish your targets and escalate safety complaints the same day.
  practice: true
complaint-log:
  demand: 2
  questions:
    - What should a complaint log contain?
    - customer complaint register fields
    - I'm setting up a spreadsheet for customers' gripes. Which columns do I need?
  nearMisses:
    - What should a CAPA form contain?
  answer: A complaint log should show the date, customer, product or service and batch, the complaint in their words, its category and seriousness, and the owner. Add the findings, remedy, reply and closing dates, and any linked corrective action.
  steps:
    - Use fixed categories so that you can see trends.
  practice: true
verbal-complaints:
  demand: 3
  leads: 'yes'
  questions:
    - Should verbal complaints be logged?
    - record informal phone complaints?
    - A customer grumbled on the phone about a fault and we fixed it at once. Is it worth writing down?
  opposites:
    - Should only written complaints be recorded?
  nearMisses:
    - Must verbal orders be confirmed in writing?
  answer: Good practice is to log every expression of dissatisfaction that expects a response, whether it comes by phone, in person or online. Leaving out the ones fixed on the spot hides recurring problems.
  steps:
    - Give front-line staff a quick way to record them.
  practice: true
iso-10002:
  demand: 3
  questions:
    - What is ISO 10002?
    - complaints handling standard
    - Is there a recognised guide that we can base our complaints process on, and what does it cover?
  nearMisses:
    - What is ISO 9001?
  answer: ISO 10002 gives guidelines for handling customer complaints, from making the process visible and accessible to investigating, responding and improving. It is voluntary guidance that fits alongside ISO 9001 and is not required for certification to it.
  steps:
    - Compare your complaints procedure with its guiding principles.
  practice: true
rework-repair:
  demand: 2
  questions:
    - What is the difference between rework and repair?
    - rework vs repair nonconforming product
    - We can make a bad part usable but it won't quite match the drawing. What is that called, and who must agree?
  nearMisses:
    - What is the difference between a correction and a corrective action?
  answer: Rework brings a nonconforming product fully back to its requirements. Repair makes it fit for use although it still does not conform, so it usually needs a concession from the customer or design authority; both need reinspection.
  steps:
    - Get approval in writing before repairing.
  practice: true
dmaic:
  demand: 1
  questions:
    - What is DMAIC?
    - six sigma DMAIC phases
    - We have a long-running yield problem and were told to run a data-driven improvement project. What are the stages?
  nearMisses:
    - What is the PDCA cycle?
  answer: "DMAIC is Six Sigma's project method: define the problem, measure current performance, analyse the causes, improve the process and control it to hold the gain. It suits chronic problems whose cause is unknown."
  steps:
    - Write a one-page charter with a measurable goal.
  practice: true
lean-vs-six-sigma:
  demand: 2
  questions:
    - What is the difference between Lean and Six Sigma?
    - lean vs six sigma
    - One consultant talks about cutting waste and another about cutting variation. How do their approaches differ?
  nearMisses:
    - What is the difference between Six Sigma and ISO 9001?
  answer: Lean improves flow by removing waste such as waiting, excess stock and needless movement. Six Sigma reduces variation and defects through statistical analysis; Lean Six Sigma combines the two.
  steps:
    - Start with Lean for delays and Six Sigma for inconsistent results.
  practice: true
five-s:
  demand: 2
  questions:
    - What is 5S?
    - "5S steps workplace organisation"
    - Our workshop is cluttered and tools go missing. What is the Japanese method for sorting that out?
  nearMisses:
    - What are the 5 Whys?
  answer: "5S organises a workplace in five steps: sort, set in order, shine, standardise and sustain. The aim is that anything missing, misplaced or abnormal is obvious at a glance."
  steps:
    - Pilot it in one area with the people who work there.
  practice: true
sipoc:
  demand: 3
  questions:
    - What is a SIPOC diagram?
    - SIPOC meaning
    - How can we sum up a process on one page, with who feeds it and who depends on it?
  nearMisses:
    - What is a fishbone diagram?
  answer: A SIPOC diagram summarises a process by its suppliers, inputs, process steps, outputs and customers. It uses about five to seven high-level steps, and fixes the scope before detailed mapping or an improvement project.
  steps:
    - Agree the start and end points first.
  practice: true
gemba:
  demand: 2
  questions:
    - What does gemba walk mean in lean management?
    - gemba meaning
    - Managers are told to go and see the shop floor; what is the idea?
  nearMisses:
    - What is a walkthrough in an audit?
  answer: A gemba walk is a visit by managers to the place where work is done, to watch the process and ask the people doing it about obstacles. Its aim is learning and improvement, not auditing or judging individuals.
  steps:
    - Choose one process, note what you see and follow up.
  practice: true
layered-audit:
  demand: 3
  leads: 'no'
  questions:
    - Do layered process audits replace the ISO 9001 internal audit?
    - LPA instead of internal audit?
    - Supervisors and managers run short shop-floor checks every week; can we drop the system audit?
  opposites:
    - Are internal audits still needed if we run layered process audits?
  nearMisses:
    - What is an internal audit?
  answer: Layered process audits are short, frequent checks of the same key process steps by several levels of management. They supplement the ISO 9001 internal audit but do not replace it, since that must impartially assess the whole management system.
  steps:
    - Use their results to plan your internal audits.
  clauses: ["iso-9001:9.2"]
  practice: true
kaizen:
  demand: 2
  questions:
    - What is kaizen?
    - KVP continuous improvement process meaning
    - What is the method of making many small improvements?
    - What is a kaizen event?
  nearMisses:
    - What is Six Sigma?
  answer: Kaizen, called KVP or continuous improvement process in German-speaking countries, is improving work through frequent small changes made by the people who do it. A kaizen event concentrates this on one process for a few days.
  steps:
    - Try one small change and measure the result.
  practice: true
eight-wastes:
  demand: 2
  questions:
    - What are the eight wastes of lean?
    - TIMWOODS DOWNTIME muda
    - Which kinds of wasted effort should we look for?
    - What counts as non-value-adding work?
  nearMisses:
    - What is 5S?
  answer: Lean's eight wastes are transport, inventory, motion, waiting, overproduction, overprocessing, defects and unused skills.
  steps:
    - Walk one process and note an example of each.
  practice: true
scatter:
  demand: 3
  questions:
    - What does a scatter diagram show?
    - scatter plot quality tool
    - How do I see whether temperature is linked to defects?
    - Which chart shows correlation?
  nearMisses:
    - What is a histogram?
  answer: A scatter diagram plots pairs of measurements to show whether two variables are related, in which direction and how strongly. It does not prove that one causes the other.
  steps:
    - Confirm any link with a controlled trial.
  practice: true
histogram:
  demand: 3
  questions:
    - What is a histogram used for in quality?
    - histogram quality tool
    - How can I see how our measurements are spread?
    - Which chart shows a frequency distribution?
  nearMisses:
    - What is a Pareto chart?
  answer: A histogram shows how often measurements fall in each range, revealing a process's centre, spread and shape against the specification. It does not show change over time.
  steps:
    - Plot at least 50 readings with the limits marked.
  practice: true
five-w-two-h:
  demand: 2
  questions:
    - What is 5W2H and when is it used?
    - QQOQCP 5W1H method
    - Which questions make an action plan complete?
    - What is the who, what, where, when tool?
  nearMisses:
    - What are the five whys?
  answer: "5W2H asks what, why, who, where, when, how and how much; French QQOQCP is the same idea. Use it to describe a problem before seeking causes, or to make each action in a plan specific."
  steps:
    - Put the questions as columns in your plan.
  practice: true
containment-vs-corrective:
  demand: 2
  questions:
    - How does containment differ from corrective action in 8D?
    - D3 vs D5
    - We sorted out the bad parts; is that the fix?
    - What separates interim from permanent action?
  nearMisses:
    - What are the steps of 8D?
  answer: In 8D, containment (D3) protects the customer temporarily, for example by sorting or quarantining stock. Corrective action (D5 and D6) removes the root cause so that the problem does not return.
  steps:
    - Keep containment until the fix is shown to work.
  practice: true
cpk-sample:
  demand: 3
  questions:
    - How many parts does a Cpk study need?
    - capability study sample size
    - We have only a dozen pieces; can we trust the figure?
    - How much data makes a capability index reliable?
  nearMisses:
    - What is a good Cpk?
  answer: A Cpk study usually needs about 100 to 125 readings from a stable process, and 30 is a common minimum for a rough estimate. A dozen parts gives too uncertain a result to demonstrate capability.
  steps:
    - Agree full inspection with the customer until you have more data.
  practice: true
five-s-required:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 9001 require 5S?
    - "5S mandatory for certification?"
    - Must we run the workplace tidiness programme to get our quality certificate?
  opposites:
    - Can we be ISO 9001 certified without 5S?
  nearMisses:
    - What is 5S?
  answer: ISO 9001 does not require 5S, the method of sorting, ordering, cleaning, standardising and sustaining a workplace. It requires a suitable working environment, which 5S can help to provide.
  steps:
    - Adopt it only where it helps.
  clauses: ["iso-9001:7.1.4"]
  practice: true
