- id: COSO-1
  title: Integrity and ethical values
  theme: environment
  requirement: >-
    The board and management show by example and through standards of conduct that honest reporting matters, check that
    the standards are followed and act on breaches.
  points:
    - { text: "COSO has five components: control environment (principles 1 to 5), risk assessment (6 to 9), control activities (10 to 12), information and communication (13 to 15) and monitoring (16 and 17). All must be present, functioning and working together." }
  elements:
    - label: Code of ethics
      wording: Directors, officers and employees confirm our code of ethics every [interval], and breaches are investigated.
      accepted: every 12 months
      cues: [code of ethics, code of conduct, integrity, tone at the top]
  criticality: high
  documents: [code-of-conduct, financial-controls]
  evidence: [Code confirmations, Records of breaches handled]
  fix: Collect yearly code confirmations, starting with finance leaders.
  questions:
    - What does tone at the top mean?
    - Do finance staff need a code of ethics?
    - What are the five components of internal control?
    - How do we evidence an ethical culture?
  keywords: [entity-level controls, conflict of interest]
  related: ["soc-2:CC1.1"]

- id: COSO-2
  title: Independent oversight by the board
  theme: environment
  requirement: >-
    The board, usually through its audit committee, stays independent of management and oversees how internal control is
    designed and performs.
  elements:
    - label: Audit committee oversight
      wording: An independent audit committee oversees financial reporting and internal control and meets every [interval].
      accepted: every 12 months
      cues: [audit committee, independent directors, board oversight, financial expert]
  criticality: high
  documents: [financial-controls, roles-and-responsibilities]
  evidence: [Committee charter, Minutes and independence declarations]
  fix: Have the audit committee review controls each quarter, with time alone with the auditors.
  questions:
    - What does the audit committee have to do?
    - Must directors be independent of management?
    - Who challenges the CFO's judgements?
    - Does the board need financial expertise?
  keywords: [governance]
  related: ["soc-2:CC1.2"]

- id: COSO-3
  title: Structure, authority and responsibility
  theme: environment
  requirement: >-
    Management, under board oversight, sets the structures, reporting lines and limits of authority needed for reliable
    reporting.
  elements:
    - label: Authority defined
      wording: A delegation of authority sets reporting lines and who may approve which transactions.
      cues: [delegation of authority, approval limits, reporting lines, organization chart]
  criticality: medium
  documents: [financial-controls, roles-and-responsibilities]
  evidence: [Delegation matrix, Organisation chart]
  fix: Publish approval limits and match system settings to them.
  questions:
    - Do we need a delegation of authority matrix?
    - Who may approve spending, and up to what amount?
    - How should finance reporting lines be documented?
    - Who is responsible for controls in subsidiaries?
  keywords: [signing authority]
  related: ["soc-2:CC1.3"]

- id: COSO-4
  title: Competent people
  theme: environment
  requirement: >-
    The organisation recruits, develops and keeps people with the skills that its reporting needs, and plans for their
    succession.
  elements:
    - label: Qualified staff
      wording: Finance and control roles have defined qualifications, ongoing training and succession plans.
      cues: [qualified, competence, training, succession]
  criticality: medium
  documents: [financial-controls, hr-security-policy]
  evidence: [Role requirements, Training records]
  fix: Compare the finance team's skills with your complex accounting areas and fill the gaps.
  questions:
    - Can a lack of accounting expertise be a control weakness?
    - What training do control owners need?
    - What if our controller leaves?
    - Can we outsource technical accounting?
  keywords: [staffing, CPE]
  related: ["soc-2:CC1.4"]

- id: COSO-5
  title: Accountability for controls
  theme: environment
  requirement: >-
    Individuals answer for their control duties, through performance measures and rewards that do not create undue
    pressure to misreport.
  elements:
    - label: Owners accountable
      wording: Each control has a named owner whose performance review covers its operation.
      cues: [control owner, accountable, performance review, incentives]
  criticality: medium
  documents: [financial-controls]
  evidence: [Owner list, Appraisal and bonus criteria]
  fix: Name an owner for every key control and include it in their objectives.
  questions:
    - What happens when a control owner skips a control?
    - Can bonus targets encourage misreporting?
    - Should appraisals cover control duties?
    - How do we make people own their controls?
  keywords: [compensation, pressure]
  related: ["soc-2:CC1.5"]
