id: iso-20000-1
name: ISO 20000-1
title: ISO/IEC 20000-1:2018, service management systems
edition: "2018"
kind: standard
aliases:
  en: [ISO 20000-1, ISO/IEC 20000-1, ISO 20000, ISO/IEC 20000, ISO20000, ISO 20k]
  es: [ISO 20000-1, UNE-ISO/IEC 20000-1]
  fr: [ISO 20000-1, ISO/CEI 20000-1]
  pt: [ISO 20000-1, NBR ISO/IEC 20000-1]
  de: [ISO 20000-1, ISO/IEC 20000-1]
  zh: [ISO 20000-1, 信息技术服务管理体系]
  ar: [ISO 20000-1, آيزو 20000, أيزو 20000]
link: https://www.iso.org/standard/70636.html
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  ISO 20000-1 is the international standard for a service management system (SMS), most often used for IT services.
  Clauses 4 to 10 cover how services are planned, designed, changed, delivered and improved, with processes for
  service levels, suppliers, incidents, problems, availability and security in clause 8. It is voluntary and suits
  internal and commercial service providers of any size. Organisations can be certified to it; ITIL is a body
  of guidance that can help but is not required.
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
