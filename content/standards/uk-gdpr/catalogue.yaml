id: uk-gdpr
name: UK GDPR
title: United Kingdom General Data Protection Regulation (main duties)
edition: As in force on 31 March 2026, with the amendments then made by the Data (Use and Access) Act 2025
kind: law
aliases:
  en: [UK GDPR, UK-GDPR, UKGDPR, UK General Data Protection Regulation, United Kingdom GDPR, British GDPR]
  es: [RGPD del Reino Unido, RGPD británico]
  fr: [RGPD britannique, RGPD du Royaume-Uni]
  pt: [RGPD do Reino Unido, GDPR do Reino Unido, RGPD britânico]
  de: [UK-DSGVO, britische DSGVO, DSGVO des Vereinigten Königreichs]
  zh: [英国GDPR, 英国通用数据保护条例]
  ar: [اللائحة العامة لحماية البيانات في المملكة المتحدة, اللائحة البريطانية العامة لحماية البيانات]
link: https://www.legislation.gov.uk/eur/2016/679/contents
asOf: "2026-12-31"
checkedAgainst: partly-official-text
summary: >-
  The UK GDPR is the United Kingdom's version of the EU's law on personal data; it has applied since 1 January 2021,
  alongside the Data Protection Act 2018. It binds organisations established in the UK, and those elsewhere that offer
  goods or services to people in the UK or monitor them there. The core duties match the EU's, but the rules on lawful
  bases, access requests, automated decisions, research and transfers now differ. The regulator, known as the ICO, can
  fine up to GBP 17.5 million or 4% of worldwide annual turnover, whichever is higher.
laterChanges:
  - The articles were checked against a third-party copy of the text in force on 31 March 2026, which lacks the annexes
    and recitals. Later amendments are not reflected unless a point says so.
  - The Data (Use and Access) Act 2025 was not at hand. Its start dates (most changes on 5 February 2026, the duty to
    handle complaints on 19 June 2026) and its replacement of the Commissioner by an Information Commission are
    unconfirmed.
  - The Data Protection Act 2018, the ICO's data protection fee, the ICO's codes and transfer forms, and the list of
    approved countries lie outside the text. Points about them are marked as unconfirmed.
  - Cookies and electronic marketing fall under the Privacy and Electronic Communications Regulations 2003 (PECR), on
    which the ePrivacy Directive catalogue has notes.
themes:
  - { id: scope, title: Scope and definitions }
  - { id: principles, title: Principles and lawful bases }
  - { id: rights, title: Transparency and individual rights }
  - { id: accountability, title: Accountability of controllers and processors }
  - { id: security, title: Security and breaches }
  - { id: transfers, title: Transfers out of the UK }
  - { id: enforcement, title: "The regulator, complaints and fines" }
  - { id: research, title: "Research, archives and statistics" }
