id: eu-ai-act
name: EU AI Act
title: Artificial Intelligence Act, Regulation (EU) 2024/1689
edition: Consolidated text of 27 July 2026, as amended by Regulation (EU) 2026/1744
kind: law
aliases:
  en: [EU AI Act, AI Act, Artificial Intelligence Act, EU AI Regulation, Regulation 2024/1689, Regulation (EU) 2024/1689]
  es: [Reglamento de IA, Reglamento de Inteligencia Artificial, Ley de IA, Ley de Inteligencia Artificial]
  fr: [Règlement sur l'IA, Règlement IA, Règlement sur l'intelligence artificielle, Loi sur l'IA, IA Act]
  pt: [Regulamento da IA, Regulamento de IA, Regulamento da Inteligência Artificial, Lei da IA, Lei de IA]
  de: [KI-Verordnung, KI-VO, KI-Gesetz, Verordnung über künstliche Intelligenz]
  zh: [欧盟人工智能法案, 人工智能法案, 欧盟AI法案]
  ar: [قانون الذكاء الاصطناعي الأوروبي, قانون الاتحاد الأوروبي للذكاء الاصطناعي, قانون الذكاء الاصطناعي]
link: https://eur-lex.europa.eu/eli/reg/2024/1689/oj
asOf: "2026-12-25"
checkedAgainst: official-text
summary: >-
  The EU AI Act regulates artificial intelligence by risk: it bans some practices, sets strict duties for high-risk
  systems, requires openness about chatbots and generated content, and has separate rules for general-purpose models. It
  binds providers, deployers, importers and distributors, including those outside the EU whose systems or output are used
  there. The first bans have applied since 2 February 2025 and most other rules since 2 August 2026, but the high-risk
  duties start on 2 December 2027 (Annex III uses) and 2 August 2028 (Annex I products). Fines can reach EUR 35 million
  or 7% of worldwide annual turnover, whichever is higher.
laterChanges:
  - Commission guidelines, codes of practice, harmonised standards and national penalty laws add to the Act and are not covered.
chapters: [1, 5, 6, 50, 51, 57, 64, 71, 72, 95, 97, 99, 102]
themes:
  - { id: scope, title: "Scope, definitions and literacy" }
  - { id: classification, title: Prohibited practices and risk classification }
  - { id: high-risk, title: Requirements for high-risk systems }
  - { id: operators, title: "Duties of providers, deployers and others" }
  - { id: conformity, title: Notified bodies and conformity }
  - { id: transparency, title: Transparency }
  - { id: general-purpose, title: General-purpose AI models }
  - { id: innovation, title: Sandboxes and real-world testing }
  - { id: governance, title: Governance and guidance }
  - { id: monitoring, title: Monitoring and incidents }
  - { id: enforcement, title: "Enforcement, remedies and penalties" }
  - { id: final, title: Dates and final provisions }
  - { id: annexes, title: Annexes }
