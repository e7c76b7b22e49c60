id: nist-ai-rmf
name: NIST AI RMF
title: NIST Artificial Intelligence Risk Management Framework (NIST AI 100-1)
edition: Version 1.0, January 2023
kind: framework
aliases:
  en: [NIST AI RMF, AI RMF, NIST AI Risk Management Framework, NIST AI framework, NIST AI 100-1]
  es: [Marco de gestión de riesgos de IA del NIST, Marco de IA del NIST]
  fr: [Cadre de gestion des risques de l'IA du NIST, Cadre IA du NIST]
  pt: [Estrutura de gestão de riscos de IA do NIST, Framework de IA do NIST]
  de: [NIST KI-Risikomanagement-Rahmenwerk, NIST KI-Framework]
  zh: [NIST人工智能风险管理框架, 人工智能风险管理框架]
  ar: [إطار إدارة مخاطر الذكاء الاصطناعي]
link: https://doi.org/10.6028/NIST.AI.100-1
asOf: "2026-12-25"
checkedAgainst: official-text
summary: >-
  The NIST AI RMF is a voluntary US framework for any organisation that designs, builds, buys or uses AI; it has no
  certification and no fines. Its four functions hold 19 categories and 72 subcategories: GOVERN sets policy and culture,
  MAP establishes context and risks, MEASURE tests and tracks them, and MANAGE acts on them. It judges trustworthiness
  on seven counts: validity and reliability, safety, security and resilience, accountability and transparency,
  explainability and interpretability, privacy, and fairness.
laterChanges:
  - NIST's companion Playbook and its Generative AI Profile (NIST AI 600-1, July 2024; not confirmed against an official text) suggest further actions and are not covered.
  - A revision of the framework was called for in 2025. Its outcome is unconfirmed.
themes:
  - { id: govern, title: Govern }
  - { id: map, title: Map }
  - { id: measure, title: Measure }
  - { id: manage, title: Manage }
