# The templates, in the order in which they are listed. `kind` is from document-kinds.yaml, and `clauses` are those whose
# elements the text is written to meet. The texts are in <language>/<id>.md; docs/policies.md gives their form.

# A certified management system's own documents.
isms-scope: { group: system, kind: scope-statement, clauses: { iso-27001: ["4.1", "4.2", "4.3"] } }
information-security-policy:
  group: system
  kind: information-security-policy
  clauses:
    iso-27001: ["4.3", "4.4", "5.1", "5.2", "5.3", "6.2", "7.1", "7.3", "10.1", A.5.1, A.5.2, A.5.4, A.5.6, A.5.31, A.5.34,
      A.5.35, A.5.36, A.6.3, A.6.4, A.6.8]
security-objectives: { group: system, kind: objectives-plan, clauses: { iso-27001: ["6.2", "7.4", "9.1"] } }
risk-management-procedure:
  { group: system, kind: risk-management-procedure, clauses: { iso-27001: [6.1.1, 6.1.2, 6.1.3, "8.2", "8.3"] } }
document-control-procedure:
  { group: system, kind: document-control-procedure, clauses: { iso-27001: [7.5.1, 7.5.2, 7.5.3, A.5.33] } }
internal-audit-procedure:
  { group: system, kind: internal-audit-procedure, clauses: { iso-27001: [9.2.1, 9.2.2, A.5.35, A.8.34] } }
management-review-procedure:
  { group: system, kind: management-review, clauses: { iso-27001: ["9.1", 9.3.1, 9.3.2, 9.3.3] } }
corrective-action-procedure: { group: system, kind: corrective-action-procedure, clauses: { iso-27001: ["10.1", "10.2"] } }

# Security, topic by topic.
access-control-policy:
  group: security
  kind: access-control-policy
  clauses: { iso-27001: [A.5.3, A.5.15, A.5.16, A.5.17, A.5.18, A.8.2, A.8.3, A.8.4, A.8.5, A.8.18] }
password-policy: { group: security, kind: password-policy, clauses: { iso-27001: [A.5.17, A.8.5] } }
asset-management-policy:
  group: security
  kind: asset-management-policy
  clauses: { iso-27001: [A.5.9, A.5.11, A.7.9, A.7.10, A.7.13, A.7.14] }
data-classification-policy:
  { group: security, kind: data-classification-policy, clauses: { iso-27001: [A.5.12, A.5.13, A.5.14, A.8.11, A.8.12] } }
cryptography-policy: { group: security, kind: cryptography-policy, clauses: { iso-27001: [A.8.24] } }
physical-security-policy:
  group: security
  kind: physical-security-policy
  clauses: { iso-27001: [A.7.1, A.7.2, A.7.3, A.7.4, A.7.5, A.7.6, A.7.7, A.7.8, A.7.11, A.7.12, A.7.13] }
network-security-policy:
  { group: security, kind: network-security-policy, clauses: { iso-27001: [A.8.9, A.8.20, A.8.21, A.8.22, A.8.23] } }
logging-monitoring-policy:
  { group: security, kind: logging-monitoring-policy, clauses: { iso-27001: [A.5.7, A.8.6, A.8.15, A.8.16, A.8.17] } }
vulnerability-management-policy:
  { group: security, kind: vulnerability-management-policy, clauses: { iso-27001: [A.5.7, A.8.8, A.8.34] } }
secure-development-policy:
  group: security
  kind: secure-development-policy
  clauses: { iso-27001: [A.5.8, A.8.4, A.8.25, A.8.26, A.8.27, A.8.28, A.8.29, A.8.30, A.8.31, A.8.33] }
change-management-policy:
  group: security
  kind: change-management-policy
  clauses: { iso-27001: ["6.3", "8.1", A.5.8, A.5.37, A.8.9, A.8.19, A.8.31, A.8.32] }
backup-policy: { group: security, kind: backup-policy, clauses: { iso-27001: [A.8.13] } }
continuity-plan: { group: security, kind: continuity-plan, clauses: { iso-27001: [A.5.29, A.5.30, A.8.13, A.8.14] } }
incident-response-plan:
  group: security
  kind: incident-response-plan
  clauses: { iso-27001: [A.5.5, A.5.24, A.5.25, A.5.26, A.5.27, A.5.28, A.6.8], gdpr: [Art. 33, Art. 34] }
supplier-policy:
  group: security
  kind: supplier-policy
  clauses: { iso-27001: [A.5.19, A.5.20, A.5.21, A.5.22, A.5.23, A.6.6, A.8.30] }

# What staff must do, from joining to leaving.
acceptable-use-policy:
  group: people
  kind: acceptable-use-policy
  clauses: { iso-27001: [A.5.10, A.5.14, A.5.32, A.6.8, A.7.7, A.8.19, A.8.23] }
remote-work-policy:
  { group: people, kind: remote-work-policy, clauses: { iso-27001: [A.6.7, A.7.9, A.8.1, A.8.7] } }
hr-security-policy:
  group: people
  kind: hr-security-policy
  clauses: { iso-27001: ["7.2", "7.3", A.5.4, A.5.11, A.6.1, A.6.2, A.6.3, A.6.4, A.6.5, A.6.6] }
joiner-checklist: { group: people, clauses: { iso-27001: [A.5.18, A.6.1, A.6.2, A.6.3, A.6.6] } }
leaver-checklist: { group: people, clauses: { iso-27001: [A.5.11, A.5.18, A.6.5] } }

# Personal data.
data-protection-policy:
  group: privacy
  kind: data-protection-policy
  clauses:
    iso-27001: [A.5.34]
    gdpr: [Art. 5, Art. 6, Art. 7, Art. 9, Art. 12, Art. 24, Art. 25, Art. 28, Art. 30, Art. 32, Art. 33, Art. 35, Art. 44]
retention-policy: { group: privacy, kind: retention-policy, clauses: { iso-27001: [A.5.33, A.8.10], gdpr: [Art. 17] } }
privacy-notice:
  group: privacy
  kind: privacy-notice
  clauses:
    gdpr-privacy-notice: [Art. 13(1)(a), Art. 13(1)(b), Art. 13(1)(c), Art. 13(1)(d), Art. 13(1)(e), Art. 13(1)(f),
      Art. 13(2)(a), Art. 13(2)(b), Art. 13(2)(c), Art. 13(2)(d), Art. 13(2)(e), Art. 13(2)(f), Art. 13(3), Art. 14(1)(d),
      Art. 14(2)(f)]
processing-agreement:
  group: privacy
  kind: processing-agreement
  clauses:
    gdpr-dpa: [Art. 28(3), Art. 28(3)(a), Art. 28(3)(b), Art. 28(3)(c), Art. 28(3)(d), Art. 28(3)(e), Art. 28(3)(f),
      Art. 28(3)(g), Art. 28(3)(h)]
breach-notice-authority: { group: privacy, letter: true, clauses: { gdpr: [Art. 33] } }
breach-notice-individuals: { group: privacy, letter: true, clauses: { gdpr: [Art. 34] } }
access-request-reply: { group: privacy, letter: true, clauses: { gdpr: [Art. 12, Art. 15] } }

# Other management systems.
ai-use-policy:
  group: other
  kind: ai-policy
  clauses:
    iso-42001: ["5.2", A.2.2, A.2.3, A.2.4, A.3.2, A.3.3, A.9.2, A.9.3, A.9.4, A.10.3]
    eu-ai-act: [Art. 4, Art. 5, Art. 50]
quality-policy: { group: other, kind: quality-policy, clauses: { iso-9001: [5.1.1, 5.1.2, 5.2.1, 5.2.2] } }
environmental-policy: { group: other, kind: environmental-policy, clauses: { iso-14001: ["5.1", "5.2"] } }
