- id: Art. 57
  title: Delegated powers
  theme: final
  requirement: For renewable five-year periods from 17 January 2024, the Commission may adopt delegated acts on
    criticality criteria and oversight fees.
  criticality: low
  questions:
    - Which delegated acts can the Commission adopt?
    - How long does the delegation last?

- id: Art. 58
  title: Review
  theme: final
  requirement: The Commission must review DORA by 17 January 2028; a review of whether to cover statutory auditors was due
    by 17 January 2026.
  criticality: low
  questions:
    - When will the Commission review the regulation?
    - Will audit firms be brought in?

- id: Art. 59
  title: Changes for credit rating agencies
  theme: final
  requirement: Regulation 1060/2009 is amended so that rating agencies manage their ICT systems under DORA.
  criticality: low
  questions:
    - How was the rating agency regulation amended?
    - What changed in Regulation 1060/2009?

- id: Art. 60
  title: Changes to EMIR
  theme: final
  requirement: Regulation 648/2012 is amended to align the ICT and continuity rules for central counterparties and trade
    repositories with DORA.
  criticality: low
  questions:
    - How was EMIR amended?
    - What changed in Regulation 648/2012?

- id: Art. 61
  title: Changes to the CSDR
  theme: final
  requirement: Regulation 909/2014 is amended to align the operational risk rules for central securities depositories with DORA.
  criticality: low
  questions:
    - How was the CSDR amended?
    - What changed in Regulation 909/2014?

- id: Art. 62
  title: Changes to MiFIR
  theme: final
  requirement: Regulation 600/2014 is amended so that data reporting service providers meet DORA's system security rules.
  criticality: low
  questions:
    - How was MiFIR amended?
    - What changed in Regulation 600/2014?

- id: Art. 63
  title: Changes for benchmark administrators
  theme: final
  requirement: Regulation 2016/1011 is amended so that administrators of critical benchmarks manage their ICT systems under DORA.
  criticality: low
  questions:
    - How was the Benchmarks Regulation amended?
    - What changed in Regulation 2016/1011?

- id: Art. 64
  title: Entry into force and application
  theme: final
  requirement: DORA has applied since 17 January 2025, having entered into force on 16 January 2023. It applies directly
    in every Member State.
  criticality: medium
  questions:
    - When did the rules start to apply?
    - What was the compliance deadline?
  keywords: [effective date]
