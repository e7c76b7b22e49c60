- id: E4-1
  title: Biodiversity in strategy
  theme: biodiversity
  requirement: Explain how resilient the strategy and business model are to biodiversity risks, with the scope,
    assumptions and results of that analysis. A biodiversity transition plan is optional.
  points:
    - text: Companies with up to 750 employees may omit all of E4 for their first two years.
    - text: E4-1 has no close counterpart among the GRI disclosures.
  elements:
    - label: Resilience to nature risks
      wording: We assessed our business model's resilience to biodiversity loss over [horizon].
      cues: [biodiversity strategy, nature-related risks, TNFD, ecosystem dependencies]
  onlyIf: biodiversity is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Nature resilience analysis
  fix: Assess how the business depends on nature and publish the result.
  questions:
    - Is a biodiversity transition plan mandatory?
    - How does nature loss affect our strategy?
    - Can smaller reporters postpone biodiversity?

- id: E4-2
  title: Biodiversity policies
  theme: biodiversity
  requirement: Describe the biodiversity policies, including traceability of raw materials, sites in or near sensitive
    areas, land and ocean use, and deforestation.
  points:
    - text: The closest GRI counterpart of E4-2 is GRI 3-3 (managing material topics).
  elements:
    - label: Biodiversity policy
      wording: Our biodiversity policy covers sensitive sites, sourcing and deforestation.
      cues: [biodiversity policy, deforestation, protect ecosystems]
  onlyIf: biodiversity is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Biodiversity policy
  fix: Cover sensitive sites and sourcing in the policy.
  questions:
    - What should a biodiversity policy cover?
    - Do we disclose a no-deforestation commitment?
    - Must raw materials be traceable to ecosystems?

- id: E4-3
  title: Biodiversity actions and resources
  theme: biodiversity
  requirement: Report biodiversity actions and their resources, saying whether offsets were used, at what cost, and
    whether local or indigenous knowledge was drawn on.
  points:
    - text: The closest GRI counterparts of E4-3 are GRI 3-3 (managing material topics) and GRI 304-3 (habitats restored).
  elements:
    - label: Biodiversity actions
      wording: We restored [area] of habitat at a cost of [amount].
      cues: [habitat restoration, biodiversity offsets, reforestation, conservation]
  onlyIf: biodiversity is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Restoration project records
  fix: List nature projects and mark any offsets.
  questions:
    - How do we report habitat restoration?
    - Must biodiversity offsets be disclosed?
    - Do nature-based solutions count?

- id: E4-4
  title: Biodiversity targets
  theme: biodiversity
  requirement: Disclose biodiversity targets, their geographical scope, any ecological thresholds or offsets behind them,
    and their fit with the Kunming-Montreal framework and EU strategy.
  points:
    - text: The closest GRI counterpart of E4-4 is GRI 3-3 (managing material topics).
  elements:
    - label: Biodiversity targets
      wording: We aim for [nature outcome] at [sites] by [year].
      cues: [biodiversity target, no net loss, nature positive]
  onlyIf: biodiversity is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Biodiversity target tracker
  fix: Give each nature target a place, baseline and date.
  questions:
    - Which nature targets should we disclose?
    - Must goals align with the Global Biodiversity Framework?
    - Can a no net loss goal rely on offsets?

- id: E4-5
  title: Biodiversity impact metrics
  theme: biodiversity
  requirement: Report the number and area in hectares of sites in or near biodiversity-sensitive areas that the company
    harms, and relevant metrics where it drives land, freshwater or sea use change.
  points:
    - text: The closest GRI counterparts of E4-5 are GRI 304-1 (sites near protected areas), GRI 304-2 (biodiversity impacts)
        and GRI 304-4 (listed species).
  elements:
    - label: Sites and land use
      wording: "[Number] sites covering [hectares] lie in or near protected areas."
      cues: [protected areas, hectares, Natura 2000, land use, threatened species]
  onlyIf: biodiversity is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Site screening against protected areas
  fix: Screen all sites against protected area maps.
  questions:
    - Our factory is next to a nature reserve, so what do we report?
    - Which biodiversity metrics are required?
    - Do we measure land-use change?

- id: E4-6
  title: Financial effects of biodiversity risks
  theme: biodiversity
  requirement: Disclose the expected financial effects of material biodiversity risks and opportunities, with the
    dependencies and assumptions behind them.
  points:
    - text: It may be omitted in the first year and be qualitative for three years.
    - text: E4-6 has no close counterpart among the GRI disclosures.
  elements:
    - label: Nature exposure
      wording: Loss of [ecosystem service] could cost us [amount].
      cues: [biodiversity financial, ecosystem services, natural capital]
  onlyIf: biodiversity is a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Nature risk valuation
  fix: Estimate the cost of losing key ecosystem services.
  questions:
    - Must we value the risk of nature loss?
    - What would ecosystem decline cost us?
    - Can biodiversity effects be described without figures?
