- id: "1798.140"
  title: Who is covered, and definitions
  theme: scope
  requirement: "The CCPA covers for-profit businesses operating in California that meet one of three tests: yearly gross
    revenue above USD 25 million (adjusted for inflation); buying, selling or sharing data on 100,000 or more consumers
    or households a year; or earning 50% or more of revenue from selling or sharing it."
  points:
    - text: The revenue threshold was adjusted to USD 26,625,000 in January 2025 (not confirmed against an official text).
    - ref: 1798.140(i)
      text: A consumer is any individual who resides in California.
    - ref: 1798.140(ad)
      text: Selling means disclosing data to a third party for money or anything else of value.
    - ref: 1798.140(ah)
      text: Sharing means disclosing data for cross-context behavioural advertising, paid or not.
    - ref: 1798.140(v)
      text: Personal information is anything reasonably linkable to a consumer or household, except public, deidentified or
        aggregate information.
    - ref: 1798.140(ag)
      text: A service provider works under a written contract that bars it from selling or sharing the data or using it for
        other purposes.
  criticality: critical
  questions:
    - Which businesses have to comply?
    - What is the revenue threshold?
    - Do advertising cookies count as selling or sharing?
    - Are non-profits covered?
    - What is a service provider?
  keywords: [applicability, small business]
  related: [gdpr:Art. 3, gdpr:Art. 4]

- id: "1798.145"
  title: Exemptions
  theme: scope
  requirement: The CCPA does not stop a business from obeying the law or defending claims, and largely exempts data
    governed by HIPAA, the Gramm-Leach-Bliley Act and the Fair Credit Reporting Act.
  points:
    - text: The exemptions for employee and business-to-business data ended on 1 January 2023.
    - ref: 1798.145(h)
      text: A business may charge for or refuse a manifestly unfounded or excessive request, but must prove that it is so.
    - ref: 1798.145(a)
      text: On a law enforcement direction, a business must hold data for 90 days while a court order is sought.
    - text: Financial and credit data remain subject to consumer lawsuits over breaches.
  criticality: medium
  questions:
    - Is employee data covered?
    - Are hospitals and banks exempt?
    - Does B2B contact data count?
    - Can we refuse an excessive request?
  keywords: [GLBA, FCRA, HR data]
