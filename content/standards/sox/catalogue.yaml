id: sox
name: SOX
title: Sarbanes-Oxley Act of 2002, with the COSO principles and IT general controls
edition: Six sections as codified in 2016; COSO Internal Control framework of 2013
kind: law
aliases:
  en: [SOX, Sarbanes-Oxley, Sarbanes Oxley, Sarbox, COSO]
  es: [SOX, Ley Sarbanes-Oxley]
  fr: [SOX, Loi Sarbanes-Oxley]
  pt: [SOX, Lei Sarbanes-Oxley]
  de: [SOX, Sarbanes-Oxley-Gesetz]
  zh: [SOX, 萨班斯法案, 萨班斯-奥克斯利法案]
  ar: [SOX, قانون ساربينز أوكسلي, ساربانس أوكسلي]
link: https://www.govinfo.gov/app/details/PLAW-107publ204
asOf: "2026-12-25"
checkedAgainst: partly-official-text
summary: >-
  The Sarbanes-Oxley Act is the US law that makes companies reporting to the SEC, foreign ones included, answer for their
  financial reports and the controls behind them. The CEO and CFO certify each annual and quarterly report (Sections 302
  and 906), management assesses internal control over financial reporting every year (Section 404), and other sections
  cover prompt disclosure, records and whistleblowers. The Act lists no controls: most companies use the 17 principles of
  the COSO framework, supported by IT general controls. The labels COSO-1 to COSO-17 follow COSO's order, while the
  grouping and numbering of ITGC-1 to ITGC-10 are ours and reflect common audit practice, not the law's text.
laterChanges:
  - >-
    Only the six sections were checked against the statute. Statements about SEC rules and PCAOB standards, including
    filer thresholds, were not checked against an official text and may have changed.
themes:
  - { id: act, title: The Act }
  - { id: environment, title: "COSO: control environment" }
  - { id: risk, title: "COSO: risk assessment" }
  - { id: controls, title: "COSO: control activities" }
  - { id: communication, title: "COSO: information and communication" }
  - { id: monitoring, title: "COSO: monitoring" }
  - { id: it-controls, title: IT general controls (our numbering) }
