# Model-written. A risk is offered unless the profile speaks against one of `sectors`, `frameworks`, `role`,
# `minEmployees` or `maxEmployees`. Its title is in content/locales/*/starter-risks.json.

phishing:
  category: access
  clauses: ["iso-27001:A.6.3", "iso-27001:A.8.5", "iso-27001:A.8.23"]
weak-passwords:
  category: access
  clauses: ["iso-27001:A.5.17", "iso-27001:A.8.5"]
leaver-access:
  category: access
  clauses: ["iso-27001:A.5.18", "iso-27001:A.6.5", "iso-27001:A.5.11"]
excess-rights:
  category: access
  clauses: ["iso-27001:A.5.15", "iso-27001:A.5.18", "iso-27001:A.8.3"]
  minEmployees: 10
admin-misuse:
  category: access
  clauses: ["iso-27001:A.8.2", "iso-27001:A.8.15", "iso-27001:A.8.18"]
shared-accounts:
  category: access
  clauses: ["iso-27001:A.5.16", "iso-27001:A.8.15"]
remote-access:
  category: access
  clauses: ["iso-27001:A.6.7", "iso-27001:A.8.20", "iso-27001:A.8.5"]
misdirected:
  category: data
  clauses: ["iso-27001:A.5.14", "iso-27001:A.8.12", "iso-27001:A.6.3"]
open-storage:
  category: data
  clauses: ["iso-27001:A.5.23", "iso-27001:A.8.9"]
over-retention:
  category: data
  clauses: ["iso-27001:A.8.10", "iso-27001:A.5.33", "gdpr:Art. 5"]
unencrypted:
  category: data
  clauses: ["iso-27001:A.8.24", "iso-27001:A.8.21"]
lost-keys:
  category: data
  clauses: ["iso-27001:A.8.24"]
unknown-assets:
  category: data
  clauses: ["iso-27001:A.5.9", "iso-27001:A.5.12"]
health-records:
  category: data
  clauses: ["iso-27001:A.8.3", "iso-27001:A.8.15", "iso-27001:A.5.34"]
  sectors: [health]
card-data:
  category: data
  clauses: ["iso-27001:A.8.11", "iso-27001:A.8.22", "iso-27001:A.8.24"]
  frameworks: [pci-dss]
ransomware:
  category: operations
  clauses: ["iso-27001:A.8.7", "iso-27001:A.8.13", "iso-27001:A.8.22", "iso-27001:A.5.26"]
unpatched:
  category: operations
  clauses: ["iso-27001:A.8.8", "iso-27001:A.5.7"]
failed-restore:
  category: operations
  clauses: ["iso-27001:A.8.13", "iso-27001:A.5.30"]
unnoticed:
  category: operations
  clauses: ["iso-27001:A.8.15", "iso-27001:A.8.16"]
bad-change:
  category: operations
  clauses: ["iso-27001:A.8.32", "iso-27001:A.8.9"]
overload:
  category: operations
  clauses: ["iso-27001:A.8.6", "iso-27001:A.8.14", "iso-27001:A.8.20"]
  sectors: [software, cloud_or_managed_services, finance, retail, public_sector]
slow-response:
  category: operations
  clauses: ["iso-27001:A.5.24", "iso-27001:A.5.26", "iso-27001:A.6.8"]
legacy:
  category: operations
  clauses: ["iso-27001:A.8.8", "iso-27001:A.8.22", "iso-27001:A.5.9"]
control-systems:
  category: operations
  clauses: ["iso-27001:A.8.22", "iso-27001:A.8.20", "iso-27001:A.5.30"]
  sectors: [manufacturing, energy_or_utilities, transport, health]
code-flaw:
  category: development
  clauses: ["iso-27001:A.8.25", "iso-27001:A.8.28", "iso-27001:A.8.29"]
  sectors: [software, cloud_or_managed_services, finance]
secrets-in-code:
  category: development
  clauses: ["iso-27001:A.8.4", "iso-27001:A.8.28", "iso-27001:A.5.17"]
  sectors: [software, cloud_or_managed_services, finance]
dependency:
  category: development
  clauses: ["iso-27001:A.5.21", "iso-27001:A.8.8", "iso-27001:A.8.28"]
  sectors: [software, cloud_or_managed_services, finance]
test-data:
  category: development
  clauses: ["iso-27001:A.8.31", "iso-27001:A.8.33", "iso-27001:A.8.11"]
  sectors: [software, cloud_or_managed_services, finance]
tenant-leak:
  category: development
  clauses: ["iso-27001:A.8.27", "iso-27001:A.8.3", "iso-27001:A.8.29"]
  sectors: [software, cloud_or_managed_services]
pipeline:
  category: development
  clauses: ["iso-27001:A.8.4", "iso-27001:A.8.32", "iso-27001:A.8.19"]
  sectors: [software, cloud_or_managed_services, finance]
insider:
  category: people
  clauses: ["iso-27001:A.6.1", "iso-27001:A.6.6", "iso-27001:A.8.12"]
key-person:
  category: people
  clauses: ["iso-27001:A.5.37", "iso-27001:A.5.2", "iso-27001:A.5.29"]
  maxEmployees: 250
payment-fraud:
  category: people
  clauses: ["iso-27001:A.6.3", "iso-27001:A.5.3"]
shadow-it:
  category: people
  clauses: ["iso-27001:A.5.10", "iso-27001:A.5.23", "iso-27001:A.8.19"]
no-segregation:
  category: people
  clauses: ["iso-27001:A.5.3", "iso-27001:A.8.15"]
  minEmployees: 10
lost-device:
  category: physical
  clauses: ["iso-27001:A.8.1", "iso-27001:A.7.9", "iso-27001:A.8.24"]
intruder:
  category: physical
  clauses: ["iso-27001:A.7.1", "iso-27001:A.7.2", "iso-27001:A.7.7"]
site-loss:
  category: physical
  clauses: ["iso-27001:A.7.5", "iso-27001:A.5.29", "iso-27001:A.5.30"]
power:
  category: physical
  clauses: ["iso-27001:A.7.11", "iso-27001:A.8.14"]
  sectors: [health, manufacturing, energy_or_utilities, transport, retail, public_sector, education, finance, other]
disposal:
  category: physical
  clauses: ["iso-27001:A.7.14", "iso-27001:A.7.10"]
supplier-breach:
  category: third_parties
  clauses: ["iso-27001:A.5.19", "iso-27001:A.5.20", "iso-27001:A.5.22"]
cloud-outage:
  category: third_parties
  clauses: ["iso-27001:A.5.23", "iso-27001:A.5.30", "iso-27001:A.8.14"]
supplier-exit:
  category: third_parties
  clauses: ["iso-27001:A.5.20", "iso-27001:A.5.22", "iso-27001:A.5.23"]
contractor-access:
  category: third_parties
  clauses: ["iso-27001:A.5.19", "iso-27001:A.5.18", "iso-27001:A.8.2"]
sub-processor:
  category: third_parties
  clauses: ["iso-27001:A.5.21", "iso-27001:A.5.34", "gdpr:Art. 28"]
  role: processor
late-notice:
  category: legal
  clauses: ["iso-27001:A.5.5", "iso-27001:A.5.24", "gdpr:Art. 33"]
no-basis:
  category: legal
  clauses: ["iso-27001:A.5.34", "gdpr:Art. 6"]
  role: controller
missed-request:
  category: legal
  clauses: ["iso-27001:A.5.34", "gdpr:Art. 12"]
  role: controller
transfer:
  category: legal
  clauses: ["iso-27001:A.5.31", "iso-27001:A.5.14", "gdpr:Art. 46"]
missed-duty:
  category: legal
  clauses: ["iso-27001:A.5.31", "iso-27001:A.5.36"]
licences:
  category: legal
  clauses: ["iso-27001:A.5.32"]
ai-disclosure:
  category: ai
  clauses: ["iso-27001:A.5.10", "iso-27001:A.8.12", "iso-27001:A.5.23"]
ai-wrong:
  category: ai
  clauses: ["iso-27001:A.8.29", "eu-ai-act:Art. 14"]
  frameworks: [iso-42001, eu-ai-act, nist-ai-rmf]
ai-injection:
  category: ai
  clauses: ["iso-27001:A.8.26", "iso-27001:A.8.29", "eu-ai-act:Art. 15"]
  frameworks: [iso-42001, eu-ai-act, nist-ai-rmf]
