- id: CSRD-1
  title: Who must report
  theme: csrd
  requirement: Since its 2026 amendment, the CSRD covers companies and groups that have both more than 1,000 employees on
    average and net turnover above EUR 450 million.
  points:
    - text: Directive 2026/470 (the Omnibus) replaced the earlier scope, which took in all large companies and listed SMEs;
        listed SMEs no longer have to report.
    - text: A subsidiary can be exempt when its parent's consolidated sustainability report includes it.
    - text: A financial holding company whose subsidiaries run independent businesses may opt out of consolidated reporting.
    - text: The id CSRD-1 is Clauseway's own numbering; the rule is in Articles 19a and 29a of Directive 2013/34/EU.
  criticality: critical
  questions:
    - Which companies must publish a sustainability report?
    - We have 300 employees, so are we in scope?
    - What size thresholds apply after the Omnibus?
    - Do listed SMEs still have to report?
  keywords: [applicability, Omnibus I]

- id: CSRD-2
  title: When reporting starts
  theme: csrd
  requirement: Companies above 1,000 employees and EUR 450 million in turnover report for financial years starting on or
    after 1 January 2027, so their first reports appear in 2028. Large public-interest entities with over 500 employees
    have reported since financial year 2024.
  points:
    - text: The stop-the-clock Directive 2025/794 postponed the second wave by two years, from financial year 2025 to 2027.
    - text: Member States may exempt first-wave companies below the new thresholds for financial years 2025 and 2026; from
        2027 they are out of scope.
    - text: Member States must transpose the 2026 reporting changes by 19 March 2027.
    - text: The id CSRD-2 is Clauseway's own numbering; the dates are in Article 5 of Directive 2022/2464, as amended.
  criticality: critical
  questions:
    - When is our first sustainability report due?
    - What did stop-the-clock postpone?
    - Must wave one companies keep reporting?
    - What is the transposition deadline?
  keywords: [timeline, delay]

- id: CSRD-3
  title: Double materiality
  theme: csrd
  requirement: "A sustainability matter must be reported if it is material from either of two angles: the company's impact
    on people and the environment, or the matter's financial effect on the company. One angle is enough."
  points:
    - text: Negative impacts are judged by severity (scale, scope and how hard they are to remedy) and, if only potential, by
        likelihood.
    - text: Financial materiality depends on the likelihood and size of effects on cash flows, performance, access to finance
        or cost of capital.
    - text: The general disclosures of ESRS 2 always apply; topical disclosures apply only where material.
    - text: GRI looks at impact materiality only.
    - text: The id CSRD-3 is Clauseway's own numbering; the rule is in chapter 3 of ESRS 1.
  criticality: critical
  questions:
    - What is double materiality?
    - How does impact materiality differ from financial materiality?
    - Must we report on every topic?
    - Does a matter have to be material from both perspectives?
  keywords: [inside-out, outside-in, DMA]

- id: CSRD-4
  title: Assurance
  theme: csrd
  requirement: The sustainability statement needs a limited assurance opinion from an auditor or, where national law
    allows, an independent assurance provider. The 2026 amendment dropped the planned move to reasonable assurance.
  points:
    - text: The opinion covers compliance with the ESRS, the process for choosing what to report and the EU Taxonomy
        disclosures.
    - text: The Commission must adopt limited assurance standards by 1 July 2027.
    - text: The id CSRD-4 is Clauseway's own numbering; the rule is in Article 34 of Directive 2013/34/EU.
    - text: The closest GRI counterpart of CSRD-4 is GRI 2-5 (assurance).
  elements:
    - label: Independent assurance
      wording: "[Firm] has given a limited assurance opinion on this statement."
      cues: [limited assurance, independent assurance, externally verified, assurance report]
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Assurance report
    - Engagement letter
  fix: Appoint an assurance provider before year end and publish its opinion.
  questions:
    - Does a sustainability report have to be audited?
    - Is limited or reasonable assurance required?
    - Who may verify our figures?
    - When are the assurance standards due?

- id: CSRD-5
  title: Value chain cap and voluntary reporting
  theme: csrd
  requirement: A reporting company may not require value chain partners with 1,000 employees or fewer to supply more for
    its sustainability report than the voluntary standard covers, and those partners may refuse such requests.
  points:
    - text: A company that asks for more must say which items go beyond the standard and that the partner may decline.
    - text: The reporter may rely on a partner's own declaration of its size, unless it knows or should know that it is plainly wrong.
    - text: The voluntary standard builds on the VSME standard for small and medium-sized companies.
    - text: The id CSRD-5 is Clauseway's own numbering; the rule is in Articles 19a and 29ca of Directive 2013/34/EU.
  criticality: high
  questions:
    - Can a small supplier refuse a customer's sustainability questionnaire?
    - What is the value chain cap?
    - What is the VSME?
    - How much data may we demand from suppliers?

- id: CSRD-6
  title: Groups based outside the EU
  theme: csrd
  requirement: A non-EU group is covered if its EU net turnover exceeded EUR 450 million in each of the last two financial
    years and it has an EU subsidiary or branch with turnover above EUR 200 million.
  points:
    - text: The subsidiary or branch publishes the group's report, for financial years starting on or after 1 January 2028.
    - text: The id CSRD-6 is Clauseway's own numbering; the rule is in Article 40a of Directive 2013/34/EU.
  criticality: high
  questions:
    - Does a US parent company have to report in Europe?
    - Which thresholds apply to third-country groups?
    - Does an EU branch trigger reporting?

- id: CSRD-7
  title: Place and format of the statement
  theme: csrd
  requirement: "The sustainability statement is a dedicated section of the management report, in four parts: general,
    environmental, social and governance information."
  points:
    - text: The management report must be in the single electronic format (XHTML), but digital tagging is not required until
        the tagging rules are adopted.
    - text: The environmental part includes the disclosures under Article 8 of the EU Taxonomy Regulation.
    - text: The id CSRD-7 is Clauseway's own numbering; the rules are in Articles 19a and 29d of Directive 2013/34/EU and in
        ESRS 1.
  criticality: medium
  questions:
    - Can we publish a standalone sustainability report?
    - Is XBRL tagging required?
    - How should the statement be structured?
