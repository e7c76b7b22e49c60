id: iso-9001
name: ISO 9001
title: ISO 9001:2015, quality management systems
edition: "2015"
kind: standard
aliases:
  en: [ISO 9001, ISO9001, "9001", QMS]
  es: [ISO 9001, UNE-EN ISO 9001, SGC]
  fr: [ISO 9001, NF EN ISO 9001, SMQ]
  pt: [ISO 9001, NBR ISO 9001, SGQ]
  de: [ISO 9001, DIN EN ISO 9001, QMS]
  zh: [ISO 9001, GB/T 19001, 质量管理体系]
  ar: [ISO 9001, آيزو 9001, أيزو 9001, نظام إدارة الجودة]
link: https://www.iso.org/standard/62085.html
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  ISO 9001 is the international standard for a quality management system (QMS): a way of running your processes
  so that products and services reliably meet customer and legal requirements. Its requirements are in clauses
  4 to 10 and rest on the process approach, the Plan-Do-Check-Act cycle and risk-based thinking. It suits any
  size or sector and is voluntary unless a contract or law calls for it. Independent certification bodies, not
  ISO, issue certificates, which cover the management system and not the product.
laterChanges:
  - >-
    A new edition is reported to have been published on 16 September 2026, with a transition of about three years.
    This catalogue describes the 2015 edition; the report was not checked against an official text.
  - >-
    Amendment 1:2024 added climate change to clauses 4.1 and 4.2. This comes from secondary sources and was not
    checked against the official text.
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
formerClauses:
  edition: "2008"
  moved:
    4.2.3: [7.5.2, 7.5.3]
    4.2.4: [7.5.3]
    5.4.1: ["6.2"]
    5.4.2: ["6.1", "6.3"]
    5.5.1: ["5.3"]
    5.5.2: ["5.3"]
    5.5.3: ["7.4"]
    "5.6": ["9.3"]
    "6.4": [7.1.4]
    7.4.1: [8.4.1]
    7.4.2: [8.4.3]
    7.4.3: [8.4.2]
    7.5.4: [8.5.3]
    7.5.5: [8.5.4]
    "7.6": [7.1.5]
