- id: CC2.1
  title: Reliable information for controls
  theme: communication
  requirement: >-
    The organisation must obtain or produce, and use, relevant information of good quality so that its controls can
    work. Examples are asset records, data flows and reports that are complete and accurate.
  elements:
    - label: Information identified and kept accurate
      wording: We maintain accurate inventories, data flow diagrams and reports on which our controls rely.
      cues: [data flow, asset inventory, complete accurate, information quality]
  criticality: medium
  documents: [information-security-policy, asset-management-policy]
  evidence: [Data flow diagrams, Queries behind control reports]
  fix: List the reports that controls rely on and check that each is complete.
  questions:
    - Why does the auditor ask how a list was generated?
    - Do we need data flow diagrams?
    - How do we show that a population is complete?
    - What information do controls depend on?
  keywords: [IPE, architecture diagram]
  related: ["sox:COSO-13", "iso-27001:A.5.9", "nist-csf:ID.AM-03"]

- id: CC2.2
  title: Communicating internally
  theme: communication
  requirement: >-
    Staff must be told the objectives and their own control responsibilities, and how to report failures, incidents and
    concerns. Security awareness training and a confidential reporting line are the usual means.
  elements:
    - label: Responsibilities communicated
      wording: Personnel receive our policies and security awareness training on joining and every [interval].
      accepted: every 12 months
      cues: [awareness training, policies communicated, policies available, acknowledge]
    - label: Way to report concerns
      wording: Personnel can report incidents and concerns, anonymously if they wish, through [channel].
      cues: [report concerns, hotline, whistleblower, report incidents]
  criticality: high
  documents: [information-security-policy, training-plan, communication-plan]
  evidence: [Training completion, Published reporting channel]
  fix: Train all staff and tell them where to raise concerns.
  questions:
    - Is security awareness training required?
    - Do we need a whistleblower hotline?
    - How should staff hear about policy changes?
    - Where do employees report a problem?
  keywords: [intranet, anonymous]
  related: ["sox:COSO-14", "iso-27001:A.6.3", "nist-csf:PR.AT-01"]

- id: CC2.3
  title: Communicating with customers and other outsiders
  theme: communication
  requirement: >-
    The organisation must tell customers, vendors and other outsiders about matters that affect its controls, such as
    service commitments, their own responsibilities and system changes, and give them a way to report problems.
  points:
    - { text: "Controls that customers must run for the service's commitments to hold are called complementary user entity controls (CUECs), and are listed in the report." }
  elements:
    - label: Commitments and channels
      wording: We communicate our service commitments and changes to customers, who can report issues through [channel].
      cues: [terms of service, notify customers, status page, support channel, service commitments]
  criticality: medium
  documents: [communication-plan, information-security-policy]
  evidence: [Customer terms, Release notes and support tickets]
  fix: Publish your commitments and a security contact.
  questions:
    - What must we tell customers about our service?
    - Do we need a status page?
    - What are complementary user entity controls?
    - How can clients report a security issue?
  keywords: [MSA, SLA, system description]
  related: ["sox:COSO-15", "iso-27001:7.4", "nist-csf:GV.OC-04"]
