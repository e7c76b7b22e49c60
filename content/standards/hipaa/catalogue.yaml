id: hipaa
name: HIPAA
title: HIPAA Privacy, Security and Breach Notification Rules (45 CFR Parts 160 and 164)
edition: eCFR text of 23 April 2026
kind: law
aliases:
  en:
    [
      HIPAA,
      HIPPA,
      Health Insurance Portability and Accountability Act,
      HIPAA Security Rule,
      HIPAA Privacy Rule,
      45 CFR 164,
      45 CFR 160,
    ]
  es: [HIPAA, Ley HIPAA, Ley de Portabilidad y Responsabilidad del Seguro Médico]
  fr: [HIPAA, loi HIPAA, loi sur la portabilité et la responsabilité en matière d'assurance maladie]
  pt: [HIPAA, Lei HIPAA, Lei de Portabilidade e Responsabilidade de Seguros de Saúde]
  de: [HIPAA, HIPAA-Gesetz, Gesetz zur Übertragbarkeit und Rechenschaftspflicht von Krankenversicherungen]
  zh: [HIPAA, 健康保险流通与责任法案, 健康保险可携性和责任法案]
  ar: [HIPAA, هيبا, قانون نقل التأمين الصحي والمساءلة]
link: https://www.ecfr.gov/current/title-45/subtitle-A/subchapter-C
asOf: "2026-04-23"
checkedAgainst: official-text
summary: >-
  HIPAA is the United States federal law on the privacy and security of health information. It binds health plans,
  health care clearinghouses and providers that conduct standard transactions electronically (covered entities), and
  the business associates that handle protected health information for them. The Privacy Rule limits uses and
  disclosures and gives patients rights, the Security Rule requires administrative, physical and technical safeguards
  for electronic records, and the Breach Notification Rule requires notice to those affected within 60 days of
  discovery. The Department of Health and Human Services (HHS) enforces the rules through its Office for Civil Rights,
  and the rules provide for no official certification.
laterChanges:
  - The text still prints the 2024 reproductive health provisions, chiefly 164.502(a)(5)(iii) and 164.509, which a federal court vacated in June 2025 (not confirmed against an official text).
  - Changes to the Security Rule proposed in January 2025 are not part of this text (their status is not confirmed against an official text).
  - The definitions in 160.103 are subject to an amendment published on 24 March 2026 (91 FR 14404) that this edition has not yet worked in.
  - The penalty amounts in 160.404 are base figures; the amounts in force are adjusted each year for inflation in 45 CFR 102.3.
themes:
  - { id: scope, title: Scope and definitions }
  - { id: administrative, title: Administrative safeguards }
  - { id: physical, title: Physical safeguards }
  - { id: technical, title: Technical safeguards }
  - { id: organization, title: Contracts and documentation }
  - { id: breach, title: Breach notification }
  - { id: disclosures, title: Uses and disclosures }
  - { id: public-interest, title: Disclosures in the public interest }
  - { id: rights, title: Notice and individual rights }
  - { id: privacy-program, title: Running the privacy program }
  - { id: enforcement, title: Enforcement and penalties }
