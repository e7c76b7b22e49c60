- id: Art. 102
  title: Amendment on aviation security
  theme: final
  requirement: Rules for AI security equipment under Regulation 300/2008 must take the high-risk requirements into account.
  criticality: low
  questions:
    - What about AI in airport screening equipment?
    - How is Regulation 300/2008 changed?

- id: Art. 103
  title: Amendment on farm and forestry vehicles
  theme: final
  requirement: Delegated acts on AI safety components under Regulation 167/2013 must take the high-risk requirements into
    account.
  criticality: low
  questions:
    - What about AI in tractors?
    - How is Regulation 167/2013 changed?

- id: Art. 104
  title: Amendment on motorcycles and quadricycles
  theme: final
  requirement: Delegated acts on AI safety components under Regulation 168/2013 must take the high-risk requirements into
    account.
  criticality: low
  questions:
    - What about AI in motorbikes?
    - How is Regulation 168/2013 changed?

- id: Art. 105
  title: Amendment on marine equipment
  theme: final
  requirement: Specifications and test standards for AI safety components under Directive 2014/90 must take the high-risk
    requirements into account.
  criticality: low
  questions:
    - What about AI in ship equipment?
    - How is Directive 2014/90 changed?

- id: Art. 106
  title: Amendment on rail
  theme: final
  requirement: Acts on AI safety components under the rail interoperability Directive 2016/797 must take the high-risk
    requirements into account.
  criticality: low
  questions:
    - What about AI in trains?
    - How is Directive 2016/797 changed?

- id: Art. 107
  title: Amendment on vehicle approval
  theme: final
  requirement: Delegated acts on AI safety components under Regulation 2018/858 must take the high-risk requirements into
    account.
  criticality: low
  questions:
    - What about AI in car type-approval?
    - How is Regulation 2018/858 changed?

- id: Art. 108
  title: Amendment on civil aviation
  theme: final
  requirement: Acts on AI safety components under the aviation safety Regulation 2018/1139 must take the high-risk requirements
    into account.
  criticality: low
  questions:
    - What about AI in aircraft and drones?
    - How is Regulation 2018/1139 changed?

- id: Art. 109
  title: Amendment on vehicle safety
  theme: final
  requirement: Implementing acts on AI safety components under Regulation 2019/2144 must take the high-risk requirements
    into account.
  criticality: low
  questions:
    - What about automated driving safety systems?
    - How is Regulation 2019/2144 changed?

- id: Art. 110
  title: Consumer collective actions
  theme: final
  requirement: The Act joins the laws listed in Directive 2020/1828, so consumers' representative actions can be brought
    for breaches.
  criticality: low
  questions:
    - Can consumers bring a class action over AI?
    - Is collective redress available?

- id: Art. 111
  title: Systems and models already on the market
  theme: final
  requirement: High-risk systems released before the high-risk rules start to apply are caught only if their design later
    changes significantly. Those meant for public authorities must comply by 2 August 2030 regardless, and the bans apply
    to all.
  points:
    - ref: Art. 111(1)
      text: AI in the Annex X large-scale EU IT systems released before 2 August 2027 must comply by 31 December 2030.
    - ref: Art. 111(3)
      text: General-purpose models released before 2 August 2025 must comply by 2 August 2027.
    - ref: Art. 111(4)
      text: Content generators released before 2 August 2026 must mark their output by 2 December 2026.
  criticality: high
  questions:
    - Do the rules apply to AI we already have in use?
    - Are legacy systems grandfathered?
    - By when must older general-purpose models comply?
    - Is there a grace period for watermarking?
  keywords: [transition, existing systems]

- id: Art. 112
  title: Evaluation and review
  theme: final
  requirement: The Commission reviews the bans and the Annex III list every year. It reports on the Annex III areas, transparency
    list and governance by 2 August 2028 and on the whole Act by 2 August 2029, each then every four years, and on enforcement
    by 2 August 2031.
  criticality: low
  questions:
    - When will the law be reviewed?
    - How often is the list of bans reconsidered?

- id: Art. 113
  title: Entry into force and dates of application
  theme: final
  requirement: The Act entered into force on 1 August 2024 and has applied generally since 2 August 2026. The high-risk
    rules apply from 2 December 2027 for Annex III systems and from 2 August 2028 for Annex I products.
  points:
    - ref: Art. 113(a)
      text: The bans, definitions and AI literacy duty have applied since 2 February 2025.
    - ref: Art. 113(a)
      text: The bans on non-consensual intimate imagery and child sexual abuse material apply from 2 December 2026.
    - ref: Art. 113(b)
      text: Rules on general-purpose models, notified bodies, governance and penalties have applied since 2 August 2025,
        except fines for model providers, which began on 2 August 2026.
    - ref: Art. 113(c)
      text: 'Regulation 2026/1744, the Digital Omnibus on AI, postponed the high-risk dates: 2 August 2026 became 2 December
        2027, and 2 August 2027 became 2 August 2028.'
    - text: The transparency duties of Art. 50 have applied since 2 August 2026.
    - ref: Art. 113(d)
      text: The amendments to other laws in Art. 102 to 110 have applied since 27 July 2026.
  criticality: critical
  questions:
    - When do the rules start to apply?
    - What is the deadline for high-risk systems?
    - Were the dates postponed?
    - Since when have the bans been in effect?
    - When did it come into force?
  keywords: [timeline, effective date, delay, Digital Omnibus]
