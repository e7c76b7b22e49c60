- id: Art. 95
  title: Voluntary codes of conduct
  theme: governance
  requirement: Voluntary codes are encouraged so that other AI systems adopt some high-risk requirements, and so that
    all AI improves on ethics, sustainability, literacy and inclusion.
  criticality: low
  questions:
    - What applies to minimal-risk AI?
    - Can we adopt the high-risk rules voluntarily?

- id: Art. 96
  title: Commission guidelines
  theme: governance
  requirement: The Commission issues guidelines on the AI definition, bans, high-risk duties, substantial modification
    and transparency. Those on avoiding overlap with product laws are due by 1 August 2027.
  criticality: low
  questions:
    - Is there official guidance?
    - Which topics must the guidelines cover?

- id: Art. 97
  title: Delegated acts
  theme: governance
  requirement: The Commission holds its delegated powers for renewable five-year periods from 1 August 2024, or 27 July
    2026 for those added later. Parliament or Council may revoke them, or object to an act within three months, extendable
    by three.
  criticality: low
  questions:
    - How long do the delegated powers last?
    - Can Parliament block a delegated act?

- id: Art. 98
  title: Committee procedure
  theme: governance
  requirement: A committee assists the Commission with implementing acts under the examination procedure of Regulation
    182/2011.
  criticality: low
  questions:
    - How are implementing acts adopted?
    - Does comitology apply?
