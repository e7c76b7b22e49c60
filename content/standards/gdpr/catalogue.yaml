id: gdpr
name: GDPR
title: General Data Protection Regulation (EU) 2016/679
edition: Consolidated text of 4 May 2016, with the corrigendum of 23 May 2018
kind: law
aliases:
  en: [GDPR, EU GDPR, General Data Protection Regulation, Regulation 2016/679, Regulation (EU) 2016/679]
  es: [RGPD, Reglamento General de Protección de Datos]
  fr: [RGPD, Règlement général sur la protection des données]
  pt: [RGPD, Regulamento Geral sobre a Proteção de Dados, Regulamento Geral de Proteção de Dados]
  de: [DSGVO, DS-GVO, Datenschutz-Grundverordnung, Datenschutzgrundverordnung]
  zh: [通用数据保护条例, 一般数据保护条例]
  ar: [اللائحة العامة لحماية البيانات, النظام الأوروبي العام لحماية البيانات]
link: https://eur-lex.europa.eu/eli/reg/2016/679/oj
asOf: "2026-12-25"
checkedAgainst: official-text
summary: >-
  The GDPR is the European Union's law on personal data; it has 99 articles and has applied since 25 May 2018. It binds
  organisations established in the EU, and those elsewhere that offer goods or services to people in the EU or monitor
  their behaviour there. They need a lawful basis for each use of personal data, and must inform people, honour their
  rights, keep the data secure, report risky breaches within 72 hours and be able to prove all of this. Fines can reach
  EUR 20 million or 4% of worldwide annual turnover, whichever is higher.
laterChanges:
  - The Commission proposed amendments in its Digital Omnibus of November 2025. Their outcome is unconfirmed and they are not reflected here.
  - Regulation (EU) 2025/2518 adds procedural rules for cross-border enforcement from 2 April 2027 (not confirmed against an official text) and is not reflected here.
  - National laws, court rulings, regulators' guidelines and the current list of adequacy decisions add to the Regulation and are not covered. The UK has its own version, which differs in places.
chapters: [1, 5, 12, 24, 44, 51, 60, 77, 85, 92, 94]
themes:
  - { id: scope, title: Scope and definitions }
  - { id: principles, title: Principles and lawful bases }
  - { id: rights, title: Transparency and individual rights }
  - { id: accountability, title: Accountability of controllers and processors }
  - { id: security, title: Security and breaches }
  - { id: assessment, title: Impact assessments and the data protection officer }
  - { id: certification, title: Codes of conduct and certification }
  - { id: transfers, title: International transfers }
  - { id: authorities, title: Supervisory authorities and the Board }
  - { id: enforcement, title: "Remedies, liability and fines" }
  - { id: special-situations, title: Specific processing situations }
  - { id: final, title: Final provisions }
