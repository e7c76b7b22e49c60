what-is-esg:
  demand: 1
  questions:
    - What is ESG reporting?
    - ESG meaning
    - Investors keep asking for our sustainability information. What sort of report do they mean?
  nearMisses:
    - What is a carbon footprint?
  answer: ESG reporting tells readers how a company affects, and is affected by, environmental, social and governance matters, such as emissions, working conditions and corruption. The EU's CSRD requires it of the largest companies; others use voluntary standards such as GRI or the VSME.
  steps:
    - Find out who wants the information and in which format.
  practice: true
what-is-csrd:
  demand: 1
  questions:
    - What is the CSRD?
    - corporate sustainability reporting directive explained
    - I hear the EU makes big companies publish sustainability information. What is that law?
  nearMisses:
    - What is the CSDDD?
  answer: The Corporate Sustainability Reporting Directive is the EU law requiring the largest companies to publish a sustainability statement in their management report. The statement follows the ESRS, rests on a double materiality assessment and needs limited assurance.
  steps:
    - Check your headcount and turnover against the thresholds.
  clauses: ["esg:CSRD-1", "esg:CSRD-7", "esg:CSRD-4"]
who-reports:
  demand: 1
  questions:
    - Who must report under the CSRD?
    - CSRD thresholds employees turnover
    - How big does a company have to be before EU sustainability reporting is compulsory?
  nearMisses:
    - Which non-EU groups are covered by the CSRD?
  answer: From financial year 2027, the CSRD covers companies and groups with both more than 1,000 employees on average and net turnover above EUR 450 million. Until then it covers large public-interest entities with over 500 employees, unless national law exempts those below the new thresholds; non-EU groups have a separate test.
  steps:
    - Test both the company and the consolidated group.
  clauses: ["esg:CSRD-1", "esg:CSRD-2", "esg:CSRD-6"]
both-thresholds:
  demand: 2
  leads: 'no'
  questions:
    - Under the amended CSRD, is exceeding just one threshold enough to be in scope?
    - CSRD over 1000 employees but under 450m turnover in scope from 2027?
    - We have 3,000 staff but sales of only EUR 200 million. Must we do EU sustainability reporting for 2027?
  opposites:
    - Must both the employee and turnover thresholds be exceeded?
  nearMisses:
    - What are the thresholds for non-EU groups?
  answer: The amended CSRD needs both more than 1,000 employees and net turnover above EUR 450 million. The earlier test of two out of three size criteria no longer decides who reports from financial year 2027.
  steps:
    - Recheck each year at group level.
  clauses: ["esg:CSRD-1", "esg:CSRD-2"]
sme:
  demand: 1
  leads: 'no'
  questions:
    - Do small and medium-sized companies have to report under the CSRD?
    - CSRD mandatory for SMEs?
    - We're an independent firm with 80 staff. Does EU law make us publish a sustainability statement?
  opposites:
    - Are SMEs outside the CSRD?
  nearMisses:
    - Must we answer a large customer's ESG questionnaire?
  answer: Small and medium-sized companies are outside the CSRD, which needs more than 1,000 employees and over EUR 450 million in turnover. Customers and banks may still ask for data, which the voluntary standard based on the VSME is designed to supply.
  steps:
    - Consider a short voluntary report if you get frequent requests.
  clauses: ["esg:CSRD-1", "esg:CSRD-5"]
listed-sme:
  demand: 2
  leads: 'no'
  questions:
    - Do listed SMEs still have to report under the CSRD?
    - listed SME wave 3 CSRD still applies?
    - We're a small company on an EU stock exchange. Is our sustainability report still coming?
  opposites:
    - Did the Omnibus remove listed SMEs from the CSRD?
  nearMisses:
    - Do large listed companies still report?
  answer: Directive 2026/470 removed listed SMEs from the CSRD. A listing alone no longer brings a company into scope.
  steps:
    - Check any sustainability rules of your own exchange.
  clauses: ["esg:CSRD-1"]
private-companies:
  demand: 2
  leads: 'yes'
  questions:
    - Does the CSRD apply to unlisted companies above its thresholds?
    - CSRD covers large private companies?
    - We're a family-owned EU company with 4,000 staff and EUR 900 million in sales. Does sustainability reporting law reach us?
  opposites:
    - Is the CSRD only for listed companies?
  nearMisses:
    - Does the CSRD apply to listed SMEs?
  answer: The CSRD covers EU companies with more than 1,000 employees and over EUR 450 million in net turnover, listed or not. A subsidiary can be exempt if its parent's consolidated sustainability report includes it.
  steps:
    - Prepare to report on financial year 2027.
  clauses: ["esg:CSRD-1"]
omnibus:
  demand: 1
  questions:
    - What did the Omnibus change in the CSRD?
    - omnibus directive 2026/470 summary
    - I heard the EU scaled back sustainability reporting. What's different now?
  nearMisses:
    - What did the stop-the-clock directive do?
  answer: Directive 2026/470, the Omnibus, limited the CSRD to companies with more than 1,000 employees and over EUR 450 million in turnover, removing listed SMEs. It also dropped the move to reasonable assurance and capped what reporters may demand from smaller value chain partners.
  steps:
    - Redo any scoping done before 2026.
  clauses: ["esg:CSRD-1", "esg:CSRD-4", "esg:CSRD-5"]
abolished:
  demand: 2
  leads: 'no'
  questions:
    - Has the CSRD been abolished?
    - CSRD cancelled?
    - My boss says EU sustainability reporting has been scrapped altogether. Is he right?
  opposites:
    - Is the CSRD still in force?
  nearMisses:
    - Has the CSDDD been abolished?
  answer: The CSRD was delayed and narrowed, not repealed. Companies with more than 1,000 employees and over EUR 450 million in turnover must report for financial years starting on or after 1 January 2027.
  steps:
    - Check your scope before stopping any preparation.
  clauses: ["esg:CSRD-1", "esg:CSRD-2"]
when:
  demand: 1
  questions:
    - When does CSRD reporting start?
    - CSRD timeline first report year
    - We're a big EU company that hasn't yet had to publish sustainability information. When is our first report due?
  nearMisses:
    - When do non-EU groups start reporting?
  answer: Companies above 1,000 employees and EUR 450 million in turnover report under the CSRD for financial years starting on or after 1 January 2027, with first reports in 2028. Large public-interest entities with over 500 employees have reported since financial year 2024.
  steps:
    - Have data collection running from the first day of financial year 2027.
  clauses: ["esg:CSRD-2"]
stop-the-clock:
  demand: 2
  questions:
    - What did the stop-the-clock directive do to the CSRD?
    - CSRD two year delay wave 2
    - We were meant to start sustainability reporting for 2025. What happened to that date?
  nearMisses:
    - How did the Omnibus change the thresholds?
  answer: The stop-the-clock Directive 2025/794 postponed the CSRD's second wave by two years, from financial year 2025 to 2027. It did not postpone the first wave, and a later amendment then narrowed the scope.
  steps:
    - Check whether you still meet the new thresholds.
  clauses: ["esg:CSRD-2"]
wave-one:
  demand: 2
  questions:
    - What happens to first-wave CSRD companies below the new thresholds?
    - wave 1 under 1000 employees still report 2026
    - We're listed, have 700 staff and already published an EU sustainability statement. When can we stop?
  nearMisses:
    - When do second-wave companies start?
  answer: First-wave companies below the new CSRD thresholds are out of scope from financial year 2027. For 2025 and 2026, Member States may exempt them, so the duty depends on national law.
  steps:
    - Check whether your country has adopted the exemption before you stop.
  clauses: ["esg:CSRD-2"]
transposition:
  demand: 3
  questions:
    - By when must Member States transpose the 2026 CSRD changes?
    - omnibus transposition deadline
    - Our national law still shows the old sustainability reporting rules. When must it catch up?
  nearMisses:
    - When is our first CSRD report due?
  answer: Member States must transpose the 2026 changes to CSRD reporting by 19 March 2027. The directive binds companies through national law, so the position can differ by country until then.
  steps:
    - Ask your auditor for the status in your country.
  clauses: ["esg:CSRD-2"]
non-eu:
  demand: 1
  questions:
    - When does the CSRD apply to a non-EU company?
    - CSRD US UK parent third-country threshold
    - We're an American group with sales and offices in Europe. What would pull us into EU sustainability reporting?
  nearMisses:
    - What are the thresholds for EU companies?
  answer: The CSRD covers a non-EU group with EU net turnover above EUR 450 million in each of the last two financial years and an EU subsidiary or branch with turnover above EUR 200 million. EU subsidiaries and issuers on EU regulated markets above the ordinary thresholds are covered in their own right.
  steps:
    - Calculate EU turnover for the group and for each EU entity.
  clauses: ["esg:CSRD-6", "esg:CSRD-1"]
non-eu-date:
  demand: 2
  questions:
    - When do non-EU groups start CSRD reporting?
    - CSRD article 40a start date
    - Our Japanese parent meets the EU sales test. Which year does it first report on, and who publishes?
  nearMisses:
    - When do EU companies start?
  answer: Non-EU groups covered by the CSRD report for financial years starting on or after 1 January 2028, so first reports appear in 2029. The EU subsidiary or branch publishes the group's report.
  steps:
    - Check whether a large EU subsidiary must report earlier itself.
  clauses: ["esg:CSRD-6"]
exporter:
  demand: 3
  leads: 'no'
  questions:
    - Does the CSRD apply to an unlisted non-EU exporter with no EU subsidiary or branch?
    - CSRD applies just for exporting to EU?
    - We're a private British firm shipping to Europe with no presence there. Must we file an EU sustainability report?
  opposites:
    - Does the CSRD's test for non-EU groups require an EU subsidiary or branch?
  nearMisses:
    - Must we answer EU customers' data requests?
  answer: Sales into the EU alone do not trigger the CSRD. A non-EU group also needs an EU subsidiary or branch with turnover above EUR 200 million, though EU customers may still ask for data.
  steps:
    - Check your home country's reporting rules.
  clauses: ["esg:CSRD-6", "esg:CSRD-5"]
subsidiary:
  demand: 2
  questions:
    - When is a subsidiary exempt from CSRD reporting?
    - CSRD subsidiary exemption
    - Our parent publishes a group sustainability report. When does that spare us doing our own?
  nearMisses:
    - Must a parent report for the whole group?
  answer: A subsidiary can be exempt from the CSRD when its parent's consolidated sustainability report includes it; a non-EU parent's report must follow the ESRS or standards recognised as equivalent. The subsidiary's own management report must state the exemption, name the parent and link to that report and its assurance opinion.
  steps:
    - Confirm that the parent's report meets the conditions in your national law.
  clauses: ["esg:CSRD-1"]
group:
  demand: 2
  leads: 'yes'
  questions:
    - Do the CSRD thresholds apply at group level?
    - CSRD consolidated employees and turnover counted?
    - None of our companies is big alone, but together they are. Does the EU parent add them up for sustainability reporting?
  opposites:
    - Can a parent ignore its subsidiaries when testing CSRD scope?
  nearMisses:
    - When is a subsidiary exempt?
  answer: "An EU parent tests the CSRD thresholds for its whole group: more than 1,000 employees and over EUR 450 million in net turnover. A financial holding company whose subsidiaries run independent businesses may opt out of consolidated reporting."
  steps:
    - Use consolidated figures, including subsidiaries outside the EU.
  clauses: ["esg:CSRD-1"]
counting-employees:
  demand: 3
  questions:
    - How are employees counted for the CSRD threshold?
    - CSRD 1000 employees headcount or FTE
    - We hover around a thousand staff with many part-timers. How do we tell if we're over the sustainability reporting line?
  nearMisses:
    - How is headcount reported under ESRS S1?
  answer: The CSRD uses the average number of employees during the financial year. How part-time and temporary staff are counted follows national accounting law.
  steps:
    - Start from the average in your financial statements and confirm it with your auditor.
  clauses: ["esg:CSRD-1"]
  practice: true
penalties:
  demand: 1
  questions:
    - What are the penalties for not complying with the CSRD?
    - CSRD fines
    - What happens if we don't publish the EU sustainability report we owe?
  nearMisses:
    - What are the fines under the CSDDD?
  answer: The CSRD sets no EU-wide fine; each Member State sets its own penalties, usually alongside those for financial reporting. They can include fines and liability for directors.
  steps:
    - Check the law of the country in which the reporting company is registered.
  practice: true
how-to-start:
  demand: 1
  questions:
    - How do we prepare for the CSRD?
    - CSRD implementation steps
    - I've been handed our first EU sustainability report. Where do I begin?
  nearMisses:
    - How does a small company start ESG reporting?
  answer: To prepare for the CSRD, confirm your scope and first year, do the double materiality assessment and compare the resulting disclosures with the data you hold. Then assign data owners, build controls and do a dry run with your assurance provider.
  steps:
    - Start the materiality assessment first.
  practice: true
vs-nfrd:
  demand: 3
  questions:
    - How does the CSRD differ from the NFRD?
    - CSRD vs NFRD
    - We used to publish a non-financial statement. What does the newer EU law add?
  nearMisses:
    - How does the CSRD differ from the CSDDD?
  answer: The CSRD replaced the Non-Financial Reporting Directive's rules. It adds mandatory standards (the ESRS), limited assurance and a fixed place in the management report, where the earlier law let companies choose their framework.
  steps:
    - Compare your old statement with the ESRS disclosures.
  clauses: ["esg:CSRD-4", "esg:CSRD-7"]
  practice: true
vs-csddd:
  demand: 2
  questions:
    - What is the difference between the CSRD and the CSDDD?
    - CSRD vs CS3D
    - There are two EU sustainability laws with similar initials. Which does what?
  nearMisses:
    - How does the CSRD differ from the EU Taxonomy?
  answer: The CSRD requires companies to report on sustainability. The Corporate Sustainability Due Diligence Directive requires a smaller set of very large companies to identify and address human rights and environmental harm in their operations and chains of activities.
  steps:
    - Test your scope under each law separately.
  practice: true
what-is-esrs:
  demand: 1
  questions:
    - What are the ESRS, and how do they relate to the CSRD?
    - CSRD vs ESRS
    - People mention an EU directive and a set of sustainability standards as if they were one thing. How do they fit?
  nearMisses:
    - How do the ESRS differ from GRI?
  answer: The CSRD is the law saying who must report and when; the European Sustainability Reporting Standards say what to disclose. The ESRS are drafted by EFRAG and adopted by the European Commission as a delegated regulation.
  steps:
    - Read ESRS 1 and ESRS 2 first.
  practice: true
esrs-list:
  demand: 1
  questions:
    - Which topics do the ESRS cover?
    - list of 12 ESRS standards
    - What subjects could an EU sustainability report have to deal with?
  nearMisses:
    - Which ESRS disclosures are always mandatory?
  answer: The ESRS have two general standards and ten topical ones. These cover climate (E1), pollution (E2), water (E3), biodiversity (E4), circular economy (E5), own workforce (S1), value chain workers (S2), communities (S3), consumers (S4) and business conduct (G1).
  steps:
    - Use the ten topics as the starting list for materiality.
  practice: true
esrs-revised:
  demand: 1
  questions:
    - When do the simplified ESRS apply?
    - revised ESRS 2026 delegated act
    - I hear the EU's sustainability standards have been slimmed down. Which version do we use?
  nearMisses:
    - What did the Omnibus change in scope?
  answer: Delegated Regulation 2026/1563 is reported to revise the ESRS for financial years from 2027. Clauseway has not confirmed this against an official text, and its disclosure numbers and details are those of the 2023 ESRS.
  steps:
    - Check the revised text before designing data collection for 2027.
  practice: true
  unconfirmed: true
datapoints:
  demand: 2
  questions:
    - How many disclosures do the ESRS contain?
    - number of ESRS datapoints
    - How much information could an EU sustainability report ask of us?
  nearMisses:
    - Which topics do the ESRS cover?
  answer: The 2023 ESRS hold 12 general disclosures for every reporter and 70 topical ones that apply only where material, together roughly 1,100 datapoints. A revision reported to apply from financial year 2027 reduces them.
  steps:
    - Finish the materiality assessment before listing datapoints.
  practice: true
  unconfirmed: true
always-mandatory:
  demand: 1
  questions:
    - Which ESRS disclosures are mandatory for every reporter?
    - ESRS 2 always required
    - Which parts of the EU sustainability standards can't be left out, whatever our business?
  nearMisses:
    - How many ESRS datapoints are there?
  answer: The general disclosures of ESRS 2 always apply, covering the basis of preparation, governance, strategy and the materiality process. Under the 2023 ESRS so do the topical requirements on describing that process (IRO-1); other topical disclosures apply only where the topic is material.
  steps:
    - Begin drafting ESRS 2 while assessing the topics.
  clauses: ["esg:CSRD-3"]
sector-standards:
  demand: 3
  leads: 'no'
  questions:
    - Are there mandatory sector-specific ESRS?
    - sector ESRS still coming as binding standards?
    - Do we have to follow an extra EU sustainability standard just for our industry?
  opposites:
    - Do the same ESRS apply across all sectors?
  nearMisses:
    - Does GRI have sector standards?
  answer: There are no mandatory sector-specific ESRS, and the 2026 amendment of the CSRD dropped the plan for them. You must still add your own disclosures where a material matter is not adequately covered.
  steps:
    - Use GRI or SASB sector material as a prompt.
  practice: true
double-materiality:
  demand: 1
  questions:
    - What is double materiality under the CSRD?
    - double materiality meaning
    - We're told to look at sustainability from the inside out and the outside in. What does that mean?
  nearMisses:
    - What is materiality in a financial audit?
  answer: "Double materiality under the CSRD means reporting a sustainability matter if it is material from either of two angles: the company's impact on people and the environment, or the matter's financial effect on the company."
  steps:
    - Assess each topic from both angles.
  clauses: ["esg:CSRD-3"]
one-angle:
  demand: 2
  leads: 'yes'
  questions:
    - Is a topic reportable under the ESRS if it is material from only one angle?
    - impact material but not financially material still report?
    - Our pollution harms a river but costs us nothing. Does a serious harm like that belong in our EU sustainability statement?
  opposites:
    - Must a topic be both impact and financially material to be reported?
  nearMisses:
    - How is financial materiality assessed?
  answer: Under the ESRS, one angle is enough. A matter is reported if its impact on people or the environment is material, if its financial effect is material, or both.
  steps:
    - Do not average the two scores.
  clauses: ["esg:CSRD-3"]
dma-how:
  demand: 1
  questions:
    - How do we carry out a double materiality assessment?
    - DMA steps ESRS
    - How do we work out which sustainability topics belong in our EU report?
  nearMisses:
    - How does GRI determine material topics?
  answer: For an ESRS double materiality assessment, map your business, value chain and stakeholders, list the impacts, risks and opportunities, and assess them against thresholds you set. You must disclose the process, including its methods, data and consultation.
  steps:
    - Record the reasons for each decision.
    - Discuss the method with your assurance provider early.
  clauses: ["esg:CSRD-3", "esg:IRO-1"]
impact-materiality:
  demand: 2
  questions:
    - How is impact materiality assessed under the ESRS?
    - severity scale scope irremediability
    - How do we judge whether a harm we cause is serious enough to report?
  nearMisses:
    - How is financial materiality assessed?
  answer: "Under the ESRS, a negative impact is judged by its severity: its scale, its scope and how hard it is to remedy. For an impact that is only potential, likelihood counts as well, though for human rights impacts severity takes precedence."
  steps:
    - Define what each severity level means before scoring.
  clauses: ["esg:CSRD-3"]
financial-materiality:
  demand: 2
  questions:
    - How is financial materiality assessed under the ESRS?
    - outside-in materiality criteria
    - How do we judge whether a sustainability issue matters enough to our finances to report?
  nearMisses:
    - How is impact materiality assessed?
  answer: Under the ESRS, financial materiality depends on the likelihood and size of a matter's effects on cash flows, performance, access to finance or cost of capital, over the short, medium and long term.
  steps:
    - Align the scales with your existing risk management.
  clauses: ["esg:CSRD-3"]
iro:
  demand: 2
  questions:
    - What are IROs in the ESRS?
    - IRO meaning CSRD
    - Our consultant wants a long list of impacts, risks and opportunities. How do those three differ?
  nearMisses:
    - What is double materiality?
  answer: IROs are impacts, risks and opportunities. In the ESRS, impacts are the company's effects on people and the environment, while risks and opportunities are sustainability matters' financial effects on the company; you list the material ones and say where they arise.
  steps:
    - Write each as one specific sentence.
  clauses: ["esg:SBM-3", "esg:CSRD-3"]
thresholds:
  demand: 3
  leads: 'no'
  questions:
    - Do the ESRS prescribe a materiality score or matrix?
    - materiality matrix mandatory CSRD
    - Does the EU tell us the exact cut-off or chart to use for picking sustainability topics?
  opposites:
    - Can we set our own materiality thresholds under the ESRS?
  nearMisses:
    - What are the CSRD size thresholds?
  answer: The ESRS prescribe the criteria for materiality but no scoring scale, cut-off or matrix. You set your own thresholds and explain them.
  steps:
    - Document why you chose each threshold.
  clauses: ["esg:IRO-1", "esg:CSRD-3"]
stakeholder-survey:
  demand: 2
  leads: 'no'
  questions:
    - Do the ESRS require a stakeholder survey?
    - survey mandatory for double materiality
    - Must we send questionnaires to customers and staff to choose our sustainability topics?
  opposites:
    - Can we use existing stakeholder dialogue for the materiality assessment?
  nearMisses:
    - Who counts as an affected stakeholder?
  answer: The ESRS prescribe no survey or other engagement method. You must disclose who your key stakeholders are, how you engage them and how consultation informed the materiality assessment.
  steps:
    - Use existing channels such as works councils and customer feedback.
  clauses: ["esg:SBM-2", "esg:IRO-1"]
dma-frequency:
  demand: 3
  questions:
    - How often must the double materiality assessment be updated?
    - DMA refresh annual
    - We chose our sustainability topics last year. When do we have to do it all again?
  nearMisses:
    - How often must the CSRD report be published?
  answer: Each yearly ESRS statement must reflect what is material at that date and explain changes in the assessment. EFRAG's guidance allows the previous assessment to be carried forward if a check shows no significant change in the business or its circumstances.
  steps:
    - Record a yearly review of what has changed.
  clauses: ["esg:IRO-1"]
  practice: true
  unconfirmed: true
climate-not-material:
  demand: 2
  questions:
    - What must we do under the ESRS if climate change is not material?
    - omit ESRS E1 explanation
    - We think global warming hardly matters to our business. What does it take to leave it out of our EU report?
  nearMisses:
    - Must we have a climate transition plan?
  answer: A company that finds climate change not material must explain why in detail under the 2023 ESRS, with a forward-looking analysis of what could make it material. For other omitted topics, a brief explanation is optional.
  steps:
    - Gather evidence, including value chain emissions, before reaching that conclusion.
  clauses: ["esg:IRO-2"]
value-chain:
  demand: 2
  leads: 'yes'
  questions:
    - Does CSRD reporting cover the value chain?
    - ESRS includes upstream and downstream?
    - Do we have to consider our suppliers and customers in our EU sustainability report?
  opposites:
    - Can a CSRD report look only at our own operations?
  nearMisses:
    - How much data may we demand from small suppliers?
  answer: The ESRS cover material impacts, risks and opportunities in the upstream and downstream value chain as well as your own operations. You need not collect data from every partner, and must say how far the statement covers the chain.
  steps:
    - Map the chain and concentrate on where the main impacts lie.
  clauses: ["esg:BP-1", "esg:SBM-3", "esg:SBM-1"]
assurance:
  demand: 1
  leads: 'yes'
  questions:
    - Does a CSRD report need external assurance?
    - CSRD audit required?
    - Does someone independent have to check our mandatory EU sustainability statement?
  opposites:
    - Can we publish a CSRD statement without assurance?
  nearMisses:
    - Does a GRI report need assurance?
  answer: A CSRD sustainability statement needs a limited assurance opinion. It covers compliance with the ESRS, the process for choosing what to report and the EU Taxonomy disclosures.
  steps:
    - Appoint the provider before the reporting year ends.
  clauses: ["esg:CSRD-4"]
limited-vs-reasonable:
  demand: 2
  questions:
    - What is the difference between limited and reasonable assurance under the CSRD?
    - limited vs reasonable assurance
    - How deep does the check on our sustainability report go compared with the audit of our accounts?
  nearMisses:
    - Who may give CSRD assurance?
  answer: Limited assurance relies mainly on enquiry and analysis and concludes that nothing suggests a material misstatement; reasonable assurance tests more and gives a positive opinion, like a financial audit. The CSRD requires only limited assurance.
  steps:
    - Keep source evidence for every figure even so.
  clauses: ["esg:CSRD-4"]
  practice: true
reasonable-dropped:
  demand: 3
  leads: 'no'
  questions:
    - Is the CSRD still moving to reasonable assurance?
    - reasonable assurance 2028 still planned?
    - Are we due to face a full audit of our EU sustainability report in a few years?
  opposites:
    - Will CSRD assurance stay at the limited level under current law?
  nearMisses:
    - What is limited assurance?
  answer: The 2026 amendment dropped the CSRD's planned move to reasonable assurance. The Commission must adopt limited assurance standards by 1 July 2027.
  steps:
    - Plan your budget around limited assurance.
  clauses: ["esg:CSRD-4"]
assurer:
  demand: 2
  questions:
    - Who can provide CSRD assurance?
    - CSRD assurance provider statutory auditor
    - Who are we allowed to hire to check our EU sustainability statement?
  nearMisses:
    - What does limited assurance involve?
  answer: CSRD assurance is given by a statutory auditor or audit firm or, where national law allows, an independent assurance provider. The firm that audits your financial statements can do it if approved for sustainability assurance.
  steps:
    - Check which providers your country permits.
  clauses: ["esg:CSRD-4"]
assurer-wants:
  demand: 2
  questions:
    - What evidence does a CSRD assurance provider want?
    - ESG audit readiness evidence
    - The auditors are about to check our sustainability report. What should we have ready?
  nearMisses:
    - Who can provide assurance?
  answer: CSRD assurance providers usually want the documented materiality assessment, reporting boundary, calculation methods and assumptions, and a trail from each figure to its source. They also ask for support for narrative claims and evidence of internal review.
  steps:
    - Keep an owner, method and source file for each datapoint.
  practice: true
where-published:
  demand: 1
  questions:
    - Where must the CSRD sustainability statement be published?
    - CSRD separate report or management report
    - We usually put out a glossy sustainability brochure. Where does the EU want the information instead?
  nearMisses:
    - Must the statement be digitally tagged?
  answer: "The CSRD sustainability statement must be a dedicated section of the annual management report, so a stand-alone report does not suffice. It has four parts: general, environmental, social and governance information."
  steps:
    - Align its timetable with the annual report.
  clauses: ["esg:CSRD-7"]
tagging:
  demand: 3
  questions:
    - What digital format does the CSRD require?
    - CSRD XBRL tagging XHTML
    - What kind of file does our EU sustainability report have to be?
  nearMisses:
    - Where must the statement be published?
  answer: Under the CSRD, the management report must be in the single electronic format, XHTML. Digital tagging of the sustainability statement is not required until the tagging rules are adopted.
  steps:
    - Check the status of the tagging rules before each filing.
  clauses: ["esg:CSRD-7"]
taxonomy:
  demand: 2
  questions:
    - How does the EU Taxonomy relate to the CSRD?
    - EU taxonomy vs CSRD
    - We're asked what share of our sales counts as green under EU rules. How does that fit our sustainability report?
  nearMisses:
    - How does the SFDR relate to the CSRD?
  answer: The EU Taxonomy classifies which economic activities are environmentally sustainable. CSRD reporters include their Article 8 Taxonomy disclosures in the environmental part of the statement; for non-financial companies these concern turnover, capital expenditure and operating expenditure.
  steps:
    - Screen your activities against the current Taxonomy rules.
  clauses: ["esg:CSRD-7"]
  practice: true
estimates:
  demand: 2
  leads: 'yes'
  questions:
    - Can we use estimates in an ESRS report?
    - sector averages proxies allowed CSRD
    - Our suppliers won't give us figures. Can we use industry averages in our EU sustainability report?
  opposites:
    - Must all ESRS value chain data come directly from suppliers?
  nearMisses:
    - May suppliers refuse our requests?
  answer: The ESRS allow estimates, including sector averages and proxies for value chain data. You must explain which figures are estimated, on what basis and where uncertainty is high.
  steps:
    - Record each estimate's source and method.
  clauses: ["esg:BP-2"]
errors:
  demand: 3
  questions:
    - How do we correct an error in an earlier ESRS report?
    - restate sustainability figures
    - Last year's published waste figure was wrong. What do we do in this year's report?
  nearMisses:
    - Can we use estimates?
  answer: Under the 2023 ESRS, disclose the nature of a material earlier error and correct the comparative figures where practicable. Changes of method must also be explained.
  steps:
    - Tell your assurance provider and fix the control that failed.
  clauses: ["esg:BP-2"]
horizons:
  demand: 3
  questions:
    - How do the ESRS define short, medium and long term?
    - ESRS time horizons
    - How many years ahead should we look in our EU sustainability report?
  nearMisses:
    - Which target years does ESRS E1 require?
  answer: By default, the 2023 ESRS treat short term as the reporting period, medium term as up to five years and long term as beyond five years. If you use different horizons, explain them.
  steps:
    - Use the same horizons throughout the assessment.
  clauses: ["esg:BP-2"]
confidential:
  demand: 3
  questions:
    - What confidential information can be left out of an ESRS report?
    - CSRD trade secrets omission
    - Some of our sustainability plans are commercially sensitive. What can we hold back?
  nearMisses:
    - Can we omit topics that are not material?
  answer: The CSRD as amended in 2026 lets you omit trade secrets, classified information, information protected by law or for privacy or security and, exceptionally, information that would seriously prejudice your commercial position. You must say that you used the exemption and reassess it at each reporting date.
  steps:
    - Check that your country has transposed Article 19a(3) of Directive 2013/34/EU as amended, due by 19 March 2027; the earlier rules are narrower.
  practice: true
phase-ins:
  demand: 2
  questions:
    - What phase-in reliefs do the ESRS give?
    - ESRS first year transitional provisions
    - What can we leave out of our first EU sustainability report?
  nearMisses:
    - When does CSRD reporting start?
  answer: The 2023 ESRS let all reporters omit anticipated financial effects and several workforce metrics in the first year, with more relief for companies of up to 750 employees. The reliefs were reportedly extended in 2025, and revised standards apply from 2027.
  steps:
    - Check the reliefs in the ESRS version for your reporting year.
  clauses: ["esg:SBM-3", "esg:E1-9", "esg:BP-2"]
  unconfirmed: true
cap:
  demand: 1
  questions:
    - What is the CSRD value chain cap?
    - value chain cap meaning
    - How much sustainability data can a big customer demand from a smaller supplier for its report?
  nearMisses:
    - Does the CSRD apply to SMEs?
  answer: Under the CSRD's value chain cap, a reporter may not require partners with 1,000 employees or fewer to supply more for its sustainability report than the voluntary standard covers. That standard builds on the VSME, and the cap takes effect through national law, due by 19 March 2027.
  steps:
    - Compare each request with the voluntary standard.
  clauses: ["esg:CSRD-5", "esg:CSRD-2"]
refuse:
  demand: 1
  leads: 'yes'
  questions:
    - Can a supplier with up to 1,000 employees refuse CSRD data requests beyond the voluntary standard?
    - small supplier right to decline excess CSRD questions
    - We have 60 staff and a client wants far more than the EU's small-company standard for its sustainability report. Can we say no to the extras?
  opposites:
    - Must a small supplier answer every question a customer asks for its CSRD report?
  nearMisses:
    - Can we refuse ESG questions asked for other purposes?
  answer: Under the amended CSRD, value chain partners with 1,000 employees or fewer may refuse to supply more for a customer's sustainability report than the voluntary standard covers. The protection takes effect through national law, due by 19 March 2027.
  steps:
    - Ask the customer to mark the items that go beyond the standard.
  clauses: ["esg:CSRD-5", "esg:CSRD-2"]
ask-more:
  demand: 3
  questions:
    - What must a CSRD reporter do when asking small suppliers for more than the voluntary standard?
    - request beyond value chain cap notice
    - We'd like extra sustainability data from our smaller vendors. How do we ask properly?
  nearMisses:
    - What does the voluntary standard contain?
  answer: A CSRD reporter that asks a partner with 1,000 employees or fewer for more than the voluntary standard must say which items go beyond it and that the partner may decline.
  steps:
    - Mark those questions as optional in your questionnaire.
  clauses: ["esg:CSRD-5"]
self-declaration:
  demand: 3
  leads: 'yes'
  questions:
    - Can a CSRD reporter rely on a supplier's own declaration of its size?
    - value chain cap self-declaration enough
    - A vendor tells us it has under a thousand staff, which seems plausible. Can we take its word for our sustainability requests?
  opposites:
    - Must we verify each supplier's headcount for the value chain cap?
  nearMisses:
    - How do we count our own employees?
  answer: A CSRD reporter may rely on a partner's own declaration of its size, unless it knows or should know that the declaration is plainly wrong.
  steps:
    - Add a size declaration to supplier onboarding.
  clauses: ["esg:CSRD-5"]
cap-limits:
  demand: 3
  leads: 'no'
  questions:
    - Does the CSRD value chain cap limit ESG requests made for other purposes?
    - value chain cap covers due diligence and tender questions?
    - A client wants information to meet a different law, not for its sustainability report. Does the EU's reporting limit let us refuse?
  opposites:
    - Is the value chain cap confined to requests for sustainability reporting?
  nearMisses:
    - Can we refuse requests made for a CSRD report?
  answer: The CSRD's value chain cap covers only information sought for the customer's sustainability report. It does not limit requests for other purposes, such as legal due diligence, product rules or risk management.
  steps:
    - Ask the customer what the information is for.
  clauses: ["esg:CSRD-5"]
questionnaire:
  demand: 1
  questions:
    - How should a small supplier answer customers' ESG questionnaires?
    - ESG questionnaire from customer what to do
    - Three big clients have sent different sustainability forms and we have nothing prepared. What now?
  nearMisses:
    - Can we refuse an ESG data request?
  answer: "Prepare one reusable set of ESG data, ideally following the VSME: energy, emissions, waste, workforce, safety and key policies. Answer from it honestly, stating gaps and estimates, and ask customers to accept it in place of their own forms."
  steps:
    - Start with utility bills and payroll data.
  practice: true
vsme-what:
  demand: 1
  questions:
    - What is the VSME?
    - voluntary SME sustainability standard explained
    - What is the simple EU format for a small firm's sustainability report?
  nearMisses:
    - What are the ESRS?
  answer: The VSME is EFRAG's voluntary sustainability reporting standard for small and medium-sized companies, recommended by the European Commission in July 2025. It gives one simple format for answering banks and customers, and is the basis of the CSRD's voluntary standard.
  steps:
    - Download the current version free from EFRAG.
  clauses: ["esg:CSRD-5"]
  practice: true
vsme-mandatory:
  demand: 1
  leads: 'no'
  questions:
    - Is the VSME mandatory?
    - VSME required by law?
    - Does the EU force small firms to use its simplified sustainability report?
  opposites:
    - Is VSME reporting voluntary?
  nearMisses:
    - What data does the VSME ask for?
  answer: The VSME is voluntary, and the CSRD puts no reporting duty on small suppliers. A customer or bank may still ask for the information as a condition of doing business.
  steps:
    - Ask your main customers and bank whether they accept it.
  clauses: ["esg:CSRD-5"]
  practice: true
vsme-modules:
  demand: 1
  questions:
    - What is the difference between the VSME Basic and Comprehensive modules?
    - VSME basic vs comprehensive
    - The small-company sustainability standard has two levels. Which should we pick?
  nearMisses:
    - How does the VSME differ from the ESRS?
  answer: In the VSME as recommended in 2025, the Basic Module has 11 disclosures and is the starting point for everyone. The Comprehensive Module adds nine that banks, investors and large customers often want, such as strategy, climate targets and risks, and human rights.
  steps:
    - Complete the Basic Module first.
  practice: true
vsme-content:
  demand: 2
  questions:
    - What data does the VSME Basic Module need?
    - VSME B1 to B11 contents
    - What figures must a small firm gather for the EU's simple sustainability report?
  nearMisses:
    - What does the Comprehensive Module add?
  answer: The VSME Basic Module, as recommended in 2025, covers company information, sustainability practices, energy, Scope 1 and 2 emissions, pollution, biodiversity, water, waste, workforce, safety, pay and training, and corruption convictions. Some items are reported only if they apply to you.
  steps:
    - Collect a year of utility, waste and payroll records.
  practice: true
vsme-materiality:
  demand: 2
  leads: 'no'
  questions:
    - Does the VSME require a double materiality assessment?
    - VSME materiality analysis needed?
    - Must a small firm do the big topic-ranking exercise before using the simple EU sustainability format?
  opposites:
    - Can we report under the VSME without a materiality assessment?
  nearMisses:
    - Does the CSRD require a materiality assessment?
  answer: The VSME requires no materiality assessment. You report the chosen module's disclosures, leaving out those marked as conditional that do not apply to you.
  steps:
    - Note which disclosures do not apply and why.
  practice: true
  unconfirmed: true
vsme-assurance:
  demand: 2
  leads: 'no'
  questions:
    - Does a VSME report need an audit?
    - VSME assurance required?
    - Do we have to pay someone to check our small-company sustainability report?
  opposites:
    - Can a VSME report be self-declared?
  nearMisses:
    - Does a CSRD report need assurance?
  answer: The VSME requires no audit or assurance. You may buy an independent check if a bank or customer wants one.
  steps:
    - Keep the records behind each figure.
  practice: true
  unconfirmed: true
vsme-publish:
  demand: 3
  leads: 'no'
  questions:
    - Must a VSME report be published?
    - VSME public disclosure required?
    - Do we have to put our small-company sustainability report on our website?
  opposites:
    - Can we share a VSME report only with our bank and customers?
  nearMisses:
    - Must a CSRD statement be published?
  answer: The VSME does not require publication. Its main purpose is to inform business partners, so you may share the report only with those who ask.
  steps:
    - Decide who should receive it.
  practice: true
  unconfirmed: true
vsme-scope3:
  demand: 2
  leads: 'no'
  questions:
    - Does the VSME Basic Module require Scope 3 emissions?
    - VSME scope 3 mandatory?
    - Must a small firm count its supply chain's carbon for the basic EU sustainability report?
  opposites:
    - Are Scope 1 and 2 emissions enough for the VSME Basic Module?
  nearMisses:
    - Does ESRS E1 require Scope 3?
  answer: The VSME Basic Module asks for Scope 1 and location-based Scope 2 emissions, not Scope 3. Adding Scope 3 is suggested under the Comprehensive Module where it is relevant to your activities.
  steps:
    - Start with fuel and electricity records.
  practice: true
  unconfirmed: true
vsme-vs-esrs:
  demand: 2
  questions:
    - How does the VSME differ from the ESRS?
    - VSME vs ESRS
    - What's the gap between the small-company sustainability format and the one big firms must use?
  nearMisses:
    - How do the two VSME modules differ?
  answer: The ESRS are mandatory for CSRD companies and need a double materiality assessment and assurance. The VSME covers similar topics in a short, voluntary set of disclosures with neither, and does not satisfy the CSRD for a company in scope.
  steps:
    - Confirm whether you are in CSRD scope before choosing.
  practice: true
out-of-scope:
  demand: 2
  questions:
    - What should a company do now that it has dropped out of the CSRD?
    - out of CSRD scope after omnibus what next
    - We have 600 staff and spent a year preparing for EU sustainability reporting that no longer applies. What now?
  nearMisses:
    - When can first-wave companies stop reporting?
  answer: A company dropped from the CSRD may stop or report voluntarily, but a first-wave reporter still owes its financial year 2026 statement unless national law exempts it. The voluntary standard built on the VSME is the usual choice, since it caps what customers may require from partners with up to 1,000 employees.
  steps:
    - Ask banks and customers what they still need.
    - Keep your materiality work and data.
  clauses: ["esg:CSRD-2", "esg:CSRD-5"]
  practice: true
vsme-template:
  demand: 3
  questions:
    - Where can we get a VSME template?
    - VSME free excel template
    - What can we use to fill in the small-company sustainability report without buying software?
  nearMisses:
    - Which ESG software should we buy?
  answer: EFRAG provides the VSME standard, guidance and a digital spreadsheet template free on its website. No paid software or consultant is required.
  steps:
    - Download the latest template before collecting data.
  practice: true
bank:
  demand: 3
  questions:
    - Why is our bank asking for ESG data if the CSRD does not cover us?
    - bank ESG questionnaire SME loan
    - Our lender wants energy and emissions figures before renewing our loan. Why?
  nearMisses:
    - Why do customers send ESG questionnaires?
  answer: EU banks must manage sustainability risks in their lending and many report on their portfolios, so they ask borrowers for data. That does not put you under the CSRD, and a VSME report usually answers much of it.
  steps:
    - Ask whether the bank accepts a VSME report.
  practice: true
gri-what:
  demand: 1
  questions:
    - What is GRI?
    - global reporting initiative standards explained
    - Lots of sustainability reports cite the same three-letter global standard beginning with G. What is it?
  nearMisses:
    - What is the ISSB?
  answer: The Global Reporting Initiative publishes widely used voluntary standards for reporting an organisation's impacts on the economy, environment and people. They are free to download and suit any size, sector or country.
  steps:
    - Read GRI 1 first.
  practice: true
gri-mandatory:
  demand: 2
  leads: 'no'
  questions:
    - Is GRI reporting a general legal requirement?
    - GRI mandatory for all companies?
    - Does every company that publishes a sustainability report have to follow the Global Reporting Initiative?
  opposites:
    - Are the GRI Standards voluntary?
  nearMisses:
    - Is ISSB reporting mandatory?
  answer: The GRI Standards are voluntary, although some national regulators and stock exchanges require or recommend them. EU law requires the ESRS of companies under the CSRD.
  steps:
    - Check your local listing and reporting rules.
  practice: true
gri-structure:
  demand: 2
  questions:
    - How are the GRI Standards organised?
    - GRI universal sector topic standards
    - There are dozens of Global Reporting Initiative documents. Which do we need?
  nearMisses:
    - How are the ESRS organised?
  answer: "GRI has three Universal Standards for everyone: GRI 1 (foundation), GRI 2 (general disclosures) and GRI 3 (material topics). You add any Sector Standard for your industry and the Topic Standards for your material topics."
  steps:
    - Check whether a Sector Standard covers you.
  practice: true
gri-vs-esrs:
  demand: 1
  questions:
    - What is the difference between GRI and the ESRS?
    - GRI vs CSRD
    - How does the voluntary global sustainability standard compare with the EU's?
  nearMisses:
    - How do the ESRS differ from the ISSB standards?
  answer: GRI is voluntary and global and looks only at a company's impacts. The ESRS are mandatory under the CSRD, add financial materiality and need assurance; many disclosures are closely related but not identical.
  steps:
    - Use the GRI and ESRS interoperability index to reuse data.
  clauses: ["esg:CSRD-3", "esg:CSRD-4"]
  practice: true
gri-enough:
  demand: 2
  leads: 'no'
  questions:
    - Does a GRI report satisfy the CSRD?
    - GRI instead of ESRS allowed?
    - We're a large EU company that already publishes a Global Reporting Initiative report. Can we just file that?
  opposites:
    - Must a GRI reporter under the CSRD still apply the ESRS?
  nearMisses:
    - Can an ESRS report also reference GRI?
  answer: The CSRD requires an ESRS statement in the management report, based on double materiality and assured. A GRI report is a good start on impacts but does not meet those requirements.
  steps:
    - Add financial materiality and map the remaining gaps.
  clauses: ["esg:CSRD-3", "esg:CSRD-7", "esg:CSRD-4"]
gri-accordance:
  demand: 1
  questions:
    - What is the difference between reporting in accordance with and with reference to GRI?
    - GRI in accordance vs with reference
    - We only cover some of the Global Reporting Initiative's items. What can we claim?
  nearMisses:
    - Do GRI's core and comprehensive options still exist?
  answer: Reporting in accordance with GRI means meeting all nine requirements of GRI 1, including the general disclosures and all material topics. Reporting with reference allows selected disclosures, and needs only a content index, a statement of use and notifying GRI.
  steps:
    - Use the exact statement of use given in GRI 1.
  practice: true
gri-core:
  demand: 3
  leads: 'no'
  questions:
    - Do GRI's Core and Comprehensive options still exist?
    - GRI core option still valid?
    - Our old sustainability report claimed the lighter of two Global Reporting Initiative levels. Can we claim that again?
  opposites:
    - Were GRI's Core and Comprehensive options withdrawn?
  nearMisses:
    - What are the VSME's Basic and Comprehensive modules?
  answer: GRI's 2021 Universal Standards removed the Core and Comprehensive options for reports published from 1 January 2023. You now report either in accordance with the standards or with reference to them.
  steps:
    - Update your statement of use.
  practice: true
gri-materiality:
  demand: 2
  questions:
    - How do we determine material topics under GRI?
    - GRI 3 materiality steps
    - How do we choose what to cover in a Global Reporting Initiative report?
  nearMisses:
    - How do we do a double materiality assessment?
  answer: "GRI 3 sets out four steps: understand your context, identify actual and potential impacts, assess their significance and prioritise the most significant for reporting. The test is impact on the economy, environment and people, not financial effect on you."
  steps:
    - Check your list against any applicable Sector Standard.
  practice: true
gri-index:
  demand: 2
  questions:
    - What is a GRI content index?
    - GRI index table requirements
    - What is the long table at the back of sustainability reports, and what goes in it?
  nearMisses:
    - What is the ESRS index of disclosures?
  answer: A GRI content index lists each disclosure reported and where to find it, with your statement of use. When reporting in accordance, it also shows your material topics and any reasons for omission.
  steps:
    - Use GRI's free content index template.
  practice: true
gri-assurance:
  demand: 2
  leads: 'no'
  questions:
    - Does GRI require external assurance?
    - GRI report audit mandatory?
    - Must an outsider check our report before we can cite the Global Reporting Initiative?
  opposites:
    - Can we report in accordance with GRI without assurance?
  nearMisses:
    - Does the CSRD require assurance?
  answer: GRI encourages external assurance but does not require it. Disclosure 2-5 asks you to describe your policy on assurance and any that you obtained.
  steps:
    - Consider assurance for the figures that readers rely on most.
  practice: true
gri-certified:
  demand: 3
  leads: 'no'
  questions:
    - Can a company be GRI certified?
    - GRI certification for our report?
    - Will the Global Reporting Initiative give us a certificate for our sustainability report?
  opposites:
    - Is a GRI claim self-declared?
  nearMisses:
    - What does GRI professional training cost?
  answer: GRI does not certify companies or reports. You make your own statement of use and notify GRI, which is free; its professional certification is for individuals.
  steps:
    - Avoid the words GRI certified in company claims.
  practice: true
gri-omissions:
  demand: 3
  questions:
    - When can we omit a GRI disclosure?
    - GRI reasons for omission
    - We lack the data for a few Global Reporting Initiative items. How do we handle the gaps?
  nearMisses:
    - What can be left out of an ESRS report?
  answer: "GRI allows four reasons for omission, each explained in the content index: not applicable, legal prohibitions, confidentiality constraints, and information unavailable or incomplete. None is allowed for Disclosures 2-1 to 2-5, 3-1 or 3-2."
  steps:
    - State what is missing and when you expect to have it.
  practice: true
gri-updates:
  demand: 3
  questions:
    - When do the new GRI biodiversity, climate and energy standards apply?
    - GRI 101 102 103 effective date
    - We've always reported emissions and nature under the 300 series. When does that change?
  nearMisses:
    - When do the revised ESRS apply?
  answer: GRI 101 is reported to replace GRI 304 on biodiversity from 2026, and GRI 102 and 103 to replace most of GRI 305 and 302 on climate and energy from 2027. Clauseway has not confirmed these dates against an official text.
  steps:
    - Check the effective dates on GRI's website.
  practice: true
  unconfirmed: true
gri-sector:
  demand: 3
  leads: 'yes'
  questions:
    - Must we use an applicable GRI Sector Standard to report in accordance with GRI?
    - GRI sector standard required for in accordance claim
    - The Global Reporting Initiative has a standard in force for our industry. Do we have to use it to claim full compliance?
  opposites:
    - Can we ignore our GRI Sector Standard and still report in accordance?
  nearMisses:
    - Are there sector-specific ESRS?
  answer: To report in accordance with GRI, you must use any Sector Standard in effect for your industry when determining material topics. List in the content index any of its topics that you find not material, with the reason.
  steps:
    - Review each topic in the Sector Standard.
  practice: true
transition-plan:
  demand: 1
  leads: 'no'
  questions:
    - Do the ESRS require us to adopt a climate transition plan?
    - transition plan mandatory under CSRD?
    - We have no roadmap for cutting carbon. Does EU sustainability reporting force us to create one?
  opposites:
    - Can we report under the ESRS without having a transition plan?
  nearMisses:
    - What must a transition plan disclosure contain?
  answer: The 2023 ESRS require disclosure of a climate transition plan if you have one, not its adoption. Where climate is material, a company without a plan must say whether and when it will adopt one.
  steps:
    - Have the board decide its position before you report.
  clauses: ["esg:E1-1"]
transition-content:
  demand: 3
  questions:
    - What must an ESRS transition plan disclosure contain?
    - ESRS E1-1 contents
    - We have a decarbonisation roadmap. What must our EU report say about it?
  nearMisses:
    - Must we adopt a transition plan?
  answer: Under the 2023 ESRS, a transition plan disclosure explains how targets fit the 1.5°C limit, the decarbonisation levers, funding, locked-in emissions, board approval and progress.
  steps:
    - Tie the plan to your investment budget.
  clauses: ["esg:E1-1"]
emissions:
  demand: 1
  questions:
    - Which emissions must be reported under the CSRD?
    - ESRS E1-6 scope 1 2 3 requirement
    - What carbon figures go in an EU sustainability statement?
  nearMisses:
    - How do we calculate Scope 3 emissions?
  answer: Where climate is material, the 2023 ESRS require gross Scope 1, Scope 2, Scope 3 and total emissions, and emissions per unit of net revenue. Scope 2 is given both location-based and market-based, and Scope 3 for each significant category.
  steps:
    - Screen the 15 Scope 3 categories for significance.
  clauses: ["esg:E1-6"]
climate-targets:
  demand: 2
  questions:
    - What do the ESRS require for climate targets?
    - ESRS E1-4 science-based target 2030
    - What must our EU report say about our carbon goals, and do they need outside approval?
  nearMisses:
    - Must we have a transition plan?
  answer: Under the 2023 ESRS, any emission reduction target needs an absolute value for 2030 and, if available, 2050, with its base year and scopes. You say whether it is science-based and compatible with 1.5°C; validation by the SBTi is not required.
  steps:
    - Convert intensity targets into absolute figures.
  clauses: ["esg:E1-4"]
offsets:
  demand: 2
  leads: 'no'
  questions:
    - Can carbon credits reduce the emissions we report under the ESRS?
    - net offsets against emissions CSRD?
    - We buy offsets. Can we subtract them from the carbon total in our EU sustainability report?
  opposites:
    - Must carbon credits be reported separately under the ESRS?
  nearMisses:
    - Which carbon credits are good quality?
  answer: The ESRS require gross emissions and gross reduction targets. Carbon credits and removals are reported separately, and a neutrality claim relying on credits must address their quality.
  steps:
    - Keep credits in a separate table.
  clauses: ["esg:E1-7", "esg:E1-6", "esg:E1-4"]
energy:
  demand: 3
  questions:
    - What energy data do the ESRS require?
    - ESRS E1-5 energy mix
    - How should we present our power and fuel use in the EU sustainability report?
  nearMisses:
    - Which emissions must be reported?
  answer: Where material, the 2023 ESRS require total energy use in own operations in MWh, split into fossil, nuclear and renewable sources, and any energy produced. High climate impact sectors also split fossil energy by fuel and give energy use per unit of net revenue.
  steps:
    - Ask energy suppliers for their fuel mix.
  clauses: ["esg:E1-5"]
climate-risk:
  demand: 2
  questions:
    - What do the ESRS require on climate risk?
    - physical and transition risk scenario analysis CSRD
    - What must our EU report say about how floods or carbon prices could hurt us?
  nearMisses:
    - Which emissions must be reported?
  answer: The 2023 ESRS require you to explain how scenario analysis informed your assessment of physical and transition risks. For material risks you also disclose expected financial effects, including assets and revenue at risk, subject to phase-in reliefs.
  steps:
    - Screen your main sites for climate hazards.
  clauses: ["esg:IRO-1", "esg:E1-9"]
carbon-price:
  demand: 3
  leads: 'no'
  questions:
    - Do the ESRS require an internal carbon price?
    - internal carbon pricing mandatory CSRD
    - Must we charge our own departments for emissions to comply with EU sustainability reporting?
  opposites:
    - Can we report under the ESRS without an internal carbon price?
  nearMisses:
    - Must we buy EU emission allowances?
  answer: The 2023 ESRS ask only whether you use an internal carbon price and, if so, its type, scope, level and the emissions covered. They do not require you to have one.
  steps:
    - State plainly if you use none.
  clauses: ["esg:E1-8"]
pollution:
  demand: 3
  questions:
    - What pollution data do the ESRS require?
    - ESRS E2 metrics
    - Our plants release chemicals to air and water. What goes in the EU sustainability report?
  nearMisses:
    - Which greenhouse gases must be reported?
  answer: Where pollution is material, the 2023 ESRS require amounts of listed pollutants released to air, water and soil by facilities above the European register's thresholds, and microplastics. You also report substances of concern, showing those of very high concern separately.
  steps:
    - Start from your permit and pollutant register returns.
  clauses: ["esg:E2-4", "esg:E2-5"]
water:
  demand: 3
  questions:
    - What water data do the ESRS require?
    - ESRS E3 water consumption
    - What must our EU sustainability report say about the water we use?
  nearMisses:
    - What must we report about water pollution?
  answer: "Where water is material, the 2023 ESRS require consumption in own operations in cubic metres: the total, the amount in areas at water risk, and the amounts recycled, reused and stored. Intensity is given per million EUR of net revenue."
  steps:
    - Identify which sites lie in areas at water risk.
  clauses: ["esg:E3-4"]
biodiversity:
  demand: 3
  questions:
    - What do the ESRS require on biodiversity?
    - ESRS E4 disclosures
    - One of our sites borders a nature reserve. What might our EU report have to say?
  nearMisses:
    - When does GRI 101 apply?
  answer: Where biodiversity is material, the 2023 ESRS require your resilience analysis, policies, actions and targets, and the number and area of sites in or near sensitive areas that you harm. A biodiversity transition plan is optional.
  steps:
    - Map your sites against protected areas.
  clauses: ["esg:E4-1", "esg:E4-5", "esg:E4-2"]
waste:
  demand: 3
  questions:
    - What waste data do the ESRS require?
    - ESRS E5 waste metrics
    - How should we break down our rubbish and recycling for the EU sustainability report?
  nearMisses:
    - What waste records does ISO 14001 need?
  answer: Where material, the 2023 ESRS require total waste by weight, split into hazardous and non-hazardous and by recovery or disposal route. You also give the amount and percentage not recycled, and any radioactive waste.
  steps:
    - Ask waste contractors for weights by treatment route.
  clauses: ["esg:E5-5"]
workforce:
  demand: 1
  questions:
    - What workforce data does ESRS S1 require?
    - CSRD HR metrics list
    - I work in HR. What will the sustainability team need from me for the EU report?
  nearMisses:
    - What must we report on workers in the supply chain?
  answer: Where material, 2023 ESRS S1 covers headcount by gender, country and contract type, turnover, collective bargaining, diversity, adequate wages, social protection, disability, training, safety, family leave, pay gaps and discrimination incidents. It also asks about policies, engagement, grievance channels, actions and targets.
  steps:
    - Agree common definitions across your HR systems.
  clauses: ["esg:S1-6", "esg:S1-14", "esg:S1-16"]
non-employees:
  demand: 3
  leads: 'yes'
  questions:
    - Do agency workers and freelancers count as own workforce under the ESRS?
    - ESRS S1 includes non-employees?
    - We use many temps from an agency. Are they treated as our own people in the EU sustainability report?
  opposites:
    - Is own workforce in the ESRS limited to employees?
  nearMisses:
    - Are a supplier's employees part of our own workforce?
  answer: Own workforce in the ESRS includes self-employed people supplying their labour and agency workers, as well as employees. Other suppliers' staff are value chain workers under ESRS S2.
  steps:
    - Count non-employees separately and note any estimates.
  clauses: ["esg:S1-7"]
pay-gap:
  demand: 2
  questions:
    - How is the gender pay gap reported under the ESRS?
    - ESRS S1-16 pay gap and CEO pay ratio
    - What pay comparisons go in an EU sustainability statement?
  nearMisses:
    - What does the EU Pay Transparency Directive require?
  answer: The 2023 ESRS give the gender pay gap as the difference between men's and women's average pay, as a percentage of men's. You also report the ratio of the highest-paid person's total annual pay to the median of all other employees.
  steps:
    - Document which pay elements you included.
  clauses: ["esg:S1-16"]
wages:
  demand: 3
  questions:
    - What is an adequate wage under the ESRS?
    - ESRS S1-10 living wage benchmark
    - How do we show in our EU report that we pay people enough?
  nearMisses:
    - How is the gender pay gap calculated?
  answer: The 2023 ESRS ask whether all employees earn an adequate wage; if not, name the countries and the percentage paid less. In the EEA the benchmark must be no lower than the minimum wage set under Directive 2022/2041; other benchmarks apply elsewhere.
  steps:
    - Compare your lowest wage with the benchmark in each country.
  clauses: ["esg:S1-10"]
safety:
  demand: 3
  questions:
    - Which health and safety figures do the ESRS require?
    - ESRS S1-14 accident rate
    - What injury numbers go in our EU sustainability report?
  nearMisses:
    - Which indicators does ISO 45001 require?
  answer: Where material, the 2023 ESRS require the share of the workforce covered by a safety management system, work-related deaths, recordable accidents, ill health and days lost. The accident rate is per 1,000,000 hours worked.
  steps:
    - Convert any rates that you keep per 200,000 hours.
  clauses: ["esg:S1-14"]
diversity:
  demand: 3
  questions:
    - Which diversity figures do the ESRS require?
    - ESRS S1-9 gender age disability
    - What must our EU report show about the make-up of our staff?
  nearMisses:
    - What must we disclose about the board's make-up?
  answer: "Where material, the 2023 ESRS require the gender split of top management and employees by age group: under 30, 30 to 50 and over 50. The percentage with disabilities is reported subject to legal limits on collecting it; ethnicity figures are not required."
  steps:
    - Check data protection law before collecting anything new.
  clauses: ["esg:S1-9", "esg:S1-12"]
supply-workers:
  demand: 2
  questions:
    - What do the ESRS require on workers in the value chain?
    - ESRS S2 forced labour suppliers
    - What must our EU report say about conditions in our suppliers' factories?
  nearMisses:
    - What must we report on our own employees?
  answer: Where material, 2023 ESRS S2 requires your policies on value chain workers, including on forced and child labour, how you hear from them, their grievance channels, and your actions and targets. Severe human rights incidents reported in the chain must be disclosed.
  steps:
    - Identify your highest-risk countries and products.
  clauses: ["esg:S2-1", "esg:S2-3", "esg:S2-4"]
communities:
  demand: 3
  questions:
    - What do the ESRS require on affected communities?
    - ESRS S3 disclosures
    - What must our EU report say about people who live near our operations?
  nearMisses:
    - What must we report about consumers?
  answer: Where material, 2023 ESRS S3 requires your policies on affected communities, how you consult them, how they can raise concerns, and your actions and targets. For indigenous peoples, explain how free, prior and informed consent is respected.
  steps:
    - Review complaints from around your sites and supply chain.
  clauses: ["esg:S3-1", "esg:S3-2", "esg:S3-3"]
consumers:
  demand: 3
  questions:
    - What do the ESRS require on consumers and end-users?
    - ESRS S4 privacy product safety
    - Where do customer privacy and product safety fit in our EU sustainability report?
  nearMisses:
    - What does the GDPR require for customer data?
  answer: Where material, 2023 ESRS S4 covers impacts on consumers and end-users, such as privacy, product safety, access and responsible marketing. You report policies, engagement, complaint channels, actions and targets.
  steps:
    - Draw on existing privacy and product safety records.
  clauses: ["esg:S4-1", "esg:S4-3", "esg:S4-4"]
conduct:
  demand: 2
  questions:
    - What does ESRS G1 require?
    - CSRD business conduct corruption whistleblowing disclosures
    - What must our EU sustainability report say about ethics and bribery?
  nearMisses:
    - What must we disclose about the board's role?
  answer: Where material, 2023 ESRS G1 covers corporate culture, whistleblower protection, supplier relationships, anti-corruption measures and training, corruption convictions and fines, lobbying and payment practices. A company without anti-corruption or whistleblower policies must say so.
  steps:
    - Ask legal and procurement for their records.
  clauses: ["esg:G1-1", "esg:G1-3", "esg:G1-4"]
payments:
  demand: 3
  questions:
    - What do the ESRS require on payment practices?
    - ESRS G1-6 days to pay
    - What must our EU sustainability report reveal about how fast we pay suppliers?
  nearMisses:
    - What is the legal maximum payment term?
  answer: Where material, the 2023 ESRS require the average days taken to pay invoices, standard terms by supplier category, the percentage of payments meeting them and open legal cases over late payment.
  steps:
    - Check whether this changes in the ESRS version for your year.
  clauses: ["esg:G1-6"]
board:
  demand: 2
  questions:
    - What must we disclose about the board under the ESRS?
    - ESRS GOV-1 board oversight
    - What does the EU sustainability report need to say about our directors' role?
  nearMisses:
    - Must directors' pay be linked to sustainability?
  answer: The 2023 ESRS require the make-up of the board and top management, who oversees sustainability and what expertise they have. You also say who briefs them, how often and which material matters they dealt with during the year.
  steps:
    - Minute the board's sustainability discussions.
  clauses: ["esg:GOV-1", "esg:GOV-2"]
pay-link:
  demand: 3
  leads: 'no'
  questions:
    - Do the ESRS require executive pay to be linked to sustainability?
    - ESG bonus mandatory CSRD
    - Must we tie our directors' bonuses to green targets for the EU report?
  opposites:
    - Can we report under the ESRS with no sustainability-linked pay?
  nearMisses:
    - Must we disclose the CEO pay ratio?
  answer: The ESRS require you to disclose whether and how board and top management pay is tied to sustainability, not to create such a link.
  steps:
    - Keep the statement consistent with your remuneration report.
  clauses: ["esg:GOV-3"]
must-act:
  demand: 2
  leads: 'no'
  questions:
    - Does the CSRD force us to adopt sustainability policies and targets?
    - ESRS require performance or due diligence, not just disclosure?
    - We have no goals for one of our important topics. Does EU reporting law make us set some?
  opposites:
    - Can we comply with the ESRS by disclosing that we have no target?
  nearMisses:
    - Does the CSDDD require due diligence?
  answer: The CSRD and ESRS require disclosure, not particular conduct or performance. If you have no policy, action or target for a material topic you say so, with reasons for a missing policy or action, and the due diligence statement does not itself oblige you to carry out due diligence.
  steps:
    - State gaps plainly rather than inventing commitments.
  clauses: ["esg:GOV-4"]
  practice: true
controls:
  demand: 3
  questions:
    - What internal controls do the ESRS expect over sustainability data?
    - ESRS GOV-5 internal control
    - How tightly must we check the numbers going into our EU sustainability report?
  nearMisses:
    - What does SOX require for financial controls?
  answer: The 2023 ESRS require you to describe your risk management and internal controls over sustainability reporting, the main risks, their mitigation and how findings reach the board. They prescribe no controls or framework.
  steps:
    - Give each figure a preparer and a separate reviewer.
  clauses: ["esg:GOV-5"]
vs-issb:
  demand: 2
  questions:
    - How do the ESRS differ from the ISSB standards?
    - ESRS vs IFRS S1 S2
    - Our investors follow the global sustainability accounting standards and the EU has its own. What's the difference?
  nearMisses:
    - How do the ESRS differ from GRI?
  answer: The ISSB's IFRS S1 and S2 cover only sustainability matters that affect a company's financial prospects, and bind only where a jurisdiction adopts them. The ESRS also cover impacts on people and the environment; the two overlap heavily on climate.
  steps:
    - Build one climate data set for both.
  clauses: ["esg:CSRD-3"]
  practice: true
which-framework:
  demand: 1
  questions:
    - Which ESG reporting framework should we use?
    - GRI vs VSME vs ISSB which to choose
    - There are so many sustainability standards. How do we pick one?
  nearMisses:
    - How does GRI differ from the ESRS?
  answer: "Use the ESRS if the CSRD covers you, and any standard that your own country mandates. Otherwise choose by audience: the VSME for EU customers and banks, GRI for a broad public, and the ISSB standards for investors."
  steps:
    - Ask your three most important readers what they need.
  practice: true
tcfd-sasb:
  demand: 3
  questions:
    - How do TCFD and SASB relate to current ESG standards?
    - TCFD disbanded SASB ISSB
    - An investor asks for two older sustainability frameworks. What became of them?
  nearMisses:
    - How do the ESRS differ from the ISSB standards?
  answer: The TCFD disbanded in 2023, and its climate recommendations are built into IFRS S2 and reflected in the ESRS, though some national rules still cite them. The SASB industry standards are now maintained by the ISSB.
  steps:
    - Ask whether your existing climate disclosures meet the request.
  practice: true
ratings:
  demand: 2
  questions:
    - How do EcoVadis and CDP differ from CSRD reporting?
    - ecovadis vs CSRD
    - A customer wants us scored on a sustainability platform. How is that different from the legal report?
  nearMisses:
    - How do we improve an EcoVadis score?
  answer: EcoVadis and CDP are voluntary private schemes that score companies from questionnaires, usually at a customer's or investor's request. The CSRD is a legal duty to publish an assured statement; data can be reused, but a score does not replace it.
  steps:
    - Keep one evidence library for all of them.
  practice: true
esg-certificate:
  demand: 2
  leads: 'no'
  questions:
    - Is there an official ESG or CSRD certificate?
    - get company ESG certified officially?
    - A client wants proof that we're sustainable. Does a government body issue a general certificate for that?
  opposites:
    - Are general ESG labels private schemes?
  nearMisses:
    - Does a CSRD report need assurance?
  answer: There is no official, general ESG or CSRD certificate. Companies rely on assured reports, private schemes such as EcoVadis or B Corp, and management system certificates such as ISO 14001.
  steps:
    - Ask the client which evidence it accepts.
  practice: true
sfdr:
  demand: 3
  questions:
    - How does the SFDR differ from the CSRD?
    - SFDR vs CSRD
    - A fund that owns part of us wants sustainability data for its own EU disclosures. Which law is that?
  nearMisses:
    - How does the EU Taxonomy relate to the CSRD?
  answer: The Sustainable Finance Disclosure Regulation applies to financial market participants and advisers and their investment products; the CSRD applies to large companies' own reporting. Funds ask their investee companies for data to meet the SFDR, even those outside the CSRD.
  steps:
    - Ask the investor for its list of indicators.
  practice: true
  unconfirmed: true
vs-csr:
  demand: 3
  questions:
    - What is the difference between ESG, CSR and sustainability?
    - ESG vs CSR
    - We already do charity days and a responsibility page. How is what investors want different?
  nearMisses:
    - What is the CSRD?
  answer: Sustainability is the broad goal, and corporate social responsibility usually means a company's voluntary initiatives towards it. ESG refers to the environmental, social and governance matters that are measured and reported so that investors, customers and regulators can compare companies.
  steps:
    - Add measurable data to your existing initiatives.
  practice: true
who-owns:
  demand: 3
  questions:
    - Who is responsible for the CSRD report in a company?
    - CSRD ownership board CFO
    - Finance and the sustainability team each think the EU report is the other's job. Whose is it?
  nearMisses:
    - Who gives assurance on the report?
  answer: The board is collectively responsible for the CSRD statement, as part of the management report. No sustainability officer is required; finance or a sustainability lead usually coordinates, with data owners in HR, operations and procurement.
  steps:
    - Name one accountable executive.
  practice: true
software:
  demand: 3
  leads: 'no'
  questions:
    - Does the CSRD require ESG reporting software?
    - ESG platform mandatory for CSRD
    - Do we have to buy a special tool to gather data for our EU sustainability report?
  opposites:
    - Can we collect CSRD data in spreadsheets?
  nearMisses:
    - Must the report be in XHTML?
  answer: The CSRD requires no particular software. Spreadsheets can work if figures are traceable, reviewed and version-controlled, though groups with many sites often find a tool easier to assure.
  steps:
    - Finish the materiality assessment before choosing a tool.
  practice: true
physical-vs-transition:
  demand: 2
  questions:
    - What are physical and transition climate risks?
    - transition risk vs physical risk
    - Are floods and carbon taxes different kinds of climate risk?
  nearMisses:
    - What is a climate transition plan?
  answer: Physical climate risk comes from the climate itself, through events such as floods or gradual changes such as rising heat. Transition risk comes from the move to a low-carbon economy, through changes in law, technology, markets and reputation.
  steps:
    - List both kinds for your main sites and products.
  practice: true
tcfd-pillars:
  demand: 2
  questions:
    - What are the four pillars of the TCFD recommendations?
    - TCFD core elements
    - Which headings should our climate risk disclosure follow under TCFD?
  nearMisses:
    - Has IFRS S2 replaced the TCFD?
  answer: The four TCFD pillars are governance, strategy, risk management, and metrics and targets. IFRS S1 and S2 use the same structure.
  steps:
    - Map your climate disclosures to the four headings.
  practice: true
  unconfirmed: true
eligible-vs-aligned:
  demand: 2
  questions:
    - How does EU Taxonomy eligibility differ from alignment?
    - taxonomy-aligned vs taxonomy-eligible
    - Our activity is listed in the EU Taxonomy; does that make it green?
  nearMisses:
    - Who must report under the EU Taxonomy?
  answer: An activity is eligible if the EU Taxonomy's delegated acts describe it, whatever its performance. It is aligned only if it also meets the criteria for contributing substantially to an environmental objective, does no significant harm to the others and observes the minimum safeguards.
  steps:
    - Screen for eligibility first, then test the criteria.
  practice: true
  unconfirmed: true
gri-vs-issb:
  demand: 2
  questions:
    - How do the GRI and ISSB standards differ?
    - GRI vs IFRS S1 and S2
    - Should our sustainability report speak to investors or to everyone affected?
  nearMisses:
    - How does GRI differ from the ESRS?
  answer: GRI standards report an organisation's impacts on the economy, environment and people, for all stakeholders. The ISSB's IFRS S1 and S2 report sustainability risks and opportunities that affect the company's financial prospects, for investors and lenders. They can be used together.
  steps:
    - Check which your regulator and readers expect.
  practice: true
  unconfirmed: true
sfdr-8-vs-9:
  demand: 2
  questions:
    - How do SFDR Article 8 and Article 9 funds differ?
    - light green vs dark green fund
    - Our investor says that it is an Article 9 fund; what does that mean?
  nearMisses:
    - How does the SFDR differ from the CSRD?
  answer: Under the SFDR, an Article 8 product promotes environmental or social characteristics, while an Article 9 product has sustainable investment as its objective. They are disclosure categories, not quality labels, and the Commission proposed replacing them in November 2025.
  steps:
    - Read the fund's disclosures and check the status of the reform.
  practice: true
  unconfirmed: true
dnsh:
  demand: 3
  questions:
    - What does DNSH mean in the EU Taxonomy?
    - do no significant harm
    - What is the test that a green activity must not damage other goals?
    - What are the Taxonomy's no-harm criteria?
  nearMisses:
    - What is double materiality?
  answer: DNSH means do no significant harm. Under the EU Taxonomy, an activity contributing substantially to one of the six environmental objectives counts as sustainable only if it does not significantly harm any of the others.
  steps:
    - Check the criteria for your activity.
  practice: true
