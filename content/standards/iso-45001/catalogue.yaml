id: iso-45001
name: ISO 45001
title: ISO 45001:2018, occupational health and safety management systems
edition: "2018"
kind: standard
aliases:
  en: [ISO 45001, ISO45001, "45001", OHSMS]
  es: [ISO 45001, UNE-EN ISO 45001]
  fr: [ISO 45001, NF ISO 45001]
  pt: [ISO 45001, NBR ISO 45001]
  de: [ISO 45001, DIN ISO 45001]
  zh: [ISO 45001, GB/T 45001, 职业健康安全管理体系]
  ar: [ISO 45001, آيزو 45001, أيزو 45001, نظام إدارة الصحة والسلامة المهنية]
link: https://www.iso.org/standard/63787.html
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  ISO 45001 is the international standard for an occupational health and safety (OH&S) management system, whose
  aim is to prevent work-related injury and ill health. Clauses 4 to 10 have you identify hazards, reduce risks
  through the hierarchy of controls, involve workers, meet legal duties and learn from incidents. It replaced
  OHSAS 18001. It is voluntary, suits any organisation and does not take the place of safety law.
laterChanges:
  - >-
    Amendment 1:2024 added climate change to clauses 4.1 and 4.2. This comes from secondary sources and was not
    checked against the official text.
compulsoryThemes: [context, leadership, planning, support, operation, evaluation, improvement]
themes:
  - id: context
    title: Context and scope
  - id: leadership
    title: Leadership
  - id: planning
    title: Planning and risk
  - id: support
    title: Support
  - id: operation
    title: Operation
  - id: evaluation
    title: Performance evaluation
  - id: improvement
    title: Improvement
