# What recognises each kind of document. `names` are phrases of its title: they match by stem in any order.
# Other languages have theirs in translations/. The longest match wins. `broader` is the kind whose
# clauses are used where a standard gives this kind none.
manual:
  names: [manual, handbook, management system description, compliance programme]
scope-statement:
  names: [scope statement, ISMS scope, scope of the management system, context of the organisation, organisational context, interested parties]
roles-and-responsibilities:
  names: [roles responsibilities, roles policy, RACI, leadership, terms of reference, governance charter, segregation of duties]
objectives-plan:
  names: [quality objectives, security objectives, objectives plan, objectives targets, environmental objectives]
communication-plan:
  names: [communication]
training-plan:
  names: [training, awareness, competence, education]
  broader: hr-security-policy
risk-management-procedure:
  names: [risk, risk management, risk assessment, risk analysis, risk treatment, statement of applicability]
internal-audit-procedure:
  names: [internal audit, audit programme, audit procedure, audit plan]
management-review:
  names: [management review, oversight, performance evaluation, performance monitoring]
corrective-action-procedure:
  names: [corrective action, nonconformity, non-conformance, CAPA, continual improvement]
document-control-procedure:
  names: [document control, documented information, control of records, document management, policy management, policy governance,
    policy framework, policy lifecycle, documentation]
legal-compliance-procedure:
  names: [legal compliance, legal register, legal requirements, compliance obligations, regulatory compliance, intellectual property]
supplier-policy:
  names: [supplier, vendor, third party, 3rd party, supply chain, outsourcing, procurement, purchasing, external providers, cloud services]
change-management-policy:
  names: [change, change management, change control, configuration management, release management]
continuity-plan:
  names: [continuity, business continuity, disaster recovery, contingency, availability, resilience, business impact analysis]
code-of-conduct:
  names: [code of conduct, ethics, anti-bribery, corruption, conflict of interest]
whistleblowing-policy:
  names: [whistleblowing, whistleblower, speak up]
  broader: code-of-conduct
information-security-policy:
  names: [information security, security policy, cybersecurity, cyber security, IT security, ISMS policy]
access-control-policy:
  names: [access, access control, access management, identity, user accounts, privileged access, onboarding termination]
  broader: information-security-policy
password-policy:
  names: [password, authentication, passphrase, credentials, MFA]
  broader: access-control-policy
acceptable-use-policy:
  names: [acceptable use, internet use, email use, clear desk, clean desk]
  broader: information-security-policy
asset-management-policy:
  names: [asset, asset management, inventory]
  broader: information-security-policy
data-classification-policy:
  names: [classification, data handling, information handling, labelling, confidentiality, information transfer]
  broader: information-security-policy
cryptography-policy:
  names: [cryptography, cryptographic, encryption, key management]
  broader: information-security-policy
physical-security-policy:
  names: [physical, physical security, physical access, facility access, facility, office security, data centre, datacenter, visitor]
  broader: information-security-policy
hr-security-policy:
  names: [HR, human resources, personnel, employee policy, workforce, screening, background check, sanction, disciplinary]
  broader: information-security-policy
remote-work-policy:
  names: [remote work, remote access, teleworking, telecommuting, home working, home office, hybrid work]
  broader: endpoint-policy
endpoint-policy:
  names: [endpoint, workstation, mobile device, BYOD, own device, malware, antivirus, laptop]
  broader: information-security-policy
network-security-policy:
  names: [network, network security, firewall, wireless]
  broader: information-security-policy
logging-monitoring-policy:
  names: [logging, monitoring, system auditing, audit log, audit trail, log management, intrusion detection]
  broader: information-security-policy
vulnerability-management-policy:
  names: [vulnerability, patch, penetration testing, security testing]
  broader: information-security-policy
secure-development-policy:
  names: [development, secure development, software development, SDLC, secure coding, application security]
  broader: information-security-policy
backup-policy:
  names: [backup, back-up, backup restore]
  broader: continuity-plan
media-disposal-policy:
  names: [media, disposal, destruction, sanitisation, removable storage]
  broader: retention-policy
incident-response-plan:
  names: [incident, incident response, incident management, security incident]
  broader: breach-notification-procedure
cardholder-data-policy:
  names: [cardholder, cardholder data, payment card, card data, account data]
  broader: information-security-policy
data-protection-policy:
  names: [data protection, privacy, personal data, personal information]
privacy-notice:
  names: [privacy notice, privacy statement, data protection notice, notice of privacy practices, fair processing notice,
    notice at collection, aviso de privacidad, aviso de privacidade, avis de confidentialité, Datenschutzerklärung,
    Datenschutzhinweis, Datenschutzinformation, 隐私声明, 隐私通知, إشعار الخصوصية, بيان الخصوصية]
processing-agreement:
  names: [processing agreement, data processing agreement, processing addendum, data protection addendum, processing terms,
    processor agreement, processing contract, DPA, business associate agreement, Auftragsverarbeitung, encargo de tratamiento,
    encargado del tratamiento, contrat de sous-traitance, accord de sous-traitance]
  broader: supplier-policy
breach-notification-procedure:
  names: [breach, data breach, personal data breach, breach notification]
  broader: incident-response-plan
individual-rights-procedure:
  names: [data subject rights, data subject request, subject access, individual rights, consumer rights, patient rights,
    right of access, DSAR, erasure, rectification, portability, objection]
  broader: data-protection-policy
consent-procedure:
  names: [consent, lawful basis, cookie]
  broader: data-protection-policy
impact-assessment:
  names: [impact assessment, data protection impact assessment, privacy impact assessment, DPIA]
  broader: risk-management-procedure
transfer-policy:
  names: [data transfer, international transfer, cross-border, third countries, transfer impact assessment]
  broader: data-protection-policy
processing-records:
  names: [records of processing, processing activities, ROPA, data inventory, data map]
  broader: data-protection-policy
retention-policy:
  names: [retention, data retention, deletion, storage limitation, records management]
  broader: media-disposal-policy
quality-policy:
  names: [quality policy, quality statement]
operations-procedure:
  names: [operations, operating procedure, production, service provision, operational control, capacity]
design-procedure:
  names: [design, design development, product development]
  broader: secure-development-policy
customer-procedure:
  names: [customer satisfaction, customer requirements, complaints, customer feedback, contract review, sales]
calibration-procedure:
  names: [calibration, measuring equipment, metrology]
ai-policy:
  names: [AI policy, artificial intelligence policy, responsible AI, AI governance, AIMS policy]
ai-lifecycle-procedure:
  names: [AI lifecycle, AI life cycle, AI development, model development, model validation, AI monitoring, MLOps]
  broader: secure-development-policy
ai-data-governance:
  names: [data governance, training data, data quality, dataset]
ai-technical-documentation:
  names: [technical documentation, model card, system card, instructions for use]
sustainability-report:
  names: [sustainability, ESG, corporate responsibility, social responsibility, climate report, non-financial statement]
environmental-policy:
  names: [environmental, waste, energy, emissions]
health-safety-policy:
  names: [health safety, occupational health, workplace safety, hazard, OH&S]
emergency-plan:
  names: [emergency, evacuation, crisis management, fire safety]
  broader: continuity-plan
service-management-plan:
  names: [service management, ITSM, service catalogue, problem management]
service-level-agreement:
  names: [service level, service level agreement, SLA]
financial-controls:
  names: [financial controls, financial reporting, internal control, accounting, financial close, ICFR, disclosure controls]
