id: iso-22301
name: ISO 22301
title: ISO 22301:2019, business continuity management systems
edition: "2019"
kind: standard
aliases:
  en: [ISO 22301, ISO22301, "22301", BCMS]
  es: [ISO 22301, UNE-EN ISO 22301, SGCN]
  fr: [ISO 22301, NF EN ISO 22301, SMCA]
  pt: [ISO 22301, NBR ISO 22301, SGCN]
  de: [ISO 22301, DIN EN ISO 22301, BCMS]
  zh: [ISO 22301, 业务连续性管理体系]
  ar: [ISO 22301, آيزو 22301, أيزو 22301, نظام إدارة استمرارية الأعمال]
link: https://www.iso.org/standard/75106.html
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  ISO 22301 is the international standard for a business continuity management system (BCMS), which keeps products
  and services flowing at an acceptable level through a disruption. Its core is clause 8: analyse business impact,
  assess risks, choose strategies, write plans and exercise them. It covers people, premises and suppliers as
  well as IT, and sets no recovery times of its own. It is voluntary, suits any organisation and can be certified.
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
