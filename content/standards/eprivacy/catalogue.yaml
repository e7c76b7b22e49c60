id: eprivacy
name: ePrivacy Directive
title: Directive 2002/58/EC on privacy and electronic communications (main duties)
edition: As amended by Directive 2009/136/EC
kind: law
aliases:
  en: [ePrivacy Directive, e-Privacy Directive, ePrivacy, e-Privacy, Directive 2002/58, EU cookie law, Cookie Directive]
  es: [Directiva ePrivacy, Directiva sobre la privacidad y las comunicaciones electrónicas]
  fr: [directive ePrivacy, directive vie privée et communications électroniques]
  pt: [Diretiva ePrivacy, Diretiva relativa à privacidade e às comunicações eletrónicas]
  de: [ePrivacy-Richtlinie, Datenschutzrichtlinie für elektronische Kommunikation, Cookie-Richtlinie]
  zh: [电子隐私指令, 隐私与电子通信指令]
  ar: [توجيه الخصوصية الإلكترونية, توجيه الخصوصية والاتصالات الإلكترونية]
link: https://eur-lex.europa.eu/eli/dir/2002/58/oj
asOf: "2026-12-31"
checkedAgainst: clause-index
summary: >-
  The ePrivacy Directive is the EU's law on cookies, electronic marketing and the privacy of communications; it applies
  through each member state's own law, alongside the GDPR. Any organisation needs consent before using cookies or
  similar technology that is not strictly necessary, and before sending marketing emails or texts to individuals other
  than certain existing customers. Communications providers must also keep messages confidential, limit their use of
  traffic and location data and report breaches. The UK keeps its own version, known as PECR.
laterChanges:
  - No official text was at hand. Every entry, including its paragraph numbers, was written from a model's general
    knowledge and is unconfirmed, as are the notes on rulings, guidance and national law.
  - The Commission withdrew its proposed ePrivacy Regulation in 2025. Its Digital Omnibus of November 2025 proposed new
    cookie rules and the repeal of Article 4; the outcome is unconfirmed and not reflected here.
  - National laws differ, above all on analytics cookies, marketing to businesses, live calls and fines.
  - The UK's Privacy and Electronic Communications Regulations 2003 (PECR) are a separate law. The notes on them include
    changes that the Data (Use and Access) Act 2025 made from 5 February 2026, all unconfirmed.
themes:
  - { id: scope, title: Scope and definitions }
  - { id: cookies, title: Cookies and access to devices }
  - { id: communications, title: Security and confidentiality of communications }
  - { id: marketing, title: Marketing and directories }
  - { id: enforcement, title: Enforcement }
