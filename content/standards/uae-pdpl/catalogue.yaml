id: uae-pdpl
name: UAE PDPL
title: United Arab Emirates Federal Decree-Law No. 45 of 2021 on the Protection of Personal Data (main duties)
edition: Issued on 20 September 2021, in force since 2 January 2022
kind: law
aliases:
  en:
    [
      UAE PDPL,
      UAE Personal Data Protection Law,
      UAE data protection law,
      UAE privacy law,
      Federal Decree-Law No. 45 of 2021
    ]
  es: [Ley de Protección de Datos Personales de los Emiratos Árabes Unidos, PDPL de los EAU]
  fr: [Loi des Émirats arabes unis sur la protection des données personnelles, PDPL des EAU]
  pt: [Lei de Proteção de Dados Pessoais dos Emirados Árabes Unidos, PDPL dos EAU]
  de: [Datenschutzgesetz der VAE, VAE-Datenschutzgesetz]
  zh: [阿联酋个人数据保护法, 阿联酋数据保护法]
  ar:
    [
      قانون حماية البيانات الشخصية الإماراتي,
      قانون حماية البيانات الشخصية في الإمارات,
      المرسوم بقانون اتحادي رقم 45 لسنة 2021
    ]
link: https://uaelegislation.gov.ae/en/legislations/1972
asOf: "2026-12-25"
checkedAgainst: official-text
summary: The UAE PDPL is the federal law on personal data in the United Arab Emirates; it has 31 articles and took
  effect on 2 January 2022. It binds controllers and processors in the UAE and those abroad that process data on people
  there, but not government bodies or free zones with their own data law. Consent is the default basis, and breach
  deadlines and fines are left to later Cabinet rules. This catalogue covers the main duties, summarised from the Arabic
  text.
laterChanges:
  - Many details are left to Executive Regulations and a Cabinet decision on penalties. Whether these have been issued
    is unconfirmed, and they are not reflected here.
  - The DIFC and ADGM free zones and the health and banking sectors have their own rules, which are not covered.
themes:
  - id: scope
    title: Scope and principles
  - id: duties
    title: Duties of controllers and processors
  - id: rights
    title: Individual rights
  - id: transfers
    title: Transfers abroad
  - id: enforcement
    title: Enforcement and dates
