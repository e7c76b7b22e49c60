- id: C1.1
  title: Identifying and keeping confidential information
  theme: confidentiality
  requirement: >-
    Confidential information must be identified when it is received or created, given a retention period and protected
    from destruction until that period ends.
  points:
    - { text: "Confidentiality covers any information that you agree to restrict, such as business data; privacy covers only personal information." }
  elements:
    - label: Classified
      wording: Information is classified on receipt or creation, and confidential data is marked and handled accordingly.
      cues: [classification, confidential, labelled, restricted]
    - label: Retained
      wording: Confidential information is kept for [period] and protected from loss until then.
      cues: [retention period, retention schedule, retained]
  criticality: high
  documents: [data-classification-policy, retention-policy]
  evidence: [Classification policy, Retention schedule]
  fix: Define what is confidential and how long each type is kept.
  questions:
    - Do we need a data classification scheme?
    - How does confidentiality differ from privacy?
    - How long should we hold client files?
    - Which information counts as secret?
  keywords: [trade secrets]
  related: ["iso-27001:A.5.12", "iso-27001:A.5.33", "nist-csf:ID.AM-07"]

- id: C1.2
  title: Disposing of confidential information
  theme: confidentiality
  requirement: >-
    Confidential information must be identified for destruction when its retention period ends, and then erased or
    destroyed.
  elements:
    - label: Deleted when due
      wording: Confidential information is securely deleted or destroyed within [period] of contract end or expiry of its retention period.
      cues: [securely deleted, purged, data disposal, deletion termination, destroyed, shredded]
  criticality: high
  documents: [retention-policy, media-disposal-policy]
  evidence: [Deletion tickets, Purge job logs]
  fix: Trigger deletion when a contract ends and record it.
  questions:
    - What happens to customer data when a contract ends?
    - How do we prove deletion?
    - Must expired records be purged?
    - A client left a year ago and we still hold their files, is that a problem?
  keywords: [churn, erasure]
  related: ["iso-27001:A.8.10", "nist-csf:ID.AM-08"]
