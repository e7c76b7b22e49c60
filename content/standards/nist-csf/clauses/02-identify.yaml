- id: ID.AM-01
  title: Hardware inventory
  theme: identify
  requirement: >-
    Keep an up-to-date list of the hardware that you manage, including IT, mobile, IoT and operational technology.
  elements:
    - label: Hardware listed
      wording: We maintain an inventory of all hardware and update it when devices are added or removed.
      cues: [hardware inventory, asset register, device inventory, asset inventory]
  criticality: high
  documents: [asset-management-policy]
  evidence: [Hardware inventory, Discovery scan comparison]
  fix: Reconcile the device list with network discovery.
  questions:
    - Do we need a list of all our laptops and servers?
    - How do we discover unknown devices?
    - Should IoT equipment be tracked?
  keywords: [CMDB, Zero Trust]
  related: ["iso-27001:A.5.9", "pci-dss:9.5"]

- id: ID.AM-02
  title: Software and system inventory
  theme: identify
  requirement: >-
    Keep an up-to-date list of the software, services and systems that you manage, whether bought, open source, custom
    or in the cloud.
  elements:
    - label: Software listed
      wording: We maintain an inventory of software, services and systems with their owners and versions.
      cues: [software inventory, application inventory, licenses, system inventory]
  criticality: high
  documents: [asset-management-policy]
  evidence: [Software inventory, Discovery reports]
  fix: Collect installed software automatically and name owners.
  questions:
    - How do we know which applications are installed?
    - Should open source packages and containers be tracked?
    - Do we need a catalogue of our systems?
  keywords: [SBOM, APIs]
  related: ["iso-27001:A.5.9"]

- id: ID.AM-03
  title: Network and data flow maps
  theme: identify
  requirement: >-
    Keep current diagrams or baselines of permitted network communication, and of data flows inside the organisation and
    with the outside.
  elements:
    - label: Flows documented
      wording: We maintain diagrams of authorised network connections and data flows.
      cues: [network diagram, data flow, topology, ports protocols]
  criticality: medium
  documents: [network-security-policy, asset-management-policy]
  evidence: [Dated diagrams, Expected ports and protocols]
  fix: Draw the flows and update them with each network change.
  questions:
    - Do we need a network diagram?
    - How do we document where data moves?
    - Should expected ports and protocols be recorded?
  keywords: [architecture, Zero Trust]
  related: ["iso-27001:A.8.20", "pci-dss:1.2"]

- id: ID.AM-04
  title: Inventory of supplier services
  theme: identify
  requirement: >-
    Keep a list of the services that suppliers provide to you, such as cloud platforms, SaaS and APIs.
  elements:
    - label: External services listed
      wording: We keep an inventory of externally provided services and add each new one before use.
      cues: [SaaS inventory, cloud services list, external services, supplier services]
  criticality: medium
  documents: [asset-management-policy, supplier-policy]
  evidence: [Service inventory, Comparison with spend records]
  fix: List every external service with its owner.
  questions:
    - How do we keep track of our SaaS subscriptions?
    - Should third-party APIs be listed?
    - Which cloud services are we using?
  keywords: [IaaS, PaaS]
  related: ["iso-27001:A.5.22", "pci-dss:12.8"]

- id: ID.AM-05
  title: Prioritising assets
  theme: identify
  requirement: >-
    Rank assets by their classification, how critical they are, the resources involved and their effect on the mission.
  elements:
    - label: Assets ranked
      wording: Each asset is rated by classification and business criticality.
      cues: [asset criticality, classification, critical assets, asset value]
  criticality: medium
  documents: [asset-management-policy, data-classification-policy]
  evidence: [Ranking criteria, Rated inventory]
  fix: Add a criticality rating to each asset.
  questions:
    - How do we identify our crown jewels?
    - Which systems should be protected first?
    - How should asset importance be rated?
  keywords: [high-value assets]
  related: ["iso-27001:A.5.12"]

- id: ID.AM-07
  title: Data inventory
  theme: identify
  requirement: >-
    For the types of data that you designate, such as personal, health or financial data, keep an inventory of the data
    and its metadata.
  elements:
    - label: Data listed
      wording: We keep an inventory of sensitive data with its classification, owner and location.
      cues: [data inventory, data map, data owner, data catalog]
  criticality: high
  documents: [data-classification-policy, asset-management-policy]
  evidence: [Data inventory, Discovery results]
  fix: Name the data types that matter and record where each lives.
  questions:
    - How do we find out where our sensitive data is?
    - Should data be tagged with labels and owners?
    - Do we need a catalogue of personal information?
  keywords: [PII, data discovery]
  related: ["iso-27001:A.5.9"]

- id: ID.AM-08
  title: Managing assets from purchase to disposal
  theme: identify
  requirement: >-
    Manage systems, hardware, software, services and data securely at every stage of their life, from acquisition to
    disposal.
  elements:
    - label: Life cycle managed
      wording: Assets are managed from acquisition to retirement, and data is securely erased on disposal.
      cues: [life cycle, lifecycle, disposal, decommission, sanitize]
  criticality: medium
  documents: [asset-management-policy, media-disposal-policy]
  evidence: [Life cycle procedure, Disposal records]
  fix: Define security steps for deploying, transferring and retiring assets.
  questions:
    - How should old systems be decommissioned?
    - What do we do about shadow IT?
    - Must data be destroyed when retention ends?
  keywords: [wipe, sanitisation]
  related: ["iso-27001:A.5.9", "iso-27001:A.7.14"]

- id: ID.RA-01
  title: Finding vulnerabilities
  theme: identify
  requirement: >-
    Find the weaknesses in your assets, confirm that they are real and record them.
  elements:
    - label: Vulnerabilities found
      wording: We scan assets for vulnerabilities every [interval], and validate and record the findings.
      accepted: every 12 months
      cues: [vulnerability scan, vulnerability assessment, penetration test, vulnerabilities identified]
  criticality: critical
  documents: [vulnerability-management-policy]
  evidence: [Scan reports, Vulnerability log]
  fix: Scan all assets on a schedule and track the findings.
  questions:
    - Should we run vulnerability scans?
    - How do we find unpatched or misconfigured systems?
    - Where should discovered weaknesses be logged?
  keywords: [CVE]
  related: ["iso-27001:A.8.8", "pci-dss:6.3"]

- id: ID.RA-02
  title: Receiving threat intelligence
  theme: identify
  requirement: >-
    Get cyber threat intelligence from sharing communities and other sources.
  elements:
    - label: Sources subscribed
      wording: We receive threat intelligence and advisories from [sources].
      cues: [threat intelligence, advisories, ISAC, CISA, threat feeds]
  criticality: medium
  documents: [vulnerability-management-policy]
  evidence: [List of feeds, Reviewed advisories]
  fix: Subscribe to your national and sector advisories.
  questions:
    - How do we stay informed about new attacks?
    - Should we join an ISAC?
    - Which security bulletins should we subscribe to?
  keywords: [CTI, CERT]
  related: ["iso-27001:A.5.7"]

- id: ID.RA-03
  title: Identifying threats
  theme: identify
  requirement: >-
    Identify the threats that you face, from insiders as well as outsiders, and write them down.
  elements:
    - label: Threats recorded
      wording: We identify and record internal and external threats in each risk assessment.
      cues: [threats identified, threat sources, threat actors, insider threat]
  criticality: high
  documents: [risk-management-procedure]
  evidence: [Threat list, Threat hunting reports]
  fix: List the actors and events likely to harm you.
  questions:
    - Who is likely to attack us?
    - Should insiders be on our list of threats?
    - Where does threat hunting fit?
  keywords: [adversary, TTP]
  related: ["iso-27001:6.1.2", "iso-27001:A.5.7"]

- id: ID.RA-04
  title: Estimating likelihood and impact
  theme: identify
  requirement: >-
    Estimate and record how likely each threat is to exploit a weakness, and how much harm would follow.
  elements:
    - label: Likelihood and impact rated
      wording: Each risk scenario is rated for likelihood and business impact.
      cues: [likelihood, impact, probability, consequence]
  criticality: high
  documents: [risk-management-procedure]
  evidence: [Rated scenarios, Rating scales]
  fix: Rate scenarios together with business owners.
  questions:
    - How do we estimate the damage an attack could do?
    - How probable is a given breach scenario?
    - Should knock-on failures be considered?
  keywords: [loss estimate]
  related: ["iso-27001:6.1.2"]

- id: ID.RA-05
  title: Understanding and ranking inherent risk
  theme: identify
  requirement: >-
    Combine threats, weaknesses, likelihood and impact into a view of inherent risk, and use it to decide which
    responses come first.
  elements:
    - label: Risks ranked
      wording: We determine each risk's level and prioritise responses by it.
      cues: [inherent risk, risk level, prioritize risks, risk rating, threat model]
  criticality: high
  documents: [risk-management-procedure]
  evidence: [Ranked register, Threat models]
  fix: Order risks by level and fund the top ones first.
  questions:
    - Which risks should we tackle first?
    - What is inherent risk?
    - Should we build threat models?
  keywords: [risk assessment]
  related: ["iso-27001:6.1.2", "pci-dss:6.3"]

- id: ID.RA-06
  title: Planning and tracking risk responses
  theme: identify
  requirement: >-
    Choose a response to each risk, then prioritise, plan and track it and tell those affected.
  elements:
    - label: Responses tracked
      wording: Each risk has a treatment plan with an owner and due date, tracked to completion.
      cues: [treatment plan, risk owner, mitigation plan, POA&M, risk response]
  criticality: high
  documents: [risk-management-procedure]
  evidence: [Treatment plans, Status reports]
  fix: Give each response an owner and a date.
  questions:
    - What do we do once a risk is assessed?
    - How should mitigation progress be tracked?
    - When are compensating controls suitable?
  keywords: [plan of action and milestones]
  related: ["iso-27001:6.1.3", "pci-dss:11.3"]

- id: ID.RA-07
  title: Changes and exceptions
  theme: identify
  requirement: >-
    Control changes and exceptions: assess the risk of each, record it and follow it up.
  elements:
    - label: Changes assessed
      wording: Changes are recorded, assessed for risk and approved before they are made.
      cues: [change request, change approved, impact assessment, rollback]
    - label: Exceptions tracked
      wording: Policy exceptions are risk-assessed, approved and reviewed.
      cues: [exception, waiver, deviation]
  criticality: high
  documents: [change-management-policy]
  evidence: [Change tickets, Exception register]
  fix: Record a risk assessment on every change and exception.
  questions:
    - How should we handle a request to waive a security rule?
    - Do system changes need a risk review?
    - Should accepted exceptions be revisited?
  keywords: [change management, CAB]
  related: ["iso-27001:A.8.32"]

- id: ID.RA-08
  title: Handling vulnerability reports
  theme: identify
  requirement: >-
    Have a process to receive reports of vulnerabilities from researchers, suppliers and customers, analyse them and
    respond.
  elements:
    - label: Disclosure process
      wording: Vulnerabilities can be reported to [contact], and we analyse and answer each report.
      cues: [vulnerability disclosure, responsible disclosure, bug bounty, security researchers]
  criticality: medium
  documents: [vulnerability-management-policy]
  evidence: [Disclosure policy, Handled reports]
  fix: Publish a reporting address and assign someone to answer it.
  questions:
    - A researcher reported a flaw in our product, what now?
    - Do we need a bug bounty?
    - How can outsiders tell us about security bugs?
  keywords: [VDP, security.txt]
  related: ["iso-27001:A.8.8"]

- id: ID.RA-09
  title: Checking that products are genuine
  theme: identify
  requirement: >-
    Before buying or using hardware or software, check that it is genuine and has not been tampered with.
  elements:
    - label: Authenticity checked
      wording: We verify the authenticity and integrity of hardware and software before use.
      cues: [authenticity, checksum, signature verified, counterfeit, trusted source]
  criticality: medium
  documents: [supplier-policy, asset-management-policy]
  evidence: [Signature checks, Approved reseller list]
  fix: Buy from approved sources and verify signatures.
  questions:
    - How do we avoid counterfeit equipment?
    - Should downloads be verified before use?
    - How do we know a new device was not tampered with?
  keywords: [code signing]
  related: ["iso-27001:A.5.21"]

- id: ID.RA-10
  title: Assessing critical suppliers before purchase
  theme: identify
  requirement: >-
    Assess the risk of a critical supplier before you buy from it, against your business and security requirements.
  elements:
    - label: Critical suppliers assessed
      wording: Critical suppliers undergo a risk assessment before purchase.
      cues: [supplier risk assessment, vendor assessment, critical vendor, prior to purchase]
  criticality: high
  documents: [supplier-policy]
  evidence: [Assessments dated before purchase, Purchase approvals]
  fix: Require an assessment before any order with a critical supplier.
  questions:
    - Must a key vendor be risk assessed before we buy?
    - What extra scrutiny does a mission-critical provider need?
    - Should we look at a major supplier's own supply chain?
  keywords: [procurement]
  related: ["iso-27001:A.5.19", "pci-dss:12.8"]

- id: ID.IM-01
  title: Improving from evaluations
  theme: identify
  requirement: >-
    Use self-assessments, audits and other evaluations to find what should be improved.
  elements:
    - label: Evaluations lead to action
      wording: Findings from audits and self-assessments are recorded as improvement actions.
      cues: [audit findings, self-assessment, independent assessment, corrective action]
  criticality: medium
  documents: [internal-audit-procedure, corrective-action-procedure]
  evidence: [Assessment reports, Improvement log]
  fix: Turn each finding into a tracked action.
  questions:
    - Should we get an independent audit of our security?
    - How do self-assessments lead to improvements?
    - What do we do with assessment findings?
  keywords: [continual improvement]
  related: ["iso-27001:A.5.35", "pci-dss:12.3"]

- id: ID.IM-02
  title: Improving from tests and exercises
  theme: identify
  requirement: >-
    Draw improvements from security tests and exercises, including those run with suppliers and other third parties.
  elements:
    - label: Exercises lead to action
      wording: We run tests and exercises every [interval] and act on what they reveal.
      accepted: every 12 months
      cues: [tabletop, exercise, drill, penetration test, plan tested]
  criticality: medium
  documents: [incident-response-plan, continuity-plan]
  evidence: [Exercise reports, Resulting actions]
  fix: End each exercise with a list of owned actions.
  questions:
    - Should we run tabletop exercises?
    - What should follow a penetration test?
    - How do drills make our plans better?
  keywords: [red team, simulation]
  related: ["iso-27001:A.5.35", "pci-dss:12.10"]

- id: ID.IM-03
  title: Improving from daily operations
  theme: identify
  requirement: >-
    Learn from running your everyday processes and procedures, and turn the lessons into improvements.
  elements:
    - label: Lessons applied
      wording: Lessons learned from operations and incidents are used to improve our procedures.
      cues: [lessons learned, continuous improvement, retrospective, feedback]
  criticality: medium
  documents: [corrective-action-procedure, incident-response-plan]
  evidence: [Lessons log, Updated procedures]
  fix: Hold regular retrospectives and update procedures from them.
  questions:
    - How do we capture lessons learned from routine work?
    - Can operational metrics show where to improve?
    - Should we hold retrospectives with suppliers?
  keywords: [process improvement]
  related: ["iso-27001:A.5.27"]

- id: ID.IM-04
  title: Incident and continuity plans
  theme: identify
  requirement: >-
    Create incident response plans and the other security plans that affect operations, such as continuity and disaster
    recovery; share them, keep them current and improve them.
  elements:
    - label: Plans maintained
      wording: We maintain incident response and recovery plans, share them with those involved and review them every [interval].
      accepted: every 12 months
      cues: [incident response plan, continuity plan, disaster recovery plan, plan reviewed]
  criticality: critical
  documents: [incident-response-plan, continuity-plan]
  evidence: [Approved plans, Review history]
  fix: Write the plans, with contacts and escalation, and set a review date.
  questions:
    - Do we need a written incident response plan?
    - How should we prepare for ransomware?
    - How often should the disaster recovery plan be updated?
  keywords: [BCP, contingency, playbook]
  related: ["iso-27001:A.5.24", "pci-dss:12.10"]
