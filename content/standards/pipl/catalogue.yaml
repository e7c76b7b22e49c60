id: pipl
name: PIPL
title: Personal Information Protection Law of the People's Republic of China (main duties)
edition: Adopted on 20 August 2021, in force since 1 November 2021
kind: law
aliases:
  en: [PIPL, China PIPL, Personal Information Protection Law, Chinese privacy law, China's privacy law]
  es: [Ley de Protección de la Información Personal de China]
  fr: [Loi chinoise sur la protection des informations personnelles]
  pt: [Lei de Proteção de Informações Pessoais da China]
  de: [Chinesisches Datenschutzgesetz]
  zh: [个人信息保护法, 中华人民共和国个人信息保护法, 个保法]
  ar: [قانون حماية المعلومات الشخصية الصيني]
link: https://flk.npc.gov.cn/
asOf: "2026-12-25"
checkedAgainst: partly-official-text
summary: The PIPL is China's general law on personal information; it has 74 articles and has applied since 1 November
  2021. It binds anyone handling personal information in China, and those abroad who serve or analyse people there. It
  relies heavily on consent, demands separate consent for sensitive data, sharing and export, and restricts transfers
  out of China; fines reach RMB 50 million or 5% of the previous year's turnover. This catalogue covers the main duties,
  summarised from the Chinese text, and groups related articles under one entry.
laterChanges:
  - Later rules set the volume thresholds, among them the cross-border data flow provisions of March 2024 and the
    compliance audit measures of May 2025. Figures from them are marked and were not confirmed against an official text.
  - The Cybersecurity Law, the Data Security Law and the Network Data Security Management Regulations add duties that
    are not covered.
themes:
  - id: scope
    title: Scope and principles
  - id: rules
    title: Rules for handling
  - id: transfers
    title: Transfers out of China
  - id: rights
    title: Individual rights
  - id: duties
    title: Duties of handlers
  - id: enforcement
    title: Penalties
