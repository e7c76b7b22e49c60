- id: GV.OC-01
  title: Mission as the starting point
  theme: govern
  requirement: >-
    Know what the organisation exists to do, and let that mission steer how cyber risk is managed.
  points:
    - { text: "An Organizational Profile describes your posture in terms of the framework's outcomes: the Current Profile is what you achieve now, the Target Profile what you aim for, and a Community Profile a shared baseline for a sector or use case." }
  elements:
    - label: Security tied to the mission
      wording: Our cybersecurity priorities follow from our mission to [mission].
      cues: [mission, business objectives, strategic goals, vision]
  criticality: medium
  documents: [information-security-policy, scope-statement]
  evidence: [Mission statement, Security strategy that cites it]
  fix: State the mission in the security strategy and name the risks that could block it.
  questions:
    - How do we align security with what the business is for?
    - Why does our mission statement matter to cyber risk?
    - What are Current and Target Profiles?
  keywords: [organizational context, gap analysis]
  related: ["iso-27001:4.1"]

- id: GV.OC-02
  title: Stakeholders and their expectations
  theme: govern
  requirement: >-
    Work out who has a stake in your cybersecurity, inside and outside, and take account of what each needs and expects.
  elements:
    - label: Stakeholders listed
      wording: We identify internal and external stakeholders and their security expectations.
      cues: [stakeholders, interested parties, customer expectations, needs expectations]
  criticality: medium
  documents: [information-security-policy, scope-statement]
  evidence: [Stakeholder register, Records of consultation]
  fix: List each stakeholder group with what it expects of your security.
  questions:
    - Whose expectations should shape our security programme?
    - How do we capture what customers and regulators want from us?
    - Do we need a list of interested parties?
  keywords: [investors, partners]
  related: ["iso-27001:4.2"]

- id: GV.OC-03
  title: Legal and contractual duties
  theme: govern
  requirement: >-
    Know and manage the cybersecurity duties that laws, regulators and contracts place on you, including those on
    privacy and civil liberties.
  elements:
    - label: Obligations tracked
      wording: We keep a register of the legal, regulatory and contractual security and privacy requirements that apply to us.
      cues: [legal regulatory, contractual requirements, applicable laws, compliance obligations]
  criticality: high
  documents: [legal-compliance-procedure, information-security-policy]
  evidence: [Obligations register, Reviews of new laws and contracts]
  fix: Keep a register of obligations, each with an owner.
  questions:
    - How do we keep track of the security laws that apply to us?
    - Where do privacy regulations fit in?
    - Who follows the security promises in our contracts?
  keywords: [legal register, HIPAA, GDPR]
  related: ["iso-27001:A.5.31"]

- id: GV.OC-04
  title: What others rely on you for
  theme: govern
  requirement: >-
    Identify the critical objectives, capabilities and services that outsiders rely on or expect from you, and make them
    known.
  points:
    - { text: "NIST suggests a business impact analysis to find vital operations, and resilience targets such as recovery time objectives." }
  elements:
    - label: Critical services known
      wording: A business impact analysis identifies the services that customers depend on and their recovery objectives.
      cues: [critical services, business impact analysis, recovery time objective, critical functions]
  criticality: high
  documents: [continuity-plan, scope-statement]
  evidence: [Business impact analysis, List of critical services]
  fix: Rank services by the harm their loss would do to others.
  questions:
    - Which of our services can customers not do without?
    - Should we run a business impact analysis?
    - Where do recovery time targets come from?
  keywords: [BIA, RTO]
  related: ["iso-27001:A.5.30"]

- id: GV.OC-05
  title: What you rely on
  theme: govern
  requirement: >-
    Identify the outside outcomes, capabilities and services that your organisation needs in order to operate, and tell
    the people who should know.
  elements:
    - label: Dependencies mapped
      wording: We document our external dependencies and the business functions that each supports.
      cues: [dependencies, depend on, external resources, points of failure]
  criticality: medium
  documents: [continuity-plan, supplier-policy, scope-statement]
  evidence: [Dependency map, List of external failure points]
  fix: Map each critical function to the utilities and providers behind it.
  questions:
    - Which outside services would stop us if they failed?
    - Should we map our reliance on cloud hosting and utilities?
    - How do we find external points of failure?
  keywords: [concentration risk]
  related: ["iso-27001:A.5.19"]

- id: GV.RM-01
  title: Agreed risk management objectives
  theme: govern
  requirement: >-
    Set goals for managing cyber risk and get the organisation's stakeholders to agree to them.
  elements:
    - label: Objectives agreed
      wording: Senior leaders approve measurable cybersecurity objectives every [interval].
      cues: [security objectives, risk management objectives, measurable goals, targets approved]
  criticality: medium
  documents: [risk-management-procedure, objectives-plan]
  evidence: [Approved objectives, Planning minutes]
  fix: Agree a few measurable security goals during annual planning.
  questions:
    - What goals should our security programme have?
    - Who needs to agree on cyber priorities for the year?
    - Should security targets be measurable?
  keywords: [strategic planning, OKR]
  related: ["iso-27001:6.2", "pci-dss:12.1"]

- id: GV.RM-02
  title: Risk appetite and tolerance
  theme: govern
  requirement: >-
    Write down how much cyber risk you are willing to take (appetite) and the measurable limits that follow (tolerance),
    share both and keep them current.
  elements:
    - label: Appetite stated
      wording: The [board] approves statements of risk appetite and tolerance and reviews them every [interval].
      cues: [risk appetite, risk tolerance, acceptable risk, acceptance criteria]
  criticality: high
  documents: [risk-management-procedure]
  evidence: [Approved statements, Thresholds used in the risk register]
  fix: Turn the appetite statement into thresholds that owners can apply.
  questions:
    - How much cyber risk is acceptable?
    - What is the difference between appetite and tolerance?
    - Who decides how much exposure we can live with?
  keywords: [threshold]
  related: ["iso-27001:6.1.2"]

- id: GV.RM-03
  title: Cyber risk within enterprise risk
  theme: govern
  requirement: >-
    Manage cyber risk as part of enterprise risk management, next to financial, operational and other risks.
  elements:
    - label: Part of enterprise risk
      wording: Cybersecurity risks are reported and managed through our enterprise risk management process.
      cues: [enterprise risk, ERM, corporate risk register, risk committee]
  criticality: medium
  documents: [risk-management-procedure]
  evidence: [Enterprise risk register, Escalation criteria]
  fix: Feed the top cyber risks into the corporate register.
  questions:
    - Should cyber risks sit in the corporate risk register?
    - How do we connect security with ERM?
    - When does an IT risk go to the enterprise risk committee?
  keywords: [aggregation]
  related: ["iso-27001:6.1.1"]

- id: GV.RM-04
  title: Direction on responding to risk
  theme: govern
  requirement: >-
    Give clear direction on which responses to risk are suitable, such as when to accept, avoid, reduce or transfer it.
  elements:
    - label: Response options defined
      wording: This procedure sets when a risk may be accepted, avoided, mitigated or transferred.
      cues: [accept avoid, transfer risk, response options, treatment options, cyber insurance]
  criticality: medium
  documents: [risk-management-procedure]
  evidence: [Risk strategy, Insurance decision]
  fix: Set criteria for each response option.
  questions:
    - Should we buy cyber insurance?
    - When is it all right to accept rather than fix a risk?
    - What guidance do managers need on transferring risk?
  keywords: [shared responsibility]
  related: ["iso-27001:6.1.3"]

- id: GV.RM-05
  title: Channels for discussing risk
  theme: govern
  requirement: >-
    Set up channels that carry cyber risk information up and across the organisation, including risks that come from
    suppliers and other third parties.
  elements:
    - label: Reporting lines
      wording: "[Role] reports cyber risks, including supplier risks, to executives every [interval], and departments escalate through [channel]."
      accepted: every 12 months
      cues: [risk reporting, report to board, escalate risks, risk communication]
  criticality: medium
  documents: [risk-management-procedure, communication-plan]
  evidence: [Executive briefings, Communication plan]
  fix: Fix a schedule for briefing leaders and a route for departments to raise risks.
  questions:
    - How should executives be kept informed of cyber risk?
    - How do departments raise security concerns with each other?
    - Who hears about a risk that procurement spots?
  keywords: [board reporting]
  related: ["iso-27001:7.4", "pci-dss:12.8"]

- id: GV.RM-06
  title: One method for rating risk
  theme: govern
  requirement: >-
    Use one agreed, shared method to calculate, record, group and rank cyber risks, so that they can be compared.
  elements:
    - label: Standard method
      wording: All risks are scored, categorised and prioritised with the same method and recorded in the risk register.
      cues: [risk methodology, risk matrix, risk scoring, risk register]
  criticality: high
  documents: [risk-management-procedure]
  evidence: [Risk methodology, Register template]
  fix: Publish one scoring scale and register template.
  questions:
    - How do we score risks consistently across teams?
    - Should risk analysis be quantitative?
    - What template should a risk register use?
  keywords: [FAIR, taxonomy]
  related: ["iso-27001:6.1.2", "pci-dss:12.3"]

- id: GV.RM-07
  title: Positive risks
  theme: govern
  requirement: >-
    Describe strategic opportunities, also called positive risks, and bring them into discussions of cyber risk.
  elements:
    - label: Opportunities considered
      wording: Risk reviews record opportunities as well as threats.
      cues: [opportunities, positive risk, SWOT, upside]
  criticality: low
  documents: [risk-management-procedure]
  evidence: [Opportunities in the register, Review minutes]
  fix: Add opportunities to the risk review agenda.
  questions:
    - Can a risk be a good thing?
    - Should we record opportunities beside threats?
    - Where does a SWOT analysis fit in security planning?
  keywords: [stretch goals]
  related: ["iso-27001:6.1.1"]

- id: GV.RR-01
  title: Leaders answer for cyber risk
  theme: govern
  requirement: >-
    Leaders own cyber risk and answer for it, and they build a culture that is alert to risk, ethical and always
    improving.
  elements:
    - label: Leadership accountable
      wording: Executive leadership is accountable for cybersecurity risk and promotes a security-minded culture.
      cues: [leadership accountable, senior management, board responsible, management commitment, security culture]
  criticality: high
  documents: [information-security-policy, roles-and-responsibilities]
  evidence: [Board or executive charter, Leadership messages]
  fix: Record which executive answers for cyber risk.
  questions:
    - Who is ultimately accountable for cybersecurity?
    - What is the board's role in security?
    - How do executives build a security culture?
  keywords: [tone at the top, CEO]
  related: ["iso-27001:5.1", "pci-dss:12.1"]

- id: GV.RR-02
  title: Roles and authority
  theme: govern
  requirement: >-
    Define who does and decides what in managing cyber risk, make sure that they understand it, and hold them to it.
  elements:
    - label: Roles defined
      wording: Cybersecurity roles, responsibilities and authority are documented and communicated to their holders.
      cues: [roles responsibilities, CISO, RACI, security officer]
  criticality: high
  documents: [roles-and-responsibilities, information-security-policy]
  evidence: [Responsibility matrix, Job descriptions]
  fix: Write security duties into a matrix and job descriptions.
  questions:
    - Who does what in our security programme?
    - Should security duties appear in job descriptions?
    - Do we need a RACI for cyber tasks?
  keywords: [ownership]
  related: ["iso-27001:A.5.2"]

- id: GV.RR-03
  title: Enough resources
  theme: govern
  requirement: >-
    Provide people, money and tools in proportion to the cyber risk strategy and the duties and policies that it
    creates.
  elements:
    - label: Resources allocated
      wording: Management allocates the budget, staff and tools that the cybersecurity strategy needs.
      cues: [budget, resources allocated, staffing, funding]
  criticality: medium
  documents: [information-security-policy, roles-and-responsibilities]
  evidence: [Security budget, Resource reviews]
  fix: Review the budget against the risk strategy each year.
  questions:
    - How much should we spend on security?
    - Is our security team big enough?
    - How do we justify the cyber budget?
  keywords: [headcount, investment]
  related: ["iso-27001:7.1"]

- id: GV.RR-04
  title: Security in HR practices
  theme: govern
  requirement: >-
    Build cybersecurity into how people are screened, hired, onboarded, moved and offboarded.
  elements:
    - label: Security through employment
      wording: Staff are screened before hire, and security steps are part of onboarding, role changes and offboarding.
      cues: [background check, screening, onboarding, offboarding]
  criticality: medium
  documents: [hr-security-policy]
  evidence: [Screening records, Joiner and leaver checklists]
  fix: Add security steps to each HR checklist.
  questions:
    - Should new hires have background checks?
    - What is HR's part in cybersecurity?
    - What security steps belong in onboarding and exit?
  keywords: [vetting, personnel]
  related: ["iso-27001:A.6.1"]

- id: GV.PO-01
  title: Setting cybersecurity policy
  theme: govern
  requirement: >-
    Have a policy for managing cyber risk that fits your context, strategy and priorities, make it known and enforce it.
  elements:
    - label: Approved and shared
      wording: This cybersecurity policy is approved by senior management and communicated to all personnel.
      cues: [policy approved, policy communicated, applies all employees, security policy]
    - label: Enforced
      wording: Violations of this policy may lead to disciplinary action.
      cues: [disciplinary, enforcement, violations, non-compliance]
  criticality: critical
  documents: [information-security-policy, document-control-procedure]
  evidence: [Approved policy, Acknowledgements]
  fix: Get the policy approved and acknowledged by staff.
  questions:
    - Do we need a written security policy?
    - Who should approve the policy?
    - Should employees acknowledge the security rules?
  keywords: [management intent]
  related: ["iso-27001:A.5.1", "pci-dss:12.1"]

- id: GV.PO-02
  title: Keeping policy current
  theme: govern
  requirement: >-
    Review and update the policy as requirements, threats, technology and the mission change, then communicate and
    enforce the new version.
  elements:
    - label: Policy reviewed
      wording: This policy is reviewed every [interval] and when laws, threats or technology change.
      accepted: every 3 years
      cues: [policy reviewed, annual review, revision history, policy updated]
  criticality: medium
  documents: [information-security-policy, document-control-procedure]
  evidence: [Revision history, Notices of changes]
  fix: Set a review date and triggers for earlier review.
  questions:
    - How often should security policies be updated?
    - Should adopting AI or a new law trigger a policy rewrite?
    - Our policy is five years old, is that a problem?
  keywords: [outdated]
  related: ["iso-27001:A.5.1"]

- id: GV.OV-01
  title: Reviewing what the strategy achieved
  theme: govern
  requirement: >-
    Look at the results that the cyber risk strategy has produced, and use them to adjust its direction.
  elements:
    - label: Outcomes reviewed
      wording: Leadership reviews the results of the cybersecurity strategy every [interval] and adjusts its direction.
      accepted: every 12 months
      cues: [strategy outcomes, management review, strategy results, adjust strategy]
  criticality: medium
  documents: [management-review]
  evidence: [Review minutes, Resulting decisions]
  fix: Review results with leaders and record what will change.
  questions:
    - Is our security strategy delivering?
    - What if security is getting in the way of innovation?
    - How do leaders learn from the results of risk decisions?
  keywords: [oversight]
  related: ["iso-27001:9.1"]

- id: GV.OV-02
  title: Checking the strategy's coverage
  theme: govern
  requirement: >-
    Check that the cyber risk strategy still covers the organisation's requirements and risks, and amend it where it
    does not.
  elements:
    - label: Coverage reviewed
      wording: We review the strategy against audit findings, incidents and new requirements, and close gaps.
      cues: [strategy reviewed, audit findings, coverage gaps, strategy updated]
  criticality: medium
  documents: [management-review]
  evidence: [Gap review, Revised strategy]
  fix: Compare the strategy with recent findings and incidents.
  questions:
    - Does our strategy still cover all our risks?
    - Should a major incident make us revisit strategy?
    - How do audit findings feed into the security roadmap?
  keywords: [blind spots]
  related: ["iso-27001:9.1", "iso-27001:A.5.35"]

- id: GV.OV-03
  title: Measuring performance
  theme: govern
  requirement: >-
    Measure how well cyber risk is being managed, and review the results to see what needs adjusting.
  points:
    - { text: "The four Tiers describe the rigour of risk governance and management: Tier 1 Partial, Tier 2 Risk Informed, Tier 3 Repeatable and Tier 4 Adaptive. Not everyone needs Tier 4: move up where risk, mandates or cost and benefit justify it." }
  elements:
    - label: Metrics reviewed
      wording: We report security performance and risk indicators to leadership every [interval].
      accepted: every 12 months
      cues: [KPI, KRI, metrics, performance indicators]
  criticality: medium
  documents: [management-review, objectives-plan]
  evidence: [Metrics dashboard, Review minutes]
  fix: Choose a few indicators and review them with leaders.
  questions:
    - Which security metrics should we report?
    - What are key risk indicators for?
    - What are the implementation Tiers?
  keywords: [maturity level, scorecard]
  related: ["iso-27001:9.1"]

- id: GV.SC-01
  title: A supply chain risk programme
  theme: govern
  requirement: >-
    Set up a programme for cyber risk in the supply chain, with a strategy, goals, policies and processes that
    stakeholders agree to.
  elements:
    - label: Programme established
      wording: We run an approved programme for managing cybersecurity risk from suppliers.
      cues: [supply chain risk, third-party risk, vendor management program, supplier policy]
  criticality: high
  documents: [supplier-policy]
  evidence: [Programme plan, Approved supplier policy]
  fix: Approve a supplier risk policy with goals and milestones.
  questions:
    - How do we start managing third-party cyber risk?
    - What is C-SCRM?
    - Do we need a vendor security policy?
  keywords: [TPRM]
  related: ["iso-27001:A.5.19", "pci-dss:12.8"]

- id: GV.SC-02
  title: Roles shared with suppliers and partners
  theme: govern
  requirement: >-
    Agree who is responsible for which security tasks among you, your suppliers, customers and partners, and coordinate
    this on both sides.
  elements:
    - label: Responsibilities split
      wording: The security responsibilities of each supplier and of our relationship owner are documented and agreed.
      cues: [shared responsibility, responsibility matrix, supplier responsibilities, relationship owner]
  criticality: medium
  documents: [supplier-policy]
  evidence: [Responsibility matrices, Named supplier owners]
  fix: Draw up a responsibility matrix for each key supplier.
  questions:
    - Which security tasks are ours and which are the provider's?
    - Who in the company should own vendor risk?
    - How do we coordinate duties with partners?
  keywords: [cloud shared responsibility model]
  related: ["iso-27001:A.5.19", "pci-dss:12.8"]

- id: GV.SC-03
  title: Supply chain risk in wider risk management
  theme: govern
  requirement: >-
    Handle supply chain cyber risk within your general cyber and enterprise processes for managing, assessing and
    improving risk.
  elements:
    - label: Integrated
      wording: Supplier risks are recorded in our risk register and escalated like any other risk.
      cues: [supplier risk register, vendor risks escalated, integrated risk, enterprise risk]
  criticality: medium
  documents: [supplier-policy, risk-management-procedure]
  evidence: [Supplier entries in the register, Escalation records]
  fix: Put material supplier risks in the main register.
  questions:
    - Should vendor risks go in the main risk register?
    - Procurement tracks supplier risk separately, is that a problem?
    - When should supply chain issues reach senior management?
  keywords: [silos]
  related: ["iso-27001:A.5.21"]

- id: GV.SC-04
  title: Ranking suppliers by criticality
  theme: govern
  requirement: >-
    Know who your suppliers are and rank them by how critical they are, judged for example by the data they hold, their
    access and their importance to you.
  elements:
    - label: Suppliers tiered
      wording: We keep a list of all suppliers, each rated by criticality.
      cues: [supplier list, vendor tier, critical suppliers, vendor inventory, criticality]
  criticality: high
  documents: [supplier-policy]
  evidence: [Supplier register with tiers, Tiering criteria]
  fix: List every supplier and assign a tier.
  questions:
    - How do we decide which vendors matter most?
    - Do we need a list of all suppliers?
    - What makes a third party high risk?
  keywords: [tiering]
  related: ["iso-27001:A.5.19", "pci-dss:12.8"]

- id: GV.SC-05
  title: Security terms in contracts
  theme: govern
  requirement: >-
    Decide and prioritise the security requirements that suppliers and other third parties must meet, and write them
    into contracts and other agreements.
  elements:
    - label: Contract requirements
      wording: Supplier contracts include security requirements that match the supplier's criticality.
      cues: [contract security, security clauses, right to audit, agreements include, SLA]
  criticality: high
  documents: [supplier-policy]
  evidence: [Standard clauses, Signed contracts]
  fix: Add a security schedule to the contract template.
  questions:
    - What security clauses belong in a vendor agreement?
    - Can we require a bill of materials from suppliers?
    - How do we bind a provider to our security standards?
  keywords: [SBOM, flow-down]
  related: ["iso-27001:A.5.20", "pci-dss:12.8"]

- id: GV.SC-06
  title: Due diligence before signing
  theme: govern
  requirement: >-
    Plan and carry out due diligence before you commit to a supplier or other third party, in proportion to the risk.
  elements:
    - label: Checked before engagement
      wording: We complete security due diligence before engaging a supplier.
      cues: [due diligence, before engaging, security questionnaire, vendor selection]
  criticality: high
  documents: [supplier-policy]
  evidence: [Completed questionnaires, Approvals dated before signature]
  fix: Make due diligence a gate in procurement.
  questions:
    - How should we vet a new vendor?
    - What checks come before signing with a partner?
    - Should procurement send a security questionnaire?
  keywords: [onboarding, RFP]
  related: ["iso-27001:A.5.19", "pci-dss:12.8"]

- id: GV.SC-07
  title: Watching suppliers throughout the relationship
  theme: govern
  requirement: >-
    For as long as a relationship lasts, record, rank, assess, treat and monitor the risks that the third party and its
    products and services bring.
  elements:
    - label: Ongoing review
      wording: Suppliers are reassessed every [interval] and monitored for changes in risk.
      accepted: every 3 years
      cues: [supplier review, reassess vendor, ongoing monitoring, annual vendor, SOC report]
  criticality: high
  documents: [supplier-policy]
  evidence: [Periodic assessments, Follow-up of findings]
  fix: Schedule reassessment by supplier tier.
  questions:
    - How often should existing vendors be reassessed?
    - How do we know a supplier still meets its obligations?
    - Should we collect providers' certificates every year?
  keywords: [attestation]
  related: ["iso-27001:A.5.22", "pci-dss:12.8"]

- id: GV.SC-08
  title: Suppliers in incident plans
  theme: govern
  requirement: >-
    Involve the relevant suppliers and other third parties when you plan for, respond to and recover from incidents.
  elements:
    - label: Suppliers included
      wording: Key suppliers have agreed incident contacts and reporting duties and take part in our exercises.
      cues: [supplier incident, vendor notify, third-party incident, joint exercise]
  criticality: medium
  documents: [supplier-policy, incident-response-plan]
  evidence: [Supplier contacts in the plan, Joint exercise records]
  fix: Agree incident protocols with critical suppliers.
  questions:
    - Should vendors join our incident drills?
    - What happens when our provider is breached?
    - How do we coordinate a crisis with an outsourcer?
  keywords: [MSP]
  related: ["iso-27001:A.5.26", "pci-dss:12.10"]

- id: GV.SC-09
  title: Supply chain security across the product life cycle
  theme: govern
  requirement: >-
    Make supply chain security practices part of your risk programmes, and monitor how they perform through the whole
    life of each technology product and service.
  elements:
    - label: Provenance and upkeep
      wording: We keep provenance records for acquired technology and accept updates only from authorised sources.
      cues: [provenance, authorized sources, product life cycle, SBOM, genuine components]
  criticality: medium
  documents: [supplier-policy]
  evidence: [Provenance records, Checks on upgrades]
  fix: Record where components come from and verify each upgrade.
  questions:
    - How do we track where our components come from?
    - Who may service supplier equipment?
    - How do we trust vendor updates over a product's life?
  keywords: [software supply chain]
  related: ["iso-27001:A.5.21"]

- id: GV.SC-10
  title: When a supplier relationship ends
  theme: govern
  requirement: >-
    Plan for what must happen after a partnership or service agreement ends, such as cutting off access and having data
    returned or destroyed.
  elements:
    - label: Exit provisions
      wording: When a contract ends, the supplier's access is revoked and our data is returned or destroyed.
      cues: [contract termination, exit plan, return data, vendor offboarding]
  criticality: medium
  documents: [supplier-policy]
  evidence: [Exit plans, Deletion confirmations]
  fix: Use an exit checklist for every departing supplier.
  questions:
    - How do we offboard a vendor?
    - What happens to our data after a contract is terminated?
    - Do we need an exit strategy for providers?
  keywords: [transition]
  related: ["iso-27001:A.5.20", "pci-dss:12.8"]
