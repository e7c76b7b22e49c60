# The blanks that several templates share, so that one answer holds in all of them. Their labels and the job titles are in
# content/locales/<language>/templates.json. `larger` is the default from 50 employees on.

organisation: { type: text, from: organisation }
countries: { type: text, from: countries }
address: { type: text }
security_email: { type: email }
privacy_email: { type: email }

top_management: { type: role, choices: [ceo, managing_director, board, owner], default: ceo }
security_lead: { type: role, choices: [cto, ciso, security_manager, it_manager, coo], default: cto, larger: security_manager }
it_lead: { type: role, choices: [it_manager, cto, system_administrator, coo], default: system_administrator, larger: it_manager }
engineering_lead: { type: role, choices: [cto, head_of_engineering, it_manager], default: cto, larger: head_of_engineering }
hr_lead: { type: role, choices: [hr_manager, coo, office_manager, ceo], default: coo, larger: hr_manager }
operations_lead: { type: role, choices: [coo, office_manager, cfo, ceo], default: coo }
privacy_lead: { type: role, choices: [compliance_manager, legal_counsel, coo, ceo], default: coo, larger: compliance_manager }
quality_lead: { type: role, choices: [quality_manager, coo, compliance_manager], default: coo, larger: quality_manager }
environment_lead: { type: role, choices: [environmental_manager, coo, quality_manager, office_manager], default: coo }
ai_lead: { type: role, choices: [cto, ciso, compliance_manager, head_of_engineering], default: cto }
auditor: { type: role, choices: [external_auditor, internal_auditor], default: external_auditor }

review_interval: { type: interval, choices: [6 months, 12 months], default: 12 months }
access_review_interval: { type: interval, choices: [3 months, 6 months, 12 months], default: 6 months }
training_interval: { type: interval, choices: [6 months, 12 months], default: 12 months }
audit_interval: { type: interval, choices: [6 months, 12 months], default: 12 months }
management_review_interval: { type: interval, choices: [3 months, 6 months, 12 months], default: 12 months }
risk_review_interval: { type: interval, choices: [3 months, 6 months, 12 months], default: 12 months }
backup_interval: { type: interval, choices: [1 hour, 4 hours, 1 day, 1 week], default: 1 day }
restore_test_interval: { type: interval, choices: [1 month, 3 months, 6 months, 12 months], default: 3 months }
configuration_check_interval: { type: interval, choices: [1 month, 3 months, 6 months], default: 3 months }

leaver_deadline: { type: deadline, choices: [4 hours, 24 hours, 3 days], default: 24 hours }
asset_return_deadline: { type: deadline, choices: [3 days, 7 days, 14 days], default: 7 days }
induction_deadline: { type: deadline, choices: [7 days, 14 days, 30 days], default: 14 days }
incident_report_deadline: { type: deadline, choices: [1 hour, 4 hours, 24 hours], default: 4 hours }

screen_lock: { type: period, choices: [5 minutes, 10 minutes, 15 minutes], default: 5 minutes }
session_timeout: { type: period, choices: [15 minutes, 30 minutes, 1 hour], default: 30 minutes }
record_retention: { type: period, choices: [3 years, 5 years, 6 years], default: 3 years }
log_retention: { type: period, choices: [90 days, 6 months, 12 months], default: 12 months }
backup_retention: { type: period, choices: [30 days, 90 days, 12 months], default: 30 days }

password_length: { type: number, choices: [12, 14, 15, 16], default: 15 }
lockout_attempts: { type: number, choices: [5, 6, 10], default: 10 }
