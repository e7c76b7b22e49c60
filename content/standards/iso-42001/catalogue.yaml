id: iso-42001
name: ISO 42001
title: ISO/IEC 42001:2023, artificial intelligence management systems
edition: "2023"
kind: standard
aliases:
  en: [ISO 42001, ISO/IEC 42001, ISO42001, "42001", AIMS standard]
  es: [ISO 42001, UNE-ISO/IEC 42001, SGIA]
  fr: [ISO 42001, ISO/CEI 42001, SMIA]
  pt: [ISO 42001, NBR ISO/IEC 42001, SGIA]
  de: [ISO 42001, ISO/IEC 42001, KIMS]
  zh: [ISO 42001, 人工智能管理体系]
  ar: [ISO 42001, آيزو 42001, أيزو 42001, نظام إدارة الذكاء الاصطناعي]
link: https://www.iso.org/standard/42001
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  ISO 42001 is the international standard for an AI management system (AIMS), for any organisation that develops,
  provides or uses AI. Clauses 4 to 10 are compulsory for anyone claiming conformity and call for both an AI risk
  assessment and an assessment of impacts on people and society. Annex A lists 38 controls in nine groups (A.2
  to A.10), each applied or excluded with a reason in the Statement of Applicability. The standard is voluntary;
  a certificate covers the management system, not a model, and does not by itself show compliance with the EU
  AI Act.
laterChanges: []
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
  - id: policies
    title: AI policy controls
  - id: organisation
    title: Internal organisation controls
  - id: resources
    title: Resource controls
  - id: impacts
    title: Impact assessment controls
  - id: life-cycle
    title: Life cycle controls
  - id: data
    title: Data controls
  - id: information
    title: Transparency controls
  - id: use
    title: Responsible use controls
  - id: third-parties
    title: Supplier and customer controls
