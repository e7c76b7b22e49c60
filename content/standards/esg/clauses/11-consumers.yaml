- id: S4-1
  title: Policies on consumers
  theme: consumers
  requirement: Describe the policies for managing impacts on consumers and end-users, such as on privacy, product safety,
    access and responsible marketing, with the related human rights commitments.
  points:
    - text: Companies with up to 750 employees may omit all of S4 for their first two years.
    - text: The closest GRI counterparts of S4-1 are GRI 2-23 (commitments) and GRI 3-3 (managing material topics).
  elements:
    - label: Consumer policies
      wording: Our policies cover product safety, customer privacy and responsible marketing.
      cues: [product safety, customer privacy, responsible marketing, consumer protection]
  onlyIf: consumers and end-users are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Consumer policies
  fix: Summarise the policies and whom they protect.
  questions:
    - Which consumer policies must we describe?
    - Is customer privacy a sustainability topic?
    - Does responsible marketing belong in the report?

- id: S4-2
  title: Engaging consumers
  theme: consumers
  requirement: Explain how and when the company hears from consumers and end-users about impacts on them, including
    vulnerable groups such as children.
  points:
    - text: The closest GRI counterpart of S4-2 is GRI 2-29 (stakeholder engagement).
  elements:
    - label: Consumer engagement
      wording: We gather consumers' views through [surveys and panels].
      cues: [customer survey, customer feedback, consumer panel, customer satisfaction]
  onlyIf: consumers and end-users are a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Consumer research
  fix: Describe how consumer views inform decisions.
  questions:
    - How do we report listening to consumers?
    - Do satisfaction surveys count?
    - Must we consider vulnerable users?

- id: S4-3
  title: Consumer complaints and remedy
  theme: consumers
  requirement: Describe how consumers and end-users can raise concerns, how harm is remedied and how the company checks
    that its channels work.
  points:
    - text: The closest GRI counterparts of S4-3 are GRI 2-25 (remediating impacts) and GRI 418-1 (privacy complaints).
  elements:
    - label: Consumer channel
      wording: Customers can complain through [channel], and we track each case to resolution.
      cues: [customer complaints, complaint handling, customer hotline]
  onlyIf: consumers and end-users are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Complaint statistics
  fix: Describe complaint channels and outcomes.
  questions:
    - What do we disclose about customer complaint channels?
    - How are harmed users compensated?
    - Must consumers know about our helpline?

- id: S4-4
  title: Action on consumer impacts
  theme: consumers
  requirement: Report the actions taken on material impacts on consumers and end-users, how well they work, and any severe
    human rights incidents involving them.
  points:
    - text: The closest GRI counterparts of S4-4 are GRI 416-1 (product safety assessment), GRI 416-2 (product safety
        incidents), GRI 417-1 (labelling requirements) and GRI 418-1 (privacy complaints).
  elements:
    - label: Consumer actions
      wording: We protect customers through [testing, labelling and recalls] and track the results.
      cues: [product recall, safety testing, labelling, accessibility]
  onlyIf: consumers and end-users are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Recall and testing records
  fix: Report actions and results for each consumer impact.
  questions:
    - Do product recalls go in the sustainability report?
    - How do we report making products safer?
    - Where does accessibility work belong?

- id: S4-5
  title: Consumer targets
  theme: consumers
  requirement: Disclose any dated, outcome-based targets for consumers and end-users, and whether they helped to set and track them.
  points:
    - text: The closest GRI counterpart of S4-5 is GRI 3-3 (managing material topics).
  elements:
    - label: Consumer targets
      wording: We aim for [consumer outcome] by [year].
      cues: [customer target, product safety goal, satisfaction target]
  onlyIf: consumers and end-users are a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Consumer target tracker
  fix: Set a dated outcome for each consumer impact.
  questions:
    - Do we need consumer-related targets?
    - How do we present a product safety goal?
    - Should end-users help to set goals?
