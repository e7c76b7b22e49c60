- id: COSO-6
  title: Clear reporting objectives
  theme: risk
  requirement: >-
    Objectives are stated clearly enough to assess the risks to them. For financial reporting, that means the applicable
    accounting standards, materiality, and the significant accounts and their assertions.
  elements:
    - label: Materiality and scope
      wording: Each year we set materiality and identify the significant accounts, disclosures and assertions.
      cues: [materiality, significant accounts, assertions, scoping]
  criticality: medium
  documents: [financial-controls]
  evidence: [Materiality memo, Scoping analysis]
  fix: Set materiality first and derive the scope from it.
  questions:
    - How do we decide which accounts are in scope?
    - How is materiality set?
    - What are financial statement assertions?
    - Which locations need to be covered?
  keywords: [GAAP, top-down approach]
  related: ["soc-2:CC3.1"]

- id: COSO-7
  title: Identifying and analysing risks
  theme: risk
  requirement: >-
    Risks to the objectives are identified across the organisation and analysed for likelihood and significance, to
    decide how each will be managed.
  elements:
    - label: Misstatement risks assessed
      wording: We assess the risks of material misstatement in each significant process every [interval].
      accepted: every 12 months
      cues: [risk assessment, misstatement, likelihood, what could go wrong]
  criticality: high
  documents: [financial-controls, risk-management-procedure]
  evidence: [Risk assessment, Process narratives]
  fix: Walk through each process and record what could go wrong.
  questions:
    - How do we assess the risk of misstatement?
    - Which finance processes are high risk?
    - How often is the reporting risk assessment refreshed?
    - What is a what-could-go-wrong analysis?
  keywords: [WCGW, inherent risk]
  related: ["soc-2:CC3.2"]

- id: COSO-8
  title: Assessing fraud risk
  theme: risk
  requirement: >-
    Risk assessment considers fraudulent reporting, theft of assets, corruption and management override, and the
    pressures, opportunities and excuses that lead to them.
  elements:
    - label: Fraud risk assessed
      wording: A fraud risk assessment, covering management override, is performed every [interval].
      accepted: every 12 months
      cues: [fraud risk, management override, misappropriation, anti-fraud]
  criticality: high
  documents: [financial-controls, risk-management-procedure]
  evidence: [Fraud risk assessment, Controls mapped to schemes]
  fix: List plausible fraud schemes and map a control to each.
  questions:
    - Do we need a fraud risk assessment?
    - How do we guard against management override?
    - What is the fraud triangle?
    - How could someone fake revenue or steal cash here?
  keywords: [embezzlement, kickbacks]
  related: ["soc-2:CC3.3"]

- id: COSO-9
  title: Assessing significant change
  theme: risk
  requirement: >-
    Changes that could significantly affect internal control are identified and assessed, such as acquisitions, new
    systems, new accounting rules and new leaders.
  elements:
    - label: Changes assessed
      wording: Each quarter we assess how business, system and accounting changes affect our controls.
      cues: [significant changes, acquisition, new accounting standards, changes affect controls]
  criticality: medium
  documents: [financial-controls]
  evidence: [Quarterly change assessments, Updated control descriptions]
  fix: Add a question on changes to the quarterly certification.
  questions:
    - How does an acquisition affect our controls?
    - What do we do when a new accounting standard arrives?
    - Should controls be revisited after a restructuring?
    - Does a new CFO change our risk?
  keywords: [merger, M&A]
  related: ["soc-2:CC3.4"]
