id: iso-14001
name: ISO 14001
title: ISO 14001:2015, environmental management systems
edition: "2015"
kind: standard
aliases:
  en: [ISO 14001, ISO14001, "14001"]
  es: [ISO 14001, UNE-EN ISO 14001]
  fr: [ISO 14001, NF EN ISO 14001]
  pt: [ISO 14001, NBR ISO 14001]
  de: [ISO 14001, DIN EN ISO 14001]
  zh: [ISO 14001, GB/T 24001, 环境管理体系]
  ar: [ISO 14001, آيزو 14001, أيزو 14001, نظام الإدارة البيئية]
link: https://www.iso.org/standard/60857.html
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  ISO 14001 is the international standard for an environmental management system (EMS). Clauses 4 to 10 have you
  find how your activities, products and services affect the environment, control the significant effects, meet
  your compliance obligations and improve. It sets no emission limits or performance levels of its own. It is
  voluntary, suits any organisation and is certified by independent bodies, not by ISO.
laterChanges:
  - >-
    A new edition is reported to have been published on 15 April 2026, with a transition of about three years.
    This catalogue describes the 2015 edition; the report was not checked against an official text.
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
