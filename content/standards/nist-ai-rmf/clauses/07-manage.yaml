- id: MANAGE 1.1
  title: Deciding whether to proceed
  theme: manage
  requirement: Decide whether the system achieves its purpose and objectives, and whether development or deployment should
    go ahead.
  elements:
    - label: Go or no-go decision
      wording: Before deployment, [role] decides whether the system meets its objectives and may proceed.
      cues: [go no-go, approval deployment, sign-off, release gate, proceed]
  criticality: critical
  documents: [ai-lifecycle-procedure, ai-policy]
  evidence:
    - Signed decisions
    - Evidence considered
  fix: Add a recorded go or no-go decision before build and before release.
  questions:
    - How do we decide whether to launch an AI system?
    - To what extent does the system achieve its intended purpose and stated objectives?
    - Do the benefits outweigh the negative risks?
    - Is AI the right tool for this task?
    - Who makes the go or no-go determination?
    - How will you use test results in deciding to proceed?
    - When should development be stopped?
    - Are trade-offs between performance and trustworthiness weighed before approval?
  related: ['iso-42001:A.6.2.5']

- id: MANAGE 1.2
  title: Prioritising risk treatment
  theme: manage
  requirement: Rank documented AI risks for treatment by their impact, their likelihood and the resources or methods available.
  elements:
    - label: Risks prioritised
      wording: We prioritise AI risks for treatment by impact, likelihood and available resources.
      cues: [prioritise, prioritize, risk ranking, highest risks, risk score]
  criticality: high
  documents: [risk-management-procedure]
  evidence:
    - Ranked risk register
    - Ranking criteria
  fix: Rank the risk register and treat from the top.
  questions:
    - Which AI risks should we tackle first?
    - To what extent does the entity prioritise treatment by impact and likelihood?
    - How are limited resources allocated among risks?
    - Do the most serious risks get the most attention?
    - How will you rank documented risks against tolerance?
    - What assessments support the order of priority?
    - Is the ranking reviewed and recalibrated?
    - Why were some risks deferred?
  related: ['iso-42001:6.1.2', 'nist-csf:ID.RA-05']

- id: MANAGE 1.3
  title: Responding to high-priority risks
  theme: manage
  requirement: Develop, plan and document responses to the AI risks ranked as high priority. The options include mitigating,
    transferring, avoiding and accepting the risk.
  elements:
    - label: Response plans
      wording: Each high-priority risk has a documented plan to mitigate, transfer, avoid or accept it.
      cues: [risk treatment, mitigation plan, risk response, mitigate transfer, accept risk]
  criticality: critical
  documents: [risk-management-procedure]
  evidence:
    - Risk treatment plan
    - Progress records
  fix: Give each top risk a response, an owner and a date.
  questions:
    - What are our options for dealing with a serious AI risk?
    - To what extent has the entity planned responses to its high-priority risks?
    - Will the risk be mitigated, transferred, avoided or accepted?
    - Who owns each treatment plan?
    - How will you resource and carry out the mitigation?
    - Are response plans documented and available to those who need them?
    - Have the responses been checked against laws and standards?
    - Could insurance or contracts shift the risk?
  related: ['iso-42001:6.1.3', 'nist-csf:ID.RA-06', 'eu-ai-act:Art. 9']

- id: MANAGE 1.4
  title: Residual risk
  theme: manage
  requirement: Document the negative residual risk, meaning all risk left unmitigated, that falls on downstream acquirers
    and end users.
  elements:
    - label: Residual risks recorded
      wording: We document residual risks and disclose them to customers and end users.
      cues: [residual risk, remaining risk, unmitigated, accepted risks]
  criticality: high
  documents: [risk-management-procedure, ai-technical-documentation]
  evidence:
    - Residual risk record
    - Customer disclosures
  fix: List residual risks and include them in customer documentation.
  questions:
    - What do we do about risk that remains after mitigation?
    - To what extent has the entity documented residual risks?
    - Are downstream acquirers told about unmitigated risks?
    - How will you warn end users of remaining hazards?
    - Which risks were accepted or transferred, and by whom?
    - Do disclosures explain how to operate safely despite them?
    - What is the total leftover risk?
    - How are updates on remaining risks passed to buyers?
  related: ['iso-42001:6.1.3', 'eu-ai-act:Art. 13']

- id: MANAGE 2.1
  title: Resources and non-AI alternatives
  theme: manage
  requirement: Take account of the resources needed to manage AI risks, and of workable non-AI alternatives, in order
    to make impacts smaller or less likely.
  elements:
    - label: Resources and alternatives weighed
      wording: We assess the resources needed to manage each system's risks and consider non-AI alternatives.
      cues: [non-AI, alternatives, resources required, budget, manual process]
  criticality: medium
  documents: [risk-management-procedure, impact-assessment]
  evidence:
    - Options analysis
    - Risk budget
  fix: Compare each proposal with a non-AI option and budget for its risk controls.
  questions:
    - Would a non-AI solution be better?
    - To what extent has the entity budgeted for managing the system's risks?
    - Were manual or partly automated alternatives considered?
    - Do risk teams have enough staff, time and tools?
    - How will you weigh the trade-offs between approaches?
    - Are resources planned in line with risk tolerance?
    - Could a simpler method reduce the impact?
    - What does it cost to keep the risks under control?
  related: ['iso-42001:7.1', 'iso-42001:A.4.2']

- id: MANAGE 2.2
  title: Sustaining the value of deployed systems
  theme: manage
  requirement: Have and use mechanisms that keep deployed AI systems delivering their value.
  elements:
    - label: Systems maintained
      wording: Deployed models are maintained, retrained and recalibrated so that they stay fit for purpose.
      cues: [retraining, maintenance, recalibrate, model updates, fit for purpose]
  criticality: medium
  documents: [ai-lifecycle-procedure]
  evidence:
    - Maintenance plan
    - Retraining records
  fix: Set a maintenance plan with retraining triggers.
  questions:
    - How do we keep a deployed model useful?
    - To what extent does the entity maintain systems after release?
    - When is the model retrained or recalibrated?
    - How will you counter drift so that benefits last?
    - What controls keep data quality up during operation?
    - Who is responsible for maintaining, re-verifying and updating the system?
    - Are trustworthiness controls kept working over time?
    - Does the system still deliver its expected value?
  related: ['iso-42001:A.6.2.6']

- id: MANAGE 2.3
  title: Responding to unknown risks
  theme: manage
  requirement: Follow set procedures to respond to and recover from a risk that was not known before it came to light.
  elements:
    - label: Response to new risks
      wording: When a previously unknown risk is found, we follow a procedure to contain it and recover.
      cues: [unknown risk, unforeseen, newly identified, respond recover, unexpected behaviour]
  criticality: high
  documents: [incident-response-plan, risk-management-procedure]
  evidence:
    - Response procedure
    - Exercise or case records
  fix: Extend the incident plan to newly discovered risks and rehearse it.
  questions:
    - What do we do when a risk that nobody foresaw appears?
    - To what extent has the entity prepared to respond to previously unknown risks?
    - How will you recover from an unexpected harm?
    - Who is called in when a new failure mode is discovered?
    - Are response and recovery procedures rehearsed?
    - How is a surprise contained while it is assessed?
    - Are contingency plans updated afterwards?
    - Were the procedures followed the last time?
  related: ['iso-42001:10.2']

- id: MANAGE 2.4
  title: Overriding or switching off a system
  theme: manage
  requirement: Have working mechanisms, and assigned and understood responsibilities, to replace, disengage or shut down
    a system whose performance or outcomes depart from its intended use.
  elements:
    - label: Shutdown mechanism
      wording: '[Role] can suspend, roll back or deactivate any AI system that does not behave as intended.'
      cues: [deactivate, kill switch, rollback, suspend, shut down, disable]
  criticality: critical
  documents: [ai-lifecycle-procedure, incident-response-plan]
  evidence:
    - Shutdown procedure
    - Test records
  fix: Define shutdown triggers, name who may act and test the switch.
  questions:
    - When should we switch off a misbehaving AI system?
    - Who has the authority to deactivate it?
    - To what extent can the entity bypass, supersede or disengage the system?
    - What thresholds trigger a shutdown?
    - How will you keep the business running while it is offline?
    - Is evidence preserved for root cause review after a rollback?
    - What criteria must be met before redeployment?
    - Has the kill switch been tested?
  related: ['eu-ai-act:Art. 14', 'eu-ai-act:Art. 20']

- id: MANAGE 3.1
  title: Monitoring third-party resources
  theme: manage
  requirement: Regularly monitor the risks and benefits of third-party resources, and apply and document controls for
    them.
  elements:
    - label: Suppliers monitored
      wording: We regularly review third-party AI, data and services and apply controls to their risks.
      cues: [monitor vendors, supplier review, third-party monitoring, vendor audit, reassess suppliers]
  criticality: high
  documents: [supplier-policy]
  evidence:
    - Supplier reviews
    - Control records
  fix: Schedule reviews of AI suppliers and record the controls applied.
  questions:
    - How do we keep an eye on AI suppliers after signing?
    - To what extent does the entity regularly monitor third-party risks and benefits?
    - Are risk controls applied to external tools, data and services?
    - If a vendor built the system, how will you ensure that it stays explainable and compliant?
    - Can suppliers report known vulnerabilities or biases to you?
    - Are bought-in systems tested to the same standard as your own?
    - When is a supplier that exceeds tolerance dropped?
    - Is ongoing vendor oversight documented?
  related: ['iso-42001:A.10.3', 'nist-csf:GV.SC-07']

- id: MANAGE 3.2
  title: Monitoring pre-trained models
  theme: manage
  requirement: Include the pre-trained models that you build on in the system's regular monitoring and maintenance.
  elements:
    - label: Base models monitored
      wording: Pre-trained and foundation models are tracked and monitored as part of system maintenance.
      cues: [pre-trained, foundation model, base model, transfer learning, fine-tuned]
  onlyIf: you build on pre-trained models
  criticality: medium
  documents: [ai-lifecycle-procedure, supplier-policy]
  evidence:
    - Base model list
    - Retest results
  fix: Record each base model's version and retest when it changes.
  questions:
    - How do we manage a foundation model that we build on?
    - To what extent are pre-trained models monitored as part of regular maintenance?
    - Has the entity documented their provenance and training data?
    - How will you detect changes in an upstream model?
    - Could transfer learning bring in hidden bias or flaws?
    - Are base models identified in the inventory?
    - Is a fine-tuned model retested after a new version?
    - Can a borrowed model be removed if it proves too risky?
  keywords: [LLM]
  related: ['iso-42001:A.4.4', 'iso-42001:A.10.3']

- id: MANAGE 4.1
  title: Post-deployment monitoring plans
  theme: manage
  requirement: Carry out monitoring plans after deployment that cover input from users and other AI actors, appeal and
    override, decommissioning, incident response, recovery and change management.
  elements:
    - label: Post-deployment plan
      wording: Each deployed system has a monitoring plan covering user feedback, override, incidents, recovery, changes
        and retirement.
      cues: [post-deployment, monitoring plan, after deployment, user feedback, change management]
  criticality: critical
  documents: [ai-lifecycle-procedure]
  evidence:
    - Monitoring plan
    - Records of its use
  fix: Write and run a post-deployment plan for each system.
  questions:
    - What should a post-deployment monitoring plan include?
    - To what extent has the entity implemented its plans for systems after release?
    - How is user input captured and evaluated once live?
    - Does the plan cover appeal, override and decommissioning?
    - How will you manage changes to a running system?
    - Are incident response and recovery part of the plan?
    - Are near misses and negative impacts followed up in operation?
    - Has the entity documented its post-deployment testing methods and outcomes?
  related: ['iso-42001:A.6.2.6', 'eu-ai-act:Art. 72']
