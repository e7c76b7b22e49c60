# The encoder knows few of these, so each is spelled out beside its letters before a passage is encoded.
2FA: two-factor authentication
AIMS: AI management system
BAA: business associate agreement
BCP: business continuity plan
BIA: business impact analysis
BYOD: personal devices
CAPA: corrective action
CDE: cardholder data environment
CHD: cardholder data
CISO: chief information security officer
DLP: data loss prevention
DPIA: data protection impact assessment
DPO: data protection officer
DR: disaster recovery
DSAR: data subject access request
EDR: anti-malware protection
IDS: intrusion detection
MDM: mobile device management
MFA: multi-factor authentication
NDA: confidentiality agreement
PII: personal data
QMS: quality management system
RBAC: role-based access control
RPO: recovery point objective
RTO: recovery time objective
SCC: standard contractual clauses
SIEM: security log monitoring
SLA: service level agreement
SSO: single sign-on
TLS: encryption in transit
