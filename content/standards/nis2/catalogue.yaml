id: nis2
name: NIS2
title: Network and Information Security Directive (EU) 2022/2555
edition: Consolidated text of 27 December 2022, with corrigenda
kind: law
aliases:
  en: [NIS2, NIS 2, NIS2 Directive, Network and Information Security Directive, Directive 2022/2555, Directive (EU) 2022/2555]
  es: [Directiva NIS2, Directiva SRI 2, SRI 2]
  fr: [Directive NIS2, Directive SRI 2, SRI 2]
  pt: [Diretiva NIS2, Diretiva SRI 2, SRI 2]
  de: [NIS-2, NIS-2-Richtlinie, NIS2-Richtlinie]
  zh: [NIS2指令, 网络与信息安全指令]
  ar: [توجيه NIS2, توجيه أمن الشبكات والمعلومات]
link: https://eur-lex.europa.eu/eli/dir/2022/2555/oj
asOf: "2026-12-25"
checkedAgainst: official-text
summary: >-
  NIS2 is the EU's cybersecurity directive for medium-sized and large organisations in 18 critical sectors, and for some
  smaller ones; Member States had to apply it through national law from 18 October 2024. Essential and important entities
  must take ten kinds of security measure, approved and overseen by their management. They report significant incidents
  with an early warning in 24 hours, a notification in 72 hours and a final report a month later. Maximum fines are at
  least EUR 10 million or 2% of worldwide turnover for essential entities and EUR 7 million or 1.4% for important ones,
  whichever is higher.
laterChanges:
  - National laws put the Directive into effect, may be stricter and were late in several countries. They are not covered.
  - Implementing Regulation (EU) 2024/2690 details the measures and incident thresholds for digital and trust service providers. Only its main thresholds are given here.
  - The Commission proposed amendments in November 2025 and January 2026 (not confirmed against an official text). Their outcome is unconfirmed and they are not reflected here.
chapters: [1, 7, 14, 20, 26, 29, 31, 38, 40]
themes:
  - { id: scope, title: Scope and definitions }
  - { id: authorities, title: Authorities and cooperation }
  - { id: measures, title: Governance and security measures }
  - { id: reporting, title: "Reporting, certification and standards" }
  - { id: registration, title: "Jurisdiction, registration and information sharing" }
  - { id: enforcement, title: Supervision and fines }
  - { id: final, title: Final provisions }
  - { id: sectors, title: Sectors }
