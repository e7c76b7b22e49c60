- id: Art. 1
  title: Subject matter
  theme: scope
  requirement: DORA sets one EU-wide rulebook for the security of the systems behind financial services, covering ICT
    risk, incident reporting, testing, suppliers and information sharing.
  points:
    - ref: Art. 1(2)
      text: For financial entities that also fall under NIS2, DORA is the sector-specific law and takes precedence on the
        matters it covers.
  criticality: low
  questions:
    - Does a bank follow this regulation or NIS2?
    - What are the five pillars of operational resilience?
  keywords: [lex specialis]
  related: [nis2:Art. 4]

- id: Art. 2
  title: Who is covered
  theme: scope
  requirement: DORA applies to 20 types of financial entity, including banks, payment and e-money institutions, investment
    firms, insurers and crypto-asset service providers, and also to ICT third-party service providers.
  points:
    - ref: Art. 2(1)
      text: Also covered are account information providers, issuers of asset-referenced tokens, central securities
        depositories, central counterparties, trading venues, trade and securitisation repositories, fund managers, data
        reporting providers, insurance intermediaries, occupational pension funds, rating agencies, administrators of
        critical benchmarks and crowdfunding platforms.
    - ref: Art. 2(3)
      text: Exempt are pension funds whose schemes together have 15 members or fewer, insurance intermediaries that are
        micro, small or medium-sized, sub-threshold alternative fund managers, insurers too small for Solvency II, persons
        exempt from MiFID II and post office giro institutions. Under Art. 2(4), a Member State may also exclude
        institutions that are exempt from Directive 2013/36.
    - text: A software or cloud supplier feels DORA mainly through its contracts with financial clients; only one designated
        as critical is overseen directly.
  criticality: high
  questions:
    - Which financial firms have to comply?
    - Is a small insurance broker exempt?
    - We sell SaaS to banks, so are we in scope?
    - Are crypto exchanges and fintechs caught?
  keywords: [applicability, exemptions, CASP, AIFM, UCITS]
  related: [nis2:Art. 2]

- id: Art. 3
  title: Definitions
  theme: scope
  requirement: Article 3 defines DORA's terms. A function is critical or important when its disruption would materially
    harm a financial entity's financial performance, the soundness or continuity of its services, or its compliance with
    its licence and financial law.
  points:
    - ref: Art. 3(60)
      text: A microenterprise has fewer than 10 staff and a turnover or balance sheet of at most EUR 2 million; trading
        venues, central counterparties, trade repositories and central securities depositories never qualify.
    - ref: Art. 3(21)
      text: ICT services are digital and data services supplied on a continuing basis, including hardware as a service, but
        not analogue telephony.
    - ref: Art. 3(10)
      text: An ICT-related incident is major when it has a high adverse impact on systems behind critical or important
        functions.
  criticality: medium
  questions:
    - What is a critical or important function?
    - Do we count as a microenterprise?
    - What counts as an ICT service?
    - What does the term major incident mean?
  keywords: [CIF, glossary]

- id: Art. 4
  title: Proportionality
  theme: scope
  requirement: Financial entities apply the ICT risk rules in proportion to their size, their risk profile and the nature,
    scale and complexity of their business.
  points:
    - ref: Art. 4(2)
      text: The rules on incidents, testing and suppliers scale only as their own chapters provide.
    - ref: Art. 4(3)
      text: Supervisors take proportionality into account when they review an entity's framework.
  criticality: medium
  questions:
    - Must a small firm do as much as a large bank?
    - Can we scale controls to our size?
    - Will the supervisor consider our low risk profile?
    - Is a lighter approach allowed for a simple business?
