- id: A.5.2
  title: AI system impact assessment process
  theme: impacts
  requirement: >-
    Set up a process for assessing an AI system's possible consequences for individuals, groups and society throughout
    its life.
  points:
    - text: >-
        Annex B suggests defining when an assessment is triggered, its steps, who performs it and how results
        inform design and use.
    - text: >-
        Typical triggers are a critical purpose, complex or highly automated technology, sensitive data, or a
        significant change in these.
  elements:
    - label: Assessment process defined
      wording: '[Role] performs an impact assessment before an AI system is deployed and when [triggers] occur.'
      cues: [impact assessment, assessment triggers, AIIA, algorithmic impact, ethical assessment]
  criticality: critical
  documents: [impact-assessment, ai-policy]
  evidence:
    - Procedure with triggers
    - Screening decisions
  fix: Define screening questions, steps and an approver for impact assessments.
  questions:
    - What triggers an AI impact assessment?
    - Who should carry out the impact assessment?
    - What are the steps of an impact assessment procedure?
    - Do low-risk tools need a full assessment?
    - At what stage of a project do we assess impact?
  keywords: [screening, triage]
  related: ['eu-ai-act:Art. 27', 'gdpr:Art. 35', 'nist-ai-rmf:MAP 5.1']

- id: A.5.3
  title: Documenting impact assessments
  theme: impacts
  requirement: Record the results of AI system impact assessments and keep them for a period that you define.
  points:
    - text: >-
        Annex B suggests recording intended use, foreseeable misuse, good and bad impacts, predictable failures
        and their mitigation, groups affected and human oversight.
  elements:
    - label: Results recorded and retained
      wording: Impact assessment results are documented and retained for [period].
      cues: [assessment documented, assessment retained, assessment report, assessment records, assessment template]
  criticality: medium
  documents: [impact-assessment]
  evidence:
    - Completed assessment reports
    - Stated retention period
  fix: Use one report template and set how long reports are kept.
  questions:
    - How long must impact assessments be kept?
    - What should an impact assessment report include?
    - Is there a required template for the assessment?
    - Do we keep assessments after a system is retired?
    - Should benefits be recorded as well as harms?
  keywords: [retention schedule]
  related: ['eu-ai-act:Art. 27']

- id: A.5.4
  title: Impact on individuals and groups
  theme: impacts
  requirement: Assess and document how each AI system could affect individuals or groups throughout its life.
  points:
    - text: >-
        Annex B points to fairness, accountability, transparency, privacy, security, safety, health, finances,
        accessibility and human rights.
    - text: Children, older people, disabled people and workers may need particular attention.
  elements:
    - label: Effects on people assessed
      wording: >-
        We assess each AI system's effects on individuals and groups, including fairness, privacy, safety and
        human rights.
      cues: [impact individuals, discrimination, human rights, vulnerable groups, fairness, affected individuals]
  criticality: high
  documents: [impact-assessment]
  evidence:
    - Analysis of affected groups
    - Fairness results
  fix: List who could be affected, how, and what protects them.
  questions:
    - How do we assess whether AI could discriminate against people?
    - Must we consider children and vulnerable groups?
    - Our tool screens job applicants, so which harms should we assess?
    - Does the assessment cover human rights?
    - Which harms to individuals should we look at?
  keywords: [bias, protected characteristics, credit scoring]
  related: ['eu-ai-act:Art. 27', 'nist-ai-rmf:MEASURE 2.11', 'gdpr:Art. 22']

- id: A.5.5
  title: Societal impacts
  theme: impacts
  requirement: Assess and document how your AI systems could affect society throughout their life.
  points:
    - text: >-
        Annex B points to the environment, the economy and jobs, government and democracy, health and safety,
        and culture and values; impacts may be good or bad.
  elements:
    - label: Effects on society assessed
      wording: >-
        We assess each AI system's societal effects, including on the environment, employment and misinformation.
      cues: [societal impact, society, environmental impact, misinformation, social impact, job displacement]
  criticality: medium
  documents: [impact-assessment]
  evidence:
    - Societal section of the assessment
    - Energy estimates
  fix: Add environment, jobs, public discourse and culture to the assessment template.
  questions:
    - What are the societal impacts of an AI system?
    - Must we consider the carbon footprint of our models?
    - Do we have to assess deepfake and misinformation risks?
    - Should job losses from automation be considered?
    - How does a small company assess effects on society?
  keywords: [energy use, elections, sustainability]
  related: ['nist-ai-rmf:MEASURE 2.12', 'nist-ai-rmf:MAP 5.1']
