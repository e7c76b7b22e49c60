- id: Art. 28
  title: Managing ICT providers and the register of information
  theme: suppliers
  requirement: A financial entity stays fully responsible for ICT services that it buys in, and must keep a register of
    information on all its contracts with ICT providers. It must vet providers before signing and have exit strategies
    for services behind critical or important functions.
  points:
    - ref: Art. 28(2)
      text: A third-party risk strategy and policy are required, except for microenterprises and entities under the simplified
        framework.
    - ref: Art. 28(5)
      text: Contracts may be signed only with ICT providers that meet suitable information security standards.
    - ref: Art. 28(3)
      text: New arrangements are reported to the authority at least yearly, and planned contracts for critical or
        important functions in good time, as is any function that becomes critical or important.
    - ref: Art. 28(4)
      text: Before signing, the entity assesses criticality, supervisory conditions, risks including concentration, the
        provider's suitability and conflicts of interest.
    - ref: Art. 28(6)
      text: The frequency and scope of provider audits are set in advance according to risk.
    - ref: Art. 28(7)
      text: Contracts must be terminable for significant breach, changes that threaten performance, proven security weaknesses
        or obstacles to supervision.
    - ref: Art. 28(8)
      text: Exit plans must be documented, tested and periodically reviewed, and identify alternatives.
  elements:
    - label: Register of contracts
      wording: We keep a register of all ICT service contracts, marking those that support critical functions.
      cues: [register of information, vendor inventory, supplier register, outsourcing register]
    - label: Due diligence
      wording: Before contracting we assess each provider's risks, security standards and conflicts of interest.
      cues: [due diligence, vendor risk assessment, supplier assessment, before contracting]
    - label: Exit strategies
      wording: We keep tested exit plans for providers that support critical functions.
      cues: [exit strategy, exit plan, transition plan, alternative provider]
  criticality: critical
  documents: [supplier-policy]
  mandatory:
    - Register of information
    - Strategy and policy on ICT third-party risk
    - Exit plans
  evidence:
    - Register of information
    - Due diligence files
    - Exit plan tests
  fix: List every ICT contract in the register and write exit plans for the critical ones.
  questions:
    - What is the register of information?
    - What checks are needed before hiring an IT vendor?
    - Do we need an exit plan for our cloud provider?
    - Must we tell the regulator before outsourcing a critical function?
  keywords: [RoI, TPRM]
  related: [iso-27001:A.5.19, iso-27001:A.5.22, nist-csf:GV.SC-06]

- id: Art. 29
  title: Concentration and subcontracting risk
  theme: suppliers
  requirement: Before contracting ICT services for a critical or important function, an entity must consider whether the
    provider is hard to replace or already holds several such contracts, and weigh the alternatives.
  points:
    - ref: Art. 29(2)
      text: The assessment also covers subcontracting chains, insolvency law, urgent data recovery and, for providers outside
        the EU, data protection and enforceability.
    - text: DORA sets no cap on reliance on one provider and does not make a multi-vendor strategy compulsory.
  elements:
    - label: Concentration and subcontractors
      wording: We assess dependence on each critical provider, its substitutability and its subcontractors before signing.
      cues: [concentration risk, substitutability, lock-in, subcontractors, fourth party]
  criticality: high
  documents: [supplier-policy]
  evidence:
    - Concentration risk assessment
  fix: Add substitutability and subcontracting questions to the approval of critical contracts.
  questions:
    - Can we rely on a single cloud provider?
    - Is multi-cloud mandatory?
    - How do we assess vendor lock-in?
    - What if our supplier subcontracts outside the EU?
  related: [iso-27001:A.5.21]

- id: Art. 30
  title: Required contract terms
  theme: suppliers
  requirement: Every ICT service contract must be in writing and cover the services, locations, data protection, return of
    data, service levels, incident assistance, cooperation with authorities, termination and participation in training.
  points:
    - ref: Art. 30(2)
      text: The contract must say whether critical services may be subcontracted and require advance notice of location
        changes.
    - ref: Art. 30(2)
      text: Incident assistance must be free or priced in advance.
    - ref: Art. 30(3)
      text: Contracts for critical or important functions add measurable targets, reporting duties, tested contingency plans,
        participation in TLPT, unrestricted audit rights and a transition period on exit.
    - ref: Art. 30(3)
      text: A microenterprise may agree to delegate its audit rights to an independent party appointed by the provider.
  elements:
    - label: Baseline terms
      wording: ICT contracts state the services, service levels, data locations, data return, incident assistance and
        termination rights.
      cues: [service levels, contract must include, data location, return of data, termination rights]
    - label: Terms for critical functions
      wording: Contracts for critical functions grant audit and access rights and a transition period on exit.
      cues: [right to audit, audit rights, transition period, inspection]
  criticality: critical
  documents: [supplier-policy, service-level-agreement]
  mandatory:
    - Written contract with each ICT provider
  evidence:
    - Signed contracts
    - Clause gap analysis
  fix: Check each ICT contract against the required terms and sign addenda for gaps.
  questions:
    - Which clauses must an ICT supplier contract contain?
    - Do we need a right to audit our vendor?
    - Our bank customer sent an addendum, so what must we accept?
    - Must the agreement say where data is stored?
  keywords: [SLA]
  related: [iso-27001:A.5.20, gdpr:Art. 28]
