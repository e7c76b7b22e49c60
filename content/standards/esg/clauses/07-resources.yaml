- id: E5-1
  title: Circular economy policies
  theme: resources
  requirement: Describe the policies for moving from virgin to recycled materials and for sourcing renewable resources sustainably.
  points:
    - text: The closest GRI counterparts of E5-1 are GRI 3-3 (managing material topics) and GRI 306-2 (managing waste
        impacts).
  elements:
    - label: Resource policy
      wording: Our policy favours recycled and renewable materials and prevents waste.
      cues: [circular economy, waste policy, virgin materials, waste hierarchy]
  onlyIf: resource use or the circular economy is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Resource use policy
  fix: State how you will cut virgin material use.
  questions:
    - What should a circular economy policy say?
    - Do we address moving away from virgin materials?
    - Does a waste policy count?

- id: E5-2
  title: Circular economy actions and resources
  theme: resources
  requirement: Report the actions and resources for resource efficiency and circularity, such as circular design, repair,
    take-back schemes and waste prevention.
  points:
    - text: The closest GRI counterparts of E5-2 are GRI 3-3 (managing material topics) and GRI 306-2 (managing waste
        impacts).
  elements:
    - label: Circular actions
      wording: We run [schemes] to reuse products and prevent waste.
      cues: [take-back, refurbish, recycling programme, waste reduction, ecodesign]
  onlyIf: resource use or the circular economy is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Circularity project records
  fix: List circular initiatives with results and cost.
  questions:
    - How do we report waste prevention initiatives?
    - Where does a take-back scheme go?
    - Does designing for repair count?

- id: E5-3
  title: Circular economy targets
  theme: resources
  requirement: Disclose targets for circular design, recycled content, raw material use and waste, saying which level of
    the waste hierarchy each concerns and whether it is required by law.
  points:
    - text: The closest GRI counterpart of E5-3 is GRI 3-3 (managing material topics).
  elements:
    - label: Resource targets
      wording: We will recycle [share] of waste by [year].
      cues: [waste target, zero waste, recycling target, packaging target]
  onlyIf: resource use or the circular economy is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Waste target tracker
  fix: Set dated targets for materials and waste.
  questions:
    - Which waste targets should we disclose?
    - How do we present a zero landfill goal?
    - Do we need a recycled content target?

- id: E5-4
  title: Resource inflows
  theme: resources
  requirement: Report the total weight of products and materials used, the percentage of biological materials that is
    sustainably sourced, and the weight and percentage of reused or recycled inputs.
  points:
    - text: The description covers packaging, critical raw materials and rare earths where material.
    - text: The closest GRI counterparts of E5-4 are GRI 301-1 (materials used) and GRI 301-2 (recycled inputs).
  elements:
    - label: Materials used
      wording: We used [tonnes] of materials, [share] of them recycled.
      cues: [materials used, raw materials, recycled content, recycled input]
  onlyIf: resource use or the circular economy is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Purchasing data by weight
  fix: Convert material purchases to tonnes and show the recycled share.
  questions:
    - How do we report the raw materials we use?
    - Must we give the share of recycled inputs?
    - Is packaging included?

- id: E5-5
  title: Products and waste
  theme: resources
  requirement: Report total waste by weight, split into hazardous and non-hazardous and by recovery or disposal route, and
    describe how durable, repairable and recyclable the company's products are.
  points:
    - text: Recovery is split into reuse, recycling and other; disposal into incineration, landfill and other.
    - text: Give the amount and percentage of waste not recycled, and any radioactive waste.
    - text: The closest GRI counterparts of E5-5 are GRI 306-3 (waste generated), GRI 306-4 (waste diverted) and GRI 306-5
        (waste disposed).
  elements:
    - label: Waste figures
      wording: We generated [tonnes] of waste, of which [tonnes] was hazardous, [share] recycled and [share] landfilled.
      cues: [waste generated, hazardous waste, landfill, recycling rate, diverted]
  onlyIf: resource use or the circular economy is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Waste transfer notes
    - Product recyclability data
  fix: Tabulate waste by hazard and treatment route.
  questions:
    - Which waste figures must we report?
    - Do we separate hazardous waste and landfill?
    - Must we disclose how recyclable our products are?
  keywords: [resource outflows]

- id: E5-6
  title: Financial effects of resource risks
  theme: resources
  requirement: Disclose the expected financial effects of material risks and opportunities in resource use and
    circularity, with time horizons and assumptions.
  points:
    - text: It may be omitted in the first year and be qualitative for three years.
    - text: E5-6 has no close counterpart among the GRI disclosures.
  elements:
    - label: Resource exposure
      wording: Scarcity of [material] could cost us [amount].
      cues: [resource scarcity, raw material prices, circular revenue]
  onlyIf: resource use or the circular economy is a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Resource risk valuation
  fix: Estimate the cost of material shortages and waste rules.
  questions:
    - Must we quantify raw material scarcity?
    - Do we report expected savings from circularity?
    - How could waste rules affect our finances?
