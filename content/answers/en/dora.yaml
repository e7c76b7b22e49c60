what-is-dora:
  demand: 1
  questions:
    - What is DORA?
    - Digital Operational Resilience Act meaning
    - A bank we work with keeps talking about DORA. What is it about?
  nearMisses:
    - What are DORA metrics in DevOps?
  answer: DORA, the Digital Operational Resilience Act, is Regulation (EU) 2022/2554 on how the financial sector withstands technology failures and cyber attacks. It has applied since 17 January 2025 and covers ICT risk, incident reporting, testing and ICT suppliers.
  steps:
    - Establish whether you are a financial entity or a supplier to one.
  clauses: ["dora:Art. 1", "dora:Art. 64"]
who-is-covered:
  demand: 1
  questions:
    - Who does DORA apply to?
    - DORA scope financial entities list
    - Which kinds of finance business have to follow the EU's IT resilience law?
  nearMisses:
    - Who does NIS2 apply to?
  answer: DORA applies to 20 types of EU financial entity, including banks, payment and e-money institutions, investment firms, fund managers, insurers, occupational pension funds, trading venues and crypto-asset service providers. ICT providers designated as critical are overseen directly.
  steps:
    - Match each licence that you hold to Article 2.
  clauses: ["dora:Art. 2", "dora:Art. 31"]
start-date:
  demand: 1
  questions:
    - When did DORA start to apply?
    - DORA compliance deadline grace period
    - By what date did finance firms have to be ready for the EU IT resilience rules?
  nearMisses:
    - When did NIS2 start to apply?
  answer: DORA has applied since 17 January 2025, two years after it entered into force on 16 January 2023. It gives no further transition period, even for existing contracts.
  steps:
    - Put any remaining gaps in a dated plan approved by the board.
  clauses: ["dora:Art. 64"]
mandatory:
  demand: 1
  leads: 'yes'
  questions:
    - Is DORA mandatory for financial entities in scope?
    - DORA directly binding without national law?
    - We are a licensed EU payments firm. Do we have to follow DORA?
  opposites:
    - Is DORA only guidance for financial firms?
  nearMisses:
    - Is DORA mandatory for software suppliers?
  answer: DORA is an EU regulation, so it binds financial entities in scope directly in every Member State, with no need for national transposition.
  steps:
    - Check your supervisor's DORA reporting instructions.
  clauses: ["dora:Art. 64", "dora:Art. 2"]
five-pillars:
  demand: 1
  questions:
    - What are the five pillars of DORA?
    - DORA main requirements summary
    - In short, what does the EU's IT resilience law make a finance firm do?
  nearMisses:
    - What are the ten NIS2 measures?
  answer: DORA's five pillars are ICT risk management, incident management and reporting, resilience testing, ICT third-party risk management and information sharing. The last is voluntary.
  steps:
    - Give each pillar an owner and assess the gaps.
  clauses: ["dora:Art. 1", "dora:Art. 45"]
versus-nis2:
  demand: 1
  questions:
    - What is the difference between DORA and NIS2?
    - DORA vs NIS2
    - There seem to be two EU cyber laws, one of them for finance. How do they compare?
  nearMisses:
    - What is the difference between DORA and the GDPR?
  answer: DORA is a directly applicable regulation for the financial sector, while NIS2 is a directive for 18 sectors that works through national law. DORA is more detailed and takes precedence for financial entities on the matters it covers.
  steps:
    - Decide which law covers each group company.
  clauses: ["dora:Art. 1", "nis2:Art. 4"]
versus-gdpr:
  demand: 3
  questions:
    - How does DORA relate to the GDPR?
    - DORA vs GDPR
    - Our bank already follows EU privacy law. How does the IT resilience law sit alongside it?
  nearMisses:
    - How does NIS2 relate to the GDPR?
  answer: DORA protects the continuity and security of financial services, while the GDPR protects personal data, and both apply together. One incident can need reports to two regulators, and one supplier contract can need both sets of terms.
  steps:
    - Combine the two checks in your incident and contract procedures.
  practice: true
iso-enough:
  demand: 1
  leads: 'no'
  questions:
    - Is ISO 27001 enough for DORA?
    - ISO 27001 or SOC 2 equals DORA compliance?
    - Our payments firm already has a security certificate. Does that take care of DORA?
  opposites:
    - Does DORA ask for more than ISO 27001?
  nearMisses:
    - Is ISO 27001 enough for NIS2?
  answer: ISO 27001 or SOC 2 supports DORA work but does not prove compliance. DORA adds specific board duties, incident classification and reporting deadlines, a register of information, mandatory contract terms and resilience testing.
  steps:
    - Map existing controls to DORA and its technical standards.
  practice: true
certification:
  demand: 1
  leads: 'no'
  questions:
    - Is there an official DORA certification?
    - DORA certificate required?
    - A bank asks whether we are DORA certified. Is there an official badge to get?
  opposites:
    - Can we comply with DORA without a certificate?
  nearMisses:
    - Is there an official NIS2 certificate?
  answer: DORA has no official certification for financial entities or their suppliers. Supervisors assess financial entities directly, and private DORA certificates have no legal standing.
  steps:
    - Offer clients audit reports, test summaries and DORA contract terms instead.
  practice: true
where-to-start:
  demand: 2
  questions:
    - How do we get started with DORA compliance?
    - DORA implementation checklist first steps
    - I have just been put in charge of DORA at a small finance firm. What comes first?
  nearMisses:
    - How should a software supplier prepare for DORA?
  answer: Start DORA work by confirming which regime applies and identifying your critical or important functions, with the systems and suppliers behind them. Then put incident reporting, the register of information, contract updates and testing in place under a board-approved framework.
  steps:
    - Run a gap assessment against DORA and its technical standards.
  practice: true
cost-time:
  demand: 3
  questions:
    - How much time and money does DORA compliance take?
    - DORA implementation cost duration
    - What should our finance firm budget for the EU IT resilience rules?
  nearMisses:
    - How large are DORA fines?
  answer: DORA cost depends mainly on the number of critical functions and ICT contracts and on how mature your controls are. A first implementation usually takes many months, with contract renegotiation often slowest, and testing and register upkeep recur every year.
  steps:
    - Count critical functions and contracts before estimating.
  practice: true
exemptions:
  demand: 2
  questions:
    - Who is exempt from DORA?
    - DORA exemptions list
    - Which finance businesses are left out of the EU IT resilience law altogether?
  nearMisses:
    - Who can use the simplified DORA framework?
  answer: DORA exempts insurance intermediaries that are micro, small or medium-sized, sub-threshold alternative fund managers, insurers too small for Solvency II, persons exempt from MiFID II, occupational pension funds with 15 members or fewer and post office giro institutions.
  steps:
    - Record the exemption and check for national rules that extend DORA.
  clauses: ["dora:Art. 2"]
small-firms:
  demand: 1
  leads: 'yes'
  questions:
    - Can DORA apply to small financial firms?
    - DORA can cover small licensed fintech?
    - We are a licensed EU payment institution with eight staff. Does the IT resilience law still apply?
  opposites:
    - Are all small financial firms exempt from DORA?
  nearMisses:
    - Does NIS2 apply to small businesses?
  answer: DORA has no general size threshold, so small firms are covered unless a specific exemption fits. The rules apply in proportion to size and risk, and microenterprises are spared several duties.
  steps:
    - Check the exemptions, the microenterprise definition and the simplified framework.
  clauses: ["dora:Art. 2", "dora:Art. 4"]
microenterprise:
  demand: 2
  questions:
    - What is a microenterprise under DORA?
    - DORA microenterprise definition and relief
    - Our finance firm has six people. When do we count as tiny enough for lighter IT resilience duties?
  nearMisses:
    - Who can use the simplified framework?
  answer: A DORA microenterprise has fewer than 10 staff and a turnover or balance sheet of at most EUR 2 million; certain market infrastructures never qualify. It is spared duties such as an independent ICT control function, regular ICT internal audits and threat-led testing.
  steps:
    - Record your figures and recheck them yearly.
  clauses: ["dora:Art. 3", "dora:Art. 6", "dora:Art. 26"]
simplified:
  demand: 2
  questions:
    - Who can use DORA's simplified ICT risk framework?
    - DORA Article 16 eligibility
    - We are a small investment firm. Who gets the lighter version of the IT risk rules?
  nearMisses:
    - Who is exempt from DORA entirely?
  answer: DORA's simplified framework is for small non-interconnected investment firms, exempted payment, e-money and credit institutions, and pension funds with fewer than 100 members. It replaces only Articles 5 to 15, and being a microenterprise does not by itself qualify you.
  steps:
    - Confirm your status, and keep incident reporting and supplier duties in your plan.
  clauses: ["dora:Art. 16"]
proportionality:
  demand: 3
  questions:
    - How does proportionality work under DORA?
    - DORA proportionality principle
    - How much less can a modest finance firm do on IT risk than a giant bank?
  nearMisses:
    - What does proportionate mean in NIS2?
  answer: DORA's ICT risk rules apply in proportion to your size, risk profile and the nature, scale and complexity of your business. The incident, testing and supplier rules scale only as their own chapters provide.
  steps:
    - Document the reasons wherever you scale a control down.
  clauses: ["dora:Art. 4"]
non-eu:
  demand: 1
  questions:
    - Does DORA apply to UK or US companies?
    - DORA outside EU third country
    - We are based in London with European finance clients. How does the EU IT resilience law reach us?
  nearMisses:
    - Does NIS2 apply to UK companies?
  answer: DORA reaches UK, US and other non-EU groups through their EU-authorised financial entities. Non-EU technology suppliers meet it through contracts with EU financial clients, or through direct oversight if designated as critical.
  steps:
    - List your EU licences and EU financial clients.
  clauses: ["dora:Art. 2", "dora:Art. 30", "dora:Art. 31"]
crypto:
  demand: 3
  leads: 'yes'
  questions:
    - Does DORA apply to crypto-asset service providers?
    - MiCA CASP subject to DORA?
    - We run a crypto exchange licensed in the EU. Do the IT resilience rules cover us?
  opposites:
    - Are authorised crypto firms outside DORA?
  nearMisses:
    - What does MiCA require?
  answer: Crypto-asset service providers authorised under MiCA and issuers of asset-referenced tokens are financial entities under DORA.
  steps:
    - Include DORA evidence in your licensing and supervisory files.
  clauses: ["dora:Art. 2"]
insurance-brokers:
  demand: 3
  questions:
    - Does DORA apply to insurance brokers?
    - DORA insurance intermediaries SME
    - We are an insurance agency with 25 people. Are we under the EU IT resilience law?
  nearMisses:
    - Does DORA apply to insurers?
  answer: "DORA covers insurance and reinsurance intermediaries only if they are large: micro, small and medium-sized ones are exempt."
  steps:
    - Record your size figures and check for any other financial licence.
  clauses: ["dora:Art. 2"]
fines:
  demand: 1
  questions:
    - What are the fines under DORA?
    - DORA maximum penalty 2% turnover
    - How much could our finance firm be made to pay for breaking the IT resilience rules?
  nearMisses:
    - What penalty can a critical ICT provider face?
  answer: "DORA sets no EU-wide maximum fine for financial entities: each Member State sets its own penalties, and the often-quoted 2% of turnover is not in the Regulation. Supervisors can also order conduct to stop and name the offender publicly."
  steps:
    - Look up the penalties in your home country's law.
  clauses: ["dora:Art. 50"]
personal-liability:
  demand: 2
  leads: 'yes'
  questions:
    - Can board members be penalised personally under DORA?
    - DORA personal liability for directors possible?
    - I sit on a bank's board. Could I be sanctioned myself over its IT failings?
  opposites:
    - Do DORA penalties stop at the company?
  nearMisses:
    - Can directors be liable under NIS2?
  answer: Subject to national law, DORA penalties and remedial measures can be applied to members of the management body and other individuals responsible for a breach. The Regulation sets no amount.
  steps:
    - Check the national rule and minute the board's oversight.
  clauses: ["dora:Art. 50"]
who-enforces:
  demand: 2
  questions:
    - Who enforces DORA?
    - DORA competent authority regulator
    - Which watchdog checks our finance firm's IT resilience?
  nearMisses:
    - Who oversees critical ICT providers?
  answer: Each financial entity's existing sector supervisor enforces DORA; for significant banks that is the European Central Bank.
  steps:
    - Follow your supervisor's DORA notices and portal instructions.
  clauses: ["dora:Art. 46"]
technical-standards:
  demand: 2
  questions:
    - What are the DORA RTS and ITS?
    - DORA technical standards list
    - People say the real detail of DORA is in extra rulebooks. Which are they?
  nearMisses:
    - What is NIS2 Regulation 2024/2690?
  answer: DORA's regulatory and implementing technical standards are binding EU acts that add detail. They include Regulations 2024/1774 on ICT risk management, 2024/1772 on incident classification, 2025/301 on reporting deadlines and 2024/2956 on the register of information.
  steps:
    - Read each DORA article together with its standard.
  clauses: ["dora:Art. 15", "dora:Art. 20"]
  practice: true
supervisor-evidence:
  demand: 2
  questions:
    - What evidence do supervisors ask for under DORA?
    - DORA audit documents checklist
    - The regulator is coming to look at our IT resilience. What should we have ready?
  nearMisses:
    - What do banks ask their suppliers for under DORA?
  answer: DORA supervisors usually ask for the ICT risk framework and its latest review, board minutes, the list of critical functions, asset inventories, incident records, test results, the register of information, key contracts and exit plans.
  steps:
    - Trace one critical function through all these records as a rehearsal.
  practice: true
critical-function:
  demand: 1
  questions:
    - What is a critical or important function under DORA?
    - CIF definition DORA
    - How do we decide which parts of our finance business matter enough for the stricter IT rules?
  nearMisses:
    - What is a critical ICT third-party provider?
  answer: A function is critical or important under DORA if its disruption would materially harm the entity's financial performance, the soundness or continuity of its services, or its compliance with its licence and financial law. The financial entity makes that assessment.
  steps:
    - Assess every business function and record the reasons.
  clauses: ["dora:Art. 3", "dora:Art. 8"]
ict-service:
  demand: 1
  questions:
    - What counts as an ICT service under DORA?
    - DORA ICT services definition
    - Which of the things our bank buys, such as cloud tools or data feeds, count as technology services?
  nearMisses:
    - What is a managed service under NIS2?
  answer: ICT services under DORA are digital and data services supplied through ICT systems on a continuing basis, including hardware as a service but not analogue telephony. Cloud, SaaS, data feeds and IT support typically qualify, whether or not they are outsourcing.
  steps:
    - Screen your full supplier list against the definition.
  clauses: ["dora:Art. 3"]
  practice: true
resilience-meaning:
  demand: 3
  questions:
    - What does digital operational resilience mean in DORA?
    - digital operational resilience definition
    - How is being digitally resilient different from just having good IT security at a bank?
  nearMisses:
    - What goes in a digital operational resilience strategy?
  answer: Digital operational resilience under DORA is a financial entity's ability to keep its services reliable and sound, including throughout ICT disruption. It covers withstanding and recovering from failures as well as preventing them, including at suppliers.
  steps:
    - Ask how each critical service would continue if its main system failed.
  clauses: ["dora:Art. 3"]
board-duties:
  demand: 1
  questions:
    - What must the board do under DORA?
    - DORA management body responsibilities
    - Who at the top of our finance firm answers for IT risk, and what must they sign off?
  nearMisses:
    - What must the board do under NIS2?
  answer: Under DORA the management body has ultimate responsibility for ICT risk. It sets roles, risk tolerance and budget, and approves and oversees the resilience strategy, continuity and recovery plans, ICT audit plans and the policy on ICT providers.
  steps:
    - Put each approval in the board calendar and minute it.
  clauses: ["dora:Art. 5"]
board-training:
  demand: 2
  leads: 'yes'
  questions:
    - Does DORA require ICT training for board members?
    - DORA board training mandatory?
    - Do our bank's directors have to keep learning about technology risk?
  opposites:
    - Can directors leave ICT knowledge to the IT team under DORA?
  nearMisses:
    - Does DORA require training for all staff?
  answer: DORA requires members of the management body to keep enough current knowledge and skill to understand ICT risk, including through regular, specific training.
  steps:
    - Schedule board training and record attendance.
  clauses: ["dora:Art. 5"]
staff-training:
  demand: 2
  leads: 'yes'
  questions:
    - Does DORA require security awareness training for all staff?
    - DORA employee training compulsory?
    - Must even the non-technical people at our bank take a cyber course?
  opposites:
    - Can DORA training be limited to the IT team?
  nearMisses:
    - Must suppliers join our DORA training?
  answer: DORA makes ICT security awareness and resilience training compulsory for all employees and senior managers, at a level that suits their roles. ICT providers are included where appropriate.
  steps:
    - Add the modules to your training scheme and track completion.
  clauses: ["dora:Art. 13"]
risk-framework:
  demand: 1
  questions:
    - What must a DORA ICT risk management framework contain?
    - ICT risk management framework requirements
    - What set of IT risk documents does the EU expect a finance firm to keep?
  nearMisses:
    - What is the NIST Risk Management Framework?
  answer: A DORA ICT risk management framework is the documented set of strategies, policies, procedures and tools that protects your information and ICT assets. It includes a resilience strategy and covers identification, protection, detection, response, recovery, learning and communication.
  steps:
    - Map your documents to Articles 5 to 14 and Regulation 2024/1774.
  clauses: ["dora:Art. 6"]
framework-review:
  demand: 2
  questions:
    - How often must the ICT risk framework be reviewed under DORA?
    - DORA framework review frequency
    - We wrote our bank's IT risk rules last year. When must we look at them again?
  nearMisses:
    - How often must systems be tested under DORA?
  answer: DORA requires the ICT risk management framework to be reviewed at least yearly, after major incidents and following supervisory, test or audit findings. Microenterprises and entities under the simplified framework may review it periodically instead of yearly.
  steps:
    - Keep a review report ready for your supervisor.
  clauses: ["dora:Art. 6", "dora:Art. 16"]
strategy:
  demand: 3
  questions:
    - What goes in a DORA digital operational resilience strategy?
    - DOR strategy content
    - Our bank's board must approve a plan for IT resilience. What should it set out?
  nearMisses:
    - What goes in an exit strategy?
  answer: A DORA resilience strategy explains how the ICT risk framework supports the business. It sets risk tolerance, security objectives and metrics, the reference architecture, detection and protection mechanisms, testing and incident communication.
  steps:
    - Have the management body approve it.
  clauses: ["dora:Art. 6"]
ciso:
  demand: 2
  questions:
    - Does DORA require a CISO or an ICT risk officer?
    - DORA independent control function
    - Can our head of IT also be the person who checks the bank's IT risk?
  nearMisses:
    - Does NIS2 require a CISO?
  answer: DORA prescribes no CISO title, but ICT risk oversight must go to a suitably independent control function, except in microenterprises and under the simplified framework. Risk management, control and internal audit must be kept apart, so the head of IT should not oversee their own work.
  steps:
    - Name the control function and document its reporting line.
  clauses: ["dora:Art. 6", "dora:Art. 16"]
internal-audit:
  demand: 2
  questions:
    - How often does DORA require an ICT internal audit?
    - DORA internal audit requirement
    - Who has to audit our finance firm's IT risk arrangements, and how regularly?
  nearMisses:
    - How often must ICT providers be audited?
  answer: DORA's full regime requires regular internal audits of the ICT risk framework by independent auditors with ICT expertise, at a frequency that matches the risk; it sets no fixed interval. Microenterprises are exempt, and critical findings need formal follow-up.
  steps:
    - Have the board approve a risk-based ICT audit plan.
  clauses: ["dora:Art. 6"]
asset-inventory:
  demand: 2
  leads: 'yes'
  questions:
    - Does DORA require an ICT asset inventory?
    - DORA asset mapping required?
    - Must our bank list its systems and show which business activities rely on them?
  opposites:
    - Can we meet DORA without listing our ICT assets?
  nearMisses:
    - What is the DORA register of information?
  answer: DORA's full regime requires you to identify, classify and document ICT-supported functions, the assets behind them and their dependencies. Review the classification at least yearly, and update inventories periodically and at each major change.
  steps:
    - Link every asset to an owner, a function and a supplier.
  clauses: ["dora:Art. 8"]
legacy:
  demand: 3
  questions:
    - What does DORA require for legacy systems?
    - DORA end-of-life systems risk assessment
    - Our bank still runs software that its maker no longer supports. What must we do about it?
  nearMisses:
    - How quickly must we patch under DORA?
  answer: DORA does not ban legacy systems, but you must assess their risk at least yearly, and before and after connecting technologies, applications or systems. Microenterprises and entities under the simplified framework are spared this assessment.
  steps:
    - List legacy systems with their safeguards and replacement dates.
  clauses: ["dora:Art. 8", "dora:Art. 16"]
mfa:
  demand: 2
  questions:
    - What does DORA require for authentication and access control?
    - DORA MFA requirement
    - Where do staff at our finance firm need a second login step under the IT resilience rules?
  nearMisses:
    - What is strong customer authentication under PSD2?
  answer: DORA requires strong authentication and access limited to what each person's approved work needs. Its technical standard expects strong authentication for remote access, privileged access, and assets that support critical or important functions or are publicly accessible.
  steps:
    - Check multi-factor coverage and review access rights.
  clauses: ["dora:Art. 9"]
  practice: true
encryption:
  demand: 3
  questions:
    - What does DORA require for encryption?
    - DORA encryption at rest in transit in use
    - How must a finance firm protect stored and travelling data under the EU resilience rules?
  nearMisses:
    - Does NIS2 require encryption?
  answer: DORA requires data to be protected at rest, in use and in transit, and cryptographic keys to be safeguarded. Its technical standard calls for an encryption policy based on data classification and risk, without naming algorithms.
  steps:
    - Document encryption rules and the key life cycle.
  clauses: ["dora:Art. 9"]
  practice: true
change-management:
  demand: 3
  questions:
    - What does DORA require for change and patch management?
    - DORA ICT change control
    - What has to happen before our bank's developers put an update live?
  nearMisses:
    - How often does DORA require vulnerability scans?
  answer: DORA requires every ICT change to be recorded, tested, assessed, approved, implemented and verified in a controlled way, and requires documented patching policies. Except in microenterprises, each major change also needs a risk assessment.
  steps:
    - Keep test and approval evidence with each change.
  clauses: ["dora:Art. 9", "dora:Art. 8"]
detection:
  demand: 3
  questions:
    - What does DORA require for monitoring and detection?
    - DORA SIEM SOC requirement
    - How is our finance firm expected to notice when something odd happens on its systems?
  nearMisses:
    - How must we monitor ICT providers under DORA?
  answer: DORA requires layered, regularly tested mechanisms that quickly detect anomalies and incidents and alert responders automatically. It names no product, but enough resources must go into monitoring user activity and attacks.
  steps:
    - Set alert thresholds and test that they reach someone.
  clauses: ["dora:Art. 10"]
continuity-plan:
  demand: 2
  leads: 'yes'
  questions:
    - Does DORA require an ICT business continuity plan?
    - DORA disaster recovery plan mandatory?
    - Must our bank write down how it keeps going when its computers fail?
  opposites:
    - Can a financial entity meet DORA without continuity plans?
  nearMisses:
    - How often must continuity plans be tested?
  answer: DORA requires an ICT business continuity policy with response and recovery plans that give priority to critical or important functions. A crisis management function is needed too, except in microenterprises and under the simplified framework.
  steps:
    - Have the board approve the policy and plans.
  clauses: ["dora:Art. 11", "dora:Art. 16"]
continuity-testing:
  demand: 2
  questions:
    - How often must continuity plans be tested under DORA?
    - DORA BCP DR test frequency
    - How regularly must our bank rehearse switching to its backup systems?
  nearMisses:
    - How often is threat-led penetration testing required?
  answer: DORA requires ICT continuity and recovery plans to be tested at least yearly and after substantive changes to systems behind critical or important functions. Except in microenterprises, tests must include cyber attacks and switchover to redundant capacity. For entities under the simplified framework, DORA itself says only to test regularly.
  steps:
    - Schedule the test and record results and fixes.
  clauses: ["dora:Art. 11", "dora:Art. 16"]
bia:
  demand: 3
  leads: 'yes'
  questions:
    - Does DORA require a business impact analysis?
    - DORA BIA mandatory?
    - Must our bank work out how much a serious outage would hurt each activity?
  opposites:
    - Can we write DORA continuity plans without an impact analysis?
  nearMisses:
    - Does the GDPR require an impact assessment?
  answer: DORA's full regime requires a business impact analysis of severe disruptions, covering functions, supporting processes, information assets and third-party dependencies. Its results must drive the redundancy of critical components.
  steps:
    - Use the analysis to set recovery objectives.
  clauses: ["dora:Art. 11"]
rto:
  demand: 2
  leads: 'no'
  questions:
    - Does DORA set one fixed recovery time for all financial entities?
    - DORA two-hour RTO mandatory for everyone?
    - I heard every finance firm must be back online within two hours. Is that what DORA says?
  opposites:
    - Does DORA let us set our own recovery time objectives?
  nearMisses:
    - How much downtime makes an incident major?
  answer: "DORA fixes no general recovery time: you set recovery time and recovery point objectives for each function by its criticality and market impact. Certain market infrastructures have two-hour limits under separate rules."
  steps:
    - Justify each objective and prove it by testing.
  clauses: ["dora:Art. 12"]
  practice: true
backups:
  demand: 2
  questions:
    - What does DORA require for backups?
    - DORA backup restore segregation
    - How should our finance firm keep and check spare copies of its data?
  nearMisses:
    - What does NIS2 require for backups?
  answer: DORA requires a documented backup scope and frequency based on the data's criticality or confidentiality, with periodic restore tests. When restoring on your own systems, use ones physically and logically separate from the source.
  steps:
    - Test a restore and check the data's integrity.
  clauses: ["dora:Art. 12"]
second-site:
  demand: 3
  questions:
    - Does DORA require a second data centre?
    - DORA redundancy secondary site
    - Must our finance firm keep duplicate systems somewhere else?
  nearMisses:
    - Does DORA require two cloud providers?
  answer: DORA's full regime requires adequate redundant ICT capacity, except that microenterprises need only assess the need. It expressly requires a geographically distant secondary site of central securities depositories.
  steps:
    - Match redundancy to your recovery objectives and check sector rules.
  clauses: ["dora:Art. 12"]
crisis-comms:
  demand: 3
  questions:
    - What does DORA require for crisis communication?
    - DORA communication plan spokesperson
    - Who should speak for our bank in a big IT failure, and what must be prepared?
  nearMisses:
    - When must a major incident be reported to the supervisor?
  answer: DORA requires crisis communication plans for disclosing major incidents or vulnerabilities to clients, counterparties and, where appropriate, the public. At least one person must be in charge of incident communication and act as media contact.
  steps:
    - Name that person and a deputy, and draft holding statements.
  clauses: ["dora:Art. 14"]
reporting-deadlines:
  demand: 1
  questions:
    - What are the DORA incident reporting deadlines?
    - DORA 4 hours 24 hours 72 hours
    - Our bank has had a serious IT failure. How fast must we tell the regulator?
  nearMisses:
    - What are the NIS2 reporting deadlines?
  answer: Under DORA's technical standards, notify a major incident within 4 hours of classifying it and no later than 24 hours after becoming aware. The intermediate report follows within 72 hours of that notification, and the final report within one month of the latest intermediate report.
  steps:
    - Record the times of awareness and classification, and file the initial notification.
  clauses: ["dora:Art. 19"]
  practice: true
  unconfirmed: true
major-incident:
  demand: 1
  questions:
    - What is a major ICT incident under DORA?
    - DORA major incident definition
    - How do we tell whether an IT problem at our finance firm is big enough to report?
  nearMisses:
    - What is a significant incident under NIS2?
  answer: A major incident under DORA has a high adverse impact on systems behind critical or important functions. Under the technical standard, it must affect critical services and either involve successful malicious access that may cause data loss or meet at least two other thresholds.
  steps:
    - Build the test from Regulation 2024/1772 into incident triage.
  clauses: ["dora:Art. 3", "dora:Art. 18"]
  practice: true
  unconfirmed: true
incident-thresholds:
  demand: 2
  questions:
    - What are the DORA incident classification criteria and thresholds?
    - DORA materiality thresholds clients downtime cost
    - How many customers or hours of outage count when our bank grades an IT incident?
  nearMisses:
    - What are the NIS2 thresholds for cloud outages?
  answer: DORA classifies incidents by clients and transactions affected, duration, geographical spread, data losses, criticality and cost. Thresholds in its technical standard include over 10% of a service's clients or 100,000 clients, 24 hours' duration, two hours' critical downtime, impact in two Member States and EUR 100,000.
  steps:
    - Check the full list in Regulation 2024/1772.
  clauses: ["dora:Art. 18"]
  practice: true
  unconfirmed: true
report-to-whom:
  demand: 2
  questions:
    - Who receives major incident reports under DORA?
    - DORA incident report which authority
    - Our payments firm has a serious outage. Which regulator gets the report?
  nearMisses:
    - Who receives NIS2 incident reports?
  answer: Major DORA incidents go to the financial entity's competent authority, which passes them to other bodies. Significant banks report through their national supervisor, and a Member State may also require a copy for its CSIRT.
  steps:
    - Arrange access to your supervisor's portal in advance.
  clauses: ["dora:Art. 19"]
record-all:
  demand: 2
  leads: 'no'
  questions:
    - Must every ICT incident be reported to the supervisor under DORA?
    - DORA minor incidents reportable?
    - A small glitch at our bank was fixed in minutes and affected nobody. Must we tell the regulator?
  opposites:
    - Is it enough under DORA to record minor incidents internally?
  nearMisses:
    - Must cyber threats be reported under DORA?
  answer: DORA requires only major incidents to be reported, but every ICT incident and significant cyber threat must be recorded, and root causes dealt with. Recurring incidents with the same cause can together count as major under the technical standard.
  steps:
    - Log the incident with its classification and cause.
  clauses: ["dora:Art. 17", "dora:Art. 19"]
  practice: true
threats-voluntary:
  demand: 3
  leads: 'no'
  questions:
    - Must significant cyber threats be reported to the supervisor under DORA?
    - DORA cyber threat notification mandatory?
    - We learned that criminals plan to target our bank, but nothing has happened. Does DORA make us tell the regulator?
  opposites:
    - Is notifying cyber threats voluntary under DORA?
  nearMisses:
    - Must major incidents be reported?
  answer: Notifying a significant cyber threat to the supervisor is voluntary under DORA. You must record it and, where applicable, tell exposed clients how to protect themselves.
  steps:
    - Record the threat and decide whether to notify.
  clauses: ["dora:Art. 19", "dora:Art. 17"]
tell-clients:
  demand: 2
  questions:
    - When must clients be told about an incident under DORA?
    - DORA client notification
    - Our bank's outage has held up people's payments. What must we tell them?
  nearMisses:
    - When must the supervisor be told?
  answer: DORA requires you to tell clients without undue delay when a major ICT incident affects their financial interests, and to explain what you have done to limit the effects.
  steps:
    - Send the notice through a channel that still works.
  clauses: ["dora:Art. 19"]
weekends:
  demand: 3
  questions:
    - Do DORA reporting deadlines run over weekends?
    - DORA incident report bank holiday extension
    - Our finance firm's outage report falls due on Sunday. Can it wait until Monday?
  nearMisses:
    - Do NIS2 deadlines run over weekends?
  answer: Under DORA's technical standard, a report due on a weekend or bank holiday may generally wait until noon on the next working day. That relief excludes the initial and intermediate reports of banks, central counterparties, trading venues and NIS2 essential or important entities.
  steps:
    - Confirm with your supervisor that the relief applies to you.
  practice: true
  unconfirmed: true
outsource-reporting:
  demand: 3
  leads: 'yes'
  questions:
    - Can incident reporting be outsourced under DORA?
    - DORA delegate reporting to provider allowed?
    - May an outside firm file our bank's outage reports for us?
  opposites:
    - Must we file every DORA incident report ourselves?
  nearMisses:
    - Can we outsource the ICT internal audit under DORA?
  answer: DORA lets a financial entity outsource incident reporting to a service provider, but the entity stays fully responsible for the reports and deadlines.
  steps:
    - Tell your supervisor about the arrangement beforehand.
  clauses: ["dora:Art. 19"]
payment-incidents:
  demand: 3
  questions:
    - How does DORA treat payment-related incidents?
    - DORA vs PSD2 incident reporting
    - A manual mistake, not a computer fault, disrupted our payment service. Which reporting rules apply?
  nearMisses:
    - Does PCI DSS require incident reporting?
  answer: Banks, payment and e-money institutions and account information providers apply DORA's incident rules to operational or security incidents in payments, whether or not ICT caused them. For them this replaced PSD2 major incident reporting.
  steps:
    - Use one classification procedure for ICT and payment incidents.
  clauses: ["dora:Art. 23"]
  practice: true
post-incident:
  demand: 3
  questions:
    - What review does DORA require after a major incident?
    - DORA post-incident review lessons learned
    - Our bank's big outage is over. What must we look back on internally?
  nearMisses:
    - When is the DORA final report due?
  answer: DORA requires a review after any major incident that disrupts core activities, covering causes, speed of response, forensics, escalation and communication. Lessons feed the risk assessment, and senior ICT staff report them to the management body at least yearly.
  steps:
    - Hold the review and track each improvement.
  clauses: ["dora:Art. 13"]
supplier-notice-time:
  demand: 2
  questions:
    - How quickly must an ICT provider tell its financial client about an incident under DORA?
    - DORA vendor incident notification time
    - A bank wants us to report outages to it within two hours. Where does that number come from?
  nearMisses:
    - How quickly must a bank report to its supervisor?
  answer: DORA sets no fixed number of hours for an ICT provider to alert its client; the contract does. Financial entities usually ask for notice within a few hours so that they can meet their own reporting deadlines.
  steps:
    - Agree a trigger and time that you can meet at night and at weekends.
  clauses: ["dora:Art. 30"]
  practice: true
annual-testing:
  demand: 1
  questions:
    - How often must systems be tested under DORA?
    - DORA resilience testing frequency
    - How regularly must our finance firm check that its key systems stand up to trouble?
  nearMisses:
    - How often is TLPT required?
  answer: DORA requires appropriate tests at least yearly on all ICT systems and applications behind critical or important functions, within a risk-based testing programme. Microenterprises instead plan tests by weighing risk against resources.
  steps:
    - Keep a test calendar covering every critical system.
  clauses: ["dora:Art. 24", "dora:Art. 25"]
test-types:
  demand: 2
  questions:
    - Which kinds of test does DORA expect?
    - DORA annual penetration test or other tests
    - Is a yearly hacking test what the EU rules want from our finance firm, or are there other options?
  nearMisses:
    - What is threat-led penetration testing?
  answer: DORA expects a mix of tests chosen by risk, such as vulnerability scans, open source analysis, network and physical security assessments, code reviews, and scenario, performance, end-to-end and penetration tests. It does not prescribe a yearly penetration test of every system.
  steps:
    - Record why each test suits each system.
  clauses: ["dora:Art. 25", "dora:Art. 24"]
scans:
  demand: 3
  questions:
    - How often does DORA require vulnerability scans?
    - DORA weekly vulnerability scanning
    - How regularly must our bank run automatic checks for security holes?
  nearMisses:
    - How often does PCI DSS require scans?
  answer: DORA's technical standard on ICT risk management, Regulation 2024/1774, calls for automated vulnerability scans at least weekly on assets behind critical or important functions. Other assets are scanned according to risk.
  steps:
    - Compare scan coverage with your list of critical assets.
  practice: true
  unconfirmed: true
internal-testers:
  demand: 3
  leads: 'yes'
  questions:
    - Can our own staff carry out routine DORA resilience tests?
    - internal testers allowed for DORA annual testing?
    - May our bank's in-house security team run the ordinary yearly tests?
  opposites:
    - Must all DORA tests be done by an outside firm?
  nearMisses:
    - Can internal testers perform TLPT?
  answer: Routine DORA tests may be run by internal or external testers, provided they are independent. Internal testers need enough resources and no conflict of interest.
  steps:
    - Do not let people test systems that they build or run.
  clauses: ["dora:Art. 24"]
tlpt:
  demand: 1
  questions:
    - What is threat-led penetration testing under DORA?
    - TLPT meaning vs normal pentest
    - The regulator mentioned a realistic mock attack on our bank. What is that?
  nearMisses:
    - Who has to undergo TLPT?
  answer: Threat-led penetration testing under DORA is a controlled red team exercise that imitates real attackers, guided by threat intelligence. Unlike an ordinary penetration test, it targets live systems behind critical or important functions, with the scope validated by the authority.
  steps:
    - Ask your authority whether you have been identified for it.
  clauses: ["dora:Art. 26", "dora:Art. 3"]
tlpt-everyone:
  demand: 1
  leads: 'no'
  questions:
    - Must every financial entity undergo TLPT under DORA?
    - TLPT mandatory for all firms?
    - Does every small finance firm have to pay for a full mock attack?
  opposites:
    - Is TLPT limited to firms that the authority picks?
  nearMisses:
    - Must every financial entity test its systems?
  answer: DORA requires threat-led penetration testing only of entities that their authority identifies, by impact, financial stability concerns and ICT risk. Microenterprises and entities under the simplified framework are exempt.
  steps:
    - Keep up ordinary resilience testing whether or not you are picked.
  clauses: ["dora:Art. 26"]
tlpt-frequency:
  demand: 2
  questions:
    - How often is TLPT required under DORA?
    - TLPT every three years
    - Our bank has just finished its supervised mock attack. When is the next one due?
  nearMisses:
    - How often are ordinary resilience tests required?
  answer: Entities identified under DORA must undergo threat-led penetration testing at least every three years. The authority may raise or lower that frequency according to risk.
  steps:
    - Agree the timetable with your authority.
  clauses: ["dora:Art. 26"]
tlpt-testers:
  demand: 3
  questions:
    - Who may carry out TLPT under DORA?
    - TLPT tester requirements internal or external
    - What sort of team can we use for our bank's supervised mock attack?
  nearMisses:
    - Who may carry out routine DORA tests?
  answer: DORA TLPT testers must be reputable, expert, certified or bound by a code of conduct, and insured. Internal testers need the authority's approval and external threat intelligence, with external testers for every third test; significant banks must always use external testers.
  steps:
    - Collect credentials and proof of insurance before contracting.
  clauses: ["dora:Art. 27", "dora:Art. 26"]
tiber:
  demand: 3
  questions:
    - How does TIBER-EU relate to DORA?
    - TIBER-EU vs TLPT
    - We did the central bank's red team exercise before. How does it fit the new testing law?
  nearMisses:
    - What is the difference between TLPT and a penetration test?
  answer: TIBER-EU is the European Central Bank's framework for intelligence-led red team tests, and DORA's TLPT standard was developed in line with it. DORA supplies the legal duty and TIBER-EU the practical method.
  steps:
    - Ask your authority how earlier tests affect your timetable.
  clauses: ["dora:Art. 26"]
  practice: true
tlpt-suppliers:
  demand: 3
  questions:
    - When must ICT providers take part in a client's TLPT under DORA?
    - pooled TLPT cloud provider participation
    - A bank wants to include our platform in its mock attack. Where do we stand?
  nearMisses:
    - Must suppliers allow audits under DORA?
  answer: Providers supporting critical or important functions must agree by contract to take part in a client's DORA TLPT. Where that could harm customers outside DORA or their data, the parties may agree in writing on a pooled test for several financial entities.
  steps:
    - Agree safeguards and costs before the test.
  clauses: ["dora:Art. 30", "dora:Art. 26"]
vendors:
  demand: 1
  questions:
    - Does DORA apply to SaaS and other ICT vendors?
    - DORA obligations for software suppliers
    - We sell software to European banks. What does their IT resilience law mean for us?
  nearMisses:
    - Does NIS2 apply to SaaS companies?
  answer: DORA reaches most ICT vendors only through the contract terms and checks that their financial clients must impose. Only providers designated as critical by the European Supervisory Authorities are overseen directly.
  steps:
    - Ask each client whether you support a critical or important function.
  clauses: ["dora:Art. 30", "dora:Art. 28", "dora:Art. 31"]
vendor-pack:
  demand: 2
  questions:
    - What should a vendor prepare for DORA due diligence?
    - DORA supplier questionnaire evidence
    - A bank has sent our start-up a huge resilience form. What will it want from us?
  nearMisses:
    - What do supervisors ask financial entities for?
  answer: For DORA checks, financial clients usually want your legal identifier, service and data locations, subcontractor list, security reports, continuity test results, incident process and exit support. A standard DORA contract addendum saves time.
  steps:
    - Assemble one pack and keep it current.
  practice: true
register:
  demand: 1
  questions:
    - What is the DORA register of information?
    - RoI DORA meaning
    - The regulator wants a list of our bank's technology contracts. What is that list?
  nearMisses:
    - What is a record of processing activities?
  answer: The DORA register of information records all of a financial entity's contracts for ICT services, marking those that support critical or important functions. It follows standard EU templates and must be available to the supervisor.
  steps:
    - Gather contracts, provider identifiers and supported functions in the official templates.
  clauses: ["dora:Art. 28"]
register-all:
  demand: 2
  leads: 'yes'
  questions:
    - Must non-critical ICT contracts go in the DORA register?
    - register of information includes all ICT providers?
    - Does even a minor software subscription belong on our bank's list of technology contracts?
  opposites:
    - Can the DORA register be limited to critical providers?
  nearMisses:
    - Must every subcontractor go in the register?
  answer: The DORA register of information covers every contract for ICT services from a third-party provider, critical or not. Those supporting critical or important functions need more detail.
  steps:
    - Reconcile the register with purchasing and card spending.
  clauses: ["dora:Art. 28"]
register-deadline:
  demand: 2
  questions:
    - When must the DORA register of information be submitted?
    - RoI annual submission deadline
    - How often does our finance firm send its technology contract list to the regulator?
  nearMisses:
    - When must a major incident be reported?
  answer: DORA requires reporting on ICT contracts at least yearly, and the full register on request. Supervisors collect the register each year, usually in the first quarter, on dates that each sets.
  steps:
    - Confirm your supervisor's date and file format, and validate the file early.
  clauses: ["dora:Art. 28"]
  practice: true
  unconfirmed: true
lei:
  demand: 3
  questions:
    - Does an ICT provider need an LEI for DORA?
    - LEI or EUID register of information
    - A bank is asking for our company's legal identifier code. Why, and which one?
  nearMisses:
    - Does an ICT provider need a DORA certificate?
  answer: The DORA register templates identify ICT providers that are legal persons by a legal entity identifier (LEI) or, for EU companies, a European unique identifier (EUID). Companies outside the EU need an LEI.
  steps:
    - Give the client a valid identifier and keep it renewed.
  practice: true
  unconfirmed: true
contract-terms:
  demand: 1
  questions:
    - Which contract terms does DORA require for ICT services?
    - DORA Article 30 mandatory clauses
    - What has to be written into every technology contract that our bank signs?
  nearMisses:
    - What must a GDPR processor contract contain?
  answer: Every ICT contract under DORA must be in writing and cover the services, locations, data protection, return of data, service levels, incident assistance, cooperation with authorities, termination and participation in training. Critical or important functions need further terms.
  steps:
    - Check each contract against Article 30(2).
  clauses: ["dora:Art. 30"]
critical-contract-terms:
  demand: 1
  questions:
    - Which extra clauses does DORA require for critical or important functions?
    - DORA Article 30(3) enhanced terms
    - This supplier runs our core banking system. What more must its contract say than the others?
  nearMisses:
    - Which terms does every ICT contract need?
  answer: DORA contracts for critical or important functions add measurable service targets, notice and reporting duties, tested contingency plans, security measures, participation in TLPT, unrestricted audit rights and a transition period on exit.
  steps:
    - Amend these contracts first.
  clauses: ["dora:Art. 30"]
existing-contracts:
  demand: 2
  leads: 'yes'
  questions:
    - Does DORA apply to contracts signed before January 2025?
    - existing ICT contracts subject to DORA?
    - Our bank's hosting deal dates from 2020. Must it meet the new rules too?
  opposites:
    - Are old ICT contracts exempt from DORA?
  nearMisses:
    - When did DORA enter into force?
  answer: DORA's contract requirements have applied to existing as well as new ICT contracts since 17 January 2025, with no exemption for older ones.
  steps:
    - Amend non-compliant contracts, starting with critical functions.
  clauses: ["dora:Art. 30", "dora:Art. 64"]
addendum:
  demand: 2
  questions:
    - Do we have to sign a customer's DORA addendum?
    - DORA addendum negotiable
    - A bank sent us twenty pages of new resilience terms. How much can we push back?
  nearMisses:
    - Do we have to sign a data processing agreement?
  answer: DORA does not force a vendor to sign a particular addendum, but the financial client must have the Article 30 terms to use the service lawfully. Wording, prices and extras are negotiable, and the stricter terms are required only for critical or important functions.
  steps:
    - Ask how the service is classified and compare the draft with Article 30.
  clauses: ["dora:Art. 30"]
  practice: true
supplier-refuses:
  demand: 3
  questions:
    - What if a provider refuses DORA contract terms?
    - vendor will not sign DORA clauses
    - A software company will not change its standard terms for our bank. What can we do?
  nearMisses:
    - Can a vendor negotiate a DORA addendum?
  answer: A provider's refusal does not excuse a financial entity from DORA's mandatory contract terms. Ask for its financial services addendum, escalate, record the gap and interim safeguards, and plan a replacement if the terms cannot be agreed.
  steps:
    - Report unresolved critical contracts to the board.
  clauses: ["dora:Art. 30"]
  practice: true
audit-rights:
  demand: 2
  questions:
    - What audit rights does DORA require over ICT providers?
    - DORA right to audit on-site
    - A bank insists on being able to inspect our offices. When is it obliged to ask for that?
  nearMisses:
    - Does DORA require internal audits?
  answer: For critical or important functions, DORA contracts must give the financial entity, its appointee and the authority unrestricted rights of access, inspection and audit. Alternative assurance may be agreed where other clients' rights are affected, and a microenterprise may agree to delegate its rights to an independent party that the provider appoints.
  steps:
    - Agree audit procedures that do not limit the right itself.
  clauses: ["dora:Art. 30"]
rely-on-reports:
  demand: 3
  leads: 'no'
  questions:
    - Can a SOC 2 report replace DORA audit rights for a critical function?
    - ISO certificate instead of DORA audit clause for critical service?
    - Our bank's core supplier offers its yearly audit report in place of any right to inspect. Is that enough?
  opposites:
    - Must we keep audit rights over a critical service even if the provider is certified?
  nearMisses:
    - Is SOC 2 enough for a financial entity's own DORA compliance?
  answer: DORA requires contractual audit rights for critical or important functions whatever reports the provider holds. Its technical standard lets you use certificates, audit reports and pooled audits, but not rely on certificates and reports alone over time.
  steps:
    - Keep the audit clause and check each report's scope.
  clauses: ["dora:Art. 30"]
  practice: true
due-diligence:
  demand: 2
  questions:
    - What due diligence does DORA require before signing with an ICT provider?
    - DORA pre-contract assessment
    - Our bank wants to buy a new cloud tool. What must we check first?
  nearMisses:
    - What must the contract itself contain?
  answer: Before signing, DORA requires you to assess whether the service supports a critical or important function, supervisory conditions, risks including concentration, the provider's suitability and conflicts of interest. The provider must meet appropriate information security standards.
  steps:
    - Make the assessment a required step in purchasing.
  clauses: ["dora:Art. 28"]
notify-contract:
  demand: 3
  leads: 'yes'
  questions:
    - Must we tell the supervisor about a planned ICT contract for a critical function under DORA?
    - DORA prior notification of critical outsourcing required?
    - Our bank plans to move its core system to the cloud. Must the regulator hear beforehand?
  opposites:
    - Can a new critical ICT contract wait for the yearly DORA report?
  nearMisses:
    - Must a supplier tell us about new subcontractors?
  answer: DORA requires you to inform the supervisor in good time of any planned ICT contract supporting a critical or important function, and when a function becomes critical or important.
  steps:
    - Check your supervisor's notice period and form.
  clauses: ["dora:Art. 28"]
stay-responsible:
  demand: 2
  leads: 'no'
  questions:
    - Does outsourcing transfer DORA responsibility to the provider?
    - cloud provider makes us DORA compliant?
    - Our payments firm runs entirely on AWS. Does that make resilience their legal problem instead of ours?
  opposites:
    - Do we stay responsible under DORA for outsourced ICT?
  nearMisses:
    - Is AWS overseen under DORA?
  answer: A financial entity remains fully responsible under DORA for ICT services that it buys in, even from a provider under direct EU oversight.
  steps:
    - Document which controls are yours and monitor the provider's.
  clauses: ["dora:Art. 28"]
exit-plan:
  demand: 1
  questions:
    - What exit strategy does DORA require?
    - DORA exit plan requirements
    - How must our bank prepare for leaving a key technology supplier?
  nearMisses:
    - When must we be able to terminate an ICT contract?
  answer: DORA requires exit strategies for ICT services behind critical or important functions. Plans must be documented, sufficiently tested and periodically reviewed, and identify alternatives and how to move services and data without disrupting the business.
  steps:
    - Write a plan for each such service, covering sudden failure too.
  clauses: ["dora:Art. 28"]
termination:
  demand: 3
  questions:
    - Which termination rights does DORA require?
    - DORA Article 28(7) termination grounds
    - In what situations must our bank be able to walk away from a technology contract?
  nearMisses:
    - What must an exit plan contain?
  answer: DORA requires ICT contracts to be terminable for a significant breach of law or contract, changes that threaten performance, proven weaknesses in the provider's ICT risk management, or obstacles to effective supervision.
  steps:
    - Check that each contract has all four grounds.
  clauses: ["dora:Art. 28"]
subcontracting:
  demand: 2
  questions:
    - What does DORA require on subcontracting?
    - DORA fourth parties subcontractor chain
    - Our bank's software supplier relies on other companies. What must we do about them?
  nearMisses:
    - What does the GDPR require for sub-processors?
  answer: DORA contracts must say whether services behind critical or important functions may be subcontracted and on what conditions, and you must assess the chain's risks. The technical standard adds advance notice of material changes, with a chance to object.
  steps:
    - Obtain the list of subcontractors that underpin each critical service.
  clauses: ["dora:Art. 30", "dora:Art. 29"]
  practice: true
multi-cloud:
  demand: 2
  leads: 'no'
  questions:
    - Does DORA require a multi-cloud strategy?
    - DORA two providers mandatory?
    - Our bank runs everything with one cloud company. Does the law force us to add a second?
  opposites:
    - Does DORA allow reliance on a single cloud provider?
  nearMisses:
    - Does DORA require redundant capacity?
  answer: DORA neither makes multiple vendors compulsory nor caps reliance on one. For critical or important functions you must assess concentration risk, weigh alternatives and have a workable exit plan.
  steps:
    - Record why the concentration is acceptable.
  clauses: ["dora:Art. 29", "dora:Art. 28"]
concentration:
  demand: 3
  questions:
    - What is ICT concentration risk under DORA?
    - concentration risk assessment
    - What should our bank weigh before giving yet another key system to the same supplier?
  nearMisses:
    - Does DORA require two cloud providers?
  answer: ICT concentration risk under DORA is dependence on one provider, or connected providers, whose failure could endanger critical or important functions. Before contracting, consider whether the provider is hard to replace or already holds several such contracts, and weigh the alternatives.
  steps:
    - Use the register to spot shared providers and subcontractors.
  clauses: ["dora:Art. 29", "dora:Art. 3"]
data-location:
  demand: 2
  leads: 'no'
  questions:
    - Does DORA require data to be stored in the EU?
    - DORA data residency mandatory?
    - Does the EU's IT resilience law forbid our bank from hosting data in America?
  opposites:
    - Does DORA allow data to be hosted outside the EU?
  nearMisses:
    - Does the GDPR restrict transfers to the US?
  answer: DORA has no data localisation rule. Contracts must state where services are provided and data is processed, with advance notice of changes, and for critical functions you must consider data protection and enforceability outside the EU.
  steps:
    - Record the locations and check GDPR transfer rules.
  clauses: ["dora:Art. 30", "dora:Art. 29"]
intra-group:
  demand: 3
  leads: 'yes'
  questions:
    - Does DORA cover ICT services from our own group?
    - intra-group ICT provider in DORA register?
    - Our parent company runs our bank's IT. Do we need a proper contract and checks for that too?
  opposites:
    - Are intra-group ICT services exempt from DORA?
  nearMisses:
    - Must the DORA register be kept at group level?
  answer: DORA treats a group company that supplies ICT services as an ICT third-party provider, so the contract, register and risk rules apply. Intra-group providers cannot, however, be designated for direct EU oversight.
  steps:
    - Put the arrangement in writing and add it to the register.
  clauses: ["dora:Art. 3", "dora:Art. 28", "dora:Art. 31"]
ctpp:
  demand: 1
  questions:
    - What is a critical ICT third-party provider under DORA?
    - CTPP designation criteria
    - Which technology companies get watched directly by EU finance regulators, and who picks them?
  nearMisses:
    - What is a critical or important function?
  answer: A critical ICT third-party provider is one that the European Supervisory Authorities designate under DORA for its systemic impact, its clients' importance and reliance, and how hard it is to replace. Each gets a Lead Overseer.
  steps:
    - Check your providers against the authorities' published list.
  clauses: ["dora:Art. 31"]
client-says-critical:
  demand: 2
  leads: 'no'
  questions:
    - Does supporting a bank's critical function make us a designated critical provider under DORA?
    - critical vendor automatically CTPP?
    - A bank has labelled our product critical. Does that put us under direct EU supervision?
  opposites:
    - Can we support a critical function without being a designated critical provider?
  nearMisses:
    - Which extra terms apply to critical functions?
  answer: Only the European Supervisory Authorities can designate a critical provider under DORA. A client's decision that you support a critical or important function brings stricter contract terms, not direct oversight.
  steps:
    - Ask the client which function you support and prepare for Article 30(3).
  clauses: ["dora:Art. 31", "dora:Art. 30"]
overseer-powers:
  demand: 3
  questions:
    - What can the Lead Overseer do under DORA?
    - DORA oversight of critical providers powers
    - What can EU finance regulators do to a big cloud company that they watch?
  nearMisses:
    - Who supervises financial entities under DORA?
  answer: DORA's Lead Overseer, one of the EBA, ESMA or EIOPA, can demand information from a critical provider, investigate, inspect and issue recommendations. As a last resort, supervisors can order financial entities to suspend or end their use of it.
  steps:
    - Cover a forced exit in your plans for designated providers.
  clauses: ["dora:Art. 35", "dora:Art. 42", "dora:Art. 31"]
provider-penalty:
  demand: 2
  questions:
    - What penalty can a critical ICT provider face under DORA?
    - DORA 1% daily turnover penalty
    - What does a big cloud firm pay if it will not cooperate with its EU finance overseer?
  nearMisses:
    - What fines can a bank face under DORA?
  answer: A designated critical provider that fails to comply with DORA information requests, investigations, inspections or follow-up reports can be charged up to 1% of its average daily worldwide turnover per day, for at most six months. This does not apply to ordinary vendors, or to declining a recommendation.
  steps:
    - Check whether the provider has been formally designated.
  clauses: ["dora:Art. 35"]
eu-subsidiary:
  demand: 3
  questions:
    - When must a non-EU provider set up an EU subsidiary under DORA?
    - DORA third-country provider EU establishment
    - We are an American software firm serving European banks. In what case would we need a company there?
  nearMisses:
    - Who needs an EU representative under NIS2?
  answer: "DORA requires an EU subsidiary only of a non-EU provider designated as critical: financial entities may use it only if it sets one up within 12 months of designation. Other vendors need none under DORA."
  steps:
    - Check the published list of designated providers.
  clauses: ["dora:Art. 31"]
provider-both-laws:
  demand: 3
  leads: 'yes'
  questions:
    - Can an ICT provider be affected by both DORA and NIS2?
    - cloud provider under NIS2 and DORA together?
    - We host systems for banks and already fall under the general EU cyber directive. Can the finance rules reach us too?
  opposites:
    - Does serving banks take an ICT provider out of NIS2?
  nearMisses:
    - Can a bank be affected by both DORA and the GDPR?
  answer: DORA displaces NIS2 only for financial entities. A cloud or managed service provider can be bound by NIS2 directly while also meeting DORA through client contracts or designation as critical.
  steps:
    - Plan for reports to your own authority and to clients.
  clauses: ["dora:Art. 1", "nis2:Art. 4", "dora:Art. 30"]
incident-help-cost:
  demand: 3
  questions:
    - Can a provider charge for incident assistance under DORA?
    - DORA incident support no additional cost
    - A bank wants our help during outages for nothing. May we bill for it?
  nearMisses:
    - Who pays for DORA oversight?
  answer: DORA contracts must oblige the provider to help with ICT incidents related to its service either at no extra cost or at a cost fixed in advance. Charging is therefore allowed if the price is agreed beforehand.
  steps:
    - Put the rates in the contract.
  clauses: ["dora:Art. 30"]
versus-outsourcing:
  demand: 3
  questions:
    - How does DORA differ from the EBA outsourcing guidelines?
    - DORA vs EBA outsourcing rules
    - Our bank's contracts already met the older outsourcing rules. What does DORA add?
  nearMisses:
    - How does DORA differ from NIS2?
  answer: DORA is binding law covering all ICT services, whether or not they amount to outsourcing, whereas the EBA's 2019 guidelines addressed outsourcing of any kind. DORA adds a standard register and terms such as incident assistance, training and TLPT participation.
  steps:
    - Reassess contracts that you once classed as not outsourcing.
  practice: true
  unconfirmed: true
versus-uk:
  demand: 3
  questions:
    - How does DORA compare with the UK operational resilience rules?
    - DORA vs FCA PRA operational resilience
    - We meet the British regulators' resilience rules. How different is the EU version?
  nearMisses:
    - Does DORA apply to UK companies?
  answer: The UK's FCA and PRA rules centre on important business services and impact tolerances for any disruption, while DORA prescribes detailed ICT controls, reports and contract terms. Mapping and testing can be reused, but meeting one does not satisfy the other.
  steps:
    - Map important business services to DORA's critical or important functions.
  practice: true
third-party-policy:
  demand: 3
  questions:
    - What governance does DORA require for ICT third-party risk?
    - DORA third-party risk strategy and owner
    - Who in our bank should keep an eye on technology suppliers, and under what policy?
  nearMisses:
    - What due diligence is needed before signing?
  answer: DORA requires a third-party risk strategy, a policy on ICT services behind critical or important functions, and a dedicated role or senior manager to monitor providers. Microenterprises and entities under the simplified framework are exempt.
  steps:
    - Name the owner and have the board approve the policy.
  clauses: ["dora:Art. 28", "dora:Art. 5"]
information-sharing:
  demand: 3
  leads: 'no'
  questions:
    - Is threat information sharing mandatory under DORA?
    - DORA Article 45 compulsory?
    - Must our bank swap attack information with other banks?
  opposites:
    - Is the information sharing pillar of DORA voluntary?
  nearMisses:
    - Is incident reporting mandatory under DORA?
  answer: DORA allows but does not require financial entities to share cyber threat intelligence in trusted communities. You must tell your supervisor when you join or leave such an arrangement.
  steps:
    - Record your decision and notify any membership.
  clauses: ["dora:Art. 45"]
penalties-published:
  demand: 3
  leads: 'yes'
  questions:
    - Can DORA penalties be published with the firm's name?
    - DORA naming and shaming possible?
    - If our bank is sanctioned over IT failings, could that appear on the regulator's website?
  opposites:
    - Are DORA penalties always confidential?
  nearMisses:
    - Must we tell clients about a DORA incident?
  answer: Final DORA penalty decisions are published on the authority's website, for at most five years. Publication may be deferred, anonymised or withheld if naming would be disproportionate or endanger market stability or a criminal investigation.
  steps:
    - Raise any grounds for anonymity during the proceedings.
  clauses: ["dora:Art. 54"]
non-ict-supplier:
  demand: 2
  leads: 'no'
  questions:
    - Do DORA's contract requirements cover suppliers of non-ICT services?
    - DORA applies to cleaning or catering vendors?
    - We provide nothing digital to our bank client; does DORA require its addendum from us?
  opposites:
    - Are DORA's contract terms limited to ICT services?
  nearMisses:
    - Does DORA apply to SaaS vendors?
  answer: DORA's contract requirements cover ICT services, meaning ongoing digital and data services provided through ICT systems. A purely non-ICT service such as cleaning or catering is outside them, though the client may seek other security or outsourcing terms.
  steps:
    - Ask the client which ICT service it thinks you provide.
  clauses: ["dora:Art. 3", "dora:Art. 30"]
  practice: true
