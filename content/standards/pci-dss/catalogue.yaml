id: pci-dss
name: PCI DSS
title: Payment Card Industry Data Security Standard 4.0.1
edition: 4.0.1 (June 2024)
kind: standard
aliases:
  en: [PCI DSS, PCI-DSS, PCIDSS, PCI, Payment Card Industry Data Security Standard]
  es: [PCI DSS, Norma de seguridad de datos de la industria de tarjetas de pago]
  fr: [PCI DSS, Norme de sécurité des données de l'industrie des cartes de paiement]
  pt: [PCI DSS, Padrão de Segurança de Dados da Indústria de Cartões de Pagamento]
  de: [PCI DSS, Datensicherheitsstandard der Zahlungskartenbranche]
  zh: [PCI DSS, 支付卡行业数据安全标准]
  ar: [PCI DSS, معيار أمن بيانات صناعة بطاقات الدفع]
link: https://www.pcisecuritystandards.org/document_library/
asOf: "2026-12-25"
checkedAgainst: clause-index
summary: >-
  PCI DSS is the card industry's security standard for every merchant and service provider that stores, processes or
  transmits payment card data, or can affect its security. Its 12 principal requirements, in 63 sections, apply to the
  cardholder data environment (CDE) and the systems connected to it. It binds through contracts with card brands and
  acquiring banks, not by statute, and they set the merchant levels and any fines. Compliance is normally validated each
  year by a Self-Assessment Questionnaire (SAQ) or an assessor's Report on Compliance (ROC), with an Attestation of
  Compliance (AOC).
laterChanges:
  - >-
    Version 3.2.1 was retired on 31 March 2024 and version 4.0 on 31 December 2024. The future-dated requirements of
    version 4 have been compulsory since 31 March 2025. These dates were not checked against an official text.
  - Appendices A1 to A3 (multi-tenant providers, early TLS on terminals, designated entities) are not covered here.
themes:
  - { id: network, title: Secure networks and systems }
  - { id: account-data, title: Protecting account data }
  - { id: vulnerabilities, title: Vulnerability management }
  - { id: access, title: Access control }
  - { id: monitoring, title: Monitoring and testing }
  - { id: policy, title: Policies and programmes }
