# Model-written. docs/decisions.md explains the fields.
laws: [sox]
cite: Section 302
facts:
  listing:
    cite: Section 302
    reads: listing
    placed: [reporting, subsidiary, preparing]
    replies: { "no": other }
    options: { reporting: [listedInUs], subsidiary: [subsidiaryOfListed], preparing: [goingPublic], other: [private] }
rules:
  - { when: { listing: reporting }, says: "yes", cite: Section 302, notes: { attestation: Section 404 } }
  - { when: { listing: subsidiary }, says: subsidiary, cite: Section 404, notes: { whistleblowers: Section 806 } }
  - { when: { listing: preparing }, says: notYet, cite: Section 404, notes: { records: Section 802 } }
  - { says: "no", cite: Section 302, notes: { records: Section 802 } }
