- id: MAP 3.2
  title: Potential costs of errors
  theme: map
  requirement: Examine and document the costs, financial or otherwise, of expected or actual AI errors and shortcomings,
    and relate them to your risk tolerance.
  elements:
    - label: Costs of error examined
      wording: We assess the financial and non-financial costs of system errors against our risk tolerance.
      cues: [cost errors, potential costs, false positives, negative consequences, potential harm]
  criticality: high
  documents: [impact-assessment, risk-management-procedure]
  evidence:
    - Error cost analysis
    - Comparison with risk tolerance
  fix: Estimate the cost of each kind of error and who bears it.
  questions:
    - What would it cost if the AI got things wrong?
    - To what extent has the entity examined non-monetary costs?
    - Who bears the consequences of false positives and false negatives?
    - Are expected losses within the risk tolerance?
    - How will you estimate reputational and social damage from errors?
    - Has a cost-benefit analysis covered failures of trustworthiness?
    - Are the costs of mistakes already made recorded?
    - Can users understand the downside of incorrect outputs?
  related: ['iso-42001:A.5.4', 'iso-42001:A.5.5']

- id: MAP 3.3
  title: Application scope
  theme: map
  requirement: Specify and document the scope within which the system is to be applied, given its capabilities, context
    and category.
  elements:
    - label: Scope bounded
      wording: We define where each system may be used and which uses are out of scope.
      cues: [application scope, out of scope, permitted uses, boundaries, approved use]
  criticality: medium
  documents: [ai-technical-documentation, impact-assessment]
  evidence:
    - Scope statement
    - Approved use list
  fix: List in-scope and out-of-scope uses for each system.
  questions:
    - How narrowly should we scope an AI application?
    - To what extent has the entity specified the boundaries of targeted use?
    - Which uses are out of scope?
    - Does the scope match what the system can actually do?
    - Is deployment limited by region, user group or time?
    - How will you prevent scope creep?
    - Would a narrower application make risks easier to control?
    - Have legal and procurement staff reviewed the permitted uses?
  related: ['iso-42001:A.9.4']

- id: MAP 3.4
  title: Operator proficiency
  theme: map
  requirement: Define, assess and document how operators and practitioners become proficient in a system's performance
    and trustworthiness, including relevant technical standards and certifications.
  elements:
    - label: Operators shown competent
      wording: Operators are trained and assessed on each system before they use it.
      cues: [operator training, proficiency, competence, certification, qualified]
  criticality: medium
  documents: [training-plan, ai-lifecycle-procedure]
  evidence:
    - Proficiency criteria
    - Assessment records
  fix: Set proficiency criteria per system and test operators against them.
  questions:
    - How do we know that operators can use the system properly?
    - To what extent has the entity defined proficiency requirements for practitioners?
    - What certifications or technical standards must operators meet?
    - How will you assess whether they can interpret outputs and detect bias?
    - Are operators tested in realistic scenarios?
    - Do those running the system have the necessary domain skills and resources?
    - How often is their competence reassessed?
    - Is there system-specific instruction on known limitations?
  related: ['iso-42001:7.2', 'iso-42001:A.4.6', 'eu-ai-act:Art. 26']

- id: MAP 3.5
  title: Human oversight processes
  theme: map
  requirement: Define, assess and document how people oversee each system, in line with the policies set under GOVERN.
  elements:
    - label: Oversight process defined
      wording: Each system has a documented process by which a person reviews its output and can intervene.
      cues: [human oversight, human review, human loop, intervene, manual review]
  criticality: high
  documents: [ai-lifecycle-procedure, ai-policy]
  evidence:
    - Oversight procedure
    - Tests of its effectiveness
  fix: Document each system's review points and test that they catch errors.
  questions:
    - How should people supervise an AI system's decisions?
    - To what extent has the entity defined and assessed its human oversight processes?
    - Which features of the system need human review?
    - How will you evaluate whether oversight is effective?
    - Do reviewers have the authority and information to intervene?
    - Was oversight tested before use in a high-stakes setting?
    - Do the system's oversight practices follow organisational policy?
    - At which points is a human in the loop?
  related: ['eu-ai-act:Art. 14', 'iso-42001:A.9.2']

- id: MAP 4.1
  title: Technology and legal risks of components
  theme: map
  requirement: Follow a documented approach to mapping the technical and legal risks of a system's components, including
    third-party data and software and possible infringement of others' intellectual property or other rights.
  elements:
    - label: Component risks mapped
      wording: We identify the technical and legal risks of third-party data, models and software in each system, including
        licence and copyright risks.
      cues: [third-party data, licence, copyright, intellectual property, open source, components]
  criticality: high
  documents: [supplier-policy, impact-assessment]
  evidence:
    - Component list
    - Licence reviews
  fix: List each system's components with their licences and risks.
  questions:
    - What risks come with the third-party parts of our AI system?
    - To what extent has the entity mapped the legal risks of external data and software?
    - Do we have the right to use this training data?
    - Could the model infringe copyright or licence terms?
    - Has the entity inventoried its outside components?
    - How will you review suppliers' audit reports, test results and terms of service?
    - If the data came from elsewhere, was it checked for hidden problems?
    - Can a supplier's claims be independently verified?
  keywords: [AI bill of materials]
  related: ['iso-42001:A.10.3', 'iso-42001:A.7.3', 'eu-ai-act:Art. 53']

- id: MAP 4.2
  title: Internal controls for components
  theme: map
  requirement: Identify and document the internal controls that address the risks of each system component, including
    third-party AI.
  elements:
    - label: Component controls recorded
      wording: We document the internal controls that apply to each component, including third-party AI.
      cues: [internal controls, risk controls, control matrix, approved tools]
  criticality: medium
  documents: [supplier-policy, ai-lifecycle-procedure]
  evidence:
    - Control matrix
    - Component approvals
  fix: Record a control and an owner against each component risk.
  questions:
    - Which controls cover each part of our AI system?
    - To what extent has the entity identified internal controls for third-party technology?
    - Are outside models checked for bias, privacy and security flaws before adoption?
    - Is there an approved list of external tools?
    - How will you treat a supplier that refuses to share information?
    - Do existing procurement, security and privacy controls extend to AI components?
    - Can the components be audited by an independent party?
    - Are those controls documented and traceable?
  related: ['iso-42001:6.1.3', 'iso-42001:A.10.3']

- id: MAP 5.1
  title: Likelihood and size of impacts
  theme: map
  requirement: Estimate and document how likely and how large each good or bad impact is. Draw on expected use, similar
    past systems, public incident reports, outside feedback and other data.
  elements:
    - label: Impacts rated
      wording: We rate the likelihood and severity of each impact on individuals, groups and society.
      cues: [likelihood, severity, magnitude, impact rating, risk matrix]
  criticality: critical
  documents: [impact-assessment, risk-management-procedure]
  evidence:
    - Scored impact register
    - Sources used
  fix: Score each impact for likelihood and size, citing the evidence.
  questions:
    - How do we rate how likely and severe AI harms are?
    - To what extent has the entity estimated the magnitude of each impact?
    - Which populations does the system affect, and how badly?
    - Were public incident reports and similar past deployments consulted?
    - What scale is used to score beneficial and harmful effects?
    - How will you assess impacts on individuals, groups and society?
    - Do likelihood estimates inform the decision to go ahead?
    - Can the impact ratings be independently checked?
  related: ['iso-42001:A.5.4', 'iso-42001:A.5.5', 'eu-ai-act:Art. 27']

- id: MAP 5.2
  title: Regular engagement about impacts
  theme: map
  requirement: Have documented practices and people for engaging regularly with relevant AI actors and taking in their
    feedback on positive, negative and unexpected impacts.
  elements:
    - label: Engagement staffed
      wording: '[Role] meets stakeholders regularly and adds their feedback on impacts to the assessment.'
      cues: [regular engagement, stakeholder feedback, unanticipated impacts, unintended consequences, consult]
  criticality: medium
  documents: [impact-assessment, ai-lifecycle-procedure]
  evidence:
    - Engagement schedule
    - Updated impact records
  fix: Name an engagement lead and schedule sessions for each system.
  questions:
    - How do we hear about impacts that we did not expect?
    - To what extent does the entity engage regularly with people affected by the system?
    - Which personnel are assigned to stakeholder engagement?
    - How is feedback on positive and negative effects integrated into assessments?
    - How will you identify unintended consequences for communities?
    - Are the engagement methods documented?
    - Does the system disadvantage any group, according to those who live with it?
    - How often are users consulted about its effects?
  related: ['iso-42001:A.8.3']
