id: cra
name: Cyber Resilience Act
title: Cyber Resilience Act, Regulation (EU) 2024/2847 (main duties)
edition: Published on 20 November 2024, in force since 10 December 2024
kind: law
aliases:
  en: [Cyber Resilience Act, CRA, EU CRA, Cyber Resiliency Act, Regulation 2024/2847]
  es: [Reglamento de Ciberresiliencia, Ley de Ciberresiliencia]
  fr: [Règlement sur la cyberrésilience, Loi sur la cyberrésilience]
  pt: [Regulamento de Ciber-Resiliência, Lei de Resiliência Cibernética]
  de: [Cyberresilienz-Verordnung, Cyberresilienzgesetz]
  zh: [网络弹性法案, 网络韧性法案]
  ar: [قانون المرونة السيبرانية, قانون الصمود السيبراني]
link: https://eur-lex.europa.eu/eli/reg/2024/2847/oj
asOf: "2026-12-31"
checkedAgainst: official-text
summary: The Cyber Resilience Act is the EU's security law for connectable hardware and software supplied commercially
  in the EU, wherever it is made. Manufacturers must build products securely, fix vulnerabilities for a support period
  that is normally five years or more, and apply the CE marking; importers and distributors must check them. Reporting
  of exploited vulnerabilities and severe incidents has applied since 11 September 2026, and the other product duties
  apply from 11 December 2027. Fines reach EUR 15 million or 2.5% of worldwide turnover, whichever is higher.
laterChanges:
  - Implementing Regulation (EU) 2025/2392 describes the important and critical categories (not confirmed against an
    official text). It, other Commission acts, guidance and harmonised standards are not covered.
  - A 2025 corrigendum makes the exemptions in Art. 64(10) reach the highest tier of fines too (not confirmed against an
    official text).
  - The Commission proposed a single entry point for incident reports in November 2025. Its outcome, and any other
    amendment, is unconfirmed and not reflected here.
  - The recitals were not at hand, so points drawn from them are marked as unconfirmed.
chapters: [1, 13, 27, 35, 52, 61, 63, 66]
themes:
  - { id: scope, title: Scope and product classes }
  - { id: manufacturers, title: Duties of manufacturers }
  - { id: requirements, title: Essential requirements and user information }
  - { id: operators, title: "Importers, distributors and others" }
  - { id: conformity, title: Conformity and CE marking }
  - { id: enforcement, title: "Enforcement, fines and dates" }
