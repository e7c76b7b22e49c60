- id: Art. 5
  title: Governance and the management body
  theme: risk
  requirement: The management body carries ultimate responsibility for ICT risk and must define, approve and oversee the
    framework for managing it.
  points:
    - ref: Art. 5(2)
      text: The board sets ICT roles, risk tolerance and budget, and approves the resilience strategy, continuity and recovery
        plans, ICT audit plans and the policy on ICT providers.
    - ref: Art. 5(3)
      text: Except in microenterprises, a dedicated role or a senior manager must monitor arrangements with ICT providers.
    - ref: Art. 5(4)
      text: Board members must keep their knowledge of ICT risk current, including through regular training.
  elements:
    - label: Board accountability
      wording: The board approves and oversees the ICT risk framework and is ultimately responsible for ICT risk.
      cues: [board approves, management body, board of directors, ultimately responsible]
    - label: ICT roles and budget
      wording: The board assigns responsibilities for ICT functions and allocates the resilience budget.
      cues: [roles responsibilities, budget, CISO, allocate resources]
    - label: Board training
      wording: Board members receive ICT risk training every [period].
      accepted: every 12 months
      cues: [board training, directors training, management body training, board knowledge]
  criticality: critical
  documents: [roles-and-responsibilities, information-security-policy]
  evidence:
    - Board minutes approving the framework
    - Directors' training records
  fix: Put framework approval, budget and ICT risk training on the board's yearly agenda.
  questions:
    - What must the board do about ICT risk?
    - Do directors need cyber training?
    - Can top management delegate accountability to the CISO?
    - Who approves the resilience budget?
  keywords: [executives, senior management]
  related: [nis2:Art. 20, iso-27001:5.1]

- id: Art. 6
  title: ICT risk management framework
  theme: risk
  requirement: A financial entity must keep a documented ICT risk management framework and review it at least once a year,
    after major incidents and following supervisory, test or audit findings. Microenterprises may review it periodically
    instead of yearly.
  points:
    - ref: Art. 6(4)
      text: Except in microenterprises, an independent control function oversees ICT risk. Every entity keeps risk
        management, control and audit apart under three lines of defence or an internal model.
    - ref: Art. 6(6)
      text: Except in microenterprises, the framework needs regular internal audits by suitably independent auditors with
        ICT risk expertise.
    - ref: Art. 6(7)
      text: Critical ICT audit findings need a formal follow-up process.
    - ref: Art. 6(8)
      text: The framework includes a digital operational resilience strategy with risk tolerance, security objectives and
        metrics, reference architecture, testing and incident communication.
    - ref: Art. 6(10)
      text: Compliance checks may be outsourced, but the entity stays responsible.
  elements:
    - label: Documented framework reviewed yearly
      wording: We document our ICT risk management framework and review it annually and after major incidents.
      limit: every 12 months
      cues: [risk management framework, reviewed annually, annual review, ICT risk]
    - label: Independent control and audit
      wording: An independent function oversees ICT risk and internal audit examines the framework regularly.
      cues: [three lines, second line, internal audit, independent control function]
    - label: Strategy and risk tolerance
      wording: Our resilience strategy sets our ICT risk tolerance, objectives and key risk indicators.
      cues: [risk tolerance, risk appetite, resilience strategy, key risk indicators]
  criticality: critical
  documents: [risk-management-procedure, information-security-policy]
  mandatory:
    - ICT risk management framework
    - Digital operational resilience strategy
    - Report on the framework review
  evidence:
    - Latest review report
    - ICT audit plan and follow-up log
  fix: Approve a resilience strategy with a stated risk tolerance and schedule the yearly review.
  questions:
    - How often must the ICT risk framework be reviewed?
    - What goes into the resilience strategy?
    - Do we need an independent second line for technology risk?
    - Must internal audit cover IT?
  related: [iso-27001:6.1.2, nis2:Art. 21]

- id: Art. 7
  title: Reliable systems and capacity
  theme: risk
  requirement: ICT systems, protocols and tools must be up to date, reliable and suited to the scale of the business, with
    enough capacity for peak volumes and stressed markets.
  elements:
    - label: Capacity and upkeep
      wording: We keep systems up to date and size them for peak transaction volumes and stress conditions.
      cues: [capacity planning, peak load, up to date, scalability, capacity management]
  criticality: medium
  documents: [operations-procedure]
  evidence:
    - Capacity plan
    - Load test results
  fix: Load-test key systems against peak and stressed volumes.
  questions:
    - Must our systems cope with peak trading volumes?
    - Is capacity planning required?
    - Can we run outdated technology?
    - What if our platform slows down under market stress?
  related: [iso-27001:A.8.6]

- id: Art. 8
  title: Identifying assets, functions and risks
  theme: risk
  requirement: Financial entities must identify, classify and document their ICT-supported business functions, the assets
    behind them and their dependencies, and review the classification at least yearly.
  points:
    - ref: Art. 8(2)
      text: Threats and vulnerabilities are assessed continuously, and risk scenarios reviewed at least yearly.
    - ref: Art. 8(3)
      text: Except in microenterprises, every major change to infrastructure or processes needs a risk assessment.
    - ref: Art. 8(6)
      text: Inventories of assets and of processes that depend on providers are updated periodically and at each major change.
    - ref: Art. 8(7)
      text: Except in microenterprises, legacy systems get their own risk assessment at least yearly, and before and after
        systems are connected.
  elements:
    - label: Inventory and dependencies
      wording: We keep a classified inventory of business functions, ICT assets and their dependencies, reviewed yearly.
      cues: [asset inventory, asset register, CMDB, dependencies, critical assets]
    - label: Recurring risk assessment
      wording: We assess ICT threats and legacy systems yearly and at each major change.
      cues: [risk assessment, legacy systems, risk scenarios, threats vulnerabilities]
  criticality: high
  documents: [asset-management-policy, risk-management-procedure]
  mandatory:
    - Inventories of functions, assets and provider dependencies
  evidence:
    - Asset inventory linked to functions
    - Legacy system risk assessment
  fix: Map each business function to its systems and providers, and flag the legacy ones.
  questions:
    - Do we need an inventory of ICT assets?
    - How often are legacy systems assessed?
    - Must we map dependencies between functions and systems?
    - Does a major infrastructure change need a risk assessment?
  keywords: [end of life]
  related: [iso-27001:A.5.9, nist-csf:ID.AM-01]

- id: Art. 9
  title: Protection and prevention
  theme: risk
  requirement: Financial entities must continuously monitor and protect their ICT systems, keeping data available,
    authentic, intact and confidential whether stored, in use or in transit.
  points:
    - ref: Art. 9(4)
      text: Required are an information security policy, sound network management, least-privilege access, strong
        authentication, protection of cryptographic keys, controlled changes and documented patching policies.
    - ref: Art. 9(4)
      text: Networks must be designed so that connections can be cut or segmented instantly to stop contagion.
    - ref: Art. 9(4)
      text: Every ICT change must be recorded, tested, assessed, approved and verified.
  elements:
    - label: Restricted access and strong authentication
      wording: Access is limited to what each role needs and protected by strong authentication.
      cues: [least privilege, access rights, multi-factor, MFA, need to know]
    - label: Data and network protection
      wording: We encrypt data according to its classification and segment our networks.
      cues: [encryption, cryptographic keys, segmentation, firewall]
    - label: Changes and patches
      wording: Changes are tested and approved, and patches are applied within [period].
      accepted: within 90 days
      cues: [change management, patch, security updates, change approval]
  criticality: critical
  documents: [information-security-policy, access-control-policy]
  mandatory:
    - Information security policy
    - ICT change management policy
    - Patch and update policy
  evidence:
    - Access reviews
    - Change and patch records
  fix: Document rules for access, authentication, encryption, segmentation, changes and patches.
  questions:
    - Which security controls must a financial firm have?
    - Is encryption or MFA required?
    - What are the rules on patching and change management?
    - Must the network be segmented?
  related: [iso-27001:A.5.15, iso-27001:A.8.24, iso-27001:A.8.32, nis2:Art. 21]

- id: Art. 10
  title: Detection
  theme: risk
  requirement: Financial entities need regularly tested mechanisms that quickly detect anomalies, network performance
    problems and incidents, and that reveal material single points of failure.
  points:
    - ref: Art. 10(2)
      text: Detection must be layered, with thresholds that trigger incident response and alert responders automatically.
    - ref: Art. 10(3)
      text: Enough resources must go into monitoring user activity and cyber attacks.
    - ref: Art. 10(4)
      text: Data reporting service providers must also check trade reports for gaps and obvious errors.
  elements:
    - label: Anomaly monitoring
      wording: We monitor systems, networks and user activity for anomalies and attacks.
      cues: [anomalous activity, SIEM, intrusion detection, monitor logs]
    - label: Alert thresholds
      wording: Defined thresholds alert the response team automatically and are tested every [period].
      accepted: every 12 months
      cues: [alert thresholds, automatic alerts, alerting, trigger response]
  criticality: high
  documents: [logging-monitoring-policy]
  evidence:
    - Alert rules
    - Detection test results
  fix: Set alert thresholds for critical systems and test that they reach responders.
  questions:
    - How must we spot unusual activity?
    - Do we need a SIEM or SOC?
    - Must alerts be automatic?
    - Do we have to find single points of failure?
  related: [iso-27001:A.8.16, nist-csf:DE.CM-01]

- id: Art. 11
  title: Continuity, response and recovery
  theme: risk
  requirement: Financial entities need an ICT business continuity policy with response and recovery plans, and must test
    the plans at least yearly and after substantive changes to systems behind critical or important functions.
  points:
    - ref: Art. 11(5)
      text: A business impact analysis must assess severe disruptions, including third-party dependencies, and drive the
        redundancy of critical components.
    - ref: Art. 11(6)
      text: Except in microenterprises, tests must include cyber attack scenarios and switchover to redundant capacity.
    - ref: Art. 11(7)
      text: Entities other than microenterprises need a crisis management function.
    - ref: Art. 11(8)
      text: Activities before and during a disruption must be recorded whenever plans are activated.
    - ref: Art. 11(10)
      text: On request, entities other than microenterprises give their supervisor an estimate of yearly costs and losses from
        major incidents.
  elements:
    - label: Continuity and recovery plans
      wording: We maintain ICT continuity and recovery plans for critical functions, led by a crisis team.
      cues: [business continuity, disaster recovery, recovery plan, crisis management]
    - label: Business impact analysis
      wording: A business impact analysis rates each function and its dependencies.
      cues: [business impact analysis, BIA, impact of disruption, criticality]
    - label: Yearly tests
      wording: We test the plans annually, including cyber attack and failover scenarios.
      limit: every 12 months
      cues: [tested annually, exercise, failover test, tabletop, switchover]
  criticality: critical
  documents: [continuity-plan]
  mandatory:
    - ICT business continuity policy
    - ICT response and recovery plans
    - Business impact analysis
  evidence:
    - Business impact analysis
    - Latest continuity test report
  fix: Base the plans on an impact analysis and run a yearly cyber and failover exercise.
  questions:
    - How often must continuity plans be tested?
    - Is a business impact analysis compulsory?
    - Do we need a crisis management team?
    - What should our disaster recovery plan cover?
  keywords: [BCP, DRP]
  related: [iso-27001:A.5.30, iso-22301:8.5]

- id: Art. 12
  title: Backup and restoration
  theme: risk
  requirement: Financial entities must document which data is backed up and how often, according to its criticality or
    confidentiality, and periodically test backup and restoration.
  points:
    - ref: Art. 12(3)
      text: An entity restoring data on its own systems must use ones that are physically and logically separate from the
        source.
    - ref: Art. 12(4)
      text: Redundant ICT capacity is compulsory, except that microenterprises need only assess whether they need it.
    - ref: Art. 12(5)
      text: Central securities depositories need at least one geographically distant secondary processing site.
    - ref: Art. 12(6)
      text: "DORA fixes no recovery time: each function's recovery time and recovery point objectives reflect its criticality
        and market impact."
    - ref: Art. 12(7)
      text: Data integrity must be checked and reconciled during recovery.
  elements:
    - label: Backup scope and frequency
      wording: We back up [data] every [period] according to its criticality.
      accepted: every 1 month
      cues: [backup frequency, daily backup, backed up, backup schedule]
    - label: Tested, segregated restoration
      wording: We test restoration every [period] on segregated systems and check data integrity.
      accepted: every 12 months
      cues: [restore test, restoration, segregated, offsite]
    - label: Recovery objectives
      wording: Each function has a recovery time and recovery point objective, backed by redundant capacity.
      cues: [RTO, RPO, recovery time, redundant]
  criticality: high
  documents: [backup-policy, continuity-plan]
  mandatory:
    - Backup policy
    - Restoration and recovery procedures
  evidence:
    - Restore test records
    - Recovery objectives by function
  fix: Set backup frequency and recovery objectives per function and test a segregated restore.
  questions:
    - What are the rules for backups?
    - Is there a maximum RTO or RPO?
    - Do we need a second data centre?
    - Must restores be tested?
  related: [iso-27001:A.8.13, iso-27001:A.8.14]

- id: Art. 13
  title: Learning and training
  theme: risk
  requirement: Financial entities must review each major incident that disrupts core activities and feed the lessons into
    their risk assessment. Security awareness and resilience training is compulsory for all employees and senior
    managers.
  points:
    - ref: Art. 13(1)
      text: Entities need staff and capabilities to gather and analyse information on threats and vulnerabilities.
    - ref: Art. 13(2)
      text: A post-incident review looks at causes, speed of response, forensics, escalation and communication.
    - ref: Art. 13(5)
      text: Senior ICT staff report lessons and recommendations to the management body at least yearly.
    - ref: Art. 13(6)
      text: ICT providers join the training where appropriate.
  elements:
    - label: Post-incident review
      wording: After a major incident we analyse the causes and report lessons to the board.
      cues: [lessons learned, post-incident review, post-mortem, root cause]
    - label: Compulsory training
      wording: All staff and senior managers complete security awareness and resilience training.
      cues: [awareness training, mandatory training, security awareness, staff training]
  criticality: high
  documents: [training-plan, incident-response-plan]
  evidence:
    - Post-incident reviews
    - Training completion records
  fix: Make resilience training compulsory and report incident lessons to the board yearly.
  questions:
    - Is security awareness training mandatory for all staff?
    - Do we need a post-mortem after an outage?
    - How often does the CIO report lessons to the board?
    - Must we gather threat intelligence?
  related: [iso-27001:A.5.27, iso-27001:A.6.3]

- id: Art. 14
  title: Crisis communication
  theme: risk
  requirement: Financial entities need crisis communication plans for responsibly disclosing major incidents or
    vulnerabilities to clients, counterparties and, where appropriate, the public.
  points:
    - ref: Art. 14(2)
      text: Communication policies cover staff and outside stakeholders, and distinguish responders from staff who only need
        to be informed.
    - ref: Art. 14(3)
      text: At least one person must be in charge of incident communication and act as media contact.
  elements:
    - label: Communication plan
      wording: Our crisis plan sets out how staff, clients and the public are told of major incidents.
      cues: [crisis communication, communication plan, inform customers, external communication]
    - label: Spokesperson
      wording: "[Role] is our spokesperson during incidents."
      cues: [spokesperson, media, press, public relations]
  criticality: medium
  documents: [communication-plan, incident-response-plan]
  mandatory:
    - Crisis communication plan
  evidence:
    - Crisis communication plan
    - Spokesperson appointment
  fix: Name a spokesperson and prepare messages for each audience.
  questions:
    - Who speaks to the press during a cyber attack?
    - Do we need a spokesperson?
    - What goes into a crisis messaging plan?
    - How do we keep staff informed in an outage?
  related: [iso-22301:8.4.3]

- id: Art. 15
  title: Technical standards on ICT risk management
  theme: risk
  requirement: The European Supervisory Authorities had to draft technical standards detailing security, access, detection
    and continuity controls by 17 January 2024.
  points:
    - text: The resulting technical standard is Delegated Regulation 2024/1774, which calls for at least weekly automated
        vulnerability scans of assets behind critical or important functions (not confirmed against an official text).
  criticality: low
  questions:
    - Where are the detailed ICT security controls laid down?
    - What is the RTS on the risk framework?

- id: Art. 16
  title: Simplified framework for smaller entities
  theme: risk
  requirement: Small non-interconnected investment firms, exempted payment, e-money and credit institutions, and
    occupational pension funds with fewer than 100 members follow a simplified ICT risk framework instead of Articles 5 to
    15.
  points:
    - ref: Art. 16(1)
      text: They must still document a framework, monitor and protect systems, handle incidents, identify key providers, keep
        and test continuity and backup measures, and train staff as needed.
    - ref: Art. 16(2)
      text: The simplified framework is reviewed periodically and after major incidents.
    - text: Being a microenterprise does not by itself qualify an entity for the simplified framework.
  elements:
    - label: Simplified framework
      wording: We keep a documented simplified ICT risk framework and review it periodically and after major incidents.
      cues: [simplified framework, ICT risk, periodic review, small non-interconnected]
  onlyIf: the entity is of a type that qualifies for the simplified framework
  criticality: medium
  documents: [risk-management-procedure]
  evidence:
    - Eligibility assessment
    - Framework review report
  fix: Record why you qualify and document the simplified framework.
  questions:
    - Who can use the lighter ICT risk regime?
    - What must a small investment firm still do?
    - Do exempt payment institutions get relief?
    - Does a small pension fund need the full framework?
