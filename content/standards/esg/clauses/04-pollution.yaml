- id: E2-1
  title: Pollution policies
  theme: pollution
  requirement: Describe the policies for preventing and controlling air, water and soil pollution, replacing harmful
    substances and avoiding or containing incidents.
  points:
    - text: The closest GRI counterparts of E2-1 are GRI 3-3 (managing material topics) and GRI 303-2 (discharge management).
  elements:
    - label: Pollution policy
      wording: Our policy is to prevent pollution of air, water and soil and phase out harmful substances.
      cues: [pollution prevention, pollution policy, spill prevention]
  onlyIf: pollution is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Pollution policy
  fix: Name the pollutants and substances that the policy covers.
  questions:
    - What should a pollution policy cover?
    - Must it address spills and emergencies?
    - Can it be part of a wider environmental policy?

- id: E2-2
  title: Pollution actions and resources
  theme: pollution
  requirement: Report the actions and resources used against pollution, which may be grouped as avoiding it, reducing it
    or restoring what was damaged.
  points:
    - text: The closest GRI counterpart of E2-2 is GRI 3-3 (managing material topics).
  elements:
    - label: Pollution actions
      wording: We spent [amount] on [measures] to cut pollution.
      cues: [abatement, wastewater treatment, reduce pollution, filters]
  onlyIf: pollution is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Abatement project records
  fix: List pollution measures with their cost.
  questions:
    - How do we report measures against pollution?
    - Where does new abatement equipment go?
    - Do site clean-ups count as actions?

- id: E2-3
  title: Pollution targets
  theme: pollution
  requirement: Disclose targets for air pollutants, emissions to water, soil pollution and substances of concern, and say
    whether each is required by law or voluntary.
  points:
    - text: The closest GRI counterpart of E2-3 is GRI 3-3 (managing material topics).
  elements:
    - label: Pollution targets
      wording: We will cut [pollutant] by [share] by [year].
      cues: [pollution target, NOx target, VOC reduction, pollutant reduction]
  onlyIf: pollution is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Target tracker
  fix: Give each pollution target a baseline and date.
  questions:
    - Which pollution targets should we disclose?
    - Do permit limits count as targets?
    - Must we report a goal for cutting solvents?

- id: E2-4
  title: Pollutants released
  theme: pollution
  requirement: Report the amount of each pollutant on the European pollutant register (E-PRTR) list released to air, water
    and soil, and the microplastics generated or used.
  points:
    - text: Only facilities above the register's thresholds are counted, and greenhouse gases belong under E1-6.
    - text: The closest GRI counterparts of E2-4 are GRI 305-7 (other air emissions), GRI 305-6 (ozone-depleting substances)
        and GRI 303-4 (discharge).
  elements:
    - label: Pollutant amounts
      wording: We released [tonnes] of [pollutant] to air, water and soil.
      cues: [NOx, SOx, particulate, air pollutants, microplastics, VOC]
  onlyIf: pollution is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Monitoring results
    - Register returns
  fix: Tabulate releases by pollutant and medium.
  questions:
    - Which air and water pollutants must be reported?
    - Do we have to disclose microplastics?
    - Where do NOx and SOx figures go?

- id: E2-5
  title: Substances of concern
  theme: pollution
  requirement: Report the amounts of substances of concern that are made, used, bought or leave the company's sites, by
    hazard class, showing substances of very high concern separately.
  points:
    - text: E2-5 has no close counterpart among the GRI disclosures.
  elements:
    - label: Substance amounts
      wording: We used [tonnes] of substances of concern, including [tonnes] of very high concern.
      cues: [substances of concern, SVHC, hazardous chemicals, PFAS]
  onlyIf: pollution is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Chemical inventory
  fix: Total your chemicals by hazard class and flag SVHCs.
  questions:
    - Must we disclose hazardous chemicals?
    - How are SVHCs under REACH reported?
    - Do chemicals in our products count?

- id: E2-6
  title: Financial effects of pollution
  theme: pollution
  requirement: Disclose the expected financial effects of pollution risks and opportunities, including revenue from
    products with substances of concern, spending on major incidents and remediation provisions.
  points:
    - text: It may be omitted in the first year and, except for incident spending, be qualitative for three years.
    - text: E2-6 has no close counterpart among the GRI disclosures.
  elements:
    - label: Pollution costs
      wording: We hold provisions of [amount] for remediation and spent [amount] on incidents.
      cues: [remediation provision, environmental liabilities, clean-up costs]
  onlyIf: pollution is a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Provision calculations
  fix: Quantify remediation provisions and incident costs.
  questions:
    - Do we report the cost of a major spill?
    - Must clean-up provisions be disclosed?
    - How could chemical bans affect our revenue?
