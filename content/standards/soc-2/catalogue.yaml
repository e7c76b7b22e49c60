id: soc-2
name: SOC 2
title: SOC 2, AICPA Trust Services Criteria
edition: 2017 criteria, with points of focus revised in 2022
kind: framework
aliases:
  en: [SOC 2, SOC2, SOC-2, SOC II, Trust Services Criteria, TSC]
  es: [SOC 2, Criterios de Servicios de Confianza]
  fr: [SOC 2, Critères des services de confiance]
  pt: [SOC 2, Critérios de Serviços de Confiança]
  de: [SOC 2, Trust-Services-Kriterien]
  zh: [SOC 2, 信任服务标准]
  ar: [SOC 2, سوك 2, معايير خدمات الثقة]
link: https://www.aicpa-cima.com/resources/download/2017-trust-services-criteria-with-revised-points-of-focus-2022
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  SOC 2 is a voluntary attestation report, not a certification, in which a licensed CPA firm gives its opinion on a
  service organisation's controls against the AICPA's 61 Trust Services Criteria. The 33 common criteria cover security
  and underlie every report; availability (3), confidentiality (2), processing integrity (5) and privacy (18) are added
  by choice. A Type 1 report covers the design of controls at one date, and a Type 2 report also tests their operation
  over a period, commonly three to twelve months. The criteria state outcomes, so you choose the controls and their
  frequencies, and the auditor tests what you committed to.
laterChanges:
  - The 2022 revision updated the points of focus, which are guidance, and left the criteria themselves unchanged.
optionalThemes: [availability, confidentiality, integrity, privacy]
themes:
  - { id: environment, title: Control environment }
  - { id: communication, title: Information and communication }
  - { id: risk, title: Risk assessment }
  - { id: monitoring, title: Monitoring activities }
  - { id: controls, title: Control activities }
  - { id: access, title: Logical and physical access }
  - { id: operations, title: System operations }
  - { id: change, title: Change management }
  - { id: mitigation, title: Risk mitigation }
  - { id: availability, title: Availability }
  - { id: confidentiality, title: Confidentiality }
  - { id: integrity, title: Processing integrity }
  - { id: privacy, title: Privacy }
