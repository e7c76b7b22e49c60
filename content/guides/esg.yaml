- id: csrd-scope
  title: Who reports under the CSRD
  managers: [esg, general]
  lead:
    text: Since its 2026 amendment, the CSRD covers companies and groups with both more than 1,000 employees on average and net turnover above EUR 450 million.
    cites: ["esg:CSRD-1"]
  steps:
    - text: Test both thresholds, for the company and for its group; listed SMEs no longer have to report.
      cites: ["esg:CSRD-1"]
    - text: Check whether a parent's consolidated report exempts you as a subsidiary.
      cites: ["esg:CSRD-1"]
    - text: As a non-EU group, check for EU net turnover above EUR 450 million in each of the last two financial years, and an EU subsidiary or branch with turnover above EUR 200 million.
      cites: ["esg:CSRD-6"]
    - text: If you are an EU company newly in scope, report for financial years starting on or after 1 January 2027.
      cites: ["esg:CSRD-2"]
    - text: If you already report but fall below the new thresholds, see whether your Member State exempts you for 2025 and 2026.
      cites: ["esg:CSRD-2"]
    - text: With 1,000 employees or fewer, you may refuse a customer's CSRD data requests that go beyond the voluntary standard.
      cites: ["esg:CSRD-5"]
  practice:
    - Confirm the conclusion against your national law, and record it.
  questions:
    - Which companies must report under the CSRD?
    - Does the CSRD apply to us?
    - How do we work out whether we are in CSRD scope?
    - Who still has to report after the Omnibus?

- id: double-materiality
  title: Running a double materiality assessment
  managers: [esg]
  lead:
    text: "Assess each sustainability matter from two angles: your impact on people and the environment, and its financial effect on you. A matter that is material from either angle must be reported."
    cites: ["esg:CSRD-3"]
  steps:
    - text: Describe your business model and your upstream and downstream value chain.
      cites: ["esg:SBM-1"]
    - text: Gather stakeholders' views, and list the impacts, risks and opportunities.
      cites: ["esg:SBM-2", "esg:IRO-1"]
    - text: Rate negative impacts by severity and, where they are only potential, by likelihood.
      cites: ["esg:CSRD-3"]
    - text: Rate risks and opportunities by the likelihood and size of their financial effect.
      cites: ["esg:CSRD-3"]
    - text: Apply your thresholds, document the method and inform the board of the results.
      cites: ["esg:IRO-1", "esg:GOV-2"]
    - text: Disclose the material matters, and list the disclosures that follow from them.
      cites: ["esg:SBM-3", "esg:IRO-2"]
  practice:
    - Show the method to your assurance provider before you score, and keep your reasons for every topic left out.
  questions:
    - How do we run a double materiality assessment?
    - What are the steps of a materiality assessment?
    - How do we decide which ESG topics to report?
    - How do we build a materiality matrix?

- id: carbon-footprint
  title: Measuring your carbon footprint
  managers: [esg, supplychain]
  lead:
    text: Count greenhouse gas emissions in tonnes of CO2 equivalent across Scope 1 (direct), Scope 2 (purchased energy) and Scope 3 (value chain).
    cites: ["esg:E1-6"]
  steps:
    - text: "Fix the boundary: which entities are included, and how much of the value chain."
      cites: ["esg:BP-1"]
    - text: Collect fuel and energy consumption by source.
      cites: ["esg:E1-5"]
    - text: Calculate Scope 1, and Scope 2 by both the location-based and the market-based method.
      cites: ["esg:E1-6"]
    - text: Estimate each significant Scope 3 category, and say where you relied on estimates.
      cites: ["esg:E1-6", "esg:BP-2"]
    - text: Report removals and carbon credits separately from gross emissions.
      cites: ["esg:E1-7"]
    - text: Choose a base year, and set reduction targets against it.
      cites: ["esg:E1-4"]
  practice:
    - Begin Scope 3 with spend-based estimates, then seek supplier data for the largest categories.
    - Record the source and year of every emission factor.
  questions:
    - How do we start measuring our carbon footprint?
    - How do we build a greenhouse gas inventory?
    - How do we calculate our company's emissions?
    - Where do we start with carbon accounting?

- id: environmental-management-system
  title: Setting up an environmental management system
  managers: [esg, quality]
  lead:
    text: Under ISO 14001, you identify your significant environmental aspects and compliance obligations, then control them and improve your performance.
    cites: ["iso-14001:6.1.2", "iso-14001:6.1.3", "iso-14001:4.4"]
  steps:
    - text: Set the scope, and have top management adopt an environmental policy.
      cites: ["iso-14001:4.3", "iso-14001:5.2"]
    - text: List your environmental aspects from a life cycle perspective, and decide which are significant.
      cites: ["iso-14001:6.1.2"]
    - text: Identify the laws, permits and other commitments that bind you.
      cites: ["iso-14001:6.1.3"]
    - text: Set environmental objectives, with actions, owners and dates.
      cites: ["iso-14001:6.2.1", "iso-14001:6.2.2"]
    - text: Put operational controls in place, and test your emergency response.
      cites: ["iso-14001:8.1", "iso-14001:8.2"]
    - text: Evaluate compliance, audit the system and hold a management review.
      cites: ["iso-14001:9.1.2", "iso-14001:9.2.2", "iso-14001:9.3"]
  practice:
    - Walk the site before you write the aspects register, looking at drains, stores and waste areas.
  questions:
    - How do we set up an environmental management system?
    - How do we get ISO 14001 certified?
    - What are the steps to implement ISO 14001?
    - Where do we start with an EMS?

- id: csrd-report
  title: Preparing a CSRD report
  managers: [esg, auditor]
  lead:
    text: Report the general disclosures and your material topics under the ESRS, in a section of the management report that receives limited assurance.
    cites: ["esg:CSRD-3", "esg:CSRD-7", "esg:CSRD-4"]
  steps:
    - text: Confirm that you are in scope, and your first reporting year.
      cites: ["esg:CSRD-1", "esg:CSRD-2"]
    - text: Assign the oversight roles of the board and management.
      cites: ["esg:GOV-1"]
    - text: Run the double materiality assessment, and list the disclosures that it triggers.
      cites: ["esg:IRO-1", "esg:IRO-2"]
    - text: Put internal controls over the data that you will report.
      cites: ["esg:GOV-5"]
    - text: Keep requests to smaller value chain partners within the voluntary standard.
      cites: ["esg:CSRD-5"]
    - text: Draft the statement, explain your estimates and obtain the assurance opinion.
      cites: ["esg:CSRD-7", "esg:BP-2", "esg:CSRD-4"]
  practice:
    - Do a dry run a year early, with an owner and an audit trail for each figure.
  questions:
    - How do we prepare a CSRD report?
    - How do we write our first sustainability report?
    - How do we get ready for ESRS reporting?
    - Where do we start with ESG reporting?
