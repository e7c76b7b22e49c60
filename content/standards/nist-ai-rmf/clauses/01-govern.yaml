- id: GOVERN 1.1
  title: Legal and regulatory requirements
  theme: govern
  requirement: Know which laws and regulations bear on your AI, manage compliance with them and write them down.
  elements:
    - label: Applicable law identified
      wording: We identify, record and comply with the laws and regulations that apply to our AI systems.
      cues: [applicable laws, legal requirements, regulatory requirements, legal register, comply regulations]
  criticality: critical
  documents: [ai-policy, legal-compliance-procedure]
  evidence:
    - Legal register
    - Compliance reviews
  fix: Keep a register of legal duties for each AI system, with an owner and review date.
  questions:
    - How do we keep track of the laws that apply to our AI?
    - To what extent has the entity identified and recorded its regulatory environment?
    - Has the system been reviewed for compliance with laws, regulations, standards and guidance?
    - How will you learn of new legal requirements?
    - Are the minimum requirements of anti-discrimination, privacy and sector law written down?
    - Who in the legal team checks a system before launch?
    - Do staff know the legal constraints on their AI work?
    - What shows that statutory duties are being met?
  keywords: [legislation, compliance obligations]
  related: ['iso-42001:4.1', 'iso-42001:4.2', 'nist-csf:GV.OC-03']

- id: GOVERN 1.2
  title: Trustworthiness built into policy
  theme: govern
  requirement: Build the characteristics of trustworthy AI into the organisation's policies, processes and everyday practice.
  points:
    - text: The seven characteristics are validity and reliability, safety, security and resilience, accountability and
        transparency, explainability and interpretability, privacy, and fairness with harmful bias managed.
  elements:
    - label: Trustworthy AI principles
      wording: Our AI must be reliable, safe, secure, transparent, explainable, fair and respectful of privacy, and our
        procedures apply these principles.
      cues: [trustworthy, responsible AI, AI principles, ethical principles, fairness transparency]
  criticality: critical
  documents: [ai-policy]
  evidence:
    - AI policy
    - Procedures that apply its principles
  fix: State the seven characteristics in the AI policy and tie each to a procedure.
  questions:
    - What are the characteristics of trustworthy AI?
    - To what extent do the entity's policies foster public trust and confidence in its use of AI?
    - What policies ensure that AI use is consistent with stated values and principles?
    - Do policies define key AI terms and the scope of intended uses?
    - How is AI governance linked to existing data governance and risk controls?
    - Do organisation-wide standards cover data quality, model training, testing and change?
    - How far do procedures turn ethical principles into practice?
    - What should a responsible AI policy contain?
  keywords: [ethics]
  related: ['iso-42001:A.2.2', 'iso-42001:A.2.3', 'iso-42001:A.6.1.2']

- id: GOVERN 1.3
  title: Matching effort to risk
  theme: govern
  requirement: Have a set way to decide how much risk management each AI system needs, given the organisation's risk tolerance.
  elements:
    - label: Risk tiers set the effort
      wording: Each AI system is given a risk level that determines the review and controls it needs.
      cues: [risk level, risk tier, risk rating, risk-based, proportionate]
  criticality: high
  documents: [ai-policy, risk-management-procedure]
  evidence:
    - Tiering criteria
    - Tier assigned to each system
  fix: Define risk tiers and the checks that each tier requires.
  questions:
    - How much risk management does each AI system need?
    - To what extent has the entity defined scales for rating impact and likelihood?
    - How are systems assigned to low, medium or high risk tiers?
    - Is one scoring approach applied across the AI portfolio?
    - How does risk tolerance determine the depth of review?
    - Do higher-risk models get more oversight and resources?
    - How will you re-rate a system as it changes over its lifecycle?
    - What policies say how a system's potential impact is scored?
  keywords: [red amber green, triage]
  related: ['iso-42001:6.1.1', 'iso-42001:6.1.2', 'eu-ai-act:Art. 6']

- id: GOVERN 1.4
  title: A transparent risk management process
  theme: govern
  requirement: Set out the AI risk management process and its results in open, clear policies, procedures and controls
    that follow the organisation's risk priorities.
  elements:
    - label: Documented process
      wording: Our AI risk management process and its outcomes are documented in a standard form and available to stakeholders.
      cues: [risk management process, documented procedure, documentation standard, risk framework, templates]
  criticality: high
  documents: [ai-policy, risk-management-procedure]
  evidence:
    - Risk procedure
    - Completed templates
  fix: Publish the risk procedure and standard templates for recording its results.
  questions:
    - How should our AI risk process be documented?
    - To what extent has the entity standardised its model documentation?
    - What information about the design, operation and limits of systems is made available to outside stakeholders?
    - Are risk policies and their outcomes publicly disclosed?
    - Do documentation templates cover business justification, assumptions, data and test results?
    - How will you check that documentation rules are followed and kept current?
    - Can a reviewer trace how a risk decision was reached?
    - Are the procedures clear and accessible to those who must apply them?
  related: ['iso-42001:6.1.2', 'iso-42001:7.5.1', 'eu-ai-act:Art. 9']

- id: GOVERN 1.5
  title: Monitoring and reviewing the risk process
  theme: govern
  requirement: Plan continuing monitoring and periodic review of the risk management process and its results, stating
    who does it and how often.
  elements:
    - label: Planned periodic review
      wording: '[Role] monitors our AI risk management and reviews it at least [annually].'
      cues: [reviewed annually, periodic review, review frequency, ongoing monitoring, regular review]
  criticality: high
  documents: [ai-policy, risk-management-procedure]
  evidence:
    - Review schedule
    - Review minutes
  fix: Set a review calendar with named owners.
  questions:
    - How often should we review our AI risk management?
    - To what extent has the entity planned ongoing monitoring and periodic review?
    - Who is responsible for carrying out reviews, and at what frequency?
    - What policies require systems to be checked throughout their lifecycle?
    - Do monitoring policies provide for incident response and recourse for affected people?
    - How will you confirm that the risk process still works?
    - Are staff and resources allotted to recurring audits?
    - Are review outcomes recorded and followed up?
  related: ['iso-42001:9.1', 'iso-42001:9.3.1', 'iso-42001:A.2.4']

- id: GOVERN 1.6
  title: Inventory of AI systems
  theme: govern
  requirement: Keep an inventory of AI systems, and resource it in line with the organisation's risk priorities.
  elements:
    - label: AI inventory
      wording: We keep an up-to-date inventory of all AI systems with their owners and purposes.
      cues: [inventory, AI register, model registry, catalogue systems, list AI systems]
  criticality: high
  documents: [ai-policy]
  evidence:
    - AI inventory
    - Record of its last update
  fix: Create an AI register and make entry a condition of use.
  questions:
    - Do we need a register of all our AI systems?
    - Who is responsible for maintaining the model inventory?
    - To what extent has the entity catalogued the models it uses?
    - Which attributes are recorded for each inventoried system?
    - How will you verify that the inventory is complete and accurate?
    - What policy says which systems must be listed?
    - How do we find shadow AI?
    - Does the register link to documentation, code, data and contacts?
  related: ['iso-42001:A.4.2', 'nist-csf:ID.AM-02', 'eu-ai-act:Art. 49']

- id: GOVERN 1.7
  title: Safe decommissioning
  theme: govern
  requirement: Have procedures for retiring and phasing out AI systems safely, without adding risk or damaging trust in
    the organisation.
  elements:
    - label: Retirement procedure
      wording: AI systems are retired under a procedure that covers users, dependencies and the retention of data and
        models.
      cues: [decommission, retire, phase out, end of life, sunset]
  criticality: medium
  documents: [ai-lifecycle-procedure, ai-policy]
  evidence:
    - Retirement procedure
    - Completed checklists
  fix: Write a retirement checklist covering dependencies, notices, migration and archives.
  questions:
    - How do we retire an AI system safely?
    - To what extent has the entity set procedures for phasing out models?
    - How long are decommissioned models and their artefacts stored?
    - How will you handle upstream and downstream dependencies at end of life?
    - Are legal holds and retention rules considered before deletion?
    - How are users moved to a replacement?
    - Who approves a planned retirement?
    - What happens to data and records once a system is no longer needed?
  related: ['nist-csf:ID.AM-08', 'iso-42001:A.6.2.6']

- id: GOVERN 2.1
  title: Roles and lines of communication
  theme: govern
  requirement: Document who is responsible for mapping, measuring and managing AI risks and how they report to one another,
    and make that clear to everyone.
  elements:
    - label: Roles documented
      wording: Roles, responsibilities and reporting lines for AI risk are defined and communicated.
      cues: [roles responsibilities, system owner, RACI, reporting lines, responsible for]
  criticality: critical
  documents: [ai-policy, roles-and-responsibilities]
  evidence:
    - Responsibility matrix
    - Role descriptions
  fix: Publish a responsibility matrix for the AI lifecycle.
  questions:
    - Who should be responsible for AI risk?
    - To what extent has the entity clarified roles, responsibilities and delegated authority?
    - What are the duties of personnel involved in design, development, deployment, assessment and monitoring?
    - Are lines of communication and escalation documented?
    - Is the testing function separate from the development team?
    - How will you avoid conflicts of interest between builders and risk managers?
    - Does each team know what it is accountable for?
    - Is there a chart showing who owns each stage of the lifecycle?
  related: ['iso-42001:5.3', 'iso-42001:A.3.2', 'nist-csf:GV.RR-02']

- id: GOVERN 2.2
  title: AI risk training
  theme: govern
  requirement: Train staff and partners in AI risk management so that they can do their jobs in line with policies, procedures
    and agreements.
  elements:
    - label: Staff and partners trained
      wording: Staff and partners receive AI risk management training suited to their roles.
      cues: [training, awareness, AI literacy, education, course]
  criticality: high
  documents: [ai-policy, training-plan]
  evidence:
    - Curriculum
    - Completion records
  fix: Run role-based AI risk training and track completion.
  questions:
    - What AI risk training do staff need?
    - To what extent do personnel have the skills and knowledge for their assigned responsibilities?
    - How does the entity determine which skills and experience are needed?
    - Do contractors and partners get training too?
    - Does the curriculum cover laws, policies and possible harms?
    - How will you keep workforce education up to date?
    - Is training tailored to technical and oversight roles?
    - How is it assessed whether employees understood the course?
  related: ['iso-42001:7.2', 'iso-42001:7.3', 'eu-ai-act:Art. 4']

- id: GOVERN 2.3
  title: Executive responsibility
  theme: govern
  requirement: Senior executives take responsibility for decisions on the risks of developing and deploying AI.
  elements:
    - label: Leadership accountable
      wording: Executive leadership is accountable for AI risk decisions and approves high-risk deployments.
      cues: [executive, board, senior management, leadership, chief officer]
  criticality: critical
  documents: [ai-policy, roles-and-responsibilities]
  evidence:
    - Committee charter
    - Signed risk decisions
  fix: Name an accountable executive and minute their risk decisions.
  questions:
    - Is top management accountable for AI risk?
    - To what extent does the board oversee AI?
    - Which executive is ultimately answerable for decisions to develop and deploy?
    - Has leadership declared its appetite for AI risk?
    - Has the entity set up a governance committee with real authority?
    - How will senior leaders be kept informed of AI risks?
    - Does the C-suite give risk officers power and budget?
    - Are AI risks part of corporate governance?
  keywords: [CEO, tone at the top]
  related: ['iso-42001:5.1', 'nist-csf:GV.RR-01']

- id: GOVERN 3.1
  title: Diverse teams inform decisions
  theme: govern
  requirement: Decisions about AI risk across the lifecycle should draw on a team that varies in demographics, discipline,
    experience, expertise and background.
  elements:
    - label: Diverse input to decisions
      wording: AI risk decisions are informed by people from varied disciplines and backgrounds.
      cues: [diverse, diversity, multidisciplinary, cross-functional, inclusion]
  criticality: medium
  documents: [ai-policy]
  evidence:
    - Review group membership
    - Hiring policy
  fix: Set membership rules for the AI review group and fill gaps with outside advisers.
  questions:
    - Why does team diversity matter for AI risk?
    - To what extent does the entity's workforce reflect varied backgrounds and perspectives?
    - What hiring policies promote diversity, equity and inclusion in AI teams?
    - Are risk decisions made by people from more than one discipline?
    - How will you bring in outside views where internal diversity is lacking?
    - Does the staff's make-up reflect the communities served?
    - Can under-represented colleagues contribute without fear?
    - Has the entity assessed gaps in its teams' demographics and experience?
  keywords: [DEI]
  related: ['iso-42001:A.4.6']
