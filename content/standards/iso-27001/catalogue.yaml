id: iso-27001
name: ISO 27001
title: ISO/IEC 27001:2022, information security management systems
edition: "2022"
kind: standard
aliases:
  en: [ISO 27001, ISO/IEC 27001, ISO27001, ISO 27k, "27001", ISMS]
  es: [ISO 27001, UNE-EN ISO/IEC 27001, SGSI]
  fr: [ISO 27001, ISO/CEI 27001, SMSI]
  pt: [ISO 27001, NBR ISO/IEC 27001, SGSI]
  de: [ISO 27001, DIN EN ISO/IEC 27001, ISMS]
  zh: [ISO 27001, 信息安全管理体系]
  ar: [ISO 27001, آيزو 27001, أيزو 27001, نظام إدارة أمن المعلومات]
link: https://www.iso.org/standard/27001
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  ISO 27001 is the international standard for an information security management system (ISMS): a way of finding the
  risks to your information, treating them and checking that the treatment works. Clauses 4 to 10 are all compulsory for
  anyone claiming conformity. Annex A lists 93 controls in four themes (37 organisational, 8 people, 14 physical and 34
  technological), each of which you apply or exclude with a reason in the Statement of Applicability. The standard is
  voluntary unless a contract or law calls for it, suits organisations of any size, and is certified by independent
  certification bodies, not by ISO.
laterChanges:
  - >-
    Amendment 1:2024 added climate change to clauses 4.1 and 4.2: decide whether it is a relevant issue, and note that
    interested parties may have requirements about it. This comes from secondary sources and was not checked against the
    official text.
  - >-
    The 2022 edition replaced that of 2013, whose 114 controls in 14 domains became 93, of which 11 are new. The
    transition for 2013 certificates ended on 31 October 2025; that date was not checked against an official text.
compulsoryThemes: [context, leadership, planning, support, operation, evaluation, improvement]
themes:
  - { id: context, title: Context and scope }
  - { id: leadership, title: Leadership }
  - { id: planning, title: Planning and risk }
  - { id: support, title: Support }
  - { id: operation, title: Operation }
  - { id: evaluation, title: Performance evaluation }
  - { id: improvement, title: Improvement }
  - { id: organisational, title: Organisational controls }
  - { id: people, title: People controls }
  - { id: physical, title: Physical controls }
  - { id: technological, title: Technological controls }
formerClauses:
  edition: "2013"
  moved:
    A.5.1.1: [A.5.1]
    A.5.1.2: [A.5.1]
    A.6.1.1: [A.5.2]
    A.6.1.2: [A.5.3]
    A.6.1.3: [A.5.5]
    A.6.1.4: [A.5.6]
    A.6.1.5: [A.5.8]
    A.6.2.1: [A.8.1]
    A.6.2.2: [A.6.7]
    A.7.1.1: [A.6.1]
    A.7.1.2: [A.6.2]
    A.7.2.1: [A.5.4]
    A.7.2.2: [A.6.3]
    A.7.2.3: [A.6.4]
    A.7.3.1: [A.6.5]
    A.8.1.1: [A.5.9]
    A.8.1.2: [A.5.9]
    A.8.1.3: [A.5.10]
    A.8.1.4: [A.5.11]
    A.8.2.1: [A.5.12]
    A.8.2.2: [A.5.13]
    A.8.2.3: [A.5.10]
    A.8.3.1: [A.7.10]
    A.8.3.2: [A.7.10]
    A.8.3.3: [A.7.10]
    A.9.1.1: [A.5.15]
    A.9.1.2: [A.5.15]
    A.9.2.1: [A.5.16]
    A.9.2.2: [A.5.18]
    A.9.2.3: [A.8.2]
    A.9.2.4: [A.5.17]
    A.9.2.5: [A.5.18]
    A.9.2.6: [A.5.18]
    A.9.3.1: [A.5.17]
    A.9.4.1: [A.8.3]
    A.9.4.2: [A.8.5]
    A.9.4.3: [A.5.17]
    A.9.4.4: [A.8.18]
    A.9.4.5: [A.8.4]
    A.10.1.1: [A.8.24]
    A.10.1.2: [A.8.24]
    A.11.1.1: [A.7.1]
    A.11.1.2: [A.7.2]
    A.11.1.3: [A.7.3]
    A.11.1.4: [A.7.5]
    A.11.1.5: [A.7.6]
    A.11.1.6: [A.7.2]
    A.11.2.1: [A.7.8]
    A.11.2.2: [A.7.11]
    A.11.2.3: [A.7.12]
    A.11.2.4: [A.7.13]
    A.11.2.5: [A.7.10]
    A.11.2.6: [A.7.9]
    A.11.2.7: [A.7.14]
    A.11.2.8: [A.8.1]
    A.11.2.9: [A.7.7]
    A.12.1.1: [A.5.37]
    A.12.1.2: [A.8.32]
    A.12.1.3: [A.8.6]
    A.12.1.4: [A.8.31]
    A.12.2.1: [A.8.7]
    A.12.3.1: [A.8.13]
    A.12.4.1: [A.8.15]
    A.12.4.2: [A.8.15]
    A.12.4.3: [A.8.15]
    A.12.4.4: [A.8.17]
    A.12.5.1: [A.8.19]
    A.12.6.1: [A.8.8]
    A.12.6.2: [A.8.19]
    A.12.7.1: [A.8.34]
    A.13.1.1: [A.8.20]
    A.13.1.2: [A.8.21]
    A.13.1.3: [A.8.22]
    A.13.2.1: [A.5.14]
    A.13.2.2: [A.5.14]
    A.13.2.3: [A.5.14]
    A.13.2.4: [A.6.6]
    A.14.1.1: [A.5.8]
    A.14.1.2: [A.8.26]
    A.14.1.3: [A.8.26]
    A.14.2.1: [A.8.25]
    A.14.2.2: [A.8.32]
    A.14.2.3: [A.8.32]
    A.14.2.4: [A.8.32]
    A.14.2.5: [A.8.27]
    A.14.2.6: [A.8.31]
    A.14.2.7: [A.8.30]
    A.14.2.8: [A.8.29]
    A.14.2.9: [A.8.29]
    A.14.3.1: [A.8.33]
    A.15.1.1: [A.5.19]
    A.15.1.2: [A.5.20]
    A.15.1.3: [A.5.21]
    A.15.2.1: [A.5.22]
    A.15.2.2: [A.5.22]
    A.16.1.1: [A.5.24]
    A.16.1.2: [A.6.8]
    A.16.1.3: [A.6.8]
    A.16.1.4: [A.5.25]
    A.16.1.5: [A.5.26]
    A.16.1.6: [A.5.27]
    A.16.1.7: [A.5.28]
    A.17.1.1: [A.5.29]
    A.17.1.2: [A.5.29]
    A.17.1.3: [A.5.29]
    A.17.2.1: [A.8.14]
    A.18.1.1: [A.5.31]
    A.18.1.2: [A.5.32]
    A.18.1.3: [A.5.33]
    A.18.1.4: [A.5.34]
    A.18.1.5: [A.5.31]
    A.18.2.1: [A.5.35]
    A.18.2.2: [A.5.36]
    A.18.2.3: [A.5.36, A.8.8]
