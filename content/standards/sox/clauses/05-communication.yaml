- id: COSO-13
  title: Reliable information
  theme: communication
  requirement: >-
    Controls must run on relevant information of good quality, so the reports and spreadsheets that they use need to be
    complete and accurate.
  elements:
    - label: Reports validated
      wording: Reports and spreadsheets used in controls are checked for completeness and accuracy.
      cues: [completeness accuracy, IPE, key reports, spreadsheet]
  criticality: high
  documents: [financial-controls]
  evidence: [Key report list, Saved parameters and tie-outs]
  fix: Keep the parameters and a tie-out for each report used in a control.
  questions:
    - What is information produced by the entity?
    - Do spreadsheets need controls?
    - How do we prove a system report is complete?
    - Why does the auditor want screenshots of report parameters?
  keywords: [IPE, end-user computing, Excel]
  related: ["soc-2:CC2.1"]

- id: COSO-14
  title: Communicating internally
  theme: communication
  requirement: >-
    People are told the objectives and their control duties, management and the board keep each other informed, and a
    separate confidential channel exists for when normal ones fail.
  elements:
    - label: Duties and channels communicated
      wording: Control responsibilities are communicated to staff, who can raise concerns confidentially through [channel].
      cues: [responsibilities communicated, hotline, raise concerns, control owner training]
  criticality: medium
  documents: [financial-controls, whistleblowing-policy]
  evidence: [Briefings to control owners, Hotline reports]
  fix: Brief control owners yearly and publicise the hotline.
  questions:
    - How do staff learn their control duties?
    - Do we need an anonymous ethics hotline?
    - How do accounting policy changes reach local teams?
    - What should management tell the board about controls?
  keywords: [speak up]
  related: ["soc-2:CC2.2"]

- id: COSO-15
  title: Communicating externally
  theme: communication
  requirement: >-
    The organisation exchanges information on matters affecting internal control with outsiders such as shareholders,
    regulators, auditors, customers and suppliers.
  elements:
    - label: Outside channels
      wording: "[Role] handles communication with auditors, regulators and investors, and passes outside concerns to the audit committee."
      cues: [external auditors, regulators, investors, external communication]
  criticality: medium
  documents: [financial-controls]
  evidence: [Correspondence log, Public reporting channel]
  fix: Route outside complaints and regulator letters to the audit committee.
  questions:
    - How can a supplier report an accounting concern to us?
    - Who answers letters from the regulator?
    - What do we tell shareholders about our controls?
    - Should outside complaints reach the board?
  keywords: [comment letter, investor relations]
  related: ["soc-2:CC2.3"]
