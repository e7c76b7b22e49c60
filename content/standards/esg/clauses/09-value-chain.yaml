- id: S2-1
  title: Policies on value chain workers
  theme: value-chain
  requirement: Describe the human rights policies for value chain workers, saying whether they cover trafficking, forced
    labour and child labour and whether there is a supplier code of conduct.
  points:
    - text: Companies with up to 750 employees may omit all of S2 for their first two years.
    - text: The closest GRI counterparts of S2-1 are GRI 2-23 (commitments), GRI 408-1 (child labour risk) and GRI 409-1
        (forced labour risk).
  elements:
    - label: Supplier labour standards
      wording: Our supplier code bans forced and child labour and trafficking.
      cues: [supplier code, modern slavery, child labour, supply chain rights]
  onlyIf: workers in the value chain are a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Supplier code of conduct
  fix: Put labour rights in the supplier code and describe it.
  questions:
    - Do we need a supplier code of conduct?
    - What do we disclose on modern slavery in the supply chain?
    - Which policies protect suppliers' workers?

- id: S2-2
  title: Engaging value chain workers
  theme: value-chain
  requirement: Explain how and when the company hears from value chain workers or their representatives, including
    vulnerable groups, and who is responsible.
  points:
    - text: The closest GRI counterpart of S2-2 is GRI 2-29 (stakeholder engagement).
  elements:
    - label: Supplier worker engagement
      wording: We hear from suppliers' workers through [interviews or unions].
      cues: [worker interviews, worker voice, supplier workers]
  onlyIf: workers in the value chain are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Interview records
  fix: Describe how suppliers' workers are heard, or say that they are not.
  questions:
    - Must we talk to our suppliers' workers?
    - Can unions or NGOs speak for them?
    - How do we hear from migrant workers in factories?

- id: S2-3
  title: Grievances of value chain workers
  theme: value-chain
  requirement: Describe how value chain workers can raise concerns, how the company helps to remedy harm and whether those
    workers know and trust the channels.
  points:
    - text: The closest GRI counterparts of S2-3 are GRI 2-25 (remediating impacts) and GRI 2-26 (advice and raising
        concerns).
  elements:
    - label: Supply chain grievance channel
      wording: Suppliers' workers can report concerns through [channel] and obtain remedy.
      cues: [supplier grievance, hotline suppliers, remedy workers]
  onlyIf: workers in the value chain are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Supplier grievance log
  fix: Open a channel to suppliers' workers and publicise it.
  questions:
    - Can suppliers' staff use our hotline?
    - How do we report remedy for abuses at a supplier?
    - What if there is no supply chain complaint channel?

- id: S2-4
  title: Action on value chain workers
  theme: value-chain
  requirement: Report the actions taken on material impacts on value chain workers, how well they work, and any severe
    human rights incidents reported in the value chain.
  points:
    - text: The closest GRI counterparts of S2-4 are GRI 3-3 (managing material topics), GRI 414-1 (social supplier screening)
        and GRI 414-2 (supply chain social impacts).
  elements:
    - label: Supply chain action
      wording: We audited [number] suppliers on labour conditions and agreed corrective actions.
      cues: [supplier audits, social audit, supplier assessment, corrective action suppliers]
  onlyIf: workers in the value chain are a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Supplier audit reports
  fix: Report audits, findings and fixes.
  questions:
    - How do we report supplier social audits?
    - We found child labour at a supplier, so must we disclose it?
    - Do our purchasing practices matter?

- id: S2-5
  title: Targets for value chain workers
  theme: value-chain
  requirement: Disclose any dated, outcome-based targets for value chain workers, and whether they or their
    representatives helped to set and track them.
  points:
    - text: The closest GRI counterpart of S2-5 is GRI 3-3 (managing material topics).
  elements:
    - label: Supply chain targets
      wording: By [year], [share] of suppliers will meet [labour standard].
      cues: [supplier target, responsible sourcing goal, suppliers audited by]
  onlyIf: workers in the value chain are a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Supplier target tracker
  fix: Set a dated outcome for suppliers' workers.
  questions:
    - Do we need supply chain labour targets?
    - How do we present a living wage goal for suppliers?
    - Who helps to set such goals?
