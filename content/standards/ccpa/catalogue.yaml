id: ccpa
name: CCPA
title: California Consumer Privacy Act, as amended by the California Privacy Rights Act (main duties)
edition: Statute in effect on 1 January 2025
kind: law
aliases:
  en: [CCPA, CPRA, California Consumer Privacy Act, California Privacy Rights Act, California privacy law]
  es: [Ley de Privacidad del Consumidor de California]
  fr: [Loi californienne sur la protection de la vie privée des consommateurs]
  pt: [Lei de Privacidade do Consumidor da Califórnia]
  de: [Kalifornisches Datenschutzgesetz]
  zh: [加州消费者隐私法案, 加州消费者隐私法, 加州隐私权法案]
  ar: [قانون خصوصية المستهلك في كاليفورنيا]
link: https://cppa.ca.gov/regulations/
asOf: "2026-12-25"
checkedAgainst: partly-official-text
summary: The CCPA is California's consumer privacy law, in force since 2020 and strengthened by the CPRA from 2023. It
  binds for-profit businesses operating in California that pass a threshold for revenue, data volume or income from
  selling data. Residents may know, delete and correct their information, opt out of its sale or sharing and limit the
  use of sensitive data, and businesses have 45 days to answer requests to know, delete or correct. This catalogue
  covers the main duties, not every section.
laterChanges:
  - The statute was amended again during 2025. Those changes are unconfirmed and not reflected here.
  - The implementing regulations, including those of 2026 on risk assessments, cybersecurity audits and automated
    decisions, are only touched on. Facts from them are marked and were not confirmed against an official text.
  - Dollar amounts are adjusted for inflation every two years. The January 2025 figures given here were not confirmed
    against an official text.
themes:
  - id: duties
    title: Duties of businesses
  - id: rights
    title: Consumer rights
  - id: scope
    title: Scope and exemptions
  - id: enforcement
    title: Enforcement
