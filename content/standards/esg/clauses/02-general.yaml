- id: BP-1
  title: Basis for preparation
  theme: general
  requirement: State whether the sustainability statement is consolidated or individual, whether its scope matches the
    financial statements, and how far it covers the value chain.
  points:
    - text: Name any subsidiaries exempted from their own reporting, and say if know-how or pending negotiations were left
        out.
    - text: The closest GRI counterpart of BP-1 is GRI 2-2 (entities covered).
  elements:
    - label: Reporting boundary
      wording: This statement is consolidated on the same basis as our financial statements and covers [value chain stages].
      cues: [reporting boundary, consolidated, scope of report, basis preparation, report covers]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - List of consolidated entities
    - Boundary note
  fix: Open the report with its boundary and reconcile it to the accounts.
  questions:
    - Which entities should a sustainability report cover?
    - Must the boundary match our financial statements?
    - Can we leave out trade secrets?

- id: BP-2
  title: Estimates, changes and errors
  theme: general
  requirement: "Explain special circumstances behind the figures: different time horizons, value chain estimates, high
    uncertainty, changes of method, corrected errors, and any use of cross-references or phase-in reliefs."
  points:
    - text: By default, short term means the reporting period, medium term up to five years and long term beyond five years.
    - text: The closest GRI counterpart of BP-2 is GRI 2-4 (restatements).
  elements:
    - label: Estimates and restatements
      wording: We identify estimated figures and explain changes of method and restated prior-year data.
      cues: [restated, estimates, uncertainty, methodology change, prior-year error]
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Estimation notes
    - Restatement log
  fix: Add a note on estimates, method changes and restatements.
  questions:
    - How do we correct last year's wrong figure?
    - May we use estimates and proxies?
    - What counts as short, medium and long term?

- id: GOV-1
  title: Role of the board and management
  theme: general
  requirement: Describe the make-up of the board and top management, who among them oversees sustainability impacts, risks
    and opportunities, and what expertise they have or can call on.
  points:
    - text: Give the numbers of executive and non-executive members, employee representation, the gender ratio and the
        percentage of independent members.
    - text: The closest GRI counterparts of GOV-1 are GRI 2-9 (governance structure), GRI 2-12 (board oversight of impacts),
        GRI 2-13 (delegation) and GRI 2-17 (board knowledge).
  elements:
    - label: Board composition
      wording: Our board has [number] members, [share] of them women and [share] independent.
      cues: [board composition, independent directors, non-executive, board diversity]
    - label: Oversight and expertise
      wording: "[Committee] oversees sustainability and has expertise in [topics]."
      cues: [sustainability committee, board oversight, board oversees, ESG committee, board expertise]
  criticality: critical
  documents: [sustainability-report]
  evidence:
    - Committee terms of reference
    - Board skills matrix
  fix: Publish the board's composition and name who oversees sustainability.
  questions:
    - Who should oversee sustainability at board level?
    - Must we disclose the share of independent directors?
    - Do we report on directors' sustainability skills?

- id: GOV-2
  title: How the board is informed
  theme: general
  requirement: Say who briefs the board on material sustainability matters and how often, how it weighs them in strategy
    and major deals, and which ones it dealt with during the year.
  points:
    - text: The closest GRI counterparts of GOV-2 are GRI 2-12 (board oversight of impacts) and GRI 2-16 (critical concerns).
  elements:
    - label: Board briefings
      wording: "[Role] briefs the board every [period]; this year it addressed [matters]."
      cues: [reports to board, board informed, board meetings, board discussed, quarterly updates]
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Board agendas
    - Briefing papers
  fix: List the sustainability matters that the board discussed and when.
  questions:
    - How often is the board briefed on sustainability?
    - Must we list the topics directors discussed?
    - Do we show how trade-offs were weighed in big decisions?

- id: GOV-3
  title: Sustainability in incentive pay
  theme: general
  requirement: Disclose whether and how the pay of the board and top management is tied to sustainability, including the
    metrics, the share of variable pay affected and who approves the schemes.
  points:
    - text: The ESRS require disclosure of such a link, not that one exists.
    - text: The closest GRI counterparts of GOV-3 are GRI 2-19 (remuneration policy) and GRI 2-20 (setting remuneration).
  elements:
    - label: Link to pay
      wording: "[Share] of executives' variable pay depends on [sustainability targets]."
      cues: [executive remuneration, variable pay, bonus, incentive, executive compensation]
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Remuneration policy
    - Bonus scorecards
  fix: State the share of variable pay tied to sustainability, or that none is.
  questions:
    - Must executive bonuses be linked to sustainability?
    - What do we disclose about climate targets in pay?
    - Who approves such incentive schemes?

- id: GOV-4
  title: Statement on due diligence
  theme: general
  requirement: "Provide a map showing where the statement covers each step of sustainability due diligence: embedding it,
    engaging stakeholders, identifying harms, acting on them and tracking results."
  points:
    - text: This disclosure does not itself oblige a company to carry out due diligence.
    - text: The closest GRI counterparts of GOV-4 are GRI 2-23 (commitments) and GRI 2-24 (embedding commitments).
  elements:
    - label: Due diligence map
      wording: This table shows where each step of our due diligence is described.
      cues: [due diligence, OECD guidelines, UN guiding principles]
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Due diligence mapping table
  fix: Add a table linking each due diligence step to its section.
  questions:
    - What goes in the due diligence statement?
    - Is a cross-reference table enough?
    - Does reporting force us to do human rights due diligence?

- id: GOV-5
  title: Controls over sustainability reporting
  theme: general
  requirement: Describe the risk management and internal controls over sustainability reporting, the main risks found, how
    they are mitigated and how findings reach the board.
  points:
    - text: The closest GRI counterpart of GOV-5 is GRI 2-14 (board role in reporting).
  elements:
    - label: Reporting controls
      wording: Sustainability data passes [controls], and findings go to the audit committee.
      cues: [internal controls, data validation, data quality, audit committee]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Control matrix for reported data
    - Review sign-offs
  fix: Assign an owner and a reviewer to each metric and describe the controls.
  questions:
    - How do we make sure our sustainability data is reliable?
    - Which internal controls over non-financial figures must be described?
    - Who hears about reporting weaknesses?

- id: SBM-1
  title: Strategy, business model and value chain
  theme: general
  requirement: Describe the company's main products, markets, headcount by region and sustainability goals, together with
    its business model and upstream and downstream value chain.
  points:
    - text: Say if the company is active in fossil fuels, chemicals production, controversial weapons or tobacco, with the
        related revenue.
    - text: The closest GRI counterparts of SBM-1 are GRI 2-6 (activities and value chain), GRI 2-7 (employees) and GRI 2-22
        (strategy statement).
  elements:
    - label: Business and value chain
      wording: We supply [products] to [markets], and our value chain runs from [suppliers] to [customers].
      cues: [business model, value chain, products services, markets served]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Value chain map
    - Strategy paper
  fix: Describe the business model and draw the value chain.
  questions:
    - How should we describe our business in the report?
    - Do we need to map upstream and downstream activities?
    - Must we disclose fossil fuel or tobacco revenue?

- id: SBM-2
  title: Stakeholders' interests and views
  theme: general
  requirement: Name the key stakeholders, explain how and why the company engages them, and show how their views shape
    strategy and reach the board.
  points:
    - text: The closest GRI counterpart of SBM-2 is GRI 2-29 (stakeholder engagement).
  elements:
    - label: Stakeholder engagement
      wording: We engage [stakeholder groups] through [channels] and act on their views by [means].
      cues: [stakeholder engagement, stakeholder dialogue, stakeholder groups, stakeholder survey]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Stakeholder map
    - Engagement records
  fix: Tabulate stakeholders, channels, concerns and your response.
  questions:
    - What must we report about stakeholder engagement?
    - Who are our key stakeholders?
    - Do we show how feedback changed our strategy?

- id: SBM-3
  title: Material impacts, risks and opportunities
  theme: general
  requirement: List the material impacts, risks and opportunities, say where in the business or value chain they arise,
    and explain their effects on strategy and finances and how resilient the business is.
  points:
    - text: Anticipated financial effects may be omitted in the first year, and be qualitative for three years if figures are
        impracticable.
    - text: The closest GRI counterparts of SBM-3 are GRI 3-2 (material topics list), GRI 3-3 (managing material topics) and
        GRI 201-2 (climate financial implications).
  elements:
    - label: Material topics
      wording: Our material impacts, risks and opportunities are [list], and they affect our strategy by [effects].
      cues: [material topics, material impacts, risks opportunities, materiality matrix]
  criticality: critical
  documents: [sustainability-report]
  evidence:
    - Register of impacts, risks and opportunities
  fix: List each material matter with its location, time horizon and strategic effect.
  questions:
    - How do we present our material topics?
    - What is an IRO?
    - Must we explain how resilient our business model is?

- id: IRO-1
  title: The materiality assessment process
  theme: general
  requirement: Explain how the company identified and assessed its impacts, risks and opportunities, including methods,
    data, stakeholder consultation, thresholds and changes since the last assessment.
  points:
    - text: For climate, explain how scenario analysis informed the assessment of physical and transition risks.
    - text: The closest GRI counterpart of IRO-1 is GRI 3-1 (materiality process).
  elements:
    - label: Assessment method
      wording: We ran a double materiality assessment, scoring severity, likelihood and financial effect against [thresholds].
      cues: [materiality assessment, double materiality, materiality analysis, severity likelihood]
  criticality: critical
  documents: [sustainability-report]
  evidence:
    - Scoring workbook
    - Consultation records
  fix: Document the assessment's steps, scores and thresholds.
  questions:
    - How do we carry out and document a materiality assessment?
    - Must we disclose our scoring thresholds?
    - Is climate scenario analysis expected?

- id: IRO-2
  title: Index of disclosures covered
  theme: general
  requirement: List the disclosure requirements that the statement meets and where to find them, with a table of
    datapoints that stem from other EU laws.
  points:
    - text: A company that finds climate change not material must explain why in detail; for other topics a brief explanation
        is optional.
    - text: GRI's counterpart is the content index required by GRI 1.
  elements:
    - label: Content index
      wording: The index lists each disclosure covered and its page.
      cues: [content index, ESRS index, GRI index, disclosure requirements covered]
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Content index
  fix: Add an index of disclosures and justify any omission of climate.
  questions:
    - Do we need a content index?
    - Can we skip climate as not material?
    - Must omitted topics be explained?
