- id: CC9.1
  title: Preparing for business disruption
  theme: mitigation
  requirement: >-
    The organisation must plan how to reduce the risks of business disruption, through alternative processing,
    communications and recovery arrangements, and consider insurance for the financial loss.
  points:
    - { text: "Cyber insurance is something to consider, not a requirement." }
  elements:
    - label: Disruption planned for
      wording: Our business continuity plan sets out how critical services continue during a disruption.
      cues: [business continuity, disruption, impact analysis, insurance]
  criticality: high
  documents: [continuity-plan]
  evidence: [Continuity plan, Insurance decision or policy]
  fix: Plan for your most likely disruptions and decide on insurance.
  questions:
    - Do we need a business continuity plan?
    - Is cyber insurance mandatory?
    - How do we prepare for a long outage?
    - Should we do a business impact analysis?
  keywords: [BCP, BIA]
  related: ["iso-27001:A.5.29", "iso-27001:A.5.30", "nist-csf:PR.IR-03"]

- id: CC9.2
  title: Vendor and partner risk
  theme: mitigation
  requirement: >-
    Risks from vendors and business partners must be assessed and managed, from requirements in the contract through
    periodic review to termination.
  points:
    - { text: "A vendor whose controls you need to meet your commitments is a subservice organisation, which the report either carves out or includes." }
  elements:
    - label: Assessed and reviewed
      wording: Vendors are assessed for risk before engagement and reviewed every [interval].
      accepted: every 12 months
      cues: [vendor risk, due diligence, vendor review, SOC report, supplier assessment]
    - label: Contract terms
      wording: Vendor contracts set security, confidentiality and termination requirements.
      cues: [contract, agreement, confidentiality, NDA]
  criticality: high
  documents: [supplier-policy]
  evidence: [Vendor list with risk tiers, Reviews of vendors' reports]
  fix: Tier vendors and review the critical ones' assurance reports.
  questions:
    - How should we vet our vendors?
    - Must all suppliers have their own audit report?
    - What is a subservice organisation?
    - What is the carve-out method?
  keywords: [TPRM, third party, bridge letter]
  related: ["iso-27001:A.5.19", "iso-27001:A.5.22", "nist-csf:GV.SC-07", "hipaa:164.308(b)(1)"]
