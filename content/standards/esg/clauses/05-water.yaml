- id: E3-1
  title: Water policies
  theme: water
  requirement: Describe the policies on sourcing, using and treating water, on water-saving product design and on cutting
    consumption in areas at water risk.
  points:
    - text: If a site in an area of high water stress has no policy, say so and why.
    - text: The closest GRI counterparts of E3-1 are GRI 3-3 (managing material topics) and GRI 303-1 (water interactions).
  elements:
    - label: Water policy
      wording: Our water policy covers sourcing, treatment and use in stressed areas.
      cues: [water policy, water stewardship, water management]
  onlyIf: water or marine resources are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Water policy
  fix: Extend the policy to every site under water stress.
  questions:
    - What should a water policy include?
    - What if a plant in a drought region has no policy?
    - Do we cover oceans and seas?

- id: E3-2
  title: Water actions and resources
  theme: water
  requirement: Report the actions and resources devoted to water and marine resources, specifying those in areas at water risk.
  points:
    - text: The closest GRI counterparts of E3-2 are GRI 3-3 (managing material topics) and GRI 303-1 (water interactions).
  elements:
    - label: Water actions
      wording: We invested [amount] in saving and reusing water at [sites].
      cues: [water saving, water reuse, rainwater, water efficiency]
  onlyIf: water or marine resources are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Water project records
  fix: List water projects by site and risk level.
  questions:
    - How do we report water-saving projects?
    - Must actions in water-stressed areas be singled out?
    - Does rainwater harvesting count?

- id: E3-3
  title: Water targets
  theme: water
  requirement: Disclose targets for cutting water consumption, improving water quality in areas at risk and managing
    marine resources, and say whether they are mandatory or voluntary.
  points:
    - text: The closest GRI counterparts of E3-3 are GRI 3-3 (managing material topics) and GRI 303-1 (water interactions).
  elements:
    - label: Water targets
      wording: We will cut water consumption by [share] by [year].
      cues: [water target, water reduction, water goal]
  onlyIf: water or marine resources are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Water target tracker
  fix: Set a dated water target for high-risk sites.
  questions:
    - Do we need a water reduction target?
    - Should goals cover marine resources?
    - Must we say if a water goal is legally required?

- id: E3-4
  title: Water consumption
  theme: water
  requirement: "Report water consumed in own operations in cubic metres: the total, the amount in areas at water risk, and
    the amounts recycled, reused and stored."
  points:
    - text: Water intensity is given in cubic metres per million EUR of net revenue.
    - text: The closest GRI counterparts of E3-4 are GRI 303-5 (water consumption) and GRI 303-3 (withdrawal).
  elements:
    - label: Water figures
      wording: We consumed [number] m3 of water, [number] in stressed areas, and reused [number].
      cues: [water consumption, water withdrawal, cubic metres, megalitres, water stress]
  onlyIf: water or marine resources are a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Meter readings
    - Water stress screening
  fix: Report water by volume and flag sites under stress.
  questions:
    - Which water figures must we report?
    - How is water intensity calculated?
    - Do we show recycled water separately?

- id: E3-5
  title: Financial effects of water risks
  theme: water
  requirement: Disclose the expected financial effects of material water and marine risks and opportunities, with time
    horizons and assumptions.
  points:
    - text: It may be omitted in the first year and be qualitative for three years.
    - text: E3-5 has no close counterpart among the GRI disclosures.
  elements:
    - label: Water exposure
      wording: Water scarcity could cost us [amount] by [year].
      cues: [water risk cost, water scarcity, drought impact]
  onlyIf: water or marine resources are a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Water risk valuation
  fix: Estimate what water shortages could cost.
  questions:
    - Must we quantify the cost of water scarcity?
    - How could drought affect our earnings?
    - Is a qualitative account of water risk enough?
