id: esg
name: ESG
title: European Sustainability Reporting Standards (ESRS) and the CSRD, with GRI cross-references
edition: ESRS of Delegated Regulation (EU) 2023/2772; CSRD as amended by Directives 2025/794 and 2026/470
kind: framework
aliases:
  en:
    [
      ESG,
      ESRS,
      CSRD,
      GRI,
      GRI Standards,
      Global Reporting Initiative,
      European Sustainability Reporting Standards,
      Corporate Sustainability Reporting Directive
    ]
  es: [NEIS, Normas Europeas de Información sobre Sostenibilidad, Estándares GRI]
  fr: [Normes ESRS, Normes européennes d'information en matière de durabilité, Normes GRI]
  pt: [Normas Europeias de Relato de Sustentabilidade, Normas GRI]
  de: [CSRD-Richtlinie, Europäische Standards für die Nachhaltigkeitsberichterstattung, GRI-Standards]
  zh: [欧洲可持续发展报告准则, 企业可持续发展报告指令, 全球报告倡议组织]
  ar: [المعايير الأوروبية لتقارير الاستدامة, توجيه تقارير استدامة الشركات, المبادرة العالمية لإعداد التقارير]
link: https://eur-lex.europa.eu/eli/reg_del/2023/2772/oj
asOf: "2026-12-25"
checkedAgainst: partly-official-text
summary: ESG reporting tells readers how a company affects, and is affected by, environmental, social and governance
  matters. In the EU, the CSRD requires it of companies with more than 1,000 employees and over EUR 450 million in net
  turnover, using the ESRS. The 2023 ESRS hold 12 general disclosures for every reporter and 70 topical ones that apply
  where a double materiality assessment finds the topic material. GRI is a voluntary global standard, whose closest
  disclosures are named in each entry; ids that begin with CSRD are Clauseway's own numbering.
laterChanges:
  - Delegated Regulation 2026/1563 revises the ESRS for financial years from 2027 (not confirmed against an official
    text). The disclosures and their numbers here are those of 2023.
  - The ESRS were corrected in 2024, and Regulation 2025/1416 extended the phase-in reliefs for the first reporters (not
    confirmed against an official text). The reliefs given here are the original ones.
  - GRI 101 replaces GRI 304 from 2026, and GRI 102 and 103 replace most of GRI 305 and 302 from 2027 (not confirmed
    against an official text). GRI counterparts use the earlier numbers, were checked only against an index, and are
    related rather than equivalent.
themes:
  - id: csrd
    title: CSRD scope, dates and assurance
  - id: general
    title: General disclosures (ESRS 2)
  - id: climate
    title: Climate change (E1)
  - id: pollution
    title: Pollution (E2)
  - id: water
    title: Water and marine resources (E3)
  - id: biodiversity
    title: Biodiversity and ecosystems (E4)
  - id: resources
    title: Resource use and circular economy (E5)
  - id: workforce
    title: Own workforce (S1)
  - id: value-chain
    title: Workers in the value chain (S2)
  - id: communities
    title: Affected communities (S3)
  - id: consumers
    title: Consumers and end-users (S4)
  - id: conduct
    title: Business conduct (G1)
