- id: Art. 26
  title: Penalties, complaints and appeals
  theme: enforcement
  requirement: "The law states no fine amounts: violations and administrative penalties are to be set by a Cabinet decision."
  points:
    - ref: Art. 24
      text: People may complain to the UAE Data Office, which investigates and can impose penalties.
    - ref: Art. 25
      text: A grievance against the Office's decision must be filed in writing within 30 days of being notified, is decided
        within 30 days of filing and
        must come before any appeal.
  criticality: high
  questions:
    - What are the fines for non-compliance?
    - Where can individuals complain?
    - How long do we have to appeal a penalty?
    - Who is the regulator?
  related: [gdpr:Art. 83]

- id: Art. 29
  title: Time to comply
  theme: enforcement
  requirement: Controllers and processors have six months from the issue of the Executive Regulations to comply, which the
    Cabinet may extend by another six months.
  points:
    - ref: Art. 31
      text: The law took effect on 2 January 2022.
    - ref: Art. 28
      text: The Executive Regulations were due within six months of the law's issue on 20 September 2021.
  criticality: medium
  questions:
    - Is there a grace period?
    - When did the law take effect?
    - When were the Executive Regulations due?
    - Can the compliance deadline be extended?
