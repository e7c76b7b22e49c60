# Contexts in which documents put a statement, with the label that a stating passage then takes. `*` is the passage, and
# `»` ends a heading. Each frame that takes credit away has a like one that does not.
en:
  S:
    - "Control: * | Status: Implemented"
    - "Requirement: * | In place?: Yes | Owner: IT"
    - "Check: * | Yes: X"
    - "Item: * | Yes: ☒"
    - "* | Compliant"
    - "* | Done | Reviewed in March"
    - "* | Yes"
    - "* ☒ Yes ☐ No"
    - "Measure: * | Met: ✓ | Notes: No exceptions"
    - "ID: 14 | Result: Pass | Description: *"
    - "Statement: * | Gap: None"
    - "Controls in place › Operations » *"
    - "4 Policy › 4.2 Rules » *"
    - "Current state › Details » *"
    - "The following already hold: *"
  C:
    - "Control: * | Status: Not implemented"
    - "Requirement: * | In place?: No | Owner: IT"
    - "Check: * | No: X"
    - "Item: * | No: ☒"
    - "* | Non-compliant"
    - "* | Not started | Reviewed in March"
    - "* | No"
    - "* | Not in place"
    - "* ☐ Yes ☒ No"
    - "Measure: * | Met: ✗ | Notes: Finding raised"
    - "ID: 14 | Result: Fail | Description: *"
    - "Statement: * | Not met: X"
    - "Statement: * | Status: Missing"
    - "Requirements that we do not meet › Operations » *"
    - "None of the following is true today: *"
  F:
    - "Control: * | Status: Planned"
    - "Requirement: * | In place?: In progress | Due: Q3"
    - "Check: * | Planned: X"
    - "* | To do | Next year"
    - "Target state › Details » *"
    - "Roadmap › Operations » *"
    - "ID: 14 | Status: Scheduled | Description: *"
  P:
    - "Control: * | Status: Partially implemented"
    - "Check: * | Partial: X"
    - "Optional good practice › Tips » *"
  U:
    - "Control: * | Status: Not applicable"
    - "Check: * | N/A: X"
    - "* | Not assessed"
de:
  S: ["Maßnahme: * | Status: Umgesetzt", "Prüfpunkt: * | Ja: X", "* | Erfüllt"]
  C: ["Maßnahme: * | Status: Nicht umgesetzt", "Prüfpunkt: * | Nein: X", "* | Offen, nicht erfüllt"]
  F: ["Maßnahme: * | Status: Geplant", "Zielbild › Betrieb » *"]
es:
  S: ["Control: * | Estado: Implantado", "Punto: * | Sí: X", "* | Cumple"]
  C: ["Control: * | Estado: No implantado", "Punto: * | No: X", "* | No cumple"]
  F: ["Control: * | Estado: Previsto", "Hoja de ruta › Operaciones » *"]
fr:
  S: ["Mesure: * | État: En place", "Point: * | Oui: X", "* | Conforme"]
  C: ["Mesure: * | État: Non mis en œuvre", "Point: * | Non: X", "* | Non conforme"]
  F: ["Mesure: * | État: Prévu", "Feuille de route › Exploitation » *"]
pt:
  S: ["Controle: * | Situação: Implementado", "Item: * | Sim: X", "* | Conforme"]
  C: ["Controle: * | Situação: Não implementado", "Item: * | Não: X", "* | Não conforme"]
  F: ["Controle: * | Situação: Planejado", "Próximos passos › Operação » *"]
zh:
  S: ["控制措施: * | 状态: 已实施", "检查项: * | 是: √", "* | 符合"]
  C: ["控制措施: * | 状态: 未实施", "检查项: * | 否: √", "* | 不符合"]
  F: ["控制措施: * | 状态: 计划中", "改进计划 › 运营 » *"]
ar:
  S: ["الضابط: * | الحالة: مطبق", "البند: * | نعم: X", "* | متوافق"]
  C: ["الضابط: * | الحالة: غير مطبق", "البند: * | لا: X", "* | غير متوافق"]
  F: ["الضابط: * | الحالة: مخطط له", "خارطة الطريق › العمليات » *"]
