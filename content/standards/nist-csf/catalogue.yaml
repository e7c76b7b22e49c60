id: nist-csf
name: NIST CSF
title: NIST Cybersecurity Framework 2.0
edition: 2.0 (February 2024)
kind: framework
aliases:
  en: [NIST CSF, NIST-CSF, CSF, CSF 2.0, NIST Cybersecurity Framework, NIST Cyber Security Framework]
  es: [NIST CSF, Marco de Ciberseguridad del NIST, Marco de Seguridad Cibernética del NIST]
  fr: [NIST CSF, Cadre de cybersécurité du NIST]
  pt: [NIST CSF, Estrutura de Segurança Cibernética do NIST, Framework de Cibersegurança do NIST]
  de: [NIST CSF, NIST-Cybersicherheitsrahmen, NIST Cybersecurity Framework]
  zh: [NIST CSF, NIST 网络安全框架, NIST网络安全框架]
  ar: [NIST CSF, إطار NIST للأمن السيبراني, إطار نيست للأمن السيبراني]
link: https://www.nist.gov/cyberframework
asOf: "2026-12-25"
checkedAgainst: partly-official-text
summary: >-
  The NIST Cybersecurity Framework is voluntary guidance that helps an organisation of any size or sector manage cyber
  risk; NIST offers no certification against it. Its Core lists 106 outcomes (subcategories) in 22 categories under six
  functions: Govern, which is new in 2.0, Identify, Protect, Detect, Respond and Recover. A Current Profile records the
  outcomes you achieve today and a Target Profile those you aim for, so the gap between them becomes your action plan.
  Four Tiers (Partial, Risk Informed, Repeatable and Adaptive) describe how rigorous your risk governance and management
  are.
laterChanges:
  - >-
    Version 2.0 replaced 1.1 of 2018. Gaps in the numbering, such as ID.AM-06, mark outcomes of 1.1 that were moved or
    withdrawn.
themes:
  - { id: govern, title: Govern }
  - { id: identify, title: Identify }
  - { id: protect, title: Protect }
  - { id: detect, title: Detect }
  - { id: respond, title: Respond }
  - { id: recover, title: Recover }
formerClauses:
  edition: "1.1"
  moved:
    DE.AE-1: [ID.AM-03]
    DE.AE-5: [DE.AE-08]
    DE.CM-4: [DE.CM-01, DE.CM-09]
    DE.CM-5: [DE.CM-01, DE.CM-09]
    DE.CM-7: [DE.CM-01, DE.CM-03, DE.CM-06, DE.CM-09]
    DE.CM-8: [ID.RA-01]
    DE.DP-1: [GV.RR-02]
    DE.DP-3: [ID.IM-02]
    DE.DP-4: [DE.AE-06]
    DE.DP-5: [ID.IM-03]
    ID.AM-6: [GV.RR-02, GV.SC-02]
    ID.BE-1: [GV.OC-05]
    ID.BE-2: [GV.OC-01]
    ID.BE-3: [GV.OC-01]
    ID.BE-4: [GV.OC-04, GV.OC-05]
    ID.BE-5: [GV.OC-04]
    ID.GV-1: [GV.PO-01, GV.PO-02]
    ID.GV-2: [GV.OC-02, GV.RR-02]
    ID.GV-3: [GV.OC-03]
    ID.GV-4: [GV.RM-03]
    ID.RM-1: [GV.RM-01, GV.RM-06, GV.RR-03]
    ID.RM-2: [GV.RM-02, GV.RM-04]
    ID.RM-3: [GV.RM-02]
    ID.SC-1: [GV.RM-05, GV.SC-01, GV.SC-06, GV.SC-09, GV.SC-10]
    ID.SC-2: [GV.OC-02, GV.SC-03, GV.SC-04, GV.SC-07, ID.RA-10]
    ID.SC-3: [GV.SC-05]
    ID.SC-4: [GV.SC-07, ID.RA-10]
    ID.SC-5: [GV.SC-08, ID.IM-02]
    PR.AC-1: [PR.AA-01, PR.AA-05]
    PR.AC-2: [PR.AA-06]
    PR.AC-3: [PR.AA-03, PR.AA-05, PR.IR-01]
    PR.AC-4: [PR.AA-05]
    PR.AC-5: [PR.IR-01]
    PR.AC-6: [PR.AA-02]
    PR.AC-7: [PR.AA-03]
    PR.AT-3: [PR.AT-01, PR.AT-02]
    PR.AT-4: [PR.AT-02]
    PR.AT-5: [PR.AT-02]
    PR.DS-3: [ID.AM-08, PR.PS-03]
    PR.DS-4: [PR.IR-04]
    PR.DS-5: [PR.DS-01, PR.DS-02, PR.DS-10]
    PR.DS-6: [DE.CM-09, PR.DS-01]
    PR.DS-7: [PR.IR-01]
    PR.DS-8: [DE.CM-09, ID.RA-09]
    PR.IP-1: [PR.PS-01]
    PR.IP-10: [ID.IM-02, ID.IM-04]
    PR.IP-11: [GV.RR-04]
    PR.IP-12: [ID.RA-01, PR.PS-02]
    PR.IP-2: [ID.AM-08, PR.PS-06]
    PR.IP-3: [ID.RA-07, PR.PS-01]
    PR.IP-4: [PR.DS-11]
    PR.IP-5: [PR.IR-02]
    PR.IP-6: [ID.AM-08]
    PR.IP-7: [ID.IM-03]
    PR.IP-8: [ID.IM-03]
    PR.IP-9: [ID.IM-04]
    PR.MA-1: [ID.AM-08, PR.PS-03]
    PR.MA-2: [ID.AM-08, PR.PS-02]
    PR.PT-1: [PR.PS-04]
    PR.PT-2: [PR.DS-01, PR.PS-01]
    PR.PT-3: [PR.PS-01]
    PR.PT-4: [PR.AA-06, PR.IR-01]
    PR.PT-5: [PR.IR-03]
    RC.CO-1: [RC.CO-04]
    RC.IM-1: [ID.IM-03, ID.IM-04]
    RC.IM-2: [ID.IM-03]
    RS.AN-1: [RS.MA-02]
    RS.AN-2: [RS.MA-02, RS.MA-03, RS.MA-04]
    RS.AN-4: [RS.MA-03]
    RS.AN-5: [ID.RA-08]
    RS.CO-1: [PR.AT-01]
    RS.CO-4: [RS.MA-01, RS.MA-04]
    RS.CO-5: [RS.CO-03]
    RS.IM-1: [ID.IM-03, ID.IM-04]
    RS.IM-2: [ID.IM-03]
    RS.MI-3: [ID.RA-06]
    RS.RP-1: [RS.MA-01]
