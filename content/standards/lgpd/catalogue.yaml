id: lgpd
name: LGPD
title: Brazil's General Personal Data Protection Law, Law 13.709/2018 (main duties)
edition: Law of 14 August 2018, with amendments up to early 2026
kind: law
aliases:
  en: [LGPD, Brazilian General Data Protection Law, Brazilian data protection law, Brazil's data protection law, Brazilian privacy law, Brazil's privacy law]
  es: [Ley General de Protección de Datos de Brasil]
  fr: [Loi brésilienne sur la protection des données]
  pt: [Lei Geral de Proteção de Dados, Lei Geral de Proteção de Dados Pessoais, Lei 13.709]
  de: [Brasilianisches Datenschutzgesetz]
  zh: [巴西通用数据保护法, 巴西数据保护法]
  ar: [قانون حماية البيانات البرازيلي]
link: https://www.planalto.gov.br/ccivil_03/_ato2015-2018/2018/lei/l13709.htm
asOf: "2026-12-31"
checkedAgainst: partly-official-text
summary: The LGPD is Brazil's general data protection law, in force since September 2020 and enforced by the ANPD. It
  binds anyone, wherever based, who processes personal data in Brazil, collects it there or serves people there. It sets
  ten legal bases, gives people rights over their data and requires security, incident reports and a data protection
  officer. Fines reach 2% of revenue in Brazil, capped at BRL 50 million for each infringement.
laterChanges:
  - Articles 5, 7 and 16 were missing from the copy of the official text at hand, so their summaries are unconfirmed.
  - ANPD resolutions cover small agents (2/2022), sanctions (4/2023), incidents (15/2024), the officer (18/2024),
    transfers (19/2024) and EU adequacy (32/2026). None was checked against an official text, and points from them are
    marked as unconfirmed.
  - Amendments of 2025 and 2026 made the ANPD a regulatory agency, the Agência Nacional de Proteção de Dados.
  - Law 15.211/2025 (ECA Digital) adds duties for online services that minors use, from March 2026 (unconfirmed). It is
    not covered.
chapters: [1, 7, 17, 23, 33, 37, 46, 52, 55, 60]
themes:
  - { id: scope, title: Scope and principles }
  - { id: bases, title: Legal bases and special data }
  - { id: rights, title: Transparency and individual rights }
  - { id: duties, title: "Controllers, processors and transfers" }
  - { id: security, title: Security and governance }
  - { id: enforcement, title: Liability and enforcement }
