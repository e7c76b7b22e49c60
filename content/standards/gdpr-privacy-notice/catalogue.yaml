id: gdpr-privacy-notice
name: GDPR privacy notice checklist
title: What a privacy notice must say under Articles 13 and 14 of the GDPR
edition: Consolidated text of 4 May 2016, with the corrigendum of 23 May 2018
kind: checklist
checklistFor: { framework: gdpr, document: privacy-notice }
aliases:
  en: [privacy notice checklist, privacy policy checklist]
  es: [lista de verificación del aviso de privacidad]
  fr: [liste de contrôle de la politique de confidentialité]
  pt: [lista de verificação do aviso de privacidade]
  de: [Checkliste Datenschutzerklärung]
  zh: [隐私声明检查清单]
  ar: [قائمة التحقق من إشعار الخصوصية]
link: https://eur-lex.europa.eu/eli/reg/2016/679/oj
asOf: "2026-12-25"
checkedAgainst: official-text
summary: >-
  This checklist takes a privacy notice through each item that the GDPR requires a controller to tell people. Article 13
  applies to data collected from the person, and Article 14 to data obtained elsewhere. An item that both articles
  require is reviewed once, under Article 13. Some items, such as the data protection officer, transfers and automated
  decisions, are due only where they apply.
laterChanges:
  - The Commission proposed amendments to the GDPR in its Digital Omnibus of November 2025. Their outcome is unconfirmed and they are not reflected here.
themes:
  - { id: who, title: Who is responsible }
  - { id: use, title: How the data is used and shared }
  - { id: rights, title: Rights and choices }
  - { id: indirect, title: Data obtained from other sources }
