- id: MAP 1.1
  title: Intended purpose and context
  theme: map
  requirement: Understand and document what the system is for, its beneficial uses, where it will run, and the laws, norms
    and expectations of that setting.
  points:
    - text: Consider the users and what they expect, good and bad effects on people, society and the planet, assumptions
        and limitations, and the related tests and metrics.
  elements:
    - label: Purpose and setting recorded
      wording: We document each system's intended purpose, users, deployment setting and assumptions.
      cues: [intended purpose, intended use, use case, context of use, intended users]
  criticality: critical
  documents: [impact-assessment, ai-technical-documentation]
  evidence:
    - Context statement
    - List of assumptions
  fix: Write a context statement for each system before design starts.
  questions:
    - How do we describe what an AI system is meant for?
    - To what extent has the entity documented the setting in which the system will be deployed?
    - Who are the intended users and what do they expect?
    - Is the output appropriate for the operational context?
    - What assumptions and limitations underlie the purpose?
    - How will you account for local laws and social norms?
    - Could the system be misused or repurposed in foreseeable ways?
    - Which people and communities could it help or harm in that setting?
  related: ['iso-42001:A.9.4', 'iso-42001:4.1', 'iso-42001:A.5.2']

- id: MAP 1.2
  title: Interdisciplinary people set the context
  theme: map
  requirement: Involve people of varied demographics, disciplines, domain knowledge and user experience in establishing
    a system's context, record their part and favour work across disciplines.
  elements:
    - label: Interdisciplinary participation
      wording: Domain, legal, technical and user experience specialists help define each system's context, and their participation
        is recorded.
      cues: [interdisciplinary, multidisciplinary, domain experts, cross-functional]
  criticality: medium
  documents: [impact-assessment, ai-lifecycle-procedure]
  evidence:
    - Participant list with expertise
    - Workshop notes
  fix: Hold a cross-discipline scoping workshop and record who took part.
  questions:
    - Which experts should help scope an AI project?
    - To what extent do the teams that develop and maintain the system reflect diverse opinions, backgrounds and experience?
    - Were social scientists, lawyers and domain specialists involved in framing it?
    - Is each participant's contribution documented?
    - How will you encourage collaboration across disciplines?
    - Do the demographics of the project team create blind spots?
    - What competencies are needed to understand the context of use?
    - Was user experience expertise included?
  related: ['iso-42001:A.4.6']

- id: MAP 1.3
  title: Mission and goals for AI
  theme: map
  requirement: Understand and document the organisation's mission and its goals for AI.
  elements:
    - label: AI goals stated
      wording: Our goals for AI are documented and support the organisation's mission.
      cues: [mission, AI strategy, goals, objectives, vision]
  criticality: medium
  documents: [ai-policy, objectives-plan]
  evidence:
    - AI strategy
    - Mapping of systems to goals
  fix: Write down the goals for AI and link each system to one.
  questions:
    - How does AI fit our mission?
    - What goals and objectives does the entity expect to achieve with the system?
    - To what extent are those goals specific and measurable?
    - How does the system help the organisation meet its strategy?
    - Are technical specifications aligned with stated objectives?
    - How will you reconcile organisational aims with societal values?
    - Is there a documented AI strategy?
    - Is progress towards the goals tracked consistently?
  related: ['iso-42001:6.2', 'nist-csf:GV.OC-01']

- id: MAP 1.4
  title: Business value
  theme: map
  requirement: Define clearly the business value or business use of a system, and re-evaluate it for systems that already
    exist.
  elements:
    - label: Business case
      wording: Each AI system has a business case, which is re-evaluated while it is in use.
      cues: [business case, business value, business need, business justification]
  criticality: medium
  documents: [impact-assessment, ai-lifecycle-procedure]
  evidence:
    - Business case
    - Re-evaluation notes
  fix: Require a business case at intake and revisit it at each review.
  questions:
    - Do we need a business case for an AI system?
    - To what extent has the entity defined the business value it expects?
    - Which business process or problem does the system serve?
    - Has the value of existing systems been re-evaluated?
    - How will you check that the commercial rationale still holds?
    - Does actual business use differ from the documented one?
    - Could profit incentives conflict with responsible design?
    - What justifies the investment?
  keywords: [ROI]
  related: ['iso-42001:A.6.2.2']

- id: MAP 1.5
  title: Risk tolerance
  theme: map
  requirement: Decide and document how much AI risk the organisation is willing to bear.
  points:
    - text: The framework does not prescribe a risk tolerance; each organisation sets its own, following any rules for
        its sector.
  elements:
    - label: Tolerance documented
      wording: We define and document our risk tolerance and acceptance criteria for AI.
      cues: [risk tolerance, risk appetite, acceptable risk, acceptance criteria]
  criticality: high
  documents: [risk-management-procedure, ai-policy]
  evidence:
    - Risk tolerance statement
    - Its approval
  fix: Approve a risk tolerance statement with measurable limits.
  questions:
    - How much AI risk is acceptable?
    - To what extent has the entity determined and documented its risk tolerance?
    - What is the maximum risk above which a system will not be deployed?
    - Which regulations or sector norms informed the risk criteria?
    - How will you revisit risk appetite as conditions change?
    - Are there separate limits for financial, safety and reputational risk?
    - What assumptions lie behind the thresholds?
    - How are trade-offs judged against the tolerance?
  related: ['iso-42001:6.1.1', 'nist-csf:GV.RM-02']

- id: MAP 1.6
  title: System requirements
  theme: map
  requirement: Gather system requirements, such as respect for users' privacy, from the relevant AI actors and make sure
    they understand them. Design choices should allow for social as well as technical effects.
  elements:
    - label: Requirements gathered
      wording: We gather and document requirements, including privacy, fairness and safety, with stakeholders before design.
      cues: [system requirements, requirements specification, design decisions, socio-technical, by design]
  criticality: high
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - Requirements specification
    - Design decision log
  fix: Add trustworthiness requirements to the specification and review them with stakeholders.
  questions:
    - How do we gather requirements for an AI system?
    - To what extent were requirements elicited from end users and other stakeholders?
    - Do design decisions consider socio-technical implications?
    - Are privacy, fairness and safety written into the specification?
    - How will you make sure that developers understand the requirements?
    - Were human factors considered in the design?
    - Can each design choice be traced to a need or risk?
    - Are dependencies on other systems and processes specified?
  related: ['iso-42001:A.6.2.2', 'iso-42001:A.6.2.3']

- id: MAP 2.1
  title: Tasks and methods
  theme: map
  requirement: Define the specific tasks that the system will support and the methods used for them, such as a classifier,
    generative model or recommender.
  elements:
    - label: Task and method defined
      wording: The documentation states the system's task and the type of model used.
      cues: [model type, classifier, algorithm, architecture, generative model]
  criticality: medium
  documents: [ai-technical-documentation]
  evidence:
    - Model card
    - Design description
  fix: State the task, inputs, outputs and method in the model card.
  questions:
    - How do we define what kind of model we are building?
    - To what extent has the entity defined the technical specification of the learning task?
    - Is the system a classifier, recommender or generator?
    - Which algorithms and methods implement the task?
    - Are inputs and outputs described?
    - How will you record why this technique was chosen?
    - What exactly does the model predict?
    - Is the development approach documented for each task?
  related: ['iso-42001:A.6.2.3', 'iso-42001:A.4.4']

- id: MAP 2.2
  title: Knowledge limits and use of output
  theme: map
  requirement: Document what the system does not know and how people may use and oversee its output, in enough detail
    to guide their decisions and next steps.
  elements:
    - label: Limits and output use documented
      wording: We document the system's known limitations and how people should use and check its output.
      cues: [known limitations, knowledge limits, use output, user guidance, model card]
  criticality: high
  documents: [ai-technical-documentation]
  evidence:
    - Limitations statement
    - User guidance
  fix: Give users a plain statement of limits and of how to act on outputs.
  questions:
    - How do we tell users what the AI cannot do?
    - To what extent has the entity documented the system's knowledge limits?
    - Does it provide enough information for personnel to make an informed decision and act?
    - How will outputs be used and overseen by people downstream?
    - In which conditions should results not be relied on?
    - Is it clear whether output is advice or a final decision?
    - What information on design, operation and limitations reaches end users?
    - Are links to upstream data and downstream systems described?
  related: ['iso-42001:A.8.2', 'eu-ai-act:Art. 13']

- id: MAP 2.3
  title: Scientific integrity and test design
  theme: map
  requirement: 'Identify and document what makes the work scientifically sound and testable: experimental design, how
    data is collected and chosen, whether it is available, representative and suitable, and whether the system measures
    what it claims to.'
  points:
    - text: TEVV stands for test, evaluation, verification and validation.
  elements:
    - label: Sound data and experiments
      wording: We document experimental design and how data was collected and selected, and check that it is representative
        and suitable.
      cues: [experimental design, data collection, representative, data selection, construct validity, data quality]
  criticality: high
  documents: [ai-data-governance, ai-lifecycle-procedure]
  evidence:
    - Evaluation design
    - Datasheets
  fix: Write an evaluation design and a datasheet before training.
  questions:
    - How do we know that our data and experiments are sound?
    - How was the data collected, selected, cleaned and labelled?
    - To what extent is the dataset representative and suitable for the purpose?
    - Has the entity documented data provenance, including sources and transformations?
    - Do proxy variables really capture the construct being modelled?
    - What known errors, noise or gaps are in the data?
    - How will you make sure that the dataset stays relevant over time?
    - Is the experimental design documented and reproducible?
    - How were variables chosen and evaluated?
  keywords: [lineage, sampling]
  related: ['iso-42001:A.7.4', 'iso-42001:A.7.5', 'eu-ai-act:Art. 10']

- id: MAP 3.1
  title: Potential benefits
  theme: map
  requirement: Examine and document the benefits expected from the system's intended functions and performance.
  elements:
    - label: Benefits examined
      wording: We assess and record the expected benefits of each system for users and society.
      cues: [expected benefits, potential benefits, positive impacts, advantages]
  criticality: medium
  documents: [impact-assessment]
  evidence:
    - Benefit analysis
    - Baseline figures
  fix: List expected benefits, who gains and the baseline for comparison.
  questions:
    - What good is the AI system expected to do?
    - To what extent has the entity examined and documented potential benefits?
    - Have the benefits been communicated to end users?
    - Who gains from the intended functionality?
    - How does expected performance compare with the current baseline?
    - How will you confirm with users that the advantages are real?
    - Are benefits to communities and the environment considered?
    - Have users been told how to get the most from it?
  related: ['iso-42001:A.5.4']
