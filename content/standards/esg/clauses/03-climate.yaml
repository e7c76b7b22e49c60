- id: E1-1
  title: Climate transition plan
  theme: climate
  requirement: "Disclose the climate transition plan: how targets fit the 1.5°C limit, the decarbonisation levers,
    funding, locked-in emissions, board approval and progress."
  points:
    - text: A company without a plan must say whether and when it will adopt one.
    - text: Like all topical disclosures, those on climate apply where the topic is material, but leaving climate out needs a
        detailed explanation.
    - text: E1-1 has no close counterpart among the GRI disclosures.
  elements:
    - label: Transition plan
      wording: Our board-approved transition plan aligns with 1.5°C through [levers] and [investment].
      cues: [transition plan, net zero roadmap, decarbonisation, Paris Agreement]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Approved transition plan
    - Capital spending plan
  fix: Publish the plan with levers and funding, or say when you will have one.
  questions:
    - What must a climate transition plan contain?
    - What if we have no net zero roadmap yet?
    - What are locked-in emissions?

- id: E1-2
  title: Climate policies
  theme: climate
  requirement: Describe the company's climate policies and whether they address mitigation, adaptation, energy efficiency
    and renewable energy.
  points:
    - text: The closest GRI counterpart of E1-2 is GRI 3-3 (managing material topics).
  elements:
    - label: Climate policy
      wording: Our climate policy covers mitigation, adaptation, energy efficiency and renewables.
      cues: [climate policy, environmental policy, energy policy, mitigation adaptation]
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Approved climate policy
  fix: Summarise the climate policy, its scope and its owner.
  questions:
    - What should our climate policy cover?
    - Do we report on adaptation as well as mitigation?
    - Does an energy policy count?

- id: E1-3
  title: Climate actions and resources
  theme: climate
  requirement: Report the main mitigation and adaptation actions by decarbonisation lever, the emission cuts achieved and
    expected, and significant capital and operating spending on them.
  points:
    - text: The closest GRI counterparts of E1-3 are GRI 3-3 (managing material topics), GRI 302-4 (energy reduction) and GRI
        305-5 (emissions reduction).
  elements:
    - label: Climate actions
      wording: We invested [amount] in [actions], cutting emissions by [tonnes].
      cues: [reduce emissions, energy efficiency, solar, electrification, emission savings]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Project list with savings and spending
  fix: Give each climate action its savings and cost.
  questions:
    - How do we report projects that cut emissions?
    - Must we disclose climate CapEx?
    - Where do solar panels and fleet electrification go?

- id: E1-4
  title: Climate targets
  theme: climate
  requirement: Disclose climate targets; any greenhouse gas reduction target needs an absolute value for 2030 and, if
    available, 2050, with its base year and the scopes covered.
  points:
    - text: "Targets must be gross: removals, carbon credits and avoided emissions do not count towards them."
    - text: Say whether targets are science-based and compatible with 1.5°C.
    - text: From 2030, the base year and target values are renewed every five years.
    - text: The closest GRI counterparts of E1-4 are GRI 3-3 (managing material topics) and GRI 305-5 (emissions reduction).
  elements:
    - label: Reduction targets
      wording: We will cut Scope [1, 2, 3] emissions by [share] by 2030 against [base year].
      cues: [reduction target, base year, science-based, SBTi, net zero target]
  criticality: critical
  documents: [sustainability-report]
  evidence:
    - Target calculation
    - Base year inventory
  fix: Set out a gross 2030 target with its base year and scopes.
  questions:
    - Which emission reduction targets must we disclose?
    - Can offsets count towards our target?
    - Do targets have to be science-based?
    - How often is the base year updated?

- id: E1-5
  title: Energy consumption and mix
  theme: climate
  requirement: Report total energy use in own operations in MWh, split into fossil, nuclear and renewable sources, and any
    energy produced.
  points:
    - text: Companies in high climate impact sectors also split fossil energy by fuel and report energy use per unit of net
        revenue.
    - text: The closest GRI counterparts of E1-5 are GRI 302-1 (own energy consumption) and GRI 302-3 (energy intensity).
  elements:
    - label: Energy figures
      wording: We used [number] MWh of energy, [share] of it renewable.
      cues: [energy consumption, MWh, kWh, renewable electricity, energy mix]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Utility bills
    - Energy ledger
  fix: Report energy in MWh by source.
  questions:
    - How should we report energy use?
    - Do we show the share of renewable electricity?
    - Who must report energy intensity?

- id: E1-6
  title: Scope 1, 2 and 3 emissions
  theme: climate
  requirement: Report gross Scope 1, Scope 2, Scope 3 and total greenhouse gas emissions in tonnes of CO2 equivalent, and
    total emissions per unit of net revenue.
  points:
    - text: Scope 1 is direct emissions, Scope 2 comes from purchased energy and Scope 3 from the rest of the value chain.
    - text: Scope 2 must be given both location-based and market-based.
    - text: Scope 3 is reported for each significant category among the GHG Protocol's 15.
    - text: Companies with up to 750 employees may omit Scope 3 and total emissions in their first year.
    - text: The closest GRI counterparts of E1-6 are GRI 305-1 (Scope 1 emissions), GRI 305-2 (Scope 2 emissions), GRI 305-3
        (Scope 3 emissions) and GRI 305-4 (emissions intensity).
  elements:
    - label: Scope 1 and 2
      wording: Our Scope 1 emissions were [number] tCO2e and Scope 2 [number] location-based and [number] market-based.
      cues: [scope 1, scope 2, direct emissions, market-based, tCO2e]
    - label: Scope 3
      wording: Scope 3 emissions were [number] tCO2e across [categories].
      cues: [scope 3, value chain emissions, purchased goods, business travel]
    - label: Intensity
      wording: Emissions were [number] tCO2e per million of net revenue.
      cues: [emissions intensity, carbon intensity, GHG intensity]
  criticality: critical
  documents: [sustainability-report]
  evidence:
    - Greenhouse gas inventory
    - Emission factors used
  fix: Build an inventory of all three scopes, with both Scope 2 methods.
  questions:
    - Which greenhouse gas emissions must we report?
    - Is Scope 3 mandatory?
    - Do we use the location-based or market-based method?
    - How do we disclose our carbon footprint?
  keywords: [GHG, CO2, carbon accounting]

- id: E1-7
  title: Removals and carbon credits
  theme: climate
  requirement: Report greenhouse gas removals and carbon credits in tonnes of CO2 equivalent, separately from emissions
    and reduction targets.
  points:
    - text: A net zero target must explain how residual emissions, after cuts of about 90 to 95%, will be neutralised.
    - text: A neutrality claim that relies on credits must address their quality and show that they do not displace
        reductions.
    - text: The closest GRI counterpart of E1-7 is GRI 305-5 (emissions reduction).
  elements:
    - label: Credits and removals
      wording: We cancelled [number] tonnes of credits certified under [standard].
      cues: [carbon credits, offsets, carbon removal, sequestration]
  onlyIf: the company has removal projects, buys carbon credits or makes net zero or neutrality claims
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Credit retirement certificates
  fix: Show credits and removals apart from gross emissions.
  questions:
    - How do we report carbon offsets?
    - Can we claim to be carbon neutral?
    - Does tree planting reduce our reported emissions?

- id: E1-8
  title: Internal carbon pricing
  theme: climate
  requirement: Say whether the company uses an internal carbon price and, if so, its type, scope, level and the emissions covered.
  points:
    - text: E1-8 has no close counterpart among the GRI disclosures.
  elements:
    - label: Carbon price
      wording: We apply an internal price of [amount] per tonne to [decisions].
      cues: [internal carbon price, shadow price, carbon fee]
  onlyIf: the company uses an internal carbon price
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Pricing method
  fix: State the price, its basis and where it is used.
  questions:
    - Do we need an internal carbon price?
    - How is a shadow price disclosed?
    - Which emissions does a carbon fee cover?

- id: E1-9
  title: Financial effects of climate risks
  theme: climate
  requirement: Disclose the expected financial effects of material physical and transition risks, including the assets and
    revenue at risk, and the potential gains from climate opportunities.
  points:
    - text: It may be omitted in the first year, and be qualitative for three years if figures are impracticable.
    - text: The closest GRI counterpart of E1-9 is GRI 201-2 (climate financial implications).
  elements:
    - label: Exposure to climate risk
      wording: Assets of [amount] and [share] of revenue face physical or transition risk.
      cues: [physical risk, transition risk, stranded assets, climate financial impact, TCFD]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Climate risk model
    - Reconciliation to the accounts
  fix: Estimate the assets and revenue exposed under each scenario.
  questions:
    - Must we put a number on climate risk?
    - How do we report assets exposed to floods or heat?
    - What about stranded assets?
