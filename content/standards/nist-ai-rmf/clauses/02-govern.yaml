- id: GOVERN 3.2
  title: Policies for human-AI roles
  theme: govern
  requirement: Have policies that define and tell apart the roles of people who use, work alongside and oversee AI systems.
  elements:
    - label: Oversight roles defined
      wording: Policy defines who operates, who uses and who oversees each AI system, and what each may decide.
      cues: [human oversight, human loop, oversight roles, human-AI, human decision]
  criticality: high
  documents: [ai-policy, roles-and-responsibilities]
  evidence:
    - Oversight policy
    - Role assignments
  fix: Define the permitted human-AI arrangements and the roles in each.
  questions:
    - How do we divide responsibility between people and AI?
    - To what extent has the entity distinguished those who oversee a system from those who use it?
    - What policies govern human-AI teaming?
    - Is the appropriate level of human involvement in automated decisions set by policy?
    - Are proficiency standards laid down for oversight roles?
    - How will you track risks that arise from human-AI configurations?
    - Who is accountable when a person acts on a model's advice?
    - Do procedures cover user interaction and experience?
  related: ['iso-42001:A.3.2', 'eu-ai-act:Art. 14', 'eu-ai-act:Art. 26']

- id: GOVERN 4.1
  title: Critical thinking and safety first
  theme: govern
  requirement: Use policies and practices that encourage people to question, and to put safety first, when designing,
    building, deploying and using AI.
  elements:
    - label: Culture of challenge
      wording: Staff are encouraged to challenge AI decisions, put safety first and raise concerns without reprisal.
      cues: [safety first, raise concerns, challenge, speak up, critical thinking, culture]
  criticality: medium
  documents: [ai-policy]
  evidence:
    - Challenge records
    - Speak-up procedure
  fix: Add independent challenge to design reviews and open a protected channel for concerns.
  questions:
    - How do we build a safety-first culture around AI?
    - To what extent does the entity encourage effective challenge of design decisions?
    - Are whistleblowers protected when they report serious problems?
    - Are legal, risk and compliance functions involved from the start?
    - Does the organisation use three lines of defence?
    - How will you counter groupthink and confirmation bias?
    - Are staff rewarded for critical thinking rather than speed?
    - Is red-teaming used to question assumptions as a matter of policy?
  related: ['iso-42001:A.3.3', 'nist-csf:GV.RR-01']

- id: GOVERN 4.2
  title: Teams document and communicate impacts
  theme: govern
  requirement: Teams write down the risks and possible impacts of the AI they design, build, deploy, evaluate and use,
    and share those impacts more widely.
  elements:
    - label: Impacts recorded and shared
      wording: Teams complete an impact assessment for each AI system and communicate its findings.
      cues: [impact assessment, document risks, communicate impacts, potential impacts]
  criticality: high
  documents: [ai-policy, impact-assessment]
  evidence:
    - Impact assessments
    - Shared summaries
  fix: Require an impact assessment for each system and share a summary.
  questions:
    - Should teams write an impact assessment for their AI?
    - To what extent has the entity documented and communicated the risks of its technology?
    - What policy requires algorithmic impact assessments?
    - How are findings on potential harms shared beyond the team?
    - When must an assessment be repeated?
    - How will you tell stakeholders about a system's possible effects?
    - Do impact assessments feed into wider risk decisions?
    - Has the team recorded how the system might harm individuals or communities?
  related: ['iso-42001:A.5.2', 'iso-42001:A.5.3', 'eu-ai-act:Art. 27']

- id: GOVERN 4.3
  title: Enabling testing, incident detection and sharing
  theme: govern
  requirement: Put practices in place across the organisation that make it possible to test AI, recognise incidents and
    share information.
  elements:
    - label: Testing and sharing practices
      wording: We test AI systems, record incidents and share what we learn.
      cues: [AI testing, incident reporting, information sharing, share lessons, identify incidents]
  criticality: high
  documents: [ai-policy, ai-lifecycle-procedure]
  evidence:
    - Testing policy
    - Incident log
  fix: Set common rules for testing, logging incidents and sharing findings.
  questions:
    - What practices help us spot AI incidents and share what we learn?
    - To what extent does the entity's policy enable in-depth testing?
    - Does the organisation contribute to public AI incident databases?
    - Can third parties report vulnerabilities, risks or biases?
    - How will you share information about failures with peers and researchers?
    - Is there a commitment to disclose system limitations?
    - Are testers given the access and resources they need?
    - What procedures exist for recognising an AI incident?
  related: ['iso-42001:A.8.3', 'iso-42001:A.8.4']

- id: GOVERN 5.1
  title: Policies for outside feedback
  theme: govern
  requirement: Have policies for gathering, weighing, prioritising and using feedback on individual and societal impacts
    from people outside the team that built or deployed the system.
  elements:
    - label: External feedback gathered
      wording: We collect and consider feedback on AI impacts from users, affected communities and other outside stakeholders.
      cues: [stakeholder feedback, external stakeholders, consultation, public input, stakeholder engagement]
  criticality: medium
  documents: [ai-policy]
  evidence:
    - Engagement policy
    - Consultation records
  fix: Adopt an engagement policy naming whom you consult, when and how.
  questions:
    - How should we gather outside views on our AI?
    - To what extent has the entity engaged external stakeholders about societal impacts?
    - What policies provide for participatory design and public consultation?
    - How easy is it for outsiders to get information and comment?
    - Are historically excluded groups asked for their views?
    - How will you prioritise the input you collect?
    - Does engagement start early in the lifecycle?
    - Are bug bounties, user research or recourse channels used to hear from the public?
  related: ['iso-42001:A.8.3', 'iso-42001:4.2']

- id: GOVERN 5.2
  title: Building adjudicated feedback into design
  theme: govern
  requirement: Give development and deployment teams a regular way to work feedback from relevant AI actors, once it has
    been weighed and decided on, into the system's design and implementation.
  elements:
    - label: Feedback acted on
      wording: Feedback is reviewed, decided on and regularly built into system design.
      cues: [incorporate feedback, feedback reviewed, feedback loop, design changes]
  criticality: medium
  documents: [ai-lifecycle-procedure, ai-policy]
  evidence:
    - Feedback decisions
    - Linked change records
  fix: Triage feedback on a schedule and track accepted items to release.
  questions:
    - How does feedback get turned into design changes?
    - To what extent does the team regularly incorporate adjudicated input?
    - Who decides which stakeholder suggestions are accepted?
    - How will you resolve conflicting feedback?
    - Are decisions to accept a risk that stakeholders raised recorded?
    - What mechanism routes reviewed comments to developers?
    - Can the entity show changes made because of input received?
    - Do contributors hear what became of their concerns?
  related: ['iso-42001:A.6.1.3']

- id: GOVERN 6.1
  title: Policies for third-party risk
  theme: govern
  requirement: Have policies and procedures for AI risks that come from third parties, including the risk of infringing
    their intellectual property or other rights.
  elements:
    - label: Third-party AI policy
      wording: Third-party AI, data and software are subject to due diligence and contract terms, including on intellectual
        property.
      cues: [third-party, vendor, supplier, procurement, intellectual property]
  criticality: high
  documents: [supplier-policy, ai-policy]
  evidence:
    - Supplier policy
    - Due diligence records
  fix: Add AI and intellectual property checks to procurement rules and contracts.
  questions:
    - What policy do we need for AI vendors?
    - To what extent do the entity's procurement rules address AI supply chain risk?
    - Do contracts require transparency about a supplier's data and algorithms?
    - What procedures guard against infringing third-party intellectual property?
    - Has the entity set up ways to audit externally supplied systems?
    - How will you vet outside developers, consultants and data providers?
    - Do governance rules cover open-source components?
    - Must suppliers give clear usage instructions and allow testing?
  related: ['iso-42001:A.10.3', 'nist-csf:GV.SC-01', 'eu-ai-act:Art. 25']

- id: GOVERN 6.2
  title: Contingency for third-party failures
  theme: govern
  requirement: Have contingency processes for failures or incidents in third-party data or AI systems that you rate as
    high-risk.
  elements:
    - label: Fallback for suppliers
      wording: We keep and test fallback plans for the failure of critical third-party AI or data.
      cues: [contingency, fallback, vendor failure, redundancy, alternative supplier]
  criticality: high
  documents: [supplier-policy, continuity-plan]
  evidence:
    - Contingency plans
    - Test results
  fix: Write and test a fallback for each critical AI supplier.
  questions:
    - What if our AI vendor fails or goes down?
    - To what extent has the entity planned for incidents in high-risk third-party systems?
    - Is there redundancy for vital external models and data?
    - Do incident response plans cover suppliers' AI?
    - How will you keep operating if a data feed is corrupted or withdrawn?
    - Has the fallback been tested?
    - Who is contacted when an outside component malfunctions?
    - Can we switch to another provider in an outage?
  related: ['nist-csf:GV.SC-08', 'iso-42001:A.10.3']
