id: dora
name: DORA
title: Digital Operational Resilience Act, Regulation (EU) 2022/2554
edition: Official Journal text of 27 December 2022
kind: law
aliases:
  en: [DORA, Digital Operational Resilience Act, Regulation 2022/2554, Regulation (EU) 2022/2554]
  es: [Reglamento DORA, Reglamento de Resiliencia Operativa Digital]
  fr: [Règlement DORA, Règlement sur la résilience opérationnelle numérique]
  pt: [Regulamento DORA, Regulamento de Resiliência Operacional Digital]
  de: [DORA-Verordnung, Verordnung über die digitale operationale Resilienz]
  zh: [数字运营韧性法案, 数字运营弹性法案]
  ar: [قانون المرونة التشغيلية الرقمية]
link: https://eur-lex.europa.eu/eli/reg/2022/2554/oj
asOf: "2026-12-25"
checkedAgainst: partly-official-text
summary: DORA is the EU regulation on how the financial sector withstands technology failures and cyber attacks; it has
  64 articles and has applied since 17 January 2025. It binds 20 types of financial entity, including banks, insurers,
  investment firms, payment institutions and crypto-asset service providers. Its five pillars are ICT risk management,
  incident reporting, resilience testing, third-party risk and voluntary sharing of threat information. ICT providers
  designated as critical come under direct EU oversight.
laterChanges:
  - Technical standards add the detail, among them Regulations 2024/1772 (incident classification), 2024/1774 (ICT risk
    management), 2024/2956 (register of information) and 2025/301 (reporting deadlines). Facts taken from them are
    marked as such and were not confirmed against an official text.
  - The Commission's Digital Omnibus of November 2025 proposed a single entry point for incident reports. Its outcome is
    unconfirmed and it is not reflected here.
chapters: [1, 5, 17, 24, 28, 45, 46, 57, 58]
themes:
  - id: scope
    title: Scope and definitions
  - id: risk
    title: ICT risk management
  - id: incidents
    title: Incident management and reporting
  - id: testing
    title: Resilience testing
  - id: suppliers
    title: ICT third-party risk
  - id: oversight
    title: Oversight of critical ICT providers
  - id: sharing
    title: Information sharing
  - id: enforcement
    title: Authorities and penalties
  - id: final
    title: Final provisions
