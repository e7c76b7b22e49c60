id: gdpr-dpa
name: GDPR processing agreement checklist
title: What a data processing agreement must contain under Article 28(3) of the GDPR
edition: Consolidated text of 4 May 2016, with the corrigendum of 23 May 2018
kind: checklist
checklistFor: { framework: gdpr, document: processing-agreement }
aliases:
  en: [data processing agreement checklist, processing agreement checklist, DPA checklist]
  es: [lista de verificación del contrato de encargo de tratamiento]
  fr: [liste de contrôle du contrat de sous-traitance]
  pt: [lista de verificação do contrato de subcontratação]
  de: [Checkliste Auftragsverarbeitungsvertrag, AVV-Checkliste]
  zh: [数据处理协议检查清单]
  ar: [قائمة التحقق من اتفاقية معالجة البيانات]
link: https://eur-lex.europa.eu/eli/reg/2016/679/oj
asOf: "2026-12-25"
checkedAgainst: official-text
summary: >-
  This checklist takes a contract between a controller and a processor through each term that Article 28(3) of the GDPR
  requires. The contract must describe the processing and impose eight duties on the processor, from following
  instructions to allowing audits. It is needed whenever one organisation processes personal data on another's behalf,
  and must be in writing, which includes electronic form.
laterChanges:
  - The Commission proposed amendments to the GDPR in its Digital Omnibus of November 2025. Their outcome is unconfirmed and they are not reflected here.
themes:
  - { id: scope, title: Scope and instructions }
  - { id: protection, title: "Confidentiality, security and sub-processors" }
  - { id: assistance, title: Assistance to the controller }
  - { id: assurance, title: End of service and audits }
